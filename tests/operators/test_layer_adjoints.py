"""A gradient is the adjoint of its operator: <f(x), dy> = <x, f'(dy)>. Integers make that exact."""

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from opspec import reference
from opspec.authoring.layers import Layer, attrs_of, roles, tensors_of
from opspec.operators import OPERATORS

ADJOINTS = [
    ("conv", "conv_grad_input"),
    ("conv", "conv_grad_weight"),
    ("conv_transpose", "conv_transpose_grad_input"),
    ("conv_transpose", "conv_transpose_grad_weight"),
    ("im2col", "col2im"),
    ("bias_chw", "bias_chw_grad"),
]


@st.composite
def layers(draw):
    rank = draw(st.integers(1, 3))
    limits = [(2, 5), (1, 3), (1, 3), (1, 3), (0, 2), (0, 2)]
    axes = [draw(st.tuples(*[st.integers(*limit)] * rank)) for limit in limits]
    extra = tuple(draw(st.integers(0, stride - 1)) for stride in axes[2])
    counts = [draw(st.integers(1, 3)) for _ in range(4)]
    return Layer(*axes, extra, *counts, layout=draw(st.sampled_from(["nchw", "nhwc"])))


def call(op, layer, arrays):
    operands = dict.fromkeys(operand.name for operand in OPERATORS[op].operands)
    operands |= {name: arrays[role] for name, role in roles(op)[0].items()}
    if op == "bias_chw":
        operands = {"x": 0 * arrays["x"], "bias": arrays["bias"]}
    return getattr(reference, op)(**operands, **OPERATORS[op].defaults(layer.rank) | attrs_of(op, layer))


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.sampled_from(ADJOINTS), layers(), st.integers(0, 999))
def test_each_gradient_is_the_adjoint_of_its_operator(pair, layer, seed):
    forward, backward = pair
    assume(layer.suits(forward))
    random = np.random.default_rng(seed)
    arrays = {
        role: random.integers(-99, 100, shape).astype("f8")
        for role, shape in tensors_of(forward, layer).items()
    }
    along = arrays[roles(backward)[1]]
    assert np.vdot(call(forward, layer, arrays), arrays["y"]) == np.vdot(along, call(backward, layer, arrays))
