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
- id: qlinear_matmul/state/bias-first-s8s8
  why: A bias that is packed with the weights must not outlive its call.
  clauses: [state.none, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  sequence: bias
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 5473, low: -8000, high: 8000}}
  expect: {shape: [3, 4], data: -37 -34 5 -36 -16 -42 17 -21 -24 -39 14 -31}
- id: qlinear_matmul/state/bias-new-s8s8
  why: A bias that is packed with the weights must not outlive its call.
  clauses: [state.none, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  sequence: bias
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 7048, low: -8000, high: 8000}}
  expect: {shape: [3, 4], data: -65 -39 49 -17 -43 -47 61 -1 -51 -44 59 -12}
- id: qlinear_matmul/state/bias-dropped-s8s8
  why: A bias that is packed with the weights must not outlive its call.
  clauses: [state.none, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  sequence: bias
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 4], data: -57 -14 27 -36 -35 -21 39 -20 -43 -19 37 -31}
- id: qlinear_matmul/state/bias-back-s8s8
  why: A bias that is packed with the weights must not outlive its call.
  clauses: [state.none, qlinear_matmul.bias]
  tags: [extended]
  since: 2
  sequence: bias
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 5473, low: -8000, high: 8000}}
  expect: {shape: [3, 4], data: -37 -34 5 -36 -16 -42 17 -21 -24 -39 14 -31}
- id: qlinear_matmul/state/clamp-first-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -20, clamp_max: 9}
  inputs:
    a: {shape: [4, 3], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -20 -20 9 2 9 -20 9 9 9 -20 9 9 0 -20 9 9}
- id: qlinear_matmul/state/clamp-new-min-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -9, clamp_max: 9}
  inputs:
    a: {shape: [4, 3], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -9 -9 9 2 9 -9 9 9 9 -9 9 9 0 -9 9 9}
- id: qlinear_matmul/state/clamp-new-max-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -9, clamp_max: 25}
  inputs:
    a: {shape: [4, 3], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -9 -9 25 2 25 -9 25 25 25 -9 25 25 0 -9 25 21}
- id: qlinear_matmul/state/clamp-dropped-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  inputs:
    a: {shape: [4, 3], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -33 -49 58 2 40 -92 113 62 54 -36 28 56 0 -84 111 21}
- id: qlinear_matmul/state/clamp-back-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -20, clamp_max: 9}
  inputs:
    a: {shape: [4, 3], formula: {seed: 2542, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [4, 4], data: -20 -20 9 2 9 -20 9 9 9 -20 9 9 0 -20 9 9}
