# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [basics]
cases:
- id: qlinear_matmul/basics/worked-example
  why: The sums are 11 -4 -2 12. They are multiplied by 2/3 and rounded, and 100 is added.
  clauses: [qlinear_matmul.formula, qlinear_matmul.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 3], data: 12 9 15 10 16 8}
    a_scale: {shape: [], dtype: float32, data: "0.5"}
    a_zero_point: {shape: [], dtype: uint8, data: "10"}
    b: {shape: [3, 2], data: 3 -1 0 2 1 0, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "1"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.75"}
    y_zero_point: {shape: [], dtype: uint8, data: "100"}
  expect: {shape: [2, 2], data: 107 97 99 108}
