"""tinygrad, on the device that its own variable DEV selects. On the CPU it needs a recent clang."""

from __future__ import annotations

import subprocess
from importlib.metadata import version
from typing import Callable

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, eager, importing, padding, refusals
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, CONVS

with importing("tinygrad", "tinygrad"):
    from tinygrad import Device, Tensor, dtypes
    from tinygrad.runtime.support.compiler_cpu import ClangCompiler

try:  # One message at the start, rather than a compiler error for every check.
    if isinstance(compiler := Device[Device.DEFAULT].compiler, ClangCompiler):
        compiler.compile("float widen(__bf16 *x) { return *x; }")
except (OSError, subprocess.CalledProcessError):
    raise RuntimeError(
        "tinygrad cannot compile a bfloat16 kernel. Name a recent clang in the variable CC"
    ) from None

VERSION = version("tinygrad")
OPSPEC_OPT_IN = ["matmul", *eager.EPILOGUE, *eager.FLOAT8_CONVERSIONS]
ALLOW = [
    "double-rounding:cast",
    *allowed("half-accumulate", *CONVS, "matmul"),
    *allowed("unchecked-arguments", *BIASES, *CONVS, "matmul", "bitcast", "squeeze"),
]
# The dtypes that tinygrad does not exchange with NumPy. They travel as bits.
NARROW = {"bfloat16": dtypes.bfloat16, "float8_e4m3fn": dtypes.fp8e4m3, "float8_e5m2": dtypes.fp8e5m2}


def _tensor(array: np.ndarray) -> Tensor:
    if array.dtype.name in NARROW:
        return Tensor(array.tobytes(), dtype=NARROW[array.dtype.name]).reshape(array.shape)
    return Tensor(array.copy())


def _array(tensor: Tensor) -> np.ndarray:
    for name, dtype in NARROW.items():
        if tensor.dtype == dtype:
            return tensor.bitcast(f"uint{8 * dtype.itemsize}").numpy().view(getattr(ml_dtypes, name))
    return tensor.numpy()


def _pull_back(function: Callable, shape: Ints, dy: Tensor) -> Tensor:
    point = Tensor.empty(*shape, dtype=dy.dtype)
    return function(point).gradient(point, gradient=dy)[0]


def _conv(
    x: Tensor, w: Tensor, bias: Tensor, strides: Ints, pads: Ints, dilations: Ints, groups: int
) -> Tensor:
    return x.conv2d(w, bias, groups, strides, dilations, padding.last_axis_first(padding.pairs(pads)))


def _conv_transpose(
    x: Tensor,
    w: Tensor,
    bias: Tensor,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Tensor:
    around = padding.last_axis_first(padding.pairs(pads))
    return x.conv_transpose2d(w, bias, groups, strides, dilations, around, output_padding)


def _matmul(a: Tensor, b: Tensor, bias: Tensor | None) -> Tensor:
    return a @ b if bias is None else a @ b + bias


def _cast(x: Tensor, to: str, saturate: int = 0) -> Tensor:
    eager.overflow_mode(to, saturate, eager.FLOAT8)
    return x.cast(NARROW.get(to, to))


def _bitcast(x: Tensor, to: str) -> Tensor:
    return x.bitcast(NARROW.get(to, to))


def _is_inf(x: Tensor, detect_negative: int, detect_positive: int) -> Tensor:
    return x.isinf(bool(detect_positive), bool(detect_negative))


def _squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    return data.squeeze(None if axes is None else eager.only(axes))


def _unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    return data.unsqueeze(eager.only(axes))


globals().update(
    eager.bridged(
        eager.copying(_tensor),
        _array,
        lambda: refusals(AssertionError, IndexError, RuntimeError),
        *(eager.bias_chw, eager.bias_chw_grad, _cast, _bitcast),
        *(_is_inf, _squeeze, _unsqueeze),
        *eager.with_epilogue(Tensor.clamp, _conv, _conv_transpose, _matmul),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
