# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv
tags: [extended, invalid]
cases:
- id: qlinear_conv/invalid/clamp-crossed-1d
  why: &w1 clamp_min is over clamp_max.
  clauses: &c1 [epilogue.quantized]
  since: 2
  dtypes: [int8]
  attrs: &a1 {clamp_min: 1, clamp_max: 0}
  inputs:
    x: {shape: [2,3,1], formula: {seed: 5422, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [4,3,1], formula: {seed: 4959, low: -63, high: 63}, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "1"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [4], dtype: int32, formula: {seed: 3224, low: -9000, high: 9000}}
  out: {shape: [2,4,1]}
  expect: &e1 {refused: true}
- id: qlinear_conv/invalid/clamp-crossed-2d
  why: *w1
  clauses: *c1
  since: 2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [2,3,1,1], formula: {seed: 4827, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,1,1], formula: {seed: 3770, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 776, low: -9000, high: 9000}}
  out: {shape: [2,4,1,1]}
  expect: *e1
- id: qlinear_conv/invalid/clamp-crossed-3d
  why: *w1
  clauses: *c1
  since: 2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [2,3,1,1,1], formula: {seed: 5880, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,1,1,1], formula: {seed: 5625, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 807, low: -9000, high: 9000}}
  out: {shape: [2,4,1,1,1]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-extent-zero-1d
  why: &w4 A kernel has at least one tap on each axis.
  clauses: &c2 [window.invalid]
  since: 2
  dtypes: [int8]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4619, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,0], formula: {seed: 7946, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 231, low: -9000, high: 9000}}
  out: {shape: [2,6,6]}
  expect: *e1
- id: qlinear_conv/invalid/ranks-differ-1d
  why: &w5 w lacks a spatial axis.
  clauses: &c3 [qlinear_conv.invalid]
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 1048, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2], formula: {seed: 889, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3009, low: -9000, high: 9000}}
  out: &o1 {shape: [2,6,3]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-too-large-1d
  why: &w6 Dividing toward zero would give one position.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [2], dilations: [5]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 1935, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2], formula: {seed: 7502, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6269, low: -9000, high: 9000}}
  out: {shape: [2,6,1]}
  expect: *e1
- id: qlinear_conv/invalid/groups-do-not-divide-1d
  why: &w7 Two groups cannot share five outputs.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 5173, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,2,3], formula: {seed: 6292, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 3290, low: -9000, high: 9000}}
  out: {shape: [2,5,3]}
  expect: *e1
- id: qlinear_conv/invalid/bias-length-1d
  why: &w8 A single bias is not broadcast.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 818, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 8819, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: &b1 {shape: [1], dtype: int32, data: "7"}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/groups-zero-1d
  why: &w9 There must be a group.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: &a3 {groups: 0}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 3347, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 6658, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4635, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/zero-point-dtype-1d
  why: &w10 x is int8 and its zero point is not.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4557, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: uint8, data: "3"}
    w: {shape: [6,2,3], formula: {seed: 4892, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4199, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-dtype-1d
  why: &w11 w is int8 and its zero point is not.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 6917, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 7268, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: &w12 {shape: [], dtype: uint8, data: "0"}
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9429, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/bias-dtype-1d
  why: &w13 The bias is int32.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 788, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 4933, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: &b2 {shape: [6], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5 0.5}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/pads-too-few-1d
  why: &w14 There are two pads per axis.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 461, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 1868, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4050, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/strides-too-many-1d
  why: &w15 There is one stride per axis.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4968, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 5593, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 7346, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/dilations-too-many-1d
  why: &w16 There is one dilation per axis.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 9419, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 4154, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2860, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/stride-zero-1d
  why: &w17 A stride is at least 1.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [0]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 2590, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 7903, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 294, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/dilation-zero-1d
  why: &w18 A dilation is at least 1.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 2711, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 9014, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 1576, low: -9000, high: 9000}}
  out: {shape: [2,6,5]}
  expect: *e1
- id: qlinear_conv/invalid/pad-negative-1d
  why: &w19 A pad does not crop.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, -1]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4529, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 2896, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 1120, low: -9000, high: 9000}}
  out: &o2 {shape: [2,6,2]}
  expect: *e1
