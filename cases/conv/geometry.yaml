# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv
tags: [geometry]
cases:
- id: conv/geometry/c2to1-in1-k1-d2
  why: Together 1-D, 1x1, an extent of 1.
  clauses: [conv.window, window.dilation]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1,2,1], data: -7 -2}
    w: {shape: [1,2,1], data: 7 2}
  expect: {shape: [1,1,1], data: "-53"}
- id: conv/geometry/c2to1-in1-k2-s2-p3to2
  why: Together 1-D, another kernel, equal strides, uneven pads, an extent of 1, oversized pads.
  clauses: &c1 [conv.window, window.stride, window.pads]
  dtypes: *d1
  attrs: {strides: [2], pads: [3,2]}
  inputs:
    x: {shape: [1,2,1], data: -6 1}
    w: {shape: [1,2,2], data: 5 4 3 -2}
  expect: {shape: [1,1,3], data: 0 -26 0}
- id: conv/geometry/n3-c1to3-in1-k1-s4-d4-p0to1
  why: Together 1-D, 1x1, uneven pads, an extent of 1, oversized pads, a remainder, a batch.
  clauses: &c2 [conv.window, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {strides: [4], pads: [0,1], dilations: [4]}
  inputs:
    x: {shape: [3,1,1], data: -4 3 6}
    w: {shape: [3,1,1], data: -9 2 -5}
  expect: {shape: [3,3,1], data: 36 -8 20 -27 6 -15 -54 12 -30}
- id: conv/geometry/c1to3-in5-k2-s4-p1
  why: Together 1-D, another kernel, stride over kernel, even pads, a remainder.
  clauses: *c1
  dtypes: *d1
  attrs: {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [1,1,5], data: 6 -2 9 -2 -9}
    w: {shape: [3,1,2], data: -6 -9 -9 -7 4 -2}
  expect: {shape: [1,3,2], data: -54 93 -42 81 -12 10}
- id: conv/geometry/g3-c3to6-in1-k1-d2-bias
  why: Together 1-D, 1x1, a depthwise multiplier, an extent of 1, bias.
  clauses: [conv.window, window.dilation, conv.groups, conv.bias]
  dtypes: *d1
  attrs: {dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,3,1], data: 5 7 9}
    w: {shape: [6,1,1], data: 1 -1 3 1 4 9}
    bias: {shape: [6], data: 1 -3 5 4 -6 2}
  expect: {shape: [1,6,1], data: 6 -8 26 11 30 83}
- id: conv/geometry/c3to2-in3-k1-s4-d2-p2to0-bias
  why: Together 1-D, 1x1, stride over kernel, uneven pads, equal extents, oversized pads, bias.
  clauses: &c3 [conv.window, window.stride, window.dilation, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4], pads: [2,0], dilations: [2]}
  inputs:
    x: {shape: [1,3,3], data: -1 3 -9 -2 -4 4 7 7 -2}
    w: {shape: [2,3,1], data: 1 6 -4 -4 -1 7}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1,2,2], data: 1 24 -2 16}
- id: conv/geometry/c1to3-in1x1-k1x4-s4x4-d2x4-p0x12to0x8
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, an extent of 1.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,12,0,8], dilations: [2,4]}
  inputs:
    x: {shape: [1,1,1,1], data: "6"}
    w: {shape: [3,1,1,4], data: -1 -7 4 -6 -1 2 -7 -2 6 7 9 -4}
  expect: {shape: [1,3,1,3], data: -36 24 -42 -12 -42 12 -24 54 42}
- id: conv/geometry/c2to1-in2x2x2-k1x1x2-s4x2x4-bias
  why: Together 3-D, 1xK, equal extents, a remainder, bias.
  clauses: [conv.window, window.stride, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4,2,4]}
  inputs:
    x: {shape: [1,2,2,2,2], data: -8 -3 -5 2 3 8 -8 1 6 9 -7 2 -8 1 7 2}
    w: {shape: [1,2,1,1,2], data: 2 -3 -1 2}
    bias: &b1 {shape: [1], data: "19"}
  expect: {shape: [1,1,1,1,1], data: "24"}
- id: conv/geometry/c2to1-in2x2x2-k2x1x1-s2x2x3-d3x4x2-p2x0x0-bias
  why: Together 3-D, Kx1, unequal strides, unequal dilations, even pads, equal extents, a remainder, bias.
  clauses: *c3
  dtypes: *d1
  attrs: {strides: [2,2,3], pads: [2,0,0,2,0,0], dilations: [3,4,2]}
  inputs:
    x: {shape: [1,2,2,2,2], data: -5 -3 5 6 -5 -1 -9 -3 9 -7 7 -3 2 8 6 6}
    w: {shape: [1,2,2,1,1], data: 6 -4 -4 1}
    bias: *b1
  expect: {shape: [1,1,2,1,1], data: 41 -47}
- id: conv/geometry/c2to1-in7-k3-s4-p2-bias
  why: Together 1-D, 3x3, stride over kernel, even pads, bias.
  clauses: &c4 [conv.window, window.stride, window.pads, conv.bias]
  dtypes: *d1
  attrs: {strides: [4], pads: [2,2]}
  inputs:
    x: {shape: [1,2,7], data: 5 5 3 -3 4 4 -8 3 5 -7 -9 9 4 5}
    w: {shape: [1,2,3], data: 1 -8 3 -8 -5 -5}
    bias: &b2 {shape: [1], data: "21"}
  expect: {shape: [1,1,3], data: 21 116 -27}
- id: conv/geometry/g2-c2to6-in2x2-k1x2-s3x1-d1x2-p0x1to0x0
  why: Together 2-D, 1xK, unequal dilations, uneven pads, a depthwise multiplier, equal extents, a remainder.
  clauses: &c5 [conv.window, window.stride, window.dilation, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,0,0], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,2,2], data: -5 -5 1 5 -2 -6 7 7}
    w: {shape: [6,1,1,2], data: 7 -4 -2 -2 9 9 9 -1 8 -7 -9 -9}
  expect: {shape: [1,6,1,1], data: 20 10 -45 6 42 54}
- id: conv/geometry/c2to3-in2x2-k1x1-s2x2-d2x2-p2x0-bias
  why: Together 2-D, 1x1, stride over kernel, even pads, equal extents, oversized pads, a remainder, bias.
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,0,2,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,2,2,2], data: 8 -4 -5 -2 -1 5 -8 -6}
    w: {shape: [3,2,1,1], data: -9 -9 9 -8 -2 4}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [1,3,3,1], data: -1 -64 -1 -2 78 -2 3 -17 3}
- id: conv/geometry/g4-c4to4-in4-k1-s2-bias
  why: Together 1-D, 1x1, stride over kernel, depthwise, equal extents, a remainder, bias.
  clauses: &c6 [conv.window, window.stride, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2], groups: 4}
  inputs:
    x: {shape: [1,4,4], data: -2 2 5 3 -8 -7 1 -4 -1 -6 -5 -4 -5 -7 5 5}
    w: {shape: [4,1,1], data: -6 1 4 6}
    bias: {shape: [4], data: 4 1 -3 -2}
  expect: {shape: [1,4,2], data: 16 -26 -7 2 -7 -23 -32 28}
- id: conv/geometry/g2-c2to6-in2x2-k2x1-s2x3-p1x0
  why: Together 2-D, Kx1, unequal strides, even pads, a depthwise multiplier, equal extents, a remainder.
  clauses: &c7 [conv.window, window.stride, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {strides: [2,3], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,2,2], data: 8 -4 -1 -6 3 -9 -5 2}
    w: {shape: [6,1,2,1], data: -1 4 4 -6 -7 2 1 -8 -8 8 -3 -5}
  expect: {shape: [1,6,2,1], data: 32 1 -48 -4 16 7 -24 -5 24 40 -15 15}
- id: conv/geometry/c2to3-in6-k2-s4-d2-p1-bias
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, a remainder, bias.
  clauses: *c3
  dtypes: *d1
  attrs: {strides: [4], pads: [1,1], dilations: [2]}
  inputs:
    x: {shape: [1,2,6], data: 5 1 -2 -6 8 9 -4 -3 -3 4 -4 -6}
    w: {shape: [3,2,2], data: -3 -5 8 5 5 -1 7 -6 7 -1 -9 6}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [1,3,2], data: -21 -26 15 23 -22 -126}
- id: conv/geometry/g2-c6to4-in1-k2-s3-p1
  why: Together 1-D, another kernel, even pads, groups, an extent of 1, a remainder.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1], data: 7 -4 8 -2 4 4}
    w: {shape: [4,3,2], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [1,4,1], data: -70 -43 -24 -34}
