# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_input
tags: [geometry]
cases:
- id: conv_transpose_grad_input/geometry/c2to1-in1-k1
  why: &w1 Together 1-D, 1x1, an extent of 1.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1,2,1]}
  inputs:
    dy: {shape: [1,1,1], data: "-9"}
    w: {shape: [2,1,1], data: -8 -6}
  expect: {shape: [1,2,1], data: 72 54}
- id: conv_transpose_grad_input/geometry/c1to3-in1-k1-s4-d4
  why: *w1
  clauses: &c1 [conv_transpose_grad_input.sum, window.stride, window.dilation]
  dtypes: *d1
  attrs: {x_shape: [1,1,1], strides: [4], dilations: [4]}
  inputs:
    dy: {shape: [1,3,1], data: -7 5 -8}
    w: {shape: [1,3,1], data: 9 3 -9}
  expect: {shape: [1,1,1], data: "24"}
- id: conv_transpose_grad_input/geometry/c1to3-in1x1x1-k1x1x1-s3x3x3-d2x2x2
  why: Together 3-D, 1x1, an extent of 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,1,1], strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,1,1], data: -1 -8 -1}
    w: {shape: [1,3,1,1,1], data: 2 4 1}
  expect: {shape: [1,1,1,1,1], data: "-35"}
- id: conv_transpose_grad_input/geometry/n2-c2to1-in2-k1-s2-d4-p2-op3
  why: Together 1-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, output_padding, a batch.
  clauses: &c2 [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [2,2,2], strides: [2], pads: [2,2], dilations: [4], output_padding: [3]}
  inputs:
    dy: {shape: [2,1,2], data: -6 -6 3 5}
    w: {shape: [2,1,1], data: 2 -5}
  expect: {shape: [2,2,2], data: 0 -12 0 30 0 6 0 -15}
- id: conv_transpose_grad_input/geometry/c2to1-in3-k2-d3
  why: Together 1-D, another kernel, equal dilations.
  clauses: [conv_transpose_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1,2,3], dilations: [3]}
  inputs:
    dy: {shape: [1,1,6], data: -9 -5 9 2 -1 7}
    w: {shape: [2,1,2], data: -7 7 -4 -1}
  expect: {shape: [1,2,3], data: 77 28 -14 34 21 -43}
- id: conv_transpose_grad_input/geometry/n2-c1to3-in2-k3-d2-p5to1-op1
  why: Together 1-D, 3x3, equal dilations, uneven pads, oversized pads, output_padding, a batch.
  clauses: &c3 [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [2,1,2], pads: [5,1], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [2,3,1], data: 6 4 3 4 -4 -9}
    w: {shape: [1,3,3], data: 7 -8 -3 -2 8 2 3 -9 2}
  expect: {shape: [2,1,2], data: 0 -4 0 -38}
- id: conv_transpose_grad_input/geometry/n2-g4-c4to4-in1-k1-d2-p0to1-op1
  why: Together 1-D, 1x1, uneven pads, depthwise, an extent of 1, oversized pads, output_padding, a batch.
  clauses: &c4 [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [2,4,1], pads: [0,1], dilations: [2], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [2,4,1], data: 3 9 4 7 -8 9 2 5}
    w: {shape: [4,1,1], data: 7 1 -1 -8}
  expect: {shape: [2,4,1], data: 21 9 -4 -56 -56 9 -2 -40}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in1-k4-p1
  why: Together 1-D, another kernel, even pads, depthwise, an extent of 1.
  clauses: &c5 [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,1], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,3,2], data: 5 3 -6 1 1 7}
    w: {shape: [3,1,4], data: -2 6 7 -5 7 4 -7 6 -2 1 1 -3}
  expect: {shape: [1,3,1], data: 51 -31 8}
- id: conv_transpose_grad_input/geometry/c2to1-in1x5-k2x1-s2x2-d3x3-p0x0to3x1
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads.
  clauses: &c6 [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads]
  dtypes: *d1
  attrs: {x_shape: [1,2,1,5], strides: [2,2], pads: [0,0,3,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,1,1,8], data: 9 -3 1 -9 1 2 -9 -1}
    w: {shape: [2,1,2,1], data: 9 5 1 6}
  expect: {shape: [1,2,1,5], data: 81 9 9 -81 0 9 1 1 -9 0}
- id: conv_transpose_grad_input/geometry/c2to3-in1-k3-p0to2
  why: Together 1-D, 3x3, uneven pads, an extent of 1.
  clauses: &c7 [conv_transpose_grad_input.sum, window.pads]
  dtypes: *d1
  attrs: {x_shape: [1,2,1], pads: [0,2]}
  inputs:
    dy: {shape: [1,3,1], data: 6 3 -8}
    w: {shape: [2,3,3], formula: {seed: 400, low: -9, high: 9}}
  expect: {shape: [1,2,1], data: -62 96}
- id: conv_transpose_grad_input/geometry/c3to2-in3-k2-s2-d3-p2to5
  why: Together 1-D, another kernel, equal strides, equal dilations, uneven pads, equal extents, oversized pads.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,3,3], strides: [2], pads: [2,5], dilations: [3]}
  inputs:
    dy: {shape: [1,2,1], data: 3 5}
    w: {shape: [3,2,2], data: 2 9 1 3 3 -1 -2 -8 5 -9 -8 -2}
  expect: {shape: [1,3,3], data: 0 11 0 0 -1 0 0 -25 0}
- id: conv_transpose_grad_input/geometry/g4-c4to4-in3-k2-s2-p3-op1
  why: Together 1-D, another kernel, equal strides, even pads, depthwise, oversized pads, output_padding.
  clauses: &c8 [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {x_shape: [1,4,3], strides: [2], pads: [3,3], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [1,4,1], data: -4 -1 -5 -7}
    w: {shape: [4,1,2], data: 1 8 -2 -9 -1 -3 6 1}
  expect: {shape: [1,4,3], data: 0 -32 0 0 9 0 0 15 0 0 -7 0}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in4-k1-p1to0
  why: Together 1-D, 1x1, uneven pads, depthwise, oversized pads.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,4], pads: [1,0], groups: 3}
  inputs:
    dy: {shape: [1,3,3], data: 8 4 4 2 1 -9 -7 -1 -3}
    w: {shape: [3,1,1], data: -1 4 -2}
  expect: {shape: [1,3,4], data: 0 -8 -4 -4 0 8 4 -36 0 14 2 6}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in2-k1-s2-d3
  why: Together 1-D, 1x1, stride over kernel, a depthwise multiplier.
  clauses: &c9 [conv_transpose_grad_input.sum, window.stride, window.dilation, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,2], strides: [2], dilations: [3], groups: 3}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 558, low: -9, high: 9}}
    w: {shape: [3,2,1], data: 7 -5 9 -6 2 -9}
  expect: {shape: [1,3,2], data: 12 55 -6 12 89 -52}
- id: conv_transpose_grad_input/geometry/c2to1-in2x2-k2x2-s3x4-d2x2-p2x0to1x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, equal extents.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2], strides: [3,4], pads: [2,0,1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,3,5], data: 8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4 -1 6 7}
    w: {shape: [2,1,2,2], data: 7 6 8 -7 -4 3 -1 -6}
  expect: {shape: [1,2,2,2], data: 127 32 -61 14 46 -4 22 -8}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2-k2-s4-d2-p2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, a depthwise multiplier, equal extents.
  clauses: &c10 [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,2,2], strides: [4], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 699, low: -9, high: 9}}
    w: {shape: [2,3,2], data: 2 2 -2 1 -1 1 -6 1 -3 3 7 4}
  expect: {shape: [1,2,2], data: 5 24 39 -16}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in1x3-k1x5-p0x2to0x1
  why: Together 2-D, 1xK, uneven pads, depthwise, an extent of 1.
  clauses: *c5
  dtypes: *d1
  attrs: {x_shape: [1,3,1,3], pads: [0,2,0,1], groups: 3}
  inputs:
    dy: {shape: [1,3,1,4], data: 9 -2 -8 -3 -5 -5 -6 -4 6 -2 -4 -8}
    w: {shape: [3,1,1,5], data: 7 1 -5 -6 1 -7 2 2 -6 5 -2 -1 -4 3 -2}
  expect: {shape: [1,3,1,3], data: -41 64 119 -10 -4 37 -22 6 -18}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in1-k2-p0to1
  why: Together 1-D, another kernel, uneven pads, groups, an extent of 1.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,6,1], pads: [0,1], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: -8 -6 -5 1 -4 -9}
    w: {shape: [6,2,2], formula: {seed: 443, low: -9, high: 9}}
  expect: {shape: [1,6,1], data: -110 -16 22 -38 39 -97}
