# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [shapes]
cases:
- id: qlinear_matmul/shapes/two-vectors-s8s8
  why: Two vectors give rank 0.
  clauses: [matmul_integer.vectors, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [7], formula: {seed: 394, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [7], formula: {seed: 4011, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.022705078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [], data: "115"}
- id: qlinear_matmul/shapes/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [0, 2, 5], formula: {seed: 4792, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 3], formula: {seed: 5449, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "3.874301910400391e-06"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [0, 2, 3], data: ""}
- id: qlinear_matmul/shapes/vector-left-s8s8
  why: A vector on the left is a row.
  clauses: [matmul_integer.vectors, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [5], formula: {seed: 5861, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [2, 5, 3], formula: {seed: 9044, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.017822265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 3], data: -80 76 -88 -65 -125 -39.5, bound: 0 0 0 0 0 0.5}
- id: qlinear_matmul/shapes/vector-right-s8s8
  why: A vector on the right is a column.
  clauses: [matmul_integer.vectors, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 1622, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5], formula: {seed: 7959, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.06005859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 3], data: 114 -63 -67 114 -31 21}
- id: qlinear_matmul/shapes/square-s8s8
  why: With all extents equal, a transposed operand raises no error.
  clauses: [qlinear_matmul.formula]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [4, 4], formula: {seed: 4558, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [4, 4], formula: {seed: 7039, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05224609375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -9 60 60 15 -67 47 -65 -4 11 14 22 -15 -33 115 27 -26}
- id: qlinear_matmul/shapes/square-u8u8
  why: With all extents equal, a transposed operand raises no error.
  clauses: [qlinear_matmul.formula]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [4, 4], formula: {seed: 9487, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [4, 4], formula: {seed: 1550, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [4, 4], data: 96 154 88 228 213 93 96 92 134 113 203 13 73 153 179 126}
- id: qlinear_matmul/shapes/shared-left-s8s8
  why: One left matrix serves a batch.
  clauses: [matmul_integer.broadcast, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 5], formula: {seed: 1933, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 5, 4], formula: {seed: 9228, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.04931640625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [3, 2, 4]
    data: |
      12 -35 60 116 -37 -3 -74 3
      49 -9 64 -26 -11 42 67 63
      77 -61.5 -39 30 -13 -57 -24 6
    bound: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0
- id: qlinear_matmul/shapes/both-broadcast-s8s8
  why: Each operand is repeated along another axis.
  clauses: [matmul_integer.broadcast, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 1, 2, 5], formula: {seed: 8357, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 5, 3], formula: {seed: 8996, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.04931640625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      -39 -8 75 -37 68 -36 5 -89 15 -40 -49 50 -51 81 -102 -45 55 28
      51 -99 -125 -41 24 53 91 -30 29 -19 -70 1 30 26 -39 -23 -41 29
- id: qlinear_matmul/shapes/both-broadcast-u8u8
  why: Each operand is repeated along another axis.
  clauses: [matmul_integer.broadcast, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 1, 2, 5], formula: {seed: 6052, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b: {shape: [3, 5, 3], formula: {seed: 5525, low: 0, high: 255}, dtype: uint8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      43 11 185 153 163 136
      158 195 146 121 102 121
      41 28.5 98 165 227 124
      103 93 141 215 175 31
      82 168 107.5 21 72 171
      49 76 58 178 88 56
    bound: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0.5 0 0 0 0
      0 0 0 0 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0
- id: qlinear_matmul/shapes/batched-s8s8
  why: Each pair of matrices has its own product.
  clauses: [tensor.batch, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 2, 5], formula: {seed: 8389, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 5, 4], formula: {seed: 1972, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05419921875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [3, 2, 4]
    data: |
      -64 39 16 76 -83.5 49 -9 114
      -11 -115 -21 65 -21 -69 17 34
      37 -25 -35 5 -111 71 35 33
    bound: 0 0 0 0 0.5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_matmul/shapes/batched-u8s8
  why: Each pair of matrices has its own product.
  clauses: [tensor.batch, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [3, 2, 5], formula: {seed: 8920, low: 0, high: 255}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b: {shape: [3, 5, 4], formula: {seed: 6169, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
    y_scale: {shape: [], dtype: float32, data: "0.03662109375"}
    y_zero_point: {shape: [], dtype: uint8, data: "125"}
  expect:
    shape: [3, 2, 4]
    data: |
      103 5 181 6 147 54 73 183 124 122 225 143 146 151 52 123 238 127 91 207 80 196 199 84
- id: qlinear_matmul/shapes/shared-right-s8s8
  why: One right matrix serves a batch.
  clauses: [matmul_integer.broadcast, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 2, 5], formula: {seed: 8920, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 6249, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0810546875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 3, 2, 4]
    data: |
      -10 5 72 37 34 58 -18 56
      -3 6 79 29 -32 -54 -94 -7
      13 8 -10 56 -19 -59 -30 -67
      -7 48 -56 3 10 37 16 71
      -51 -29 -125 -24 4 23 -40 56
      14 45 -2 1 -11 -13 21 9
