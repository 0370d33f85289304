# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_weight
tags: [geometry]
cases:
- id: conv_grad_weight/geometry/c2to1-in1-k1-s4
  why: Together 1-D, 1x1, an extent of 1.
  clauses: &c1 [conv_grad_weight.sum, window.stride]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1,2,1], strides: [4]}
  inputs:
    dy: {shape: [1,1,1], data: "9"}
    x: {shape: [1,2,1], data: 3 8}
  expect: {shape: [1,2,1], data: 27 72}
- id: conv_grad_weight/geometry/g3-c3to3-in1-k1-d2
  why: Together 1-D, 1x1, depthwise, an extent of 1.
  clauses: &c2 [conv_grad_weight.sum, window.dilation, conv_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [3,1,1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,3,1], data: 9 9 5}
    x: {shape: [1,3,1], data: 5 -9 6}
  expect: {shape: [3,1,1], data: 45 -81 30}
- id: conv_grad_weight/geometry/c1to3-in1-k2-s4-d2-p4to3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, uneven pads, an extent of 1, oversized pads, a remainder.
  clauses: &c3 [conv_grad_weight.sum, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3,1,2], strides: [4], pads: [4,3], dilations: [2]}
  inputs:
    dy: {shape: [1,3,2], data: -5 -1 3 6 1 7}
    x: {shape: [1,1,1], data: "-3"}
  expect: {shape: [3,1,2], data: 3 0 -18 0 -21 0}
- id: conv_grad_weight/geometry/c1to3-in2-k2-s3-d3-p2to3
  why: Together 1-D, another kernel, equal strides, equal dilations, uneven pads.
  clauses: *c3
  dtypes: *d1
  attrs: {w_shape: [3,1,2], strides: [3], pads: [2,3], dilations: [3]}
  inputs:
    dy: {shape: [1,3,2], data: 5 -7 -8 -7 -9 -6}
    x: {shape: [1,1,2], data: -9 -8}
  expect: {shape: [3,1,2], data: 56 -40 56 64 48 72}
- id: conv_grad_weight/geometry/c2to3-in2-k1-s2-p1
  why: Together 1-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, a remainder.
  clauses: &c4 [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3,2,1], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,2], data: -7 -9 -9 -3 -9 1}
    x: {shape: [1,2,2], data: 6 6 -7 -7}
  expect: {shape: [3,2,1], data: -54 63 -18 21 6 -7}
- id: conv_grad_weight/geometry/c1to3-in5-k1-s2-p1to0
  why: Together 1-D, 1x1, stride over kernel, uneven pads, oversized pads, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,1,1], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,3], data: -3 -8 -4 -5 -2 9 5 5 3}
    x: {shape: [1,1,5], data: 8 -4 -8 3 7}
  expect: {shape: [3,1,1], data: 20 35 -11}
- id: conv_grad_weight/geometry/c2to1-in2x2-k1x4-p0x1
  why: Together 2-D, 1xK, even pads, equal extents.
  clauses: &c5 [conv_grad_weight.sum, window.pads]
  dtypes: *d1
  attrs: {w_shape: [1,2,1,4], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,1,2,1], data: 8 -9}
    x: {shape: [1,2,2,2], data: 3 -3 6 7 6 -4 -1 -8}
  expect: {shape: [1,2,1,4], data: 0 -30 -87 0 0 57 40 0}
- id: conv_grad_weight/geometry/g3-c3to3-in1-k4-s3-p0to5
  why: Together 1-D, another kernel, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: &c6 [conv_grad_weight.sum, window.stride, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3,1,4], strides: [3], pads: [0,5], groups: 3}
  inputs:
    dy: {shape: [1,3,1], data: -7 -2 3}
    x: {shape: [1,3,1], data: 5 -8 -6}
  expect: {shape: [3,1,4], data: -35 0 0 0 16 0 0 0 -18 0 0 0}
- id: conv_grad_weight/geometry/g3-c3to6-in1-k2-s3-p1
  why: Together 1-D, another kernel, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,2], strides: [3], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: -8 4 8 -2 7 -4}
    x: {shape: [1,3,1], data: 7 7 5}
  expect: {shape: [6,1,2], data: 0 -56 0 28 0 56 0 -14 0 35 0 -20}
- id: conv_grad_weight/geometry/g2-c6to4-in1-k1-d2
  why: Together 1-D, 1x1, groups, an extent of 1.
  clauses: *c2
  dtypes: *d1
  attrs: {w_shape: [4,3,1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,4,1], data: -7 -3 1 -8}
    x: {shape: [1,6,1], data: 7 9 -5 -1 -3 5}
  expect: {shape: [4,3,1], data: -49 -63 35 -21 -27 15 -1 -3 5 8 24 -40}
- id: conv_grad_weight/geometry/c2to1-in2x2x2-k1x1x3-s3x3x3-p0x0x1to0x0x0
  why: Together 3-D, 1xK, uneven pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,2,1,1,3], strides: [3,3,3], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [1,1,1,1,1], data: "8"}
    x: {shape: [1,2,2,2,2], data: 9 -5 -9 2 2 9 8 -4 -2 8 -7 -6 5 8 5 3}
  expect: {shape: [1,2,1,1,3], data: 0 72 -40 0 -16 64}
- id: conv_grad_weight/geometry/g2-c2to6-in3-k1-s2
  why: Together 1-D, 1x1, stride over kernel, a depthwise multiplier.
  clauses: &c7 [conv_grad_weight.sum, window.stride, conv_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [6,1,1], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,2], data: 2 -7 -5 6 -7 8 2 2 -7 1 -2 -2}
    x: {shape: [1,2,3], data: 3 -6 1 3 -9 6}
  expect: {shape: [6,1,1], data: -1 -9 -13 18 -15 -18}
- id: conv_grad_weight/geometry/c3to2-in1-k3-s2-p1to3
  why: Together 1-D, 3x3, equal strides, uneven pads, an extent of 1, oversized pads.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], strides: [2], pads: [1,3]}
  inputs:
    dy: {shape: [1,2,2], data: 9 5 1 6}
    x: {shape: [1,3,1], data: -8 8 -8}
  expect: {shape: [2,3,3], data: 0 -72 0 0 72 0 0 -72 0 0 -8 0 0 8 0 0 -8 0}
- id: conv_grad_weight/geometry/g3-c3to6-in3-k2-s3-d2
  why: Together 1-D, another kernel, equal dilations, a depthwise multiplier, equal extents.
  clauses: &c8 [conv_grad_weight.sum, window.stride, window.dilation, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6,1,2], strides: [3], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: 2 2 -2 1 -1 1}
    x: {shape: [1,3,3], data: -7 -2 2 1 8 3 9 -4 -4}
  expect: {shape: [6,1,2], data: -14 4 -14 4 -2 -6 1 3 -9 4 9 -4}
- id: conv_grad_weight/geometry/n2-c2to1-in2x2x2-k1x1x1-s2x2x2-d2x2x2
  why: Together 3-D, 1x1, equal extents, a remainder, a batch.
  clauses: &c9 [conv_grad_weight.sum, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [1,2,1,1,1], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [2,1,1,1,1], data: 6 -8}
    x: {shape: [2,2,2,2,2], formula: {seed: 101, low: -9, high: 9}}
  expect: {shape: [1,2,1,1,1], data: 62 40}
- id: conv_grad_weight/geometry/g2-c2to6-in2x2-k1x1-d2x1
  why: Together 2-D, 1x1, a depthwise multiplier, equal extents.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,2,2], formula: {seed: 716, low: -9, high: 9}}
    x: {shape: [1,2,2,2], data: -4 -6 -1 -6 5 6 7 -8}
  expect: {shape: [6,1,1,1], data: -31 -38 85 105 -66 -10}