- id: conv_transpose_grad_input/geometry/n2-c1to3-in2x1-k1x5-d4x4-p1x8-op3x0
  why: Together 2-D, 1xK, unequal dilations, even pads, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c3
  dtypes: *d1
  attrs: {x_shape: [2,1,2,1], pads: [1,8,1,8], dilations: [4,4], output_padding: [3,0]}
  inputs:
    dy: {shape: [2,3,3,1], formula: {seed: 428, low: -9, high: 9}}
    w: {shape: [1,3,1,5], data: 7 -4 2 -3 8 -6 -5 -1 9 6 8 6 3 8 5}
  expect: {shape: [2,1,2,1], data: 0 -13 0 25}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in3-k3-s4-p2
  why: Together 1-D, 3x3, stride over kernel, even pads, depthwise, equal extents.
  clauses: &c11 [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,3,3], strides: [4], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 255, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -6 6 -4 9 -4 6 7 4 7}
  expect: {shape: [1,3,3], data: 20 -32 30 -6 28 45 49 23 49}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in2x2-k2x1-d4x4-p1x0
  why: Together 2-D, Kx1, unequal dilations, even pads, depthwise.
  clauses: &c12 [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,3,2,2], pads: [1,0,1,0], dilations: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,4,2], formula: {seed: 809, low: -9, high: 9}}
    w: {shape: [3,1,2,1], data: 6 4 1 1 -1 -1}
  expect: {shape: [1,3,2,2], data: -24 -20 -12 6 5 6 -1 -5 -5 9 -8 5}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2x3-k2x1-p0x1
  why: Together 2-D, Kx1, even pads, a depthwise multiplier, oversized pads.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,3], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,3,1], formula: {seed: 788, low: -9, high: 9}}
    w: {shape: [2,3,2,1], data: -1 -5 4 -8 5 1 -6 2 -6 -3 1 3}
  expect: {shape: [1,2,2,3], data: 0 21 0 0 -19 0 0 -30 0 0 -65 0}
- id: conv_transpose_grad_input/geometry/n2-c3to2-in3x2-k1x1-p0x0to2x1
  why: Together 2-D, 1x1, uneven pads, oversized pads, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,2], pads: [0,0,2,1]}
  inputs:
    dy: {shape: [2,2,1,1], data: -1 9 -4 4}
    w: {shape: [3,2,1,1], data: -5 7 -7 -9 -1 1}
  expect: {shape: [2,3,3,2], digest: cf4093d62b75dc61fee961fbe05d4936ad0b951d6911565411a4eb24f46712fc}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in2-k1-s2-op1
  why: Together 1-D, 1x1, stride over kernel, groups, output_padding.
  clauses: &c13 [conv_transpose_grad_input.sum, window.stride, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {x_shape: [1,6,2], strides: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [1,6,4], formula: {seed: 857, low: -9, high: 9}}
    w: {shape: [6,2,1], data: -1 4 5 -4 2 -1 4 1 -6 -9 -6 -8}
  expect: {shape: [1,6,2], data: 23 5 -19 -41 -1 -7 -11 -17 -99 36 -90 28}
- id: conv_transpose_grad_input/geometry/c4to4-in2x1-k2x1-s2x2-p1x0
  why: Together 2-D, Kx1, unequal strides, even pads, an extent of 1.
  clauses: &c14 [conv_transpose_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,1], strides: [2,2], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [1,4,2,1], data: -5 -8 7 3 -4 -6 5 8}
    w: {shape: [4,4,2,1], formula: &f1 {seed: 142, low: -9, high: 9}}
  expect: {shape: [1,4,2,1], data: -30 115 35 -6 157 55 8 124}
- id: conv_transpose_grad_input/geometry/c3to2-in3-k2-s4-d2-op3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, equal extents, output_padding.
  clauses: &c15 [conv_transpose_grad_input.sum, window.stride, window.dilation, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1,3,3], strides: [4], dilations: [2], output_padding: [3]}
  inputs:
    dy: {shape: [1,2,14], formula: {seed: 769, low: -9, high: 9}}
    w: {shape: [3,2,2], data: -7 2 1 3 -2 3 1 8 1 -1 5 6}
  expect: {shape: [1,3,3], data: -52 -5 -38 -12 74 14 -16 66 14}
- id: conv_transpose_grad_input/geometry/n3-g3-c3to3-in2-k2-s4-d2-p2to3-op1
  why: Together 1-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, oversized pads, output_padding, a batch.
  clauses: &c16 [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {x_shape: [3,3,2], strides: [4], pads: [2,3], dilations: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [3,3,3], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [3,1,2], data: 1 9 8 -3 4 8}
  expect: {shape: [3,3,2], data: 81 -5 -12 48 72 24 45 5 -3 24 16 -8 -81 3 -18 -40 16 -32}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in3x3-k2x2-s1x2-d2x2-p1x2to0x4
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,3], strides: [1,2], pads: [1,2,0,4], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,4,1], data: 4 -3 4 -2 -8 -4 -4 4 3 8 -7 8}
    w: {shape: [3,1,2,2], data: -9 -4 -2 -5 7 -9 9 -2 -2 4 -9 8}
  expect: {shape: [1,3,3,3], digest: aab5cf9056685926bde47cd516f6cfadc43b596d369be05b497116217e7088ed}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in1x5-k1x1-s1x3-d2x2-p0x1
  why: Together 2-D, 1x1, stride over kernel, even pads, depthwise, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,5], strides: [1,3], pads: [0,1,0,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,1,11], formula: &f2 {seed: 575, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: -8 -5 5}
  expect: {shape: [1,3,1,5], data: 0 -40 24 -48 0 0 20 35 5 0 0 -15 -5 40 0}
- id: conv_transpose_grad_input/geometry/c2to3-in1x2-k1x4-s4x4-d1x2-p0x2to0x1
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, an extent of 1.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,2,1,2], strides: [4,4], pads: [0,2,0,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,1,8], formula: {seed: 196, low: -9, high: 9}}
    w: {shape: [2,3,1,4], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [1,2,1,2], data: -58 57 -135 -37}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in3x1-k1x2-d3x3-p0x1to1x0
  why: Together 2-D, 1xK, unequal dilations, uneven pads, a depthwise multiplier, an extent of 1, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,1], pads: [0,1,1,0], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,2,3], formula: {seed: 484, low: -9, high: 9}}
    w: {shape: [2,3,1,2], data: -4 -8 -2 8 8 -7 8 -3 7 9 -6 5}
  expect: {shape: [1,2,3,1], data: -2 53 0 -15 -63 0}
