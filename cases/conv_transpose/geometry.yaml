# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose
tags: [geometry]
cases:
- id: conv_transpose/geometry/c2to1-in1-k1-d3-op1
  why: Together 1-D, 1x1, an extent of 1, output_padding.
  clauses: [conv_transpose.sum, window.dilation, conv_transpose.output-padding]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {dilations: [3], output_padding: [1]}
  inputs:
    x: {shape: [1,2,1], data: -3 -4}
    w: {shape: [2,1,1], data: 5 -9}
  expect: {shape: [1,1,2], data: 21 0}
- id: conv_transpose/geometry/c2to1-in1-k3-d2-p2
  why: Together 1-D, 3x3, equal dilations, even pads, an extent of 1.
  clauses: &c1 [conv_transpose.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [1,2,1], data: -7 3}
    w: {shape: [2,1,3], data: 5 -4 7 4 -7 6}
  expect: &e1 {shape: [1,1,1], data: "7"}
- id: conv_transpose/geometry/c1to3-in1-k1-s3-bias
  why: Together 1-D, 1x1, an extent of 1, bias.
  clauses: &c2 [conv_transpose.sum, window.stride, conv_transpose.bias]
  dtypes: *d1
  attrs: {strides: [3]}
  inputs:
    x: *e1
    w: {shape: [1,3,1], data: 8 -2 1}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [1,3,1], data: 53 -13 9}
- id: conv_transpose/geometry/c2to1-in2-k3-d2-p3to2-bias
  why: Together 1-D, 3x3, equal dilations, uneven pads, equal extents, bias.
  clauses: &c3 [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias]
  dtypes: *d1
  attrs: {pads: [3,2], dilations: [2]}
  inputs:
    x: {shape: [1,2,2], data: -8 -7 -6 1}
    w: {shape: [2,1,3], data: -7 3 -6 6 -7 -1}
    bias: &b1 {shape: [1], data: "19"}
  expect: {shape: [1,1,1], data: "-9"}
- id: conv_transpose/geometry/g3-c3to3-in3-k1-s2-d2-p2-bias
  why: Together 1-D, 1x1, stride over kernel, even pads, depthwise, equal extents, oversized pads, bias.
  clauses: &c4 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,3,3], data: -4 -6 -1 -6 5 6 7 -8 3}
    w: {shape: [3,1,1], data: -2 2 5}
    bias: {shape: [3], data: 1 -2 3}
  expect: {shape: [1,3,1], data: 13 8 -37}
- id: conv_transpose/geometry/c1to3-in1x1x1-k4x1x1-p0x0x0to3x0x0-bias
  why: Together 3-D, Kx1, uneven pads, an extent of 1, bias.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: *d1
  attrs: {pads: [0,0,0,3,0,0]}
  inputs:
    x: {shape: [1,1,1,1,1], data: "-1"}
    w: {shape: [1,3,4,1,1], data: -9 -3 2 1 2 3 -8 8 -1 1 5 -9}
    bias: &b2 {shape: [3], data: -1 -3 -2}
  expect: {shape: [1,3,1,1,1], data: 8 -5 -1}
- id: conv_transpose/geometry/c2to3-in2x2-k1x1-s2x2-p0x2to2x0-bias
  why: Together 2-D, 1x1, stride over kernel, uneven pads, equal extents, oversized pads, bias.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,2,0]}
  inputs:
    x: {shape: [1,2,2,2], data: 9 4 9 -3 6 -5 -5 8}
    w: {shape: [2,3,1,1], data: -6 5 -8 6 9 -5}
    bias: {shape: [3], data: 3 1 2}
  expect: {shape: [1,3,1,1], data: -51 -24 -5}
- id: conv_transpose/geometry/g4-c4to4-in2-k1-p1to0-bias
  why: Together 1-D, 1x1, uneven pads, depthwise, oversized pads, bias.
  clauses: &c5 [conv_transpose.sum, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1,0], groups: 4}
  inputs:
    x: {shape: [1,4,2], data: -2 6 5 -6 2 2 5 5}
    w: {shape: [4,1,1], data: 5 2 -8 9}
    bias: {shape: [4], data: 4 -2 3 1}
  expect: {shape: [1,4,1], data: 34 -14 -13 46}
- id: conv_transpose/geometry/g2-c2to6-in1-k1-s3-p0to1-op1-bias
  why: Together 1-D, 1x1, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, output_padding, bias.
  clauses: &c6 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3], pads: [0,1], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,2,1], data: -1 7}
    w: {shape: [2,3,1], data: 7 -1 2 9 1 -7}
    bias: {shape: [6], data: 6 -1 -5 3 2 -4}
  expect: {shape: [1,6,1], data: -1 0 -7 66 9 -53}
- id: conv_transpose/geometry/c2to1-in2x2-k2x2-s2x2-p1x1to1x0
  why: Together 2-D, another kernel, equal strides, uneven pads, equal extents.
  clauses: &c7 [conv_transpose.sum, window.stride, window.pads]
  dtypes: *d1
  attrs: {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,2,2,2], data: -7 -9 -9 -3 -9 1 -1 8}
    w: {shape: [2,1,2,2], data: 6 6 -7 -7 -6 -9 -5 -5}
  expect: {shape: [1,1,2,3], data: 94 58 58 -45 -66 -90}
- id: conv_transpose/geometry/g4-c4to4-in1x2-k1x1-s2x2
  why: Together 2-D, 1x1, stride over kernel, depthwise, an extent of 1.
  clauses: &c8 [conv_transpose.sum, window.stride, conv_transpose.groups]
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,4,1,2], data: 4 3 1 -5 5 1 3 -6}
    w: {shape: [4,1,1,1], data: 7 3 -3 -2}
  expect: {shape: [1,4,1,3], data: 28 0 21 3 0 -15 -15 0 -3 -6 0 12}
- id: conv_transpose/geometry/g3-c3to3-in3-k2-s3-p3-bias
  why: Together 1-D, another kernel, stride over kernel, even pads, depthwise, equal extents, oversized pads, bias.
  clauses: &c9 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [3], pads: [3,3], groups: 3}
  inputs:
    x: {shape: [1,3,3], data: 4 1 1 -3 2 2 8 5 6}
    w: {shape: [3,1,2], data: 1 -2 2 -1 4 9}
    bias: &b3 {shape: [3], data: 3 1 -2}
  expect: {shape: [1,3,2], data: 4 1 5 -1 18 43}
- id: conv_transpose/geometry/c3to2-in1-k3-s4-d2-p0to6-op2-bias
  why: Together 1-D, 3x3, equal dilations, uneven pads, an extent of 1, oversized pads, output_padding, bias.
  clauses: &c10 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [4], pads: [0,6], dilations: [2], output_padding: [2]}
  inputs:
    x: {shape: [1,3,1], data: -5 1 -5}
    w: {shape: [3,2,3], formula: {seed: 234, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1,2,1], data: 12 -21}
- id: conv_transpose/geometry/c2to3-in2-k3-s2-d2-p6to0
  why: Together 1-D, 3x3, equal strides, equal dilations, uneven pads, equal extents, oversized pads.
  clauses: &c11 [conv_transpose.sum, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,0], dilations: [2]}
  inputs:
    x: {shape: [1,2,2], data: -1 -2 3 -8}
    w: {shape: [2,3,3], formula: {seed: 70, low: -9, high: 9}}
  expect: {shape: [1,3,1], data: 74 -40 46}
- id: conv_transpose/geometry/g2-c2to6-in1-k3-p0to2
  why: Together 1-D, 3x3, uneven pads, a depthwise multiplier, an extent of 1.
  clauses: &c12 [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: *d1
  attrs: {pads: [0,2], groups: 2}
  inputs:
    x: {shape: [1,2,1], data: -5 6}
    w: {shape: [2,3,3], formula: {seed: 694, low: -9, high: 9}}
  expect: {shape: [1,6,1], data: 10 15 -25 -42 -18 -42}
- id: conv_transpose/geometry/g3-c3to3-in4-k3-s2-d3-p7-op2-bias
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, depthwise, oversized pads, output_padding, bias.
  clauses: &c13 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2], pads: [7,7], dilations: [3], groups: 3, output_padding: [2]}
  inputs:
    x: {shape: [1,3,4], data: 6 -9 -3 2 -2 -8 -2 1 -9 4 1 8}
    w: {shape: [3,1,3], data: 5 2 3 9 -7 -2 -1 -6 -4}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [1,3,1], data: -5 11 -4}
- id: conv_transpose/geometry/g3-c3to3-in3-k5-d3-p14to0
  why: Together 1-D, another kernel, equal dilations, uneven pads, depthwise, equal extents, oversized pads.
  clauses: &c14 [conv_transpose.sum, window.dilation, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [14,0], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1,3,3], data: -8 4 8 1 6 3 1 5 -6}
    w: {shape: [3,1,5], data: 2 -4 -4 -5 4 5 7 -4 -8 5 -3 -4 6 -1 -4}
  expect: {shape: [1,3,1], data: 32 15 24}
