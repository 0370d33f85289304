"""The adapters that run models: what they write, and that they judge nothing themselves."""

import inspect
from importlib.util import find_spec

import numpy as np
import pytest

from opspec import catalogue
from opspec.adapters import onnx_model
from opspec.judging.result import BAD
from opspec.judging.run import start
from opspec.reporting.wording import message
from opspec.settings import Selection, Settings
from tools.scoreboard.frameworks import FRAMEWORKS

MATRIX = np.ones((2, 2), np.float32)
MODELS = onnx_model.operators(lambda model, feeds: model, opt_in=onnx_model.ADDITIONS)


def parameters(function):
    return set(inspect.signature(function).parameters)


def test_a_module_gets_no_addition_that_it_did_not_ask_for():
    functions = onnx_model.operators(None)
    assert not functions.keys() & {"matmul", "OPSPEC_OPT_IN"}
    assert not set().union(*map(parameters, functions.values())) & set(onnx_model.ADDITIONS)


def test_a_module_may_ask_for_an_addition_to_one_operator():
    functions = onnx_model.operators(None, opt_in=["residual:conv"])
    assert functions["OPSPEC_OPT_IN"] == ["residual:conv"]
    assert "residual" in parameters(functions["conv"]) - parameters(functions["conv_transpose"])


@pytest.mark.parametrize(
    ("epilogue", "nodes"),
    [
        ({}, ["MatMul"]),
        ({"bias": MATRIX[0], "residual": MATRIX, "clamp_min": 0.0}, ["MatMul", "Add", "Add", "Relu"]),
        ({"clamp_min": 0.0, "clamp_max": 6.0}, ["MatMul", "Clip"]),
    ],
)
def test_an_epilogue_is_the_nodes_that_a_model_would_have(epilogue, nodes):
    assert [node.op_type for node in MODELS["matmul"](a=MATRIX, b=MATRIX, **epilogue).graph.node] == nodes


def test_no_invalid_call_is_refused_before_the_runtime_sees_it():
    checks = catalogue.select(Selection(op=list(onnx_model.NODES), tag=["invalid"], exclude_tag=["layers"]))
    for check in checks:
        function, arguments = MODELS[check.op.name], check.inputs() | check.attrs
        if parameters(function) >= set(check.needs):
            taken = {name: value for name, value in arguments.items() if name in parameters(function)}
            assert function(**taken).graph.node, check.id


@pytest.mark.parametrize(
    ("target", "package"), [("onnxruntime", "onnxruntime"), ("litert", "ai_edge_litert")]
)
@pytest.mark.parametrize(("op", "keyword"), [("matmul", "/epilogue/residual"), ("qlinear_matmul", "/bias/")])
def test_the_additions_pass_or_have_a_finding(target, package, op, keyword):
    if not find_spec(package):
        pytest.skip(f"{package} is not installed")
    settings = Settings(target=target, op=[op], keyword=keyword, exclude_tag=["layers"])
    with start(settings) as run:
        results = list(run.results(catalogue.select(settings)))
    failed = [r for r in results if r.outcome in BAD and not FRAMEWORKS[target].explaining(r)]
    assert {result.check.id: message(result) for result in failed} == {}
    assert "passed" in {result.outcome for result in results}
