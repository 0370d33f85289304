"""The example that a check is a call of: the way back from a case."""

from dataclasses import replace

import numpy as np

from opspec.authoring.examples import Clamp, Example, Quantization
from opspec.authoring.folders import convolution_layer, matmul_layer
from opspec.authoring.layers import Layer, bias_of, new_layer, roles, viewed_operands
from opspec.catalogue.checks import Check
from opspec.operators.epilogue import CLAMP_NAMES
from opspec.operators.groups import BIASES, COLUMNS, MATRIX_PRODUCTS, PRODUCTS, SPREADING, TAKES_BIAS


def example_of(check: Check) -> Example:
    """For a valid call of an operator that the sampler draws. Raises ValueError if it has no layer."""
    op, given = check.op.name, {name: tensor for name, tensor in check.case.inputs.items() if tensor}
    factors, result = roles(op)
    shapes = {role: tuple(given[name].shape) for name, role in factors.items()}
    shapes[result] = tuple(check.case.expect.shape or ())
    layer = replace(_layer(check, shapes), residual="residual" in given)
    views = {role: given[name].view for name, role in viewed_operands(op, layer).items()}
    views[result] = check.out.view
    ending = check.case.id.rpartition("-")[2]
    quantization = _quantization(check) if op in PRODUCTS else None
    return Example(
        op,
        layer,
        (check.dtype,),
        tuple(sorted((role, view) for role, view in views.items() if view)),
        quantization,
        "wide" if ending == "wide" else "tiny" if ending == "tiny" else "plain",
        check.out.fill,
        clamp=_clamp(check, quantization.y_zero if quantization else 0),
    )


def has_automatic_pads(check: Check) -> bool:
    """If so, its pads must be worked out before it is read."""
    return not {"auto_pad", "output_shape"}.isdisjoint(check.needs)


def _clamp(check: Check, zero: int) -> Clamp:
    low, high = (None if limit is None else limit - zero for limit in map(check.attrs.get, CLAMP_NAMES))
    return low, high


def _layer(check: Check, shapes: dict[str, tuple[int, ...]]) -> Layer:
    op, attrs = check.op.name, check.attrs
    if op in BIASES:
        n, channels, *positions = shapes["y"]
        return new_layer(len(positions), tuple(positions), n=n, cin=channels)
    x, bias = shapes["x"], op in TAKES_BIAS and bias_of(op) in check.needs
    if op in MATRIX_PRODUCTS:
        return matmul_layer(x, shapes["w"], bias)
    window = tuple(attrs["strides"]), tuple(attrs["pads"]), tuple(attrs["dilations"])
    groups, rank = attrs["groups"], len(x) - 2
    extra = tuple(attrs["output_padding"]) if op in SPREADING else (0,) * rank
    if op in COLUMNS:
        x = (x[0], x[-1], *x[1:-1]) if attrs["layout"] == "nhwc" else x
        w = (groups, x[1] // groups, *attrs["kernel_shape"])
        return convolution_layer(op, x, w, *window, groups, extra, False).but(layout=attrs["layout"])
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
    return np.zeros(1) if values is None or not values.size else values
