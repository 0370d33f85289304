"""The dtypes and zero points of an ONNX product of integers, be it one node or a float node in QDQ form."""

from collections import defaultdict
from dataclasses import dataclass
from math import prod

import numpy as np
import onnx
from onnx import TensorProto

from opspec.authoring.examples import Quantization
from opspec.authoring.folders import MIDDLE
from opspec.authoring.onnx_files import input_of, is_standard
from opspec.authoring.onnx_shapes import Tensors
from opspec.operators.arithmetic import require

_DTYPES: dict[int, str] = {TensorProto.INT8: "int8", TensorProto.UINT8: "uint8"}
_ELEMENT_NAMES = {number: name.lower() for name, number in TensorProto.DataType.items()}


@dataclass(frozen=True)
class Quantized:
    """The names of a tensor of integers, its scale and its zero point. One that it lacks is empty."""

    data: str
    scale: str
    zero: str
    #: In QDQ form, the axis that a vector of scales runs along, and whether each scale is for a block.
    axis: int | None = None
    blocked: bool = False


@dataclass(frozen=True)
class Product:
    x: Quantized
    w: Quantized
    y: Quantized | None  # None if the result is the int32 sums.
    bias: bool


@dataclass(frozen=True)
class Links:
    makers: dict[str, onnx.NodeProto]
    readers: dict[str, list[onnx.NodeProto]]  # Those that take the tensor as their first input.


def links_of(nodes: list[onnx.NodeProto]) -> Links:
    readers = defaultdict(list)
    for node in nodes:
        readers[input_of(node, 0)].append(node)
    return Links({name: node for node in nodes for name in node.output if name}, readers)


def product_of(node: onnx.NodeProto, links: Links) -> Product | None:
    """None for a node that works on floats."""
    names, result = [input_of(node, place) for place in range(9)], "".join(node.output[:1])
    if is_standard(node, "QLinearConv", "QLinearMatMul"):
        y = Quantized(result, names[6], names[7])
        return Product(
            Quantized(names[0], names[1], names[2]),
            Quantized(names[3], names[4], names[5]),
            y,
            bool(names[8]),
        )
    if is_standard(node, "ConvInteger", "MatMulInteger"):
        return Product(Quantized(names[0], "", names[2]), Quantized(names[1], "", names[3]), None, False)
    x, w = (links.makers.get(name) for name in names[:2])
    quantizer = _quantizer(result, links)
    if x and w and quantizer and x.op_type == w.op_type == "DequantizeLinear":
        y = _of_linear(quantizer, "".join(quantizer.output[:1]))
        return Product(_of_linear(x, input_of(x, 0)), _of_linear(w, input_of(w, 0)), y, bool(names[2]))
    return None


def _quantizer(name: str, links: Links) -> onnx.NodeProto | None:
    """The QuantizeLinear node that the tensor goes to, at once or through activations that only clamp."""
    names, seen = [name], {""}
    for name in names:
        for reader in links.readers[name] if name not in seen else ():
            if reader.op_type == "QuantizeLinear":
                return reader
            if is_standard(reader, "Relu", "Clip"):
                names += reader.output
        seen.add(name)
    return None


def _of_linear(node: onnx.NodeProto, data: str) -> Quantized:
    numbers = {attribute.name: attribute.i for attribute in node.attribute}
    scale, zero = input_of(node, 1), input_of(node, 2)
    return Quantized(data, scale, zero, numbers.get("axis", 1), bool(numbers.get("block_size")))


def quantization_of(
    product: Product, tensors: Tensors, row_axis: int | None, channel_axis: int
) -> tuple[str, Quantization]:
    """The dtype of x, and the rest. Scales may vary along these axes of x and of w. Raises ValueError."""
    x, w, y = product.x, product.w, product.y
    x_dtype, w_dtype = _dtype(x, tensors), _dtype(w, tensors)
    per_row = _varies(x, tensors, row_axis, "input")
    per_channel = _varies(w, tensors, channel_axis, "weights")
    y_dtype, y_zero = "int8", 0
    if y:
        _varies(y, tensors, None, "result")
        y_dtype = _dtype(y, tensors)
        y_zero = _typical(_zeros(y, tensors))
    w_zeros = _zeros(w, tensors)
    return x_dtype, Quantization(
        w_dtype,
        y_dtype,
        x_zero=_typical(_zeros(x, tensors)),
        w_zero=_typical(w_zeros),
        y_zero=y_zero,
        per_channel=per_channel,
        zeros_differ=len(np.unique(w_zeros)) > 1,
        per_row=per_row,
    )


def _dtype(tensor: Quantized, tensors: Tensors) -> str:
    element = tensors.element(tensor.zero) or tensors.element(tensor.data)
    name = _ELEMENT_NAMES.get(element, "undefined")
    require(element in _DTYPES, f"it is quantised to {name}, and the operators take int8 and uint8")
    return _DTYPES[element]


def _varies(tensor: Quantized, tensors: Tensors, axis: int | None, role: str) -> bool:
    """Whether it has more than one scale or zero point. Raises ValueError unless they lie along the axis."""
    require(not tensor.blocked, f"the scales of its {role} are by block, which no operator takes")
    if all(prod(tensors.shape(name)) == 1 for name in (tensor.scale, tensor.zero) if name):
        return False
    message = f"the scales of its {role} vary along an axis where the operator takes only one"
    if axis is None:
        raise ValueError(message)
    rank = len(tensors.shape(tensor.data))
    require(tensor.axis is None or tensor.axis % rank == axis % rank, message)
    return True


def _zeros(tensor: Quantized, tensors: Tensors) -> np.ndarray:
    """The middle of the range stands for one that is computed at run time, or kept in another file."""
    if not tensor.zero:
        return np.array([0])
    return tensors.values.get(tensor.zero, np.array([MIDDLE[_dtype(tensor, tensors)]]))


def _typical(zeros: np.ndarray) -> int:
    require(zeros.size > 0, "a zero point is empty")
    return int(np.median(zeros))
