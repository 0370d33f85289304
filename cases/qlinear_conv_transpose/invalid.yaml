# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, invalid]
since: 2
cases:
- id: qlinear_conv_transpose/invalid/clamp-crossed-1d
  why: &w1 clamp_min is over clamp_max.
  clauses: &c1 [epilogue.quantized]
  dtypes: [int8]
  attrs: &a1 {clamp_min: 1, clamp_max: 0}
  inputs:
    x: {shape: [2,3,1], formula: &f1 {seed: 9769, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3,4,1], formula: &f2 {seed: 1352, low: -63, high: 63}, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "1"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: &f3 {seed: 973, low: -9000, high: 9000}}
  out: {shape: [2,4,1]}
  expect: &e1 {refused: true}
- id: qlinear_conv_transpose/invalid/clamp-crossed-2d
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [2,3,1,1], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  out: {shape: [2,4,1,1]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/clamp-crossed-3d
  why: *w1
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [2,3,1,1,1], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,1,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  out: {shape: [2,4,1,1,1]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/kernel-extent-zero-1d
  why: &w4 A kernel has at least one tap on each axis.
  clauses: &c2 [window.invalid]
  dtypes: [int8]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,0], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,4]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/ranks-differ-1d
  why: &w5 w lacks a spatial axis.
  clauses: &c3 [qlinear_conv_transpose.invalid]
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o1 {shape: [2,6,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-zero-1d
  why: &w6 There must be a group.
  clauses: *c3
  dtypes: [int8]
  attrs: &a3 {groups: 0}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/zero-point-dtype-1d
  why: &w7 x is int8 and its zero point is not.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "3"}
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-dtype-1d
  why: &w8 w is int8 and its zero point is not.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: &w9 {shape: [], dtype: uint8, data: "0"}
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-too-few-1d
  why: &w10 There are two pads per axis.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/strides-too-many-1d
  why: &w11 There is one stride per axis.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilations-too-many-1d
  why: &w12 There is one dilation per axis.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-many-1d
  why: &w13 There is one output_padding per axis.
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [0,0]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/stride-zero-1d
  why: &w14 A stride is at least 1.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [0]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,3]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilation-zero-1d
  why: &w15 A dilation is at least 1.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pad-negative-1d
  why: &w16 A pad is at least 0.
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, -1]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o2 {shape: [2,6,8]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/begin-pad-negative-1d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o2
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-negative-1d
  why: &w17 output_padding does not crop.
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [-1]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,6]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-large-1d
  why: &w18 output_padding must be under the stride or the dilation.
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, strides: [2], output_padding: [2]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,13]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-leave-nothing-1d
  why: &w19 The pads crop every cell.
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, pads: [5,2]}
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,0]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-length-1d
  why: &w20 A single bias is not broadcast.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: &b1 {shape: [1], dtype: int32, data: "7"}
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-length-1d
  why: &w21 There are six output channels, not three.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: &w22 {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-zero-point-vector-1d
  why: &w23 x has one zero point.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: &x4 {shape: [4], dtype: int8, data: 3 3 3 3}
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-scale-vector-1d
  why: &w24 x has one scale.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: &x5 {shape: [4], dtype: float32, data: 0.5 0.5 0.5 0.5}
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-scale-length-1d
  why: &w25 There are six output channels.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "0", step: "0", offsets: "3F000000"}}
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-scale-vector-1d
  why: &w26 y has one scale.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [6], dtype: float32, patterns: *p1}
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-zero-point-vector-1d
  why: &w27 y has one zero point.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: {shape: [6], dtype: int8, patterns: &p2 {first: "0", step: "0", offsets: "00"}}
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-dtype-1d
  why: &w28 The bias is int32.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: &b2 {shape: [6], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5 0.5}
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-do-not-divide-1d
  why: &w29 Two groups cannot share five inputs.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,5,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/channels-differ-1d
  why: &w30 x has one channel too many per group.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o1
  expect: *e1