- id: conv_grad_weight/geometry/c2to3-in2x2-k1x3-s1x2-p0x2
  why: Together 2-D, 1xK, unequal strides, even pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,2,1,3], strides: [1,2], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,3,2,2], data: 5 4 3 -2 -3 -4 8 -6 -6 -6 8 -6}
    x: {shape: [1,2,2,2], data: 8 -3 6 -8 2 -1 -6 5}
  expect: {shape: [3,2,1,3], data: 20 4 58 20 -14 -8 -68 60 24 28 -26 -54 -84 66 0 24 -24 -60}
- id: conv_grad_weight/geometry/g4-c4to4-in4-k4-s2-p2to0
  why: Together 1-D, another kernel, equal strides, uneven pads, depthwise, equal extents.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,4], strides: [2], pads: [2,0], groups: 4}
  inputs:
    dy: {shape: [1,4,2], data: 3 5 2 3 2 5 -3 -2}
    x: {shape: [1,4,4], data: -9 -9 -3 -4 5 -9 7 4 4 5 -4 5 2 1 4 3}
  expect: {shape: [4,1,4], data: -45 -45 -42 -47 15 -27 31 -6 20 25 -12 35 -4 -2 -14 -9}
- id: conv_grad_weight/geometry/g3-c3to3-in7-k2-d2
  why: Together 1-D, another kernel, equal dilations, depthwise.
  clauses: *c2
  dtypes: *d1
  attrs: {w_shape: [3,1,2], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,3,5], data: 3 -6 -9 -8 -5 -6 6 4 -3 -7 9 6 -6 -4 -8}
    x: {shape: [1,3,7], formula: {seed: 116, low: -9, high: 9}}
  expect: {shape: [3,1,2], data: -134 -79 -32 34 36 4}
- id: conv_grad_weight/geometry/g2-c2to6-in1x3-k3x1-s2x1-d2x1-p2x0
  why: Together 2-D, Kx1, unequal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: &c10 [conv_grad_weight.sum, window.stride, window.dilation, window.pads, conv_grad_weight.groups]
  dtypes: *d1
  attrs: {w_shape: [6,1,3,1], strides: [2,1], pads: [2,0,2,0], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,1,3], formula: {seed: 267, low: -9, high: 9}}
    x: {shape: [1,2,1,3], data: -5 9 9 2 7 -3}
  expect: {shape: [6,1,3,1], data: 0 13 0 0 35 0 0 -56 0 0 -30 0 0 29 0 0 -40 0}
- id: conv_grad_weight/geometry/g2-c2to6-in6-k3-s2
  why: Together 1-D, 3x3, equal strides, a depthwise multiplier, a remainder.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,1,3], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,2], data: -6 9 3 -9 6 7 4 7 9 6 -4 1}
    x: {shape: [1,2,6], data: 7 -8 9 -8 -9 -5 9 6 9 -4 2 4}
  expect: {shape: [6,1,3], data: 39 -24 -135 -60 48 108 105 -104 -9 99 -4 50 135 30 93 -27 -28 -34}
- id: conv_grad_weight/geometry/c2to1-in2x2x2-k2x1x1-p1x1x0
  why: Together 3-D, Kx1, even pads, equal extents, oversized pads.
  clauses: *c5
  dtypes: *d1
  attrs: {w_shape: [1,2,2,1,1], pads: [1,1,0,1,1,0]}
  inputs:
    dy: {shape: [1,1,3,4,2], formula: {seed: 445, low: -9, high: 9}}
    x: {shape: [1,2,2,2,2], data: -9 6 -5 7 -7 5 4 2 -6 -4 3 -8 4 -9 3 -8}
  expect: {shape: [1,2,2,1,1], data: 42 -68 -14 -139}
- id: conv_grad_weight/geometry/n2-g3-c3to3-in3-k3-s3-d2-p5
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, depthwise, equal extents, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [3,1,3], strides: [3], pads: [5,5], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2,3,3], formula: {seed: 648, low: -9, high: 9}}
    x: {shape: [2,3,3], formula: {seed: 649, low: -9, high: 9}}
  expect: {shape: [3,1,3], data: 15 -80 -8 12 81 51 -40 12 -6}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in2x2-k1x2-s4x2-d4x1-p0x1
  why: Together 2-D, 1xK, unequal strides, even pads, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,2], strides: [4,2], pads: [0,1,0,1], dilations: [4,1], groups: 2}
  inputs:
    dy: {shape: [2,6,1,2], formula: {seed: 653, low: -9, high: 9}}
    x: {shape: [2,2,2,2], data: 4 9 -7 8 -7 -5 -5 5 -2 -6 -5 -2 1 -2 -8 9}
  expect: {shape: [6,1,1,2], data: -75 -34 -114 50 15 18 -2 15 38 -40 6 -53}
- id: conv_grad_weight/geometry/n2-g3-c3to3-in3x1-k3x1-s1x3-d2x2-p3x0to3x2
  why: Together 2-D, Kx1, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [3,1,3,1], strides: [1,3], pads: [3,0,3,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [2,3,5,1], formula: {seed: 212, low: -9, high: 9}}
    x: {shape: [2,3,3,1], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [3,1,3,1], data: -11 151 -77 9 -48 112 50 -11 9}
- id: conv_grad_weight/geometry/g2-c2to6-in14-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, a depthwise multiplier, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [6,1,2], strides: [4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 350, low: -9, high: 9}}
    x: {shape: [1,2,14], formula: {seed: 351, low: -9, high: 9}}
  expect: {shape: [6,1,2], data: 39 -61 69 -25 -25 83 -38 -73 91 -67 133 -50}
- id: conv_grad_weight/geometry/n2-c1to3-in1x1-k1x1-p1x1
  why: Together 2-D, 1x1, even pads, an extent of 1, oversized pads, a batch.
  clauses: *c5
  dtypes: *d1
  attrs: {w_shape: [3,1,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,3], formula: {seed: 143, low: -9, high: 9}}
    x: {shape: [2,1,1,1], data: 8 -3}
  expect: {shape: [3,1,1,1], data: -57 -50 -16}
- id: conv_grad_weight/geometry/n2-g4-c4to4-in5x1-k1x1-s3x3-d2x2
  why: Together 2-D, 1x1, stride over kernel, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,1], strides: [3,3], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [2,4,2,1], data: -3 -3 -7 1 8 -9 -1 4 6 -4 -4 1 7 -1 4 8}
    x: {shape: [2,4,5,1], formula: {seed: 791, low: -9, high: 9}}
  expect: {shape: [4,1,1,1], data: 96 17 39 46}
- id: conv_grad_weight/geometry/c1to3-in33x1-k5x1-s4x4-d4x2
  why: Together 2-D, Kx1, unequal strides, unequal dilations, an extent of 1.
  clauses: *c9
  dtypes: *d1
  attrs: {w_shape: [3,1,5,1], strides: [4,4], dilations: [4,2]}
  inputs:
    dy: {shape: [1,3,5,1], data: -3 5 -6 -6 -7 3 -1 4 2 -8 6 -7 4 1 -1}
    x: {shape: [1,1,33,1], formula: {seed: 662, low: -9, high: 9}}
  expect: {shape: [3,1,5,1], data: 34 -65 -80 22 55 -53 -44 23 77 -16 -84 11 38 3 -35}
- id: conv_grad_weight/geometry/g2-c2to6-in11x1-k4x1-s4x3-p0x0to1x0
  why: Together 2-D, Kx1, unequal strides, uneven pads, a depthwise multiplier, an extent of 1.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,4,1], strides: [4,3], pads: [0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,6,3,1], formula: {seed: 537, low: -9, high: 9}}
    x: {shape: [1,2,11,1], formula: {seed: 538, low: -9, high: 9}}
  expect: {shape: [6,1,4,1], digest: "3feec0ca787262236597c09fc77192c67aa9822217c98548f4a9227caa06a951"}
