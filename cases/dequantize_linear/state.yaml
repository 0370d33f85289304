# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [state]
cases:
- id: dequantize_linear/state/first-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
    x_scale: {shape: [], data: "3"}
    x_zero_point: {shape: [], dtype: int8, data: "3"}
  expect: {shape: [2, 5], data: 204 -243 165 -69 -135 -72 -90 -189 63 96}
- id: dequantize_linear/state/new-scale-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
    x_scale: {shape: [], data: "5"}
    x_zero_point: {shape: [], dtype: int8, data: "3"}
  expect: {shape: [2, 5], data: 340 -405 275 -115 -225 -120 -150 -315 105 160}
- id: dequantize_linear/state/new-zero-point-int8
  why: A reciprocal or a table must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
    x_scale: {shape: [], data: "5"}
    x_zero_point: {shape: [], dtype: int8, data: "-9"}
  expect: {shape: [2, 5], data: 400 -345 335 -55 -165 -60 -90 -255 165 220}