- id: conv_transpose/geometry/g3-c3to3-in1-k3-d2-bias
  why: Together 1-D, 3x3, equal dilations, depthwise, an extent of 1, bias.
  clauses: [conv_transpose.sum, window.dilation, conv_transpose.groups, conv_transpose.bias]
  dtypes: *d1
  attrs: {dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,3,1], data: 8 -3 7}
    w: {shape: [3,1,3], data: -5 -5 8 9 7 8 -1 -8 9}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [1,3,5], data: -43 -3 -43 -3 61 -28 -1 -22 -1 -25 -9 -2 -58 -2 61}
- id: conv_transpose/geometry/g2-c2to6-in4-k1-p1-bias
  why: Together 1-D, 1x1, even pads, a depthwise multiplier, oversized pads, bias.
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,2,4], data: 8 1 2 1 7 -2 -4 -7}
    w: {shape: [2,3,1], data: -6 -9 5 -6 8 -3}
    bias: {shape: [6], data: 4 -2 3 6 -5 -1}
  expect: {shape: [1,6,2], data: -2 -8 -11 -20 8 13 18 30 -21 -37 5 11}
- id: conv_transpose/geometry/n3-c2to1-in1x3-k1x3-s2x2-p0x2-op0x1-bias
  why: Together 2-D, 1xK, unequal strides, even pads, an extent of 1, output_padding, a batch, bias.
  clauses: &c15 [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,2,0,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,2,1,3], formula: {seed: 172, low: -9, high: 9}}
    w: {shape: [2,1,1,3], data: 3 -8 -8 8 -1 -5}
    bias: &b4 {shape: [1], data: "21"}
  expect: {shape: [3,1,1,4], data: -8 69 21 92 56 -59 -86 28 -42 37 93 79}
- id: conv_transpose/geometry/g4-c4to4-in3x1-k2x1-d2x1
  why: Together 2-D, Kx1, unequal dilations, depthwise, an extent of 1.
  clauses: [conv_transpose.sum, window.dilation, conv_transpose.groups]
  dtypes: *d1
  attrs: {dilations: [2,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,1], data: 1 -6 -7 7 1 -1 9 4 -8 -5 1 -5}
    w: {shape: [4,1,2,1], data: 8 -6 -6 8 -1 2 4 -3}
  expect: {shape: [1,4,5,1], data: 8 -48 -62 36 42 -42 -6 62 8 -8 -9 -4 26 8 -16 -20 4 -5 -3 15}
- id: conv_transpose/geometry/c2to1-in3x5-k1x3-d4x4-p1x4
  why: Together 2-D, 1xK, unequal dilations, even pads, oversized pads.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,4,1,4], dilations: [4,4]}
  inputs:
    x: {shape: [1,2,3,5], formula: {seed: 346, low: -9, high: 9}}
    w: {shape: [2,1,1,3], data: -2 -1 -4 6 4 2}
  expect: {shape: [1,1,1,5], data: -41 -29 27 6 -9}
- id: conv_transpose/geometry/g3-c3to3-in5-k4-s2-p2to5-bias
  why: Together 1-D, another kernel, equal strides, uneven pads, depthwise, oversized pads, bias.
  clauses: *c9
  dtypes: *d1
  attrs: {strides: [2], pads: [2,5], groups: 3}
  inputs:
    x: {shape: [1,3,5], data: -1 9 -4 4 5 1 6 9 8 5 4 7 -1 7 7}
    w: {shape: [3,1,4], data: -5 7 -7 -9 -1 1 -3 -3 -7 -8 -1 2}
    bias: {shape: [3], data: -2 1 -3}
  expect: {shape: [1,3,5], data: -40 70 -45 -111 6 -8 4 -26 -8 -34 -56 -51 -3 19 -51}
- id: conv_transpose/geometry/n3-c2to1-in3-k3-s4-p4to0
  why: Together 1-D, 3x3, stride over kernel, uneven pads, oversized pads, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,0]}
  inputs:
    x: {shape: [3,2,3], formula: &f1 {seed: 243, low: -9, high: 9}}
    w: {shape: [2,1,3], data: -2 -1 4 -7 5 9}
  expect: {shape: [3,1,7], digest: "30547651f5dfe09911e2360019f51a7e3e113e82d608f10c1756f29eaa083e02"}
- id: conv_transpose/geometry/n2-g3-c3to6-in3-k1-d4-p1to2-op2
  why: Together 1-D, 1x1, uneven pads, a depthwise multiplier, equal extents, oversized pads, output_padding, a batch.
  clauses: &c16 [conv_transpose.sum, window.dilation, window.pads, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {pads: [1,2], dilations: [4], groups: 3, output_padding: [2]}
  inputs:
    x: {shape: [2,3,3], formula: {seed: 780, low: -9, high: 9}}
    w: {shape: [3,2,1], data: 2 -4 7 -8 -9 9}
  expect: {shape: [2,6,2], digest: "274b9ac5dc64eb0ce456fefe1f592b8b1140b2aa15dcba8894718d5476f28f71"}
- id: conv_transpose/geometry/g3-c3to3-in3x3-k1x2-d2x3-p2x1to0x0
  why: Together 2-D, 1xK, unequal dilations, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [2,1,0,0], dilations: [2,3], groups: 3}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 770, low: -9, high: 9}}
    w: {shape: [3,1,1,2], data: -5 1 -8 -3 -6 -8}
  expect: {shape: [1,3,1,5], data: -40 -5 1 8 1 -56 -56 18 -21 -21 -36 -12 48 -48 -16}
- id: conv_transpose/geometry/g2-c2to6-in1x5-k1x1-bias
  why: Together 2-D, 1x1, a depthwise multiplier, an extent of 1, bias.
  clauses: &c17 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: &a1 {groups: 2}
  inputs:
    x: {shape: [1,2,1,5], data: 3 5 4 -9 2 9 -1 -2 3 6}
    w: {shape: [2,3,1,1], data: 1 7 -7 -2 9 1}
    bias: {shape: [6], data: 3 5 -4 6 1 2}
  expect: {shape: [1,6,1,5], digest: ee43c2b2872369ee661e666938aa64ed61b9c8300e722151cc36fa056145f46f}
- id: conv_transpose/geometry/g4-c4to4-in4-k4-d2-p2-op1
  why: Together 1-D, another kernel, equal dilations, even pads, depthwise, equal extents, output_padding.
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [2,2], dilations: [2], groups: 4, output_padding: [1]}
  inputs:
    x: {shape: [1,4,4], data: 1 6 -4 -4 -1 7 5 5 6 -5 -7 -9 -6 -3 -2 -2}
    w: {shape: [4,1,4], data: 2 5 3 -6 4 1 -3 2 -2 -5 7 -8 7 -3 6 7}
  expect: {shape: [1,4,7], digest: "24b6705ada7bf46f206ee0c72f36a25ac3d1e6cd5e3164ba06241c0b6029f6ff"}
- id: conv_transpose/geometry/g2-c2to6-in3-k3-d3-p1
  why: Together 1-D, 3x3, equal dilations, even pads, a depthwise multiplier.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,1], dilations: [3], groups: 2}
  inputs:
    x: {shape: [1,2,3], data: 9 -7 -8 4 4 -6}
    w: {shape: [2,3,3], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [1,6,7], digest: acd2ac1261e9e67ff7072c18e79931422f5511ed2b11ef3e30dd994df09389cb}
- id: conv_transpose/geometry/c4to4-in2-k2-s4-d2-p1-op1-bias
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, output_padding, bias.
  clauses: *c10
  dtypes: *d1
  attrs: {strides: [4], pads: [1,1], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,4,2], data: -6 4 -1 4 -4 -2 9 3}
    w: {shape: [4,4,2], formula: {seed: 397, low: -9, high: 9}}
    bias: {shape: [4], data: -4 3 2 1}
  expect: {shape: [1,4,6], digest: a83fede0ee1bcccff3d73cacaabbb66b13ff231e154c3481758b874b7e1f3cfc}