- id: conv_grad_weight/geometry/g2-c2to6-in3x3-k2x2-s2x2-d2x1-p2x0to0x1
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, a depthwise multiplier.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,2,2], strides: [2,2], pads: [2,0,0,1], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,2,2], formula: {seed: 122, low: -9, high: 9}}
    x: {shape: [1,2,3,3], formula: {seed: 123, low: -9, high: 9}}
  expect: {shape: [6,1,2,2], digest: e24b49a2e51c7fb5e3571b2441387ce534ec23792dbbe87c002199120a3dffa2}
- id: conv_grad_weight/geometry/g3-c3to6-in11-k3-s4
  why: Together 1-D, 3x3, stride over kernel, a depthwise multiplier.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,1,3], strides: [4], groups: 3}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 752, low: -9, high: 9}}
    x: {shape: [1,3,11], formula: {seed: 753, low: -9, high: 9}}
  expect: {shape: [6,1,3], data: 142 55 30 54 -42 32 41 122 -48 -47 2 84 1 15 33 -56 -40 -28}
- id: conv_grad_weight/geometry/n3-c2to1-in10-k2-s4-d2-p3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, oversized pads, a remainder, a batch.
  clauses: *c3
  dtypes: *d1
  attrs: {w_shape: [1,2,2], strides: [4], pads: [3,3], dilations: [2]}
  inputs:
    dy: {shape: [3,1,4], data: 1 -6 -7 7 1 -1 9 4 -8 -5 1 -5}
    x: {shape: [3,2,10], formula: &f1 {seed: 674, low: -9, high: 9}}
  expect: {shape: [1,2,2], data: -9 76 175 -28}
- id: conv_grad_weight/geometry/n3-g3-c6to6-in1-k2-s3-d3-p3
  why: Together 1-D, another kernel, equal strides, equal dilations, even pads, groups, an extent of 1, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,2], strides: [3], pads: [3,3], dilations: [3], groups: 3}
  inputs:
    dy: {shape: [3,6,2], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [3,6,1], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [6,2,2], digest: "66bec504e445b7dc60ebdea90e0e95d75f253adc4bfaa43dba9fb8ccbb6302fb"}
- id: conv_grad_weight/geometry/g3-c3to3-in4x4-k3x1
  why: Together 2-D, Kx1, depthwise.
  clauses: &c11 [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,1], groups: 3}
  inputs:
    dy: {shape: [1,3,2,4], formula: {seed: 531, low: -9, high: 9}}
    x: {shape: [1,3,4,4], formula: {seed: 532, low: -9, high: 9}}
  expect: {shape: [3,1,3,1], data: -26 -95 107 21 46 3 96 145 138}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in2x2-k3x3-s3x3-d1x2-p2x3to0x0
  why: Together 2-D, 3x3, unequal dilations, uneven pads, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,3], strides: [3,3], pads: [2,3,0,0], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [2,6,1,1], data: -4 6 7 5 7 -1 -1 1 2 5 -8 -4}
    x: {shape: [2,2,2,2], data: 3 2 9 -4 8 -2 -6 -7 4 -2 5 5 1 5 -9 -8}
  expect: {shape: [6,1,3,3], digest: "6c9691ce819d3b3ee88d60f5d71928244dd42367f62bc89a73512932aad5e593"}
- id: conv_grad_weight/geometry/g2-c2to6-in1x2x6-k1x1x3
  why: Together 3-D, 1xK, a depthwise multiplier, an extent of 1.
  clauses: *c11
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1,3], groups: 2}
  inputs:
    dy: {shape: [1,6,1,2,4], formula: {seed: 543, low: -9, high: 9}}
    x: {shape: [1,2,1,2,6], formula: {seed: 544, low: -9, high: 9}}
  expect: {shape: [6,1,1,1,3], data: 13 -97 -41 88 -65 -59 73 7 -55 12 -32 -28 -27 6 -38 57 -43 -150}
- id: conv_grad_weight/geometry/n3-c2to3-in10-k3-s2-d3
  why: Together 1-D, 3x3, equal strides, equal dilations, a remainder, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [3,3,2], formula: {seed: 625, low: -9, high: 9}}
    x: {shape: [3,2,10], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [3,2,3], data: -85 32 -116 -40 53 47 32 3 -74 -6 -6 92 12 -83 62 -13 101 79}
- id: conv_grad_weight/geometry/n3-g2-c2to6-in2-k3-p1to3
  why: Together 1-D, 3x3, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: &c12 [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6,1,3], pads: [1,3], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 70, low: -9, high: 9}}
    x: {shape: [3,2,2], data: -3 9 -1 8 -1 -8 -7 8 -8 -1 5 9}
  expect: {shape: [6,1,3], data: -140 151 22 51 77 -94 110 69 -9 42 -141 31 56 1 34 57 -65 -72}
- id: conv_grad_weight/geometry/g2-c6to4-in2x3-k3x1-s2x3-d2x2-p3x2to4x2
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, groups, oversized pads.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [4,3,3,1], strides: [2,3], pads: [3,2,4,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,3,3], formula: &f2 {seed: 660, low: -9, high: 9}}
    x: {shape: [1,6,2,3], formula: &f3 {seed: 661, low: -9, high: 9}}
  expect: {shape: [4,3,3,1], digest: "9e0c5512d97c7f91f88dae568b5d7ef69460aabc01e496d66504360596b1dd43"}
- id: conv_grad_weight/geometry/g2-c2to6-in4x3x1-k2x2x2-s2x3x3-p1x1x1
  why: Together 3-D, another kernel, stride over kernel, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,2,2,2], strides: [2,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,3,2,1], formula: {seed: 504, low: -9, high: 9}}
    x: {shape: [1,2,4,3,1], formula: {seed: 505, low: -9, high: 9}}
  expect: {shape: [6,1,2,2,2], digest: a55c6e7478d9ebf5d171754a4ecd71d3e031dd1eba5930cae8293ebd8adecf93}
- id: conv_grad_weight/geometry/c2to1-in6x7-k2x2-s2x4-d3x2-p3x4
  why: Together 2-D, another kernel, stride over kernel, unequal dilations, even pads, oversized pads.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,2,2,2], strides: [2,4], pads: [3,4,3,4], dilations: [3,2]}
  inputs:
    dy: {shape: [1,1,5,4], formula: {seed: 888, low: -9, high: 9}}
    x: {shape: [1,2,6,7], formula: {seed: 889, low: -9, high: 9}}
  expect: {shape: [1,2,2,2], data: 21 51 -109 12 -46 -9 -207 -19}
- id: conv_grad_weight/geometry/n2-g2-c6to4-in6-k3-s3-d2
  why: Together 1-D, 3x3, equal dilations, groups, equal extents, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,3,3], strides: [3], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2,4,1], data: 7 -4 8 -2 4 4 5 8}
    x: {shape: [2,6,6], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [4,3,3], digest: e3e4885884ffccbc073d6602899171117f6ce33ca36281242c5ee083008dc6ef}
- id: conv_grad_weight/geometry/n3-g2-c4to6-in3-k1-p1to0
  why: Together 1-D, 1x1, uneven pads, groups, oversized pads, a batch.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [6,2,1], pads: [1,0], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 741, low: -9, high: 9}}
    x: {shape: [3,4,3], formula: {seed: 742, low: -9, high: 9}}
  expect: {shape: [6,2,1], data: 42 89 -61 -97 15 11 -180 -135 144 -83 28 65}
- id: conv_grad_weight/geometry/g2-c4to6-in4x4-k2x2-s4x4-d2x2-p0x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, even pads, groups, equal extents, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,2,2], strides: [4,4], pads: [0,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,2], data: 6 -6 -3 9 9 8 -5 -8 5 1 5 4}
    x: {shape: [1,4,4,4], formula: {seed: 622, low: -9, high: 9}}
  expect: {shape: [6,2,2,2], digest: "4fc99f698db4958c909b26f595e64f30b7cf9fa9cf7bd316c748895e6372b291"}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in1x7-k3x3-s3x3-d2x2-p3x2to4x1
  why: Together 2-D, 3x3, equal strides, equal dilations, uneven pads, a depthwise multiplier, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [6,1,3,3], strides: [3,3], pads: [3,2,4,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,6,2,2], formula: {seed: 585, low: -9, high: 9}}
    x: {shape: [2,2,1,7], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [6,1,3,3], digest: "1cb85236cddc0e39ffa1977c8d1658c3e39e7d8300a4eadbae2e325affd0b035"}
