"""A kernel with one rank and one dtype meets every rule of validity, and in 2-D on both axes."""

import re
from collections import defaultdict

import pytest

from opspec.operators.groups import COLUMNS, INTEGER_CONVS, WINDOWED
from tools.proof.examine import default_checks

OPS = [*WINDOWED, *INTEGER_CONVS]


def invalid_calls(op):
    """Those in float32, or in int8 with symmetric int8 weights."""
    for check, problem in default_checks(op).items():
        if not check.case.expect.refused or check.dtype not in ("float32", "int8"):
            continue
        inputs = check.inputs()
        if op not in INTEGER_CONVS or (inputs["w"].dtype == "int8" and not inputs["w_zero_point"].any()):
            yield check, problem


def rule_broken(check):
    """The reference's message, without its figures."""
    with pytest.raises(ValueError) as refusal:
        check.op.reference(**check.inputs(), **check.attrs)
    return re.sub(r"\[[\d, ]*\]|\d+", "", str(refusal.value))


@pytest.mark.parametrize("op", OPS)
def test_each_rule_is_broken_at_every_rank(op):
    ranks = defaultdict(set)
    for check, problem in invalid_calls(op):
        ranks[rule_broken(check)].add(problem.rank)
    assert {rule: found for rule, found in ranks.items() if found != {1, 2, 3}} == {}


def axis_rules(problem, axis):
    """Whether the call keeps each rule on this axis."""
    op, attrs = problem.op.name, problem.attrs
    kernel = (attrs["kernel_shape"] if op in COLUMNS else problem.shape_of("w")[2:])[axis]
    if op in COLUMNS:
        size = (attrs.get("image_shape") or problem.shape[1 if problem.nhwc else 2 :])[axis]
    else:
        size = problem.shape_of("x")[2 + axis]
    stride, dilation = attrs["strides"][axis], attrs["dilations"][axis]
    begin, end = problem.begins[axis], problem.ends[axis]
    span = dilation * (kernel - 1) + 1 - begin - end
    rules = {
        "kernel": kernel >= 1,
        "stride": stride >= 1,
        "dilation": dilation >= 1,
        "begin pad": begin >= 0,
        "end pad": end >= 0,
    }
    if "output_padding" not in attrs:
        return rules | {"output": size >= span}
    extra = attrs["output_padding"][axis]
    return rules | {
        "least output_padding": extra >= 0,
        "greatest output_padding": extra < max(stride, dilation),
        "output": (size - 1) * stride + span + extra >= 1,
    }


@pytest.mark.parametrize("op", OPS)
def test_each_rule_of_an_axis_is_the_only_one_broken_on_either_axis_in_2d(op):
    wanted, met = set(), set()
    for check, problem in invalid_calls(op):
        if problem.rank != 2 or check.opts_in or re.search("entr|extent per", rule_broken(check)):
            continue
        kept = {(rule, axis): ok for axis in (0, 1) for rule, ok in axis_rules(problem, axis).items()}
        wanted |= set(kept)
        broken = [rule for rule, ok in kept.items() if not ok]
        if len(broken) == 1:
            met.add(broken[0])
    assert met == wanted != set()