- id: conv/geometry/c2to3-in3-k3-s2-p3to1-bias
  why: Together 1-D, 3x3, equal strides, uneven pads, oversized pads, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,1]}
  inputs:
    x: {shape: [1,2,3], data: -5 -7 -3 9 8 -2}
    w: {shape: [3,2,3], formula: {seed: 659, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -3 1}
  expect: {shape: [1,3,3], data: -2 65 96 -3 -100 -41 1 -15 -27}
- id: conv/geometry/n2-c2to1-in7-k2-d4-bias
  why: Together 1-D, another kernel, equal dilations, a batch, bias.
  clauses: [conv.window, window.dilation, conv.bias]
  dtypes: *d1
  attrs: {dilations: [4]}
  inputs:
    x: {shape: [2,2,7], formula: {seed: 790, low: -9, high: 9}}
    w: {shape: [1,2,2], data: -8 8 -2 -6}
    bias: *b2
  expect: {shape: [2,1,3], data: 95 -81 83 53 19 1}
- id: conv/geometry/c3to2-in5x1-k3x1-s4x4-p0x0to2x0-bias
  why: Together 2-D, Kx1, stride over kernel, uneven pads, an extent of 1, bias.
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,0,2,0]}
  inputs:
    x: {shape: [1,3,5,1], data: -8 -7 -7 2 5 4 1 1 4 -1 -2 9 6 5 -2}
    w: {shape: [2,3,3,1], formula: {seed: 225, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1,2,2,1], data: -51 9 15 37}
- id: conv/geometry/g2-c4to6-in4-k1-s2-d2
  why: Together 1-D, 1x1, stride over kernel, groups, equal extents, a remainder.
  clauses: &c8 [conv.window, window.stride, window.dilation, conv.groups]
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,4,4], data: -4 3 -9 6 4 -7 -4 -9 2 9 -6 -7 -5 7 -8 -6}
    w: {shape: [6,2,1], data: 9 9 9 9 -9 7 -5 -7 -3 3 -9 -1}
  expect: {shape: [1,6,2], data: 0 -117 0 -117 64 53 25 86 -21 -6 -13 62}
- id: conv/geometry/n3-c2to1-in2x2-k1x2-s2x2-p0x0to2x2-bias
  why: Together 2-D, 1xK, stride over kernel, uneven pads, equal extents, oversized pads, a remainder, a batch, bias.
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,0,2,2]}
  inputs:
    x: {shape: [3,2,2,2], formula: {seed: 98, low: -9, high: 9}}
    w: {shape: [1,2,1,2], data: 2 8 6 8}
    bias: *b1
  expect: {shape: [3,1,2,2], data: -113 19 19 19 85 19 19 19 21 19 19 19}
- id: conv/geometry/g3-c3to6-in4-k2-s2-bias
  why: Together 1-D, another kernel, equal strides, a depthwise multiplier, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: &a1 {strides: [2], groups: 3}
  inputs:
    x: {shape: [1,3,4], data: -1 8 8 -7 -2 4 -7 9 3 -1 -2 -9}
    w: {shape: [6,1,2], data: 9 -5 -2 3 -9 3 1 -4 4 -6 9 8}
    bias: {shape: [6], data: 1 -2 6 4 -3 5}
  expect: {shape: [1,6,2], data: -48 108 24 -39 36 96 -14 -39 15 43 24 -85}
- id: conv/geometry/c2to1-in18-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, a remainder.
  clauses: &c9 [conv.window, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {strides: [4], dilations: [2]}
  inputs:
    x: {shape: [1,2,18], formula: {seed: 60, low: -9, high: 9}}
    w: {shape: [1,2,2], data: -8 -8 7 -7}
  expect: {shape: [1,1,4], data: -64 -66 -73 -113}
- id: conv/geometry/n2-g4-c4to4-in1-k1-d4-p2
  why: Together 1-D, 1x1, even pads, depthwise, an extent of 1, oversized pads, a batch.
  clauses: &c10 [conv.window, window.dilation, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [2,2], dilations: [4], groups: 4}
  inputs:
    x: {shape: [2,4,1], data: -7 9 -1 3 -9 1 8 -6}
    w: {shape: [4,1,1], data: 4 7 4 -3}
  expect: {shape: [2,4,5], digest: "5cc1038739211f9509df6264573ba45e58f0b2b1c7ccbdb2251e55ef12eb671d"}
- id: conv/geometry/g4-c4to4-in7-k3-s4-bias
  why: Together 1-D, 3x3, stride over kernel, depthwise, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4], groups: 4}
  inputs:
    x: {shape: [1,4,7], formula: {seed: 604, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -6 -9 6 4 4 8 -5 -1 4 -2 -2 6}
    bias: {shape: [4], data: 3 -2 -1 -4}
  expect: {shape: [1,4,2], data: -42 -81 90 -70 -20 -54 -20 36}
- id: conv/geometry/n2-g2-c2to6-in1-k3-s4-p4-bias
  why: Together 1-D, 3x3, stride over kernel, even pads, a depthwise multiplier, an extent of 1, oversized pads, a remainder, a batch, bias.
  clauses: &c11 [conv.window, window.stride, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,4], groups: 2}
  inputs:
    x: {shape: [2,2,1], data: 6 2 -5 -8}
    w: {shape: [6,1,3], formula: {seed: 351, low: -9, high: 9}}
    bias: {shape: [6], data: -2 -3 -1 -6 5 4}
  expect: {shape: [2,6,2], digest: "6562774db133a22752a1f87ecbc1cc6a830389d1780ea33aed625773f4e832ba"}
- id: conv/geometry/g4-c4to4-in5x1-k1x2-s1x4-p0x1-bias
  why: Together 2-D, 1xK, even pads, depthwise, an extent of 1, a remainder, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [0,1,0,1], groups: 4}
  inputs:
    x: {shape: [1,4,5,1], formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [4,1,1,2], data: 4 2 -5 -9 -3 -2 5 -2}
    bias: {shape: [4], data: -3 -1 -2 -4}
  expect: {shape: [1,4,5,1], data: 1 5 -1 -5 13 17 17 -28 -28 -64 -6 -8 2 -20 -4 2 0 8 -6 -6}
- id: conv/geometry/g2-c6to4-in1-k2-d2-p3to4
  why: Together 1-D, another kernel, equal dilations, uneven pads, groups, an extent of 1, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,4], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,6,1], data: 6 -6 2 3 -5 2}
    w: {shape: [4,3,2], formula: {seed: 691, low: -9, high: 9}}
  expect: {shape: [1,4,6], digest: e048e35068cb22abbb3ec87df9f45ca41993dac4a2d3a96c18bd36096a54048f}
- id: conv/geometry/g2-c2to6-in3-k3-p1to2-bias
  why: Together 1-D, 3x3, uneven pads, a depthwise multiplier, bias.
  clauses: [conv.window, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,3], data: -4 8 -9 -2 8 6}
    w: {shape: [6,1,3], formula: {seed: 124, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -2 -5 4 6 1}
  expect: {shape: [1,6,4], digest: "3afa2cd1bcda32ae147a771bb8d7d296146e3f5c20a13a0b91c58cd5e0c81e32"}
- id: conv/geometry/g3-c3to6-in4x1-k1x1-s1x4-p1x0to0x2-bias
  why: Together 2-D, 1x1, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a remainder, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [1,0,0,2], groups: 3}
  inputs:
    x: {shape: [1,3,4,1], data: 3 2 6 -9 1 -8 4 -2 3 -3 -7 -9}
    w: {shape: [6,1,1,1], data: 3 5 -3 -8 -8 4}
    bias: {shape: [6], data: 2 6 -4 1 3 -5}
  expect: {shape: [1,6,5,1], digest: "738237ded87f3a882ca7d5af74f36bfb865c7d57afa59b2ccc38d765997f65fd"}
- id: conv/geometry/n2-g4-c4to4-in4-k3-s4-d3-p2-bias
  why: Together 1-D, 3x3, equal dilations, even pads, depthwise, equal extents, a remainder, a batch, bias.
  clauses: &c12 [conv.window, window.stride, window.dilation, window.pads, conv.groups, conv.bias]
  dtypes: *d1
  attrs: {strides: [4], pads: [2,2], dilations: [3], groups: 4}
  inputs:
    x: {shape: [2,4,4], formula: {seed: 87, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 3 8 3 -8 -4 -7 1 7 1 -4 7 -6}
    bias: {shape: [4], data: 1 -2 3 4}
  expect: {shape: [2,4,1], data: 65 -10 -46 -24 9 -10 17 -3}
- id: conv/geometry/g3-c3to6-in3x3-k1x3-s4x4-bias
  why: Together 2-D, 1xK, a depthwise multiplier, equal extents, a remainder, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 3}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 705, low: -9, high: 9}}
    w: {shape: [6,1,1,3], formula: {seed: 706, low: -9, high: 9}}
    bias: {shape: [6], data: -6 -4 -1 -3 -5 -2}
  expect: {shape: [1,6,1,1], data: -17 -33 -26 -14 109 -29}
