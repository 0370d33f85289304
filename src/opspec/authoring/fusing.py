"""Give a drawn example an epilogue."""

from dataclasses import replace

import numpy as np

from opspec.authoring.examples import FITTED, NO_CLAMP, RELU, RELU6, Clamp, Example
from opspec.authoring.layers import terms
from opspec.authoring.sampler import Sampler
from opspec.operators import OPERATORS
from opspec.operators.groups import MATRIX_PRODUCTS

_CLAMPS: dict[Clamp, int] = {RELU: 28, RELU6: 14, (0, FITTED): 14, (FITTED, FITTED): 26}
_CLAMPS |= {(FITTED, None): 8, (None, FITTED): 10}
_MOST_RELU6_TERMS = 64
_LEAST_ROOM = 64  # With less under its zero point, a quantised result is seldom negative.


def with_epilogue(example: Example, sampler: Sampler) -> Example:
    """With a clamp, or the operator's opt-in operand, or both. A kernel may take only one of them."""
    operands = [name for name in ("bias", "residual") if name in OPERATORS[example.op].added]
    way = sampler.pick({"clamp": 50, "operand": 15, "both": 35}) if operands else "clamp"
    layer = example.layer.but(**dict.fromkeys(operands, way != "clamp")).in_form(example.layer.form)
    views = {role: view for role, view in example.views if role != "residual"}
    if layer.residual:  # Mostly laid out as the result is.
        other = "transposed-matrices" if example.op in MATRIX_PRODUCTS else "channels-last"
        view = views.get("y") if sampler.chance(0.6) else sampler.pick({None: 2, other: 2, "padded-rows": 1})
        views |= {"residual": view} if view else {}
    example = replace(example, layer=layer, views=tuple(sorted(views.items())))
    if way == "operand":
        return replace(example, clamp=NO_CLAMP)
    fitting = {clamp: weight for clamp, weight in _CLAMPS.items() if tells(replace(example, clamp=clamp))}
    return replace(example, clamp=sampler.pick(fitting))


def tells(example: Example) -> bool:
    """Whether its clamp is likely to change some results, and to leave a good share of them alone."""
    q = example.quantization
    if example.clamp == RELU6:
        return not q and example.data == "plain" and terms(example.op, example.layer) <= _MOST_RELU6_TERMS
    if q and example.clamp[0] == 0:
        limits = np.iinfo(q.y_dtype)
        return min(q.y_zero - limits.min, limits.max - q.y_zero) >= _LEAST_ROOM
    return True
