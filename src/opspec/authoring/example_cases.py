"""From an example to its cases."""

from dataclasses import replace
from typing import Any

from opspec.authoring import filling
from opspec.authoring.epilogues import clamp_attrs
from opspec.authoring.examples import NO_CLAMP, Example, is_short
from opspec.authoring.expected import DoesNotFit, arguments_of, case, formula, tensor, viewed
from opspec.authoring.layers import (
    attrs_of,
    feature_clauses,
    formula_clause,
    roles,
    shapes_of,
    terms,
    viewed_operands,
)
from opspec.authoring.quantized import quantized_case
from opspec.catalogue.tensors import float_info
from opspec.operators import OPERATORS
from opspec.operators.groups import REQUANTIZING

# A bias is spelled out only if it is short, or if a long sum needs it to be even.
_FEW_CHANNELS, _LONG_SUM = 12, 1000
_NARROW_CLAMP = 16  # Few results of the usual data would lie between limits so near each other.
_SEEDS = (1, 11, 21)


def cases_of(example: Example, id: str, **keys: Any) -> list[dict[str, Any]]:
    """A dtype that cannot hold the result is left out. `keys` are such as `why`."""
    op, layer = example.op, example.layer
    if example.quantization:
        views, out = memory_of(example)
        return [quantized_case(example, id, views, out=out, **keys)]

    def made(dtypes: list[str], inputs: filling.Inputs, way: str) -> dict[str, Any]:
        return _float_case(example, id, dtypes, inputs, way=way, **keys)

    if example.data == "real" and is_short(op, layer):
        way = "rounded" if op in ("im2col", "bias_chw") else "bounded"
        return [made([dtype], _real_inputs(example, dtype), way) for dtype in example.dtypes]
    if example.data == "wide":
        inputs = filling.wide_inputs(op, layer, example.seed, example.dtypes[0])
    else:  # The data do not depend on the dtypes, so a failure can be narrowed to one.
        inputs = _integer_inputs(example, "bfloat16")
        spelled_out = "data" in inputs.get("bias", {})
        if spelled_out and terms(op, layer) < _LONG_SUM and inputs["bias"]["shape"][0] > _FEW_CHANNELS:
            inputs["bias"] = formula(inputs["bias"]["shape"], example.seed + 2, -30, 30)
    for unfit in ((), ("bfloat16",), ("bfloat16", "float16")):
        dtypes = [dtype for dtype in example.dtypes if dtype not in unfit]
        try:
            return [made(dtypes, inputs, "exact")] if dtypes else []
        except DoesNotFit:
            continue
    return []


def widest_case(example: Example, id: str, why: str) -> tuple[dict[str, Any] | None, list[str]]:
    """A float case with values as large as its dtypes allow, and the dtypes that cannot hold its result."""
    dtypes = list(dict.fromkeys(example.dtypes))
    left = sorted(dtypes, key=float_info)  # The narrowest comes last.
    while left:
        kept = [dtype for dtype in dtypes if dtype in left]
        for seed in _SEEDS:
            inputs = _integer_inputs(replace(example, seed=seed), left[-1])
            try:
                made = _float_case(example, id, kept, inputs, why=why)
            except DoesNotFit:
                continue
            return made, [dtype for dtype in dtypes if dtype not in left]
        left.pop()
    return None, dtypes


def memory_of(example: Example) -> tuple[dict[str, str], dict[str, str]]:
    """The views by the operator's own names for its operands, and a case's `out`."""
    by_role, result = dict(example.views), roles(example.op)[1]
    operands = viewed_operands(example.op, example.layer)
    out = {"view": by_role[result]} if result in by_role else {}
    if example.fill != "nan":
        out["fill"] = example.fill
    return {name: by_role[role] for name, role in operands.items() if role in by_role}, out


def _float_case(
    example: Example, id: str, dtypes: list[str], inputs: filling.Inputs, **keys: Any
) -> dict[str, Any]:
    op, attrs, (views, out) = example.op, attrs_of(example.op, example.layer), memory_of(example)
    limits = clamp_attrs(
        example, lambda: OPERATORS[op].reference(**arguments_of(op, "float64", inputs, attrs))
    )
    return case(op, id, dtypes, viewed(inputs, views), attrs | limits, out=out, **keys)


def _integer_inputs(example: Example, dtype: str) -> filling.Inputs:
    low, high = example.clamp
    if isinstance(low, int | float) and isinstance(high, int | float) and high - low <= _NARROW_CLAMP:
        return filling.faint_inputs(example.op, example.layer, example.seed)
    return filling.integer_inputs(example.op, example.layer, example.seed, dtype)


def _real_inputs(example: Example, dtype: str) -> filling.Inputs:
    shapes = shapes_of(example.op, example.layer).items()
    return {
        name: tensor(filling.reals(shape, example.seed + 4 * number, dtype))
        for number, (name, shape) in enumerate(shapes)
    }


def clauses_of(example: Example) -> list[str]:
    clauses = [formula_clause(example.op, example.layer), *feature_clauses(example.op, example.layer)]
    if example.clamp != NO_CLAMP:
        clauses.append("epilogue.quantized" if example.quantization else "epilogue.clamp")
    if example.views:
        clauses.append("memory.views")
    if example.data == "wide" and example.op != "im2col":
        clauses.append("accuracy.accumulator")
    if example.op in REQUANTIZING:
        clauses.append("quant.requantize")
    return clauses
