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
    x: {shape: [1,2,2,3], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [2,2,1,2], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: &w1 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.06103515625"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  out: {fill: finite}
  expect:
    shape: [1,2,3,4]
    data: |
      -55 5 -67 -22 -30 -30 -30 -30 -18 -15 -33 -38
      -36 -44 -42 -32 -55 -55 -55 -55 -106 -98 -30 -45
- id: qlinear_conv_transpose/memory/clamp-out-padded-rows-s8s8
  why: &w3 A second pass that clamps must follow the strides of out.
  clauses: &c1 [epilogue.quantized, memory.views]
  dtypes: [int8]
  attrs: &a1 {strides: [2,1], pads: [1,0,1,0], clamp_min: 3, clamp_max: 30}
  inputs:
    x: {shape: [1,3,1,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y2 {shape: [], dtype: float32, data: "0.0751953125"}
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: *f3}
  out: {view: padded-rows, fill: finite}
  expect: &e1 {shape: [1,4,1,5], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 9 3}
- id: qlinear_conv_transpose/memory/clamp-out-stepped-s8s8
  why: *w3
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: *f3}
  out: {view: stepped, fill: finite}
  expect: *e1
- id: qlinear_conv_transpose/memory/clamp-out-channels-last-s8s8
  why: *w3
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y2
    y_zero_point: *y1
    b: {shape: [4], dtype: int32, formula: *f3}
  out: {view: channels-last, fill: finite}
  expect: *e1
- id: qlinear_conv_transpose/memory/x-channel-slice-1d-s8s8
  why: &w4 x has a channel stride of 1, but is not dense channels-last.
  clauses: &c2 [memory.views]
  dtypes: [int8]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [2,4,5], formula: &f4 {seed: 1024, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: &f5 {seed: 6023, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y3 {shape: [], dtype: float32, data: "0.0006866455078125"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f6 {seed: 6699, low: -20, high: 20}}
  expect: &e2 {shape: [2,6,7], digest: "5d3403e6edc14fda48b4896e1d22ba9952fcd78e15129b87f12dac0e386ea3d3"}
- id: qlinear_conv_transpose/memory/w-channel-slice-1d-s8s8
  why: &w5 w has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f5, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f6}
  expect: *e2
- id: qlinear_conv_transpose/memory/out-channel-slice-1d-s8s8
  why: &w6 out has a channel stride of 1, but is not dense channels-last.
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f4}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f5, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f6}
  out: &o1 {view: channel-slice}
  expect: *e2
- id: qlinear_conv_transpose/memory/x-channel-slice-2d-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: &f7 {seed: 757, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: &f8 {seed: 7759, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f9 {seed: 4677, low: -20, high: 20}}
  expect: &e3 {shape: [2,6,5,7], digest: dedbb70cdc722d79687c21745fcaefe2af3030e2752077a1847be527acc70a91}
- id: qlinear_conv_transpose/memory/w-channel-slice-2d-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f8, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f9}
  expect: *e3
- id: qlinear_conv_transpose/memory/out-channel-slice-2d-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f8, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f9}
  out: *o1
  expect: *e3
- id: qlinear_conv_transpose/memory/x-channels-last-s8s8
  why: &w7 The result does not depend on how tensors are stored.
  clauses: *c2
  dtypes: [int8]
  attrs: &a3 {strides: [1,2], groups: 2}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [6], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: 3B800000 3C1C0000 3C780000 3BC00000 3C3C0000 3C8C0000 3C000000 3C5C0000 3B880000 3C200000 3C7C0000 3BC80000 3C400000 3C8E0000 3C040000 3C600000 3B900000 3C240000 3C800000 3BD00000 3C440000 3C900000 3C080000 3C640000 3B980000 3C280000 3C820000 3BD80000 3C480000 3C920000 3C0C0000 3C680000 3BA00000 3C2C0000 3C840000 3BE00000 3C4C0000 3C940000 3C100000 3C6C0000 3BA80000 3C300000 3C860000 3BE80000 3C500000 3C960000 3C140000 3C700000 3BB00000 3C340000 3C880000 3BF00000 3C540000 3C980000 3C180000 3C740000 3BB80000 3C380000 3C8A0000 3BF80000 3C580000}}
    w_zero_point: {shape: [6], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
    y_scale: &y4 {shape: [], dtype: float32, data: "0.1162109375"}
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: &e4 {shape: [2,6,5,11], digest: efa2e3aeaf889eb813381309aba9a1bccbddba0dd8fc6ee6b49d7d13e07eb670, ties: 74 -39 298 -32 582 -39}
- id: qlinear_conv_transpose/memory/transposed-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f1, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8, view: transposed}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: *y4
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3}
  expect: *e4
- id: qlinear_conv_transpose/memory/stepped-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f1, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8, view: stepped}
    w_scale: {shape: [6], dtype: float32, view: stepped, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, view: stepped, patterns: *p2}
    y_scale: *y4
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3, view: stepped}
  expect: *e4
- id: qlinear_conv_transpose/memory/unaligned-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f1, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8, view: offset}
    w_scale: {shape: [6], dtype: float32, view: offset, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, view: offset, patterns: *p2}
    y_scale: *y4
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3, view: offset}
  out: {view: offset}
  expect: *e4
- id: qlinear_conv_transpose/memory/padded-rows-s8s8
  why: *w7
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8, view: padded-rows}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: *y4
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f3}
  out: {view: padded-rows}
  expect: *e4
- id: qlinear_conv_transpose/memory/x-channel-slice-3d-s8s8
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: &f10 {seed: 4629, low: -28, high: -18}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: &f11 {seed: 9348, low: -3, high: 3}, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: &f12 {seed: 9114, low: -20, high: 20}}
  expect: &e5 {shape: [2,6,7,5,7], digest: "1491b8833c0a19f2fb31137b8c0c5059236f27da37eaa6891d1d26ee97cfb11b"}
- id: qlinear_conv_transpose/memory/w-channel-slice-3d-s8s8
  why: *w5
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f10}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f11, dtype: int8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f12}
  expect: *e5
- id: qlinear_conv_transpose/memory/out-channel-slice-3d-s8s8
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f10}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f11, dtype: int8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y3
    y_zero_point: *y1
    b: {shape: [6], dtype: int32, formula: *f12}
  out: *o1
  expect: *e5
