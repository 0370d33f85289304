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
ALLOW = [
    "double-rounding:cast",
    *allowed("half-accumulate", *CONVS),
    *allowed("unchecked-arguments", *BIASES, *CONVS, "bitcast", "squeeze"),
]


def _tensor(array: np.ndarray) -> Tensor:
    if array.dtype == ml_dtypes.bfloat16:
        return Tensor(array.view(np.uint16).copy()).bitcast(dtypes.bfloat16).contiguous().realize()
    return Tensor(array.copy())


def _array(tensor: Tensor) -> np.ndarray:
    if tensor.dtype == dtypes.bfloat16:
        return tensor.bitcast(dtypes.uint16).numpy().view(ml_dtypes.bfloat16)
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


def _cast(x: Tensor, to: str) -> Tensor:
    return x.cast(to)


def _bitcast(x: Tensor, to: str) -> Tensor:
    return x.bitcast(to)


def _is_inf(x: Tensor, detect_negative: int, detect_positive: int) -> Tensor:
    return x.isinf(bool(detect_positive), bool(detect_negative))


def _squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    return data.squeeze(None if axes is None else eager.only(axes))


def _unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    return data.unsqueeze(eager.only(axes))


globals().update(
    eager.bridged(
        _tensor,
        _array,
        lambda: refusals(AssertionError, IndexError, RuntimeError),
        *(eager.bias_chw, eager.bias_chw_grad, _conv, _conv_transpose, _cast, _bitcast),
        *(_is_inf, _squeeze, _unsqueeze),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
