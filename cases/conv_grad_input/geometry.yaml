# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_input
tags: [geometry]
cases:
- id: conv_grad_input/geometry/c2to1-in1-k1-s4
  why: Together 1-D, 1x1, an extent of 1.
  clauses: &c1 [conv_grad_input.sum, window.stride]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1,2,1], strides: [4]}
  inputs:
    dy: &d2 {shape: [1,1,1], data: "8"}
    w: {shape: [1,2,1], data: -4 4}
  expect: {shape: [1,2,1], data: -32 32}
- id: conv_grad_input/geometry/g3-c3to3-in1-k1-d2
  why: Together 1-D, 1x1, depthwise, an extent of 1.
  clauses: &c2 [conv_grad_input.sum, window.dilation, conv_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,3,1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,3,1], data: 9 -1 3}
    w: {shape: [3,1,1], data: -7 1 3}
  expect: {shape: [1,3,1], data: -63 -1 9}
- id: conv_grad_input/geometry/c1to3-in1-k2-s4-d2-p4to3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, uneven pads, an extent of 1, oversized pads, a remainder.
  clauses: &c3 [conv_grad_input.sum, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,1,1], strides: [4], pads: [4,3], dilations: [2]}
  inputs:
    dy: {shape: [1,3,2], data: -3 9 -8 -2 -7 7}
    w: {shape: [3,1,2], data: -4 -2 -8 -1 4 5}
  expect: *d2
- id: conv_grad_input/geometry/c1to3-in2-k2-s3-d3-p2to3
  why: Together 1-D, another kernel, equal strides, equal dilations, uneven pads.
  clauses: *c3
  dtypes: *d1
  attrs: {x_shape: [1,1,2], strides: [3], pads: [2,3], dilations: [3]}
  inputs:
    dy: {shape: [1,3,2], data: 7 -1 2 9 1 -7}
    w: {shape: [3,1,2], data: -8 8 4 -5 -9 5}
  expect: {shape: [1,1,2], data: 0 158}
- id: conv_grad_input/geometry/c2to3-in2-k1-s2-p1
  why: Together 1-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, a remainder.
  clauses: &c4 [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1,2,2], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,2], data: 6 8 6 7 5 -2}
    w: {shape: [3,2,1], data: 8 -4 2 7 6 -1}
  expect: {shape: [1,2,2], data: 0 66 0 19}
- id: conv_grad_input/geometry/c1to3-in5-k1-s2-p1to0
  why: Together 1-D, 1x1, stride over kernel, uneven pads, oversized pads, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,5], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,3], data: 2 8 6 8 4 4 -1 5 3}
    w: {shape: [3,1,1], data: 6 -8 3}
  expect: {shape: [1,1,5], data: 0 31 0 13 0}
- id: conv_grad_input/geometry/c2to1-in2x2-k1x4-p0x1
  why: Together 2-D, 1xK, even pads, equal extents.
  clauses: &c5 [conv_grad_input.sum, window.pads]
  dtypes: *d1
  attrs: {x_shape: [1,2,2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,1,2,1], data: 8 -6}
    w: {shape: [1,2,1,4], data: -4 -3 -6 1 8 -6 -6 1}
  expect: {shape: [1,2,2,2], data: -24 -48 18 36 -48 -48 36 36}
- id: conv_grad_input/geometry/g3-c3to3-in1-k4-s3-p0to5
  why: Together 1-D, another kernel, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: &c6 [conv_grad_input.sum, window.stride, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,1], strides: [3], pads: [0,5], groups: 3}
  inputs:
    dy: {shape: [1,3,1], data: 7 2 -3}
    w: {shape: [3,1,4], data: 8 7 -3 2 3 -5 5 2 2 9 -4 2}
  expect: {shape: [1,3,1], data: 56 6 -6}
- id: conv_grad_input/geometry/g3-c3to6-in1-k2-s3-p1
  why: Together 1-D, another kernel, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,3,1], strides: [3], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: 9 7 4 9 2 8}
    w: {shape: [6,1,2], data: 9 9 9 -5 5 -9 -7 3 3 7 -1 5}
  expect: {shape: [1,3,1], data: 46 -9 54}
- id: conv_grad_input/geometry/g2-c6to4-in1-k1-d2
  why: Together 1-D, 1x1, groups, an extent of 1.
  clauses: *c2
  dtypes: *d1
  attrs: {x_shape: [1,6,1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,4,1], data: -8 -5 5 -3}
    w: {shape: [4,3,1], data: 8 -5 -7 6 -3 4 6 6 8 6 5 3}
  expect: {shape: [1,6,1], data: -94 55 36 12 15 31}
- id: conv_grad_input/geometry/c2to1-in2x2x2-k1x1x3-s3x3x3-p0x0x1to0x0x0
  why: Together 3-D, 1xK, uneven pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2,2], strides: [3,3,3], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [1,1,1,1,1], data: "-2"}
    w: {shape: [1,2,1,1,3], data: 2 9 -6 -6 7 -7}
  expect: {shape: [1,2,2,2,2], data: -18 12 0 0 0 0 0 0 -14 14 0 0 0 0 0 0}
- id: conv_grad_input/geometry/g2-c2to6-in3-k1-s2
  why: Together 1-D, 1x1, stride over kernel, a depthwise multiplier.
  clauses: &c7 [conv_grad_input.sum, window.stride, conv_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,2,3], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,2], data: -6 -2 1 -1 -1 -6 8 2 5 -6 5 2}
    w: {shape: [6,1,1], data: -9 2 1 1 -1 -8}
  expect: {shape: [1,2,3], data: 55 0 10 -37 0 -8}
- id: conv_grad_input/geometry/c3to2-in1-k3-s2-p1to3
  why: Together 1-D, 3x3, equal strides, uneven pads, an extent of 1, oversized pads.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,1], strides: [2], pads: [1,3]}
  inputs:
    dy: {shape: [1,2,2], data: 4 -2 7 -2}
    w: {shape: [2,3,3], formula: {seed: 713, low: -9, high: 9}}
  expect: {shape: [1,3,1], data: -47 -60 53}
- id: conv_grad_input/geometry/g3-c3to6-in3-k2-s3-d2
  why: Together 1-D, another kernel, equal dilations, a depthwise multiplier, equal extents.
  clauses: &c8 [conv_grad_input.sum, window.stride, window.dilation, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,3], strides: [3], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,6,1], data: -8 -3 5 -2 -3 6}
    w: {shape: [6,1,2], data: 1 4 -4 -9 4 -2 5 -3 -6 9 -3 9}
  expect: {shape: [1,3,3], data: 4 0 -5 10 0 -4 0 0 27}
- id: conv_grad_input/geometry/n2-c2to1-in2x2x2-k1x1x1-s2x2x2-d2x2x2
  why: Together 3-D, 1x1, equal extents, a remainder, a batch.
  clauses: &c9 [conv_grad_input.sum, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2,2], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [2,1,1,1,1], data: 2 -4}
    w: {shape: [1,2,1,1,1], data: 2 -3}
  expect: {shape: [2,2,2,2,2], digest: "0987f1804fef6d1d796e97c4a9b49659e416c0be8361806d74c8e7d7b63bdbbd"}
- id: conv_grad_input/geometry/g2-c2to6-in2x2-k1x1-d2x1
  why: Together 2-D, 1x1, a depthwise multiplier, equal extents.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,2,2], formula: {seed: 304, low: -9, high: 9}}
    w: {shape: [6,1,1,1], data: -7 -3 -2 -8 -3 5}
  expect: {shape: [1,2,2,2], data: 0 -92 -17 35 -66 101 98 -82}
- id: conv_grad_input/geometry/c2to3-in2x2-k1x3-s1x2-p0x2
  why: Together 2-D, 1xK, unequal strides, even pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2], strides: [1,2], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,3,2,2], data: -8 -6 -5 1 -4 -9 -3 4 -2 8 -4 7}
    w: {shape: [3,2,1,3], formula: &f1 {seed: 443, low: -9, high: 9}}
  expect: {shape: [1,2,2,2], data: -4 104 -7 -29 50 -72 2 -8}