- id: conv_grad_weight/geometry/g3-c3to3-in2x10-k1x4-s1x2-p0x3to2x0
  why: Together 2-D, 1xK, unequal strides, uneven pads, depthwise, oversized pads, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,4], strides: [1,2], pads: [0,3,2,0], groups: 3}
  inputs:
    dy: {shape: [1,3,4,5], formula: {seed: 202, low: -9, high: 9}}
    x: {shape: [1,3,2,10], formula: {seed: 203, low: -9, high: 9}}
  expect: {shape: [3,1,1,4], data: 8 -69 65 14 -113 -135 -114 -61 -70 -9 177 61}
- id: conv_grad_weight/geometry/n2-g3-c6to6-in6-k3-s4-p2
  why: Together 1-D, 3x3, stride over kernel, even pads, groups, equal extents, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,2,3], strides: [4], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [2,6,2], formula: {seed: 171, low: -9, high: 9}}
    x: {shape: [2,6,6], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [6,2,3], digest: "0339df0a66329709b21b398aa9fad9615240e284c31c9c33e36e36ff694ad907"}
- id: conv_grad_weight/geometry/c2to1-in6x8-k3x3-s2x1-d1x4-p2x2to4x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, uneven pads, oversized pads, a remainder.
  clauses: *c3
  dtypes: *d1
  attrs: {w_shape: [1,2,3,3], strides: [2,1], pads: [2,2,4,2], dilations: [1,4]}
  inputs:
    dy: {shape: [1,1,5,4], formula: {seed: 59, low: -9, high: 9}}
    x: {shape: [1,2,6,8], formula: {seed: 60, low: -9, high: 9}}
  expect: {shape: [1,2,3,3], data: 203 -196 -1 84 -14 56 71 -190 -42 -46 -87 -36 -9 55 39 -92 -55 -79}
- id: conv_grad_weight/geometry/n2-g4-c4to4-in8x1-k3x3-s4x3-p1x4
  why: Together 2-D, 3x3, stride over kernel, even pads, depthwise, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [4,3], pads: [1,4,1,4], groups: 4}
  inputs:
    dy: {shape: [2,4,2,3], formula: {seed: 257, low: -9, high: 9}}
    x: {shape: [2,4,8,1], formula: {seed: 258, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "549ad5b84e4215a17a7476bf40715b1f5ea2bb157ddc10ef7e49f88c5e9d038b"}
- id: conv_grad_weight/geometry/n2-g4-c4to4-in4x4-k1x2-s3x3-d2x2
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, depthwise, equal extents, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,2], strides: [3,3], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [2,4,2,1], data: -7 -1 -5 1 7 2 -4 8 -1 -2 3 6 5 8 1 2}
    x: {shape: [2,4,4,4], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [4,1,1,2], data: 0 25 -68 -23 -86 1 22 -7}
- id: conv_grad_weight/geometry/g4-c4to4-in3x2x4-k1x1x3-d2x2x2-p0x0x1
  why: Together 3-D, 1xK, unequal dilations, even pads, depthwise.
  clauses: &c13 [conv_grad_weight.sum, window.dilation, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,1,3], pads: [0,0,1,0,0,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,2,2], formula: &f4 {seed: 54, low: -9, high: 9}}
    x: {shape: [1,4,3,2,4], formula: &f5 {seed: 55, low: -9, high: 9}}
  expect: {shape: [4,1,1,1,3], data: 25 39 -141 148 6 80 -36 13 8 9 77 -27}
- id: conv_grad_weight/geometry/g3-c3to3-in3x3-k1x1-p1x2to2x2
  why: Together 2-D, 1x1, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,1], pads: [1,2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,6,7], formula: &f6 {seed: 345, low: -9, high: 9}}
    x: {shape: [1,3,3,3], formula: {seed: 346, low: -9, high: 9}}
  expect: {shape: [3,1,1,1], data: 56 62 47}
- id: conv_grad_weight/geometry/n2-c2to3-in1x3-k3x3-s2x2-d1x2-p4x4to2x6
  why: Together 2-D, 3x3, equal strides, unequal dilations, uneven pads, an extent of 1, oversized pads, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [2,2], pads: [4,4,2,6], dilations: [1,2]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 43, low: -9, high: 9}}
    x: {shape: [2,2,1,3], data: 3 5 2 3 2 5 -3 -2 2 -3 -5 3}
  expect: {shape: [3,2,3,3], digest: "53b3031ea6ec11c437483a2b7faacdc0dee9f11785461941ba90fa5fce12f330"}
- id: conv_grad_weight/geometry/n2-g4-c4to4-in15-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, depthwise, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,1,2], strides: [4], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [2,4,4], formula: {seed: 689, low: -9, high: 9}}
    x: {shape: [2,4,15], formula: {seed: 690, low: -9, high: 9}}
  expect: {shape: [4,1,2], data: 4 -151 27 -124 187 146 -73 -129}
- id: conv_grad_weight/geometry/c3to2-in3x3x3-k3x2x2-s2x2x2-d2x2x2-p2x0x2
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, equal extents.
  clauses: *c3
  dtypes: *d1
  attrs: {w_shape: [2,3,3,2,2], strides: [2,2,2], pads: [2,0,2,2,0,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,2,1,3], data: -4 -2 -8 -1 4 5 9 2 -6 8 2 -1}
    x: {shape: [1,3,3,3,3], formula: {seed: 456, low: -9, high: 9}}
  expect: {shape: [2,3,3,2,2], digest: cb9e2e812018dbdd6f8513d16dd4bbec22dd14e6dd12676fdd16433ad0dc1dfc}
- id: conv_grad_weight/geometry/n3-g4-c4to4-in9x1-k2x3-s2x2-d3x2-p0x2
  why: Together 2-D, another kernel, unequal strides, unequal dilations, even pads, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [4,1,2,3], strides: [2,2], pads: [0,2,0,2], dilations: [3,2], groups: 4}
  inputs:
    dy: {shape: [3,4,3,1], formula: {seed: 320, low: -9, high: 9}}
    x: {shape: [3,4,9,1], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [4,1,2,3], digest: a755141b604520b82cd0d4eaebf1a9a279f816a417e27421a747fef725191bd7}
- id: conv_grad_weight/geometry/n3-g2-c6to4-in7x1-k2x1-s3x3
  why: Together 2-D, Kx1, stride over kernel, groups, an extent of 1, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [4,3,2,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,4,2,1], formula: {seed: 284, low: -9, high: 9}}
    x: {shape: [3,6,7,1], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [4,3,2,1], digest: d168ebd2aac7a59b709b8299d8c40c792670679f3bbe1bae762989b4cdeb6919}
- id: conv_grad_weight/geometry/n2-g2-c6to4-in3x1-k3x3-d2x2-p3x2
  why: Together 2-D, 3x3, equal dilations, even pads, groups, an extent of 1, a batch.
  clauses: *c13
  dtypes: *d1
  attrs: {w_shape: [4,3,3,3], pads: [3,2,3,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,4,5,1], formula: {seed: 373, low: -9, high: 9}}
    x: {shape: [2,6,3,1], formula: {seed: 374, low: -9, high: 9}}
  expect: {shape: [4,3,3,3], digest: d216da86a4579f8a60777766f9f317ce2225fd691dff74195b11ac5364a9929d}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in1x3x3-k1x1x1-s2x2x2-d4x4x4-p2x2x0to0x0x0
  why: Together 3-D, 1x1, stride over kernel, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1,1], strides: [2,2,2], pads: [2,2,0,0,0,0], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [2,6,2,3,2], formula: {seed: 519, low: -9, high: 9}}
    x: {shape: [2,2,1,3,3], formula: {seed: 520, low: -9, high: 9}}
  expect: {shape: [6,1,1,1,1], data: 111 -74 3 -71 -181 9}
