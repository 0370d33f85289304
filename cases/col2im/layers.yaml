# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: col2im
tags: [layers]
since: 2
cases:
- id: col2im/layers/n21-c264-in3x5-k1x1
  clauses: &c1 [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3,5], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [21,264,15], formula: &f1 {seed: 5, low: -9, high: 9}}
  expect: {shape: [21,264,3,5], digest: "6e1b555f25bbde1a89f06ce623edf4db167ad2dcd71c0352c4ec4378122d6196"}
- id: col2im/layers/n24-c3-in23x23-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {image_shape: [23,23], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [24,3,529], formula: *f1}
  expect: {shape: [24,3,23,23], digest: "0b70d2d7de8503f1e7a1b273363ad431e4ddf821e92978287da09b22f3837e20"}
- id: col2im/layers/n29-c3-in2x138-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,138], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [29,3,276], formula: &f2 {seed: 4, low: -9, high: 9}}
  expect: {shape: [29,3,2,138], digest: "97c9b34dc0f9088eef4e7cfcab7ef5705b69429f642a595c0bd80ef0e283fa46"}
- id: col2im/layers/n21-c3-in69x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [69,3], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [21,3,207], formula: &f3 {seed: 1, low: -9, high: 9}}
  expect: {shape: [21,3,69,3], digest: fa3835e80acbb311dd12bf3f9698c70bac0446971b230ea1fcfee30994ed4ae2}
- id: col2im/layers/c260-in23x23-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    cols: {shape: [1,260,529], formula: &f4 {seed: 3, low: -9, high: 9}}
  expect: {shape: [1,260,23,23], digest: ab08bfafabc0d5c5f5906cc4430b2ae0b91aa93fe958506211e4ece112e5b029}
- id: col2im/layers/c262-in2x141-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,141], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [1,262,282], formula: *f4}
  expect: {shape: [1,262,2,141], digest: b540825618572dd3e2c8134b3c0a3ec459086f283b4ad025fbaf088ce63fb9ec}
- id: col2im/layers/c265-in68x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [68,3], kernel_shape: [1,1]}
  inputs:
    cols: {shape: [1,265,204], formula: *f4}
  expect: {shape: [1,265,68,3], digest: "7070acc01130f395a6e687759353ae009460b030e1a4e9f8f34d14f04587902a"}
- id: col2im/layers/n29-c67-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [3,5], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [29,603,15], formula: *f3}
  expect: {shape: [29,67,3,5], digest: "117fef02e268a3437619f71c1e7ec64742ece778da814f59885907d4f4b8875a"}
- id: col2im/layers/n20-c3-in23x27-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [23,27], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [20,27,621], formula: *f4}
  out: &o1 {fill: finite}
  expect: {shape: [20,3,23,27], digest: "9d70f3f94e0f026ddb3cccffaadc7297c1d93de5353107c22f606325e6d68697"}
- id: col2im/layers/n28-c3-in2x131-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,131], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [28,27,262], formula: &f5 {seed: 0, low: -9, high: 9}}
  expect: {shape: [28,3,2,131], digest: "519956d66a806c9aa20892e75b8853eba485953b4f89ac0216e8f61444abb61c"}
- id: col2im/layers/n25-c3-in74x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {image_shape: [74,3], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [25,27,222], formula: &f6 {seed: 6, low: -9, high: 9}}
  expect: {shape: [25,3,74,3], digest: "5a4169bca13b516a120fba8aa389327d6747cc2b25e4fd07be341af982ad531e"}
- id: col2im/layers/c75-in23x35-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [23,35], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [1,675,805], formula: &f7 {seed: 7, low: -9, high: 9}}
  expect: {shape: [1,75,23,35], digest: "5f65aabdc9e4845ee458de0621fb4cd61c02da4f83ec2a0841a2a7c2249151bc"}
- id: col2im/layers/c69-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,141], kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [1,621,282], formula: *f2}
  expect: {shape: [1,69,2,141], digest: e74e3b7edaf7c30ef390192bbfda1a9f2b1b6dc32c13c6c3b0045b1207537e1f}
- id: col2im/layers/c73-in74x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    cols: {shape: [1,657,222], formula: *f4}
  expect: {shape: [1,73,74,3], digest: "38d344612c5bd5d7940288cfc83d44ce0104cb277e15a970fac32a14dde302e8"}
- id: col2im/layers/n22-g66-c66-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [3,5], kernel_shape: [3,3], pads: [1,1,1,1], groups: 66}
  inputs:
    cols: {shape: [22,594,15], formula: *f3}
  expect: {shape: [22,66,3,5], digest: "73330dd90d4e306e7d2b7c05147a7d82ecf7ed438b401d1e7e92f7937fe1851d"}
- id: col2im/layers/n25-g3-c3-in23x35-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [23,35], kernel_shape: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    cols: {shape: [25,27,805], formula: *f1}
  expect: {shape: [25,3,23,35], digest: "87b75f92e1a65533abfd70257feb3e6ea95cc94685e6f56500d60e06e27febfe"}
- id: col2im/layers/n18-g3-c3-in2x136-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,136], kernel_shape: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    cols: {shape: [18,27,272], formula: *f3}
  expect: {shape: [18,3,2,136], digest: "71ddd59089d001a96022afad1bbe38683a44e734e708448311a4a1fe19a1f4a3"}
- id: col2im/layers/n19-g3-c3-in67x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [67,3], kernel_shape: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    cols: {shape: [19,27,201], formula: *f7}
  out: *o1
  expect: {shape: [19,3,67,3], digest: "2e9558bf0b43088fd8f93999243df02c834cf19cad89a0614f822e59cde821ca"}
- id: col2im/layers/g76-c76-in23x26-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [23,26], kernel_shape: [3,3], pads: [1,1,1,1], groups: 76}
  inputs:
    cols: {shape: [1,684,598], formula: *f2}
  expect: {shape: [1,76,23,26], digest: "24ff1d6e5e4baccfdb8dc37f0ef5b66c9513735d06c2fbe91e7bb588e6d16398"}
- id: col2im/layers/g70-c70-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [2,141], kernel_shape: [3,3], pads: [1,1,1,1], groups: 70}
  inputs:
    cols: {shape: [1,630,282], formula: *f3}
  out: *o1
  expect: {shape: [1,70,2,141], digest: "5daa89c90ac7cdc8f742ecf6989f9f281d0e790443851193153abbd7c42868a2"}
- id: col2im/layers/g75-c75-in75x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [75,3], kernel_shape: [3,3], pads: [1,1,1,1], groups: 75}
  inputs:
    cols: {shape: [1,675,225], formula: *f6}
  expect: {shape: [1,75,75,3], digest: c1c0b6090c28e21497b2d60d449560ce413ce72344b8f56d852157aa3f4d8d25}
- id: col2im/layers/n8-c1-in1x192-k1x1-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: &c2 [col2im.nhwc, memory.views]
  dtypes: [bfloat16]
  attrs: {image_shape: [1,192], kernel_shape: [1,1], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [8,96,1], formula: *f3, view: channels-last}
  out: &o2 {view: channels-last, fill: finite}
  expect: {shape: [8,1,192,1], digest: "279c89b01a56daec9125c3e0fa2afc1e0a51cf738d298e3b48a48275b53f8110"}
- id: col2im/layers/c1-in80x80-k1x1-s2x2-p3x1to5x8-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [80,80], kernel_shape: [1,1], strides: [2,2], pads: [3,1,5,8], layout: nhwc}
  inputs:
    cols: {shape: [1,1980,1], formula: *f7, view: channels-last}
  out: &o3 {view: channels-last}
  expect: {shape: [1,80,80,1], digest: "144fff1f14b2f41735f25c71e9eb932cc5e9459e015d9a156c4da380337328dc"}
- id: col2im/layers/c64-in8x8-k1x1-s2x2-nhwc-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [8,8], kernel_shape: [1,1], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,16,64], formula: *f6}
  out: &o4 {view: stepped}
  expect: {shape: [1,8,8,64], digest: "81900184de8e716313d52910b439f59655d5c9b57d8d7af950a72a992a2a0559"}
- id: col2im/layers/n8-c64-in1x4-k1x1-s4x4-nhwc-y-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: {image_shape: [1,4], kernel_shape: [1,1], strides: [4,4], layout: nhwc}
  inputs:
    cols: {shape: [8,1,64], formula: &f8 {seed: 2, low: -9, high: 9}, view: stepped}
  expect: {shape: [8,1,4,64], digest: "947b3f016fd52998563faab6e3621620605a7dcbc1b04fc769efb7bf37f35347"}
- id: col2im/layers/n3-c1-in8x40-k7x1-p0x4to1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: &c3 [col2im.nhwc, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {image_shape: [8,40], kernel_shape: [7,1], pads: [0,4,1,1], layout: nhwc}
  inputs:
    cols: {shape: [3,135,7], formula: &f9 {seed: 1, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [3,8,40,1], digest: "1d65261d1b15b0098f7d33267645f6a06b5068cf5f1dea585f6165e4ae59bc23"}
- id: col2im/layers/n8-g48-c48-in2x1x1-k1x1x1-s2x2x2-x-channels-last-wide
  clauses: &c4 [col2im.nchw, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {image_shape: [2,1,1], kernel_shape: [1,1,1], strides: [2,2,2], groups: 48}
  inputs:
    cols: {shape: [8,48,1], formula: &f10 {seed: 4, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [8,48,2,1,1], digest: "7a5c1a9ac2bd2ead510647b8af443d2f30b723ac48a03565b466eae2e9b11bda"}
- id: col2im/layers/c32-in1x60-k1x7-s2x2-p0x3-x-channels-last-y-channels-last
  clauses: &c5 [col2im.nchw, memory.views]
  dtypes: [float16]
  attrs: {image_shape: [1,60], kernel_shape: [1,7], strides: [2,2], pads: [0,3,0,3]}
  inputs:
    cols: {shape: [1,224,30], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [1,32,1,60], digest: afbc38d406911b30f69e209ea2229988f11c602cc254ddb3dcc762d75385df56}
- id: col2im/layers/g8-c8-in12x45-k1x1-s2x2-nhwc-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [12,45], kernel_shape: [1,1], strides: [2,2], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [1,138,8], formula: *f3}
  out: &o5 {view: padded-rows}
  expect: {shape: [1,12,45,8], digest: "4f0836ff2d39e7c9a7989cde289a780bef222d4bbe8fa3132c0afbadc47a8b7b"}
- id: col2im/layers/c8-in8x73-k1x1-s2x2-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [8,73], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [1,8,148], formula: *f8, view: stepped}
  expect: {shape: [1,8,8,73], digest: af7799c7768a92758958456647cf5e3b3328c23270d47486a7ce23587065b1d5}
- id: col2im/layers/c47-in1x64-k1x1-s2x2-nhwc-wide
  clauses: &c6 [col2im.nhwc, accuracy.accumulator]
  dtypes: [float32]
  attrs: {image_shape: [1,64], kernel_shape: [1,1], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,32,47], formula: &f11 {seed: 6, low: -8192, high: 8192}}
  expect: {shape: [1,1,64,47], digest: e8bf6b2ddb7d360385ca034ec81097a64ae18610dbdd95307e84c0c36b014925}
- id: col2im/layers/g2-c2-in10x80-k1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [10,80], kernel_shape: [1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,800,2], formula: &f12 {seed: 5, low: -536870912, high: 536870912}, view: channels-last}
  out: *o2
  expect: {shape: [1,10,80,2], digest: e22524d06c9d04597041c812f182618ae8eecd9811b3cf307ea974feb1355a56}
- id: col2im/layers/n8-c1-in19x19-k4x4-d6x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [19,19], kernel_shape: [4,4], dilations: [6,2]}
  inputs:
    cols: {shape: [8,16,13], formula: &f13 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
  out: *o2
  expect: {shape: [8,1,19,19], digest: f95d84244e8ab979af001e534ebb3af7f1ffd6f2ef9547979fc30ffd91cfcfc0}
- id: col2im/layers/c32-in13x13-k3x3-s3x3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [13,13], kernel_shape: [3,3], strides: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [1,16,288], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [1,13,13,32], digest: e0682ebfbc7e98e21e87f9f5e8a90d4349f8207fd6358fbd7c23006fb5a82d33}
- id: col2im/layers/n2-c32-in1x56-k1x4-s2x2-p0x2to0x1-nhwc
  clauses: &c7 [col2im.nhwc]
  dtypes: [bfloat16]
  attrs: {image_shape: [1,56], kernel_shape: [1,4], strides: [2,2], pads: [0,2,0,1], layout: nhwc}
  inputs:
    cols: {shape: [2,28,128], formula: *f2}
  expect: {shape: [2,1,56,32], digest: ab138e1fde5f1f11d96b495f7c00352a34eaf70c51697c8281068795605f72df}
- id: col2im/layers/n8-g16-c16-in1x32-k1x1-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [1,32], kernel_shape: [1,1], strides: [2,2], groups: 16}
  inputs:
    cols: {shape: [8,16,16], formula: *f7}
  expect: {shape: [8,16,1,32], digest: f4c2fbb59a8fbb7ecbf1be1e7b4e0e99e185ce57f8e24c12ac77de91a2a752fb}
- id: col2im/layers/n8-c1-in36x16-k7x1-s2x2-p3x0-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [36,16], kernel_shape: [7,1], strides: [2,2], pads: [3,0,3,0], layout: nhwc}
  inputs:
    cols: {shape: [8,144,7], formula: *f2}
  expect: {shape: [8,36,16,1], digest: "6a8f74c2b8e919f239db3af9408e364b68c5074b4097928fca8336f602ce4295"}
- id: col2im/layers/n3-c64-in1x1-k5x5-p2x2-nhwc-x-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [1,1], kernel_shape: [5,5], pads: [2,2,2,2], layout: nhwc}
  inputs:
    cols: {shape: [3,1,1600], formula: &f14 {seed: 2, low: -536870912, high: 536870912}}
  out: &o6 {view: channel-slice}
  expect: {shape: [3,1,1,64], digest: "9eaf2792825f837862b5db5735d163f2861bcdafa49d09df24aa3ffa7d1451da"}
- id: col2im/layers/c32-in9x9-k1x1-p1x1to1x2-x-channel-slice-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [9,9], kernel_shape: [1,1], pads: [1,1,1,2]}
  inputs:
    cols: {shape: [1,32,132], formula: *f1, view: transposed}
  out: *o6
  expect: {shape: [1,32,9,9], digest: "12066d93488e5fd3dd3f86b538ac816867502f43fb5c701562cdd05bdfd930f1"}
