"""One way to make a case for all four products of integers.

Operands have the convolution's names here, with `bias` for `b`. In a matrix product x is `a` and w is `b`.
"""

import math
import re
from dataclasses import dataclass

import numpy as np

from opspec import reference
from opspec.authoring import case
from opspec.authoring.expected import viewed
from opspec.operators import OPERATORS
from opspec.operators.groups import INTEGER_CONVS, MATMULS, REQUANTIZING
from tools.cases.making import check_of, drawn, make, typed

X_SCALE, W_SCALE = 3 / 128, 5 / 256


@dataclass(frozen=True)
class Types:
    name: str
    x: str
    w: str
    y: str
    zero_points: tuple[int, int, int]


# Many int8 kernels take symmetric weights only, so the commonest pairing has those.
S8S8 = Types("s8s8", "int8", "int8", "int8", (-23, 0, -5))
U8S8 = Types("u8s8", "uint8", "int8", "uint8", (141, 3, 125))
U8U8 = Types("u8u8", "uint8", "uint8", "uint8", (109, 133, 131))
S8U8 = Types("s8u8", "int8", "uint8", "int8", (11, 121, 7))


def product(op, name, why, clauses, types, x, w, attrs=None, *, views=None, seed=None, **changes) -> dict:
    """`x` and `w` are shapes or inputs. `changes` replace other operands, or are keys of the case.

    The clause `.main` stands for the operator's own formula.
    """
    label = seed or f"{name} {types.name}"
    x_limits = np.iinfo(types.x)
    w_range = (-63, 63) if types.w == "int8" else (0, 255)  # 255 * 63 * 2 still fits 16 bits.
    inputs = {
        "x": x if isinstance(x, dict) else drawn(f"{label} x", x, x_limits.min, x_limits.max),
        "w": (w if isinstance(w, dict) else drawn(f"{label} w", w, *w_range)) | {"dtype": types.w},
        "x_zero_point": typed(types.x, types.zero_points[0]),
        "w_zero_point": typed(types.w, types.zero_points[1]),
        "y_zero_point": typed(types.y, types.zero_points[2]),
        "x_scale": typed("float32", X_SCALE),
        "w_scale": typed("float32", W_SCALE),
        "y_scale": None,
    }
    inputs["bias"] = drawn(f"{label} bias", inputs["w"]["shape"][:1], -9000, 9000, dtype="int32")
    inputs |= {operand: changes.pop(operand) for operand in inputs if operand in changes}
    if op in REQUANTIZING and inputs["y_scale"] is None:
        inputs["y_scale"] = typed(
            "float32", 1 if "way" in changes else _fitting_scale(op, types, inputs, attrs)
        )
    clauses = clauses.replace(".main", ".formula" if op in REQUANTIZING else ".sum")
    name = name if name.endswith("worked-example") or "way" in changes else f"{name}-{types.name}"
    return make(
        op, name, why, clauses, _operands(op, viewed(inputs, views or {})), attrs, [types.x], **changes
    )


def per_line(types: Types, shape, operand: str = "w", *, zero_points_differ: bool = False) -> dict:
    """Vectors of scales and zero points. The scales lie in several binades, so that their shifts differ."""
    count, dtype = math.prod(shape), getattr(types, operand)
    index = np.arange(count).reshape(shape)
    zero_points = np.full(shape, types.zero_points["xw".index(operand)])
    if zero_points_differ:
        zero_points += index * 7 % 23 - 11
    scales = (16 + index * 23 % 61) / 4096
    return {f"{operand}_scale": typed("float32", scales), f"{operand}_zero_point": typed(dtype, zero_points)}


def small(op: str, types: Types, x, w) -> dict:
    """Small values and a multiplier of 2/3: nothing is near a tie, so a digest can pin the result."""
    x_zero, w_zero, _ = types.zero_points
    inputs = {
        "x": drawn(f"x {x}", x, x_zero - 5, x_zero + 5),
        "w": drawn(f"w {w}", w, w_zero - 3, w_zero + 3),
    }
    if op == "qlinear_conv":
        inputs["bias"] = drawn(f"bias {w}", w[:1], -20, 20, dtype="int32")
    return inputs | {"y_scale": typed("float32", X_SCALE * W_SCALE * 3 / 2)}


def _operands(op: str, inputs: dict) -> dict:
    renamed = {"x": "a", "w": "b"} if op in MATMULS else {"bias": "b"}
    named = {
        re.sub("^[a-z]+", lambda head: renamed.get(head[0], head[0]), name): t for name, t in inputs.items()
    }
    return {operand.name: named[operand.name] for operand in OPERATORS[op].operands}


def sums(op: str, types: Types, inputs: dict, attrs: dict | None = None) -> np.ndarray:
    """The integer product inside a requantising one."""
    inner = (INTEGER_CONVS if op in INTEGER_CONVS else MATMULS)[0]
    operands = _operands(inner, inputs)
    check = check_of(case(inner, f"{inner}/sums", [types.x], operands, attrs))
    return getattr(reference, inner)(**check.inputs(), **check.attrs)


def _fitting_scale(op: str, types: Types, inputs: dict, attrs: dict | None) -> float:
    """A short binary fraction, under which the results span most of their range."""
    largest_bias = 9000 if op in INTEGER_CONVS and inputs["bias"] else 0
    largest = np.abs(sums(op, types, inputs, attrs)).max(initial=1) + largest_bias
    scales = [max(map(float, inputs[name]["data"].split())) for name in ("x_scale", "w_scale")]
    fraction, exponent = math.frexp(largest * math.prod(scales) / 120)
    return math.ldexp(round(fraction * 128) | 1, exponent - 7)