- id: conv_grad_weight/geometry/g3-c3to6-in3x3x3-k2x1x1-s2x2x2-d1x1x2-p0x2x2
  why: Together 3-D, Kx1, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,2,1,1], strides: [2,2,2], pads: [0,2,2,0,2,2], dilations: [1,1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,4,4], formula: {seed: 639, low: -9, high: 9}}
    x: {shape: [1,3,3,3,3], formula: {seed: 640, low: -9, high: 9}}
  expect: {shape: [6,1,2,1,1], data: -103 -7 7 40 74 -63 32 -69 22 90 26 123}
- id: conv_grad_weight/geometry/g3-c6to6-in1x17-k1x5-s3x3
  why: Together 2-D, 1xK, unequal strides, groups, an extent of 1.
  clauses: *c7
  dtypes: *d1
  attrs: {w_shape: [6,2,1,5], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,6,1,5], formula: &f7 {seed: 832, low: -9, high: 9}}
    x: {shape: [1,6,1,17], formula: &f8 {seed: 833, low: -9, high: 9}}
  expect: {shape: [6,2,1,5], digest: fe5265226612c0638af2ffbbd7959c36adf48f800ce4997ec64c0018cf3c3edb}
- id: conv_grad_weight/geometry/n2-c1to3-in9x4-k2x1-s2x1-p0x0to1x0
  why: Together 2-D, Kx1, unequal strides, uneven pads, a batch.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,1,2,1], strides: [2,1], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,5,4], formula: {seed: 217, low: -9, high: 9}}
    x: {shape: [2,1,9,4], formula: {seed: 218, low: -9, high: 9}}
  expect: {shape: [3,1,2,1], data: -195 -93 264 -153 -214 72}
- id: conv_grad_weight/geometry/g4-c4to4-in6x5x1-k1x1x4-s4x2x2-d4x4x4-p2x0x14to1x0x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [4,1,1,1,4], strides: [4,2,2], pads: [2,0,14,1,0,1], dilations: [4,4,4], groups: 4}
  inputs:
    dy: {shape: [1,4,3,3,2], formula: {seed: 240, low: -9, high: 9}}
    x: {shape: [1,4,6,5,1], formula: &f9 {seed: 241, low: -9, high: 9}}
  expect: {shape: [4,1,1,1,4], data: 0 0 0 19 0 0 0 -57 0 0 0 38 0 0 0 -19}
- id: conv_grad_weight/geometry/g2-c4to6-in4x4-k3x1-d1x3-p2x0to1x0
  why: Together 2-D, Kx1, uneven pads, groups, equal extents.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,1], pads: [2,0,1,0], dilations: [1,3], groups: 2}
  inputs:
    dy: {shape: [1,6,5,4], formula: {seed: 348, low: -9, high: 9}}
    x: {shape: [1,4,4,4], formula: {seed: 349, low: -9, high: 9}}
  expect: {shape: [6,2,3,1], digest: cad8fbc6cacbe04010653941f9b5d717d212b563b1f332822578cfd55e70df5e}
- id: conv_grad_weight/geometry/c4to4-in4x4-k3x3-s3x3-p1x2
  why: Together 2-D, 3x3, equal strides, even pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,4,3,3], strides: [3,3], pads: [1,2,1,2]}
  inputs:
    dy: {shape: [1,4,2,2], data: -5 -8 -5 9 -2 -7 -8 -9 4 8 -4 7 2 -8 -7 5}
    x: {shape: [1,4,4,4], formula: {seed: 834, low: -9, high: 9}}
  expect: {shape: [4,4,3,3], digest: e3c2046ab17eea218fb657288af13b2c4a0bc2d8cce189c8bf523103f66f2359}
- id: conv_grad_weight/geometry/n3-g2-c4to6-in6x1-k1x4-s3x3-d2x2-p1x5
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, even pads, groups, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,4], strides: [3,3], pads: [1,5,1,5], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,3,2], formula: {seed: 224, low: -9, high: 9}}
    x: {shape: [3,4,6,1], formula: {seed: 225, low: -9, high: 9}}
  expect: {shape: [6,2,1,4], digest: "91db2c2e7e80bb20193a2286241da14a833d713c1982a19e9c4e07c72af03e2a"}
- id: conv_grad_weight/geometry/g3-c3to3-in3x3x2-k1x1x1-p0x1x1
  why: Together 3-D, 1x1, even pads, depthwise, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,1,1], pads: [0,1,1,0,1,1], groups: 3}
  inputs:
    dy: {shape: [1,3,3,5,4], formula: {seed: 167, low: -9, high: 9}}
    x: {shape: [1,3,3,3,2], formula: {seed: 168, low: -9, high: 9}}
  expect: {shape: [3,1,1,1,1], data: -36 -50 -169}
- id: conv_grad_weight/geometry/n3-g4-c4to4-in5x2-k3x2-s2x2-p0x3
  why: Together 2-D, another kernel, equal strides, even pads, depthwise, oversized pads, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,2], strides: [2,2], pads: [0,3,0,3], groups: 4}
  inputs:
    dy: {shape: [3,4,2,4], formula: {seed: 26, low: -9, high: 9}}
    x: {shape: [3,4,5,2], formula: {seed: 27, low: -9, high: 9}}
  expect: {shape: [4,1,3,2], digest: "363fe76b3580e036585fde3e9e2e5371be18ba80f5726e8a13cb84a83bdea79a"}
- id: conv_grad_weight/geometry/g3-c3to3-in6x11-k3x3-d2x4
  why: Together 2-D, 3x3, unequal dilations, depthwise.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3], dilations: [2,4], groups: 3}
  inputs:
    dy: {shape: [1,3,2,3], formula: {seed: 152, low: -9, high: 9}}
    x: {shape: [1,3,6,11], formula: {seed: 153, low: -9, high: 9}}
  expect: {shape: [3,1,3,3], digest: "3ccc18377db1d6baeabda8c3833deb79c09febcd8d1507ea2fa1ef7d1b7f2dbb"}
- id: conv_grad_weight/geometry/n2-g3-c3to6-in3x3x3-k2x1x1-s4x1x2
  why: Together 3-D, Kx1, stride over kernel, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,1,2,1,1], strides: [4,1,2], groups: 3}
  inputs:
    dy: {shape: [2,6,1,3,2], formula: {seed: 129, low: -9, high: 9}}
    x: {shape: [2,3,3,3,3], formula: {seed: 130, low: -9, high: 9}}
  expect: {shape: [6,1,2,1,1], data: -48 75 77 130 245 -17 -133 157 -66 140 68 56}
- id: conv_grad_weight/geometry/c3to2-in6x11-k4x1-s2x3-d2x1-p3x0
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, a remainder.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [2,3,4,1], strides: [2,3], pads: [3,0,3,0], dilations: [2,1]}
  inputs:
    dy: {shape: [1,2,3,4], formula: *f4}
    x: {shape: [1,3,6,11], formula: *f5}
  expect: {shape: [2,3,4,1], digest: b231b0d642590a11f2d82fc72e623f338db7ad3b93be4fd8b07c90dfe5a9d25e}
- id: conv_grad_weight/geometry/c1to3-in6x2x8-k3x3x3-s4x1x2-p0x2x1to2x1x0
  why: Together 3-D, 3x3, stride over kernel, uneven pads, a remainder.
  clauses: *c4
  dtypes: *d1
  attrs: {w_shape: [3,1,3,3,3], strides: [4,1,2], pads: [0,2,1,2,1,0]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 491, low: -9, high: 9}}
    x: {shape: [1,1,6,2,8], formula: {seed: 492, low: -9, high: 9}}
  expect: {shape: [3,1,3,3,3], digest: "6a999a1a76e030bbaeba0156733bd33b02024a7169eb5d26865f2866712d808f"}
