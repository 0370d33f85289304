"""The cases of the families whose calls are layers: bias, convolution and columns. A module is a topic."""

from collections.abc import Iterator

from opspec.operators.groups import BATCHED, WINDOWED
from tools.cases.layers import (
    at_scale,
    basics,
    blocking,
    crossed,
    degenerate,
    fast_paths,
    geometry,
    invalid,
    memory,
    one_feature,
    precision,
    special,
    state,
    tails,
    thresholds,
    upstream,
)
from tools.cases.making import Case

OPS = BATCHED


def cases(op: str) -> Iterator[Case]:
    topics = [basics, upstream, degenerate, tails, thresholds, precision, special, memory, state, invalid]
    if op in WINDOWED:
        topics += [geometry, fast_paths, at_scale, crossed, one_feature, blocking]
    for topic in topics:
        yield from topic.cases(op)