- id: conv_transpose_grad_input/geometry/n2-g2-c2to6-in1-k5-s2-d2-p4-op1
  why: Together 1-D, another kernel, equal dilations, even pads, a depthwise multiplier, an extent of 1, output_padding, a batch.
  clauses: *c16
  dtypes: *d1
  attrs: {x_shape: [2,2,1], strides: [2], pads: [4,4], dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [2,6,2], formula: {seed: 583, low: -9, high: 9}}
    w: {shape: [2,3,5], formula: {seed: 584, low: -9, high: 9}}
  expect: {shape: [2,2,1], data: 40 75 -4 56}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in4x2-k1x2
  why: Together 2-D, 1xK, depthwise.
  clauses: &c17 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,4,2], groups: 3}
  inputs:
    dy: {shape: [1,3,4,3], formula: {seed: 823, low: -9, high: 9}}
    w: {shape: [3,1,1,2], data: 5 -6 -1 -2 -4 -8}
  expect: {shape: [1,3,4,2], digest: "96e4fdd08e1acb73a2fb15590344cfc57d9e836300dc96e91a6a2a50e105b0fb"}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2x2-k1x2-s1x2
  why: Together 2-D, 1xK, unequal strides, a depthwise multiplier, equal extents.
  clauses: &c18 [conv_transpose_grad_input.sum, window.stride, conv_transpose_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,2,2,2], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,6,2,4], formula: *f1}
    w: {shape: [2,3,1,2], data: -1 -6 6 1 -9 -5 2 7 -4 -7 -2 -7}
  expect: {shape: [1,2,2,2], data: 53 14 66 -104 101 27 25 88}
- id: conv_transpose_grad_input/geometry/c1to3-in2x3-k1x3-s1x2-d2x2
  why: Together 2-D, 1xK, unequal strides, unequal dilations.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,2,3], strides: [1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,2,9], formula: {seed: 242, low: -9, high: 9}}
    w: {shape: [1,3,1,3], data: -3 -1 6 -4 9 -6 -6 -5 -8}
  expect: {shape: [1,1,2,3], data: -134 -155 -21 26 -97 81}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in3-k3-d2-op1
  why: Together 1-D, 3x3, equal dilations, depthwise, equal extents, output_padding, a batch.
  clauses: &c19 [conv_transpose_grad_input.sum, window.dilation, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [2,3,3], dilations: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [2,3,8], formula: {seed: 338, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -9 3 -2 4 -9 -2 -6 -4 4}
  expect: {shape: [2,3,3], data: -27 56 -70 -29 -54 -34 -32 -16 28 68 36 -79 21 20 39 60 -28 28}
- id: conv_transpose_grad_input/geometry/c2to1-in2x2-k5x1-d4x2-op2x1
  why: Together 2-D, Kx1, unequal dilations, equal extents, output_padding.
  clauses: [conv_transpose_grad_input.sum, window.dilation, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2], dilations: [4,2], output_padding: [2,1]}
  inputs:
    dy: {shape: [1,1,20,3], formula: {seed: 630, low: -9, high: 9}}
    w: {shape: [2,1,5,1], data: 7 -4 8 8 -1 -6 -6 -3 4 -5}
  expect: {shape: [1,2,2,2], data: -106 -52 -89 93 48 -38 -15 62}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in1x3-k1x2-s2x2
  why: Together 2-D, 1xK, unequal strides, groups, an extent of 1.
  clauses: *c18
  dtypes: [float32]
  attrs: {x_shape: [1,6,1,3], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,6], formula: {seed: 91, low: -9, high: 9}}
    w: {shape: [6,2,1,2], formula: {seed: 92, low: -9, high: 9}}
  expect: {shape: [1,6,1,3], data: -98 2 75 -27 -169 -41 15 -127 6 -172 -82 60 35 133 51 37 161 86}
- id: conv_transpose_grad_input/geometry/n2-c1to3-in2x2-k2x2-s2x2-d2x2-p0x2-op0x1
  why: Together 2-D, another kernel, equal strides, equal dilations, even pads, output_padding, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,1,2,2], strides: [2,2], pads: [0,2,0,2], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [2,3,5,2], formula: {seed: 127, low: -9, high: 9}}
    w: {shape: [1,3,2,2], data: 3 3 -8 5 6 5 -4 -7 4 6 -7 -6}
  expect: {shape: [2,1,2,2], data: -58 -35 31 -11 -195 -46 84 69}
- id: conv_transpose_grad_input/geometry/c2to1-in4x3-k3x3-s3x2-d3x1-p3x2-op0x1
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, output_padding.
  clauses: *c2
  dtypes: *d1
  attrs: {x_shape: [1,2,4,3], strides: [3,2], pads: [3,2,3,2], dilations: [3,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,1,10,4], formula: {seed: 284, low: -9, high: 9}}
    w: {shape: [2,1,3,3], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [1,2,4,3], digest: "46597bd9bc7bf4833e687cfd45bcfde1eee97e053700e0fadebee4c779a41656"}
- id: conv_transpose_grad_input/geometry/c2to1-in2x2x2-k1x1x4-s2x2x1-op1x0x0
  why: Together 3-D, 1xK, stride over kernel, equal extents, output_padding.
  clauses: &c20 [conv_transpose_grad_input.sum, window.stride, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {x_shape: [1,2,2,2,2], strides: [2,2,1], output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,1,4,3,5], formula: {seed: 160, low: -9, high: 9}}
    w: {shape: [2,1,1,1,4], data: -8 -7 -6 1 8 -8 8 -4}
  expect: {shape: [1,2,2,2,2], data: 41 32 -94 0 14 -5 1 9 -56 -12 100 -52 40 -84 -88 32}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in2-k3-s4
  why: Together 1-D, 3x3, stride over kernel, groups.
  clauses: *c18
  dtypes: [float32]
  attrs: {x_shape: [1,6,2], strides: [4], groups: 3}
  inputs:
    dy: {shape: [1,6,7], formula: {seed: 390, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: {seed: 391, low: -9, high: 9}}
  expect: {shape: [1,6,2], data: 70 33 63 -26 76 2 -111 -179 -18 -42 -66 84}
- id: conv_transpose_grad_input/geometry/g4-c4to4-in2x2-k3x3-s2x2-p1x0to2x0
  why: Together 2-D, 3x3, equal strides, uneven pads, depthwise.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,2], strides: [2,2], pads: [1,0,2,0], groups: 4}
  inputs:
    dy: {shape: [1,4,2,5], formula: {seed: 33, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 34, low: -9, high: 9}}
  expect: {shape: [1,4,2,2], data: -44 41 -45 32 115 13 -36 -31 -25 -56 -23 7 65 -14 106 -25}
- id: conv_transpose_grad_input/geometry/n2-g2-c2to6-in2x2-k1x1-d4x4-op1x0
  why: Together 2-D, 1x1, a depthwise multiplier, equal extents, output_padding, a batch.
  clauses: *c19
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2], dilations: [4,4], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,6,3,2], formula: {seed: 444, low: -9, high: 9}}
    w: {shape: [2,3,1,1], data: -6 5 8 -3 -3 1}
  expect: {shape: [2,2,2,2], data: 143 -143 -4 -111 20 -17 -26 22 33 79 39 124 -2 19 -17 8}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to6-in3-k3-s4-d2-p6to2
  why: Together 1-D, 3x3, equal strides, equal dilations, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,3], strides: [4], pads: [6,2], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2,6,5], formula: {seed: 278, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [2,3,3], data: 0 27 76 0 79 -11 0 14 -15 0 21 23 0 -5 -16 0 -23 119}
- id: conv_transpose_grad_input/geometry/c1to3-in1x2-k4x2-s3x4
  why: Together 2-D, another kernel, stride over kernel, an extent of 1.
  clauses: [conv_transpose_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,2], strides: [3,4]}
  inputs:
    dy: {shape: [1,3,4,6], formula: {seed: 18, low: -9, high: 9}}
    w: {shape: [1,3,4,2], formula: {seed: 19, low: -9, high: 9}}
  expect: {shape: [1,1,1,2], data: -55 -107}