- id: col2im/layers/n16-c32-in2x3-k3x3-s2x2-p0x1to1x0-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [2,3], kernel_shape: [3,3], strides: [2,2], pads: [0,1,1,0]}
  inputs:
    cols: {shape: [16,288,1], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [16,32,2,3], digest: "018ce3d29d6561ed3f41c032266de9c06f93de9e8f6a2a0cc4287646f2a41c53"}
- id: col2im/layers/c1-in8x78-k1x8-p0x3-x-transposed-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [8,78], kernel_shape: [1,8], pads: [0,3,0,3]}
  inputs:
    cols: {shape: [1,8,616], formula: *f9, view: channel-slice}
  out: &o7 {view: transposed}
  expect: {shape: [1,1,8,78], digest: d4cbe0ec0e67129f048f3fd2c8c7feca5a83493722ae1593ddc38128e597b3a7}
- id: col2im/layers/n8-c1-in17x17-k1x1-p4x4to8x0-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [17,17], kernel_shape: [1,1], pads: [4,4,8,0], layout: nhwc}
  inputs:
    cols: {shape: [8,609,1], formula: *f5}
  out: *o3
  expect: {shape: [8,17,17,1], digest: "7f91ed299e891631bd511e3540eb0e4b9a5f033dd9ede5f5343743670f31479b"}
- id: col2im/layers/n16-g5-c320-in1x1-k1x1-s3x3-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,1], kernel_shape: [1,1], strides: [3,3], groups: 5}
  inputs:
    cols: {shape: [16,320,1], formula: *f7}
  out: &o8 {view: channel-slice, fill: finite}
  expect: {shape: [16,320,1,1], digest: dd0f01a2b92be1f3a5cbed395c66eef05565d31fcbfab797b901cbea61a4f22f}
- id: col2im/layers/g2-c2-in8x45-k3x3-s2x1-p0x1to0x0-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [8,45], kernel_shape: [3,3], strides: [2,1], pads: [0,1,0,0], groups: 2}
  inputs:
    cols: {shape: [1,18,132], formula: &f15 {seed: 7, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [1,2,8,45], digest: "9f253c3427d7fa0b551e99699cb2f47115b860d65d34092e030df31d0ab9a174"}
- id: col2im/layers/n16-g8-c8-in4x4-k3x3-s3x3-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [4,4], kernel_shape: [3,3], strides: [3,3], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [16,1,72], formula: *f10}
  out: *o2
  expect: {shape: [16,4,4,8], digest: "5953e3a38009305bbd5730dc1cd6eca5fe15ab93916812843c82c5e106d19fcd"}
- id: col2im/layers/n3-c1-in8x32-k3x3-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [8,32], kernel_shape: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [3,180,9], formula: &f16 {seed: 1, low: -536870912, high: 536870912}, view: channel-slice}
  out: *o1
  expect: {shape: [3,8,32,1], digest: dc34208ec22957c9f34ebf3af97e60d6e66def40eeabb4570f733e53561dc751}
- id: col2im/layers/n8-c44-in6-k7-p1to0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [6], kernel_shape: [7], pads: [1,0], layout: nhwc}
  inputs:
    cols: {shape: [8,1,308], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [8,6,44], digest: "67202f570aa8ccdb63450864683942c1224b62639cfa423c8878afdaad7378ac"}
- id: col2im/layers/c4-in9x64-k2x2-s2x2-p1x0to2x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [9,64], kernel_shape: [2,2], strides: [2,2], pads: [1,0,2,1]}
  inputs:
    cols: {shape: [1,16,192], formula: &f17 {seed: 6, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [1,4,9,64], digest: efc0db8c42c22114d2e487afc589b1d4674ed20dad4028722313cf8801d6bb18}
- id: col2im/layers/n3-c1-in8x127-k1x1-s3x3-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [8,127], kernel_shape: [1,1], strides: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [3,129,1], formula: *f3, view: channels-last}
  expect: {shape: [3,8,127,1], digest: c836d932c50bd81381588638335f29f74921dc291f384af8416efdfb7077e538}
- id: col2im/layers/n8-c1-in1x60-k3x3-s2x2-p1x1-nhwc-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,60], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [8,30,9], formula: &f18 {seed: 5, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [8,1,60,1], digest: "452094ae722d5194b3a7cde731787908ab3d20c73cec9b7086c18ec1de621c87"}
- id: col2im/layers/g16-c16-in4x4-k5x5-s2x2-p2x2-x-channels-last-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [4,4], kernel_shape: [5,5], strides: [2,2], pads: [2,2,2,2], groups: 16}
  inputs:
    cols: {shape: [1,400,4], formula: *f4, view: transposed}
  out: *o3
  expect: {shape: [1,16,4,4], digest: db3a0ce20a3714c5b412ecd174b3b77b10e3b3ea4db37fb372385eecc5118b4b}
- id: col2im/layers/n16-g2-c2-in1x48-k3x3-s3x3-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [1,48], kernel_shape: [3,3], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    cols: {shape: [16,18,16], formula: *f5}
  expect: {shape: [16,2,1,48], digest: e5b175fd44af8b688f9dc5b01002563fd624621b1542b7afba022f0f7be848c4}
- id: col2im/layers/n16-g2-c2-in3x3-k5x5-p2x1to1x1-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [3,3], kernel_shape: [5,5], pads: [2,1,1,1], groups: 2}
  inputs:
    cols: {shape: [16,50,2], formula: *f1, view: channels-last}
  out: *o7
  expect: {shape: [16,2,3,3], digest: c502bd4cb6e3ad413c969b70b4a98d5ba832a70002b226dcc56e1f43e41ec678}
- id: col2im/layers/n16-g48-c48-in1x1-k1x1-nhwc-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,1], kernel_shape: [1,1], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [16,1,48], formula: &f19 {seed: 2, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [16,1,1,48], digest: fec6af5b1ae95b1243d9020e7cd610bb9ceed0df24c381b7b259637434698a58}
- id: col2im/layers/c1-in28x28-k1x5-d3x3-p0x4-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [28,28], kernel_shape: [1,5], pads: [0,4,0,4], dilations: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [1,672,5], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [1,28,28,1], digest: d5b637402904a53f0c50e6737ead122ad4ae1436d43a7715a7594650ad43d430}
- id: col2im/layers/c1-in66x77-k1x1-s2x2-wide
  clauses: &c8 [col2im.nchw, accuracy.accumulator]
  dtypes: [float64]
  attrs: {image_shape: [66,77], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [1,1,1287], formula: &f20 {seed: 3, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [1,1,66,77], digest: "5059448e5f006a2554473a67f01e9757493f87ac0cea0db95e3fa0c734970657"}
- id: col2im/layers/g16-c16-in57-k1-s2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [57], kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    cols: {shape: [1,16,29], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [1,16,57], digest: "7f1a396e86c3dcb710cfbd7d8a9a76e6b709b5032c1c10e9a405ed7b8676f23f"}
- id: col2im/layers/c48-in1x8x1-k1x9x1-s2x2x2-p1x0x2to2x1x2-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,8,1], kernel_shape: [1,9,1], strides: [2,2,2], pads: [1,0,2,2,1,2], layout: nhwc}
  inputs:
    cols: {shape: [1,6,432], formula: &f21 {seed: 0, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [1,1,8,1,48], digest: e80232b4d18d0bb7e794be263ba937626f383f9917d4b8a737ba893a8f752293}
- id: col2im/layers/n8-c44-in3x3-k3x3-nhwc-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [3,3], kernel_shape: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [8,1,396], formula: *f5, view: padded-rows}
  out: *o4
  expect: {shape: [8,3,3,44], digest: "1cc04e1fcece58d0af91c3e28cf3ce87ab4d6620c04fd51a2f8f785976121a5d"}
- id: col2im/layers/g2-c128-in36x1-k1x1-s2x1-nhwc-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [36,1], kernel_shape: [1,1], strides: [2,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,18,128], formula: *f21, view: channels-last}
  expect: {shape: [1,36,1,128], digest: "20277579021803509978e32c1e113eb131d7532550f6702c7a9247d4b62b42b9"}
- id: col2im/layers/n3-c12-in3x25-k3x3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [3,25], kernel_shape: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [3,23,108], formula: *f3, view: channels-last}
  out: *o3
  expect: {shape: [3,3,25,12], digest: "9ce47387ccb08ad7e8aadc1a4fa4653b11041faa33589ad6c35667d22080d77d"}
- id: col2im/layers/c32-in1x45-k5x1-s2x2-p2x0-nhwc-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,45], kernel_shape: [5,1], strides: [2,2], pads: [2,0,2,0], layout: nhwc}
  inputs:
    cols: {shape: [1,23,160], formula: *f10, view: stepped}
  out: *o1
  expect: {shape: [1,1,45,32], digest: "67987d9bc480850d62fac4a409682ebda6a93bf132d2450d6417270a8de10cf4"}
- id: col2im/layers/c77-in3x3-k4x4-s4x4-p0x1to1x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [3,3], kernel_shape: [4,4], strides: [4,4], pads: [0,1,1,0]}
  inputs:
    cols: {shape: [1,1232,1], formula: *f20}
  out: *o2
  expect: {shape: [1,77,3,3], digest: "7fdd5e889ac0a5a1a6321e09f67988e4bdfdc3eba64fe5d405c374941d7033d9"}
- id: col2im/layers/c8-in18x32-k1x1-nhwc-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [18,32], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,576,8], formula: *f9}
  out: *o6
  expect: {shape: [1,18,32,8], digest: "676e499713e32677a10b4fb774e1d0c7adfb5ff62b1e8dfac836dc73f73aacba"}
- id: col2im/layers/c128-in1x8-k1x8-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {image_shape: [1,8], kernel_shape: [1,8], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,1,1024], formula: *f2, view: channels-last}
  out: *o3
  expect: {shape: [1,1,8,128], digest: "3ba572df34618dc048a1040456bd2a21f1e2103320534ad45b0dfb47f704d2e3"}
- id: col2im/layers/c47-in8x8-k1x8-s3x3-p0x3-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [8,8], kernel_shape: [1,8], strides: [3,3], pads: [0,3,0,3], layout: nhwc}
  inputs:
    cols: {shape: [1,9,376], formula: *f3, view: channels-last}
  expect: {shape: [1,8,8,47], digest: d76fc1c9676953336e7b28c9bde685e65c4a9b4a24df33dde97f66ecfc068397}
- id: col2im/layers/g8-c8-in28x28-k1x1-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [28,28], kernel_shape: [1,1], groups: 8}
  inputs:
    cols: {shape: [1,8,784], formula: *f7}
  out: *o3
  expect: {shape: [1,8,28,28], digest: a77c1591031f62c5acd6556a7d49b69c48d74b43c46f74e3765ee333e762f3c4}
- id: col2im/layers/g2-c16-in28x28-k10x10-d3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [28,28], kernel_shape: [10,10], dilations: [3,3], groups: 2}
  inputs:
    cols: {shape: [1,1600,1], formula: *f15}
  out: *o3
  expect: {shape: [1,16,28,28], digest: "68fea047e90b00ed3f9062a23ba1e9d691fbc94bda1e6b0fc5113179adac8b08"}
- id: col2im/layers/c64-in1x16-k3x3-s2x2-d2x2-p2x2-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [1,16], kernel_shape: [3,3], strides: [2,2], pads: [2,2,2,2], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,8,576], formula: *f7, view: channel-slice}
  expect: {shape: [1,1,16,64], digest: de0c5b45943926360e3969b2059d11b2dd93ddfdf9766fe198dbc288c7c3e8c7}
- id: col2im/layers/n3-c32-in1x72-k1x1-d2x2-p0x2to1x2-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [1,72], kernel_shape: [1,1], pads: [0,2,1,2], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [3,152,32], formula: *f4}
  expect: {shape: [3,1,72,32], digest: "4b51332416973b267ccaec7e0d461e783533e435a30a3ee27c0ecfb9eb0c6f45"}
- id: col2im/layers/n16-c1-in2x64-k3x3-s2x2-d1x2-p1x2to0x1-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [2,64], kernel_shape: [3,3], strides: [2,2], pads: [1,2,0,1], dilations: [1,2]}
  inputs:
    cols: {shape: [16,9,32], formula: *f15, view: channels-last}
  out: *o3
  expect: {shape: [16,1,2,64], digest: "1e86b7c147cdba3a8ac46945e5bad235f506a3bd6fad72b80e3b3d0395cbc007"}
- id: col2im/layers/g2-c2-in18x128-k1x1-s2x2-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [18,128], kernel_shape: [1,1], strides: [2,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,576,2], formula: *f15, view: channel-slice}
  expect: {shape: [1,18,128,2], digest: "4a23b05ec59da1ef94b70b629fa2a696f97a17a8330b7ccdde1aa5cde4453e64"}
- id: col2im/layers/c1-in1x19x64-k1x1x1-s2x1x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,19,64], kernel_shape: [1,1,1], strides: [2,1,2]}
  inputs:
    cols: {shape: [1,1,608], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [1,1,1,19,64], digest: e67b81d86a1a45429f9b9afa0e87c8c65c7b1aebbbc74c9c78104c5e6a3fc885}
- id: col2im/layers/g16-c16-in9x21-k10x3-p1x0to0x0-x-stepped
  clauses: *c5
  dtypes: [float64]
  attrs: {image_shape: [9,21], kernel_shape: [10,3], pads: [1,0,0,0], groups: 16}
  inputs:
    cols: {shape: [1,480,19], formula: *f1}
  out: *o4
  expect: {shape: [1,16,9,21], digest: "069752967fedb1a6b05a1852957e09ca46451f6fd38fa4dbaf2c3b6c77e4b4ac"}
- id: col2im/layers/c64-in111-k1-s3-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [111], kernel_shape: [1], strides: [3]}
  inputs:
    cols: {shape: [1,64,37], formula: *f6}
  out: *o3
  expect: {shape: [1,64,111], digest: "8eba2e577f24dd4bf48efb7cb58e27a25fc7b4ac8f775fe590f020e681a1fd63"}
- id: col2im/layers/g16-c16-in16x16-k5x5-s5x5-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [16,16], kernel_shape: [5,5], strides: [5,5], groups: 16}
  inputs:
    cols: {shape: [1,400,9], formula: *f5, view: channels-last}
  expect: {shape: [1,16,16,16], digest: "6264838b3d92210141dda13e71c42d08c6c84f45924f98d089cc983a686b091a"}
- id: col2im/layers/n3-c64-in1x1-k5x5-p2x2-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: &a3 {image_shape: [1,1], kernel_shape: [5,5], pads: [2,2,2,2]}
  inputs:
    cols: {shape: [3,1600,1], formula: *f8, view: padded-rows}
  expect: {shape: [3,64,1,1], digest: c9cf51e9d2cfaa30f55bde946723a565ce94b29d87078e629c3178be167513bc}
