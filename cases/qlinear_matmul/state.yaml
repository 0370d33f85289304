# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [state]
cases:
- id: qlinear_matmul/state/first-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 3, 4], data: -108 -23 59 -67 -66 -38 83 -36 -81 -33 78 -57}
- id: qlinear_matmul/state/new-zero-point-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 3, 4], data: -73 11 1 -63 -30 -4 26 -31 -46 1 20 -53}
- id: qlinear_matmul/state/new-weights-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 3, 4], data: 16 55 -72 6 8 82 -54 1 -17 10 -38 -9}
- id: qlinear_matmul/state/new-scale-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.09375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 3, 4], data: 9 35 -49 3 4 53 -38 -1 -13 5 -27 -8}
- id: qlinear_matmul/state/empty-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [0, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.09375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [0, 3, 4], data: ""}
- id: qlinear_matmul/state/after-empty-s8s8
  why: A packed matrix, its column sums or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [5, 4], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.09375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [1, 3, 4], data: 9 35 -49 3 4 53 -38 -1 -13 5 -27 -8}