- id: conv_transpose_grad_input/geometry/n3-g3-c3to3-in3x3-k1x1-d2x2-p0x1to1x1
  why: Together 2-D, 1x1, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c12
  dtypes: *d1
  attrs: {x_shape: [3,3,3,3], pads: [0,1,1,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,3,2,1], formula: {seed: 151, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: 1 -1 3}
  expect: {shape: [3,3,3,3], digest: c9b0a4466fc9d2006c75f820bceae3802b7b1908a2276b187da1b73a50237126}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in3x1x2-k2x1x1-d4x4x4
  why: Together 3-D, Kx1, unequal dilations, a depthwise multiplier, an extent of 1.
  clauses: &c21 [conv_transpose_grad_input.sum, window.dilation, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,1,2], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,6,7,1,2], formula: {seed: 690, low: -9, high: 9}}
    w: {shape: [2,3,2,1,1], data: -7 -8 -7 2 8 5 9 -2 -3 3 7 -3}
  expect: {shape: [1,2,3,1,2], data: -186 -36 -111 117 142 -4 -52 6 -16 -72 -114 -86}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in3x3-k1x4-s2x2-p0x3
  why: Together 2-D, 1xK, stride over kernel, even pads, depthwise, equal extents, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,3], strides: [2,2], pads: [0,3,0,3], groups: 3}
  inputs:
    dy: {shape: [2,3,5,2], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [3,1,1,4], data: 9 3 -9 6 -8 9 6 4 1 5 4 -8}
  expect: {shape: [2,3,3,3], digest: "2f053f0ae4468932b95a2045557643ee31f90cd4b8ccdd5ef1ed55d4effb3934"}
- id: conv_transpose_grad_input/geometry/n3-g2-c2to6-in3-k2-s2
  why: Together 1-D, another kernel, equal strides, a depthwise multiplier, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {x_shape: [3,2,3], strides: [2], groups: 2}
  inputs:
    dy: {shape: [3,6,6], formula: {seed: 169, low: -9, high: 9}}
    w: {shape: [2,3,2], data: -1 5 9 7 3 2 -9 -1 -1 -6 -9 4}
  expect: {shape: [3,2,3], data: 10 113 -96 165 -23 -64 -139 135 -38 19 -103 32 -89 -25 30 -109 84 -65}
- id: conv_transpose_grad_input/geometry/n2-g3-c6to6-in1x2-k4x1-s2x2-p0x0to3x0-op1x0
  why: Together 2-D, Kx1, stride over kernel, uneven pads, groups, an extent of 1, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,6,1,2], strides: [2,2], pads: [0,0,3,0], groups: 3, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,6,2,3], formula: {seed: 433, low: -9, high: 9}}
    w: {shape: [6,2,4,1], formula: {seed: 434, low: -9, high: 9}}
  expect: {shape: [2,6,1,2], digest: "3a32ddc10f0ff0d53ecaca0efd6eba612200223f6840e0d2bcdd4974f66929cb"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in1x3-k3x3-s3x3-d2x1-p1x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,3], strides: [3,3], pads: [1,2,1,2], dilations: [2,1], groups: 3}
  inputs:
    dy: {shape: [1,6,3,5], formula: {seed: 313, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 314, low: -9, high: 9}}
  expect: {shape: [1,3,1,3], data: -6 -70 3 2 23 -5 -69 43 -3}
- id: conv_transpose_grad_input/geometry/n3-g2-c4to6-in4-k3-s3-d2-p5
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, groups, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [3,4,4], strides: [3], pads: [5,5], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 486, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [3,4,4], digest: cdde8af430956f1ec6d4cf861be16a73a4e821e4815b525832f73a72ef3720f3}
- id: conv_transpose_grad_input/geometry/n3-g3-c3to6-in2x2-k2x1-d2x2-p0x0to1x0
  why: Together 2-D, Kx1, unequal dilations, uneven pads, a depthwise multiplier, a batch.
  clauses: *c12
  dtypes: *d1
  attrs: {x_shape: [3,3,2,2], pads: [0,0,1,0], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,3,2], formula: {seed: 361, low: -9, high: 9}}
    w: {shape: [3,2,2,1], data: -4 -8 7 1 -8 -1 -4 5 -6 7 7 -8}
  expect: {shape: [3,3,2,2], digest: e3a3dab190cd2d34c8786330ad2372a32a20ed77c1f7d87986a909189a08f63e}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in1x3-k3x3-s4x4-d2x2-p2x2to2x6
  why: Together 2-D, 3x3, unequal strides, equal dilations, uneven pads, groups, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,6,1,3], strides: [4,4], pads: [2,2,2,6], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,5], formula: {seed: 550, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 551, low: -9, high: 9}}
  expect: {shape: [1,6,1,3], data: -99 33 0 27 -30 0 -11 -20 0 -7 -30 0 -28 78 0 -53 -18 0}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2x5-k2x2-s2x2-d4x1-p1x3
  why: Together 2-D, another kernel, equal strides, unequal dilations, even pads, a depthwise multiplier, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,5], strides: [2,2], pads: [1,3,1,3], dilations: [4,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,4], formula: &f3 {seed: 578, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: &f4 {seed: 579, low: -9, high: 9}}
  expect: {shape: [1,2,2,5], data: 0 -11 100 -60 0 0 -25 -5 -86 0 0 -94 54 24 0 0 89 1 -66 0}
- id: conv_transpose_grad_input/geometry/n2-g4-c4to4-in5x1-k5x1-s2x1
  why: Together 2-D, Kx1, unequal strides, depthwise, an extent of 1, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {x_shape: [2,4,5,1], strides: [2,1], groups: 4}
  inputs:
    dy: {shape: [2,4,13,1], formula: {seed: 819, low: -9, high: 9}}
    w: {shape: [4,1,5,1], formula: {seed: 820, low: -9, high: 9}}
  expect: {shape: [2,4,5,1], digest: "11b728c00e890f5612a3115d800145455aec5b6c9da2fa040c44fde396f36ee0"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in5x1-k1x1-s3x4-d3x1-p1x0to0x1-op0x2
  why: Together 2-D, 1x1, stride over kernel, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,1], strides: [3,4], pads: [1,0,0,1], dilations: [3,1], groups: 3, output_padding: [0,2]}
  inputs:
    dy: {shape: [1,6,12,2], formula: {seed: 554, low: -9, high: 9}}
    w: {shape: [3,2,1,1], data: 9 -3 5 -3 2 -5}
  expect: {shape: [1,3,5,1], data: 0 54 87 -39 57 0 -18 -33 -19 -24 0 -58 24 -20 38}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in4x4-k1x2-d2x2-p1x0-op0x1
  why: Together 2-D, 1xK, unequal dilations, even pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4], pads: [1,0,1,0], dilations: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,6,2,7], formula: {seed: 132, low: -9, high: 9}}
    w: {shape: [4,3,1,2], formula: {seed: 133, low: -9, high: 9}}
  expect: {shape: [1,4,4,4], digest: "2fe42702cd916b145698c8c9099c2c6b11ad7f5a1d18156db7718c452d5f64e4"}
- id: conv_transpose_grad_input/geometry/n3-c2to1-in2x2-k2x4-s2x1-d2x2-op0x1
  why: Together 2-D, another kernel, unequal strides, equal dilations, equal extents, output_padding, a batch.
  clauses: *c15
  dtypes: *d1
  attrs: {x_shape: [3,2,2,2], strides: [2,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [3,1,5,9], formula: {seed: 693, low: -9, high: 9}}
    w: {shape: [2,1,2,4], data: -2 3 -7 -3 -4 8 5 3 -6 -7 -2 7 -3 -3 -3 -7}
  expect: {shape: [3,2,2,2], digest: a700507248c252e454cc7bf1d25c338cd1d8611c390f5daf1287c284bdc6c602}
- id: conv_transpose_grad_input/geometry/n2-g2-c4to6-in2x1-k3x3-s3x3-p1x1to2x0
  why: Together 2-D, 3x3, unequal strides, uneven pads, groups, an extent of 1, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [2,4,2,1], strides: [3,3], pads: [1,1,2,0], groups: 2}
  inputs:
    dy: {shape: [2,6,3,2], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: *f2}
  expect: {shape: [2,4,2,1], data: -107 -127 80 98 57 68 8 -152 103 -26 37 136 42 67 -16 72}