- id: col2im/layers/n3-c64-in1x12-k5x1-s2x3-p2x0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [1,12], kernel_shape: [5,1], strides: [2,3], pads: [2,0,2,0]}
  inputs:
    cols: {shape: [3,320,4], formula: *f21}
  expect: {shape: [3,64,1,12], digest: "25f0768882a95349bf7fd00512321b7f77b38f6556a0097ca80c31a5f4c0e745"}
- id: col2im/layers/n16-c1-in64-k4-p1-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [4], pads: [1,1]}
  inputs:
    cols: {shape: [16,4,63], formula: *f15}
  out: *o3
  expect: {shape: [16,1,64], digest: "41a5e8b5f788bc79a00bdadcfafff83bac1a8a0892ab064793d01f47d4776b31"}
- id: col2im/layers/c29-in8x21-k1x1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [8,21], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,168,29], formula: *f5, view: channels-last}
  out: *o3
  expect: {shape: [1,8,21,29], digest: d09f14f918fcac5c4a53af1a3d72916554ba4a3ef015c8c0a93815f24a693345}
- id: col2im/layers/n8-c8-in34x3-k3x3-s3x3-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [34,3], kernel_shape: [3,3], strides: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [8,11,72], formula: *f3}
  out: *o1
  expect: {shape: [8,34,3,8], digest: "062bf1c07679837fee06aca801db073a4e91b76de07f5ef6b5f286a0bcec7ecd"}
- id: col2im/layers/g16-c16-in1x32-k3x4-d3x1-p3x1-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,32], kernel_shape: [3,4], pads: [3,1,3,1], dilations: [3,1], groups: 16}
  inputs:
    cols: {shape: [1,192,31], formula: *f7, view: channels-last}
  out: *o7
  expect: {shape: [1,16,1,32], digest: "58a8af5fb694d053782400172b7716c51a256b800fe3237a8426a05b0663f3d2"}
- id: col2im/layers/n8-g16-c16-in5x5-k1x1-s3x3-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [5,5], kernel_shape: [1,1], strides: [3,3], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8,4,16], formula: &f22 {seed: 7, low: -536870912, high: 536870912}}
  expect: {shape: [8,5,5,16], digest: c37df7de07fa015019a07475edb3345fdbe4749abfa195ef198e57d2bc7add42}
- id: col2im/layers/c29-in3x71-k3x3-s3x3-x-transposed-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [3,71], kernel_shape: [3,3], strides: [3,3]}
  inputs:
    cols: {shape: [1,261,23], formula: *f3, view: padded-rows}
  out: &o9 {view: transposed, fill: finite}
  expect: {shape: [1,29,3,71], digest: ef488309e972a1abfcc00059da7a492468777830b74a478a5a1eb46b69193ed4}
- id: col2im/layers/c64-in39-k5-s2-d2-p4-nhwc-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [39], kernel_shape: [5], strides: [2], pads: [4,4], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [1,20,320], formula: *f2, view: channels-last}
  out: *o6
  expect: {shape: [1,39,64], digest: b8fa3c1bf44c42a2e70ecd027578c5d8287606a02c62aac72fb2afb78aba8076}
- id: col2im/layers/n3-g16-c16-in47-k3-x-transposed-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [47], kernel_shape: [3], groups: 16}
  inputs:
    cols: {shape: [3,48,45], formula: *f7, view: channel-slice}
  out: *o9
  expect: {shape: [3,16,47], digest: "56408b0d05cf1652fc575f86f7e877e06f67cbe3a691f74c115fb072d358506a"}
- id: col2im/layers/g2-c6-in24x24-k1x1-nhwc-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [24,24], kernel_shape: [1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,576,6], formula: *f5, view: padded-rows}
  expect: {shape: [1,24,24,6], digest: "3f22f3724ee16dd14728f92d49704ab3008e8792b3bb3a4918ae7d2c9a963484"}
- id: col2im/layers/c79-in21-k7-d4-p4to0-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [21], kernel_shape: [7], pads: [4,0], dilations: [4], layout: nhwc}
  inputs:
    cols: {shape: [1,1,553], formula: &f23 {seed: 3, low: -8192, high: 8192}}
  expect: {shape: [1,21,79], digest: "13b029bce8b7563d8c84ffdc8d3871e04c57949f8eca5489196c36fdbd5550d1"}
- id: col2im/layers/n16-c1-in13x13-k11x3-s11x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [13,13], kernel_shape: [11,3], strides: [11,3], layout: nhwc}
  inputs:
    cols: {shape: [16,4,33], formula: *f9, view: channels-last}
  out: *o2
  expect: {shape: [16,13,13,1], digest: ad316ba78c022e94657ab1127c9e33b9c39fbd706969bac8f71818f92aa43f54}
- id: col2im/layers/n3-g16-c16-in8x8-k9x1-s3x3-p4x2to2x2-nhwc-x-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [8,8], kernel_shape: [9,1], strides: [3,3], pads: [4,2,2,2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [3,8,144], formula: *f15}
  out: *o7
  expect: {shape: [3,8,8,16], digest: c0a8ae614ab38ef996eb79f0c5bfaac87866fc392389d53ed1307965b4261551}
- id: col2im/layers/c64-in13x13-k5x5-d3x3-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [13,13], kernel_shape: [5,5], dilations: [3,3], layout: nhwc}
  inputs:
    cols: {shape: [1,1,1600], formula: *f4}
  expect: {shape: [1,13,13,64], digest: "68948028e2046394964da907436366d63728012bf751678a6714debdf5d07cb7"}
- id: col2im/layers/c79-in1x47-k3x3-s4x4-p1x1to2x4-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [1,47], kernel_shape: [3,3], strides: [4,4], pads: [1,1,2,4], layout: nhwc}
  inputs:
    cols: {shape: [1,13,711], formula: *f1}
  expect: {shape: [1,1,47,79], digest: "2d7bfbc7519e1c9ab31914d380fbc67dc4eba2ebe4fbd384fd3ebec2223d5b43"}
- id: col2im/layers/c32-in33x7-k1x1-s2x1-p0x0to0x1-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [33,7], kernel_shape: [1,1], strides: [2,1], pads: [0,0,0,1], layout: nhwc}
  inputs:
    cols: {shape: [1,136,32], formula: *f6, view: channels-last}
  expect: {shape: [1,33,7,32], digest: a77912c2db40cd913756fe49e6b4b0288a64b41c06a94153f1e37ead3834a7eb}
- id: col2im/layers/c1-in9x2x64-k1x4x1-s2x2x2-p0x1x0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [9,2,64], kernel_shape: [1,4,1], strides: [2,2,2], pads: [0,1,0,0,1,0], layout: nhwc}
  inputs:
    cols: {shape: [1,160,4], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [1,9,2,64,1], digest: c815e51bff2ce555d4e8b2defe68797d2900b19673a1256fdc4d1860ab446390}
- id: col2im/layers/n3-c1-in2x261-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [2,261], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [3,9,131], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [3,1,2,261], digest: "55587eb99fbb2cd2939df424ea58503d79c08d35dac5457062e2ca075933f6bc"}
- id: col2im/layers/g36-c36-in7x7-k3x3-s2x2-p1x1to0x0-nhwc-x-stepped-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [7,7], kernel_shape: [3,3], strides: [2,2], pads: [1,1,0,0], groups: 36, layout: nhwc}
  inputs:
    cols: {shape: [1,9,324], formula: &f24 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
  out: *o4
  expect: {shape: [1,7,7,36], digest: "1c2370e2e1883393cf9cd32ae3469dd8605d917bb43790f0c6cc4570d067a9b8"}
- id: col2im/layers/g2-c64-in11x11-k1x1-s4x4-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {image_shape: [11,11], kernel_shape: [1,1], strides: [4,4], groups: 2}
  inputs:
    cols: {shape: [1,64,9], formula: *f13}
  expect: {shape: [1,64,11,11], digest: "5b3089e09b09dfc068c6f049c6b6848f809c3b7b800db46253f4411f9c03d9b9"}
- id: col2im/layers/c44-in8x8-k5x1-s3x2-d4x4-p8x0-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [8,8], kernel_shape: [5,1], strides: [3,2], pads: [8,0,8,0], dilations: [4,4]}
  inputs:
    cols: {shape: [1,220,12], formula: *f2}
  out: *o3
  expect: {shape: [1,44,8,8], digest: c74380db780d3ec46ee23a77c63e83de15dfc7d8f48fa30f7125b0f7a7796553}
- id: col2im/layers/c3-in38x38-k1x1-s5x2-nhwc-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [38,38], kernel_shape: [1,1], strides: [5,2], layout: nhwc}
  inputs:
    cols: {shape: [1,152,3], formula: *f21}
  out: *o5
  expect: {shape: [1,38,38,3], digest: "0fdf893836204cbd340370de9375e4493f224c2856faa45142a8b2ecbcf899c0"}
- id: col2im/layers/g16-c16-in1x68-k3x3-s3x3-p3x1to1x1-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [1,68], kernel_shape: [3,3], strides: [3,3], pads: [3,1,1,1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1,23,144], formula: *f17}
  expect: {shape: [1,1,68,16], digest: e8b31e302d11fbf7da124b537ba2d44f88e165da03c6557e2b0f6dc486e025bb}
- id: col2im/layers/n3-g2-c2-in2x270-k3x3-s2x2-p1x1to0x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [2,270], kernel_shape: [3,3], strides: [2,2], pads: [1,1,0,1], groups: 2}
  inputs:
    cols: {shape: [3,18,135], formula: *f18}
  expect: {shape: [3,2,2,270], digest: ae01324124039dcd6a9d3537dc2e7b190996087a75532c2795fa26697c028292}
- id: col2im/layers/n16-c1-in8x8-k5x2-s2x2-d6x2-p12x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [8,8], kernel_shape: [5,2], strides: [2,2], pads: [12,1,12,1], dilations: [6,2]}
  inputs:
    cols: {shape: [16,10,16], formula: *f14, view: channels-last}
  expect: {shape: [16,1,8,8], digest: dcd4010450e6ce5d61cd300d7cd4e81db46bd4a6cbb99a9301168e9c63322b13}
- id: col2im/layers/n16-c1-in1x32-k3x3-p1x1-nhwc-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [1,32], kernel_shape: [3,3], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [16,32,9], formula: *f3, view: stepped}
  out: *o2
  expect: {shape: [16,1,32,1], digest: ccba98b800d775838231e8efc4207f095483531da460d89c5956cb26ab455491}
- id: col2im/layers/n3-c141-in4x4-k1x1-s2x2-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [4,4], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [3,141,4], formula: *f4}
  out: *o5
  expect: {shape: [3,141,4,4], digest: "5f709bae95696e3b53da0967abfa0b6c81fd8404c802ed32237bf90f9e994fac"}
- id: col2im/layers/n16-c1-in25x25-k1x1-s2x2-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [25,25], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [16,1,169], formula: *f11, view: channel-slice}
  out: *o3
  expect: {shape: [16,1,25,25], digest: b39c227215f1f7847982391967b28e58ffe9a69195689a140813e6d6a2b677dd}
- id: col2im/layers/n16-c95-in1x1-k1x1-nhwc-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [1,1], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [16,1,95], formula: *f4, view: channels-last}
  out: *o7
  expect: {shape: [16,1,1,95], digest: "9f5296770fe7e95446c069978c4d5a749385b658d6e59fa47a3ef7fcb65f54b6"}
- id: col2im/layers/n8-g2-c128-in2x2-k1x4-p0x1-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [2,2], kernel_shape: [1,4], pads: [0,1,0,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [8,2,512], formula: *f2}
  out: *o3
  expect: {shape: [8,2,2,128], digest: efacc5d2a03eb870957113db7d8df52d2044e5e90d6bd1dabde16aa968192cd9}
- id: col2im/layers/c1-in72x59-k1x4-s4x2-d6x2-p0x2to0x3-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [72,59], kernel_shape: [1,4], strides: [4,2], pads: [0,2,0,3], dilations: [6,2]}
  inputs:
    cols: {shape: [1,4,522], formula: *f10, view: stepped}
  expect: {shape: [1,1,72,59], digest: d05ccb0e86c82d94fa96fb38f229adcf217cc64b945c7f905df9844c12f3d4bd}
- id: col2im/layers/n3-c1-in1x101x17-k3x3x3-s4x4x4-p4x8x1to0x1x1-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [1,101,17], kernel_shape: [3,3,3], strides: [4,4,4], pads: [4,8,1,0,1,1]}
  inputs:
    cols: {shape: [3,27,135], formula: *f5}
  out: *o3
  expect: {shape: [3,1,1,101,17], digest: "0dc703318ce7e0c1b0fe925095eadd81faa059f7927701f29bb37286a05cd6c3"}
- id: col2im/layers/c64-in32-k4-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [32], kernel_shape: [4]}
  inputs:
    cols: {shape: [1,256,29], formula: *f7, view: channels-last}
  expect: {shape: [1,64,32], digest: "3608d914afeb29700a888877667932cdc73a6538b0a82f09673952483c827fdb"}
- id: col2im/layers/n2-g16-c16-in1x129-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [1,129], kernel_shape: [1,1], groups: 16}
  inputs:
    cols: {shape: [2,16,129], formula: *f7}
  expect: {shape: [2,16,1,129], digest: "88498f09b0e95b6f6a0d9cd450b86bb72df799117b81b01e882284d15225b1e1"}
- id: col2im/layers/n16-c3-in10x3-k3x3-s2x2-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [10,3], kernel_shape: [3,3], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [16,4,27], formula: *f3}
  out: *o3
  expect: {shape: [16,10,3,3], digest: e1e4537085aaf41c2b2f1cbebb75b056f2f7b59e2845ad28f350ca14d8264c1c}
- id: col2im/layers/c64-in2x3x3-k5x5x5-s2x2x2-p2x2x2to1x1x1-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [2,3,3], kernel_shape: [5,5,5], strides: [2,2,2], pads: [2,2,2,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,1,8000], formula: {seed: 4, low: -5, high: 5}}
  expect: {shape: [1,2,3,3,64], digest: "278abfefe63cd489b61b7027bd177bc649fdc6979a82c43ef862dee948ada0bc"}
- id: col2im/layers/g48-c48-in4x13-k4x4-s4x4-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [4,13], kernel_shape: [4,4], strides: [4,4], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1,3,768], formula: *f6}
  out: *o3
  expect: {shape: [1,4,13,48], digest: fcfd646c5f8e247f8d89cf0921cb99a87f932362967629482c0643e8088c3f31}
