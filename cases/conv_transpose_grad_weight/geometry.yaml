# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_weight
tags: [geometry]
cases:
- id: conv_transpose_grad_weight/geometry/c2to1-in1-k1
  why: &w1 Together 1-D, 1x1, an extent of 1.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2,1,1]}
  inputs:
    dy: {shape: [1,1,1], data: "-8"}
    x: {shape: [1,2,1], data: 8 -5}
  expect: {shape: [2,1,1], data: -64 40}
- id: conv_transpose_grad_weight/geometry/c1to3-in1-k1-s4-d4
  why: *w1
  clauses: &c1 [conv_transpose_grad_weight.sum, window.stride, window.dilation]
  dtypes: *d1
  attrs: {w_shape: [1,3,1], strides: [4], dilations: [4]}
  inputs:
    dy: &d2 {shape: [1,3,1], data: 9 -8 -5}
    x: {shape: [1,1,1], data: "1"}
  expect: *d2
- id: conv_transpose_grad_weight/geometry/c1to3-in1x1x1-k1x1x1-s3x3x3-d2x2x2
  why: Together 3-D, 1x1, an extent of 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,3,1,1,1], strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,1,1], data: 4 -1 7}
    x: {shape: [1,1,1,1,1], data: "9"}
  expect: {shape: [1,3,1,1,1], data: 36 -9 63}
- id: conv_transpose_grad_weight/geometry/n2-c2to1-in2-k1-s2-d4-p2-op3
  why: Together 1-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, output_padding, a batch.
  clauses: &c2 [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2,1,1], strides: [2], pads: [2,2], dilations: [4], output_padding: [3]}
  inputs:
    dy: {shape: [2,1,2], data: 6 -7 -2 1}
    x: {shape: [2,2,2], data: 7 7 -4 -4 -4 2 -6 -3}
  expect: {shape: [2,1,1], data: 38 -18}
- id: conv_transpose_grad_weight/geometry/c2to1-in3-k2-d3
  why: Together 1-D, another kernel, equal dilations.
  clauses: [conv_transpose_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [2,1,2], dilations: [3]}
  inputs:
    dy: {shape: [1,1,6], data: -4 -7 6 9 -3 -3}
    x: {shape: [1,2,3], data: -4 9 1 -9 -3 -8}
  expect: {shape: [2,1,2], data: -41 -66 9 -48}
- id: conv_transpose_grad_weight/geometry/n2-c1to3-in2-k3-d2-p5to1-op1
  why: Together 1-D, 3x3, equal dilations, uneven pads, oversized pads, output_padding, a batch.
  clauses: &c3 [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1,3,3], pads: [5,1], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [2,3,1], data: -9 -3 7 8 -6 -8}
    x: {shape: [2,1,2], data: 8 -7 3 -4}
  expect: {shape: [1,3,3], data: 0 0 31 0 0 45 0 0 -17}
- id: conv_transpose_grad_weight/geometry/n2-g4-c4to4-in1-k1-d2-p0to1-op1
  why: Together 1-D, 1x1, uneven pads, depthwise, an extent of 1, oversized pads, output_padding, a batch.
  clauses: &c4 [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [4,1,1], pads: [0,1], dilations: [2], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [2,4,1], data: 2 -5 3 -7 -6 -6 5 -5}
    x: {shape: [2,4,1], data: -2 1 2 5 8 8 8 9}
  expect: {shape: [4,1,1], data: -52 -53 46 -80}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in1-k4-p1
  why: Together 1-D, another kernel, even pads, depthwise, an extent of 1.
  clauses: &c5 [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3,1,4], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,3,2], data: 3 -8 -6 -4 -7 3}
    x: {shape: [1,3,1], data: 7 -1 -1}
  expect: {shape: [3,1,4], data: 0 21 -56 0 0 6 4 0 0 7 -3 0}
- id: conv_transpose_grad_weight/geometry/c2to1-in1x5-k2x1-s2x2-d3x3-p0x0to3x1
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads.
  clauses: &c6 [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads]
  dtypes: *d1
  attrs: {w_shape: [2,1,2,1], strides: [2,2], pads: [0,0,3,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,1,1,8], data: -2 -9 5 -6 -2 -5 9 1}
    x: {shape: [1,2,1,5], data: 3 -3 1 8 -2 3 6 -3 7 -9}
  expect: {shape: [2,1,2,1], data: 49 0 93 0}
- id: conv_transpose_grad_weight/geometry/c2to3-in1-k3-p0to2
  why: Together 1-D, 3x3, uneven pads, an extent of 1.
  clauses: &c7 [conv_transpose_grad_weight.sum, window.pads]
  dtypes: *d1
  attrs: {w_shape: [2,3,3], pads: [0,2]}
  inputs:
    dy: {shape: [1,3,1], data: -8 9 -3}
    x: {shape: [1,2,1], data: -7 -2}
  expect: {shape: [2,3,3], data: 56 0 0 -63 0 0 21 0 0 16 0 0 -18 0 0 6 0 0}
- id: conv_transpose_grad_weight/geometry/c3to2-in3-k2-s2-d3-p2to5
  why: Together 1-D, another kernel, equal strides, equal dilations, uneven pads, equal extents, oversized pads.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [3,2,2], strides: [2], pads: [2,5], dilations: [3]}
  inputs:
    dy: {shape: [1,2,1], data: -7 -6}
    x: {shape: [1,3,3], data: 2 5 8 6 6 -8 6 -9 8}
  expect: {shape: [3,2,2], data: -35 0 -30 0 -42 0 -36 0 63 0 54 0}
- id: conv_transpose_grad_weight/geometry/g4-c4to4-in3-k2-s2-p3-op1
  why: Together 1-D, another kernel, equal strides, even pads, depthwise, oversized pads, output_padding.
  clauses: &c8 [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {w_shape: [4,1,2], strides: [2], pads: [3,3], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [1,4,1], data: -9 7 -4 3}
    x: {shape: [1,4,3], data: -5 -1 -2 7 4 3 -9 -4 1 -4 6 3}
  expect: {shape: [4,1,2], data: 0 9 0 28 0 16 0 18}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in4-k1-p1to0
  why: Together 1-D, 1x1, uneven pads, depthwise, oversized pads.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,1,1], pads: [1,0], groups: 3}
  inputs:
    dy: {shape: [1,3,3], data: 4 7 -4 4 -6 3 -2 -7 8}
    x: {shape: [1,3,4], data: 4 5 4 7 -5 -1 -8 3 -5 -8 -5 6}
  expect: {shape: [3,1,1], data: 20 53 99}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in2-k1-s2-d3
  why: Together 1-D, 1x1, stride over kernel, a depthwise multiplier.
  clauses: &c9 [conv_transpose_grad_weight.sum, window.stride, window.dilation, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3,2,1], strides: [2], dilations: [3], groups: 3}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 751, low: -9, high: 9}}
    x: {shape: [1,3,2], data: 9 3 -8 8 -2 -1}
  expect: {shape: [3,2,1], data: 12 -6 56 72 5 11}
- id: conv_transpose_grad_weight/geometry/c2to1-in2x2-k2x2-s3x4-d2x2-p2x0to1x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, equal extents.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,2,2], strides: [3,4], pads: [2,0,1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,3,5], data: -5 -8 -5 9 -2 -7 -8 -9 4 8 -4 7 2 -8 -7}
    x: {shape: [1,2,2,2], data: 6 -8 4 -6 8 -3 -7 -3}
  expect: {shape: [2,1,2,2], data: -76 -36 -14 -30 25 63 -34 -40}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2-k2-s4-d2-p2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, a depthwise multiplier, equal extents.
  clauses: &c10 [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [4], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 823, low: -9, high: 9}}
    x: {shape: [1,2,2], data: 5 -6 -1 -2}
  expect: {shape: [2,3,2], data: -12 -20 -24 35 -24 40 -18 -1 -12 -6 6 -9}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in1x3-k1x5-p0x2to0x1
  why: Together 2-D, 1xK, uneven pads, depthwise, an extent of 1.
  clauses: *c5
  dtypes: *d1
  attrs: {w_shape: [3,1,1,5], pads: [0,2,0,1], groups: 3}
  inputs:
    dy: {shape: [1,3,1,4], data: -3 9 -8 -2 -7 7 4 2 5 2 1 -6}
    x: {shape: [1,3,1,3], data: -4 -2 -8 -1 4 5 9 2 -6}
  expect: {shape: [3,1,1,5], data: 24 -66 58 -4 36 -35 7 55 19 4 -30 -2 43 56 -3}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in1-k2-p0to1
  why: Together 1-D, another kernel, uneven pads, groups, an extent of 1.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [6,2,2], pads: [0,1], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: 3 2 -5 1 -8 -5}
    x: {shape: [1,6,1], data: 9 3 -8 8 -2 -1}
  expect: {shape: [6,2,2], digest: e0fa2c4bd55c6e5f05dc7561d63a973a1d2f9521588497363c382c33ab727779}