- id: conv_transpose_grad_input/geometry/n3-c1to3-in5-k3-s4-op3
  why: Together 1-D, 3x3, stride over kernel, output_padding, a batch.
  clauses: *c20
  dtypes: [float32]
  attrs: {x_shape: [3,1,5], strides: [4], output_padding: [3]}
  inputs:
    dy: {shape: [3,3,22], formula: {seed: 115, low: -9, high: 9}}
    w: {shape: [1,3,3], data: 3 6 7 3 4 7 -2 -7 -4}
  expect: {shape: [3,1,5], data: -153 37 -97 -100 -5 86 120 38 -46 -42 130 -69 75 38 109}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in1x4x3-k1x1x1-s3x2x2-d3x3x3-p0x0x1to2x0x1-op2x1x0
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [1,6,1,4,3], strides: [3,2,2], pads: [0,0,1,2,0,1], dilations: [3,3,3], groups: 3, output_padding: [2,1,0]}
  inputs:
    dy: {shape: [1,6,1,8,3], formula: {seed: 654, low: -9, high: 9}}
    w: {shape: [6,2,1,1,1], data: -7 5 4 -6 7 -2 5 6 8 1 -1 6}
  expect: {shape: [1,6,1,4,3], digest: "761267c5adb5f83b5d87213991997888addf5e14d5f4b9035a69b6a7f407f08e"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in3x3x3-k1x1x1-s4x1x2-p0x1x1
  why: Together 3-D, 1x1, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads.
  clauses: *c11
  dtypes: *d1
  attrs: {x_shape: [1,3,3,3,3], strides: [4,1,2], pads: [0,1,1,0,1,1], groups: 3}
  inputs:
    dy: {shape: [1,6,9,1,3], formula: {seed: 13, low: -9, high: 9}}
    w: {shape: [3,2,1,1,1], data: 5 7 -3 -7 -7 -7}
  expect: {shape: [1,3,3,3,3], digest: b26a9584d51076d03fbfd1d21381aaa500e58bee20846ac380dbdbedead3275a}
- id: conv_transpose_grad_input/geometry/n3-g2-c2to6-in2x2-k3x1-s2x2-p0x1to0x0-op1x0
  why: Together 2-D, Kx1, stride over kernel, uneven pads, a depthwise multiplier, equal extents, oversized pads, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,2,2,2], strides: [2,2], pads: [0,1,0,0], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [3,6,6,2], formula: {seed: 893, low: -9, high: 9}}
    w: {shape: [2,3,3,1], formula: {seed: 894, low: -9, high: 9}}
  expect: {shape: [3,2,2,2], digest: "82310ac8c1c5a98ca71931533184ec2ecb074237ad7f19a5aacb7a36f935e5dd"}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in3x4-k2x2-s3x2-d1x2-p0x2to1x2
  why: Together 2-D, another kernel, stride over kernel, unequal dilations, uneven pads, depthwise, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,4], strides: [3,2], pads: [0,2,1,2], dilations: [1,2], groups: 3}
  inputs:
    dy: {shape: [2,3,7,5], formula: {seed: 128, low: -9, high: 9}}
    w: {shape: [3,1,2,2], data: 3 -9 -9 -3 -2 -3 -5 2 -4 -7 2 5}
  expect: {shape: [2,3,3,4], digest: "8e6e62618c71c7fa2f208a938caa9787890d0cebdbf1df0917fa373cea23c58b"}
- id: conv_transpose_grad_input/geometry/n2-g2-c4to6-in4x1x2-k5x1x1
  why: Together 3-D, Kx1, groups, an extent of 1, a batch.
  clauses: *c17
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,1,2], groups: 2}
  inputs:
    dy: {shape: [2,6,8,1,2], formula: {seed: 640, low: -9, high: 9}}
    w: {shape: [4,3,5,1,1], formula: {seed: 641, low: -9, high: 9}}
  expect: {shape: [2,4,4,1,2], digest: "4a35d6dab60955d0225b55ce80f2a8ec02238ee7c88b7ba534a4477e12109b1f"}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in2x2-k2x2-s3x2-d3x3
  why: Together 2-D, another kernel, unequal strides, equal dilations, groups.
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,2], strides: [3,2], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,7,6], formula: *f3}
    w: {shape: [4,3,2,2], formula: *f4}
  expect: {shape: [1,4,2,2], data: -235 -119 -84 79 -63 283 52 96 -150 38 -14 -19 -143 49 200 -235}
- id: conv_transpose_grad_input/geometry/g3-c6to6-in6x6-k2x3-d2x2-p4x3to1x5
  why: Together 2-D, another kernel, equal dilations, uneven pads, groups, equal extents, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,6,6,6], pads: [4,3,1,5], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,3,2], formula: &f5 {seed: 616, low: -9, high: 9}}
    w: {shape: [6,2,2,3], formula: &f6 {seed: 617, low: -9, high: 9}}
  expect: {shape: [1,6,6,6], digest: dbc85f2e98b46f94f68f6e770cd8d02c0d7e8a67ff8e9e76dad6f1936e787288}
- id: conv_transpose_grad_input/geometry/n2-g2-c4to6-in4x4-k1x5-s1x2-p0x2to1x6-op0x1
  why: Together 2-D, 1xK, unequal strides, uneven pads, groups, equal extents, oversized pads, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4], strides: [1,2], pads: [0,2,1,6], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [2,6,3,4], formula: {seed: 194, low: -9, high: 9}}
    w: {shape: [4,3,1,5], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [2,4,4,4], digest: "989c5024b76c663740956889dbec2265c21f568a85fd4bb47cf01aefde7f4241"}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in1x2-k3x3-s4x3-d2x2-op2x0
  why: Together 2-D, 3x3, unequal strides, equal dilations, depthwise, an extent of 1, output_padding, a batch.
  clauses: &c22 [conv_transpose_grad_input.sum, window.stride, window.dilation, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [2,3,1,2], strides: [4,3], dilations: [2,2], groups: 3, output_padding: [2,0]}
  inputs:
    dy: {shape: [2,3,7,8], formula: {seed: 378, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: {seed: 379, low: -9, high: 9}}
  expect: {shape: [2,3,1,2], data: 4 -136 9 62 -52 8 -109 128 38 11 118 -89}
- id: conv_transpose_grad_input/geometry/c2to1-in2x2x2-k3x3x3-s3x3x3-d4x4x2-p2x0x0to3x3x3
  why: Together 3-D, 3x3, equal strides, unequal dilations, uneven pads, equal extents.
  clauses: *c6
  dtypes: *d1
  attrs: {x_shape: [1,2,2,2,2], strides: [3,3,3], pads: [2,0,0,3,3,3], dilations: [4,4,2]}
  inputs:
    dy: {shape: [1,1,7,9,5], formula: {seed: 827, low: -9, high: 9}}
    w: {shape: [2,1,3,3,3], formula: {seed: 828, low: -9, high: 9}}
  expect: {shape: [1,2,2,2,2], data: 258 6 197 -65 14 -3 136 -33 -80 -26 34 72 164 9 -66 13}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2x2x2-k2x3x2-s2x2x2-p0x1x0to0x2x0-op1x0x1
  why: Together 3-D, another kernel, equal strides, uneven pads, a depthwise multiplier, equal extents, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2,2], strides: [2,2,2], pads: [0,1,0,0,2,0], groups: 2, output_padding: [1,0,1]}
  inputs:
    dy: {shape: [1,6,5,2,5], formula: {seed: 614, low: -9, high: 9}}
    w: {shape: [2,3,2,3,2], formula: {seed: 615, low: -9, high: 9}}
  expect: {shape: [1,2,2,2,2], data: -147 51 33 -33 -25 -290 -64 141 83 -203 64 -158 193 -217 106 -89}
- id: conv_transpose_grad_input/geometry/g2-c6to4-in3x3x4-k1x1x2-d2x2x1-p0x0x1to0x0x0-op0x1x0
  why: Together 3-D, 1xK, uneven pads, groups, output_padding.
  clauses: *c4
  dtypes: *d1
  attrs: {x_shape: [1,6,3,3,4], pads: [0,0,1,0,0,0], dilations: [2,2,1], groups: 2, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,4,3,4,4], formula: {seed: 117, low: -9, high: 9}}
    w: {shape: [6,2,1,1,2], formula: {seed: 118, low: -9, high: 9}}
  expect: {shape: [1,6,3,3,4], digest: a299ceea26825ad544655c22ab37cfbf2934d46aeb89e2eb7bf320462355aaf1}