- id: conv_transpose/geometry/g2-c6to4-in2-k3-s4-p2-op2
  why: Together 1-D, 3x3, stride over kernel, even pads, groups, output_padding.
  clauses: &c18 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {strides: [4], pads: [2,2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [1,6,2], data: 5 4 5 9 8 8 -2 6 -1 -7 9 -9}
    w: {shape: [6,2,3], formula: &f2 {seed: 97, low: -9, high: 9}}
  expect: {shape: [1,4,5], data: 72 0 -20 87 89 -7 0 -99 -137 25 27 0 186 -124 -115 45 0 -11 -17 -33}
- id: conv_transpose/geometry/g3-c3to3-in2x4x2-k1x1x2-p0x0x1
  why: Together 3-D, 1xK, even pads, depthwise.
  clauses: *c12
  dtypes: *d1
  attrs: {pads: [0,0,1,0,0,1], groups: 3}
  inputs:
    x: {shape: [1,3,2,4,2], formula: {seed: 119, low: -9, high: 9}}
    w: {shape: [3,1,1,1,2], data: 6 -8 -6 -8 2 -4}
  expect: {shape: [1,3,2,4,1], digest: c62d094c377ae01d7bec8f151f2dd746ae2dd57ec27ee398ed27b2eb1a94b011}
- id: conv_transpose/geometry/n2-g3-c3to6-in1x5-k1x2-d4x4-p0x3
  why: Together 2-D, 1xK, unequal dilations, even pads, a depthwise multiplier, an extent of 1, a batch.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [0,3,0,3], dilations: [4,4], groups: 3}
  inputs:
    x: {shape: [2,3,1,5], formula: {seed: 345, low: -9, high: 9}}
    w: {shape: [3,2,1,2], data: -2 2 -2 2 -7 -5 -7 -3 2 -7 8 3}
  expect: {shape: [2,6,1,3], digest: d5065c244d7bfd96a6ffe2b81b35d7e3024e29c90c705d5054d5abe28c866e53}
- id: conv_transpose/geometry/c1to3-in5x1x2-k3x2x2-s2x4x2-d2x2x3-p6x0x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, even pads, an extent of 1, oversized pads.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,4,2], pads: [6,0,1,6,0,1], dilations: [2,2,3]}
  inputs:
    x: {shape: [1,1,5,1,2], data: -6 1 9 -6 -2 5 2 5 3 6}
    w: {shape: [1,3,3,2,2], formula: {seed: 809, low: -9, high: 9}}
  expect: {shape: [1,3,1,3,4], digest: b97ab44ce099a89fc859e85d9c278647e79138e9d04806b7d0ebf74d3d0d24a1}
- id: conv_transpose/geometry/g3-c3to6-in3x5x1-k2x1x1-p0x2x0-bias
  why: Together 3-D, Kx1, even pads, a depthwise multiplier, an extent of 1, oversized pads, bias.
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,2,0,0,2,0], groups: 3}
  inputs:
    x: {shape: [1,3,3,5,1], formula: {seed: 521, low: -9, high: 9}}
    w: {shape: [3,2,2,1,1], data: 6 2 7 4 -9 1 -2 6 -4 -2 -9 1}
    bias: {shape: [6], data: -4 -5 3 -1 -6 2}
  expect: {shape: [1,6,4,1,1], digest: a3ae907ae491c7c23293eff6d322f5e97df4550ad85eed1bf1db0e1597325dc4}
- id: conv_transpose/geometry/c2to1-in2x2-k5x1-s1x3-d3x2-op0x2
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, equal extents, output_padding.
  clauses: [conv_transpose.sum, window.stride, window.dilation, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [1,3], dilations: [3,2], output_padding: [0,2]}
  inputs:
    x: {shape: [1,2,2,2], data: 2 -5 3 -7 -6 -6 5 -5}
    w: {shape: [2,1,5,1], data: -2 1 2 5 8 8 8 9 3 -5}
  expect: {shape: [1,1,14,6], digest: "79f7bab302ebeb73914de01ce5827a99ff85b6a40627994773597c3b353dcf38"}
- id: conv_transpose/geometry/n2-g4-c4to4-in3x1-k3x3-d1x2-p1x0to2x2
  why: Together 2-D, 3x3, unequal dilations, uneven pads, depthwise, an extent of 1, a batch.
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [1,0,2,2], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [2,4,3,1], formula: {seed: 833, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 834, low: -9, high: 9}}
  expect: {shape: [2,4,2,3], digest: c30581b9e38507132373a0ad6415fc005f55508d114b56a17282719759d2063c}
- id: conv_transpose/geometry/n2-c2to1-in5x4-k5x1-d2x3-p4x1-bias
  why: Together 2-D, Kx1, unequal dilations, even pads, oversized pads, a batch, bias.
  clauses: *c3
  dtypes: *d1
  attrs: {pads: [4,1,4,1], dilations: [2,3]}
  inputs:
    x: {shape: [2,2,5,4], formula: {seed: 620, low: -9, high: 9}}
    w: {shape: [2,1,5,1], data: 6 -6 -3 9 9 8 -5 -8 5 1}
    bias: *b1
  expect:
    shape: [2,1,5,2]
    data: |
      18 -119 -4 -43 77 -6 96 -53 -49 177 91 160 143 82 72 12 -21 -30 -25 -153
- id: conv_transpose/geometry/n2-c2to1-in2x2x2-k1x1x1-s3x3x3-p2x0x1-op2x1x2-bias
  why: Together 3-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, output_padding, a batch, bias.
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [2,0,1,2,0,1], output_padding: [2,1,2]}
  inputs:
    x: {shape: [2,2,2,2,2], formula: {seed: 156, low: -9, high: 9}}
    w: {shape: [2,1,1,1,1], data: -4 9}
    bias: *b4
  expect: {shape: [2,1,2,5,4], digest: "0eca5e3507204173391371ce61763ea97a0302be220befbcbe6d3ebb2dd2f8cb"}
- id: conv_transpose/geometry/n2-g2-c4to6-in1-k4-s2-op1
  why: Together 1-D, another kernel, groups, an extent of 1, output_padding, a batch.
  clauses: &c19 [conv_transpose.sum, window.stride, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [2,4,1], data: -8 -1 2 -4 3 -6 -5 6}
    w: {shape: [4,3,4], formula: &f3 {seed: 280, low: -9, high: 9}}
  expect: {shape: [2,6,5], digest: fe3fd9d4fb8a6769cc58307ecc3dbdaa68e07957de0b962437fc458ce674cc80}
- id: conv_transpose/geometry/g3-c3to6-in3x3-k1x2-s1x2-d2x2-p0x2to0x1-bias
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, a depthwise multiplier, equal extents, bias.
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [1,2], pads: [0,2,0,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 356, low: -9, high: 9}}
    w: {shape: [3,2,1,2], data: -6 -4 -5 5 1 4 -1 5 -9 2 9 6}
    bias: {shape: [6], data: 2 5 -3 1 6 -4}
  expect: {shape: [1,6,3,4], digest: bbe37dd88babf7518a6c074a2b4a370f973658b1e9afa5dc2350e221ea0c004d}
- id: conv_transpose/geometry/g3-c6to6-in3x2-k1x4-s2x2-p1x2
  why: Together 2-D, 1xK, stride over kernel, even pads, groups, oversized pads.
  clauses: &c20 [conv_transpose.sum, window.stride, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,2,1,2], groups: 3}
  inputs:
    x: {shape: [1,6,3,2], formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [6,2,1,4], formula: {seed: 7, low: -9, high: 9}}
  expect: {shape: [1,6,3,2], digest: "0ac29af011ae191b5f3da5ea819c6d99cf7d0b0be96b805872b32421db9032a3"}
- id: conv_transpose/geometry/n2-c2to1-in2x2x2-k1x1x5-s3x1x2-p0x0x1
  why: Together 3-D, 1xK, stride over kernel, even pads, equal extents, a batch.
  clauses: *c7
  dtypes: *d1
  attrs: {strides: [3,1,2], pads: [0,0,1,0,0,1]}
  inputs:
    x: {shape: [2,2,2,2,2], formula: {seed: 429, low: -9, high: 9}}
    w: {shape: [2,1,1,1,5], data: 8 -2 1 -7 2 -9 2 7 1 9}
  expect: {shape: [2,1,4,2,5], digest: a4a29cf42254aecc739a585eeeafd49e75a6b9f6c4659a02711e615637b89cc3}
- id: conv_transpose/geometry/g3-c6to6-in6-k2-s2-d3-p5to0-op2
  why: Together 1-D, another kernel, equal strides, equal dilations, uneven pads, groups, equal extents, oversized pads, output_padding.
  clauses: &c21 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {strides: [2], pads: [5,0], dilations: [3], groups: 3, output_padding: [2]}
  inputs:
    x: {shape: [1,6,6], formula: &f4 {seed: 759, low: -9, high: 9}}
    w: {shape: [6,2,2], formula: {seed: 760, low: -9, high: 9}}
  expect: {shape: [1,6,11], digest: "0df5977c9ab8b466584a15c263627376f1f3ab506dfcb06984cac1497dfe5197"}
