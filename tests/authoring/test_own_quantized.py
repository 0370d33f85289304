"""`opspec layer` and `opspec model` for products of integers."""

from itertools import product

import numpy as np
import onnx
import pytest
import torch
from onnx import TensorProto, numpy_helper
from onnxruntime import quantization as ort

from opspec import catalogue
from opspec.authoring.examples import Quantization
from opspec.authoring.layers import describe
from opspec.authoring.onnx_layers import layers_of
from tests.authoring.exported import Residual, export
from tests.authoring.onnx_graphs import Graph

CONV = "--x 1,32,8,8 --w 16,32,3,3"
CONVS = ["c3to8-in16x16-k3x3-s2x2-p1x1", "g8-c8to8-in8x8-k3x3-p1x1", "c16to80-in4x4-k1x1"]


def only_call(path):
    (check,) = catalogue.load(path)
    inputs = check.inputs()
    return inputs, check.op.reference(**inputs, **check.attrs)


@pytest.mark.parametrize(
    ("line", "shape", "dtype"),
    [
        (f"qlinear_conv {CONV} --bias --pads 1", (1, 16, 8, 8), "int8"),
        (f"qlinear_conv {CONV} --dtype uint8 --w-dtype uint8 --per-channel", (1, 16, 6, 6), "uint8"),
        (f"conv_integer {CONV} --strides 2 --x-zero-point -5 --per-channel", (1, 16, 3, 3), "int32"),
        ("qlinear_matmul --x 5,7 --w 7,3", (5, 3), "int8"),
        ("qlinear_matmul --a 2,4,5,7 --b 4,7,3 --per-channel --y-dtype uint8", (2, 4, 5, 3), "uint8"),
        ("matmul_integer --a 1,2,5,7 --b 7,3 --dtype uint8 --b-zero-point 3", (1, 2, 5, 3), "int32"),
        ("qlinear_matmul --a 7 --b 2,7,3 --per-channel --bias --clamp-min -9", (2, 3), "int8"),
        (
            "qlinear_conv_transpose --x 1,4,3 --w 4,3,2 --groups 2 --strides 2 --per-channel",
            (1, 6, 6),
            "int8",
        ),
    ],
)
def test_a_layer_becomes_a_case(command, line, shape, dtype):
    assert command(f"layer {line} -o a.yaml")[0] == 0
    result = only_call("a.yaml")[1]
    assert (result.shape, result.dtype) == (shape, dtype)
    assert "OK: 1 passed" in command("check reference --in-process --cases a.yaml")[1]


def test_each_dtype_has_a_file(command):
    assert command("layer qlinear_matmul --x 5,7 --w 7,3 --dtype int8 --dtype uint8 -o cases") == (
        0,
        "Wrote cases/qlinear_matmul-5x7-by-7x3-s8s8s8-z0.0.0.yaml\n"
        "Wrote cases/qlinear_matmul-5x7-by-7x3-u8s8u8-z128.0.128.yaml\n",
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"qlinear_conv {CONV} --dtype float32", "--dtype must be one of int8, uint8"),
        (f"conv {CONV} --dtype int8", "--dtype must be one of"),
        (f"conv {CONV} --x-zero-point 0", "--x-zero-point does not apply"),
        (f"conv_integer {CONV} --bias", "--bias does not apply"),
        (f"conv_integer {CONV} --y-zero-point 1", "--y-zero-point does not apply"),
        (f"qlinear_conv {CONV} --w-zero-point 128", "from -128 to 127 for int8"),
        (f"qlinear_conv {CONV} --dtype int8 --dtype uint8", "a folder"),
        (f"qlinear_conv {CONV} --gradients -o cases", "--gradients needs conv"),
        ("qlinear_matmul --x 5,7 --w 6,3", "7 columns"),
        ("qlinear_matmul --x 5,7 --w 7 --bias", "two axes"),
        ("qlinear_matmul --x 3,5,7 --w 2,7,3", "do not broadcast"),
        ("qlinear_matmul --x 5,7 --w 7,3 --clamp-max 128", "from -128 to 127"),
        (f"qlinear_conv {CONV} --residual", "--residual does not apply"),
        ("qlinear_matmul --x 5,7 --w 7,3 --pads 1", "--pads does not apply"),
        ("qlinear_matmul --x 9999,9999 --w 9999,3", "over the limit"),
        ("matmul_integer --x 1,999999 --w 999999,1", "over the limit"),
    ],
)
def test_a_layer_that_cannot_be_is_refused(command, line, message):
    status, output = command(f"layer {line}")
    assert status == 2 and message in output


