"""The reference against the node tests that the installed onnx package generates."""

import importlib
import warnings

import numpy as np
import onnx
import pytest
from onnx.backend.test.case import node as node_tests

from opspec import reference
from opspec.catalogue.schema import FLOAT8S, FLOATS
from opspec.operators import OPERATORS
from opspec.operators.groups import LINEAR
from opspec.worker import NIBBLES

SHARED = {
    "Add": "bias_chw",
    "BitCast": "bitcast",
    "Cast": "cast",
    "Col2Im": "col2im",
    "Conv": "conv",
    "ConvInteger": "conv_integer",
    "ConvTranspose": "conv_transpose",
    "DequantizeLinear": "dequantize_linear",
    "IsInf": "is_inf",
    "MatMulInteger": "matmul_integer",
    "NonMaxSuppression": "non_max_suppression",
    "QLinearConv": "qlinear_conv",
    "QLinearMatMul": "qlinear_matmul",
    "QuantizeLinear": "quantize_linear",
    "Squeeze": "squeeze",
    "Unsqueeze": "unsqueeze",
}
INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]


def generate():
    """Importing one of onnx's modules generates its tests. Its public loader would import all, slowly."""
    with warnings.catch_warnings(action="ignore"):
        for op_type in SHARED:
            importlib.import_module(f"{node_tests.__name__}.{op_type.lower()}")
    return [test for test in node_tests._NodeTestCases if test.model.graph.node[0].op_type in SHARED]


def unpack(test):
    (node,), ((inputs, (output,)),) = test.model.graph.node, test.data_sets
    *inputs, output = (
        onnx.numpy_helper.to_array(t) if isinstance(t, onnx.TensorProto) else np.asarray(t)
        for t in (*inputs, output)
    )
    attrs = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
    return SHARED[node.op_type], inputs, attrs, output


def in_scope(test):
    """Not the types that opspec lacks, an integer Add, a cast of 4-bit integers or an `output_dtype`."""
    op, inputs, attrs, output = unpack(test)
    dtypes = FLOATS if op == "bias_chw" else (*FLOATS, *FLOAT8S, *INTEGERS, "bool")
    if op in LINEAR:
        dtypes += NIBBLES
    return "output_dtype" not in attrs and all(t.dtype.name in dtypes for t in (*inputs, output))


def call(op, inputs, attrs, output):
    if op == "bias_chw":  # The axes that the second operand spans become the channels.
        x, bias = inputs
        return reference.bias_chw(x.reshape(-1, bias.size), bias.ravel()).reshape(x.shape)
    record = OPERATORS[op]
    attrs = {name: value.decode() if isinstance(value, bytes) else value for name, value in attrs.items()}
    attrs.pop("kernel_shape", None)  # It repeats the shape of w.
    if "group" in attrs:
        attrs["groups"] = attrs.pop("group")
    if "to" in attrs:
        attrs["to"] = output.dtype.name
    if op == "cast":
        attrs.setdefault("saturate", 1)
    if op == "col2im":
        attrs["image_shape"], attrs["kernel_shape"] = (shape.tolist() for shape in inputs[1:])
    names = [operand.name for operand in record.operands]
    operands = dict.fromkeys(names) | dict(zip(names, inputs))
    defaults = record.defaults(record.spatial_axes(inputs[0].ndim, attrs))
    return getattr(reference, op)(**operands, **{**defaults, **attrs})


TESTS = [test for test in generate() if in_scope(test)]


def test_every_shared_operator_has_node_tests():
    assert {test.model.graph.node[0].op_type for test in TESTS} == set(SHARED)


@pytest.mark.parametrize("test", TESTS, ids=lambda test: test.name)
def test_reference_gives_the_expected_output_exactly(test):
    op, inputs, attrs, output = unpack(test)
    got = call(op, inputs, attrs, output)
    assert (got.dtype, got.shape) == (output.dtype, output.shape)
    wide = np.float64 if output.dtype.name in (*FLOATS, *FLOAT8S) else output.dtype
    np.testing.assert_array_equal(got.astype(wide), output.astype(wide))
