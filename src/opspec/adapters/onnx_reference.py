"""The reference evaluator of the onnx package."""

from __future__ import annotations

import numpy as np

from opspec.adapters import allowed, importing, onnx_model, refusals
from opspec.operators.groups import BIASES

with importing("onnx-reference", "onnx"):
    import onnx
    from onnx.reference import ReferenceEvaluator

VERSION = onnx.__version__
ALLOW = [
    *allowed("half-accumulate", "bias_chw_grad", "conv_transpose", "col2im"),
    *allowed("unchecked-arguments", *BIASES, "conv", "conv_transpose", "col2im", "non_max_suppression"),
    *allowed("unchecked-arguments", "conv_integer", "matmul_integer", "qlinear_conv", "qlinear_matmul"),
    *allowed("unchecked-arguments", "matmul", "quantize_linear", "dequantize_linear"),
]


@np.errstate(all="ignore")
def _run(model: onnx.ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(Exception):
        return ReferenceEvaluator(model).run(None, feeds)[0]


globals().update(onnx_model.operators(_run, opt_in=onnx_model.ADDITIONS))