- id: conv_transpose_grad_weight/geometry/n2-c1to3-in2x1-k1x5-d4x4-p1x8-op3x0
  why: Together 2-D, 1xK, unequal dilations, even pads, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c3
  dtypes: *d1
  attrs: {w_shape: [1,3,1,5], pads: [1,8,1,8], dilations: [4,4], output_padding: [3,0]}
  inputs:
    dy: {shape: [2,3,3,1], formula: {seed: 16, low: -9, high: 9}}
    x: {shape: [2,1,2,1], data: -8 -8 2 2}
  expect: {shape: [1,3,1,5], data: 0 0 36 0 0 0 0 -36 0 0 0 0 -50 0 0}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in3-k3-s4-p2
  why: Together 1-D, 3x3, stride over kernel, even pads, depthwise, equal extents.
  clauses: &c11 [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [3,1,3], strides: [4], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 707, low: -9, high: 9}}
    x: {shape: [1,3,3], data: -2 8 -7 5 2 -2 -6 -3 -3}
  expect: {shape: [3,1,3], data: 44 32 -36 14 4 51 9 27 27}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in2x2-k2x1-d4x4-p1x0
  why: Together 2-D, Kx1, unequal dilations, even pads, depthwise.
  clauses: &c12 [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [3,1,2,1], pads: [1,0,1,0], dilations: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,4,2], formula: &f1 {seed: 839, low: -9, high: 9}}
    x: {shape: [1,3,2,2], data: -7 8 -1 -8 8 6 5 3 -1 -1 -1 1}
  expect: {shape: [3,1,2,1], data: 77 63 -5 22 5 2}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2x3-k2x1-p0x1
  why: Together 2-D, Kx1, even pads, a depthwise multiplier, oversized pads.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,1], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,3,1], formula: {seed: 630, low: -9, high: 9}}
    x: {shape: [1,2,2,3], data: 7 -4 8 8 -1 -6 -6 -3 4 -5 -8 -3}
  expect: {shape: [2,3,2,1], data: 27 -7 24 28 -25 -33 68 77 -72 -34 26 -28}
- id: conv_transpose_grad_weight/geometry/n2-c3to2-in3x2-k1x1-p0x0to2x1
  why: Together 2-D, 1x1, uneven pads, oversized pads, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [3,2,1,1], pads: [0,0,2,1]}
  inputs:
    dy: {shape: [2,2,1,1], data: 6 -3 -7 -9}
    x: {shape: [2,3,3,2], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [3,2,1,1], data: 11 57 -33 54 55 60}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in2-k1-s2-op1
  why: Together 1-D, 1x1, stride over kernel, groups, output_padding.
  clauses: &c13 [conv_transpose_grad_weight.sum, window.stride, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {w_shape: [6,2,1], strides: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [1,6,4], formula: {seed: 286, low: -9, high: 9}}
    x: {shape: [1,6,2], data: -5 7 -7 -9 -1 1 -3 -3 -7 -8 -1 2}
  expect: {shape: [6,2,1], data: -23 17 43 -89 -4 8 -36 -18 100 47 -14 -9}
- id: conv_transpose_grad_weight/geometry/c4to4-in2x1-k2x1-s2x2-p1x0
  why: Together 2-D, Kx1, unequal strides, even pads, an extent of 1.
  clauses: &c14 [conv_transpose_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [4,4,2,1], strides: [2,2], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [1,4,2,1], data: 6 -2 2 1 5 8 8 5}
    x: {shape: [1,4,2,1], data: 6 3 -8 -1 -8 -4 5 -8}
  expect: {shape: [4,4,2,1], digest: "9fc1eab094fd25b2114e6e3753596c6601c4ca6df85ce86bde7d37ca2c3eebbe"}
- id: conv_transpose_grad_weight/geometry/c3to2-in3-k2-s4-d2-op3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, equal extents, output_padding.
  clauses: &c15 [conv_transpose_grad_weight.sum, window.stride, window.dilation, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [3,2,2], strides: [4], dilations: [2], output_padding: [3]}
  inputs:
    dy: {shape: [1,2,14], formula: {seed: 118, low: -9, high: 9}}
    x: {shape: [1,3,3], data: 1 -2 2 -1 4 9 5 -9 -1}
  expect: {shape: [3,2,2], data: 12 -19 18 -4 58 13 85 3 -4 -65 -7 -4}
- id: conv_transpose_grad_weight/geometry/n3-g3-c3to3-in2-k2-s4-d2-p2to3-op1
  why: Together 1-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, oversized pads, output_padding, a batch.
  clauses: &c16 [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {w_shape: [3,1,2], strides: [4], pads: [2,3], dilations: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [3,3,3], formula: {seed: 773, low: -9, high: 9}}
    x: {shape: [3,3,2], formula: {seed: 774, low: -9, high: 9}}
  expect: {shape: [3,1,2], data: 1 81 -13 8 -39 69}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in3x3-k2x2-s1x2-d2x2-p1x2to0x4
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,2,2], strides: [1,2], pads: [1,2,0,4], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,4,1], data: -6 -7 8 -7 3 -6 -2 -1 8 -4 -1 -6}
    x: {shape: [1,3,3,3], formula: {seed: 449, low: -9, high: 9}}
  expect: {shape: [3,1,2,2], data: -31 -12 -66 100 -51 -27 11 34 40 -4 55 -8}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in1x5-k1x1-s1x3-d2x2-p0x1
  why: Together 2-D, 1x1, stride over kernel, even pads, depthwise, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,1], strides: [1,3], pads: [0,1,0,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,1,11], formula: &f2 {seed: 383, low: -9, high: 9}}
    x: {shape: [1,3,1,5], data: -1 -5 -3 7 -4 -9 -2 8 7 -1 8 -5 4 -5 2}
  expect: {shape: [3,1,1,1], data: 5 -45 -89}
- id: conv_transpose_grad_weight/geometry/c2to3-in1x2-k1x4-s4x4-d1x2-p0x2to0x1
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, an extent of 1.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,4], strides: [4,4], pads: [0,2,0,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,1,8], formula: &f3 {seed: 544, low: -9, high: 9}}
    x: {shape: [1,2,1,2], data: 7 -6 1 -2}
  expect: {shape: [2,3,1,4], digest: "0f7543152f8bfe80415dd5b030914bc5f758d53842db410e36a67fc249310a77"}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in3x1-k1x2-d3x3-p0x1to1x0
  why: Together 2-D, 1xK, unequal dilations, uneven pads, a depthwise multiplier, an extent of 1, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,2], pads: [0,1,1,0], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,2,3], formula: {seed: 161, low: -9, high: 9}}
    x: {shape: [1,2,3,1], data: -7 3 -6 6 -7 -1}
  expect: {shape: [2,3,1,2], data: 0 18 0 69 0 -80 0 -82 0 -9 0 -57}
