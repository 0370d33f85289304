"""`opspec model` finds each layer's true shapes, or says why it cannot."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from opspec.authoring.layers import tensors_of
from opspec.authoring.onnx_layers import layers_of
from tests.authoring.exported import FUNCTIONS, Between, export, true_inputs
from tests.authoring.onnx_graphs import Graph


def inputs_found(path, batch=1, **shapes):
    found, left_out = layers_of(path, batch, shapes)
    return [tensors_of(it.example.op, it.example.layer)["x"] for it in found], left_out


def edit_input(path, shape):
    """As people do after export: `value_info` and the outputs keep the old shapes."""
    model = onnx.shape_inference.infer_shapes(onnx.load(path), data_prop=True)
    model.graph.input[0].CopyFrom(helper.make_tensor_value_info("x", TensorProto.FLOAT, shape))
    onnx.save(model, path)
    return path


@pytest.mark.parametrize("opset", [11, 17])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_shapes_are_followed_through_what_pytorch_exports(tmp_path, name, opset):
    module, shape, other = Between(FUNCTIONS[name]), (2, 3, 13, 11), (3, 3, 17, 15)
    path = export(module, shape, tmp_path / "fixed.onnx", opset=opset)
    assert inputs_found(path) == (true_inputs(module, shape), [])
    path = export(module, shape, tmp_path / "open.onnx", (0, 2, 3), opset)
    assert inputs_found(path, x=other) == (true_inputs(module, other), [])
    found, left_out = inputs_found(path)
    assert not found and len(left_out) == 2 and all("--shape" in line for line in left_out)


def test_an_edited_input_wins_over_the_recorded_shapes(tmp_path):
    path = export(Between(FUNCTIONS["reflect"]), (1, 3, 12, 12), tmp_path / "model.onnx")
    assert inputs_found(edit_input(path, ["n", 3, 20, 30]), 4) == ([[4, 3, 20, 30], [4, 8, 21, 31]], [])


def test_a_reshape_that_was_made_for_another_input_is_not_followed(command, tmp_path):
    path = export(Between(lambda x: x.reshape(1, 8, 5, 20)), (1, 3, 12, 12), tmp_path / "model.onnx")
    edit_input(path, [2, 3, 12, 12])
    status, output = command("model model.onnx --out cases")
    assert status == 1 and "1 case files" in output
    assert "left out node /last/Conv" in output and "(Reshape) cannot take its inputs" in output


def test_a_batch_that_depends_on_data_is_not_guessed(tmp_path):
    graph = Graph([4, 2, 6])
    kept = graph.node("Compress", "x", graph.constant([4], TensorProto.BOOL), axis=0)
    graph.record(kept, [4, 2, 6])
    graph.node("Conv", kept, [2, 2, 3])
    found, (line,) = inputs_found(graph.save(tmp_path / "model.onnx"))
    assert not found and "(Compress) has a shape that depends on data" in line


@pytest.mark.parametrize(
    ("declared", "before", "after", "options", "wanted"),
    [
        ([1, 2, 8], [1, 2, 6], [1, 2, 12], {}, [1, 2, 12]),
        ([1, 2, 8], [1, 2, 6], [1, 2, 12], {"x": (1, 2, 8)}, [1, 2, 12]),
        (["n", 2, 8], ["n", 2, 6], ["n", 2, 12], {"batch": 3}, [3, 2, 12]),
        ([1, 2, 9], [1, 2, 6], [1, 2, 12], {}, "stale"),
        ([1, 2, 8], None, [1, 5, 12], {}, "channels"),
        ([1, 2, 8], None, [1, 2, 12], {"x": (1, 2, 9)}, "for other inputs"),
        (["n", 2, "w"], None, ["n", 2, 12], {"x": (1, 2, 9)}, "for other inputs"),
        (["n", 2, 8], None, [1, 2, 12], {"batch": 3}, "records no shape"),
        (["n", 2, 8], None, ["boxes", 2, 12], {}, "records no shape"),
        ([1, 2, 8], None, [None, 2, 12], {}, "records no shape"),
        ([1, 2, 8], None, None, {}, "records no shape"),
    ],
)
def test_recorded_shapes_serve_after_a_foreign_operator(tmp_path, declared, before, after, options, wanted):
    graph = Graph(declared)
    first = graph.node("Conv", "x", [2, 2, 3])
    foreign = graph.node("Upsample2", first, domain="com.example")
    graph.node("Conv", graph.node("Relu", foreign), [2, 2, 3], name="last")
    graph.record(first, before)
    graph.record(foreign, after)
    found, left_out = inputs_found(graph.save(tmp_path / "model.onnx"), **options)
    if isinstance(wanted, str):
        assert len(found) == len(left_out) == 1 and "node last" in left_out[0] and wanted in left_out[0]
    else:
        assert (found[1:], left_out) == ([wanted], [])


def test_a_later_record_can_show_an_earlier_one_stale(tmp_path):
    graph = Graph([1, 2, 8])
    foreign = graph.node("Same", "x", domain="com.example")
    graph.record(foreign, [1, 2, 8])
    graph.record(graph.node("Conv", foreign, [2, 2, 3]), [1, 2, 14])
    found, (line,) = inputs_found(graph.save(tmp_path / "model.onnx"))
    assert not found and "stale" in line


def test_shapes_recorded_in_a_branch_are_not_trusted(tmp_path):
    stale = helper.make_tensor_value_info("z", TensorProto.FLOAT, [1, 2, 5])
    branch = helper.make_graph([helper.make_node("Relu", ["x"], ["z"])], "g", [], [stale])
    graph = Graph([1, 2, 8])
    chosen = graph.node("If", graph.constant([], TensorProto.BOOL), then_branch=branch, else_branch=branch)
    graph.node("Conv", chosen, [2, 2, 3])
    assert inputs_found(graph.save(tmp_path / "model.onnx")) == ([[1, 2, 8]], [])


def test_extents_are_those_of_a_runtime_where_inference_differs(tmp_path):
    graph = Graph([1, 2, 20])
    resized = graph.node("Resize", "x", "", graph.stored(np.array([1, 1, 0.7], np.float32)))
    window = {"strides": [3], "output_padding": [1], "auto_pad": "SAME_UPPER"}
    graph.node("Conv", graph.node("ConvTranspose", resized, [2, 2, 4], **window), [2, 2, 3])
    assert inputs_found(graph.save(tmp_path / "model.onnx")) == ([[1, 2, 14], [1, 2, 42]], [])


def test_a_layer_in_a_function_is_found_or_named(tmp_path):
    graph = Graph([1, 2, 8])
    graph.node("Block", "x", [2, 2, 3], domain="local")
    path, conv = graph.save(tmp_path / "model.onnx"), helper.make_node("Conv", ["a", "b"], ["c"])
    model = onnx.load(path, load_external_data=False)
    model.functions.append(helper.make_function("local", "Block", "ab", "c", [conv], model.opset_import))
    path.write_bytes(model.SerializeToString())
    assert inputs_found(path) == ([[1, 2, 8]], [])
    model.functions[0].opset_import[-1].version = 11
    path.write_bytes(model.SerializeToString())
    found, (line,) = inputs_found(path)
    assert not found and "inside a function" in line


def test_a_huge_constant_is_not_computed(tmp_path):
    graph = Graph([1, 2, 8])
    extents = graph.node("Constant", value=numpy_helper.from_array(np.array([2**20, 2**20])))
    graph.node("ConstantOfShape", extents)
    graph.node("Conv", "x", [2, 2, 3])
    assert inputs_found(graph.save(tmp_path / "model.onnx")) == ([[1, 2, 8]], [])


def test_each_node_of_a_layer_that_is_too_large_is_named(command, tmp_path):
    graph = Graph([64, 64, 224, 224])
    for number in range(7):
        graph.node("Conv", "x", [64, 64, 1, 1], name=f"big{number}")
    graph.node("FusedConv", "x", [64, 64, 1, 1], name="fused", domain="com.microsoft")
    graph.save(tmp_path / "model.onnx")
    status, output = command("model model.onnx --out cases")
    assert status == 2 and all(f"left out node big{number}: " in output for number in range(7))
    assert "node fused: opspec has no operator for com.microsoft.FusedConv" in output
