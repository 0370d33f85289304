"""What came after the first release goes only to an implementation that asks for it."""

import base64
import json

import numpy as np
import pytest

from opspec import authoring
from tests.project import ROUTES

OLD = """
import numpy as np
from opspec import reference

def matmul(rows, columns): raise SystemExit("a helper")
def conv(**arguments):
    assert set(arguments) == {"x", "w", "bias", "strides", "pads", "dilations", "groups"}
    return reference.conv(**arguments)
def quantize_linear(x, y_scale, y_zero_point, axis):
    assert y_zero_point.dtype == np.int8
    return reference.quantize_linear(x, y_scale, y_zero_point, axis)
"""
NEW = """
from opspec import reference
from opspec.reference import matmul, quantize_linear

OPSPEC_OPT_IN = ["matmul", "int4:quantize_linear", "clamp_min"]

def conv(residual, clamp_max=float("inf"), **arguments):
    assert clamp_max is not None and "clamp_min" in arguments
    return reference.conv(residual=residual, clamp_max=clamp_max, **arguments)
"""
NEW_CHECKS = {"clamped", "residual", "product", "int4"}


@pytest.fixture
def project(project):
    def made(op, name, inputs, attrs=None):
        return authoring.case(op, f"{op}/t/{name}", ["float32"], inputs, attrs)

    def quantized(dtype):
        zero_point = authoring.tensor(np.array(1).astype(dtype), dtype=dtype)
        return made("quantize_linear", dtype, {"x": [2, -9, 4], "y_scale": 1, "y_zero_point": zero_point})

    factors = {"x": [[[1, -2, 3]]], "w": [[[2]]]}
    convs = [
        made("conv", "plain", factors),
        made("conv", "clamped", factors, {"clamp_min": 0.0}),
        made("conv", "residual", factors | {"residual": [[[5, 5, 5]]]}),
    ]
    project.write("cases/conv.yaml", authoring.dump("conv", convs))
    project.write(
        "cases/matmul.yaml", authoring.dump("matmul", [made("matmul", "product", {"a": [2], "b": [3]})])
    )
    project.write("cases/q.yaml", authoring.dump("quantize_linear", [quantized("int8"), quantized("int4")]))
    return project


@pytest.mark.parametrize("route", ROUTES[:4])
def test_an_old_module_is_sent_nothing_new_and_is_told_what_to_declare(project, route):
    project.write("kernels.py", OLD)
    done = project.by_route(route, "--fail-unsupported")
    assert (done.status, done.others) == (0, dict.fromkeys(NEW_CHECKS, "unsupported"))
    assert "OPSPEC_OPT_IN: clamp_min, int4, matmul, residual" in " ".join(done.text.split())
    assert ("handshake" in done.text) == (route in ("--exec", "--answers"))


@pytest.mark.parametrize("route", ROUTES[:4])
def test_a_module_gets_what_it_names_or_lists(project, route):
    project.write("kernels.py", NEW)
    done = project.by_route(route)
    assert (done.status, done.others) == (0, {})


@pytest.mark.parametrize("word", ["float8", "int4:conv2d", "saturate:conv"])
def test_an_unknown_name_is_exit_2(project, word):
    project.kernel("", top=f"OPSPEC_OPT_IN = [{word!r}]")
    done = project.check()
    assert done.status == 2 and f"OPSPEC_OPT_IN names {word!r}" in done.text


def test_an_export_has_what_is_new_last_and_packs_nibbles(project):
    project.run("export", "--cases", "cases", "-o", "requests.jsonl")
    hello, *requests = map(json.loads, (project.folder / "requests.jsonl").read_text().splitlines())
    by_name = {request["id"].split("/")[2]: request for request in requests}
    assert set(list(by_name)[2:]) == NEW_CHECKS and "matmul" not in hello["operators"]
    assert "residual" not in by_name["plain"]["inputs"] and "clamp_min" not in by_name["plain"]["attrs"]
    assert base64.b64decode(by_name["int4"]["inputs"]["y_zero_point"]["data"]) == b"\x01"
