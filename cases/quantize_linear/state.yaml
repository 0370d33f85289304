# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
cases:
  - id: quantize_linear/state/first-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "3"}
    expect: {shape: [2, 5], data: 39 -36 32 -7 -18 -7 -11 -27 15 21}
  - id: quantize_linear/state/new-scale-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
      y_scale: {shape: [], data: "4"}
      y_zero_point: {shape: [], dtype: int8, data: "3"}
    expect: {shape: [2, 5], data: 21 -17 17 -2 -7 -2 -4 -12 9 12}
  - id: quantize_linear/state/new-zero-point-int8
    why: A reciprocal or a table must not outlive its call.
    clauses: [state.none]
    tags: [extended]
    sequence: one-change
    dtypes: [float32]
    inputs:
      x: {shape: [2, 5], formula: {seed: 4011, low: -100, high: 100}}
      y_scale: {shape: [], data: "4"}
      y_zero_point: {shape: [], dtype: int8, data: "-9"}
    expect: {shape: [2, 5], data: 9 -29 5 -14 -19 -14 -16 -24 -3 0}
