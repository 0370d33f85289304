"""The least and the greatest lawful result of quantize_linear. Its page derives the slack."""

import numpy as np

from opspec.catalogue.tensors import float_info
from opspec.operators.arithmetic import widen
from opspec.operators.quantization import along, saturate

# A little over the slack, for the float64 arithmetic here and so that a tie at its end goes either way.
_MARGIN = 2.0**-48


def lawful_quotients(inputs: dict, attrs: dict) -> list[np.ndarray]:
    x, scale, zero_point = inputs["x"], inputs["y_scale"], inputs["y_zero_point"]
    if zero_point is None:
        zero_point = np.zeros(scale.shape, np.uint8)
    scale, zero_point = (along(v, x.shape, attrs["axis"], attrs["block_size"]) for v in (scale, zero_point))
    exact = np.frexp(widen(scale))[0] == 0.5
    slack = np.where(exact, 0, float_info(x.dtype.name)[0] + 2.0**-23 + _MARGIN)
    with np.errstate(invalid="ignore"):
        quotient = widen(x) / widen(scale)
        ends = [widen(saturate(quotient * factor, zero_point)) for factor in (1 - slack, 1 + slack)]
    return [np.minimum(*ends), np.maximum(*ends)]