- id: qlinear_conv/invalid/begin-pad-negative-1d
  why: &w20 A begin pad does not crop.
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 1128, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 5513, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9847, low: -9000, high: 9000}}
  out: *o2
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-length-1d
  why: &w21 There are six output channels, not three.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 7626, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 8347, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: &w22 {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2748, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/x-zero-point-vector-1d
  why: &w23 x has one zero point.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4613, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [4], dtype: int8, data: 3 3 3 3}
    w: {shape: [6,2,3], formula: {seed: 6452, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5419, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/x-scale-vector-1d
  why: &w24 x has one scale.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 641, low: -128, high: 127}}
    x_scale: &x5 {shape: [4], dtype: float32, data: 0.5 0.5 0.5 0.5}
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 2352, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6406, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/w-scale-length-1d
  why: &w25 There are six output channels.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 4376, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 3865, low: -63, high: 63}, dtype: int8}
    w_scale: &w26 {shape: [5], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5}
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9564, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/y-scale-vector-1d
  why: &w27 y has one scale.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 118, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 6535, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *b2
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9783, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/y-zero-point-vector-1d
  why: &w28 y has one zero point.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: {seed: 8897, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 8224, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: &y3 {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    b: {shape: [6], dtype: int32, formula: {seed: 7441, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/channels-differ-1d
  why: &w29 x has one channel too many per group.
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,5], formula: {seed: 7147, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: &f1 {seed: 3322, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9450, low: -9000, high: 9000}}
  out: *o1
  expect: *e1
- id: qlinear_conv/invalid/kernel-extent-zero-2d
  why: *w4
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 5022, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,0], formula: {seed: 239, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 7607, low: -9000, high: 9000}}
  out: {shape: [2,6,3,6]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-extent-zero-other-axis-2d
  why: *w4
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 3625, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,0,3], formula: {seed: 3592, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2138, low: -9000, high: 9000}}
  out: {shape: [2,6,5,3]}
  expect: *e1
- id: qlinear_conv/invalid/ranks-differ
  why: *w5
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 7031, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3], formula: {seed: 5526, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3831, low: -9000, high: 9000}}
  out: &o3 {shape: [2,6,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-too-large-other-axis-2d
  why: *w6
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,2], dilations: [1,5]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 5040, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,2], formula: {seed: 2145, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 1932, low: -9000, high: 9000}}
  out: {shape: [2,6,3,1]}
  expect: *e1
- id: qlinear_conv/invalid/groups-do-not-divide
  why: *w7
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 6980, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,2,2,3], formula: {seed: 4197, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 5434, low: -9000, high: 9000}}
  out: {shape: [2,5,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/bias-length
  why: *w8
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 1045, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 3348, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b1
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/groups-zero
  why: *w9
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 7308, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 7661, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 7116, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/zero-point-dtype
  why: *w10
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 1210, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,2,2,3], formula: {seed: 4971, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 994, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-dtype-2d
  why: *w11
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 2160, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 9329, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w12
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6549, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/bias-dtype
  why: *w13
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 3777, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 6560, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b2
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/pads-too-few
  why: *w14
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 6904, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 4665, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4514, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/strides-too-many-2d
  why: *w15
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 2749, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 6012, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5346, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/dilations-too-many-2d
  why: *w16
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 7838, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 319, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 1420, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/stride-zero
  why: *w17
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 8662, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 9879, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6497, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/dilation-zero
  why: *w18
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 6506, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 9387, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8744, low: -9000, high: 9000}}
  out: {shape: [2,6,4,3]}
  expect: *e1
- id: qlinear_conv/invalid/pad-negative
  why: *w19
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0, -1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 8740, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 4069, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 7550, low: -9000, high: 9000}}
  out: &o4 {shape: [2,6,3,2]}
  expect: *e1
- id: qlinear_conv/invalid/begin-pad-negative-2d
  why: *w20
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 2781, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 1180, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5463, low: -9000, high: 9000}}
  out: &o5 {shape: [2,6,2,3]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-too-large
  why: *w6
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 2, strides: [2,1], dilations: [4,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 9422, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 8031, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8880, low: -9000, high: 9000}}
  out: {shape: [2,6,1,3]}
  expect: *e1
- id: qlinear_conv/invalid/stride-zero-other-axis-2d
  why: *w17
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [0,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 9667, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 1778, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6263, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/dilation-zero-other-axis-2d
  why: *w18
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 4740, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 597, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6175, low: -9000, high: 9000}}
  out: {shape: [2,6,3,5]}
  expect: *e1
- id: qlinear_conv/invalid/pad-negative-other-axis-2d
  why: *w19
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0, -1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 7037, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 8380, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 1967, low: -9000, high: 9000}}
  out: *o5
  expect: *e1
