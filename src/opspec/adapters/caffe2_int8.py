"""Caffe2's Int8 operators, for the adapter `caffe2`."""

from __future__ import annotations

from typing import Any, Tuple

import numpy as np
from caffe2.python import core, workspace

from opspec.adapters import refusals
from opspec.adapters.padding import Ints

Array = np.ndarray
Quantized = Tuple[Array, Array, Array]  # Values, scale and zero point.


def require_plain(dilations: Ints) -> None:
    if dilations != [1, 1]:
        raise NotImplementedError("ConvTranspose is documented for two spatial axes, and has no dilation")


def _per_tensor(scale: Array, zero_point: Array) -> dict[str, Any]:
    if scale.size != 1 or zero_point.size != 1 or zero_point.dtype != np.uint8:
        raise NotImplementedError("a quantised tensor is uint8, with one scale and one zero point")
    return {"Y_scale": scale.item(), "Y_zero_point": zero_point.item()}


def _run_int8(kind: str, x: Quantized, w: Quantized, bias: Array, y: dict, **arguments: Any) -> Array:
    """An operator on quantised blobs, which only other operators can make."""
    steps = [
        core.CreateOperator(
            "Int8GivenTensorFill",
            [],
            [name],
            values=values.tobytes(),
            shape=values.shape,
            **_per_tensor(*rest),
        )
        for name, (values, *rest) in {"x": x, "w": w}.items()
    ]
    units = {"Y_scale": (x[1] * w[1]).item(), "Y_zero_point": 0}
    steps.append(
        core.CreateOperator("Int8GivenIntTensorFill", [], ["b"], values=bias, shape=bias.shape, **units)
    )
    steps.append(core.CreateOperator(kind, ["x", "w", "b"], ["y"], **y, **arguments))
    with refusals(RuntimeError):
        workspace.RunOperatorsOnce(steps)
    return workspace.FetchInt8Blob("y").data


def _int8_conv(
    kind: str,
    outputs: int,
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    b: Array | None,
    groups: int,
    **window: Any,
) -> Array:
    if x.ndim != 4:
        raise NotImplementedError(f"{kind} takes only the order NHWC")
    y = _run_int8(
        kind,
        (np.moveaxis(x, 1, -1), x_scale, x_zero_point),
        (np.moveaxis(w, 1, -1), w_scale, w_zero_point),
        np.zeros(outputs, np.int32) if b is None else b,
        _per_tensor(y_scale, y_zero_point),
        **{"order": "NHWC", "kernels": w.shape[2:], "group": groups, **window},
    )
    return np.moveaxis(y, -1, 1)


def qlinear_conv(w: Array, **arguments: Any) -> Array:
    return _int8_conv("Int8Conv", len(w), w=w, **arguments)


def qlinear_conv_transpose(w: Array, dilations: Ints, output_padding: Ints, **arguments: Any) -> Array:
    require_plain(dilations)
    if arguments["groups"] != 1:
        raise NotImplementedError("Int8ConvTranspose has no argument for groups")
    return _int8_conv("Int8ConvTranspose", w.shape[1], w=w, adjs=output_padding, **arguments)


def qlinear_matmul(
    a: Array,
    a_scale: Array,
    a_zero_point: Array,
    b: Array,
    b_scale: Array,
    b_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    bias: Array | None,
) -> Array:
    if a.ndim != 2 or b.ndim != 2:
        raise NotImplementedError("Int8FC multiplies two matrices")
    bias = np.zeros(b.shape[1], np.int32) if bias is None else bias
    y = _per_tensor(y_scale, y_zero_point)
    return _run_int8("Int8FC", (a, a_scale, a_zero_point), (b.T, b_scale, b_zero_point), bias, y)
