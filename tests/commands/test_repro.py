"""A repro passes a right kernel and fails a wrong one, for every kind of check."""

import functools
import json
import sys
import types

import numpy as np
import pytest

from opspec import catalogue, reference
from opspec.commands.repro import c as repro_c
from opspec.commands.repro import python as repro_python
from tests.support import CONV_CASES, EXAMPLES, STRICT, planted_example, run, succeed

C_SOURCES = [*sorted((EXAMPLES / "c").glob("*.c")), CONV_CASES.with_name("every_field.c")]


def traits(check):
    """All that changes the code of a repro."""
    expect, given = check.case.expect, [tensor for tensor in check.case.inputs.values() if tensor]
    way = next(
        key
        for key in ("bound", "data", "bits", "digest", "bits_digest", "refused")
        if getattr(expect, key) not in (None, False)
    )
    yield way, check.op.comparison
    yield "result", check.result_dtype, way == "bound"
    yield "rows", check.op.variable_rows, 0 in (expect.shape or [])
    yield "rank 0", expect.shape == []
    yield "sequence", bool(check.prelude), any(step.case.expect.refused for step in check.prelude)
    yield "out", check.out.view, check.out.fill
    yield "opt-in", check.opts_in, *check.opt_in_dtypes
    for tensor in given:
        yield "input", tensor.view, bool(tensor.patterns), tensor.formula and tensor.formula.fall is None


@pytest.fixture(scope="module")
def checks():
    ops = ["bias_chw", "bias_chw_grad", "conv", "cast", "bitcast", "im2col", "is_inf", "non_max_suppression"]
    return sorted(catalogue.load(None, [*ops, "quantize_linear"], exhaustive=False), key=lambda c: c.size)


def one_of_each_kind(checks):
    first = {}
    for check in checks:
        for trait in traits(check):
            first.setdefault(trait, check)
    return list(dict.fromkeys(first.values()))


def verdict(check, function, monkeypatch):
    monkeypatch.setitem(sys.modules, "kernels", types.SimpleNamespace(**{check.op.name: function}))
    monkeypatch.setattr(sys, "path", list(sys.path))
    try:
        with np.errstate(all="ignore"):
            exec(repro_python.script(check, None, None), {})
    except SystemExit as stop:
        return stop.code
    return "right"


def test_python_tells_right_from_wrong_for_every_kind(checks, monkeypatch):
    for check in one_of_each_kind(checks):
        right = getattr(reference, check.op.name)

        @functools.wraps(right)
        def wrong(check=check, right=right, **arguments):
            if check.case.expect.refused:
                return np.zeros(1)
            result = np.array(right(**arguments))
            if not result.size:
                return result.reshape(*result.shape, 1)
            result.flat[-1] = result.flat[-1] == 0
            return result

        assert verdict(check, right, monkeypatch) == "right", check.id
        assert verdict(check, wrong, monkeypatch).startswith("WRONG"), check.id


def fills_out(x, bias, out):
    out[...] = reference.bias_chw(x, bias)


def in_place(x, bias):
    x[...] = reference.bias_chw(x, bias)
    return x


def adds_to_out(x, bias, out):
    out += reference.bias_chw(x, bias)


def overruns(x, bias, out):
    fills_out(x, bias, out)
    np.lib.stride_tricks.as_strided(out, [out.size + 1], [out.itemsize])[-1] = 0


def changes_bias(x, bias):
    result = reference.bias_chw(x, bias)
    bias[0] += 1
    return result


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (fills_out, "right"),
        (in_place, "right"),
        (lambda **arguments: reference.bias_chw(**arguments), "right"),
        (adds_to_out, "got nan, wanted"),
        (overruns, "in or around out"),
        (changes_bias, "in or around bias"),
    ],
)
def test_python_calls_as_the_worker_does(function, words, checks, monkeypatch):
    check = next(check for check in checks if check.id == "bias_chw/basics/worked-example/float32")
    assert words in verdict(check, function, monkeypatch)


def test_python_hands_over_views_and_reuses_addresses(checks, monkeypatch):
    def ignores_strides(x, bias):
        return reference.bias_chw(np.ndarray(x.shape, x.dtype, x.base, 512 * x.itemsize), bias)

    def caches_by_address(x, bias):
        return reference.bias_chw(x, cache.setdefault((bias.ctypes.data, bias.shape), (bias, bias.copy()))[1])

    for function, topic in ((ignores_strides, "memory/x-transposed"), (caches_by_address, "state/")):
        verdicts = []
        for check in checks:
            if check.id.startswith(f"bias_chw/{topic}") and check.dtype == "float32":
                cache = {}
                verdicts.append(verdict(check, function, monkeypatch))
        assert any(text.startswith("WRONG in") for text in verdicts), topic


