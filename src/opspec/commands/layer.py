import argparse
from pathlib import Path

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.layers import Ints, Layer, new_layer
from opspec.operators.arithmetic import require
from opspec.operators.groups import BATCHED, BIASES, COLUMNS, TRANSPOSED

_WINDOW = ("strides", "pads", "dilations", "groups")
_LISTS = {
    "w": "the shape of a convolution's weights",
    "kernel-shape": "for im2col and col2im",
    "strides": "one for all axes, or one for each",
    "dilations": "likewise",
    "output-padding": "likewise",
    "pads": "likewise, or every begin and then every end",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("op", choices=BATCHED, metavar="OP", help=f"one of {', '.join(BATCHED)}")
    parser.add_argument(
        "--x", type=folders.ints, required=True, metavar="N,C,...", help="the shape of the layer's input"
    )
    for name, help in _LISTS.items():
        parser.add_argument(f"--{name}", type=folders.ints, metavar="N,...", help=help)
    parser.add_argument("--groups", type=int, metavar="N", help="default 1")
    parser.add_argument("--bias", action="store_true", default=None, help="give the convolution a bias")
    parser.add_argument("--layout", choices=("nchw", "nhwc"), help="for im2col and col2im, and their --x")
    folders.add_case_options(parser, "float32")
    parser.add_argument(
        "-o", "--out", type=Path, metavar="PATH", help="a .yaml file or a folder (default: standard output)"
    )


def run(args: argparse.Namespace) -> int:
    try:
        layer = _layer(args)
    except ValueError as error:
        raise UsageError(f"{args.op}: {error}") from None
    one_file = args.out is None or args.out.suffix.lower() in (".yaml", ".yml")
    if args.gradients and (one_file or args.op not in folders.GRADIENTS):
        raise UsageError("--gradients needs conv or conv_transpose, and a folder as --out")
    files, left_out = {}, []
    for op in (args.op, *(folders.GRADIENTS[args.op] if args.gradients else ())):
        text, missing = folders.layer_text(op, layer, args.dtype or ["float32"], "")
        left_out += missing
        if text:
            files[args.out if one_file else args.out / folders.file_name(op, layer)] = text
    if args.out:
        folders.write_new(files)
    else:
        print(*files.values(), end="")
    return folders.status(bool(files), left_out)


def _layer(args: argparse.Namespace) -> Layer:
    op, x, rank = args.op, args.x, len(args.x) - 2
    own = ("kernel_shape", "layout") if op in COLUMNS else ("w", "bias")
    takes: tuple[str, ...] = () if op in BIASES else (*own, *_WINDOW)
    if op in TRANSPOSED:
        takes += ("output_padding",)
    for name in ("w", "bias", "kernel_shape", "layout", "output_padding", *_WINDOW):
        flag, given = f"--{name.replace('_', '-')}", getattr(args, name) is not None
        require(name in takes or not given, f"{flag} does not apply")
        require(given or name not in takes[:1], f"{flag} is needed")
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
