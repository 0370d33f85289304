"""The wrong kernels here are changes to the direct implementation, so they share no code with the zoo."""

from contextlib import nullcontext
from itertools import takewhile
from types import SimpleNamespace

import numpy as np
import pytest

from opspec import catalogue, explaining, reference
from opspec.explaining import telling
from opspec.explaining.element import up_close
from opspec.explaining.grouping import groups_of
from opspec.judging.result import Cause, Result
from opspec.operators import OPERATORS
from opspec.settings import Settings
from tools.proof.examine import default_checks, results
from tools.proof.floating.direct import Direct

CASE = """
format: 1
op: conv
cases:
  - id: mine
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [1, 1, 2, 3], data: 1 2 3 4 5 6}
      w: {shape: [1, 1, 1, 2], data: 2 -1}
      bias: {shape: [1], data: "10"}
    expect: {shape: [1, 1, 2, 3], data: 9 10 11 6 13 14}
"""


def small(op):
    return [check for check in default_checks(op) if check.size < 200 and check.dtype == "float32"]


def explained(module, checks):
    """The hints for the failures with the gravest symptom, and those failures."""
    groups = groups_of(list(results(module, checks)))
    return findings(groups[0]), groups[0].results


def findings(group):
    lines = telling.paragraphs([group], Settings(target="k.py"))[0]
    return [line.strip() for line in takewhile(lambda line: line.startswith("  "), lines[1:])]


def direct_conv(*operands, **attrs):
    return Direct().conv(*operands, **attrs, residual=None, clamp_min=None, clamp_max=None)


def conv_that(change):
    """`change` gets the right result and the arguments."""

    def conv(x, w, bias, strides, pads, dilations, groups):
        a = SimpleNamespace(
            x=x, w=w, bias=bias, strides=strides, pads=pads, dilations=dilations, groups=groups
        )
        return change(direct_conv(**vars(a)), a)

    return SimpleNamespace(conv=conv)


def flipped(y, a):
    return direct_conv(**{**vars(a), "w": np.flip(a.w, range(2, a.w.ndim))})


def own_case(tmp_path, text=CASE):
    (tmp_path / "mine.yaml").write_text(text)
    return catalogue.load(str(tmp_path))


def test_names_a_flipped_kernel():
    assert explained(conv_that(flipped), small("conv"))[0][0] == "matches: kernel flipped"


def test_names_it_for_a_partial_kernel_where_narrower_faults_fit_too():
    def conv(x, w):
        return np.array([[sum(np.convolve(a, b, "valid") for a, b in zip(xs, ws)) for ws in w] for xs in x])

    checks = [c for c in small("conv") if "basics" in c.case.tags and len(c.case.inputs["x"].shape) == 3]
    assert explained(SimpleNamespace(conv=conv), checks)[0] == ["matches: kernel flipped"]


def test_names_a_fault_confined_to_one_rank_and_gives_the_rank():
    lines, _ = explained(conv_that(lambda y, a: flipped(y, a) if y.ndim == 5 else y), small("conv"))
    assert lines[0] == "matches: kernel flipped"
    assert "3 spatial axes" in lines[1]


def test_names_a_truncating_cast():
    def cast(x, to):
        chopped = (x.view(np.uint32) >> 16).astype(np.uint16).view("bfloat16")
        return np.where(np.isnan(x), x.astype(to), chopped) if to == "bfloat16" else x.astype(to)

    lines, _ = explained(SimpleNamespace(cast=cast), small("cast"))
    assert lines[0] == "matches: truncation"
    assert "to=bfloat16" in lines[1]


@pytest.mark.parametrize(
    "change",
    [
        lambda y, a: np.zeros_like(y),
        lambda y, a: y + np.float32(1),
        lambda y, a: -flipped(y, a),
        lambda y, a: flipped(y, a) + np.float32(a.x.flat[0] > 0),
    ],
    ids=["zeros", "unknown mistake", "near a known one", "known on some failures only"],
)
def test_does_not_guess(change):
    lines, failed = explained(conv_that(change), small("conv"))
    assert failed and not any(line.startswith("matches") for line in lines)


def test_says_what_the_failures_share():
    def wrong_when(condition):
        return explained(conv_that(lambda y, a: np.append(y, 0) if condition(a) else y), small("conv"))

    lines, failed = wrong_when(lambda a: max(a.dilations) > 1)
    assert lines == [f"all {len(failed)} have dilation > 1, and no passing check does"]
    lines, failed = wrong_when(lambda a: a.groups > 1 and a.bias is not None)
    assert lines == [f"all {len(failed)} have groups > 1 and a bias, and no passing check does"]


def test_counts_the_passing_checks_that_have_the_feature_too():
    checks = [check for check in small("conv") if not check.case.expect.refused]
    dilated = [check for check in checks if max(check.attrs["dilations"]) > 1 and not check.opts_in]
    passed = [check for check in checks if max(check.attrs["dilations"]) == 1] + dilated[:1]
    failed = [Result(check, Cause.CRASH) for check in dilated]
    (group,) = groups_of(failed + [Result(check, Cause.RIGHT) for check in passed])
    assert findings(group) == [
        f"all {len(failed)} have dilation > 1; so do 1 of the {len(passed)} passing checks"
    ]


def test_shows_the_terms_and_the_wrong_cells(tmp_path):
    _, [failure] = explained(conv_that(lambda y, a: np.where(y > 12, 0 * y, y)), own_case(tmp_path))
    assert up_close(failure) == [
        "[0, 0, 1, 1] = x[0,0,1,0]*w[0,0,0,0] + x[0,0,1,1]*w[0,0,0,1] + bias[0]",
        "  = 4*2 + 5*(-1) + 10 = 13",
        "wrong cells (X) of [1, 1, 2, 3]:",
        "  ...",
        "  .XX",
    ]


def test_shows_no_terms_for_a_users_case_that_is_itself_wrong(tmp_path):
    module = conv_that(lambda y, a: y)
    lines, [failure] = explained(module, own_case(tmp_path, CASE.replace("9 10", "7 10")))
    assert lines == [] and not any("=" in line for line in up_close(failure))


@pytest.mark.parametrize("op", OPERATORS)
def test_no_operator_needs_the_safety_net(op, monkeypatch):
    monkeypatch.setattr(explaining, "best_effort", nullcontext())
    right = getattr(reference, op)
    module = SimpleNamespace(
        **{op: lambda **arguments: np.flip(right(**arguments))}, OPSPEC_OPT_IN=reference.OPSPEC_OPT_IN
    )
    lines, failed = explained(module, [check for check in default_checks(op) if check.size < 300][::7])
    assert failed and len(lines) <= 3
    assert all(len(up_close(result)) <= 7 for result in failed[::10])
