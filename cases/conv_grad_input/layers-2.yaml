# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_input
tags: [layers]
since: 2
cases:
- id: conv_grad_input/layers/c32to64-in68x8-k1x2-s2x2-p0x0to0x1-w-stepped-x-offset-y-channel-slice
  clauses: &c1 [conv_grad_input.sum, memory.views]
  dtypes: [float16]
  attrs: {x_shape: [1,32,68,8], strides: [2,2], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,64,34,4], formula: &f1 {seed: 3, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64,32,1,2], formula: &f2 {seed: 4, low: -2, high: 2}, view: stepped}
  out: &o1 {view: offset, fill: finite}
  expect: {shape: [1,32,68,8], digest: "27ffb05c69cd77f2744e9b2d2758ae7e03d4a4703fa6d490fcee24c0d6d1e3cd"}
- id: conv_grad_input/layers/g4-c128to12-in2x56-k1x1-s4x4-w-padded-rows-wide
  clauses: &c2 [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,128,2,56], strides: [4,4], groups: 4}
  inputs:
    dy: {shape: [1,12,1,14], formula: &f3 {seed: 5, low: -3, high: 3}}
    w: {shape: [12,32,1,1], formula: &f4 {seed: 6, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1,128,2,56], digest: d7360049326c99cd289a4252f846abfa8aea4556e4f5e330aca8aebc81897e70}
- id: conv_grad_input/layers/n16-c4to64-in7x7-k7x7-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,4,7,7]}
  inputs:
    dy: {shape: [16,64,1,1], formula: &f5 {seed: 6, low: -1, high: 1}}
    w: {shape: [64,4,7,7], formula: &f6 {seed: 7, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16,4,7,7], digest: "5f67f5cb5fc4ff739d05fa760ad8aa49bf7c88f7659cc82f94b719f61fe7360e"}
- id: conv_grad_input/layers/n8-c45to135-in8-k5-s3-d2-p4to3
  clauses: &c3 [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [8,45,8], strides: [3], pads: [4,3], dilations: [2]}
  inputs:
    dy: {shape: [8,135,3], formula: &f7 {seed: 4, low: -1, high: 1}}
    w: {shape: [135,45,5], formula: &f8 {seed: 5, low: -1, high: 1}}
  expect: {shape: [8,45,8], digest: "3c0f7e64b82df4f2ddf94122a551ebb9c95c7d04b948b53e2063405141642987"}
- id: conv_grad_input/layers/n2-g2-c2to2-in77x77-k3x3
  clauses: &c4 [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float16]
  attrs: {x_shape: [2,2,77,77], groups: 2}
  inputs:
    dy: {shape: [2,2,75,75], formula: &f9 {seed: 5, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -3 -2 4 2 4 -4 -4 -4 1 1 4 1 -1 -1 3 1 -3 3}
  expect: {shape: [2,2,77,77], digest: "7ef4348a9916ce4d2cbca848103c26de322f6f85acf245fcbbf19aafe25bcc67"}
- id: conv_grad_input/layers/n3-g16-c16to16-in2x269-k1x2-d3x3-p0x1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,16,2,269], pads: [0,1,0,1], dilations: [3,3], groups: 16}
  inputs:
    dy: {shape: [3,16,2,268], formula: &f10 {seed: 2, low: -9, high: 9}}
    w:
      shape: [16,1,1,2]
      data: |
        -9 3 -2 4 -9 -2 -6 -4 4 5 -1 -1 -9 5 4 4 -1 -9 -1 5 -3 8 -9 -1 5 3 -9 9 -6 -8 -7 -5
  expect: {shape: [3,16,2,269], digest: da584b4f8fccdc1e97958563ed58a113bd18bac7e8ce6d63b7c44a926015cb60}
- id: conv_grad_input/layers/n3-c3to141-in8x8-k3x3-s3x3-p1x1-w-channel-slice-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,8,8], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,141,3,3], formula: &f11 {seed: 2, low: -1, high: 1}}
    w: {shape: [141,3,3,3], formula: &f12 {seed: 3, low: -1, high: 1}, view: channel-slice}
  out: &o2 {view: stepped}
  expect: {shape: [3,3,8,8], digest: "71e7d38377ffbe0d398de7b3ddb8ca77a85a3fc1ddd5e6ecd88c84d5625755c3"}
- id: conv_grad_input/layers/c29to4-in35x12-k7x7-s2x2-w-transposed-y-transposed-wide
  clauses: &c5 [conv_grad_input.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,29,35,12], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,15,3], formula: &f13 {seed: 4, low: -8192, high: 8192}, view: transposed}
    w: {shape: [4,29,7,7], formula: *f3, view: transposed}
  out: &o3 {fill: finite}
  expect: {shape: [1,29,35,12], digest: d1c2f9b074ccc198bf4e66df7d32975761673061a9cc9cdc5cb4247359383ae3}
- id: conv_grad_input/layers/c64to4-in2x63-k3x3-s2x2-p1x1-w-channel-slice-x-transposed-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,2,63], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,1,32], formula: &f14 {seed: 4, low: -3, high: 3}, view: stepped}
    w: {shape: [4,64,3,3], formula: *f3, view: channel-slice}
  out: &o4 {view: transposed}
  expect: {shape: [1,64,2,63], digest: "2fb4fbf763ccbd0c8c25751ce55a8ae3f0a9f9349c447f7c89133bc6375a5113"}
- id: conv_grad_input/layers/g34-c34to34-in21x21-k1x9-s2x2-d3x3-p1x3to1x1-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,34,21,21], strides: [2,2], pads: [1,3,1,1], dilations: [3,3], groups: 34}
  inputs:
    dy: {shape: [1,34,12,1], formula: &f15 {seed: 7, low: -3, high: 3}, view: channels-last}
    w: {shape: [34,1,1,9], formula: &f16 {seed: 8, low: -8192, high: 8192}}
  expect: {shape: [1,34,21,21], digest: "5ce4f1fdfa7f1e671dc43804b82e2c87c46e064212e8ac25ad54c65aec4b8bf9"}
- id: conv_grad_input/layers/n16-g8-c24to24-in2x4x4-k4x4x4-s1x4x2-p1x1x1-y-channels-last
  clauses: &c6 [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  dtypes: [bfloat16]
  attrs: {x_shape: [16,24,2,4,4], strides: [1,4,2], pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [16,24,1,1,2], formula: &f17 {seed: 5, low: -2, high: 2}, view: channels-last}
    w: {shape: [24,3,4,4,4], formula: &f18 {seed: 6, low: -2, high: 2}}
  expect: {shape: [16,24,2,4,4], digest: "17cb131ddcbf320afde253f37daa067bc6875fbac943b1fe181ce808b0f35481"}
- id: conv_grad_input/layers/n16-c31to16-in1x1-k5x5-p2x2
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,31,1,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,16,1,1], formula: *f5}
    w: {shape: [16,31,5,5], formula: *f6}
  expect: {shape: [16,31,1,1], digest: "8f0feb412b5eac0a6f5fa2d1b7bf012305b4b7a2c9deadaac1e8fb6b19fc6c67"}
- id: conv_grad_input/layers/n3-c29to64-in2x64-k2x2-s2x2-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,29,2,64], strides: [2,2]}
  inputs:
    dy: {shape: [3,64,1,32], formula: &f19 {seed: 1, low: -3, high: 3}}
    w: {shape: [64,29,2,2], formula: &f20 {seed: 2, low: -8192, high: 8192}, view: channels-last}
  out: &o5 {view: channels-last}
  expect: {shape: [3,29,2,64], digest: "943593a2a49b9c88ecdd3ea84fd3c93a03f5715f109a51c51e20200199519e69"}
- id: conv_grad_input/layers/c133to64-in61-k2-s2-p1to0-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,133,61], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,64,31], formula: *f2, view: padded-rows}
    w: {shape: [64,133,2], formula: *f17}
  out: *o3
  expect: {shape: [1,133,61], digest: "1fb26a6ca97457d779442eab4b30c6be3b8cb6107abd54d77ca5936d0ef8a96f"}
- id: conv_grad_input/layers/c79to32-in141-k3-p1-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,79,141], pads: [1,1]}
  inputs:
    dy: {shape: [1,32,141], formula: *f19, view: channels-last}
    w: {shape: [32,79,3], formula: &f21 {seed: 2, low: -536870912, high: 536870912}}
  out: &o6 {view: padded-rows}
  expect: {shape: [1,79,141], digest: "4b21b4844235f5acdc4b0af5a0639c2459b1021d2ce3d3cafd05ea947eb40c15"}
- id: conv_grad_input/layers/n3-c1to1-in65x112-k11x1-s3x3-w-stepped-x-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [3,1,65,112], strides: [3,3]}
  inputs:
    dy: {shape: [3,1,19,38], formula: &f22 {seed: 3, low: -5, high: 5}}
    w: {shape: [1,1,11,1], data: -2 -5 -4 -3 -5 5 4 -2 3 4 2, view: stepped}
  out: *o1
  expect: {shape: [3,1,65,112], digest: fc94ec51935efc2316c4f3c15bccdea1ad2f061af668c57b587a3df0619885df}
- id: conv_grad_input/layers/n3-c3to64-in2x44-k5x5-s2x2-p2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,2,44], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,64,1,22], formula: *f5}
    w: {shape: [64,3,5,5], formula: *f6}
  out: *o3
  expect: {shape: [3,3,2,44], digest: f8f8be332ea24ef645806c9ba34e4d6d650a2f891a9a65da80f776e68ceacd8f}
- id: conv_grad_input/layers/c269to31-in1x8x8-k1x1x1-s3x3x3
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,269,1,8,8], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,31,1,3,3], formula: *f3}
    w: {shape: [31,269,1,1,1], formula: &f23 {seed: 6, low: -3, high: 3}}
  expect: {shape: [1,269,1,8,8], digest: "64eb268efb6ca6a2d85f6673f4d78f8d5cc9fa882080658bd96a788254a05d69"}
- id: conv_grad_input/layers/g2-c6to8-in20x20-k3x3-d3x3-p9x9-x-padded-rows-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,6,20,20], pads: [9,9,9,9], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,8,32,32], formula: *f20, view: transposed}
    w: {shape: [8,3,3,3], formula: &f24 {seed: 3, low: -3, high: 3}}
  out: *o6
  expect: {shape: [1,6,20,20], digest: "46a6d2e7a94feac73ff4db665fb73aa55fb8504175ec69ecb11d05d166675386"}
- id: conv_grad_input/layers/c192to29-in2x69-k1x1-s3x3-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,192,2,69], strides: [3,3]}
  inputs:
    dy: {shape: [1,29,1,23], formula: *f24}
    w: {shape: [29,192,1,1], formula: *f13, view: channels-last}
  out: *o4
  expect: {shape: [1,192,2,69], digest: e1a5638a20a69d0b5c0201d9cd2c0a81edf9b6a286b530108d70c587aea28c80}
- id: conv_grad_input/layers/n8-g16-c16to16-in71-k3-p4-w-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,16,71], pads: [4,4], groups: 16}
  inputs:
    dy: {shape: [8,16,77], formula: *f21}
    w: {shape: [16,1,3], formula: *f24, view: padded-rows}
  expect: {shape: [8,16,71], digest: "47ec58e99ec80ff85b35c0d0cb3482ee143a1f55c0d4d14a5d1f66a83b556004"}
- id: conv_grad_input/layers/n8-c1to1-in28x28-k5x5-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,28,28]}
  inputs:
    dy: {shape: [8,1,24,24], formula: *f23, view: channel-slice}
    w:
      shape: [1,1,5,5]
      data: |
        2 -1 -2 -3 -1 -1 3 -2 1 -1 2 1 1 2 3 2 3 2 1 1 -1 -3 -2 -3 -1
      view: channels-last
  expect: {shape: [8,1,28,28], digest: b92b5e9ac7c918b8cc096579190f813e48172da22b6acc97a9dd162812d01192}
- id: conv_grad_input/layers/n3-c1to1-in64x64-k2x2-s2x2-p4x0to0x0
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,64,64], strides: [2,2], pads: [4,0,0,0]}
  inputs:
    dy: {shape: [3,1,34,32], formula: *f9}
    w: {shape: [1,1,2,2], data: -4 2 -3 -2}
  expect: {shape: [3,1,64,64], digest: "2b407dc33e71bad3422d5900c0ab976fd4055b3968bcaccead62d0b6c4272866"}
- id: conv_grad_input/layers/n16-c21to1-in12x12-k1x1-p2x2to2x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,21,12,12], pads: [2,2,2,0]}
  inputs:
    dy: {shape: [16,1,16,14], formula: &f25 {seed: 4, low: -9, high: 9}, view: channel-slice}
    w:
      shape: [1,21,1,1]
      data: |
        -7 9 -1 3 -9 1 8 -6 -5 -4 -8 -6 -6 -3 5 -6 9 8 -7 8 -2
      view: channels-last
  out: &o7 {view: channels-last, fill: finite}
  expect: {shape: [16,21,12,12], digest: be9ebe5979656a5bc9a1e275a085f6b2ee825fcad20c9cb55bd6ab23a2869632}
- id: conv_grad_input/layers/c1to141-in1x4-k7x7-s4x4-p3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,4], strides: [4,4], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,141,1,1], formula: {seed: 948, low: -1, high: 1}, view: channel-slice}
    w: {shape: [141,1,7,7], formula: {seed: 949, low: -1, high: 1}, view: channels-last}
  out: *o7
  expect: {shape: [1,1,1,4], data: 1 7 9 -5}
- id: conv_grad_input/layers/n16-g129-c129to129-in1x3-k1x1-s3x2-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,129,1,3], strides: [3,2], groups: 129}
  inputs:
    dy: {shape: [16,129,1,2], formula: *f25}
    w: {shape: [129,1,1,1], formula: &f26 {seed: 5, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [16,129,1,3], digest: "5ec97ef48edc23ff7f815bfc54ec40a724581886ce3ab598b0446e1d31634fa7"}
- id: conv_grad_input/layers/g144-c144to144-in2x64-k2x2-s2x2-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,144,2,64], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,32], formula: *f19, view: padded-rows}
    w: {shape: [144,1,2,2], formula: *f20}
  out: *o3
  expect: {shape: [1,144,2,64], digest: c40f89124135d7cf0a8f52d687ba2e2bec623a0da1c8c27aea95581068eba582}
- id: conv_grad_input/layers/n17-c32to64-in2x13-k3x3-s4x4-d4x4-p4x4-w-stepped-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,32,2,13], strides: [4,4], pads: [4,4,4,4], dilations: [4,4]}
  inputs:
    dy: {shape: [17,64,1,4], formula: *f11, view: channel-slice}
    w: {shape: [64,32,3,3], formula: *f12, view: stepped}
  expect: {shape: [17,32,2,13], digest: "7a3466e004f3e54fdd5336e5f96e1974d89c7fdf77ed69d795451c5f5f74a0b3"}
- id: conv_grad_input/layers/n16-c3to73-in3x3-k4x4-s2x2-p1x1to2x2-w-channels-last-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,3,3], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [16,73,2,2], formula: *f7}
    w: {shape: [73,3,4,4], formula: *f8, view: channels-last}
  out: *o4
  expect: {shape: [16,3,3,3], digest: c854b0f03b1f5d06b2efe88c8209362d59194cf097af5a04ef5f585b9e5158e7}
- id: conv_grad_input/layers/c32to39-in16x16-k3x3-s3x3-d4x4-p1x1to1x0-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,16,16], strides: [3,3], pads: [1,1,1,0], dilations: [4,4]}
  inputs:
    dy: {shape: [1,39,4,3], formula: *f15}
    w: {shape: [39,32,3,3], formula: *f16}
  out: *o5
  expect: {shape: [1,32,16,16], digest: "1b318c718e70cd66786cf810a6d5693a68ccd8e73c165087d6f5deabd40e82c2"}
- id: conv_grad_input/layers/n8-c1to8-in28x28-k3x3-p0x0to1x1-wide
  clauses: &c7 [conv_grad_input.sum, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [8,1,28,28], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,8,27,27], formula: *f19}
    w: {shape: [8,1,3,3], formula: *f20}
  out: *o3
  expect: {shape: [8,1,28,28], digest: "2769e7d063205af2fa4faa85fbd332cb16814786314bd0423b435159285a2964"}
- id: conv_grad_input/layers/c1to8-in25x25-k5x5-p2x2-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,1,25,25], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,25,25], formula: &f27 {seed: 0, low: -8192, high: 8192}, view: offset}
    w: {shape: [8,1,5,5], formula: *f19, view: channels-last}
  expect: {shape: [1,1,25,25], digest: "0286696bdf7058782988d04ee7770726e8cd8da5c4f767c63e334f3e061583b1"}
- id: conv_grad_input/layers/n8-c1to1-in2x12x55-k4x4x4-s2x1x1-p1x1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,2,12,55], strides: [2,1,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [8,1,1,11,54], formula: *f23}
    w: {shape: [1,1,4,4,4], formula: *f15}
  expect: {shape: [8,1,2,12,55], digest: ce174c9094edd3020b0b3edda9d6a4228fdc340e37b770f40bb8bb49cf318dd6}
- id: conv_grad_input/layers/c4to132-in4x14x14-k3x3x3-s3x3x3-d6x6x6-p4x4x4to5x5x5-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,4,4,14,14], strides: [3,3,3], pads: [4,4,4,5,5,5], dilations: [6,6,6]}
  inputs:
    dy: {shape: [1,132,1,4,4], formula: *f11, view: channels-last}
    w: {shape: [132,4,3,3,3], formula: *f12, view: channels-last}
  expect: {shape: [1,4,4,14,14], digest: "90e098142b4d70dd81f452458ac7aaea8a35be1f8bd71e34a853c24c62f0b0e5"}
- id: conv_grad_input/layers/n8-c1to1-in69x77-k1x1-s4x1-p1x1to3x1-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,1,69,77], strides: [4,1], pads: [1,1,3,1]}
  inputs:
    dy: {shape: [8,1,19,79], formula: *f27}
    w: {shape: [1,1,1,1], formula: *f19}
  out: *o6
  expect: {shape: [8,1,69,77], digest: "46b48afd882084d15ceb4bf7d4361b85e046e8fad07f785fb90f1d22271cddec"}
- id: conv_grad_input/layers/c8to30-in74x31-k3x3-s2x2-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,8,74,31], strides: [2,2]}
  inputs:
    dy: {shape: [1,30,36,15], formula: *f15, view: padded-rows}
    w: {shape: [30,8,3,3], formula: *f16}
  out: *o5
  expect: {shape: [1,8,74,31], digest: bc55acc7e536bb58f0fd1216ea8a49a0973583ebfc150ffa1393c271a3c53ed6}
- id: conv_grad_input/layers/c64to8-in8x1-k7x7-p3x3-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,8,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,8,8,1], formula: *f7}
    w: {shape: [8,64,7,7], formula: *f8, view: stepped}
  expect: {shape: [1,64,8,1], digest: b62440392735c58c050cbe0c8994df8db7b6c79790f54db02bc1ad054598bc4b}
- id: conv_grad_input/layers/c16to64-in28x28-k3x5-s4x4-d6x6-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,16,28,28], strides: [4,4], dilations: [6,6]}
  inputs:
    dy: {shape: [1,64,4,1], formula: *f5}
    w: {shape: [64,16,3,5], formula: *f6}
  out: *o2
  expect: {shape: [1,16,28,28], digest: "5f917cd7bdbbf6914c4187dc983780cdb023fc98d2d6ef3f10b8335c936ccbd9"}
- id: conv_grad_input/layers/c8to4-in32x32-k3x3-s3x1-d2x1-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,8,32,32], strides: [3,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,4,10,30], formula: *f23, view: stepped}
    w: {shape: [4,8,3,3], formula: *f15}
  out: *o5
  expect: {shape: [1,8,32,32], digest: "2af65bd7a29dbe0b4f52c210b307cc988dbe06afe53a52abeb302d1e27f0567f"}
- id: conv_grad_input/layers/n8-c8to3-in1x8x8-k3x3x10-s2x2x2-d3x3x3-p3x3x13to3x3x14-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [8,8,1,8,8], strides: [2,2,2], pads: [3,3,13,3,3,14], dilations: [3,3,3]}
  inputs:
    dy: {shape: [8,3,1,4,4], formula: &f28 {seed: 2, low: -2, high: 2}, view: channels-last}
    w: {shape: [3,8,3,3,10], formula: *f1, view: channel-slice}
  expect: {shape: [8,8,1,8,8], digest: "3a7829dca3483f9c8bb9ba8beb42124f06b416ff7633514592406f34c8e120cc"}
- id: conv_grad_input/layers/n16-g4-c12to540-in1-k3-d2-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,12,1], pads: [2,2], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [16,540,1], formula: *f12, view: channels-last}
    w: {shape: [540,3,3], formula: *f7, view: channels-last}
  out: *o5
  expect: {shape: [16,12,1], digest: a036bd05db24f163a5a0ad6fa70d706b9ca939f63f7125a0b164601cbba96b81}
- id: conv_grad_input/layers/n16-c1to1-in3x7x143-k3x4x3-s1x3x1-d1x2x1-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,3,7,143], strides: [1,3,1], dilations: [1,2,1]}
  inputs:
    dy: {shape: [16,1,1,1,141], formula: *f13, view: channels-last}
    w: {shape: [1,1,3,4,3], formula: *f3}
  out: *o4
  expect: {shape: [16,1,3,7,143], digest: "8774af5ca9d9fcdf76ff0d752b3f48cdec3cb80e9d3ddb9c2ca0adb5a8e0326b"}
- id: conv_grad_input/layers/g3-c96to96-in2-k3-p1to3-x-transposed-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,96,2], pads: [1,3], groups: 3}
  inputs:
    dy: {shape: [1,96,4], formula: *f19, view: padded-rows}
    w: {shape: [96,32,3], formula: &f29 {seed: 2, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,96,2], digest: "3fd000ab9edf4f5215b617d512f5d1ab2ebce773f4d48c178917ed1c2a4f6326"}
- id: conv_grad_input/layers/g2-c62to26-in13x1x37-k3x1x7-d6x6x6-w-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,62,13,1,37], dilations: [6,6,6], groups: 2}
  inputs:
    dy: {shape: [1,26,1,1,1], formula: *f27}
    w: {shape: [26,31,3,1,7], formula: *f19, view: channel-slice}
  expect: {shape: [1,62,13,1,37], digest: c87408bd6743d5c3bdfa2f02abc66c2c58dec7a660bb54e38691cb9b8ec2d40b}
- id: conv_grad_input/layers/g3-c786to3-in3x3-k4x4-s4x4-p2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,786,3,3], strides: [4,4], pads: [2,1,2,1], groups: 3}
  inputs:
    dy: {shape: [1,3,1,1], formula: &f30 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3,262,4,4], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [1,786,3,3], digest: aa470598a40eb55352367e3ec7720212db92bfb005fd0d73b4e49b2fbb8cf827}
- id: conv_grad_input/layers/n3-c29to160-in65x3-k1x1-s4x4-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,29,65,3], strides: [4,4]}
  inputs:
    dy: {shape: [3,160,17,1], formula: *f18, view: offset}
    w: {shape: [160,29,1,1], formula: &f31 {seed: 7, low: -2, high: 2}}
  expect: {shape: [3,29,65,3], digest: "499d09d9235fcb81956eac019ad287f99873341a4b17dcc8aa320f5dc7e67814"}
- id: conv_grad_input/layers/n8-g16-c16to1200-in2x2-k2x2-s2x2-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,16,2,2], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,1200,1,1], formula: *f24, view: channels-last}
    w: {shape: [1200,1,2,2], formula: *f13}
  expect: {shape: [8,16,2,2], digest: "5a61fc2f4e95d078e7a1430e1e580ae7eae8676adc3108e7458a33403f8fa67b"}
- id: conv_grad_input/layers/n8-c1to71-in4x67-k4x4-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,1,4,67]}
  inputs:
    dy: {shape: [8,71,1,64], formula: *f5, view: channels-last}
    w: {shape: [71,1,4,4], formula: *f6, view: channels-last}
  out: *o6
  expect: {shape: [8,1,4,67], digest: "4a41953a1df0d7cd04801f4d50ec08a61aed5bf7e2bf204523fc34a4590140b2"}
- id: conv_grad_input/layers/n8-c32to64-in65x1-k1x1-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,32,65,1]}
  inputs:
    dy: {shape: [8,64,65,1], formula: *f15, view: channels-last}
    w: {shape: [64,32,1,1], formula: *f16, view: channels-last}
  expect: {shape: [8,32,65,1], digest: "5198cbef78019303f70e064024fee76c14d1cbbc717d5382d8798dc3d41fe37f"}
- id: conv_grad_input/layers/n3-g48-c48to48-in11x11-k6x6-d2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,48,11,11], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,48,1,1], formula: *f19, view: stepped}
    w: {shape: [48,1,6,6], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [3,48,11,11], digest: e913ff671e98d3f1a41f6de25c1095c31b20f063a15fb20e040c9f58b5dc58c7}
- id: conv_grad_input/layers/c1to45-in7x13x13-k4x4x4-s2x2x2-d2x2x2-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,7,13,13], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,45,1,4,4], formula: &f32 {seed: 1, low: -1, high: 1}, view: transposed}
    w: {shape: [45,1,4,4,4], formula: *f11}
  expect: {shape: [1,1,7,13,13], digest: e7c155023f4dbaf2e14f91c47f0b68d7c9557bddc3631d5b3cef3aa32245b598}
- id: conv_grad_input/layers/n16-c1to32-in6x5x5-k5x5x5-s2x1x2-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,6,5,5], strides: [2,1,2]}
  inputs:
    dy: {shape: [16,32,1,1,1], formula: *f5}
    w: {shape: [32,1,5,5,5], formula: *f6}
  out: *o2
  expect: {shape: [16,1,6,5,5], digest: a838e4e30f3aae524709fbbd4ca4e42bcf22c7ee4a4774fe72d97fd7889facea}
- id: conv_grad_input/layers/g48-c48to48-in2x64-k4x4-s2x2-d1x2-p1x2to1x3-w-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,2,64], strides: [2,2], pads: [1,2,1,3], dilations: [1,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,32], formula: *f24}
    w: {shape: [48,1,4,4], formula: *f30, view: channels-last}
  expect: {shape: [1,48,2,64], digest: ecba3de9d1f72ef80ccbaa3bd0c5b88dead1fd3eed37ad28a5104b6bf6c3b581}
- id: conv_grad_input/layers/c70to76-in1x8-k3x3-s3x3-p1x1-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,70,1,8], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,76,1,3], formula: *f32}
    w: {shape: [76,70,3,3], formula: *f11, view: channels-last}
  expect: {shape: [1,70,1,8], digest: f609296abe064a3473ff9852d1ca3b25078206981bec9f68def84093451e5f03}
- id: conv_grad_input/layers/c4to8-in5x266-k7x7-p1x1to2x2-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,266], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,8,2,263], formula: *f27, view: channel-slice}
    w: {shape: [8,4,7,7], formula: *f19}
  expect: {shape: [1,4,5,266], digest: "8bfc8996c475c3d6567f09a27ceb6d3e8feca0f3d78f7907c486e8bf2f99e1c4"}
- id: conv_grad_input/layers/c64to3-in16x16-k5x5-d4x4-p4x4to0x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,16,16], pads: [4,4,0,0], dilations: [4,4]}
  inputs:
    dy: {shape: [1,3,4,4], formula: *f15, view: channels-last}
    w: {shape: [3,64,5,5], formula: &f33 {seed: 8, low: -3, high: 3}, view: channels-last}
  out: *o6
  expect: {shape: [1,64,16,16], digest: "6bc156cc91e15d1f855139cb62b47f00ac0efc082c9513d30f44b822c3ea072f"}
- id: conv_grad_input/layers/n8-c1to23-in2x67x3-k5x5x5-s3x3x3-d2x2x2-p3x1x3to4x2x4-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,2,67,3], strides: [3,3,3], pads: [3,1,3,4,2,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,23,1,21,1], formula: *f6}
    w: {shape: [23,1,5,5,5], formula: &f34 {seed: 8, low: -1, high: 1}, view: channels-last}
  out: &o8 {view: channel-slice}
  expect: {shape: [8,1,2,67,3], digest: "4fa4d169ddc443b46404c678c127ae31d5ac4de47ec926703f05d996cd0b01c6"}
- id: conv_grad_input/layers/n3-g2-c88to6-in2x1x44-k1x4x1-p1x1x1to0x2x2-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,88,2,1,44], pads: [1,1,1,0,2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,3,1,47], formula: *f3, view: transposed}
    w: {shape: [6,44,1,4,1], formula: *f4}
  expect: {shape: [3,88,2,1,44], digest: f8111c1b74c3d2c79418a9c10f15df7712e665050bcf47f7b24b542a12a0f37a}
- id: conv_grad_input/layers/n3-c1to32-in2x31x31-k1x1x1-s3x3x3-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,1,2,31,31], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,32,1,11,11], formula: *f15, view: channels-last}
    w: {shape: [32,1,1,1,1], formula: *f16}
  expect: {shape: [3,1,2,31,31], digest: "48661a912a199c99d716b604847d1488623ae84a34324d2d2fae354600b00dd1"}
- id: conv_grad_input/layers/n8-g2-c2to2-in3x55-k7x7-s2x2-p3x3-x-offset-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,2,3,55], strides: [2,2], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [8,2,2,28], formula: *f24, view: transposed}
    w: {shape: [2,1,7,7], formula: *f13}
  out: &o9 {view: offset}
  expect: {shape: [8,2,3,55], digest: b5806bf2b6a67f4c72dc58d3f40df7b14a3565ee4f3205b03817d60712d7eec7}
- id: conv_grad_input/layers/n3-c21to8-in3x45x1-k1x5x1-s2x2x2-p0x0x1to2x2x2-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,21,3,45,1], strides: [2,2,2], pads: [0,0,1,2,2,2]}
  inputs:
    dy: {shape: [3,8,3,22,2], formula: *f19, view: channels-last}
    w: {shape: [8,21,1,5,1], formula: *f29}
  out: *o4
  expect: {shape: [3,21,3,45,1], digest: "2936525b4f5ee4f0f5153d800590e3d3e95fd5141c690a22db56872e25292e7b"}
- id: conv_grad_input/layers/c160to32-in5-k4-s2-d2-p3-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,160,5], strides: [2], pads: [3,3], dilations: [2]}
  inputs:
    dy: {shape: [1,32,3], formula: *f15, view: channels-last}
    w: {shape: [32,160,4], formula: *f16, view: channels-last}
  out: *o8
  expect: {shape: [1,160,5], digest: "9519bc28a978ba60a3f761b95aca2f17afb00a9dfc7446b988fd81d666254124"}
- id: conv_grad_input/layers/c44to64-in13x13-k3x3-s2x1-d6x6-p1x1to1x2-w-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,44,13,13], strides: [2,1], pads: [1,1,1,2], dilations: [6,6]}
  inputs:
    dy: {shape: [1,64,2,4], formula: *f7}
    w: {shape: [64,44,3,3], formula: *f8, view: channels-last}
  expect: {shape: [1,44,13,13], digest: e38d520171c758f90329ad8eccc6edeb3e934a7e421a2714b8f6e323969c6823}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x16-k4x4-s4x4-d2x3-p0x0to0x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,2,65,16], strides: [4,4], pads: [0,0,0,4], dilations: [2,3], groups: 2}
  inputs:
    dy: {shape: [8,2,15,3], formula: *f24, view: channels-last}
    w: {shape: [2,1,4,4], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [8,2,65,16], digest: bec556f0e91527fda4c0a0bab281aa3f79df11cd4f896593d6524e4c27f541af}
- id: conv_grad_input/layers/n3-c32to3-in9x64-k1x1-w-channels-last-x-channel-slice-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,32,9,64]}
  inputs:
    dy: {shape: [3,3,9,64], formula: *f24, view: transposed}
    w: {shape: [3,32,1,1], formula: *f13, view: channels-last}
  out: *o8
  expect: {shape: [3,32,9,64], digest: b83bc09ddeced3ccb3fb42c972e9ee3f72aed0853e13820c369783bc2365be51}
- id: conv_grad_input/layers/n3-c64to3-in8x8-k3x3-s2x2-w-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,64,8,8], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,3,3], formula: *f4, view: offset}
    w: {shape: [3,64,3,3], formula: *f15, view: transposed}
  expect: {shape: [3,64,8,8], digest: "85996468714253083b41236c7d28a27301c3b7cb3f1815baffa7c574a8f4734d"}
- id: conv_grad_input/layers/g2-c128to32-in64-k5-s2-p1to2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,64], strides: [2], pads: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,32,32], formula: *f23}
    w: {shape: [32,64,5], formula: *f15, view: channels-last}
  expect: {shape: [1,128,64], digest: "5aa6e169f6d3e0e33c45367d02559a42ab9e377577bd632b9fac3be794833ab5"}
- id: conv_grad_input/layers/n17-g144-c144to576-in3-k6-s3-p2to3-w-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [17,144,3], strides: [3], pads: [2,3], groups: 144}
  inputs:
    dy: {shape: [17,576,1], formula: *f19}
    w: {shape: [576,1,6], formula: *f21, view: offset}
  expect: {shape: [17,144,3], digest: "72f26105ac8044060ca81e9664807a6abb27a6830d174d71d0129ccd46c514c3"}
- id: conv_grad_input/layers/c1to3-in65x269-k3x3-s2x2-d2x2-p2x2-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,65,269], strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,33,135], formula: *f14, view: channels-last}
    w: {shape: [3,1,3,3], data: 3 -2 -2 2 -1 2 -1 -2 -2 -1 -3 2 -3 3 1 1 -3 -1 3 3 1 -1 -1 2 2 -1 1}
  out: *o3
  expect: {shape: [1,1,65,269], digest: "16541ec96a7ececa3c76f99d4a320fe54405428da32c948f4f134789b3ed6f5e"}
- id: conv_grad_input/layers/c96to1-in7x7-k5x5-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,96,7,7]}
  inputs:
    dy: {shape: [1,1,3,3], formula: *f19, view: channel-slice}
    w: {shape: [1,96,5,5], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [1,96,7,7], digest: "0e9ef88bf91b9664745c031e528299fc0ddd77ada8bced9fb0ac74093ff38f0c"}
- id: conv_grad_input/layers/g12-c12to12-in8x47-k5x5-p0x1to0x0-wide
  clauses: &c8 [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,12,8,47], pads: [0,1,0,0], groups: 12}
  inputs:
    dy: {shape: [1,12,4,44], formula: &f35 {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [12,1,5,5], formula: *f15}
  expect: {shape: [1,12,8,47], digest: f7436d7dac170564eb42ac63fd7b94d0ee3faa3406b4849f3b2401aee57deaa7}
- id: conv_grad_input/layers/c64to12-in2x1x128-k2x3x1-s3x1x2-p0x1x0-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,2,1,128], strides: [3,1,2], pads: [0,1,0,0,1,0]}
  inputs:
    dy: {shape: [1,12,1,1,64], formula: *f3}
    w: {shape: [12,64,2,3,1], formula: *f23}
  out: *o5
  expect: {shape: [1,64,2,1,128], digest: "194d2154ba5bb9906efc3906b1cad89efa30c98d2ce93e97a6775897b3162cb6"}
- id: conv_grad_input/layers/c3to320-in8x7-k2x2-s2x2-w-offset-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,8,7], strides: [2,2]}
  inputs:
    dy: {shape: [1,320,4,3], formula: *f6, view: channels-last}
    w: {shape: [320,3,2,2], formula: *f34, view: offset}
  out: *o5
  expect: {shape: [1,3,8,7], digest: "65a5ab365e453e2d2dbca24d54814016398db35332a4b0afb5790b3f69e0f490"}
- id: conv_grad_input/layers/n8-c8to269-in4x4-k3x3-p0x1to0x0-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,8,4,4], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [8,269,2,3], formula: *f7}
    w: {shape: [269,8,3,3], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [8,8,4,4], digest: ae217539e43d3416635304c5ef4cb43533187524594da154d18a09eb39cbc4cc}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x8-k3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,33,8,8], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,8,8], formula: *f19, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f21, view: channels-last}
  expect: {shape: [3,33,8,8], digest: "8485830f3057a4ce7f710a456b436d10a739c6b3b7d9cc7d13389ecd3dd78234"}
- id: conv_grad_input/layers/n3-c4to75-in33x5-k5x5
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,4,33,5]}
  inputs:
    dy: {shape: [3,75,29,1], formula: &f36 {seed: 0, low: -1, high: 1}}
    w: {shape: [75,4,5,5], formula: *f32}
  out: *o3
  expect: {shape: [3,4,33,5], digest: fcfaff98ebc7f3eebbf54b31d41883f29c652719436aab8cf004e1d5e6132a26}
- id: conv_grad_input/layers/n8-c1to32-in65x19-k6x6-d4x4-p0x1to1x1
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,65,19], pads: [0,1,1,1], dilations: [4,4]}
  inputs:
    dy: {shape: [8,32,46,1], formula: *f32}
    w: {shape: [32,1,6,6], formula: *f11}
  out: *o3
  expect: {shape: [8,1,65,19], digest: "0342127a1893eb5711f4041240c24a5af46017291b15805b2b8678604d75ce8a"}
- id: conv_grad_input/layers/n16-g8-c8to8-in1x132-k3x3-p1x1to1x0-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,8,1,132], pads: [1,1,1,0], groups: 8}
  inputs:
    dy: {shape: [16,8,1,131], formula: &f37 {seed: 6, low: -5, high: 5}}
    w: {shape: [8,1,3,3], formula: &f38 {seed: 7, low: -5, high: 5}}
  out: *o5
  expect: {shape: [16,8,1,132], digest: "1f59468a9c7ce8741d4c8733d3bf32ac860c59483121721be77c4e98efd050f2"}
- id: conv_grad_input/layers/c4to64-in1x192-k3x3-p1x1-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,4,1,192], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,1,192], formula: *f36, view: channels-last}
    w: {shape: [64,4,3,3], formula: *f32, view: channel-slice}
  expect: {shape: [1,4,1,192], digest: f8a1245db94a55bddab8eaa2438d77835ef24e4662b9616015a9ddb7a4725973}
- id: conv_grad_input/layers/c1to80-in68x37-k1x9-s2x2-d4x4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,68,37], strides: [2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [1,80,34,3], formula: *f32}
    w: {shape: [80,1,1,9], formula: *f11}
  expect: {shape: [1,1,68,37], digest: "0eb72b66925f11410be0e9cb94c74d06a0fae2d131dd83ae3641c1c758e297c4"}
- id: conv_grad_input/layers/n16-c1to64-in3x8x8-k3x8x8-w-channels-last-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,3,8,8]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f5, view: transposed}
    w: {shape: [64,1,3,8,8], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [16,1,3,8,8], digest: "09c6c2d69a7902ba822871423cd3bbab10042c812d386b10d4a7ae48836e2876"}
- id: conv_grad_input/layers/n16-c21to1-in9x5-k1x1-s2x2-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,21,9,5], strides: [2,2]}
  inputs:
    dy: {shape: [16,1,5,3], formula: *f21, view: channel-slice}
    w: {shape: [1,21,1,1], formula: *f24}
  out: *o5
  expect: {shape: [16,21,9,5], digest: "4053978ae6b5635d9a429a1f19c83a67847f0eecd004736fdf0fec28e12f1150"}
- id: conv_grad_input/layers/c3to272-in5x5-k5x5-p1x2to1x1-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,5], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,272,3,4], formula: *f12, view: channels-last}
    w: {shape: [272,3,5,5], formula: *f7}
  expect: {shape: [1,3,5,5], digest: "579b166145e89b9766204efda1690c3dc63d101d78cefb4dada5e9bf55d0006b"}
- id: conv_grad_input/layers/g2-c136to128-in1x8x25-k1x1x1-s2x2x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,136,1,8,25], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,4,13], formula: *f24}
    w: {shape: [128,68,1,1,1], formula: *f30}
  out: *o3
  expect: {shape: [1,136,1,8,25], digest: ef67752bd6e30aa893899a7c76380a3f10875f84d92d066dcafb1a045416f554}
- id: conv_grad_input/layers/g35-c35to35-in12x12-k1x1-x-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,35,12,12], groups: 35}
  inputs:
    dy: {shape: [1,35,12,12], formula: *f24}
    w: {shape: [35,1,1,1], formula: *f30}
  out: *o8
  expect: {shape: [1,35,12,12], digest: "3a26db8789b74203c78f6bddfd6493273ed888d0c53925ca77fc80d66a63ba7c"}
- id: conv_grad_input/layers/n2-c4to64-in65x32-k1x1-s2x2-w-offset-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,4,65,32], strides: [2,2]}
  inputs:
    dy: {shape: [2,64,33,16], formula: *f14}
    w: {shape: [64,4,1,1], formula: *f3, view: offset}
  out: *o5
  expect: {shape: [2,4,65,32], digest: "8c9bd9c46baf70469e86a07d0248fe3c31fd7dceed021df1cf08cf6d2f67eb47"}
- id: conv_grad_input/layers/n17-c4to128-in3-k7-s2-d3-p9-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,4,3], strides: [2], pads: [9,9], dilations: [3]}
  inputs:
    dy: {shape: [17,128,2], formula: *f6, view: channels-last}
    w: {shape: [128,4,7], formula: *f34, view: channels-last}
  out: *o7
  expect: {shape: [17,4,3], digest: aae90889ae055d09c267c1fca35d6a1d4a8ecd74eb2d1336b2804bee896b5c1c}
- id: conv_grad_input/layers/g2-c32to6-in28x28-k1x1-s2x1-p0x3to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,32,28,28], strides: [2,1], pads: [0,3,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,15,32], formula: *f21, view: channels-last}
    w: {shape: [6,16,1,1], formula: *f24, view: channels-last}
  out: *o7
  expect: {shape: [1,32,28,28], digest: "4f1fa9e08ecd11f5acf33431c0563aff5400b0a14a8f76f3495a707e29ee5ca8"}
- id: conv_grad_input/layers/c64to3-in31x31-k1x1-w-channels-last-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,31,31]}
  inputs:
    dy: {shape: [1,3,31,31], formula: &f39 {seed: 4, low: -5, high: 5}}
    w: {shape: [3,64,1,1], formula: *f9, view: channels-last}
  out: *o4
  expect: {shape: [1,64,31,31], digest: fe2fbf3df650717f5efef03170218800fc20b7216b5d27143f06c74161105985}
- id: conv_grad_input/layers/g2-c2to2-in16x68x3-k1x8x3-s2x2x2-d2x2x2-p0x7x2-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,16,68,3], strides: [2,2,2], pads: [0,7,2,0,7,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,8,34,2], formula: *f20}
    w: {shape: [2,1,1,8,3], formula: *f24, view: channels-last}
  out: *o7
  expect: {shape: [1,2,16,68,3], digest: b90820ca262529b40a8171484c228056807129e91201b25d41455cfbe24d8305}
- id: conv_grad_input/layers/c3to71-in12x138-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,12,138], strides: [3,3]}
  inputs:
    dy: {shape: [1,71,4,46], formula: *f36, view: channels-last}
    w: {shape: [71,3,3,3], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [1,3,12,138], digest: "6c257552740ef21e6b8f008a70901aa7407f8dcca79ab8e668fa91a3afb1e54b"}
- id: conv_grad_input/layers/g2-c64to6-in2x8x16-k3x3x3-s2x2x2-p0x0x0to1x0x1-w-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,8,16], strides: [2,2,2], pads: [0,0,0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,1,3,8], formula: *f15}
    w: {shape: [6,32,3,3,3], formula: *f16, view: channel-slice}
  expect: {shape: [1,64,2,8,16], digest: db55578c9cda34d10fcb02d98563589b70c3efb11e1740d25cdfa5b16c57f4e0}
- id: conv_grad_input/layers/c64to64-in12x12-k1x3-s3x3-d2x2-w-channels-last-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,64,12,12], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,4,3], formula: *f31, view: stepped}
    w: {shape: [64,64,1,3], formula: &f40 {seed: 8, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,12,12], digest: "0de6001d51742f32a29e90ab66dd943c7e74130b7034532d4d1013aeffbbc982"}
- id: conv_grad_input/layers/n16-c3to21-in1x13x13-k1x1x1-s4x4x4-w-padded-rows-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,3,1,13,13], strides: [4,4,4]}
  inputs:
    dy: {shape: [16,21,1,4,4], formula: *f23}
    w: {shape: [21,3,1,1,1], formula: *f15, view: padded-rows}
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [16,3,1,13,13], digest: "4229856c7ac2e3502dc361dbc396e4b052ae41c9c175dfd42be44976f456d291"}
- id: conv_grad_input/layers/n16-c1to1-in8x72-k1x11-p0x5-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,8,72], pads: [0,5,0,5]}
  inputs:
    dy: {shape: [16,1,8,72], formula: *f24, view: channels-last}
    w: {shape: [1,1,1,11], formula: *f13, view: channel-slice}
  out: *o6
  expect: {shape: [16,1,8,72], digest: "4ee76b4326c68127253d2abf73aa3e08a8d49f698eec1b8abbff53a91d012f2f"}
- id: conv_grad_input/layers/n3-c267to3-in3x3-k2x2-s2x2-w-channels-last-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,267,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,1,1], data: -4 -1 4 -5 -5 -2 2 1 5, view: transposed}
    w: {shape: [3,267,2,2], formula: *f37, view: channels-last}
  expect: {shape: [3,267,3,3], digest: c42c008d995aa02e05482d613c0663b99c5b771b29a5c648471ad1f4982c1890}
- id: conv_grad_input/layers/n16-c192to75-in1x1-k1x1-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,192,1,1]}
  inputs:
    dy: {shape: [16,75,1,1], formula: *f15, view: channels-last}
    w: {shape: [75,192,1,1], formula: *f16, view: channel-slice}
  out: *o5
  expect: {shape: [16,192,1,1], digest: b3f0a28eab5f4ab6f35b3b18a39d1e46658f53f03ca981f2ca7939362cfbbe7a}
- id: conv_grad_input/layers/g16-c16to5120-in1x1x1-k1x1x1-s2x2x2-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,1,1,1], strides: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,5120,1,1,1], formula: *f31, view: channels-last}
    w: {shape: [5120,1,1,1,1], formula: *f40}
  expect: {shape: [1,16,1,1,1], digest: a258081dc0fc3d71f5b61711e11101c6758721189744a5c1e117515e8690e2c4}
- id: conv_grad_input/layers/n3-c32to64-in7x7-k1x3-d3x3-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,32,7,7], dilations: [3,3]}
  inputs:
    dy: {shape: [3,64,7,1], formula: *f17}
    w: {shape: [64,32,1,3], formula: *f18}
  out: *o9
  expect: {shape: [3,32,7,7], digest: d17a17de240ca280e84e758219891544fe098115c577d80a2bfa882c72164522}
- id: conv_grad_input/layers/n3-g16-c16to16-in70x4-k1x1-s4x4
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,16,70,4], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [3,16,18,1], formula: &f41 {seed: 0, low: -9, high: 9}}
    w: {shape: [16,1,1,1], data: 7 8 -2 3 5 3 5 -3 -3 3 -4 -2 7 -6 -5 -7}
  expect: {shape: [3,16,70,4], digest: "501413a8655259afa63bbad0769d5d391bfbfe15093f6ade5acd0cf51ce8b510"}
- id: conv_grad_input/layers/n16-c1to320-in4-k3-s3-w-channels-last-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,4], strides: [3]}
  inputs:
    dy: {shape: [16,320,1], formula: *f6, view: transposed}
    w: {shape: [320,1,3], formula: *f34, view: channels-last}
  expect: {shape: [16,1,4], digest: "2e0f4e79e6c693b800b59934fd3ab792a22528fb5f26581e50006eccce013f1d"}
- id: conv_grad_input/layers/g16-c48to1104-in3-k3-s2-d2-p1to2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,48,3], strides: [2], pads: [1,2], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1,1104,1], formula: *f19}
    w: {shape: [1104,3,3], formula: *f20}
  expect: {shape: [1,48,3], digest: "2e02d8efe1787341410dd938104f9d6e515c64941d528426ff1f6bf57e131314"}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k3x3-s2x2-p1x1-x-offset-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,16,8,8], strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [16,16,4,4], formula: &f42 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f19}
  out: *o9
  expect: {shape: [16,16,8,8], digest: "8573e25362c83708318e136cd542c8b85373d116c5c0710b46044443286b36c7"}
- id: conv_grad_input/layers/g8-c8to8-in8x6x43-k5x5x5-s2x1x1-d2x2x2-p2x3x2to0x0x4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,6,43], strides: [2,1,1], pads: [2,3,2,0,0,4], dilations: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,1,1,41], formula: *f4}
    w: {shape: [8,1,5,5,5], formula: *f15}
  expect: {shape: [1,8,8,6,43], digest: "909f1c2ca46ad2a6806a8a7272a3ff03cb4f01cc83d7b32c1f618363ff732c14"}
- id: conv_grad_input/layers/c64to69-in128-k4-s4-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,128], strides: [4]}
  inputs:
    dy: {shape: [1,69,32], formula: *f18}
    w: {shape: [69,64,4], formula: *f31, view: channels-last}
  expect: {shape: [1,64,128], digest: "41fe9b550aa870a87447c88a3b2b6bf07d2c78eca2842256392ca7df39753426"}
- id: conv_grad_input/layers/n3-c31to257-in1x1x21-k1x1x1-s3x3x3-w-transposed-x-stepped-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,31,1,1,21], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,257,1,1,7], formula: *f17, view: channel-slice}
    w: {shape: [257,31,1,1,1], formula: *f18, view: transposed}
  out: *o2
  expect: {shape: [3,31,1,1,21], digest: b5638c0071302dd5354a8cb6fa7a3d434517e294fec0304367ab568d1d4a5cba}
- id: conv_grad_input/layers/g9-c9to9-in39x39-k3x3-s3x2-d3x3-p3x3-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,39,39], strides: [3,2], pads: [3,3,3,3], dilations: [3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,13,20], formula: &f43 {seed: 1, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: &f44 {seed: 2, low: -5, high: 5}, view: stepped}
  expect: {shape: [1,9,39,39], digest: b2fb2489f5355a9833d249df67639eb3f79313b983ef478f600afe6ce07adc22}
- id: conv_grad_input/layers/g4-c16to16-in39x39-k1x2-s3x1-p1x4to2x2-w-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,39,39], strides: [3,1], pads: [1,4,2,2], groups: 4}
  inputs:
    dy: {shape: [1,16,14,44], formula: *f27, view: channels-last}
    w: {shape: [16,4,1,2], formula: *f19, view: channel-slice}
  expect: {shape: [1,16,39,39], digest: a93c2705f895bc12fab46b345e2d7a09bde7691fdd3d5141db63a70618013830}
- id: conv_grad_input/layers/n9-c1to192-in1x1-k5x5-p2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [9,1,1,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [9,192,1,1], formula: *f6}
    w: {shape: [192,1,5,5], formula: *f34, view: channels-last}
  out: *o5
  expect: {shape: [9,1,1,1], digest: "16603ea9561efbf99a0371f12b57d8359950e0770d4df9026823047d0269e1aa"}
- id: conv_grad_input/layers/c1to43-in5x13x111-k3x3x3-s3x2x1-d2x2x2-x-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,5,13,111], strides: [3,2,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,43,1,5,107], formula: *f8}
    w: {shape: [43,1,3,3,3], formula: *f5}
  out: *o9
  expect: {shape: [1,1,5,13,111], digest: "0c0e867b28a58631fa999154f89f974f167e76604c5a8a0fcacb6a4c2ddf314b"}
- id: conv_grad_input/layers/n3-g48-c48to48-in4x4-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,48,4,4], strides: [2,2], pads: [1,1,2,2], groups: 48}
  inputs:
    dy: {shape: [3,48,2,2], formula: *f24}
    w: {shape: [48,1,5,5], formula: *f13, view: channels-last}
  out: *o7
  expect: {shape: [3,48,4,4], digest: "71ec468a5ebbda13610940c4feaa2b75f3b4924ef8e105e5fd260990ea49c121"}
- id: conv_grad_input/layers/n3-g16-c16to16-in2x72x2-k2x2x2-s2x2x2-w-transposed-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,16,2,72,2], strides: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [3,16,1,36,1], formula: *f3}
    w: {shape: [16,1,2,2,2], formula: *f35, view: transposed}
  out: *o5
  expect: {shape: [3,16,2,72,2], digest: "0c0b50e467b1334988872221d30b0a9d7cc00a69765154d91c2690fe7b0f9c2a"}
- id: conv_grad_input/layers/n3-c32to44-in2x29-k3x3-s2x2-p1x1-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,32,2,29], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,44,1,15], formula: *f24}
    w: {shape: [44,32,3,3], formula: *f30, view: channels-last}
  out: *o4
  expect: {shape: [3,32,2,29], digest: d41d83dbb3c68e157459816107418d88616b8942f9ff050b71b5367e25ff5416}
- id: conv_grad_input/layers/c64to47-in5x32-k1x4-s2x2-p8x8to0x1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,32], strides: [2,2], pads: [8,8,0,1]}
  inputs:
    dy: {shape: [1,47,7,19], formula: *f3, view: channels-last}
    w: {shape: [47,64,1,4], formula: *f4, view: channels-last}
  out: *o8
  expect: {shape: [1,64,5,32], digest: b093b645ba8434e897d1c2460eda3fdc6f879eba33fc7a00d73eb9989245dbd6}
- id: conv_grad_input/layers/c3to288-in8x8-k5x5-s2x2-p2x1to2x2-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,8,8], strides: [2,2], pads: [2,1,2,2]}
  inputs:
    dy: {shape: [1,288,4,4], formula: *f5}
    w: {shape: [288,3,5,5], formula: *f6}
  out: &o11 {view: channel-slice, fill: finite}
  expect: {shape: [1,3,8,8], digest: f1f38f6ad098200e46adbbdd578f7fda96e41a2a986c3c295040945c215562f0}
- id: conv_grad_input/layers/n17-c45to23-in3-k7-s2-p2to3-w-transposed-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [17,45,3], strides: [2], pads: [2,3]}
  inputs:
    dy: {shape: [17,23,1], formula: *f20, view: stepped}
    w: {shape: [23,45,7], formula: *f24, view: transposed}
  out: *o5
  expect: {shape: [17,45,3], digest: ce6441146e7763215224a37495cac36eb31b4e8e1b90cc2ad774214ad84530f5}
- id: conv_grad_input/layers/n3-g16-c16to48-in3x64-k3x3-s3x3-w-stepped-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,16,3,64], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [3,48,1,21], formula: *f15, view: transposed}
    w: {shape: [48,1,3,3], formula: *f33, view: stepped}
  expect: {shape: [3,16,3,64], digest: "6ceff1dc923123d144b5cf886b54392a69d354ffa3518e6a16f95dffd4b3b2ae"}
- id: conv_grad_input/layers/c69to1-in8x71-k4x4-d2x2-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,69,8,71], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,2,65], formula: *f38}
    w: {shape: [1,69,4,4], formula: &f45 {seed: 8, low: -5, high: 5}}
  out: *o7
  expect: {shape: [1,69,8,71], digest: "909f8dd839e52836f84b3d25a31693810d9fd91024a0c609734339a82aaff73a"}
- id: conv_grad_input/layers/g2-c2to2-in32x32-k7x7-s2x2-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,32,32], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,13,13], formula: &f46 {seed: 0, low: -3, high: 3}}
    w: {shape: [2,1,7,7], formula: *f19}
  out: *o5
  expect: {shape: [1,2,32,32], digest: "4c94667fb9aaea98fd73800e7945a2293fbc672fb573a3066487e4de0f9aab40"}
- id: conv_grad_input/layers/g8-c376to24-in3-k3-s3-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,376,3], strides: [3], groups: 8}
  inputs:
    dy: {shape: [1,24,1], formula: *f24}
    w: {shape: [24,47,3], formula: *f13, view: channels-last}
  expect: {shape: [1,376,3], digest: "7e4e261728d60c83ca47a199f201e3ab3d4e81838214d43f9159b64bfffcd1b9"}
- id: conv_grad_input/layers/c73to1-in7x76-k1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,73,7,76]}
  inputs:
    dy: {shape: [1,1,7,76], formula: *f26, view: channels-last}
    w: {shape: [1,73,1,1], formula: &f47 {seed: 6, low: -9, high: 9}, view: padded-rows}
  out: *o5
  expect: {shape: [1,73,7,76], digest: c8a2a2ec83a8a6bb2cd1bd7cd1d0eeb141923046e46a72dc47218737c2589908}
- id: conv_grad_input/layers/c1to3-in112x112-k8x3-s3x3-p2x0to3x0
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,112,112], strides: [3,3], pads: [2,0,3,0]}
  inputs:
    dy: {shape: [1,3,37,37], formula: *f24}
    w: {shape: [3,1,8,3], formula: *f14}
  expect: {shape: [1,1,112,112], digest: d4349df9bad891ac81c14bbdb2a667e7aae3d5a80032c429ecafb26a1fb27f89}
- id: conv_grad_input/layers/c268to47-in4x4-k1x1-p1x4to0x4-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,268,4,4], pads: [1,4,0,4]}
  inputs:
    dy: {shape: [1,47,5,12], formula: *f24, view: transposed}
    w: {shape: [47,268,1,1], formula: *f14}
  out: *o7
  expect: {shape: [1,268,4,4], digest: fbc6386bd184b2d2dfebf90673927e62f8c508da8cd131dff397f8928e9e0b6e}
- id: conv_grad_input/layers/n3-c1to16-in8x269-k3x3-d3x3-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,1,8,269], dilations: [3,3]}
  inputs:
    dy: {shape: [3,16,2,263], formula: *f28}
    w: {shape: [16,1,3,3], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [3,1,8,269], digest: "85ef5013691cde70cbb35f99f510cffc814d09ba06cff5740b263ede334edb99"}
- id: conv_grad_input/layers/n8-g8-c8to8-in8x7-k5x5-w-offset-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,8,7], groups: 8}
  inputs:
    dy: {shape: [8,8,4,3], formula: *f15, view: channels-last}
    w: {shape: [8,1,5,5], formula: *f33, view: offset}
  expect: {shape: [8,8,8,7], digest: aaf6fd926c97914f09cee7066f3f172b4a4b73243925f9d3e74b338dc3f5dac6}
- id: conv_grad_input/layers/n16-g2-c2to2-in13x13-k5x5-s5x5-p2x2
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,2,13,13], strides: [5,5], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,3,3], formula: *f15}
    w: {shape: [2,1,5,5], formula: *f33}
  expect: {shape: [16,2,13,13], digest: "51ee559d8d004cc80645461b7dff8c2ecf71900b1b0c422402a51d265c9025b0"}
- id: conv_grad_input/layers/g33-c33to66-in12x45-k1x5-s2x2-p0x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,33,12,45], strides: [2,2], pads: [0,2,0,2], groups: 33}
  inputs:
    dy: {shape: [1,66,6,23], formula: *f44, view: channels-last}
    w: {shape: [66,1,1,5], formula: *f22}
  out: *o5
  expect: {shape: [1,33,12,45], digest: "0199b1145c58b7b63eeecd6ed96732d0be680d757f3b571e132bc233c7765d9d"}
- id: conv_grad_input/layers/n8-c1to3-in38x64-k1x9-s2x2-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,38,64], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,19,28], formula: *f24}
    w:
      shape: [3,1,1,9]
      data: |
        -2 -1 -3 -1 -2 3 1 -2 2 3 -1 -1 2 -1 -2 1 -3 3 1 1 -1 2 2 -2 -1 3 1
      view: channels-last
  expect: {shape: [8,1,38,64], digest: "716dd77c9a4e578eb02d68b4fd6e7d65be7c9ead6233fa00009b241ee3a65a7d"}
- id: conv_grad_input/layers/n3-c303to3-in1x1-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,303,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,1,1], data: 1 1 -1 -2 3 1 2 2 -1, view: channels-last}
    w: {shape: [3,303,3,3], formula: *f23, view: channels-last}
  out: *o5
  expect: {shape: [3,303,1,1], digest: "52521f2d52b4fdc9cb986c71950f791a2f84b60db160cd3e3a69729b1bdc3ad1"}
- id: conv_grad_input/layers/g48-c48to48-in2x223-k1x3-s1x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,2,223], strides: [1,3], groups: 48}
  inputs:
    dy: {shape: [1,48,2,74], formula: *f43}
    w: {shape: [48,1,1,3], formula: *f44}
  out: *o3
  expect: {shape: [1,48,2,223], digest: "275bbc2b6cd4b2b9271e4c47dc2368e5c1814d69f262c103c794d51ebd3f22d7"}
- id: conv_grad_input/layers/c3to64-in4x4-k10x10-s3x1-p4x4-w-channels-last-x-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,3,4,4], strides: [3,1], pads: [4,4,4,4]}
  inputs:
    dy: {shape: [1,64,1,3], formula: *f36}
    w: {shape: [64,3,10,10], formula: *f32, view: channels-last}
  out: *o9
  expect: {shape: [1,3,4,4], digest: a47d1fc715fe340e7b53f9700e5583fd59b8bbb5304d064c55b132bdcdd84cb6}
- id: conv_grad_input/layers/n8-c32to3-in5x5x5-k5x5x5-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,5,5,5]}
  inputs:
    dy:
      shape: [8,3,1,1,1]
      data: |
        -1 -1 -1 1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 -1 1 1 1 -1 1 1
      view: offset
    w: {shape: [3,32,5,5,5], formula: *f5}
  expect: {shape: [8,32,5,5,5], digest: "3aaa8e466bbe3f878e4d49d01d7c22eb3dab95518807d84124e3cc62298372af"}
- id: conv_grad_input/layers/c272to64-in3-k1-s4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,272,3], strides: [4]}
  inputs:
    dy: {shape: [1,64,1], formula: *f4}
    w: {shape: [64,272,1], formula: *f15}
  expect: {shape: [1,272,3], digest: d998aae0044c71f7093c5679561706f10a012b97922684f6c6214b855662bbda}
- id: conv_grad_input/layers/n3-c64to4-in8x32-k1x3-p0x1to0x0-w-stepped-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,64,8,32], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [3,4,8,31], formula: *f27}
    w: {shape: [4,64,1,3], formula: *f19, view: stepped}
  out: *o5
  expect: {shape: [3,64,8,32], digest: "048760aee2211828af2b4712521c73fea0088f65bc03542fb2f6fc51d1c81531"}
- id: conv_grad_input/layers/g48-c48to48-in1x8x29-k1x1x1-s2x2x2-w-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,8,29], strides: [2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,4,15], formula: *f10}
    w: {shape: [48,1,1,1,1], formula: &f48 {seed: 3, low: -9, high: 9}, view: channels-last}
  out: *o3
  expect: {shape: [1,48,1,8,29], digest: "6e8aa526730c5fd370b2eb84287f82e91f893182a225a80e072529549dce1add"}
- id: conv_grad_input/layers/n16-c3to3-in1x224-k1x1-s4x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,3,1,224], strides: [4,2]}
  inputs:
    dy: {shape: [16,3,1,112], formula: *f27, view: channels-last}
    w: {shape: [3,3,1,1], formula: *f19, view: padded-rows}
  out: *o7
  expect: {shape: [16,3,1,224], digest: fd9268859a64f98e52f1fec1e1d0491b5b7c238ba5c3be6828a5a2075cf20fd8}
- id: conv_grad_input/layers/n16-g2-c128to6-in3x3-k3x3-s4x4-p1x4to1x2-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,128,3,3], strides: [4,4], pads: [1,4,1,2], groups: 2}
  inputs:
    dy: {shape: [16,6,1,2], formula: *f23}
    w: {shape: [6,64,3,3], formula: *f15}
  out: *o5
  expect: {shape: [16,128,3,3], digest: "2915899da20c963f61453876d3c1b9326fa95657f9473f139544cb95ab9cf212"}
- id: conv_grad_input/layers/n16-g2-c2to2-in10x112-k3x3-s3x3-p2x2to1x3-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,2,10,112], strides: [3,3], pads: [2,2,1,3], groups: 2}
  inputs:
    dy: {shape: [16,2,4,39], formula: *f24}
    w: {shape: [2,1,3,3], formula: *f30, view: channels-last}
  out: *o7
  expect: {shape: [16,2,10,112], digest: b9b96c941ce81d311c318d5df82e3412cb10c5869bfb24e01c6653918a8a097b}
- id: conv_grad_input/layers/c1to32-in2x32x32-k4x1x1-p1x0x0-w-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,2,32,32], pads: [1,0,0,1,0,0]}
  inputs:
    dy: {shape: [1,32,1,32,32], formula: *f1}
    w: {shape: [32,1,4,1,1], formula: *f2, view: channel-slice}
  expect: {shape: [1,1,2,32,32], digest: "9a49d88d77596d716c2c59fe79f972c82931373f75dd4237216cb7cb4b331132"}
- id: conv_grad_input/layers/n3-c1to1-in13x67-k4x4-p1x0to2x0-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,1,13,67], pads: [1,0,2,0]}
  inputs:
    dy: {shape: [3,1,13,64], formula: *f20, view: padded-rows}
    w: {shape: [1,1,4,4], formula: *f24, view: channels-last}
  expect: {shape: [3,1,13,67], digest: "3307de90cecbffe6cc380f031d589f5e2ca0eb89d2cf2394879a278046dda658"}
- id: conv_grad_input/layers/n8-c1to1-in1x21x21-k3x3x3-d2x2x6-p2x2x6-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,1,1,21,21], pads: [2,2,6,2,2,6], dilations: [2,2,6]}
  inputs:
    dy:
      shape: [8,1,1,21,21]
      formula: *f30
      view: channels-last
    w: {shape: [1,1,3,3,3], formula: *f3}
  out: *o5
  expect: {shape: [8,1,1,21,21], digest: "7dad46e188d8f4c8956245a9270e2649ee74654167c8551642c40bd04365f85b"}
- id: conv_grad_input/layers/c8to256-in1x5x3-k1x7x1-s2x2x2-p4x4x4to0x1x0-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,1,5,3], strides: [2,2,2], pads: [4,4,4,0,1,0]}
  inputs:
    dy: {shape: [1,256,3,2,4], formula: *f32, view: channels-last}
    w: {shape: [256,8,1,7,1], formula: *f11, view: channels-last}
  expect: {shape: [1,8,1,5,3], digest: "8599aad6fa37e58488339e7e8e0ed177f4e74aee925d79d4af9d088e2f8ebb24"}
- id: conv_grad_input/layers/g2-c46to128-in69x2-k1x1-x-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,46,69,2], groups: 2}
  inputs:
    dy: {shape: [1,128,69,2], formula: *f21, view: channels-last}
    w: {shape: [128,23,1,1], formula: *f24}
  out: *o4
  expect: {shape: [1,46,69,2], digest: "6a7fd53acd408a7f98b336788999bbbfd0d81342f20ff6a21eb8067f4e03b7c1"}
- id: conv_grad_input/layers/g129-c129to387-in1x1x32-k1x1x1-s3x1x3-w-offset-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,129,1,1,32], strides: [3,1,3], groups: 129}
  inputs:
    dy: {shape: [1,387,1,1,11], formula: *f22, view: padded-rows}
    w: {shape: [387,1,1,1,1], formula: *f39, view: offset}
  out: *o3
  expect: {shape: [1,129,1,1,32], digest: dd40a23db6e6c23d55819dcafdf6434ad7a3a847e66feb1cfe19aaa50017c4dd}
- id: conv_grad_input/layers/c45to64-in42x42-k1x1-s2x2-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,45,42,42], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,21,21], formula: *f13}
    w: {shape: [64,45,1,1], formula: *f3, view: transposed}
  expect: {shape: [1,45,42,42], digest: c7849c240a27bf577250c6391f66342c9b73159711dbbe11f80d41f9352000dd}
- id: conv_grad_input/layers/n17-c3to8-in3x3x23-k3x3x3-s2x2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,3,3,3,23], strides: [2,2,1]}
  inputs:
    dy: {shape: [17,8,1,1,21], formula: *f18, view: channels-last}
    w: {shape: [8,3,3,3,3], formula: *f31, view: channels-last}
  out: *o5
  expect: {shape: [17,3,3,3,23], digest: cc4432deaee50b8f02ff2b0d18b34e7b66e1a1368c82bcf9d4923d05cf66a5f4}
- id: conv_grad_input/layers/n16-c512to15-in1x1-k1x1-s4x1-p1x2to1x1-w-offset-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,512,1,1], strides: [4,1], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [16,15,1,4], formula: *f44}
    w: {shape: [15,512,1,1], formula: *f22, view: offset}
  out: *o5
  expect: {shape: [16,512,1,1], digest: de2f256064a0af797747c2b97505dc0b9f3df0de4f489eac731c23ae9ca9cc31}
- id: conv_grad_input/layers/n17-c1to1-in1x28x28-k1x1x1-w-transposed-x-channel-slice-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,1,1,28,28]}
  inputs:
    dy: {shape: [17,1,1,28,28], formula: &f49 {seed: 7, low: -9, high: 9}, view: channel-slice}
    w: {shape: [1,1,1,1,1], data: "9", view: transposed}
  out: *o8
  expect: {shape: [17,1,1,28,28], digest: "019341de5e54b80b517608bfabcbdee99dfb1db0190ee73bee4182c3b53a292c"}
- id: conv_grad_input/layers/g3-c12to96-in3x3x3-k3x3x3-s3x3x3-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,12,3,3,3], strides: [3,3,3], groups: 3}
  inputs:
    dy: {shape: [1,96,1,1,1], formula: *f36, view: channels-last}
    w: {shape: [96,4,3,3,3], formula: *f32}
  out: *o2
  expect: {shape: [1,12,3,3,3], digest: "136e86a22c2d49ae217f4e9aa6dea40d615449d5bad1cd8f24625377e9304f2a"}
- id: conv_grad_input/layers/n16-g2-c16to128-in1x17-k1x9-d2x2-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,16,1,17], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f7}
    w: {shape: [128,8,1,9], formula: *f8}
  out: *o2
  expect: {shape: [16,16,1,17], digest: ee3a83aa0f42782e0fced380fa15edf4b29256b7cebfb2b8a1b0d12548f1f337}
- id: conv_grad_input/layers/c1to192-in65x3-k3x3-p0x0to0x1-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,65,3], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,192,63,2], formula: *f32}
    w: {shape: [192,1,3,3], formula: *f11}
  out: *o6
  expect: {shape: [1,1,65,3], digest: "24f6911c3d555678a6976729fde5fab6f9c20ac2e333790696dc5bb05eab5f87"}
- id: conv_grad_input/layers/c73to29-in8x3-k3x3-w-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,73,8,3]}
  inputs:
    dy: {shape: [1,29,6,1], formula: &f50 {seed: 1, low: -2, high: 2}}
    w: {shape: [29,73,3,3], formula: *f28, view: padded-rows}
  out: *o3
  expect: {shape: [1,73,8,3], digest: "5a9130b51694e6c2c9cb81c9cb3f5e917ad272a552d969d069d7a928c704ebed"}
- id: conv_grad_input/layers/n8-c128to4-in3x3-k5x5-s2x2-p2x2to1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,128,3,3], strides: [2,2], pads: [2,2,1,1]}
  inputs:
    dy:
      shape: [8,4,1,1]
      data: |
        -2 -1 2 -1 2 1 1 2 -2 2 -1 -2 2 -2 1 -1 1 2 2 -1 -1 1 -1 2 2 1 1 1 2 -2 2 2
    w: {shape: [4,128,5,5], formula: *f1}
  expect: {shape: [8,128,3,3], digest: e68940567165a786a31aade80789f17308809d9e7128b5d8fb8e67ee41f770e0}
- id: conv_grad_input/layers/g2-c6to6-in47x47-k1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,6,47,47], groups: 2}
  inputs:
    dy: {shape: [1,6,47,47], formula: *f20}
    w: {shape: [6,3,1,1], formula: *f24}
  expect: {shape: [1,6,47,47], digest: "33decc44b35be52b604f1c35da2bf120d4fe121fa0270be63072126cf892675f"}
- id: conv_grad_input/layers/g129-c129to129-in2x2-k3x3-s2x2-p1x1-w-transposed-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,2,2], strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1], formula: *f22, view: channel-slice}
    w: {shape: [129,1,3,3], formula: *f39, view: transposed}
  out: *o5
  expect: {shape: [1,129,2,2], digest: "85a9031badd00f3ad6e122263a7d5d03e882376f042acbc20aeee74875a83644"}
- id: conv_grad_input/layers/n16-g8-c32to256-in7x7-k3x3-s4x2-d2x2-p0x1to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,32,7,7], strides: [4,2], pads: [0,1,1,2], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [16,256,1,3], formula: *f19, view: channels-last}
    w: {shape: [256,4,3,3], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [16,32,7,7], digest: "0a84beea215fa7a9175e013aca7f0a59e2bf255420c160ede60b043b17f6d6b7"}
- id: conv_grad_input/layers/n9-c96to4-in1x8x3-k1x1x1-s2x2x2-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [9,96,1,8,3], strides: [2,2,2]}
  inputs:
    dy: {shape: [9,4,1,4,2], formula: *f39, view: transposed}
    w: {shape: [4,96,1,1,1], formula: *f9}
  out: *o6
  expect: {shape: [9,96,1,8,3], digest: "6f081ce0943de05adf5239445f8c7802be8268d450c88f853f4b6dda4c726541"}
- id: conv_grad_input/layers/g64-c64to64-in33x7-k3x3-s3x3-p2x2to3x3-x-stepped-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,64,33,7], strides: [3,3], pads: [2,2,3,3], groups: 64}
  inputs:
    dy: {shape: [1,64,12,4], formula: *f20, view: channel-slice}
    w: {shape: [64,1,3,3], formula: *f24}
  out: *o2
  expect: {shape: [1,64,33,7], digest: "81e5864fe90ed6251a5980a73d80a1f5a3ade17774751b2940cddbd63fcd03ff"}
- id: conv_grad_input/layers/c80to64-in72-k2-s2-p0to1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,80,72], strides: [2], pads: [0,1]}
  inputs:
    dy: {shape: [1,64,36], formula: &f51 {seed: 0, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,80,2], formula: *f50, view: padded-rows}
  out: *o5
  expect: {shape: [1,80,72], digest: efcbca677db54678139de9d3c602e82d1c3ceebd058ad2dbcfa6059d2e362330}
- id: conv_grad_input/layers/c32to32-in33x16-k1x10-s5x1-d1x2-p1x1to2x2-w-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,33,16], strides: [5,1], pads: [1,1,2,2], dilations: [1,2]}
  inputs:
    dy: {shape: [1,32,8,1], formula: *f13}
    w: {shape: [32,32,1,10], formula: *f3, view: offset}
  expect: {shape: [1,32,33,16], digest: "455a18caee90b37b190bd0157297ecbba143448f44c6f4c2fa25ac7465fd6358"}
- id: conv_grad_input/layers/n16-c77to4-in1x23-k1x3-s3x2-p1x0to1x3-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,77,1,23], strides: [3,2], pads: [1,0,1,3]}
  inputs:
    dy: {shape: [16,4,1,12], formula: *f43, view: padded-rows}
    w: {shape: [4,77,1,3], formula: *f44}
  expect: {shape: [16,77,1,23], digest: f2bbc782cbf577e88bb73dee73a727293036581a56f52e1f6fba6f9be097e557}
- id: conv_grad_input/layers/g8-c8to8-in38x128-k3x3-s4x4-d3x1-p1x0to2x0-x-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,8,38,128], strides: [4,4], pads: [1,0,2,0], dilations: [3,1], groups: 8}
  inputs:
    dy: {shape: [1,8,9,32], formula: &f52 {seed: 0, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8,1,3,3], formula: *f43}
  out: *o10
  expect: {shape: [1,8,38,128], digest: "9da79c29ab14c58d78fbcd6da3d98d6b6d92a5548114d511f6629e76db538bdf"}
- id: conv_grad_input/layers/g3-c24to96-in65x2-k5x5-s2x2-p4x4to0x0
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,24,65,2], strides: [2,2], pads: [4,4,0,0], groups: 3}
  inputs:
    dy: {shape: [1,96,33,1], formula: *f5}
    w: {shape: [96,8,5,5], formula: *f6}
  expect: {shape: [1,24,65,2], digest: a0bd7de7703a3579124fe83afa4dfb949f6d6b2c621f58a99dfb35f1c58f47d9}
- id: conv_grad_input/layers/n17-c1to261-in15x24-k7x7-d4x4-p2x1to8x0-x-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [17,1,15,24], pads: [2,1,8,0], dilations: [4,4]}
  inputs:
    dy: {shape: [17,261,1,1], formula: *f6}
    w: {shape: [261,1,7,7], formula: *f34}
  out: *o9
  expect: {shape: [17,1,15,24], digest: ae9f66d4f5d4a71d0db81d9f6bd98d46d8dbcf1cd2699e75b321f38dc9cd0321}
- id: conv_grad_input/layers/n17-c3to3-in1x135-k1x9-s2x2-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,3,1,135], strides: [2,2]}
  inputs:
    dy: {shape: [17,3,1,64], formula: *f24}
    w: {shape: [3,3,1,9], formula: *f14}
  out: *o5
  expect: {shape: [17,3,1,135], digest: "13d582ea1351510477c9b3a57a1ee9a0e1daf888cb6032ee90ee4447f624de8b"}
- id: conv_grad_input/layers/g9-c9to9-in11x64-k5x5-s2x2-p1x1to2x2-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,11,64], strides: [2,2], pads: [1,1,2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,5,32], formula: *f19, view: padded-rows}
    w: {shape: [9,1,5,5], formula: *f29, view: channel-slice}
  out: *o2
  expect: {shape: [1,9,11,64], digest: "197651507f4968aec850f977c095ad05cf25b31448767f1ba3eff495d83d412d"}
- id: conv_grad_input/layers/g33-c33to33-in12x45-k1x1-x-channel-slice-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,33,12,45], groups: 33}
  inputs:
    dy: {shape: [1,33,12,45], formula: *f24, view: offset}
    w: {shape: [33,1,1,1], formula: *f13}
  out: *o11
  expect: {shape: [1,33,12,45], digest: "6fd181dbe7aebac410091a47c2f51ccdef065bff26708dad67410912235bb787"}
- id: conv_grad_input/layers/n16-c1to1-in129x4-k3x3-p1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,1,129,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,129,4], formula: *f42}
    w: {shape: [1,1,3,3], formula: *f19}
  expect: {shape: [16,1,129,4], digest: b82bbf097e52ef4346a1076d1d96f1556303be4ca319054edbd5e19f2915f2a0}
- id: conv_grad_input/layers/n8-g8-c1280to24-in1x1-k1x1-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,1280,1,1], groups: 8}
  inputs:
    dy: {shape: [8,24,1,1], formula: *f24, view: channels-last}
    w: {shape: [24,160,1,1], formula: *f30}
  expect: {shape: [8,1280,1,1], digest: b862791a38630418100becb40d6939e6a083ab1a4a6846af1a3c7a00e35603a8}
- id: conv_grad_input/layers/g2-c6to534-in32-k10-p4-w-channel-slice-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,6,32], pads: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,534,31], formula: *f32, view: stepped}
    w: {shape: [534,3,10], formula: *f11, view: channel-slice}
  expect: {shape: [1,6,32], digest: "57f8e8643da41713214b553a6df9d8a47697b5debe519153aec10f9c220107d8"}
- id: conv_grad_input/layers/g48-c48to144-in45-k5-d2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,45], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [1,144,37], formula: *f39}
    w: {shape: [144,1,5], formula: *f9, view: channels-last}
  out: *o3
  expect: {shape: [1,48,45], digest: "1f80e1e0074105584f6bf5b890956bdcd83d12da32acdac81c5fa175fcbc8914"}
- id: conv_grad_input/layers/c3to2-in3x32-k6x6-p4x4to3x0
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,32], pads: [4,4,3,0]}
  inputs:
    dy: {shape: [1,2,5,31], formula: *f15}
    w: {shape: [2,3,6,6], formula: *f33}
  expect: {shape: [1,3,3,32], digest: fc5d27343d146bdec88c8b616ab75e5ecdd0b293f4ffcbce355189cf14269fcb}
- id: conv_grad_input/layers/c4to3-in133x13-k5x5-s3x3-d2x2-p4x1to3x3-w-padded-rows-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,4,133,13], strides: [3,3], pads: [4,1,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,44,3], formula: *f29, view: channel-slice}
    w: {shape: [3,4,5,5], formula: *f24, view: padded-rows}
  out: *o5
  expect: {shape: [1,4,133,13], digest: c17c2366210640c972ca99291919a4526a021b896b188cff81babb72c092719f}
- id: conv_grad_input/layers/n8-g48-c48to48-in1x4-k7x7-s2x2-p3x3-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,48,1,4], strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    dy: {shape: [8,48,1,2], formula: *f15}
    w: {shape: [48,1,7,7], formula: *f33, view: channel-slice}
  expect: {shape: [8,48,1,4], digest: f448bec3cbe586ae4ab6cf72bbc405249863e0bc23aa3b0a0a376870bde9a629}
- id: conv_grad_input/layers/c29to96-in1x7-k3x3-s4x3-p1x4to1x0-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,29,1,7], strides: [4,3], pads: [1,4,1,0]}
  inputs:
    dy: {shape: [1,96,1,3], formula: *f7, view: channels-last}
    w: {shape: [96,29,3,3], formula: *f8, view: channels-last}
  out: *o8
  expect: {shape: [1,29,1,7], digest: "12fd0136de848016bdc15fa1be2a80b61cfdc68d923f65c994dd085827dba4e6"}
- id: conv_grad_input/layers/g16-c64to1024-in4-k5-p0to1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,4], pads: [0,1], groups: 16}
  inputs:
    dy: {shape: [1,1024,1], formula: *f18}
    w: {shape: [1024,4,5], formula: *f31}
  expect: {shape: [1,64,4], digest: "9e2ef441d97e8a5d7ba9f3e1caf9c6590ea5e449403868b6b2e6f091973d479b"}
- id: conv_grad_input/layers/n3-c64to1-in144-k5-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,64,144]}
  inputs:
    dy: {shape: [3,1,140], formula: *f15, view: channels-last}
    w: {shape: [1,64,5], formula: &f53 {seed: 8, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [3,64,144], digest: a6a1704bd08477e6115fcdadd1dd9f57a92e8f85eaa207b0a2b28c73db248a4e}
- id: conv_grad_input/layers/c12to23-in5x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,12,5,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,23,5,32], formula: *f20, view: channels-last}
    w: {shape: [23,12,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,12,5,32], digest: "4346946fec3c53acf77436bbac2aa04080691c5c62a0f940503d66b599a3e093"}
- id: conv_grad_input/layers/n17-c45to259-in1x1-k1x1-w-offset-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,45,1,1]}
  inputs:
    dy: {shape: [17,259,1,1], formula: *f51, view: stepped}
    w: {shape: [259,45,1,1], formula: *f50, view: offset}
  out: *o3
  expect: {shape: [17,45,1,1], digest: "1b2f61eb13ffb12367414a5cfdd03af9bf6e9d3e27c01e3d99ca1e30205fb25b"}
- id: conv_grad_input/layers/n8-c32to3-in2x56-k3x3-s2x2-p1x0to0x1-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,32,2,56], strides: [2,2], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [8,3,1,28], formula: *f24, view: offset}
    w: {shape: [3,32,3,3], formula: *f14}
  out: *o3
  expect: {shape: [8,32,2,56], digest: e47edd5f1e254ee84c967efc6d767b3c8ad9405f21cb8d0bf4c49fb1d63a7942}
- id: conv_grad_input/layers/n17-c3to48-in1x64-k3x3-s3x3-p1x1-x-channel-slice-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [17,3,1,64], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,48,1,22], formula: *f15, view: transposed}
    w: {shape: [48,3,3,3], formula: *f16}
  out: *o8
  expect: {shape: [17,3,1,64], digest: "05e736fb8d9bbe513a047b8a7aab0342f28bebb4d2c303cad9e601bc979d5df4"}
- id: conv_grad_input/layers/c320to1-in10x2-k3x2-s3x2-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,320,10,2], strides: [3,2]}
  inputs:
    dy: {shape: [1,1,3,1], formula: *f27, view: stepped}
    w: {shape: [1,320,3,2], formula: *f19}
  expect: {shape: [1,320,10,2], digest: "2f4b34f446ce84acb5741ebc45f0c1a76a1e741f08e59877d7a424f5b66da9d6"}
- id: conv_grad_input/layers/n16-g2-c6to8-in10x27-k3x3-s3x1-d4x2-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,6,10,27], strides: [3,1], dilations: [4,2], groups: 2}
  inputs:
    dy: {shape: [16,8,1,23], formula: *f14, view: padded-rows}
    w: {shape: [8,3,3,3], formula: *f3}
  out: *o5
  expect: {shape: [16,6,10,27], digest: "8a99cceb5524ceb95a76b4b9c804877edbe681c4fffe2e28d0ea2c573a3a6a33"}
- id: conv_grad_input/layers/c4to28-in1x36x57-k1x7x1-s2x2x2-p0x3x0-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,4,1,36,57], strides: [2,2,2], pads: [0,3,0,0,3,0]}
  inputs:
    dy:
      shape: [1,28,1,18,29]
      formula: *f30
      view: channels-last
    w: {shape: [28,4,1,7,1], formula: *f3}
  out: *o5
  expect: {shape: [1,4,1,36,57], digest: fc8c42b97c7f1e522de9f8ee32e9ec6b1c3d456d32bf67aa1986b3a78ae3aa8e}
- id: conv_grad_input/layers/c64to3-in1x262-k3x3-s2x2-p1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,262], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,131], formula: *f19}
    w: {shape: [3,64,3,3], formula: *f29}
  expect: {shape: [1,64,1,262], digest: "66a1754322cfba6affb57364197b0446faec214c712fd8b3e16b7b938786170a"}
- id: conv_grad_input/layers/c1to69-in23x3x4-k4x4x4-p1x1x1-x-channels-last-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,1,23,3,4], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,69,22,2,3], formula: *f36, view: offset}
    w: {shape: [69,1,4,4,4], formula: *f32}
  out: *o5
  expect: {shape: [1,1,23,3,4], digest: "65940054ed495ac593de5a897f49417254da6105439edaf23004ff1d8b8f7f33"}
- id: conv_grad_input/layers/n16-c1to1-in1x266-k2x2-s2x2-d6x1-p3x0-w-transposed-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,1,266], strides: [2,2], pads: [3,0,3,0], dilations: [6,1]}
  inputs:
    dy: {shape: [16,1,1,133], formula: *f22, view: transposed}
    w: {shape: [1,1,2,2], data: -5 -1 -5 5, view: transposed}
  out: *o6
  expect: {shape: [16,1,1,266], digest: c1227871b66d8d572921c753f542bc89a7aa7df3532e3382b61e5ad1e1bfbb51}
- id: conv_grad_input/layers/n8-g40-c40to40-in1x1x23-k1x1x1-d1x2x1-p1x0x3-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,40,1,1,23], pads: [1,0,3,1,0,3], dilations: [1,2,1], groups: 40}
  inputs:
    dy: {shape: [8,40,3,1,29], formula: *f48, view: channels-last}
    w: {shape: [40,1,1,1,1], formula: *f25}
  expect: {shape: [8,40,1,1,23], digest: "48a4aca53a6c2ecb9e98a5c9844895581f1de47191a6d7761d7d71288c2c08eb"}
- id: conv_grad_input/layers/n8-c3to320-in1x1-k3x3-s5x1-p1x1-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,1,1], strides: [5,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,320,1,1], formula: *f32}
    w: {shape: [320,3,3,3], formula: *f11}
  out: *o1
  expect: {shape: [8,3,1,1], digest: "4a513ca0a4aa5c884c5940b9b015dc8d6ce28a5136c6778e228af82a972c936d"}
- id: conv_grad_input/layers/n3-c45to64-in2x62-k4x1-s1x2-p1x0
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,45,2,62], strides: [1,2], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [3,64,1,31], formula: *f17}
    w: {shape: [64,45,4,1], formula: *f18}
  expect: {shape: [3,45,2,62], digest: "1722b29ac31d54e588f02a15f452e2fe0aba93eac1773b17e621db674faa54f9"}
- id: conv_grad_input/layers/n8-g2-c6to94-in2x78-k2x2-s2x2-w-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,6,2,78], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,94,1,39], formula: *f21}
    w: {shape: [94,3,2,2], formula: *f24, view: channels-last}
  expect: {shape: [8,6,2,78], digest: daf1ee5b2bd5f5bf4f7b34360ff73ee4e3d39d1465c3425f6e38af374c64a976}
- id: conv_grad_input/layers/g2-c2to2-in65x72-k3x3-s2x2-p0x0to1x1-w-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,2,65,72], strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,32,36], formula: *f15}
    w: {shape: [2,1,3,3], formula: *f53, view: offset}
  out: *o3
  expect: {shape: [1,2,65,72], digest: "99e3be30f9101bae808aa457b524117c6e8254862016e4c090a68ee239b64053"}
- id: conv_grad_input/layers/c32to144-in1x64-k3x3-s3x3-p1x1-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,64], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,144,1,22], formula: *f8, view: channels-last}
    w: {shape: [144,32,3,3], formula: *f5}
  out: *o3
  expect: {shape: [1,32,1,64], digest: "4a6ac21db3213d9fd639c59e5c16d1bf1dbbc13836d4cb025216e533be8e2128"}
- id: conv_grad_input/layers/n8-g2-c6to8-in2x34x8-k1x1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [8,6,2,34,8], groups: 2}
  inputs:
    dy: {shape: [8,8,2,34,8], formula: *f42}
    w: {shape: [8,3,1,1,1], formula: *f19}
  out: *o3
  expect: {shape: [8,6,2,34,8], digest: ffd611645a55b7ae5d4dcf40cccf9e0ea600f19ed6566b3d8521586af5c1e54f}
- id: conv_grad_input/layers/n16-c144to1-in1x3-k9x1-s4x2-p4x0-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,144,1,3], strides: [4,2], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [16,1,1,2], formula: *f35, view: stepped}
    w: {shape: [1,144,9,1], formula: *f15, view: channels-last}
  expect: {shape: [16,144,1,3], digest: e157148a096c4afa62bf6e31d17a8a21eafed5a5ea213b8f1c16b663fac5f18e}
- id: conv_grad_input/layers/g129-c129to129-in1x55-k2x2-s2x2-p4x4to0x0-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,129,1,55], strides: [2,2], pads: [4,4,0,0], groups: 129}
  inputs:
    dy: {shape: [1,129,2,29], formula: *f38}
    w: {shape: [129,1,2,2], formula: *f45, view: padded-rows}
  out: *o5
  expect: {shape: [1,129,1,55], digest: "7d930d453d34d1646c1e1b684c95d601a9ab866a0ae20db88465da98530b8702"}
- id: conv_grad_input/layers/n16-g2-c2to2-in65x16-k5x5-s4x4-p0x0to3x0-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,2,65,16], strides: [4,4], pads: [0,0,3,0], groups: 2}
  inputs:
    dy: {shape: [16,2,16,3], formula: *f15, view: stepped}
    w: {shape: [2,1,5,5], formula: *f33}
  out: *o5
  expect: {shape: [16,2,65,16], digest: f58a8e22e86e5efb59ee4d06d64fd6d7e6be320bf8ec59b109330c153fc9499e}
- id: conv_grad_input/layers/c3to3-in64x64-k4x4-s2x2-p0x0to1x1-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,64,64], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,3,31,31], formula: *f3, view: channels-last}
    w: {shape: [3,3,4,4], formula: *f23}
  out: *o3
  expect: {shape: [1,3,64,64], digest: bef4d8500aa412e51372c0841b17765a81ff958a9f4289594e6f0db00831f80b}
- id: conv_grad_input/layers/n2-c8to69-in45x20-k1x1-s2x1-p3x0to1x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [2,8,45,20], strides: [2,1], pads: [3,0,1,1]}
  inputs:
    dy: {shape: [2,69,25,21], formula: *f21}
    w: {shape: [69,8,1,1], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [2,8,45,20], digest: "3b7cd1c6c045e994dbdfb5ea0e370e2a50e58617a6557d4be33a3e0f0547e50a"}
- id: conv_grad_input/layers/g9-c9to189-in2x5x5-k5x5x5-p1x1x1to2x0x2-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,9,2,5,5], pads: [1,1,1,2,0,2], groups: 9}
  inputs:
    dy: {shape: [1,189,1,2,4], formula: *f32, view: stepped}
    w: {shape: [189,1,5,5,5], formula: *f11}
  expect: {shape: [1,9,2,5,5], digest: "19b0354f10602ee3d6fb029db1f6ff9e2f187566d09d99df41c67dc9beb31909"}
- id: conv_grad_input/layers/n2-c64to32-in7x29-k7x1-s2x2-d1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [2,64,7,29], strides: [2,2], dilations: [1,3]}
  inputs:
    dy: {shape: [2,32,1,15], formula: *f2, view: channels-last}
    w: {shape: [32,64,7,1], formula: *f17, view: channels-last}
  out: *o7
  expect: {shape: [2,64,7,29], digest: e39f5bf5f758b2d623717505fc46be2d0efe4c19cdb22869296bbc32ad6cc2ed}
- id: conv_grad_input/layers/g3-c237to12-in3x12-k3x3-s3x3-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,237,3,12], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,12,1,4], formula: *f3, view: stepped}
    w: {shape: [12,79,3,3], formula: *f23}
  out: *o6
  expect: {shape: [1,237,3,12], digest: b2f007528145746425b1545561cf65e2891876a4bafad72c460eb286c55fef3f}
- id: conv_grad_input/layers/n3-g2-c128to128-in9x2-k1x4-s2x2-p0x1-x-channels-last-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,128,9,2], strides: [2,2], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [3,128,5,1], formula: *f27, view: offset}
    w: {shape: [128,64,1,4], formula: *f19}
  out: *o7
  expect: {shape: [3,128,9,2], digest: "97d414ddcc394476f0ca75e4afad1d273d22737902bb8bcad87c2afd157cf87a"}
- id: conv_grad_input/layers/n17-g129-c129to129-in1x1-k3x3-d6x2-p6x2-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [17,129,1,1], pads: [6,2,6,2], dilations: [6,2], groups: 129}
  inputs:
    dy: {shape: [17,129,1,1], formula: *f44}
    w: {shape: [129,1,3,3], formula: *f22}
  out: *o8
  expect: {shape: [17,129,1,1], digest: ee771487c46f59262adf3ba046145c101991407e3b55346691aadaba1988706b}
- id: conv_grad_input/layers/n8-c47to21-in2x17-k3x3-s2x2-p0x0to1x1-w-transposed-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,47,2,17], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,21,1,8], formula: *f1, view: channels-last}
    w: {shape: [21,47,3,3], formula: *f2, view: transposed}
  out: *o7
  expect: {shape: [8,47,2,17], digest: ddf4c2119ec8eed9fd234dd9a24a5333447bedda959b623972a6e6dc4eebff2a}
- id: conv_grad_input/layers/g8-c128to24-in1x9x5-k3x3x3-s2x2x2-d6x6x6-p6x6x6-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,1,9,5], strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [6,6,6], groups: 8}
  inputs:
    dy: {shape: [1,24,1,5,3], formula: *f15, view: channels-last}
    w: {shape: [24,16,3,3,3], formula: *f33}
  expect: {shape: [1,128,1,9,5], digest: "4d764cf8c4e4339f295feb56778d7ff92232f70ff1821224be38566751656ccb"}
- id: conv_grad_input/layers/c1to64-in11x68x45-k11x3x1-s3x2x2
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,11,68,45], strides: [3,2,2]}
  inputs:
    dy: {shape: [1,64,1,33,23], formula: *f7}
    w: {shape: [64,1,11,3,1], formula: *f8}
  expect: {shape: [1,1,11,68,45], digest: "23e45618510f0357209d1bdcc8584a20696ad249536bf1c3099d7818a1ce8b0a"}
- id: conv_grad_input/layers/n8-g5-c40to20-in88-k1-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,40,88], strides: [2], groups: 5}
  inputs:
    dy: {shape: [8,20,44], formula: *f15, view: channels-last}
    w: {shape: [20,8,1], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [8,40,88], digest: cdf399a1f9523eed7045f2d85cd65a81d8e2df443638d4d851b76080403f0576}
- id: conv_grad_input/layers/g16-c16to16-in65x4-k5x5-p2x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,16,65,4], pads: [2,2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,65,4], formula: *f3}
    w: {shape: [16,1,5,5], formula: *f35}
  expect: {shape: [1,16,65,4], digest: "85be0a7f3bd2b110373fa0a65226c2e26dea5206834541770ec95a8eef0d7225"}
- id: conv_grad_input/layers/n8-c71to64-in47-k1-s2-p1to8
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,71,47], strides: [2], pads: [1,8]}
  inputs:
    dy: {shape: [8,64,28], formula: *f3}
    w: {shape: [64,71,1], formula: *f23}
  expect: {shape: [8,71,47], digest: "5dc956e0c7e26e44b5f4b0d06a568e0eed34d4e1342a1cb35249583e96744e08"}
- id: conv_grad_input/layers/c32to16-in34x34-k1x1-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,34,34]}
  inputs:
    dy: {shape: [1,16,34,34], formula: *f39, view: stepped}
    w: {shape: [16,32,1,1], formula: *f9}
  expect: {shape: [1,32,34,34], digest: "761bc3c94bdec726436102edee325a542cdc46db80955b105fb947f0edf7d483"}
- id: conv_grad_input/layers/n17-g16-c16to32-in32-k3-p1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [17,16,32], pads: [1,1], groups: 16}
  inputs:
    dy: {shape: [17,32,32], formula: *f37, view: channels-last}
    w: {shape: [32,1,3], formula: *f38, view: channels-last}
  out: *o3
  expect: {shape: [17,16,32], digest: "6430a6afddda4c3b26c1895ee8480764cc96e988315c6049d94b8f914e8e1421"}
- id: conv_grad_input/layers/n17-c48to4-in1x29-k1x1-w-transposed-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [17,48,1,29]}
  inputs:
    dy: {shape: [17,4,1,29], formula: *f24}
    w: {shape: [4,48,1,1], formula: *f30, view: transposed}
  out: *o9
  expect: {shape: [17,48,1,29], digest: "8485053611256c058da8cc0825f7a7f845a9ef73913cc1d1e8a50ec3e896f1a7"}
- id: conv_grad_input/layers/n2-g16-c16to16-in13x45-k3x3-s2x2-w-offset-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,16,13,45], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [2,16,6,22], formula: *f13}
    w: {shape: [16,1,3,3], formula: *f3, view: offset}
  out: *o5
  expect: {shape: [2,16,13,45], digest: "0882deab3939a922d38773783ca1d565fec39b0f40ce63b02ce8901b0e440b04"}
- id: conv_grad_input/layers/n16-c29to16-in1x3-k11x1-s3x2-p5x0-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,29,1,3], strides: [3,2], pads: [5,0,5,0]}
  inputs:
    dy: {shape: [16,16,1,2], formula: *f17, view: channel-slice}
    w: {shape: [16,29,11,1], formula: *f18}
  out: *o4
  expect: {shape: [16,29,1,3], digest: d32b79ae99a27b79ebf984ebc39e60016b5bcef725d7719f25135fe96aca8983}
- id: conv_grad_input/layers/n16-g2-c2to16-in1x127-k1x1-s2x2-x-padded-rows-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,2,1,127], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,16,1,64], formula: *f35, view: transposed}
    w: {shape: [16,1,1,1], formula: *f15}
  out: *o6
  expect: {shape: [16,2,1,127], digest: "3e74ffdb732327e2f03f14f6ab1b17cefce424000eca720eb47e02fe2ed5710b"}
- id: conv_grad_input/layers/n8-g9-c9to36-in65x3-k11x2-s4x4-p5x0-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [8,9,65,3], strides: [4,4], pads: [5,0,5,0], groups: 9}
  inputs:
    dy: {shape: [8,36,17,1], formula: *f19}
    w: {shape: [36,1,11,2], formula: *f29, view: padded-rows}
  out: *o5
  expect: {shape: [8,9,65,3], digest: "0ca9e42e49b93bd462fb83b646010595678d73834a7fd94058b29416fa4b310e"}
- id: conv_grad_input/layers/c47to1-in72x3-k5x5-p1x1to0x1-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,72,3], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,1,69,1], formula: *f15, view: channels-last}
    w: {shape: [1,47,5,5], formula: *f33, view: channels-last}
  out: *o9
  expect: {shape: [1,47,72,3], digest: cff22059d1d39ca99f0e65838626496e476f3b13885e8eca96bc04f6a6fe2297}
- id: conv_grad_input/layers/n9-c1to47-in5x16x16-k5x5x5-s5x5x5-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [9,1,5,16,16], strides: [5,5,5]}
  inputs:
    dy: {shape: [9,47,1,3,3], formula: *f7}
    w: {shape: [47,1,5,5,5], formula: *f8}
  out: *o5
  expect: {shape: [9,1,5,16,16], digest: "2e40c27cb67f88d7943343355ca8be54686ef731599d4845d2b303154a1a120d"}
- id: conv_grad_input/layers/c288to32-in1x128-k1x1-s2x2-w-transposed-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,288,1,128], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,1,64], formula: *f4, view: stepped}
    w: {shape: [32,288,1,1], formula: *f15, view: transposed}
  out: *o3
  expect: {shape: [1,288,1,128], digest: "2d8de5b7ab8ce13ba8030b27b31640d6c35fc7f2e47f6d7c5a52550e2c59e852"}
- id: conv_grad_input/layers/g48-c48to48-in8x17-k3x3-s2x2-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: &a1 {x_shape: [1,48,8,17], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,3,8], formula: *f38, view: padded-rows}
    w: {shape: [48,1,3,3], formula: *f45}
  expect: {shape: [1,48,8,17], digest: accc9bf830111a18127fb74ea59af7a59c1b65075e35aee599350d5de4427462}
- id: conv_grad_input/layers/c32to3-in46x46-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,46,46], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,23,23], formula: *f24}
    w: {shape: [3,32,3,3], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,32,46,46], digest: ec75b573d7ecc359dd5f7530da3ce3f12595e902ca750b43e4d6d112b9c66163}
- id: conv_grad_input/layers/g129-c129to129-in1x13-k5x5-p2x2-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,1,13], pads: [2,2,2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,1,13], formula: *f24}
    w: {shape: [129,1,5,5], formula: *f14}
  out: *o4
  expect: {shape: [1,129,1,13], digest: "281a1866bc033bb01e962e09d0cc368c1db7e73616686e015b32d8c5d757c8b3"}
- id: conv_grad_input/layers/g48-c48to48-in2x7x7-k3x3x3-s2x2x2-d4x2x4-p4x2x4-w-stepped-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,48,2,7,7], strides: [2,2,2], pads: [4,2,4,4,2,4], dilations: [4,2,4], groups: 48}
  inputs:
    dy: {shape: [1,48,1,4,4], formula: *f46}
    w: {shape: [48,1,3,3,3], formula: *f19, view: stepped}
  out: *o4
  expect: {shape: [1,48,2,7,7], digest: "04feb5e1a1cf2434e1f29171f2240222cdad9d3b482bd79a6b5f854411f555af"}
- id: conv_grad_input/layers/n3-c64to29-in1x29-k3x3-p1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,1,29], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,29,1,29], formula: *f18}
    w: {shape: [29,64,3,3], formula: *f31}
  out: *o3
  expect: {shape: [3,64,1,29], digest: "724556fcef2157a5d1620a80a596606c730b923fabbe8ecb34f5b0795d91f410"}
- id: conv_grad_input/layers/g33-c33to99-in98x8-k1x1-s3x2-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,33,98,8], strides: [3,2], groups: 33}
  inputs:
    dy: {shape: [1,99,33,4], formula: *f13, view: padded-rows}
    w: {shape: [99,1,1,1], formula: *f3}
  expect: {shape: [1,33,98,8], digest: "5a6a467cf25392d74540d3877dc55cffe794a8174aabad3b4f104e527abab569"}
- id: conv_grad_input/layers/n9-c128to1-in1x4-k1x1-s3x3-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [9,128,1,4], strides: [3,3]}
  inputs:
    dy: {shape: [9,1,1,2], formula: *f15}
    w: {shape: [1,128,1,1], formula: *f16}
  out: *o1
  expect: {shape: [9,128,1,4], digest: a1b6293ee98276f0805724b0e9f14f57b24e91ad01de98b960b2b02cf07f3eef}
- id: conv_grad_input/layers/n3-g16-c16to16-in19x19-k4x3-s3x3-p1x1to2x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [3,16,19,19], strides: [3,3], pads: [1,1,2,1], groups: 16}
  inputs:
    dy: {shape: [3,16,7,7], formula: *f35}
    w: {shape: [16,1,4,3], formula: *f15}
  out: *o3
  expect: {shape: [3,16,19,19], digest: "6d89f66e92e636507a08e82af545e77c9cffbc1fcd93973dd9d08e05f8bffcfa"}
- id: conv_grad_input/layers/n8-c320to3-in13-k3-s3
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [8,320,13], strides: [3]}
  inputs:
    dy: {shape: [8,3,4], formula: *f44}
    w: {shape: [3,320,3], formula: *f22}
  out: *o3
  expect: {shape: [8,320,13], digest: "6c170738e5eef0d39f464bb791015c327598340f4ba030e88e13aff8fc93f918"}
- id: conv_grad_input/layers/n17-g2-c64to58-in3x3-k1x1-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [17,64,3,3], groups: 2}
  inputs:
    dy: {shape: [17,58,3,3], formula: *f46}
    w: {shape: [58,32,1,1], formula: *f19, view: channel-slice}
  out: *o5
  expect: {shape: [17,64,3,3], digest: "95837f80b0ff9b246fac73f5d95f62ac886f9f3ee6a3a101761748838cc033b7"}
- id: conv_grad_input/layers/g2-c2to8-in5x32x32-k1x1x1-s2x2x2-w-transposed-x-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,2,5,32,32], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,3,16,16], formula: *f24}
    w: {shape: [8,1,1,1,1], formula: *f30, view: transposed}
  out: &o12 {view: stepped, fill: finite}
  expect: {shape: [1,2,5,32,32], digest: "1a5dd80d8f3519ac081ff1106e4eba7513d6d19fcd869c377fa97fdb4d7d1dfc"}
- id: conv_grad_input/layers/n3-g2-c64to276-in12-k1-s4-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,12], strides: [4], groups: 2}
  inputs:
    dy: {shape: [3,276,3], formula: *f28, view: transposed}
    w: {shape: [276,32,1], formula: *f1}
  expect: {shape: [3,64,12], digest: "16eda008acf83adf5722948844ee0fae10f1c72381e52292af80c15be21fd376"}
- id: conv_grad_input/layers/n17-c71to3-in1x1-k3x5-s5x2-p1x2-w-channel-slice-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,71,1,1], strides: [5,2], pads: [1,2,1,2]}
  inputs:
    dy: {shape: [17,3,1,1], formula: *f24, view: transposed}
    w: {shape: [3,71,3,5], formula: *f14, view: channel-slice}
  expect: {shape: [17,71,1,1], digest: "55008fb6f691cc7c00432ea09a3f80df47459343f41deb88394e473241f9db00"}
- id: conv_grad_input/layers/g48-c48to144-in8x17-k6x3-s2x2-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a1
  inputs:
    dy: {shape: [1,144,2,8], formula: *f3, view: channels-last}
    w: {shape: [144,1,6,3], formula: *f35}
  out: *o3
  expect: {shape: [1,48,8,17], digest: "626807865be9fa94e9c9f44f5545cffd34461c23e7e250a25b3b5744ba7923e5"}
- id: conv_grad_input/layers/c32to28-in3x68-k3x3-s4x4-d1x3-w-offset-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,3,68], strides: [4,4], dilations: [1,3]}
  inputs:
    dy: {shape: [1,28,1,16], formula: *f28, view: channels-last}
    w: {shape: [28,32,3,3], formula: *f1, view: offset}
  expect: {shape: [1,32,3,68], digest: "09dfeeb3edc651f94aefa8b72ae978a9e04657961e3b733f98b8b8dfca295883"}
- id: conv_grad_input/layers/c64to1-in19x19-k3x10-d2x2-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,19,19], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,15,1], data: -1 -3 1 2 -1 2 2 -1 -3 1 1 -3 -1 -2 3, view: channel-slice}
    w: {shape: [1,64,3,10], formula: *f29}
  out: *o5
  expect: {shape: [1,64,19,19], digest: ae717d1ac849bce0a53c9ff10678714f886d2b00373ae34b2df9475d5764d436}
- id: conv_grad_input/layers/n2-c16to1-in39x32-k2x2-s2x2-x-transposed-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,16,39,32], strides: [2,2]}
  inputs:
    dy: {shape: [2,1,19,16], formula: *f37, view: offset}
    w: {shape: [1,16,2,2], formula: *f38}
  out: *o4
  expect: {shape: [2,16,39,32], digest: "7afc6e6fdd41dd82e517a1ebb5ad6015fd12736bbcf228568225c5797db6e356"}
- id: conv_grad_input/layers/c31to64-in13-k5-s4-p0to1-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,31,13], strides: [4], pads: [0,1]}
  inputs:
    dy: {shape: [1,64,3], formula: *f21, view: channel-slice}
    w: {shape: [64,31,5], formula: *f24}
  expect: {shape: [1,31,13], digest: c6064d32483158371cab5d43522c514b7031fafd2ca93abcd173b2c732b343f6}
- id: conv_grad_input/layers/n16-g2-c2to4-in1x2x71-k3x3x3-s3x3x3-d2x2x2-p2x2x2-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,2,1,2,71], strides: [3,3,3], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,4,1,1,24], formula: *f29}
    w: {shape: [4,1,3,3,3], formula: *f24}
  out: *o5
  expect: {shape: [16,2,1,2,71], digest: "61e4f6d5933717331e2346c4ce086a692ace54d624518bcdc681f4ae8500640d"}
- id: conv_grad_input/layers/n17-g2-c2to520-in6x4-k6x6-p0x0to0x2-w-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [17,2,6,4], pads: [0,0,0,2], groups: 2}
  inputs:
    dy: {shape: [17,520,1,1], formula: *f32, view: channels-last}
    w: {shape: [520,1,6,6], formula: *f11, view: channel-slice}
  expect: {shape: [17,2,6,4], digest: "30cde6d02e02b373bacc0fc07e0b4caed06789196a3726629c6c49af7547be2a"}
- id: conv_grad_input/layers/c4to3-in35x15-k5x5-p2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,35,15], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,35,15], formula: *f15, view: channels-last}
    w: {shape: [3,4,5,5], formula: *f33}
  out: *o7
  expect: {shape: [1,4,35,15], digest: "9287ccaf9cae29b5427297506b71fceb5147a3bcb4d8e4774c2945666ad20194"}
- id: conv_grad_input/layers/n2-g8-c8to8-in36x36-k3x3-d3x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,8,36,36], dilations: [3,2], groups: 8}
  inputs:
    dy: {shape: [2,8,30,32], formula: *f38}
    w: {shape: [8,1,3,3], formula: *f45}
  expect: {shape: [2,8,36,36], digest: b4e1b124e2e61ad87d60b6b3ac36ed5686118972446fe141ff90920621fd3470}
- id: conv_grad_input/layers/n16-c3to8-in1x25-k2x2-d2x2-p3x4to3x5-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,1,25], pads: [3,4,3,5], dilations: [2,2]}
  inputs:
    dy: {shape: [16,8,5,32], formula: *f23}
    w: {shape: [8,3,2,2], formula: *f15, view: channels-last}
  expect: {shape: [16,3,1,25], digest: "94da8b10ec9664f2e9e0a3d9b15fe6be0e009404f06cf3caf72a7e3fae8ff483"}
- id: conv_grad_input/layers/n9-g2-c64to64-in8-k2-s2-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [9,64,8], strides: [2], groups: 2}
  inputs:
    dy: {shape: [9,64,4], formula: *f24, view: channels-last}
    w: {shape: [64,32,2], formula: *f14}
  expect: {shape: [9,64,8], digest: b6114e41b3971abe22b7adfaa9871512085235970d4b1a975c257ce563c1ecb5}
- id: conv_grad_input/layers/n3-c141to3-in3x3x3-k4x1x4-p0x0x0to1x0x1-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,141,3,3,3], pads: [0,0,0,1,0,1]}
  inputs:
    dy: {shape: [3,3,1,3,1], data: -2 1 -2 1 2 3 3 -3 -3 -3 3 1 -3 1 -3 1 1 -1 3 -2 -3 -3 3 3 3 -3 1}
    w: {shape: [3,141,4,1,4], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [3,141,3,3,3], digest: "7e7a4fbbff9e1843b90cf7b39c0805e35bc9a7b99921c2f4e70fb05a48189451"}
- id: conv_grad_input/layers/n8-c1to8-in9x224-k1x1-s2x2-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,9,224], strides: [2,2]}
  inputs:
    dy: {shape: [8,8,5,112], formula: *f52}
    w: {shape: [8,1,1,1], data: -1 -5 -3 1 -5 5 -3 -4, view: channels-last}
  out: *o2
  expect: {shape: [8,1,9,224], digest: "72af20d1f75c306150c2ecf752e9bcedbb5921781374962a0a2f2863193ee10d"}
- id: conv_grad_input/layers/n16-c1to45-in9x32-k5x3-d2x2-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,1,9,32], dilations: [2,2]}
  inputs:
    dy: {shape: [16,45,1,28], formula: *f6, view: channels-last}
    w: {shape: [45,1,5,3], formula: *f34}
  out: *o3
  expect: {shape: [16,1,9,32], digest: "15ec7cb24e468de6ebf0f1e0c14636a4b9653c35d30b1dce85fd95b27ad438ec"}
- id: conv_grad_input/layers/c64to1-in1x58-k6x6-s2x2-p5x5to0x0-x-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,58], strides: [2,2], pads: [5,5,0,0]}
  inputs:
    dy: {shape: [1,1,1,29], formula: *f15, view: offset}
    w: {shape: [1,64,6,6], formula: *f16}
  out: *o5
  expect: {shape: [1,64,1,58], digest: "1cfd6786289574170c89fbd08007a3d2d61ebc1bbbabd2b00647aa4d4e9bf181"}
- id: conv_grad_input/layers/g2-c6to24-in29x29-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,6,29,29], groups: 2}
  inputs:
    dy: {shape: [1,24,29,29], formula: *f44, view: channels-last}
    w: {shape: [24,3,1,1], formula: *f22, view: channels-last}
  out: *o11
  expect: {shape: [1,6,29,29], digest: f78f734709cbdeffebfa58516ae70dfe959ab1f76591fbc2d506c148ab780349}
- id: conv_grad_input/layers/n8-c1to64-in3x64-k3x3-x-offset-y-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,1,3,64]}
  inputs:
    dy: {shape: [8,64,1,62], formula: *f7, view: transposed}
    w: {shape: [64,1,3,3], formula: *f8}
  out: *o1
  expect: {shape: [8,1,3,64], digest: "6b6ca4fad8c8f1e12efb20de5812176eeeedae3edba778a4a240c7408b51044f"}
- id: conv_grad_input/layers/c37to1-in4x1x64-k4x3x4-s4x4x4-d3x3x3-p3x3x13to3x3x14-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,37,4,1,64], strides: [4,4,4], pads: [3,3,13,3,3,14], dilations: [3,3,3]}
  inputs:
    dy:
      shape: [1,1,1,1,21]
      data: |
        -1 3 -3 -2 3 -3 1 1 -2 -3 2 3 3 1 -1 1 2 -3 -3 -1 3
      view: channels-last
    w: {shape: [1,37,4,3,4], formula: *f19}
  expect: {shape: [1,37,4,1,64], digest: aa7712c5119aa057effd48c3af449a5cfb83e9441e2d4c2060dd6d39641f4399}
- id: conv_grad_input/layers/g2-c2to2-in21x79-k3x3-s3x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,21,79], strides: [3,1], groups: 2}
  inputs:
    dy: {shape: [1,2,7,77], formula: *f4, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,2,21,79], digest: "98f7de27fe9d806f807fe343bebb0bd39c668d6116282554b3c38ebee984ec5c"}
- id: conv_grad_input/layers/n9-g16-c16to128-in8x16-k5x5-s5x5
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,16,8,16], strides: [5,5], groups: 16}
  inputs:
    dy: {shape: [9,128,1,3], formula: *f2}
    w: {shape: [128,1,5,5], formula: *f17}
  expect: {shape: [9,16,8,16], digest: "872baa3a44b211fbd4598bf95fbf05679313f3f7caea6ea172f6a40afe76aa8f"}
- id: conv_grad_input/layers/c80to3-in12x28-k2x2-d4x4-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,80,12,28], dilations: [4,4]}
  inputs:
    dy: {shape: [1,3,8,24], formula: *f4, view: offset}
    w: {shape: [3,80,2,2], formula: *f15, view: channels-last}
  expect: {shape: [1,80,12,28], digest: "3c7bebe274188003b6d520048b9c50c8712af70001079e33fea1674b3e0490bb"}
- id: conv_grad_input/layers/n2-g33-c33to33-in34x14-k1x1-p1x2to1x0-w-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,33,34,14], pads: [1,2,1,0], groups: 33}
  inputs:
    dy: {shape: [2,33,36,16], formula: *f15, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f16, view: transposed}
  expect: {shape: [2,33,34,14], digest: "072d3e61fa4de60bed830658f167bf5acb89a3727ec5fe48d05235cff85b8cb6"}
- id: conv_grad_input/layers/c44to1-in1x13x13-k3x3x3-d6x6x6-p6x6x6-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,44,1,13,13], pads: [6,6,6,6,6,6], dilations: [6,6,6]}
  inputs:
    dy: {shape: [1,1,1,13,13], formula: *f3}
    w: {shape: [1,44,3,3,3], formula: *f23, view: stepped}
  expect: {shape: [1,44,1,13,13], digest: "118c8f5b1fdf631d7c8cc73442ea0fd647dfd71487402c5a93a482e03fbbfd93"}
- id: conv_grad_input/layers/c13to12-in38x38-k7x7-s4x4-d2x2-p6x6
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,13,38,38], strides: [4,4], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [1,12,10,10], formula: *f11}
    w: {shape: [12,13,7,7], formula: *f12}
  expect: {shape: [1,13,38,38], digest: "825da5270adb9c76b296f5796f796fc1f7a5ccba78f476272cca23be0a09e75d"}
- id: conv_grad_input/layers/c4to20-in1x112x22-k2x2x2-s2x2x2-d3x2x2-p2x1x1to1x1x1-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,112,22], strides: [2,2,2], pads: [2,1,1,1,1,1], dilations: [3,2,2]}
  inputs:
    dy: {shape: [1,20,1,56,11], formula: *f20, view: channels-last}
    w: {shape: [20,4,2,2,2], formula: *f24}
  out: *o2
  expect: {shape: [1,4,1,112,22], digest: "72239dbff34a434d214057d004404d21411e8140d69d42bd37d2db662548b3b5"}
- id: conv_grad_input/layers/n3-g33-c33to33-in3x64-k3x3-s2x2-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,33,3,64], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [3,33,1,31], formula: *f22, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f39}
  out: *o3
  expect: {shape: [3,33,3,64], digest: f983960e53c2b9c65f3c4055a8d290118f4e8df237b0005d25c6758378360a19}
- id: conv_grad_input/layers/c269to32-in7x7-k2x1-d6x6-p0x0to3x2-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,269,7,7], pads: [0,0,3,2], dilations: [6,6]}
  inputs:
    dy: {shape: [1,32,4,9], formula: *f46, view: channels-last}
    w: {shape: [32,269,2,1], formula: *f19, view: channels-last}
  out: *o3
  expect: {shape: [1,269,7,7], digest: a18c40a1e844d6cc74028720e57763888257e378237cc3ccadfdc53e66a632af}
- id: conv_grad_input/layers/c64to1-in12x12-k6x3-s3x3-p1x0to2x0-w-channels-last-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,12,12], strides: [3,3], pads: [1,0,2,0]}
  inputs:
    dy: {shape: [1,1,4,4], data: -2 2 -1 2 -1 1 -2 -3 3 3 1 2 -3 -1 1 3}
    w: {shape: [1,64,6,3], formula: *f3, view: channels-last}
  out: *o4
  expect: {shape: [1,64,12,12], digest: "378598cf64c395308db030490f4c5de17c7039e0f0a47d27ce83f2efd0ef214d"}
- id: conv_grad_input/layers/n3-g144-c144to288-in3x3-k1x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: &a2 {x_shape: [3,144,3,3], groups: 144}
  inputs:
    dy: {shape: [3,288,3,3], formula: *f49, view: channels-last}
    w: {shape: [288,1,1,1], formula: &f54 {seed: 8, low: -9, high: 9}}
  out: *o3
  expect: {shape: [3,144,3,3], digest: "8d006ec29bacdb0a3239957423321d3ccf209a50b644520fac5a4789eefd46f4"}
- id: conv_grad_input/layers/n3-c37to3-in2x64-k1x9-s3x2-p0x4to0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,37,2,64], strides: [3,2], pads: [0,4,0,3]}
  inputs:
    dy: {shape: [3,3,1,32], formula: *f42, view: channels-last}
    w: {shape: [3,37,1,9], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [3,37,2,64], digest: "0f3008ce4458685ccb2439b67870fbdadc8a83a4a712eccb5d085c4c6918d2f3"}
- id: conv_grad_input/layers/n8-g2-c2to2-in10x112-k3x3-s2x2-p8x8to1x2
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,2,10,112], strides: [2,2], pads: [8,8,1,2], groups: 2}
  inputs:
    dy: {shape: [8,2,9,60], formula: *f38}
    w: {shape: [2,1,3,3], data: -5 3 1 -1 -3 -3 -3 -4 -5 1 2 -2 5 4 -1 2 1 4}
  out: *o3
  expect: {shape: [8,2,10,112], digest: ba7e715db981de2a992c445a12ad99ec57ad6883ac233e30e757c507f1468300}
- id: conv_grad_input/layers/n3-c32to4-in8x8-k7x7-s2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: &a3 {x_shape: [3,32,8,8], strides: [2,2]}
  inputs:
    dy: {shape: [3,4,1,1], data: 1 2 1 1 -2 2 2 1 -1 2 -2 -2}
    w: {shape: [4,32,7,7], formula: *f31, view: channels-last}
  out: *o5
  expect: {shape: [3,32,8,8], digest: "5ff18520572ab00eaaaaf33c698e4dffb06a2ec3de16367b0b1a865af00f3ad0"}
- id: conv_grad_input/layers/n16-c1to1-in4x263-k3x3-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,1,4,263]}
  inputs:
    dy: {shape: [16,1,2,261], formula: *f3, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f35}
  out: *o3
  expect: {shape: [16,1,4,263], digest: aed879149bea0a5a326dee098f6d4d61a8b7e4cd2a82a18623ae9b87e69ffa44}
- id: conv_grad_input/layers/n8-g4-c16to16-in8x8-k1x1-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,16,8,8], groups: 4}
  inputs:
    dy: {shape: [8,16,8,8], formula: *f22, view: padded-rows}
    w: {shape: [16,4,1,1], formula: *f39}
  out: *o3
  expect: {shape: [8,16,8,8], digest: "0903655064d69cc13f9fdec02aaf285bcf61d30cdf47a7d67bb91bb5018380ec"}
- id: conv_grad_input/layers/c3to28-in1x47-k7x7-s2x2-p3x3-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,1,47], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,28,1,24], formula: *f12}
    w: {shape: [28,3,7,7], formula: *f7}
  out: *o11
  expect: {shape: [1,3,1,47], digest: "81f162c19a67a335afade6d561dd611c45f98755099cb3d348110496fc33fd03"}
- id: conv_grad_input/layers/n3-c1to32-in1x2x192-k3x6x6-s2x2x2-p1x2x2-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,1,1,2,192], strides: [2,2,2], pads: [1,2,2,1,2,2]}
  inputs:
    dy: {shape: [3,32,1,1,96], formula: *f32}
    w: {shape: [32,1,3,6,6], formula: *f11}
  out: *o2
  expect: {shape: [3,1,1,2,192], digest: "621f5617f3313c506e296ef8cc2a6b64f10b2f0c85df680f40c9ec7e0590fb31"}
- id: conv_grad_input/layers/n8-g2-c62to64-in32-k3-p0to1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,62,32], pads: [0,1], groups: 2}
  inputs:
    dy: {shape: [8,64,31], formula: *f15}
    w: {shape: [64,31,3], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [8,62,32], digest: a6d0d8b933fad856f60c2a789edff415c9157e323ed120934ed617f25cab4b77}
- id: conv_grad_input/layers/n16-c3to4-in69x8-k1x4-s2x2-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,3,69,8], strides: [2,2]}
  inputs:
    dy: {shape: [16,4,35,3], formula: *f52}
    w: {shape: [4,3,1,4], formula: *f43, view: channels-last}
  out: *o3
  expect: {shape: [16,3,69,8], digest: b5e7276a9aa33b703713cd533c6eb7d65d4ca6ccb7e88d3f1356af1e7a6ccacc}
- id: conv_grad_input/layers/c128to16-in9x9-k3x3-s3x3-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,128,9,9], strides: [3,3]}
  inputs:
    dy: {shape: [1,16,3,3], formula: *f19}
    w: {shape: [16,128,3,3], formula: *f20, view: transposed}
  out: *o3
  expect: {shape: [1,128,9,9], digest: "9cebc6751c6998cc48980e4ca2ba75fa78c04d95041f47b42ddce4c2c03678e0"}
- id: conv_grad_input/layers/g2-c8to280-in3x137-k3x3-s2x2-d2x2-p2x2-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,8,3,137], strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,280,2,69], formula: *f36}
    w: {shape: [280,4,3,3], formula: *f32}
  out: *o7
  expect: {shape: [1,8,3,137], digest: "92292e36ab69b8f7f7a395abf8a01362ca07c355c8f12cb81222c6817703146f"}
- id: conv_grad_input/layers/n3-c16to64-in64-k5-s3-p1to8-w-stepped-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,16,64], strides: [3], pads: [1,8]}
  inputs:
    dy: {shape: [3,64,23], formula: *f30}
    w: {shape: [64,16,5], formula: *f3, view: stepped}
  out: *o5
  expect: {shape: [3,16,64], digest: d500bf1d6a5b83a53d63a9e2ed8769113182805a1d89bfa528b6d0ef27cf7565}
- id: conv_grad_input/layers/c4to64-in264-k7-d2-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,4,264], dilations: [2]}
  inputs:
    dy: {shape: [1,64,252], formula: *f24}
    w: {shape: [64,4,7], formula: *f13, view: transposed}
  out: *o7
  expect: {shape: [1,4,264], digest: "6ff0e3889a0bb97178d3e6d6a611134b5723266ea557bbe546f812ef348a5a75"}
- id: conv_grad_input/layers/c13to136-in128-k5-s3-d2-w-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,13,128], strides: [3], dilations: [2]}
  inputs:
    dy: {shape: [1,136,40], formula: *f7}
    w: {shape: [136,13,5], formula: *f8, view: padded-rows}
  expect: {shape: [1,13,128], digest: "423138bc7cd0074cf38877b567eea53795e7413a1482941f44d42ff24605787c"}
- id: conv_grad_input/layers/n17-g129-c129to129-in1x4-k3x3-s4x4-d1x2-p2x4to0x0-w-offset-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [17,129,1,4], strides: [4,4], pads: [2,4,0,0], dilations: [1,2], groups: 129}
  inputs:
    dy: {shape: [17,129,1,1], formula: *f4, view: channel-slice}
    w: {shape: [129,1,3,3], formula: *f15, view: offset}
  expect: {shape: [17,129,1,4], digest: "59b02ec04991b48e20bffe2b57dbc03a5961ce39ffdb4bb99bf90019adad6dc5"}
- id: conv_grad_input/layers/n8-c96to1-in1x1-k7x7-p3x3-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,96,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [8,1,1,1], formula: *f15, view: padded-rows}
    w: {shape: [1,96,7,7], formula: *f16}
  out: *o5
  expect: {shape: [8,96,1,1], digest: bcc4bd9282b36261ad058d7bb19b18707c8f4df45e9992cb40b807bfb0ad5080}
- id: conv_grad_input/layers/g16-c16to16-in2x2x80-k2x2x2-s1x7x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,2,80], strides: [1,7,1], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,79], formula: *f39, view: channels-last}
    w: {shape: [16,1,2,2,2], formula: *f9, view: channels-last}
  expect: {shape: [1,16,2,2,80], digest: "7a0c1ee0bfc6da493c2e3b0c0fdfa11ae0f1a844061bfd7b8f44dc75d8bfc846"}
- id: conv_grad_input/layers/g8-c8to256-in141-k1-s4-p4to3-w-channel-slice-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,8,141], strides: [4], pads: [4,3], groups: 8}
  inputs:
    dy: {shape: [1,256,37], formula: *f20}
    w: {shape: [256,1,1], formula: *f24, view: channel-slice}
  out: *o2
  expect: {shape: [1,8,141], digest: "5b5996c3d01b33edbb2e9f1f2b7a41a91ac9914baa4ed576d45c752285108197"}
- id: conv_grad_input/layers/c320to1-in1x141-k1x4-p0x1-w-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,320,1,141], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,1,1,140], formula: *f19, view: stepped}
    w: {shape: [1,320,1,4], formula: *f21, view: channel-slice}
  out: *o3
  expect: {shape: [1,320,1,141], digest: "7402bb91f776a0dc8e5f41e9b439af9f197ee28bf173bef5ccd98cac42bf2fde"}
- id: conv_grad_input/layers/n8-g32-c672to128-in2-k3-s2-p0to1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,672,2], strides: [2], pads: [0,1], groups: 32}
  inputs:
    dy: {shape: [8,128,1], formula: *f38}
    w: {shape: [128,21,3], formula: *f45}
  expect: {shape: [8,672,2], digest: "6e2896bf98e2a56f830acb91f11a8427f1aa751fa8d229c49d15ec638cf37d1b"}
- id: conv_grad_input/layers/g2-c128to2-in34x8-k1x1-s1x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,128,34,8], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,2,34,4], formula: *f3}
    w: {shape: [2,64,1,1], formula: *f35}
  expect: {shape: [1,128,34,8], digest: "3d77705372383c45034ed5cd72f273b3071575921ba7af72dc29ee79d519bee0"}
- id: conv_grad_input/layers/c16to13-in9x9-k7x7-w-channels-last-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,16,9,9]}
  inputs:
    dy: {shape: [1,13,3,3], formula: *f11, view: offset}
    w: {shape: [13,16,7,7], formula: *f12, view: channels-last}
  expect: {shape: [1,16,9,9], digest: d91f6fa197312078592d6c734502d1cb3b3c48c78cdaca76dfe12175d37b369d}
- id: conv_grad_input/layers/n8-g3-c180to3-in1x31-k3x3-s2x2-d2x2-p2x2to2x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,180,1,31], strides: [2,2], pads: [2,2,2,1], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [8,3,1,15], formula: *f30, view: channels-last}
    w: {shape: [3,60,3,3], formula: *f3, view: stepped}
  out: *o5
  expect: {shape: [8,180,1,31], digest: e0c0f6e9b6cd0bee2b32211672628a0732280267ac7697e4de8a8f65fff8247a}
- id: conv_grad_input/layers/n3-g2-c384to6-in45-k3-s3-d3-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,384,45], strides: [3], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [3,6,13], formula: *f13}
    w: {shape: [6,192,3], formula: *f3, view: channels-last}
  expect: {shape: [3,384,45], digest: "8967401f665fb76cfb01821e4d3568bfc9b30a222bb601b5bde43775201c3a72"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x57-k3x3-s2x2-p0x0to1x1-w-channel-slice-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,48,2,57], strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [3,48,1,28], formula: *f20}
    w: {shape: [48,1,3,3], formula: *f24, view: channel-slice}
  out: *o8
  expect: {shape: [3,48,2,57], digest: "8c8f9bd664af5f4b964e7e41abb04608f08f1bce1c79d9ad450ae7b5d9b18fa5"}
- id: conv_grad_input/layers/g48-c48to48-in3x54-k1x7-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,48,3,54], groups: 48}
  inputs:
    dy: {shape: [1,48,3,48], formula: *f19}
    w: {shape: [48,1,1,7], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [1,48,3,54], digest: "6e0a77c50ca24465879e2b1f3c7713c4c5719f034c56e753fd732bb01950552c"}
- id: conv_grad_input/layers/g3-c864to9-in1x1x1-k1x1x1-w-stepped-x-channel-slice-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,864,1,1,1], groups: 3}
  inputs:
    dy: {shape: [1,9,1,1,1], formula: *f13, view: padded-rows}
    w: {shape: [9,288,1,1,1], formula: *f3, view: stepped}
  out: *o8
  expect: {shape: [1,864,1,1,1], digest: dba62c1a495ffdc74970bb690204f151d9e77eb7e7da1006c23255e9f1d9728b}
- id: conv_grad_input/layers/c132to36-in68x3-k1x1-s1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,132,68,3], strides: [1,2]}
  inputs:
    dy: {shape: [1,36,68,2], formula: *f15, view: channels-last}
    w: {shape: [36,132,1,1], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [1,132,68,3], digest: "597a51dc2474a5ee4efd530c939865199654bb1687011a78ee69f6da66271aea"}
- id: conv_grad_input/layers/n16-c1to140-in14x14-k4x4-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,14,14], strides: [4,4]}
  inputs:
    dy: {shape: [16,140,3,3], formula: *f6, view: channels-last}
    w: {shape: [140,1,4,4], formula: *f34, view: channels-last}
  out: *o7
  expect: {shape: [16,1,14,14], digest: d591ecffd54fc0aefcc6d6b14fe0f03bca968c484a40b2521427866775c04cca}
- id: conv_grad_input/layers/n8-c141to3-in2x2-k3x3-s2x2-p1x1-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,141,2,2], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,3,1,1], formula: *f3, view: channels-last}
    w: {shape: [3,141,3,3], formula: *f4, view: stepped}
  expect: {shape: [8,141,2,2], digest: "1627798ee4eda965fb004c2a18596201af07d0263e27be599069ef94e25fcd36"}
- id: conv_grad_input/layers/c260to3-in2x2-k3x3-s2x2-p1x1-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,260,2,2], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,1], formula: *f42}
    w: {shape: [3,260,3,3], formula: *f19}
  out: *o6
  expect: {shape: [1,260,2,2], digest: "1ae75e39b798964ed266600e18ea747fca0111c0e7222b60a353cb31f8f4d341"}
- id: conv_grad_input/layers/n8-g11-c11to11-in1x32-k3x3-p1x1-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,11,1,32], pads: [1,1,1,1], groups: 11}
  inputs:
    dy: {shape: [8,11,1,32], formula: *f3, view: offset}
    w: {shape: [11,1,3,3], formula: *f4}
  expect: {shape: [8,11,1,32], digest: d077003f218b9078a0e3026a78ced3a5f8c1ea49abce43d890f9839bc3120a0c}
- id: conv_grad_input/layers/c4to144-in141-k10-p4-x-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,141], pads: [4,4]}
  inputs:
    dy: {shape: [1,144,140], formula: *f7}
    w: {shape: [144,4,10], formula: *f8}
  out: *o10
  expect: {shape: [1,4,141], digest: "1e81ea09070c3dfd2e4481a6cefa0a57c812055439d54235f9879a11ae36fe2d"}
- id: conv_grad_input/layers/c8to31-in32x32-k1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,32,32]}
  inputs:
    dy: {shape: [1,31,32,29], formula: *f2, view: channels-last}
    w: {shape: [31,8,1,4], formula: *f17, view: channels-last}
  out: *o5
  expect: {shape: [1,8,32,32], digest: "62f8fffaea7fae27518d40be93483716d97ad67d11153f85f91a72db7ebf8227"}
- id: conv_grad_input/layers/n17-g33-c33to132-in13-k3-s3-x-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [17,33,13], strides: [3], groups: 33}
  inputs:
    dy: {shape: [17,132,4], formula: *f38}
    w: {shape: [132,1,3], formula: *f45}
  out: *o9
  expect: {shape: [17,33,13], digest: e7a1f0961c24395d47a5467e9c7ac38db3c00bf8e32db373214615047c5fcd46}
- id: conv_grad_input/layers/g130-c130to130-in2x28-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,130,2,28], strides: [4,4], groups: 130}
  inputs:
    dy: {shape: [1,130,1,7], formula: &f55 {seed: 1, low: -9, high: 9}, view: channels-last}
    w: {shape: [130,1,1,1], formula: *f10, view: channels-last}
  expect: {shape: [1,130,2,28], digest: d86762243540e20ceeb6ba8cb7dfa4492e10ac1b821071e37d100d59ae0c6d07}
- id: conv_grad_input/layers/g2-c2to534-in2x9x3-k3x8x3-s2x2x2-p1x3x1to0x3x0-w-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,9,3], strides: [2,2,2], pads: [1,3,1,0,3,0], groups: 2}
  inputs:
    dy: {shape: [1,534,1,4,1], formula: *f11}
    w: {shape: [534,1,3,8,3], formula: *f12, view: channels-last}
  expect: {shape: [1,2,2,9,3], digest: "8c343b2f8848b0cfc5b6ef12717c42322043bc0f2174b5d414d928d346db44d6"}
- id: conv_grad_input/layers/n3-g2-c24to6-in9x16-k4x4-s4x4-w-channel-slice-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,24,9,16], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [3,6,2,4], formula: *f3, view: channel-slice}
    w: {shape: [6,12,4,4], formula: *f35, view: channel-slice}
  expect: {shape: [3,24,9,16], digest: "13dd4ac76cd4eb01b66731804cf01e4077713ca1ea3f9e86650f50096adea7f1"}
- id: conv_grad_input/layers/n8-c64to1-in8x8-k5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,64,8,8]}
  inputs:
    dy: {shape: [8,1,4,4], formula: *f23, view: channels-last}
    w: {shape: [1,64,5,5], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [8,64,8,8], digest: "7ee640454d3d5cab6ef6915815e58c5aa6257649521eb976e33f9d4711f3290e"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x43-k1x4-p0x5to1x0-w-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,48,2,43], pads: [0,5,1,0], groups: 48}
  inputs:
    dy: {shape: [3,48,3,45], formula: *f4, view: channel-slice}
    w: {shape: [48,1,1,4], formula: *f15, view: channels-last}
  expect: {shape: [3,48,2,43], digest: ee88be6a2d33cd0f0f67445fcf66705a5fc885254e683a6a7b2c8826f5c4cd8e}
- id: conv_grad_input/layers/n3-g9-c9to9-in8x64-k1x4-s4x4-d2x2-w-stepped-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,9,8,64], strides: [4,4], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,2,15], formula: *f24}
    w: {shape: [9,1,1,4], formula: *f13, view: stepped}
  out: *o5
  expect: {shape: [3,9,8,64], digest: b3ed32fb6943cc3e2513433ebb6ba4f85294ccc6b71749f9ec885ab3ab73db5a}
- id: conv_grad_input/layers/c79to16-in14x14-k9x3-d2x2-p1x4to2x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,79,14,14], pads: [1,4,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,16,1,15], formula: *f27}
    w: {shape: [16,79,9,3], formula: *f19}
  expect: {shape: [1,79,14,14], digest: e1765292c33ac5152dd58738e6fd623d92acdba9e8266ec00f91a5aeabd858ce}
- id: conv_grad_input/layers/n16-c1to1-in28x28-k5x5-s2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,28,28], strides: [2,2]}
  inputs:
    dy: {shape: [16,1,12,12], formula: *f15, view: channel-slice}
    w: {shape: [1,1,5,5], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [16,1,28,28], digest: d9863b62b03fb9f25acbea2d8d0aa51444149404413df36f3c9559670a07eed7}
- id: conv_grad_input/layers/n9-g2-c2to6-in65x10-k1x3-s1x3-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [9,2,65,10], strides: [1,3], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [9,6,65,4], formula: *f24, view: channels-last}
    w: {shape: [6,1,1,3], formula: *f13, view: channels-last}
  out: *o7
  expect: {shape: [9,2,65,10], digest: c6390e2962fb13976f277dd5892d725b8e90b4cd3f347395a1133e395d9e17e5}
- id: conv_grad_input/layers/c16to32-in65x14-k4x4-s4x4-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,16,65,14], strides: [4,4]}
  inputs:
    dy: {shape: [1,32,16,3], formula: *f13, view: stepped}
    w: {shape: [32,16,4,4], formula: *f3}
  out: *o7
  expect: {shape: [1,16,65,14], digest: c6693b8616d7d1f46b84acfc867bd652d74550cac327eb6c96f732ad9913ab2d}
- id: conv_grad_input/layers/n17-c3to39-in1x1-k3x3-s4x1-p0x1to4x4-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [17,3,1,1], strides: [4,1], pads: [0,1,4,4]}
  inputs:
    dy: {shape: [17,39,1,4], formula: *f30, view: channels-last}
    w: {shape: [39,3,3,3], formula: *f3}
  out: *o3
  expect: {shape: [17,3,1,1], digest: da3b035065cc048c9d61c7edf0d35028827ea3fb59d42097f20b040caa1e4382}
- id: conv_grad_input/layers/g256-c256to1024-in9x9-k1x1-s4x4-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,256,9,9], strides: [4,4], groups: 256}
  inputs:
    dy: {shape: [1,1024,3,3], formula: *f52}
    w: {shape: [1024,1,1,1], formula: *f43, view: padded-rows}
  out: *o5
  expect: {shape: [1,256,9,9], digest: ead070cb76f68084555e0a4c9c14dc83385b930c4dd5516208dcf6ef157ea8d7}
- id: conv_grad_input/layers/c1to3-in40x66-k7x7-s2x2-p0x1to1x2-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,1,40,66], strides: [2,2], pads: [0,1,1,2]}
  inputs:
    dy: {shape: [1,3,18,32], formula: *f13}
    w: {shape: [3,1,7,7], formula: *f3}
  expect: {shape: [1,1,40,66], digest: a62b67a569c3e82cbb850c02fcfee952c4b3adb8b1ab6db91199e35364bc0003}
- id: conv_grad_input/layers/n16-g33-c33to33-in4-k1-x-stepped-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,33,4], groups: 33}
  inputs:
    dy: {shape: [16,33,4], formula: *f42, view: stepped}
    w: {shape: [33,1,1], formula: *f19}
  out: *o2
  expect: {shape: [16,33,4], digest: b64b942b5a8fc3f4a78743f127a95ec023e975075b6ed832618790aba795d2d0}
- id: conv_grad_input/layers/g144-c144to144-in16-k4-s4
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,144,16], strides: [4], groups: 144}
  inputs:
    dy: {shape: [1,144,4], formula: *f37}
    w: {shape: [144,1,4], formula: *f38}
  expect: {shape: [1,144,16], digest: de1b8b99f8b0e1a027967af372d9f461aeacbba2651fc49e5c6be900faa3cc6e}
- id: conv_grad_input/layers/n16-g2-c8to8-in8x45-k2x2-s2x2-p0x4to5x0-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,8,8,45], strides: [2,2], pads: [0,4,5,0], groups: 2}
  inputs:
    dy: {shape: [16,8,6,24], formula: *f52, view: stepped}
    w: {shape: [8,4,2,2], formula: *f43}
  expect: {shape: [16,8,8,45], digest: d8de078fe8e1035e11cea13de3ab15419fb8bcd667f5bc881320254ccc6961c8}
- id: conv_grad_input/layers/g16-c128to1024-in32-k1-s2-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,128,32], strides: [2], groups: 16}
  inputs:
    dy: {shape: [1,1024,16], formula: *f14, view: channels-last}
    w: {shape: [1024,8,1], formula: *f3}
  out: *o4
  expect: {shape: [1,128,32], digest: "18896fc084a7585266e2c22d337dd65c89651ad4dea93313775043160b59a5ef"}
- id: conv_grad_input/layers/c3to1-in2x32x32-k3x3x3-s1x3x1-p1x1x1-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,32,32], strides: [1,3,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,2,11,32], formula: *f4, view: padded-rows}
    w: {shape: [1,3,3,3,3], formula: *f15}
  out: *o3
  expect: {shape: [1,3,2,32,32], digest: f08b99956bdc0961b08e8cb96bf3b382a1af39bd4bdde6761b16805e1343d3e0}
- id: conv_grad_input/layers/c31to3-in1x12x95-k1x1x1-s2x2x2-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,31,1,12,95], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,6,48], formula: *f21, view: padded-rows}
    w: {shape: [3,31,1,1,1], formula: *f24}
  out: *o3
  expect: {shape: [1,31,1,12,95], digest: a02f6de6727d1c8366f15c020cf8cafaf3f18e77fbe504afb4603046c6fa3139}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x13-k1x1-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,48,1,13], groups: 48}
  inputs:
    dy: {shape: [16,48,1,13], formula: *f49}
    w: {shape: [48,1,1,1], formula: *f54, view: offset}
  expect: {shape: [16,48,1,13], digest: "6f108e8bd66b746d7c77e8fb73248347aeabdb809da4ac9b86ab0b70a19ee81a"}
- id: conv_grad_input/layers/g2-c42to60-in16x32-k1x1-p0x1to0x0-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,42,16,32], pads: [0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [1,60,16,33], formula: *f46}
    w: {shape: [60,21,1,1], formula: *f19, view: channel-slice}
  out: *o3
  expect: {shape: [1,42,16,32], digest: dd5f66f7c459eb998faac0e1f61d01368ac504163e9b331abbd191b085179773}
- id: conv_grad_input/layers/c31to64-in16x16-k2x2-s2x2-w-transposed-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,31,16,16], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,8,8], formula: *f2}
    w: {shape: [64,31,2,2], formula: *f17, view: transposed}
  out: *o6
  expect: {shape: [1,31,16,16], digest: "8779b7aed7ad06cb8ae07123eeb9b759cf17b6249efb1ed8d8e252b361b4ca1d"}
- id: conv_grad_input/layers/n8-c64to1-in60-k3-p2to4-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,64,60], pads: [2,4]}
  inputs:
    dy: {shape: [8,1,64], formula: *f21}
    w: {shape: [1,64,3], formula: *f24}
  out: *o5
  expect: {shape: [8,64,60], digest: bd2aeb86cf9d82da04264e4a8a1aaf1289a636675e13c366610905efc2956edc}
- id: conv_grad_input/layers/n16-c80to64-in1x4x4-k1x1x1-s4x2x4-w-padded-rows-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,80,1,4,4], strides: [4,2,4]}
  inputs:
    dy: {shape: [16,64,1,2,1], formula: *f15, view: stepped}
    w: {shape: [64,80,1,1,1], formula: *f33, view: padded-rows}
  expect: {shape: [16,80,1,4,4], digest: "80fba8cc8bdb27a10232684915da90d58b17136b0e48f41c2dd483ce3ca1b464"}
- id: conv_grad_input/layers/n8-c96to37-in1x8-k1x5-d2x2-p0x0to2x1-w-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,96,1,8], pads: [0,0,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [8,37,3,1], formula: *f18}
    w: {shape: [37,96,1,5], formula: *f31, view: offset}
  expect: {shape: [8,96,1,8], digest: "0a4bc04531ee0736412502e677c6225748bb4081ae45f43e0c480ce7ff7a1ad6"}
- id: conv_grad_input/layers/n17-g9-c9to9-in1x8x8-k1x1x1-s3x9x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [17,9,1,8,8], strides: [3,9,3], groups: 9}
  inputs:
    dy: {shape: [17,9,1,1,3], formula: *f27, view: channels-last}
    w: {shape: [9,1,1,1,1], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [17,9,1,8,8], digest: c7a875a7441ce14a6322e69f0893a10281788e4b01cc33638e7ac5430e9a2767}
- id: conv_grad_input/layers/n16-g16-c16to16-in32-k2-s2-w-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,16,32], strides: [2], groups: 16}
  inputs:
    dy: {shape: [16,16,16], formula: *f25, view: channel-slice}
    w:
      shape: [16,1,2]
      data: |
        6 3 -1 8 -4 6 7 4 3 2 3 7 -8 -9 -8 -6 -9 3 -1 -2 8 -9 8 -6 -8 4 2 -7 4 5 -1 -2
      view: channel-slice
  expect: {shape: [16,16,32], digest: "953047003d3905ad04d9ba6e5e9a361062972f0344611b9b406b2b90c8eda41e"}
- id: conv_grad_input/layers/n3-g9-c9to36-in5x4x4-k3x3x3-p1x0x1to0x0x0-w-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,9,5,4,4], pads: [1,0,1,0,0,0], groups: 9}
  inputs:
    dy: {shape: [3,36,4,2,3], formula: *f21}
    w: {shape: [36,1,3,3,3], formula: *f24, view: padded-rows}
  expect: {shape: [3,9,5,4,4], digest: "3950a65c565f7df608be65792955912082d48cc87aecb8ed3bd950dd745dd3b6"}
- id: conv_grad_input/layers/n8-c45to4-in8x13-k7x7-s9x1-d1x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,45,8,13], strides: [9,1], dilations: [1,2]}
  inputs:
    dy: {shape: [8,4,1,1], formula: *f24, view: channels-last}
    w: {shape: [4,45,7,7], formula: *f13}
  expect: {shape: [8,45,8,13], digest: "6d5e47a52d7cdc1b3d1f49a12f964ff68fde93e075f14b98ce0b3278c49d4306"}
- id: conv_grad_input/layers/n16-c3to16-in4x45-k3x3-s3x3-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,3,4,45], strides: [3,3]}
  inputs:
    dy: {shape: [16,16,1,15], formula: *f19, view: channels-last}
    w: {shape: [16,3,3,3], formula: *f20}
  expect: {shape: [16,3,4,45], digest: c24edbec3d0445aa21e99319ee26341a6132520599bb0a63136a7c906bfb43d3}
- id: conv_grad_input/layers/g4-c768to64-in37-k1-s3-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,768,37], strides: [3], groups: 4}
  inputs:
    dy: {shape: [1,64,13], formula: *f44}
    w: {shape: [64,192,1], formula: *f22, view: channels-last}
  out: *o5
  expect: {shape: [1,768,37], digest: "940100e3c2e7629e79e5a0a5138ea8a1502afb424861f6c0fc64a413915467d5"}
- id: conv_grad_input/layers/n3-c1to32-in1x9x128-k1x5x1-s2x2x2-d3x3x3-p1x2x1-w-offset-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,1,9,128], strides: [2,2,2], pads: [1,2,1,1,2,1], dilations: [3,3,3]}
  inputs:
    dy: {shape: [3,32,2,1,65], formula: *f51}
    w: {shape: [32,1,1,5,1], formula: *f50, view: offset}
  out: *o6
  expect: {shape: [3,1,1,9,128], digest: "0a182a88ffcf20dcc892515a01db9af1a707814b982b9c21e1d9b3b4b203ceef"}
- id: conv_grad_input/layers/n2-c37to16-in13x13-k7x7-s2x2
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [2,37,13,13], strides: [2,2]}
  inputs:
    dy: {shape: [2,16,4,4], formula: *f5}
    w: {shape: [16,37,7,7], formula: *f6}
  expect: {shape: [2,37,13,13], digest: dc9419841f56b3b8185f923946f91f20704ddd948310e67411285571a932001e}
- id: conv_grad_input/layers/g2-c2to2-in5x65x23-k3x6x6-d2x4x4-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,5,65,23], dilations: [2,4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,1,45,3], formula: *f51, view: channel-slice}
    w: {shape: [2,1,3,6,6], formula: *f50}
  expect: {shape: [1,2,5,65,23], digest: "7a779290837128ff3ea2b420d54faf38476e65b274a4bc60785d460c496b85ae"}
- id: conv_grad_input/layers/c1to267-in13x156-k9x1-s2x1-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,13,156], strides: [2,1], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,267,1,160], formula: *f11, view: channels-last}
    w: {shape: [267,1,9,1], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [1,1,13,156], digest: c3a82a5c17e4786be96a6db59ea22fba156ac66f5bd0e05ab568a8249396e49a}
- id: conv_grad_input/layers/c31to76-in2x32-k3x3-s2x2-p0x0to1x1-w-channels-last-y-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,31,2,32], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,76,1,16], formula: *f36, view: transposed}
    w: {shape: [76,31,3,3], formula: *f32, view: channels-last}
  expect: {shape: [1,31,2,32], digest: ecc572e00f24bcc6345e663aba9d3f7359b6214148da89c6ec3174473ffba4a3}
- id: conv_grad_input/layers/n8-c45to16-in268-k1-s2-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,45,268], strides: [2]}
  inputs:
    dy: {shape: [8,16,134], formula: *f21}
    w: {shape: [16,45,1], formula: *f24}
  expect: {shape: [8,45,268], digest: "2270b79b972601007476c7635f87e23702e696fc0447ea8d4b3c176b24c70679"}
- id: conv_grad_input/layers/g129-c129to129-in21-k5-s5-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,21], strides: [5], groups: 129}
  inputs:
    dy: {shape: [1,129,4], formula: *f52}
    w: {shape: [129,1,5], formula: *f43, view: channels-last}
  expect: {shape: [1,129,21], digest: dfebcd16f32d0c8c736e257474293f789384664a92a1dca514c7c1ab91c55f7e}
- id: conv_grad_input/layers/g8-c512to232-in2-k1-d2-p4to2-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,512,2], pads: [4,2], dilations: [2], groups: 8}
  inputs:
    dy: {shape: [1,232,8], formula: *f15}
    w: {shape: [232,64,1], formula: *f16}
  out: &o13 {view: padded-rows, fill: finite}
  expect: {shape: [1,512,2], digest: "1898034cad2036d3b0c8f0f7bcb5f53d5743382287c9bbfc9565337f6271cedf"}
- id: conv_grad_input/layers/g2-c62to64-in64-k3-s3-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,62,64], strides: [3], groups: 2}
  inputs:
    dy: {shape: [1,64,21], formula: *f4}
    w: {shape: [64,31,3], formula: *f15}
  out: *o2
  expect: {shape: [1,62,64], digest: "76c8b6138469a0b8173ecc063b1c9a9604c665d35a3b0459b05925bc4f91bd2c"}
- id: conv_grad_input/layers/n9-c1to128-in12x13x13-k4x4x4-s4x4x4-d4x4x4-p0x4x2to1x1x1-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [9,1,12,13,13], strides: [4,4,4], pads: [0,4,2,1,1,1], dilations: [4,4,4]}
  inputs:
    dy: {shape: [9,128,1,2,1], formula: *f32}
    w: {shape: [128,1,4,4,4], formula: *f11, view: channels-last}
  out: *o12
  expect: {shape: [9,1,12,13,13], digest: "6ca65b822c3ed0baa7b66b0cb8806767c710ad0bea8af8e3ac71b7ee5e769dac"}
- id: conv_grad_input/layers/c8to128-in68x68-k1x1-s3x2-w-channel-slice-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,68,68], strides: [3,2]}
  inputs:
    dy: {shape: [1,128,23,34], formula: *f1, view: channels-last}
    w: {shape: [128,8,1,1], formula: *f2, view: channel-slice}
  out: *o13
  expect: {shape: [1,8,68,68], digest: ae571f0ea160313406a97c3b657256678898a780b9b54e94247713c3f1bb69af}
- id: conv_grad_input/layers/n2-g2-c6to8-in65x13-k3x3-p4x0to0x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,6,65,13], pads: [4,0,0,3], groups: 2}
  inputs:
    dy: {shape: [2,8,67,14], formula: *f46}
    w: {shape: [8,3,3,3], formula: *f19}
  expect: {shape: [2,6,65,13], digest: c161f2830fb45bf93e9ffd81291b0eacad3119d1bc163aadd7b4302ee1906fba}
- id: conv_grad_input/layers/n8-g8-c8to8-in1x13x32-k1x5x1-s4x1x3-p0x2x0-y-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [8,8,1,13,32], strides: [4,1,3], pads: [0,2,0,0,2,0], groups: 8}
  inputs:
    dy: {shape: [8,8,1,13,11], formula: *f39, view: stepped}
    w: {shape: [8,1,1,5,1], formula: *f9}
  expect: {shape: [8,8,1,13,32], digest: b5b53208107f6e21503a2803e302ad8d50e83402e2357632b0bba1536aab7def}
- id: conv_grad_input/layers/n17-c64to1-in3x3x3-k3x3x3-s3x3x3
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [17,64,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [17,1,1,1,1], data: -1 -1 2 1 1 2 3 2 -1 -2 3 -1 -2 2 1 2 3}
    w: {shape: [1,64,3,3,3], formula: *f24}
  out: *o3
  expect: {shape: [17,64,3,3,3], digest: "9beed6eb698e1e45ec35e652f4426927ab10814f68a3e980fdebae7ffc24f088"}
- id: conv_grad_input/layers/n16-g129-c129to129-in3-k6-p1to2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [16,129,3], pads: [1,2], groups: 129}
  inputs:
    dy: {shape: [16,129,1], formula: *f22, view: channels-last}
    w: {shape: [129,1,6], formula: *f39}
  out: *o5
  expect: {shape: [16,129,3], digest: dd6781bd74e924a80e754f32e70e67ee8460c3e5ddba9385012c56138eced4a9}
- id: conv_grad_input/layers/n16-c37to271-in4-k4-s4-x-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,37,4], strides: [4]}
  inputs:
    dy: {shape: [16,271,1], formula: *f6}
    w: {shape: [271,37,4], formula: *f34}
  out: *o4
  expect: {shape: [16,37,4], digest: "0ed230e9124fc9e94ad08d0cafa2fbd1dc390da4813f58d8094e1708b72be1d0"}
- id: conv_grad_input/layers/g48-c48to48-in8x32-k5x5-s3x1-w-channel-slice-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,48,8,32], strides: [3,1], groups: 48}
  inputs:
    dy: {shape: [1,48,2,28], formula: *f29, view: stepped}
    w: {shape: [48,1,5,5], formula: *f24, view: channel-slice}
  expect: {shape: [1,48,8,32], digest: "615518180dd82284bf8a9911b196110a6a7f601b67d51f3a3c279ac2f1079df1"}
- id: conv_grad_input/layers/n8-c1to3-in16x160-k3x3-s2x2-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,1,16,160], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,7,79], formula: *f24}
    w: {shape: [3,1,3,3], formula: *f13, view: stepped}
  expect: {shape: [8,1,16,160], digest: a9350f3c3560ebe0f287fc86af0faa7f9b7406c01b2eaf039242bd2d63ccd6d1}
- id: conv_grad_input/layers/n3-c3to64-in3x8-k7x7-s2x2-p3x1to2x2-w-channel-slice-x-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,3,3,8], strides: [2,2], pads: [3,1,2,2]}
  inputs:
    dy: {shape: [3,64,1,3], formula: *f36}
    w: {shape: [64,3,7,7], formula: *f32, view: channel-slice}
  out: *o12
  expect: {shape: [3,3,3,8], digest: "3cd481082e3352f3f7ca319d2435fee4b20fd9f3b1b0ce52791b535a052cf4ff"}
- id: conv_grad_input/layers/c37to64-in256-k1-s4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,37,256], strides: [4]}
  inputs:
    dy: {shape: [1,64,64], formula: *f3, view: channels-last}
    w: {shape: [64,37,1], formula: *f4, view: channels-last}
  out: *o7
  expect: {shape: [1,37,256], digest: "0079f553f8c12e1c2c19e06878ba7b4fabdbc59640eafe1ab74dad10787e8c99"}
- id: conv_grad_input/layers/n16-c4to45-in3x3x3-k3x3x3-s4x4x4-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,4,3,3,3], strides: [4,4,4]}
  inputs:
    dy: {shape: [16,45,1,1,1], formula: *f12}
    w: {shape: [45,4,3,3,3], formula: *f7}
  out: *o8
  expect: {shape: [16,4,3,3,3], digest: "2d1a7bb0bc03c42a50e15e23d2506ca9e7ee2c77fb75fef31d4a17da90f18e8d"}
- id: conv_grad_input/layers/c29to44-in4x8x21-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,29,4,8,21]}
  inputs:
    dy:
      shape: [1,44,4,8,21]
      formula: *f30
      view: channels-last
    w: {shape: [44,29,1,1,1], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [1,29,4,8,21], digest: a5c4d1edef0d3be582fc1c1a30dcc60828f0fc11b03fc953f0f3c92b7a39d8c8}
- id: conv_grad_input/layers/c1to64-in1x15x104-k1x10x1-d2x2x2-p2x2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,1,15,104], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,64,5,1,108], formula: *f11}
    w: {shape: [64,1,1,10,1], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [1,1,1,15,104], digest: "3449d72896aade1f8d2f385a689dfdd8493210396d11dc1e2d0591d721228496"}
- id: conv_grad_input/layers/n8-g16-c16to16-in16x16-k3x3-s1x5-p1x1-w-padded-rows-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,16,16,16], strides: [1,5], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [8,16,16,4], formula: *f3}
    w: {shape: [16,1,3,3], formula: *f4, view: padded-rows}
  out: *o7
  expect: {shape: [8,16,16,16], digest: "7dcc3bf19386abba90bed6cb932de0e3623728a795396a6601b1a018bbddd1ae"}
- id: conv_grad_input/layers/g2-c2to52-in65x5-k3x3-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,65,5], groups: 2}
  inputs:
    dy: {shape: [1,52,63,3], formula: *f18, view: channels-last}
    w: {shape: [52,1,3,3], formula: *f31, view: channels-last}
  out: *o6
  expect: {shape: [1,2,65,5], digest: "53c210f185621e5f62fe44bcbbc43e1b0d46b7edac89acc1fc36b0672170c6d4"}
- id: conv_grad_input/layers/n17-c4to80-in48-k3-d2-p0to1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [17,4,48], pads: [0,1], dilations: [2]}
  inputs:
    dy: {shape: [17,80,45], formula: *f17}
    w: {shape: [80,4,3], formula: *f18}
  out: *o3
  expect: {shape: [17,4,48], digest: "08314329df2eccc7781deab170329c5d44ba0ce067aea4629c78ca6a511c16a5"}
- id: conv_grad_input/layers/n16-g33-c33to132-in2x9-k1x10-s4x4-d1x2-p0x9-x-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,33,2,9], strides: [4,4], pads: [0,9,0,9], dilations: [1,2], groups: 33}
  inputs:
    dy: {shape: [16,132,1,3], formula: *f19, view: channels-last}
    w: {shape: [132,1,1,10], formula: *f20}
  out: *o6
  expect: {shape: [16,33,2,9], digest: c6a9ac02db53c7038ddeadaa35c9ecffba203eb41e9402da028bdc834fa20f7e}
- id: conv_grad_input/layers/n3-g8-c32to512-in12x12-k2x2-s4x4-p1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,12,12], strides: [4,4], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [3,512,4,4], formula: *f28}
    w: {shape: [512,4,2,2], formula: *f1, view: channels-last}
  expect: {shape: [3,32,12,12], digest: "0690619f27982de3bbb159d131f2af103cc7ff545b321da80424bd6d0b39a282"}
- id: conv_grad_input/layers/c288to1-in1x1x3-k3x8x8-s4x4x4-p1x4x4to1x3x3-w-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,288,1,1,3], strides: [4,4,4], pads: [1,4,4,1,3,3]}
  inputs:
    dy: {shape: [1,1,1,1,1], data: "2"}
    w: {shape: [1,288,3,8,8], formula: *f18, view: stepped}
  out: *o3
  expect: {shape: [1,288,1,1,3], digest: "9670fdf3cada3b1ba9e5975c2961fc39553cf14e653b6728b6baa038050b04a7"}
- id: conv_grad_input/layers/c3to64-in17x17-k5x5-s2x2-p0x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,3,17,17], strides: [2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,64,7,8], formula: *f32, view: channels-last}
    w: {shape: [64,3,5,5], formula: *f11, view: padded-rows}
  out: *o7
  expect: {shape: [1,3,17,17], digest: bfec0786ecfe59088e831c750fd5ab808b696f2a8c7dd2cbefa7f3a8df07d5e7}
- id: conv_grad_input/layers/n16-c4to31-in20x20-k1x1-s4x4-w-channel-slice-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,4,20,20], strides: [4,4]}
  inputs:
    dy: {shape: [16,31,5,5], formula: *f15, view: stepped}
    w: {shape: [31,4,1,1], formula: *f33, view: channel-slice}
  out: *o3
  expect: {shape: [16,4,20,20], digest: b9b8593444c3a9ae844a6d20b7a65e450b5c9f53fe36eb82791435238dc6fbbd}
- id: conv_grad_input/layers/c3to69-in65x4-k1x1-x-channel-slice-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,65,4]}
  inputs:
    dy: {shape: [1,69,65,4], formula: *f3, view: padded-rows}
    w: {shape: [69,3,1,1], formula: *f4}
  out: *o11
  expect: {shape: [1,3,65,4], digest: "3a1c0dccfba867a18bd163453603de5db7ef9c34f6da9f6162be3c52c4f31504"}
- id: conv_grad_input/layers/n3-g9-c9to27-in1x1x132-k1x1x1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,9,1,1,132], groups: 9}
  inputs:
    dy: {shape: [3,27,1,1,132], formula: *f43}
    w: {shape: [27,1,1,1,1], data: 3 4 3 1 -1 1 3 -2 4 3 -2 1 -2 -4 5 -2 2 2 3 2 5 3 3 -1 1 -5 3}
  out: *o5
  expect: {shape: [3,9,1,1,132], digest: a10ba4de3b453a58a29008a9ea1c742be0d55bd5b6fb150e8e0c50b5fc1c19df}
- id: conv_grad_input/layers/c128to47-in2x2-k1x3-d2x2-p2x2to1x1-w-transposed-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,128,2,2], pads: [2,2,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,47,5,1], formula: *f19, view: channels-last}
    w: {shape: [47,128,1,3], formula: *f21, view: transposed}
  out: *o6
  expect: {shape: [1,128,2,2], digest: e4918bd316e67f325e9fefa5825523822c234cc3c3b42e46be0f8c5447753237}
- id: conv_grad_input/layers/c1to71-in13x64-k3x3-s2x2-p1x1-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,1,13,64], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,71,7,32], formula: *f6, view: channels-last}
    w: {shape: [71,1,3,3], formula: *f34, view: transposed}
  out: *o3
  expect: {shape: [1,1,13,64], digest: "41a0ee119e7895d33993473f7a46c85e0e81b9035a8c1ff0ade0cbd9981410bf"}
- id: conv_grad_input/layers/n9-c139to268-in1x1-k1x1-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [9,139,1,1]}
  inputs:
    dy: {shape: [9,268,1,1], formula: *f51}
    w: {shape: [268,139,1,1], formula: *f50, view: channels-last}
  out: *o5
  expect: {shape: [9,139,1,1], digest: dc352a730ec9e5816cb9fd3cff950f616e58cf88ec7fb4daabc37ebe7efca594}
- id: conv_grad_input/layers/g2-c8to2-in56x56-k4x4-s2x2-p2x1to1x2-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,56,56], strides: [2,2], pads: [2,1,1,2], groups: 2}
  inputs:
    dy: {shape: [1,2,28,28], formula: *f39, view: channel-slice}
    w: {shape: [2,4,4,4], formula: *f9}
  out: *o5
  expect: {shape: [1,8,56,56], digest: f8cadb7b1c5249063d7f01196ea68a6169745194eb8a80843f7422b73b5ea855}
- id: conv_grad_input/layers/n16-c32to3-in1x44-k1x4-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a4 {x_shape: [16,32,1,44]}
  inputs:
    dy: {shape: [16,3,1,41], formula: *f39, view: channels-last}
    w: {shape: [3,32,1,4], formula: *f9, view: channels-last}
  expect: {shape: [16,32,1,44], digest: "36791dcacd8eecfd892c376bc312dfca7fd9a57466ff181fd263d2422c2ad024"}
- id: conv_grad_input/layers/n16-c1to1-in8x32-k7x7-p3x2to0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,8,32], pads: [3,2,0,3]}
  inputs:
    dy: {shape: [16,1,5,31], formula: *f19, view: channels-last}
    w: {shape: [1,1,7,7], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [16,1,8,32], digest: "829dc4de4a776146702a746f41ecb88e3695170ac03320b601406a975e512fce"}
- id: conv_grad_input/layers/n3-c64to3-in5x20-k4x4-d2x2-p1x1-w-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,64,5,20], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,3,1,16], formula: *f19}
    w: {shape: [3,64,4,4], formula: *f29, view: transposed}
  expect: {shape: [3,64,5,20], digest: "90eba2f750e13a0202d5b8b2b89141f848951d6b69d42afd37018b79a810a7f8"}
- id: conv_grad_input/layers/n3-g16-c16to16-in160-k3-s2-d2-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,16,160], strides: [2], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [3,16,78], formula: *f9, view: channel-slice}
    w: {shape: [16,1,3], formula: *f37}
  out: *o5
  expect: {shape: [3,16,160], digest: b84120d41657108090f5775ed45c25181529549e2e70965f1fc29d98ade2a5ab}
- id: conv_grad_input/layers/n16-c8to4-in1x43x5-k1x1x1-s2x1x2-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,8,1,43,5], strides: [2,1,2]}
  inputs:
    dy: {shape: [16,4,1,43,3], formula: *f24, view: channels-last}
    w: {shape: [4,8,1,1,1], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [16,8,1,43,5], digest: b0b1a5ee2abd31e277eb8d8df21827a165e31d1fcdcd9864fe0ede660de7863c}
- id: conv_grad_input/layers/n9-g8-c8to8-in12x12-k1x1-s1x4-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [9,8,12,12], strides: [1,4], groups: 8}
  inputs:
    dy: {shape: [9,8,12,3], formula: *f41, view: channels-last}
    w: {shape: [8,1,1,1], data: 1 5 -7 6 4 -7 9 -5, view: channels-last}
  out: *o8
  expect: {shape: [9,8,12,12], digest: ccd5b6cba1d5bf701b66783910ee7f692dc7c9d00d96a0a88d9840631a74f15f}
- id: conv_grad_input/layers/n3-g72-c72to216-in1x16-k3x3-s4x4-d3x1-p3x1-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,72,1,16], strides: [4,4], pads: [3,1,3,1], dilations: [3,1], groups: 72}
  inputs:
    dy: {shape: [3,216,1,4], formula: *f23, view: channel-slice}
    w: {shape: [216,1,3,3], formula: *f15}
  expect: {shape: [3,72,1,16], digest: bec8f975aaf57a6a4cc3e39e7b7f4e4ae5ecbf2fd12395c1f99c4e26d9811992}
- id: conv_grad_input/layers/n16-g16-c16to592-in4x4-k3x5-s4x1-p1x1to0x0-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,16,4,4], strides: [4,1], pads: [1,1,0,0], groups: 16}
  inputs:
    dy: {shape: [16,592,1,1], formula: *f5}
    w: {shape: [592,1,3,5], formula: *f6}
  out: *o12
  expect: {shape: [16,16,4,4], digest: efe318d2bf99e7dcbe6b30d6295afcae56ae37aeafbb492d42571c7b13dcc0d4}
- id: conv_grad_input/layers/n3-g2-c160to142-in10x2-k2x2-s2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,160,10,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,142,5,1], formula: *f15}
    w: {shape: [142,80,2,2], formula: *f16}
  expect: {shape: [3,160,10,2], digest: daecf301399e104f210db892c1a8221a6cf1f2a5dccd801fe792e689939da1d9}
- id: conv_grad_input/layers/n8-c1to77-in25x25-k7x7-s3x3-d4x4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,25,25], strides: [3,3], dilations: [4,4]}
  inputs:
    dy: {shape: [8,77,1,1], formula: *f6}
    w: {shape: [77,1,7,7], formula: *f34}
  expect: {shape: [8,1,25,25], digest: "450eb5666b6cee60c06b0c5f7a3a15632a731f0239a04c45e4f33b17277851d2"}
- id: conv_grad_input/layers/n8-c8to32-in3x2x8-k5x3x5-s4x4x4-p1x1x8to1x3x1-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,3,2,8], strides: [4,4,4], pads: [1,1,8,1,3,1]}
  inputs:
    dy: {shape: [8,32,1,1,4], formula: *f36}
    w: {shape: [32,8,5,3,5], formula: *f32}
  out: *o2
  expect: {shape: [8,8,3,2,8], digest: ffbb1891289ca2d12841225eb6cda5dc72edd3645c2b025d491d9548e7269ae6}
- id: conv_grad_input/layers/g8-c312to608-in4x4-k1x1-x-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,312,4,4], groups: 8}
  inputs:
    dy: {shape: [1,608,4,4], formula: *f35}
    w: {shape: [608,39,1,1], formula: *f15}
  out: *o2
  expect: {shape: [1,312,4,4], digest: "6e3a449c25bbcb83c2528f9679ff122d41783703dee17fa3874e8c2bdc1119f4"}
- id: conv_grad_input/layers/g2-c6to56-in3x5x144-k3x3x3-s1x5x1-x-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,6,3,5,144], strides: [1,5,1], groups: 2}
  inputs:
    dy: {shape: [1,56,1,1,142], formula: *f32}
    w: {shape: [56,3,3,3,3], formula: *f11}
  out: *o11
  expect: {shape: [1,6,3,5,144], digest: "71169cd41a08642971fede3f9e1245512305074a5f69c18b55cbd3e3b0e0e89e"}
- id: conv_grad_input/layers/c35to1-in16x39-k9x1-s2x2-p3x0to4x0-w-channel-slice-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,35,16,39], strides: [2,2], pads: [3,0,4,0]}
  inputs:
    dy: {shape: [1,1,8,20], formula: *f4}
    w: {shape: [1,35,9,1], formula: *f15, view: channel-slice}
  out: *o9
  expect: {shape: [1,35,16,39], digest: "5a6136bb6603f29bbea4c68145969c3735e69b504e99e8a0447738c341d7d155"}
- id: conv_grad_input/layers/n3-c3to37-in2x523-k1x9-s3x3-p0x4-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,2,523], strides: [3,3], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [3,37,1,175], formula: *f50, view: channels-last}
    w: {shape: [37,3,1,9], formula: *f28, view: stepped}
  expect: {shape: [3,3,2,523], digest: "81a6d286b68f6d3029d1972136eba2da795d4aef4ebb335272a374dba768ffd0"}
- id: conv_grad_input/layers/c64to8-in7x8x14-k4x4x4-d2x2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,7,8,14], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,8,1,2,8], formula: *f32}
    w: {shape: [8,64,4,4,4], formula: *f11}
  out: *o3
  expect: {shape: [1,64,7,8,14], digest: cd5e771c4b929d10de9b02eac81fce62c6dbc57733ff5950d40871410c5efecf}
- id: conv_grad_input/layers/n3-c3to261-in1x29-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,3,1,29]}
  inputs:
    dy: {shape: [3,261,1,29], formula: *f1, view: channels-last}
    w: {shape: [261,3,1,1], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [3,3,1,29], digest: ae7b2b8d68636c6122a9b6e5b7a994f94e6fc9c012146a85541788f9ba23ce2a}
- id: conv_grad_input/layers/c4to32-in44x4-k4x4-d3x3-p4x4-w-stepped-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,4,44,4], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    dy: {shape: [1,32,43,3], formula: *f24, view: offset}
    w: {shape: [32,4,4,4], formula: *f30, view: stepped}
  out: *o3
  expect: {shape: [1,4,44,4], digest: da0ee9454c791a605c104cfdf696ffa6f65981134f67e24877356741a8c0833c}
- id: conv_grad_input/layers/n32-g2-c152to8-in1x1-k5x1-d2x2-p4x0-w-stepped-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [32,152,1,1], pads: [4,0,4,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [32,8,1,1], formula: *f15, view: channels-last}
    w: {shape: [8,76,5,1], formula: *f33, view: stepped}
  out: *o5
  expect: {shape: [32,152,1,1], digest: "12b55d34dc597d35b8ab3ff2015702017c78fab297b6a38e77a55d6f6a88dc0c"}
- id: conv_grad_input/layers/n3-g37-c37to37-in8x8-k7x7-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,37,8,8], groups: 37}
  inputs:
    dy: {shape: [3,37,2,2], formula: *f19, view: channels-last}
    w: {shape: [37,1,7,7], formula: *f29}
  out: *o2
  expect: {shape: [3,37,8,8], digest: "3bb4472feda2974a4437c72597a1155e7c591131a9bc908f307f83e0a6317967"}
- id: conv_grad_input/layers/n8-c16to4-in33x4-k3x3-d6x6-p6x6-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,16,33,4], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [8,4,33,4], formula: *f3}
    w: {shape: [4,16,3,3], formula: *f35, view: channels-last}
  out: *o5
  expect: {shape: [8,16,33,4], digest: "8dde32e79979a3cb29629dcaaa5ad320b2b8850d79c00ddff31add1aa0a4afbb"}
- id: conv_grad_input/layers/g8-c8to8-in1x403-k6x6-s3x3-p3x3to2x2-w-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,8,1,403], strides: [3,3], pads: [3,3,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,1,135], formula: *f15, view: padded-rows}
    w: {shape: [8,1,6,6], formula: *f33, view: channels-last}
  expect: {shape: [1,8,1,403], digest: c52b0e03e634653084b3f5c2b6dd3fa4c3895b50981de55dcec9b25dd3de14c6}
- id: conv_grad_input/layers/n8-g48-c48to48-in8x8-k3x7-d3x3-p1x5to2x6-x-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,48,8,8], pads: [1,5,2,6], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [8,48,5,1], formula: *f14}
    w: {shape: [48,1,3,7], formula: *f3}
  out: *o1
  expect: {shape: [8,48,8,8], digest: a99f4dcd833cba37c4e15d229d0afc926737f705c0e7e5188caf67c274ced5bb}
- id: conv_grad_input/layers/c12to78-in8x4-k4x4-d3x3-p4x4-x-transposed-y-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,12,8,4], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    dy: {shape: [1,78,7,3], formula: *f5, view: transposed}
    w: {shape: [78,12,4,4], formula: *f6}
  out: *o4
  expect: {shape: [1,12,8,4], digest: "44b56f15a3cb65186af4b68de857be203be7da056521b38322957a7a448a9470"}
- id: conv_grad_input/layers/n16-c1to3-in16x16-k3x3-s3x2-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,16,16], strides: [3,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [16,3,6,8], formula: *f29, view: channels-last}
    w:
      shape: [3,1,3,3]
      data: |
        2 -3 -3 2 1 -3 -1 -1 -3 -3 3 -1 -2 2 2 -2 -2 2 3 -1 -2 2 2 2 -1 1 -1
      view: channels-last
  out: *o5
  expect: {shape: [16,1,16,16], digest: ffc8598fa79be64691a41a887c828beccb8b270e6f2ae3466a1e6da0fea4c0f3}
- id: conv_grad_input/layers/n2-c64to64-in8x8-k1x3-d3x2-w-channels-last-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,64,8,8], dilations: [3,2]}
  inputs:
    dy: {shape: [2,64,8,4], formula: *f20}
    w: {shape: [64,64,1,3], formula: *f24, view: channels-last}
  out: *o8
  expect: {shape: [2,64,8,8], digest: "48c30957dbf2e084ca55a8cf7b1286d71e5e2c36017429cc1adff83d328bd203"}
- id: conv_grad_input/layers/n19-g48-c48to48-in5-k4-s2-p1to2-w-transposed-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [19,48,5], strides: [2], pads: [1,2], groups: 48}
  inputs:
    dy: {shape: [19,48,3], formula: *f44}
    w: {shape: [48,1,4], formula: *f22, view: transposed}
  out: *o12
  expect: {shape: [19,48,5], digest: "74a86592123a8bfab7693e2bfcec45e8cc6c274a135f42fda7a5a141b47cc947"}
- id: conv_grad_input/layers/c3to31-in66x32-k3x3-s2x2-p1x1to0x0-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,3,66,32], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,31,33,16], formula: *f30}
    w: {shape: [31,3,3,3], formula: *f3}
  out: *o3
  expect: {shape: [1,3,66,32], digest: e3e2ab82dbc3bd1d8fac0071615727cb12692335ccbf6fb74be3090e7a31b63d}
- id: conv_grad_input/layers/n9-g9-c9to621-in5-k3-s2-d2-p2-w-channels-last-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [9,9,5], strides: [2], pads: [2,2], dilations: [2], groups: 9}
  inputs:
    dy: {shape: [9,621,3], formula: *f24}
    w: {shape: [621,1,3], formula: *f13, view: channels-last}
  out: *o12
  expect: {shape: [9,9,5], digest: ebfd478cd2d4253b2a569bfa3bbf72ec2021c09d79310812db281017def35935}
- id: conv_grad_input/layers/n8-g48-c48to48-in32-k2-d4-p18-x-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [8,48,32], pads: [18,18], dilations: [4], groups: 48}
  inputs:
    dy: {shape: [8,48,64], formula: *f25}
    w: {shape: [48,1,2], formula: *f26}
  out: *o2
  expect: {shape: [8,48,32], digest: c61c634f925f1698c34817cbde8a9b42d44b620fbe45a7808bd1f0713c65db99}
- id: conv_grad_input/layers/c3to263-in14x14-k1x4-s1x4-w-channels-last-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,14,14], strides: [1,4]}
  inputs:
    dy: {shape: [1,263,14,3], formula: *f7, view: stepped}
    w: {shape: [263,3,1,4], formula: *f8, view: channels-last}
  out: *o7
  expect: {shape: [1,3,14,14], digest: "105b539388b42f5e2a8f24258e1a85fc4216ff34dfde3833baf64adc60178b7e"}
- id: conv_grad_input/layers/n8-g144-c144to144-in1x5-k5x5-s2x2-p2x2-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,144,1,5], strides: [2,2], pads: [2,2,2,2], groups: 144}
  inputs:
    dy: {shape: [8,144,1,3], formula: *f21, view: offset}
    w: {shape: [144,1,5,5], formula: *f24}
  expect: {shape: [8,144,1,5], digest: "3338b9804b48d01a6d7dc2259f44787d3224f8d8902d764cb54ccb840b2e7f14"}
- id: conv_grad_input/layers/g5-c40to115-in14x14-k3x3-s3x3-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,40,14,14], strides: [3,3], groups: 5}
  inputs:
    dy: {shape: [1,115,4,4], formula: *f28, view: padded-rows}
    w: {shape: [115,8,3,3], formula: *f1}
  expect: {shape: [1,40,14,14], digest: "622e09c10a4532d86d0068d66f2dab8ddb09b6aaf34a11897af83a864c4ee9b6"}
- id: conv_grad_input/layers/g13-c13to13-in4x4-k4x4-s4x4-w-padded-rows-x-stepped-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,13,4,4], strides: [4,4], groups: 13}
  inputs:
    dy: {shape: [1,13,1,1], data: -2 -5 -3 3 1 -3 4 -4 -1 5 1 -5 2, view: channel-slice}
    w: {shape: [13,1,4,4], formula: *f52, view: padded-rows}
  out: *o2
  expect: {shape: [1,13,4,4], digest: f7ee56370be1c4bd651d5a11b13b29548e1c432d0493d3cd693e862f28d30574}
- id: conv_grad_input/layers/n2-g2-c2to8-in24x24-k1x5-s2x1-p2x2to4x1-w-stepped-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [2,2,24,24], strides: [2,1], pads: [2,2,4,1], groups: 2}
  inputs:
    dy: {shape: [2,8,15,23], formula: *f24, view: offset}
    w: {shape: [8,1,1,5], formula: *f14, view: stepped}
  expect: {shape: [2,2,24,24], digest: "6bce61bf26df9f69cdb8fd19332ebefe07f482a436736b97a7106969c671f13f"}
- id: conv_grad_input/layers/c77to3-in2x80-k5x5-s2x2-p1x2to2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,77,2,80], strides: [2,2], pads: [1,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,40], formula: *f14}
    w: {shape: [3,77,5,5], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [1,77,2,80], digest: cbb4a27ed5c15726c853ba23e62a71ca760c1a0d46605ad8fdcd7e72e38eb0fc}
- id: conv_grad_input/layers/c1to64-in7x271-k7x7-x-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,1,7,271]}
  inputs:
    dy: {shape: [1,64,1,265], formula: *f36}
    w: {shape: [64,1,7,7], formula: *f32}
  out: *o6
  expect: {shape: [1,1,7,271], digest: "1a8070f1b9c94ac816f07bcd5afe7b8c36d4480ed658733bb34f290b85b9eb8f"}
- id: conv_grad_input/layers/g33-c33to33-in2x18x18-k1x2x3-d3x3x3-p1x1x1to0x0x0-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,2,18,18], pads: [1,1,1,0,0,0], dilations: [3,3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,3,16,13], formula: *f9}
    w: {shape: [33,1,1,2,3], formula: *f37, view: channels-last}
  expect: {shape: [1,33,2,18,18], digest: ede59d5e7f690cfa9cd9b1434eca007e1d3773728da5179565fcecd28ee16403}
- id: conv_grad_input/layers/c3to3-in70x61-k3x3-s4x2-p1x1-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,70,61], strides: [4,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,18,31], formula: *f3}
    w: {shape: [3,3,3,3], formula: *f23}
  out: *o7
  expect: {shape: [1,3,70,61], digest: "7bf0856b71dafe8873c10ec75248f613c5d264d7e5c02c50545847b6fdccae2f"}
- id: conv_grad_input/layers/n3-c3to261-in3x8-k3x2-s3x2-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,3,3,8], strides: [3,2]}
  inputs:
    dy: {shape: [3,261,1,4], formula: *f12, view: channels-last}
    w: {shape: [261,3,3,2], formula: *f7}
  expect: {shape: [3,3,3,8], digest: "6ba117aca6095c0c3594dc1da193b283004811803b712f85ef09945c8257e279"}
- id: conv_grad_input/layers/g2-c6to256-in8x3-k1x3-s1x3-w-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,6,8,3], strides: [1,3], groups: 2}
  inputs:
    dy: {shape: [1,256,8,1], formula: *f13}
    w: {shape: [256,3,1,3], formula: *f3, view: stepped}
  expect: {shape: [1,6,8,3], digest: "960dd73abbdd9014004cc6d63f4953f4b28664953c4b8a1573c29b7ee0c29882"}
- id: conv_grad_input/layers/c64to143-in39x39-k1x1-s3x3-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,64,39,39], strides: [3,3]}
  inputs:
    dy: {shape: [1,143,13,13], formula: *f19}
    w: {shape: [143,64,1,1], formula: *f21}
  expect: {shape: [1,64,39,39], digest: "1db791f974fdca37bab6851041ea9d5e3823d7dbed228b27343effa876a3b202"}
- id: conv_grad_input/layers/n8-g2-c2to8-in1x145-k5x5-s2x1-d2x2-p8x4to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,2,1,145], strides: [2,1], pads: [8,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,8,1,141], formula: *f19, view: channels-last}
    w: {shape: [8,1,5,5], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [8,2,1,145], digest: "53073ab93f40cc93006f2756ce329d8a62259e97f5d842afb7f3b10d0b6c1e1d"}
- id: conv_grad_input/layers/n16-c1to1-in2x69-k1x1-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,2,69]}
  inputs:
    dy: {shape: [16,1,2,69], formula: *f26, view: channel-slice}
    w: {shape: [1,1,1,1], data: "1"}
  out: *o9
  expect: {shape: [16,1,2,69], digest: "492a5f14a836e54ab3cdfb8b52bb5f936e685ccc85d6f751d89bdc54b2891a40"}
- id: conv_grad_input/layers/n3-c4to4-in65x14-k1x4-s1x4-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,4,65,14], strides: [1,4]}
  inputs:
    dy: {shape: [3,4,65,3], formula: *f9, view: channels-last}
    w: {shape: [4,4,1,4], formula: *f37}
  out: *o5
  expect: {shape: [3,4,65,14], digest: "373ed401cb3463ab539deeb9d1d30efae6e28fbc37c87e34d702e012a6a56490"}
- id: conv_grad_input/layers/c141to4-in7x1x16-k1x1x1-s1x2x1-p4x4x4to3x1x1-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,141,7,1,16], strides: [1,2,1], pads: [4,4,4,3,1,1]}
  inputs:
    dy: {shape: [1,4,14,3,21], formula: *f13}
    w: {shape: [4,141,1,1,1], formula: *f3, view: channel-slice}
  out: *o5
  expect: {shape: [1,141,7,1,16], digest: af4365b184ec3454287135cc5a3e6120154a3dc7e67e4cd5d41490f58ac9195d}
- id: conv_grad_input/layers/n3-g2-c64to128-in5x20-k3x3-s1x2-d3x3-p1x1to1x0-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,64,5,20], strides: [1,2], pads: [1,1,1,0], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,128,1,8], formula: *f11}
    w: {shape: [128,32,3,3], formula: *f12, view: stepped}
  expect: {shape: [3,64,5,20], digest: "36e1d74ea3f0b21aebc14720818e48d7d304a28cc25503f5a79d0c07865cf8ff"}
- id: conv_grad_input/layers/n16-g8-c8to256-in1x4-k1x6-p0x5to0x0-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,8,1,4], pads: [0,5,0,0], groups: 8}
  inputs:
    dy: {shape: [16,256,1,4], formula: *f31, view: channels-last}
    w: {shape: [256,1,1,6], formula: *f40, view: channels-last}
  out: *o8
  expect: {shape: [16,8,1,4], digest: "40184c6725e445b8cd6e92966eef38b35b4278a79eb4b6c8d87b89f9074af543"}
- id: conv_grad_input/layers/n3-g48-c48to48-in8x3-k3x3-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,48,8,3], groups: 48}
  inputs:
    dy: {shape: [3,48,6,1], formula: *f24}
    w: {shape: [48,1,3,3], formula: *f13, view: channels-last}
  expect: {shape: [3,48,8,3], digest: a6ec9dfb6754bc90e0b58a55fcab06379f03316a1c60bfd270484b864e6971a6}
- id: conv_grad_input/layers/n16-c1to32-in135-k7-s3-p3-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,1,135], strides: [3], pads: [3,3]}
  inputs:
    dy: {shape: [16,32,45], formula: *f15}
    w: {shape: [32,1,7], formula: *f53}
  out: *o6
  expect: {shape: [16,1,135], digest: "62bf0b77a7ec543c1a6d97510c8da236c54d701f9da005c5c212ff6840cd59e6"}
- id: conv_grad_input/layers/n17-g8-c8to8-in128-k1-s2-p4-x-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [17,8,128], strides: [2], pads: [4,4], groups: 8}
  inputs:
    dy: {shape: [17,8,68], formula: *f42, view: channels-last}
    w: {shape: [8,1,1], formula: *f19}
  out: *o13
  expect: {shape: [17,8,128], digest: b299529f92f08288cb8861b96ae0be15ae7f85b064f8590ad4fa382f8161b741}
- id: conv_grad_input/layers/c64to16-in47-k5-s2-d6-p11to12-w-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,47], strides: [2], pads: [11,12], dilations: [6]}
  inputs:
    dy: {shape: [1,16,23], formula: *f4, view: padded-rows}
    w: {shape: [16,64,5], formula: *f15, view: offset}
  out: *o3
  expect: {shape: [1,64,47], digest: "2376400f3fdc7042ab12710bbb57400101c79feeb3f45f54e1ef6985b572d1f8"}
- id: conv_grad_input/layers/g48-c48to48-in2x3x96-k1x1x1-w-offset-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,48,2,3,96], groups: 48}
  inputs:
    dy: {shape: [1,48,2,3,96], formula: *f19, view: channels-last}
    w: {shape: [48,1,1,1,1], formula: *f20, view: offset}
  expect: {shape: [1,48,2,3,96], digest: "3448eb1ac9ec8b7054df5feb3f0224f64083fdca88b2be897a63736f5e0966c6"}
- id: conv_grad_input/layers/c3to32-in60x60-k1x1-s2x2-p0x4to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,60,60], strides: [2,2], pads: [0,4,0,0]}
  inputs:
    dy: {shape: [1,32,30,32], formula: *f24, view: channels-last}
    w: {shape: [32,3,1,1], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,3,60,60], digest: "8a7b930ba48dc7002a076b83fefc679ff6d1fb5ec482bc4548fd404da3431f32"}
- id: conv_grad_input/layers/c1to64-in37x37-k5x5-d1x6-p0x6-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,37,37], pads: [0,6,0,6], dilations: [1,6]}
  inputs:
    dy: {shape: [1,64,33,25], formula: *f12, view: channels-last}
    w: {shape: [64,1,5,5], formula: *f7}
  out: *o3
  expect: {shape: [1,1,37,37], digest: d90ac9dad15ace26c724beca06d36f5f6d915dd802eba70c54940b6de9c16c0f}
- id: conv_grad_input/layers/g48-c48to144-in8x3-k6x6-s4x2-p2x2-w-channels-last-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,8,3], strides: [4,2], pads: [2,2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,144,2,1], formula: *f31, view: stepped}
    w: {shape: [144,1,6,6], formula: *f40, view: channels-last}
  out: *o4
  expect: {shape: [1,48,8,3], digest: "6c56a2deed416de81793ea0f02951b80a796565731a85b07375278a0d6af8877"}
- id: conv_grad_input/layers/c3to272-in6x13-k5x5-s2x2-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,3,6,13], strides: [2,2]}
  inputs:
    dy: {shape: [1,272,1,5], formula: *f36, view: channels-last}
    w: {shape: [272,3,5,5], formula: *f32, view: padded-rows}
  out: *o3
  expect: {shape: [1,3,6,13], digest: "2ffc543278d6d97c3bd482b21cac4703e390db2b7dbcd1a45bc1e4704f1e5c28"}
- id: conv_grad_input/layers/c128to1-in5x9x5-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,128,5,9,5], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,1,1,5,1], data: 1 -1 3 3 3, view: channels-last}
    w: {shape: [1,128,3,3,3], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,128,5,9,5], digest: ee486bc8fc270ced47adcefbdfa5374f6b683c21b7219df28f979ae26d6d8ba0}
- id: conv_grad_input/layers/c3to64-in56x56-k2x2-s4x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,56,56], strides: [4,4], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,64,14,15], formula: *f50, view: channels-last}
    w: {shape: [64,3,2,2], formula: *f28, view: channels-last}
  out: *o7
  expect: {shape: [1,3,56,56], digest: "27abcaf6dcbf791b07e8ed60b3da24e0e10e488ac8ff305b614ab9cf7ffee4f1"}
- id: conv_grad_input/layers/g144-c144to144-in79-k8-p3-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,79], pads: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,78], formula: *f39, view: stepped}
    w: {shape: [144,1,8], formula: *f9}
  expect: {shape: [1,144,79], digest: "9ae6418e385f2a4365024258d15a2276c2e4e258003c9a0398ed0081978843ca"}
- id: conv_grad_input/layers/n3-c75to3-in65x1-k1x9-s4x3-p0x4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,75,65,1], strides: [4,3], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [3,3,17,1], formula: *f20}
    w: {shape: [3,75,1,9], formula: *f24}
  expect: {shape: [3,75,65,1], digest: e9e7bdd40f2cf9e4922e82aa68fc4318bccda064bd7458d459a35e6d9a0a5b7d}
- id: conv_grad_input/layers/g9-c9to9-in65x32-k3x3-s2x2-p1x1-w-stepped-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,65,32], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,33,16], formula: *f4, view: channel-slice}
    w: {shape: [9,1,3,3], formula: *f15, view: stepped}
  out: *o5
  expect: {shape: [1,9,65,32], digest: c7b37965b219f9f6c9f7bf8c7a5588038126ec781524f8e3c6beb5132f18f752}
- id: conv_grad_input/layers/n8-g2-c8to32-in1x2x32-k5x5x5-s3x11x11-p2x5x0to3x2x0-w-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,1,2,32], strides: [3,11,11], pads: [2,5,0,3,2,0], groups: 2}
  inputs:
    dy: {shape: [8,32,1,1,3], formula: *f11}
    w: {shape: [32,4,5,5,5], formula: *f12, view: transposed}
  expect: {shape: [8,8,1,2,32], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv_grad_input/layers/n8-c32to32-in1x29-k2x2-s2x2-p0x0to1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,32,1,29], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,32,1,15], formula: *f35}
    w: {shape: [32,32,2,2], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [8,32,1,29], digest: "2ca3f81fc7dd8c3a6211293f6231e8dddbeff4c03c89022061a698da488f5d56"}
- id: conv_grad_input/layers/g144-c144to576-in2x13-k2x2-s3x3-w-channels-last-x-stepped-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,144,2,13], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,576,1,4], formula: *f24, view: offset}
    w: {shape: [576,1,2,2], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [1,144,2,13], digest: aaa268cb84118f4c0f9deee667f5b70c25f8fb1d26b19b49fb2d6559be7606ae}
- id: conv_grad_input/layers/n16-c1to47-in8x64-k5x5-s4x4-d2x2-p0x0to2x1-w-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,8,64], strides: [4,4], pads: [0,0,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [16,47,1,15], formula: *f36}
    w: {shape: [47,1,5,5], formula: *f32, view: offset}
  expect: {shape: [16,1,8,64], digest: "1123bd034bf32d407af3d4e15364477a7e5023893a60f6e7a56dd1a7a62af42a"}
- id: conv_grad_input/layers/g2-c2to2-in65x9-k7x7-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,2,65,9], groups: 2}
  inputs:
    dy: {shape: [1,2,59,3], formula: *f24}
    w: {shape: [2,1,7,7], formula: *f14, view: channels-last}
  out: *o7
  expect: {shape: [1,2,65,9], digest: "580f970cbd0bc206f224dda32d10f1cdddf4a3dcc0c5213e3de21992af88db86"}
- id: conv_grad_input/layers/n3-c256to4-in1x3x3-k1x9x1-s3x3x3-p0x4x0-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,256,1,3,3], strides: [3,3,3], pads: [0,4,0,0,4,0]}
  inputs:
    dy: {shape: [3,4,1,1,1], formula: *f30, view: offset}
    w: {shape: [4,256,1,9,1], formula: *f3}
  expect: {shape: [3,256,1,3,3], digest: "4fa83441b3b12c35893ca460d52fd357c0759f27de4705f8de4b99fec3cfce19"}
- id: conv_grad_input/layers/n3-c64to48-in13-k7-s2-d2-p2to3-w-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,13], strides: [2], pads: [2,3], dilations: [2]}
  inputs:
    dy: {shape: [3,48,3], formula: *f50}
    w: {shape: [48,64,7], formula: *f28, view: padded-rows}
  expect: {shape: [3,64,13], digest: c872c8cba677da57c488993663f5493c32cfa2cb6db6e84edaeda1a30962c075}
- id: conv_grad_input/layers/c3to27-in8x68-k3x5-s4x1-p0x5to0x4-w-channel-slice-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,8,68], strides: [4,1], pads: [0,5,0,4]}
  inputs:
    dy: {shape: [1,27,2,73], formula: *f5}
    w: {shape: [27,3,3,5], formula: *f6, view: channel-slice}
  out: *o8
  expect: {shape: [1,3,8,68], digest: "3630f53117385040b0c268c49ff95283adf983e1586f813ec8166faad4d637f9"}
- id: conv_grad_input/layers/c12to1-in31x31-k3x3-p0x0to0x1-w-padded-rows-x-padded-rows-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,12,31,31], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,1,29,30], formula: *f39, view: stepped}
    w: {shape: [1,12,3,3], formula: *f9, view: padded-rows}
  out: *o6
  expect: {shape: [1,12,31,31], digest: "051a88fa0b4d898d4231b8d43740be7a1ec219fb28f4facd14a29ccc8190755c"}
- id: conv_grad_input/layers/n3-g3-c48to12-in132-k1-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,48,132], groups: 3}
  inputs:
    dy: {shape: [3,12,132], formula: *f52}
    w: {shape: [12,16,1], formula: *f43, view: channels-last}
  out: *o6
  expect: {shape: [3,48,132], digest: b3bc237d2df47ca8ffceb235d16d620f6687f6be9541cd7e9996a5fd01668f16}
- id: conv_grad_input/layers/n16-c32to204-in20-k1-s4-p8to0
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [16,32,20], strides: [4], pads: [8,0]}
  inputs:
    dy: {shape: [16,204,7], formula: *f31}
    w: {shape: [204,32,1], formula: *f40}
  out: *o3
  expect: {shape: [16,32,20], digest: "0b3929fcf5fb01f78d85102719ec3eafdb7453f40828989167a01458029c1000"}
- id: conv_grad_input/layers/g16-c48to48-in33x7-k1x1-s1x2-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,33,7], strides: [1,2], groups: 16}
  inputs:
    dy: {shape: [1,48,33,4], formula: *f43, view: transposed}
    w: {shape: [48,3,1,1], formula: *f44, view: channels-last}
  out: *o5
  expect: {shape: [1,48,33,7], digest: c1aacf81d01baedd4fbcd9386ce6a4569ef71bde0fd996864c8f5b8c5d83d94a}
- id: conv_grad_input/layers/g16-c16to16-in1x133-k1x1-s3x3-w-channels-last-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,133], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,1,45], formula: *f35, view: stepped}
    w: {shape: [16,1,1,1], formula: *f15, view: channels-last}
  expect: {shape: [1,16,1,133], digest: "6c4775be0be5a574e98c722edbf84f6ef7730fa2b91799f5c02de34c6e15cb65"}
- id: conv_grad_input/layers/c3to65-in2x437-k5x5-s2x2-p2x1to1x0
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,3,2,437], strides: [2,2], pads: [2,1,1,0]}
  inputs:
    dy: {shape: [1,65,1,217], formula: *f12}
    w: {shape: [65,3,5,5], formula: *f7}
  expect: {shape: [1,3,2,437], digest: "34c0182fe78dfb249596f95f88418cdbe096e340b77cf1ba49af26d06eb47051"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x5x5-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,16,1,5,5], strides: [2,2,2], pads: [1,1,1,2,2,2], groups: 16}
  inputs:
    dy: {shape: [8,16,1,3,3], formula: *f24}
    w: {shape: [16,1,4,4,4], formula: *f14, view: channels-last}
  expect: {shape: [8,16,1,5,5], digest: "5a5cf1f1a31729a17ffc21b8f2719a671a3b72ab8d02e74cc2c9a1fad22b738a"}
- id: conv_grad_input/layers/c3to29-in67x4-k7x7-p2x0to3x3-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,67,4], pads: [2,0,3,3]}
  inputs:
    dy: {shape: [1,29,66,1], formula: *f7}
    w: {shape: [29,3,7,7], formula: *f8}
  out: *o8
  expect: {shape: [1,3,67,4], digest: d70139ccb2f25af9749c6da58e8c755a235aa7226e47f7448563f343be111a20}
- id: conv_grad_input/layers/c1to320-in70x1-k1x1-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,70,1]}
  inputs:
    dy: {shape: [1,320,70,1], formula: *f17}
    w: {shape: [320,1,1,1], formula: *f18, view: channel-slice}
  out: *o7
  expect: {shape: [1,1,70,1], digest: f74785f083685e004b3505077ab96947245bb3244a95a588b507840662f6cf1a}
- id: conv_grad_input/layers/n8-g2-c4to2-in33x33-k1x4-s2x1-d3x3-p0x4-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,4,33,33], strides: [2,1], pads: [0,4,0,4], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [8,2,17,32], formula: *f27, view: channels-last}
    w: {shape: [2,2,1,4], formula: *f19}
  expect: {shape: [8,4,33,33], digest: "58847a163286f0b2995369fba63f945defe16c0625ccba240a48e0fab1df9a8a"}
- id: conv_grad_input/layers/n3-g34-c34to102-in31-k4-s2-p1-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,34,31], strides: [2], pads: [1,1], groups: 34}
  inputs:
    dy: {shape: [3,102,15], formula: *f43, view: channels-last}
    w: {shape: [102,1,4], formula: *f44}
  out: *o4
  expect: {shape: [3,34,31], digest: "9012d715d0fa30acaadc9fd550e18f37e9a2d9ff0be94676261742d07bcb927b"}
- id: conv_grad_input/layers/c16to160-in67x3-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,67,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,160,33,1], formula: *f6}
    w: {shape: [160,16,3,3], formula: *f34, view: channels-last}
  out: *o7
  expect: {shape: [1,16,67,3], digest: "0b5d1f8ca183d387792e8b1b0787709404cb8c9211c8b887bc39120c65c140a9"}
- id: conv_grad_input/layers/n3-c1to1-in66x8-k7x7-p3x3-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,1,66,8], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,1,66,8], formula: *f42}
    w: {shape: [1,1,7,7], formula: *f19, view: channel-slice}
  expect: {shape: [3,1,66,8], digest: "585ccab0fc8300cc67755a47462fee40778bd3c493731f4ed0818d21948beb11"}
- id: conv_grad_input/layers/n16-g2-c128to128-in1x1-k2x2-p1x1to0x0-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,128,1,1], pads: [1,1,0,0], groups: 2}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f3, view: channels-last}
    w: {shape: [128,64,2,2], formula: *f4, view: channels-last}
  expect: {shape: [16,128,1,1], digest: "7d7355855f101ad53ad663070bf5662de0dd94f524d047257a705729df03d79c"}
- id: conv_grad_input/layers/c3to267-in124-k1-s4-w-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,124], strides: [4]}
  inputs:
    dy: {shape: [1,267,31], formula: *f19, view: transposed}
    w: {shape: [267,3,1], formula: *f20, view: channels-last}
  expect: {shape: [1,3,124], digest: eec6518674991a0b14b01c20cb55172e8ef407e6f5c8c30b4ec28bbbf5f4a656}
- id: conv_grad_input/layers/c1to265-in65x16-k6x6-d3x3
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,65,16], dilations: [3,3]}
  inputs:
    dy: {shape: [1,265,50,1], formula: *f12}
    w: {shape: [265,1,6,6], formula: *f7}
  expect: {shape: [1,1,65,16], digest: e44e85f3cd7c87d3dfacfebb4913ea140ae8a5fcf71d2d83a4e9bec86c5e0044}
- id: conv_grad_input/layers/g2-c128to26-in3x63-k1x2-d2x2-p2x8-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,128,3,63], pads: [2,8,2,8], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,26,7,77], formula: *f27}
    w: {shape: [26,64,1,2], formula: *f19}
  expect: {shape: [1,128,3,63], digest: "28b9d98aa3d7b53b5de894b4be82b88719164d942538fb7691c38bc1fc5ad72c"}
- id: conv_grad_input/layers/n3-g2-c2to6-in65x21-k1x1-w-stepped-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,65,21], groups: 2}
  inputs:
    dy: {shape: [3,6,65,21], formula: *f52, view: channels-last}
    w: {shape: [6,1,1,1], data: -3 -2 4 5 5 -2, view: stepped}
  out: *o12
  expect: {shape: [3,2,65,21], digest: "406d04ecee26ee9b7fc477a857e7a299995946540555c10cb5cb7a8a0d6850c3"}
- id: conv_grad_input/layers/g129-c129to129-in1x46-k3x3-s2x2-p1x1-w-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,129,1,46], strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,23], formula: *f20, view: channel-slice}
    w: {shape: [129,1,3,3], formula: *f24, view: channels-last}
  expect: {shape: [1,129,1,46], digest: "5554d145715513ef8e318a900caf9e6c257f7baca03ad4ec10ab894120d53fe7"}
- id: conv_grad_input/layers/n16-g2-c16to6-in8x3-k7x7-s3x2-p3x3-x-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,16,8,3], strides: [3,2], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [16,6,3,2], formula: *f31}
    w: {shape: [6,8,7,7], formula: *f40}
  out: *o6
  expect: {shape: [16,16,8,3], digest: cdc0f5ca7f9bd931bd2ce9ff1d9ffc76b661988760952e371af1290674808fb0}
- id: conv_grad_input/layers/g129-c129to129-in1x46-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,1,46], groups: 129}
  inputs:
    dy: {shape: [1,129,1,46], formula: *f25, view: channels-last}
    w: {shape: [129,1,1,1], formula: *f26, view: channels-last}
  out: *o7
  expect: {shape: [1,129,1,46], digest: f78f9e6e12fa7753638a55423cd76a50e7f35e666a80798b304740e15cefc0a0}
- id: conv_grad_input/layers/n2-c16to69-in4x2x64-k4x1x1-s2x2x2-d1x2x1-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,16,4,2,64], strides: [2,2,2], dilations: [1,2,1]}
  inputs:
    dy: {shape: [2,69,1,1,32], formula: *f18, view: channels-last}
    w: {shape: [69,16,4,1,1], formula: *f31}
  expect: {shape: [2,16,4,2,64], digest: c90e180efb7de7a3f0b9643920501de7f67b64aee43c01356965d20eba7aa66f}
- id: conv_grad_input/layers/n17-c1to3-in1x96-k3x3-p1x1to1x0-w-channels-last-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,1,1,96], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [17,3,1,95], formula: *f3, view: offset}
    w:
      shape: [3,1,3,3]
      data: |
        -2 1 3 -2 3 1 -2 -1 -1 2 -1 -2 2 -2 -3 1 -1 -3 3 1 3 -3 2 -2 2 -2 -2
      view: channels-last
  expect: {shape: [17,1,1,96], digest: b93880511b6825de0ed01dc90ca0094592670e8ea45e785569b9de6cf8b998c1}
- id: conv_grad_input/layers/c32to32-in17x37-k2x2-s2x2-x-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,17,37], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,8,18], formula: *f27, view: padded-rows}
    w: {shape: [32,32,2,2], formula: *f19}
  out: *o6
  expect: {shape: [1,32,17,37], digest: "21953f56d686282c56bb078603e5c255cae9859538e4ea24313dd9c3c0a89602"}
- id: conv_grad_input/layers/c64to32-in7x7-k4x1-s3x3-d2x2-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,7,7], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,1,3], formula: *f31, view: channels-last}
    w: {shape: [32,64,4,1], formula: *f40}
  out: *o4
  expect: {shape: [1,64,7,7], digest: "009d9c4c808f47e68e576fc650fbd405f07bdaf00a8b4cf21bd5f35d0043a34f"}
- id: conv_grad_input/layers/c1to47-in16x16-k3x3-p1x1-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,1,16,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,47,16,16], formula: *f3}
    w: {shape: [47,1,3,3], formula: *f4, view: stepped}
  out: *o3
  expect: {shape: [1,1,16,16], digest: a8150037e677a9c0caf9c30bb452e1ce639a46ada717e3963b6ddf6813386355}
- id: conv_grad_input/layers/n8-c1to44-in12x45-k3x3-s2x2-p1x1-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,1,12,45], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,44,6,23], formula: *f5}
    w: {shape: [44,1,3,3], formula: *f6}
  out: *o2
  expect: {shape: [8,1,12,45], digest: "6c394605f94a3b54b5e45995e4d99d461b09769be276ee1b0235852de1079281"}
- id: conv_grad_input/layers/g2-c32to128-in2x64-k1x8-s3x3-d1x2-p0x7-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,2,64], strides: [3,3], pads: [0,7,0,7], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,22], formula: *f7}
    w: {shape: [128,16,1,8], formula: *f8}
  out: *o5
  expect: {shape: [1,32,2,64], digest: "02de6b32c142742f0edee45b1352ab1259c4899fa33ca8e43f4a33647aeda6a8"}
- id: conv_grad_input/layers/c64to1-in8x47-k1x1-s3x3-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,8,47], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,3,16], formula: *f3}
    w: {shape: [1,64,1,1], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [1,64,8,47], digest: a56af56481b6aa37f9ff21ddcc24ba1d5d7eb33d6586eb37011bd1ddf78691be}
- id: conv_grad_input/layers/n17-g2-c2to8-in26x26-k1x1-s2x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [17,2,26,26], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [17,8,13,13], formula: *f22}
    w: {shape: [8,1,1,1], data: -3 5 1 -2 -2 4 4 -2, view: channels-last}
  out: *o3
  expect: {shape: [17,2,26,26], digest: b3f0fa7338ce338b97a03a405cf0b49f0ea9a39c0b1a1b0fecf88169b15e5a66}
- id: conv_grad_input/layers/g16-c16to48-in13x64-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,16,13,64], groups: 16}
  inputs:
    dy: {shape: [1,48,13,64], formula: *f9, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f37, view: channels-last}
  out: *o5
  expect: {shape: [1,16,13,64], digest: "9c273bdab21b836bc9723b215837f153d54e1ec931dac6b7b3870ac589568a58"}
- id: conv_grad_input/layers/n16-c64to78-in1x1-k3x3-p1x1-w-transposed-x-channels-last-y-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,64,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,78,1,1], formula: *f12, view: offset}
    w: {shape: [78,64,3,3], formula: *f7, view: transposed}
  out: *o5
  expect: {shape: [16,64,1,1], digest: "281fefdf0340a5e442a67f4cd9ba38a11f0bc2f5daf5da08f5318a8b780e4d54"}
- id: conv_grad_input/layers/n16-c28to4-in68-k3-d2-w-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,28,68], dilations: [2]}
  inputs:
    dy: {shape: [16,4,64], formula: *f4, view: channel-slice}
    w: {shape: [4,28,3], formula: *f15, view: channels-last}
  expect: {shape: [16,28,68], digest: cb2a921e7582c579e0f0375d5e5055c48043f97ec6a7ba5283da08cd7a87c05e}
- id: conv_grad_input/layers/c1to3-in4x32x32-k4x4x4-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,1,4,32,32]}
  inputs:
    dy: {shape: [1,3,1,29,29], formula: *f19}
    w: {shape: [3,1,4,4,4], formula: *f21}
  out: *o13
  expect: {shape: [1,1,4,32,32], digest: "072016ac2f2b0ab3f042df5902cb4f424bd63cbd192ecde12a95c24fdee481d9"}
- id: conv_grad_input/layers/c96to16-in1x9-k3x3-s4x4-p1x1-w-offset-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,96,1,9], strides: [4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,16,1,3], formula: *f28, view: padded-rows}
    w: {shape: [16,96,3,3], formula: *f1, view: offset}
  expect: {shape: [1,96,1,9], digest: "6cb9cbf6da4bf845976590d137b7e4c60939ebfb0e85ae82ebacbca80a1eac9e"}
- id: conv_grad_input/layers/g16-c16to16-in1x271-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,1,271], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [1,16,1,68], formula: *f4}
    w: {shape: [16,1,1,1], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,16,1,271], digest: fde1db1ebe75a1674ee5d1bd4630ea44796c0517ba1fa1c24e9c76101894ab26}
- id: conv_grad_input/layers/n16-g2-c2to2-in2x264-k1x1-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,2,2,264], groups: 2}
  inputs:
    dy: {shape: [16,2,2,264], formula: *f21, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f24}
  out: *o5
  expect: {shape: [16,2,2,264], digest: "11201c43246499ecfadcfdcc373272b625cebe90f0ebf51f6e2b75c8d66a9672"}
- id: conv_grad_input/layers/n3-g3-c93to93-in5x5-k1x4-s2x2-d3x2-p0x3-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,93,5,5], strides: [2,2], pads: [0,3,0,3], dilations: [3,2], groups: 3}
  inputs:
    dy: {shape: [3,93,3,3], formula: *f1}
    w: {shape: [93,31,1,4], formula: *f2, view: channels-last}
  expect: {shape: [3,93,5,5], digest: "861f716150cb0f87b9bbf101cdfb43cc026bf379ad3ed9c511766eb13980af8f"}
- id: conv_grad_input/layers/c44to64-in8x8-k2x2-s2x2-p2x0to2x1-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,44,8,8], strides: [2,2], pads: [2,0,2,1]}
  inputs:
    dy: {shape: [1,64,6,4], formula: *f15, view: channels-last}
    w: {shape: [64,44,2,2], formula: *f53}
  expect: {shape: [1,44,8,8], digest: d9ab9bfde30573c2333126cb580fa78295d790145c35c31ea69f556d4413aeb1}
- id: conv_grad_input/layers/c64to16-in65x3-k3x3-s2x2-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,65,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,16,32,1], formula: *f50, view: channels-last}
    w: {shape: [16,64,3,3], formula: *f28}
  out: *o8
  expect: {shape: [1,64,65,3], digest: f170f83d7b125f219572d1352efb8a12c2bcf016f437abc8c0f6e8cbeb06a39a}
- id: conv_grad_input/layers/c1to128-in7x2x95-k2x2x2-s2x2x2-w-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,7,2,95], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,128,3,1,47], formula: *f11}
    w: {shape: [128,1,2,2,2], formula: *f12, view: padded-rows}
  expect: {shape: [1,1,7,2,95], digest: "018d7f6a399cba40d58a8638922fc9642e39f4f269ea3d55861b590f0e7b3dc9"}
- id: conv_grad_input/layers/n8-g8-c8to8-in3x3x38-k3x3x3-w-stepped-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,3,3,38], groups: 8}
  inputs:
    dy: {shape: [8,8,1,1,36], formula: *f29}
    w: {shape: [8,1,3,3,3], formula: *f24, view: stepped}
  out: *o10
  expect: {shape: [8,8,3,3,38], digest: b7ddfbc54ffdc2660de131bb82674006f97aaf8b4d596cbc05764488506caa06}
- id: conv_grad_input/layers/n17-c1to64-in1x4-k7x7-p3x3-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,1,1,4], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,64,1,4], formula: *f5, view: stepped}
    w: {shape: [64,1,7,7], formula: *f6}
  out: *o3
  expect: {shape: [17,1,1,4], digest: a7129a1a006cda04f3e16f4f8c8905957a0967f65ec791937022cf60a383f2f3}
- id: conv_grad_input/layers/c3to64-in8x4-k5x5-p2x2-w-stepped-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,8,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,8,4], formula: *f6, view: padded-rows}
    w: {shape: [64,3,5,5], formula: *f34, view: stepped}
  expect: {shape: [1,3,8,4], digest: "5d62e636718349e70888e00c58e84d83605a05fc5051847e4f8e595d78baf916"}
- id: conv_grad_input/layers/g16-c16to16-in1x1x64-k3x9x9-s4x4x4-p1x4x4-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,1,64], strides: [4,4,4], pads: [1,4,4,1,4,4], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,16], formula: *f15}
    w: {shape: [16,1,3,9,9], formula: *f53}
  expect: {shape: [1,16,1,1,64], digest: "2cc40fc8e3d40d9e5adaa9965c5ab921defdd1eb0231c23fca92b259ad04a9ec"}
- id: conv_grad_input/layers/c64to1-in8x7x13-k3x7x7-s2x2x2-d3x1x2-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,64,8,7,13], strides: [2,2,2], dilations: [3,1,2]}
  inputs:
    dy: {shape: [1,1,1,1,1], formula: *f19}
    w: {shape: [1,64,3,7,7], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [1,64,8,7,13], digest: "284b9dbe36391be1d7b9d339442daf6b2b7d178375a02ee4b2e9816d129d9bb5"}
- id: conv_grad_input/layers/c24to9-in5x8x8-k3x3x3-d3x3x3-p1x1x1to1x0x0-x-stepped-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,24,5,8,8], pads: [1,1,1,1,0,0], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,9,1,3,3], formula: *f13, view: padded-rows}
    w: {shape: [9,24,3,3,3], formula: *f3}
  out: *o12
  expect: {shape: [1,24,5,8,8], digest: "6095cf2f62b126e7c28d5deeab0f3f2b81f0138ad4d78855f2152775e26cf73f"}
- id: conv_grad_input/layers/c8to32-in67x25-k1x5-s2x2-p0x2-w-channels-last-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,8,67,25], strides: [2,2], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,32,34,13], formula: *f17, view: channel-slice}
    w: {shape: [32,8,1,5], formula: *f18, view: channels-last}
  out: *o4
  expect: {shape: [1,8,67,25], digest: c16101508f59f8745be9f27a152a3177c43c65337dc7761f39251c389dd90eb9}
- id: conv_grad_input/layers/g129-c129to387-in8x8-k3x3-s4x4-d1x4-p1x4-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,129,8,8], strides: [4,4], pads: [1,4,1,4], dilations: [1,4], groups: 129}
  inputs:
    dy: {shape: [1,387,2,2], formula: *f4}
    w: {shape: [387,1,3,3], formula: *f15}
  out: *o5
  expect: {shape: [1,129,8,8], digest: "31ed64372316f1bc66a41abbeadde889247b38c86695b07ac2780d9ce1252024"}
- id: conv_grad_input/layers/n16-c1to3-in1x63-k6x3-s5x3-p2x0to4x4-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,1,63], strides: [5,3], pads: [2,0,4,4]}
  inputs:
    dy: {shape: [16,3,1,22], formula: *f3}
    w: {shape: [3,1,6,3], formula: *f23, view: stepped}
  out: *o5
  expect: {shape: [16,1,1,63], digest: "60fd2f916ab062b90df7ea84cf7f88353d695c5a976cd1eca16fa43ce47cf383"}
- id: conv_grad_input/layers/c80to16-in29-k3-s4-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,80,29], strides: [4]}
  inputs:
    dy: {shape: [1,16,7], formula: *f19, view: stepped}
    w: {shape: [16,80,3], formula: *f29}
  out: *o5
  expect: {shape: [1,80,29], digest: "41a03832b0222d72a458cc18219d2ae06b5a0e18e53a552e9444f05c6983729d"}
- id: conv_grad_input/layers/n8-c1to64-in27x5-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,1,27,5]}
  inputs:
    dy: {shape: [8,64,27,5], formula: *f4, view: channels-last}
    w: {shape: [64,1,1,1], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [8,1,27,5], digest: a7d5a1da9e698b683b48b3e31a2a1ce6f233992c4c7307a10b7018b378856d0d}
- id: conv_grad_input/layers/n16-c64to32-in16-k5-d4-p1to0-w-stepped-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,64,16], pads: [1,0], dilations: [4]}
  inputs:
    dy: {shape: [16,32,1], formula: *f2, view: padded-rows}
    w: {shape: [32,64,5], formula: *f17, view: stepped}
  out: *o8
  expect: {shape: [16,64,16], digest: "529f98fcf07fa4ac96bd4931a6353b81491b0d345753aee7b6ec8eb797a50fce"}
- id: conv_grad_input/layers/g3-c63to96-in1x8x8-k2x2x2-s4x4x4-d2x2x2-p2x2x2to1x1x3-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,63,1,8,8], strides: [4,4,4], pads: [2,2,2,1,1,3], dilations: [2,2,2], groups: 3}
  inputs:
    dy: {shape: [1,96,1,3,3], formula: *f51, view: channel-slice}
    w: {shape: [96,21,2,2,2], formula: *f50}
  out: *o5
  expect: {shape: [1,63,1,8,8], digest: "1f409ad6b8aa219957bcecc7c50126da5babe53be1610189f37d4105b242fcb5"}
- id: conv_grad_input/layers/n3-g16-c16to16-in20x20-k1x1-p2x4-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,16,20,20], pads: [2,4,2,4], groups: 16}
  inputs:
    dy: {shape: [3,16,24,28], formula: *f27, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f19}
  out: *o3
  expect: {shape: [3,16,20,20], digest: "7783e78db7e9f3201531a75d4efed97cf97f14d13e554ce0800ccd4c704b5b64"}
- id: conv_grad_input/layers/g2-c6to6-in65x65-k1x4-s1x4
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,6,65,65], strides: [1,4], groups: 2}
  inputs:
    dy: {shape: [1,6,65,16], formula: *f22}
    w: {shape: [6,3,1,4], formula: *f39}
  expect: {shape: [1,6,65,65], digest: "6ef45ba6b02544ca4d91a57a590457b612ff0dd13a4f9791145b72100d6de0ea"}
- id: conv_grad_input/layers/g2-c16to2-in24x45-k1x4-s1x2-p1x0to1x1-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,24,45], strides: [1,2], pads: [1,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,26,22], formula: *f39}
    w: {shape: [2,8,1,4], formula: *f9, view: offset}
  expect: {shape: [1,16,24,45], digest: "33e31228d2c079884d5ff9d71fb2e157c235bae73a0a68a5c1c3b0244b2ce52a"}
- id: conv_grad_input/layers/c80to160-in143-k1-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,80,143]}
  inputs:
    dy: {shape: [1,160,143], formula: *f15, view: offset}
    w: {shape: [160,80,1], formula: *f53}
  out: *o3
  expect: {shape: [1,80,143], digest: dc2744bf547fbbab416d306bd7e2c54592d0da6a3d84a083350aed0ad1abf004}
- id: conv_grad_input/layers/n9-c3to3-in96-k4-d4-p4to3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [9,3,96], pads: [4,3], dilations: [4]}
  inputs:
    dy: {shape: [9,3,91], formula: *f42, view: channels-last}
    w: {shape: [3,3,4], formula: *f19, view: channels-last}
  expect: {shape: [9,3,96], digest: "68b67d0e26742f4712c82b7562e1457a7ab7012fb310687734b6008a0109e5fc"}
- id: conv_grad_input/layers/n8-c1to1-in11x64-k1x1-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,1,11,64]}
  inputs:
    dy: {shape: [8,1,11,64], formula: *f24}
    w: {shape: [1,1,1,1], formula: *f30}
  out: *o13
  expect: {shape: [8,1,11,64], digest: "1a01701807e3963b8f5c284d90c886a92dee1fb928de15bf76f2c09091f74d2b"}
- id: conv_grad_input/layers/g16-c16to48-in1x224-k2x2-s3x3-p1x1to0x0-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,1,224], strides: [3,3], pads: [1,1,0,0], groups: 16}
  inputs:
    dy: {shape: [1,48,1,75], formula: *f27, view: channels-last}
    w: {shape: [48,1,2,2], formula: *f19}
  out: *o5
  expect: {shape: [1,16,1,224], digest: ba6a5a7ed507ad2653fe22392de154f9e323982c02c5606f102f8432ca8be4ac}
- id: conv_grad_input/layers/g2-c2to8-in2x49x49-k3x3x3-p0x2x0to1x2x1-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,49,49], pads: [0,2,0,1,2,1], groups: 2}
  inputs:
    dy: {shape: [1,8,1,51,48], formula: *f24}
    w: {shape: [8,1,3,3,3], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,2,2,49,49], digest: e808b77c943f8653befa035a6e42128fc0598bc9d1473c25ff493802c46edcf4}
- id: conv_grad_input/layers/c45to141-in1x265-k1x1-s3x3-w-channels-last-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,45,1,265], strides: [3,3]}
  inputs:
    dy: {shape: [1,141,1,89], formula: *f2}
    w: {shape: [141,45,1,1], formula: *f17, view: channels-last}
  out: *o9
  expect: {shape: [1,45,1,265], digest: "99addd5ed795d8b08de30fb3eca2190a55d05f7d783adab107551f3f278aba70"}
- id: conv_grad_input/layers/c64to4-in1x8-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,8], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,4,1,4], formula: *f15, view: channels-last}
    w: {shape: [4,64,7,7], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,64,1,8], digest: a325a953470f3901219887945b88aaa8577d84d7097d1d213f6cdbda061d7c86}
- id: conv_grad_input/layers/n16-g2-c6to6-in137-k3-d2-w-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,6,137], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16,6,133], formula: *f52}
    w: {shape: [6,3,3], formula: *f43, view: transposed}
  expect: {shape: [16,6,137], digest: e7fe2daa1acc30a4f7b3d31fff1270d3d6fb709ce5df7185d484fa237dcddcd4}
- id: conv_grad_input/layers/g16-c16to16-in71x12-k3x3-s1x4-p1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,71,12], strides: [1,4], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,71,3], formula: *f24, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f13, view: channels-last}
  out: *o4
  expect: {shape: [1,16,71,12], digest: "95bd29eaa093aef52158bc54bf8b7cb4a988403d53e2ce1f61bb6472081d2e7d"}
- id: conv_grad_input/layers/n2-c8to4-in135x4-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,8,135,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,4,135,4], formula: *f13, view: channels-last}
    w: {shape: [4,8,3,3], formula: *f3}
  out: *o5
  expect: {shape: [2,8,135,4], digest: "9c8d5cc2d3c1219649179701e2c7c1a7364c1e983045e97f48659c3e9a2f510f"}
- id: conv_grad_input/layers/c135to3-in3x3-k5x5-s2x2-p2x2-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,135,3,3], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,2,2], formula: *f30}
    w: {shape: [3,135,5,5], formula: *f3}
  expect: {shape: [1,135,3,3], digest: "2bd7883e30d53e2c46cc52f2611d64948f85a4104bf5a7372e2c34cc83416645"}
- id: conv_grad_input/layers/g2-c6to6-in1x1x8-k5x5x5-s3x3x3-p2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,6,1,1,8], strides: [3,3,3], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,1,3], formula: *f24, view: channels-last}
    w: {shape: [6,3,5,5,5], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,6,1,1,8], digest: df5d35035ea90986d530de623c7f14f11bf29bd96e29e9640d4a1737a1be7b85}
- id: conv_grad_input/layers/c3to80-in1x192-k1x3-s3x3-w-stepped-x-stepped-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,192], strides: [3,3]}
  inputs:
    dy: {shape: [1,80,1,64], formula: *f13, view: transposed}
    w: {shape: [80,3,1,3], formula: *f3, view: stepped}
  out: *o12
  expect: {shape: [1,3,1,192], digest: e5378fd0b50f29e4e3e76bd0ed7169da50bd229f1919f9db4810ce932043014f}
- id: conv_grad_input/layers/c64to76-in2x134-k1x1-p0x1to2x1
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,64,2,134], pads: [0,1,2,1]}
  inputs:
    dy: {shape: [1,76,4,136], formula: *f24}
    w: {shape: [76,64,1,1], formula: *f14}
  out: *o3
  expect: {shape: [1,64,2,134], digest: ff209d48c1adecd3d2787ebc7c45f81d8262eed866d47edf20621eab36ff002d}
- id: conv_grad_input/layers/c32to141-in1x9x62-k1x9x1-s2x2x2-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,32,1,9,62], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,141,1,1,31], formula: *f5, view: channel-slice}
    w: {shape: [141,32,1,9,1], formula: *f6}
  expect: {shape: [1,32,1,9,62], digest: c514634c416353dc4d86040d1a328e90d32e33ea8366bccefa049f6c5425937b}
- id: conv_grad_input/layers/n9-c32to32-in1x3-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [9,32,1,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [9,32,1,2], formula: *f50}
    w: {shape: [32,32,3,3], formula: *f28, view: channel-slice}
  out: *o5
  expect: {shape: [9,32,1,3], digest: "273dce87498e5500c5eb4cb9ccd1a4fec2751a80b7e10354207c36e7537c21ed"}
- id: conv_grad_input/layers/g8-c64to64-in40x2-k2x2-p3x1to1x1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,64,40,2], pads: [3,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,64,43,3], formula: *f15, view: transposed}
    w: {shape: [64,8,2,2], formula: *f33}
  out: *o3
  expect: {shape: [1,64,40,2], digest: "7286c7eb539a6da1d2233e5bdc118fd75a0ce842139f655074d521f047757f58"}
- id: conv_grad_input/layers/n16-c1to3-in9x64-k7x7-s2x2-p2x2to3x3-y-transposed
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,1,9,64], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [16,3,4,32], formula: *f51, view: transposed}
    w: {shape: [3,1,7,7], formula: *f50}
  out: *o3
  expect: {shape: [16,1,9,64], digest: "7d6e54739e1f782a567ed454aa703b6e14b22863de55e995cfafa126cc2e7055"}
- id: conv_grad_input/layers/n2-g4-c64to4-in8x8-k4x4-p1x1to2x2-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,64,8,8], pads: [1,1,2,2], groups: 4}
  inputs:
    dy: {shape: [2,4,8,8], formula: *f27, view: channels-last}
    w: {shape: [4,16,4,4], formula: *f19, view: channel-slice}
  out: *o6
  expect: {shape: [2,64,8,8], digest: f88670771d3a3d78e684199505bd7fe854f1547ddbf9c0bbc6c6f516b83912fd}
- id: conv_grad_input/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,144,1,1], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [16,144,1,1], formula: *f43}
    w: {shape: [144,1,3,3], formula: *f44, view: stepped}
  expect: {shape: [16,144,1,1], digest: f64b2d8a0feaa195595b8f243c6b641ce48d4b9ea8aca3713dbd4c8faafcd878}
- id: conv_grad_input/layers/g2-c58to32-in24x24-k3x3-s2x2-d2x2-p1x1to0x2-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,58,24,24], strides: [2,2], pads: [1,1,0,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,32,11,12], formula: *f27}
    w: {shape: [32,29,3,3], formula: *f19}
  out: *o6
  expect: {shape: [1,58,24,24], digest: "127a561f639675a2bde1fb48f4ab975b3acef40fdfe2eb396046c83b1fb98da6"}
- id: conv_grad_input/layers/c1to64-in11x48-k5x5-p2x2-w-transposed-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,11,48], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,11,48], formula: *f12}
    w: {shape: [64,1,5,5], formula: *f7, view: transposed}
  out: *o9
  expect: {shape: [1,1,11,48], digest: "0358c28fb4b806e962bd38b9bcd20becf3af0dc37f2c78d5a90db68c2a2da9ab"}
- id: conv_grad_input/layers/g33-c33to132-in128-k3-p8-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,33,128], pads: [8,8], groups: 33}
  inputs:
    dy: {shape: [1,132,142], formula: *f38}
    w: {shape: [132,1,3], formula: *f45, view: channels-last}
  out: *o6
  expect: {shape: [1,33,128], digest: "00048f75cee09bab6a7dc9a5f8a2432cfbedd9e60fe3b58bb24ae9ab2050b156"}
- id: conv_grad_input/layers/c192to45-in1x64-k1x4-s4x4-p0x0to0x4-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,1,64], strides: [4,4], pads: [0,0,0,4]}
  inputs:
    dy: {shape: [1,45,1,17], formula: *f17}
    w: {shape: [45,192,1,4], formula: *f18}
  out: *o5
  expect: {shape: [1,192,1,64], digest: "717136e129c6305d7f1ba3ec5456627f4a2a5005a233d476f9da015f62b72946"}
- id: conv_grad_input/layers/n16-c39to3-in1x1-k4x4-p2x5to1x1-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,39,1,1], pads: [2,5,1,1]}
  inputs:
    dy: {shape: [16,3,1,4], formula: *f3}
    w: {shape: [3,39,4,4], formula: *f4, view: offset}
  out: *o5
  expect: {shape: [16,39,1,1], digest: ff5bee029260c42a9c5734a4243531b28642caa3947bd23587a9e83233fdfa4b}
- id: conv_grad_input/layers/c29to2-in1x516-k1x1-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,29,1,516]}
  inputs:
    dy: {shape: [1,2,1,516], formula: *f24, view: channels-last}
    w: {shape: [2,29,1,1], formula: *f13}
  out: *o9
  expect: {shape: [1,29,1,516], digest: "42a05436b9052b4ece16bf24469e4f1f953b64e7984f69d1847255d856adb5b0"}
- id: conv_grad_input/layers/c1to4-in1x77x77-k3x3x3-s3x3x3-d4x4x4-p4x4x4-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,1,77,77], strides: [3,3,3], pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,4,1,26,26], formula: *f50, view: transposed}
    w: {shape: [4,1,3,3,3], formula: *f28}
  out: *o3
  expect: {shape: [1,1,1,77,77], digest: "65160f679402a944d91415b5d91ad46027d7a1623bda284fba912abc5478bd3e"}
- id: conv_grad_input/layers/c256to3-in8x3-k3x3-s3x3-p0x0to1x0-w-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,256,8,3], strides: [3,3], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,3,3,1], formula: *f24, view: channels-last}
    w: {shape: [3,256,3,3], formula: *f30, view: offset}
  out: *o3
  expect: {shape: [1,256,8,3], digest: "198ee8830d7940845df38b7522bd10ce593e5291bf5bb8a1a76425fa6db00911"}
- id: conv_grad_input/layers/c3to31-in32x32-k1x1-s2x2-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,32,32], strides: [2,2]}
  inputs:
    dy: {shape: [1,31,16,16], formula: *f23, view: channels-last}
    w: {shape: [31,3,1,1], formula: *f15, view: channels-last}
  expect: {shape: [1,3,32,32], digest: "08d26fce646c3b9f9068af653b2c020a3257709c853366a1afd04e4143af886c"}
- id: conv_grad_input/layers/n3-g2-c2to2-in7x70-k7x7-s2x2-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,2,7,70], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,32], formula: *f19, view: channels-last}
    w: {shape: [2,1,7,7], formula: *f21}
  expect: {shape: [3,2,7,70], digest: c7326cf300e39daa53cc516f534ff38a3b5cc2392d1cc504addbc433067637ce}
- id: conv_grad_input/layers/n8-g8-c24to2136-in1x3-k1x1-s4x4-w-channels-last-x-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,24,1,3], strides: [4,4], groups: 8}
  inputs:
    dy: {shape: [8,2136,1,1], formula: *f3}
    w: {shape: [2136,3,1,1], formula: *f35, view: channels-last}
  out: *o4
  expect: {shape: [8,24,1,3], digest: "9d90c9272e687510516972d58bb42bf4b5441da6e61f15c6569c6674e597444c"}
- id: conv_grad_input/layers/n8-c64to1-in9x4-k7x7-s2x2-p1x2to1x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,64,9,4], strides: [2,2], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [8,1,3,1], formula: *f20}
    w: {shape: [1,64,7,7], formula: *f24}
  out: *o3
  expect: {shape: [8,64,9,4], digest: "0e4a71f5ad9262116e230bb4a4ee7d86bf296daa018801d1d20ad01ea1660cbd"}
- id: conv_grad_input/layers/n8-g8-c8to8-in8x64-k4x4-s2x2-d3x3-p1x4to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,8,8,64], strides: [2,2], pads: [1,4,2,3], dilations: [3,3], groups: 8}
  inputs:
    dy: {shape: [8,8,1,31], formula: *f37, view: channels-last}
    w: {shape: [8,1,4,4], formula: *f38, view: channels-last}
  out: *o5
  expect: {shape: [8,8,8,64], digest: b9da1e40ab1f7859aceb7bc87fa0062de934ccea5577710c65bffd7c7a142414}
- id: conv_grad_input/layers/n16-c1to29-in5x64-k5x5
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [16,1,5,64]}
  inputs:
    dy: {shape: [16,29,1,60], formula: *f5}
    w: {shape: [29,1,5,5], formula: *f6}
  out: *o3
  expect: {shape: [16,1,5,64], digest: "9002455e35fd90ce7a2143d61609f5bf695dd5689ac124b4f713033faf09a69f"}
- id: conv_grad_input/layers/g129-c129to129-in5-k5-s2-d3-p4to5-x-transposed-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,129,5], strides: [2], pads: [4,5], dilations: [3], groups: 129}
  inputs:
    dy: {shape: [1,129,1], formula: *f15, view: stepped}
    w: {shape: [129,1,5], formula: *f53}
  out: *o4
  expect: {shape: [1,129,5], digest: efcd5b2b8764b1b72c6f2c628210a35b6fcba4816ff71c2a3142f5822d42aa6b}
- id: conv_grad_input/layers/n17-g2-c64to64-in1x16-k1x1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [17,64,1,16], groups: 2}
  inputs:
    dy: {shape: [17,64,1,16], formula: *f24}
    w: {shape: [64,32,1,1], formula: *f14}
  expect: {shape: [17,64,1,16], digest: "105bcf6fb4793d1252600083b36c62fb424227b25ae9fff7904285335c4a395f"}
- id: conv_grad_input/layers/g9-c9to9-in8x47-k7x7-s7x7-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,9,8,47], strides: [7,7], groups: 9}
  inputs:
    dy: {shape: [1,9,1,6], formula: *f23, view: channels-last}
    w: {shape: [9,1,7,7], formula: *f15, view: channels-last}
  expect: {shape: [1,9,8,47], digest: "1e63d1831e82ee256862971b974b77fbf4a25cb9f589baaf68ec0a64720b70cd"}
- id: conv_grad_input/layers/n8-c3to64-in1x96-k1x4-s3x3-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,3,1,96], strides: [3,3]}
  inputs:
    dy: {shape: [8,64,1,31], formula: *f2, view: channel-slice}
    w: {shape: [64,3,1,4], formula: *f17}
  out: *o3
  expect: {shape: [8,3,1,96], digest: b56bc3f92e228575dfc50bdecf08087786984d2823d0ca66508603b2af639cf2}
- id: conv_grad_input/layers/n3-c13to1-in5x32-k3x3-p1x1
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,13,5,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,1,5,32], formula: *f22}
    w: {shape: [1,13,3,3], formula: *f39}
  out: *o3
  expect: {shape: [3,13,5,32], digest: "52ea5aecd6cbe29ff758080be147bf48719af6f3ad5701f43aa84e64edbb12ae"}
- id: conv_grad_input/layers/n3-c3to1-in8x128-k3x3-s2x2-p0x0to1x1-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,3,8,128], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,1,4,64], formula: *f13}
    w: {shape: [1,3,3,3], formula: *f3}
  out: *o7
  expect: {shape: [3,3,8,128], digest: b4d3585a46376555d4955bc610ca3356e819b3a87a8f4fb0cd9d4e3ef8a755c3}
- id: conv_grad_input/layers/n3-g2-c96to2-in8x8-k7x7-s2x2-w-channels-last-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,96,8,8], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,1], data: -3 -3 -2 -1 -2 -3, view: stepped}
    w: {shape: [2,48,7,7], formula: *f23, view: channels-last}
  out: *o6
  expect: {shape: [3,96,8,8], digest: "14fb5c606e78e1f0c68364a6b4af15d328afa2986cbe96227fb37042073d741c"}
- id: conv_grad_input/layers/g2-c42to32-in1x132-k3x3-s2x2-d3x3-p4x9to5x9-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,42,1,132], strides: [2,2], pads: [4,9,5,9], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,32,2,72], formula: *f35, view: channels-last}
    w: {shape: [32,21,3,3], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,42,1,132], digest: "32a50a489aad9a8540f750b0e16ba1512a46f6b842a441479797ff0b5cf4ece2"}
- id: conv_grad_input/layers/c8to64-in14x160-k1x4-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,8,14,160], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,7,79], formula: *f19, view: channels-last}
    w: {shape: [64,8,1,4], formula: *f21, view: channels-last}
  expect: {shape: [1,8,14,160], digest: edaa49b21e666575f1c6d27857157ac7d33795f7fb5533f1b1f8d392df41f4e6}
- id: conv_grad_input/layers/g2-c58to90-in8x29-k1x11-s3x3-d4x4-p0x6to0x7-w-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,58,8,29], strides: [3,3], pads: [0,6,0,7], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,90,3,1], formula: *f11}
    w: {shape: [90,29,1,11], formula: *f12, view: transposed}
  expect: {shape: [1,58,8,29], digest: "86d82d50f1ecadffa154bbe29c8c709da9ed31a853bc3f51eeec7bfb76a408b5"}
- id: conv_grad_input/layers/n2-g2-c2to8-in4x66x5-k3x3x3-s2x1x1-p4x3x0to0x0x0-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [2,2,4,66,5], strides: [2,1,1], pads: [4,3,0,0,0,0], groups: 2}
  inputs:
    dy: {shape: [2,8,3,67,3], formula: *f51}
    w: {shape: [8,1,3,3,3], formula: *f50, view: channels-last}
  out: *o10
  expect: {shape: [2,2,4,66,5], digest: "40f0130e0b0e88ba032a0c6886bc474d7f66b47eb20b6c2a56e3d33f595b26e5"}
- id: conv_grad_input/layers/c64to3-in8x32-k5x1-s3x3-d3x1-p6x6-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,8,32], strides: [3,3], pads: [6,6,6,6], dilations: [3,1]}
  inputs:
    dy: {shape: [1,3,3,15], formula: *f19, view: padded-rows}
    w: {shape: [3,64,5,1], formula: *f20, view: transposed}
  out: *o5
  expect: {shape: [1,64,8,32], digest: d155c439c84b8418c4548b04e457d5283baee2616fd594a104ea90306883ddb5}
- id: conv_grad_input/layers/n17-g2-c64to38-in4x4-k5x5-s2x1-p0x0to1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [17,64,4,4], strides: [2,1], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [17,38,1,1], formula: *f35, view: channel-slice}
    w: {shape: [38,32,5,5], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [17,64,4,4], digest: cf9011ccbb0d04f2d99949d8e226f79d418921dd4447b09aa0e0ca1982166eb6}
- id: conv_grad_input/layers/c27to37-in1x71-k4x4-d2x2-p3x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,27,1,71], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,37,1,71], formula: *f12, view: channels-last}
    w: {shape: [37,27,4,4], formula: *f7, view: transposed}
  out: *o5
  expect: {shape: [1,27,1,71], digest: "92b4ce464272624304eaaabcad328aff83636987ba6d124dbc407c115ac9965b"}
- id: conv_grad_input/layers/n8-g2-c2to32-in66x28-k4x4-s4x4-p2x4to0x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [8,2,66,28], strides: [4,4], pads: [2,4,0,2], groups: 2}
  inputs:
    dy: {shape: [8,32,17,8], formula: *f3}
    w: {shape: [32,1,4,4], formula: *f4}
  expect: {shape: [8,2,66,28], digest: "28f2f3cf23979e2e858ebf6d9e704b0b29d542f5b2c3293fcd1ba031d7f60302"}
- id: conv_grad_input/layers/n16-c4to64-in1x15-k4x4-s4x4-p1x1to2x2-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,4,1,15], strides: [4,4], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [16,64,1,4], formula: *f11, view: channels-last}
    w: {shape: [64,4,4,4], formula: *f12, view: padded-rows}
  expect: {shape: [16,4,1,15], digest: "2854977b3872a455513d0da6fbdf82a70171f0437b7c964c66456232c80105c2"}
- id: conv_grad_input/layers/n17-c3to69-in64-k1-s4-x-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [17,3,64], strides: [4]}
  inputs:
    dy: {shape: [17,69,16], formula: *f29}
    w: {shape: [69,3,1], formula: *f24}
  out: *o5
  expect: {shape: [17,3,64], digest: "1a3b41d0728cb02c08e3b821d222dfee547e4399203c62fc9c1d85546d8224e9"}
- id: conv_grad_input/layers/c3to96-in67x3-k5x5-s4x1-p2x1to4x1-w-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,67,3], strides: [4,1], pads: [2,1,4,1]}
  inputs:
    dy: {shape: [1,96,18,1], formula: *f7, view: padded-rows}
    w: {shape: [96,3,5,5], formula: *f8, view: channels-last}
  expect: {shape: [1,3,67,3], digest: fd1e0b00c76fc0bf17fa035ecb48c62d7ff290c071bf97fa02dfa6c68c2c5672}
- id: conv_grad_input/layers/g33-c33to33-in1x48-k7x7-p3x3
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,33,1,48], pads: [3,3,3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,1,48], formula: *f29}
    w: {shape: [33,1,7,7], formula: *f24}
  out: *o3
  expect: {shape: [1,33,1,48], digest: ffb85006bafcfb83347bfeac02724abf57d9fb88e82e2a34cf3b6ca5f1a8944d}
- id: conv_grad_input/layers/n17-c32to28-in1x64-k1x1-s2x2-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,32,1,64], strides: [2,2]}
  inputs:
    dy: {shape: [17,28,1,32], formula: *f23, view: channels-last}
    w: {shape: [28,32,1,1], formula: *f15}
  expect: {shape: [17,32,1,64], digest: d9aacd5a8d7324be56c282f202f30ebf833fd36c54e59827664efc3f52f8d93b}
- id: conv_grad_input/layers/n16-c4to3-in67x4-k2x2-s4x4-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,4,67,4], strides: [4,4]}
  inputs:
    dy: {shape: [16,3,17,1], formula: *f19}
    w: {shape: [3,4,2,2], formula: *f21}
  expect: {shape: [16,4,67,4], digest: "3d69f79c5bc377c3c4cdc942623f925797462fda99ac65babdf1c3793940caae"}
- id: conv_grad_input/layers/n3-c39to64-in3x11x4-k1x1x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,39,3,11,4]}
  inputs:
    dy: {shape: [3,64,3,11,4], formula: *f3}
    w: {shape: [64,39,1,1,1], formula: *f4, view: channel-slice}
  expect: {shape: [3,39,3,11,4], digest: e3585fa88e93849215103e774f9df402e94a8ebf813e4c194590391b683e1408}
- id: conv_grad_input/layers/g2-c2to142-in69x16-k3x3-s4x4-p0x0to1x1-w-transposed-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,2,69,16], strides: [4,4], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,142,17,4], formula: *f12, view: channels-last}
    w: {shape: [142,1,3,3], formula: *f7, view: transposed}
  out: *o3
  expect: {shape: [1,2,69,16], digest: "36b56d66006e02f8fd42ef5c81eff92e8a69d0938d5d1c2e449bb2f16da03d2e"}
- id: conv_grad_input/layers/c23to32-in65x65-k1x1-s3x2-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,23,65,65], strides: [3,2]}
  inputs:
    dy: {shape: [1,32,22,33], formula: *f3}
    w: {shape: [32,23,1,1], formula: *f23}
  out: *o4
  expect: {shape: [1,23,65,65], digest: fcb4ec56a91e96ebc75f25f433af8500a901fd9e8318e49659a648861dfa1f57}
- id: conv_grad_input/layers/n8-g2-c2to2-in9x62-k5x5-s2x2-p2x2-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,2,9,62], strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,5,31], formula: *f19, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f20}
  out: *o7
  expect: {shape: [8,2,9,62], digest: b47c349fe27a6e748bcb62e0a79ccb5329303c190a5a38d748adf1aa3efc38c6}
- id: conv_grad_input/layers/n16-c33to21-in1x1-k7x7-p3x3-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,33,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [16,21,1,1], formula: *f32}
    w: {shape: [21,33,7,7], formula: *f11, view: channels-last}
  expect: {shape: [16,33,1,1], digest: "86d1568185420dc8e65322c2843c3e005a6943c0ebb912da89f258be42fbdfb6"}
- id: conv_grad_input/layers/g16-c16to48-in67x16-k7x7-s4x4-d4x2-p24x12to0x0
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,16,67,16], strides: [4,4], pads: [24,12,0,0], dilations: [4,2], groups: 16}
  inputs:
    dy: {shape: [1,48,17,4], formula: *f51}
    w: {shape: [48,1,7,7], formula: *f50}
  expect: {shape: [1,16,67,16], digest: "574dc18bd9593a88c3fa082d3ea9e7cc8897451cb9d66bec22fdab5509d1e643"}
- id: conv_grad_input/layers/n16-g8-c8to24-in68x3-k3x5-s2x2-d2x1-p1x1to0x2-y-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,8,68,3], strides: [2,2], pads: [1,1,0,2], dilations: [2,1], groups: 8}
  inputs:
    dy: {shape: [16,24,33,1], formula: *f29, view: transposed}
    w: {shape: [24,1,3,5], formula: *f24}
  expect: {shape: [16,8,68,3], digest: "3f040089183017101fe663e4a50bb2551838cac8a3e044e9d7b68cb8a120b4fd"}
- id: conv_grad_input/layers/n3-c3to21-in2x16x16-k1x1x1-s2x1x1-p0x2x0to1x1x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,3,2,16,16], strides: [2,1,1], pads: [0,2,0,1,1,1]}
  inputs:
    dy: {shape: [3,21,2,19,17], formula: *f15}
    w: {shape: [21,3,1,1,1], formula: *f16, view: channels-last}
  expect: {shape: [3,3,2,16,16], digest: "2ef8c8578a84993b59cc2a46e6ee41d722e1805158ca10ff7f4fa719b759b053"}
- id: conv_grad_input/layers/n16-c32to40-in3x7-k3x3-s2x2-p0x1to0x0-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,32,3,7], strides: [2,2], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [16,40,1,3], formula: *f15}
    w: {shape: [40,32,3,3], formula: *f53}
  expect: {shape: [16,32,3,7], digest: "53231a0b78069749e63cdfe3c6198347526d9106ad9ac9d5b10c30866281160a"}
- id: conv_grad_input/layers/c128to64-in127-k1-s2-p1to0-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,128,127], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,64,64], formula: *f24, view: transposed}
    w: {shape: [64,128,1], formula: *f30}
  out: *o7
  expect: {shape: [1,128,127], digest: a5885d0b3a0ab46f7cd2b6163da679e6cbcf40c7a7498f4f96982c6f59c19e30}
- id: conv_grad_input/layers/c1to64-in16x16-k2x2-p0x1to1x0-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,16,16], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [1,64,16,16], formula: *f50, view: stepped}
    w: {shape: [64,1,2,2], formula: *f28}
  out: *o5
  expect: {shape: [1,1,16,16], digest: "8546605cc6f79240a3f1890b2f28ea1c7aa76e0dc818587dfe04d31679f2e51e"}
- id: conv_grad_input/layers/n3-c1to16-in1x33x4-k5x5x5-p2x2x2-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,1,1,33,4], pads: [2,2,2,2,2,2]}
  inputs:
    dy: {shape: [3,16,1,33,4], formula: *f11, view: channels-last}
    w: {shape: [16,1,5,5,5], formula: *f12}
  expect: {shape: [3,1,1,33,4], digest: "90688169afa20c6cd9394366409c1f192b0a2d73310bbad9c72a9f24abef09a5"}
- id: conv_grad_input/layers/g3-c9to135-in144-k2-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,9,144], groups: 3}
  inputs:
    dy: {shape: [1,135,143], formula: *f3}
    w: {shape: [135,3,2], formula: *f35, view: channels-last}
  out: *o7
  expect: {shape: [1,9,144], digest: "237ec40a496b99700f95fe6e9936a902753ec44f0e56330abf7a36a174f48d6c"}
- id: conv_grad_input/layers/c77to45-in25-k5-d6-w-channels-last-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,77,25], dilations: [6]}
  inputs:
    dy: {shape: [1,45,1], formula: *f50, view: transposed}
    w: {shape: [45,77,5], formula: *f28, view: channels-last}
  expect: {shape: [1,77,25], digest: d618245590d5b64165c5815223a18d6c423bcdab4736626fe45c20626193addf}
- id: conv_grad_input/layers/g2-c2to128-in104x13-k3x3-s3x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,2,104,13], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,128,34,4], formula: *f32, view: channels-last}
    w: {shape: [128,1,3,3], formula: *f11, view: transposed}
  out: *o5
  expect: {shape: [1,2,104,13], digest: "8892164a2347ae047460e9e542d09b3783965c96fc9965331ee433e8271a9c0f"}
- id: conv_grad_input/layers/g8-c8to8-in65x13-k3x3-p1x1-x-channels-last-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,8,65,13], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,65,13], formula: *f42, view: transposed}
    w: {shape: [8,1,3,3], formula: *f19}
  out: *o5
  expect: {shape: [1,8,65,13], digest: bc997efde8610d36d772b0d3c4d5daf9f6b2fd31a4d17965d1411d12df0223e9}
- id: conv_grad_input/layers/n8-c3to272-in3x14-k2x2-d4x4-p0x3to2x0-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,3,3,14], pads: [0,3,2,0], dilations: [4,4]}
  inputs:
    dy: {shape: [8,272,1,13], formula: *f7}
    w: {shape: [272,3,2,2], formula: *f8, view: channels-last}
  expect: {shape: [8,3,3,14], digest: ca0f0aea98af522edb8d8ae934213dbe8cb18d0fd03b1ed00ec0a9ed38e089eb}
- id: conv_grad_input/layers/n17-c3to3-in17x17-k2x2-s1x2-d4x4-p2x2-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,3,17,17], strides: [1,2], pads: [2,2,2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [17,3,17,9], formula: *f37, view: channels-last}
    w: {shape: [3,3,2,2], formula: *f38}
  expect: {shape: [17,3,17,17], digest: a83ddbb6afe6e451fda01669df6d072f4223a91e3ef59fae6a0748cc98fcdbfd}
- id: conv_grad_input/layers/n3-g32-c2048to32-in1-k7-d2-p6-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,2048,1], pads: [6,6], dilations: [2], groups: 32}
  inputs:
    dy: {shape: [3,32,1], formula: *f19}
    w: {shape: [32,64,7], formula: *f20}
  out: *o3
  expect: {shape: [3,2048,1], digest: c2adab55923bc5723c2d5a8c291071d2cfd0a8a82020028ab858874656e8cdf8}
- id: conv_grad_input/layers/n16-g2-c92to58-in8x2-k1x1-s4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,92,8,2], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [16,58,2,1], formula: *f46}
    w: {shape: [58,46,1,1], formula: *f19}
  expect: {shape: [16,92,8,2], digest: "1cc2dab26f49c3ca8613b40e8daa63c8cbe5c0417b7bbe8a3dac416f2edfd18b"}
- id: conv_grad_input/layers/n16-c1to1-in1x271-k4x3-s4x4-p4x1-w-channels-last-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,1,1,271], strides: [4,4], pads: [4,1,4,1]}
  inputs:
    dy: {shape: [16,1,2,68], formula: *f38, view: channels-last}
    w: {shape: [1,1,4,3], data: 2 4 -2 4 -2 -3 4 -5 4 5 -2 -2, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1,271], digest: "6629234316739d0d82be00a77558bddd8a72499c9d915cd5dc13d8e6023ff7ea"}
- id: conv_grad_input/layers/n8-g2-c6to128-in12x3-k1x3-s2x2-p0x1-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,6,12,3], strides: [2,2], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [8,128,6,2], formula: *f3}
    w: {shape: [128,3,1,3], formula: *f35}
  out: *o5
  expect: {shape: [8,6,12,3], digest: b946b3755873817b1041543fc11381d3834ac4906a09c02c30f392a4556634fd}
- id: conv_grad_input/layers/n16-c8to64-in1x3x3-k3x3x3-s3x3x3-p1x0x0to3x0x0-w-channel-slice-x-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,8,1,3,3], strides: [3,3,3], pads: [1,0,0,3,0,0]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f6}
    w: {shape: [64,8,3,3,3], formula: *f34, view: channel-slice}
  out: *o6
  expect: {shape: [16,8,1,3,3], digest: "071f737e2958d6ea6804f7d7a8bd0255811ac75ad11e479011556146effc4977"}
- id: conv_grad_input/layers/n8-c4to32-in8x8-k5x5-s2x2-p2x2-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [8,4,8,8], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,32,4,4], formula: *f11, view: channel-slice}
    w: {shape: [32,4,5,5], formula: *f12, view: channels-last}
  expect: {shape: [8,4,8,8], digest: "8008457e8cad07cbeab69ce4e54bef06da20d9eeda19256a55bde9a260f9a85d"}
- id: conv_grad_input/layers/g144-c144to432-in4-k5-p0to1-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,144,4], pads: [0,1], groups: 144}
  inputs:
    dy: {shape: [1,432,1], formula: *f44, view: channels-last}
    w: {shape: [432,1,5], formula: *f22}
  out: *o8
  expect: {shape: [1,144,4], digest: "1ad4cd31b37515785841383364e59a25d938e53db29813179f9fea131738acba"}
- id: conv_grad_input/layers/n5-c45to16-in1x8x24-k1x1x7-s3x3x3-d2x2x1-p0x0x3
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [5,45,1,8,24], strides: [3,3,3], pads: [0,0,3,0,0,3], dilations: [2,2,1]}
  inputs:
    dy: {shape: [5,16,1,3,8], formula: *f31}
    w: {shape: [16,45,1,1,7], formula: *f40}
  expect: {shape: [5,45,1,8,24], digest: "4797fd99fbccea59978e0fc110887015ddcf611c4ef3ba6c4a04bf251fadeeb0"}
- id: conv_grad_input/layers/g2-c64to64-in267-k3-s2-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,64,267], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,64,133], formula: *f19, view: channel-slice}
    w: {shape: [64,32,3], formula: *f29, view: channels-last}
  out: *o5
  expect: {shape: [1,64,267], digest: bcf2da5951b7ef5ad0412a218562e76940c37f3e59fb1568dff98d2c2a4eeb4d}
- id: conv_grad_input/layers/n16-g36-c36to72-in3x3x3-k3x3x3-s3x3x3-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,36,3,3,3], strides: [3,3,3], groups: 36}
  inputs:
    dy: {shape: [16,72,1,1,1], formula: *f21}
    w: {shape: [72,1,3,3,3], formula: *f24}
  out: *o5
  expect: {shape: [16,36,3,3,3], digest: "77a117e59ec2163b5f2188301697deee900a93a63a8b644e38ade7ee2bfaa0f0"}
- id: conv_grad_input/layers/c260to1-in8x4-k5x5-s2x1-d2x2-p0x4to2x1-w-channels-last-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,260,8,4], strides: [2,1], pads: [0,4,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,1,1], formula: *f35}
    w: {shape: [1,260,5,5], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [1,260,8,4], digest: c3c0440c6e934d2dc80020b4ec56c6c429ae7f00ba1eada7836a83273e56e987}
- id: conv_grad_input/layers/c4to77-in102x13-k3x3-s4x3-d2x2-p4x4to0x0-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,102,13], strides: [4,3], pads: [4,4,0,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,77,26,5], formula: *f7}
    w: {shape: [77,4,3,3], formula: *f8, view: stepped}
  expect: {shape: [1,4,102,13], digest: "409f13edec696aa68314ebb14f5af33ef2005e550cb93a84dd379fc79943f3ce"}
- id: conv_grad_input/layers/n16-c43to1-in3x3-k7x7-s2x2-p2x2to3x3-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,43,3,3], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [16,1,1,1], data: 1 -2 3 1 -3 2 -3 2 1 -1 2 -1 -3 -2 1 1, view: channels-last}
    w: {shape: [1,43,7,7], formula: *f3}
  out: *o2
  expect: {shape: [16,43,3,3], digest: "6fb71021867d85ad542feed7fc8ad0bfd75f0fabadfc0afbffd955b4413794a6"}
- id: conv_grad_input/layers/n3-g9-c9to9-in1x58x19-k3x3x3-s3x3x3-p1x1x1-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,9,1,58,19], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [3,9,1,20,7], formula: *f27}
    w: {shape: [9,1,3,3,3], formula: *f19}
  out: *o4
  expect: {shape: [3,9,1,58,19], digest: "52f0cdb5fa562723a85439a2fc72554f5eca484bba7ef3b70ca24f016a69451b"}
- id: conv_grad_input/layers/c3to3-in72x31-k3x3-s2x1-w-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,3,72,31], strides: [2,1]}
  inputs:
    dy: {shape: [1,3,35,29], formula: *f42, view: channel-slice}
    w: {shape: [3,3,3,3], formula: *f19, view: channels-last}
  expect: {shape: [1,3,72,31], digest: beeaf362026e14ee72642f70d88ef37e59d88edfdb09856523d188b22f6c3141}
- id: conv_grad_input/layers/n9-c64to45-in1x3x3-k3x4x1-s2x2x2-p1x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [9,64,1,3,3], strides: [2,2,2], pads: [1,1,0,1,1,0]}
  inputs:
    dy: {shape: [9,45,1,1,2], formula: *f6, view: channels-last}
    w: {shape: [45,64,3,4,1], formula: *f34, view: channels-last}
  out: *o5
  expect: {shape: [9,64,1,3,3], digest: "4d8b4cb57dbc43d9664bd17db3907e220d3395bd865ef37f3073965628aca805"}
- id: conv_grad_input/layers/n17-g2-c2to6-in3x137-k4x4-p1x1to0x0-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [17,2,3,137], pads: [1,1,0,0], groups: 2}
  inputs:
    dy: {shape: [17,6,1,135], formula: *f24}
    w: {shape: [6,1,4,4], formula: *f14}
  out: *o5
  expect: {shape: [17,2,3,137], digest: "65f8f8fffbbf3929e6be964c9ef2c50904f8d6b3fa531713ddb8dd5de622bd2e"}
- id: conv_grad_input/layers/n17-c13to45-in1x5-k3x3-s3x3-p2x1to2x3-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,13,1,5], strides: [3,3], pads: [2,1,2,3]}
  inputs:
    dy: {shape: [17,45,1,3], formula: *f7}
    w: {shape: [45,13,3,3], formula: *f8}
  out: *o7
  expect: {shape: [17,13,1,5], digest: fa540a54bb51bff8dbf5141f3b9d5ce980e5bacbaecf9e177addbe355917d3d0}
- id: conv_grad_input/layers/n8-g8-c8to24-in14x14-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,14,14], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [8,24,4,4], formula: *f24, view: channels-last}
    w: {shape: [24,1,3,3], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [8,8,14,14], digest: "9c380f48cbcc750e74658c7d363d47c7524baeff3cf14e08c650626720571703"}
- id: conv_grad_input/layers/c139to37-in2-k3-s3-p0to1-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,139,2], strides: [3], pads: [0,1]}
  inputs:
    dy: {shape: [1,37,1], formula: *f28, view: channels-last}
    w: {shape: [37,139,3], formula: *f1}
  out: *o5
  expect: {shape: [1,139,2], digest: b599fcbc45805bd975ebfa7a4bd730cb96aebe1d3d782f57f348b55b44d683d7}
- id: conv_grad_input/layers/n8-c29to77-in1x14x14-k1x1x1-s4x4x4-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,29,1,14,14], strides: [4,4,4]}
  inputs:
    dy: {shape: [8,77,1,4,4], formula: *f15, view: channels-last}
    w: {shape: [77,29,1,1,1], formula: *f33}
  expect: {shape: [8,29,1,14,14], digest: "7b298f8306ef3057f5984b26584ffb61043528be14fa173abab80d985490d96d"}
- id: conv_grad_input/layers/n2-c32to143-in56-k5-s2-p4to1-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,32,56], strides: [2], pads: [4,1]}
  inputs:
    dy: {shape: [2,143,29], formula: *f8}
    w: {shape: [143,32,5], formula: *f5, view: channels-last}
  out: *o8
  expect: {shape: [2,32,56], digest: b1decdb168dacaf03685eb780a41070a577554e66dd0be6ea2e4e660376ca87d}
- id: conv_grad_input/layers/n2-c1to47-in1x35x12-k1x3x5-p0x0x4-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,1,1,35,12], pads: [0,0,4,0,0,4]}
  inputs:
    dy: {shape: [2,47,1,33,16], formula: *f36}
    w: {shape: [47,1,1,3,5], formula: *f32}
  out: *o5
  expect: {shape: [2,1,1,35,12], digest: "918cf23a7f022767324805b4b45fc62a44c0d9b1b4feb207fac943286fb0459e"}
- id: conv_grad_input/layers/n17-c1to288-in1x3-k3x3-p1x0to1x1-w-channels-last-x-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [17,1,1,3], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [17,288,1,2], formula: *f7}
    w: {shape: [288,1,3,3], formula: *f8, view: channels-last}
  out: *o9
  expect: {shape: [17,1,1,3], digest: "3b9e8f071c839f2f286a4fdeb0ecde53598bceeacb5b8d6437c1a5e735b5ff5d"}
- id: conv_grad_input/layers/n3-c4to8-in68x4-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,4,68,4]}
  inputs:
    dy: {shape: [3,8,66,2], formula: *f24, view: channels-last}
    w: {shape: [8,4,3,3], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [3,4,68,4], digest: "6a004ee0ef89922f0b2f02344c9f4eed10be613fcb2f3eccd88024c5acf4a9c4"}
- id: conv_grad_input/layers/g144-c144to144-in4x4-k3x3-w-transposed-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,144,4,4], groups: 144}
  inputs:
    dy: {shape: [1,144,2,2], formula: *f30}
    w: {shape: [144,1,3,3], formula: *f3, view: transposed}
  out: *o5
  expect: {shape: [1,144,4,4], digest: df5f61988838f47d99b4c82fb8a562529ad207d4a41c8a57b3f3169b913a05fa}
- id: conv_grad_input/layers/g8-c8to64-in8x31-k2x2-d2x2-w-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,8,8,31], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,64,6,29], formula: *f24, view: channels-last}
    w: {shape: [64,1,2,2], formula: *f30, view: channel-slice}
  expect: {shape: [1,8,8,31], digest: c0c45a2c9daebb7b60984c790c5a832b4a8f77d796abdb698615515912acb14e}
- id: conv_grad_input/layers/g16-c16to64-in17x9x9-k5x5x5-d4x2x2
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,16,17,9,9], dilations: [4,2,2], groups: 16}
  inputs:
    dy: {shape: [1,64,1,1,1], formula: *f8}
    w: {shape: [64,1,5,5,5], formula: *f5}
  expect: {shape: [1,16,17,9,9], digest: "72aad4a745a1436ac8bb598ce5f413a9657ae28e7b40312e268c6b4d81f7bd77"}
- id: conv_grad_input/layers/n16-g8-c8to616-in1x2-k1x1-s2x2-w-padded-rows-x-channel-slice-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,8,1,2], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [16,616,1,1], formula: *f14, view: transposed}
    w: {shape: [616,1,1,1], formula: *f3, view: padded-rows}
  out: *o11
  expect: {shape: [16,8,1,2], digest: "18675b4c9d3583832991c8596bf1dda56fe0d7bbec7bd6acc1bd27dd514b5553"}
- id: conv_grad_input/layers/n3-c73to1-in3x45-k3x4-s2x2-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,73,3,45], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,1,21], formula: *f39}
    w: {shape: [1,73,3,4], formula: *f9}
  out: *o11
  expect: {shape: [3,73,3,45], digest: "2a3f07a6ba85063c71038922195837dba750e82196ecaeee55acb16e7de002d5"}
- id: conv_grad_input/layers/c32to3-in2x20x32-k2x2x2-s2x2x2-w-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,2,20,32], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,1,10,16], formula: *f3}
    w: {shape: [3,32,2,2,2], formula: *f23, view: stepped}
  expect: {shape: [1,32,2,20,32], digest: "891325fc041a4550f9be540af6ea682f0bcd187622d2b345ad5808cde734a9d3"}
- id: conv_grad_input/layers/c64to32-in4x144-k3x3-s3x3
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,4,144], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,1,48], formula: *f31}
    w: {shape: [32,64,3,3], formula: *f40}
  expect: {shape: [1,64,4,144], digest: b1900442158a0ffd9538d441d7d70f383c20a9ad8530f64ed5fb58e704cb40e2}
- id: conv_grad_input/layers/n3-c261to4-in11x3-k3x3-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,261,11,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,4,5,1], formula: *f4, view: channels-last}
    w: {shape: [4,261,3,3], formula: *f15, view: channels-last}
  expect: {shape: [3,261,11,3], digest: "95a38196a55fa2c075dd2c0bd8c875ec8695d7753e9ff2b970e7d3bf5cbc3a1b"}
- id: conv_grad_input/layers/g144-c144to144-in1x64-k1x1-s3x3-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,144,1,64], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,1,22], formula: *f55}
    w: {shape: [144,1,1,1], formula: *f10}
  out: *o6
  expect: {shape: [1,144,1,64], digest: "43b5d877351b9cd3e36441553aee9a3fa6c92289bff3747b7dca481fc94c74a8"}
- id: conv_grad_input/layers/n3-c1to68-in65x3-k5x5-p2x2-x-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,1,65,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,68,65,3], formula: *f5}
    w: {shape: [68,1,5,5], formula: *f6}
  out: *o2
  expect: {shape: [3,1,65,3], digest: e76701cfa113126465ebf3fc4abe12afc848984db8f87d5ca5763bb235356467}
- id: conv_grad_input/layers/c192to3-in1x139-k1x1-s4x2-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,1,139], strides: [4,2]}
  inputs:
    dy: {shape: [1,3,1,70], formula: *f9, view: channels-last}
    w: {shape: [3,192,1,1], formula: *f37, view: stepped}
  expect: {shape: [1,192,1,139], digest: "7986c1fc529b978b019e2639d6239c5c4faaa98a259c3d1a28c9eb8ad2694db6"}
- id: conv_grad_input/layers/g16-c1024to512-in1x1-k1x1-s2x2-p0x2-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,1024,1,1], strides: [2,2], pads: [0,2,0,2], groups: 16}
  inputs:
    dy: {shape: [1,512,1,3], formula: *f14}
    w: {shape: [512,64,1,1], formula: *f3}
  out: *o5
  expect: {shape: [1,1024,1,1], digest: f7be6d251415fc541902fe1f3c4c73cd6d2a4795d3901f8aa097ec5ec92d0b12}
- id: conv_grad_input/layers/n16-c25to3-in1x7x7-k1x1x3-s2x2x2-d3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,25,1,7,7], strides: [2,2,2], dilations: [3,3,3]}
  inputs:
    dy: {shape: [16,3,1,4,1], formula: *f24, view: channels-last}
    w: {shape: [3,25,1,1,3], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [16,25,1,7,7], digest: "475f5e06da7d9276df726894bb58d90a38586d620ef05f53411d10b02c92418b"}
- id: conv_grad_input/layers/n3-g4-c8to32-in1x8x8-k3x4x3-p1x1x1-w-channels-last-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,8,1,8,8], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [3,32,1,7,8], formula: *f13, view: padded-rows}
    w: {shape: [32,2,3,4,3], formula: *f3, view: channels-last}
  out: *o3
  expect: {shape: [3,8,1,8,8], digest: "094f377d185640f3180c57c7c785de2f7ba90f678dbbec053b1a4bcbcaf801e3"}
- id: conv_grad_input/layers/g9-c9to144-in4x4-k7x7-s3x3-d4x2-p12x6
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,4,4], strides: [3,3], pads: [12,6,12,6], dilations: [4,2], groups: 9}
  inputs:
    dy: {shape: [1,144,2,2], formula: *f7}
    w: {shape: [144,1,7,7], formula: *f8}
  expect: {shape: [1,9,4,4], digest: "57b8e42fbd2b2a589c51e5a15ee071d5f3b7394578fc07205cd8d2ed3bd2b2e8"}
- id: conv_grad_input/layers/n8-c260to8-in13-k3-s3-d3-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,260,13], strides: [3], dilations: [3]}
  inputs:
    dy: {shape: [8,8,3], formula: *f4, view: channels-last}
    w: {shape: [8,260,3], formula: *f15}
  out: *o5
  expect: {shape: [8,260,13], digest: "3677b0c2fb567b7eb1a167160fd6902ddbae8044257d00a5fa36b6dc91fea9ad"}
- id: conv_grad_input/layers/g48-c48to48-in3x3x3-k3x3x3-s2x1x1-w-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,3,3,3], strides: [2,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1,1], formula: *f30, view: channel-slice}
    w: {shape: [48,1,3,3,3], formula: *f3, view: channels-last}
  expect: {shape: [1,48,3,3,3], digest: "4302b017d8221d2ad93eddae2af2127f4d9034e703507ecedad2a7422001d055"}
- id: conv_grad_input/layers/n16-c13to12-in1x2x2-k3x3x11-s2x2x2-d2x2x2-p2x2x10
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [16,13,1,2,2], strides: [2,2,2], pads: [2,2,10,2,2,10], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,12,1,1,1], formula: *f12}
    w: {shape: [12,13,3,3,11], formula: *f7}
  expect: {shape: [16,13,1,2,2], digest: a284b1f466d933dc7aeb70b4b7cfb37926d07c24dddd6421a6eace98d6d48594}
- id: conv_grad_input/layers/n8-c135to64-in4-k3-s2-d2-p2-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,135,4], strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [8,64,2], formula: *f35}
    w: {shape: [64,135,3], formula: *f15, view: channels-last}
  out: *o3
  expect: {shape: [8,135,4], digest: "4f26eb9d3c724420d331eb0df3f595c77442d13910e3e4e1f82c3c24faf5b08d"}
- id: conv_grad_input/layers/n17-g9-c9to9-in5x5-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [17,9,5,5], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [17,9,2,2], formula: *f43, view: channels-last}
    w: {shape: [9,1,2,2], formula: *f44}
  out: *o7
  expect: {shape: [17,9,5,5], digest: "454d56cdbb906cdc8d717729bcb051e82be2cbcb669283a91da39a140e25d807"}
- id: conv_grad_input/layers/n3-g3-c12to96-in34x32-k1x1-s3x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,12,34,32], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [3,96,12,11], formula: *f27, view: padded-rows}
    w: {shape: [96,4,1,1], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [3,12,34,32], digest: "17b64bf8488606818b03b748a97063cb25da3b62fe63f7be3744a61f0ce53e14"}
- id: conv_grad_input/layers/g16-c16to16-in13x64-k4x4-s3x3-p1x1to5x4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,16,13,64], strides: [3,3], pads: [1,1,5,4], groups: 16}
  inputs:
    dy: {shape: [1,16,6,22], formula: *f27}
    w: {shape: [16,1,4,4], formula: *f19}
  expect: {shape: [1,16,13,64], digest: "467e9368642e4df891a53e2dceb21cb10da26e070ad30f4c12fd20d32be053c0"}
- id: conv_grad_input/layers/g129-c129to129-in8x32-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,129,8,32], strides: [2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,4,16], formula: *f4, view: channels-last}
    w: {shape: [129,1,1,1], formula: *f15}
  out: *o5
  expect: {shape: [1,129,8,32], digest: "349701b806c6f545fa544310507f43e40f66cd70496059e30ad3db889f6e3ce0"}
- id: conv_grad_input/layers/n16-g3-c9to93-in8x8-k4x4-s2x2-d2x1-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,9,8,8], strides: [2,2], dilations: [2,1], groups: 3}
  inputs:
    dy: {shape: [16,93,1,3], formula: *f24}
    w: {shape: [93,3,4,4], formula: *f30}
  out: *o5
  expect: {shape: [16,9,8,8], digest: "5f11dc9c90945caaec6c73724cb290860f6aea6d0b25319bde4c72ab4159e457"}
- id: conv_grad_input/layers/g160-c160to160-in5x5-k6x3-p1x8to0x1-w-padded-rows-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,160,5,5], pads: [1,8,0,1], groups: 160}
  inputs:
    dy: {shape: [1,160,1,12], formula: *f24, view: offset}
    w: {shape: [160,1,6,3], formula: *f14, view: padded-rows}
  expect: {shape: [1,160,5,5], digest: "545bcb7c63e337edcafda4eaaac7ed288e6a7f56928722767c96fea0a24aee3c"}
- id: conv_grad_input/layers/n16-g2-c2to2-in32x32-k5x5-s3x3-p2x1to0x8-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [16,2,32,32], strides: [3,3], pads: [2,1,0,8], groups: 2}
  inputs:
    dy: {shape: [16,2,10,13], formula: *f13}
    w: {shape: [2,1,5,5], formula: *f3}
  expect: {shape: [16,2,32,32], digest: d7740d48ed1223d2d79ee9b082e18412fb99f7608d957ef600ee5cad446a06c6}
- id: conv_grad_input/layers/c3to265-in3x139-k3x3-s2x2-x-stepped-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,3,3,139], strides: [2,2]}
  inputs:
    dy: {shape: [1,265,1,69], formula: *f7, view: padded-rows}
    w: {shape: [265,3,3,3], formula: *f8}
  out: *o2
  expect: {shape: [1,3,3,139], digest: "8d9b9acb23414d8ebec5739bf5385241b0816d3094a7017161ccd9d87e24881f"}
- id: conv_grad_input/layers/n8-c19to47-in1x4-k1x1-s2x2-w-offset-x-stepped-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,19,1,4], strides: [2,2]}
  inputs:
    dy: {shape: [8,47,1,2], formula: *f19, view: offset}
    w: {shape: [47,19,1,1], formula: *f20, view: offset}
  out: *o2
  expect: {shape: [8,19,1,4], digest: "90b4c68d43a14dfb931f2e02d30362358d6f91f1887604184f9f5a644238712c"}
- id: conv_grad_input/layers/g3-c12to192-in64-k1-w-offset-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,12,64], groups: 3}
  inputs:
    dy: {shape: [1,192,64], formula: *f19}
    w: {shape: [192,4,1], formula: *f20, view: offset}
  out: *o8
  expect: {shape: [1,12,64], digest: "7c976a54e5a390f5d0e117ade6455fd827d70ea4543194d8e95855f070fcb303"}
- id: conv_grad_input/layers/n17-c288to47-in3-k1-s3-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,288,3], strides: [3]}
  inputs:
    dy: {shape: [17,47,1], formula: *f23, view: channels-last}
    w: {shape: [47,288,1], formula: *f15}
  out: *o3
  expect: {shape: [17,288,3], digest: "91b53bb499505dad0d299a6f9544a3a93fea6ef87381473fdcd2fd688f98d4e3"}
- id: conv_grad_input/layers/n8-c32to16-in1x1x62-k2x2x2-s2x2x2-p1x1x1to0x0x0
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [8,32,1,1,62], strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [8,16,1,1,31], formula: *f51}
    w: {shape: [16,32,2,2,2], formula: *f50}
  expect: {shape: [8,32,1,1,62], digest: "50304adf18b125bdde33b6e71319bc25791a458dd7466d6b25e0920c3f9ca9f7"}
- id: conv_grad_input/layers/n8-c64to3-in5x5-k3x3-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,64,5,5]}
  inputs:
    dy: {shape: [8,3,3,3], formula: *f23}
    w: {shape: [3,64,3,3], formula: *f15}
  out: *o4
  expect: {shape: [8,64,5,5], digest: "384c9529e2ddf1051950b02875e1e5cee135ca4fa91e56321a3f2995f2a85d53"}
- id: conv_grad_input/layers/n3-g2-c2to6-in2x11x79-k1x10x3-s2x1x1-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,2,2,11,79], strides: [2,1,1], groups: 2}
  inputs:
    dy: {shape: [3,6,1,2,77], formula: *f20, view: channels-last}
    w: {shape: [6,1,1,10,3], formula: *f24}
  out: *o5
  expect: {shape: [3,2,2,11,79], digest: "25b766a80976f597446c4ee0b8a85c338dc774f919a3020fd105c4db2a799c26"}
- id: conv_grad_input/layers/g144-c144to576-in1x4-k2x2-s2x2-p4x2to1x0-x-transposed-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,1,4], strides: [2,2], pads: [4,2,1,0], groups: 144}
  inputs:
    dy: {shape: [1,576,3,3], formula: *f38, view: offset}
    w: {shape: [576,1,2,2], formula: *f45}
  out: *o4
  expect: {shape: [1,144,1,4], digest: fe4a6af57bbf38159e29b6d5ed10ebc1662ace133377e6e4f2b5b4865f86547e}
- id: conv_grad_input/layers/c28to1-in7x47-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,28,7,47], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,1,21], formula: *f4, view: channels-last}
    w: {shape: [1,28,7,7], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,28,7,47], digest: c817cdcdd9fd639ba3904f46679aa609f4feb90c651ea017336823f5c2dd1b76}
- id: conv_grad_input/layers/g2-c542to128-in7x7-k1x1-s4x2-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,542,7,7], strides: [4,2], groups: 2}
  inputs:
    dy: {shape: [1,128,2,4], formula: *f4, view: channels-last}
    w: {shape: [128,271,1,1], formula: *f15}
  out: *o7
  expect: {shape: [1,542,7,7], digest: f414435973f23f545635303c14c6cf9b389a7a9ad997e8deee6fc28066adeaef}
- id: conv_grad_input/layers/c8to32-in48x48-k4x3-s4x3-p0x0to1x1
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,48,48], strides: [4,3], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,32,12,16], formula: *f7}
    w: {shape: [32,8,4,3], formula: *f8}
  out: *o3
  expect: {shape: [1,8,48,48], digest: "0237cd0b999091bb15ed93b01fcba59500cbf4e3a4e866ba7352b0a53291aaba"}
- id: conv_grad_input/layers/c37to29-in5x5x5-k3x3x3-d2x2x2-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,37,5,5,5], dilations: [2,2,2]}
  inputs:
    dy:
      shape: [1,29,1,1,1]
      data: |
        -1 1 -1 1 1 1 1 -1 -1 1 -1 -1 -1 1 -1 -1 1 -1 -1 1 -1 -1 1 1 -1 -1 1 1 -1
      view: channels-last
    w: {shape: [29,37,3,3,3], formula: *f11, view: stepped}
  expect: {shape: [1,37,5,5,5], digest: c33a363278680d69ef49f2f4949d9d013f691a4320543b0352b79465b3192e51}
- id: conv_grad_input/layers/c69to1-in20x32-k3x3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,69,20,32]}
  inputs:
    dy: {shape: [1,1,18,30], formula: *f30, view: channels-last}
    w: {shape: [1,69,3,3], formula: *f3, view: channels-last}
  expect: {shape: [1,69,20,32], digest: "5f8eabcf6ab15e9fb244a41989828b9aeb6db6824f0c91a96bb8c547258990f5"}
- id: conv_grad_input/layers/n3-c69to9-in1x8x1-k3x3x3-s3x3x1-p1x1x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,69,1,8,1], strides: [3,3,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [3,9,1,3,1], formula: *f51, view: channels-last}
    w: {shape: [9,69,3,3,3], formula: *f50, view: channels-last}
  expect: {shape: [3,69,1,8,1], digest: "91439fe87a181694fd9258e5db9de9534b5a077f0d7ed5006dfca89e6b9c400f"}
- id: conv_grad_input/layers/g2-c16to64-in1x17x17-k1x3x8-s3x3x3-d2x2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,1,17,17], strides: [3,3,3], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,5,1], formula: *f12, view: channels-last}
    w: {shape: [64,8,1,3,8], formula: *f7, view: channels-last}
  out: *o3
  expect: {shape: [1,16,1,17,17], digest: f59c60596f375f21df664e1888655098ad5420dde039c9519426258db431ae27}
- id: conv_grad_input/layers/n3-g4-c188to128-in8-k2-s3-p1-w-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,188,8], strides: [3], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [3,128,3], formula: *f4}
    w: {shape: [128,47,2], formula: *f15, view: stepped}
  out: *o3
  expect: {shape: [3,188,8], digest: fd89270b1d5de2ccb8c95cc04fc31099ecc3458d971d08f961b649ee172639f0}
- id: conv_grad_input/layers/n16-c16to20-in31-k2-p1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,16,31], pads: [1,1]}
  inputs:
    dy: {shape: [16,20,32], formula: *f13, view: channels-last}
    w: {shape: [20,16,2], formula: *f3, view: stepped}
  out: *o5
  expect: {shape: [16,16,31], digest: "3bfae7de9ae0e75c2e23b63d964ebbc3711f0cc57de112f1d25f9e3e483878fb"}
- id: conv_grad_input/layers/g16-c256to256-in1x45-k2x2-s4x4-d2x1-p0x5to2x0
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,256,1,45], strides: [4,4], pads: [0,5,2,0], dilations: [2,1], groups: 16}
  inputs:
    dy: {shape: [1,256,1,13], formula: *f3}
    w: {shape: [256,16,2,2], formula: *f23}
  expect: {shape: [1,256,1,45], digest: "282448f676347f0a45a2904fca8e3ae345cfd92c77b7ef325754792736424146"}
- id: conv_grad_input/layers/c3to256-in1x1x142-k1x1x1-s3x2x3-w-channels-last-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,1,1,142], strides: [3,2,3]}
  inputs:
    dy: {shape: [1,256,1,1,48], formula: *f50, view: offset}
    w: {shape: [256,3,1,1,1], formula: *f28, view: channels-last}
  out: *o3
  expect: {shape: [1,3,1,1,142], digest: fcc3a47ee45afe857d01abd2db22afcf2d954d21feb27ad460d882052b70b068}
- id: conv_grad_input/layers/g2-c2to4-in65x65-k1x6-p0x2-w-offset-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,2,65,65], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [1,4,65,64], formula: *f39, view: stepped}
    w: {shape: [4,1,1,6], data: 2 4 -5 -1 -3 4 3 -1 1 1 1 5 1 -4 -4 2 -3 4 -4 -5 1 5 -5 3, view: offset}
  expect: {shape: [1,2,65,65], digest: fdb3d2685e1c10f208462f34a00529d58d204af37f1f65faa8bb6fbe48a841d5}
- id: conv_grad_input/layers/n3-g144-c144to144-in16-k4-s3-d2-w-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,144,16], strides: [3], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [3,144,4], formula: *f24}
    w: {shape: [144,1,4], formula: *f13, view: transposed}
  expect: {shape: [3,144,16], digest: e9f307e728831f3b08f5ccaf217cf1c4a3d29f6e08a9893202623693baabdc74}
- id: conv_grad_input/layers/n9-g8-c256to24-in1x7-k1x1-s2x2-w-stepped-x-offset-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [9,256,1,7], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [9,24,1,4], formula: *f39, view: channels-last}
    w: {shape: [24,32,1,1], formula: *f9, view: stepped}
  out: *o9
  expect: {shape: [9,256,1,7], digest: "25523737724e70c467455fab5af89f1806e9b93ee6f8557daf05b7c9f18ef54e"}
- id: conv_grad_input/layers/c64to68-in1x16x16-k1x1x1-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,16,16]}
  inputs:
    dy: {shape: [1,68,1,16,16], formula: *f19, view: channels-last}
    w: {shape: [68,64,1,1,1], formula: *f20}
  expect: {shape: [1,64,1,16,16], digest: c3df27305ec50aa2a510bd29c4cf1117a950afe1fb379ff4342c7363ecb82147}
- id: conv_grad_input/layers/n8-g144-c144to144-in1-k1-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,144,1], groups: 144}
  inputs:
    dy: {shape: [8,144,1], formula: *f10}
    w: {shape: [144,1,1], formula: *f48, view: channels-last}
  out: *o4
  expect: {shape: [8,144,1], digest: b13274e772674cc2762e0c355c120c927cba51960478609249e33c9cc79bc080}
- id: conv_grad_input/layers/c1to4-in70x320-k1x1-s3x3-d2x1-p4x1to3x5-w-channels-last-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,70,320], strides: [3,3], pads: [4,1,3,5], dilations: [2,1]}
  inputs:
    dy: {shape: [1,4,26,109], formula: *f52, view: offset}
    w: {shape: [4,1,1,1], data: -1 -2 2 1, view: channels-last}
  expect: {shape: [1,1,70,320], digest: "0954bb9f37e61308cf1b025bef49ebe7ee99122b521682c001bd8facc5a0e510"}
- id: conv_grad_input/layers/n2-g2-c2to2-in65x16-k5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [2,2,65,16], groups: 2}
  inputs:
    dy: {shape: [2,2,61,12], formula: *f15, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f33, view: channels-last}
  out: *o7
  expect: {shape: [2,2,65,16], digest: b607b24b73ecf3f35434650e9f89c039579da4d2e3d44724cb26ce568c38262d}
- id: conv_grad_input/layers/n16-g9-c9to9-in13x13-k4x4-s3x3-d2x2-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,9,13,13], strides: [3,3], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [16,9,3,3], formula: *f22}
    w: {shape: [9,1,4,4], formula: *f39}
  out: *o5
  expect: {shape: [16,9,13,13], digest: "498ce85d88f72218ad8bfd86bfbe23a9dcc112a56f7b38b8cc2acb18799ed0c9"}
- id: conv_grad_input/layers/n2-c1to16-in19x2x121-k3x7x1-s2x2x2-p0x2x0to1x3x0-x-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,1,19,2,121], strides: [2,2,2], pads: [0,2,0,1,3,0]}
  inputs:
    dy: {shape: [2,16,9,1,61], formula: *f4, view: offset}
    w: {shape: [16,1,3,7,1], formula: *f15}
  out: *o5
  expect: {shape: [2,1,19,2,121], digest: ee7f56bf7e268ece6d7b2d11dc36682164667d5808d1cdda2e7fd7c269cfef6f}
- id: conv_grad_input/layers/n2-c16to32-in66x7-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,16,66,7], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,32,33,4], formula: *f50}
    w: {shape: [32,16,3,3], formula: *f28, view: channels-last}
  expect: {shape: [2,16,66,7], digest: "19eef3f18452ecb47c10febb5bd10a37cb7c8f23672aee4f5669b2828ac449e1"}
- id: conv_grad_input/layers/c68to3-in7x128-k2x2-s2x2
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,68,7,128], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,3,64], formula: *f22}
    w: {shape: [3,68,2,2], formula: *f39}
  out: *o3
  expect: {shape: [1,68,7,128], digest: "05d1d1a11fb4f83f799932ee8fc755d12a9fef97c8efa14b672c2eb2efa1f603"}
- id: conv_grad_input/layers/c16to1-in36x36-k3x3-p1x1-w-padded-rows-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,16,36,36], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,36,36], formula: *f19}
    w: {shape: [1,16,3,3], formula: *f20, view: padded-rows}
  out: *o5
  expect: {shape: [1,16,36,36], digest: "9cd71e196396c2d391fa6e5dc465f1f3aed3ec0d87787c4782758c64193391f7"}
- id: conv_grad_input/layers/n16-g129-c129to129-in3-k1-s4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [16,129,3], strides: [4], groups: 129}
  inputs:
    dy: {shape: [16,129,1], formula: *f4}
    w: {shape: [129,1,1], formula: *f15}
  expect: {shape: [16,129,3], digest: "348b5e8dbfb6cc4fb10f49c570005899533bb095c4a67b96886234a78074b059"}
- id: conv_grad_input/layers/n3-c16to1-in4x3x45-k1x1x5-d2x6x2-p0x0x4-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,4,3,45], pads: [0,0,4,0,0,4], dilations: [2,6,2]}
  inputs:
    dy: {shape: [3,1,4,3,45], formula: *f52, view: transposed}
    w: {shape: [1,16,1,1,5], formula: *f43}
  out: *o5
  expect: {shape: [3,16,4,3,45], digest: "26843555ce83f78f8bfc71753051af964fdff3ed21f973c877ec3aa9976b5cf2"}
- id: conv_grad_input/layers/c64to64-in8x39-k1x1-d2x2-p2x3-w-transposed-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,8,39], pads: [2,3,2,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,12,45], formula: *f13}
    w: {shape: [64,64,1,1], formula: *f3, view: transposed}
  out: *o8
  expect: {shape: [1,64,8,39], digest: d39b853942c434260a9256128785a515663ac51ce9c5da780d3650242681d3ee}
- id: conv_grad_input/layers/c32to4-in5x265-k4x3-w-stepped-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,5,265]}
  inputs:
    dy: {shape: [1,4,2,263], formula: *f14, view: channels-last}
    w: {shape: [4,32,4,3], formula: *f3, view: stepped}
  out: *o11
  expect: {shape: [1,32,5,265], digest: a13a8cb83d2855fad3a5d71ef092737ad302cca6e8854404dc9ac95706209e7d}
- id: conv_grad_input/layers/n8-c64to8-in1x32-k3x3-s4x2-p0x0to4x1-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,64,1,32], strides: [4,2], pads: [0,0,4,1]}
  inputs:
    dy: {shape: [8,8,1,16], formula: *f24, view: channel-slice}
    w: {shape: [8,64,3,3], formula: *f30}
  expect: {shape: [8,64,1,32], digest: "97f7c5c82ec8b7263a5b444c84b7bf0b4a8fbf6106edee9f0826cf654eea0ac1"}
- id: conv_grad_input/layers/n16-g8-c8to8-in5x29-k5x5-s2x2-x-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,8,5,29], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [16,8,1,13], formula: *f19, view: channel-slice}
    w: {shape: [8,1,5,5], formula: *f29}
  out: *o11
  expect: {shape: [16,8,5,29], digest: "59a911d8308eca802316b33eff9860ec09ed6d9ae71772da6114f7104f9f9005"}
- id: conv_grad_input/layers/n3-c16to64-in3x94-k3x3-s2x2-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,16,3,94], strides: [2,2]}
  inputs:
    dy: {shape: [3,64,1,46], formula: *f7}
    w: {shape: [64,16,3,3], formula: *f8}
  out: *o5
  expect: {shape: [3,16,3,94], digest: "1e3d8927e32e8cf20e401621498c81c46f7219fee2760dc29083936188602313"}
- id: conv_grad_input/layers/n17-c3to1-in2x8x3-k3x11x11-s2x2x2-p0x4x4to1x5x5-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,3,2,8,3], strides: [2,2,2], pads: [0,4,4,1,5,5]}
  inputs:
    dy: {shape: [17,1,1,4,1], formula: *f7}
    w: {shape: [1,3,3,11,11], formula: *f8}
  out: *o1
  expect: {shape: [17,3,2,8,3], digest: a0df425a3bbaad079e445e5cfbba06aefa135857e5176a8b048d6732c41a4217}
- id: conv_grad_input/layers/g36-c36to36-in2x32-k1x7-s2x2-d2x6-p0x18-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,36,2,32], strides: [2,2], pads: [0,18,0,18], dilations: [2,6], groups: 36}
  inputs:
    dy: {shape: [1,36,1,16], formula: *f13}
    w: {shape: [36,1,1,7], formula: *f3}
  out: *o9
  expect: {shape: [1,36,2,32], digest: a6cc715eee99b8f83f9fae59708101cab235823c0d656df3b37c5addefdcddbc}
- id: conv_grad_input/layers/n2-c29to4-in1x64-k7x7-s2x2-p3x3-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,29,1,64], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [2,4,1,32], formula: *f1, view: padded-rows}
    w: {shape: [4,29,7,7], formula: *f2}
  out: *o3
  expect: {shape: [2,29,1,64], digest: "03933c15f3ad0eb0b725433c3e4dd63076016a53d002a4030b16aadcfea3a46d"}
- id: conv_grad_input/layers/n3-g3-c9to60-in1x256-k1x4-s1x4-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,9,1,256], strides: [1,4], groups: 3}
  inputs:
    dy: {shape: [3,60,1,64], formula: *f46, view: channels-last}
    w: {shape: [60,3,1,4], formula: *f19, view: padded-rows}
  out: *o3
  expect: {shape: [3,9,1,256], digest: "26adbb18d95ba8cf0c7516703842f355099a9ed060b0bb2c08fe9bb286381201"}
- id: conv_grad_input/layers/g3-c240to3-in62-k3-s2-p1-w-padded-rows-x-channel-slice-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,240,62], strides: [2], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,3,31], formula: *f15, view: channel-slice}
    w: {shape: [3,80,3], formula: *f16, view: padded-rows}
  out: *o11
  expect: {shape: [1,240,62], digest: "57ffb860b9d4036f636c939ae4340b3baca81481fbcdd06a1f80a152d16ff8b2"}
- id: conv_grad_input/layers/n3-g3-c207to93-in13-k3-s4-p0to1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,207,13], strides: [4], pads: [0,1], groups: 3}
  inputs:
    dy: {shape: [3,93,3], formula: *f24, view: channels-last}
    w: {shape: [93,69,3], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [3,207,13], digest: df48fcfb39dcd4c9a739b4d667dfb41273e8921786ad6e42d6d844427cbdd523}
- id: conv_grad_input/layers/c32to64-in80-k4-s2-d2-w-stepped-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,80], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,64,37], formula: *f17}
    w: {shape: [64,32,4], formula: *f18, view: stepped}
  out: *o1
  expect: {shape: [1,32,80], digest: b03bfb7036fe3f71e86f33f29e0eaf64e971bd0a4d7c3d13e659feaedf8b8316}
- id: conv_grad_input/layers/n16-c3to64-in1x13-k3x3-p1x1-w-transposed-y-transposed
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,3,1,13], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,64,1,13], formula: *f7, view: transposed}
    w: {shape: [64,3,3,3], formula: *f8, view: transposed}
  expect: {shape: [16,3,1,13], digest: "52a71aa437031e48769c4be1932456d5704a095172c4961773c221e0377717ed"}
- id: conv_grad_input/layers/n16-c8to25-in1x32-k3x11-s3x11-p1x5
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,8,1,32], strides: [3,11], pads: [1,5,1,5]}
  inputs:
    dy: {shape: [16,25,1,3], formula: *f12}
    w: {shape: [25,8,3,11], formula: *f7}
  expect: {shape: [16,8,1,32], digest: dd84ea13efa4df8505f92b0750e2d60a94953ac5f9d5cf66962191dcfad1284b}
- id: conv_grad_input/layers/c39to64-in2x1x47-k2x2x2-s3x1x1-p0x0x0to0x1x0-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,39,2,1,47], strides: [3,1,1], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [1,64,1,1,46], formula: *f27, view: channels-last}
    w: {shape: [64,39,2,2,2], formula: *f19}
  expect: {shape: [1,39,2,1,47], digest: b46719089c4cc61b6756e2bf0749572d32647fda67294f845b1012a9ab1ad393}
- id: conv_grad_input/layers/c132to3-in8x7-k5x5-x-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,132,8,7]}
  inputs:
    dy: {shape: [1,3,4,3], formula: *f3}
    w: {shape: [3,132,5,5], formula: *f23}
  out: *o6
  expect: {shape: [1,132,8,7], digest: ac7cb285a53120024ca9fee7caa9cc5a43603304e5f63994ce85f33c16baa400}
- id: conv_grad_input/layers/c32to3-in76x31-k4x1-s3x2-d3x1-p5x5to5x6-w-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,76,31], strides: [3,2], pads: [5,5,5,6], dilations: [3,1]}
  inputs:
    dy: {shape: [1,3,26,21], formula: *f52}
    w: {shape: [3,32,4,1], formula: *f43, view: padded-rows}
  expect: {shape: [1,32,76,31], digest: d2f574ffd31022d91120658e892c81a4a99e9bfa7b46293ecb12bab6d78b8146}
- id: conv_grad_input/layers/n8-c16to1-in16x16-k4x4-s2x2-d6x6-p9x9-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,16,16,16], strides: [2,2], pads: [9,9,9,9], dilations: [6,6]}
  inputs:
    dy: {shape: [8,1,8,8], formula: *f19}
    w: {shape: [1,16,4,4], formula: *f21}
  out: *o6
  expect: {shape: [8,16,16,16], digest: deba2f732171766b3e8ceb6dbaa60c3bdff71f4aebcfe76afabd80b257a4b3c8}
- id: conv_grad_input/layers/g2-c128to2-in1x32-k5x5-d1x2-p2x4-w-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,128,1,32], pads: [2,4,2,4], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,2,1,32], formula: *f46}
    w: {shape: [2,64,5,5], formula: *f19, view: channel-slice}
  expect: {shape: [1,128,1,32], digest: "27ef82952064c9b5331b2a45fbcf00731ab938a1646be67d6230ee948341e2ea"}
- id: conv_grad_input/layers/c129to47-in3x3-k3x3-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,3,3]}
  inputs:
    dy: {shape: [1,47,1,1], formula: *f36, view: offset}
    w: {shape: [47,129,3,3], formula: *f32}
  out: *o3
  expect: {shape: [1,129,3,3], digest: "3c02ef5f69da7e3f675a32e38aeb95a6923e0a04b96d5cf20470ebf08584634e"}
- id: conv_grad_input/layers/c15to32-in3x65x3-k3x3x3-s3x3x3-w-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,15,3,65,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,32,1,21,1], formula: *f12}
    w: {shape: [32,15,3,3,3], formula: *f7, view: offset}
  expect: {shape: [1,15,3,65,3], digest: b0d72c0115a638990302f7adf924cd93639d517185b9acf973ace574fe3461a9}
- id: conv_grad_input/layers/n3-c69to4-in1x64-k3x3-p1x1-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,69,1,64], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,4,1,64], formula: *f15, view: stepped}
    w: {shape: [4,69,3,3], formula: *f16, view: channels-last}
  expect: {shape: [3,69,1,64], digest: a145dce9913e6cf4bf7c19d5087ff7f295a1a8a98e403da65df16b93f81fa962}
- id: conv_grad_input/layers/n16-g2-c2to2-in65x8-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,2,65,8], strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,2,33,4], formula: *f39}
    w: {shape: [2,1,3,3], data: -3 1 -2 1 4 5 3 -2 -2 1 1 -2 -2 4 4 3 4 -4}
  out: *o5
  expect: {shape: [16,2,65,8], digest: ebfcf28770a7b53f316e1c8ecb2b8b47f80cf5c6c12dcdf008de86407b6a6f28}
- id: conv_grad_input/layers/n8-c8to64-in5x5x16-k3x3x3-d2x2x2-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,5,5,16], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,64,1,1,12], formula: *f7, view: channels-last}
    w: {shape: [64,8,3,3,3], formula: *f8}
  expect: {shape: [8,8,5,5,16], digest: b5752ac5c8fb28794f547bca32e3bd1609c28be6ae97ac454e109caa8b1a546b}
- id: conv_grad_input/layers/n16-c64to3-in8x3-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,64,8,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,4,2], formula: *f20, view: channels-last}
    w: {shape: [3,64,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [16,64,8,3], digest: "92aad2058f84f3404575cc2635350472f5cb67db99ec49d605cdd26c37c819a5"}
- id: conv_grad_input/layers/g2-c6to576-in63-k4-s2-d3-p1to2
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,6,63], strides: [2], pads: [1,2], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1,576,29], formula: *f11}
    w: {shape: [576,3,4], formula: *f12}
  out: *o3
  expect: {shape: [1,6,63], digest: a9675a9b7adb92fb3db52f2a7ee2ec9525adab58a44b22bbb3cba4492d16b916}
- id: conv_grad_input/layers/n3-c64to43-in1x64-k1x1-w-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,64,1,64]}
  inputs:
    dy: {shape: [3,43,1,64], formula: *f19, view: offset}
    w: {shape: [43,64,1,1], formula: *f21, view: transposed}
  expect: {shape: [3,64,1,64], digest: "87caaa07ec220d0f7b925ef123e3967ea3d6c57b5b5206390e9439bdef3e49b6"}
- id: conv_grad_input/layers/n3-c3to3-in1x977-k3x3-s3x3-p1x1-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,3,1,977], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,1,326], formula: *f24, view: padded-rows}
    w: {shape: [3,3,3,3], formula: *f14}
  expect: {shape: [3,3,1,977], digest: "526db6c7a808f1922d6d9afa57e699aee2cb58ceb2c198c410e6fc9680dc5104"}
- id: conv_grad_input/layers/n3-g144-c144to144-in3x3-k1x1-w-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [3,144,3,3], formula: *f24}
    w: {shape: [144,1,1,1], formula: *f13, view: transposed}
  expect: {shape: [3,144,3,3], digest: f5cb8a2301b019a83bbda6a6201247203f93368af0a7b2358257a76bd91640b8}
- id: conv_grad_input/layers/c64to32-in65x2-k2x2-s3x3-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,65,2], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,22,1], formula: *f20}
    w: {shape: [32,64,2,2], formula: *f24, view: padded-rows}
  out: *o3
  expect: {shape: [1,64,65,2], digest: edc372c5e0e7c6515b0a767bcd4fe4c5afaf0b08ef6ed82a8fb28393f94412e9}
- id: conv_grad_input/layers/c80to3-in65x2-k3x3-s2x2-p1x1-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,80,65,2], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,33,1], formula: *f21, view: padded-rows}
    w: {shape: [3,80,3,3], formula: *f24}
  expect: {shape: [1,80,65,2], digest: "5f96844292745f6838eacbeece9cef26be1ff4d683e224b8f10725006cd9c887"}
- id: conv_grad_input/layers/c79to31-in1x6x31-k1x4x1-d2x2x2-p0x0x0to1x1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,79,1,6,31], pads: [0,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,31,2,1,32], formula: *f19}
    w: {shape: [31,79,1,4,1], formula: *f21, view: channels-last}
  out: *o7
  expect: {shape: [1,79,1,6,31], digest: "6c79d097a8f3514e05fbe8c75677e242c77618406a17332a853c16078026b1cc"}
- id: conv_grad_input/layers/n2-c265to16-in11x12-k1x1-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,265,11,12]}
  inputs:
    dy: {shape: [2,16,11,12], formula: *f43, view: offset}
    w: {shape: [16,265,1,1], formula: *f44}
  expect: {shape: [2,265,11,12], digest: c86f4fec4afb1fb8f604924a16f2587dcaac9ffb35f1d16eae241b99a13bdd22}
- id: conv_grad_input/layers/g16-c16to16-in88x5-k9x1-s2x2-p3x0to4x0-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,16,88,5], strides: [2,2], pads: [3,0,4,0], groups: 16}
  inputs:
    dy: {shape: [1,16,44,3], formula: *f35}
    w: {shape: [16,1,9,1], formula: *f15}
  out: *o5
  expect: {shape: [1,16,88,5], digest: "96113b2929303aa20c0d0173a6eba1c3416915b8be03da184d377353dd29ab8b"}
- id: conv_grad_input/layers/n8-c32to64-in64-k2-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,64], strides: [2]}
  inputs:
    dy: {shape: [8,64,32], formula: *f17, view: channels-last}
    w: {shape: [64,32,2], formula: *f18, view: channels-last}
  out: *o7
  expect: {shape: [8,32,64], digest: "60a861719b665b97e039e09be52497ce7f58a79580b2a6d2044c44eceea82732"}
- id: conv_grad_input/layers/n8-c4to15-in3x3x39-k3x3x3-s4x1x1-d2x2x2-p1x1x1-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,4,3,3,39], strides: [4,1,1], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,15,1,1,37], formula: *f19}
    w: {shape: [15,4,3,3,3], formula: *f21, view: padded-rows}
  expect: {shape: [8,4,3,3,39], digest: "698556d47022e740a5ae5b76bdf285e7e0fe747a5d0cd0b619635437a2b4a25b"}
- id: conv_grad_input/layers/c32to3-in4x142-k5x5-p1x1to0x0-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,32,4,142], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,3,1,139], formula: *f35, view: channels-last}
    w: {shape: [3,32,5,5], formula: *f15}
  out: *o5
  expect: {shape: [1,32,4,142], digest: "12d22aabd2f92d1b36e1341d81f9fd3738fe1d51e4fb36edd918172e5b8ed435"}
- id: conv_grad_input/layers/n16-c32to64-in1x21-k1x7-s1x7
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,32,1,21], strides: [1,7]}
  inputs:
    dy: {shape: [16,64,1,3], formula: *f32}
    w: {shape: [64,32,1,7], formula: *f11}
  out: *o3
  expect: {shape: [16,32,1,21], digest: "9cec1c89802798d998073eeba422bcf9966944f51b6176d494121ad19b5562e4"}
- id: conv_grad_input/layers/c29to3-in7x7-k7x7
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,29,7,7]}
  inputs:
    dy: {shape: [1,3,1,1], data: -2 2 2}
    w: {shape: [3,29,7,7], formula: *f18}
  expect: {shape: [1,29,7,7], digest: "75b952c60f7c9fc5611600a9990e806eae5c3d48696cd801900f458adb5059c9"}
- id: conv_grad_input/layers/n8-c8to143-in2x16-k3x3-s2x2-p1x1-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,2,16], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,143,1,8], formula: *f12, view: transposed}
    w: {shape: [143,8,3,3], formula: *f7}
  expect: {shape: [8,8,2,16], digest: "87c9697f9d4f8684ae0653bdc2292940b451e762e7660a8ef13d16e30f226952"}
- id: conv_grad_input/layers/g48-c48to48-in1x2x96-k1x1x3-s3x3x3-p0x0x1-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,1,2,96], strides: [3,3,3], pads: [0,0,1,0,0,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1,32], formula: *f52}
    w: {shape: [48,1,1,1,3], formula: *f43, view: stepped}
  out: *o5
  expect: {shape: [1,48,1,2,96], digest: "63242ce08a23ef0583d253771cd3c1f62e90b78d56984207a722d3be3e5e27f9"}
- id: conv_grad_input/layers/n3-g33-c33to33-in4x1x13-k4x3x3-s3x3x3-p0x3x0to0x1x0-w-stepped-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,33,4,1,13], strides: [3,3,3], pads: [0,3,0,0,1,0], groups: 33}
  inputs:
    dy: {shape: [3,33,1,1,4], formula: *f15}
    w: {shape: [33,1,4,3,3], formula: *f33, view: stepped}
  out: *o4
  expect: {shape: [3,33,4,1,13], digest: e52a733384f7e46894b249d1ee2dbd4a5746ed11ce48c6067862acb3ffee937c}
- id: conv_grad_input/layers/n8-g2-c2to32-in15x9-k1x7-d2x2-p0x6
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,2,15,9], pads: [0,6,0,6], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,32,15,9], formula: *f18}
    w: {shape: [32,1,1,7], formula: *f31}
  expect: {shape: [8,2,15,9], digest: e3cfca81bf9d15708e333d560c0cd6c3f2435dd21057bb5244b270b6e10d3aed}
- id: conv_grad_input/layers/n8-c4to3-in16x16-k1x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,4,16,16]}
  inputs:
    dy: {shape: [8,3,16,16], formula: *f9, view: channels-last}
    w: {shape: [3,4,1,1], data: 5 -2 5 -1 5 -3 2 5 5 5 -1 1, view: channels-last}
  out: *o3
  expect: {shape: [8,4,16,16], digest: f13e6a1f82909d8b182330cbcb3d06cfebbe24284f2a86a678db5a464339a684}
- id: conv_grad_input/layers/n9-c80to3-in32-k11-s11-p5-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [9,80,32], strides: [11], pads: [5,5]}
  inputs:
    dy: {shape: [9,3,3], formula: *f15}
    w: {shape: [3,80,11], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [9,80,32], digest: "9b4eb52575b3bc9217f5dc9174c90aed2377dd48b39035b335f50c7d0e6eeab8"}
- id: conv_grad_input/layers/n16-c3to3-in2x269-k1x1-w-channels-last-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,3,2,269]}
  inputs:
    dy: {shape: [16,3,2,269], formula: *f3, view: channel-slice}
    w: {shape: [3,3,1,1], formula: *f4, view: channels-last}
  out: *o13
  expect: {shape: [16,3,2,269], digest: "90a55d4a28012cd4e9b514b6ef1b0dea38a534a5d2d66e90ba54a9c75a049684"}
- id: conv_grad_input/layers/n2-g16-c16to16-in5x13x13-k3x7x7-s2x2x2-d2x2x2-x-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [2,16,5,13,13], strides: [2,2,2], dilations: [2,2,2], groups: 16}
  inputs:
    dy:
      shape: [2,16,1,1,1]
      data: |
        2 2 -1 -2 1 -2 2 1 -1 2 -1 2 2 -1 -1 -1 1 -1 1 -1 -1 -1 2 -1 -1 2 -2 2 2 2 -1 2
    w: {shape: [16,1,3,7,7], formula: *f50}
  out: *o6
  expect: {shape: [2,16,5,13,13], digest: "5727ed1d8f63e59bb6fd857dd2740f3146143f1bedb916cd301cd18180431ce7"}
- id: conv_grad_input/layers/n8-g16-c16to16-in5x20-k5x5-w-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,16,5,20], groups: 16}
  inputs:
    dy: {shape: [8,16,1,16], formula: *f13, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f3, view: channel-slice}
  expect: {shape: [8,16,5,20], digest: "273c5f4c5d9b1f7bc5a1f7885b87f2f42a8aea8dc882c0c110c1e36b4e1496ae"}
- id: conv_grad_input/layers/c30to71-in50x14x2-k1x1x1-s2x1x2-p1x3x0-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,30,50,14,2], strides: [2,1,2], pads: [1,3,0,1,3,0]}
  inputs:
    dy: {shape: [1,71,26,20,1], formula: *f23, view: transposed}
    w: {shape: [71,30,1,1,1], formula: *f15}
  expect: {shape: [1,30,50,14,2], digest: aff82598546c02cc36441097ebae7408aab95e43c53f4e291cd2191347dce407}
- id: conv_grad_input/layers/c192to3-in4x12x3-k1x1x1-p0x1x1to1x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,192,4,12,3], pads: [0,1,1,1,0,4]}
  inputs:
    dy: {shape: [1,3,5,13,8], formula: *f52, view: channels-last}
    w: {shape: [3,192,1,1,1], formula: *f43, view: channels-last}
  out: *o5
  expect: {shape: [1,192,4,12,3], digest: "74e5a82f05dd238bc3e5516dea5b09419cc18877afbaab28f00647fbb141423b"}
- id: conv_grad_input/layers/n3-g8-c8to8-in14x48-k3x3-w-transposed-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,8,14,48], groups: 8}
  inputs:
    dy: {shape: [3,8,12,46], formula: *f24, view: stepped}
    w: {shape: [8,1,3,3], formula: *f13, view: transposed}
  expect: {shape: [3,8,14,48], digest: "0e101f03073c8c77bdff5de37728a8b4ba4b1bf338472756050ee7305fd08825"}
- id: conv_grad_input/layers/n16-c1to3-in172x3-k1x1-w-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,1,172,3]}
  inputs:
    dy: {shape: [16,3,172,3], formula: *f24}
    w: {shape: [3,1,1,1], formula: *f30, view: stepped}
  out: *o3
  expect: {shape: [16,1,172,3], digest: eb693ccc66fa9a3a2328bc9e14c58504648e723d0f57b196b8c64e64fd0ca21d}
- id: conv_grad_input/layers/n17-g2-c2to2-in28x28-k3x3-s3x1-p2x3
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [17,2,28,28], strides: [3,1], pads: [2,3,2,3], groups: 2}
  inputs:
    dy: {shape: [17,2,10,32], formula: *f44}
    w: {shape: [2,1,3,3], data: 1 -1 3 -5 -1 -5 -2 -3 1 5 3 -5 3 -1 3 4 -4 3}
  expect: {shape: [17,2,28,28], digest: "60aac8e5d9cc3e0fdf29091c64d46c7aacef48dfb69bae4665563c220a60dd18"}
- id: conv_grad_input/layers/n8-g2-c2to2-in40x13-k2x2-p0x0to1x1-w-channel-slice-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,2,40,13], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [8,2,40,13], formula: *f3}
    w: {shape: [2,1,2,2], formula: *f4, view: channel-slice}
  out: *o2
  expect: {shape: [8,2,40,13], digest: a9ed5bf97321d7b76b6d058b3fe5b19df40c685c5f348d5c36e6aaa6d8678898}
- id: conv_grad_input/layers/n3-g9-c9to9-in1x135-k3x3-p1x1-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,9,1,135], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [3,9,1,135], formula: *f43, view: stepped}
    w: {shape: [9,1,3,3], formula: *f44}
  out: *o13
  expect: {shape: [3,9,1,135], digest: "061039767f116d469b4f8953bd0a9ca579eabf82eeeeac43377350eb4cd42d63"}
- id: conv_grad_input/layers/n3-g16-c16to128-in64-k3-p0to1-w-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,16,64], pads: [0,1], groups: 16}
  inputs:
    dy: {shape: [3,128,63], formula: *f24, view: channels-last}
    w: {shape: [128,1,3], formula: *f13, view: channel-slice}
  out: *o3
  expect: {shape: [3,16,64], digest: "0154ee2deb66368a4d75fba4d6dc56e53aff72c02db9868258d9237c0f91709a"}
- id: conv_grad_input/layers/n16-g15-c15to15-in1x57-k1x1-s2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,15,1,57], strides: [2,2], groups: 15}
  inputs:
    dy: {shape: [16,15,1,29], formula: *f15, view: channels-last}
    w: {shape: [15,1,1,1], formula: *f16, view: stepped}
  out: *o7
  expect: {shape: [16,15,1,57], digest: ea11073aa911edeaeb3e0c5ed9c1a1d1c4d49ac209a44bf54d334a60812a7431}
- id: conv_grad_input/layers/c69to25-in8x32-k2x2-d2x2-p1x1to0x0-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,69,8,32], pads: [1,1,0,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,25,7,31], formula: *f19, view: transposed}
    w: {shape: [25,69,2,2], formula: *f20}
  expect: {shape: [1,69,8,32], digest: "19a2f38a4182de68e0f38065519700ce8cc8cdaf426cac04c1ccfc37ae51abe3"}
- id: conv_grad_input/layers/n8-c1to1-in67x67-k4x3-s2x2-d4x4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,67,67], strides: [2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [8,1,28,30], formula: *f39}
    w: {shape: [1,1,4,3], data: -2 2 -3 3 -3 -3 -4 4 4 -3 2 5}
  out: *o3
  expect: {shape: [8,1,67,67], digest: "225b9bc042af18d25e86ca095beb8d1e332fc2028bd762d801061b15f051b7c3"}
- id: conv_grad_input/layers/c25to3-in16x16-k3x3-p1x1-x-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,25,16,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,16,16], formula: *f23}
    w: {shape: [3,25,3,3], formula: *f15}
  out: *o9
  expect: {shape: [1,25,16,16], digest: ef137b379592c1123e5f0a83be1bb39210c3a9ccec2fe5d0147b6ffa73df3174}
- id: conv_grad_input/layers/n8-c16to13-in16x16-k3x3-s2x2-p0x0to1x1-w-offset-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,16,16,16], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,13,8,8], formula: *f1, view: stepped}
    w: {shape: [13,16,3,3], formula: *f2, view: offset}
  expect: {shape: [8,16,16,16], digest: "9cdeb155f9b847b0f553a15dcb63a17a9f7170add87907e540b30db8878f8a50"}
- id: conv_grad_input/layers/c1to512-in8x8-k3x3-s2x2-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,8,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,512,3,3], formula: *f8}
    w: {shape: [512,1,3,3], formula: *f5, view: channels-last}
  expect: {shape: [1,1,8,8], digest: b898c133cfed1e5f4b097a05dfaa8f46f530963d6e3db9cd9297ea73fa9fafe8}
- id: conv_grad_input/layers/n3-g2-c128to32-in1x45-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,128,1,45], groups: 2}
  inputs:
    dy: {shape: [3,32,1,45], formula: *f35, view: channels-last}
    w: {shape: [32,64,1,1], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [3,128,1,45], digest: e6fcf8c7e30f743259915ae2a8b4634f2922808e18f5b52bc303cf1fc54dfed1}
- id: conv_grad_input/layers/c3to31-in2x8x8-k5x5x5-s2x2x2-p2x1x0to1x2x1-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,8,8], strides: [2,2,2], pads: [2,1,0,1,2,1]}
  inputs:
    dy: {shape: [1,31,1,4,3], formula: *f36, view: channels-last}
    w: {shape: [31,3,5,5,5], formula: *f32, view: stepped}
  expect: {shape: [1,3,2,8,8], digest: c8bd962c4c0e584eab155adaaf62aca54b87e2a0a2b70b7b32c58e2fd9d912fd}
- id: conv_grad_input/layers/c4to133-in400-k3-s3-p1-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,4,400], strides: [3], pads: [1,1]}
  inputs:
    dy: {shape: [1,133,134], formula: *f24}
    w: {shape: [133,4,3], formula: *f30, view: channels-last}
  expect: {shape: [1,4,400], digest: c7b781efd6ad41379c9ad6ed42b1b98113862c54d4a8c3701160ed1ec3e85636}
- id: conv_grad_input/layers/n3-g144-c144to144-in1x31-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,144,1,31], strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [3,144,1,16], formula: *f43}
    w: {shape: [144,1,3,3], formula: *f44}
  expect: {shape: [3,144,1,31], digest: "39ffeae084b12b196308e6af1cc769be161982f1a842a4e775632c7fbcdda6ae"}
- id: conv_grad_input/layers/n3-c77to64-in2x1x8-k4x1x1-s1x1x2-p1x0x0-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,77,2,1,8], strides: [1,1,2], pads: [1,0,0,1,0,0]}
  inputs:
    dy: {shape: [3,64,1,1,4], formula: *f42}
    w: {shape: [64,77,4,1,1], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [3,77,2,1,8], digest: f302a923eb4c647dfa454da172801681551413af5c32cd32abe3f7deb63387fb}
- id: conv_grad_input/layers/g144-c144to144-in1x1-k1x1-d2x2-p0x2to1x1-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,144,1,1], pads: [0,2,1,1], dilations: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,2,4], formula: *f26, view: channel-slice}
    w: {shape: [144,1,1,1], formula: *f47}
  out: *o7
  expect: {shape: [1,144,1,1], digest: "0cf56b2010e1772e95793aac43142d425546f87ea5f0012bb6fa53bc332fd5ce"}
- id: conv_grad_input/layers/g9-c9to9-in8x64-k3x3-s3x3-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,9,8,64], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,2,21], formula: *f15, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f53}
  expect: {shape: [1,9,8,64], digest: ab969fa995045be1b5ca36e7c39e8a9cb9e77e1b16d0ca791cb1dc55ac97cd56}
- id: conv_grad_input/layers/n3-g2-c2to8-in1x62x62-k3x3x3-s2x2x2-d4x2x3-p4x2x3-w-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,2,1,62,62], strides: [2,2,2], pads: [4,2,3,4,2,3], dilations: [4,2,3], groups: 2}
  inputs:
    dy: {shape: [3,8,1,31,31], formula: *f18, view: channels-last}
    w: {shape: [8,1,3,3,3], formula: *f31, view: channel-slice}
  expect: {shape: [3,2,1,62,62], digest: f8541ae808c6edbeff7fd11263fa2a1a161ce4d89040dd6638924dc46d86fc3f}
- id: conv_grad_input/layers/c265to1-in2x8-k8x8-s3x3-d2x2-p7x7-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,265,2,8], strides: [3,3], pads: [7,7,7,7], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,1,3], formula: *f4, view: channels-last}
    w: {shape: [1,265,8,8], formula: *f15, view: channels-last}
  expect: {shape: [1,265,2,8], digest: "892d0af71715fbef1a341ffc2b991edee0a5ecd69cfda4b0a85888ddccef0747"}
- id: conv_grad_input/layers/g16-c16to16-in68x3-k5x5-s2x2-p1x1to2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,68,3], strides: [2,2], pads: [1,1,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,34,1], formula: *f3, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f23}
  out: *o7
  expect: {shape: [1,16,68,3], digest: "2567da850ad413b4b40f194e7c0b9e0b531761f3fdf923932154d9c1d253b44f"}
- id: conv_grad_input/layers/n16-c1to3-in21x21-k3x3-p1x1-x-offset-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,21,21], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,21,21], formula: *f19, view: stepped}
    w: {shape: [3,1,3,3], formula: *f20}
  out: *o9
  expect: {shape: [16,1,21,21], digest: "6de2824cbecddb1243d17072d6c766e510cee003d92b98604b757fb9f3cab20c"}
- id: conv_grad_input/layers/c4to64-in1x2x20-k3x3x3-p1x1x1to2x0x2-x-stepped-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,4,1,2,20], pads: [1,1,1,2,0,2]}
  inputs:
    dy: {shape: [1,64,2,1,21], formula: *f6, view: padded-rows}
    w: {shape: [64,4,3,3,3], formula: *f34}
  out: *o2
  expect: {shape: [1,4,1,2,20], digest: a630297eea55876b40ae79e3371a607b2e99580465f27ae5716f874018b5e1eb}
- id: conv_grad_input/layers/n16-c1to3-in8x112-k3x3-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,8,112]}
  inputs:
    dy: {shape: [16,3,6,110], formula: *f3}
    w: {shape: [3,1,3,3], data: 3 -2 -2 2 -3 3 2 -3 -3 3 1 2 1 1 -3 -3 -3 -1 2 -3 -3 -3 1 3 3 1 -3}
  out: *o5
  expect: {shape: [16,1,8,112], digest: "2fa967a7e2fa56b87057d0a19bce5bfc5052379ff08dedb5287e55b511d13a86"}
- id: conv_grad_input/layers/n3-g48-c48to96-in2x55-k3x3-s2x2-d3x3-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,48,2,55], strides: [2,2], pads: [3,3,3,3], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [3,96,1,28], formula: *f3, view: channels-last}
    w: {shape: [96,1,3,3], formula: *f35, view: channels-last}
  out: *o5
  expect: {shape: [3,48,2,55], digest: "16646df3c3d557254790a3a75e06dffee825009bcd4207163c957138e2349853"}
- id: conv_grad_input/layers/n3-g16-c16to16-in10x8-k5x1-s5x1-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,16,10,8], strides: [5,1], groups: 16}
  inputs:
    dy: {shape: [3,16,2,8], formula: *f27}
    w: {shape: [16,1,5,1], formula: *f19}
  out: *o2
  expect: {shape: [3,16,10,8], digest: "0db5fe5eadcb363eebd1bb50e2efed9d18d4ae5e60b6317fea0653a4a4d992bb"}
- id: conv_grad_input/layers/n16-c44to3-in8x1-k3x3-p1x1-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,44,8,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,8,1], formula: *f46, view: channel-slice}
    w: {shape: [3,44,3,3], formula: *f19}
  expect: {shape: [16,44,8,1], digest: "156b50c8c480384d14e22fd07714564839fdb9f3e4f49ddcfaa52f8f74864e5f"}
- id: conv_grad_input/layers/n3-g2-c2to2-in8x263-k5x5-s3x1-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,8,263], strides: [3,1], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,2,259], formula: *f24, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [3,2,8,263], digest: b3e6a49c6c151dcc6fe77cdfcd045cfa3e974d97ffe613fdc1d3b6f50153fbe5}
- id: conv_grad_input/layers/c96to64-in1x16-k1x2-s4x1-d2x2-p0x1-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,96,1,16], strides: [4,1], pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,1,16], formula: *f15, view: offset}
    w: {shape: [64,96,1,2], formula: *f53, view: channels-last}
  expect: {shape: [1,96,1,16], digest: e6dedf44809ede86a29e9e66bbabdbaa3fd7179b9701db75623da4bfda1f4f01}
- id: conv_grad_input/layers/n2-c21to29-in17x32-k1x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,21,17,32]}
  inputs:
    dy: {shape: [2,29,17,32], formula: *f4, view: channels-last}
    w: {shape: [29,21,1,1], formula: *f15}
  out: *o7
  expect: {shape: [2,21,17,32], digest: bcbab86efc1a10682ea6542e3c6724985c8f75167bb8178a471083cde0cd364d}
- id: conv_grad_input/layers/g48-c48to3168-in8x3-k3x3-s3x3-d2x2-p2x2
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,48,8,3], strides: [3,3], pads: [2,2,2,2], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,3168,3,1], formula: *f8}
    w: {shape: [3168,1,3,3], formula: *f5}
  expect: {shape: [1,48,8,3], digest: e467b348502fb0eb26515e2e7949c1a7abef458a9c9534f30dcd557abeb755e6}
- id: conv_grad_input/layers/n9-c1to1-in22x22-k5x5-s2x2-p2x2-w-offset-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [9,1,22,22], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [9,1,11,11], formula: *f46, view: padded-rows}
    w:
      shape: [1,1,5,5]
      data: |
        1 -3 3 1 -1 3 3 -2 1 -2 -2 -2 -3 -3 -1 3 2 -3 2 1 1 3 -3 1 -3
      view: offset
  out: *o3
  expect: {shape: [9,1,22,22], digest: "817e0b7c8d91ed4205efd92579bd0dedc5afcb7a9c0ebc130715cbab52161f40"}
- id: conv_grad_input/layers/n3-g2-c138to64-in34x3-k1x3-s4x1-w-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,138,34,3], strides: [4,1], groups: 2}
  inputs:
    dy: {shape: [3,64,9,1], formula: *f24}
    w: {shape: [64,69,1,3], formula: *f30, view: channels-last}
  expect: {shape: [3,138,34,3], digest: "7a17594ef2ba8f55a6eb0e2c421e33377ee3475fd93a7ae0cb7fdaa6be81276f"}
- id: conv_grad_input/layers/n8-g9-c9to9-in7-k3-p4to3-w-channel-slice-x-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,9,7], pads: [4,3], groups: 9}
  inputs:
    dy: {shape: [8,9,12], formula: *f37, view: channels-last}
    w:
      shape: [9,1,3]
      data: |
        -4 4 -1 3 -3 2 2 2 1 3 -2 3 -4 -2 2 5 -1 1 1 -3 -2 3 -3 2 -2 -1 -4
      view: channel-slice
  out: *o6
  expect: {shape: [8,9,7], digest: "5ecceeaf45e6f28756249b129510bc1ee283b337799f39f3e56cb01be2e838a4"}
- id: conv_grad_input/layers/g48-c48to48-in1x1-k7x7-p3x3-x-channel-slice-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,1,1], pads: [3,3,3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1], formula: *f30, view: stepped}
    w: {shape: [48,1,7,7], formula: *f3}
  out: *o8
  expect: {shape: [1,48,1,1], digest: aae73782e07ab714651e2a33cf59e35964032e2501560c3ad596de15abe0b71c}
- id: conv_grad_input/layers/n3-c32to128-in64-k3-s4-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,32,64], strides: [4]}
  inputs:
    dy: {shape: [3,128,16], formula: *f21, view: channels-last}
    w: {shape: [128,32,3], formula: *f24, view: stepped}
  out: *o2
  expect: {shape: [3,32,64], digest: "5975e790606d18c4820eba37ab3d75100ecd1bb08290d5429d75ef71352f8b41"}
- id: conv_grad_input/layers/n8-g2-c30to64-in1x8x4-k3x3x3-s4x4x4-d1x3x1-p1x3x1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,30,1,8,4], strides: [4,4,4], pads: [1,3,1,1,3,1], dilations: [1,3,1], groups: 2}
  inputs:
    dy: {shape: [8,64,1,2,1], formula: *f36}
    w: {shape: [64,15,3,3,3], formula: *f32}
  expect: {shape: [8,30,1,8,4], digest: c1d9dc238c279ac494e6dce6a591ce5554621d7cb51b08873f34243d3b59cc73}
- id: conv_grad_input/layers/c77to64-in1x3-k3x3-s4x1-p1x4-x-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,77,1,3], strides: [4,1], pads: [1,4,1,4]}
  inputs:
    dy: {shape: [1,64,1,9], formula: *f7}
    w: {shape: [64,77,3,3], formula: *f8}
  out: *o2
  expect: {shape: [1,77,1,3], digest: e89d1a3d5c7aae2daf41d0dc4c03a6e15ac1a4403bb374ae29a311dd9d9c0afd}
- id: conv_grad_input/layers/n17-c1to3-in28x28-k1x1-s3x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [17,1,28,28], strides: [3,1]}
  inputs:
    dy: {shape: [17,3,10,28], formula: *f15}
    w: {shape: [3,1,1,1], formula: *f53}
  expect: {shape: [17,1,28,28], digest: "95c89d625b8b65f0a959089bef92302a02fad4dbddf726eca7d690921e4ac526"}
- id: conv_grad_input/layers/n16-c16to16-in3x29-k3x3-s2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,16,3,29], strides: [2,2]}
  inputs:
    dy: {shape: [16,16,1,14], formula: *f13, view: channels-last}
    w: {shape: [16,16,3,3], formula: *f3}
  expect: {shape: [16,16,3,29], digest: "5b585968bf50bbd56a84ecd701d25b7b4506edb151aaaa7485f2e79c26419ca1"}
- id: conv_grad_input/layers/n8-c3to64-in1x7x7-k3x3x3-s2x2x2-p1x1x1-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,1,7,7], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [8,64,1,4,4], formula: *f11, view: stepped}
    w: {shape: [64,3,3,3,3], formula: *f12}
  expect: {shape: [8,3,1,7,7], digest: ed7e1c0ee085ae7324a80e382a5429a83ac0bd40664c74f06cefed1bd15c87f0}
- id: conv_grad_input/layers/n3-c1to64-in12x12-k6x6-s2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,12,12], strides: [2,2]}
  inputs:
    dy: {shape: [3,64,4,4], formula: *f36}
    w: {shape: [64,1,6,6], formula: *f32}
  out: *o3
  expect: {shape: [3,1,12,12], digest: a4b8bd5579be130e7febc91daa9a13d9e262bd82e2410c201bc83a8d5362a08c}
- id: conv_grad_input/layers/c26to1-in37x61-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,26,37,61], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,19,31], formula: *f19, view: channels-last}
    w: {shape: [1,26,5,5], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [1,26,37,61], digest: "3e53221d2e6adf96a452ae734f0aa301bcc67bc6d5f23fb15fdb2dd1d9d09581"}
- id: conv_grad_input/layers/g130-c130to130-in71-k11-s3-p5-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,130,71], strides: [3], pads: [5,5], groups: 130}
  inputs:
    dy: {shape: [1,130,24], formula: *f52, view: stepped}
    w: {shape: [130,1,11], formula: *f43, view: channels-last}
  expect: {shape: [1,130,71], digest: "255070534ea877a3dc04edb67db3b0ef9e8985c312cca3a24ccbadbcbde2f453"}
- id: conv_grad_input/layers/g2-c6to30-in68x12-k1x11-s4x4-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,6,68,12], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,30,17,1], formula: *f19, view: channels-last}
    w: {shape: [30,3,1,11], formula: *f20}
  out: *o7
  expect: {shape: [1,6,68,12], digest: aaf68f1d024b848aa2deaa233a915faf6a4f1840a9b399f8dbaaeccfd8a1f481}
- id: conv_grad_input/layers/c32to3-in5x8x16-k1x1x7-p0x0x3-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,32,5,8,16], pads: [0,0,3,0,0,3]}
  inputs:
    dy: {shape: [1,3,5,8,16], formula: *f19, view: channels-last}
    w: {shape: [3,32,1,1,7], formula: *f29}
  out: *o8
  expect: {shape: [1,32,5,8,16], digest: f176bd801fcc2e183d2d4bd5c30f331756d4cf51cd27249e3237379a640830fb}
- id: conv_grad_input/layers/n3-g2-c2to280-in9x32-k3x3-s2x1-d4x4-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,2,9,32], strides: [2,1], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [3,280,1,24], formula: *f12}
    w: {shape: [280,1,3,3], formula: *f7, view: channel-slice}
  expect: {shape: [3,2,9,32], digest: "4819b53f3fcb4d4d6c69abe7c90212dccfecf444a914ab91a36c21fbbeb3231c"}
- id: conv_grad_input/layers/c256to32-in3x3-k1x1-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,256,3,3]}
  inputs:
    dy: {shape: [1,32,3,3], formula: *f35, view: channels-last}
    w: {shape: [32,256,1,1], formula: *f15, view: transposed}
  expect: {shape: [1,256,3,3], digest: c728ae0e1752597540ec89b923b1e60c9503fdbe6c0a732eede9c0fffbb9d8d9}
- id: conv_grad_input/layers/c23to32-in3x270-k3x3-x-stepped-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,23,3,270]}
  inputs:
    dy: {shape: [1,32,1,268], formula: *f3, view: transposed}
    w: {shape: [32,23,3,3], formula: *f4}
  out: *o2
  expect: {shape: [1,23,3,270], digest: "7c7ac7397b6a6d66e72c23ae0fbedf4058046fb7c00bf4e1cdf01415921f504f"}
- id: conv_grad_input/layers/n3-g16-c16to16-in3x96-k5x5-s2x2-p2x2to1x1-x-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,16,3,96], strides: [2,2], pads: [2,2,1,1], groups: 16}
  inputs:
    dy: {shape: [3,16,1,48], formula: *f15, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f16}
  out: *o6
  expect: {shape: [3,16,3,96], digest: "77cc6c03a296c0419269e483e4119e14936698f9c648acba427146fc37e8ece7"}
- id: conv_grad_input/layers/c45to32-in1x39x3-k3x3x3-s3x3x3-d3x2x2-p3x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,45,1,39,3], strides: [3,3,3], pads: [3,2,2,3,2,2], dilations: [3,2,2]}
  inputs:
    dy: {shape: [1,32,1,13,1], formula: *f7, view: channels-last}
    w: {shape: [32,45,3,3,3], formula: *f8}
  out: *o5
  expect: {shape: [1,45,1,39,3], digest: "96f4bde8eafc833dcf38cc1ed83b71e8046adfab12a338ade70e558130c5fa23"}
- id: conv_grad_input/layers/n3-g3-c9to93-in16x16-k3x3-s3x2-d2x2-p1x1to1x2-w-padded-rows-y-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,9,16,16], strides: [3,2], pads: [1,1,1,2], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,93,5,8], formula: *f50, view: offset}
    w: {shape: [93,3,3,3], formula: *f28, view: padded-rows}
  out: *o3
  expect: {shape: [3,9,16,16], digest: fba1631c64e61431896636c8f7b3518532f1acb0aa1e660e5166f3b9b336079c}
- id: conv_grad_input/layers/n8-g9-c9to27-in69-k7-p1to0-w-channels-last-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,9,69], pads: [1,0], groups: 9}
  inputs:
    dy: {shape: [8,27,64], formula: *f27}
    w: {shape: [27,1,7], formula: *f19, view: channels-last}
  out: *o8
  expect: {shape: [8,9,69], digest: fec36229e0597dbc951b1073d60cab83829fc52b9e76b46cd2f59ffa09deee59}
- id: conv_grad_input/layers/n16-c32to37-in1x9x1-k1x1x1
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [16,32,1,9,1]}
  inputs:
    dy: {shape: [16,37,1,9,1], formula: *f3}
    w: {shape: [37,32,1,1,1], formula: *f23}
  expect: {shape: [16,32,1,9,1], digest: dbcdcdda013033ce8efe7e6f581dd2bc0d1f863b9fb4d7fee79b3d5a8c167a9b}
- id: conv_grad_input/layers/n2-g2-c138to70-in77-k1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,138,77], groups: 2}
  inputs:
    dy: {shape: [2,70,77], formula: *f29}
    w: {shape: [70,69,1], formula: *f24}
  expect: {shape: [2,138,77], digest: "0d52fda56b2c23b7fcdd2699a3807c39197ac102dd6e53f6811b34f7d956e208"}
- id: conv_grad_input/layers/n8-c16to4-in1x269-k1x1-s2x2-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,16,1,269], strides: [2,2]}
  inputs:
    dy: {shape: [8,4,1,135], formula: *f20}
    w: {shape: [4,16,1,1], formula: *f24, view: offset}
  out: *o5
  expect: {shape: [8,16,1,269], digest: "44ddac7a4832e2dafa7e35fc52a979525c32a4bec2a80e1c9e51dbf3773e0f54"}
- id: conv_grad_input/layers/n16-c8to8-in16x16-k2x2-s4x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,8,16,16], strides: [4,1]}
  inputs:
    dy: {shape: [16,8,4,15], formula: *f15}
    w: {shape: [8,8,2,2], formula: *f16}
  expect: {shape: [16,8,16,16], digest: "5cefd1b94dd3a09796f5b4bff939a40f122f44b62c8c895180392a67c109003f"}
- id: conv_grad_input/layers/n3-g33-c33to33-in1x64-k1x1-s1x2-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,33,1,64], strides: [1,2], groups: 33}
  inputs:
    dy: {shape: [3,33,1,32], formula: *f48, view: transposed}
    w: {shape: [33,1,1,1], formula: *f25}
  out: *o5
  expect: {shape: [3,33,1,64], digest: fa03a9dd0a4edb5be9c9b365d76da893e116fa59ef198b9a26cadc54d04a54cb}
- id: conv_grad_input/layers/g8-c32to384-in1x32-k1x9-d2x3-p0x12-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,32], pads: [0,12,0,12], dilations: [2,3], groups: 8}
  inputs:
    dy: {shape: [1,384,1,32], formula: *f32, view: stepped}
    w: {shape: [384,4,1,9], formula: *f11, view: channels-last}
  out: *o3
  expect: {shape: [1,32,1,32], digest: b70541599ef4c761b50de2f51e62756de61d45ddd06a57c8d2da3b29e701fe23}
- id: conv_grad_input/layers/n2-g4-c8to532-in1x16-k5x3-p2x0to2x1-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [2,8,1,16], pads: [2,0,2,1], groups: 4}
  inputs:
    dy: {shape: [2,532,1,15], formula: *f12}
    w: {shape: [532,2,5,3], formula: *f7}
  out: *o5
  expect: {shape: [2,8,1,16], digest: "376438462f31edf3e4337cf420a0493978c4176890108c1dc7b39221e7c16588"}
- id: conv_grad_input/layers/g33-c33to33-in4x263-k3x3-w-channels-last-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,33,4,263], groups: 33}
  inputs:
    dy: {shape: [1,33,2,261], formula: *f30}
    w: {shape: [33,1,3,3], formula: *f3, view: channels-last}
  out: *o1
  expect: {shape: [1,33,4,263], digest: "49784338ec5194dc96d8598abd90043a1c0d6a387e604fa80fc4ec3e75415c0d"}
- id: conv_grad_input/layers/n16-c1to320-in1x3-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,1,1,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,320,1,2], formula: *f5}
    w: {shape: [320,1,3,3], formula: *f6}
  out: *o5
  expect: {shape: [16,1,1,3], digest: "2867c3bad097f21f07000551b40f6a5c49fcdfa7148a335f1e9dbcd2221578af"}
- id: conv_grad_input/layers/n2-c31to1-in17x32-k1x5-d2x2-p0x4-w-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [2,31,17,32], pads: [0,4,0,4], dilations: [2,2]}
  inputs:
    dy: {shape: [2,1,17,32], formula: *f35, view: transposed}
    w: {shape: [1,31,1,5], formula: *f15, view: channels-last}
  expect: {shape: [2,31,17,32], digest: "8d6468bad58c02bba293fcb4410c166ddddb0215257d4b2cf2aa14797c528e35"}
- id: conv_grad_input/layers/n17-c1to79-in1x1x64-k4x1x4-s4x4x4-d2x6x2-p3x0x3-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,1,1,1,64], strides: [4,4,4], pads: [3,0,3,3,0,3], dilations: [2,6,2]}
  inputs:
    dy: {shape: [17,79,1,1,16], formula: *f12}
    w: {shape: [79,1,4,1,4], formula: *f7}
  out: *o7
  expect: {shape: [17,1,1,1,64], digest: e8b31e302d11fbf7da124b537ba2d44f88e165da03c6557e2b0f6dc486e025bb}
- id: conv_grad_input/layers/n16-c4to80-in5x13-k5x5-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,4,5,13]}
  inputs:
    dy: {shape: [16,80,1,9], formula: *f12}
    w: {shape: [80,4,5,5], formula: *f7, view: channel-slice}
  out: *o5
  expect: {shape: [16,4,5,13], digest: c9483e21260d3f2c004348e671a37cb4027732a6b0b8a754c7f4da96f33a3665}
- id: conv_grad_input/layers/g2-c64to16-in5x31-k5x1-s5x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,64,5,31], strides: [5,1], groups: 2}
  inputs:
    dy: {shape: [1,16,1,31], formula: *f15}
    w: {shape: [16,32,5,1], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [1,64,5,31], digest: "486533e3fe58e5ac28c93806e7c376004741ac2e67271a15d3f308d23b659045"}
- id: conv_grad_input/layers/n16-c3to29-in8x2-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,3,8,2], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,29,4,1], formula: *f32}
    w: {shape: [29,3,5,5], formula: *f11, view: channels-last}
  out: *o8
  expect: {shape: [16,3,8,2], digest: "2565151d678a1b2961146cab5a4af58d449f6de0e9921d130a76e2348440c3c9"}
- id: conv_grad_input/layers/n16-c4to141-in16-k4-s4-p1-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,4,16], strides: [4], pads: [1,1]}
  inputs:
    dy: {shape: [16,141,4], formula: *f8, view: channel-slice}
    w: {shape: [141,4,4], formula: *f5}
  expect: {shape: [16,4,16], digest: "53497cf9e8f3ec3fc99a74ff7dddaf04a75f55c4ed4573ed39a7a6194eea74d2"}
- id: conv_grad_input/layers/c1to64-in7x269-k2x2-s2x1-d3x3-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,7,269], strides: [2,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,64,2,266], formula: *f31, view: stepped}
    w: {shape: [64,1,2,2], formula: *f40}
  out: *o5
  expect: {shape: [1,1,7,269], digest: aabafb9ed1b14e5db24d2d90136efad1ab4f1320d99b1d5262282610a3ec6c5f}
- id: conv_grad_input/layers/n3-g2-c6to32-in31x31-k3x3-s3x3-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,6,31,31], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,32,11,11], formula: *f3, view: channels-last}
    w: {shape: [32,3,3,3], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [3,6,31,31], digest: "8db02628f8cccf349ccfa36f495543e18baf896fee7d0e2d660978ab420e93f5"}
- id: conv_grad_input/layers/n2-c46to64-in64-k5-s2-p2-w-stepped-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,46,64], strides: [2], pads: [2,2]}
  inputs:
    dy: {shape: [2,64,32], formula: *f50, view: channel-slice}
    w: {shape: [64,46,5], formula: *f28, view: stepped}
  expect: {shape: [2,46,64], digest: b9ed0f4d9390d2d2bf8216cabf7edd2dc3b6d55e3ca932f79e38ced7a61bb085}
- id: conv_grad_input/layers/g9-c9to9-in8x78-k7x7-s2x2-p3x3to2x2-w-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,8,78], strides: [2,2], pads: [3,3,2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,4,39], formula: *f27}
    w: {shape: [9,1,7,7], formula: *f19, view: padded-rows}
  expect: {shape: [1,9,8,78], digest: "9f7fd7f611f9834033d8dd02abdcd8ed6b6887c80d5743f0cfe555ef54b5bd74"}
- id: conv_grad_input/layers/c64to141-in1x16x16-k1x1x1-s2x2x2-d2x2x2-p3x1x0to0x2x1-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,16,16], strides: [2,2,2], pads: [3,1,0,0,2,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,141,2,10,9], formula: *f2, view: channels-last}
    w: {shape: [141,64,1,1,1], formula: *f17, view: transposed}
  expect: {shape: [1,64,1,16,16], digest: fa43239bcee7b97ca62f007cc68487560a39e19f74f3dde7486db3f98df8e471}
- id: conv_grad_input/layers/c12to31-in19x19-k5x5-s5x5
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,12,19,19], strides: [5,5]}
  inputs:
    dy: {shape: [1,31,3,3], formula: *f5}
    w: {shape: [31,12,5,5], formula: *f6}
  expect: {shape: [1,12,19,19], digest: "001cc64ada7a5e8b72ace3232475826f977ae298b76368d189d707f99dc2903f"}
- id: conv_grad_input/layers/g2-c128to2-in8x8-k6x6-s6x6-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,128,8,8], strides: [6,6], groups: 2}
  inputs:
    dy: {shape: [1,2,1,1], data: 2 -3}
    w: {shape: [2,64,6,6], formula: *f46}
  out: *o4
  expect: {shape: [1,128,8,8], digest: aa58a2bb0517fe91d53d1d25a6b87bff374e6a16e0767a34639aaaef296868b1}
- id: conv_grad_input/layers/n16-c3to33-in65x3-k4x1-s3x3-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,3,65,3], strides: [3,3]}
  inputs:
    dy: {shape: [16,33,21,1], formula: *f21}
    w: {shape: [33,3,4,1], formula: *f24, view: transposed}
  out: *o5
  expect: {shape: [16,3,65,3], digest: ca28d994128ab7fe663de13571bdd70506051e018f3180048146a57734e0be42}
- id: conv_grad_input/layers/c16to32-in5x8x16-k3x3x3-s4x4x4-d2x2x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,16,5,8,16], strides: [4,4,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,32,1,1,3], formula: *f7, view: channels-last}
    w: {shape: [32,16,3,3,3], formula: *f8, view: channels-last}
  out: *o11
  expect: {shape: [1,16,5,8,16], digest: da6642b5e94acf338a2600b8511610af7dd8e418259b243c25cfe035068a6809}
- id: conv_grad_input/layers/n16-g9-c9to9-in4x4-k1x1-x-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,9,4,4], groups: 9}
  inputs:
    dy: {shape: [16,9,4,4], formula: *f26, view: channels-last}
    w: {shape: [9,1,1,1], data: -3 3 5 -2 9 3 5 9 -1}
  out: *o9
  expect: {shape: [16,9,4,4], digest: db8387335381354577f0afebd209f4de3d382c3284573b180935878af43bdb75}
- id: conv_grad_input/layers/c192to3-in32-k3-s2-d2-p2to1-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,192,32], strides: [2], pads: [2,1], dilations: [2]}
  inputs:
    dy: {shape: [1,3,16], formula: *f39, view: transposed}
    w: {shape: [3,192,3], formula: *f9}
  expect: {shape: [1,192,32], digest: "2758d34ec199d323bee553080b11076767f2a75257bb891d80631525ce4cdebb"}
- id: conv_grad_input/layers/n8-c16to44-in79-k5-s2-d2-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,16,79], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [8,44,36], formula: *f24, view: channels-last}
    w: {shape: [44,16,5], formula: *f13}
  out: *o5
  expect: {shape: [8,16,79], digest: "1a531efa8f02390e5a2e4351f5cfa231eaba220c9962012dff1d03159d9115b8"}
- id: conv_grad_input/layers/g2-c2to534-in1x47-k3x3-s2x1-p3x3to0x0
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,2,1,47], strides: [2,1], pads: [3,3,0,0], groups: 2}
  inputs:
    dy: {shape: [1,534,1,48], formula: *f12}
    w: {shape: [534,1,3,3], formula: *f7}
  expect: {shape: [1,2,1,47], digest: cb92b2277c7e07535d3df05479d7f0fa8a2f5f920ba92ed4acbcbc58a7b14227}
- id: conv_grad_input/layers/n2-g2-c2to16-in13x64-k3x4-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [2,2,13,64], groups: 2}
  inputs:
    dy: {shape: [2,16,11,61], formula: *f15, view: channels-last}
    w: {shape: [16,1,3,4], formula: *f33}
  expect: {shape: [2,2,13,64], digest: "42ea16f7ff973e2824d7e4a03ad7c68881a385125f8a3e6efa6a9931965f3e35"}
- id: conv_grad_input/layers/n8-g10-c10to40-in1x1x63-k1x1x1-s3x3x3-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,10,1,1,63], strides: [3,3,3], groups: 10}
  inputs:
    dy: {shape: [8,40,1,1,21], formula: *f43}
    w: {shape: [40,1,1,1,1], formula: *f44}
  out: *o2
  expect: {shape: [8,10,1,1,63], digest: "1fde284abcefba9f1f01c087aedde3081ed5984d122881eee5ef2c34973b04ab"}
- id: conv_grad_input/layers/n17-g5-c45to60-in2x13-k3x3-s6x6-p4x4to2x1-w-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [17,45,2,13], strides: [6,6], pads: [4,4,2,1], groups: 5}
  inputs:
    dy: {shape: [17,60,1,3], formula: *f15}
    w: {shape: [60,9,3,3], formula: *f53, view: transposed}
  expect: {shape: [17,45,2,13], digest: "5053c2a9e40a4cfa2eb3888efa63fca92b5d3700f547a8381e599cabbff2c38f"}
- id: conv_grad_input/layers/c192to32-in79-k4-s4-p1to0-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,192,79], strides: [4], pads: [1,0]}
  inputs:
    dy: {shape: [1,32,20], formula: *f21}
    w: {shape: [32,192,4], formula: *f24}
  expect: {shape: [1,192,79], digest: "8ec54a369f6fa67a5f8e5bb1eb34323d5ad293081ae874a6efc701c6998889da"}
- id: conv_grad_input/layers/n2-c269to8-in1x48-k3x1-s4x4-p1x3to4x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [2,269,1,48], strides: [4,4], pads: [1,3,4,1]}
  inputs:
    dy: {shape: [2,8,1,13], formula: *f24}
    w: {shape: [8,269,3,1], formula: *f13}
  expect: {shape: [2,269,1,48], digest: "5198fb7ca89acb5ab1c3fa1bc43971895643003d600582c4803969732cc41029"}
- id: conv_grad_input/layers/n8-g8-c24to1064-in1x2x2-k1x6x1-s2x2x2-p0x2x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,24,1,2,2], strides: [2,2,2], pads: [0,2,0,0,2,0], groups: 8}
  inputs:
    dy: {shape: [8,1064,1,1,1], formula: *f6, view: channels-last}
    w: {shape: [1064,3,1,6,1], formula: *f34, view: channel-slice}
  out: *o5
  expect: {shape: [8,24,1,2,2], digest: "77af5f182b7ea4c981d960f0e0af583c9ef5795e08a1c52abfd66c1b28a028e9"}
- id: conv_grad_input/layers/g48-c48to48-in8x7-k3x3-s2x2-p0x0to1x1-w-transposed-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,8,7], strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,4,3], formula: *f9, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f37, view: transposed}
  out: *o5
  expect: {shape: [1,48,8,7], digest: "5ecf3f903d34655003519eaf78ff193a8fc6e17e947da302982f5836bb4384f4"}
- id: conv_grad_input/layers/n3-g2-c2to38-in29x19-k1x1-w-transposed-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,2,29,19], groups: 2}
  inputs:
    dy: {shape: [3,38,29,19], formula: *f3, view: padded-rows}
    w: {shape: [38,1,1,1], formula: *f4, view: transposed}
  out: *o3
  expect: {shape: [3,2,29,19], digest: "86ada5de2be1098ef36785c4b570910a23c9277f203e303a6d370d2b7eb7bc67"}
- id: conv_grad_input/layers/c16to64-in3x8x9-k3x3x3-s3x3x3-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,16,3,8,9], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,64,1,2,3], formula: *f32, view: channels-last}
    w: {shape: [64,16,3,3,3], formula: *f11}
  out: *o1
  expect: {shape: [1,16,3,8,9], digest: ed2cb681d62c26a4e336acf4a9a648b27edc2063b5dff6003ad1d92c70ad0e14}
- id: conv_grad_input/layers/n3-c64to19-in2x2-k5x5-p2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,64,2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,19,2,2], formula: *f19, view: channels-last}
    w: {shape: [19,64,5,5], formula: *f20}
  out: *o3
  expect: {shape: [3,64,2,2], digest: d78b7166fa522d80d8219ae7755a603f8e640e6c02cba2ff2b22ed93434ccbc0}
- id: conv_grad_input/layers/g2-c128to8-in1x1x41-k1x7x1-s2x2x2-p0x3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,1,1,41], strides: [2,2,2], pads: [0,3,0,0,3,0], groups: 2}
  inputs:
    dy: {shape: [1,8,1,1,21], formula: *f24, view: channels-last}
    w: {shape: [8,64,1,7,1], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [1,128,1,1,41], digest: "09436d4653b50dda8d94e94f04795cf60a41504940a782c4aba43c219ed29db0"}
- id: conv_grad_input/layers/n16-c47to1-in1x72-k1x1-p1x1to0x0-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,47,1,72], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [16,1,2,73], formula: *f20}
    w: {shape: [1,47,1,1], formula: *f24}
  expect: {shape: [16,47,1,72], digest: e4f28ff69554a24f603de240e597e6cf0b499d3bf50f18cad4e521d8c43df5a0}
- id: conv_grad_input/layers/n8-c24to12-in2x8-k9x9-s2x2-d2x2-p7x7to8x8
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [8,24,2,8], strides: [2,2], pads: [7,7,8,8], dilations: [2,2]}
  inputs:
    dy: {shape: [8,12,1,4], formula: *f32}
    w: {shape: [12,24,9,9], formula: *f11}
  out: *o3
  expect: {shape: [8,24,2,8], digest: fe6510001008d1f779cd2804e32d9d0af5f419f1db03659636db9125a5be6164}
- id: conv_grad_input/layers/n3-c32to32-in8x8-k5x5-s2x2
  clauses: *c3
  dtypes: [float64]
  attrs: *a3
  inputs:
    dy: {shape: [3,32,2,2], formula: *f6}
    w: {shape: [32,32,5,5], formula: *f34}
  expect: {shape: [3,32,8,8], digest: bc79fd7dc68144a49243ad5c0a0d3aad5aba7476bbb789952a31810da3ca3d89}
- id: conv_grad_input/layers/c45to3-in4x4-k7x7-p3x3-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,45,4,4], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,3,4,4], formula: *f24}
    w: {shape: [3,45,7,7], formula: *f13}
  expect: {shape: [1,45,4,4], digest: f37f74c0d5afb9864d99282c2bb12b8293df0dbee604a3fb9771aec8ec86e721}
- id: conv_grad_input/layers/c141to1-in1x257-k1x4-s2x2-d2x2-p8x1to1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,141,1,257], strides: [2,2], pads: [8,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,5,127], formula: *f19}
    w: {shape: [1,141,1,4], formula: *f21}
  expect: {shape: [1,141,1,257], digest: "011aa5eb770361ad57157f6e4d6855416f448c3303a5ce8297c67ba481a6638e"}
- id: conv_grad_input/layers/c1to1-in69x271-k1x1-s2x2-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,69,271], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,35,136], formula: *f55, view: padded-rows}
    w: {shape: [1,1,1,1], data: "7"}
  out: *o5
  expect: {shape: [1,1,69,271], digest: b4e4e9843f79ea5b85953bde107b543aae490cceaa178f9d0eb81160bec98af8}
- id: conv_grad_input/layers/n17-c23to139-in3x3-k3x3-s3x3-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,23,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [17,139,1,1], formula: *f8}
    w: {shape: [139,23,3,3], formula: *f5, view: channels-last}
  out: *o7
  expect: {shape: [17,23,3,3], digest: a107117ff5683d8a3dc494038fa70ae3b5614dbc88ffc983969a6c5b27798bd6}
- id: conv_grad_input/layers/n16-c1to3-in67x19-k7x7-d3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,67,19], dilations: [3,3]}
  inputs:
    dy: {shape: [16,3,49,1], formula: *f2, view: channels-last}
    w: {shape: [3,1,7,7], formula: *f17, view: channels-last}
  out: *o5
  expect: {shape: [16,1,67,19], digest: ac3df1ecd1fa4eeacfdc4f0ab91b5af56eb73dba6128d67eef81a00f587ab36a}
- id: conv_grad_input/layers/n8-c8to21-in1x53-k7x7-s4x4-d2x2-p6x3-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,8,1,53], strides: [4,4], pads: [6,3,6,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,21,1,12], formula: *f32}
    w: {shape: [21,8,7,7], formula: *f11, view: channels-last}
  out: *o3
  expect: {shape: [8,8,1,53], digest: "91d2c97e4e0fba4e48eb706da9cadebde6e8494d2acdf18f6893ed41e7ee9b7a"}
- id: conv_grad_input/layers/n16-c16to23-in33x3-k1x5-s2x2-p2x2to2x0
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [16,16,33,3], strides: [2,2], pads: [2,2,2,0]}
  inputs:
    dy: {shape: [16,23,19,1], formula: *f50}
    w: {shape: [23,16,1,5], formula: *f28}
  out: *o3
  expect: {shape: [16,16,33,3], digest: aa3fded3723f943390617434467a56c43bd86875df4584c5b7f89d664be1951e}
- id: conv_grad_input/layers/n2-g2-c6to64-in1036-k4-s2-p1-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,6,1036], strides: [2], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [2,64,518], formula: *f19}
    w: {shape: [64,3,4], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [2,6,1036], digest: c34d5d819b81f9de4ccf713197248e4fd5f5a2c8ede50b4dffd346963ddf3293}
- id: conv_grad_input/layers/n16-c13to15-in1x29-k3x3-s4x4-p1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,13,1,29], strides: [4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,15,1,8], formula: *f21}
    w: {shape: [15,13,3,3], formula: *f24}
  expect: {shape: [16,13,1,29], digest: "818261036685d966b3ce449a862049fdc6c465155e4b00c2c55a560f263e6ac2"}
- id: conv_grad_input/layers/g2-c8to26-in2x143-k3x7-s3x2-p0x2to1x3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,8,2,143], strides: [3,2], pads: [0,2,1,3], groups: 2}
  inputs:
    dy: {shape: [1,26,1,71], formula: *f24, view: channel-slice}
    w: {shape: [26,4,3,7], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,8,2,143], digest: "323ba3d753f10fbfa9093f64f8837e2df8c33933b71752c0b66e5b207e13cfef"}
- id: conv_grad_input/layers/n3-c37to272-in1x13-k1x1-s3x2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,37,1,13], strides: [3,2]}
  inputs:
    dy: {shape: [3,272,1,7], formula: *f35, view: channels-last}
    w: {shape: [272,37,1,1], formula: *f15, view: channels-last}
  out: *o8
  expect: {shape: [3,37,1,13], digest: "92af5b348a1b84f080dc2f04b190067fc5b95c35c63944413b9c2e42d508cd62"}
- id: conv_grad_input/layers/g33-c33to132-in1x2x265-k1x1x1-s2x2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,33,1,2,265], strides: [2,2,2], groups: 33}
  inputs:
    dy: {shape: [1,132,1,1,133], formula: *f27}
    w: {shape: [132,1,1,1,1], formula: *f19}
  out: *o3
  expect: {shape: [1,33,1,2,265], digest: "314d582cdae8844e162b9eae9fbfd0c37f2694d9f01c183f3914da098c0a5b04"}
- id: conv_grad_input/layers/n2-c32to29-in67x1-k1x3-p3x2-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [2,32,67,1], pads: [3,2,3,2]}
  inputs:
    dy: {shape: [2,29,73,3], formula: *f19}
    w: {shape: [29,32,1,3], formula: *f29}
  out: *o2
  expect: {shape: [2,32,67,1], digest: ec26ccfc7e0a2f0500f3a18265e4987756da05ccfd7d3dae694b87b5f5d53760}
- id: conv_grad_input/layers/g144-c144to432-in8x4-k8x3-s2x2
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,144,8,4], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,432,1,1], formula: *f23}
    w: {shape: [432,1,8,3], formula: *f15}
  expect: {shape: [1,144,8,4], digest: fadc600b90559df7196217dee7e383aa69bbd14fa8ef999952e231902de330e5}
- id: conv_grad_input/layers/c78to320-in4x4-k1x1-s2x2-d3x3-p4x1-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,78,4,4], strides: [2,2], pads: [4,1,4,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,320,6,3], formula: *f3}
    w: {shape: [320,78,1,1], formula: *f4}
  out: *o8
  expect: {shape: [1,78,4,4], digest: "8770d6595fe65f78ca3a0f29b14bc7b305024140dcc52ddab34ca0b5778fed3d"}
- id: conv_grad_input/layers/n16-c45to47-in4-k3-d2-p2-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,45,4], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [16,47,4], formula: *f31, view: channels-last}
    w: {shape: [47,45,3], formula: *f40}
  out: *o10
  expect: {shape: [16,45,4], digest: "6bfb0a02374e3dc858512784850ae71877931798742af4efc88908e3d8200415"}
- id: conv_grad_input/layers/c267to3-in2x32-k3x3-s2x1-d4x4-p4x4to4x3-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,267,2,32], strides: [2,1], pads: [4,4,4,3], dilations: [4,4]}
  inputs:
    dy: {shape: [1,3,1,31], formula: *f29}
    w: {shape: [3,267,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,267,2,32], digest: "751733b22a8b2b75fa189c174a8f879abd5c630a5d61b7e2a3b4f7a46b37ca05"}
- id: conv_grad_input/layers/g9-c9to9-in65x13-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,65,13], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,65,13], formula: *f37}
    w: {shape: [9,1,3,3], formula: *f38, view: channels-last}
  out: *o7
  expect: {shape: [1,9,65,13], digest: "84935392f30ad8db0d8e8f44f8e9d8fc3a99eb9a0b8dd4592b473de848a253d7"}
- id: conv_grad_input/layers/n3-g2-c8to32-in44x28-k4x4-s3x3-d2x3-p3x4-w-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,44,28], strides: [3,3], pads: [3,4,3,4], dilations: [2,3], groups: 2}
  inputs:
    dy: {shape: [3,32,15,9], formula: *f50, view: channel-slice}
    w: {shape: [32,4,4,4], formula: *f28, view: channels-last}
  expect: {shape: [3,8,44,28], digest: "75cd29a63d6e44434a6b5e05f8279b3f3e85b369a6d9a267333a5681b118a905"}
- id: conv_grad_input/layers/n3-c142to64-in25-k1-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,142,25]}
  inputs:
    dy: {shape: [3,64,25], formula: *f29, view: channels-last}
    w: {shape: [64,142,1], formula: *f24}
  out: *o5
  expect: {shape: [3,142,25], digest: d6e86202da9591e3440d726bef2f93cbe131007106b081ca95c5e100e7448b59}
- id: conv_grad_input/layers/n3-g33-c33to33-in67x2-k3x3-s2x2-p1x1-x-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,33,67,2], strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,34,1], formula: *f9, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f37}
  out: *o9
  expect: {shape: [3,33,67,2], digest: cc42b68a5c008910d9a7c97f66f9202f24af788f2f1f47616443927ec61727a4}
- id: conv_grad_input/layers/n3-c4to48-in47x47-k4x1-s3x3-d6x6-x-stepped-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,4,47,47], strides: [3,3], dilations: [6,6]}
  inputs:
    dy: {shape: [3,48,10,16], formula: *f51, view: padded-rows}
    w: {shape: [48,4,4,1], formula: *f50}
  out: *o2
  expect: {shape: [3,4,47,47], digest: ffc18a8128cbf6acfc7424ce50fc6b23cc6f26d24b1646f9be40120e6ce49de0}
- id: conv_grad_input/layers/n16-g2-c256to6-in1x1-k1x1-s3x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [16,256,1,1], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [16,6,1,1], formula: *f15}
    w: {shape: [6,128,1,1], formula: *f16}
  expect: {shape: [16,256,1,1], digest: "1bd59ea9712751ec9e6da1cb951cba68e62c91d216b11e4a83c17bcff120b5c5"}
- id: conv_grad_input/layers/n3-g2-c2to24-in133-k7-s2-p0to1-w-transposed-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,2,133], strides: [2], pads: [0,1], groups: 2}
  inputs:
    dy: {shape: [3,24,64], formula: *f35, view: padded-rows}
    w: {shape: [24,1,7], formula: *f15, view: transposed}
  expect: {shape: [3,2,133], digest: "2736547aa2c5b687474b9c69d5cb52f528facbf645f0be0b6dfb8bc518bcdb92"}
- id: conv_grad_input/layers/g2-c96to56-in65x1-k1x1-s4x4-d3x3-p2x4-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,96,65,1], strides: [4,4], pads: [2,4,2,4], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,56,18,3], formula: *f3}
    w: {shape: [56,48,1,1], formula: *f4}
  out: *o4
  expect: {shape: [1,96,65,1], digest: "70fbd0e25c6697e497934ba6b2a50730eb4a6d2861bf144b284ca172b917cd4c"}
- id: conv_grad_input/layers/g48-c48to48-in2x65x1-k1x1x1-w-offset-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,48,2,65,1], groups: 48}
  inputs:
    dy: {shape: [1,48,2,65,1], formula: *f27}
    w: {shape: [48,1,1,1,1], formula: *f19, view: offset}
  out: *o4
  expect: {shape: [1,48,2,65,1], digest: "85977d6614991ca0ed01752b92fbf6b938b3bd280a0eb296e703c6da1cf27c95"}
- id: conv_grad_input/layers/n2-g16-c16to64-in1x20x20-k5x5x5-s5x5x5-d2x6x1-p4x12x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,16,1,20,20], strides: [5,5,5], pads: [4,12,2,4,12,2], dilations: [2,6,1], groups: 16}
  inputs:
    dy: {shape: [2,64,1,4,4], formula: *f20}
    w: {shape: [64,1,5,5,5], formula: *f24}
  expect: {shape: [2,16,1,20,20], digest: "310e8d3b85189abd46e0850aa2551db703d361b6801b9cf7d006ea5f15ba3d1d"}
- id: conv_grad_input/layers/n3-c3to32-in68x16-k4x4-s4x4-w-stepped-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,68,16], strides: [4,4]}
  inputs:
    dy: {shape: [3,32,17,4], formula: *f8, view: transposed}
    w: {shape: [32,3,4,4], formula: *f5, view: stepped}
  out: *o5
  expect: {shape: [3,3,68,16], digest: "6148257b2788e63adda4179c211869d54cb47e2126b441b0b22db4b0a97ec83b"}
- id: conv_grad_input/layers/n3-c269to3-in2x13-k2x2-s2x5-p0x0to2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,269,2,13], strides: [2,5], pads: [0,0,2,0]}
  inputs:
    dy: {shape: [3,3,2,3], formula: *f43, view: channels-last}
    w: {shape: [3,269,2,2], formula: *f44, view: channels-last}
  out: *o5
  expect: {shape: [3,269,2,13], digest: "2dad372c6f201dbc5f38b3bf11ce3dc48c54c4ee2f9d9e9619bc41693ad4d91a"}
- id: conv_grad_input/layers/n3-g16-c16to16-in1x21x21-k1x1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,16,1,21,21], groups: 16}
  inputs:
    dy: {shape: [3,16,1,21,21], formula: *f15}
    w: {shape: [16,1,1,1,1], formula: *f16}
  expect: {shape: [3,16,1,21,21], digest: "7bd5ea4349db9ef9cac039489b383b197dda878fc2bb8995d8192b04be5d2978"}
- id: conv_grad_input/layers/g12-c12to36-in11x45-k11x1-s11x1-w-channels-last-x-transposed-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,12,11,45], strides: [11,1], groups: 12}
  inputs:
    dy: {shape: [1,36,1,45], formula: *f24, view: transposed}
    w: {shape: [36,1,11,1], formula: *f13, view: channels-last}
  out: *o4
  expect: {shape: [1,12,11,45], digest: a9a5211140f611983a5f0aa6878df2594f99bd417af14e1b4390ccb5ebd3dbe4}
- id: conv_grad_input/layers/c32to3-in38x15-k3x3-s2x2-p0x0to1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,32,38,15], strides: [2,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,3,19,7], formula: *f35, view: channels-last}
    w: {shape: [3,32,3,3], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,32,38,15], digest: f17f6c5816a341a8bddb7d2356c7aa53db2aa1a8c034d75a8d1f58e4526f89ed}
- id: conv_grad_input/layers/c4to128-in1x2-k4x4-s2x2-p3x0to1x3-w-channels-last-x-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,2], strides: [2,2], pads: [3,0,1,3]}
  inputs:
    dy: {shape: [1,128,1,1], formula: {seed: 682, low: -1, high: 1}}
    w: {shape: [128,4,4,4], formula: {seed: 683, low: -1, high: 1}, view: channels-last}
  out: *o9
  expect: {shape: [1,4,1,2], data: -8 6 -4 -14 4 6 4 -2}
- id: conv_grad_input/layers/n3-c265to4-in1x13-k3x3-s3x3-p4x1to2x0-w-offset-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,265,1,13], strides: [3,3], pads: [4,1,2,0]}
  inputs:
    dy: {shape: [3,4,2,4], formula: *f29, view: channels-last}
    w: {shape: [4,265,3,3], formula: *f24, view: offset}
  out: *o2
  expect: {shape: [3,265,1,13], digest: "8c3cfc2a89a740b7ea1bd961fbf9041b4a5bfff517dc8852edb6076c81a2bf06"}
- id: conv_grad_input/layers/n16-c1to8-in8x28-k3x3-p1x1-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,8,28], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,8,8,28], formula: *f24}
    w: {shape: [8,1,3,3], formula: *f14}
  out: *o5
  expect: {shape: [16,1,8,28], digest: "371bf13d5d8630deaa666a8a9cfef0c48469aa307c5f34f842dc2b3ef582e184"}
- id: conv_grad_input/layers/g2-c32to94-in1x14x14-k2x2x2-s4x4x4-p0x0x0to2x2x2-x-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,14,14], strides: [4,4,4], pads: [0,0,0,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,94,1,4,4], formula: *f24, view: channels-last}
    w: {shape: [94,16,2,2,2], formula: *f13}
  out: *o4
  expect: {shape: [1,32,1,14,14], digest: f95a28161d59c7b9e0c38050858e6e243a9130c1ea08e53c36e522c592e2e81b}
- id: conv_grad_input/layers/c32to264-in15x15-k1x3-s2x2-p0x1-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,15,15], strides: [2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,264,8,8], formula: *f6}
    w: {shape: [264,32,1,3], formula: *f34}
  out: *o6
  expect: {shape: [1,32,15,15], digest: "582241f6e1e020636e7995255ab26624a49779c27c1f6916675e9a02fc51688a"}
- id: conv_grad_input/layers/n3-c70to64-in5-k3-s2-d2-x-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,70,5], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [3,64,1], formula: *f24, view: offset}
    w: {shape: [64,70,3], formula: *f30}
  out: *o10
  expect: {shape: [3,70,5], digest: "1d27e2ce7dca7b5ffd449c85c5c00cff3bfd6ca988fa566b44feea8b79734b95"}
- id: conv_grad_input/layers/n2-c1to32-in5x3x135-k3x3x11-d2x1x4-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [2,1,5,3,135], dilations: [2,1,4]}
  inputs:
    dy: {shape: [2,32,1,1,95], formula: *f5, view: offset}
    w: {shape: [32,1,3,3,11], formula: *f6}
  expect: {shape: [2,1,5,3,135], digest: ba11594ef359c0ee5dc1670aefbd4b82aa57271800bf6b7640fd89f2ef0ed300}
- id: conv_grad_input/layers/g4-c32to64-in7x80-k1x1-w-transposed-x-channels-last-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,7,80], groups: 4}
  inputs:
    dy: {shape: [1,64,7,80], formula: *f22, view: offset}
    w: {shape: [64,8,1,1], formula: *f39, view: transposed}
  out: *o7
  expect: {shape: [1,32,7,80], digest: "102599e74464a172899d6d42b6cd96035811e6755d7b8cf520e083ed0987dfe2"}
- id: conv_grad_input/layers/n16-c261to96-in3-k1-s2-w-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,261,3], strides: [2]}
  inputs:
    dy: {shape: [16,96,2], formula: *f24, view: channel-slice}
    w: {shape: [96,261,1], formula: *f30, view: channels-last}
  expect: {shape: [16,261,3], digest: "2548149560686d9957e5b0224d18ca29b5c0bb792a28b039be8424054ad59bf8"}
- id: conv_grad_input/layers/n16-c31to1-in13x4-k2x2-s2x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,31,13,4], strides: [2,2]}
  inputs:
    dy: {shape: [16,1,6,2], formula: *f3, view: channels-last}
    w: {shape: [1,31,2,2], formula: *f4, view: channel-slice}
  out: *o7
  expect: {shape: [16,31,13,4], digest: f80c3e6d9917d5f182f1bda19acc63017208fb919114efc1e92f5ea27a588631}
- id: conv_grad_input/layers/g8-c256to8-in3x64-k3x3-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,256,3,64], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,1,21], formula: *f4}
    w: {shape: [8,32,3,3], formula: *f15}
  expect: {shape: [1,256,3,64], digest: c0a7b64396a6f9cb4799489fb50dc07fef2aeb59ab639a8d8eafcb45158123a7}
- id: conv_grad_input/layers/n16-c1to96-in33x8-k5x5-s5x5-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,33,8], strides: [5,5]}
  inputs:
    dy: {shape: [16,96,6,1], formula: *f36, view: channels-last}
    w: {shape: [96,1,5,5], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [16,1,33,8], digest: "92fce9088681705ac3635eba0300e733362ff0d534baf0c3cab45bf7f1cd2c38"}
- id: conv_grad_input/layers/c265to3-in1x64-k1x1-s2x1-d2x2-p2x2-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,265,1,64], strides: [2,1], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,3,68], formula: *f24}
    w: {shape: [3,265,1,1], formula: *f13}
  expect: {shape: [1,265,1,64], digest: "5fc49a00cfd63de97d9dd6a62c56bed236d7f3ed29935d7d10208a40dfed3d07"}
- id: conv_grad_input/layers/g2-c128to128-in128-k3-s4-p0to1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,128,128], strides: [4], pads: [0,1], groups: 2}
  inputs:
    dy: {shape: [1,128,32], formula: *f15, view: channels-last}
    w: {shape: [128,64,3], formula: *f53, view: channels-last}
  out: *o2
  expect: {shape: [1,128,128], digest: "66ba1a3a226c21d425997e3ec735c1fbbc865d7aa3551f0a87e5d5e1afce7185"}
- id: conv_grad_input/layers/g3-c9to399-in3x3-k2x2-s3x3-p0x0to1x1-x-channels-last-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,3,3], strides: [3,3], pads: [0,0,1,1], groups: 3}
  inputs:
    dy: {shape: [1,399,1,1], formula: *f11, view: offset}
    w: {shape: [399,3,2,2], formula: *f12}
  out: *o7
  expect: {shape: [1,9,3,3], digest: "0f6047b58c209a3608aa7f6f7bbfc90bbd3696f851afd62250dfa5810f7e172c"}
- id: conv_grad_input/layers/g16-c16to16-in72x8-k3x3-s2x2-p1x0to0x1-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,72,8], strides: [2,2], pads: [1,0,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,36,4], formula: *f13}
    w: {shape: [16,1,3,3], formula: *f3}
  out: *o9
  expect: {shape: [1,16,72,8], digest: "590c96768d8c11f377804e1cd6380b62c7d200d4ed7358b0919a20bd29d04e6e"}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k3x3-s2x2-p1x1-x-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,144,3,3], strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,2,2], formula: *f27, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f19}
  out: *o8
  expect: {shape: [1,144,3,3], digest: b4ea9373340e06bf24fb719c425614467ec4b63688e1711b316d4992699a41d5}
- id: conv_grad_input/layers/c128to3-in64-k1-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,64]}
  inputs:
    dy: {shape: [1,3,64], formula: *f39, view: stepped}
    w: {shape: [3,128,1], formula: *f9}
  out: *o5
  expect: {shape: [1,128,64], digest: "5f34bdac68763e6973ccf812ca0214c4905e85a9c8b8bebb0c390260c950090e"}
- id: conv_grad_input/layers/c73to288-in1x1-k1x1-p1x2to0x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,73,1,1], pads: [1,2,0,1]}
  inputs:
    dy: {shape: [1,288,2,4], formula: *f50, view: channels-last}
    w: {shape: [288,73,1,1], formula: *f28, view: channels-last}
  expect: {shape: [1,73,1,1], digest: "871e3c76ab0f6e290c6a301210d3f6bae9d38e002d0923b1768dd60788e9090c"}
- id: conv_grad_input/layers/c69to128-in13-k3-s4-p0to1-w-channel-slice-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,69,13], strides: [4], pads: [0,1]}
  inputs:
    dy: {shape: [1,128,3], formula: *f19, view: offset}
    w: {shape: [128,69,3], formula: *f20, view: channel-slice}
  out: *o3
  expect: {shape: [1,69,13], digest: "5e2afc5bfe11ce52c3a8ff26b45dd778898365077602a721ffad6fba257e26d0"}
- id: conv_grad_input/layers/c270to1-in3x3-k1x1-w-channels-last-x-channel-slice-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,270,3,3]}
  inputs:
    dy: {shape: [1,1,3,3], formula: *f3, view: offset}
    w: {shape: [1,270,1,1], formula: *f4, view: channels-last}
  out: *o8
  expect: {shape: [1,270,3,3], digest: "18fdd986f560988aedd8c7109b52b4477fe302d2e27672b863af6ebd634d7b99"}
- id: conv_grad_input/layers/c45to31-in1x31-k1x9-s2x2-p0x4-x-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,45,1,31], strides: [2,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,31,1,16], formula: *f50}
    w: {shape: [31,45,1,9], formula: *f28}
  out: *o13
  expect: {shape: [1,45,1,31], digest: "6e93449bc74e5cb71fbe1ce7bd1456ebee17d405ac948a61e57365612b333646"}
- id: conv_grad_input/layers/n3-c259to79-in4x4-k1x2-s4x4-p0x0to0x1-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,259,4,4], strides: [4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [3,79,1,1], formula: *f15}
    w: {shape: [79,259,1,2], formula: *f53}
  out: *o5
  expect: {shape: [3,259,4,4], digest: "50ba95c647fa7ab8a8d31631a0a8e7b83aa5b677c46b880f37e64449f62bbde2"}
- id: conv_grad_input/layers/c1to256-in1x1x63-k3x3x3-s2x2x2-d2x2x2-p2x2x2-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,1,63], strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,256,1,1,32], formula: *f12}
    w: {shape: [256,1,3,3,3], formula: *f7, view: transposed}
  out: *o7
  expect: {shape: [1,1,1,1,63], digest: "711ff85e1078f6c0bdce0e46e44d0247c6eb009433b0646f9a0a1766d76f03c5"}
- id: conv_grad_input/layers/n17-c96to3-in4-k7-s3-p3-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,96,4], strides: [3], pads: [3,3]}
  inputs:
    dy: {shape: [17,3,2], formula: *f23}
    w: {shape: [3,96,7], formula: *f15, view: channels-last}
  out: *o8
  expect: {shape: [17,96,4], digest: eed65dbb1f72b93c35f870509ca0a1a065665ddc0f3d34e645a3acb5860f67f6}
- id: conv_grad_input/layers/n3-c320to3-in3x3-k3x3-w-offset-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,320,3,3]}
  inputs:
    dy: {shape: [3,3,1,1], data: -1 2 -1 1 -1 1 2 3 -1}
    w: {shape: [3,320,3,3], formula: *f3, view: offset}
  out: *o5
  expect: {shape: [3,320,3,3], digest: "5ec4ebc83d37f77eb2ba08565a61ef433bbb09246b860febd37c1b4167292f2c"}
- id: conv_grad_input/layers/g34-c34to34-in5x128-k1x1-s2x1-d3x3-p1x1to1x0-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,34,5,128], strides: [2,1], pads: [1,1,1,0], dilations: [3,3], groups: 34}
  inputs:
    dy: {shape: [1,34,4,129], formula: *f10}
    w: {shape: [34,1,1,1], formula: *f48, view: padded-rows}
  out: *o3
  expect: {shape: [1,34,5,128], digest: c4cd9b622d4f95b6941ed2ca856fd99db2e37acd7605e08922c975f89b21ea41}
- id: conv_grad_input/layers/c4to192-in8x128-k1x1-s3x3-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,8,128], strides: [3,3]}
  inputs:
    dy: {shape: [1,192,3,43], formula: *f17}
    w: {shape: [192,4,1,1], formula: *f18, view: transposed}
  out: *o7
  expect: {shape: [1,4,8,128], digest: "2d9500d77b030460f9b18d6eb56dc8c317318e04187e14d1d78271bc4f5c2749"}
- id: conv_grad_input/layers/n3-c65to16-in8x3-k1x1-p3x2to1x8-w-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,65,8,3], pads: [3,2,1,8]}
  inputs:
    dy: {shape: [3,16,12,13], formula: *f44}
    w: {shape: [16,65,1,1], formula: *f22, view: channel-slice}
  out: *o3
  expect: {shape: [3,65,8,3], digest: ba0ea6a81a7e47f4eabd41ed4b85fee586c82b037975406ed45abc0774980f6a}
- id: conv_grad_input/layers/n8-c8to4-in1x64-k2x2-p1x3to1x4-w-channels-last-x-channel-slice-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,1,64], pads: [1,3,1,4]}
  inputs:
    dy: {shape: [8,4,2,70], formula: *f37, view: stepped}
    w: {shape: [4,8,2,2], formula: *f38, view: channels-last}
  out: *o8
  expect: {shape: [8,8,1,64], digest: acca882a9f2d03b0ecc5f6a5e085af9ea31763d0148bb5f4ae2fe04634862bad}
- id: conv_grad_input/layers/c64to3-in12x12-k3x3-p1x1-w-stepped-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,12,12], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,12,12], formula: *f15}
    w: {shape: [3,64,3,3], formula: *f33, view: stepped}
  out: *o2
  expect: {shape: [1,64,12,12], digest: "06091aabeecef9c10c379c557d222f55b906bb822bb2d74ea97ee6122b77ec45"}
- id: conv_grad_input/layers/g129-c129to129-in33x1-k8x1-s8x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,129,33,1], strides: [8,1], groups: 129}
  inputs:
    dy: {shape: [1,129,4,1], formula: *f30}
    w: {shape: [129,1,8,1], formula: *f3}
  expect: {shape: [1,129,33,1], digest: "895a2e9b5646c8c0b25298c8864bb49752ec98c40274cba4f9e2a625bccb6919"}
- id: conv_grad_input/layers/g16-c16to48-in2x144-k7x7-d2x2-p5x5to6x6-w-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,2,144], pads: [5,5,6,6], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,48,1,143], formula: *f24}
    w: {shape: [48,1,7,7], formula: *f13, view: stepped}
  out: *o3
  expect: {shape: [1,16,2,144], digest: "62a37f4b85c6765ec48d81c014554bf78a116aceae11dd3ff127e6465c1bd0bf"}
- id: conv_grad_input/layers/n17-c1to1-in32x32-k2x2-d4x4-p1x1to2x0-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [17,1,32,32], pads: [1,1,2,0], dilations: [4,4]}
  inputs:
    dy: {shape: [17,1,31,29], formula: *f35, view: channels-last}
    w: {shape: [1,1,2,2], formula: *f15}
  out: *o5
  expect: {shape: [17,1,32,32], digest: "09ad2f9658919b724257e7f01fed198cd93cd08b45c65c3c941d54d34424720e"}
- id: conv_grad_input/layers/g9-c9to9-in74x14-k4x4-d2x2-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,9,74,14], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,68,8], formula: *f9}
    w: {shape: [9,1,4,4], formula: *f37}
  out: *o2
  expect: {shape: [1,9,74,14], digest: "41cb8cf2d5751bf78f1a96f00a44b84455348b7092fdb60674d9db2c9d6ebf17"}
- id: conv_grad_input/layers/n3-g9-c9to9-in28-k5-d2-p4-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,9,28], pads: [4,4], dilations: [2], groups: 9}
  inputs:
    dy: {shape: [3,9,28], formula: *f43, view: stepped}
    w: {shape: [9,1,5], formula: *f44, view: channels-last}
  expect: {shape: [3,9,28], digest: "8322debd0af0504e5430c6bb1ccfb1d740a4990c7e7ec925ada5396ac755c6d3"}
- id: conv_grad_input/layers/g16-c16to48-in17x64-k3x3-s1x2-d6x3-p6x3-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,17,64], strides: [1,2], pads: [6,3,6,3], dilations: [6,3], groups: 16}
  inputs:
    dy: {shape: [1,48,17,32], formula: *f23}
    w: {shape: [48,1,3,3], formula: *f15}
  out: *o10
  expect: {shape: [1,16,17,64], digest: "6f243bd3264166d5672508fa18bb3db519fcbb6b9c002d6d61973d346f54a8b0"}
- id: conv_grad_input/layers/c3to137-in130x15-k1x9-s3x3-p2x4to0x1-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,130,15], strides: [3,3], pads: [2,4,0,1]}
  inputs:
    dy: {shape: [1,137,44,4], formula: *f8}
    w: {shape: [137,3,1,9], formula: *f5, view: channels-last}
  expect: {shape: [1,3,130,15], digest: "6863d32e2726352e6505fb965f0825a34f6787cc35071329f7d5408e82b9c778"}
- id: conv_grad_input/layers/n17-g16-c16to16-in2x32-k3x3-s2x2-p1x1-w-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [17,16,2,32], strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [17,16,1,16], formula: *f13}
    w: {shape: [16,1,3,3], formula: *f3, view: channels-last}
  expect: {shape: [17,16,2,32], digest: "609bbf42b03f1621e16f5fda4fc191a9e21a26eecef882a0c6ddaef221701e5b"}
- id: conv_grad_input/layers/n8-g2-c256to88-in4-k3-p1-w-offset-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,256,4], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [8,88,4], formula: *f51, view: transposed}
    w: {shape: [88,128,3], formula: *f50, view: offset}
  expect: {shape: [8,256,4], digest: "9af3808242bbe92f46f0b692274785ac32f7d442c132fc893c63b62b8ac162d8"}
- id: conv_grad_input/layers/n3-g3-c24to12-in274-k5-s2-p2-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,24,274], strides: [2], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,12,137], formula: *f13}
    w: {shape: [12,8,5], formula: *f3}
  out: *o2
  expect: {shape: [3,24,274], digest: "678108429ce05e73be859b0d0f3d3a9dddf8ed04dfd3f215af3c4a95be3abe34"}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x2x15-k1x1x1-s4x4x4
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,48,1,2,15], strides: [4,4,4], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1,4], formula: *f55}
    w: {shape: [48,1,1,1,1], formula: *f10}
  expect: {shape: [16,48,1,2,15], digest: d3979b9fdf64785a5b30d0518f3a608a4287eec36de68d0d1336388087363e6a}
- id: conv_grad_input/layers/g129-c129to516-in3x3x3-k2x2x2-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,129,3,3,3], dilations: [2,2,2], groups: 129}
  inputs:
    dy: {shape: [1,516,1,1,1], formula: *f19, view: channels-last}
    w: {shape: [516,1,2,2,2], formula: *f20, view: channels-last}
  out: *o7
  expect: {shape: [1,129,3,3,3], digest: "61f84b72f974b7379e72dfb9b0f1a799b030fec27432b41ae0852e09a7bfbf2e"}
- id: conv_grad_input/layers/n16-c1to40-in8x53-k3x3-d6x6-p2x3to3x0-w-channels-last-x-stepped-y-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,1,8,53], pads: [2,3,3,0], dilations: [6,6]}
  inputs:
    dy: {shape: [16,40,1,44], formula: *f36, view: offset}
    w: {shape: [40,1,3,3], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [16,1,8,53], digest: d96a2235fc583d912ab657853ccf1e5f8dce94f516a6835dd51b11d7455c736d}
- id: conv_grad_input/layers/c1to1-in5x24x32-k3x4x3-s2x2x1-d1x2x1-w-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,5,24,32], strides: [2,2,1], dilations: [1,2,1]}
  inputs:
    dy: {shape: [1,1,2,9,30], formula: *f3}
    w: {shape: [1,1,3,4,3], formula: *f23, view: padded-rows}
  expect: {shape: [1,1,5,24,32], digest: "289ebf2f1b1b07d8f0f851049cd5db3318aa26f21c12a49c0bb1932183bc499b"}
- id: conv_grad_input/layers/n16-g33-c33to33-in3-k3-s3-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,33,3], strides: [3], groups: 33}
  inputs:
    dy: {shape: [16,33,1], formula: *f37, view: channels-last}
    w: {shape: [33,1,3], formula: *f38}
  expect: {shape: [16,33,3], digest: "49915789e8878e1eda3c3bfdf9ed02d6343e8ae6ed561a357d5d89b0214366bb"}
- id: conv_grad_input/layers/c30to72-in20x20-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,30,20,20], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,72,10,10], formula: *f7, view: channels-last}
    w: {shape: [72,30,3,3], formula: *f8, view: channels-last}
  out: *o5
  expect: {shape: [1,30,20,20], digest: "599c610f726d5a749702406120bcb74ab71a29594042193b45d56ea16f6f39e3"}
- id: conv_grad_input/layers/n8-c76to32-in5x5-k1x1-s3x1-p1x5-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,76,5,5], strides: [3,1], pads: [1,5,1,5]}
  inputs:
    dy: {shape: [8,32,3,15], formula: *f30, view: channel-slice}
    w: {shape: [32,76,1,1], formula: *f3}
  out: *o3
  expect: {shape: [8,76,5,5], digest: "5750d6f1a77e94ac89a8657dbceb88be1d0c85394e2e7064fb462c27a82a4892"}
- id: conv_grad_input/layers/n16-c3to64-in3x8x4-k2x2x2-d2x2x2-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,3,3,8,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,64,1,6,2], formula: *f13, view: stepped}
    w: {shape: [64,3,2,2,2], formula: *f3}
  expect: {shape: [16,3,3,8,4], digest: a2dd3ed8afef3817607a12f40ee91e96d1341f92d968d88c8d0bf550e656310d}
- id: conv_grad_input/layers/n8-c1to3-in72x28-k2x2-s2x2-p2x0to1x1-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,72,28], strides: [2,2], pads: [2,0,1,1]}
  inputs:
    dy: {shape: [8,3,37,14], formula: *f38, view: channels-last}
    w: {shape: [3,1,2,2], data: -3 1 1 1 3 -2 -4 2 4 -1 -2 -3}
  out: *o2
  expect: {shape: [8,1,72,28], digest: eeccb135897f361dbd09bd16f89559e68466c5e73caeec6e970a24ca78c9d810}
- id: conv_grad_input/layers/n2-g8-c72to8-in2x70-k1x1-p4x4to1x1-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [2,72,2,70], pads: [4,4,1,1], groups: 8}
  inputs:
    dy: {shape: [2,8,7,75], formula: *f42}
    w: {shape: [8,9,1,1], formula: *f19}
  out: *o7
  expect: {shape: [2,72,2,70], digest: ca6f033fb08faf844e7bf5fef1e14ca127379c8268557b1b4c862c933cfa4431}
- id: conv_grad_input/layers/n17-c1to288-in2x2-k1x1-s3x2-x-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [17,1,2,2], strides: [3,2]}
  inputs:
    dy: {shape: [17,288,1,1], formula: *f24, view: offset}
    w: {shape: [288,1,1,1], formula: *f13}
  out: *o5
  expect: {shape: [17,1,2,2], digest: "21c30fc818fadfffcefb623c0a45ba63149de9bb11cc38835532bc7cd949f56b"}
- id: conv_grad_input/layers/n2-c37to11-in4x80-k3x3-d1x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [2,37,4,80], dilations: [1,2]}
  inputs:
    dy: {shape: [2,11,2,76], formula: *f14, view: channels-last}
    w: {shape: [11,37,3,3], formula: *f3, view: channels-last}
  out: *o8
  expect: {shape: [2,37,4,80], digest: "76810228d006a6f4e13bc48201dfab9a266616c98e55cb37918e01d25c24b640"}
- id: conv_grad_input/layers/c69to21-in112-k3-s3-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,69,112], strides: [3]}
  inputs:
    dy: {shape: [1,21,37], formula: *f15}
    w: {shape: [21,69,3], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [1,69,112], digest: e50c4f563c0b0e2b6536db709bb394b192c1f40dc3aaa862826bc1143757fd70}
- id: conv_grad_input/layers/n16-g134-c134to134-in1x1-k1x1-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,134,1,1], groups: 134}
  inputs:
    dy: {shape: [16,134,1,1], formula: *f4, view: channel-slice}
    w: {shape: [134,1,1,1], formula: *f15}
  out: *o3
  expect: {shape: [16,134,1,1], digest: "2edbc8c03a2671ec4a9f79e69dcf418c771428a6841a5be5300e1906221da367"}
- id: conv_grad_input/layers/c288to16-in3x32-k2x2-d2x4-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,288,3,32], dilations: [2,4]}
  inputs:
    dy: {shape: [1,16,1,28], formula: *f42}
    w: {shape: [16,288,2,2], formula: *f19}
  out: *o13
  expect: {shape: [1,288,3,32], digest: a0837a4803dee5f9f7b64ab59111493cdfac30bab3b374a3365c1e8d9a0055bb}
- id: conv_grad_input/layers/g33-c33to33-in13x13-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,33,13,13], strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [1,33,7,7], formula: *f3, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f35}
  out: *o5
  expect: {shape: [1,33,13,13], digest: "05b75f3b585ff7bdaa0a755d59c986fbe908947ffd9803806f85603362bef6fa"}
- id: conv_grad_input/layers/c3to256-in5x5-k1x1-s4x4-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,5], strides: [4,4]}
  inputs:
    dy: {shape: [1,256,2,2], formula: *f31, view: channels-last}
    w: {shape: [256,3,1,1], formula: *f40, view: channels-last}
  out: *o1
  expect: {shape: [1,3,5,5], digest: "75ff367092c876847e0b1b0296fbcf9d0d17fb4c5c44dc65e0ebe1f885369ca2"}
- id: conv_grad_input/layers/c64to29-in7x7-k3x3-s2x2-p1x1to1x0-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,7,7], strides: [2,2], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,29,4,3], formula: *f51}
    w: {shape: [29,64,3,3], formula: *f50, view: stepped}
  out: *o5
  expect: {shape: [1,64,7,7], digest: "1f014be45dd6bee8febed437ce8745e0375adc68a61a14dca945905e4efa4a2c"}
- id: conv_grad_input/layers/n3-c3to16-in65x9-k3x3-p1x1-w-channel-slice-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,3,65,9], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,16,65,9], formula: *f51, view: padded-rows}
    w: {shape: [16,3,3,3], formula: *f50, view: channel-slice}
  out: *o5
  expect: {shape: [3,3,65,9], digest: "876b7ac2976e377a68129dd4e3f7330e060bfa36d28774f220a19ca84ee5a2a3"}
- id: conv_grad_input/layers/n16-c320to1-in1x1-k1x1-s2x1-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,320,1,1], strides: [2,1]}
  inputs:
    dy: {shape: [16,1,1,1], data: -4 -8 7 1 -8 -1 -4 5 -6 7 7 -8 -6 -7 8 7, view: channels-last}
    w: {shape: [1,320,1,1], formula: *f48}
  out: *o8
  expect: {shape: [16,320,1,1], digest: b86d06313c773e26773d633b885a1c5369af6f6d560a2e56c49444df81f3d3b0}
- id: conv_grad_input/layers/n16-c1to4-in33x64-k3x3-s2x2-p1x1-w-channel-slice-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,33,64], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,4,17,32], formula: *f24}
    w: {shape: [4,1,3,3], formula: *f14, view: channel-slice}
  out: *o2
  expect: {shape: [16,1,33,64], digest: "685be224393e266c8da1eac68fa33ae7a06c6b965d7a65096d8b17fdf07e6625"}
- id: conv_grad_input/layers/n3-c12to64-in8x1-k5x5-p2x2-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,12,8,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,64,8,1], formula: *f12}
    w: {shape: [64,12,5,5], formula: *f7, view: channels-last}
  expect: {shape: [3,12,8,1], digest: b8ed5c418d2e78a7ab1e44a4fd84c8b20e120f1da75ccd036bbfe1a7eace8eb6}
- id: conv_grad_input/layers/n3-c1to3-in32x32-k3x11-s2x2-p2x10to0x0-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,1,32,32], strides: [2,2], pads: [2,10,0,0]}
  inputs:
    dy: {shape: [3,3,16,16], formula: *f23, view: stepped}
    w: {shape: [3,1,3,11], formula: *f15, view: channels-last}
  out: *o3
  expect: {shape: [3,1,32,32], digest: c97e8617a1c219abd79b057557683ecbfb9c4d20d5c0610d95d07889ce26d757}
- id: conv_grad_input/layers/n2-c71to15-in10x10-k4x3-s3x3-p1x1-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [2,71,10,10], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,15,3,4], formula: *f19, view: channels-last}
    w: {shape: [15,71,4,3], formula: *f21}
  expect: {shape: [2,71,10,10], digest: d9b5324e08680fe913e660264f871f5f797409ef99310331e5706124bf93b754}
- id: conv_grad_input/layers/c64to44-in1x88x5-k1x1x1-s2x2x2-w-offset-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,88,5], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,44,1,44,3], formula: *f19}
    w: {shape: [44,64,1,1,1], formula: *f29, view: offset}
  out: *o7
  expect: {shape: [1,64,1,88,5], digest: "10c0610292570fe70565b56d96cc1660bc1f9fe2cc930ceb3026699ac04f9660"}
- id: conv_grad_input/layers/n3-c1to3-in2x66x39-k2x2x2-s2x2x2-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,1,2,66,39], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,3,1,33,19], formula: *f15, view: transposed}
    w: {shape: [3,1,2,2,2], formula: *f16, view: channel-slice}
  out: *o7
  expect: {shape: [3,1,2,66,39], digest: "595a9a30803e8efc02b1e498ebd7604409ca9674effc023b3bd738b9c4acfb6c"}
- id: conv_grad_input/layers/n2-c3to268-in3x26-k3x3
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [2,3,3,26]}
  inputs:
    dy: {shape: [2,268,1,24], formula: *f36}
    w: {shape: [268,3,3,3], formula: *f32}
  expect: {shape: [2,3,3,26], digest: "1ceb2f401f6baf031a7f27f912842580a7b21a5ead95577d9c441351e8087339"}
- id: conv_grad_input/layers/g2-c6to96-in65x37-k1x1-s2x2-w-offset-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,6,65,37], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,96,33,19], formula: *f23}
    w: {shape: [96,3,1,1], formula: *f15, view: offset}
  out: *o2
  expect: {shape: [1,6,65,37], digest: "2636bcd00119b681c7e97e4702c5b3706926ad9608c29bf41ce2ade85f6983d6"}
- id: conv_grad_input/layers/n8-c1to32-in1x45-k5x5-p2x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,1,45], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,32,1,45], formula: *f7, view: channels-last}
    w: {shape: [32,1,5,5], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [8,1,1,45], digest: aee943eb8d27776ff9735bf1689b0388d4b63bd189d561334c5fc639524ffa91}
- id: conv_grad_input/layers/n16-c1to4-in1x8x32-k1x1x1-p1x1x1to0x1x0-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,1,1,8,32], pads: [1,1,1,0,1,0]}
  inputs:
    dy: {shape: [16,4,2,10,33], formula: *f24, view: stepped}
    w: {shape: [4,1,1,1,1], formula: *f13, view: channel-slice}
  out: *o5
  expect: {shape: [16,1,1,8,32], digest: bbdb5e1e7df4063fad17b4bf9c487e7ac176c7c7de94c4d90fd503af151c862e}
- id: conv_grad_input/layers/c16to48-in1x33-k3x8-p1x3-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,33], pads: [1,3,1,3]}
  inputs:
    dy: {shape: [1,48,1,32], formula: *f5, view: channels-last}
    w: {shape: [48,16,3,8], formula: *f6}
  out: *o5
  expect: {shape: [1,16,1,33], digest: "36435880ac06b0ebe1a992ebe0e27144ae9e1e0fea4e3202c16b546013196a26"}
- id: conv_grad_input/layers/n16-c3to3-in1x2x223-k3x5x1-s3x3x3-p1x2x0-x-channel-slice-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,3,1,2,223], strides: [3,3,3], pads: [1,2,0,1,2,0]}
  inputs:
    dy: {shape: [16,3,1,1,75], formula: *f4, view: padded-rows}
    w: {shape: [3,3,3,5,1], formula: *f15}
  out: *o8
  expect: {shape: [16,3,1,2,223], digest: a4169fbdb714260dd386af964259e92b14b26ac29bb6a393685215591225e552}
- id: conv_grad_input/layers/n3-c13to4-in8x71-k5x5-s2x2-p2x2-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,13,8,71], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,4,4,36], formula: *f18}
    w: {shape: [4,13,5,5], formula: *f31, view: channels-last}
  expect: {shape: [3,13,8,71], digest: d59677b49ed5b4a8f45714f2c849f0d7eb76b2571040e0579bd5ab943aa3fcf2}
- id: conv_grad_input/layers/g3-c87to813-in41-k1-s2-w-channel-slice-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,87,41], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1,813,21], formula: *f13}
    w: {shape: [813,29,1], formula: *f3, view: channel-slice}
  out: *o5
  expect: {shape: [1,87,41], digest: "6d5d878cfd2d55ff8f47589164b0abf02476d85c5bf01cbd804579c9f0dd871a"}
- id: conv_grad_input/layers/n17-c3to29-in7x7-k7x7-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,3,7,7]}
  inputs:
    dy: {shape: [17,29,1,1], formula: *f36, view: channels-last}
    w: {shape: [29,3,7,7], formula: *f32, view: transposed}
  out: *o3
  expect: {shape: [17,3,7,7], digest: "2beb4f3fcd7e11ab62ceb52dfcc927c5ae49103c7c2c45910e3fc989d55f0877"}
- id: conv_grad_input/layers/c141to45-in29-k7-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,141,29]}
  inputs:
    dy: {shape: [1,45,23], formula: *f15}
    w: {shape: [45,141,7], formula: *f16, view: channels-last}
  expect: {shape: [1,141,29], digest: c13d6aa4bbaec877e386560bee3f2b0efa87a14b4b15492bb366ef2695f5c876}
- id: conv_grad_input/layers/c269to80-in16-k2-p1-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,269,16], pads: [1,1]}
  inputs:
    dy: {shape: [1,80,17], formula: *f1}
    w: {shape: [80,269,2], formula: *f2}
  out: *o9
  expect: {shape: [1,269,16], digest: "95e9ac1486d67214b07e9cf10caf20f336bcec734f717a87fa73accf8ac2883d"}
- id: conv_grad_input/layers/n8-c45to76-in64-k3-s3-p5to1-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,45,64], strides: [3], pads: [5,1]}
  inputs:
    dy: {shape: [8,76,23], formula: *f1, view: channels-last}
    w: {shape: [76,45,3], formula: *f2}
  out: *o5
  expect: {shape: [8,45,64], digest: "810f9f0c61b79b70a8ac06d041ca12f3a426d91f0d5dfc9f6325647a7e025c3c"}
- id: conv_grad_input/layers/n3-g9-c9to9-in16x16-k5x5-w-transposed-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,9,16,16], groups: 9}
  inputs:
    dy: {shape: [3,9,12,12], formula: *f35}
    w: {shape: [9,1,5,5], formula: *f15, view: transposed}
  out: *o7
  expect: {shape: [3,9,16,16], digest: ca445e2f4da2e640043dd88bea5789757a6321dfb947e507f625bfdd1818c2b4}
- id: conv_grad_input/layers/c16to32-in8x8-k7x7-p0x1to0x0-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,16,8,8], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,32,2,3], formula: *f6, view: channels-last}
    w: {shape: [32,16,7,7], formula: *f34, view: channels-last}
  expect: {shape: [1,16,8,8], digest: "70611acef51f7a0023841d930313eff80370f3b4bc2d6bdb3d4a2a578b72da24"}
- id: conv_grad_input/layers/g2-c16to64-in2x19x64-k1x1x3-s1x1x4-p0x0x1-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,19,64], strides: [1,1,4], pads: [0,0,1,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,64,2,19,16], formula: *f15, view: padded-rows}
    w: {shape: [64,8,1,1,3], formula: *f33}
  expect: {shape: [1,16,2,19,64], digest: "05b736f402edc3a4061b65a223f4d3118ca8f497fd7b5ec7e68cbd0d8ab107f0"}
- id: conv_grad_input/layers/g3-c192to48-in13x13-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,192,13,13], strides: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,48,4,4], formula: *f38, view: channels-last}
    w: {shape: [48,64,1,1], formula: *f45, view: channels-last}
  out: *o3
  expect: {shape: [1,192,13,13], digest: a0a92647b457bc56ced57281c6e702143a0db5f5df8f5daaeac8d447abbe3986}
- id: conv_grad_input/layers/g16-c16to16-in14x157-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,16,14,157], strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,7,79], formula: *f15}
    w: {shape: [16,1,3,3], formula: *f53, view: padded-rows}
  out: *o3
  expect: {shape: [1,16,14,157], digest: a1ade82d60f951cd224530b93f70a38b9079c6b45f5b441d40c4fed33d8840ad}
- id: conv_grad_input/layers/c3to3-in64x64-k4x4-s4x4-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,64,64], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,16,16], formula: *f24, view: offset}
    w: {shape: [3,3,4,4], formula: *f13}
  expect: {shape: [1,3,64,64], digest: "3807965be9b9c7aac572f1dcd9312ec23dc40750ec9c1fa9a265a5d422708d7f"}
- id: conv_grad_input/layers/n3-c32to75-in1x29-k3x3-s3x2-d2x1-p2x1-w-channels-last-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [3,32,1,29], strides: [3,2], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    dy: {shape: [3,75,1,15], formula: *f11, view: stepped}
    w: {shape: [75,32,3,3], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [3,32,1,29], digest: b08f02c4e45c1a5396ca43f8cfeba752f174dbe8242b00ee11b08e380e29f2ca}
- id: conv_grad_input/layers/c3to1-in28x28-k5x5-d2x2-p4x4-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,28,28], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,28,28], formula: *f27}
    w: {shape: [1,3,5,5], formula: *f19, view: channels-last}
  out: *o7
  expect: {shape: [1,3,28,28], digest: "54a234102e9aee18abd76830e5e6f8426dbf9387ca344cca6c889f8e72f3308e"}
- id: conv_grad_input/layers/n2-g129-c129to129-in1x42-k3x1-d2x2-p3x2to1x3-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [2,129,1,42], pads: [3,2,1,3], dilations: [2,2], groups: 129}
  inputs:
    dy: {shape: [2,129,1,47], formula: *f4}
    w: {shape: [129,1,3,1], formula: *f15}
  out: *o13
  expect: {shape: [2,129,1,42], digest: "133fba0be322cf402afce8a9937c95bb3a93630419bae6981cc92c951447582e"}
- id: conv_grad_input/layers/n2-c23to4-in5x32-k7x7-p1x0to1x2-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [2,23,5,32], pads: [1,0,1,2]}
  inputs:
    dy: {shape: [2,4,1,28], formula: *f18, view: channel-slice}
    w: {shape: [4,23,7,7], formula: *f31}
  expect: {shape: [2,23,5,32], digest: ed4e4c014236c36ce5f0f25ffe798b1dcb1da6ef5ab95e954435880da4037d32}
- id: conv_grad_input/layers/n2-g2-c2to2-in33x32-k7x7
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [2,2,33,32], groups: 2}
  inputs:
    dy: {shape: [2,2,27,26], formula: *f23}
    w: {shape: [2,1,7,7], formula: *f15}
  expect: {shape: [2,2,33,32], digest: "730971350a57db30e2aeb9bd15d1934d82c4398a22f05644075020ea51acac1a"}
- id: conv_grad_input/layers/n8-g8-c96to8-in8x8-k1x9-p1x3to0x0-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [8,96,8,8], pads: [1,3,0,0], groups: 8}
  inputs:
    dy: {shape: [8,8,9,3], formula: *f30}
    w: {shape: [8,12,1,9], formula: *f3}
  expect: {shape: [8,96,8,8], digest: "856e61b99f4c06d117ab97d8fba59fdfb4718e31db3e37c631f63723fa8980ef"}
- id: conv_grad_input/layers/n8-c2to43-in2x33x4-k2x2x2-s2x2x2-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,2,2,33,4], strides: [2,2,2]}
  inputs:
    dy: {shape: [8,43,1,16,2], formula: *f3, view: padded-rows}
    w: {shape: [43,2,2,2,2], formula: *f4, view: channels-last}
  expect: {shape: [8,2,2,33,4], digest: fb3f8aacb81f14ccf7fbaec4f94da66d8d7c6a4620acacbc269bc7d16ed9f771}
- id: conv_grad_input/layers/g4-c16to256-in7x7-k2x11-s1x2-p0x4to0x5-w-channels-last-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,7,7], strides: [1,2], pads: [0,4,0,5], groups: 4}
  inputs:
    dy: {shape: [1,256,6,3], formula: *f6, view: stepped}
    w: {shape: [256,4,2,11], formula: *f34, view: channels-last}
  out: *o4
  expect: {shape: [1,16,7,7], digest: "9eeb8fe0dcee2fb0de737670dd1673d0a8553b315e08663fbbd97bd51b0757c7"}
- id: conv_grad_input/layers/g144-c144to144-in1x43x4-k1x1x1-s3x3x3-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,144,1,43,4], strides: [3,3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,1,15,2], formula: *f3, view: channels-last}
    w: {shape: [144,1,1,1,1], formula: *f4}
  out: *o5
  expect: {shape: [1,144,1,43,4], digest: ff957812e9662cac0a9252e06449c3f3456a961e26b3bec5f03dddaf55359eb9}
- id: conv_grad_input/layers/n3-g16-c16to48-in128-k1-s2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,128], strides: [2], groups: 16}
  inputs:
    dy: {shape: [3,48,64], formula: *f39}
    w: {shape: [48,1,1], formula: *f9, view: channels-last}
  out: *o5
  expect: {shape: [3,16,128], digest: "7ce69493f8f4226d25aaec93e3b4171fb39119ff261a9cae233098928b6dca05"}
- id: conv_grad_input/layers/g2-c30to32-in7x19x4-k1x1x3-d2x2x2-p0x0x2-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,30,7,19,4], pads: [0,0,2,0,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,32,7,19,4], formula: *f3}
    w: {shape: [32,15,1,1,3], formula: *f4}
  out: *o6
  expect: {shape: [1,30,7,19,4], digest: "5606f2380f4be9da84a41efa68c8075a9938c830bc2910586198ce5e9dc158e9"}
- id: conv_grad_input/layers/g2-c128to2-in8x8-k5x5-s2x2-d2x2-p4x4-x-offset-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,128,8,8], strides: [2,2], pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    dy:
      shape: [1,2,4,4]
      data: |
        3 3 -2 -3 -1 2 2 2 -1 -1 3 2 -1 1 -1 1 -3 2 -1 2 2 -2 3 2 3 2 -1 -1 1 3 -1 3
      view: stepped
    w: {shape: [2,64,5,5], formula: *f23}
  out: *o9
  expect: {shape: [1,128,8,8], digest: "9a3f92d70b5dd9cbad93f97340372e333d0a88422eccfb123fe3b127035cc6d0"}
- id: conv_grad_input/layers/n2-c8to16-in36x64-k3x3-s2x2-w-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [2,8,36,64], strides: [2,2]}
  inputs:
    dy: {shape: [2,16,17,31], formula: *f19, view: transposed}
    w: {shape: [16,8,3,3], formula: *f20, view: channels-last}
  expect: {shape: [2,8,36,64], digest: "3093fe11532577c0c3966ace24d4cf08049f16d2a8aea25b4ff28adfbd16ea20"}
- id: conv_grad_input/layers/n16-g3-c9to9-in2x64-k1x1-s3x3-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [16,9,2,64], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [16,9,1,22], formula: *f43, view: channels-last}
    w: {shape: [9,3,1,1], data: -1 -2 -3 5 3 -4 -5 -1 -2 -4 4 -5 -1 -2 3 -1 -1 -2 5 4 1 3 2 -4 5 -2 1}
  expect: {shape: [16,9,2,64], digest: c5cd085c568e5f306773786ca3a0b077053c42c20686b7d4f3ab2c0c2a21fdaa}
- id: conv_grad_input/layers/c8to1-in2x272-k10x10-p4x4-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,8,2,272], pads: [4,4,4,4]}
  inputs:
    dy: {shape: [1,1,1,271], formula: *f27}
    w: {shape: [1,8,10,10], formula: *f19, view: channels-last}
  expect: {shape: [1,8,2,272], digest: ce2e3fd8f76db3aa15aa1c94135539bc1b816c494b4a4364fc15cc53066d9ac4}
- id: conv_grad_input/layers/n16-c1to1-in10x32-k6x6-s2x1-p2x2to3x3-w-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,1,10,32], strides: [2,1], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [16,1,5,32], formula: *f46}
    w: {shape: [1,1,6,6], formula: *f19, view: offset}
  expect: {shape: [16,1,10,32], digest: "6a3221aabc6bfc4dc8bff4ae4d3d75670ab49c2a1b7685f13b17b73e5a96dac7"}
- id: conv_grad_input/layers/n3-c29to3-in2x73-k3x3-p1x1-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,29,2,73], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,2,73], formula: *f24, view: channel-slice}
    w: {shape: [3,29,3,3], formula: *f13, view: padded-rows}
  out: *o5
  expect: {shape: [3,29,2,73], digest: "194a06b441025922c87b7da446389b84f77cf9e813565cb014ef85cabc69b9ad"}
- id: conv_grad_input/layers/n16-g11-c11to11-in61-k3-s3-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,11,61], strides: [3], groups: 11}
  inputs:
    dy: {shape: [16,11,20], formula: *f24}
    w: {shape: [11,1,3], formula: *f30, view: channels-last}
  out: *o7
  expect: {shape: [16,11,61], digest: "769bdf3671228b82047653f8edc40164f415ccce8be976ef28b1ad9d5ceca1c5"}
- id: conv_grad_input/layers/g3-c192to87-in4x45-k4x1-s4x4-x-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,192,4,45], strides: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,87,1,12], formula: *f51, view: channels-last}
    w: {shape: [87,64,4,1], formula: *f50}
  out: *o13
  expect: {shape: [1,192,4,45], digest: de0e68826484f2ed0fea9fec08eacc2c316fab4a143b0bf42b45c3059b87738c}
- id: conv_grad_input/layers/c20to64-in12x12-k3x3-p1x1-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,20,12,12], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f12}
    w: {shape: [64,20,3,3], formula: *f7}
  out: *o5
  expect: {shape: [1,20,12,12], digest: "0981ce2a1b95a3daaced6dbe117453df9c00ac44bd97ad9e3571992c79caef9e"}
- id: conv_grad_input/layers/c8to1-in1x10x14-k3x3x3-p2x2x2-w-padded-rows-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,1,10,14], pads: [2,2,2,2,2,2]}
  inputs:
    dy: {shape: [1,1,3,12,16], formula: *f23, view: offset}
    w: {shape: [1,8,3,3,3], formula: *f15, view: padded-rows}
  expect: {shape: [1,8,1,10,14], digest: d835942aafa4be5196941a14b99cd580f971ab85d9f9a8effa7e049833e7a57f}
- id: conv_grad_input/layers/n16-c1to270-in4x3x3-k4x1x3-s3x3x3-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,4,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,270,1,1,1], formula: *f12, view: stepped}
    w: {shape: [270,1,4,1,3], formula: *f7, view: channels-last}
  expect: {shape: [16,1,4,3,3], digest: "1cb1daa921eba2e181d02331554724dc0daaf87cee84e15a43b82d08c98e1e27"}
- id: conv_grad_input/layers/n8-c268to3-in3-k3-d2-p7-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,268,3], pads: [7,7], dilations: [2]}
  inputs:
    dy: {shape: [8,3,13], formula: *f22, view: stepped}
    w: {shape: [3,268,3], formula: *f39}
  expect: {shape: [8,268,3], digest: "2bb18da2e4589e71e57e751d62ddf1dae26adedec3755145e3113d863543d716"}
- id: conv_grad_input/layers/n3-c9to16-in9x64-k2x2-s2x2-d3x3-p2x1-w-channel-slice-x-transposed-y-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [3,9,9,64], strides: [2,2], pads: [2,1,2,1], dilations: [3,3]}
  inputs:
    dy: {shape: [3,16,5,32], formula: *f14, view: stepped}
    w: {shape: [16,9,2,2], formula: *f3, view: channel-slice}
  out: *o4
  expect: {shape: [3,9,9,64], digest: "82a4eedc14fd5b878ee865b88bddaec825f46082184d6bed130dfcd9806a8919"}
- id: conv_grad_input/layers/c1to192-in14x14-k3x3
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,1,14,14]}
  inputs:
    dy: {shape: [1,192,12,12], formula: *f6}
    w: {shape: [192,1,3,3], formula: *f34}
  expect: {shape: [1,1,14,14], digest: "6bbb96a06e812eb86067a6ef937460d5cf292d892aa540b9e5568a126e41c38c"}
- id: conv_grad_input/layers/n16-c32to32-in1x44-k1x1-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a4
  inputs:
    dy: {shape: [16,32,1,44], formula: *f15}
    w: {shape: [32,32,1,1], formula: *f33, view: channels-last}
  expect: {shape: [16,32,1,44], digest: dd6a75ded477d74f76318c6339fe3a2d87cc0d31ceb5937db9c8ca0f8cb1fa46}
- id: conv_grad_input/layers/n16-g2-c32to128-in5x5-k1x4-s2x2-d2x2-p0x3-w-padded-rows-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,32,5,5], strides: [2,2], pads: [0,3,0,3], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,128,3,3], formula: *f3, view: channels-last}
    w: {shape: [128,16,1,4], formula: *f4, view: padded-rows}
  expect: {shape: [16,32,5,5], digest: "8b24cded57237cf7b36e781017411a3ac60a3bc316d0060b8c5e43fde88af801"}
- id: conv_grad_input/layers/g9-c9to9-in48x44-k2x2-s2x2-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,9,48,44], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,24,22], formula: *f39, view: padded-rows}
    w: {shape: [9,1,2,2], formula: *f9}
  expect: {shape: [1,9,48,44], digest: "132e0bee7266203c8b26f2f4c9540a35459591389e07411166a323d2cc0a758e"}
- id: conv_grad_input/layers/n3-g33-c33to33-in128-k3-s2-d4-p4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,33,128], strides: [2], pads: [4,4], dilations: [4], groups: 33}
  inputs:
    dy: {shape: [3,33,64], formula: *f15, view: channels-last}
    w: {shape: [33,1,3], formula: *f16, view: channels-last}
  out: *o7
  expect: {shape: [3,33,128], digest: "16a4dfe82a7b7bfb0913ca82c957dc91c9ac518b4f11a2f39da7eeae88550a65"}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x78-k3x3-s2x2-d4x4-p4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,33,1,78], strides: [2,2], pads: [4,4,4,4], dilations: [4,4], groups: 33}
  inputs:
    dy: {shape: [8,33,1,39], formula: *f52}
    w: {shape: [33,1,3,3], formula: *f43}
  expect: {shape: [8,33,1,78], digest: "01a24468f5af91aeba2ae1ad5c5b94536886c15f2c6f4570486ac5071bd6ef94"}
- id: conv_grad_input/layers/n8-c1to192-in1x32-k1x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,1,1,32]}
  inputs:
    dy: {shape: [8,192,1,32], formula: *f27}
    w: {shape: [192,1,1,1], formula: *f19}
  expect: {shape: [8,1,1,32], digest: "237235acda6416f84374fda833b8551166afd13177f1fdd40d3ca0ac9736f5d8"}
- id: conv_grad_input/layers/c29to64-in8x8-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,29,8,8], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f12, view: channel-slice}
    w: {shape: [64,29,3,3], formula: *f7, view: channels-last}
  out: *o8
  expect: {shape: [1,29,8,8], digest: "858c4d0e2563a13a094f06593bfc9f719c4307133447ca98e7c550bf117b4fa6"}
- id: conv_grad_input/layers/g33-c33to33-in4x4x13-k4x4x4-s4x4x4-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,4,4,13], strides: [4,4,4], groups: 33}
  inputs:
    dy: {shape: [1,33,1,1,3], formula: *f14, view: channels-last}
    w: {shape: [33,1,4,4,4], formula: *f3}
  out: *o2
  expect: {shape: [1,33,4,4,13], digest: aa60a372374cd660c748494fbefd7b7f15563b3df46a1fd7eafc63ff4e4cbee9}
- id: conv_grad_input/layers/n17-g48-c48to48-in4x2x4-k3x3x3-d3x3x3-p1x1x1to2x4x2-w-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [17,48,4,2,4], pads: [1,1,1,2,4,2], dilations: [3,3,3], groups: 48}
  inputs:
    dy: {shape: [17,48,1,1,1], formula: *f15, view: channels-last}
    w: {shape: [48,1,3,3,3], formula: *f33, view: stepped}
  out: *o3
  expect: {shape: [17,48,4,2,4], digest: "3a5c996a2f0859426d2f30527d3dd653ce6068b0c0fc48758c4500aa79d1e979"}
- id: conv_grad_input/layers/n2-c64to4-in2x271-k1x1-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [2,64,2,271]}
  inputs:
    dy: {shape: [2,4,2,271], formula: *f43, view: channels-last}
    w: {shape: [4,64,1,1], formula: *f44}
  out: *o6
  expect: {shape: [2,64,2,271], digest: "10971c73a075f9b943847e19f74e08bd7b733f0dc96c97a1aff9bef39b2e42a9"}
- id: conv_grad_input/layers/g129-c129to129-in33x2-k5x5-s2x2-p2x2-w-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,129,33,2], strides: [2,2], pads: [2,2,2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,17,1], formula: *f14}
    w: {shape: [129,1,5,5], formula: *f3, view: channels-last}
  out: *o3
  expect: {shape: [1,129,33,2], digest: b338c4490ceb9c311a6ca6cd05e4017aef942142c4dc59d14f4776c8b95cf20c}
- id: conv_grad_input/layers/g2-c6to128-in2x8x8-k2x2x2-s2x2x2-w-stepped-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,6,2,8,8], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,4,4], formula: *f11, view: channels-last}
    w: {shape: [128,3,2,2,2], formula: *f12, view: stepped}
  out: *o5
  expect: {shape: [1,6,2,8,8], digest: a3cdb584c616d64dfe58eb32d36f2c9d1435fdad31dae6c9c7628fd31684a073}
- id: conv_grad_input/layers/g16-c16to128-in5x47-k3x3-d2x2-w-channels-last-x-stepped-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,5,47], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,128,1,43], formula: *f14, view: stepped}
    w: {shape: [128,1,3,3], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [1,16,5,47], digest: "9a51c60130a19cc813fabaeb633c59ea0df403d3bd5e452bc0786eac31b8dd53"}
- id: conv_grad_input/layers/c17to16-in71x32-k4x3-s2x2-d3x3-p4x3to5x3-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,17,71,32], strides: [2,2], pads: [4,3,5,3], dilations: [3,3]}
  inputs:
    dy: {shape: [1,16,36,16], formula: *f19}
    w: {shape: [16,17,4,3], formula: *f20}
  out: *o3
  expect: {shape: [1,17,71,32], digest: "3146f7d34d3ae6238c0a6c449d3e785ba2a0239cf4d85f79bfac9d9aa0d044e9"}
- id: conv_grad_input/layers/n3-g12-c12to12-in2x86x3-k5x1x5-s2x2x2-p1x0x1to2x0x2-w-channel-slice-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,12,2,86,3], strides: [2,2,2], pads: [1,0,1,2,0,2], groups: 12}
  inputs:
    dy: {shape: [3,12,1,43,1], formula: *f24, view: channels-last}
    w: {shape: [12,1,5,1,5], formula: *f30, view: channel-slice}
  expect: {shape: [3,12,2,86,3], digest: "7e4fb63b8c55fcd875608a23cbf6f285a7411bb9e18aba3ad89b550c1d1bd5ed"}
- id: conv_grad_input/layers/g48-c48to96-in32-k1-w-stepped-x-channels-last-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,32], groups: 48}
  inputs:
    dy: {shape: [1,96,32], formula: *f35, view: stepped}
    w: {shape: [96,1,1], formula: *f15, view: stepped}
  out: *o5
  expect: {shape: [1,48,32], digest: "95befd9f9e6250fbeb71f9276d1977fe1922e74560a76ea3e8ca7efef900ba1a"}
- id: conv_grad_input/layers/g2-c2to16-in5x72x64-k3x3x3-s4x4x4-d2x2x2
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,2,5,72,64], strides: [4,4,4], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,16,1,17,15], formula: *f31}
    w: {shape: [16,1,3,3,3], formula: *f40}
  expect: {shape: [1,2,5,72,64], digest: baaf4283b9326d23d42325e9959c2e6ef7654bb76ee5a1f4778c21ff9b7218b5}
- id: conv_grad_input/layers/n3-c3to2-in65x4-k3x3-s1x2-p1x1-w-padded-rows-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,3,65,4], strides: [1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,2,65,2], formula: *f24, view: channel-slice}
    w: {shape: [2,3,3,3], formula: *f14, view: padded-rows}
  out: *o9
  expect: {shape: [3,3,65,4], digest: "7c32ce9b8392d1eda16cd6a75e559964cba7eb8cb83cef0e42124759fb782ec9"}
- id: conv_grad_input/layers/n16-g40-c40to40-in3-k3-s2-d3-p3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,40,3], strides: [2], pads: [3,3], dilations: [3], groups: 40}
  inputs:
    dy: {shape: [16,40,2], formula: *f3, view: channel-slice}
    w: {shape: [40,1,3], formula: *f4, view: channels-last}
  out: *o5
  expect: {shape: [16,40,3], digest: "3b772c188a4df40d2d6d76e29ab448eb833522511a2dc24642edcd16984998cb"}
- id: conv_grad_input/layers/g2-c138to8-in131x1-k1x9-p0x4-w-channels-last-x-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,138,131,1], pads: [0,4,0,4], groups: 2}
  inputs:
    dy: {shape: [1,8,131,1], formula: *f29}
    w: {shape: [8,69,1,9], formula: *f24, view: channels-last}
  out: *o9
  expect: {shape: [1,138,131,1], digest: "1689390500978fa3c83767c5adc7b6eae844530c1a70f157ab22757756dd97a3"}
- id: conv_grad_input/layers/c71to3-in65x4-k4x4-s4x4
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,71,65,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,16,1], formula: *f23}
    w: {shape: [3,71,4,4], formula: *f15}
  expect: {shape: [1,71,65,4], digest: bd4d0943fc469eee8744d9512b37c0e59691dc76ca87c9cfb2a67b95ec37c61d}
- id: conv_grad_input/layers/c64to64-in8x8-k1x8-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,8,8]}
  inputs:
    dy: {shape: [1,64,8,1], formula: *f13, view: channel-slice}
    w: {shape: [64,64,1,8], formula: *f3, view: padded-rows}
  out: *o7
  expect: {shape: [1,64,8,8], digest: "4b63b6bf4f23275e678a6ed8fbf89dbd91792199c59677ccb3aae91e46aa7121"}
- id: conv_grad_input/layers/c1to96-in1x55-k7x7-p3x3-w-channels-last-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,55], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,96,1,55], formula: *f6, view: offset}
    w: {shape: [96,1,7,7], formula: *f34, view: channels-last}
  expect: {shape: [1,1,1,55], digest: c83d4a9347d9423437f35d8cc9a0a4837916220968835a2831f693c8a887f194}
- id: conv_grad_input/layers/n3-g33-c33to132-in1x64-k1x4-s3x3-d2x2-p2x8to0x5-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [3,33,1,64], strides: [3,3], pads: [2,8,0,5], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [3,132,1,24], formula: *f15}
    w: {shape: [132,1,1,4], formula: *f53}
  out: *o3
  expect: {shape: [3,33,1,64], digest: e322feefa8d4c76d8749f88c9b877e3e119418c4ac0b18a8cfb7260638cc588d}
- id: conv_grad_input/layers/c288to19-in4x4-k3x3-p1x0to0x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,288,4,4], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [1,19,3,3], formula: *f15}
    w: {shape: [19,288,3,3], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,288,4,4], digest: "36dfffd7dd98a44dcdb4304a27a7d2ca35abf0b1503fc4febdc3d6664032e6eb"}
- id: conv_grad_input/layers/c192to3-in1x1-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,192,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,1,1], formula: *f30}
    w: {shape: [3,192,1,1], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [1,192,1,1], digest: "710ac054d3e0b535f424a8b8e59fecc0d5102304f1a24339fff43d886b5f8db7"}
- id: conv_grad_input/layers/n8-g2-c2to2-in8x257-k3x3-s4x4-p1x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,2,8,257], strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,2,2,65], formula: *f39, view: channels-last}
    w: {shape: [2,1,3,3], data: -5 3 -2 4 -4 1 2 1 5 1 4 -4 4 1 -1 5 -2 3}
  out: *o5
  expect: {shape: [8,2,8,257], digest: "5347eca37292afbdf08e23d1088c0feaf07e0e434881ea69dc257ab40ae08bae"}
- id: conv_grad_input/layers/n16-c1to8-in5x96-k5x5-s2x2-w-offset-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,5,96], strides: [2,2]}
  inputs:
    dy: {shape: [16,8,1,46], formula: *f18, view: stepped}
    w: {shape: [8,1,5,5], formula: *f31, view: offset}
  out: *o3
  expect: {shape: [16,1,5,96], digest: "7cbb5faad96eef465ad5460b9ecdc0ae1e5c7ad6f47dbd6582ffa5fba6d28513"}
- id: conv_grad_input/layers/c128to1-in1x45-k5x5-p2x2
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,1,45], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,1,45], formula: *f29}
    w: {shape: [1,128,5,5], formula: *f24}
  expect: {shape: [1,128,1,45], digest: "4a67d5b7c7dc9e6f4ca9097bef190a6531fb8d1b9fa4890d20a2eb9670e33573"}
- id: conv_grad_input/layers/g2-c128to8-in33x12-k1x1-p0x4to2x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,128,33,12], pads: [0,4,2,0], groups: 2}
  inputs:
    dy: {shape: [1,8,35,16], formula: *f19, view: channels-last}
    w: {shape: [8,64,1,1], formula: *f20, view: transposed}
  out: *o5
  expect: {shape: [1,128,33,12], digest: b29276f4ba7bfa5628a5a50ff054f42208fe86bb05c115dfe31b1a9c2da2976a}
- id: conv_grad_input/layers/c64to27-in2x139-k1x9-s1x9-d2x2-p0x8-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,139], strides: [1,9], pads: [0,8,0,8], dilations: [2,2]}
  inputs:
    dy: {shape: [1,27,2,16], formula: *f27, view: channel-slice}
    w: {shape: [27,64,1,9], formula: *f19}
  expect: {shape: [1,64,2,139], digest: f5e35f7f3c1549282214c0c7ecd6d859bcfffe94de2661f50190b45f548eb9bd}
- id: conv_grad_input/layers/n3-g2-c4to152-in37x37-k7x7-d6x6-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,4,37,37], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [3,152,1,1], formula: *f6}
    w: {shape: [152,2,7,7], formula: *f34}
  out: *o5
  expect: {shape: [3,4,37,37], digest: "7951d304901a0388c3c0ccee524477d5c2f2e6c9a3f267d06d6a43e4d9c2d8fa"}
- id: conv_grad_input/layers/n3-g3-c192to12-in9x3-k3x3-s3x3-w-padded-rows-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,192,9,3], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [3,12,3,1], formula: *f42}
    w: {shape: [12,64,3,3], formula: *f19, view: padded-rows}
  out: *o6
  expect: {shape: [3,192,9,3], digest: "7378f7d2dbf526c831a2f2a722347eb6cab72b1f4e615d79bf275ebe7d63ec99"}
- id: conv_grad_input/layers/g4-c320to4-in14x14-k3x3-s3x3-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,320,14,14], strides: [3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,4,4], formula: *f24}
    w: {shape: [4,80,3,3], formula: *f13}
  out: *o5
  expect: {shape: [1,320,14,14], digest: c10a714ec2522fe258e950c33dd310c3f817f1e1f60792c3cade59649eddf93f}
- id: conv_grad_input/layers/c4to32-in2x59-k7x7-s2x2-p2x2to3x3-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,4,2,59], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [1,32,1,29], formula: *f36}
    w: {shape: [32,4,7,7], formula: *f32, view: stepped}
  out: *o5
  expect: {shape: [1,4,2,59], digest: "95e1660dc7f5e9056bed657ca66f2460d2bdec1fbedc077023bee7b6b9a54b49"}
- id: conv_grad_input/layers/c136to29-in3x64-k1x1-x-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,136,3,64]}
  inputs:
    dy: {shape: [1,29,3,64], formula: *f46}
    w: {shape: [29,136,1,1], formula: *f19}
  out: *o6
  expect: {shape: [1,136,3,64], digest: f4db5546b9a769de3be0a1490ee5a23067703be668702d25081d429f9700fcc8}
- id: conv_grad_input/layers/g2-c280to2-in1x58-k4x1-s4x4-d2x1-p3x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,280,1,58], strides: [4,4], pads: [3,0,3,0], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,2,1,15], formula: *f15, view: channels-last}
    w: {shape: [2,140,4,1], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,280,1,58], digest: "691061f4ffbf1506897db6cc4332e76e51678b0d58f057f33460991a963570ee"}
- id: conv_grad_input/layers/n8-c12to32-in71x2-k2x2-s3x2-p3x0to0x0-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,12,71,2], strides: [3,2], pads: [3,0,0,0]}
  inputs:
    dy: {shape: [8,32,25,1], formula: *f50, view: channels-last}
    w: {shape: [32,12,2,2], formula: *f28}
  out: *o5
  expect: {shape: [8,12,71,2], digest: "386fd1e7299dcb7f4e05e9e9514409a47ef16e7969a87f77898fc58385edb03a"}
- id: conv_grad_input/layers/c15to4-in66x13-k1x1-w-offset-x-stepped-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,15,66,13]}
  inputs:
    dy: {shape: [1,4,66,13], formula: *f44, view: transposed}
    w: {shape: [4,15,1,1], formula: *f22, view: offset}
  out: *o2
  expect: {shape: [1,15,66,13], digest: adb3d601ad59ac0c8bbd0bc212ebb66941e6d353929637b696209869c789d3ce}
- id: conv_grad_input/layers/n3-g16-c16to16-in270-k4-s2-d2-p3-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,16,270], strides: [2], pads: [3,3], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [3,16,135], formula: *f52}
    w: {shape: [16,1,4], formula: *f43, view: padded-rows}
  out: *o7
  expect: {shape: [3,16,270], digest: "286133f0d88b86ce801103821295791c7d3a69769852990b05045c210b79fac7"}
- id: conv_grad_input/layers/n3-g176-c176to176-in8x3-k3x3-s2x2-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,176,8,3], strides: [2,2], groups: 176}
  inputs:
    dy: {shape: [3,176,3,1], formula: *f4}
    w: {shape: [176,1,3,3], formula: *f15}
  out: *o5
  expect: {shape: [3,176,8,3], digest: "7bbee9713c1f8f07c1dd65762765a06b7e7848386de7f80602406cf8310eb5ed"}
- id: conv_grad_input/layers/n2-g16-c16to32-in5x32-k1x1-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [2,16,5,32], groups: 16}
  inputs:
    dy: {shape: [2,32,5,32], formula: *f55}
    w:
      shape: [32,1,1,1]
      data: |
        5 -2 6 4 -1 3 -2 2 7 5 1 8 9 -7 2 1 9 6 9 4 -3 9 -6 9 -6 -3 -5 -2 2 5 -6 1
      view: channels-last
  out: *o5
  expect: {shape: [2,16,5,32], digest: d185ba2fb08a6a54f5d930da14d92c013f6fa5eb7cb5109b59821b046c22644e}
- id: conv_grad_input/layers/n16-g2-c146to6-in3x3-k9x3-s2x2-p4x1to3x0-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,146,3,3], strides: [2,2], pads: [4,1,3,0], groups: 2}
  inputs:
    dy: {shape: [16,6,1,1], formula: *f24, view: channel-slice}
    w: {shape: [6,73,9,3], formula: *f14}
  out: *o5
  expect: {shape: [16,146,3,3], digest: "57c53ec67225185df9bfdcc354f3cb7c7883cfcb9d3a1023d3e6bb2f3aedece3"}
- id: conv_grad_input/layers/g48-c48to48-in7x7-k5x5-p0x5-w-offset-x-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,48,7,7], pads: [0,5,0,5], groups: 48}
  inputs:
    dy: {shape: [1,48,3,13], formula: *f3}
    w: {shape: [48,1,5,5], formula: *f23, view: offset}
  out: *o4
  expect: {shape: [1,48,7,7], digest: "97a848fa79cf81e045931dbf9746bde0fc8ae7bcbfa68fc89f802ca4f3ff6458"}
- id: conv_grad_input/layers/g8-c8to8-in65x65-k1x2-s2x1-w-channel-slice-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,8,65,65], strides: [2,1], groups: 8}
  inputs:
    dy: {shape: [1,8,33,64], formula: *f24}
    w: {shape: [8,1,1,2], formula: *f13, view: channel-slice}
  out: *o6
  expect: {shape: [1,8,65,65], digest: "627f4b8760e81695f4955a3e54b0317e155156d6a19ef712d4894a09bd041d21"}
- id: conv_grad_input/layers/g2-c8to26-in5x5x24-k2x2x2-p0x1x0-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,5,5,24], pads: [0,1,0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,26,4,6,23], formula: *f50, view: channels-last}
    w: {shape: [26,4,2,2,2], formula: *f28, view: padded-rows}
  out: *o5
  expect: {shape: [1,8,5,5,24], digest: "986d2504f562524ea9d5bb701a9acaff52e8317588b3cc529a076689b513c6f0"}
- id: conv_grad_input/layers/n8-g2-c6to16-in3x64-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,6,3,64], groups: 2}
  inputs:
    dy: {shape: [8,16,3,64], formula: *f22, view: channels-last}
    w: {shape: [16,3,1,1], formula: *f39, view: channels-last}
  out: *o7
  expect: {shape: [8,6,3,64], digest: "4f38199003247fd19b14391160252731d1b9f0f2285e62c010d8098f179e5c60"}
- id: conv_grad_input/layers/n16-g12-c12to12-in2x4-k3x3-p0x0to1x1-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,12,2,4], pads: [0,0,1,1], groups: 12}
  inputs:
    dy: {shape: [16,12,1,3], formula: *f35, view: channels-last}
    w: {shape: [12,1,3,3], formula: *f15}
  expect: {shape: [16,12,2,4], digest: "7c256525f5630ce77f91a8c6189ef70954432d3d16d4c98d3f3e8d2d035cafdc"}
- id: conv_grad_input/layers/g2-c16to64-in7x19x8-k4x4x4-d3x6x2-p1x0x1to2x0x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,7,19,8], pads: [1,0,1,2,0,1], dilations: [3,6,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,1,4], formula: *f36}
    w: {shape: [64,8,4,4,4], formula: *f32}
  expect: {shape: [1,16,7,19,8], digest: "1650f2436d27001de9b5240febabb5b77e0b671477487ac52ee77043f4a3a0cc"}
- id: conv_grad_input/layers/g48-c48to48-in35x7-k1x1-s1x2-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,35,7], strides: [1,2], groups: 48}
  inputs:
    dy: {shape: [1,48,35,4], formula: *f48, view: padded-rows}
    w: {shape: [48,1,1,1], formula: *f25}
  out: *o3
  expect: {shape: [1,48,35,7], digest: "3152f3ee053beb40192b36b9e0fd6cd7e97f65e928af004e7bec5243a93bed0e"}
- id: conv_grad_input/layers/n16-g33-c33to33-in5x5-k5x5-s2x2-p0x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,33,5,5], strides: [2,2], pads: [0,1,0,1], groups: 33}
  inputs:
    dy: {shape: [16,33,1,2], formula: *f19, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f29, view: channels-last}
  out: *o3
  expect: {shape: [16,33,5,5], digest: "616edaf841c04e9e2ba8d030d01d69db5943c0826d069ccfadf22b92c475421f"}
- id: conv_grad_input/layers/g2-c2to6-in19x265-k7x7-s2x1-d3x3-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,2,19,265], strides: [2,1], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,1,247], formula: *f1, view: channels-last}
    w: {shape: [6,1,7,7], formula: *f2}
  out: *o11
  expect: {shape: [1,2,19,265], digest: "692e62b363b66ef4c0d386bedd061bfa8f6a83adf896d49541a057a11a2d30b1"}
- id: conv_grad_input/layers/n3-g2-c2to2-in9x64-k5x5-p2x2-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,9,64], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,9,64], formula: *f29, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f24}
  expect: {shape: [3,2,9,64], digest: "02538d98ae202b2fd32744bd0705dea22266a22ab5136fc040b46449646cb109"}
- id: conv_grad_input/layers/n3-c80to1-in1x127-k1x1-p1x3to2x1-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,80,1,127], pads: [1,3,2,1]}
  inputs:
    dy: {shape: [3,1,4,131], formula: *f49}
    w: {shape: [1,80,1,1], formula: *f54, view: channels-last}
  out: *o5
  expect: {shape: [3,80,1,127], digest: "3c5a19767c4fce778a7915bf08e95738d4e89f0d8850c78a870552b97d989826"}
- id: conv_grad_input/layers/n24-g48-c48to48-in1x1-k1x1-s2x1-w-channels-last-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [24,48,1,1], strides: [2,1], groups: 48}
  inputs:
    dy: {shape: [24,48,1,1], formula: *f24}
    w: {shape: [48,1,1,1], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [24,48,1,1], digest: "99bfba5e28ead73c49ccc60ad127604221167b9d2431531bb01b0c58252da652"}
- id: conv_grad_input/layers/c1to256-in6x45-k1x1-s2x1-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,6,45], strides: [2,1]}
  inputs:
    dy: {shape: [1,256,3,45], formula: *f51}
    w: {shape: [256,1,1,1], formula: *f50}
  out: *o8
  expect: {shape: [1,1,6,45], digest: f1c5356cd552f5a08a6ffbe05dbc5e34bf359bf7978a9316a8d7337e1b7bb938}
- id: conv_grad_input/layers/n16-c3to32-in29x21-k11x11-s4x4-d3x2-p1x4-w-channels-last-x-transposed-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,3,29,21], strides: [4,4], pads: [1,4,1,4], dilations: [3,2]}
  inputs:
    dy: {shape: [16,32,1,3], formula: *f6, view: padded-rows}
    w: {shape: [32,3,11,11], formula: *f34, view: channels-last}
  out: *o10
  expect: {shape: [16,3,29,21], digest: "082e0569f4f3f192e3b25157e9e8b6249490b633f62450a3c88e6663c6ec6ef8"}
- id: conv_grad_input/layers/c96to271-in31-k1-s2-w-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,96,31], strides: [2]}
  inputs:
    dy: {shape: [1,271,16], formula: *f18}
    w: {shape: [271,96,1], formula: *f31, view: channel-slice}
  expect: {shape: [1,96,31], digest: "94d62efded0ac0005f70e7b6ea9196105986f147adca77ce0ae53b83ea3dc3b5"}
- id: conv_grad_input/layers/n3-g2-c2to2-in65x16-k1x1-w-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,2,65,16], groups: 2}
  inputs:
    dy: {shape: [3,2,65,16], formula: *f35}
    w: {shape: [2,1,1,1], formula: *f15, view: channels-last}
  out: *o3
  expect: {shape: [3,2,65,16], digest: "59626055c790052d6cdc92f2c9daed039c8d1e7a50c4f8e2eeb93e0cc29838ad"}
- id: conv_grad_input/layers/g144-c144to144-in8x13-k3x3-s4x4-p1x0to3x1-x-offset-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,8,13], strides: [4,4], pads: [1,0,3,1], groups: 144}
  inputs:
    dy: {shape: [1,144,3,3], formula: *f9, view: stepped}
    w: {shape: [144,1,3,3], formula: *f37}
  out: *o9
  expect: {shape: [1,144,8,13], digest: "00bc93548bac1d6d4a70c87bc32f95e1dc19597b2719668ae97c55ec6ef9d482"}
- id: conv_grad_input/layers/n2-g2-c16to2-in17x17-k3x3-d3x1-p0x0to1x1-w-stepped-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [2,16,17,17], pads: [0,0,1,1], dilations: [3,1], groups: 2}
  inputs:
    dy: {shape: [2,2,12,16], formula: *f9, view: channel-slice}
    w: {shape: [2,8,3,3], formula: *f37, view: stepped}
  out: *o7
  expect: {shape: [2,16,17,17], digest: c799496c1b85aa8320d381bcd39ae4592b5deccf1d0b1819246a86666ee00e0a}
- id: conv_grad_input/layers/c1to13-in65x12-k7x7-p3x3-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,65,12], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,13,65,12], formula: *f7}
    w: {shape: [13,1,7,7], formula: *f8, view: channels-last}
  out: *o5
  expect: {shape: [1,1,65,12], digest: a694457104733b5ed22e49d9aa48932cebf66536866871f60f54971e2163d0c0}
- id: conv_grad_input/layers/n17-g3-c9to192-in4x4-k5x3-s4x4-d4x4-p8x4-w-channel-slice-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [17,9,4,4], strides: [4,4], pads: [8,4,8,4], dilations: [4,4], groups: 3}
  inputs:
    dy: {shape: [17,192,1,1], formula: *f36, view: channels-last}
    w: {shape: [192,3,5,3], formula: *f32, view: channel-slice}
  out: *o4
  expect: {shape: [17,9,4,4], digest: e82773667176b0cd5478288b2841e80cb75366ddd5a4485253b96c3d3834f8c8}
- id: conv_grad_input/layers/c32to72-in1x71x45-k1x1x1-s3x2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,1,71,45], strides: [3,2,3]}
  inputs:
    dy: {shape: [1,72,1,36,15], formula: *f46, view: channels-last}
    w: {shape: [72,32,1,1,1], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,32,1,71,45], digest: "95c8f3de8ec790c21c4adf29a4cec981bbcfa1673cef92c80015c263f944d8c9"}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k3x3-s2x2-w-channels-last-x-channels-last-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [16,16,8,8], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [16,16,3,3], formula: *f39, view: offset}
    w: {shape: [16,1,3,3], formula: *f9, view: channels-last}
  out: *o5
  expect: {shape: [16,16,8,8], digest: "3436646b7c9a8e812d9728f41a20f3e9e935816a8ceb0efc155c55df61861ee5"}
- id: conv_grad_input/layers/g9-c9to9-in16x16-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,16,16], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,16,16], formula: *f24, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f13, view: channels-last}
  out: *o5
  expect: {shape: [1,9,16,16], digest: f10ebaa92966d54248eaabf5864d6c1a22b9420fe5df18bc71b2bf20b9ed6bd3}
- id: conv_grad_input/layers/n8-c1to140-in13x13-k11x2-s4x4-d3x1-p15x0-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,13,13], strides: [4,4], pads: [15,0,15,0], dilations: [3,1]}
  inputs:
    dy: {shape: [8,140,4,3], formula: *f5}
    w: {shape: [140,1,11,2], formula: *f6}
  out: *o5
  expect: {shape: [8,1,13,13], digest: "032a342a1f1da433852372604db8b2806750badf61334a225b2dd4f7cc7bc116"}
- id: conv_grad_input/layers/n16-g2-c6to6-in2x80-k4x4-d3x3-p4x4-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,6,2,80], pads: [4,4,4,4], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,6,1,79], formula: *f19}
    w: {shape: [6,3,4,4], formula: *f29}
  out: *o5
  expect: {shape: [16,6,2,80], digest: "6d7bd1fa33ee71b2d2c4fc8062f6c4b09804b84449ff73a687fe7cfd568d0625"}
- id: conv_grad_input/layers/c13to265-in28x28-k1x1-s3x2-w-channel-slice-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,13,28,28], strides: [3,2]}
  inputs:
    dy: {shape: [1,265,10,14], formula: *f17, view: transposed}
    w: {shape: [265,13,1,1], formula: *f18, view: channel-slice}
  expect: {shape: [1,13,28,28], digest: "3570e1b4583fdcb6cb0c4d8254754a7505e6d98a2ff3cf4276fa71e575f07965"}
- id: conv_grad_input/layers/n3-g16-c16to576-in5x4x4-k4x4x4-s2x2x2-x-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,16,5,4,4], strides: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [3,576,1,1,1], formula: *f5}
    w: {shape: [576,1,4,4,4], formula: *f6}
  out: *o11
  expect: {shape: [3,16,5,4,4], digest: "0ace2f6ce100b92636f71f40965935a014868ad90eb1268f4e49e97304762e73"}
- id: conv_grad_input/layers/g2-c58to6-in13x38-k2x2-p1x2to0x1-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,58,13,38], pads: [1,2,0,1], groups: 2}
  inputs:
    dy: {shape: [1,6,13,40], formula: *f37, view: offset}
    w: {shape: [6,29,2,2], formula: *f38}
  expect: {shape: [1,58,13,38], digest: "1617e2386caf3f9d2efbd8b95310dff340a7575f31166d09621aaac3c02eb217"}
- id: conv_grad_input/layers/n16-g2-c8to6-in8x32-k8x3-w-padded-rows-y-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,8,8,32], groups: 2}
  inputs:
    dy: {shape: [16,6,1,30], formula: *f23, view: transposed}
    w: {shape: [6,4,8,3], formula: *f15, view: padded-rows}
  out: *o3
  expect: {shape: [16,8,8,32], digest: "5824b0cf3289fc8cf4a7cdadb9aaf3c9331a45d3d28284e53908d9da01932b69"}
- id: conv_grad_input/layers/g16-c16to16-in8x8-k5x5-p2x2-w-channel-slice-x-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,8,8], pads: [2,2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,8,8], formula: *f3, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f4, view: channel-slice}
  out: *o4
  expect: {shape: [1,16,8,8], digest: "3a31dda9fc14230e8f3bd317327bca76043628a3ccf6d4c7378d064d5882aaeb"}
- id: conv_grad_input/layers/c264to128-in1x13-k1x1-s2x2-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,264,1,13], strides: [2,2]}
  inputs:
    dy: {shape: [1,128,1,7], formula: *f51, view: channel-slice}
    w: {shape: [128,264,1,1], formula: *f50, view: channels-last}
  expect: {shape: [1,264,1,13], digest: c13576b46b88c8a6939bc716539cd64d763fae717528ffb6e9fda5af004e453b}
- id: conv_grad_input/layers/g9-c9to9-in47x47-k5x5-s3x1-p1x2to2x0-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,47,47], strides: [3,1], pads: [1,2,2,0], groups: 9}
  inputs:
    dy: {shape: [1,9,16,45], formula: *f3, view: channel-slice}
    w: {shape: [9,1,5,5], formula: *f23}
  out: *o3
  expect: {shape: [1,9,47,47], digest: dbb0e2288295454b75288fb476c24155687fa35f68b016cbc3ee25898f46ea86}
- id: conv_grad_input/layers/n9-c3to3-in19x19-k3x3-s2x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [9,3,19,19], strides: [2,2]}
  inputs:
    dy: {shape: [9,3,9,9], formula: *f23, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [9,3,19,19], digest: da835ad9d887fac559ee06a86d479d1b6fa7e4a309d9a994fc78471a3249bbb1}
- id: conv_grad_input/layers/n8-g9-c9to36-in3x45-k1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,9,3,45], groups: 9}
  inputs:
    dy: {shape: [8,36,3,45], formula: *f43}
    w: {shape: [36,1,1,1], formula: *f44}
  expect: {shape: [8,9,3,45], digest: db5b519335313a7778c60c360ceba0915a0df99e836bf79bf3523b3ec8bbcf63}
- id: conv_grad_input/layers/g48-c48to48-in133-k1-w-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,133], groups: 48}
  inputs:
    dy: {shape: [1,48,133], formula: *f30, view: channels-last}
    w: {shape: [48,1,1], formula: *f3, view: transposed}
  expect: {shape: [1,48,133], digest: "0831f14a91779c5e596347c5564d2182d818118fb21d4286225e839b288811e6"}
- id: conv_grad_input/layers/g48-c48to144-in3x3-k2x2-s3x3-d3x3-p1x1to2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,48,3,3], strides: [3,3], pads: [1,1,2,2], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f39}
    w: {shape: [144,1,2,2], formula: *f9, view: channels-last}
  out: *o5
  expect: {shape: [1,48,3,3], digest: e7da81bbbf610b64bf416a3888d275d94299123d85790a44c31048e936cea73f}
- id: conv_grad_input/layers/n16-c1to1-in5x2x129-k7x3x3-p2x1x3to0x0x2-w-stepped-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,5,2,129], pads: [2,1,3,0,0,2]}
  inputs:
    dy: {shape: [16,1,1,1,132], formula: *f46, view: stepped}
    w: {shape: [1,1,7,3,3], formula: *f19, view: stepped}
  expect: {shape: [16,1,5,2,129], digest: c676c82b58c4fc1279870358427f7c767bc9f7fedcc8d1fa7587590f423a2342}
- id: conv_grad_input/layers/n8-c29to4-in143-k3-d2-p0to1-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,29,143], pads: [0,1], dilations: [2]}
  inputs:
    dy: {shape: [8,4,140], formula: *f37}
    w: {shape: [4,29,3], formula: *f38, view: channel-slice}
  out: *o5
  expect: {shape: [8,29,143], digest: "8045ba221be87382264e3d8ce75e36225a8424f5b8f8030be0dd484dd2cbaa49"}
- id: conv_grad_input/layers/n8-g2-c6to86-in13x13-k1x1-s3x3-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [8,6,13,13], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [8,86,5,5], formula: *f4}
    w: {shape: [86,3,1,1], formula: *f15}
  out: *o9
  expect: {shape: [8,6,13,13], digest: c9f019bc6bc6ab33069950d1ad7f82deaa120b5a9328d4e09d04f152dfbab31b}
- id: conv_grad_input/layers/n17-c4to44-in1x1-k7x7-p3x3
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [17,4,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,44,1,1], formula: *f11}
    w: {shape: [44,4,7,7], formula: *f12}
  expect: {shape: [17,4,1,1], digest: fe99f16c7b8b5ba359b605b9a2dac0f13be52bd74f91014c058f39cc0006687c}
- id: conv_grad_input/layers/n16-g2-c128to18-in1x23-k1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [16,128,1,23], groups: 2}
  inputs:
    dy: {shape: [16,18,1,23], formula: *f3}
    w: {shape: [18,64,1,1], formula: *f4}
  expect: {shape: [16,128,1,23], digest: "7772e01844fb3d3e9b1046da987f87d024f3ea36c1f19104454d9a0cbf325983"}
- id: conv_grad_input/layers/g129-c129to129-in2x128-k3x3-s2x2-p0x0to1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,129,2,128], strides: [2,2], pads: [0,0,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,64], formula: *f52}
    w: {shape: [129,1,3,3], formula: *f43, view: channels-last}
  expect: {shape: [1,129,2,128], digest: "49377fbd51bb3577b6fbb04c53f0882404386cb7ab98b53f171561c31cc9d013"}
- id: conv_grad_input/layers/n8-g8-c8to32-in43x13-k6x6-s6x6-p2x2to3x3-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,43,13], strides: [6,6], pads: [2,2,3,3], groups: 8}
  inputs:
    dy: {shape: [8,32,8,3], formula: *f18, view: channels-last}
    w: {shape: [32,1,6,6], formula: *f31, view: channels-last}
  expect: {shape: [8,8,43,13], digest: d587f6dbca8a1b57fe5be6274a659b7717dd74ff18ffed6fb3200289e52c5ba3}
- id: conv_grad_input/layers/c32to80-in8x4-k3x3-s2x2-p1x1-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,8,4], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,80,4,2], formula: *f32, view: channels-last}
    w: {shape: [80,32,3,3], formula: *f11}
  expect: {shape: [1,32,8,4], digest: d02e09cb14da36850f0629b0daab3db46d9c06400445fe633df19616643aba4c}
- id: conv_grad_input/layers/n3-g4-c256to384-in2x8-k1x1-s3x3-x-stepped-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,256,2,8], strides: [3,3], groups: 4}
  inputs:
    dy: {shape: [3,384,1,3], formula: *f15, view: offset}
    w: {shape: [384,64,1,1], formula: *f33}
  out: *o2
  expect: {shape: [3,256,2,8], digest: "0576339266628e61d31ef63033ace5823be2df9bb8eb4e0f7a40b80f4ceaf084"}
- id: conv_grad_input/layers/c15to64-in192-k4-p1-w-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,15,192], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,191], formula: *f17}
    w: {shape: [64,15,4], formula: *f18, view: offset}
  out: *o3
  expect: {shape: [1,15,192], digest: "0bce2f2d7dc2acf77b2b2cbd04d1da69c263be865db3fcb2555c69c9526f8fea"}
- id: conv_grad_input/layers/n8-g2-c6to40-in1x77-k5x5-p2x1to2x2-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,6,1,77], pads: [2,1,2,2], groups: 2}
  inputs:
    dy: {shape: [8,40,1,76], formula: *f6, view: channels-last}
    w: {shape: [40,3,5,5], formula: *f34}
  expect: {shape: [8,6,1,77], digest: e6e7668b7b9c9ea80e80058686f4e1c6a41ed0e61899b1df4de58661318161c6}
- id: conv_grad_input/layers/n5-g34-c34to2278-in5x5-k1x1-s4x4-w-channels-last-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [5,34,5,5], strides: [4,4], groups: 34}
  inputs:
    dy: {shape: [5,2278,2,2], formula: *f46, view: channels-last}
    w: {shape: [2278,1,1,1], formula: *f19, view: channels-last}
  out: *o4
  expect: {shape: [5,34,5,5], digest: fab1a9346f2b95d286d763e033ece809286335f75aece3c82b64f10dc62878f5}
- id: conv_grad_input/layers/n9-c1to3-in7x80-k1x1-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [9,1,7,80]}
  inputs:
    dy: {shape: [9,3,7,80], formula: *f37, view: transposed}
    w: {shape: [3,1,1,1], data: -3 -4 4}
  out: *o3
  expect: {shape: [9,1,7,80], digest: "96aad7443c82b6a6b02a915a54ce831a50743c5cb9feb597c6d305b5895bb0c2"}
- id: conv_grad_input/layers/c320to20-in1x1-k2x2-s3x2-p1x1to4x0-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,320,1,1], strides: [3,2], pads: [1,1,4,0]}
  inputs:
    dy: {shape: [1,20,2,1], formula: *f24, view: channels-last}
    w: {shape: [20,320,2,2], formula: *f14}
  out: *o3
  expect: {shape: [1,320,1,1], digest: "0e0b30c9c8bc50e63419deaab7f11b742f1990fba7f787860e8956f71b5584be"}
- id: conv_grad_input/layers/c288to1-in16-k2-p1to0-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,288,16], pads: [1,0]}
  inputs:
    dy: {shape: [1,1,16], formula: *f27, view: stepped}
    w: {shape: [1,288,2], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,288,16], digest: "14cae5b9bb3564f503ef61fe19fc011c067e0f55af7351526b63c1f34fb92fc7"}
- id: conv_grad_input/layers/c1to96-in13x3-k7x7-s2x2-d2x2-p6x6-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,13,3], strides: [2,2], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [1,96,7,2], formula: *f11}
    w: {shape: [96,1,7,7], formula: *f12}
  out: *o9
  expect: {shape: [1,1,13,3], digest: "0eae3465f6a60623935f0753b59d6d6d4fee222537c6ff01250b11ecbbc4264b"}
- id: conv_grad_input/layers/n16-c1to1-in1x18x53-k2x2x2-s3x2x2-p2x0x4-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,1,18,53], strides: [3,2,2], pads: [2,0,4,2,0,4]}
  inputs:
    dy: {shape: [16,1,2,9,30], formula: *f22}
    w: {shape: [1,1,2,2,2], data: 3 1 -5 -4 -3 -1 -2 -4, view: channels-last}
  expect: {shape: [16,1,1,18,53], digest: "1a7e3f7cfa5094a4ff59f0dab8722f9a7a86bf893c9e970f0fd5d5df74844183"}
- id: conv_grad_input/layers/n3-c1to3-in69x45-k7x7-s2x2-p3x3-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,1,69,45], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,3,35,23], formula: *f24}
    w: {shape: [3,1,7,7], formula: *f30, view: channels-last}
  expect: {shape: [3,1,69,45], digest: f2c2225d611dfc8968411f8ebbe2143cd6439ce2e887ab120b784cc4c0d2101d}
- id: conv_grad_input/layers/c8to72-in3x269-k3x3-s2x2-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,3,269], strides: [2,2]}
  inputs:
    dy: {shape: [1,72,1,134], formula: *f11}
    w: {shape: [72,8,3,3], formula: *f12}
  out: *o9
  expect: {shape: [1,8,3,269], digest: "3f7e720cb74184b1a869bdde0daff8eb47ae68a3f35c8cf478eb6b71ab1e3418"}
- id: conv_grad_input/layers/n3-c32to136-in2x44-k4x1-s3x3-p1x0-w-offset-x-channels-last-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,32,2,44], strides: [3,3], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [3,136,1,15], formula: *f11, view: offset}
    w: {shape: [136,32,4,1], formula: *f12, view: offset}
  out: *o5
  expect: {shape: [3,32,2,44], digest: "2b6abb644619bd276e88b76a8568ffc1bdc3650f74bbad9622391cb614a4ee0f"}
- id: conv_grad_input/layers/n8-c4to8-in7x8x8-k1x1x9-p0x0x0to4x4x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,4,7,8,8], pads: [0,0,0,4,4,1]}
  inputs:
    dy: {shape: [8,8,11,12,1], formula: *f3, view: channels-last}
    w: {shape: [8,4,1,1,9], formula: *f23, view: channels-last}
  expect: {shape: [8,4,7,8,8], digest: "092ad193bc145e9ee6e9f6413e72d63c24e1d5c755cd64822b59c28d4cf44089"}
- id: conv_grad_input/layers/g2-c64to6-in1x36x4-k9x1x1-p4x0x0-w-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,36,4], pads: [4,0,0,4,0,0], groups: 2}
  inputs:
    dy: {shape: [1,6,1,36,4], formula: *f46}
    w: {shape: [6,32,9,1,1], formula: *f19, view: stepped}
  expect: {shape: [1,64,1,36,4], digest: b0124a20ea94c0cc26155b79f6bcc5ec7b78a933ee39ab4ef8277b9d77a3cb76}
- id: conv_grad_input/layers/c1to144-in4-k5-s4-p12to0-w-channels-last-x-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,4], strides: [4], pads: [12,0]}
  inputs:
    dy: {shape: [1,144,3], formula: {seed: 171, low: -1, high: 1}}
    w: {shape: [144,1,5], formula: {seed: 172, low: -1, high: 1}, view: channels-last}
  out: *o9
  expect: {shape: [1,1,4], data: -2 0 0 0}
- id: conv_grad_input/layers/n3-c1to28-in29x25-k5x5-w-transposed-x-channel-slice-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [3,1,29,25]}
  inputs:
    dy: {shape: [3,28,25,21], formula: *f36, view: channel-slice}
    w: {shape: [28,1,5,5], formula: *f32, view: transposed}
  out: *o8
  expect: {shape: [3,1,29,25], digest: "8adcd4181d4670f09c0e231e764522dcedd06f568270eb7ee93868f061d4d07d"}
- id: conv_grad_input/layers/c32to96-in4x2x2-k2x2x2-d3x3x3-p0x0x0to0x2x4-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,32,4,2,2], pads: [0,0,0,0,2,4], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,96,1,1,3], formula: *f5, view: padded-rows}
    w: {shape: [96,32,2,2,2], formula: *f6}
  out: *o5
  expect: {shape: [1,32,4,2,2], digest: "20330f08f732bda082de8d4f001b3756b42248cb1dab8eb3e038d57de9fe7a8f"}
- id: conv_grad_input/layers/n16-c29to45-in2x2-k3x3-p1x1-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,29,2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,45,2,2], formula: *f21}
    w: {shape: [45,29,3,3], formula: *f24, view: offset}
  out: *o7
  expect: {shape: [16,29,2,2], digest: ba05368a544585a90b91712b7e55874c8ef78d8ddb7c45f6304206be7a76e8f6}
- id: conv_grad_input/layers/c9to13-in65x64-k1x3-s2x2-d2x2-p0x2-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,65,64], strides: [2,2], pads: [0,2,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,13,33,32], formula: *f24, view: padded-rows}
    w: {shape: [13,9,1,3], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [1,9,65,64], digest: bd551120d02d80ef2a3394f4bc4cee78b623181298eb9208a9a285a96f5eeb60}
- id: conv_grad_input/layers/n3-c29to46-in8x3-k3x3-p1x1-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,29,8,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,46,8,3], formula: *f4}
    w: {shape: [46,29,3,3], formula: *f15}
  out: *o2
  expect: {shape: [3,29,8,3], digest: "01148dd45b3449f9ef3220ae727b8e0c84a2dcd6fa553219d137ab8611ebdd3b"}
- id: conv_grad_input/layers/c1to320-in25x10x10-k1x1x1-s3x3x3
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,1,25,10,10], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,320,9,4,4], formula: *f50}
    w: {shape: [320,1,1,1,1], formula: *f28}
  expect: {shape: [1,1,25,10,10], digest: aec9495eec135bdc8273eba6eca98886b869821adcce15a7d6f30b56917a1f11}
- id: conv_grad_input/layers/n2-g9-c9to36-in40x21-k1x9-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [2,9,40,21], groups: 9}
  inputs:
    dy: {shape: [2,36,40,13], formula: *f20}
    w: {shape: [36,1,1,9], formula: *f24}
  expect: {shape: [2,9,40,21], digest: b4104d8dc372ae24779ac41642805a0eb10d32d09ffab829fabbf1675b84acc7}
- id: conv_grad_input/layers/n3-g8-c224to32-in8x4-k1x5-s3x1-p0x1to1x0-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,224,8,4], strides: [3,1], pads: [0,1,1,0], groups: 8}
  inputs:
    dy: {shape: [3,32,3,1], formula: *f19, view: channels-last}
    w: {shape: [32,28,1,5], formula: *f29}
  out: *o5
  expect: {shape: [3,224,8,4], digest: "50796f4adc1bdd992ecc0397c50d1b7c60faf6389b34d184a6e37e17f8a07bd6"}
- id: conv_grad_input/layers/c32to4-in8x79-k1x1-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,8,79]}
  inputs:
    dy: {shape: [1,4,8,79], formula: *f15}
    w: {shape: [4,32,1,1], formula: *f16, view: offset}
  out: *o7
  expect: {shape: [1,32,8,79], digest: "5471d5d6a26bdb737ca63aa4a131cacdefff74441e909685d9b4034fe0c658f7"}
- id: conv_grad_input/layers/c4to29-in36x36-k5x5-s2x2-p2x2-x-stepped
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,4,36,36], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,29,18,18], formula: *f8}
    w: {shape: [29,4,5,5], formula: *f5}
  out: *o2
  expect: {shape: [1,4,36,36], digest: "9803cc0d36c1b0352ac26017c268a847bc7008c52e132f0b47e4017e021e1e29"}
- id: conv_grad_input/layers/n17-g144-c144to288-in1x15-k1x9-d2x2-p0x2to0x0-w-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [17,144,1,15], pads: [0,2,0,0], dilations: [2,2], groups: 144}
  inputs:
    dy: {shape: [17,288,1,1], formula: *f29}
    w: {shape: [288,1,1,9], formula: *f24, view: channels-last}
  expect: {shape: [17,144,1,15], digest: "087d0a1fde4a79c68139014c41ed3b9c562b1abcb1460acdfc48f0fdce0e5635"}
- id: conv_grad_input/layers/c4to257-in1x54-k2x2-s2x2-p3x0to0x3-w-channels-last-y-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,54], strides: [2,2], pads: [3,0,0,3]}
  inputs:
    dy: {shape: [1,257,2,28], formula: *f36, view: offset}
    w: {shape: [257,4,2,2], formula: *f32, view: channels-last}
  expect: {shape: [1,4,1,54], digest: "6727d14295d457022bb1844058cf01e30aca9aa68a8bd11a8f874db736b2bbfb"}
- id: conv_grad_input/layers/n16-c1to3-in9x64-k1x7-d2x2-p0x6-x-transposed-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,9,64], pads: [0,6,0,6], dilations: [2,2]}
  inputs:
    dy: {shape: [16,3,9,64], formula: *f19, view: stepped}
    w: {shape: [3,1,1,7], data: 3 -3 -3 -1 1 2 3 2 -3 1 2 2 2 3 -2 1 3 -1 -3 2 2}
  out: *o10
  expect: {shape: [16,1,9,64], digest: ab2ac0c82ea1d46e7a3c2760ac4f430a5f92f07c0c2b956756f2f3e3ffb4e7ed}
- id: conv_grad_input/layers/c1to128-in7x7-k7x7-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,1,7,7]}
  inputs:
    dy: {shape: [1,128,1,1], formula: *f5, view: padded-rows}
    w: {shape: [128,1,7,7], formula: *f6}
  out: *o5
  expect: {shape: [1,1,7,7], digest: aabe7352676760db418c63a7a6da6245049f5c6e328e3cb281bf033be70c864a}
- id: conv_grad_input/layers/c3to32-in2x76-k3x3-d2x2-p4x6to5x6-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,3,2,76], pads: [4,6,5,6], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,7,84], formula: *f30, view: channels-last}
    w: {shape: [32,3,3,3], formula: *f3}
  out: *o9
  expect: {shape: [1,3,2,76], digest: a3270ee94a03ee5e79f3c04d1f7c5d0245bc8e0194a747d5d35b1a8bbf9150d2}
- id: conv_grad_input/layers/n16-c1to1-in65x6-k1x1-s2x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,65,6], strides: [2,2]}
  inputs:
    dy: {shape: [16,1,33,3], formula: *f25, view: channel-slice}
    w: {shape: [1,1,1,1], data: "-5", view: channel-slice}
  out: *o7
  expect: {shape: [16,1,65,6], digest: "1e2cafef15a3a78e16d6c2bc789ad8fb6a97d1417b5a4d2d960b0dfb542a0dff"}
- id: conv_grad_input/layers/c76to69-in1x1-k4x4-p3x3to1x2
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,76,1,1], pads: [3,3,1,2]}
  inputs:
    dy: {shape: [1,69,2,3], formula: *f8}
    w: {shape: [69,76,4,4], formula: *f5}
  expect: {shape: [1,76,1,1], digest: eb2f9b4753fcda4dfd48f48499840cc2859a91cf434e605db240cf250fdfaecb}
- id: conv_grad_input/layers/g16-c16to16-in1x3-k1x1-s3x3-x-channels-last-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,16,1,3], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1], formula: *f27, view: offset}
    w: {shape: [16,1,1,1], formula: *f19}
  out: *o7
  expect: {shape: [1,16,1,3], digest: bd0542138c90d6b13db69ec003cf1bb24b9604c041d25072c28f821e6e3588ea}
- id: conv_grad_input/layers/n16-g8-c8to8-in16x16-k3x3-s3x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [16,8,16,16], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [16,8,5,5], formula: *f9}
    w: {shape: [8,1,3,3], formula: *f37, view: channels-last}
  expect: {shape: [16,8,16,16], digest: "450d5c4c37b1b1633134dace1afad033336c29ecf59000f5566e9fdd2e177a28"}
- id: conv_grad_input/layers/g2-c16to6-in33x27-k3x3-d3x3-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,16,33,27], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,6,27,21], formula: *f21, view: stepped}
    w: {shape: [6,8,3,3], formula: *f24}
  out: *o3
  expect: {shape: [1,16,33,27], digest: "275ac2f9a00f582f9f01a0d66f13771e72d0a3040a3f416814beff3a0c6cb495"}
- id: conv_grad_input/layers/c3to192-in10x61-k3x3-s2x2-p1x1-y-transposed
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,3,10,61], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,192,5,31], formula: *f32, view: transposed}
    w: {shape: [192,3,3,3], formula: *f11}
  expect: {shape: [1,3,10,61], digest: b061fe6737d19e89cca3accbec1c64bb248851e40071cbc3d04b09ea8d977304}
- id: conv_grad_input/layers/n8-c8to4-in2x1x62-k1x1x1-d2x2x2-p0x4x2to0x1x0-w-padded-rows-x-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [8,8,2,1,62], pads: [0,4,2,0,1,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,4,2,6,64], formula: *f44}
    w:
      shape: [4,8,1,1,1]
      data: |
        -4 5 1 -5 -3 -2 5 2 2 -1 3 -2 -5 -2 4 -2 -4 5 4 -2 -4 -1 -3 2 4 -4 -5 -5 -5 1 -4 4
      view: padded-rows
  out: *o6
  expect: {shape: [8,8,2,1,62], digest: "5d7163cbdfc00d564a9fd208090e35e48ec37e03330ed9c5bd6af932413a4c77"}
- id: conv_grad_input/layers/c128to1-in1x1-k7x7-p3x3-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,128,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,1,1], formula: *f21, view: channels-last}
    w: {shape: [1,128,7,7], formula: *f24, view: channel-slice}
  out: *o5
  expect: {shape: [1,128,1,1], digest: "956d3f05e0b303459913d37a796dc833dbfa1f7c99b3b596ae5efe78ebad07a3"}
- id: conv_grad_input/layers/g8-c8to8-in68x13-k5x5-s2x2-p1x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,68,13], strides: [2,2], pads: [1,2,1,2], groups: 8}
  inputs:
    dy: {shape: [1,8,33,7], formula: *f3}
    w: {shape: [8,1,5,5], formula: *f23}
  expect: {shape: [1,8,68,13], digest: fa3e8bc8a6ecb9abdce7c65f2da16a2932151f07b1c3892ec69508f7a15a3d2e}
- id: conv_grad_input/layers/g9-c9to9-in64x64-k3x3-s3x3-p5x1-w-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,64,64], strides: [3,3], pads: [5,1,5,1], groups: 9}
  inputs:
    dy: {shape: [1,9,24,22], formula: *f13, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f3, view: channels-last}
  expect: {shape: [1,9,64,64], digest: b866dda537afe06eb11f99d7021cf6c85b4fd25c6a9a9b287f5fbedc965ca27b}
- id: conv_grad_input/layers/n3-g8-c8to8-in5x61-k1x1-s1x2-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,5,61], strides: [1,2], groups: 8}
  inputs:
    dy: {shape: [3,8,5,31], formula: *f47, view: padded-rows}
    w: {shape: [8,1,1,1], data: -9 4 5 5 -5 5 3 -7}
  out: *o7
  expect: {shape: [3,8,5,61], digest: "8eceadae2d8973beb473b887d8f100e8ea765258b8b49481620a792f4839bf0c"}
- id: conv_grad_input/layers/n16-c32to32-in1x16-k2x2-p1x4to0x1-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,32,1,16], pads: [1,4,0,1]}
  inputs:
    dy: {shape: [16,32,1,20], formula: *f20}
    w: {shape: [32,32,2,2], formula: *f24}
  out: *o9
  expect: {shape: [16,32,1,16], digest: "39e50ab81afa3b4781dd060fe59940804a112212dd0e661754f7ede39be54bb8"}
- id: conv_grad_input/layers/c1to3-in74x46-k2x2-s2x2-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,74,46], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,37,23], formula: *f44, view: channels-last}
    w: {shape: [3,1,2,2], data: -1 -2 -4 2 1 1 3 -2 5 -3 4 4, view: channels-last}
  expect: {shape: [1,1,74,46], digest: "60f8aa90db45c15b4695a845676444cf7fca82ce3025f34aa3072213cd87a9c7"}
- id: conv_grad_input/layers/c4to64-in8x45-k5x5-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,45]}
  inputs:
    dy: {shape: [1,64,4,41], formula: *f7, view: channel-slice}
    w: {shape: [64,4,5,5], formula: *f8}
  expect: {shape: [1,4,8,45], digest: "56806445cccdd5d9e8cab543248f9f3a1f4bf076cc90dee72a4395ec0a39bed4"}
- id: conv_grad_input/layers/n8-c70to16-in2x8-k4x4-s3x3-p1x1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,70,2,8], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,16,1,3], formula: *f21, view: channels-last}
    w: {shape: [16,70,4,4], formula: *f24, view: transposed}
  out: *o7
  expect: {shape: [8,70,2,8], digest: a2c262628530534394ec5cfc142f0f203665e8733739ae9310881b1684e186da}
- id: conv_grad_input/layers/g4-c8to16-in28x28-k6x6-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,28,28], groups: 4}
  inputs:
    dy: {shape: [1,16,23,23], formula: *f2}
    w: {shape: [16,2,6,6], formula: *f17}
  out: *o5
  expect: {shape: [1,8,28,28], digest: dae86aeb6879166f9b69167ae7d753c8218dd3723bc1a889089b58d6aa919e55}
- id: conv_grad_input/layers/n8-c37to80-in1x2x36-k1x3x1-s3x3x3-d2x2x2-p0x2x0to0x1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,37,1,2,36], strides: [3,3,3], pads: [0,2,0,0,1,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,80,1,1,12], formula: *f28, view: channels-last}
    w: {shape: [80,37,1,3,1], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [8,37,1,2,36], digest: ef63a4981b431af4e226f2b829d004b1765ff9f0b8b07420dc5eee7252f9698a}
- id: conv_grad_input/layers/n8-c1to71-in16x16-k4x4-w-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,1,16,16]}
  inputs:
    dy: {shape: [8,71,13,13], formula: *f6}
    w: {shape: [71,1,4,4], formula: *f34, view: channels-last}
  expect: {shape: [8,1,16,16], digest: a76373f63184fbb433db2a90303e7dac2fb55a3464a913419d4fcdffc6318a2b}
- id: conv_grad_input/layers/c8to33-in32x32-k3x3-s2x2
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,8,32,32], strides: [2,2]}
  inputs:
    dy: {shape: [1,33,15,15], formula: *f1}
    w: {shape: [33,8,3,3], formula: *f2}
  expect: {shape: [1,8,32,32], digest: "0acd6875d1ccdcba4e4bebe3244341d121a55a308e11c72d0d69efc50720fa66"}
- id: conv_grad_input/layers/n3-c64to32-in71x4-k1x1-s2x2-d2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,64,71,4], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,32,36,2], formula: *f24, view: channels-last}
    w: {shape: [32,64,1,1], formula: *f13}
  out: *o3
  expect: {shape: [3,64,71,4], digest: "6c15eec55ca5dcd5ed8dea56d929ae83aae677aad31d8508e01d2d769fe2e521"}
- id: conv_grad_input/layers/n3-c4to64-in66x11-k3x11-s3x11-p0x1to1x2
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,4,66,11], strides: [3,11], pads: [0,1,1,2]}
  inputs:
    dy: {shape: [3,64,22,1], formula: *f5}
    w: {shape: [64,4,3,11], formula: *f6}
  out: *o3
  expect: {shape: [3,4,66,11], digest: bcb5011f6a13d03bea25e735a29aee32fca72ce4623fb9e727f244f1de487b3b}
- id: conv_grad_input/layers/c3to3-in5-k5-s5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,3,5], strides: [5]}
  inputs:
    dy: {shape: [1,3,1], formula: *f15, view: channels-last}
    w: {shape: [3,3,5], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,3,5], digest: f976f69a07605cadb6a6133944920b423fde80db3857131ed87406d960b7a88f}
- id: conv_grad_input/layers/c4to45-in2x16x16-k5x1x1-s2x2x2-d2x2x2-p3x0x0to4x0x0-w-channels-last-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,2,16,16], strides: [2,2,2], pads: [3,0,0,4,0,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,45,1,8,8], formula: *f31, view: transposed}
    w: {shape: [45,4,5,1,1], formula: *f40, view: channels-last}
  expect: {shape: [1,4,2,16,16], digest: "25d4a12a3322c9177029d0796fe8c673ba3c5bf8e5641da1cda0bd82fd0a14b7"}
- id: conv_grad_input/layers/n3-g129-c129to129-in8x3-k3x3-s4x4-p4x1to2x1-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [3,129,8,3], strides: [4,4], pads: [4,1,2,1], groups: 129}
  inputs:
    dy: {shape: [3,129,3,1], formula: *f39}
    w: {shape: [129,1,3,3], formula: *f9, view: channels-last}
  out: *o12
  expect: {shape: [3,129,8,3], digest: "53b71c6ff7ff2775e2c1c0c82f74d3bd5f7622346fbb0ee49ef0d3ed077e26a4"}
- id: conv_grad_input/layers/g2-c2to2-in67x67-k5x5-s4x1-p2x1to1x0
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,2,67,67], strides: [4,1], pads: [2,1,1,0], groups: 2}
  inputs:
    dy: {shape: [1,2,17,64], formula: *f23}
    w: {shape: [2,1,5,5], formula: *f15}
  expect: {shape: [1,2,67,67], digest: "217ed4a36f98e57b4ed3a8797db98e29b1b579c23698dee9a1b64c162ac9cc1e"}
- id: conv_grad_input/layers/n3-g8-c8to1072-in7x15-k4x4-s3x3-d2x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,7,15], strides: [3,3], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [3,1072,1,3], formula: *f12}
    w: {shape: [1072,1,4,4], formula: *f7}
  expect: {shape: [3,8,7,15], digest: "09d095754a7df7312826d6d3c167787748335e0032a4d917d1e2ad742eb30a60"}
- id: conv_grad_input/layers/n16-c45to3-in1x8-k1x1-s3x2-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,45,1,8], strides: [3,2]}
  inputs:
    dy: {shape: [16,3,1,4], formula: *f27}
    w: {shape: [3,45,1,1], formula: *f19}
  out: *o4
  expect: {shape: [16,45,1,8], digest: "1de95df0efea1512da64d239956728060c25cdc7edae78de40f3cbbe4cf955b4"}
- id: conv_grad_input/layers/n17-c3to3-in57-k1-s2-w-stepped-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [17,3,57], strides: [2]}
  inputs:
    dy: {shape: [17,3,29], formula: *f30}
    w: {shape: [3,3,1], formula: *f3, view: stepped}
  out: *o10
  expect: {shape: [17,3,57], digest: da98273cd821920dd4ce443260218737c93be7baa19a0b84418b287b4164f183}
- id: conv_grad_input/layers/c28to32-in5x3-k5x5-s2x2-p0x0to0x2-w-offset-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,28,5,3], strides: [2,2], pads: [0,0,0,2]}
  inputs:
    dy:
      shape: [1,32,1,1]
      data: |
        -1 1 1 -1 1 1 1 1 1 -1 1 1 -1 -1 1 -1 1 1 1 1 1 -1 1 -1 -1 1 -1 1 1 1 -1 1
      view: stepped
    w: {shape: [32,28,5,5], formula: *f7, view: offset}
  expect: {shape: [1,28,5,3], digest: "7285127e5f4ea1f2e5b53b1e35425ca8f1aa3dc03a62dd8e7f090bfe15c1adc2"}
- id: conv_grad_input/layers/c96to64-in64-k2-d3-p1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,96,64], pads: [1,1], dilations: [3]}
  inputs:
    dy: {shape: [1,64,63], formula: *f19, view: channels-last}
    w: {shape: [64,96,2], formula: *f20}
  out: *o5
  expect: {shape: [1,96,64], digest: ed56eb0baeff3c239c43eba2f2c7f8c1789945413752a2f98db47b69129872ba}
- id: conv_grad_input/layers/c16to69-in3x64-k3x3-w-channel-slice-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,16,3,64]}
  inputs:
    dy: {shape: [1,69,1,62], formula: *f11, view: channels-last}
    w: {shape: [69,16,3,3], formula: *f12, view: channel-slice}
  out: *o9
  expect: {shape: [1,16,3,64], digest: afa7d0038580db08e3df0a73f823010c3641bdb9a0af864f9c8f11a6b0c6091a}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x28-k3x3-s3x3-p1x1
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,33,1,28], strides: [3,3], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [8,33,1,10], formula: *f9}
    w: {shape: [33,1,3,3], formula: *f37}
  expect: {shape: [8,33,1,28], digest: "6a7de0412a2162a5ff1b5e54eb2dd277c54e7dce757acc9c9cdce5458ecc9f36"}
- id: conv_grad_input/layers/c1to20-in12x128-k7x7-s2x2-x-offset-y-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,12,128], strides: [2,2]}
  inputs:
    dy: {shape: [1,20,3,61], formula: *f5, view: offset}
    w: {shape: [20,1,7,7], formula: *f6}
  out: *o9
  expect: {shape: [1,1,12,128], digest: ba72a2e5060f41098144c1ae9e84835c42ab0027fcbc9d8cb27e6e8a70d1a3e3}
- id: conv_grad_input/layers/n2-g2-c2to2-in32x32-k3x3-p1x1-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [2,2,32,32], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [2,2,32,32], formula: *f52}
    w: {shape: [2,1,3,3], data: -5 -3 -3 -1 -1 -1 -3 -5 -1 -5 -2 5 4 2 2 4 -4 1}
  out: *o2
  expect: {shape: [2,2,32,32], digest: "1f8ee0e292ff1458999b51fe23357bd597d34657572c7b532da135de54ff848d"}
- id: conv_grad_input/layers/n3-c4to40-in14x14-k3x3-s2x2-p1x1-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,4,14,14], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,40,7,7], formula: *f4, view: offset}
    w: {shape: [40,4,3,3], formula: *f15}
  expect: {shape: [3,4,14,14], digest: a60256fbcb4fb1f910b8dbcc46737e25eea0563dc07e82c3ca43337fe313f077}
- id: conv_grad_input/layers/c1to268-in64-k5-d2-p4-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,64], pads: [4,4], dilations: [2]}
  inputs:
    dy: {shape: [1,268,64], formula: *f6}
    w: {shape: [268,1,5], formula: *f34, view: channels-last}
  out: *o5
  expect: {shape: [1,1,64], digest: dae6d8fae6eaf0f0a931a18b6391ee1f776cc8fa4fc59139ceaa5d557b3b2495}
- id: conv_grad_input/layers/c48to21-in72x4-k3x4-s3x4-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,48,72,4], strides: [3,4]}
  inputs:
    dy: {shape: [1,21,24,1], formula: *f24, view: padded-rows}
    w: {shape: [21,48,3,4], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [1,48,72,4], digest: ea2bdeb7ace50f13e32491a2ef43f76ad39ae2d1f86ee93e012a0fa0a1a86391}
- id: conv_grad_input/layers/n8-g16-c16to16-in33x1-k3x3-s2x1-p0x0to0x3-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,16,33,1], strides: [2,1], pads: [0,0,0,3], groups: 16}
  inputs:
    dy: {shape: [8,16,16,2], formula: *f24, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f30, view: channels-last}
  out: *o10
  expect: {shape: [8,16,33,1], digest: "25a7a8945d593b1f6e55ff95b0331b4ab0c7b6de99d19c25324802fc5f7a453b"}
- id: conv_grad_input/layers/n8-c16to16-in1x64-k3x3-p1x1-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,16,1,64], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,16,1,64], formula: *f4, view: channels-last}
    w: {shape: [16,16,3,3], formula: *f15}
  out: *o10
  expect: {shape: [8,16,1,64], digest: c03971344e34ef076e9a915f4098c6ce04b2485044932c4e83fd4aa94d59c63d}
- id: conv_grad_input/layers/n17-c4to29-in1x2x2-k3x6x6-d3x3x3-p3x7x7-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,4,1,2,2], pads: [3,7,7,3,7,7], dilations: [3,3,3]}
  inputs:
    dy: {shape: [17,29,1,1,1], formula: *f36, view: channels-last}
    w: {shape: [29,4,3,6,6], formula: *f32, view: padded-rows}
  expect: {shape: [17,4,1,2,2], digest: "5626d9a8f1d7364b61839a6d47fdc7e1519abda6704ab341fe8d34575f0faa8e"}
- id: conv_grad_input/layers/g16-c16to16-in12x64-k1x5-s2x2-d2x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,12,64], strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,6,28], formula: *f22}
    w: {shape: [16,1,1,5], formula: *f39, view: channels-last}
  out: *o3
  expect: {shape: [1,16,12,64], digest: "6e01c8f0d5591bfc9015a530b5b0efe98d8b4d5d97206eefb616e085af0ddb30"}
- id: conv_grad_input/layers/g33-c33to132-in68x7-k4x4-s2x2-d2x2
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,33,68,7], strides: [2,2], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,132,31,1], formula: *f14}
    w: {shape: [132,1,4,4], formula: *f3}
  out: *o3
  expect: {shape: [1,33,68,7], digest: f363fd65c80fc901394a6552af775c901ca802ef4d2877abc2ce53cea93c36ce}
- id: conv_grad_input/layers/n8-g8-c8to2144-in4-k5-p0to1-w-stepped-y-offset
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [8,8,4], pads: [0,1], groups: 8}
  inputs:
    dy: {shape: [8,2144,1], formula: *f7, view: offset}
    w: {shape: [2144,1,5], formula: *f8, view: stepped}
  expect: {shape: [8,8,4], digest: "5f7903381ccd3ace54daa5f17f923a3df05c9021b0c38f819278cb2eea9b6352"}
- id: conv_grad_input/layers/c13to64-in1x259-k3x3-s3x3-p1x1
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,13,1,259], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,1,87], formula: *f36}
    w: {shape: [64,13,3,3], formula: *f32}
  expect: {shape: [1,13,1,259], digest: "5f365a982288f9cd324dd8b3e6c33527342945d2bf861d4c8831d38c7d384dfb"}
- id: conv_grad_input/layers/n3-g3-c135to9-in1x11-k1x1-s3x3-w-transposed-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,135,1,11], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [3,9,1,4], formula: *f35, view: offset}
    w: {shape: [9,45,1,1], formula: *f15, view: transposed}
  expect: {shape: [3,135,1,11], digest: ca16c797d77ce58a874a4253e92067b40deb92b803a09b39799507157988f999}
- id: conv_grad_input/layers/n17-c45to47-in8-k3-d2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [17,45,8], dilations: [2]}
  inputs:
    dy: {shape: [17,47,4], formula: *f51}
    w: {shape: [47,45,3], formula: *f50, view: channels-last}
  out: *o5
  expect: {shape: [17,45,8], digest: "5ef7b483354a379ef47a034004e6fb09fec5b040c261e732edc553dc11251337"}
