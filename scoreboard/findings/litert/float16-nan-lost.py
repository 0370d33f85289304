"""The delegate's float16 FULLY_CONNECTED and BATCH_MATMUL turn NaN into negative infinity.

LiteRT's operator definitions say nothing of NaN.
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
x, w = np.full((1, 1), np.nan, np.float16), np.ones((1, 1), np.float16)
print("wanted", np.nan)
print("got   ", run("FULLY_CONNECTED", schema.FullyConnectedOptionsT(), [x, w, w[0]], x).item())
print("got   ", run("BATCH_MATMUL", schema.BatchMatMulOptionsT(), [x, w], x).item())
