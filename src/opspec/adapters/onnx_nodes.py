"""The ONNX node that stands for each operator."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

import numpy as np

from opspec.adapters import importing

with importing("onnx-reference", "onnx"):
    from onnx import helper

WINDOW = ("strides", "pads", "dilations", "groups")


@dataclass(frozen=True)
class Node:
    """How an operator is written in ONNX. Its operands are the node's first inputs, in the same order."""

    type: str
    attributes: tuple[str, ...] = ()
    #: Our attributes that ONNX takes as further inputs, which are always constants.
    inputs: tuple[str, ...] = ()
    #: Changes the arguments in place, where a new name is not enough.
    translate: Callable[[dict], None] = lambda arguments: None
    #: Operands that are data. The others are weights, which a model may hold or be fed.
    data: int = 1
    opset: int = 22
    domain: str = ""
    #: The operands that the node takes, if not all that the operator had from the start.
    operands: tuple[str, ...] = ()
    #: Operands that Add nodes add to its result, in this order.
    addends: tuple[str, ...] = ()


def element_type(dtype: str | np.dtype) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


def _convolution(arguments: dict) -> None:
    arguments["kernel_shape"] = list(arguments["w"].shape[2:])
    automatic = arguments.get("auto_pad", "NOTSET") != "NOTSET" or arguments.get("output_shape") is not None
    if automatic and not any(arguments["pads"]):
        del arguments["pads"]


def _bias(arguments: dict) -> None:
    bias = arguments["bias"]
    arguments["bias"] = bias.reshape(*bias.shape, *[1] * (arguments["x"].ndim - 2))


def _bias_gradient(arguments: dict) -> None:
    arguments.update(axes=[0, *range(2, arguments["dy"].ndim)], keepdims=0)


def _conversion(arguments: dict) -> None:
    if arguments["to"].startswith("float8"):
        arguments.setdefault("saturate", 0)  # ONNX's default is 1.
    elif not arguments.get("saturate"):
        arguments.pop("saturate", None)
    arguments["to"] = element_type(arguments["to"])


def _bits(arguments: dict) -> None:
    arguments["to"] = element_type(arguments["to"])


def _blocks(arguments: dict) -> None:
    if not arguments.get("block_size"):
        arguments.pop("block_size", None)


NODES = {
    "bias_chw": Node("Add", translate=_bias),
    "bias_chw_grad": Node("ReduceSum", inputs=("axes",), translate=_bias_gradient),
    "conv": Node("Conv", (*WINDOW, "auto_pad"), translate=_convolution, addends=("residual",)),
    "conv_transpose": Node(
        "ConvTranspose",
        (*WINDOW, "output_padding", "auto_pad", "output_shape"),
        translate=_convolution,
        addends=("residual",),
    ),
    "matmul": Node("MatMul", operands=("a", "b"), addends=("bias", "residual")),
    "cast": Node("Cast", ("to", "saturate"), translate=_conversion),
    "bitcast": Node("BitCast", ("to",), translate=_bits, opset=26),
    "col2im": Node("Col2Im", ("strides", "pads", "dilations"), ("image_shape", "kernel_shape")),
    "quantize_linear": Node("QuantizeLinear", ("axis", "block_size"), translate=_blocks),
    "dequantize_linear": Node("DequantizeLinear", ("axis", "block_size"), translate=_blocks),
    "conv_integer": Node("ConvInteger", WINDOW, translate=_convolution),
    "matmul_integer": Node("MatMulInteger"),
    "qlinear_conv": Node("QLinearConv", WINDOW, translate=_convolution),
    "qlinear_matmul": Node("QLinearMatMul"),
    "non_max_suppression": Node("NonMaxSuppression", ("center_point_box",), data=2),
    "is_inf": Node("IsInf", ("detect_negative", "detect_positive")),
    "squeeze": Node("Squeeze"),
    "unsqueeze": Node("Unsqueeze"),
}
