"""Fill the operands of a product of integers, and make a case of it."""

from math import ceil, prod
from typing import Any

import numpy as np

from opspec.authoring import lawful
from opspec.authoring.epilogues import clamp_attrs
from opspec.authoring.examples import Example, Quantization
from opspec.authoring.expected import SPELLED_OUT, arguments_of, case, formula, tensor, viewed
from opspec.authoring.layers import attrs_of, bias_of, tensors_of
from opspec.authoring.text import hexadecimal
from opspec.operators import OPERATORS
from opspec.operators.groups import MATRIX_PRODUCTS, REQUANTIZING

Inputs = dict[str, dict[str, Any]]

_X_SCALE, _W_SCALE = np.float32(0.0235294), np.float32(0.0041377)
_WEIGHT_PEAK = 63  # Two products still fit 16 bits, so only the topic `accumulator` tests for that fault.
_TINY_PEAK = 3
_LEAST_PEAK = 16  # Weights with less room around their zero point are too few to tell much.
_LEAST_ROOM = 64  # A result's zero point that is nearer to an end of its range acts as a ReLU does.
# A vector of scales goes round these steps in the bit pattern, which span two binades, and slowly rises.
_SCALE_OFFSETS = (0, 0x6B1357, 0x1D2468, 0xA3579B, 0x492AC3, 0x87F00D, 0x330FED)
_SCALE_RISE = 0x400000
# Many short sums have many ties, and a file lists each. Twice the y_scale gives half as many.
_MOST_TIES, _COARSER = 40, (1, 2, 4, 8)
_IN_MATMUL = {"x": "a", "w": "b", "x_scale": "a_scale", "w_scale": "b_scale"}
_IN_MATMUL |= {"x_zero_point": "a_zero_point", "w_zero_point": "b_zero_point"}


def quantized_case(
    example: Example, id: str, views: dict[str, str], spelled_out: int = SPELLED_OUT, **keys: Any
) -> dict[str, Any]:
    """`views` are by the operator's own names for its operands."""
    op, q, attrs = example.op, _settings(example), attrs_of(example.op, example.layer)
    inputs = _factors(example)
    if op not in REQUANTIZING:  # An optional zero point of 0 is left out, as in most models.
        given = _named(example, {name: given for name, given in inputs.items() if given.get("data") != "0"})
        return case(op, id, example.dtypes, viewed(given, views), attrs, spelled_out=spelled_out, **keys)

    def arguments() -> lawful.Arguments:
        return arguments_of(op, example.dtypes[0], _named(example, inputs), attrs)

    # The bias and then y_scale are fitted to the sums, which depend on neither.
    inputs |= _scales(example) | {"y_scale": tensor(1, dtype="float32")}
    inputs["y_zero_point"] = tensor(q.y_zero, dtype=q.y_dtype)
    sums = lawful.sums_of(op, arguments())
    inputs |= _bias(example, sums)
    biased, unit = lawful.reals_of(op, arguments(), sums)
    y_scale = _fitting_y_scale(example, biased * unit, unit)
    for coarser in (1,) if example.data == "tiny" else _COARSER:
        inputs["y_scale"] = tensor(y_scale * np.float32(coarser), dtype="float32", bits=True)
        low, high = lawful.lawful_range(op, arguments(), sums)
        if np.count_nonzero(low != high) <= _MOST_TIES:
            break
    attrs |= clamp_attrs(example, lambda: low)
    expect = lawful.expect_of((low, high), attrs, tensors_of(op, example.layer)["y"], spelled_out)
    made = {"id": id, "dtypes": list(example.dtypes), "attrs": attrs, **keys, "expect": expect}
    return {key: value for key, value in made.items() if value} | {
        "inputs": viewed(_named(example, inputs), views)
    }


def _settings(example: Example) -> Quantization:
    assert example.quantization
    return example.quantization


def _named(example: Example, inputs: Inputs) -> Inputs:
    """By the operator's own names, in its order. A dtype that is the case's own goes without saying."""
    op, own = example.op, ("dtype", example.dtypes[0])
    inputs = {name: dict(item for item in given.items() if item != own) for name, given in inputs.items()}
    if op in MATRIX_PRODUCTS:
        inputs = {_IN_MATMUL.get(name, name): given for name, given in inputs.items()}
    return {
        operand.name: inputs[operand.name] for operand in OPERATORS[op].operands if operand.name in inputs
    }


def _factors(example: Example) -> Inputs:
    q, layer, seed = _settings(example), example.layer, example.seed
    shapes = tensors_of(example.op, layer)
    x_range, w_range = _ranges(example)
    w_zero, x_zero = tensor(q.w_zero, dtype=q.w_dtype), tensor(q.x_zero)
    if q.zeros_differ:
        near = _around(q.w_zero, 4, q.w_dtype)
        w_zero = formula(_channels(example), seed + 2, *near, dtype=q.w_dtype)
    elif q.per_channel:
        w_zero = _patterns(_channels(example), np.array([q.w_zero], q.w_dtype), 0, [0])
    if _has_row_values(example):
        x_zero = formula(
            _rows(example), seed + 3, max(q.x_zero - 4, x_range[0]), min(q.x_zero + 4, x_range[1])
        )
    return {
        "x": formula(shapes["x"], seed, *x_range),
        "w": formula(shapes["w"], seed + 1, *w_range, dtype=q.w_dtype),
        "x_zero_point": x_zero,
        "w_zero_point": w_zero,
    }


