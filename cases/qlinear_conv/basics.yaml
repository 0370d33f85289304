# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [basics]
cases:
- id: qlinear_conv/basics/worked-example
  why: The sums with the bias are 2 11 -4 19. They are multiplied by 2/3 and rounded, and 100 is added.
  clauses: [qlinear_conv.formula, qlinear_conv.shape, conv_integer.padding]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: 12 9 15 10}
    x_scale: {shape: [], dtype: float32, data: "0.5"}
    x_zero_point: {shape: [], dtype: uint8, data: "10"}
    w: {shape: [1, 1, 1, 2], data: 3 -1, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.75"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
    b: {shape: [1], dtype: int32, data: "4"}
  expect: {shape: [1, 1, 1, 4], data: 101 107 97 113}
- id: qlinear_conv/basics/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [0, 4, 4, 5], formula: {seed: 5459, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 5586, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03466796875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7879, low: -9000, high: 9000}}
  expect: {shape: [0, 6, 3, 3], data: ""}
- id: qlinear_conv/basics/no-bias-s8s8
  why: The bias is optional.
  clauses: [qlinear_conv.bias]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 8389, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 5636, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      20 36 -14 -2 55 21 75 -7 27
      23 -13 37 -5 -29 11 20 46 -37
      8 72 -10 -8 -45 81 5 -20 -7
      35 -48 -6 42 -44 -94 -9 68 1
      77 18 -23 -84 -101 18 -5 -7 -15
      -117 45 -23 -31 -62 -8 -32 7 -3
      -16 16 53 -124 -18 72 12 41 31
      -72 3 -55 42 2 -55 62 30 -104
      -45 32 -3 -25 -5 49 49 -36 -13
      18 -65 -38 -1.5 -10 -30 40 -44 -43
      30 -29 -40 1 -21 68 -30 -20 53
      25 -29 21 -7 -11 -1 -39 -43 -28
    bound: |
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0.5 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