- id: conv_transpose_grad_weight/geometry/n2-g2-c2to6-in1-k5-s2-d2-p4-op1
  why: Together 1-D, another kernel, equal dilations, even pads, a depthwise multiplier, an extent of 1, output_padding, a batch.
  clauses: *c16
  dtypes: *d1
  attrs: {w_shape: [2,3,5], strides: [2], pads: [4,4], dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [2,6,2], formula: {seed: 355, low: -9, high: 9}}
    x: {shape: [2,2,1], data: -3 2 -1 7}
  expect: {shape: [2,3,5], digest: "7be3e5e8b21bfb6496783fb27a81d7c42abbe1e745e998bdc3ad6f756723f194"}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in4x2-k1x2
  why: Together 2-D, 1xK, depthwise.
  clauses: &c17 [conv_transpose_grad_weight.sum, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,2], groups: 3}
  inputs:
    dy: {shape: [1,3,4,3], formula: {seed: 141, low: -9, high: 9}}
    x: {shape: [1,3,4,2], formula: {seed: 142, low: -9, high: 9}}
  expect: {shape: [3,1,1,2], data: 159 91 61 23 219 44}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2x2-k1x2-s1x2
  why: Together 2-D, 1xK, unequal strides, a depthwise multiplier, equal extents.
  clauses: &c18 [conv_transpose_grad_weight.sum, window.stride, conv_transpose_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [2,3,1,2], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,6,2,4], formula: {seed: 777, low: -9, high: 9}}
    x: {shape: [1,2,2,2], data: 6 -2 -3 3 8 5 2 -6}
  expect: {shape: [2,3,1,2], data: 59 -43 -72 68 71 -35 -30 2 -33 -60 -72 29}
- id: conv_transpose_grad_weight/geometry/c1to3-in2x3-k1x3-s1x2-d2x2
  why: Together 2-D, 1xK, unequal strides, unequal dilations.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,3,1,3], strides: [1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,2,9], formula: {seed: 149, low: -9, high: 9}}
    x: {shape: [1,1,2,3], data: 7 -7 6 -4 6 9}
  expect: {shape: [1,3,1,3], data: -54 -26 125 -24 -56 -77 136 7 80}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in3-k3-d2-op1
  why: Together 1-D, 3x3, equal dilations, depthwise, equal extents, output_padding, a batch.
  clauses: &c19 [conv_transpose_grad_weight.sum, window.dilation, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [3,1,3], dilations: [2], groups: 3, output_padding: [1]}
  inputs:
    dy: {shape: [2,3,8], formula: {seed: 11, low: -9, high: 9}}
    x: {shape: [2,3,3], formula: {seed: 12, low: -9, high: 9}}
  expect: {shape: [3,1,3], data: 40 -41 -101 130 30 12 21 -6 -63}
- id: conv_transpose_grad_weight/geometry/c2to1-in2x2-k5x1-d4x2-op2x1
  why: Together 2-D, Kx1, unequal dilations, equal extents, output_padding.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2,1,5,1], dilations: [4,2], output_padding: [2,1]}
  inputs:
    dy: {shape: [1,1,20,3], formula: {seed: 214, low: -9, high: 9}}
    x: {shape: [1,2,2,2], data: -5 3 -5 1 -5 -1 4 9}
  expect: {shape: [2,1,5,1], data: -1 30 41 -8 -7 63 -6 1 -29 -3}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in1x3-k1x2-s2x2
  why: Together 2-D, 1xK, unequal strides, groups, an extent of 1.
  clauses: *c18
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,2], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,6], formula: {seed: 314, low: -9, high: 9}}
    x: {shape: [1,6,1,3], formula: {seed: 315, low: -9, high: 9}}
  expect: {shape: [6,2,1,2], digest: "0f1f62a5dfd4106d2a783bcfe5c9b42af7d12ca905c62cf369a221735dda4fa1"}
- id: conv_transpose_grad_weight/geometry/n2-c1to3-in2x2-k2x2-s2x2-d2x2-p0x2-op0x1
  why: Together 2-D, another kernel, equal strides, equal dilations, even pads, output_padding, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1,3,2,2], strides: [2,2], pads: [0,2,0,2], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [2,3,5,2], formula: {seed: 226, low: -9, high: 9}}
    x: {shape: [2,1,2,2], data: 3 -4 -8 1 -4 -6 6 5}
  expect: {shape: [1,3,2,2], data: 60 75 26 35 -80 -80 46 83 -4 -48 -12 50}
- id: conv_transpose_grad_weight/geometry/c2to1-in4x3-k3x3-s3x2-d3x1-p3x2-op0x1
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, output_padding.
  clauses: *c2
  dtypes: *d1
  attrs: {w_shape: [2,1,3,3], strides: [3,2], pads: [3,2,3,2], dilations: [3,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,1,10,4], formula: {seed: 238, low: -9, high: 9}}
    x: {shape: [1,2,4,3], formula: &f4 {seed: 239, low: -9, high: 9}}
  expect: {shape: [2,1,3,3], data: 89 -67 -92 100 -40 33 32 -46 -90 47 -27 51 52 7 -31 -114 -122 -34}
- id: conv_transpose_grad_weight/geometry/c2to1-in2x2x2-k1x1x4-s2x2x1-op1x0x0
  why: Together 3-D, 1xK, stride over kernel, equal extents, output_padding.
  clauses: &c20 [conv_transpose_grad_weight.sum, window.stride, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {w_shape: [2,1,1,1,4], strides: [2,2,1], output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,1,4,3,5], formula: {seed: 448, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: 2 -1 3 9 -3 -1 -6 7 -9 -6 -2 -7 -1 -3 -5 4}
  expect: {shape: [2,1,1,1,4], data: -187 1 112 114 37 50 -31 -25}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in2-k3-s4
  why: Together 1-D, 3x3, stride over kernel, groups.
  clauses: *c18
  dtypes: [float32]
  attrs: {w_shape: [6,2,3], strides: [4], groups: 3}
  inputs:
    dy: {shape: [1,6,7], formula: {seed: 282, low: -9, high: 9}}
    x: {shape: [1,6,2], data: -7 9 -9 9 4 8 4 -6 -7 9 -5 7}
  expect: {shape: [6,2,3], digest: fa125e2cb9ed0d881f911d9aa00dddb01243e65dadcd9f710b7eb02e516b2911}
- id: conv_transpose_grad_weight/geometry/g4-c4to4-in2x2-k3x3-s2x2-p1x0to2x0
  why: Together 2-D, 3x3, equal strides, uneven pads, depthwise.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [1,0,2,0], groups: 4}
  inputs:
    dy: {shape: [1,4,2,5], formula: {seed: 412, low: -9, high: 9}}
    x: {shape: [1,4,2,2], data: -7 4 6 -8 6 -7 -5 -3 8 -1 2 -5 6 4 -2 -4}
  expect: {shape: [4,1,3,3], digest: "347e886db5e05b1870e1f1db7bdf57cc1bdea6a17fc2ab728181afa47cfdd98f"}
- id: conv_transpose_grad_weight/geometry/n2-g2-c2to6-in2x2-k1x1-d4x4-op1x0
  why: Together 2-D, 1x1, a depthwise multiplier, equal extents, output_padding, a batch.
  clauses: *c19
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,1], dilations: [4,4], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,6,3,2], formula: {seed: 876, low: -9, high: 9}}
    x: {shape: [2,2,2,2], data: 1 1 6 2 -7 1 -3 -2 5 1 -2 7 -9 8 -9 3}
  expect: {shape: [2,3,1,1], data: -59 26 118 12 -114 -87}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to6-in3-k3-s4-d2-p6to2
  why: Together 1-D, 3x3, equal strides, equal dilations, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], strides: [4], pads: [6,2], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2,6,5], formula: {seed: 873, low: -9, high: 9}}
    x: {shape: [2,3,3], formula: {seed: 874, low: -9, high: 9}}
  expect: {shape: [3,2,3], data: -5 -83 55 43 102 -53 -28 57 -20 -16 -10 0 -39 -34 2 70 -50 31}
- id: conv_transpose_grad_weight/geometry/c1to3-in1x2-k4x2-s3x4
  why: Together 2-D, another kernel, stride over kernel, an extent of 1.
  clauses: [conv_transpose_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [1,3,4,2], strides: [3,4]}
  inputs:
    dy: {shape: [1,3,4,6], formula: {seed: 628, low: -9, high: 9}}
    x: {shape: [1,1,1,2], data: 9 -1}
  expect: {shape: [1,3,4,2], digest: "02c71d818d1df53bef7a44e564ff671b9786e878cf9287eda609bcc266d667da"}
