# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [state]
cases:
- id: quantize_linear/state/first-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
    y_scale: {shape: [], data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "3"}
  expect: {shape: [2, 5], data: 27 -23 22 -4 -11 -4 -6 -17 11 15}
- id: quantize_linear/state/new-scale-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
    y_scale: {shape: [], data: "5"}
    y_zero_point: {shape: [], dtype: int8, data: "3"}
  expect: {shape: [2, 5], data: 17 -13 15 -1 -5 -1 -2 -9 8 10}
- id: quantize_linear/state/new-zero-point-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
    y_scale: {shape: [], data: "5"}
    y_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect: {shape: [2, 5], data: 5 -25 3 -13 -17 -13 -14 -21 -4 -2}
