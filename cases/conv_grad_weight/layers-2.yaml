# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_weight
tags: [layers]
since: 2
cases:
- id: conv_grad_weight/layers/c1to16-in19x32-k7x7-p3x3
  clauses: &c1 [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [16,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,16,19,32], formula: &f1 {seed: 2, low: -1, high: 1}}
    x: {shape: [1,1,19,32], formula: &f2 {seed: 3, low: -1, high: 1}}
  expect: {shape: [16,1,7,7], digest: "68596146164c6fef92e380d813bec3fa768b30ed7a53abad2d93ff53ec987de9"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in65x47-k3x3-s3x3-x-stepped
  clauses: &c2 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  dtypes: [bfloat16]
  attrs: &a1 {w_shape: [6,1,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,6,21,15], formula: &f3 {seed: 5, low: -1, high: 1}}
    x: {shape: [3,2,65,47], formula: &f4 {seed: 6, low: -1, high: 1}, view: stepped}
  expect: {shape: [6,1,3,3], digest: "0e2b4550b2ef9a8ecb4270249780dead77b0162f39ac07a350642260401332d5"}
- id: conv_grad_weight/layers/c3to3-in1x64x64-k1x1x1-s2x2x2-w-offset-y-channels-last
  clauses: &c3 [conv_grad_weight.sum, memory.views]
  dtypes: [float32]
  attrs: {w_shape: [3,3,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,32,32], formula: &f5 {seed: 1, low: -1, high: 1}, view: channels-last}
    x: {shape: [1,3,1,64,64], formula: *f1}
  out: &o1 {view: offset}
  expect: {shape: [3,3,1,1,1], digest: "9eb8a47e481f003751a744521949de0c8b78e6f4cbf8cc5e31c777b86f1f0ae4"}
- id: conv_grad_weight/layers/g16-c16to16-in14x41-k1x6-p0x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [16,1,1,6], pads: [0,2,0,2], groups: 16}
  inputs:
    dy: {shape: [1,16,14,40], formula: *f2}
    x: {shape: [1,16,14,41], formula: &f6 {seed: 4, low: -1, high: 1}, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [16,1,1,6], digest: db3a26bdabac56dd1c6deb041264343e17188aa19b3f2490ffd91d21855cf104}
- id: conv_grad_weight/layers/n16-c143to64-in4-k1-w-channels-last-x-channels-last-wide
  clauses: &c4 [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [64,143,1]}
  inputs:
    dy: {shape: [16,64,4], formula: &f7 {seed: 3, low: -3, high: 3}}
    x: {shape: [16,143,4], formula: &f8 {seed: 4, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [64,143,1], digest: "498e3f0e1ee1c42efe03cd56173409fb89f22bb4356c8d4812b7c3f0210a2c70"}
- id: conv_grad_weight/layers/n8-c32to64-in1x1x31-k5x1x1-s2x2x2-p2x0x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,32,5,1,1], strides: [2,2,2], pads: [2,0,0,2,0,0]}
  inputs:
    dy: {shape: [8,64,1,1,16], formula: &f9 {seed: 0, low: -536870912, high: 536870912}}
    x: {shape: [8,32,1,1,31], formula: &f10 {seed: 1, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64,32,5,1,1], digest: "7a0fc30e2ed7e5b8ea142b313c5e02dd1cf1d340274a21f0b0a18e0fa38b2ed4"}
- id: conv_grad_weight/layers/g8-c8to8-in39x59-k3x3-s2x2-p0x0to1x0-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], strides: [2,2], pads: [0,0,1,0], groups: 8}
  inputs:
    dy: {shape: [1,8,19,29], formula: *f1, view: channels-last}
    x: {shape: [1,8,39,59], formula: *f2, view: offset}
  out: &o3 {fill: finite}
  expect: {shape: [8,1,3,3], digest: "6a2d1f6b28b116d79290db132f62f15b8c6951d059ab4e95614d273cde804cc6"}
- id: conv_grad_weight/layers/n3-c32to16-in1x2x63-k1x3x6-s3x3x3-d2x2x2-p0x2x5-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,32,1,3,6], strides: [3,3,3], pads: [0,2,5,0,2,5], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,16,1,1,21], formula: &f11 {seed: 0, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3,32,1,2,63], formula: *f10}
  expect: {shape: [16,32,1,3,6], digest: "5d9a83d7c83ca7add784da672dfb0d013e27f5f81072485e52621b65635897d0"}
- id: conv_grad_weight/layers/n16-c1to21-in8x128-k2x2-s2x2-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [21,1,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [16,21,4,64], formula: *f5, view: transposed}
    x: {shape: [16,1,8,128], formula: *f1}
  expect: {shape: [21,1,2,2], digest: eb83f3dbba5117aeb8cfc8abb9a4a781dd382a45ee3415d7d593d114dfb057a4}
- id: conv_grad_weight/layers/n8-g33-c33to66-in2x3x3-k4x4x4-s4x4x4-p1x1x1to1x0x1-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [66,1,4,4,4], strides: [4,4,4], pads: [1,1,1,1,0,1], groups: 33}
  inputs:
    dy: {shape: [8,66,1,1,1], formula: &f12 {seed: 6, low: -5, high: 5}}
    x: {shape: [8,33,2,3,3], formula: &f13 {seed: 7, low: -5, high: 5}}
  out: *o2
  expect: {shape: [66,1,4,4,4], digest: bf5be1ab31c3e0c378218b2f375af9fc784f14902697978b7a1406e23fc857d9}
- id: conv_grad_weight/layers/c3to160-in1x68-k2x10-s3x3-p0x4to1x5-w-transposed-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [160,3,2,10], strides: [3,3], pads: [0,4,1,5]}
  inputs:
    dy: {shape: [1,160,1,23], formula: &f14 {seed: 5, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1,3,1,68], formula: &f15 {seed: 6, low: -3, high: 3}}
  out: &o4 {view: transposed}
  expect: {shape: [160,3,2,10], digest: f9ccb3550b5896ad140c6752b3d8c59d70832dfd9707b2448cd767e7b4c77f1f}
- id: conv_grad_weight/layers/c3to43-in2x179x4-k2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [43,3,2,2,2]}
  inputs:
    dy: {shape: [1,43,1,178,3], formula: &f16 {seed: 0, low: -1, high: 1}, view: channels-last}
    x: {shape: [1,3,2,179,4], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [43,3,2,2,2], digest: b0278a67113eb85ca242b6b7fd69a76d2c2cf9b52de9583ed70cc14e2eaccaf1}
- id: conv_grad_weight/layers/g4-c128to128-in4-k3-s3-w-transposed-x-channel-slice-wide
  clauses: &c5 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [128,32,3], strides: [3], groups: 4}
  inputs:
    dy: {shape: [1,128,1], formula: *f11}
    x: {shape: [1,128,4], formula: *f10, view: channel-slice}
  out: *o4
  expect: {shape: [128,32,3], digest: "9d406b6bfeb17474ce653b93304ea29481d3dc1b357876ad9049ae5de632d021"}
- id: conv_grad_weight/layers/n3-c64to45-in8x8-k3x3-s2x2-p1x1-wide
  clauses: &c6 [conv_grad_weight.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [45,64,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,45,4,4], formula: *f14}
    x: {shape: [3,64,8,8], formula: &f17 {seed: 6, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [45,64,3,3], digest: "81fd1ecc0e2e3eb19c4512eb5d7e139430a722b396a048a89b4321bfc4331201"}
- id: conv_grad_weight/layers/n3-g16-c16to128-in28x7-k10x3-d3x3-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,1,10,3], dilations: [3,3], groups: 16}
  inputs:
    dy: {shape: [3,128,1,1], formula: *f7}
    x: {shape: [3,16,28,7], formula: &f18 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
  out: *o2
  expect: {shape: [128,1,10,3], digest: "05ec557cfb9f560a32da70c89005a08dff2ccc7fdcbec5f04d5e043a3f14311f"}
- id: conv_grad_weight/layers/g9-c9to9-in71x13-k7x7-s2x2-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [9,1,7,7], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,33,4], formula: *f7, view: offset}
    x: {shape: [1,9,71,13], formula: *f8}
  out: *o2
  expect: {shape: [9,1,7,7], digest: "5c4093b26941d61bc7d020ae9be239e930f401d734135c87e9d9cac5f4580ff7"}
- id: conv_grad_weight/layers/n2-c64to72-in54-k3-s2-p1-w-channel-slice-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [72,64,3], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [2,72,27], formula: *f9}
    x: {shape: [2,64,54], formula: *f10, view: channel-slice}
  out: &o5 {view: channel-slice}
  expect: {shape: [72,64,3], digest: d3ec7e7aa86d7e53012b32b82504a69d1fab34d6550d9653e568727b45446274}
- id: conv_grad_weight/layers/n16-g33-c33to33-in29-k5-d2-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,5], dilations: [2], groups: 33}
  inputs:
    dy: {shape: [16,33,21], formula: &f19 {seed: 6, low: -2, high: 2}, view: channels-last}
    x: {shape: [16,33,29], formula: &f20 {seed: 7, low: -2, high: 2}}
  expect: {shape: [33,1,5], digest: "5f861985dbbf88ca52434d4613f5ad1c8104f46fb1eadd92fc8ebb14abe3eab2"}
- id: conv_grad_weight/layers/g129-c129to129-in1x1-k3x3-p1x1-w-offset-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [129,1,3,3], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1], formula: *f7}
    x: {shape: [1,129,1,1], formula: *f18, view: padded-rows}
  out: *o1
  expect: {shape: [129,1,3,3], digest: "442482619ad210d73795568b4bd96f38484f876bdee3b8d1e0cc7d309e8688d2"}
- id: conv_grad_weight/layers/c3to32-in27x21-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,27,21], formula: *f3}
    x: {shape: [1,3,27,21], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [32,3,3,3], digest: "519ac60aebacb1b02c5750fae2cd61ea02eda4b2b92ddda4e08072345addd148"}
- id: conv_grad_weight/layers/n16-g132-c132to132-in1x1-k1x1-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [132,1,1,1], groups: 132}
  inputs:
    dy: {shape: [16,132,1,1], formula: *f7, view: channels-last}
    x: {shape: [16,132,1,1], formula: *f8}
  out: *o5
  expect: {shape: [132,1,1,1], digest: bd443283677e89ff921b95cb151eef8ba3d588bfee603c112a0c59040148b0c9}
- id: conv_grad_weight/layers/g4-c32to116-in2x15-k3x3-s4x4-d2x2-p2x2-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [116,8,3,3], strides: [4,4], pads: [2,2,2,2], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [1,116,1,4], formula: &f21 {seed: 3, low: -5, high: 5}, view: transposed}
    x: {shape: [1,32,2,15], formula: &f22 {seed: 4, low: -5, high: 5}, view: channels-last}
  expect: {shape: [116,8,3,3], digest: d4be0e09c9de551fa1b38231311b55b10a807a52f8c14ea8a84294c6fa258b49}
- id: conv_grad_weight/layers/n3-g2-c26to64-in1x61-k3x4-s4x4-d1x4-p1x6-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,13,3,4], strides: [4,4], pads: [1,6,1,6], dilations: [1,4], groups: 2}
  inputs:
    dy: {shape: [3,64,1,16], formula: &f23 {seed: 2, low: -8192, high: 8192}}
    x: {shape: [3,26,1,61], formula: *f7}
  out: &o6 {view: padded-rows}
  expect: {shape: [64,13,3,4], digest: "3a75045ff176c9fe00f76da4349a10b8ec5a01215058b8a967b67cceceb3b7a2"}
- id: conv_grad_weight/layers/n16-g2-c2to8-in1x11x11-k1x1x1-s3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [8,1,1,1,1], strides: [3,3,3], groups: 2}
  inputs:
    dy: {shape: [16,8,1,4,4], formula: {seed: 507, low: -3, high: 3}, view: channels-last}
    x:
      shape: [16,2,1,11,11]
      formula: {seed: 508, low: -536870912, high: 536870912}
      view: channels-last
  out: &o7 {view: channels-last, fill: finite}
  expect:
    shape: [8,1,1,1,1]
    data: |
      -1122722730 -12390083920 25498124979 -19729336108 -5081316580 -22133098782 6658415433 -10517354111
- id: conv_grad_weight/layers/n3-g48-c48to144-in1x1x46-k1x1x1-s2x2x2-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,1,1,1], strides: [2,2,2], groups: 48}
  inputs:
    dy: {shape: [3,144,1,1,23], formula: &f24 {seed: 0, low: -3, high: 3}}
    x: {shape: [3,48,1,1,46], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [144,1,1,1,1], digest: "89417b219a03ddf4794ef8e6d9f37d58f64e3a6d7efed1c1c10101f0367e1369"}
- id: conv_grad_weight/layers/n3-c13to1-in37x37-k1x4-s2x1-p4x4to0x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,13,1,4], strides: [2,1], pads: [4,4,0,1]}
  inputs:
    dy: {shape: [3,1,21,39], formula: *f3}
    x: {shape: [3,13,37,37], formula: *f4}
  expect: {shape: [1,13,1,4], digest: f380aedde97c00d213f144c1726917884e52147c0d680efcd433f0b3c76a4381}
- id: conv_grad_weight/layers/g16-c16to16-in65x8-k3x3-p1x1-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a2 {w_shape: [16,1,3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,65,8], formula: &f25 {seed: 7, low: -1, high: 1}}
    x: {shape: [1,16,65,8], formula: &f26 {seed: 8, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16,1,3,3], digest: "70e7ac6c99469714d825c7f2d600566f003d5302935a328ba44203ea41ab9ee2"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in8x140-k5x5-s2x1-d2x2-p1x2to0x2-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,1,5,5], strides: [2,1], pads: [1,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,136], formula: *f10, view: padded-rows}
    x: {shape: [3,2,8,140], formula: *f23}
  out: *o2
  expect: {shape: [2,1,5,5], digest: "68d9f7bc0748bf93072f3b474f86eca3e475b4791501157f2af47ca2a1defcd6"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in4x4-k3x3-s3x3-p2x4to2x2-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], pads: [2,4,2,2], groups: 16}
  inputs:
    dy: {shape: [17,16,2,3], formula: *f7}
    x: {shape: [17,16,4,4], formula: *f8, view: channels-last}
  out: *o5
  expect: {shape: [16,1,3,3], digest: e7226b69b7509ddaa94d70929ac5c3ec1d3cb590b12723c10b24d5c373c83199}
- id: conv_grad_weight/layers/c1to64-in5x268-k7x7-s2x2-p1x1to2x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,1,7,7], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,64,1,133], formula: *f14}
    x: {shape: [1,1,5,268], formula: &f27 {seed: 6, low: -8192, high: 8192}}
  out: *o2
  expect: {shape: [64,1,7,7], digest: "30adac9b5009d3afaab64701a90e03cc831da47aecc59df420467b3fa78a5111"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in8x8-k3x3-s3x3-p0x0to1x1-w-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], pads: [0,0,1,1], groups: 16}
  inputs:
    dy: {shape: [16,16,3,3], formula: &f28 {seed: 3, low: -2, high: 2}}
    x: {shape: [16,16,8,8], formula: &f29 {seed: 4, low: -2, high: 2}}
  out: &o8 {view: offset, fill: finite}
  expect: {shape: [16,1,3,3], digest: e891e44c3a1a1d10ec1dfef16ce4076a0e623f9ac8913b6fda5594c5e41b6a21}
- id: conv_grad_weight/layers/g48-c48to48-in15x1x32-k1x1x1-s2x2x2-p1x2x4
  clauses: &c7 [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float64]
  attrs: {w_shape: [48,1,1,1,1], strides: [2,2,2], pads: [1,2,4,1,2,4], groups: 48}
  inputs:
    dy: {shape: [1,48,9,3,20], formula: *f6}
    x: {shape: [1,48,15,1,32], formula: *f3}
  expect: {shape: [48,1,1,1,1], digest: bb404709ca23609a17ef1b1a5f04323db625d47b4f30c150c48235948f96e729}
- id: conv_grad_weight/layers/n3-c8to1-in40x40-k2x2-d4x4-w-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,8,2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [3,1,36,36], formula: *f4}
    x: {shape: [3,8,40,40], formula: *f25}
  out: &o9 {view: stepped}
  expect: {shape: [1,8,2,2], digest: ca70ed0de6983b9b16415fc5e12108d1e17ea6e0acc76563a770d6e7de047e32}
- id: conv_grad_weight/layers/g48-c48to192-in7-k5-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [192,1,5], groups: 48}
  inputs:
    dy: {shape: [1,192,3], formula: *f27}
    x: {shape: [1,48,7], formula: &f30 {seed: 7, low: -3, high: 3}}
  out: *o2
  expect: {shape: [192,1,5], digest: "0f7bc767ac005b804650f5c007a47f34448b9254838334a0269be17402fe2dc8"}
- id: conv_grad_weight/layers/g33-c33to132-in1x1x32-k5x5x5-s2x2x2-d3x3x3-p6x6x6-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [132,1,5,5,5], strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [3,3,3], groups: 33}
  inputs:
    dy: {shape: [1,132,1,1,16], formula: *f11}
    x: {shape: [1,33,1,1,32], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [132,1,5,5,5], digest: "13336605d4b51d5f85b9724705305cb377e89a244dff38e567d031eaee4b7b4d"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in2x61-k5x5-s2x2-p1x1to2x2-w-transposed-x-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [33,1,5,5], strides: [2,2], pads: [1,1,2,2], groups: 33}
  inputs:
    dy: {shape: [3,33,1,30], formula: *f7}
    x: {shape: [3,33,2,61], formula: &f31 {seed: 4, low: -3, high: 3}, view: transposed}
  out: *o4
  expect: {shape: [33,1,5,5], digest: "67e54dc1a244e9b2189cdacc7422a2850b77ca9e1dcd8743316fedc47c3dfa80"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in3-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,3], strides: [3], groups: 48}
  inputs:
    dy: {shape: [17,48,1], formula: &f32 {seed: 5, low: -5, high: 5}, view: channels-last}
    x: {shape: [17,48,3], formula: *f12, view: channels-last}
  out: *o7
  expect: {shape: [48,1,3], digest: beea7a0b7d5b4b2a2293a67bfec684da7c2d156ddaa648c46cb9e95122747a95}
- id: conv_grad_weight/layers/n3-g2-c2to2-in65x13-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a3 {w_shape: [2,1,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,65,13], formula: *f25, view: channels-last}
    x: {shape: [3,2,65,13], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [2,1,3,3], digest: dd41c789f3eb15689b16818031739bb4df4fd2fa9ef38dd173cf161ffae92ee9}
- id: conv_grad_weight/layers/n16-g2-c54to130-in2x2-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [130,27,1,1], groups: 2}
  inputs:
    dy: {shape: [16,130,2,2], formula: *f7, view: channels-last}
    x: {shape: [16,54,2,2], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [130,27,1,1], digest: b06d0ac6fb773ff4a3b9f7d86e271d5f3265c58b70da5db084f258212fe603a6}
- id: conv_grad_weight/layers/n8-g2-c64to64-in1x34x1-k1x1x1-s2x2x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,32,1,1,1], strides: [2,2,1], groups: 2}
  inputs:
    dy: {shape: [8,64,1,17,1], formula: *f8}
    x: {shape: [8,64,1,34,1], formula: *f14}
  out: *o5
  expect: {shape: [64,32,1,1,1], digest: "9c1d97879544c4610b6c442276795469af028f4b35e53cbc054aa83fbeff5ec2"}
- id: conv_grad_weight/layers/n8-g2-c6to256-in12x12-k1x1-s5x4-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [256,3,1,1], strides: [5,4], groups: 2}
  inputs:
    dy: {shape: [8,256,3,3], formula: *f14, view: channels-last}
    x: {shape: [8,6,12,12], formula: *f15, view: channel-slice}
  expect: {shape: [256,3,1,1], digest: "41a11a8c627021a570cd8481895c9d0a0c7053015b2be736ed194b37e5b7cdf5"}
- id: conv_grad_weight/layers/n17-c64to32-in1x1-k5x5-p2x2-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,64,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f32, view: padded-rows}
    x: {shape: [17,64,1,1], formula: *f12}
  expect: {shape: [32,64,5,5], digest: "227ceaf83847652c394ab0b87005c16f5d8429e86269a94edcce1683c56fba9c"}
- id: conv_grad_weight/layers/n8-c8to3-in16x16-k3x3-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,8,3,3]}
  inputs:
    dy: {shape: [8,3,14,14], formula: *f25}
    x: {shape: [8,8,16,16], formula: *f26, view: channels-last}
  expect: {shape: [3,8,3,3], digest: "77e97f1c7515c406ddc920c8b51cb713a48be9f4e5dd405daf6bdb553b39cbc1"}
- id: conv_grad_weight/layers/c79to3-in1x8x29-k1x1x1-w-channels-last-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,79,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,8,29], formula: *f19}
    x: {shape: [1,79,1,8,29], formula: *f20, view: padded-rows}
  out: *o2
  expect: {shape: [3,79,1,1,1], digest: "15bdb27c520626ea7cf00fae3f2a4def94981b3af5631f025e5fdba2956828b9"}
- id: conv_grad_weight/layers/n8-c128to32-in8x4-k1x1-s3x3-d2x2-p0x1to3x3-w-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,128,1,1], strides: [3,3], pads: [0,1,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,32,4,3], formula: *f23}
    x: {shape: [8,128,8,4], formula: *f7}
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [32,128,1,1], digest: "2f428ee27de1a5a26e1f774aabefcb6606b318f2b0234ca8b25c0af3b5a99463"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in38x38-k1x4-s3x1-d2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,1,1,4], strides: [3,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,13,32], formula: &f33 {seed: 921, low: -1, high: 1}}
    x: {shape: [16,2,38,38], formula: &f34 {seed: 922, low: -1, high: 1}, view: channels-last}
  out: *o7
  expect: {shape: [2,1,1,4], data: -58 -118 -22 -8 -46 -6 -156 62}
- id: conv_grad_weight/layers/c1to320-in4x13-k5x5-s4x4-d4x4-p6x6to7x7-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [320,1,5,5], strides: [4,4], pads: [6,6,7,7], dilations: [4,4]}
  inputs:
    dy: {shape: [1,320,1,3], formula: *f9}
    x: {shape: [1,1,4,13], formula: *f10}
  out: *o6
  expect: {shape: [320,1,5,5], digest: "890ae3530abf6e6b160687b850d8e50153e574117f4e76444099c06792f7a838"}
- id: conv_grad_weight/layers/n21-c3to128-in1x1-k5x1-s2x2-p2x5to3x1-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,3,5,1], strides: [2,2], pads: [2,5,3,1]}
  inputs:
    dy: {shape: [21,128,1,4], formula: *f10, view: channel-slice}
    x: {shape: [21,3,1,1], formula: *f23}
  expect: {shape: [128,3,5,1], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/g33-c33to33-in66x3-k1x1-s2x2-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,1,1], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,33,2], formula: *f10}
    x: {shape: [1,33,66,3], formula: &f35 {seed: 2, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [33,1,1,1], digest: "25c9ca9ba5e4a8d2e9f364931d09bebcc6cc9ae0e59dc6d20750cd452fe687b7"}
- id: conv_grad_weight/layers/n16-c1to37-in64-k1-s2-w-padded-rows-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [37,1,1], strides: [2]}
  inputs:
    dy: {shape: [16,37,32], formula: *f16, view: channel-slice}
    x: {shape: [16,1,64], formula: *f5, view: padded-rows}
  out: &o11 {view: padded-rows, fill: finite}
  expect: {shape: [37,1,1], digest: b2adee519108e728ed4b8934751239186c237a43969727a3385d992d7a15ec27}
- id: conv_grad_weight/layers/n16-c64to96-in3x3-k2x2-s5x1-d2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [96,64,2,2], strides: [5,1], dilations: [2,2]}
  inputs:
    dy: {shape: [16,96,1,1], formula: *f17, view: channels-last}
    x: {shape: [16,64,3,3], formula: *f30}
  expect: {shape: [96,64,2,2], digest: fe0ec34c4899485d134e7849f397ae3f8dea2583ca96eba2524b6222f778462f}
- id: conv_grad_weight/layers/n16-c69to64-in1x2x8-k1x1x1-s3x3x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,69,1,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,64,1,1,3], formula: *f14}
    x: {shape: [16,69,1,2,8], formula: *f15}
  expect: {shape: [64,69,1,1,1], digest: a28f5f5b8fe7335dd6de9fa107dc4458a46c86fecda54e65dda79d844bd02e24}
- id: conv_grad_weight/layers/g8-c32to72-in2x64-k3x3-s3x1-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [72,4,3,3], strides: [3,1], pads: [0,0,1,1], groups: 8}
  inputs:
    dy: {shape: [1,72,1,63], formula: *f35, view: channels-last}
    x: {shape: [1,32,2,64], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [72,4,3,3], digest: bb7f1b7a70d9612582b98cfe369224e362c1aefbc0c07082178ecebe3999eaa6}
- id: conv_grad_weight/layers/g8-c8to1024-in13x13-k1x11-s3x3-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [1024,1,1,11], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [1,1024,5,1], formula: &f36 {seed: 2, low: -5, high: 5}, view: offset}
    x: {shape: [1,8,13,13], formula: *f21}
  out: *o3
  expect: {shape: [1024,1,1,11], digest: be889c97f8c555f17d9100cad838738378482e70499857252630770666ff633d}
- id: conv_grad_weight/layers/c69to64-in3x31-k2x2-d3x3-p0x0to1x1-w-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,69,2,2], pads: [0,0,1,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,64,1,29], formula: *f11, view: channels-last}
    x: {shape: [1,69,3,31], formula: *f10}
  out: *o5
  expect: {shape: [64,69,2,2], digest: "511277f0bb299e9c38ea81bad807fe62f6cc8dad17e385ed7bf7a36b65670cb1"}
- id: conv_grad_weight/layers/n3-c1to3-in8x263-k10x3-s2x2-p4x1-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,10,3], strides: [2,2], pads: [4,1,4,1]}
  inputs:
    dy: {shape: [3,3,4,132], formula: *f3}
    x: {shape: [3,1,8,263], formula: *f4, view: padded-rows}
  expect: {shape: [3,1,10,3], digest: ab92590166a60baf5854c56ce10990e04425413d4e55b555aa0f8ac35c93e982}
- id: conv_grad_weight/layers/g48-c48to48-in65x3-k5x5-s4x4-p2x2-w-offset-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5], strides: [4,4], pads: [2,2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,17,1], formula: *f12, view: channel-slice}
    x: {shape: [1,48,65,3], formula: *f13, view: channels-last}
  out: *o1
  expect: {shape: [48,1,5,5], digest: c85982f15ba1ea6d0617ea2e52adc09fc42ce6fe7705612af23771fb3eefe2c5}
- id: conv_grad_weight/layers/n16-g9-c9to27-in32-k4-p0to1-wide
  clauses: &c8 [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [27,1,4], pads: [0,1], groups: 9}
  inputs:
    dy: {shape: [16,27,30], formula: *f18}
    x: {shape: [16,9,32], formula: *f14}
  expect: {shape: [27,1,4], digest: "61e99373eae298e3ba2519e9ca86073dc5077a2d27b076b6547603f2111f5f51"}
- id: conv_grad_weight/layers/n16-g4-c188to4-in2x1x3-k5x1x5-s2x2x2-p1x0x1to2x0x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,47,5,1,5], strides: [2,2,2], pads: [1,0,1,2,0,2], groups: 4}
  inputs:
    dy: {shape: [16,4,1,1,1], formula: *f14, view: channels-last}
    x: {shape: [16,188,2,1,3], formula: *f27, view: channels-last}
  out: *o10
  expect: {shape: [4,47,5,1,5], digest: "64b37b2485103378662b4cfe1ca65974a005ab933f55863b338cffb9cc75251f"}
- id: conv_grad_weight/layers/n8-c3to3-in5x64-k9x1-s2x2-p2x8to2x2-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,3,9,1], strides: [2,2], pads: [2,8,2,2]}
  inputs:
    dy: {shape: [8,3,1,37], formula: *f28}
    x: {shape: [8,3,5,64], formula: *f29, view: channels-last}
  out: &o12 {view: channel-slice, fill: finite}
  expect: {shape: [3,3,9,1], digest: f522e1c1c18711339b8e0b82838d4680412a8c808945217beac7c0f2d40003b6}
- id: conv_grad_weight/layers/c8to64-in44x44-k1x1-s3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,8,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,64,15,15], formula: *f27}
    x: {shape: [1,8,44,44], formula: *f30, view: channels-last}
  expect: {shape: [64,8,1,1], digest: c7be02283bc4899fe1cae6e8ee7e37f5cf14440ef1418342ab085ea4a80dcdc8}
- id: conv_grad_weight/layers/n8-c8to45-in3x16-k5x5-p1x1to1x2-w-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,8,5,5], pads: [1,1,1,2]}
  inputs:
    dy: {shape: [8,45,1,15], formula: &f37 {seed: 0, low: -2, high: 2}}
    x: {shape: [8,8,3,16], formula: &f38 {seed: 1, low: -2, high: 2}}
  out: *o1
  expect: {shape: [45,8,5,5], digest: "711d6de696ca6a98e193b379b95025a2c5000af761a393783fd17ea6e53359e9"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in12-k1-s4-w-channel-slice-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,1], strides: [4], groups: 33}
  inputs:
    dy: {shape: [16,33,3], formula: *f30}
    x: {shape: [16,33,12], formula: &f39 {seed: 8, low: -8192, high: 8192}, view: padded-rows}
  out: *o5
  expect: {shape: [33,1,1], digest: d827df9f7c4bb8ad5e8141bb59c28f988c1be95cde53d99ebf7c29b19756e8df}
- id: conv_grad_weight/layers/n3-g8-c512to8-in1x1x1-k3x3x3-d2x2x2-p2x2x2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [8,64,3,3,3], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [3,8,1,1,1], data: -1 1 -1 1 -3 4 4 4 4 1 -4 -2 3 2 4 1 2 -1 -4 -2 5 5 1 -3}
    x: {shape: [3,512,1,1,1], formula: *f13}
  out: *o3
  expect: {shape: [8,64,3,3,3], digest: f7920c31887213a31661b16a970b0b141523c2fb0d4e554411a0a9a6ab4ed938}
- id: conv_grad_weight/layers/n3-c288to1-in1x17-k3x3-s4x4-p1x0to1x1-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,288,3,3], strides: [4,4], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [3,1,1,4], formula: *f10}
    x: {shape: [3,288,1,17], formula: *f23}
  expect: {shape: [1,288,3,3], digest: "06937e7ff2a44164d61612b73bf898b36fc618da4765f0e0bb07fa3d62f0732b"}
- id: conv_grad_weight/layers/n8-c64to3-in5x5-k5x5
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [3,64,5,5]}
  inputs:
    dy: {shape: [8,3,1,1], data: -3 -2 4 4 2 4 3 -4 -3 3 -2 -2 4 5 -3 -4 5 2 1 1 5 -3 -1 2}
    x: {shape: [8,64,5,5], formula: *f12}
  expect: {shape: [3,64,5,5], digest: "12209645919532374229adc4676c0a8782ccc50335630fc1152e42ffb26bb153"}
- id: conv_grad_weight/layers/g32-c128to96-in3x13-k3x3-s3x3
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [96,4,3,3], strides: [3,3], groups: 32}
  inputs:
    dy: {shape: [1,96,1,4], formula: *f21}
    x: {shape: [1,128,3,13], formula: *f22}
  expect: {shape: [96,4,3,3], digest: "01247beae58ec08b7b35a913cfb29e9a0a0c4aaf8c529a63327747bc889df20b"}
- id: conv_grad_weight/layers/g9-c9to18-in2x80-k4x2-p4x4to3x3-w-stepped-x-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [18,1,4,2], pads: [4,4,3,3], groups: 9}
  inputs:
    dy: {shape: [1,18,6,86], formula: *f3}
    x: {shape: [1,9,2,80], formula: *f4, view: channel-slice}
  out: *o9
  expect: {shape: [18,1,4,2], digest: d9e655f64dd3d7b7384c8b3fe86dcbd92a083023dbd8fe1993b163cebee64656}
- id: conv_grad_weight/layers/n3-c37to271-in1x1-k1x1-s2x1-p0x0to0x1-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [271,37,1,1], strides: [2,1], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [3,271,1,2], formula: &f40 {seed: 0, low: -5, high: 5}, view: channels-last}
    x: {shape: [3,37,1,1], formula: &f41 {seed: 1, low: -5, high: 5}}
  out: *o3
  expect: {shape: [271,37,1,1], digest: "4cef4fd8de275aa8c91fbaf6202aaff870e6604331ce22f11505c38f2e869404"}
- id: conv_grad_weight/layers/n16-c64to1-in1x2x13-k1x1x1-s4x4x4-x-transposed-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,64,1,1,1], strides: [4,4,4]}
  inputs:
    dy: {shape: [16,1,1,1,4], formula: *f10, view: channel-slice}
    x: {shape: [16,64,1,2,13], formula: *f35, view: transposed}
  expect: {shape: [1,64,1,1,1], digest: a1266e40dd24a4b8d746921fddcdf1b1a5080e5093b599210aa046913d964193}
- id: conv_grad_weight/layers/n3-c269to3-in1x8-k3x3-s2x2-p1x1-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,269,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,1,4], formula: *f41, view: padded-rows}
    x: {shape: [3,269,1,8], formula: *f36, view: channels-last}
  expect: {shape: [3,269,3,3], digest: "7be735e92af26ccb4d753dcf7cd2ae450760ce66f20b7cd2ea4cb838884941b3"}
- id: conv_grad_weight/layers/c32to44-in24x24-k1x5-d4x4-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [44,32,1,5], dilations: [4,4]}
  inputs:
    dy: {shape: [1,44,24,8], formula: *f7, view: channels-last}
    x: {shape: [1,32,24,24], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [44,32,1,5], digest: "619291227675a6b0a0d4a7c0e50ef3b4e7c6f84fdabdcd34e57c5b4211b311d1"}
- id: conv_grad_weight/layers/c1to64-in7x3x268-k3x3x3-s3x3x3-w-padded-rows-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,64,2,1,89], formula: *f19}
    x: {shape: [1,1,7,3,268], formula: *f20, view: transposed}
  out: *o6
  expect: {shape: [64,1,3,3,3], digest: "08b709a2f0ae0308dc42894e138352330cf36225605ca288ac9b44dc1f69aa8e"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x4-k7x7-p3x3-w-padded-rows-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,7,7], pads: [3,3,3,3], groups: 16}
  inputs:
    dy: {shape: [8,16,1,4], formula: *f24}
    x: {shape: [8,16,1,4], formula: *f10, view: stepped}
  out: *o6
  expect: {shape: [16,1,7,7], digest: "15c6108aac1c4c2d852cc55f2df057d28828067e8785cbca6784202da89b7c26"}
- id: conv_grad_weight/layers/c71to3-in1x63-k1x8-s2x2-w-offset-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,71,1,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,1,28], formula: *f27, view: transposed}
    x: {shape: [1,71,1,63], formula: *f30}
  out: *o1
  expect: {shape: [3,71,1,8], digest: a0a24e284b0d90f3cd9422cfbf50c3c0fd476adb184a63189a381c2e43d4c3c6}
- id: conv_grad_weight/layers/n16-c3to4-in5x32-k7x7-p0x1to2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,3,7,7], pads: [0,1,2,2]}
  inputs:
    dy: {shape: [16,4,1,29], formula: *f18, view: padded-rows}
    x: {shape: [16,3,5,32], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [4,3,7,7], digest: "461f898c7814eee072fc3dcfee739941aaa179432e9b8d6a2895ccae7946e0fd"}
- id: conv_grad_weight/layers/n8-c1to1-in65x79-k1x1-s3x3-p0x3to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,1], strides: [3,3], pads: [0,3,1,1]}
  inputs:
    dy: {shape: [8,1,22,28], formula: {seed: 544, low: -1, high: 1}}
    x: {shape: [8,1,65,79], formula: {seed: 545, low: -1, high: 1}}
  expect: {shape: [1,1,1,1], data: "54"}
- id: conv_grad_weight/layers/n3-c1to144-in3x38x13-k4x4x4-s4x4x4-p0x1x0to1x1x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [144,1,4,4,4], strides: [4,4,4], pads: [0,1,0,1,1,1]}
  inputs:
    dy: {shape: [3,144,1,10,3], formula: *f7}
    x: {shape: [3,1,3,38,13], formula: *f18, view: channels-last}
  expect: {shape: [144,1,4,4,4], digest: cfb65d60d90192d0efdca6bc53a461336c43456d5076dbaa219f95b3a6124752}
- id: conv_grad_weight/layers/n17-c29to48-in4-k6-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,29,6], pads: [2,2]}
  inputs:
    dy: {shape: [17,48,3], formula: *f15, view: channels-last}
    x: {shape: [17,29,4], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [48,29,6], digest: a7cd59f356cf45940ffa8f76b180738b6f425af1f6afc0a36f06218babfadf64}
- id: conv_grad_weight/layers/n16-c3to160-in3x27-k3x6-s3x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [160,3,3,6], strides: [3,6]}
  inputs:
    dy: {shape: [16,160,1,4], formula: *f7, view: channels-last}
    x: {shape: [16,3,3,27], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [160,3,3,6], digest: "34f2714a0f094ba999e2c47ecf321aada1a873fc881a95a35d9c29c7b6215386"}
- id: conv_grad_weight/layers/n8-c8to2-in6x71-k5x5-p0x1to0x0-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [2,8,5,5], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [8,2,2,68], formula: *f6, view: transposed}
    x: {shape: [8,8,6,71], formula: *f3}
  expect: {shape: [2,8,5,5], digest: "6f654a01d35983fc7f6d4e7df6d9633109d014479eba44018802c2ecd018b39d"}
- id: conv_grad_weight/layers/g2-c128to16-in13x13-k1x9-s3x3-d3x3-p0x12-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,64,1,9], strides: [3,3], pads: [0,12,0,12], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,16,5,5], formula: *f15, view: channels-last}
    x: {shape: [1,128,13,13], formula: *f30}
  expect: {shape: [16,64,1,9], digest: "9894cd7c17289f61d2c9e5b03970729a7c3b12b7f2fd12b4e57ad2125f8987dd"}
- id: conv_grad_weight/layers/c32to31-in46x46-k1x1-s2x2-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [31,32,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,31,23,23], formula: *f25}
    x: {shape: [1,32,46,46], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [31,32,1,1], digest: "967323d5f90c1e8d9837fe8c6ab698f0df51211598919068565e40102bed5872"}
- id: conv_grad_weight/layers/g2-c16to8-in1x11x63-k1x9x1-s2x2x2-p0x4x0to0x3x0-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [8,8,1,9,1], strides: [2,2,2], pads: [0,4,0,0,3,0], groups: 2}
  inputs:
    dy: {shape: [1,8,1,5,32], formula: &f42 {seed: 2, low: -536870912, high: 536870912}}
    x: {shape: [1,16,1,11,63], formula: *f7}
  expect: {shape: [8,8,1,9,1], digest: "3e8c26dccae7700e6040c535a26e13da042d13b2a946d46d394526bcdac06510"}
- id: conv_grad_weight/layers/g48-c48to48-in35x15-k1x1-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,35,15], formula: *f1, view: channels-last}
    x: {shape: [1,48,35,15], formula: *f2}
  out: *o7
  expect: {shape: [48,1,1,1], digest: "8b4d4122ef2e62add0615dcf171a9a4ff9e78f432d3c1dcf8f4f28116397c25d"}
- id: conv_grad_weight/layers/n8-g2-c128to2-in8x3-k4x4-s5x3-p0x0to0x1-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,64,4,4], strides: [5,3], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [8,2,1,1], data: -2 -2 4 1 5 -1 5 -2 5 -4 2 -1 -2 1 -3 -4, view: channels-last}
    x: {shape: [8,128,8,3], formula: *f12}
  out: *o2
  expect: {shape: [2,64,4,4], digest: "521509d48ccd96cb599c7b9edac5249d2b49c3004bdc5d1c7d6ffcd6cf203efc"}
- id: conv_grad_weight/layers/g129-c129to129-in5x5-k5x5-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [129,1,5,5], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1], formula: *f8}
    x: {shape: [1,129,5,5], formula: *f14}
  expect: {shape: [129,1,5,5], digest: "93897fe66a08224ca8d17a87ae3fb3a5ca41e1313b41cf6f342ff158fec855e3"}
- id: conv_grad_weight/layers/c45to3-in1x8x8-k3x3x3-d1x2x1-p1x2x1-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,45,3,3,3], pads: [1,2,1,1,2,1], dilations: [1,2,1]}
  inputs:
    dy: {shape: [1,3,1,8,8], formula: *f17}
    x: {shape: [1,45,1,8,8], formula: *f30, view: padded-rows}
  out: *o3
  expect: {shape: [3,45,3,3,3], digest: "3011fd362190837c5adf6612d1fafdc396d605ef0da0674cddcc9f831cef4228"}
- id: conv_grad_weight/layers/n16-c31to1-in1x48-k1x4-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,31,1,4]}
  inputs:
    dy: {shape: [16,1,1,45], formula: *f25, view: channels-last}
    x: {shape: [16,31,1,48], formula: *f26, view: padded-rows}
  out: &o13 {view: stepped, fill: finite}
  expect: {shape: [1,31,1,4], digest: "5fe082fa2c72a473359ef05d9cd21ad06adee57766b4cedd445a98548d2c13b5"}
- id: conv_grad_weight/layers/g33-c33to33-in1x71-k5x5-p2x2-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [33,1,5,5], pads: [2,2,2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,1,71], formula: *f42}
    x: {shape: [1,33,1,71], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [33,1,5,5], digest: fb23ad96ab62a0a1cccb15cd8f1cdad6d4dcca8d05c2747bd11a7f398e1298ae}
- id: conv_grad_weight/layers/c47to1-in5x5-k7x7-s2x2-p3x3-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,47,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,3,3], data: 2 -1 -3 5 -1 3 4 -1 1, view: offset}
    x: {shape: [1,47,5,5], formula: *f36}
  expect: {shape: [1,47,7,7], digest: "8f48e3996212a902f73a5914c16303e9eed6c7986b9bc668943756e9e07cb3a1"}
- id: conv_grad_weight/layers/n3-c3to21-in55x19-k3x3-s3x3-p1x1-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [21,3,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,21,19,7], formula: *f6}
    x: {shape: [3,3,55,19], formula: *f3, view: channels-last}
  out: *o6
  expect: {shape: [21,3,3,3], digest: c47d036c081705a11b2a30cf2e24f0db007103d7460e1063dfe5cb565f7dd676}
- id: conv_grad_weight/layers/n8-c3to3-in5x139-k9x3-d2x2-p4x4to8x3-x-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,3,9,3], pads: [4,4,8,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,3,1,142], formula: *f3}
    x: {shape: [8,3,5,139], formula: *f4, view: offset}
  expect: {shape: [3,3,9,3], digest: "8dde5684bf4ab2fc634b4aae71e8aee1a0b8cf3041bcc17925ef8c439f50deda"}
- id: conv_grad_weight/layers/c64to32-in128-k3-s4-p1-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,64,3], strides: [4], pads: [1,1]}
  inputs:
    dy: {shape: [1,32,32], formula: *f35}
    x: {shape: [1,64,128], formula: *f7, view: stepped}
  out: *o3
  expect: {shape: [32,64,3], digest: "0087683d9323dc7f6b00c84ca1a259decf8723c6b92cfad6e0943dcbebb2c9e8"}
- id: conv_grad_weight/layers/n16-g16-c16to128-in13-k7-s7
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,7], strides: [7], groups: 16}
  inputs:
    dy: {shape: [16,128,1], formula: *f13}
    x: {shape: [16,16,13], formula: &f43 {seed: 8, low: -5, high: 5}}
  out: *o3
  expect: {shape: [128,1,7], digest: "13ff4e4ae0c99a89f9051cd7b239f19e2c8174abd99b18d4b8264ed048170853"}
- id: conv_grad_weight/layers/g48-c48to144-in8x25-k5x2-p2x0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [144,1,5,2], pads: [2,0,2,0], groups: 48}
  inputs:
    dy: {shape: [1,144,8,24], formula: *f37, view: channels-last}
    x: {shape: [1,48,8,25], formula: *f38}
  out: *o7
  expect: {shape: [144,1,5,2], digest: "392c4ff0e802c5b5e39c577649def6688a2c444b25de72aae5f4e6fa5a3f28b9"}
- id: conv_grad_weight/layers/n17-c1to128-in10x13x13-k3x3x3-s3x3x3-d6x6x6-p0x0x0to3x0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3,3], strides: [3,3,3], pads: [0,0,0,3,0,0], dilations: [6,6,6]}
  inputs:
    dy: {shape: [17,128,1,1,1], formula: *f14, view: channels-last}
    x: {shape: [17,1,10,13,13], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [128,1,3,3,3], digest: ca32060665417b92688ebd61928dd97d6eaf4d01e92b423464da58ba7f26d110}
- id: conv_grad_weight/layers/n8-c1to1-in43x43-k4x4-p0x0to1x1-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,4,4], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,1,41,41], formula: *f25, view: offset}
    x: {shape: [8,1,43,43], formula: *f26}
  expect: {shape: [1,1,4,4], digest: a626947946ff57ff66616c31601387ef0ccdf9e831de51b8b5957899c313d74a}
- id: conv_grad_weight/layers/g16-c16to16-in8x77-k6x6-s6x6-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,6,6], strides: [6,6], groups: 16}
  inputs:
    dy: {shape: [1,16,1,12], formula: *f8}
    x: {shape: [1,16,8,77], formula: *f14}
  out: *o5
  expect: {shape: [16,1,6,6], digest: "28e42c08df02fa31ada9c169604e8bcd4d5e2514e4e1386ecaa073ee2310626a"}
- id: conv_grad_weight/layers/n8-g2-c6to64-in1x28-k3x3-d2x2-p2x4-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,3,3], pads: [2,4,2,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,64,1,32], formula: *f20, view: channels-last}
    x: {shape: [8,6,1,28], formula: &f44 {seed: 8, low: -2, high: 2}}
  out: *o3
  expect: {shape: [64,3,3,3], digest: "1b4f78fcd43fe07f8a7d03987448ffa8c574b96c9eab179cfe88f599e5f6b1bd"}
- id: conv_grad_weight/layers/n17-c1to1-in128-k3-d3-p3-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3], pads: [3,3], dilations: [3]}
  inputs:
    dy: {shape: [17,1,128], formula: {seed: 660, low: -1, high: 1}, view: channel-slice}
    x: {shape: [17,1,128], formula: {seed: 661, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3], data: -11 -108 -3}
- id: conv_grad_weight/layers/g144-c144to144-in3x3-k3x3-s2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [144,1,3,3], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f10, view: channels-last}
    x: {shape: [1,144,3,3], formula: *f23}
  expect: {shape: [144,1,3,3], digest: "0ca8e61641cf82f15626070e8eef6bfc0ccf47c7a3f344a1194e9bbc6eb70946"}
- id: conv_grad_weight/layers/g2-c6to160-in19x19-k1x1-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [160,3,1,1], groups: 2}
  inputs:
    dy: {shape: [1,160,19,19], formula: *f23, view: channel-slice}
    x: {shape: [1,6,19,19], formula: *f7}
  expect: {shape: [160,3,1,1], digest: "8aaf6b6e188d239501d30c5b762b192aa34326baae419f29c42d0545a1a6069f"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in271-k3-s2-d4-p4-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,1,3], strides: [2], pads: [4,4], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [3,16,136], formula: *f4, view: channels-last}
    x: {shape: [3,16,271], formula: *f25}
  out: *o9
  expect: {shape: [16,1,3], digest: "8682b39c580e050a96732c4c98412e000150af2db01e5c247bcbc81e5ca137f5"}
- id: conv_grad_weight/layers/g48-c48to48-in1x1x53-k1x9x1-s3x3x1-p8x8x8to0x0x0-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,9,1], strides: [3,3,1], pads: [8,8,8,0,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,3,1,61], formula: &f45 {seed: 2, low: -2, high: 2}}
    x: {shape: [1,48,1,1,53], formula: *f28, view: stepped}
  out: *o2
  expect: {shape: [48,1,1,9,1], digest: "0ee0c7ac0933cd2c9de481994bf578c44ac305c8b99c0baf4b95701bb50c9476"}
- id: conv_grad_weight/layers/c16to3-in67x12-k3x3-s3x3-w-transposed-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,16,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,3,22,4], formula: *f35}
    x: {shape: [1,16,67,12], formula: *f7, view: channels-last}
  out: *o4
  expect: {shape: [3,16,3,3], digest: ab18ba88138c3a8caac063a23a5d6c9b35ea55a160411d63f0f6a32e886903bc}
- id: conv_grad_weight/layers/g16-c16to16-in67x9-k3x3-s4x2-p0x1to0x0-w-channels-last-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [4,2], pads: [0,1,0,0], groups: 16}
  inputs:
    dy: {shape: [1,16,17,4], formula: *f8}
    x: {shape: [1,16,67,9], formula: *f14, view: offset}
  out: *o2
  expect: {shape: [16,1,3,3], digest: d46b5e175ba2b8633c3bfaf7b73b95ec6a71ec42491223454c80dff9c922f8cc}
- id: conv_grad_weight/layers/n8-g2-c6to16-in2x10x10-k3x1x1-p1x0x0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,3,3,1,1], pads: [1,0,0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [8,16,2,10,10], formula: *f25, view: channels-last}
    x: {shape: [8,6,2,10,10], formula: *f26}
  out: *o2
  expect: {shape: [16,3,3,1,1], digest: a554ba8262f53d7dd0100bbe93acc3105091ece2f6191bbf72493ee8736c5aee}
- id: conv_grad_weight/layers/n3-g9-c9to9-in2x64-k6x6-s2x1-p2x2
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [9,1,6,6], strides: [2,1], pads: [2,2,2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,1,63], formula: *f45}
    x: {shape: [3,9,2,64], formula: *f28}
  expect: {shape: [9,1,6,6], digest: "239429cce052bc7be7e3a79a20e3678f1c619cf615470cf90151e3dd8bdfdc4f"}
- id: conv_grad_weight/layers/g38-c38to114-in5x32-k4x4-d2x2-p1x1to1x0-w-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [114,1,4,4], pads: [1,1,1,0], dilations: [2,2], groups: 38}
  inputs:
    dy: {shape: [1,114,1,27], formula: *f10, view: stepped}
    x: {shape: [1,38,5,32], formula: *f23}
  out: *o11
  expect: {shape: [114,1,4,4], digest: cd5073c509c37d1853b98d19a1a091e1a3265370d427ca09c863d98bb77684ef}
- id: conv_grad_weight/layers/c29to75-in1x29-k3x3-p1x1-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [75,29,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,75,1,29], formula: *f10}
    x: {shape: [1,29,1,29], formula: *f35, view: padded-rows}
  expect: {shape: [75,29,3,3], digest: "7af63e382817ad89eb02db2662174c732e0d3ede309a377855cc882bb95eed69"}
- id: conv_grad_weight/layers/c144to3-in1x16-k4x4-s4x4-p5x0to2x2-w-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,144,4,4], strides: [4,4], pads: [5,0,2,2]}
  inputs:
    dy: {shape: [1,3,2,4], formula: *f18}
    x: {shape: [1,144,1,16], formula: *f14}
  out: *o10
  expect: {shape: [3,144,4,4], digest: eb72ae5a6841fad53ba4809e6d6384e3b441f99aaa7895a6d59c2ed63e9d8e70}
- id: conv_grad_weight/layers/n8-g2-c2to2-in37x37-k1x1-w-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,2,37,37], formula: &f46 {seed: 743, low: -1, high: 1}}
    x: {shape: [8,2,37,37], formula: &f47 {seed: 744, low: -1, high: 1}}
  out: *o12
  expect: {shape: [2,1,1,1], data: -10 -82}
- id: conv_grad_weight/layers/g2-c30to64-in1x285-k5x1-s2x2-p2x0-x-offset-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,15,5,1], strides: [2,2], pads: [2,0,2,0], groups: 2}
  inputs:
    dy: {shape: [1,64,1,143], formula: *f45, view: padded-rows}
    x: {shape: [1,30,1,285], formula: *f28, view: offset}
  expect: {shape: [64,15,5,1], digest: bb94a9d740bd533f8e9cc55e1c6be29f83b0581d4c3aac48725282ae38fc11cb}
- id: conv_grad_weight/layers/g8-c8to8-in40x40-k3x3-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [8,1,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,38,38], formula: *f16, view: channels-last}
    x: {shape: [1,8,40,40], formula: *f5, view: channel-slice}
  expect: {shape: [8,1,3,3], digest: f53030f2f02164d9da0b2ed27a2bc476cbe9adf08c14cdf4e30e38f5d6dc035e}
- id: conv_grad_weight/layers/c16to3-in24x24-k5x5-s2x2-p1x1to2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,16,5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,3,12,12], formula: *f8, view: channels-last}
    x: {shape: [1,16,24,24], formula: *f14}
  expect: {shape: [3,16,5,5], digest: bbe853e932e05b0ebd058682e50a8ac2352b7b0c725b1276ff5fa471f2f5e346}
- id: conv_grad_weight/layers/n17-c4to32-in33x4-k1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,4,1,1]}
  inputs:
    dy: {shape: [17,32,33,4], formula: *f4}
    x: {shape: [17,4,33,4], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [32,4,1,1], digest: "6735498d510bd8255905b640f641088b72b36306c8fa723fb322b7f61f0fe95c"}
- id: conv_grad_weight/layers/g40-c40to40-in8x8-k1x2-s1x2-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [40,1,1,2], strides: [1,2], groups: 40}
  inputs:
    dy: {shape: [1,40,8,4], formula: *f42}
    x: {shape: [1,40,8,8], formula: *f7, view: offset}
  expect: {shape: [40,1,1,2], digest: "7af0dcc78f86f5c3417ba0f48c4ab7846f7e59d25045bf4287b105c488413176"}
- id: conv_grad_weight/layers/n17-c3to3-in1x264-k3x3-s3x2-p1x1-w-channel-slice-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,3,3,3], strides: [3,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,3,1,132], formula: *f1, view: offset}
    x: {shape: [17,3,1,264], formula: *f2}
  out: *o5
  expect: {shape: [3,3,3,3], digest: b2ed1b0de2b123bd5f44e58b7661e4fe0d845e18b97a88d051e409be9aceea18}
- id: conv_grad_weight/layers/g16-c16to16-in8x128-k3x3-s2x2-p1x1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a4 {w_shape: [16,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,4,64], formula: *f29}
    x: {shape: [1,16,8,128], formula: &f48 {seed: 5, low: -2, high: 2}}
  expect: {shape: [16,1,3,3], digest: "4505974cd766749a527f544a429fd23ca0b8a1cd004114c2bc01c0a64a1d79c4"}
- id: conv_grad_weight/layers/n8-c21to128-in1x1-k3x3-p1x1-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,21,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,128,1,1], formula: *f32, view: padded-rows}
    x: {shape: [8,21,1,1], formula: *f12, view: stepped}
  expect: {shape: [128,21,3,3], digest: "39608786d2338378852a63da53146352891ea7399a5ccef5a31438a714970d3a"}
- id: conv_grad_weight/layers/c29to31-in5x5-k3x3-w-transposed-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,29,3,3]}
  inputs:
    dy: {shape: [1,31,3,3], formula: *f41, view: channels-last}
    x: {shape: [1,29,5,5], formula: *f36, view: transposed}
  out: *o4
  expect: {shape: [31,29,3,3], digest: "317b4a239d51f469def3783ec4ca21e118ebef8522bf15b569951a550ef9a4a6"}
- id: conv_grad_weight/layers/c4to64-in20x20-k1x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,4,1,1]}
  inputs:
    dy: {shape: [1,64,20,20], formula: *f30, view: channels-last}
    x: {shape: [1,4,20,20], formula: *f39, view: offset}
  out: *o2
  expect: {shape: [64,4,1,1], digest: b135c1bb9be961e061a4111ba255261686e122ef16b164a1f834d4006c387a90}
- id: conv_grad_weight/layers/c1to3-in67x64-k1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: &a5 {w_shape: [3,1,1,1]}
  inputs:
    dy: {shape: [1,3,67,64], formula: {seed: 630, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1,1,67,64], formula: {seed: 631, low: -1, high: 1}, view: channel-slice}
  out: *o2
  expect: {shape: [3,1,1,1], data: -84 50 -4}
- id: conv_grad_weight/layers/g48-c48to48-in8x7x7-k4x4x4-s2x2x2-d2x2x2-w-stepped-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,4,4,4], strides: [2,2,2], dilations: [2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1,1], formula: *f30, view: padded-rows}
    x: {shape: [1,48,8,7,7], formula: *f39, view: channels-last}
  out: *o9
  expect: {shape: [48,1,4,4,4], digest: "67634aff73a4c7bd2575884afa9d1bb47eb836d42fc439a7821704094e8b0acf"}
- id: conv_grad_weight/layers/n3-g2-c32to6-in36x15-k1x1-s2x2-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [6,16,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,18,8], formula: *f7, view: channels-last}
    x: {shape: [3,32,36,15], formula: *f8}
  out: *o12
  expect: {shape: [6,16,1,1], digest: "7c43960fe51d11c68b1449dd10ba950c0cbee1111eac6160003c1940ce76e803"}
- id: conv_grad_weight/layers/n16-c3to31-in8x8-k8x8-s8x8-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [31,3,8,8], strides: [8,8]}
  inputs:
    dy: {shape: [16,31,1,1], formula: *f10}
    x: {shape: [16,3,8,8], formula: *f42}
  out: *o2
  expect: {shape: [31,3,8,8], digest: "6ac249e2d6b66544c44c71f302ce77c6b42523d5b7e937ef56cfe58732abe125"}
- id: conv_grad_weight/layers/c3to3-in5x62-k5x5-s2x2-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,3,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,1,29], formula: *f42, view: offset}
    x: {shape: [1,3,5,62], formula: *f7}
  out: *o3
  expect: {shape: [3,3,5,5], digest: c25e9844d84272c438dce5653e95d2fabdedbe21efedbba8da6593ba577d0fa3}
- id: conv_grad_weight/layers/c2to16-in112x112-k1x3-s4x4-d6x6-p0x4to0x5-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,2,1,3], strides: [4,4], pads: [0,4,0,5], dilations: [6,6]}
  inputs:
    dy: {shape: [1,16,28,28], formula: *f3}
    x: {shape: [1,2,112,112], formula: *f4}
  out: *o2
  expect: {shape: [16,2,1,3], digest: d380db9320e6fd484b87dee8f6500f111d8f4e980d6613b0208dfed0a79ed4b2}
- id: conv_grad_weight/layers/n16-g16-c16to16-in7x7-k1x1-s2x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1], strides: [2,3], groups: 16}
  inputs:
    dy: {shape: [16,16,4,3], formula: *f11}
    x: {shape: [16,16,7,7], formula: *f10}
  expect: {shape: [16,1,1,1], digest: f8be8b0ab8a07d53f464bac3dced1b15b982ea02e22abd71ddd48116f0a86dc0}
- id: conv_grad_weight/layers/n3-c64to8-in8x16-k1x1-s2x1-p4x4-w-channel-slice-x-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,64,1,1], strides: [2,1], pads: [4,4,4,4]}
  inputs:
    dy: {shape: [3,8,8,24], formula: *f1, view: padded-rows}
    x: {shape: [3,64,8,16], formula: *f2, view: channel-slice}
  out: *o5
  expect: {shape: [8,64,1,1], digest: "28abfcf5831171f2d859b22a57fa9266c9ccbe73b11b9001ca7d9193cc596df7"}
- id: conv_grad_weight/layers/n17-g4-c256to80-in3-k4-p1to0-w-channels-last-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [80,64,4], pads: [1,0], groups: 4}
  inputs:
    dy: {shape: [17,80,1], formula: *f10}
    x: {shape: [17,256,3], formula: *f23, view: stepped}
  out: *o7
  expect: {shape: [80,64,4], digest: "3921baa51dc06dc75a540a952269cbaff9e5e504976cc99358cb7bde2ab884a5"}
- id: conv_grad_weight/layers/n2-c64to269-in1x34x3-k3x1x1-s4x7x3-p1x0x0-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [269,64,3,1,1], strides: [4,7,3], pads: [1,0,0,1,0,0]}
  inputs:
    dy: {shape: [2,269,1,5,1], formula: *f9}
    x: {shape: [2,64,1,34,3], formula: *f10}
  out: *o3
  expect: {shape: [269,64,3,1,1], digest: "1e3c4c29de6bdf20b394775ff6e09737422258c149e42fb3ecfc40605a8d3b09"}
- id: conv_grad_weight/layers/n3-c1to32-in2x68x37-k2x2x2-s2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,1,2,2,2], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,32,1,34,18], formula: *f16}
    x: {shape: [3,1,2,68,37], formula: *f5}
  out: *o3
  expect: {shape: [32,1,2,2,2], digest: "9087996000c271dea1fbad68611c6c8cefcccd05b50b83fd2dd0bca63c0bbdde"}
- id: conv_grad_weight/layers/g144-c144to144-in5x16-k5x5-s5x5-x-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,5,5], strides: [5,5], groups: 144}
  inputs:
    dy: {shape: [1,144,1,3], formula: *f22}
    x: {shape: [1,144,5,16], formula: *f32, view: transposed}
  out: *o3
  expect: {shape: [144,1,5,5], digest: d0d8c8de737a73857a5e7fe0c03ddcbaa4abae1af5dfb410f4914421e67bc44c}
- id: conv_grad_weight/layers/g9-c9to9-in7x192-k7x7-s4x4-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [9,1,7,7], strides: [4,4], groups: 9}
  inputs:
    dy: {shape: [1,9,1,47], formula: *f23}
    x: {shape: [1,9,7,192], formula: *f7, view: channels-last}
  expect: {shape: [9,1,7,7], digest: fbdbb422c945bfb11cdf99f9694e8c88f3ffc3fa268e99e9ef8f4a2875fd5931}
- id: conv_grad_weight/layers/c44to67-in67x8-k1x4-s2x2-d3x3-p0x4-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [67,44,1,4], strides: [2,2], pads: [0,4,0,4], dilations: [3,3]}
  inputs:
    dy: {shape: [1,67,34,4], formula: *f19}
    x: {shape: [1,44,67,8], formula: *f20}
  out: *o5
  expect: {shape: [67,44,1,4], digest: "607191780b82d41121066510eca9587aa9acff59c28a022e6b962b19722b07f3"}
- id: conv_grad_weight/layers/n8-g9-c9to36-in10x13-k1x3-d4x4-p0x4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [36,1,1,3], pads: [0,4,0,4], dilations: [4,4], groups: 9}
  inputs:
    dy: {shape: [8,36,10,13], formula: *f5}
    x: {shape: [8,9,10,13], formula: *f1}
  out: *o3
  expect: {shape: [36,1,1,3], digest: "00334ce44e3d5c188d1814d3bf4dd643c32d3c49e9300211c8bd07d5155ce91c"}
- id: conv_grad_weight/layers/n3-g2-c2to130-in3x130-k3x3-w-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [130,1,3,3], groups: 2}
  inputs:
    dy: {shape: [3,130,1,128], formula: *f1}
    x: {shape: [3,2,3,130], formula: *f2}
  out: *o6
  expect: {shape: [130,1,3,3], digest: "3cdd0b5ca43e75dedab9b130c2917ce83a050159bd8b390e2fa558be92cca564"}
- id: conv_grad_weight/layers/n8-c3to32-in1x133-k1x1-s1x3-w-channels-last-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,3,1,1], strides: [1,3]}
  inputs:
    dy: {shape: [8,32,1,45], formula: *f6, view: offset}
    x: {shape: [8,3,1,133], formula: *f3, view: channels-last}
  out: *o7
  expect: {shape: [32,3,1,1], digest: d0430a87aa42f217f3a6ca4ca30329522aa3e3f96c3112fd23701ae3cfa4b74f}
- id: conv_grad_weight/layers/n8-c32to64-in13x13-k2x2-s4x4-w-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,32,2,2], strides: [4,4]}
  inputs:
    dy: {shape: [8,64,3,3], formula: *f24, view: offset}
    x: {shape: [8,32,13,13], formula: *f10}
  out: *o7
  expect: {shape: [64,32,2,2], digest: "61de63aa34b928186781c9c7cfc11ecf903377054aa0d1f01f6ba5a4024d9ed9"}
- id: conv_grad_weight/layers/g3-c12to237-in32-k4-s2-d2-p3-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [237,4,4], strides: [2], pads: [3,3], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,237,16], formula: *f32, view: channels-last}
    x: {shape: [1,12,32], formula: *f12, view: channels-last}
  out: *o3
  expect: {shape: [237,4,4], digest: d5c4823604320a188784990415def67e743411807e7f2e556bef0c1f403bec98}
- id: conv_grad_weight/layers/n8-c28to3-in1x62-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [3,28,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,3,1,31], formula: *f20}
    x: {shape: [8,28,1,62], formula: *f44}
  expect: {shape: [3,28,3,3], digest: "2a235667808008d1c9e3d468a961ecd45cc4287eda04facfd5d384c158e4829a"}
- id: conv_grad_weight/layers/g2-c2to192-in64-k5-d6-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [192,1,5], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [1,192,40], formula: *f31, view: channel-slice}
    x: {shape: [1,2,64], formula: *f14}
  expect: {shape: [192,1,5], digest: dc2791443824004dedb83b91669d13bf0e27668443988400db28903defa95b60}
- id: conv_grad_weight/layers/g48-c48to48-in124-k2-s4-d2-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,2], strides: [4], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [1,48,31], formula: *f14, view: stepped}
    x: {shape: [1,48,124], formula: *f27}
  expect: {shape: [48,1,2], digest: becb6370e701dd6fe6042fa9718ac5d81355fc712c6b83ee65b79842fede5469}
- id: conv_grad_weight/layers/n17-c1to128-in5x5x5-k3x3x3-d2x2x2-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,1,3,3,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [17,128,1,1,1], formula: *f40}
    x: {shape: [17,1,5,5,5], formula: *f41, view: channel-slice}
  expect: {shape: [128,1,3,3,3], digest: "7f5f3ada7f27931ea9cfacaa8939f1f365dfa41095aeb9f3b6bf72b5c0c395d8"}
- id: conv_grad_weight/layers/n16-c32to16-in1x45-k1x4-s2x1-p0x1-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [16,32,1,4], strides: [2,1], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [16,16,1,44], formula: *f1, view: channels-last}
    x: {shape: [16,32,1,45], formula: *f2}
  expect: {shape: [16,32,1,4], digest: d56b99f206504a7eae4c3f259e819b744db9f7ad659738dff67853665a27a122}
- id: conv_grad_weight/layers/c1to63-in1x142-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [63,1,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,63,1,71], formula: *f35}
    x: {shape: [1,1,1,142], formula: *f7}
  expect: {shape: [63,1,5,5], digest: "6bd08f99507c149a8e84cbb9918cb981e4ff05be029387aab8e8c5eec27d2c9d"}
- id: conv_grad_weight/layers/g8-c32to24-in12x55-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [24,4,1,1], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,24,6,28], formula: *f10, view: channels-last}
    x: {shape: [1,32,12,55], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [24,4,1,1], digest: "0d603d49014844552595f33b880708f84fed75322918fb4126af0de1f1a585a9"}
- id: conv_grad_weight/layers/g2-c544to94-in1x2x31-k1x1x1-s2x2x2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [94,272,1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,94,1,1,16], formula: *f41}
    x: {shape: [1,544,1,2,31], formula: *f36}
  expect: {shape: [94,272,1,1,1], digest: d024a00006acb83f9538d92eaea0a7237324d1d6a241f09137c26ec683b626b9}
- id: conv_grad_weight/layers/n8-c48to71-in1x13-k1x7-s3x3-p0x3to0x2-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [71,48,1,7], strides: [3,3], pads: [0,3,0,2]}
  inputs:
    dy: {shape: [8,71,1,4], formula: *f14}
    x: {shape: [8,48,1,13], formula: *f27, view: offset}
  out: *o3
  expect: {shape: [71,48,1,7], digest: beba73e049eaa5428442adb9ebfe4d3cd524300b82566e196cb2aaf972353f5e}
- id: conv_grad_weight/layers/n3-c32to3-in7x7-k7x7-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,32,7,7]}
  inputs:
    dy: {shape: [3,3,1,1], formula: *f14, view: channels-last}
    x: {shape: [3,32,7,7], formula: *f17}
  out: *o2
  expect: {shape: [3,32,7,7], digest: dd84a2c537cee2d41b66b4d09886701d0933eeba4e4fc4dfd6185442fce1dbfe}
- id: conv_grad_weight/layers/n8-g16-c64to64-in8-k11-s2-p5to4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,11], strides: [2], pads: [5,4], groups: 16}
  inputs:
    dy: {shape: [8,64,4], formula: *f24}
    x: {shape: [8,64,8], formula: *f10}
  out: *o3
  expect: {shape: [64,4,11], digest: "5a38ca0eb206bb98084312ddc69ce997e4cad448280e0bfa76ea05a043b18e69"}
- id: conv_grad_weight/layers/n16-c8to64-in8x3-k10x3-s4x4-p4x1-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,8,10,3], strides: [4,4], pads: [4,1,4,1]}
  inputs:
    dy: {shape: [16,64,2,1], formula: *f14, view: channels-last}
    x: {shape: [16,8,8,3], formula: *f17, view: transposed}
  out: *o6
  expect: {shape: [64,8,10,3], digest: "98348f9f9853a3d2d246210fac7a0e2af7d73d129554b0772406ca219ac1d42b"}
- id: conv_grad_weight/layers/g16-c16to16-in6x32-k5x5-p2x2-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a6 {w_shape: [16,1,5,5], pads: [2,2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,6,32], formula: *f10, view: padded-rows}
    x: {shape: [1,16,6,32], formula: *f42}
  expect: {shape: [16,1,5,5], digest: fd57e4a2ec4d569d4ee9ec2a7f8d3a1d2af2caa81b31b6be05ed85c0ea38bf9f}
- id: conv_grad_weight/layers/n16-c1to265-in1x1-k5x5-p2x2-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [265,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,265,1,1], formula: *f11}
    x: {shape: [16,1,1,1], formula: *f10, view: stepped}
  expect: {shape: [265,1,5,5], digest: "3ee3340eb60d088f9d9ea9118cc9b57e1a4b2c2d2cb816cc0887f5485c8428c5"}
- id: conv_grad_weight/layers/n8-c17to3-in13x13-k3x3-p1x1to1x0
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [3,17,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [8,3,13,12], formula: *f5}
    x: {shape: [8,17,13,13], formula: *f1}
  out: *o3
  expect: {shape: [3,17,3,3], digest: "239e59d270aed66354c03d70066184c00d0355e16244e7f4846c254c5b6bf61f"}
- id: conv_grad_weight/layers/n8-g2-c8to64-in3x1x32-k3x1x5-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [64,4,3,1,5], groups: 2}
  inputs:
    dy: {shape: [8,64,1,1,28], formula: *f14}
    x: {shape: [8,8,3,1,32], formula: *f27}
  expect: {shape: [64,4,3,1,5], digest: c3b3549af2af1da1ea713c1853ebb8f107bd7dc7a7e461816b08a10e0456e871}
- id: conv_grad_weight/layers/n8-c1to144-in2x64-k3x3-s2x2-p0x0to1x0-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [144,1,3,3], strides: [2,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [8,144,1,31], formula: *f45}
    x: {shape: [8,1,2,64], formula: *f28, view: padded-rows}
  out: *o3
  expect: {shape: [144,1,3,3], digest: df31d947f58ab416eac1cd3cb9375e4b11b9e2fc0a94054d9735e9c4e390aaf2}
- id: conv_grad_weight/layers/g16-c16to48-in13x64-k4x4-s4x4-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,4,4], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [1,48,3,16], formula: *f23, view: stepped}
    x: {shape: [1,16,13,64], formula: *f7}
  expect: {shape: [48,1,4,4], digest: "9fc510cdbfe56cde73ac5dfa0c635b16a2f7b5a49b2ddafa04a9e649a3439218"}
- id: conv_grad_weight/layers/n16-c29to4-in128-k4-s2-p1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [4,29,4], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [16,4,64], formula: *f16}
    x: {shape: [16,29,128], formula: *f5}
  expect: {shape: [4,29,4], digest: cbfd30279fbdcf8b198ec5364a2367cb49ba42c17876c11b51f147a085db16c0}
- id: conv_grad_weight/layers/n16-c1to1-in28x28-k5x5-s2x2-p2x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,1,14,14], formula: *f25, view: channels-last}
    x: {shape: [16,1,28,28], formula: *f26, view: padded-rows}
  out: *o7
  expect: {shape: [1,1,5,5], digest: ed30060895b01c88fb3d7fc14a1059dc8c794ca6820665e31f0e84475b02c9b0}
- id: conv_grad_weight/layers/n16-c1to1-in68x7-k1x1-s1x3-w-offset-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,1,1], strides: [1,3]}
  inputs:
    dy: {shape: [16,1,68,3], formula: {seed: 86, low: -1, high: 1}}
    x: {shape: [16,1,68,7], formula: {seed: 87, low: -1, high: 1}, view: channels-last}
  out: *o8
  expect: {shape: [1,1,1,1], data: "-70"}
- id: conv_grad_weight/layers/n2-c32to64-in40x13-k1x1
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [64,32,1,1]}
  inputs:
    dy: {shape: [2,64,40,13], formula: *f1}
    x: {shape: [2,32,40,13], formula: *f2}
  out: *o3
  expect: {shape: [64,32,1,1], digest: eaba933342973847e41ad42c5c1cceb61536cb44db74700b4482cacdaca6118e}
- id: conv_grad_weight/layers/c8to32-in68x27-k3x10-d3x3-p3x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,8,3,10], pads: [3,0,0,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,32,65,1], formula: *f42, view: channels-last}
    x: {shape: [1,8,68,27], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [32,8,3,10], digest: "552550c0fa76b51470d12e1f58f9d6b1142a317da38677634e59ed76887e3bde"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in12x12-k1x1-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a7 {w_shape: [33,1,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,12,12], formula: *f16}
    x: {shape: [3,33,12,12], formula: *f5, view: channels-last}
  out: *o3
  expect: {shape: [33,1,1,1], digest: "1600c09a4db0a415d1ee258e120dec4b4af1a56531e5a3138fa2a8137d17aeb0"}
- id: conv_grad_weight/layers/n9-g3-c213to12-in4-k5-s4-p4to0
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [12,71,5], strides: [4], pads: [4,0], groups: 3}
  inputs:
    dy: {shape: [9,12,1], formula: *f36}
    x: {shape: [9,213,4], formula: *f21}
  expect: {shape: [12,71,5], digest: "8a44524106f2c1da8201028b91170b2c8f5c182c0862cfd8f82fcf3e2f5af07b"}
- id: conv_grad_weight/layers/c1to47-in32x32-k10x10-s10x10-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,1,10,10], strides: [10,10]}
  inputs:
    dy: {shape: [1,47,3,3], formula: *f41, view: channels-last}
    x: {shape: [1,1,32,32], formula: *f36, view: channels-last}
  out: *o7
  expect: {shape: [47,1,10,10], digest: "33c06de0cd44e98719b546fb9aa5fd18a715074c3f14e798293fcb9f4b172afa"}
- id: conv_grad_weight/layers/n3-g48-c48to192-in1x49-k3x3-s4x4-p1x1-w-offset-x-stepped-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [192,1,3,3], strides: [4,4], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [3,192,1,13], formula: *f30, view: stepped}
    x: {shape: [3,48,1,49], formula: &f49 {seed: 8, low: -3, high: 3}, view: stepped}
  out: *o1
  expect: {shape: [192,1,3,3], digest: "5eec09ab76f1c291655ae35e08871bac2bc654be72385c667a3943a0e67de66c"}
- id: conv_grad_weight/layers/c32to64-in267-k1-s4-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,1], strides: [4]}
  inputs:
    dy: {shape: [1,64,67], formula: *f10, view: channels-last}
    x: {shape: [1,32,267], formula: *f35}
  out: *o2
  expect: {shape: [64,32,1], digest: "05907d09952e38c022326446968fac01c07973b5b2e40f03786e1f19c7a3296a"}
- id: conv_grad_weight/layers/n3-c8to32-in7x21-k7x7-s7x7
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,8,7,7], strides: [7,7]}
  inputs:
    dy: {shape: [3,32,1,3], formula: *f32}
    x: {shape: [3,8,7,21], formula: *f12}
  expect: {shape: [32,8,7,7], digest: d68b81174b9f890e530bb6a305987fd6a99abe620a3c860401f18e618a7fb82a}
- id: conv_grad_weight/layers/n8-c3to143-in2x31-k3x3-s2x2-p1x1-w-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [143,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,143,1,16], formula: *f29, view: transposed}
    x: {shape: [8,3,2,31], formula: *f48}
  out: *o2
  expect: {shape: [143,3,3,3], digest: "1d164ccf8433ba4614f3b65d85569d92d0ae47108b3eaeab61a012aa10ca68d0"}
- id: conv_grad_weight/layers/g3-c12to192-in8x1-k3x3-s2x1-p2x2to1x3-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [192,4,3,3], strides: [2,1], pads: [2,2,1,3], groups: 3}
  inputs:
    dy: {shape: [1,192,5,4], formula: *f18, view: channels-last}
    x: {shape: [1,12,8,1], formula: *f14}
  out: *o5
  expect: {shape: [192,4,3,3], digest: "738f2bb6ffcbebe3d67e2fed88cf4b66a4fd769f3ff33926ef001b66a2c3eb9f"}
- id: conv_grad_weight/layers/g16-c16to48-in64-k2-s2-w-padded-rows-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a8 {w_shape: [48,1,2], strides: [2], groups: 16}
  inputs:
    dy: {shape: [1,48,32], formula: *f30}
    x: {shape: [1,16,64], formula: *f49, view: stepped}
  out: *o6
  expect: {shape: [48,1,2], digest: c0bb4663d010cf54b589600c54a7c0567c49f300ed4b6e99f8c38a4d15bbd97a}
- id: conv_grad_weight/layers/g8-c1120to8-in1x29-k1x8-s4x4-d2x4-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,140,1,8], strides: [4,4], dilations: [2,4], groups: 8}
  inputs:
    dy: {shape: [1,8,1,1], formula: *f7}
    x: {shape: [1,1120,1,29], formula: *f8, view: stepped}
  expect: {shape: [8,140,1,8], digest: "62e071194a6735db1135bd8ac3872f6846e86165cf1d85d4a9df6f856a1f44d6"}
- id: conv_grad_weight/layers/n17-g144-c144to288-in3x3-k1x1-s4x4-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [288,1,1,1], strides: [4,4], groups: 144}
  inputs:
    dy: {shape: [17,288,1,1], formula: *f11}
    x: {shape: [17,144,3,3], formula: *f10, view: padded-rows}
  out: *o3
  expect: {shape: [288,1,1,1], digest: "14d8b00810f604b147dae5f2b78b995ad9c976fc98d8f1cbcfcf531cd3ba3231"}
- id: conv_grad_weight/layers/n16-g3-c48to237-in1x16-k1x1-s1x4-w-offset-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [237,16,1,1], strides: [1,4], groups: 3}
  inputs:
    dy: {shape: [16,237,1,4], formula: *f31, view: channel-slice}
    x: {shape: [16,48,1,16], formula: *f14, view: transposed}
  out: *o1
  expect: {shape: [237,16,1,1], digest: "2cf838f0dcafd6044800eb6f3a8026f08098059d04396a5067fef77580ff87a0"}
- id: conv_grad_weight/layers/n9-c3to73-in4x80-k4x4-s4x4-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [73,3,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [9,73,1,20], formula: *f48, view: stepped}
    x: {shape: [9,3,4,80], formula: *f19}
  expect: {shape: [73,3,4,4], digest: e6cc2cf48c178d84ca29020bebb5314b2746ac70b79ea6dd1b0c595760c3dc9f}
- id: conv_grad_weight/layers/g144-c144to144-in1x13-k3x3-s4x4-p4x3to0x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [144,1,3,3], strides: [4,4], pads: [4,3,0,1], groups: 144}
  inputs:
    dy: {shape: [1,144,1,4], formula: *f30}
    x: {shape: [1,144,1,13], formula: &f50 {seed: 8, low: -536870912, high: 536870912}}
  out: *o5
  expect: {shape: [144,1,3,3], digest: "3b8b40b17f089bb594741d74ef45006e9f7bdbf1e4c59306cbaceeb5a29285c3"}
- id: conv_grad_weight/layers/n3-c45to1-in75-k1-s3-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,45,1], strides: [3]}
  inputs:
    dy: {shape: [3,1,25], formula: *f7}
    x: {shape: [3,45,75], formula: *f8, view: channels-last}
  out: *o7
  expect: {shape: [1,45,1], digest: "37ee625b116f2f7c4622a15b4b79cd034f9fc90b06f37a50550faa18b3ab1ebe"}
- id: conv_grad_weight/layers/g129-c129to129-in2x2-k5x5-p2x2-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [129,1,5,5], pads: [2,2,2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,2,2], formula: *f12}
    x: {shape: [1,129,2,2], formula: *f13}
  out: *o7
  expect: {shape: [129,1,5,5], digest: "7d11c70d99511904b327c5f78494f260fbf522d15d69cb7cccf34bef4e49ff7f"}
- id: conv_grad_weight/layers/g129-c129to129-in1x135-k1x3-s2x1-d2x2-p0x0to0x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [129,1,1,3], strides: [2,1], pads: [0,0,0,1], dilations: [2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,1,132], formula: *f17}
    x: {shape: [1,129,1,135], formula: *f30}
  expect: {shape: [129,1,1,3], digest: "72e341ae022aa29c41531ec6d6bbd46e0e60241336f1d640173c55ec3305bc93"}
- id: conv_grad_weight/layers/n8-g9-c9to9-in1x12x12-k1x1x5-s3x3x3-p0x0x2-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [9,1,1,1,5], strides: [3,3,3], pads: [0,0,2,0,0,2], groups: 9}
  inputs:
    dy: {shape: [8,9,1,4,4], formula: *f29}
    x: {shape: [8,9,1,12,12], formula: *f48, view: channels-last}
  expect: {shape: [9,1,1,1,5], digest: "8031c5fc22cf776eaf1dcd5e543c79a4c7df6d98f3e3cbb8b49bb9441eefd3fc"}
- id: conv_grad_weight/layers/n17-g2-c280to8-in2-k3-s2-p1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,140,3], strides: [2], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [17,8,1], formula: *f27, view: channels-last}
    x: {shape: [17,280,2], formula: *f30, view: channel-slice}
  out: *o7
  expect: {shape: [8,140,3], digest: "8808572820f88af1858350e85c31c4e3e7a17a2ab9a363563507cb6bb867f739"}
- id: conv_grad_weight/layers/n3-c335to46-in1x1-k1x1-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [46,335,1,1]}
  inputs:
    dy: {shape: [3,46,1,1], formula: *f36}
    x: {shape: [3,335,1,1], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [46,335,1,1], digest: ca91a84a72e96cc5258185b821ff353183081878f4387d9ffe03625f0390df57}
- id: conv_grad_weight/layers/n9-g33-c33to33-in1x57-k1x1-s4x4-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,1,1], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [9,33,1,15], formula: *f38, view: channels-last}
    x: {shape: [9,33,1,57], formula: *f45}
  expect: {shape: [33,1,1,1], digest: "1fef6c31195d9dccec401c60105b6f1b2b3cf3b48eb11eaed870a5a512587e18"}
- id: conv_grad_weight/layers/g2-c16to78-in102x12-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [78,8,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,78,34,4], formula: *f8}
    x: {shape: [1,16,102,12], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [78,8,3,3], digest: a58950bd98b592acd70a6a76709c090c359f3ca465978377f5f413c293254f34}
- id: conv_grad_weight/layers/n3-c256to1-in28-k4-p2-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,256,4], pads: [2,2]}
  inputs:
    dy: {shape: [3,1,29], formula: *f7, view: channel-slice}
    x: {shape: [3,256,28], formula: *f31}
  out: *o2
  expect: {shape: [1,256,4], digest: "75cfae8b9fe89e4f40ffc2ac46b05e7a03b96e8eb133e157d44df82c6734572c"}
- id: conv_grad_weight/layers/n16-c1to8-in18x29-k1x1-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [8,1,1,1]}
  inputs:
    dy: {shape: [16,8,18,29], formula: {seed: 531, low: -1, high: 1}, view: channels-last}
    x: {shape: [16,1,18,29], formula: {seed: 532, low: -1, high: 1}}
  expect: {shape: [8,1,1,1], data: 48 6 178 -172 40 -46 -120 -284}
- id: conv_grad_weight/layers/n3-c1to64-in14x47-k3x3-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,1,3,3]}
  inputs:
    dy: {shape: [3,64,12,45], formula: *f3}
    x: {shape: [3,1,14,47], formula: *f4, view: channels-last}
  expect: {shape: [64,1,3,3], digest: b389d8d6dd04f27a95ba7f7fe65c7ad54df0d363058a849189214e646a2d6d13}
- id: conv_grad_weight/layers/n16-c8to1-in2x2x32-k3x3x3-s2x2x2-d2x2x1-p1x1x0to2x2x1-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,8,3,3,3], strides: [2,2,2], pads: [1,1,0,2,2,1], dilations: [2,2,1]}
  inputs:
    dy: {shape: [16,1,1,1,16], formula: *f8, view: channels-last}
    x: {shape: [16,8,2,2,32], formula: *f14}
  out: *o7
  expect: {shape: [1,8,3,3,3], digest: c33188d124118a97a11523ed80d832eeafa717465cfe75f6702b49ae2a7b523a}
- id: conv_grad_weight/layers/c3to1-in131x7-k1x9-s3x3-p1x5-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,3,1,9], strides: [3,3], pads: [1,5,1,5]}
  inputs:
    dy: {shape: [1,1,45,3], formula: *f48}
    x: {shape: [1,3,131,7], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [1,3,1,9], digest: f15bd28dbadc248dff871f2a04faeec63b52348beef5e08eb890beaf8c7b9621}
- id: conv_grad_weight/layers/g2-c192to2-in7x24-k7x7-s7x7-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,96,7,7], strides: [7,7], groups: 2}
  inputs:
    dy: {shape: [1,2,1,3], data: 3 -3 3 1 1 2, view: channels-last}
    x: {shape: [1,192,7,24], formula: *f21}
  expect: {shape: [2,96,7,7], digest: ebeed12f9c0ba4f33e019e559b81d672e569f3c756df3c95f2e6f8c0966d0b3a}
- id: conv_grad_weight/layers/c64to3-in2x69-k5x5-s3x3-d2x2-p4x4-x-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,64,5,5], strides: [3,3], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,1,23], formula: *f7, view: padded-rows}
    x: {shape: [1,64,2,69], formula: *f31, view: channel-slice}
  expect: {shape: [3,64,5,5], digest: ab3bab66cab1fdf811145b7b8deb3c37dee8965b5455fd94dcd56d0755711562}
- id: conv_grad_weight/layers/c265to1-in1x5-k5x5-s2x2-p2x2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,265,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,1,3], formula: *f30}
    x: {shape: [1,265,1,5], formula: *f39}
  expect: {shape: [1,265,5,5], digest: "31921a0ef072389111fb151e34d0f036ecddf3b7d24c5bfdef467ce5d76a70d9"}
- id: conv_grad_weight/layers/c256to3-in69-k3-s3-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,256,3], strides: [3]}
  inputs:
    dy: {shape: [1,3,23], formula: *f31}
    x: {shape: [1,256,69], formula: *f14, view: stepped}
  expect: {shape: [3,256,3], digest: "069a489744de7d42ad900b26d90db73257d6d4f7d87c6a79a58ea621c6608152"}
- id: conv_grad_weight/layers/c4to80-in67x16-k1x4-s1x2-d2x3-p0x4-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [80,4,1,4], strides: [1,2], pads: [0,4,0,4], dilations: [2,3]}
  inputs:
    dy: {shape: [1,80,67,8], formula: *f5, view: stepped}
    x: {shape: [1,4,67,16], formula: *f1}
  out: *o2
  expect: {shape: [80,4,1,4], digest: c6246ce320b52ecedc48fc73e0ddd5a63885a313f428f2ce8c7f57a20f6ba8ee}
- id: conv_grad_weight/layers/n3-c192to4-in16-k1-s4-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,192,1], strides: [4]}
  inputs:
    dy: {shape: [3,4,4], formula: *f22}
    x: {shape: [3,192,16], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [4,192,1], digest: "08217ef1d1aac3b2980206b9b53ea0a633c22eeb3c2a9109f3f8054e306d01b2"}
- id: conv_grad_weight/layers/n17-g144-c144to144-in1x1-k1x1-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a9 {w_shape: [144,1,1,1], groups: 144}
  inputs:
    dy: {shape: [17,144,1,1], formula: *f13, view: channel-slice}
    x: {shape: [17,144,1,1], formula: *f43}
  out: *o7
  expect: {shape: [144,1,1,1], digest: "37ee4c0c53e2bdd5d1f5fbec96198826fe017599038848dc98bdadd7ebc7c632"}
- id: conv_grad_weight/layers/g2-c2to2-in43x43-k3x3-p4x4to2x2-w-channels-last-y-offset
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,3,3], pads: [4,4,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,47,47], formula: *f4, view: offset}
    x: {shape: [1,2,43,43], formula: *f25}
  out: *o2
  expect: {shape: [2,1,3,3], digest: "55bd7b094febcf4b703e168178dfb9d242eb86e39e2a3b686e5ed61cacc970a8"}
- id: conv_grad_weight/layers/n2-g2-c8to8-in33x32-k7x1-s2x2-d2x2-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,4,7,1], strides: [2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,8,11,16], formula: *f14, view: channels-last}
    x: {shape: [2,8,33,32], formula: *f27, view: channels-last}
  expect: {shape: [8,4,7,1], digest: "89b7d372c2de99cd527b93b48f9d3def0887ca545a68c0cd64eacfca79d95c2a"}
- id: conv_grad_weight/layers/n8-c45to80-in5x5-k2x2-s2x2-p0x0to0x4-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [80,45,2,2], strides: [2,2], pads: [0,0,0,4]}
  inputs:
    dy: {shape: [8,80,2,4], formula: *f15, view: channels-last}
    x: {shape: [8,45,5,5], formula: *f30, view: channels-last}
  expect: {shape: [80,45,2,2], digest: "456ab05696162e098f2017eb6f0b2541bd17f0affba04855dd604f5111f3808e"}
- id: conv_grad_weight/layers/c1to320-in128-k3-s2-p0to1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [320,1,3], strides: [2], pads: [0,1]}
  inputs:
    dy: {shape: [1,320,64], formula: *f35}
    x: {shape: [1,1,128], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [320,1,3], digest: cbfcfc9b01bd34998a411ae1fe61c431a23970eb89dfad9fed63abe4df114ab2}
- id: conv_grad_weight/layers/g16-c16to16-in9x64-k1x4-s2x2-d2x2-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,1,1,4], strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,5,29], formula: *f28, view: channels-last}
    x: {shape: [1,16,9,64], formula: *f29, view: channel-slice}
  expect: {shape: [16,1,1,4], digest: "77af9b71692b92dfef814c37e4a4862cba780d62a64f736fa07c1da5103dde30"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in8x265-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a10 {w_shape: [2,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,4,133], formula: {seed: 904, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,2,8,265], formula: {seed: 905, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [2,1,1,1], data: -30 60}
- id: conv_grad_weight/layers/n8-c1to1-in174x3-k3x3-p1x1-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,174,3], formula: *f6, view: channels-last}
    x: {shape: [8,1,174,3], formula: *f3}
  expect: {shape: [1,1,3,3], digest: "806cc5fdcb107c990728d751ef7747cd3424b52389ef12856ef804581c5b72aa"}
- id: conv_grad_weight/layers/c9to3-in1x71x64-k1x5x1-s2x2x2-p0x1x0to0x2x0-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,9,1,5,1], strides: [2,2,2], pads: [0,1,0,0,2,0]}
  inputs:
    dy: {shape: [1,3,1,35,32], formula: *f5, view: channels-last}
    x: {shape: [1,9,1,71,64], formula: *f1, view: transposed}
  expect: {shape: [3,9,1,5,1], digest: "2de871a01ac9932a554c095c242cfb970d57047ef48206db9e850bfb766bf771"}
- id: conv_grad_weight/layers/c192to64-in1x127-k1x2-p0x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,192,1,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,64,1,134], formula: *f19}
    x: {shape: [1,192,1,127], formula: *f20}
  out: *o3
  expect: {shape: [64,192,1,2], digest: deed1af210abd151cdd4ad5cf2f95f94568d095c5e0a98ddfed2aed3030b0721}
- id: conv_grad_weight/layers/g2-c32to160-in139-k3-d3-w-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [160,16,3], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1,160,133], formula: *f29}
    x: {shape: [1,32,139], formula: *f48}
  out: *o10
  expect: {shape: [160,16,3], digest: "29dbf633098e492bce24f5e4b3b304ff028fbc24be44432bc8bbc54b1401b844"}
- id: conv_grad_weight/layers/g3-c24to9-in32x32-k1x1-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [9,8,1,1], groups: 3}
  inputs:
    dy: {shape: [1,9,32,32], formula: *f16}
    x: {shape: [1,24,32,32], formula: *f5, view: channels-last}
  expect: {shape: [9,8,1,1], digest: "7f9252bd5a56db3b19b649cd84b8b22c37e4704d14d6e4ba67377356577a3fdf"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in2x128-k1x9-s2x2-d6x3-p0x12-w-channels-last-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,9], strides: [2,2], pads: [0,12,0,12], dilations: [6,3], groups: 16}
  inputs:
    dy: {shape: [3,16,1,64], formula: *f10}
    x: {shape: [3,16,2,128], formula: *f23, view: offset}
  out: *o7
  expect: {shape: [16,1,1,9], digest: "92b2548a9ecdac9d3d7f6bdd4d6c1e625cfd9111fd34ef628c75b1e802ecb497"}
- id: conv_grad_weight/layers/n8-c64to64-in1-k7-d2-p6-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,64,7], pads: [6,6], dilations: [2]}
  inputs:
    dy: {shape: [8,64,1], formula: *f23, view: padded-rows}
    x: {shape: [8,64,1], formula: *f7, view: channels-last}
  expect: {shape: [64,64,7], digest: "6c95c850a96d01b486410f1a796605bbab567fa91006aec42949bf68c647e669"}
- id: conv_grad_weight/layers/n16-g3-c432to9-in1x1-k3x3-d2x2-p2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [9,144,3,3], pads: [2,2,2,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [16,9,1,1], formula: *f12}
    x: {shape: [16,432,1,1], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [9,144,3,3], digest: "05589673264412f2157b31ac9b41f9a709f7715b83c431260c762a3f7ef50ab0"}
- id: conv_grad_weight/layers/c1to64-in8x64-k7x7-s2x2-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,29], formula: *f7}
    x: {shape: [1,1,8,64], formula: *f31, view: stepped}
  expect: {shape: [64,1,7,7], digest: "7c897399a47dea8a2513286468b309efb61445002974b75d88aeaa620b1033df"}
- id: conv_grad_weight/layers/n17-c32to64-in7-k2-d2-p2to1-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,2], pads: [2,1], dilations: [2]}
  inputs:
    dy: {shape: [17,64,8], formula: *f38}
    x: {shape: [17,32,7], formula: *f45, view: offset}
  out: *o3
  expect: {shape: [64,32,2], digest: "38789abdc75682745a7eb6cb84b9d5c7dc4811ee984532672538f295a7da14db"}
- id: conv_grad_weight/layers/c1to96-in3x224-k6x6-s3x3-p3x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [96,1,6,6], strides: [3,3], pads: [3,2,3,2]}
  inputs:
    dy: {shape: [1,96,2,75], formula: *f23}
    x: {shape: [1,1,3,224], formula: *f7}
  out: *o7
  expect: {shape: [96,1,6,6], digest: adeb9df737620fdda5ddc66e598bdf1dce5850036c362b390fa5d35efdda83c0}
- id: conv_grad_weight/layers/n3-c64to21-in7x12-k4x3-s2x2-d2x2-x-channels-last-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [21,64,4,3], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,21,1,4], formula: *f9, view: transposed}
    x: {shape: [3,64,7,12], formula: *f10, view: channels-last}
  expect: {shape: [21,64,4,3], digest: "05b7cc7d1e95fb0e35f7e2ccafada00dfddeb8ae0869afe35df84cb4699cf1f7"}
- id: conv_grad_weight/layers/c64to1-in222-k3-s3-p6to0-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,64,3], strides: [3], pads: [6,0]}
  inputs:
    dy: {shape: [1,1,76], formula: *f17, view: offset}
    x: {shape: [1,64,222], formula: *f30}
  expect: {shape: [1,64,3], digest: cf597a1ed9f2fe83187ed7633caae2da8042b929ddbc562867c9753312daecc5}
- id: conv_grad_weight/layers/n16-c128to32-in3-k3-s4-d3-p6to0-w-padded-rows-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,128,3], strides: [4], pads: [6,0], dilations: [3]}
  inputs:
    dy: {shape: [16,32,1], formula: *f14}
    x: {shape: [16,128,3], formula: *f27, view: channels-last}
  out: *o11
  expect: {shape: [32,128,3], digest: "4b90ef31d0636ee4d233ff31cda16e150cc4ce12b3e6175cf09446a9b693b26e"}
- id: conv_grad_weight/layers/n2-g8-c8to8-in32x32-k5x5-s2x2-p0x1to1x2
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [8,1,5,5], strides: [2,2], pads: [0,1,1,2], groups: 8}
  inputs:
    dy: {shape: [2,8,15,16], formula: *f6}
    x: {shape: [2,8,32,32], formula: *f3}
  out: *o3
  expect: {shape: [8,1,5,5], digest: "53ac5192a27e27839fe89f7a39623d94a06bed562c0d2f96e41029a0dd47802d"}
- id: conv_grad_weight/layers/g9-c9to27-in70x29-k3x11-s4x4-p1x5-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [27,1,3,11], strides: [4,4], pads: [1,5,1,5], groups: 9}
  inputs:
    dy: {shape: [1,27,18,8], formula: *f17, view: channels-last}
    x: {shape: [1,9,70,29], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [27,1,3,11], digest: "1714b4922406a8997bcee0a6034f2a638b0140ceaaf94b03807d632f03097fc3"}
- id: conv_grad_weight/layers/g129-c129to129-in2x1x21-k3x3x3-p0x1x2to1x1x1-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [129,1,3,3,3], pads: [0,1,2,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1,22], formula: *f24}
    x: {shape: [1,129,2,1,21], formula: *f10, view: channels-last}
  expect: {shape: [129,1,3,3,3], digest: "1b39af1bda3cfd70d26d1564998b09b302e6aba9770d9ff66fdff297da820b48"}
- id: conv_grad_weight/layers/g2-c2to2-in68x64-k4x4-s2x2-p1x2to1x1-w-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,1,4,4], strides: [2,2], pads: [1,2,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,34,32], formula: *f6}
    x: {shape: [1,2,68,64], formula: *f3}
  out: *o1
  expect: {shape: [2,1,4,4], digest: "817a5231bbad0d86daf24698365a8583550e2f55fa9290024946217abb95b5c3"}
- id: conv_grad_weight/layers/c69to68-in8x8-k2x2-s2x2-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [68,69,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,68,4,4], formula: *f40}
    x: {shape: [1,69,8,8], formula: *f41, view: offset}
  out: *o3
  expect: {shape: [68,69,2,2], digest: fccfec5aa4f800e79d60581ad6469c454c852e873ff0d40c913d7ab719d15748}
- id: conv_grad_weight/layers/n3-c16to64-in1x1x77-k1x1x1-s2x2x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,64,1,1,39], formula: *f29, view: channels-last}
    x: {shape: [3,16,1,1,77], formula: *f48, view: stepped}
  out: *o2
  expect: {shape: [64,16,1,1,1], digest: ee80ff8d465191e5ab1b865faa141b8617793a9c07f104e1ae3e0d3aad6f1c18}
- id: conv_grad_weight/layers/n3-g8-c24to32-in1x9x9-k3x3x3-d2x4x2-p0x0x0to5x0x5-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,3,3,3,3], pads: [0,0,0,5,0,5], dilations: [2,4,2], groups: 8}
  inputs:
    dy: {shape: [3,32,2,1,10], formula: *f10, view: stepped}
    x: {shape: [3,24,1,9,9], formula: *f42, view: channels-last}
  expect: {shape: [32,3,3,3,3], digest: cf38b05e3dbe02cbb1c198c55e74eabfea06e438b519b8bdaef9ffb1efe4636d}
- id: conv_grad_weight/layers/n17-g8-c8to8-in1x64-k3x3-p1x1-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [8,1,3,3], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [17,8,1,64], formula: *f2, view: channel-slice}
    x: {shape: [17,8,1,64], formula: *f6}
  out: *o2
  expect: {shape: [8,1,3,3], digest: b993e45fb9c21748f17fe9cd9ecbbc3bbc1e097a7a86bada0acb644105bdb885}
- id: conv_grad_weight/layers/n16-g2-c2to2-in5x32-k7x7-p0x0to2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,1,7,7], pads: [0,0,2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,28], formula: *f7, view: channels-last}
    x: {shape: [16,2,5,32], formula: *f8, view: channels-last}
  out: *o10
  expect: {shape: [2,1,7,7], digest: "3239f696b86229b6f5a6f379f30210029962300d63a0e973e6b6dcb74fa42654"}
- id: conv_grad_weight/layers/c64to1-in1x1x72-k2x2x2-p1x1x0-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,64,2,2,2], pads: [1,1,0,1,1,0]}
  inputs:
    dy: {shape: [1,1,2,2,71], formula: *f8, view: channels-last}
    x: {shape: [1,64,1,1,72], formula: *f14, view: stepped}
  expect: {shape: [1,64,2,2,2], digest: f1c9027e9ed059fe8aa49c07d15c8d0fa461f8151372ea4a028fa2e8f7f4a6bc}
- id: conv_grad_weight/layers/c128to1-in10x4-k5x5-p2x2-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,128,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,10,4], formula: *f35, view: channels-last}
    x: {shape: [1,128,10,4], formula: *f7, view: offset}
  expect: {shape: [1,128,5,5], digest: "77209d0997236d813e5c39d133f323508d43832cb1b521991893e2736dcf6a34"}
- id: conv_grad_weight/layers/g132-c132to132-in8x5-k6x6-s4x4-p0x0to1x1-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [132,1,6,6], strides: [4,4], pads: [0,0,1,1], groups: 132}
  inputs:
    dy: {shape: [1,132,1,1], formula: &f51 {seed: 1, low: -9, high: 9}}
    x: {shape: [1,132,8,5], formula: &f52 {seed: 2, low: -9, high: 9}, view: channels-last}
  out: *o3
  expect: {shape: [132,1,6,6], digest: "8f67a7897e3f753f12922da8028b4f055d0c6bff9ecfe3521b766862bdf803c1"}
- id: conv_grad_weight/layers/n16-g2-c2to152-in13x13-k3x3-s2x2-d6x6-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [152,1,3,3], strides: [2,2], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [16,152,1,1], formula: *f30, view: padded-rows}
    x: {shape: [16,2,13,13], formula: *f50}
  expect: {shape: [152,1,3,3], digest: "69df9e57ab720b2c45f0594d99611593696c8c721c08fe040a60989681c2560f"}
- id: conv_grad_weight/layers/g2-c1024to6-in2x4-k1x1-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,512,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,2,4], formula: *f21}
    x: {shape: [1,1024,2,4], formula: *f22, view: channel-slice}
  expect: {shape: [6,512,1,1], digest: e2eea17a7c61415412e0439a951c44313fcc9cfda00f10d22bbf7f46653bee19}
- id: conv_grad_weight/layers/n16-c3to45-in3x3x3-k4x4x4-p0x0x0to1x1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,3,4,4,4], pads: [0,0,0,1,1,1]}
  inputs:
    dy: {shape: [16,45,1,1,1], formula: *f36}
    x: {shape: [16,3,3,3,3], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [45,3,4,4,4], digest: "6f036f77733b2d226c841b3de54fb221e29043cd986b47cee663939426146dc7"}
- id: conv_grad_weight/layers/n16-c44to16-in1x1-k5x5-p2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,44,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,16,1,1], formula: *f14}
    x: {shape: [16,44,1,1], formula: *f27, view: channels-last}
  expect: {shape: [16,44,5,5], digest: "512909e94df764833953c9089a4bb58bbf5e85ebc0c54aea3d8e77cb3913eaab"}
- id: conv_grad_weight/layers/c1to32-in1x129x7-k3x3x3-s1x1x2-p1x1x1-w-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,1,3,3,3], strides: [1,1,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,32,1,129,4], formula: *f1}
    x: {shape: [1,1,1,129,7], formula: *f2}
  out: *o4
  expect: {shape: [32,1,3,3,3], digest: "074cf9f386dd13a0de4ad62b08aaba3a8b3b428165adf5907d0b25a9cb514938"}
- id: conv_grad_weight/layers/c77to1-in8x41-k1x1-s3x1-p6x2to0x0-x-stepped-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,77,1,1], strides: [3,1], pads: [6,2,0,0]}
  inputs:
    dy: {shape: [1,1,5,43], formula: *f29, view: stepped}
    x: {shape: [1,77,8,41], formula: *f48, view: stepped}
  out: *o3
  expect: {shape: [1,77,1,1], digest: "18c599150eb1b56ca030f87cdbdc7534637d9b47553086201662cbd05c2707ee"}
- id: conv_grad_weight/layers/g8-c32to296-in2x64-k3x3-s4x4-p1x1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [296,4,3,3], strides: [4,4], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,296,1,16], formula: *f36}
    x: {shape: [1,32,2,64], formula: *f21}
  expect: {shape: [296,4,3,3], digest: "83587fc448bd866ccf5f9015c3a6f7c7f0f9d25e11d16284dbf71ba43adcf11b"}
- id: conv_grad_weight/layers/g2-c62to46-in3x142-k2x2-d2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [46,31,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,46,1,140], formula: *f9, view: channels-last}
    x: {shape: [1,62,3,142], formula: *f10}
  out: *o3
  expect: {shape: [46,31,2,2], digest: "7083bc5d8ad7f05fa1642d02538c4d7cb59be39c08eb5c34b764748345ddf272"}
- id: conv_grad_weight/layers/n16-g2-c2to4-in2x64-k5x5-s3x2-p2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,5], strides: [3,2], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,4,1,32], formula: *f10, view: channels-last}
    x: {shape: [16,2,2,64], formula: *f23}
  expect: {shape: [4,1,5,5], digest: d4f00064da0dea9b46ec676f913c78d410ea24b58964db193f6e1b9deaa4e959}
- id: conv_grad_weight/layers/n17-c44to29-in1x32-k1x2-s2x2-d2x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [29,44,1,2], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [17,29,1,15], formula: *f11}
    x: {shape: [17,44,1,32], formula: *f10}
  out: *o2
  expect: {shape: [29,44,1,2], digest: a39bcc1d51901a9bf0335919d3216fd73948674115a01587753804e9cdee2b6a}
- id: conv_grad_weight/layers/g2-c16to90-in15x32-k6x3-d3x3-p0x0to1x2-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [90,8,6,3], pads: [0,0,1,2], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,90,1,28], formula: *f8, view: channels-last}
    x: {shape: [1,16,15,32], formula: *f14, view: channel-slice}
  out: *o3
  expect: {shape: [90,8,6,3], digest: aa1072b5502992d0270747693dade2af6ff3c26f6613c6c12b22bd8d61c2942f}
- id: conv_grad_weight/layers/n3-g48-c48to48-in1x64-k1x1-p1x4to0x0-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,1], pads: [1,4,0,0], groups: 48}
  inputs:
    dy: {shape: [3,48,2,68], formula: *f27, view: transposed}
    x: {shape: [3,48,1,64], formula: *f30}
  expect: {shape: [48,1,1,1], digest: e626c2efe9490ff8c134f9a265700eba83f356c61962b27d03ab57c49ca4af46}
- id: conv_grad_weight/layers/n16-c4to28-in3x13x13-k3x3x3-s3x3x3-x-transposed-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [28,4,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,28,1,4,4], formula: *f48, view: stepped}
    x: {shape: [16,4,3,13,13], formula: *f19, view: transposed}
  expect: {shape: [28,4,3,3,3], digest: eff51df62a1eae3c1c7dd4ab0b9fdad61ce08863adf26783ed8f84b6120e2864}
- id: conv_grad_weight/layers/g2-c64to64-in8x64-k3x3-s3x3-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [64,32,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,64,2,21], formula: *f7}
    x: {shape: [1,64,8,64], formula: *f18}
  expect: {shape: [64,32,3,3], digest: "6a70a7a4c29d537277dbb29c8ce32e16f574257ff9b49e793f53157c809c892e"}
- id: conv_grad_weight/layers/n2-c20to1-in67x16-k3x3-p1x1to1x0-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,20,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [2,1,67,15], formula: *f6, view: stepped}
    x: {shape: [2,20,67,16], formula: *f3}
  out: *o2
  expect: {shape: [1,20,3,3], digest: "4de38d4ece7be363d6509d4d9f407a5f610a49648eb5cff70b22598f3aba73a3"}
- id: conv_grad_weight/layers/c30to31-in1x10x10-k1x1x1-d1x2x3-p2x2x2to1x0x1-w-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [31,30,1,1,1], pads: [2,2,2,1,0,1], dilations: [1,2,3]}
  inputs:
    dy: {shape: [1,31,4,12,13], formula: *f3}
    x: {shape: [1,30,1,10,10], formula: *f4}
  out: *o11
  expect: {shape: [31,30,1,1,1], digest: "86a82eabf58d4d0a56075c0b2e96d829f865b4bb5217fcb1c54c39f8aa3c2e13"}
- id: conv_grad_weight/layers/g16-c16to16-in5x160-k5x5-w-channels-last-x-padded-rows-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: &a11 {w_shape: [16,1,5,5], groups: 16}
  inputs:
    dy: {shape: [1,16,1,156], formula: *f48, view: stepped}
    x: {shape: [1,16,5,160], formula: *f19, view: padded-rows}
  out: *o2
  expect: {shape: [16,1,5,5], digest: da2419013f6ccef746f9561af037664fb8dbf9e12ff50b42e85cb9c9c37fdb07}
- id: conv_grad_weight/layers/g48-c48to48-in15x8x1-k1x4x1-d2x3x2-p0x0x0to1x4x2-w-offset-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,4,1], pads: [0,0,0,1,4,2], dilations: [2,3,2], groups: 48}
  inputs:
    dy: {shape: [1,48,16,3,3], formula: *f30, view: channel-slice}
    x: {shape: [1,48,15,8,1], formula: *f39, view: transposed}
  out: *o1
  expect: {shape: [48,1,1,4,1], digest: "70057ba4e7110e733c5946378a36fd364d3a6e63837a51d5733af1baebbeef62"}
- id: conv_grad_weight/layers/n16-g8-c8to8-in77x1-k3x3-s3x1-p2x1to0x5-w-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], strides: [3,1], pads: [2,1,0,5], groups: 8}
  inputs:
    dy: {shape: [16,8,26,5], formula: *f4}
    x: {shape: [16,8,77,1], formula: *f25}
  out: *o12
  expect: {shape: [8,1,3,3], digest: "332db0d4b78c15a30d13aea72dee2a8c77817d1445825315394319a9eb18d770"}
- id: conv_grad_weight/layers/g2-c192to2-in9x20-k1x1-p4x6-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,96,1,1], pads: [4,6,4,6], groups: 2}
  inputs:
    dy: {shape: [1,2,17,32], formula: *f16, view: channels-last}
    x: {shape: [1,192,9,20], formula: *f5}
  out: *o5
  expect: {shape: [2,96,1,1], digest: d593636ded844cda9537292757fa72678dd3e257c2f8044e6c8a70d7cabebaa9}
- id: conv_grad_weight/layers/c1to28-in172x4-k4x4-p2x1-w-padded-rows-x-transposed-y-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [28,1,4,4], pads: [2,1,2,1]}
  inputs:
    dy: {shape: [1,28,173,3], formula: *f1, view: transposed}
    x: {shape: [1,1,172,4], formula: *f2, view: transposed}
  out: *o6
  expect: {shape: [28,1,4,4], digest: "2acc3af8a01adc862947aef594805ac97de2b484d078223dea8d5a41625a6d49"}
- id: conv_grad_weight/layers/g33-c33to33-in14x28-k3x1-p3x3to2x1-w-stepped-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3,1], pads: [3,3,2,1], groups: 33}
  inputs:
    dy: {shape: [1,33,17,32], formula: *f16, view: padded-rows}
    x: {shape: [1,33,14,28], formula: *f5}
  out: *o9
  expect: {shape: [33,1,3,1], digest: "449cb2573c5106b0a6491590354ecd91142fa9cbfd6749ffbfdf2ccfce49e4de"}
- id: conv_grad_weight/layers/g2-c2to44-in72x26-k4x4-s2x1-p1x4to1x2-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [44,1,4,4], strides: [2,1], pads: [1,4,1,2], groups: 2}
  inputs:
    dy: {shape: [1,44,36,29], formula: *f5}
    x: {shape: [1,2,72,26], formula: *f1, view: channels-last}
  expect: {shape: [44,1,4,4], digest: bd5e63b9268927635ff1b24f49a34885d9f190ee3f0b11057eb33dfa48cd69f6}
- id: conv_grad_weight/layers/c3to32-in64x64-k3x3-s2x2-p1x1to1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,3,3,3], strides: [2,2], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,32,32,32], formula: *f2}
    x: {shape: [1,3,64,64], formula: *f6}
  expect: {shape: [32,3,3,3], digest: "89aac966b35c9083c6aa0dcc89322195ee95d97c26de777049fe8a69fe810047"}
- id: conv_grad_weight/layers/n3-c20to15-in2x33-k7x7-s2x2-p2x2to3x3-w-channels-last-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [15,20,7,7], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [3,15,1,16], formula: *f7, view: offset}
    x: {shape: [3,20,2,33], formula: *f31}
  out: *o2
  expect: {shape: [15,20,7,7], digest: a3b1de0b80c31a67ba61430df75cd0c418780ed4044b1fe9bf93b188e43c7ec9}
- id: conv_grad_weight/layers/n16-c3to3-in8x6-k5x5-s2x2-p0x2to0x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [3,3,5,5], strides: [2,2], pads: [0,2,0,1]}
  inputs:
    dy: {shape: [16,3,2,3], formula: *f10}
    x: {shape: [16,3,8,6], formula: *f35}
  expect: {shape: [3,3,5,5], digest: b6d9e1640e9ce81fa6a29d8d6eb8b3e7af865a5c433c9c28b8c9726b2e5c5c86}
- id: conv_grad_weight/layers/g33-c33to264-in13x12-k5x5-s3x3-d3x3-p0x0to0x1-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [264,1,5,5], strides: [3,3], pads: [0,0,0,1], dilations: [3,3], groups: 33}
  inputs:
    dy: {shape: [1,264,1,1], formula: &f53 {seed: 6, low: -9, high: 9}}
    x: {shape: [1,33,13,12], formula: &f54 {seed: 7, low: -9, high: 9}, view: channels-last}
  expect: {shape: [264,1,5,5], digest: dbc22619a28ef6147cfb56338e9f0f54a723e5403cb8a3048d481ac9357592be}
- id: conv_grad_weight/layers/c32to16-in48x48-k2x2-s2x2-p0x5-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [16,32,2,2], strides: [2,2], pads: [0,5,0,5]}
  inputs:
    dy: {shape: [1,16,24,29], formula: *f2}
    x: {shape: [1,32,48,48], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [16,32,2,2], digest: "62e6c3b71383dc26b942a854128e08318edcfa41f1bd3262d40d543cc619a7cf"}
- id: conv_grad_weight/layers/c96to32-in8x3-k3x3-s4x3-p0x0to1x0-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,96,3,3], strides: [4,3], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,32,2,1], formula: &f55 {seed: 0, low: -9, high: 9}, view: channels-last}
    x: {shape: [1,96,8,3], formula: *f51, view: stepped}
  expect: {shape: [32,96,3,3], digest: b4a85b36a5e437133c0deba787fbf39148bb72650c872298860220321038a2a9}
- id: conv_grad_weight/layers/c77to15-in2x128-k3x3-s2x4-p2x1to0x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [15,77,3,3], strides: [2,4], pads: [2,1,0,1]}
  inputs:
    dy: {shape: [1,15,1,32], formula: *f35, view: channels-last}
    x: {shape: [1,77,2,128], formula: *f7, view: channel-slice}
  out: *o2
  expect: {shape: [15,77,3,3], digest: d718e0f4986f471984db14e0928fa0ef3d09628013781b0bb0820e82792214b2}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x5-k3x3-s3x3-p2x4to3x0-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], pads: [2,4,3,0], groups: 48}
  inputs:
    dy: {shape: [16,48,2,3], formula: *f24, view: padded-rows}
    x: {shape: [16,48,2,5], formula: *f10, view: channel-slice}
  expect: {shape: [48,1,3,3], digest: "278f6a86ba62b6f5031b9cb44bce30133c280c794771738b506aea1ce55a4fa1"}
- id: conv_grad_weight/layers/n3-g2-c2to142-in8x8-k1x9-s3x3-p0x4-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [142,1,1,9], strides: [3,3], pads: [0,4,0,4], groups: 2}
  inputs:
    dy: {shape: [3,142,3,3], formula: *f18, view: channels-last}
    x: {shape: [3,2,8,8], formula: *f14}
  out: *o12
  expect: {shape: [142,1,1,9], digest: "64a211ec5f27bffb1601b8ec90240861cd8e446982fef2c733a25a6771fe1ccf"}
- id: conv_grad_weight/layers/n17-g16-c16to48-in3x3-k5x5-s9x1-p2x8
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5], strides: [9,1], pads: [2,8,2,8], groups: 16}
  inputs:
    dy: {shape: [17,48,1,15], formula: *f48}
    x: {shape: [17,16,3,3], formula: *f19}
  expect: {shape: [48,1,5,5], digest: d4b3c42be5478a3b07fbb3c07cef9515b39d2eaaa409b69db4eed5bac6aacafe}
- id: conv_grad_weight/layers/g3-c192to9-in79-k1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [9,64,1], groups: 3}
  inputs:
    dy: {shape: [1,9,79], formula: *f10}
    x: {shape: [1,192,79], formula: *f42}
  expect: {shape: [9,64,1], digest: "88c46c53146fa8ae1aae14938e616eb39cd45af7ac0dc12973df3e413aca6f7a"}
- id: conv_grad_weight/layers/c1to256-in34x4x4-k11x3x1-d4x4x4-p4x4x4to3x1x8-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [256,1,11,3,1], pads: [4,4,4,3,1,8], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,256,1,1,16], formula: *f7, view: channel-slice}
    x: {shape: [1,1,34,4,4], formula: *f8, view: channels-last}
  expect: {shape: [256,1,11,3,1], digest: f2021736348c6422dd916aeb78485a2880fa4cbf4cafb67fc6708706f8f59832}
- id: conv_grad_weight/layers/g33-c33to99-in28x28-k2x2-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [99,1,2,2], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [1,99,7,7], formula: *f14, view: channels-last}
    x: {shape: [1,33,28,28], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [99,1,2,2], digest: "50a3e494e8b0c9e171593de8ca3e03be9997d8f0f5e06b836a17644b73bf2336"}
- id: conv_grad_weight/layers/n8-c32to32-in2x4-k1x1-p4x4to0x0-x-offset-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,32,1,1], pads: [4,4,0,0]}
  inputs:
    dy: {shape: [8,32,6,8], formula: *f16, view: channel-slice}
    x: {shape: [8,32,2,4], formula: *f5, view: offset}
  expect: {shape: [32,32,1,1], digest: e1c08e534b51fb2723d33bd9af9dd9581bf9f9a458cae1f632d9b8ba026fed46}
- id: conv_grad_weight/layers/n8-g16-c16to16-in65x3-k2x2-d2x2-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [16,1,2,2], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,16,63,1], formula: *f42, view: channel-slice}
    x: {shape: [8,16,65,3], formula: *f7}
  expect: {shape: [16,1,2,2], digest: "530db6837407b445b284e89452cac8381e0317fcbd8b414151a76b60f5da42d1"}
- id: conv_grad_weight/layers/n16-c3to1-in8x4-k3x3-s1x6-w-offset-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,3,3,3], strides: [1,6]}
  inputs:
    dy: {shape: [16,1,6,1], formula: *f10}
    x: {shape: [16,3,8,4], formula: *f42, view: offset}
  out: *o8
  expect: {shape: [1,3,3,3], digest: "31f4268f23dd75b40224ecd40c7fe0747a9a5dfa404392bd903e77f997eee202"}
- id: conv_grad_weight/layers/n8-c1to21-in4x65x4-k4x3x4-s2x2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [21,1,4,3,4], strides: [2,2,2]}
  inputs:
    dy: {shape: [8,21,1,32,1], formula: *f20, view: channels-last}
    x: {shape: [8,1,4,65,4], formula: *f44}
  expect: {shape: [21,1,4,3,4], digest: "1ed79e0014e44cbc4e88dba7b989191758d1c236726b8d455d9e60b22c77cd46"}
- id: conv_grad_weight/layers/n3-g13-c13to13-in1x45-k3x3-p1x1-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [13,1,3,3], pads: [1,1,1,1], groups: 13}
  inputs:
    dy: {shape: [3,13,1,45], formula: *f29, view: transposed}
    x: {shape: [3,13,1,45], formula: *f48, view: channel-slice}
  expect: {shape: [13,1,3,3], digest: "7e1ba307f611cbe98d914b460f3bda74bcc568247c8d89c1644731e53e47e029"}
- id: conv_grad_weight/layers/n16-c3to64-in7x7-k7x7-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [64,3,7,7]}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f11}
    x: {shape: [16,3,7,7], formula: *f10}
  expect: {shape: [64,3,7,7], digest: "4a351b5d12f6f76c2dc8c328e9601bdf291ce2bebc4a3570b628e92a7f589f8c"}
- id: conv_grad_weight/layers/n16-c80to16-in1x1x1-k3x1x5-p1x0x2-w-stepped-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,80,3,1,5], pads: [1,0,2,1,0,2]}
  inputs:
    dy: {shape: [16,16,1,1,1], formula: *f8, view: stepped}
    x: {shape: [16,80,1,1,1], formula: *f14}
  out: *o13
  expect: {shape: [16,80,3,1,5], digest: "41786a15b5c508d363ed54d0db4669588d051af830957d9ee0d837efa7a474e6"}
- id: conv_grad_weight/layers/n8-c1to1-in43x43-k3x9-s3x3-p1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,9], strides: [3,3], pads: [1,4,1,4]}
  inputs:
    dy: {shape: [8,1,15,15], formula: *f5, view: channels-last}
    x: {shape: [8,1,43,43], formula: *f1, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,9], digest: "476cbafe2655d0b2789cc4771aa1b9101eb05d21fa0fb0b5e6b177fca36bb25e"}
- id: conv_grad_weight/layers/n17-g2-c64to520-in1x3x3-k1x1x1-s4x4x4-w-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [520,32,1,1,1], strides: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [17,520,1,1,1], formula: *f40, view: padded-rows}
    x: {shape: [17,64,1,3,3], formula: *f41}
  out: *o11
  expect: {shape: [520,32,1,1,1], digest: "7dd58dbac22def167825380a7208f97618bc7ba7742a4044f7c94ef0107de152"}
- id: conv_grad_weight/layers/g2-c270to2-in8x1-k4x4-p0x2to2x2-w-stepped-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,135,4,4], pads: [0,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,7,2], formula: *f7}
    x: {shape: [1,270,8,1], formula: *f8, view: channel-slice}
  out: *o13
  expect: {shape: [2,135,4,4], digest: e9073c3f5979fcfe422185f6fe49976efc1a584c1fed09877bcdafd9c3e2a6b6}
- id: conv_grad_weight/layers/n2-c133to16-in1x142-k1x1-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,133,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [2,16,1,71], formula: *f18, view: channels-last}
    x: {shape: [2,133,1,142], formula: *f14}
  expect: {shape: [16,133,1,1], digest: e48f3208e555461e6828e24b239ca66f99ea6eeb0c3119525ba42be0c0431450}
- id: conv_grad_weight/layers/c45to4-in28x28-k3x3-s2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,45,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,13,13], formula: *f7}
    x: {shape: [1,45,28,28], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [4,45,3,3], digest: "7cf0abbe84e73971d55f09ad11cbb5fe64f97785ef1ea650f14c24f012454fbc"}
- id: conv_grad_weight/layers/n3-c160to1-in1x3-k8x3-s4x4-p3x1to4x1-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,160,8,3], strides: [4,4], pads: [3,1,4,1]}
  inputs:
    dy: {shape: [3,1,1,1], data: -4 -1 2}
    x: {shape: [3,160,1,3], formula: *f21, view: transposed}
  out: *o2
  expect: {shape: [1,160,8,3], digest: "0e51c6e63146d6b0803782a8516791615eaa5b1500382b068f83219e2d60f9be"}
- id: conv_grad_weight/layers/g133-c133to133-in7x7-k7x7-s2x1-w-channel-slice-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [133,1,7,7], strides: [2,1], groups: 133}
  inputs:
    dy: {shape: [1,133,1,1], formula: *f54, view: channels-last}
    x: {shape: [1,133,7,7], formula: {seed: 8, low: -9, high: 9}, view: transposed}
  out: *o12
  expect: {shape: [133,1,7,7], digest: d1afd1f2948eb112cdf095cbef634ffb86e77c5e9331ab213dfc66c163e1f3ab}
- id: conv_grad_weight/layers/c8to72-in13x13-k3x3-s2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [72,8,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,72,7,7], formula: *f27, view: channels-last}
    x: {shape: [1,8,13,13], formula: *f30, view: padded-rows}
  out: *o2
  expect: {shape: [72,8,3,3], digest: fcd0fb8cdc5877f916b4dc6ca450cc41f73471e3586ae1f9f8b4f4260206d595}
- id: conv_grad_weight/layers/n9-c64to32-in40-k3-s3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,64,3], strides: [3]}
  inputs:
    dy: {shape: [9,32,13], formula: *f28, view: channels-last}
    x: {shape: [9,64,40], formula: *f29, view: channels-last}
  expect: {shape: [32,64,3], digest: "84070f25d3fa2d5b9aebf794c84347b46fc816ae85565f157a9629f7ad10c04a"}
- id: conv_grad_weight/layers/g129-c129to129-in8x3-k3x3-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [129,1,3,3], groups: 129}
  inputs:
    dy: {shape: [1,129,6,1], formula: *f11, view: channels-last}
    x: {shape: [1,129,8,3], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [129,1,3,3], digest: "7eeeb4405379e4f42aee090d9762adac45407113d269693cbf1f16695926949e"}
- id: conv_grad_weight/layers/c64to36-in67x8-k2x2-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [36,64,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,36,33,4], formula: *f27, view: channels-last}
    x: {shape: [1,64,67,8], formula: *f30}
  expect: {shape: [36,64,2,2], digest: b625ab31dd2e809a1d5789c73a2820146987e791d6ab4ed026fead338bccfa9a}
- id: conv_grad_weight/layers/g2-c2to84-in8x265-k1x1-s2x2-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [84,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,84,4,133], formula: *f16, view: padded-rows}
    x: {shape: [1,2,8,265], formula: *f5, view: channel-slice}
  out: *o3
  expect: {shape: [84,1,1,1], digest: "0e1748458062465f6a655ea3496e3a94ab9355475ef6a1215fb5a4289a773554"}
- id: conv_grad_weight/layers/n17-c1to69-in1x7-k6x6-s3x3-d4x6-p10x15-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [69,1,6,6], strides: [3,3], pads: [10,15,10,15], dilations: [4,6]}
  inputs:
    dy: {shape: [17,69,1,3], formula: *f7, view: padded-rows}
    x: {shape: [17,1,1,7], formula: *f31, view: channels-last}
  out: *o3
  expect: {shape: [69,1,6,6], digest: "028fd3836fd985ed2bcc0c4bb37dd6869a6b28e3b6afaa97e494b94a599c6692"}
- id: conv_grad_weight/layers/c21to4-in70x70-k1x1-s3x3-w-transposed-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,21,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,4,24,24], formula: *f2}
    x: {shape: [1,21,70,70], formula: *f6, view: channel-slice}
  out: *o4
  expect: {shape: [4,21,1,1], digest: c38324f7b0bbedff4a4919670e32ef1c30644129862905a9a6d7a25a13202ded}
- id: conv_grad_weight/layers/n3-g2-c8to40-in1x3x45-k1x5x1-p2x2x1to0x0x1-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [40,4,1,5,1], pads: [2,2,1,0,0,1], groups: 2}
  inputs:
    dy: {shape: [3,40,3,1,47], formula: *f3}
    x: {shape: [3,8,1,3,45], formula: *f4}
  out: *o2
  expect: {shape: [40,4,1,5,1], digest: ba038bc83406c3f3f530085608c2972d15708d35b3cf0f1c9390f941174f30df}
- id: conv_grad_weight/layers/n17-c4to15-in65x8-k3x3-s3x3-d3x3-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [15,4,3,3], strides: [3,3], dilations: [3,3]}
  inputs:
    dy: {shape: [17,15,20,1], formula: *f17, view: transposed}
    x: {shape: [17,4,65,8], formula: *f30}
  expect: {shape: [15,4,3,3], digest: "80eb7ab8474a7e4152d1e3b7134e1866dbe8e623690bd1757edbb91902aba25c"}
- id: conv_grad_weight/layers/n16-c1to16-in1x5x28-k3x5x2-p1x2x0-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,5,2], pads: [1,2,0,1,2,0]}
  inputs:
    dy: {shape: [16,16,1,5,27], formula: *f3}
    x: {shape: [16,1,1,5,28], formula: *f4}
  out: *o1
  expect: {shape: [16,1,3,5,2], digest: "1049ee2815bd322122d75c29bdf1f1554dfc442ebee88d9b586c060d12f28148"}
- id: conv_grad_weight/layers/c16to15-in8x77-k3x3-p0x1to1x1-w-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [15,16,3,3], pads: [0,1,1,1]}
  inputs:
    dy: {shape: [1,15,7,77], formula: *f3}
    x: {shape: [1,16,8,77], formula: *f4}
  out: *o6
  expect: {shape: [15,16,3,3], digest: ed742cff2b3a10ca9ac5eeb6cfab83aa39c31b9d319b29510e2e11ded11055a0}
- id: conv_grad_weight/layers/n3-c32to16-in13x13-k4x4-s3x3-d2x2-w-offset-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,32,4,4], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [3,16,3,3], formula: *f7}
    x: {shape: [3,32,13,13], formula: *f31, view: stepped}
  out: *o8
  expect: {shape: [16,32,4,4], digest: "7ef1e6692ce6af90df3964c62a90998a954bc212566ea4c8300d0918cdabdfa8"}
- id: conv_grad_weight/layers/n8-c64to3-in1x5x5-k1x7x1-s2x3x2-p1x3x1to0x3x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,64,1,7,1], strides: [2,3,2], pads: [1,3,1,0,3,1]}
  inputs:
    dy: {shape: [8,3,1,2,4], formula: *f30, view: channels-last}
    x: {shape: [8,64,1,5,5], formula: *f49, view: channels-last}
  out: *o7
  expect: {shape: [3,64,1,7,1], digest: ee0d534dd385f4c26c52ee121654897b783c0754c6512886e53578dce4b24735}
- id: conv_grad_weight/layers/c1to32-in68x45-k5x5-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,32,21], formula: *f16, view: channels-last}
    x: {shape: [1,1,68,45], formula: *f5, view: channels-last}
  out: *o7
  expect: {shape: [32,1,5,5], digest: b3a16e55c7c290910f8f1f9e6fb519b132eb2aa145078817d339c26d287257d9}
- id: conv_grad_weight/layers/c64to32-in257-k2-s2-p0to1-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,64,2], strides: [2], pads: [0,1]}
  inputs:
    dy: {shape: [1,32,129], formula: *f7, view: stepped}
    x: {shape: [1,64,257], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [32,64,2], digest: "60bda442c6bee9bd16a8285f5e650292cc320fbe9f338627859b5640aa9c36a5"}
- id: conv_grad_weight/layers/n3-c4to8-in45x45-k4x4-s4x4-p8x1to0x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,4,4,4], strides: [4,4], pads: [8,1,0,2]}
  inputs:
    dy: {shape: [3,8,13,12], formula: *f3, view: channels-last}
    x: {shape: [3,4,45,45], formula: *f4, view: stepped}
  out: *o2
  expect: {shape: [8,4,4,4], digest: dff3f70ba84537d1074891b13eeab300d15e47173b7f34547d00bdea7df4f476}
- id: conv_grad_weight/layers/g35-c35to140-in28-k1-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [140,1,1], groups: 35}
  inputs:
    dy: {shape: [1,140,28], formula: *f14, view: offset}
    x: {shape: [1,35,28], formula: *f27}
  out: *o7
  expect: {shape: [140,1,1], digest: "36c9612eb418735ad1db2f5259cb2af542bd5598184b31b1017042acef1dc006"}
- id: conv_grad_weight/layers/g10-c10to10-in2-k9-s2-d2-p8-w-channel-slice-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [10,1,9], strides: [2], pads: [8,8], dilations: [2], groups: 10}
  inputs:
    dy: {shape: [1,10,1], data: -8 4 8 1 6 3 1 5 -6 6}
    x: {shape: [1,10,2], data: 2 -4 -4 -5 4 5 7 -4 -8 5 -3 -4 6 -1 -4 7 8 7 -4 9, view: padded-rows}
  out: *o5
  expect: {shape: [10,1,9], digest: c014d84cb3e300573b7e15617af92683a523163994cdd434e4d0bab1ea68244e}
- id: conv_grad_weight/layers/g130-c130to390-in3x3x3-k3x3x3-s3x3x3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [390,1,3,3,3], strides: [3,3,3], groups: 130}
  inputs:
    dy: {shape: [1,390,1,1,1], formula: *f7, view: channels-last}
    x: {shape: [1,130,3,3,3], formula: *f8}
  out: *o2
  expect: {shape: [390,1,3,3,3], digest: f22b33086cb24b8ddbf755f542104ce268b65fdc599cb1ba0797ef6479fa3df0}
- id: conv_grad_weight/layers/g144-c144to144-in1x1x56-k3x3x3-s2x2x2-d2x2x2-p2x2x2
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [144,1,3,3,3], strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1,28], formula: *f10}
    x: {shape: [1,144,1,1,56], formula: *f35}
  expect: {shape: [144,1,3,3,3], digest: "13d61421b344a1e3b62bd369e739689736708771233778f3a11dedbd3db93d5e"}
- id: conv_grad_weight/layers/g33-c33to66-in65x2-k1x9-s2x2-d2x3-p0x12-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [66,1,1,9], strides: [2,2], pads: [0,12,0,12], dilations: [2,3], groups: 33}
  inputs:
    dy: {shape: [1,66,33,1], formula: *f11, view: channels-last}
    x: {shape: [1,33,65,2], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [66,1,1,9], digest: "0003ebb6c461571157238722937af9b15a40a805b2f5288fc46ec581c9f668c8"}
- id: conv_grad_weight/layers/n9-g3-c12to192-in1x8-k3x3-s3x3-d6x6-p6x6-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [192,4,3,3], strides: [3,3], pads: [6,6,6,6], dilations: [6,6], groups: 3}
  inputs:
    dy: {shape: [9,192,1,3], formula: *f14, view: transposed}
    x: {shape: [9,12,1,8], formula: *f15}
  out: *o2
  expect: {shape: [192,4,3,3], digest: e0d29518db7df1e733654be09293f84eb58f6ea1c236a438a383c2a276f22935}
- id: conv_grad_weight/layers/g144-c144to288-in4-k3-s2-d2-p2-w-channels-last-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [288,1,3], strides: [2], pads: [2,2], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [1,288,2], formula: *f51}
    x: {shape: [1,144,4], formula: *f52, view: offset}
  out: *o2
  expect: {shape: [288,1,3], digest: "19aff01850be908db628d3eb85974ced12bffc579c44fa56e741e8a8d0e292a4"}
- id: conv_grad_weight/layers/n2-c1to256-in56-k7-s2-p3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [256,1,7], strides: [2], pads: [3,3]}
  inputs:
    dy: {shape: [2,256,28], formula: *f14, view: padded-rows}
    x: {shape: [2,1,56], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [256,1,7], digest: "2753e61253995cbee638c63429559b4d1695aa34e02ab599518f1a4e433be70d"}
- id: conv_grad_weight/layers/c9to47-in16x16-k5x5-s5x1-d2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [47,9,5,5], strides: [5,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,47,2,8], formula: *f13}
    x: {shape: [1,9,16,16], formula: *f43}
  out: *o3
  expect: {shape: [47,9,5,5], digest: "41a6d384533c15b82fb1b9934adc73611eb4f2c99cff73fc60e3ca1e48b0f310"}
- id: conv_grad_weight/layers/c128to32-in4x3x3-k4x1x1-s3x3x3-w-padded-rows-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,128,4,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,32,1,1,1], formula: *f17, view: transposed}
    x: {shape: [1,128,4,3,3], formula: *f30}
  out: *o6
  expect: {shape: [32,128,4,1,1], digest: "1460f253c0c0004289a9ccc822479e09f133f090fe5781564206ca7efd5f3ace"}
- id: conv_grad_weight/layers/g2-c26to62-in64x64-k1x1-s2x2
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [62,13,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,62,32,32], formula: *f5}
    x: {shape: [1,26,64,64], formula: *f1}
  expect: {shape: [62,13,1,1], digest: "565247138b4807eb27ca47a58366444374c08e81002daeb4acdef4e7588020aa"}
- id: conv_grad_weight/layers/n19-g2-c2to576-in3-k1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [576,1,1], groups: 2}
  inputs:
    dy: {shape: [19,576,3], formula: *f35}
    x: {shape: [19,2,3], formula: *f7}
  expect: {shape: [576,1,1], digest: "1cc94efc6c426a40c6aabc555d2ef7182d24fbb1de46046a698097ddd9ce69da"}
- id: conv_grad_weight/layers/c96to4-in1x1x224-k1x1x3-s3x3x3-p0x0x1-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,96,1,1,3], strides: [3,3,3], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [1,4,1,1,75], formula: *f17}
    x: {shape: [1,96,1,1,224], formula: *f30}
  out: *o2
  expect: {shape: [4,96,1,1,3], digest: "918ccda4c0accd97702f50153d1fa4da28112406c807d6575d027d3c2aa7bd19"}
- id: conv_grad_weight/layers/g2-c2to2-in65x140-k4x4-s4x4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,4,4], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,16,35], formula: *f4}
    x: {shape: [1,2,65,140], formula: *f25}
  out: *o3
  expect: {shape: [2,1,4,4], digest: "386e263bfe9bf706d627b732590d5b74243b14905edce2ac50aab89e7f0c1353"}
- id: conv_grad_weight/layers/n3-c133to32-in8x2-k2x2-s2x2-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,133,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [3,32,4,1], formula: *f30, view: channel-slice}
    x: {shape: [3,133,8,2], formula: *f39, view: channels-last}
  expect: {shape: [32,133,2,2], digest: "921e22623c37a14da90e36c4e49880749c7b71ee8c8de4cbc7168d571689ea52"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in53-k5-d2-w-transposed-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,5], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [3,48,45], formula: *f9}
    x: {shape: [3,48,53], formula: *f10, view: channel-slice}
  out: *o10
  expect: {shape: [48,1,5], digest: dd2423183d484f5e4c56108bf78123b7b421b468272ddb3281c880fac242e2af}
- id: conv_grad_weight/layers/n8-c141to32-in16-k5-s4-p4to0-w-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,141,5], strides: [4], pads: [4,0]}
  inputs:
    dy: {shape: [8,32,4], formula: *f7}
    x: {shape: [8,141,16], formula: *f31}
  out: *o1
  expect: {shape: [32,141,5], digest: fdf3421778d7044de0679b2df6033ca2070361aeb3040373909470142611b46b}
- id: conv_grad_weight/layers/c1to32-in65x65-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,33,33], formula: *f4, view: channels-last}
    x: {shape: [1,1,65,65], formula: *f25, view: channels-last}
  expect: {shape: [32,1,3,3], digest: de928fe69d4f405f5fac3a188279d24416136de7ba47668a9e652f7c10521150}
- id: conv_grad_weight/layers/c1to265-in1x16-k3x11-p1x5-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [265,1,3,11], pads: [1,5,1,5]}
  inputs:
    dy: {shape: [1,265,1,16], formula: *f12, view: channels-last}
    x: {shape: [1,1,1,16], data: 5 -5 -2 -4 4 -3 -3 2 5 -2 -4 4 1 3 -2 2}
  expect: {shape: [265,1,3,11], digest: "11f3e1f07e401350d5d9e851bddd6dc4d6f3c5f06439fa4382bde096047b468c"}
- id: conv_grad_weight/layers/n8-g33-c33to132-in1x3x3-k1x1x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [132,1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [8,132,1,3,3], formula: *f14, view: channels-last}
    x: {shape: [8,33,1,3,3], formula: *f27, view: channels-last}
  expect: {shape: [132,1,1,1,1], digest: a28f2ff0581d6c437337842c4db2574d08f13da882714969d996d71097bfa545}
- id: conv_grad_weight/layers/g4-c12to4-in42x51-k3x3-s2x2-d6x6-p5x5to6x6-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], strides: [2,2], pads: [5,5,6,6], dilations: [6,6], groups: 4}
  inputs:
    dy: {shape: [1,4,21,25], formula: *f3, view: channels-last}
    x: {shape: [1,12,42,51], formula: *f4}
  expect: {shape: [4,3,3,3], digest: "9155452208c583c75adcaa9f72b44ec4133757db47e48f62d71f2a22cf4dda5d"}
- id: conv_grad_weight/layers/n3-c47to45-in1x64-k1x1-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [45,47,1,1]}
  inputs:
    dy: {shape: [3,45,1,64], formula: *f14, view: offset}
    x: {shape: [3,47,1,64], formula: *f27}
  expect: {shape: [45,47,1,1], digest: "0466bf7380c072170228b4df301293c3ed00c791908c54e6ffac9afec410f5d0"}
- id: conv_grad_weight/layers/n16-c64to3-in7-k7-d2-p4to5-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,64,7], pads: [4,5], dilations: [2]}
  inputs:
    dy: {shape: [16,3,4], formula: *f7}
    x: {shape: [16,64,7], formula: *f31}
  out: *o7
  expect: {shape: [3,64,7], digest: "8d1cfd7186526c349705e060a11495e09bf7ef631539fafd03dd9c9a59fb19fe"}
- id: conv_grad_weight/layers/n16-g8-c8to16-in68-k1-y-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [16,1,1], groups: 8}
  inputs:
    dy: {shape: [16,16,68], formula: *f16, view: channel-slice}
    x: {shape: [16,8,68], formula: *f5}
  expect: {shape: [16,1,1], digest: "9587c0d1348522bf33849aa06b9d423c8ce634484741114e396a1c63e49b8f7f"}
- id: conv_grad_weight/layers/n17-c3to76-in8x7-k7x7-s2x2-p1x1to1x0-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [76,3,7,7], strides: [2,2], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [17,76,2,1], formula: *f7, view: channels-last}
    x: {shape: [17,3,8,7], formula: *f31}
  out: *o9
  expect: {shape: [76,3,7,7], digest: "4c112fdb7895109ffe2011f6321e0873c26d31a578809c7ec79d597f2d688a53"}
- id: conv_grad_weight/layers/g16-c1024to128-in3-k3-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [128,64,3], groups: 16}
  inputs:
    dy: {shape: [1,128,1], formula: *f27, view: padded-rows}
    x: {shape: [1,1024,3], formula: *f30}
  expect: {shape: [128,64,3], digest: "54c35c30b28add64c199513558bf45f71f5c0545b8178d9babb58340ef879707"}
- id: conv_grad_weight/layers/g3-c12to801-in1x1x16-k1x1x1-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [801,4,1,1,1], groups: 3}
  inputs:
    dy: {shape: [1,801,1,1,16], formula: *f7}
    x: {shape: [1,12,1,1,16], formula: *f18, view: transposed}
  expect: {shape: [801,4,1,1,1], digest: a3a63a2f34fa5f171f2136d2282e67d4c2a6f40168320a405619d95b07fac096}
- id: conv_grad_weight/layers/n16-g16-c16to16-in32-k7-s2-d4-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,7], strides: [2], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [16,16,4], formula: *f27}
    x: {shape: [16,16,32], formula: *f30, view: stepped}
  expect: {shape: [16,1,7], digest: c580562bd5ed7873c3188bc54b3639cf7fc80df26b050b1f888504090caf1ed4}
- id: conv_grad_weight/layers/n8-c1to4-in8x45-k2x2-d2x2-p8x1to0x0-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,2,2], pads: [8,1,0,0], dilations: [2,2]}
  inputs:
    dy: {shape: [8,4,14,44], formula: *f6}
    x: {shape: [8,1,8,45], formula: *f3, view: transposed}
  out: *o7
  expect: {shape: [4,1,2,2], digest: a72e4fe41b3d48fbbde556783b349375a2dc3478faeca700b8d1905df3f95f12}
- id: conv_grad_weight/layers/n3-c36to4-in33x4-k3x3-p1x1-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,36,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,4,33,4], formula: *f5, view: channels-last}
    x: {shape: [3,36,33,4], formula: *f1, view: channel-slice}
  expect: {shape: [4,36,3,3], digest: a20155ae2163bbd40394c9b9e9463b7b03df894a73ad5a114bd75ddf020140d4}
- id: conv_grad_weight/layers/n2-c64to13-in141-k5-d2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [13,64,5], dilations: [2]}
  inputs:
    dy: {shape: [2,13,133], formula: *f19, view: channels-last}
    x: {shape: [2,64,141], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [13,64,5], digest: "5ae4eea2a13f161ec1e9d0f520d73f988bd1fa1764fff13f72d87c7ef57d8ac6"}
- id: conv_grad_weight/layers/n8-g9-c9to9-in8x25-k3x3-s3x3-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [8,9,2,8], formula: *f38, view: stepped}
    x: {shape: [8,9,8,25], formula: *f45}
  out: *o2
  expect: {shape: [9,1,3,3], digest: fed340e39a7357777fb520108b94895c66f95f5574b41f2d615b4eae7b498cdf}
- id: conv_grad_weight/layers/g3-c12to429-in4-k5-d2-p4-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [429,4,5], pads: [4,4], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1,429,4], formula: *f8}
    x: {shape: [1,12,4], formula: *f14}
  out: *o6
  expect: {shape: [429,4,5], digest: "67cfa829aefe6b5d7f59eae0e35db34d4dc56a1d2a2d362671ba87d845c7c291"}
- id: conv_grad_weight/layers/g4-c4to4-in2x269-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,1,7,7], strides: [2,2], pads: [3,3,3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,1,135], formula: *f7, view: channels-last}
    x: {shape: [1,4,2,269], formula: *f18, view: channels-last}
  out: *o2
  expect: {shape: [4,1,7,7], digest: e065cd623f13c47e53589079b6f6953f2b1e00f2e48aff2af48f5ed09e5f8274}
- id: conv_grad_weight/layers/n3-c1to1-in65x63-k2x2-d2x2-p0x5to1x2-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,2,2], pads: [0,5,1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,1,64,68], formula: {seed: 463, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3,1,65,63], formula: {seed: 464, low: -1, high: 1}}
  expect: {shape: [1,1,2,2], data: -16 -8 137 155}
- id: conv_grad_weight/layers/c64to32-in2x64-k2x2-s2x2-w-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,64,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,1,32], formula: *f7, view: transposed}
    x: {shape: [1,64,2,64], formula: *f31}
  out: *o5
  expect: {shape: [32,64,2,2], digest: "3c07277348ad854db0614d718d829acc2986cdb50d0537c5c50479fff36bb920"}
- id: conv_grad_weight/layers/n8-c8to4-in69x4-k4x4-s4x4-w-padded-rows-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,8,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [8,4,17,1], formula: *f20}
    x: {shape: [8,8,69,4], formula: *f44, view: offset}
  out: *o6
  expect: {shape: [4,8,4,4], digest: c04c63dc516418570fee894f0878ee45209df28748384e1d5e1a744581d7fa53}
- id: conv_grad_weight/layers/g3-c48to48-in1x61-k1x9-s2x2-d2x2-p0x8-w-offset-x-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [48,16,1,9], strides: [2,2], pads: [0,8,0,8], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,48,1,31], formula: *f7}
    x: {shape: [1,48,1,61], formula: *f31, view: transposed}
  out: *o1
  expect: {shape: [48,16,1,9], digest: "73f163844c8f698721e3cc5b933f862974845c561d73c5b78cc8a3e902c43587"}
- id: conv_grad_weight/layers/g16-c16to64-in16x16-k3x4-p1x1-w-offset-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,3,4], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,64,16,15], formula: *f7, view: channels-last}
    x: {shape: [1,16,16,16], formula: *f8, view: stepped}
  out: *o1
  expect: {shape: [64,1,3,4], digest: ad381072f08c1a8d7ba0f1ba8902351ed964aca8743cdc6505ea43cf6a8292a8}
- id: conv_grad_weight/layers/n17-c3to3-in8x32-k9x1-s4x4-p0x0to1x1-w-channel-slice-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,9,1], strides: [4,4], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [17,3,1,9], formula: *f38, view: offset}
    x: {shape: [17,3,8,32], formula: *f45}
  out: *o12
  expect: {shape: [3,3,9,1], digest: bb3b31e794832c71ae6cb19738e02970770b01986bcd399a7f677c18c6f965ef}
- id: conv_grad_weight/layers/n3-g2-c40to158-in28-k3-p2to4-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [158,20,3], pads: [2,4], groups: 2}
  inputs:
    dy: {shape: [3,158,32], formula: *f11}
    x: {shape: [3,40,28], formula: *f10}
  out: *o7
  expect: {shape: [158,20,3], digest: "85705d5fc0ff39210f90e46a32bacbbc51be3d20f465b2591b0c694862f9793d"}
- id: conv_grad_weight/layers/n8-c16to3-in1x8x16-k1x2x1-s2x2x2-d2x2x2-p4x5x3to4x6x4-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,16,1,2,1], strides: [2,2,2], pads: [4,5,3,4,6,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,3,5,9,12], formula: *f4}
    x: {shape: [8,16,1,8,16], formula: *f25}
  out: *o2
  expect: {shape: [3,16,1,2,1], digest: "6b760cb54337e627b1ffb7b17039bd3aaf69cd814b35cadf6911f1761b58706b"}
- id: conv_grad_weight/layers/n16-c1to1-in68x24-k1x3-s3x3-x-transposed-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,3], strides: [3,3]}
  inputs:
    dy: {shape: [16,1,23,8], formula: &f56 {seed: 747, low: -1, high: 1}, view: stepped}
    x: {shape: [16,1,68,24], formula: &f57 {seed: 748, low: -1, high: 1}, view: transposed}
  out: *o3
  expect: {shape: [1,1,1,3], data: 4 -28 -28}
- id: conv_grad_weight/layers/g48-c48to144-in1x32-k4x4-d2x4-p3x6-w-transposed-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,4,4], pads: [3,6,3,6], dilations: [2,4], groups: 48}
  inputs:
    dy: {shape: [1,144,1,32], formula: *f15}
    x: {shape: [1,48,1,32], formula: *f30, view: channel-slice}
  out: *o4
  expect: {shape: [144,1,4,4], digest: f7b586904e3678145aa47e4232587c913139cef0102d6d8e9276fc80c35cbad3}
- id: conv_grad_weight/layers/g33-c33to33-in8x28-k3x10-d3x3-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3,10], dilations: [3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,2,1], formula: *f53}
    x: {shape: [1,33,8,28], formula: *f54, view: transposed}
  out: *o7
  expect: {shape: [33,1,3,10], digest: "87458c15efbdf27cbd815f5dc5f155a7145b817dd10c698b342d2fce4b4d0b2c"}
- id: conv_grad_weight/layers/c3to192-in8x131-k4x4-s4x4-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [192,3,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,192,2,32], formula: *f30}
    x: {shape: [1,3,8,131], formula: *f50}
  out: *o2
  expect: {shape: [192,3,4,4], digest: "5616d0f3b11e151f0cc134f76d137515dc8a446b65fa9d51b6c35268e0cdb0b9"}
- id: conv_grad_weight/layers/g144-c144to144-in13-k7-s7-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [144,1,7], strides: [7], groups: 144}
  inputs:
    dy: {shape: [1,144,1], formula: *f14}
    x: {shape: [1,144,13], formula: *f27, view: channels-last}
  out: *o5
  expect: {shape: [144,1,7], digest: "25703feee01e4a844756a2ac599b9d12f32da83c008f74e6aa7091481f534cac"}
- id: conv_grad_weight/layers/n17-c1to1-in1x133-k2x2-p4x4to0x0-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,2,2], pads: [4,4,0,0]}
  inputs:
    dy: {shape: [17,1,4,136], formula: {seed: 510, low: -1, high: 1}}
    x: {shape: [17,1,1,133], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
  out: *o6
  expect: {shape: [1,1,2,2], data: 0 0 -160 17}
- id: conv_grad_weight/layers/g16-c16to16-in4x271-k3x3
  clauses: *c7
  dtypes: [float16]
  attrs: &a12 {w_shape: [16,1,3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,2,269], formula: *f5}
    x: {shape: [1,16,4,271], formula: *f1}
  expect: {shape: [16,1,3,3], digest: "411079bff06832828fa38068a657f58d1d64cac1a8c1798b3ded847d08c01afb"}
- id: conv_grad_weight/layers/c36to64-in4x270-k1x1-s1x2-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,36,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,64,4,135], formula: *f4}
    x: {shape: [1,36,4,270], formula: *f25}
  out: *o7
  expect: {shape: [64,36,1,1], digest: "46484a46afed80e6582cb04d30c708e5d0650933dbb3e346a8951e1c32b3d889"}
- id: conv_grad_weight/layers/n8-c3to32-in21x21-k6x6-s3x3-d4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,3,6,6], strides: [3,3], dilations: [4,4]}
  inputs:
    dy: {shape: [8,32,1,1], formula: *f42, view: channels-last}
    x: {shape: [8,3,21,21], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [32,3,6,6], digest: eaa8b5ac8d6b1bb832f3daa9424af8d3cc71ae624828088749186a63011b89c6}
- id: conv_grad_weight/layers/n9-c270to1-in4-k7-s3-p1to2-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,270,7], strides: [3], pads: [1,2]}
  inputs:
    dy: {shape: [9,1,1], formula: *f30}
    x: {shape: [9,270,4], formula: *f39, view: stepped}
  out: *o3
  expect: {shape: [1,270,7], digest: "4a65703ee2a31b190f69ba7dc23bfdf37001b10a50dfb94783a5051b5299d05b"}
- id: conv_grad_weight/layers/n8-g130-c130to130-in1x4-k5x5-s2x2-p2x0to2x2-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [130,1,5,5], strides: [2,2], pads: [2,0,2,2], groups: 130}
  inputs:
    dy: {shape: [8,130,1,1], formula: *f8}
    x: {shape: [8,130,1,4], formula: *f14}
  out: *o2
  expect: {shape: [130,1,5,5], digest: "23b2167418cd8c4d1f78f92ea1b458b71d5ee8c5d4b66a754b1b8d2f9dbd6b94"}
- id: conv_grad_weight/layers/g16-c16to64-in261-k3-d2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,3], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1,64,257], formula: *f37, view: channels-last}
    x: {shape: [1,16,261], formula: *f38, view: channels-last}
  out: *o7
  expect: {shape: [64,1,3], digest: "2f542e57492102779f4920bc4c61aafe9a2050262d3efcf1a37b64c42087dfc3"}
- id: conv_grad_weight/layers/n3-g2-c56to64-in1x192-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,28,1,1], groups: 2}
  inputs:
    dy: {shape: [3,64,1,192], formula: *f2, view: channels-last}
    x: {shape: [3,56,1,192], formula: *f6, view: channels-last}
  out: *o7
  expect: {shape: [64,28,1,1], digest: b9375be51795b1bc992e311a22711deb880ad337f543fb22314a82c57f056684}
- id: conv_grad_weight/layers/g48-c48to48-in2x128-k1x1-s3x2-w-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,1,1], strides: [3,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,64], formula: *f17, view: padded-rows}
    x: {shape: [1,48,2,128], formula: *f30}
  out: *o6
  expect: {shape: [48,1,1,1], digest: "79ece56505446a989fd7735c34dfa9f04a69342c46c2d81955549033c6bd4cd1"}
- id: conv_grad_weight/layers/g2-c152to6-in141-k5-p1to2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [6,76,5], pads: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,6,140], formula: *f23, view: channels-last}
    x: {shape: [1,152,141], formula: *f7}
  expect: {shape: [6,76,5], digest: dec37c0e021949e1d37936f525ec8cc7ed5ef5caf6d91091903958d10877bce4}
- id: conv_grad_weight/layers/c44to264-in8x8-k2x2-s3x3-d2x2-p1x1-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [264,44,2,2], strides: [3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,264,3,3], formula: *f10}
    x: {shape: [1,44,8,8], formula: *f42}
  out: *o2
  expect: {shape: [264,44,2,2], digest: "4596c11861b733a104207998299a4e4d371609e027a47d9f67b0504049a976b6"}
- id: conv_grad_weight/layers/c44to47-in160-k5-p2to1-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,44,5], pads: [2,1]}
  inputs:
    dy: {shape: [1,47,159], formula: *f45, view: channels-last}
    x: {shape: [1,44,160], formula: *f28}
  expect: {shape: [47,44,5], digest: "5af02167a81aefe54f724a48d3e6000a7130260ecdbce76057f7b8bb0016ac8d"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x1-k7x7-p3x3-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,7,7], pads: [3,3,3,3], groups: 48}
  inputs:
    dy: {shape: [8,48,1,1], formula: *f36}
    x: {shape: [8,48,1,1], formula: *f21, view: channels-last}
  expect: {shape: [48,1,7,7], digest: "62b7553e12ef3f8cbab0ca07013d5e81e085dbc6e237ee83ba3c427ffc18b22f"}
- id: conv_grad_weight/layers/c31to256-in2x16-k1x1-w-offset-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [256,31,1,1]}
  inputs:
    dy: {shape: [1,256,2,16], formula: *f27}
    x: {shape: [1,31,2,16], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [256,31,1,1], digest: "256ba586cb7cf5fa9cadf1f67045cfb1d2487212be80aa10bf8683781bfe36d5"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x9-k3x9-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,9], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f8}
    x: {shape: [16,48,3,9], formula: *f14}
  out: *o2
  expect: {shape: [48,1,3,9], digest: b7a249e5705521c468fb3324116de1af883231bc962f5501df4730c4c5a677a2}
- id: conv_grad_weight/layers/n16-g2-c2to2-in3x192-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3], groups: 2}
  inputs:
    dy: {shape: [16,2,1,190], formula: *f5, view: channels-last}
    x: {shape: [16,2,3,192], formula: *f1, view: channels-last}
  out: *o2
  expect: {shape: [2,1,3,3], digest: e783f7bbd5eb341ba81a24161ef9d1d1ab847d76383f48716c1802fc6ce31b9a}
- id: conv_grad_weight/layers/c256to3-in1x7-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,256,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [1,3,1,4], data: 3 -2 2 -5 -2 2 4 2 -5 -2 1 5, view: channels-last}
    x: {shape: [1,256,1,7], formula: *f40, view: channels-last}
  out: *o2
  expect: {shape: [3,256,1,1], digest: b35cff80b709b9924a6c9f739166a3c2fca1668873a6205693955cb0343055ab}
- id: conv_grad_weight/layers/c29to80-in8x3-k3x3-s2x2-d3x3-p3x3-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [80,29,3,3], strides: [2,2], pads: [3,3,3,3], dilations: [3,3]}
  inputs:
    dy: {shape: [1,80,4,2], formula: *f30, view: channels-last}
    x: {shape: [1,29,8,3], formula: *f39, view: channels-last}
  out: *o1
  expect: {shape: [80,29,3,3], digest: "60de867ba8d7a716513e0dbf25573a3c23befe889de2abcc1c5d5b387903af05"}
- id: conv_grad_weight/layers/c41to46-in1x64-k1x10-s2x2-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [46,41,1,10], strides: [2,2]}
  inputs:
    dy: {shape: [1,46,1,28], formula: *f15, view: channel-slice}
    x: {shape: [1,41,1,64], formula: *f30, view: channel-slice}
  expect: {shape: [46,41,1,10], digest: "861c46c45c561fbc3e3837a433a13af8d7a7c0276900ce08643c9bdacda33b0a"}
- id: conv_grad_weight/layers/g16-c336to448-in1x55-k1x1-s2x2-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [448,21,1,1], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,448,1,28], formula: *f27, view: padded-rows}
    x: {shape: [1,336,1,55], formula: *f30}
  out: *o2
  expect: {shape: [448,21,1,1], digest: cb5ba140e41884ad641848c18658b78d0d18df0085a3b5f601f12cf523ed865a}
- id: conv_grad_weight/layers/n3-g2-c128to6-in8x8-k1x1-s2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,64,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,4,4], formula: *f24}
    x: {shape: [3,128,8,8], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [6,64,1,1], digest: a24bcf79cbb26832c1bfb82dd094f8b14204e9ecc7fd59c1e04628258a655ff9}
- id: conv_grad_weight/layers/n17-g48-c48to48-in1x16-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [4,4], pads: [4,4,4,4], dilations: [4,4], groups: 48}
  inputs:
    dy: {shape: [17,48,1,4], formula: *f10, view: channels-last}
    x: {shape: [17,48,1,16], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [48,1,3,3], digest: "1f148ece6a281547faa41bb2aad35a3c3e7d0064b3a179f08a1e0be7e8d746b2"}
- id: conv_grad_weight/layers/n3-c263to1-in8x1-k3x3-p1x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,263,3,3], pads: [1,1,1,1]}
  inputs:
    dy:
      shape: [3,1,8,1]
      data: |
        -3 -1 3 -3 -1 3 3 2 3 -3 2 2 -1 2 -2 -1 -1 -2 1 1 -2 -1 1 2
      view: channels-last
    x: {shape: [3,263,8,1], formula: *f24, view: transposed}
  out: *o7
  expect: {shape: [1,263,3,3], digest: "415dd5d6ef8becf1c9a436466c6f84ee634bc82e557611be34c7b4954683f5e9"}
- id: conv_grad_weight/layers/c3to143-in8x28-k7x7-s7x7-w-transposed-x-transposed-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [143,3,7,7], strides: [7,7]}
  inputs:
    dy: {shape: [1,143,1,4], formula: *f27, view: channel-slice}
    x: {shape: [1,3,8,28], formula: *f30, view: transposed}
  out: *o4
  expect: {shape: [143,3,7,7], digest: "900bf2356f2d4eef5161b8f9072b0ec34180eaabfd3b98d6c117116d50143fe4"}
- id: conv_grad_weight/layers/n16-c1to1-in4x6x44-k3x3x3-s5x1x1-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,3,3], strides: [5,1,1]}
  inputs:
    dy: {shape: [16,1,1,4,42], formula: *f16, view: stepped}
    x: {shape: [16,1,4,6,44], formula: *f5, view: channels-last}
  expect: {shape: [1,1,3,3,3], digest: "72e31a072d6b60abd499e48017d964dc41c50275b9657caccf728af6ae8b637f"}
- id: conv_grad_weight/layers/n2-g40-c40to40-in4x8x8-k3x8x8-s3x8x8-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [40,1,3,8,8], strides: [3,8,8], groups: 40}
  inputs:
    dy: {shape: [2,40,1,1,1], formula: *f53, view: channel-slice}
    x: {shape: [2,40,4,8,8], formula: *f54}
  expect: {shape: [40,1,3,8,8], digest: "745be00c30fef5554c2334faae5b37bf0c206637ca9955c6a656a3c57e6b31e9"}
- id: conv_grad_weight/layers/g16-c16to16-in66x15-k3x3-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: *a12
  inputs:
    dy: {shape: [1,16,64,13], formula: *f16, view: transposed}
    x: {shape: [1,16,66,15], formula: *f5}
  out: *o5
  expect: {shape: [16,1,3,3], digest: "39c792ce7cee1bc6f862f9b73c55b2482a5eefb4197502ec8d61ffcd8fc2f916"}
- id: conv_grad_weight/layers/c3to4-in1x8-k1x1-s3x3-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,3,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,4,1,3], formula: *f7, view: channels-last}
    x: {shape: [1,3,1,8], formula: *f18}
  out: *o3
  expect: {shape: [4,3,1,1], digest: "10f50663552fc4ea6d04f2b7810b5d0fda34373b24c6ebbee27355505c50f2e2"}
- id: conv_grad_weight/layers/n16-g2-c8to56-in1x59-k3x3-s4x4-p1x1-w-padded-rows-x-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [56,4,3,3], strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,56,1,15], formula: *f29}
    x: {shape: [16,8,1,59], formula: *f48, view: offset}
  out: *o6
  expect: {shape: [56,4,3,3], digest: cf92af0f32f678030cc823271805d3a79353162f51a2c4a7722efeaf738f216a}
- id: conv_grad_weight/layers/c73to1-in14x80-k1x5-s2x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,73,1,5], strides: [2,1]}
  inputs:
    dy: {shape: [1,1,7,76], formula: *f6}
    x: {shape: [1,73,14,80], formula: *f3}
  out: *o3
  expect: {shape: [1,73,1,5], digest: babb074dfe6bf4fa164e70c5d6b0b2c358602b35c54557ff6886b31d21009426}
- id: conv_grad_weight/layers/n3-c3to16-in24x24-k1x1-w-stepped-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,3,1,1]}
  inputs:
    dy: {shape: [3,16,24,24], formula: *f16}
    x: {shape: [3,3,24,24], formula: *f5, view: offset}
  out: *o13
  expect: {shape: [16,3,1,1], digest: "37cc3ccc8731e5f0ba66900b40021489d88b84f235a427125704430ca2e8f5f4"}
- id: conv_grad_weight/layers/c320to32-in1x1x1-k1x1x1-s2x4x2-p0x1x0to1x1x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,320,1,1,1], strides: [2,4,2], pads: [0,1,0,1,1,5]}
  inputs:
    dy: {shape: [1,32,1,1,3], formula: *f14, view: channels-last}
    x: {shape: [1,320,1,1,1], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [32,320,1,1,1], digest: fa569e2360c540e6280e34a4627516770f1a5f34d81d35689334a99cc1013357}
- id: conv_grad_weight/layers/n17-c1to1-in65x11-k1x4-d6x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,4], dilations: [6,1]}
  inputs:
    dy: {shape: [17,1,65,8], formula: {seed: 161, low: -1, high: 1}}
    x: {shape: [17,1,65,11], formula: {seed: 162, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,1,1,4], data: -130 -82 60 52}
- id: conv_grad_weight/layers/n3-g8-c8to8-in3x8x64-k1x1x1-s2x2x2-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [8,1,1,1,1], strides: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [3,8,2,4,32], formula: *f26, view: transposed}
    x: {shape: [3,8,3,8,64], formula: {seed: 9, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8,1,1,1,1], data: 14 6 22 -6 -6 0 38 -30}
- id: conv_grad_weight/layers/n8-c64to96-in1x60-k1x1-s2x2-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [96,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [8,96,1,30], formula: *f20}
    x: {shape: [8,64,1,60], formula: *f44}
  out: *o2
  expect: {shape: [96,64,1,1], digest: "8a364cd18a341f6d4672de45c9ccfaead6cf60a084feb807226650f890eebad1"}
- id: conv_grad_weight/layers/n32-c1to4-in70x8-k2x2-s3x3-d2x2-p1x1-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,2,2], strides: [3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [32,4,24,3], formula: *f3}
    x: {shape: [32,1,70,8], formula: *f4, view: padded-rows}
  expect: {shape: [4,1,2,2], digest: e4fb42b8ba4ed5e47bc80bb1f819316528ed1b89f9fd530fea87a21b9f07028c}
- id: conv_grad_weight/layers/c1to23-in77x77-k1x7-s4x4-d2x2-p0x4to0x5-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [23,1,1,7], strides: [4,4], pads: [0,4,0,5], dilations: [2,2]}
  inputs:
    dy: {shape: [1,23,20,19], formula: *f42, view: stepped}
    x: {shape: [1,1,77,77], formula: *f7, view: channels-last}
  expect: {shape: [23,1,1,7], digest: f6bece25fff598fd95460babb4a41fe0d17a50b115fab1e81bd9587ff9f37014}
- id: conv_grad_weight/layers/g2-c8to128-in67x25-k1x5-d6x6-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [128,4,1,5], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [1,128,67,1], formula: *f31, view: channels-last}
    x: {shape: [1,8,67,25], formula: *f14}
  out: *o13
  expect: {shape: [128,4,1,5], digest: a0a2f8fd2857e3f022a604e73e626e436e8ee4374bdf267e3ff862f2e72df47a}
- id: conv_grad_weight/layers/n3-g2-c2to6-in10x192-k1x7-s1x3-d1x2-p0x6
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,7], strides: [1,3], pads: [0,6,0,6], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [3,6,10,64], formula: *f4}
    x: {shape: [3,2,10,192], formula: *f25}
  expect: {shape: [6,1,1,7], digest: "7d9533e71c23c6eb9c773486c547721195a897c2cb9aceb9c88ab8489ed1d5a3"}
- id: conv_grad_weight/layers/n16-c3to1-in1x96-k1x1-p3x1to2x2-w-channels-last-x-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,3,1,1], pads: [3,1,2,2]}
  inputs:
    dy: {shape: [16,1,6,99], formula: {seed: 769, low: -1, high: 1}}
    x: {shape: [16,3,1,96], formula: {seed: 770, low: -1, high: 1}, view: offset}
  out: *o2
  expect: {shape: [1,3,1,1], data: -46 38 -48}
- id: conv_grad_weight/layers/c19to37-in4x4-k5x5-s2x2-p1x1to0x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [37,19,5,5], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,37,1,1], formula: *f18, view: channels-last}
    x: {shape: [1,19,4,4], formula: *f14, view: channels-last}
  out: *o4
  expect: {shape: [37,19,5,5], digest: "3354f99bd999aa1a8aad8ff8742f70450e0f9c013a2d9ff7520e9ccf7de06985"}
- id: conv_grad_weight/layers/n16-c1to32-in1x387-k3x3-s3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,32,1,129], formula: *f3}
    x: {shape: [16,1,1,387], formula: *f4}
  expect: {shape: [32,1,3,3], digest: "2305c81228389c1f11027b2e80a64d980aef9160085ddac5854fcb1342a2cd40"}
- id: conv_grad_weight/layers/c1to192-in1x14x14-k3x3x3-s4x4x4-p1x1x1-w-transposed-x-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [192,1,3,3,3], strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,192,1,4,4], formula: *f18, view: padded-rows}
    x: {shape: [1,1,1,14,14], formula: *f14, view: padded-rows}
  out: *o4
  expect: {shape: [192,1,3,3,3], digest: "342dd41d19e93ab27924cda92c4259918bd97d7bfda88370cb88636b2c1591a1"}
- id: conv_grad_weight/layers/n16-g8-c512to64-in1x1-k1x1-s3x3-p0x0to3x3-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [64,64,1,1], strides: [3,3], pads: [0,0,3,3], groups: 8}
  inputs:
    dy: {shape: [16,64,2,2], formula: *f24, view: channels-last}
    x: {shape: [16,512,1,1], formula: *f10}
  expect: {shape: [64,64,1,1], digest: b12bcbc8e758928a5ea356daf3abdf47a976b2bfb73b45f342a16b3cf24347a3}
- id: conv_grad_weight/layers/n9-c1to320-in1x4-k1x1-s3x3-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [320,1,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [9,320,1,2], formula: *f30, view: stepped}
    x: {shape: [9,1,1,4], formula: *f49}
  expect: {shape: [320,1,1,1], digest: "06d88f394a84e23555a8faf256ad602e72d94a0f3aa5fba97cee195da083f7aa"}
- id: conv_grad_weight/layers/n8-c192to15-in2x2-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [15,192,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,15,1,1], formula: *f13}
    x: {shape: [8,192,2,2], formula: *f43}
  expect: {shape: [15,192,3,3], digest: d304ca024141d242ce227429e01e4fa5bbe3fe5d423034159bcc085f2f45a9cc}
- id: conv_grad_weight/layers/n17-c33to8-in1x1-k7x7-p3x3-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [8,33,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,8,1,1], formula: *f27, view: channels-last}
    x: {shape: [17,33,1,1], formula: *f30}
  out: *o2
  expect: {shape: [8,33,7,7], digest: d819e358de18f3bb02075f29135339fe703d2707216e102e4cf09d9a24f986fb}
- id: conv_grad_weight/layers/n3-c16to12-in9x7-k7x7-s2x2-p3x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [12,16,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,12,5,4], formula: *f11}
    x: {shape: [3,16,9,7], formula: *f10}
  out: *o3
  expect: {shape: [12,16,7,7], digest: "1b920983523d70a79beb64509c124b729f6248ab920c20eb889f625fc297efc5"}
- id: conv_grad_weight/layers/g129-c129to387-in1x1-k1x1-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [387,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,387,1,1], formula: *f53, view: stepped}
    x: {shape: [1,129,1,1], formula: *f54}
  expect: {shape: [387,1,1,1], digest: "1b43b48928d4e888212602ea632cfc564488f3a534a9f3e29589f77f57369c0b"}
- id: conv_grad_weight/layers/g8-c32to32-in8x69-k1x7-s2x1-p0x0to0x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [32,4,1,7], strides: [2,1], pads: [0,0,0,1], groups: 8}
  inputs:
    dy: {shape: [1,32,4,64], formula: *f19, view: channel-slice}
    x: {shape: [1,32,8,69], formula: *f20, view: channel-slice}
  out: *o2
  expect: {shape: [32,4,1,7], digest: "8553559e843cbd3c9ae0bdcc8b4bab51d405402c2dc05c121d16823b0a11a3e5"}
- id: conv_grad_weight/layers/n16-g2-c8to8-in9x32-k5x5-s5x2-d2x2-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,4,5,5], strides: [5,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,8,1,12], formula: *f14}
    x: {shape: [16,8,9,32], formula: *f27}
  out: *o7
  expect: {shape: [8,4,5,5], digest: c791f8d6ea7fb45d2fc71feb56559aad4a10cbb1fb4d3e36969f1f234c6a27f6}
- id: conv_grad_weight/layers/c1to320-in1x47-k7x7-p3x3-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [320,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,320,1,47], formula: *f7, view: channels-last}
    x: {shape: [1,1,1,47], formula: *f8, view: channels-last}
  out: *o11
  expect: {shape: [320,1,7,7], digest: "82df52354cf4d4dae5866467e35bfed991435a451a843affbe73a9439b7df1fe"}
- id: conv_grad_weight/layers/c3to32-in3x8x31-k3x7x6-s2x2x2-w-channels-last-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,3,3,7,6], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,32,1,1,13], formula: *f12}
    x: {shape: [1,3,3,8,31], formula: *f13, view: offset}
  out: *o2
  expect: {shape: [32,3,3,7,6], digest: "3d0ec81a181f9c27fa9e09257c88f19908d4896bb3dac418a6d6d686f03d1512"}
- id: conv_grad_weight/layers/n16-c271to1-in4-k3-d2-p2-x-channel-slice-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,271,3], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [16,1,4], formula: *f7, view: channel-slice}
    x: {shape: [16,271,4], formula: *f18, view: channel-slice}
  expect: {shape: [1,271,3], digest: "21633490a0f26f0229b5bfd196d33b6bbb49e9e186646ab9eb24c94b7752b0a0"}
- id: conv_grad_weight/layers/g2-c518to56-in1x7-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [56,259,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,56,1,4], formula: *f40, view: channels-last}
    x: {shape: [1,518,1,7], formula: *f41, view: channels-last}
  expect: {shape: [56,259,1,1], digest: "93fa145f1ed870f56c927f565195f214229a7613704b0d9744e7337d5edbccb7"}
- id: conv_grad_weight/layers/c4to15-in1x269-k3x4-p1x1to1x2-w-channel-slice-x-offset-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [15,4,3,4], pads: [1,1,1,2]}
  inputs:
    dy: {shape: [1,15,1,269], formula: *f30, view: channel-slice}
    x: {shape: [1,4,1,269], formula: *f50, view: offset}
  out: *o5
  expect: {shape: [15,4,3,4], digest: "2544bf6c02adb1fa0758bb112c70b848883769aea55dd60ac05c40ab941e2cbd"}
- id: conv_grad_weight/layers/n2-g2-c32to88-in4x65-k4x4-s3x2-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [88,16,4,4], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [2,88,1,31], formula: *f14, view: channels-last}
    x: {shape: [2,32,4,65], formula: *f27, view: channel-slice}
  expect: {shape: [88,16,4,4], digest: "3ecf420ba6b0d3f8e262290d6d0ea3ebef7680f0c286796678b0edff4c7d4987"}
- id: conv_grad_weight/layers/n32-c1to31-in1x55-k1x1-s4x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [31,1,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [32,31,1,14], formula: *f1}
    x: {shape: [32,1,1,55], formula: *f2}
  expect: {shape: [31,1,1,1], digest: "9498393fae629afbe022d79ef2a2f3ba6b39340a783c6be7c09e7bfbc7f286b8"}
- id: conv_grad_weight/layers/g2-c522to2-in71-k3-s3-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,261,3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [1,2,23], formula: *f27, view: channels-last}
    x: {shape: [1,522,71], formula: *f30}
  out: *o13
  expect: {shape: [2,261,3], digest: "61c9fe84591e79e337534b790aafbd6b3d9bfd00e16e95c2185e70ac9e5fa1a9"}
- id: conv_grad_weight/layers/n9-g9-c9to9-in1x27-k1x1-s4x4-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,1,1], strides: [4,4], groups: 9}
  inputs:
    dy: {shape: [9,9,1,7], formula: *f24}
    x: {shape: [9,9,1,27], formula: *f10, view: offset}
  expect: {shape: [9,1,1,1], digest: "14f80482f794b5ac497b2cd2ba58aac0ac12e326cae3f70abceb2f2aab2c8528"}
- id: conv_grad_weight/layers/c64to1-in1x13x13-k5x5x5-s5x5x5-p2x2x2-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,5,5,5], strides: [5,5,5], pads: [2,2,2,2,2,2]}
  inputs:
    dy: {shape: [1,1,1,3,3], data: -4 -1 -1 4 1 2 3 -2 -1, view: transposed}
    x: {shape: [1,64,1,13,13], formula: *f21}
  out: *o3
  expect: {shape: [1,64,5,5,5], digest: "22575f30f1d2aa1061f1cd04d4fea23e6cc845d11a1a91b1f0c57aeebdd43b87"}
- id: conv_grad_weight/layers/c4to16-in5x18x18-k3x11x11-s2x2x2-d2x2x2-p0x2x2to0x1x1-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,4,3,11,11], strides: [2,2,2], pads: [0,2,2,0,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,16,1,1,1], data: -9 -9 -9 -4 6 4 6 6 -6 -5 -4 -9 6 -9 -3 -3}
    x: {shape: [1,4,5,18,18], formula: *f54, view: channel-slice}
  expect: {shape: [16,4,3,11,11], digest: "4f7e41c68d87a13971d8c44ef8a9e28c0d58e4fee55689fe4a53724728986c92"}
- id: conv_grad_weight/layers/c8to268-in136-k5-s2-p2-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [268,8,5], strides: [2], pads: [2,2]}
  inputs:
    dy: {shape: [1,268,68], formula: *f8, view: stepped}
    x: {shape: [1,8,136], formula: *f14}
  out: *o3
  expect: {shape: [268,8,5], digest: "7e0c9837e31cad26563d5d750fecf64db4d99b1b84945440df5e2b644a0ff5d6"}
- id: conv_grad_weight/layers/n8-c256to3-in3-k4-s3-d3-p4to3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,256,4], strides: [3], pads: [4,3], dilations: [3]}
  inputs:
    dy: {shape: [8,3,1], data: 3 3 2 -1 1 2 -3 1 5 -2 5 -5 -1 1 2 3 1 -1 4 1 4 1 -3 1}
    x: {shape: [8,256,3], formula: *f40}
  out: *o2
  expect: {shape: [3,256,4], digest: "85121bcfdf80076a8712d9e3d060ec93eb5d008308af10f351bfb48edf127b74"}
- id: conv_grad_weight/layers/c69to32-in1x9x7-k1x3x4-d2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,69,1,3,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,32,1,5,1], formula: *f22}
    x: {shape: [1,69,1,9,7], formula: *f32}
  expect: {shape: [32,69,1,3,4], digest: b7f235eb626073d807eb4ca8332860caffefef950380afa7e3eb75c05f769f8a}
- id: conv_grad_weight/layers/g48-c48to48-in14x41-k3x3-s2x2-p1x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,7,21], formula: *f9}
    x: {shape: [1,48,14,41], formula: *f10}
  out: *o5
  expect: {shape: [48,1,3,3], digest: "16803d09080cf1c9a50fca2b12c6c7b48d9914421a1aa9af068b89d408c6da02"}
- id: conv_grad_weight/layers/g2-c8to2-in11x61-k4x4-p0x1to1x1-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,4,4,4], pads: [0,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,9,60], formula: *f3, view: channels-last}
    x: {shape: [1,8,11,61], formula: *f4, view: channel-slice}
  expect: {shape: [2,4,4,4], digest: e61998b0cfdbf0ec08a6487d71bde32c4524815e078266930951cfaf7c542af8}
- id: conv_grad_weight/layers/g9-c9to9-in48x48-k1x1-x-padded-rows-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,48,48], formula: *f25, view: transposed}
    x: {shape: [1,9,48,48], formula: *f26, view: padded-rows}
  expect: {shape: [9,1,1,1], digest: "6ab46accb816ccf1cfd4afbcc7dde194817f08952b691c1cc07c5c52ec7676fe"}
- id: conv_grad_weight/layers/n8-c1to4-in3x47-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,4,3,47], formula: *f3, view: channels-last}
    x: {shape: [8,1,3,47], formula: *f4}
  out: *o2
  expect: {shape: [4,1,5,5], digest: "34c44e4f34ee27487a52bef2ef174c72def642cf814cc87dbcf68854f1a42ae6"}
- id: conv_grad_weight/layers/c64to77-in1x13x13-k1x1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [77,64,1,1,1]}
  inputs:
    dy: {shape: [1,77,1,13,13], formula: *f29}
    x: {shape: [1,64,1,13,13], formula: *f48, view: channels-last}
  expect: {shape: [77,64,1,1,1], digest: "854c0043d2cd8c61324e85d333539e4fa21c664aa9cf378f0bf3e65031eb157f"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in4x4-k3x3-s4x1-p1x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,3,3], strides: [4,1], pads: [1,1,0,0], groups: 48}
  inputs:
    dy: {shape: [8,48,1,3], formula: *f31, view: channels-last}
    x: {shape: [8,48,4,4], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [48,1,3,3], digest: "2b93831e7e7fd06df706114ca2f6d94dee29a87873005d3152411da249299d54"}
- id: conv_grad_weight/layers/c261to3-in5x5-k5x5-s2x2-w-offset-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,261,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,1,1], data: 7 3 -3, view: channels-last}
    x: {shape: [1,261,5,5], formula: &f58 {seed: 5, low: -9, high: 9}, view: channels-last}
  out: *o8
  expect: {shape: [3,261,5,5], digest: "977ff002c027f77ae44c0369215b4303a12f91a80d4f2d857946c879ab835e76"}
- id: conv_grad_weight/layers/c80to47-in9x32-k1x1-s1x2-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [47,80,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,47,9,16], formula: *f23, view: channels-last}
    x: {shape: [1,80,9,32], formula: *f7, view: channels-last}
  out: *o1
  expect: {shape: [47,80,1,1], digest: a8733c8ca40745151641d1a4f5199bfaf2d485819f2eb0dfcea272b5ce7798d5}
- id: conv_grad_weight/layers/g144-c144to432-in16-k6-d3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [432,1,6], dilations: [3], groups: 144}
  inputs:
    dy: {shape: [1,432,1], formula: *f8, view: channel-slice}
    x: {shape: [1,144,16], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [432,1,6], digest: "60696ac59bab2a8a9f48b383be38bb2b89b3ba27a1c46c35ef355316b65fd386"}
- id: conv_grad_weight/layers/n3-g48-c48to96-in80-k3-p1to0-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [96,1,3], pads: [1,0], groups: 48}
  inputs:
    dy: {shape: [3,96,79], formula: *f10, view: channels-last}
    x: {shape: [3,48,80], formula: *f23, view: padded-rows}
  expect: {shape: [96,1,3], digest: "0fea81bcde5a0240293426b95337a1d957f1f7a55a19963ec3fef2557d5ab60f"}
- id: conv_grad_weight/layers/n16-c8to16-in1x2x49-k3x3x3-s4x4x4-d4x4x4-p4x4x4-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,8,3,3,3], strides: [4,4,4], pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    dy: {shape: [16,16,1,1,13], formula: *f20}
    x: {shape: [16,8,1,2,49], formula: *f44}
  out: *o2
  expect: {shape: [16,8,3,3,3], digest: "120e3978265e9836f26faec28cbb070af3be934055ea3dc48534a173d407d748"}
- id: conv_grad_weight/layers/g2-c6to158-in65x27-k1x11-s1x11-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [158,3,1,11], strides: [1,11], groups: 2}
  inputs:
    dy: {shape: [1,158,65,2], formula: *f14}
    x: {shape: [1,6,65,27], formula: *f17}
  expect: {shape: [158,3,1,11], digest: "72e570afc5a0c922171143f2a86d5800911fdb91c8c7324e021e5fde57ae437c"}
- id: conv_grad_weight/layers/g132-c132to132-in2x96-k3x3-s2x2-p1x1-w-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [132,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 132}
  inputs:
    dy: {shape: [1,132,1,48], formula: *f35, view: channel-slice}
    x: {shape: [1,132,2,96], formula: *f7}
  out: *o5
  expect: {shape: [132,1,3,3], digest: "658e617dfe64712e4c21f3970aadb7464d5b0cdc965d4b2daae81d26454e3280"}
- id: conv_grad_weight/layers/n8-c16to32-in41-k7-s3-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,16,7], strides: [3]}
  inputs:
    dy: {shape: [8,32,12], formula: *f17, view: channels-last}
    x: {shape: [8,16,41], formula: *f30, view: stepped}
  expect: {shape: [32,16,7], digest: d829e523b6818d3623d690deae669558ed2bcae4c6ce0d235f89d97e2d169249}
- id: conv_grad_weight/layers/n3-g8-c8to640-in14x14-k3x3-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [640,1,3,3], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [3,640,4,4], formula: *f8}
    x: {shape: [3,8,14,14], formula: *f14}
  out: *o3
  expect: {shape: [640,1,3,3], digest: "7b7e478f430bef8deab8b4cd4620314bad542ed722859d4c5f2d06ef471e6a9e"}
- id: conv_grad_weight/layers/c96to32-in14x14-k1x1-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,96,1,1]}
  inputs:
    dy: {shape: [1,32,14,14], formula: *f38, view: offset}
    x: {shape: [1,96,14,14], formula: *f45}
  out: *o3
  expect: {shape: [32,96,1,1], digest: eb514817a5cc7f3d310821ce7949240399824fb6c9d42737eb6d04f8a22b7a7b}
- id: conv_grad_weight/layers/c3to3-in69x63-k3x3-s3x3-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,3,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,3,23,21], formula: *f7, view: channel-slice}
    x: {shape: [1,3,69,63], formula: *f18, view: channels-last}
  out: *o4
  expect: {shape: [3,3,3,3], digest: "717a6626e8ce2aed970b9c2cfe2d1d6727e4fb5c0e22351a0f99f60eed7ad5c2"}
- id: conv_grad_weight/layers/c4to64-in1x141-k3x3-p1x1-w-channels-last-x-offset-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,4,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,1,141], formula: *f7, view: transposed}
    x: {shape: [1,4,1,141], formula: *f8, view: offset}
  out: *o2
  expect: {shape: [64,4,3,3], digest: "36f374591c6de03565e6e9cdd755351ded6bbaf9def1d5c2f9a77e5e4f37b618"}
- id: conv_grad_weight/layers/n3-c32to3-in8x31-k3x3
  clauses: *c1
  dtypes: [float16]
  attrs: &a13 {w_shape: [3,32,3,3]}
  inputs:
    dy: {shape: [3,3,6,29], formula: *f1}
    x: {shape: [3,32,8,31], formula: *f2}
  expect: {shape: [3,32,3,3], digest: e4f6a997d32f4605b7bfc634f26824a0b019b5f7cb9c60444b02efd1bd854e2a}
- id: conv_grad_weight/layers/n16-g2-c2to2-in24x24-k1x1-s2x2-w-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a10
  inputs:
    dy: {shape: [16,2,12,12], formula: {seed: 180, low: -1, high: 1}}
    x: {shape: [16,2,24,24], formula: {seed: 181, low: -1, high: 1}}
  out: *o9
  expect: {shape: [2,1,1,1], data: 46 -48}
- id: conv_grad_weight/layers/c32to13-in5x64-k5x5-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [13,32,5,5]}
  inputs:
    dy: {shape: [1,13,1,60], formula: *f30}
    x: {shape: [1,32,5,64], formula: *f50, view: channels-last}
  out: *o7
  expect: {shape: [13,32,5,5], digest: a13a4c566fff3b53cf6d7f820edd95cba3110336c6b016a57230abadef13f238}
- id: conv_grad_weight/layers/n8-c47to1-in17x8-k1x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,47,1,1]}
  inputs:
    dy: {shape: [8,1,17,8], formula: *f2, view: channels-last}
    x: {shape: [8,47,17,8], formula: *f6}
  out: *o2
  expect: {shape: [1,47,1,1], digest: cd048c3f564782151e6585f49e6482b04ae263a035cb91e0aac37ef56bdb2122}
- id: conv_grad_weight/layers/n3-g16-c16to16-in3x68-k5x5-p0x0to2x0-w-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,1,5,5], pads: [0,0,2,0], groups: 16}
  inputs:
    dy: {shape: [3,16,1,64], formula: *f37}
    x: {shape: [3,16,3,68], formula: *f38}
  out: *o13
  expect: {shape: [16,1,5,5], digest: "5c46f5fed07bdff3e0d426c6f938fe8cc6b1ae70bdab104f9d4dc77a6c72e121"}
- id: conv_grad_weight/layers/n3-g9-c9to9-in28x28-k3x3-s2x2-p0x0to1x1-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,3], strides: [2,2], pads: [0,0,1,1], groups: 9}
  inputs:
    dy: {shape: [3,9,14,14], formula: *f6, view: channels-last}
    x: {shape: [3,9,28,28], formula: *f3}
  expect: {shape: [9,1,3,3], digest: "40d93bed282a5e119895e42d670a44b3e4fb118f4bcbb85d78ff39e00844f1d0"}
- id: conv_grad_weight/layers/n3-g2-c16to282-in1x127-k1x1-s1x3-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [282,8,1,1], strides: [1,3], groups: 2}
  inputs:
    dy: {shape: [3,282,1,43], formula: *f30}
    x: {shape: [3,16,1,127], formula: *f50}
  expect: {shape: [282,8,1,1], digest: "7baeff4a0d8aa78abf1f7c318cfd62602d10dd8dc0012d20c1f86645c03e72d6"}
- id: conv_grad_weight/layers/n16-c64to3-in8x3-k5x3-s5x3-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,64,5,3], strides: [5,3]}
  inputs:
    dy: {shape: [16,3,1,1], formula: *f40}
    x: {shape: [16,64,8,3], formula: *f41, view: channels-last}
  expect: {shape: [3,64,5,3], digest: "07a95ad8797c5c54e4e7a60b9d8321f2dab4978889a46a77eb8de187c76209e6"}
- id: conv_grad_weight/layers/n8-g2-c62to128-in2x2-k1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,31,1,1], groups: 2}
  inputs:
    dy: {shape: [8,128,2,2], formula: *f18, view: stepped}
    x: {shape: [8,62,2,2], formula: *f14, view: channels-last}
  out: *o12
  expect: {shape: [128,31,1,1], digest: f72cbc96ba303be7a6de563a95bd984d6f9b02bfd3e54ff76e55977228eb115f}
- id: conv_grad_weight/layers/c68to3-in11x36-k5x5-s2x1-d3x3-p2x5to0x0-w-stepped-x-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,68,5,5], strides: [2,1], pads: [2,5,0,0], dilations: [3,3]}
  inputs:
    dy: {shape: [1,3,1,29], formula: *f35}
    x: {shape: [1,68,11,36], formula: *f7, view: stepped}
  out: *o13
  expect: {shape: [3,68,5,5], digest: a0082874be6f167918cc051009fda829329509eaee4d527a629f95f05a0827e7}
- id: conv_grad_weight/layers/g4-c16to256-in2x8-k3x8-p1x1to0x1-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [256,4,3,8], pads: [1,1,0,1], groups: 4}
  inputs:
    dy: {shape: [1,256,1,3], formula: *f13}
    x: {shape: [1,16,2,8], formula: *f43, view: stepped}
  expect: {shape: [256,4,3,8], digest: bc8addce76aee6d3b1bc92e7b9f7590758f10fc405ef3d7779589bd500395b0b}
- id: conv_grad_weight/layers/c260to4-in1x48-k3x4-p1x1-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [4,260,3,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,1,47], formula: *f17}
    x: {shape: [1,260,1,48], formula: *f30}
  expect: {shape: [4,260,3,4], digest: "396386476f346b1f38f3ee274c10cf7dfa0c9a35bd55c61666937e6c567a5d60"}
- id: conv_grad_weight/layers/g33-c33to33-in510-k2-s2-p0to2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,2], strides: [2], pads: [0,2], groups: 33}
  inputs:
    dy: {shape: [1,33,256], formula: *f14, view: channels-last}
    x: {shape: [1,33,510], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [33,1,2], digest: "28955e47301f89b67349419a7875f5a1597ed6c5f043ba5e114ac6957544f21d"}
- id: conv_grad_weight/layers/n17-g2-c16to64-in1x16-k3x3-s4x4-p1x1-w-channels-last-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,8,3,3], strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [17,64,1,4], formula: *f31, view: offset}
    x: {shape: [17,16,1,16], formula: *f14}
  out: *o7
  expect: {shape: [64,8,3,3], digest: "39fa5b29e123d765e6163bc9094f0c32d9c3cdd6ad0578c3fcf1c78ce374d079"}
- id: conv_grad_weight/layers/n16-c1to4-in66x3-k5x5-s2x2-p2x2-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,4,33,2], formula: *f25}
    x: {shape: [16,1,66,3], formula: *f26}
  out: *o2
  expect: {shape: [4,1,5,5], digest: "9bde39012a5cdead24fb9f9a7d14c73e633fcca85b98627bb8b3913c5475913c"}
- id: conv_grad_weight/layers/n3-g144-c144to144-in8x8-k5x5-s2x2-p1x0to0x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [144,1,5,5], strides: [2,2], pads: [1,0,0,1], groups: 144}
  inputs:
    dy: {shape: [3,144,3,3], formula: *f9, view: channels-last}
    x: {shape: [3,144,8,8], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [144,1,5,5], digest: ff3579f6a045f128f530231972cea819391e22e0083a7dc66b1470990de398d9}
- id: conv_grad_weight/layers/n16-g2-c2to2-in2x79-k7x7-s4x1-p2x2to3x3-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,7,7], strides: [4,1], pads: [2,2,3,3], groups: 2}
  inputs:
    dy: {shape: [16,2,1,78], formula: *f4, view: padded-rows}
    x: {shape: [16,2,2,79], formula: *f25, view: channels-last}
  expect: {shape: [2,1,7,7], digest: "2772f23b68fdc45de371ffbe43953b4944fa9074658f63418526ed74cbac1554"}
- id: conv_grad_weight/layers/g16-c16to64-in35x13-k1x4-d2x3-w-stepped-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,1,1,4], dilations: [2,3], groups: 16}
  inputs:
    dy: {shape: [1,64,35,4], formula: *f29, view: channel-slice}
    x: {shape: [1,16,35,13], formula: *f48, view: channels-last}
  out: *o13
  expect: {shape: [64,1,1,4], digest: "2be12500b3fa28f262e8aab48305e2ef8d6b77662c70cb6e3f69948288669da8"}
- id: conv_grad_weight/layers/c32to67-in3x7-k3x3-s2x2-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [67,32,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,67,1,3], formula: *f22}
    x: {shape: [1,32,3,7], formula: *f32}
  out: *o2
  expect: {shape: [67,32,3,3], digest: f4a28b25a0b238d8d96a8d31cb0af89b537e14eb34c44a5806a0a80766a68213}
- id: conv_grad_weight/layers/c3to68-in5x141-k5x5-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [68,3,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,68,1,69], formula: *f15}
    x: {shape: [1,3,5,141], formula: *f30}
  expect: {shape: [68,3,5,5], digest: afb837788ada5042e676403570510f1e39bfeb698d846e0dda89f28f7a0856c9}
- id: conv_grad_weight/layers/c64to96-in3x2x32-k1x1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [96,64,1,1,1]}
  inputs:
    dy:
      shape: [1,96,3,2,32]
      formula: *f42
      view: channels-last
    x: {shape: [1,64,3,2,32], formula: *f7}
  out: *o3
  expect: {shape: [96,64,1,1,1], digest: c0b44129ba3902091d3d491a341370779ef544a8a73e4832a1cea3344abf07c4}
- id: conv_grad_weight/layers/c320to1-in2x8-k1x1-s3x3-w-channels-last-x-channel-slice-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,320,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,1,3], data: -1 5 1, view: offset}
    x: {shape: [1,320,2,8], formula: *f41, view: channel-slice}
  out: *o7
  expect: {shape: [1,320,1,1], digest: bcc0bff6522b45d448a8061c9dba063cae2a611cb310aaa740ebf871a2fb27fa}
- id: conv_grad_weight/layers/n8-g8-c16to1128-in13x13-k3x3-d6x6-w-offset-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1128,2,3,3], dilations: [6,6], groups: 8}
  inputs:
    dy: {shape: [8,1128,1,1], formula: *f40}
    x: {shape: [8,16,13,13], formula: *f41, view: channels-last}
  out: *o8
  expect: {shape: [1128,2,3,3], digest: ba8b98a980c04e96e435376342aeaa34aa279f231c4ad5a1e23205e660fafa29}
- id: conv_grad_weight/layers/n2-c140to1-in1x140-k1x1-p0x0to3x3-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,140,1,1], pads: [0,0,3,3]}
  inputs:
    dy: {shape: [2,1,4,143], formula: *f4}
    x: {shape: [2,140,1,140], formula: *f25, view: transposed}
  expect: {shape: [1,140,1,1], digest: "92f08301a2ab3be3ad50251fb57521b34ade2fc6cdec36158b91373dd00d77fd"}
- id: conv_grad_weight/layers/c32to3-in36x36-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,32,1,4], strides: [2,1], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,3,18,35], formula: *f2, view: channels-last}
    x: {shape: [1,32,36,36], formula: *f6, view: channels-last}
  out: *o7
  expect: {shape: [3,32,1,4], digest: "1b987e1b4752db421372f8117693872e7ff1339d3eba8c51fccf2ec25297ec48"}
- id: conv_grad_weight/layers/n2-c13to28-in8x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [28,13,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,28,8,32], formula: *f30, view: channels-last}
    x: {shape: [2,13,8,32], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [28,13,3,3], digest: "321a7cc65abb10951a47bc86ce801a26a33b1f5790adc1b690172836551723ad"}
- id: conv_grad_weight/layers/n8-c1to3-in4x17x23-k3x3x3-d3x1x2-p1x4x4to2x2x2-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,3,3,3], pads: [1,4,4,2,2,2], dilations: [3,1,2]}
  inputs:
    dy: {shape: [8,3,1,21,25], formula: *f2, view: channels-last}
    x: {shape: [8,1,4,17,23], formula: *f6}
  out: *o5
  expect: {shape: [3,1,3,3,3], digest: "3265a9e76e4ad092b2ae60e2324e673756cf6f7a6683d4c39a0645ec8dcc85e3"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in80-k1-s3-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,1], strides: [3], groups: 33}
  inputs:
    dy: {shape: [8,33,27], formula: *f38, view: channels-last}
    x: {shape: [8,33,80], formula: *f45}
  expect: {shape: [33,1,1], digest: "18dbcd81ed82060b504e6598de323fb3d6a7d105d21718072184333cfb27449b"}
- id: conv_grad_weight/layers/n3-g2-c2to8-in46x46-k2x2-s2x2-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [8,1,2,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,8,23,23], formula: *f25, view: channel-slice}
    x: {shape: [3,2,46,46], formula: *f26}
  expect: {shape: [8,1,2,2], digest: c59c6d584179482bb68bd8ba9d938fea7bb8e58c60f5b25c40815a2bf88af63d}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x112-k3x3-s4x4-p1x1-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [4,4], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [8,16,1,28], formula: *f23}
    x: {shape: [8,16,1,112], formula: *f7, view: channels-last}
  expect: {shape: [16,1,3,3], digest: "059629763633c6638629945121601ee0a2a4dd74124a3ce561e210b8c8118f43"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x1x1-k3x6x6-d2x2x2-p2x5x5-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,3,6,6], pads: [2,5,5,2,5,5], dilations: [2,2,2], groups: 48}
  inputs:
    dy: {shape: [8,48,1,1,1], formula: *f21, view: stepped}
    x: {shape: [8,48,1,1,1], formula: *f22}
  expect: {shape: [48,1,3,6,6], digest: "7bc2e3a66be154befef21a91a6fad85db1263898b0fb66a90c12de285c76e411"}
- id: conv_grad_weight/layers/c3to271-in31-k1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [271,3,1]}
  inputs:
    dy: {shape: [1,271,31], formula: *f14, view: channels-last}
    x: {shape: [1,3,31], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [271,3,1], digest: d8608a58ed1b4357339c78d0ad077bdbb663f661996de3b20912fdf07ebb15e2}
- id: conv_grad_weight/layers/n8-g33-c33to132-in8x5-k5x5-s5x5-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [132,1,5,5], strides: [5,5], groups: 33}
  inputs:
    dy: {shape: [8,132,1,1], formula: *f36, view: channels-last}
    x: {shape: [8,33,8,5], formula: *f21}
  expect: {shape: [132,1,5,5], digest: "17b5ca518e58124b4f343b89fa61522ccb81db5d8d794528284306053bd4a7f6"}
- id: conv_grad_weight/layers/n17-c29to64-in8x3-k1x3-s4x4-d2x1-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,29,1,3], strides: [4,4], dilations: [2,1]}
  inputs:
    dy: {shape: [17,64,2,1], formula: *f35, view: channel-slice}
    x: {shape: [17,29,8,3], formula: *f7}
  expect: {shape: [64,29,1,3], digest: "76e497da7bc424814924ebc862519ad4eb2d1eff021dc761bf7b45e83723fd1a"}
- id: conv_grad_weight/layers/c143to4-in1x8-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,143,5,5], pads: [2,2,2,2]}
  inputs:
    dy:
      shape: [1,4,1,8]
      data: |
        4 -1 -1 -3 -1 -5 2 2 -4 -2 5 3 1 -5 2 5 5 2 3 4 1 -1 1 -4 5 2 2 -2 -5 -1 1 -5
      view: channels-last
    x: {shape: [1,143,1,8], formula: *f36, view: channels-last}
  out: *o7
  expect: {shape: [4,143,5,5], digest: e80d465d095c8437d954e493589708808c2532adc0ec29c89eb3cb3e876fa8aa}
- id: conv_grad_weight/layers/c8to4-in42x42-k3x3-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,8,3,3]}
  inputs:
    dy: {shape: [1,4,40,40], formula: *f5, view: channels-last}
    x: {shape: [1,8,42,42], formula: *f1}
  out: *o3
  expect: {shape: [4,8,3,3], digest: "5b0a2351198aecb9d0c06fc8715cc8a72b300373a326040851cf33fb9d1bf8ca"}
- id: conv_grad_weight/layers/n17-c3to160-in9x3-k9x1-s3x3-w-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [160,3,9,1], strides: [3,3]}
  inputs:
    dy: {shape: [17,160,1,1], formula: *f13}
    x: {shape: [17,3,9,3], formula: *f43}
  out: *o10
  expect: {shape: [160,3,9,1], digest: "7c5cd984ac99609da6a3760d4aec8f4147d5a6fdf4050a649445dd39bae5fb53"}
- id: conv_grad_weight/layers/c256to3-in1x31-k1x1-s3x3-p1x5to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,256,1,1], strides: [3,3], pads: [1,5,2,1]}
  inputs:
    dy: {shape: [1,3,2,13], formula: *f15, view: channels-last}
    x: {shape: [1,256,1,31], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [3,256,1,1], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/n8-c64to12-in3x13-k3x3-s4x4-w-channels-last-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [12,64,3,3], strides: [4,4]}
  inputs:
    dy: {shape: [8,12,1,3], formula: *f15}
    x: {shape: [8,64,3,13], formula: *f30, view: padded-rows}
  out: *o2
  expect: {shape: [12,64,3,3], digest: b15cae604815f8f0f67c2ff785f149fa66a73bd5a2497ecc92bf072c12a17a87}
- id: conv_grad_weight/layers/g129-c129to129-in33x2-k3x3-s2x2-p1x1-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a14 {w_shape: [129,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,17,1], formula: *f14, view: channel-slice}
    x: {shape: [1,129,33,2], formula: *f17, view: padded-rows}
  expect: {shape: [129,1,3,3], digest: ec3d294a0fd907e27deb52c2b712dd654c46d2bf5567ccaeed967f98361c42ce}
- id: conv_grad_weight/layers/g16-c16to16-in9x1x59-k1x1x1-p0x0x1-w-transposed-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1,1], pads: [0,0,1,0,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,9,1,61], formula: *f1, view: channels-last}
    x: {shape: [1,16,9,1,59], formula: *f2, view: stepped}
  out: *o4
  expect: {shape: [16,1,1,1,1], digest: "479186eeed25d815615c3dd72e96caa806e28e53fe5a044b0d5616a71ca4939c"}
- id: conv_grad_weight/layers/n3-c128to4-in23x1-k9x1-d3x3-p1x2to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,128,9,1], pads: [1,2,1,1], dilations: [3,3]}
  inputs:
    dy: {shape: [3,4,1,4], formula: *f11, view: channels-last}
    x: {shape: [3,128,23,1], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [4,128,9,1], digest: d7731d33b70c4642265f6ecd83d6a26e511ebfd8a4d9a33c8b86a6384dbbeb70}
- id: conv_grad_weight/layers/n17-c64to13-in2x2x4-k2x2x2-w-stepped-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [13,64,2,2,2]}
  inputs:
    dy: {shape: [17,13,1,1,3], formula: *f42}
    x: {shape: [17,64,2,2,4], formula: *f7, view: channel-slice}
  out: *o13
  expect: {shape: [13,64,2,2,2], digest: "0c2d304b328a3fd093058618f461df0bb6511fddcb69fdcf6529ed6b6a96ae9a"}
- id: conv_grad_weight/layers/g3-c231to12-in1x28-k2x2-s2x2-d2x3-p1x1to1x2-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [12,77,2,2], strides: [2,2], pads: [1,1,1,2], dilations: [2,3], groups: 3}
  inputs:
    dy: {shape: [1,12,1,14], formula: *f13, view: transposed}
    x: {shape: [1,231,1,28], formula: *f43}
  expect: {shape: [12,77,2,2], digest: "3b073869ae0f25d32b5ace4da3f146dcf4383b7ae610f8706660dd9b00b93a93"}
- id: conv_grad_weight/layers/n16-c1to1-in1x8x48-k3x3x3-s2x2x2-p0x0x0to4x0x3-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,3,3], strides: [2,2,2], pads: [0,0,0,4,0,3]}
  inputs:
    dy: {shape: [16,1,2,3,25], formula: *f2, view: offset}
    x: {shape: [16,1,1,8,48], formula: *f6}
  out: *o3
  expect: {shape: [1,1,3,3,3], digest: f1b80f7b0438c3cfab5c38c05c388d7ac11bab682bc8bf1e1a0b3648f2632f78}
- id: conv_grad_weight/layers/c3to64-in70x70-k1x5-s4x4-d2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,3,1,5], strides: [4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,18,16], formula: *f38, view: channels-last}
    x: {shape: [1,3,70,70], formula: *f45, view: channels-last}
  out: *o5
  expect: {shape: [64,3,1,5], digest: a291ac4a0c6a597c5f6a8038cf58c5653a0e662a8f8383e82c505184d6faf651}
- id: conv_grad_weight/layers/n3-c8to47-in1x3x64-k1x3x5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [47,8,1,3,5]}
  inputs:
    dy: {shape: [3,47,1,1,60], formula: *f37}
    x: {shape: [3,8,1,3,64], formula: *f38}
  expect: {shape: [47,8,1,3,5], digest: b27382eacd835a4c5364046b37466e1778abb2e351bc9dc5d28bc71a785a88fd}
- id: conv_grad_weight/layers/g129-c129to129-in8x22-k2x2-p0x0to1x0-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [129,1,2,2], pads: [0,0,1,0], groups: 129}
  inputs:
    dy: {shape: [1,129,8,21], formula: *f28, view: channels-last}
    x: {shape: [1,129,8,22], formula: *f29}
  expect: {shape: [129,1,2,2], digest: "2f7423fc6fb00c656d4dec681c2ca6d2f2b15f5bc5b46ca52aa27d8546902c2f"}
- id: conv_grad_weight/layers/n8-c64to47-in8-k5-s2-p4to0-w-channels-last-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [47,64,5], strides: [2], pads: [4,0]}
  inputs:
    dy: {shape: [8,47,4], formula: *f7}
    x: {shape: [8,64,8], formula: *f18, view: stepped}
  out: *o7
  expect: {shape: [47,64,5], digest: "6c0f5dc06e2f94ff8184e4bca3bfb3742f30661222b6d018ede773a2e5596380"}
- id: conv_grad_weight/layers/c21to20-in3x3x53-k3x3x3-s4x4x4-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [20,21,3,3,3], strides: [4,4,4]}
  inputs:
    dy: {shape: [1,20,1,1,13], formula: *f40, view: channels-last}
    x: {shape: [1,21,3,3,53], formula: *f41, view: offset}
  out: *o3
  expect: {shape: [20,21,3,3,3], digest: "2e38743fcb3120cb590e978d0f7acbf7266dd5c24f14e4b11c8a231ac88e0879"}
- id: conv_grad_weight/layers/c29to3-in28x28-k5x5-s2x2-p1x1to2x1-w-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,29,5,5], strides: [2,2], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [1,3,14,13], formula: *f19, view: padded-rows}
    x: {shape: [1,29,28,28], formula: *f20}
  out: *o5
  expect: {shape: [3,29,5,5], digest: "662d7b5b397f43a1b992f59402d4dca7a231eee1bd5979f84b8faf2c65662710"}
- id: conv_grad_weight/layers/n16-g3-c12to192-in2x2x2-k3x3x3-p1x0x1to0x1x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [192,4,3,3,3], pads: [1,0,1,0,1,0], groups: 3}
  inputs:
    dy: {shape: [16,192,1,1,1], formula: *f40, view: channels-last}
    x: {shape: [16,12,2,2,2], formula: *f41, view: channels-last}
  out: *o5
  expect: {shape: [192,4,3,3,3], digest: "6a1f3cec14d33af967f3854bb36ed69cda1430b1e0146ad6e65633a6c49e9d47"}
- id: conv_grad_weight/layers/g48-c48to48-in71x3-k7x3-s2x2-d2x1-p12x0to0x0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [48,1,7,3], strides: [2,2], pads: [12,0,0,0], dilations: [2,1], groups: 48}
  inputs:
    dy: {shape: [1,48,36,1], formula: *f8}
    x: {shape: [1,48,71,3], formula: *f14}
  out: *o3
  expect: {shape: [48,1,7,3], digest: c785c4637916cf4ffe4009d5336d303edb5f9800cabb810edf809259a3523c42}
- id: conv_grad_weight/layers/c3to64-in1x256-k7x1-p3x0-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,7,1], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [1,64,1,256], formula: *f38}
    x: {shape: [1,3,1,256], formula: *f45, view: channels-last}
  out: *o3
  expect: {shape: [64,3,7,1], digest: "44735561f6958138973dadb012c6d56aa260fe5757e114980a09dcd8a266b640"}
- id: conv_grad_weight/layers/c76to31-in128-k2-s2-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [31,76,2], strides: [2]}
  inputs:
    dy: {shape: [1,31,64], formula: *f8}
    x: {shape: [1,76,128], formula: *f14, view: padded-rows}
  out: *o3
  expect: {shape: [31,76,2], digest: d5bf132743c1a39f39e2fcd66dd799bb773b562f6cb38c91780c2ae5be58323f}
- id: conv_grad_weight/layers/n8-c27to37-in1x16-k2x2-p1x1to0x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [37,27,2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [8,37,1,16], formula: *f48}
    x: {shape: [8,27,1,16], formula: *f19}
  out: *o3
  expect: {shape: [37,27,2,2], digest: "2c94dc433f383947a9b28ef4f17ddb935c49be685db1837783aa10b1fa203027"}
- id: conv_grad_weight/layers/n8-c4to21-in1x16x16-k1x1x1-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [21,4,1,1,1]}
  inputs:
    dy: {shape: [8,21,1,16,16], formula: *f25}
    x: {shape: [8,4,1,16,16], formula: *f26, view: padded-rows}
  out: *o11
  expect: {shape: [21,4,1,1,1], digest: e8b3a23a2865adebf9a8e9f934e570c4f7ae4d59d12eeaec0e47d7edfc981ce6}
- id: conv_grad_weight/layers/n16-c64to96-in4-k4-s2-d2-p1to2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [96,64,4], strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    dy: {shape: [16,96,1], formula: *f11, view: channels-last}
    x: {shape: [16,64,4], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [96,64,4], digest: e48f7a4997e33137ebc70ed31eb84fb60c52f7844738cfe818326916f8da2e1d}
- id: conv_grad_weight/layers/c39to3-in1x39x33-k1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [3,39,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,39,33], formula: *f6}
    x: {shape: [1,39,1,39,33], formula: *f3}
  expect: {shape: [3,39,1,1,1], digest: "74b28964b1509f3784aa7a36798198f595f54ebfb343b2afc9824c6126a96b73"}
- id: conv_grad_weight/layers/n3-g2-c6to16-in13x13-k1x9-p0x4-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,3,1,9], pads: [0,4,0,4], groups: 2}
  inputs:
    dy: {shape: [3,16,13,13], formula: *f11}
    x: {shape: [3,6,13,13], formula: *f10, view: transposed}
  expect: {shape: [16,3,1,9], digest: "580b66ad3409b5ec9745ca3342294efea3c0a1e2a77a5be9d0dac96207c198e7"}
- id: conv_grad_weight/layers/n16-g144-c144to288-in4-k3-s2-d2-p0to1-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [288,1,3], strides: [2], pads: [0,1], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [16,288,1], formula: *f27}
    x: {shape: [16,144,4], formula: *f30, view: channels-last}
  expect: {shape: [288,1,3], digest: b615a197b0bccaf7eb50bb54ddcbd829b072b68c9f17d8458f12a280c9682e9b}
- id: conv_grad_weight/layers/c32to28-in2x4x4-k3x3x3-p0x0x0to1x0x1-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [28,32,3,3,3], pads: [0,0,0,1,0,1]}
  inputs:
    dy: {shape: [1,28,1,2,3], formula: *f13, view: padded-rows}
    x: {shape: [1,32,2,4,4], formula: *f43}
  expect: {shape: [28,32,3,3,3], digest: d420445b948ba6c19e50fb4392a8cbe35cda39aa17308b665c1e3a42467c6ee1}
- id: conv_grad_weight/layers/c64to128-in1x8x16-k1x1x3-s4x4x4-p0x0x0to4x2x0-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,64,1,1,3], strides: [4,4,4], pads: [0,0,0,4,2,0]}
  inputs:
    dy: {shape: [1,128,2,3,4], formula: *f8, view: offset}
    x: {shape: [1,64,1,8,16], formula: *f14}
  out: *o3
  expect: {shape: [128,64,1,1,3], digest: "432800dbaf995324741e66c12591e76f2098c1fde47cc405a83eb65952deae75"}
- id: conv_grad_weight/layers/n3-g8-c32to64-in1x2x45-k1x1x5-s2x2x1-d2x3x1-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,1,1,5], strides: [2,2,1], dilations: [2,3,1], groups: 8}
  inputs:
    dy: {shape: [3,64,1,1,41], formula: *f19, view: stepped}
    x: {shape: [3,32,1,2,45], formula: *f20}
  out: *o3
  expect: {shape: [64,4,1,1,5], digest: "0e5accfc7fc4a98a011a54e0ae74ed4f2966c59448dc8d4235c08f24ec0d99ce"}
- id: conv_grad_weight/layers/c48to32-in9x109-k9x1-s3x3-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,48,9,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,1,37], formula: *f7}
    x: {shape: [1,48,9,109], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [32,48,9,1], digest: "1412922f4fac154776db908de78c9dc6a0a4c6715a513c79ca2ff4c17288b295"}
- id: conv_grad_weight/layers/n17-c64to45-in1x12-k1x1-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,64,1,1]}
  inputs:
    dy: {shape: [17,45,1,12], formula: *f38, view: stepped}
    x: {shape: [17,64,1,12], formula: *f45}
  expect: {shape: [45,64,1,1], digest: "2e5c130235243fc93c7d063f4b1712699f594602d53e52b63e3685055f7fc785"}
- id: conv_grad_weight/layers/g12-c12to12-in16x16-k4x4-s4x4-w-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [12,1,4,4], strides: [4,4], groups: 12}
  inputs:
    dy: {shape: [1,12,4,4], formula: *f12}
    x: {shape: [1,12,16,16], formula: *f13}
  out: *o4
  expect: {shape: [12,1,4,4], digest: debddc635555327885d937308e3070f54d5192907d5410976341d5e3a6b40fdc}
- id: conv_grad_weight/layers/n2-c135to4-in2x29-k3x3-s3x2-d2x2-p2x2-w-channel-slice-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,135,3,3], strides: [3,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [2,4,1,15], formula: *f30}
    x: {shape: [2,135,2,29], formula: *f49, view: offset}
  out: *o5
  expect: {shape: [4,135,3,3], digest: "87a94a08ba181a66c01962a7b0bb6e5229a41078c4387fd99b521b5a7b4420ef"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in8x4-k1x1-s2x2-d4x2-p3x0to5x1-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,1,1,1], strides: [2,2], pads: [3,0,5,1], dilations: [4,2], groups: 16}
  inputs:
    dy: {shape: [17,16,8,3], formula: *f4}
    x: {shape: [17,16,8,4], formula: *f25, view: channels-last}
  expect: {shape: [16,1,1,1], digest: "0ec80484a2455e2d02ef2a95afaaf493582d5f508640aeeb054fb73454a7b3e8"}
- id: conv_grad_weight/layers/n3-c46to4-in33x5-k5x5-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,46,5,5]}
  inputs:
    dy: {shape: [3,4,29,1], formula: *f14, view: channels-last}
    x: {shape: [3,46,33,5], formula: *f27}
  out: *o2
  expect: {shape: [4,46,5,5], digest: "7a1a04472ccf17c6cd1eae0d8ae8d88bbb08c737c5b4333da27f5afa274daa94"}
- id: conv_grad_weight/layers/c28to21-in264-k6-s2-p3-w-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [21,28,6], strides: [2], pads: [3,3]}
  inputs:
    dy: {shape: [1,21,133], formula: *f30, view: channels-last}
    x: {shape: [1,28,264], formula: *f50}
  out: *o12
  expect: {shape: [21,28,6], digest: "599fb56070398c3941459ffe96c4c76d8dd59628d02ab5e523de8092732a4189"}
- id: conv_grad_weight/layers/c41to36-in140-k3-d2-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [36,41,3], dilations: [2]}
  inputs:
    dy: {shape: [1,36,136], formula: *f19}
    x: {shape: [1,41,140], formula: *f20}
  out: *o2
  expect: {shape: [36,41,3], digest: dd212555b3c08b2b2b2cc182d506a454547fbbe1e68a57dab263efab22e86efc}
- id: conv_grad_weight/layers/n2-g33-c33to33-in8x21-k7x7-s2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,7,7], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [2,33,1,8], formula: *f30, view: channels-last}
    x: {shape: [2,33,8,21], formula: *f39}
  out: *o3
  expect: {shape: [33,1,7,7], digest: "7290bfc865ac182abe4622b7d293c0ed8312c3b648ee5aab20e52a0e7dcfc468"}
- id: conv_grad_weight/layers/g2-c2to2-in11x263-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    dy: {shape: [1,2,11,263], formula: *f16}
    x: {shape: [1,2,11,263], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [2,1,3,3], digest: "35b451ffa8467126f232491b65427e91544f65641af4ee2f19d553f7e75658cd"}
- id: conv_grad_weight/layers/c3to47-in1x2x143-k8x1x5-s4x4x4-d2x2x2-p7x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,3,8,1,5], strides: [4,4,4], pads: [7,0,4,7,0,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,47,1,1,36], formula: *f31, view: channels-last}
    x: {shape: [1,3,1,2,143], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [47,3,8,1,5], digest: a507fc658d1770af86056776adef053dc8c1150c0db28393cb6a60708f58156b}
- id: conv_grad_weight/layers/n16-g38-c38to38-in6-k2-s2-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [38,1,2], strides: [2], groups: 38}
  inputs:
    dy: {shape: [16,38,3], formula: *f7}
    x: {shape: [16,38,6], formula: *f31, view: channels-last}
  out: *o5
  expect: {shape: [38,1,2], digest: "199e37f18ede2ec965520a8f760ed3cf1faf6b31f269cdb28dc5345ac889fd89"}
- id: conv_grad_weight/layers/c3to32-in8x265-k3x3-s2x2-p1x1-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,4,133], formula: *f4, view: channels-last}
    x: {shape: [1,3,8,265], formula: *f25}
  out: *o5
  expect: {shape: [32,3,3,3], digest: "676d0d75d8bfd796b4475f471d4b31fbdc4909425447a27ffe69f5e86ff0566f"}
- id: conv_grad_weight/layers/n17-g10-c10to10-in2x2x2-k3x7x9-s3x1x3-p1x3x4to0x2x3-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [10,1,3,7,9], strides: [3,1,3], pads: [1,3,4,0,2,3], groups: 10}
  inputs:
    dy: {shape: [17,10,1,1,1], formula: *f32}
    x: {shape: [17,10,2,2,2], formula: *f12, view: channels-last}
  out: *o13
  expect: {shape: [10,1,3,7,9], digest: "8663626293c09424df45915f9637b15402104349d08cd1a15c0e26b425389759"}
- id: conv_grad_weight/layers/n3-c95to3-in8x8-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,95,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [3,3,3,3], formula: *f14, view: channels-last}
    x: {shape: [3,95,8,8], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [3,95,1,1], digest: "828002d9b36a9ac52c67c9e1b7a955b82ff638c7f4eb51e94660fdb62e5880e4"}
- id: conv_grad_weight/layers/g48-c48to48-in2x64-k1x4-s2x1-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,1,4], strides: [2,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,61], formula: *f14, view: channels-last}
    x: {shape: [1,48,2,64], formula: *f17}
  out: *o4
  expect: {shape: [48,1,1,4], digest: bc4daf967344ce2424c116356bc19cc2ca60acaf3c4642492ccac0e6022e2f56}
- id: conv_grad_weight/layers/n2-c32to48-in5x64-k1x1-d2x2-p2x1to1x0-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [48,32,1,1], pads: [2,1,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [2,48,8,65], formula: *f4}
    x: {shape: [2,32,5,64], formula: *f25, view: channel-slice}
  out: *o3
  expect: {shape: [48,32,1,1], digest: b4cebb91c8e43f21cd269cc67cb7c3bdf02e04ec2c97a783d5372718cd6923ee}
- id: conv_grad_weight/layers/c21to80-in2x47-k5x5-s2x2-p2x1to1x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [80,21,5,5], strides: [2,2], pads: [2,1,1,2]}
  inputs:
    dy: {shape: [1,80,1,23], formula: *f11}
    x: {shape: [1,21,2,47], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [80,21,5,5], digest: f1cc8fcc1a72eb878d2eb55975a02dfada08efef0caf25dc33fa84b324f4d03c}
- id: conv_grad_weight/layers/n3-c4to32-in6x13x13-k3x7x7-s2x2x2-d2x2x2-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,4,3,7,7], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,32,1,1,1], formula: *f13, view: channel-slice}
    x: {shape: [3,4,6,13,13], formula: *f43}
  out: *o7
  expect: {shape: [32,4,3,7,7], digest: "8ade645d142edaf6a40e41334f1731ad41415e46ada05313a70ae9ecec9ac053"}
- id: conv_grad_weight/layers/n8-c1to4-in1x21x139-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [8,4,1,11,70], formula: {seed: 165, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,1,1,21,139], formula: {seed: 166, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [4,1,1,1,1], data: 216 -58 -114 -66}
- id: conv_grad_weight/layers/c3to261-in1x128-k1x1-p0x0to0x2-w-channel-slice-x-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [261,3,1,1], pads: [0,0,0,2]}
  inputs:
    dy: {shape: [1,261,1,130], formula: *f48}
    x: {shape: [1,3,1,128], formula: *f19, view: transposed}
  out: *o5
  expect: {shape: [261,3,1,1], digest: "987e5d179f1933a5f4cfd824b0b1bbbb4b3ca510248f33b5571f76206c9ce6e2"}
- id: conv_grad_weight/layers/n8-g34-c34to34-in8x4-k3x3-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a15 {w_shape: [34,1,3,3], groups: 34}
  inputs:
    dy: {shape: [8,34,6,2], formula: *f14, view: transposed}
    x: {shape: [8,34,8,4], formula: *f27, view: channels-last}
  out: *o7
  expect: {shape: [34,1,3,3], digest: f4a704454317ef41ca7b82a1eb208a5087f75a7e533e103428714db6df2b402f}
- id: conv_grad_weight/layers/c1to1-in5x12x69-k4x4x4-d3x3x3-p2x3x0to3x3x3-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,4,4,4], pads: [2,3,0,3,3,3], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,1,1,9,63], formula: *f3, view: stepped}
    x: {shape: [1,1,5,12,69], formula: *f4}
  out: *o2
  expect: {shape: [1,1,4,4,4], digest: "945823ab7e7edacdb418a7c5113a995c0d7aeb80732af4288c11edee28557020"}
- id: conv_grad_weight/layers/n3-c4to288-in1x16-k3x3-p1x1-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [288,4,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,288,1,16], formula: *f30}
    x: {shape: [3,4,1,16], formula: *f50, view: offset}
  expect: {shape: [288,4,3,3], digest: bd4c6c22fb3c2241558a93c0f70cad5d8822b19a0d436cccd369dcbf89d1bfa9}
- id: conv_grad_weight/layers/n8-c64to3-in2x17-k3x1-s2x2-d2x2-p2x0-w-channels-last-x-transposed-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,64,3,1], strides: [2,2], pads: [2,0,2,0], dilations: [2,2]}
  inputs:
    dy: {shape: [8,3,1,9], formula: *f8, view: transposed}
    x: {shape: [8,64,2,17], formula: *f14, view: transposed}
  out: *o7
  expect: {shape: [3,64,3,1], digest: dd688a4cd0f63f0755d1709b52d7d8ceccc5aae29cac58719352f8eaeff81833}
- id: conv_grad_weight/layers/n3-c4to3-in7x160-k7x7
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [3,4,7,7]}
  inputs:
    dy: {shape: [3,3,1,154], formula: *f6}
    x: {shape: [3,4,7,160], formula: *f3}
  expect: {shape: [3,4,7,7], digest: de8ebc48d019d8bdbc701e742859996b12b9ae4f9de531392e578bdbf334ee19}
- id: conv_grad_weight/layers/c261to64-in4x4-k1x1-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,261,1,1]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f21, view: stepped}
    x: {shape: [1,261,4,4], formula: *f22}
  out: *o7
  expect: {shape: [64,261,1,1], digest: "64dd4f5d1a129121ed4292306d39c9e1ff7664dfbe8434f46a427a9664dacb76"}
- id: conv_grad_weight/layers/g129-c129to387-in45-k1-s3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [387,1,1], strides: [3], groups: 129}
  inputs:
    dy: {shape: [1,387,15], formula: *f30}
    x: {shape: [1,129,45], formula: *f39}
  expect: {shape: [387,1,1], digest: d4c8c4dce9bafd586516309e88f80975cc232dbf48990c99257e7f2c51ed1114}
- id: conv_grad_weight/layers/c4to192-in8x128-k7x1-s3x2-d1x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [192,4,7,1], strides: [3,2], dilations: [1,3]}
  inputs:
    dy: {shape: [1,192,1,64], formula: *f35, view: channels-last}
    x: {shape: [1,4,8,128], formula: *f7, view: channel-slice}
  out: *o2
  expect: {shape: [192,4,7,1], digest: "09fe5d3cdfb31fd004f2db49f530d2ca040efa1199a8fe1f6548fb21b218d5ca"}
- id: conv_grad_weight/layers/n3-g35-c35to35-in34x2-k2x2-s2x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [35,1,2,2], strides: [2,2], groups: 35}
  inputs:
    dy: {shape: [3,35,17,1], formula: *f42}
    x: {shape: [3,35,34,2], formula: *f7}
  expect: {shape: [35,1,2,2], digest: "0dc383218d0befb311e26fc7f6c274df681d14530443c15a18f15cf2246a6038"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x64-k3x3-p1x1
  clauses: *c7
  dtypes: [float16]
  attrs: &a16 {w_shape: [33,1,3,3], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [8,33,1,64], formula: *f3}
    x: {shape: [8,33,1,64], formula: *f4}
  out: *o3
  expect: {shape: [33,1,3,3], digest: "0f8c4d4a9c2dfe0e4c3b07be6ee216af448f980ed1447b9c1876b7330ff3e08b"}
- id: conv_grad_weight/layers/n3-g33-c33to1056-in3-k5-s2-p1to2-w-stepped-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1056,1,5], strides: [2], pads: [1,2], groups: 33}
  inputs:
    dy: {shape: [3,1056,1], formula: *f27, view: padded-rows}
    x: {shape: [3,33,3], formula: *f30}
  out: *o9
  expect: {shape: [1056,1,5], digest: "7999507e8283d560a469051d98f3c96e42c2b25c6c23590d0b3df446b02daf6c"}
- id: conv_grad_weight/layers/n8-g8-c360to512-in1x1x1-k1x1x1-s2x2x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [512,45,1,1,1], strides: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [8,512,1,1,1], formula: *f10}
    x: {shape: [8,360,1,1,1], formula: *f42}
  expect: {shape: [512,45,1,1,1], digest: "94d77927a5695db80a0dc70ca6b6791c1cf40a59ba6302181745aadbd10f65ca"}
- id: conv_grad_weight/layers/n3-c1to1-in1x68x29-k5x3x5-s5x3x5-p2x1x2-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,5,3,5], strides: [5,3,5], pads: [2,1,2,2,1,2]}
  inputs:
    dy: {shape: [3,1,1,23,6], formula: *f5, view: channels-last}
    x: {shape: [3,1,1,68,29], formula: *f1}
  out: *o9
  expect: {shape: [1,1,5,3,5], digest: f54254eaacbfdb392c3448cc5e5353b0d19c8823aff9578b2c2d80342f23c5ac}
- id: conv_grad_weight/layers/n2-g2-c2to16-in4x12x30-k3x3x3-w-padded-rows
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3,3], groups: 2}
  inputs:
    dy: {shape: [2,16,2,10,28], formula: *f3}
    x: {shape: [2,2,4,12,30], formula: *f4}
  out: *o6
  expect: {shape: [16,1,3,3,3], digest: "3c4a017bdac038c2f52ca5b32141d90b8335d0a34315b9c2f37a5fd579a43484"}
- id: conv_grad_weight/layers/g4-c320to64-in4-k5-p1to2-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,80,5], pads: [1,2], groups: 4}
  inputs:
    dy: {shape: [1,64,3], formula: *f21, view: channel-slice}
    x: {shape: [1,320,4], formula: *f22, view: stepped}
  expect: {shape: [64,80,5], digest: "20102ccc25a962e5cba8a6e5b2dd6cac08e0d29a50f1d5248dcce9ba1e232117"}
- id: conv_grad_weight/layers/n16-c44to3-in1x16-k3x3-s4x1-p1x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,44,3,3], strides: [4,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,1,16], formula: *f48, view: channels-last}
    x: {shape: [16,44,1,16], formula: *f19}
  out: *o2
  expect: {shape: [3,44,3,3], digest: ba66643afccfbd2d49e317c14fe9e7ca9bc8629bc516ea0c8fdad44d1e23143e}
- id: conv_grad_weight/layers/n8-c8to16-in1x10x10-k1x1x4-s3x1x1-p1x0x1to0x0x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,8,1,1,4], strides: [3,1,1], pads: [1,0,1,0,0,0]}
  inputs:
    dy: {shape: [8,16,1,10,8], formula: *f16}
    x: {shape: [8,8,1,10,10], formula: *f5}
  out: *o3
  expect: {shape: [16,8,1,1,4], digest: ad7facb2586fc6e966c004d7d1d16b024f5805ff7cb47c7a85dabd8b48892ca7}
- id: conv_grad_weight/layers/n3-g2-c8to64-in134-k3-s3-p1-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,4,3], strides: [3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [3,64,45], formula: *f30, view: channel-slice}
    x: {shape: [3,8,134], formula: *f50, view: channels-last}
  expect: {shape: [64,4,3], digest: "4c16bd6429f9cfe868741be639bb039b524f097629839f994dd266438d3c4e2f"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in2x15-k2x2-s4x4-d3x3-p2x2-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,2,2], strides: [4,4], pads: [2,2,2,2], dilations: [3,3], groups: 33}
  inputs:
    dy: {shape: [16,33,1,4], formula: *f35, view: channels-last}
    x: {shape: [16,33,2,15], formula: *f7}
  out: *o2
  expect: {shape: [33,1,2,2], digest: "4c7df802ef7d8471090071c5e3f3ea62c4d41cebd1af102dd64d8e8a9656989a"}
- id: conv_grad_weight/layers/n3-c261to3-in13-k3-s3-w-offset-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,261,3], strides: [3]}
  inputs:
    dy: {shape: [3,3,4], formula: *f12, view: channels-last}
    x: {shape: [3,261,13], formula: *f13, view: transposed}
  out: *o1
  expect: {shape: [3,261,3], digest: "6b57939ccd07cd42c423226498fe855657770b71f7de061420956536df649036"}
- id: conv_grad_weight/layers/g16-c16to32-in3x2x17-k3x3x3-s4x2x4-p0x1x0to0x0x0-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3,3], strides: [4,2,4], pads: [0,1,0,0,0,0], groups: 16}
  inputs:
    dy: {shape: [1,32,1,1,4], formula: *f36, view: channels-last}
    x: {shape: [1,16,3,2,17], formula: *f21}
  out: *o6
  expect: {shape: [32,1,3,3,3], digest: d51ff04a53804bacfcce337c406e04473e1c538221c3cd7fa92a4b30d9fc84c2}
- id: conv_grad_weight/layers/n8-g2-c32to42-in45-k2-w-channel-slice-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [42,16,2], groups: 2}
  inputs:
    dy: {shape: [8,42,44], formula: *f27, view: padded-rows}
    x: {shape: [8,32,45], formula: *f30}
  out: *o5
  expect: {shape: [42,16,2], digest: b800fced4bde8f141a88a5f424435527ca0fef97cd02a9f4126f773455cf6c05}
- id: conv_grad_weight/layers/n8-g16-c16to48-in7-k2-s2-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a8
  inputs:
    dy: {shape: [8,48,3], formula: *f15, view: channels-last}
    x: {shape: [8,16,7], formula: *f30, view: channel-slice}
  expect: {shape: [48,1,2], digest: ce7bc0abe07b900ad6df80fef57df9dbcbe9e8bfaa3521cc9a3bb0e334fc32a1}
- id: conv_grad_weight/layers/n3-c21to143-in1x1x44-k1x1x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [143,21,1,1,1]}
  inputs:
    dy: {shape: [3,143,1,1,44], formula: *f20, view: channels-last}
    x: {shape: [3,21,1,1,44], formula: *f44}
  out: *o2
  expect: {shape: [143,21,1,1,1], digest: f110e2ed96de7f27e68f1b61f068873935dde49bc80bf1817a47ec28222b6e0b}
- id: conv_grad_weight/layers/n2-c32to4-in2x64-k3x3-s2x2-p1x1-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,32,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,4,1,32], formula: *f11, view: channel-slice}
    x: {shape: [2,32,2,64], formula: *f10, view: channels-last}
  expect: {shape: [4,32,3,3], digest: ee2da449d1169ae4017bfb9ecc9659773f4f01d32e4ade00074f033f96813b2d}
- id: conv_grad_weight/layers/n8-c37to32-in8x4-k1x7-s2x1-d3x3-p0x8to0x9-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,37,1,7], strides: [2,1], pads: [0,8,0,9], dilations: [3,3]}
  inputs:
    dy: {shape: [8,32,4,3], formula: *f10, view: channels-last}
    x: {shape: [8,37,8,4], formula: *f42, view: channels-last}
  out: *o3
  expect: {shape: [32,37,1,7], digest: "1559aa4ffba4b91fd903310f61bafa09d5fa16ee4add0b54bf54a2e92b74753d"}
- id: conv_grad_weight/layers/c4to32-in72x72-k1x1-s5x2-w-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,4,1,1], strides: [5,2]}
  inputs:
    dy: {shape: [1,32,15,36], formula: *f1, view: channel-slice}
    x: {shape: [1,4,72,72], formula: *f2}
  out: *o11
  expect: {shape: [32,4,1,1], digest: "49090c2726d23a9f24adeb427ba5bdf89c74d1712476329b69c334b114eb84d7"}
- id: conv_grad_weight/layers/n8-g2-c6to6-in20x20-k1x1-s2x1-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,3,1,1], strides: [2,1], groups: 2}
  inputs:
    dy: {shape: [8,6,10,20], formula: *f1, view: stepped}
    x: {shape: [8,6,20,20], formula: *f2}
  out: *o3
  expect: {shape: [6,3,1,1], digest: "0d8d3363c455e99965cce0cf13581570ad18b83267f2b1cdf5fa42d44d165523"}
- id: conv_grad_weight/layers/c1to261-in69x4-k3x3-d2x2-p3x1to0x2-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [261,1,3,3], pads: [3,1,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,261,68,3], formula: *f28, view: channel-slice}
    x: {shape: [1,1,69,4], formula: *f29}
  out: *o3
  expect: {shape: [261,1,3,3], digest: ce424bd45c034d6f6515248f4e60bb2ab34249bf93b8a4817153053e6b59cbe9}
- id: conv_grad_weight/layers/n8-g2-c2to2-in39x39-k11x11-s11x11-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [2,1,11,11], strides: [11,11], groups: 2}
  inputs:
    dy: {shape: [8,2,3,3], formula: *f23, view: stepped}
    x: {shape: [8,2,39,39], formula: *f7}
  expect: {shape: [2,1,11,11], digest: "5b9c419a23d91930c09a18fd333dc956ad89232b2807df3d4877b60f46230f8c"}
- id: conv_grad_weight/layers/n9-c45to47-in3x3-k3x3-s3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [47,45,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [9,47,1,1], formula: *f30}
    x: {shape: [9,45,3,3], formula: *f39, view: channels-last}
  out: *o3
  expect: {shape: [47,45,3,3], digest: ef7ce5ea35d3d6fa716aca112b672fd6cd7296e3b71ab4a220006cce2826b16d}
- id: conv_grad_weight/layers/c29to3-in1x140-k3x3-p1x1-w-channel-slice-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,29,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,140], formula: *f37, view: offset}
    x: {shape: [1,29,1,140], formula: *f38, view: channels-last}
  out: *o5
  expect: {shape: [3,29,3,3], digest: "1a2950b09db3d3499d1d314c1e50aeaa40a62c0e74e02d541d1260f27de127f2"}
- id: conv_grad_weight/layers/g3-c123to93-in2x68-k4x1-s1x4-p1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [93,41,4,1], strides: [1,4], pads: [1,0,1,0], groups: 3}
  inputs:
    dy: {shape: [1,93,1,17], formula: *f23, view: channels-last}
    x: {shape: [1,123,2,68], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [93,41,4,1], digest: f45c87912288db7f42893cd99bd1fb1e86af3687f59aaa1ef8af07ec7b252711}
- id: conv_grad_weight/layers/c3to268-in4x4-k3x3-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [268,3,3,3]}
  inputs:
    dy: {shape: [1,268,2,2], formula: *f9, view: channel-slice}
    x: {shape: [1,3,4,4], formula: *f10}
  expect: {shape: [268,3,3,3], digest: ad5b5d87e3a99fc542a663ff4c5506afa4638670109ef477e54266dbb67ea7c2}
- id: conv_grad_weight/layers/g129-c129to516-in4x4-k3x3-s2x2-p2x1to1x2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [516,1,3,3], strides: [2,2], pads: [2,1,1,2], groups: 129}
  inputs:
    dy: {shape: [1,516,3,3], formula: *f36}
    x: {shape: [1,129,4,4], formula: *f21}
  expect: {shape: [516,1,3,3], digest: "239927e9e0c25ca68af3fc17d30bceb00a3ad9cffdfa3d848f6f5240966af819"}
- id: conv_grad_weight/layers/n2-g48-c48to144-in1x24-k2x2-s2x2-p4x4to0x3-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [144,1,2,2], strides: [2,2], pads: [4,4,0,3], groups: 48}
  inputs:
    dy: {shape: [2,144,2,15], formula: *f7, view: transposed}
    x: {shape: [2,48,1,24], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [144,1,2,2], digest: "606f558e014930f9c1669f03c71c28945c4631568e39cd308c6c7f4077c7bfb9"}
- id: conv_grad_weight/layers/g16-c16to64-in1x27x12-k1x3x2-s4x4x4-d2x2x2-p0x2x1-x-transposed
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [64,1,1,3,2], strides: [4,4,4], pads: [0,2,1,0,2,1], dilations: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,64,1,7,3], formula: *f24}
    x: {shape: [1,16,1,27,12], formula: *f10, view: transposed}
  expect: {shape: [64,1,1,3,2], digest: "56eae49e3aec6889112fe44456e56b0e03f988120a97ba233625c69b6942e79f"}
- id: conv_grad_weight/layers/n17-c77to32-in3x3-k3x3-s2x2-p1x1to0x0-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,77,3,3], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f12}
    x: {shape: [17,77,3,3], formula: *f13, view: channel-slice}
  out: *o2
  expect: {shape: [32,77,3,3], digest: "11551a826cabdef6273b61c702f917c10a2eaafbdbb41019f711073ac49e7d4f"}
- id: conv_grad_weight/layers/c1to3-in71x89-k1x1-s2x2-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,36,45], formula: {seed: 72, low: -1, high: 1}, view: offset}
    x: {shape: [1,1,71,89], formula: {seed: 73, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [3,1,1,1], data: -10 -20 -38}
- id: conv_grad_weight/layers/n8-c4to1-in54x31-k3x3-s3x1-d2x2-p1x1to2x2-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,4,3,3], strides: [3,1], pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,18,30], formula: *f2}
    x: {shape: [8,4,54,31], formula: *f6, view: padded-rows}
  out: *o3
  expect: {shape: [1,4,3,3], digest: "238b0706ff66a059454a801471a47e85268b63a373a77bcaef2756079295f00b"}
- id: conv_grad_weight/layers/c75to29-in3-k6-s3-p3to2-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [29,75,6], strides: [3], pads: [3,2]}
  inputs:
    dy: {shape: [1,29,1], formula: *f11, view: channels-last}
    x: {shape: [1,75,3], formula: *f10}
  out: *o7
  expect: {shape: [29,75,6], digest: e63d0223b985e9e7c92b8f19f5db56cd2aea2e2004ef2ab626c40d668ac13f71}
- id: conv_grad_weight/layers/n8-c31to25-in1x80-k2x2-s4x4-p0x0to1x1-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [25,31,2,2], strides: [4,4], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,25,1,20], formula: *f30, view: stepped}
    x: {shape: [8,31,1,80], formula: *f50, view: channels-last}
  expect: {shape: [25,31,2,2], digest: f25ff862dec86cd89d8e3b97ce3f313c82d26de1efc0d7d586df8ec1e1a20ace}
- id: conv_grad_weight/layers/c76to160-in13x37-k1x1-s3x3-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [160,76,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,160,5,13], formula: *f15}
    x: {shape: [1,76,13,37], formula: *f30}
  out: *o11
  expect: {shape: [160,76,1,1], digest: "6531bdd37b0b19e681d687965eb1824799a3eb27816cf94e1ac1be9432d85501"}
- id: conv_grad_weight/layers/n8-c4to128-in29-k10-d3-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,4,10], dilations: [3]}
  inputs:
    dy: {shape: [8,128,2], formula: *f21, view: channels-last}
    x: {shape: [8,4,29], formula: *f22, view: padded-rows}
  out: *o9
  expect: {shape: [128,4,10], digest: "6ae6a12f6bf22a0a783ae4cc4cb176156fd4a8e178db86ae113167e8544c2003"}
- id: conv_grad_weight/layers/n3-c28to32-in3x8x3-k3x3x3-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,28,3,3,3]}
  inputs:
    dy: {shape: [3,32,1,6,1], formula: *f23, view: channels-last}
    x: {shape: [3,28,3,8,3], formula: *f7, view: channel-slice}
  expect: {shape: [32,28,3,3,3], digest: c1899b87c653118b56081390f131dbf967885ec2ed0dd92d3b3f65b61d0bbb79}
- id: conv_grad_weight/layers/c64to1-in33x4-k5x5-p2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1,64,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,33,4], formula: *f48}
    x: {shape: [1,64,33,4], formula: *f19}
  expect: {shape: [1,64,5,5], digest: fb9fee207b46a13abce37abef1ed321fea36f44bf9cd8cee9ecdf852d17c8884}
- id: conv_grad_weight/layers/c31to3-in1x28x39-k3x3x3-s3x3x3-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,31,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,10,13], formula: *f29, view: channels-last}
    x: {shape: [1,31,1,28,39], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [3,31,3,3,3], digest: "1f026bdf309cc7c6f17438d1feb5fcf72fe3495d185b5587170962a79edc71fa"}
- id: conv_grad_weight/layers/n17-g2-c2to534-in1x1x3-k3x3x3-s3x3x3-p1x1x1-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [534,1,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [17,534,1,1,1], formula: *f41}
    x: {shape: [17,2,1,1,3], formula: *f36, view: stepped}
  expect: {shape: [534,1,3,3,3], digest: df30e242a15c7c182516cc5660d57065faf28da0784906ecc0bc6207d7c24b09}
- id: conv_grad_weight/layers/c133to13-in4x4-k3x3-s2x2-p0x0to1x1-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [13,133,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,13,2,2], formula: *f17}
    x: {shape: [1,133,4,4], formula: *f30}
  out: *o11
  expect: {shape: [13,133,3,3], digest: e934194c8ccf61f72b06c730e52c7f58b994f35c0893ded6375e1fde369b2057}
- id: conv_grad_weight/layers/c20to8-in69x3-k7x7-s4x4-d2x2-p6x6-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,20,7,7], strides: [4,4], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [1,8,18,1], formula: *f14}
    x: {shape: [1,20,69,3], formula: *f15, view: channels-last}
  expect: {shape: [8,20,7,7], digest: "1e4fe5c5a7a306c3c81a63053fc84d52a6703f0539f8e43e4018d2115461c43e"}
- id: conv_grad_weight/layers/n16-c28to133-in3-k6-s3-d6-p15-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [133,28,6], strides: [3], pads: [15,15], dilations: [6]}
  inputs:
    dy: {shape: [16,133,1], formula: *f32}
    x: {shape: [16,28,3], formula: *f12, view: channels-last}
  expect: {shape: [133,28,6], digest: "7425cc79f863362174a3686d25c57b8d91f058af1730615841dfabed997f0229"}
- id: conv_grad_weight/layers/c4to79-in8x136-k3x3-s2x1-d3x2-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [79,4,3,3], strides: [2,1], dilations: [3,2]}
  inputs:
    dy: {shape: [1,79,1,132], formula: *f37}
    x: {shape: [1,4,8,136], formula: *f38}
  out: *o8
  expect: {shape: [79,4,3,3], digest: d8064c0d7fd446962f69acdce029ab1910073280f20bd44350d89ee3bf1858bf}
- id: conv_grad_weight/layers/c1to1-in4x72x32-k4x4x4-s2x2x1-p0x0x0to0x0x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,4,4,4], strides: [2,2,1], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [1,1,1,35,30], formula: *f4}
    x: {shape: [1,1,4,72,32], formula: *f25}
  expect: {shape: [1,1,4,4,4], digest: ffee82603c07ffbb4e93bf8f628be37e88387b90bd35ce73902b9d21397af5ee}
- id: conv_grad_weight/layers/n9-g9-c9to36-in77-k1-s2-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [36,1,1], strides: [2], groups: 9}
  inputs:
    dy: {shape: [9,36,39], formula: *f4, view: channels-last}
    x: {shape: [9,9,77], formula: *f25}
  expect: {shape: [36,1,1], digest: "2568ab22ca15d5c166ba7677a132a63fd491ae8200a4c2caeb1625d7ddb9e030"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in16x16-k3x3-p1x1-x-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    dy: {shape: [3,16,16,16], formula: *f6, view: channel-slice}
    x: {shape: [3,16,16,16], formula: *f3, view: padded-rows}
  expect: {shape: [16,1,3,3], digest: "80291410d0e22be77bbb4628c2ef781a41050db082abbc739c5e4f57bfaa8ef2"}
- id: conv_grad_weight/layers/n3-g3-c192to9-in2x13-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [9,64,2,2], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,9,1,6], formula: *f15}
    x: {shape: [3,192,2,13], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [9,64,2,2], digest: ee9f1c057713399a4dfc0ed630691dd74024145a90779b24555bcf91032da2f2}
- id: conv_grad_weight/layers/n16-c1to1-in1x40x40-k2x2x2-s3x3x3-d2x2x2-p4x4x4-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,2,2,2], strides: [3,3,3], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,1,3,16,16], formula: {seed: 867, low: -1, high: 1}}
    x: {shape: [16,1,1,40,40], formula: {seed: 868, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,1,2,2,2], data: 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/layers/g144-c144to144-in9x2-k2x2-s2x2-w-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [144,1,2,2], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,4,1], formula: *f7, view: channels-last}
    x: {shape: [1,144,9,2], formula: *f18}
  out: *o1
  expect: {shape: [144,1,2,2], digest: "95aad75977adad4dcd73dbd8247155eb650ebed6d99e1182c4d6e88a4cee7e5b"}
- id: conv_grad_weight/layers/n2-g2-c2to2-in7x16x16-k2x2x2-s2x2x2-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,1,2,2,2], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [2,2,3,8,8], formula: *f4, view: channels-last}
    x: {shape: [2,2,7,16,16], formula: *f25}
  out: *o5
  expect: {shape: [2,1,2,2,2], digest: d51fef0b6eed7498e13890eb972a8377594d5db3cf429aa39c8842376fe58438}
- id: conv_grad_weight/layers/c1to256-in8x32-k3x3-s2x2-d3x3-w-offset-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [256,1,3,3], strides: [2,2], dilations: [3,3]}
  inputs:
    dy: {shape: [1,256,1,13], formula: *f13, view: channels-last}
    x: {shape: [1,1,8,32], formula: *f43}
  out: *o1
  expect: {shape: [256,1,3,3], digest: "0f1ba115d81cae2de96868e8fcb98b00f54dbdb6ff5b3bb5ed240dd5cc3726d1"}
- id: conv_grad_weight/layers/n8-g2-c6to128-in1x13-k1x1-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [128,3,1,1], groups: 2}
  inputs:
    dy: {shape: [8,128,1,13], formula: *f45}
    x: {shape: [8,6,1,13], formula: *f28, view: padded-rows}
  out: *o2
  expect: {shape: [128,3,1,1], digest: e536a9160f3b1eff23622e92a281b2fa4cbc561d937dcd26718c29e5755b2c18}
- id: conv_grad_weight/layers/n3-g33-c33to33-in9x7-k7x7-s2x2-p2x0-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [33,1,7,7], strides: [2,2], pads: [2,0,2,0], groups: 33}
  inputs:
    dy: {shape: [3,33,4,1], formula: *f14, view: transposed}
    x: {shape: [3,33,9,7], formula: *f17}
  expect: {shape: [33,1,7,7], digest: "0d587d86d289c4c07754c221f1761dd92355a4cadb7b395171a5fb83de07bb01"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in8x4-k4x4-s4x4-d2x2-p3x3-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [33,1,4,4], strides: [4,4], pads: [3,3,3,3], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [3,33,2,1], formula: *f12, view: padded-rows}
    x: {shape: [3,33,8,4], formula: *f13, view: channel-slice}
  out: *o7
  expect: {shape: [33,1,4,4], digest: "03e84bd3e682a001bf5046595385546a4c2b8e5fc027c1272668a0dc7fda7a08"}
- id: conv_grad_weight/layers/c47to3-in69x3-k4x4-p1x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,47,4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,68,2], formula: *f30}
    x: {shape: [1,47,69,3], formula: *f50, view: channels-last}
  expect: {shape: [3,47,4,4], digest: "35e6762e6f5e906107294522b7bd710512d8638b5d2bfe6a370f3e101444d6ef"}
- id: conv_grad_weight/layers/n3-c1to64-in16x16-k3x3-d2x2-p2x0to1x1-w-stepped-x-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,1,3,3], pads: [2,0,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,64,15,13], formula: *f5}
    x: {shape: [3,1,16,16], formula: *f1, view: stepped}
  out: *o9
  expect: {shape: [64,1,3,3], digest: df989d405d7fdfcdf5a0d2f730d64e9b82e04f6a0f71722cc6fd904479eb9b2b}
- id: conv_grad_weight/layers/g3-c9to87-in3x79-k6x6-p2x2-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [87,3,6,6], pads: [2,2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,87,2,78], formula: *f38, view: padded-rows}
    x: {shape: [1,9,3,79], formula: *f45, view: channels-last}
  out: *o3
  expect: {shape: [87,3,6,6], digest: "2a14a16dda16063ce4261b269ec144512060eda809bd7a85204bc164f823e588"}
- id: conv_grad_weight/layers/g2-c32to2-in5x7x7-k5x5x5-s5x5x5-w-padded-rows-x-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,16,5,5,5], strides: [5,5,5], groups: 2}
  inputs:
    dy: {shape: [1,2,1,1,1], data: 9 -4}
    x: {shape: [1,32,5,7,7], formula: *f53, view: transposed}
  out: *o6
  expect: {shape: [2,16,5,5,5], digest: "88d2fdbacf8bf5716e116ba864f0051f75fb7dc4294c17dc659c47d6fe815e60"}
- id: conv_grad_weight/layers/g8-c120to512-in8x8-k1x3-s3x3-p0x1-w-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [512,15,1,3], strides: [3,3], pads: [0,1,0,1], groups: 8}
  inputs:
    dy: {shape: [1,512,3,3], formula: *f41}
    x: {shape: [1,120,8,8], formula: *f36}
  out: *o1
  expect: {shape: [512,15,1,3], digest: "9c4390c731218a0539785c50e5d7a2b93adba5d473b0f1d858c8f696ee30a0e7"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in64-k3-s4-p1-w-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,3], strides: [4], pads: [1,1], groups: 33}
  inputs:
    dy: {shape: [8,33,16], formula: *f8, view: channel-slice}
    x: {shape: [8,33,64], formula: *f14}
  out: *o2
  expect: {shape: [33,1,3], digest: "35d0fffe85637857000176fda9ea8a64f17981ff71b45c0b2d99d0d99ccf2938"}
- id: conv_grad_weight/layers/n3-g34-c34to272-in2x16-k4x4-s4x4-p1x1to2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [272,1,4,4], strides: [4,4], pads: [1,1,2,2], groups: 34}
  inputs:
    dy: {shape: [3,272,1,4], formula: *f10}
    x: {shape: [3,34,2,16], formula: *f23}
  out: *o3
  expect: {shape: [272,1,4,4], digest: "4c73dd5c93b3135473fbbe2b52fd596008ead8dfd484c5903936fd1c5c17ea9b"}
- id: conv_grad_weight/layers/c32to21-in1x16x16-k3x3x3-s4x4x4-p1x1x1-w-channel-slice-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [21,32,3,3,3], strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,21,1,4,4], formula: *f11}
    x: {shape: [1,32,1,16,16], formula: *f10, view: offset}
  out: *o5
  expect: {shape: [21,32,3,3,3], digest: "02ddb45a8adb87a79c9d71243fde77c47a2b82ef094d77c0019e0be185ca70f0"}
- id: conv_grad_weight/layers/n3-c1to3-in9x191-k5x5-w-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,1,5,5]}
  inputs:
    dy: {shape: [3,3,5,187], formula: *f1}
    x: {shape: [3,1,9,191], formula: *f2}
  out: *o1
  expect: {shape: [3,1,5,5], digest: "2c0f68b75d1dccffc03f04a1446cd8e50f28f752be26df6d29009d88da4925fb"}
- id: conv_grad_weight/layers/n17-g16-c16to64-in1x1x1-k9x1x9-p4x0x4-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,9,1,9], pads: [4,0,4,4,0,4], groups: 16}
  inputs:
    dy: {shape: [17,64,1,1,1], formula: *f32}
    x: {shape: [17,16,1,1,1], formula: *f12, view: offset}
  expect: {shape: [64,1,9,1,9], digest: "595df49bcd231ba9bdab8024e41f8dde09aa8bc499007969f099786d16028ef5"}
- id: conv_grad_weight/layers/n16-c45to16-in2x13-k2x2-p0x1to0x3-w-stepped-x-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,45,2,2], pads: [0,1,0,3]}
  inputs:
    dy: {shape: [16,16,1,16], formula: *f23, view: padded-rows}
    x: {shape: [16,45,2,13], formula: *f7, view: padded-rows}
  out: *o9
  expect: {shape: [16,45,2,2], digest: "41284a0c42b5047aeedaf6d5f5a0f411e538da9425df818b12f006e06b327f5c"}
- id: conv_grad_weight/layers/c37to16-in2x261-k1x1-w-stepped-x-offset-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [16,37,1,1]}
  inputs:
    dy: {shape: [1,16,2,261], formula: *f2, view: channel-slice}
    x: {shape: [1,37,2,261], formula: *f6, view: offset}
  out: *o9
  expect: {shape: [16,37,1,1], digest: e55a6247c5984bdd3d3dc7b465586859147786d05e52be73800d9320091fdf00}
- id: conv_grad_weight/layers/n3-c3to96-in1x8x5-k2x2x2-s4x4x4-p4x0x2to3x3x3-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [96,3,2,2,2], strides: [4,4,4], pads: [4,0,2,3,3,3]}
  inputs:
    dy: {shape: [3,96,2,3,3], formula: *f18}
    x: {shape: [3,3,1,8,5], formula: *f14, view: offset}
  expect: {shape: [96,3,2,2,2], digest: "96912eea01544d710dc2b3e3d2e57195643c1005cdd9a0b1e14f5d81bc9cde1e"}
- id: conv_grad_weight/layers/n16-c29to264-in7-k1-s2-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [264,29,1], strides: [2]}
  inputs:
    dy: {shape: [16,264,4], formula: *f10, view: transposed}
    x: {shape: [16,29,7], formula: *f23}
  expect: {shape: [264,29,1], digest: b70a54c98392b50f06768d3b57535db2dc98635bd07cd293de66ee130b488fe3}
- id: conv_grad_weight/layers/c3to3-in68x68-k3x3-s3x2-p2x1to4x3-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,3,3,3], strides: [3,2], pads: [2,1,4,3]}
  inputs:
    dy: {shape: [1,3,24,35], formula: *f25, view: padded-rows}
    x: {shape: [1,3,68,68], formula: *f26, view: stepped}
  out: *o5
  expect: {shape: [3,3,3,3], digest: a90392c1cecf630b3bcfb3b8f7048ed344ddeb075d86b6eeb964ca5f78b9a942}
- id: conv_grad_weight/layers/n16-g2-c2to2-in5x4x45-k2x2x2-d2x3x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,1,2,2,2], dilations: [2,3,2], groups: 2}
  inputs:
    dy: {shape: [16,2,3,1,43], formula: *f1}
    x: {shape: [16,2,5,4,45], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [2,1,2,2,2], digest: a533d75d389155ca2175b29378f040dfe2daa339e11154405f1f8080459e1619}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x8-k5x5-x-stepped-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a11
  inputs:
    dy: {shape: [8,16,4,4], formula: *f30, view: transposed}
    x: {shape: [8,16,8,8], formula: *f39, view: stepped}
  out: *o3
  expect: {shape: [16,1,5,5], digest: b7b335b90c210e644eaab0a3fa254e5b22eaaf1d4aad9c727f46a3a549a44a77}
- id: conv_grad_weight/layers/n17-c3to3-in1x29-k1x8-p0x3-w-padded-rows-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,1,8], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [17,3,1,28], formula: *f1}
    x: {shape: [17,3,1,29], formula: *f2, view: channels-last}
  out: *o11
  expect: {shape: [3,3,1,8], digest: f08d23862ec0ba43888c43fa74d3fd12e5ecf02e8db91a08b4324cb1a0ccfbb7}
- id: conv_grad_weight/layers/n16-g10-c10to30-in8-k1-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [30,1,1], groups: 10}
  inputs:
    dy: {shape: [16,30,8], formula: *f48}
    x: {shape: [16,10,8], formula: *f19}
  out: *o12
  expect: {shape: [30,1,1], digest: eba081e8ccf8e1fec70e09288ec2ad9530d4b4167902913279b02159e2bef048}
- id: conv_grad_weight/layers/g5-c20to395-in13-k3-s4-d2-p0to1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [395,4,3], strides: [4], pads: [0,1], dilations: [2], groups: 5}
  inputs:
    dy: {shape: [1,395,3], formula: *f41}
    x: {shape: [1,20,13], formula: *f36}
  expect: {shape: [395,4,3], digest: e7ccf610f1fbada2e79efb72f4dd4405f8935feaeba5fffec1d8492291e91586}
- id: conv_grad_weight/layers/n9-c16to32-in6x6-k7x7-p0x1to1x0-w-channels-last-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,16,7,7], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [9,32,1,1], formula: *f21, view: stepped}
    x: {shape: [9,16,6,6], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [32,16,7,7], digest: d76ce9ecab14a97fecd7c529633c9f64a7d79e699155bb13fd5808aa509ba360}
- id: conv_grad_weight/layers/c3to320-in1x64-k1x1-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [320,3,1,1]}
  inputs:
    dy: {shape: [1,320,1,64], formula: *f27}
    x: {shape: [1,3,1,64], formula: *f30, view: channel-slice}
  expect: {shape: [320,3,1,1], digest: "4912cd8349d2d2e314cb7cc316f326a6a65814d4276a9cc28802c6923ef7be19"}
- id: conv_grad_weight/layers/g2-c16to72-in37x37-k3x3-s3x3-p1x1-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [72,8,3,3], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,72,13,13], formula: *f20, view: channels-last}
    x: {shape: [1,16,37,37], formula: *f44, view: transposed}
  out: *o3
  expect: {shape: [72,8,3,3], digest: bb4f4f45a83c6adee62a000672fc847193673620cabae91f7adf634378dcf054}
- id: conv_grad_weight/layers/n16-g37-c37to74-in1x1-k4x4-p1x4to2x0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [74,1,4,4], pads: [1,4,2,0], groups: 37}
  inputs:
    dy: {shape: [16,74,1,2], formula: *f14, view: channels-last}
    x: {shape: [16,37,1,1], formula: *f15, view: channels-last}
  expect: {shape: [74,1,4,4], digest: "13525d773bd9f25bbfaf49b9484a762b62033e59cb4c2d0aff00e32e67595c0f"}
- id: conv_grad_weight/layers/c128to4-in8x8-k5x5-s2x2-p2x2-w-padded-rows-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,128,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,4,4,4], formula: *f22, view: offset}
    x: {shape: [1,128,8,8], formula: *f32}
  out: *o6
  expect: {shape: [4,128,5,5], digest: "9914171f9eb5f57180b0483733395a6b8bca1dbdb57cad01a6b7ffdb5fee9420"}
- id: conv_grad_weight/layers/g2-c96to384-in11x28-k1x1-s4x4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [384,48,1,1], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,384,3,7], formula: *f8}
    x: {shape: [1,96,11,28], formula: *f14}
  expect: {shape: [384,48,1,1], digest: a65be45e6aeeab5690b52a72ba627803398fb7ba3d4eb4bbf81b8fa443495cee}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x1-k1x9-d2x2-p0x8-x-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,1,9], pads: [0,8,0,8], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [17,33,1,1], formula: *f21}
    x: {shape: [17,33,1,1], formula: *f22, view: offset}
  expect: {shape: [33,1,1,9], digest: ca6b5472a96dcfe0fbf187d4be0dcdf89ab9efcae68ed606186e13849004d24a}
- id: conv_grad_weight/layers/n17-c1to48-in8x8-k5x5-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5]}
  inputs:
    dy: {shape: [17,48,4,4], formula: *f48}
    x: {shape: [17,1,8,8], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [48,1,5,5], digest: "0d773d25d5d926b036b3fb96fe9a281ea621a1476af70eb49472f4e540298e1b"}
- id: conv_grad_weight/layers/n3-c79to1-in64-k2-p4to1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,79,2], pads: [4,1]}
  inputs:
    dy: {shape: [3,1,68], formula: *f23, view: channels-last}
    x: {shape: [3,79,64], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [1,79,2], digest: ae76bbc6e0cc4e0025ff109f9f2e5eea7e7463077bfcccaba1a76f6712190535}
- id: conv_grad_weight/layers/g8-c8to1080-in5-k7-s2-p3-w-transposed-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1080,1,7], strides: [2], pads: [3,3], groups: 8}
  inputs:
    dy: {shape: [1,1080,3], formula: *f17, view: stepped}
    x: {shape: [1,8,5], formula: *f30}
  out: *o10
  expect: {shape: [1080,1,7], digest: "60320bae9819ccbfaa9eabd9640bc0267e91e15cc97c46d01edcda4532a34a6f"}
- id: conv_grad_weight/layers/g3-c192to195-in1x64-k1x1-s4x4-d4x4-p4x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [195,64,1,1], strides: [4,4], pads: [4,0,4,0], dilations: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,195,3,16], formula: *f14, view: channels-last}
    x: {shape: [1,192,1,64], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [195,64,1,1], digest: df8d9daf58ceaafa84899dcacc437ea48ae4b4c83bd8f14c0876d81e698c5578}
- id: conv_grad_weight/layers/g134-c134to134-in7x7-k7x7-s2x2-p0x0to0x1-w-stepped-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [134,1,7,7], strides: [2,2], pads: [0,0,0,1], groups: 134}
  inputs:
    dy: {shape: [1,134,1,1], formula: *f14}
    x: {shape: [1,134,7,7], formula: *f27, view: channels-last}
  out: *o9
  expect: {shape: [134,1,7,7], digest: b0a1d7eb532800d9e217c250a51faee5030f4d279eb592614894ba7202e7fb8f}
- id: conv_grad_weight/layers/c288to3-in3x3-k1x1-s3x4-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,288,1,1], strides: [3,4]}
  inputs:
    dy: {shape: [1,3,1,1], data: -3 9 -1, view: channels-last}
    x: {shape: [1,288,3,3], formula: *f55}
  out: *o6
  expect: {shape: [3,288,1,1], digest: "5ab045ac7a0a9c9200da3de6989117946a2179078435f2312a45edc55994d7d7"}
- id: conv_grad_weight/layers/n16-g2-c2to24-in8x28-k2x2-s2x1-p1x1-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [24,1,2,2], strides: [2,1], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,24,5,29], formula: *f3}
    x: {shape: [16,2,8,28], formula: *f4}
  out: *o8
  expect: {shape: [24,1,2,2], digest: "6a1e5c2c76012cdba45bd8234a8e4d4cbffadccce03edc1850175096aae81b20"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x2x2-k1x1x1-s4x1x4-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [33,1,1,1,1], strides: [4,1,4], groups: 33}
  inputs:
    dy: {shape: [17,33,1,2,1], formula: *f14, view: channel-slice}
    x: {shape: [17,33,1,2,2], formula: *f17}
  expect: {shape: [33,1,1,1,1], digest: d736fb892aa2b1c8878184294a17dcd6d0ce51b939fcb68c08319ebb0214ff69}
- id: conv_grad_weight/layers/c1to32-in98x47-k3x3-s3x3-d2x2-p2x2-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3], strides: [3,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,33,16], formula: *f4, view: offset}
    x: {shape: [1,1,98,47], formula: *f25, view: channels-last}
  out: *o3
  expect: {shape: [32,1,3,3], digest: "1afc1c1b1fa91d12819dd10d13b8dc456639b107254216fd80b8e80cb99b424b"}
- id: conv_grad_weight/layers/n8-c1to3-in1x65x63-k1x1x1-s3x3x3-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,1,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [8,3,1,22,21], formula: {seed: 579, low: -1, high: 1}}
    x: {shape: [8,1,1,65,63], formula: {seed: 580, low: -1, high: 1}, view: transposed}
  out: *o2
  expect: {shape: [3,1,1,1,1], data: 56 58 16}
- id: conv_grad_weight/layers/n16-g3-c804to93-in1x1-k1x1
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [93,268,1,1], groups: 3}
  inputs:
    dy: {shape: [16,93,1,1], formula: *f36}
    x: {shape: [16,804,1,1], formula: *f21}
  out: *o3
  expect: {shape: [93,268,1,1], digest: "12b1e0a03c6d2dce0b1ea9fac01e9024dc93feffeb3a0144d4a0ebce2310f5c6"}
- id: conv_grad_weight/layers/g2-c136to138-in46-k3-s4-p6to0-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [138,68,3], strides: [4], pads: [6,0], groups: 2}
  inputs:
    dy: {shape: [1,138,13], formula: *f36}
    x: {shape: [1,136,46], formula: *f21, view: channels-last}
  expect: {shape: [138,68,3], digest: "150cc3f63e9e832ef923e9a56c3df8b77f26dd67faa91432e29f9b400bb41805"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in28x28-k2x2-s3x1-d2x2-p3x3to0x0-w-channel-slice-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,2,2], strides: [3,1], pads: [3,3,0,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,10,29], formula: {seed: 298, low: -1, high: 1}}
    x: {shape: [8,2,28,28], formula: {seed: 299, low: -1, high: 1}, view: stepped}
  out: *o5
  expect: {shape: [2,1,2,2], data: 12 0 -54 -36 -58 -52 30 -18}
- id: conv_grad_weight/layers/g2-c2to2-in33x64-k7x7-s2x2-p3x3
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,7,7], strides: [2,2], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,17,32], formula: *f16}
    x: {shape: [1,2,33,64], formula: *f5}
  expect: {shape: [2,1,7,7], digest: "2842320bb3146cf8bee78408c233babae32bc45ea8f6de17961f211eb0b93732"}
- id: conv_grad_weight/layers/n3-c70to1-in3x29-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,70,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,1,14], formula: *f31, view: channels-last}
    x: {shape: [3,70,3,29], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [1,70,3,3], digest: "4818692d54a259803c13d23ba0d6da8e04544b8ebb0437da065b6d2f2eb0066e"}
- id: conv_grad_weight/layers/g134-c134to134-in1x24-k3x11-s3x3-d2x2-p2x2to5x1-x-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [134,1,3,11], strides: [3,3], pads: [2,2,5,1], dilations: [2,2], groups: 134}
  inputs:
    dy: {shape: [1,134,2,3], formula: *f18, view: padded-rows}
    x: {shape: [1,134,1,24], formula: *f14, view: padded-rows}
  expect: {shape: [134,1,3,11], digest: "3dabd50025e6ad41182e41f1f865140cf6745c7beae2ec19a55e075bde25611b"}
- id: conv_grad_weight/layers/n3-c29to45-in3x33-k1x9-s5x1-d1x4-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [45,29,1,9], strides: [5,1], dilations: [1,4]}
  inputs:
    dy: {shape: [3,45,1,1], formula: *f21}
    x: {shape: [3,29,3,33], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [45,29,1,9], digest: "56efb679bc587e1f262cfaa5fe850fe5884de6e202e6d079b4ea39199260c7ea"}
- id: conv_grad_weight/layers/n16-g2-c128to90-in1-k3-d4-p4-w-transposed-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [90,64,3], pads: [4,4], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [16,90,1], formula: *f41}
    x: {shape: [16,128,1], formula: *f36, view: stepped}
  out: *o4
  expect: {shape: [90,64,3], digest: "0820756dd7173c503179515196fb177f72202c083ce3b67b5705979b66b6d29b"}
- id: conv_grad_weight/layers/g9-c9to9-in70x70-k1x1-s3x3-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [9,1,1,1], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,24,24], formula: *f4}
    x: {shape: [1,9,70,70], formula: *f25, view: channels-last}
  out: *o3
  expect: {shape: [9,1,1,1], digest: "02bfaa1c519bfdd23a693d6d9a9ae719098453cc9d8ec0a73f54065a7d8ccd46"}
- id: conv_grad_weight/layers/n17-c1to271-in1x1-k3x3-p1x1-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [271,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,271,1,1], formula: *f21}
    x: {shape: [17,1,1,1], data: -2 3 1 3 4 4 1 -1 -3 5 -3 4 2 -2 5 -2 1}
  out: *o9
  expect: {shape: [271,1,3,3], digest: a2953f99e8953163f19b8a284692ba50291a5c80014a3e68c0dff93b4e08f0f8}
- id: conv_grad_weight/layers/n8-g4-c256to12-in8-k7-s3-p3
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [12,64,7], strides: [3], pads: [3,3], groups: 4}
  inputs:
    dy: {shape: [8,12,3], formula: *f35}
    x: {shape: [8,256,8], formula: *f7}
  expect: {shape: [12,64,7], digest: "6eea7bf4cce5d359b523ad9a8beee52f71697d30922a9cf5edeb4baec97b0d04"}
- id: conv_grad_weight/layers/n16-c1to1-in271-k3-s2-d4-p3to4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1,1,3], strides: [2], pads: [3,4], dilations: [4]}
  inputs:
    dy: {shape: [16,1,135], formula: {seed: 142, low: -1, high: 1}}
    x: {shape: [16,1,271], formula: {seed: 143, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,1,3], data: 32 -22 30}
- id: conv_grad_weight/layers/n3-c64to73-in8x1-k3x3-p1x1-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [73,64,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,73,8,1], formula: *f7, view: stepped}
    x: {shape: [3,64,8,1], formula: *f31, view: channels-last}
  expect: {shape: [73,64,3,3], digest: "09a63b12a01f1ea48216e89b6fc6edb2b7bce734d865f63fac64ef34bcbba4b1"}
- id: conv_grad_weight/layers/c21to4-in3x70-k7x7-p2x0-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,21,7,7], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,4,1,64], formula: *f14}
    x: {shape: [1,21,3,70], formula: *f27}
  expect: {shape: [4,21,7,7], digest: d61db822ec157be03bd669ed8e7229995146a2fd988b606d8ae8baf54a254a6d}
- id: conv_grad_weight/layers/c3to1-in5x130-k6x6-s2x2-p0x0to1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [1,3,6,6], strides: [2,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,1,1,63], formula: *f24}
    x: {shape: [1,3,5,130], formula: *f10}
  expect: {shape: [1,3,6,6], digest: c230bdf144e927e06acce7e2669123333ff6366779298e94bfb6cde584ad3dd0}
- id: conv_grad_weight/layers/g16-c16to16-in1x271-k1x1-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a17 {w_shape: [16,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,1,271], formula: *f19, view: channels-last}
    x: {shape: [1,16,1,271], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [16,1,1,1], digest: "42196ab71a25b56669c5ecc169b8163b796c3ed0bd4bd64b88544e604d904b8a"}
- id: conv_grad_weight/layers/n8-g8-c32to64-in8-k7-p6to0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,4,7], pads: [6,0], groups: 8}
  inputs:
    dy: {shape: [8,64,8], formula: *f35, view: channels-last}
    x: {shape: [8,32,8], formula: *f7, view: channels-last}
  expect: {shape: [64,4,7], digest: d3fbd893a3ddf2131691745c07885c283ced63e6cc4580bcc4f6cfb4ceb7aefc}
- id: conv_grad_weight/layers/n3-c8to48-in1x68x8-k1x1x1-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,8,1,1,1]}
  inputs:
    dy: {shape: [3,48,1,68,8], formula: *f4}
    x: {shape: [3,8,1,68,8], formula: *f25}
  out: *o9
  expect: {shape: [48,8,1,1,1], digest: b8491c407818f3d106f03108ea6492bdb4a0663b9fc7ca8c177f7f9e1c780473}
- id: conv_grad_weight/layers/n2-g2-c2to36-in67x67-k3x3-s4x4-d3x3-w-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [36,1,3,3], strides: [4,4], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [2,36,16,16], formula: *f7, view: channels-last}
    x: {shape: [2,2,67,67], formula: *f8}
  out: *o11
  expect: {shape: [36,1,3,3], digest: d3949a0af810d9fb6337f395af777bf1762efbb4b983f5a20ca9ef997c2ab718}
- id: conv_grad_weight/layers/n5-c3to3-in36x11-k1x1-s1x3-w-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,1,1], strides: [1,3]}
  inputs:
    dy: {shape: [5,3,36,4], formula: *f5, view: channels-last}
    x: {shape: [5,3,36,11], formula: *f1}
  out: *o8
  expect: {shape: [3,3,1,1], digest: e8d231fc5e2966b0ec841ddb47ff7389520cae5f771c6fa974036ced8471d34f}
- id: conv_grad_weight/layers/n2-c69to13-in32-k8-p3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [13,69,8], pads: [3,3]}
  inputs:
    dy: {shape: [2,13,31], formula: *f31, view: channels-last}
    x: {shape: [2,69,32], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [13,69,8], digest: bd5afb0c621867abe8cc8f9aa736811a9bf7e14c0268090b2875e7aa744af37a}
- id: conv_grad_weight/layers/c3to272-in65x4-k4x4-s4x4-x-stepped-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [272,3,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,272,16,1], formula: *f13, view: channel-slice}
    x: {shape: [1,3,65,4], formula: *f43, view: stepped}
  expect: {shape: [272,3,4,4], digest: "2da25a19dca9f30b6eb83d10c908c1b74366245a7b79f5cbcf2461ef645b84bd"}
- id: conv_grad_weight/layers/c8to1-in67x8-k9x10-s2x2-d2x2-p7x8to8x9-w-transposed-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,8,9,10], strides: [2,2], pads: [7,8,8,9], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,33,4], formula: *f37, view: channel-slice}
    x: {shape: [1,8,67,8], formula: *f38, view: padded-rows}
  out: *o4
  expect: {shape: [1,8,9,10], digest: "076a9c14760229f64fee2a2373960f7002b05967c767295c2f9ff78ba6391cf8"}
- id: conv_grad_weight/layers/n16-c64to64-in31-k1-s2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,64,1], strides: [2]}
  inputs:
    dy: {shape: [16,64,16], formula: *f14}
    x: {shape: [16,64,31], formula: *f27}
  out: *o7
  expect: {shape: [64,64,1], digest: "0ae597670db7745f87316d7c99b23fab0d2d716f5967116d2478282e40d2c1b6"}
- id: conv_grad_weight/layers/n2-g2-c2to50-in4x268-k5x3-p1x2to1x3-w-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [50,1,5,3], pads: [1,2,1,3], groups: 2}
  inputs:
    dy: {shape: [2,50,2,271], formula: *f25}
    x: {shape: [2,2,4,268], formula: *f26}
  out: *o9
  expect: {shape: [50,1,5,3], digest: fb12ff134218ecaae5a4fa506c3e0b70f72a68d1a489c0a0922a1114f800c3b5}
- id: conv_grad_weight/layers/c16to4-in2x2x31-k4x4x4-s2x2x2-p1x1x1-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,16,4,4,4], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,4,1,1,15], formula: *f40, view: channel-slice}
    x: {shape: [1,16,2,2,31], formula: *f41}
  expect: {shape: [4,16,4,4,4], digest: "59e8885f0842c23cffd38cf4075edf48206fddfb828f56a02f1381c208d5d390"}
- id: conv_grad_weight/layers/c47to3-in23x23-k3x3-p1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,47,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,23,23], formula: *f4}
    x: {shape: [1,47,23,23], formula: *f25, view: channels-last}
  expect: {shape: [3,47,3,3], digest: ba7ae3652a09708198a949ff1efdffae69ae8617909240b7aa3871ebeb499d6c}
- id: conv_grad_weight/layers/n16-c192to1-in2x2-k10x1-s3x3-d4x4-p18x0-w-channel-slice-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,192,10,1], strides: [3,3], pads: [18,0,18,0], dilations: [4,4]}
  inputs:
    dy: {shape: [16,1,1,1], data: -5 1 2 -5 4 2 -5 4 4 5 1 5 -3 4 3 3}
    x: {shape: [16,192,2,2], formula: *f41, view: channel-slice}
  out: *o5
  expect: {shape: [1,192,10,1], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x13-k1x3-s2x2-d2x6-p2x1to2x0-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,3], strides: [2,2], pads: [2,1,2,0], dilations: [2,6], groups: 48}
  inputs:
    dy: {shape: [16,48,3,1], formula: *f11, view: channels-last}
    x: {shape: [16,48,2,13], formula: *f10}
  out: *o3
  expect: {shape: [48,1,1,3], digest: df3c8e5513621662d47fd69df2e032822064a6e5a1e04c2ff2763898cc431162}
- id: conv_grad_weight/layers/n8-c3to260-in3x3-k1x1-s4x2-w-padded-rows-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [260,3,1,1], strides: [4,2]}
  inputs:
    dy: {shape: [8,260,1,2], formula: *f17}
    x: {shape: [8,3,3,3], formula: *f30, view: channels-last}
  out: *o6
  expect: {shape: [260,3,1,1], digest: "11c29ac8d35f3a61406495440dee4be09e4c4186e3c7abac7679076c9aae38b2"}
- id: conv_grad_weight/layers/c1to24-in10x61-k7x7-s2x2-p3x3-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [24,1,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,24,5,31], formula: *f19, view: channel-slice}
    x: {shape: [1,1,10,61], formula: *f20}
  out: *o3
  expect: {shape: [24,1,7,7], digest: "8caa1d93d400ed3b3cdf3125ab5e34664de95f064476035dc60f94fcf7777428"}
- id: conv_grad_weight/layers/g48-c48to48-in12x75-k3x3-s3x3-p1x2to2x4-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], pads: [1,2,2,4], groups: 48}
  inputs:
    dy: {shape: [1,48,5,27], formula: *f10, view: channels-last}
    x: {shape: [1,48,12,75], formula: *f23, view: channels-last}
  expect: {shape: [48,1,3,3], digest: b41cdd14276fcff0ed7fabba81948121039debdb9870346f38e6d05ac9fed4d8}
- id: conv_grad_weight/layers/c80to8-in18x9-k4x4-s2x2-d6x2-p1x1to0x1-w-channel-slice-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,80,4,4], strides: [2,2], pads: [1,1,0,1], dilations: [6,2]}
  inputs:
    dy: {shape: [1,8,1,3], data: -5 4 -5 -4 -2 -2 -5 3 5 -4 3 -3 -5 -4 -4 4 -5 -3 1 1 -2 -1 -4 -3}
    x: {shape: [1,80,18,9], formula: *f36, view: stepped}
  out: *o5
  expect: {shape: [8,80,4,4], digest: "6d3da0422c16e958bafae0e72a549215eecffcf06bb2724930b21f78447a7e6e"}
- id: conv_grad_weight/layers/c32to16-in13x13-k3x3-p1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,32,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,16,13,13], formula: *f8, view: channels-last}
    x: {shape: [1,32,13,13], formula: *f14, view: channels-last}
  out: *o9
  expect: {shape: [16,32,3,3], digest: "98ffab7ca41175024684481c34c5bac51722f2a10b8d5555976924a644e304a3"}
- id: conv_grad_weight/layers/c3to141-in135x4-k3x3-s2x2-p0x0to1x1-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [141,3,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,141,67,2], formula: *f18, view: channels-last}
    x: {shape: [1,3,135,4], formula: *f14, view: channels-last}
  expect: {shape: [141,3,3,3], digest: "5f9b90f3a5a3fae6e6249ddd342553df643f74e3081bd2b26ec17256176d78e1"}
- id: conv_grad_weight/layers/g33-c33to33-in9x61-k1x1-x-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a7
  inputs:
    dy: {shape: [1,33,9,61], formula: *f25}
    x: {shape: [1,33,9,61], formula: *f26, view: stepped}
  expect: {shape: [33,1,1,1], digest: "790687afb1cd00ed5a9a5fae611c181c92350cb25fe4f3ee518a4971b09f7c98"}
- id: conv_grad_weight/layers/n8-c20to192-in1x64-k1x1-s4x4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [192,20,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [8,192,1,16], formula: *f37}
    x: {shape: [8,20,1,64], formula: *f38}
  out: *o3
  expect: {shape: [192,20,1,1], digest: "72c3a0ca758ebb82b5298abe15719e6cc29d16da315269088f46f8b22ac0945d"}
- id: conv_grad_weight/layers/n16-c32to135-in13-k3-s4-p1-w-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [135,32,3], strides: [4], pads: [1,1]}
  inputs:
    dy: {shape: [16,135,4], formula: *f30, view: padded-rows}
    x: {shape: [16,32,13], formula: *f49}
  out: *o2
  expect: {shape: [135,32,3], digest: "8c4d0e38b6282b835626f5fb10b4887f6bf0384124f2ca19ef8d3149e103fed2"}
- id: conv_grad_weight/layers/c64to32-in64-k7-s2-w-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,64,7], strides: [2]}
  inputs:
    dy: {shape: [1,32,29], formula: *f10, view: stepped}
    x: {shape: [1,64,64], formula: *f42}
  out: *o2
  expect: {shape: [32,64,7], digest: f52940943adc748ae012764ae86d59d851b1897e0e9167483d61b2406a145732}
- id: conv_grad_weight/layers/g48-c48to48-in1x207-k3x3-s3x3-p6x6to0x0-w-padded-rows-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], pads: [6,6,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,2,71], formula: *f38, view: channels-last}
    x: {shape: [1,48,1,207], formula: *f45, view: transposed}
  out: *o6
  expect: {shape: [48,1,3,3], digest: "0ee0c7ac0933cd2c9de481994bf578c44ac305c8b99c0baf4b95701bb50c9476"}
- id: conv_grad_weight/layers/g2-c84to128-in4x4-k1x6-d1x2-p0x4to0x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [128,42,1,6], pads: [0,4,0,3], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,128,4,1], formula: *f32, view: channels-last}
    x: {shape: [1,84,4,4], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [128,42,1,6], digest: "2c7853a092a30f733a9dd4a5de0ef69f5ae004a1914a89c100097d1345cc1e19"}
- id: conv_grad_weight/layers/g2-c2to2-in67x272-k3x3-s4x2-p0x0to0x1-w-padded-rows-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,1,3,3], strides: [4,2], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,2,17,136], formula: *f6}
    x: {shape: [1,2,67,272], formula: *f3, view: stepped}
  out: *o6
  expect: {shape: [2,1,3,3], digest: "8ada71456f2f7bbe221eda849634435556190d550686d67b723040d60075e173"}
- id: conv_grad_weight/layers/c1to8-in1x8x4-k5x5x5-p4x0x4-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,1,5,5,5], pads: [4,0,4,4,0,4]}
  inputs:
    dy: {shape: [1,8,5,4,8], formula: *f28}
    x:
      shape: [1,1,1,8,4]
      data: |
        1 -2 -2 -1 -1 -1 1 2 1 2 2 -1 1 1 -2 1 -1 -1 2 -1 1 -2 -2 -1 -1 1 1 -1 1 -2 -1 -1
  out: *o2
  expect: {shape: [8,1,5,5,5], digest: "749a307a68b86a5376642452213d5faeccca82a365f0144d8b0ce3799c728e15"}
- id: conv_grad_weight/layers/c1to76-in1x16x16-k3x6x6-s3x6x6-p1x2x2-w-channel-slice-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [76,1,3,6,6], strides: [3,6,6], pads: [1,2,2,1,2,2]}
  inputs:
    dy: {shape: [1,76,1,3,3], formula: *f7, view: offset}
    x: {shape: [1,1,1,16,16], formula: *f8}
  out: *o5
  expect: {shape: [76,1,3,6,6], digest: "70537ab01170afefe3467e34bc3335c32eb74bee116b952567a0edd57bf83e04"}
- id: conv_grad_weight/layers/g144-c144to144-in4-k1-s3-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [144,1,1], strides: [3], groups: 144}
  inputs:
    dy: {shape: [1,144,2], formula: *f52, view: channels-last}
    x: {shape: [1,144,4], formula: &f59 {seed: 3, low: -9, high: 9}}
  out: *o7
  expect: {shape: [144,1,1], digest: "386a97d2ba96ab99b4ba257f8b7e8be663639eaf31931049ca6649913b19d6c6"}
- id: conv_grad_weight/layers/n8-g8-c8to24-in8x28-k3x3-s4x4-d1x2-p8x1to0x1-w-transposed-x-stepped-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [24,1,3,3], strides: [4,4], pads: [8,1,0,1], dilations: [1,2], groups: 8}
  inputs:
    dy: {shape: [8,24,4,7], formula: *f48, view: stepped}
    x: {shape: [8,8,8,28], formula: *f19, view: stepped}
  out: *o4
  expect: {shape: [24,1,3,3], digest: d3d4d73652b16b0c19cc84d690f8e15267881d37e4f05bd1e4dad81c4f759c0a}
- id: conv_grad_weight/layers/n8-c64to16-in8x3-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [16,64,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [8,16,2,1], formula: *f22, view: channels-last}
    x: {shape: [8,64,8,3], formula: *f32}
  out: *o7
  expect: {shape: [16,64,3,3], digest: cf5372b6e766e1bfa0164254ec66e66b694a69616ceb68da6cd806866e5e6b7d}
- id: conv_grad_weight/layers/c64to4-in14x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,64,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,7,7], formula: *f30, view: channels-last}
    x: {shape: [1,64,14,14], formula: *f49, view: channels-last}
  out: *o2
  expect: {shape: [4,64,3,3], digest: "46943c998ce86c4bf86c34f7cce4e5a4c658d1ce773675641ac30d0d29317f0a"}
- id: conv_grad_weight/layers/g33-c33to33-in1x2x60-k3x4x3-s3x3x3-d3x3x3-p3x4x3to3x5x3-w-channels-last-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [33,1,3,4,3], strides: [3,3,3], pads: [3,4,3,3,5,3], dilations: [3,3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,1,1,20], formula: *f18}
    x: {shape: [1,33,1,2,60], formula: *f14, view: stepped}
  out: *o2
  expect: {shape: [33,1,3,4,3], digest: "73aa3708808ee4b9fb9c7f1fe2b24e6bf654494303354eb6605f4080341cd52f"}
- id: conv_grad_weight/layers/n2-c8to1-in19x32-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,8,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [2,1,19,32], formula: *f5}
    x: {shape: [2,8,19,32], formula: *f1}
  expect: {shape: [1,8,5,5], digest: "25b34f0e1ad270ea2935247a01e65155c07b3473940d2d3bf47cdf6856d97f52"}
- id: conv_grad_weight/layers/c16to8-in68x8-k1x9-d3x3-p0x12-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,16,1,9], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    dy: {shape: [1,8,68,8], formula: *f4}
    x: {shape: [1,16,68,8], formula: *f25, view: channels-last}
  expect: {shape: [8,16,1,9], digest: d76c3e55e2cee71b70ed698642c0a8c105c61e55d959d1759fc52385a2bcfd10}
- id: conv_grad_weight/layers/n16-c32to1-in77-k1-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,32,1]}
  inputs:
    dy: {shape: [16,1,77], formula: *f4}
    x: {shape: [16,32,77], formula: *f25}
  out: *o2
  expect: {shape: [1,32,1], digest: e700798fc138528bd9a105a5a814b454ae142b79ff9753946ebda7c80b4cedb4}
- id: conv_grad_weight/layers/g8-c568to8-in1x64-k3x3-s3x3-p1x1
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [8,71,3,3], strides: [3,3], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,1,22], formula: *f30}
    x: {shape: [1,568,1,64], formula: *f49}
  expect: {shape: [8,71,3,3], digest: "0910a813d89c1ad8e817c096384a03a262be3c1e59c2fb3b73fb197378461fde"}
- id: conv_grad_weight/layers/c17to3-in33x4-k4x4-d6x6-p9x9-x-offset-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,17,4,4], pads: [9,9,9,9], dilations: [6,6]}
  inputs:
    dy: {shape: [1,3,33,4], formula: *f20, view: stepped}
    x: {shape: [1,17,33,4], formula: *f44, view: offset}
  expect: {shape: [3,17,4,4], digest: "82729da11741344499615ee7ee6f29c614f3e34f8467767201df4cfb4cae6e12"}
- id: conv_grad_weight/layers/g2-c58to640-in7-k3-s2-d2-p1to2-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [640,29,3], strides: [2], pads: [1,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1,640,3], formula: *f40, view: channels-last}
    x: {shape: [1,58,7], formula: *f41}
  out: *o2
  expect: {shape: [640,29,3], digest: "9f42eec05eb6c66990897cd07f9b1633d66144eb138629553b291ef7c468a02b"}
- id: conv_grad_weight/layers/n8-c36to128-in37-k1-s2-p4-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,36,1], strides: [2], pads: [4,4]}
  inputs:
    dy: {shape: [8,128,23], formula: *f29}
    x: {shape: [8,36,37], formula: *f48, view: stepped}
  out: *o2
  expect: {shape: [128,36,1], digest: deab253fd489222fec2a495d57c0e3ab91fc6877d378b513b015474d282aaffe}
- id: conv_grad_weight/layers/n3-g2-c6to2-in7x224-k1x1-s1x3-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,3,1,1], strides: [1,3], groups: 2}
  inputs:
    dy: {shape: [3,2,7,75], formula: {seed: 503, low: -1, high: 1}, view: channels-last}
    x: {shape: [3,6,7,224], formula: {seed: 504, low: -1, high: 1}}
  out: *o2
  expect: {shape: [2,3,1,1], data: 63 -55 25 17 45 -47}
- id: conv_grad_weight/layers/g8-c8to8-in2x2x72-k5x5x5-d6x6x6-p11x11x11to12x12x12-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,5,5,5], pads: [11,11,11,12,12,12], dilations: [6,6,6], groups: 8}
  inputs:
    dy: {shape: [1,8,1,1,71], formula: *f7, view: transposed}
    x: {shape: [1,8,2,2,72], formula: *f31}
  out: *o12
  expect: {shape: [8,1,5,5,5], digest: d9c69738419785fbacaa5aaa7d7f4412c3547f1ca3dfc6161869bb30be896899}
- id: conv_grad_weight/layers/g3-c192to96-in128-k1-p1to0-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [96,64,1], pads: [1,0], groups: 3}
  inputs:
    dy: {shape: [1,96,129], formula: *f38, view: channels-last}
    x: {shape: [1,192,128], formula: *f45, view: stepped}
  out: *o2
  expect: {shape: [96,64,1], digest: d912a24d87d2e1b32e68d68661c2f04c6f48c709f921dc2d04d2c81510f8fe02}
- id: conv_grad_weight/layers/g136-c136to136-in14x14-k1x4-s5x5-d2x2-p0x3-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [136,1,1,4], strides: [5,5], pads: [0,3,0,3], dilations: [2,2], groups: 136}
  inputs:
    dy: {shape: [1,136,3,3], formula: *f14, view: channels-last}
    x: {shape: [1,136,14,14], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [136,1,1,4], digest: "700857837fcf14c446e75420e4211328fe83991d433648f393cdf80578af3467"}
- id: conv_grad_weight/layers/g2-c6to2-in80x80-k1x1-w-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,3,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,80,80], formula: {seed: 804, low: -1, high: 1}}
    x: {shape: [1,6,80,80], formula: {seed: 805, low: -1, high: 1}}
  out: *o2
  expect: {shape: [2,3,1,1], data: 50 92 -84 56 -106 -94}
- id: conv_grad_weight/layers/g16-c16to16-in37x32-k1x4-s2x1-p0x1-y-offset
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [16,1,1,4], strides: [2,1], pads: [0,1,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,19,31], formula: *f4, view: offset}
    x: {shape: [1,16,37,32], formula: *f25}
  expect: {shape: [16,1,1,4], digest: "3123dbc6791dfbdb45f5a85de1e5c4c6b8f6682e33db2ea48fa0b9e2c3877330"}
- id: conv_grad_weight/layers/n2-g33-c33to33-in1x12x12-k1x4x3-d2x2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [33,1,1,4,3], dilations: [2,2,2], groups: 33}
  inputs:
    dy: {shape: [2,33,1,6,8], formula: *f27}
    x: {shape: [2,33,1,12,12], formula: *f30}
  out: *o3
  expect: {shape: [33,1,1,4,3], digest: "40dedc902e76c941fc1007ea3de8e0f01365cedfa1557f244bc0ba739f501beb"}
- id: conv_grad_weight/layers/g8-c64to1536-in2x10-k1x1-s1x3-w-channel-slice-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1536,8,1,1], strides: [1,3], groups: 8}
  inputs:
    dy: {shape: [1,1536,2,4], formula: *f41}
    x: {shape: [1,64,2,10], formula: *f36, view: stepped}
  out: *o5
  expect: {shape: [1536,8,1,1], digest: "1dc41f261cf1fd202b6cde33d1124e9b81df9ede5c20bdae9ce97eb0792ef4ea"}
- id: conv_grad_weight/layers/n3-c64to4-in1x40-k1x9-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,64,1,9]}
  inputs:
    dy: {shape: [3,4,1,32], formula: *f11}
    x: {shape: [3,64,1,40], formula: *f10}
  out: *o11
  expect: {shape: [4,64,1,9], digest: fba28f1ac5add13b3e999129e09d7e6a636adfc7fad2ddb7f6f18bfc2e0a7557}
- id: conv_grad_weight/layers/n8-c21to32-in1x1-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,21,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,32,1,1], formula: *f40}
    x: {shape: [8,21,1,1], formula: *f41}
  expect: {shape: [32,21,5,5], digest: cde6e256bd79ac63d049cd1b6945e1380150c8ea1fb06cfd40cc9302c3b1c16f}
- id: conv_grad_weight/layers/n5-g16-c16to1216-in17x7-k4x1-s1x3-d6x2-p1x0-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [1216,1,4,1], strides: [1,3], pads: [1,0,1,0], dilations: [6,2], groups: 16}
  inputs:
    dy: {shape: [5,1216,1,3], formula: *f21, view: channel-slice}
    x: {shape: [5,16,17,7], formula: *f22, view: channels-last}
  out: *o3
  expect: {shape: [1216,1,4,1], digest: "86377354786cc6dd7ad15c6e10dd9b76555dc0cda2a7fcf4f671870a8b593c8e"}
- id: conv_grad_weight/layers/g2-c62to58-in16x16-k1x10-s4x4-p0x4to0x5-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [58,31,1,10], strides: [4,4], pads: [0,4,0,5], groups: 2}
  inputs:
    dy: {shape: [1,58,4,4], formula: *f12}
    x: {shape: [1,62,16,16], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [58,31,1,10], digest: d677059a3f4c587029bab79afa8c07246e20a516c46774e816a43ead1313e279}
- id: conv_grad_weight/layers/n3-g8-c24to2104-in8x2-k4x1-s2x2-p1x0to2x0-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2104,3,4,1], strides: [2,2], pads: [1,0,2,0], groups: 8}
  inputs:
    dy: {shape: [3,2104,4,1], formula: *f22, view: offset}
    x: {shape: [3,24,8,2], formula: *f32}
  expect: {shape: [2104,3,4,1], digest: "61224fe9b2e538ca1353c222c05b7eba15a0924c3a83c3881287abebb91fec26"}
- id: conv_grad_weight/layers/g2-c2to6-in65x64-k3x3-s3x3-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    dy: {shape: [1,6,21,21], formula: *f18}
    x: {shape: [1,2,65,64], formula: *f14, view: transposed}
  out: *o2
  expect: {shape: [6,1,3,3], digest: "059773f78a7911039bcd6e1eddc57f690821a3974ba5dae42b940485703ec4ad"}
- id: conv_grad_weight/layers/n8-c1to32-in33x4-k3x3-p1x1-w-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,32,33,4], formula: *f5, view: channels-last}
    x: {shape: [8,1,33,4], formula: *f1}
  out: *o8
  expect: {shape: [32,1,3,3], digest: e76f9cd0fe56503fc414634661502ed89658ea18ad4028102eb2471657ec3cd2}
- id: conv_grad_weight/layers/c64to4-in5x47-k5x5-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [4,64,5,5]}
  inputs:
    dy: {shape: [1,4,1,43], formula: *f17}
    x: {shape: [1,64,5,47], formula: *f30}
  out: *o3
  expect: {shape: [4,64,5,5], digest: "8fa533c04fa6e02bd41b483dd03eda16d43d218b7e50a47901ddfff1e6bcad47"}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k5x5-p2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [48,1,5,5], pads: [2,2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,8,8], formula: *f24, view: channels-last}
    x: {shape: [1,48,8,8], formula: *f10, view: channels-last}
  out: *o12
  expect: {shape: [48,1,5,5], digest: bcf459d071373d93db64f0037be0c7091cf1cd07ac1e76e68d88a52a84b47516}
- id: conv_grad_weight/layers/g4-c64to12-in269-k10-s2-d2-p4to5-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [12,16,10], strides: [2], pads: [4,5], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1,12,130], formula: *f30}
    x: {shape: [1,64,269], formula: *f39, view: channels-last}
  expect: {shape: [12,16,10], digest: "4bc854f9b0cb50eaa7277d3527790f66628150c38f820099f20226c11f3721d1"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in68x68-k5x5-s2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,5,5], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,32,32], formula: *f25}
    x: {shape: [3,2,68,68], formula: *f26, view: channels-last}
  out: *o7
  expect: {shape: [2,1,5,5], digest: "599605e9eb1ce8ebd1e23a5e0a1127b9b2aa199b8a1b1174c02065b310f0bdd2"}
- id: conv_grad_weight/layers/g16-c16to16-in9x129-k11x3-d2x2-p6x6-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,11,3], pads: [6,6,6,6], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,137], formula: *f48, view: stepped}
    x: {shape: [1,16,9,129], formula: *f19}
  expect: {shape: [16,1,11,3], digest: "25684c567ef52fe4243aa05c6a6ffe8404d64a1da6fe4cb3f57942c91db13dfb"}
- id: conv_grad_weight/layers/n8-c1to20-in8x45-k5x5-s2x2-w-padded-rows-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [20,1,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [8,20,2,21], formula: *f48}
    x: {shape: [8,1,8,45], formula: *f19, view: stepped}
  out: *o11
  expect: {shape: [20,1,5,5], digest: "5a11c8a061cf233766e05930eeb24c38638d4cd5a7467eeff487c255043ab204"}
- id: conv_grad_weight/layers/n8-c16to265-in4x4-k1x1-s4x4-p1x1to2x4-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [265,16,1,1], strides: [4,4], pads: [1,1,2,4]}
  inputs:
    dy: {shape: [8,265,2,3], formula: *f24, view: stepped}
    x: {shape: [8,16,4,4], formula: *f10}
  expect: {shape: [265,16,1,1], digest: c073c30289204d452e4293cd2adbde74770359d3fd1908db5401549cf7b64168}
- id: conv_grad_weight/layers/n2-c1to23-in72x72-k1x9-s2x2-p0x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [23,1,1,9], strides: [2,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [2,23,36,36], formula: *f16, view: channel-slice}
    x: {shape: [2,1,72,72], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [23,1,1,9], digest: a749108f2ef230eb9c8f20fd426eef8b4d2405f09b0aa73d32fd76b34c926349}
- id: conv_grad_weight/layers/n3-g129-c129to129-in4x4-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a14
  inputs:
    dy: {shape: [3,129,2,2], formula: *f11, view: channel-slice}
    x: {shape: [3,129,4,4], formula: *f10, view: channels-last}
  out: *o7
  expect: {shape: [129,1,3,3], digest: "98277f55584a6c4de0dcf65ca2f2163724dcd0ead3533c05ac2d7755f8899010"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in34x3-k3x3-s4x4-d4x4-p4x4-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,3,3], strides: [4,4], pads: [4,4,4,4], dilations: [4,4], groups: 33}
  inputs:
    dy: {shape: [8,33,9,1], formula: *f10, view: channels-last}
    x: {shape: [8,33,34,3], formula: *f23}
  expect: {shape: [33,1,3,3], digest: b00cc904f075b9a89159e3878d734e08cd24e0044cb69d135b578d7820111e5e}
- id: conv_grad_weight/layers/c21to3-in1x65x32-k1x1x1-s3x3x3-w-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,21,1,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,3,1,22,11], formula: *f27, view: channel-slice}
    x: {shape: [1,21,1,65,32], formula: *f30}
  out: *o2
  expect: {shape: [3,21,1,1,1], digest: "028c795c0fb1a8b60395672aede6107b9c953ca6909101c05b7ac044b1eda86f"}
- id: conv_grad_weight/layers/g2-c8to16-in1x33x4-k3x3x3-d3x6x2-p3x18x6-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,4,3,3,3], pads: [3,18,6,3,18,6], dilations: [3,6,2], groups: 2}
  inputs:
    dy: {shape: [1,16,1,57,12], formula: *f6}
    x: {shape: [1,8,1,33,4], formula: *f3, view: channels-last}
  expect: {shape: [16,4,3,3,3], digest: ba3c3ddb112e172cfcd19d1860c4ff3b002a2b6546df21343eef7acf1f6e843c}
- id: conv_grad_weight/layers/n3-c128to4-in69x1-k4x3-s2x2-p1x1to2x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,128,4,3], strides: [2,2], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [3,4,35,1], formula: *f48}
    x: {shape: [3,128,69,1], formula: *f19}
  expect: {shape: [4,128,4,3], digest: "216784a706011d5cbdd5beb96bdfac7e1ab67de2b0398e85ebea90d784d0fae4"}
- id: conv_grad_weight/layers/n3-g4-c12to100-in33x6-k1x7-p0x0to2x1-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [100,3,1,7], pads: [0,0,2,1], groups: 4}
  inputs:
    dy: {shape: [3,100,35,1], formula: *f20, view: channels-last}
    x: {shape: [3,12,33,6], formula: *f44, view: channels-last}
  expect: {shape: [100,3,1,7], digest: "0c98029d496fa0db829408a38c2125442cd637a10a3e7db65905ee8805c22634"}
- id: conv_grad_weight/layers/g48-c48to3024-in1x1x1-k1x1x1-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [3024,1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,3024,1,1,1], formula: *f58}
    x: {shape: [1,48,1,1,1], formula: *f53, view: channel-slice}
  expect: {shape: [3024,1,1,1,1], digest: ecaeb79fe732fada4d0694dcec0ff575bdcfaeae4bc7c822c107570173c843d7}
- id: conv_grad_weight/layers/g5-c320to5-in4x4-k3x3-s3x3-d2x2-p2x4-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [5,64,3,3], strides: [3,3], pads: [2,4,2,4], dilations: [2,2], groups: 5}
  inputs:
    dy: {shape: [1,5,2,3], formula: *f9, view: channels-last}
    x: {shape: [1,320,4,4], formula: *f10}
  out: *o5
  expect: {shape: [5,64,3,3], digest: d796ab73b599cbeead89e75165c1133d63108e4cb5ca8253e765405278d56a24}
- id: conv_grad_weight/layers/g34-c34to68-in1x16x16-k1x1x1-s4x2x4-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [68,1,1,1,1], strides: [4,2,4], groups: 34}
  inputs:
    dy: {shape: [1,68,1,8,4], formula: *f24}
    x: {shape: [1,34,1,16,16], formula: *f10, view: padded-rows}
  out: *o9
  expect: {shape: [68,1,1,1,1], digest: "33530d21972b3324718270a82d7a0c95baaed2d90d552f7903bf544fa969ba8a"}
- id: conv_grad_weight/layers/g9-c9to18-in3x14x14-k1x1x1
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [18,1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,18,3,14,14], formula: *f3}
    x: {shape: [1,9,3,14,14], formula: *f4}
  out: *o3
  expect: {shape: [18,1,1,1,1], digest: "4794b296055eb39542e96f386ba9bfd224fcf573d9085226ef457e86062d4d56"}
- id: conv_grad_weight/layers/n16-c71to32-in3-k3-s4-x-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,71,3], strides: [4]}
  inputs:
    dy: {shape: [16,32,1], formula: *f10, view: channels-last}
    x: {shape: [16,71,3], formula: *f23, view: offset}
  out: *o3
  expect: {shape: [32,71,3], digest: f24d60731f7d7de3ffee53297674d39f6feffb7541153d88f348fbbd374fe64a}
- id: conv_grad_weight/layers/g48-c48to48-in121x5-k1x5-p5x3to3x0-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,5], pads: [5,3,3,0], groups: 48}
  inputs:
    dy: {shape: [1,48,129,4], formula: *f16}
    x: {shape: [1,48,121,5], formula: *f5, view: stepped}
  expect: {shape: [48,1,1,5], digest: "1a504d8dae395caa9253e2ca576751871836cac593e1ac60bd55e7584a769dcf"}
- id: conv_grad_weight/layers/c77to1-in1x1-k7x7-p3x3-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,77,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,1,1], data: "-1"}
    x: {shape: [1,77,1,1], formula: *f51}
  out: *o9
  expect: {shape: [1,77,7,7], digest: a8f5616695fb43006907a9b6873c3e337f516bed7d5df78f4a03c1deb0037d4e}
- id: conv_grad_weight/layers/n3-c1to260-in3x6-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [260,1,3,3]}
  inputs:
    dy: {shape: [3,260,1,4], formula: *f40, view: channels-last}
    x: {shape: [3,1,3,6], formula: *f41, view: channels-last}
  out: *o7
  expect: {shape: [260,1,3,3], digest: "442aa2ab24e0a1b5ae1dc040ca3e9da74c972299b7fc6b6247f48fe02db970dc"}
- id: conv_grad_weight/layers/g8-c8to64-in66x5-k5x3-p0x1to0x0-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,5,3], pads: [0,1,0,0], groups: 8}
  inputs:
    dy: {shape: [1,64,62,4], formula: *f14, view: channels-last}
    x: {shape: [1,8,66,5], formula: *f27}
  expect: {shape: [64,1,5,3], digest: "66779f61728353bcb34da7e549cc95962e8244493838b6c6e648bbaa7627ac99"}
- id: conv_grad_weight/layers/g2-c78to128-in4-k4-s4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,39,4], strides: [4], groups: 2}
  inputs:
    dy: {shape: [1,128,1], formula: *f42, view: channels-last}
    x: {shape: [1,78,4], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [128,39,4], digest: e3decfcf5ae5d2aaf8e76298e2225989e699a7a7f7d888da5a9026bfa9fd8b06}
- id: conv_grad_weight/layers/c76to64-in66x7-k1x1-s2x2-w-channels-last-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,76,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,33,4], formula: *f7}
    x: {shape: [1,76,66,7], formula: *f18, view: channel-slice}
  out: *o2
  expect: {shape: [64,76,1,1], digest: "235d807dc9e1fa7e22277423a10102e0a0d46681f281fdb5fee62827d8dbac22"}
- id: conv_grad_weight/layers/c64to1-in16x16-k3x3-p0x0to0x1-w-stepped-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,64,3,3], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,1,14,15], formula: *f19}
    x: {shape: [1,64,16,16], formula: *f20, view: stepped}
  out: *o13
  expect: {shape: [1,64,3,3], digest: e51595cc2a47daf9b9e7c977189bcb36b7cb01a63c33c84db8f55cbdadf8b9e7}
- id: conv_grad_weight/layers/n8-c1to4-in66x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,4,33,16], formula: *f6}
    x: {shape: [8,1,66,32], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [4,1,3,3], digest: cd85855afe2ff156f4ab1e3f7bd12b8d456196a938b7f8ef94cf2cf715a76be0}
- id: conv_grad_weight/layers/n2-c3to3-in29x29-k4x4-s2x2-p0x2to0x1-w-channels-last-x-offset-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,3,4,4], strides: [2,2], pads: [0,2,0,1]}
  inputs:
    dy: {shape: [2,3,13,15], formula: *f27, view: padded-rows}
    x: {shape: [2,3,29,29], formula: *f30, view: offset}
  out: *o7
  expect: {shape: [3,3,4,4], digest: "356f9e685d0dd3d0efd8a3e87e6f63de7cbad4eb07033c80a5e4afacc941a3c2"}
- id: conv_grad_weight/layers/c45to32-in4x44x4-k1x1x1-s1x2x1-p0x0x0to1x2x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,45,1,1,1], strides: [1,2,1], pads: [0,0,0,1,2,1]}
  inputs:
    dy: {shape: [1,32,5,23,5], formula: *f3}
    x: {shape: [1,45,4,44,4], formula: *f4}
  expect: {shape: [32,45,1,1,1], digest: "12ac1421f6c6aac70cc47cb528d9a7377c0a1940085225f5f063fb1ebd20cfea"}
- id: conv_grad_weight/layers/c3to45-in11x16x16-k7x1x1-s1x2x1-d2x2x2-p2x2x2to0x5x3-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [45,3,7,1,1], strides: [1,2,1], pads: [2,2,2,0,5,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,45,1,12,21], formula: *f29}
    x: {shape: [1,3,11,16,16], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [45,3,7,1,1], digest: "9f2bc79ec60ad19546d5966b424a8bd4199e4b25c367ba046e0e1d97717a844f"}
- id: conv_grad_weight/layers/n3-g8-c24to64-in8x8-k1x1-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,3,1,1], groups: 8}
  inputs:
    dy: {shape: [3,64,8,8], formula: *f18, view: padded-rows}
    x: {shape: [3,24,8,8], formula: *f14, view: transposed}
  out: *o7
  expect: {shape: [64,3,1,1], digest: "285d2cad69899cd56fbed5fe8219c57c36f7680c2591f75744f2f5c2c7317615"}
- id: conv_grad_weight/layers/n16-c1to1-in14x64-k9x1-p2x2to0x2-w-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,9,1], pads: [2,2,0,2]}
  inputs:
    dy: {shape: [16,1,8,68], formula: *f6}
    x: {shape: [16,1,14,64], formula: *f3}
  out: *o8
  expect: {shape: [1,1,9,1], digest: a4fc4a439f7b3f1ce33816c3ebb71a5abc2bcb905770257457abd2a99e8ac742}
- id: conv_grad_weight/layers/c4to128-in6x29-k6x6-s6x6-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,4,6,6], strides: [6,6]}
  inputs:
    dy: {shape: [1,128,1,4], formula: *f21, view: channels-last}
    x: {shape: [1,4,6,29], formula: *f22}
  out: *o7
  expect: {shape: [128,4,6,6], digest: "642ed86e5237631147532bceed61a40cae17fb66e1e8faf287d1346713b6c474"}
- id: conv_grad_weight/layers/c263to128-in3-k1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,263,1]}
  inputs:
    dy: {shape: [1,128,3], formula: *f22, view: channels-last}
    x: {shape: [1,263,3], formula: *f32, view: channels-last}
  expect: {shape: [128,263,1], digest: "83a7ebd9af9919eb828aea334476263bdbba1167f662bdecce4b113ddf7def3a"}
- id: conv_grad_weight/layers/n8-c1to70-in12x12-k3x3-p1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [70,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,70,12,12], formula: *f1}
    x: {shape: [8,1,12,12], formula: *f2, view: channels-last}
  expect: {shape: [70,1,3,3], digest: a0039070e0679f3c4a12eabb20043a851aa46f5042949c6be8d80fd62a1ec005}
- id: conv_grad_weight/layers/g2-c2to8-in5x33x33-k1x1x1-s4x4x4-w-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [8,1,1,1,1], strides: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,8,2,9,9], formula: {seed: 972, low: -2, high: 2}}
    x: {shape: [1,2,5,33,33], formula: {seed: 973, low: -2, high: 2}}
  out: *o2
  expect: {shape: [8,1,1,1,1], data: 15 4 44 -49 -40 65 -34 36}
- id: conv_grad_weight/layers/g8-c32to24-in40x40-k2x2-s2x1-d2x2-p0x0to1x1-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [24,4,2,2], strides: [2,1], pads: [0,0,1,1], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,24,20,39], formula: *f6}
    x: {shape: [1,32,40,40], formula: *f3, view: padded-rows}
  out: *o7
  expect: {shape: [24,4,2,2], digest: e0a6b6735c98a0268d022c8310642682a4f1c4ef4896b5637154abf360ea0e89}
- id: conv_grad_weight/layers/c29to14-in14x22-k3x3-d3x3-p0x1to0x0-w-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [14,29,3,3], pads: [0,1,0,0], dilations: [3,3]}
  inputs:
    dy: {shape: [1,14,8,17], formula: *f8, view: stepped}
    x: {shape: [1,29,14,22], formula: *f14}
  out: *o2
  expect: {shape: [14,29,3,3], digest: "85b1dbfc25582e521d264892b9405ef04e1b59542a05f27f581fd23d091b2268"}
- id: conv_grad_weight/layers/n5-c3to21-in5x32-k5x5-s2x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [21,3,5,5], strides: [2,1]}
  inputs:
    dy: {shape: [5,21,1,28], formula: *f37, view: channels-last}
    x: {shape: [5,3,5,32], formula: *f38, view: transposed}
  out: *o2
  expect: {shape: [21,3,5,5], digest: "6ad8af3a014ae9259ab581539943116aac7e86b03d5f3923e50ec8a20b82b8b1"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in8x38-k7x7-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,1,7,7], groups: 8}
  inputs:
    dy: {shape: [3,8,2,32], formula: *f27}
    x: {shape: [3,8,8,38], formula: *f30, view: offset}
  out: *o3
  expect: {shape: [8,1,7,7], digest: "0d0ae1248f4faa9af6c2cb86925b5df5d98aa15bdfa80d5d34053b1571b8191f"}
- id: conv_grad_weight/layers/c4to37-in16x39-k3x3-w-channels-last-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [37,4,3,3]}
  inputs:
    dy: {shape: [1,37,14,37], formula: *f6, view: offset}
    x: {shape: [1,4,16,39], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [37,4,3,3], digest: "61226532aad77b92cec3ad19ce9da5a537921480f051e4183e614ce60a5701e4"}
- id: conv_grad_weight/layers/c77to1-in19x19-k2x2-s2x1-p1x2to0x0-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,77,2,2], strides: [2,1], pads: [1,2,0,0]}
  inputs:
    dy: {shape: [1,1,10,20], formula: *f29}
    x: {shape: [1,77,19,19], formula: *f48}
  out: *o7
  expect: {shape: [1,77,2,2], digest: "0046ba4986419e04d1eff2cb205732e56523dc927be1b5761f2cb3b24627aa07"}
- id: conv_grad_weight/layers/n2-c4to31-in3x32x32-k3x3x3-s4x4x4-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [31,4,3,3,3], strides: [4,4,4]}
  inputs:
    dy: {shape: [2,31,1,8,8], formula: *f9}
    x: {shape: [2,4,3,32,32], formula: *f10, view: channels-last}
  out: *o7
  expect: {shape: [31,4,3,3,3], digest: "8d4d23419b8f3e816cc5acf559b33b377d02cafa950a0f9c06e91f86caf7b75b"}
- id: conv_grad_weight/layers/n2-c64to96-in2x64-k1x1-s3x2-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [96,64,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [2,96,1,32], formula: *f14}
    x: {shape: [2,64,2,64], formula: *f15, view: channels-last}
  expect: {shape: [96,64,1,1], digest: eb38a82fbec6098020c8f691812b6742658d1af3f682d7435af1ea4fff484857}
- id: conv_grad_weight/layers/c3to260-in53x53-k3x3-s4x4-p0x0to0x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [260,3,3,3], strides: [4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,260,13,13], formula: *f37}
    x: {shape: [1,3,53,53], formula: *f38}
  out: *o3
  expect: {shape: [260,3,3,3], digest: d2cbf853f38f7c741375078b57efd1aa0f3024082a5c788088c16acd282ac0d5}
- id: conv_grad_weight/layers/n3-g4-c84to1044-in1x8-k1x1-s2x2-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [1044,21,1,1], strides: [2,2], groups: 4}
  inputs:
    dy: {shape: [3,1044,1,4], formula: *f22, view: channels-last}
    x: {shape: [3,84,1,8], formula: *f32}
  out: *o3
  expect: {shape: [1044,21,1,1], digest: "79322dbb790020f3241de51b51517949d00cade8aeabc5a995aed309e77e23a5"}
- id: conv_grad_weight/layers/c16to16-in1x4-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,16,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy:
      shape: [1,16,1,2]
      data: |
        7 -2 9 1 4 -5 4 8 1 -7 -5 -7 4 5 1 -6 -6 -3 -6 -3 -1 2 -7 -4 6 6 -4 -8 -7 8 -7 -7
    x: {shape: [1,16,1,4], formula: *f58}
  expect: {shape: [16,16,7,7], digest: bfe72345873de157976b1870edb045f6991753cf22a936259abae837006828fa}
- id: conv_grad_weight/layers/c4to8-in8x128-k7x7-s2x2-p2x2to3x3-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,4,7,7], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [1,8,4,64], formula: *f29}
    x: {shape: [1,4,8,128], formula: *f48, view: channels-last}
  out: *o3
  expect: {shape: [8,4,7,7], digest: df3186eff724d3527568435fffbdb19cefef0acd6af455f1d8ad5109e30311da}
- id: conv_grad_weight/layers/c3to271-in8x3-k3x4-s3x2-p1x1to1x2-w-offset-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [271,3,3,4], strides: [3,2], pads: [1,1,1,2]}
  inputs:
    dy: {shape: [1,271,3,2], formula: *f23}
    x: {shape: [1,3,8,3], formula: *f7, view: channels-last}
  out: *o8
  expect: {shape: [271,3,3,4], digest: "25681a4507300b2463e3635d07d7bd07d69e6ddfe4a65c6984c124a576f5b35d"}
- id: conv_grad_weight/layers/c21to4-in48x48-k4x3-s2x2-d6x4-p9x4-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,21,4,3], strides: [2,2], pads: [9,4,9,4], dilations: [6,4]}
  inputs:
    dy: {shape: [1,4,24,24], formula: *f16, view: channels-last}
    x: {shape: [1,21,48,48], formula: *f5}
  expect: {shape: [4,21,4,3], digest: ed5f0a1ed6ea636ed15de3cee523875f1b295ecf6e7254bf18bec7c1ebbf502a}
- id: conv_grad_weight/layers/g48-c48to144-in1x1x1-k3x3x3-s2x2x2-p1x1x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,3,3,3], strides: [2,2,2], pads: [1,1,4,1,1,4], groups: 48}
  inputs:
    dy: {shape: [1,144,1,1,4], formula: *f36, view: channel-slice}
    x: {shape: [1,48,1,1,1], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [144,1,3,3,3], digest: "7675677c7ab8b02fca5d0e7a2367c620a4e3045204bd62dbce2b7e7c05ca4f2c"}
- id: conv_grad_weight/layers/n16-c133to4-in1x4-k1x4-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,133,1,4], strides: [2,2]}
  inputs:
    dy: {shape: [16,4,1,1], formula: *f23, view: channels-last}
    x: {shape: [16,133,1,4], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [4,133,1,4], digest: e1e42fc5a1321aa5d5dfa5da27e6ddad9fb87db070f921473cdbfbe541aeecce}
- id: conv_grad_weight/layers/n9-g2-c2to2-in29x29-k5x5-s2x2-p2x2-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [9,2,15,15], formula: *f6, view: channels-last}
    x: {shape: [9,2,29,29], formula: *f3}
  out: *o2
  expect: {shape: [2,1,5,5], digest: a632d4f2c26a096e144157fe79670899fc3a6fd8784c855de64e8203acd9542a}
- id: conv_grad_weight/layers/n8-g2-c2to2-in8x33-k5x5-p2x1to1x2-x-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,5,5], pads: [2,1,1,2], groups: 2}
  inputs:
    dy: {shape: [8,2,7,32], formula: *f25}
    x: {shape: [8,2,8,33], formula: *f26, view: channel-slice}
  expect: {shape: [2,1,5,5], digest: "082a976d65987f80345359b472999cd257e027d2b46dc1678654a403a49d0b82"}
- id: conv_grad_weight/layers/c1to137-in287-k5-s2-d6-p12-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [137,1,5], strides: [2], pads: [12,12], dilations: [6]}
  inputs:
    dy: {shape: [1,137,144], formula: *f10}
    x: {shape: [1,1,287], formula: *f42, view: channel-slice}
  expect: {shape: [137,1,5], digest: "0a30706e91b83ef1740205f8fa663b97c6e08e5776622e0b204df93d37f00014"}
- id: conv_grad_weight/layers/c268to1-in10x10-k10x10-s4x4-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,268,10,10], strides: [4,4]}
  inputs:
    dy: {shape: [1,1,1,1], formula: *f11, view: transposed}
    x: {shape: [1,268,10,10], formula: *f10}
  expect: {shape: [1,268,10,10], digest: "4ef5890e565e9ee8ba3f950b34918769a5820ea385d8dfaed3562e36a99661ef"}
- id: conv_grad_weight/layers/c12to79-in6x48-k4x4-s2x1-d2x2-p0x2to1x2-x-stepped-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [79,12,4,4], strides: [2,1], pads: [0,2,1,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,79,1,46], formula: *f7, view: offset}
    x: {shape: [1,12,6,48], formula: *f31, view: stepped}
  expect: {shape: [79,12,4,4], digest: "77ce63487b562023aa96cfc414b671c48dd26f5f5b9d5e58a709f6f73064dfb9"}
- id: conv_grad_weight/layers/c31to32-in69x8-k3x3-s3x3-d6x3-w-channels-last-x-transposed-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,31,3,3], strides: [3,3], dilations: [6,3]}
  inputs:
    dy: {shape: [1,32,19,1], formula: *f30, view: stepped}
    x: {shape: [1,31,69,8], formula: *f50, view: transposed}
  out: *o2
  expect: {shape: [32,31,3,3], digest: d4fe7e4651539405b7b82e4f0e7d5cb0f3f637b0a46e9a9b6092269610400cf5}
- id: conv_grad_weight/layers/n17-c12to8-in1x13-k7x7-s4x4-p3x3-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [8,12,7,7], strides: [4,4], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,8,1,4], formula: *f9}
    x: {shape: [17,12,1,13], formula: *f10}
  expect: {shape: [8,12,7,7], digest: fd352c3cdcb58ee4990028650e231ca28ab3c4f7bb25e402e338370cba30417a}
- id: conv_grad_weight/layers/g2-c128to46-in64-k3-p1-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [46,64,3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,46,64], formula: *f10}
    x: {shape: [1,128,64], formula: *f23, view: offset}
  expect: {shape: [46,64,3], digest: "5d198dd9593cf59a4d065a48344530cd3f68d1f0f65fab2de8be339672a60f56"}
- id: conv_grad_weight/layers/g2-c152to2-in3-k7-s2-p3-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [2,76,7], strides: [2], pads: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,2], formula: *f17, view: transposed}
    x: {shape: [1,152,3], formula: *f30}
  expect: {shape: [2,76,7], digest: "6c275431a70129c36c316ceb0d42fbce2be982ee71eea027767152957585551e"}
- id: conv_grad_weight/layers/n3-c16to8-in7x12x5-k2x2x2-d2x2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [8,16,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,8,5,10,3], formula: *f2}
    x: {shape: [3,16,7,12,5], formula: *f6}
  out: *o3
  expect: {shape: [8,16,2,2,2], digest: "59ccf6ec51d5fa99d6946a55d21c4fc3245c40b67d9d7347b3a5bc97e1ea4fe5"}
- id: conv_grad_weight/layers/c1to272-in1x64-k1x9-p0x1to2x0-w-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [272,1,1,9], pads: [0,1,2,0]}
  inputs:
    dy: {shape: [1,272,3,57], formula: *f27}
    x: {shape: [1,1,1,64], formula: *f30}
  out: *o5
  expect: {shape: [272,1,1,9], digest: "32736a1eb92ba5c68c85b29659556a55205eda93a6f3e1d9bab02665299d7cc0"}
- id: conv_grad_weight/layers/n8-c2to16-in7x8x19-k4x1x1-d2x2x2-p0x2x1to0x1x0-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [16,2,4,1,1], pads: [0,2,1,0,1,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,16,1,11,20], formula: *f1, view: channel-slice}
    x: {shape: [8,2,7,8,19], formula: *f2, view: channels-last}
  out: *o12
  expect: {shape: [16,2,4,1,1], digest: f914c85af47a1757b74c6e34d24548413a065279f7012c554a117df537192791}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x42x2-k2x2x2-s1x2x1-p1x1x1-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [33,1,2,2,2], strides: [1,2,1], pads: [1,1,1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,2,22,3], formula: *f27}
    x: {shape: [3,33,1,42,2], formula: *f30, view: transposed}
  expect: {shape: [33,1,2,2,2], digest: "3dd3829cf44ffc728ac001192d2ae81f2c99a3b8c29c879f6f1825cb5aff5e96"}
- id: conv_grad_weight/layers/c64to1-in1x1x32-k3x6x6-s4x4x4-d2x2x2-p2x5x5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,3,6,6], strides: [4,4,4], pads: [2,5,5,2,5,5], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,1,1,1,8], data: -2 -5 -1 4 -3 2 3 1}
    x: {shape: [1,64,1,1,32], formula: *f36}
  expect: {shape: [1,64,3,6,6], digest: "35295da1d5eca0b6db3168c0a64a2d61ed3ae8ca283dd4aa6116aa04703dcb60"}
- id: conv_grad_weight/layers/c1to44-in52x52-k5x5-s2x2-d2x2-p4x4
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [44,1,5,5], strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,44,26,26], formula: *f5}
    x: {shape: [1,1,52,52], formula: *f1}
  expect: {shape: [44,1,5,5], digest: "38f8e0e7b311b363c2f615b83163dd28a2a47893c9b71fbd6908a9cfe6513cd2"}
- id: conv_grad_weight/layers/c1to3-in136x136-k1x1-s3x3-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a18 {w_shape: [3,1,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,3,46,46], formula: *f46, view: channels-last}
    x: {shape: [1,1,136,136], formula: *f47}
  expect: {shape: [3,1,1,1], data: 2 28 -16}
- id: conv_grad_weight/layers/n3-c32to3-in3x80-k3x3-w-transposed-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a13
  inputs:
    dy: {shape: [3,3,1,78], formula: *f30, view: channels-last}
    x: {shape: [3,32,3,80], formula: *f39}
  out: *o10
  expect: {shape: [3,32,3,3], digest: "6df9e3bcddee6b1252e324744cac6ec8a89c4189a1b8cab42c4de570a77faf3d"}
- id: conv_grad_weight/layers/n16-c77to3-in4x4-k1x1-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,77,1,1]}
  inputs:
    dy: {shape: [16,3,4,4], formula: *f45, view: channels-last}
    x: {shape: [16,77,4,4], formula: *f28}
  expect: {shape: [3,77,1,1], digest: "32628821585a31baafc6ecbf1eb4778ea744b76e2747585af089d9c43ff2fac3"}
- id: conv_grad_weight/layers/n8-c32to23-in33x3-k3x3-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [23,32,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [8,23,16,1], formula: *f45}
    x: {shape: [8,32,33,3], formula: *f28}
  out: *o3
  expect: {shape: [23,32,3,3], digest: d5e2aa474bc1e458e52079fff87e76ac6a8c8522b12e56d566bd66e37ab6004a}
- id: conv_grad_weight/layers/n16-g2-c154to64-in2x2-k2x2-s2x2-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,77,2,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f10}
    x: {shape: [16,154,2,2], formula: *f23}
  out: *o7
  expect: {shape: [64,77,2,2], digest: "17c45b5557224c1c35ec554a2b6e1afdfee7a6ee6ede2f7509f6ef75f64151bf"}
- id: conv_grad_weight/layers/g16-c16to16-in1x272-k5x5-p2x2-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: *a6
  inputs:
    dy: {shape: [1,16,1,272], formula: *f38}
    x: {shape: [1,16,1,272], formula: *f45, view: channel-slice}
  out: *o3
  expect: {shape: [16,1,5,5], digest: "3afdcc4788eef55a747e83ed388e62792e6ddf7af82556499e5f237580dc4ce4"}
- id: conv_grad_weight/layers/c8to32-in38x38-k3x3-s3x3-w-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [32,8,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,12,12], formula: *f7}
    x: {shape: [1,8,38,38], formula: *f18}
  out: *o8
  expect: {shape: [32,8,3,3], digest: "177b0b01fcabd883061d0d97bcfd5b297be22ac72e1a2fa20c9203c36bcb130c"}
- id: conv_grad_weight/layers/n3-c3to64-in70x7-k3x3-s2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,64,35,4], formula: *f42, view: channels-last}
    x: {shape: [3,3,70,7], formula: *f7, view: padded-rows}
  out: *o7
  expect: {shape: [64,3,3,3], digest: "08f37913fbe1c0f7bc565a702ec60aeefec8f3eac9f98129956de35c1ec99f5e"}
- id: conv_grad_weight/layers/n17-c3to3-in6x6-k4x4-s4x4-p1x5to1x4-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,3,4,4], strides: [4,4], pads: [1,5,1,4]}
  inputs:
    dy: {shape: [17,3,2,3], formula: *f7, view: channels-last}
    x: {shape: [17,3,6,6], formula: *f8, view: channel-slice}
  out: *o5
  expect: {shape: [3,3,4,4], digest: a0fa431fe0c23dbb7b9345208c2a91bafe29a7ad9c60e5767b0c0769371f4aba}
- id: conv_grad_weight/layers/c3to64-in1x32x32-k1x1x3-p0x0x0to0x0x1-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,3,1,1,3], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [1,64,1,32,31], formula: *f6}
    x: {shape: [1,3,1,32,32], formula: *f3, view: offset}
  expect: {shape: [64,3,1,1,3], digest: "5374290ac3c1a233ec128c6363414582fd6c3855da8b3a97dc77819b6028a59b"}
- id: conv_grad_weight/layers/n16-g33-c33to99-in1x4x4-k1x1x1-s3x3x3
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [99,1,1,1,1], strides: [3,3,3], groups: 33}
  inputs:
    dy: {shape: [16,99,1,2,2], formula: *f30}
    x: {shape: [16,33,1,4,4], formula: *f49}
  expect: {shape: [99,1,1,1,1], digest: f7ce35029fb316436c70bb71acb5b1a528b5e6628cda27bf080af01979a7d19f}
- id: conv_grad_weight/layers/n16-g16-c16to32-in4x4-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,3,3], strides: [4,4], pads: [4,4,4,4], dilations: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f21, view: channels-last}
    x: {shape: [16,16,4,4], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [32,1,3,3], digest: d80f5d11e3fd1309de93494d69e98ac29236db30fb099bfca177b4677ad79edb}
- id: conv_grad_weight/layers/n16-g2-c6to62-in43-k8-d6-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [62,3,8], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [16,62,1], formula: *f13, view: channels-last}
    x: {shape: [16,6,43], formula: *f43}
  out: *o7
  expect: {shape: [62,3,8], digest: ccf7b8026c53bbc0280f9ab0e094c6e19126c2bad07fbe91bfdca6f62895f651}
- id: conv_grad_weight/layers/c3to256-in1x3-k3x3-s3x3-p1x1to1x0-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [256,3,3,3], strides: [3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,256,1,1], formula: *f7}
    x: {shape: [1,3,1,3], formula: *f18}
  out: *o2
  expect: {shape: [256,3,3,3], digest: "7d6e71b0733ecdb2a1142f698632265ec21bd3faead404b55b1fac0f954296b3"}
- id: conv_grad_weight/layers/g131-c131to131-in1x40-k1x1-s3x2-w-channels-last-x-transposed-y-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [131,1,1,1], strides: [3,2], groups: 131}
  inputs:
    dy: {shape: [1,131,1,20], formula: *f35, view: offset}
    x: {shape: [1,131,1,40], formula: *f7, view: transposed}
  out: *o2
  expect: {shape: [131,1,1,1], digest: "78659ef76cc5fa7b564b816aa8287804262b26fb155700405c85b0ee2f1a9df7"}
- id: conv_grad_weight/layers/g2-c160to64-in14x14-k1x1-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,80,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,14,14], formula: *f27, view: stepped}
    x: {shape: [1,160,14,14], formula: *f30}
  expect: {shape: [64,80,1,1], digest: "95ae7d7f2faeeaeeed6610a045f06fa3503cf65eceaf63f63f8611a0e433a066"}
- id: conv_grad_weight/layers/n3-c8to4-in8x74-k2x2-s2x2-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,8,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [3,4,4,37], formula: *f1, view: channel-slice}
    x: {shape: [3,8,8,74], formula: *f2}
  out: *o3
  expect: {shape: [4,8,2,2], digest: e7b6a738facdbc32cf8849d8a38d10f7bb632513a86dcbe30d9e15dde058e2d6}
- id: conv_grad_weight/layers/g4-c32to32-in2x33x4-k3x3x3-s1x2x1-d2x2x2-p1x1x1to2x2x2-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [32,8,3,3,3], strides: [1,2,1], pads: [1,1,1,2,2,2], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,32,1,16,3], formula: *f24, view: channel-slice}
    x: {shape: [1,32,2,33,4], formula: *f10}
  out: *o2
  expect: {shape: [32,8,3,3,3], digest: "9248704bc353575d4a5d0c559e4cf978d4136e00e251f53a1bb0016456f269ce"}
- id: conv_grad_weight/layers/c32to64-in1x12-k4x3-s1x5-p1x1to2x1-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,4,3], strides: [1,5], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [1,64,1,3], formula: *f21}
    x: {shape: [1,32,1,12], formula: *f22}
  out: *o1
  expect: {shape: [64,32,4,3], digest: "5165d1d07ddd3f1aa06c2c9a2ae9b3740447c0afeea25cf0355b021e56134800"}
- id: conv_grad_weight/layers/n8-g33-c33to1089-in5x5-k3x3-s5x2-d2x2-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1089,1,3,3], strides: [5,2], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [8,1089,1,1], formula: *f22}
    x: {shape: [8,33,5,5], formula: *f32, view: channels-last}
  out: *o7
  expect: {shape: [1089,1,3,3], digest: a058120b066e5f8b9928fce4c04fa1ee660ae93ca5fb98ce9d9ff61295968cc9}
- id: conv_grad_weight/layers/g3-c87to3-in5x16-k5x5-s5x5-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [3,29,5,5], strides: [5,5], groups: 3}
  inputs:
    dy: {shape: [1,3,1,3], data: -3 3 3 -5 -1 -3 -1 1 -3, view: channels-last}
    x: {shape: [1,87,5,16], formula: *f32}
  out: *o2
  expect: {shape: [3,29,5,5], digest: "9ae9512ea081808bda360f4cb6b752c0db3fa16d1b12e419964a882a13fbe763"}
- id: conv_grad_weight/layers/g4-c12to4-in8x69-k1x1-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [4,3,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,8,69], formula: *f16}
    x: {shape: [1,12,8,69], formula: *f5, view: channels-last}
  out: *o4
  expect: {shape: [4,3,1,1], digest: "40e94fbb1e3de17210b90c2148517612181a89b5f6cf70a763539801d072c4fd"}
- id: conv_grad_weight/layers/g2-c2to514-in8x2-k5x5-p1x1to1x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [514,1,5,5], pads: [1,1,1,2], groups: 2}
  inputs:
    dy: {shape: [1,514,6,1], formula: *f36, view: channels-last}
    x:
      shape: [1,2,8,2]
      data: |
        4 3 -5 1 -3 3 3 -2 4 3 4 -1 -2 1 -5 2 4 -4 -2 -1 -1 -5 2 3 4 -2 -3 1 4 -2 -2 1
      view: padded-rows
  out: *o7
  expect: {shape: [514,1,5,5], digest: "9c328db8154a0690ce1b46d531761f949c860783bc24888cac995a156b641a7b"}
- id: conv_grad_weight/layers/c192to1-in1x62-k5x5-s2x2-p2x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,192,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy:
      shape: [1,1,1,31]
      data: |
        1 3 -3 1 -3 1 3 -2 -3 2 2 1 -2 3 2 1 2 1 -2 3 3 -2 2 1 -2 -3 2 -3 1 -3 -3
      view: channels-last
    x: {shape: [1,192,1,62], formula: *f35}
  expect: {shape: [1,192,5,5], digest: b1b74b53bff67796a700f215fd53cbb7be55944a24bb9938ddc47ff342b5fe69}
- id: conv_grad_weight/layers/c13to29-in32x32-k5x5-s3x3-d6x6-p0x1to0x0-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [29,13,5,5], strides: [3,3], pads: [0,1,0,0], dilations: [6,6]}
  inputs:
    dy: {shape: [1,29,3,3], formula: *f36, view: channels-last}
    x: {shape: [1,13,32,32], formula: *f21}
  out: *o9
  expect: {shape: [29,13,5,5], digest: "2ba2815e0b972fdfdc452cd9d54e837b407e7a16899fa4fdb0acb2e5ea06c6ae"}
- id: conv_grad_weight/layers/c28to1-in1x135x8-k3x3x3-s4x4x4-p1x1x5to4x1x2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [1,28,3,3,3], strides: [4,4,4], pads: [1,1,5,4,1,2]}
  inputs:
    dy: {shape: [1,1,1,34,4], formula: *f14}
    x: {shape: [1,28,1,135,8], formula: *f27}
  expect: {shape: [1,28,3,3,3], digest: "3afb6ccf8b050ca6716dd618bdd1c996513a9b2ee848d1b86a42b36401c06566"}
- id: conv_grad_weight/layers/c45to3-in1x1x57-k1x11x3-s2x2x2-d3x3x3-p0x15x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,45,1,11,3], strides: [2,2,2], pads: [0,15,3,0,15,3], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,3,1,1,29], formula: *f14}
    x: {shape: [1,45,1,1,57], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [3,45,1,11,3], digest: ffc937d01f8fd8aa70654c95a0efd08072657be8f90d6dd3f8fb113bc63cc6f5}
- id: conv_grad_weight/layers/n3-g4-c12to64-in96-k5-s2-d4-p4to3-x-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,3,5], strides: [2], pads: [4,3], dilations: [4], groups: 4}
  inputs:
    dy: {shape: [3,64,44], formula: *f10, view: stepped}
    x: {shape: [3,12,96], formula: *f23, view: padded-rows}
  expect: {shape: [64,3,5], digest: "1e5c7762b7b25f9dfff0f0f61c5f538d6f7ceb0f3ccbf9e3728ff59d9ce3d7e6"}
- id: conv_grad_weight/layers/n2-c1to8-in68x68-k1x1-p2x8to4x2-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [8,1,1,1], pads: [2,8,4,2]}
  inputs:
    dy: {shape: [2,8,74,78], formula: {seed: 125, low: -1, high: 1}, view: channels-last}
    x: {shape: [2,1,68,68], formula: {seed: 126, low: -1, high: 1}, view: transposed}
  expect: {shape: [8,1,1,1], data: 2 -210 4 8 46 2 -72 -296}
- id: conv_grad_weight/layers/n8-c1to3-in32x32-k1x1-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: *a5
  inputs:
    dy: {shape: [8,3,32,32], formula: {seed: 313, low: -1, high: 1}}
    x: {shape: [8,1,32,32], formula: {seed: 314, low: -1, high: 1}, view: channels-last}
  out: *o9
  expect: {shape: [3,1,1,1], data: -126 160 -144}
- id: conv_grad_weight/layers/g2-c128to6-in65x2-k2x2-p0x1-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [6,64,2,2], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,64,3], formula: *f28}
    x: {shape: [1,128,65,2], formula: *f29}
  out: *o2
  expect: {shape: [6,64,2,2], digest: c0f4b139ca12651a9a1512f78a832361f8d4421e011a4ef957d92df0122ad0da}
- id: conv_grad_weight/layers/g3-c9to87-in139x13-k1x1-s4x4-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [87,3,1,1], strides: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,87,35,4], formula: *f17}
    x: {shape: [1,9,139,13], formula: *f30, view: channels-last}
  expect: {shape: [87,3,1,1], digest: ce57a99ebd9a7f93ea7ad712d56af14dda167f0b5afb74c5a4e6c3ae53538925}
- id: conv_grad_weight/layers/n16-g48-c48to48-in1-k2-p1-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,2], pads: [1,1], groups: 48}
  inputs:
    dy: {shape: [16,48,2], formula: *f15, view: stepped}
    x: {shape: [16,48,1], formula: *f30}
  out: *o2
  expect: {shape: [48,1,2], digest: d539bbf0c2243f6b07b2fc464f876330ce67be7a0b13411736994f7d7806d649}
- id: conv_grad_weight/layers/n8-g2-c128to42-in1x16-k1x1-x-offset-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [42,64,1,1], groups: 2}
  inputs:
    dy: {shape: [8,42,1,16], formula: *f28, view: stepped}
    x: {shape: [8,128,1,16], formula: *f29, view: offset}
  out: *o3
  expect: {shape: [42,64,1,1], digest: c2f14eaf1eaf1e3cffab6a96f022f8f68a5e0734c58e1bdbc207a5a95fbab3ef}
- id: conv_grad_weight/layers/n2-c3to16-in21x32-k3x3-w-offset-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [16,3,3,3]}
  inputs:
    dy: {shape: [2,16,19,30], formula: *f6, view: channels-last}
    x: {shape: [2,3,21,32], formula: *f3}
  out: *o1
  expect: {shape: [16,3,3,3], digest: "80bf2c78514d3580b923d502524a4317228d99b624c26fd43695a3e57b8eb193"}
- id: conv_grad_weight/layers/g16-c64to1024-in1x5x5-k1x1x5-s1x1x5-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [1024,4,1,1,5], strides: [1,1,5], groups: 16}
  inputs:
    dy: {shape: [1,1024,1,5,1], formula: *f21}
    x: {shape: [1,64,1,5,5], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [1024,4,1,1,5], digest: def6ecd81ac94fe7542050f11e9bdd4feb8dc8c3f508c08a6b2d6a0035f3ed8c}
- id: conv_grad_weight/layers/c28to8-in1x36x19-k2x2x2-p1x1x1to0x0x0-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [8,28,2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,8,1,36,19], formula: *f6}
    x: {shape: [1,28,1,36,19], formula: *f3, view: channels-last}
  out: *o9
  expect: {shape: [8,28,2,2,2], digest: "55eda053ec919174a42cf553690912442918a03123f1ce86531ed07fc3e20e86"}
- id: conv_grad_weight/layers/n8-g2-c8to8-in9x9-k3x3-s2x2-p5x4-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [8,4,3,3], strides: [2,2], pads: [5,4,5,4], groups: 2}
  inputs:
    dy: {shape: [8,8,9,8], formula: *f3, view: channels-last}
    x: {shape: [8,8,9,9], formula: *f4}
  out: *o5
  expect: {shape: [8,4,3,3], digest: "931d4c79d85bd1e2e544046af07c54740237d2fb31209eed150de5d46b7af37f"}
- id: conv_grad_weight/layers/c3to3-in72x9-k5x5-s2x2-d2x2-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,3,5,5], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,32,1], formula: *f30, view: channel-slice}
    x: {shape: [1,3,72,9], formula: *f49, view: channel-slice}
  expect: {shape: [3,3,5,5], digest: "823cd52cc9f565cb68f8196d0a4c299bd4c55da1b2d0031febfbe988662ae40c"}
- id: conv_grad_weight/layers/c79to4-in65x4-k4x3-p0x1to0x0-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,79,4,3], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,4,62,3], formula: *f45, view: channels-last}
    x: {shape: [1,79,65,4], formula: *f28, view: channels-last}
  out: *o3
  expect: {shape: [4,79,4,3], digest: "0724ef254f5e82231911f5b20c6d2e83312e78672ba739d478a521c93d40827f"}
- id: conv_grad_weight/layers/c3to15-in37x19-k5x5-p0x1to1x0-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [15,3,5,5], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [1,15,34,16], formula: *f6}
    x: {shape: [1,3,37,19], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [15,3,5,5], digest: d58018264fdec30a408ef66cafa8a8d86cb420a5ce18a2fa6bd0051dcdc72f5a}
- id: conv_grad_weight/layers/n9-g8-c8to24-in5x4x4-k5x5x5-s2x2x2-p0x0x0to1x1x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [24,1,5,5,5], strides: [2,2,2], pads: [0,0,0,1,1,1], groups: 8}
  inputs:
    dy: {shape: [9,24,1,1,1], formula: *f9}
    x: {shape: [9,8,5,4,4], formula: *f10}
  out: *o5
  expect: {shape: [24,1,5,5,5], digest: df7d7980596a55e617943531ba330eaa5747cb9c96d202d706197f11627082bf}
- id: conv_grad_weight/layers/g16-c16to16-in2x1x40-k5x5x5-p1x2x1to2x2x2-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,5,5,5], pads: [1,2,1,2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,39], formula: *f8, view: channel-slice}
    x: {shape: [1,16,2,1,40], formula: *f14}
  expect: {shape: [16,1,5,5,5], digest: a6533c31675184e7f22f3cff153637b172fb0ee33d416fc4660a94728f603d3f}
- id: conv_grad_weight/layers/c1to320-in1x16-k1x1-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [320,1,1,1]}
  inputs:
    dy: {shape: [1,320,1,16], formula: *f13}
    x: {shape: [1,1,1,16], data: -1 -5 1 5 4 -3 3 2 3 -3 -4 -5 2 2 3 1, view: stepped}
  out: *o2
  expect: {shape: [320,1,1,1], digest: "45f03d4a63b4b3e355d570f73bc108ead8bfb295cf0de2696965b7d503cad6d1"}
- id: conv_grad_weight/layers/g129-c129to1032-in2x64-k1x1-s3x3
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [1032,1,1,1], strides: [3,3], groups: 129}
  inputs:
    dy: {shape: [1,1032,1,22], formula: *f7}
    x: {shape: [1,129,2,64], formula: *f31}
  out: *o3
  expect: {shape: [1032,1,1,1], digest: dc9c99e0f8d8aa5d5d3c7f702f49b46a945698382b6d61e38ab09b424e877494}
- id: conv_grad_weight/layers/n8-c16to4-in11x11-k11x11-w-channels-last-x-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,16,11,11]}
  inputs:
    dy:
      shape: [8,4,1,1]
      data: |
        3 1 -2 2 5 -1 5 4 -4 -2 -2 3 5 5 -1 -2 -3 -5 -2 -1 3 3 3 -3 1 4 -5 -5 3 5 -1 -5
      view: channels-last
    x: {shape: [8,16,11,11], formula: *f41, view: offset}
  out: *o2
  expect: {shape: [4,16,11,11], digest: "3c47f98c532485de4bdcfe0cb1e8ac8d4c2d18c367b8996730254d00468348d0"}
- id: conv_grad_weight/layers/c265to1-in13x4-k4x4-s4x1-p2x1-x-channels-last-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,265,4,4], strides: [4,1], pads: [2,1,2,1]}
  inputs:
    dy: {shape: [1,1,4,3], formula: *f14, view: transposed}
    x: {shape: [1,265,13,4], formula: *f27, view: channels-last}
  expect: {shape: [1,265,4,4], digest: "93f85b63b37f23fa3684890c30962f07572f225590c007755df3b7da284f209d"}
- id: conv_grad_weight/layers/n9-g8-c8to16-in67x3-k1x1-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1], groups: 8}
  inputs:
    dy: {shape: [9,16,67,3], formula: *f16, view: padded-rows}
    x: {shape: [9,8,67,3], formula: *f5, view: transposed}
  out: *o4
  expect: {shape: [16,1,1,1], digest: "4bbc2e7d2ebf33dc4d90c971d114f76272dbbad2846428265ee8cedd259e04ac"}
- id: conv_grad_weight/layers/g47-c47to141-in8x8-k1x9-s2x2-p0x4-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [141,1,1,9], strides: [2,2], pads: [0,4,0,4], groups: 47}
  inputs:
    dy: {shape: [1,141,4,4], formula: *f12}
    x: {shape: [1,47,8,8], formula: *f13, view: padded-rows}
  expect: {shape: [141,1,1,9], digest: "2a8f1a5e6409d580fa2df8f52b8fcc3e13d47531b4d09fd996586a57c6da6a22"}
- id: conv_grad_weight/layers/c32to29-in1x265-k1x5-w-channels-last-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [29,32,1,5]}
  inputs:
    dy: {shape: [1,29,1,261], formula: *f10, view: transposed}
    x: {shape: [1,32,1,265], formula: *f23}
  out: *o7
  expect: {shape: [29,32,1,5], digest: a22232e0fec0e03f6cac868a308e2669724107f7d42fb3edbc9808a1201f19f3}
- id: conv_grad_weight/layers/n3-g144-c144to144-in1x37-k1x1-s3x3-w-channel-slice-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [144,1,1,1], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [3,144,1,13], formula: *f30}
    x: {shape: [3,144,1,37], formula: *f39, view: offset}
  out: *o12
  expect: {shape: [144,1,1,1], digest: "2b38cfd915383e45f58b61e999a43c982e36f7dd370b3638583be2ac2d801fc3"}
- id: conv_grad_weight/layers/c32to64-in2x2-k3x3-s2x2-p1x1-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,1,1], formula: *f53}
    x: {shape: [1,32,2,2], formula: *f54, view: stepped}
  expect: {shape: [64,32,3,3], digest: "91bd32272da3de3998ff9ddf8119fab963e2c537a6422684d5071e8efd5a6fb1"}
- id: conv_grad_weight/layers/n3-g3-c9to87-in28x28-k3x3-s2x2-d3x3-p0x2to0x1-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [87,3,3,3], strides: [2,2], pads: [0,2,0,1], dilations: [3,3], groups: 3}
  inputs:
    dy: {shape: [3,87,11,13], formula: *f42, view: channels-last}
    x: {shape: [3,9,28,28], formula: *f7}
  out: *o2
  expect: {shape: [87,3,3,3], digest: f5d4076446f15529e271ca8f4a8b76093f09bc5499ae673379bd760ff5191061}
- id: conv_grad_weight/layers/g2-c286to6-in25-k3-p1-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [6,143,3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,25], formula: *f9, view: channels-last}
    x: {shape: [1,286,25], formula: *f10}
  out: *o2
  expect: {shape: [6,143,3], digest: "3d6db174655d2380962d06af04eda33902bd81e46b188ee250f1896aa39fa19b"}
- id: conv_grad_weight/layers/n2-g2-c64to64-in25x25-k5x5-d6x6-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [64,32,5,5], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [2,64,1,1], formula: *f17}
    x: {shape: [2,64,25,25], formula: *f30}
  expect: {shape: [64,32,5,5], digest: "964e06dcbd924a216a3d25802eaada2942696734afeb244f9c283d2a9439a8bc"}
- id: conv_grad_weight/layers/c3to16-in64x64-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [16,3,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,16,32,32], formula: *f2, view: channels-last}
    x: {shape: [1,3,64,64], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [16,3,2,2], digest: e6bf547ca99bd8d2dade8134c8ab620e803c21f1adbc5e5d609226e0eb96384e}
- id: conv_grad_weight/layers/n17-g4-c12to256-in8-k4-s2-p2to1-w-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [256,3,4], strides: [2], pads: [2,1], groups: 4}
  inputs:
    dy: {shape: [17,256,4], formula: *f18}
    x: {shape: [17,12,8], formula: *f14}
  out: *o4
  expect: {shape: [256,3,4], digest: "33ff1bfe4e0595b994a61c5341e4b55479922df8683c3a9b2f1f4e067116fbec"}
- id: conv_grad_weight/layers/c69to47-in1x57-k3x3-s3x2-p1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [47,69,3,3], strides: [3,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,47,1,29], formula: *f23, view: channels-last}
    x: {shape: [1,69,1,57], formula: *f7}
  expect: {shape: [47,69,3,3], digest: cbdc5931ed6e600bddd1e15e13fa63fea38b9b7ec7c729d174c6e41b368cb6fc}
- id: conv_grad_weight/layers/n16-g2-c2to2-in21x21-k7x7-s4x4-p0x1to0x0-x-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,7,7], strides: [4,4], pads: [0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [16,2,4,4], formula: *f19}
    x: {shape: [16,2,21,21], formula: *f20, view: transposed}
  expect: {shape: [2,1,7,7], digest: f28022000dcc92116a6e5863225cd7732cbebdc81aaa65f59c0814eedb18c11f}
- id: conv_grad_weight/layers/n9-c1to4-in2x2x64-k8x3x8-s2x2x2-d3x3x3-p10x3x10to10x2x10-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,8,3,8], strides: [2,2,2], pads: [10,3,10,10,2,10], dilations: [3,3,3]}
  inputs:
    dy: {shape: [9,4,1,1,32], formula: *f38, view: transposed}
    x: {shape: [9,1,2,2,64], formula: *f45}
  expect: {shape: [4,1,8,3,8], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/c32to140-in128-k3-s2-d2-p1to2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [140,32,3], strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    dy: {shape: [1,140,64], formula: *f30}
    x: {shape: [1,32,128], formula: *f39, view: channels-last}
  expect: {shape: [140,32,3], digest: "4f54bf36527186004bfc6d3e4c1fcb590aa0c2bdd2e3d968ea165c0988887d1f"}
- id: conv_grad_weight/layers/c4to68-in3x40x32-k3x1x4-s1x2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [68,4,3,1,4], strides: [1,2,1]}
  inputs:
    dy: {shape: [1,68,1,20,29], formula: *f6, view: channels-last}
    x: {shape: [1,4,3,40,32], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [68,4,3,1,4], digest: "78f8731f153ef22d9e3e70880279575e73520d4740288c2182ac1c87f3761075"}
- id: conv_grad_weight/layers/n3-g16-c16to32-in1x16x16-k1x1x1-s2x2x2-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [32,1,1,1,1], strides: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [3,32,1,8,8], formula: *f19, view: padded-rows}
    x: {shape: [3,16,1,16,16], formula: *f20, view: transposed}
  expect: {shape: [32,1,1,1,1], digest: f76ae3b395a145144e25ee35c60d9b530e39cfa6f42a7c43f51b1d3f2050126d}
- id: conv_grad_weight/layers/n2-c21to47-in1x13x46-k1x1x3-s2x2x2-p0x0x1-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,21,1,1,3], strides: [2,2,2], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [2,47,1,7,23], formula: *f45, view: channels-last}
    x: {shape: [2,21,1,13,46], formula: *f28, view: stepped}
  expect: {shape: [47,21,1,1,3], digest: "83b72cd0cc664f501ea499663b9773cdb16750e3387b68cce09f04d1045a7218"}
- id: conv_grad_weight/layers/g16-c16to16-in80x27-k4x4-s2x2-d2x2-p0x5to0x1-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,4,4], strides: [2,2], pads: [0,5,0,1], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,37,14], formula: *f1}
    x: {shape: [1,16,80,27], formula: *f2}
  out: *o2
  expect: {shape: [16,1,4,4], digest: e2a8e527deea37926e669c2358e67c054765bbf82580d6f675d3c7db6e3e7625}
- id: conv_grad_weight/layers/n8-c3to3-in35x12-k1x1-s4x4-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,3,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [8,3,9,3], formula: *f8, view: channels-last}
    x: {shape: [8,3,35,12], formula: *f14}
  out: *o3
  expect: {shape: [3,3,1,1], digest: "806fe09f423b1c23935f3f0bf275db66c7d72a51f0f494897fadb1be26f11cb8"}
- id: conv_grad_weight/layers/n3-c3to76-in262-k1-s2-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [76,3,1], strides: [2]}
  inputs:
    dy: {shape: [3,76,131], formula: *f14}
    x: {shape: [3,3,262], formula: *f17, view: channels-last}
  expect: {shape: [76,3,1], digest: d6b67050763340080b4167211a619ddb65a61b5c9c14867ebc323a3bf26b8e83}
- id: conv_grad_weight/layers/g12-c12to12-in28x28-k3x3-s4x4-p3x1to4x1-w-stepped-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [12,1,3,3], strides: [4,4], pads: [3,1,4,1], groups: 12}
  inputs:
    dy: {shape: [1,12,9,7], formula: *f35, view: channel-slice}
    x: {shape: [1,12,28,28], formula: *f7}
  out: *o9
  expect: {shape: [12,1,3,3], digest: "691fd33aab0f90bc94af0d61c062909edb9e21a2c5e134ad868c2c7d825c3577"}
- id: conv_grad_weight/layers/n17-c1to3-in31x31-k7x7-s3x3-d6x6-p6x6to0x0-x-transposed-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,7,7], strides: [3,3], pads: [6,6,0,0], dilations: [6,6]}
  inputs:
    dy: {shape: [17,3,1,1], formula: *f21, view: stepped}
    x: {shape: [17,1,31,31], formula: *f22, view: transposed}
  expect: {shape: [3,1,7,7], digest: a208e88d8a428910a12c2acad9963da346a43860de004e5184a5f48d3659964d}
- id: conv_grad_weight/layers/n16-c47to64-in12-k11-s2-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,47,11], strides: [2]}
  inputs:
    dy: {shape: [16,64,1], formula: *f41, view: channels-last}
    x: {shape: [16,47,12], formula: *f36, view: channels-last}
  expect: {shape: [64,47,11], digest: "27f4f153ed2a84fc2d98c1b82aef8401110dc1e51ec35ede3b008c2a31a34154"}
- id: conv_grad_weight/layers/n17-c1to4-in38x14-k1x11-s2x2-d2x1-p0x5-w-channel-slice-x-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,1,11], strides: [2,2], pads: [0,5,0,5], dilations: [2,1]}
  inputs:
    dy: {shape: [17,4,19,7], formula: *f2, view: channels-last}
    x: {shape: [17,1,38,14], formula: *f6, view: offset}
  out: *o5
  expect: {shape: [4,1,1,11], digest: a7d00710cd6129e5b201b632072bac6dac93ff9c711ac2c6aef0a09f259d8879}
- id: conv_grad_weight/layers/n3-g2-c144to2-in3x7x4-k3x7x4-s2x2x2-w-stepped-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,72,3,7,4], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,1,1], data: -3 -5 5 -5 -3 3, view: offset}
    x: {shape: [3,144,3,7,4], formula: *f21}
  out: *o9
  expect: {shape: [2,72,3,7,4], digest: f113ae39a2cd1c30d8400e18e87f2be2c3019cce99e5b09f6d9e204b3c9f8d4d}
- id: conv_grad_weight/layers/g2-c128to6-in3x3x3-k3x3x3-s2x2x2-w-channels-last-x-stepped-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,64,3,3,3], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,1,1], data: 4 -4 2 -9 -6 -1, view: stepped}
    x: {shape: [1,128,3,3,3], formula: *f59, view: stepped}
  out: *o2
  expect: {shape: [6,64,3,3,3], digest: "5a933082ec14d09cf25a1100076aeac44fb9bb2f73d05de9c4cb78f928c7d60d"}
- id: conv_grad_weight/layers/c3to3-in3x131-k5x5-s2x2-p2x2-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,3,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,2,66], formula: *f19, view: channels-last}
    x: {shape: [1,3,3,131], formula: *f20, view: channel-slice}
  expect: {shape: [3,3,5,5], digest: "073c0b9e2dca8fdfcc8f7f5593ab303e5de1c484529592370662e5ad00059c07"}
- id: conv_grad_weight/layers/g16-c512to1024-in13-k1-s5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1024,32,1], strides: [5], groups: 16}
  inputs:
    dy: {shape: [1,1024,3], formula: *f23, view: channels-last}
    x: {shape: [1,512,13], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [1024,32,1], digest: c4254e49da534bea4038bac94f16b5ed101dda43fb058851a5548940156f94c5}
- id: conv_grad_weight/layers/n2-c3to37-in67x21-k1x4-s2x1-d2x2-p0x3-w-transposed-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [37,3,1,4], strides: [2,1], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    dy: {shape: [2,37,34,21], formula: *f4, view: stepped}
    x: {shape: [2,3,67,21], formula: *f25}
  out: *o4
  expect: {shape: [37,3,1,4], digest: "4d14f61f829349b4f59c8090ff10ee470bba0cfa281b18ed1cb49737d5c70ba9"}
- id: conv_grad_weight/layers/c257to64-in1x1-k1x1-p0x2to1x0-w-offset-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,257,1,1], pads: [0,2,1,0]}
  inputs:
    dy: {shape: [1,64,2,3], formula: *f11}
    x: {shape: [1,257,1,1], formula: *f10, view: padded-rows}
  out: *o1
  expect: {shape: [64,257,1,1], digest: "8de4c4308fe99cc38f779056e54e3f87deff270e47cbdec951c7242b56dede1c"}
- id: conv_grad_weight/layers/n16-c1to37-in2x133-k7x3-s7x3-p3x1-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [37,1,7,3], strides: [7,3], pads: [3,1,3,1]}
  inputs:
    dy: {shape: [16,37,1,45], formula: *f6}
    x: {shape: [16,1,2,133], formula: *f3, view: padded-rows}
  out: *o3
  expect: {shape: [37,1,7,3], digest: "23abae4dd9479cfb57e073a890010834ba8be904df15d60e2cf60f4c4eb2eb14"}
- id: conv_grad_weight/layers/n8-g2-c28to64-in47-k2-s2-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,14,2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [8,64,23], formula: *f29, view: channels-last}
    x: {shape: [8,28,47], formula: *f48}
  expect: {shape: [64,14,2], digest: "245031e8153c7c1b152a7fea0dc34ea8c6714c8484668bbea8954855208f3232"}
- id: conv_grad_weight/layers/n8-c8to1-in28x28-k3x3-s2x2-p0x0to1x0-w-padded-rows-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,8,3,3], strides: [2,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [8,1,14,13], formula: *f1, view: padded-rows}
    x: {shape: [8,8,28,28], formula: *f2, view: channels-last}
  out: *o6
  expect: {shape: [1,8,3,3], digest: "3d6343d9da7b340e24f1be8b01fdc23c11b332b16b23eefdeb4486973a747468"}
- id: conv_grad_weight/layers/n17-g2-c2to16-in3x50-k4x4-p0x0to1x1-w-stepped-x-channel-slice-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,1,4,4], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [17,16,1,48], formula: *f25, view: offset}
    x: {shape: [17,2,3,50], formula: *f26, view: channel-slice}
  out: *o9
  expect: {shape: [16,1,4,4], digest: d4d02095316479c15c0228032b179343ac3dc8128eb55b78ec978286f67eb59c}
- id: conv_grad_weight/layers/n3-c25to45-in4x35-k4x4-s4x4-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [45,25,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [3,45,1,8], formula: *f24}
    x: {shape: [3,25,4,35], formula: *f10, view: channel-slice}
  out: *o7
  expect: {shape: [45,25,4,4], digest: f870e6b1fe9026ff287fe860e614f3436c76e30517f48421570245a8aea7d2ca}
- id: conv_grad_weight/layers/n3-c64to4-in8x8-k9x3-s3x3-p4x1-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,64,9,3], strides: [3,3], pads: [4,1,4,1]}
  inputs:
    dy: {shape: [3,4,3,3], formula: *f7}
    x: {shape: [3,64,8,8], formula: *f18}
  out: *o2
  expect: {shape: [4,64,9,3], digest: "2f27432149613c57f833eb0d37ec9590e8000440a92be496d1f3482c2f8fec53"}
- id: conv_grad_weight/layers/n8-c16to32-in1x29-k3x3-s2x2-p1x1-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,16,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,32,1,15], formula: *f48}
    x: {shape: [8,16,1,29], formula: *f19}
  out: *o13
  expect: {shape: [32,16,3,3], digest: bad1c6d2053725ce457af7ce3bade2298c544380ed421ec3ee50019779eae04b}
- id: conv_grad_weight/layers/n3-g129-c129to129-in8x3-k5x5-s2x4-p4x4to0x0-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [129,1,5,5], strides: [2,4], pads: [4,4,0,0], groups: 129}
  inputs:
    dy: {shape: [3,129,4,1], formula: *f40, view: channels-last}
    x: {shape: [3,129,8,3], formula: *f41}
  expect: {shape: [129,1,5,5], digest: "39a81f11c178e265fd81a5f035a2af07c2582ef1c65fdec4355a92ec3048827a"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in12x75-k5x5-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,1,5,5], groups: 2}
  inputs:
    dy: {shape: [3,2,8,71], formula: *f2, view: channels-last}
    x: {shape: [3,2,12,75], formula: *f6, view: channels-last}
  expect: {shape: [2,1,5,5], digest: baeb46d92e152298a388f35410e833a865052ae55ea47626f624b68fa0066318}
- id: conv_grad_weight/layers/n2-c3to192-in70-k4-d2-p4to0-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [192,3,4], pads: [4,0], dilations: [2]}
  inputs:
    dy: {shape: [2,192,68], formula: *f19}
    x: {shape: [2,3,70], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [192,3,4], digest: ce222263b7127b87af3bedec090aa4e6d0407597506ca3119ff0a7e45e8cf56a}
- id: conv_grad_weight/layers/c37to47-in33x16-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,37,1,1]}
  inputs:
    dy: {shape: [1,47,33,16], formula: *f3, view: channels-last}
    x: {shape: [1,37,33,16], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [47,37,1,1], digest: "337bfbfec68c68f94188fc0a3f9ea0db47662962fc3145c74a03156104cf3f7e"}
- id: conv_grad_weight/layers/g33-c33to33-in519-k4-p1to0-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,4], pads: [1,0], groups: 33}
  inputs:
    dy: {shape: [1,33,517], formula: *f1}
    x: {shape: [1,33,519], formula: *f2}
  out: *o1
  expect: {shape: [33,1,4], digest: af4569736f9ffd9b4144b8e8e6e2ffe973c8bbb5e3e0b3a74619a7c6022bbda1}
- id: conv_grad_weight/layers/n16-c32to96-in1x1x1-k1x9x1-p0x4x0-x-stepped-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [96,32,1,9,1], pads: [0,4,0,0,4,0]}
  inputs:
    dy: {shape: [16,96,1,1,1], formula: *f21, view: channel-slice}
    x: {shape: [16,32,1,1,1], formula: *f22, view: stepped}
  expect: {shape: [96,32,1,9,1], digest: "961640ff643cd622869ec5cb159958e5fef0613e820456da75cadbdc1cd2a37e"}
- id: conv_grad_weight/layers/n16-c1to3-in1x205-k1x1-s3x3-w-offset-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: *a18
  inputs:
    dy: {shape: [16,3,1,69], formula: {seed: 790, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16,1,1,205], formula: {seed: 791, low: -1, high: 1}}
  out: *o1
  expect: {shape: [3,1,1,1], data: 0 -50 -4}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x2x12-k4x7x3-s4x4x4-p1x3x1to2x3x1-w-stepped-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [9,1,4,7,3], strides: [4,4,4], pads: [1,3,1,2,3,1], groups: 9}
  inputs:
    dy: {shape: [16,9,1,1,3], formula: *f17, view: transposed}
    x: {shape: [16,9,1,2,12], formula: *f30, view: channels-last}
  out: *o9
  expect: {shape: [9,1,4,7,3], digest: d142622a81d1f3738de0646d73defb6d104b4de11e4354caaf0c276ed81b11f5}
- id: conv_grad_weight/layers/n8-g4-c12to4-in37x3-k4x1-p3x1to1x0-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [4,3,4,1], pads: [3,1,1,0], groups: 4}
  inputs:
    dy: {shape: [8,4,38,4], formula: *f1, view: transposed}
    x: {shape: [8,12,37,3], formula: *f2}
  expect: {shape: [4,3,4,1], digest: adff18c88075a101e9402391815f97b15a5685de8980cb2e64a18339628dbfd1}
- id: conv_grad_weight/layers/n17-c1to271-in29x29-k6x6-s2x2-d6x6-p1x2to1x1-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [271,1,6,6], strides: [2,2], pads: [1,2,1,1], dilations: [6,6]}
  inputs:
    dy: {shape: [17,271,1,1], formula: *f11}
    x: {shape: [17,1,29,29], formula: *f10}
  expect: {shape: [271,1,6,6], digest: "16008ad2eead6fdb95d7b250ad8ec9a757e9005939c2fc6ca69600b2a96d8c10"}
- id: conv_grad_weight/layers/g16-c16to16-in71x29-k1x1
  clauses: *c7
  dtypes: [float32]
  attrs: *a17
  inputs:
    dy: {shape: [1,16,71,29], formula: *f2}
    x: {shape: [1,16,71,29], formula: *f6}
  out: *o3
  expect: {shape: [16,1,1,1], digest: e0780d579277e60750cc70d887781bd7f69790c450f255fe3845414c7a3a5f7c}
- id: conv_grad_weight/layers/n3-c64to140-in64-k3-s3-d2-p2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [140,64,3], strides: [3], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [3,140,22], formula: *f15}
    x: {shape: [3,64,64], formula: *f30}
  out: *o3
  expect: {shape: [140,64,3], digest: "5f0eecdd28b5b4b160762be38b99d84f66d333d27b5e975dce371ae9a6f1a20f"}
- id: conv_grad_weight/layers/c69to1-in23x23-k2x2-s3x3-p0x0to1x1-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,69,2,2], strides: [3,3], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,1,8,8], formula: *f14}
    x: {shape: [1,69,23,23], formula: *f17, view: channel-slice}
  expect: {shape: [1,69,2,2], digest: "9ae1b6f4c00f1da3ed6ab0dff10d5b3e285afe11e1da314da53217eb96d44f65"}
- id: conv_grad_weight/layers/n16-c144to37-in1x1x9-k1x1x1-s2x3x3-d6x6x6-p0x2x0to2x2x2-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [37,144,1,1,1], strides: [2,3,3], pads: [0,2,0,2,2,2], dilations: [6,6,6]}
  inputs:
    dy: {shape: [16,37,2,2,4], formula: *f45}
    x: {shape: [16,144,1,1,9], formula: *f28}
  out: *o13
  expect: {shape: [37,144,1,1,1], digest: fed398bd1567d7a852984399d2a9666b1a08d5dea00059c49a1238723568fc7f}
- id: conv_grad_weight/layers/n16-c8to64-in3x8-k4x4-s5x2-p0x0to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,8,4,4], strides: [5,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [16,64,1,3], formula: *f7, view: channels-last}
    x: {shape: [16,8,3,8], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [64,8,4,4], digest: "9edb4073a5c1ffd4c5da78b93e4d31d01c0bb4b5595d7a4c7d454c278c939a3e"}
- id: conv_grad_weight/layers/g2-c64to128-in271-k1-s2-w-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,32,1], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,128,136], formula: *f14}
    x: {shape: [1,64,271], formula: *f17}
  out: *o9
  expect: {shape: [128,32,1], digest: "08196ec3fd83a762d2b136f1bfeb577678fffe8f9840565dc5317cab1dbab886"}
- id: conv_grad_weight/layers/c1to64-in33x28-k3x3-p1x1-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,33,28], formula: *f16, view: stepped}
    x: {shape: [1,1,33,28], formula: *f5}
  expect: {shape: [64,1,3,3], digest: b5fafead4b68ee3790d5325e9d98eecae1a6251a5eaea6522844c839a950eb93}
- id: conv_grad_weight/layers/n3-c288to23-in4x4-k1x1-w-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [23,288,1,1]}
  inputs:
    dy: {shape: [3,23,4,4], formula: *f18, view: channels-last}
    x: {shape: [3,288,4,4], formula: *f14}
  out: *o5
  expect: {shape: [23,288,1,1], digest: "1da3cc421a9181fc4fd3fc95043862620dba1c5fdd582a1c08d102db3067a70b"}
- id: conv_grad_weight/layers/c4to4-in3x55-k7x7-p3x3-w-channels-last-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,4,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,4,3,55], formula: *f29, view: stepped}
    x: {shape: [1,4,3,55], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [4,4,7,7], digest: "8628ad8e8394909e0f8ed2bd5b4616325645fcd5ea9cdd1fe2e079618cb65adc"}
- id: conv_grad_weight/layers/g129-c129to129-in8x5-k3x3-s2x2-p1x1-x-offset
  clauses: *c2
  dtypes: [float16]
  attrs: *a14
  inputs:
    dy: {shape: [1,129,4,3], formula: *f41}
    x: {shape: [1,129,8,5], formula: *f36, view: offset}
  expect: {shape: [129,1,3,3], digest: bfd5eddbaada84607c00861cd29b0ad109e6fd8a4fb5506cb0b9023cb5c4a279}
- id: conv_grad_weight/layers/n17-c28to77-in8x2-k1x2-s1x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [77,28,1,2], strides: [1,2]}
  inputs:
    dy: {shape: [17,77,8,1], formula: *f45, view: channels-last}
    x: {shape: [17,28,8,2], formula: *f28}
  out: *o3
  expect: {shape: [77,28,1,2], digest: "1c9fa5ae89befeb8a07b87a418b98a2bd2f4ef6ccd3a7ed84794b5bd49ab7b66"}
- id: conv_grad_weight/layers/n3-g2-c6to6-in40x40-k1x1-d2x2-p2x2to1x0
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [6,3,1,1], pads: [2,2,1,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,43,42], formula: *f1}
    x: {shape: [3,6,40,40], formula: *f2}
  expect: {shape: [6,3,1,1], digest: "4d223432adc74f62f07997e675ac692544752ba5b7c8922e9c02a93c66d678b9"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1x3-k1x1x1-s3x3x3
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [144,1,1,1,1], strides: [3,3,3], groups: 144}
  inputs:
    dy: {shape: [16,144,1,1,1], formula: *f32}
    x: {shape: [16,144,1,1,3], formula: *f12}
  out: *o3
  expect: {shape: [144,1,1,1,1], digest: fb9416afb8b56a9b8a80e3cb1b436fa12c2594999171e035bc815cd871e42e62}
- id: conv_grad_weight/layers/g8-c512to8-in40-k7-s2-d2-p6-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [8,64,7], strides: [2], pads: [6,6], dilations: [2], groups: 8}
  inputs:
    dy: {shape: [1,8,20], formula: *f9}
    x: {shape: [1,512,40], formula: *f10, view: channel-slice}
  out: *o3
  expect: {shape: [8,64,7], digest: c6ff1aa57a858433f9ba133cfd0bbc8c270d103fa22831e1c0d7f6c9b5d93e62}
- id: conv_grad_weight/layers/c3to64-in271-k2-s2-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,3,2], strides: [2]}
  inputs:
    dy: {shape: [1,64,135], formula: *f48, view: stepped}
    x: {shape: [1,3,271], formula: *f19}
  out: *o3
  expect: {shape: [64,3,2], digest: ed332329dc3e3570e3c4b5ff73633b66dff5cacf7870c2cd561c3f42308346ca}
- id: conv_grad_weight/layers/g144-c144to432-in7x7-k1x5-s1x5-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [432,1,1,5], strides: [1,5], groups: 144}
  inputs:
    dy: {shape: [1,432,7,1], formula: *f22, view: channels-last}
    x: {shape: [1,144,7,7], formula: *f32, view: channels-last}
  out: *o7
  expect: {shape: [432,1,1,5], digest: a9e35fe9c3fdd6b4d7f79dc98695b08f4b184b9f6dfe11739e9077789bc045bd}
- id: conv_grad_weight/layers/n3-c21to32-in2x271-k2x1-s2x2-d2x2-p0x0to1x0-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,21,2,1], strides: [2,2], pads: [0,0,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [3,32,1,136], formula: *f3, view: channels-last}
    x: {shape: [3,21,2,271], formula: *f4, view: transposed}
  expect: {shape: [32,21,2,1], digest: "2d9bad3404e5bfc3a58892ba51479123cfeb8259330bdf66b5ff7dc75644b55d"}
- id: conv_grad_weight/layers/n16-g2-c64to42-in9-k5-s2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [42,32,5], strides: [2], groups: 2}
  inputs:
    dy: {shape: [16,42,3], formula: *f10, view: channels-last}
    x: {shape: [16,64,9], formula: *f23, view: channels-last}
  out: *o9
  expect: {shape: [42,32,5], digest: "5f52e920462ef29b32af75bccfc555c613b9af672015780ee58c511fbbd518a3"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x264-k3x3-s2x2-p1x1-y-transposed
  clauses: *c2
  dtypes: [float64]
  attrs: *a4
  inputs:
    dy: {shape: [8,16,1,132], formula: *f4, view: transposed}
    x: {shape: [8,16,1,264], formula: *f25}
  expect: {shape: [16,1,3,3], digest: "3d5b1ac8ae48814e0ac0bf5e997a58a8858714095e980fc8fd2fbd8203f81957"}
- id: conv_grad_weight/layers/n2-c139to47-in64-k3-s2-d2-p1to2-w-channel-slice-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,139,3], strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    dy: {shape: [2,47,32], formula: *f30}
    x: {shape: [2,139,64], formula: *f49, view: offset}
  out: *o5
  expect: {shape: [47,139,3], digest: "3c987e4661dd2624825a6228175cd46884a859c26b5c171a97d221300bb80077"}
- id: conv_grad_weight/layers/g3-c789to3-in4x4-k7x3-s2x2-d2x2-p6x2-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,263,7,3], strides: [2,2], pads: [6,2,6,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,3,2,2], formula: *f30}
    x: {shape: [1,789,4,4], formula: *f39, view: stepped}
  expect: {shape: [3,263,7,3], digest: "3f035e55ac856b151dd49c3f282ab31e182362cbda5975635556511fd8163f11"}
- id: conv_grad_weight/layers/n3-c64to4-in2x2-k7x7-d2x2-p6x6-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,64,7,7], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,2,2], formula: *f14, view: channels-last}
    x: {shape: [3,64,2,2], formula: *f17, view: stepped}
  out: *o9
  expect: {shape: [4,64,7,7], digest: "9f8f9cbfcbfa9c5768a7dba7efbadc62dcbb45cc5b0d03d1a130a61f73d56ddf"}
- id: conv_grad_weight/layers/c1to272-in3x79-k3x3-d1x2-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [272,1,3,3], pads: [0,1,0,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,272,1,77], formula: *f24, view: channels-last}
    x: {shape: [1,1,3,79], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [272,1,3,3], digest: "1146335ed167bf47b4673c3d001230c9d3d697647832f3fd9178b718e460fbef"}
- id: conv_grad_weight/layers/n3-c3to31-in1x8x69-k1x1x1-y-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [31,3,1,1,1]}
  inputs:
    dy: {shape: [3,31,1,8,69], formula: *f16, view: transposed}
    x: {shape: [3,3,1,8,69], formula: *f5}
  expect: {shape: [31,3,1,1,1], digest: bb550e0fa52d70376e0096543c6c9bb66924599ff577cc8dfa2e4afecf8bf81a}
- id: conv_grad_weight/layers/n8-c8to64-in7x7-k7x7-w-channel-slice-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,8,7,7]}
  inputs:
    dy: {shape: [8,64,1,1], formula: *f21, view: offset}
    x: {shape: [8,8,7,7], formula: *f22, view: padded-rows}
  out: *o12
  expect: {shape: [64,8,7,7], digest: "2de892a308077985bc4effcf4a086de5ab4782478242b08abb4013820e55f70b"}
- id: conv_grad_weight/layers/n16-c69to3-in1x11x3-k1x1x1-s2x2x2-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,69,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [16,3,1,6,2], formula: *f38}
    x: {shape: [16,69,1,11,3], formula: *f45}
  out: *o10
  expect: {shape: [3,69,1,1,1], digest: "700f1364e1d64bfdfe9f4dba6aa2745ede986fa33daca2b5e6c8e595dbc626d9"}
- id: conv_grad_weight/layers/n3-c4to32-in8x48-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,4,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [3,32,1,21], formula: *f8, view: channels-last}
    x: {shape: [3,4,8,48], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [32,4,7,7], digest: f8c280a8a46c047bc665e22c9159a4a864ec5655a3c42119b78a17677ff8fe8b}
- id: conv_grad_weight/layers/n17-c128to64-in3-k1-s4-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,128,1], strides: [4]}
  inputs:
    dy: {shape: [17,64,1], formula: *f12}
    x: {shape: [17,128,3], formula: *f13}
  out: *o6
  expect: {shape: [64,128,1], digest: "1ec91cc951395d1e1dbde86c8a04ac3cb27bc19e9f6a4386968360e8dbf65df1"}
- id: conv_grad_weight/layers/n3-c3to3-in3x13x13-k3x3x3-s3x3x3-w-channel-slice-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,3,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,3,1,4,4], formula: *f15}
    x: {shape: [3,3,3,13,13], formula: *f30, view: channel-slice}
  out: *o12
  expect: {shape: [3,3,3,3,3], digest: "3c70c104a85cc157750a68869b48a68684b7f57a11f241962ec25e94ffdacfd7"}
- id: conv_grad_weight/layers/c13to15-in42x50-k2x2-s2x2-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [15,13,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,15,21,25], formula: *f6, view: channels-last}
    x: {shape: [1,13,42,50], formula: *f3}
  out: *o4
  expect: {shape: [15,13,2,2], digest: be169957aee207a95fdbb5bf1ee05e0e38757687515a1937c48bde138f1121b1}
- id: conv_grad_weight/layers/n3-g2-c138to136-in1x16-k2x1-s3x1-d2x2-p1x1to1x8-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [136,69,2,1], strides: [3,1], pads: [1,1,1,8], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,136,1,25], formula: *f10, view: channels-last}
    x: {shape: [3,138,1,16], formula: *f23}
  out: *o3
  expect: {shape: [136,69,2,1], digest: "1890486539120809e00bb7040cbaad31a98da94176022cdb8088cfeec3930e4a"}
- id: conv_grad_weight/layers/n17-c44to45-in1x3x3-k1x1x1-w-transposed-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [45,44,1,1,1]}
  inputs:
    dy: {shape: [17,45,1,3,3], formula: *f7, view: stepped}
    x: {shape: [17,44,1,3,3], formula: *f8, view: channels-last}
  out: *o10
  expect: {shape: [45,44,1,1,1], digest: cc9d7a8fde81bc881abbd4a60ba5c2d8cbc9924c38fe01c96334a10909e37dd6}
- id: conv_grad_weight/layers/n3-c1to192-in1x2x8-k1x1x1-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [192,1,1,1,1]}
  inputs:
    dy: {shape: [3,192,1,2,8], formula: *f14}
    x: {shape: [3,1,1,2,8], formula: *f27}
  expect: {shape: [192,1,1,1,1], digest: "4d26e4e3e563b9d31950e95c388fdb158b419755dd4a5e57ea865582b46c04fc"}
- id: conv_grad_weight/layers/n16-g48-c48to192-in1x16-k1x4-d6x3
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [192,1,1,4], dilations: [6,3], groups: 48}
  inputs:
    dy: {shape: [16,192,1,7], formula: *f28}
    x: {shape: [16,48,1,16], formula: *f29}
  expect: {shape: [192,1,1,4], digest: "81b76e6eb4c6d1a68bff7395929666551a88b40ffdd8e0471d14b09774904bc7"}
- id: conv_grad_weight/layers/c3to140-in70x45-k5x1-s4x4-p2x0-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [140,3,5,1], strides: [4,4], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,140,18,12], formula: *f14, view: channels-last}
    x: {shape: [1,3,70,45], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [140,3,5,1], digest: dedb61c758162f2a1ef44cbed293ebdc4e44b659dac7dda5065c38f663449b69}
- id: conv_grad_weight/layers/n9-g34-c34to34-in2x19-k1x3-s2x1-p0x2to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [34,1,1,3], strides: [2,1], pads: [0,2,1,2], groups: 34}
  inputs:
    dy: {shape: [9,34,2,21], formula: *f1, view: channels-last}
    x: {shape: [9,34,2,19], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [34,1,1,3], digest: "817aad742cccd56de5bde4ffac9aa72d7e95ec5b3c193293e13c33e23b06eafc"}
- id: conv_grad_weight/layers/g8-c24to64-in3x47-k1x4-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,1,4], groups: 8}
  inputs:
    dy: {shape: [1,64,3,44], formula: *f45, view: channels-last}
    x: {shape: [1,24,3,47], formula: *f28, view: padded-rows}
  out: *o2
  expect: {shape: [64,3,1,4], digest: eb070d027d65d74d11684e05c6127649d8a2e15a67063a6c8443d554bc6fc801}
- id: conv_grad_weight/layers/n16-c32to139-in4-k3-s2-d2-p0to1-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [139,32,3], strides: [2], pads: [0,1], dilations: [2]}
  inputs:
    dy: {shape: [16,139,1], formula: *f12, view: channels-last}
    x: {shape: [16,32,4], formula: *f13}
  out: *o4
  expect: {shape: [139,32,3], digest: "804e989f8562d2de6313603dfb1c774634e890344bc0696629366e1636a99962"}
- id: conv_grad_weight/layers/c144to31-in3x16-k3x3-s4x4-w-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [31,144,3,3], strides: [4,4]}
  inputs:
    dy: {shape: [1,31,1,4], formula: *f23, view: channels-last}
    x: {shape: [1,144,3,16], formula: *f7}
  out: *o1
  expect: {shape: [31,144,3,3], digest: "867d0b6ebaa6a9bccef2aa91ef4977e09e6be46678b7df9e81c0d7104ed6964e"}
- id: conv_grad_weight/layers/g2-c96to64-in2x47-k2x2-s2x1-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,48,2,2], strides: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,64,1,46], formula: *f42}
    x: {shape: [1,96,2,47], formula: *f7, view: channels-last}
  out: *o4
  expect: {shape: [64,48,2,2], digest: a6b7ceb3fb5ca07b36c0e911a5772ce46af67c849afb42d1f0066188ad464fef}
- id: conv_grad_weight/layers/c77to16-in3x47-k3x3-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,77,3,3]}
  inputs:
    dy: {shape: [1,16,1,45], formula: *f42}
    x: {shape: [1,77,3,47], formula: *f7, view: transposed}
  out: *o3
  expect: {shape: [16,77,3,3], digest: "9d11abdaf9760af56c8037c454fa4bf067bde7cbd54b92ecbbff39dc39c71975"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in10x64-k3x3-p1x1-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [8,2,10,64], formula: *f3, view: channels-last}
    x: {shape: [8,2,10,64], formula: *f4}
  out: *o11
  expect: {shape: [2,1,3,3], digest: "0a6f5e9f95cdb05aa2220ae954f71b23e7bb275d4db17ecf646df3fa17fc12c3"}
- id: conv_grad_weight/layers/c1to47-in28x28-k5x5-s3x1-p0x1to0x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [47,1,5,5], strides: [3,1], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [1,47,8,27], formula: *f29, view: channels-last}
    x: {shape: [1,1,28,28], formula: *f48}
  out: *o7
  expect: {shape: [47,1,5,5], digest: "1e80f90b5122f672895597ce890ecf6b0af79171393a7b4d3ff590769b2bd1a1"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in8x3-k1x3-s1x3-p0x1-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,3], strides: [1,3], pads: [0,1,0,1], groups: 48}
  inputs:
    dy: {shape: [17,48,8,1], formula: *f27}
    x: {shape: [17,48,8,3], formula: *f30}
  out: *o6
  expect: {shape: [48,1,1,3], digest: "111a7a735ce6d0ce3ccc2f9fe72d396cc0939f91fdddd806d4adecbab0b69812"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in7x7-k3x4-s3x3-p1x1to1x2-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [129,1,3,4], strides: [3,3], pads: [1,1,1,2], groups: 129}
  inputs:
    dy: {shape: [3,129,3,3], formula: *f35, view: padded-rows}
    x: {shape: [3,129,7,7], formula: *f7}
  out: *o3
  expect: {shape: [129,1,3,4], digest: f4e67805f31d861a194073eb820553db2f2e5d61868d01f825c08d194987f6fd}
- id: conv_grad_weight/layers/g2-c2to2-in152x13-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,76,7], formula: *f3, view: channels-last}
    x: {shape: [1,2,152,13], formula: *f4, view: channels-last}
  out: *o7
  expect: {shape: [2,1,3,3], digest: ff1c04d67ce658f0e6f8823378b49652ff1ba674be3c087ede493214a19aa9c2}
- id: conv_grad_weight/layers/n8-g2-c2to8-in13x31-k1x1-s2x1-p0x0to2x1-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,1,1], strides: [2,1], pads: [0,0,2,1], groups: 2}
  inputs:
    dy: {shape: [8,8,8,32], formula: *f56}
    x: {shape: [8,2,13,31], formula: *f57, view: channels-last}
  out: *o3
  expect: {shape: [8,1,1,1], data: -18 44 -16 -68 -44 24 18 -32}
- id: conv_grad_weight/layers/c16to64-in72x2-k5x5-s2x2-p1x1to2x2-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,16,5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,64,36,1], formula: *f10, view: transposed}
    x: {shape: [1,16,72,2], formula: *f35}
  expect: {shape: [64,16,5,5], digest: d16da088f59c7279b53bd23624850319dfe85f09d55fd7a5ae3de4513d7b6e8a}
- id: conv_grad_weight/layers/c3to128-in4x14x14-k5x1x1-s3x1x2-p1x3x2to0x0x1-w-channel-slice-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,3,5,1,1], strides: [3,1,2], pads: [1,3,2,0,0,1]}
  inputs:
    dy: {shape: [1,128,1,17,9], formula: *f8}
    x: {shape: [1,3,4,14,14], formula: *f14, view: channel-slice}
  out: *o5
  expect: {shape: [128,3,5,1,1], digest: "277500d83de09362efae2494844f1934366a5505d28d1ed3a855f53eaf806a0b"}
- id: conv_grad_weight/layers/n16-g2-c2to256-in7x31-k3x11-d3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [256,1,3,11], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,256,1,1], formula: *f22, view: channel-slice}
    x: {shape: [16,2,7,31], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [256,1,3,11], digest: "1bcf2d0303cb37f5527def397cab19522cb41c4e01912cfe21c05057cd34fd21"}
- id: conv_grad_weight/layers/g2-c64to64-in5x5-k4x4-s2x2-p2x2to0x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [64,32,4,4], strides: [2,2], pads: [2,2,0,1], groups: 2}
  inputs:
    dy: {shape: [1,64,2,3], formula: *f18}
    x: {shape: [1,64,5,5], formula: *f14}
  out: *o3
  expect: {shape: [64,32,4,4], digest: c00bbc6ff40c71ec93eae20d4d44a42fe8cb7250424fccbb65c90e88a7dae624}
- id: conv_grad_weight/layers/g144-c144to144-in2x48-k1x3-s2x2-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,1,3], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,23], formula: *f35}
    x: {shape: [1,144,2,48], formula: *f7, view: channels-last}
  out: *o3
  expect: {shape: [144,1,1,3], digest: "6e762e5093c139165e8385320707d471e9ced0e5ad873ca37f9fee46cdf614c8"}
- id: conv_grad_weight/layers/n3-g2-c6to8-in3x13x78-k1x1x1-s2x2x2-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,3,1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,8,2,7,39], formula: *f2, view: channels-last}
    x: {shape: [3,6,3,13,78], formula: *f6, view: channel-slice}
  out: *o3
  expect: {shape: [8,3,1,1,1], digest: "601ed0ca37c1c31c0e4b6760ad19b9334ffb0f606c8ac5bef920496e4c764a5a"}
- id: conv_grad_weight/layers/g9-c9to9-in1x33x32-k1x1x1-s2x1x2-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,1,1,1], strides: [2,1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,1,33,16], formula: *f25, view: padded-rows}
    x: {shape: [1,9,1,33,32], formula: *f26, view: channel-slice}
  out: *o2
  expect: {shape: [9,1,1,1,1], digest: "01e79a87a3c14ea5bed01009959442c853d760b29b6c0e27c85eeba2d7bad6bf"}
- id: conv_grad_weight/layers/n3-c29to3-in2x64-k3x3-s2x2-p1x0to0x1-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,29,3,3], strides: [2,2], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [3,3,1,32], formula: *f7, view: channels-last}
    x: {shape: [3,29,2,64], formula: *f31}
  expect: {shape: [3,29,3,3], digest: b0de065957813dd2232bd8f2c6907399f97260acad61793e796cc517d701ea46}
- id: conv_grad_weight/layers/c320to1-in4x4-k4x4-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,320,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,1,1,1], data: "-7", view: channels-last}
    x: {shape: [1,320,4,4], formula: *f53, view: channels-last}
  out: *o7
  expect: {shape: [1,320,4,4], digest: "2c0e5f4111a16de39c5076a9fc81192fe8423809416ffca4beb1d97c0aebfc45"}
- id: conv_grad_weight/layers/n3-c1to16-in3x192-k3x3-p1x1
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,16,3,192], formula: *f2}
    x: {shape: [3,1,3,192], formula: *f6}
  expect: {shape: [16,1,3,3], digest: "2c13c527b420adcf9b5f22d0d4dc2102763942a881c80cbca13ebba82ad00e74"}
- id: conv_grad_weight/layers/c16to1-in39x39-k3x3-x-offset-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,16,3,3]}
  inputs:
    dy: {shape: [1,1,37,37], formula: *f4, view: stepped}
    x: {shape: [1,16,39,39], formula: *f25, view: offset}
  out: *o3
  expect: {shape: [1,16,3,3], digest: "4d6d421f1eea1eca964242cdd38aa6cf6c6546b17dabb21e13ce27bb218b7eb4"}
- id: conv_grad_weight/layers/n16-c32to4-in2x28-k2x2-s2x2-x-transposed-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,32,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [16,4,1,14], formula: *f7, view: offset}
    x: {shape: [16,32,2,28], formula: *f8, view: transposed}
  expect: {shape: [4,32,2,2], digest: "970b0c5555c8df808f8fb3a0c831010521ed9ae264f8b1b04862f1abf448bfb8"}
- id: conv_grad_weight/layers/n9-g16-c16to16-in13x1-k3x3-s3x3-p4x4-w-channels-last-x-stepped-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], pads: [4,4,4,4], groups: 16}
  inputs:
    dy: {shape: [9,16,7,3], formula: *f38, view: offset}
    x: {shape: [9,16,13,1], formula: *f45, view: stepped}
  out: *o7
  expect: {shape: [16,1,3,3], digest: "08e9b1204fa34519f878fb022b769e3de69ace2f6e2f484a3ea325d4a314b91d"}
- id: conv_grad_weight/layers/n16-c16to64-in1x32-k2x2-s3x2-p2x0to0x1-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,2,2], strides: [3,2], pads: [2,0,0,1]}
  inputs:
    dy: {shape: [16,64,1,16], formula: *f48}
    x: {shape: [16,16,1,32], formula: *f19}
  out: *o2
  expect: {shape: [64,16,2,2], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv_grad_weight/layers/n3-c16to192-in32-k3-s3-p0to5-w-stepped-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [192,16,3], strides: [3], pads: [0,5]}
  inputs:
    dy: {shape: [3,192,12], formula: *f27, view: offset}
    x: {shape: [3,16,32], formula: *f30}
  out: *o9
  expect: {shape: [192,16,3], digest: "238c981045fe503094cd8854332316ab2a79b7e49906bc0eab5e96c2f21bbf1a"}
- id: conv_grad_weight/layers/n8-c32to3-in5x5x5-k3x3x3-s2x1x2-d2x2x2-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,32,3,3,3], strides: [2,1,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,3,1,1,1], data: -5 -2 2 -1 -1 -4 -3 2 2 -2 4 -3 1 -2 3 3 -4 -2 5 -3 4 -1 1 -4}
    x: {shape: [8,32,5,5,5], formula: *f13, view: channels-last}
  expect: {shape: [3,32,3,3,3], digest: "9f711ce93a1d3f58059880c574465f6b30962aa9eeec91a6a1be9e585824e5b5"}
- id: conv_grad_weight/layers/n3-c28to4-in8x15-k5x5-s2x2-p2x2-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,28,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,4,4,8], formula: *f9, view: transposed}
    x: {shape: [3,28,8,15], formula: *f10}
  expect: {shape: [4,28,5,5], digest: "408a6e178a50a40deb0936cd2fe03d0706245768dd0d2ab2f046d56011405196"}
- id: conv_grad_weight/layers/c80to27-in2x72-k5x3-s3x3-p2x0to2x4-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [27,80,5,3], strides: [3,3], pads: [2,0,2,4]}
  inputs:
    dy: {shape: [1,27,1,25], formula: *f15}
    x: {shape: [1,80,2,72], formula: *f30}
  out: *o2
  expect: {shape: [27,80,5,3], digest: bd982cf785e9c10ed2375717bad50acac8d864a2fe27bf8f51f280ea0224935c}
- id: conv_grad_weight/layers/n3-c8to32-in1x44-k2x2-s2x1-p2x2to3x1-w-transposed-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,8,2,2], strides: [2,1], pads: [2,2,3,1]}
  inputs:
    dy: {shape: [3,32,3,46], formula: *f6}
    x: {shape: [3,8,1,44], formula: *f3, view: stepped}
  out: *o4
  expect: {shape: [32,8,2,2], digest: "8b3eee26e602e846725e24d33bc670ebbd1486c8db02ec6f34375fd2627c35db"}
- id: conv_grad_weight/layers/c16to1-in3x11x7-k3x3x3-p3x3x3to1x1x0-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,16,3,3,3], pads: [3,3,3,1,1,0]}
  inputs:
    dy: {shape: [1,1,5,13,8], formula: *f2, view: channels-last}
    x: {shape: [1,16,3,11,7], formula: *f6, view: channel-slice}
  expect: {shape: [1,16,3,3,3], digest: "8e3c472e79c841379b044ad57a2795ad9b79ddfdc3e422626b7f896c1d079c62"}
- id: conv_grad_weight/layers/g2-c128to64-in1x17x16-k1x9x1-s4x4x4-d2x2x2
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [64,64,1,9,1], strides: [4,4,4], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,1,4], formula: *f12}
    x: {shape: [1,128,1,17,16], formula: *f13}
  expect: {shape: [64,64,1,9,1], digest: b48cfc3fbb9d4c7b60d782ee28142185e2dbf237769b6bb377ae5debb8d98b4d}
- id: conv_grad_weight/layers/n8-c47to4-in10x10-k5x5-s2x2-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [4,47,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [8,4,3,3], formula: *f11}
    x: {shape: [8,47,10,10], formula: *f10, view: stepped}
  expect: {shape: [4,47,5,5], digest: "460b9b742831d7858a858888116bbbc4c074a1d43c44226de9c34f8ceef323c1"}
- id: conv_grad_weight/layers/c141to96-in2x64-k1x1-s2x2-w-transposed-x-stepped-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [96,141,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,96,1,32], formula: *f10, view: padded-rows}
    x: {shape: [1,141,2,64], formula: *f42, view: stepped}
  out: *o10
  expect: {shape: [96,141,1,1], digest: "157b3cdc58393041745ae9862ef7c151b826e479d931790c87412b071a18de7c"}
- id: conv_grad_weight/layers/g2-c90to64-in1x64-k2x2-d2x2-p1x1-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,45,2,2], pads: [1,1,1,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,64], formula: *f30}
    x: {shape: [1,90,1,64], formula: *f39, view: padded-rows}
  out: *o2
  expect: {shape: [64,45,2,2], digest: ba61c36dd3703f9a8cce36675bb7391e9a6b1ab917ea00c4a3ebf2d7c50c4fcb}
- id: conv_grad_weight/layers/g2-c60to8-in24x24-k3x3-s3x3-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,30,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,8,8,8], formula: *f10}
    x: {shape: [1,60,24,24], formula: *f23}
  out: *o6
  expect: {shape: [8,30,3,3], digest: a44e8958c92d37942741c993496a5ad32c7c938914711fc94489643b512bdf6d}
- id: conv_grad_weight/layers/n24-g3-c9to135-in3x4x4-k3x3x3-s3x3x3-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [135,3,3,3,3], strides: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [24,135,1,1,1], formula: *f15, view: transposed}
    x: {shape: [24,9,3,4,4], formula: *f30}
  out: *o3
  expect: {shape: [135,3,3,3,3], digest: cdd49f7268aeef2de343acb5f1c883a6b435f0d45884bbda35fd2ec310eee8eb}
- id: conv_grad_weight/layers/c45to1-in160-k5-d2-w-transposed-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,45,5], dilations: [2]}
  inputs:
    dy: {shape: [1,1,152], formula: *f14}
    x: {shape: [1,45,160], formula: *f17, view: channels-last}
  out: *o10
  expect: {shape: [1,45,5], digest: a4fb4e7c8f6cca4cb258eecf28aaf7d08a5ba0bfaf0f56071a43bf50fe61ac76}
- id: conv_grad_weight/layers/g16-c16to16-in14x14-k3x3-p0x0to0x1-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3], pads: [0,0,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,12,13], formula: *f28}
    x: {shape: [1,16,14,14], formula: *f29, view: channels-last}
  out: *o7
  expect: {shape: [16,1,3,3], digest: b47f99a38e9c427a0a2066a6d908cb5fd34c50b79cb6deabeacd3f5c2a973791}
- id: conv_grad_weight/layers/n16-g4-c64to128-in3x3-k1x1-s1x2-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [128,16,1,1], strides: [1,2], groups: 4}
  inputs:
    dy: {shape: [16,128,3,2], formula: *f31, view: channel-slice}
    x: {shape: [16,64,3,3], formula: *f14}
  expect: {shape: [128,16,1,1], digest: eee81aa7d1e43d150ac741f77392b9f333616e3c6dbcc11db9674912ff60453f}
- id: conv_grad_weight/layers/g8-c24to8-in6x132-k1x1-s2x1-p0x0to2x1-w-offset-x-offset-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,3,1,1], strides: [2,1], pads: [0,0,2,1], groups: 8}
  inputs:
    dy: {shape: [1,8,4,133], formula: *f25, view: transposed}
    x: {shape: [1,24,6,132], formula: *f26, view: offset}
  out: *o1
  expect: {shape: [8,3,1,1], digest: "97e40a085146d163c94ee16d4be92e512b08c9b45fcf3a607c01c97d81a296cd"}
- id: conv_grad_weight/layers/g33-c33to33-in39x39-k1x1-s2x2-p3x8to0x1-w-stepped-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,1,1], strides: [2,2], pads: [3,8,0,1], groups: 33}
  inputs:
    dy: {shape: [1,33,21,24], formula: *f4, view: offset}
    x: {shape: [1,33,39,39], formula: *f25}
  out: *o9
  expect: {shape: [33,1,1,1], digest: "96cdf036029db71d96dec00721173245f901d9758e2a4e125b1d7f0ef70cf07e"}
- id: conv_grad_weight/layers/n16-c4to144-in5x5-k5x5-w-padded-rows-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [144,4,5,5]}
  inputs:
    dy: {shape: [16,144,1,1], formula: *f23, view: channels-last}
    x: {shape: [16,4,5,5], formula: *f7, view: channel-slice}
  out: *o11
  expect: {shape: [144,4,5,5], digest: "5a9438262b331b87092ff67b07a2b7cecfcf01edd32f9ff509b6012719f8227b"}
- id: conv_grad_weight/layers/n8-g16-c16to816-in8x13-k5x5-s5x5-w-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [816,1,5,5], strides: [5,5], groups: 16}
  inputs:
    dy: {shape: [8,816,1,2], formula: *f22}
    x: {shape: [8,16,8,13], formula: *f32}
  out: *o7
  expect: {shape: [816,1,5,5], digest: "289f5e26507dac4316c9e876427c1c5025e45a43f4546119c66e2a53eeda758a"}
- id: conv_grad_weight/layers/c64to64-in47-k4-s2-d2-p2to3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,64,4], strides: [2], pads: [2,3], dilations: [2]}
  inputs:
    dy: {shape: [1,64,23], formula: *f15, view: channels-last}
    x: {shape: [1,64,47], formula: *f30}
  out: *o7
  expect: {shape: [64,64,4], digest: efbe4de616e805b2045a24ba6de154c3cdf435851329d5608ccefeea4e894851}
- id: conv_grad_weight/layers/c64to79-in1x126x1-k1x1x1-s3x3x3-d3x3x3-p0x4x4to2x3x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [79,64,1,1,1], strides: [3,3,3], pads: [0,4,4,2,3,3], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,79,1,45,3], formula: *f27}
    x: {shape: [1,64,1,126,1], formula: *f30}
  out: *o3
  expect: {shape: [79,64,1,1,1], digest: "1c0913f43f2493177202262428a38fdcd4c275932d1b2d91cca48742c921ede9"}
- id: conv_grad_weight/layers/g80-c80to80-in7x7-k8x3-s1x2-p1x1to0x1-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [80,1,8,3], strides: [1,2], pads: [1,1,0,1], groups: 80}
  inputs:
    dy: {shape: [1,80,1,4], formula: *f13, view: transposed}
    x: {shape: [1,80,7,7], formula: *f43}
  out: *o2
  expect: {shape: [80,1,8,3], digest: ca6b68aa36d5d30fcbd55e5477095129ef0f329d2d41b53e9419dfd418c82cc6}
- id: conv_grad_weight/layers/c64to3-in16x16-k2x2-s4x4-d2x2-p1x1-w-stepped-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,64,2,2], strides: [4,4], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,4,4], formula: *f9, view: channel-slice}
    x: {shape: [1,64,16,16], formula: *f10}
  out: *o13
  expect: {shape: [3,64,2,2], digest: a5d787d8fef045ac323d7255672b8b3886f7680cb1f96b6c4ea0486dd5021a69}
- id: conv_grad_weight/layers/n3-c1to71-in33x4-k7x7-p3x3-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [71,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,71,33,4], formula: *f7}
    x: {shape: [3,1,33,4], formula: *f18}
  expect: {shape: [71,1,7,7], digest: "543547f2e31282dd2ffc68b8debe8f875cffd888266e6ab4d04a98dbfd02a2a1"}
- id: conv_grad_weight/layers/g129-c129to129-in21-k7-s4-d3-p4to5-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [129,1,7], strides: [4], pads: [4,5], dilations: [3], groups: 129}
  inputs:
    dy: {shape: [1,129,3], formula: *f41, view: channels-last}
    x: {shape: [1,129,21], formula: *f36, view: channels-last}
  out: *o3
  expect: {shape: [129,1,7], digest: df6aaa6a88752aad2ac1a4744ed481dd9bda3afc4e54595f7b3fb7e1ecd60bbd}
- id: conv_grad_weight/layers/n2-g3-c6to48-in56x56-k7x7-s7x7-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [48,2,7,7], strides: [7,7], groups: 3}
  inputs:
    dy: {shape: [2,48,8,8], formula: *f20}
    x: {shape: [2,6,56,56], formula: *f44}
  out: *o2
  expect: {shape: [48,2,7,7], digest: "162da08cc36bad6ba0c47170d47dbb487ca786a5933685bdc56997db43b89335"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in1x1x13-k3x3x3-s5x5x5-p1x1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3,3], strides: [5,5,5], pads: [1,1,1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1,3], formula: *f31, view: channels-last}
    x: {shape: [16,16,1,1,13], formula: *f14, view: channel-slice}
  out: *o2
  expect: {shape: [16,1,3,3,3], digest: f31f0a23995351082b13325e9e93c148245fe0315a22aa7b333c80a1703f25e0}
- id: conv_grad_weight/layers/n9-c160to16-in2x7-k2x2-s2x2-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,160,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [9,16,1,3], formula: *f42, view: stepped}
    x: {shape: [9,160,2,7], formula: *f7}
  expect: {shape: [16,160,2,2], digest: "89d0dcbe2b14557ed8f4c32d1a169fe83e6c83ea11396f5d94d610985b3fa800"}
- id: conv_grad_weight/layers/g2-c2to2-in15x224-k7x7-s2x2-w-stepped-x-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,1,7,7], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,5,109], formula: *f2}
    x: {shape: [1,2,15,224], formula: *f6, view: offset}
  out: *o9
  expect: {shape: [2,1,7,7], digest: eb50a0ff880f15b1b2a30ab67e7676a8cd003540d27d0be0ff3929543237cf83}
- id: conv_grad_weight/layers/g16-c16to64-in157-k7-s2-d2-p6-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,1,7], strides: [2], pads: [6,6], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1,64,79], formula: *f24, view: offset}
    x: {shape: [1,16,157], formula: *f10}
  expect: {shape: [64,1,7], digest: "41816ad5cdbc65d77a20fd0b42c77030c750e7a6ab32ce38e649f65dec9090af"}
- id: conv_grad_weight/layers/g2-c128to128-in1x40x4-k1x1x1-s3x2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,64,1,1,1], strides: [3,2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,20,2], formula: *f10, view: channels-last}
    x: {shape: [1,128,1,40,4], formula: *f42}
  expect: {shape: [128,64,1,1,1], digest: "117123fdfd8169edb72276f88f015c66410a059dee519d37079f09ce7a294a0f"}
- id: conv_grad_weight/layers/n17-c128to4-in2x2-k3x3-p0x1to1x0-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,128,3,3], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [17,4,1,1], formula: *f14, view: offset}
    x: {shape: [17,128,2,2], formula: *f17}
  expect: {shape: [4,128,3,3], digest: b94dfbd3d951f8d4fa0d582842a2d24fa1458d1e049e658dbeb7b62f7cbad54f}
- id: conv_grad_weight/layers/n2-c3to72-in7x264-k3x3-s3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [72,3,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [2,72,2,88], formula: *f16, view: channels-last}
    x: {shape: [2,3,7,264], formula: *f5, view: channels-last}
  expect: {shape: [72,3,3,3], digest: "04012ab082c3df553ec18acbaaec0fd2074ed8ffb2b1bffb83ad34cb2f2f9142"}
- id: conv_grad_weight/layers/n8-c8to1-in80x26-k1x7-s2x2-p0x2to0x3-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,8,1,7], strides: [2,2], pads: [0,2,0,3]}
  inputs:
    dy: {shape: [8,1,40,13], formula: *f5}
    x: {shape: [8,8,80,26], formula: *f1}
  out: *o2
  expect: {shape: [1,8,1,7], digest: "22cd2606d892bef0262d7a32da0def25886099130470889ceb5e3f059de6124c"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in8-k3-s2-p0to1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,3], strides: [2], pads: [0,1], groups: 48}
  inputs:
    dy: {shape: [8,48,4], formula: *f42, view: channels-last}
    x: {shape: [8,48,8], formula: *f7, view: channel-slice}
  out: *o2
  expect: {shape: [48,1,3], digest: "06a6ba2ee4f00d050c98f2c3cf8cd975b6dee20f00d5e6535d9dddbf4d1a077f"}
- id: conv_grad_weight/layers/n3-c32to28-in2x15-k5x5-s2x2-p2x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [28,32,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,28,1,8], formula: *f23}
    x: {shape: [3,32,2,15], formula: *f7}
  out: *o2
  expect: {shape: [28,32,5,5], digest: fbd89343fc37baaee8580a3eb72a9bbf6270394b508c7e512179c7d723d61564}
- id: conv_grad_weight/layers/c45to45-in1x3-k3x3-s2x1-p2x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [45,45,3,3], strides: [2,1], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,45,2,1], formula: *f58}
    x: {shape: [1,45,1,3], formula: *f53}
  expect: {shape: [45,45,3,3], digest: "7be1c0efdbca58437d068ed39bc46985c749cca658dd81fc9c32364c9eefdc0f"}
- id: conv_grad_weight/layers/c1to48-in12x64-k3x3-p1x1-w-stepped-x-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,48,12,64], formula: *f16}
    x: {shape: [1,1,12,64], formula: *f5, view: padded-rows}
  out: *o9
  expect: {shape: [48,1,3,3], digest: "18931846d2f712624af34b6c08972bbe08f10e56043bf18459eaf1cb7a20ae2b"}
- id: conv_grad_weight/layers/n8-c1to288-in1x4-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [288,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,288,1,2], formula: *f30, view: channels-last}
    x: {shape: [8,1,1,4], formula: *f39}
  out: *o2
  expect: {shape: [288,1,3,3], digest: ce3551de71881574566f0051b02f5c7fc8737d77827d2cae258b46953c33a01b}
- id: conv_grad_weight/layers/c4to69-in1x64-k4x4-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [69,4,4,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,69,2,65], formula: *f45}
    x: {shape: [1,4,1,64], formula: *f28}
  expect: {shape: [69,4,4,4], digest: "77d212c012861e8045ed3e8c4f86f6e003c739c364a9c2cdd05521bda0be7ea0"}
- id: conv_grad_weight/layers/g9-c9to9-in11x129-k3x3-s2x2-w-transposed-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: &a19 {w_shape: [9,1,3,3], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,5,64], formula: *f28, view: offset}
    x: {shape: [1,9,11,129], formula: *f29}
  out: *o4
  expect: {shape: [9,1,3,3], digest: fbeefa5c0572c5821d825b7956f9f066828b472616afb5791106d3322d1b9864}
- id: conv_grad_weight/layers/n17-c1to45-in1x1x3-k5x5x5-s2x2x2-d4x4x4-p8x8x8-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [45,1,5,5,5], strides: [2,2,2], pads: [8,8,8,8,8,8], dilations: [4,4,4]}
  inputs:
    dy: {shape: [17,45,1,1,2], formula: *f11, view: stepped}
    x: {shape: [17,1,1,1,3], formula: *f10}
  expect: {shape: [45,1,5,5,5], digest: cd96f0bae4e14294f6da8b88c546db5cbf885391e9a1ab689387a05719a964cf}
- id: conv_grad_weight/layers/n8-g2-c2to4-in127x8-k1x1-s3x3-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [4,1,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [8,4,43,3], formula: *f33, view: padded-rows}
    x: {shape: [8,2,127,8], formula: *f34}
  expect: {shape: [4,1,1,1], data: 40 -60 -12 60}
- id: conv_grad_weight/layers/g8-c256to512-in1x1-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [512,32,1,1], groups: 8}
  inputs:
    dy: {shape: [1,512,1,1], formula: *f55, view: channels-last}
    x: {shape: [1,256,1,1], formula: *f51, view: channels-last}
  out: *o13
  expect: {shape: [512,32,1,1], digest: afd683a6bd106b37fafd972b362983d6e2f2a353d1ee99d56741c07cd20ef35b}
- id: conv_grad_weight/layers/g129-c129to129-in5x5-k5x5-s5x5-w-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [129,1,5,5], strides: [5,5], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1], formula: *f9, view: channels-last}
    x: {shape: [1,129,5,5], formula: *f10}
  out: *o6
  expect: {shape: [129,1,5,5], digest: "9053918aedc6e2c3f8311c8e903f046d94c8158d8a97bdacc7a80b0640df94f0"}
- id: conv_grad_weight/layers/n3-c45to1-in8x47-k4x3-s4x3-d2x3-p3x3
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [1,45,4,3], strides: [4,3], pads: [3,3,3,3], dilations: [2,3]}
  inputs:
    dy: {shape: [3,1,2,16], formula: *f31}
    x: {shape: [3,45,8,47], formula: *f14}
  expect: {shape: [1,45,4,3], digest: "9c05b41580242c45c2cb0e9d5cca299722bc49e5c12956cbffa6fb301a408d9d"}
- id: conv_grad_weight/layers/n16-c13to1-in1x131-k3x3-p1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,13,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,1,131], formula: *f2}
    x: {shape: [16,13,1,131], formula: *f6}
  out: *o2
  expect: {shape: [1,13,3,3], digest: fe3edb369517c047c74ae35de84970ab3ee178531b1f2fad546a83884dc17dfe}
- id: conv_grad_weight/layers/g2-c8to64-in71x71-k5x1-s3x3-d2x2-p1x4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,5,1], strides: [3,3], pads: [1,4,1,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,22,27], formula: *f2}
    x: {shape: [1,8,71,71], formula: *f6}
  out: *o3
  expect: {shape: [64,4,5,1], digest: "29fff0af0c7fb8a19f26575f4d120f686e0a01db50d662323607abec832a5bf0"}
- id: conv_grad_weight/layers/n3-g16-c16to64-in1x63-k3x3-s2x2-p0x2to3x1-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,3,3], strides: [2,2], pads: [0,2,3,1], groups: 16}
  inputs:
    dy: {shape: [3,64,1,32], formula: *f14}
    x: {shape: [3,16,1,63], formula: *f27, view: channels-last}
  out: *o8
  expect: {shape: [64,1,3,3], digest: f676c747f2f7982a1362839c2caaba5e4c01aedbdaaf315fb0f5d6be5b1c2a13}
- id: conv_grad_weight/layers/g144-c144to144-in62-k1-s2-w-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [144,1,1], strides: [2], groups: 144}
  inputs:
    dy: {shape: [1,144,31], formula: *f15}
    x: {shape: [1,144,62], formula: *f30}
  out: *o4
  expect: {shape: [144,1,1], digest: "9e4f3882a4f733f0ad2dc1643c36318406001ae704d0597705235fdde41808f6"}
- id: conv_grad_weight/layers/c288to8-in40-k5-d2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [8,288,5], dilations: [2]}
  inputs:
    dy: {shape: [1,8,32], formula: *f35}
    x: {shape: [1,288,40], formula: *f7}
  expect: {shape: [8,288,5], digest: e431e26c93926e8bfb41a65ecda0b5f83d3eeed3b531bac6dc7e334d567a503f}
- id: conv_grad_weight/layers/g2-c2to2-in65x32-k5x5-s3x2-p1x1to1x2-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [2,1,5,5], strides: [3,2], pads: [1,1,1,2], groups: 2}
  inputs:
    dy: {shape: [1,2,21,16], formula: *f42}
    x: {shape: [1,2,65,32], formula: *f7, view: offset}
  expect: {shape: [2,1,5,5], digest: cd4b3774198fb97697a4678de1a7988c397de513d32caaa9efb5ae50b5d78a7d}
- id: conv_grad_weight/layers/n5-g2-c160to138-in1x8x1-k1x1x1-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [138,80,1,1,1], groups: 2}
  inputs:
    dy: {shape: [5,138,1,8,1], formula: *f24}
    x: {shape: [5,160,1,8,1], formula: *f10, view: channel-slice}
  expect: {shape: [138,80,1,1,1], digest: "83167f7c42d63fb9a31af5bf245acb6f527e1d8217e0b0f03de1832e5978ad97"}
- id: conv_grad_weight/layers/n2-c137to32-in87x1-k1x1-s2x1-p0x0to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,137,1,1], strides: [2,1], pads: [0,0,2,2]}
  inputs:
    dy: {shape: [2,32,45,3], formula: *f11, view: channels-last}
    x: {shape: [2,137,87,1], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [32,137,1,1], digest: f100f585ee630122818e09923f1bee0238211cab2865b090de12499ec5c1d0fd}
- id: conv_grad_weight/layers/g34-c34to34-in65x5-k3x3-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    dy: {shape: [1,34,63,3], formula: *f48, view: padded-rows}
    x: {shape: [1,34,65,5], formula: *f19, view: channels-last}
  out: *o3
  expect: {shape: [34,1,3,3], digest: d66097e5766d06df298f52ee293461d0fb5c1a3b729e3bb4a97d47f08f379510}
- id: conv_grad_weight/layers/c64to1-in1x8x8-k3x3x3-s2x1x1-p1x1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,3,3,3], strides: [2,1,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,8,8], formula: *f31, view: channels-last}
    x: {shape: [1,64,1,8,8], formula: *f14, view: channels-last}
  expect: {shape: [1,64,3,3,3], digest: bcdd954264761e3b8e59af0bd9ad84aac61de575bc0f462b104c4be2b4a2ba30}
- id: conv_grad_weight/layers/c1to20-in44x44-k7x7-s2x2-p3x3-w-stepped-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [20,1,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,20,22,22], formula: *f3}
    x: {shape: [1,1,44,44], formula: *f4, view: channel-slice}
  out: *o13
  expect: {shape: [20,1,7,7], digest: b8072279ef23eaa7b5087d5ff97d015d3a028bf67fd3bd820cdce8f6fa9b11b2}
- id: conv_grad_weight/layers/c1to136-in1x144-k3x3-p1x0to1x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [136,1,3,3], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [1,136,1,143], formula: *f29, view: channels-last}
    x: {shape: [1,1,1,144], formula: *f48}
  out: *o2
  expect: {shape: [136,1,3,3], digest: be246b18ad83d9440add1e9ccdf3698de249b5339fb7f4d531be190c65a08477}
- id: conv_grad_weight/layers/n17-c128to31-in1x2-k2x2-s2x2-p0x0to1x1-w-stepped-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [31,128,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [17,31,1,1], formula: *f13, view: channels-last}
    x: {shape: [17,128,1,2], formula: *f43, view: transposed}
  out: *o13
  expect: {shape: [31,128,2,2], digest: d3ef2f9d20596f26d43d2323b4bb6b370bf98d9014d047115538a1734e8b66cb}
- id: conv_grad_weight/layers/n2-c141to64-in64-k3-s2-d2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [64,141,3], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [2,64,30], formula: *f10}
    x: {shape: [2,141,64], formula: *f23}
  expect: {shape: [64,141,3], digest: "945df240806f7d21b134d5bd7653c9f349a1d91d0ace1e2b6e30d1680d57d921"}
- id: conv_grad_weight/layers/n16-g2-c6to64-in7x7-k3x3-s4x2-p3x2to0x0-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,3,3], strides: [4,2], pads: [3,2,0,0], groups: 2}
  inputs:
    dy: {shape: [16,64,2,4], formula: *f19}
    x: {shape: [16,6,7,7], formula: *f20, view: channel-slice}
  out: *o7
  expect: {shape: [64,3,3,3], digest: f1c2c0d1c55eaede77047ee1ac0e66a38a71a02fd4adea510ba291f1d578a152}
- id: conv_grad_weight/layers/n16-g144-c144to144-in8x1-k1x1-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: *a9
  inputs:
    dy: {shape: [16,144,8,1], formula: *f20}
    x: {shape: [16,144,8,1], formula: *f44, view: transposed}
  out: *o2
  expect: {shape: [144,1,1,1], digest: "8c661728cb5d5ce34cd90d84ec2e907da80e5b94f9e5072317f6a89b6792defb"}
- id: conv_grad_weight/layers/g16-c16to1024-in3-k3-s2-d2-p4-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1024,1,3], strides: [2], pads: [4,4], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1,1024,4], formula: *f11}
    x: {shape: [1,16,3], formula: *f10, view: channel-slice}
  expect: {shape: [1024,1,3], digest: "5a48559e2a1188ba0243afa3d07ebe2a55d267fe7184cda7a69b35db569b7a92"}
- id: conv_grad_weight/layers/g16-c16to1200-in1x8x11-k1x1x1-s4x4x4
  clauses: *c7
  dtypes: [float16]
  attrs: {w_shape: [1200,1,1,1,1], strides: [4,4,4], groups: 16}
  inputs:
    dy: {shape: [1,1200,1,2,3], formula: *f40}
    x: {shape: [1,16,1,8,11], formula: *f41}
  expect: {shape: [1200,1,1,1,1], digest: "8e0691d2f34e403c34e625c0a23eaf8c0ea1ee6710eefc436a3fdc12ddd37026"}
- id: conv_grad_weight/layers/c21to12-in9x8x8-k1x1x7-p0x0x3-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [12,21,1,1,7], pads: [0,0,3,0,0,3]}
  inputs:
    dy: {shape: [1,12,9,8,8], formula: *f16}
    x: {shape: [1,21,9,8,8], formula: *f5, view: transposed}
  out: *o2
  expect: {shape: [12,21,1,1,7], digest: "869a5b2c02a68de690b37765c8ce26d96fbc29f41ac04ccceda7172929dd4de0"}
- id: conv_grad_weight/layers/c143to32-in38x8-k1x1-s1x2-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,143,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [1,32,38,4], formula: *f37}
    x: {shape: [1,143,38,8], formula: *f38, view: channels-last}
  expect: {shape: [32,143,1,1], digest: af404747e79f76c336ebe8246995f55d433d83d2f74acbd0e9d90984dd6bf81a}
- id: conv_grad_weight/layers/n2-g3-c6to3-in69x69-k1x4-s2x1-p0x1-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [3,2,1,4], strides: [2,1], pads: [0,1,0,1], groups: 3}
  inputs:
    dy: {shape: [2,3,35,68], formula: *f1}
    x: {shape: [2,6,69,69], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [3,2,1,4], digest: b65f4f37e7893b0552d773e529f5c0fecea9e2ef23f9177abec9f2caaebca3f5}
- id: conv_grad_weight/layers/n17-c47to31-in1x1x16-k1x1x3-s3x3x3-d2x1x2-x-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,47,1,1,3], strides: [3,3,3], dilations: [2,1,2]}
  inputs:
    dy: {shape: [17,31,1,1,4], formula: *f24}
    x: {shape: [17,47,1,1,16], formula: *f10, view: transposed}
  expect: {shape: [31,47,1,1,3], digest: "39dd8cb9932140c87c54b552787c4f5359e186a0fa6f90ce79528bb568a2bb06"}
- id: conv_grad_weight/layers/n3-c1to37-in130x1-k5x5-p2x2-w-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [37,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,37,130,1], formula: *f30}
    x: {shape: [3,1,130,1], formula: *f39}
  out: *o9
  expect: {shape: [37,1,5,5], digest: "6782841cba3735f1e84bcfd4f7c1c0d35bc501d17282ef6c1c70c8e9aea7f6a8"}
- id: conv_grad_weight/layers/n3-c3to73-in13x7-k3x3-s2x2-p1x1-w-channel-slice-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [73,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,73,7,4], formula: *f10, view: offset}
    x: {shape: [3,3,13,7], formula: *f35}
  out: *o12
  expect: {shape: [73,3,3,3], digest: d1a7538f529c870875f0dd527479daa0dda6715ea7e0c98b93db7c1f194a6e1e}
- id: conv_grad_weight/layers/n8-c160to47-in4x4-k2x2-d2x6-p0x1to0x2-w-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [47,160,2,2], pads: [0,1,0,2], dilations: [2,6]}
  inputs:
    dy: {shape: [8,47,2,1], formula: *f7}
    x: {shape: [8,160,4,4], formula: *f18}
  out: *o1
  expect: {shape: [47,160,2,2], digest: a4d688b6192eff3f1ac628b763edd44f89c8e908be15719ca42e3f307064f66d}
- id: conv_grad_weight/layers/c69to1-in1x8x69-k1x1x4-p0x0x1-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,69,1,1,4], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [1,1,1,8,68], formula: *f3, view: stepped}
    x: {shape: [1,69,1,8,69], formula: *f4}
  out: *o3
  expect: {shape: [1,69,1,1,4], digest: "9450a088a550ff7adbe64dc9e27bee6856e5b88c75e3c1271b42ff2607a1af4c"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in8x8-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,48,3,3], formula: *f10, view: channels-last}
    x: {shape: [3,48,8,8], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [48,1,3,3], digest: "4355e3f541aa9f8ce0eb634fb4745e7f08696f33c1cea754385883df86929f2d"}
- id: conv_grad_weight/layers/c144to32-in1x3-k3x3-p1x3to1x0-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,144,3,3], pads: [1,3,1,0]}
  inputs:
    dy: {shape: [1,32,1,4], formula: *f21}
    x: {shape: [1,144,1,3], formula: *f22}
  out: *o7
  expect: {shape: [32,144,3,3], digest: "0b6a16ac83cfe81052c0b15d3547fba0ee667cd7a1dd44731f009ab5159eff78"}
- id: conv_grad_weight/layers/n8-c1to3-in7x33x13-k5x5x5-d2x2x3-p1x0x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,1,5,5,5], pads: [1,0,0,1,0,0], dilations: [2,2,3]}
  inputs:
    dy: {shape: [8,3,1,25,1], formula: *f23}
    x: {shape: [8,1,7,33,13], formula: *f7, view: channels-last}
  expect: {shape: [3,1,5,5,5], digest: "203cb0d68b9b7984338120669c898dd04b1464f84978b54ba549845a9c130b7b"}
- id: conv_grad_weight/layers/n8-c4to29-in16x16-k1x4-s2x2-d3x1-p0x1to0x2-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [29,4,1,4], strides: [2,2], pads: [0,1,0,2], dilations: [3,1]}
  inputs:
    dy: {shape: [8,29,8,8], formula: *f2, view: channels-last}
    x: {shape: [8,4,16,16], formula: *f6, view: channels-last}
  out: *o10
  expect: {shape: [29,4,1,4], digest: "3b67684c746da0ee58137bcf314a8f6491a1ef86c4dca05428da22e9b9e60fcb"}
- id: conv_grad_weight/layers/c47to77-in64-k2-s2-p8to3-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [77,47,2], strides: [2], pads: [8,3]}
  inputs:
    dy: {shape: [1,77,37], formula: *f31}
    x: {shape: [1,47,64], formula: *f14}
  out: *o12
  expect: {shape: [77,47,2], digest: cadde935d0145927000d16e04dfba80b758283b71309cf313566156a35fef3e7}
- id: conv_grad_weight/layers/c4to142-in4x4-k4x4-s2x2-p0x0to0x4-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [142,4,4,4], strides: [2,2], pads: [0,0,0,4]}
  inputs:
    dy: {shape: [1,142,1,3], formula: *f7}
    x: {shape: [1,4,4,4], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [142,4,4,4], digest: "87487734c03f1e071bb908bb1b947eb8ce4fd7630815cd7c22f7b9de783aefd6"}
- id: conv_grad_weight/layers/c3to141-in127x3-k3x3-w-channels-last-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [141,3,3,3]}
  inputs:
    dy: {shape: [1,141,125,1], formula: *f45, view: channels-last}
    x: {shape: [1,3,127,3], formula: *f28, view: offset}
  out: *o7
  expect: {shape: [141,3,3,3], digest: "7789a37fc39d33c91493e3aa1cb80f4f4355a119324214b0c3791939d2684e3a"}
- id: conv_grad_weight/layers/c29to13-in8x7-k7x7-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [13,29,7,7]}
  inputs:
    dy: {shape: [1,13,2,1], data: -1 9 -2 -2 -1 -3 -2 -9 9 -9 -4 -5 5 -2 -6 9 9 9 7 -8 -4 7 -5 -4 -4 -2}
    x: {shape: [1,29,8,7], formula: *f53, view: channels-last}
  out: *o7
  expect: {shape: [13,29,7,7], digest: "458ecce0540c82296a8154535341eff6a1274e255faac67f6c5e72535017b40f"}
- id: conv_grad_weight/layers/n16-g2-c6to6-in5x29-k1x1-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,3,1,1], groups: 2}
  inputs:
    dy: {shape: [16,6,5,29], formula: *f16, view: offset}
    x: {shape: [16,6,5,29], formula: *f5}
  expect: {shape: [6,3,1,1], digest: "2dba5fc2299bdebe022592824099dd2e194546a8df27ba71ad4333ee4e635841"}
- id: conv_grad_weight/layers/c80to1-in2x25-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,80,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,13], formula: *f10, view: channels-last}
    x: {shape: [1,80,2,25], formula: *f42}
  out: *o7
  expect: {shape: [1,80,3,3], digest: eef3e327f972a5563b61e361e0ee35e6e46d1798bac183166339dfa7b66852e9}
- id: conv_grad_weight/layers/c64to69-in33-k4-p1-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [69,64,4], pads: [1,1]}
  inputs:
    dy: {shape: [1,69,32], formula: *f8, view: channels-last}
    x: {shape: [1,64,33], formula: *f14}
  out: *o2
  expect: {shape: [69,64,4], digest: f39c4ae38ed696f0c4a1c4c05c72b5100e8715b2f7cdae62c91365587215e8d3}
- id: conv_grad_weight/layers/c39to3-in1x4-k6x6-s4x4-p10x4to0x0-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,39,6,6], strides: [4,4], pads: [10,4,0,0]}
  inputs:
    dy: {shape: [1,3,2,1], formula: *f7, view: offset}
    x: {shape: [1,39,1,4], formula: *f18}
  expect: {shape: [3,39,6,6], digest: "8a990ded30058c05a3db83e5667dcfe6bd02be8d6edff9f9cb6058cc84458979"}
- id: conv_grad_weight/layers/n17-c1to4-in15x80-k2x2-s3x3-d2x2-w-stepped-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,2,2], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [17,4,5,26], formula: *f2, view: stepped}
    x: {shape: [17,1,15,80], formula: *f6}
  out: *o9
  expect: {shape: [4,1,2,2], digest: e4ff32789198c4888ea53f257c4dfed03a4bc634d70e4ad31397e356ad586d64}
- id: conv_grad_weight/layers/n3-g16-c16to16-in1x1x32-k3x7x3-p1x3x1-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,7,3], pads: [1,3,1,1,3,1], groups: 16}
  inputs:
    dy: {shape: [3,16,1,1,32], formula: *f14, view: offset}
    x: {shape: [3,16,1,1,32], formula: *f15}
  expect: {shape: [16,1,3,7,3], digest: "2d553ab74283123da6a0424790059634c4bb912fce4988c9b60330f727dbb743"}
- id: conv_grad_weight/layers/n8-c64to4-in1x2x44-k1x1x1-p0x0x0to0x1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,64,1,1,1], pads: [0,0,0,0,1,1]}
  inputs:
    dy: {shape: [8,4,1,3,45], formula: *f6}
    x: {shape: [8,64,1,2,44], formula: *f3}
  expect: {shape: [4,64,1,1,1], digest: "4c9e264b235ab66693c049fe0f587b85f8fbe4eceeddfe2884a9203930aad792"}
- id: conv_grad_weight/layers/n3-g2-c2to38-in70x4-k4x3-d2x2-p2x1to2x2-w-channel-slice-x-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [38,1,4,3], pads: [2,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,38,68,3], formula: *f2}
    x: {shape: [3,2,70,4], formula: *f6, view: offset}
  out: *o12
  expect: {shape: [38,1,4,3], digest: c64ac92b8ac2d8862acc8997ce5ee88717407f41a8c43fe4f0c5f8fd6c8534fd}
- id: conv_grad_weight/layers/n16-c39to4-in1x1x2-k3x3x3-s3x3x3-p3x1x1to3x1x2-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [4,39,3,3,3], strides: [3,3,3], pads: [3,1,1,3,1,2]}
  inputs:
    dy: {shape: [16,4,2,1,1], formula: *f42, view: channels-last}
    x: {shape: [16,39,1,1,2], formula: *f7}
  out: *o2
  expect: {shape: [4,39,3,3,3], digest: "903e72471d5e57f4931a00e77431a81a432c759ace77567d6226cb87ea2e91c5"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in32-k7-d6-p2to3-w-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,7], pads: [2,3], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [17,16,1], formula: *f11, view: padded-rows}
    x: {shape: [17,16,32], formula: *f10}
  out: *o6
  expect: {shape: [16,1,7], digest: "3cfc6200ad20957466f4b86602e7badb55131b415feeda98544208097b415fda"}
- id: conv_grad_weight/layers/n16-c3to16-in15x15-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [16,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,16,8,8], formula: *f5}
    x: {shape: [16,3,15,15], formula: *f1}
  out: *o3
  expect: {shape: [16,3,3,3], digest: "4617b2718d25cb666f28ce64855318dfe112b8752559da5975433b5b4df11191"}
- id: conv_grad_weight/layers/g8-c8to8-in130x8-k5x5-s3x3-p2x2-w-padded-rows-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,5,5], strides: [3,3], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,44,3], formula: *f37, view: channels-last}
    x: {shape: [1,8,130,8], formula: *f38, view: transposed}
  out: *o11
  expect: {shape: [8,1,5,5], digest: "954f55c5445df38755ad5848983676693d54694bb50d4200564dea251661ee31"}
- id: conv_grad_weight/layers/n17-c1to3-in132x1-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,3,132,1], formula: *f3, view: channels-last}
    x: {shape: [17,1,132,1], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [3,1,3,3], digest: c7bae67d931b54ab1c73fa60efca367fbba96be64183932b6d527b2f0fb99224}
- id: conv_grad_weight/layers/n16-c16to8-in2x32-k3x3-s2x1-d1x3-p1x0to0x0-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [8,16,3,3], strides: [2,1], pads: [1,0,0,0], dilations: [1,3]}
  inputs:
    dy: {shape: [16,8,1,26], formula: *f16}
    x: {shape: [16,16,2,32], formula: *f5, view: channels-last}
  expect: {shape: [8,16,3,3], digest: b4db4b1f5616a6e42833fa59c2c777dcede89d9bf4a836a39edc8b6a5996723d}
- id: conv_grad_weight/layers/n3-c41to3-in25x25-k1x4-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,41,1,4]}
  inputs:
    dy: {shape: [3,3,25,22], formula: *f6}
    x: {shape: [3,41,25,25], formula: *f3}
  out: *o2
  expect: {shape: [3,41,1,4], digest: "729775ec9daeeaf956c993d7714a93beb114afcdd9d691619420ce8c98d56c2c"}
- id: conv_grad_weight/layers/g48-c48to48-in3x8x3-k3x3x3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,1,6,1], formula: *f9, view: channels-last}
    x: {shape: [1,48,3,8,3], formula: *f10}
  out: *o2
  expect: {shape: [48,1,3,3,3], digest: "087afb4c6765783d215cc0e2b8ec657dc0c3fdabd69ddd6e8ffab7fc25e210aa"}
- id: conv_grad_weight/layers/g2-c2to36-in20x95-k7x7-d4x4-p6x6to0x0-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [36,1,7,7], pads: [6,6,0,0], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,36,2,77], formula: *f48}
    x: {shape: [1,2,20,95], formula: *f19, view: channel-slice}
  out: *o3
  expect: {shape: [36,1,7,7], digest: "2e1c2e6baeff8e7994d8d532095b2d13d2a58d79ecdb95cb5e5f7d15a3a4cbcc"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-w-stepped-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [144,1,3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [16,144,1,1], formula: *f14}
    x: {shape: [16,144,1,1], formula: *f17, view: channels-last}
  out: *o9
  expect: {shape: [144,1,3,3], digest: e7ba6a19c4d85870806930f681f60ae1a960ae94fbd0a693514a81345a273e41}
- id: conv_grad_weight/layers/g48-c48to1824-in2x2-k2x2-s3x3-d2x2-p0x0to1x1-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [1824,1,2,2], strides: [3,3], pads: [0,0,1,1], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,1824,1,1], formula: *f51, view: channels-last}
    x: {shape: [1,48,2,2], formula: *f52}
  out: *o2
  expect: {shape: [1824,1,2,2], digest: dfa0c8a0ae859d2c795c864b09105bf35c5e1494282983e555e4e69f424e653d}
- id: conv_grad_weight/layers/n16-c3to128-in8x8-k3x3-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,128,3,3], formula: *f28}
    x: {shape: [16,3,8,8], formula: *f29}
  out: *o3
  expect: {shape: [128,3,3,3], digest: "3333e98353a89cb092a3f876ef021757ffe8a4b8f0a6ac8452c4626e30480d6b"}
- id: conv_grad_weight/layers/c64to64-in8x8-k3x3-s2x2-p0x0to1x1-w-offset-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,64,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f22, view: channels-last}
    x: {shape: [1,64,8,8], formula: *f32, view: channels-last}
  out: *o8
  expect: {shape: [64,64,3,3], digest: "5f03dc45b3215c48ff0c842700cd771d261ee38ee9af2cff803c509e8c58696f"}
- id: conv_grad_weight/layers/c1to270-in13x13-k3x3-p1x1-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [270,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,270,13,13], formula: *f42, view: channel-slice}
    x: {shape: [1,1,13,13], formula: *f7}
  expect: {shape: [270,1,3,3], digest: a7d982372ab156e84b21d8b66980dd0ff3621b3908a50dc5d3e31a3c63562611}
- id: conv_grad_weight/layers/n3-g129-c129to129-in1x2-k3x3-s3x2-p1x1-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [129,1,3,3], strides: [3,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [3,129,1,1], formula: *f30, view: channel-slice}
    x: {shape: [3,129,1,2], formula: *f50}
  out: *o3
  expect: {shape: [129,1,3,3], digest: c6fec7e05dd87da3c8d3b9e297534f930e23cdeab9d48ab5bac13a31b3cae7fa}
- id: conv_grad_weight/layers/c8to32-in17x31-k3x3-p1x1-w-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,8,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,17,31], formula: *f5}
    x: {shape: [1,8,17,31], formula: *f1}
  out: *o1
  expect: {shape: [32,8,3,3], digest: "57f002cf6c49db772ee9d2e9f4057e382e563217168af8a563a7ef355905e8e3"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in8x4-k5x5-s4x4-d3x3-p2x4to3x5
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [16,1,5,5], strides: [4,4], pads: [2,4,3,5], dilations: [3,3], groups: 16}
  inputs:
    dy: {shape: [17,16,1,1], formula: *f12}
    x: {shape: [17,16,8,4], formula: *f13}
  expect: {shape: [16,1,5,5], digest: a543968bc02aee806f524fa9039a41b78e11c1d3b97099a939f522fe5fb982ae}
- id: conv_grad_weight/layers/n3-g36-c36to36-in12x12-k3x3-s3x3-p1x1-w-channels-last-x-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [36,1,3,3], strides: [3,3], pads: [1,1,1,1], groups: 36}
  inputs:
    dy: {shape: [3,36,4,4], formula: *f35}
    x: {shape: [3,36,12,12], formula: *f7, view: transposed}
  out: *o2
  expect: {shape: [36,1,3,3], digest: baa3cac6ba8e48a29844ea25f1628f14535e4e09416dbb4b8082c464518756c0}
- id: conv_grad_weight/layers/n17-g8-c32to128-in7-k5-s3-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [128,4,5], strides: [3], groups: 8}
  inputs:
    dy: {shape: [17,128,1], formula: *f8}
    x: {shape: [17,32,7], formula: *f14, view: channels-last}
  expect: {shape: [128,4,5], digest: "07424444f9a90b94199fb1d3e2b04de4365e9a14c71ebbcee55aaf0388253e6d"}
- id: conv_grad_weight/layers/n8-c16to3-in1x268-k4x4-s1x2-d2x2-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,16,4,4], strides: [1,2], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,3,1,134], formula: *f6}
    x: {shape: [8,16,1,268], formula: *f3}
  expect: {shape: [3,16,4,4], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/c4to64-in1x1x64-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,4,4,4,4], strides: [2,2,2], pads: [1,1,1,2,2,2]}
  inputs:
    dy: {shape: [1,64,1,1,32], formula: *f14, view: channels-last}
    x: {shape: [1,4,1,1,64], formula: *f17, view: channels-last}
  out: *o5
  expect: {shape: [64,4,4,4,4], digest: "7ea85479ca46dff9e4031f13fdb13e49e7a0ac54ffb52510923d951cc2302609"}
- id: conv_grad_weight/layers/g16-c16to16-in14x14-k5x5-s2x2-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [16,1,5,5], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,5,5], formula: *f14}
    x: {shape: [1,16,14,14], formula: *f17}
  out: *o12
  expect: {shape: [16,1,5,5], digest: "4a280d8ba6bba05b22e3d313badc7f595c13fb715a9b46a1bf1b01e8da89a809"}
- id: conv_grad_weight/layers/n8-c4to45-in16x16-k4x4-s4x4-p2x0to1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [45,4,4,4], strides: [4,4], pads: [2,0,1,0]}
  inputs:
    dy: {shape: [8,45,4,4], formula: *f20}
    x: {shape: [8,4,16,16], formula: *f44}
  expect: {shape: [45,4,4,4], digest: "242d3eca387d0579411f1091a3bc017f635fbc1d5fc09a960c552e676ce58e14"}
- id: conv_grad_weight/layers/g3-c96to96-in71x1-k2x2-p2x0to0x2-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [96,32,2,2], pads: [2,0,0,2], groups: 3}
  inputs:
    dy: {shape: [1,96,72,2], formula: *f37, view: channels-last}
    x: {shape: [1,96,71,1], formula: *f38, view: offset}
  expect: {shape: [96,32,2,2], digest: "00e5e857f5fc95f021e768ddc75ce1ef36d3f9fa14eb4d80c8d8edb0a75333ec"}
- id: conv_grad_weight/layers/c31to64-in8x64-k4x1-d3x3-p1x1to2x0-x-padded-rows-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,31,4,1], pads: [1,1,2,0], dilations: [3,3]}
  inputs:
    dy: {shape: [1,64,2,65], formula: *f23, view: offset}
    x: {shape: [1,31,8,64], formula: *f7, view: padded-rows}
  expect: {shape: [64,31,4,1], digest: "5100ed1eeb265b8c6b68b4993c91ae995e63754a05b452701873c8ce36874ed4"}
- id: conv_grad_weight/layers/c1to28-in39x39-k5x5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [28,1,5,5]}
  inputs:
    dy: {shape: [1,28,35,35], formula: *f3}
    x: {shape: [1,1,39,39], formula: *f4}
  out: *o3
  expect: {shape: [28,1,5,5], digest: "02c881b429220d620d416630481114527c7df7cc307c2ac1f4602e642ef45c31"}
- id: conv_grad_weight/layers/n17-c47to69-in1x2-k1x9-s2x2-p0x4to0x3-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [69,47,1,9], strides: [2,2], pads: [0,4,0,3]}
  inputs:
    dy: {shape: [17,69,1,1], formula: *f18}
    x: {shape: [17,47,1,2], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [69,47,1,9], digest: "48ed0f3938ebdf903667cc85053a88a4a0641cf78cbad90aa6ee9d75f73fb99b"}
- id: conv_grad_weight/layers/n8-c3to32-in30x1-k1x4-p1x4to2x2-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,3,1,4], pads: [1,4,2,2]}
  inputs:
    dy: {shape: [8,32,33,4], formula: *f16}
    x: {shape: [8,3,30,1], formula: *f5, view: padded-rows}
  expect: {shape: [32,3,1,4], digest: "96464f6cef6c82efff3ff6324fda3ade191ae09ea4e2cbffdba3fba856fd4ed1"}
- id: conv_grad_weight/layers/c1to69-in5x51x112-k3x3x3-s3x3x3-d2x4x2-x-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [69,1,3,3,3], strides: [3,3,3], dilations: [2,4,2]}
  inputs:
    dy: {shape: [1,69,1,15,36], formula: *f5}
    x: {shape: [1,1,5,51,112], formula: *f1, view: transposed}
  out: *o3
  expect: {shape: [69,1,3,3,3], digest: c79514e28568d941770a299db5d3cd91987dd47c9669fa95c7b3574dcd5fd395}
- id: conv_grad_weight/layers/n41-g16-c48to496-in1x1x3-k1x1x1-s3x2x3-w-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [496,3,1,1,1], strides: [3,2,3], groups: 16}
  inputs:
    dy: {shape: [41,496,1,1,1], formula: *f30, view: transposed}
    x: {shape: [41,48,1,1,3], formula: *f39}
  out: *o2
  expect: {shape: [496,3,1,1,1], digest: "2a6e0c99a859a58e26a721ce25677d672565a3254c037f03ed81f6c608061b68"}
- id: conv_grad_weight/layers/c1to132-in16x16-k4x4-p0x0to1x0-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [132,1,4,4], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,132,14,13], formula: *f38, view: channels-last}
    x: {shape: [1,1,16,16], formula: *f45, view: channels-last}
  out: *o10
  expect: {shape: [132,1,4,4], digest: "9c70589b40f80b5ac737dda24c0612c28c3e30bfcbc63a1b73b18c36a083ca00"}
- id: conv_grad_weight/layers/g8-c128to64-in2x8x4-k2x2x2-s2x2x2-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,2,2,2], strides: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,64,1,4,2], formula: *f40}
    x: {shape: [1,128,2,8,4], formula: *f41, view: channel-slice}
  expect: {shape: [64,16,2,2,2], digest: "1597e0593152a08f7f42dae06ce6cbd3fb65ebade8ecfb7948d56cc46411e3a6"}
- id: conv_grad_weight/layers/n8-g3-c12to9-in1x7x7-k3x3x3-s3x3x3-d2x3x2-p2x3x2-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [9,4,3,3,3], strides: [3,3,3], pads: [2,3,2,2,3,2], dilations: [2,3,2], groups: 3}
  inputs:
    dy: {shape: [8,9,1,3,3], formula: *f15, view: channels-last}
    x: {shape: [8,12,1,7,7], formula: *f30, view: transposed}
  expect: {shape: [9,4,3,3,3], digest: "1026647658091e97853a914136f44d62d1f180dd332870cc69f43ffa8a3f57e9"}
- id: conv_grad_weight/layers/c16to32-in1x9x64-k1x9x1-s2x2x2-p0x4x0-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,16,1,9,1], strides: [2,2,2], pads: [0,4,0,0,4,0]}
  inputs:
    dy: {shape: [1,32,1,5,32], formula: *f27, view: channels-last}
    x: {shape: [1,16,1,9,64], formula: *f30, view: channel-slice}
  out: *o2
  expect: {shape: [32,16,1,9,1], digest: "0e274106d4dec4d552c98ef4777017cde3d840622f2ea573c55eaba57232a5c3"}
- id: conv_grad_weight/layers/g8-c168to224-in8x3-k1x7-s4x2-d2x2-p0x6-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [224,21,1,7], strides: [4,2], pads: [0,6,0,6], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,224,2,2], formula: *f11}
    x: {shape: [1,168,8,3], formula: *f10}
  out: *o3
  expect: {shape: [224,21,1,7], digest: "71766c7e3820a6a086cde649a42f3ccfab3845d5f975030c56ca843193869971"}
- id: conv_grad_weight/layers/c32to16-in8x1-k7x7-p3x3-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,32,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,16,8,1], formula: *f41}
    x: {shape: [1,32,8,1], formula: *f36, view: channel-slice}
  out: *o3
  expect: {shape: [16,32,7,7], digest: "19e1f3cd191f28e1ec3bedaa26268bb6d215d19c7447354578f380b985f97f95"}
- id: conv_grad_weight/layers/c45to71-in1x1x57-k1x1x1-s2x2x2-w-channels-last-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [71,45,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,71,1,1,29], formula: *f8, view: offset}
    x: {shape: [1,45,1,1,57], formula: *f14}
  out: *o2
  expect: {shape: [71,45,1,1,1], digest: "1d89e7079db2d1dfe390e8005d9a970af6a9897acdd62a346c406821ea025dab"}
- id: conv_grad_weight/layers/n16-c47to3-in30-k4-d3-p4-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [3,47,4], pads: [4,4], dilations: [3]}
  inputs:
    dy: {shape: [16,3,29], formula: *f7}
    x: {shape: [16,47,30], formula: *f18, view: channels-last}
  out: *o2
  expect: {shape: [3,47,4], digest: aa3170ba2d6784a0678489864ec9bbd01f9e7e4918afc154e8a0b32da5ac90c5}
- id: conv_grad_weight/layers/c64to16-in1x64-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,64,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,16,1,32], formula: *f14}
    x: {shape: [1,64,1,64], formula: *f17, view: channel-slice}
  out: *o7
  expect: {shape: [16,64,5,5], digest: fff8075e9f2776406373ee405135944793ced2993e117e61d1cfbb5e4ab03611}
- id: conv_grad_weight/layers/n16-g4-c12to12-in4x13-k7x7-s4x4-d2x2-p4x6to5x6-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [12,3,7,7], strides: [4,4], pads: [4,6,5,6], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [16,12,1,4], formula: *f8}
    x: {shape: [16,12,4,13], formula: *f14}
  out: *o4
  expect: {shape: [12,3,7,7], digest: "994202e3b20cb9f8efa04694958f23a26a48ca46749897c33a274c102b4dcee0"}
- id: conv_grad_weight/layers/g132-c132to396-in14x3-k8x3-d2x2-p0x1to1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [396,1,8,3], pads: [0,1,1,1], dilations: [2,2], groups: 132}
  inputs:
    dy: {shape: [1,396,1,1], formula: *f9}
    x: {shape: [1,132,14,3], formula: *f10}
  expect: {shape: [396,1,8,3], digest: "3f77880596422110d308e33b9defc8ddc4e8187e083c88a9779dade981778fb0"}
- id: conv_grad_weight/layers/g129-c129to129-in67x3-k3x3-s2x2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [129,1,3,3], strides: [2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,33,1], formula: *f7}
    x: {shape: [1,129,67,3], formula: *f31}
  expect: {shape: [129,1,3,3], digest: "336beb02eae088a0f6f80bcd242f17f91a16f343f001fea634b8d0bc4f263c7d"}
- id: conv_grad_weight/layers/g9-c9to9-in11x64-k3x3-s2x2-w-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a19
  inputs:
    dy: {shape: [1,9,5,31], formula: *f10, view: channel-slice}
    x: {shape: [1,9,11,64], formula: *f42}
  out: *o6
  expect: {shape: [9,1,3,3], digest: bf18819bb1a1af5976dbd434149bdfa558b83f84b444b4547e274b5da8f20e1a}
- id: conv_grad_weight/layers/n16-c1to1-in5x2x64-k1x4x1-d6x6x6-p0x9x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,4,1], pads: [0,9,0,0,9,0], dilations: [6,6,6]}
  inputs:
    dy: {shape: [16,1,5,2,64], formula: {seed: 173, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16,1,5,2,64], formula: {seed: 174, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,4,1], data: 0 0 0 0}
- id: conv_grad_weight/layers/n17-c1to3-in2x263-k1x1-s1x3-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,1,1], strides: [1,3]}
  inputs:
    dy: {shape: [17,3,2,88], formula: {seed: 512, low: -1, high: 1}}
    x: {shape: [17,1,2,263], formula: {seed: 513, low: -1, high: 1}, view: stepped}
  out: *o2
  expect: {shape: [3,1,1,1], data: 0 30 -54}
- id: conv_grad_weight/layers/c3to264-in2x2-k1x1-s3x3-w-offset-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [264,3,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,264,1,1], formula: *f51, view: stepped}
    x: {shape: [1,3,2,2], data: 4 8 2 -7 -5 5 3 1 2 8 -2 1}
  out: *o1
  expect: {shape: [264,3,1,1], digest: "0473dd267cf77bb110ef5daf0c99ce33705691651484f16977b7dded6a0ea6f4"}
- id: conv_grad_weight/layers/n16-g4-c12to308-in13-k5-s5-p2-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [308,3,5], strides: [5], pads: [2,2], groups: 4}
  inputs:
    dy: {shape: [16,308,3], formula: *f14, view: channels-last}
    x: {shape: [16,12,13], formula: *f15}
  out: *o10
  expect: {shape: [308,3,5], digest: "178eef86ca9e5cb665c6c7c2440bff09e9c9d0c8f0abe9359f8ad0982a95b3e3"}
- id: conv_grad_weight/layers/c96to3-in1x13x13-k3x3x3-s4x4x4-d4x4x4-p4x4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,96,3,3,3], strides: [4,4,4], pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,3,1,4,4], formula: *f11, view: channels-last}
    x: {shape: [1,96,1,13,13], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [3,96,3,3,3], digest: "0920e8394e9f81189abfe393fbfbcb6deec45845e1bc151f55fb05edda39f1d6"}
- id: conv_grad_weight/layers/g2-c64to6-in30x30-k1x4-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [6,32,1,4], groups: 2}
  inputs:
    dy: {shape: [1,6,30,27], formula: *f2, view: padded-rows}
    x: {shape: [1,64,30,30], formula: *f6, view: stepped}
  out: *o3
  expect: {shape: [6,32,1,4], digest: "1f52cd5b69c2808d71878b5747140c523c39b6fc5336aea770e21baefdc4e8ed"}
- id: conv_grad_weight/layers/n8-g2-c58to58-in2x29-k2x2-s3x3-d6x6-p3x3-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [58,29,2,2], strides: [3,3], pads: [3,3,3,3], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [8,58,1,10], formula: *f31}
    x: {shape: [8,58,2,29], formula: *f14, view: channels-last}
  out: *o4
  expect: {shape: [58,29,2,2], digest: aa8261add313ccec16bad45c00aa2de9d0dfe3877d4696226602c189ec00a083}
- id: conv_grad_weight/layers/g9-c9to36-in6x52-k5x5-d2x2-p0x0to3x3-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [36,1,5,5], pads: [0,0,3,3], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,36,1,47], formula: *f24, view: channels-last}
    x: {shape: [1,9,6,52], formula: *f10, view: channels-last}
  expect: {shape: [36,1,5,5], digest: "5dc8fc7e7f6ed5683af5114802a9401a3bcf1fef1253efc4f643c19a375f413b"}
- id: conv_grad_weight/layers/c32to64-in8x3-k4x4-p1x1-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,7,2], formula: *f13, view: offset}
    x: {shape: [1,32,8,3], formula: *f43}
  expect: {shape: [64,32,4,4], digest: e0ce291c6b7899c492442f8abec63e276cb4b741d8abbf212293b60c6df2b8da}
- id: conv_grad_weight/layers/n3-c257to32-in2x2-k1x1-s3x3-p0x4to3x3-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,257,1,1], strides: [3,3], pads: [0,4,3,3]}
  inputs:
    dy: {shape: [3,32,2,3], formula: *f14}
    x: {shape: [3,257,2,2], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [32,257,1,1], digest: "8d79f3966ca57c37fb086844e2536919235336676418fd08bbc2a99d19743f2a"}
- id: conv_grad_weight/layers/c1to320-in1x60-k3x3-s2x2-p1x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [320,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,320,1,30], formula: *f7}
    x: {shape: [1,1,1,60], formula: *f18, view: channels-last}
  expect: {shape: [320,1,3,3], digest: "37a65125ba1172f369944851e9561ef9cd861d2515190d625932f05a48c16959"}
- id: conv_grad_weight/layers/g129-c129to129-in8x8-k5x5-s2x2-p2x2-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [129,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,4,4], formula: *f30}
    x: {shape: [1,129,8,8], formula: *f39, view: offset}
  expect: {shape: [129,1,5,5], digest: "38112846264797213769d3ae9fcabc159a4a3b064ddbdf4006547d28927d12df"}
- id: conv_grad_weight/layers/c16to64-in71x20-k3x3-s4x4-p0x4to4x4-x-offset-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,3,3], strides: [4,4], pads: [0,4,4,4]}
  inputs:
    dy: {shape: [1,64,19,7], formula: *f37, view: padded-rows}
    x: {shape: [1,16,71,20], formula: *f38, view: offset}
  expect: {shape: [64,16,3,3], digest: "01351b6e29730533e4eded222b925a3110a4939170429309e0ca6f4ff7899ee4"}
- id: conv_grad_weight/layers/g48-c48to48-in14x14-k1x1-s3x3-w-offset-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,1,1], strides: [3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,5,5], formula: *f7, view: channels-last}
    x: {shape: [1,48,14,14], formula: *f31, view: transposed}
  out: *o8
  expect: {shape: [48,1,1,1], digest: fe4f3d4f6e4e47b73396a4c9cd82417671dc3367fd3b4d6cd7b9c95b43ef8945}
- id: conv_grad_weight/layers/g16-c16to64-in4x80-k1x1-s3x1-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,1], strides: [3,1], groups: 16}
  inputs:
    dy: {shape: [1,64,2,80], formula: *f11, view: offset}
    x: {shape: [1,16,4,80], formula: *f10}
  expect: {shape: [64,1,1,1], digest: fd6028117b0c80d8cd4afd66d6caa0956d7c1d1905d40e39574d657a74f99f8b}
- id: conv_grad_weight/layers/n2-c8to1-in34x47-k10x3-s2x2-d2x1-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,8,10,3], strides: [2,2], dilations: [2,1]}
  inputs:
    dy: {shape: [2,1,8,23], formula: *f4}
    x: {shape: [2,8,34,47], formula: *f25}
  out: *o9
  expect: {shape: [1,8,10,3], digest: e16cfb267219752a91728d8a70243e91302020e6ce2d3403841306c49e893511}
- id: conv_grad_weight/layers/n3-c32to31-in8x128-k1x1-s3x3-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,32,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [3,31,3,43], formula: *f1, view: channels-last}
    x: {shape: [3,32,8,128], formula: *f2, view: transposed}
  out: *o7
  expect: {shape: [31,32,1,1], digest: "50244191bb24d046551829ff29b3e3c457475bcfd5c8b870398a6d876ab4882c"}
- id: conv_grad_weight/layers/n2-g16-c16to16-in14x14-k3x3-p1x1-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a2
  inputs:
    dy: {shape: [2,16,14,14], formula: *f42}
    x: {shape: [2,16,14,14], formula: *f7, view: offset}
  expect: {shape: [16,1,3,3], digest: fdb886a0f3b59cb1c2376943b7c94f9c87981d2aa58b7faeaedca641dabe81ab}
- id: conv_grad_weight/layers/g3-c213to87-in1x3-k1x3-d6x2-p0x2-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [87,71,1,3], pads: [0,2,0,2], dilations: [6,2], groups: 3}
  inputs:
    dy: {shape: [1,87,1,3], formula: *f12, view: offset}
    x: {shape: [1,213,1,3], formula: *f13}
  out: *o3
  expect: {shape: [87,71,1,3], digest: dc9893342a323602076776206e638dd4b68fe684a942fc32fe24fb46955dfce5}
- id: conv_grad_weight/layers/n16-g2-c2to2-in28x28-k3x3-s1x2-d2x2-p2x1to2x2-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,1,3,3], strides: [1,2], pads: [2,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,28,14], formula: *f1, view: channel-slice}
    x: {shape: [16,2,28,28], formula: *f2, view: channels-last}
  expect: {shape: [2,1,3,3], digest: "56de49cd0d22d0127b4de9c43f54263c465849c36f931302b51fc2b08c4e7318"}
- id: conv_grad_weight/layers/g2-c2to2-in1x34x40-k3x3x3-p1x1x1-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,1,34,40], formula: *f25, view: channels-last}
    x: {shape: [1,2,1,34,40], formula: *f26, view: channels-last}
  expect: {shape: [2,1,3,3,3], digest: a16d24e5e057301c55c74fa00e5b434f679a2b4375c54f63274ca57aebdf7f8d}
- id: conv_grad_weight/layers/n17-c256to44-in1x1-k1x1-s3x1-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [44,256,1,1], strides: [3,1]}
  inputs:
    dy: {shape: [17,44,1,1], formula: *f7, view: channel-slice}
    x: {shape: [17,256,1,1], formula: *f8, view: channels-last}
  out: *o10
  expect: {shape: [44,256,1,1], digest: "3f75a7541b3f95809ac152df8eaa61b864f4a80da6e2f755e7358d99f7f67840"}
- id: conv_grad_weight/layers/n3-c8to28-in8x5-k7x7-s2x2-p3x3-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [28,8,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,28,4,3], formula: *f42, view: channels-last}
    x: {shape: [3,8,8,5], formula: *f7}
  out: *o2
  expect: {shape: [28,8,7,7], digest: eb3b2781670d9e4dfcb4020e36c12f8798731a0d4c389f0bcf4ea49ee9e5b0e4}
- id: conv_grad_weight/layers/n2-c1to1-in12x45-k7x7-p3x3-w-padded-rows-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [2,1,12,45], formula: *f4, view: transposed}
    x: {shape: [2,1,12,45], formula: *f25, view: channels-last}
  out: *o11
  expect: {shape: [1,1,7,7], digest: "9765fe17d45a52e3420674a04e3d60c62defaf5832d327b3d4b1812254966b31"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x144-k3x3-p1x0to1x1-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,3,3], pads: [1,0,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,1,143], formula: *f2}
    x: {shape: [3,33,1,144], formula: *f6, view: channels-last}
  out: *o7
  expect: {shape: [33,1,3,3], digest: "6c05989475ae55b777d1cfb6ec0956660bfc8166d1eec2d9b69ce936a08b553f"}
- id: conv_grad_weight/layers/n2-c1to31-in8x134-k7x7-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [31,1,7,7]}
  inputs:
    dy: {shape: [2,31,2,128], formula: *f10, view: channels-last}
    x: {shape: [2,1,8,134], formula: *f42}
  expect: {shape: [31,1,7,7], digest: "84fdce41a37e08084521ad5305df7ad33760141e3382a0d1d1c86f983afafa27"}
- id: conv_grad_weight/layers/n2-c28to39-in8x69-k1x1-x-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [39,28,1,1]}
  inputs:
    dy: {shape: [2,39,8,69], formula: *f16, view: padded-rows}
    x: {shape: [2,28,8,69], formula: *f5, view: channel-slice}
  expect: {shape: [39,28,1,1], digest: "5b81c5be14670a21116cce845f8a5d0fc379aebddd277b67ee50bb0fa1d6e0eb"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x47-k5x5-p2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a6
  inputs:
    dy: {shape: [8,16,1,47], formula: *f10, view: stepped}
    x: {shape: [8,16,1,47], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [16,1,5,5], digest: f64c9fde8af30f4a33975b363426d5ec4f05175b624ba8f54a62e9d557f40d79}
- id: conv_grad_weight/layers/g2-c2to2-in14x404-k5x3-s3x3-w-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,5,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,4,134], formula: *f16}
    x: {shape: [1,2,14,404], formula: *f5}
  out: *o5
  expect: {shape: [2,1,5,3], digest: f24b4134cf55314f11b5ada17b6cb0ecf3a4b4f3cc22e6baedca73ecb16124a6}
- id: conv_grad_weight/layers/n3-c261to1-in2x2-k3x3-p0x1to1x0-w-transposed-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [1,261,3,3], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [3,1,1,1], formula: *f27}
    x: {shape: [3,261,2,2], formula: *f30, view: offset}
  out: *o4
  expect: {shape: [1,261,3,3], digest: e8ddd9fe75b9806ba979153e6c2731c1aaa81e6a5f46ac954915086d7efde4bb}
- id: conv_grad_weight/layers/n16-c3to134-in3x3-k3x3-s2x2-p1x1-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [134,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,134,2,2], formula: *f10}
    x: {shape: [16,3,3,3], formula: *f35, view: stepped}
  expect: {shape: [134,3,3,3], digest: "537d0185b5c83e0b27e36c3d89f64f4d039995b326b40e8e7a5317e01ebd722c"}
- id: conv_grad_weight/layers/c3to1-in23x24x2-k4x4x4-s2x2x2-p1x1x1-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,3,4,4,4], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,11,12,1], formula: *f37}
    x: {shape: [1,3,23,24,2], formula: *f38}
  out: *o5
  expect: {shape: [1,3,4,4,4], digest: "1845a34f4771af35930e61bafed11671fb79065a7b5ea40cb10a7aac166a2376"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x1x71-k1x3x6-s3x3x3-d2x2x2-p0x2x5-w-padded-rows-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,3,6], strides: [3,3,3], pads: [0,2,5,0,2,5], dilations: [2,2,2], groups: 9}
  inputs:
    dy: {shape: [16,9,1,1,24], formula: *f11, view: transposed}
    x: {shape: [16,9,1,1,71], formula: *f10, view: channels-last}
  out: *o6
  expect: {shape: [9,1,1,3,6], digest: d712e4438643c86ebd521d1be834fe81b82ccdc2953272df8a23c821219aa7f8}
- id: conv_grad_weight/layers/c13to3-in8x23-k5x5-p2x2-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,13,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,8,23], formula: *f45, view: stepped}
    x: {shape: [1,13,8,23], formula: *f28}
  expect: {shape: [3,13,5,5], digest: "47d799e185d2c5ae039653165f01862766c858f1f7d4c3eb9a827f4b4c652cc0"}
- id: conv_grad_weight/layers/c32to3-in1x48-k7x7-p3x3-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [3,32,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,3,1,48], formula: *f14, view: channel-slice}
    x: {shape: [1,32,1,48], formula: *f27}
  expect: {shape: [3,32,7,7], digest: "19acd43ef5b5480f2e61ea44a7aeb0ccb175d4e11cf5ca0c47be02abc26199be"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in32x32-k1x1-s1x3-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1], strides: [1,3], groups: 16}
  inputs:
    dy: {shape: [3,16,32,11], formula: *f6}
    x: {shape: [3,16,32,32], formula: *f3, view: channels-last}
  out: *o12
  expect: {shape: [16,1,1,1], digest: c11c2d8194c6b0d78b8c8aafdb4461a615811c2e67f45f696f18db7ffb76c022}
- id: conv_grad_weight/layers/n17-c1to265-in1x1-k7x7-s2x2-p3x3-w-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [265,1,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,265,1,1], formula: *f14}
    x: {shape: [17,1,1,1], formula: *f27}
  out: *o1
  expect: {shape: [265,1,7,7], digest: "500ffddd0b973b0defe4e6ce7d7232a9d5ad529bf0be701226d3cdf0716c9b4e"}
- id: conv_grad_weight/layers/g2-c2to6-in15x263-k3x3-s2x2-d4x4-p1x0to1x1-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [6,1,3,3], strides: [2,2], pads: [1,0,1,1], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,6,5,128], formula: *f25, view: channels-last}
    x: {shape: [1,2,15,263], formula: *f26, view: stepped}
  out: *o3
  expect: {shape: [6,1,3,3], digest: "014027352808755d99307393fce855062fdd040825856ea3d000c815f0d5ec58"}
- id: conv_grad_weight/layers/g144-c144to576-in8x8-k1x1-s2x3-w-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [576,1,1,1], strides: [2,3], groups: 144}
  inputs:
    dy: {shape: [1,576,4,3], formula: *f22}
    x: {shape: [1,144,8,8], formula: *f32}
  out: *o6
  expect: {shape: [576,1,1,1], digest: b8fb678a4b8f7248f72c3daf521cec9bd6782abe7fb0b47378f4893bf81f2c36}
- id: conv_grad_weight/layers/n3-c3to3-in20x3x36-k2x2x2-s1x4x1-d2x2x6-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,3,2,2,2], strides: [1,4,1], dilations: [2,2,6]}
  inputs:
    dy: {shape: [3,3,18,1,30], formula: *f3, view: stepped}
    x: {shape: [3,3,20,3,36], formula: *f4}
  out: *o2
  expect: {shape: [3,3,2,2,2], digest: "739daddec55b2999351f9bb8e6f7626c4919958b6a9b14c281aadb886b888453"}
- id: conv_grad_weight/layers/c192to3-in1x33x2-k1x1x1-s2x2x2-w-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,192,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,17,1], formula: *f40}
    x: {shape: [1,192,1,33,2], formula: *f41}
  out: *o8
  expect: {shape: [3,192,1,1,1], digest: "8f348bba7401fb325c8932771cb20c79ceb2db1a22989499bb3c9293e8205abc"}
- id: conv_grad_weight/layers/n16-c64to32-in13-k6-d2-x-transposed-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,64,6], dilations: [2]}
  inputs:
    dy: {shape: [16,32,3], formula: *f10, view: offset}
    x: {shape: [16,64,13], formula: *f35, view: transposed}
  expect: {shape: [32,64,6], digest: "46d71524f484983b1ad85de73f806294aab0adf2837cf9f9c73590cd523ac817"}
- id: conv_grad_weight/layers/g2-c2to140-in16x43-k7x7-d3x3-p1x4to2x3-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [140,1,7,7], pads: [1,4,2,3], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,140,1,32], formula: *f8}
    x: {shape: [1,2,16,43], formula: *f14, view: channels-last}
  expect: {shape: [140,1,7,7], digest: "741a534afe3dcf9151cf091ed38a6fd921bcbcef4f61c1c34bf63b6577873f3a"}
- id: conv_grad_weight/layers/n16-c3to1-in1x45-k1x1-s2x2-w-channel-slice-x-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [1,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [16,1,1,23], formula: {seed: 330, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16,3,1,45], formula: {seed: 331, low: -3, high: 3}, view: offset}
  out: *o5
  expect: {shape: [1,3,1,1], data: 1124364692 777824563 -6917464040}
- id: conv_grad_weight/layers/c64to3-in4x13x13-k4x1x1-s4x1x1-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [3,64,4,1,1], strides: [4,1,1]}
  inputs:
    dy: {shape: [1,3,1,13,13], formula: *f42}
    x: {shape: [1,64,4,13,13], formula: *f7}
  expect: {shape: [3,64,4,1,1], digest: "01a12fb48e7f868a0ae09aff170ba2b16b0068985d47a4943a039a20add8d240"}
- id: conv_grad_weight/layers/g2-c58to32-in2x14x14-k1x3x1-s1x3x1-p0x1x0-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [32,29,1,3,1], strides: [1,3,1], pads: [0,1,0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,32,2,5,14], formula: *f38, view: transposed}
    x: {shape: [1,58,2,14,14], formula: *f45}
  out: *o3
  expect: {shape: [32,29,1,3,1], digest: "18eceb1f813f78540996e225ba21792a9fac9ed591e4978c77321d05e6f9d925"}
- id: conv_grad_weight/layers/g2-c16to34-in39x32-k3x3-s2x1
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [34,8,3,3], strides: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,34,19,30], formula: *f1}
    x: {shape: [1,16,39,32], formula: *f2}
  expect: {shape: [34,8,3,3], digest: dc3f7f864304dfe1166e6856e05de784e19bf30e7a4caba795b2a53e4d2e9b37}
- id: conv_grad_weight/layers/c32to80-in2x61-k3x3-s4x4-d3x4-p3x4-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [80,32,3,3], strides: [4,4], pads: [3,4,3,4], dilations: [3,4]}
  inputs:
    dy: {shape: [1,80,1,16], formula: *f7, view: channels-last}
    x: {shape: [1,32,2,61], formula: *f8}
  expect: {shape: [80,32,3,3], digest: "12f8c52ba93971fdc18cc01e41f46e21f613c2a0ce0ece86b54dd43515cafc06"}
- id: conv_grad_weight/layers/g2-c128to78-in43x3-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [78,64,1,1], groups: 2}
  inputs:
    dy: {shape: [1,78,43,3], formula: *f20, view: channels-last}
    x: {shape: [1,128,43,3], formula: *f44, view: channels-last}
  out: *o2
  expect: {shape: [78,64,1,1], digest: "91086bf22241fb1d8a491affe9548fed3bc7677edaf69ae68c0e7e31e0b2b98f"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in2x4-k3x3-p1x0to0x1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], pads: [1,0,0,1], groups: 48}
  inputs:
    dy: {shape: [17,48,1,3], formula: *f15}
    x: {shape: [17,48,2,4], formula: *f30}
  expect: {shape: [48,1,3,3], digest: "91948496f789f5840a03fa4f6da8d90314d68c47ad988c1481b3eaeb12a4b460"}
- id: conv_grad_weight/layers/c256to1-in1x31-k2x2-p1x1-w-transposed-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,256,2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,2,32], formula: *f10, view: stepped}
    x: {shape: [1,256,1,31], formula: *f35, view: channels-last}
  out: *o4
  expect: {shape: [1,256,2,2], digest: a60e3ac7ae9e56a06fe15ccca69480cde736cb07d3eb5cad08d58a6269588118}
- id: conv_grad_weight/layers/c16to32-in1x38-k7x7-p3x3
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [32,16,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,32,1,38], formula: *f10}
    x: {shape: [1,16,1,38], formula: *f35}
  expect: {shape: [32,16,7,7], digest: "7ed81b37d59ed4bf47fce58ee5228a38e700b617a3d75c7e26f55a686dabba7c"}
- id: conv_grad_weight/layers/g2-c6to128-in260x4-k2x2-s2x1-p0x0to0x1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [128,3,2,2], strides: [2,1], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,128,130,4], formula: *f4}
    x: {shape: [1,6,260,4], formula: *f25}
  expect: {shape: [128,3,2,2], digest: b28886b3e6935de9f4590448b42715a999912d1c29e335e05edb85550e92859f}
- id: conv_grad_weight/layers/c8to64-in30x4-k2x2-d3x3-p0x9-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,8,2,2], pads: [0,9,0,9], dilations: [3,3]}
  inputs:
    dy: {shape: [1,64,27,19], formula: *f2, view: channels-last}
    x: {shape: [1,8,30,4], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [64,8,2,2], digest: f04dd1cb92cef7d7da862a0c9ae92893ac2d933c4e4a97322d68c231b436741f}
- id: conv_grad_weight/layers/g2-c128to2-in5x21-k3x3-s2x2-d4x4-p10x10-w-channels-last-y-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [2,64,3,3], strides: [2,2], pads: [10,10,10,10], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,9,17], formula: *f37, view: offset}
    x: {shape: [1,128,5,21], formula: *f38}
  out: *o2
  expect: {shape: [2,64,3,3], digest: "1470b7ae3f5d2906217cb8c72da646d5796810d65e37f22bb1d83dd97f409561"}
- id: conv_grad_weight/layers/g8-c8to8-in8x21-k5x5-p2x2-w-offset-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,5,5], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,21], formula: *f48, view: channel-slice}
    x: {shape: [1,8,8,21], formula: *f19}
  out: *o1
  expect: {shape: [8,1,5,5], digest: f40928911ef50e66a239a8bb8fc944b6b5e9854a84233a40bb55ee63aee408bf}
- id: conv_grad_weight/layers/n16-g16-c16to16-in71x1-k1x1-s5x1-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1], strides: [5,1], groups: 16}
  inputs:
    dy: {shape: [16,16,15,1], formula: *f10}
    x: {shape: [16,16,71,1], formula: *f23, view: channels-last}
  expect: {shape: [16,1,1,1], digest: "59e3e5cc54cabfa0c686b8d41e860159d7ca4c3de56ef40e9fb48c426ffe3ed2"}
- id: conv_grad_weight/layers/c16to64-in65x48-k1x4-s2x2-p1x0to0x0-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [64,16,1,4], strides: [2,2], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [1,64,33,23], formula: *f4}
    x: {shape: [1,16,65,48], formula: *f25, view: channel-slice}
  expect: {shape: [64,16,1,4], digest: dc989f39bac7f1fd81123e203dbc6bf48d14b76e039fb1d57f40f2c527824012}
- id: conv_grad_weight/layers/g2-c56to2-in43x32-k8x8-d6x6-p0x18-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [2,28,8,8], pads: [0,18,0,18], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [1,2,1,26], formula: *f10, view: channels-last}
    x: {shape: [1,56,43,32], formula: *f42, view: channels-last}
  out: *o5
  expect: {shape: [2,28,8,8], digest: "8dab139149050f95c7bb30012858ef3191617f08093ed3615909df46af459cb7"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x12-k3x3-p1x1-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    dy: {shape: [8,33,1,12], formula: *f31}
    x: {shape: [8,33,1,12], formula: *f14}
  out: *o2
  expect: {shape: [33,1,3,3], digest: "7aa1035d3407a561b5ec42387487c428bc281cc417f1eae3f3f50f70f85eaa18"}
- id: conv_grad_weight/layers/n3-c69to160-in1x10x10-k1x1x1-s3x2x3-w-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [160,69,1,1,1], strides: [3,2,3]}
  inputs:
    dy: {shape: [3,160,1,5,4], formula: *f14}
    x: {shape: [3,69,1,10,10], formula: *f27}
  out: *o5
  expect: {shape: [160,69,1,1,1], digest: b3782fbc3a45565a6e2c6de5dd8215e1174e2a062a14daef3a2b553bfa50a506}
- id: conv_grad_weight/layers/n3-c1to256-in1x45-k1x3-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [256,1,1,3]}
  inputs:
    dy: {shape: [3,256,1,43], formula: *f7, view: padded-rows}
    x: {shape: [3,1,1,45], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [256,1,1,3], digest: "5b76004ffa72cfdc8137cc18c9783b883973203af4e5962cc9753429ed62d65f"}
- id: conv_grad_weight/layers/n3-c1to272-in2x2x32-k2x2x2-p0x0x0to0x0x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [272,1,2,2,2], pads: [0,0,0,0,0,2]}
  inputs:
    dy: {shape: [3,272,1,1,33], formula: *f27}
    x: {shape: [3,1,2,2,32], formula: *f30, view: channels-last}
  expect: {shape: [272,1,2,2,2], digest: dd42429d32d31e6ef6457b37593269174ec861f2e2cb82645ef2e17fd66dbacc}
- id: conv_grad_weight/layers/n8-g2-c18to2-in8x32-k3x4-p1x0to0x1
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {w_shape: [2,9,3,4], pads: [1,0,0,1], groups: 2}
  inputs:
    dy: {shape: [8,2,7,30], formula: *f2}
    x: {shape: [8,18,8,32], formula: *f6}
  expect: {shape: [2,9,3,4], digest: a130aec3c707379e461b3800a4dd9c00d25cc5f337529b94fd77bedd6f87980c}