- id: conv_transpose_grad_weight/geometry/n3-g3-c3to3-in3x3-k1x1-d2x2-p0x1to1x1
  why: Together 2-D, 1x1, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c12
  dtypes: *d1
  attrs: {w_shape: [3,1,1,1], pads: [0,1,1,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,3,2,1], formula: {seed: 269, low: -9, high: 9}}
    x: {shape: [3,3,3,3], formula: {seed: 270, low: -9, high: 9}}
  expect: {shape: [3,1,1,1], data: -181 40 -53}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in3x1x2-k2x1x1-d4x4x4
  why: Together 3-D, Kx1, unequal dilations, a depthwise multiplier, an extent of 1.
  clauses: &c21 [conv_transpose_grad_weight.sum, window.dilation, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,1,1], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,6,7,1,2], formula: {seed: 219, low: -9, high: 9}}
    x: {shape: [1,2,3,1,2], data: 8 -5 -1 -2 3 8 -4 6 4 3 6 4}
  expect: {shape: [2,3,2,1,1], data: 83 27 -27 35 -33 -22 -8 50 60 -49 8 -94}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in3x3-k1x4-s2x2-p0x3
  why: Together 2-D, 1xK, stride over kernel, even pads, depthwise, equal extents, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,4], strides: [2,2], pads: [0,3,0,3], groups: 3}
  inputs:
    dy: {shape: [2,3,5,2], formula: {seed: 680, low: -9, high: 9}}
    x: {shape: [2,3,3,3], formula: {seed: 681, low: -9, high: 9}}
  expect: {shape: [3,1,1,4], data: 115 -57 90 93 46 -81 -76 -13 -142 -126 148 -30}
- id: conv_transpose_grad_weight/geometry/n3-g2-c2to6-in3-k2-s2
  why: Together 1-D, another kernel, equal strides, a depthwise multiplier, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [3,6,6], formula: {seed: 36, low: -9, high: 9}}
    x: {shape: [3,2,3], formula: &f5 {seed: 37, low: -9, high: 9}}
  expect: {shape: [2,3,2], data: 84 35 -86 43 -56 -5 -31 -89 40 24 -87 -10}
- id: conv_transpose_grad_weight/geometry/n2-g3-c6to6-in1x2-k4x1-s2x2-p0x0to3x0-op1x0
  why: Together 2-D, Kx1, stride over kernel, uneven pads, groups, an extent of 1, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [6,2,4,1], strides: [2,2], pads: [0,0,3,0], groups: 3, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,6,2,3], formula: {seed: 759, low: -9, high: 9}}
    x: {shape: [2,6,1,2], formula: {seed: 760, low: -9, high: 9}}
  expect: {shape: [6,2,4,1], digest: b9011968b6e00c913c790044b0f11e1ff6394ee9fd583ec418808d4a97410377}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in1x3-k3x3-s3x3-d2x1-p1x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [3,3], pads: [1,2,1,2], dilations: [2,1], groups: 3}
  inputs:
    dy: {shape: [1,6,3,5], formula: {seed: 483, low: -9, high: 9}}
    x: {shape: [1,3,1,3], data: -2 -3 -7 3 9 -7 -4 -8 -9}
  expect: {shape: [3,2,3,3], digest: "433cad935a52a85f7b9c0b56f5bb7fb1ee110924ff603ca92bee704101db9315"}
- id: conv_transpose_grad_weight/geometry/n3-g2-c4to6-in4-k3-s3-d2-p5
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, groups, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [4,3,3], strides: [3], pads: [5,5], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 89, low: -9, high: 9}}
    x: {shape: [3,4,4], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [4,3,3], digest: "779604d2af0bd399eb6f9d1c8c045f99b1c852e615ec2c4df6c96241e427ae5f"}
- id: conv_transpose_grad_weight/geometry/n3-g3-c3to6-in2x2-k2x1-d2x2-p0x0to1x0
  why: Together 2-D, Kx1, unequal dilations, uneven pads, a depthwise multiplier, a batch.
  clauses: *c12
  dtypes: *d1
  attrs: {w_shape: [3,2,2,1], pads: [0,0,1,0], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,3,2], formula: {seed: 243, low: -9, high: 9}}
    x: {shape: [3,3,2,2], formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [3,2,2,1], data: -41 -107 151 4 -115 -64 34 116 94 -4 -61 103}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in1x3-k3x3-s4x4-d2x2-p2x2to2x6
  why: Together 2-D, 3x3, unequal strides, equal dilations, uneven pads, groups, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3], strides: [4,4], pads: [2,2,2,6], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,5], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [1,6,1,3], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [6,2,3,3], digest: f16c837e48c4bd64d4ca656883e52e9ae81df27d05c0fe5ec6063f4ce2216402}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2x5-k2x2-s2x2-d4x1-p1x3
  why: Together 2-D, another kernel, equal strides, unequal dilations, even pads, a depthwise multiplier, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2], strides: [2,2], pads: [1,3,1,3], dilations: [4,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,4], formula: {seed: 133, low: -9, high: 9}}
    x: {shape: [1,2,2,5], formula: {seed: 134, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: e93545936d349bbcb0b7fc682fcc296c1c6b8e9716c5055e1abf32e004b12a80}
- id: conv_transpose_grad_weight/geometry/n2-g4-c4to4-in5x1-k5x1-s2x1
  why: Together 2-D, Kx1, unequal strides, depthwise, an extent of 1, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,1], strides: [2,1], groups: 4}
  inputs:
    dy: {shape: [2,4,13,1], formula: &f6 {seed: 545, low: -9, high: 9}}
    x: {shape: [2,4,5,1], formula: {seed: 546, low: -9, high: 9}}
  expect:
    shape: [4,1,5,1]
    data: |
      -101 -47 -132 26 16 83 229 -92 -136 20 218 -32 60 104 -63 46 7 -42 -140 134
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in5x1-k1x1-s3x4-d3x1-p1x0to0x1-op0x2
  why: Together 2-D, 1x1, stride over kernel, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [3,2,1,1], strides: [3,4], pads: [1,0,0,1], dilations: [3,1], groups: 3, output_padding: [0,2]}
  inputs:
    dy: {shape: [1,6,12,2], formula: &f7 {seed: 482, low: -9, high: 9}}
    x: {shape: [1,3,5,1], data: -4 2 4 -3 -6 5 -7 2 -7 -4 -1 -4 -6 -3 -1}
  expect: {shape: [3,2,1,1], data: -8 -30 -30 -12 29 0}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in4x4-k1x2-d2x2-p1x0-op0x1
  why: Together 2-D, 1xK, unequal dilations, even pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,2], pads: [1,0,1,0], dilations: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,6,2,7], formula: {seed: 265, low: -9, high: 9}}
    x: {shape: [1,4,4,4], formula: {seed: 266, low: -9, high: 9}}
  expect: {shape: [4,3,1,2], digest: f8a07ba04d07ddfc8dc30eaa4be93067a8d4f1a835346772872218fe98d6862d}
- id: conv_transpose_grad_weight/geometry/n3-c2to1-in2x2-k2x4-s2x1-d2x2-op0x1
  why: Together 2-D, another kernel, unequal strides, equal dilations, equal extents, output_padding, a batch.
  clauses: *c15
  dtypes: *d1
  attrs: {w_shape: [2,1,2,4], strides: [2,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [3,1,5,9], formula: {seed: 506, low: -9, high: 9}}
    x: {shape: [3,2,2,2], formula: &f8 {seed: 507, low: -9, high: 9}}
  expect: {shape: [2,1,2,4], data: -104 60 127 -153 148 182 135 -27 59 -85 46 108 92 43 -13 -89}
- id: conv_transpose_grad_weight/geometry/n2-g2-c4to6-in2x1-k3x3-s3x3-p1x1to2x0
  why: Together 2-D, 3x3, unequal strides, uneven pads, groups, an extent of 1, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], strides: [3,3], pads: [1,1,2,0], groups: 2}
  inputs:
    dy: {shape: [2,6,3,2], formula: {seed: 61, low: -9, high: 9}}
    x: {shape: [2,4,2,1], data: -2 2 -9 -8 9 1 4 8 8 -4 -8 1 1 9 -9 -1}
  expect: {shape: [4,3,3,3], digest: "82488b04db6d03f524cf14b33825695fadc30a9b3104b0870d787753cef69bda"}
