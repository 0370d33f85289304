"""cast and bitcast: boundaries spelled out, then whole families of bit patterns."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import ml_dtypes
import numpy as np

from opspec import authoring, reference
from opspec.authoring.text import hexadecimal
from opspec.tensors import bits_digest, bits_of, float_info
from tools.cases.build import ALL, DIGITS, Case, in_turn, power_under
from tools.cases.memory import VIEWS

_HALVES = ("float16", "bfloat16")
_SAME_WIDTH = [*product((*_HALVES, "uint16"), repeat=2), ("float32", "float32"), ("float64", "float64")]
_CHUNK = 1 << 23


def _pairs(op: str) -> list[tuple[str, str]]:
    return _SAME_WIDTH if op == "bitcast" else list(product(ALL, repeat=2))


def _narrows(source: str, to: str) -> bool:
    return DIGITS[to] < DIGITS[source]


def _case(
    op: str, name: str, source: str, to: str, x: Any, why: str, clauses: Sequence[str], **keys: Any
) -> Case:
    topic, _, name = name.partition("/")
    case_id = f"{op}/{topic}/{name}" if name == "worked-example" else f"{op}/{topic}/{name}-{source}-to-{to}"
    x = x if isinstance(x, dict) else authoring.tensor(x, bits=True)
    return authoring.case(op, case_id, [source], {"x": x}, {"to": to}, why=why, clauses=list(clauses), **keys)


def _words(bits: Any, dtype: str) -> np.ndarray:
    width = np.dtype(dtype).itemsize
    return np.array([int(word) % 256**width for word in bits], f"u{width}")


def _patterns(
    dtype: str, shape: list[int], first: int, step: int, offsets: Any = (0,), **keys: Any
) -> dict[str, Any]:
    texts = [hexadecimal(_words(words, dtype)) for words in ([first], [step], offsets)]
    return {
        "shape": shape,
        **keys,
        "patterns": dict(
            zip(("first", "step", "offsets"), texts if len(offsets) > 1 or offsets[0] else texts[:2])
        ),
    }


def _bits(value: float, dtype: str) -> int:
    return int(bits_of(np.array(value).astype(dtype)))


def _sign(dtype: str) -> int:
    return 1 << (8 * np.dtype(dtype).itemsize - 1)


@np.errstate(all="ignore")
def _around(values: Sequence[float], source: str, step: int = 1) -> np.ndarray:
    """Those of the values that the source holds, each between its neighbours, in both signs."""
    held = [_bits(v, source) for v in values if float(np.array(v).astype(source)) == v and np.isfinite(v)]
    near = [bits + by for bits in held for by in (-step, 0, step) if bits + by >= 0]
    return _words(near + [bits | _sign(source) for bits in near], source).view(source)


def basics(op: str) -> Iterator[Case]:
    if op == "bitcast":
        x = np.array([1, -2, 0.5, -0.0, 65504, np.inf], np.float16)
        yield _case(
            op,
            "basics/worked-example",
            "float16",
            "uint16",
            x,
            "The bits stay, so 1.0 becomes 0x3C00, which is 15360.",
            ["bitcast.bits"],
        )
    else:
        x = np.array([1, 1 + 2**-11, 1 + 3 * 2**-11, 65519, 65520, 2**-25, -(2**-24), -0.0], np.float32)
        why = "An exact value, a tie down and a tie up, both sides of overflow, and the smallest values."
        yield _case(op, "basics/worked-example", "float32", "float16", x, why, ["cast.rounding"])
    for source, to in _pairs(op):
        if op == "bitcast":
            x = _patterns(source, [2, 3], _sign(source) // 2 + 1, _sign(source) // 3)
            yield _case(
                op,
                "basics/plain",
                source,
                to,
                x,
                "The bits and the shape stay.",
                ["bitcast.bits", "bitcast.shape"],
            )
        else:
            yield from _boundaries(source, to)
        if source != "uint16":
            infinity, digits = _bits(np.inf, source), DIGITS[source] - 1
            payloads = [*(1 << bit for bit in range(digits)), (1 << digits) - 1, (1 << digits - 1) + 1]
            x = _words(
                [infinity | payload | sign for sign in (0, _sign(source)) for payload in payloads], source
            ).view(source)
            why = (
                "A NaN stays a NaN, whichever bits of its payload are set."
                if op == "cast"
                else "Even a signalling NaN keeps its bits."
            )
            yield _case(
                op, "basics/nan", source, to, x, why, ["cast.nan" if op == "cast" else "bitcast.bits"]
            )


def _boundaries(source: str, to: str) -> Iterator[Case]:
    unit, tiny, normal, largest = float_info(to)
    _, own_tiny, own_normal, own_largest = float_info(source)

    def case(name: str, x: np.ndarray, why: str, *clauses: str) -> Case:
        return _case("cast", f"basics/{name}", source, to, x, why, clauses)

    yield case(
        "exact",
        np.array([1, -2, 0.75, 100, -0.15625]).astype(source),
        "A value that the target holds is kept.",
        "cast.exact",
    )
    x = np.array([0.0, -0.0, np.inf, -np.inf]).astype(source)
    yield case("zero-and-infinity", x, "Zeros and infinities keep their signs.", "cast.zero", "cast.infinity")
    # From float64, neighbours that float32 holds test the rounding; nearer ones, that it is done once.
    twice = source == "float64" and to in _HALVES
    step = 1 << 29 if twice else 1
    ties = [1 + unit, 1 + 3 * unit, 2 - unit, 0.5 - unit / 4]
    top = [largest, largest + power_under(largest) * unit]
    low = [tiny / 2, tiny, 1.5 * tiny, 2.5 * tiny, normal - tiny / 2, normal]
    if _narrows(source, to):
        why = "Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent."
        yield case("rounding", _around(ties, source, step), why, "cast.rounding")
    if largest < own_largest:
        why = "Overflow starts half a step past the largest finite value, and gives infinity."
        beyond = [power_under(largest) * factor for factor in (2, 3, 4)]
        yield case("overflow", _around([*top, *beyond, own_largest / 2], source, step), why, "cast.overflow")
    why = "Subnormals are read and written in full, and what underflows keeps its sign."
    x = np.concatenate(
        [_around(low, source, step if tiny > own_tiny else 1), _around([own_tiny, own_normal], source)]
    )
    yield case("subnormal", x, why, "cast.subnormal", "cast.zero", "allow.flush-to-zero")
    if twice:
        why = "Rounded to float32 first, these would become ties."
        yield case("once", _around([*ties, top[1], *low], source), why, "cast.once", "allow.double-rounding")


def upstream(op: str) -> Iterator[Case]:
    if op == "bitcast":
        why = "As in pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
        yield _case(op, "upstream/one", "float16", "uint16", np.ones(1, np.float16), why, ["bitcast.bits"])
        yield _case(
            op, "upstream/one", "uint16", "float16", np.array([0x3C00], np.uint16), why, ["bitcast.bits"]
        )
        return
    for source, to in (("float32", "float16"), ("float16", "float32")):
        x = np.array([1, 1.75, 128.125], source)
        yield _case(
            op,
            "upstream/round-trip",
            source,
            to,
            x,
            "The three values that Caffe2 tested at pytorch#9663.",
            ["cast.exact"],
        )


def patterns(op: str) -> Iterator[Case]:
    for source, to in _pairs(op):
        clause = (
            "bitcast.bits" if op == "bitcast" else "cast.rounding" if _narrows(source, to) else "cast.exact"
        )
        if np.dtype(source).itemsize == 2:
            yield _case(
                op,
                "patterns/all",
                source,
                to,
                _patterns(source, [65536], 0, 1),
                "All 65,536 patterns.",
                [clause],
            )
            continue
        digits, dropped = DIGITS[source] - 1, max(DIGITS[source] - DIGITS[to], 1)
        half = 1 << dropped - 1
        fractions = sorted(
            {
                0,
                1,
                (1 << digits) - 1,
                1 << digits - 1,
                *(odd * half + by for odd in (1, 3) for by in (-1, 0, 1)),
            }
        )
        x = _patterns(source, [2 * _sign(source) >> digits, len(fractions)], 0, 1 << digits, fractions)
        yield _case(
            op,
            "patterns/every-exponent",
            source,
            to,
            x,
            "Every exponent of the source, in both signs.",
            [clause],
        )
        if op == "cast" and _narrows(source, to):
            yield from _midpoints(source, to)


def _midpoints(source: str, to: str) -> Iterator[Case]:
    _, tiny, normal, _ = float_info(to)
    info, digits = ml_dtypes.finfo(to), DIGITS[source] - 1
    dropped, sign = DIGITS[source] - DIGITS[to], _sign(source)
    half, once = 1 << dropped - 1, ["cast.once"] * (source == "float64" and to in _HALVES)

    def case(name: str, x: dict[str, Any], why: str, *clauses: str) -> Case:
        return _case("cast", f"patterns/{name}", source, to, x, why, [*clauses, *once])

    near = [middle + by for middle in (half, half + sign) for by in (-1, 0, 1)]
    steps = (info.maxexp - info.minexp) << info.nmant
    if to in _HALVES:
        x = _patterns(source, [steps, 6], _bits(normal, source), 2 * half, near)
        yield case(
            "midpoints", x, "Every midpoint between normal values, and its two neighbours.", "cast.rounding"
        )
    else:
        x = _patterns(source, [8191, 6], _bits(normal, source), (steps // 8191 | 1) * 2 * half, near)
        yield case(
            "midpoints", x, "Midpoints across the whole range, and their two neighbours.", "cast.rounding"
        )
    counts = (
        range(32)
        if to in _HALVES
        else [n + by for n in (1 << bit for bit in range(1, 23)) for by in (-2, -1, 0)]
    )
    offsets = [_bits((count + 0.5) * tiny, source) + by for count in counts for by in (-1, 0, 1)]
    x = _patterns(source, [2, len(offsets)], 0, sign, offsets)
    yield case(
        "subnormal-midpoints",
        x,
        "Midpoints between subnormals, and their two neighbours.",
        "cast.subnormal",
        "cast.rounding",
    )
    for power in range(5, info.nmant) if to in _HALVES else ():  # Within a binade they are evenly spaced.
        first, second = (_bits(((1 << power) + middle) * tiny, source) for middle in (0.5, 1.5))
        x = _patterns(source, [1 << power, 6], first, second - first, [offset - half for offset in near])
        why = "Every midpoint of a subnormal binade, and its two neighbours."
        yield case(f"subnormal-midpoints-from-{1 << power}", x, why, "cast.subnormal", "cast.rounding")
    why = "One low bit, wherever it is, lifts a tie."
    offsets = [half | 1 << bit | negative for negative in (0, sign) for bit in range(dropped - 1)]
    yield case(
        "sticky",
        _patterns(source, [2, len(offsets)], _bits(1, source), 2 * half, offsets),
        why,
        "cast.rounding",
    )
    ties = [
        _bits(((1 << shift) // 2 * 2 + 0.5) * tiny, source)
        for shift in range(0, info.nmant, 1 if to in _HALVES else 7)
    ]
    offsets = [tie | 1 << bit for tie in ties for bit in range(digits) if 1 << bit < tie & -tie]
    yield case(
        "subnormal-sticky",
        _patterns(source, [2, len(offsets)], 0, sign, offsets),
        why,
        "cast.subnormal",
        "cast.rounding",
    )


def _scattered(source: str, to: str, shape: list[int], start: int = 0, **keys: Any) -> dict[str, Any]:
    """Different ordinary values, of both signs, that nearly all need rounding."""
    count, digits = int(np.prod(shape)), DIGITS.get(source, 11) - 1
    step = max((4 << digits) * 618 // 1000 // max(count, 4), 1) | 1
    first = (0x3C00 if source == "uint16" else _bits(1, source)) + (7 << digits) // 9 + start
    return _patterns(source, shape, first, step, (0, _sign(source) + (5 << digits) // 7), **keys)


def tails(op: str) -> Iterator[Case]:
    why = "The last elements go through a kernel's scalar tail, which must round as its vectors do."
    for source, to in _pairs(op):
        lengths = (1, 2, 7, 16, 17, 67, 257, 1029, 65543)
        if source == to or (op == "bitcast" and "uint16" not in (source, to)):
            lengths = (3, 257)
        for length in lengths:
            yield _case(
                op,
                f"tails/length-{length}",
                source,
                to,
                _scattered(source, to, [length]),
                why,
                ["tensor.sizes"],
                spelled_out=20,
            )
        if op == "cast" and _narrows(source, to):
            unit, tiny, _, largest = float_info(to)
            hard = np.concatenate(
                [
                    _around([1 + unit, 1 + 3 * unit, 1.5 * tiny, largest], source),
                    np.array([np.nan, np.inf, -0.0]).astype(source),
                ]
            )
            for name, x in {"in-vectors": np.resize(hard, 128), "in-the-tail": np.resize(hard, 31)}.items():
                yield _case(
                    op,
                    f"tails/hard-values-{name}",
                    source,
                    to,
                    x,
                    "Ties and special values, in both paths.",
                    ["tensor.sizes"],
                    spelled_out=20,
                )


def memory(op: str) -> Iterator[Case]:
    shapes = ([3, 5], [2, 3, 4], [2, 3, 4, 5], [2, 3, 2, 2, 3], [3, 3, 3, 3])
    for number, (source, to) in enumerate(_pairs(op)):
        for turn, view in enumerate(VIEWS):
            if (number + turn) % 2 and view != "stepped":
                continue
            shape = in_turn(shapes[view == "channels-last" :], number + turn)
            why, clauses = (
                "The result follows the indices, not the order in memory.",
                ["memory.views", f"{op}.shape"],
            )
            yield _case(
                op,
                f"memory/x-{view}",
                source,
                to,
                _scattered(source, to, shape, view=view),
                why,
                clauses,
                spelled_out=30,
            )
        out = {"view": in_turn(VIEWS, number), "fill": "finite"}
        why = "A function that fills `out` obeys its strides, and overwrites what it held."
        yield _case(
            op,
            f"memory/out-{out['view']}",
            source,
            to,
            _scattered(source, to, [2, 3, 4]),
            why,
            ["memory.views", "memory.out"],
            out=out,
        )
        if number % 3 == 2:
            yield _case(
                op,
                "memory/empty",
                source,
                to,
                np.zeros((0, 3), source),
                "An empty batch is valid.",
                ["tensor.empty", f"{op}.shape"],
            )


def state(op: str) -> Iterator[Case]:
    wide, other = ("float32", "float64") if op == "cast" else ("uint16", "float16")
    steps = [
        ("first", wide, "float16", [2, 5], 0),
        ("target", wide, "bfloat16", [2, 5], 0),
        ("target-back", wide, "float16", [2, 5], 0),
        ("values", wide, "float16", [2, 5], 1 << DIGITS.get(wide, 11) - 3),
        ("shape", wide, "float16", [5, 2], 0),
        ("source", other, "float16", [5, 2], 0),
        ("empty", other, "float16", [0, 4], 0),
        ("real-after-empty", other, "float16", [3, 4], 0),
        ("from-half", "float16", wide, [3, 4], 0),
        ("from-the-other-half", "bfloat16", wide, [3, 4], 0),
    ]
    for number, (name, source, to, shape, start) in enumerate(steps, 1):
        x = _scattered(source, to, shape, start)
        yield _case(
            op,
            f"state/{number:02}-{name}",
            source,
            to,
            x,
            "One thing differs from the call before.",
            ["state.none"],
            sequence="calls",
        )


def invalid(op: str) -> Iterator[Case]:
    for source, to in product((*ALL, "uint16"), repeat=2):
        if (source, to) not in _SAME_WIDTH:
            clauses = ["bitcast.invalid", "allow.unchecked-arguments"]
            why = "The widths differ, though the bytes would divide evenly."
            yield _case(op, "invalid/width", source, to, np.ones((2, 4), source), why, clauses, way="refused")


def exhaustive(op: str) -> Iterator[Case]:
    """The result depends on the top 20 bits, and on whether the rest are zero. That spares 2^33 casts."""
    digests: dict[bytes, str] = {}
    for to, first in product(_HALVES, range(0, 1 << 32, _CHUNK)):
        blocks = np.arange(first, first + _CHUNK, 1 << 12, dtype=np.uint32)
        on, past = (reference.cast((blocks + by).view(np.float32), to) for by in (0, 1))
        key = hashlib.sha256(to.encode() + on.tobytes() + past.tobytes()).digest()
        if key not in digests:
            result = np.repeat(bits_of(past), 1 << 12)
            result[:: 1 << 12] = bits_of(on)
            digests[key] = bits_digest(result.view(to), any_nan=bool(np.isnan(past).any()))
        yield {
            "id": f"cast/exhaustive/from-{first:08X}-to-{to}",
            "why": "Every input.",
            "clauses": ["cast.rounding"],
            "dtypes": ["float32"],
            "attrs": {"to": to},
            "inputs": {"x": _patterns("float32", [_CHUNK], first, 1)},
            "expect": {"shape": [_CHUNK], "bits_digest": digests[key]},
        }
