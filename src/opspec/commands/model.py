import argparse
from importlib.util import find_spec
from pathlib import Path

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.layers import Ints, Layer

_NAMED = 5


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL.onnx", help="its weights are not needed")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument(
        "--batch", type=int, default=1, metavar="N", help="for an open batch axis (default 1)"
    )
    parser.add_argument(
        "--shape",
        type=_named_shape,
        action="append",
        default=[],
        metavar="INPUT=SHAPE",
        help="the shape of an input, such as image=1,3,224,224 (repeatable)",
    )
    folders.add_case_options(parser, "each layer's own")


def _named_shape(text: str) -> tuple[str, Ints]:
    name, _, shape = text.rpartition("=")
    return name, folders.ints(shape)


def run(args: argparse.Namespace) -> int:
    if not find_spec("onnx"):
        raise UsageError("`opspec model` needs the extra `onnx`: pip install onnx")
    from opspec.authoring.onnx_layers import Found, layers_of

    if args.batch < 1:
        raise UsageError("--batch must be at least 1")
    layers, left_out = layers_of(args.model, args.batch, dict(args.shape))
    if not layers and not left_out:
        raise UsageError(f"{args.model}: the model has no Conv or ConvTranspose node")
    alike: dict[Path, tuple[str, Layer, list[Found]]] = {}
    for found in layers:
        for op in (found.op, *folders.GRADIENTS[found.op]) if args.gradients else (found.op,):
            path = args.out / folders.file_name(op, found.layer)
            alike.setdefault(path, (op, found.layer, []))[2].append(found)
    files = {}
    for path, (op, layer, nodes) in alike.items():
        more = f" and {len(nodes) - _NAMED} more" if len(nodes) > _NAMED else ""
        why = f"The shapes of node {', '.join(node.name for node in nodes[:_NAMED])}{more}."
        files[path], missing = folders.layer_text(op, layer, args.dtype or [n.dtype for n in nodes], why)
        left_out += missing
    files = {path: text for path, text in files.items() if text}
    folders.write_new(files)
    print(f"{len(files)} case files from {len(layers)} layers")
    return folders.status(bool(files), left_out)
