"""Faults that only a conversion to or from float8 can have. A name says so if it is of one type."""

from collections.abc import Callable

import numpy as np

from opspec.catalogue.schema import FLOAT8S
from opspec.catalogue.tensors import bits_of, float_info
from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.common.state import cached
from opspec.faults.conversion.patterns import NAN
from opspec.faults.conversion.rounding import RANGE, ROUNDING
from opspec.faults.declaration import STALE, Function, fault
from opspec.faults.problem import Problem
from opspec.operators.arithmetic import round_to, widen
from opspec.operators.quantization import along, saturate

E4M3, E5M2 = FLOAT8S


def _stored(c: Call, values: Array, to: str) -> Array:
    """As the right kernel would store these values."""
    return c.run(x=values) if c.op.name == "cast" else saturate(values, np.zeros((), to))


def _unrounded(c: Call) -> Array:
    if c.op.name == "cast":
        return widen(c["x"])
    return np.asarray(widen(c["x"]) / widen(along(c["y_scale"], c.shape, c["axis"], c["block_size"])))


def _encoding(name: str, kind: str, wrong: Callable[[Array, Array, str], Array | None]) -> None:
    """`wrong` gets the real values, their right results and the type. It gives the values that are stored."""

    @fault(name, kind, ["cast", "quantize_linear"], indexing=False, opt_in=True)
    def _(c: Call) -> Array | None:
        to = c.right.dtype.name
        values = wrong(_unrounded(c), widen(c.right), to) if to in FLOAT8S else None
        return None if values is None else _stored(c, np.asarray(values), to)


def _decoding(name: str, kind: str, wrong: Callable[[Array], Array], only: str = "") -> None:
    """`wrong` gives the values that the kernel takes float8 to have."""
    sources = (only,) if only else FLOAT8S

    @fault(
        name,
        kind,
        ["cast", "dequantize_linear"],
        when=lambda p: p.dtype in sources,
        indexing=False,
        opt_in=True,
    )
    def _(c: Call) -> Array:
        values = np.asarray(wrong(c["x"]), np.float64)
        return c.run(x=values) if c.op.name == "cast" else c.run(x=values, x_zero_point=None)


def _other(dtype: str) -> str:
    return E5M2 if dtype == E4M3 else E4M3