- id: conv_grad_input/geometry/g4-c4to4-in4-k4-s2-p2to0
  why: Together 1-D, another kernel, equal strides, uneven pads, depthwise, equal extents.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,4,4], strides: [2], pads: [2,0], groups: 4}
  inputs:
    dy: {shape: [1,4,2], data: 4 -8 9 -8 9 -4 8 2}
    w: {shape: [4,1,4], data: -9 3 -2 4 -9 -2 -6 -4 4 5 -1 -1 -9 5 4 4}
  expect: {shape: [1,4,4], data: 64 -8 16 -32 18 -20 48 32 -25 -29 4 4 14 42 8 8}
- id: conv_grad_input/geometry/g3-c3to3-in7-k2-d2
  why: Together 1-D, another kernel, equal dilations, depthwise.
  clauses: *c2
  dtypes: *d1
  attrs: {x_shape: [1,3,7], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,3,5], data: 4 -2 7 -2 9 8 -3 2 -2 9 6 2 7 -5 9}
    w: {shape: [3,1,2], data: 9 4 -2 9 -1 9}
  expect: {shape: [1,3,7], digest: dfae73574250d557f879b1988bce5fee44a8d70b02fd6dd31fe92eb6deb42c1a}
- id: conv_grad_input/geometry/g2-c2to6-in1x3-k3x1-s2x1-d2x1-p2x0
  why: Together 2-D, Kx1, unequal dilations, even pads, a depthwise multiplier, an extent of 1.
  clauses: &c10 [conv_grad_input.sum, window.stride, window.dilation, window.pads, conv_grad_input.groups]
  dtypes: *d1
  attrs: {x_shape: [1,2,1,3], strides: [2,1], pads: [2,0,2,0], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,1,3], formula: &f2 {seed: 787, low: -9, high: 9}}
    w: {shape: [6,1,3,1], formula: {seed: 788, low: -9, high: 9}}
  expect: {shape: [1,2,1,3], data: 39 71 15 -36 7 -47}
- id: conv_grad_input/geometry/g2-c2to6-in6-k3-s2
  why: Together 1-D, 3x3, equal strides, a depthwise multiplier, a remainder.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,2], data: 5 4 7 6 -4 -5 5 -2 -5 4 -3 -4}
    w: {shape: [6,1,3], formula: {seed: 730, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: 1 -51 20 -53 32 0 -27 -20 -93 30 34 0}
- id: conv_grad_input/geometry/c2to1-in2x2x2-k2x1x1-p1x1x0
  why: Together 3-D, Kx1, even pads, equal extents, oversized pads.
  clauses: *c5
  dtypes: *d1
  attrs: {x_shape: [1,2,2,2,2], pads: [1,1,0,1,1,0]}
  inputs:
    dy: {shape: [1,1,3,4,2], formula: {seed: 818, low: -9, high: 9}}
    w: {shape: [1,2,2,1,1], data: 6 5 -7 -5}
  expect: {shape: [1,2,2,2,2], data: -59 24 -68 -52 -14 -47 -22 44 63 -23 76 54 13 54 19 -53}
- id: conv_grad_input/geometry/n2-g3-c3to3-in3-k3-s3-d2-p5
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, depthwise, equal extents, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [2,3,3], strides: [3], pads: [5,5], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2,3,3], formula: {seed: 772, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -4 2 -3 -6 4 -6 7 4 -9}
  expect: {shape: [2,3,3], data: -4 -12 6 28 48 -42 36 -63 -81 -16 -8 24 -20 -42 30 -36 56 81}
- id: conv_grad_input/geometry/n2-g2-c2to6-in2x2-k1x2-s4x2-d4x1-p0x1
  why: Together 2-D, 1xK, unequal strides, even pads, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2], strides: [4,2], pads: [0,1,0,1], dilations: [4,1], groups: 2}
  inputs:
    dy: {shape: [2,6,1,2], formula: *f1}
    w: {shape: [6,1,1,2], data: -7 6 -8 9 1 -2 9 -7 -4 -5 4 2}
  expect: {shape: [2,2,2,2], data: 113 -28 0 0 52 -92 0 0 123 38 0 0 19 84 0 0}
- id: conv_grad_input/geometry/n2-g3-c3to3-in3x1-k3x1-s1x3-d2x2-p3x0to3x2
  why: Together 2-D, Kx1, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [2,3,3,1], strides: [1,3], pads: [3,0,3,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [2,3,5,1], formula: {seed: 187, low: -9, high: 9}}
    w: {shape: [3,1,3,1], data: 8 -3 -7 -4 -4 8 4 -8 -5}
  expect: {shape: [2,3,3,1], data: -4 -25 34 28 12 4 -60 42 -6 41 -14 9 -24 -56 -12 -36 111 -12}
- id: conv_grad_input/geometry/g2-c2to6-in14-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, a depthwise multiplier, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,2,14], strides: [4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,6,3], formula: {seed: 51, low: -9, high: 9}}
    w: {shape: [6,1,2], data: 4 7 -1 -5 -7 -7 7 -2 -9 -8 -1 -6}
  expect: {shape: [1,2,14], digest: d3b5d794d61adc2521cf0f089095baef5bdce456066ba15adffddcb2a39fd37c}
- id: conv_grad_input/geometry/n2-c1to3-in1x1-k1x1-p1x1
  why: Together 2-D, 1x1, even pads, an extent of 1, oversized pads, a batch.
  clauses: *c5
  dtypes: *d1
  attrs: {x_shape: [2,1,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,3], formula: {seed: 558, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: 7 -5 9}
  expect: {shape: [2,1,1,1], data: -29 -152}
- id: conv_grad_input/geometry/n2-g4-c4to4-in5x1-k1x1-s3x3-d2x2
  why: Together 2-D, 1x1, stride over kernel, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,4,5,1], strides: [3,3], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [2,4,2,1], data: -6 -4 -5 5 1 4 -1 5 -9 2 9 6 -1 7 -6 3}
    w: {shape: [4,1,1,1], data: -2 5 5 8}
  expect: {shape: [2,4,5,1], digest: "29032dc7fae0ff2a20a5da9f5453633b3db2f22cad2ca3278fde9963f96abd12"}
- id: conv_grad_input/geometry/c1to3-in33x1-k5x1-s4x4-d4x2
  why: Together 2-D, Kx1, unequal strides, unequal dilations, an extent of 1.
  clauses: *c9
  dtypes: *d1
  attrs: {x_shape: [1,1,33,1], strides: [4,4], dilations: [4,2]}
  inputs:
    dy: {shape: [1,3,5,1], data: 9 -3 5 -3 2 -5 7 -1 5 -6 -6 -9 5 -5 5}
    w: {shape: [3,1,5,1], data: -3 -7 7 -2 6 -7 -6 9 -9 5 7 -8 8 4 3}
  expect: {shape: [1,1,33,1], digest: "2baaf358db1021dc35737935efd4529989f76604eea86457469911709a4d558c"}
- id: conv_grad_input/geometry/g2-c2to6-in11x1-k4x1-s4x3-p0x0to1x0
  why: Together 2-D, Kx1, unequal strides, uneven pads, a depthwise multiplier, an extent of 1.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,2,11,1], strides: [4,3], pads: [0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,6,3,1], formula: {seed: 756, low: -9, high: 9}}
    w: {shape: [6,1,4,1], formula: {seed: 757, low: -9, high: 9}}
  expect: {shape: [1,2,11,1], digest: dd99997c393f9c8fc67699c0e629b087a7708ad6ea966c02f47b0eca97e44f3a}
- id: conv_grad_input/geometry/g2-c2to6-in3x3-k2x2-s2x2-d2x1-p2x0to0x1
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, a depthwise multiplier.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,3], strides: [2,2], pads: [2,0,0,1], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,2,2], formula: {seed: 394, low: -9, high: 9}}
    w: {shape: [6,1,2,2], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [1,2,3,3], data: -13 -90 54 0 0 0 76 28 13 14 44 -10 0 0 0 -6 -59 -71}
