"""Faults with 4-bit integers, which lie two to a byte. A name says so if it is of one type."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.catalogue.tensors import bits_of
from opspec.faults.call import Array, Call, put
from opspec.faults.common.memory import LAYOUT
from opspec.faults.common.sizes import LOW, TAILS
from opspec.faults.declaration import fault
from opspec.operators.arithmetic import widen
from opspec.operators.groups import LINEAR
from opspec.operators.quantization import along
from opspec.worker import NIBBLES

QUANTIZE, DEQUANTIZE = ["quantize_linear"], ["dequantize_linear"]
ROUNDING, SCALES = "rounding to integers", "zero points and scales"
# From a tensor's 4-bit patterns to those that a kernel reads or writes in their place, in row-major order.
Mixup = Callable[[Array], Array]


def _mixed_up(tensor: Array, mixup: Mixup) -> Array:
    return np.asarray(mixup(bits_of(tensor))).astype(np.uint8).reshape(tensor.shape).view(tensor.dtype)


def _declare_for_values(name: str, kind: str, mixup: Mixup, ops: Sequence[str] = LINEAR) -> None:
    @fault(name, kind, ops, opt_in=True)
    def _(c: Call) -> Array | None:
        if c.dtype in NIBBLES:
            return c.run(x=_mixed_up(c["x"], mixup))
        return _mixed_up(c.right, mixup) if c.right.dtype.name in NIBBLES else None


def _declare_for_zero_points(name: str, mixup: Mixup) -> None:
    @fault(name, SCALES, LINEAR, when=lambda p: len(p.shapes) == 3, opt_in=True)
    def _(c: Call) -> Array | None:
        name = c.op.operands[2].name
        return c.run(**{name: _mixed_up(c[name], mixup)}) if c[name].dtype.name in NIBBLES else None


def _index(nibbles: Array) -> Array:
    return np.arange(nibbles.size)


def _taken(nibbles: Array, index: Array) -> Array:
    """Past the end there are zeros."""
    return np.append(nibbles, 0)[np.minimum(index, nibbles.size)]


def _row(nibbles: Array) -> int:
    return max(nibbles.shape[-1], 1) if nibbles.ndim else 1


def _swapped(nibbles: Array) -> Array:
    return _taken(nibbles, _index(nibbles) ^ 1)


def _swapped_in_tail(nibbles: Array) -> Array:
    in_tail = _index(nibbles) >= (nibbles.size // 32 * 32 or nibbles.size)
    return np.where(in_tail, _swapped(nibbles), nibbles.ravel())


def _halves_apart(nibbles: Array) -> Array:
    index = _index(nibbles)
    mixed = index // 32 * 32 + index % 16 * 2 + index % 32 // 16
    return _taken(nibbles, np.where(index < nibbles.size // 32 * 32, mixed, index))


def _rows_padded(nibbles: Array) -> Array:
    return _taken(nibbles, _index(nibbles) + _index(nibbles) // _row(nibbles) * (_row(nibbles) % 2))


def _rows_from_low_nibble(nibbles: Array) -> Array:
    return _taken(nibbles, _index(nibbles) - _index(nibbles) // _row(nibbles) * _row(nibbles) % 2)


def _shared_bytes_cleared(nibbles: Array, run: int) -> Array:
    """Runs are written one after another, and one that starts in a high nibble stores a whole byte."""
    index = _index(nibbles)
    return put(nibbles.ravel(), (index % 2 == 0) & ((index + 1) % run == 0) & (index + 1 < nibbles.size))


_declare_for_values("the two nibbles of a byte swapped", LAYOUT, _swapped)
_declare_for_values("the two nibbles of a byte swapped in the scalar tail", TAILS, _swapped_in_tail)
_declare_for_values("a vector's low nibbles taken as its first half", LAYOUT, _halves_apart)
_declare_for_values("each row of 4-bit values padded to whole bytes", LAYOUT, _rows_padded)
_declare_for_values(
    "a row that starts in a high nibble taken from the low one", LAYOUT, _rows_from_low_nibble
)
_declare_for_values(
    "the last nibble of an odd count lost", TAILS, lambda n: put(n.ravel(), np.s_[n.size // 2 * 2 :])
)
_declare_for_values("4-bit values stored with an offset of 8", SCALES, lambda n: n ^ 8)
_declare_for_values(
    "a row that starts in a high nibble clears the low one",
    LAYOUT,
    lambda n: _shared_bytes_cleared(n, _row(n)),
    QUANTIZE,
)
_declare_for_values(
    "two threads share the byte in the middle of a long tensor",
    LOW,
    lambda n: _shared_bytes_cleared(n, n.size // 2) if n.size > 32768 else n,
    QUANTIZE,
)
_declare_for_zero_points("the two zero points of a byte swapped", _swapped)
_declare_for_zero_points("4-bit zero points read one to a byte", lambda n: _taken(n, 2 * _index(n)))
_declare_for_zero_points("the low nibble used for both zero points", lambda n: _taken(n, _index(n) // 2 * 2))
_declare_for_zero_points("each row of 4-bit zero points padded to whole bytes", _rows_padded)


def _parts(c: Call) -> list[Array]:
    """x, the scale and the zero point in float64, ready to broadcast."""
    x, scale, zero_point = (c[operand.name] for operand in c.op.operands)
    vectors = scale, np.zeros(scale.shape) if zero_point is None else zero_point
    return [widen(x), *(widen(along(vector, c.shape, c["axis"], c["block_size"])) for vector in vectors)]


def _signed(values: Array) -> Array:
    return (values + 8) % 16 - 8


def _declare_difference(name: str, wrong: Callable[[Array, Array], Array], dtypes: Sequence[str]) -> None:
    @fault(name, SCALES, DEQUANTIZE, when=lambda p: p.dtype in dtypes, opt_in=True)
    def _(c: Call) -> Array:
        x, scale, zero_point = _parts(c)
        return c.rounded(wrong(x, zero_point) * scale)


def _low_nibbles_unsigned(x: Array, zero_point: Array) -> Array:
    return np.where(_index(x).reshape(x.shape) % 2, x, x % 16) - zero_point


_declare_difference("int4 not sign-extended", lambda x, z: x % 16 - z, ["int4"])
_declare_difference("int4 not sign-extended in the low nibble", _low_nibbles_unsigned, ["int4"])
_declare_difference("an int4 zero point not sign-extended", lambda x, z: x - z % 16, ["int4"])
_declare_difference("uint4 sign-extended", lambda x, z: _signed(x) - z, ["uint4"])
_declare_difference("the zero point subtracted in 4 bits", lambda x, z: _signed(x - z), NIBBLES)


@fault(
    "an absent uint4 zero point taken as 8",
    SCALES,
    DEQUANTIZE,
    when=lambda p: p.dtype == "uint4",
    opt_in=True,
)
def _(c: Call) -> Array | None:
    return None if len(c.shapes) == 3 else c.run(x_zero_point=np.full(c["x_scale"].shape, 8, c.dtype))


def _declare_clamp(
    name: str, wrong: Callable[[Array, Array], Array], dtypes: Sequence[str] = NIBBLES
) -> None:
    """`wrong` gets the integers before the clamp and after it. The low four bits of its answer are stored."""

    @fault(name, ROUNDING, QUANTIZE, opt_in=True)
    def _(c: Call) -> Array | None:
        if c.right.dtype.name not in dtypes:
            return None
        x, scale, zero_point = _parts(c)
        unclamped = np.clip(np.rint(x / scale) + zero_point, -(2**30), 2**30)
        return _mixed_up(c.right, lambda _: wrong(unclamped, widen(c.right)) % 16)


def _sign_spilled(unclamped: Array, right: Array) -> Array:
    follows_negative = (_index(right) % 2 == 1) & (np.roll(right.ravel(), 1) < 0)
    return put(right.ravel(), follows_negative, -1)


_declare_clamp("clamped to 8 bits, and then cut to 4", lambda unclamped, right: np.clip(unclamped, -128, 127))
_declare_clamp("int4 clamped at -7", lambda unclamped, right: np.maximum(right, -7), ["int4"])
_declare_clamp("uint4 clamped at 7", lambda unclamped, right: np.minimum(right, 7), ["uint4"])
_declare_clamp("a negative int4 not masked, so that it fills the high nibble", _sign_spilled, ["int4"])
_declare_clamp(
    "the last nibble of an odd count not clamped",
    lambda unclamped, right: np.where(_index(right) < right.size // 2 * 2, right.ravel(), unclamped.ravel()),
)
