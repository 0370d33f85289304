# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [basics]
cases:
- id: quantize_linear/basics/rank-0-int8
  why: A scalar gives a scalar.
  clauses: [quantize_linear.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [], formula: {seed: 7882, low: -250, high: 250}}
    y_scale: {shape: [], data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [], data: "16"}
- id: quantize_linear/basics/empty-batch-int8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 3], formula: {seed: 5881, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect: {shape: [0, 3], data: ""}
- id: quantize_linear/basics/no-zero-point-uint8
  why: Without a zero point the result is uint8.
  clauses: [quantize_linear.shape, quant.zero-point]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [5], data: -4 0 3 200 300}
    y_scale: {shape: [], data: "1"}
  expect: {shape: [5], data: 0 0 3 200 255}
- id: quantize_linear/basics/worked-example
  why: x / 2 is -150 -1.5 0.25 2.5 3.5 300. Ties go to the even side, 10 is added, and the ends saturate.
  clauses: [quantize_linear.formula, quantize_linear.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: -300 -3 0.5 5 7 600}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "10"}
  expect: {shape: [6], data: -128 8 10 12 14 127}