- id: conv_transpose_grad_weight/geometry/n3-c1to3-in5-k3-s4-op3
  why: Together 1-D, 3x3, stride over kernel, output_padding, a batch.
  clauses: *c20
  dtypes: [float32]
  attrs: {w_shape: [1,3,3], strides: [4], output_padding: [3]}
  inputs:
    dy: {shape: [3,3,22], formula: *f5}
    x: {shape: [3,1,5], data: 7 -1 2 9 1 -7 -2 9 -2 -1 9 -8 8 1 8}
  expect: {shape: [1,3,3], data: 18 138 -108 -17 53 90 -11 -151 38}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in1x4x3-k1x1x1-s3x2x2-d3x3x3-p0x0x1to2x0x1-op2x1x0
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,1,1], strides: [3,2,2], pads: [0,0,1,2,0,1], dilations: [3,3,3], groups: 3, output_padding: [2,1,0]}
  inputs:
    dy: {shape: [1,6,1,8,3], formula: {seed: 580, low: -9, high: 9}}
    x: {shape: [1,6,1,4,3], formula: {seed: 581, low: -9, high: 9}}
  expect: {shape: [6,2,1,1,1], data: 68 -76 -95 -5 48 -41 -2 -37 -8 -18 58 50}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in3x3x3-k1x1x1-s4x1x2-p0x1x1
  why: Together 3-D, 1x1, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads.
  clauses: *c11
  dtypes: *d1
  attrs: {w_shape: [3,2,1,1,1], strides: [4,1,2], pads: [0,1,1,0,1,1], groups: 3}
  inputs:
    dy: {shape: [1,6,9,1,3], formula: &f9 {seed: 337, low: -9, high: 9}}
    x: {shape: [1,3,3,3,3], formula: {seed: 338, low: -9, high: 9}}
  expect: {shape: [3,2,1,1,1], data: 67 -20 -50 -24 27 153}
- id: conv_transpose_grad_weight/geometry/n3-g2-c2to6-in2x2-k3x1-s2x2-p0x1to0x0-op1x0
  why: Together 2-D, Kx1, stride over kernel, uneven pads, a depthwise multiplier, equal extents, oversized pads, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,1], strides: [2,2], pads: [0,1,0,0], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [3,6,6,2], formula: {seed: 575, low: -9, high: 9}}
    x: {shape: [3,2,2,2], formula: {seed: 576, low: -9, high: 9}}
  expect: {shape: [2,3,3,1], data: 22 -95 39 106 -45 -120 -29 -96 71 45 -42 12 -64 121 25 -141 -21 57}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in3x4-k2x2-s3x2-d1x2-p0x2to1x2
  why: Together 2-D, another kernel, stride over kernel, unequal dilations, uneven pads, depthwise, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,2,2], strides: [3,2], pads: [0,2,1,2], dilations: [1,2], groups: 3}
  inputs:
    dy: {shape: [2,3,7,5], formula: {seed: 101, low: -9, high: 9}}
    x: {shape: [2,3,3,4], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [3,1,2,2], data: -30 -153 -71 247 179 -39 -142 296 -7 2 -1 12}
- id: conv_transpose_grad_weight/geometry/n2-g2-c4to6-in4x1x2-k5x1x1
  why: Together 3-D, Kx1, groups, an extent of 1, a batch.
  clauses: *c17
  dtypes: [float32]
  attrs: {w_shape: [4,3,5,1,1], groups: 2}
  inputs:
    dy: {shape: [2,6,8,1,2], formula: {seed: 228, low: -9, high: 9}}
    x: {shape: [2,4,4,1,2], formula: {seed: 229, low: -9, high: 9}}
  expect: {shape: [4,3,5,1,1], digest: "580656f5e3027d7b803621b912bf08b2ff67a1f2c0d404a9f21b45e13596e80f"}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in2x2-k2x2-s3x2-d3x3
  why: Together 2-D, another kernel, unequal strides, equal dilations, groups.
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [4,3,2,2], strides: [3,2], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,7,6], formula: {seed: 552, low: -9, high: 9}}
    x: {shape: [1,4,2,2], data: -2 3 2 3 6 -7 7 -4 9 -9 1 -9 -9 6 -2 -7}
  expect: {shape: [4,3,2,2], digest: "8b5c6c8ce918263cb8606cada57912eb38ba2078b4473a90512a18e53f4e42ff"}
- id: conv_transpose_grad_weight/geometry/g3-c6to6-in6x6-k2x3-d2x2-p4x3to1x5
  why: Together 2-D, another kernel, equal dilations, uneven pads, groups, equal extents, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [6,2,2,3], pads: [4,3,1,5], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,3,2], formula: *f4}
    x: {shape: [1,6,6,6], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [6,2,2,3], digest: e5e6290499e1aa07d469983a84d7618b82884945e38a9dfc0e797630b886b686}
- id: conv_transpose_grad_weight/geometry/n2-g2-c4to6-in4x4-k1x5-s1x2-p0x2to1x6-op0x1
  why: Together 2-D, 1xK, unequal strides, uneven pads, groups, equal extents, oversized pads, output_padding, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,5], strides: [1,2], pads: [0,2,1,6], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [2,6,3,4], formula: *f1}
    x: {shape: [2,4,4,4], formula: {seed: 840, low: -9, high: 9}}
  expect: {shape: [4,3,1,5], digest: "4f0c5c375ef9595bd74fa2e0e896eb65eddb89b609f3143da91f103162f5608e"}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in1x2-k3x3-s4x3-d2x2-op2x0
  why: Together 2-D, 3x3, unequal strides, equal dilations, depthwise, an extent of 1, output_padding, a batch.
  clauses: &c22 [conv_transpose_grad_weight.sum, window.stride, window.dilation, conv_transpose_grad_weight.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3], strides: [4,3], dilations: [2,2], groups: 3, output_padding: [2,0]}
  inputs:
    dy: {shape: [2,3,7,8], formula: &f10 {seed: 695, low: -9, high: 9}}
    x: {shape: [2,3,1,2], data: -3 7 -3 2 -2 -1 4 3 7 1 1 3}
  expect: {shape: [3,1,3,3], digest: "28272d6348a56eb9ad98627bad544f2e7b2161113abdacf74ebbdb0edea0d7a2"}
- id: conv_transpose_grad_weight/geometry/c2to1-in2x2x2-k3x3x3-s3x3x3-d4x4x2-p2x0x0to3x3x3
  why: Together 3-D, 3x3, equal strides, unequal dilations, uneven pads, equal extents.
  clauses: *c6
  dtypes: *d1
  attrs: {w_shape: [2,1,3,3,3], strides: [3,3,3], pads: [2,0,0,3,3,3], dilations: [4,4,2]}
  inputs:
    dy: {shape: [1,1,7,9,5], formula: {seed: 407, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: -3 -5 9 1 9 -9 6 -6 7 3 2 -1 2 -4 9 8}
  expect: {shape: [2,1,3,3,3], digest: af116a69445a70fed7e5d1b66291fd703160532920e1bc5c9a1932303c848b12}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2x2x2-k2x3x2-s2x2x2-p0x1x0to0x2x0-op1x0x1
  why: Together 3-D, another kernel, equal strides, uneven pads, a depthwise multiplier, equal extents, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,3,2], strides: [2,2,2], pads: [0,1,0,0,2,0], groups: 2, output_padding: [1,0,1]}
  inputs:
    dy: {shape: [1,6,5,2,5], formula: {seed: 250, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: 6 -4 -3 4 -3 9 4 3 -3 -3 3 8 4 -1 -9 -2}
  expect: {shape: [2,3,2,3,2], digest: bdd9d0af05997b4e4a75715d96767324f7c2150fabafc5c59ab39f5ae4ee4afb}
- id: conv_transpose_grad_weight/geometry/g2-c6to4-in3x3x4-k1x1x2-d2x2x1-p0x0x1to0x0x0-op0x1x0
  why: Together 3-D, 1xK, uneven pads, groups, output_padding.
  clauses: *c4
  dtypes: *d1
  attrs: {w_shape: [6,2,1,1,2], pads: [0,0,1,0,0,0], dilations: [2,2,1], groups: 2, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,4,3,4,4], formula: {seed: 117, low: -5, high: 5}}
    x: {shape: [1,6,3,3,4], formula: {seed: 118, low: -5, high: 5}}
  expect: {shape: [6,2,1,1,2], digest: "7bc26df30931ec0766850b783d92d759ece2e3befcba8b57d4bb0e92ab09794f"}
