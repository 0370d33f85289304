"""What a call costs the reference, from shapes and attributes alone, so that a huge one can be refused."""

from __future__ import annotations

from math import prod
from typing import Any, Mapping, NamedTuple

import numpy as np

from opspec.reference.auto_pad import conv_pads, transpose_pads
from opspec.reference.convolution import conv_geometry, transpose_geometry
from opspec.reference.window import Ints, sliding

Shapes = Mapping[str, Ints]


class Cost(NamedTuple):
    #: The elements of the result.
    result: int = 0
    #: The elements of the largest array on the way to it. An empty batch counts as one sample.
    cells: int = 0
    products: int = 0


def cost(op: str, shapes: Shapes, attrs: Mapping[str, Any]) -> Cost:
    """Nothing for an operator that only passes over its operands. May raise ValueError on an invalid call."""
    if "kernel_shape" in attrs:
        return _columns(shapes, attrs)
    if "conv" in op:
        return _convolution(op, {**attrs, **{f"{name}_shape": shape for name, shape in shapes.items()}})
    if "matmul" in op and shapes["a"] and shapes["b"]:
        a, b = shapes["a"], shapes["b"]
        result = prod(np.broadcast_shapes(a[:-2], b[:-2])) * prod(a[-2:-1]) * (b[-1] if len(b) > 1 else 1)
        return Cost(result, result, result * a[-1])
    if op == "non_max_suppression":
        # Every box may be kept, and compared with the rest. Each step is slow, being Python.
        scores = shapes["scores"]
        return Cost(products=prod(scores) * (65536 + prod(scores[-1:])))
    return Cost()


def _convolution(op: str, given: Mapping[str, Any]) -> Cost:
    x, w, groups = given["x_shape"], given["w_shape"], given["groups"]
    strides, pads, dilations = given["strides"], given["pads"], given["dilations"]
    mode = given.get("auto_pad", "NOTSET")
    if "output_padding" in given:
        pads, extra = transpose_pads(
            x[2:], w[2:], strides, pads, dilations, given["output_padding"], mode, given.get("output_shape")
        )
        window, y = transpose_geometry(x, w, strides, pads, dilations, groups, extra)
    else:
        pads = conv_pads(x[2:], w[2:], strides, pads, dilations, mode)
        window, y = conv_geometry(x, w, strides, pads, dilations, groups)
    n, positions = max(x[0], 1), prod(window.positions)
    columns = n * max(w[1] * groups, 1) * prod(window.kernel) * positions
    result = {"input": x, "weight": w}.get(op.rpartition("_")[2], y)
    per_sample = n * prod(w) if result is w else 0
    return Cost(prod(result), max(columns, per_sample), n * prod(w) * positions)


def _columns(shapes: Shapes, attrs: Mapping[str, Any]) -> Cost:
    kernel = attrs["kernel_shape"]
    (shape,) = shapes.values()
    image = attrs.get("image_shape", shape[1:-1] if attrs["layout"] == "nhwc" else shape[2:])
    window = sliding(image, kernel, attrs["strides"], attrs["pads"], attrs["dilations"])
    columns = prod(kernel) * prod(window.positions)
    elements = prod(extent or 1 for extent in shape)
    if "image_shape" in attrs:
        return Cost(elements // columns * prod(image), elements)
    result = elements // prod(extent or 1 for extent in image) * columns
    return Cost(result, result)
