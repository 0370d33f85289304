"""From failures to causes. The kernels are changes to the direct implementation, not planted faults."""

import json
import shlex
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from opspec.authoring.condition_words import met_in_words
from opspec.authoring.examples import Example, Quantization
from opspec.authoring.layers import new_layer
from opspec.explaining import telling
from opspec.explaining.grouping import groups_of
from opspec.judging.result import BAD, Cause, Result
from opspec.settings import Settings
from tests.explaining.test_diagnosis import conv_that, direct_conv, flipped
from tools import diagnosis
from tools.mutation import record
from tools.proof.examine import default_checks, results
from tools.proof.floating.direct import Direct
from tools.proof.floating.implementations import WITNESSES, flush


@cache
def valid(op="conv", most=600):
    checks = default_checks(op)
    return [c for c in checks if c.size < most and not c.case.expect.refused and not c.opts_in]


def grouped(module, checks):
    found = list(results(module, checks))
    groups = groups_of(found)
    members = sorted(result.check.id for group in groups for result in group.results)
    assert members == sorted(result.check.id for result in found if result.outcome in BAD)
    return groups


def summary(groups, **settings):
    paragraphs = telling.paragraphs(groups, Settings(**{"target": "k.py", **settings}))
    return [line for paragraph in paragraphs for line in paragraph]


def crashes(*texts):
    return groups_of([Result(check, Cause.CRASH, text) for check, text in zip(valid(), texts)])


def test_each_cause_gets_its_own_trigger_and_wrong_values_come_first():
    def change(y, a):
        assert y.dtype.name != "bfloat16", f"no kernel for {a.x.shape} at {id(y):#x}"
        if len(y) > 1 and a.groups > 1:
            return y + np.ones_like(y)
        return -y if y.ndim == 5 and max(a.strides) > 1 else y

    groups = grouped(conv_that(change), valid())
    assert [group.symptom.words for group in groups] == ["wrong values", "wrong values", "an error"]
    assert {frozenset(group.trigger.conditions) for group in groups} == {
        frozenset({"batch > 1", "groups > 1"}),
        frozenset({"3 spatial axes", "stride > 1"}),
        frozenset({"dtype bfloat16"}),
    }
    lines = summary(groups)
    assert sum(line.startswith("FAILED ") for line in lines) == 3 and len(lines) < 60
    for wanted in (0, 1, 7):
        assert sum(line.startswith("FAILED ") for line in summary(groups, failures=wanted)) == wanted


def test_a_second_mistake_does_not_hide_behind_a_known_one():
    groups = grouped(conv_that(lambda y, a: y + y.dtype.type(1) if a.groups > 1 else flipped(y, a)), valid())
    assert [group.matches for group in groups] == [("kernel flipped",), ()]
    assert groups[1].trigger.conditions == ("groups > 1",)


def test_large_answers_are_matched_though_they_are_not_kept():
    def conv(x, w, bias, strides, pads, dilations, groups):
        return direct_conv(x, np.flip(w, range(2, w.ndim)), bias, strides, pads, dilations, groups)

    large = [c for c in valid(most=40_000) if np.prod(c.case.expect.shape) > 4096][::3][:20]
    (group,) = grouped(SimpleNamespace(conv=conv), large)
    assert all(result.got is None for result in group.results)
    assert "kernel flipped" in group.matches


def test_aborts_differ_by_their_words_and_line_but_not_by_their_numbers():
    def abort(line, numbers):
        return f"killed by SIGABRT (Aborted)\nloading\nconv.c:{line}: Assertion failed: {numbers}\nframe 0x7f"

    groups = crashes(abort(7, "[1, 2] float16"), abort(7, "[3, 4, -5] bfloat16"), abort(9, "[1, 2] float16"))
    assert [len(group.results) for group in groups] == [2, 1]


def test_one_cause_in_every_operator_is_shown_in_few():
    ops = ("conv", "bias_chw", "bias_chw_grad", "col2im", "bitcast", "cast")
    failed = [Result(check, Cause.CRASH, "killed") for op in ops for check in valid(op)[:2]]
    lines = summary(groups_of([*failed, Result(valid("cast")[2], Cause.TIMEOUT, "late")]))
    assert [line.split()[0] for line in lines if line.startswith(("CRASHED", "TIMEOUT"))].count(
        "TIMEOUT"
    ) == 1
    assert sum(line.startswith("CRASHED") for line in lines) == 1
    assert all(any(line.startswith(f"{op}: 2 failures") for line in lines) for op in ops)