- id: conv_grad_weight/geometry/n3-g2-c2to6-in5x4x1-k2x3x2-s3x3x2-d3x2x1-p0x2x1to2x2x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, uneven pads, a depthwise multiplier, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {w_shape: [6,1,2,3,2], strides: [3,3,2], pads: [0,2,1,2,2,1], dilations: [3,2,1], groups: 2}
  inputs:
    dy: {shape: [3,6,2,2,1], formula: {seed: 669, low: -9, high: 9}}
    x: {shape: [3,2,5,4,1], formula: {seed: 670, low: -9, high: 9}}
  expect: {shape: [6,1,2,3,2], digest: "4c487a769006f6c6402926c1a193976d743dfcbff05da562bb903bf9ea774188"}
- id: conv_grad_weight/geometry/n2-g3-c3to3-in3x3x3-k2x1x1-s4x1x1-d2x2x2-p2x0x0
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, even pads, depthwise, equal extents, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,2,1,1], strides: [4,1,1], pads: [2,0,0,2,0,0], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [2,3,2,3,3], formula: {seed: 384, low: -9, high: 9}}
    x: {shape: [2,3,3,3,3], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [3,1,2,1,1], data: 223 -82 58 22 76 -76}
- id: conv_grad_weight/geometry/g4-c4to4-in4x4x4-k3x1x1-s4x4x4-d2x2x4-p2x0x0to3x0x0
  why: Together 3-D, Kx1, unequal strides, unequal dilations, uneven pads, depthwise, equal extents, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,1,1], strides: [4,4,4], pads: [2,0,0,3,0,0], dilations: [2,2,4], groups: 4}
  inputs:
    dy: {shape: [1,4,2,1,1], data: 3 5 -3 -8 -8 4 -2 1}
    x: {shape: [1,4,4,4,4], formula: {seed: 685, low: -9, high: 9}}
  expect: {shape: [4,1,3,1,1], data: -10 18 -6 24 -15 9 28 64 -56 -2 10 4}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in5x6-k1x1-s2x2-p0x2
  why: Together 2-D, 1x1, stride over kernel, even pads, a depthwise multiplier, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1], strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [2,6,3,5], formula: {seed: 79, low: -9, high: 9}}
    x: {shape: [2,2,5,6], formula: {seed: 80, low: -9, high: 9}}
  expect: {shape: [6,1,1,1], data: 312 -4 -130 -54 -6 -52}
- id: conv_grad_weight/geometry/n2-g2-c4to6-in4x4-k2x2-s3x2-d3x3-p4x4to5x0
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, groups, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,2,2], strides: [3,2], pads: [4,4,5,0], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [2,6,4,3], formula: {seed: 280, low: -9, high: 9}}
    x: {shape: [2,4,4,4], formula: {seed: 281, low: -9, high: 9}}
  expect: {shape: [6,2,2,2], digest: e37dfda05ef2145847f1b00ef5682c6d32dd0525f9b757355831b2dc32367456}
- id: conv_grad_weight/geometry/g3-c6to6-in6x1x5-k5x1x1-s3x3x1-d1x4x2-p3x0x0
  why: Together 3-D, Kx1, unequal strides, even pads, groups, an extent of 1, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,5,1,1], strides: [3,3,1], pads: [3,0,0,3,0,0], dilations: [1,4,2], groups: 3}
  inputs:
    dy: {shape: [1,6,3,1,5], formula: {seed: 515, low: -9, high: 9}}
    x: {shape: [1,6,6,1,5], formula: {seed: 516, low: -9, high: 9}}
  expect: {shape: [6,2,5,1,1], digest: "670b9961e829edac165027fe771173d33c3b2b9b817411b409135d42e3851b9a"}
- id: conv_grad_weight/geometry/n2-g2-c2to6-in2x2x2-k3x3x3-s2x2x2-p2x3x2
  why: Together 3-D, 3x3, equal strides, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,3,3], strides: [2,2,2], pads: [2,3,2,2,3,2], groups: 2}
  inputs:
    dy: {shape: [2,6,2,3,2], formula: &f10 {seed: 413, low: -9, high: 9}}
    x: {shape: [2,2,2,2,2], formula: &f11 {seed: 414, low: -9, high: 9}}
  expect: {shape: [6,1,3,3,3], digest: "74e98eb1b872720ef1e2f2ae305d30c243cdd5360a6023d0a8be55fff3e74319"}
- id: conv_grad_weight/geometry/n3-g4-c4to4-in4x4-k2x2-s2x2-d1x4-p2x3
  why: Together 2-D, another kernel, equal strides, unequal dilations, even pads, depthwise, equal extents, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [4,1,2,2], strides: [2,2], pads: [2,3,2,3], dilations: [1,4], groups: 4}
  inputs:
    dy: {shape: [3,4,4,3], formula: {seed: 207, low: -9, high: 9}}
    x: {shape: [3,4,4,4], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [4,1,2,2], data: -136 -79 10 35 -63 -134 -11 33 -55 2 98 21 39 70 -8 -105}
- id: conv_grad_weight/geometry/n3-c4to4-in4x3-k5x1-s3x1-p5x0
  why: Together 2-D, Kx1, unequal strides, even pads, oversized pads, a batch.
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,4,5,1], strides: [3,1], pads: [5,0,5,0]}
  inputs:
    dy: {shape: [3,4,4,3], formula: {seed: 332, low: -9, high: 9}}
    x: {shape: [3,4,4,3], formula: {seed: 333, low: -9, high: 9}}
  expect: {shape: [4,4,5,1], digest: f86b7c6a68e4c66f1445c9b68c35312cd00f61f352a0b1365728825f63ea0b6c}
- id: conv_grad_weight/geometry/n3-g3-c6to6-in1x5-k3x3-s2x4-d3x1-p8x2to6x0
  why: Together 2-D, 3x3, stride over kernel, unequal dilations, uneven pads, groups, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3], strides: [2,4], pads: [8,2,6,0], dilations: [3,1], groups: 3}
  inputs:
    dy: {shape: [3,6,5,2], formula: *f7}
    x: {shape: [3,6,1,5], formula: *f8}
  expect: {shape: [6,2,3,3], digest: "2efdf38343c5de5ab517149ed9f0bbed973fd1c510dbc2b6554f149f9da3102e"}
- id: conv_grad_weight/geometry/g3-c3to6-in3x3-k1x3-d1x2-p2x5
  why: Together 2-D, 1xK, unequal dilations, even pads, a depthwise multiplier, equal extents, oversized pads.
  clauses: *c13
  dtypes: *d1
  attrs: {w_shape: [6,1,1,3], pads: [2,5,2,5], dilations: [1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,7,9], formula: {seed: 896, low: -9, high: 9}}
    x: {shape: [1,3,3,3], formula: {seed: 897, low: -9, high: 9}}
  expect: {shape: [6,1,1,3], data: 34 -42 161 136 12 -46 -8 123 -95 -92 22 1 9 74 -55 -22 -33 133}
- id: conv_grad_weight/geometry/g2-c4to6-in4x4x4-k1x1x1-s2x2x2-p1x0x0to1x1x2
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, equal extents, oversized pads, a remainder.
  clauses: *c6
  dtypes: *d1
  attrs: {w_shape: [6,2,1,1,1], strides: [2,2,2], pads: [1,0,0,1,1,2], groups: 2}
  inputs:
    dy: {shape: [1,6,3,3,3], formula: {seed: 839, low: -9, high: 9}}
    x: {shape: [1,4,4,4,4], formula: {seed: 840, low: -9, high: 9}}
  expect: {shape: [6,2,1,1,1], data: 35 124 95 -200 -40 -100 -67 -24 6 160 -87 37}
