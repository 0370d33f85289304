"""The ways in which a Python target may be written: variants, signatures and what it returns."""

import pytest

from tests.project import ROUTES

CALL = "reference.conv(x, w, bias, strides, pads, dilations, groups)"
PARAMETERS = "x, w, bias, strides, pads, dilations, groups"


def write(project, *lines):
    project.write("kernels.py", "\n".join(["import numpy as np", "from opspec import reference", *lines]))


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(("parameter", "variant"), [("variant", "variant"), ("**kw", "kw['variant']")])
def test_every_declared_variant_runs(project, route, parameter, variant):
    body = f"return {CALL} + ({variant} == 'b' and x.size == 4)"
    write(project, "VARIANTS = ['a', 'b']", f"def conv({PARAMETERS}, {parameter}): {body}")
    run = project.by_route(route)
    assert (run.status, run.others) == (1, {"b": "failed"})
    assert "[variant b]" in run.results["b"]["message"]


def test_variants_that_no_function_takes_are_refused(project):
    project.kernel("", top="VARIANTS = ['a', 'b']")
    run = project.check()
    assert (run.status, "no function takes `variant`" in run.text) == (2, True)


@pytest.mark.parametrize("route", ["", "--answers"])
def test_a_function_without_a_variant_runs_once_beside_one_that_has(project, route):
    top = "VARIANTS = ['a', 'b']\ndef bias_chw(x, bias, variant): pass"
    project.kernel("open('calls', 'a').write('.')", top=top)
    assert project.by_route(route).status == 0
    assert len((project.folder / "calls").read_text()) == 7


@pytest.mark.parametrize(
    "source",
    [
        f"def conv({PARAMETERS}, /): return {CALL}",
        f"def conv(x, w, unknown=1, /, *, bias, strides, pads, dilations, groups): return {CALL}",
        f"def conv({PARAMETERS}, out=None): return {CALL}",
        f"def conv({PARAMETERS}, out=None): out[...] = {CALL}; return x",
        "VARIANTS = ['a']\ndef cast(x, to, variant): pass\ndef conv(**kw): return reference.conv(**kw)",
    ],
)
def test_a_right_function_passes_however_it_is_declared(project, source):
    write(project, source)
    run = project.check()
    assert (run.status, run.others) == (0, {})


def test_a_buffer_that_is_required_must_be_filled(project):
    write(project, f"def conv({PARAMETERS}, out): return {CALL}")
    assert "never written" in project.check().results["a"]["message"]


def test_a_function_without_a_signature_is_told_once_what_to_change(project):
    write(project, "conv = max")
    run = project.check()
    assert (run.status, len(run.text.splitlines())) == (2, 1)
    assert f"wrap it in a Python function: def conv({PARAMETERS})" in run.text


def test_a_torch_tensor_is_a_result_in_every_dtype(project):
    pytest.importorskip("torch")
    tensor = "torch.tensor(reference.bias_chw(x, bias).astype('f8'), requires_grad=True)"
    write(project, "import torch", f"def bias_chw(x, bias): return {tensor}.to(getattr(torch, x.dtype.name))")
    run = project.run("check", "kernels.py", "--op", "bias_chw", "-k", "worked-example")
    assert run.text.splitlines()[-1] == "OK: 4 passed"
