# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: qlinear_conv_transpose
tags: [extended, state]
since: 2
cases:
- id: qlinear_conv_transpose/state/first-s8s8
  why: &w1 Packed weights, their sums, a padded border or a multiplier must not outlive their call.
  clauses: &c1 [state.none]
  sequence: one-change
  dtypes: [int8]
  attrs: &a1 {strides: [1,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,3,3,4], formula: &f1 {seed: 2542, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: &x2 {shape: [], dtype: int8, data: "-23"}
    w: {shape: [3,2,2,2], formula: &f2 {seed: 9535, low: -63, high: 63}, dtype: int8}
    w_scale: &w2 {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: &w3 {shape: [], dtype: int8, data: "0"}
    y_scale: &y1 {shape: [], dtype: float32, data: "0.125"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-5"}
    b: {shape: [2], dtype: int32, formula: &f3 {seed: 9667, low: -9000, high: 9000}}
  expect: {shape: [1,2,3,7], digest: "2e714534b4eb8431dba6ab374ecf8679545cf70e9c0a49f80d67a7e2e5586fa2"}
- id: qlinear_conv_transpose/state/new-zero-point-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], dtype: int8, data: "40"}
    w: {shape: [3,2,2,2], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,3,7], digest: "474864770edbe6ed0b5bd79b52178a5b9b8b98fea44e9161737d8ef0ea97c0d2"}
- id: qlinear_conv_transpose/state/new-weights-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,2,2], formula: &f4 {seed: 6346, low: -63, high: 63}, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,3,7], digest: "5b19f64d16ef17479bd053a0ed99d5be73946d24e16f3831c2944108f2a97b3d"}
- id: qlinear_conv_transpose/state/new-pads-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: &a2 {strides: [1,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,2,2], formula: *f4, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,3,7], digest: "21e213da68b7ab93ae57cd1e48a920c599d1223d1010947320f05ee2462ae161"}
- id: qlinear_conv_transpose/state/new-scale-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,2,2], formula: *f4, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y3 {shape: [], dtype: float32, data: "0.1875"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: &e1 {shape: [1,2,3,7], digest: a34771aa32333c50f5bca258ac8d5e38677a64f00c4563ff6e38f52a287d34f8}
- id: qlinear_conv_transpose/state/empty-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [0,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,2,2], formula: *f4, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [0,2,3,7], data: ""}
- id: qlinear_conv_transpose/state/after-empty-s8s8
  why: *w1
  clauses: *c1
  sequence: one-change
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,3,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,2,2,2], formula: *f4, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y3
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: *e1
- id: qlinear_conv_transpose/state/strided-first-s8s8
  why: &w4 Sub-kernels, their tables of inputs and their multipliers must not outlive their call.
  clauses: *c1
  sequence: strided
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,5,5], digest: c7363388a11e207ea97c3568c7e7ac840c6a59592ea1326ac0908a6f0f1f66f0}
- id: qlinear_conv_transpose/state/strided-new-phase-s8s8
  why: *w4
  clauses: *c1
  sequence: strided
  dtypes: [int8]
  attrs: &a3 {strides: [2,2], pads: [1,1,0,0], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,3], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,5,5], digest: "9df6420165c255755bca035b576a8dc84b5602781acbd0caee68008bd1f3aff4"}
- id: qlinear_conv_transpose/state/strided-new-scales-s8s8
  why: *w4
  clauses: *c1
  sequence: strided
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,3], formula: *f2, dtype: int8}
    w_scale: {shape: [2], dtype: float32, data: 0.00390625 0.009521484375}
    w_zero_point: &w5 {shape: [2], dtype: int8, data: 0 0}
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,5,5], digest: "6d3fd8b0f8f8c38970296c1541efd890e80c93b2172041b2c7bb2f8f242ab47c"}
- id: qlinear_conv_transpose/state/strided-other-scales-s8s8
  why: *w4
  clauses: *c1
  sequence: strided
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,3], formula: *f2, dtype: int8}
    w_scale: &w6 {shape: [2], dtype: float32, data: 0.01171875 0.0068359375}
    w_zero_point: *w5
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,5,5], digest: "9374d6bfb685a7af49d5b7bed8f8118be5a69bf9f1617999e64f4a97188e9d3e"}
- id: qlinear_conv_transpose/state/strided-new-output-padding-s8s8
  why: *w4
  clauses: *c1
  sequence: strided
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,0], output_padding: [0,1]}
  inputs:
    x: {shape: [1,3,2,2], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,3,3], formula: *f2, dtype: int8}
    w_scale: *w6
    w_zero_point: *w5
    y_scale: *y1
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: *f3}
  expect: {shape: [1,2,4,5], digest: "4fa25d94aad775eb970422413c3fc2bf84344826b4e33cb973495b02c5dc4f15"}
- id: qlinear_conv_transpose/state/clamp-first-s8s8
  why: &w7 Limits that are stored in a plan must not outlive their call.
  clauses: &c2 [state.none, epilogue.quantized]
  sequence: clamp
  dtypes: [int8]
  attrs: &a4 {strides: [2,1], pads: [1,0,1,0], clamp_min: -20, clamp_max: 9}
  inputs:
    x: {shape: [1,3,1,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: &y4 {shape: [], dtype: float32, data: "0.0673828125"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: &e2 {shape: [1,4,1,4], data: 9 9 2 9 -20 -14 9 -20 -15 -20 9 -3 -20 -20 -15 -16}
- id: qlinear_conv_transpose/state/clamp-new-min-s8s8
  why: *w7
  clauses: *c2
  sequence: clamp
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -9, clamp_max: 9}
  inputs:
    x: {shape: [1,3,1,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,1,4], data: 9 9 2 9 -9 -9 9 -9 -9 -9 9 -3 -9 -9 -9 -9}
- id: qlinear_conv_transpose/state/clamp-new-max-s8s8
  why: *w7
  clauses: *c2
  sequence: clamp
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0], clamp_min: -9, clamp_max: 25}
  inputs:
    x: {shape: [1,3,1,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,1,4], data: 25 25 2 25 -9 -9 25 -9 -9 -9 25 -3 -9 -9 -9 -9}
- id: qlinear_conv_transpose/state/clamp-dropped-s8s8
  why: *w7
  clauses: *c2
  sequence: clamp
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,1,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: {shape: [1,4,1,4], data: 66 32 2 55 -56 -14 42 -38 -15 -36 38 -3 -21 -82 -15 -16}
- id: qlinear_conv_transpose/state/clamp-back-s8s8
  why: *w7
  clauses: *c2
  sequence: clamp
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,1,4], formula: *f1}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,3,1], formula: *f2, dtype: int8}
    w_scale: *w2
    w_zero_point: *w3
    y_scale: *y4
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: *f3}
  expect: *e2
