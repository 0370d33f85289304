"""DEPTHWISE_CONV_2D never returns when it has over 4,832 channels.

The built-in float kernel, in depthwiseconv_float.h, sums in a buffer of 4,832 values, and only a debug build
checks that limit. With more channels not one pixel fits, and its loop over the pixels takes steps of 0. The
int8 kernel moves to a larger buffer instead. The XNNPACK delegate is right.

The operator's definition in tfl_ops.td sets no limit on the channels.
"""

import signal

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType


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
    interpreter = Interpreter(
        model_content=bytes(builder.Output()),
        experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    )
    interpreter.allocate_tensors()
    interpreter.set_tensor(0, inputs[0])
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))


print("LiteRT", ai_edge_litert.__version__)
x = np.ones((1, 1, 1, 4833), np.float32)
options = schema.DepthwiseConv2DOptionsT(strideH=1, strideW=1, depthMultiplier=1)
print("wanted", 2.0)
signal.alarm(10)
print("got   ", run("DEPTHWISE_CONV_2D", options, [x, x, x.ravel()], x).max())