- id: conv_transpose/geometry/g3-c3to6-in2x1x5-k2x3x2-d2x2x2-p2x2x2-op1x0x1
  why: Together 3-D, another kernel, equal dilations, even pads, a depthwise multiplier, an extent of 1, output_padding.
  clauses: *c16
  dtypes: *d1
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 3, output_padding: [1,0,1]}
  inputs:
    x: {shape: [1,3,2,1,5], formula: {seed: 258, low: -9, high: 9}}
    w: {shape: [3,2,2,3,2], formula: {seed: 259, low: -9, high: 9}}
  expect: {shape: [1,6,1,1,4], digest: "37975226b989e40f2dece69f69863745cd5ad45b59cf9bcb024e87772ca2bfe6"}
- id: conv_transpose/geometry/c3to2-in4x5-k4x1-s4x1-d3x3-p0x1to10x2
  why: Together 2-D, Kx1, unequal strides, unequal dilations, uneven pads, oversized pads.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,1,10,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,4,5], formula: {seed: 313, low: -9, high: 9}}
    w: {shape: [3,2,4,1], formula: {seed: 314, low: -9, high: 9}}
  expect: {shape: [1,2,12,2], digest: "72be41151c29f4d9d5b8e9b7598f6cce109f311e8dfdcc780145f1959631b53f"}
- id: conv_transpose/geometry/n3-g3-c3to3-in3x1-k3x3-s3x3-p3x0
  why: Together 2-D, 3x3, unequal strides, even pads, depthwise, an extent of 1, oversized pads, a batch.
  clauses: *c20
  dtypes: *d1
  attrs: {strides: [3,3], pads: [3,0,3,0], groups: 3}
  inputs:
    x: {shape: [3,3,3,1], formula: {seed: 599, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: {seed: 600, low: -9, high: 9}}
  expect: {shape: [3,3,3,3], digest: efcbfca5daad180f8a05623eec8e80d3f8b4c650a2505429ad8a9885c05a612c}
- id: conv_transpose/geometry/g2-c4to6-in3x1-k1x5-p0x0to1x0-bias
  why: Together 2-D, 1xK, uneven pads, groups, an extent of 1, oversized pads, bias.
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,4,3,1], data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5}
    w: {shape: [4,3,1,5], formula: {seed: 94, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -6 2 -5 -4 -3}
  expect: {shape: [1,6,2,5], digest: "5e922dd9a06dfbfcd74fa7bebc9445ea05a01bdcd1e39b1e0c69c06d01b5001c"}
- id: conv_transpose/geometry/g3-c3to6-in4x1-k3x1-d2x2-op1x1
  why: Together 2-D, Kx1, unequal dilations, a depthwise multiplier, an extent of 1, output_padding.
  clauses: &c22 [conv_transpose.sum, window.dilation, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,4,1], data: -1 5 9 7 3 2 -9 -1 -1 -6 -9 4}
    w: {shape: [3,2,3,1], formula: {seed: 171, low: -9, high: 9}}
  expect: {shape: [1,6,9,2], digest: "7ebad6d47d2314a0a57ceeb19588fee4905c613df5d7317004dfb965a275a99c"}
- id: conv_transpose/geometry/n2-g3-c3to6-in4-k2-s2-d2
  why: Together 1-D, another kernel, equal strides, equal dilations, a depthwise multiplier, a batch.
  clauses: &c23 [conv_transpose.sum, window.stride, window.dilation, conv_transpose.groups]
  dtypes: *d1
  attrs: {strides: [2], dilations: [2], groups: 3}
  inputs:
    x: {shape: [2,3,4], formula: {seed: 554, low: -9, high: 9}}
    w: {shape: [3,2,2], data: 9 -3 5 -3 2 -5 7 -1 5 -6 -6 -9}
  expect: {shape: [2,6,9], digest: eafb9920f5e174121692002b8eaf926aba3ff9a0c3f750a93c6514e9c2972b85}
- id: conv_transpose/geometry/n2-g4-c4to4-in4-k5-s2-op1
  why: Together 1-D, another kernel, equal strides, depthwise, equal extents, output_padding, a batch.
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [2], groups: 4, output_padding: [1]}
  inputs:
    x: {shape: [2,4,4], formula: {seed: 387, low: -9, high: 9}}
    w: {shape: [4,1,5], formula: {seed: 388, low: -9, high: 9}}
  expect: {shape: [2,4,12], digest: ce9df23df0741bc87be8a15098afedc2636a2d63530520184535194e6a9ae19d}
- id: conv_transpose/geometry/n2-g2-c4to6-in4x3-k1x1-s1x2-p1x2-op0x1
  why: Together 2-D, 1x1, stride over kernel, even pads, groups, oversized pads, output_padding, a batch.
  clauses: *c18
  dtypes: *d1
  attrs: {strides: [1,2], pads: [1,2,1,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [2,4,4,3], formula: {seed: 252, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 1 7 -7 -2 9 1 2 -5 6 1 -2 -7}
  expect: {shape: [2,6,2,2], digest: "53f263a8fb4464f743eb716d2049834686002bc79a50fcf7e7375a1915cb97f3"}
- id: conv_transpose/geometry/g3-c3to6-in3x3-k4x1-s2x2-p2x0to3x0-op0x1-bias
  why: Together 2-D, Kx1, stride over kernel, uneven pads, a depthwise multiplier, equal extents, output_padding, bias.
  clauses: *c6
  dtypes: *d1
  attrs: {strides: [2,2], pads: [2,0,3,0], groups: 3, output_padding: [0,1]}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 64, low: -9, high: 9}}
    w: {shape: [3,2,4,1], formula: {seed: 65, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -2 3 5 -4 6}
  expect: {shape: [1,6,3,6], digest: a1766d1f0554d94afcef9ea7a1bc313b689e406a5654ff652186681a405177a9}
- id: conv_transpose/geometry/g2-c2to6-in2x2-k4x2-s4x4-d1x2-p3x1to1x1
  why: Together 2-D, another kernel, stride over kernel, unequal dilations, uneven pads, a depthwise multiplier, equal extents.
  clauses: &c24 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [3,1,1,1], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,2,2], data: -1 6 3 -2 -8 -4 3 -8}
    w: {shape: [2,3,4,2], formula: {seed: 239, low: -9, high: 9}}
  expect: {shape: [1,6,4,5], digest: ba52f2123e8aa5ac9493b307db4c490be6e58b58bd657ca000c8e73c0a46a16d}
- id: conv_transpose/geometry/n3-g4-c4to4-in1x3-k1x3-s3x3-d2x2-bias
  why: Together 2-D, 1xK, unequal strides, unequal dilations, depthwise, an extent of 1, a batch, bias.
  clauses: &c25 [conv_transpose.sum, window.stride, window.dilation, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [2,2], groups: 4}
  inputs:
    x: {shape: [3,4,1,3], formula: &f5 {seed: 722, low: -9, high: 9}}
    w: {shape: [4,1,1,3], data: 5 -5 -3 4 -8 -8 -1 4 3 -1 -4 1}
    bias: {shape: [4], data: 2 -1 -4 -3}
  expect: {shape: [3,4,1,11], digest: "14e2866ea8de296784b47e08098a55ba4c8d1dd85a2af400e01710956f7d5ddf"}
- id: conv_transpose/geometry/g4-c4to4-in4x4-k4x1-s3x1-p3x0-bias
  why: Together 2-D, Kx1, unequal strides, even pads, depthwise, equal extents, bias.
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [3,0,3,0], groups: 4}
  inputs:
    x: {shape: [1,4,4,4], formula: {seed: 247, low: -9, high: 9}}
    w: {shape: [4,1,4,1], data: -1 1 5 -1 1 7 -3 7 4 -5 9 1 -1 -3 -6 3}
    bias: {shape: [4], data: -4 3 1 -2}
  expect: {shape: [1,4,7,4], digest: "160778ed8e8231c1b0358ff9a4d4b89ccdf662365a67f7b1f268df4cf36404bd"}
- id: conv_transpose/geometry/n3-g2-c4to6-in4-k3-s3-p3-bias
  why: Together 1-D, 3x3, equal strides, even pads, groups, equal extents, oversized pads, a batch, bias.
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3], pads: [3,3], groups: 2}
  inputs:
    x: {shape: [3,4,4], formula: {seed: 393, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: {seed: 394, low: -9, high: 9}}
    bias: {shape: [6], data: 6 3 -2 1 -5 4}
  expect: {shape: [3,6,6], digest: "7a574eb06d26a6d95bd8bb8973607d2474f07576088bf3ab71c55c0af9fc021d"}
- id: conv_transpose/geometry/g3-c3to6-in3x3-k1x3-s4x4-d1x3-p1x7to2x4-op0x1-bias
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, uneven pads, a depthwise multiplier, equal extents, oversized pads, output_padding, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,7,2,4], dilations: [1,3], groups: 3, output_padding: [0,1]}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 261, low: -9, high: 9}}
    w: {shape: [3,2,1,3], formula: {seed: 262, low: -9, high: 9}}
    bias: {shape: [6], data: -5 -1 -2 -4 -6 -3}
  expect: {shape: [1,6,6,5], digest: "1eb5902415c4d6566ed092bae5901451f7e65579699a447595e2a358790ec92e"}
