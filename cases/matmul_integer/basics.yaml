# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [basics]
cases:
- id: matmul_integer/basics/worked-example
  why: Less its zero point 10, the first row of a is 2 -1 5. The first sum is 2*3 - 1*0 + 5*1 = 11.
  clauses: [matmul_integer.sum, matmul_integer.shape]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 3], data: 12 9 15 10 16 8}
    b: {shape: [3, 2], data: 3 -1 0 2 1 0, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "10"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 2], data: 11 -4 -2 12}
