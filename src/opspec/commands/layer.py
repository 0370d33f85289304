import argparse
import math
from pathlib import Path

import numpy as np

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.examples import Clamp, Example, Quantization
from opspec.authoring.layers import Ints, Layer, new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators import OPERATORS
from opspec.operators.arithmetic import require
from opspec.operators.groups import (
    BIASES,
    COLUMNS,
    CONVS,
    MATRIX_PRODUCTS,
    PRODUCTS,
    REQUANTIZING,
    SAMPLED,
    SPREADING,
    TAKES_BIAS,
)

_BYTES = tuple(folders.MIDDLE)
_WINDOW = ("strides", "pads", "dilations", "groups")
_OF_FACTORS = ("w_dtype", "per_channel", "x_zero_point", "w_zero_point")
_OF_RESULT = ("y_dtype", "y_zero_point")
_TRANSPOSES = {"transposed_b": "w", "transposed_a": "x"}  # With the role of each factor.
_LISTS = {
    "kernel-shape": "for im2col and col2im",
    "strides": "one for all axes, or one for each",
    "dilations": "likewise",
    "output-padding": "likewise",
    "pads": "likewise, or every begin and then every end",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("op", choices=SAMPLED, metavar="OP", help=f"one of {', '.join(SAMPLED)}")
    parser.add_argument(
        "--x",
        "--a",
        type=folders.ints,
        required=True,
        metavar="N,C,...",
        help="the shape of the layer's input, or of a matrix product's left factor",
    )
    parser.add_argument(
        "--w",
        "--b",
        type=folders.ints,
        metavar="N,...",
        help="the shape of the weights, or of the right factor",
    )
    for name, help in _LISTS.items():
        parser.add_argument(f"--{name}", type=folders.ints, metavar="N,...", help=help)
    parser.add_argument("--groups", type=int, metavar="N", help="default 1")
    parser.add_argument("--bias", action="store_true", default=None, help="give the layer a bias")
    parser.add_argument("--residual", action="store_true", default=None, help="add a residual to the result")
    for flag, help in (("--clamp-min", "the least result"), ("--clamp-max", "the greatest result")):
        parser.add_argument(flag, type=float, metavar="N", help=f"{help}; if it is quantised, a whole number")
    for name in "ab":
        help = f"store each matrix of {name} by columns; --{name} stays the shape of the factor"
        parser.add_argument(f"--transposed-{name}", action="store_true", default=None, help=help)
    parser.add_argument("--layout", choices=("nchw", "nhwc"), help="for im2col and col2im, and their --x")
    folders.add_case_options(parser, (*FLOATS, *_BYTES), "float32, or int8 for a product of integers")
    parser.add_argument(
        "-o", "--out", type=Path, metavar="PATH", help="a .yaml file or a folder (default: standard output)"
    )
    integers = parser.add_argument_group("for products of integers")
    for flag, help in (
        ("--w-dtype", "int8 or uint8, for the weights (default int8)"),
        ("--y-dtype", "likewise for the result (default: that of the input)"),
    ):
        integers.add_argument(flag, type=str.lower, choices=_BYTES, metavar="NAME", help=help)
    integers.add_argument(
        "--per-channel",
        action="store_true",
        default=None,
        help="give the weights a scale and a zero point for each output channel",
    )
    for flags, help in (
        (("--x-zero-point", "--a-zero-point"), "the input's (default: 0 for int8, 128 for uint8)"),
        (("--w-zero-point", "--b-zero-point"), "likewise the weights'"),
        (("--y-zero-point",), "likewise the result's"),
    ):
        integers.add_argument(*flags, type=int, metavar="N", help=help)


def run(args: argparse.Namespace) -> int:
    try:
        examples = _examples(args)
    except ValueError as error:
        raise UsageError(f"{args.op}: {error}") from None
    one_file = args.out is None or args.out.suffix.lower() in (".yaml", ".yml")
    if args.gradients and (one_file or args.op not in folders.GRADIENTS):
        raise UsageError("--gradients needs conv or conv_transpose, and a folder as --out")
    if one_file and len(examples) > 1:
        raise UsageError(f"{args.op}: each --dtype has a file of its own, so two need a folder as --out")
    files, left_out = {}, []
    for example in folders.with_gradients(examples[0]) if args.gradients else examples:
        text, missing = folders.layer_text({example: ""})
        left_out += missing
        if text:
            files[args.out if one_file else args.out / folders.file_name(example)] = text
    if args.out:
        folders.write_new(files)
    else:
        print(*files.values(), end="")
    return folders.status(bool(files), left_out)


def _examples(args: argparse.Namespace) -> list[Example]:
    _require_options_apply(args)
    op, layer = args.op, _layer(args)
    allowed, default = (_BYTES, "int8") if op in PRODUCTS else (FLOATS, "float32")
    dtypes = tuple(dict.fromkeys(args.dtype or [default]))
    require(set(dtypes) <= set(allowed), f"--dtype must be one of {', '.join(allowed)}")
    layer = layer.but(residual=bool(args.residual))
    views = tuple((role, "transposed-matrices") for name, role in _TRANSPOSES.items() if getattr(args, name))
    if op not in PRODUCTS:
        return [Example(op, layer, dtypes, views, clamp=_clamp(args, None))]
    settings = {dtype: _quantization(args, dtype) for dtype in dtypes}
    return [Example(op, layer, (dtype,), views, q, clamp=_clamp(args, q)) for dtype, q in settings.items()]


def _clamp(args: argparse.Namespace, q: Quantization | None) -> Clamp:
    given = [limit for limit in (args.clamp_min, args.clamp_max) if limit is not None]
    require(all(map(math.isfinite, given)), "a clamp's limit must be finite; leave it out to have none")
    require(given == sorted(given), "--clamp-min must not be above --clamp-max")
    if q:
        span = np.iinfo(q.y_dtype)
        held = all(limit % 1 == 0 and span.min <= limit <= span.max for limit in given)
        require(held, f"a clamp's limit must be a whole number from {span.min} to {span.max} for {q.y_dtype}")
    zero = q.y_zero if q else 0
    low, high = (None if limit is None else limit - zero for limit in (args.clamp_min, args.clamp_max))
    return low, high


def _options_of(op: str) -> tuple[str, ...]:
    """The first is needed."""
    if op in BIASES:
        return ()
    if op in COLUMNS:
        return ("kernel_shape", "layout", *_WINDOW)
    options = ["w", *_TRANSPOSES] if op in MATRIX_PRODUCTS else ["w", *_WINDOW]
    options += OPERATORS[op].added
    if op in (*CONVS, *TAKES_BIAS):
        options.append("bias")
    if op in SPREADING:
        options.append("output_padding")
    if op in PRODUCTS:
        options += _OF_FACTORS
    if op in REQUANTIZING:
        options += _OF_RESULT
    return tuple(options)


def _require_options_apply(args: argparse.Namespace) -> None:
    takes = _options_of(args.op)
    for name in dict.fromkeys(name for op in SAMPLED for name in _options_of(op)):
        flag, given = f"--{name.replace('_', '-')}", getattr(args, name) is not None
        require(name in takes or not given, f"{flag} does not apply")
        require(given or name not in takes[:1], f"{flag} is needed")


def _quantization(args: argparse.Namespace, x_dtype: str) -> Quantization:
    def zero_point(role: str, dtype: str) -> int:
        given, limits = getattr(args, f"{role}_zero_point"), np.iinfo(dtype)
        if given is None:
            return folders.MIDDLE[dtype]
        span = f"from {limits.min} to {limits.max} for {dtype}"
        require(limits.min <= given <= limits.max, f"--{role}-zero-point must be {span}")
        return given

    w_dtype, y_dtype = args.w_dtype or "int8", args.y_dtype or x_dtype
    return Quantization(
        w_dtype,
        y_dtype,
        x_zero=zero_point("x", x_dtype),
        w_zero=zero_point("w", w_dtype),
        y_zero=zero_point("y", y_dtype),
        per_channel=bool(args.per_channel),
    )


def _layer(args: argparse.Namespace) -> Layer:
    op, x, rank = args.op, args.x, len(args.x) - 2
    if op in MATRIX_PRODUCTS:
        require(min(*x, *args.w) >= 1, "no axis may be empty")
        return folders.matmul_layer(x, args.w, bool(args.bias))
    if op in BIASES:
        require(0 <= rank <= 6 and min(x[1:]) >= 1, "--x needs 2 to 8 axes, and only the batch may be empty")
        return new_layer(rank, x[2:], n=x[0], cin=x[1])

    def per_axis(given: Ints | None, default: int) -> Ints:
        return given if given and len(given) > 1 else (given or (default,)) * rank

    pads, groups = per_axis(args.pads, 0), 1 if args.groups is None else args.groups
    window = (
        per_axis(args.strides, 1),
        pads + pads if len(pads) == rank else pads,
        per_axis(args.dilations, 1),
        groups,
    )
    extra = per_axis(args.output_padding, 0)
    if op not in COLUMNS:
        return folders.convolution_layer(op, x, args.w, *window, extra, bool(args.bias))
    # The columns are those of a convolution with one output channel in each group.
    require(rank >= 1, "--x needs a batch, channels and a spatial axis")
    x = (x[0], x[-1], *x[1:-1]) if args.layout == "nhwc" else x
    require(groups >= 1 and x[1] % groups == 0, "--groups must divide the channels")
    kernel = per_axis(args.kernel_shape, 1)
    require(len(kernel) == rank, "--kernel-shape needs one extent per spatial axis")
    layer = folders.convolution_layer(op, x, (groups, x[1] // groups, *kernel), *window, extra, False)
    return layer.but(layout=args.layout or "nchw")