- id: conv_transpose/geometry/n3-g3-c3to6-in3-k2-s4-d2-bias
  why: Together 1-D, another kernel, stride over kernel, equal dilations, a depthwise multiplier, equal extents, a batch, bias.
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [4], dilations: [2], groups: 3}
  inputs:
    x: {shape: [3,3,3], formula: {seed: 520, low: -9, high: 9}}
    w: {shape: [3,2,2], data: 6 2 4 -7 -8 3 -7 4 -1 4 3 -9}
    bias: {shape: [6], data: -6 -5 -2 -1 4 3}
  expect: {shape: [3,6,11], digest: e5a35d6bde89de708a66adb55e6da5eea261bd827f9163fc58eab88c629a13ab}
- id: conv_transpose/geometry/c1to3-in4x2-k3x2-s1x2-d4x4-p1x1to2x0-op0x2-bias
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, output_padding, bias.
  clauses: *c10
  dtypes: *d1
  attrs: {strides: [1,2], pads: [1,1,2,0], dilations: [4,4], output_padding: [0,2]}
  inputs:
    x: {shape: [1,1,4,2], data: 1 5 3 1 8 4 9 9}
    w: {shape: [1,3,3,2], formula: {seed: 734, low: -9, high: 9}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [1,3,9,8], digest: ff5b4e31b10230cf1f20330ec9e8d3a338b95a018b015ab40924fd5603dc3bee}
- id: conv_transpose/geometry/g3-c3to3-in5x4-k1x2-s2x2-d4x4-p2x3to0x2-op0x3
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, uneven pads, depthwise, oversized pads, output_padding.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,3,0,2], dilations: [4,4], groups: 3, output_padding: [0,3]}
  inputs:
    x: {shape: [1,3,5,4], formula: {seed: 771, low: -9, high: 9}}
    w: {shape: [3,1,1,2], data: -6 -2 3 -4 7 -8}
  expect: {shape: [1,3,7,9], digest: "0365ed31006cb23fa514e7dbf888c32f17bc9c0f8b7bcd815633bbd59d00dbba"}
- id: conv_transpose/geometry/c2to3-in2x2x2-k2x2x2-s2x2x2-bias
  why: Together 3-D, another kernel, equal strides, equal extents, bias.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [1,2,2,2,2], data: -3 -6 2 3 5 -8 -9 -3 1 7 -1 4 4 7 -8 -5}
    w: {shape: [2,3,2,2,2], formula: *f1}
    bias: *b2
  expect: {shape: [1,3,4,4,4], digest: "34168cbaae01c8e198cda88d2bc49948a304f7d61f354ade13230b5102866773"}
- id: conv_transpose/geometry/g2-c2to6-in2x3-k4x3-s3x2-p1x2to0x1-op0x1-bias
  why: Together 2-D, another kernel, unequal strides, uneven pads, a depthwise multiplier, output_padding, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [1,2,0,1], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,2,2,3], data: 8 -6 -2 -3 -3 7 -8 -7 8 1 8 -1}
    w: {shape: [2,3,4,3], formula: {seed: 536, low: -9, high: 9}}
    bias: {shape: [6], data: 6 -4 1 2 -3 5}
  expect: {shape: [1,6,6,5], digest: "6cee1e209cd603dd66d63198bdf131dd503a456cceeac547e600b9edac0d90ad"}
- id: conv_transpose/geometry/g3-c6to6-in3x2x5-k3x1x1-p2x0x0
  why: Together 3-D, Kx1, even pads, groups.
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,0,0,2,0,0], groups: 3}
  inputs:
    x: {shape: [1,6,3,2,5], formula: {seed: 657, low: -9, high: 9}}
    w: {shape: [6,2,3,1,1], formula: {seed: 658, low: -9, high: 9}}
  expect: {shape: [1,6,1,2,5], digest: a130b78a33934bbbbc9a5626a047db31ec52501bc7521f5170dbcf9b708b5b25}
- id: conv_transpose/geometry/g2-c4to6-in4x4-k3x3-s2x2-d1x2-p3x3-op0x1
  why: Together 2-D, 3x3, equal strides, unequal dilations, even pads, groups, equal extents, oversized pads, output_padding.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [1,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,4,4,4], formula: &f6 {seed: 114, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 115, low: -9, high: 9}}
  expect: {shape: [1,6,3,6], digest: c323b3024e861c7c529a887c6bcc17c407cafa0a46469971f0cac7f5f6be61bf}
- id: conv_transpose/geometry/n2-g3-c3to6-in3x3-k3x3-s4x4-p4x3
  why: Together 2-D, 3x3, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: *c20
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,3,4,3], groups: 3}
  inputs:
    x: {shape: [2,3,3,3], formula: {seed: 551, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 552, low: -9, high: 9}}
  expect: {shape: [2,6,3,5], digest: f9898358087e53f1d56c0981bee8ff325ef4343c37d9647ec1295ac594117a8e}
- id: conv_transpose/geometry/g2-c2to6-in3x3-k3x3-s2x3-d2x2-p3x2to2x0-bias
  why: Together 2-D, 3x3, unequal strides, equal dilations, uneven pads, a depthwise multiplier, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,3], pads: [3,2,2,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,3,3], formula: {seed: 19, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 20, low: -9, high: 9}}
    bias: {shape: [6], data: -5 3 4 2 1 6}
  expect: {shape: [1,6,4,9], digest: fe54b23557ba19552c5676eec5254d1e1ae4104836609240a7666ae9c8f996aa}
- id: conv_transpose/geometry/n3-c3to2-in4x3-k2x3-d1x3-p1x0to0x2
  why: Together 2-D, another kernel, unequal dilations, uneven pads, a batch.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,2], dilations: [1,3]}
  inputs:
    x: {shape: [3,3,4,3], formula: {seed: 352, low: -9, high: 9}}
    w: {shape: [3,2,2,3], formula: &f7 {seed: 353, low: -9, high: 9}}
  expect: {shape: [3,2,4,7], digest: "8d3c907c542e7d9717ad5196ccb125893485eed9b1e162af59eae2cb3213c035"}
- id: conv_transpose/geometry/g2-c2to6-in4x3-k2x4-s3x3-d3x3-p4x4-bias
  why: Together 2-D, another kernel, equal strides, equal dilations, even pads, a depthwise multiplier, oversized pads, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,4,3], formula: &f8 {seed: 854, low: -9, high: 9}}
    w: {shape: [2,3,2,4], formula: {seed: 855, low: -9, high: 9}}
    bias: {shape: [6], data: 6 3 -5 2 4 1}
  expect: {shape: [1,6,5,8], digest: d7b96cfcbeb44547ce61947f199341bfd6e91e2f2cf78d999ff8ba00eed6f125}
- id: conv_transpose/geometry/n2-c2to1-in4x4x5-k1x1x1-d3x3x3-p1x1x1to1x1x2
  why: Together 3-D, 1x1, uneven pads, oversized pads, a batch.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [2,2,4,4,5], formula: {seed: 812, low: -9, high: 9}}
    w: {shape: [2,1,1,1,1], data: 9 -2}
  expect: {shape: [2,1,2,2,2], data: -6 -1 -23 55 45 -19 -60 -24 19 -44 32 63 20 -47 26 -27}
- id: conv_transpose/geometry/n3-g2-c6to4-in6-k1-s4-d3-p0to1-op1
  why: Together 1-D, 1x1, stride over kernel, uneven pads, groups, equal extents, oversized pads, output_padding, a batch.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [4], pads: [0,1], dilations: [3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [3,6,6], formula: *f8}
    w: {shape: [6,2,1], data: -4 1 8 -2 3 -6 7 -7 -6 8 -4 -9}
  expect: {shape: [3,4,21], digest: "33ccbb026274207523fbd2ec7bbd9ca4ec3e50194ced7b75e79233cc50af7f8d"}
- id: conv_transpose/geometry/g2-c6to4-in6x6-k1x1-bias
  why: Together 2-D, 1x1, groups, equal extents, bias.
  clauses: *c17
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,6,6,6], formula: *f3}
    w: {shape: [6,2,1,1], data: -9 -7 3 -5 3 -8 -7 -6 -4 -1 4 -2}
    bias: {shape: [4], data: -2 -4 1 -3}
  expect: {shape: [1,4,6,6], digest: "446e6b2d4a20620a244e6cfb2db2a5487e2eef6e026ca948782c38acbcab54db"}