- id: conv_transpose_grad_weight/geometry/n3-c2to1-in3x4x3-k3x3x3-s2x1x2-d2x2x2-p0x1x0to2x6x0
  why: Together 3-D, 3x3, unequal strides, equal dilations, uneven pads, oversized pads, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,3,3,3], strides: [2,1,2], pads: [0,1,0,2,6,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,1,7,1,9], formula: *f3}
    x: {shape: [3,2,3,4,3], formula: *f6}
  expect: {shape: [2,1,3,3,3], digest: ff337adfc2f3486e44a675e423019b7c7ebcab3801ae068dc0bcd660ef596130}
- id: conv_transpose_grad_weight/geometry/n2-c1to3-in2x3x3-k2x1x1-s2x1x2-op1x0x0
  why: Together 3-D, Kx1, stride over kernel, output_padding, a batch.
  clauses: *c20
  dtypes: *d1
  attrs: {w_shape: [1,3,2,1,1], strides: [2,1,2], output_padding: [1,0,0]}
  inputs:
    dy: {shape: [2,3,5,3,5], formula: {seed: 307, low: -9, high: 9}}
    x: {shape: [2,1,2,3,3], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [1,3,2,1,1], data: 186 32 95 -32 99 29}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in4x4-k1x1-s2x4-d3x2-p1x2-op1x3
  why: Together 2-D, 1x1, stride over kernel, even pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], strides: [2,4], pads: [1,2,1,2], dilations: [3,2], groups: 2, output_padding: [1,3]}
  inputs:
    dy: {shape: [1,6,6,12], formula: &f11 {seed: 336, low: -9, high: 9}}
    x: {shape: [1,4,4,4], formula: *f9}
  expect: {shape: [4,3,1,1], data: -24 -61 64 -142 -69 36 -31 -192 -21 -46 180 9}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in3x3-k3x2-s2x2-d2x4
  why: Together 2-D, another kernel, equal strides, unequal dilations, depthwise, equal extents, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,2], strides: [2,2], dilations: [2,4], groups: 3}
  inputs:
    dy: {shape: [2,3,9,9], formula: {seed: 671, low: -9, high: 9}}
    x: {shape: [2,3,3,3], formula: {seed: 672, low: -9, high: 9}}
  expect: {shape: [3,1,3,2], data: -53 -58 138 34 97 -231 3 -97 95 -45 -20 60 33 40 -27 173 -64 -263}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in5x5x4-k2x4x2-s1x2x1-p1x1x3to2x2x1-op0x1x0
  why: Together 3-D, another kernel, unequal strides, uneven pads, a depthwise multiplier, oversized pads, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,4,2], strides: [1,2,1], pads: [1,1,3,2,2,1], groups: 3, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,6,3,10,1], formula: {seed: 284, low: -9, high: 9}}
    x: {shape: [1,3,5,5,4], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [3,2,2,4,2], digest: ec25ec825c621b7f3f5d301b15fef7391a3b197b0435f188d360b8820d58658c}
- id: conv_transpose_grad_weight/geometry/g2-c6to4-in4x2x1-k3x2x4-s2x4x3-d2x2x2-p0x4x2to4x0x2
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, groups, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,2,4], strides: [2,4,3], pads: [0,4,2,4,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,7,3,3], formula: &f12 {seed: 661, low: -9, high: 9}}
    x: {shape: [1,6,4,2,1], formula: {seed: 662, low: -9, high: 9}}
  expect: {shape: [6,2,3,2,4], digest: abbf15fcae399f22ef02c60c6b9956fbbf2a6b78059926c16e9bd6fe68e44a50}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in4x4-k5x1-s4x1-d2x2-p3x0-op1x1
  why: Together 2-D, Kx1, unequal strides, unequal dilations, even pads, groups, equal extents, output_padding.
  clauses: *c16
  dtypes: *d1
  attrs: {w_shape: [4,3,5,1], strides: [4,1], pads: [3,0,3,0], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,6,16,5], formula: &f13 {seed: 845, low: -9, high: 9}}
    x: {shape: [1,4,4,4], formula: {seed: 846, low: -9, high: 9}}
  expect: {shape: [4,3,5,1], digest: "1c1b5dfd287fa28d1ef4eab59228730b59b53d264895b7c742d431211dbf186d"}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in1x5x4-k2x3x4-s1x2x4-d1x2x3-p0x6x1-op0x0x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, even pads, groups, an extent of 1, oversized pads, output_padding.
  clauses: *c16
  dtypes: *d1
  attrs: {w_shape: [4,3,2,3,4], strides: [1,2,4], pads: [0,6,1,0,6,1], dilations: [1,2,3], groups: 2, output_padding: [0,0,1]}
  inputs:
    dy: {shape: [1,6,2,1,21], formula: {seed: 4, low: -9, high: 9}}
    x: {shape: [1,4,1,5,4], formula: {seed: 5, low: -9, high: 9}}
  expect: {shape: [4,3,2,3,4], digest: c0445e87ad0eaecb9a76f72823472f0f6ed834809affc78b6ffeff5eed271625}
- id: conv_transpose_grad_weight/geometry/n2-c3to2-in3x5x5-k2x2x4-d2x2x1-p0x3x3-op0x1x0
  why: Together 3-D, another kernel, unequal dilations, even pads, oversized pads, output_padding, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,2,4], pads: [0,3,3,0,3,3], dilations: [2,2,1], output_padding: [0,1,0]}
  inputs:
    dy: {shape: [2,2,5,2,2], formula: {seed: 694, low: -9, high: 9}}
    x: {shape: [2,3,3,5,5], formula: *f10}
  expect: {shape: [3,2,2,2,4], digest: f0f62099f75139cc539d85a7a532530be2edd219a9d41f77a9c2d387291469e8}
- id: conv_transpose_grad_weight/geometry/n2-g2-c6to4-in3x3x5-k1x1x1-p1x0x0
  why: Together 3-D, 1x1, even pads, groups, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,1,1], pads: [1,0,0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [2,4,1,3,5], formula: *f2}
    x: {shape: [2,6,3,3,5], formula: {seed: 384, low: -9, high: 9}}
  expect: {shape: [6,2,1,1,1], data: 95 -6 -139 -140 -144 -155 1 -149 21 41 349 -237}
- id: conv_transpose_grad_weight/geometry/n3-g2-c2to6-in5x2x4-k1x1x3-p1x0x1
  why: Together 3-D, 1xK, even pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,1,3], pads: [1,0,1,1,0,1], groups: 2}
  inputs:
    dy: {shape: [3,6,3,2,4], formula: &f14 {seed: 350, low: -9, high: 9}}
    x: {shape: [3,2,5,2,4], formula: {seed: 351, low: -9, high: 9}}
  expect:
    shape: [2,3,1,1,3]
    data: |
      -91 -117 -142 -324 -57 -242 559 -66 285 45 -181 -144 86 54 441 -14 326 -74
