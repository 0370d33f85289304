import argparse
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.epilogues import limited_to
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
        raise UsageError(f"{args.model}: the model has no convolution and no matrix product")
    alike: dict[Path, list[tuple[str, Example]]] = {}
    for found in layers:
        for example in folders.with_gradients(found.example) if args.gradients else [found.example]:
            path = args.out / folders.file_name(limited_to(example, ()))
            alike.setdefault(path, []).append((found.name, example))
    files = {}
    for path, nodes in alike.items():
        files[path], missing = folders.layer_text(_whys(nodes, args.dtype))
        left_out += [f"node {name}: {reason}" for name, _ in nodes for reason in missing]
    files = {path: text for path, text in files.items() if text}
    folders.write_new(files)
    print(f"{len(files)} case files from {len(layers)} layers")
    return folders.status(bool(files), left_out)


def _whys(nodes: list[tuple[str, Example]], dtypes: list[str] | None) -> dict[Example, str]:
    """For nodes of one shape. The first example is for any kernel, and the others add what the nodes fuse."""
    all_dtypes = tuple(dtypes or (example.dtypes[0] for _, example in nodes))
    names: dict[Example, list[str]] = {}
    for name, example in nodes:
        example = example if example.quantization else replace(example, dtypes=all_dtypes)
        for variant in dict.fromkeys([limited_to(example, ()), example]):
            names.setdefault(variant, []).append(name)
    return {example: f"The shapes of node {_listed(of_it)}." for example, of_it in names.items()}


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more
