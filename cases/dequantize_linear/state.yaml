# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
cases:
  - id: dequantize_linear/state/first-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
      x_scale: {shape: [], data: "2"}
      x_zero_point: {shape: [], dtype: int8, data: "3"}
    expect: {shape: [2, 5], data: 136 -162 110 -46 -90 -48 -60 -126 42 64}
  - id: dequantize_linear/state/new-scale-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
      x_scale: {shape: [], data: "4"}
      x_zero_point: {shape: [], dtype: int8, data: "3"}
    expect: {shape: [2, 5], data: 272 -324 220 -92 -180 -96 -120 -252 84 128}
  - id: dequantize_linear/state/new-zero-point-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}, dtype: int8}
      x_scale: {shape: [], data: "4"}
      x_zero_point: {shape: [], dtype: int8, data: "-9"}
    expect: {shape: [2, 5], data: 320 -276 268 -44 -132 -48 -72 -204 132 176}