- id: col2im/layers/n3-c44-in5x5-k5x5-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [5,5], kernel_shape: [5,5], layout: nhwc}
  inputs:
    cols: {shape: [3,1,1100], formula: *f23}
  expect: {shape: [3,5,5,44], digest: c7cf073f385338b446321af4967126089ddcffa78e253b821e8d48504fd3f436}
- id: col2im/layers/g2-c2-in16x16-k3x3-p0x0to0x3-nhwc-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [16,16], kernel_shape: [3,3], pads: [0,0,0,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,238,18], formula: *f3}
  out: *o4
  expect: {shape: [1,16,16,2], digest: ec8eb6dcc8042ff5e32f594ae6b0e446bee2fc82a5c6697bb085c4f37589f4d2}
- id: col2im/layers/n8-c1-in8x43-k1x1-p5x5to2x0-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [8,43], kernel_shape: [1,1], pads: [5,5,2,0]}
  inputs:
    cols: {shape: [8,1,720], formula: *f16, view: channels-last}
  expect: {shape: [8,1,8,43], digest: e455cd073b5cd3b6c10c0c362ca1bc8c153baf1bca3fb4de57b67ef9f6229ee5}
- id: col2im/layers/g2-c2-in36x13-k3x3-p1x3to1x1-nhwc-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [36,13], kernel_shape: [3,3], pads: [1,3,1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,540,18], formula: *f7, view: stepped}
  out: *o3
  expect: {shape: [1,36,13,2], digest: "674fab0aa15c2c62642005da56b810bcc811a3a541143121b07de6fa6d72cacd"}
- id: col2im/layers/n3-c1-in33x64-k1x1-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [33,64], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [3,2112,1], formula: *f17}
  expect: {shape: [3,33,64,1], digest: "39c365fc631d15c2d087df367a67ccb90ab8d352193314bba369b3ddb7ce2160"}
- id: col2im/layers/n8-c64-in4x4-k4x4-s4x4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [4,4], kernel_shape: [4,4], strides: [4,4]}
  inputs:
    cols: {shape: [8,1024,1], formula: *f19}
  expect: {shape: [8,64,4,4], digest: "6c1a4434b41669e7a0045c77a779bf0c595c6a442c0be6a03ffa005f1040f71e"}
- id: col2im/layers/c32-in1x30-k3x3-p1x0to1x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [1,30], kernel_shape: [3,3], pads: [1,0,1,1]}
  inputs:
    cols: {shape: [1,288,29], formula: *f24}
  out: *o3
  expect: {shape: [1,32,1,30], digest: "834705597953ba177bf6dd7c3c7ce8c169f08b5776e44e68bbfc2d2600de9b13"}
- id: col2im/layers/n8-c32-in32-k1-s2
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [32], kernel_shape: [1], strides: [2]}
  inputs:
    cols: {shape: [8,32,16], formula: *f5}
  expect: {shape: [8,32,32], digest: "43106fff72c6f4fa413bb0e2f03cc14cecf17b1f4bb7dc46edc7369706f3527e"}
- id: col2im/layers/n17-c1-in2x1x63-k2x2x2-s4x1x2-p0x0x0to0x1x0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [2,1,63], kernel_shape: [2,2,2], strides: [4,1,2], pads: [0,0,0,0,1,0], layout: nhwc}
  inputs:
    cols: {shape: [17,31,8], formula: *f1, view: channels-last}
  out: *o3
  expect: {shape: [17,2,1,63,1], digest: "054e0b4c802ca57626401df5848435f16868afc2faf96b58bf365cdb1116fa44"}
- id: col2im/layers/n3-c32-in1x8x3-k3x10x5-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [1,8,3], kernel_shape: [3,10,5], pads: [1,1,1,1,1,1]}
  inputs:
    cols: {shape: [3,4800,1], formula: {seed: 6, low: -5, high: 5}}
  expect: {shape: [3,32,1,8,3], digest: "72d63896b36c91a9fbd245629e360c6f9fd1dc5a55eff496a03a2765f48179b4"}
- id: col2im/layers/n16-c32-in3x3-k1x5-s3x3-p0x2-nhwc-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [3,3], kernel_shape: [1,5], strides: [3,3], pads: [0,2,0,2], layout: nhwc}
  inputs:
    cols: {shape: [16,1,160], formula: *f15, view: transposed}
  expect: {shape: [16,3,3,32], digest: "6e1be17b781602f57a68d213bbb95b761fdf3d0f1b22ac25cb2379369336045e"}
- id: col2im/layers/n3-g2-c2-in58x58-k1x1-s2x2-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [58,58], kernel_shape: [1,1], strides: [2,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3,841,2], formula: *f9}
  expect: {shape: [3,58,58,2], digest: "2532719b2dbb35209078b3053c1ea92496d4021e54ef136d79fd4332b8588319"}
- id: col2im/layers/n16-c1-in1x1x39-k7x1x3-s3x3x3-p3x0x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {image_shape: [1,1,39], kernel_shape: [7,1,3], strides: [3,3,3], pads: [3,0,1,3,0,1]}
  inputs:
    cols: {shape: [16,21,13], formula: *f24}
  out: *o1
  expect: {shape: [16,1,1,1,39], digest: d466f08aed3257a3c5f725e2f8d3195a5bb6da78761aeadf200323033be23026}
- id: col2im/layers/n8-c1-in1x265-k1x4-s2x2-p0x1to0x2-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [1,265], kernel_shape: [1,4], strides: [2,2], pads: [0,1,0,2], layout: nhwc}
  inputs:
    cols: {shape: [8,133,4], formula: *f20}
  expect: {shape: [8,1,265,1], digest: b77874d6340613d1f2bc3b5c9155ae60ade1291d8c6fcfa66f67a94d359f21dd}
- id: col2im/layers/c45-in3x31-k3x3-s3x3-d1x2-p0x5-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [3,31], kernel_shape: [3,3], strides: [3,3], pads: [0,5,0,5], dilations: [1,2], layout: nhwc}
  inputs:
    cols: {shape: [1,13,405], formula: *f5, view: channels-last}
  out: *o3
  expect: {shape: [1,3,31,45], digest: "5f5ad1b9514ba02a2295d7b6a75296d4ff472d0e9ea11505619db801b43c4f04"}
- id: col2im/layers/c20-in1x64-k3x3-s2x2-p1x1-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [1,64], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,32,180], formula: *f17}
  expect: {shape: [1,1,64,20], digest: "19d9a4a726426f0c8d15c9fab32cf3c0af70f23aece3194b95f2eeaf86bf10d4"}
- id: col2im/layers/g2-c8-in143-k5-p1to0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [143], kernel_shape: [5], pads: [1,0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,140,40], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [1,143,8], digest: c17e0d55a64dfeffb80af6712c69f88849bd85e90ca1e023c41dedfa9366cceb}
- id: col2im/layers/g35-c35-in96-k7-s2-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [96], kernel_shape: [7], strides: [2], groups: 35, layout: nhwc}
  inputs:
    cols: {shape: [1,45,245], formula: *f7}
  expect: {shape: [1,96,35], digest: "257d35ef954b8cf4602d9fcdb45c0dccf0a5e3038339420b8042bab349741c8d"}
- id: col2im/layers/c160-in8x3-k5x5-s2x2-d6x2-p9x3-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [8,3], kernel_shape: [5,5], strides: [2,2], pads: [9,3,9,3], dilations: [6,2]}
  inputs:
    cols: {shape: [1,4000,1], formula: *f23}
  out: *o7
  expect: {shape: [1,160,8,3], digest: "8b6234c7fc1fd141de51684d6fdcbf71b3daa6c73e97cca667f292284513cdae"}
- id: col2im/layers/n8-c1-in1x46-k5x5-s3x3-d2x2-p4x4-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,46], kernel_shape: [5,5], strides: [3,3], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    cols: {shape: [8,25,16], formula: *f4}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8,1,1,46], digest: "83bcefc8acfa887a0a65dba9eb6965e83811a7568fb3cc0b14ba3d1c5b47a6e5"}
- id: col2im/layers/n3-c1-in6x64-k1x6-p0x0to2x8-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [6,64], kernel_shape: [1,6], pads: [0,0,2,8], layout: nhwc}
  inputs:
    cols: {shape: [3,536,6], formula: *f2, view: channel-slice}
  out: *o1
  expect: {shape: [3,6,64,1], digest: a6099c4b5afcbb112c642cc9eb992ca052914de4ae4279c35ad6cfbb6b64a8d2}
- id: col2im/layers/n16-g9-c9-in57-k1-s2-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [57], kernel_shape: [1], strides: [2], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [16,29,9], formula: *f8}
  expect: {shape: [16,57,9], digest: "0def24ac65eab5ad4830767e418f039fe5261fb15709c240acd5df056b473a49"}
- id: col2im/layers/c1-in65x32-k3x3-s2x2-p1x1-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [65,32], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [1,9,528], formula: *f9}
  out: *o4
  expect: {shape: [1,1,65,32], digest: "71ec34e4834c7fd44952f72b487c390378958b3cabb779c9e3b08e90230a2797"}
- id: col2im/layers/g16-c16-in21x21-k1x1-s5x1-p2x4-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [21,21], kernel_shape: [1,1], strides: [5,1], pads: [2,4,2,4], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1,145,16], formula: *f5, view: channel-slice}
  expect: {shape: [1,21,21,16], digest: "67aec46eb94790e3692ccb511424ddcd5f20efd792600023101c582587cc1d34"}
- id: col2im/layers/c3-in258x4-k3x3-s2x2-p0x0to1x0-nhwc-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [258,4], kernel_shape: [3,3], strides: [2,2], pads: [0,0,1,0], layout: nhwc}
  inputs:
    cols: {shape: [1,129,27], formula: *f14, view: padded-rows}
  out: *o1
  expect: {shape: [1,258,4,3], digest: ddc59c268b649666cb8749960199fba496b8dcecbdd6ec5f650a038ef4cf4856}
- id: col2im/layers/c96-in64-k3-s3-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    cols: {shape: [1,21,288], formula: *f15, view: channel-slice}
  out: *o1
  expect: {shape: [1,64,96], digest: "478323e02e54dd7479ea47b55e8f10b507c93782e972b398cd723178fe45f76d"}
- id: col2im/layers/n16-g2-c2-in32-k1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [32], kernel_shape: [1], groups: 2}
  inputs:
    cols: {shape: [16,2,32], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [16,2,32], digest: "1bd9cf365efea82a468e1c1104b8a62e058eba3e4899558d717ac00939a4cecf"}
- id: col2im/layers/n8-c1-in3x3x32-k3x3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [3,3,32], kernel_shape: [3,3,3]}
  inputs:
    cols: {shape: [8,27,30], formula: *f4}
  out: *o1
  expect: {shape: [8,1,3,3,32], digest: c9bd7fcd570095275a59748ab7a60f1ec974b7d767dafdfefd9189ff6a7eccf0}
- id: col2im/layers/n17-g8-c8-in1x5-k3x3-s2x2-p1x1-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,5], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    cols: {shape: [17,72,3], formula: *f23, view: channels-last}
  out: *o5
  expect: {shape: [17,8,1,5], digest: aa4085fce0f7b9b39a62afe64f11cbd51d1069cce36a36602cc5861574f088f9}
- id: col2im/layers/g2-c128-in1x8-k3x8-s4x4-p1x1to5x2-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,8], kernel_shape: [3,8], strides: [4,4], pads: [1,1,5,2], groups: 2}
  inputs:
    cols: {shape: [1,3072,2], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [1,128,1,8], digest: a9af56cc79f4d9e84f04a5161ed158c48aebf126c2d2c079e80ba3502afa96d2}
- id: col2im/layers/g33-c33-in2x64-k3x3-s2x2-p0x0to1x1-x-channels-last-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [2,64], kernel_shape: [3,3], strides: [2,2], pads: [0,0,1,1], groups: 33}
  inputs:
    cols: {shape: [1,297,32], formula: *f7, view: transposed}
  out: *o3
  expect: {shape: [1,33,2,64], digest: "0e1c0c2af64fa44d1bc1b0937dd129c97006b51a70bc0126147e56a4b0d27ca7"}
- id: col2im/layers/n3-c8-in3x64-k3x3-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [3,64], kernel_shape: [3,3], strides: [2,2]}
  inputs:
    cols: {shape: [3,72,31], formula: *f11, view: channels-last}
  out: *o2
  expect: {shape: [3,8,3,64], digest: "8f49b0f9f31a623156d7cda61752933c7297e030e2b3f449fe1db8807107d78d"}
- id: col2im/layers/c3-in1x189-k3x3-s2x2-p1x1-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [1,189], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [1,27,95], formula: *f5, view: channels-last}
  expect: {shape: [1,3,1,189], digest: "9c2b3750b209967c3001cf9d1e2cabec1733d5a9d0acafedacd54e3702527027"}
- id: col2im/layers/g9-c9-in8x8-k5x5-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [8,8], kernel_shape: [5,5], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1,16,225], formula: *f20}
  expect: {shape: [1,8,8,9], digest: f566b169ac5013552f8dee98ef2e2e95281f2a7630296b3668d9e50c53cfdaa6}
- id: col2im/layers/n16-c64-in3x3-k1x1-s1x3-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [3,3], kernel_shape: [1,1], strides: [1,3]}
  inputs:
    cols: {shape: [16,64,3], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [16,64,3,3], digest: cc39170843c80d802ca5aef776ba6f3ca8730cefe9da9bb3406b8fcbd88d0436}
- id: col2im/layers/c29-in1x6x6-k1x1x1-s2x2x2-nhwc-x-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [1,6,6], kernel_shape: [1,1,1], strides: [2,2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,9,29], formula: *f13, view: padded-rows}
  out: *o3
  expect: {shape: [1,1,6,6,29], digest: "6f6439f7b3e717dcf663ba9b367daf51adaa50b49682442b405cd15e25815e3a"}
- id: col2im/layers/g48-c48-in4x4-k5x5-p0x1to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [4,4], kernel_shape: [5,5], pads: [0,1,1,0], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1,1,1200], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [1,4,4,48], digest: "6227cc3eccefe2d068f690078ca394ea19585c97655ccd14494f8fd9a4be7c5b"}
- id: col2im/layers/c1-in28x28-k3x3-d2x2-p1x0to1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {image_shape: [28,28], kernel_shape: [3,3], pads: [1,0,1,1], dilations: [2,2]}
  inputs:
    cols: {shape: [1,9,650], formula: *f14}
  out: *o1
  expect: {shape: [1,1,28,28], digest: "7e3fada94147be4882fb4e77ce4663d480adc0e0346804eac2f6b6d47e39a13c"}