- id: conv/geometry/g3-c3to3-in13-k3-s2-d2
  why: Together 1-D, 3x3, equal strides, equal dilations, depthwise.
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,3,13], formula: {seed: 338, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -9 3 -2 4 -9 -2 -6 -4 4}
  expect: {shape: [1,3,5], data: -27 -70 -69 -64 -47 -54 -32 91 6 78 -54 -36 -8 16 26}
- id: conv/geometry/g3-c3to6-in1x5-k1x3-s3x1-d1x3-p0x2to1x3-bias
  why: Together 2-D, 1xK, unequal dilations, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a remainder, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,2,1,3], dilations: [1,3], groups: 3}
  inputs:
    x: {shape: [1,3,1,5], data: -5 -8 -5 9 -2 -7 -8 -9 4 8 -4 7 2 -8 -7}
    w: {shape: [6,1,1,3], formula: {seed: 834, low: -9, high: 9}}
    bias: {shape: [6], data: -4 6 -5 3 -2 -1}
  expect: {shape: [1,6,1,4], digest: "40ead479fc690b43ca8d7ab0e8647f3dc0d9db42784f1e17097f82e6aaeeb3c3"}
- id: conv/geometry/g2-c2to6-in4x2-k1x3-s3x1-p0x1-bias
  why: Together 2-D, 1xK, stride over kernel, even pads, a depthwise multiplier, bias.
  clauses: *c11
  dtypes: *d1
  attrs: {strides: [3,1], pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,2,4,2], data: -1 6 -6 5 3 -6 -6 -7 -6 1 5 -7 -9 8 9 4}
    w: {shape: [6,1,1,3], formula: {seed: 157, low: -9, high: 9}}
    bias: {shape: [6], data: 2 6 -5 -3 -1 4}
  expect: {shape: [1,6,2,2], digest: a3c206913af7d64c015d03708630ca344f6c87265c08bb389f10d45469fbaac2}
- id: conv/geometry/g2-c4to6-in5-k1-s2-d2-p2-bias
  why: Together 1-D, 1x1, stride over kernel, even pads, groups, oversized pads, bias.
  clauses: *c12
  dtypes: *d1
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,4,5], formula: {seed: 308, low: -9, high: 9}}
    w: {shape: [6,2,1], data: 5 -3 -5 7 -2 7 -1 8 2 2 -7 9}
    bias: {shape: [6], data: 5 -3 -2 1 4 6}
  expect: {shape: [1,6,5], digest: d845198967ae37cdc4d36ea22173e3d9f3b08e5d35875fad4f7f75f38f8e1df3}
- id: conv/geometry/g4-c4to4-in1x10-k1x2-s2x2
  why: Together 2-D, 1xK, unequal strides, depthwise, an extent of 1.
  clauses: [conv.window, window.stride, conv.groups]
  dtypes: *d1
  attrs: {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,4,1,10], formula: &f1 {seed: 555, low: -9, high: 9}}
    w: {shape: [4,1,1,2], data: -3 -7 7 -2 6 -7 -6 9}
  expect: {shape: [1,4,1,5], data: -6 6 29 -14 27 -24 45 19 53 -30 -62 97 -92 -50 32 42 27 -51 33 54}
- id: conv/geometry/n3-c3to2-in5x1-k2x1-s2x4-d2x2-bias
  why: Together 2-D, Kx1, unequal strides, unequal dilations, an extent of 1, a batch, bias.
  clauses: &c13 [conv.window, window.stride, window.dilation, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2,4], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,5,1], formula: {seed: 276, low: -9, high: 9}}
    w: {shape: [2,3,2,1], data: 8 -7 -7 2 3 -5 -5 9 9 6 7 -6}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [3,2,2,1], data: -22 -18 -10 26 60 43 -319 59 -76 11 44 158}
- id: conv/geometry/g3-c3to3-in1x6-k3x3-s3x3-d2x2-p6x3
  why: Together 2-D, 3x3, equal strides, equal dilations, even pads, depthwise, an extent of 1, oversized pads, a remainder.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [6,3,6,3], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,3,1,6], formula: {seed: 373, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: {seed: 374, low: -9, high: 9}}
  expect: {shape: [1,3,3,3], digest: ab78bff936d30154ba8649b0d11dc1217a7e7285cebde3c3aec43113c3e951f0}
- id: conv/geometry/n3-g2-c6to4-in1-k3-s3-p3to2
  why: Together 1-D, 3x3, equal strides, uneven pads, groups, an extent of 1, oversized pads, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3], pads: [3,2], groups: 2}
  inputs:
    x: {shape: [3,6,1], formula: {seed: 73, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [3,4,2], digest: "010670c40558fda137881883bdfcc57da3df0b8f857265f4dda6c2f9f4de6f54"}
- id: conv/geometry/c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2to1x1x1-bias
  why: Together 3-D, 3x3, equal strides, uneven pads, equal extents, bias.
  clauses: *c4
  dtypes: *d1
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1]}
  inputs:
    x: {shape: [1,2,2,2,2], data: -1 9 -4 4 5 1 6 9 8 5 4 7 -1 7 7 -7}
    w: {shape: [1,2,3,3,3], formula: {seed: 287, low: -9, high: 9}}
    bias: *b1
  expect: {shape: [1,1,2,2,2], data: 79 -38 -15 66 -13 77 -5 21}
- id: conv/geometry/n2-g2-c2to6-in2x2x2-k1x1x3-s2x2x2-p0x0x2to0x0x1-bias
  why: Together 3-D, 1xK, unequal strides, uneven pads, a depthwise multiplier, equal extents, a remainder, a batch, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,2,0,0,1], groups: 2}
  inputs:
    x: {shape: [2,2,2,2,2], formula: &f2 {seed: 670, low: -9, high: 9}}
    w: {shape: [6,1,1,1,3], formula: {seed: 671, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -4 2 -5 6 -3}
  expect: {shape: [2,6,1,1,2], digest: b677cba0336ef2bbdfd2059e5b5b08970b257ea523b9f9e04896d4355c05fe22}
- id: conv/geometry/c2to1-in2x2x2-k2x4x4-s3x4x2-p1x3x0to1x1x3
  why: Together 3-D, another kernel, uneven pads, equal extents, a remainder.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,4,2], pads: [1,3,0,1,1,3]}
  inputs:
    x: {shape: [1,2,2,2,2], data: -4 7 1 -7 -8 4 -5 4 6 2 -6 7 8 -9 5 6}
    w: {shape: [1,2,2,4,4], formula: {seed: 318, low: -9, high: 9}}
  expect: {shape: [1,1,1,1,1], data: "49"}
- id: conv/geometry/n2-g2-c2to6-in5x1-k2x1-s4x2-p1x2to0x1-bias
  why: Together 2-D, Kx1, stride over kernel, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a remainder, a batch, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [1,2,0,1], groups: 2}
  inputs:
    x: {shape: [2,2,5,1], formula: {seed: 72, low: -9, high: 9}}
    w: {shape: [6,1,2,1], data: 7 -9 -7 -5 -6 6 2 5 3 -7 -2 -1}
    bias: {shape: [6], data: 5 -1 -3 -6 2 -4}
  expect: {shape: [2,6,2,2], digest: ed5c57fe11920775d860d566c299f2563f252bcb8f5bc54e08c0521ef438ffb4}
- id: conv/geometry/n2-g3-c3to3-in3x3-k2x2-s2x2-p3x0to0x0-bias
  why: Together 2-D, another kernel, unequal strides, uneven pads, depthwise, equal extents, oversized pads, a remainder, a batch, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,0,0], groups: 3}
  inputs:
    x: {shape: [2,3,3,3], formula: &f3 {seed: 69, low: -9, high: 9}}
    w: {shape: [3,1,2,2], data: 9 9 -9 9 -6 -8 4 3 -7 4 7 -7}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [2,3,3,1], data: 3 -6 -87 2 35 117 -1 34 15 3 48 75 2 5 12 -1 34 57}
