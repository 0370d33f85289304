"""The reference evaluator of the onnx package."""

from __future__ import annotations

import numpy as np

from opspec.adapters import importing, onnx_model, refusals

with importing("onnx-reference", "onnx"):
    import onnx
    from onnx.reference import ReferenceEvaluator

VERSION = onnx.__version__
ALLOW = []


@np.errstate(all="ignore")
def _run(model: onnx.ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(Exception):
        return ReferenceEvaluator(model).run(None, feeds)[0]


globals().update(onnx_model.operators(_run))
