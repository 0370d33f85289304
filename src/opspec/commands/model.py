import argparse
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.examples import Example
from opspec.authoring.layers import Ints
from opspec.catalogue.schema import FLOATS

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
    folders.add_case_options(parser, FLOATS, "each layer's own, which a quantised layer always keeps")


def _named_shape(text: str) -> tuple[str, Ints]:
    name, _, shape = text.rpartition("=")
    return name, folders.ints(shape)


def run(args: argparse.Namespace) -> int:
    if not find_spec("onnx"):
        raise UsageError("`opspec model` needs the extra `onnx`: pip install onnx")
    from opspec.authoring.onnx_layers import layers_of

    if args.batch < 1:
        raise UsageError("--batch must be at least 1")
    layers, left_out = layers_of(args.model, args.batch, dict(args.shape))
    if not layers and not left_out:
        raise UsageError(f"{args.model}: the model has no convolution and no quantised matrix product")
    alike: dict[Path, list[tuple[str, Example]]] = {}
    for found in layers:
        for example in folders.with_gradients(found.example) if args.gradients else [found.example]:
            alike.setdefault(args.out / folders.file_name(example), []).append((found.name, example))
    files = {}
    for path, nodes in alike.items():
        names, example = [name for name, _ in nodes], nodes[0][1]
        if not example.quantization:
            example = replace(example, dtypes=tuple(args.dtype or (it.dtypes[0] for _, it in nodes)))
        more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
        why = f"The shapes of node {', '.join(names[:_NAMED])}{more}."
        files[path], missing = folders.layer_text(example, why)
        left_out += [f"node {name}: {reason}" for name in names for reason in missing]
    files = {path: text for path, text in files.items() if text}
    folders.write_new(files)
    print(f"{len(files)} case files from {len(layers)} layers")
    return folders.status(bool(files), left_out)