@pytest.mark.parametrize("layer", [f"qlinear_conv {CONV} --bias", "qlinear_matmul --x 24,288 --w 288,24"])
@pytest.mark.parametrize(("dtype", "lowest"), [("int8", -128), ("uint8", 0)])
def test_results_spread_whatever_the_zero_points(command, layer, dtype, lowest):
    for x, w, y in product((0, 2, 128, 255), (0, 1, 3, 66, 128, 250, 255), (0, 3, 128, 255)):
        zeros = f"--x-zero-point {lowest + x} --w-zero-point {lowest + w} --y-zero-point {lowest + y}"
        path = f"{x}-{w}-{y}.yaml"
        assert command(f"layer {layer} --dtype {dtype} --w-dtype {dtype} {zeros} -o {path}")[0] == 0
        inputs, result = only_call(path)
        assert [inputs[name] for name in inputs if "zero" in name] == [lowest + x, lowest + w, lowest + y]
        # With both factors at an end, all products have one sign, and y may have no room on that side.
        one_sign = x in (0, 255) and w in (0, 1, 255) and "--bias" not in layer
        if not one_sign or (255 - y if (x < 128) == (w < 128) else y) > 3:
            assert len(np.unique(result)) >= 20, zeros


class Calibration(ort.CalibrationDataReader):
    def __init__(self):
        self.batches = iter(np.random.default_rng(0).normal(size=(2, 1, 3, 16, 16)).astype(np.float32))

    def get_next(self):
        batch = next(self.batches, None)
        return None if batch is None else {"x": batch}


@pytest.fixture
def float_model(tmp_path):
    torch.manual_seed(0)
    return export(Residual(), (1, 3, 16, 16), tmp_path / "float.onnx", (0,))


def test_a_float_model_has_its_matrix_products_too(command, float_model):
    status, output = command("model float.onnx --out cases")
    assert status == 0 and "5 case files from 5 layers" in output


@pytest.mark.parametrize("form", [ort.QuantFormat.QDQ, ort.QuantFormat.QOperator])
@pytest.mark.parametrize(
    ("kind", "dtype", "per_channel"),
    [(ort.QuantType.QInt8, "int8", True), (ort.QuantType.QUInt8, "uint8", False)],
)
def test_a_statically_quantised_model(command, float_model, form, kind, dtype, per_channel):
    options = {"per_channel": per_channel, "activation_type": kind, "weight_type": kind}
    ort.quantize_static(float_model, "model.onnx", Calibration(), form, **options)
    path, qdq = float_model.with_name("model.onnx"), form == ort.QuantFormat.QDQ
    found, left_out = layers_of(path, 1, {})
    examples = [it.example for it in found]
    products = ["1x80-by-80x10", "1x10-by-10x6"] if qdq else ["1x10-by-10x6"]
    assert [describe(it.op, it.layer).removesuffix("-bias") for it in examples] == CONVS + products
    assert [it.layer.bias for it in examples[:3]] == [True, True, False]
    assert [line.split()[-1] for line in left_out] == ([] if qdq else ["com.microsoft.QGemm"])
    assert {(it.dtypes[0], it.quantization.per_channel) for it in examples} == {(dtype, per_channel)}
    stored = {it.name: numpy_helper.to_array(it) for it in onnx.load(path).graph.initializer}
    first = examples[0].quantization
    assert (first.x_zero, first.w_zero) == (stored["x_zero_point"], stored["stem.weight_zero_point"].max())
    assert first.y_zero == np.iinfo(dtype).min  # The Relu is folded into it.
    assert command("model model.onnx --out cases --gradients --dtype float16")[0] == len(left_out)
    # The Gemm has a case with its bias, and one without.
    assert f"OK: {len(found) + qdq} passed" in command("check reference --in-process --cases cases")[1]


