# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [memory]
cases:
- id: quantize_linear/memory/transposed-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 200, low: -250, high: 250}, view: transposed}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [2, 3, 4]
    data: |
      -87 127 -128 127 5 6 -41 6 40 -22 -45 70
      -56 127 -125 127 7 -18 -30 25 -3 24 60 11
- id: quantize_linear/memory/stepped-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1506, low: -250, high: 250}, view: stepped}
    y_scale: {shape: [3], data: 1 7 3, view: stepped}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: stepped}
  expect:
    shape: [2, 3, 4]
    data: |
      -128 -11 34 46 -16 28 -25 -2 -47 -33 -4 13
      -128 -63 127 -128 19 12 2 -24 -7 67 -45 -68
- id: quantize_linear/memory/unaligned-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 4262, low: -250, high: 250}, view: offset}
    y_scale: {shape: [3], data: 1 7 3, view: offset}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: offset}
  out: {view: offset}
  expect:
    shape: [2, 3, 4]
    data: |
      -128 -128 -128 -128 -22 27 14 -39 10 -58 37 45
      110 127 -128 21 -38 -28 9 14 -23 -30 18 71
- id: quantize_linear/memory/padded-rows-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 8091, low: -250, high: 250}, view: padded-rows}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    data: |
      85 -128 -128 127 -24 -34 -37 26 27 53 -7 -8
      -128 -31 125 127 -7 -40 -6 -18 14 -72 0 -59
