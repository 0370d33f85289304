# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [state]
cases:
- id: qlinear_conv/state/first-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      33 45 38 55 33 101 6 47 -14 48 73 16
      -28 -7 -41 10 -47 -65 37 -52 12 -128 -77 1
- id: qlinear_conv/state/new-zero-point-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      18 -1 -8 10 41 73 -22 19 -7 19 45 -12 1 27 -8 44 -36 -23 79 -9 23 -89 -34 43
- id: qlinear_conv/state/new-weights-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 2, 3, 4], data: 36 77 4 78 -7 52 42 31 36 -26 5 32 -2 15 9 9 -24 -43 -3 -20 6 4 -26 -18}
- id: qlinear_conv/state/new-pads-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      52 42 31 7 -26 5 32 8 27 -8 7 19 -43 -3 -20 -25 4 -26 -18 24 -3 -39 -72 -20
- id: qlinear_conv/state/new-scale-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      33 26 19 3 -19 2 19 4 16 -7 3 11 -30 -4 -15 -19 1 -19 -13 14 -3 -28 -50 -15
- id: qlinear_conv/state/empty-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [0, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [0, 2, 3, 4], data: ""}
- id: qlinear_conv/state/after-empty-s8s8
  why: Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [int8]
  attrs: {pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 3, 3, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "40"}
    w: {shape: [2, 3, 2, 2], formula: {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.1875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      33 26 19 3 -19 2 19 4 16 -7 3 11 -30 -4 -15 -19 1 -19 -13 14 -3 -28 -50 -15
- id: qlinear_conv/state/clamp-first-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -20, clamp_max: 9}
  inputs:
    x: {shape: [1, 3, 1, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 4], data: 9 9 9 9 9 -20 -20 5 9 9 9 9 6 9 -20 -4}
- id: qlinear_conv/state/clamp-new-min-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -9, clamp_max: 9}
  inputs:
    x: {shape: [1, 3, 1, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 4], data: 9 9 9 9 9 -9 -9 5 9 9 9 9 6 9 -9 -4}
- id: qlinear_conv/state/clamp-new-max-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -9, clamp_max: 25}
  inputs:
    x: {shape: [1, 3, 1, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 4], data: 14 25 25 21 17 -9 -9 5 25 21 25 25 6 25 -9 -4}
- id: qlinear_conv/state/clamp-dropped-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  inputs:
    x: {shape: [1, 3, 1, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 4], data: 14 97 70 21 17 -28 -50 5 75 21 42 71 6 29 -38 -4}
- id: qlinear_conv/state/clamp-back-s8s8
  why: Limits that are stored in a plan must not outlive their call.
  clauses: [state.none, epilogue.quantized]
  tags: [extended]
  since: 2
  sequence: clamp
  dtypes: [int8]
  attrs: {clamp_min: -20, clamp_max: 9}
  inputs:
    x: {shape: [1, 3, 1, 4], formula: {seed: 2542, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1, 4, 1, 4], data: 9 9 9 9 9 -20 -20 5 9 9 9 9 6 9 -20 -4}