- id: conv_grad_input/geometry/g3-c3to6-in11-k3-s4
  why: Together 1-D, 3x3, stride over kernel, a depthwise multiplier.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,3,11], strides: [4], groups: 3}
  inputs:
    dy: {shape: [1,6,3], formula: &f3 {seed: 892, low: -9, high: 9}}
    w: {shape: [6,1,3], formula: {seed: 893, low: -9, high: 9}}
  expect: {shape: [1,3,11], digest: "84f98c19f6e139d67427596570251f070e9f09aeeb7c0bdc423c876e7ea1518b"}
- id: conv_grad_input/geometry/n3-c2to1-in10-k2-s4-d2-p3
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, oversized pads, a remainder, a batch.
  clauses: *c3
  dtypes: *d1
  attrs: {x_shape: [3,2,10], strides: [4], pads: [3,3], dilations: [2]}
  inputs:
    dy: {shape: [3,1,4], data: -8 9 2 6 2 4 7 1 3 -6 7 5}
    w: {shape: [1,2,2], data: 4 -1 7 -4}
  expect: {shape: [3,2,10], digest: "0d97ae6b32d07034f0e4d3b6dc7b8403035620b3d2a904ea74e9df9ad538ae51"}
- id: conv_grad_input/geometry/n3-g3-c6to6-in1-k2-s3-d3-p3
  why: Together 1-D, another kernel, equal strides, equal dilations, even pads, groups, an extent of 1, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,6,1], strides: [3], pads: [3,3], dilations: [3], groups: 3}
  inputs:
    dy: {shape: [3,6,2], formula: {seed: 383, low: -9, high: 9}}
    w: {shape: [6,2,2], formula: &f4 {seed: 384, low: -9, high: 9}}
  expect: {shape: [3,6,1], data: 65 -55 -42 6 120 0 99 -90 88 71 110 -64 -72 88 -51 -30 114 -162}
- id: conv_grad_input/geometry/g3-c3to3-in4x4-k3x1
  why: Together 2-D, Kx1, depthwise.
  clauses: &c11 [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,3,4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,2,4], formula: {seed: 156, low: -9, high: 9}}
    w: {shape: [3,1,3,1], data: -4 9 -5 4 4 9 -5 -4 1}
  expect: {shape: [1,3,4,4], digest: fdc7286211877332fc61bb948a2f1ef80b9bc1beea113a7aeffc0585c20b2c46}
- id: conv_grad_input/geometry/n2-g2-c2to6-in2x2-k3x3-s3x3-d1x2-p2x3to0x0
  why: Together 2-D, 3x3, unequal dilations, uneven pads, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2], strides: [3,3], pads: [2,3,0,0], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [2,6,1,1], data: -9 7 -4 3 4 9 8 -3 1 2 8 1}
    w: {shape: [6,1,3,3], formula: {seed: 235, low: -9, high: 9}}
  expect: {shape: [2,2,2,2], data: 0 -46 0 0 0 68 0 0 0 21 0 0 0 57 0 0}
- id: conv_grad_input/geometry/g2-c2to6-in1x2x6-k1x1x3
  why: Together 3-D, 1xK, a depthwise multiplier, an extent of 1.
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [1,2,1,2,6], groups: 2}
  inputs:
    dy: {shape: [1,6,1,2,4], formula: {seed: 809, low: -9, high: 9}}
    w: {shape: [6,1,1,1,3], formula: {seed: 810, low: -9, high: 9}}
  expect: {shape: [1,2,1,2,6], digest: d29ebf59b87823246df2a4fee0a2eca6d2991ff4d9c28b7c085c9e2bd3f4a30a}
- id: conv_grad_input/geometry/n3-c2to3-in10-k3-s2-d3
  why: Together 1-D, 3x3, equal strides, equal dilations, a remainder, a batch.
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [3,2,10], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [3,3,2], formula: {seed: 510, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 511, low: -9, high: 9}}
  expect: {shape: [3,2,10], digest: "2e7ea6b11fde99fae89fafe5e919675bf9e2f13eaa0bbec41d7c2b8f95ad7026"}
- id: conv_grad_input/geometry/n3-g2-c2to6-in2-k3-p1to3
  why: Together 1-D, 3x3, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: &c12 [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [3,2,2], pads: [1,3], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 628, low: -9, high: 9}}
    w: {shape: [6,1,3], formula: {seed: 629, low: -9, high: 9}}
  expect: {shape: [3,2,2], data: 35 150 123 -89 153 24 -17 -48 -13 98 34 70}
- id: conv_grad_input/geometry/g2-c6to4-in2x3-k3x1-s2x3-d2x2-p3x2to4x2
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, groups, oversized pads.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [1,6,2,3], strides: [2,3], pads: [3,2,4,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,3,3], formula: {seed: 681, low: -9, high: 9}}
    w: {shape: [4,3,3,1], formula: {seed: 682, low: -9, high: 9}}
  expect: {shape: [1,6,2,3], digest: "96609c6140b656dcdd6d5e46d4d9830f6179775818e66efc1d6036cd1dbeac42"}
- id: conv_grad_input/geometry/g2-c2to6-in4x3x1-k2x2x2-s2x3x3-p1x1x1
  why: Together 3-D, another kernel, stride over kernel, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,3,1], strides: [2,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,3,2,1], formula: {seed: 586, low: -9, high: 9}}
    w: {shape: [6,1,2,2,2], formula: {seed: 587, low: -9, high: 9}}
  expect: {shape: [1,2,4,3,1], digest: d69826a73c32917abd3826a15bf791c760a0122d3504f32becde975f95414b4d}
- id: conv_grad_input/geometry/c2to1-in6x7-k2x2-s2x4-d3x2-p3x4
  why: Together 2-D, another kernel, stride over kernel, unequal dilations, even pads, oversized pads.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,2,6,7], strides: [2,4], pads: [3,4,3,4], dilations: [3,2]}
  inputs:
    dy: {shape: [1,1,5,4], formula: {seed: 94, low: -9, high: 9}}
    w: {shape: [1,2,2,2], data: -8 3 1 7 7 -6 8 8}
  expect: {shape: [1,2,6,7], digest: "0ef8801a0cdef5fa58715c8d441de0819b6756a52e6cfb66f35c0df4056712b7"}
- id: conv_grad_input/geometry/n2-g2-c6to4-in6-k3-s3-d2
  why: Together 1-D, 3x3, equal dilations, groups, equal extents, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,6,6], strides: [3], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2,4,1], data: 9 -7 -8 4 4 -6 -9 6}
    w: {shape: [4,3,3], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [2,6,6], digest: a25fae934f4f22a6050c6837e7536bda2bae279a7ef7614f2b427df5e4b02781}
- id: conv_grad_input/geometry/n3-g2-c4to6-in3-k1-p1to0
  why: Together 1-D, 1x1, uneven pads, groups, oversized pads, a batch.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [3,4,3], pads: [1,0], groups: 2}
  inputs:
    dy: {shape: [3,6,4], formula: {seed: 197, low: -9, high: 9}}
    w: {shape: [6,2,1], data: 1 5 -4 3 9 1 1 -1 -9 -5 8 2}
  expect: {shape: [3,4,3], digest: "697f5dded4c5f10a87c93b1510c366ae07a458359f9cad92220041f4c99d2222"}
- id: conv_grad_input/geometry/g2-c4to6-in4x4-k2x2-s4x4-d2x2-p0x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, even pads, groups, equal extents, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4], strides: [4,4], pads: [0,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,2], data: 3 9 4 7 -8 9 2 5 5 -5 3 -3}
    w: {shape: [6,2,2,2], formula: &f5 {seed: 105, low: -9, high: 9}}
  expect: {shape: [1,4,4,4], digest: "40a527f2fa299568aa39e090092839d9b939a521a3e70bdc8700a3eea66e99d5"}
- id: conv_grad_input/geometry/n2-g2-c2to6-in1x7-k3x3-s3x3-d2x2-p3x2to4x1
  why: Together 2-D, 3x3, equal strides, equal dilations, uneven pads, a depthwise multiplier, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [2,2,1,7], strides: [3,3], pads: [3,2,4,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,6,2,2], formula: {seed: 891, low: -9, high: 9}}
    w: {shape: [6,1,3,3], formula: *f3}
  expect: {shape: [2,2,1,7], digest: "38305fce7d47223975cd1072e41488cb9b3b31c772e4277284c19f847c6cb198"}