- id: conv_transpose_grad_input/geometry/n3-c2to1-in3x4x3-k3x3x3-s2x1x2-d2x2x2-p0x1x0to2x6x0
  why: Together 3-D, 3x3, unequal strides, equal dilations, uneven pads, oversized pads, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,2,3,4,3], strides: [2,1,2], pads: [0,1,0,2,6,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,1,7,1,9], formula: {seed: 595, low: -9, high: 9}}
    w: {shape: [2,1,3,3,3], formula: {seed: 596, low: -9, high: 9}}
  expect: {shape: [3,2,3,4,3], digest: "4c37c4a51fd7544a4a2b76460387acae4a375ef024ab6f71fec2ecbafea4d933"}
- id: conv_transpose_grad_input/geometry/n2-c1to3-in2x3x3-k2x1x1-s2x1x2-op1x0x0
  why: Together 3-D, Kx1, stride over kernel, output_padding, a batch.
  clauses: *c20
  dtypes: *d1
  attrs: {x_shape: [2,1,2,3,3], strides: [2,1,2], output_padding: [1,0,0]}
  inputs:
    dy: {shape: [2,3,5,3,5], formula: {seed: 686, low: -9, high: 9}}
    w: {shape: [1,3,2,1,1], data: -7 8 -9 7 -5 -1}
  expect: {shape: [2,1,2,3,3], digest: "63ee8566e12ab3c989d6f75458a4fb2bc007917f35f5f0ce57a6cf0d0f045beb"}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in4x4-k1x1-s2x4-d3x2-p1x2-op1x3
  why: Together 2-D, 1x1, stride over kernel, even pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4], strides: [2,4], pads: [1,2,1,2], dilations: [3,2], groups: 2, output_padding: [1,3]}
  inputs:
    dy: {shape: [1,6,6,12], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 6 7 5 6 -9 -4 -6 4 -2 -8 1 -5}
  expect: {shape: [1,4,4,4], digest: "1c2e64416426d7649c1c148447d0461ef5dba408c1b67f17b274114957abd0b6"}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in3x3-k3x2-s2x2-d2x4
  why: Together 2-D, another kernel, equal strides, unequal dilations, depthwise, equal extents, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,3], strides: [2,2], dilations: [2,4], groups: 3}
  inputs:
    dy: {shape: [2,3,9,9], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [3,1,3,2], formula: {seed: 644, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "837d9f59a2db64f262df10634309e7afbcc9a0f36b409a9aa2c65a9777b5f706"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in5x5x4-k2x4x2-s1x2x1-p1x1x3to2x2x1-op0x1x0
  why: Together 3-D, another kernel, unequal strides, uneven pads, a depthwise multiplier, oversized pads, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,5,4], strides: [1,2,1], pads: [1,1,3,2,2,1], groups: 3, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,6,3,10,1], formula: {seed: 407, low: -9, high: 9}}
    w: {shape: [3,2,2,4,2], formula: {seed: 408, low: -9, high: 9}}
  expect: {shape: [1,3,5,5,4], digest: "03f15c0ed927ad93fd0784607c6c46566cdc069dbc81d922bb80be2b76850b6a"}
- id: conv_transpose_grad_input/geometry/g2-c6to4-in4x2x1-k3x2x4-s2x4x3-d2x2x2-p0x4x2to4x0x2
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, groups, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,6,4,2,1], strides: [2,4,3], pads: [0,4,2,4,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,7,3,3], formula: &f7 {seed: 87, low: -9, high: 9}}
    w: {shape: [6,2,3,2,4], formula: &f8 {seed: 88, low: -9, high: 9}}
  expect: {shape: [1,6,4,2,1], digest: ea0b7ddee5ad89359381df476a84f7bdfe28b0850fef2b962f4e13f2020b782c}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in4x4-k5x1-s4x1-d2x2-p3x0-op1x1
  why: Together 2-D, Kx1, unequal strides, unequal dilations, even pads, groups, equal extents, output_padding.
  clauses: *c16
  dtypes: *d1
  attrs: {x_shape: [1,4,4,4], strides: [4,1], pads: [3,0,3,0], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,6,16,5], formula: {seed: 651, low: -9, high: 9}}
    w: {shape: [4,3,5,1], formula: {seed: 652, low: -9, high: 9}}
  expect: {shape: [1,4,4,4], digest: "9fca77d149b3198c23ef9c5d6b262678388e0bd63ae3133977f2dd547b2fb018"}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in1x5x4-k2x3x4-s1x2x4-d1x2x3-p0x6x1-op0x0x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, even pads, groups, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: *d1
  attrs: {x_shape: [1,4,1,5,4], strides: [1,2,4], pads: [0,6,1,0,6,1], dilations: [1,2,3], groups: 2, output_padding: [0,0,1]}
  inputs:
    dy: {shape: [1,6,2,1,21], formula: {seed: 38, low: -5, high: 5}}
    w: {shape: [4,3,2,3,4], formula: {seed: 39, low: -5, high: 5}}
  expect: {shape: [1,4,1,5,4], digest: "0fd7659543cc096d9a312ec842c34665039e5ec3919be56e12c24ddbafc793dc"}
- id: conv_transpose_grad_input/geometry/n2-c3to2-in3x5x5-k2x2x4-d2x2x1-p0x3x3-op0x1x0
  why: Together 3-D, another kernel, unequal dilations, even pads, oversized pads, output_padding, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,5,5], pads: [0,3,3,0,3,3], dilations: [2,2,1], output_padding: [0,1,0]}
  inputs:
    dy: {shape: [2,2,5,2,2], formula: {seed: 509, low: -9, high: 9}}
    w: {shape: [3,2,2,2,4], formula: {seed: 510, low: -9, high: 9}}
  expect: {shape: [2,3,3,5,5], digest: "3bfad8033040f083fd40684d1f50bdfdb12d6a1bacd4aba76a173368c188ab07"}
- id: conv_transpose_grad_input/geometry/n2-g2-c6to4-in3x3x5-k1x1x1-p1x0x0
  why: Together 3-D, 1x1, even pads, groups, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,6,3,3,5], pads: [1,0,0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [2,4,1,3,5], formula: {seed: 238, low: -9, high: 9}}
    w: {shape: [6,2,1,1,1], data: 1 2 4 4 -4 8 9 4 4 5 -8 9}
  expect: {shape: [2,6,3,3,5], digest: "08b4a300ee9d743bb2414392063a9bbba4ea2121dd0b714aa9ee93f1a54fb67f"}
- id: conv_transpose_grad_input/geometry/n3-g2-c2to6-in5x2x4-k1x1x3-p1x0x1
  why: Together 3-D, 1xK, even pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,2,5,2,4], pads: [1,0,1,1,0,1], groups: 2}
  inputs:
    dy: {shape: [3,6,3,2,4], formula: {seed: 655, low: -9, high: 9}}
    w: {shape: [2,3,1,1,3], formula: {seed: 656, low: -9, high: 9}}
  expect: {shape: [3,2,5,2,4], digest: e6e4390518ece84230a2335a6fd03b1e29575ce38e95bd2302dc94714c8a4211}
- id: conv_transpose_grad_input/geometry/c1to3-in5x1x4-k3x3x2-s1x3x2-d2x2x2-p2x0x1to2x0x2-op0x1x1
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, an extent of 1, output_padding.
  clauses: *c2
  dtypes: *d1
  attrs: {x_shape: [1,1,5,1,4], strides: [1,3,2], pads: [2,0,1,2,0,2], dilations: [2,2,2], output_padding: [0,1,1]}
  inputs:
    dy: {shape: [1,3,5,6,7], formula: {seed: 321, low: -5, high: 5}}
    w: {shape: [1,3,3,3,2], formula: {seed: 322, low: -5, high: 5}}
  expect: {shape: [1,1,5,1,4], data: 17 22 65 -20 -14 92 -60 41 67 -15 0 62 55 -29 -10 18 -12 30 107 -92}