- id: conv/geometry/c1to3-in8x5-k5x1-s4x1-d1x3-p2x0-bias
  why: Together 2-D, Kx1, unequal strides, even pads, a remainder, bias.
  clauses: *c3
  dtypes: *d1
  attrs: {strides: [4,1], pads: [2,0,2,0], dilations: [1,3]}
  inputs:
    x: {shape: [1,1,8,5], formula: {seed: 48, low: -9, high: 9}}
    w: {shape: [3,1,5,1], data: 1 -2 8 -9 -2 1 -4 5 3 -8 9 7 5 9 7}
    bias: {shape: [3], data: 3 1 -2}
  expect: {shape: [1,3,2,5], digest: "2174eafbf051356ab93f14af608b91403bfa74cbe2d8013b7ab327ed112b96dd"}
- id: conv/geometry/g4-c4to4-in10x1-k3x1-s4x1-d3x3-p2x1to7x0-bias
  why: Together 2-D, Kx1, unequal strides, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [2,1,7,0], dilations: [3,3], groups: 4}
  inputs:
    x: {shape: [1,4,10,1], formula: {seed: 400, low: -9, high: 9}}
    w: {shape: [4,1,3,1], data: 8 -7 3 -4 -6 -5 -5 -2 -6 7 -8 5}
    bias: {shape: [4], data: -1 -2 3 4}
  expect: {shape: [1,4,4,2], digest: d8723f310713c96fbdb72eabb510c7f9ea52befe1f086b9b587d1bec7e7d6ac4}
- id: conv/geometry/n2-g2-c4to6-in1x6-k1x1-s3x3-d3x3-bias
  why: Together 2-D, 1x1, stride over kernel, groups, an extent of 1, a remainder, a batch, bias.
  clauses: &c14 [conv.window, window.stride, window.dilation, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [2,4,1,6], formula: {seed: 739, low: -9, high: 9}}
    w: {shape: [6,2,1,1], data: 4 1 5 -3 -2 -1 -7 3 -8 5 -5 -7}
    bias: {shape: [6], data: -3 4 5 -6 2 -1}
  expect: {shape: [2,6,1,2], digest: "96564a38bd7f195c88fef824d8e8414192785c3423298b3871424578689ac9d4"}
- id: conv/geometry/n2-c2to3-in6x2-k4x1-s2x1-p0x0to1x0
  why: Together 2-D, Kx1, unequal strides, uneven pads, a remainder, a batch.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,0,1,0]}
  inputs:
    x: {shape: [2,2,6,2], formula: &f4 {seed: 746, low: -9, high: 9}}
    w: {shape: [3,2,4,1], formula: &f5 {seed: 747, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: "4011c0ce136b3857164e8b844748434b8bb031413a291fcf5748866f7db07167"}
- id: conv/geometry/g2-c4to6-in2x3-k1x3-p0x0to0x2
  why: Together 2-D, 1xK, uneven pads, groups.
  clauses: &c15 [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [0,0,0,2], groups: 2}
  inputs:
    x: {shape: [1,4,2,3], formula: {seed: 804, low: -9, high: 9}}
    w: {shape: [6,2,1,3], formula: {seed: 805, low: -9, high: 9}}
  expect: {shape: [1,6,2,3], digest: bdf9e66a0c20aa0e1b54c032d79cb5a7e682e94238eb8af93cae2517e02c0a84}
- id: conv/geometry/g2-c4to6-in12x1-k2x1-s4x4-d3x4-bias
  why: Together 2-D, Kx1, unequal strides, unequal dilations, groups, an extent of 1, bias.
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [3,4], groups: 2}
  inputs:
    x: {shape: [1,4,12,1], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [6,2,2,1], formula: {seed: 788, low: -9, high: 9}}
    bias: {shape: [6], data: 4 6 -3 -1 -5 -2}
  expect: {shape: [1,6,3,1], data: 57 29 -81 -29 -3 93 59 -87 -93 -87 34 -28 77 -57 22 134 -207 -31}
- id: conv/geometry/n2-g3-c3to3-in13-k2-s4-d2-p0to2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4], pads: [0,2], dilations: [2], groups: 3}
  inputs:
    x: {shape: [2,3,13], formula: {seed: 255, low: -9, high: 9}}
    w: {shape: [3,1,2], data: -6 6 -4 9 -4 6}
  expect: {shape: [2,3,4], digest: c37ad6c956159079655d75c65946bbfff189824938fe86d1de044f27020ce1fd}
- id: conv/geometry/g4-c4to4-in4x4-k2x1-s2x2-d3x2-p3x0-bias
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, depthwise, equal extents, a remainder, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,3,0], dilations: [3,2], groups: 4}
  inputs:
    x: {shape: [1,4,4,4], formula: {seed: 418, low: -9, high: 9}}
    w: {shape: [4,1,2,1], data: 5 9 1 -1 6 6 -4 2}
    bias: {shape: [4], data: 1 3 4 -2}
  expect: {shape: [1,4,4,2], digest: a556c207ac5831c2a7b51f1918e2ee00e500c6be27eac8182e49ece490c025a1}
- id: conv/geometry/n3-g3-c3to3-in3x3-k2x2-d2x1
  why: Together 2-D, another kernel, unequal dilations, depthwise, equal extents, a batch.
  clauses: &c16 [conv.window, window.dilation, conv.groups]
  dtypes: [float32]
  attrs: {dilations: [2,1], groups: 3}
  inputs:
    x: {shape: [3,3,3,3], formula: {seed: 78, low: -9, high: 9}}
    w: {shape: [3,1,2,2], data: 1 -7 -6 -7 4 6 5 -9 8 5 9 6}
  expect: {shape: [3,3,1,2], data: 41 11 -81 -40 41 67 -80 -12 82 -28 -20 85 -10 92 14 -110 -59 -23}
- id: conv/geometry/n2-g3-c3to6-in3x1-k3x3-s2x2-p1x2to2x2
  why: Together 2-D, 3x3, equal strides, uneven pads, a depthwise multiplier, an extent of 1, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,2,2,2], groups: 3}
  inputs:
    x: {shape: [2,3,3,1], formula: {seed: 461, low: -9, high: 9}}
    w: {shape: [6,1,3,3], formula: {seed: 462, low: -9, high: 9}}
  expect: {shape: [2,6,2,2], digest: f6bc5713f935f16e1e02e05c5965d9e65b68f20eda5e0e92604c8876e2450f46}
- id: conv/geometry/g2-c2to6-in2x4-k1x1-d1x2-p1x0-bias
  why: Together 2-D, 1x1, even pads, a depthwise multiplier, oversized pads, bias.
  clauses: &c17 [conv.window, window.dilation, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,0,1,0], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,2,4], data: -9 -7 3 -5 3 -8 -7 -6 -4 -1 4 -2 -3 -7 7 2}
    w: {shape: [6,1,1,1], data: 2 4 -9 2 5 9}
    bias: {shape: [6], data: -5 -6 -3 -2 4 1}
  expect: {shape: [1,6,4,4], digest: "5641a141bb109c912f3815b9e6d88c5e32720a1b7a4952250064b56d9b5754df"}
- id: conv/geometry/g2-c4to6-in1x3-k3x2-s2x2-d1x2-p2x2-bias
  why: Together 2-D, another kernel, equal strides, unequal dilations, even pads, groups, an extent of 1, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,4,1,3], data: 4 6 -8 -7 1 6 4 -7 -1 2 -1 4}
    w: {shape: [6,2,3,2], formula: &f6 {seed: 891, low: -9, high: 9}}
    bias: &b3 {shape: [6], data: -6 1 -3 -2 5 4}
  expect: {shape: [1,6,2,3], digest: "215c49bbc1ffde37e34f7fbfd180add99223f8f7f8ba61b8de8ac59994bfc84a"}
- id: conv/geometry/g3-c3to6-in4x2-k2x2-s3x2-d2x2-p4x4to4x1-bias
  why: Together 2-D, another kernel, unequal strides, equal dilations, uneven pads, a depthwise multiplier, oversized pads, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,4,4,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,3,4,2], formula: {seed: 890, low: -9, high: 9}}
    w: {shape: [6,1,2,2], formula: *f6}
    bias: *b3
  expect: {shape: [1,6,4,3], digest: "056af04369cb3e4eea2b892f985e6bd0a744f947717c279a0d42ae6a0f9c42eb"}
