"""`opspec layer` and `opspec model`."""

import sys

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

from opspec import catalogue
from opspec.authoring.onnx_layers import layers_of
from opspec.judging import judge
from tests.authoring.onnx_graphs import Graph
from tests.support import files_in


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("conv --x 2,4,9,8 --w 6,2,3,2 --groups 2 --strides 2,1 --pads 1,0,2,3 --bias", [2, 6, 5, 10]),
        ("conv --x 1x2x9 --w [3,2,3] --dilations 2 --pads 1", [1, 3, 7]),
        ("conv_grad_input --x 1,2,8,8 --w 3,2,3,3 --strides 2", [1, 2, 8, 8]),
        ("conv_transpose --x 1,4,3,3 --w 4,3,3,3 --groups 2 --strides 2 --output-padding 1,0", [1, 6, 8, 7]),
        ("conv_transpose_grad_weight --x 0,4,3 --w 4,3,2", [4, 3, 2]),
        ("im2col --x 1,5,6,4 --kernel-shape 2 --layout nhwc --groups 2", [1, 20, 16]),
        ("col2im --x 1,2,6,6 --kernel-shape 3,1 --strides 2", [1, 2, 6, 6]),
        ("bias_chw --x 3,5", [3, 5]),
        ("bias_chw_grad --x 3,5,2,2", [5]),
    ],
)
def test_a_layer_becomes_a_case(command, tmp_path, line, shape):
    status, text = command(f"layer {line} --dtype BFloat16 --dtype float64")
    (tmp_path / "case.yaml").write_text(text)
    checks = catalogue.load("case.yaml")
    assert status == 0 and [check.dtype for check in checks] == ["bfloat16", "float64"]
    assert [list(judge.expected(check).shape) for check in checks] == [shape] * 2


def test_a_real_size_with_gradients_in_every_dtype(command, tmp_path):
    dtypes = "--dtype float16 --dtype bfloat16 --dtype float32 --dtype float64"
    assert (
        command(f"layer conv --x 1,256,14,14 --w 64,256,3,3 --bias --gradients {dtypes} --out cases")[0] == 0
    )
    assert sum(map(len, files_in(tmp_path / "cases").values())) < 3000
    assert "OK: 12 passed" in command("check reference --in-process --cases cases")[1]


def test_a_dtype_that_cannot_hold_the_sums_is_named(command):
    status, output = command(
        "layer bias_chw_grad --x 1,8,301,1001 --dtype bfloat16 --dtype float32 -o a.yaml"
    )
    assert status == 1 and "in bfloat16: sums of 301,301 terms" in output
    assert [check.dtype for check in catalogue.load("a.yaml")] == ["float32"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("conv --x 64,64,224,224 --w 64,64,3,3", "over the limit of 16,777,216 elements"),
        ("conv --x 1,1,4,4 --w 1,1,1,1 --pads 999999999999", "over the limit"),
        ("conv --x 1,1,2000,2000 --w 1,1,99,99", "cells when unfolded"),
        ("conv --x 1,3,8,8 --w 4,2,3,3", "x must have w.shape[1] * groups channels"),
        ("conv --x 1,3,8,8 --w 4,3,3,3 --strides 1,1,1", "one entry per spatial axis"),
        ("conv --x 1,3,8,8 --w 4,3,3,3 --groups 0", "groups must be at least 1"),
        ("conv --x 1,3,8,8", "--w is needed"),
        ("conv --x 1,1,8 --w 1,1,3 --output-padding 1", "--output-padding does not apply"),
        ("conv --x 1,1,8 --w 1,1,3 --gradients", "a folder"),
        ("im2col --x 1 --kernel-shape 2 --layout nhwc", "channels"),
    ],
)
def test_a_layer_that_cannot_be_is_refused(command, line, message):
    status, output = command(f"layer {line}")
    assert status == 2 and message in output