- id: col2im/layers/n16-g2-c2-in3x31-k3x3-nhwc-x-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [3,31], kernel_shape: [3,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16,29,18], formula: *f16}
  out: *o6
  expect: {shape: [16,3,31,2], digest: "1167c14081399df3c38aa36afd08d930b92fe2257b7114a7e2734c233a89ea8d"}
- id: col2im/layers/c45-in79-k7-s2-p2to3-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [79], kernel_shape: [7], strides: [2], pads: [2,3]}
  inputs:
    cols: {shape: [1,315,39], formula: *f20, view: channels-last}
  out: *o1
  expect: {shape: [1,45,79], digest: "5b3f004a0550936a14933fa68863d5e18ce8b0b0d99e4bded27d1716d6af10f5"}
- id: col2im/layers/n8-g8-c8-in9x9-k4x3-d3x3-p0x0to1x1-nhwc-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [9,9], kernel_shape: [4,3], pads: [0,0,1,1], dilations: [3,3], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [8,4,96], formula: *f10, view: transposed}
  expect: {shape: [8,9,9,8], digest: f97e7005adc33a8ae997a43222f14208e9abe5bfb8469c9649c10fcd0e84daa9}
- id: col2im/layers/n3-c1-in35x61-k1x1-s2x2-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [35,61], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [3,1,558], formula: *f3}
  out: *o5
  expect: {shape: [3,1,35,61], digest: d3fc40b59eb62d201b6151dad24de8e0fa48c3761da07d46b60c3a5c88940db5}
- id: col2im/layers/n3-c1-in13x112-k3x3-d4x4-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [13,112], kernel_shape: [3,3], dilations: [4,4]}
  inputs:
    cols: {shape: [3,9,520], formula: *f10, view: channels-last}
  expect: {shape: [3,1,13,112], digest: "5c302075412da3cb86dc0b0113e22c4da6c072c8eba415ee264978f9e0856485"}
- id: col2im/layers/n8-g33-c33-in4x4-k3x3-s4x4-p1x1-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [4,4], kernel_shape: [3,3], strides: [4,4], pads: [1,1,1,1], groups: 33}
  inputs:
    cols: {shape: [8,297,1], formula: *f7}
  out: *o8
  expect: {shape: [8,33,4,4], digest: "2af780100d8f2643818e4297ea98c4ca5cd384a733c066e9b0835dcf222c3071"}
- id: col2im/layers/g16-c16-in10x64-k2x2-s2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [10,64], kernel_shape: [2,2], strides: [2,2], groups: 16}
  inputs:
    cols: {shape: [1,64,160], formula: *f9}
  expect: {shape: [1,16,10,64], digest: df611bb916c12b2c627f9ad7ae42dc923dd001c31d33d691ac2c290e78576ea5}
- id: col2im/layers/n9-c32-in13-k4-s4-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [13], kernel_shape: [4], strides: [4], layout: nhwc}
  inputs:
    cols: {shape: [9,3,128], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [9,13,32], digest: "71125b068665cf28d6ae1b446c48a00b96950886d6b4b12ae155698f454b5a2f"}
- id: col2im/layers/n8-c1-in3x70-k4x4-s2x1-p1x1-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [3,70], kernel_shape: [4,4], strides: [2,1], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [8,69,16], formula: *f8}
  expect: {shape: [8,3,70,1], digest: "060abcaccf68c02220b47945d5908849a97b89ca2443ede233432d470769cafa"}
- id: col2im/layers/g37-c37-in3x3-k7x7-s3x3-p2x2to3x3-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [3,3], kernel_shape: [7,7], strides: [3,3], pads: [2,2,3,3], groups: 37}
  inputs:
    cols: {shape: [1,1813,1], formula: *f3, view: channels-last}
  out: *o1
  expect: {shape: [1,37,3,3], digest: cab348a5263c17a1b28ad09acf1281c9bfcb3fb2508359c6c078d778a442def0}
- id: col2im/layers/n16-g2-c2-in13x13-k7x7-s2x2-d2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [13,13], kernel_shape: [7,7], strides: [2,2], dilations: [2,2], groups: 2}
  inputs:
    cols: {shape: [16,98,1], formula: *f3}
  expect: {shape: [16,2,13,13], digest: "3097836badf18b923a9ba8021c80ba73ca2c9798d85fe58c1ca620474a17034f"}
- id: col2im/layers/n8-c4-in141-k1-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [141], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [8,141,4], formula: *f16}
  out: *o3
  expect: {shape: [8,141,4], digest: "518519ffdc372559bf838b7759b85b486b1a17ba0e9da4e167912490a450a3ff"}
- id: col2im/layers/n8-c1-in1x127-k1x1-p3x1to1x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,127], kernel_shape: [1,1], pads: [3,1,1,0]}
  inputs:
    cols: {shape: [8,1,640], formula: *f11}
  out: *o3
  expect: {shape: [8,1,1,127], digest: "1094c1d80842b776e7c388615bf1866ccc91d24fb042e14ae21102a15349953a"}
- id: col2im/layers/g2-c40-in15x15-k9x1-d2x2-p1x3-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [15,15], kernel_shape: [9,1], pads: [1,3,1,3], dilations: [2,2], groups: 2}
  inputs:
    cols: {shape: [1,360,21], formula: *f7, view: channels-last}
  expect: {shape: [1,40,15,15], digest: b41f01d2ac7ecc48171d1c6a80fbcfe01fa0125c841e871c430366a7f0080883}
- id: col2im/layers/c4-in16x16-k3x3-p1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [16,16], kernel_shape: [3,3], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,256,36], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [1,16,16,4], digest: "9f41a71b6a8266a573a389a4b6881d7ce380b5b5b0f18e2ade3b1f0366e970b6"}
- id: col2im/layers/n16-g2-c128-in4-k3-d2-p1to0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], pads: [1,0], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [16,384,1], formula: *f11}
  out: *o1
  expect: {shape: [16,128,4], digest: "8dc9ba1afe8185934c45bd8988151c2c560628bf3da79e9aad708db69dcf34cb"}
- id: col2im/layers/n3-c4-in32x32-k1x1-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [32,32], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [3,4,256], formula: *f1}
  expect: {shape: [3,4,32,32], digest: c25822691a34859b9fe5192769a1d2ce5f2502d4f2f18df9254ba28bcda5e8e9}
- id: col2im/layers/n3-g2-c2-in3x34x9-k1x1x3-s2x2x2-p0x0x0to0x0x1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [3,34,9], kernel_shape: [1,1,3], strides: [2,2,2], pads: [0,0,0,0,0,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3,136,6], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [3,3,34,9,2], digest: "2cdfb505055b68fbe608cdb4420d808b241b1553f463697f8d13ec87a8ef7073"}
- id: col2im/layers/g16-c16-in68x3-k3x3-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [68,3], kernel_shape: [3,3], strides: [2,2], groups: 16}
  inputs:
    cols: {shape: [1,144,33], formula: *f5}
  out: *o1
  expect: {shape: [1,16,68,3], digest: "37a8c2e33a2bd39f1c0ae4ec13e4a00e94e3ebc5401d3d1da1b46c609afed02d"}
- id: col2im/layers/g2-c2-in70x63-k1x4-s2x2-p0x2to0x1-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [70,63], kernel_shape: [1,4], strides: [2,2], pads: [0,2,0,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,1120,8], formula: *f3}
  expect: {shape: [1,70,63,2], digest: def729b47ce59e94896d94c22a929b994ae847caa4ddf2a800d2f3527845ceb0}
- id: col2im/layers/c32-in67x7-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [67,7], kernel_shape: [1,1], strides: [2,2]}
  inputs:
    cols: {shape: [1,32,136], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [1,32,67,7], digest: "5981ac31d99e73dea1e125ee06ae064e942898c9d094ca01716c418ac5e209c3"}
- id: col2im/layers/g2-c90-in1x16-k1x9-s4x4-p0x4-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,16], kernel_shape: [1,9], strides: [4,4], pads: [0,4,0,4], groups: 2}
  inputs:
    cols: {shape: [1,810,4], formula: *f21, view: padded-rows}
  out: *o3
  expect: {shape: [1,90,1,16], digest: "7346953461088acc7a260f8d94335e4a81bff9297d357465add31e3ffc8da79a"}
- id: col2im/layers/c1-in2045-k1-s4-x-stepped-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [2045], kernel_shape: [1], strides: [4]}
  inputs:
    cols: {shape: [1,1,512], formula: *f16, view: transposed}
  out: *o4
  expect: {shape: [1,1,2045], digest: "860dc3f5ea646218d098c6fe8dae4ecfbeb1d466eba83fdf08409dd3c7c4d283"}
- id: col2im/layers/n3-c1-in33x28-k1x7-d2x2-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [33,28], kernel_shape: [1,7], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [3,528,7], formula: *f2}
  expect: {shape: [3,33,28,1], digest: "21d0eda43ceff84d11c3ae0bd6d35f159f0f88295e8455fbc6d73fb1e6c10e47"}
- id: col2im/layers/n16-c1-in16x16-k1x4-s3x1-nhwc-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [16,16], kernel_shape: [1,4], strides: [3,1], layout: nhwc}
  inputs:
    cols: {shape: [16,78,4], formula: *f6}
  out: *o4
  expect: {shape: [16,16,16,1], digest: "4f1203b3aa81f1a6f5ba7a3d2d7cf060506ab0ed18da3c4a7edaf9e02977254d"}
- id: col2im/layers/g2-c2-in1x39x16-k1x4x1-p0x1x0-nhwc-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,39,16], kernel_shape: [1,4,1], pads: [0,1,0,0,1,0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,608,8], formula: *f23}
  out: *o5
  expect: {shape: [1,1,39,16,2], digest: "05321824013a7c0284e1c2352402b9fa6e1eef5960ecc3ccc08ed0c3840732cf"}
- id: col2im/layers/n8-c1-in2x13x13-k1x1x1-p1x0x1to0x0x0-nhwc-x-transposed-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [2,13,13], kernel_shape: [1,1,1], pads: [1,0,1,0,0,0], layout: nhwc}
  inputs:
    cols: {shape: [8,546,1], formula: *f11, view: channels-last}
  out: *o7
  expect: {shape: [8,2,13,13,1], digest: c4323cdb2eed69efde82537658b2bb8a106ff84dc51a444214400963090375c8}
- id: col2im/layers/n16-c13-in1x1-k5x5-p2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    cols: {shape: [16,325,1], formula: *f2}
  out: *o1
  expect: {shape: [16,13,1,1], digest: ec0c53b63f999c94c30f1baaa22373c9e089959cc2db70f0dcff83dcc676abc4}
- id: col2im/layers/g2-c16-in2x47-k3x3-s4x1-d2x2-p5x2to0x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [2,47], kernel_shape: [3,3], strides: [4,1], pads: [5,2,0,0], dilations: [2,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,45,144], formula: *f13, view: channels-last}
  out: *o3
  expect: {shape: [1,2,47,16], digest: "12a42cfe372b164bdba3fcaf9084fc39b2032c8aec11bdf0c2acb46a6b614fb7"}
- id: col2im/layers/n3-c32-in61-k5-s2-d3-p6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [61], kernel_shape: [5], strides: [2], pads: [6,6], dilations: [3]}
  inputs:
    cols: {shape: [3,160,31], formula: *f8}
  expect: {shape: [3,32,61], digest: "5b62a6574d69bf56ea92786f87b97fa8ecb6088589078c51e45201975f691b48"}
- id: col2im/layers/c1-in13x64-k3x3-d2x2-p1x1to1x0-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [13,64], kernel_shape: [3,3], pads: [1,1,1,0], dilations: [2,2]}
  inputs:
    cols: {shape: [1,9,671], formula: *f6}
  out: *o5
  expect: {shape: [1,1,13,64], digest: "428d5553e7fec854daefda66cf851547eff857a0d2662b6eaf1bb52ffc1df5d6"}
- id: col2im/layers/n8-g35-c35-in3x3-k1x1-s1x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [3,3], kernel_shape: [1,1], strides: [1,2], groups: 35, layout: nhwc}
  inputs:
    cols: {shape: [8,6,35], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [8,3,3,35], digest: "2ffe2deee337ce43d205a1b5b0caf2d43bc239e5458f5e1c35656f825d32b320"}
- id: col2im/layers/c1-in72x48-k4x4-s7x1-p1x1-nhwc-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [72,48], kernel_shape: [4,4], strides: [7,1], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,517,16], formula: *f16, view: channels-last}
  expect: {shape: [1,72,48,1], digest: "03ce1ae0b60520cab904b526ca5896f52f3d1be4fc8b1947203f316610b9342a"}
- id: col2im/layers/c32-in3x130-k1x1-s2x2-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [3,130], kernel_shape: [1,1], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,130,32], formula: *f15}
  expect: {shape: [1,3,130,32], digest: b4c16272dd52ff392265e1047bed3956703f080456340c1594a7809ce662dfd1}
- id: col2im/layers/c3-in16x16-k5x5-s2x2-p1x1to2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [16,16], kernel_shape: [5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    cols: {shape: [1,75,64], formula: *f18}
  out: *o3
  expect: {shape: [1,3,16,16], digest: "6a837b3c399674de745d9e824510c1c53d9068872098b5a7ffbbd6201fe33d6e"}
- id: col2im/layers/n8-c21-in16-k3-s4-p1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [16], kernel_shape: [3], strides: [4], pads: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [8,4,63], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [8,16,21], digest: "5e3616fe6f0a655c0a2d79313f3357c0743100c3a02fd4dae93566a1aea9c2df"}
- id: col2im/layers/c1-in62x62-k1x10-s4x2-p0x4-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [62,62], kernel_shape: [1,10], strides: [4,2], pads: [0,4,0,4]}
  inputs:
    cols: {shape: [1,10,496], formula: *f14}
  out: *o9
  expect: {shape: [1,1,62,62], digest: "904bf5b6a456b0af9ef4635ed2a7beded302dcc0d335c1a1aeb579e788496cd5"}
- id: col2im/layers/c64-in1x140-k1x1-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [1,140], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,140,64], formula: *f22, view: channel-slice}
  expect: {shape: [1,1,140,64], digest: "2ef351475685d44ebf78d7de8935441c1bc7a809ec4c493c8252474ce518b070"}
