"""One way to make a case for all the products of integers.

Operands have the convolution's names here, with `bias` for `b`. In a matrix product x is `a` and w is `b`.
"""

import math
import re
from dataclasses import dataclass

import numpy as np

from opspec.authoring.expected import viewed
from opspec.authoring.text import hexadecimal
from opspec.operators import OPERATORS
from opspec.operators.groups import INTEGER_CONVS, MATMULS, REQUANTIZING
from tools.cases.making import check_of, drawn, make, typed
from tools.cases.quantized.lawful import exact_sums

TRANSPOSED = "qlinear_conv_transpose"
SHORT = 32  # Where there are many cases, a result with more elements than this gets a digest.
SHARED_SEED = "shared"  # Where there are many cases, they share formulas, which a file states once.
X_SCALE, W_SCALE = 3 / 128, 5 / 256
_SCALES = (16 + np.arange(61) * 23 % 61) / 4096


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

    The clause `.main` stands for the operator's own formula. A convolution has a bias unless `changes` say
    otherwise, and a matrix product has none, as there it is opt-in.
    """
    label = seed or (SHARED_SEED if op == TRANSPOSED else f"{name} {types.name}")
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
    inputs["bias"] = None if op in MATMULS else drawn_bias(label, channels(op, inputs["w"]["shape"], attrs))
    inputs |= {operand: changes.pop(operand) for operand in inputs if operand in changes}
    if op in REQUANTIZING and inputs["y_scale"] is None:
        inputs["y_scale"] = typed(
            "float32", 1 if "way" in changes else _fitting_scale(op, types, inputs, attrs)
        )
    if op == TRANSPOSED or (op in MATMULS and inputs["bias"]):
        changes.setdefault("spelled_out", SHORT)
    clauses = clauses.replace(".main", ".formula" if op in REQUANTIZING else ".sum")
    name = name if name.endswith("worked-example") or "way" in changes else f"{name}-{types.name}"
    return make(
        op, name, why, clauses, _operands(op, viewed(inputs, views or {})), attrs, [types.x], **changes
    )


def stored(op: str, w, groups: int = 1) -> list[int]:
    """The shape of a convolution's weights, from that of a forward one with the same channels."""
    outputs, inputs, *kernel = w
    return [inputs * groups, outputs // groups, *kernel] if op == TRANSPOSED else list(w)


def channels(op: str, w, attrs: dict | None = None) -> int:
    """How many output channels, or columns, weights of this shape make."""
    if op == TRANSPOSED:
        return w[1] * (attrs or {}).get("groups", 1)
    return w[-1] if op in MATMULS else w[0]


def drawn_bias(label: str, count: int, peak: int = 9000) -> dict:
    return drawn(f"{label} bias", [count], -peak, peak, dtype="int32")


def per_line(types: Types, shape, operand: str = "w", *, zero_points_differ: bool = False) -> dict:
    """Vectors of scales and zero points. The scales lie in several binades, so that their shifts differ."""
    count, dtype = math.prod(shape), getattr(types, operand)
    index = np.arange(count).reshape(shape)
    zero_points = np.full(shape, types.zero_points["xw".index(operand)])
    if zero_points_differ:
        zero_points += index * 7 % 23 - 11
    scales = np.resize(_SCALES, shape)
    return {f"{operand}_scale": typed("float32", scales), f"{operand}_zero_point": typed(dtype, zero_points)}


def with_short_vectors(case: dict) -> dict:
    """The same values, but each long vector that `per_line` made is a pattern, which a file states once."""
    inputs = dict(case["inputs"])
    for name, given in case["inputs"].items():
        if name.endswith(("_scale", "_zero_point")) and math.prod(given["shape"]) > 4 and "data" in given:
            values = np.array(given["data"].split(), float).astype(given.get("dtype", case["dtypes"][0]))
            for period in (values[:1], _SCALES.astype(values.dtype)):
                if np.array_equal(values, np.resize(period, values.shape)):
                    rest = {key: value for key, value in given.items() if key != "data"}
                    inputs[name] = rest | {
                        "patterns": {"first": "0", "step": "0", "offsets": hexadecimal(period)}
                    }
                    break
    return case | {"inputs": inputs}


def small(op: str, types: Types, x, w, attrs: dict | None = None) -> dict:
    """Small values and a multiplier of 2/3: nothing is near a tie, so a digest can pin the result."""
    x_zero, w_zero, _ = types.zero_points
    inputs = {
        "x": drawn(f"x {x}", x, x_zero - 5, x_zero + 5),
        "w": drawn(f"w {w}", w, w_zero - 3, w_zero + 3),
    }
    if op in INTEGER_CONVS:
        inputs["bias"] = drawn(f"bias {w}", [channels(op, w, attrs)], -20, 20, dtype="int32")
    return inputs | {"y_scale": typed("float32", X_SCALE * W_SCALE * 3 / 2)}


def _operands(op: str, inputs: dict) -> dict:
    renamed = {"x": "a", "w": "b"} if op in MATMULS else {"bias": "b"}
    named = {
        re.sub("^[a-z]+", lambda head: renamed.get(head[0], head[0]), name): t for name, t in inputs.items()
    }
    return {operand.name: named[operand.name] for operand in OPERATORS[op].operands}


def sums(op: str, types: Types, inputs: dict, attrs: dict | None = None) -> np.ndarray:
    """The integer product inside a requantising one."""
    inner = "conv_integer" if op in INTEGER_CONVS else "matmul_integer"
    described = {"id": inner, "dtypes": [types.x], "inputs": _operands(inner, inputs)}
    check = check_of(described | {"expect": {"refused": True}})
    defaults = OPERATORS[op].defaults(len(inputs["x"]["shape"]) - 2)
    return exact_sums(op, check.inputs(), defaults | (attrs or {}))


def _fitting_scale(op: str, types: Types, inputs: dict, attrs: dict | None) -> float:
    """A short binary fraction, under which the results span most of their range."""
    largest_bias = inputs["bias"]["formula"]["high"] if inputs["bias"] else 0
    largest = np.abs(sums(op, types, inputs, attrs)).max(initial=1) + largest_bias
    scales = [max(map(float, inputs[name]["data"].split())) for name in ("x_scale", "w_scale")]
    fraction, exponent = math.frexp(largest * math.prod(scales) / 120)
    return math.ldexp(round(fraction * 128) | 1, exponent - 7)
