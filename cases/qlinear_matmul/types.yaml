# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [types]
cases:
- id: qlinear_matmul/types/scalars-of-rank-1-s8s8
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6133, low: -128, high: 127}}
    a_scale: {shape: [1], dtype: float32, data: "0.25"}
    a_zero_point: {shape: [1], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 4596, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [1], dtype: float32, data: "0.125"}
    b_zero_point: {shape: [1], dtype: int8, data: "0"}
    y_scale: {shape: [1], dtype: float32, data: "5"}
    y_zero_point: {shape: [1], dtype: int8, data: "4"}
  expect: {shape: [3, 4], data: -62 -39 -73 -23 -27 23 22 17 -78 4 48 39}
- id: qlinear_matmul/types/to-uint8-s8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 8746, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "5"}
    b: {shape: [5, 4], formula: {seed: 5163, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.04150390625"}
    y_zero_point: {shape: [], dtype: uint8, data: "120"}
  expect:
    shape: [3, 4]
    data: 115 71 84 141 86 180 240 145 189 189 75 130.5
    bound: 0 0 0 0 0 0 0 0 0 0 0 0.5
- id: qlinear_matmul/types/to-int8-u8s8
  why: The result takes the dtype of its zero point.
  clauses: [quant.types, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 7046, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "5"}
    b: {shape: [5, 4], formula: {seed: 8711, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1142578125"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect: {shape: [3, 4], data: 3 -22 2 -26 -27 -42 -48 -50 -115 -128 -16 11}
- id: qlinear_matmul/types/extreme-zero-points-s8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [6, 1], data: -128 -127 -1 0 126 127}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "127"}
    b: {shape: [1, 6], data: -128 -127 -1 0 126 127, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [6, 6]
    data: |
      -5 -5 -65 -65 -125 -125
      -5 -5 -65 -65 -124 -125
      -5 -5 -35 -35 -65 -65
      -5 -5 -35 -35 -65 -65
      -5 -5 -5 -5 -5 -5
      -5 -5 -5 -5 -5 -5
- id: qlinear_matmul/types/extreme-zero-points-u8s8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [6, 1], data: 0 1 127 128 254 255}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "255"}
    b: {shape: [1, 6], data: -128 -127 -1 0 126 127, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "-128"}
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [6, 6]
    data: |
      125 125 65 65 5 5
      125 125 65 65 6 5
      125 125 95 95 65 65
      125 125 95 95 65 65
      125 125 125 125 125 125
      125 125 125 125 125 125
- id: qlinear_matmul/types/extreme-zero-points-u8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [6, 1], data: 0 1 127 128 254 255}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "255"}
    b: {shape: [1, 6], data: 0 1 127 128 254 255, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [6, 6]
    data: |
      131 131 71 71 11 11
      131 131 71 71 12 11
      131 131 101 101 71 71
      131 131 101 101 71 71
      131 131 131 131 131 131
      131 131 131 131 131 131
- id: qlinear_matmul/types/extreme-zero-points-s8u8
  why: Zero points at the ends of their ranges make differences of 255 and -255.
  clauses: [quant.types, quant.zero-point]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [6, 1], data: -128 -127 -1 0 126 127}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "127"}
    b: {shape: [1, 6], data: 0 1 127 128 254 255, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.248046875"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
  expect:
    shape: [6, 6]
    data: |
      7 7 -53 -53 -113 -113
      7 7 -53 -53 -112 -113
      7 7 -23 -23 -53 -53
      7 7 -23 -23 -53 -53
      7 7 7 7 7 7
      7 7 7 7 7 7