- id: qlinear_conv_transpose/invalid/kernel-extent-zero-2d
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,0], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,4]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/kernel-extent-zero-other-axis-2d
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,0,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,3,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/ranks-differ
  why: *w5
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o3 {shape: [2,6,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-zero
  why: *w6
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/zero-point-dtype
  why: *w7
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-dtype-2d
  why: *w8
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w9
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-too-few
  why: *w10
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/strides-too-many-2d
  why: *w11
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilations-too-many-2d
  why: *w12
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-many
  why: *w13
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [0,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/stride-zero
  why: *w14
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,3]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilation-zero
  why: *w15
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o4 {shape: [2,6,4,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pad-negative
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0, -1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o5 {shape: [2,6,5,8]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/begin-pad-negative-2d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o6 {shape: [2,6,6,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-negative
  why: *w17
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [-1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o4
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-large
  why: *w18
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,2], output_padding: [0,2]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,13]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-leave-nothing
  why: *w19
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, pads: [4,0,1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,0,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/stride-zero-other-axis-2d
  why: *w14
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [0,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,2,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilation-zero-other-axis-2d
  why: *w15
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,5]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pad-negative-other-axis-2d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0, -1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o6
  expect: *e1
- id: qlinear_conv_transpose/invalid/begin-pad-negative-other-axis-2d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, -1,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o5
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-negative-other-axis-2d
  why: *w17
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [0, -1]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,6]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-large-other-axis-2d
  why: *w18
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, strides: [2,1], output_padding: [2,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,10,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-leave-nothing-other-axis-2d
  why: *w19
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,5,0,2]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,0]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-length
  why: *w20
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b1
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-length
  why: *w21
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w22
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-scale-along-axis-1
  why: &w31 There is one scale for each of the six output channels, not for each index of an axis of w.
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [3], dtype: float32, data: 0.5 0.5 0.5}
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-zero-point-vector
  why: *w23
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-scale-vector
  why: *w24
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x5
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-scale-along-axis-0
  why: *w31
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *x5
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-scale-length
  why: *w25
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-scale-vector
  why: *w26
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [6], dtype: float32, patterns: *p1}
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-zero-point-vector
  why: *w27
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: {shape: [6], dtype: int8, patterns: *p2}
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-dtype
  why: *w28
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-do-not-divide
  why: *w29
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/channels-differ
  why: *w30
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o3
  expect: *e1
- id: qlinear_conv_transpose/invalid/kernel-extent-zero-3d
  why: *w4
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,0], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,7,5,4]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/ranks-differ-3d
  why: *w5
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: &o7 {shape: [2,6,7,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-zero-3d
  why: *w6
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/zero-point-dtype-3d
  why: *w7
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-dtype-3d
  why: *w8
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w9
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-too-few-3d
  why: *w10
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/strides-too-many-3d
  why: *w11
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilations-too-many-3d
  why: *w12
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-many-3d
  why: *w13
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [0,0,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/stride-zero-3d
  why: *w14
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,7,5,3]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/dilation-zero-3d
  why: *w15
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,5,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pad-negative-3d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0,0,0, -1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,7,5,8]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/begin-pad-negative-3d
  why: *w16
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0,0,0,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,8,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-negative-3d
  why: *w17
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, output_padding: [-1,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,6,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/output-padding-too-large-3d
  why: *w18
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,2], output_padding: [0,0,2]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,7,5,13]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/pads-leave-nothing-3d
  why: *w19
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 2, pads: [5,0,0,2,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: {shape: [2,6,0,5,7]}
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-length-3d
  why: *w20
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b1
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-zero-point-length-3d
  why: *w21
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w22
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-zero-point-vector-3d
  why: *w23
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/x-scale-vector-3d
  why: *w24
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x5
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/w-scale-length-3d
  why: *w25
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-scale-vector-3d
  why: *w26
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: {shape: [6], dtype: float32, patterns: *p1}
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/y-zero-point-vector-3d
  why: *w27
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: {shape: [6], dtype: int8, patterns: *p2}
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/bias-dtype-3d
  why: *w28
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/groups-do-not-divide-3d
  why: *w29
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,5,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
- id: qlinear_conv_transpose/invalid/channels-differ-3d
  why: *w30
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,5,4,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,2,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
  out: *o7
  expect: *e1
