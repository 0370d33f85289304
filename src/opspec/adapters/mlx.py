"""MLX on the CPU. It keeps channels last, so operands are transposed on the way in and out."""

from __future__ import annotations

from typing import Callable, ContextManager

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, eager, importing, padding, refusals
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, CONVS

with importing("mlx", "'mlx[cpu]'"):
    import mlx.core as mx
    from mlx.core import array as Array

mx.set_default_device(mx.cpu)

E4M3 = "float8_e4m3fn"

VERSION = mx.__version__
OPSPEC_OPT_IN = ["matmul", *eager.EPILOGUE, f"{E4M3}:cast"]
ALLOW = ["double-rounding:cast", *allowed("unchecked-arguments", *BIASES, "bitcast", *CONVS, "matmul")]


def _tensor(array: np.ndarray) -> Array:
    """Through integers, since MLX would narrow float64 and does not know NumPy's bfloat16."""
    return mx.array(array.view(f"u{array.itemsize}")).view(getattr(mx, array.dtype.name))


def _array(tensor: Array) -> np.ndarray:
    mx.eval(tensor)
    if tensor.dtype == mx.bfloat16:
        return np.array(tensor.view(mx.uint16)).view(ml_dtypes.bfloat16)
    return np.array(tensor)


def _errors() -> ContextManager:
    missing = ("unsupported data type", "Can only handle groups != 1")
    return refusals(IndexError, RuntimeError, TypeError, ValueError, missing=missing)


def _pull_back(function: Callable, shape: Ints, dy: Array) -> Array:
    return mx.vjp(function, [mx.zeros(shape, dy.dtype)], [dy])[1][0]


def _channels_first(y: Array, bias: Array | None) -> Array:
    return mx.moveaxis(y if bias is None else y + bias, -1, 1)


def _conv(x: Array, w: Array, bias: Array, strides: Ints, pads: Ints, dilations: Ints, groups: int) -> Array:
    ends = pads[: len(pads) // 2], pads[len(pads) // 2 :]
    y = mx.conv_general(mx.moveaxis(x, 1, -1), mx.moveaxis(w, 1, -1), strides, ends, dilations, 1, groups)
    return _channels_first(y, bias)


def _conv_transpose(
    x: Array,
    w: Array,
    bias: Array,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Array:
    shared, rest = padding.split(pads)
    by_output = mx.flatten(mx.moveaxis(mx.unflatten(w, 0, (groups, -1)), 1, -1), 0, 1)
    window = [
        value[0] if len(value) == 1 else tuple(value)
        for value in (strides, shared, dilations, output_padding)
    ]
    y = eager.for_rank(mx, "conv_transpose{}d", x)(mx.moveaxis(x, 1, -1), by_output, *window, groups)
    y = _channels_first(y, bias)
    return y[padding.inside(y.shape, rest)] if any(map(any, rest)) else y


def _matmul(a: Array, b: Array, bias: Array | None) -> Array:
    return a @ b if bias is None else mx.addmm(bias, a, b)


def cast(x: np.ndarray, to: str, saturate: int = 0) -> np.ndarray:
    """MLX has no float8 dtype, but converts to and from bytes that hold float8_e4m3fn."""
    eager.overflow_mode(to, saturate, eager.FLOAT8)
    with _errors():
        if x.dtype.name == to == E4M3:
            raise NotImplementedError("there is no cast from float8 to float8")
        if x.dtype.name == E4M3:
            return _array(mx.from_fp8(_tensor(x.view(np.uint8)), getattr(mx, to)))
        if to == E4M3:
            return _array(mx.to_fp8(_tensor(x))).view(to)
        return _array(_tensor(x).astype(getattr(mx, to)))


def _bitcast(x: Array, to: str) -> Array:
    return x.view(getattr(mx, to))


def _is_inf(x: Array) -> Array:
    return mx.isinf(x)


def _squeeze(data: Array, axes: Ints | None) -> Array:
    return mx.squeeze(data, axes)


def _unsqueeze(data: Array, axes: Ints) -> Array:
    return mx.expand_dims(data, axes)


globals().update(
    eager.bridged(
        eager.copying(_tensor),
        _array,
        _errors,
        *(eager.bias_chw, eager.bias_chw_grad, _bitcast),
        *(_is_inf, _squeeze, _unsqueeze),
        *eager.with_epilogue(mx.clip, _conv, _conv_transpose, _matmul),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
