"""Matrix products of any form, and fused layers: from the command line, from a model and from the sampler."""

from itertools import islice

import numpy as np
import pytest

from opspec import catalogue
from opspec.authoring.epilogues import opted
from opspec.authoring.folders import matmul_layer
from opspec.authoring.layers import tensors_of
from opspec.calling.protocol import OFFERS
from opspec.explaining.fuzzing.drawing import drawn
from tests.authoring.onnx_graphs import Graph
from tools.sweep import FUSED_PLAN
from tools.sweep.clamps import bites


@pytest.mark.parametrize("a", [(7,), (5, 7), (1, 5, 7), (3, 5, 7), (2, 1, 5, 7), (2, 3, 5, 7)])
@pytest.mark.parametrize("b", [(7,), (7, 4), (1, 7, 4), (3, 7, 4), (1, 3, 7, 4), (2, 1, 7, 4)])
def test_a_layer_keeps_the_shapes_of_its_factors(a, b):
    shapes = tensors_of("matmul", matmul_layer(a, b))
    assert [tuple(shapes[role]) for role in "xwy"] == [a, b, (np.ones(a) @ np.ones(b)).shape]


def test_batch_axes_past_two_are_merged():
    shapes = tensors_of("matmul", matmul_layer((2, 3, 4, 5, 7), (4, 7, 9)))
    assert (shapes["x"], shapes["w"]) == ([6, 4, 5, 7], [4, 7, 9])
    with pytest.raises(ValueError, match="cannot be merged"):
        matmul_layer((2, 1, 4, 5, 7), (3, 1, 7, 9))


def test_a_fused_layer_from_the_command_line(command):
    line = "matmul --a 2,9,20 --b 20,6 --transposed-b --bias --residual --clamp-min 0 --clamp-max 6"
    assert command(f"layer {line} -o a.yaml")[0] == 0
    (check,) = catalogue.load("a.yaml")
    assert check.case.inputs["b"].view == "transposed-matrices"
    assert set(check.needs) == {"a", "b", "bias", "residual", "clamp_min", "clamp_max"} and bites(check)
    assert "OK: 1 passed" in command("check reference --in-process --cases a.yaml")[1]


def test_a_model_gives_a_plain_case_beside_each_fused_one(command, tmp_path):
    graph = Graph([1, 3, 6, 6])
    value = graph.node("Relu", graph.node("Conv", "x", [3, 3, 1, 1]))
    limits = graph.stored(np.float32(-0.1)), graph.stored(np.float32(6))
    value = graph.node(
        "Flatten", graph.node("Clip", graph.node("Conv", value, [3, 3, 1, 1]), *limits), axis=2
    )
    value = graph.node("Gemm", value, [5, 36], [5], transB=1)
    value = graph.node("Gemm", value, [3, 2], [5, 2], transA=1)
    graph.node("Relu", graph.node("MatMul", value, [4, 2, 3]))
    graph.save(tmp_path / "model.onnx")
    assert "4 case files from 5 layers" in command("model model.onnx --out cases")[1]
    assert {check.case.id.replace("/layer/", " ") for check in catalogue.load("cases")} == {
        *(f"conv c3to3-in6x6-k1x1{clamp}" for clamp in ("", "-relu", "-minm0.1-max6")),
        "matmul 3x36-by-36x5-bias-w-transposed-matrices",
        *(f"matmul 5x3-by-3x2{residual}-x-transposed-matrices" for residual in ("", "-residual")),
        *(f"matmul 5x2-by-4x2x3{clamp}" for clamp in ("", "-relu")),
    }
    assert "OK: 8 passed" in command("check reference --in-process --cases cases")[1]


@pytest.mark.parametrize(
    ("op", "takes"),
    [("conv", []), ("conv", ["clamp_min"]), ("matmul", ["residual"]), ("qlinear_matmul", ["bias"])],
)
def test_fuzzing_draws_what_a_function_has_opted_in_to_and_no_more(op, takes):
    examples = islice(drawn(op, [*OFFERS[op]["parameters"], *takes], 0), 60)
    assert set().union(*map(opted, examples)) == set(takes)


@pytest.mark.parametrize("op", FUSED_PLAN)
def test_the_stored_clamps_change_some_results_and_leave_others(op):
    fused = [check for check in catalogue.load(None, [op]) if "layers" in check.case.tags and check.opts_in]
    assert len(fused) == FUSED_PLAN[op][0] and all(map(bites, fused[::4]))
