"""The case for a call with given operands. It must be one that every right kernel passes."""

from typing import Any

import numpy as np

from opspec.authoring import lawful
from opspec.authoring.epilogues import clamp_attrs
from opspec.authoring.example_cases import memory_of
from opspec.authoring.examples import NO_CLAMP
from opspec.authoring.expected import SPELLED_OUT, DoesNotFit, case, viewed
from opspec.authoring.layers import attrs_of, roles, terms
from opspec.explaining.shrinking.calls import Call, CaseData, check_of, stated_attrs
from opspec.explaining.shrinking.files import passes_on_reference, spelled
from opspec.judging.bounds import Sums
from opspec.judging.judge import expected
from opspec.operators.groups import CONVS, REQUANTIZING, SPREADING

Operands = dict[str, np.ndarray]

_MOST_SPELLED = 200_000  # Elements, each of which goes through text.
_MOST_FRACTIONS = 20_000  # A bound sums its terms as fractions.


@np.errstate(all="ignore")
def case_with(call: Call, operands: Operands) -> CaseData | None:
    if call.elements > _MOST_SPELLED:
        return None
    try:
        made = _quantized(call, operands) if call.example.quantization else _floating(call, operands)
    except ValueError:
        return None
    return made if made and passes_on_reference([check_of(call.op, made)]) else None


def _case(call: Call, operands: Operands, way: str) -> CaseData:
    op, dtype, (views, out) = call.op, call.example.dtypes[0], memory_of(call.example)
    inputs = {}
    for name, array in operands.items():
        keys: dict[str, Any] = {} if array.dtype.name == dtype else {"dtype": array.dtype.name}
        inputs[name] = {"shape": list(array.shape), **keys, **spelled(array)}
    # The limits are the check's own, so there are no results to fit them to.
    attrs = stated_attrs(call, attrs_of(op, call.layer)) | clamp_attrs(call.example, lambda: np.zeros(0))
    return case(op, f"{op}/shrinking", [dtype], viewed(inputs, views), attrs, way=way, out=out)


def _floating(call: Call, operands: Operands) -> CaseData | None:
    if call.op in ("im2col", "bias_chw"):  # These have one right result, whatever the values.
        return _case(call, operands, "rounded")
    if all(np.isfinite(array).all() for array in operands.values()):
        try:
            return _case(call, operands, "exact")
        except DoesNotFit:
            affordable = call.elements * terms(call.op, call.layer) <= _MOST_FRACTIONS
            return _case(call, operands, "bounded") if affordable else None
    finite = {name: np.where(np.isfinite(a), a, np.zeros_like(a)) for name, a in operands.items()}
    check = check_of(call.op, _case(call, finite, "exact"))
    if call.op in CONVS and not np.isfinite(operands[_times_padding(call.op)]).all():
        # A kernel may multiply by padding or skip it, so no output may lack a term.
        counts = Sums(check.op, check.dtype, check.inputs(), check.attrs).on(np.ones_like, addend=False)
        if (counts != terms(call.op, call.layer)).any():
            return None
    made = _case(call, operands, "rounded")
    clamps_nan = call.example.clamp != NO_CLAMP and np.isnan(expected(check_of(call.op, made))).any()
    return None if clamps_nan else made


def _times_padding(op: str) -> str:
    """The factor that the zeros of padding, or of a stride's gaps, may be multiplied by."""
    if "w" in roles(op)[0]:
        return "w"
    return "x" if op in SPREADING else "dy"


def _quantized(call: Call, operands: Operands) -> CaseData:
    made, op = _case(call, operands, "exact"), call.op
    if op not in REQUANTIZING:
        return made
    check = check_of(op, made)
    arguments = check.inputs() | check.attrs
    ends = lawful.lawful_range(op, arguments, lawful.sums_of(op, arguments))
    return made | {"expect": lawful.expect_of(ends, check.attrs, made["expect"]["shape"], SPELLED_OUT)}
