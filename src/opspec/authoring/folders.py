"""From the shapes that a user names to case files in the user's folder."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from opspec import UsageError
from opspec.authoring.filling import exact_case
from opspec.authoring.layers import Ints, Layer, describe, terms
from opspec.authoring.text import dump
from opspec.catalogue.schema import FLOATS
from opspec.operators.arithmetic import require
from opspec.operators.convolution import conv_geometry, transpose_geometry
from opspec.operators.groups import SLIDING, TRANSPOSED
from opspec.output import printable

GRADIENTS = {"conv": SLIDING[1:], "conv_transpose": TRANSPOSED[1:]}


def ints(text: str) -> Ints:
    """An option's value such as 1,3,224,224 or 1x3x224x224 or "[1, 3, 224, 224]"."""
    if not re.fullmatch(r"[\[( ]*\d{1,18}((, *| *[x×] *| +)\d{1,18})*,?[\]) ]*", text, re.A):  # noqa: RUF001
        raise argparse.ArgumentTypeError(f"expected whole numbers such as 1,3,224,224, not {text!r}")
    return tuple(map(int, re.findall(r"\d+", text)))


def add_case_options(parser: argparse.ArgumentParser, default_dtype: str) -> None:
    parser.add_argument(
        "--dtype",
        action="append",
        type=str.lower,
        choices=FLOATS,
        metavar="NAME",
        help=f"one of {', '.join(FLOATS)} (repeatable; default: {default_dtype})",
    )
    parser.add_argument("--gradients", action="store_true", help="also write a convolution's two gradients")


def convolution_layer(
    op: str,
    x: Ints,
    w: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    extra: Ints,
    bias: bool,
) -> Layer:
    """The layer with these shapes of x and w. Raises ValueError if the spec has no such call."""
    rank, numbers = len(x) - 2, (*strides, *pads, *dilations, groups, *extra)
    require(all(isinstance(number, int) for number in numbers), "attributes must be integers")
    require(1 <= rank <= 3, "x needs a batch axis, a channel axis and one to three spatial axes")
    require(len(w) == len(x), "w needs as many axes as x")
    require(min(*x[1:], *w) >= 1 and x[0] >= 0, "only the batch may be empty")
    if op in TRANSPOSED:
        window, y = transpose_geometry(x, w, strides, pads, dilations, groups, extra)
    else:
        window, y = conv_geometry(x, w, strides, pads, dilations, groups)
    axes = (window.positions, w[2:], strides, dilations, pads[:rank], pads[rank:], extra)
    layer = Layer(*axes, n=x[0], groups=groups, cin=x[1] // groups, cout=y[1] // groups, bias=bias)
    return layer if op in TRANSPOSED else layer.over(x[2:])


def file_name(op: str, layer: Layer) -> str:
    """Made of numbers alone, so nothing that a model says can lead out of the folder."""
    return f"{op}-{describe(op, layer)}.yaml"


def layer_text(op: str, layer: Layer, dtypes: Sequence[str], why: str) -> tuple[str, list[str]]:
    """The case file, which is empty if there can be none, and what had to be left out of it."""
    name = f"{op}/layer/{describe(op, layer)}"
    try:
        made, unfit = exact_case(op, name, layer, list(dict.fromkeys(dtypes)), why)
    except ValueError as error:
        return "", [f"{name}: {error}; try a smaller batch or image"]
    sums = f"sums of {terms(op, layer):,} terms"
    cause = f"{sums} outgrow the integers that it holds, even with operands of 1 and -1"
    return dump(op, [made]) if made else "", [f"{name} in {dtype}: {cause}" for dtype in unfit]


def is_free(path: Path, text: str) -> bool:
    """Whether writing the text there would lose nothing."""
    return not os.path.lexists(path) or (path.is_file() and path.read_bytes() == text.encode())


def write_new(files: dict[Path, str]) -> None:
    taken = [str(path) for path, text in files.items() if not is_free(path, text)]
    if taken:
        raise UsageError(f"nothing was written, as these exist with other contents: {', '.join(taken)}")
    for path, text in files.items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(text.encode())
        print(printable(f"Wrote {path}"), flush=True)


def status(wrote: bool, left_out: list[str]) -> int:
    for line in left_out:
        print(printable(f"opspec: left out {line}"), file=sys.stderr)
    return int(bool(left_out)) if wrote else 2
