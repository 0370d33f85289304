"""QUANTIZE crashes on an empty tensor with a scale for each channel.

The delegate leaves such a call to the built-in kernel, which handles a first element before it looks at the
shape.

The operator's definition in tfl_ops.td takes a tensor of any shape.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter


def run(name, options, inputs, like, quantization=None):
    """A model of one operator. The first input is fed, and the others are constants."""
    tensors, buffers = [], [schema.BufferT()]
    for index, array in enumerate([*inputs, like]):
        constant = index not in (0, len(inputs))
        buffers.append(schema.BufferT(data=list(array.tobytes()) if constant else None))
        kind = getattr(schema.TensorType, array.dtype.name.upper())
        tensors.append(
            schema.TensorT(list(array.shape), kind, buffer=index + 1, quantization=quantization[index])
        )
    operator = schema.OperatorT(
        inputs=list(range(len(inputs))), outputs=[len(inputs)], builtinOptions=options
    )
    operator.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
    code = getattr(schema.BuiltinOperator, name)
    graph = schema.SubGraphT(tensors, [0], [len(inputs)], [operator])
    model = schema.ModelT(
        3, [schema.OperatorCodeT(min(code, 127), builtinCode=code)], [graph], buffers=buffers
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    interpreter = Interpreter(model_content=bytes(builder.Output()))
    interpreter.allocate_tensors()
    interpreter.set_tensor(0, inputs[0])
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))


print("LiteRT", ai_edge_litert.__version__)
unit = schema.QuantizationParametersT(scale=[1, 2], zeroPoint=[0, 0], quantizedDimension=1)
x, y = np.zeros((0, 2), np.float32), np.zeros((0, 2), np.int8)
print("wanted", (0, 2))
print("got   ", run("QUANTIZE", schema.QuantizeOptionsT(), [x], y, [None, unit]).shape)
