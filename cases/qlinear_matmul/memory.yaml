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
- id: qlinear_matmul/memory/clamp-out-padded-rows-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    a: {shape: [5, 3], formula: {seed: 4359, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 2374, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.03564453125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [5, 4], data: 30 3 30 3 18 3 3 18 3 3 30 3 3 3 30 3 16 3 3 3}
- id: qlinear_matmul/memory/clamp-out-stepped-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    a: {shape: [5, 3], formula: {seed: 2666, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 3803, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.018798828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {view: stepped, fill: finite}
  expect: {shape: [5, 4], data: 3 30 3 3 3 30 18 3 3 30 3 3 3 30 3 3 3 28 3 3}
- id: qlinear_matmul/memory/clamp-out-transposed-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    a: {shape: [5, 3], formula: {seed: 3115, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [3, 4], formula: {seed: 4858, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.05322265625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {view: transposed, fill: finite}
  expect: {shape: [5, 4], data: 3 3 30 3 30 24 3 3 30 30 3 9 3 3 3 3 3 7 30 3}
- id: qlinear_matmul/memory/bias-stepped-s8s8
  why: The bias follows the columns, however the tensors are stored.
  clauses: [qlinear_matmul.bias, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 3453, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 8220, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 7350, low: -8000, high: 8000}, view: stepped}
  expect: {shape: [3, 4], data: -57 -16 5 14 -22 15 17 64 52 67 32 3}
- id: qlinear_matmul/memory/bias-unaligned-s8s8
  why: The bias follows the columns, however the tensors are stored.
  clauses: [qlinear_matmul.bias, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 8247, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 7958, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0732421875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 2794, low: -8000, high: 8000}, view: offset}
  out: {view: offset}
  expect: {shape: [3, 4], data: -21 -51 -61 24 46 -1 35 21 35 -25 7 42}
- id: qlinear_matmul/memory/bias-b-transposed-s8s8
  why: The bias follows the columns, however the tensors are stored.
  clauses: [qlinear_matmul.bias, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2606, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 1823, low: -63, high: 63}, dtype: int8, view: transposed}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0712890625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 8363, low: -8000, high: 8000}}
  expect: {shape: [3, 4], data: 71 -9 -63 -84 58 -14 -62 -85 23 -47 37 2}
- id: qlinear_matmul/memory/bias-out-transposed-s8s8
  why: The bias follows the columns, however the tensors are stored.
  clauses: [qlinear_matmul.bias, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6865, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 5312, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 8337, low: -8000, high: 8000}}
  out: {view: transposed}
  expect: {shape: [3, 4], data: -35 107 16 0 -18 68 -17 -11 18 99 45 -6}
- id: qlinear_matmul/memory/bias-dirty-out-s8s8
  why: The bias follows the columns, however the tensors are stored.
  clauses: [qlinear_matmul.bias, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2145, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 7040, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: int32, formula: {seed: 8512, low: -8000, high: 8000}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 4], data: -45 46 -19 -99 -98 -3 10 -55 -32 7 -1 -11}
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