- id: conv/geometry/g3-c6to6-in3x3-k1x3-s1x2-p0x1
  why: Together 2-D, 1xK, unequal strides, even pads, groups.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,1,0,1], groups: 3}
  inputs:
    x: {shape: [1,6,3,3], formula: {seed: 312, low: -9, high: 9}}
    w: {shape: [6,2,1,3], formula: {seed: 313, low: -9, high: 9}}
  expect: {shape: [1,6,3,2], digest: "64b04f2977833e013d331645db91ef966dcc57e1ef7f96026056fe02daa3028f"}
- id: conv/geometry/g2-c2to6-in2x2-k2x2-d3x3-p3x2-bias
  why: Together 2-D, another kernel, equal dilations, even pads, a depthwise multiplier, equal extents, bias.
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [3,2,3,2], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,2,2], data: 3 -6 -9 -8 -5 -6 6 4}
    w: {shape: [6,1,2,2], formula: {seed: 116, low: -9, high: 9}}
    bias: {shape: [6], data: 3 -5 4 2 -1 6}
  expect: {shape: [1,6,5,3], digest: "84718fd6adfb5ca30a24107c8af42b98fe00b425b1a3bd2dbbf9b3e7a5e0816c"}
- id: conv/geometry/n3-g3-c3to6-in3-k2-s2-d3-p5
  why: Together 1-D, another kernel, equal strides, equal dilations, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder, a batch.
  clauses: *c5
  dtypes: *d1
  attrs: {strides: [2], pads: [5,5], dilations: [3], groups: 3}
  inputs:
    x: {shape: [3,3,3], formula: &f7 {seed: 513, low: -9, high: 9}}
    w: {shape: [6,1,2], data: -4 6 7 5 7 -1 -1 1 2 5 -8 -4}
  expect: {shape: [3,6,5], digest: "8d088158efd3825febe2e6cc8e758d5d2e4fc074180113aa609eb1ffa9715cea"}
- id: conv/geometry/g3-c3to3-in2x5x2-k3x1x1-p1x0x0
  why: Together 3-D, Kx1, even pads, depthwise.
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [1,0,0,1,0,0], groups: 3}
  inputs:
    x: {shape: [1,3,2,5,2], formula: {seed: 617, low: -9, high: 9}}
    w: {shape: [3,1,3,1,1], data: -7 -1 -5 1 7 2 -4 8 -1}
  expect: {shape: [1,3,2,5,2], digest: a414fc0461892ce840d1a8022f0c5c97d40c468a78cc9ad3f2b8b7f1e03826f5}
- id: conv/geometry/n2-c3to2-in3x3-k3x2-s1x2-d2x2-p3x1
  why: Together 2-D, another kernel, unequal strides, equal dilations, even pads, equal extents, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [3,1,3,1], dilations: [2,2]}
  inputs:
    x: {shape: [2,3,3,3], formula: &f8 {seed: 82, low: -9, high: 9}}
    w: {shape: [2,3,3,2], formula: &f9 {seed: 83, low: -9, high: 9}}
  expect: {shape: [2,2,5,2], digest: f8c5caf6d065b2d753f6d2a86d3d5d08953a3f252e2251ce93ce2edb56320bbf}
- id: conv/geometry/g3-c3to3-in3x3-k1x1-d1x3-p2x2to2x0
  why: Together 2-D, 1x1, uneven pads, depthwise, equal extents, oversized pads.
  clauses: *c10
  dtypes: *d1
  attrs: {pads: [2,2,2,0], dilations: [1,3], groups: 3}
  inputs:
    x: {shape: [1,3,3,3], formula: {seed: 458, low: -9, high: 9}}
    w: {shape: [3,1,1,1], data: -7 6 9}
  expect: {shape: [1,3,7,5], digest: d41e52e0a924a64bdd38470e59ac969e49bd74b2b239c7853984b46624aad291}
- id: conv/geometry/g3-c3to6-in9x3-k3x1-s2x2-d2x1-bias
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, a depthwise multiplier, bias.
  clauses: *c14
  dtypes: *d1
  attrs: {strides: [2,2], dilations: [2,1], groups: 3}
  inputs:
    x: {shape: [1,3,9,3], formula: *f3}
    w: {shape: [6,1,3,1], formula: {seed: 70, low: -9, high: 9}}
    bias: {shape: [6], data: 3 2 -1 5 4 6}
  expect: {shape: [1,6,3,2], digest: e3d453361799ffc0facbc919b80e0ac5ab3f57a05263d3b692a19b1bd5197b82}
- id: conv/geometry/c1to3-in11x8-k3x3-s3x3-d3x3-p0x2to2x3
  why: Together 2-D, 3x3, equal strides, equal dilations, uneven pads.
  clauses: *c2
  dtypes: *d1
  attrs: {strides: [3,3], pads: [0,2,2,3], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,11,8], formula: {seed: 167, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: &f10 {seed: 168, low: -9, high: 9}}
  expect: {shape: [1,3,3,3], digest: aa3d562d66316e74b0d27977e112e99363e96a8d469282c1162e498d8f9a71f0}
- id: conv/geometry/n2-c3to2-in1x1-k3x3-d2x2-p2x2to5x6-bias
  why: Together 2-D, 3x3, equal dilations, uneven pads, an extent of 1, oversized pads, a batch, bias.
  clauses: &c18 [conv.window, window.dilation, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [2,2,5,6], dilations: [2,2]}
  inputs:
    x: {shape: [2,3,1,1], data: -4 -8 7 1 -8 -1}
    w: {shape: [2,3,3,3], formula: {seed: 363, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2,2,4,5], digest: "5f0bd0775ae5cd39654cd83d6fe37d1e9a0a99f877c0e0c2826133d28aca8aef"}
- id: conv/geometry/g3-c3to3-in2x2x3-k1x1x1-d3x4x2-p1x1x0to0x0x1
  why: Together 3-D, 1x1, uneven pads, depthwise, oversized pads.
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,0,0,0,1], dilations: [3,4,2], groups: 3}
  inputs:
    x: {shape: [1,3,2,2,3], formula: {seed: 88, low: -9, high: 9}}
    w: {shape: [3,1,1,1,1], data: -7 -2 -9}
  expect: {shape: [1,3,3,3,4], digest: "983dff80323b68b13634bb5607b9c2950d49d4df15847582c9f82cf2f4001e5f"}
- id: conv/geometry/g4-c4to4-in2x4x1-k2x2x4-s1x2x2-p0x0x1to2x0x4-bias
  why: Together 3-D, another kernel, unequal strides, uneven pads, depthwise, an extent of 1, oversized pads, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,2,2], pads: [0,0,1,2,0,4], groups: 4}
  inputs:
    x: {shape: [1,4,2,4,1], formula: *f1}
    w: {shape: [4,1,2,2,4], formula: {seed: 556, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -4 2 1}
  expect: {shape: [1,4,3,2,2], digest: "1332833af79066d4cbe9ad1a55368f34e18caf3b84064c4313ba6342d5f07223"}
- id: conv/geometry/n2-g2-c4to6-in1x10-k2x1-s3x3-d2x2-p2x0
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, groups, an extent of 1, a remainder, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,0,2,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,4,1,10], formula: {seed: 250, low: -9, high: 9}}
    w: {shape: [6,2,2,1], formula: {seed: 251, low: -9, high: 9}}
  expect: {shape: [2,6,1,4], digest: "5c0e91a981b5a6d5105ee41a9daea8ec255796c6e925418a7bc0d19ec23a055c"}
- id: conv/geometry/n2-g2-c4to6-in2x1x1-k1x1x1-d2x4x4-p1x2x0to0x1x0-bias
  why: Together 3-D, 1x1, uneven pads, groups, an extent of 1, oversized pads, a batch, bias.
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [1,2,0,0,1,0], dilations: [2,4,4], groups: 2}
  inputs:
    x: {shape: [2,4,2,1,1], data: 6 -5 9 -5 9 4 2 9 2 2 -3 4 6 9 -2 6}
    w: {shape: [6,2,1,1,1], data: 8 -9 9 3 -8 4 -8 -3 -9 3 1 2}
    bias: {shape: [6], data: -6 -3 5 2 1 -4}
  expect: {shape: [2,6,3,4,1], digest: "06817f81a95334211b485d69193c34db7a0c8a528c1f8f32aaa840146fd575ff"}
- id: conv/geometry/c1to3-in1x6x7-k4x3x3-s2x2x2-p2x0x0to3x0x1
  why: Together 3-D, another kernel, equal strides, uneven pads, an extent of 1, a remainder.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,0,0,3,0,1]}
  inputs:
    x: {shape: [1,1,1,6,7], formula: {seed: 512, low: -9, high: 9}}
    w: {shape: [3,1,4,3,3], formula: *f7}
  expect: {shape: [1,3,2,2,3], digest: a524dcb861ce5fee3ef4660b8a59f7ffbeb5802abee604d5d25b2c6e558ac116}