- id: conv_transpose/geometry/g3-c3to6-in5x4-k3x1-s2x1-d1x3-p1x0-op1x1
  why: Together 2-D, Kx1, unequal strides, even pads, a depthwise multiplier, output_padding.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,0,1,0], dilations: [1,3], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,5,4], formula: {seed: 889, low: -9, high: 9}}
    w: {shape: [3,2,3,1], formula: {seed: 890, low: -9, high: 9}}
  expect: {shape: [1,6,10,5], digest: bb78ad7aaaba6ee3667eca9a4e0354b68bd11a7248f5337f1b8dd9acd97a8c10}
- id: conv_transpose/geometry/g2-c6to4-in3x3-k3x3-s4x3-d2x3-p6x3to1x6-op3x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, uneven pads, groups, oversized pads, output_padding.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [4,3], pads: [6,3,1,6], dilations: [2,3], groups: 2, output_padding: [3,2]}
  inputs:
    x: {shape: [1,6,3,3], formula: {seed: 289, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 290, low: -9, high: 9}}
  expect: {shape: [1,4,9,6], digest: f1ac1113bde14f954c0fb3cdfb2d54ba50c426956e4be6a34472870d71b4df38}
- id: conv_transpose/geometry/g2-c4to6-in2x5-k2x2-s2x2-d1x2-op0x1-bias
  why: Together 2-D, another kernel, equal strides, unequal dilations, groups, output_padding, bias.
  clauses: &c26 [conv_transpose.sum, window.stride, window.dilation, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [1,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,4,2,5], formula: {seed: 824, low: -9, high: 9}}
    w: {shape: [4,3,2,2], formula: {seed: 825, low: -9, high: 9}}
    bias: {shape: [6], data: -4 5 2 -6 -3 1}
  expect: {shape: [1,6,4,12], digest: b8b5a13b20e993a4caa131a52b1c5aa80a52810db305bcc51a63a6637f954e4e}
- id: conv_transpose/geometry/g2-c2to6-in3x4x2-k1x1x1-s4x3x1-d4x4x4-p1x0x1to2x1x0-bias
  why: Together 3-D, 1x1, stride over kernel, uneven pads, a depthwise multiplier, oversized pads, bias.
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [4,3,1], pads: [1,0,1,2,1,0], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,3,4,2], formula: {seed: 183, low: -9, high: 9}}
    w: {shape: [2,3,1,1,1], data: 7 -8 1 -2 -4 -9}
    bias: {shape: [6], data: 1 3 6 2 5 -4}
  expect: {shape: [1,6,6,9,1], digest: ea6c8042d51a8f6e08cc1438bcc29b172e9dd2cbb62e9f2ace0be25ef47135fa}
- id: conv_transpose/geometry/n2-g3-c6to6-in5x1x2-k2x1x1-s2x2x1-d4x2x1-p1x0x0to2x0x0-bias
  why: Together 3-D, Kx1, unequal strides, unequal dilations, uneven pads, groups, an extent of 1, a batch, bias.
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [2,2,1], pads: [1,0,0,2,0,0], dilations: [4,2,1], groups: 3}
  inputs:
    x: {shape: [2,6,5,1,2], formula: &f9 {seed: 758, low: -9, high: 9}}
    w: {shape: [6,2,2,1,1], formula: *f4}
    bias: {shape: [6], data: -6 1 4 -5 3 -2}
  expect: {shape: [2,6,10,1,2], digest: aa89ae351f28ce2bf16b7af27f8adcf5ff750010bc9cec5ff186949205755281}
- id: conv_transpose/geometry/g2-c4to6-in1x3-k3x1-s4x3-d4x3
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, groups, an extent of 1.
  clauses: *c23
  dtypes: *d1
  attrs: {strides: [4,3], dilations: [4,3], groups: 2}
  inputs:
    x: {shape: [1,4,1,3], data: -8 8 4 -5 -9 5 -3 1 -2 -9 7 5}
    w: {shape: [4,3,3,1], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [1,6,9,7], digest: "2ec6b29d5d8cc17a81a7ae20c1cce81781aeee7c66da08d334b42037d49a080e"}
- id: conv_transpose/geometry/g3-c3to3-in3x4-k2x2-s4x4-d2x2-p1x2to0x0-bias
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,2,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,3,3,4], formula: {seed: 507, low: -9, high: 9}}
    w: {shape: [3,1,2,2], data: -6 -7 8 3 1 2 9 -8 1 8 8 3}
    bias: {shape: [3], data: 2 -3 -1}
  expect: {shape: [1,3,10,13], digest: "6959618f25a01ab93ad62bba1d1c1e859032feb397836271d9b9b938f8705aed"}
- id: conv_transpose/geometry/n3-g2-c2to6-in2x1-k3x3-s4x4
  why: Together 2-D, 3x3, stride over kernel, a depthwise multiplier, an extent of 1, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [3,2,2,1], data: 4 8 4 2 -9 -9 8 -9 -8 -1 2 -4}
    w: {shape: [2,3,3,3], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [3,6,7,3], digest: "460793ffc1f3c3ac181c43633b6e7d08330a3926fc749375383c56316a880ccf"}
- id: conv_transpose/geometry/n3-g3-c3to6-in3x3x3-k4x2x2-s2x2x2-p3x0x2to3x3x3
  why: Together 3-D, another kernel, equal strides, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: *c20
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [3,0,2,3,3,3], groups: 3}
  inputs:
    x: {shape: [3,3,3,3,3], formula: *f5}
    w: {shape: [3,2,4,2,2], formula: {seed: 723, low: -9, high: 9}}
  expect: {shape: [3,6,2,3,1], digest: b6675fdf51474896dba7edf937aa96ea85a1641cf3d92418f07aa50d89c013a6}
- id: conv_transpose/geometry/n3-g4-c4to4-in4x4-k3x1-d2x2-p2x1to0x0-op1x0
  why: Together 2-D, Kx1, unequal dilations, uneven pads, depthwise, equal extents, oversized pads, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [2,1,0,0], dilations: [2,2], groups: 4, output_padding: [1,0]}
  inputs:
    x: {shape: [3,4,4,4], formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [4,1,3,1], data: -5 7 -5 -8 -5 5 2 -3 1 -2 -9 4}
  expect: {shape: [3,4,7,3], digest: "657b9af0a563e31f75fecc1b9087c8d3c53fbcacdd9fb2b909f9f7399e290c8e"}
- id: conv_transpose/geometry/n3-c1to3-in1x5x3-k1x1x5-s2x3x2-p0x1x4to0x1x0
  why: Together 3-D, 1xK, stride over kernel, uneven pads, an extent of 1, oversized pads, a batch.
  clauses: *c7
  dtypes: *d1
  attrs: {strides: [2,3,2], pads: [0,1,4,0,1,0]}
  inputs:
    x: {shape: [3,1,1,5,3], formula: {seed: 417, low: -9, high: 9}}
    w: {shape: [1,3,1,1,5], data: -2 -3 -9 -8 -1 -6 1 2 -2 2 6 -2 -2 -9 -2}
  expect: {shape: [3,3,1,11,5], digest: "94cf7986e40b141850946250c034eb6556325f4171698282ee1ef4959ddd31e1"}
- id: conv_transpose/geometry/g2-c2to6-in5x1-k2x4-s4x2-d2x2-p1x0to1x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, a depthwise multiplier, an extent of 1.
  clauses: *c24
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [1,0,1,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,5,1], data: 1 6 6 -6 -9 -5 -9 -5 -2 2}
    w: {shape: [2,3,2,4], formula: {seed: 783, low: -9, high: 9}}
  expect: {shape: [1,6,17,5], digest: "8cfeb622b05386636f56537839810a2456b219e29858cd0456fa274dc85c069d"}
- id: conv_transpose/geometry/n2-g2-c4to6-in2x4-k2x4-d3x3-p1x0-bias
  why: Together 2-D, another kernel, equal dilations, even pads, groups, a batch, bias.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1,0,1,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [2,4,2,4], formula: *f7}
    w: {shape: [4,3,2,4], formula: {seed: 354, low: -9, high: 9}}
    bias: {shape: [6], data: -2 3 -4 -1 6 -5}
  expect: {shape: [2,6,3,13], digest: "1881069d02ba4e9f5128c405299baa8e3a2c2476a0e76ed4c32840f4151af098"}
- id: conv_transpose/geometry/n2-g3-c3to6-in3x5x1-k4x1x1-s2x2x2-d2x2x2-p3x0x0-bias
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, even pads, a depthwise multiplier, an extent of 1, a batch, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [3,0,0,3,0,0], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [2,3,3,5,1], formula: {seed: 709, low: -9, high: 9}}
    w: {shape: [3,2,4,1,1], formula: {seed: 710, low: -9, high: 9}}
    bias: {shape: [6], data: 3 -6 -5 -4 -2 -1}
  expect: {shape: [2,6,5,9,1], digest: "7f6aaed5a381cd5c37840dd2946bab76d7e8d8358dfa9451b5caf078c0e96906"}
