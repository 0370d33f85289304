"""From an example to its cases."""

from typing import Any

from opspec.authoring import filling
from opspec.authoring.examples import Example, is_short
from opspec.authoring.expected import DoesNotFit, case, formula, tensor, viewed
from opspec.authoring.layers import attrs_of, feature_clauses, formula_clause, roles, shapes_of, terms
from opspec.authoring.quantized import quantized_case
from opspec.operators.groups import REQUANTIZING

# A bias is spelled out only if it is short, or if a long sum needs it to be even.
_FEW_CHANNELS, _LONG_SUM = 12, 1000


def cases_of(example: Example, id: str, **keys: Any) -> list[dict[str, Any]]:
    """A dtype that cannot hold the result is left out. `keys` are such as `why`."""
    op, layer, by_role = example.op, example.layer, dict(example.views)
    factors, result = roles(op)
    views = {name: by_role[role] for name, role in factors.items() if role in by_role}
    keys["out"] = {"view": by_role[result]} if result in by_role else {}
    if example.fill != "nan":
        keys["out"]["fill"] = example.fill
    if example.quantization:
        return [quantized_case(example, id, views, **keys)]

    def made(dtypes: list[str], inputs: filling.Inputs, way: str) -> dict[str, Any]:
        return case(op, id, dtypes, viewed(inputs, views), attrs_of(op, layer), way=way, **keys)

    if example.data == "real" and is_short(op, layer):
        way = "rounded" if op in ("im2col", "bias_chw") else "bounded"
        return [made([dtype], _real_inputs(example, dtype), way) for dtype in example.dtypes]
    if example.data == "wide":
        inputs = filling.wide_inputs(op, layer, example.seed, example.dtypes[0])
    else:  # The data do not depend on the dtypes, so a failure can be narrowed to one.
        inputs = filling.integer_inputs(op, layer, example.seed, "bfloat16")
        if "bias" in inputs and terms(op, layer) < _LONG_SUM and inputs["bias"]["shape"][0] > _FEW_CHANNELS:
            inputs["bias"] = formula(inputs["bias"]["shape"], example.seed + 2, -30, 30)
    for unfit in ((), ("bfloat16",), ("bfloat16", "float16")):
        dtypes = [dtype for dtype in example.dtypes if dtype not in unfit]
        try:
            return [made(dtypes, inputs, "exact")] if dtypes else []
        except DoesNotFit:
            continue
    return []


def _real_inputs(example: Example, dtype: str) -> filling.Inputs:
    shapes = shapes_of(example.op, example.layer).items()
    return {
        name: tensor(filling.reals(shape, example.seed + 4 * number, dtype))
        for number, (name, shape) in enumerate(shapes)
    }


def clauses_of(example: Example) -> list[str]:
    clauses = [formula_clause(example.op, example.layer), *feature_clauses(example.op, example.layer)]
    if example.views:
        clauses.append("memory.views")
    if example.data == "wide" and example.op != "im2col":
        clauses.append("accuracy.accumulator")
    if example.op in REQUANTIZING:
        clauses.append("quant.requantize")
    return clauses
