"""The delegate leaves the result unwritten after FULLY_CONNECTED, MAXIMUM and MINIMUM with infinite limits.

Either of the two alone is right, and so are finite limits. By their definitions in tfl_ops.td, MAXIMUM with
negative infinity and MINIMUM with infinity change nothing. It shows in float32 as in float16.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

weights, low, high = (schema.BufferT(list(np.float16(v).tobytes())) for v in (1, -np.inf, np.inf))
shapes_and_buffers = [([1, 1], 0), ([1, 1], 1), ([], 2), ([], 3), ([1, 1], 0), ([1, 1], 0), ([1, 1], 0)]
tensors = [schema.TensorT(shape, schema.TensorType.FLOAT16, buffer) for shape, buffer in shapes_and_buffers]
codes = [getattr(schema.BuiltinOperator, name) for name in ("FULLY_CONNECTED", "MAXIMUM", "MINIMUM")]
options = schema.BuiltinOptions.FullyConnectedOptions, schema.FullyConnectedOptionsT()
operators = [
    schema.OperatorT(0, [0, 1, -1], [4], *options),
    schema.OperatorT(1, [4, 2], [5]),
    schema.OperatorT(2, [5, 3], [6]),
]
model = schema.ModelT(
    version=3,
    operatorCodes=[schema.OperatorCodeT(code, builtinCode=code) for code in codes],
    subgraphs=[schema.SubGraphT(tensors, [0], [6], operators)],
    buffers=[schema.BufferT(), weights, low, high],
)
builder = flatbuffers.Builder()
builder.Finish(model.Pack(builder), b"TFL3")

print("LiteRT", ai_edge_litert.__version__)
print("wanted", 5.0)
interpreter = Interpreter(model_content=bytes(builder.Output()))
interpreter.allocate_tensors()
interpreter.set_tensor(0, np.full((1, 1), 5, np.float16))
interpreter.invoke()
print("got   ", interpreter.get_tensor(6).item())
