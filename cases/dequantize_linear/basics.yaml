# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [basics]
cases:
- id: dequantize_linear/basics/rank-0-int8
  why: A scalar gives a scalar.
  clauses: [dequantize_linear.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [], formula: {seed: 7882, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [], data: "3"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [], data: "153"}
- id: dequantize_linear/basics/empty-batch-int8
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 3], formula: {seed: 5881, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect: {shape: [0, 3], data: ""}
- id: dequantize_linear/basics/worked-example
  why: The zero point 10 is subtracted, and the differences are halved.
  clauses: [dequantize_linear.formula]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [5], data: -128 7 10 13 127, dtype: int8}
    x_scale: {shape: [], data: "0.5"}
    x_zero_point: {shape: [], dtype: int8, data: "10"}
  expect: {shape: [5], data: -69 -1.5 0 1.5 58.5}
- id: dequantize_linear/basics/no-zero-point-int8
  why: An absent zero point is 0.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: -128 -127 -1 0 126 127, dtype: int8}
    x_scale: {shape: [], data: "0.25"}
  expect: {shape: [6], data: -32 -31.75 -0.25 0 31.5 31.75}
- id: dequantize_linear/basics/no-zero-point-uint8
  why: An absent zero point is 0.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: 0 1 127 128 254 255, dtype: uint8}
    x_scale: {shape: [], data: "0.25"}
  expect: {shape: [6], data: 0 0.25 31.75 32 63.5 63.75}
- id: dequantize_linear/basics/lowest-zero-point-int8
  why: Differences reach 255.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: -128 -127 -1 0 126 127, dtype: int8}
    x_scale: {shape: [], data: "0.25"}
    x_zero_point: {shape: [], dtype: int8, data: "-128"}
  expect: {shape: [6], data: 0 0.25 31.75 32 63.5 63.75}
- id: dequantize_linear/basics/highest-zero-point-int8
  why: Differences reach -255.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: -128 -127 -1 0 126 127, dtype: int8}
    x_scale: {shape: [], data: "0.25"}
    x_zero_point: {shape: [], dtype: int8, data: "127"}
  expect: {shape: [6], data: -63.75 -63.5 -32 -31.75 -0.25 0}
- id: dequantize_linear/basics/lowest-zero-point-uint8
  why: Differences reach 255.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: 0 1 127 128 254 255, dtype: uint8}
    x_scale: {shape: [], data: "0.25"}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
  expect: {shape: [6], data: 0 0.25 31.75 32 63.5 63.75}
- id: dequantize_linear/basics/highest-zero-point-uint8
  why: Differences reach -255.
  clauses: [quant.zero-point, quant.types]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [6], data: 0 1 127 128 254 255, dtype: uint8}
    x_scale: {shape: [], data: "0.25"}
    x_zero_point: {shape: [], dtype: uint8, data: "255"}
  expect: {shape: [6], data: -63.75 -63.5 -32 -31.75 -0.25 0}
