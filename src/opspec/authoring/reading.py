"""The example that a check is a call of: the way back from a case."""

from math import prod

import numpy as np

from opspec.authoring.examples import Example, Quantization
from opspec.authoring.folders import convolution_layer
from opspec.authoring.layers import Layer, new_layer, roles
from opspec.catalogue.checks import Check
from opspec.operators.groups import BIASES, COLUMNS, MATMULS, PRODUCTS, TAKES_BIAS, TRANSPOSED


def example_of(check: Check) -> Example:
    """For a valid call of an operator that the sampler draws, without opt-in attributes."""
    op, given = check.op.name, {name: tensor for name, tensor in check.case.inputs.items() if tensor}
    factors, result = roles(op)
    views = {role: given[name].view for name, role in factors.items()} | {result: check.out.view}
    shapes = {role: tuple(given[name].shape) for name, role in factors.items()}
    shapes[result] = tuple(check.case.expect.shape or ())
    ending = check.case.id.rpartition("-")[2]
    return Example(
        op,
        _layer(check, shapes),
        (check.dtype,),
        tuple(sorted((role, view) for role, view in views.items() if view)),
        _quantization(check) if op in PRODUCTS else None,
        "wide" if ending == "wide" else "tiny" if ending == "tiny" else "plain",
        check.out.fill,
    )


def _layer(check: Check, shapes: dict[str, tuple[int, ...]]) -> Layer:
    op, attrs = check.op.name, check.attrs
    if op in BIASES:
        n, channels, *positions = shapes["y"]
        return new_layer(len(positions), tuple(positions), n=n, cin=channels)
    x = shapes["x"]
    if op in MATMULS:
        w = shapes["w"]
        groups, columns = prod(w[:-2]), w[-1] if len(w) > 1 else 1
        batch = prod(np.broadcast_shapes(x[:-2], w[:-2])) // max(groups, 1)
        return new_layer(1, prod(x[-2:-1]), n=batch, groups=groups, cin=x[-1], cout=columns)
    window = tuple(attrs["strides"]), tuple(attrs["pads"]), tuple(attrs["dilations"])
    groups, rank = attrs["groups"], len(x) - 2
    extra = tuple(attrs["output_padding"]) if op in TRANSPOSED else (0,) * rank
    if op in COLUMNS:
        x = (x[0], x[-1], *x[1:-1]) if attrs["layout"] == "nhwc" else x
        w = (groups, x[1] // groups, *attrs["kernel_shape"])
        return convolution_layer(op, x, w, *window, groups, extra, False).but(layout=attrs["layout"])
    bias = op in TAKES_BIAS and not {"bias", "b"}.isdisjoint(check.needs)
    return convolution_layer(op, x, shapes["w"], *window, groups, extra, bias)


def _quantization(check: Check) -> Quantization:
    inputs, (x, w) = check.inputs(), roles(check.op.name)[0]
    x_zero, w_zero, y_zero = (_or_zero(inputs.get(f"{name}_zero_point")) for name in (x, w, "y"))
    weights = check.case.inputs[w]
    return Quantization(
        weights.dtype if weights and weights.dtype else check.dtype,
        check.result_dtype,
        x_zero=int(x_zero.flat[0]),
        w_zero=int(w_zero.flat[0]),
        y_zero=int(y_zero.flat[0]),
        per_channel=max(w_zero.size, _or_zero(inputs.get(f"{w}_scale")).size) > 1,
        zeros_differ=len(np.unique(w_zero)) > 1,
        per_row=x_zero.size > 1,
    )


def _or_zero(values: np.ndarray | None) -> np.ndarray:
    return np.zeros(1) if values is None else values
