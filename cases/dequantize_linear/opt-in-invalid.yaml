# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [opt-in-invalid]
cases:
- id: dequantize_linear/opt-in-invalid/zero-point-in-a-byte
  why: The zero point must have the dtype of x.
  clauses: [dequantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  inputs:
    x: {shape: [2], data: 1 2}
    x_scale: {shape: [], dtype: float32, data: "2"}
    x_zero_point: {shape: [], dtype: uint8, data: "0"}
  out: {shape: [2]}
  expect: {refused: true}
- id: dequantize_linear/opt-in-invalid/one-scale-short
  why: The axis has four indices.
  clauses: [dequantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    x_scale: {shape: [3], dtype: float32, data: 1 1 1}
    x_zero_point: {shape: [3], data: 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: dequantize_linear/opt-in-invalid/one-zero-point-short
  why: Three 4-bit zero points take as many bytes as four.
  clauses: [dequantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    x_scale: {shape: [4], dtype: float32, data: 1 1 1 1}
    x_zero_point: {shape: [3], data: 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: dequantize_linear/opt-in-invalid/no-such-axis
  why: Rank 2 has no axis 2.
  clauses: [dequantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 2}
  inputs:
    x: {shape: [4, 4], data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    x_scale: {shape: [4], dtype: float32, data: 1 1 1 1}
    x_zero_point: {shape: [4], data: 0 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: dequantize_linear/opt-in-invalid/matrix-of-scales
  why: Without a block size, scales are a scalar or a vector.
  clauses: [dequantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    x_scale: {shape: [4, 2], dtype: float32, data: 1 1 1 1 1 1 1 1}
    x_zero_point: {shape: [4, 2], data: 0 0 0 0 0 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