- id: col2im/layers/n16-c1-in133-k3-s3-d3-p3-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [133], kernel_shape: [3], strides: [3], pads: [3,3], dilations: [3]}
  inputs:
    cols: {shape: [16,3,45], formula: *f18, view: channel-slice}
  out: *o3
  expect: {shape: [16,1,133], digest: f73f94e9d878817d7d048a96a4e87d05ad61321950d62eccab2a0a35855f6a71}
- id: col2im/layers/g2-c2-in43x43-k4x1-d3x2-p2x5to0x0-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [43,43], kernel_shape: [4,1], pads: [2,5,0,0], dilations: [3,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,1728,8], formula: *f14}
  expect: {shape: [1,43,43,2], digest: "1bfddc64bba1e65b62e5f9b0c282e68231950c65be7b7a33375200224c60e18c"}
- id: col2im/layers/c1-in20x128-k3x3-s2x2-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [20,128], kernel_shape: [3,3], strides: [2,2]}
  inputs:
    cols: {shape: [1,9,567], formula: *f3, view: padded-rows}
  expect: {shape: [1,1,20,128], digest: "8a00495c7f2cb15cf774da357733d32da3148810442b34215fef86b269de6980"}
- id: col2im/layers/g48-c48-in7x7-k7x7-s2x2-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [7,7], kernel_shape: [7,7], strides: [2,2], groups: 48}
  inputs:
    cols: {shape: [1,2352,1], formula: *f19}
  out: *o5
  expect: {shape: [1,48,7,7], digest: d0ee6e4ca3e31422bbd55c92cf2d294e1849bff7bc96a3cfd2ccf258b146ebad}
- id: col2im/layers/c1-in2x86x31-k2x2x2-s2x2x2-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [2,86,31], kernel_shape: [2,2,2], strides: [2,2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,645,8], formula: *f1}
  expect: {shape: [1,2,86,31,1], digest: ab60a39acd24d3e4769342f9d290b5afb09ddb468543fa36464957e3f36ac814}
- id: col2im/layers/g2-c2-in1x2x112-k2x2x2-p1x0x0-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,2,112], kernel_shape: [2,2,2], pads: [1,0,0,1,0,0], groups: 2}
  inputs:
    cols: {shape: [1,16,222], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [1,2,1,2,112], digest: b9b4e36ed7054cf28cdf793439c250ad04e658ca22cb96858595f234f88f2b93}
- id: col2im/layers/n3-c1-in70x70-k3x3-s3x3-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [70,70], kernel_shape: [3,3], strides: [3,3]}
  inputs:
    cols: {shape: [3,9,529], formula: *f12, view: channels-last}
  out: *o3
  expect: {shape: [3,1,70,70], digest: "088118326427616a1a47d55d589e66a78e952b1b57b16c4bb9b91f094946e560"}
- id: col2im/layers/n17-c29-in1x3-k1x4-p1x1to1x0-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,3], kernel_shape: [1,4], pads: [1,1,1,0]}
  inputs:
    cols: {shape: [17,116,3], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [17,29,1,3], digest: fed768eab67dff4ad964ecebfb1c9990e03d96895686fbf6cd653ad29402d264}
- id: col2im/layers/g33-c33-in13-k3-s4-p4to0-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [13], kernel_shape: [3], strides: [4], pads: [4,0], groups: 33, layout: nhwc}
  inputs:
    cols: {shape: [1,4,99], formula: *f1}
  out: *o2
  expect: {shape: [1,13,33], digest: de2a30af70d38a30c870ea6f2e33f521f540dda7e1019b83e7f3a65ac4e79b49}
- id: col2im/layers/n3-c32-in48-k3-s3-nhwc-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [48], kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    cols: {shape: [3,16,96], formula: *f24}
  out: *o5
  expect: {shape: [3,48,32], digest: c7934331a4f23646444eeb74826ce7534e4c98e8bf8d82fe7a0aa399f717aff9}
- id: col2im/layers/c64-in64-k1-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [64], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [1,64,64], formula: *f3}
  expect: {shape: [1,64,64], digest: "6b81abebe6b2b3dc5a8e0f1708992569629d0d3e46ef40f78186ac4730e8f6a7"}
- id: col2im/layers/c4-in60x60-k1x1-s3x2-p0x14to0x15
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [60,60], kernel_shape: [1,1], strides: [3,2], pads: [0,14,0,15]}
  inputs:
    cols: {shape: [1,4,900], formula: *f2}
  expect: {shape: [1,4,60,60], digest: a44cb8dfabb50c167bd63d6691e24e55f5ee1a03e6cb18ed0ae4f90891217ec0}
- id: col2im/layers/n2-g2-c16-in8x29-k1x1-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [8,29], kernel_shape: [1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2,232,16], formula: *f7}
  expect: {shape: [2,8,29,16], digest: "8fcb91b20d7caeed8a1920bb5016970f97b0d8491759424c4312a62709ba57c9"}
- id: col2im/layers/n3-c64-in8x3-k3x3-s3x3-d2x2-p3x1-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [8,3], kernel_shape: [3,3], strides: [3,3], pads: [3,1,3,1], dilations: [2,2]}
  inputs:
    cols: {shape: [3,576,4], formula: *f24, view: stepped}
  expect: {shape: [3,64,8,3], digest: "52ac7f4c742d74900510e9b7ed6169f62d0ed118555bcb9a39d61be3b8a56f3d"}
- id: col2im/layers/n8-c141-in4-k3-s3-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [3]}
  inputs:
    cols: {shape: [8,423,1], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [8,141,4], digest: "9a0675982f098ba2174530826c0e9b70340515e7b37f0894b42fe4097ba47742"}
- id: col2im/layers/n8-c31-in8x2-k1x1-s3x2-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [8,2], kernel_shape: [1,1], strides: [3,2], layout: nhwc}
  inputs:
    cols: {shape: [8,3,31], formula: *f13}
  expect: {shape: [8,8,2,31], digest: "97b5873963469d1b7a5b904f9a978dad069bd81b07707fff905e92c163c27125"}
- id: col2im/layers/n16-g2-c64-in4-k1-s2-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [1], strides: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16,2,64], formula: *f19}
  expect: {shape: [16,4,64], digest: b9c66749998c2d290e2c1006ce14b322b9167fb89ee6890da66453c04d91ad13}
- id: col2im/layers/n3-c192-in2x2-k1x9-s2x2-d1x6-p0x23to0x24-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [2,2], kernel_shape: [1,9], strides: [2,2], pads: [0,23,0,24], dilations: [1,6], layout: nhwc}
  inputs:
    cols: {shape: [3,1,1728], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [3,2,2,192], digest: de6544030289875cf80ae6e01a51f6e39b24f70e0b8ee6a0b76a0e1b9f2defdf}
- id: col2im/layers/g33-c33-in8x8-k3x3-s3x3-p1x1-nhwc-x-channels-last-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [8,8], kernel_shape: [3,3], strides: [3,3], pads: [1,1,1,1], groups: 33, layout: nhwc}
  inputs:
    cols: {shape: [1,9,297], formula: *f18, view: stepped}
  out: *o2
  expect: {shape: [1,8,8,33], digest: "25e00f4978463e93e115e769d17371fe837d043ec6d474600ad92fe23042f79a"}
- id: col2im/layers/n3-c1-in71x4-k3x3-p1x1-nhwc-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [71,4], kernel_shape: [3,3], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [3,284,9], formula: *f3}
  out: *o5
  expect: {shape: [3,71,4,1], digest: b10d810ce971a85ff7af0930bd8d28bb2ce763ea602639d0db31e14f85b5b0d2}
- id: col2im/layers/n8-g2-c2-in1x56-k5x5-s2x2-p2x2-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [1,56], kernel_shape: [5,5], strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    cols: {shape: [8,50,28], formula: *f22, view: padded-rows}
  expect: {shape: [8,2,1,56], digest: "4efb6266b984fcf48a395f2b729d2b747f2d7189e355d2f4c1233e281eb1d3e7"}
- id: col2im/layers/n3-c1-in1x28-k7x7-p3x3-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [1,28], kernel_shape: [7,7], pads: [3,3,3,3], layout: nhwc}
  inputs:
    cols: {shape: [3,28,49], formula: *f16}
  expect: {shape: [3,1,28,1], digest: "293bc5a770b108bc92aa6d2da2640076217e798e529626c6efc7921b62cb2f65"}
- id: col2im/layers/g2-c8-in10x61-k1x1-s2x2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [10,61], kernel_shape: [1,1], strides: [2,2], groups: 2}
  inputs:
    cols: {shape: [1,8,155], formula: *f6}
  out: *o3
  expect: {shape: [1,8,10,61], digest: c88d13ad668cb39b41ecb820bb9ed341ba10f90a5a9eaa3761c72ce127c3abe2}
- id: col2im/layers/n3-g2-c2-in10x28-k4x4-d4x2-p0x4to3x3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [10,28], kernel_shape: [4,4], pads: [0,4,3,3], dilations: [4,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3,29,32], formula: *f2, view: channels-last}
  out: *o3
  expect: {shape: [3,10,28,2], digest: "32219de0dfc8dee467517cf6c5756965cab56398bb3fbab0271b83abf06649b3"}
- id: col2im/layers/n8-c1-in1x28x28-k1x1x1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [1,28,28], kernel_shape: [1,1,1]}
  inputs:
    cols: {shape: [8,1,784], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [8,1,1,28,28], digest: "00c53ae4943cb7bf592308e3a95b9105d7d98199f9d357550fa75906a88f18d0"}
- id: col2im/layers/n16-c64-in1x1-k3x3-s2x2-p1x1-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [1,1], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [16,1,576], formula: *f8}
  expect: {shape: [16,1,1,64], digest: c3b919b08efd3b4291398ba22b47f055eff3deae91d12c5a33cddfe19210eca0}
- id: col2im/layers/c288-in1x3x3-k1x1x1-s4x4x4-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [1,3,3], kernel_shape: [1,1,1], strides: [4,4,4]}
  inputs:
    cols: {shape: [1,288,1], formula: *f6, view: channels-last}
  expect: {shape: [1,288,1,3,3], digest: "08bd5a5f8e94982a375fb065de98e74e2c0b2734c35bbb6145c1989f7a7710b7"}
- id: col2im/layers/c80-in1x32-k3x6-s4x4-p2x5to0x0-nhwc-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,32], kernel_shape: [3,6], strides: [4,4], pads: [2,5,0,0], layout: nhwc}
  inputs:
    cols: {shape: [1,8,1440], formula: *f19}
  out: *o8
  expect: {shape: [1,1,32,80], digest: "02ce582a49327c6228bd1a48f42f9d95c37a40d43ed24268ea675311fca3177b"}
- id: col2im/layers/n8-g16-c16-in5x5-k3x3-s5x2-p1x3to0x1-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [5,5], kernel_shape: [3,3], strides: [5,2], pads: [1,3,0,1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8,4,144], formula: *f1, view: channels-last}
  expect: {shape: [8,5,5,16], digest: "840ee31fc754fb894d5532eea59348022c46f06a1c327be6f5fe9233d39d3053"}
- id: col2im/layers/n3-g9-c9-in16x16-k1x1-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [16,16], kernel_shape: [1,1], groups: 9}
  inputs:
    cols: {shape: [3,9,256], formula: *f15}
  out: *o4
  expect: {shape: [3,9,16,16], digest: "8bfd04baf62b6f804439ffedef8d8b66bf27b63ec05e655105df92117e8f7762"}
- id: col2im/layers/n2-c96-in1x1x40-k1x1x1-s3x2x2-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [1,1,40], kernel_shape: [1,1,1], strides: [3,2,2], layout: nhwc}
  inputs:
    cols: {shape: [2,20,96], formula: *f20}
  out: *o3
  expect: {shape: [2,1,1,40,96], digest: ab5275262dc6f7da53b8853b81ca46253b0b0696b5443480c4388eed0430f284}
- id: col2im/layers/n16-c4-in64-k4-s2-d2-p3-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [4], strides: [2], pads: [3,3], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [16,32,16], formula: *f19}
  out: *o1
  expect: {shape: [16,64,4], digest: "907aeb8f07c55a21580c51827a700f88e15df939b93846ed2458594a8d1a72f6"}
- id: col2im/layers/n2-c32-in1x1x31-k3x3x3-s7x1x7-p1x1x1-x-padded-rows-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,1,31], kernel_shape: [3,3,3], strides: [7,1,7], pads: [1,1,1,1,1,1]}
  inputs:
    cols: {shape: [2,864,5], formula: *f2, view: channel-slice}
  out: *o5
  expect: {shape: [2,32,1,1,31], digest: ca966bac862a62c25fbae2679c48b6f84cb3ee975add674f98cb7a83d243e920}
- id: col2im/layers/g2-c128-in2x15-k4x3-s4x4-p1x1-nhwc-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [2,15], kernel_shape: [4,3], strides: [4,4], pads: [1,1,1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,4,1536], formula: *f4, view: padded-rows}
  out: *o1
  expect: {shape: [1,2,15,128], digest: cee282469413fc1ec7ee82f6bdf55edcf779f1b2cf0362d14e0d261f818b9072}
- id: col2im/layers/c260-in1x2x2-k1x5x1-s2x2x2-p0x1x0to0x2x0-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,2,2], kernel_shape: [1,5,1], strides: [2,2,2], pads: [0,1,0,0,2,0]}
  inputs:
    cols: {shape: [1,1300,1], formula: *f3}
  out: *o6
  expect: {shape: [1,260,1,2,2], digest: f41e8be34ce0f59125be6e8ddfd35e0a59939196ef118e8140c36e33d653dde0}
- id: col2im/layers/n16-g16-c16-in3x3-k3x3-s2x2-y-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {image_shape: [3,3], kernel_shape: [3,3], strides: [2,2], groups: 16}
  inputs:
    cols: {shape: [16,144,1], formula: *f3, view: channels-last}
  out: *o1
  expect: {shape: [16,16,3,3], digest: "6dae3910179788954ce878237b1c7576bfb376155b8772c3c386dd7c56e6e721"}
- id: col2im/layers/g16-c16-in268-k1-s2-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [268], kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    cols: {shape: [1,16,134], formula: *f4, view: channel-slice}
  expect: {shape: [1,16,268], digest: "1d363ca991b7c33f1091a8685ea20c8a593b5f225a4ddb951693a2c3c59793e5"}
- id: col2im/layers/g2-c138-in1x21-k1x1-s3x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [1,21], kernel_shape: [1,1], strides: [3,2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,11,138], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [1,1,21,138], digest: "10ccf884e9bffb2eb4ebe0e456c006741a2912fa35de65e4ec2cfe4cafeaa1a9"}
- id: col2im/layers/g16-c16-in2x45-k1x11-s2x2-d6x6-p0x30-nhwc-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [2,45], kernel_shape: [1,11], strides: [2,2], pads: [0,30,0,30], dilations: [6,6], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1,23,176], formula: *f21, view: channels-last}
  expect: {shape: [1,2,45,16], digest: "00dfbb95cfeb452cf320e6d0dd7981d395b1362625607876bf62e6733497019c"}