- id: conv/geometry/n3-g3-c6to6-in6-k4-s2-bias
  why: Together 1-D, another kernel, equal strides, groups, equal extents, a batch, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,6,6], formula: {seed: 744, low: -9, high: 9}}
    w: {shape: [6,2,4], formula: {seed: 745, low: -9, high: 9}}
    bias: {shape: [6], data: 5 -3 -1 -2 -6 -4}
  expect: {shape: [3,6,2], digest: "3bfd0371f611c988ca5d3e3857f850bff6fb08982932c7ccbaa9bc124cdd5c7c"}
- id: conv/geometry/n3-c1to3-in1x3-k4x1-p3x1
  why: Together 2-D, Kx1, even pads, an extent of 1, oversized pads, a batch.
  clauses: [conv.window, window.pads]
  dtypes: [float32]
  attrs: {pads: [3,1,3,1]}
  inputs:
    x: {shape: [3,1,1,3], data: 7 -4 9 -4 -4 -9 -3 1 -4}
    w: {shape: [3,1,4,1], data: -7 -4 6 -3 1 -9 -5 -2 2 -6 -4 7}
  expect: {shape: [3,3,4,5], digest: "1fb3b9d6c19aa1d6a6b9e980906585a621557882790a890dd9ea0c5370890600"}
- id: conv/geometry/n2-g4-c4to4-in8x2-k3x2-s2x2-d1x3-p0x2to0x4
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, depthwise, oversized pads, a remainder, a batch.
  clauses: *c5
  dtypes: *d1
  attrs: {strides: [2,2], pads: [0,2,0,4], dilations: [1,3], groups: 4}
  inputs:
    x: {shape: [2,4,8,2], formula: {seed: 328, low: -9, high: 9}}
    w: {shape: [4,1,3,2], formula: &f11 {seed: 329, low: -9, high: 9}}
  expect: {shape: [2,4,3,3], digest: "627bcfb8d93822436bdfe0652e0552a276254a44c235ec5a39d0a215be58efc1"}
- id: conv/geometry/n2-g4-c4to4-in1x1x2-k5x1x1-s2x2x2-d3x3x3-p10x2x0to8x2x1
  why: Together 3-D, Kx1, stride over kernel, unequal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a batch.
  clauses: *c5
  dtypes: *d1
  attrs: {strides: [2,2,2], pads: [10,2,0,8,2,1], dilations: [3,3,3], groups: 4}
  inputs:
    x: {shape: [2,4,1,1,2], data: 5 -4 7 4 -7 6 6 -2 -9 5 9 7 4 4 4 1}
    w: {shape: [4,1,5,1,1], formula: {seed: 540, low: -9, high: 9}}
  expect: {shape: [2,4,4,3,2], digest: f319fe31b2b60ded529303c4f7caa1d062c0d5ce9ade85a8ce8eec894dd08bde}
- id: conv/geometry/n3-g4-c4to4-in4x4-k2x1-s2x4-bias
  why: Together 2-D, Kx1, unequal strides, depthwise, equal extents, a remainder, a batch, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 4}
  inputs:
    x: {shape: [3,4,4,4], formula: {seed: 354, low: -9, high: 9}}
    w: {shape: [4,1,2,1], data: -6 7 -2 -8 -7 -5 -3 -1}
    bias: {shape: [4], data: 1 4 2 3}
  expect: {shape: [3,4,2,1], digest: d8fb4ece076478f69fdcd162d76ffc4d9b20c67d35dbfbb0823407b70654167e}
- id: conv/geometry/n3-g3-c3to6-in9x1-k2x2-s2x3-d1x3-p0x3-bias
  why: Together 2-D, another kernel, unequal strides, unequal dilations, even pads, a depthwise multiplier, an extent of 1, a remainder, a batch, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,3], pads: [0,3,0,3], dilations: [1,3], groups: 3}
  inputs:
    x: {shape: [3,3,9,1], formula: {seed: 148, low: -9, high: 9}}
    w: {shape: [6,1,2,2], formula: {seed: 149, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -1 6 -4 2 -5}
  expect: {shape: [3,6,4,2], digest: "4333faff3c3761eae44c7fb4422e7d34e56688d7c7b3107790e1a4a7763ca59a"}
- id: conv/geometry/n2-g3-c3to6-in3x3x3-k1x1x1-s2x3x4-p2x0x2
  why: Together 3-D, 1x1, stride over kernel, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,3,4], pads: [2,0,2,2,0,2], groups: 3}
  inputs:
    x: {shape: [2,3,3,3,3], formula: &f12 {seed: 136, low: -9, high: 9}}
    w: {shape: [6,1,1,1,1], data: -1 -4 4 -5 8 -5}
  expect: {shape: [2,6,4,1,2], digest: fb2dc4824354fb542930ca4a1c015da35089ee5451dca428806e83c3fee3147a}
- id: conv/geometry/g4-c4to4-in4x4x4-k2x1x1-s4x4x4-bias
  why: Together 3-D, Kx1, depthwise, equal extents, a remainder, bias.
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,4,4], groups: 4}
  inputs:
    x: {shape: [1,4,4,4,4], formula: {seed: 210, low: -9, high: 9}}
    w: {shape: [4,1,2,1,1], data: 4 4 8 9 8 4 -6 -2}
    bias: {shape: [4], data: -4 -1 -2 3}
  expect: {shape: [1,4,1,1,1], data: 8 -32 -46 39}
- id: conv/geometry/n3-g2-c2to6-in4x1x1-k3x3x3-s3x3x3-p4x1x1to1x4x1-bias
  why: Together 3-D, 3x3, unequal strides, uneven pads, a depthwise multiplier, an extent of 1, oversized pads, a batch, bias.
  clauses: *c11
  dtypes: *d1
  attrs: {strides: [3,3,3], pads: [4,1,1,1,4,1], groups: 2}
  inputs:
    x: {shape: [3,2,4,1,1], formula: {seed: 451, low: -9, high: 9}}
    w: {shape: [6,1,3,3,3], formula: {seed: 452, low: -9, high: 9}}
    bias: {shape: [6], data: -2 5 6 -3 -4 1}
  expect: {shape: [3,6,3,2,1], digest: "7e4d3a6dd5798ac5ec84eb5e1d55f4df11d491dcdbdddd355fb4bba612e4e28a"}
- id: conv/geometry/g4-c4to4-in4x4x4-k1x1x2-s4x4x4-p1x1x2to0x0x0-bias
  why: Together 3-D, 1xK, stride over kernel, uneven pads, depthwise, equal extents, oversized pads, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,2,0,0,0], groups: 4}
  inputs:
    x: {shape: [1,4,4,4,4], formula: *f12}
    w: {shape: [4,1,1,1,2], data: -1 -4 4 -5 8 -5 5 -1}
    bias: {shape: [4], data: -1 4 -3 -2}
  expect: {shape: [1,4,2,2,2], digest: "76686907d5956cf1b111c275513d1c83c9a532c1289ba77e1341b5a006740937"}
- id: conv/geometry/n2-c4to4-in4x4-k3x3-s4x4-d2x2-p3x3
  why: Together 2-D, 3x3, equal strides, equal dilations, even pads, equal extents, a remainder, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [2,4,4,4], formula: {seed: 429, low: -9, high: 9}}
    w: {shape: [4,4,3,3], formula: {seed: 430, low: -9, high: 9}}
  expect: {shape: [2,4,2,2], digest: "90cd653705954c62a895f0f949a98607e67b69f8a93cfcf267e1a1b1180263f4"}
