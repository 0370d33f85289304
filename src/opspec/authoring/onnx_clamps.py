"""The Relu or Clip that follows a node, as the clamp that a runtime would fuse with it."""

import numpy as np
import onnx

from opspec.authoring.examples import FITTED, NO_CLAMP, RELU, Clamp, Limit
from opspec.authoring.onnx_files import attributes, input_of, is_standard
from opspec.authoring.onnx_quantized import Links
from opspec.authoring.onnx_shapes import Tensors

_NO_LIMIT = 65504  # Exporters write a dtype's largest value for an absent limit, and float16's is the least.


def clamp_after(node: onnx.NodeProto, links: Links, tensors: Tensors, y_scale: str | None = None) -> Clamp:
    """With a `y_scale`, in its steps. A limit that the model's file does not tell is fitted."""
    readers = links.readers["".join(node.output[:1])]
    activation = next((reader for reader in readers if is_standard(reader, "Relu", "Clip")), None)
    if activation is None:
        return NO_CLAMP
    if activation.op_type == "Relu":
        return RELU
    step = 1.0 if y_scale is None else _number(tensors.values.get(y_scale))

    def limit(name: str, place: int) -> Limit:
        source, stated = input_of(activation, place), attributes(activation).get(name)  # Until opset 11.
        if not source and stated is None:
            return None
        value = _number(tensors.values.get(source) if source else stated)
        if value is not None and abs(value) >= _NO_LIMIT:
            return None
        if value == 0:
            return 0
        return FITTED if value is None or step is None or step <= 0 else value / step

    low, high = limit("min", 1), limit("max", 2)
    if isinstance(low, int | float) and isinstance(high, int | float):
        low = min(low, high)  # As Clip has it.
    return low, high


def _number(given: object) -> float | None:
    values = np.asarray([] if given is None else given, np.float64)
    return values.item() if values.size == 1 and not np.isnan(values).any() else None