- id: conv_grad_input/geometry/g3-c3to3-in2x10-k1x4-s1x2-p0x3to2x0
  why: Together 2-D, 1xK, unequal strides, uneven pads, depthwise, oversized pads, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,10], strides: [1,2], pads: [0,3,2,0], groups: 3}
  inputs:
    dy: {shape: [1,3,4,5], formula: {seed: 306, low: -9, high: 9}}
    w: {shape: [3,1,1,4], data: 2 9 -7 3 8 7 -1 1 -2 -6 -1 1}
  expect: {shape: [1,3,2,10], digest: ff098ae7507a0222d76d990c0c0368ed3f7ed2f09e2ae53dda3b959347a9dfc3}
- id: conv_grad_input/geometry/n2-g3-c6to6-in6-k3-s4-p2
  why: Together 1-D, 3x3, stride over kernel, even pads, groups, equal extents, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [2,6,6], strides: [4], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [2,6,2], formula: {seed: 72, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [2,6,6], digest: bd0fc486694bc3f20321dca174be80beae3be207f4428e58ea0bcfe8edac5c48}
- id: conv_grad_input/geometry/c2to1-in6x8-k3x3-s2x1-d1x4-p2x2to4x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, uneven pads, oversized pads, a remainder.
  clauses: *c3
  dtypes: *d1
  attrs: {x_shape: [1,2,6,8], strides: [2,1], pads: [2,2,4,2], dilations: [1,4]}
  inputs:
    dy: {shape: [1,1,5,4], formula: &f6 {seed: 828, low: -9, high: 9}}
    w: {shape: [1,2,3,3], formula: {seed: 829, low: -9, high: 9}}
  expect: {shape: [1,2,6,8], digest: c9a5078a66e5340b1a2d9931f53f56bf1382259801350702fbfc772908ffad74}
- id: conv_grad_input/geometry/n2-g4-c4to4-in8x1-k3x3-s4x3-p1x4
  why: Together 2-D, 3x3, stride over kernel, even pads, depthwise, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [2,4,8,1], strides: [4,3], pads: [1,4,1,4], groups: 4}
  inputs:
    dy: {shape: [2,4,2,3], formula: {seed: 827, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: *f6}
  expect: {shape: [2,4,8,1], digest: f1546aee495f55659e5a561f0cfaea24fc03b7be1d9f3e4333e367a87845c211}
- id: conv_grad_input/geometry/n2-g4-c4to4-in4x4-k1x2-s3x3-d2x2
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, depthwise, equal extents, a remainder, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4], strides: [3,3], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [2,4,2,1], data: -4 -1 -2 -9 -3 7 -9 -2 -4 -7 8 3 1 -1 -8 -5}
    w: {shape: [4,1,1,2], data: -4 6 -2 2 -4 -1 -4 -9}
  expect: {shape: [2,4,4,4], digest: "8556258c7c7a0088341052cb647954683d6803bb75ae0d7f6cc502e75febbff4"}
- id: conv_grad_input/geometry/g4-c4to4-in3x2x4-k1x1x3-d2x2x2-p0x0x1
  why: Together 3-D, 1xK, unequal dilations, even pads, depthwise.
  clauses: &c13 [conv_grad_input.sum, window.dilation, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,2,4], pads: [0,0,1,0,0,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,2,2], formula: {seed: 361, low: -9, high: 9}}
    w: {shape: [4,1,1,1,3], data: -4 -8 7 1 -8 -1 -4 5 -6 7 7 -8}
  expect: {shape: [1,4,3,2,4], digest: bcf603920f456e1a77f00e8a7735f2c64bf4c1e1ff1ca94d50c00c627138ccf1}
- id: conv_grad_input/geometry/g3-c3to3-in3x3-k1x1-p1x2to2x2
  why: Together 2-D, 1x1, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,3], pads: [1,2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,6,7], formula: {seed: 565, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: 8 -9 7}
  expect: {shape: [1,3,3,3], digest: e6b40b8d6179a25388f7a7f57cbccb3215b778d8ba5fc90a775ad18c23ea5294}
- id: conv_grad_input/geometry/n2-c2to3-in1x3-k3x3-s2x2-d1x2-p4x4to2x6
  why: Together 2-D, 3x3, equal strides, unequal dilations, uneven pads, an extent of 1, oversized pads, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,2,1,3], strides: [2,2], pads: [4,4,2,6], dilations: [1,2]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 211, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 212, low: -9, high: 9}}
  expect: {shape: [2,2,1,3], data: 306 0 175 -57 0 116 201 0 -69 -201 0 -199}
- id: conv_grad_input/geometry/n2-g4-c4to4-in15-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, depthwise, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,4,15], strides: [4], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [2,4,4], formula: {seed: 143, low: -9, high: 9}}
    w: {shape: [4,1,2], data: 8 -3 7 -3 9 2 6 7}
  expect: {shape: [2,4,15], digest: aae1230370e17bb51e5d28807d681e47df9efcdb5aff6e95d02b695526390f72}
- id: conv_grad_input/geometry/c3to2-in3x3x3-k3x2x2-s2x2x2-d2x2x2-p2x0x2
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, equal extents.
  clauses: *c3
  dtypes: *d1
  attrs: {x_shape: [1,3,3,3,3], strides: [2,2,2], pads: [2,0,2,2,0,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,2,1,3], data: 2 -7 -1 -9 8 -8 -5 9 -9 -9 -4 -3}
    w: {shape: [2,3,3,2,2], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [1,3,3,3,3], digest: "90d156a67794bc9f572567b6fa7d36718cb55a473415ec3c94f81c2d07384897"}
- id: conv_grad_input/geometry/n3-g4-c4to4-in9x1-k2x3-s2x2-d3x2-p0x2
  why: Together 2-D, another kernel, unequal strides, unequal dilations, even pads, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,4,9,1], strides: [2,2], pads: [0,2,0,2], dilations: [3,2], groups: 4}
  inputs:
    dy: {shape: [3,4,3,1], formula: {seed: 40, low: -9, high: 9}}
    w: {shape: [4,1,2,3], formula: {seed: 41, low: -9, high: 9}}
  expect: {shape: [3,4,9,1], digest: "2d3dd83419ad1b157aba63a9a450ab3f2b06d03ba5e9fb36cace2de04b33001a"}
- id: conv_grad_input/geometry/n3-g2-c6to4-in7x1-k2x1-s3x3
  why: Together 2-D, Kx1, stride over kernel, groups, an extent of 1, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,6,7,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,4,2,1], formula: {seed: 837, low: -9, high: 9}}
    w: {shape: [4,3,2,1], formula: {seed: 838, low: -9, high: 9}}
  expect: {shape: [3,6,7,1], digest: "3e6291e25f055e81ae0c009fbdf126607bbf42df5a89adde8c26b1f20a07b6d8"}
- id: conv_grad_input/geometry/n2-g2-c6to4-in3x1-k3x3-d2x2-p3x2
  why: Together 2-D, 3x3, equal dilations, even pads, groups, an extent of 1, a batch.
  clauses: *c13
  dtypes: *d1
  attrs: {x_shape: [2,6,3,1], pads: [3,2,3,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,4,5,1], formula: {seed: 451, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 452, low: -9, high: 9}}
  expect: {shape: [2,6,3,1], digest: "3667e926b5aa97c584b6d2e85acc67c20f31e351fc9684f7aa75808334d469e4"}
- id: conv_grad_input/geometry/n2-g2-c2to6-in1x3x3-k1x1x1-s2x2x2-d4x4x4-p2x2x0to0x0x0
  why: Together 3-D, 1x1, stride over kernel, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,2,1,3,3], strides: [2,2,2], pads: [2,2,0,0,0,0], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [2,6,2,3,2], formula: {seed: 164, low: -9, high: 9}}
    w: {shape: [6,1,1,1,1], data: -3 -9 7 8 -1 4}
  expect: {shape: [2,2,1,3,3], digest: "4f6ca53b265e47826456bb9245f8b3bb203b79178420a9850ec76fc59a4f2693"}