- id: qlinear_conv/invalid/begin-pad-negative-other-axis-2d
  why: *w20
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, -1,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 5366, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 295, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2315, low: -9000, high: 9000}}
  out: *o4
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-length
  why: *w21
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 4341, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 6132, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w22
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3541, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/x-zero-point-vector
  why: *w23
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 3776, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [6,2,2,3], formula: {seed: 129, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3706, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/x-scale-vector
  why: *w24
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 2148, low: -128, high: 127}}
    x_scale: *x5
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 3829, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6798, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/w-scale-length
  why: *w25
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 1269, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 3012, low: -63, high: 63}, dtype: int8}
    w_scale: *w26
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4519, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/y-scale-vector
  why: *w27
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 6346, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 7771, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *b2
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6361, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/y-zero-point-vector
  why: *w28
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 5575, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 4774, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y3
    b: {shape: [6], dtype: int32, formula: {seed: 3438, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/channels-differ
  why: *w29
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,4,5], formula: {seed: 1595, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 9866, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8820, low: -9000, high: 9000}}
  out: *o3
  expect: *e1
- id: qlinear_conv/invalid/kernel-extent-zero-3d
  why: *w4
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 3693, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,0], formula: {seed: 8652, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8248, low: -9000, high: 9000}}
  out: {shape: [2,6,3,3,6]}
  expect: *e1
- id: qlinear_conv/invalid/ranks-differ-3d
  why: *w5
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 174, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,3], formula: {seed: 7855, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8958, low: -9000, high: 9000}}
  out: &o6 {shape: [2,6,3,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/kernel-too-large-3d
  why: *w6
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [2,1,1], dilations: [5,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 6841, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,2,2,3], formula: {seed: 136, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2690, low: -9000, high: 9000}}
  out: {shape: [2,6,1,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/groups-do-not-divide-3d
  why: *w7
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 9875, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [5,2,3,2,3], formula: {seed: 1362, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 3429, low: -9000, high: 9000}}
  out: {shape: [2,5,3,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/bias-length-3d
  why: *w8
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 3716, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 3877, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b1
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/groups-zero-3d
  why: *w9
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 8421, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 9588, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 212, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/zero-point-dtype-3d
  why: *w10
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 4331, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,2,3,2,3], formula: {seed: 9834, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 152, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-dtype-3d
  why: *w11
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 1699, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 434, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w12
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5226, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/bias-dtype-3d
  why: *w13
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 7490, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 9363, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: *b2
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/pads-too-few-3d
  why: *w14
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 139, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: *f1, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4269, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/strides-too-many-3d
  why: *w15
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 7230, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 1295, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 7853, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/dilations-too-many-3d
  why: *w16
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [1,1,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 2477, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 3132, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 6995, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/stride-zero-3d
  why: *w17
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, strides: [1,1,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 4600, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 9689, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 793, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/dilation-zero-3d
  why: *w18
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 81, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 1872, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 3063, low: -9000, high: 9000}}
  out: {shape: [2,6,5,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/pad-negative-3d
  why: *w19
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [0,0,0,0,0, -1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 4647, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 758, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5215, low: -9000, high: 9000}}
  out: {shape: [2,6,3,3,2]}
  expect: *e1
- id: qlinear_conv/invalid/begin-pad-negative-3d
  why: *w20
  clauses: *c2
  since: 2
  dtypes: [int8]
  attrs: {groups: 2, pads: [-1,0,0,0,0,0]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 4174, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 4975, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 5528, low: -9000, high: 9000}}
  out: {shape: [2,6,2,3,3]}
  expect: *e1
- id: qlinear_conv/invalid/w-zero-point-length-3d
  why: *w21
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 9420, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 861, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w22
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 579, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/x-zero-point-vector-3d
  why: *w23
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 6339, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [6,2,3,2,3], formula: {seed: 9042, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4420, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/x-scale-vector-3d
  why: *w24
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 8439, low: -128, high: 127}}
    x_scale: *x5
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 6214, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 2489, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/w-scale-length-3d
  why: *w25
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 286, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 6319, low: -63, high: 63}, dtype: int8}
    w_scale: *w26
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 867, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/y-scale-vector-3d
  why: *w27
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 1536, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 3985, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *b2
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 9096, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/y-zero-point-vector-3d
  why: *w28
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 9831, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 7542, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y3
    b: {shape: [6], dtype: int32, formula: {seed: 1166, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
- id: qlinear_conv/invalid/channels-differ-3d
  why: *w29
  clauses: *c3
  since: 2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,6,5,4,5], formula: {seed: 4605, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,2,3,2,3], formula: {seed: 4236, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 8517, low: -9000, high: 9000}}
  out: *o6
  expect: *e1