def test_no_file_is_overwritten(command, tmp_path):
    assert (
        command("layer bias_chw --x 1,2 -o a.yaml")[0] == command("layer bias_chw --x 1,2 -o a.yaml")[0] == 0
    )
    (tmp_path / "link.yaml").symlink_to("elsewhere")
    before = files_in(tmp_path)
    assert command("layer bias_chw --x 1,3 -o a.yaml")[0] == 2
    assert command("layer bias_chw --x 1,3 -o link.yaml")[0] == 2
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("kind", "attributes", "begins", "ends"),
    [
        ("Conv", {"auto_pad": "SAME_UPPER", "strides": [2, 1]}, (0, 0), (1, 1)),
        ("Conv", {"auto_pad": "SAME_LOWER", "strides": [2, 1]}, (1, 1), (0, 0)),
        ("Conv", {"auto_pad": "VALID", "dilations": [2, 1]}, (0, 0), (0, 0)),
        ("ConvTranspose", {"auto_pad": "SAME_UPPER", "strides": [2, 2]}, (0, 0), (1, 0)),
        ("ConvTranspose", {"output_shape": [12, 11], "strides": [2, 2]}, (1, 0), (0, 0)),
        (
            "ConvTranspose",
            {"pads": [1, 0, 2, 1], "strides": [2, 2], "output_padding": [1, 0]},
            (1, 0),
            (2, 1),
        ),
    ],
)
def test_pads_are_made_explicit(tmp_path, kind, attributes, begins, ends):
    graph = Graph(["n", 2, 6, 5])
    graph.node(kind, "x", [2, 2, 3, 2], **attributes)
    path = graph.save(tmp_path / "model.onnx")
    (found,), left_out = layers_of(path, 3, {})
    it = found.example.layer
    assert (it.n, it.begins, it.ends, left_out) == (3, begins, ends, [])
    (output,) = onnx.shape_inference.infer_shapes(onnx.load_model_from_string(path.read_bytes())).graph.output
    inferred = tuple(dim.dim_value for dim in output.type.tensor_type.shape.dim[2:])
    assert inferred == (it.positions if kind == "Conv" else it.image)


def test_names_stay_text_and_like_layers_share_a_case(command, tmp_path):
    names = ["../../up", "/abs", "a: b\n- id: c # {", "\x1b[2J\u2028é*&x", "!!python/object:os.system"]
    graph, value = Graph([-1, 2, 4], TensorProto.FLOAT16), "x"
    for name in names:
        value = graph.node("Conv", value, [2, 2, 1], name=name)
    graph.save(tmp_path / "model.onnx")
    assert command("model model.onnx --batch 2 --out a/b")[0] == 0
    assert sorted(files_in(tmp_path)) == ["a/b/conv-n2-c2to2-in4-k1.yaml", "model.onnx"]
    (check,) = catalogue.load("a/b")
    assert check.dtype == "float16" and check.case.why == f"The shapes of node {', '.join(names)}."


def test_open_extents_are_asked_for(command, tmp_path):
    graph = Graph(["n", 1, "height", "width"])
    graph.node("Conv", "x", [1, 1, 3, 3])
    graph.save(tmp_path / "model.onnx")
    status, output = command("model model.onnx --out cases")
    assert status == 2 and "--shape" in output
    assert "no input 'y'" in command("model model.onnx --out cases --shape y=1,1,5,6")[1]
    assert command("model model.onnx --out cases --shape x=1,1,5,6 --gradients")[0] == 0
    shapes = {check.op.name: check.case.expect.shape for check in catalogue.load("cases")}
    assert shapes == {"conv": [1, 1, 3, 4], "conv_grad_input": [1, 1, 5, 6], "conv_grad_weight": [1, 1, 3, 3]}


def test_what_is_left_out_is_said(command, tmp_path):
    graph, inner = Graph([1, 1, 4]), helper.make_node("Conv", ["x", "c0"], ["z"], name="branch")
    branch = helper.make_graph(
        [inner], "g", [], [helper.make_tensor_value_info("z", TensorProto.FLOAT, None)]
    )
    graph.node("Conv", "x", [1, 1, 2])
    graph.node("Conv", "x", [1, 1, 2], pads=[0, 2**40])
    graph.node("Conv", "x", [1, 1, 2], strides=[1.5], name="odd")
    graph.node("If", "x", then_branch=branch, else_branch=branch)
    graph.save(tmp_path / "model.onnx")
    status, output = command("model model.onnx --out cases")
    assert status == 1 and len(catalogue.load("cases")) == 1
    assert all(part in output for part in ("branch: it is inside a subgraph", "over the limit", "node odd"))


@pytest.mark.parametrize("data", [b"", b"version https://git-lfs", np.random.default_rng(0).bytes(999)])
def test_a_file_that_is_no_model(command, tmp_path, data):
    (tmp_path / "model.onnx").write_bytes(data)
    status, output = command("model model.onnx --out cases")
    assert status == 2 and "model.onnx: not a readable ONNX model" in output


def test_a_missing_extra_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    status, output = command("model model.onnx --out cases")
    assert status == 2 and "pip install onnx" in output