- id: conv_grad_input/geometry/g3-c3to6-in3x3x3-k2x1x1-s2x2x2-d1x1x2-p0x2x2
  why: Together 3-D, Kx1, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,3,3], strides: [2,2,2], pads: [0,2,2,0,2,2], dilations: [1,1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,1,4,4], formula: {seed: 536, low: -9, high: 9}}
    w: {shape: [6,1,2,1,1], data: -6 7 -1 -8 7 3 4 -1 7 7 -1 3}
  expect: {shape: [1,3,3,3,3], digest: e5cf1084d11434124f87595e31b18099221c427723b81b2ea99c57e67e8832b9}
- id: conv_grad_input/geometry/g3-c6to6-in1x17-k1x5-s3x3
  why: Together 2-D, 1xK, unequal strides, groups, an extent of 1.
  clauses: *c7
  dtypes: *d1
  attrs: {x_shape: [1,6,1,17], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,6,1,5], formula: {seed: 276, low: -9, high: 9}}
    w: {shape: [6,2,1,5], formula: {seed: 277, low: -9, high: 9}}
  expect: {shape: [1,6,1,17], digest: "92e8781209d763b8c2040ad0c82714af7d048447ee9f8f288f2fdcaff1967f62"}
- id: conv_grad_input/geometry/n2-c1to3-in9x4-k2x1-s2x1-p0x0to1x0
  why: Together 2-D, Kx1, unequal strides, uneven pads, a batch.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [2,1,9,4], strides: [2,1], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,5,4], formula: {seed: 438, low: -9, high: 9}}
    w: {shape: [3,1,2,1], data: 8 -4 -5 -2 -1 5}
  expect: {shape: [2,1,9,4], digest: b889b3aaf7065a613618168a3f0f24dbb275a7c19c56144e2a3d60f5bf9ca78c}
- id: conv_grad_input/geometry/g4-c4to4-in6x5x1-k1x1x4-s4x2x2-d4x4x4-p2x0x14to1x0x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [1,4,6,5,1], strides: [4,2,2], pads: [2,0,14,1,0,1], dilations: [4,4,4], groups: 4}
  inputs:
    dy: {shape: [1,4,3,3,2], formula: {seed: 816, low: -9, high: 9}}
    w: {shape: [4,1,1,1,4], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4 5 2 2 2}
  expect: {shape: [1,4,6,5,1], digest: b73a45b0ff10c1ea916ce4404a4563d87dd240682780d474e28036691e2ae9db}
- id: conv_grad_input/geometry/g2-c4to6-in4x4-k3x1-d1x3-p2x0to1x0
  why: Together 2-D, Kx1, uneven pads, groups, equal extents.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4], pads: [2,0,1,0], dilations: [1,3], groups: 2}
  inputs:
    dy: {shape: [1,6,5,4], formula: {seed: 238, low: -9, high: 9}}
    w: {shape: [6,2,3,1], formula: {seed: 239, low: -9, high: 9}}
  expect: {shape: [1,4,4,4], digest: "3568b9a035d3679dfb8480c19d515ef083b57c08b67cee7d648623ca1e30f975"}
- id: conv_grad_input/geometry/c4to4-in4x4-k3x3-s3x3-p1x2
  why: Together 2-D, 3x3, equal strides, even pads, equal extents, a remainder.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4], strides: [3,3], pads: [1,2,1,2]}
  inputs:
    dy: {shape: [1,4,2,2], data: 6 -9 -2 6 5 8 9 -8 -8 4 3 6 -4 -5 8 -8}
    w: {shape: [4,4,3,3], formula: {seed: 386, low: -9, high: 9}}
  expect: {shape: [1,4,4,4], digest: "970d30cc49ef72355a43fa37e603915fa056492b5a5a986517fa931130ca89e9"}
- id: conv_grad_input/geometry/n3-g2-c4to6-in6x1-k1x4-s3x3-d2x2-p1x5
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, even pads, groups, an extent of 1, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,4,6,1], strides: [3,3], pads: [1,5,1,5], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,3,2], formula: {seed: 456, low: -9, high: 9}}
    w: {shape: [6,2,1,4], formula: {seed: 457, low: -9, high: 9}}
  expect: {shape: [3,4,6,1], digest: "2f47bfb3cf6ed150e193dc1fde58a711b86880066e973413e501c901b7594f6e"}
- id: conv_grad_input/geometry/g3-c3to3-in3x3x2-k1x1x1-p0x1x1
  why: Together 3-D, 1x1, even pads, depthwise, oversized pads.
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,3,2], pads: [0,1,1,0,1,1], groups: 3}
  inputs:
    dy: {shape: [1,3,3,5,4], formula: {seed: 134, low: -9, high: 9}}
    w: {shape: [3,1,1,1,1], data: 6 -1 6}
  expect: {shape: [1,3,3,3,2], digest: "24257940908ccb4a6eacf11f0deab334c3953e143e1797b6c3c6e0091964c8e1"}
- id: conv_grad_input/geometry/n3-g4-c4to4-in5x2-k3x2-s2x2-p0x3
  why: Together 2-D, another kernel, equal strides, even pads, depthwise, oversized pads, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,4,5,2], strides: [2,2], pads: [0,3,0,3], groups: 4}
  inputs:
    dy: {shape: [3,4,2,4], formula: {seed: 782, low: -9, high: 9}}
    w: {shape: [4,1,3,2], formula: {seed: 783, low: -9, high: 9}}
  expect: {shape: [3,4,5,2], digest: "4c1113daea642c73b414fc1cb5b1f0bbf301542900cfeb85e092eae625eceb3d"}
- id: conv_grad_input/geometry/g3-c3to3-in6x11-k3x3-d2x4
  why: Together 2-D, 3x3, unequal dilations, depthwise.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,11], dilations: [2,4], groups: 3}
  inputs:
    dy: {shape: [1,3,2,3], formula: {seed: 490, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: {seed: 491, low: -9, high: 9}}
  expect: {shape: [1,3,6,11], digest: "41865006b9886733023c29088b0ddfdd300d5d3245062a9dbe1db61fb3ac7ad5"}
- id: conv_grad_input/geometry/n2-g3-c3to6-in3x3x3-k2x1x1-s4x1x2
  why: Together 3-D, Kx1, stride over kernel, a depthwise multiplier, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,3,3], strides: [4,1,2], groups: 3}
  inputs:
    dy: {shape: [2,6,1,3,2], formula: {seed: 326, low: -9, high: 9}}
    w: {shape: [6,1,2,1,1], data: -9 3 -3 -5 5 5 7 -6 -1 7 -4 9}
  expect: {shape: [2,3,3,3,3], digest: "9427ae045f2a2d48bfcbef0838e5adfc78c2274bbbb0e96aacc177d6ce728a98"}
- id: conv_grad_input/geometry/c3to2-in6x11-k4x1-s2x3-d2x1-p3x0
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, a remainder.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,11], strides: [2,3], pads: [3,0,3,0], dilations: [2,1]}
  inputs:
    dy: {shape: [1,2,3,4], formula: {seed: 320, low: -9, high: 9}}
    w: {shape: [2,3,4,1], formula: {seed: 321, low: -9, high: 9}}
  expect: {shape: [1,3,6,11], digest: dcc04bff803f2bdb3bc738f7cbd5456416f1c04cac9561bba20f7bce189bf568}
- id: conv_grad_input/geometry/c1to3-in6x2x8-k3x3x3-s4x1x2-p0x2x1to2x1x0
  why: Together 3-D, 3x3, stride over kernel, uneven pads, a remainder.
  clauses: *c4
  dtypes: *d1
  attrs: {x_shape: [1,1,6,2,8], strides: [4,1,2], pads: [0,2,1,2,1,0]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 861, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 862, low: -9, high: 9}}
  expect: {shape: [1,1,6,2,8], digest: bd64e3533adff4aad26a11bdde1c155ff2ef5d6e41c390c7d8b15550d65048d1}
