# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_transpose
tags: [layers]
since: 2
cases:
- id: conv_transpose/layers/n8-g16-c16to16-in4x4-k1x1-s3x3-op1x1-y-channels-last-wide
  clauses: &c1 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a1 {strides: [3,3], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [8,16,4,4], formula: &f1 {seed: 0, low: -8192, high: 8192}}
    w: {shape: [16,1,1,1], formula: &f2 {seed: 1, low: -3, high: 3}}
  out: &o1 {view: channels-last}
  expect: {shape: [8,16,11,11], digest: "1a49d0fdcca5bf75f4c07b578d3ff724a64dd8c95e8edd0d8a8de01552e3e912"}
- id: conv_transpose/layers/n9-g2-c2to2-in13x41-k1x1-bias-w-stepped-x-channels-last-wide
  clauses: &c2 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: &a2 {groups: 2}
  inputs:
    x: {shape: [9,2,13,41], formula: *f2, view: channels-last}
    w: {shape: [2,1,1,1], formula: &f3 {seed: 2, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [2], formula: &f4 {seed: 3, low: -3, high: 3}}
  expect: {shape: [9,2,13,41], digest: "76282ffc2e5c5ef3fdfa0b35b228647f8cab6323d7ec09508bbf8da6f5f9bae3"}
- id: conv_transpose/layers/n8-g33-c33to33-in1x3-k3x3-s4x4-d1x4-op1x3-bias-w-channels-last-x-channel-slice
  clauses: &c3 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: {strides: [4,4], dilations: [1,4], groups: 33, output_padding: [1,3]}
  inputs:
    x: {shape: [8,33,1,3], formula: &f5 {seed: 7, low: -5, high: 5}, view: channel-slice}
    w: {shape: [33,1,3,3], formula: &f6 {seed: 8, low: -5, high: 5}, view: channels-last}
    bias: {shape: [33], formula: &f7 {seed: 9, low: -30, high: 30}}
  expect: {shape: [8,33,4,20], digest: "263cf1cf2fdc6657af4930f770fd460a9298230e8e67a6bfd997d5ce298d7fd8"}
- id: conv_transpose/layers/n16-c16to1-in1x5x1-k4x4x4-p0x0x0to0x0x1-w-channels-last-y-stepped
  clauses: &c4 [conv_transpose.sum, memory.views]
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,0,0,1]}
  inputs:
    x: {shape: [16,16,1,5,1], formula: &f8 {seed: 7, low: -1, high: 1}}
    w: {shape: [16,1,4,4,4], formula: &f9 {seed: 8, low: -1, high: 1}, view: channels-last}
  out: &o2 {view: stepped, fill: finite}
  expect: {shape: [16,1,4,8,3], digest: "7a3d216c94849eaf5be299012da42790b0e93c57ae4aa963950a024f07aa5e97"}
- id: conv_transpose/layers/g2-c2to4-in23x23-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: &a3 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,23,23], formula: &f10 {seed: 4, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2,2,2,2], formula: &f11 {seed: 5, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: &f12 {seed: 6, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,4,46,46], digest: "78e97522b6d7a0e2e1266527bd5a3fb0b70f8a81db830e0461d5a864fb28cb22"}
- id: conv_transpose/layers/n9-c74to4-in1x1x1-k3x6x3-s4x4x4-p1x2x1to1x3x1-w-stepped-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,2,1,1,3,1]}
  inputs:
    x: {shape: [9,74,1,1,1], formula: &f13 {seed: 5, low: -1, high: 1}}
    w: {shape: [74,4,3,6,3], formula: &f14 {seed: 6, low: -1, high: 1}, view: stepped}
  out: &o3 {view: offset, fill: finite}
  expect: {shape: [9,4,1,1,1], digest: d5b42c96bec4676b0dbebb6d0543008fc2d497f1b62d1fa86777307c787fc1ea}
- id: conv_transpose/layers/c36to8-in1x64-k5x5-x-channels-last
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [1,36,1,64], formula: &f15 {seed: 3, low: -1, high: 1}, view: channels-last}
    w: {shape: [36,8,5,5], formula: &f16 {seed: 4, low: -1, high: 1}}
  expect: {shape: [1,8,5,68], digest: "84c8d0f6daa68c6be1b847a4cb4e1f9ee94f45fb01187ca2d20e73bd8eea9040"}
- id: conv_transpose/layers/n3-g33-c33to33-in35x1-k7x7-p3x3-bias-wide
  clauses: &c5 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [3,3,3,3], groups: 33}
  inputs:
    x: {shape: [3,33,35,1], formula: &f17 {seed: 0, low: -536870912, high: 536870912}}
    w: {shape: [33,1,7,7], formula: *f2}
    bias: {shape: [33], formula: &f18 {seed: 2, low: -3, high: 3}}
  expect: {shape: [3,33,35,1], digest: "078b4dbd147965b5f7c80ae74ae56c7158d2b22bc8e436694fec3533ae810a40"}
- id: conv_transpose/layers/g8-c8to2304-in2-k3-s3-p1-bias-w-channels-last
  clauses: &c6 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [1,1], groups: 8}
  inputs:
    x: {shape: [1,8,2], data: 3 -1 3 -5 -5 -4 4 4 -5 -1 1 4 5 3 -3 1}
    w: {shape: [8,288,3], formula: &f19 {seed: 0, low: -5, high: 5}, view: channels-last}
    bias: {shape: [2304], formula: &f20 {seed: 1, low: -30, high: 30}}
  expect: {shape: [1,2304,4], digest: ac8ee107edf9f2e42bf9a609308adb2ef05cd29177a3ca60fa7851b1ffeef654}
- id: conv_transpose/layers/g16-c16to16-in2x76-k5x5-p2x2-w-channels-last-x-offset-y-channels-last
  clauses: &c7 [conv_transpose.sum, conv_transpose.groups, memory.views]
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,76], formula: *f2, view: offset}
    w: {shape: [16,1,5,5], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [1,16,2,76], digest: ba6e3d9e9884ced8d0c1083d1513a26fc71adbdfad2ea72d3b821fd0d0960c8a}
- id: conv_transpose/layers/c28to1-in129x1-k7x7-p3x2to0x0-bias-w-offset-x-channel-slice-y-channel-slice
  clauses: &c8 [conv_transpose.sum, conv_transpose.bias, memory.views]
  dtypes: [float32]
  attrs: {pads: [3,2,0,0]}
  inputs:
    x: {shape: [1,28,129,1], formula: *f15, view: channel-slice}
    w: {shape: [28,1,7,7], formula: *f16, view: offset}
    bias: &b1 {shape: [1], data: "-18"}
  out: &o4 {view: channel-slice}
  expect: {shape: [1,1,132,5], digest: d90ea309925d47bce2c27971ddc2e700e755aaacc04857317da3bab72039cf0a}
- id: conv_transpose/layers/g129-c129to129-in3x3-k3x3-s3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,3,3], formula: &f21 {seed: 5, low: -5, high: 5}, view: channel-slice}
    w: {shape: [129,1,3,3], formula: &f22 {seed: 6, low: -5, high: 5}, view: channels-last}
  out: &o5 {view: channels-last, fill: finite}
  expect: {shape: [1,129,9,9], digest: "830381b4a05921be5b0cf79897ca1f359b6ecd581d00063ddb62e46e8069752a"}
- id: conv_transpose/layers/n16-c64to4-in1x4-k7x7-s2x2-p3x3-op1x1-w-padded-rows-x-channels-last
  clauses: &c9 [conv_transpose.sum, conv_transpose.output-padding, memory.views]
  dtypes: [float32]
  attrs: &a4 {strides: [2,2], pads: [3,3,3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [16,64,1,4], formula: &f23 {seed: 1, low: -1, high: 1}, view: channels-last}
    w: {shape: [64,4,7,7], formula: &f24 {seed: 2, low: -1, high: 1}, view: padded-rows}
  out: &o6 {fill: finite}
  expect: {shape: [16,4,2,8], digest: "17910ac412de6c7145f7b5cd664afb56e18f6e80aee4a7ef856bf5bb1880efaf"}
- id: conv_transpose/layers/c260to64-in33x1-k1x1-s2x1-op1x0-bias-x-transposed
  clauses: &c10 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views]
  dtypes: [bfloat16]
  attrs: &a5 {strides: [2,1], output_padding: [1,0]}
  inputs:
    x: {shape: [1,260,33,1], formula: &f25 {seed: 1, low: -2, high: 2}, view: transposed}
    w: {shape: [260,64,1,1], formula: &f26 {seed: 2, low: -2, high: 2}}
    bias: {shape: [64], formula: &f27 {seed: 3, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,64,66,1], digest: "760f3ef662849337ec38382ff617eaf1576ac38aa09e1aaa08ce073e219468b1"}
- id: conv_transpose/layers/n8-c25to4-in1x16-k7x7-s2x2-p3x0to0x0-bias-w-offset
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,0,0,0]}
  inputs:
    x: {shape: [8,25,1,16], formula: *f23}
    w: {shape: [25,4,7,7], formula: *f24, view: offset}
    bias: {shape: [4], data: -22 -14 30 -2}
  expect: {shape: [8,4,4,37], digest: f0bde859ee997cf0afa29f83231d7c27135565c611bcf904dfd7cf74e2579d61}
- id: conv_transpose/layers/g2-c32to80-in3x15-k3x3-s3x3-op0x2-bias-w-padded-rows-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [1,32,3,15], formula: &f28 {seed: 7, low: -2, high: 2}}
    w: {shape: [32,40,3,3], formula: &f29 {seed: 8, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [80], formula: *f7}
  out: &o7 {view: stepped}
  expect: {shape: [1,80,9,47], digest: "9d3d8a5307b897a5ac211206697f8b0ef68759c37d11c8084e62a3403905f4cf"}
- id: conv_transpose/layers/c1to1-in35x64-k3x3-s2x2-p1x0to0x1-bias-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,0,1]}
  inputs:
    x: {shape: [1,1,35,64], formula: &f30 {seed: 2, low: -5, high: 5}}
    w: {shape: [1,1,3,3], data: -5 3 -1 -4 -5 5 4 2 1}
    bias: &b2 {shape: [1], data: "4"}
  out: *o1
  expect: {shape: [1,1,70,128], digest: "5b0688d8732bf905f51f48accc287b1fffd3bff06585bc004020600723c65990"}
- id: conv_transpose/layers/c75to64-in8x8-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c11 [conv_transpose.sum, conv_transpose.bias, memory.views, accuracy.accumulator]
  dtypes: [float64]
  inputs:
    x: {shape: [1,75,8,8], formula: &f31 {seed: 7, low: -3, high: 3}, view: channels-last}
    w: {shape: [75,64,1,1], formula: &f32 {seed: 8, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [64], formula: &f33 {seed: 9, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,64,8,8], digest: "1591edd7bb4df7c5f5eb25c0893ab5a6092ae5fe1e4c64bc7ba10c5d5aee905e"}
- id: conv_transpose/layers/n8-c44to1-in71-k10-s2-d3-p13-w-channels-last-x-channels-last-wide
  clauses: &c12 [conv_transpose.sum, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2], pads: [13,13], dilations: [3]}
  inputs:
    x: {shape: [8,44,71], formula: &f34 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [44,1,10], formula: *f11, view: channels-last}
  out: *o6
  expect: {shape: [8,1,142], digest: "6513f85bf5ca9386e81e663363cf70c652c9f644b4a248d21ff800d3adb62278"}
- id: conv_transpose/layers/n3-g16-c16to16-in44-k1-w-offset-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a6 {groups: 16}
  inputs:
    x: {shape: [3,16,44], formula: &f35 {seed: 6, low: -9, high: 9}}
    w: {shape: [16,1,1], data: 8 7 5 6 2 -3 1 -2 6 5 -1 -2 -9 -4 -5 -9, view: offset}
  out: &o8 {view: offset}
  expect: {shape: [3,16,44], digest: d7eb098d61307f9d7215488bc146e93160410be2849174612a5bc93f957792d3}
- id: conv_transpose/layers/n8-c269to1-in1x1x4-k4x4x4-d2x2x3-op1x1x2-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {dilations: [2,2,3], output_padding: [1,1,2]}
  inputs:
    x: {shape: [8,269,1,1,4], formula: *f14}
    w: {shape: [269,1,4,4,4], formula: *f8}
  out: *o1
  expect: {shape: [8,1,8,8,15], digest: fe813f81ff26a8d5349cf53cf4a0bc5c3b39edde56ae726b4c3dd3ee9e47d18f}
- id: conv_transpose/layers/n16-g2-c8to8-in1x1x8-k5x5x5-s3x1x3-p2x2x2-op1x0x1-wide
  clauses: &c13 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3,1,3], pads: [2,2,2,2,2,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    x: {shape: [16,8,1,1,8], formula: *f10}
    w: {shape: [8,4,5,5,5], formula: *f11}
  expect: {shape: [16,8,2,1,23], digest: "97a4ce5d16a3da476ef58229097603653ee7fa2546e053edaadb8e9ab2419e79"}
- id: conv_transpose/layers/g48-c48to48-in1x47-k3x10-s4x4-p1x4to1x5-op0x2-bias-w-channels-last-wide
  clauses: &c14 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,4,1,5], groups: 48, output_padding: [0,2]}
  inputs:
    x: {shape: [1,48,1,47], formula: *f1}
    w: {shape: [48,1,3,10], formula: *f2, view: channels-last}
    bias: {shape: [48], formula: *f18}
  expect: {shape: [1,48,1,187], digest: "47e670ee288cc2799bd37c5f0c2e3a72b23fc3cc0ae6a4639a63f6633d553279"}
- id: conv_transpose/layers/n8-c3to75-in64-k2-p1-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a7 {pads: [1,1]}
  inputs:
    x: {shape: [8,3,64], formula: *f4}
    w: {shape: [3,75,2], formula: *f34}
  out: *o1
  expect: {shape: [8,75,63], digest: "962713cef8aa54bdd04b6ae75cfccddea437a5a938e2be37590e31d29f23dcab"}
- id: conv_transpose/layers/n3-g144-c144to144-in1x1-k3x3-bias-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: &a8 {groups: 144}
  inputs:
    x: {shape: [3,144,1,1], formula: &f36 {seed: 6, low: -8192, high: 8192}}
    w: {shape: [144,1,3,3], formula: *f31}
    bias: {shape: [144], formula: &f37 {seed: 8, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,144,3,3], digest: a55054c4ff59239ae0cf7387ba3715ad1a7d1dd02bfd606bea4704db21e3960c}
- id: conv_transpose/layers/n16-g2-c2to2-in2x76-k3x3-s4x4-p5x0to2x1-op2x1-bias-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [5,0,2,1], groups: 2, output_padding: [2,1]}
  inputs:
    x: {shape: [16,2,2,76], formula: &f38 {seed: 3, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -1 3 3 3 4 1 -3 1 -4 -3 2 4 3 2 -4 4 3 2}
    bias: {shape: [2], data: 16 26}
  out: *o5
  expect: {shape: [16,2,2,303], digest: be858a2ba67770283cf533a2f9cb57167457f31dd2d85ad8f7b3735ac0c150fb}
- id: conv_transpose/layers/g2-c46to16-in3x12x4-k1x1x9-s1x3x1-p1x1x1to1x1x3-op0x1x0-bias-w-padded-rows-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [1,3,1], pads: [1,1,1,1,1,3], groups: 2, output_padding: [0,1,0]}
  inputs:
    x: {shape: [1,46,3,12,4], formula: &f39 {seed: 2, low: -8192, high: 8192}}
    w: {shape: [46,8,1,1,9], formula: *f4, view: padded-rows}
    bias: {shape: [16], formula: &f40 {seed: 4, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,16,1,33,8], digest: "8227f7494501c99dc49ed2b0e2c659856f38a91a0e1521baffc1d9f3e1ecff1e"}
- id: conv_transpose/layers/n2-g2-c16to2-in131x4-k1x1-bias-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,16,131,4], formula: *f39, view: transposed}
    w: {shape: [16,1,1,1], formula: *f4}
    bias: {shape: [2], formula: *f40}
  expect: {shape: [2,2,131,4], digest: "34382ba27f319982d0f875b26cc339a3ab3bfaebe6674d42a86e4a8f61e968f5"}
- id: conv_transpose/layers/g2-c8to128-in64-k3-s3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,8,64], formula: *f21, view: channels-last}
    w: {shape: [8,64,3], formula: *f22, view: channels-last}
    bias: {shape: [128], formula: &f41 {seed: 7, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,128,192], digest: "7a21e27dd9aa7e2ca8fae8b785ee659db1d4e61e4548f46484f7406d108346ef"}
- id: conv_transpose/layers/g2-c64to64-in32-k10-d4-p18-op1-x-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [18,18], dilations: [4], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,64,32], formula: *f1, view: channels-last}
    w: {shape: [64,32,10], formula: *f2}
  out: *o1
  expect: {shape: [1,64,33], digest: eb657ba51fd2e3c64b237a1a6cfc0764425fddbe2b0419885cb0b1f443a4fdf0}
- id: conv_transpose/layers/n17-c32to31-in29-k1-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [17,32,29], formula: *f31}
    w: {shape: [32,31,1], formula: &f42 {seed: 8, low: -8192, high: 8192}}
  out: *o8
  expect: {shape: [17,31,29], digest: "823f5bde9f9daea5cf301115e13c9128a7a499facc26b1b3df82b484834a21d5"}
- id: conv_transpose/layers/n8-c1to1-in32x32-k3x3-s2x2-op1x1-w-transposed-x-channels-last-wide
  clauses: &c15 [conv_transpose.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a9 {strides: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [8,1,32,32], formula: *f11, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f36, view: transposed}
  expect: {shape: [8,1,66,66], digest: b0b3ff15d02ed8887082a108743644b4db77f78c9d9b2717cbd94dcf5ab847ab}
- id: conv_transpose/layers/n16-c77to20-in1x1-k3x3-s3x3-bias-w-offset
  clauses: *c8
  dtypes: [float32]
  attrs: &a10 {strides: [3,3]}
  inputs:
    x: {shape: [16,77,1,1], formula: *f16}
    w: {shape: [77,20,3,3], formula: *f13, view: offset}
    bias: {shape: [20], formula: &f43 {seed: 6, low: -30, high: 30}}
  expect: {shape: [16,20,3,3], digest: "5e1f245c2fc6325e2b7b8a5d30ceeea4b6b4468b434c1ad900398a179fa9c334"}
- id: conv_transpose/layers/n16-c64to3-in12x1-k6x1-s6x1-bias-w-channels-last-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [6,1]}
  inputs:
    x: {shape: [16,64,12,1], formula: *f15}
    w: {shape: [64,3,6,1], formula: *f16, view: channels-last}
    bias: {shape: [3], data: 2 -8 30}
  out: *o1
  expect: {shape: [16,3,72,1], digest: "9ee9da35cc542a6e2b027daf8777d047a459a70eceac21a58244572738439836"}
- id: conv_transpose/layers/g48-c48to96-in3x3-k6x6-bias-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: &a11 {groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: *f4}
    w: {shape: [48,2,6,6], formula: *f40, view: transposed}
    bias: {shape: [96], formula: &f44 {seed: 5, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,96,8,8], digest: "7ddeb3bf38f6b3dbbb191684b24ca45717cd35c8cc44a03763c147f3d7660b98"}
- id: conv_transpose/layers/n2-g16-c48to48-in16x14-k1x1-p2x2to2x0-bias-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,0], groups: 16}
  inputs:
    x: {shape: [2,48,16,14], formula: *f38}
    w: {shape: [48,3,1,1], formula: &f45 {seed: 4, low: -5, high: 5}}
    bias: {shape: [48], formula: *f44}
  out: &o9 {view: transposed, fill: finite}
  expect: {shape: [2,48,12,12], digest: "9281a290c3b483bf8817a2e5040e7b21e699ba50bb0fceb8a89bf3705e3e7bb5"}
- id: conv_transpose/layers/c69to1-in1x14x1-k3x11x11-d2x2x2-p0x1x0to0x0x0-op0x0x1-bias
  clauses: &c16 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: {pads: [0,1,0,0,0,0], dilations: [2,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,69,1,14,1], formula: &f46 {seed: 0, low: -1, high: 1}}
    w: {shape: [69,1,3,11,11], formula: *f23}
    bias: &b3 {shape: [1], data: "-2"}
  expect: {shape: [1,1,5,33,22], digest: c5c7e381c7a17a7d0bf484a5f1ee6dda5db45b9e8c3b8a64c2a93bd8444b1dbe}
- id: conv_transpose/layers/n16-g2-c8to2-in45-k3-s3-p4-w-padded-rows-x-offset-y-channels-last-wide
  clauses: &c17 [conv_transpose.sum, conv_transpose.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4,4], groups: 2}
  inputs:
    x: {shape: [16,8,45], formula: *f2, view: offset}
    w: {shape: [8,1,3], formula: *f39, view: padded-rows}
  out: *o1
  expect: {shape: [16,2,127], digest: c349f45ac72aedb7c343445981cd750e978f06726eb3c61a17af0157763d7daa}
- id: conv_transpose/layers/n16-c256to1-in1x4-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c8
  dtypes: [float64]
  attrs: &a12 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [16,256,1,4], formula: *f16, view: channels-last}
    w: {shape: [256,1,3,3], formula: *f13, view: channels-last}
    bias: &b4 {shape: [1], data: "6"}
  out: *o7
  expect: {shape: [16,1,1,4], digest: dcfcc2510f78e3f70b04892b9800c7fcd09c38ae5cf043a543efb71f442a8277}
- id: conv_transpose/layers/c1to1-in66x128-k1x1
  clauses: &c18 [conv_transpose.sum]
  dtypes: [float16]
  inputs:
    x: {shape: [1,1,66,128], formula: &f47 {seed: 4, low: -9, high: 9}}
    w: &w1 {shape: [1,1,1,1], data: "1"}
  out: *o6
  expect: {shape: [1,1,66,128], digest: c318ae253539f60beaf836b1826d059b5b6a25719430daed350458735251f8ec}
- id: conv_transpose/layers/c79to64-in1x32-k2x2-s2x2-bias-x-channel-slice-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a13 {strides: [2,2]}
  inputs:
    x: {shape: [1,79,1,32], formula: &f48 {seed: 3, low: -2, high: 2}, view: channel-slice}
    w: {shape: [79,64,2,2], formula: &f49 {seed: 4, low: -2, high: 2}}
    bias: {shape: [64], formula: *f44}
  out: *o1
  expect: {shape: [1,64,2,64], digest: "07023d0fe88551efd68442e50b1a3999cb5c5b3d003ecad85e7fcc416b409e55"}
- id: conv_transpose/layers/n8-g2-c90to58-in15-k2-s2-op1-bias
  clauses: &c19 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [bfloat16]
  attrs: &a14 {strides: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8,90,15], formula: *f18}
    w: {shape: [90,29,2], formula: *f4}
    bias: {shape: [58], formula: &f50 {seed: 4, low: -30, high: 30}}
  expect: {shape: [8,58,31], digest: ff9dfa555c5491716ab275c109d01d743666bd820a3d25a74cf5f08200e7d09f}
- id: conv_transpose/layers/c3to9-in1x524-k3x4-s4x1-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,1,524], formula: *f18, view: channels-last}
    w: {shape: [3,9,3,4], formula: *f4, view: channels-last}
    bias: {shape: [9], data: -18 -26 2 30 -4 6 14 -20 -14}
  out: *o1
  expect: {shape: [1,9,1,525], digest: "2482426c5c50358558faacde3fe46fa2a734764e62d839a692ca485b4339e37d"}
- id: conv_transpose/layers/n3-g9-c9to9-in5x30-k3x3-s3x3-p1x1-bias-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [3,9,5,30], formula: &f51 {seed: 6, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [9,1,3,3], formula: *f31}
    bias: {shape: [9], formula: *f37}
  expect: {shape: [3,9,13,88], digest: ef20fcc758b9a8f06249cb0b1ff01a34b558f54dcd0f1a920b087d5d187663f5}
- id: conv_transpose/layers/c25to16-in1x2x15-k3x3x3-s3x3x3-d2x2x2-bias-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,25,1,2,15], formula: *f46}
    w: {shape: [25,16,3,3,3], formula: *f23}
    bias: {shape: [16], formula: &f52 {seed: 2, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,16,5,8,47], digest: "3d942389b8a1360755ea20b7635fb2100f0dac79c1b0b4aa43a0815f31d201c3"}
- id: conv_transpose/layers/n2-c20to17-in1x64-k5x5-s2x2-p2x2-op1x1-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a15 {strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [2,20,1,64], formula: *f2, view: channels-last}
    w: {shape: [20,17,5,5], formula: *f39}
  out: *o1
  expect: {shape: [2,17,2,128], digest: c8fb76f16041644119bb7b7d804167b045ea59597cfc6d8cc6a2c6e0204f563f}
- id: conv_transpose/layers/g48-c48to48-in64-k4-s4-bias-w-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: *f45}
    w: {shape: [48,1,4], formula: *f21, view: transposed}
    bias: {shape: [48], formula: *f43}
  out: *o1
  expect: {shape: [1,48,256], digest: bbfaf24ebab5576f7a3b35f4a31b89b82cb72860147a5a237149dd2d24a85a6e}
- id: conv_transpose/layers/n3-c128to27-in18x1-k2x2-s4x4-p0x0to1x1-op2x1-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,1,1], output_padding: [2,1]}
  inputs:
    x: {shape: [3,128,18,1], formula: *f8, view: channels-last}
    w: {shape: [128,27,2,2], formula: *f9}
  expect: {shape: [3,27,71,2], digest: f1d61d8794d5357223c93ab8cf964cbe19d0a6369bcf2439981943106d5e8879}
- id: conv_transpose/layers/g33-c33to33-in4x4-k5x5-s3x3-p4x4to0x0-op2x2-y-channels-last
  clauses: &c20 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding, memory.views]
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [4,4,0,0], groups: 33, output_padding: [2,2]}
  inputs:
    x: {shape: [1,33,4,4], formula: *f4}
    w: {shape: [33,1,5,5], formula: *f40}
  out: *o1
  expect: {shape: [1,33,12,12], digest: d01ffecf0202433936248afe7627d8be6cbb56826ef9f9ddefa73adad8ac1ada}
- id: conv_transpose/layers/c1to143-in1x1x1-k4x4x4-s4x4x4-bias-x-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: &a16 {strides: [4,4,4]}
  inputs:
    x: {shape: [1,1,1,1,1], data: "-3", view: channel-slice}
    w: {shape: [1,143,4,4,4], formula: *f4}
    bias: {shape: [143], formula: *f50}
  out: *o6
  expect: {shape: [1,143,4,4,4], digest: "65c9496ec90220e4cf6ca31af110eede8a1a84ba87f536ffc6441be77be60ac6"}
- id: conv_transpose/layers/c64to64-in1x22-k3x3-s2x2-p1x1to0x0-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: &a17 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,64,1,22], formula: *f15, view: channels-last}
    w: {shape: [64,64,3,3], formula: *f16}
  out: *o6
  expect: {shape: [1,64,2,44], digest: fb2fde392facc938f6723f085f9b7736ef98de3f27857f8a089baeb3ce56f5aa}
- id: conv_transpose/layers/c20to64-in2x13-k4x3-s4x3
  clauses: *c18
  dtypes: [float16]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [1,20,2,13], formula: &f53 {seed: 0, low: -2, high: 2}}
    w: {shape: [20,64,4,3], formula: *f25}
  expect: {shape: [1,64,8,39], digest: c0bebaed570fa1dd0cd4fab5e88e52fa4b164744e5ddfdc446fdf4b06c12e1b6}
- id: conv_transpose/layers/g2-c270to42-in41-k2-p1-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,270,41], formula: *f26}
    w: {shape: [270,21,2], formula: *f48, view: channels-last}
  expect: {shape: [1,42,40], digest: a927721dbebe5b133a54c8d2bee8a48e2fbb69caa6100359f392ab2bef77b0c8}
- id: conv_transpose/layers/n16-g4-c188to64-in1x2-k1x1-s4x2-op3x1-bias-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,2], groups: 4, output_padding: [3,1]}
  inputs:
    x: {shape: [16,188,1,2], formula: *f11}
    w: {shape: [188,16,1,1], formula: *f12, view: channels-last}
    bias: {shape: [64], formula: *f41}
  expect: {shape: [16,64,4,4], digest: "2ea9c4ba9eacb827df3c5ce5c4a919581f283c7ac0804947cd1ec98bdf54a49d"}
- id: conv_transpose/layers/n8-g9-c9to18-in4x48-k1x2-s2x2-p1x0to4x1-bias-w-channels-last-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,4,1], groups: 9}
  inputs:
    x: {shape: [8,9,4,48], formula: *f39, view: channel-slice}
    w: {shape: [9,2,1,2], formula: *f4, view: channels-last}
    bias: {shape: [18], formula: *f40}
  expect: {shape: [8,18,2,95], digest: "129f1576dde9c41da6b860e69f0d8ca0e96a6ab414132179bbd6ae91f6d1c051"}
- id: conv_transpose/layers/g2-c94to90-in1x12x11-k1x1x1
  clauses: &c21 [conv_transpose.sum, conv_transpose.groups]
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,94,1,12,11], formula: *f2}
    w: {shape: [94,45,1,1,1], formula: *f18}
  expect: {shape: [1,90,1,12,11], digest: "044d3d167a581a83237bd8be499ed4f3572d0b44623eca725eaea3f49c95e5bd"}
- id: conv_transpose/layers/n2-c15to16-in268-k3-s4-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a18 {strides: [4]}
  inputs:
    x: {shape: [2,15,268], formula: *f2, view: channels-last}
    w: {shape: [15,16,3], formula: *f39}
  out: *o5
  expect: {shape: [2,16,1071], digest: "4d2044d0184df0c53657b5277b9722b5014bcb5d89301295d76d1e6bdbd4ebc4"}
- id: conv_transpose/layers/n3-c32to21-in140-k4-p1-w-channels-last-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: *a7
  inputs:
    x: {shape: [3,32,140], formula: *f48}
    w: {shape: [32,21,4], formula: *f49, view: channels-last}
  out: *o7
  expect: {shape: [3,21,141], digest: "524acb52cbefd357b44b60f331e5ff022ba137480bd4ebd5b6d0f3f6c138cbe5"}
- id: conv_transpose/layers/g8-c8to16-in1x1x41-k3x3x3-s3x3x3-op1x0x0-w-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 8, output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,8,1,1,41], formula: *f36}
    w: {shape: [8,2,3,3,3], formula: *f31, view: channels-last}
  expect: {shape: [1,16,4,3,123], digest: d02aac5f291e961331d5964a29eff8a424e4d6f1613a82cf4134ec947d994c2a}
- id: conv_transpose/layers/c1to47-in44x3-k3x3-s2x2-d6x6-p6x6-op0x3-bias-w-offset-x-channel-slice-y-stepped-wide
  clauses: &c22 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [6,6], output_padding: [0,3]}
  inputs:
    x: {shape: [1,1,44,3], formula: *f1, view: channel-slice}
    w: {shape: [1,47,3,3], formula: *f2, view: offset}
    bias: {shape: [47], formula: *f18}
  out: *o7
  expect: {shape: [1,47,87,8], digest: f017dc278e2edc2dcbc2fad83eaf27c0894b7a99b7c4ba213dca71e14129a3cb}
- id: conv_transpose/layers/n3-g9-c9to18-in137-k3-s4-p0to3-bias-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4], pads: [0,3], groups: 9}
  inputs:
    x: {shape: [3,9,137], formula: *f10}
    w: {shape: [9,2,3], formula: *f11, view: channels-last}
    bias: {shape: [18], formula: *f12}
  out: *o6
  expect: {shape: [3,18,544], digest: "755ca18dcffd1e63c61c54b84de4fb1ae9eadbbe3025231570f7603013faeec2"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x32-k1x1
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a6
  inputs:
    x: {shape: [16,16,1,32], formula: &f54 {seed: 3, low: -9, high: 9}}
    w: {shape: [16,1,1,1], data: -2 5 -1 9 8 2 3 -5 -7 -1 -4 3 -5 8 -6 3}
  out: *o6
  expect: {shape: [16,16,1,32], digest: "08462736573b8b7279d92a3c8ee467a98dc86f0084507786aaabe1c0794079ac"}
- id: conv_transpose/layers/n2-c16to28-in17x8-k3x1-s1x2-p1x0-op0x1-bias-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [1,0,1,0], output_padding: [0,1]}
  inputs:
    x: {shape: [2,16,17,8], formula: *f11, view: padded-rows}
    w: {shape: [16,28,3,1], formula: *f51, view: channels-last}
    bias: {shape: [28], formula: *f31}
  out: *o1
  expect: {shape: [2,28,17,16], digest: dcaaef18e14cfdeecb933c63a41e6d1fb78cdceaf94d768bf2fc15e48bbc7fa2}
- id: conv_transpose/layers/n3-c3to47-in1x141-k1x4-s2x2-op0x1-bias
  clauses: *c16
  dtypes: [float16]
  attrs: &a19 {strides: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,3,1,141], formula: &f55 {seed: 1, low: -5, high: 5}}
    w: {shape: [3,47,1,4], formula: *f30}
    bias: {shape: [47], formula: *f27}
  expect: {shape: [3,47,1,285], digest: "94792f2a4f65bd6fc89ff1416866aab5bb71eb7bde7035925aaed20173bac8a9"}
- id: conv_transpose/layers/c1to32-in525-k8-p3-bias-w-padded-rows-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a20 {pads: [3,3]}
  inputs:
    x: {shape: [1,1,525], formula: *f39, view: channels-last}
    w: {shape: [1,32,8], formula: *f4, view: padded-rows}
    bias: {shape: [32], formula: *f40}
  out: *o6
  expect: {shape: [1,32,526], digest: b0b2e94e3ca7e93477089a4a3e88931ec5d05a9288dce09e029fc9a3e6dd7373}
- id: conv_transpose/layers/n3-g129-c129to129-in15-k3-s3-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3], groups: 129}
  inputs:
    x: {shape: [3,129,15], formula: *f1, view: channels-last}
    w: {shape: [129,1,3], formula: *f2}
  expect: {shape: [3,129,45], digest: d636148b5b2126619e3460b0d23ffbaee5964813fd597898292bbdc9ae1bffdd}
- id: conv_transpose/layers/n8-g8-c8to8-in4x48-k1x1-s1x3-bias-w-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [1,3], groups: 8}
  inputs:
    x: {shape: [8,8,4,48], formula: *f11}
    w: {shape: [8,1,1,1], formula: *f36, view: offset}
    bias: {shape: [8], formula: *f31}
  expect: {shape: [8,8,4,142], digest: "61bf45ae067b048efa02b893468af4450fde9de02e7e58e2a67183f3130eba80"}
- id: conv_transpose/layers/g8-c24to616-in1x13-k3x3-d4x4-p4x4-op0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [4,4], groups: 8, output_padding: [0,1]}
  inputs:
    x: {shape: [1,24,1,13], formula: *f1, view: channels-last}
    w: {shape: [24,77,3,3], formula: *f2, view: channels-last}
    bias: {shape: [616], formula: *f18}
  expect: {shape: [1,616,1,14], digest: "90b4b946c6214618ada3ded6bf9178528ffeeff5db7aaa0059aea9d6a240ddcf"}
- id: conv_transpose/layers/n3-c1to1-in1x12x48-k3x3x3-s3x1x2-d2x2x2-p2x2x2-w-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,1,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,1,12,48], formula: *f51}
    w: {shape: [1,1,3,3,3], formula: *f31, view: channels-last}
  out: &o10 {view: padded-rows}
  expect: {shape: [3,1,1,12,95], digest: "496a1d0b4908a8e500279ba98b2b60b9b2196998564850dbc0d8d1016cf924f5"}
- id: conv_transpose/layers/c32to64-in1x48-k3x3-s2x2-p1x1-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: &a21 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,32,1,48], formula: *f25, view: channels-last}
    w: {shape: [32,64,3,3], formula: *f26, view: channels-last}
    bias: {shape: [64], formula: *f27}
  out: *o5
  expect: {shape: [1,64,2,96], digest: "94cd71fce4f7b08b3684b7e3e8a5d464008eaf94e5f0e965994582aeef3db991"}
- id: conv_transpose/layers/n3-g2-c42to2-in16x16-k1x1-s3x3-op1x1-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [3,42,16,16], formula: *f11, view: channels-last}
    w: {shape: [42,1,1,1], formula: *f12, view: channel-slice}
    bias: {shape: [2], data: -8 -30}
  out: *o1
  expect: {shape: [3,2,47,47], digest: "9ea6b24f846b58f0ecd76572950faf8ad08f1ecb6e4008fcac533a37bd52ce8e"}
- id: conv_transpose/layers/g36-c36to36-in1x192-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 36}
  inputs:
    x: {shape: [1,36,1,192], formula: *f11, view: channels-last}
    w: {shape: [36,1,3,3], formula: *f36, view: channels-last}
    bias: {shape: [36], formula: *f31}
  out: *o1
  expect: {shape: [1,36,1,192], digest: e77262ea2b40b6975471ada1efe694262d30cab23c42df68cc03daf1231405f6}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1x1-k3x3x3-s1x4x1-d6x1x6-p6x1x6-bias-x-channels-last-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [1,4,1], pads: [6,1,6,6,1,6], dilations: [6,1,6], groups: 48}
  inputs:
    x: {shape: [16,48,1,1,1], formula: &f56 {seed: 0, low: -3, high: 3}, view: channels-last}
    w: {shape: [48,1,3,3,3], formula: *f2}
    bias: {shape: [48], formula: *f52}
  out: *o8
  expect: {shape: [16,48,1,1,1], digest: "8b0434303f884bdc4409066cfff5dc345c602084eb6b903d28e180b32d70bd2b"}
- id: conv_transpose/layers/n16-c3to3-in133-k1-s2-bias-w-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: &a22 {strides: [2]}
  inputs:
    x: {shape: [16,3,133], formula: *f38}
    w: {shape: [3,3,1], data: 4 5 5 2 -5 2 5 4 -4, view: stepped}
    bias: {shape: [3], data: -6 4 -22}
  out: *o6
  expect: {shape: [16,3,265], digest: d00958a16043321b2b9e927d014b473f988188c3fd1aa51ce86b14e14fefc87a}
- id: conv_transpose/layers/n16-c1to36-in3x44-k1x2-p2x0to0x0-bias-w-channel-slice-y-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [2,0,0,0]}
  inputs:
    x: {shape: [16,1,3,44], formula: &f57 {seed: 1, low: -9, high: 9}}
    w: {shape: [1,36,1,2], formula: &f58 {seed: 2, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [36], formula: *f27}
  out: *o2
  expect: {shape: [16,36,1,45], digest: "120dbfea52a01aecd7da6ec9cb9282b26c10bc2318b1c4ffc8b45ca82c627f72"}
- id: conv_transpose/layers/g9-c9to9-in22x23-k5x5-p1x1to0x1
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {pads: [1,1,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,22,23], formula: *f4}
    w: {shape: [9,1,5,5], formula: *f40}
  expect: {shape: [1,9,25,25], digest: "442075ba3aa36863d071c9168b1f578ddaf17119d718d9b7f0e18061ee2db12b"}
- id: conv_transpose/layers/n3-g4-c16to4-in2x23x13-k1x1x1-s1x3x3-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [1,3,3], groups: 4}
  inputs:
    x: {shape: [3,16,2,23,13], formula: *f39}
    w: {shape: [16,1,1,1,1], formula: *f4}
    bias: {shape: [4], formula: *f40}
  expect: {shape: [3,4,2,67,37], digest: "6a131cf8b7ccc72308509118f6ebccf207326b20ab9fd2d83b09da9000f47deb"}
- id: conv_transpose/layers/g2-c64to4-in26x5-k6x6-p8x8to5x1-bias-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [8,8,5,1], groups: 2}
  inputs:
    x: {shape: [1,64,26,5], formula: *f13, view: channels-last}
    w: {shape: [64,2,6,6], formula: *f14, view: channels-last}
    bias: {shape: [4], data: 30 -6 -24 -18}
  expect: {shape: [1,4,18,1], digest: "0c9318cdb40b73381b756a9e9e2c1c0a37757cc935625031ef0e2891e191d0da"}
- id: conv_transpose/layers/g16-c16to32-in1x141-k4x4-d3x3-p4x4-bias-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,1,141], formula: *f1, view: channels-last}
    w: {shape: [16,2,4,4], formula: *f2}
    bias: {shape: [32], formula: *f18}
  out: *o4
  expect: {shape: [1,32,2,142], digest: "1b0cf0cfbbf4b2e12fa7cd489c5c0f4efd000e4f08efbe71a39f7afa7dee8128"}
- id: conv_transpose/layers/n3-g2-c288to6-in1x1x23-k2x2x2-s2x2x2-op0x0x1-bias-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2,2], groups: 2, output_padding: [0,0,1]}
  inputs:
    x: {shape: [3,288,1,1,23], formula: *f8, view: transposed}
    w: {shape: [288,3,2,2,2], formula: *f9}
    bias: {shape: [6], data: 14 -20 -6 -30 -22 -22}
  expect: {shape: [3,6,2,2,47], digest: "0f9bb95c81efed45612c7996424c78f12133e221e06c6cf37f6d64e78ded9a10"}
- id: conv_transpose/layers/g9-c9to9-in69x8-k3x3-s2x2-p0x0to0x1-op0x1-y-stepped
  clauses: *c20
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,0,1], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [1,9,69,8], formula: *f45}
    w: {shape: [9,1,3,3], formula: *f21}
  out: *o7
  expect: {shape: [1,9,139,17], digest: "925a7c1c8583928a8c64b08720fde9f2c1ab9f0270ebcb3d0a3a996a1a6044eb"}
- id: conv_transpose/layers/n2-g2-c2to2-in17x17-k7x7-s2x2-bias-w-channels-last-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [2,2,17,17], formula: *f11, view: transposed}
    w: {shape: [2,1,7,7], formula: *f12, view: channels-last}
    bias: {shape: [2], data: -12 12}
  out: *o1
  expect: {shape: [2,2,39,39], digest: cacb8b77e663f54e51af1f7f8577426fa9a6d8fda1cbd0ca1ebc11c10d5dd125}
- id: conv_transpose/layers/n8-g9-c9to9-in1x1x40-k3x3x3-p1x1x3-bias-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,1,3,1,1,3], groups: 9}
  inputs:
    x: {shape: [8,9,1,1,40], formula: *f4}
    w: {shape: [9,1,3,3,3], formula: *f40}
    bias: {shape: [9], data: -26 6 12 -4 -16 16 -8 -6 -16}
  out: *o5
  expect: {shape: [8,9,1,1,36], digest: "8bb4bc4cf93c3c2d338dfeb56799ed45b110199254e9548a4013022818ef079d"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x31-k3x3-s2x2-p1x0-op1x1-bias-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,1,0], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [3,48,1,31], formula: *f30, view: channel-slice}
    w: {shape: [48,1,3,3], formula: *f38, view: channels-last}
    bias: {shape: [48], formula: *f50}
  expect: {shape: [3,48,2,64], digest: fef66607ea64a766553f34b6f7b3148789db1b9b38fee1d8c3939a4f6a4c6099}
- id: conv_transpose/layers/n8-g8-c8to8-in12x15x3-k1x1x1-d2x2x2-p0x2x1-bias-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,2,1,0,2,1], dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [8,8,12,15,3], formula: *f54}
    w: {shape: [8,1,1,1,1], data: -9 -8 4 -5 -1 -3 -3 6}
    bias: {shape: [8], data: -12 -24 -16 4 14 4 8 -10}
  out: *o1
  expect: {shape: [8,8,12,11,1], digest: "0de9b1e2d8cce2b24cd449792ad39d378b9d6a5b094349eec9f56b1e0a0d7a19"}
- id: conv_transpose/layers/n16-g2-c2to4-in1x64-k5x5-s3x3-d4x3-p8x6-op1x1-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [8,6,8,6], dilations: [4,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [16,2,1,64], formula: *f4}
    w: {shape: [2,2,5,5], formula: *f10}
  expect: {shape: [16,4,2,191], digest: "668e9afc03eca34635656721b17c21eef993fee1bcf829d688ebcebcbdb4db6d"}
- id: conv_transpose/layers/g8-c24to8-in25x39-k1x1-s3x2-op1x1-w-channels-last-y-stepped-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [1,24,25,39], formula: *f31}
    w: {shape: [24,1,1,1], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [1,8,74,78], digest: "99fd403f7343e690b95f0afc9a08e9e88fa90994414e0d50135c03fdd712728e"}
- id: conv_transpose/layers/n16-c4to143-in1x1-k5x5-p2x2-bias-w-channel-slice-x-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a23 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,4,1,1], formula: *f11, view: channels-last}
    w: {shape: [4,143,5,5], formula: *f36, view: channel-slice}
    bias: {shape: [143], formula: *f31}
  out: *o8
  expect: {shape: [16,143,1,1], digest: f51d71bd76a82ef9c4bb9a3ef529d196b95f7cd1a6f125c559d79e239c0cf5e0}
- id: conv_transpose/layers/n8-g2-c64to128-in4-k3-s4-d3-p3-op3-w-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4], pads: [3,3], dilations: [3], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [8,64,4], formula: *f31}
    w: {shape: [64,64,3], formula: *f42, view: channel-slice}
  expect: {shape: [8,128,16], digest: "839f3c809db5a219ec27433566386cb242428c22c8ea13184d80f5e517f6183b"}
- id: conv_transpose/layers/n3-g2-c2to130-in2x16-k1x1-bias-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [3,2,2,16], formula: *f34}
    w: {shape: [2,65,1,1], formula: *f11}
    bias: {shape: [130], formula: *f12}
  expect: {shape: [3,130,2,16], digest: b60c2ca64f3a8f8f79d07c51c978cc2cf156ab961d31463b2953ae1d60e90aad}
- id: conv_transpose/layers/c32to31-in3x8x29-k1x1x1-bias-y-channels-last
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [1,32,3,8,29], formula: *f2}
    w: {shape: [32,31,1,1,1], formula: *f18}
    bias: {shape: [31], formula: *f27}
  out: *o1
  expect: {shape: [1,31,3,8,29], digest: d6917e99f95d17b68f2fcb5252b656c310e5806e5cc80b3b599cb2974e1b1197}
- id: conv_transpose/layers/n3-c144to4-in1x16-k3x3-s4x4-d3x3-p3x3-op2x2-bias-y-transposed
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [3,3,3,3], dilations: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [3,144,1,16], formula: *f15}
    w: {shape: [144,4,3,3], formula: *f16}
    bias: {shape: [4], data: 28 12 -30 18}
  out: *o9
  expect: {shape: [3,4,3,63], digest: "6fb60fdf45a55b3e3dbf5fa9541427b41185da33a5671046eeb8e712e136217b"}
- id: conv_transpose/layers/n16-c3to32-in33x1-k1x1-s2x1-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [16,3,33,1], formula: *f55, view: channels-last}
    w: {shape: [3,32,1,1], formula: *f30}
  expect: {shape: [16,32,65,1], digest: fc640ba2fb92a746b6e75ba36b9e52b86ec82a2b0f502a7187b7df243fa26698}
- id: conv_transpose/layers/n3-c77to47-in1x32-k1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [3,77,1,32], formula: *f4, view: stepped}
    w: {shape: [77,47,1,1], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [3,47,1,32], digest: "379531664afa78cdb140f2a2d9c1f729cc09b5d47cc03ab010b8a43cb0febf84"}
- id: conv_transpose/layers/n17-c4to64-in1x1x1-k3x3x3-d2x2x2-p4x4x4to0x0x0-bias-x-channels-last-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [4,4,4,0,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,4,1,1,1], formula: *f49, view: channels-last}
    w: {shape: [4,64,3,3,3], formula: &f59 {seed: 5, low: -2, high: 2}}
    bias: {shape: [64], formula: *f43}
  out: *o7
  expect: {shape: [17,64,1,1,1], digest: "0fca21a070461506cdbeffa11de98ba5767a32983e347d3eae2758fa89b66e1e"}
- id: conv_transpose/layers/g2-c2to2-in28x28-k5x5-x-channel-slice-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,2,28,28], formula: *f39, view: channel-slice}
    w: {shape: [2,1,5,5], formula: *f4}
  expect: {shape: [1,2,32,32], digest: "6599bb7036297c9a17ad58588c210628bea4b489cb4d2bef14f39ec5272ab2f0"}
- id: conv_transpose/layers/n8-c141to64-in1x8x1-k1x1x1-w-channels-last-x-transposed
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [8,141,1,8,1], formula: *f25, view: transposed}
    w: {shape: [141,64,1,1,1], formula: *f26, view: channels-last}
  expect: {shape: [8,64,1,8,1], digest: "3d9e88d06f66920361ab16636771bd2cec3ac6b6695e82339618bd1e1b41bc30"}
- id: conv_transpose/layers/g2-c64to154-in3x1x3-k1x5x1-d3x3x3-p1x1x1to2x0x2-op1x2x1-bias
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,2,0,2], dilations: [3,3,3], groups: 2, output_padding: [1,2,1]}
  inputs:
    x: {shape: [1,64,3,1,3], formula: &f60 {seed: 6, low: -2, high: 2}}
    w: {shape: [64,77,1,5,1], formula: *f28}
    bias: {shape: [154], formula: &f61 {seed: 8, low: -30, high: 30}}
  expect: {shape: [1,154,1,14,1], digest: "8a72ede410acbc168846ed9859d1636cdc3a5a8faffd548c479e5d7a429050ee"}
- id: conv_transpose/layers/n16-c32to96-in1-k5-s2-p2to1-op1-y-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,1], output_padding: [1]}
  inputs:
    x: {shape: [16,32,1], formula: *f60}
    w: {shape: [32,96,5], formula: *f28}
  out: &o11 {view: transposed}
  expect: {shape: [16,96,3], digest: "481593d9050ca16103a2ae9b0e9b3696b6507dcd91dc453a7876f7572635acac"}
- id: conv_transpose/layers/n3-c4to268-in1x4-k3x3-s2x2-op1x0-w-channels-last-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a24 {strides: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [3,4,1,4], formula: *f12}
    w: {shape: [4,268,3,3], formula: *f31, view: channels-last}
  out: *o4
  expect: {shape: [3,268,4,9], digest: "6e9ffc0d3781c131bc3b3ecca41e11214522f10b6dbcb68b649859c5e78c28f4"}
- id: conv_transpose/layers/n8-g16-c16to16-in1x32-k3x3-s2x2-p1x1-op1x1-x-channel-slice-y-padded-rows-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [8,16,1,32], formula: *f11, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f36}
  out: &o12 {view: padded-rows, fill: finite}
  expect: {shape: [8,16,2,64], digest: e0175652ab1989bb3d125fcce68f66dac184561bba1ee20c2b582f0567240d79}
- id: conv_transpose/layers/n8-g2-c2to64-in32-k3-d2-op1-x-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8,2,32], formula: *f19, view: stepped}
    w: {shape: [2,32,3], formula: *f55}
  expect: {shape: [8,64,37], digest: "9994c2a6b21263668e508719d3d5621c25bc73522ac2a942ee13fd6db77910d8"}
- id: conv_transpose/layers/n16-c12to64-in1x16-k5x1-s5x1-p3x2to1x1-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [5,1], pads: [3,2,1,1]}
  inputs:
    x: {shape: [16,12,1,16], formula: *f2}
    w: {shape: [12,64,5,1], formula: *f39}
  out: *o4
  expect: {shape: [16,64,1,13], digest: b4fa9b647a392b27cc7ca1eada6a3edb75dec21bb1d2c14713369a2b5feb3340}
- id: conv_transpose/layers/n16-c20to27-in1x1x1-k3x3x3-bias-w-padded-rows-x-stepped-y-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [16,20,1,1,1], formula: *f8, view: stepped}
    w: {shape: [20,27,3,3,3], formula: *f9, view: padded-rows}
    bias: {shape: [27], formula: *f7}
  out: *o11
  expect: {shape: [16,27,3,3,3], digest: "3b10f7ba4ad80c47d218fef44f2850a63a20f1313811876296f587b443283eef"}
- id: conv_transpose/layers/n3-c23to1-in4x5x32-k2x2x2-s2x2x2-p1x0x0to0x1x1-bias-x-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,0,0,0,1,1]}
  inputs:
    x: {shape: [3,23,4,5,32], formula: *f48, view: channels-last}
    w: {shape: [23,1,2,2,2], formula: *f49}
    bias: &b5 {shape: [1], data: "-30"}
  out: *o6
  expect: {shape: [3,1,7,9,63], digest: "99e7d9a480c745cb3635e71e053e5219ca7ed4271fbae0b71a93444adebe0d0c"}
- id: conv_transpose/layers/g2-c58to270-in1x1x28-k1x2x1-p0x0x0to0x1x0-bias-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,58,1,1,28], formula: *f40, view: transposed}
    w: {shape: [58,135,1,2,1], formula: *f11}
    bias: {shape: [270], formula: *f43}
  expect: {shape: [1,270,1,1,28], digest: f4bc2b99b715b299bb8c662562d3ad47e6cb26fd008a67d1a4f84c6a1ea8f13f}
- id: conv_transpose/layers/n2-c80to1-in2x68-k6x6-d2x2-p3x5to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [3,5,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [2,80,2,68], formula: *f15, view: channels-last}
    w: {shape: [80,1,6,6], formula: *f16, view: channels-last}
  out: *o1
  expect: {shape: [2,1,8,72], digest: "1a974ba49e595687653d85a8d58697ea6cdc4d77e804bc70055618ad145d0831"}
- id: conv_transpose/layers/n16-c1to1-in23x23-k3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a25 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,1,23,23], formula: *f34, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f11, view: channels-last}
    bias: {shape: [1], formula: *f12}
  out: *o1
  expect: {shape: [16,1,24,24], digest: fec8ff9abb2c1c70753069720f0def6ab243a581cc75c1ceb3f1e83e6210c17b}
- id: conv_transpose/layers/n3-c31to80-in33x1-k1x1-s2x2-op0x1-bias-x-channels-last-y-transposed
  clauses: *c10
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [3,31,33,1], formula: *f18, view: channels-last}
    w: {shape: [31,80,1,1], formula: *f4}
    bias: {shape: [80], formula: *f50}
  out: *o11
  expect: {shape: [3,80,65,2], digest: "28f28cd60ce7354f4375a73c2cd94f1ef5466566069dc7f55d068b6214fdac75"}
- id: conv_transpose/layers/g33-c33to66-in192-k1-w-stepped-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: &a26 {groups: 33}
  inputs:
    x: {shape: [1,33,192], formula: *f54, view: padded-rows}
    w: {shape: [33,2,1], formula: *f47, view: stepped}
  expect: {shape: [1,66,192], digest: "0c6d9e9a6f85a8e4cb78e166523871480f819749c5a6d788914562054b61d7fc"}
- id: conv_transpose/layers/g33-c33to33-in1x9x4-k3x7x4-s4x1x2-p1x3x1-op1x0x1-bias-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,1,2], pads: [1,3,1,1,3,1], groups: 33, output_padding: [1,0,1]}
  inputs:
    x: {shape: [1,33,1,9,4], formula: *f12}
    w: {shape: [33,1,3,7,4], formula: *f31}
    bias: {shape: [33], formula: *f61}
  out: *o1
  expect: {shape: [1,33,2,9,9], digest: "4b841d943b8c781564d3de3b5261914facd26e53fcd56c71bea45c42c27b4638"}
- id: conv_transpose/layers/g2-c192to2-in12x12-k1x1-s4x4-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a27 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,192,12,12], formula: *f56, view: channels-last}
    w: {shape: [192,1,1,1], formula: *f2, view: channels-last}
  expect: {shape: [1,2,45,45], digest: "9516c86e6ad7c2ef85664ee40d990dcc763ebae2e5af726952ff243598793e2b"}
- id: conv_transpose/layers/c16to4-in65x8-k5x5-p2x2-x-offset-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [1,16,65,8], formula: *f31, view: offset}
    w: {shape: [16,4,5,5], formula: *f32}
  out: *o6
  expect: {shape: [1,4,65,8], digest: "2098816c2302651640e0aca11bdb616e4ed6ef0289f6896b7d03d9ddbd0851a2"}
- id: conv_transpose/layers/g2-c6to42-in1x9x16-k1x1x1-s2x2x2-bias-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: &a28 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,6,1,9,16], formula: *f55, view: channels-last}
    w: {shape: [6,21,1,1,1], formula: *f30}
    bias: {shape: [42], formula: *f27}
  expect: {shape: [1,42,1,17,31], digest: ba5b425a98b1d4419a5db20338dbb5730ac6ef36823f9e714a7b0169051ea246}
- id: conv_transpose/layers/c64to272-in1x1x29-k1x1x1-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a29 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,1,29], formula: *f31, view: channels-last}
    w: {shape: [64,272,1,1,1], formula: *f37, view: channels-last}
    bias: {shape: [272], formula: *f7}
  out: *o1
  expect: {shape: [1,272,1,1,57], digest: cfa04537cf3d0052811021c75a073bd07f7a59cfded1a7d0edfc67fe98742588}
- id: conv_transpose/layers/c269to3-in1x45-k3x3-s2x2-p1x1-bias-x-channel-slice
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a30 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,269,1,45], formula: *f8, view: channel-slice}
    w: {shape: [269,3,3,3], formula: *f9}
    bias: {shape: [3], data: 16 22 4}
  expect: {shape: [1,3,1,89], digest: fe8f0f222b8c0fadaa86dcda0fcf26962050245a16553d45627ee03134803e83}
- id: conv_transpose/layers/g48-c48to96-in2x69-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,48,2,69], formula: *f2, view: channels-last}
    w: {shape: [48,2,1,1], formula: *f39, view: channels-last}
    bias: {shape: [96], formula: *f4}
  out: *o5
  expect: {shape: [1,96,2,69], digest: "43a71e26ab9a323118cb27706104764c147f9f301f6f0f5722f24ec593d11d7f"}
- id: conv_transpose/layers/n8-g2-c8to8-in9x16-k2x2-s2x2-p8x8to1x2-op0x1-bias-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [8,8,1,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [8,8,9,16], formula: *f2, view: offset}
    w: {shape: [8,4,2,2], formula: *f39, view: channels-last}
    bias: {shape: [8], formula: *f4}
  out: *o1
  expect: {shape: [8,8,9,23], digest: b9ab4e01af7cc2a0261c5d654014441f0985aeca12d7b6bb72d9327d02c92c29}
- id: conv_transpose/layers/c64to21-in25x21-k1x1-s3x3-op0x2-bias-w-padded-rows-x-transposed-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: &a31 {strides: [3,3], output_padding: [0,2]}
  inputs:
    x: {shape: [1,64,25,21], formula: *f2, view: transposed}
    w: {shape: [64,21,1,1], formula: *f18, view: padded-rows}
    bias: {shape: [21], formula: *f27}
  out: *o1
  expect: {shape: [1,21,73,63], digest: "27bc8918c5cf197b778305b9788473e454779d4f10c9cecdafaf390cf5d78242"}
- id: conv_transpose/layers/n8-c47to1-in1x135-k3x3-s2x2-op1x1-w-channels-last-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [8,47,1,135], formula: *f13, view: channels-last}
    w: {shape: [47,1,3,3], formula: *f14, view: channels-last}
  out: *o9
  expect: {shape: [8,1,4,272], digest: "76cf312ae9296a15229d6a90bccafea392a0d4a72a64897c6e42b050425cf208"}
- id: conv_transpose/layers/c21to80-in7x7-k3x3-s2x2-p1x1-op1x1-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a21
  inputs:
    x: {shape: [1,21,7,7], formula: *f60, view: channels-last}
    w: {shape: [21,80,3,3], formula: *f28}
  out: *o1
  expect: {shape: [1,80,14,14], digest: "4ff146ec4fe325687694bada590cf6dda07e1b2d9d382bfb19c63e726b4739b3"}
- id: conv_transpose/layers/g2-c40to32-in19x28-k4x1-p1x4to8x0-bias-x-offset-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,4,8,0], groups: 2}
  inputs:
    x: {shape: [1,40,19,28], formula: *f56, view: offset}
    w: {shape: [40,16,4,1], formula: *f2}
    bias: {shape: [32], formula: *f52}
  out: *o1
  expect: {shape: [1,32,13,24], digest: "5d7a062ae26a9043f1cedd764f78332eff4a0b357b3d7b6f3519e8ef7ce41761"}
- id: conv_transpose/layers/n19-g48-c48to48-in4-k3-s3-op1-w-stepped-x-stepped
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [19,48,4], formula: *f21, view: stepped}
    w: {shape: [48,1,3], formula: *f22, view: stepped}
  out: *o6
  expect: {shape: [19,48,13], digest: a9161344f435e0ae99197cb07d79ca6dbd39dce4a241a0e896c93d1a856f1324}
- id: conv_transpose/layers/n16-c45to3-in16x1-k3x3-s4x4-d2x1-p1x0to0x1-op1x0-w-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,0,0,1], dilations: [2,1], output_padding: [1,0]}
  inputs:
    x: {shape: [16,45,16,1], formula: *f11}
    w: {shape: [45,3,3,3], formula: *f36, view: channels-last}
  expect: {shape: [16,3,65,2], digest: a8c19dc615ba0c39d76cbf6eeeaf9ab238ca7bfe6c824c07a69adae3d4829ef2}
- id: conv_transpose/layers/n16-g48-c48to48-in7x1-k1x9-d4x4-p0x16-op1x1-bias-w-channel-slice-x-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [0,16,0,16], dilations: [4,4], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [16,48,7,1], formula: *f1, view: channel-slice}
    w: {shape: [48,1,1,9], formula: *f2, view: channel-slice}
    bias: {shape: [48], formula: *f18}
  expect: {shape: [16,48,8,2], digest: "6067706ae650c84302a2d51ed9df01cf207ad1bcebfbd39772e1e8f6544143b0"}
- id: conv_transpose/layers/g48-c48to48-in6x12-k3x3-p2x5-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,5,2,5], groups: 48}
  inputs:
    x: {shape: [1,48,6,12], formula: *f22, view: stepped}
    w: {shape: [48,1,3,3], formula: *f5, view: channels-last}
  out: *o1
  expect: {shape: [1,48,4,4], digest: "5e65d1a921bd3ed3b1cd312109a856b107574f0bf9d982b017f7402cc4cac0f0"}
- id: conv_transpose/layers/c1to128-in1x3x4-k3x3x3-s1x4x1-p1x1x1-bias-w-channels-last-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [1,4,1], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,1,3,4], data: -3 -2 1 -2 3 2 -3 2 -2 3 -1 2, view: channels-last}
    w: {shape: [1,128,3,3,3], formula: *f2, view: channels-last}
    bias: {shape: [128], formula: *f52}
  expect: {shape: [1,128,1,9,4], digest: a5a31d44e8e8b5b25436005340de05ba2ba552642a80f9c6d8699105100ab001}
- id: conv_transpose/layers/g2-c58to128-in129-k3-d6-p6-op4
  clauses: &c23 [conv_transpose.sum, conv_transpose.groups, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: {pads: [6,6], dilations: [6], groups: 2, output_padding: [4]}
  inputs:
    x: {shape: [1,58,129], formula: *f18}
    w: {shape: [58,64,3], formula: *f4}
  expect: {shape: [1,128,133], digest: "794d0db5128209c04ae9f55dd552b0a8c58c0f37e620c6040052d1cae33a3cb5"}
- id: conv_transpose/layers/g2-c128to150-in9x16-k1x1-bias-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,128,9,16], formula: *f11}
    w: {shape: [128,75,1,1], formula: *f36}
    bias: {shape: [150], formula: *f31}
  out: *o2
  expect: {shape: [1,150,9,16], digest: "5fc9756f8c5877ceb84a3e4610008da71138ccc03dc7759ce06bb4fb308c0291"}
- id: conv_transpose/layers/c3to45-in12x43-k2x2-d2x2-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a32 {dilations: [2,2]}
  inputs:
    x: {shape: [1,3,12,43], formula: *f4}
    w: {shape: [3,45,2,2], formula: *f34, view: channels-last}
  expect: {shape: [1,45,14,45], digest: ec28ca334f2410785448c3966d1ecc6d8546f6cdeb37893159ce35e863f508c4}
- id: conv_transpose/layers/n8-g33-c33to33-in8x4-k1x5-bias-w-offset-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a26
  inputs:
    x: {shape: [8,33,8,4], formula: *f55, view: transposed}
    w: {shape: [33,1,1,5], formula: *f30, view: offset}
    bias: {shape: [33], formula: *f27}
  out: *o5
  expect: {shape: [8,33,8,8], digest: de3197ccef616b364a906fa820e48cf894f8742b356105519d723d5e03abc270}
- id: conv_transpose/layers/n8-c3to3-in1x47-k7x7-s2x2-p3x3-bias
  clauses: &c24 [conv_transpose.sum, conv_transpose.bias]
  dtypes: [bfloat16]
  attrs: &a33 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [8,3,1,47], formula: *f53}
    w: {shape: [3,3,7,7], formula: *f25}
    bias: {shape: [3], data: -2 -30 26}
  expect: {shape: [8,3,1,93], digest: "66142bf49fb98bd83ec92a0ab39653eee4dcb194dbfd4ad4e1b2bcae04fc4d0b"}
- id: conv_transpose/layers/g129-c129to129-in33x1-k1x4-s1x4-w-channels-last-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [1,4], groups: 129}
  inputs:
    x: {shape: [1,129,33,1], formula: *f10, view: channels-last}
    w: {shape: [129,1,1,4], formula: *f11, view: channels-last}
  out: *o6
  expect: {shape: [1,129,33,4], digest: "47648649eed552adc995cafcea4e32347731a8f9a26c01352c05d2144e2f18f0"}
- id: conv_transpose/layers/n17-g2-c6to318-in1x1-k3x3-d2x2-p2x2-op1x1-bias-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [2,2,2,2], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [17,6,1,1], formula: *f2}
    w: {shape: [6,159,3,3], formula: *f18}
    bias: {shape: [318], formula: *f27}
  out: *o5
  expect: {shape: [17,318,2,2], digest: cd212d39b5912ace915aed4b6a2889ce2466308530088d27000fbe3a43507a83}
- id: conv_transpose/layers/n16-c128to64-in1x1x1-k1x1x1-s3x3x3-op1x2x2-wide
  clauses: &c25 [conv_transpose.sum, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3,3,3], output_padding: [1,2,2]}
  inputs:
    x: {shape: [16,128,1,1,1], formula: *f4}
    w: {shape: [128,64,1,1,1], formula: *f10}
  expect: {shape: [16,64,2,3,3], digest: "09b4f7a491f8269f70ef30a4c41ffb79f08dadad0c43de79491f4151eaaa7593"}
- id: conv_transpose/layers/n3-g129-c129to129-in1x1-k4x4-s4x4-p1x1to2x2-op2x2-w-stepped-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,2,2], groups: 129, output_padding: [2,2]}
  inputs:
    x: {shape: [3,129,1,1], formula: *f4}
    w: {shape: [129,1,4,4], formula: *f10, view: stepped}
  out: *o1
  expect: {shape: [3,129,3,3], digest: dfee91df5cf202ede0744783b3932e854eb482a9fa5900067fff1b290bd68f9d}
- id: conv_transpose/layers/n3-g2-c2to2-in4x141-k3x3-s2x2-op1x0-bias-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a34 {strides: [2,2], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [3,2,4,141], formula: *f55}
    w: {shape: [2,1,3,3], data: 2 1 -5 1 -2 -4 -5 -4 3 -2 1 4 1 4 -2 -1 -5 -5}
    bias: {shape: [2], data: -20 20}
  out: *o7
  expect: {shape: [3,2,10,283], digest: "76a9fb8a2d612713abf50e8b02decc0235bee71306072e6a1fb19fce9b80c62b"}
- id: conv_transpose/layers/c69to3-in4x129-k1x3-p0x0to3x4-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [0,0,3,4]}
  inputs:
    x: {shape: [1,69,4,129], formula: *f2, view: channels-last}
    w: {shape: [69,3,1,3], formula: *f3}
  out: *o5
  expect: {shape: [1,3,1,127], digest: c67a76f2b4b294a175f621e727f4646ee0f8801f044455b98389c8f70c71ebbb}
- id: conv_transpose/layers/n17-c76to3-in1x1-k7x7-p3x3-x-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: &a35 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [17,76,1,1], formula: *f16, view: channels-last}
    w: {shape: [76,3,7,7], formula: *f13}
  expect: {shape: [17,3,1,1], digest: cea67bd0cd8423ccc6fe31fb02f52b942bfc51bb267b46e45f6d8f31e5fdab6d}
- id: conv_transpose/layers/c47to3-in2x16-k7x7-p3x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [1,47,2,16], formula: *f24, view: channels-last}
    w: {shape: [47,3,7,7], formula: *f15, view: transposed}
  out: *o1
  expect: {shape: [1,3,2,16], digest: d8a75821a4a82b17bc5799a6ce14b7faa610985a8da2b2d836ad92e74325b265}
- id: conv_transpose/layers/g33-c33to33-in3x128-k1x1-bias-w-stepped-x-channel-slice-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [1,33,3,128], formula: *f4, view: channel-slice}
    w: {shape: [33,1,1,1], formula: *f10, view: stepped}
    bias: {shape: [33], formula: *f11}
  out: *o2
  expect: {shape: [1,33,3,128], digest: eab02a6a93ef6da34e9bad37cb9af766bf9b75671499c656c4077265d2265a8f}
- id: conv_transpose/layers/g16-c16to16-in1x141-k5x5-bias
  clauses: &c26 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float16]
  attrs: *a6
  inputs:
    x: {shape: [1,16,1,141], formula: *f40}
    w: {shape: [16,1,5,5], formula: *f11}
    bias: {shape: [16], formula: *f43}
  expect: {shape: [1,16,5,145], digest: cb45102c8e6908af21c185ad3fddcebcfdbc16bd32aec58ac6bcfe4b83e28e93}
- id: conv_transpose/layers/c133to4-in1x2x1-k3x3x3-p0x0x0to0x1x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,0]}
  inputs:
    x: {shape: [1,133,1,2,1], formula: *f46, view: padded-rows}
    w: {shape: [133,4,3,3,3], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,4,3,3,3], digest: "659ca2fea252cb3d98731a1aad44aa3669caaa9f90ffeb4cbc3017c0f1c9d9a8"}
- id: conv_transpose/layers/n16-g2-c2to4-in1x5x1-k7x3x1-s2x2x2-p2x0x0to3x1x0-op1x0x1-x-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,0,0,3,1,0], groups: 2, output_padding: [1,0,1]}
  inputs:
    x: {shape: [16,2,1,5,1], formula: *f31, view: channels-last}
    w: {shape: [2,2,7,3,1], formula: *f42}
  expect: {shape: [16,4,3,10,2], digest: "766398fae829f2935444cb3840e475288caec6fef6799b4adf1f75d976cb1cbf"}
- id: conv_transpose/layers/g33-c33to33-in1x142-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,142], formula: *f10, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [1,33,2,284], digest: "46d06e29f214aef9d2400932de3df86e2d9482ded406e540ec1e98bf61085970"}
- id: conv_transpose/layers/n8-c1to3-in9x19x3-k1x1x5-p2x2x2to3x3x3-bias-x-channel-slice-y-channel-slice
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,3,3,3]}
  inputs:
    x: {shape: [8,1,9,19,3], formula: *f5, view: channel-slice}
    w: {shape: [1,3,1,1,5], data: -5 -1 1 -3 2 -4 -1 -2 3 1 2 -5 -1 1 -2}
    bias: {shape: [3], data: -4 4 28}
  out: *o4
  expect: {shape: [8,3,4,14,2], digest: b8601592b9d19ce521a2f9e79c13856a03e508ada27245822c02ad84088375e8}
- id: conv_transpose/layers/c140to64-in47-k1-s2-p1to4-bias-w-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,4]}
  inputs:
    x: {shape: [1,140,47], formula: *f4}
    w: {shape: [140,64,1], formula: *f10, view: stepped}
    bias: {shape: [64], formula: *f11}
  expect: {shape: [1,64,88], digest: "5ee1c3e7b91f142926d87bd6f38b83592143f6d2b031fdfc33f1b8e5da6379ad"}
- id: conv_transpose/layers/n17-c3to257-in3x2-k1x1-d2x2-p1x1to1x0-w-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [1,1,1,0], dilations: [2,2]}
  inputs:
    x: {shape: [17,3,3,2], formula: *f4}
    w: {shape: [3,257,1,1], formula: *f10, view: channels-last}
  out: *o4
  expect: {shape: [17,257,1,1], digest: "0b3c9e014546cb53b2e4ca8887c11922a7253aa71da654f367b044f75944ce03"}
- id: conv_transpose/layers/g16-c16to16-in71x14-k3x3-p0x0to1x1-bias-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,71,14], formula: *f30, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f38}
    bias: {shape: [16], formula: *f50}
  out: *o1
  expect: {shape: [1,16,72,15], digest: "9ffe5e1c702fa24c9e5ee329f0f212953cb6edba860d15210f2ad256a372e314"}
- id: conv_transpose/layers/n3-c20to8-in7x7-k5x5-s2x2-p2x1to1x2-op1x1-bias-w-padded-rows-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,1,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,20,7,7], formula: *f10}
    w: {shape: [20,8,5,5], formula: *f11, view: padded-rows}
    bias: {shape: [8], formula: *f12}
  expect: {shape: [3,8,15,15], digest: bff5d079a426360f0d63693968be82df21805166f2d76a7c991a3479403f38c4}
- id: conv_transpose/layers/n3-c4to269-in23-k3-d2-op1-w-padded-rows-x-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a36 {dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [3,4,23], formula: *f1, view: stepped}
    w: {shape: [4,269,3], formula: *f2, view: padded-rows}
  expect: {shape: [3,269,28], digest: "9f6205b8cdbe51e051227f1fbfa8730f54f90543477c5d4d648cda374a3c1386"}
- id: conv_transpose/layers/c16to16-in1x133-k5x5-s4x4-p2x5-op0x1-bias-w-offset-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [2,5,2,5], output_padding: [0,1]}
  inputs:
    x: {shape: [1,16,1,133], formula: *f23, view: channel-slice}
    w: {shape: [16,16,5,5], formula: *f24, view: offset}
    bias: {shape: [16], formula: *f27}
  out: *o6
  expect: {shape: [1,16,1,524], digest: "40e84565e35a4d0ab4b0a0b9257f8bba54bf6f0b1b2d56a45f2224ea3f29926c"}
- id: conv_transpose/layers/g130-c130to130-in1x30-k3x3-w-transposed-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {groups: 130}
  inputs:
    x: {shape: [1,130,1,30], formula: *f51}
    w: {shape: [130,1,3,3], formula: *f31, view: transposed}
  expect: {shape: [1,130,3,32], digest: "5bf7024ff47654a09a92e316db89018e279e950b9b51a3b711fcd5c70eb4a718"}
- id: conv_transpose/layers/n2-g33-c33to99-in1x2x1-k3x3x3-s4x4x4-op1x1x1-w-channel-slice
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], groups: 33, output_padding: [1,1,1]}
  inputs:
    x: {shape: [2,33,1,2,1], formula: *f2}
    w: {shape: [33,3,3,3,3], formula: *f18, view: channel-slice}
  expect: {shape: [2,99,4,8,4], digest: "2ec209459997fbff7ef14cc38f3a84f7bc9167c2c1e3413aa944a9975681f828"}
- id: conv_transpose/layers/g16-c16to16-in33x4-k3x3-s2x2-w-padded-rows-x-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: &a37 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,33,4], formula: *f2, view: padded-rows}
    w: {shape: [16,1,3,3], formula: *f39, view: padded-rows}
  expect: {shape: [1,16,67,9], digest: b6cf58151800e58c24ec362cc80f41c8860e1664676cd8ee0d872800a337c1e9}
- id: conv_transpose/layers/n3-c4to64-in1x37-k11x1-d2x2-p4x18-bias-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [4,18,4,18], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,1,37], formula: *f12, view: transposed}
    w: {shape: [4,64,11,1], formula: *f31}
    bias: {shape: [64], formula: *f61}
  expect: {shape: [3,64,13,1], digest: "5d5c95bb3831daec9e4e19fa82aa4567cd845a29acc37bea1149f87d9f979607"}
- id: conv_transpose/layers/n2-c3to32-in8x69-k3x3-p1x1-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [2,3,8,69], formula: *f31}
    w: {shape: [3,32,3,3], formula: *f42}
  out: *o4
  expect: {shape: [2,32,8,69], digest: "10aa02342c6e3af15cb9e8a57ae0ba64b813e3eae5249ac96534b2dae412ff9e"}
- id: conv_transpose/layers/n8-c76to4-in32-k3-s3-op2-wide
  clauses: *c25
  dtypes: [float64]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [8,76,32], formula: *f17}
    w: {shape: [76,4,3], formula: *f2}
  expect: {shape: [8,4,98], digest: e3f8e73e11ba8d16871129696fe74a6816c82d646032edc2797f5cf49e6df088}
- id: conv_transpose/layers/c3to140-in1x28-k4x4-s4x4-p1x1
  clauses: *c18
  dtypes: [float16]
  attrs: &a38 {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,1,28], formula: *f31}
    w: {shape: [3,140,4,4], formula: *f37}
  expect: {shape: [1,140,2,110], digest: "888f8e194db4a2c673e83c8479eefbb2e23d56a4806e57e454f31ffef6e77f22"}
- id: conv_transpose/layers/n16-c1to1-in5x28-k7x7-p1x0to0x2-bias-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [1,0,0,2]}
  inputs:
    x: {shape: [16,1,5,28], formula: *f31}
    w: {shape: [1,1,7,7], formula: *f42}
    bias: {shape: [1], formula: *f33}
  out: *o7
  expect: {shape: [16,1,10,32], digest: "0d27ec88f2be2feb70579f608ed88fa02a8f595b6b2d3138fc1ad1ceb03ef8ed"}
- id: conv_transpose/layers/g2-c6to128-in11x16-k2x2-s3x1-p2x8-bias-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [2,8,2,8], groups: 2}
  inputs:
    x: {shape: [1,6,11,16], formula: *f38}
    w: {shape: [6,64,2,2], formula: *f45}
    bias: {shape: [128], formula: *f44}
  out: &o13 {view: channel-slice, fill: finite}
  expect: {shape: [1,128,28,1], digest: a8869e6bd24e40ef974cafd0fe2fdea758317cfbdc2f38c0ced324c728c4eba0}
- id: conv_transpose/layers/n16-c68to1-in1x16-k4x4-s2x4-d4x4-p2x2to1x0-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [2,4], pads: [2,2,1,0], dilations: [4,4]}
  inputs:
    x: {shape: [16,68,1,16], formula: *f15, view: channels-last}
    w: {shape: [68,1,4,4], formula: *f16, view: stepped}
    bias: &b6 {shape: [1], data: "-24"}
  out: *o1
  expect: {shape: [16,1,10,71], digest: "3db77f7d2408ae24e378a150ab066b1c4ca752071f098b4a75e6287db96ff6b6"}
- id: conv_transpose/layers/n8-c128to1-in1x24-k5x5-s4x1-d2x2-p0x0to1x0-bias-x-stepped
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,0,1,0], dilations: [2,2]}
  inputs:
    x: {shape: [8,128,1,24], formula: *f14, view: stepped}
    w: {shape: [128,1,5,5], formula: *f8}
    bias: &b7 {shape: [1], data: "10"}
  expect: {shape: [8,1,8,32], digest: c8274cf1d0277cb9550a18d79f7f8239250056f327e4a53f6595d65b03e15efb}
- id: conv_transpose/layers/c3to45-in3x47-k3x3-s3x3-w-offset-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,3,3,47], formula: *f36}
    w: {shape: [3,45,3,3], formula: *f31, view: offset}
  out: *o7
  expect: {shape: [1,45,9,141], digest: "8079fcc59c578b1f82fb6ecd4c1b98c94096c2106c8f0fcafc28ff519927eb19"}
- id: conv_transpose/layers/c32to29-in1x1x5-k3x3x3-s2x2x2-p1x1x5-x-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [1,1,5,1,1,5]}
  inputs:
    x: {shape: [1,32,1,1,5], formula: *f8, view: channels-last}
    w: {shape: [32,29,3,3,3], formula: *f9}
  expect: {shape: [1,29,1,1,1], digest: "0c41797204ce7a59883fcaa15867b48c61ef052ea7ffb688cae192533f26ce5a"}
- id: conv_transpose/layers/n3-c29to41-in65x4-k1x1-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [3,29,65,4], formula: *f51, view: channels-last}
    w: {shape: [29,41,1,1], formula: *f31}
  expect: {shape: [3,41,65,4], digest: "775407842a25399e21f130923ce52ef6188980a221fb85b9d02334c8e2116400"}
- id: conv_transpose/layers/n17-c64to1-in2x3-k9x9-s2x1-p10x10to0x0
  clauses: *c18
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [10,10,0,0]}
  inputs:
    x: {shape: [17,64,2,3], formula: *f16}
    w: {shape: [64,1,9,9], formula: *f13}
  expect: {shape: [17,1,1,1], digest: "76bd44061da4ccc65786e65ac4371370d3bafc72b21917bbc37337f9b4dc7ea2"}
- id: conv_transpose/layers/c3to1-in29x29-k1x1-s3x3-op2x2-bias-w-channels-last-y-offset
  clauses: *c10
  dtypes: [bfloat16]
  attrs: &a39 {strides: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [1,3,29,29], formula: *f45}
    w: {shape: [3,1,1,1], data: -5 1 -1, view: channels-last}
    bias: &b8 {shape: [1], data: "14"}
  out: *o8
  expect: {shape: [1,1,87,87], digest: "90ba21165d116f00ad28ad78e6e85ee11cb20e62e26b142fb0013dad9816bc13"}
- id: conv_transpose/layers/c143to16-in1x1-k3x3-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,143,1,1], formula: *f15, view: channels-last}
    w: {shape: [143,16,3,3], formula: *f16, view: channels-last}
  expect: {shape: [1,16,3,3], digest: "1e4d616a447ca21dcb9a85b4e45aa7b0b3043f95a0c7b68536f9f2b0025eb9c5"}
- id: conv_transpose/layers/g16-c16to16-in33x20-k2x2-s2x2-d3x3-p2x2to1x1-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,1,1], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,33,20], formula: *f21, view: stepped}
    w: {shape: [16,1,2,2], formula: *f22}
  out: *o6
  expect: {shape: [1,16,65,39], digest: "27cd885ca70126b7196320da9b7fa9ecc01f515a365dd7f43f0fc3c4f579c049"}
- id: conv_transpose/layers/c1to96-in3x1x12-k3x3x3-s3x3x3-p5x0x3to1x1x1-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [5,0,3,1,1,1]}
  inputs:
    x: {shape: [1,1,3,1,12], formula: *f31}
    w: {shape: [1,96,3,3,3], formula: *f37}
  out: *o13
  expect: {shape: [1,96,3,2,32], digest: "02b0ec09974fd96fa341c32616173c01302ee926063e3848924afd0448e76366"}
- id: conv_transpose/layers/n17-c1to4-in14x3x4-k2x2x2-d2x2x2-p8x0x0-op1x1x0-bias-w-stepped-y-padded-rows
  clauses: *c10
  dtypes: [float16]
  attrs: {pads: [8,0,0,8,0,0], dilations: [2,2,2], output_padding: [1,1,0]}
  inputs:
    x: {shape: [17,1,14,3,4], formula: *f45}
    w:
      shape: [1,4,2,2,2]
      data: |
        4 3 -4 3 -2 -4 5 2 5 -1 -5 4 3 1 3 -4 2 1 1 4 -2 -5 -2 -5 -2 1 3 5 -4 -2 -1 1
      view: stepped
    bias: {shape: [4], data: 8 -14 6 -14}
  out: *o12
  expect: {shape: [17,4,1,6,6], digest: "13fa6f71e093383b0994f359740106790d858510129453cb4998bf0110a4fd83"}
- id: conv_transpose/layers/c23to3-in12x45-k3x3-p0x0to1x0-x-offset-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,23,12,45], formula: *f25, view: offset}
    w: {shape: [23,3,3,3], formula: *f26}
  out: *o4
  expect: {shape: [1,3,13,47], digest: "6e654771051e2581571f56a9f0f20d5c9458b345098180cb5dd1b947eb9c98a5"}
- id: conv_transpose/layers/n3-g48-c48to48-in1x1x4-k8x3x5-s3x7x7-p3x0x4to2x2x1-w-stepped-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,7,7], pads: [3,0,4,2,2,1], groups: 48}
  inputs:
    x: {shape: [3,48,1,1,4], formula: *f4, view: channels-last}
    w: {shape: [48,1,8,3,5], formula: *f10, view: stepped}
  out: *o6
  expect: {shape: [3,48,3,1,21], digest: "8509bbf0e1a26397bdaf3ec2d01034f60add229fd5940bfc391a3d56da1b7ea2"}
- id: conv_transpose/layers/g2-c138to64-in65x2-k1x1-w-channel-slice-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,138,65,2], formula: *f4}
    w: {shape: [138,32,1,1], formula: *f34, view: channel-slice}
  out: *o6
  expect: {shape: [1,64,65,2], digest: b91f58e22be2c28dae53d2ebe1840ac1e3508ca3542062249023b3c068cc3957}
- id: conv_transpose/layers/g2-c32to58-in160-k4-p6to0-bias-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [6,0], groups: 2}
  inputs:
    x: {shape: [1,32,160], formula: *f2, view: channels-last}
    w: {shape: [32,29,4], formula: *f18, view: channels-last}
    bias: {shape: [58], formula: *f27}
  out: *o6
  expect: {shape: [1,58,157], digest: "397502f59e89e7de45c2d02f9b4b93b822becc002a78b2c199f41860b0e98f5a"}
- id: conv_transpose/layers/n16-c1to64-in24-k2-s2-p1to3-bias-w-channel-slice-x-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,3]}
  inputs:
    x: {shape: [16,1,24], formula: *f36, view: transposed}
    w: {shape: [1,64,2], formula: *f31, view: channel-slice}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [16,64,44], digest: "4047a037e6b6b75543eda29540478f853e2d157ed47c85098b016def402f333e"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x1x48-k3x5x3-s4x4x4-p1x2x1-bias-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [1,2,1,1,2,1], groups: 8}
  inputs:
    x: {shape: [3,8,1,1,48], formula: *f4}
    w: {shape: [8,1,3,5,3], formula: *f34}
    bias: {shape: [8], formula: *f11}
  expect: {shape: [3,8,1,1,189], digest: a858013b79fcb74c5f84989a9c07e4f7260adeca325cfffab2df0047d3390f15}
- id: conv_transpose/layers/n3-c16to8-in36x4-k9x1-s2x2-p0x4to1x0-w-channels-last-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,1,0]}
  inputs:
    x: {shape: [3,16,36,4], formula: *f10}
    w: {shape: [16,8,9,1], formula: *f11, view: channels-last}
  out: *o8
  expect: {shape: [3,8,78,3], digest: "970c75d02828d3f2f631213c57bd0e824a6a2a9c7153c3396cd293d6ab2a63db"}
- id: conv_transpose/layers/c64to3-in130x4-k3x3-w-transposed-x-padded-rows
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,130,4], formula: *f15, view: padded-rows}
    w: {shape: [64,3,3,3], formula: *f16, view: transposed}
  expect: {shape: [1,3,132,6], digest: "24925b66fa4e0596d5670789764254065974d32baa4076ebf597472cb78b037d"}
- id: conv_transpose/layers/n3-c260to32-in1x45-k1x1-y-transposed
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [3,260,1,45], formula: *f25}
    w: {shape: [260,32,1,1], formula: *f26}
  out: *o11
  expect: {shape: [3,32,1,45], digest: "65cb18cb113152dc4ab301be2cbb92b3b89a06658317d3c34aabfce5179e985b"}
- id: conv_transpose/layers/c16to16-in19x7-k3x4-s4x4-op3x2-bias-y-stepped
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], output_padding: [3,2]}
  inputs:
    x: {shape: [1,16,19,7], formula: *f28}
    w: {shape: [16,16,3,4], formula: *f29}
    bias: {shape: [16], formula: *f7}
  out: *o2
  expect: {shape: [1,16,78,30], digest: a42eb87162b92374bf2d69a84562d5ce77a26a398ef068f3d6df9dc4046cdd79}
- id: conv_transpose/layers/c32to96-in3-k4-d3-p4-bias-w-offset-x-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [4,4], dilations: [3]}
  inputs:
    x: {shape: [1,32,3], formula: *f48, view: channels-last}
    w: {shape: [32,96,4], formula: *f49, view: offset}
    bias: {shape: [96], formula: *f44}
  out: *o6
  expect: {shape: [1,96,4], digest: "578e4788eeb3f32f4439bdebcec5384b761bc828e6796737d80d36d9377bf6d4"}
- id: conv_transpose/layers/n3-c96to1-in1x22x1-k3x3x3-s3x3x3-bias
  clauses: *c24
  dtypes: [float16]
  attrs: &a40 {strides: [3,3,3]}
  inputs:
    x: {shape: [3,96,1,22,1], formula: *f24}
    w: {shape: [96,1,3,3,3], formula: *f15}
    bias: &b9 {shape: [1], data: "-14"}
  expect: {shape: [3,1,3,66,3], digest: "11a45d09035c8daa8b9c07f39222b65b2cc8bdcae75ff624e2aa8e63673dcbac"}
- id: conv_transpose/layers/g8-c512to360-in2x16-k1x1-s2x2-p0x5to2x2-op1x1-w-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,5,2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [1,512,2,16], formula: *f18}
    w: {shape: [512,45,1,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [1,360,2,25], digest: "43a0b7ae32627c056b4d9d7c5ca9f5bf7f174f91b88b795a914ecb423d9b1e5b"}
- id: conv_transpose/layers/g11-c11to11-in24x2-k5x5-s3x3-p5x5to2x0-op1x0-bias-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [5,5,2,0], groups: 11, output_padding: [1,0]}
  inputs:
    x: {shape: [1,11,24,2], formula: *f31, view: channels-last}
    w: {shape: [11,1,5,5], formula: *f37}
    bias: {shape: [11], data: -20 -10 6 -8 -14 10 -14 -30 2 -8 10}
  expect: {shape: [1,11,68,3], digest: "8724ac6e8024f872fd5ec3e6385332da768bdf8981442e0ff0147fbe490331d9"}
- id: conv_transpose/layers/c288to64-in2x1x13-k1x1x1-s4x4x4-p2x1x4to0x0x0-op0x3x0-x-padded-rows-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,1,4,0,0,0], output_padding: [0,3,0]}
  inputs:
    x: {shape: [1,288,2,1,13], formula: *f31, view: padded-rows}
    w: {shape: [288,64,1,1,1], formula: *f42}
  expect: {shape: [1,64,3,3,45], digest: "7489c0d15df95c8f961f0d82e8354d95376c7e69f1f366c3b4b2b94603e8254b"}
- id: conv_transpose/layers/c1to4-in1x14x14-k2x7x3-d2x2x2-p2x12x4to0x0x0-op0x1x1-w-transposed-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [2,12,4,0,0,0], dilations: [2,2,2], output_padding: [0,1,1]}
  inputs:
    x: {shape: [1,1,1,14,14], formula: *f18, view: channels-last}
    w: {shape: [1,4,2,7,3], formula: *f4, view: transposed}
  out: *o5
  expect: {shape: [1,4,1,15,15], digest: f7779170c7c207c1aad016954eb9369d7fbf4068ca199550f248429a68ae73aa}
- id: conv_transpose/layers/c69to64-in29-k4-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [1,69,29], formula: *f4, view: channels-last}
    w: {shape: [69,64,4], formula: *f34, view: channels-last}
    bias: {shape: [64], formula: *f11}
  out: *o11
  expect: {shape: [1,64,32], digest: f73acafcb799994241ef672cfa145372625af692bb197e89736504e88cec3eaf}
- id: conv_transpose/layers/c16to16-in32x16-k1x5-d4x4-bias-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {dilations: [4,4]}
  inputs:
    x: {shape: [1,16,32,16], formula: *f4}
    w: {shape: [16,16,1,5], formula: *f40}
    bias: {shape: [16], formula: *f44}
  out: *o1
  expect: {shape: [1,16,32,32], digest: fcad82098b808b8c11728fa2b20a1db651c41df9cfbf7a2a240df939ab9d95fc}
- id: conv_transpose/layers/c32to4-in22x45-k3x3-s3x3-p1x1-op2x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], output_padding: [2,0]}
  inputs:
    x: {shape: [1,32,22,45], formula: *f36, view: channels-last}
    w: {shape: [32,4,3,3], formula: *f31}
    bias: {shape: [4], formula: *f37}
  out: *o1
  expect: {shape: [1,4,66,133], digest: "9c706fdd28b8f987b0a887279d780fc876178a52641871a4e918a21a497a91be"}
- id: conv_transpose/layers/n3-c1to192-in1x1x4-k3x3x3-s3x3x3-p1x1x1-op2x0x0-w-transposed-x-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], output_padding: [2,0,0]}
  inputs:
    x: {shape: [3,1,1,1,4], formula: *f31, view: channel-slice}
    w: {shape: [1,192,3,3,3], formula: *f32, view: transposed}
  expect: {shape: [3,192,3,1,10], digest: "9229fe46619eb8c31db2d34351ca5a5e25bfcbd938d5fdf6682b2823ea2452da"}
- id: conv_transpose/layers/c269to3-in1x64-k1x1-s2x2-op0x1-x-channels-last-y-stepped-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,269,1,64], formula: *f34, view: channels-last}
    w: {shape: [269,3,1,1], formula: *f11}
  out: *o7
  expect: {shape: [1,3,1,128], digest: "2feec73bd42e6b0b1ea5b353f53ce9252f4f6a51d35c8237ab338de4dce24ff1"}
- id: conv_transpose/layers/g16-c512to16-in1x41-k10x1-s2x2-d2x2-p4x1to4x2-op1x1-bias-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,1,4,2], dilations: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,512,1,41], formula: *f59, view: channels-last}
    w: {shape: [512,1,10,1], formula: *f60}
    bias: {shape: [16], formula: *f41}
  expect: {shape: [1,16,12,79], digest: "368b1987475235e8c9ef9d181065ef4ae48017f16b608bafd8315d7096848803"}
- id: conv_transpose/layers/n16-g33-c33to33-in6x1-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [16,33,6,1], formula: *f31, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f42, view: channels-last}
  out: *o5
  expect: {shape: [16,33,8,3], digest: "724169c8e46779b7051d7a3976c9b0585fefe01c31fca4151e120b521dd77852"}
- id: conv_transpose/layers/n8-g3-c144to48-in3-k3-d3-p3-op1-w-channels-last-y-padded-rows
  clauses: *c20
  dtypes: [float16]
  attrs: {pads: [3,3], dilations: [3], groups: 3, output_padding: [1]}
  inputs:
    x: {shape: [8,144,3], formula: *f60}
    w: {shape: [144,16,3], formula: *f28, view: channels-last}
  out: *o10
  expect: {shape: [8,48,4], digest: "9c9cd6e19e65ee6a8105f4377c99bd5e89e0fc8b715c3e4f41c146e21586347f"}
- id: conv_transpose/layers/n16-g8-c8to8-in95-k2-x-transposed-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a41 {groups: 8}
  inputs:
    x: {shape: [16,8,95], formula: *f58, view: transposed}
    w: {shape: [8,1,2], data: 6 9 7 -5 6 -9 3 9 -9 6 -3 7 -3 5 -6 6}
  out: *o1
  expect: {shape: [16,8,96], digest: "11a889aa8eb0af8b22b8c3e2c68b130771525507329a14d9724134f34fd6f0b9"}
- id: conv_transpose/layers/n2-c29to3-in22x6-k5x5-s5x5-bias
  clauses: *c24
  dtypes: [float64]
  attrs: {strides: [5,5]}
  inputs:
    x: {shape: [2,29,22,6], formula: *f46}
    w: {shape: [29,3,5,5], formula: *f23}
    bias: {shape: [3], data: -22 -16 18}
  expect: {shape: [2,3,110,30], digest: "29b61f8c09082fb188792d36868db2949bab037cd00583bf12a2924ed9ab628a"}
- id: conv_transpose/layers/g48-c48to1632-in3x4-k4x1-s2x1-p2x0to3x3-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,0,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,4], formula: *f31}
    w: {shape: [48,34,4,1], formula: *f42}
  out: *o1
  expect: {shape: [1,1632,3,1], digest: f42225a6be811430f567a4d8cd9c782c9476fead478da97a59844322b15785f3}
- id: conv_transpose/layers/g2-c2to2-in33x16-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,33,16], formula: *f17}
    w: {shape: [2,1,3,3], formula: *f2}
    bias: {shape: [2], formula: *f18}
  out: *o4
  expect: {shape: [1,2,65,31], digest: a3ce54b181ca1c8d7269211481d324b22345bf29cbbe353934f3300d778eb529}
- id: conv_transpose/layers/n17-g144-c144to144-in1x1x3-k1x1x1-w-stepped-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [17,144,1,1,3], formula: *f2}
    w: {shape: [144,1,1,1,1], formula: *f3, view: stepped}
  expect: {shape: [17,144,1,1,3], digest: "52322956010d991779a458ed7de38413e42300d87187741bfa5b70d317461afd"}
- id: conv_transpose/layers/n3-c64to3-in1x1x64-k1x1x11-s4x4x4-p0x0x3to0x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [0,0,3,0,0,4]}
  inputs:
    x: {shape: [3,64,1,1,64], formula: *f8, view: channels-last}
    w: {shape: [64,3,1,1,11], formula: *f9, view: channels-last}
  out: *o5
  expect: {shape: [3,3,1,1,256], digest: ee1b0d21893b93be0554f19ecdd27f214590e6f6263c7a4d6d2467231c6c9faa}
- id: conv_transpose/layers/n16-g3-c60to48-in1x3-k3x3-s2x2-p2x4to0x2-w-channel-slice-x-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,4,0,2], groups: 3}
  inputs:
    x: {shape: [16,60,1,3], formula: *f39, view: padded-rows}
    w: {shape: [60,16,3,3], formula: *f4, view: channel-slice}
  out: *o6
  expect: {shape: [16,48,1,1], digest: "13f0d59925063458331b88279310bcbbcb7761fb5f1d901583ea6c12e50079e4"}
- id: conv_transpose/layers/n16-g33-c33to33-in1x1-k1x1-s3x3-op1x1-bias-x-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 33, output_padding: [1,1]}
  inputs:
    x: {shape: [16,33,1,1], formula: *f1, view: offset}
    w: {shape: [33,1,1,1], formula: *f2}
    bias: {shape: [33], formula: *f18}
  expect: {shape: [16,33,2,2], digest: "16820d56912bd3840363e1370a4e50bc43c8d16e887abb2040357837d7d8b76c"}
- id: conv_transpose/layers/g2-c58to64-in2-k7-s3-p3-op1-x-transposed-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3], pads: [3,3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,58,2], formula: *f39, view: transposed}
    w: {shape: [58,32,7], formula: *f4}
  expect: {shape: [1,64,5], digest: "81c95855eb0f6d692dc20ef682ca42e590e38efd2d132885d1ab6ae8c232052e"}
- id: conv_transpose/layers/n8-c45to1-in1x47-k3x5-d6x2-p6x4-op2x1-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [6,4,6,4], dilations: [6,2], output_padding: [2,1]}
  inputs:
    x: {shape: [8,45,1,47], formula: *f13}
    w: {shape: [45,1,3,5], formula: *f14}
  out: *o1
  expect: {shape: [8,1,3,48], digest: "858a7400b62ceb38b5a845eefa941dcd313c47b7f12cff7a661d3a90831c8505"}
- id: conv_transpose/layers/c37to29-in1x4-k10x3-d3x3-p5x1to4x1-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {pads: [5,1,4,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,37,1,4], formula: *f8}
    w: {shape: [37,29,10,3], formula: *f9}
    bias:
      shape: [29]
      data: |
        -12 -10 -6 -6 8 12 -24 6 18 26 -28 20 -16 26 12 -8 -2 24 18 -6 -22 4 8 6 -16
        -18 18 -22 -14
  expect: {shape: [1,29,19,8], digest: "0f33750a66a9425a4828039062bdca91b837cceae8cfc9527f3fa958423ac7a9"}
- id: conv_transpose/layers/c32to143-in96-k1-s2-op1-bias-y-offset-wide
  clauses: *c22
  dtypes: [float64]
  attrs: &a42 {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,32,96], formula: *f3}
    w: {shape: [32,143,1], formula: *f4}
    bias: {shape: [143], formula: *f40}
  out: *o8
  expect: {shape: [1,143,192], digest: "683067af9432c8499e829ea0d5dc232ab01971e5d120c2c578904dbba358c363"}
- id: conv_transpose/layers/g2-c142to2-in269-k10-s2-p5to4-bias-w-stepped-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2], pads: [5,4], groups: 2}
  inputs:
    x: {shape: [1,142,269], formula: *f14}
    w: {shape: [142,1,10], formula: *f8, view: stepped}
    bias: {shape: [2], data: 12 26}
  out: *o13
  expect: {shape: [1,2,537], digest: "3b07005bfbb0a12c9422f219d2f19f32f10130d3ebff315ba57df54ed81a759e"}
- id: conv_transpose/layers/c64to69-in16x16-k1x1
  clauses: *c18
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,16,16], formula: *f18}
    w: {shape: [64,69,1,1], formula: *f4}
  out: *o6
  expect: {shape: [1,69,16,16], digest: "0f77dddb05ffb7d517e48963bc1acf1562d3518debf722c96eb14c9c4cfd9264"}
- id: conv_transpose/layers/n16-c3to1-in15x4-k6x6-s2x2-bias-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,3,15,4], formula: *f36, view: stepped}
    w: {shape: [3,1,6,6], formula: *f31, view: padded-rows}
    bias: {shape: [1], formula: *f37}
  out: *o5
  expect: {shape: [16,1,34,12], digest: b38bcf30611dee7ed5a178a12590d8ff1f1f280b61b46654346ac9dc3e88d2f5}
- id: conv_transpose/layers/c31to47-in2x32-k3x3-p1x1-bias-w-transposed-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,31,2,32], formula: *f28}
    w: {shape: [31,47,3,3], formula: *f29, view: transposed}
    bias: {shape: [47], formula: *f7}
  out: *o1
  expect: {shape: [1,47,2,32], digest: "56e1a41d58443839f3e596c9409d79a951b34188f0ca8c0f5f4c524d297f88a9"}
- id: conv_transpose/layers/n2-c64to1-in12x45-k1x10-p0x4
  clauses: *c18
  dtypes: [float32]
  attrs: {pads: [0,4,0,4]}
  inputs:
    x: {shape: [2,64,12,45], formula: *f13}
    w: {shape: [64,1,1,10], formula: *f14}
  expect: {shape: [2,1,12,46], digest: "49fcb51bc5fffceb5cd19e613eb08cbf4bc0ff7a30502653698824148329a78b"}
- id: conv_transpose/layers/n9-g48-c48to96-in4x1-k1x1-s3x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,1], groups: 48}
  inputs:
    x: {shape: [9,48,4,1], formula: &f62 {seed: 0, low: -9, high: 9}, view: channels-last}
    w: {shape: [48,2,1,1], formula: *f57, view: channels-last}
    bias: {shape: [96], formula: *f52}
  out: *o1
  expect: {shape: [9,96,10,1], digest: "7fbf9d01956e1e72c8c2e28945e92f7a5bf555bf60452ada1174d61146132840"}
- id: conv_transpose/layers/g2-c94to82-in1x135-k1x1-s2x2-op0x1-bias-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: &a43 {strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,94,1,135], formula: *f4}
    w: {shape: [94,41,1,1], formula: *f40, view: channels-last}
    bias: {shape: [82], formula: *f44}
  expect: {shape: [1,82,1,270], digest: f43f0a0a653c9a735446a63abe4de8100da81401a0b816a2a42adc751e3d62b4}
- id: conv_transpose/layers/n16-c3to8-in1x16-k4x4-s2x1-d2x2-op1x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [16,3,1,16], formula: *f2, view: channel-slice}
    w: {shape: [3,8,4,4], formula: *f39, view: channel-slice}
  out: *o1
  expect: {shape: [16,8,8,23], digest: "855000dea8b9d0f9551a617d03a5d34d9ef2afb36d46cd9950034ef7756287cf"}
- id: conv_transpose/layers/c80to13-in9x9-k3x3-s4x4-d3x3-w-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,80,9,9], formula: *f14}
    w: {shape: [80,13,3,3], formula: *f8, view: stepped}
  expect: {shape: [1,13,39,39], digest: c8db73eabdbefc0a59e9693d8143e1e13ba13b910d1e27a93639a419f1196952}
- id: conv_transpose/layers/c8to1-in33x78-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice
  clauses: *c10
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [1,8,33,78], formula: *f4}
    w: {shape: [8,1,3,3], formula: *f40, view: channel-slice}
    bias: &b10 {shape: [1], data: "-4"}
  expect: {shape: [1,1,66,156], digest: b9fcc1b3cd0e9f294236e4ed9b7bc16c2d70f32b1e5db34901998412c9e94ed5}
- id: conv_transpose/layers/c37to28-in32-k7-s4-p6to0-bias-w-channels-last-x-channels-last-y-transposed
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [4], pads: [6,0]}
  inputs:
    x: {shape: [1,37,32], formula: *f53, view: channels-last}
    w: {shape: [37,28,7], formula: *f25, view: channels-last}
    bias: {shape: [28], formula: *f52}
  out: *o11
  expect: {shape: [1,28,125], digest: bcd1155278ce1120bb75f7bc47593a4d33c6f20a7fb56de2291f0e098beb4242}
- id: conv_transpose/layers/n8-g2-c42to32-in1x32-k2x2-s2x2
  clauses: *c21
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [8,42,1,32], formula: *f18}
    w: {shape: [42,16,2,2], formula: *f4}
  out: *o6
  expect: {shape: [8,32,2,64], digest: "1c5ab2bec0064b6d48326ac7784538534baf0eabae089888a0c6fc8deb57e671"}
- id: conv_transpose/layers/n9-c4to12-in8x8-k3x3-p0x0to1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [9,4,8,8], formula: *f1}
    w: {shape: [4,12,3,3], formula: *f2, view: channels-last}
    bias: {shape: [12], formula: *f18}
  out: *o5
  expect: {shape: [9,12,9,9], digest: "76c4d21e2f0d0f4569518551a4ef3d0b28b1f50731a3af8d1bd53b7af03776e3"}
- id: conv_transpose/layers/g2-c8to2-in1x9x64-k4x4x4-s2x2x2-d1x2x1-p2x3x2to1x3x1-op1x1x1
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,3,2,1,3,1], dilations: [1,2,1], groups: 2, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,8,1,9,64], formula: *f28}
    w: {shape: [8,1,4,4,4], formula: *f29}
  expect: {shape: [1,2,2,18,128], digest: "175a19d26360abd599373adbafd5b46e77f3195653431184072683494471e5a6"}
- id: conv_transpose/layers/c8to76-in1x8x1-k3x3x3-s4x1x4-d2x2x2-p1x2x0to2x2x1-w-transposed-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [4,1,4], pads: [1,2,0,2,2,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,8,1,8,1], formula: *f31, view: channels-last}
    w: {shape: [8,76,3,3,3], formula: *f32, view: transposed}
  out: *o6
  expect: {shape: [1,76,2,8,4], digest: "6ad231e535f56f8a9b8ed40fccb8e5df2f61578e997bcbc39e71fd9e4b9228ff"}
- id: conv_transpose/layers/c64to21-in2x4x4-k2x2x2-s3x3x3-p1x1x1-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a44 {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,64,2,4,4], formula: *f11}
    w: {shape: [64,21,2,2,2], formula: *f51, view: channels-last}
    bias: {shape: [21], formula: *f31}
  out: *o6
  expect: {shape: [1,21,3,9,9], digest: "2a2a89afc8a1208228a7f42021bb58ba3acadcc7503df653579e17a5c53b50d3"}
- id: conv_transpose/layers/n3-c4to32-in1x8x68-k1x1x3-d4x2x4-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {dilations: [4,2,4]}
  inputs:
    x: {shape: [3,4,1,8,68], formula: *f55}
    w: {shape: [4,32,1,1,3], formula: *f30, view: channels-last}
  expect: {shape: [3,32,1,8,76], digest: "2403810175379a23648e7d2f3fbe3f3f5ed10d4eea695124ac4ff275deea1616"}
- id: conv_transpose/layers/n17-g2-c2to2-in1x135-k3x3-s2x2-op1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a34
  inputs:
    x: {shape: [17,2,1,135], formula: *f21, view: channels-last}
    w: {shape: [2,1,3,3], data: 4 5 -1 2 3 -5 -4 -4 1 4 4 2 -1 2 5 -1 5 3, view: channels-last}
    bias: {shape: [2], data: 28 -22}
  out: *o1
  expect: {shape: [17,2,4,271], digest: e3ae07bba355cafdd3296c9a9921b7111997a5eaa055ed7db45c7bdc8c632608}
- id: conv_transpose/layers/g2-c2to2-in35x15-k7x7-p1x1to1x0-wide
  clauses: &c27 [conv_transpose.sum, conv_transpose.groups, accuracy.accumulator]
  dtypes: [float32]
  attrs: {pads: [1,1,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,35,15], formula: *f2}
    w: {shape: [2,1,7,7], formula: *f39}
  out: *o6
  expect: {shape: [1,2,39,20], digest: "56699c1efc00c76462f578da19ad93e9fe6a7b57c4e4d02c9dd212c4ca9ca7e5"}
- id: conv_transpose/layers/g48-c48to48-in1x160-k3x3-p1x1-bias-w-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,160], formula: *f19}
    w: {shape: [48,1,3,3], formula: *f55, view: offset}
    bias: {shape: [48], formula: *f52}
  expect: {shape: [1,48,1,160], digest: ce11cf74f3f703a544f92b8fd01d2bad581658cda87cdd5b506d62490a50f2f1}
- id: conv_transpose/layers/n16-g8-c8to24-in1x29-k1x5-s2x2-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [16,8,1,29], formula: *f19}
    w: {shape: [8,3,1,5], formula: *f55, view: padded-rows}
  expect: {shape: [16,24,1,61], digest: "3b039d306a3927c52748011d1e9153ed17b7d6c37b310723757ce75465c0e57f"}
- id: conv_transpose/layers/c45to64-in1x47-k3x3-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [1,45,1,47], formula: *f34}
    w: {shape: [45,64,3,3], formula: *f11, view: channels-last}
    bias: {shape: [64], formula: *f12}
  out: *o1
  expect: {shape: [1,64,3,95], digest: "947790ee324e82f97b9635e3ff682c81f415c834c18f8d567bd6594517165561"}
- id: conv_transpose/layers/g48-c48to192-in3x3-k5x5-s3x2-p2x2-op2x0-w-channels-last-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [2,2,2,2], groups: 48, output_padding: [2,0]}
  inputs:
    x: {shape: [1,48,3,3], formula: *f56, view: channels-last}
    w: {shape: [48,4,5,5], formula: *f2, view: channels-last}
  expect: {shape: [1,192,9,5], digest: "1cc114b9b24cbc4c441d356f742d0f15aeae122b4cd5b8794a22575afc669ee3"}
- id: conv_transpose/layers/n8-c4to41-in1x1-k4x4-s3x2-d2x3-p3x4to3x5-op1x2-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [3,4,3,5], dilations: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [8,4,1,1], formula: *f51}
    w: {shape: [4,41,4,4], formula: *f31}
  out: *o1
  expect: {shape: [8,41,2,3], digest: f437fe108a590ec35494850a9d2c7b425367f2f3965cae0c81b0f0142568967e}
- id: conv_transpose/layers/n3-g2-c128to6-in23x2-k3x3-s3x4-p1x5to2x1-bias-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,4], pads: [1,5,2,1], groups: 2}
  inputs:
    x: {shape: [3,128,23,2], formula: *f14}
    w: {shape: [128,3,3,3], formula: *f8}
    bias: {shape: [6], data: 6 -20 -24 -18 10 20}
  out: *o4
  expect: {shape: [3,6,66,1], digest: "1062bb25a56a73dea483d6afb7410b60060ea354eb3f5a1e121fdea4d7f9395c"}
- id: conv_transpose/layers/n3-c29to3-in9x64-k1x1-bias-w-transposed-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [3,29,9,64], formula: *f31}
    w: {shape: [29,3,1,1], formula: *f32, view: transposed}
    bias: {shape: [3], formula: *f33}
  expect: {shape: [3,3,9,64], digest: af7e4870b086769ef62e923f40e6e97981540b8f53232ed59aa370d6e155794a}
- id: conv_transpose/layers/g2-c2to4-in62x63-k4x3
  clauses: *c21
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,2,62,63], formula: *f45}
    w: {shape: [2,2,4,3], formula: *f21}
  out: *o6
  expect: {shape: [1,4,65,65], digest: a24fe70b7f5fd0690ac6066ca4fcf9862f6e573b4b8e4164aa56098f5be69aeb}
- id: conv_transpose/layers/g33-c33to33-in33x16-k1x4-bias-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [1,33,33,16], formula: *f10, view: channels-last}
    w: {shape: [33,1,1,4], formula: *f11}
    bias: {shape: [33], formula: *f12}
  expect: {shape: [1,33,33,19], digest: "57eaa844f6a46726eaa23d451d0f102cea48e6f29e7b180bb76f2db4ef632832"}
- id: conv_transpose/layers/n17-g33-c33to132-in4-k3-p5to0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [5,0], groups: 33}
  inputs:
    x: {shape: [17,33,4], formula: *f19, view: channels-last}
    w: {shape: [33,4,3], formula: *f55, view: channels-last}
    bias: {shape: [132], formula: *f52}
  out: *o1
  expect: {shape: [17,132,1], digest: "33fe74c8553fdf100411187c184afa2cbc0ceeba4174c6b3adb9ba5275247d1d"}
- id: conv_transpose/layers/g8-c24to8-in39x14-k1x9-s2x2-p0x4-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [1,24,39,14], formula: *f2, view: channels-last}
    w: {shape: [24,1,1,9], formula: *f18, view: channels-last}
    bias: {shape: [8], data: 16 24 2 -28 24 -14 10 26}
  out: *o5
  expect: {shape: [1,8,78,28], digest: fa266778feb872b256692ec1aadb5b06db50b3ac3fedc9e95102886e522b2a0f}
- id: conv_transpose/layers/g2-c72to154-in36x4-k1x1-s2x2-p1x2to5x5-op1x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,2,5,5], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,72,36,4], formula: *f2, view: stepped}
    w: {shape: [72,77,1,1], formula: *f18, view: channels-last}
    bias: {shape: [154], formula: *f27}
  out: *o1
  expect: {shape: [1,154,66,1], digest: "62befe08209effacc9303e117291040f93f8907615e7533d011a9cef480e9c18"}
- id: conv_transpose/layers/n16-c261to1-in1x1-k3x10-p1x4-bias-w-channels-last-x-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [1,4,1,4]}
  inputs:
    x: {shape: [16,261,1,1], formula: *f23, view: channel-slice}
    w: {shape: [261,1,3,10], formula: *f24, view: channels-last}
    bias: *b3
  out: *o6
  expect: {shape: [16,1,1,2], digest: "58ea1464ab93295f31ffe8f8b9b4fb35cd452163b46d398c1ed1fcfe3d3c547b"}
- id: conv_transpose/layers/g3-c12to231-in2x3-k3x3-s4x4-p2x2to1x8-w-offset-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [2,2,1,8], groups: 3}
  inputs:
    x: {shape: [1,12,2,3], formula: *f2}
    w: {shape: [12,77,3,3], formula: *f18, view: offset}
  out: *o1
  expect: {shape: [1,231,4,1], digest: a81b0237fb84113da98d37f032cf22f0a68d127976d67204cc3e564765441d70}
- id: conv_transpose/layers/n8-c39to1-in1x143-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [8,39,1,143], formula: *f4}
    w: {shape: [39,1,3,3], formula: *f10}
    bias: {shape: [1], formula: *f11}
  out: *o4
  expect: {shape: [8,1,1,285], digest: "4d826d50d7627832a851b1a16378af9d6ecc566fdace756ba205da8feb602ca1"}
- id: conv_transpose/layers/n2-c16to1-in17x37-k5x5-s2x2-p2x2-op1x1-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [2,16,17,37], formula: *f46, view: stepped}
    w: {shape: [16,1,5,5], formula: *f23}
  out: *o6
  expect: {shape: [2,1,34,74], digest: "12bb9c5e39da8fd6bc76828ad6e53b49c82d3fec59de84b91637147543389d0d"}
- id: conv_transpose/layers/n3-c3to128-in29-k5-s3-d2-p4-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [3,3,29], formula: *f19}
    w: {shape: [3,128,5], formula: *f55, view: channels-last}
  expect: {shape: [3,128,85], digest: f86172bd924af6fff45db7227312936f689b85c9bf2072d5a3077899934ed8f3}
- id: conv_transpose/layers/n8-c3to1-in1x269-k1x1-s3x2-op1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [3,2], output_padding: [1,0]}
  inputs:
    x: {shape: [8,3,1,269], formula: *f31, view: channels-last}
    w: {shape: [3,1,1,1], formula: *f42, view: channels-last}
    bias: {shape: [1], formula: *f33}
  out: *o1
  expect: {shape: [8,1,2,537], digest: "6632eb567d3031d48e9fd251cba7d6cfbf795d71bf14beab010d9d8fbf9a80e8"}
- id: conv_transpose/layers/n17-g208-c208to208-in1x1-k1x1-s2x2-bias-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 208}
  inputs:
    x: {shape: [17,208,1,1], formula: *f62}
    w: {shape: [208,1,1,1], formula: *f57, view: channel-slice}
    bias: {shape: [208], formula: *f52}
  expect: {shape: [17,208,1,1], digest: "041529d2749be79603b21dcff238b1491c12386aa2c0848e1800d7c9f4aeb62c"}
- id: conv_transpose/layers/n16-g8-c8to8-in1x18x1-k1x1x1-s4x4x4-op0x0x1-x-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], groups: 8, output_padding: [0,0,1]}
  inputs:
    x: {shape: [16,8,1,18,1], formula: *f47, view: stepped}
    w: {shape: [8,1,1,1,1], data: 4 -1 -3 7 5 7 -9 -3}
  out: *o6
  expect: {shape: [16,8,1,69,2], digest: f7cdefd9f0b465dfef88abd6f11b1a16f552aad8f25c4ac70c7b2bb7fba8d8d4}
- id: conv_transpose/layers/n3-c1to3-in18x43-k3x3-s2x2-p0x0to1x1-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: &a45 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [3,1,18,43], formula: *f5, view: channel-slice}
    w: {shape: [1,3,3,3], data: 3 -1 -2 2 2 -4 2 -4 3 -2 -1 -5 -1 -4 3 1 -3 1 1 1 -5 3 -3 -4 3 2 4}
  out: *o6
  expect: {shape: [3,3,36,86], digest: "782278035c55fb0800faf4eefb476457386c0d48677997625d82bafe09ba8764"}
- id: conv_transpose/layers/n3-c1to1-in14x45-k5x5-s2x1-d2x2-p1x0to2x0-op1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,0,2,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [3,1,14,45], formula: *f2, view: channels-last}
    w:
      shape: [1,1,5,5]
      data: |
        -1 2 1 3 -2 3 1 2 1 -1 -2 -1 -3 -2 1 1 1 1 -2 1 -2 -3 -3 1 1
      view: channels-last
    bias: {shape: [1], data: "16"}
  out: *o1
  expect: {shape: [3,1,33,54], digest: bffbe9d5ae7099628967412ec7572c18bf3400ae183aa08f61230865e20830af}
- id: conv_transpose/layers/n16-c1to1-in1x15x47-k1x4x1-s2x2x2-d2x2x2-x-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a46 {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,15,47], formula: *f2, view: channels-last}
    w: {shape: [1,1,1,4,1], formula: *f3}
  out: *o4
  expect: {shape: [16,1,1,35,93], digest: "32e858ddc45a689b3c917b76d4e6e4f083497ff43d1bcfe9e3277d55790d0398"}
- id: conv_transpose/layers/n8-c3to2-in1x8x8-k1x1x1-s4x4x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [8,3,1,8,8], formula: *f30, view: channels-last}
    w: {shape: [3,2,1,1,1], data: 2 1 3 -5 -5 -1}
  out: *o1
  expect: {shape: [8,2,1,29,29], digest: "99d3460e7546f579b2337728edfaccb737d0b230ab798f5087d4a94243af1926"}
- id: conv_transpose/layers/n17-g16-c16to48-in3-k5-s2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2], dilations: [2], groups: 16}
  inputs:
    x: {shape: [17,16,3], formula: *f3, view: channels-last}
    w: {shape: [16,3,5], formula: *f4, view: channels-last}
  out: *o5
  expect: {shape: [17,48,13], digest: ed5d31f345c82ecea80f0bca67cdf7a469b4c9df4d0d9cfcbf3d94853cea7bd5}
- id: conv_transpose/layers/c3to32-in1x269-k1x1-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,1,269], formula: *f55, view: padded-rows}
    w: {shape: [3,32,1,1], formula: *f30, view: channels-last}
    bias: {shape: [32], formula: *f27}
  out: *o1
  expect: {shape: [1,32,1,269], digest: "161c1bc9a1dbba26b578cc2f09aaf7d2c53c116ccbc8e2b2e4d7a0d451d81e7c"}
- id: conv_transpose/layers/n2-g2-c26to2-in22x24-k3x4-s3x3-bias-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: &a47 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [2,26,22,24], formula: *f25}
    w: {shape: [26,1,3,4], formula: *f26, view: channels-last}
    bias: {shape: [2], data: 22 26}
  out: *o1
  expect: {shape: [2,2,66,73], digest: "3f48f4efafc762efd1eca9408d67b49b216148b6cd8384d919b8c310eb7d3df9"}
- id: conv_transpose/layers/c1to80-in9x16-k3x3-s1x4-p1x1-op0x1-bias-y-offset
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [1,4], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,1,9,16], formula: *f45}
    w: {shape: [1,80,3,3], formula: *f21}
    bias: {shape: [80], formula: *f43}
  out: *o8
  expect: {shape: [1,80,9,62], digest: "0baed59174ba2f2ba12a2d99e3e8eedad5189422980d11e40ef1e9162537a8e9"}
- id: conv_transpose/layers/c3to41-in7x128-k1x4-s2x2-d2x2-p6x6-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,7,128], formula: *f19}
    w: {shape: [3,41,1,4], formula: *f55}
  out: *o11
  expect: {shape: [1,41,1,249], digest: "5bbe70db651ad0c90b17ee41d943ba80659ed6ffeafffb46ad0e8eb6a9c17064"}
- id: conv_transpose/layers/g2-c2to2-in16x71-k3x3-s4x4-op3x3-wide
  clauses: *c13
  dtypes: [float32]
  attrs: &a48 {strides: [4,4], groups: 2, output_padding: [3,3]}
  inputs:
    x: {shape: [1,2,16,71], formula: *f1}
    w: {shape: [2,1,3,3], formula: *f2}
  expect: {shape: [1,2,66,286], digest: a89b59c7040a20b7749f790ed21a48030ab375ab73cda5eced5bebf497bd922b}
- id: conv_transpose/layers/g16-c16to512-in1x1-k2x2-s2x2-bias-w-transposed-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [1,16,1,1], data: -3 -4 4 -3 -2 1 -5 -5 -5 1 5 5 5 2 5 4, view: channels-last}
    w: {shape: [16,32,2,2], formula: *f19, view: transposed}
    bias: {shape: [512], formula: *f20}
  out: *o13
  expect: {shape: [1,512,2,2], digest: "15c95b14c7f32f13fce2735dedb941a8b70c44d32c7f0dfcb107db20e4419f3e"}
- id: conv_transpose/layers/c47to1-in1x76-k5x5-p2x2
  clauses: *c18
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,47,1,76], formula: *f8}
    w: {shape: [47,1,5,5], formula: *f9}
  out: *o6
  expect: {shape: [1,1,1,76], digest: "0e30618a5b3fe981ea765002e66e7536b03298830e0ea3f82ecd8ddda3e8bcd4"}
- id: conv_transpose/layers/c4to16-in1x1x39-k4x4x4-s4x4x4-p1x1x1to2x2x2-op1x1x0-w-channels-last-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,2,2,2], output_padding: [1,1,0]}
  inputs:
    x: {shape: [1,4,1,1,39], formula: *f48, view: stepped}
    w: {shape: [4,16,4,4,4], formula: *f49, view: channels-last}
  out: *o5
  expect: {shape: [1,16,2,2,153], digest: bbdc956cc40a13b883c73423e95197aa448adcafa57a27394f183bd812308518}
- id: conv_transpose/layers/n16-c144to1-in5x2-k10x10-s11x11-d2x2-p0x0to0x1-op2x2-bias-w-channels-last-x-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [11,11], pads: [0,0,0,1], dilations: [2,2], output_padding: [2,2]}
  inputs:
    x: {shape: [16,144,5,2], formula: *f16, view: channels-last}
    w: {shape: [144,1,10,10], formula: *f13, view: channels-last}
    bias: *b9
  expect: {shape: [16,1,65,31], digest: "56f17d2dc8ebf5cad2a4d2278f43bd1e58bc946f41ce90f76965b398d77cfc6a"}
- id: conv_transpose/layers/n16-c32to96-in2x1-k1x4-d3x3-p0x4-op1x1-w-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [0,4,0,4], dilations: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [16,32,2,1], formula: *f49}
    w: {shape: [32,96,1,4], formula: *f59, view: padded-rows}
  out: *o1
  expect: {shape: [16,96,3,3], digest: f91ce26139a859e5e697be43df5bde77b498fafb0ed7c9bbf3a0bf8882179f3b}
- id: conv_transpose/layers/g16-c16to16-in8x72-k1x1-s2x2-bias-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a37
  inputs:
    x: {shape: [1,16,8,72], formula: *f17}
    w: {shape: [16,1,1,1], formula: *f2}
    bias: {shape: [16], formula: *f18}
  expect: {shape: [1,16,15,143], digest: ff290b54bb10d06b7e765b8f63bec5c526022355df4de71ef596b322677e684f}
- id: conv_transpose/layers/n17-c1to2-in32x7-k3x3-s2x2-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [17,1,32,7], formula: *f19}
    w: {shape: [1,2,3,3], data: -4 2 -3 5 4 4 -2 -2 2 -3 -3 4 5 -5 2 -4 1 2, view: channels-last}
  expect: {shape: [17,2,65,15], digest: b59d1848bb010175e45f531c690e94ed748496bded0f8018e22c88350f7db905}
- id: conv_transpose/layers/c3to3-in5x271-k1x1-s2x2-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [1,3,5,271], formula: *f11, view: channel-slice}
    w: {shape: [3,3,1,1], formula: *f51}
  out: *o6
  expect: {shape: [1,3,9,541], digest: "70c972270805218c4ebc1b5132f63cf5bccee598701b1292cd2621d4845c4fc1"}
- id: conv_transpose/layers/n3-c64to1-in1x1x143-k3x5x2-d2x2x2-p1x3x0to2x4x1-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {pads: [1,3,0,2,4,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,1,143], formula: *f8}
    w: {shape: [64,1,3,5,2], formula: *f9}
    bias: *b7
  out: *o6
  expect: {shape: [3,1,2,2,144], digest: "8c733b440ebd581cf5cf1464d2d744a1b8041ed679a54a430275a49fc3fc0ae0"}
- id: conv_transpose/layers/n3-c1to133-in7x75-k1x1-s1x2-p3x0-bias-w-offset
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [1,2], pads: [3,0,3,0]}
  inputs:
    x: {shape: [3,1,7,75], formula: *f57}
    w: {shape: [1,133,1,1], formula: *f58, view: offset}
    bias: {shape: [133], formula: *f27}
  out: *o6
  expect: {shape: [3,133,1,149], digest: "9d605962359e4748cdef6d99267f07ac58fb2e4f05f0d2f5e5affd3981590c6f"}
- id: conv_transpose/layers/n3-g2-c530to74-in2x2-k1x1-s2x2-bias-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,530,2,2], formula: *f25}
    w: {shape: [530,37,1,1], formula: *f26, view: padded-rows}
    bias: {shape: [74], formula: *f27}
  expect: {shape: [3,74,3,3], digest: be5cc91b1679788f4c70a438101235eba4addf65545ad5c5254a0b407bdb9e1e}
- id: conv_transpose/layers/n3-g2-c82to6-in33x4-k3x3-s2x1-d2x2-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,82,33,4], formula: *f13, view: channels-last}
    w: {shape: [82,3,3,3], formula: *f14}
  out: *o1
  expect: {shape: [3,6,69,8], digest: "0889f35f7fe75d39ab4932f7e6a09b8669ad12e44342fbc80c5dee503bc810aa"}
- id: conv_transpose/layers/n16-c64to1-in1x47-k1x1-s3x3-bias-w-channels-last-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [16,64,1,47], formula: *f2, view: stepped}
    w: {shape: [64,1,1,1], formula: *f39, view: channels-last}
    bias: {shape: [1], formula: *f4}
  expect: {shape: [16,1,1,139], digest: "325982aca024a7ca1dc435cb4084662be77140c2e97a7ee288c2cc170f9f4483"}
- id: conv_transpose/layers/n8-g13-c13to13-in1x13x13-k1x1x5-p0x0x2-w-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [0,0,2,0,0,2], groups: 13}
  inputs:
    x: {shape: [8,13,1,13,13], formula: *f4}
    w: {shape: [13,1,1,1,5], formula: *f10, view: channels-last}
  out: *o6
  expect: {shape: [8,13,1,13,13], digest: d426608f5c05a1d48bbf232d0308c05dfbf18ed96266948b381f1dfee57af460}
- id: conv_transpose/layers/n3-g2-c2to64-in1x77-k1x4-s4x1-p0x8to0x9-op1x0-w-offset-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,8,0,9], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [3,2,1,77], formula: *f10}
    w: {shape: [2,32,1,4], formula: *f11, view: offset}
  out: *o5
  expect: {shape: [3,64,2,63], digest: "787ad0d07a1bf601720986f8c1d97029aac6254069a1508e28ff8c2827f4de1c"}
- id: conv_transpose/layers/g16-c16to16-in16x16-k3x3-s3x3-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f1}
    w: {shape: [16,1,3,3], formula: *f2}
    bias: {shape: [16], formula: *f18}
  expect: {shape: [1,16,48,48], digest: ac692704933fcf3894376b1ca9d40b26b8fc967a2c0e48fa78c8b4f6fc2fc4e3}
- id: conv_transpose/layers/c64to1-in65x4-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,64,65,4], formula: *f14, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f8, view: channels-last}
    bias: {shape: [1], data: "30"}
  out: *o1
  expect: {shape: [1,1,65,4], digest: f0a02dfd29c70e73185ab19628e566ec6a0f59cc2561f9f93b9f2e99a2fc8f34}
- id: conv_transpose/layers/g8-c32to512-in4-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [1,32,4], formula: *f21, view: channels-last}
    w: {shape: [32,64,1], formula: *f22, view: channels-last}
  out: *o1
  expect: {shape: [1,512,4], digest: "23e79def0a61df12ea407bd95daa76f2af093a04c379c8c4d29182c13312e5a7"}
- id: conv_transpose/layers/g16-c16to16-in3-k7-s7-p3-op6-bias-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [7], pads: [3,3], groups: 16, output_padding: [6]}
  inputs:
    x: {shape: [1,16,3], formula: *f30, view: channels-last}
    w: {shape: [16,1,7], formula: *f38, view: channel-slice}
    bias: {shape: [16], formula: *f50}
  expect: {shape: [1,16,21], digest: b34d069c5517dcda471aac16eafcc2942a859d550899b280501db7a08b281be3}
- id: conv_transpose/layers/g9-c9to27-in23x15-k2x2-s3x2-p0x0to1x1-bias-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [0,0,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,23,15], formula: *f45}
    w: {shape: [9,3,2,2], formula: *f21, view: channel-slice}
    bias: {shape: [27], formula: *f43}
  out: *o6
  expect: {shape: [1,27,67,29], digest: bcaecb717a8952fb8d53062128d83eff17af5f82a5d38525ed7f2b0d533cdf26}
- id: conv_transpose/layers/g2-c128to64-in64-k1-s2-op1-w-channel-slice-x-channel-slice
  clauses: *c20
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [1,128,64], formula: *f11, view: channel-slice}
    w: {shape: [128,32,1], formula: *f12, view: channel-slice}
  expect: {shape: [1,64,128], digest: b97dda786c497c5bf1f761d775501cd7b5d9ceeec17cc84022728d5e71adaf95}
- id: conv_transpose/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: &a49 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: *f51, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f31}
  expect: {shape: [16,144,1,1], digest: a0b75ba87bbe1ecb2cd91530b997c70dae8671134ea8408464af7d2074d171f0}
- id: conv_transpose/layers/c32to1-in1x256-k7x7-p3x1-bias-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [3,1,3,1]}
  inputs:
    x: {shape: [1,32,1,256], formula: *f8, view: padded-rows}
    w: {shape: [32,1,7,7], formula: *f9}
    bias: *b5
  out: *o1
  expect: {shape: [1,1,1,260], digest: "1402095ab8fd3d14c63c942856c7dfd76d7e21caa65b2297eeea730cae371a4b"}
- id: conv_transpose/layers/g132-c132to132-in1x17-k7x7-p2x1-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,1,2,1], groups: 132}
  inputs:
    x: {shape: [1,132,1,17], formula: *f31}
    w: {shape: [132,1,7,7], formula: *f37}
  out: *o11
  expect: {shape: [1,132,3,21], digest: d69835f512970be2a4cee78b2937355687c75414be7deb1dd5574fc097780bb7}
- id: conv_transpose/layers/g48-c48to48-in8x8-k6x6-s2x2-d2x2-p5x5to4x4-bias
  clauses: *c26
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [5,5,4,4], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f2}
    w: {shape: [48,1,6,6], formula: *f18}
    bias: {shape: [48], formula: *f27}
  expect: {shape: [1,48,16,16], digest: "55df3b35fd3a4edb200f2955caf688eeb7ebfcccb268324902df660465801a63"}
- id: conv_transpose/layers/n8-g4-c12to256-in2x2-k2x2-s3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [8,12,2,2], formula: *f31, view: channels-last}
    w: {shape: [12,64,2,2], formula: *f42, view: channels-last}
  out: *o1
  expect: {shape: [8,256,3,3], digest: "14f024c33382a1ff04c240103c19b253525d147af3c48786ebf807e7954165fd"}
- id: conv_transpose/layers/n8-g144-c144to432-in1x2x2-k1x1x1-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [8,144,1,2,2], formula: *f11}
    w: {shape: [144,3,1,1,1], formula: *f36}
  out: *o1
  expect: {shape: [8,432,1,2,2], digest: b954c058390dd69a1b112ae296d95449cac9dcc4ac2cbbc9b7f8a7f0d1515976}
- id: conv_transpose/layers/n16-g48-c48to48-in13-k1-x-padded-rows-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [16,48,13], formula: *f10, view: padded-rows}
    w: {shape: [48,1,1], formula: *f11}
  out: *o1
  expect: {shape: [16,48,13], digest: cb7f461c5399a5f48aa8ce289bca943cca784140631f80ecfd561b14a9ae1ba2}
- id: conv_transpose/layers/n3-g33-c33to33-in1x47-k3x3-s1x4-p1x1-bias-x-stepped-y-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,1,47], formula: *f45, view: stepped}
    w: {shape: [33,1,3,3], formula: *f21}
    bias: {shape: [33], formula: *f43}
  out: *o7
  expect: {shape: [3,33,1,185], digest: "575de9454ca415ef0d9145f22084c8fc07ffc76f18da68335770a9beb530ccc4"}
- id: conv_transpose/layers/n3-c4to1-in129x4-k1x9-d1x2-p4x3to0x0-bias-w-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [4,3,0,0], dilations: [1,2]}
  inputs:
    x: {shape: [3,4,129,4], formula: *f31}
    w: {shape: [4,1,1,9], formula: *f37, view: channels-last}
    bias: *b6
  expect: {shape: [3,1,125,17], digest: c4b357cce7f2f0c323afd26e789c1764e68c478e55e4f99ea7fd4eadfd1cc3ce}
- id: conv_transpose/layers/n3-g5-c15to5-in4x5x28-k2x2x2-s2x2x2-p4x2x8to3x3x3-op0x1x0-bias-w-stepped-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [4,2,8,3,3,3], groups: 5, output_padding: [0,1,0]}
  inputs:
    x: {shape: [3,15,4,5,28], formula: *f17}
    w: {shape: [15,1,2,2,2], formula: *f2, view: stepped}
    bias: {shape: [5], formula: *f18}
  out: *o1
  expect: {shape: [3,5,1,6,45], digest: "26fd746928e7a3af5eb5a688d02dfa271099e17cac8d83efb64016f8560c108f"}
- id: conv_transpose/layers/n2-c64to96-in3x4-k1x3-s4x1-d2x2-op1x0-bias-w-padded-rows-y-padded-rows-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [4,1], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [2,64,3,4], formula: *f31}
    w: {shape: [64,96,1,3], formula: *f42, view: padded-rows}
    bias: {shape: [96], formula: *f33}
  out: *o12
  expect: {shape: [2,96,10,8], digest: "27d66ab43f6b86661d7ae2f27854c17d8a5e7fd5584fd8e391dc95dc45bbae71"}
- id: conv_transpose/layers/n9-g2-c128to2-in4x4-k2x2-s2x2-bias-w-padded-rows-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [9,128,4,4], formula: *f31, view: offset}
    w: {shape: [128,1,2,2], formula: *f32, view: padded-rows}
    bias: {shape: [2], formula: *f33}
  expect: {shape: [9,2,8,8], digest: "84fd4c51a995e5c88df53c868dd59add761224df0249595bb33c67530d29d66b"}
- id: conv_transpose/layers/g2-c128to8-in1x135-k3x3-d2x2-p1x1to2x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,1,2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,128,1,135], formula: *f16, view: channels-last}
    w: {shape: [128,4,3,3], formula: *f13, view: channel-slice}
  out: *o4
  expect: {shape: [1,8,2,137], digest: "167c6d71d249cba2923bb3713f8d47984d0346de00557d1d0d0a4bd9c2fe5ee0"}
- id: conv_transpose/layers/g2-c58to2-in1x1x27-k5x5x5-bias-x-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,58,1,1,27], formula: *f24, view: channel-slice}
    w: {shape: [58,1,5,5,5], formula: *f15}
    bias: {shape: [2], data: 4 26}
  out: *o6
  expect: {shape: [1,2,5,5,31], digest: "84d4b5e8694b26118168ad906de8033bcf004943599db01289e1408a90b9702b"}
- id: conv_transpose/layers/n3-g9-c9to18-in1x1x8-k4x4x4-s2x1x2-p1x1x1-bias-w-channel-slice-x-channel-slice-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1,2], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [3,9,1,1,8], formula: *f31, view: channel-slice}
    w: {shape: [9,2,4,4,4], formula: *f42, view: channel-slice}
    bias: {shape: [18], formula: *f33}
  out: *o13
  expect: {shape: [3,18,2,2,16], digest: "296c197b90a15c71cc90393b0e38846759e77224ecdec0e5016ee574e73d28c4"}
- id: conv_transpose/layers/c263to1-in9x9-k3x3-s2x2-p1x1-bias-w-padded-rows
  clauses: *c8
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [1,263,9,9], formula: *f8}
    w: {shape: [263,1,3,3], formula: *f9, view: padded-rows}
    bias: *b2
  out: *o6
  expect: {shape: [1,1,17,17], digest: "6c4d59546572013aae9815b75fab66829d596c78249e3830d90076797a562dc8"}
- id: conv_transpose/layers/g9-c9to9-in24x22-k1x1-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,24,22], formula: *f2, view: channels-last}
    w: {shape: [9,1,1,1], formula: *f3, view: channels-last}
  expect: {shape: [1,9,70,64], digest: "59874a87befd4c7e303eea3ce267d703ab34486990104ebf055a71cdbcbaab7d"}
- id: conv_transpose/layers/n16-c3to4-in1x141-k7x1-s2x2-p3x0-x-transposed-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,0,3,0]}
  inputs:
    x: {shape: [16,3,1,141], formula: *f31, view: transposed}
    w: {shape: [3,4,7,1], formula: *f37}
  out: *o8
  expect: {shape: [16,4,1,281], digest: ffa5d41f5978d4dd42fe01841ec1c23516734a4b10e433362dbd5fbdbd54e386}
- id: conv_transpose/layers/c140to29-in6x23-k1x2-d1x2-p1x2to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [1,2,2,2], dilations: [1,2]}
  inputs:
    x: {shape: [1,140,6,23], formula: *f25, view: channels-last}
    w: {shape: [140,29,1,2], formula: *f26, view: channels-last}
    bias: {shape: [29], formula: *f27}
  out: *o1
  expect: {shape: [1,29,3,21], digest: d84080932c5552fe39203e11a2945bc4383a3f2780b69f9dc858277e34db4cf9}
- id: conv_transpose/layers/n16-c45to8-in41-k1-s2-p0to3-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [0,3]}
  inputs:
    x: {shape: [16,45,41], formula: *f4, view: channels-last}
    w: {shape: [45,8,1], formula: *f10, view: channels-last}
  out: *o11
  expect: {shape: [16,8,78], digest: "39dc529a887852be0844aaaaee197fbfbe040726477543aa1de1ab2941cb0d50"}
- id: conv_transpose/layers/n8-c29to30-in3x3-k3x3-p1x0to0x1-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [8,29,3,3], formula: *f48}
    w: {shape: [29,30,3,3], formula: *f49}
    bias: {shape: [30], formula: *f44}
  out: *o6
  expect: {shape: [8,30,4,4], digest: "08baec361b06f601ed7c33c6ca280b24bcd80fdcd9ffa78796a610a074aa3c61"}
- id: conv_transpose/layers/n3-c48to32-in1x1-k4x4-s4x4-bias-w-channels-last-x-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: &a50 {strides: [4,4]}
  inputs:
    x: {shape: [3,48,1,1], formula: *f8, view: channels-last}
    w: {shape: [48,32,4,4], formula: *f9, view: channels-last}
    bias: {shape: [32], formula: *f7}
  expect: {shape: [3,32,4,4], digest: f2e3d5eb1581575d6bdec9b993f8e5a06fa65ad3364d39fda2cef01d471e291b}
- id: conv_transpose/layers/n16-c2to1-in2x10x10-k3x3x3-s2x2x2-p0x0x0to1x1x1-op1x1x1-w-offset-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [16,2,2,10,10], formula: *f36}
    w: {shape: [2,1,3,3,3], formula: *f31, view: offset}
  out: *o6
  expect: {shape: [16,1,5,21,21], digest: e67ff85f9cdafd58be4fee8b0a8676f0aab9c0054dd5cc364f8cbc7d118a227c}
- id: conv_transpose/layers/n8-g144-c144to288-in1-k7-s2-p3-op1-bias-wide
  clauses: &c28 [conv_transpose.sum, conv_transpose.groups, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], groups: 144, output_padding: [1]}
  inputs:
    x: {shape: [8,144,1], formula: *f2}
    w: {shape: [144,2,7], formula: *f39}
    bias: {shape: [288], formula: *f4}
  expect: {shape: [8,288,2], digest: "0374231fa963ae508086bfce7cb822eb6c207b3359ddcb56f15a6d655797f6ee"}
- id: conv_transpose/layers/c3to8-in67x28-k1x1-s1x4-op0x3-x-stepped-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [1,4], output_padding: [0,3]}
  inputs:
    x: {shape: [1,3,67,28], formula: *f11, view: stepped}
    w: {shape: [3,8,1,1], formula: *f51}
  expect: {shape: [1,8,67,112], digest: "08758f5387d51aeffe88dbf05a1ef2e171218da2212c95cba17e11bb81401505"}
- id: conv_transpose/layers/g2-c256to154-in1x4x4-k1x1x1-s2x2x2-op1x1x1-w-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 2, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,256,1,4,4], formula: *f31}
    w: {shape: [256,77,1,1,1], formula: *f42, view: channels-last}
  out: *o1
  expect: {shape: [1,154,2,8,8], digest: "43a806ee3ad6a6f2b0b29cb8c2af782a314d8f4286be444959823a3957d67039"}
- id: conv_transpose/layers/n17-g8-c256to32-in2x2-k2x2-s2x1-p0x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [17,256,2,2], formula: *f11}
    w: {shape: [256,4,2,2], formula: *f36, view: channels-last}
    bias: {shape: [32], formula: *f31}
  out: *o1
  expect: {shape: [17,32,4,1], digest: dee1ce9eca2223694adbb83e3663045305c7545a74b20a163b452721c3147c61}
- id: conv_transpose/layers/n8-g2-c2to64-in2x2-k1x1-s4x4-op3x3-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: *a48
  inputs:
    x: {shape: [8,2,2,2], formula: *f54, view: channels-last}
    w: {shape: [2,32,1,1], formula: *f47}
  expect: {shape: [8,64,8,8], digest: d4dd1fd3360f28a7d474da2407f032f907f4a3303e825b01b85cb8f7712e4699}
- id: conv_transpose/layers/c8to16-in18x32-k3x3-bias-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,8,18,32], formula: *f31, view: channels-last}
    w: {shape: [8,16,3,3], formula: *f37}
    bias: {shape: [16], formula: *f7}
  expect: {shape: [1,16,20,34], digest: "4e9b4ab8a9813fcfabded8a57babe2cd2bca8233118b431f2e1666ebb6cfbd20"}
- id: conv_transpose/layers/n3-c32to1-in5x111-k3x3-s2x2-p1x1-op0x1-bias-y-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: &a51 {strides: [2,2], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [3,32,5,111], formula: *f4}
    w: {shape: [32,1,3,3], formula: *f34}
    bias: {shape: [1], formula: *f11}
  out: *o5
  expect: {shape: [3,1,9,222], digest: "37cf2be32c3f82a855abf8e97d74a0d44abf72cd4db9a3581fe9d8ae00af7d72"}
- id: conv_transpose/layers/c135to1-in46x3-k3x3-s2x2-p0x0to1x0-op0x1-bias-w-channel-slice-x-offset
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,0], output_padding: [0,1]}
  inputs:
    x: {shape: [1,135,46,3], formula: *f14, view: offset}
    w: {shape: [135,1,3,3], formula: *f8, view: channel-slice}
    bias: *b10
  expect: {shape: [1,1,92,8], digest: "2ba86341575305dd89261e22e4ecb3eecbf04812b85e4bea81ab61acd52033ef"}
- id: conv_transpose/layers/g8-c128to64-in64-k2-p2to0-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [2,0], groups: 8}
  inputs:
    x: {shape: [1,128,64], formula: *f56, view: stepped}
    w: {shape: [128,8,2], formula: *f2, view: channels-last}
    bias: {shape: [64], formula: *f52}
  out: *o5
  expect: {shape: [1,64,63], digest: "86d32ed97087ad26f615ac0651511d3ed1a25380215885ec210a1ceba9769b4c"}
- id: conv_transpose/layers/g5-c65to40-in1x15-k3x4-p1x1-x-channels-last-y-offset-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [1,65,1,15], formula: *f10, view: channels-last}
    w: {shape: [65,8,3,4], formula: *f11}
  out: *o8
  expect: {shape: [1,40,1,16], digest: "5ed7d347d0a63d049fdcbb566619a12377c54f35e54c8caf0b124edf34a3d49b"}
- id: conv_transpose/layers/n3-g2-c64to64-in3x1-k9x1-s4x4-p4x0-op1x1-x-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,0,4,0], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [3,64,3,1], formula: *f31, view: channels-last}
    w: {shape: [64,32,9,1], formula: *f32}
  expect: {shape: [3,64,10,2], digest: "309b105a3a31ab01b8dc29eaf985164050cd3458c0556bd2937bef38a9e87d5c"}
- id: conv_transpose/layers/c1to4-in35x80-k1x1-s2x1-d2x2-p3x2to1x1-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [3,2,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,35,80], formula: *f11, view: channels-last}
    w: {shape: [1,4,1,1], formula: *f36}
  expect: {shape: [1,4,65,77], digest: "8b155762c4198d0fd210049bd076a5e272fe7bc4a65b91774e1850b7cc3c8e70"}
- id: conv_transpose/layers/n16-g4-c32to4-in1x16-k3x10-d2x2-p2x9-op1x1-w-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {pads: [2,9,2,9], dilations: [2,2], groups: 4, output_padding: [1,1]}
  inputs:
    x: {shape: [16,32,1,16], formula: *f59}
    w: {shape: [32,1,3,10], formula: *f60, view: stepped}
  out: *o6
  expect: {shape: [16,4,2,17], digest: "2309e7a5d990561d5eb64278f416216d424776b665205eb212008730389aa6d6"}
- id: conv_transpose/layers/g2-c2to2-in4x37x4-k1x1x1-s1x2x4-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [1,2,4], groups: 2}
  inputs:
    x: {shape: [1,2,4,37,4], formula: *f57, view: channels-last}
    w: {shape: [2,1,1,1,1], data: 9 9, view: stepped}
    bias: {shape: [2], data: 20 2}
  out: *o1
  expect: {shape: [1,2,4,73,13], digest: de9f958171923d6b76ef62be26539692e560c0693b41df2e16e371fb32180439}
- id: conv_transpose/layers/n8-c8to1-in23x23-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [8,8,23,23], formula: *f36, view: channels-last}
    w: {shape: [8,1,3,3], formula: *f31, view: channels-last}
    bias: {shape: [1], formula: *f37}
  out: *o11
  expect: {shape: [8,1,45,45], digest: "3d233007644c9b528f66c3792806d5bb335a4a97ceae68ce1a836a34e3816559"}
- id: conv_transpose/layers/n16-c1to1-in14x14-k3x3-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,14,14], formula: *f11, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f36}
  out: *o6
  expect: {shape: [16,1,16,16], digest: "0b38be768da4eb5c1199fc7c2020b8c0288eecfb9a69f8dab1d460dd9d670d7d"}
- id: conv_transpose/layers/n2-g9-c9to9-in19x28-k4x3-d2x2-p1x8to0x1-op0x1-w-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {pads: [1,8,0,1], dilations: [2,2], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [2,9,19,28], formula: *f30}
    w: {shape: [9,1,4,3], formula: *f38, view: channels-last}
  expect: {shape: [2,9,24,24], digest: d55da2307c5637ee8cfc1dab320938b216e538501500671c0ec976e821efba0e}
- id: conv_transpose/layers/c29to45-in1x64-k2x2-s2x2-p0x0to1x1-op0x1-y-channel-slice
  clauses: *c9
  dtypes: [float32]
  attrs: &a52 {strides: [2,2], pads: [0,0,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,29,1,64], formula: *f48}
    w: {shape: [29,45,2,2], formula: *f49}
  out: *o4
  expect: {shape: [1,45,1,128], digest: "6932efb97f8099a9f16a263511a8e610ce8a7e279e7a74e8fdaf381c9192e092"}
- id: conv_transpose/layers/n3-g129-c129to129-in1x1-k3x3-s2x2-w-channel-slice-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: &a53 {strides: [2,2], groups: 129}
  inputs:
    x: {shape: [3,129,1,1], formula: *f5, view: offset}
    w: {shape: [129,1,3,3], formula: *f6, view: channel-slice}
  expect: {shape: [3,129,3,3], digest: "8c1477e55ad050fd37b779ecb870c74478c7578398e5bc08c4bb7cef5140d726"}
- id: conv_transpose/layers/c32to66-in1x76-k2x2-s2x2-bias-w-transposed
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,32,1,76], formula: *f49}
    w: {shape: [32,66,2,2], formula: *f59, view: transposed}
    bias: {shape: [66], formula: *f43}
  out: *o6
  expect: {shape: [1,66,2,152], digest: "1fc371829f721679cfa553f5d2a2d6e4707a3b44df80a393b388ed523666e8ec"}
- id: conv_transpose/layers/c1to3-in65x131-k1x1-w-stepped-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,65,131], formula: *f4}
    w: {shape: [1,3,1,1], formula: *f10, view: stepped}
  out: *o4
  expect: {shape: [1,3,65,131], digest: "04fa44a7a23b33324e23dd176cd2d5042126b0cb2fca25ed703759948f0679a9"}
- id: conv_transpose/layers/n17-c44to1-in1x44-k3x8-s3x3-d3x3-p3x10to2x10-w-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,10,2,10], dilations: [3,3]}
  inputs:
    x: {shape: [17,44,1,44], formula: *f15}
    w: {shape: [44,1,3,8], formula: *f16, view: stepped}
  expect: {shape: [17,1,2,131], digest: f0b3bb956b8c7e60b8b1dbd12ef00ee6a3fad055c9e59da01f923fe4cc296533}
- id: conv_transpose/layers/n8-g2-c2to32-in1x29-k1x1-s3x3-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a47
  inputs:
    x: {shape: [8,2,1,29], formula: &f63 {seed: 5, low: -9, high: 9}, view: stepped}
    w:
      shape: [2,16,1,1]
      data: |
        9 9 -9 9 -6 -8 4 3 -7 4 7 -7 9 -9 7 4 1 -4 4 -5 2 3 -7 4 8 -9 -1 -6 6 -9 4 8
      view: channels-last
  out: *o1
  expect: {shape: [8,32,1,85], digest: de74d3b29e28ea78d1b17c1f313ffe530ce9f60f4299251fc2fb05e835a8931d}
- id: conv_transpose/layers/g2-c2to2-in1x3x64-k7x1x6-s7x1x6-bias-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [7,1,6], groups: 2}
  inputs:
    x: {shape: [1,2,1,3,64], formula: *f11}
    w: {shape: [2,1,7,1,6], formula: *f12}
    bias: {shape: [2], data: 12 -16}
  out: *o11
  expect: {shape: [1,2,7,3,384], digest: c1ba0c7106fec30d2dec2f4fd79c7bc9b1d9ccc9e9fce766c87eb12ac9e9dd28}
- id: conv_transpose/layers/c64to4-in28x28-k3x3-s3x3-bias-x-offset-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [1,64,28,28], formula: *f15, view: offset}
    w: {shape: [64,4,3,3], formula: *f16}
    bias: {shape: [4], data: 24 10 4 2}
  out: *o7
  expect: {shape: [1,4,84,84], digest: "9ef99d02f71d8919d38254f69208a947a1e432e25d3ed8d7816f75f3ef522158"}
- id: conv_transpose/layers/n3-c8to21-in21x8-k3x3-s3x1-d2x2-bias-x-transposed-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  attrs: &a54 {strides: [3,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,8,21,8], formula: *f2, view: transposed}
    w: {shape: [8,21,3,3], formula: *f18}
    bias: {shape: [21], formula: *f27}
  out: *o10
  expect: {shape: [3,21,65,12], digest: b1f367e6becc24df4bb2e6f6658ef36d440c23209df9837329e93f1fa64d8f4d}
- id: conv_transpose/layers/n16-g2-c2to2-in5x37-k9x1-p4x4to1x0-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,4,1,0], groups: 2}
  inputs:
    x: {shape: [16,2,5,37], formula: *f38, view: channels-last}
    w: {shape: [2,1,9,1], data: 2 -4 -3 -3 4 -1 -1 5 5 4 5 -3 4 -5 -1 4 1 -4}
  expect: {shape: [16,2,8,33], digest: "6aac108ade216987ce9f9edb34842d16a50fbea7a5e37dc9d7250a4e66b4bbf4"}
- id: conv_transpose/layers/n3-g9-c9to288-in3x3-k1x1-y-channel-slice-wide
  clauses: *c17
  dtypes: [float32]
  attrs: &a55 {groups: 9}
  inputs:
    x: {shape: [3,9,3,3], formula: *f2}
    w: {shape: [9,32,1,1], formula: *f39}
  out: *o13
  expect: {shape: [3,288,3,3], digest: ea8f6b48ee6ec0216ffc8fef3ea79351da7eb67406effc7dbc50fe6e0bad7784}
- id: conv_transpose/layers/g2-c88to64-in2x70x1-k1x1x1-w-stepped-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,88,2,70,1], formula: *f31, view: channels-last}
    w: {shape: [88,32,1,1,1], formula: *f42, view: stepped}
  expect: {shape: [1,64,2,70,1], digest: "09ae399f1f05d0ad67effdfe51168ad5e481ade8153d277394222f132fdb7ab1"}
- id: conv_transpose/layers/c1to288-in1x70-k3x3-p1x0to1x1
  clauses: *c18
  dtypes: [float16]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,1,1,70], formula: *f21}
    w: {shape: [1,288,3,3], formula: *f22}
  out: *o6
  expect: {shape: [1,288,1,71], digest: aedc8bd37364a25d89beafdc08464a7c0f1812e8090c83fe9203f0961c57c931}
- id: conv_transpose/layers/c3to25-in44x21-k1x9-s2x2-p0x4-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,3,44,21], formula: *f36, view: channels-last}
    w: {shape: [3,25,1,9], formula: *f31}
    bias: {shape: [25], formula: *f37}
  out: *o6
  expect: {shape: [1,25,87,41], digest: "2d1e13b0cf9bcb86fc24cd77dbc53a5b0d5c223c4b2e4d77e10560e027980a74"}
- id: conv_transpose/layers/c3to144-in1x12-k3x3-s3x1-d2x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a54
  inputs:
    x: {shape: [1,3,1,12], formula: *f11, view: channels-last}
    w: {shape: [3,144,3,3], formula: *f51}
    bias: {shape: [144], formula: *f31}
  expect: {shape: [1,144,5,16], digest: "578a70559f0ab452c8b0fa6872146cc227a3aa94ae492453f0f4a6115028c76e"}
- id: conv_transpose/layers/n8-c16to2-in1x47-k7x7-p3x3-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [8,16,1,47], formula: *f15}
    w: {shape: [16,2,7,7], formula: *f16}
    bias: {shape: [2], data: 16 30}
  expect: {shape: [8,2,1,47], digest: f781ff9f34951341f7d024fc22901d20107c41a8ed142aa5023f794e0cf4f52b}
- id: conv_transpose/layers/g144-c144to144-in5x5-k3x3-s4x4-p1x1-bias-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,5,5], formula: *f21}
    w: {shape: [144,1,3,3], formula: *f22, view: stepped}
    bias: {shape: [144], formula: *f41}
  out: *o6
  expect: {shape: [1,144,17,17], digest: "3f56e2b103730205576c712f8ed99f76235340fcf70edd756eae4d4171adb276"}
- id: conv_transpose/layers/n2-g8-c128to64-in32-k7-d2-wide
  clauses: *c27
  dtypes: [float64]
  attrs: {dilations: [2], groups: 8}
  inputs:
    x: {shape: [2,128,32], formula: *f34}
    w: {shape: [128,8,7], formula: *f11}
  expect: {shape: [2,64,44], digest: f42cbfb613a88db2442afa1baead414c4d2112dc9dc0c729236b8f409f94db47}
- id: conv_transpose/layers/c32to32-in1x16-k5x5-s2x2-p2x2-op1x0-bias-x-channels-last
  clauses: *c10
  dtypes: [float64]
  attrs: &a56 {strides: [2,2], pads: [2,2,2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,32,1,16], formula: *f14, view: channels-last}
    w: {shape: [32,32,5,5], formula: *f8}
    bias: {shape: [32], formula: *f61}
  expect: {shape: [1,32,2,31], digest: "092a8d3456fc4bd45406635c28ab0bf3dd99a264179ced8f450e2c7a986303d3"}
- id: conv_transpose/layers/n17-c141to8-in1x1-k4x4-s2x2-d3x3-bias-w-channels-last
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [17,141,1,1], formula: *f16}
    w: {shape: [141,8,4,4], formula: *f13, view: channels-last}
    bias: {shape: [8], data: -8 6 20 -8 -12 -16 20 -20}
  expect: {shape: [17,8,10,10], digest: ac23e6c8a9c618bcfb8a5510871551ccb6c98ab863b418ef29222f7ed4482d21}
- id: conv_transpose/layers/n8-g16-c16to16-in1x19x1-k2x2x2-s4x4x4-p0x0x0to1x1x1-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [0,0,0,1,1,1], groups: 16}
  inputs:
    x: {shape: [8,16,1,19,1], formula: *f38}
    w: {shape: [16,1,2,2,2], formula: *f45, view: channels-last}
  out: *o4
  expect: {shape: [8,16,1,73,1], digest: "584409bd9e3d4c2c119d63ea9afa3b32e5a25ad7b5759b25e80c12523219b0e4"}
- id: conv_transpose/layers/n17-c3to3-in3x3-k4x4-s4x4-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [17,3,3,3], formula: *f31, view: channels-last}
    w: {shape: [3,3,4,4], formula: *f37, view: channels-last}
  expect: {shape: [17,3,12,12], digest: "1b053a72be0cddd3e84550c5902b88395566ac9f6958eca1ed310fdd624e94e0"}
- id: conv_transpose/layers/g8-c24to256-in1x1-k7x1-s7x1-op2x0-w-padded-rows-x-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [7,1], groups: 8, output_padding: [2,0]}
  inputs:
    x:
      shape: [1,24,1,1]
      data: |
        -1 -2 3 1 3 2 -3 -2 -3 -3 -1 -1 -1 3 1 2 -2 -1 2 -2 -2 2 -3 -1
      view: channels-last
    w: {shape: [24,32,7,1], formula: *f11, view: padded-rows}
  out: *o6
  expect: {shape: [1,256,9,1], digest: "3322912897a991685673818435d6364296151a84aa12c65019c396e8d14912f0"}
- id: conv_transpose/layers/c32to1-in16x16-k7x7-s3x3-d2x2-p6x6-bias
  clauses: *c24
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,16,16], formula: *f14}
    w: {shape: [32,1,7,7], formula: *f8}
    bias: *b4
  expect: {shape: [1,1,46,46], digest: "9677869b31730cac9dec0d5a078b663c5cf510be5b94c6a35c372d72c5cb7091"}
- id: conv_transpose/layers/n3-c16to3-in4x12x12-k1x1x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float32]
  inputs:
    x: {shape: [3,16,4,12,12], formula: *f19, view: channels-last}
    w: {shape: [16,3,1,1,1], formula: *f55, view: channels-last}
  expect: {shape: [3,3,4,12,12], digest: "1c53681802923c484cd93ca5706b0af2af7361818c94a3f755969ddc5ef7aea3"}
- id: conv_transpose/layers/c21to3-in1x7x31-k3x3x3-s4x4x4-d3x2x3-p3x7x7to3x8x8-y-offset
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [3,7,7,3,8,8], dilations: [3,2,3]}
  inputs:
    x: {shape: [1,21,1,7,31], formula: *f13}
    w: {shape: [21,3,3,3,3], formula: *f14}
  out: *o3
  expect: {shape: [1,3,1,14,112], digest: "4a803df719794d8ab9fcd458c50d7acb96a4830d29ff3e935388ad7a0191f6c6"}
- id: conv_transpose/layers/c1to128-in1x1-k7x7-p3x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [1,1,1,1], formula: *f4, view: channels-last}
    w: {shape: [1,128,7,7], formula: *f10, view: channels-last}
  out: *o10
  expect: {shape: [1,128,1,1], digest: c6704f650320af0e5bd6a5277a0fd43324399c11853ec01bd48818835aab4edd}
- id: conv_transpose/layers/g33-c33to33-in33x2-k2x2-s2x2-bias-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,33,2], formula: *f38, view: channels-last}
    w: {shape: [33,1,2,2], formula: *f45}
    bias: {shape: [33], formula: *f44}
  expect: {shape: [1,33,66,4], digest: "8899f8746d0903c7ebd34a7d2b8074fda8c8fda9fca728bba9451a62da0a1d2e"}
- id: conv_transpose/layers/g9-c9to9-in8x71-k3x3-s1x2-d2x6-p2x6-op1x3-bias-x-stepped-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [2,6,2,6], dilations: [2,6], groups: 9, output_padding: [1,3]}
  inputs:
    x: {shape: [1,9,8,71], formula: *f39, view: stepped}
    w: {shape: [9,1,3,3], formula: *f4}
    bias: {shape: [9], formula: *f40}
  out: *o1
  expect: {shape: [1,9,9,144], digest: ded3a8dae33b3b99f7409e3558a4d1bff22cdfa45a452f05a0bfde41a3f9c90e}
- id: conv_transpose/layers/c16to29-in1x1x32-k3x3x3-s3x3x3-w-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: *a40
  inputs:
    x: {shape: [1,16,1,1,32], formula: *f13}
    w: {shape: [16,29,3,3,3], formula: *f14, view: channel-slice}
  out: *o6
  expect: {shape: [1,29,3,3,96], digest: cc2bad83240433078be129ac5e24ad04eee07f34c61667237a5876b8d4b6e270}
- id: conv_transpose/layers/n8-g40-c40to40-in33x1-k1x1-s2x1-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,1], groups: 40}
  inputs:
    x: {shape: [8,40,33,1], formula: *f57}
    w: {shape: [40,1,1,1], formula: *f58, view: channels-last}
  expect: {shape: [8,40,65,1], digest: a25ea2d4195709923874436600ef8de22882f511d249444f02bac963cadfd729}
- id: conv_transpose/layers/c13to31-in2x266-k1x3-s2x1-d3x3-op1x0-bias
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [2,1], dilations: [3,3], output_padding: [1,0]}
  inputs:
    x: {shape: [1,13,2,266], formula: *f11}
    w: {shape: [13,31,1,3], formula: *f12}
    bias: {shape: [31], formula: *f41}
  expect: {shape: [1,31,4,272], digest: "155490820cf9bedab73c6cc063ad4dc0557e6f06f6a7fc5a37e380b1abdca0ac"}
- id: conv_transpose/layers/n16-c63to137-in1x4-k2x1-s2x2-p0x6to0x0-op0x1-bias-wide
  clauses: &c29 [conv_transpose.sum, conv_transpose.bias, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,0], output_padding: [0,1]}
  inputs:
    x: {shape: [16,63,1,4], formula: *f11}
    w: {shape: [63,137,2,1], formula: *f36}
    bias: {shape: [137], formula: *f31}
  expect: {shape: [16,137,2,2], digest: "3c01de236f4fc0cc9a20b0e7ce6a5fe42744cb12714f49c0637d121d2fee9759"}
- id: conv_transpose/layers/n16-g33-c33to33-in1x16-k2x2-s4x2-d2x2-p1x1-w-channel-slice-y-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [1,1,1,1], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [16,33,1,16], formula: *f5}
    w: {shape: [33,1,2,2], formula: *f6, view: channel-slice}
  out: *o9
  expect: {shape: [16,33,1,31], digest: "399960f6c23749986c50fe95d66a2178557456885d182f51e236a93a8fc0facb"}
- id: conv_transpose/layers/n3-g2-c2to4-in12x12-k1x1-s4x4-bias-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a27
  inputs:
    x: {shape: [3,2,12,12], formula: *f62}
    w: {shape: [2,2,1,1], data: -1 -4 4 -5}
    bias: {shape: [4], data: -18 4 12 14}
  out: *o5
  expect: {shape: [3,4,45,45], digest: "3ed15853112400d05a0b893a26d2afda92173e5c9727233be001465e31e7b6e0"}
- id: conv_transpose/layers/n16-c1to32-in58x9-k1x1-s2x2-d2x3-p9x9-op1x2-bias-wide
  clauses: *c29
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [9,9,9,9], dilations: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [16,1,58,9], formula: *f1}
    w: {shape: [1,32,1,1], formula: *f2}
    bias: {shape: [32], formula: *f18}
  expect: {shape: [16,32,98,1], digest: "0c53df2f62358aac80354f29cde4d6d4563197cbb390fbe3b196d6afaa1fc298"}
- id: conv_transpose/layers/g2-c2to4-in19x28-k5x3-s5x3-op0x1-bias-w-padded-rows-x-channel-slice-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [5,3], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [1,2,19,28], formula: *f11, view: channel-slice}
    w: {shape: [2,2,5,3], formula: *f51, view: padded-rows}
    bias: {shape: [4], formula: *f31}
  out: *o6
  expect: {shape: [1,4,95,85], digest: "939fdd5e330123c3147cc8c8842851099ff7f28a054f1151fe90771eac9bb5ad"}
- id: conv_transpose/layers/c3to3-in32x32-k3x3-s2x2-w-transposed-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [1,3,32,32], formula: *f2}
    w: {shape: [3,3,3,3], formula: *f3, view: transposed}
  out: *o1
  expect: {shape: [1,3,65,65], digest: "9cac1aa2b43e8fab6ee7d2727024eb89b82b1e3d4ea4fcf5eea17ae4815bda8d"}
- id: conv_transpose/layers/g35-c35to35-in95-k1-s4-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4], groups: 35}
  inputs:
    x: {shape: [1,35,95], formula: *f10}
    w: {shape: [35,1,1], formula: *f11}
    bias: {shape: [35], formula: *f12}
  out: *o6
  expect: {shape: [1,35,377], digest: "631351e822784f80e73cdf06ae410b77033ed8169ac54177375fc5ec823553dc"}
- id: conv_transpose/layers/n8-c1to29-in29-k10-s4-d3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4], dilations: [3]}
  inputs:
    x: {shape: [8,1,29], formula: *f4, view: channels-last}
    w: {shape: [1,29,10], formula: *f10, view: channels-last}
    bias: {shape: [29], formula: *f11}
  out: *o1
  expect: {shape: [8,29,140], digest: "965ddc14d5d90d1ac73d700543f70be73e97873140edc18254eeacd8fa15e912"}
- id: conv_transpose/layers/c1to128-in1x32-k5x5-p2x2-bias-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  attrs: *a23
  inputs:
    x:
      shape: [1,1,1,32]
      data: |
        -1 -3 -1 -3 -1 3 2 1 2 -2 -2 -3 3 2 3 2 -1 -3 1 -3 -2 -3 3 -2 -2 -3 -1 -1 1 -3 -3 3
    w: {shape: [1,128,5,5], formula: *f31}
    bias: {shape: [128], formula: *f61}
  out: *o10
  expect: {shape: [1,128,1,32], digest: "734fda595ea69c026894598bc511f197e776c6b9ff890fe7dd5f0a10b4173643"}
- id: conv_transpose/layers/g2-c62to128-in1x21-k2x2-s3x3-d2x2-p0x0to3x1-op1x2-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,3,1], dilations: [2,2], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [1,62,1,21], formula: *f4}
    w: {shape: [62,64,2,2], formula: *f10}
  out: *o1
  expect: {shape: [1,128,1,64], digest: "67eb60168f71500cbd4dce6710172b01d9043b2689c9be72c585f4b6681b5d1c"}
- id: conv_transpose/layers/n8-g2-c2to2-in2x66-k7x7-s2x2-p2x2to3x3-op1x1-bias
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [8,2,2,66], formula: *f56}
    w: {shape: [2,1,7,7], formula: *f2}
    bias: {shape: [2], data: -26 -22}
  expect: {shape: [8,2,5,133], digest: "26c71a573eada6fd40e42dde79ec1f3021cf79d31ca31dca31c3a350b95a97d8"}
- id: conv_transpose/layers/c1to1-in1x26x70-k1x9x1-s2x2x2-d2x2x2-op0x0x1-w-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,2,2], dilations: [2,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,1,1,26,70], formula: *f34}
    w: {shape: [1,1,1,9,1], formula: *f11, view: channel-slice}
  expect: {shape: [1,1,1,67,140], digest: "0ae46dcb9d139c7a1d087dc774ff1cc1de0cfc8070e50fde2539375ad7664e96"}
- id: conv_transpose/layers/c16to16-in3x64-k1x4-s3x3-d2x4-op1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3], dilations: [2,4], output_padding: [1,3]}
  inputs:
    x: {shape: [1,16,3,64], formula: *f31, view: channels-last}
    w: {shape: [16,16,1,4], formula: *f32, view: channels-last}
  out: *o1
  expect: {shape: [1,16,8,205], digest: "3054822310523d3eda6ebddb6ed5b33743a50f16e43569054e3276e20e26af5c"}
- id: conv_transpose/layers/n2-g2-c26to152-in1x13-k3x3-s2x4-p0x0to1x3-bias-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,4], pads: [0,0,1,3], groups: 2}
  inputs:
    x: {shape: [2,26,1,13], formula: *f28, view: channels-last}
    w: {shape: [26,76,3,3], formula: *f29, view: channel-slice}
    bias: {shape: [152], formula: *f7}
  expect: {shape: [2,152,2,48], digest: "6efaa5014de222d77cea4897a44c1a8992d818d38cb66335906f2454c4ba638d"}
- id: conv_transpose/layers/n8-c32to8-in1x1x13-k1x9x1-s1x9x1-op0x2x0-bias-w-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [1,9,1], output_padding: [0,2,0]}
  inputs:
    x: {shape: [8,32,1,1,13], formula: *f10}
    w: {shape: [32,8,1,9,1], formula: *f11, view: channels-last}
    bias: {shape: [8], formula: *f12}
  expect: {shape: [8,8,1,11,13], digest: "3010c327edf41e85b26b472591efc854c38cd7dc6dfea13fec6353bb1b408a6a"}
- id: conv_transpose/layers/g2-c64to540-in45-k1-p5to1-bias-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [5,1], groups: 2}
  inputs:
    x: {shape: [1,64,45], formula: *f11, view: stepped}
    w: {shape: [64,270,1], formula: *f12}
    bias: {shape: [540], formula: *f41}
  out: *o6
  expect: {shape: [1,540,39], digest: bbffbda9fde72acfe2ff1412779798476b9d0ffef4b27992347f35acf58fa02b}
- id: conv_transpose/layers/n17-c71to64-in1x1-k1x7-d3x2-p0x6-bias-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [0,6,0,6], dilations: [3,2]}
  inputs:
    x: {shape: [17,71,1,1], formula: *f1, view: offset}
    w: {shape: [71,64,1,7], formula: *f2}
    bias: {shape: [64], formula: *f18}
  expect: {shape: [17,64,1,1], digest: bdcfc68aab90367cefae1b28258358d768241d434c2066576b6fccd52498f3a0}
- id: conv_transpose/layers/n3-c3to29-in8x17-k3x3-p1x1-bias-w-channels-last-x-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [3,3,8,17], formula: *f56, view: channels-last}
    w: {shape: [3,29,3,3], formula: *f2, view: channels-last}
    bias: {shape: [29], formula: *f52}
  expect: {shape: [3,29,8,17], digest: d88f47f68bf1cfe616570dc81da8cc4c08fece8088319971f7bd4e0f5292e8c4}
- id: conv_transpose/layers/c64to64-in160-k1-s4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,64,160], formula: *f4, view: channels-last}
    w: {shape: [64,64,1], formula: *f40}
  out: *o5
  expect: {shape: [1,64,637], digest: f9ac49f3991f4caaef597f69b46612cde01b28f14800c70ffde1f6b85974e6f1}
- id: conv_transpose/layers/n16-c271to4-in2x1-k5x5-p1x1to2x1-x-transposed-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [1,1,2,1]}
  inputs:
    x: {shape: [16,271,2,1], formula: *f16, view: transposed}
    w: {shape: [271,4,5,5], formula: *f13}
  out: *o7
  expect: {shape: [16,4,3,3], digest: "1be2a09681290b02ba2bd842d4f6a6d541c859d8e57c7a753055ef0083e0e1ec"}
- id: conv_transpose/layers/n16-c3to45-in32-k5-d3-p2to1-bias-x-channels-last
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [2,1], dilations: [3]}
  inputs:
    x: {shape: [16,3,32], formula: *f55, view: channels-last}
    w: {shape: [3,45,5], formula: *f30}
    bias: {shape: [45], formula: *f27}
  out: *o6
  expect: {shape: [16,45,41], digest: dd877a2e5d43019bbaed640f25d57b3bd6e6fab191f2d7c5ea01b79d30c3e8a5}
- id: conv_transpose/layers/g2-c26to6-in42x13-k1x1-bias-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,26,42,13], formula: *f38}
    w: {shape: [26,3,1,1], formula: *f45}
    bias: {shape: [6], data: -8 12 -20 -10 -8 -28}
  out: *o1
  expect: {shape: [1,6,42,13], digest: a24edabb6c2fd9efb3bd88e99d9d79b869e5f8bba131fbc2daff3f84578b880b}
- id: conv_transpose/layers/n8-c3to271-in1x3-k7x1-s1x2-p3x3to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [3,3,1,1]}
  inputs:
    x: {shape: [8,3,1,3], formula: *f1, view: channels-last}
    w: {shape: [3,271,7,1], formula: *f2, view: channels-last}
    bias: {shape: [271], formula: *f18}
  out: *o1
  expect: {shape: [8,271,3,1], digest: "3939f4cb62a1643ec04302e0a249820d437687faf0c59ca6f3d9227a1bea7dae"}
- id: conv_transpose/layers/c3to8-in1x142-k5x5-s2x2-op1x1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: *a9
  inputs:
    x: {shape: [1,3,1,142], formula: *f11}
    w: {shape: [3,8,5,5], formula: *f51}
  expect: {shape: [1,8,6,288], digest: "33f62e5c17228346faa232e8d6177c3ea45d901b4271081ffcaeee56d8b85990"}
- id: conv_transpose/layers/n17-c64to3-in3x2-k1x1-s4x2-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a57 {strides: [4,2]}
  inputs:
    x: {shape: [17,64,3,2], formula: *f3, view: channel-slice}
    w: {shape: [64,3,1,1], formula: *f4, view: channels-last}
  out: *o10
  expect: {shape: [17,3,9,3], digest: d9d3051c4e15706c4949981819bcbab30cc94ddf1215939fde256d18b8b08662}
- id: conv_transpose/layers/n8-c9to20-in1x1x22-k3x3x3-s3x3x3-p1x1x1-y-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [8,9,1,1,22], formula: *f53}
    w: {shape: [9,20,3,3,3], formula: *f25}
  out: *o4
  expect: {shape: [8,20,1,1,64], digest: "837ec97aeea6bda2178305cfb91ad69a7078251e00a8d6ea7d2e384efd4a9545"}
- id: conv_transpose/layers/c1to135-in77-k1-s2-op1-x-offset
  clauses: *c9
  dtypes: [float16]
  attrs: *a42
  inputs:
    x: {shape: [1,1,77], formula: &f64 {seed: 7, low: -9, high: 9}, view: offset}
    w: {shape: [1,135,1], formula: &f65 {seed: 8, low: -9, high: 9}}
  expect: {shape: [1,135,154], digest: d7dee100573431c5b91dc59d9903ce656dbbee31580c5d153c329ee25b4c4aec}
- id: conv_transpose/layers/g2-c2to4-in6x6x20-k3x3x3-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,2,6,6,20], formula: *f4}
    w: {shape: [2,2,3,3,3], formula: *f40, view: channels-last}
  out: *o7
  expect: {shape: [1,4,8,8,22], digest: e1033d5e99dac35587d702c2424549e2f5d44be20bb5c97b32ab1724998c3b40}
- id: conv_transpose/layers/n3-g2-c2to32-in135-k4-d2-bias-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {dilations: [2], groups: 2}
  inputs:
    x: {shape: [3,2,135], formula: *f22}
    w: {shape: [2,16,4], formula: *f5}
    bias: {shape: [32], formula: *f61}
  out: *o10
  expect: {shape: [3,32,141], digest: "7277bc937b6669f91a92b7b98aafdd5322606f77a41b5eb5e212402b0d0a64a2"}
- id: conv_transpose/layers/c64to4-in141-k5-s2-d2-p4-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,64,141], formula: *f28}
    w: {shape: [64,4,5], formula: *f29}
  out: *o4
  expect: {shape: [1,4,281], digest: ae31f0ba9e7ea56560785559b63006d2584fa26e511bb69cdc9b6736c425ec4a}
- id: conv_transpose/layers/c31to32-in1x1x28-k2x2x2-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: &a58 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,31,1,1,28], formula: *f28, view: channels-last}
    w: {shape: [31,32,2,2,2], formula: *f29, view: channels-last}
  out: *o5
  expect: {shape: [1,32,3,3,30], digest: cd126ed74f442717fd29b64ae8f0d9dfbd39284cca09a88b3a91f665c33fddd7}
- id: conv_transpose/layers/c1to141-in1x4x39-k1x6x1-s2x2x1-p0x4x3to0x0x4-bias-wide
  clauses: &c30 [conv_transpose.sum, conv_transpose.bias, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2,1], pads: [0,4,3,0,0,4]}
  inputs:
    x: {shape: [1,1,1,4,39], formula: *f39}
    w: {shape: [1,141,1,6,1], formula: *f4}
    bias: {shape: [141], formula: *f40}
  expect: {shape: [1,141,1,8,32], digest: f3ea8db75ebf969df90565eb6a3a21ecbf27615d7b809bbc92f3f50bac453869}
- id: conv_transpose/layers/n2-g2-c6to16-in2x18x15-k1x1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [2,6,2,18,15], formula: *f5, view: channels-last}
    w: {shape: [6,8,1,1,1], formula: *f6, view: channels-last}
    bias: {shape: [16], formula: *f7}
  out: *o7
  expect: {shape: [2,16,2,18,15], digest: e925375c2aff910c5fdd22f19b7df099c35fed3fda7d4eeda8063f88227edac6}
- id: conv_transpose/layers/c3to3-in4x129x1-k3x1x4-d3x3x3-p3x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [3,0,4,3,0,4], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,4,129,1], formula: *f56, view: channels-last}
    w: {shape: [3,3,3,1,4], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [1,3,4,129,2], digest: "97a1100f04d178d2e93439de7865705b6c14c74c3831518e6b8a19f9bddd9197"}
- id: conv_transpose/layers/n8-g8-c296to8-in2x1-k1x9-s5x1-d4x4-p1x1to0x1-op4x0-y-stepped-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [5,1], pads: [1,1,0,1], dilations: [4,4], groups: 8, output_padding: [4,0]}
  inputs:
    x: {shape: [8,296,2,1], formula: *f4}
    w: {shape: [296,1,1,9], formula: *f34}
  out: *o7
  expect: {shape: [8,8,9,31], digest: "8fc6d32adb57148971702e0cefbe06e1050f76cb37cd73c7c85936a873477eb7"}
- id: conv_transpose/layers/n3-c157to160-in2x3-k1x1-s3x2-p1x0to2x4-bias-w-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [1,0,2,4]}
  inputs:
    x: {shape: [3,157,2,3], formula: *f39}
    w: {shape: [157,160,1,1], formula: *f4, view: padded-rows}
    bias: {shape: [160], formula: *f40}
  expect: {shape: [3,160,1,1], digest: ef7bb935f9a5c2806cf8d5e9643fe2dc2e3d18b750545ad8ab8c0c1897469855}
- id: conv_transpose/layers/n3-c133to4-in64-k4-p1-x-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [3,133,64], formula: *f24, view: transposed}
    w: {shape: [133,4,4], formula: *f15}
  expect: {shape: [3,4,65], digest: ef841c8f5d86aed6187d60cbb2fd3eae055bbe4a67e0516670953ffda843fd06}
- id: conv_transpose/layers/n3-c64to16-in22x2-k2x2-s3x2-p1x2-op2x1-bias-x-padded-rows
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [1,2,1,2], output_padding: [2,1]}
  inputs:
    x: {shape: [3,64,22,2], formula: *f25, view: padded-rows}
    w: {shape: [64,16,2,2], formula: *f26}
    bias: {shape: [16], formula: *f27}
  out: *o6
  expect: {shape: [3,16,65,1], digest: "149ef45d5fd8d9367bdde6e7cd547b47b7d8efba091b847c8696ae197039d500"}
- id: conv_transpose/layers/c3to64-in31x1-k5x5-s2x2-p0x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,3,31,1], formula: *f36, view: channels-last}
    w: {shape: [3,64,5,5], formula: *f31}
    bias: {shape: [64], formula: *f37}
  out: *o1
  expect: {shape: [1,64,65,3], digest: "7f1c53b6bc897c7a76e32b65a852239766c78093dfb6df711c035d72b92413ed"}
- id: conv_transpose/layers/c3to1-in1x23x141-k1x7x1-s3x3x3-d2x2x2-p0x6x0-op0x2x0-bias-x-padded-rows
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [0,6,0,0,6,0], dilations: [2,2,2], output_padding: [0,2,0]}
  inputs:
    x: {shape: [1,3,1,23,141], formula: *f12, view: padded-rows}
    w: {shape: [3,1,1,7,1], data: 3 3 3 -3 1 -2 3 2 2 -2 2 1 1 1 2 2 -1 -3 1 -2 3}
    bias: {shape: [1], data: "-16"}
  out: *o6
  expect: {shape: [1,1,1,69,421], digest: f66e6cb053670d5d77033e43300c104ef52a13ce4ca0a44abb46c7c633126ba3}
- id: conv_transpose/layers/g144-c144to144-in1x4-k3x3-s3x3-p0x5to0x1-op2x2-bias-w-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,5,0,1], groups: 144, output_padding: [2,2]}
  inputs:
    x: {shape: [1,144,1,4], formula: *f2}
    w: {shape: [144,1,3,3], formula: *f39, view: offset}
    bias: {shape: [144], formula: *f4}
  expect: {shape: [1,144,5,8], digest: "40586f544366257c8b29f5f6fe7e49c0f6dbc242d35ba9a8f5b9f8223a7d558f"}
- id: conv_transpose/layers/n8-g129-c129to258-in2x1-k4x1-s4x1-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,1], groups: 129}
  inputs:
    x: {shape: [8,129,2,1], formula: *f21}
    w: {shape: [129,2,4,1], formula: *f22}
  out: *o1
  expect: {shape: [8,258,8,1], digest: d591b6c68110d62b71a734edf58ef839a17c6df617d4b96130fba0bc6ffb7d08}
- id: conv_transpose/layers/c3to32-in4x4-k5x5-s2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a59 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,4,4], formula: *f12, view: channels-last}
    w: {shape: [3,32,5,5], formula: *f31, view: channels-last}
    bias: {shape: [32], formula: *f61}
  out: *o1
  expect: {shape: [1,32,8,8], digest: "290aa68b689f0479ee5d39550e1ca3a88c3035ea415029ff58f59ee3eefec325"}
- id: conv_transpose/layers/c47to1-in1x136-k7x7-d4x4-p12x12-op0x3-bias-w-channels-last-x-offset
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [12,12,12,12], dilations: [4,4], output_padding: [0,3]}
  inputs:
    x: {shape: [1,47,1,136], formula: *f8, view: offset}
    w: {shape: [47,1,7,7], formula: *f9, view: channels-last}
    bias: &b11 {shape: [1], data: "26"}
  expect: {shape: [1,1,1,139], digest: d15935837e3784e54a5913c6051af5abf06e96ea9c3f578e447738b0345ea093}
- id: conv_transpose/layers/n3-g2-c2to2-in13x41-k1x9-d2x2-bias-w-offset-x-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a60 {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,2,13,41], formula: *f19, view: padded-rows}
    w: {shape: [2,1,1,9], data: -2 -1 -2 3 4 5 -4 -5 -5 3 2 -4 4 5 2 -2 3 -4, view: offset}
    bias: {shape: [2], data: 18 26}
  out: *o1
  expect: {shape: [3,2,13,57], digest: "15bb5ffaddfafc8eb0dc3c223a923812dd5f954a4595ba69b9e5c3895bba0689"}
- id: conv_transpose/layers/c64to36-in44x12-k1x1-bias-w-channel-slice-x-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,44,12], formula: *f11, view: transposed}
    w: {shape: [64,36,1,1], formula: *f12, view: channel-slice}
    bias: {shape: [36], formula: *f41}
  out: *o6
  expect: {shape: [1,36,44,12], digest: "3988dd120940d871f639591c824d2051c44f33679e081fc4e2e1a83d7733c1a0"}
- id: conv_transpose/layers/c29to77-in7x25x3-k1x1x1-s1x2x1-p0x0x2to3x3x0-op0x1x0-y-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [1,2,1], pads: [0,0,2,3,3,0], output_padding: [0,1,0]}
  inputs:
    x: {shape: [1,29,7,25,3], formula: *f1}
    w: {shape: [29,77,1,1,1], formula: *f2}
  out: *o7
  expect: {shape: [1,77,4,47,1], digest: "2e71457328e107b39d61b2b17c04f78064680506802509313affb02317232782"}
- id: conv_transpose/layers/g2-c2to2-in1x9x76-k3x3x3-s4x4x4-d2x2x2-p2x2x2-bias-w-stepped-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,1,9,76], formula: *f11, view: offset}
    w: {shape: [2,1,3,3,3], formula: *f51, view: stepped}
    bias: {shape: [2], formula: *f31}
  expect: {shape: [1,2,1,33,301], digest: "07b6325b2cc1289dee36ef55970dba81072093fa16c226b83e429e298ef87695"}
- id: conv_transpose/layers/n2-c257to1-in4x6-k3x3-s3x3-d6x2-p6x2-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [6,2,6,2], dilations: [6,2]}
  inputs:
    x: {shape: [2,257,4,6], formula: *f24}
    w: {shape: [257,1,3,3], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [2,1,10,16], digest: "9026949e66bfb7112ec06cabaae3020b8b78b3377d3bbe2de364b5bfb6ac6914"}
- id: conv_transpose/layers/n16-g48-c48to48-in4-k4-p1-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [16,48,4], formula: *f22}
    w: {shape: [48,1,4], formula: *f5, view: stepped}
  out: *o5
  expect: {shape: [16,48,5], digest: "89adfc55f4b62e16b012c11c80033a4fc6724cef39045e4c84669d86f3b3b2e3"}
- id: conv_transpose/layers/n2-c3to64-in5x7-k1x7-s2x3-op1x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [2,3], output_padding: [1,2]}
  inputs:
    x: {shape: [2,3,5,7], formula: *f11, view: channels-last}
    w: {shape: [3,64,1,7], formula: *f36}
    bias: {shape: [64], formula: *f31}
  out: *o1
  expect: {shape: [2,64,10,27], digest: "0b597922316a715a2314d9847434f28ec7c1f7178e3f4f619ca6eb4f6f65e276"}
- id: conv_transpose/layers/n3-g4-c128to12-in3x7-k3x3-s3x3-p0x5to1x0-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,5,1,0], groups: 4}
  inputs:
    x: {shape: [3,128,3,7], formula: *f60, view: channels-last}
    w: {shape: [128,3,3,3], formula: *f28, view: channels-last}
  expect: {shape: [3,12,8,16], digest: aa44b83779404c95dce1555d649a52283b2489c0ed108ae04d841ecadde724a9}
- id: conv_transpose/layers/g16-c16to16-in1x5x32-k3x3x3-s2x2x2-p0x1x1to2x0x0-bias-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,1,1,2,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,5,32], formula: *f31, view: channels-last}
    w: {shape: [16,1,3,3,3], formula: *f37}
    bias: {shape: [16], formula: *f7}
  out: *o7
  expect: {shape: [1,16,1,10,64], digest: "4588645ef78f64c4ca9a9ab9fd170b26f94329e54e3ba88a10e2951faee2c4b1"}
- id: conv_transpose/layers/n2-c1to21-in8x4-k7x7-p3x3-bias
  clauses: *c24
  dtypes: [float16]
  attrs: *a35
  inputs:
    x: {shape: [2,1,8,4], formula: *f56}
    w: {shape: [1,21,7,7], formula: *f2}
    bias: {shape: [21], formula: *f52}
  expect: {shape: [2,21,8,4], digest: "3eff29ce797103e64296c10b12d182f72e04fc07f5a0f9a3d57237e447d8882f"}
- id: conv_transpose/layers/g2-c2to2-in1x11x52-k3x3x3-s3x3x3-op0x0x2-y-offset-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [3,3,3], groups: 2, output_padding: [0,0,2]}
  inputs:
    x: {shape: [1,2,1,11,52], formula: *f2}
    w: {shape: [2,1,3,3,3], formula: *f3}
  out: *o8
  expect: {shape: [1,2,3,33,158], digest: "04abdc28e22e9b51ff2cc55ea5b7841ae930e595f609a974e1269edad4eac9ba"}
- id: conv_transpose/layers/g16-c2288to16-in1x1-k3x4-s5x3-p0x0to0x1-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [5,3], pads: [0,0,0,1], groups: 16}
  inputs:
    x: {shape: [1,2288,1,1], formula: *f13, view: transposed}
    w: {shape: [2288,1,3,4], formula: *f14}
  expect: {shape: [1,16,3,3], digest: "9844e0333823ddb8e4ef566912d9fa0be8f60c9e1559c450ec44324512327ad3"}
- id: conv_transpose/layers/n16-c32to1-in1x48-k3x3-s2x2-p1x1-op1x1
  clauses: [conv_transpose.sum, conv_transpose.output-padding]
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x: {shape: [16,32,1,48], formula: *f59}
    w: {shape: [32,1,3,3], formula: *f60}
  out: *o6
  expect: {shape: [16,1,2,96], digest: "077b899cfc9c8f431843e247ed21ae2188bfae52f7686018be2498580b8b8a06"}
- id: conv_transpose/layers/n8-c64to143-in1x1x3-k1x1x1-s3x3x3-op1x0x1-y-offset
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3,3], output_padding: [1,0,1]}
  inputs:
    x: {shape: [8,64,1,1,3], formula: *f40}
    w: {shape: [64,143,1,1,1], formula: *f11}
  out: *o8
  expect: {shape: [8,143,2,1,8], digest: "52e87555533d317a99c1c9145614e1c10c701a5e72077d0f5ead78a8d1592939"}
- id: conv_transpose/layers/g2-c6to128-in1x136-k1x4-d2x2-bias-x-offset-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [1,6,1,136], formula: *f4, view: offset}
    w: {shape: [6,64,1,4], formula: *f10}
    bias: {shape: [128], formula: *f11}
  out: *o8
  expect: {shape: [1,128,1,142], digest: "05d7dfb32efb1766585c9fc71db5cca602a2d17d3d49b33bfcca4cfb0a26bcb3"}
- id: conv_transpose/layers/c64to144-in2x3-k2x2-p0x1to2x2-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,1,2,2]}
  inputs:
    x: {shape: [1,64,2,3], formula: *f36, view: channels-last}
    w: {shape: [64,144,2,2], formula: *f31, view: channels-last}
  out: *o11
  expect: {shape: [1,144,1,1], digest: "4107b7a60cbcb8a4b30cd94795c675bc7fb04147a9cf2097bc887625f118b621"}
- id: conv_transpose/layers/c48to1-in4x134-k3x3-s2x2-op0x1-bias-x-offset-wide
  clauses: *c22
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,48,4,134], formula: *f11, view: offset}
    w: {shape: [48,1,3,3], formula: *f36}
    bias: {shape: [1], formula: *f31}
  expect: {shape: [1,1,9,270], digest: e2b18a3054145b88ab23abd066fbda97421f24cf3aeffd082db909b4de9c1a79}
- id: conv_transpose/layers/g16-c16to1024-in1x1-k2x2-s3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,16,1,1], data: 5 5 -5 1 -5 3 -3 5 -3 4 4 -2 -2 -2 3 -4, view: channels-last}
    w: {shape: [16,64,2,2], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [1,1024,3,3], digest: "2384488e03b084866b62f372caf90de8a6a972f808b45f590effd7f50201dd31"}
- id: conv_transpose/layers/n2-c1to141-in134x4-k1x1-p0x2to1x1-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [0,2,1,1]}
  inputs:
    x: {shape: [2,1,134,4], formula: *f31}
    w: {shape: [1,141,1,1], formula: *f32, view: channels-last}
    bias: {shape: [141], formula: *f33}
  expect: {shape: [2,141,133,1], digest: "092f252b649d327d27f69c5fc4f2bb9920e4e02f0a2fe9c818082e308b09b024"}
- id: conv_transpose/layers/g33-c33to693-in1x1-k3x3-s3x3-p0x1to1x0-op2x2-x-channels-last-y-channel-slice
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,1,1,0], groups: 33, output_padding: [2,2]}
  inputs:
    x: {shape: [1,33,1,1], formula: *f5, view: channels-last}
    w: {shape: [33,21,3,3], formula: *f6}
  out: *o4
  expect: {shape: [1,693,4,4], digest: f575d9347aba18d8bd2fd990bb6759866ff63141ccc975ea66b8a0cf4d5ce67e}
- id: conv_transpose/layers/n3-g2-c6to2-in40x40-k3x3-d4x4-p4x4-op3x3-bias-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [4,4,4,4], dilations: [4,4], groups: 2, output_padding: [3,3]}
  inputs:
    x: {shape: [3,6,40,40], formula: *f40, view: channels-last}
    w: {shape: [6,1,3,3], formula: *f11, view: padded-rows}
    bias: {shape: [2], data: 6 22}
  expect: {shape: [3,2,43,43], digest: de039122e27b20bdbc3139aed2e9317945f04c9b78c7844ce548a3254f1be822}
- id: conv_transpose/layers/n8-c3to32-in133x1-k1x1-bias-y-padded-rows-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [8,3,133,1], formula: *f4}
    w: {shape: [3,32,1,1], formula: *f34}
    bias: {shape: [32], formula: *f11}
  out: *o10
  expect: {shape: [8,32,133,1], digest: ed605320609ef6f426a7e6b8aa7b4e8f935990dbbb959f813d855809bc198e83}
- id: conv_transpose/layers/n16-c1to3-in2x2-k7x7-s2x2-w-channel-slice-y-channel-slice
  clauses: *c4
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [16,1,2,2], formula: *f18}
    w: {shape: [1,3,7,7], formula: *f4, view: channel-slice}
  out: *o13
  expect: {shape: [16,3,9,9], digest: e3fe11eda1bc96e4381d6201a41fc1cea828b5f5391df175c213e61034017221}
- id: conv_transpose/layers/g2-c62to58-in32-k3-s2-p2to3-op1-w-channels-last-x-stepped-y-stepped-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,3], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [1,62,32], formula: *f39, view: stepped}
    w: {shape: [62,29,3], formula: *f4, view: channels-last}
  out: *o7
  expect: {shape: [1,58,61], digest: b7176e0e3eb3e043f67b53001c61ab74d7c2dff0f89496e518db5f32c8322693}
- id: conv_transpose/layers/n17-c48to29-in1-k6-s2-p2-op1-bias-w-padded-rows-x-channel-slice-y-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,2], output_padding: [1]}
  inputs:
    x: {shape: [17,48,1], formula: *f17, view: channel-slice}
    w: {shape: [48,29,6], formula: *f2, view: padded-rows}
    bias: {shape: [29], formula: *f18}
  out: *o5
  expect: {shape: [17,29,3], digest: "0a37e71fbb7580f399370daaff7214affeddf2168a487e9d8dce7d20599259d4"}
- id: conv_transpose/layers/n3-c3to8-in11x14-k3x4-s3x2-p0x0to0x1-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,3,11,14], formula: *f39, view: channel-slice}
    w: {shape: [3,8,3,4], formula: *f4}
    bias: {shape: [8], formula: *f40}
  out: *o6
  expect: {shape: [3,8,33,29], digest: "6b2880431fcf6e60b78117676f70058553b2d7a43d2fe40e5d09da5e6076aa01"}
- id: conv_transpose/layers/g2-c2to2-in17x31-k7x7-s2x2-p3x3-op1x0-w-stepped
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [1,2,17,31], formula: *f11}
    w: {shape: [2,1,7,7], formula: *f12, view: stepped}
  out: *o6
  expect: {shape: [1,2,34,61], digest: "310454ddd603bf3c18f405002889463cba95db4015517ebc04e14b00c7d6485a"}
- id: conv_transpose/layers/n16-c32to64-in1x1-k3x3-s2x2-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,32,1,1], formula: *f2}
    w: {shape: [32,64,3,3], formula: *f39}
    bias: {shape: [64], formula: *f4}
  out: *o5
  expect: {shape: [16,64,3,3], digest: fba718bf6589eefff33dc6742e2a38ce91c6750d2e96a9b66f0d2b127bf2639e}
- id: conv_transpose/layers/c8to29-in16x1-k4x4-s4x4-op1x0-x-transposed-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,4], output_padding: [1,0]}
  inputs:
    x: {shape: [1,8,16,1], formula: *f59, view: transposed}
    w: {shape: [8,29,4,4], formula: *f60}
  out: *o4
  expect: {shape: [1,29,65,4], digest: "59d0473eac2731eec5ff5363cca0fea8d37e41adc2d6bbc3ea1bbaa3258c2ba4"}
- id: conv_transpose/layers/n8-c141to47-in16-k1-p1to3-bias-w-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [1,3]}
  inputs:
    x: {shape: [8,141,16], formula: *f60}
    w: {shape: [141,47,1], formula: *f28, view: channels-last}
    bias: {shape: [47], formula: *f61}
  expect: {shape: [8,47,12], digest: a2029bd9a9ba9d9708ddf003b9cbe7d9e32348614d5ef3847c67fc59726c699c}
- id: conv_transpose/layers/n8-g2-c16to6-in64-k5-s2-p2-op1-x-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,2], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [8,16,64], formula: *f17, view: channels-last}
    w: {shape: [16,3,5], formula: *f2}
  out: *o6
  expect: {shape: [8,6,128], digest: f658fe16991e4e724adee0d199ebac4f4a7b40bea964834b49d14d8d8998b713}
- id: conv_transpose/layers/c68to1-in3x64-k5x5-p2x2-bias-w-channels-last-y-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,68,3,64], formula: *f15}
    w: {shape: [68,1,5,5], formula: *f16, view: channels-last}
    bias: &b12 {shape: [1], data: "-8"}
  out: *o1
  expect: {shape: [1,1,3,64], digest: "60c5745087790e1c79ccdc705cb600ed8079dbeef9e82b2c5206e4e7176e5042"}
- id: conv_transpose/layers/c69to16-in1x23x32-k1x1x1-s2x2x2-op0x0x1-bias-w-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: &a61 {strides: [2,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,69,1,23,32], formula: *f36}
    w: {shape: [69,16,1,1,1], formula: *f31, view: channels-last}
    bias: {shape: [16], formula: *f37}
  expect: {shape: [1,16,1,45,64], digest: b210bf1408fc7a10c14ad40d53254f698e5b464a23e9abe91dd11f3a8e5fd5ae}
- id: conv_transpose/layers/g3-c48to6-in40x16-k1x1-s2x2-x-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [1,48,40,16], formula: *f5, view: channel-slice}
    w: {shape: [48,2,1,1], formula: *f6}
  expect: {shape: [1,6,79,31], digest: a74fe98ee469df8c9cab130d237ec33061ffbf070cd4f7e638ddb3632df864f2}
- id: conv_transpose/layers/c4to33-in8x79-k3x3-p1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,4,8,79], formula: *f2, view: channel-slice}
    w: {shape: [4,33,3,3], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [1,33,8,79], digest: "71bfa0e556bcddebae2d036b40c5ee83dd2de9d61d3817eda5c94649100acd39"}
- id: conv_transpose/layers/c3to64-in1x192-k3x3-s2x2-p1x1-op0x1-w-offset-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a51
  inputs:
    x: {shape: [1,3,1,192], formula: *f34}
    w: {shape: [3,64,3,3], formula: *f11, view: offset}
  out: *o6
  expect: {shape: [1,64,1,384], digest: "793ac31d66464999cda0bb46f9f6bee817971e5e07dd49a717e01aaf1ca5da39"}
- id: conv_transpose/layers/c47to3-in1x11x11-k1x1x1-s3x3x3-op0x1x1-wide
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [3,3,3], output_padding: [0,1,1]}
  inputs:
    x: {shape: [1,47,1,11,11], formula: *f36}
    w: {shape: [47,3,1,1,1], formula: *f31}
  expect: {shape: [1,3,1,32,32], digest: "438fba85d3d56f146a5755cd1164f6b79c97d7244a0cc27c392a9318be1fa169"}
- id: conv_transpose/layers/g8-c8to256-in2x13-k3x3-d1x2-p1x8-op0x1-bias
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [1,8,1,8], dilations: [1,2], groups: 8, output_padding: [0,1]}
  inputs:
    x: {shape: [1,8,2,13], formula: *f38}
    w: {shape: [8,32,3,3], formula: *f45}
    bias: {shape: [256], formula: *f44}
  expect: {shape: [1,256,2,2], digest: "6fac5c35aed0ba1aa9301e3d8de003e06e61cf393d9c1cfb47a4e9071580cb2b"}
- id: conv_transpose/layers/g2-c640to2-in1x1-k5x5-d4x4-p8x8-op2x2-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [8,8,8,8], dilations: [4,4], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,640,1,1], formula: *f23, view: channel-slice}
    w: {shape: [640,1,5,5], formula: *f24, view: channels-last}
    bias: {shape: [2], data: 2 8}
  out: *o5
  expect: {shape: [1,2,3,3], digest: "34a41069e765e918776babbe6898bf0111e384a31e47f25b42f6bd43e6fc5e21"}
- id: conv_transpose/layers/n3-g2-c282to6-in33x1-k1x3-s2x2-p0x1-op0x1-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,1,0,1], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [3,282,33,1], formula: *f4, view: channels-last}
    w: {shape: [282,3,1,3], formula: *f34, view: stepped}
    bias: {shape: [6], formula: *f11}
  out: *o1
  expect: {shape: [3,6,65,2], digest: e193720e59fc7bd38098239123955032522d756c6c328ad81c759c5a5817dd8a}
- id: conv_transpose/layers/n8-g16-c16to16-in1x47-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [8,16,1,47], formula: *f1, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f2, view: padded-rows}
  out: *o6
  expect: {shape: [8,16,1,93], digest: bfd721038b3d62a44d3ae4808940e394695ee14cb08fecbad8ce52f3db275e65}
- id: conv_transpose/layers/g3-c432to9-in2x15-k4x4-s2x2-p1x1to2x2-y-offset
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 3}
  inputs:
    x: {shape: [1,432,2,15], formula: *f13}
    w: {shape: [432,3,4,4], formula: *f14}
  out: *o8
  expect: {shape: [1,9,3,29], digest: c2296a75c58a46ec2153d317558e3ea021426e1379c691ef4add8548ec616633}
- id: conv_transpose/layers/c13to21-in1x18-k7x7-p2x1to3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,1,3,0]}
  inputs:
    x: {shape: [1,13,1,18], formula: *f24, view: channels-last}
    w: {shape: [13,21,7,7], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [1,21,2,23], digest: "5a77de6d3adee20fb94ecf757998b5fd2b7421ab0e4dbf2a547a509c2db2c21b"}
- id: conv_transpose/layers/n17-g2-c2to2-in4x4-k7x7-bias-x-channel-slice-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [17,2,4,4], formula: *f39, view: channel-slice}
    w: {shape: [2,1,7,7], formula: *f4}
    bias: {shape: [2], formula: *f40}
  out: *o10
  expect: {shape: [17,2,10,10], digest: "57d9215bcdb596dc79369bfac6813902fca035a21e92b7855d570c2c558dede0"}
- id: conv_transpose/layers/c31to3-in4x4-k7x7-s4x4-d6x6-p12x12-bias-x-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [12,12,12,12], dilations: [6,6]}
  inputs:
    x: {shape: [1,31,4,4], formula: *f23, view: stepped}
    w: {shape: [31,3,7,7], formula: *f24}
    bias: {shape: [3], data: 24 30 -30}
  expect: {shape: [1,3,25,25], digest: a56f51c9910999ba6885716378b43b1b13d8a5504d9cfb895ec6356c80719fcb}
- id: conv_transpose/layers/c32to64-in1x1x40-k7x1x1-s4x1x2-d2x4x2-p6x0x0
  clauses: *c18
  dtypes: [float16]
  attrs: {strides: [4,1,2], pads: [6,0,0,6,0,0], dilations: [2,4,2]}
  inputs:
    x: {shape: [1,32,1,1,40], formula: *f48}
    w: {shape: [32,64,7,1,1], formula: *f49}
  expect: {shape: [1,64,1,1,79], digest: eefd41b497f4cb8bcab6796523c9beb3a461e371ee6a0141218cbe9757fb346e}
- id: conv_transpose/layers/n8-g2-c2to2-in13x12-k5x5-w-offset-y-transposed-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [8,2,13,12], formula: *f2}
    w: {shape: [2,1,5,5], formula: *f3, view: offset}
  out: *o11
  expect: {shape: [8,2,17,16], digest: b3e712675fd4d6ad5511b75e2f7f18753506a9868658d0e62e858ea748ef9f19}
- id: conv_transpose/layers/c320to4-in1x137-k3x3-s3x1-d2x2-p3x1to0x0-bias-w-channel-slice-x-channel-slice-y-transposed
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [3,1,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,320,1,137], formula: *f24, view: channel-slice}
    w: {shape: [320,4,3,3], formula: *f15, view: channel-slice}
    bias: {shape: [4], data: -26 22 28 6}
  out: *o9
  expect: {shape: [1,4,2,140], digest: d2ca79d5944ec24e496ed0492b05bd26e2f3d9308ba231f206514b0e65566971}
- id: conv_transpose/layers/n8-g2-c128to2-in1x3x3-k3x3x3-s4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,4,4], groups: 2, output_padding: [3,3,3]}
  inputs:
    x: {shape: [8,128,1,3,3], formula: *f13, view: channels-last}
    w: {shape: [128,1,3,3,3], formula: *f14, view: channels-last}
    bias: {shape: [2], data: 20 -14}
  out: *o1
  expect: {shape: [8,2,6,14,14], digest: "47febf6baa3f5aecb55431150bc2f1b72441d268c9ed1299e8bfd0f51bfe9631"}
- id: conv_transpose/layers/c64to3-in192-k2-s2-bias-x-channel-slice-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,64,192], formula: *f25, view: channel-slice}
    w: {shape: [64,3,2], formula: *f26}
    bias: {shape: [3], data: 16 22 28}
  out: *o1
  expect: {shape: [1,3,384], digest: f47c0f5cf6f16413c500c85a95c29d1c65994c96798f3c1da7bce2f219cd3e34}
- id: conv_transpose/layers/n3-c4to1-in1x2x448-k2x2x2-d2x4x2-p2x2x2to0x0x3-op0x1x0-x-padded-rows-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [2,2,2,0,0,3], dilations: [2,4,2], output_padding: [0,1,0]}
  inputs:
    x: {shape: [3,4,1,2,448], formula: *f4, view: padded-rows}
    w: {shape: [4,1,2,2,2], formula: *f34}
  out: *o6
  expect: {shape: [3,1,1,5,445], digest: "26cb8f1ca7118c4dcfe9f9519c7816905d58792cfc5d89e9d1bcd4fb74c61172"}
- id: conv_transpose/layers/n3-g4-c272to4-in1x1x15-k3x3x3-p0x1x8-bias-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,1,8,0,1,8], groups: 4}
  inputs:
    x: {shape: [3,272,1,1,15], formula: *f24}
    w: {shape: [272,1,3,3,3], formula: *f15, view: transposed}
    bias: {shape: [4], data: -24 -20 20 22}
  out: *o4
  expect: {shape: [3,4,3,1,1], digest: cea30754c683011c266c54a221d5a29ac5dda87622e31d728fff85e9ac2e302e}
- id: conv_transpose/layers/g2-c64to94-in19x1-k6x1-s3x3-d2x4-op0x2-bias-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], dilations: [2,4], groups: 2, output_padding: [0,2]}
  inputs:
    x: {shape: [1,64,19,1], formula: *f26, view: stepped}
    w: {shape: [64,47,6,1], formula: *f48}
    bias: {shape: [94], formula: *f50}
  out: *o1
  expect: {shape: [1,94,65,3], digest: "3248b0d46f8f9ade104683cf084f41c745e5128cfca4965bed4be7adcd5620f7"}
- id: conv_transpose/layers/n16-c17to20-in1x7-k3x3-s7x6-p1x1-bias-x-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [7,6], pads: [1,1,1,1]}
  inputs:
    x: {shape: [16,17,1,7], formula: *f31, view: channel-slice}
    w: {shape: [17,20,3,3], formula: *f42}
    bias: {shape: [20], formula: *f33}
  out: *o1
  expect: {shape: [16,20,1,37], digest: e0668fb49f9a8ffa558dfa1f5e01445aa6f61ef1bc339c4009a67a5f273fbf4d}
- id: conv_transpose/layers/n3-g3-c576to12-in4-k5-d3-bias-w-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {dilations: [3], groups: 3}
  inputs:
    x: {shape: [3,576,4], formula: *f16}
    w: {shape: [576,4,5], formula: *f13, view: channel-slice}
    bias: {shape: [12], data: -2 -10 -10 -4 -24 22 6 28 16 24 -12 16}
  out: *o5
  expect: {shape: [3,12,16], digest: ca069d778d9cfcc0019c654076a6490c312bfcc1993925d102f74fc337ef4cdd}
- id: conv_transpose/layers/c64to17-in16x16-k2x2-s3x3-d2x2-p0x0to1x1-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,16,16], formula: *f2}
    w: {shape: [64,17,2,2], formula: *f39}
  out: *o7
  expect: {shape: [1,17,47,47], digest: a0ac0874b79332230eafaa67dc1e5e99f089a46e0e030031063e3a86622966af}
- id: conv_transpose/layers/n3-c8to288-in30-k3-s3-d3-p3-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3], pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [3,8,30], formula: *f39, view: channels-last}
    w: {shape: [8,288,3], formula: *f4}
    bias: {shape: [288], formula: *f40}
  out: *o6
  expect: {shape: [3,288,88], digest: "4ee84f8fe9e589cfcaafce29f5cd1a2a6528a7f95038e2dc2342e6da1b7f11ec"}
- id: conv_transpose/layers/n3-c4to1-in70x8-k5x5-p2x2-bias-w-padded-rows-x-padded-rows-y-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [3,4,70,8], formula: *f28, view: padded-rows}
    w: {shape: [4,1,5,5], formula: *f29, view: padded-rows}
    bias: &b13 {shape: [1], data: "-20"}
  out: *o7
  expect: {shape: [3,1,70,8], digest: "5e807fd251f3445478e55447e65a8825e73d4592d6519978483a3b915f2b9536"}
- id: conv_transpose/layers/g2-c528to2-in22x1-k4x4-s3x3-d2x2-p3x3-op1x2
  clauses: *c23
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [2,2], groups: 2, output_padding: [1,2]}
  inputs:
    x: {shape: [1,528,22,1], formula: *f16}
    w: {shape: [528,1,4,4], formula: *f13}
  out: *o6
  expect: {shape: [1,2,65,3], digest: "80ae1b325afeef6d2769430672b5b0156d00fd29eca7915937c3763658a58ed4"}
- id: conv_transpose/layers/g2-c128to8-in1x9x72-k1x1x3-s4x4x4-p0x0x4-bias
  clauses: *c26
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [0,0,4,0,0,4], groups: 2}
  inputs:
    x: {shape: [1,128,1,9,72], formula: *f25}
    w: {shape: [128,4,1,1,3], formula: *f26}
    bias: {shape: [8], data: -20 -18 12 -24 24 -20 12 -4}
  expect: {shape: [1,8,1,33,279], digest: "69cc27be3ad50d23638c7db6206311885d932ebe90d193e034ce75d33c75fab1"}
- id: conv_transpose/layers/n16-c4to8-in4x4-k1x1-s2x2-op1x1-w-offset-y-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [16,4,4,4], formula: *f38}
    w:
      shape: [4,8,1,1]
      data: |
        2 -2 2 5 2 -4 1 4 2 4 2 -1 -3 -4 -3 -4 5 -1 4 -2 -5 2 5 -2 4 2 2 4 4 3 -1 -1
      view: offset
  out: *o7
  expect: {shape: [16,8,8,8], digest: "6c22dff1b179b77ba23e571949200272ac9b8e266134851ccd1c0c01c9447abf"}
- id: conv_transpose/layers/n2-c64to288-in1x13-k2x1-s4x3-p0x0to1x0-bias-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {strides: [4,3], pads: [0,0,1,0]}
  inputs:
    x: {shape: [2,64,1,13], formula: *f11}
    w: {shape: [64,288,2,1], formula: *f51}
    bias: {shape: [288], formula: *f31}
  out: *o6
  expect: {shape: [2,288,1,37], digest: "28e4c46a47603009a1561aa35be867143c5ab60b936dc5baf9654a3392a7786c"}
- id: conv_transpose/layers/n3-g2-c62to30-in1x16-k3x3-s4x4-d2x4-p2x4-op3x3-bias-wide
  clauses: *c28
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [2,4,2,4], dilations: [2,4], groups: 2, output_padding: [3,3]}
  inputs:
    x: {shape: [3,62,1,16], formula: *f2}
    w: {shape: [62,15,3,3], formula: *f3}
    bias: {shape: [30], formula: *f4}
  expect: {shape: [3,30,4,64], digest: e0ecb0da8b06ad5f12f0be5269fe96bb03d392a7e7e691d501786285af354bd6}
- id: conv_transpose/layers/g2-c2to16-in17x8-k8x3-s4x4-d2x2-p7x2-op2x0-w-channel-slice-x-transposed
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [7,2,7,2], dilations: [2,2], groups: 2, output_padding: [2,0]}
  inputs:
    x: {shape: [1,2,17,8], formula: *f11, view: transposed}
    w: {shape: [2,8,8,3], formula: *f12, view: channel-slice}
  expect: {shape: [1,16,67,29], digest: b12982d0532b2bf9352571ac6ad56640a2f7a6af8a497b4b2aff62f9033cc54b}
- id: conv_transpose/layers/c3to30-in144-k4-d2-op1-bias-w-transposed-y-stepped-wide
  clauses: *c22
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,3,144], formula: *f4}
    w: {shape: [3,30,4], formula: *f34, view: transposed}
    bias: {shape: [30], formula: *f11}
  out: *o7
  expect: {shape: [1,30,151], digest: "86768d035dc9d6bdf23139f88d6a55a02c5f49e0a192466ae1e8f939e7655490"}
- id: conv_transpose/layers/g48-c48to48-in133x4-k1x1-s2x1-p1x2to0x1-op1x0-x-channels-last-y-transposed
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,2,0,1], groups: 48, output_padding: [1,0]}
  inputs:
    x: {shape: [1,48,133,4], formula: *f63, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f35}
  out: *o11
  expect: {shape: [1,48,265,1], digest: "5125dde84c20e58562e6b1b897dae8cc5cb60f4750b2a70af057e0e104a0126a"}
- id: conv_transpose/layers/c32to320-in64-k1-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,64], formula: *f39}
    w: {shape: [32,320,1], formula: *f4}
  out: *o1
  expect: {shape: [1,320,64], digest: "71b97dd8fc0bd925c6a6a91e4626c66caea6b2e7f9f8061d6db6bd801456a89a"}
- id: conv_transpose/layers/c31to8-in1x2x73-k3x3x3-s1x3x1-d2x2x2-op1x1x1-x-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [1,3,1], dilations: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,31,1,2,73], formula: *f24, view: transposed}
    w: {shape: [31,8,3,3,3], formula: *f15}
  expect: {shape: [1,8,6,9,78], digest: "79981a8ae88a31b5bc2d48a214ed71ad3682f0d3341576dccdf3321b4e69277d"}
- id: conv_transpose/layers/c47to29-in134-k3-s2-d2-p2to1-bias-w-stepped-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,1], dilations: [2]}
  inputs:
    x: {shape: [1,47,134], formula: *f48}
    w: {shape: [47,29,3], formula: *f49, view: stepped}
    bias: {shape: [29], formula: *f44}
  out: *o5
  expect: {shape: [1,29,268], digest: "41bc94072eeef7c4428f59f9e7f496cdb36022a57907c2928300e5805d5ea731"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x144-k7x7-p3x3-w-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [3,8,1,144], formula: *f39}
    w: {shape: [8,1,7,7], formula: *f4, view: channels-last}
  expect: {shape: [3,8,1,144], digest: "4fb5919bbd49f392d45702ce8fd5e1851931887510c9a8269ffb3bc28c8688b6"}
- id: conv_transpose/layers/n16-g9-c9to9-in2x4-k3x3-s2x1-p1x1to3x3-op1x0-bias-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,1,3,3], groups: 9, output_padding: [1,0]}
  inputs:
    x: {shape: [16,9,2,4], formula: *f21, view: transposed}
    w: {shape: [9,1,3,3], formula: *f22, view: channels-last}
    bias: {shape: [9], data: 10 -16 14 20 -18 -4 -28 6 28}
  expect: {shape: [16,9,2,2], digest: "279b73d9f611bf5c8cc6c4cc6f6d38f2c21149be536679503117551bb4e8d21d"}
- id: conv_transpose/layers/c192to3-in17x13-k3x3-s4x1-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [4,1]}
  inputs:
    x: {shape: [1,192,17,13], formula: *f23}
    w: {shape: [192,3,3,3], formula: *f24, view: channels-last}
  expect: {shape: [1,3,67,15], digest: "5768a6eaca490cee4c73241371fb6c21dc7bf9cd15e728eccefeddc17a7b0623"}
- id: conv_transpose/layers/c3to2-in18x32-k7x7-s2x2-p3x3-op0x1-bias
  clauses: *c16
  dtypes: [float64]
  attrs: &a62 {strides: [2,2], pads: [3,3,3,3], output_padding: [0,1]}
  inputs:
    x: {shape: [1,3,18,32], formula: *f49}
    w: {shape: [3,2,7,7], formula: *f59}
    bias: {shape: [2], data: -24 26}
  expect: {shape: [1,2,35,64], digest: cff1af56c922ff061758eb80399a4f489877039402b43cb4680d591cd8d80aa7}
- id: conv_transpose/layers/n8-g9-c9to9-in65x1-k5x5-p2x2-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [8,9,65,1], formula: *f40, view: padded-rows}
    w: {shape: [9,1,5,5], formula: *f11}
  expect: {shape: [8,9,65,1], digest: "89699551c90ef6417468508954c3e237df5008ea966de8ca1a70477718716b2a"}
- id: conv_transpose/layers/c140to16-in1x47-k1x3-s4x4-op1x1-w-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [4,4], output_padding: [1,1]}
  inputs:
    x: {shape: [1,140,1,47], formula: *f16}
    w: {shape: [140,16,1,3], formula: *f13, view: channel-slice}
  out: *o4
  expect: {shape: [1,16,2,188], digest: "732047cd5b8ace6c9834b8e8294a41021dc00aff4f131b9ad88f5da732080094"}
- id: conv_transpose/layers/n37-c4to1-in140-k1-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [37,4,140], formula: *f11}
    w: {shape: [4,1,1], formula: *f51, view: channels-last}
    bias: {shape: [1], formula: *f31}
  out: *o1
  expect: {shape: [37,1,140], digest: "68270148cc9995cb46480729045fb4868aae297ba3eb331d7005bc824f3ae778"}
- id: conv_transpose/layers/c8to4-in2x1x320-k3x3x3-d2x2x2-p2x2x2-op0x0x1-bias-y-channel-slice
  clauses: *c10
  dtypes: [float16]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,8,2,1,320], formula: *f25}
    w: {shape: [8,4,3,3,3], formula: *f26}
    bias: {shape: [4], data: -22 6 30 -24}
  out: *o4
  expect: {shape: [1,4,2,1,321], digest: "74d4071180e76244eff3855deb420ffe8f0e2c4c1c4aa8be216a9e2efa6c5167"}
- id: conv_transpose/layers/g9-c9to18-in271-k5-s2-d2-p4-op1-bias-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4,4], dilations: [2], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [1,9,271], formula: *f38, view: channels-last}
    w: {shape: [9,2,5], formula: *f45, view: channels-last}
    bias: {shape: [18], formula: *f44}
  out: *o6
  expect: {shape: [1,18,542], digest: e778b4186bbed4268412b5aac69c12dd455405a3e77d4c0a40a6acd2dacaf456}
- id: conv_transpose/layers/n8-g48-c48to48-in4x1x2-k1x11x3-p1x1x1to2x2x2-bias-w-transposed-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [1,1,1,2,2,2], groups: 48}
  inputs:
    x: {shape: [8,48,4,1,2], formula: *f2}
    w: {shape: [48,1,1,11,3], formula: *f3, view: transposed}
    bias: {shape: [48], formula: *f4}
  out: *o12
  expect: {shape: [8,48,1,8,1], digest: "86f8c0c73c03200c902501158ac49f19e14daf642e85defb8343dc0b896ed6d1"}
- id: conv_transpose/layers/c32to76-in1x31-k1x8-bias-x-offset-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [1,32,1,31], formula: *f51, view: offset}
    w: {shape: [32,76,1,8], formula: *f31}
    bias: {shape: [76], formula: *f37}
  expect: {shape: [1,76,1,38], digest: c824c5a1100446282a994af7f05cad658995d68ca504a0f1d03a26f6470d104f}
- id: conv_transpose/layers/g2-c2to48-in26x5-k1x8-d2x4-p0x14-op1x3-bias-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [0,14,0,14], dilations: [2,4], groups: 2, output_padding: [1,3]}
  inputs:
    x: {shape: [1,2,26,5], formula: *f5, view: channels-last}
    w: {shape: [2,24,1,8], formula: *f6, view: channel-slice}
    bias: {shape: [48], formula: *f7}
  out: *o4
  expect: {shape: [1,48,27,8], digest: c8b0e83b52b7c17e8f72cedee6f3bb9fb84b476098ae9de184288b5ca17fc6b5}
- id: conv_transpose/layers/n3-c1to32-in1x2x2-k5x5x5-s2x2x2-d2x2x2-p4x4x4-op1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,1,1,2,2], formula: *f3, view: channels-last}
    w: {shape: [1,32,5,5,5], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [3,32,2,4,4], digest: cd69946fc65bfaf34202a4c96223d5048fae90c0ac507e4d3ec9e18d9a394586}
- id: conv_transpose/layers/n3-g2-c2to8-in8x8-k1x1-s4x4-op3x3-bias-w-channels-last-x-channel-slice-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [3,2,8,8], formula: *f34, view: channel-slice}
    w: {shape: [2,4,1,1], formula: *f11, view: channels-last}
    bias: {shape: [8], formula: *f12}
  expect: {shape: [3,8,32,32], digest: "8b671751474d4af7caf3dacb9f774d22b9dd454f04ee2670d961d5c916698be1"}
- id: conv_transpose/layers/c32to1-in4x9x16-k4x1x4-s4x1x4-w-channels-last-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [4,1,4]}
  inputs:
    x: {shape: [1,32,4,9,16], formula: *f13, view: padded-rows}
    w: {shape: [32,1,4,1,4], formula: *f14, view: channels-last}
  out: *o6
  expect: {shape: [1,1,16,9,64], digest: ae4e55f9f9239e4f170faaad034e59e47547c0e4e4b857cc83bd2cb106a06373}
- id: conv_transpose/layers/n8-c32to32-in1x64-k1x1-s3x3-bias-y-offset
  clauses: *c8
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [8,32,1,64], formula: *f31}
    w: {shape: [32,32,1,1], formula: *f37}
    bias: {shape: [32], formula: *f7}
  out: *o8
  expect: {shape: [8,32,1,190], digest: f84b5badda8edcee0d7992dfc865913258fa4e2a62155f04aa570551ed734502}
- id: conv_transpose/layers/n16-c4to1-in1x175-k3x3-s2x2-op1x0-bias-x-stepped-y-offset
  clauses: *c10
  dtypes: [float16]
  attrs: *a24
  inputs:
    x: {shape: [16,4,1,175], formula: *f2, view: stepped}
    w: {shape: [4,1,3,3], formula: *f18}
    bias: &b14 {shape: [1], data: "24"}
  out: *o3
  expect: {shape: [16,1,4,351], digest: a48974a3cdcc3f2abae70e7cf69f29096897939d1fb89a77c1b0dbaf3d983013}
- id: conv_transpose/layers/n3-g2-c6to6-in1x1x47-k3x3x3-s3x3x3-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [3,6,1,1,47], formula: *f31}
    w: {shape: [6,3,3,3,3], formula: *f37}
  out: *o5
  expect: {shape: [3,6,3,3,141], digest: f36bc0e02ae2391001e639969bbeaaf62dcec9197bf994bc8ad72163996e68ff}
- id: conv_transpose/layers/n3-g2-c2to64-in5x3-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,2,5,3], formula: *f10, view: channels-last}
    w: {shape: [2,32,1,1], formula: *f11, view: channels-last}
    bias: {shape: [64], formula: *f12}
  out: *o1
  expect: {shape: [3,64,9,5], digest: d4e1272f991239e7681ad30345d9ca84c440e51a736d9875ac6d2a4a6575f0dd}
- id: conv_transpose/layers/c47to37-in14x16-k1x1-s7x1-d3x3-p12x0-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [7,1], pads: [12,0,12,0], dilations: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,47,14,16], formula: *f56, view: channels-last}
    w: {shape: [47,37,1,1], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [1,37,69,17], digest: "66dff39ee4d90205e486877b5bf60ce2f17a7c6d6ffd4f9659eee8c3add5ba2e"}
- id: conv_transpose/layers/n3-c1to320-in1x1-k3x3-bias-x-stepped-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [3,1,1,1], formula: *f31, view: stepped}
    w: {shape: [1,320,3,3], formula: *f42}
    bias: {shape: [320], formula: *f33}
  out: *o3
  expect: {shape: [3,320,3,3], digest: "3d947d5a85423a47d4749e7f727425f6ea69c9fc96a5139b95baf5e6f9ff01d7"}
- id: conv_transpose/layers/c32to31-in6x3-k3x3-bias-w-transposed-y-transposed-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [1,32,6,3], formula: *f4}
    w: {shape: [32,31,3,3], formula: *f34, view: transposed}
    bias: {shape: [31], formula: *f11}
  out: *o11
  expect: {shape: [1,31,8,5], digest: "981eae6795e91f652e0eea0a366e188461d6b84f30c35f68e3555fddf050c2a2"}
- id: conv_transpose/layers/n2-c4to4-in2x32x14-k2x2x2-d2x2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [2,4,2,32,14], formula: *f2}
    w: {shape: [4,4,2,2,2], formula: *f39, view: channel-slice}
    bias: {shape: [4], formula: *f4}
  out: *o1
  expect: {shape: [2,4,4,34,16], digest: "6f689362ec621c0729b0cb5326f9d9c839fae2d9847d0a19ec3273bd798c15aa"}
- id: conv_transpose/layers/n16-c64to8-in23-k2-s4-d2-op3-bias-w-channel-slice-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4], dilations: [2], output_padding: [3]}
  inputs:
    x: {shape: [16,64,23], formula: *f60}
    w: {shape: [64,8,2], formula: *f28, view: channel-slice}
    bias: {shape: [8], data: -26 -22 22 -18 24 -6 -28 10}
  out: *o1
  expect: {shape: [16,8,94], digest: "040d446f7c241cde8248f5373793b6d6c48edf6734976c863b156847201affed"}
- id: conv_transpose/layers/c1to32-in1x64-k7x7-s2x2-p2x2to3x3
  clauses: *c18
  dtypes: [float16]
  attrs: &a63 {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,1,1,64], formula: *f40}
    w: {shape: [1,32,7,7], formula: *f11}
  expect: {shape: [1,32,2,128], digest: "8c8d80cef2e84a6bb7ed93ffb7f93af9be65f88db15ec068a97f329efb9f5c39"}
- id: conv_transpose/layers/c29to64-in1x520-k1x1-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,29,1,520], formula: *f11}
    w: {shape: [29,64,1,1], formula: *f12}
  out: *o8
  expect: {shape: [1,64,1,520], digest: "40930f2decb5c83c453c6c754f8a793c8926c44c589f94b83160089dc220991d"}
- id: conv_transpose/layers/c3to1-in33x21-k7x7-s2x2-p3x3-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [1,3,33,21], formula: *f28, view: padded-rows}
    w: {shape: [3,1,7,7], formula: *f29, view: channels-last}
    bias: {shape: [1], data: "12"}
  out: *o1
  expect: {shape: [1,1,65,41], digest: cee1785ee00e970960e0e3c2188810edf13d6f96c62b4e1bf2a0a7d56a15a64e}
- id: conv_transpose/layers/n3-c16to3-in7x77-k3x3-p1x1-bias-x-padded-rows-y-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a12
  inputs:
    x: {shape: [3,16,7,77], formula: *f31, view: padded-rows}
    w: {shape: [16,3,3,3], formula: *f32}
    bias: {shape: [3], formula: *f33}
  out: *o8
  expect: {shape: [3,3,7,77], digest: fdcfb03ca9af2d1c488b328c6e0043ba3ddf600b63e9e384e867a5a9bd6e9e95}
- id: conv_transpose/layers/c3to64-in5x27-k3x3-s2x2-p1x1-bias-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a30
  inputs:
    x: {shape: [1,3,5,27], formula: *f51}
    w: {shape: [3,64,3,3], formula: *f31}
    bias: {shape: [64], formula: *f37}
  out: *o7
  expect: {shape: [1,64,9,53], digest: "30732dcf1550fa65b39c5b081ada0d7415c42c1eb530ff925ef68a2bc3ebaf6e"}
- id: conv_transpose/layers/n8-c75to12-in1x28-k1x5-s1x5-bias-wide
  clauses: *c30
  dtypes: [float64]
  attrs: &a64 {strides: [1,5]}
  inputs:
    x: {shape: [8,75,1,28], formula: *f17}
    w: {shape: [75,12,1,5], formula: *f2}
    bias: {shape: [12], formula: *f18}
  out: *o6
  expect: {shape: [8,12,1,140], digest: b235754ae28a7e63ad0d2f834dfada184612f2cbc1f02d59ad02da4c5b34208a}
- id: conv_transpose/layers/c1to272-in1x133-k1x4-bias-w-channels-last-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,1,133], formula: *f22, view: channels-last}
    w: {shape: [1,272,1,4], formula: *f5, view: channels-last}
    bias: {shape: [272], formula: *f61}
  expect: {shape: [1,272,1,136], digest: "48d537b7c0ee4ef35ea2a79bfcd814ead2767764f7b24c87d096e8f1be385ef4"}
- id: conv_transpose/layers/c3to32-in17x31-k1x3-s1x3-bias
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [1,3]}
  inputs:
    x: {shape: [1,3,17,31], formula: *f19}
    w: {shape: [3,32,1,3], formula: *f55}
    bias: {shape: [32], formula: *f52}
  expect: {shape: [1,32,17,93], digest: f275f98db6eb8c2103da0f5b5b0ce5d756db7b439ae7056e6666833ceb344fe0}
- id: conv_transpose/layers/n16-g2-c2to56-in4-k3-s4-p0to1-op3-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4], pads: [0,1], groups: 2, output_padding: [3]}
  inputs:
    x: {shape: [16,2,4], formula: *f19}
    w: {shape: [2,28,3], formula: *f55}
  out: *o1
  expect: {shape: [16,56,17], digest: bd6db5e815c70fd0a95545a2bd4a8b60dea5c31a4aba1a2a2ce8f4b6e91cd3a7}
- id: conv_transpose/layers/c64to2-in1x9x31-k3x1x1-p2x1x2to0x0x0-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [2,1,2,0,0,0]}
  inputs:
    x: {shape: [1,64,1,9,31], formula: *f17, view: transposed}
    w: {shape: [64,2,3,1,1], formula: *f2, view: stepped}
  out: *o1
  expect: {shape: [1,2,1,8,29], digest: d39fefccd8e08199835e13d852cb24af2606610cb0e097239dcb32a80a292138}
- id: conv_transpose/layers/g129-c129to129-in28-k7-s4-d2-p4to5-op1-y-channel-slice-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [4], pads: [4,5], dilations: [2], groups: 129, output_padding: [1]}
  inputs:
    x: {shape: [1,129,28], formula: *f2}
    w: {shape: [129,1,7], formula: *f3}
  out: *o4
  expect: {shape: [1,129,113], digest: "930da96219de692debd4d6591d2a5b1ee9d190341c1e00171a896bbad8aa8d02"}
- id: conv_transpose/layers/n17-c28to1-in1x1x1-k3x8x3-s2x2x2-op0x0x1-w-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a61
  inputs:
    x: {shape: [17,28,1,1,1], formula: *f13}
    w: {shape: [28,1,3,8,3], formula: *f14, view: channel-slice}
  out: *o5
  expect: {shape: [17,1,3,8,4], digest: "84a576675b2ab4a705b2e5fa5762adbb5d8906ef4989f7614b22111f1caaf438"}
- id: conv_transpose/layers/g2-c2to6-in22x64-k3x3-s3x3-op1x0-bias-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: &a65 {strides: [3,3], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [1,2,22,64], formula: *f5}
    w: {shape: [2,3,3,3], formula: *f6, view: channel-slice}
    bias: {shape: [6], data: 24 -30 -16 -24 -22 -24}
  expect: {shape: [1,6,67,192], digest: f0dd01d859847dfbb56e12e92c873d1496bdbcbae06a58aedfa4edd206647031}
- id: conv_transpose/layers/n8-c1to268-in4x4-k1x1-s3x3-d3x3-p4x4-bias-w-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [8,1,4,4], formula: *f35}
    w: {shape: [1,268,1,1], formula: *f64, view: channels-last}
    bias: {shape: [268], formula: *f61}
  expect: {shape: [8,268,2,2], digest: "09036cd289512c04b99812a6b47188e848378698ead277def1acae6f4fd4d16c"}
- id: conv_transpose/layers/n8-c1to4-in5x29-k3x4-s2x1-op1x0-x-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [8,1,5,29], formula: *f3, view: channels-last}
    w: {shape: [1,4,3,4], formula: *f4}
  out: *o5
  expect: {shape: [8,4,12,32], digest: "8314f0766daf0f9d685cf1913265376f6c9400d66fef62ffcc89e2d4cc2e17da"}
- id: conv_transpose/layers/n9-c1to160-in4-k3-s3-op1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [3], output_padding: [1]}
  inputs:
    x: {shape: [9,1,4], formula: *f19, view: channels-last}
    w: {shape: [1,160,3], formula: *f55, view: channels-last}
    bias: {shape: [160], formula: *f52}
  out: *o5
  expect: {shape: [9,160,13], digest: "2e715a4f09f6515a62ab5e70ffde0561572ae1c8045d1d4845765c763ded07d1"}
- id: conv_transpose/layers/c3to33-in8x20-k5x5-p2x2-bias-w-offset
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,3,8,20], formula: *f18}
    w: {shape: [3,33,5,5], formula: *f4, view: offset}
    bias: {shape: [33], formula: *f50}
  expect: {shape: [1,33,8,20], digest: e6785194010522b1bd63e0dac104f2bf023fc6b9e4898977922d0305f510c3d5}
- id: conv_transpose/layers/n16-g2-c6to156-in2-k2-s2-wide
  clauses: *c27
  dtypes: [float32]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [16,6,2], formula: *f4}
    w: {shape: [6,78,2], formula: *f10}
  expect: {shape: [16,156,4], digest: "5424815673a14756f4213e8408038c31760b394dec3639abf5fa5eef25ead2b0"}
- id: conv_transpose/layers/c3to68-in3x2x140-k1x1x1-s2x2x2-d2x1x2-p2x1x2-bias-w-stepped-x-channels-last-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,1,2,2,1,2], dilations: [2,1,2]}
  inputs:
    x: {shape: [1,3,3,2,140], formula: *f2, view: channels-last}
    w: {shape: [3,68,1,1,1], formula: *f39, view: stepped}
    bias: {shape: [68], formula: *f4}
  out: *o11
  expect: {shape: [1,68,1,1,275], digest: "42666dff1191eacf9981f4096b3376a7451f0df66c20985fdcc9f0a5da0979fd"}
- id: conv_transpose/layers/g16-c1104to48-in1x15-k3x1-s3x3-p1x0-op1x1-bias-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,1,0], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,1104,1,15], formula: *f2}
    w: {shape: [1104,3,3,1], formula: *f3}
    bias: {shape: [48], formula: *f4}
  out: *o1
  expect: {shape: [1,48,2,44], digest: "7936811d90395315f833c8821a35c6e06732334e2d064a0709d20bdb18c9ff34"}
- id: conv_transpose/layers/c288to8-in6x4-k3x3-s3x3-p3x0-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,288,6,4], formula: *f23}
    w: {shape: [288,8,3,3], formula: *f24}
  out: *o5
  expect: {shape: [1,8,12,12], digest: bdf5f27f036717172ae2dec6b1d6bc81663d5dc0d5ce5ceb565793394f391ace}
- id: conv_transpose/layers/n2-g48-c48to48-in1x14-k5x5-s2x2-p1x1to2x2-op1x1-bias-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [2,48,1,14], formula: *f18}
    w: {shape: [48,1,5,5], formula: *f4, view: channels-last}
    bias: {shape: [48], formula: *f50}
  out: *o7
  expect: {shape: [2,48,3,29], digest: "13aa235d56f5e7063680a988c2d3de0246f6929e8447fdbd440716eaad61ccf8"}
- id: conv_transpose/layers/c8to63-in1x4-k7x7-s2x2-op1x0-w-transposed-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    x:
      shape: [1,8,1,4]
      data: |
        -1 1 -1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1 1 1 -1
      view: channels-last
    w: {shape: [8,63,7,7], formula: *f23, view: transposed}
  out: *o6
  expect: {shape: [1,63,8,13], digest: a0efca9f087e5d505d067c8ab4c9efd0fe9c4e5a0f2fee6ddef6d7886082e5c0}
- id: conv_transpose/layers/n16-g8-c8to8-in4x4-k5x5-s3x3-p2x2-bias-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [16,8,4,4], formula: *f11, view: transposed}
    w: {shape: [8,1,5,5], formula: *f36}
    bias: {shape: [8], formula: *f31}
  expect: {shape: [16,8,10,10], digest: bcb9c8e978f74570f9c24917cb0cd6cede499145364354e2d60d4c05a7675d3e}
- id: conv_transpose/layers/c32to3-in2x21x21-k1x5x1-s2x2x2-p0x2x0-op1x0x0-x-padded-rows-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,2,0,0,2,0], output_padding: [1,0,0]}
  inputs:
    x: {shape: [1,32,2,21,21], formula: *f28, view: padded-rows}
    w: {shape: [32,3,1,5,1], formula: *f29}
  out: *o4
  expect: {shape: [1,3,4,41,41], digest: "6e68a1fc8122fb2ffa3897086a574b287b0ee1f04807fadff174e46c2a3e19a4"}
- id: conv_transpose/layers/c1to45-in517-k7-s2-d2-p7to6-op1-bias-w-offset-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [2], pads: [7,6], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,1,517], formula: *f4}
    w: {shape: [1,45,7], formula: *f10, view: offset}
    bias: {shape: [45], formula: *f11}
  expect: {shape: [1,45,1033], digest: "57bd4a489b477dd7658ead5006ef0d7bbd6b5b19e27f34f8415c08eab05ab661"}
- id: conv_transpose/layers/g2-c2to8-in28x28-k3x3-d3x3-p2x2to1x1-op2x2-bias-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [2,2,1,1], dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,2,28,28], formula: *f30, view: channels-last}
    w: {shape: [2,4,3,3], formula: *f38, view: channels-last}
    bias: {shape: [8], data: 4 -8 16 16 28 -2 -22 10}
  expect: {shape: [1,8,33,33], digest: "54f03e1e9231ecce5d4a1a0a50f78cc0b1a77716728166604f8bc30a1860992d"}
- id: conv_transpose/layers/g2-c96to26-in2x7-k8x3-s8x3-op7x2-w-padded-rows
  clauses: *c20
  dtypes: [float32]
  attrs: {strides: [8,3], groups: 2, output_padding: [7,2]}
  inputs:
    x: {shape: [1,96,2,7], formula: *f14}
    w: {shape: [96,13,8,3], formula: *f8, view: padded-rows}
  expect: {shape: [1,26,23,23], digest: "113f36c919612bbd6b11162e8c3e9076bf0eaa07107864cff8154e73aa7e3b44"}
- id: conv_transpose/layers/g8-c24to32-in8x19-k1x1-s3x3-bias
  clauses: *c26
  dtypes: [bfloat16]
  attrs: &a66 {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [1,24,8,19], formula: *f22}
    w: {shape: [24,4,1,1], formula: *f5}
    bias: {shape: [32], formula: *f61}
  expect: {shape: [1,32,22,55], digest: "87f96eb80f5073235f7e1a71dc675bb09d2128741d9c7168519d9cb00ea4c83d"}
- id: conv_transpose/layers/n8-c4to320-in1x2x2-k1x1x1-s2x2x2-x-offset-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [8,4,1,2,2], formula: *f5, view: offset}
    w: {shape: [4,320,1,1,1], formula: *f6}
  out: *o13
  expect: {shape: [8,320,1,3,3], digest: "1497caaa32e8a15debcd7b97aece63d03843059a9e1cc30c9eb0a92c5e15722f"}
- id: conv_transpose/layers/n3-c3to8-in12x12-k5x5-bias
  clauses: *c24
  dtypes: [float16]
  inputs:
    x: {shape: [3,3,12,12], formula: *f40}
    w: {shape: [3,8,5,5], formula: *f11}
    bias: {shape: [8], data: 16 26 12 18 12 -4 28 28}
  expect: {shape: [3,8,16,16], digest: "24842fb5a8f1b536927fd2bd46268b5246b3b01877ede9c8356c3885b33a159b"}
- id: conv_transpose/layers/n16-c32to4-in1x21-k10x3-s3x3-d2x2-p9x2-bias-w-channels-last-y-transposed
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [9,2,9,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,32,1,21], formula: *f46}
    w: {shape: [32,4,10,3], formula: *f23, view: channels-last}
    bias: {shape: [4], data: 6 4 -28 18}
  out: *o9
  expect: {shape: [16,4,1,61], digest: d5612f530ad61353a059cf8b66ea8cb18ea2dd09259faf132b26a74b9fa7348b}
- id: conv_transpose/layers/g8-c1536to8-in10x1-k1x9-p0x1to2x3-bias-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [0,1,2,3], groups: 8}
  inputs:
    x: {shape: [1,1536,10,1], formula: *f24}
    w: {shape: [1536,1,1,9], formula: *f15, view: channels-last}
    bias: {shape: [8], data: 4 28 -20 2 -12 -30 24 -22}
  out: *o5
  expect: {shape: [1,8,8,5], digest: "303f0d41bdced1920912bf2075ce188d4f47aedbdbee76322401fba5091ccfdd"}
- id: conv_transpose/layers/g16-c512to48-in1x28-k3x4-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a6
  inputs:
    x: {shape: [1,512,1,28], formula: *f23, view: channels-last}
    w: {shape: [512,3,3,4], formula: *f24, view: channel-slice}
    bias: {shape: [48], formula: *f27}
  out: *o1
  expect: {shape: [1,48,3,31], digest: fb8ed0a92572b8ee88fc0005227e45a4700fc2843ee942a735c498d4c41eba12}
- id: conv_transpose/layers/g9-c9to18-in6x23-k9x1-s3x2-p4x0-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [4,0,4,0], groups: 9}
  inputs:
    x: {shape: [1,9,6,23], formula: *f2, view: channels-last}
    w: {shape: [9,2,9,1], formula: *f3, view: offset}
  out: *o1
  expect: {shape: [1,18,16,45], digest: "59f9f20a1757b54e4a45304610811adc6106fca02fff256daec3ccf915bf2367"}
- id: conv_transpose/layers/n3-c32to8-in1x45-k5x5-p2x2-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [3,32,1,45], formula: *f24, view: channels-last}
    w: {shape: [32,8,5,5], formula: *f15}
  out: *o6
  expect: {shape: [3,8,1,45], digest: "50da0dc08a56de74dfadaf7420ab5bad12b2e558ecb3dfad994b735ae3e3ea96"}
- id: conv_transpose/layers/c269to8-in1x15-k3x4-d3x3-p3x5to3x4-op1x1-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [3,5,3,4], dilations: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,269,1,15], formula: *f16, view: channels-last}
    w: {shape: [269,8,3,4], formula: *f13, view: channels-last}
  expect: {shape: [1,8,2,16], digest: c0fc687539891789f80c4373a6dbd159e5e2bc1ede0b4e3a9580431f80e12f41}
- id: conv_transpose/layers/n8-c265to16-in1x2-k5x1-s2x2-p2x0-x-offset-y-stepped
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,0,2,0]}
  inputs:
    x: {shape: [8,265,1,2], formula: *f15, view: offset}
    w: {shape: [265,16,5,1], formula: *f16}
  out: *o7
  expect: {shape: [8,16,1,3], digest: f3b462abfcfe1b98e4cb5dd9f12cc5c5b8f9e2822f6ca196d77c9321f3af2399}
- id: conv_transpose/layers/n2-c1to3-in1x17x44-k11x1x2-s2x2x2-p5x0x0-w-channels-last-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [5,0,0,5,0,0]}
  inputs:
    x: {shape: [2,1,1,17,44], formula: *f40, view: stepped}
    w: {shape: [1,3,11,1,2], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [2,3,1,33,88], digest: "28a98faa2495f5166e7915d677093e2c78d2b677f9cb0ba2e8013dcf117580f6"}
- id: conv_transpose/layers/c16to132-in1x1x141-k1x1x1-w-offset-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [1,16,1,1,141], formula: *f34}
    w: {shape: [16,132,1,1,1], formula: *f11, view: offset}
  out: *o10
  expect: {shape: [1,132,1,1,141], digest: "12c46b386e55670414b7104a63675bf8d1f4871259aa51a453791dc250267a68"}
- id: conv_transpose/layers/n9-g16-c16to16-in1x1x1-k1x1x1-s3x3x3-op1x1x1-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3,3], groups: 16, output_padding: [1,1,1]}
  inputs:
    x: {shape: [9,16,1,1,1], formula: *f17, view: channels-last}
    w: {shape: [16,1,1,1,1], formula: *f2, view: offset}
    bias: {shape: [16], formula: *f18}
  out: *o1
  expect: {shape: [9,16,2,2,2], digest: "740ab0eb53bceffba8cd8af7a63fffd5a28a4da718f8c7f379b1e815494f2560"}
- id: conv_transpose/layers/n8-g2-c2to2-in2x288-k3x3-p1x0to1x1-bias-w-channels-last-x-offset-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,0,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,2,288], formula: *f45, view: offset}
    w: {shape: [2,1,3,3], data: 5 2 4 4 -4 3 -3 5 1 2 4 -1 4 5 -3 4 -2 2, view: channels-last}
    bias: {shape: [2], data: -14 28}
  out: *o11
  expect: {shape: [8,2,2,289], digest: ec9656d5b628cb2ce88d9a1cf7acec3d8eb30e482912977c8f248685ab4ffc82}
- id: conv_transpose/layers/n2-c45to64-in1x1x32-k1x3x1-s2x2x2-d3x1x3-bias-w-padded-rows-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [2,2,2], dilations: [3,1,3]}
  inputs:
    x: {shape: [2,45,1,1,32], formula: *f60}
    w: {shape: [45,64,1,3,1], formula: *f28, view: padded-rows}
    bias: {shape: [64], formula: *f61}
  out: *o10
  expect: {shape: [2,64,1,3,63], digest: "8b58d197c258f8317bb9fbea5d7f0c3f751fb01bb7c70cdc4235907f872d1f1c"}
- id: conv_transpose/layers/n3-c23to4-in517-k6-s2-p1to2-op1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: {strides: [2], pads: [1,2], output_padding: [1]}
  inputs:
    x: {shape: [3,23,517], formula: *f2}
    w: {shape: [23,4,6], formula: *f3}
  expect: {shape: [3,4,1036], digest: "92c3dcd3399b21f14a3a1645b7aae6f1e6515c7d0da68d9c10ab9b1e87eb968d"}
- id: conv_transpose/layers/n3-g2-c2to2-in28x28-k3x3-d4x4-op2x2-wide
  clauses: *c13
  dtypes: [float64]
  attrs: {dilations: [4,4], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [3,2,28,28], formula: *f11}
    w: {shape: [2,1,3,3], formula: *f51}
  out: *o6
  expect: {shape: [3,2,38,38], digest: "21e55db65dca17775b5b4d856123a915f29665ad529e4ac1c6daa4007bb6ea30"}
- id: conv_transpose/layers/n16-g2-c2to6-in1x32-k3x3-s3x3-x-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a47
  inputs:
    x: {shape: [16,2,1,32], formula: *f21, view: channel-slice}
    w: {shape: [2,3,3,3], formula: *f22}
  out: *o4
  expect: {shape: [16,6,3,96], digest: "09975d4dce6dad8c8f4f10b79e05483366711fdaa55eff3f3b9c81387ec4006f"}
- id: conv_transpose/layers/g129-c129to129-in1x1-k4x4-d4x4-p0x1to1x0-bias-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [0,1,1,0], dilations: [4,4], groups: 129}
  inputs:
    x: {shape: [1,129,1,1], formula: *f2, view: channels-last}
    w: {shape: [129,1,4,4], formula: *f39}
    bias: {shape: [129], formula: *f4}
  expect: {shape: [1,129,12,12], digest: "71ff00e40e6923dca10933cca8c1866bab0769673e5c81521cf646229867bfcb"}
- id: conv_transpose/layers/n16-c64to32-in1x1-k3x3-p1x1-w-padded-rows-y-offset
  clauses: *c4
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [16,64,1,1], formula: *f14}
    w: {shape: [64,32,3,3], formula: *f8, view: padded-rows}
  out: *o8
  expect: {shape: [16,32,1,1], digest: a62d4af503da7d68b2cdb8594315eff29a5848566aecd7d1fa93b686d8fb7a9d}
- id: conv_transpose/layers/g9-c9to9-in59x1-k8x8-d1x2-op0x1-bias-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {dilations: [1,2], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [1,9,59,1], formula: *f31, view: channels-last}
    w: {shape: [9,1,8,8], formula: *f42, view: channels-last}
    bias: {shape: [9], formula: *f33}
  out: *o10
  expect: {shape: [1,9,66,16], digest: "02924cadb77e060a964cfeb8a1eebf2bde20df92bb9605b1ac7d52dab5b62c34"}
- id: conv_transpose/layers/n17-c3to3-in60-k5-x-stepped-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [17,3,60], formula: *f31, view: stepped}
    w: {shape: [3,3,5], formula: *f32}
  expect: {shape: [17,3,64], digest: "74e6fed1cfb8bbec92dbd6b9871f8c1d94e5b418413f6d941b3eb572084cefe3"}
- id: conv_transpose/layers/n3-c32to64-in14x14-k1x1-s2x2-d3x3-p6x6-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [3,32,14,14], formula: *f12, view: channels-last}
    w: {shape: [32,64,1,1], formula: *f31}
  expect: {shape: [3,64,15,15], digest: "590ef45e7f3d3e59a28b540ff4284579e7b20394ee206301364da1128d281fa5"}
- id: conv_transpose/layers/n17-c41to64-in1x12-k1x1-p0x0to0x5-w-offset-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [0,0,0,5]}
  inputs:
    x: {shape: [17,41,1,12], formula: *f3, view: channel-slice}
    w: {shape: [41,64,1,1], formula: *f4, view: offset}
  expect: {shape: [17,64,1,7], digest: b41aa5f5311ced86a93620d6bf35be3f18c6b9478b809209249cf1ef4ec93ad5}
- id: conv_transpose/layers/n3-c1to128-in1x9-k5x5
  clauses: *c18
  dtypes: [float32]
  inputs:
    x: {shape: [3,1,1,9], data: 2 -3 1 -3 3 2 -1 1 2 -1 -3 -3 2 3 2 -2 1 3 2 3 3 1 2 2 3 -2 -2}
    w: {shape: [1,128,5,5], formula: *f2}
  out: *o6
  expect: {shape: [3,128,5,13], digest: "148d1871a2dd5c66537ae22df4adbbd0ba5628c83345e11a6a5cbc64081b006e"}
- id: conv_transpose/layers/n3-g2-c16to16-in10x64-k1x3-s2x2-d3x3-p9x0-op0x1-bias-y-padded-rows-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [9,0,9,0], dilations: [3,3], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [3,16,10,64], formula: *f2}
    w: {shape: [16,8,1,3], formula: *f39}
    bias: {shape: [16], formula: *f4}
  out: *o10
  expect: {shape: [3,16,1,134], digest: "607e58a8d9e38ca54729d38a6d2916fd4313a8a3368dcd4f3c86b21ccd8b6257"}
- id: conv_transpose/layers/n3-c3to96-in1x3-k4x4-s4x4-p0x0to1x0
  clauses: *c18
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,1,0]}
  inputs:
    x: {shape: [3,3,1,3], data: -1 2 -3 -1 1 3 -3 -2 -1 -2 2 1 1 3 -1 -2 -3 3 2 1 1 -1 -3 -1 1 -2 -2}
    w: {shape: [3,96,4,4], formula: *f18}
  expect: {shape: [3,96,3,12], digest: c4d80018be237a034b2f84c6a19bb5750b4369b6999c5a3c2e55534a7d3e90c2}
- id: conv_transpose/layers/n17-g2-c158to128-in1-k1-s4-op2-bias-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [17,158,1], formula: *f4, view: channels-last}
    w: {shape: [158,64,1], formula: *f40}
    bias: {shape: [128], formula: *f44}
  expect: {shape: [17,128,3], digest: fdac7646bf20c75d9ed502beb65e13780e32bbb5ab32571f852524533f446aff}
- id: conv_transpose/layers/n8-g2-c2to2-in1x143-k3x3-p1x1-w-channels-last-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,1,143], formula: *f38}
    w: {shape: [2,1,3,3], data: 5 5 3 -4 -3 -1 3 -4 -4 -4 5 -5 -3 -3 2 -4 1 -3, view: channels-last}
  out: *o3
  expect: {shape: [8,2,1,143], digest: a94ec2d9297c3d3577b993b391a96d592613a3322ab1bdaa3f666b1c86d57604}
- id: conv_transpose/layers/c320to1-in3x1-k3x3-s2x2-p0x0to0x1-op1x1-bias-w-channel-slice-y-stepped
  clauses: *c10
  dtypes: [float16]
  attrs: &a67 {strides: [2,2], pads: [0,0,0,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,320,3,1], formula: *f15}
    w: {shape: [320,1,3,3], formula: *f16, view: channel-slice}
    bias: &b15 {shape: [1], data: "18"}
  out: *o7
  expect: {shape: [1,1,8,3], digest: a0bc1c0eea9aa6ff35e20938e0a57ef3801e63ed788a18bf6eb17002db34385a}
- id: conv_transpose/layers/n8-c1to140-in1x1-k7x7-s5x1-d2x3-p6x9-bias
  clauses: *c24
  dtypes: [float64]
  attrs: {strides: [5,1], pads: [6,9,6,9], dilations: [2,3]}
  inputs:
    x: {shape: [8,1,1,1], data: 2 3 -1 2 -1 1 -3 3}
    w: {shape: [1,140,7,7], formula: *f11}
    bias: {shape: [140], formula: *f43}
  expect: {shape: [8,140,1,1], digest: "757c9d5c71c8d79aa36dc635fb47e51f98f7ce0d1a86b48df13ac4b3ee8ab010"}
- id: conv_transpose/layers/g2-c6to26-in64x3-k3x3-w-channels-last-x-offset-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [1,6,64,3], formula: *f56, view: offset}
    w: {shape: [6,13,3,3], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [1,26,66,5], digest: "7ef869c602a77fe3212e55b813a549312a464aa1946dedc25fffac4400ba1574"}
- id: conv_transpose/layers/n2-c1to1-in66x192-k2x2-p1x1-bias-x-channels-last-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [2,1,66,192], formula: *f55, view: channels-last}
    w: {shape: [1,1,2,2], data: -4 -5 4 2}
    bias: *b15
  out: *o7
  expect: {shape: [2,1,65,191], digest: "2df63dac34d46a5f6f950ad10acb8a5bcdd68364083fbd911f23b97d3d452553"}
- id: conv_transpose/layers/g2-c640to16-in2x16-k1x5-s2x2-d2x2-bias-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,640,2,16], formula: *f15, view: channels-last}
    w: {shape: [640,8,1,5], formula: *f16, view: channel-slice}
    bias: {shape: [16], data: 2 -8 30 8 24 26 -18 14 30 -2 18 26 -22 -2 -4 -30}
  expect: {shape: [1,16,3,39], digest: "4d0496ef71a6166457e60df50813cbd4499db66439c1630ca78ba00d3d90e60a"}
- id: conv_transpose/layers/g33-c33to33-in1x1x3-k3x10x10-s2x2x2-p0x1x2to2x0x0-op0x0x1-bias-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,1,2,2,0,0], groups: 33, output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,33,1,1,3], formula: *f48, view: channel-slice}
    w: {shape: [33,1,3,10,10], formula: *f49}
    bias: {shape: [33], formula: *f44}
  expect: {shape: [1,33,1,9,13], digest: "3b28a69dd247c836923d83a8516364bf0e876ee957f46ccbc16f84be93860d0d"}
- id: conv_transpose/layers/n3-c69to3-in133-k7-p4to0-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [4,0]}
  inputs:
    x: {shape: [3,69,133], formula: *f4, view: channels-last}
    w: {shape: [69,3,7], formula: *f10, view: channels-last}
  out: *o11
  expect: {shape: [3,3,135], digest: "153f0b28657d5ad82bb72a1334f9326759520e882be15a80d5c2b467f2b67c03"}
- id: conv_transpose/layers/c64to31-in7x1x80-k1x1x1-bias-w-channels-last-x-channels-last
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,7,1,80], formula: *f4, view: channels-last}
    w: {shape: [64,31,1,1,1], formula: *f40, view: channels-last}
    bias: {shape: [31], formula: *f44}
  expect: {shape: [1,31,7,1,80], digest: "08939ff00bd42c8d1dc0cadc4dd5959d8b3215c7024a55021e2855b47fe1f305"}
- id: conv_transpose/layers/c75to32-in14x14-k5x1-s2x2-p2x0-op1x1-bias-wide
  clauses: *c29
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,0,2,0], output_padding: [1,1]}
  inputs:
    x: {shape: [1,75,14,14], formula: *f11}
    w: {shape: [75,32,5,1], formula: *f36}
    bias: {shape: [32], formula: *f31}
  expect: {shape: [1,32,28,28], digest: d4db053bfcb9a70b97a8ed76b03a597a502434c577139e031022cbcbfbc8c6d7}
- id: conv_transpose/layers/n16-g2-c64to128-in1x1x4-k1x1x1-w-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [16,64,1,1,4], formula: *f3}
    w: {shape: [64,64,1,1,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [16,128,1,1,4], digest: "296f38db4274b35829a099ca24534f07209d9792811b30d3e7eeae18e1f1ce18"}
- id: conv_transpose/layers/n3-g2-c6to2-in1x14x3-k5x5x5-s5x5x5-p0x5x0to2x0x2-bias-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [5,5,5], pads: [0,5,0,2,0,2], groups: 2}
  inputs:
    x: {shape: [3,6,1,14,3], formula: *f31}
    w: {shape: [6,1,5,5,5], formula: *f42}
    bias: {shape: [2], formula: *f33}
  out: *o1
  expect: {shape: [3,2,3,65,13], digest: "34ca0ea6981e678ad7a130299e96837b0d5e303fb9e91085d694a3fd64a8f332"}
- id: conv_transpose/layers/n3-c133to1-in10x13-k2x2-s4x4-bias-x-stepped-y-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [3,133,10,13], formula: *f8, view: stepped}
    w: {shape: [133,1,2,2], formula: *f9}
    bias: &b16 {shape: [1], data: "-26"}
  out: *o4
  expect: {shape: [3,1,38,50], digest: "4ad4563d2001dddc1b2e284e7dc01dbe60c6e5f80e0ceca541d71797dda504d3"}
- id: conv_transpose/layers/n16-c3to47-in1x32-k1x5-s2x2-p0x1to0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [16,3,1,32], formula: *f38, view: channels-last}
    w: {shape: [3,47,1,5], formula: *f45, view: channels-last}
  out: *o1
  expect: {shape: [16,47,1,64], digest: f2663e61a17083597ecdc25234056da53dc396a9839523d9dd00d375836e9539}
- id: conv_transpose/layers/c1to29-in4x136-k4x3-d2x2-p0x8to0x3-bias-x-channels-last-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [0,8,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,4,136], formula: *f36, view: channels-last}
    w: {shape: [1,29,4,3], formula: *f31}
    bias: {shape: [29], formula: *f37}
  out: *o11
  expect: {shape: [1,29,10,129], digest: ebd791aacba63c7d72b980b66b5ea0c35bf5ea8a6996de53f049444fcef19744}
- id: conv_transpose/layers/c46to8-in33x16-k4x1-s2x2-d2x2-p2x0to3x0-w-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,46,33,16], formula: *f26}
    w: {shape: [46,8,4,1], formula: *f48, view: channels-last}
  out: *o13
  expect: {shape: [1,8,66,31], digest: "786337c0fa1956757da8d7bce2c7b7a42f92f4c885f8473e06ef7489815f7749"}
- id: conv_transpose/layers/c64to1-in260-k4-s4-p1to2-bias-w-offset-x-transposed-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [4], pads: [1,2]}
  inputs:
    x: {shape: [1,64,260], formula: *f34, view: transposed}
    w: {shape: [64,1,4], formula: *f11, view: offset}
    bias: {shape: [1], formula: *f12}
  out: *o6
  expect: {shape: [1,1,1037], digest: "86faf8d5357881637e525a219bc563dcff503de877ec94b086f49370b20f6c8f"}
- id: conv_transpose/layers/c8to64-in9x64-k2x2-p1x1-x-transposed-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,8,9,64], formula: *f11, view: transposed}
    w: {shape: [8,64,2,2], formula: *f36}
  out: *o7
  expect: {shape: [1,64,8,63], digest: "0ae346d00aa7ad2b6748fbc0980d85202672201bf33a737b9636481c276faa45"}
- id: conv_transpose/layers/g33-c33to33-in1x38-k3x3-s2x2-p1x1-op1x1-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 33, output_padding: [1,1]}
  inputs:
    x: {shape: [1,33,1,38], formula: *f21, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f22, view: channel-slice}
    bias: {shape: [33], formula: *f41}
  out: *o1
  expect: {shape: [1,33,2,76], digest: "754863080259d4c0530cbb6cdff0f332d2ccca9da99ec776d4d8fbc93b0d750e"}
- id: conv_transpose/layers/n8-g129-c129to1032-in1x1-k2x2-p0x0to1x1-bias-w-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [0,0,1,1], groups: 129}
  inputs:
    x: {shape: [8,129,1,1], formula: *f11}
    w: {shape: [129,8,2,2], formula: *f51, view: offset}
    bias: {shape: [1032], formula: *f31}
  out: *o6
  expect: {shape: [8,1032,1,1], digest: "6c68800c4ae0cbebbb43d52325c406b5dd29934e8f957464d9b4d5e6a9299b4b"}
- id: conv_transpose/layers/n8-g2-c18to2-in13x41-k1x1-bias-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [8,18,13,41], formula: *f2, view: stepped}
    w: {shape: [18,1,1,1], formula: *f3, view: channels-last}
    bias: {shape: [2], formula: *f4}
  out: *o1
  expect: {shape: [8,2,13,41], digest: c1c030febc03097688acf600fdfa3911ec58871ffbb36d1933f6410986fec684}
- id: conv_transpose/layers/n8-c64to64-in33x1-k1x1-s2x2-w-channel-slice-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [8,64,33,1], formula: *f11, view: transposed}
    w: {shape: [64,64,1,1], formula: *f12, view: channel-slice}
  out: *o1
  expect: {shape: [8,64,65,1], digest: "418a8a20e6a60fb95bb3815409b5ca1bc0737bd980f6f9aeb8a5af1a3b3e8d9a"}
- id: conv_transpose/layers/n3-g2-c2to522-in1x32-k1x1-bias-x-offset-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [3,2,1,32], formula: *f2, view: offset}
    w: {shape: [2,261,1,1], formula: *f39}
    bias: {shape: [522], formula: *f4}
  out: *o1
  expect: {shape: [3,522,1,32], digest: "86d87e0b79b7c88191311d1487ce537ae3557bb6abd61ab3d0102adae11eb03f"}
- id: conv_transpose/layers/n16-c8to4-in45-k7-s2-op1-w-channel-slice-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [16,8,45], formula: *f2, view: stepped}
    w: {shape: [8,4,7], formula: *f18, view: channel-slice}
  out: *o1
  expect: {shape: [16,4,96], digest: a04e705b33626c286a9fb40b7d764d96ede0279dc0c9e349af1e5e06b97bdb47}
- id: conv_transpose/layers/n3-g16-c16to128-in1x1-k7x7-s3x3-d3x3-p9x9-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [9,9,9,9], dilations: [3,3], groups: 16, output_padding: [2,2]}
  inputs:
    x: {shape: [3,16,1,1], formula: *f40, view: channels-last}
    w: {shape: [16,8,7,7], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [3,128,3,3], digest: f731c9b00b989d8226f0989f54b56806699ceb7234df6aac5c4d2a910037d0e9}
- id: conv_transpose/layers/g16-c16to16-in1x438-k3x3-s2x2-p0x0to1x1-w-transposed-x-stepped-y-offset
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,1,438], formula: *f22, view: stepped}
    w: {shape: [16,1,3,3], formula: *f5, view: transposed}
  out: *o8
  expect: {shape: [1,16,2,876], digest: "1e820066dd4e76acfa2172b7bd73b7cfb58f0c2fc5bcdc6bd8979a8ca7647717"}
- id: conv_transpose/layers/g33-c33to33-in4x1x46-k1x1x1-s3x3x3-p4x0x4-x-stepped-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,0,4,4,0,4], groups: 33}
  inputs:
    x: {shape: [1,33,4,1,46], formula: *f63, view: stepped}
    w: {shape: [33,1,1,1,1], formula: *f35}
  out: *o7
  expect: {shape: [1,33,2,1,128], digest: "2e1d1f24ad4c0336267e3f21f9e4083cfc299a1a41b208c12f42e166ce33f631"}
- id: conv_transpose/layers/c17to1-in63x15-k5x5-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [1,17,63,15], formula: *f17}
    w: {shape: [17,1,5,5], formula: *f2, view: channels-last}
  expect: {shape: [1,1,67,19], digest: d7d29650aeea794b50e8f74c2cbdef5452d9f9274db563d4833b9ed274b05ce6}
- id: conv_transpose/layers/n8-g2-c30to16-in1x6x2-k3x3x3-x-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8,30,1,6,2], formula: *f46, view: channel-slice}
    w: {shape: [30,8,3,3,3], formula: *f23}
  expect: {shape: [8,16,3,8,4], digest: "65aee017c1043695f821ffa4d85940478694d5ef7a6e22e3ee38029df783fd74"}
- id: conv_transpose/layers/n16-g4-c48to12-in28-k3-d3-p3-op1-bias-y-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [3,3], dilations: [3], groups: 4, output_padding: [1]}
  inputs:
    x: {shape: [16,48,28], formula: *f10}
    w: {shape: [48,3,3], formula: *f11}
    bias: {shape: [12], formula: *f12}
  out: *o4
  expect: {shape: [16,12,29], digest: f97f9e1989cb1a263cfb15977dead85bdb7a3296a4316c077a7ef69a0254ab54}
- id: conv_transpose/layers/n16-g2-c2to2-in24x4-k3x3-s3x3-op0x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 2, output_padding: [0,1]}
  inputs:
    x: {shape: [16,2,24,4], formula: *f39}
    w: {shape: [2,1,3,3], formula: *f4, view: channels-last}
    bias: {shape: [2], formula: *f40}
  out: *o1
  expect: {shape: [16,2,72,13], digest: b1ef57b710e854e5f20019dbc695f9a8f490f66462cdd6604c89ffcf764390dc}
- id: conv_transpose/layers/g144-c144to144-in8x1-k3x3-p1x1-bias-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a49
  inputs:
    x: {shape: [1,144,8,1], formula: *f38, view: offset}
    w: {shape: [144,1,3,3], formula: *f45}
    bias: {shape: [144], formula: *f44}
  out: *o6
  expect: {shape: [1,144,8,1], digest: "9e119b4508002c197df87eaa63a892bd26abc55f88b44dbeef070898213c64e7"}
- id: conv_transpose/layers/n16-c8to1-in7x21-k5x5-p2x2-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [16,8,7,21], formula: *f10, view: channel-slice}
    w: {shape: [8,1,5,5], formula: *f11}
    bias: {shape: [1], formula: *f12}
  expect: {shape: [16,1,7,21], digest: "4a209366cec8e7abf23d280fc87e35a37714ebf88708f4dd5a7385dfb74634df"}
- id: conv_transpose/layers/n8-c16to32-in135-k2-d2-p4to8-op1-bias-x-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {pads: [4,8], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [8,16,135], formula: *f11, view: channels-last}
    w: {shape: [16,32,2], formula: *f51}
    bias: {shape: [32], formula: *f31}
  expect: {shape: [8,32,126], digest: c96077880ee4ce45e1bb859051ae19586a1ad4af38343faa283170a3634b127d}
- id: conv_transpose/layers/n3-c1to64-in175x3-k2x2-p8x0to3x3-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [8,0,3,3]}
  inputs:
    x: {shape: [3,1,175,3], formula: *f5}
    w: {shape: [1,64,2,2], formula: *f6}
  out: *o1
  expect: {shape: [3,64,165,1], digest: "5e98c2c2cfbd73c3137e206d59072c6840f7977e44e21a66cf34cb533503bcec"}
- id: conv_transpose/layers/n3-g35-c35to35-in5x7-k1x1-s2x2-bias-w-stepped-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 35}
  inputs:
    x: {shape: [3,35,5,7], formula: *f39, view: channel-slice}
    w: {shape: [35,1,1,1], formula: *f4, view: stepped}
    bias: {shape: [35], formula: *f40}
  expect: {shape: [3,35,9,13], digest: bf7ef1393967b2f9d6893d0b3ffe19120744b4cd9ed2cabab5df2c3d46e57088}
- id: conv_transpose/layers/n8-c288to3-in1x4-k3x3-s2x2
  clauses: *c18
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [8,288,1,4], formula: *f15}
    w: {shape: [288,3,3,3], formula: *f16}
  expect: {shape: [8,3,3,9], digest: "03bcc9a0f420d035e5e8340cc5001388703013c6c1a1f90758130e067c28f708"}
- id: conv_transpose/layers/c32to12-in1x272-k1x1-s3x3-w-channel-slice-x-padded-rows-y-offset
  clauses: *c4
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,32,1,272], formula: *f11, view: padded-rows}
    w: {shape: [32,12,1,1], formula: *f12, view: channel-slice}
  out: *o8
  expect: {shape: [1,12,1,814], digest: ac32b3bc2dfb45bfe586a50ee090ff8ebd71eaa2b973e973795fb9910dc987fd}
- id: conv_transpose/layers/c29to3-in521-k3-s2-d2-p5to1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2], pads: [5,1], dilations: [2]}
  inputs:
    x: {shape: [1,29,521], formula: *f56, view: channels-last}
    w: {shape: [29,3,3], formula: *f2, view: channels-last}
  out: *o1
  expect: {shape: [1,3,1039], digest: "24dbf0f552a62efbb30cb8a80aa178a6cfeaeb78e6d0a3eda64726f1ed67e387"}
- id: conv_transpose/layers/g48-c48to48-in8x8-k7x7-s2x2-p3x3-bias-w-channel-slice-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f11}
    w: {shape: [48,1,7,7], formula: *f12, view: channel-slice}
    bias: {shape: [48], formula: *f41}
  out: *o7
  expect: {shape: [1,48,15,15], digest: "4edaf6d74aede61f9714a5752c5548be8506eb4ea603609a8ede7d43f4709aa3"}
- id: conv_transpose/layers/c131to4-in26x20-k1x1-s4x4-op3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: &a68 {strides: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [1,131,26,20], formula: *f48, view: channels-last}
    w: {shape: [131,4,1,1], formula: *f49, view: channels-last}
    bias: &b17 {shape: [4], data: -10 -22 16 -2}
  out: *o1
  expect: {shape: [1,4,104,80], digest: "0ea1cf589e0cc7f50891cc9b3feb1941a4bc5ad9fa59f5e2e04b229bd4ecf701"}
- id: conv_transpose/layers/n3-c64to3-in50x3-k7x1-s3x2-p3x2to2x2-op2x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [3,2,2,2], output_padding: [2,0]}
  inputs:
    x: {shape: [3,64,50,3], formula: *f46, view: channels-last}
    w: {shape: [64,3,7,1], formula: *f23, view: channels-last}
    bias: {shape: [3], data: -22 -6 16}
  out: *o1
  expect: {shape: [3,3,151,1], digest: "7bfdce6ecbab27562d226f18ef367c0c1ac8113a8ae18d382782c891e668b44c"}
- id: conv_transpose/layers/n16-c128to4-in1x3-k4x4-p2x4to1x1
  clauses: *c18
  dtypes: [float32]
  attrs: {pads: [2,4,1,1]}
  inputs:
    x: {shape: [16,128,1,3], formula: *f13}
    w: {shape: [128,4,4,4], formula: *f14}
  out: *o6
  expect: {shape: [16,4,1,1], digest: d1e2cb3a692878487033f41e2a34b9995d325c67d0b786653b40383f54b295aa}
- id: conv_transpose/layers/g48-c48to384-in1x4-k9x1-s4x4-p4x0-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,0,4,0], groups: 48}
  inputs:
    x: {shape: [1,48,1,4], formula: *f1, view: channels-last}
    w: {shape: [48,8,9,1], formula: *f2}
  out: *o1
  expect: {shape: [1,384,1,13], digest: d08770bd8729f66600c59f92698ff094656c389ab2d459c312fbfc0ae3815e33}
- id: conv_transpose/layers/c23to72-in65x1-k3x3-p1x1-bias-w-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,23,65,1], formula: *f25}
    w: {shape: [23,72,3,3], formula: *f26, view: stepped}
    bias: {shape: [72], formula: *f27}
  expect: {shape: [1,72,65,1], digest: e401addbf523fd2fc796146b94bc4710f524b373de35ac41236e5a2bde73936b}
- id: conv_transpose/layers/n16-c17to1-in1x1x21-k3x3x3-s2x2x2-d2x2x2-bias-w-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a46
  inputs:
    x: {shape: [16,17,1,1,21], formula: *f51}
    w: {shape: [17,1,3,3,3], formula: *f31, view: offset}
    bias: {shape: [1], formula: *f37}
  expect: {shape: [16,1,5,5,45], digest: d6f46e2d411e92e8a9a3c67c3f7997cb083400a6591282dbc928f572b0c10c6c}
- id: conv_transpose/layers/n16-c192to1-in1x1x1-k4x4x4-d6x6x6-p9x9x9-op3x0x4-bias
  clauses: *c16
  dtypes: [float64]
  attrs: {pads: [9,9,9,9,9,9], dilations: [6,6,6], output_padding: [3,0,4]}
  inputs:
    x: {shape: [16,192,1,1,1], formula: *f23}
    w: {shape: [192,1,4,4,4], formula: *f24}
    bias: {shape: [1], data: "-6"}
  out: *o6
  expect: {shape: [16,1,4,1,5], digest: e0a632eab552619613de58ecf606083d50cac3446e626a3336d2c8a9fd1b5db4}
- id: conv_transpose/layers/n3-c12to32-in1x1x4-k4x3x4-s4x3x4-w-channels-last-x-transposed
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [4,3,4]}
  inputs:
    x: {shape: [3,12,1,1,4], formula: *f13, view: transposed}
    w: {shape: [12,32,4,3,4], formula: *f14, view: channels-last}
  out: *o6
  expect: {shape: [3,32,4,3,16], digest: e2637b12ebf158832f3ad1ecd4cc347e790cc130309cf6020c3af42b0d987480}
- id: conv_transpose/layers/n3-c1to8-in27x27-k1x1-bias-x-channels-last-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,1,27,27], formula: *f58, view: channels-last}
    w: {shape: [1,8,1,1], data: -8 1 7 -5 -5 -4 6 9}
    bias: {shape: [8], data: 4 -22 6 16 -22 10 -6 -26}
  out: *o10
  expect: {shape: [3,8,27,27], digest: "041aa08560eadf5ff01b92dbcea34e74776adc361615c8ed4baf788106341497"}
- id: conv_transpose/layers/g48-c48to48-in5x35x3-k1x1x1-bias-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,48,5,35,3], formula: *f58, view: padded-rows}
    w: {shape: [48,1,1,1,1], formula: *f54}
    bias: {shape: [48], formula: *f50}
  expect: {shape: [1,48,5,35,3], digest: ecf9ed751eb362a622cae77415577ab3809353e219e86f61f5f9e06175831c77}
- id: conv_transpose/layers/g131-c131to131-in71x8-k1x1-p4x4to2x1-bias-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [4,4,2,1], groups: 131}
  inputs:
    x: {shape: [1,131,71,8], formula: *f4}
    w: {shape: [131,1,1,1], formula: *f10}
    bias: {shape: [131], formula: *f11}
  out: *o1
  expect: {shape: [1,131,65,3], digest: "2ff4300501668a3ea195ea7d5dc70a0533f7a167d3ed925781b28594134470c2"}
- id: conv_transpose/layers/n2-g48-c48to48-in1x22-k3x3-s4x4-d2x4-op3x3
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [4,4], dilations: [2,4], groups: 48, output_padding: [3,3]}
  inputs:
    x: {shape: [2,48,1,22], formula: *f19}
    w: {shape: [48,1,3,3], formula: *f55}
  expect: {shape: [2,48,8,96], digest: "2e483f1516d77243182eff453d3cb9583dceeb07172b07b46e7e6568e39e3a24"}
- id: conv_transpose/layers/n8-c3to9-in1x2x4-k3x9x9-p1x4x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [1,4,4,1,4,4]}
  inputs:
    x: {shape: [8,3,1,2,4], formula: *f14, view: channels-last}
    w: {shape: [3,9,3,9,9], formula: *f8}
  out: *o1
  expect: {shape: [8,9,1,2,4], digest: "0b2051d07d19b46ccac5ae41c7acb0da22b691dd238f05e212002392d2c91050"}
- id: conv_transpose/layers/n16-g2-c2to6-in65x8-k2x2-p0x4-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [16,2,65,8], formula: *f4}
    w: {shape: [2,3,2,2], formula: *f10}
    bias: {shape: [6], formula: *f11}
  expect: {shape: [16,6,66,1], digest: d54516dc576db07e6d631c7105ea3a1f8d1fa4d060ca5dfc5c8485d14eb5b724}
- id: conv_transpose/layers/n8-c1to1-in33x23-k1x1-s2x2-bias-x-channel-slice-y-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [8,1,33,23], formula: *f35, view: channel-slice}
    w: {shape: [1,1,1,1], data: "-3"}
    bias: {shape: [1], data: "28"}
  out: *o2
  expect: {shape: [8,1,65,45], digest: "8dd773de72d9699cae62908e895343ffe55e7ec5e85e4ff70123d50fa95eb2c3"}
- id: conv_transpose/layers/g144-c144to144-in12x12-k1x9-p0x4-w-channel-slice-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {pads: [0,4,0,4], groups: 144}
  inputs:
    x: {shape: [1,144,12,12], formula: *f4}
    w: {shape: [144,1,1,9], formula: *f34, view: channel-slice}
  expect: {shape: [1,144,12,12], digest: "68fe3160f683faf961142a46db31fdf559b2177ba6da1b9c9f5651bd2f39285a"}
- id: conv_transpose/layers/n8-c1to1-in2x1x78-k5x5x5-d2x2x2-p4x4x4-op1x1x1-bias
  clauses: *c16
  dtypes: [float16]
  attrs: {pads: [4,4,4,4,4,4], dilations: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [8,1,2,1,78], formula: *f25}
    w: {shape: [1,1,5,5,5], formula: *f26}
    bias: *b14
  expect: {shape: [8,1,3,2,79], digest: "7db60cb35a28fa2deaf90d5846f37903c504728b6bcbcca33510fdffb9517544"}
- id: conv_transpose/layers/n3-g33-c33to33-in2x1x79-k1x1x1-bias-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a26
  inputs:
    x: {shape: [3,33,2,1,79], formula: *f51}
    w: {shape: [33,1,1,1,1], formula: *f31}
    bias: {shape: [33], formula: *f37}
  out: *o11
  expect: {shape: [3,33,2,1,79], digest: "00ce9c7eb3cf6e582ab9b0ad7ae0c53d1ad9c8e8c29cb145032494dd0e2ce03e"}
- id: conv_transpose/layers/n16-c3to4-in160-k3-s3-bias-w-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a69 {strides: [3]}
  inputs:
    x: {shape: [16,3,160], formula: *f55}
    w: {shape: [3,4,3], formula: *f30, view: padded-rows}
    bias: {shape: [4], data: 30 -22 -26 -6}
  out: *o1
  expect: {shape: [16,4,480], digest: "5be28c7b2cfd9637c04a0615274088931dc0a3148a63b4c64d8cf8e6b1e312d0"}
- id: conv_transpose/layers/c3to1-in20x67-k1x1-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [1,3,20,67], formula: *f39, view: channels-last}
    w: {shape: [3,1,1,1], formula: *f4, view: channels-last}
    bias: {shape: [1], formula: *f40}
  out: *o1
  expect: {shape: [1,1,77,265], digest: "31fd747680092fdfc008383a1af302f2ec2aa71941620116c9d4e02c74416f18"}
- id: conv_transpose/layers/c1to64-in2x2x33-k2x2x2-p1x1x1-w-channel-slice-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: &a70 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,2,2,33], formula: *f30, view: transposed}
    w: {shape: [1,64,2,2,2], formula: *f38, view: channel-slice}
  expect: {shape: [1,64,1,1,32], digest: "9ec6f768e3a855920492e701de5c69b863aea826e00090de9f4040f8e4e02afe"}
- id: conv_transpose/layers/n3-c29to269-in1x1-k3x3-p1x1-bias-w-channel-slice-x-channels-last-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [3,29,1,1], formula: *f28, view: channels-last}
    w: {shape: [29,269,3,3], formula: *f29, view: channel-slice}
    bias: {shape: [269], formula: *f7}
  out: *o12
  expect: {shape: [3,269,1,1], digest: "2c9ac42e178cefeec274dc99bc5d2e0a00cdc7e4f54f86e0fca9c50d53f51e93"}
- id: conv_transpose/layers/n3-g48-c48to48-in65x3-k1x1-bias-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [3,48,65,3], formula: *f54, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f47}
    bias: {shape: [48], formula: *f44}
  out: *o6
  expect: {shape: [3,48,65,3], digest: "96f82f80f59f70f6c41008a776cac80ac8f93478ca9fb50df93bd9efb0ecdebc"}
- id: conv_transpose/layers/c16to268-in32-k3-s2-d2-p1to2-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,16,32], formula: *f3}
    w: {shape: [16,268,3], formula: *f4, view: channels-last}
    bias: {shape: [268], formula: *f40}
  expect: {shape: [1,268,64], digest: f9731d83ed0669f79f398c4456e53b81bd9567e7ff868b518fbcf0b1b4f8c7a5}
- id: conv_transpose/layers/c16to4-in3x60-k6x6-s3x3-p2x1to2x2-bias
  clauses: *c24
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,1,2,2]}
  inputs:
    x: {shape: [1,16,3,60], formula: *f16}
    w: {shape: [16,4,6,6], formula: *f13}
    bias: {shape: [4], data: -2 -22 -26 -10}
  expect: {shape: [1,4,8,180], digest: "6416e0e7c26684ca1df8fc89eb2616d14e46c47dc2e519bfcb0688fac9301450"}
- id: conv_transpose/layers/g2-c128to90-in35x1-k1x1-s2x1-x-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [1,128,35,1], formula: *f11, view: channel-slice}
    w: {shape: [128,45,1,1], formula: *f12}
  out: *o7
  expect: {shape: [1,90,69,1], digest: "887426aeed41873c869b8d1cdb44a72ac16f6269dd8a84ea7be29853463c8f4a"}
- id: conv_transpose/layers/c64to29-in45-k4-p1-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a7
  inputs:
    x: {shape: [1,64,45], formula: *f17, view: channels-last}
    w: {shape: [64,29,4], formula: *f2, view: offset}
    bias: {shape: [29], formula: *f18}
  out: *o5
  expect: {shape: [1,29,46], digest: "3daf452d1d99a49741858df2750bd4c81e9a1a181d09008f0b76f424d29d2801"}
- id: conv_transpose/layers/n16-c1to1-in256-k3-d6-bias-w-offset-x-padded-rows-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a71 {dilations: [6]}
  inputs:
    x: {shape: [16,1,256], formula: *f2, view: padded-rows}
    w: {shape: [1,1,3], formula: *f39, view: offset}
    bias: {shape: [1], formula: *f4}
  out: *o2
  expect: {shape: [16,1,268], digest: f859a18fbba138f5ce04da066c4615245fcefe4b306a811dab94b31198011504}
- id: conv_transpose/layers/c269to1-in1x1x47-k1x3x4-s2x2x2-p0x1x1-op0x1x1-bias-w-padded-rows-y-transposed
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,1,1,0,1,1], output_padding: [0,1,1]}
  inputs:
    x: {shape: [1,269,1,1,47], formula: *f46}
    w: {shape: [269,1,1,3,4], formula: *f23, view: padded-rows}
    bias: *b3
  out: *o9
  expect: {shape: [1,1,1,2,95], digest: "5d154ba15f2219bef62b2a9811ee7dd804375b517fc002f2536cf65b0b9b0e9d"}
- id: conv_transpose/layers/n8-c3to48-in1x1x31-k2x2x2-s2x2x2-p0x0x0to1x1x1-w-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [8,3,1,1,31], formula: *f12}
    w: {shape: [3,48,2,2,2], formula: *f31, view: stepped}
  out: *o6
  expect: {shape: [8,48,1,1,61], digest: "9bb79b3d656b19f75402712571a04c92509520f8c16d98ffa7700034d2c6cbc8"}
- id: conv_transpose/layers/n8-g8-c256to8-in1x1x9-k3x7x3-s4x1x4-p1x4x2to1x0x3-bias-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,1,4], pads: [1,4,2,1,0,3], groups: 8}
  inputs:
    x: {shape: [8,256,1,1,9], formula: *f13, view: stepped}
    w: {shape: [256,1,3,7,3], formula: *f14}
    bias: {shape: [8], data: 10 -24 10 -12 2 12 -4 -14}
  expect: {shape: [8,8,1,3,30], digest: "70435a3e8d55a77da6a5078e2b7d6c1bd2a1d463b1e23998c678804ccd6c53a4"}
- id: conv_transpose/layers/g9-c9to9-in13x40-k5x5-bias-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a55
  inputs:
    x: {shape: [1,9,13,40], formula: *f40, view: stepped}
    w: {shape: [9,1,5,5], formula: *f11, view: channels-last}
    bias: {shape: [9], data: 8 -12 20 -18 26 -30 -28 -28 2}
  out: *o6
  expect: {shape: [1,9,17,44], digest: "17fec68f57854c732a365f068632ab2acd106e4cea114374d58d6f75056c7cf7"}
- id: conv_transpose/layers/c192to1-in22x7-k1x7-s3x3-d4x4-p0x12-op2x2-bias-w-padded-rows-x-stepped
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,12,0,12], dilations: [4,4], output_padding: [2,2]}
  inputs:
    x: {shape: [1,192,22,7], formula: *f14, view: stepped}
    w: {shape: [192,1,1,7], formula: *f8, view: padded-rows}
    bias: *b2
  out: *o6
  expect: {shape: [1,1,66,21], digest: "5db0cc0bd51f618dfd23a7ec2b95343fcc82c374996a7a33e49468637a78d1a8"}
- id: conv_transpose/layers/n17-c4to1-in4x38-k3x3-s3x1-d2x4-p2x4-op1x3-bias-x-channels-last-y-offset-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,4,2,4], dilations: [2,4], output_padding: [1,3]}
  inputs:
    x: {shape: [17,4,4,38], formula: *f39, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f4}
    bias: {shape: [1], formula: *f40}
  out: *o8
  expect: {shape: [17,1,11,41], digest: "7cc3deeda20f29f09f692edc8ae6a2e8ed4c6b37bf8374a68613dabdd2fb1c8d"}
- id: conv_transpose/layers/n3-c41to37-in3x3-k1x9-s3x3-p0x4-op2x2-bias-y-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,4,0,4], output_padding: [2,2]}
  inputs:
    x: {shape: [3,41,3,3], formula: *f51}
    w: {shape: [41,37,1,9], formula: *f31}
    bias: {shape: [37], formula: *f37}
  out: *o1
  expect: {shape: [3,37,9,9], digest: "16f4225c716c6609afc9fb0498fbcb9efe6fe528632ea21861dea48af05d1b63"}
- id: conv_transpose/layers/n3-c64to76-in4-k7-p3-x-offset-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [3,64,4], formula: *f24, view: offset}
    w: {shape: [64,76,7], formula: *f15}
  out: *o10
  expect: {shape: [3,76,4], digest: "00a55d25698024f861c4f8eb33c36cc2abbe7472f836f2bd84e6f68c94e7c73c"}
- id: conv_transpose/layers/c31to31-in13x13-k2x2-s2x2-op1x1-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [1,31,13,13], formula: *f49, view: channels-last}
    w: {shape: [31,31,2,2], formula: *f59, view: channels-last}
  expect: {shape: [1,31,27,27], digest: "3721ef5de0cf06717bb0f7cf06f32a9a2d345bc12acb8df48df423b46abc52b5"}
- id: conv_transpose/layers/n16-c64to64-in1x14-k1x1-s2x2-op0x1-bias-x-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [16,64,1,14], formula: *f31, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f42}
    bias: {shape: [64], formula: *f33}
  expect: {shape: [16,64,1,28], digest: "78f6898cf43184705ef3ef30d901b6ce497361ab1ac9ee41723fdead61a27b71"}
- id: conv_transpose/layers/c73to8-in13x47-k2x2-s3x3-p0x4-wide
  clauses: &c31 [conv_transpose.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,73,13,47], formula: *f17}
    w: {shape: [73,8,2,2], formula: *f2}
  out: *o6
  expect: {shape: [1,8,38,132], digest: "07a5e65bfc7020b8aa02d591d4f82c89222f1c92e0c501bb4d92653320cd0d76"}
- id: conv_transpose/layers/n9-c64to3-in64-k7-s2-d2-p6-op1-w-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,6], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [9,64,64], formula: *f1}
    w: {shape: [64,3,7], formula: *f2, view: channels-last}
  expect: {shape: [9,3,128], digest: d78693a47b2f071633a150fab03365c471ebb4f0b9635d454e2a16596742c7c8}
- id: conv_transpose/layers/c32to64-in5x1-k5x5-p1x1to0x1-w-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,0,1]}
  inputs:
    x: {shape: [1,32,5,1], formula: *f15}
    w: {shape: [32,64,5,5], formula: *f16, view: channel-slice}
  expect: {shape: [1,64,8,3], digest: "937f5ef934a394ebd86abc0cdc42509e846cc49e99427476e17433775b02f9a5"}
- id: conv_transpose/layers/n9-c32to1-in22x7-k1x7-s3x3-op2x0-x-channels-last-y-transposed-wide
  clauses: *c15
  dtypes: [float32]
  attrs: &a72 {strides: [3,3], output_padding: [2,0]}
  inputs:
    x: {shape: [9,32,22,7], formula: *f31, view: channels-last}
    w: {shape: [32,1,1,7], formula: *f42}
  out: *o9
  expect: {shape: [9,1,66,25], digest: "5c3a7b203e88fb1a829d9cefeef62b4ffda76605e23efe674d843411e7bfbadc"}
- id: conv_transpose/layers/c80to4-in1x32-k7x7-s3x3-d3x3-p9x9-op2x2-x-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [9,9,9,9], dilations: [3,3], output_padding: [2,2]}
  inputs:
    x: {shape: [1,80,1,32], formula: *f46, view: padded-rows}
    w: {shape: [80,4,7,7], formula: *f23}
  expect: {shape: [1,4,3,96], digest: "97e058f2460d7bfd19b8d23481b70a31c673f1bc24f61ec8e1af7950eba862f4"}
- id: conv_transpose/layers/n8-c64to1-in1x8x23-k2x2x2-s3x1x3-p0x0x0to1x1x1
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [3,1,3], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [8,64,1,8,23], formula: *f13}
    w: {shape: [64,1,2,2,2], formula: *f14}
  out: *o6
  expect: {shape: [8,1,1,8,67], digest: "8f05acf986e03333c57bc26a496369ecefcc140f3a89fcd2999197e6797106ef"}
- id: conv_transpose/layers/n16-g16-c16to32-in2x2-k10x3-s2x2-p5x5to0x0-op1x1-bias-w-channels-last-y-padded-rows-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [5,5,0,0], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [16,16,2,2], formula: *f2}
    w: {shape: [16,2,10,3], formula: *f39, view: channels-last}
    bias: {shape: [32], formula: *f4}
  out: *o10
  expect: {shape: [16,32,8,1], digest: d27224ecf4a8214ba72c0ac367240ac946af49e1e2bb403c1a27cd0b83147dee}
- id: conv_transpose/layers/n16-g2-c16to2-in16x1-k7x7-s4x4-p1x2to2x3-op1x1-x-offset
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,2,2,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [16,16,16,1], formula: *f15, view: offset}
    w: {shape: [16,1,7,7], formula: *f16}
  expect: {shape: [16,2,65,3], digest: ac57f3fd15af69ff620fc4b00a8b3cc8ce0bbeb702c2f480cf4f6360d67c1637}
- id: conv_transpose/layers/g2-c58to56-in32-k5-s5-w-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [5], groups: 2}
  inputs:
    x: {shape: [1,58,32], formula: *f25}
    w: {shape: [58,28,5], formula: *f26, view: channel-slice}
  expect: {shape: [1,56,160], digest: b0dee270524c4da2acf943699c564d120a3c289c4f8274fb5313572350717fe6}
- id: conv_transpose/layers/n3-g8-c512to32-in1x3-k1x1-s3x3-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a66
  inputs:
    x: {shape: [3,512,1,3], formula: *f4}
    w: {shape: [512,4,1,1], formula: *f40, view: offset}
  out: *o6
  expect: {shape: [3,32,1,7], digest: "916c60efbe1c3eedd7771721ff1fe7cbf50d86e3cf8a19a82cf80bb614f25dc6"}
- id: conv_transpose/layers/c1to64-in16x1-k3x3-s2x2-x-channel-slice-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,1,16,1], data: 1 3 -4 -5 -2 3 -4 4 -3 -5 2 -5 -5 -5 -5 -1, view: channel-slice}
    w: {shape: [1,64,3,3], formula: *f55}
  out: *o8
  expect: {shape: [1,64,33,3], digest: "6101238bdfc0d9a6041168eaec7959c13704d401044dd579178b4130bc024f12"}
- id: conv_transpose/layers/n17-g48-c48to48-in1x1-k5x5-s2x2-p2x2to1x1-op0x1-w-channels-last-x-channel-slice
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,1,1], groups: 48, output_padding: [0,1]}
  inputs:
    x: {shape: [17,48,1,1], formula: *f40, view: channel-slice}
    w: {shape: [48,1,5,5], formula: *f11, view: channels-last}
  expect: {shape: [17,48,2,3], digest: f9ac205539587673bcc683813142f1062b2dd0a4859a14f7aea685eb2e706aa6}
- id: conv_transpose/layers/g192-c192to192-in80-k1-bias-x-channels-last-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {groups: 192}
  inputs:
    x: {shape: [1,192,80], formula: *f2, view: channels-last}
    w: {shape: [192,1,1], formula: *f39}
    bias: {shape: [192], formula: *f4}
  out: *o10
  expect: {shape: [1,192,80], digest: "420856dc8e80842b06f88322c129defd40b58594dd92fbe1b6e4af27150d05e6"}
- id: conv_transpose/layers/n8-g16-c16to48-in1x2x1-k5x5x5-s3x3x3-p4x0x0to0x0x0
  clauses: *c21
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [4,0,0,0,0,0], groups: 16}
  inputs:
    x: {shape: [8,16,1,2,1], formula: *f48}
    w: {shape: [16,3,5,5,5], formula: *f49}
  expect: {shape: [8,48,1,8,5], digest: fbafa429eabb0b2b273828bdb2d570a6375a1ae1279228e86886ec5ad0ad9722}
- id: conv_transpose/layers/n16-c3to192-in1x1-k3x3-p1x1-bias-w-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [16,3,1,1], formula: *f18}
    w: {shape: [3,192,3,3], formula: *f4, view: channels-last}
    bias: {shape: [192], formula: *f50}
  expect: {shape: [16,192,1,1], digest: "59fe79c8d3cc5597ed2111d21a0da8856dbd6a61ee1988376ab891899bee7a1b"}
- id: conv_transpose/layers/n3-g8-c8to8-in64x3-k4x3-d2x2-p3x2-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {pads: [3,2,3,2], dilations: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [3,8,64,3], formula: *f5, view: channels-last}
    w: {shape: [8,1,4,3], formula: *f6, view: channels-last}
  out: *o1
  expect: {shape: [3,8,65,4], digest: "63e6b33e352aaa7667f13105ad67c41136586bd6357c8d7ea47da089be8ccee2"}
- id: conv_transpose/layers/n3-c160to1-in2x80-k3x3-s4x4-d4x4-op3x3-bias
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [4,4], output_padding: [3,3]}
  inputs:
    x: {shape: [3,160,2,80], formula: *f24}
    w: {shape: [160,1,3,3], formula: *f15}
    bias: *b7
  out: *o6
  expect: {shape: [3,1,16,328], digest: "7d30f3c0d0a353c483445ef30ff33cd7b2b0aeeb26524d9eb6379d085c9795d6"}
- id: conv_transpose/layers/c64to16-in3x31-k3x3-s2x2-op1x0-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    x: {shape: [1,64,3,31], formula: *f14}
    w: {shape: [64,16,3,3], formula: *f8}
  out: *o4
  expect: {shape: [1,16,8,63], digest: "734ee7e51748b4d7fb081155e3e4ca0629a2de87d179f9d19765d7bb4e9779ff"}
- id: conv_transpose/layers/g9-c9to9-in8x72-k1x1-s2x2-op0x1-w-channels-last-y-stepped-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, output_padding: [0,1]}
  inputs:
    x: {shape: [1,9,8,72], formula: *f39}
    w: {shape: [9,1,1,1], formula: *f4, view: channels-last}
  out: *o7
  expect: {shape: [1,9,15,144], digest: "4ea2b6d495235cb3a0f9d3edbbfb1f03dc2e3931128c8d21419054599b0cc2e7"}
- id: conv_transpose/layers/n16-g16-c16to16-in1x21-k3x3-p1x1-bias-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: &a73 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,21], formula: *f39}
    w: {shape: [16,1,3,3], formula: *f4}
    bias: {shape: [16], formula: *f40}
  out: *o1
  expect: {shape: [16,16,1,21], digest: d5c863bc407ef550d90ebd834405de727b3385f1f7fb96cd4487014b335d784c}
- id: conv_transpose/layers/n16-g2-c2to2-in30x1-k7x7-s2x2-bias-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,2,30,1], formula: *f31, view: channels-last}
    w: {shape: [2,1,7,7], formula: *f37, view: channel-slice}
    bias: {shape: [2], data: -14 16}
  out: *o4
  expect: {shape: [16,2,65,7], digest: "269323c1ff00207f9368cfc0f941f9c4e2622f882ad5b1a1f03d564b23da6e6e"}
- id: conv_transpose/layers/c1to3-in65x65-k1x1-bias-w-channel-slice-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,65,65], formula: *f47}
    w: {shape: [1,3,1,1], data: -8 -8 -2, view: channel-slice}
    bias: {shape: [3], data: 2 -22 8}
  out: *o1
  expect: {shape: [1,3,65,65], digest: d4b8e6c30197f78b6556549b9f9732e0b10886b80bd3997145f590440ae5f61e}
- id: conv_transpose/layers/g2-c2to384-in4x4-k1x1-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    x:
      shape: [1,2,4,4]
      data: |
        7 -8 1 -2 -4 -9 1 -3 -6 -2 7 -1 -6 -1 -2 1 -4 8 5 -6 -2 -8 4 -3 -3 -6 1 7 2 -8 -6 -7
    w: {shape: [2,192,1,1], formula: *f57, view: offset}
  expect: {shape: [1,384,4,4], digest: "04c568ef5154b6692cf4b27ac0984d54c307f30a8579ae0a8e47b7dbf030b653"}
- id: conv_transpose/layers/n8-c64to13-in33x1-k1x1-s2x1-op1x0-bias-w-stepped-y-channel-slice-wide
  clauses: *c22
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [8,64,33,1], formula: *f10}
    w: {shape: [64,13,1,1], formula: *f11, view: stepped}
    bias: {shape: [13], formula: *f12}
  out: *o4
  expect: {shape: [8,13,66,1], digest: "5002c032da437805cb311b80ef769c31bfcc67a1f8ffd93fe2b55301dc6fec94"}
- id: conv_transpose/layers/n16-g2-c2to2-in1x1x133-k1x4x1-s3x3x3-d2x2x2-p0x3x0-op0x1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,3,0,0,3,0], dilations: [2,2,2], groups: 2, output_padding: [0,1,0]}
  inputs:
    x: {shape: [16,2,1,1,133], formula: *f4, view: channels-last}
    w: {shape: [2,1,1,4,1], formula: *f10, view: channels-last}
    bias: {shape: [2], formula: *f11}
  out: *o1
  expect: {shape: [16,2,1,2,397], digest: "4f723dd945644be2691313950747909e080d5d71c8dd8aaaaa3e37205546abf1"}
- id: conv_transpose/layers/c136to1-in1x140-k4x4-s3x3-p2x2to1x3-x-channels-last-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,2,1,3]}
  inputs:
    x: {shape: [1,136,1,140], formula: *f15, view: channels-last}
    w: {shape: [136,1,4,4], formula: *f16}
  out: *o7
  expect: {shape: [1,1,1,416], digest: f9fd9f5af8844e772a67086493e1f1de43ffc9cf2ec5638fc89a2251df7bc633}
- id: conv_transpose/layers/n8-c3to64-in2x1-k4x4-s4x4-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [8,3,2,1], formula: *f11, view: channels-last}
    w: {shape: [3,64,4,4], formula: *f36, view: channel-slice}
    bias: {shape: [64], formula: *f31}
  out: *o6
  expect: {shape: [8,64,8,4], digest: "4e3be53531982327072bcad9ef5cb7b27839038908f21c80b05aebebe09c0569"}
- id: conv_transpose/layers/n8-c8to1-in5x32-k7x7-s2x2-p3x3-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x: {shape: [8,8,5,32], formula: *f8}
    w: {shape: [8,1,7,7], formula: *f9}
  out: *o12
  expect: {shape: [8,1,9,63], digest: bd741aeada1548662b95c542a5a5c00b4446f3cca2642583c3a3105a1bcc0dea}
- id: conv_transpose/layers/n3-g8-c96to600-in13-k1-bias-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [3,96,13], formula: *f45}
    w: {shape: [96,75,1], formula: *f21}
    bias: {shape: [600], formula: *f43}
  out: *o12
  expect: {shape: [3,600,13], digest: "4ddc9e85c02d0f0033d2b8eae56216354ae5e720a734c682b5b52121772c54f9"}
- id: conv_transpose/layers/n17-c47to267-in1x1-k1x1-s3x1-bias-w-stepped-x-padded-rows-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: &a74 {strides: [3,1]}
  inputs:
    x: {shape: [17,47,1,1], formula: *f40, view: padded-rows}
    w: {shape: [47,267,1,1], formula: *f11, view: stepped}
    bias: {shape: [267], formula: *f43}
  out: *o5
  expect: {shape: [17,267,1,1], digest: "9396ef3e0125b0b715125440e4ae0742f3e1cdd2981747c8526709b28e2ed6e1"}
- id: conv_transpose/layers/g9-c9to2367-in2x2-k3x3-s2x2-d2x2-p2x2-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,2,2], formula: *f22, view: stepped}
    w: {shape: [9,263,3,3], formula: *f5}
  out: *o6
  expect: {shape: [1,2367,3,3], digest: "6d8bf8bf57041390f8cc513e727c976fe28b07aa154af46eefee4158899ede31"}
- id: conv_transpose/layers/n3-g4-c16to4-in1x267-k3x4-s2x2-p1x1-op1x0
  clauses: *c23
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 4, output_padding: [1,0]}
  inputs:
    x: {shape: [3,16,1,267], formula: *f4}
    w: {shape: [16,1,3,4], formula: *f40}
  expect: {shape: [3,4,2,534], digest: "776b1567078f7fd9b9e3194de5c5675220c727af2abe23015dd8d65a90a5c27f"}
- id: conv_transpose/layers/g16-c16to16-in1x159-k9x1-d2x2-op1x1-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [1,16,1,159], formula: *f10}
    w: {shape: [16,1,9,1], formula: *f11}
  expect: {shape: [1,16,18,160], digest: "021b41404f9f0c9307ababb41c991a05a0d08903ee581353b85bf6b536f73a1f"}
- id: conv_transpose/layers/n8-c47to3-in1x16-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: &a75 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [8,47,1,16], formula: *f24, view: channels-last}
    w: {shape: [47,3,5,5], formula: *f15, view: channels-last}
    bias: {shape: [3], data: -20 28 -30}
  out: *o1
  expect: {shape: [8,3,1,31], digest: "60d9c0c16463c7678d3a0cc211b1053b9cddb5dbce03977417a5974be8ae6561"}
- id: conv_transpose/layers/g33-c33to33-in5x111-k1x1-s2x2-p2x1to0x0-op1x1-w-padded-rows-x-offset-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,0,0], groups: 33, output_padding: [1,1]}
  inputs:
    x: {shape: [1,33,5,111], formula: *f57, view: offset}
    w: {shape: [33,1,1,1], formula: *f58, view: padded-rows}
  out: *o1
  expect: {shape: [1,33,8,221], digest: "1a0c722fc88e9560f1100abe3deb7426ead034f26aa9aff5833ecae727ff3214"}
- id: conv_transpose/layers/n8-c64to3-in5x5-k1x1-bias-w-offset-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [8,64,5,5], formula: *f39, view: offset}
    w: {shape: [64,3,1,1], formula: *f4, view: offset}
    bias: {shape: [3], formula: *f40}
  expect: {shape: [8,3,5,5], digest: "5d2e1c3163b4e3b86086250cf0667790e6b3a37bea11ab137aa434fb68d0414f"}
- id: conv_transpose/layers/n16-g8-c8to8-in1x32-k3x3-s2x2-p1x0to1x1-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,1,1], groups: 8}
  inputs:
    x: {shape: [16,8,1,32], formula: *f22}
    w: {shape: [8,1,3,3], formula: *f5, view: channels-last}
  expect: {shape: [16,8,1,64], digest: "1da216f294f37d44f4991dc04b66563152d261d020ec43bdd8801ecc0aa994b1"}
- id: conv_transpose/layers/n8-c3to64-in1x4-k3x3-s4x4-p1x1-w-channels-last-x-stepped-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a38
  inputs:
    x: {shape: [8,3,1,4], formula: *f56, view: stepped}
    w: {shape: [3,64,3,3], formula: *f2, view: channels-last}
  out: *o7
  expect: {shape: [8,64,1,13], digest: "803f168f6e7c75270547b9ac1069491d7508870318af037c08a21bebdc9c337b"}
- id: conv_transpose/layers/n8-c13to4-in4x1x140-k1x1x1-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,13,4,1,140], formula: *f30, view: channel-slice}
    w: {shape: [13,4,1,1,1], formula: *f38}
  expect: {shape: [8,4,4,1,140], digest: "0cbb0ef4f41cf3178ee89f16c6fafbbdbac9ab6f08c8f84bc2f266cb1a4ea850"}
- id: conv_transpose/layers/n16-c320to3-in1x1-k3x3-bias-x-channels-last-y-channel-slice
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [16,320,1,1], formula: *f8, view: channels-last}
    w: {shape: [320,3,3,3], formula: *f9}
    bias: {shape: [3], data: 10 -28 -14}
  out: *o4
  expect: {shape: [16,3,3,3], digest: e75389261b7e2c7f2930ad27069a8c19242b8b90bd943b4726a738d905c1ee80}
- id: conv_transpose/layers/n8-c64to28-in1x4-k1x5-s1x5-w-channel-slice-x-channels-last-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x: {shape: [8,64,1,4], formula: *f53, view: channels-last}
    w: {shape: [64,28,1,5], formula: *f25, view: channel-slice}
  out: *o11
  expect: {shape: [8,28,1,20], digest: "39939a06533a57b9a5594322364f076b790b22bcebc8e53336ff3f528948d81e"}
- id: conv_transpose/layers/g8-c2056to8-in3x1-k3x3-s3x3-d2x3-p2x3-op1x2-bias-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,3,2,3], dilations: [2,3], groups: 8, output_padding: [1,2]}
  inputs:
    x: {shape: [1,2056,3,1], formula: *f8}
    w: {shape: [2056,1,3,3], formula: *f9, view: channels-last}
    bias: {shape: [8], data: 24 -26 20 8 8 10 28 -22}
  expect: {shape: [1,8,8,3], digest: e957a8662935289a0ee1fd2548daf88a15071dcaa4eb59c419d05c874ba294eb}
- id: conv_transpose/layers/n2-g3-c288to9-in1x38-k1x1-s3x3-x-padded-rows-y-transposed-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [2,288,1,38], formula: *f2, view: padded-rows}
    w: {shape: [288,3,1,1], formula: *f39}
  out: *o9
  expect: {shape: [2,9,1,112], digest: "35526440837df61dec6bd23bee0c4f19a3f0fe3ccdd7d2cf5e54c616e25e5783"}
- id: conv_transpose/layers/n3-g48-c48to48-in31-k3-s4-p1-op3-bias-w-transposed-y-channel-slice-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4], pads: [1,1], groups: 48, output_padding: [3]}
  inputs:
    x: {shape: [3,48,31], formula: *f3}
    w: {shape: [48,1,3], formula: *f4, view: transposed}
    bias: {shape: [48], formula: *f40}
  out: *o4
  expect: {shape: [3,48,124], digest: ec6a51d50a70a3b3bb8a8747eacdbfc36dcad5a69c6dd04bcc48da6c2ae279e0}
- id: conv_transpose/layers/g33-c33to33-in1x46-k2x2-s2x2-op0x1
  clauses: *c23
  dtypes: [bfloat16]
  attrs: &a76 {strides: [2,2], groups: 33, output_padding: [0,1]}
  inputs:
    x: {shape: [1,33,1,46], formula: *f45}
    w: {shape: [33,1,2,2], formula: *f21}
  expect: {shape: [1,33,2,93], digest: "218f34cdd0354efc67dabced80c16adebf22fe3625df1ee44b23b1824c69c8f6"}
- id: conv_transpose/layers/n16-c32to4-in1x12x1-k3x3x3-s3x3x3-d4x2x4-p4x2x4-bias-w-stepped-x-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,2,4,4,2,4], dilations: [4,2,4]}
  inputs:
    x: {shape: [16,32,1,12,1], formula: *f16, view: channels-last}
    w: {shape: [32,4,3,3,3], formula: *f13, view: stepped}
    bias: {shape: [4], data: -18 4 12 12}
  out: *o6
  expect: {shape: [16,4,1,34,1], digest: c5e6f6b9c8f1d7c83fdab6c878f54b8f7e62d30d5a3f31ea20c0cc628ef035ea}
- id: conv_transpose/layers/n2-c3to12-in3x256-k3x3-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [2,3,3,256], formula: *f2}
    w: {shape: [3,12,3,3], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [2,12,5,258], digest: "78e0af15b5beebbc24eb9ac01f9dea639c31f1de86e3eb031c1dad8ab7d40e97"}
- id: conv_transpose/layers/c64to1-in18x30-k3x3-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,18,30], formula: *f8}
    w: {shape: [64,1,3,3], formula: *f9, view: padded-rows}
    bias: *b11
  expect: {shape: [1,1,20,32], digest: e921445a684cf4baddb13bcba56415ffd35d40d7722292f97d45eb72cf1fcfd0}
- id: conv_transpose/layers/n3-c1to45-in1x4-k7x7-s2x2-p3x3-op0x1-bias-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: *a62
  inputs:
    x: {shape: [3,1,1,4], data: 3 -2 -2 -1 -3 -2 3 2 1 2 2 -1, view: channels-last}
    w: {shape: [1,45,7,7], formula: *f56}
    bias: {shape: [45], formula: *f20}
  out: *o1
  expect: {shape: [3,45,1,8], digest: "8e8a0156307ee2929cd6c4c724ae10e217b5c7eec5c5947673a2d60ff8b44c3b"}
- id: conv_transpose/layers/n3-g9-c9to9-in40x13-k3x3-p1x1-w-transposed-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [3,9,40,13], formula: *f21, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f22, view: transposed}
  out: *o1
  expect: {shape: [3,9,40,13], digest: d29dfeb1a8e26d07aa67f4d1eeab81d42f5421b22843dddcd2d4654be0b6f8d6}
- id: conv_transpose/layers/n3-c64to8-in2x4-k7x7-s2x2-bias-x-offset
  clauses: *c8
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [3,64,2,4], formula: *f8, view: offset}
    w: {shape: [64,8,7,7], formula: *f9}
    bias: {shape: [8], data: 24 -30 -16 -24 -22 -24 -8 -12}
  expect: {shape: [3,8,9,13], digest: c5358f4c7b9a742a7a0791dc4089d6a5aa875d643133524d3b9813601db302cf}
- id: conv_transpose/layers/n2-g2-c16to92-in5x104x1-k1x1x1-p1x2x0to3x3x0
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {pads: [1,2,0,3,3,0], groups: 2}
  inputs:
    x: {shape: [2,16,5,104,1], formula: *f55}
    w: {shape: [16,46,1,1,1], formula: *f30}
  expect: {shape: [2,92,1,99,1], digest: eb0d4ff2654ec0ed4924352d0f8fe1a24f2bfef419c91c910bf163049281370e}
- id: conv_transpose/layers/g144-c144to576-in4-k3-s3-op2-bias-wide
  clauses: *c28
  dtypes: [float64]
  attrs: {strides: [3], groups: 144, output_padding: [2]}
  inputs:
    x: {shape: [1,144,4], formula: *f11}
    w: {shape: [144,4,3], formula: *f51}
    bias: {shape: [576], formula: *f31}
  expect: {shape: [1,576,14], digest: ec4489eefb68a42abc0588b7c482654cc05f6dd8f00483d7e86dde3ccbbd9ccd}
- id: conv_transpose/layers/g2-c160to2-in1x43x3-k3x3x3-p1x1x1-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,160,1,43,3], formula: *f8, view: channels-last}
    w: {shape: [160,1,3,3,3], formula: *f9}
  out: *o1
  expect: {shape: [1,2,1,43,3], digest: d260b815b2a6bb63fedd341af4e2be16c16576ce0b32da5ac38057200c5f23f3}
- id: conv_transpose/layers/n16-g2-c24to64-in1x4-k1x10-bias-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,24,1,4], formula: *f28, view: channels-last}
    w: {shape: [24,32,1,10], formula: *f29}
    bias: {shape: [64], formula: *f7}
  out: *o11
  expect: {shape: [16,64,1,13], digest: "165e2d16e2bacc38d533497651dbe802a2236fb72343cd376ded8a445ca76acf"}
- id: conv_transpose/layers/n16-c1to1-in34x16-k5x5-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [1,1,2,2]}
  inputs:
    x: {shape: [16,1,34,16], formula: *f4, view: channels-last}
    w:
      shape: [1,1,5,5]
      data: |
        -1 2 -1 1 -1 1 2 3 -1 1 -3 -2 3 -2 -1 2 -3 2 2 -1 -3 -2 -3 1 -2
      view: channels-last
    bias: *b1
  out: *o1
  expect: {shape: [16,1,35,17], digest: d19ea6dab79ae5b4c07e51fbe28becc8167b90b7fe78c704c3226080fed143b0}
- id: conv_transpose/layers/c64to1-in1x1x80-k5x5x5-d2x2x2-p2x0x4to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [2,0,4,0,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,1,80], formula: *f23, view: channels-last}
    w: {shape: [64,1,5,5,5], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,1,7,9,84], digest: b9d3c2e5bb2bea1a5a562a2fad2231ce8ade42bb027f928e926b8d6c09f04015}
- id: conv_transpose/layers/g2-c64to640-in3x4-k1x1-s4x2-p1x4to2x2-op2x0
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [1,4,2,2], groups: 2, output_padding: [2,0]}
  inputs:
    x: {shape: [1,64,3,4], formula: *f56}
    w: {shape: [64,320,1,1], formula: *f2}
  out: *o6
  expect: {shape: [1,640,8,1], digest: cc78c4e14b7452d09523625d2dd8e4078fd5bc469f386a2626678ae32ce92c21}
- id: conv_transpose/layers/n16-c48to96-in8x1-k1x1-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [16,48,8,1], formula: *f39, view: channels-last}
    w: {shape: [48,96,1,1], formula: *f4, view: offset}
  out: *o1
  expect: {shape: [16,96,8,1], digest: "4eeb68aa6cd4cd23de6854c0bc63e4ec5c0261f74456b9a3003ddc0c808c3c68"}
- id: conv_transpose/layers/n3-c64to79-in1x22-k1x1-s3x3-w-stepped-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [3,64,1,22], formula: *f11}
    w: {shape: [64,79,1,1], formula: *f12, view: stepped}
  out: *o5
  expect: {shape: [3,79,1,64], digest: "32ef3c57d20924dbd5d2062a5d30f097ccc0a661f44a3a8497cebf799691f514"}
- id: conv_transpose/layers/c32to32-in8x1-k7x7-p3x3-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [1,32,8,1], formula: *f15, view: padded-rows}
    w: {shape: [32,32,7,7], formula: *f16}
  out: *o1
  expect: {shape: [1,32,8,1], digest: "2405b879f0cb7dadfefd78254e754ce96d416b54760a7357890c77ddbba6c2a9"}
- id: conv_transpose/layers/n3-g2-c32to2-in1x1x39-k3x3x3-bias-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [3,32,1,1,39], formula: *f8, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: *f9, view: channels-last}
    bias: {shape: [2], data: 30 -30}
  expect: {shape: [3,2,3,3,41], digest: d83c9814968e11c40a2cb48f9c5dcf3efa72d12d60cea6f22903ff3dac72fdf5}
- id: conv_transpose/layers/c29to288-in1x1-k2x2-s3x3-d2x2-p1x1-op1x1-w-channels-last-y-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,29,1,1], data: 1 1 -2 2 2 -2 -1 2 -2 -2 -1 -2 -2 -2 2 2 1 2 -1 2 -1 -2 1 -1 1 -2 -1 2 -1}
    w: {shape: [29,288,2,2], formula: *f28, view: channels-last}
  out: *o7
  expect: {shape: [1,288,2,2], digest: "09ec8ad6c33f1e8f732d0469d275db3681e2adaf2766a9a3c1fbcc9154f77811"}
- id: conv_transpose/layers/n2-c3to1-in1x13x13-k3x3x3-s3x3x3-op1x1x1-w-channels-last-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], output_padding: [1,1,1]}
  inputs:
    x: {shape: [2,3,1,13,13], formula: *f4, view: stepped}
    w: {shape: [3,1,3,3,3], formula: *f40, view: channels-last}
  expect: {shape: [2,1,4,40,40], digest: "8b505af3ec333cd16aad80fc4337e473669af360f9a190b194d5daf0d86f6ea2"}
- id: conv_transpose/layers/n3-c79to28-in8x1-k3x3-p1x1-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [3,79,8,1], formula: *f14}
    w: {shape: [79,28,3,3], formula: *f8, view: channels-last}
  out: *o1
  expect: {shape: [3,28,8,1], digest: "7da3a2d5f6534f502315d4d24ef7043393ef843310408476ae6060e50ba0759c"}
- id: conv_transpose/layers/c4to71-in21x21-k1x1-bias-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [1,4,21,21], formula: *f31, view: transposed}
    w: {shape: [4,71,1,1], formula: *f32, view: padded-rows}
    bias: {shape: [71], formula: *f33}
  out: *o1
  expect: {shape: [1,71,21,21], digest: "2aa0f7828a8da7d21778b1c4a06f8e8ac13c201c868e87382896ac924af66e2c"}
- id: conv_transpose/layers/g2-c8to64-in12x45-k2x2-s3x1-p1x1-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,8,12,45], formula: *f30}
    w: {shape: [8,32,2,2], formula: *f38, view: channels-last}
  out: *o6
  expect: {shape: [1,64,33,44], digest: baa2cfc8d0f712188a1b7c04632711ca41859d40736d2ffdf53fdbe479e60a99}
- id: conv_transpose/layers/g9-c9to9-in12x45-k1x1-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a55
  inputs:
    x: {shape: [1,9,12,45], formula: *f64}
    w: {shape: [9,1,1,1], data: 1 -1 3 -9 -4 -8 4 -6 9, view: channel-slice}
  out: *o13
  expect: {shape: [1,9,12,45], digest: "62c9239b06c490009307eca0b0726de46238aae66a64d5bd1556e9341c6884a0"}
- id: conv_transpose/layers/c1to47-in8x8-k3x3-s2x2-p1x1-w-channel-slice-x-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,1,8,8], formula: *f31, view: offset}
    w: {shape: [1,47,3,3], formula: *f42, view: channel-slice}
  expect: {shape: [1,47,15,15], digest: "24487634f9fccf4abbc2a34f8127e358309d1aa2f4b5ce6f7173550a9b9eac2a"}
- id: conv_transpose/layers/g2-c56to56-in1x524-k1x1-s2x2-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,56,1,524], formula: *f12, view: channel-slice}
    w: {shape: [56,28,1,1], formula: *f31, view: channels-last}
  out: *o6
  expect: {shape: [1,56,1,1047], digest: "2aa0646d5ebd8ce65067573d05f099ee2cf371aca3938d7755b6ec21d0b10704"}
- id: conv_transpose/layers/n17-g2-c2to2-in3x47-k1x9-s2x1-op1x0-w-channels-last-x-transposed-y-offset
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,1], groups: 2, output_padding: [1,0]}
  inputs:
    x: {shape: [17,2,3,47], formula: *f5, view: transposed}
    w: {shape: [2,1,1,9], data: 2 5 -4 -4 3 -2 -1 -2 -2 -4 -1 2 4 -2 -3 5 -1 2, view: channels-last}
  out: *o3
  expect: {shape: [17,2,6,55], digest: "402644c71a89e7f3bcc2a7eaab5e2ee329a53534ef63b129946e5e8ad09a4aad"}
- id: conv_transpose/layers/c16to3-in23x23-k5x5-p2x2-bias-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,16,23,23], formula: *f31}
    w: {shape: [16,3,5,5], formula: *f42}
    bias: {shape: [3], formula: *f33}
  out: *o3
  expect: {shape: [1,3,23,23], digest: e2ba7cd2162af8cdc82a5d8dc9737ade6cdfe7b74cb93d3bfa5db3753d03de2d}
- id: conv_transpose/layers/g3-c141to6-in1x15-k7x7-s4x1-op1x0-bias-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,1], groups: 3, output_padding: [1,0]}
  inputs:
    x: {shape: [1,141,1,15], formula: *f13}
    w: {shape: [141,2,7,7], formula: *f14}
    bias: {shape: [6], data: 12 -16 16 6 -14 14}
  out: *o1
  expect: {shape: [1,6,8,21], digest: "97c293fd60555e697ade5b6892930a47d718c214947d0576dd4110ec864f94c3"}
- id: conv_transpose/layers/n3-c128to1-in1x45-k5x5-s2x2-p2x2-op0x1-w-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [3,128,1,45], formula: *f23}
    w: {shape: [128,1,5,5], formula: *f24, view: channels-last}
  expect: {shape: [3,1,1,90], digest: a42ad5a4a1c1384874bc110e5c598f477b8494e97a624f285c94883b4a17b9a0}
- id: conv_transpose/layers/n2-g48-c48to48-in17x12-k3x3-s2x1-p1x1-bias-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [2,48,17,12], formula: *f19}
    w: {shape: [48,1,3,3], formula: *f55}
    bias: {shape: [48], formula: *f52}
  out: *o1
  expect: {shape: [2,48,33,12], digest: ca347f905d99c6771b00e008c726a58d768ade33a5247f6a87e9b333759f1717}
- id: conv_transpose/layers/c32to79-in1x139-k1x5-s2x2-p0x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,0,2]}
  inputs:
    x: {shape: [1,32,1,139], formula: *f1, view: channels-last}
    w: {shape: [32,79,1,5], formula: *f2}
    bias: {shape: [79], formula: *f18}
  out: *o5
  expect: {shape: [1,79,1,277], digest: b4af2d7f8b4fdbb167a1c1bc7e2879143fe32355befe471a3fef8debb818ace6}
- id: conv_transpose/layers/n8-c16to8-in1x140-k3x3-s2x2-p1x1-bias-w-stepped-x-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [8,16,1,140], formula: *f28, view: channel-slice}
    w: {shape: [16,8,3,3], formula: *f29, view: stepped}
    bias: {shape: [8], data: -8 8 14 14 -30 8 -16 -6}
  expect: {shape: [8,8,1,279], digest: "4a1a6e8bd0ec3311cb973e0aa50fa06862bc323f79906d35a504de833aa2587f"}
- id: conv_transpose/layers/n3-c3to4-in17x39-k5x5-s2x2-p2x2-op1x0-bias-y-transposed-wide
  clauses: *c22
  dtypes: [float64]
  attrs: *a56
  inputs:
    x: {shape: [3,3,17,39], formula: *f4}
    w: {shape: [3,4,5,5], formula: *f34}
    bias: {shape: [4], formula: *f11}
  out: *o11
  expect: {shape: [3,4,34,77], digest: cac9afa104f7bf37563c4a21c5a4a82db3b0a81d3f0fdfe67902f68e6d40abb6}
- id: conv_transpose/layers/n9-g9-c9to36-in32-k1-s2-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], groups: 9}
  inputs:
    x: {shape: [9,9,32], formula: *f64}
    w: {shape: [9,4,1], formula: *f65}
  out: *o13
  expect: {shape: [9,36,63], digest: "280b62001514f86737e608b61e322c9bc9436a183412b1497079870d5a51738e"}
- id: conv_transpose/layers/g8-c32to104-in137-k4-s2-d4-op3-bias-wide
  clauses: *c28
  dtypes: [float32]
  attrs: {strides: [2], dilations: [4], groups: 8, output_padding: [3]}
  inputs:
    x: {shape: [1,32,137], formula: *f2}
    w: {shape: [32,13,4], formula: *f39}
    bias: {shape: [104], formula: *f4}
  out: *o6
  expect: {shape: [1,104,288], digest: "4fd56bc7a0ffe98d1f9d6f916711188ae994eefca6e8c9dda1826f7446eb2177"}
- id: conv_transpose/layers/c269to3-in9x8-k3x3-s3x3-p3x0to0x0-bias-x-channels-last
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,0,0,0]}
  inputs:
    x: {shape: [1,269,9,8], formula: *f24, view: channels-last}
    w: {shape: [269,3,3,3], formula: *f15}
    bias: {shape: [3], data: -12 10 30}
  expect: {shape: [1,3,24,24], digest: "682e4f48c41f9d19609a050c7f779d9bfd1df0bb0dc4c1d12c7ef9a4c995eb6e"}
- id: conv_transpose/layers/n8-g48-c48to48-in1x8-k5x5-p2x2to1x0-w-channels-last-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {pads: [2,2,1,0], groups: 48}
  inputs:
    x: {shape: [8,48,1,8], formula: *f11, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f51, view: channels-last}
  expect: {shape: [8,48,2,10], digest: "944234fdd8f4309448219822156e657257c160e4f34ca7fbcfb5109363847034"}
- id: conv_transpose/layers/c96to32-in1x31-k2x2-s4x1-d2x2-p1x1-op3x1-bias-y-offset
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [1,1,1,1], dilations: [2,2], output_padding: [3,1]}
  inputs:
    x: {shape: [1,96,1,31], formula: *f8}
    w: {shape: [96,32,2,2], formula: *f9}
    bias: {shape: [32], formula: *f7}
  out: *o8
  expect: {shape: [1,32,4,32], digest: "761d025b0084f1f58eea1e06b1397ef330bf24dc0e799287404793feca2f6258"}
- id: conv_transpose/layers/g9-c9to9-in65x8-k3x3-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a55
  inputs:
    x: {shape: [1,9,65,8], formula: *f19, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f55, view: channels-last}
  expect: {shape: [1,9,67,10], digest: d7b980f4168fd0d6dbcf0f42c26e10a53f7dfebe93ed2f760777f70129ef149e}
- id: conv_transpose/layers/c262to1-in1x21-k3x3-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,262,1,21], formula: *f8, view: channels-last}
    w: {shape: [262,1,3,3], formula: *f9, view: padded-rows}
  out: *o5
  expect: {shape: [1,1,1,21], digest: "52daafea246784b5b2e1d3773e903bf516c44829875274212b15e4b53f0238c5"}
- id: conv_transpose/layers/n16-c1to1-in139-k7-s4-p1to2-op1-bias-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4], pads: [1,2], output_padding: [1]}
  inputs:
    x: {shape: [16,1,139], formula: *f22}
    w: {shape: [1,1,7], data: -1 -1 -5 -1 4 -4 5}
    bias: *b7
  out: *o1
  expect: {shape: [16,1,557], digest: "770d3b4aa520ae966af6733ccefc45cc956a2291a6c2c0a0d9ed1bdf1c0f3605"}
- id: conv_transpose/layers/c141to16-in16x16-k1x1-s2x2-bias-w-channels-last-x-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [1,141,16,16], formula: *f59, view: stepped}
    w: {shape: [141,16,1,1], formula: *f60, view: channels-last}
    bias: {shape: [16], formula: *f41}
  expect: {shape: [1,16,31,31], digest: e96b154baca7f35927a7a6a69d36da7b829b243152213714955f2a3d23e2c39f}
- id: conv_transpose/layers/c8to1-in17x48-k2x2-s4x4-p0x0to1x1-op3x3-bias-wide
  clauses: *c29
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,0,1,1], output_padding: [3,3]}
  inputs:
    x: {shape: [1,8,17,48], formula: *f36}
    w: {shape: [8,1,2,2], formula: *f31}
    bias: {shape: [1], formula: *f37}
  expect: {shape: [1,1,68,192], digest: "29e4b0c0d8cd7aa11dccadfdcb1d9d3681885f51356fdbbf95507f0044aa9633"}
- id: conv_transpose/layers/g2-c2to32-in66x2-k1x1-s3x3-bias-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,2,66,2], formula: *f35, view: stepped}
    w:
      shape: [2,16,1,1]
      data: |
        -1 8 9 2 -5 7 -8 -5 -1 9 9 -2 -8 -4 6 -8 -2 -9 -2 3 -6 -3 -9 5 -9 -4 -8 -8 1 -2 1 -6
    bias: {shape: [32], formula: *f61}
  out: *o6
  expect: {shape: [1,32,196,4], digest: "4732c7ed7169a036bad65f0d8cc6acd907594d3b96bcbca84756031a173b6e93"}
- id: conv_transpose/layers/n16-g2-c2to2-in35x15-k1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,2,35,15], formula: *f31}
    w: {shape: [2,1,1,1], formula: *f42, view: channels-last}
    bias: {shape: [2], formula: *f33}
  out: *o5
  expect: {shape: [16,2,35,15], digest: f0768148a57bf05eddef0334dc6ac6df866b5b5eeb5c86bade3672b54236cef6}
- id: conv_transpose/layers/c64to64-in1-k4-s2-d4-p6to5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,5], dilations: [4]}
  inputs:
    x: {shape: [1,64,1], formula: *f10, view: channels-last}
    w: {shape: [64,64,4], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [1,64,2], digest: "5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef"}
- id: conv_transpose/layers/n17-c80to144-in1x4-k1x1-p0x2to0x1-bias-y-transposed-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [0,2,0,1]}
  inputs:
    x: {shape: [17,80,1,4], formula: *f3}
    w: {shape: [80,144,1,1], formula: *f4}
    bias: {shape: [144], formula: *f40}
  out: *o11
  expect: {shape: [17,144,1,1], digest: "299bb56c4710deaf158baec126b6e66ee9b75534ef679c78afd73ab60c76bb5e"}
- id: conv_transpose/layers/n3-c3to320-in1x9-k3x3-s2x1-d4x3-p1x8-op3x2-y-transposed-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,8,1,8], dilations: [4,3], output_padding: [3,2]}
  inputs:
    x: {shape: [3,3,1,9], formula: *f51}
    w: {shape: [3,320,3,3], formula: *f31}
  out: *o11
  expect: {shape: [3,320,10,1], digest: "47264c520ba0cb43c09ad76c4735992f30b6dc6bf719ea337d64f6b1e5d48f42"}
- id: conv_transpose/layers/n2-g9-c9to9-in15x35-k5x5-s2x1-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], groups: 9}
  inputs:
    x: {shape: [2,9,15,35], formula: *f18}
    w: {shape: [9,1,5,5], formula: *f4, view: channels-last}
  expect: {shape: [2,9,33,39], digest: "46e058a095ad7608686edabc0d396625945b8cd87ebed3137fe4080453ad5504"}
- id: conv_transpose/layers/c3to16-in39x39-k1x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,39,39], formula: *f38, view: channels-last}
    w: {shape: [3,16,1,1], formula: *f45, view: channels-last}
  expect: {shape: [1,16,39,39], digest: d24bb3e6ac85939bb4a18b4df35c280f27275e8e6206e9c18e5885b12ff0a512}
- id: conv_transpose/layers/n8-g16-c16to16-in3x1-k3x3-s2x2-p0x1to0x0-op1x1-w-channel-slice-x-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,0], groups: 16, output_padding: [1,1]}
  inputs:
    x: {shape: [8,16,3,1], formula: *f38, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f45, view: channel-slice}
  expect: {shape: [8,16,8,3], digest: "400c10072ed3f3c4cd51db906030cfb71e5805f8c4c07113ec16811ebd29ad28"}
- id: conv_transpose/layers/n8-g38-c38to152-in1x3-k4x4-s2x2-d6x2-p9x3-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [9,3,9,3], dilations: [6,2], groups: 38}
  inputs:
    x: {shape: [8,38,1,3], formula: *f30, view: channels-last}
    w: {shape: [38,4,4,4], formula: *f38}
  expect: {shape: [8,152,1,5], digest: "0aba7d2ef8f6230dba5b113b61d0d5934ef45dfddb0085cb33f64bfd71531bf9"}
- id: conv_transpose/layers/n39-g2-c32to130-in1x1-k2x2-p0x0to1x1-bias-w-offset-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: &a77 {pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [39,32,1,1], formula: *f39, view: stepped}
    w: {shape: [32,65,2,2], formula: *f4, view: offset}
    bias: {shape: [130], formula: *f40}
  out: *o1
  expect: {shape: [39,130,1,1], digest: e2c2907e4ac7d3f35bb18467a2d6cd411d2617d7a96f330c260ff498ebd5e438}
- id: conv_transpose/layers/c3to32-in519-k2-s2-op1-x-transposed-y-channel-slice-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [1,3,519], formula: *f4, view: transposed}
    w: {shape: [3,32,2], formula: *f34}
  out: *o4
  expect: {shape: [1,32,1039], digest: "2f1324bf36ac7398b045c94a7aa46eddba9081edb8839044f7db39615e3ea36e"}
- id: conv_transpose/layers/n16-c1to1-in1x517-k4x4-s1x2-p2x0to0x0-wide
  clauses: *c31
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [2,0,0,0]}
  inputs:
    x: {shape: [16,1,1,517], formula: *f2}
    w: {shape: [1,1,4,4], formula: *f39}
  expect: {shape: [16,1,2,1036], digest: a1d2a47a740c5c9e2803481b9c73c8704475edb71174c516304a13b03eb7fc07}
- id: conv_transpose/layers/n2-g33-c33to66-in64-k10-p4-wide
  clauses: *c27
  dtypes: [float64]
  attrs: {pads: [4,4], groups: 33}
  inputs:
    x: {shape: [2,33,64], formula: *f51}
    w: {shape: [33,2,10], formula: *f31}
  expect: {shape: [2,66,65], digest: aa566d1da6c71f09c14f1e71ba2c76fe258a395f19380958f473a13f6b1c4c21}
- id: conv_transpose/layers/c135to44-in2x3-k1x1-p0x0to1x2-w-transposed-x-stepped-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [0,0,1,2]}
  inputs:
    x: {shape: [1,135,2,3], formula: *f53, view: stepped}
    w: {shape: [135,44,1,1], formula: *f25, view: transposed}
  out: *o8
  expect: {shape: [1,44,1,1], digest: "1ca1760ed41f385b69c906af6910adaba237dd1def427d6e601d4b1063deba6b"}
- id: conv_transpose/layers/g9-c9to27-in1x143-k5x5-s5x5-p4x4to0x0-bias-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [5,5], pads: [4,4,0,0], groups: 9}
  inputs:
    x: {shape: [1,9,1,143], formula: *f51}
    w: {shape: [9,3,5,5], formula: *f31}
    bias: {shape: [27], formula: *f37}
  out: *o11
  expect: {shape: [1,27,1,711], digest: c680381cc45d8022c0ccd5f65b16c5f84af3ce770182b59c977ef7a45af5f615}
- id: conv_transpose/layers/c64to1-in3x1x70-k3x4x3-s3x8x8-p2x1x3to4x1x0-op0x0x1-y-offset
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [3,8,8], pads: [2,1,3,4,1,0], output_padding: [0,0,1]}
  inputs:
    x: {shape: [1,64,3,1,70], formula: *f14}
    w: {shape: [64,1,3,4,3], formula: *f8}
  out: *o3
  expect: {shape: [1,1,3,2,553], digest: "40e1b43153f41440805c6d63c99b588c040843fcab343d8059f17d0fc1e38889"}
- id: conv_transpose/layers/g33-c33to132-in1x4-k1x1-s2x2-op0x1-bias-w-channel-slice-x-channels-last-y-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [1,33,1,4], formula: *f11, view: channels-last}
    w: {shape: [33,4,1,1], formula: *f36, view: channel-slice}
    bias: {shape: [132], formula: *f31}
  out: *o8
  expect: {shape: [1,132,1,8], digest: "39887c406a8bb3a9f8ff6b9a4dbcff4023af8d5f6e6139ba044c4e2ce3ddcccb"}
- id: conv_transpose/layers/n16-c64to16-in1x1-k3x3-s2x2-p1x1-op1x1-w-transposed-x-stepped-y-transposed
  clauses: *c9
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [16,64,1,1], formula: *f8, view: stepped}
    w: {shape: [64,16,3,3], formula: *f9, view: transposed}
  out: *o11
  expect: {shape: [16,16,2,2], digest: dc43784153a0b6ba43266a057d5158afdc605f983e79d453698c3f921f951a9a}
- id: conv_transpose/layers/n9-g8-c8to8-in17x8-k3x3-p1x1-bias-w-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: &a78 {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [9,8,17,8], formula: *f17}
    w: {shape: [8,1,3,3], formula: *f2, view: transposed}
    bias: {shape: [8], formula: *f18}
  expect: {shape: [9,8,17,8], digest: "2d73dc48cd6f6844e8e7f631072eb64f55afb13ae0a443e896685b13d967e514"}
- id: conv_transpose/layers/n16-c4to44-in1x23-k3x3-s2x2-p1x1-op1x1-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [16,4,1,23], formula: *f11, view: channels-last}
    w: {shape: [4,44,3,3], formula: *f12}
  out: *o6
  expect: {shape: [16,44,2,46], digest: "2be66d0f75f4745d57f8884ba090fde290e4c5337eca500157201a422b5daa07"}
- id: conv_transpose/layers/c256to3-in4-k5-s3-d4-p8-op3-bias-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3], pads: [8,8], dilations: [4], output_padding: [3]}
  inputs:
    x: {shape: [1,256,4], formula: *f8, view: channels-last}
    w: {shape: [256,3,5], formula: *f9}
    bias: {shape: [3], data: 24 -30 -16}
  out: *o1
  expect: {shape: [1,3,13], digest: "30134400778968b0d970ab8d10d0fa9c8a2e34fcfec1afefc0d6dc313b7bc047"}
- id: conv_transpose/layers/c12to4-in17x8-k5x5-s2x2-w-stepped-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,12,17,8], formula: *f28, view: channels-last}
    w: {shape: [12,4,5,5], formula: *f29, view: stepped}
  out: *o5
  expect: {shape: [1,4,37,19], digest: "0315f9b95a2576592e17f836b798a8bb2db2bb2c98689b6940056d11ab0049db"}
- id: conv_transpose/layers/n2-g48-c48to48-in1x79-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [2,48,1,79], formula: *f34, view: channels-last}
    w: {shape: [48,1,2,2], formula: *f11, view: channels-last}
    bias: {shape: [48], formula: *f12}
  out: *o1
  expect: {shape: [2,48,2,158], digest: "0a77dabb3aecfa96ae0f1b3eb975380623c6dcb9a4d399e4cc0007a8934f13c0"}
- id: conv_transpose/layers/c64to16-in28x28-k1x1-s2x2-bias-w-padded-rows-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [1,64,28,28], formula: *f2, view: channels-last}
    w: {shape: [64,16,1,1], formula: *f3, view: padded-rows}
    bias: {shape: [16], formula: *f4}
  expect: {shape: [1,16,55,55], digest: "7aa98615a5da259adf328d94ca0d48d9e109ba43426251e7e9ba112441cc2157"}
- id: conv_transpose/layers/n8-g2-c6to254-in1x1-k4x4-s4x4-p1x1-op1x1-bias-y-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [8,6,1,1], formula: *f36}
    w: {shape: [6,127,4,4], formula: *f31}
    bias: {shape: [254], formula: *f37}
  out: *o11
  expect: {shape: [8,254,3,3], digest: f874962260a114ff5716b407ae245b927c4491efe946ac646ead129729026694}
- id: conv_transpose/layers/n2-c1to32-in1x132-k5x5-s2x2-p2x2-bias-w-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a75
  inputs:
    x: {shape: [2,1,1,132], formula: *f40}
    w: {shape: [1,32,5,5], formula: *f11, view: stepped}
    bias: {shape: [32], formula: *f43}
  expect: {shape: [2,32,1,263], digest: c27db1590c6b8a0accda72dc2b5a65b54db6957492b0e80310319b6afa75142d}
- id: conv_transpose/layers/g16-c16to16-in1x1x13-k3x9x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,16,1,1,13], formula: *f1, view: channels-last}
    w: {shape: [16,1,3,9,4], formula: *f2, view: channels-last}
    bias: {shape: [16], formula: *f18}
  out: *o1
  expect: {shape: [1,16,3,9,16], digest: e03c2b2b2ac5deda9a596b9325c0b0f39581f068eafe6d098c7c799cad6f78b3}
- id: conv_transpose/layers/g48-c48to96-in16-k3-s2-p1-op1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [1,48,16], formula: *f11, view: channels-last}
    w: {shape: [48,2,3], formula: *f36, view: transposed}
  out: *o1
  expect: {shape: [1,96,32], digest: "389e976bdb6293b450e63ffde9bbaeb0b84466e01b965f13ccc31d320c05f58c"}
- id: conv_transpose/layers/n8-c64to1-in31x1-k5x5-s2x2-op0x1-bias-w-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [8,64,31,1], formula: *f23}
    w: {shape: [64,1,5,5], formula: *f24, view: channels-last}
    bias: *b8
  expect: {shape: [8,1,65,6], digest: ae8a5021637c5d536cb28969e04300634b648147e051611ebcb18a4d6cad2e36}
- id: conv_transpose/layers/n3-g48-c48to48-in2x4-k5x5-p2x2-bias-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [3,48,2,4], formula: *f40}
    w: {shape: [48,1,5,5], formula: *f11, view: channels-last}
    bias: {shape: [48], formula: *f43}
  expect: {shape: [3,48,2,4], digest: "0b662ce1fb06cd98dbfeaeec23a038e37d2cffec471402a9cdd4124788bf8943"}
- id: conv_transpose/layers/g2-c2to2-in52x52-k3x3-s2x2-p1x1-op1x1-x-channel-slice
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,52,52], formula: *f55, view: channel-slice}
    w: {shape: [2,1,3,3], data: 2 1 5 2 5 2 3 -4 2 -2 2 -1 3 -5 -4 5 -2 2}
  expect: {shape: [1,2,104,104], digest: a4374faa3769a4c26d5c7612a82b17812ec11b1b34dfc06529e5755938d9c836}
- id: conv_transpose/layers/g2-c8to30-in21x32-k1x1-w-offset-x-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,8,21,32], formula: *f4, view: channels-last}
    w: {shape: [8,15,1,1], formula: *f10, view: offset}
  expect: {shape: [1,30,21,32], digest: fd3602a66a9a90345d603a17371ad141e878d6ce397288eab4b60b838737ab56}
- id: conv_transpose/layers/c32to16-in19x7-k3x3-s2x2-p1x1-op0x1-bias-w-channels-last-y-stepped
  clauses: *c10
  dtypes: [float16]
  attrs: *a51
  inputs:
    x: {shape: [1,32,19,7], formula: *f59}
    w: {shape: [32,16,3,3], formula: *f60, view: channels-last}
    bias: {shape: [16], formula: *f41}
  out: *o7
  expect: {shape: [1,16,37,14], digest: a885dea722e40640d87da68eff7df823af298d83faa43bbcb165ef6de4421fe5}
- id: conv_transpose/layers/c25to1-in17x47-k4x4-s4x4-p1x1-op3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [1,1,1,1], output_padding: [3,3]}
  inputs:
    x: {shape: [1,25,17,47], formula: *f46, view: channels-last}
    w: {shape: [25,1,4,4], formula: *f23, view: channels-last}
    bias: *b2
  out: *o1
  expect: {shape: [1,1,69,189], digest: acfdf238c8daafed490c94dd4af7909ab2d50bdf757cb92db3587347791a42fb}
- id: conv_transpose/layers/c4to64-in1x29-k7x7-p2x2to1x1-bias
  clauses: *c24
  dtypes: [float64]
  attrs: {pads: [2,2,1,1]}
  inputs:
    x: {shape: [1,4,1,29], formula: *f25}
    w: {shape: [4,64,7,7], formula: *f26}
    bias: {shape: [64], formula: *f27}
  expect: {shape: [1,64,4,32], digest: "03773f6318b5ec1005878de1b07e2329ae116af99ea577fe0c8c128f0293ee84"}
- id: conv_transpose/layers/n3-g3-c213to63-in1x21-k2x1-s2x2-d2x2-w-channel-slice-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,213,1,21], formula: *f31}
    w: {shape: [213,21,2,1], formula: *f42, view: channel-slice}
  expect: {shape: [3,63,3,41], digest: "192964bb5677b706f2d6ca831030c85a40a9ac44958bd1d27a6811a6236c6438"}
- id: conv_transpose/layers/g36-c36to72-in5x32-k5x1-s2x2-d3x2-p6x0-op0x1-w-channels-last-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [6,0,6,0], dilations: [3,2], groups: 36, output_padding: [0,1]}
  inputs:
    x: {shape: [1,36,5,32], formula: *f45}
    w: {shape: [36,2,5,1], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [1,72,9,64], digest: aa65ed5750a1a267c4d0de8b1e7e97d186dd7020299b46260f5f8a57398d3104}
- id: conv_transpose/layers/c263to15-in1x4-k3x3-w-channel-slice-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  inputs:
    x: {shape: [1,263,1,4], formula: *f24}
    w: {shape: [263,15,3,3], formula: *f15, view: channel-slice}
  out: *o12
  expect: {shape: [1,15,3,6], digest: e72c836af12ba36dd11c4dc71bb28015ebf86c103f568007aa762009ee6e2ee5}
- id: conv_transpose/layers/c69to133-in3x3-k1x6-s4x4-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [1,69,3,3], formula: *f31}
    w: {shape: [69,133,1,6], formula: *f32, view: channels-last}
    bias: {shape: [133], formula: *f33}
  expect: {shape: [1,133,9,14], digest: "2e242e7721ff05438fb325d70155ce5fbc498c95e567778a265a84ce2c6d977d"}
- id: conv_transpose/layers/n3-g2-c134to64-in5x2-k2x2-s2x2-d2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,134,5,2], formula: *f59, view: channels-last}
    w: {shape: [134,32,2,2], formula: *f60}
    bias: {shape: [64], formula: *f41}
  out: *o1
  expect: {shape: [3,64,9,3], digest: b167546d299c8c4eae290b32062f5470b973ad90a219a2053cff51afbd37ddd1}
- id: conv_transpose/layers/c4to4-in7x79-k5x5-w-channel-slice-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,4,7,79], formula: *f59}
    w: {shape: [4,4,5,5], formula: *f60, view: channel-slice}
  out: *o9
  expect: {shape: [1,4,11,83], digest: eedf415acbe46871b8319da47d01a496e042ed57ce51a97d948b97a2ab47cf27}
- id: conv_transpose/layers/g48-c48to48-in6x12x2-k2x2x2-p1x1x1-bias-w-channel-slice-x-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,1,1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,6,12,2], formula: *f38, view: padded-rows}
    w: {shape: [48,1,2,2,2], formula: *f45, view: channel-slice}
    bias: {shape: [48], formula: *f44}
  out: *o4
  expect: {shape: [1,48,5,11,1], digest: "5ad98e3ab5b6a29dd7cd9d107a3b67f0eff3f6065d96f5d1c765800e1845b265"}
- id: conv_transpose/layers/n3-g192-c192to192-in2x2-k5x5-s2x2-p2x2-bias
  clauses: *c26
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 192}
  inputs:
    x: {shape: [3,192,2,2], formula: *f12}
    w: {shape: [192,1,5,5], formula: *f31}
    bias: {shape: [192], formula: *f61}
  out: *o6
  expect: {shape: [3,192,3,3], digest: "17122b83c37b1763ccf9a6fba74cef5aab707bcfae92535cd0c974f1f8dbdde5"}
- id: conv_transpose/layers/c3to8-in69x8-k3x11-d6x6-p6x30-bias-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [6,30,6,30], dilations: [6,6]}
  inputs:
    x: {shape: [1,3,69,8], formula: *f4}
    w: {shape: [3,8,3,11], formula: *f40}
    bias: {shape: [8], data: 26 18 -30 -12 -4 28 16 16}
  out: *o1
  expect: {shape: [1,8,69,8], digest: "39223ab2b5f5811a817c846b6bba228e89427bcd0fdbc29bd609203362854ede"}
- id: conv_transpose/layers/c3to3-in9x64-k3x3-p1x1-bias-w-padded-rows-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,3,9,64], formula: *f1}
    w: {shape: [3,3,3,3], formula: *f2, view: padded-rows}
    bias: {shape: [3], formula: *f18}
  out: *o4
  expect: {shape: [1,3,9,64], digest: "8d1e05bd3ef15c709f63ce751218d206f8f18b53f60384a509febc491661222b"}
- id: conv_transpose/layers/g3-c429to3-in2x1x80-k1x9x1-p0x0x1to1x1x3-bias-w-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,0,1,1,1,3], groups: 3}
  inputs:
    x: {shape: [1,429,2,1,80], formula: *f8}
    w: {shape: [429,1,1,9,1], formula: *f9, view: transposed}
    bias: {shape: [3], data: 30 -30 26}
  expect: {shape: [1,3,1,8,76], digest: "11d6aa1dc427efcdb0cfc03cedb91b87abbe7691e2d4eb71ff6b8ddd06725ef0"}
- id: conv_transpose/layers/c3to32-in9x19x3-k1x1x1-s1x4x1-p0x0x2to1x1x0-op0x3x0-w-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,4,1], pads: [0,0,2,1,1,0], output_padding: [0,3,0]}
  inputs:
    x: {shape: [1,3,9,19,3], formula: *f45}
    w: {shape: [3,32,1,1,1], formula: *f21, view: padded-rows}
  expect: {shape: [1,32,8,75,1], digest: b875390a387707cfcc8cd7b67511c8f37095eb6b6ce0507a73c3e209e27188e4}
- id: conv_transpose/layers/n9-c269to288-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [9,269,1,1], formula: *f3, view: channels-last}
    w: {shape: [269,288,1,1], formula: *f4, view: channels-last}
  out: *o5
  expect: {shape: [9,288,1,1], digest: e4aae23518efd3398ffefa79b49bca8024b483eb5a3177f206d6edf935155cae}
- id: conv_transpose/layers/n3-c267to3-in1x32-k3x3-s2x2-p0x0to1x1-bias-w-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: {shape: [3,267,1,32], formula: *f8}
    w: {shape: [267,3,3,3], formula: *f9, view: channels-last}
    bias: {shape: [3], data: 20 18 24}
  expect: {shape: [3,3,2,64], digest: "2332b3647f45c3fe7ec1fd5ef27b3e7a30930026b0416da5e025b307c11839cb"}
- id: conv_transpose/layers/n8-c69to80-in1x15-k1x1-s4x4-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [8,69,1,15], formula: *f3}
    w: {shape: [69,80,1,1], formula: *f4, view: channels-last}
    bias: {shape: [80], formula: *f40}
  expect: {shape: [8,80,1,57], digest: "834c941c28b079dabfdb550561d944bf6a443993f38554cede126771e42d8a5a"}
- id: conv_transpose/layers/n3-c1to1-in17x80-k3x3-s2x2-p1x1-op0x1-w-offset-x-channels-last-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a51
  inputs:
    x: {shape: [3,1,17,80], formula: *f22, view: channels-last}
    w: {shape: [1,1,3,3], data: -5 -5 -5 2 2 -1 3 -1 3, view: offset}
  out: *o4
  expect: {shape: [3,1,33,160], digest: "85a2905eedca272a8ea5b887db571a45453948a5dc91f5d0e3777433efbe86f5"}
- id: conv_transpose/layers/n17-c1to1-in26x20-k4x4-d4x4-p1x0to0x0-op3x0-w-offset-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,0,0,0], dilations: [4,4], output_padding: [3,0]}
  inputs:
    x: {shape: [17,1,26,20], formula: *f38}
    w: {shape: [1,1,4,4], data: 4 1 -2 1 5 -4 -4 -4 -1 -2 -3 -3 5 3 -2 3, view: offset}
  out: *o4
  expect: {shape: [17,1,40,32], digest: "665163284a1599b045c9fcf43346c285d8050ba8be8361c90b311a23844f6dd9"}
- id: conv_transpose/layers/g2-c42to6-in4x143-k3x3-p0x0to1x1-bias-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a77
  inputs:
    x: {shape: [1,42,4,143], formula: *f2, view: channels-last}
    w: {shape: [42,3,3,3], formula: *f39}
    bias: {shape: [6], formula: *f4}
  expect: {shape: [1,6,5,144], digest: e2fc7a97914f68782ad8c499750a54fb2c15b81823008dd7c77577002d102fe2}
- id: conv_transpose/layers/n2-c9to1-in1x260-k7x7-s2x2-p3x3-op0x1-bias-x-channel-slice-y-transposed-wide
  clauses: *c22
  dtypes: [float64]
  attrs: *a62
  inputs:
    x: {shape: [2,9,1,260], formula: *f11, view: channel-slice}
    w: {shape: [9,1,7,7], formula: *f51}
    bias: {shape: [1], formula: *f31}
  out: *o11
  expect: {shape: [2,1,1,520], digest: be644007e588540ae717ff88960df5520968a0ce416d5c72bc734c64da9ef5d7}
- id: conv_transpose/layers/g2-c2to88-in142-k3-p1to0-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,0], groups: 2}
  inputs:
    x: {shape: [1,2,142], formula: *f21}
    w: {shape: [2,44,3], formula: *f22, view: channels-last}
  out: *o1
  expect: {shape: [1,88,143], digest: "3ebbf445c0e46ecb0f138761f226d358c0143aa72c3e67ab0f8d5208299fec23"}
- id: conv_transpose/layers/g48-c48to192-in28-k2-s2-bias-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1,48,28], formula: *f62, view: channels-last}
    w: {shape: [48,4,2], formula: *f57, view: stepped}
    bias: {shape: [192], formula: *f52}
  expect: {shape: [1,192,56], digest: b2d8ab2dfccff6cf50f3b3f72edca7ec5815d00af224d8fc8b846200a1d4ed2d}
- id: conv_transpose/layers/c128to32-in23x1-k1x3-s3x3-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,128,23,1], formula: *f4, view: channel-slice}
    w: {shape: [128,32,1,3], formula: *f10}
    bias: {shape: [32], formula: *f11}
  expect: {shape: [1,32,67,3], digest: f5d6ffff9a862dc950024ff9f3287f44fe08fbe4339852c31da52a5342847a88}
- id: conv_transpose/layers/n3-c4to20-in1x15-k7x7-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [3,4,1,15], formula: *f1}
    w: {shape: [4,20,7,7], formula: *f2}
  out: *o1
  expect: {shape: [3,20,7,21], digest: "854d56d5f241a21051a90645498b9ad911a00102545327c8cb080c21e78eff9d"}
- id: conv_transpose/layers/n3-g130-c130to130-in2x2-k1x1-s2x2-w-channels-last-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 130}
  inputs:
    x: {shape: [3,130,2,2], formula: *f58}
    w: {shape: [130,1,1,1], formula: *f54, view: channels-last}
  out: *o8
  expect: {shape: [3,130,3,3], digest: "8442ee319368936a98d1f9c4dda1f6963734345ef752d38c1de89eab9cc7f2a7"}
- id: conv_transpose/layers/n3-g2-c64to2-in5x38-k8x8-d4x1-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [4,1], groups: 2}
  inputs:
    x: {shape: [3,64,5,38], formula: *f14, view: channels-last}
    w: {shape: [64,1,8,8], formula: *f8}
  out: *o6
  expect: {shape: [3,2,33,45], digest: "32be5b3c7b09791aa5a608c9cb9da2fa33dec9354381779b24fe7307fedfcb3b"}
- id: conv_transpose/layers/n8-g2-c2to2-in35x15-k2x2-s2x2-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [8,2,35,15], formula: *f2}
    w: {shape: [2,1,2,2], formula: *f39}
    bias: {shape: [2], formula: *f4}
  out: *o6
  expect: {shape: [8,2,70,30], digest: "7e4b381a51a523dcd008561ad4fe1f436e4e8acdde2410f154437da8d2b1223e"}
- id: conv_transpose/layers/c8to32-in65x2-k5x5-p2x2-bias-x-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,8,65,2], formula: *f36, view: channel-slice}
    w: {shape: [8,32,5,5], formula: *f31}
    bias: {shape: [32], formula: *f37}
  out: *o4
  expect: {shape: [1,32,65,2], digest: e1b822d97b809ca0f634f294a85291b9fe666305678a5eaa99cc06dfbfdf5bba}
- id: conv_transpose/layers/c269to3-in1x47-k1x1-s3x2-bias-w-stepped-x-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,2]}
  inputs:
    x: {shape: [1,269,1,47], formula: *f4, view: padded-rows}
    w: {shape: [269,3,1,1], formula: *f10, view: stepped}
    bias: {shape: [3], formula: *f11}
  expect: {shape: [1,3,1,93], digest: d406fd00426d2b531270e544cf82cd2c3c2bcefd7cf31f7e64c7b86b064ccf52}
- id: conv_transpose/layers/c192to1-in28x1-k7x7-s2x2-d2x1-p0x2to1x1-y-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,192,28,1], formula: *f15}
    w: {shape: [192,1,7,7], formula: *f16}
  out: *o7
  expect: {shape: [1,1,66,4], digest: "63e9ec00b28f701e697f32a879e21d86fb93caf30ca503a05d98ca93f9f758d5"}
- id: conv_transpose/layers/n8-g2-c544to8-in1x1-k1x1-x-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [8,544,1,1], formula: *f11, view: channels-last}
    w: {shape: [544,4,1,1], formula: *f51}
  expect: {shape: [8,8,1,1], digest: fcdaf555d5a6856e2231a304eaf051f414e7b7c2164fb2c03180e7a07493fffd}
- id: conv_transpose/layers/n3-c320to3-in4x33-k1x1-p2x2to1x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [2,2,1,0]}
  inputs:
    x: {shape: [3,320,4,33], formula: *f36, view: channels-last}
    w: {shape: [320,3,1,1], formula: *f31}
    bias: {shape: [3], formula: *f37}
  out: *o5
  expect: {shape: [3,3,1,31], digest: efc59193c709b324903f8a5bed0f01b8d5868b05bfe7965f46672ec076cc3169}
- id: conv_transpose/layers/n8-c29to37-in1x25-k3x3-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  inputs:
    x: {shape: [8,29,1,25], formula: *f31}
    w: {shape: [29,37,3,3], formula: *f32}
  out: *o1
  expect: {shape: [8,37,3,27], digest: "7eb7a345a75f8fe39c08eb6a8aaf199d568b3b9385e66adf59bb4a72b036e563"}
- id: conv_transpose/layers/c29to261-in1x2-k1x1-s4x2-op0x1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: {strides: [4,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,29,1,2], formula: *f4}
    w: {shape: [29,261,1,1], formula: *f34}
  expect: {shape: [1,261,1,4], digest: "0dd40c8c8255b3830f1ed7e77f88dc3357a0a0b1f2552193ce1d176d74607b4f"}
- id: conv_transpose/layers/n2-c16to64-in21x2-k3x3-s3x3-op2x2-x-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [2,16,21,2], formula: *f2, view: stepped}
    w: {shape: [16,64,3,3], formula: *f39}
  expect: {shape: [2,64,65,8], digest: d999cc9bbe638683d2b47a353ee358590c4452e5db1cc9b8ccf66b6e17a1f7c3}
- id: conv_transpose/layers/c20to4-in1x65x8-k1x1x9-p0x0x4-w-channel-slice-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,4,0,0,4]}
  inputs:
    x: {shape: [1,20,1,65,8], formula: *f39, view: channels-last}
    w: {shape: [20,4,1,1,9], formula: *f4, view: channel-slice}
  expect: {shape: [1,4,1,65,8], digest: d1eb353163278afb0133489ad15c2bf5246b49f77fb5ef1ad2f3f600fd78cccc}
- id: conv_transpose/layers/g2-c2to4-in3x261-k1x1-s3x3-bias-x-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a47
  inputs:
    x: {shape: [1,2,3,261], formula: *f31, view: padded-rows}
    w: {shape: [2,2,1,1], formula: *f32}
    bias: {shape: [4], formula: *f33}
  out: *o1
  expect: {shape: [1,4,7,781], digest: ea851342497b5adedcf8da29fb72e6ee4f154cc93560b983517c29d75d790d75}
- id: conv_transpose/layers/n3-g11-c11to11-in12x25-k2x1-s2x1-op1x0-w-channel-slice-y-offset-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 11, output_padding: [1,0]}
  inputs:
    x: {shape: [3,11,12,25], formula: *f36}
    w: {shape: [11,1,2,1], formula: *f31, view: channel-slice}
  out: *o8
  expect: {shape: [3,11,25,25], digest: "5c60bb3c1be71bb14776ce9aa3eca7693bb2706de0beb122ec7dfec5ffa6182f"}
- id: conv_transpose/layers/c3to128-in2x2-k5x5-p2x2-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [1,3,2,2], data: -2 -2 3 -1 -3 2 3 3 2 -3 -3 3}
    w: {shape: [3,128,5,5], formula: *f12}
  out: *o1
  expect: {shape: [1,128,2,2], digest: "8775e80fdea5824a0082d020a3ce766d745c4a8ab1a75fa55da8d26090385857"}
- id: conv_transpose/layers/g48-c48to48-in5x32-k1x4-s2x2-d4x1-op0x1-bias-x-padded-rows-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], dilations: [4,1], groups: 48, output_padding: [0,1]}
  inputs:
    x: {shape: [1,48,5,32], formula: *f45, view: padded-rows}
    w: {shape: [48,1,1,4], formula: *f21}
    bias: {shape: [48], formula: *f43}
  out: *o7
  expect: {shape: [1,48,9,67], digest: dab37175d0d4e2799d1401d26cfd5e72bf31698d8d2922a338ce9adc76ddbf52}
- id: conv_transpose/layers/n17-c1to80-in1x16-k1x1-bias-x-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [17,1,1,16], formula: *f57, view: stepped}
    w: {shape: [1,80,1,1], formula: *f58}
    bias: {shape: [80], formula: *f27}
  expect: {shape: [17,80,1,16], digest: "8d7c72ad435a6e7c92df17c3fc99268c76fd467c272ab0d3e75de27ad3f83c22"}
- id: conv_transpose/layers/g2-c2to4-in3x17x15-k1x1x1-s2x2x2-op0x1x1-bias-x-padded-rows-y-transposed-wide
  clauses: *c14
  dtypes: [float64]
  attrs: &a79 {strides: [2,2,2], groups: 2, output_padding: [0,1,1]}
  inputs:
    x: {shape: [1,2,3,17,15], formula: *f4, view: padded-rows}
    w: {shape: [2,2,1,1,1], formula: *f34}
    bias: {shape: [4], formula: *f11}
  out: *o11
  expect: {shape: [1,4,5,34,30], digest: "9fee7d693573faa79d811532ed0f0ec5581fa8601836da7b5d93a05ad41df8d3"}
- id: conv_transpose/layers/n2-c27to1-in1x17x48-k1x1x3-s4x4x4-p0x0x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [0,0,1,0,0,1]}
  inputs:
    x: {shape: [2,27,1,17,48], formula: *f12, view: channels-last}
    w: {shape: [27,1,1,1,3], formula: *f31, view: channels-last}
  expect: {shape: [2,1,1,65,189], digest: bcff2603b2b461a0b170741483f135bcc61ae1a124300ba78c49f2fbfa356d3d}
- id: conv_transpose/layers/g2-c2to4-in19x45-k3x4-s4x4-d2x2-p3x4to3x5-w-offset-y-transposed-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [3,4,3,5], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,19,45], formula: *f17}
    w: {shape: [2,2,3,4], formula: *f2, view: offset}
  out: *o11
  expect: {shape: [1,4,71,174], digest: d45e3d1770b20f4da3d64fbc4534ce42e406a47a8481176512fc5031cb870bae}
- id: conv_transpose/layers/n3-g2-c2to110-in1x2-k11x3-s2x2-p5x1-op1x1
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [5,1,5,1], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [3,2,1,2], data: 3 1 2 1 -1 -3 2 -2 3 -3 3 1}
    w: {shape: [2,55,11,3], formula: *f31}
  expect: {shape: [3,110,2,4], digest: da3e5d2fc8faa3c4c529b27f80eb9b4446826a209616660f45ba225a9aaffcdd}
- id: conv_transpose/layers/c75to64-in1x47-k1x1-s3x3-op1x1-bias-x-channels-last-y-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,75,1,47], formula: *f4, view: channels-last}
    w: {shape: [75,64,1,1], formula: *f40}
    bias: {shape: [64], formula: *f44}
  out: *o11
  expect: {shape: [1,64,2,140], digest: "3394017c4e81e58fde8d2c263483ad12a3af8b574b050c8142757e8d79117a4d"}
- id: conv_transpose/layers/g2-c2to64-in22x3-k4x4-s3x3-p1x1-w-channels-last-x-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: &a80 {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,22,3], formula: *f36, view: padded-rows}
    w: {shape: [2,32,4,4], formula: *f31, view: channels-last}
  expect: {shape: [1,64,65,8], digest: bc34e0b9fa5546cadf66d567add3feec6e1297452d83255aba229f8d0f6c2ab5}
- id: conv_transpose/layers/g48-c48to48-in1x31-k7x7-s2x2-p2x2to3x3-op0x1-bias-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 48, output_padding: [0,1]}
  inputs:
    x: {shape: [1,48,1,31], formula: *f4, view: channels-last}
    w: {shape: [48,1,7,7], formula: *f40}
    bias: {shape: [48], formula: *f44}
  out: *o1
  expect: {shape: [1,48,2,63], digest: "4b8832c8e1284199253ef979ded9cb28a77cb67ee0a57b7f5b8563bbba7a8d32"}
- id: conv_transpose/layers/n8-c269to21-in2-k4-s2-p2to1-bias-w-channels-last-x-channel-slice-y-offset
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,1]}
  inputs:
    x: {shape: [8,269,2], formula: *f23, view: channel-slice}
    w: {shape: [269,21,4], formula: *f24, view: channels-last}
    bias: {shape: [21], data: -12 2 -8 6 28 22 -4 -6 -28 -26 -30 8 18 6 2 -26 6 -14 -28 22 20}
  out: *o8
  expect: {shape: [8,21,3], digest: c5b23274b81347af56386816e61fbb79bb36e080f441b0118f9d5aa65ef8d726}
- id: conv_transpose/layers/n5-g16-c48to1024-in2-k1-s2-op1-w-channels-last-x-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [5,48,2], formula: *f10, view: channels-last}
    w: {shape: [48,64,1], formula: *f11, view: channels-last}
  expect: {shape: [5,1024,4], digest: "8a2114d631066987a4ea0edefd28c828eb36d66a07074665a9ff99adb9c9001f"}
- id: conv_transpose/layers/n3-g2-c128to16-in4x4-k3x3-s4x4-d2x2-p0x1to1x0-op1x1-w-channel-slice-y-stepped
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,1,1,0], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [3,128,4,4], formula: *f8}
    w: {shape: [128,8,3,3], formula: *f9, view: channel-slice}
  out: *o7
  expect: {shape: [3,16,17,17], digest: ec4dfa2bae37ab7c63d9ad8d747fc198f035bf42737417b0891d58d454d4f9c7}
- id: conv_transpose/layers/n17-g9-c9to9-in32x1-k3x3-p1x1to0x0-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [1,1,0,0], groups: 9}
  inputs:
    x: {shape: [17,9,32,1], formula: *f34, view: padded-rows}
    w: {shape: [9,1,3,3], formula: *f11}
    bias: {shape: [9], formula: *f12}
  out: *o6
  expect: {shape: [17,9,33,2], digest: fd4981318975105af177199e8c11ce9a2ce0d60f78091d8c16c920f22d4595ad}
- id: conv_transpose/layers/n8-g2-c88to128-in1x1x2-k1x4x1-s1x1x3-p0x1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [1,1,3], pads: [0,1,0,0,1,0], groups: 2}
  inputs:
    x: {shape: [8,88,1,1,2], formula: *f51, view: channels-last}
    w: {shape: [88,64,1,4,1], formula: *f31, view: channels-last}
    bias: {shape: [128], formula: *f37}
  out: *o1
  expect: {shape: [8,128,1,2,4], digest: "7ce9f0a864b025d4f81664d240787b55a3e17843524c85bbd4a4e8f807a73a2d"}
- id: conv_transpose/layers/n8-c1to261-in14x4-k1x1-d2x2-p3x3to3x0-bias-w-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [3,3,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,14,4], formula: *f17}
    w: {shape: [1,261,1,1], formula: *f2, view: stepped}
    bias: {shape: [261], formula: *f18}
  expect: {shape: [8,261,8,1], digest: b4fa5280055b4f2ce32a9895c2283e902da02174f89a2a419abfcc20b040a84a}
- id: conv_transpose/layers/c64to64-in65x8-k1x1-bias-w-offset-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,65,8], formula: *f4}
    w: {shape: [64,64,1,1], formula: *f10, view: offset}
    bias: {shape: [64], formula: *f11}
  expect: {shape: [1,64,65,8], digest: "94402162945fa162b5103ec4ca6f1662648fd2a1dc8b2a5fc9eca22e90b1d18f"}
- id: conv_transpose/layers/g2-c6to512-in1x8-k1x3-d3x3-op2x2-bias-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [1,6,1,8], formula: *f55}
    w: {shape: [6,256,1,3], formula: *f30, view: channels-last}
    bias: {shape: [512], formula: *f27}
  expect: {shape: [1,512,3,16], digest: e322ad76c2e0bc7b9b623a1e5fb0e88af1a35c6f24504e85f623a530360e02df}
- id: conv_transpose/layers/n17-c4to8-in28x8-k4x1-d2x2-p1x1to1x5-op1x1-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [1,1,1,5], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [17,4,28,8], formula: *f19, view: channel-slice}
    w: {shape: [4,8,4,1], formula: *f55, view: channels-last}
  expect: {shape: [17,8,33,3], digest: a6e0f1aeb42fbd2ee5147f4ab1e3ffd3c56e62c61174a494720158bbc42cb043}
- id: conv_transpose/layers/g33-c33to33-in8x87-k3x3-p1x0to1x1-bias-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,87], formula: *f55, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f30}
    bias: {shape: [33], formula: *f27}
  out: *o4
  expect: {shape: [1,33,8,88], digest: a3518ced2cd55a4110fd706fa0779a71faee3196fc473f6f41c2fb0fda555727}
- id: conv_transpose/layers/n17-c1to261-in1x3-k1x4-s2x1-p0x5to0x0-w-channels-last-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,5,0,0]}
  inputs:
    x: {shape: [17,1,1,3], formula: *f30, view: stepped}
    w: {shape: [1,261,1,4], formula: *f38, view: channels-last}
  out: *o1
  expect: {shape: [17,261,1,1], digest: "4fdce2020743a9324faa6ff5db574fd382fd49ecc8a02b82199de40b1cf77b68"}
- id: conv_transpose/layers/c4to64-in1x135-k3x3-s4x4-p1x2to1x3-bias-x-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,2,1,3]}
  inputs:
    x: {shape: [1,4,1,135], formula: *f2, view: channel-slice}
    w: {shape: [4,64,3,3], formula: *f39}
    bias: {shape: [64], formula: *f4}
  out: *o13
  expect: {shape: [1,64,1,534], digest: f8735f704b5a82f20252a496fbbc411de474a3abf4e35e464278d67a4a03efa9}
- id: conv_transpose/layers/c15to48-in23x6-k3x3-s3x3-p1x1-bias
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,15,23,6], formula: *f53}
    w: {shape: [15,48,3,3], formula: *f25}
    bias: {shape: [48], formula: *f52}
  expect: {shape: [1,48,67,16], digest: "1f26a39b4eb343fcb4cf06ddb547cd6e44a0a87b9dc35bb51a4e2b454659e6ad"}
- id: conv_transpose/layers/n2-c3to64-in1x32-k7x3-s3x3-p3x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,1,3,1]}
  inputs:
    x: {shape: [2,3,1,32], formula: *f2}
    w: {shape: [3,64,7,3], formula: *f39, view: channels-last}
    bias: {shape: [64], formula: *f4}
  out: *o1
  expect: {shape: [2,64,1,94], digest: "52ebf731a6158fe4047fde269b810d3cc9ac0999bca2157f8460863619431cc8"}
- id: conv_transpose/layers/c8to269-in32-k5-d6-p12-op5-bias-wide
  clauses: *c29
  dtypes: [float32]
  attrs: {pads: [12,12], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [1,8,32], formula: *f36}
    w: {shape: [8,269,5], formula: *f31}
    bias: {shape: [269], formula: *f37}
  expect: {shape: [1,269,37], digest: d4fd5fde17a10cd1e5140394d48bd25b54576867c779af0e22976453d1051614}
- id: conv_transpose/layers/n17-g2-c2to6-in2x9x9-k4x1x4-p1x0x1to2x0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,0,1,2,0,2], groups: 2}
  inputs:
    x: {shape: [17,2,2,9,9], formula: *f22, view: channels-last}
    w: {shape: [2,3,4,1,4], formula: *f5, view: channels-last}
  out: *o1
  expect: {shape: [17,6,2,9,9], digest: "7f21d87519d1b35608b1fcfca6ff5b9db71fbf3485a822d0700f14a9ab06f9fc"}
- id: conv_transpose/layers/c41to1-in12x2x7-k1x1x1-p0x0x0to2x1x4-bias-x-offset-y-offset
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,2,1,4]}
  inputs:
    x: {shape: [1,41,12,2,7], formula: *f2, view: offset}
    w: {shape: [41,1,1,1,1], formula: *f18}
    bias: *b12
  out: *o8
  expect: {shape: [1,1,10,1,3], digest: c249eb5a607aa369d14e80e42c2247bb9ac52a94472abfa85143f3d7847575a1}
- id: conv_transpose/layers/n3-c16to16-in1x68-k3x3-s2x2-p1x0to1x1-op1x1-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,0,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [3,16,1,68], formula: *f48, view: channels-last}
    w: {shape: [16,16,3,3], formula: *f49, view: channels-last}
  expect: {shape: [3,16,2,137], digest: "08185751fff3d8e16758982cbfed91bb3b9fb2da9d667c0f5a377df40c3e9300"}
- id: conv_transpose/layers/n2-c320to1-in2x2-k7x7-s2x2-p3x3-bias
  clauses: *c24
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [2,320,2,2], formula: *f16}
    w: {shape: [320,1,7,7], formula: *f13}
    bias: *b13
  expect: {shape: [2,1,3,3], digest: "86b3797a755d3c5888c527fe39ba5fa0c4658514392c4aefce36f9a35dfcd21b"}
- id: conv_transpose/layers/c25to4-in63x16-k3x3-p0x0to0x1
  clauses: *c18
  dtypes: [float32]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,25,63,16], formula: *f28}
    w: {shape: [25,4,3,3], formula: *f29}
  expect: {shape: [1,4,65,17], digest: f8ce7a60b5bfdaeb3d7fd19d451244ecaffeef639b83e2b374509b3965bc3bdf}
- id: conv_transpose/layers/c16to64-in4x3-k3x3-s2x2-op0x1-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,16,4,3], formula: *f11, view: channel-slice}
    w: {shape: [16,64,3,3], formula: *f51, view: channels-last}
  out: *o10
  expect: {shape: [1,64,9,8], digest: "564dd39ab98158c228e64ebb97bf54ecdb482e71eba74dfdad68d65ebc71d8a1"}
- id: conv_transpose/layers/g33-c33to33-in24x24-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [1,33,24,24], formula: *f10}
    w: {shape: [33,1,3,3], formula: *f11, view: channels-last}
    bias: {shape: [33], formula: *f12}
  out: *o5
  expect: {shape: [1,33,26,26], digest: "9f85bd62ee5de51ba8353d3aa289a0436d6860e96a5b3c3e5faec6f9c7ade140"}
- id: conv_transpose/layers/n16-c32to3-in2x16-k1x5-s1x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: *a64
  inputs:
    x: {shape: [16,32,2,16], formula: *f53, view: channels-last}
    w: {shape: [32,3,1,5], formula: *f25, view: channels-last}
  out: *o10
  expect: {shape: [16,3,2,80], digest: "3ca811b5a0cbe7b4ad601e739eb47585fd57773973efde359ab1e3a4c2cb616b"}
- id: conv_transpose/layers/c256to1-in3-k1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  inputs:
    x: {shape: [1,256,3], formula: {seed: 446, low: -2, high: 2}, view: channels-last}
    w: {shape: [256,1,1], formula: {seed: 447, low: -2, high: 2}, view: padded-rows}
  out: *o1
  expect: {shape: [1,1,3], data: 9 36 13}
- id: conv_transpose/layers/n2-c31to32-in12x12-k2x2-s2x2-p1x1to0x0-bias-w-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x: {shape: [2,31,12,12], formula: *f49}
    w: {shape: [31,32,2,2], formula: *f59, view: channels-last}
    bias: {shape: [32], formula: *f43}
  out: *o6
  expect: {shape: [2,32,23,23], digest: "8efdfb6c485bbc0e3cfe24daf2d79b9cadf28cb9c05d1ff42e8c26baed6a5b23"}
- id: conv_transpose/layers/n8-g48-c48to48-in1x1x1-k1x1x7-s3x3x3-d2x2x2-p0x0x6-op2x2x2-bias-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [0,0,6,0,0,6], dilations: [2,2,2], groups: 48, output_padding: [2,2,2]}
  inputs:
    x: {shape: [8,48,1,1,1], formula: *f21}
    w: {shape: [48,1,1,1,7], formula: *f22}
    bias: {shape: [48], formula: *f41}
  out: *o4
  expect: {shape: [8,48,3,3,3], digest: f19160cb233437ef4d5534e43316b935489ca06552b90eb9f29e7c08ed326261}
- id: conv_transpose/layers/n16-c79to45-in1x1x1-k4x1x1-s2x2x2-p1x0x0to2x0x0-op0x1x1-bias-w-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,0,0,2,0,0], output_padding: [0,1,1]}
  inputs:
    x: {shape: [16,79,1,1,1], formula: *f53}
    w: {shape: [79,45,4,1,1], formula: *f25, view: channels-last}
    bias: {shape: [45], formula: *f52}
  out: *o6
  expect: {shape: [16,45,1,2,2], digest: "25da42d73afe35a5eaf0a365d792d41144eb7f62f9f5dda4537aeb2cdd24188b"}
- id: conv_transpose/layers/c3to45-in1x1-k1x1-s3x3-op2x2-x-channels-last-y-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [1,3,1,1], formula: *f4, view: channels-last}
    w: {shape: [3,45,1,1], formula: *f10}
  out: *o2
  expect: {shape: [1,45,3,3], digest: f81f84a271dbc80531c32cea1595be11f219b7d6a9a867493e06d15058ffc74e}
- id: conv_transpose/layers/n3-g16-c16to16-in4x4x40-k1x1x1-d2x2x2-p2x0x0-op1x1x1-bias-x-padded-rows-y-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [2,0,0,2,0,0], dilations: [2,2,2], groups: 16, output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,16,4,4,40], formula: *f31, view: padded-rows}
    w: {shape: [16,1,1,1,1], formula: *f42}
    bias: {shape: [16], formula: *f33}
  out: *o9
  expect: {shape: [3,16,1,5,41], digest: "29b5407ab9a6c0ba62beb53c50570238090f8a536447270be673cf406520dd40"}
- id: conv_transpose/layers/n16-g5-c195to100-in2-k3-s2-d3-p3-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3,3], dilations: [3], groups: 5}
  inputs:
    x: {shape: [16,195,2], formula: *f59, view: channels-last}
    w: {shape: [195,20,3], formula: *f60, view: channels-last}
  expect: {shape: [16,100,3], digest: "35988c92bfe7d29cd07a81c6fecef381b33a93f840b0444214e18843bf3f8d58"}
- id: conv_transpose/layers/n8-g2-c2to2-in19x39-k1x1-s2x1-d4x1-p0x1-bias-x-channels-last-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,1,0,1], dilations: [4,1], groups: 2}
  inputs:
    x: {shape: [8,2,19,39], formula: *f35, view: channels-last}
    w: {shape: [2,1,1,1], data: -2 6}
    bias: {shape: [2], data: -4 12}
  out: *o3
  expect: {shape: [8,2,37,37], digest: "2b0621fab0872be61579fd2b6e78462d0324eb51669ef9a3f1f836d5b2aa6623"}
- id: conv_transpose/layers/c21to16-in12x45-k3x3-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a12
  inputs:
    x: {shape: [1,21,12,45], formula: *f4, view: channels-last}
    w: {shape: [21,16,3,3], formula: *f34}
    bias: {shape: [16], formula: *f11}
  out: *o1
  expect: {shape: [1,16,12,45], digest: "43c49cd7f547d397980d0d2f6c6acf43dcfa69024173dff96fb2cd03e2506945"}
- id: conv_transpose/layers/n3-c3to1-in2x22x3-k3x7x7-s2x1x1-d2x2x2-op1x1x1-w-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,1,1], dilations: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,3,2,22,3], formula: *f39}
    w: {shape: [3,1,3,7,7], formula: *f4, view: stepped}
  expect: {shape: [3,1,8,35,16], digest: "64f9d843143f439fed8652fd60afaa80433f5b06ed8ca8e72c27120e44ad62c3"}
- id: conv_transpose/layers/g48-c48to48-in22x2-k4x4-s3x3-p1x1to2x2-op1x0-bias-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,2,2], groups: 48, output_padding: [1,0]}
  inputs:
    x: {shape: [1,48,22,2], formula: *f5, view: channels-last}
    w: {shape: [48,1,4,4], formula: *f6}
    bias: {shape: [48], formula: *f7}
  out: *o5
  expect: {shape: [1,48,65,4], digest: b775b985bef97e5ddb796b1740f7b364f114e62d69ac9090dc9d1ba8084ef6c7}
- id: conv_transpose/layers/g48-c48to48-in1x61-k5x5-d3x3-p2x4to0x1-op1x1-bias-w-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,4,0,1], dilations: [3,3], groups: 48, output_padding: [1,1]}
  inputs:
    x: {shape: [1,48,1,61], formula: *f12}
    w: {shape: [48,1,5,5], formula: *f31, view: stepped}
    bias: {shape: [48], formula: *f61}
  out: *o12
  expect: {shape: [1,48,12,69], digest: "8551782964ee455d875fb369e3cc04ed8b194cb9adc583684ee5e2e5ad47b0ac"}
- id: conv_transpose/layers/c64to15-in3x64-k3x3-p1x1-x-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,64,3,64], formula: *f13, view: channel-slice}
    w: {shape: [64,15,3,3], formula: *f14}
  out: *o6
  expect: {shape: [1,15,3,64], digest: "7b1e92fbb10c6b88bad1f5433c9214f2b08e9fc4350e933e0e423019cc9b0406"}
- id: conv_transpose/layers/n3-c3to1-in5x128-k5x5-s2x2-d2x2-p4x4to3x3-bias-w-channels-last-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,4,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,5,128], formula: *f11}
    w: {shape: [3,1,5,5], formula: *f12, view: channels-last}
    bias: *b15
  out: *o1
  expect: {shape: [3,1,10,256], digest: "508bb8cd101cb0ae0aef6cee0c8b438196ca5b87c863ee8a12741fe89cfbfb75"}
- id: conv_transpose/layers/n8-g8-c32to64-in1x15-k4x4-p1x1-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a78
  inputs:
    x: {shape: [8,32,1,15], formula: *f2}
    w: {shape: [32,8,4,4], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [8,64,2,16], digest: "070fe8fdac1c0dfdb10607e030ebfefdb7a447d2f65b392873b024ad2c5d9f9e"}
- id: conv_transpose/layers/c3to3-in133x1x1-k1x1x1-s4x4x4-op3x1x1-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,4,4], output_padding: [3,1,1]}
  inputs:
    x: {shape: [1,3,133,1,1], formula: *f21, view: channels-last}
    w: {shape: [3,3,1,1,1], data: 4 -2 -2 4 4 -5 -3 3 3, view: channels-last}
    bias: {shape: [3], data: -8 -20 -12}
  out: *o7
  expect: {shape: [1,3,532,2,2], digest: f8525d6209be32fea063b11972b6741d76228ec4735099d57bfe3badcc87ee2c}
- id: conv_transpose/layers/n8-c1to1-in21x47-k3x3-s3x3-d2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,21,47], formula: *f51, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f31, view: transposed}
  out: *o1
  expect: {shape: [8,1,65,143], digest: "8df75707aef6fac9a39493a718422f86f54f9895beaadc888fe095484644e981"}
- id: conv_transpose/layers/n16-g2-c50to26-in1x3-k5x5-d2x2-p0x1to1x2
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {pads: [0,1,1,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,50,1,3], formula: *f16}
    w: {shape: [50,13,5,5], formula: *f13}
  expect: {shape: [16,26,8,8], digest: ba241c2eaeb3726fa6251f0334561260cc0cfdea000ff7a23ef469227bd869c5}
- id: conv_transpose/layers/n2-c69to1-in19x28-k9x1-s9x1-p2x4-op8x0-bias-w-offset-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [9,1], pads: [2,4,2,4], output_padding: [8,0]}
  inputs:
    x: {shape: [2,69,19,28], formula: *f14}
    w: {shape: [69,1,9,1], formula: *f8, view: offset}
    bias: *b16
  out: *o5
  expect: {shape: [2,1,175,20], digest: "9615ad58ed55e0f9b32ae55afae1f4b6833d150fe1f416b20162235df1a3ebfc"}
- id: conv_transpose/layers/n16-c16to16-in1x21-k2x2-s11x4-p0x1-w-channel-slice-x-offset-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [11,4], pads: [0,1,0,1]}
  inputs:
    x: {shape: [16,16,1,21], formula: *f1, view: offset}
    w: {shape: [16,16,2,2], formula: *f2, view: channel-slice}
  out: *o4
  expect: {shape: [16,16,2,80], digest: "4e181b359b5edee11c1bcd347e0e68013b3b58c43f4f4a385c5cacd754a9413a"}
- id: conv_transpose/layers/n3-c3to288-in4x2-k3x3-s4x2-p4x2to3x3-op0x1-bias-w-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [4,2,3,3], output_padding: [0,1]}
  inputs:
    x: {shape: [3,3,4,2], formula: *f12}
    w: {shape: [3,288,3,3], formula: *f31, view: channels-last}
    bias: {shape: [288], formula: *f61}
  out: *o1
  expect: {shape: [3,288,8,1], digest: "6352b5c15d6b11d45660a75f11ff51debaf12b80a04296a1fb606e73dd1bd355"}
- id: conv_transpose/layers/c3to16-in2x67-k1x1-s4x2-bias-w-offset-x-padded-rows-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a57
  inputs:
    x: {shape: [1,3,2,67], formula: *f21, view: padded-rows}
    w: {shape: [3,16,1,1], formula: *f22, view: offset}
    bias: {shape: [16], formula: *f41}
  out: *o10
  expect: {shape: [1,16,5,133], digest: "1506e030fc0584760e2aa912b6dd2a9f0430c875f100cd448b18a33fe595f09c"}
- id: conv_transpose/layers/n8-c3to3-in1x79-k3x3-s2x2-p0x0to0x1-op1x1-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a67
  inputs:
    x: {shape: [8,3,1,79], formula: *f12, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f31}
  out: *o1
  expect: {shape: [8,3,4,159], digest: "15d9462a5b4c1a7c7ec359e26f74c883ec0f47b0501214196396eef06c074bba"}
- id: conv_transpose/layers/g2-c16to66-in14x28-k1x1-s2x1-d2x2-p1x1to1x2-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,1,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,16,14,28], formula: *f45, view: transposed}
    w: {shape: [16,33,1,1], formula: *f21}
  expect: {shape: [1,66,25,25], digest: b273f5bd5924919d784c744e110c0767be91931a63ccc7221ff549bf0338356d}
- id: conv_transpose/layers/c44to12-in3x3-k5x5-s2x2-bias-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [1,44,3,3], formula: *f13}
    w: {shape: [44,12,5,5], formula: *f14}
    bias: {shape: [12], data: 16 18 14 30 6 12 10 -4 -16 20 -16 22}
  out: *o1
  expect: {shape: [1,12,9,9], digest: a1fb8de2ab08733b499bf92cbb26bde3af4271cefba942d981cba7f7a1cf0865}
- id: conv_transpose/layers/c1to264-in2x3-k4x4-s2x1-d6x6-p9x9-op5x5-w-channel-slice-x-padded-rows-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [9,9,9,9], dilations: [6,6], output_padding: [5,5]}
  inputs:
    x: {shape: [1,1,2,3], formula: *f10, view: padded-rows}
    w: {shape: [1,264,4,4], formula: *f11, view: channel-slice}
  expect: {shape: [1,264,8,8], digest: "1bb3e5f87fb0dc0160c85fc5c275e879486d68588bc44c4369d41c24ff92362e"}
- id: conv_transpose/layers/c3to3-in26x32-k4x4-s3x1-d3x3-p3x4to4x5-op2x1-bias-wide
  clauses: *c29
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [3,4,4,5], dilations: [3,3], output_padding: [2,1]}
  inputs:
    x: {shape: [1,3,26,32], formula: *f34}
    w: {shape: [3,3,4,4], formula: *f11}
    bias: {shape: [3], formula: *f12}
  expect: {shape: [1,3,80,33], digest: "5d1b90f1bc65579b25cbf4ae4e0bb1fdec86a09f84565a8f25ef0a1e0765d471"}
- id: conv_transpose/layers/c3to16-in103x6-k1x3-s2x2-p0x8to3x2-bias-x-channel-slice-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,8,3,2]}
  inputs:
    x: {shape: [1,3,103,6], formula: *f21, view: channel-slice}
    w: {shape: [3,16,1,3], formula: *f22}
    bias: {shape: [16], formula: *f41}
  out: *o1
  expect: {shape: [1,16,202,3], digest: "8511a6e9b6d2b4227f8392d838a24c0a6e2029512048ba01e37aa1d0689b4814"}
- id: conv_transpose/layers/n2-g2-c2to516-in1x16-k3x3-s1x2-p1x0to1x1
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [1,0,1,1], groups: 2}
  inputs:
    x: {shape: [2,2,1,16], formula: *f55}
    w: {shape: [2,258,3,3], formula: *f30}
  out: *o6
  expect: {shape: [2,516,1,32], digest: f9815caba7d851c7e780a43720616dd3a994ce9e33fb9ae2842d0fb711745f90}
- id: conv_transpose/layers/n17-c4to4-in33x4-k3x3-p1x1-w-transposed-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [17,4,33,4], formula: *f2, view: channels-last}
    w: {shape: [4,4,3,3], formula: *f39, view: transposed}
  out: *o11
  expect: {shape: [17,4,33,4], digest: "0575a2713a308c68a2f9813ee0a7d9885af0888c5f05bd24b7c2ccce92519760"}
- id: conv_transpose/layers/n3-c3to140-in5x32-k1x1-p3x4to0x1-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [3,4,0,1]}
  inputs:
    x: {shape: [3,3,5,32], formula: *f55}
    w: {shape: [3,140,1,1], formula: *f30}
  out: *o8
  expect: {shape: [3,140,2,27], digest: a76a2986d4e6c2cbd01b7228867ab093332bfbc91135c0a279fc308d9126fd04}
- id: conv_transpose/layers/n2-g2-c82to64-in32-k4-s3-d4-p6-w-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3], pads: [6,6], dilations: [4], groups: 2}
  inputs:
    x: {shape: [2,82,32], formula: *f36}
    w: {shape: [82,32,4], formula: *f31, view: channels-last}
  out: *o1
  expect: {shape: [2,64,94], digest: "1cf45a828993c14fd756f67faf02d9279e47aea729356346df7d2a663b98ad22"}
- id: conv_transpose/layers/n2-g33-c33to33-in4x7x32-k1x1x1-s2x2x2-p4x2x8to3x1x0-op1x1x1-bias-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [4,2,8,3,1,0], groups: 33, output_padding: [1,1,1]}
  inputs:
    x: {shape: [2,33,4,7,32], formula: *f62}
    w: {shape: [33,1,1,1,1], formula: *f57, view: stepped}
    bias: {shape: [33], formula: *f52}
  out: *o6
  expect: {shape: [2,33,1,11,56], digest: "8ec49c3f18186e90b77a5cf01de8b1f4dd0450ea88bf207cff3bbb1b6599a474"}
- id: conv_transpose/layers/n16-c192to21-in1x1-k3x3-p1x1-bias-x-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [16,192,1,1], formula: *f15, view: channel-slice}
    w: {shape: [192,21,3,3], formula: *f16}
    bias: {shape: [21], data: 6 28 16 8 -30 12 18 -16 22 -14 -8 12 30 14 20 24 18 -12 -26 20 -6}
  expect: {shape: [16,21,1,1], digest: e905f20ba072aef2b609ca5289fa2f4f08ac88839d93f899d7cb45390e3d81fa}
- id: conv_transpose/layers/n16-c64to64-in3-k4-s4-d2-op1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: {strides: [4], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [16,64,3], formula: *f51}
    w: {shape: [64,64,4], formula: *f31}
  out: *o6
  expect: {shape: [16,64,16], digest: "97ea91b497fb352a64d90abe0a032ac3663196c1bbf39118b07bf1aab1c6b72b"}
- id: conv_transpose/layers/n16-g2-c128to2-in16-k3-s4-p1-op1-x-channels-last-y-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4], pads: [1,1], groups: 2, output_padding: [1]}
  inputs:
    x: {shape: [16,128,16], formula: *f59, view: channels-last}
    w: {shape: [128,1,3], formula: *f60}
  out: *o1
  expect: {shape: [16,2,62], digest: c1cc7c62dc100f1c6b5ed46096205e7a3dc0deb8922171c981c95030f9324685}
- id: conv_transpose/layers/n16-g129-c129to387-in1x1-k3x3-d4x2-p4x2-bias-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [4,2,4,2], dilations: [4,2], groups: 129}
  inputs:
    x: {shape: [16,129,1,1], formula: *f22, view: transposed}
    w: {shape: [129,3,3,3], formula: *f5}
    bias: {shape: [387], formula: *f61}
  out: *o6
  expect: {shape: [16,387,1,1], digest: ebac4cf504d96cef32198882fb6d474915d44ac7a1ec66bf5ddd07b463e20dc7}
- id: conv_transpose/layers/g3-c24to87-in14x14-k1x1-w-channels-last-x-offset-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {groups: 3}
  inputs:
    x: {shape: [1,24,14,14], formula: *f31, view: offset}
    w: {shape: [24,29,1,1], formula: *f32, view: channels-last}
  expect: {shape: [1,87,14,14], digest: e6cecf63250857377b148f032a54b42fc0741d32583030dd40b3d350417bbf83}
- id: conv_transpose/layers/c29to31-in1x64-k4x4-s4x4-p1x5to0x1-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,5,0,1]}
  inputs:
    x: {shape: [1,29,1,64], formula: *f10, view: channels-last}
    w: {shape: [29,31,4,4], formula: *f11}
    bias: {shape: [31], formula: *f12}
  out: *o6
  expect: {shape: [1,31,3,250], digest: a027a26b90ecb6886d267b7a624a950bd7e35196ab75bf6bb6465b3c0ef932df}
- id: conv_transpose/layers/g2-c2to4-in7x11x7-k4x5x3-s2x2x2-op0x1x1-bias-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a79
  inputs:
    x: {shape: [1,2,7,11,7], formula: *f4}
    w: {shape: [2,2,4,5,3], formula: *f40, view: channels-last}
    bias: *b17
  expect: {shape: [1,4,16,26,16], digest: "8c12bac3d96fd72a2934c5c9c2449546c21f21f51bf9fbc0708639f7aee5457b"}
- id: conv_transpose/layers/n8-c32to4-in33x4-k1x1-s4x4-w-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x: {shape: [8,32,33,4], formula: *f40}
    w: {shape: [32,4,1,1], formula: *f11, view: channel-slice}
  expect: {shape: [8,4,129,13], digest: "878eb03eee75a01666f6e8dae6573577767939fc414193309e9209d8384b2617"}
- id: conv_transpose/layers/n16-c80to8-in3x3-k1x9-s1x9-p0x0to2x4-op0x7-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [1,9], pads: [0,0,2,4], output_padding: [0,7]}
  inputs:
    x: {shape: [16,80,3,3], formula: *f24, view: channels-last}
    w: {shape: [80,8,1,9], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [16,8,1,30], digest: cccfaff79e932ba5d58899fbae691363603ab24fcf115ac3da9bcce32d9d2809}
- id: conv_transpose/layers/c3to13-in17x8-k6x6-s4x4-op3x3-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [1,3,17,8], formula: *f59}
    w: {shape: [3,13,6,6], formula: *f60}
  out: *o1
  expect: {shape: [1,13,73,37], digest: d9d5bddd90d2439c1879db07008ce1934b25adea697d3278bc9e3e7fd6f0eae6}
- id: conv_transpose/layers/n3-g16-c16to64-in139-k3-d2-bias-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {dilations: [2], groups: 16}
  inputs:
    x: {shape: [3,16,139], formula: *f34, view: channels-last}
    w: {shape: [16,4,3], formula: *f11}
    bias: {shape: [64], formula: *f12}
  out: *o6
  expect: {shape: [3,64,143], digest: e56e7dafc4bb1fc3163f225647db91806aecc0cbd1de1d3f8856d7566c85c720}
- id: conv_transpose/layers/c64to3-in6x96-k2x2-s2x2-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,64,6,96], formula: *f36, view: channels-last}
    w: {shape: [64,3,2,2], formula: *f31, view: stepped}
    bias: {shape: [3], formula: *f37}
  out: *o1
  expect: {shape: [1,3,12,192], digest: "3f6e0013f4335a027fc3cb28539cd94aff09e73328d056acdcd3262135925b7e"}
- id: conv_transpose/layers/n3-c96to4-in1x69-k3x3-p1x1to0x0-bias
  clauses: *c24
  dtypes: [float32]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,96,1,69], formula: *f13}
    w: {shape: [96,4,3,3], formula: *f14}
    bias: {shape: [4], data: 8 -30 -28 10}
  expect: {shape: [3,4,2,70], digest: "8ba142077f3e64097d1823314c3520221210d0fab1b2ed9aeb59079e19b19137"}
- id: conv_transpose/layers/n8-g2-c26to6-in8x8-k2x2-s2x2-op1x1-w-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [8,26,8,8], formula: *f51}
    w: {shape: [26,3,2,2], formula: *f31, view: channels-last}
  expect: {shape: [8,6,17,17], digest: "64bbc098dc21f684ed7a0554076520ad46d15dfca3739880d0eb58ddf405dd85"}
- id: conv_transpose/layers/n2-c16to44-in134-k5-s3-d6-op5-bias-w-channels-last-y-channels-last-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [3], dilations: [6], output_padding: [5]}
  inputs:
    x: {shape: [2,16,134], formula: *f2}
    w: {shape: [16,44,5], formula: *f39, view: channels-last}
    bias: {shape: [44], formula: *f4}
  out: *o5
  expect: {shape: [2,44,429], digest: "1b173e4897fdd3338dcdb1a155675abc2bf24b87730eee70cb82156855b9ab82"}
- id: conv_transpose/layers/n16-c3to1-in1x1x144-k1x1x1-s4x2x2-op0x0x1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: {strides: [4,2,2], output_padding: [0,0,1]}
  inputs:
    x: {shape: [16,3,1,1,144], formula: *f4}
    w: {shape: [3,1,1,1,1], formula: *f34}
  out: *o6
  expect: {shape: [16,1,1,1,288], digest: "5f7c5d804333139a8b35dd8800416f54d683171945a14000b62f16cc5e590c89"}
- id: conv_transpose/layers/c45to64-in22x1-k3x3-s3x3-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,45,22,1], formula: *f2}
    w: {shape: [45,64,3,3], formula: *f39, view: channel-slice}
    bias: {shape: [64], formula: *f4}
  out: *o1
  expect: {shape: [1,64,66,3], digest: "20b8c2fea9654b60a0261b0cd3b12799b49357a8166e7c99b8c4f6718810870c"}
- id: conv_transpose/layers/c8to44-in68x3-k3x3-p0x1to0x0-bias-wide
  clauses: *c30
  dtypes: [float64]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [1,8,68,3], formula: *f34}
    w: {shape: [8,44,3,3], formula: *f11}
    bias: {shape: [44], formula: *f12}
  expect: {shape: [1,44,70,4], digest: "881f0705b59b8821cd811c596fa9c7e02f71a5e50ecd279e52b68981fa68f3b4"}
- id: conv_transpose/layers/n3-g2-c64to128-in4-k6-p3-bias-x-stepped-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [3,3], groups: 2}
  inputs:
    x: {shape: [3,64,4], formula: *f25, view: stepped}
    w: {shape: [64,64,6], formula: *f26}
    bias: {shape: [128], formula: *f27}
  out: *o11
  expect: {shape: [3,128,3], digest: "97626a4c9c1645a976c04bb9f2a9409b7c05c47e3a4949a296feada55ac715f8"}
- id: conv_transpose/layers/n16-c96to32-in1x1-k2x2-s2x2-p0x0to1x1-op0x1-w-channels-last-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a52
  inputs:
    x: {shape: [16,96,1,1], formula: *f31}
    w: {shape: [96,32,2,2], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [16,32,1,2], digest: f18aa31269300565a386a66c897db166fcbbfaaa88727d815955c9f869bfb0aa}
- id: conv_transpose/layers/c25to64-in11x47-k1x1-s1x2-op0x1-w-stepped-x-offset-y-offset-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [1,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,25,11,47], formula: *f1, view: offset}
    w: {shape: [25,64,1,1], formula: *f2, view: stepped}
  out: *o8
  expect: {shape: [1,64,11,94], digest: "86bd031d7e1a7489ede2d448b98217309ab01a46286bb724688be1170b45bf79"}
- id: conv_transpose/layers/n8-c3to1-in16x16-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,3,16,16], formula: *f11, view: channels-last}
    w: {shape: [3,1,3,3], formula: *f36, view: channels-last}
  out: *o1
  expect: {shape: [8,1,48,48], digest: b01cbc5760f57d847ff45de67add01f3147ab42460597514310f28f56d2cec37}
- id: conv_transpose/layers/c267to80-in2x7-k1x1-s4x4-d4x3-op3x3-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [4,3], output_padding: [3,3]}
  inputs:
    x: {shape: [1,267,2,7], formula: *f1, view: transposed}
    w: {shape: [267,80,1,1], formula: *f2, view: channels-last}
  out: *o1
  expect: {shape: [1,80,8,28], digest: "16f022a038c8b93a5bad5162d438000fdc00c66b6c8c7e5d261b3c7b406c0d8e"}
- id: conv_transpose/layers/g130-c130to390-in2x1x8-k2x7x1-s2x1x2-p2x3x5to1x2x8-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,1,2], pads: [2,3,5,1,2,8], groups: 130}
  inputs:
    x: {shape: [1,130,2,1,8], formula: *f2, view: padded-rows}
    w: {shape: [130,3,2,7,1], formula: *f3, view: channel-slice}
  out: *o5
  expect: {shape: [1,390,1,2,2], digest: "54da923545a346338b8a5e10948d67304b062fc7947f1b626749e7af7c1ec2d4"}
- id: conv_transpose/layers/c16to13-in33x32-k3x3-s2x2-p1x1-op1x1-bias-w-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x: {shape: [1,16,33,32], formula: *f28}
    w: {shape: [16,13,3,3], formula: *f29, view: channels-last}
    bias: {shape: [13], formula: *f7}
  expect: {shape: [1,13,66,64], digest: "66a6ef2ccf17031557b29aeb02ebc15669a2b3513565ec6d5d988545e49a66df"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x27x5-k3x3x3-s3x3x3-d3x3x3-p3x9x9
  clauses: *c21
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [3,9,9,3,9,9], dilations: [3,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,1,27,5], formula: *f18}
    w: {shape: [16,1,3,3,3], formula: *f4}
  expect: {shape: [3,16,1,67,1], digest: "41fcffeb80beae402f12cda38062158ceffa71c99ae50a50fe0004c8b472b73b"}
- id: conv_transpose/layers/n16-g2-c8to2-in1x31-k7x7-s3x3-d6x6-p18x18-op3x3-bias-w-channel-slice-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [18,18,18,18], dilations: [6,6], groups: 2, output_padding: [3,3]}
  inputs:
    x: {shape: [16,8,1,31], formula: *f48, view: channels-last}
    w: {shape: [8,1,7,7], formula: *f49, view: channel-slice}
    bias: {shape: [2], data: -26 6}
  out: *o7
  expect: {shape: [16,2,4,94], digest: "47d64d8585ca5550bee4245ee704fc8b382f0dd64a982d8f32159d2399b887fc"}
- id: conv_transpose/layers/c16to29-in8x8-k5x5-s2x2-p2x2-x-stepped-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a75
  inputs:
    x: {shape: [1,16,8,8], formula: *f34, view: stepped}
    w: {shape: [16,29,5,5], formula: *f11}
  out: *o1
  expect: {shape: [1,29,15,15], digest: "91bafd83b64c00d5d825fe33112025917b3b2599f022a3e3c1dedf300e04e64b"}
- id: conv_transpose/layers/c1to144-in8x8-k3x3-d2x2-p4x4to0x0-op1x1-bias-w-stepped-x-channels-last-y-transposed-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {pads: [4,4,0,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,1,8,8], formula: *f1, view: channels-last}
    w: {shape: [1,144,3,3], formula: *f2, view: stepped}
    bias: {shape: [144], formula: *f18}
  out: *o11
  expect: {shape: [1,144,9,9], digest: "36a1a048efddf9a5401e2531deebcb82a6dcc5bff91e2aed0c3db148240131f2"}
- id: conv_transpose/layers/n16-g2-c2to2-in1x1x160-k1x1x1-s4x4x4
  clauses: *c21
  dtypes: [float16]
  attrs: {strides: [4,4,4], groups: 2}
  inputs:
    x: {shape: [16,2,1,1,160], formula: *f64}
    w: {shape: [2,1,1,1,1], data: -6 -1}
  expect: {shape: [16,2,1,1,637], digest: b7ef2b7a61d03224da42fa0ea4ed85938f0542b9d023bb231eec89ece1b7f73b}
- id: conv_transpose/layers/n8-c3to21-in9x16-k1x7-s1x2-p0x3-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [8,3,9,16], formula: *f36, view: channel-slice}
    w: {shape: [3,21,1,7], formula: *f31}
    bias: {shape: [21], formula: *f37}
  out: *o6
  expect: {shape: [8,21,9,31], digest: "344017c85bcf708ab5b3d7f2ce39357d17c1979ee05f84bf0a3c467c187e4c94"}
- id: conv_transpose/layers/n3-g16-c16to16-in4x48-k3x3-p1x1-w-stepped-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a73
  inputs:
    x: {shape: [3,16,4,48], formula: *f5, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f6, view: stepped}
  out: *o1
  expect: {shape: [3,16,4,48], digest: f31d099b171f6734ec06b9c859e93ac03a0ae5244ea001de5f4618eba9a06248}
- id: conv_transpose/layers/c80to64-in32-k5-s5-w-channels-last-x-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [1,80,32], formula: *f11, view: offset}
    w: {shape: [80,64,5], formula: *f36, view: channels-last}
  out: *o6
  expect: {shape: [1,64,160], digest: "97df8e0fd602119f0bd6da3baf54a26cbcce21fc3e9df3d729011c42d8832938"}
- id: conv_transpose/layers/n3-g48-c48to48-in29-k5-s2-d2-p4-op1-x-transposed
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4,4], dilations: [2], groups: 48, output_padding: [1]}
  inputs:
    x: {shape: [3,48,29], formula: *f30, view: transposed}
    w: {shape: [48,1,5], formula: *f38}
  expect: {shape: [3,48,58], digest: "0b7df8ec94ceb76a5a8983cd5eeaf98ca6486aa5f231859f1b5b9f8175e1d998"}
- id: conv_transpose/layers/n9-c13to16-in1x1-k7x7-bias-w-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [9,13,1,1], formula: *f24}
    w: {shape: [13,16,7,7], formula: *f15, view: channels-last}
    bias: {shape: [16], formula: *f50}
  expect: {shape: [9,16,7,7], digest: "77f8e808e2eaee9047b2e72838b709f5beb8adb3f84eacaf1353c0354daed418"}
- id: conv_transpose/layers/n8-c64to13-in32-k4-s3-d2-p3to2-bias-x-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [3], pads: [3,2], dilations: [2]}
  inputs:
    x: {shape: [8,64,32], formula: *f26, view: channels-last}
    w: {shape: [64,13,4], formula: *f48}
    bias: {shape: [13], formula: *f50}
  out: *o6
  expect: {shape: [8,13,95], digest: "76a9084e1c9919baf3e2dddd7cf8c901a8daf014e3836f46fbc8b05869dd934a"}
- id: conv_transpose/layers/c3to96-in1x7-k7x7-s2x2-p2x2to3x3-bias-w-channels-last-x-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a63
  inputs:
    x: {shape: [1,3,1,7], formula: *f2, view: offset}
    w: {shape: [3,96,7,7], formula: *f3, view: channels-last}
    bias: {shape: [96], formula: *f4}
  out: *o6
  expect: {shape: [1,96,2,14], digest: b9bf11482ec1f6c0c6259dd534feb49e6a287efdd046b0036d80652a9c27d261}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k7x3-s7x3-y-offset
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [7,3], groups: 48}
  inputs:
    x: {shape: [16,48,1,1], formula: *f4}
    w: {shape: [48,1,7,3], formula: *f40}
  out: *o8
  expect: {shape: [16,48,7,3], digest: "90130e335291efa7c1d9e7aefb84fc5883b59d35e35bb2ff67d20e20c3e42f5a"}
- id: conv_transpose/layers/n3-c64to8-in1x4x8-k1x1x7-s3x3x3-p0x0x3-bias-w-offset-x-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [3,64,1,4,8], formula: *f2, view: transposed}
    w: {shape: [64,8,1,1,7], formula: *f39, view: offset}
    bias: {shape: [8], formula: *f4}
  expect: {shape: [3,8,1,10,22], digest: "3722f9936ce12d430bf4027e48e576a3adad9bbb577d95835f85b4a1deec2749"}
- id: conv_transpose/layers/n3-g5-c80to65-in1x29-k7x1-s2x1-d2x2-p6x0-bias-w-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [6,0,6,0], dilations: [2,2], groups: 5}
  inputs:
    x: {shape: [3,80,1,29], formula: *f26}
    w: {shape: [80,13,7,1], formula: *f48, view: channels-last}
    bias: {shape: [65], formula: *f50}
  out: *o6
  expect: {shape: [3,65,1,29], digest: "330d4d37fa4e3bdce560243a69da62470e0275823bed3597163af73ce06797b4"}
- id: conv_transpose/layers/g8-c240to8-in8x8-k2x2-d2x2-p0x0to1x1-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [0,0,1,1], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,240,8,8], formula: *f53, view: channels-last}
    w: {shape: [240,1,2,2], formula: *f25}
  expect: {shape: [1,8,9,9], digest: c0fae0b2a22f30c51ae28f1a38ae182ded7826406ddec6dd970b11769832a62f}
- id: conv_transpose/layers/n16-c1to1-in3x192-k1x1-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,3,192], formula: *f62, view: padded-rows}
    w: *w1
  expect: {shape: [16,1,3,192], digest: c54318a768894cd13f298a75cde152ccdcbc324958c4c1c126e1ea88e328b469}
- id: conv_transpose/layers/n3-g3-c69to39-in4x2-k3x3-s3x3-op1x1-bias-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 3, output_padding: [1,1]}
  inputs:
    x: {shape: [3,69,4,2], formula: *f48, view: channel-slice}
    w: {shape: [69,13,3,3], formula: *f49}
    bias: {shape: [39], formula: *f44}
  out: *o1
  expect: {shape: [3,39,13,7], digest: fcb3be59e11b0de7b99877bde53a63e10eed3c6fc16f3474cb3ef839f8baa518}
- id: conv_transpose/layers/n8-g4-c276to4-in1x15-k3x3-s3x3-op2x2-bias-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 4, output_padding: [2,2]}
  inputs:
    x: {shape: [8,276,1,15], formula: *f8, view: channels-last}
    w: {shape: [276,1,3,3], formula: *f9, view: channel-slice}
    bias: {shape: [4], data: 12 28 12 14}
  expect: {shape: [8,4,5,47], digest: ec890338fc0793460b89dbc8f096642ea90336d5dee406d34faf0320acfbdbc6}
- id: conv_transpose/layers/c1to4-in32x32-k7x7-x-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,32,32], formula: *f36, view: padded-rows}
    w: {shape: [1,4,7,7], formula: *f31}
  out: *o6
  expect: {shape: [1,4,38,38], digest: "9e666eaa262c2e69d43c70e0f0e3368de9abb4876eef5cb7e8facd009e510773"}
- id: conv_transpose/layers/n3-c32to32-in1x8-k5x5-s2x2-op1x1-x-transposed-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [3,32,1,8], formula: *f46, view: transposed}
    w: {shape: [32,32,5,5], formula: *f23}
  out: *o1
  expect: {shape: [3,32,6,20], digest: a39ac116e0a1b929e2b3af275e91efe487f31a0479bd30ed4bcc1700052af8e4}
- id: conv_transpose/layers/c20to4-in1x2x1-k4x4x4-s3x3x3-p1x0x1to1x1x0-op0x2x1-bias-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,0,1,1,1,0], output_padding: [0,2,1]}
  inputs:
    x: {shape: [1,20,1,2,1], formula: *f24}
    w: {shape: [20,4,4,4,4], formula: *f15}
    bias: {shape: [4], data: -28 -28 2 10}
  out: *o1
  expect: {shape: [1,4,2,8,4], digest: e298c2d7d4c670ff3a9c4f241b5f9565757580775b4ba1da5a2ed7fc2a006d18}
- id: conv_transpose/layers/n2-g2-c8to64-in1x1x45-k3x3x3-s3x3x3-p1x1x1-bias
  clauses: *c26
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,8,1,1,45], formula: *f26}
    w: {shape: [8,32,3,3,3], formula: *f48}
    bias: {shape: [64], formula: *f50}
  out: *o6
  expect: {shape: [2,64,1,1,133], digest: f6a31623db0370522394ed7a530fe74fedc432ab7b9350e691ba3c92d6ac0bc2}
- id: conv_transpose/layers/n16-g2-c2to2-in1x38x7-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [16,2,1,38,7], formula: *f39, view: channels-last}
    w: {shape: [2,1,1,1,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [16,2,1,75,13], digest: "56d5d7ff4c921908491dbcb6e7a761d9d1921ac7714dafb9a6ca4c251b036459"}
- id: conv_transpose/layers/c1to32-in32x32-k3x3-bias-x-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,32,32], formula: *f21, view: stepped}
    w: {shape: [1,32,3,3], formula: *f22}
    bias: {shape: [32], formula: *f41}
  expect: {shape: [1,32,34,34], digest: "15314623cec7d08ceb7c55a8c9bf8cf9fb716d1fe0a5815d905f36ac4b61c7bf"}
- id: conv_transpose/layers/c4to271-in1x144-k1x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [1,4,1,144], formula: *f10, view: offset}
    w: {shape: [4,271,1,1], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [1,271,1,144], digest: "7e8b09faf108652d71e9d111173f0ad7de3457034ee0b6bcb7dc15893c080904"}
- id: conv_transpose/layers/c69to1-in4x41-k5x5-bias-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,69,4,41], formula: *f24, view: offset}
    w: {shape: [69,1,5,5], formula: *f15}
    bias: *b13
  expect: {shape: [1,1,8,45], digest: "21eead251132c636be290d058918fa2b885299f5d63779932d62520e5b094f0c"}
- id: conv_transpose/layers/g33-c33to33-in19x28-k3x3-s2x2-op0x1-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [1,33,19,28], formula: *f31}
    w: {shape: [33,1,3,3], formula: *f42}
  out: *o6
  expect: {shape: [1,33,39,58], digest: "6df20a4c5047801592fa099723af197b53e1e7a1f548634048356852831ac963"}
- id: conv_transpose/layers/n16-c8to3-in7x7-k5x5-s2x2-p2x2-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a75
  inputs:
    x: {shape: [16,8,7,7], formula: *f59}
    w: {shape: [8,3,5,5], formula: *f60}
  out: *o1
  expect: {shape: [16,3,13,13], digest: b653d98f97aec4723df4051079b31f5a986455020933b012d2727c7f33c1f9d3}
- id: conv_transpose/layers/n8-g16-c16to512-in3-k5-p5to1
  clauses: *c21
  dtypes: [float16]
  attrs: {pads: [5,1], groups: 16}
  inputs:
    x: {shape: [8,16,3], formula: *f5}
    w: {shape: [16,32,5], formula: *f6}
  expect: {shape: [8,512,1], digest: b0582e1c11f38bd057687ea4399f61e742be9fa7849f8f9788d7022556d71728}
- id: conv_transpose/layers/g8-c32to360-in23-k1-s2-bias-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2], groups: 8}
  inputs:
    x: {shape: [1,32,23], formula: *f11, view: channels-last}
    w: {shape: [32,45,1], formula: *f51}
    bias: {shape: [360], formula: *f31}
  out: *o1
  expect: {shape: [1,360,45], digest: ebdc62720732c97d4de10cfd0e9628b838181d090395eae314d0aa28b40cfd38}
- id: conv_transpose/layers/n16-c1to4-in14x14-k3x3-p1x1-bias-wide
  clauses: *c30
  dtypes: [float64]
  attrs: *a12
  inputs:
    x: {shape: [16,1,14,14], formula: *f17}
    w: {shape: [1,4,3,3], formula: *f2}
    bias: {shape: [4], formula: *f18}
  expect: {shape: [16,4,14,14], digest: d104c665d20f37ecf914cd311477ec321ad3b42fa0592888c8f92d05576b443d}
- id: conv_transpose/layers/g129-c129to129-in3x1-k5x5-s2x2-wide
  clauses: *c27
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [1,129,3,1], formula: *f51}
    w: {shape: [129,1,5,5], formula: *f31}
  expect: {shape: [1,129,9,5], digest: "2a78d7e877fa4406d067844e7a4ff5ff9bac2fc01005ef90b7e88a3da4288826"}
- id: conv_transpose/layers/g16-c64to512-in2x7-k3x3-s3x3-p4x0to1x0-op1x0-bias-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [4,0,1,0], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [1,64,2,7], formula: *f4}
    w: {shape: [64,32,3,3], formula: *f40, view: channel-slice}
    bias: {shape: [512], formula: *f44}
  expect: {shape: [1,512,2,21], digest: ed01947a8dfb68cb3e73d5ee8b3070832e358bd6dcef339a111d897b6673f644}
- id: conv_transpose/layers/g2-c64to8-in1x1x44-k1x6x3-s4x4x4-p0x2x1to0x3x1-op0x1x0-bias-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [0,2,1,0,3,1], groups: 2, output_padding: [0,1,0]}
  inputs:
    x: {shape: [1,64,1,1,44], formula: *f15, view: channels-last}
    w: {shape: [64,4,1,6,3], formula: *f16}
    bias: {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  out: *o1
  expect: {shape: [1,8,1,2,173], digest: "6af0cece3d01d942c4b81404128d1fb961c19e06e1f8b3a634843a737368499c"}
- id: conv_transpose/layers/n16-c3to175-in4-k7-p4-w-channel-slice-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [4,4]}
  inputs:
    x: {shape: [16,3,4], formula: *f31}
    w: {shape: [3,175,7], formula: *f42, view: channel-slice}
  out: *o4
  expect: {shape: [16,175,2], digest: "9cb5473caa26b4d659e1b3077b2794b3c0b3257abd49a7da5bb44bcd78fa30fb"}
- id: conv_transpose/layers/n8-g8-c24to24-in1x4x4-k3x3x3-s2x2x2-d3x2x3-p2x1x2to3x2x3-w-stepped-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,1,2,3,2,3], dilations: [3,2,3], groups: 8}
  inputs:
    x: {shape: [8,24,1,4,4], formula: *f3}
    w: {shape: [24,3,3,3,3], formula: *f4, view: stepped}
  out: *o1
  expect: {shape: [8,24,2,8,8], digest: "30af66e812e63301b33013e4e81112745fc1c53b9e8a3e0d5ce755cec43575c4"}
- id: conv_transpose/layers/n8-c1to1-in1x8x71-k1x3x1-s2x2x2-d2x2x2-p0x2x0-bias-x-offset
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,2,0,0,2,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,1,8,71], formula: *f38, view: offset}
    w: {shape: [1,1,1,3,1], data: -5 3 4}
    bias: {shape: [1], data: "8"}
  expect: {shape: [8,1,1,15,141], digest: ccd652a4f6e6d5bd178cb5ac056142992483a0018ce3a24ab8818a092ee9d3e9}
- id: conv_transpose/layers/n8-g16-c16to16-in1x14-k3x4-s3x4-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,4], groups: 16}
  inputs:
    x: {shape: [8,16,1,14], formula: *f38, view: channels-last}
    w: {shape: [16,1,3,4], formula: *f45, view: channels-last}
  out: *o6
  expect: {shape: [8,16,3,56], digest: bb9d6c0647b0d561a37f20c111e2f84651df3de81bd3b3b281c45c1f34c8544a}
- id: conv_transpose/layers/n8-g16-c16to16-in3x45-k1x7-s2x1-p1x2to2x1-bias-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,2,2,1], groups: 16}
  inputs:
    x: {shape: [8,16,3,45], formula: *f38, view: channels-last}
    w: {shape: [16,1,1,7], formula: *f45}
    bias: {shape: [16], formula: *f44}
  expect: {shape: [8,16,2,48], digest: "9c56020095895433fa2a24f9e71b6ea473a38ce8b7d012ed29989415a20ddb40"}
- id: conv_transpose/layers/n16-c3to3-in66x9-k1x1-d2x2-p1x1to0x1-op0x1-y-padded-rows
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,1,0,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    x: {shape: [16,3,66,9], formula: *f30}
    w: {shape: [3,3,1,1], data: 3 -3 5 3 5 3 -4 4 -3}
  out: *o10
  expect: {shape: [16,3,65,8], digest: "904c5f5198e80fb8845fea8fe759b9cff606e5111d85e4b8c061958961a0b507"}
- id: conv_transpose/layers/g4-c12to128-in1x1x1-k3x3x3-s2x2x2-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,12,1,1,1], data: 3 1 2 -2 -1 1 1 1 -3 3 3 -1}
    w: {shape: [12,32,3,3,3], formula: *f40}
  out: *o8
  expect: {shape: [1,128,3,3,3], digest: "4b55ae37627391720c91fbc3246237aabafea4ac384983fedaae681b616828ec"}
- id: conv_transpose/layers/n3-c141to48-in3-k1-bias-w-offset-x-channel-slice-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,141,3], formula: *f28, view: channel-slice}
    w: {shape: [141,48,1], formula: *f29, view: offset}
    bias: {shape: [48], formula: *f7}
  out: *o1
  expect: {shape: [3,48,3], digest: "86eced33c5aaa2564b4baabe7dd4269d84f7c0127f179cb8720df14650acef4c"}
- id: conv_transpose/layers/n17-g16-c16to16-in40-k5-s2-p8to0-op1-w-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2], pads: [8,0], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [17,16,40], formula: *f31}
    w: {shape: [16,1,5], formula: *f32, view: channels-last}
  out: *o1
  expect: {shape: [17,16,76], digest: c3c42b4033a5ab7b723f2b94b754fba6c24841e940b8798c1a2dd140ab7ca617}
- id: conv_transpose/layers/n16-g48-c48to48-in2x2-k1x1-bias-w-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [16,48,2,2], formula: *f11}
    w: {shape: [48,1,1,1], formula: *f51, view: channels-last}
    bias: {shape: [48], formula: *f31}
  out: *o6
  expect: {shape: [16,48,2,2], digest: "35d1169efbad55a870f648480ca831ee442861232f46a450f3ce115f50285ba6"}
- id: conv_transpose/layers/n2-g3-c9to12-in1x4-k10x10-s4x4-d2x2-p9x9-bias-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [9,9,9,9], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [2,9,1,4], formula: *f51, view: stepped}
    w: {shape: [9,4,10,10], formula: *f31, view: channels-last}
    bias: {shape: [12], formula: *f37}
  out: *o1
  expect: {shape: [2,12,1,13], digest: b119d61295867b0cff6ac064ae022a1101cb1f08b317433715affe3e7a73db9a}
- id: conv_transpose/layers/n2-c16to29-in1x256-k1x9-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,16,1,256], formula: *f60, view: channels-last}
    w: {shape: [16,29,1,9], formula: *f28}
  out: *o1
  expect: {shape: [2,29,1,264], digest: "3f7e4bfa294a80ca476db102c58872c0c3298b8f3143051de64296c3ee7f7095"}
- id: conv_transpose/layers/g16-c16to16-in4x139-k3x3-p2x1to3x3-x-offset
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [2,1,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,4,139], formula: *f38, view: offset}
    w: {shape: [16,1,3,3], formula: *f45}
  expect: {shape: [1,16,1,137], digest: e66c89280930d929c475cf85e5068711220054aa5797e54b64809eac32129807}
- id: conv_transpose/layers/n3-c64to64-in65x1-k1x1-x-offset-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [3,64,65,1], formula: *f39, view: offset}
    w: {shape: [64,64,1,1], formula: *f4}
  out: *o2
  expect: {shape: [3,64,65,1], digest: e1ee88755c92d66f4b608e05e480a49d2ce485408cb5e436187c5a49d29e308f}
- id: conv_transpose/layers/n2-c32to1-in17x32-k2x2-s4x4-op3x3-w-stepped-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a68
  inputs:
    x: {shape: [2,32,17,32], formula: *f59, view: padded-rows}
    w: {shape: [32,1,2,2], formula: *f60, view: stepped}
  out: *o1
  expect: {shape: [2,1,69,129], digest: "09a3eafd739aa5b12233222567eabad3b2e94f91d5eefb154e743e42264814ab"}
- id: conv_transpose/layers/c71to3-in18x18-k4x4-s4x4
  clauses: *c18
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [1,71,18,18], formula: *f13}
    w: {shape: [71,3,4,4], formula: *f14}
  expect: {shape: [1,3,72,72], digest: "3d98075266b7f2b652836bb642a94770e9dd172dadecc43c7bbb2e7ee5047d71"}
- id: conv_transpose/layers/g144-c144to144-in1x45-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,1,45], formula: *f10, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f11, view: channels-last}
    bias: {shape: [144], formula: *f12}
  out: *o1
  expect: {shape: [1,144,1,89], digest: "5231e242bbae2b06b7c3ca4c581da5bdf10c981b7d31fafb9c37f89092f210d6"}
- id: conv_transpose/layers/n16-c28to4-in8x3-k3x3-p1x1-bias-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [16,28,8,3], formula: *f49, view: channels-last}
    w: {shape: [28,4,3,3], formula: *f59}
    bias: {shape: [4], data: 10 -8 -22 26}
  expect: {shape: [16,4,8,3], digest: "552c2c5080469b272926a615323aad71fda025958cea46b58915af4f53ac5465"}
- id: conv_transpose/layers/g4-c16to304-in17x1-k4x3-s2x1-p1x1to2x1-op1x0-bias
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,2,1], groups: 4, output_padding: [1,0]}
  inputs:
    x: {shape: [1,16,17,1], formula: *f12}
    w: {shape: [16,76,4,3], formula: *f31}
    bias: {shape: [304], formula: *f61}
  expect: {shape: [1,304,34,1], digest: "58f4bb13fb1ebcab6c4af6ee2e224f94607bc5dc7e2bf370859a6df64889688f"}
- id: conv_transpose/layers/g2-c2to6-in1x96-k4x4-s4x4-op3x3-bias-x-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [1,2,1,96], formula: *f17, view: channels-last}
    w: {shape: [2,3,4,4], formula: *f2}
    bias: {shape: [6], formula: *f18}
  expect: {shape: [1,6,7,387], digest: e9bb416a0ef1471f83b4c2e1cd04bffdf9b9413df97449aa961b9d61162a1a7f}
- id: conv_transpose/layers/n8-c2to1-in23x32-k9x1-s3x2-d2x4-bias-x-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,2], dilations: [2,4]}
  inputs:
    x: {shape: [8,2,23,32], formula: *f31, view: offset}
    w: {shape: [2,1,9,1], formula: *f32}
    bias: {shape: [1], formula: *f33}
  out: *o6
  expect: {shape: [8,1,83,63], digest: "1a3bbc5acd963d06b483a1b7197c74e47ef938ea98e0328332ecf3fec871758c"}
- id: conv_transpose/layers/c3to17-in4x33-k7x7-s2x2-p3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,4,33], formula: *f48, view: channels-last}
    w: {shape: [3,17,7,7], formula: *f49, view: channels-last}
  out: *o1
  expect: {shape: [1,17,8,66], digest: "921e9a1bf469119b1b149f1536fa5110a9a1ac4b518beee436ccee7941370b55"}
- id: conv_transpose/layers/c1to256-in2-k1-s3-x-offset-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a69
  inputs:
    x: {shape: [1,1,2], formula: *f34, view: offset}
    w: {shape: [1,256,1], formula: *f11}
  out: *o1
  expect: {shape: [1,256,4], digest: be4f0de914c7d979787dcb550cf7a623a757d22d3c45dfda1d9207d50cdff016}
- id: conv_transpose/layers/g2-c2to2-in10x62-k5x5-s3x3-op1x0-w-transposed-wide
  clauses: *c1
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [1,2,10,62], formula: *f36}
    w: {shape: [2,1,5,5], formula: *f31, view: transposed}
  expect: {shape: [1,2,33,188], digest: "016edbb1cf230b234fa46b222d859f4ab19bb9a2803e96e36e2655c546857d45"}
- id: conv_transpose/layers/n8-g2-c2to32-in1x16-k2x2-s2x2-op0x1-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: *c1
  dtypes: [float64]
  attrs: *a43
  inputs:
    x: {shape: [8,2,1,16], formula: *f17, view: transposed}
    w: {shape: [2,16,2,2], formula: *f2, view: channels-last}
  out: *o10
  expect: {shape: [8,32,2,33], digest: "029b160e540f14040041908a12f88d9cfb79551c2a5ab78f9757ee5b88f37a1c"}
- id: conv_transpose/layers/c30to137-in33x1-k3x3-s2x2-op0x1-bias-w-channels-last-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [1,30,33,1], formula: *f26, view: channel-slice}
    w: {shape: [30,137,3,3], formula: *f48, view: channels-last}
    bias: {shape: [137], formula: *f50}
  expect: {shape: [1,137,67,4], digest: c6e2c9c10654f35a71faf3708b378e4fe4204f536a60525bb0a96e87d0c34fd8}
- id: conv_transpose/layers/n3-g2-c2to6-in129x4-k1x3-s1x3-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,3], groups: 2}
  inputs:
    x: {shape: [3,2,129,4], formula: *f19, view: channels-last}
    w: {shape: [2,3,1,3], data: -2 -5 -4 5 -1 -4 -1 -4 4 -4 4 2 2 5 -3 3 2 -2}
  expect: {shape: [3,6,129,12], digest: ab8d73a25ffc7d1b86f22d2d05e89156240ca0da399c402ba7c8f83028e66c7e}
- id: conv_transpose/layers/c288to32-in3x45x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [1,288,3,45,1], formula: *f26, view: channels-last}
    w: {shape: [288,32,1,1,1], formula: *f48, view: channels-last}
  out: *o1
  expect: {shape: [1,32,3,45,1], digest: "0e828a9282a0670196bcbc5b5e2a3fc215775debf1240cee7fb9c03dced765d5"}
- id: conv_transpose/layers/g8-c512to256-in2x2-k1x1-s4x4-bias-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [1,512,2,2], formula: *f4}
    w: {shape: [512,32,1,1], formula: *f10}
    bias: {shape: [256], formula: *f11}
  expect: {shape: [1,256,5,5], digest: "5b51b8fb5c5e18051fc79ac6d357be3135b64fe45af74088960d4ec32d787876"}
- id: conv_transpose/layers/g2-c24to128-in1x16-k3x3-s2x2-d3x3-p3x3-op1x1-bias-w-stepped-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [3,3], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,24,1,16], formula: *f28, view: channel-slice}
    w: {shape: [24,64,3,3], formula: *f29, view: stepped}
    bias: {shape: [128], formula: *f7}
  expect: {shape: [1,128,2,32], digest: "6a355cbe7b32938eb0b00338c694fe6794f34ff533995aa8d4784be292cd99fc"}
- id: conv_transpose/layers/g2-c128to154-in16-k3-s4-p1-wide
  clauses: *c27
  dtypes: [float64]
  attrs: {strides: [4], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,128,16], formula: *f4}
    w: {shape: [128,77,3], formula: *f34}
  out: *o6
  expect: {shape: [1,154,61], digest: "28df3a2fb1809f0be4e4daad75da408891475f8d6de5bb38d744bd048b8178b6"}
- id: conv_transpose/layers/n2-c32to4-in1x2x265-k1x1x1-s2x3x2-w-stepped-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,3,2]}
  inputs:
    x: {shape: [2,32,1,2,265], formula: *f4}
    w: {shape: [32,4,1,1,1], formula: *f10, view: stepped}
  out: *o1
  expect: {shape: [2,4,1,4,529], digest: "1273a9200be0f26f0f89ad29816050a73edfb718e394a6d3c99b0ab6f237bf3c"}
- id: conv_transpose/layers/c32to1-in72x21-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,32,72,21], formula: *f4, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f10, view: channels-last}
  out: *o6
  expect: {shape: [1,1,72,21], digest: b493cf9534c8f213e2dd58cbbee5cf836a5fa4fd72b95167fff446cf16e2e7c0}
- id: conv_transpose/layers/n3-c3to1-in21x45-k3x3-s3x3-op2x0-bias-w-channels-last-x-transposed-y-stepped-wide
  clauses: *c22
  dtypes: [float64]
  attrs: *a72
  inputs:
    x: {shape: [3,3,21,45], formula: *f17, view: transposed}
    w: {shape: [3,1,3,3], formula: *f2, view: channels-last}
    bias: {shape: [1], formula: *f18}
  out: *o7
  expect: {shape: [3,1,65,135], digest: "485a8180272fb5e4d42cffb51f8b78e96680a66eaeb982133c6166c3d41768b7"}
- id: conv_transpose/layers/c32to12-in6x95-k2x2-d1x2-p0x1to1x1-op0x1-bias-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [0,1,1,1], dilations: [1,2], output_padding: [0,1]}
  inputs:
    x: {shape: [1,32,6,95], formula: *f28}
    w: {shape: [32,12,2,2], formula: *f29}
    bias: {shape: [12], data: -18 16 26 -10 -12 12 -20 16 20 -30 24 -26}
  out: *o5
  expect: {shape: [1,12,6,96], digest: af76ca297e41eb0dca85a3b3c9f3136da1a080828395c50574b406b6e6fd45c1}
- id: conv_transpose/layers/c45to37-in7x20-k3x3-s2x2-p0x0to1x1-op1x1-x-transposed-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,45,7,20], formula: *f17, view: transposed}
    w: {shape: [45,37,3,3], formula: *f2}
  expect: {shape: [1,37,15,41], digest: "862d64dee6273e2d21e0d7499d4223301c1ff8b95235913b699c5e5470bb9b46"}
- id: conv_transpose/layers/g2-c32to16-in33x4-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,32,33,4], formula: *f1}
    w: {shape: [32,8,3,3], formula: *f2, view: channels-last}
  out: *o1
  expect: {shape: [1,16,99,12], digest: "6a8acd9997e547ec2a8edb8077a21d5795f0fcaa0a0bdb60c41b054df591ddf7"}
- id: conv_transpose/layers/g2-c128to32-in1x15-k1x9-s4x4-d2x2-p0x8-x-transposed-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,8,0,8], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,128,1,15], formula: *f24, view: transposed}
    w: {shape: [128,16,1,9], formula: *f15}
  out: *o11
  expect: {shape: [1,32,1,57], digest: c9b7da528a6824b3b7ccaba37f147f57e7e90c5f53e23fddf9cbcd4654bb5ec5}
- id: conv_transpose/layers/g144-c144to144-in3x3-k7x7-s2x2-p3x3-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f11}
    w: {shape: [144,1,7,7], formula: *f51}
  out: *o1
  expect: {shape: [1,144,5,5], digest: "8cd93cc468ddbb4564c93b43c4fc60590acc8515f1180231fced9718ccac3e63"}
- id: conv_transpose/layers/n3-g16-c16to16-in1x79-k1x11-s4x4-d2x2-bias-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [3,16,1,79], formula: *f22}
    w: {shape: [16,1,1,11], formula: *f5, view: stepped}
    bias: {shape: [16], formula: *f61}
  expect: {shape: [3,16,1,333], digest: c8a77f77bc200559b32dea482005ad6578f904dc730879792b5e36acc160042c}
- id: conv_transpose/layers/c29to78-in1x3x64-k1x1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,29,1,3,64], formula: *f4, view: channels-last}
    w: {shape: [29,78,1,1,2], formula: *f40, view: channels-last}
  out: *o1
  expect: {shape: [1,78,1,3,65], digest: f6737f534dff4eee181401361c91376bd67bba8fcab95e056c3e44b22bf94c6f}
- id: conv_transpose/layers/n3-c320to3-in4x4-k1x1-s4x4-bias-x-channels-last-y-stepped
  clauses: *c8
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [3,320,4,4], formula: *f53, view: channels-last}
    w: {shape: [320,3,1,1], formula: *f25}
    bias: {shape: [3], data: 6 28 26}
  out: *o7
  expect: {shape: [3,3,13,13], digest: "05b30bbdcb774e4f7096c21b3b7f09427c72134c2f02bc2db024eec099022ae1"}
- id: conv_transpose/layers/n16-c64to77-in1x1-k2x2-s2x2-bias-w-channels-last-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,64,1,1], formula: *f39, view: channel-slice}
    w: {shape: [64,77,2,2], formula: *f4, view: channels-last}
    bias: {shape: [77], formula: *f40}
  expect: {shape: [16,77,2,2], digest: "3645be54df573950045adc18da531d4726c742f48dc6ae3f6601276ba7d8fe7e"}
- id: conv_transpose/layers/n3-c31to3-in1x518-k1x2-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [3,31,1,518], formula: *f39}
    w: {shape: [31,3,1,2], formula: *f4, view: channels-last}
    bias: {shape: [3], formula: *f40}
  out: *o5
  expect: {shape: [3,3,1,1036], digest: "859f914889ec129e12677c50e0454acdf5abb06da57828d7b09d76d92793332c"}
- id: conv_transpose/layers/n16-g2-c192to128-in1x1x1-k1x1x1-bias-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [16,192,1,1,1], formula: *f2, view: channel-slice}
    w: {shape: [192,64,1,1,1], formula: *f18}
    bias: {shape: [128], formula: *f27}
  out: *o5
  expect: {shape: [16,128,1,1,1], digest: "2c1eeaad364e2cde286ba216d5a3cc1c4ebf98f47c565c6c1219b389ed4f9079"}
- id: conv_transpose/layers/n17-g2-c2to4-in18x1-k4x4-s4x2-d6x6-p7x8to8x9-bias-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [7,8,8,9], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [17,2,18,1], formula: *f22, view: channels-last}
    w: {shape: [2,2,4,4], formula: *f5}
    bias: {shape: [4], data: -18 10 26 22}
  out: *o1
  expect: {shape: [17,4,72,2], digest: b9b0a652daba2f630a6e36b0391357b78708a449616b824adde6ba44100e5904}
- id: conv_transpose/layers/n3-g2-c2to2-in9x3x20-k1x1x1-s2x1x2-op1x0x1-w-channel-slice-x-channels-last-y-transposed
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,1,2], groups: 2, output_padding: [1,0,1]}
  inputs:
    x: {shape: [3,2,9,3,20], formula: *f54, view: channels-last}
    w: {shape: [2,1,1,1,1], data: -1 4, view: channel-slice}
  out: *o11
  expect: {shape: [3,2,18,3,40], digest: "32d705f46d68515bba5f67935fa7d775182651f08c3a8bce1a9f9ee645a32bb1"}
- id: conv_transpose/layers/g2-c2to2-in27x32-k5x5-p2x2-x-channels-last-y-channels-last-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,27,32], formula: *f17, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f2}
  out: *o5
  expect: {shape: [1,2,27,32], digest: "87b2c4f892f646c39ab032810252d182ed6377687cae5bdaf24bf05cdcf5ce6a"}
- id: conv_transpose/layers/c32to64-in2x1-k4x3-p2x1-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [2,1,2,1]}
  inputs:
    x: {shape: [1,32,2,1], formula: *f11, view: channels-last}
    w: {shape: [32,64,4,3], formula: *f51, view: channel-slice}
    bias: {shape: [64], formula: *f31}
  out: *o1
  expect: {shape: [1,64,1,1], digest: "3266d3869531d428b319ec91d1d0e987c7e6e0938130a9125c8214b08091eac8"}
- id: conv_transpose/layers/n3-c143to32-in16-k3-d4-p4-op1-bias-w-channel-slice-y-padded-rows
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [4,4], dilations: [4], output_padding: [1]}
  inputs:
    x: {shape: [3,143,16], formula: *f24}
    w: {shape: [143,32,3], formula: *f15, view: channel-slice}
    bias: {shape: [32], formula: *f50}
  out: *o10
  expect: {shape: [3,32,17], digest: d99855e2c5215360bcc20d32484751ff1e278b9299cadca3c40cbe4bc992fa5b}
- id: conv_transpose/layers/c3to1-in17x31-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a59
  inputs:
    x: {shape: [1,3,17,31], formula: *f40, view: channels-last}
    w: {shape: [3,1,5,5], formula: *f11, view: channels-last}
  out: *o1
  expect: {shape: [1,1,34,62], digest: a0f1ae2be3288d1bd3703f6d6b46ae099525f1b79d2045048468400abdfa00dc}
- id: conv_transpose/layers/g129-c129to129-in44-k3-d2-p2-op1-w-stepped-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {pads: [2,2], dilations: [2], groups: 129, output_padding: [1]}
  inputs:
    x: {shape: [1,129,44], formula: *f21}
    w: {shape: [129,1,3], formula: *f22, view: stepped}
  out: *o5
  expect: {shape: [1,129,45], digest: db6b912c6e7298d1654403350a5e42a0d2473a89d77246e03670829d73f12e33}
- id: conv_transpose/layers/n8-g2-c6to2-in520-k3-p5-bias-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [5,5], groups: 2}
  inputs:
    x: {shape: [8,6,520], formula: *f22}
    w: {shape: [6,1,3], data: 2 5 3 -1 -1 3 5 2 -3 1 -1 2 -4 -5 2 1 -2 -2}
    bias: {shape: [2], data: 30 -6}
  out: *o4
  expect: {shape: [8,2,512], digest: "6c68911c9f16d9a98ddf060c93f113e0238e21b3290efe7eaa5985358e7fed45"}
- id: conv_transpose/layers/n16-c96to3-in4x4-k3x3-s2x2-p0x1to1x0-op1x1-bias-y-padded-rows
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,1,1,0], output_padding: [1,1]}
  inputs:
    x: {shape: [16,96,4,4], formula: *f8}
    w: {shape: [96,3,3,3], formula: *f9}
    bias: {shape: [3], data: -28 -28 -12}
  out: *o10
  expect: {shape: [16,3,9,9], digest: "081487e2bd9827cc6a2013b9d0af820939519286b73f01f7eb856beb8a6dd037"}
- id: conv_transpose/layers/g2-c2to8-in24x22-k1x9-s3x3-d1x2-p0x8-x-channels-last-y-offset-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,8,0,8], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,24,22], formula: *f36, view: channels-last}
    w: {shape: [2,4,1,9], formula: *f31}
  out: *o3
  expect: {shape: [1,8,70,64], digest: "08405183624d95c8b2d6c029d23d655b0291d702863abce60de637a6ba0e3923"}
- id: conv_transpose/layers/n9-c73to16-in1x1-k5x5-p2x2-bias
  clauses: *c24
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [9,73,1,1], formula: *f23}
    w: {shape: [73,16,5,5], formula: *f24}
    bias: {shape: [16], data: 24 -14 -8 -6 -20 -12 -18 -4 28 30 6 26 10 22 -14 22}
  expect: {shape: [9,16,1,1], digest: e1bc8e1f6413c7c28d82ff430b13fa1ee783ac8515c1550d120c6cc5927a2683}
- id: conv_transpose/layers/c64to4-in6x96-k1x1-s4x2-bias-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [1,64,6,96], formula: *f31, view: channels-last}
    w: {shape: [64,4,1,1], formula: *f42, view: channels-last}
    bias: {shape: [4], formula: *f33}
  out: *o10
  expect: {shape: [1,4,21,191], digest: "92137ab0c57d8e1099157967137ef8ba5ea6e55cf110501d65e8c3f4a4aaa2e5"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k3x3-s5x3-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [5,3], groups: 48}
  inputs:
    x: {shape: [16,48,1,1], formula: *f55, view: channel-slice}
    w: {shape: [48,1,3,3], formula: *f30}
  expect: {shape: [16,48,3,3], digest: "05bfc60c9695557a556f10546b02c8c38990a6f88ab657cb669346fc933da086"}
- id: conv_transpose/layers/n16-g8-c8to8-in32-k2-s4-d2-op1-w-channels-last
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [4], dilations: [2], groups: 8, output_padding: [1]}
  inputs:
    x: {shape: [16,8,32], formula: *f58}
    w: {shape: [8,1,2], data: 4 -4 -9 4 -9 -2 4 6 -1 7 -5 6 -6 5 9 -9, view: channels-last}
  out: *o6
  expect: {shape: [16,8,128], digest: "85bdb2b0bcf4b3bd41659befa0af2d2d43d611835f9cebfe53057d0da702136e"}
- id: conv_transpose/layers/g144-c144to144-in2x1-k5x5-s7x1-p0x2to0x0-bias-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [0,2,0,0], groups: 144}
  inputs:
    x: {shape: [1,144,2,1], formula: *f11, view: stepped}
    w: {shape: [144,1,5,5], formula: *f51}
    bias: {shape: [144], formula: *f31}
  out: *o1
  expect: {shape: [1,144,12,3], digest: "521864e6a47b44d9ea049fe77b9fa6b99e817bdd2432dfffc88e2fc9d08d9ec7"}
- id: conv_transpose/layers/n8-c4to143-in4x1-k2x2-d4x4-p0x0to1x3-op1x0-bias-w-channel-slice-x-padded-rows
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,3], dilations: [4,4], output_padding: [1,0]}
  inputs:
    x: {shape: [8,4,4,1], formula: *f22, view: padded-rows}
    w: {shape: [4,143,2,2], formula: *f5, view: channel-slice}
    bias: {shape: [143], formula: *f61}
  out: *o6
  expect: {shape: [8,143,8,2], digest: "469ff130752986e6c21e782fec07b75a390365a78599edc444097c093523e2ea"}
- id: conv_transpose/layers/c320to20-in1x2x2-k1x1x9-s2x2x2-p0x0x4-op0x1x1-bias-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,4], output_padding: [0,1,1]}
  inputs:
    x: {shape: [1,320,1,2,2], formula: *f13, view: channels-last}
    w: {shape: [320,20,1,1,9], formula: *f14}
    bias: {shape: [20], data: -4 -30 -6 6 -20 -6 8 14 -2 30 2 -10 -18 22 16 -28 30 14 12 12}
  out: *o1
  expect: {shape: [1,20,1,4,4], digest: e639198233870801f44cf53fa255b68e26cdbca8a84f477eb64b63aad40ad31a}
- id: conv_transpose/layers/n2-c96to69-in142-k1-s2-op1-wide
  clauses: *c25
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [2,96,142], formula: *f17}
    w: {shape: [96,69,1], formula: *f2}
  expect: {shape: [2,69,284], digest: "9e6fb60791b1ba9a7d206b080163cc6a286e1c888918f8b878531441e444ed47"}
- id: conv_transpose/layers/g8-c256to640-in1x3-k1x1-s3x2-bias-w-stepped-x-stepped-y-offset
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 8}
  inputs:
    x: {shape: [1,256,1,3], formula: *f31, view: stepped}
    w: {shape: [256,80,1,1], formula: *f37, view: stepped}
    bias: {shape: [640], formula: *f7}
  out: *o8
  expect: {shape: [1,640,1,5], digest: d05fc9fdf5c9f0556b883b95d667efee31d0404e169c4f88a621123ab29acf6d}
- id: conv_transpose/layers/g2-c8to138-in1x23-k3x4-s3x4-op2x3-bias-x-transposed-y-stepped-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,4], groups: 2, output_padding: [2,3]}
  inputs:
    x: {shape: [1,8,1,23], formula: *f31, view: transposed}
    w: {shape: [8,69,3,4], formula: *f42}
    bias: {shape: [138], formula: *f33}
  out: *o7
  expect: {shape: [1,138,5,95], digest: bb0e4a020ded992c76161c805e0d98ea575a8e42359b02de941ae55c586f98a1}
- id: conv_transpose/layers/c133to3-in1x135-k3x3-p1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,133,1,135], formula: *f15}
    w: {shape: [133,3,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,3,1,135], digest: ca4baadb34103ca6380fcc639798dfff6a0f88a918e557e344b8342681c9e55d}
- id: conv_transpose/layers/g9-c9to9-in264-k3-s3-op1-bias-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 9, output_padding: [1]}
  inputs:
    x: {shape: [1,9,264], formula: *f38, view: channels-last}
    w: {shape: [9,1,3], data: -3 -5 -4 -4 -1 2 3 3 1 1 -2 -3 2 -2 1 -2 -4 3 5 2 2 -3 -3 1 -1 -5 2}
    bias: {shape: [9], data: 16 30 24 28 26 -28 -30 28 -12}
  expect: {shape: [1,9,793], digest: "41d301991701d60cdef2181451567e391f820af15bf40c16a1c6c082b7c292fd"}
- id: conv_transpose/layers/g129-c129to129-in1x28-k3x3-s2x2-p0x0to1x1-op0x1-bias-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 129, output_padding: [0,1]}
  inputs:
    x: {shape: [1,129,1,28], formula: *f22}
    w: {shape: [129,1,3,3], formula: *f5}
    bias: {shape: [129], formula: *f61}
  out: *o13
  expect: {shape: [1,129,2,57], digest: "53773d309b51e49db270420910487e1a33e6997b3d599f5b8b490c261304c54a"}
- id: conv_transpose/layers/c73to12-in1x7-k5x5-s2x2-p2x2-op1x0-bias-w-channel-slice
  clauses: *c10
  dtypes: [float32]
  attrs: *a56
  inputs:
    x: {shape: [1,73,1,7], formula: *f16}
    w: {shape: [73,12,5,5], formula: *f13, view: channel-slice}
    bias: {shape: [12], data: -10 18 24 -2 20 -8 16 24 -18 -4 -14 -26}
  expect: {shape: [1,12,2,13], digest: b9f967f8ca84924c93c4570d51792fab5d6e581e1321cce02566b57f3e00a49e}
- id: conv_transpose/layers/c268to3-in192-k4-d3
  clauses: *c18
  dtypes: [float16]
  attrs: {dilations: [3]}
  inputs:
    x: {shape: [1,268,192], formula: *f14}
    w: {shape: [268,3,4], formula: *f8}
  expect: {shape: [1,3,201], digest: "7e5a812280261cd0817465f6597f3cfec62fc5b95b3ed92913a1a49a9e952c64"}
- id: conv_transpose/layers/g2-c92to2-in1x7x8-k3x3x3-d6x6x6-p2x1x0-op3x3x0-bias-x-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [2,1,0,2,1,0], dilations: [6,6,6], groups: 2, output_padding: [3,3,0]}
  inputs:
    x: {shape: [1,92,1,7,8], formula: *f24, view: stepped}
    w: {shape: [92,1,3,3,3], formula: *f15}
    bias: {shape: [2], data: 10 22}
  expect: {shape: [1,2,12,20,20], digest: d92476f802fe78d794b6da783ccb68d0f17b0505ad4b44fc09b0f38a7d791d2d}
- id: conv_transpose/layers/n8-g2-c8to4-in1x21-k7x7-s5x3-d2x2-p1x8to1x0-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [5,3], pads: [1,8,1,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,8,1,21], formula: *f49, view: channels-last}
    w: {shape: [8,2,7,7], formula: *f59, view: channels-last}
  expect: {shape: [8,4,11,65], digest: "740987937568687806bf002b1263fd0a76cc7fc32ecb34b0000165ad6ccd908b"}
- id: conv_transpose/layers/n16-g48-c48to48-in1x1-k5x5-s3x3-p1x0to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,1], formula: *f31, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f32, view: channels-last}
    bias: {shape: [48], formula: *f33}
  out: *o1
  expect: {shape: [16,48,2,3], digest: fa95bc98d0045b28e5f99e8400aee7846e2e344b60cdee3839ac5374df759c40}
- id: conv_transpose/layers/c1to32-in1x8x8-k5x3x5-s4x4x4-p2x1x2-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,1,2,2,1,2]}
  inputs:
    x: {shape: [1,1,1,8,8], formula: *f39}
    w: {shape: [1,32,5,3,5], formula: *f4, view: channels-last}
  expect: {shape: [1,32,1,29,29], digest: "571b796d11a5bd550d9d8b88959bce33ec01f030910a70465d367378a82112e3"}
- id: conv_transpose/layers/n16-c8to12-in1x18x8-k1x4x1-s1x4x1-p0x3x2-op0x1x0-bias
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [1,4,1], pads: [0,3,2,0,3,2], output_padding: [0,1,0]}
  inputs:
    x: {shape: [16,8,1,18,8], formula: *f31}
    w: {shape: [8,12,1,4,1], formula: *f37}
    bias: {shape: [12], data: -12 -16 -30 12 12 28 12 -26 -4 -10 -20 8}
  expect: {shape: [16,12,1,67,4], digest: b739dc85d4870b45998c716e36232d0e5a14430db7d0dd439157886880b0752b}
- id: conv_transpose/layers/n3-c64to3-in1x41-k7x7-p3x3-w-stepped-x-stepped-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: *a35
  inputs:
    x: {shape: [3,64,1,41], formula: *f15, view: stepped}
    w: {shape: [64,3,7,7], formula: *f16, view: stepped}
  out: *o9
  expect: {shape: [3,3,1,41], digest: "12c04ba4403b4390ed2ef132bff83cec244826449ad350ec1d6ba735cb1b3631"}
- id: conv_transpose/layers/c261to3-in3x32-k1x1-s5x2-w-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [5,2]}
  inputs:
    x: {shape: [1,261,3,32], formula: *f49}
    w: {shape: [261,3,1,1], formula: *f59, view: padded-rows}
  out: *o6
  expect: {shape: [1,3,11,63], digest: b954a25da2f89b0203a81dca6e4b5320c07303f803864e5a902143163227bab9}
- id: conv_transpose/layers/g2-c2to16-in4x45-k6x6-s2x2-p2x2-w-stepped-y-stepped-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,4,45], formula: *f1}
    w: {shape: [2,8,6,6], formula: *f2, view: stepped}
  out: *o2
  expect: {shape: [1,16,8,90], digest: "7d79003e16234bddcde85172341fede86a424bc45050a1ea018510ef7dfb0209"}
- id: conv_transpose/layers/n17-c4to4-in1x64-k2x2-s4x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a57
  inputs:
    x: {shape: [17,4,1,64], formula: *f2, view: channels-last}
    w: {shape: [4,4,2,2], formula: *f39}
    bias: {shape: [4], formula: *f4}
  expect: {shape: [17,4,2,128], digest: cca907b7565df964142350ae59143fe6bae8e3936f76d5d91b57e9127ab88eaa}
- id: conv_transpose/layers/g9-c9to27-in1x1x7-k5x5x5-d2x2x2-p1x2x1to0x3x1-bias-w-stepped-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [1,2,1,0,3,1], dilations: [2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,1,7], formula: *f49}
    w: {shape: [9,3,5,5,5], formula: *f59, view: stepped}
    bias: {shape: [27], formula: *f43}
  out: *o4
  expect: {shape: [1,27,8,4,13], digest: "62892dbac696933133e754994f4ddd9940e17f0fd7ca7522a83a64d9d1f43dac"}
- id: conv_transpose/layers/g8-c8to2136-in1x1x16-k1x1x1-s2x2x2-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,1,1,16], formula: *f64}
    w: {shape: [8,267,1,1,1], formula: *f65, view: channels-last}
  expect: {shape: [1,2136,1,1,31], digest: cdcb0e0d4f27080d0911a07fee8a711160d1d84ce2ddd54a2b98f7a22b7f0aec}
- id: conv_transpose/layers/n3-g8-c8to8-in6x64-k4x4-s5x1-op4x0-bias-w-channel-slice-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [5,1], groups: 8, output_padding: [4,0]}
  inputs:
    x: {shape: [3,8,6,64], formula: *f22, view: channel-slice}
    w: {shape: [8,1,4,4], formula: *f5, view: channel-slice}
    bias: {shape: [8], data: 22 -28 -30 -18 18 4 28 -4}
  out: *o1
  expect: {shape: [3,8,33,67], digest: "28ba640b1cb5a42825dea0814984ea4ca71095b40c110e3d9954b5ee3dad56c6"}
- id: conv_transpose/layers/n3-c64to28-in1x1x40-k1x1x1-s2x2x2-op0x1x1-bias-w-channels-last-y-transposed
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2,2], output_padding: [0,1,1]}
  inputs:
    x: {shape: [3,64,1,1,40], formula: *f12}
    w: {shape: [64,28,1,1,1], formula: *f31, view: channels-last}
    bias: {shape: [28], formula: *f61}
  out: *o11
  expect: {shape: [3,28,1,2,80], digest: "9677b86a2aa6fd1b24294304370692592a01095e27d9154bb5d816af8ae0eb83"}
- id: conv_transpose/layers/c25to41-in40x13-k1x1-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  inputs:
    x: {shape: [1,25,40,13], formula: *f4}
    w: {shape: [25,41,1,1], formula: *f40, view: channels-last}
  out: *o5
  expect: {shape: [1,41,40,13], digest: "9fd1958a8ae9061a0a2c26ecd9bd7e7fdaa63c01f4cab7118c364f79fd173f22"}
- id: conv_transpose/layers/n8-c45to31-in41-k1-bias
  clauses: *c24
  dtypes: [float16]
  inputs:
    x: {shape: [8,45,41], formula: *f18}
    w: {shape: [45,31,1], formula: *f4}
    bias: {shape: [31], formula: *f50}
  expect: {shape: [8,31,41], digest: "5d232983dca7ec76ab41c1a04ab1e17cd64bc5ed73109991177113d5e0ca6bcc"}
- id: conv_transpose/layers/n3-g33-c33to66-in2x3x24-k1x1x1-s2x2x2-d1x6x1-p2x4x0to1x1x1-op1x1x1-w-channels-last-x-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,4,0,1,1,1], dilations: [1,6,1], groups: 33, output_padding: [1,1,1]}
  inputs:
    x: {shape: [3,33,2,3,24], formula: *f11, view: channels-last}
    w: {shape: [33,2,1,1,1], formula: *f51, view: channels-last}
  expect: {shape: [3,66,1,1,47], digest: "42af24c9c2c86a11ad8be950fe2b3ef4f71139f03d503f20a912d2a2df475f62"}
- id: conv_transpose/layers/n16-c64to64-in8-k1-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [16,64,8], formula: *f11}
    w: {shape: [64,64,1], formula: *f36, view: channels-last}
    bias: {shape: [64], formula: *f31}
  expect: {shape: [16,64,8], digest: "5543be24db95defe553e84365d60f9e63ebd441a46d187d1158597abf2166d39"}
- id: conv_transpose/layers/c1to32-in32x21-k4x4-s2x2-d2x2-p1x0to2x1-op1x1-bias-w-padded-rows-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,2,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,1,32,21], formula: *f45}
    w: {shape: [1,32,4,4], formula: *f21, view: padded-rows}
    bias: {shape: [32], formula: *f43}
  out: *o1
  expect: {shape: [1,32,67,47], digest: efb1f864cb6cac746264fc4a6aea28d390a5d811067e4de96e784e99aa4c0541}
- id: conv_transpose/layers/g9-c9to9-in3x86x2-k3x3x3-d1x3x1-p1x3x0to3x1x0-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,3,0,3,1,0], dilations: [1,3,1], groups: 9}
  inputs:
    x: {shape: [1,9,3,86,2], formula: *f12}
    w: {shape: [9,1,3,3,3], formula: *f31, view: channels-last}
  out: *o1
  expect: {shape: [1,9,1,88,4], digest: b681b6507755856059fb9c873ad851e330883cc9abaf7211739bd5b2b53d23d8}
- id: conv_transpose/layers/n3-g2-c2to18-in1x69-k3x3-s3x3-p1x1-bias-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a80
  inputs:
    x: {shape: [3,2,1,69], formula: *f45, view: channels-last}
    w: {shape: [2,9,3,3], formula: *f21, view: channel-slice}
    bias: {shape: [18], formula: *f43}
  expect: {shape: [3,18,1,205], digest: "81bdc9017a10c4defa3f0a0d936950d0cadf2fab2bd5afbbaeee4fc234917b4a"}
- id: conv_transpose/layers/c8to64-in1x5x1-k3x3x3-d4x4x4-p4x4x4-op3x3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4], output_padding: [3,3,3]}
  inputs:
    x: {shape: [1,8,1,5,1], formula: *f48, view: channels-last}
    w: {shape: [8,64,3,3,3], formula: *f49, view: channels-last}
    bias: {shape: [64], formula: *f44}
  out: *o1
  expect: {shape: [1,64,4,8,4], digest: "267bb7b102050f079c9b2dbd49fb77b64c8ce3d57f0af88b0e797cdd706621ac"}
- id: conv_transpose/layers/g33-c33to99-in19x1-k3x3-s4x2-p1x1-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,19,1], formula: *f1, view: stepped}
    w: {shape: [33,3,3,3], formula: *f2, view: padded-rows}
  out: *o1
  expect: {shape: [1,99,73,1], digest: "74c34af6a31e9c37b851600968ae7839ac9db8189607fa7d897187d1397a4634"}
- id: conv_transpose/layers/c4to1-in39x69-k1x9-s2x1-p5x5to0x0-bias-w-stepped-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [5,5,0,0]}
  inputs:
    x: {shape: [1,4,39,69], formula: *f31, view: channels-last}
    w: {shape: [4,1,1,9], formula: *f32, view: stepped}
    bias: {shape: [1], formula: *f33}
  out: *o6
  expect: {shape: [1,1,72,72], digest: "39ff94ab2974a7a95b7fd3ad208ee7317f0544e60cc7544e7a9c048c46136f5f"}
- id: conv_transpose/layers/n2-g10-c10to10-in30x1-k7x7-s2x2-op1x1-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 10, output_padding: [1,1]}
  inputs:
    x: {shape: [2,10,30,1], formula: *f31}
    w: {shape: [10,1,7,7], formula: *f42}
  expect: {shape: [2,10,66,8], digest: "3de3f3caa5f730d230f2769796dc0df0ff97d8654c7db1c6d1d2d78c075698d5"}
- id: conv_transpose/layers/n3-c133to39-in16-k4-s2-p4to2-op1-w-channel-slice
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2], pads: [4,2], output_padding: [1]}
  inputs:
    x: {shape: [3,133,16], formula: *f15}
    w: {shape: [133,39,4], formula: *f16, view: channel-slice}
  expect: {shape: [3,39,29], digest: "6d56489ad03a28954b8552cccbab921067a0ba720c48def3fdb57c89e8a054f7"}
- id: conv_transpose/layers/c69to3-in65x3-k5x5-p2x2-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,69,65,3], formula: *f16}
    w: {shape: [69,3,5,5], formula: *f13}
  out: *o11
  expect: {shape: [1,3,65,3], digest: b763680bf5b69be9d26109322cb1c1e5ca251fe3573d26e0f9119619c4ef1d3b}
- id: conv_transpose/layers/g16-c16to64-in8x72-k1x1
  clauses: *c21
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,16,8,72], formula: *f47}
    w: {shape: [16,4,1,1], formula: *f63}
  expect: {shape: [1,64,8,72], digest: "66357decc933dcd3970f283c577f5482212f5f636f12447cc7dd8e30acbd3ca0"}
- id: conv_transpose/layers/c69to192-in32-k3-s3-wide
  clauses: *c31
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [1,69,32], formula: *f39}
    w: {shape: [69,192,3], formula: *f4}
  expect: {shape: [1,192,96], digest: cfa74f103d32e98c13ab8ff87b496d9f52d757105caa288c723910e3e39847dd}
- id: conv_transpose/layers/c32to32-in1x3-k6x6-d2x2-bias-x-channels-last
  clauses: *c8
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,32,1,3], formula: *f16, view: channels-last}
    w: {shape: [32,32,6,6], formula: *f13}
    bias:
      shape: [32]
      data: |
        26 -26 18 -8 10 -16 6 -8 28 -16 10 -24 20 12 12 -10 2 22 28 26 8 -10 6 -6 28
        6 -26 -30 -2 6 -4 -24
  out: *o6
  expect: {shape: [1,32,11,13], digest: "90c9a9e41325fe77055ee8cd6bbdf5f908bfc9d016daaac357bec899301947c9"}
- id: conv_transpose/layers/c64to64-in1x33-k5x1-s2x2-d2x2-p5x4to2x4-op1x0-bias-x-offset-y-channel-slice
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [5,4,2,4], dilations: [2,2], output_padding: [1,0]}
  inputs:
    x: {shape: [1,64,1,33], formula: *f26, view: offset}
    w: {shape: [64,64,5,1], formula: *f48}
    bias: {shape: [64], formula: *f50}
  out: *o13
  expect: {shape: [1,64,3,57], digest: "478f14a7d3b0a3bfa199a66a1c86ff6c9646d6a3bbf0550b167317962d516dc7"}
- id: conv_transpose/layers/n3-g2-c6to128-in3x44-k1x3-d2x2-p0x0to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,6,3,44], formula: *f19, view: channels-last}
    w: {shape: [6,64,1,3], formula: *f55, view: channels-last}
  out: *o1
  expect: {shape: [3,128,1,47], digest: "49f1509cfd0897235541a3ead2fd8071afc42ed2a5ecd3b6a7290e6630d8ace1"}
- id: conv_transpose/layers/g144-c144to144-in1x8-k5x5-p2x2-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,1,8], formula: *f2}
    w: {shape: [144,1,5,5], formula: *f18}
  out: *o4
  expect: {shape: [1,144,1,8], digest: b9364d90736e93d790cf81d4eb647eeb8b6ab9d5a701fc12481a99051c1f8915}
- id: conv_transpose/layers/c4to13-in60x15-k4x4-d2x2-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a32
  inputs:
    x: {shape: [1,4,60,15], formula: *f31}
    w: {shape: [4,13,4,4], formula: *f32}
    bias: {shape: [13], formula: *f33}
  out: *o5
  expect: {shape: [1,13,66,21], digest: aea9f7bb7e7c86bfb5593c6e209c5eefc62f190efbb046e09a5b3fe299a3dd7f}
- id: conv_transpose/layers/c32to32-in12x64-k1x5-s3x1-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: *a74
  inputs:
    x: {shape: [1,32,12,64], formula: *f28}
    w: {shape: [32,32,1,5], formula: *f29}
  out: *o1
  expect: {shape: [1,32,34,68], digest: a216301677a302d032d523819d0f3d8703af0daacd0384994659b58bb1b06788}
- id: conv_transpose/layers/g2-c2to2-in5x144-k7x7-s2x1-p1x2to2x3-bias
  clauses: *c26
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,2,2,3], groups: 2}
  inputs:
    x: {shape: [1,2,5,144], formula: *f31}
    w: {shape: [2,1,7,7], formula: *f37}
    bias: {shape: [2], data: -22 -2}
  expect: {shape: [1,2,12,145], digest: "2ab8354652166e5ee415a446a18fb174b31e29fbc86275a6b50cf48cb9b280d5"}
- id: conv_transpose/layers/n2-c45to68-in14x14-k1x1-w-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  inputs:
    x: {shape: [2,45,14,14], formula: *f11}
    w: {shape: [45,68,1,1], formula: *f36, view: padded-rows}
  expect: {shape: [2,68,14,14], digest: "9ad78cd14aa17e3fa63079d5d943a8e5ea9644aee292736a1acf6adfb8114003"}
- id: conv_transpose/layers/n3-g8-c8to8-in1x8x8-k3x3x3-s3x3x3-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    x: {shape: [3,8,1,8,8], formula: *f56, view: channels-last}
    w: {shape: [8,1,3,3,3], formula: *f2, view: channels-last}
  out: *o1
  expect: {shape: [3,8,1,22,22], digest: "6049859c59bbfbedf13e7b45d36387ee65d0b12bc05e377c18cf5092107e2ad7"}
- id: conv_transpose/layers/g144-c144to144-in1x1x16-k9x1x1-d2x2x2-p8x0x0-op1x1x1-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [8,0,0,8,0,0], dilations: [2,2,2], groups: 144, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,144,1,1,16], formula: *f1}
    w: {shape: [144,1,9,1,1], formula: *f2}
  expect: {shape: [1,144,2,2,17], digest: fb31306f1b7d1ed2c0d32373c910e515e4acff20a78ed8b95e559ddd7eec2160}
- id: conv_transpose/layers/c64to3-in1x1x64-k1x1x1-s4x1x2-op2x0x1-bias-w-channel-slice-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [4,1,2], output_padding: [2,0,1]}
  inputs:
    x: {shape: [1,64,1,1,64], formula: *f51}
    w: {shape: [64,3,1,1,1], formula: *f31, view: channel-slice}
    bias: {shape: [3], formula: *f37}
  expect: {shape: [1,3,3,1,128], digest: "80aecc06fc6c02e6ce976481302787e9252bb99b7fb5c97b42b33a5fe5b96c15"}
- id: conv_transpose/layers/g16-c16to16-in1x133x4-k2x2x2-d2x2x2-p1x1x1-x-transposed-y-padded-rows-wide
  clauses: *c17
  dtypes: [float64]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,133,4], formula: *f17, view: transposed}
    w: {shape: [16,1,2,2,2], formula: *f2}
  out: *o10
  expect: {shape: [1,16,1,133,4], digest: "897855eaae36c08ce5217d862a29c36a04d508341b0ad0e312d30c5eee78dce1"}
- id: conv_transpose/layers/n2-g2-c2to128-in3x44-k3x3-s2x2-p3x6-x-offset-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,6,3,6], groups: 2}
  inputs:
    x: {shape: [2,2,3,44], formula: *f22, view: offset}
    w: {shape: [2,64,3,3], formula: *f5}
  out: *o1
  expect: {shape: [2,128,1,77], digest: "1234c6ee08f6758d740d81fc52d653e66f2988dca55da90c4bd1d05f9d77bf5c"}
- id: conv_transpose/layers/c16to12-in8x4-k5x5-p2x2-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [1,16,8,4], formula: *f17}
    w: {shape: [16,12,5,5], formula: *f2, view: channels-last}
  expect: {shape: [1,12,8,4], digest: "32ad983f2932708128e13c9488dddb8b1cedab9414d0e35ecaecebbc436a9d91"}
- id: conv_transpose/layers/n9-c16to3-in64-k2-s4-d3-p1to2-op3-bias-x-stepped-y-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [4], pads: [1,2], dilations: [3], output_padding: [3]}
  inputs:
    x: {shape: [9,16,64], formula: *f56, view: stepped}
    w: {shape: [16,3,2], formula: *f2}
    bias: {shape: [3], data: -18 16 -18}
  out: *o11
  expect: {shape: [9,3,256], digest: "3677a62b8bcd62db7f522b8deaaad62eec081139033bf74f63f0972323a8eade"}
- id: conv_transpose/layers/c64to32-in4x40-k1x1-s3x3-op0x2-x-offset
  clauses: *c9
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [1,64,4,40], formula: *f2, view: offset}
    w: {shape: [64,32,1,1], formula: *f18}
  expect: {shape: [1,32,10,120], digest: c093f89baae7344a1e121ee6a402e8e4b60bc9964973f9fbe1ac56b29a5ca01f}
- id: conv_transpose/layers/n5-g4-c12to256-in1x1-k5x5-p4x4to0x0-bias-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [4,4,0,0], groups: 4}
  inputs:
    x: {shape: [5,12,1,1], formula: *f4}
    w: {shape: [12,64,5,5], formula: *f34}
    bias: {shape: [256], formula: *f11}
  out: *o5
  expect: {shape: [5,256,1,1], digest: "3f84a120dd034ce6a7ff3578f76addad28f4b9840a89344a6cf2cbd50c5cf9c7"}
- id: conv_transpose/layers/g4-c64to8-in17x16-k1x1-s4x4-op3x3-bias-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4,4], groups: 4, output_padding: [3,3]}
  inputs:
    x: {shape: [1,64,17,16], formula: *f22, view: channels-last}
    w: {shape: [64,2,1,1], formula: *f5}
    bias: {shape: [8], data: 2 -4 26 -4 30 -30 -12 -6}
  out: *o9
  expect: {shape: [1,8,68,64], digest: "661b73c5449f896a4c844bbdcdaec45855a37436969d4fdb02983e94fdabb380"}
- id: conv_transpose/layers/c64to64-in2x268-k1x1-s2x1-p1x1to1x0-op1x0-w-padded-rows-x-channels-last-y-stepped
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,0], output_padding: [1,0]}
  inputs:
    x: {shape: [1,64,2,268], formula: *f56, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f2, view: padded-rows}
  out: *o2
  expect: {shape: [1,64,2,267], digest: "449bc6273b17595dbf4dd28cf38cd055332c5cc0f8cef8fce6f241481057025f"}
- id: conv_transpose/layers/n16-c32to64-in1x1x1-k1x5x3-p0x2x1-bias-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [0,2,1,0,2,1]}
  inputs:
    x: {shape: [16,32,1,1,1], formula: *f46}
    w: {shape: [32,64,1,5,3], formula: *f23}
    bias: {shape: [64], formula: *f52}
  out: *o2
  expect: {shape: [16,64,1,1,1], digest: dd7d135f253a1cbb852aab9647a66a20b2483c6bebec2345ab43649f5246a876}
- id: conv_transpose/layers/n17-g8-c256to256-in1x1-k1x1-s2x2-op1x1-w-transposed-y-channels-last
  clauses: *c20
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 8, output_padding: [1,1]}
  inputs:
    x: {shape: [17,256,1,1], formula: *f2}
    w: {shape: [256,32,1,1], formula: *f18, view: transposed}
  out: *o5
  expect: {shape: [17,256,2,2], digest: fcdf05d2280959259ae2269d947e46989a8246e900a80ba2744727e0a1bd08dc}
- id: conv_transpose/layers/c44to32-in3x15-k8x2-s2x2-d4x4
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [2,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,44,3,15], formula: *f8}
    w: {shape: [44,32,8,2], formula: *f9}
  out: *o6
  expect: {shape: [1,32,33,33], digest: "2fe682f5583db54c62274404a57c5c9678db89a300478c4b55c484abfdeea1dd"}
- id: conv_transpose/layers/g8-c552to24-in1x31-k1x4-d2x3-p0x4-op0x1-bias
  clauses: *c19
  dtypes: [bfloat16]
  attrs: {pads: [0,4,0,4], dilations: [2,3], groups: 8, output_padding: [0,1]}
  inputs:
    x: {shape: [1,552,1,31], formula: *f49}
    w: {shape: [552,3,1,4], formula: *f59}
    bias: {shape: [24], formula: *f43}
  expect: {shape: [1,24,1,33], digest: "9cf65cfc49c63ad676801fd2d43b43d8d3a5cd33cab1e7c3fc5b33198c789324"}
- id: conv_transpose/layers/n3-c21to21-in3x4-k4x4-s4x4-op0x3-bias-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [4,4], output_padding: [0,3]}
  inputs:
    x: {shape: [3,21,3,4], formula: *f2, view: channel-slice}
    w: {shape: [21,21,4,4], formula: *f39, view: offset}
    bias: {shape: [21], formula: *f4}
  out: *o10
  expect: {shape: [3,21,12,19], digest: "3da66eecdcb9270145dc3ddf031875a1d0cb45ce5c1137f98245078425a2c0b8"}
- id: conv_transpose/layers/n2-c1to12-in1x8x8-k4x4x4-p1x1x1-bias-w-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a70
  inputs:
    x: {shape: [2,1,1,8,8], formula: *f2}
    w: {shape: [1,12,4,4,4], formula: *f18, view: channels-last}
    bias: {shape: [12], data: -2 -18 28 22 -22 -20 -18 28 -20 12 -20 -18}
  expect: {shape: [2,12,2,9,9], digest: dc6ed19350dbd7448273a7a00b0199969bddfa6f5836d4fab29adfa0f362784d}
- id: conv_transpose/layers/c1to4-in2x10x32-k3x3x3-s2x1x1-bias-x-transposed-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1,1]}
  inputs:
    x: {shape: [1,1,2,10,32], formula: *f4, view: transposed}
    w: {shape: [1,4,3,3,3], formula: *f34}
    bias: {shape: [4], formula: *f11}
  out: *o1
  expect: {shape: [1,4,5,12,34], digest: "34d36352e174c80f6b9c2d78f57c1757492bfcb6ddb57f5bd816c96fd235a3db"}
- id: conv_transpose/layers/n3-g2-c2to2-in2x9x30-k3x3x3-s2x1x1-p2x0x0to3x0x0-op1x0x0-w-channels-last-x-padded-rows
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [2,1,1], pads: [2,0,0,3,0,0], groups: 2, output_padding: [1,0,0]}
  inputs:
    x: {shape: [3,2,2,9,30], formula: *f11, view: padded-rows}
    w: {shape: [2,1,3,3,3], formula: *f12, view: channels-last}
  expect: {shape: [3,2,1,11,32], digest: "2d1684a5b4276c10fd091334dac149fcb2bd63a4f0a14df6de28f886e1249307"}
- id: conv_transpose/layers/n3-g2-c2to2-in1x156-k1x1-s3x3-op2x2-bias-x-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    x: {shape: [3,2,1,156], formula: *f54, view: offset}
    w: {shape: [2,1,1,1], data: 3 5}
    bias: {shape: [2], data: -6 8}
  out: *o1
  expect: {shape: [3,2,3,468], digest: "671154a7f7be7bbae06e9cd43921b22b1d0a6e53c8c2b4ed6178b738b8f54b42"}
- id: conv_transpose/layers/g9-c9to36-in1x192-k3x4-s2x2-d3x3-p3x4to3x5-bias-w-transposed-x-channel-slice-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,4,3,5], dilations: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,1,192], formula: *f45, view: channel-slice}
    w: {shape: [9,4,3,4], formula: *f21, view: transposed}
    bias: {shape: [36], formula: *f43}
  out: *o3
  expect: {shape: [1,36,1,383], digest: "218838df88be74ff9949caee506bb14e346df1818b3fcdfbe052ec6217dea1b3"}
- id: conv_transpose/layers/n16-c3to192-in1x1-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [16,3,1,1], formula: *f2, view: channels-last}
    w: {shape: [3,192,3,3], formula: *f39, view: channels-last}
    bias: {shape: [192], formula: *f4}
  out: *o1
  expect: {shape: [16,192,1,1], digest: "42bb8ad46e7ea8a878f982e6d761fc90772d200a0d29603fe1735b6dc2b737e4"}
- id: conv_transpose/layers/n16-c29to16-in47-k1-s2-op1-bias
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a42
  inputs:
    x: {shape: [16,29,47], formula: *f31}
    w: {shape: [29,16,1], formula: *f37}
    bias: {shape: [16], formula: *f7}
  out: *o6
  expect: {shape: [16,16,94], digest: "2e6ba2f406505fbf50094fefed212e7b2fcd86b67e13edd544756332c3208581"}
- id: conv_transpose/layers/g9-c9to36-in3x3-k7x7-s4x4-p1x1to2x2-op3x3-bias-w-offset-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [1,1,2,2], groups: 9, output_padding: [3,3]}
  inputs:
    x: {shape: [1,9,3,3], formula: *f12, view: channels-last}
    w: {shape: [9,4,7,7], formula: *f31, view: offset}
    bias: {shape: [36], formula: *f61}
  out: *o6
  expect: {shape: [1,36,15,15], digest: "774f3afe39fc6f2a50d1fdd8db81b462d7373d597187c821ecb9055ba7686020"}
- id: conv_transpose/layers/g9-c9to9-in1x51x51-k1x1x1-s2x2x2
  clauses: *c21
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,51,51], formula: *f35}
    w: {shape: [9,1,1,1,1], data: 4 -1 2 6 8 4 -2 -3 -8}
  expect: {shape: [1,9,1,101,101], digest: e6303ca66dd43376909e8e046dcaaea1f6de9418e0cd6fce7757677fe38d2c76}
- id: conv_transpose/layers/c80to1-in9x64-k5x5-s4x4-d2x2-p4x4-w-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,80,9,64], formula: *f23}
    w: {shape: [80,1,5,5], formula: *f24, view: channel-slice}
  out: *o6
  expect: {shape: [1,1,33,253], digest: "0a1d5ce5dfb0cdea948043ff200270d16f6450f71555f32281604d5ce1f5fa36"}
- id: conv_transpose/layers/n8-c1to64-in4x5x31-k1x1x1-p0x0x0to1x4x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [0,0,0,1,4,2]}
  inputs:
    x: {shape: [8,1,4,5,31], formula: *f36, view: channels-last}
    w: {shape: [1,64,1,1,1], formula: *f31}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [8,64,3,1,29], digest: f84cff6ebceedeb546b331aec7085d31841e42601974198abea9f25e276e6d55}
- id: conv_transpose/layers/c32to36-in2x3x2-k3x3x3-s3x3x3-p1x2x2to4x1x5-op2x2x2-w-channel-slice-x-stepped
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,2,2,4,1,5], output_padding: [2,2,2]}
  inputs:
    x: {shape: [1,32,2,3,2], formula: *f13, view: stepped}
    w: {shape: [32,36,3,3,3], formula: *f14, view: channel-slice}
  expect: {shape: [1,36,3,8,1], digest: fc3dc67330c547e7dce7d9d31e58167011a69cbbcfbf3a5f5c61478936425f23}
- id: conv_transpose/layers/n9-g4-c12to12-in8x8-k1x1-bias-w-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {groups: 4}
  inputs:
    x: {shape: [9,12,8,8], formula: *f45}
    w: {shape: [12,3,1,1], formula: *f21, view: transposed}
    bias: {shape: [12], data: -10 -28 24 2 24 6 12 10 -20 12 -16 6}
  expect: {shape: [9,12,8,8], digest: "891386bd8f0fd33405c75beb355c45d7994c8a1b913fefb4d7f5d14b0f10f628"}
- id: conv_transpose/layers/g16-c16to128-in64-k8-p3-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: *c17
  dtypes: [float32]
  attrs: {pads: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,64], formula: *f1, view: channel-slice}
    w: {shape: [16,8,8], formula: *f2, view: offset}
  out: *o10
  expect: {shape: [1,128,65], digest: "3a9b49c919a064a212d45036a62bd843ebca2f276dbe264afc68659d83ef3b5b"}
- id: conv_transpose/layers/g144-c144to144-in12x11-k3x3-s2x1-p4x4to2x2-op1x0-x-channels-last-y-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [4,4,2,2], groups: 144, output_padding: [1,0]}
  inputs:
    x: {shape: [1,144,12,11], formula: *f1, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f2}
  out: *o4
  expect: {shape: [1,144,20,7], digest: "48d0707787668b7e127f472719692f6337b6eca5c014a59fe3cf65906ea8d1e5"}
- id: conv_transpose/layers/g144-c144to144-in23x1-k3x3-s3x3-p0x0to1x1-op0x1-bias-wide
  clauses: *c28
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,1], groups: 144, output_padding: [0,1]}
  inputs:
    x: {shape: [1,144,23,1], formula: *f2}
    w: {shape: [144,1,3,3], formula: *f39}
    bias: {shape: [144], formula: *f4}
  out: *o6
  expect: {shape: [1,144,68,3], digest: ea32790abfd2b5775a6e5ed070d9136779ee172ace7fcb78d880df3c1712a662}
- id: conv_transpose/layers/n17-c268to32-in1-k3-d2-p1to2-op1-bias-w-channels-last-x-channel-slice
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {pads: [1,2], dilations: [2], output_padding: [1]}
  inputs:
    x: {shape: [17,268,1], formula: *f24, view: channel-slice}
    w: {shape: [268,32,3], formula: *f15, view: channels-last}
    bias: {shape: [32], formula: *f50}
  out: *o6
  expect: {shape: [17,32,3], digest: "9761308164a266abe70d0fb1275cb51c79247a29a33833058455ad8ae8b1ed67"}
- id: conv_transpose/layers/c15to64-in4x4-k5x5-p2x2-w-stepped-x-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,15,4,4], formula: *f2, view: transposed}
    w: {shape: [15,64,5,5], formula: *f39, view: stepped}
  expect: {shape: [1,64,4,4], digest: "56afd85659218b1b87c9971ddbf8e5afe7bd2d3f744bfae36da9676a0b6cab1a"}
- id: conv_transpose/layers/n16-c8to25-in1x1-k6x6-s3x3-p2x2-bias-w-channels-last-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,8,1,1], formula: *f48}
    w: {shape: [8,25,6,6], formula: *f49, view: channels-last}
    bias: {shape: [25], formula: *f44}
  out: *o5
  expect: {shape: [16,25,2,2], digest: be2cc14b6dcc56175f213f5fdbbdccf09f1a65863bffd7d4ca55b92cd574a47b}
- id: conv_transpose/layers/n9-c3to3-in37x4-k3x3-s4x1-p0x2to1x1-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,2,1,1]}
  inputs:
    x: {shape: [9,3,37,4], formula: *f31, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f32}
  out: *o6
  expect: {shape: [9,3,146,3], digest: "55b934b837de6d0e206ec9c22d772bb3475952b10db8a2e137979dbc5c814f5c"}
- id: conv_transpose/layers/n8-g2-c4to2-in1x3x44-k1x1x1-s3x3x3-op1x1x1-x-stepped-y-offset
  clauses: *c20
  dtypes: [float16]
  attrs: {strides: [3,3,3], groups: 2, output_padding: [1,1,1]}
  inputs:
    x: {shape: [8,4,1,3,44], formula: *f62, view: stepped}
    w: {shape: [4,1,1,1,1], data: -1 -4 4 -5}
  out: *o8
  expect: {shape: [8,2,2,8,131], digest: "00a988a19daa65cd90f5cbb207fba32b6fb9cde067cc1b2cbc663d7ff9e91f53"}
- id: conv_transpose/layers/n17-c1to1-in17x32-k9x1-p4x0-bias-w-offset-x-offset-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [4,0,4,0]}
  inputs:
    x: {shape: [17,1,17,32], formula: *f10, view: offset}
    w: {shape: [1,1,9,1], formula: *f11, view: offset}
    bias: {shape: [1], formula: *f12}
  out: *o1
  expect: {shape: [17,1,17,32], digest: "63196164b519ac83646effaf3d49b86057c03839e6ccddce589514cf50646493"}
- id: conv_transpose/layers/g8-c512to32-in3x3x1-k1x1x4-s4x4x4-p8x2x4to0x0x0-op3x3x3-w-channels-last-x-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [8,2,4,0,0,0], groups: 8, output_padding: [3,3,3]}
  inputs:
    x: {shape: [1,512,3,3,1], formula: *f39, view: channels-last}
    w: {shape: [512,4,1,1,4], formula: *f4, view: channels-last}
  expect: {shape: [1,32,4,10,3], digest: "4c7eea521d2218c5965fd3666c694a967a939e29a6928d528b6ed1101176b8ac"}
- id: conv_transpose/layers/c64to28-in1x1-k5x5-bias-w-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,1,1], formula: *f16}
    w: {shape: [64,28,5,5], formula: *f13, view: transposed}
    bias:
      shape: [28]
      data: |
        10 -28 -28 -6 -30 -4 -14 -26 12 -12 8 -4 -2 -10 -20 -2 30 -14 -4 -2 -6 -22 6 14 30
        28 12 -20
  expect: {shape: [1,28,5,5], digest: "7020ead919273cf9ed90a052d2070907a3266c9c33fe08dc4904ceefd115ea27"}
- id: conv_transpose/layers/c16to3-in2x76-k4x4-s2x2-p4x1to0x0-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [4,1,0,0]}
  inputs:
    x: {shape: [1,16,2,76], formula: *f3, view: offset}
    w: {shape: [16,3,4,4], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [1,3,2,153], digest: "33118fa43b15a65b5da53c8a96a2d81f31d2be35cbd7e52238292d9228ac3b37"}
- id: conv_transpose/layers/g16-c16to64-in159-k5-d2-p4-op1-y-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {pads: [4,4], dilations: [2], groups: 16, output_padding: [1]}
  inputs:
    x: {shape: [1,16,159], formula: *f51}
    w: {shape: [16,4,5], formula: *f31}
  out: *o1
  expect: {shape: [1,64,160], digest: "053b2d2c06867899a6debe2b4fc619a159cbb37c6d256efcec66efc1ec91b691"}
- id: conv_transpose/layers/g2-c2to130-in5x4-k4x4-s2x2-d1x2-p0x0to4x5-op1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,4,5], dilations: [1,2], groups: 2, output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,5,4], formula: *f3, view: channels-last}
    w: {shape: [2,65,4,4], formula: *f4, view: channels-last}
    bias: {shape: [130], formula: *f40}
  out: *o1
  expect: {shape: [1,130,9,9], digest: e9ad042c7da0d83f20f705878fe5d46073fc72ede4a1c2df9ced0c7cdba8c5fc}
- id: conv_transpose/layers/c64to47-in1x64-k5x1-s1x2-d2x2-p4x0-op1x1-bias-w-channel-slice-y-padded-rows-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [4,0,4,0], dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,64,1,64], formula: *f11}
    w: {shape: [64,47,5,1], formula: *f51, view: channel-slice}
    bias: {shape: [47], formula: *f31}
  out: *o12
  expect: {shape: [1,47,2,128], digest: "981393b31aa7583c22c7d48d614f2ef574bc5f95dca2f5813fb6dd41d8a93a14"}
- id: conv_transpose/layers/n8-c1to4-in1x141-k3x3-s2x2-p0x0to1x1-wide
  clauses: *c31
  dtypes: [float64]
  attrs: *a45
  inputs:
    x: {shape: [8,1,1,141], formula: *f17}
    w: {shape: [1,4,3,3], formula: *f2}
  expect: {shape: [8,4,2,282], digest: "21dd7e66c21f8b7e041bc162507379d65cacecc9797f8f39ea092ffbd143a905"}
- id: conv_transpose/layers/n3-g16-c16to64-in4x2-k3x3-s2x2-p1x1-op1x0-w-channels-last-x-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16, output_padding: [1,0]}
  inputs:
    x: {shape: [3,16,4,2], formula: *f31, view: channel-slice}
    w: {shape: [16,4,3,3], formula: *f42, view: channels-last}
  expect: {shape: [3,64,8,3], digest: fd0860584c4140c7bc53484100af53e1a22cdb94a900d2d741820317b687aa0f}
- id: conv_transpose/layers/c69to3-in1x64-k7x7-d2x2-op1x1-bias-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {dilations: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,69,1,64], formula: *f46, view: channels-last}
    w: {shape: [69,3,7,7], formula: *f23}
    bias: {shape: [3], data: -28 26 30}
  out: *o5
  expect: {shape: [1,3,14,77], digest: "80dc862d98c0f0e14cee966904fc96d6b93c09159eb7cd0de795bab2b3c62929"}
- id: conv_transpose/layers/c3to32-in15x15-k5x5-s2x2-p2x2-w-padded-rows-x-channel-slice-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a75
  inputs:
    x: {shape: [1,3,15,15], formula: *f34, view: channel-slice}
    w: {shape: [3,32,5,5], formula: *f11, view: padded-rows}
  out: *o7
  expect: {shape: [1,32,29,29], digest: "37351ae87194992319ef5c95e8dd70be23d7cf4c5c68f138e61ec7d9672541f8"}
- id: conv_transpose/layers/c3to29-in11x47-k1x4-d2x2-p0x12-bias-w-channels-last-x-transposed-y-transposed
  clauses: *c8
  dtypes: [float16]
  attrs: {pads: [0,12,0,12], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,11,47], formula: *f30, view: transposed}
    w: {shape: [3,29,1,4], formula: *f38, view: channels-last}
    bias: {shape: [29], formula: *f50}
  out: *o11
  expect: {shape: [1,29,11,29], digest: b85f986849be61fcd3bf679417dde260e4bb360656c44f43b0acb44b2bfd8eca}
- id: conv_transpose/layers/c70to270-in3-k3-d6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a71
  inputs:
    x: {shape: [1,70,3], formula: *f28, view: channels-last}
    w: {shape: [70,270,3], formula: *f29, view: channels-last}
    bias: {shape: [270], formula: *f7}
  out: *o1
  expect: {shape: [1,270,15], digest: d0e7cb985ad4fbe008256aa911c502385adf63d04b07ab37b4c6653903d77917}
- id: conv_transpose/layers/n8-g8-c128to512-in1x1-k1x4-s2x2-d1x4-p0x6-bias
  clauses: *c26
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [1,4], groups: 8}
  inputs:
    x: {shape: [8,128,1,1], formula: *f40}
    w: {shape: [128,64,1,4], formula: *f11}
    bias: {shape: [512], formula: *f43}
  out: *o6
  expect: {shape: [8,512,1,1], digest: d95930819925241dc702e1fc906ffc2fecb3bd976c84baed31dec69f8d8d925d}
- id: conv_transpose/layers/c25to32-in2x2-k5x5-s3x3-d6x6-p4x4-bias-w-padded-rows-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [6,6]}
  inputs:
    x: {shape: [1,25,2,2], formula: *f14, view: channels-last}
    w: {shape: [25,32,5,5], formula: *f8, view: padded-rows}
    bias: {shape: [32], formula: *f61}
  expect: {shape: [1,32,20,20], digest: "842454f05ee12d244e3273b1a5f9892b5f4f35366856ee27d0dca78b2bc31001"}
- id: conv_transpose/layers/c3to64-in20x20-k1x1-bias-x-channels-last
  clauses: *c8
  dtypes: [float16]
  inputs:
    x: {shape: [1,3,20,20], formula: *f21, view: channels-last}
    w: {shape: [3,64,1,1], formula: *f22}
    bias: {shape: [64], formula: *f41}
  out: *o6
  expect: {shape: [1,64,20,20], digest: "4df7dbb762a31e47236bdc895fa9685252be36e7b80912aabed4067c12f9e63e"}
- id: conv_transpose/layers/c71to3-in70x8-k2x2-s1x3-p0x0to1x0-op0x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [1,3], pads: [0,0,1,0], output_padding: [0,1]}
  inputs:
    x: {shape: [1,71,70,8], formula: *f2, view: padded-rows}
    w: {shape: [71,3,2,2], formula: *f39, view: channels-last}
  out: *o1
  expect: {shape: [1,3,70,24], digest: "0cd0950e8a4d1d32198c460e2a70bff65ebb95701a2c0bd019434d595c43e54d"}
- id: conv_transpose/layers/n2-g33-c33to33-in65x8-k1x1-bias-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a26
  inputs:
    x: {shape: [2,33,65,8], formula: *f4}
    w: {shape: [33,1,1,1], formula: *f34}
    bias: {shape: [33], formula: *f11}
  out: *o8
  expect: {shape: [2,33,65,8], digest: "6717f0fd9aee451822969a1124b6d844d77cee5bdefd5591672bbcccc5b29c2a"}
- id: conv_transpose/layers/n2-c1to13-in1x37-k7x7-s2x2-op1x1-bias
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [2,1,1,37], formula: *f12}
    w: {shape: [1,13,7,7], formula: *f31}
    bias: {shape: [13], formula: *f61}
  expect: {shape: [2,13,8,80], digest: a5c2e5d2bf20df4df6832ee2a13280ab90af29e918dcc1199a86c27268a96129}
- id: conv_transpose/layers/g144-c144to1152-in4x4-k1x1-bias-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [1,144,4,4], formula: *f35}
    w: {shape: [144,8,1,1], formula: *f64, view: channels-last}
    bias: {shape: [1152], formula: *f61}
  out: *o2
  expect: {shape: [1,1152,4,4], digest: ab8176ca4249416bb520180007e1fd4fcdd65cc8324d71fe58b5686e31097c55}
- id: conv_transpose/layers/n3-c45to1-in8x8-k3x3-p1x1-bias-y-channels-last
  clauses: *c8
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [3,45,8,8], formula: *f23}
    w: {shape: [45,1,3,3], formula: *f24}
    bias: {shape: [1], data: "-22"}
  out: *o5
  expect: {shape: [3,1,8,8], digest: "15d882a8df0a9e2437ac25775d0ed35dd19498d1bc5e52a27995e2e2bb0178ed"}
- id: conv_transpose/layers/n3-c1to4-in2x128-k7x7-p3x3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [3,1,2,128], formula: *f4}
    w: {shape: [1,4,7,7], formula: *f10, view: channels-last}
    bias: {shape: [4], formula: *f11}
  out: *o6
  expect: {shape: [3,4,2,128], digest: f206107f1f71a02390a2d05d59b2d5fd0b3152ff2247521a7de524d8ae3fae6e}
- id: conv_transpose/layers/n8-c1to271-in1x1-k3x5-p2x4to0x0-w-offset-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {pads: [2,4,0,0]}
  inputs:
    x: {shape: [8,1,1,1], data: 3 -2 2 -4 -3 -5 2 -4, view: channels-last}
    w: {shape: [1,271,3,5], formula: *f21, view: offset}
  expect: {shape: [8,271,1,1], digest: "11df4552a021921d3a50eb1ebd3a5025666c69e13acc5a759b76bc465d795d9f"}
- id: conv_transpose/layers/n8-c45to64-in1x1-k4x1-s3x3-d2x2-op1x2-bias-w-offset
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [2,2], output_padding: [1,2]}
  inputs:
    x: {shape: [8,45,1,1], formula: *f59}
    w: {shape: [45,64,4,1], formula: *f60, view: offset}
    bias: {shape: [64], formula: *f41}
  expect: {shape: [8,64,8,3], digest: fa1fd6c6e5d798398a1a64c934edd9e5e5a29c46f7e9234dc039c773159fc8eb}
- id: conv_transpose/layers/c20to76-in3x173-k1x2-s1x2-p1x5to1x1-op0x1-bias-w-padded-rows-x-channel-slice-y-padded-rows
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [1,5,1,1], output_padding: [0,1]}
  inputs:
    x: {shape: [1,20,3,173], formula: *f31, view: channel-slice}
    w: {shape: [20,76,1,2], formula: *f37, view: padded-rows}
    bias: {shape: [76], formula: *f7}
  out: *o12
  expect: {shape: [1,76,1,341], digest: "1167ce0dc603aa60a10f06e24980f4aa64b72f2a7a72cf299bbaecb1e8f79ade"}
- id: conv_transpose/layers/n16-c25to4-in1x8x8-k1x1x1-s2x2x2-x-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [16,25,1,8,8], formula: *f2, view: channel-slice}
    w: {shape: [25,4,1,1,1], formula: *f39}
  out: *o6
  expect: {shape: [16,4,1,15,15], digest: e024fe2dd5103b18b0277cf9dc824fec2d8d856602ce9b61a3f7318454cbb7f8}
- id: conv_transpose/layers/n8-g33-c33to33-in37-k5-d6-bias-w-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {dilations: [6], groups: 33}
  inputs:
    x: {shape: [8,33,37], formula: *f4}
    w: {shape: [33,1,5], formula: *f10, view: offset}
    bias: {shape: [33], formula: *f11}
  out: *o6
  expect: {shape: [8,33,61], digest: "08e40299170a3386fe19dfcb507f2f804114f14292bc5a65493be991bf3843ac"}
- id: conv_transpose/layers/n3-c1to8-in1x3x7-k4x4x4-s4x4x4-p1x1x1-op0x0x3-bias-w-offset-x-stepped-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], output_padding: [0,0,3]}
  inputs:
    x: {shape: [3,1,1,3,7], formula: *f1, view: stepped}
    w: {shape: [1,8,4,4,4], formula: *f2, view: offset}
    bias: {shape: [8], formula: *f18}
  expect: {shape: [3,8,2,10,29], digest: "54d89d5a493e66b4cdab2cce4e6996e3c487d6ffca325c78d2c0f1e9d7f64235"}
- id: conv_transpose/layers/c64to45-in17x8x1-k1x1x3-p0x0x1-bias-w-channel-slice-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,0,0,1]}
  inputs:
    x: {shape: [1,64,17,8,1], formula: *f26, view: padded-rows}
    w: {shape: [64,45,1,1,3], formula: *f48, view: channel-slice}
    bias: {shape: [45], formula: *f50}
  expect: {shape: [1,45,17,8,1], digest: "9307534b2bb3a57e6474f8d24defd60534e18204fb8b5a8ea304bdbe4a68c278"}
- id: conv_transpose/layers/n8-c3to31-in1x1x16-k3x3x3-s2x2x2-d6x1x6-p6x1x6-op0x1x1-wide
  clauses: *c25
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [6,1,6,6,1,6], dilations: [6,1,6], output_padding: [0,1,1]}
  inputs:
    x: {shape: [8,3,1,1,16], formula: *f36}
    w: {shape: [3,31,3,3,3], formula: *f31}
  expect: {shape: [8,31,1,2,32], digest: "9287bd01941d64885c288dd9eb6fced8c010ead6be4dfebc612486524e0ca77a"}
- id: conv_transpose/layers/g33-c33to33-in14x14-k3x3-p1x1-bias-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,14,14], formula: *f10, view: transposed}
    w: {shape: [33,1,3,3], formula: *f11}
    bias: {shape: [33], formula: *f12}
  expect: {shape: [1,33,14,14], digest: "119295ee489e206bbf413d30aa733b122905185e499e8bdf755df42a3154dfcc"}
- id: conv_transpose/layers/n8-c21to64-in44-k2-s2-p8to0-op1-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2], pads: [8,0], output_padding: [1]}
  inputs:
    x: {shape: [8,21,44], formula: *f2, view: channels-last}
    w: {shape: [21,64,2], formula: *f18, view: stepped}
    bias: {shape: [64], formula: *f27}
  out: *o1
  expect: {shape: [8,64,81], digest: "7f146eba3e1e7dab1877becb7b0a5248eeea7a924a70e2a06129d908b1566b05"}
- id: conv_transpose/layers/n3-g8-c8to160-in2x32-k1x3-d2x2-p0x2to1x3-bias-w-offset-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [0,2,1,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [3,8,2,32], formula: *f36}
    w: {shape: [8,20,1,3], formula: *f31, view: offset}
    bias: {shape: [160], formula: *f37}
  out: *o5
  expect: {shape: [3,160,1,31], digest: a2dee9f64447ce7b9be20689a0687737690fd488b8271daf932f169d9aa07ddd}
- id: conv_transpose/layers/c32to8-in63x11-k3x3-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,32,63,11], formula: *f59}
    w: {shape: [32,8,3,3], formula: *f60}
  out: *o7
  expect: {shape: [1,8,65,13], digest: e1e5a0b525bf660e6cd34af63bc9b34694aa3a2335a525e19b22d266853a3c62}
- id: conv_transpose/layers/n2-c64to48-in1x37-k2x2-d2x2-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: *a32
  inputs:
    x: {shape: [2,64,1,37], formula: *f49, view: channel-slice}
    w: {shape: [64,48,2,2], formula: *f59}
  expect: {shape: [2,48,3,39], digest: cf17d6743aaf7d82fc314e33eefa76b5aa753e904a5e3eda97db516fc5015010}
- id: conv_transpose/layers/n3-c3to320-in26-k3-p12-w-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [12,12]}
  inputs:
    x: {shape: [3,3,26], formula: *f39}
    w: {shape: [3,320,3], formula: *f4, view: stepped}
  expect: {shape: [3,320,4], digest: "56041c6df03c3184d26ed04b973a713c664a97dad753ea7572b34e7bde6c87e0"}
- id: conv_transpose/layers/g2-c144to286-in1x31-k1x1-s2x2
  clauses: *c21
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,144,1,31], formula: *f11}
    w: {shape: [144,143,1,1], formula: *f12}
  expect: {shape: [1,286,1,61], digest: "8cfbfb383d8b60858d2f6c12fa40993bbce3cd4cd6e80c5986f5a47690504018"}
- id: conv_transpose/layers/c4to9-in6x23-k7x7-p3x3-bias-x-channels-last
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [1,4,6,23], formula: *f49, view: channels-last}
    w: {shape: [4,9,7,7], formula: *f59}
    bias: {shape: [9], data: -18 -30 14 30 -6 -22 -18 28 28}
  expect: {shape: [1,9,6,23], digest: "3db9ba103ca1eca977076ec00d17710d0d1c072ecb33c26b5cfb343a9b503050"}
- id: conv_transpose/layers/n16-c4to16-in3x47-k1x1-s2x2-d3x3-p2x1to3x3-op1x1-bias-w-stepped-x-offset-y-offset
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,1,3,3], dilations: [3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [16,4,3,47], formula: *f5, view: offset}
    w: {shape: [4,16,1,1], formula: *f6, view: stepped}
    bias: {shape: [16], formula: *f7}
  out: *o3
  expect: {shape: [16,16,1,90], digest: d9cba41eb955fc2856bb6a13376343336668abe38847a2840d4abbb6625186bb}
- id: conv_transpose/layers/g8-c512to512-in1x4-k1x1-s4x4-op3x0-bias-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 8, output_padding: [3,0]}
  inputs:
    x: {shape: [1,512,1,4], formula: *f40, view: channels-last}
    w: {shape: [512,64,1,1], formula: *f11}
    bias: {shape: [512], formula: *f43}
  out: *o1
  expect: {shape: [1,512,4,13], digest: "538c367de686f29bfdaef8374e0b45e8c14f151e4e50a344911f6d7e11e551e1"}
- id: conv_transpose/layers/n17-c47to1-in1x16-k3x6-s3x6-op2x5-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,6], output_padding: [2,5]}
  inputs:
    x: {shape: [17,47,1,16], formula: *f16, view: channels-last}
    w: {shape: [47,1,3,6], formula: *f13, view: channels-last}
  expect: {shape: [17,1,5,101], digest: "50e405a1fe2a02af66c90c4e8cfdf59192b4f8ddaa265674435f916b83a51547"}
- id: conv_transpose/layers/c137to3-in9x64-k1x5-s3x3-d2x4-p0x8-op0x1-bias
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,8,0,8], dilations: [2,4], output_padding: [0,1]}
  inputs:
    x: {shape: [1,137,9,64], formula: *f13}
    w: {shape: [137,3,1,5], formula: *f14}
    bias: {shape: [3], data: 30 -6 -24}
  expect: {shape: [1,3,25,191], digest: "5119376cf5a9468e51748937a76ce965bedf53cdc4b94be97936d5984d51bac3"}
- id: conv_transpose/layers/c8to4-in66x37-k3x3-p1x1-bias
  clauses: *c24
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,8,66,37], formula: *f2}
    w: {shape: [8,4,3,3], formula: *f18}
    bias: {shape: [4], data: -6 -16 4 -18}
  expect: {shape: [1,4,66,37], digest: "4c06cc7b62ea99fd232f2fb68478d88613a56e8ad35272de7aa7eb4444b86f80"}
- id: conv_transpose/layers/c1to3-in4x89-k1x7-s3x3-d4x1-bias-w-channels-last-y-channel-slice
  clauses: *c8
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [4,1]}
  inputs:
    x: {shape: [1,1,4,89], formula: *f38}
    w: {shape: [1,3,1,7], data: -1 -2 5 -1 -2 1 1 3 3 4 -3 2 2 1 3 4 1 3 5 -1 -5, view: channels-last}
    bias: {shape: [3], data: 28 18 -4}
  out: *o13
  expect: {shape: [1,3,10,271], digest: "6bede0fddca166b4cc444a2e195a6592ea39a0fa4c5235c47320d7a60ca44d14"}
- id: conv_transpose/layers/g16-c16to16-in2x269-k1x1-s2x2-op0x1-bias-w-offset-x-transposed-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 16, output_padding: [0,1]}
  inputs:
    x: {shape: [1,16,2,269], formula: *f36, view: transposed}
    w: {shape: [16,1,1,1], formula: *f31, view: offset}
    bias: {shape: [16], formula: *f37}
  out: *o6
  expect: {shape: [1,16,3,538], digest: "6b81c7ad6b3279fd36ece0b4320c62dcfa918bb4c45c9aa02f58446c76a4b3a2"}
- id: conv_transpose/layers/n3-g9-c9to9-in1x517-k1x7-s3x3-d2x1-p0x3-bias-w-channel-slice-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,3,0,3], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [3,9,1,517], formula: *f55}
    w: {shape: [9,1,1,7], formula: *f30, view: channel-slice}
    bias: {shape: [9], data: 2 -4 20 -12 -20 12 -30 6 -6}
  out: *o11
  expect: {shape: [3,9,1,1549], digest: ae0f0587398a35aaaa24c35638c4edc92136593f878fe33354dce20423b67cee}
- id: conv_transpose/layers/c16to8-in26x1-k5x5-s2x2-d4x2-p1x0to3x0-op3x1-w-offset-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,0,3,0], dilations: [4,2], output_padding: [3,1]}
  inputs:
    x: {shape: [1,16,26,1], formula: *f34}
    w: {shape: [16,8,5,5], formula: *f11, view: offset}
  expect: {shape: [1,8,66,10], digest: "058d3667a06f752a12dd1755b1a4219fff0185b9c04e81357266b86d6de51f39"}
- id: conv_transpose/layers/n8-g48-c48to48-in3x4-k1x1-s1x9-d2x2-p0x0to2x4-w-channels-last-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [1,9], pads: [0,0,2,4], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [8,48,3,4], formula: *f54, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f47, view: channels-last}
  out: *o7
  expect: {shape: [8,48,1,24], digest: b9596badb3da0c4f8ed7f1293fbdb88426ccce55e3e515c6cca98f05bffc1bb9}
- id: conv_transpose/layers/n2-c8to36-in1x3x3-k3x3x3-d6x6x6-p6x6x6-op5x5x5-bias-x-stepped-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {pads: [6,6,6,6,6,6], dilations: [6,6,6], output_padding: [5,5,5]}
  inputs:
    x: {shape: [2,8,1,3,3], formula: *f34, view: stepped}
    w: {shape: [8,36,3,3,3], formula: *f11}
    bias: {shape: [36], formula: *f12}
  expect: {shape: [2,36,6,8,8], digest: "587591a7e0336eed90f08b8ec119b8b22fb4678f2b425865077b1545c7389abd"}
- id: conv_transpose/layers/g16-c16to16-in12x12-k1x1-s2x2-bias-w-stepped-x-channel-slice-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [1,16,12,12], formula: *f62, view: channel-slice}
    w: {shape: [16,1,1,1], data: 4 -3 -7 6 5 -9 -7 -1 1 9 6 -6 3 -2 -9 -6, view: stepped}
    bias: {shape: [16], formula: *f52}
  out: *o7
  expect: {shape: [1,16,23,23], digest: f8dc938d311d9a0b404e785b2504b0fda1239f33f171cac8c211404cb949d4a3}
