"""The built-in kernels turn an infinity into the largest finite number.

With no activation they still clamp, to the type's finite range. That hides an overflow, and CONV_3D hides a
NaN in the same way. The XNNPACK delegate keeps infinities, but leaves the 3-D convolutions to these kernels.

LiteRT's operator definitions say nothing of infinities.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType


def run(name, options, inputs, like, fed=0):
    """A model of one operator. One input is fed, and the others are constants."""
    tensors, buffers = [], [schema.BufferT()]
    for index, array in enumerate([*inputs, like]):
        constant = index not in (fed, len(inputs))
        buffers.append(schema.BufferT(data=list(array.tobytes()) if constant else None))
        kind = getattr(schema.TensorType, array.dtype.name.upper())
        tensors.append(schema.TensorT(list(array.shape), kind, buffer=index + 1))
    operator = schema.OperatorT(
        inputs=list(range(len(inputs))), outputs=[len(inputs)], builtinOptions=options
    )
    operator.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
    code = getattr(schema.BuiltinOperator, name)
    graph = schema.SubGraphT(tensors, [fed], [len(inputs)], [operator])
    model = schema.ModelT(
        3, [schema.OperatorCodeT(min(code, 127), builtinCode=code)], [graph], buffers=buffers
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    interpreter = Interpreter(
        model_content=bytes(builder.Output()),
        experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    )
    interpreter.allocate_tensors()
    interpreter.set_tensor(fed, inputs[fed])
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))


print("LiteRT", ai_edge_litert.__version__)
x = np.full((1, 1, 1, 1), np.inf, np.float32)
w, bias, shape = np.ones_like(x), np.zeros(1, np.float32), np.array(x.shape, np.int32)
steps = {"strideH": 1, "strideW": 1}
deep = schema.Conv3DOptionsT(strideD=1, **steps)
results = {
    "ADD": run("ADD", schema.AddOptionsT(), [x, w], x),
    "CONV_2D": run("CONV_2D", schema.Conv2DOptionsT(**steps), [x, w, bias], x),
    "TRANSPOSE_CONV": run(
        "TRANSPOSE_CONV", schema.TransposeConvOptionsT(**steps), [shape, w, x, bias], x, fed=2
    ),
    "FULLY_CONNECTED": run("FULLY_CONNECTED", schema.FullyConnectedOptionsT(), [x, w[0, 0], bias], x[0, 0]),
    "CONV_3D": run("CONV_3D", deep, [x[None], w[None], bias], x[None]),
    "CONV_3D_TRANSPOSE": run(
        "CONV_3D_TRANSPOSE", deep, [np.ones(5, np.int32), w[None], x[None], bias], x[None], fed=2
    ),
}
print("wanted", np.inf)
for name, y in results.items():
    print("got   ", y.item(), "from", name)
