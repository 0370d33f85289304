# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv_transpose
tags: [basics]
cases:
- id: qlinear_conv_transpose/basics/worked-example
  why: "Less its zero point 10, x is 2 -1. The sums with the bias are 10 2 5 5 2 4: the windows share the third cell, and no tap reaches the last. They are multiplied by 2/3 and rounded, and 100 is added."
  clauses: [qlinear_conv_transpose.formula, qlinear_conv_transpose.shape, qlinear_conv_transpose.bias, qlinear_conv_transpose.uncovered]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [1, 2], output_padding: [0, 1]}
  inputs:
    x: {shape: [1, 1, 1, 2], data: 12 9}
    x_scale: {shape: [], dtype: float32, data: "0.5"}
    x_zero_point: {shape: [], dtype: uint8, data: "10"}
    w: {shape: [1, 1, 1, 3], data: 3 -1 2, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "1"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.75"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
    b: {shape: [1], dtype: int32, data: "4"}
  expect: {shape: [1, 1, 1, 6], data: 107 101 103 103 101 103}
- id: qlinear_conv_transpose/basics/empty-batch-s8s8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [0, 4, 4, 5], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03466796875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 973, low: -9000, high: 9000}}
  expect: {shape: [0, 6, 5, 7], data: ""}
- id: qlinear_conv_transpose/basics/uncovered-without-bias-s8s8
  why: Without a bias, a cell that no tap reaches holds the zero point of y, and not 0.
  clauses: [qlinear_conv_transpose.uncovered]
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
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03759765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 2, 6, 5], digest: "88e07ca3b9f43972932fea5431adf09943623ba231cfdb724dcb64dee08056af", ties: 34 -69}
- id: qlinear_conv_transpose/basics/uncovered-without-bias-u8u8
  why: Without a bias, a cell that no tap reaches holds the zero point of y, and not 0.
  clauses: [qlinear_conv_transpose.uncovered]
  tags: [extended]
  since: 2
  dtypes: [uint8]
  attrs: {strides: [2, 3], pads: [1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 2], formula: {seed: 9769, low: 0, high: 255}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w: {shape: [3, 2, 3, 2], formula: {seed: 1352, low: 0, high: 255}, dtype: uint8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [1, 2, 6, 5], digest: "411a5964ec357dc9e43f08917698aa7e37b65cae8e4d27e9877bb011c6c7feed"}
- id: qlinear_conv_transpose/basics/no-bias-s8s8
  why: The bias is optional.
  clauses: [qlinear_conv_transpose.bias]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 9769, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 2, 3], formula: {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.126953125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2, 6, 5, 7], digest: "27494e403bb55df6bdbb9250912ce6a95fdd2a4dd125aa1881f5a6b1bd441588", ties: 26 3 172 1}