def test_a_dynamically_quantised_model(command, float_model):
    ort.quantize_dynamic(float_model, "model.onnx")
    assert command("model model.onnx --out cases --batch 2")[0] == 0
    assert {check.case.id for check in catalogue.load("cases")} == {
        *(f"conv_integer/layer/n2-{name}-u8s8-z128.0" for name in CONVS),
        *(f"matmul_integer/layer/{name}-u8s8-z128.0" for name in ("2x80-by-80x10", "2x10-by-10x6")),
    }


def qdq_layers(folder, kind, x, w, w_zero, after=(), linear=None, **attributes):
    graph, scale = Graph(x), np.float32(0.1)
    x_zero, element = graph.stored(np.uint8(7)), onnx.helper.np_dtype_to_tensor_dtype(w_zero.dtype)
    value = graph.node("QuantizeLinear", "x", graph.stored(scale), x_zero)
    value = graph.node("DequantizeLinear", value, graph.stored(scale), x_zero)
    w_inputs = graph.constant(w, element), graph.stored(np.full(w_zero.shape, scale)), graph.stored(w_zero)
    value = graph.node(kind, value, graph.node("DequantizeLinear", *w_inputs, **linear or {}), **attributes)
    for activation in after:
        value = graph.node(activation, value)
    graph.node("QuantizeLinear", value, graph.stored(scale), graph.constant([], TensorProto.INT8))
    return layers_of(graph.save(folder / "model.onnx"), 1, {})


@pytest.mark.parametrize("after", [[], ["Relu"], ["Clip"]])
def test_qdq_nodes_give_their_zero_points(tmp_path, after):
    zeros = np.array([250, 255, 254], np.uint8)
    (found,), _ = qdq_layers(tmp_path, "Gemm", [4, 2], [3, 4], zeros, after, {"axis": 0}, transA=1, transB=1)
    assert describe(found.example.op, found.example.layer) == "2x4-by-4x3"
    assert found.example.quantization == Quantization("uint8", "int8", 7, 254, 0, True, True)
    assert found.example.clamp == ((0, None) if after == ["Relu"] else (None, None))


def test_a_transposed_convolution_has_its_scales_along_axis_1(tmp_path):
    zeros = np.zeros(3, np.int8)
    (found,), _ = qdq_layers(tmp_path, "ConvTranspose", [1, 2, 4], [2, 3, 2], zeros, linear={"axis": 1})
    assert found.example.op == "qlinear_conv_transpose" and found.example.quantization.per_channel


def test_a_convolution_whose_result_stays_float_is_a_float_layer(tmp_path):
    (found,), _ = qdq_layers(tmp_path, "Conv", [1, 2, 4], [3, 2, 1], np.int8(0), ["Tanh"])
    assert found.example.op == "conv"


@pytest.mark.parametrize(
    ("kind", "w", "w_zero", "options", "reason"),
    [
        ("ConvTranspose", [2, 2, 1], np.zeros(2, np.int8), {"linear": {"axis": 0}}, "vary along an axis"),
        ("Conv", [2, 2, 1], np.int16(0), {}, "quantised to int16"),
        ("Conv", [2, 2, 1], np.zeros(2, np.int8), {"linear": {"axis": 1}}, "vary along an axis"),
        ("MatMul", [4, 3], np.zeros((2, 3), np.int8), {"linear": {"axis": 0, "block_size": 2}}, "by block"),
    ],
)
def test_what_no_operator_expresses_is_left_out(tmp_path, kind, w, w_zero, options, reason):
    found, (line,) = qdq_layers(tmp_path, kind, [1, 2, 4], w, w_zero, **options)
    assert not found and reason in line
