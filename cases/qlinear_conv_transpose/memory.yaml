# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, memory]
since: 2
cases:
- id: qlinear_conv_transpose/memory/dirty-out-s8s8
  why: Cells that no tap reaches must be written too.
  clauses: [memory.out]
  dtypes: [int8]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [1,2,2,3], formula: {seed: 4126, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,2,1,2], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: {seed: 8292, low: -9000, high: 9000}}
  out: {fill: finite}
  expect:
    shape: [1,2,3,4]
    data: |
      -21 -2 17 -9 -31 -31 -31 -31 -40 -29 -30 -4 1 -23 14 28 12 12 12 12 33 -18 -51 42
- id: qlinear_conv_transpose/memory/clamp-out-padded-rows-s8s8
  why: &w3 A second pass that clamps must follow the strides of out.
  clauses: &c1 [epilogue.quantized, memory.views]
  dtypes: [int8]
  attrs: &a1 {strides: [2,1], pads: [1,0,1,0], clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 4359, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: {seed: 2374, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0771484375"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 3186, low: -9000, high: 9000}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1,4,1,5], data: 3 3 3 3 7 3 3 3 3 3 24 30 3 30 30 30 29 27 11 3}
- id: qlinear_conv_transpose/memory/clamp-out-stepped-s8s8
  why: *w3
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 2666, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: {seed: 3803, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0849609375"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 7427, low: -9000, high: 9000}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1,4,1,5], data: 30 30 30 30 30 3 3 3 3 3 3 3 3 3 3 8 30 3 3 3}
- id: qlinear_conv_transpose/memory/clamp-out-channels-last-s8s8
  why: *w3
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: {seed: 7438, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: {seed: 591, low: -63, high: 63}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06005859375"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: {seed: 256, low: -9000, high: 9000}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1,4,1,5], data: 30 29 25 30 30 3 3 3 3 3 3 3 3 3 3 3 3 3 30 30}
- id: qlinear_conv_transpose/memory/x-channel-slice-1d-s8s8
  why: &w4 x has a channel stride of 1, but is not dense channels-last.
  clauses: &c2 [memory.views]
  dtypes: [int8]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [2,4,5], formula: &f1 {seed: 1024, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: &f2 {seed: 6023, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y2 {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f3 {seed: 6699, low: -20, high: 20}}
  expect: &e1 {shape: [2,6,7], digest: "5d3403e6edc14fda48b4896e1d22ba9952fcd78e15129b87f12dac0e386ea3d3"}
- id: qlinear_conv_transpose/memory/w-channel-slice-1d-s8s8
  why: &w5 w has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: *e1
- id: qlinear_conv_transpose/memory/out-channel-slice-1d-s8s8
  why: &w6 out has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3}
  out: &o1 {view: channel-slice}
  expect: *e1
- id: qlinear_conv_transpose/memory/x-channel-slice-2d-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: &f4 {seed: 757, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: &f5 {seed: 7759, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f6 {seed: 4677, low: -20, high: 20}}
  expect: &e2 {shape: [2,6,5,7], digest: dedbb70cdc722d79687c21745fcaefe2af3030e2752077a1847be527acc70a91}
- id: qlinear_conv_transpose/memory/w-channel-slice-2d-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f5, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f6}
  expect: *e2
- id: qlinear_conv_transpose/memory/out-channel-slice-2d-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f5, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f6}
  out: *o1
  expect: *e2
- id: qlinear_conv_transpose/memory/x-channels-last-s8s8
  why: &w7 The result does not depend on how tensors are stored.
  clauses: *c2
  dtypes: [int8]
  attrs: &a3 {strides: [1,2], groups: 2}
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
    w_zero_point: &w8 {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "0.1044921875"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 8638, low: -9000, high: 9000}}
  expect: {shape: [2,6,5,11], digest: "8ee61a66f90beb6d9e55217bbc385e79be690ad2b1a0af3d19f8416efb4bc787"}
- id: qlinear_conv_transpose/memory/transposed-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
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
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.0966796875"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 9828, low: -9000, high: 9000}}
  expect: {shape: [2,6,5,11], digest: f827c3c64113a9867218759b4b70b4c50a796c0e2351b19f21cf34f7093b30aa, ties: 292 -27 298 8}
- id: qlinear_conv_transpose/memory/stepped-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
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
    y_scale: {shape: [], dtype: float32, data: "0.1123046875"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 8205, low: -9000, high: 9000}, view: stepped}
  expect: {shape: [2,6,5,11], digest: c1cf88ba94af531fd250cc0381783a760092492a8d9f5d318a24fc14003e4e02}
- id: qlinear_conv_transpose/memory/unaligned-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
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
    y_scale: {shape: [], dtype: float32, data: "0.0947265625"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 3405, low: -9000, high: 9000}, view: offset}
  out: {view: offset}
  expect: {shape: [2,6,5,11], digest: "0e4f6a9cf2396fa39228983572acf71006ab9abd285042be30815ebfe81a398a", ties: 114 -22 281 50}
- id: qlinear_conv_transpose/memory/padded-rows-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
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
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.1005859375"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: {seed: 9991, low: -9000, high: 9000}}
  out: {view: padded-rows}
  expect: {shape: [2,6,5,11], digest: "7be8b71048d6995ef473cdc90acab77f6a1c5cc8a4792ad6d3f8bf815cd674ec"}
- id: qlinear_conv_transpose/memory/x-channel-slice-3d-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: &f7 {seed: 4629, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: &f8 {seed: 9348, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f9 {seed: 9114, low: -20, high: 20}}
  expect: &e3 {shape: [2,6,7,5,7], digest: "1491b8833c0a19f2fb31137b8c0c5059236f27da37eaa6891d1d26ee97cfb11b"}
- id: qlinear_conv_transpose/memory/w-channel-slice-3d-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f8, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f9}
  expect: *e3
- id: qlinear_conv_transpose/memory/out-channel-slice-3d-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f8, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f9}
  out: *o1
  expect: *e3