- id: conv_transpose_grad_weight/geometry/c1to3-in5x1x4-k3x3x2-s1x3x2-d2x2x2-p2x0x1to2x0x2-op0x1x1
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, an extent of 1, output_padding.
  clauses: *c2
  dtypes: *d1
  attrs: {w_shape: [1,3,3,3,2], strides: [1,3,2], pads: [2,0,1,2,0,2], dilations: [2,2,2], output_padding: [0,1,1]}
  inputs:
    dy: {shape: [1,3,5,6,7], formula: &f15 {seed: 709, low: -9, high: 9}}
    x: {shape: [1,1,5,1,4], formula: {seed: 710, low: -9, high: 9}}
  expect: {shape: [1,3,3,3,2], digest: "91ed8d3409e6c659e323bafb6c56878c1e1c98b1dda271a1f21cd3a5802110c2"}
- id: conv_transpose_grad_weight/geometry/g2-c2to6-in2x2x2-k4x2x4-s2x1x3-d2x2x2-p0x2x0-op0x1x0
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, a depthwise multiplier, equal extents, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [2,3,4,2,4], strides: [2,1,3], pads: [0,2,0,0,2,0], dilations: [2,2,2], groups: 2, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [1,6,9,1,10], formula: {seed: 200, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: -2 -2 -1 -6 3 9 -3 -1 4 8 3 -5 -3 6 -9 -4}
  expect: {shape: [2,3,4,2,4], digest: f85489b601c15f21491b8bcd290e3e78a7167ec009995c18159868160cb62d1b}
- id: conv_transpose_grad_weight/geometry/c2to3-in2x2x2-k4x2x2-s2x2x2-d2x2x2
  why: Together 3-D, another kernel, equal strides, equal dilations, equal extents.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,4,2,2], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,9,5,5], formula: {seed: 644, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: -9 2 1 4 -3 6 6 -2 -6 -4 6 3 9 8 1 3}
  expect: {shape: [2,3,4,2,2], digest: c980fae35a9c55ae36303e376d93d77ef33d4db8c260e9edd697eed5c7eedca9}
- id: conv_transpose_grad_weight/geometry/n3-g2-c6to4-in4x4-k3x1-s3x1-d2x2-p5x1to0x0-op1x1
  why: Together 2-D, Kx1, unequal strides, unequal dilations, uneven pads, groups, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,1], strides: [3,1], pads: [5,1,0,0], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [3,4,10,4], formula: {seed: 481, low: -9, high: 9}}
    x: {shape: [3,6,4,4], formula: *f7}
  expect: {shape: [6,2,3,1], digest: "6f932604a523cb9f938cc2cd8ab8124c7adf19d0be15479d3759fd34bd1dff69"}
- id: conv_transpose_grad_weight/geometry/n3-g3-c3to3-in3x4-k1x5-s1x2-d3x4-p0x5-op2x3
  why: Together 2-D, 1xK, unequal strides, unequal dilations, even pads, depthwise, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,5], strides: [1,2], pads: [0,5,0,5], dilations: [3,4], groups: 3, output_padding: [2,3]}
  inputs:
    dy: {shape: [3,3,5,16], formula: {seed: 52, low: -9, high: 9}}
    x: {shape: [3,3,3,4], formula: {seed: 53, low: -9, high: 9}}
  expect: {shape: [3,1,1,5], data: 58 255 58 -5 -56 112 -153 -86 307 -18 -1 -137 378 1 42}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in3x5-k3x3-s2x2-d2x2-op0x1
  why: Together 2-D, 3x3, equal strides, equal dilations, a depthwise multiplier, output_padding.
  clauses: *c22
  dtypes: *d1
  attrs: {w_shape: [3,2,3,3], strides: [2,2], dilations: [2,2], groups: 3, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,6,9,14], formula: *f11}
    x: {shape: [1,3,3,5], formula: *f9}
  expect: {shape: [3,2,3,3], digest: "0a9502563a2f97b49bc0bf8696f2136e6418bd2fabec6db1f6d8f7fec2040d78"}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in4x4x3-k1x1x5-s1x1x2-p0x0x2to0x0x1
  why: Together 3-D, 1xK, unequal strides, uneven pads, depthwise, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,1,5], strides: [1,1,2], pads: [0,0,2,0,0,1], groups: 3}
  inputs:
    dy: {shape: [2,3,4,4,6], formula: {seed: 196, low: -9, high: 9}}
    x: {shape: [2,3,4,4,3], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [3,1,1,1,5], data: -623 -459 -182 -532 -247 -142 -135 -7 208 -48 -9 109 57 232 -469}
- id: conv_transpose_grad_weight/geometry/g3-c3to6-in1x4x4-k3x3x3-d2x2x2-p0x2x1
  why: Together 3-D, 3x3, equal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [0,2,1,0,2,1], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,4,6], formula: {seed: 378, low: -9, high: 9}}
    x: {shape: [1,3,1,4,4], formula: {seed: 379, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: "2124474d80842ea224596421b6503ee6da588fcf4d90a5d53a04fecd7726bb05"}
- id: conv_transpose_grad_weight/geometry/n3-g3-c3to6-in3x4-k3x3-s4x4-p4x0
  why: Together 2-D, 3x3, stride over kernel, even pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [4,4], pads: [4,0,4,0], groups: 3}
  inputs:
    dy: {shape: [3,6,3,15], formula: {seed: 0, low: -9, high: 9}}
    x: {shape: [3,3,3,4], formula: {seed: 1, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "746ea7f75df904332da1ca39c6a21604f53d993ec90ee88c9d2ffd7b58c131dc"}
- id: conv_transpose_grad_weight/geometry/n3-g2-c2to6-in4x1x4-k3x1x1-s3x1x1
  why: Together 3-D, Kx1, unequal strides, a depthwise multiplier, an extent of 1, a batch.
  clauses: *c18
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,1,1], strides: [3,1,1], groups: 2}
  inputs:
    dy: {shape: [3,6,12,1,4], formula: {seed: 349, low: -9, high: 9}}
    x: {shape: [3,2,4,1,4], formula: *f14}
  expect:
    shape: [2,3,3,1,1]
    data: |
      159 210 -217 60 -58 470 -269 269 -190 355 35 -259 -183 52 -19 96 -210 381
- id: conv_transpose_grad_weight/geometry/g2-c6to4-in6x6-k4x2-s2x2-op1x1
  why: Together 2-D, another kernel, equal strides, groups, equal extents, output_padding.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [6,2,4,2], strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,4,15,13], formula: *f8}
    x: {shape: [1,6,6,6], formula: {seed: 508, low: -9, high: 9}}
  expect: {shape: [6,2,4,2], digest: c641a1fc7b6d9d8466035dd26871536b9a832368b45968012d531e2e26b762b4}
- id: conv_transpose_grad_weight/geometry/n3-g2-c4to6-in5x3-k3x3-d2x1
  why: Together 2-D, 3x3, unequal dilations, groups, a batch.
  clauses: *c21
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [3,6,9,5], formula: {seed: 638, low: -9, high: 9}}
    x: {shape: [3,4,5,3], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [4,3,3,3], digest: "7a8760172058b95328d087d642c3132f348dda7027721a9195820c0b82b66de8"}
- id: conv_transpose_grad_weight/geometry/n2-g4-c4to4-in1x2x4-k1x1x1-s3x3x3-op2x0x1
  why: Together 3-D, 1x1, stride over kernel, depthwise, an extent of 1, output_padding, a batch.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,1,1], strides: [3,3,3], groups: 4, output_padding: [2,0,1]}
  inputs:
    dy: {shape: [2,4,3,4,11], formula: {seed: 395, low: -9, high: 9}}
    x: {shape: [2,4,1,2,4], formula: {seed: 396, low: -9, high: 9}}
  expect: {shape: [4,1,1,1,1], data: -102 30 -112 -213}
- id: conv_transpose_grad_weight/geometry/n3-g4-c4to4-in4x4x4-k5x1x1-p0x0x1to0x2x1
  why: Together 3-D, Kx1, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,1,1], pads: [0,0,1,0,2,1], groups: 4}
  inputs:
    dy: {shape: [3,4,8,2,2], formula: {seed: 290, low: -9, high: 9}}
    x: {shape: [3,4,4,4,4], formula: {seed: 291, low: -9, high: 9}}
  expect:
    shape: [4,1,5,1,1]
    data: |
      -136 -284 -551 473 -13 -157 -73 271 68 274 -15 -48 -168 186 188 306 307 21 -147 121
