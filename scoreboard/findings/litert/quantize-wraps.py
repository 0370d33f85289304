"""QUANTIZE does not saturate huge values.

The built-in kernel converts the quotient to int32 before it clamps. On x86, an infinity or anything from 2^31
becomes the most negative int32, so huge positive values come back as the lowest integer. A negative zero
point wraps that int32 around, and then huge negative values come back as the highest. The XNNPACK delegate
saturates.

LiteRT's quantisation spec says that an integer stands for (integer - zero point) * scale, but has no rule for
a value that no integer comes near. The conversion is undefined behaviour in C++.
"""

import ai_edge_litert
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType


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
    interpreter = Interpreter(
        model_content=bytes(builder.Output()),
        experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    )
    interpreter.allocate_tensors()
    interpreter.set_tensor(0, inputs[0])
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))


print("LiteRT", ai_edge_litert.__version__)
unit = schema.QuantizationParametersT(scale=[1], zeroPoint=[0])
x = np.array([1e10], np.float32)
print("wanted", [127])
print("got   ", run("QUANTIZE", schema.QuantizeOptionsT(), [x], np.zeros(1, np.int8), [None, unit]).tolist())