- id: conv/geometry/n2-g3-c3to3-in9x5-k3x3-d4x2-p1x1
  why: Together 2-D, 3x3, unequal dilations, even pads, depthwise, a batch.
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [4,2], groups: 3}
  inputs:
    x: {shape: [2,3,9,5], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [3,1,3,3], formula: {seed: 575, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "3d376c160bdf5f5097802e4b602d8864621221c38e7ec0976868cc2e38990226"}
- id: conv/geometry/g2-c6to4-in6x6-k2x1
  why: Together 2-D, Kx1, groups, equal extents.
  clauses: [conv.window, conv.groups]
  dtypes: *d1
  attrs: {groups: 2}
  inputs:
    x: {shape: [1,6,6,6], formula: {seed: 594, low: -9, high: 9}}
    w: {shape: [4,3,2,1], formula: {seed: 595, low: -9, high: 9}}
  expect: {shape: [1,4,5,6], digest: ca3e7e683eb33945258abd7576200a71e1b934f191bb87e38582a5ccaacaf6be}
- id: conv/geometry/n3-c3to2-in3x3x3-k3x2x2-s4x3x1-d1x1x4-p0x1x3to2x1x2-bias
  why: Together 3-D, another kernel, stride over kernel, unequal dilations, uneven pads, equal extents, a remainder, a batch, bias.
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,3,1], pads: [0,1,3,2,1,2], dilations: [1,1,4]}
  inputs:
    x: {shape: [3,3,3,3,3], formula: {seed: 808, low: -9, high: 9}}
    w: {shape: [2,3,3,2,2], formula: {seed: 809, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [3,2,1,2,4], digest: "9707cd8e36e3da314ed3ba53a492fe0c33d9418963963db0a907cedc71400e4b"}
- id: conv/geometry/g3-c3to6-in3x3x3-k3x3x3-s3x3x3-d2x1x2-p6x2x4-bias
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, a depthwise multiplier, equal extents, oversized pads, a remainder, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [6,2,4,6,2,4], dilations: [2,1,2], groups: 3}
  inputs:
    x: {shape: [1,3,3,3,3], formula: {seed: 669, low: -9, high: 9}}
    w: {shape: [6,1,3,3,3], formula: *f2}
    bias: {shape: [6], data: -2 6 -3 5 -4 -1}
  expect: {shape: [1,6,4,2,3], digest: "86483d52283055e0313a8d9a7003f25aa81de6091a8e49786cd3d102ed3974fe"}
- id: conv/geometry/n2-g3-c3to6-in6x8-k3x3-s1x2-d2x2-bias
  why: Together 2-D, 3x3, unequal strides, equal dilations, a depthwise multiplier, a remainder, a batch, bias.
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [1,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [2,3,6,8], formula: {seed: 664, low: -9, high: 9}}
    w: {shape: [6,1,3,3], formula: {seed: 665, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -5 -1 -6 2 -4}
  expect: {shape: [2,6,2,2], digest: efc38c2d3e03f70930623e3e575d7b538cf48a15811799e2cd1df66f50462424}
- id: conv/geometry/c1to3-in15x1x13-k3x3x3-s4x1x3-d1x2x2-p1x2x4to3x3x1-bias
  why: Together 3-D, 3x3, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads, a remainder, bias.
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,1,3], pads: [1,2,4,3,3,1], dilations: [1,2,2]}
  inputs:
    x: {shape: [1,1,15,1,13], formula: {seed: 377, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 378, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 -3}
  expect: {shape: [1,3,5,2,5], digest: "17032493faa6abf81d6554bfb36e439806f228f1502a30b1e33b807c6f82c381"}
- id: conv/geometry/n2-c1to3-in1x1x1-k1x1x3-d2x2x2-p1x2x4-bias
  why: Together 3-D, 1xK, unequal dilations, even pads, an extent of 1, oversized pads, a batch, bias.
  clauses: *c18
  dtypes: *d1
  attrs: {pads: [1,2,4,1,2,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [2,1,1,1,1], data: 3 5}
    w: {shape: [3,1,1,1,3], data: 2 9 1 3 3 -1 -2 -8 5}
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [2,3,3,5,5], digest: f396061f2cdabf8643fff6aebc5d2878d609f2a3d830419f3eb1d2bbd3a4a7f2}
- id: conv/geometry/g3-c6to6-in19x3-k3x3-s4x2-d4x1-p3x1-bias
  why: Together 2-D, 3x3, unequal strides, unequal dilations, even pads, groups, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [3,1,3,1], dilations: [4,1], groups: 3}
  inputs:
    x: {shape: [1,6,19,3], formula: *f4}
    w: {shape: [6,2,3,3], formula: *f5}
    bias: {shape: [6], data: -4 -3 2 -6 5 -1}
  expect: {shape: [1,6,5,2], digest: "99187abbad54f0c8c05ab975c9e7ffdba2a8bcfcb89ecd136f95d98cc962bddd"}
- id: conv/geometry/g2-c6to4-in8x8-k3x3-s2x2-d2x1-bias
  why: Together 2-D, 3x3, equal strides, unequal dilations, groups, a remainder, bias.
  clauses: *c14
  dtypes: *d1
  attrs: {strides: [2,2], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [1,6,8,8], formula: {seed: 767, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 768, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -2 1 -3}
  expect: {shape: [1,4,2,3], digest: "4635747ef1f9c01c859656209863d78228b2ce665d430e6d488592a1692cab97"}
- id: conv/geometry/n2-c1to3-in3x6x10-k1x1x1-s2x2x2
  why: Together 3-D, 1x1, stride over kernel, a remainder, a batch.
  clauses: [conv.window, window.stride]
  dtypes: *d1
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [2,1,3,6,10], formula: {seed: 756, low: -9, high: 9}}
    w: {shape: [3,1,1,1,1], data: -9 2 -5}
  expect: {shape: [2,3,2,3,5], digest: "69e8d2e347438341bb0c537a2a208127c0f3ffbd1441cca5f90d4b50fa2bddd3"}
- id: conv/geometry/g3-c6to6-in8x10-k2x2-s3x4-d2x2-p0x3to1x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, groups, oversized pads.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,4], pads: [0,3,1,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,6,8,10], formula: {seed: 479, low: -9, high: 9}}
    w: {shape: [6,2,2,2], formula: {seed: 480, low: -9, high: 9}}
  expect: {shape: [1,6,3,4], digest: f8aee7dab5375ab5f4be882024253624f188d9634b94730e21a5bee28d0315e6}
- id: conv/geometry/c1to3-in8x8x8-k3x3x3-s3x3x3-d2x2x2
  why: Together 3-D, 3x3, equal strides, equal dilations.
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,8,8,8], formula: {seed: 676, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 677, low: -9, high: 9}}
  expect: {shape: [1,3,2,2,2], digest: b8cad784351f1a12f3c32f95e6bb17c364f6eac9341bf7df9388cdd44e65a65e}
- id: conv/geometry/n2-g4-c4to4-in4x4x4-k3x3x3-s2x2x2-p1x2x2to1x2x0
  why: Together 3-D, 3x3, equal strides, uneven pads, depthwise, equal extents, a remainder, a batch.
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,2,0], groups: 4}
  inputs:
    x: {shape: [2,4,4,4,4], formula: {seed: 233, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 234, low: -9, high: 9}}
  expect: {shape: [2,4,2,3,2], digest: "8fbeb38a63b1fa473f86eff0781b063a289e1f79653e2d03a470f9241fe15bd8"}
- id: conv/geometry/g3-c6to6-in5x1x21-k1x1x4-s3x3x3-d2x4x3-bias
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, groups, an extent of 1, a remainder, bias.
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3,3], dilations: [2,4,3], groups: 3}
  inputs:
    x: {shape: [1,6,5,1,21], formula: {seed: 607, low: -9, high: 9}}
    w: {shape: [6,2,1,1,4], formula: {seed: 608, low: -9, high: 9}}
    bias: {shape: [6], data: 1 -2 3 6 4 5}
  expect: {shape: [1,6,2,1,4], digest: "240c0784e86251332d5673e2e381473c5b15a6db5a5dd86d6e62b281f5da9bcc"}
- id: conv/geometry/n2-c4to4-in6x12-k3x2-s2x2-d1x2-bias
  why: Together 2-D, another kernel, equal strides, unequal dilations, a remainder, a batch, bias.
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [1,2]}
  inputs:
    x: {shape: [2,4,6,12], formula: *f9}
    w: {shape: [4,4,3,2], formula: {seed: 84, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -1 -3 2}
  expect: {shape: [2,4,2,5], digest: "2dcd080e1c53fcd0927aa211f582305212c77d945c3294b350472491b25047c7"}
- id: conv/geometry/n3-g3-c6to6-in6x6-k2x2-s4x4-d2x2-p1x0to2x2
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, groups, equal extents, a remainder, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,0,2,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,6,6,6], formula: *f11}
    w: {shape: [6,2,2,2], formula: {seed: 330, low: -9, high: 9}}
  expect: {shape: [3,6,2,2], digest: c6338513d98eeba0330569fe8deda029fdbc597dc4bf3f07032eb2a6ab43b92c}