def _in_tail(x: Array) -> Array:
    return np.arange(x.size).reshape(x.shape) >= (x.size // 8 * 8 or x.size)


def _digits(to: str) -> int:
    return 4 if to == E4M3 else 3


def _away(steps: Array) -> Array:
    return np.trunc(steps + np.copysign(0.5, steps))


_encoding("float8 written with an exponent bias of one more", RANGE, lambda x, y, to: 2 * x)
_encoding("float8 truncated", ROUNDING, lambda x, y, to: to_bits(x, _digits(to), np.trunc))
_encoding("float8 ties rounded away from zero", ROUNDING, lambda x, y, to: to_bits(x, _digits(to), _away))
_encoding(
    "float8 ties rounded away from zero in the scalar tail",
    "vector tails",
    lambda x, y, to: np.where(_in_tail(x), to_bits(x, _digits(to), _away), x),
)
_encoding("float8 rounded twice, through float16", ROUNDING, lambda x, y, to: to_bits(x, 11))
_encoding("float8 rounded twice, through bfloat16", ROUNDING, lambda x, y, to: to_bits(x, 8))
_encoding("float8 subnormals rounded twice", ROUNDING, lambda x, y, to: to_bits(x, _digits(to)))
_encoding(
    "float8 subnormals written as zero",
    RANGE,
    lambda x, y, to: np.where(abs(y) < float_info(to)[2], 0 * y, x),
)
_encoding("rounded to an integer on the way to float8", ROUNDING, lambda x, y, to: np.rint(x))
_encoding("NaN clamped to the largest float8", NAN, lambda x, y, to: put(x, np.isnan(x), float_info(to)[3]))
_encoding(
    "NaN clamped to the largest float8 in the scalar tail",
    NAN,
    lambda x, y, to: put(x, np.isnan(x) & _in_tail(x), float_info(to)[3]),
)
_encoding(
    "float8_e4m3fn clamped at 240, as if its highest exponent were reserved",
    RANGE,
    lambda x, y, to: np.where(abs(y) > 240, np.copysign(240, y), x) if to == E4M3 else None,
)
_encoding(
    "float8_e5m2 clamped at 448",
    RANGE,
    lambda x, y, to: np.where(abs(y) > 448, np.copysign(448, y), x) if to == E5M2 else None,
)

_decoding("float8 read with an exponent bias of one more", RANGE, lambda x: widen(x) / 2)
_decoding("one float8 type read as the other", NAN, lambda x: x.view(_other(x.dtype.name)))
_decoding("float8 patterns read as integers", NAN, lambda x: x.view(np.int8))
_decoding("the float8 pattern 80 read as NaN", NAN, lambda x: put(widen(x), bits_of(x) == 0x80, np.nan))
_decoding("a negative float8 NaN read as a number", NAN, lambda x: put(widen(x), bits_of(x) == 0xFF, -480))
_decoding(
    "float8 subnormals read as zero",
    RANGE,
    lambda x: np.where(abs(widen(x)) < float_info(x.dtype.name)[2], 0 * widen(x), widen(x)),
)
_decoding(
    "float8 NaN read as a number in the scalar tail",
    NAN,
    lambda x: put(widen(x), np.isnan(x) & _in_tail(x), 480),
)
_decoding(
    "the highest exponent of float8_e4m3fn read as NaN",
    NAN,
    lambda x: put(widen(x), abs(widen(x)) >= 256, np.nan),
    only=E4M3,
)
_decoding(
    "the infinity of float8_e5m2 read as 65536", NAN, lambda x: np.clip(widen(x), -65536, 65536), only=E5M2
)


def _saturating(name: str, wrong: Callable[[Call, Array], Array]) -> None:
    """`wrong` says where the kernel fails to saturate, from the real values."""

    @fault(name, RANGE, ["cast", "quantize_linear"], indexing=False, opt_in=True)
    def _(c: Call) -> Array | None:
        if c.right.dtype.name not in FLOAT8S:
            return None
        values = _unrounded(c)
        return np.where(wrong(c, values), round_to(values, c.right.dtype), c.right)


_saturating("float8 does not saturate", lambda c, x: np.full(x.shape, True))
_saturating("infinity does not saturate in float8", lambda c, x: np.isinf(x))
_saturating("negative values do not saturate in float8", lambda c, x: x < 0)
_saturating("float8 does not saturate in the scalar tail", lambda c, x: _in_tail(x))
_saturating(
    "float8 saturates before the rounding can carry",
    lambda c, x: np.frexp(x)[1] == np.frexp(float_info(c.right.dtype.name)[3])[1],
)


def _to_float8(p: Problem) -> bool:
    return p.attrs["to"] in FLOAT8S


def _cast_fault(
    name: str, kind: str, when: Callable[[Problem], object] = _to_float8
) -> Callable[[Function], Function]:
    return fault(name, kind, ["cast"], when=when, indexing=False, opt_in=True)


@_cast_fault("float8 always saturates", RANGE)
def _(c: Call) -> Array:
    return c.run(saturate=1)


@_cast_fault("float8 does not saturate when x is a view", RANGE)
def _(c: Call) -> Array | None:
    return None if c["x"].flags.c_contiguous else c.run(saturate=0)


@_cast_fault("saturate also clamps the wider types", RANGE, lambda p: p.attrs["saturate"])
def _(c: Call) -> Array:
    largest = float_info(c["to"])[3]
    return c.run(x=np.clip(widen(c["x"]), -largest, largest))


@_cast_fault("float8 overflows right after its largest value", RANGE)
def _(c: Call) -> Array:
    x = widen(c["x"])
    return c.run(x=np.where(abs(x) > float_info(c["to"])[3], x * np.inf, x))


@_cast_fault(
    "what rounds to the NaN pattern of float8_e4m3fn becomes 448", RANGE, lambda p: p.attrs["to"] == E4M3
)
def _(c: Call) -> Array:
    return np.where(to_bits(abs(widen(c["x"])), 4) == 480, c.run(saturate=1), c.right)


@_cast_fault("float64 rounded twice on the way to float8, through float32", ROUNDING)
def _(c: Call) -> Array:
    return c.run(x=c["x"].astype(np.float32))


@fault("a plan cached without saturate in its key", STALE, ["cast"], opt_in=True)
def _(c: Call) -> Array:
    return c.run(saturate=cached(c, [c.dtype, c.shape, c["to"]], c["saturate"]))
