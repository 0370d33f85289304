"""The cases of the extended tier."""

from collections import defaultdict
from collections.abc import Iterator

from tools.cases.extended import (
    arithmetic,
    auto_pad,
    axes,
    convolutions,
    infinity,
    linear,
    matrices,
    rounding,
    suppression,
)

MODULES = (rounding, linear, convolutions, matrices, arithmetic, suppression, infinity, axes, auto_pad)


def files() -> Iterator[tuple[str, str, list[dict]]]:
    by_file = defaultdict(list)
    for module in MODULES:
        for made in module.cases():
            op, topic, _ = made["id"].split("/")
            by_file[op, topic].append(made)
    return ((op, topic, cases) for (op, topic), cases in by_file.items())
