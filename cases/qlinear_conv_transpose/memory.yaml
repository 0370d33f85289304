# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [memory]
cases:
- id: qlinear_conv_transpose/memory/dirty-out-s8s8
  why: Cells that no tap reaches must be written too.
  clauses: [memory.out]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [1,2,2,3], formula: {seed: 4126, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,2,1,2], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 8292, low: -9000, high: 9000}}
  out: {fill: finite}
  expect:
    shape: [1,2,3,4]
    data: |
      -21 -2 17 -9 -31 -31 -31 -31 -40 -29 -30 -4 1 -23 14 28 12 12 12 12 33 -18 -51 42
- id: qlinear_conv_transpose/memory/clamp-out-padded-rows-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: &c1 [epilogue.quantized, memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a1 {clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 4359, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,1], formula: {seed: 2374, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 3186, low: -9000, high: 9000}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1,4,1,5], data: 3 3 3 24 3 3 3 3 3 3 30 30 30 16 30 12 3 30 3 3}
- id: qlinear_conv_transpose/memory/clamp-out-stepped-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 2666, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,1], formula: {seed: 3803, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0791015625"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 7427, low: -9000, high: 9000}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1,4,1,5], data: 7 16 3 3 30 3 3 17 3 3 3 3 3 3 3 30 11 3 30 30}
- id: qlinear_conv_transpose/memory/clamp-out-channels-last-s8s8
  why: A second pass that clamps must follow the strides of out.
  clauses: *c1
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 7438, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,1], formula: {seed: 591, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0693359375"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 256, low: -9000, high: 9000}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1,4,1,5], data: 30 30 30 6 27 3 3 7 3 3 3 3 3 3 16 3 3 3 3 3}
- id: qlinear_conv_transpose/memory/x-channel-slice-1d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: &c2 [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [2,4,5], formula: &f1 {seed: 1024, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: &f2 {seed: 6023, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y3 {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: &f3 {seed: 6699, low: -20, high: 20}}
  expect: &e1 {shape: [2,6,7], digest: "5d3403e6edc14fda48b4896e1d22ba9952fcd78e15129b87f12dac0e386ea3d3"}
- id: qlinear_conv_transpose/memory/w-channel-slice-1d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: *e1
- id: qlinear_conv_transpose/memory/out-channel-slice-1d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f3}
  out: &o1 {view: channel-slice}
  expect: *e1
- id: qlinear_conv_transpose/memory/x-channel-slice-2d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: &f4 {seed: 757, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: &f5 {seed: 7759, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: &f6 {seed: 4677, low: -20, high: 20}}
  expect: &e2 {shape: [2,6,5,7], digest: dedbb70cdc722d79687c21745fcaefe2af3030e2752077a1847be527acc70a91}
- id: qlinear_conv_transpose/memory/w-channel-slice-2d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f5, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f6}
  expect: *e2
- id: qlinear_conv_transpose/memory/out-channel-slice-2d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f5, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f6}
  out: *o1
  expect: *e2
- id: qlinear_conv_transpose/memory/x-channels-last-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 364, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: {seed: 5421, low: -63, high: 63}, dtype: int8}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: &w3 {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1220703125"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8638, low: -9000, high: 9000}}
  expect: {shape: [2,6,5,7], digest: "3fc69c53b5e77566331b51998312fcbb832ca55424cddad1870d164ae310ec7f", ties: 414 -10}
- id: qlinear_conv_transpose/memory/transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 4165, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: {seed: 7844, low: -63, high: 63}, dtype: int8, view: transposed}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: *w3
    y_scale: &y4 {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9828, low: -9000, high: 9000}}
  expect: {shape: [2,6,5,7], digest: "33dc8eea841f74d3dee4ff0ca2745fac91555aac963d5c16df04558efaf19803", ties: 152 8}
- id: qlinear_conv_transpose/memory/stepped-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 31, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: {seed: 4750, low: -63, high: 63}, dtype: int8, view: stepped}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
      view: stepped
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0, view: stepped}
    y_scale: *y4
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8205, low: -9000, high: 9000}, view: stepped}
  expect: {shape: [2,6,5,7], digest: ac49b847db6e025a9df69c49de15513d4c9dd7bddef81c667a3ce25e75a23c2c}
- id: qlinear_conv_transpose/memory/unaligned-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 5624, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: {seed: 8185, low: -63, high: 63}, dtype: int8, view: offset}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
      view: offset
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0, view: offset}
    y_scale: {shape: [], dtype: float32, data: "0.1201171875"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3405, low: -9000, high: 9000}, view: offset}
  out: {view: offset}
  expect: {shape: [2,6,5,7], digest: "1fe12c17f68a02704f96cc669cf2d6e03f2c1e51e38d76742373130aeca8a731", ties: 326 -9}
- id: qlinear_conv_transpose/memory/padded-rows-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 3905, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: {seed: 4928, low: -63, high: 63}, dtype: int8, view: padded-rows}
    w_scale:
      shape: [6]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375 0.01708984375
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0986328125"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9991, low: -9000, high: 9000}}
  out: {view: padded-rows}
  expect: {shape: [2,6,5,7], digest: "9289049ccd435bd333a1bfa1fd0c11dd190a55f295ab744f32ff36cb0252c13a"}
- id: qlinear_conv_transpose/memory/x-channel-slice-3d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: &f7 {seed: 4629, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: &f8 {seed: 9348, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: &f9 {seed: 9114, low: -20, high: 20}}
  expect: &e3 {shape: [2,6,7,5,7], digest: "1491b8833c0a19f2fb31137b8c0c5059236f27da37eaa6891d1d26ee97cfb11b"}
- id: qlinear_conv_transpose/memory/w-channel-slice-3d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f8, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f9}
  expect: *e3
- id: qlinear_conv_transpose/memory/out-channel-slice-3d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f8, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: *f9}
  out: *o1
  expect: *e3
