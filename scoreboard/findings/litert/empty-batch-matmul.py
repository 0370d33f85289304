"""The delegate takes a BATCH_MATMUL with an empty factor, and then fails to prepare it.

BATCH_MATMUL's definition in tfl_ops.td follows TensorFlow's BatchMatMulV2, and sets no lower limit on an
extent.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter


def run(name, options, inputs, like):
    """A model of one operator. Its inputs are fed."""
    tensors = []
    for array in [*inputs, like]:
        kind = getattr(schema.TensorType, array.dtype.name.upper())
        tensors.append(schema.TensorT(list(array.shape), kind))
    operator = schema.OperatorT(
        inputs=list(range(len(inputs))), outputs=[len(inputs)], builtinOptions=options
    )
    operator.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
    code = getattr(schema.BuiltinOperator, name)
    graph = schema.SubGraphT(tensors, [0, 1], [len(inputs)], [operator])
    model = schema.ModelT(
        3, [schema.OperatorCodeT(min(code, 127), builtinCode=code)], [graph], buffers=[schema.BufferT()]
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    interpreter = Interpreter(model_content=bytes(builder.Output()))
    interpreter.allocate_tensors()
    for index, array in enumerate(inputs):
        interpreter.set_tensor(index, array)
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))


print("LiteRT", ai_edge_litert.__version__)
a, b = np.ones((2, 1, 0), np.float32), np.ones((2, 0, 1), np.float32)
print("wanted", [0.0, 0.0])
print("got   ", run("BATCH_MATMUL", schema.BatchMatMulOptionsT(), [a, b], a @ b).ravel().tolist())