- id: col2im/layers/g2-c2-in12x66-k3x3-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [12,66], kernel_shape: [3,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,640,18], formula: *f7, view: channels-last}
  expect: {shape: [1,12,66,2], digest: "7b62e1cfc6f5e8e31361ab85e7ee241bd1064f754fed5e645e14386348a8ef40"}
- id: col2im/layers/n3-g2-c2-in8x71-k3x3-s2x2-p1x1-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {image_shape: [8,71], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3,144,18], formula: *f1}
  out: *o3
  expect: {shape: [3,8,71,2], digest: "7207fcc026bc6dff62712cc1bb09134d253e68b17af8341810bd64abbda7f3c9"}
- id: col2im/layers/g48-c48-in13x13-k5x5-s3x3-d3x3-nhwc-x-stepped-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [13,13], kernel_shape: [5,5], strides: [3,3], dilations: [3,3], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1,1,1200], formula: *f4, view: transposed}
  out: *o4
  expect: {shape: [1,13,13,48], digest: "2053269cd02281cf63630ba7b2e4c6b4b2a6b064ac59bce4e70bb7e625aa593b"}
- id: col2im/layers/c64-in2x56-k2x2-s2x2-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [2,56], kernel_shape: [2,2], strides: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,28,256], formula: *f1}
  out: *o2
  expect: {shape: [1,2,56,64], digest: dacd824eede1955a630f93009ec497d25d2ce09027fcf2b2728473a70b7f4c7d}
- id: col2im/layers/c8-in17x41-k1x5-s1x5-nhwc-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {image_shape: [17,41], kernel_shape: [1,5], strides: [1,5], layout: nhwc}
  inputs:
    cols: {shape: [1,136,40], formula: *f17}
  expect: {shape: [1,17,41,8], digest: "44252f3e92fbd48c3a43709d390fac3477e5bcdf763ca80b6a74a4648ed3c08b"}
- id: col2im/layers/n16-c3-in1x5-k5x5-s2x2-p2x1to2x0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [1,5], kernel_shape: [5,5], strides: [2,2], pads: [2,1,2,0]}
  inputs:
    cols: {shape: [16,75,1], formula: *f23}
  expect: {shape: [16,3,1,5], digest: "5dd3620792fa1f40eac887f1e7316192ee53fa7d2819e98f54f92a212b608c40"}
- id: col2im/layers/c128-in4x4-k4x4-s4x4-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [4,4], kernel_shape: [4,4], strides: [4,4], layout: nhwc}
  inputs:
    cols: {shape: [1,1,2048], formula: *f3, view: channels-last}
  expect: {shape: [1,4,4,128], digest: "145f8d27775bc7d9889e5484b1323baa789bc1a9edf47edc47c0694f0f9998cc"}
- id: col2im/layers/c32-in2x3x32-k1x1x1-p0x2x0to1x2x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {image_shape: [2,3,32], kernel_shape: [1,1,1], pads: [0,2,0,1,2,1]}
  inputs:
    cols: {shape: [1,32,693], formula: *f10}
  expect: {shape: [1,32,2,3,32], digest: ba43229aefdc08cd9bcf28e331aa7f9f5df5e23a3d7243ca94b83bdc19d56074}
- id: col2im/layers/n16-c20-in1x4-k1x1-s3x2-p1x0to1x1-x-channels-last-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [1,4], kernel_shape: [1,1], strides: [3,2], pads: [1,0,1,1]}
  inputs:
    cols: {shape: [16,20,3], formula: *f7, view: stepped}
  out: *o3
  expect: {shape: [16,20,1,4], digest: "84ff92691f909a05b224e1c56abb4864f01b4f8e3c854e4bb4c7baf1d3f6d652"}
- id: col2im/layers/c1-in68x8-k5x5-s2x2-p2x2-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [68,8], kernel_shape: [5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    cols: {shape: [1,25,136], formula: *f3}
  out: &o10 {view: offset}
  expect: {shape: [1,1,68,8], digest: "7057c1d90b6c4f847fea17e97366f29e5065bc6964a2da1e72089e37dd70686b"}
- id: col2im/layers/g9-c9-in3x47-k5x5-p0x2to2x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [3,47], kernel_shape: [5,5], pads: [0,2,2,1], groups: 9}
  inputs:
    cols: {shape: [1,225,46], formula: *f9, view: channels-last}
  expect: {shape: [1,9,3,47], digest: d2b3a5e4ef91f4912a2cdb25eec2cb2eb92e4a11f18ff06f3bad4245e6ca5b1f}
- id: col2im/layers/c21-in35x16-k1x1-s2x1-p2x6
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [35,16], kernel_shape: [1,1], strides: [2,1], pads: [2,6,2,6]}
  inputs:
    cols: {shape: [1,21,560], formula: *f6}
  expect: {shape: [1,21,35,16], digest: "5a5629690b13c7fe5467dc031dc414ea07c0d960aef305430deefef46f056499"}
- id: col2im/layers/c1-in33x79-k3x3-s2x2-d2x2-p0x1to3x2-nhwc-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [33,79], kernel_shape: [3,3], strides: [2,2], pads: [0,1,3,2], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,624,9], formula: *f5, view: channels-last}
  out: *o6
  expect: {shape: [1,33,79,1], digest: eb8f5d7a60c085f1da3584b0e06cbb72218209a50b0b72ad626a0bf2349fca1d}
- id: col2im/layers/c4-in5x69-k5x5-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [5,69], kernel_shape: [5,5]}
  inputs:
    cols: {shape: [1,100,65], formula: *f6, view: channels-last}
  out: *o4
  expect: {shape: [1,4,5,69], digest: f1450ae78bf491e19206d3f76e340f67e029be573e59716dd53793dd06be3003}
- id: col2im/layers/c37-in8x15-k1x1-p1x1to1x0-nhwc-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [8,15], kernel_shape: [1,1], pads: [1,1,1,0], layout: nhwc}
  inputs:
    cols: {shape: [1,160,37], formula: *f8, view: offset}
  out: *o1
  expect: {shape: [1,8,15,37], digest: "97ead624ed777105e22ea6507fd9d98173118f0fc125cf025ac0bdc8cec82e70"}
- id: col2im/layers/g16-c1024-in3-k5-p0to2-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [3], kernel_shape: [5], pads: [0,2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1,1,5120], formula: *f12, view: channel-slice}
  expect: {shape: [1,3,1024], digest: c271c5ddbb0f8c70577c785b782d6fd5642311ea89b8905888df9f44b50e80f9}
- id: col2im/layers/c96-in1x1-k7x7-p3x3-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,1], kernel_shape: [7,7], pads: [3,3,3,3]}
  inputs:
    cols: {shape: [1,4704,1], formula: *f18, view: channels-last}
  expect: {shape: [1,96,1,1], digest: e3114a633345b3123219a14c80d1f15ab611e2703c42ee8d16ef27f1874f35bf}
- id: col2im/layers/n3-g2-c2-in1x15x45-k1x1x7-s2x2x2-p0x0x3-nhwc-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [1,15,45], kernel_shape: [1,1,7], strides: [2,2,2], pads: [0,0,3,0,0,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3,184,14], formula: *f7, view: transposed}
  out: *o2
  expect: {shape: [3,1,15,45,2], digest: cd57ef8a13c3a7357d5a266bcb6b2bbf45c49cd960d11e78d166369c6d1b6238}
- id: col2im/layers/n8-g16-c16-in10x4-k7x1-s2x2-d2x2-p0x1to3x1-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [10,4], kernel_shape: [7,1], strides: [2,2], pads: [0,1,3,1], dilations: [2,2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8,3,112], formula: *f20}
  out: *o3
  expect: {shape: [8,10,4,16], digest: "201c57dc6d38fd0e72a3c443a025b8a2cb446960a5797acba5d5eaacf62982da"}
- id: col2im/layers/c256-in4-k6-p2-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [4], kernel_shape: [6], pads: [2,2]}
  inputs:
    cols: {shape: [1,1536,3], formula: *f6}
  out: *o6
  expect: {shape: [1,256,4], digest: "56bee9f1d6c3fa5ed443f499cff1aab8c67792875d1fc78e1445de03ef58525d"}
- id: col2im/layers/n8-g48-c48-in1x1-k5x5-p2x2-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [1,1], kernel_shape: [5,5], pads: [2,2,2,2], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [8,1,1200], formula: *f2}
  out: *o1
  expect: {shape: [8,1,1,48], digest: "8ed967e21a99c3c52cc112667f3a234f7a226ded76e1df344a02e7ae7ab30837"}
- id: col2im/layers/n9-c3-in1x55-k11x1-s2x2-p5x0-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,55], kernel_shape: [11,1], strides: [2,2], pads: [5,0,5,0]}
  inputs:
    cols: {shape: [9,33,28], formula: *f8}
  out: *o3
  expect: {shape: [9,3,1,55], digest: "6d73f06340ccdf4fe6b93eeee7484c60fe15238b084373749fcf38f0de8fa6d2"}
- id: col2im/layers/g3-c9-in3x221-k3x3-s3x3-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [3,221], kernel_shape: [3,3], strides: [3,3], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1,73,81], formula: *f8, view: channels-last}
  out: *o1
  expect: {shape: [1,3,221,9], digest: "0ba8ba5f2ccd27eeb3e9c826b40b62d14dc8cef6548eb2061d6c362118337c7e"}
- id: col2im/layers/n3-g2-c2-in10x63-k2x2-s2x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {image_shape: [10,63], kernel_shape: [2,2], strides: [2,2], groups: 2}
  inputs:
    cols: {shape: [3,8,155], formula: *f24}
  expect: {shape: [3,2,10,63], digest: cf303d44640e0173ee6f629cb368d66592280dd8ffebb7c7cea3f15f0cc7989d}
- id: col2im/layers/g2-c128-in3x3x3-k3x3x3-nhwc-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [3,3,3], kernel_shape: [3,3,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,1,3456], formula: *f6, view: transposed}
  out: *o3
  expect: {shape: [1,3,3,3,128], digest: "87dcd8dce44503ab7659ffbf465e37c4212c5600bd0b9d3ffa498ee679156842"}
- id: col2im/layers/n17-g33-c33-in1-k3-d4-p4-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [4,4], dilations: [4], groups: 33}
  inputs:
    cols: {shape: [17,99,1], formula: *f13, view: channels-last}
  out: *o3
  expect: {shape: [17,33,1], digest: abc45c382e644b5ac5ad82346420b87db903dcd562b959ebf256efe2513ec078}
- id: col2im/layers/c1-in1x35x76-k1x1x1-nhwc-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [1,35,76], kernel_shape: [1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [1,2660,1], formula: *f6, view: channels-last}
  out: *o4
  expect: {shape: [1,1,35,76,1], digest: "6b3317f218be2ae0bb0ef50f0262a7cd4c8f9c956da58c41a1873afed5d829a3"}
- id: col2im/layers/g2-c64-in1x1x143-k1x1x1-s4x4x4
  clauses: *c1
  dtypes: [float32]
  attrs: {image_shape: [1,1,143], kernel_shape: [1,1,1], strides: [4,4,4], groups: 2}
  inputs:
    cols: {shape: [1,64,36], formula: *f3}
  expect: {shape: [1,64,1,1,143], digest: d4d2cf789e5305160040170c4188181061d5059894a3739a5a3dcb4a15096890}
- id: col2im/layers/n8-c77-in3x3-k3x3-s2x2-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [3,3], kernel_shape: [3,3], strides: [2,2]}
  inputs:
    cols: {shape: [8,693,1], formula: *f10}
  out: *o4
  expect: {shape: [8,77,3,3], digest: c6a1be9beb79c8f842c9db3bbf001c797729c9afe34490dd93cdbd42becad88e}
- id: col2im/layers/g3-c228-in1x32-k1x1-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [1,32], kernel_shape: [1,1], strides: [2,2], groups: 3}
  inputs:
    cols: {shape: [1,228,16], formula: *f16, view: channels-last}
  out: *o1
  expect: {shape: [1,228,1,32], digest: "59fe07ab6731c41317ea6d53b7ca436a47c32b4b54d4496df6c36b05dceb4897"}
- id: col2im/layers/g2-c8-in23x23-k1x1-x-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [23,23], kernel_shape: [1,1], groups: 2}
  inputs:
    cols: {shape: [1,8,529], formula: *f20, view: channels-last}
  out: *o10
  expect: {shape: [1,8,23,23], digest: "3437a00f55b7542d46908fc9a9cd14df8d5a87dd3b2686efcf6d447d8d2089b0"}
- id: col2im/layers/n17-c1-in65x2-k7x1-s2x2-d2x2-p6x0-nhwc-x-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [65,2], kernel_shape: [7,1], strides: [2,2], pads: [6,0,6,0], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [17,33,7], formula: *f21, view: transposed}
  out: *o3
  expect: {shape: [17,65,2,1], digest: a37248abcf14364e6c4af5c1c58ec85e675f015b9bd330b6b4f2031f9b1a5c67}
- id: col2im/layers/c69-in1x45-k4x1-s2x2-p1x0to2x0-nhwc-x-stepped-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [1,45], kernel_shape: [4,1], strides: [2,2], pads: [1,0,2,0], layout: nhwc}
  inputs:
    cols: {shape: [1,23,276], formula: *f17, view: channel-slice}
  out: *o4
  expect: {shape: [1,1,45,69], digest: a89f6b6b5be06219d8a1bceaacb123e539e740209b1950739c59bcbd5f45e3d3}
- id: col2im/layers/n8-c1-in65x16-k1x1-s2x1-p2x8-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [65,16], kernel_shape: [1,1], strides: [2,1], pads: [2,8,2,8], layout: nhwc}
  inputs:
    cols: {shape: [8,1120,1], formula: *f11}
  expect: {shape: [8,65,16,1], digest: dd06ad0d044946efc86ef15aedb4a30ab608357146b63a5d38cf2f0c00495149}
- id: col2im/layers/n16-c1-in18x8-k1x4-d4x4-p0x6-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [18,8], kernel_shape: [1,4], pads: [0,6,0,6], dilations: [4,4]}
  inputs:
    cols: {shape: [16,4,144], formula: *f7}
  out: *o6
  expect: {shape: [16,1,18,8], digest: b17d74c4f343178f13f7e77bb698871d385f569a308fdbbd370743e616bf8c82}