- id: conv_grad_input/geometry/n3-g2-c2to6-in5x4x1-k2x3x2-s3x3x2-d3x2x1-p0x2x1to2x2x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, uneven pads, a depthwise multiplier, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: *d1
  attrs: {x_shape: [3,2,5,4,1], strides: [3,3,2], pads: [0,2,1,2,2,1], dilations: [3,2,1], groups: 2}
  inputs:
    dy: {shape: [3,6,2,2,1], formula: {seed: 273, low: -9, high: 9}}
    w: {shape: [6,1,2,3,2], formula: {seed: 274, low: -9, high: 9}}
  expect: {shape: [3,2,5,4,1], digest: "1c9f308dbac6673c5d6b8ae3ed1840d70459114920531dcc7b594a46bd808840"}
- id: conv_grad_input/geometry/n2-g3-c3to3-in3x3x3-k2x1x1-s4x1x1-d2x2x2-p2x0x0
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, even pads, depthwise, equal extents, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,3,3,3], strides: [4,1,1], pads: [2,0,0,2,0,0], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [2,3,2,3,3], formula: {seed: 25, low: -9, high: 9}}
    w: {shape: [3,1,2,1,1], data: -9 -5 1 -9 4 -5}
  expect: {shape: [2,3,3,3,3], digest: "8714c7ff0495ff3913e0ecf7611a6c1e28825f81ef6140f0a3e5e582bdfba53d"}
- id: conv_grad_input/geometry/g4-c4to4-in4x4x4-k3x1x1-s4x4x4-d2x2x4-p2x0x0to3x0x0
  why: Together 3-D, Kx1, unequal strides, unequal dilations, uneven pads, depthwise, equal extents, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,4,4], strides: [4,4,4], pads: [2,0,0,3,0,0], dilations: [2,2,4], groups: 4}
  inputs:
    dy: {shape: [1,4,2,1,1], data: 5 7 9 -4 2 -3 1 1}
    w: {shape: [4,1,3,1,1], data: 1 -1 3 1 4 9 -7 6 9 5 3 8}
  expect: {shape: [1,4,4,4,4], digest: "421ddfc4d06aa0bdad10e57d49fe2a0b39ad42abd7a5778841c74bf020f0644e"}
- id: conv_grad_input/geometry/n2-g2-c2to6-in5x6-k1x1-s2x2-p0x2
  why: Together 2-D, 1x1, stride over kernel, even pads, a depthwise multiplier, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [2,2,5,6], strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [2,6,3,5], formula: {seed: 465, low: -9, high: 9}}
    w: {shape: [6,1,1,1], data: 9 9 9 7 9 6}
  expect: {shape: [2,2,5,6], digest: "82c49a654b5b2134e69230d7892d304bb78439eb7f96290b3dae5226e959669f"}
- id: conv_grad_input/geometry/n2-g2-c4to6-in4x4-k2x2-s3x2-d3x3-p4x4to5x0
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, groups, equal extents, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4], strides: [3,2], pads: [4,4,5,0], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [2,6,4,3], formula: {seed: 266, low: -9, high: 9}}
    w: {shape: [6,2,2,2], formula: {seed: 267, low: -9, high: 9}}
  expect: {shape: [2,4,4,4], digest: "5a939624de92f417095275eb90e5e6f5e130063e6604f308eaf8bd774dd48c04"}
- id: conv_grad_input/geometry/g3-c6to6-in6x1x5-k5x1x1-s3x3x1-d1x4x2-p3x0x0
  why: Together 3-D, Kx1, unequal strides, even pads, groups, an extent of 1, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,6,6,1,5], strides: [3,3,1], pads: [3,0,0,3,0,0], dilations: [1,4,2], groups: 3}
  inputs:
    dy: {shape: [1,6,3,1,5], formula: {seed: 743, low: -9, high: 9}}
    w: {shape: [6,2,5,1,1], formula: {seed: 744, low: -9, high: 9}}
  expect: {shape: [1,6,6,1,5], digest: ff06f6e1fe0e7e24a5def2f1d933cb4f38df91c44e3631088b5d86d797b7900c}
- id: conv_grad_input/geometry/n2-g2-c2to6-in2x2x2-k3x3x3-s2x2x2-p2x3x2
  why: Together 3-D, 3x3, equal strides, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder, a batch.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [2,2,2,2,2], strides: [2,2,2], pads: [2,3,2,2,3,2], groups: 2}
  inputs:
    dy: {shape: [2,6,2,3,2], formula: {seed: 759, low: -9, high: 9}}
    w: {shape: [6,1,3,3,3], formula: {seed: 760, low: -9, high: 9}}
  expect: {shape: [2,2,2,2,2], digest: "0029361ca153e7756abdd37f5d582c28672aaa0e28873370fe17cb62ce1fb320"}
- id: conv_grad_input/geometry/n3-g4-c4to4-in4x4-k2x2-s2x2-d1x4-p2x3
  why: Together 2-D, another kernel, equal strides, unequal dilations, even pads, depthwise, equal extents, oversized pads, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,4,4,4], strides: [2,2], pads: [2,3,2,3], dilations: [1,4], groups: 4}
  inputs:
    dy: {shape: [3,4,4,3], formula: {seed: 898, low: -9, high: 9}}
    w: {shape: [4,1,2,2], data: -2 -8 8 -7 7 8 -5 -7 2 7 6 -9 -1 -9 5 2}
  expect: {shape: [3,4,4,4], digest: ff087fa4874e5f613fa879697e3a66fd8ef6c396d79d39ac517c55c4aa453175}
- id: conv_grad_input/geometry/n3-c4to4-in4x3-k5x1-s3x1-p5x0
  why: Together 2-D, Kx1, unequal strides, even pads, oversized pads, a batch.
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,4,4,3], strides: [3,1], pads: [5,0,5,0]}
  inputs:
    dy: {shape: [3,4,4,3], formula: *f4}
    w: {shape: [4,4,5,1], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [3,4,4,3], digest: "2dddda70718db0c05f453ebf549958207a78d9ac41165dee12dc71d5c922fbd0"}
- id: conv_grad_input/geometry/n3-g3-c6to6-in1x5-k3x3-s2x4-d3x1-p8x2to6x0
  why: Together 2-D, 3x3, stride over kernel, unequal dilations, uneven pads, groups, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,6,1,5], strides: [2,4], pads: [8,2,6,0], dilations: [3,1], groups: 3}
  inputs:
    dy: {shape: [3,6,5,2], formula: {seed: 481, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: &f7 {seed: 482, low: -9, high: 9}}
  expect: {shape: [3,6,1,5], digest: "9913824778092a70d3e0b26eaf34c561904934cd471ac0f4d33cfdf33fad4b0e"}
- id: conv_grad_input/geometry/g3-c3to6-in3x3-k1x3-d1x2-p2x5
  why: Together 2-D, 1xK, unequal dilations, even pads, a depthwise multiplier, equal extents, oversized pads.
  clauses: *c13
  dtypes: *d1
  attrs: {x_shape: [1,3,3,3], pads: [2,5,2,5], dilations: [1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,7,9], formula: {seed: 215, low: -9, high: 9}}
    w: {shape: [6,1,1,3], formula: {seed: 216, low: -9, high: 9}}
  expect: {shape: [1,3,3,3], digest: "6c3995e0e2c660f1cbb4d3bd9d87a92926b067aa1d08423494f15cc748a43bc4"}
- id: conv_grad_input/geometry/g2-c4to6-in4x4x4-k1x1x1-s2x2x2-p1x0x0to1x1x2
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, equal extents, oversized pads, a remainder.
  clauses: *c6
  dtypes: *d1
  attrs: {x_shape: [1,4,4,4,4], strides: [2,2,2], pads: [1,0,0,1,1,2], groups: 2}
  inputs:
    dy: {shape: [1,6,3,3,3], formula: {seed: 153, low: -9, high: 9}}
    w: {shape: [6,2,1,1,1], data: 6 8 5 1 -2 2 9 6 -5 -5 -8 -4}
  expect: {shape: [1,4,4,4,4], digest: "3eb9c4e8de46e5596a2d53a55d9b089e4fddf06695daf050c84f38e3ff33fee4"}
- id: conv_grad_input/geometry/g4-c4to4-in6x4x1-k3x3x3-d2x2x2-p0x1x3to1x3x5
  why: Together 3-D, 3x3, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [1,4,6,4,1], pads: [0,1,3,1,3,5], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,5], formula: {seed: 786, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: *f2}
  expect: {shape: [1,4,6,4,1], digest: "4b0fd21e46a9d6a2a4144e3b38452524de2caebe92bd7ddf00fbb235e0f23a80"}
