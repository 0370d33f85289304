"""What the frameworks that run models share."""

from functools import partial
from math import prod

from tools.scoreboard.finding import Failure

ONNX = "onnx==1.24.0"


def _same_over_kernel(op: str, f: Failure) -> bool:
    """Whether a SAME mode meets a stride that is over the dilated kernel."""
    if f.op != op or not f.auto_pad.startswith("SAME"):
        return False
    return any(s > d * (k - 1) + 1 for s, k, d in zip(f.strides, f.w[2:], f.dilations))


def vector(shape: list[int] | None) -> bool:
    return prod(shape or []) > 1


def empty(f: Failure) -> bool:
    return any(array is not None and array.size == 0 for array in f.inputs.values())


def per_row(f: Failure) -> bool:
    return vector(f.a_zero_point)


def long_sum(f: Failure) -> bool:
    return f.wrong_values and "/accumulator/" in f.id and max(f.x or f.a) > 2**24 // 255**2


def grouped_transpose(f: Failure) -> bool:
    return f.op == "conv_transpose" and f.groups > 1


def padding_over_stride(f: Failure) -> bool:
    return f.op == "conv_transpose" and any(map(int.__ge__, f.output_padding, f.strides))


def quantizes_huge(f: Failure) -> bool:
    return f.op == "quantize_linear" and f.wrong_values and (abs(f.inputs["x"].astype(float)) >= 2**31).any()


def float16_copy(f: Failure) -> bool:
    return f.op in ("squeeze", "unsqueeze", "cast", "bitcast") and f.dtype == "float16" and f.says("(nan)")


same_conv, same_transpose = partial(_same_over_kernel, "conv"), partial(_same_over_kernel, "conv_transpose")