- id: conv_transpose_grad_weight/geometry/c4to4-in4x1x5-k3x3x3-s4x4x4-p2x1x2
  why: Together 3-D, 3x3, stride over kernel, even pads, an extent of 1.
  clauses: *c14
  dtypes: [float32]
  attrs: {w_shape: [4,4,3,3,3], strides: [4,4,4], pads: [2,1,2,2,1,2]}
  inputs:
    dy: {shape: [1,4,11,1,15], formula: {seed: 844, low: -9, high: 9}}
    x: {shape: [1,4,4,1,5], formula: *f13}
  expect: {shape: [4,4,3,3,3], digest: "3676566a0b60864f5cc84e92a3c1adc0d93ceb736aa07181e0e1c7b593f4b183"}
- id: conv_transpose_grad_weight/geometry/n2-g2-c2to6-in2x2x2-k1x1x2-s4x2x3-d2x2x3-p0x0x2to0x0x3-op3x1x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, a depthwise multiplier, equal extents, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,1,2], strides: [4,2,3], pads: [0,0,2,0,0,3], dilations: [2,2,3], groups: 2, output_padding: [3,1,1]}
  inputs:
    dy: {shape: [2,6,8,4,3], formula: {seed: 19, low: -9, high: 9}}
    x: {shape: [2,2,2,2,2], formula: {seed: 20, low: -9, high: 9}}
  expect: {shape: [2,3,1,1,2], data: -27 76 -110 36 6 64 -92 9 18 5 118 54}
- id: conv_transpose_grad_weight/geometry/n2-g3-c3to3-in5x4x1-k1x1x5-s2x2x3-d1x1x2-p2x0x3to1x1x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,1,5], strides: [2,2,3], pads: [2,0,3,1,1,1], dilations: [1,1,2], groups: 3}
  inputs:
    dy: {shape: [2,3,6,6,5], formula: {seed: 84, low: -9, high: 9}}
    x: {shape: [2,3,5,4,1], formula: {seed: 85, low: -9, high: 9}}
  expect: {shape: [3,1,1,1,5], data: 0 0 -37 134 0 0 0 78 -15 0 0 0 -237 26 0}
- id: conv_transpose_grad_weight/geometry/n2-g2-c6to4-in3x5x2-k3x4x2-s3x3x3-d2x3x3-p0x7x3to2x10x2-op2x0x0
  why: Together 3-D, another kernel, equal strides, unequal dilations, uneven pads, groups, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,4,2], strides: [3,3,3], pads: [0,7,3,2,10,2], dilations: [2,3,3], groups: 2, output_padding: [2,0,0]}
  inputs:
    dy: {shape: [2,4,11,5,2], formula: {seed: 802, low: -9, high: 9}}
    x: {shape: [2,6,3,5,2], formula: {seed: 803, low: -9, high: 9}}
  expect: {shape: [6,2,3,4,2], digest: "703f60ea3be2eede4c110f53f7535ef00a3bf33494c00f39c3919db04cbd0710"}
- id: conv_transpose_grad_weight/geometry/n3-g3-c6to6-in4x2-k1x5-s2x2-d2x2
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, groups, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,5], strides: [2,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,7,11], formula: {seed: 660, low: -9, high: 9}}
    x: {shape: [3,6,4,2], formula: *f12}
  expect: {shape: [6,2,1,5], digest: b6f1e2319947ec1353bb1999a2e4cb0b9d67b21ed9fc3df7c55ab9849803ae76}
- id: conv_transpose_grad_weight/geometry/g3-c3to3-in5x3x2-k3x3x3-s2x2x2-d3x3x3-p3x0x2
  why: Together 3-D, 3x3, equal strides, equal dilations, even pads, depthwise.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3,3], strides: [2,2,2], pads: [3,0,2,3,0,2], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [1,3,9,11,5], formula: {seed: 708, low: -9, high: 9}}
    x: {shape: [1,3,5,3,2], formula: *f15}
  expect: {shape: [3,1,3,3,3], digest: d42d47143bc4e407198cced5e4e6e12aee4ed5b417109fefd540888ca901affc}
- id: conv_transpose_grad_weight/geometry/g4-c4to4-in2x1x2-k3x4x2-s2x2x2-d2x3x3
  why: Together 3-D, another kernel, unequal strides, unequal dilations, depthwise, an extent of 1.
  clauses: *c9
  dtypes: *d1
  attrs: {w_shape: [4,1,3,4,2], strides: [2,2,2], dilations: [2,3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,7,10,6], formula: {seed: 800, low: -9, high: 9}}
    x: {shape: [1,4,2,1,2], data: -4 -1 -5 -7 8 2 -2 7 -1 8 -7 9 -9 -5 8 -1}
  expect: {shape: [4,1,3,4,2], digest: d8b880ad16e9cad34115f1487295aef5330b11e7ae412f076cc9975428c22a6f}
- id: conv_transpose_grad_weight/geometry/n2-g4-c4to4-in1x3x5-k5x1x1-s2x2x1-d2x4x4-p2x1x0-op0x3x2
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, even pads, depthwise, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,1,1], strides: [2,2,1], pads: [2,1,0,2,1,0], dilations: [2,4,4], groups: 4, output_padding: [0,3,2]}
  inputs:
    dy: {shape: [2,4,5,6,7], formula: {seed: 31, low: -9, high: 9}}
    x: {shape: [2,4,1,3,5], formula: {seed: 32, low: -9, high: 9}}
  expect: {shape: [4,1,5,1,1], data: 0 -51 139 -107 0 0 79 -248 -76 0 0 38 56 30 0 0 24 -41 -152 0}
- id: conv_transpose_grad_weight/geometry/n3-g4-c4to4-in4x4-k3x3-s4x4-d2x1-p5x0to0x3
  why: Together 2-D, 3x3, stride over kernel, unequal dilations, uneven pads, depthwise, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [4,4], pads: [5,0,0,3], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [3,4,12,12], formula: {seed: 185, low: -9, high: 9}}
    x: {shape: [3,4,4,4], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: f8bdb251bbc1bc2b5b1bc40fb764d1b9a2286433bd141ab762273118ef1497f2}
- id: conv_transpose_grad_weight/geometry/n2-c1to3-in5x2x4-k3x3x3-s2x2x2-p0x0x2to2x0x0
  why: Together 3-D, 3x3, equal strides, uneven pads, a batch.
  clauses: *c14
  dtypes: *d1
  attrs: {w_shape: [1,3,3,3,3], strides: [2,2,2], pads: [0,0,2,2,0,0]}
  inputs:
    dy: {shape: [2,3,9,5,7], formula: {seed: 289, low: -5, high: 5}}
    x: {shape: [2,1,5,2,4], formula: {seed: 290, low: -5, high: 5}}
  expect: {shape: [1,3,3,3,3], digest: "481d348645b378e280cdb24033c277816ea4343f4b7c96ce5e838fb9f632aade"}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in1x2x5-k3x3x3-d2x2x2-op1x0x1
  why: Together 3-D, 3x3, equal dilations, groups, an extent of 1, output_padding.
  clauses: *c19
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3,3], dilations: [2,2,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    dy: {shape: [1,6,6,6,10], formula: *f11}
    x: {shape: [1,4,1,2,5], formula: *f9}
  expect: {shape: [4,3,3,3,3], digest: ed6f87ec6c9c9df9eccb07028e1099ae3d6e59a03603c22096fec887de8c6202}
- id: conv_transpose_grad_weight/geometry/g2-c4to6-in4x4x4-k3x3x3-s2x3x2-p2x3x1to1x2x0-op1x0x0
  why: Together 3-D, 3x3, unequal strides, uneven pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3,3], strides: [2,3,2], pads: [2,3,1,1,2,0], groups: 2, output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,6,7,7,8], formula: {seed: 540, low: -9, high: 9}}
    x: {shape: [1,4,4,4,4], formula: {seed: 541, low: -9, high: 9}}
  expect: {shape: [4,3,3,3,3], digest: "6ff61d4dce32b37eebdb2dbfaad470e3dbce5602cf9e6958f55fc9b2123fc156"}
