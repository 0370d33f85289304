# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [invalid]
cases:
- id: quantize_linear/invalid/too-few-scales
  why: The axis has three indices.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 1}
  inputs:
    x: {shape: [3, 3], formula: {seed: 5679, low: -250, high: 250}}
    y_scale: {shape: [2], data: 1 7}
    y_zero_point: {shape: [2], dtype: int8, data: -14 -7}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: quantize_linear/invalid/too-few-zero-points
  why: There are three scales.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 1}
  inputs:
    x: {shape: [3, 3], formula: {seed: 5393, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [2], dtype: int8, data: -14 -7}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: quantize_linear/invalid/axis-too-high
  why: Rank 2 has no axis 2.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 2}
  inputs:
    x: {shape: [3, 3], formula: {seed: 9610, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: quantize_linear/invalid/axis-too-low
  why: Rank 2 has no axis -3.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -3}
  inputs:
    x: {shape: [3, 3], formula: {seed: 1016, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: quantize_linear/invalid/too-many-scales
  why: The axis has three indices.
  clauses: [quantize_linear.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 1}
  inputs:
    x: {shape: [3, 3], formula: {seed: 2587, low: -250, high: 250}}
    y_scale: {shape: [4], data: 1 7 3 9}
    y_zero_point: {shape: [4], dtype: int8, data: -14 -7 0 7}
  out: {shape: [3, 3]}
  expect: {refused: true}
