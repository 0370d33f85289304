"""From the shapes that a user names to case files in the user's folder."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from opspec import UsageError
from opspec.authoring.epilogues import limited_to
from opspec.authoring.example_cases import cases_of, widest_case
from opspec.authoring.examples import Example, name_of
from opspec.authoring.filling import require_within_limits
from opspec.authoring.layers import Ints, Layer, new_layer, terms
from opspec.authoring.matrix_forms import form_of
from opspec.authoring.text import dump
from opspec.operators.arithmetic import require
from opspec.operators.convolution import conv_geometry, transpose_geometry
from opspec.operators.groups import MATRIX_PRODUCTS, SLIDING, SPREADING, TRANSPOSED
from opspec.output import printable

GRADIENTS = {"conv": SLIDING[1:], "conv_transpose": TRANSPOSED[1:]}
MIDDLE = {"int8": 0, "uint8": 128}  # Of each range: the zero point where none is given.
_MOST_INTEGER_TERMS = 1 << 18  # With zero points at the ends of their ranges, more could overflow int32.


def ints(text: str) -> Ints:
    """An option's value such as 1,3,224,224 or 1x3x224x224 or "[1, 3, 224, 224]"."""
    if not re.fullmatch(r"[\[( ]*\d{1,18}((, *| *[x×] *| +)\d{1,18})*,?[\]) ]*", text, re.A):  # noqa: RUF001
        raise argparse.ArgumentTypeError(f"expected whole numbers such as 1,3,224,224, not {text!r}")
    return tuple(map(int, re.findall(r"\d+", text)))


def add_case_options(parser: argparse.ArgumentParser, dtypes: Sequence[str], default_dtype: str) -> None:
    parser.add_argument(
        "--dtype",
        action="append",
        type=str.lower,
        choices=dtypes,
        metavar="NAME",
        help=f"one of {', '.join(dtypes)} (repeatable; default: {default_dtype})",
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
    if op in SPREADING:
        window, y = transpose_geometry(x, w, strides, pads, dilations, groups, extra)
    else:
        window, y = conv_geometry(x, w, strides, pads, dilations, groups)
    axes = (window.positions, w[2:], strides, dilations, pads[:rank], pads[rank:], extra)
    layer = Layer(*axes, n=x[0], groups=groups, cin=x[1] // groups, cout=y[1] // groups, bias=bias)
    return layer if op in SPREADING else layer.over(x[2:])


def matmul_layer(a: Ints, b: Ints, bias: bool = False) -> Layer:
    """The layer with these shapes. Raises ValueError if there is none."""
    form, sizes = form_of(a, b)
    require(not bias or len(b) > 1, "a bias needs a right factor with two axes or more")
    return new_layer(1, form=form, bias=bias).with_sizes(sizes)


def with_gradients(example: Example) -> list[Example]:
    plain = limited_to(example, ())
    return [example, *(replace(plain, op=op) for op in GRADIENTS.get(example.op, ()))]


def file_name(example: Example) -> str:
    """Made of numbers and fixed words alone, so nothing that a model says can lead out of the folder."""
    return f"{example.op}-{name_of(example)}.yaml"


def layer_text(whys: dict[Example, str]) -> tuple[str, list[str]]:
    """One operator's case file, which is empty if there can be none, and what had to be left out of it."""
    cases: list[dict[str, Any]] = []
    left_out = []
    for example, why in whys.items():
        made, missing = _layer_case(example, why)
        if made and all(made["id"] != other["id"] for other in cases):  # Limits may be nearly equal.
            cases.append(made)
        left_out += missing
    return dump(example.op, cases) if cases else "", left_out


def _layer_case(example: Example, why: str) -> tuple[dict[str, Any] | None, list[str]]:
    op, layer = example.op, example.layer
    name, sums = f"{op}/layer/{name_of(example)}", f"sums of {terms(op, layer):,} terms"
    if example.quantization and terms(op, layer) > _MOST_INTEGER_TERMS:
        return None, [f"{name}: {sums} are over the limit of {_MOST_INTEGER_TERMS:,}"]
    if op in MATRIX_PRODUCTS and 0 in layer.sizes.values():
        return None, [f"{name}: no axis may be empty"]
    try:
        require_within_limits(op, layer)
        if example.quantization:
            return cases_of(example, name, why=why)[0], []
        made, unfit = widest_case(example, name, why)
    except ValueError as error:
        return None, [f"{name}: {error}; try a smaller batch or image"]
    cause = f"{sums} outgrow the integers that it holds, even with operands of 1 and -1"
    return made, [f"{name} in {dtype}: {cause}" for dtype in unfit]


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
