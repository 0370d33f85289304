"""JAX. Set OPSPEC_DEVICE to a platform (cpu, cuda, rocm, tpu), and OPSPEC_TF32 to 0 or 1."""

from __future__ import annotations

import os
from contextlib import contextmanager
from typing import Callable, Iterator

import numpy as np

from opspec.adapters import allowed, device, eager, importing, padding, refusals, switch
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, COLUMNS, CONVS

with importing("jax", "jax"):
    import jax
    from jax import Array, lax
    from jax import numpy as jnp

TF32 = switch("OPSPEC_TF32", False)
jax.config.update("jax_enable_x64", True)
DEVICE = jax.devices(os.environ.get("OPSPEC_DEVICE", "cpu"))[0]
ON_HOST = DEVICE.platform == "cpu"

VERSION = jax.__version__
if TF32 or not ON_HOST:
    jax.config.update("jax_default_matmul_precision", "tensorfloat32" if TF32 else "highest")
    VERSION += f" on {DEVICE.device_kind}, TF32 {'on' if TF32 else 'off'}"
OPSPEC_OPT_IN = ["matmul", "auto_pad:conv", *eager.EPILOGUE, *eager.FLOAT8_CONVERSIONS]
ALLOW = [
    "double-rounding:cast",
    *allowed("flush-to-zero", *BIASES, *CONVS, "matmul", "cast", "col2im"),
    *allowed("unchecked-arguments", *BIASES, *CONVS, "matmul", "bitcast", *COLUMNS),
]
if TF32:
    ALLOW.append("tf32")
MODES = {"VALID": "VALID", "SAME_UPPER": "SAME", "SAME_LOWER": "SAME_LOWER"}


@contextmanager
def _lend(array: np.ndarray) -> Iterator[Array]:
    """JAX has no views, and XLA allocates every buffer itself. So only the elements travel, and back."""
    tensor = jax.device_put(array, DEVICE)
    try:
        yield tensor
    finally:
        if not ON_HOST:
            array[...] = device.read_back(np.array, tensor)


def _pull_back(function: Callable, shape: Ints, dy: Array) -> Array:
    return jax.linear_transpose(function, jax.ShapeDtypeStruct(shape, dy.dtype))(dy)[0]


def _biased(y: Array, bias: Array | None) -> Array:
    return y if bias is None else eager.bias_chw(y, bias)


def _conv(
    x: Array,
    w: Array,
    bias: Array,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    auto_pad: str = "NOTSET",
) -> Array:
    around = padding.pairs(pads) if auto_pad == "NOTSET" else padding.by_name(auto_pad, pads, MODES)
    y = lax.conv_general_dilated(x, w, strides, around, None, dilations, None, groups)
    return _biased(y, bias)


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
    """As lax.conv_transpose, which has no groups: convolve the spread input with the flipped kernel."""
    kernel = w.shape[2:]
    by_output = w.reshape(groups, -1, *w.shape[1:]).swapaxes(1, 2).reshape(groups * w.shape[1], -1, *kernel)
    flipped = lax.rev(by_output, range(2, w.ndim))
    around = padding.transposed(kernel, pads, dilations, output_padding)
    y = lax.conv_general_dilated(x, flipped, [1] * len(kernel), around, strides, dilations, None, groups)
    return _biased(y, bias)


def _matmul(a: Array, b: Array, bias: Array | None) -> Array:
    return a @ b if bias is None else a @ b + bias


def _cast(x: Array, to: str, saturate: int = 0) -> Array:
    eager.overflow_mode(to, saturate, ())
    return lax.convert_element_type(x, to)


def _bitcast(x: Array, to: str) -> Array:
    return lax.bitcast_convert_type(x, to)


def _im2col(x: Array, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints) -> Array:
    patches = lax.conv_general_dilated_patches(x, kernel_shape, strides, padding.pairs(pads), None, dilations)
    return lax.collapse(patches, 2)


def _col2im(
    cols: Array, image_shape: Ints, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints
) -> Array:
    shape = (len(cols), eager.channels(cols, kernel_shape), *image_shape)
    return _pull_back(lambda x: _im2col(x, kernel_shape, strides, pads, dilations), shape, cols)


def _is_inf(x: Array) -> Array:
    return jnp.isinf(x)


def _squeeze(data: Array, axes: Ints | None) -> Array:
    return jnp.squeeze(data, axes)


def _unsqueeze(data: Array, axes: Ints) -> Array:
    return jnp.expand_dims(data, axes)


globals().update(
    eager.bridged(
        _lend,
        np.asarray,
        # JAX refuses while it traces. What XLA raises later is a RuntimeError, and stays an error.
        lambda: refusals(TypeError),
        *(eager.bias_chw, eager.bias_chw_grad, _cast, _bitcast, _im2col, _col2im),
        *(_is_inf, _squeeze, _unsqueeze),
        *eager.with_epilogue(jnp.clip, _conv, _conv_transpose, _matmul),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
        jit=jax.jit,
    )
)
