# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [memory]
cases:
- id: qlinear_conv/memory/dirty-out-s8s8
  why: Cells whose window lies on padding must be written too.
  clauses: [memory.out]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [2, 0, 0, 0]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 4126, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2, 2, 1, 2], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 8292, low: -9000, high: 9000}}
  out: {fill: finite}
  expect:
    shape: [1, 2, 4, 2]
    data: |
      -26.5 -26.5 -26.5 -26.5 -68 -77 -12 -31 9 9 9 9 -25 -64 69 15
    bound: 0.5 0.5 0.5 0.5 0 0 0 0 0 0 0 0 0 0 0 0
- id: qlinear_conv/memory/clamp-out-padded-rows-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1, 3, 1, 5], formula: {seed: 4359, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 2374, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0908203125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 3186, low: -9000, high: 9000}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 4, 1, 5], data: 3 3 3 30 3 3 3 3 3 3 30 30 29 30 3 3 3 3 3 21}
- id: qlinear_conv/memory/clamp-out-stepped-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1, 3, 1, 5], formula: {seed: 2666, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 3803, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0654296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 7427, low: -9000, high: 9000}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 4, 1, 5], data: 30 3 3 30 30 3 7 3 3 3 3 3 3 3 3 30 15 24 30 30}
- id: qlinear_conv/memory/clamp-out-channels-last-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1, 3, 1, 5], formula: {seed: 7438, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4, 3, 1, 1], formula: {seed: 591, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 256, low: -9000, high: 9000}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 1, 5], data: 30 16 3 30 30 3 3 3 3 3 3 3 3 3 3 3 3 3 10 3}
- id: qlinear_conv/memory/x-channel-slice-1d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}, view: channel-slice}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8102, low: -20, high: 20}}
  expect:
    shape: [2, 6, 3]
    data: |
      -16 -5 -20 -16 0 -24 -11 1 9 1 -7 -15 -30 -11 -13 -6 -8 -18
      0 0 -7 0 -12 -10 2 -2 2 10 14 0 -16 -22 -6 -2 14 -7
- id: qlinear_conv/memory/w-channel-slice-1d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8, view: channel-slice}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8102, low: -20, high: 20}}
  expect:
    shape: [2, 6, 3]
    data: |
      -16 -5 -20 -16 0 -24 -11 1 9 1 -7 -15 -30 -11 -13 -6 -8 -18
      0 0 -7 0 -12 -10 2 -2 2 10 14 0 -16 -22 -6 -2 14 -7
- id: qlinear_conv/memory/out-channel-slice-1d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8102, low: -20, high: 20}}
  out: {view: channel-slice}
  expect:
    shape: [2, 6, 3]
    data: |
      -16 -5 -20 -16 0 -24 -11 1 9 1 -7 -15 -30 -11 -13 -6 -8 -18
      0 0 -7 0 -12 -10 2 -2 2 10 14 0 -16 -22 -6 -2 14 -7
- id: qlinear_conv/memory/x-channel-slice-2d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}, view: channel-slice}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7450, low: -20, high: 20}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -43 -34 -14 -14 -20 -26 -12 -4 -1
      8 -12 23 19 16 4 10 10 12
      -18 -12 -8 -28 -12 -10 -1 -2 -1
      -14 -21 -14 5 -10 -18 -6 5 -14
      27 12 1 17 16 -6 2 4 1
      -9 4 -12 -9 4 37 -2 -19 7
      2 -37 -2 -20 -11 -31 -24 -17 -44
      13 3 21 20 -18 7 -1 24 -8
      -21 12 -17 -16 -14 8 -38 -10 1
      -22 -2 -17 -4 -17 -26 -8 8 1
      -4 -7 0 18 3 -13 0 -1 14
      31 2 6 7 30 28 -10 -14 -4
- id: qlinear_conv/memory/w-channel-slice-2d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8, view: channel-slice}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7450, low: -20, high: 20}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -43 -34 -14 -14 -20 -26 -12 -4 -1
      8 -12 23 19 16 4 10 10 12
      -18 -12 -8 -28 -12 -10 -1 -2 -1
      -14 -21 -14 5 -10 -18 -6 5 -14
      27 12 1 17 16 -6 2 4 1
      -9 4 -12 -9 4 37 -2 -19 7
      2 -37 -2 -20 -11 -31 -24 -17 -44
      13 3 21 20 -18 7 -1 24 -8
      -21 12 -17 -16 -14 8 -38 -10 1
      -22 -2 -17 -4 -17 -26 -8 8 1
      -4 -7 0 18 3 -13 0 -1 14
      31 2 6 7 30 28 -10 -14 -4
- id: qlinear_conv/memory/out-channel-slice-2d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7450, low: -20, high: 20}}
  out: {view: channel-slice}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -43 -34 -14 -14 -20 -26 -12 -4 -1
      8 -12 23 19 16 4 10 10 12
      -18 -12 -8 -28 -12 -10 -1 -2 -1
      -14 -21 -14 5 -10 -18 -6 5 -14
      27 12 1 17 16 -6 2 4 1
      -9 4 -12 -9 4 37 -2 -19 7
      2 -37 -2 -20 -11 -31 -24 -17 -44
      13 3 21 20 -18 7 -1 24 -8
      -21 12 -17 -16 -14 8 -38 -10 1
      -22 -2 -17 -4 -17 -26 -8 8 1
      -4 -7 0 18 3 -13 0 -1 14
      31 2 6 7 30 28 -10 -14 -4
