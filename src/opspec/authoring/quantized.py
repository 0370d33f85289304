"""Fill the operands of a product of integers, and pin its result."""

from math import prod
from typing import Any

import numpy as np

from opspec.authoring.examples import Example, Quantization
from opspec.authoring.expected import case, checks_in, formula, tensor, viewed
from opspec.authoring.layers import attrs_of, tensors_of
from opspec.authoring.text import hexadecimal, numbers
from opspec.catalogue import tensors
from opspec.operators import OPERATORS
from opspec.operators.groups import MATMULS, REQUANTIZING

Inputs = dict[str, dict[str, Any]]

_X_SCALE, _W_SCALE = np.float32(0.0235294), np.float32(0.0041377)
_WEIGHT_PEAK = 63  # Two products still fit 16 bits, so only the topic `accumulator` tests for that fault.
_TINY_PEAK = 3
_LEAST_PEAK = 16  # Weights with less room around their zero point are too few to tell much.
_LEAST_ROOM = 64  # A result's zero point that is nearer to an end of its range acts as a ReLU does.
# A vector of scales goes round these steps in the bit pattern, which span two binades, and slowly rises.
_SCALE_OFFSETS = (0, 0x6B1357, 0x1D2468, 0xA3579B, 0x492AC3, 0x87F00D, 0x330FED)
_SCALE_RISE = 0x400000
_IN_MATMUL = {"x": "a", "w": "b", "x_scale": "a_scale", "w_scale": "b_scale"}
_IN_MATMUL |= {"x_zero_point": "a_zero_point", "w_zero_point": "b_zero_point"}


def quantized_case(example: Example, id: str, views: dict[str, str], **keys: Any) -> dict[str, Any]:
    """`views` are by the operator's own names for its operands."""
    op, attrs = example.op, attrs_of(example.op, example.layer)
    inputs = _factors(example)
    if op in REQUANTIZING:
        sums = _sums(example, inputs)
        inputs |= _scales(example) | _bias(example, sums)
        if "b" in inputs:
            sums = sums + _along(example, _values(inputs["b"], "int32"), 1)
        scale = _along(example, _values(inputs["x_scale"], "float32"), -2)
        scale = scale * _along(example, _values(inputs["w_scale"], "float32"), -1 if op in MATMULS else 1)
        y_scale = _fitting_y_scale(example, sums * scale, scale)
        inputs["y_scale"] = tensor(y_scale, dtype="float32")
        inputs["y_zero_point"] = tensor(_settings(example).y_zero, dtype=_settings(example).y_dtype)
    else:  # An optional zero point of 0 is left out, as in most models.
        inputs = {name: given for name, given in inputs.items() if given.get("data") != "0"}
    made = case(op, id, example.dtypes, viewed(_named(op, inputs), views), attrs, **keys)
    if op in REQUANTIZING:
        made["expect"] = _expect(
            *lawful_range(sums, scale / float(y_scale), _settings(example)), made["expect"]
        )
    return made


def _settings(example: Example) -> Quantization:
    assert example.quantization
    return example.quantization


def _named(op: str, inputs: Inputs) -> Inputs:
    """By the operator's own names, in its order."""
    if op in MATMULS:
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
    if q.per_row:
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
    if example.op in MATMULS and layer.groups > 1:
        return [layer.groups, 1, layer.cout]
    return [layer.groups * layer.cout]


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
        rounds = -(-prod(shape) // len(_SCALE_OFFSETS))
        return _patterns(shape, np.array([first]), _SCALE_RISE // rounds, list(_SCALE_OFFSETS))

    q = _settings(example)
    return {
        "x_scale": scale(_X_SCALE, _rows(example) if q.per_row else None),
        "w_scale": scale(_W_SCALE, _channels(example) if q.per_channel or q.zeros_differ else None),
    }


def _arrays(op: str, dtype: str, inputs: Inputs, attrs: dict[str, Any]) -> dict[str, Any]:
    """The arguments that the reference would be called with."""
    described = {"id": op, "dtypes": [dtype], "inputs": inputs, "attrs": attrs, "expect": {"refused": True}}
    (check,) = checks_in(op, described)
    return check.inputs() | check.attrs


def _values(given: dict[str, Any], dtype: str) -> np.ndarray:
    return _arrays("squeeze", dtype, {"data": given}, {})["data"].astype(np.float64)


def _sums(example: Example, factors: Inputs) -> np.ndarray:
    op = "matmul_integer" if example.op in MATMULS else "conv_integer"
    arguments = _arrays(op, example.dtypes[0], _named(op, factors), attrs_of(op, example.layer))
    return OPERATORS[op].reference(**arguments).astype(np.float64)


def _along(example: Example, values: np.ndarray, axis: int) -> np.ndarray:
    """A vector, ready to broadcast along an axis of the result."""
    rank = len(tensors_of(example.op, example.layer)["y"])
    return values.reshape(-1, *[1] * (rank - 1 - axis % rank)) if values.ndim == 1 else values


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
    return {
        "b": formula(_channels(example), example.seed + 4, centre - spread, centre + spread, dtype="int32")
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
    if (
        example.data == "tiny"
    ):  # Just under 1/2, most results would be near enough to a tie to have two values.
        return np.float32(min(max(steps) * 1.013, scale.min() / 0.537))
    return np.float32(max(steps) * 1.013)


def lawful_range(sums: np.ndarray, multiplier: np.ndarray, q: Quantization) -> tuple[np.ndarray, np.ndarray]:
    """The least and the greatest value that `quant.gap` allows each element."""
    power = 2.0 ** np.floor(np.log2(multiplier * (1 + 2.0**-21)))
    first_rounding = np.where(multiplier < 0.5, np.minimum(power, 0.25), 0)
    real = sums * multiplier
    gap = first_rounding + np.abs(real) * 2.0**-21 + 2.0**-16
    limits = np.iinfo(q.y_dtype)
    low, high = np.ceil(real - gap - 0.5), np.floor(real + gap + 0.5)
    return np.clip(low + q.y_zero, limits.min, limits.max), np.clip(high + q.y_zero, limits.min, limits.max)


def _expect(low: np.ndarray, high: np.ndarray, exact: dict[str, Any]) -> dict[str, Any]:
    ties = np.flatnonzero(low != high)
    if not ties.size:
        return exact
    pairs = np.stack([ties, low.ravel()[ties]], axis=1)
    return {"shape": list(low.shape), "digest": tensors.values_digest(low), "ties": numbers(pairs)}


def lawful_expect(
    example: Example,
    sums: np.ndarray,
    bias: np.ndarray | None,
    x_scale: np.ndarray,
    w_scale: np.ndarray,
    y_scale: np.ndarray,
    exact: dict[str, Any],
) -> dict[str, Any]:
    """For operands from elsewhere: `exact`, or a digest with ties if an element has two lawful values."""
    if bias is not None:
        sums = sums + _along(example, bias, 1)
    scale = _along(example, x_scale, -2) * _along(example, w_scale, -1 if example.op in MATMULS else 1)
    return _expect(*lawful_range(sums, scale / y_scale.item(), _settings(example)), exact)