- id: conv_grad_weight/geometry/g4-c4to4-in6x4x1-k3x3x3-d2x2x2-p0x1x3to1x3x5
  why: Together 3-D, 3x3, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [0,1,3,1,3,5], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,5], formula: {seed: 401, low: -9, high: 9}}
    x: {shape: [1,4,6,4,1], formula: {seed: 402, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "4af8c4769b09cb94771574c7dcbe9c826eceafeb003d8df22dc4d8dfa52b6ace"}
- id: conv_grad_weight/geometry/c2to1-in6x7x5-k2x2x2-s2x2x2-d3x2x2
  why: Together 3-D, another kernel, equal strides, unequal dilations.
  clauses: *c9
  dtypes: *d1
  attrs: {w_shape: [1,2,2,2,2], strides: [2,2,2], dilations: [3,2,2]}
  inputs:
    dy: {shape: [1,1,2,3,2], data: 9 -7 -8 4 4 -6 -9 6 3 -4 -3 -9}
    x: {shape: [1,2,6,7,5], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [1,2,2,2,2], data: 41 104 1 -196 106 22 -130 -180 106 -88 -97 -6 -168 49 62 -166}
- id: conv_grad_weight/geometry/c3to2-in6x1x19-k2x2x2-s2x1x4-d2x2x2-p0x2x1to1x1x1
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, an extent of 1, a remainder.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2,2], strides: [2,1,4], pads: [0,2,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,3,2,5], formula: {seed: 591, low: -9, high: 9}}
    x: {shape: [1,3,6,1,19], formula: {seed: 592, low: -9, high: 9}}
  expect: {shape: [2,3,2,2,2], digest: "6c1cd53641d1a89d4672b786ee483d15329b2ff7a8d1540b14e057fd8a214fdd"}
- id: conv_grad_weight/geometry/n2-c1to3-in9x21-k1x3-s4x4
  why: Together 2-D, 1xK, stride over kernel, a remainder, a batch.
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [3,1,1,3], strides: [4,4]}
  inputs:
    dy: {shape: [2,3,3,5], formula: *f2}
    x: {shape: [2,1,9,21], formula: *f3}
  expect: {shape: [3,1,1,3], data: -34 -8 56 -123 -118 -52 -66 93 -93}
- id: conv_grad_weight/geometry/n3-g3-c6to6-in2x3-k1x1-d2x2-p1x1
  why: Together 2-D, 1x1, even pads, groups, oversized pads, a batch.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,1], pads: [1,1,1,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,4,5], formula: {seed: 449, low: -9, high: 9}}
    x: {shape: [3,6,2,3], formula: {seed: 450, low: -9, high: 9}}
  expect: {shape: [6,2,1,1], data: 85 -239 92 145 -87 -34 -79 188 -118 47 132 88}
- id: conv_grad_weight/geometry/g4-c4to4-in1x8x8-k3x3x4-s3x3x3-p1x1x4to4x2x1
  why: Together 3-D, another kernel, equal strides, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,4], strides: [3,3,3], pads: [1,1,4,4,2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,2,3,4], formula: *f11}
    x: {shape: [1,4,1,8,8], formula: {seed: 415, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,4], digest: "63290568747ea88d942192bb43893d3da6d1c64c138d84904bcb0deab3f44c76"}
- id: conv_grad_weight/geometry/g4-c4to4-in11x10-k3x3-s2x2-d2x2
  why: Together 2-D, 3x3, equal strides, equal dilations, depthwise, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,3], formula: {seed: 294, low: -9, high: 9}}
    x: {shape: [1,4,11,10], formula: {seed: 295, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "7ee8f731ff8ec574e18b4cc1d5812cc359b5902d65380e5df1d75e291086e98c"}
- id: conv_grad_weight/geometry/n3-c3to2-in9x6x1-k1x1x2-s4x4x4-d3x2x3-p0x2x0to0x1x3
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,1,2], strides: [4,4,4], pads: [0,2,0,0,1,3], dilations: [3,2,3]}
  inputs:
    dy: {shape: [3,2,3,3,1], formula: {seed: 409, low: -9, high: 9}}
    x: {shape: [3,3,9,6,1], formula: {seed: 410, low: -9, high: 9}}
  expect: {shape: [2,3,1,1,2], data: -147 0 -9 0 201 0 -101 0 -34 0 18 0}
- id: conv_grad_weight/geometry/n2-c2to1-in6x6x4-k2x4x2-s2x2x1
  why: Together 3-D, another kernel, unequal strides, a batch.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,2,2,4,2], strides: [2,2,1]}
  inputs:
    dy: {shape: [2,1,3,2,3], formula: {seed: 676, low: -9, high: 9}}
    x: {shape: [2,2,6,6,4], formula: {seed: 677, low: -9, high: 9}}
  expect: {shape: [1,2,2,4,2], digest: d0dd8bc87e9075b929e544c1b7f13fdcbfe4e80c2f74ba79fc9a4a1ba6d27730}
- id: conv_grad_weight/geometry/g2-c2to6-in9x3x5-k3x1x1-d2x2x2
  why: Together 3-D, Kx1, unequal dilations, a depthwise multiplier.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,1,1], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,5,3,5], formula: {seed: 428, low: -9, high: 9}}
    x: {shape: [1,2,9,3,5], formula: {seed: 429, low: -9, high: 9}}
  expect:
    shape: [6,1,3,1,1]
    data: |
      138 331 73 280 -554 289 271 51 -171 345 12 357 263 -88 688 64 -28 248
- id: conv_grad_weight/geometry/n3-c4to4-in9x4-k4x3-d2x2-p1x1
  why: Together 2-D, another kernel, equal dilations, even pads, a batch.
  clauses: &c14 [conv_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [4,4,4,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,5,2], formula: {seed: 8, low: -9, high: 9}}
    x: {shape: [3,4,9,4], formula: {seed: 9, low: -9, high: 9}}
  expect: {shape: [4,4,4,3], digest: d1a34cbfdc0e534fa58da2bc0e63fd798f3d121e02ccb95218615a6468819dc5}
- id: conv_grad_weight/geometry/n2-g3-c3to6-in6x1x3-k3x2x2-s3x1x2-d2x2x2-p1x3x4
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, a depthwise multiplier, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,2,2], strides: [3,1,2], pads: [1,3,4,1,3,4], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [2,6,2,5,5], formula: {seed: 528, low: -9, high: 9}}
    x: {shape: [2,3,6,1,3], formula: {seed: 529, low: -9, high: 9}}
  expect: {shape: [6,1,3,2,2], digest: b3baf2dbb049fb826d722278385861970d4d48e90b2124767ef41fcc889fd416}
- id: conv_grad_weight/geometry/n3-g2-c6to4-in6x6-k3x2-s2x2
  why: Together 2-D, another kernel, equal strides, groups, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: *d1
  attrs: {w_shape: [4,3,3,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,4,2,3], formula: {seed: 61, low: -9, high: 9}}
    x: {shape: [3,6,6,6], formula: {seed: 62, low: -9, high: 9}}
  expect: {shape: [4,3,3,2], digest: "7b6f2db9f6e0335c9069aa79e6da62568ba27ff888cb1978dec4b99322436b97"}
- id: conv_grad_weight/geometry/g2-c2to6-in15x1x23-k1x1x5-s3x3x3-d4x4x4-p0x0x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1,5], strides: [3,3,3], pads: [0,0,1,0,0,1], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,6,5,1,3], formula: {seed: 190, low: -9, high: 9}}
    x: {shape: [1,2,15,1,23], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [6,1,1,1,5], digest: "0179e6939991ea33d1834c294450fa6a2498528233fa67868107a7e44a4c0d4b"}
