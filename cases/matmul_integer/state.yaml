# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [state]
cases:
- id: matmul_integer/state/first-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 4], data: -14111 -2418 8689 -8517 -8277 -4493 12043 -4186 -10426 -3823 11333 -7143}
- id: matmul_integer/state/new-zero-point-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 4], data: -9260 2244 814 -7887 -3426 169 4168 -3556 -5575 839 3458 -6513}
- id: matmul_integer/state/new-weights-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 4], data: 2801 8153 -9088 1564 1838 11817 -6666 809 -1609 2019 -4475 -611}
- id: matmul_integer/state/empty-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [0, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [0, 3, 4], data: ""}
- id: matmul_integer/state/after-empty-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 4], data: 2801 8153 -9088 1564 1838 11817 -6666 809 -1609 2019 -4475 -611}