- id: conv_grad_input/geometry/c2to1-in6x7x5-k2x2x2-s2x2x2-d3x2x2
  why: Together 3-D, another kernel, equal strides, unequal dilations.
  clauses: *c9
  dtypes: *d1
  attrs: {x_shape: [1,2,6,7,5], strides: [2,2,2], dilations: [3,2,2]}
  inputs:
    dy: {shape: [1,1,2,3,2], data: 5 4 8 3 3 8 8 8 -3 2 -6 -8}
    w: {shape: [1,2,2,2,2], data: -1 4 -8 7 2 1 -4 -6 -2 2 1 3 1 -2 4 2}
  expect: {shape: [1,2,6,7,5], digest: "9e3705dd8cb7836ff84f362af40b5af9d107d683c6dc4bf1da9743a9fcbb86b5"}
- id: conv_grad_input/geometry/c3to2-in6x1x19-k2x2x2-s2x1x4-d2x2x2-p0x2x1to1x1x1
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, an extent of 1, a remainder.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,1,19], strides: [2,1,4], pads: [0,2,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,3,2,5], formula: {seed: 600, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [1,3,6,1,19], digest: "6d8a852402f59525bf186abaac4ab6c7d370b3c200472285ff7b450d5269dc18"}
- id: conv_grad_input/geometry/n2-c1to3-in9x21-k1x3-s4x4
  why: Together 2-D, 1xK, stride over kernel, a remainder, a batch.
  clauses: *c1
  dtypes: *d1
  attrs: {x_shape: [2,1,9,21], strides: [4,4]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 206, low: -9, high: 9}}
    w: {shape: [3,1,1,3], data: -2 -8 4 -2 5 -8 -2 6 -9}
  expect: {shape: [2,1,9,21], digest: d12006887513871cdcea5911426c1ba7a0c81292af0a44236b3d06707e763d9b}
- id: conv_grad_input/geometry/n3-g3-c6to6-in2x3-k1x1-d2x2-p1x1
  why: Together 2-D, 1x1, even pads, groups, oversized pads, a batch.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [3,6,2,3], pads: [1,1,1,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,6,4,5], formula: {seed: 139, low: -9, high: 9}}
    w: {shape: [6,2,1,1], data: 9 -7 3 4 6 -8 9 -3 -1 -1 2 -7}
  expect: {shape: [3,6,2,3], digest: "409710c02f9edc7773743d479d8d8d306c5d91622bdea4f3b984d53365246ada"}
- id: conv_grad_input/geometry/g4-c4to4-in1x8x8-k3x3x4-s3x3x3-p1x1x4to4x2x1
  why: Together 3-D, another kernel, equal strides, uneven pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,8,8], strides: [3,3,3], pads: [1,1,4,4,2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,2,3,4], formula: *f5}
    w: {shape: [4,1,3,3,4], formula: {seed: 106, low: -9, high: 9}}
  expect: {shape: [1,4,1,8,8], digest: "304f22cdb3c14504c36d67d110eeabaec170fd6259d44da474fa0b75aaaf6bbd"}
- id: conv_grad_input/geometry/g4-c4to4-in11x10-k3x3-s2x2-d2x2
  why: Together 2-D, 3x3, equal strides, equal dilations, depthwise, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,4,11,10], strides: [2,2], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,3], formula: {seed: 5, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [1,4,11,10], digest: "22e0852a691cf810b9f803708b62442da6f1a610b0c0915dd7167a0891589071"}
- id: conv_grad_input/geometry/n3-c3to2-in9x6x1-k1x1x2-s4x4x4-d3x2x3-p0x2x0to0x1x3
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads, a batch.
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,3,9,6,1], strides: [4,4,4], pads: [0,2,0,0,1,3], dilations: [3,2,3]}
  inputs:
    dy: {shape: [3,2,3,3,1], formula: {seed: 275, low: -9, high: 9}}
    w: {shape: [2,3,1,1,2], data: -2 5 -1 9 8 2 3 -5 -7 -1 -4 3}
  expect: {shape: [3,3,9,6,1], digest: "65e628edb71a7ee3f425d950695b05b7d7c502fcfc4a691e02ba23d863519f11"}
- id: conv_grad_input/geometry/n2-c2to1-in6x6x4-k2x4x2-s2x2x1
  why: Together 3-D, another kernel, unequal strides, a batch.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,2,6,6,4], strides: [2,2,1]}
  inputs:
    dy: {shape: [2,1,3,2,3], formula: {seed: 795, low: -9, high: 9}}
    w: {shape: [1,2,2,4,2], formula: {seed: 796, low: -9, high: 9}}
  expect: {shape: [2,2,6,6,4], digest: "8ae00fd8fc4ed10c9614ca910f96406b924795d595de380e1b22255f5420df18"}
- id: conv_grad_input/geometry/g2-c2to6-in9x3x5-k3x1x1-d2x2x2
  why: Together 3-D, Kx1, unequal dilations, a depthwise multiplier.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,9,3,5], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,5,3,5], formula: {seed: 687, low: -9, high: 9}}
    w: {shape: [6,1,3,1,1], formula: {seed: 688, low: -9, high: 9}}
  expect: {shape: [1,2,9,3,5], digest: "3d768fdbb9befd6db18840882997439204febad9576716eec88d31bbad3322d7"}
- id: conv_grad_input/geometry/n3-c4to4-in9x4-k4x3-d2x2-p1x1
  why: Together 2-D, another kernel, equal dilations, even pads, a batch.
  clauses: &c14 [conv_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [3,4,9,4], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,5,2], formula: {seed: 366, low: -9, high: 9}}
    w: {shape: [4,4,4,3], formula: {seed: 367, low: -9, high: 9}}
  expect: {shape: [3,4,9,4], digest: f4c8e552e2cb0e9e0b9b2d1fd6e77e8fb667bd7304ad709cba3f89d98128bfef}
- id: conv_grad_input/geometry/n2-g3-c3to6-in6x1x3-k3x2x2-s3x1x2-d2x2x2-p1x3x4
  why: Together 3-D, another kernel, unequal strides, equal dilations, even pads, a depthwise multiplier, an extent of 1, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,6,1,3], strides: [3,1,2], pads: [1,3,4,1,3,4], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [2,6,2,5,5], formula: {seed: 331, low: -9, high: 9}}
    w: {shape: [6,1,3,2,2], formula: {seed: 332, low: -9, high: 9}}
  expect: {shape: [2,3,6,1,3], digest: "1f8b1ffb9e300811ec725278b1fa2cb4b9152bf8cf7588e6395a9c60320d37d8"}
- id: conv_grad_input/geometry/n3-g2-c6to4-in6x6-k3x2-s2x2
  why: Together 2-D, another kernel, equal strides, groups, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: *d1
  attrs: {x_shape: [3,6,6,6], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,4,2,3], formula: {seed: 662, low: -9, high: 9}}
    w: {shape: [4,3,3,2], formula: {seed: 663, low: -9, high: 9}}
  expect: {shape: [3,6,6,6], digest: "6318971f4eff24c5484d17af2a3a547cf480fbe11c620b9f2530c668b22c79ec"}
- id: conv_grad_input/geometry/g2-c2to6-in15x1x23-k1x1x5-s3x3x3-d4x4x4-p0x0x1
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,2,15,1,23], strides: [3,3,3], pads: [0,0,1,0,0,1], dilations: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,6,5,1,3], formula: {seed: 261, low: -9, high: 9}}
    w: {shape: [6,1,1,1,5], formula: {seed: 262, low: -9, high: 9}}
  expect: {shape: [1,2,15,1,23], digest: "35b85b5a600d0bb7c45eeacd2afe7b6796a015b968ff328b04e1185fbf743f8f"}