def test_one_failure_names_no_cause_and_says_so():
    found = list(results(conv_that(flipped), valid()[:150]))
    first = next(at for at, result in enumerate(found) if result.outcome in BAD)
    (group,) = groups_of(found[: first + 1])
    assert (group.matches, group.trigger.conditions) == ((), ())
    assert "too little to name a cause" in summary([group], exitfirst=True)[1]


def advised(module, checks):
    return [group.allow for group in grouped(module, checks) if group.allow]


@pytest.mark.parametrize("allow", ["transform", "tf32", "half-accumulate", "flush-to-zero", "finite-inputs"])
def test_a_witness_is_advised_its_allowance(allow):
    witness = next(
        witness for witness in reversed(WITNESSES) if witness.allow == (allow,) and "conv" in witness.ops
    )
    checks = [c for c in valid(most=3000) if c.dtype in witness.dtypes and witness.where(c)]
    checks = [c for c in checks if allow == "transform" or {"precision", "special"} & set(c.case.tags)]
    assert advised(witness.kernels, checks[:200]) == [(allow,)]


@pytest.mark.parametrize("least_batch", [2, 8])
def test_a_dropped_sample_is_not_taken_for_a_narrow_accumulator(least_batch):
    def bias_chw_grad(dy):
        return Direct().bias_chw_grad(dy[:-1] if len(dy) >= least_batch else dy)

    checks = [check for check in valid("bias_chw_grad", 50_000) if check.dtype == "bfloat16"]
    groups = grouped(SimpleNamespace(bias_chw_grad=bias_chw_grad), checks)
    assert any(result.cleared_by for group in groups for result in group.results)
    assert "allow" not in "".join(summary(groups))


def test_flushed_subnormals_are_named_first():
    def cast(x, to):
        y = Direct().cast(x, to)
        return flush(y) if to == "bfloat16" else y

    (group,) = grouped(SimpleNamespace(cast=cast), valid("cast"))
    assert (group.matches, group.allow) == (("subnormal results flushed to zero",), ("flush-to-zero",))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"target": "my k.py", "allow": ["tf32"], "repeat": 2}, ["my k.py", "--allow", "tf32"]),
        (
            {"target": None, "exec": "a 'b'", "load_timeout": 9.0},
            ["--exec", "a 'b'", "--load-timeout", "9.0"],
        ),
    ],
)
def test_a_group_ends_with_the_command_that_shrinks_it(settings, words):
    groups = crashes("killed")
    last = telling.paragraphs(groups, Settings(**settings))[0][-1]
    assert shlex.split(last) == ["shrink:", "opspec", "shrink", valid()[0].id, *words, "-o", "shrunk.yaml"]


def test_what_cannot_be_shrunk_has_no_such_line():
    assert "shrink" not in "".join(summary(crashes("killed"), target=None, answers="a.jsonl"))
    assert "shrink" not in "".join(summary(groups_of([Result(valid("cast")[0], Cause.CRASH)])))


def test_every_front_reports_the_same_groups(project):
    project.kernel("assert width != 4\nw = w[..., ::-1]")
    first, second = (project.by_route(route).report["groups"] for route in ("", "pytest"))
    assert first == second
    assert [(group["what"], group["count"]) for group in first] == [("wrong values", 5), ("an error", 1)]
    assert first[1]["ids"] == [first[1]["example"]] == ["conv/t/b/float32"]


def test_a_sample_of_diagnoses_has_no_wrong_hint():
    trials = diagnosis.trials("test", ["col2im"])
    assert [json.dumps(found) for found, _ in zip(trials, range(3)) if found["verdict"] == "wrong"] == []


def test_the_stored_diagnoses_are_seldom_wrong():
    trials = record.read(diagnosis.RECORD)["trials"]
    assert len(trials) == diagnosis.TRIALS
    for key in ("verdict", "first"):
        assert sum(found[key] == "wrong" for found in trials) < diagnosis.MOST_WRONG * len(trials)


@pytest.mark.parametrize("first", [0, -128])
def test_zero_points_that_differ_by_row_are_not_named_after_the_first(first):
    def told(per_row):
        quantization = Quantization(x_zero=first, per_row=per_row)
        example = Example("matmul_integer", new_layer(1, 4), ("int8",), quantization=quantization)
        return set(met_in_words(example))

    assert f"zero point of x {first}" in told(per_row=False) - told(per_row=True)
    assert "zero point of x not 0" in told(per_row=True)