- id: conv_grad_weight/geometry/n3-g2-c6to4-in6x6-k3x3-s1x2
  why: Together 2-D, 3x3, unequal strides, groups, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [3,4,4,2], formula: &f12 {seed: 12, low: -9, high: 9}}
    x: {shape: [3,6,6,6], formula: &f13 {seed: 13, low: -9, high: 9}}
  expect: {shape: [4,3,3,3], digest: "2799c180e38d992939b4ab00f6b2cfb5e47c220f6b8263f746c800e5c2dc7a52"}
- id: conv_grad_weight/geometry/g2-c2to6-in16x23-k3x3-s3x4-d2x2
  why: Together 2-D, 3x3, unequal strides, equal dilations, a depthwise multiplier, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,3], strides: [3,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5], formula: *f9}
    x: {shape: [1,2,16,23], formula: {seed: 242, low: -9, high: 9}}
  expect: {shape: [6,1,3,3], digest: b542002bd3f31f4abef489bc69cc899ec36a7fe9d5ccce0c184168b12cd8390f}
- id: conv_grad_weight/geometry/n2-c4to4-in4x4x4-k3x3x3-d4x3x2-p2x0x1to3x3x1
  why: Together 3-D, 3x3, unequal dilations, uneven pads, equal extents, a batch.
  clauses: *c14
  dtypes: [float32]
  attrs: {w_shape: [4,4,3,3,3], pads: [2,0,1,3,3,1], dilations: [4,3,2]}
  inputs:
    dy: {shape: [2,4,1,1,2], data: 3 6 7 3 4 7 -2 -7 -4 -7 -9 7 8 -6 2 -9}
    x: {shape: [2,4,4,4,4], formula: {seed: 117, low: -9, high: 9}}
  expect: {shape: [4,4,3,3,3], digest: "657df6ee1d8a8d256af3217d57c3525f835a6584897c91a95eea721b54e6242d"}
- id: conv_grad_weight/geometry/n3-g3-c6to6-in10x4-k3x3-s4x1-d4x1-p2x1
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, groups, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3], strides: [4,1], pads: [2,1,2,1], dilations: [4,1], groups: 3}
  inputs:
    dy: {shape: [3,6,2,4], formula: *f1}
    x: {shape: [3,6,10,4], formula: {seed: 675, low: -9, high: 9}}
  expect: {shape: [6,2,3,3], digest: ba81b98c071eb711cad72f4a522bb381deb83785ec4ea9a7385b02d9aa5335f2}
- id: conv_grad_weight/geometry/n2-g3-c3to3-in1x22x7-k3x3x3-s2x4x3-d3x3x3-p3x1x3
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3,3], strides: [2,4,3], pads: [3,1,3,3,1,3], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [2,3,1,5,3], formula: *f12}
    x: {shape: [2,3,1,22,7], formula: *f13}
  expect: {shape: [3,1,3,3,3], digest: "2238501379b701e4292ec379c46423c6627a168ac5e38152f61894e19714a93e"}
- id: conv_grad_weight/geometry/c3to2-in6x7x8-k3x3x3-d2x2x2
  why: Together 3-D, 3x3, equal dilations.
  clauses: [conv_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,2,3,4], formula: {seed: 412, low: -9, high: 9}}
    x: {shape: [1,3,6,7,8], formula: *f10}
  expect: {shape: [2,3,3,3,3], digest: "030b691a18b10000fa1b3927a624c397d665c4f2caba86060b16e386ccfab517"}
- id: conv_grad_weight/geometry/g4-c4to4-in4x15x5-k3x3x3-s1x3x2
  why: Together 3-D, 3x3, unequal strides, depthwise.
  clauses: *c7
  dtypes: *d1
  attrs: {w_shape: [4,1,3,3,3], strides: [1,3,2], groups: 4}
  inputs:
    dy: {shape: [1,4,2,5,2], formula: {seed: 478, low: -5, high: 5}}
    x: {shape: [1,4,4,15,5], formula: {seed: 479, low: -5, high: 5}}
  expect: {shape: [4,1,3,3,3], digest: "8814af4723610cec5dffc539c3f316f2e10a0ccf3ad21733c0389add51b755c4"}
- id: conv_grad_weight/geometry/g3-c6to6-in6x6x6-k1x1x3-s2x3x2-p0x0x1to0x0x0
  why: Together 3-D, 1xK, stride over kernel, uneven pads, groups, equal extents, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,2,1,1,3], strides: [2,3,2], pads: [0,0,1,0,0,0], groups: 3}
  inputs:
    dy: {shape: [1,6,3,2,3], formula: {seed: 797, low: -9, high: 9}}
    x: {shape: [1,6,6,6,6], formula: {seed: 798, low: -9, high: 9}}
  expect: {shape: [6,2,1,1,3], digest: "03ce246f0d1924d66f101826e100c4e67d72a993f0f4c94c61c767aa76955e9b"}
- id: conv_grad_weight/geometry/n2-g2-c6to4-in5x2x9-k1x1x3-d2x2x2
  why: Together 3-D, 1xK, unequal dilations, groups, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,3], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [2,4,5,2,5], formula: {seed: 184, low: -9, high: 9}}
    x: {shape: [2,6,5,2,9], formula: {seed: 185, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,3], digest: dc6572ccfe94dcf8a8ef98624dcaa00f0119b247a4486654791a022f9eabe21f}
- id: conv_grad_weight/geometry/g2-c6to4-in8x4x9-k3x3x3-s3x3x3-d2x2x1-p0x4x4
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, groups, oversized pads, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3,3], strides: [3,3,3], pads: [0,4,4,0,4,4], dilations: [2,2,1], groups: 2}
  inputs:
    dy: {shape: [1,4,2,3,5], formula: &f14 {seed: 344, low: -9, high: 9}}
    x: {shape: [1,6,8,4,9], formula: *f6}
  expect: {shape: [4,3,3,3,3], digest: "0f9347bd8431756128d6bab88dcbf6d4a9b853c20d6d775c74db05329c765569"}
- id: conv_grad_weight/geometry/g3-c6to6-in6x6x6-k2x2x2-d4x1x2-p1x0x2to2x0x0
  why: Together 3-D, another kernel, unequal dilations, uneven pads, groups, equal extents.
  clauses: *c13
  dtypes: [float32]
  attrs: {w_shape: [6,2,2,2,2], pads: [1,0,2,2,0,0], dilations: [4,1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,5,6], formula: {seed: 484, low: -9, high: 9}}
    x: {shape: [1,6,6,6,6], formula: {seed: 485, low: -9, high: 9}}
  expect: {shape: [6,2,2,2,2], digest: "4eadf1db5966e348015209bc11b8c71592e9311fc9bb21c551c90e103c39896f"}
- id: conv_grad_weight/geometry/g3-c6to6-in4x12x5-k2x3x2-s2x2x2-d2x2x2-p4x0x2to3x1x4
  why: Together 3-D, another kernel, equal strides, equal dilations, uneven pads, groups, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,2,2,3,2], strides: [2,2,2], pads: [4,0,2,3,1,4], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,5,5], formula: {seed: 508, low: -9, high: 9}}
    x: {shape: [1,6,4,12,5], formula: {seed: 509, low: -9, high: 9}}
  expect: {shape: [6,2,2,3,2], digest: a6b1335436c2bfbb13f56576ff6c4bd48832dc7d3eab707afab8e9142b3486fd}
- id: conv_grad_weight/geometry/n3-g3-c3to6-in3x3x15-k1x1x5-s1x1x2-d3x3x3-p1x1x1to0x0x5
  why: Together 3-D, 1xK, unequal strides, unequal dilations, uneven pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1,5], strides: [1,1,2], pads: [1,1,1,0,0,5], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [3,6,4,4,5], formula: {seed: 343, low: -9, high: 9}}
    x: {shape: [3,3,3,3,15], formula: *f14}
  expect: {shape: [6,1,1,1,5], digest: "1775100138025c68c2bc87db2a3b7f6c48941a72a2d66a19a06222c446737e64"}