- id: conv/geometry/n3-g2-c6to4-in6x6-k3x3-s4x1-d1x4-p0x3to1x0
  why: Together 2-D, 3x3, stride over kernel, unequal dilations, uneven pads, groups, equal extents, a batch.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,3,1,0], dilations: [1,4], groups: 2}
  inputs:
    x: {shape: [3,6,6,6], formula: {seed: 687, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 688, low: -9, high: 9}}
  expect: {shape: [3,4,2,1], digest: "969f58cffa95b2c7f0f639781a5bdca76cb2321f30d5ae865570b09de4914e99"}
- id: conv/geometry/g3-c3to6-in1x14x16-k2x2x3-s4x4x4-d2x2x2-p2x2x0
  why: Together 3-D, another kernel, stride over kernel, equal dilations, even pads, a depthwise multiplier, an extent of 1, a remainder.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,2,0,2,2,0], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,3,1,14,16], formula: {seed: 170, low: -9, high: 9}}
    w: {shape: [6,1,2,2,3], formula: {seed: 171, low: -9, high: 9}}
  expect: {shape: [1,6,1,4,3], digest: "51afdb4cff57a8d0b72de1470d63b07e72a55aa0239589cdf8dd8781ac40b326"}
- id: conv/geometry/n3-g2-c2to6-in2x2x2-k2x1x1-p3x1x0to1x2x0
  why: Together 3-D, Kx1, uneven pads, a depthwise multiplier, equal extents, oversized pads, a batch.
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [3,1,0,1,2,0], groups: 2}
  inputs:
    x: {shape: [3,2,2,2,2], formula: {seed: 592, low: -9, high: 9}}
    w: {shape: [6,1,2,1,1], data: -2 -5 2 -8 2 2 -2 4 -2 3 1 -7}
  expect: {shape: [3,6,5,5,2], digest: c524f7b4ff5ca49c7fc553af8ead5825242ced807dca8779414ccedb7f2f03d8}
- id: conv/geometry/n2-c4to4-in8x13-k1x3-s2x4-d2x2-p2x0to0x3
  why: Together 2-D, 1xK, stride over kernel, unequal dilations, uneven pads, oversized pads, a remainder, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,4], pads: [2,0,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [2,4,8,13], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [4,4,1,3], formula: {seed: 644, low: -9, high: 9}}
  expect: {shape: [2,4,5,3], digest: "9fd78f54bfc751c3799f7886c8d402d0270891a951fa10032dd353941744e7ca"}
- id: conv/geometry/n3-g3-c6to6-in6x6-k1x4-s1x4-p1x4
  why: Together 2-D, 1xK, unequal strides, even pads, groups, equal extents, oversized pads, a remainder, a batch.
  clauses: *c7
  dtypes: *d1
  attrs: {strides: [1,4], pads: [1,4,1,4], groups: 3}
  inputs:
    x: {shape: [3,6,6,6], formula: {seed: 771, low: -9, high: 9}}
    w: {shape: [6,2,1,4], formula: {seed: 772, low: -9, high: 9}}
  expect: {shape: [3,6,8,3], digest: "3b6a3d06a1de87ce5664fbc41137e5292c0db099a2d48f904a6a9ac06c90e655"}
- id: conv/geometry/g2-c2to6-in8x8x6-k2x4x3-s2x2x1-d3x1x1
  why: Together 3-D, another kernel, unequal strides, unequal dilations, a depthwise multiplier.
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,1], dilations: [3,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,8,8,6], formula: {seed: 134, low: -9, high: 9}}
    w: {shape: [6,1,2,4,3], formula: {seed: 135, low: -9, high: 9}}
  expect: {shape: [1,6,3,3,4], digest: "6c3d6b2a118fddda2ccc108f9ac166d4ddfef1c9b452d276727fbae14ec58ffe"}
- id: conv/geometry/n3-g3-c3to3-in4x4x6-k4x2x2-s2x2x2-p2x0x1-bias
  why: Together 3-D, another kernel, equal strides, even pads, depthwise, a batch, bias.
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,0,1,2,0,1], groups: 3}
  inputs:
    x: {shape: [3,3,4,4,6], formula: *f10}
    w: {shape: [3,1,4,2,2], formula: {seed: 169, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [3,3,3,2,4], digest: d8aa74fa608052ec11196d3604f2558539be7d6a2389b893e83fb5befcb21328}
- id: conv/geometry/g2-c4to6-in7x3x10-k2x2x3-s2x2x2-d2x2x2-p0x1x1-bias
  why: Together 3-D, another kernel, equal strides, equal dilations, even pads, groups, a remainder, bias.
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,1,1,0,1,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,4,7,3,10], formula: *f8}
    w: {shape: [6,2,2,2,3], formula: *f9}
    bias: {shape: [6], data: 6 -5 4 3 1 2}
  expect: {shape: [1,6,3,2,4], digest: "06fc59b3b9066b1c31d491b0eb8c42fc8451fe66b9e49c00ab8580f6e4b2b4e5"}
- id: conv/geometry/n2-g3-c6to6-in6x2x4-k2x1x1-d3x3x3-p0x0x1to0x1x0-bias
  why: Together 3-D, Kx1, unequal dilations, uneven pads, groups, oversized pads, a batch, bias.
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,1,0], dilations: [3,3,3], groups: 3}
  inputs:
    x: {shape: [2,6,6,2,4], formula: {seed: 655, low: -9, high: 9}}
    w: {shape: [6,2,2,1,1], formula: {seed: 656, low: -9, high: 9}}
    bias: {shape: [6], data: -5 4 -1 6 3 -2}
  expect: {shape: [2,6,3,3,5], digest: b52b685e4652f1572ef1c2cb3c18f504345c21bf526369506d1183de7cbe2e19}
- id: conv/geometry/n2-c4to4-in4x4x4-k3x3x3-s2x4x2-d2x2x2-p2x1x5to6x4x4
  why: Together 3-D, 3x3, unequal strides, equal dilations, uneven pads, equal extents, oversized pads, a remainder, a batch.
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,4,2], pads: [2,1,5,6,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [2,4,4,4,4], formula: {seed: 159, low: -9, high: 9}}
    w: {shape: [4,4,3,3,3], formula: {seed: 160, low: -9, high: 9}}
  expect: {shape: [2,4,4,2,5], digest: "14e4217a0e895765fce7d84279fb71e9f4ee3f181664d091f32d889d63aeacfd"}
- id: conv/geometry/g3-c3to3-in8x11x5-k3x3x3-s2x4x2-d2x2x2-p3x2x2
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, depthwise, a remainder.
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,4,2], pads: [3,2,2,3,2,2], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,3,8,11,5], formula: {seed: 219, low: -9, high: 9}}
    w: {shape: [3,1,3,3,3], formula: {seed: 220, low: -9, high: 9}}
  expect: {shape: [1,3,5,3,3], digest: b8f533cc81c7fa9041193953b8fa4c8515876cda5b80e9c0206e88e858df739b}
- id: conv/geometry/n3-g2-c6to4-in11x1x7-k3x2x2-s3x3x3-d2x2x2-p3x2x1to2x0x2-bias
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, groups, an extent of 1, a remainder, a batch, bias.
  clauses: *c12
  dtypes: *d1
  attrs: {strides: [3,3,3], pads: [3,2,1,2,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,6,11,1,7], formula: {seed: 774, low: -5, high: 5}}
    w: {shape: [4,3,3,2,2], formula: {seed: 775, low: -5, high: 5}}
    bias: {shape: [4], data: 3 -1 -2 4}
  expect: {shape: [3,4,4,1,3], digest: "347583696cf279e5b64931ff63539a7c92a8580dc9770cec95086e48cdec5811"}
- id: conv/geometry/n2-g3-c3to3-in5x4x10-k1x1x3-d2x1x3
  why: Together 3-D, 1xK, unequal dilations, depthwise, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {dilations: [2,1,3], groups: 3}
  inputs:
    x: {shape: [2,3,5,4,10], formula: {seed: 647, low: -9, high: 9}}
    w: {shape: [3,1,1,1,3], data: -4 8 -2 1 -9 5 -6 -2 -8}
  expect: {shape: [2,3,5,4,4], digest: "13e88c789ff3a71454c4dda1d9716820e46aee413458341339d3ac49ff81414f"}
- id: conv/geometry/n2-g2-c6to4-in6x6x6-k3x3x3-d2x2x2
  why: Together 3-D, 3x3, equal dilations, groups, equal extents, a batch.
  clauses: *c16
  dtypes: [float32]
  attrs: {dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [2,6,6,6,6], formula: {seed: 43, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 44, low: -9, high: 9}}
  expect: {shape: [2,4,2,2,2], digest: dc67b93fb8570387a0f7bd7124a478b027ac11ae5dab036ec1baa3d3c2392fff}
