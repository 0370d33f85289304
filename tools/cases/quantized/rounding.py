"""The arithmetic of quantize_linear and dequantize_linear."""

import numpy as np

from opspec.authoring import tensor
from opspec.catalogue.schema import HALVES
from tools.cases.quantized.linear import QUANTIZE, ZERO_POINTS, linear


def cases(op):
    return quantizing(op) if op == QUANTIZE else dequantizing(op)


def quantizing(op):
    why = "x / 2 is -150 -1.5 0.25 2.5 3.5 300. Ties go to the even side, 10 is added, and the ends saturate."
    yield linear(
        op, "basics/worked-example", why, ".formula .ties", "int8", tensor([-300, -3, 0.5, 5, 7, 600]), 2, 10
    )
    why, x = "Without a zero point the result is uint8.", tensor([-4, 0, 3, 200, 300])
    yield linear(op, "basics/no-zero-point", why, ".shape quant.zero-point", "uint8", x, 1, None)
    ties = np.float32([-120.5, -3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5, 119.5])
    beside = np.stack([np.nextafter(ties, -np.inf), np.nextafter(ties, np.inf)], axis=1)
    huge = np.array([300, 2**15, 2**16 + 512, 2**23, 2**31, 2**32, 2.0**63, 2.0**127])
    for integers, zero_point in ZERO_POINTS.items():
        low, high = np.iinfo(integers).min, np.iinfo(integers).max
        ends = np.add.outer([low - zero_point, high - zero_point], [-1, -0.5, 0, 0.5, 1])
        for name, why, clauses, x, scale in (
            ("ties", "Ties go to the even side, before the odd zero point is added.", ".ties",
             ties / 4, 0.25),
            ("ties-in-a-tail", "Vector and scalar code round alike.", ".ties", np.resize(ties, 71), 1),
            ("beside-ties", "The neighbours of a tie are no ties.", ".ties", beside, 1),
            ("ends", "The clamp comes last, and takes in both ends.", "quant.saturation quant.types",
             ends, 1),
            ("huge", "Quotients past 16, 32 and 64 bits saturate.", "quant.saturation", [huge, -huge], 1),
            ("infinite", "Infinities saturate.", "quant.saturation", [np.inf, -np.inf, -0.0], 0.5),
        ):  # fmt: skip
            floats = ["float32"]
            if integers == "int8" and name in ("ties", "infinite"):
                floats += HALVES
            yield linear(
                op, f"rounding/{name}", why, clauses, integers, tensor(x), scale, zero_point, floats=floats
            )
        scale = np.float32(0.0372)
        near = np.outer(ties * np.float64(scale), [1 - 2**-21, 1, 1 + 2**-21]).astype(np.float32)
        why = "A reciprocal may decide the middle of each row either way, but not its neighbours."
        yield linear(
            op, "rounding/inexact-quotients", why, ".division", integers, tensor(near), scale, zero_point
        )
    for dtype in HALVES:
        why, x = "The quotient may be rounded to 16 bits, or not.", tensor(np.arange(-250, 250, 21))
        yield linear(
            op, f"rounding/quotients-in-{dtype}", why, ".division", "int8", x, 2.75, 1, floats=[dtype]
        )
    for name, scale in (("tiny", 2.0**-100), ("vast", 2.0**100)):
        why, x = "The scale is far from 1.", tensor(np.array([-77.25, 0, 1.75, 100]) * scale)
        yield linear(op, f"rounding/{name}-scale", why, ".formula", "int8", x, scale, 0)


def dequantizing(op):
    why = "The zero point 10 is subtracted, and the differences are halved."
    yield linear(
        op, "basics/worked-example", why, ".formula", "int8", tensor([-128, 7, 10, 13, 127]), 0.5, 10
    )
    for integers, zero_point in ZERO_POINTS.items():
        low, high = np.iinfo(integers).min, np.iinfo(integers).max
        x = tensor(low + np.array([0, 1, 127, 128, 254, 255]))
        for name, why, end in (
            ("no-zero-point", "An absent zero point is 0.", None),
            ("lowest-zero-point", "Differences reach 255.", low),
            ("highest-zero-point", "Differences reach -255.", high),
        ):
            yield linear(op, f"basics/{name}", why, "quant.zero-point quant.types", integers, x, 0.25, end)
        for dtype in ("float32", *HALVES):
            why = "Every integer, times a scale that fills its significand, is rounded once."
            x, scale = tensor(np.arange(low, high + 1)), np.array(0.0372).astype(dtype)
            name = f"rounding/to-{dtype}-from"
            yield linear(op, name, why, ".rounding .shape", integers, x, scale, zero_point, floats=[dtype])