def _ranges(example: Example) -> tuple[tuple[int, int], tuple[int, int]]:
    """Of x and of w. One lies evenly around its zero point if it can, or sums would drift far from 0."""
    q, x_dtype = _settings(example), example.dtypes[0]
    if example.data == "tiny":
        return _around(q.x_zero, _TINY_PEAK, x_dtype), _around(q.w_zero, _TINY_PEAK, q.w_dtype)
    whole_x = _around(q.x_zero, 255, x_dtype)
    peak = _WEIGHT_PEAK - abs(q.w_zero) if q.w_dtype == "int8" else min(q.w_zero, 255 - q.w_zero)
    if peak >= _LEAST_PEAK:  # As trained weights do.
        return whole_x, _around(q.w_zero, peak, q.w_dtype)
    x_room, w_room = _room(q.x_zero, x_dtype), _room(q.w_zero, q.w_dtype)
    if w_room >= min(max(x_room, 1), _LEAST_PEAK):
        return whole_x, _around(q.w_zero, min(w_room, _WEIGHT_PEAK), q.w_dtype)
    return _around(q.x_zero, x_room or 255, x_dtype), _around(q.w_zero, _WEIGHT_PEAK, q.w_dtype)


def _room(zero: int, dtype: str) -> int:
    """How far values can lie on both sides of the zero point. A formula never yields 0."""
    limits = np.iinfo(dtype)
    return max(min(zero - (limits.min or 1), limits.max - zero), 0)


def _around(zero: int, peak: int, dtype: str) -> tuple[int, int]:
    limits = np.iinfo(dtype)
    return max(zero - peak, limits.min), min(zero + peak, limits.max)


def _channels(example: Example) -> list[int]:
    """The shape of a value for each output channel, or for each column of each matrix `b`."""
    layer = example.layer
    if example.op not in MATRIX_PRODUCTS:
        return [layer.groups * layer.cout]
    batches = tensors_of(example.op, layer)["w"][:-2]
    return [*batches, 1, layer.cout] if batches else [layer.cout]


def _has_row_values(example: Example) -> bool:
    """An empty batch has no row to give a scale to."""
    return _settings(example).per_row and prod(_rows(example)) > 0


def _rows(example: Example) -> list[int]:
    a = tensors_of(example.op, example.layer)["x"]
    return a[:1] if len(a) == 2 else [*a[:-1], 1]


def _patterns(shape: list[int], first: np.ndarray, step: int, offsets: list[int]) -> dict[str, Any]:
    patterns = {"first": hexadecimal(first), "step": f"{step:X}"}
    if offsets != [0]:
        patterns["offsets"] = " ".join(f"{offset:X}" for offset in offsets)
    return {"shape": shape, "dtype": first.dtype.name, "patterns": patterns}


def _scales(example: Example) -> Inputs:
    def scale(first: np.float32, shape: list[int] | None) -> dict[str, Any]:
        if shape is None:
            return tensor(first, dtype="float32", bits=True)
        rounds = ceil(prod(shape) / len(_SCALE_OFFSETS))
        return _patterns(shape, np.array([first]), _SCALE_RISE // rounds, list(_SCALE_OFFSETS))

    q = _settings(example)
    return {
        "x_scale": scale(_X_SCALE, _rows(example) if _has_row_values(example) else None),
        "w_scale": scale(_W_SCALE, _channels(example) if q.per_channel or q.zeros_differ else None),
    }


def _bias(example: Example, sums: np.ndarray) -> Inputs:
    """As large as the sums. Where the zero point is near an end, it moves most results away from that."""
    if not example.layer.bias:
        return {}
    q = _settings(example)
    one_sided = not _room(q.x_zero, example.dtypes[0]) and not _room(q.w_zero, q.w_dtype)
    drift = int(sums.mean()) if one_sided and sums.size else 0
    spread = max(int(np.sqrt(np.mean((sums - drift) ** 2))), 2) if sums.size else 2
    limits, centre = np.iinfo(q.y_dtype), -drift
    if q.y_zero - limits.min < _LEAST_ROOM:
        centre += 3 * spread
    elif limits.max - q.y_zero < _LEAST_ROOM:
        centre -= 3 * spread
    shape = tensors_of(example.op, example.layer)["bias"]
    return {
        bias_of(example.op): formula(shape, example.seed + 4, centre - spread, centre + spread, dtype="int32")
    }


def _fitting_y_scale(example: Example, reals: np.ndarray, scale: np.ndarray) -> np.float32:
    """The results then reach across their dtype's range, and about one in a hundred saturates."""
    q, limits = _settings(example), np.iinfo(_settings(example).y_dtype)
    low, high = np.quantile(np.append(reals, 0), [0.005, 0.995])
    sides = [(high, limits.max - q.y_zero), (-low, q.y_zero - limits.min)]
    sides = [(reach, room) for reach, room in sides if reach > 0 and room > 0]
    # A side with little room is left to saturate, unless all results are there.
    sides = [(reach, room) for reach, room in sides if room >= _LEAST_ROOM] or sides
    steps = [scale.max() / 8, *(reach / (room + 0.3) for reach, room in sides)]
    # Just under 1/2, most results would be near enough to a tie to have two values.
    if example.data == "tiny":
        return np.float32(min(max(steps) * 1.013, scale.min() / 0.537))
    return np.float32(max(steps) * 1.013)
