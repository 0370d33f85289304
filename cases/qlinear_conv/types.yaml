# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [types]
cases:
- id: qlinear_conv/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 6133, low: -128, high: 127}}
    x_scale: {shape: [1], dtype: float32, data: "0.25"}
    x_zero_point: {shape: [1], dtype: int8, data: "-23"}
    w: {shape: [4, 5, 1, 1], formula: {seed: 4596, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [1], dtype: float32, data: "0.125"}
    w_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [1], dtype: float32, data: "5"}
    y_zero_point: {shape: [1], dtype: int8, data: "4"}
    b: {shape: [4], dtype: int32, formula: {seed: 2199, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: -25 -14 79 -57 -127 -60 60 87 40 -45 -8 14}
- id: qlinear_conv/types/to-uint8-s8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 8746, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "5"}
    w: {shape: [4, 5, 1, 1], formula: {seed: 5163, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0888671875"}
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
    b: {shape: [4], dtype: int32, formula: {seed: 7524, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: 109 160 35 85 74 112 93 137 118 131 122 69}
- id: qlinear_conv/types/to-int8-u8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_conv.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 7046, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "5"}
    w: {shape: [4, 5, 1, 1], formula: {seed: 8711, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.189453125"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
    b: {shape: [4], dtype: int32, formula: {seed: 551, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 3], data: -46 -44 -104 20 44 19 -15 28 31 -23 -61 -75}
- id: qlinear_conv/types/extreme-zero-points-s8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [6, 1, 1, 1], data: -128 -127 -1 0 126 127, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 9708, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      -17 -17 -17 -17 -17 -17
      -20 -20 -20 -20 -19 -19
      -62 -62 -36 -36 -10 -10
      -54 -54 -28 -28 -2 -2
      -101 -101 -50 -49 2 3
      -104 -103 -52 -51 0 1
- id: qlinear_conv/types/extreme-zero-points-u8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w: {shape: [6, 1, 1, 1], data: -128 -127 -1 0 126 127, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
    b: {shape: [6], dtype: int32, formula: {seed: 2150, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      136 136 136 136 136 136
      118 118.5 119 119 119 119
      72 72 98 98 123 124
      77 77 103 103 129 129
      28 28 79 80 131 131
      7 7 59 59 111 111
    bound: |
      0 0 0 0 0 0
      0 0.5 0 0 0 0
      0 0 0 0 0 0
      0 0 0 0 0 0
      0 0 0 0 0 0
      0 0 0 0 0 0
- id: qlinear_conv/types/extreme-zero-points-u8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: 0 1 127 128 254 255}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
    w: {shape: [6, 1, 1, 1], data: 0 1 127 128 254 255, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
    b: {shape: [6], dtype: int32, formula: {seed: 4252, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      137 137 137 137 137 137
      119 119 119 119 119 119
      84 84 110 110 136 136
      84 84 110 111 136 137
      25 26 77 77 129 129
      38 38 90 90 142 142
- id: qlinear_conv/types/extreme-zero-points-s8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 6], data: -128 -127 -1 0 126 127}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
    w: {shape: [6, 1, 1, 1], data: 0 1 127 128 254 255, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.28515625"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
    b: {shape: [6], dtype: int32, formula: {seed: 1142, low: -9000, high: 9000}}
  expect:
    shape: [1, 6, 1, 6]
    data: |
      15 15 15 15 15 15
      1 1 1 1 1 1
      -48 -48 -22 -22 4 4
      -37 -36 -11 -10 15 16
      -91 -90 -39 -38 13 13
      -109 -108 -57 -56 -5 -4