- id: conv_transpose_grad_input/geometry/g2-c2to6-in2x2x2-k4x2x4-s2x1x3-d2x2x2-p0x2x0-op0x1x0
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, a depthwise multiplier, equal extents, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2,2], strides: [2,1,3], pads: [0,2,0,0,2,0], dilations: [2,2,2], groups: 2, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,6,9,1,10], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [2,3,4,2,4], formula: {seed: 696, low: -9, high: 9}}
  expect: {shape: [1,2,2,2,2], data: 263 -38 0 0 -64 52 0 0 -301 185 0 0 57 -182 0 0}
- id: conv_transpose_grad_input/geometry/c2to3-in2x2x2-k4x2x2-s2x2x2-d2x2x2
  why: Together 3-D, another kernel, equal strides, equal dilations, equal extents.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2,2], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,9,5,5], formula: {seed: 781, low: -9, high: 9}}
    w: {shape: [2,3,4,2,2], formula: {seed: 782, low: -9, high: 9}}
  expect: {shape: [1,2,2,2,2], data: 130 162 -266 154 -329 121 -1 -305 379 -312 -147 58 -27 -378 172 123}
- id: conv_transpose_grad_input/geometry/n3-g2-c6to4-in4x4-k3x1-s3x1-d2x2-p5x1to0x0-op1x1
  why: Together 2-D, Kx1, unequal strides, unequal dilations, uneven pads, groups, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [3,6,4,4], strides: [3,1], pads: [5,1,0,0], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [3,4,10,4], formula: {seed: 234, low: -9, high: 9}}
    w: {shape: [6,2,3,1], formula: {seed: 235, low: -9, high: 9}}
  expect: {shape: [3,6,4,4], digest: "03ef7b1a115cd935a2b704bc297d85562169baa09a67e32d4a2b17e7c7728e49"}
- id: conv_transpose_grad_input/geometry/n3-g3-c3to3-in3x4-k1x5-s1x2-d3x4-p0x5-op2x3
  why: Together 2-D, 1xK, unequal strides, unequal dilations, even pads, depthwise, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [3,3,3,4], strides: [1,2], pads: [0,5,0,5], dilations: [3,4], groups: 3, output_padding: [2,3]}
  inputs:
    dy: {shape: [3,3,5,16], formula: {seed: 200, low: -9, high: 9}}
    w: {shape: [3,1,1,5], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9}
  expect: {shape: [3,3,3,4], digest: "84d70cbb72b735d5d731d3461792e6979923e8059a519adcf151d7592f5386dc"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in3x5-k3x3-s2x2-d2x2-op0x1
  why: Together 2-D, 3x3, equal strides, equal dilations, a depthwise multiplier, output_padding.
  clauses: *c22
  dtypes: *d1
  attrs: {x_shape: [1,3,3,5], strides: [2,2], dilations: [2,2], groups: 3, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,6,9,14], formula: {seed: 47, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 48, low: -9, high: 9}}
  expect: {shape: [1,3,3,5], digest: c96aab120841bd10db31028da5b3a619c4b920c2889483c48ccbc0cabac10576}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in4x4x3-k1x1x5-s1x1x2-p0x0x2to0x0x1
  why: Together 3-D, 1xK, unequal strides, uneven pads, depthwise, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [2,3,4,4,3], strides: [1,1,2], pads: [0,0,2,0,0,1], groups: 3}
  inputs:
    dy: {shape: [2,3,4,4,6], formula: {seed: 506, low: -9, high: 9}}
    w: {shape: [3,1,1,1,5], data: -9 -5 1 -4 4 9 -4 6 -8 -5 -5 7 1 -7 7}
  expect: {shape: [2,3,4,4,3], digest: "916f33aa792b55ebfaa9af6914c20e8a1c28cad3353b6eb1d167a92112893289"}
- id: conv_transpose_grad_input/geometry/g3-c3to6-in1x4x4-k3x3x3-d2x2x2-p0x2x1
  why: Together 3-D, 3x3, equal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,4,4], pads: [0,2,1,0,2,1], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,4,6], formula: {seed: 475, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 476, low: -9, high: 9}}
  expect: {shape: [1,3,1,4,4], digest: "72ddd60935f4ea7a3e73ae6dcfc0e02a3ce2c5fb8e6f00e117c1e01177327e33"}
- id: conv_transpose_grad_input/geometry/n3-g3-c3to6-in3x4-k3x3-s4x4-p4x0
  why: Together 2-D, 3x3, stride over kernel, even pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [3,3,3,4], strides: [4,4], pads: [4,0,4,0], groups: 3}
  inputs:
    dy: {shape: [3,6,3,15], formula: {seed: 478, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 479, low: -9, high: 9}}
  expect: {shape: [3,3,3,4], digest: "5a5d439e23caf564225ae6347ea0ff6f00a26d587476c39737ed62fb533336c1"}
- id: conv_transpose_grad_input/geometry/n3-g2-c2to6-in4x1x4-k3x1x1-s3x1x1
  why: Together 3-D, Kx1, unequal strides, a depthwise multiplier, an extent of 1, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {x_shape: [3,2,4,1,4], strides: [3,1,1], groups: 2}
  inputs:
    dy: {shape: [3,6,12,1,4], formula: *f7}
    w: {shape: [2,3,3,1,1], formula: *f8}
  expect: {shape: [3,2,4,1,4], digest: "32bee961da7afccd94967cd9725280a384cee5a55879ae0d8152a90bda14821b"}
- id: conv_transpose_grad_input/geometry/g2-c6to4-in6x6-k4x2-s2x2-op1x1
  why: Together 2-D, another kernel, equal strides, groups, equal extents, output_padding.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [1,6,6,6], strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,4,15,13], formula: {seed: 841, low: -9, high: 9}}
    w: {shape: [6,2,4,2], formula: {seed: 842, low: -9, high: 9}}
  expect: {shape: [1,6,6,6], digest: "55e7671b54d6eebad35b3eb41e62406d291ed84652e6804683c9fbda305f27b2"}
- id: conv_transpose_grad_input/geometry/n3-g2-c4to6-in5x3-k3x3-d2x1
  why: Together 2-D, 3x3, unequal dilations, groups, a batch.
  clauses: *c21
  dtypes: [float32]
  attrs: {x_shape: [3,4,5,3], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [3,6,9,5], formula: {seed: 608, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 609, low: -9, high: 9}}
  expect: {shape: [3,4,5,3], digest: "279fbdf2e2ca743bb652b1e935c963faebcd17e01cd856fdac60755b061694c9"}
- id: conv_transpose_grad_input/geometry/n2-g4-c4to4-in1x2x4-k1x1x1-s3x3x3-op2x0x1
  why: Together 3-D, 1x1, stride over kernel, depthwise, an extent of 1, output_padding, a batch.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [2,4,1,2,4], strides: [3,3,3], groups: 4, output_padding: [2,0,1]}
  inputs:
    dy: {shape: [2,4,3,4,11], formula: {seed: 496, low: -9, high: 9}}
    w: {shape: [4,1,1,1,1], data: -2 1 -3 5}
  expect: {shape: [2,4,1,2,4], digest: "0101370f0a311173f889d20c658a670781ef98d3e55b44da33da46ead8a0c51c"}
- id: conv_transpose_grad_input/geometry/n3-g4-c4to4-in4x4x4-k5x1x1-p0x0x1to0x2x1
  why: Together 3-D, Kx1, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,4,4,4,4], pads: [0,0,1,0,2,1], groups: 4}
  inputs:
    dy: {shape: [3,4,8,2,2], formula: {seed: 773, low: -9, high: 9}}
    w: {shape: [4,1,5,1,1], formula: {seed: 774, low: -9, high: 9}}
  expect: {shape: [3,4,4,4,4], digest: "29d2e1615a18a246d70f09e5a1503de5daebe1f04470f2f552d0dc2c340a03cb"}