- id: col2im/layers/n16-c1-in64-k5-nhwc-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [5], layout: nhwc}
  inputs:
    cols: {shape: [16,60,5], formula: *f23, view: channel-slice}
  expect: {shape: [16,64,1], digest: "6342dbc9a9c3392e82e8288a06c34b79bfe43dba2bdee7dfbfdb0a031793399e"}
- id: col2im/layers/c31-in6x8-k7x7-p1x0to0x1
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [6,8], kernel_shape: [7,7], pads: [1,0,0,1]}
  inputs:
    cols: {shape: [1,1519,3], formula: *f7}
  out: *o1
  expect: {shape: [1,31,6,8], digest: "2ee2b69aecb1ac88eb5e9e1cc7698f45735efe2045b45b963f73638b4840b421"}
- id: col2im/layers/n8-c32-in8x2-k3x3-s2x2-p1x1-nhwc
  clauses: *c7
  dtypes: [float16]
  attrs: {image_shape: [8,2], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [8,4,288], formula: *f5}
  expect: {shape: [8,8,2,32], digest: c7d2765565a90f059d1b939d8cb470c19c712b5d75c192a7769a5b153c04983b}
- id: col2im/layers/g16-c16-in16x16-k3x3-s4x4-nhwc-x-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [16,16], kernel_shape: [3,3], strides: [4,4], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1,16,144], formula: *f20}
  out: *o10
  expect: {shape: [1,16,16,16], digest: "8943f8c9b2125e323730ae873ee2633b867766a53814cbc088fc1be9323dbfca"}
- id: col2im/layers/n8-c32-in1x8-k3x3-s3x3-p1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {image_shape: [1,8], kernel_shape: [3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    cols: {shape: [8,288,3], formula: *f16}
  expect: {shape: [8,32,1,8], digest: "5086e8521968e8ea58ebf2551978c66a877f32913065c21fa1943ed36dc0f189"}
- id: col2im/layers/c8-in11x47-k3x3-s2x2-d2x4-p2x4
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [11,47], kernel_shape: [3,3], strides: [2,2], pads: [2,4,2,4], dilations: [2,4]}
  inputs:
    cols: {shape: [1,72,144], formula: *f4}
  expect: {shape: [1,8,11,47], digest: c696ebef06c8b626ba3d39c1afeda371ddc1189fc492ae8384d8ae64290e732e}
- id: col2im/layers/g48-c48-in61-k3-s3-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [61], kernel_shape: [3], strides: [3], groups: 48}
  inputs:
    cols: {shape: [1,144,20], formula: *f10}
  out: *o4
  expect: {shape: [1,48,61], digest: "62265daaab2541ef1594d6defc93d645e01a4680b099b34b2a36bf1426216053"}
- id: col2im/layers/n8-c1-in8x80-k1x1-nhwc-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [8,80], kernel_shape: [1,1], layout: nhwc}
  inputs:
    cols: {shape: [8,640,1], formula: *f5, view: offset}
  expect: {shape: [8,8,80,1], digest: "9e7c4c32deeb2fa051411274a542142f913c2d3fe28cda7989deb2288f264183"}
- id: col2im/layers/n3-c69-in8x8-k1x1-s3x3-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [8,8], kernel_shape: [1,1], strides: [3,3]}
  inputs:
    cols: {shape: [3,69,9], formula: *f19, view: channel-slice}
  expect: {shape: [3,69,8,8], digest: "09e1e059f94131501c8f4f90d847b642751ff0cfa11e36c618b50792176c5bd9"}
- id: col2im/layers/c1-in13x64-k1x4-x-channels-last-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [13,64], kernel_shape: [1,4]}
  inputs:
    cols: {shape: [1,4,793], formula: *f3, view: stepped}
  out: *o3
  expect: {shape: [1,1,13,64], digest: "72c5e4de52ecf4b973f4a50f2960b7ce26e0800b5d0555682d3ebcd2de34e1f5"}
- id: col2im/layers/n16-g2-c2-in3x3x3-k3x3x3-s3x3x3-nhwc-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [3,3,3], kernel_shape: [3,3,3], strides: [3,3,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16,1,54], formula: *f18, view: channels-last}
  expect: {shape: [16,3,3,3,2], digest: "42cdec93e361fbf1cfda4ca1edbfe9d3d8c2087916f5d97db03578b7ffaecd0a"}
- id: col2im/layers/g2-c32-in9x27-k4x11-s2x2-d3x3-p1x2to0x2-nhwc-x-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [9,27], kernel_shape: [4,11], strides: [2,2], pads: [1,2,0,2], dilations: [3,3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,1,1408], formula: *f11}
  out: *o10
  expect: {shape: [1,9,27,32], digest: "1eec12e4cab55e72154fa2137c88963c52830e68c23a8a5077b1266c125b2bc3"}
- id: col2im/layers/n3-c45-in45-k1-s2-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [45], kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    cols: {shape: [3,23,45], formula: *f8}
  out: *o3
  expect: {shape: [3,45,45], digest: "225172c024777e9b83353eebf402df5c7b94620a8fd903078d2c7d8432938c16"}
- id: col2im/layers/g16-c16-in1x8x3-k2x9x6-s4x4x4-d2x2x2-p1x8x5-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {image_shape: [1,8,3], kernel_shape: [2,9,6], strides: [4,4,4], pads: [1,8,5,1,8,5], dilations: [2,2,2], groups: 16}
  inputs:
    cols: {shape: [1,1728,2], formula: {seed: 2, low: -5, high: 5}, view: channels-last}
  out: *o2
  expect: {shape: [1,16,1,8,3], digest: e80232b4d18d0bb7e794be263ba937626f383f9917d4b8a737ba893a8f752293}
- id: col2im/layers/c3-in11x64-k11x3-s11x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [11,64], kernel_shape: [11,3], strides: [11,3]}
  inputs:
    cols: {shape: [1,99,21], formula: *f5}
  expect: {shape: [1,3,11,64], digest: a4571b6cb14fa5184e0ce1727236df3dee62df48bc58b365aaae78b04532b7f9}
- id: col2im/layers/n3-c1-in11x69-k3x3-s3x3-p0x1to8x1-x-offset-y-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [11,69], kernel_shape: [3,3], strides: [3,3], pads: [0,1,8,1]}
  inputs:
    cols: {shape: [3,9,138], formula: *f1, view: offset}
  out: *o10
  expect: {shape: [3,1,11,69], digest: "2ebc772c1bc91c427cf153cac26144a699d43d9470def0cb86e31f7fab17acc9"}
- id: col2im/layers/n8-c47-in1-k2-s2-p1to5-nhwc-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {image_shape: [1], kernel_shape: [2], strides: [2], pads: [1,5], layout: nhwc}
  inputs:
    cols: {shape: [8,3,94], formula: *f6, view: channel-slice}
  out: *o8
  expect: {shape: [8,1,47], digest: b5b91fd70e8cefe109d88202336e84304ece22e6994f5082b7e5b2eb7dc75e51}
- id: col2im/layers/n17-c4-in8x3-k4x4-s3x3-d6x6-p9x9-nhwc-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [8,3], kernel_shape: [4,4], strides: [3,3], pads: [9,9,9,9], dilations: [6,6], layout: nhwc}
  inputs:
    cols: {shape: [17,3,64], formula: *f2}
  out: *o8
  expect: {shape: [17,8,3,4], digest: "37357e118995039d3a962c97e8208586bd29480e848251c93e16db5a58e5cbda"}
- id: col2im/layers/n3-c32-in8x8-k7x7-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {image_shape: [8,8], kernel_shape: [7,7], strides: [2,2]}
  inputs:
    cols: {shape: [3,1568,1], formula: *f3}
  expect: {shape: [3,32,8,8], digest: b96f33c9340fec7fb3bdba16531bee7fabc46a5447658d0f81d17193dcf725f3}
- id: col2im/layers/n16-c64-in9-k3-d4-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [3], dilations: [4], layout: nhwc}
  inputs:
    cols: {shape: [16,1,192], formula: *f3, view: channels-last}
  out: *o3
  expect: {shape: [16,9,64], digest: ae69ba029132265dfeed82dc66e389cae2b421f3b2fa6325a6014be995b68a49}
- id: col2im/layers/n2-g9-c9-in65x8-k1x1-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [65,8], kernel_shape: [1,1], strides: [2,2], groups: 9}
  inputs:
    cols: {shape: [2,9,132], formula: *f9, view: channels-last}
  expect: {shape: [2,9,65,8], digest: "2ade87e3a580f7dfc204ed54fccb26a945598733ede8046a33916cc5e0ffe188"}
- id: col2im/layers/n3-c1-in1x142-k3x4-d4x1-p4x1-nhwc-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {image_shape: [1,142], kernel_shape: [3,4], pads: [4,1,4,1], dilations: [4,1], layout: nhwc}
  inputs:
    cols: {shape: [3,141,12], formula: *f3, view: stepped}
  out: *o3
  expect: {shape: [3,1,142,1], digest: c394dca120acf71cad64a2f55d147ff8c892514b70e39ab70a601016255a3d30}
- id: col2im/layers/c8-in41x41-k2x1-s3x1-d2x2-p0x0to1x4-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [41,41], kernel_shape: [2,1], strides: [3,1], pads: [0,0,1,4], dilations: [2,2], layout: nhwc}
  inputs:
    cols: {shape: [1,630,16], formula: *f23}
  expect: {shape: [1,41,41,8], digest: "0070597791c4147cb8a590bd291afb2151444e232e1a7cd00bac783eba3a158f"}
- id: col2im/layers/n8-g40-c40-in13-k4-s4-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [13], kernel_shape: [4], strides: [4], groups: 40}
  inputs:
    cols: {shape: [8,160,3], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [8,40,13], digest: c4af92dc09fa7ae7f23872aa95c1204cbc766087ec52168fdc431e1331e43daf}
- id: col2im/layers/n9-g48-c48-in1x1-k3x3-p1x1-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {image_shape: [1,1], kernel_shape: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    cols: {shape: [9,432,1], formula: *f24, view: channel-slice}
  expect: {shape: [9,48,1,1], digest: "96dc2b7e695de722154c6666a3e9768b46cbfa59bdb23ad9dfcbc348cb15afa8"}
- id: col2im/layers/n16-c77-in1x1-k3x3-p1x1-nhwc-x-transposed-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,1], kernel_shape: [3,3], pads: [1,1,1,1], layout: nhwc}
  inputs:
    cols: {shape: [16,1,693], formula: *f11, view: stepped}
  out: *o9
  expect: {shape: [16,1,1,77], digest: "4ca4ac79519b6aa0860d7662ce4c7079eecc0928f54eb4bffbbf60a73144773d"}
- id: col2im/layers/g9-c9-in34x4-k7x7-s2x1-p1x2to1x1-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {image_shape: [34,4], kernel_shape: [7,7], strides: [2,1], pads: [1,2,1,1], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1,15,441], formula: *f4}
  out: *o2
  expect: {shape: [1,34,4,9], digest: "45078e5e734bb54b0d295731b1b8c2a8c694822f3f5e0f69b1de52aff674baf6"}
- id: col2im/layers/g2-c94-in1x64-k1x1-nhwc-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [1,64], kernel_shape: [1,1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1,64,94], formula: *f11}
  out: *o3
  expect: {shape: [1,1,64,94], digest: d9e8a54ae4252915aa09ad3e6dffd7bae1da1d726e4054046b0d6438381f45cd}
- id: col2im/layers/g2-c62-in143-k3-s3
  clauses: *c1
  dtypes: [float16]
  attrs: {image_shape: [143], kernel_shape: [3], strides: [3], groups: 2}
  inputs:
    cols: {shape: [1,186,47], formula: *f5}
  expect: {shape: [1,62,143], digest: fd5a379f99729f1c44019bbed685b66ca92a7fe573580646411ccd003aaaa708}
- id: col2im/layers/n3-g36-c36-in1x1-k7x7-p3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {image_shape: [1,1], kernel_shape: [7,7], pads: [3,3,3,3], groups: 36}
  inputs:
    cols: {shape: [3,1764,1], formula: *f11}
  out: *o3
  expect: {shape: [3,36,1,1], digest: "8dbbdd6224fda1d4176771ed2d05fc0e71f367b6825531a6c556281474c9e1bc"}
- id: col2im/layers/n8-g16-c16-in8x1-k3x3-p1x1-nhwc-x-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {image_shape: [8,1], kernel_shape: [3,3], pads: [1,1,1,1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8,8,144], formula: *f13}
  out: *o8
  expect: {shape: [8,8,1,16], digest: "85ac6dfae33d21f38ccbd289d29cfd4614c770735b938ed78f004423d703c3ad"}
- id: col2im/layers/n16-c4-in8x3-k3x3-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {image_shape: [8,3], kernel_shape: [3,3]}
  inputs:
    cols: {shape: [16,36,6], formula: *f6}
  out: *o3
  expect: {shape: [16,4,8,3], digest: d6dc22aec4737279fc057b9a2395f711c64f452b3bf0dd9b5efcd8f74189a7c7}
- id: col2im/layers/g9-c9-in2x32-k5x5-p1x1to2x2-nhwc
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {image_shape: [2,32], kernel_shape: [5,5], pads: [1,1,2,2], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1,31,225], formula: *f1}
  out: *o1
  expect: {shape: [1,2,32,9], digest: "230d33beb3f464ae6588171b8a31efb3cf5f2b8d20fd1fe9e155166d1478e7de"}
- id: col2im/layers/g48-c48-in1x8x8-k1x1x1-s5x1x3-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {image_shape: [1,8,8], kernel_shape: [1,1,1], strides: [5,1,3], groups: 48}
  inputs:
    cols: {shape: [1,48,24], formula: *f6}
  out: {view: stepped, fill: finite}
  expect: {shape: [1,48,1,8,8], digest: a9214cffe515e04910bed07b564232f465a3ef5dc8a7016676a00fd73d235f83}
- id: col2im/layers/c46-in13x13-k3x3-s2x2-d6x6-p1x1to1x0-nhwc-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {image_shape: [13,13], kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,0], dilations: [6,6], layout: nhwc}
  inputs:
    cols: {shape: [1,2,414], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [1,13,13,46], digest: d2294a084cdcf00f601d925acea263e4e530135c97a5dc5c5dbd924515946521}
- id: col2im/layers/g48-c48-in3x45-k1x1-nhwc-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {image_shape: [3,45], kernel_shape: [1,1], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1,135,48], formula: *f11}
  expect: {shape: [1,3,45,48], digest: "99950287194715ea4067692c2fb934afe60beb9007f316a87216270b65450b92"}
