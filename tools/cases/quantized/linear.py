"""quantize_linear and dequantize_linear: axes, sizes, memory, state and invalid calls."""

from itertools import cycle

import numpy as np

from opspec.authoring import tensor
from opspec.authoring.expected import viewed
from tools.cases.making import AROUND_VECTORS, LONG, drawn, make, refusal, typed

QUANTIZE, DEQUANTIZE = "quantize_linear", "dequantize_linear"
ZERO_POINTS = {"int8": -3, "uint8": 131}  # Odd, so that adding it before rounding shows at a tie.


def cases(op):
    for topic in (shapes, sizes, memory, state, invalid):
        yield from topic(op)


def linear(
    op,
    name,
    why,
    clauses,
    integers,
    x,
    scale,
    zero_point,
    attrs=None,
    *,
    floats=("float32",),
    views=None,
    **keys,
):
    """`x` is a shape or an input. The check's dtype is the float type."""
    if not isinstance(x, dict):
        limits = np.iinfo(integers)
        x = drawn(name, x, *((-250, 250) if op == QUANTIZE else (limits.min, limits.max)))
    if zero_point is not None and not isinstance(zero_point, dict):
        zero_point = typed(integers, zero_point)
    given = {
        "x": x if op == QUANTIZE else x | {"dtype": integers},
        "scale": scale if isinstance(scale, dict) else tensor(scale),
        "zero_point": zero_point,
    }
    prefix = "y_" if op == QUANTIZE else "x_"
    inputs = {key if key == "x" else prefix + key: value for key, value in viewed(given, views or {}).items()}
    name = name if name.endswith("worked-example") or "way" in keys else f"{name}-{integers}"
    return make(op, name, why, clauses, inputs, attrs, floats, **keys)


def vectors(integers, count):
    """Odd scales, under which no integer is a tie: a fault in rounding should fail only its own cases."""
    index = np.arange(count)
    return 1 + 2 * (index * 3 % 5), ZERO_POINTS[integers] + index * 7 % 23 - 11


def shapes(op):
    for name, shape, axis, integers in (
        ("default-axis", [3, 3, 3], None, "int8"),
        ("first-axis", [4, 2, 3], 0, "int8"),
        ("last-axis", [2, 3, 5], 2, "uint8"),
        ("negative-axis", [3, 3, 3], -1, "int8"),
        ("most-negative-axis", [3, 3, 2], -3, "int8"),
        ("inner-axis-of-five", [2, 1, 3, 2, 3], -3, "uint8"),
    ):
        why = "Each index of the axis has its own scale and zero point."
        attrs = {"axis": axis} if axis is not None else None
        extent = shape[1 if axis is None else axis]
        yield linear(op, f"axis/{name}", why, ".axis", integers, shape, *vectors(integers, extent), attrs)
    why = "With one scale, an axis out of range is ignored."
    yield linear(op, "axis/ignored", why, ".axis", "int8", [2, 3], 3, -3, {"axis": 5})
    why = "Vectors of one are scalars, whatever the extent of the axis."
    yield linear(op, "axis/scalars-of-rank-1", why, "quant.scalar", "int8", [2, 3], [3], [-3])
    yield linear(op, "basics/rank-0", "A scalar gives a scalar.", ".shape", "int8", [], 3, -3)
    why = "An empty batch gives an empty result."
    yield linear(op, "basics/empty-batch", why, "tensor.empty", "int8", [0, 3], *vectors("int8", 3))


def sizes(op):
    for length, integers in zip(AROUND_VECTORS, cycle(("int8", "int8", "uint8"))):
        low = np.iinfo(integers).min
        # The last elements are those that a scalar tail is likeliest to treat differently.
        backwards = (
            [5.5, -900, 900, -1.5, 7.25, 24.5, -60]
            if op == QUANTIZE
            else low + np.array([255, 0, 200, 77, 128])
        )
        why = "The tail after the last full vector follows the same rules."
        x = np.resize(backwards, length)[::-1]
        yield linear(
            op, f"sizes/length-{length}", why, "tensor.sizes", integers, tensor(x), 2, ZERO_POINTS[integers]
        )
    for name, shape, axis in (("rows-of-17", [3, 17], 0), ("17-channels-last", [3, 17], 1)):
        why = "A vector must not carry one channel's scale into the next."
        per_axis = vectors("int8", shape[axis])
        yield linear(op, f"sizes/{name}", why, "tensor.sizes .axis", "int8", shape, *per_axis, {"axis": axis})
    why = "A 16-bit index or launch dimension overflows."
    yield linear(op, "sizes/long", why, "tensor.sizes", "uint8", [LONG], 3, 131)
    yield linear(
        op, "sizes/long-rows", why, "tensor.sizes .axis", "int8", [2, LONG], *vectors("int8", 2), {"axis": 0}
    )


def memory(op):
    operands = ("x", "scale", "zero_point")
    for name, views, out in (
        ("transposed", {"x": "transposed"}, None),
        ("stepped", dict.fromkeys(operands, "stepped"), None),
        ("unaligned", dict.fromkeys(operands, "offset"), {"view": "offset"}),
        ("padded-rows", {"x": "padded-rows"}, {"view": "padded-rows", "fill": "finite"}),
    ):
        why, clauses = "The result does not depend on how tensors are stored.", "memory.views memory.out"
        yield linear(
            op, f"memory/{name}", why, clauses, "int8", [2, 3, 4], *vectors("int8", 3), views=views, out=out
        )


def state(op):
    x, why = drawn("state", [2, 5], -100, 100), "A reciprocal or a table must not outlive its call."
    for name, scale, zero_point in (("first", 3, 3), ("new-scale", 5, 3), ("new-zero-point", 5, -9)):
        yield linear(
            op, f"state/{name}", why, "state.none", "int8", x, scale, zero_point, sequence="one-change"
        )


def invalid(op):
    scales, zero_points = vectors("int8", 3)
    broken = [
        ("axis-too-high", "Rank 2 has no axis 2.", scales, zero_points, 2),
        ("axis-too-low", "Rank 2 has no axis -3.", scales, zero_points, -3),
        ("too-few-scales", "The axis has three indices.", scales[:2], zero_points[:2], 1),
        ("too-many-scales", "The axis has three indices.", *vectors("int8", 4), 1),
        ("too-few-zero-points", "There are three scales.", scales, zero_points[:2], 1),
    ]
    if op == DEQUANTIZE:
        broken.append(("zero-point-dtype", "x is int8 and its zero point is not.", 2, typed("uint8", 3), 1))
    for name, why, scale, zero_point, axis in broken:
        keys = {"attrs": {"axis": axis}, **refusal([3, 3])}
        yield linear(op, f"invalid/{name}", why, ".invalid", "int8", [3, 3], scale, zero_point, **keys)
