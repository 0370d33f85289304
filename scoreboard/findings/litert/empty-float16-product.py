"""A float16 FULLY_CONNECTED fails when its input has no columns.

The delegate leaves such a call to the built-in kernel, which has no float16.

The operator's definition in tfl_ops.td lists F16, and sets no lower limit on an extent. A to-do note above it
says that the support for F16 is unfinished.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter


def run(name, options, inputs, like):
    """A model of one operator. The first input is fed, and the others are constants."""
    tensors, buffers = [], [schema.BufferT()]
    for index, array in enumerate([*inputs, like]):
        constant = index not in (0, len(inputs))
        buffers.append(schema.BufferT(data=list(array.tobytes()) if constant else None))
        kind = getattr(schema.TensorType, array.dtype.name.upper())
        tensors.append(schema.TensorT(list(array.shape), kind, buffer=index + 1))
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
x, bias = np.ones((1, 0), np.float16), np.zeros(1, np.float16)
options = schema.FullyConnectedOptionsT(keepNumDims=True)
print("wanted", [[0.0]])
print("got   ", run("FULLY_CONNECTED", options, [x, x, bias], bias[None]).tolist())
