# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [invalid]
cases:
- id: matmul_integer/invalid/rank-0
  why: A scalar is no matrix.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [], formula: {seed: 8886, low: -128, high: 127}}
    b: {shape: [1, 4], formula: {seed: 791, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [4]}
  expect: {refused: true}
- id: matmul_integer/invalid/zero-point-dtype
  why: a is int8 and its zero point is not.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 1210, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 4971, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "3"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul_integer/invalid/column-count
  why: b has four columns, not three.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 4792, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 5865, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul_integer/invalid/depths-differ
  why: a has five columns and b six rows.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 9881, low: -128, high: 127}}
    b: {shape: [6, 4], formula: {seed: 1688, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul_integer/invalid/row-count
  why: a has three rows, not five.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2512, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 6385, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [5], dtype: int8, data: -23 -23 -23 -23 -23}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: matmul_integer/invalid/batches-differ
  why: Batches of 2 and 4 do not broadcast.
  clauses: [matmul_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 690, low: -128, high: 127}}
    b: {shape: [4, 5, 4], formula: {seed: 7651, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [4, 3, 4]}
  expect: {refused: true}