- id: conv_grad_input/geometry/n3-g2-c6to4-in6x6-k3x3-s1x2
  why: Together 2-D, 3x3, unequal strides, groups, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,6,6,6], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [3,4,4,2], formula: {seed: 148, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 149, low: -9, high: 9}}
  expect: {shape: [3,6,6,6], digest: "45a115b5b2480d643a0b94b2c6409bb609f3a3293e75a44ade4c13e3e20b4ea5"}
- id: conv_grad_input/geometry/g2-c2to6-in16x23-k3x3-s3x4-d2x2
  why: Together 2-D, 3x3, unequal strides, equal dilations, a depthwise multiplier, a remainder.
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,2,16,23], strides: [3,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5], formula: {seed: 706, low: -9, high: 9}}
    w: {shape: [6,1,3,3], formula: {seed: 707, low: -9, high: 9}}
  expect: {shape: [1,2,16,23], digest: "69c9a254471a83bcf4a147789a00470857f14299ec21b1259e06ad3590a1bd8d"}
- id: conv_grad_input/geometry/n2-c4to4-in4x4x4-k3x3x3-d4x3x2-p2x0x1to3x3x1
  why: Together 3-D, 3x3, unequal dilations, uneven pads, equal extents, a batch.
  clauses: *c14
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4,4], pads: [2,0,1,3,3,1], dilations: [4,3,2]}
  inputs:
    dy: {shape: [2,4,1,1,2], data: -4 -1 -2 -9 -3 7 -9 -2 -4 -7 8 3 1 -1 -8 -5}
    w: {shape: [4,4,3,3,3], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [2,4,4,4,4], digest: dda13784dae98df7bddf3716b046122b3619d15d2eb48114cb960ff7d0fd001d}
- id: conv_grad_input/geometry/n3-g3-c6to6-in10x4-k3x3-s4x1-d4x1-p2x1
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, groups, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,6,10,4], strides: [4,1], pads: [2,1,2,1], dilations: [4,1], groups: 3}
  inputs:
    dy: {shape: [3,6,2,4], formula: {seed: 476, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 477, low: -9, high: 9}}
  expect: {shape: [3,6,10,4], digest: "34a3c5f7459312fae1bb8bc19b1c6bfd54549fcf6a0e7b3484379f1a26d95a75"}
- id: conv_grad_input/geometry/n2-g3-c3to3-in1x22x7-k3x3x3-s2x4x3-d3x3x3-p3x1x3
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, depthwise, an extent of 1, a remainder, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [2,3,1,22,7], strides: [2,4,3], pads: [3,1,3,3,1,3], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [2,3,1,5,3], formula: {seed: 519, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 520, low: -9, high: 9}}
  expect: {shape: [2,3,1,22,7], digest: af10324c4017141951bc7a6460511a4066e19168d0246cdf20ff59375960ec62}
- id: conv_grad_input/geometry/c3to2-in6x7x8-k3x3x3-d2x2x2
  why: Together 3-D, 3x3, equal dilations.
  clauses: [conv_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,7,8], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,2,2,3,4], formula: {seed: 703, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 704, low: -9, high: 9}}
  expect: {shape: [1,3,6,7,8], digest: "4a8dbd374560ed7bdce13c290691da35fa3768ef4793f822d4d33665b3ee6671"}
- id: conv_grad_input/geometry/g4-c4to4-in4x15x5-k3x3x3-s1x3x2
  why: Together 3-D, 3x3, unequal strides, depthwise.
  clauses: *c7
  dtypes: *d1
  attrs: {x_shape: [1,4,4,15,5], strides: [1,3,2], groups: 4}
  inputs:
    dy: {shape: [1,4,2,5,2], formula: {seed: 278, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [1,4,4,15,5], digest: "9c12747ffbd428dc1f574aeb995ff6c72ac865e27462627c79247e8076bdbb07"}
- id: conv_grad_input/geometry/g3-c6to6-in6x6x6-k1x1x3-s2x3x2-p0x0x1to0x0x0
  why: Together 3-D, 1xK, stride over kernel, uneven pads, groups, equal extents, a remainder.
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,6,6,6,6], strides: [2,3,2], pads: [0,0,1,0,0,0], groups: 3}
  inputs:
    dy: {shape: [1,6,3,2,3], formula: {seed: 888, low: -9, high: 9}}
    w: {shape: [6,2,1,1,3], formula: {seed: 889, low: -9, high: 9}}
  expect: {shape: [1,6,6,6,6], digest: "807caa951d7716a3015d35af1a313851d0f9ff67e5ed941bd21fa7f5b2390def"}
- id: conv_grad_input/geometry/n2-g2-c6to4-in5x2x9-k1x1x3-d2x2x2
  why: Together 3-D, 1xK, unequal dilations, groups, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,6,5,2,9], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [2,4,5,2,5], formula: *f7}
    w: {shape: [4,3,1,1,3], formula: {seed: 483, low: -9, high: 9}}
  expect: {shape: [2,6,5,2,9], digest: "346d0a576b06b7c4001cd4f4649bd605d9dfe0705e2b6b8c6a0dbccdf48b536a"}
- id: conv_grad_input/geometry/g2-c6to4-in8x4x9-k3x3x3-s3x3x3-d2x2x1-p0x4x4
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, groups, oversized pads, a remainder.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,6,8,4,9], strides: [3,3,3], pads: [0,4,4,0,4,4], dilations: [2,2,1], groups: 2}
  inputs:
    dy: {shape: [1,4,2,3,5], formula: {seed: 357, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 358, low: -9, high: 9}}
  expect: {shape: [1,6,8,4,9], digest: "1895a5cf97e038b29a0cf5bb798edcef240f2148f74b7e7bf6d0bd8271e2c5e6"}
- id: conv_grad_input/geometry/g3-c6to6-in6x6x6-k2x2x2-d4x1x2-p1x0x2to2x0x0
  why: Together 3-D, another kernel, unequal dilations, uneven pads, groups, equal extents.
  clauses: *c13
  dtypes: [float32]
  attrs: {x_shape: [1,6,6,6,6], pads: [1,0,2,2,0,0], dilations: [4,1,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,5,6], formula: {seed: 83, low: -9, high: 9}}
    w: {shape: [6,2,2,2,2], formula: {seed: 84, low: -9, high: 9}}
  expect: {shape: [1,6,6,6,6], digest: "6595de855cadfa0ca0674e68dbf1239ac97ef79ab758ee2f62fab1b8454bbbf0"}
- id: conv_grad_input/geometry/g3-c6to6-in4x12x5-k2x3x2-s2x2x2-d2x2x2-p4x0x2to3x1x4
  why: Together 3-D, another kernel, equal strides, equal dilations, uneven pads, groups, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [1,6,4,12,5], strides: [2,2,2], pads: [4,0,2,3,1,4], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,6,5,5,5], formula: {seed: 150, low: -9, high: 9}}
    w: {shape: [6,2,2,3,2], formula: {seed: 151, low: -9, high: 9}}
  expect: {shape: [1,6,4,12,5], digest: "6188e3b2039035cc35097b095a25ca503cc0dedc8b6993941a80047cfc1138c4"}
- id: conv_grad_input/geometry/n3-g3-c3to6-in3x3x15-k1x1x5-s1x1x2-d3x3x3-p1x1x1to0x0x5
  why: Together 3-D, 1xK, unequal strides, unequal dilations, uneven pads, a depthwise multiplier, oversized pads, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [3,3,3,3,15], strides: [1,1,2], pads: [1,1,1,0,0,5], dilations: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [3,6,4,4,5], formula: {seed: 666, low: -9, high: 9}}
    w: {shape: [6,1,1,1,5], formula: {seed: 667, low: -9, high: 9}}
  expect: {shape: [3,3,3,3,15], digest: "072304f7ecacd3c0966eeaba8d142e20eb282db708e199581c5284c4f30e3d02"}
