"""The limits' own values, and the precision and special values of the epilogue."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from opspec.faults.call import to_bits
from tools.cases.choices import in_turn
from tools.cases.epilogue import forms, paths
from tools.cases.epilogue.forms import MAX, RANGE, RELU, RELU6, RESIDUAL, RESIDUAL_RANGE, Form, fused_case
from tools.cases.layers.filling import Inputs
from tools.cases.making import DIGITS, SINGLE, Case, power_under
from tools.cases.sums import Sum, planting

fixed = partial(Form, relative=False)
_FLT_MAX = float_info("float32")[3]
_LIMITS = [
    (fixed("max-0", None, 0), "A limit of 0 is not an absent one."),
    (fixed("min", -3, None), "A clamp_min alone need not be ReLU."),
    (fixed("from-0", 0, 3), "A clamp from 0 need not be ReLU, nor ReLU6."),
    (fixed("up-to-6", -2, 6), "A clamp up to 6 need not be ReLU6."),
    (forms.POSITIVE_MIN, "A positive minimum is not ReLU, and 0 lies outside the limits."),
    (forms.NEGATIVE_MAX, "A negative maximum does not order by its bits, and 0 lies outside the limits."),
    (fixed("negative", -7, -2), "Both limits are negative."),
    (fixed("equal", 3, 3), "Equal limits are valid, and leave one value."),
    (fixed("both-0", 0, 0), "Limits that are both 0 do not stand for no clamp."),
    (fixed("fractions", -2.5, 3.75), "A limit need not be an integer."),
]


def cases(op: str) -> Iterator[Case]:
    yield from _limits(op)
    yield from _precision(op)
    yield from _range(op)
    yield from _special(op)


def _any(inputs: Inputs) -> bool:
    return True


def _limits(op: str) -> Iterator[Case]:
    general, *shortcuts = paths.usual(op)
    for number, (form, why) in enumerate(_LIMITS):
        dtypes = FLOATS if number % 3 == 2 else SINGLE
        yield fused_case(general.but(bias=number % 2 == 0), form, why, dtypes)
        for call in (in_turn(shortcuts, number), *paths.other_ranks(op)):
            yield fused_case(call.but(bias=number % 2 == 1), form, why)
    why = "The limits of float32, as models often hold them, change nothing in any dtype."
    yield fused_case(
        general, fixed("widest", -_FLT_MAX, _FLT_MAX), why, FLOATS, clauses="epilogue.limits", suits=_any
    )
    for dtype in FLOATS:
        why = f"A clamped output holds the limit as {dtype} rounds it: to nearest, and no coarser."
        # In each dtype, one of the two rounds away from zero.
        form = fixed(f"inexact-{DIGITS[dtype]}-bits", -2.3, 2.7)
        yield fused_case(general, form, why, [dtype], clauses="epilogue.limits", way="rounded")


def _precision(op: str) -> Iterator[Case]:
    general, *shortcuts = paths.usual(op)
    for dtype in FLOATS:
        bits = f"{DIGITS[dtype]}-bits-"
        why = f"The values use every bit of {dtype}, so a coarser step shows."
        for form, bias in ((RESIDUAL, False), (RANGE, True), (RESIDUAL_RANGE, True)):
            data = partial(_reals, dtype)
            keys = {"clauses": "accuracy.bound", "prefix": f"{bits}reals-", "way": "bounded", "deviation": 5}
            yield fused_case(paths.tiny(op).but(bias=bias), form, why, [dtype], data=data, **keys)
        # The sums of factors of 1 and -1 leave the rest of the dtype's integers to the residual.
        for what, call in (
            paths.main_routines(op).items() if dtype not in HALVES else [("any shape", general)]
        ):
            why = f"In the routine for {what}, the residual needs every bit of {dtype}."
            data = partial(_wide_residual, min(2 ** DIGITS[dtype] - call.terms, 2**31 - 1))
            yield fused_case(call, RESIDUAL, why, [dtype], clauses="accuracy.exact", prefix=bits, data=data)
    for dtype in HALVES:
        why = f"A clamped sum is rounded once, to the nearest value of {dtype}."
        keys = {"clauses": "accuracy.bound", "prefix": f"{DIGITS[dtype]}-bits-rounding-", "way": "bounded"}
        call, data = paths.small(op)[0], partial(_wide_factor, 255, other=31)
        yield fused_case(
            call, RELU, why, [dtype], data=data, suits=partial(_shows_truncation, call, dtype), **keys
        )
    for dtype, peak in (("float32", 2**20), ("float64", 2**30)):
        why = f"The sums and the limits need more bits than anything narrower than {dtype} has."
        form = fixed("wide-range", -peak // 2 - 1, peak // 2 + 3)
        for call in (general, *shortcuts):
            keys = {"clauses": "epilogue.limits", "prefix": f"{DIGITS[dtype]}-bits-"}
            yield fused_case(call, form, why, [dtype], data=partial(_wide_factor, peak), **keys)
    for dtype, values in (("float16", (4, 7)), ("bfloat16", (1, 2))):
        why = f"With an epilogue too, a sum that rises and falls shows a partial sum in {dtype}."
        call = paths.long_sums(op)[2 if op == "matmul" else 1]
        for form in (RELU, RESIDUAL):
            keys = {"clauses": "accuracy.accumulator", "prefix": f"rise-and-fall-{DIGITS[dtype]}-bits-"}
            yield fused_case(
                call, replace(form, last=None), why, [dtype], data=partial(_turning, values), **keys
            )


def _shows_truncation(call: Sum, dtype: str, inputs: Inputs) -> bool:
    """Whether a positive sum is so far above the dtype's next value that the bound rules that value out."""
    total = forms.before_clamp(call, inputs)
    lost = total - to_bits(total, DIGITS[dtype], np.trunc)
    return ((total > 0) & (lost > 1.2 * float_info(dtype)[0] * total)).any() and total.max() < 60000


