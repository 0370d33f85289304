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
    b: {shape: [6], dtype: int32, formula: {seed: 9708, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: "511b1cbbddc002a05edfe762b2ae02f5dedaa58032f0c75fd956246534e95502"}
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
    b: {shape: [6], dtype: int32, formula: {seed: 2150, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: ff3a03eb44359072263de31db1cc962a899c6516b4ad36e51e97d734aa332152, ties: 7 118}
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
    b: {shape: [6], dtype: int32, formula: {seed: 4252, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: c68d3f3d2a1b9307f92e020008243d8999f2cdf65c366fc8f60ed2a16cb2dce4}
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
    b: {shape: [6], dtype: int32, formula: {seed: 1142, low: -9000, high: 9000}}
  expect: {shape: [1, 6, 1, 6], digest: "9a0a10aa150aff4c6aab3a6304d55b994bec2dae261498619f0b7e2eab5d77af"}
- id: qlinear_conv_transpose/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 6133, low: -128, high: 127}}
    x_scale: {shape: [1], dtype: float32, data: "0.25"}
    x_zero_point: {shape: [1], dtype: int8, data: "-23"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 4596, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [1], dtype: float32, data: "0.125"}
    w_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [1], dtype: float32, data: "5"}
    y_zero_point: {shape: [1], dtype: int8, data: "4"}
    b: {shape: [4], dtype: int32, formula: {seed: 2199, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 44 96 51 -98 -49 -24 56 38 35 -14 7 -38}
- id: qlinear_conv_transpose/types/to-uint8-s8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv_transpose.shape]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 8746, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "5"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 5163, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
    b: {shape: [4], dtype: int32, formula: {seed: 7524, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 56 51 124 121 172 70 128 178 185 115 137 170}
- id: qlinear_conv_transpose/types/to-int8-u8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv_transpose.shape]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 7046, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "5"}
    w: {shape: [5, 4, 3, 1], formula: {seed: 8711, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
    b: {shape: [4], dtype: int32, formula: {seed: 551, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 39 31 18 -7 8 -61 5 18 66 35 45 93}
- id: qlinear_conv_transpose/types/zero-points-x-lowest-s8s8
  why: As after a ReLU. Negated, -128 does not fit 8 bits.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 2625, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 4304, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.150390625"}
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
    b: {shape: [2], dtype: int32, formula: {seed: 4556, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "52d64b11c0f840aeceb025af29867f7c28d5f01b570e0f2de6b00ae521f2fdc6"}
- id: qlinear_conv_transpose/types/zero-points-x-highest-s8s8
  why: A zero put between the inputs is 127 here.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 3450, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 4939, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: {shape: [], dtype: int8, data: "20"}
    b: {shape: [2], dtype: int32, formula: {seed: 3597, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "917e499b0ee5cb189a955aa66d3a922f9f4414b104abc36f8c9ec679e8b78387"}
- id: qlinear_conv_transpose/types/zero-points-none-s8s8
  why: With no zero point, a kernel may take a path without corrections.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 5799, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "0"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 2214, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: {shape: [], dtype: int8, data: "0"}
    b: {shape: [2], dtype: int32, formula: {seed: 8149, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "55befc49143a83d8e10c57d426674dedc86fe5b5097e6e9a7f978159fbe3a7b7", ties: 45 -76}
- id: qlinear_conv_transpose/types/zero-points-w-alone-u8u8
  why: The inputs that reach a cell must be summed for w's correction.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 2375, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 4646, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.169921875"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [2], dtype: int32, formula: {seed: 3610, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "4101c7402e4b301ca3b1c5e9d51595ae8633a8fbd74584ea893f5e3577059dca"}
- id: qlinear_conv_transpose/types/zero-points-w-signed-s8s8
  why: The product of the zero points counts once for each tap that reaches a cell.
  clauses: [qlinear_conv_transpose.zero-point, quant.zero-point]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 8623, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1790, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "9"}
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 6490, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 6, 5], digest: "53b3892944a7fc122d43ec58ccebe024a0048cfcc65d188b671ab49013e49b6c"}
