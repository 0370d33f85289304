# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [memory]
cases:
- id: qlinear_matmul/memory/a-transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 102, low: -128, high: 127}, view: transposed}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 7559, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.030517578125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 4], data: -101 72 -44 -96 -125 -15 17 -97 -66 -13 83 -14}
- id: qlinear_matmul/memory/b-transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 9663, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 302, low: -63, high: 63}, dtype: int8, view: transposed}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05322265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 4], data: -47 89 -22 -16 -23 -29 -75 51 -53 15 -125 78}
- id: qlinear_matmul/memory/padded-rows-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 3905, low: -128, high: 127}, view: padded-rows}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 4928, low: -63, high: 63}, dtype: int8, view: padded-rows}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.029052734375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {view: padded-rows}
  expect: {shape: [3, 4], data: -31 -112 25 114 -20 -68 85 90 25 -4 -35 64}
- id: qlinear_matmul/memory/unaligned-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 5624, low: -128, high: 127}, view: offset}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 8185, low: -63, high: 63}, dtype: int8, view: offset}
    b_scale: {shape: [], dtype: float32, data: "0.01953125", view: offset}
    b_zero_point: {shape: [], dtype: int8, data: "0", view: offset}
    y_scale: {shape: [], dtype: float32, data: "0.05224609375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {view: offset}
  expect: {shape: [3, 4], data: 107 -72 2 29 13 81 48 -6 9 -3 6 115}
- id: qlinear_matmul/memory/dirty-out-s8s8
  why: The result replaces what the buffer held.
  clauses: [memory.out]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 4126, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05029296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {fill: finite}
  expect: {shape: [3, 4], data: 38 51 93 17 -52 -69 -124 -7 77 19 -81 -39}
- id: qlinear_matmul/memory/stepped-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 31, low: -128, high: 127}, view: stepped}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 4750, low: -63, high: 63}, dtype: int8, view: stepped}
    b_scale:
      shape: [4]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375
      view: stepped
    b_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0, view: stepped}
    y_scale: {shape: [], dtype: float32, data: "0.03955078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [3, 4], data: -36 13 -29 -16 8 21 -60 -28 1 56 -31 -49}