def _reals(dtype: str, call: Sum, seed: int) -> Inputs:
    return call.reals(dtype, seed)


def _wide_residual(peak: int, call: Sum, seed: int) -> Inputs:
    return call.ranged(dict.fromkeys(call.factors, (-1, 1)) | {"residual": (-peak, peak)}, seed)


def _wide_factor(peak: int, call: Sum, seed: int, other: int = 1) -> Inputs:
    return call.ranged(dict(zip(call.factors, [(-peak, peak), (-other, other)])), seed)


def _turning(values: tuple[int, int], call: Sum, seed: int) -> Inputs:
    return call.turning(values, values, seed)


def _scaled(scales: tuple[float, float], call: Sum, seed: int) -> Inputs:
    return call.scaled(scales, (-3, 3), seed)


def _range(op: str) -> Iterator[Case]:
    call, max_0 = paths.tiny(op), _LIMITS[0][0]
    for dtype in FLOATS:
        _, tiny, _, largest = float_info(dtype)
        bits = f"{DIGITS[dtype]}-bits-"
        why = f"The absent limit is no finite number: results reach far into the range of {dtype}."
        for form in (RELU, max_0):
            data = partial(_scaled, (power_under(largest) / 128, 1))
            yield fused_case(call, form, why, [dtype], prefix=f"large-{bits}", data=data)
        why = "Subnormal values pass through the epilogue."
        for form in (RELU, RESIDUAL):
            keys = {"clauses": "accuracy.subnormal allow.flush-to-zero", "prefix": f"subnormal-{bits}"}
            yield fused_case(call, form, why, [dtype], data=partial(_scaled, (tiny, 1)), **keys)
    keys = {
        "clauses": "epilogue.limits",
        "prefix": "overflow-",
        "way": "rounded",
        "data": partial(_scaled, (8192, 1)),
    }
    why = "A sum past float16's range is clamped like any other."
    yield fused_case(call, fixed("range", -49152, 32768), why, ["float16"], **keys)
    why = "A limit past float16's range rounds to infinity, and so does not stop an overflow."
    yield fused_case(call, fixed("beyond", -70000, 70000), why, ["float16"], **keys)


def _special(op: str) -> Iterator[Case]:
    general, *shortcuts = paths.small(op)
    for number, call in enumerate((general, *shortcuts, *paths.other_ranks(op))):
        dtypes = SINGLE if number else FLOATS
        first, last = (0,) * len(call.result), (-1,) * len(call.result)
        middle = tuple(extent // 2 for extent in call.result)
        why = "Without a limit, a NaN or an infinity in the residual reaches its own output, and no other."
        change = planting({"residual": {first: np.inf, middle: np.nan, last: -np.inf}})
        keys = {"clauses": "epilogue.nan special.infinity", "prefix": "special-", "suits": _any}
        yield fused_case(call, RESIDUAL, why, dtypes, change=change, **keys)
        why = "An infinity is clamped by a limit on its side, and stays where there is none."
        name, shape = next(iter(call.factors.items()))
        change = planting({name: {tuple(extent // 2 for extent in shape): np.inf}})
        for form in (RELU, MAX, RELU6) if call is general else (RELU,):
            keys = {
                "clauses": "special.infinity allow.finite-inputs",
                "prefix": "infinities-",
                "change": change,
            }
            yield fused_case(call, form, why, dtypes, suits=partial(_both_infinities, call), **keys)
    why = "An infinite residual is clamped, as the clamp comes after it."
    change = planting(
        {"residual": {(0,) * len(general.result): np.inf, (-1,) * len(general.result): -np.inf}}
    )
    keys = {"clauses": "special.infinity", "prefix": "infinities-", "change": change}
    yield fused_case(general, replace(RESIDUAL_RANGE, last=None), why, FLOATS, **keys)


def _both_infinities(call: Sum, inputs: Inputs) -> bool:
    total = forms.before_clamp(call, inputs)
    return np.isposinf(total).any() and np.isneginf(total).any()