- id: conv_transpose/geometry/g2-c4to6-in2x3x3-k4x2x3-s4x4x4-d2x2x2-p3x0x6
  why: Together 3-D, another kernel, stride over kernel, equal dilations, even pads, groups, oversized pads.
  clauses: *c24
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [3,0,6,3,0,6], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,4,2,3,3], formula: {seed: 140, low: -9, high: 9}}
    w: {shape: [4,3,4,2,3], formula: {seed: 141, low: -9, high: 9}}
  expect: {shape: [1,6,5,11,1], digest: "03427c88a30619fb61618e304cd7d2a3a8a1a15c4ed9889a4dda8c7fc86aa370"}
- id: conv_transpose/geometry/g2-c2to6-in2x2-k3x3-s3x3-d4x3-p1x1-op3x0-bias
  why: Together 2-D, 3x3, equal strides, unequal dilations, even pads, a depthwise multiplier, equal extents, output_padding, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [4,3], groups: 2, output_padding: [3,0]}
  inputs:
    x: {shape: [1,2,2,2], data: -9 -8 4 -5 -1 -3 -3 6}
    w: {shape: [2,3,3,3], formula: {seed: 613, low: -9, high: 9}}
    bias: {shape: [6], data: 6 4 5 -2 3 -1}
  expect: {shape: [1,6,13,8], digest: ea573920ea664d9ca91d1f94ba170b0f45ce635a51fda2fbab64384fe1b01e6e}
- id: conv_transpose/geometry/n2-c2to1-in2x2x2-k2x2x3-s2x1x1-d3x3x3-op1x1x0-bias
  why: Together 3-D, another kernel, unequal strides, equal dilations, equal extents, output_padding, a batch, bias.
  clauses: [conv_transpose.sum, window.stride, window.dilation, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2,1,1], dilations: [3,3,3], output_padding: [1,1,0]}
  inputs:
    x: {shape: [2,2,2,2,2], formula: &f10 {seed: 451, low: -9, high: 9}}
    w: {shape: [2,1,2,2,3], formula: &f11 {seed: 452, low: -9, high: 9}}
    bias: *b1
  expect: {shape: [2,1,7,6,8], digest: "00d7ec66a9c9590edcae3c27b265bb8706e3e4004009e919bf88b41b47a7be73"}
- id: conv_transpose/geometry/c1to3-in4x2x3-k1x1x4-s2x2x2-d2x2x2-bias
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, bias.
  clauses: &c27 [conv_transpose.sum, window.stride, window.dilation, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,4,2,3], formula: {seed: 118, low: -9, high: 9}}
    w: {shape: [1,3,1,1,4], data: 1 -2 2 -1 4 9 5 -9 -1 5 7 9}
    bias: *b3
  expect: {shape: [1,3,7,3,11], digest: "83057c53a23cdb5eaa4e2ab07d4f40933e90f36cc6348be59f4d168680677c4b"}
- id: conv_transpose/geometry/n3-g2-c2to6-in2x1x2-k1x1x4-s1x4x3-op0x2x0-bias
  why: Together 3-D, 1xK, unequal strides, a depthwise multiplier, an extent of 1, output_padding, a batch, bias.
  clauses: [conv_transpose.sum, window.stride, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [1,4,3], groups: 2, output_padding: [0,2,0]}
  inputs:
    x: {shape: [3,2,2,1,2], formula: {seed: 104, low: -9, high: 9}}
    w: {shape: [2,3,1,1,4], formula: {seed: 105, low: -9, high: 9}}
    bias: {shape: [6], data: 4 2 -5 1 -6 -3}
  expect: {shape: [3,6,2,3,7], digest: "73f2c55fa7a88e46bdfff9173ad000bee1160edd3ca0ed1a7c6e3e8adefcd074"}
- id: conv_transpose/geometry/n2-c4to4-in4x2-k3x3-s2x2-d4x1-bias
  why: Together 2-D, 3x3, equal strides, unequal dilations, a batch, bias.
  clauses: *c27
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [4,1]}
  inputs:
    x: {shape: [2,4,4,2], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [4,4,3,3], formula: {seed: 205, low: -9, high: 9}}
    bias: {shape: [4], data: 1 2 -4 -3}
  expect: {shape: [2,4,15,5], digest: "25e84b04f59fecbf3a88e2a59be374752517522fd6e60f489502b1eca215f2d9"}
- id: conv_transpose/geometry/n3-g3-c3to6-in3x2-k1x4-d4x4-op0x1
  why: Together 2-D, 1xK, unequal dilations, a depthwise multiplier, output_padding, a batch.
  clauses: *c22
  dtypes: [float32]
  attrs: {dilations: [4,4], groups: 3, output_padding: [0,1]}
  inputs:
    x: {shape: [3,3,3,2], formula: {seed: 362, low: -9, high: 9}}
    w: {shape: [3,2,1,4], formula: {seed: 363, low: -9, high: 9}}
  expect: {shape: [3,6,3,15], digest: "249d1e518f290f5e8cb9cd8244aa9ddff3697b0ae68f5516c8fe712ece31e505"}
- id: conv_transpose/geometry/g4-c4to4-in1x4x4-k2x2x3-s2x1x3-d1x1x4-op0x0x3-bias
  why: Together 3-D, another kernel, unequal strides, unequal dilations, depthwise, an extent of 1, output_padding, bias.
  clauses: *c26
  dtypes: *d1
  attrs: {strides: [2,1,3], dilations: [1,1,4], groups: 4, output_padding: [0,0,3]}
  inputs:
    x: {shape: [1,4,1,4,4], formula: {seed: 96, low: -9, high: 9}}
    w: {shape: [4,1,2,2,3], formula: *f2}
    bias: {shape: [4], data: 4 2 3 -1}
  expect: {shape: [1,4,2,5,21], digest: c9dcbd3535df48b2310b3fe4d4ccd869c524b7b3c0f633f14268a0cc506b4751}
- id: conv_transpose/geometry/n3-g2-c4to6-in3x3-k1x5-s1x2-d4x3-p0x1
  why: Together 2-D, 1xK, unequal strides, unequal dilations, even pads, groups, a batch.
  clauses: *c24
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,1,0,1], dilations: [4,3], groups: 2}
  inputs:
    x: {shape: [3,4,3,3], formula: {seed: 122, low: -9, high: 9}}
    w: {shape: [4,3,1,5], formula: {seed: 123, low: -9, high: 9}}
  expect: {shape: [3,6,3,15], digest: c26e8902a16eeda92e3fd41db1a1c5814dd1ffac7155c0da8413e0055db73dec}
