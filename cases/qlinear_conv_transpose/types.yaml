# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv_transpose
tags: [types]
cases:
- id: qlinear_conv_transpose/types/extreme-zero-points-s8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [1, 6, 3, 1], data: 0 -128 0 0 -127 0 0 -1 0 0 0 0 0 126 0 0 127 0, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: "54faa6444e859ed79a9145e61b066c08288550957725927874e39eff03ac0301"}
- id: qlinear_conv_transpose/types/extreme-zero-points-u8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w: {shape: [1, 6, 3, 1], data: 0 -128 0 0 -127 0 0 -1 0 0 0 0 0 126 0 0 127 0, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: ad5888132426527465ebf0019f7eb7d09fb59d63ddd59b14399f1bd6c3ed7ddc}
- id: qlinear_conv_transpose/types/extreme-zero-points-u8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w: {shape: [1, 6, 3, 1], data: 0 0 0 0 1 0 0 127 0 0 128 0 0 254 0 0 255 0, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: "01cd4bea461c70f3f1ae90b4b6b9f01279d78de936239ae73e6308a3078670fc"}
- id: qlinear_conv_transpose/types/extreme-zero-points-s8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [1, 6, 3, 1], data: 0 0 0 0 1 0 0 127 0 0 128 0 0 254 0 0 255 0, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
    b: {shape: [6], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: fe20cfadc1eee7130570f17d6014bd000506aa9e07a6aa696bfdb6e8362e79a5}
- id: qlinear_conv_transpose/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [1], dtype: float32, data: "0.25"}
    x_zero_point: {shape: [1], dtype: int8, data: "-23"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [1], dtype: float32, data: "0.125"}
    w_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [1], dtype: float32, data: "5"}
    y_zero_point: {shape: [1], dtype: int8, data: "4"}
    b: {shape: [4], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect:
    shape: [1, 4, 1, 3]
    data: 56 -30 8 -61 -24 -64 -20 -73 -31 -11 -66 -0.5
    bound: 0 0 0 0 0 0 0 0 0 0 0 0.5
- id: qlinear_conv_transpose/types/to-uint8-s8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv_transpose.shape]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "5"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
    b: {shape: [4], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 161 74 112 40 78 38 105 52 94 146 91 156}
- id: qlinear_conv_transpose/types/to-int8-u8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv_transpose.shape]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 9769, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "5"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
    b: {shape: [4], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 36 -5 13 -16 2 -17 -36 -62 -41 -88 -114 -83}
- id: qlinear_conv_transpose/types/zero-points-x-lowest-s8s8
  why: As after a ReLU. Negated, -128 does not fit 8 bits.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.166015625"}
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [2], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "7a38f897f0a126a1c7d16de13a80794f3ad6fc833db7fd269bd0c90094ce44d0"}
- id: qlinear_conv_transpose/types/zero-points-x-highest-s8s8
  why: A zero put between the inputs is 127 here.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.185546875"}
    y_zero_point: {shape: [], dtype: int8, data: "20"}
    b: {shape: [2], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: a0abc5e5d1315b6ece3fff1c41b7917cda943f977e8a573a3cc23b699101fad4}
- id: qlinear_conv_transpose/types/zero-points-none-s8s8
  why: With no zero point, a kernel may take a path without corrections.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "0"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
    b: {shape: [2], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "7b338fcc3d741cafef85299eae54efe3dc0449343978327ff4d2e2428124506d", ties: 32 -43 37 -43 42 -43 47 -43 52 -43 57 -43}
- id: qlinear_conv_transpose/types/zero-points-w-alone-u8u8
  why: The inputs that reach a cell must be summed for w's correction.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.193359375"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: d82d49e351aeac0d120442216640ce3e4e2941f7696b2855d0b6adf4426aa8a0, ties: 51 129}
- id: qlinear_conv_transpose/types/zero-points-w-signed-s8s8
  why: The product of the zero points counts once for each tap that reaches a cell.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "9"}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "891be8b0dee6745e6006e8e52216d732efa511ea570d54272b8f07ecfaa5ebb5", ties: 19 -60}