- id: conv_transpose_grad_input/geometry/c4to4-in4x1x5-k3x3x3-s4x4x4-p2x1x2
  why: Together 3-D, 3x3, stride over kernel, even pads, an extent of 1.
  clauses: *c14
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,1,5], strides: [4,4,4], pads: [2,1,2,2,1,2]}
  inputs:
    dy: {shape: [1,4,11,1,15], formula: {seed: 152, low: -9, high: 9}}
    w: {shape: [4,4,3,3,3], formula: {seed: 153, low: -9, high: 9}}
  expect: {shape: [1,4,4,1,5], digest: "052fec8752c80c361e2f28d8d0fe46d83bd66df98baa32f9aa8a59e6d411b126"}
- id: conv_transpose_grad_input/geometry/n2-g2-c2to6-in2x2x2-k1x1x2-s4x2x3-d2x2x3-p0x0x2to0x0x3-op3x1x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, a depthwise multiplier, equal extents, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2,2], strides: [4,2,3], pads: [0,0,2,0,0,3], dilations: [2,2,3], groups: 2, output_padding: [3,1,1]}
  inputs:
    dy: {shape: [2,6,8,4,3], formula: {seed: 269, low: -9, high: 9}}
    w: {shape: [2,3,1,1,2], data: -6 -7 2 -8 -4 -1 -8 -3 9 5 8 1}
  expect: {shape: [2,2,2,2,2], digest: "30979e4b9108095377805f250bea2463a2efa5817b099da337ea399ecec0af67"}
- id: conv_transpose_grad_input/geometry/n2-g3-c3to3-in5x4x1-k1x1x5-s2x2x3-d1x1x2-p2x0x3to1x1x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,5,4,1], strides: [2,2,3], pads: [2,0,3,1,1,1], dilations: [1,1,2], groups: 3}
  inputs:
    dy: {shape: [2,3,6,6,5], formula: {seed: 355, low: -9, high: 9}}
    w: {shape: [3,1,1,1,5], data: -3 2 -1 7 5 6 6 8 -4 -7 5 1 -6 -5 3}
  expect: {shape: [2,3,5,4,1], digest: d3a9c17fbfcca03506da679f6933c8de17686543b4b7cfcc78bcbe0f3a4ea74b}
- id: conv_transpose_grad_input/geometry/n2-g2-c6to4-in3x5x2-k3x4x2-s3x3x3-d2x3x3-p0x7x3to2x10x2-op2x0x0
  why: Together 3-D, another kernel, equal strides, unequal dilations, uneven pads, groups, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [2,6,3,5,2], strides: [3,3,3], pads: [0,7,3,2,10,2], dilations: [2,3,3], groups: 2, output_padding: [2,0,0]}
  inputs:
    dy: {shape: [2,4,11,5,2], formula: {seed: 217, low: -9, high: 9}}
    w: {shape: [6,2,3,4,2], formula: {seed: 218, low: -9, high: 9}}
  expect: {shape: [2,6,3,5,2], digest: "4f486fef9ea38eef11a7029c91d6b95ec68b7b65b104924fe5f997ee78a71149"}
- id: conv_transpose_grad_input/geometry/n3-g3-c6to6-in4x2-k1x5-s2x2-d2x2
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, groups, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [3,6,4,2], strides: [2,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,7,11], formula: {seed: 533, low: -9, high: 9}}
    w: {shape: [6,2,1,5], formula: {seed: 534, low: -9, high: 9}}
  expect: {shape: [3,6,4,2], digest: e04571d856bef556b7e5fb1a9e331b7b38d9542c91a111fd03bbb7c8b46be944}
- id: conv_transpose_grad_input/geometry/g3-c3to3-in5x3x2-k3x3x3-s2x2x2-d3x3x3-p3x0x2
  why: Together 3-D, 3x3, equal strides, equal dilations, even pads, depthwise.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,3,2], strides: [2,2,2], pads: [3,0,2,3,0,2], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [1,3,9,11,5], formula: {seed: 590, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 591, low: -9, high: 9}}
  expect: {shape: [1,3,5,3,2], digest: "4cdd4fb870b5fdd5e04133823d64bfc0c365152a354223a7a8ef3130cb778328"}
- id: conv_transpose_grad_input/geometry/g4-c4to4-in2x1x2-k3x4x2-s2x2x2-d2x3x3
  why: Together 3-D, another kernel, unequal strides, unequal dilations, depthwise, an extent of 1.
  clauses: *c9
  dtypes: *d1
  attrs: {x_shape: [1,4,2,1,2], strides: [2,2,2], dilations: [2,3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,7,10,6], formula: {seed: 469, low: -5, high: 5}}
    w: {shape: [4,1,3,4,2], formula: {seed: 470, low: -5, high: 5}}
  expect: {shape: [1,4,2,1,2], data: 86 26 -42 -43 -59 105 58 76 -22 -6 -7 22 26 -9 135 -22}
- id: conv_transpose_grad_input/geometry/n2-g4-c4to4-in1x3x5-k5x1x1-s2x2x1-d2x4x4-p2x1x0-op0x3x2
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, even pads, depthwise, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [2,4,1,3,5], strides: [2,2,1], pads: [2,1,0,2,1,0], dilations: [2,4,4], groups: 4, output_padding: [0,3,2]}
  inputs:
    dy: {shape: [2,4,5,6,7], formula: {seed: 323, low: -9, high: 9}}
    w: {shape: [4,1,5,1,1], formula: {seed: 324, low: -9, high: 9}}
  expect: {shape: [2,4,1,3,5], digest: "85356e35d3165e3be827677cbe9799f2574f1ebd93d9bbbf9488e04c8d1f7804"}
- id: conv_transpose_grad_input/geometry/n3-g4-c4to4-in4x4-k3x3-s4x4-d2x1-p5x0to0x3
  why: Together 2-D, 3x3, stride over kernel, unequal dilations, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,4,4,4], strides: [4,4], pads: [5,0,0,3], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [3,4,12,12], formula: {seed: 230, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 231, low: -9, high: 9}}
  expect: {shape: [3,4,4,4], digest: "0d2f28db826ef12e5de1376107d29bdec03bb2aadf4a7023735ef9f482bbe679"}
- id: conv_transpose_grad_input/geometry/n2-c1to3-in5x2x4-k3x3x3-s2x2x2-p0x0x2to2x0x0
  why: Together 3-D, 3x3, equal strides, uneven pads, a batch.
  clauses: *c14
  dtypes: *d1
  attrs: {x_shape: [2,1,5,2,4], strides: [2,2,2], pads: [0,0,2,2,0,0]}
  inputs:
    dy: {shape: [2,3,9,5,7], formula: {seed: 427, low: -5, high: 5}}
    w: {shape: [1,3,3,3,3], formula: {seed: 428, low: -5, high: 5}}
  expect: {shape: [2,1,5,2,4], digest: "89cd4acec5b77e24d85feed1a7f6ccd8188e2fd2d3a572aafe4558280f19b308"}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in1x2x5-k3x3x3-d2x2x2-op1x0x1
  why: Together 3-D, 3x3, equal dilations, groups, an extent of 1, output_padding.
  clauses: *c19
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,2,5], dilations: [2,2,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    dy: {shape: [1,6,6,6,10], formula: *f5}
    w: {shape: [4,3,3,3,3], formula: *f6}
  expect: {shape: [1,4,1,2,5], digest: "3912f6dd6865eb072da1ff33ed241b6f9611a5d939f17d8e8ad5e1714041764e"}
- id: conv_transpose_grad_input/geometry/g2-c4to6-in4x4x4-k3x3x3-s2x3x2-p2x3x1to1x2x0-op1x0x0
  why: Together 3-D, 3x3, unequal strides, uneven pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4,4], strides: [2,3,2], pads: [2,3,1,1,2,0], groups: 2, output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,6,7,7,8], formula: {seed: 263, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 264, low: -9, high: 9}}
  expect: {shape: [1,4,4,4,4], digest: a46f2c69c79d133bab12929d904634bf5425b8e1cd3c99f3c6481d719ac92651}