def test_c_passes_the_example_for_every_kind(checks, tmp_path):
    succeed("cc", *STRICT, "-shared", "-fPIC", *C_SOURCES[:-1], "-lm", "-o", tmp_path / "views.so")
    succeed("cc", *STRICT, "-shared", "-fPIC", C_SOURCES[-1], "-lm", "-o", tmp_path / "dense.so")
    libraries = dict.fromkeys(["conv", "im2col", "cast", "bitcast"], "views.so")
    libraries |= dict.fromkeys(["is_inf", "non_max_suppression"], "dense.so")
    offered = [
        check
        for check in checks
        if check.op.name in libraries
        and (check.dtype == "float32" or "cast" in check.op.name)
        and not (check.opts_in or check.opt_in_dtypes)
        and (not check.case.expect.refused or check.op.name == "bitcast")
    ]
    for check in one_of_each_kind(offered):
        (tmp_path / "repro.c").write_text(repro_c.program(check) + "\n")
        succeed(
            "cc", "-std=c99", *STRICT, "repro.c", tmp_path / libraries[check.op.name], "-lm", cwd=tmp_path
        )
        assert succeed(tmp_path / "a.out") == f"{check.id}\nRight\n"


@pytest.mark.parametrize(
    ("statement", "status", "words"),
    [
        ("out[1] = 7;", 1, "element 1: got 7, wanted 1"),
        ("x[0] = 7;", 1, "in or around x"),
        ("return OPSPEC_INVALID;", 1, "WRONG status"),
        ("(void)x[3];", -11, ""),
        ("(void)x[-1];", -11, ""),
    ],
)
def test_c_shows_a_planted_fault(statement, status, words, tmp_path):
    (tmp_path / "repro.c").write_text(repro_c.program(catalogue.load(CONV_CASES)[0]) + "\n")
    succeed("cc", *STRICT, "repro.c", planted_example(tmp_path, statement), "-lm", cwd=tmp_path)
    got, output = run(tmp_path / "a.out")
    assert got == status and words in output


def test_users_text_stays_text(tmp_path):
    text = "coding: utf-7 */ \"'''; ??/ %s $id é \u2028 \\"
    case = {"id": text, "why": f"{text}\nraise SystemExit(9)\r#error", "dtypes": ["float32"]}
    case |= {"attrs": {"kernel_shape": [1], "layout": f"{text}\n"}, "expect": {"refused": True}}
    case["inputs"] = {"x": {"shape": [1, 1, 1], "data": "1"}}
    (tmp_path / "case.yaml").write_text(json.dumps({"format": 1, "op": "im2col", "cases": [case]}))
    target = tmp_path / 'it\'s "mine".py'
    target.write_text(
        f"def im2col(x, kernel_shape, layout):\n    raise ValueError(layout == {text!a} + '\\n')\n"
    )
    repro = ["opspec", "repro", text, "--cases", "case.yaml"]

    (tmp_path / "repro.py").write_text(succeed(*repro, target, cwd=tmp_path))
    assert succeed(sys.executable, tmp_path / "repro.py") == "Right: refused with ValueError(True)\n"
    (tmp_path / "repro.c").write_text(succeed(*repro, "--lang", "c", cwd=tmp_path))
    succeed("cc", "-std=c99", *STRICT, "repro.c", EXAMPLES / "c/columns.c", "-lm", cwd=tmp_path)
    assert succeed(tmp_path / "a.out") == f"{text}/float32\nRight\n"


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("def is_inf(x, /, out=None): return np.isinf(x)", 0),
        ("def is_inf(x, out): out.view('u1')[...] = np.isinf(x) * 255", 1),
    ],
)
def test_a_script_judges_a_function_as_the_harness_does(command, tmp_path, source, status):
    (tmp_path / "kernels.py").write_text(f"import numpy as np\n{source}")
    (tmp_path / "repro.py").write_text(command("repro is_inf/basics/worked-example/float32 kernels.py")[1])
    assert run("python", "repro.py", cwd=tmp_path)[0] == status