- id: conv_transpose/geometry/g2-c2to6-in3x2x2-k3x3x3-s2x1x2-bias
  why: Together 3-D, 3x3, unequal strides, a depthwise multiplier, bias.
  clauses: [conv_transpose.sum, window.stride, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2,1,2], groups: 2}
  inputs:
    x: {shape: [1,2,3,2,2], formula: {seed: 608, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 609, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -5 4 2 3 -6}
  expect: {shape: [1,6,7,4,5], digest: "945d2db43c7ad5866bdf049bea13b1afc208fe45188f8909dca8cda4ae1bdbe2"}
- id: conv_transpose/geometry/n2-g3-c3to3-in5x3x5-k4x2x2-s3x1x2-d2x2x2-p6x4x0to1x0x3-bias
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, depthwise, oversized pads, a batch, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,1,2], pads: [6,4,0,1,0,3], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [2,3,5,3,5], formula: {seed: 77, low: -9, high: 9}}
    w: {shape: [3,1,4,2,2], formula: {seed: 78, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [2,3,12,1,8], digest: d65dba6f33c1a0ca0b138638c3a33070a4be880164d2541efc9c847ec3138f32}
- id: conv_transpose/geometry/g3-c3to3-in3x2x2-k3x3x3-s4x4x4-d1x4x2-p1x2x2-bias
  why: Together 3-D, 3x3, stride over kernel, unequal dilations, even pads, depthwise, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,2,2,1,2,2], dilations: [1,4,2], groups: 3}
  inputs:
    x: {shape: [1,3,3,2,2], formula: {seed: 240, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 241, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [1,3,9,9,5], digest: "3c80a15a0e038db69849f5fa6194123a3865670333b63f1bbdba0d70e2ca7617"}
- id: conv_transpose/geometry/n3-g2-c4to6-in1x3x5-k3x3x3-d2x2x2-p2x0x2to3x0x1-op1x0x1
  why: Together 3-D, 3x3, equal dilations, uneven pads, groups, an extent of 1, output_padding, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [2,0,2,3,0,1], dilations: [2,2,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    x: {shape: [3,4,1,3,5], formula: {seed: 113, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: *f6}
  expect: {shape: [3,6,1,7,7], digest: c3d0c18e3565474a3420d5a036e48e8c1514f274d440665b2e2c26a3fc3bf457}
- id: conv_transpose/geometry/n2-g2-c4to6-in1x4x4-k1x1x1-s3x3x3-d3x3x3-p0x2x2-op2x0x0
  why: Together 3-D, 1x1, stride over kernel, even pads, groups, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,2,2,0,2,2], dilations: [3,3,3], groups: 2, output_padding: [2,0,0]}
  inputs:
    x: {shape: [2,4,1,4,4], formula: {seed: 583, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 9 4 -6 -8 2 4 -3 -1 2 -8 -8 -1}
  expect: {shape: [2,6,3,6,6], digest: ad5f5eaf2bd43ea06dd1db99042eade4ba7d33b9d92f0231efc8c02f14697520}
- id: conv_transpose/geometry/c1to3-in3x2x5-k3x3x3-s2x2x2-d4x1x2-p1x1x1-op3x0x1
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, output_padding.
  clauses: &c28 [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], dilations: [4,1,2], output_padding: [3,0,1]}
  inputs:
    x: {shape: [1,1,3,2,5], formula: {seed: 768, low: -9, high: 9}}
    w: {shape: [1,3,3,3,3], formula: {seed: 769, low: -9, high: 9}}
  expect: {shape: [1,3,14,3,12], digest: "418c4f538006f5e46917f23dc130e7989c5b8b4986a53c9bd0df0e5c54c5b280"}
- id: conv_transpose/geometry/n2-g2-c4to6-in4x4-k3x3-s1x3-d2x2-op0x1
  why: Together 2-D, 3x3, unequal strides, equal dilations, groups, equal extents, output_padding, a batch.
  clauses: [conv_transpose.sum, window.stride, window.dilation, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [1,3], dilations: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [2,4,4,4], formula: {seed: 757, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: *f9}
  expect: {shape: [2,6,8,15], digest: d0586c1db29f6fc9449ab56f84557be4819fef2b1036a56af74d3de0800fded8}
- id: conv_transpose/geometry/g2-c4to6-in4x4x4-k1x1x3-d3x4x2-op2x1x0-bias
  why: Together 3-D, 1xK, unequal dilations, groups, equal extents, output_padding, bias.
  clauses: [conv_transpose.sum, window.dilation, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: *d1
  attrs: {dilations: [3,4,2], groups: 2, output_padding: [2,1,0]}
  inputs:
    x: {shape: [1,4,4,4,4], formula: {seed: 496, low: -9, high: 9}}
    w: {shape: [4,3,1,1,3], formula: {seed: 497, low: -9, high: 9}}
    bias: {shape: [6], data: 5 4 -1 2 -3 6}
  expect: {shape: [1,6,6,5,8], digest: c908ff66b52443fe5085ee1e552ed41c24dca4d6278153bd263b531d2435e4f0}
- id: conv_transpose/geometry/n3-g3-c3to3-in5x2x4-k2x1x1-s2x1x2-d2x1x1-bias
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, depthwise, a batch, bias.
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [2,1,2], dilations: [2,1,1], groups: 3}
  inputs:
    x: {shape: [3,3,5,2,4], formula: {seed: 735, low: -9, high: 9}}
    w: {shape: [3,1,2,1,1], data: -6 1 6 6 6 1}
    bias: {shape: [3], data: 2 1 -3}
  expect: {shape: [3,3,11,2,7], digest: "152675e66a6bab5aee0eb554f1ac2bfdfdf5f6d365ad43b202668a08c94edd40"}
- id: conv_transpose/geometry/n3-g2-c4to6-in2x4x3-k2x2x3-s2x2x2-d2x2x2-p2x2x1to1x1x1-bias
  why: Together 3-D, another kernel, equal strides, equal dilations, uneven pads, groups, a batch, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,1,1,1,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,4,2,4,3], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [4,3,2,2,3], formula: {seed: 575, low: -9, high: 9}}
    bias: {shape: [6], data: -5 3 1 -6 -4 -2}
  expect: {shape: [3,6,2,6,7], digest: de92a3b078a2a2d9bcc65abdb121b2d7a3946c2f590902d3baa1d910f60c8472}
- id: conv_transpose/geometry/n2-c2to3-in4x1x4-k3x3x3-s3x4x4-d2x2x2-p4x0x5-op0x1x1
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, an extent of 1, oversized pads, output_padding, a batch.
  clauses: *c28
  dtypes: [float32]
  attrs: {strides: [3,4,4], pads: [4,0,5,4,0,5], dilations: [2,2,2], output_padding: [0,1,1]}
  inputs:
    x: {shape: [2,2,4,1,4], formula: {seed: 817, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [2,3,6,6,8], digest: "4d5ef8567a3691c526bcf9830c4a0c43a97f608aaeb5df74fb395eae247d1f2a"}
- id: conv_transpose/geometry/g4-c4to4-in4x4x4-k3x3x3-s3x3x3-d2x2x2-p3x4x1to6x3x6-op2x2x1-bias
  why: Together 3-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, equal extents, oversized pads, output_padding, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [3,4,1,6,3,6], dilations: [2,2,2], groups: 4, output_padding: [2,2,1]}
  inputs:
    x: {shape: [1,4,4,4,4], formula: {seed: 367, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 368, low: -9, high: 9}}
    bias: {shape: [4], data: 3 4 -2 -1}
  expect: {shape: [1,4,7,9,8], digest: f60f5020f3b0e6b30ef1721d8ae320870e5b1f595c22f741f883fd966df7ace5}
- id: conv_transpose/geometry/n3-g3-c3to3-in4x4x2-k1x1x1-s2x2x2-d4x2x1-op3x1x0-bias
  why: Together 3-D, 1x1, stride over kernel, depthwise, output_padding, a batch, bias.
  clauses: *c26
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [4,2,1], groups: 3, output_padding: [3,1,0]}
  inputs:
    x: {shape: [3,3,4,4,2], formula: {seed: 246, low: -9, high: 9}}
    w: {shape: [3,1,1,1,1], data: 2 9 1}
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [3,3,10,8,3], digest: "3ba58fc43438c87a431da690784a668f3f14f79777467f6a23c7d80278c0b793"}
- id: conv_transpose/geometry/n3-g2-c6to4-in6x6-k2x4-s2x4-p1x4-bias
  why: Together 2-D, another kernel, unequal strides, even pads, groups, equal extents, oversized pads, a batch, bias.
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,4], pads: [1,4,1,4], groups: 2}
  inputs:
    x: {shape: [3,6,6,6], formula: {seed: 560, low: -9, high: 9}}
    w: {shape: [6,2,2,4], formula: {seed: 561, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -1 3 -4}
  expect: {shape: [3,4,10,16], digest: "1d425bb6ce90952341c1aebcacfe245a27d050f4c03a2a489260b2aa9c5992e6"}
- id: conv_transpose/geometry/n2-g2-c4to6-in4x4x4-k5x1x1-s2x1x1
  why: Together 3-D, Kx1, unequal strides, groups, equal extents, a batch.
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,1,1], groups: 2}
  inputs:
    x: {shape: [2,4,4,4,4], formula: {seed: 677, low: -9, high: 9}}
    w: {shape: [4,3,5,1,1], formula: {seed: 678, low: -9, high: 9}}
  expect: {shape: [2,6,11,4,4], digest: "89f0c464fa57bdd8e36555d3da7a4ddb041f2b89c7a8f8dfd75cefd11eedafe6"}
- id: conv_transpose/geometry/n3-g4-c4to4-in4x4-k4x4-s2x2-d3x4-p3x1to1x3-op1x2-bias
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, depthwise, equal extents, output_padding, a batch, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,1,1,3], dilations: [3,4], groups: 4, output_padding: [1,2]}
  inputs:
    x: {shape: [3,4,4,4], formula: *f10}
    w: {shape: [4,1,4,4], formula: *f11}
    bias: {shape: [4], data: -2 3 4 -1}
  expect: {shape: [3,4,13,17], digest: ff70ce40439ff7cb46727877f8bbb45b1b92f64ed3896a576ac95a0eb5167e0c}
- id: conv_transpose/geometry/n3-g2-c6to4-in5x5x5-k2x1x1-s1x2x2-d3x3x3-p5x0x2to4x0x0-op2x1x1-bias
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, uneven pads, groups, oversized pads, output_padding, a batch, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [1,2,2], pads: [5,0,2,4,0,0], dilations: [3,3,3], groups: 2, output_padding: [2,1,1]}
  inputs:
    x: {shape: [3,6,5,5,5], formula: {seed: 704, low: -9, high: 9}}
    w: {shape: [6,2,2,1,1], formula: {seed: 705, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -4 3 1}
  expect: {shape: [3,4,1,10,8], digest: "77bffb904a120d7a5a2fafcdad439106dc81e0712b9e0411aa1550871deb0512"}