- id: qlinear_conv/memory/x-channels-last-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 364, low: -128, high: 127}, view: channels-last}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 5421, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8638, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -11 7 15 6 -6 1 2 -3 -18
      24 -3 15 49 19 3 22 45 22
      0 -24 -28 -38 -42 5 -39 -2 -23
      9 -19 -3 -3 -19 3 -5 -12 -1
      -5 -40 -26 -50 -6 -1.5 -5 -14 -6
      -14 -59 -30 -39 -60 -6 -30 -32 -13
      4 -3 -3 2 4 0 -8 -1 2
      16 38 1 -10 -18 22 26 -44 15
      9 -55 -61 -42 -16 -13 21 -7 11
      0 -8 4 -19 -6 -6 -28 1 -8
      -23 -21 -30 -38 -2 -33 -14 12 -29
      -18 5 -15 -55 34 -83 -76 11 -21
    bound: |
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0.5 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
- id: qlinear_conv/memory/transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4165, low: -128, high: 127}, view: transposed}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 7844, low: -63, high: 63}, dtype: int8, view: transposed}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.134765625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 9828, low: -9000, high: 9000}}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      10 -3 -2 -1 3 -4 8 1 -2
      -32 -27 -14 -20 -17 -21 -15 -17 -19
      -6 8 -20 -29 -17 -37 -19 -7 -43
      -23 -7 -19 -3 -13 -26 -19 -34 -5
      15 -1 20 -6 19 17 35 2 -17
      16 18 -5 34 17 -13 -2 -12 -29
      -1 17 3 -5 -10 8 5 6 -9
      1 -8 -23 -6 -24 -6 18 7 5
      -20 -21 17 -48 -11 -10 -22 -41 11
      -4 -21 -16 -12 -15 -22 -6 -38 -18
      -7 0 -23 -7 22 41 31 33 -19
      -35 31 -26 59 -10 49 -31 5 -24
- id: qlinear_conv/memory/stepped-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 31, low: -128, high: 127}, view: stepped}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4750, low: -63, high: 63}, dtype: int8, view: stepped}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
      view: stepped
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0, view: stepped}
    y_scale: {shape: [], dtype: float32, data: "0.154296875"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8205, low: -9000, high: 9000}, view: stepped}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -1 -2 -6 -7 -5 -10 -1 -5 -1
      9 -11 -9 -43 0 -25 6 -16 11
      11 20 -35 24 -13 62 -37 44 -45
      -11 -28 -12 -11 -19 -11 -4 -9 -8
      -15 -19 3 -5 21 26 19 29 -4
      -37 48 -18 -1 -9 35 37 43 3
      -7 -1 -4 -4 -8 -1 -6 1 1
      -29 -5 -12 -20 -24 -24 18 -9 7
      -22 -30 5 -7 11 -3 -15 -21 -33
      -9 -17 -4 -8 -5 -9 -24 -12 -6
      -28 -16 -36 -10 14 -26 -15 -14 -11
      -41 28 -8 23 -3 13 37 18 11
- id: qlinear_conv/memory/unaligned-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 5624, low: -128, high: 127}, view: offset}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 8185, low: -63, high: 63}, dtype: int8, view: offset}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
      view: offset
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0, view: offset}
    y_scale: {shape: [], dtype: float32, data: "0.130859375"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 3405, low: -9000, high: 9000}, view: offset}
  out: {view: offset}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -7 -11 -8 -10 -20 -1 -15 -16 -9
      34 16 -10 9 15 -3 4 0 17
      -19 40 -59 -2 -28 -16 -9 -20 62
      -14 0 -13 -5 -14 -28 -18 -11 -7
      34 28 -29 -29 6 -19 0 -38 -17
      38 28 -30 -54 -34 6 -9 14 -66
      -1 -15 -13 -13 -11 -6 -6 -21 -8
      -1 20 -1 16 -3 -12 14 33 24
      -14 13 4 -61 18 -23 -5 -36 10
      -17 -7 -21 -15 5 -15 -4 -25 -12
      -13 -10 -18 -10 -14 -6 -2 -24 -18
      -18 -2 20 6 -7 -23 32 2 -8
- id: qlinear_conv/memory/padded-rows-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 3905, low: -128, high: 127}, view: padded-rows}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4928, low: -63, high: 63}, dtype: int8, view: padded-rows}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1103515625"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 9991, low: -9000, high: 9000}}
  out: {view: padded-rows}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -12 -5 -2 4 -10 -8 -16 -8 -2
      -15 -16 -27 -31 -22 0 12 -8 -6
      -19 -92 -19 -41 -59 -23 -38 -12 -36
      0 9 10 -3 17 25 -16 16 -5
      28 20 9 5 18 -6 20 35 41
      10 6 13 -46 -1 12 74 -34 -30
      -18 -10 -9 2 -11 -19 -13 -8 -5
      -28 25 -6 -27 -15 16 4 -31 -12
      -5 -73 47 8 -86 -38 16 -26 -64
      24 -7 22 7 1 13 3 20 -2
      14 29 20 -3 6 2 26 23 -5
      -39 8 4 -92 12 -66 53 19 -75
- id: qlinear_conv/memory/x-channel-slice-3d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}, view: channel-slice}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 5047, low: -20, high: 20}}
  expect: {shape: [2, 6, 3, 3, 3], digest: "23467cc006da0848b6d3aff0fdb540bb8ad8780bca0ab774326db698e9c2c4eb"}
- id: qlinear_conv/memory/w-channel-slice-3d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8, view: channel-slice}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 5047, low: -20, high: 20}}
  expect: {shape: [2, 6, 3, 3, 3], digest: "23467cc006da0848b6d3aff0fdb540bb8ad8780bca0ab774326db698e9c2c4eb"}
- id: qlinear_conv/memory/out-channel-slice-3d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 5047, low: -20, high: 20}}
  out: {view: channel-slice}
  expect: {shape: [2, 6, 3, 3, 3], digest: "23467cc006da0848b6d3aff0fdb540bb8ad8780bca0ab774326db698e9c2c4eb"}
