# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [opt-in-invalid]
cases:
- id: quantize_linear/opt-in-invalid/one-scale-short
  why: The axis has four indices.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    y_scale: {shape: [3], dtype: float32, data: 1 1 1}
    y_zero_point: {shape: [3], data: 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: quantize_linear/opt-in-invalid/one-zero-point-short
  why: Three 4-bit zero points take as many bytes as four.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    y_scale: {shape: [4], dtype: float32, data: 1 1 1 1}
    y_zero_point: {shape: [3], data: 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: quantize_linear/opt-in-invalid/no-such-axis
  why: Rank 2 has no axis 2.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 2}
  inputs:
    x: {shape: [4, 4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    y_scale: {shape: [4], dtype: float32, data: 1 1 1 1}
    y_zero_point: {shape: [4], data: 0 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
- id: quantize_linear/opt-in-invalid/matrix-of-scales
  why: Without a block size, scales are a scalar or a vector.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  since: 2
  dtypes: [float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1}
  inputs:
    x: {shape: [4, 4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    y_scale: {shape: [4, 2], dtype: float32, data: 1 1 1 1 1 1 1 1}
    y_zero_point: {shape: [4, 2], data: 0 0 0 0 0 0 0 0}
  out: {shape: [4, 4]}
  expect: {refused: true}
