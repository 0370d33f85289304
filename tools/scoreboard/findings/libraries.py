"""Findings in the frameworks that are called directly. The first that covers a failure is its cause."""

from math import prod

from tools.scoreboard.findings.finding import Failure, Finding


def _uneven(f: Failure) -> bool:
    return f.pads[: len(f.pads) // 2] != f.pads[len(f.pads) // 2 :]


LIBRARIES = {
    "torch": [
        Finding("span-overflows", "invalid", "window.invalid", lambda f: max(f.dilations or [0]) > 2**31),
        Finding("one-entry-for-all", "invalid", "window.invalid", lambda f: "-too-short-2d" in f.id),
        Finding(
            "quantize-ties",
            "meaning",
            "quantize_linear.ties",
            lambda f: f.op == "quantize_linear" and f.wrong_values and (f.inputs["y_zero_point"] % 2).any(),
        ),
    ],
    "jax": [
        Finding(
            "many-channels",
            "defect",
            "tensor.sizes",
            lambda f: f.op.startswith("conv") and f.wrong_values and max((f.w or f.w_shape)[:2]) > 2**15,
        ),
        Finding(
            "oversized-pad",
            "defect",
            "window.pads",
            lambda f: f.wrong_values and (f.w or f.w_shape or [])[2:] == [3, 3] and max(f.pads[:2]) > 2,
            sources={"xla#48713": "https://github.com/openxla/xla/issues/48713"},
        ),
        Finding(
            "oversized-pad-grouped",
            "defect",
            "window.pads",
            lambda f: f.op in ("conv_grad_input", "col2im") and f.wrong_values and f.pads == [5, 1],
        ),
        Finding(
            "strided-gradient-aborts",
            "defect",
            "window.stride",
            lambda f: f.says("SIGABRT") and max(f.strides or [1]) > 1,
        ),
        Finding(
            "nan-crosses-groups",
            "defect",
            "special.nan",
            lambda f: f.w_shape and f.groups > 1 and f.says("got nan"),
        ),
        Finding(
            "groups-squared",
            "gap",
            "tensor.sizes",
            lambda f: f.w_shape and f.groups > 2**15 and f.says("Out of memory"),
            steady=False,
        ),
        Finding(
            "patches-multiply",
            "meaning",
            "im2col.copy",
            lambda f: f.kernel_shape and (f.says("got nan", "(nan), wanted") or prod(f.kernel_shape) > 2**15),
        ),
    ],
    "paddle": [
        Finding(
            "tiny-to-float16",
            "defect",
            "cast.subnormal",
            lambda f: f.to == "float16" and f.says("got 0x0001") and f.says("wanted 0x0000"),
        ),
        Finding(
            "same-drops-dilation",
            "defect",
            "auto_pad.same",
            lambda f: f.auto_pad == "SAME_UPPER" and max(f.dilations) > 1,
        ),
        Finding(
            "unsqueeze-in-turn", "defect", "unsqueeze.shape", lambda f: f.op == "unsqueeze" and f.axes[0] > 1
        ),
        Finding(
            "fold-uneven-pads",
            "gap",
            "window.pads",
            lambda f: f.op == "col2im" and f.says("refused") and _uneven(f),
        ),
    ],
    "caffe2": [
        Finding(
            "columns-empty-batch",
            "defect",
            "tensor.empty",
            lambda f: f.kernel_shape and f.says("SIGFPE") and (f.x or f.cols)[0] == 0,
        ),
        Finding("kernel-over-image", "meaning", "window.pads", lambda f: f.says(">= dkernel_")),
    ],
    "tinygrad": [
        Finding(
            "output-padding-alone",
            "gap",
            "conv_transpose.output-padding",
            lambda f: f.output_padding and f.says("invalid shrink"),
        )
    ],
    "mlx": [
        Finding(
            "float64-in-float32",
            "defect",
            "accuracy.bound",
            lambda f: f.op.startswith("conv") and f.dtype == "float64" and f.wrong_values,
        )
    ],
}
