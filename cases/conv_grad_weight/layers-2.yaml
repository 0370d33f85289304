# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_weight
tags: [layers]
cases:
- id: conv_grad_weight/layers/c1to16-in19x32-k7x7-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 16, 19, 32], formula: {seed: 754, low: -1, high: 1}}
    x: {shape: [1, 1, 19, 32], formula: {seed: 755, low: -1, high: 1}}
  expect: {shape: [16, 1, 7, 7], digest: "31ef3e8eed7200ff41f8a7a6a38cc22e90d5cb7ff580d695af30c75f6aa592f7"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in65x47-k3x3-s3x3-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 1, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 6, 21, 15], formula: {seed: 293, low: -1, high: 1}}
    x: {shape: [3, 2, 65, 47], formula: {seed: 294, low: -1, high: 1}, view: stepped}
  expect: {shape: [6, 1, 3, 3], digest: "6f547da59c5004acb7015fbb92747a47524b64a8e6048119f751f3d183090128"}
- id: conv_grad_weight/layers/c3to3-in1x64x64-k1x1x1-s2x2x2-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 32, 32], formula: {seed: 505, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 1, 64, 64], formula: {seed: 506, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [3, 3, 1, 1, 1], digest: "90274c5c2d70a4473c149d4412e430b956bb3cd01711de03a25587f29a8ada6c"}
- id: conv_grad_weight/layers/g16-c16to16-in14x41-k1x6-p0x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 6], pads: [0, 2, 0, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 14, 40], formula: {seed: 443, low: -1, high: 1}}
    x: {shape: [1, 16, 14, 41], formula: {seed: 444, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 6], digest: "3b4fa5f75a5715613b0dc727fe2ff00b1f6348e3eef9a85c5bf3e2757c033ec6"}
- id: conv_grad_weight/layers/n16-c143to64-in4-k1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 143, 1]}
  inputs:
    dy: {shape: [16, 64, 4], formula: {seed: 75, low: -3, high: 3}}
    x: {shape: [16, 143, 4], formula: {seed: 76, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 143, 1], digest: "0cb64b37e84a6bfb6a85a12262ece2b9340d6cc22555ed01a0b97c155e2078e1"}
- id: conv_grad_weight/layers/n8-c32to64-in1x1x31-k5x1x1-s2x2x2-p2x0x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 5, 1, 1], strides: [2, 2, 2], pads: [2, 0, 0, 2, 0, 0]}
  inputs:
    dy: {shape: [8, 64, 1, 1, 16], formula: {seed: 208, low: -536870912, high: 536870912}}
    x: {shape: [8, 32, 1, 1, 31], formula: {seed: 209, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 32, 5, 1, 1], digest: e0f01e0569cfd079fd7f1395e7bcacfed235cc2bf418de97e4bb49429ef4ba17}
- id: conv_grad_weight/layers/g8-c8to8-in39x59-k3x3-s2x2-p0x0to1x0-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 0], groups: 8}
  inputs:
    dy: {shape: [1, 8, 19, 29], formula: {seed: 258, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 39, 59], formula: {seed: 259, low: -1, high: 1}, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: "026de8e556d4684d3ecf1ffec3bd34023da9700857da4f9b2d4b2b378354ce89"}
- id: conv_grad_weight/layers/n3-c32to16-in1x2x63-k1x3x6-s3x3x3-d2x2x2-p0x2x5-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 32, 1, 3, 6], strides: [3, 3, 3], pads: [0, 2, 5, 0, 2, 5], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 16, 1, 1, 21], formula: {seed: 192, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 32, 1, 2, 63], formula: {seed: 193, low: -3, high: 3}}
  expect: {shape: [16, 32, 1, 3, 6], digest: "8a0e4aa3d6b287c077fc2801d63b587ddb2bc4ee019ff2bdaafe4efff0dca147"}
- id: conv_grad_weight/layers/n16-c1to21-in8x128-k2x2-s2x2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [21, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 21, 4, 64], formula: {seed: 345, low: -1, high: 1}, view: transposed}
    x: {shape: [16, 1, 8, 128], formula: {seed: 346, low: -1, high: 1}}
  expect: {shape: [21, 1, 2, 2], digest: "57eac64e91f7c3fa820c808728c55d445897dbb8b0421940059d99316c62240e"}
- id: conv_grad_weight/layers/n8-g33-c33to66-in2x3x3-k4x4x4-s4x4x4-p1x1x1to1x0x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [66, 1, 4, 4, 4], strides: [4, 4, 4], pads: [1, 1, 1, 1, 0, 1], groups: 33}
  inputs:
    dy: {shape: [8, 66, 1, 1, 1], formula: {seed: 166, low: -5, high: 5}}
    x: {shape: [8, 33, 2, 3, 3], formula: {seed: 167, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [66, 1, 4, 4, 4], digest: bdb59a062ba14cdbb2459aecc6f00d5bb6228b77bdc1dec9d23b56c3754afbdd}
- id: conv_grad_weight/layers/c3to160-in1x68-k2x10-s3x3-p0x4to1x5-w-transposed-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [160, 3, 2, 10], strides: [3, 3], pads: [0, 4, 1, 5]}
  inputs:
    dy: {shape: [1, 160, 1, 23], formula: {seed: 613, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 3, 1, 68], formula: {seed: 614, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [160, 3, 2, 10], digest: "0e9d68d7e4b35c3690fb7e64ba98470d3f58f5f068794f533b8dfad2fcf702de"}
- id: conv_grad_weight/layers/c3to43-in2x179x4-k2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [43, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 43, 1, 178, 3], formula: {seed: 960, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 2, 179, 4], formula: {seed: 961, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [43, 3, 2, 2, 2], digest: c0c09162df39c27216eb8c7033b3bb43d0fbcefa7ac729c0f9469bce19f0fa5d}
- id: conv_grad_weight/layers/g4-c128to128-in4-k3-s3-w-transposed-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 32, 3], strides: [3], groups: 4}
  inputs:
    dy: {shape: [1, 128, 1], formula: {seed: 696, low: -8192, high: 8192}}
    x: {shape: [1, 128, 4], formula: {seed: 697, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [128, 32, 3], digest: f7bd31f49aa518947c313d42507e297e117d504e8613b04a58598b5ae191ab60}
- id: conv_grad_weight/layers/n3-c64to45-in8x8-k3x3-s2x2-p1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 64, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 45, 4, 4], formula: {seed: 285, low: -3, high: 3}}
    x: {shape: [3, 64, 8, 8], formula: {seed: 286, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [45, 64, 3, 3], digest: afabefb76f9b55832d592c6a5509da7076139b1442af6d9216413aa02ad9fd21}
- id: conv_grad_weight/layers/n3-g16-c16to128-in28x7-k10x3-d3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 1, 10, 3], dilations: [3, 3], groups: 16}
  inputs:
    dy: {shape: [3, 128, 1, 1], formula: {seed: 427, low: -3, high: 3}}
    x: {shape: [3, 16, 28, 7], formula: {seed: 428, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 1, 10, 3], digest: e5c9c79fe068bbbd14d7a2f8c70d048b4a0d162761497a0926633d2cc0e9ad99}
- id: conv_grad_weight/layers/g9-c9to9-in71x13-k7x7-s2x2-w-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 7, 7], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 33, 4], formula: {seed: 451, low: -3, high: 3}, view: offset}
    x: {shape: [1, 9, 71, 13], formula: {seed: 452, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 7, 7], digest: "7d249cf0edeba7d9b5f2ceb4d3dfd761da5d91eb76bfa0918a82c1f663caa330"}
- id: conv_grad_weight/layers/n2-c64to72-in54-k3-s2-p1-w-channel-slice-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [72, 64, 3], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 72, 27], formula: {seed: 568, low: -536870912, high: 536870912}}
    x: {shape: [2, 64, 54], formula: {seed: 569, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [72, 64, 3], digest: "7234f316e6e2fd3a9ed6dfdfc93e0f7b196c8695baa3c2c3178cc436206247ce"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in29-k5-d2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 5], dilations: [2], groups: 33}
  inputs:
    dy: {shape: [16, 33, 21], formula: {seed: 206, low: -2, high: 2}, view: channels-last}
    x: {shape: [16, 33, 29], formula: {seed: 207, low: -2, high: 2}}
  expect: {shape: [33, 1, 5], digest: "3885d50b874ff8c98d4eb1a47881fba36d743372ed42e400ac56c2bfde56d3f7"}
- id: conv_grad_weight/layers/g129-c129to129-in1x1-k3x3-p1x1-w-offset-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 3, 3], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1], formula: {seed: 187, low: -3, high: 3}}
    x: {shape: [1, 129, 1, 1], formula: {seed: 188, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [129, 1, 3, 3], digest: c3fcb7342ac95a2cfb9a715d86ea7dabee13be6704bd99fdc8eb704bb4c35607}
- id: conv_grad_weight/layers/c3to32-in27x21-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 27, 21], formula: {seed: 845, low: -1, high: 1}}
    x: {shape: [1, 3, 27, 21], formula: {seed: 846, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 3, 3, 3], digest: "82dd4841b437948529871846c78e3b3e61d87d8091a753f365307a280c90807d"}
- id: conv_grad_weight/layers/n16-g132-c132to132-in1x1-k1x1-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 1, 1, 1], groups: 132}
  inputs:
    dy: {shape: [16, 132, 1, 1], formula: {seed: 107, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 132, 1, 1], formula: {seed: 108, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [132, 1, 1, 1], digest: feb55986cab21902d31dcf2184de77812eaf6823c8be97e9c43f8a2873c8f569}
- id: conv_grad_weight/layers/g4-c32to116-in2x15-k3x3-s4x4-d2x2-p2x2-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [116, 8, 3, 3], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 116, 1, 4], formula: {seed: 83, low: -5, high: 5}, view: transposed}
    x: {shape: [1, 32, 2, 15], formula: {seed: 84, low: -5, high: 5}, view: channels-last}
  expect: {shape: [116, 8, 3, 3], digest: "600827d85342f31ba58da3ee224f084630bbbdb382d921a238ac1bf33565e240"}
- id: conv_grad_weight/layers/n3-g2-c26to64-in1x61-k3x4-s4x4-d1x4-p1x6-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 13, 3, 4], strides: [4, 4], pads: [1, 6, 1, 6], dilations: [1, 4], groups: 2}
  inputs:
    dy: {shape: [3, 64, 1, 16], formula: {seed: 842, low: -8192, high: 8192}}
    x: {shape: [3, 26, 1, 61], formula: {seed: 843, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [64, 13, 3, 4], digest: "5cc694fd91f399596b3c6c21ce9f586a66034dfd415011c8b46a05fabed5eaef"}
- id: conv_grad_weight/layers/n16-g2-c2to8-in1x11x11-k1x1x1-s3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 1, 1, 1], strides: [3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 8, 1, 4, 4], formula: {seed: 507, low: -3, high: 3}, view: channels-last}
    x:
      shape: [16, 2, 1, 11, 11]
      formula: {seed: 508, low: -536870912, high: 536870912}
      view: channels-last
  out: {view: channels-last, fill: finite}
  expect:
    shape: [8, 1, 1, 1, 1]
    data: |
      -1122722730 -12390083920 25498124979 -19729336108 -5081316580 -22133098782 6658415433 -10517354111
- id: conv_grad_weight/layers/n3-g48-c48to144-in1x1x46-k1x1x1-s2x2x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 1, 1, 1], strides: [2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 144, 1, 1, 23], formula: {seed: 880, low: -3, high: 3}}
    x: {shape: [3, 48, 1, 1, 46], formula: {seed: 881, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [144, 1, 1, 1, 1], digest: "252c2759226cb8b9263a471b337cc794a95cdd82dee90d85c1b25bba9402500c"}
- id: conv_grad_weight/layers/n3-c13to1-in37x37-k1x4-s2x1-p4x4to0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 13, 1, 4], strides: [2, 1], pads: [4, 4, 0, 1]}
  inputs:
    dy: {shape: [3, 1, 21, 39], formula: {seed: 565, low: -1, high: 1}}
    x: {shape: [3, 13, 37, 37], formula: {seed: 566, low: -1, high: 1}}
  expect: {shape: [1, 13, 1, 4], digest: "6525bd9585d576de00f6014e092fde4616e85308abbffb7803847791adc39ca7"}
- id: conv_grad_weight/layers/g16-c16to16-in65x8-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 65, 8], formula: {seed: 247, low: -1, high: 1}}
    x: {shape: [1, 16, 65, 8], formula: {seed: 248, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "695fb8b275b299cfa964ad655d2c3270ca5c9454657a74587fd5db365a6d8460"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in8x140-k5x5-s2x1-d2x2-p1x2to0x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 5, 5], strides: [2, 1], pads: [1, 2, 0, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 136], formula: {seed: 633, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 2, 8, 140], formula: {seed: 634, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 5, 5], digest: f5a8703b8178605affea72e9c47a00cb4601bda78e395788bdac8a23450444e9}
- id: conv_grad_weight/layers/n17-g16-c16to16-in4x4-k3x3-s3x3-p2x4to2x2-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], pads: [2, 4, 2, 2], groups: 16}
  inputs:
    dy: {shape: [17, 16, 2, 3], formula: {seed: 19, low: -3, high: 3}}
    x: {shape: [17, 16, 4, 4], formula: {seed: 20, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3, 3], digest: ee1e8ae6c9221ca637908b0c32d662f850e07d0ec848c1cb6d69303d26085d40}
- id: conv_grad_weight/layers/c1to64-in5x268-k7x7-s2x2-p1x1to2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 7, 7], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 133], formula: {seed: 621, low: -3, high: 3}}
    x: {shape: [1, 1, 5, 268], formula: {seed: 622, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [64, 1, 7, 7], digest: "06333e21f07dcf08aaa8168c2e6f5189952f7413eb6a710c9921c6d48d748ab7"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in8x8-k3x3-s3x3-p0x0to1x1-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], pads: [0, 0, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 3, 3], formula: {seed: 875, low: -2, high: 2}}
    x: {shape: [16, 16, 8, 8], formula: {seed: 876, low: -2, high: 2}}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: ef10b3b973584311bab36e6a852f86210422a902495c4711f58407a579b6a386}
- id: conv_grad_weight/layers/g48-c48to48-in15x1x32-k1x1x1-s2x2x2-p1x2x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 1, 1, 1], strides: [2, 2, 2], pads: [1, 2, 4, 1, 2, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 9, 3, 20], formula: {seed: 972, low: -1, high: 1}}
    x: {shape: [1, 48, 15, 1, 32], formula: {seed: 973, low: -1, high: 1}}
  expect: {shape: [48, 1, 1, 1, 1], digest: "6abbda1ef9e8a91ce0627e0c1bfe83daeab90a3da3e031c57c12bd435e3bc01b"}
- id: conv_grad_weight/layers/n3-c8to1-in40x40-k2x2-d4x4-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 8, 2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [3, 1, 36, 36], formula: {seed: 14, low: -1, high: 1}}
    x: {shape: [3, 8, 40, 40], formula: {seed: 15, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 8, 2, 2], digest: "61da5f93adc004a8b9419eba311cf9f9887f94c6a25b41c513b691390c3bd8a3"}
- id: conv_grad_weight/layers/g48-c48to192-in7-k5-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 1, 5], groups: 48}
  inputs:
    dy: {shape: [1, 192, 3], formula: {seed: 830, low: -8192, high: 8192}}
    x: {shape: [1, 48, 7], formula: {seed: 831, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [192, 1, 5], digest: "7a727ab4fccd7a135678468907a2c376944173019928f1756f6f900c8b1d45dc"}
- id: conv_grad_weight/layers/g33-c33to132-in1x1x32-k5x5x5-s2x2x2-d3x3x3-p6x6x6-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 1, 5, 5, 5], strides: [2, 2, 2], pads: [6, 6, 6, 6, 6, 6], dilations: [3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 132, 1, 1, 16], formula: {seed: 288, low: -8192, high: 8192}}
    x: {shape: [1, 33, 1, 1, 32], formula: {seed: 289, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [132, 1, 5, 5, 5], digest: "15be96467e6c893324febf182ef87f0c61e891c10c258cbf5a426c7abd0d4ce7"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in2x61-k5x5-s2x2-p1x1to2x2-w-transposed-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 30], formula: {seed: 211, low: -3, high: 3}}
    x: {shape: [3, 33, 2, 61], formula: {seed: 212, low: -3, high: 3}, view: transposed}
  out: {view: transposed}
  expect: {shape: [33, 1, 5, 5], digest: ff7f4190410c44936bc19f18219d07e0e7243b4a045064c19cfed6195a86273b}
- id: conv_grad_weight/layers/n17-g48-c48to48-in3-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3], strides: [3], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1], formula: {seed: 229, low: -5, high: 5}, view: channels-last}
    x: {shape: [17, 48, 3], formula: {seed: 230, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 3], digest: "22f1e46286c87643d0f64cef375a1f5ee92f9172fa6e2e6d154f3ec5d23e949d"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in65x13-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 65, 13], formula: {seed: 143, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 65, 13], formula: {seed: 144, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: c9ea01df649154e3e155fc0319b60813961e7d1d8a6d99d5c8c0f3c5081efa22}
- id: conv_grad_weight/layers/n16-g2-c54to130-in2x2-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [130, 27, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 130, 2, 2], formula: {seed: 323, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 54, 2, 2], formula: {seed: 324, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [130, 27, 1, 1], digest: "044742981791c5fc35abbde8f78e4e7f306e311a9d46db532fe8d4d0ca555e57"}
- id: conv_grad_weight/layers/n8-g2-c64to64-in1x34x1-k1x1x1-s2x2x1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 1, 1, 1], strides: [2, 2, 1], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 17, 1], formula: {seed: 292, low: -8192, high: 8192}}
    x: {shape: [8, 64, 1, 34, 1], formula: {seed: 293, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [64, 32, 1, 1, 1], digest: "05960d7a1474ba0f8dc6112b6947ca4140477e669bb1324915874c24800e1dc9"}
- id: conv_grad_weight/layers/n8-g2-c6to256-in12x12-k1x1-s5x4-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [256, 3, 1, 1], strides: [5, 4], groups: 2}
  inputs:
    dy: {shape: [8, 256, 3, 3], formula: {seed: 701, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 6, 12, 12], formula: {seed: 702, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [256, 3, 1, 1], digest: "326f5f2922452d21883a2437e586871afa1b06e05a3c41bd6b39818657bc9a77"}
- id: conv_grad_weight/layers/n17-c64to32-in1x1-k5x5-p2x2-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 64, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 21, low: -5, high: 5}, view: padded-rows}
    x: {shape: [17, 64, 1, 1], formula: {seed: 22, low: -5, high: 5}}
  expect: {shape: [32, 64, 5, 5], digest: "2878ec9bd5b6406b56b9da58ea327c6b3257e9ee82800ff1ab857e9bfaecf03b"}
- id: conv_grad_weight/layers/n8-c8to3-in16x16-k3x3-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 8, 3, 3]}
  inputs:
    dy: {shape: [8, 3, 14, 14], formula: {seed: 71, low: -1, high: 1}}
    x: {shape: [8, 8, 16, 16], formula: {seed: 72, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 8, 3, 3], digest: "8428c4ee7a3db1db56f32f9a3dd5067f9909a04238890cfb6cac159f60a02ef3"}
- id: conv_grad_weight/layers/c79to3-in1x8x29-k1x1x1-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 79, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 8, 29], formula: {seed: 574, low: -2, high: 2}}
    x: {shape: [1, 79, 1, 8, 29], formula: {seed: 575, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [3, 79, 1, 1, 1], digest: "342ae933ba91d1267c322885454e92ccaca8d46f8cbade5b32edcc514ab7ea73"}
- id: conv_grad_weight/layers/n8-c128to32-in8x4-k1x1-s3x3-d2x2-p0x1to3x3-w-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 128, 1, 1], strides: [3, 3], pads: [0, 1, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 4, 3], formula: {seed: 258, low: -8192, high: 8192}}
    x: {shape: [8, 128, 8, 4], formula: {seed: 259, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [32, 128, 1, 1], digest: "0653f9ce96bb8470f3736f0596a96d4362c7cd889791bea14256a4832845643f"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in38x38-k1x4-s3x1-d2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 4], strides: [3, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 13, 32], formula: {seed: 921, low: -1, high: 1}}
    x: {shape: [16, 2, 38, 38], formula: {seed: 922, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 1, 4], data: -58 -118 -22 -8 -46 -6 -156 62}
- id: conv_grad_weight/layers/c1to320-in4x13-k5x5-s4x4-d4x4-p6x6to7x7-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [320, 1, 5, 5], strides: [4, 4], pads: [6, 6, 7, 7], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 320, 1, 3], formula: {seed: 480, low: -536870912, high: 536870912}}
    x: {shape: [1, 1, 4, 13], formula: {seed: 481, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [320, 1, 5, 5], digest: "8adc30efb19c03437116d801a122fb07359acc02034763218826615c107357d7"}
- id: conv_grad_weight/layers/n21-c3to128-in1x1-k5x1-s2x2-p2x5to3x1-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 5, 1], strides: [2, 2], pads: [2, 5, 3, 1]}
  inputs:
    dy: {shape: [21, 128, 1, 4], formula: {seed: 721, low: -3, high: 3}, view: channel-slice}
    x: {shape: [21, 3, 1, 1], formula: {seed: 722, low: -8192, high: 8192}}
  expect: {shape: [128, 3, 5, 1], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/g33-c33to33-in66x3-k1x1-s2x2-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 1, 1], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 33, 2], formula: {seed: 561, low: -3, high: 3}}
    x: {shape: [1, 33, 66, 3], formula: {seed: 562, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [33, 1, 1, 1], digest: f3fbe6df76e2ea0764d67281974c58498594de6c8f820996989adec2644738ce}
- id: conv_grad_weight/layers/n16-c1to37-in64-k1-s2-w-padded-rows-x-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 1, 1], strides: [2]}
  inputs:
    dy: {shape: [16, 37, 32], formula: {seed: 48, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 1, 64], formula: {seed: 49, low: -1, high: 1}, view: padded-rows}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [37, 1, 1], digest: ad5f2ac489ee88957c04d37056f85ac0f85979d12ae31ea12b603abab8ebbb1c}
- id: conv_grad_weight/layers/n16-c64to96-in3x3-k2x2-s5x1-d2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 64, 2, 2], strides: [5, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 96, 1, 1], formula: {seed: 670, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16, 64, 3, 3], formula: {seed: 671, low: -3, high: 3}}
  expect: {shape: [96, 64, 2, 2], digest: ad7ae20d11c99e211b94a368d5e31067799fb3875489cbdf022cde6743186741}
- id: conv_grad_weight/layers/n16-c69to64-in1x2x8-k1x1x1-s3x3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 69, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 3], formula: {seed: 253, low: -3, high: 3}}
    x: {shape: [16, 69, 1, 2, 8], formula: {seed: 254, low: -3, high: 3}}
  expect: {shape: [64, 69, 1, 1, 1], digest: d97e11a3beff739e5dff43ab1977fae762af330ef2dd56cba68ca87de32190eb}
- id: conv_grad_weight/layers/g8-c32to72-in2x64-k3x3-s3x1-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [72, 4, 3, 3], strides: [3, 1], pads: [0, 0, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 72, 1, 63], formula: {seed: 866, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 2, 64], formula: {seed: 867, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [72, 4, 3, 3], digest: a37b049f08951f111eb1643e2caa21a76b1f8c93978f33051e41d96f36ba6e55}
- id: conv_grad_weight/layers/g8-c8to1024-in13x13-k1x11-s3x3-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1024, 1, 1, 11], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 1024, 5, 1], formula: {seed: 506, low: -5, high: 5}, view: offset}
    x: {shape: [1, 8, 13, 13], formula: {seed: 507, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1024, 1, 1, 11], digest: a632b6c979c6ce9caeb55d41507c541610b52e89a38c03fa8c06b9907619409d}
- id: conv_grad_weight/layers/c69to64-in3x31-k2x2-d3x3-p0x0to1x1-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 69, 2, 2], pads: [0, 0, 1, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 29], formula: {seed: 32, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 69, 3, 31], formula: {seed: 33, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [64, 69, 2, 2], digest: "5416cd161d4bc5ea4349e90ae88de45ac470e483f27e09b876c5a9feecbf8be4"}
- id: conv_grad_weight/layers/n3-c1to3-in8x263-k10x3-s2x2-p4x1-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 10, 3], strides: [2, 2], pads: [4, 1, 4, 1]}
  inputs:
    dy: {shape: [3, 3, 4, 132], formula: {seed: 853, low: -1, high: 1}}
    x: {shape: [3, 1, 8, 263], formula: {seed: 854, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [3, 1, 10, 3], digest: "68224214c833ad50f9b382be17f9b5905f4479a8dab68417001422c9b4284582"}
- id: conv_grad_weight/layers/g48-c48to48-in65x3-k5x5-s4x4-p2x2-w-offset-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5], strides: [4, 4], pads: [2, 2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 17, 1], formula: {seed: 502, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 48, 65, 3], formula: {seed: 503, low: -5, high: 5}, view: channels-last}
  out: {view: offset}
  expect: {shape: [48, 1, 5, 5], digest: "21073657dd9da75533bc8a4b8429bc43cb592756a92548b293aa0f39fb85f735"}
- id: conv_grad_weight/layers/n16-g9-c9to27-in32-k4-p0to1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [27, 1, 4], pads: [0, 1], groups: 9}
  inputs:
    dy: {shape: [16, 27, 30], formula: {seed: 700, low: -536870912, high: 536870912}}
    x: {shape: [16, 9, 32], formula: {seed: 701, low: -3, high: 3}}
  expect: {shape: [27, 1, 4], digest: "38df10d7ec4003d70b6cf4cc35c3db722e83512b392e23e6d1d84ad4f67a65ae"}
- id: conv_grad_weight/layers/n16-g4-c188to4-in2x1x3-k5x1x5-s2x2x2-p1x0x1to2x0x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 47, 5, 1, 5], strides: [2, 2, 2], pads: [1, 0, 1, 2, 0, 2], groups: 4}
  inputs:
    dy: {shape: [16, 4, 1, 1, 1], formula: {seed: 829, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 188, 2, 1, 3], formula: {seed: 830, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [4, 47, 5, 1, 5], digest: "70c1bf53acae824018ccab4986e6e53af5bd62ca4305fa5add743b3455783bff"}
- id: conv_grad_weight/layers/n8-c3to3-in5x64-k9x1-s2x2-p2x8to2x2-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 9, 1], strides: [2, 2], pads: [2, 8, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 37], formula: {seed: 75, low: -2, high: 2}}
    x: {shape: [8, 3, 5, 64], formula: {seed: 76, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 3, 9, 1], digest: "1df49b553abb22253ca2f79fd65d7532303747a2abd8258510357cefba4e2cbd"}
- id: conv_grad_weight/layers/c8to64-in44x44-k1x1-s3x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 8, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 15, 15], formula: {seed: 982, low: -8192, high: 8192}}
    x: {shape: [1, 8, 44, 44], formula: {seed: 983, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 8, 1, 1], digest: "9db4a82f5820518a6debc4e8bf894bb9fc7b5bfd2640e8279923a8b8de32fab6"}
- id: conv_grad_weight/layers/n8-c8to45-in3x16-k5x5-p1x1to1x2-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 8, 5, 5], pads: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [8, 45, 1, 15], formula: {seed: 832, low: -2, high: 2}}
    x: {shape: [8, 8, 3, 16], formula: {seed: 833, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [45, 8, 5, 5], digest: "5b33657b2646e71962e8c87c5b9b89009ea35a793b45d2e15ba898b471bd1e29"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in12-k1-s4-w-channel-slice-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 1], strides: [4], groups: 33}
  inputs:
    dy: {shape: [16, 33, 3], formula: {seed: 743, low: -3, high: 3}}
    x: {shape: [16, 33, 12], formula: {seed: 744, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [33, 1, 1], digest: e7fd8e5701ffbd94c254aac4ed01515c60b0748ac2dfe06121619617dec72da0}
- id: conv_grad_weight/layers/n3-g8-c512to8-in1x1x1-k3x3x3-d2x2x2-p2x2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 64, 3, 3, 3], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 8, 1, 1, 1], data: -1 1 -1 1 -3 4 4 4 4 1 -4 -2 3 2 4 1 2 -1 -4 -2 5 5 1 -3}
    x: {shape: [3, 512, 1, 1, 1], formula: {seed: 991, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [8, 64, 3, 3, 3], digest: "307ea77ca06e8335e0a604b2f03926271769c3e489bd458eee5c02384e0420e1"}
- id: conv_grad_weight/layers/n3-c288to1-in1x17-k3x3-s4x4-p1x0to1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 288, 3, 3], strides: [4, 4], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 4], formula: {seed: 33, low: -3, high: 3}}
    x: {shape: [3, 288, 1, 17], formula: {seed: 34, low: -8192, high: 8192}}
  expect: {shape: [1, 288, 3, 3], digest: "6683264d88b491bd6c0d71f2f007f72ed404074230391d389317333862ac6eb0"}
- id: conv_grad_weight/layers/n8-c64to3-in5x5-k5x5
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 64, 5, 5]}
  inputs:
    dy: {shape: [8, 3, 1, 1], data: -3 -2 4 4 2 4 3 -4 -3 3 -2 -2 4 5 -3 -4 5 2 1 1 5 -3 -1 2}
    x: {shape: [8, 64, 5, 5], formula: {seed: 846, low: -5, high: 5}}
  expect: {shape: [3, 64, 5, 5], digest: de3a14e00377a1327f4e6af2b3f23dfcaac7407408101b242af9bdfe8b4ad964}
- id: conv_grad_weight/layers/g32-c128to96-in3x13-k3x3-s3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [96, 4, 3, 3], strides: [3, 3], groups: 32}
  inputs:
    dy: {shape: [1, 96, 1, 4], formula: {seed: 747, low: -5, high: 5}}
    x: {shape: [1, 128, 3, 13], formula: {seed: 748, low: -5, high: 5}}
  expect: {shape: [96, 4, 3, 3], digest: f979b70bce1c550bb91dcf8b0b1ff4400e89dc70e4a399cadca973d204ca6a3d}
- id: conv_grad_weight/layers/g9-c9to18-in2x80-k4x2-p4x4to3x3-w-stepped-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [18, 1, 4, 2], pads: [4, 4, 3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 18, 6, 86], formula: {seed: 709, low: -1, high: 1}}
    x: {shape: [1, 9, 2, 80], formula: {seed: 710, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [18, 1, 4, 2], digest: "73ea9e866f3aab367f18bee5880e6799ae57ad09493ec173a6bfd46e3288110a"}
- id: conv_grad_weight/layers/n3-c37to271-in1x1-k1x1-s2x1-p0x0to0x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [271, 37, 1, 1], strides: [2, 1], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 271, 1, 2], formula: {seed: 896, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 37, 1, 1], formula: {seed: 897, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [271, 37, 1, 1], digest: "2709b6c799c234d4774dd57d5560fa23c6fcf82d359c12c4e77e882ebe8bbfe4"}
- id: conv_grad_weight/layers/n16-c64to1-in1x2x13-k1x1x1-s4x4x4-x-transposed-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 1, 1, 1], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 4], formula: {seed: 985, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 64, 1, 2, 13], formula: {seed: 986, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 64, 1, 1, 1], digest: "7c6b3e64dd5cea84ba0e75c034992509572e37ae977e98d603644c8618a5b1e0"}
- id: conv_grad_weight/layers/n3-c269to3-in1x8-k3x3-s2x2-p1x1-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 269, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 4], formula: {seed: 705, low: -5, high: 5}, view: padded-rows}
    x: {shape: [3, 269, 1, 8], formula: {seed: 706, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 269, 3, 3], digest: "5d6fd28427c3e9bb46f0ddb2ecdf9e8175fc2f0a174e9158ae0fc9c1a747f79d"}
- id: conv_grad_weight/layers/c32to44-in24x24-k1x5-d4x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [44, 32, 1, 5], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 44, 24, 8], formula: {seed: 547, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 24, 24], formula: {seed: 548, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [44, 32, 1, 5], digest: "9521f898505ae54054552c3dacec7c9d6fd56047c17b3dad210a9ef80ffbabe2"}
- id: conv_grad_weight/layers/c1to64-in7x3x268-k3x3x3-s3x3x3-w-padded-rows-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 2, 1, 89], formula: {seed: 126, low: -2, high: 2}}
    x: {shape: [1, 1, 7, 3, 268], formula: {seed: 127, low: -2, high: 2}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [64, 1, 3, 3, 3], digest: c4559bf9d4e324fe8f8bf94cd0fff89a2d9b14aaaf64cd19f2b8c65986fcca30}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x4-k7x7-p3x3-w-padded-rows-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 7, 7], pads: [3, 3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 4], formula: {seed: 0, low: -3, high: 3}}
    x: {shape: [8, 16, 1, 4], formula: {seed: 1, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 7, 7], digest: "15c6108aac1c4c2d852cc55f2df057d28828067e8785cbca6784202da89b7c26"}
- id: conv_grad_weight/layers/c71to3-in1x63-k1x8-s2x2-w-offset-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 71, 1, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 28], formula: {seed: 406, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 71, 1, 63], formula: {seed: 407, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [3, 71, 1, 8], digest: "137f82c82d36a5022fbf193a14d0d90025fe74cc507ad74ec78179f0d8a42b9d"}
- id: conv_grad_weight/layers/n16-c3to4-in5x32-k7x7-p0x1to2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 3, 7, 7], pads: [0, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 29], formula: {seed: 844, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [16, 3, 5, 32], formula: {seed: 845, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 3, 7, 7], digest: ae7962844e335c5595063684f1694ba35e95cff38828cf5bcdd3d0d24b8f99a6}
- id: conv_grad_weight/layers/n8-c1to1-in65x79-k1x1-s3x3-p0x3to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1], strides: [3, 3], pads: [0, 3, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 22, 28], formula: {seed: 544, low: -1, high: 1}}
    x: {shape: [8, 1, 65, 79], formula: {seed: 545, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 1], data: "54"}
- id: conv_grad_weight/layers/n3-c1to144-in3x38x13-k4x4x4-s4x4x4-p0x1x0to1x1x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 4, 4, 4], strides: [4, 4, 4], pads: [0, 1, 0, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 144, 1, 10, 3], formula: {seed: 611, low: -3, high: 3}}
    x: {shape: [3, 1, 3, 38, 13], formula: {seed: 612, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [144, 1, 4, 4, 4], digest: "4ad6e8dfb046e99532a3f638262e1ed4f56d553d325c18c8c8bcb7922b4f2fab"}
- id: conv_grad_weight/layers/n17-c29to48-in4-k6-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 29, 6], pads: [2, 2]}
  inputs:
    dy: {shape: [17, 48, 3], formula: {seed: 846, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 29, 4], formula: {seed: 847, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 29, 6], digest: ec8a2afb6d1ee1be8989dfee00685f3c4e718a34f0ea2e4c127bcffd09d2674b}
- id: conv_grad_weight/layers/n16-c3to160-in3x27-k3x6-s3x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [160, 3, 3, 6], strides: [3, 6]}
  inputs:
    dy: {shape: [16, 160, 1, 4], formula: {seed: 411, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 3, 3, 27], formula: {seed: 412, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [160, 3, 3, 6], digest: "5013c8acb89deea116a91b5326d84208b7003586a8323bccb013fd6bdc495e2c"}
- id: conv_grad_weight/layers/n8-c8to2-in6x71-k5x5-p0x1to0x0-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 8, 5, 5], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 2, 2, 68], formula: {seed: 844, low: -1, high: 1}, view: transposed}
    x: {shape: [8, 8, 6, 71], formula: {seed: 845, low: -1, high: 1}}
  expect: {shape: [2, 8, 5, 5], digest: "4566ebbe19267c44ebe327901ce4bdb228529e300a38069ba602535b5335afb7"}
- id: conv_grad_weight/layers/g2-c128to16-in13x13-k1x9-s3x3-d3x3-p0x12-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 64, 1, 9], strides: [3, 3], pads: [0, 12, 0, 12], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 16, 5, 5], formula: {seed: 646, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 128, 13, 13], formula: {seed: 647, low: -3, high: 3}}
  expect: {shape: [16, 64, 1, 9], digest: "28d45dc435223a276b7b00290949f12ad2253cd762f81b652d52fdf123cfed1c"}
- id: conv_grad_weight/layers/c32to31-in46x46-k1x1-s2x2-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 32, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 31, 23, 23], formula: {seed: 895, low: -1, high: 1}}
    x: {shape: [1, 32, 46, 46], formula: {seed: 896, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [31, 32, 1, 1], digest: "551c535e9fc631317418044ade62ccf4d8325c16795f225d3c5bf66fe1a82d5a"}
- id: conv_grad_weight/layers/g2-c16to8-in1x11x63-k1x9x1-s2x2x2-p0x4x0to0x3x0-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 8, 1, 9, 1], strides: [2, 2, 2], pads: [0, 4, 0, 0, 3, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 5, 32], formula: {seed: 834, low: -536870912, high: 536870912}}
    x: {shape: [1, 16, 1, 11, 63], formula: {seed: 835, low: -3, high: 3}}
  expect: {shape: [8, 8, 1, 9, 1], digest: "7fadf9292889bf9750e1d2465a6817a22e5ee7bcbf503ef2eb49dd3fff532985"}
- id: conv_grad_weight/layers/g48-c48to48-in35x15-k1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 35, 15], formula: {seed: 690, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 48, 35, 15], formula: {seed: 691, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 1, 1], digest: b3020ff7c3488cfbd1c0072abae7d30cd97f9671861f75ef71293aecacb460d5}
- id: conv_grad_weight/layers/n8-g2-c128to2-in8x3-k4x4-s5x3-p0x0to0x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 64, 4, 4], strides: [5, 3], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 1, 1], data: -2 -2 4 1 5 -1 5 -2 5 -4 2 -1 -2 1 -3 -4, view: channels-last}
    x: {shape: [8, 128, 8, 3], formula: {seed: 718, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [2, 64, 4, 4], digest: "29712fe2716bbdde311cf51c8af71a377bc8fd6dd028fabbbd84acdd497cdc09"}
- id: conv_grad_weight/layers/g129-c129to129-in5x5-k5x5-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 5, 5], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1], formula: {seed: 748, low: -8192, high: 8192}}
    x: {shape: [1, 129, 5, 5], formula: {seed: 749, low: -3, high: 3}}
  expect: {shape: [129, 1, 5, 5], digest: "6737e718fae9fd19a68f58d252f5478d582f1f0a1593cbbc2eb3ed00336bbaaa"}
- id: conv_grad_weight/layers/c45to3-in1x8x8-k3x3x3-d1x2x1-p1x2x1-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 45, 3, 3, 3], pads: [1, 2, 1, 1, 2, 1], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 8, 8], formula: {seed: 110, low: -536870912, high: 536870912}}
    x: {shape: [1, 45, 1, 8, 8], formula: {seed: 111, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [3, 45, 3, 3, 3], digest: "8d7a3bf7509aa09da5ad8cec241dc89bf0dac6187e2e4d6ca00194bd83f073c5"}
- id: conv_grad_weight/layers/n16-c31to1-in1x48-k1x4-w-stepped-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 31, 1, 4]}
  inputs:
    dy: {shape: [16, 1, 1, 45], formula: {seed: 903, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 31, 1, 48], formula: {seed: 904, low: -1, high: 1}, view: padded-rows}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 31, 1, 4], digest: e56ecc3177bc36d690bcbbd553ef979970f028ee3dcf18765bb1165d26f91716}
- id: conv_grad_weight/layers/g33-c33to33-in1x71-k5x5-p2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 5, 5], pads: [2, 2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 71], formula: {seed: 506, low: -536870912, high: 536870912}}
    x: {shape: [1, 33, 1, 71], formula: {seed: 507, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [33, 1, 5, 5], digest: c1a6070bbf3360d2de1195ac224758ab46b4c18a917642c6c1904bcab044d60c}
- id: conv_grad_weight/layers/c47to1-in5x5-k7x7-s2x2-p3x3-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 47, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 3], data: 2 -1 -3 5 -1 3 4 -1 1, view: offset}
    x: {shape: [1, 47, 5, 5], formula: {seed: 418, low: -5, high: 5}}
  expect: {shape: [1, 47, 7, 7], digest: bbdfb7f4cf671f648712022c66fd8dc2ee6ea63606d2d5af2b56bb51611eb94e}
- id: conv_grad_weight/layers/n3-c3to21-in55x19-k3x3-s3x3-p1x1-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 3, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 21, 19, 7], formula: {seed: 972, low: -1, high: 1}}
    x: {shape: [3, 3, 55, 19], formula: {seed: 973, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [21, 3, 3, 3], digest: "15d860008099ebdba5d2942cd8fd79aff7a135050e6136a4014afcd649215eba"}
- id: conv_grad_weight/layers/n8-c3to3-in5x139-k9x3-d2x2-p4x4to8x3-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 9, 3], pads: [4, 4, 8, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 142], formula: {seed: 205, low: -1, high: 1}}
    x: {shape: [8, 3, 5, 139], formula: {seed: 206, low: -1, high: 1}, view: offset}
  expect: {shape: [3, 3, 9, 3], digest: "6c44d6015a87980f9ab93e71e17fc87fb12ac0835d8d3120edfb7aeac631d5db"}
- id: conv_grad_weight/layers/c64to32-in128-k3-s4-p1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 64, 3], strides: [4], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 32], formula: {seed: 554, low: -3, high: 3}}
    x: {shape: [1, 64, 128], formula: {seed: 555, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [32, 64, 3], digest: "52b43a755e759e3f33da8a16cba9559034a083b33b5849cc4002c976024a88b8"}
- id: conv_grad_weight/layers/n16-g16-c16to128-in13-k7-s7
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 7], strides: [7], groups: 16}
  inputs:
    dy: {shape: [16, 128, 1], formula: {seed: 359, low: -5, high: 5}}
    x: {shape: [16, 16, 13], formula: {seed: 360, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [128, 1, 7], digest: ec28cdc897465161741f12df9479445f63934e24d878d8c21386103a316dca37}
- id: conv_grad_weight/layers/g48-c48to144-in8x25-k5x2-p2x0-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 5, 2], pads: [2, 0, 2, 0], groups: 48}
  inputs:
    dy: {shape: [1, 144, 8, 24], formula: {seed: 256, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 8, 25], formula: {seed: 257, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 5, 2], digest: b41b92467c3aa00cca70942f75713700f8ba748f6a37ac09d9a7cdc64e47fe99}
- id: conv_grad_weight/layers/n17-c1to128-in10x13x13-k3x3x3-s3x3x3-d6x6x6-p0x0x0to3x0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 3, 3, 3], strides: [3, 3, 3], pads: [0, 0, 0, 3, 0, 0], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [17, 128, 1, 1, 1], formula: {seed: 829, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 1, 10, 13, 13], formula: {seed: 830, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 1, 3, 3, 3], digest: "7b3a361b9f0b7abcd66121881a50496fae9a91c8c35d808f2608dc051fc78cbb"}
- id: conv_grad_weight/layers/n8-c1to1-in43x43-k4x4-p0x0to1x1-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 4, 4], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 41, 41], formula: {seed: 247, low: -1, high: 1}, view: offset}
    x: {shape: [8, 1, 43, 43], formula: {seed: 248, low: -1, high: 1}}
  expect: {shape: [1, 1, 4, 4], digest: dabeeb928a859974c8d7e60ae4d70f456d28af0c7d5f6991828fafc04b60b76f}
- id: conv_grad_weight/layers/g16-c16to16-in8x77-k6x6-s6x6-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 6, 6], strides: [6, 6], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 12], formula: {seed: 620, low: -8192, high: 8192}}
    x: {shape: [1, 16, 8, 77], formula: {seed: 621, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 6, 6], digest: a8ea8917a964c5e6e1eb1a86904743f475b4b60f1ee8af84387a7c91bac08375}
- id: conv_grad_weight/layers/n8-g2-c6to64-in1x28-k3x3-d2x2-p2x4-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 3, 3], pads: [2, 4, 2, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 32], formula: {seed: 943, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 6, 1, 28], formula: {seed: 944, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [64, 3, 3, 3], digest: ab2a3a4334eda78123e959b9dd31c870014ded84a93fd1f3432d1ad570342e8f}
- id: conv_grad_weight/layers/n17-c1to1-in128-k3-d3-p3-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [17, 1, 128], formula: {seed: 660, low: -1, high: 1}, view: channel-slice}
    x: {shape: [17, 1, 128], formula: {seed: 661, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3], data: -11 -108 -3}
- id: conv_grad_weight/layers/g144-c144to144-in3x3-k3x3-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 3, 3], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 377, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 144, 3, 3], formula: {seed: 378, low: -8192, high: 8192}}
  expect: {shape: [144, 1, 3, 3], digest: "7c0ceb5170b7fb1dba8c5e1c8b2ed312f4d3a7e200ae3e3cfa2ced8ece863a78"}
- id: conv_grad_weight/layers/g2-c6to160-in19x19-k1x1-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [160, 3, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 160, 19, 19], formula: {seed: 834, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 6, 19, 19], formula: {seed: 835, low: -3, high: 3}}
  expect: {shape: [160, 3, 1, 1], digest: c7db98865a3337635403115cacdb126fd8cca223db04fa024bd4c3f7575570b3}
- id: conv_grad_weight/layers/n3-g16-c16to16-in271-k3-s2-d4-p4-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3], strides: [2], pads: [4, 4], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 136], formula: {seed: 190, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 16, 271], formula: {seed: 191, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [16, 1, 3], digest: b94b43a80d9d83dc40691b2d5b1205674160178bb98b94ab2cd6196d210dd5a9}
- id: conv_grad_weight/layers/g48-c48to48-in1x1x53-k1x9x1-s3x3x1-p8x8x8to0x0x0-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 9, 1], strides: [3, 3, 1], pads: [8, 8, 8, 0, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 1, 61], formula: {seed: 282, low: -2, high: 2}}
    x: {shape: [1, 48, 1, 1, 53], formula: {seed: 283, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [48, 1, 1, 9, 1], digest: "0ee0c7ac0933cd2c9de481994bf578c44ac305c8b99c0baf4b95701bb50c9476"}
- id: conv_grad_weight/layers/c16to3-in67x12-k3x3-s3x3-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 16, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 22, 4], formula: {seed: 98, low: -3, high: 3}}
    x: {shape: [1, 16, 67, 12], formula: {seed: 99, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 16, 3, 3], digest: a9e959aab790e4392331d75cc4161cd57d1e1ace4110b7254d5b0b96e1319bf6}
- id: conv_grad_weight/layers/g16-c16to16-in67x9-k3x3-s4x2-p0x1to0x0-w-channels-last-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [4, 2], pads: [0, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 17, 4], formula: {seed: 444, low: -8192, high: 8192}}
    x: {shape: [1, 16, 67, 9], formula: {seed: 445, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "508170cc6a93bb11f597bcf9cdbc1c7865bf99aacae759f1772c0752e530f1b7"}
- id: conv_grad_weight/layers/n8-g2-c6to16-in2x10x10-k3x1x1-p1x0x0-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 3, 3, 1, 1], pads: [1, 0, 0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [8, 16, 2, 10, 10], formula: {seed: 103, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 6, 2, 10, 10], formula: {seed: 104, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 3, 3, 1, 1], digest: "54ffdd0a560473928eec7b39bd891d9813da13d353c358074cae563993fe5d31"}
- id: conv_grad_weight/layers/n3-g9-c9to9-in2x64-k6x6-s2x1-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 6, 6], strides: [2, 1], pads: [2, 2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 1, 63], formula: {seed: 58, low: -2, high: 2}}
    x: {shape: [3, 9, 2, 64], formula: {seed: 59, low: -2, high: 2}}
  expect: {shape: [9, 1, 6, 6], digest: bed337afd6cad36663cab3dc58f2f627096c1efdca32d8a22b77d235ede3c04b}
- id: conv_grad_weight/layers/g38-c38to114-in5x32-k4x4-d2x2-p1x1to1x0-w-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [114, 1, 4, 4], pads: [1, 1, 1, 0], dilations: [2, 2], groups: 38}
  inputs:
    dy: {shape: [1, 114, 1, 27], formula: {seed: 225, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 38, 5, 32], formula: {seed: 226, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [114, 1, 4, 4], digest: d6950ad9b216052eec4778ed93d3099c73befec5b677b36cef9477c7d35e466c}
- id: conv_grad_weight/layers/c29to75-in1x29-k3x3-p1x1-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [75, 29, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 75, 1, 29], formula: {seed: 441, low: -3, high: 3}}
    x: {shape: [1, 29, 1, 29], formula: {seed: 442, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [75, 29, 3, 3], digest: "8e5b780055fe46eb3c068ae812a765af8c7bcae271593e57ea561cc69cbcc007"}
- id: conv_grad_weight/layers/c144to3-in1x16-k4x4-s4x4-p5x0to2x2-w-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 144, 4, 4], strides: [4, 4], pads: [5, 0, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 4], formula: {seed: 796, low: -536870912, high: 536870912}}
    x: {shape: [1, 144, 1, 16], formula: {seed: 797, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 144, 4, 4], digest: dcd083e70775858519c42cbdfdf1386b3138d1f23ebc84836e871919b1fc6a35}
- id: conv_grad_weight/layers/n8-g2-c2to2-in37x37-k1x1-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 37, 37], formula: {seed: 743, low: -1, high: 1}}
    x: {shape: [8, 2, 37, 37], formula: {seed: 744, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [2, 1, 1, 1], data: -10 -82}
- id: conv_grad_weight/layers/g2-c30to64-in1x285-k5x1-s2x2-p2x0-x-offset-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 15, 5, 1], strides: [2, 2], pads: [2, 0, 2, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 143], formula: {seed: 474, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 30, 1, 285], formula: {seed: 475, low: -2, high: 2}, view: offset}
  expect: {shape: [64, 15, 5, 1], digest: bd9af2460339008c56f06b40f0da36a8fbf343069036ca86a22dba1f3c283651}
- id: conv_grad_weight/layers/g8-c8to8-in40x40-k3x3-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 38, 38], formula: {seed: 976, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 40, 40], formula: {seed: 977, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [8, 1, 3, 3], digest: "9d54728888632c2ea31cd002b648088a02dfa02df302dcc370dc61280286d10e"}
- id: conv_grad_weight/layers/c16to3-in24x24-k5x5-s2x2-p1x1to2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 16, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 12, 12], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 24, 24], formula: {seed: 253, low: -3, high: 3}}
  expect: {shape: [3, 16, 5, 5], digest: d8e9caae703bef06febb1104600a58952ea2023d2ca6c05f09a14dc0fc73d5f4}
- id: conv_grad_weight/layers/n17-c4to32-in33x4-k1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 4, 1, 1]}
  inputs:
    dy: {shape: [17, 32, 33, 4], formula: {seed: 806, low: -1, high: 1}}
    x: {shape: [17, 4, 33, 4], formula: {seed: 807, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 4, 1, 1], digest: "2a27a4f727141ae91c8474c61aea6acc6f24956a3100ea213fb8c105ca6193de"}
- id: conv_grad_weight/layers/g40-c40to40-in8x8-k1x2-s1x2-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [40, 1, 1, 2], strides: [1, 2], groups: 40}
  inputs:
    dy: {shape: [1, 40, 8, 4], formula: {seed: 890, low: -536870912, high: 536870912}}
    x: {shape: [1, 40, 8, 8], formula: {seed: 891, low: -3, high: 3}, view: offset}
  expect: {shape: [40, 1, 1, 2], digest: "25a3074ac13adac96e54595dd8abe6f6b45209bb0548029e3961372b670a8d4f"}
- id: conv_grad_weight/layers/n17-c3to3-in1x264-k3x3-s3x2-p1x1-w-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 3, 3], strides: [3, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 3, 1, 132], formula: {seed: 202, low: -1, high: 1}, view: offset}
    x: {shape: [17, 3, 1, 264], formula: {seed: 203, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [3, 3, 3, 3], digest: ae10849f8ff8750aba2557a9e9c363f34c354a171883855633d4f47c67d4d2a1}
- id: conv_grad_weight/layers/g16-c16to16-in8x128-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 4, 64], formula: {seed: 652, low: -2, high: 2}}
    x: {shape: [1, 16, 8, 128], formula: {seed: 653, low: -2, high: 2}}
  expect: {shape: [16, 1, 3, 3], digest: "685ba90dcd09447f7a4a893c9e46e02489e9721acf197957966f6e8016a9abd4"}
- id: conv_grad_weight/layers/n8-c21to128-in1x1-k3x3-p1x1-x-stepped-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 21, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 128, 1, 1], formula: {seed: 349, low: -5, high: 5}, view: padded-rows}
    x: {shape: [8, 21, 1, 1], formula: {seed: 350, low: -5, high: 5}, view: stepped}
  expect: {shape: [128, 21, 3, 3], digest: "9d6ad9330f381974b226ec14cd5edfcca651461ce9d44c42c2ee6e51ce2e477f"}
- id: conv_grad_weight/layers/c29to31-in5x5-k3x3-w-transposed-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 29, 3, 3]}
  inputs:
    dy: {shape: [1, 31, 3, 3], formula: {seed: 945, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 29, 5, 5], formula: {seed: 946, low: -5, high: 5}, view: transposed}
  out: {view: transposed}
  expect: {shape: [31, 29, 3, 3], digest: "5f0be202fbaca4399fc1645e8141cae03bb15dff6d3919a903e954cad7cc31d6"}
- id: conv_grad_weight/layers/c4to64-in20x20-k1x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 20, 20], formula: {seed: 751, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 4, 20, 20], formula: {seed: 752, low: -8192, high: 8192}, view: offset}
  out: {view: channels-last}
  expect: {shape: [64, 4, 1, 1], digest: fc420384eb15137e21b500c4f26245fd4d556ffff392a2f9896c90dfb7198195}
- id: conv_grad_weight/layers/c1to3-in67x64-k1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 67, 64], formula: {seed: 630, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 1, 67, 64], formula: {seed: 631, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1, 1], data: -84 50 -4}
- id: conv_grad_weight/layers/g48-c48to48-in8x7x7-k4x4x4-s2x2x2-d2x2x2-w-stepped-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 4, 4, 4], strides: [2, 2, 2], dilations: [2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1, 1], formula: {seed: 839, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 48, 8, 7, 7], formula: {seed: 840, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [48, 1, 4, 4, 4], digest: "4b06eab8d4dd4b67ffb7c5f7e3b93b072c642a9c254439730d77010d2f215e44"}
- id: conv_grad_weight/layers/n3-g2-c32to6-in36x15-k1x1-s2x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 16, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 18, 8], formula: {seed: 875, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 32, 36, 15], formula: {seed: 876, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [6, 16, 1, 1], digest: "04d3a290a119db78e28fdd1d9548067fdc9b60b2826d479dc8ec83c484665eef"}
- id: conv_grad_weight/layers/n16-c3to31-in8x8-k8x8-s8x8-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 3, 8, 8], strides: [8, 8]}
  inputs:
    dy: {shape: [16, 31, 1, 1], formula: {seed: 929, low: -3, high: 3}}
    x: {shape: [16, 3, 8, 8], formula: {seed: 930, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [31, 3, 8, 8], digest: e97f4da4ec2ae42b5ee2ffe2a6dd419e28881409370527ed04298c49ef248d8d}
- id: conv_grad_weight/layers/c3to3-in5x62-k5x5-s2x2-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 29], formula: {seed: 906, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [1, 3, 5, 62], formula: {seed: 907, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 3, 5, 5], digest: "5d797cee855c5779be18344f609f125b32efeea43d4b1d7c808e927d65893d0e"}
- id: conv_grad_weight/layers/c2to16-in112x112-k1x3-s4x4-d6x6-p0x4to0x5-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 2, 1, 3], strides: [4, 4], pads: [0, 4, 0, 5], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 16, 28, 28], formula: {seed: 429, low: -1, high: 1}}
    x: {shape: [1, 2, 112, 112], formula: {seed: 430, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 3], digest: "979a65934261858311370bb708725295f02a63bb80c7432cc3d0787926bfea4b"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in7x7-k1x1-s2x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], strides: [2, 3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 4, 3], formula: {seed: 792, low: -8192, high: 8192}}
    x: {shape: [16, 16, 7, 7], formula: {seed: 793, low: -3, high: 3}}
  expect: {shape: [16, 1, 1, 1], digest: a240809ea16a96d1dec92bd0601b87a083ffa1d088ec0bee520b4d9953c3c07a}
- id: conv_grad_weight/layers/n3-c64to8-in8x16-k1x1-s2x1-p4x4-w-channel-slice-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 64, 1, 1], strides: [2, 1], pads: [4, 4, 4, 4]}
  inputs:
    dy: {shape: [3, 8, 8, 24], formula: {seed: 482, low: -1, high: 1}, view: padded-rows}
    x: {shape: [3, 64, 8, 16], formula: {seed: 483, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [8, 64, 1, 1], digest: "0b34d80b7f87f7fdaa6d6350b42153722d2f49585f8826302cf9648ed9512015"}
- id: conv_grad_weight/layers/n17-g4-c256to80-in3-k4-p1to0-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 64, 4], pads: [1, 0], groups: 4}
  inputs:
    dy: {shape: [17, 80, 1], formula: {seed: 561, low: -3, high: 3}}
    x: {shape: [17, 256, 3], formula: {seed: 562, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [80, 64, 4], digest: a0d47fb32a2dfa84c1c70227978848acf1c744ed1b4066907ab80cef0bdd0d70}
- id: conv_grad_weight/layers/n2-c64to269-in1x34x3-k3x1x1-s4x7x3-p1x0x0-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [269, 64, 3, 1, 1], strides: [4, 7, 3], pads: [1, 0, 0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 269, 1, 5, 1], formula: {seed: 248, low: -536870912, high: 536870912}}
    x: {shape: [2, 64, 1, 34, 3], formula: {seed: 249, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [269, 64, 3, 1, 1], digest: "55213ad7e4006cca05767c9ec9bd03d786fc86fd383782822fdcfe1c42efef0a"}
- id: conv_grad_weight/layers/n3-c1to32-in2x68x37-k2x2x2-s2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 34, 18], formula: {seed: 224, low: -1, high: 1}}
    x: {shape: [3, 1, 2, 68, 37], formula: {seed: 225, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [32, 1, 2, 2, 2], digest: "6089f19cd48f66f53c18efc6984bcb1413486da785711e2ec0247901f2c4573f"}
- id: conv_grad_weight/layers/g144-c144to144-in5x16-k5x5-s5x5-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 5, 5], strides: [5, 5], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 3], formula: {seed: 84, low: -5, high: 5}}
    x: {shape: [1, 144, 5, 16], formula: {seed: 85, low: -5, high: 5}, view: transposed}
  out: {fill: finite}
  expect: {shape: [144, 1, 5, 5], digest: "7d2d5faa72390654da0cbda199e4df34455ae06ce7b425987a4f0f6dffc93c45"}
- id: conv_grad_weight/layers/g9-c9to9-in7x192-k7x7-s4x4-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 7, 7], strides: [4, 4], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 47], formula: {seed: 426, low: -8192, high: 8192}}
    x: {shape: [1, 9, 7, 192], formula: {seed: 427, low: -3, high: 3}, view: channels-last}
  expect: {shape: [9, 1, 7, 7], digest: "299c28d45b085ba0bdca8bd66a3f632e36f462372b51efa5022bf6698dee6f8a"}
- id: conv_grad_weight/layers/c44to67-in67x8-k1x4-s2x2-d3x3-p0x4-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [67, 44, 1, 4], strides: [2, 2], pads: [0, 4, 0, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 67, 34, 4], formula: {seed: 630, low: -2, high: 2}}
    x: {shape: [1, 44, 67, 8], formula: {seed: 631, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [67, 44, 1, 4], digest: "272e2c2e58c84ae0a1f3f6215586feac95a07b277f0cb9063cc7e9beba233e5c"}
- id: conv_grad_weight/layers/n8-g9-c9to36-in10x13-k1x3-d4x4-p0x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [36, 1, 1, 3], pads: [0, 4, 0, 4], dilations: [4, 4], groups: 9}
  inputs:
    dy: {shape: [8, 36, 10, 13], formula: {seed: 601, low: -1, high: 1}}
    x: {shape: [8, 9, 10, 13], formula: {seed: 602, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [36, 1, 1, 3], digest: d3eebf202535bab9d476238078c17664f20f40cdb32989f63fbcf515754b886e}
- id: conv_grad_weight/layers/n3-g2-c2to130-in3x130-k3x3-w-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [130, 1, 3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 130, 1, 128], formula: {seed: 450, low: -1, high: 1}}
    x: {shape: [3, 2, 3, 130], formula: {seed: 451, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [130, 1, 3, 3], digest: c34349e5d84f20be2f362dea347c7790cb0e85db32b3e9341983b062e24d0951}
- id: conv_grad_weight/layers/n8-c3to32-in1x133-k1x1-s1x3-w-channels-last-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 3, 1, 1], strides: [1, 3]}
  inputs:
    dy: {shape: [8, 32, 1, 45], formula: {seed: 796, low: -1, high: 1}, view: offset}
    x: {shape: [8, 3, 1, 133], formula: {seed: 797, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 3, 1, 1], digest: "8f92005df6c251d671c9f477210080e21d4721d8452c3854c43635fa3023f058"}
- id: conv_grad_weight/layers/n8-c32to64-in13x13-k2x2-s4x4-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 2, 2], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 64, 3, 3], formula: {seed: 544, low: -3, high: 3}, view: offset}
    x: {shape: [8, 32, 13, 13], formula: {seed: 545, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 32, 2, 2], digest: "5c22c5035e130c00aa2763be190fb997c0edee32468e4c5d25d25ef0f7c5cbf1"}
- id: conv_grad_weight/layers/g3-c12to237-in32-k4-s2-d2-p3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [237, 4, 4], strides: [2], pads: [3, 3], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1, 237, 16], formula: {seed: 21, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 12, 32], formula: {seed: 22, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [237, 4, 4], digest: b6c690d4fb9b0b83daa865841f3362a24dae1448c5c1d99ca8e477ee710cc21f}
- id: conv_grad_weight/layers/n8-c28to3-in1x62-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 28, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 3, 1, 31], formula: {seed: 911, low: -2, high: 2}}
    x: {shape: [8, 28, 1, 62], formula: {seed: 912, low: -2, high: 2}}
  expect: {shape: [3, 28, 3, 3], digest: "18b189e037f3dc27931ba2685530a678d5140c9483566fd8677ce9d1ab843edb"}
- id: conv_grad_weight/layers/g2-c2to192-in64-k5-d6-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 5], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [1, 192, 40], formula: {seed: 980, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 2, 64], formula: {seed: 981, low: -3, high: 3}}
  expect: {shape: [192, 1, 5], digest: f139b08151a6da0c92a96daa7528c38eae1edc09ca959ead48168764c06c4e7f}
- id: conv_grad_weight/layers/g48-c48to48-in124-k2-s4-d2-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 2], strides: [4], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 31], formula: {seed: 573, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 48, 124], formula: {seed: 574, low: -8192, high: 8192}}
  expect: {shape: [48, 1, 2], digest: a21a3a24f9e07faefe5e43de5f69666bcc0eed2c88822d2bd32e548c672c9f03}
- id: conv_grad_weight/layers/n17-c1to128-in5x5x5-k3x3x3-d2x2x2-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 1, 3, 3, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [17, 128, 1, 1, 1], formula: {seed: 760, low: -5, high: 5}}
    x: {shape: [17, 1, 5, 5, 5], formula: {seed: 761, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [128, 1, 3, 3, 3], digest: "4c01ef45016b73aa095f1bc23e60eb918b606422eb95d43f3213df5a7e32651c"}
- id: conv_grad_weight/layers/n16-c32to16-in1x45-k1x4-s2x1-p0x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 32, 1, 4], strides: [2, 1], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [16, 16, 1, 44], formula: {seed: 530, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 32, 1, 45], formula: {seed: 531, low: -1, high: 1}}
  expect: {shape: [16, 32, 1, 4], digest: "1238c825b47d593c893c37dc789403b2c97b85ede55d201f74a6ca0a46789419"}
- id: conv_grad_weight/layers/c1to63-in1x142-k5x5-s2x2-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [63, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 63, 1, 71], formula: {seed: 666, low: -3, high: 3}}
    x: {shape: [1, 1, 1, 142], formula: {seed: 667, low: -3, high: 3}}
  expect: {shape: [63, 1, 5, 5], digest: "3a3a3213ee41d187612fe4752c6c87c41f3499cf3e1aac3c2a716380c9441561"}
- id: conv_grad_weight/layers/g8-c32to24-in12x55-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 4, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 24, 6, 28], formula: {seed: 193, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 12, 55], formula: {seed: 194, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [24, 4, 1, 1], digest: ff4f7a532a8353dbc3a7f909ea05324b39fdbe4f594e5ad5af6a8868a344d3cb}
- id: conv_grad_weight/layers/g2-c544to94-in1x2x31-k1x1x1-s2x2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [94, 272, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 94, 1, 1, 16], formula: {seed: 513, low: -5, high: 5}}
    x: {shape: [1, 544, 1, 2, 31], formula: {seed: 514, low: -5, high: 5}}
  expect: {shape: [94, 272, 1, 1, 1], digest: efe1d1145b2d2c75771b7912750ee91b72edc5b774e3e497d32a10ed68880210}
- id: conv_grad_weight/layers/n8-c48to71-in1x13-k1x7-s3x3-p0x3to0x2-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 48, 1, 7], strides: [3, 3], pads: [0, 3, 0, 2]}
  inputs:
    dy: {shape: [8, 71, 1, 4], formula: {seed: 349, low: -3, high: 3}}
    x: {shape: [8, 48, 1, 13], formula: {seed: 350, low: -8192, high: 8192}, view: offset}
  out: {fill: finite}
  expect: {shape: [71, 48, 1, 7], digest: "92595ec3c49752f7dcd01c2af0cb6769ca759001100217277c68ebeacc566a6c"}
- id: conv_grad_weight/layers/n3-c32to3-in7x7-k7x7-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 32, 7, 7]}
  inputs:
    dy: {shape: [3, 3, 1, 1], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 32, 7, 7], formula: {seed: 678, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 32, 7, 7], digest: "90ba7438a7baba917b20e1c5c0098d34d5be8c461ea04eacba294c344ba926ee"}
- id: conv_grad_weight/layers/n8-g16-c64to64-in8-k11-s2-p5to4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 11], strides: [2], pads: [5, 4], groups: 16}
  inputs:
    dy: {shape: [8, 64, 4], formula: {seed: 992, low: -3, high: 3}}
    x: {shape: [8, 64, 8], formula: {seed: 993, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [64, 4, 11], digest: "3ce12fc83a970cbca49a2fb9cfcaf3342679177d26462b6c7a53e18152dc807c"}
- id: conv_grad_weight/layers/n16-c8to64-in8x3-k10x3-s4x4-p4x1-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 8, 10, 3], strides: [4, 4], pads: [4, 1, 4, 1]}
  inputs:
    dy: {shape: [16, 64, 2, 1], formula: {seed: 709, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 8, 8, 3], formula: {seed: 710, low: -536870912, high: 536870912}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [64, 8, 10, 3], digest: "2c61dfaae528e7d270eca64ba3c3c0d5396b60e071df0660c05019cbf72e63d1"}
- id: conv_grad_weight/layers/g16-c16to16-in6x32-k5x5-p2x2-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 5, 5], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 6, 32], formula: {seed: 361, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 16, 6, 32], formula: {seed: 362, low: -536870912, high: 536870912}}
  expect: {shape: [16, 1, 5, 5], digest: "46543afa875445339ac0f6a045369cf6d998750df66fc9d1a714bea78ef0138a"}
- id: conv_grad_weight/layers/n16-c1to265-in1x1-k5x5-p2x2-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [265, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 265, 1, 1], formula: {seed: 912, low: -8192, high: 8192}}
    x: {shape: [16, 1, 1, 1], formula: {seed: 913, low: -3, high: 3}, view: stepped}
  expect: {shape: [265, 1, 5, 5], digest: c75ac8a0b7db087917cd79a93df25e2d4a43d903eaccb6053f249cd1b407795a}
- id: conv_grad_weight/layers/n8-c17to3-in13x13-k3x3-p1x1to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 17, 3, 3], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [8, 3, 13, 12], formula: {seed: 697, low: -1, high: 1}}
    x: {shape: [8, 17, 13, 13], formula: {seed: 698, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 17, 3, 3], digest: "4032a2f675c845f6ac90e55843ddd1407523e4ab8a281eb6a875cd04459ec4ba"}
- id: conv_grad_weight/layers/n8-g2-c8to64-in3x1x32-k3x1x5-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 3, 1, 5], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 1, 28], formula: {seed: 885, low: -3, high: 3}}
    x: {shape: [8, 8, 3, 1, 32], formula: {seed: 886, low: -8192, high: 8192}}
  expect: {shape: [64, 4, 3, 1, 5], digest: b431421a78670b6a8c9c9b444af1885bb77b1be392ac9174ae54499eb04934a0}
- id: conv_grad_weight/layers/n8-c1to144-in2x64-k3x3-s2x2-p0x0to1x0-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [8, 144, 1, 31], formula: {seed: 178, low: -2, high: 2}}
    x: {shape: [8, 1, 2, 64], formula: {seed: 179, low: -2, high: 2}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [144, 1, 3, 3], digest: "49c0893c8641e101770f860f9206926ba1cd8ea8f38072c62fbeebb640d80313"}
- id: conv_grad_weight/layers/g16-c16to48-in13x64-k4x4-s4x4-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 4, 4], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 48, 3, 16], formula: {seed: 938, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 16, 13, 64], formula: {seed: 939, low: -3, high: 3}}
  expect: {shape: [48, 1, 4, 4], digest: d55145fe55e6b9a2dd22a9052241df289fe329c2897f07a0a302ebe5863c85c0}
- id: conv_grad_weight/layers/n16-c29to4-in128-k4-s2-p1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 29, 4], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [16, 4, 64], formula: {seed: 856, low: -1, high: 1}}
    x: {shape: [16, 29, 128], formula: {seed: 857, low: -1, high: 1}}
  expect: {shape: [4, 29, 4], digest: "64275dfa8131d0e41f5b1f7d2c2f7bd4223a34f455993dda167bbd2a8ef78033"}
- id: conv_grad_weight/layers/n16-c1to1-in28x28-k5x5-s2x2-p2x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 14, 14], formula: {seed: 855, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 28, 28], formula: {seed: 856, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 5, 5], digest: fb566e9a9b2f31438bfe1d091064015f0ba1bcb254cbcf1e898cb00edb9f692f}
- id: conv_grad_weight/layers/n16-c1to1-in68x7-k1x1-s1x3-w-offset-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 1, 1], strides: [1, 3]}
  inputs:
    dy: {shape: [16, 1, 68, 3], formula: {seed: 86, low: -1, high: 1}}
    x: {shape: [16, 1, 68, 7], formula: {seed: 87, low: -1, high: 1}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 1, 1, 1], data: "-70"}
- id: conv_grad_weight/layers/n2-c32to64-in40x13-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 1, 1]}
  inputs:
    dy: {shape: [2, 64, 40, 13], formula: {seed: 786, low: -1, high: 1}}
    x: {shape: [2, 32, 40, 13], formula: {seed: 787, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [64, 32, 1, 1], digest: c4e51e3d2649bef3681e60c2d1add0db2d8accae544ae8cf96c77c5321ce59ab}
- id: conv_grad_weight/layers/c8to32-in68x27-k3x10-d3x3-p3x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 8, 3, 10], pads: [3, 0, 0, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 65, 1], formula: {seed: 914, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 8, 68, 27], formula: {seed: 915, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 8, 3, 10], digest: a8d98cf09333d8a04859f32be3f1c28ced494fa6c4c3fb741f0b51fda098ae70}
- id: conv_grad_weight/layers/n3-g33-c33to33-in12x12-k1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 12, 12], formula: {seed: 64, low: -1, high: 1}}
    x: {shape: [3, 33, 12, 12], formula: {seed: 65, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [33, 1, 1, 1], digest: "49953da174fa9ea8b61a2a95572a876643e7bc1524e4ebedaf946713aa56c358"}
- id: conv_grad_weight/layers/n9-g3-c213to12-in4-k5-s4-p4to0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [12, 71, 5], strides: [4], pads: [4, 0], groups: 3}
  inputs:
    dy: {shape: [9, 12, 1], formula: {seed: 2, low: -5, high: 5}}
    x: {shape: [9, 213, 4], formula: {seed: 3, low: -5, high: 5}}
  expect: {shape: [12, 71, 5], digest: "8a44524106f2c1da8201028b91170b2c8f5c182c0862cfd8f82fcf3e2f5af07b"}
- id: conv_grad_weight/layers/c1to47-in32x32-k10x10-s10x10-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 1, 10, 10], strides: [10, 10]}
  inputs:
    dy: {shape: [1, 47, 3, 3], formula: {seed: 265, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 1, 32, 32], formula: {seed: 266, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [47, 1, 10, 10], digest: "1a5fbe31a46145b3848a1755af4ccc9d2938999bde54fc09307816656fa8d6a9"}
- id: conv_grad_weight/layers/n3-g48-c48to192-in1x49-k3x3-s4x4-p1x1-w-offset-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 1, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [3, 192, 1, 13], formula: {seed: 743, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 48, 1, 49], formula: {seed: 744, low: -3, high: 3}, view: stepped}
  out: {view: offset}
  expect: {shape: [192, 1, 3, 3], digest: c5a336122ed810ae20e849c31cbabb8fa731d8a03d81eeadc0ea16ecec58c315}
- id: conv_grad_weight/layers/c32to64-in267-k1-s4-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 1], strides: [4]}
  inputs:
    dy: {shape: [1, 64, 67], formula: {seed: 441, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 267], formula: {seed: 442, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [64, 32, 1], digest: "155bf47ca6aa534409cffc1a7d886fbd2b7723e8e505f57ba830827cc752bdb9"}
- id: conv_grad_weight/layers/n3-c8to32-in7x21-k7x7-s7x7
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 8, 7, 7], strides: [7, 7]}
  inputs:
    dy: {shape: [3, 32, 1, 3], formula: {seed: 213, low: -5, high: 5}}
    x: {shape: [3, 8, 7, 21], formula: {seed: 214, low: -5, high: 5}}
  expect: {shape: [32, 8, 7, 7], digest: "6316511a20858f4d62f56c23a4695dccbcb9d1830192f0fc6b7f003aea01df30"}
- id: conv_grad_weight/layers/n8-c3to143-in2x31-k3x3-s2x2-p1x1-w-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [143, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 143, 1, 16], formula: {seed: 156, low: -2, high: 2}, view: transposed}
    x: {shape: [8, 3, 2, 31], formula: {seed: 157, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [143, 3, 3, 3], digest: c9511c6907521426d3fba5e6fe148f50706b09c519c67ed426aa5263bf4a1da2}
- id: conv_grad_weight/layers/g3-c12to192-in8x1-k3x3-s2x1-p2x2to1x3-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 4, 3, 3], strides: [2, 1], pads: [2, 2, 1, 3], groups: 3}
  inputs:
    dy: {shape: [1, 192, 5, 4], formula: {seed: 404, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 12, 8, 1], formula: {seed: 405, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [192, 4, 3, 3], digest: "78cd222ce9d68ee7b8b1c25125eb7977bcdc2fdc7a051c4769272aec2bd8eef9"}
- id: conv_grad_weight/layers/g16-c16to48-in64-k2-s2-w-padded-rows-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 2], strides: [2], groups: 16}
  inputs:
    dy: {shape: [1, 48, 32], formula: {seed: 119, low: -3, high: 3}}
    x: {shape: [1, 16, 64], formula: {seed: 120, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [48, 1, 2], digest: f05737a339cd627678998af566b3d1f8cead8b49aef92b505c0df507b02f30e8}
- id: conv_grad_weight/layers/g8-c1120to8-in1x29-k1x8-s4x4-d2x4-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 140, 1, 8], strides: [4, 4], dilations: [2, 4], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1], formula: {seed: 595, low: -3, high: 3}}
    x: {shape: [1, 1120, 1, 29], formula: {seed: 596, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [8, 140, 1, 8], digest: "12fe718a3a9a1942ca3c8e9f2870f6aef5cbcd4bfa989c4a51ac57c502a256a6"}
- id: conv_grad_weight/layers/n17-g144-c144to288-in3x3-k1x1-s4x4-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [288, 1, 1, 1], strides: [4, 4], groups: 144}
  inputs:
    dy: {shape: [17, 288, 1, 1], formula: {seed: 296, low: -8192, high: 8192}}
    x: {shape: [17, 144, 3, 3], formula: {seed: 297, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [288, 1, 1, 1], digest: d9151e23a7d5fc60edb91ded508d212b7fef87342f8c5a79048472913ad6fdf5}
- id: conv_grad_weight/layers/n16-g3-c48to237-in1x16-k1x1-s1x4-w-offset-x-transposed-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [237, 16, 1, 1], strides: [1, 4], groups: 3}
  inputs:
    dy: {shape: [16, 237, 1, 4], formula: {seed: 548, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 48, 1, 16], formula: {seed: 549, low: -3, high: 3}, view: transposed}
  out: {view: offset}
  expect: {shape: [237, 16, 1, 1], digest: "0c07bf5449af8b78c0e81f12d0416d193a2a38930c0b7820e25022b08743b8f8"}
- id: conv_grad_weight/layers/n9-c3to73-in4x80-k4x4-s4x4-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [73, 3, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [9, 73, 1, 20], formula: {seed: 413, low: -2, high: 2}, view: stepped}
    x: {shape: [9, 3, 4, 80], formula: {seed: 414, low: -2, high: 2}}
  expect: {shape: [73, 3, 4, 4], digest: "042fc1cfd50ad3e2ed64ad4122fa88ee37d61765851ca7156c1ddb60d4cad1b4"}
- id: conv_grad_weight/layers/g144-c144to144-in1x13-k3x3-s4x4-p4x3to0x1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 3, 3], strides: [4, 4], pads: [4, 3, 0, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 4], formula: {seed: 759, low: -3, high: 3}}
    x: {shape: [1, 144, 1, 13], formula: {seed: 760, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [144, 1, 3, 3], digest: "3b8b40b17f089bb594741d74ef45006e9f7bdbf1e4c59306cbaceeb5a29285c3"}
- id: conv_grad_weight/layers/n3-c45to1-in75-k1-s3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 45, 1], strides: [3]}
  inputs:
    dy: {shape: [3, 1, 25], formula: {seed: 939, low: -3, high: 3}}
    x: {shape: [3, 45, 75], formula: {seed: 940, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 45, 1], digest: "1d1382ffa9c81fefc063ea63e9acbb9e7bdedb7a27b1ffd6ed06719dadd1eede"}
- id: conv_grad_weight/layers/g129-c129to129-in2x2-k5x5-p2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [129, 1, 5, 5], pads: [2, 2, 2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 2], formula: {seed: 846, low: -5, high: 5}}
    x: {shape: [1, 129, 2, 2], formula: {seed: 847, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [129, 1, 5, 5], digest: e79195738136c569722f092cbdc1a32d0bd468d09ff21d67003da04326913687}
- id: conv_grad_weight/layers/g129-c129to129-in1x135-k1x3-s2x1-d2x2-p0x0to0x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 1, 3], strides: [2, 1], pads: [0, 0, 0, 1], dilations: [2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 132], formula: {seed: 494, low: -536870912, high: 536870912}}
    x: {shape: [1, 129, 1, 135], formula: {seed: 495, low: -3, high: 3}}
  expect: {shape: [129, 1, 1, 3], digest: "7472e06570e218a2a7f59cf39cd6a0211166f2163f372a0b7694b5b43fddafa4"}
- id: conv_grad_weight/layers/n8-g9-c9to9-in1x12x12-k1x1x5-s3x3x3-p0x0x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 1, 1, 5], strides: [3, 3, 3], pads: [0, 0, 2, 0, 0, 2], groups: 9}
  inputs:
    dy: {shape: [8, 9, 1, 4, 4], formula: {seed: 412, low: -2, high: 2}}
    x: {shape: [8, 9, 1, 12, 12], formula: {seed: 413, low: -2, high: 2}, view: channels-last}
  expect: {shape: [9, 1, 1, 1, 5], digest: "69d10618ab3e0919b1a5e98f2ca8e9e7fa5e183bd60d91b0aab9cd5dd5060638"}
- id: conv_grad_weight/layers/n17-g2-c280to8-in2-k3-s2-p1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 140, 3], strides: [2], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [17, 8, 1], formula: {seed: 550, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [17, 280, 2], formula: {seed: 551, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 140, 3], digest: a821970ff511c7ead6f910664e3eccaff7808f084bddc9726fcffaf49aed5eaa}
- id: conv_grad_weight/layers/n3-c335to46-in1x1-k1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [46, 335, 1, 1]}
  inputs:
    dy: {shape: [3, 46, 1, 1], formula: {seed: 306, low: -5, high: 5}}
    x: {shape: [3, 335, 1, 1], formula: {seed: 307, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [46, 335, 1, 1], digest: "7157929ec9597d31d098b47b2763016db536dd84adbaa759c4ab0a13931000e1"}
- id: conv_grad_weight/layers/n9-g33-c33to33-in1x57-k1x1-s4x4-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1, 1], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [9, 33, 1, 15], formula: {seed: 601, low: -2, high: 2}, view: channels-last}
    x: {shape: [9, 33, 1, 57], formula: {seed: 602, low: -2, high: 2}}
  expect: {shape: [33, 1, 1, 1], digest: "334ab64da075d3c1b38c068c53c178181bf5b11eb91a64decc644fa0d61c6b37"}
- id: conv_grad_weight/layers/g2-c16to78-in102x12-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [78, 8, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 78, 34, 4], formula: {seed: 652, low: -8192, high: 8192}}
    x: {shape: [1, 16, 102, 12], formula: {seed: 653, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [78, 8, 3, 3], digest: "1822da0fe594f11b5f09230467eb42213fd220692e7d5a5aa69cafe263650620"}
- id: conv_grad_weight/layers/n3-c256to1-in28-k4-p2-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 256, 4], pads: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 29], formula: {seed: 851, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 256, 28], formula: {seed: 852, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 256, 4], digest: ace57793217752a342a34d5c2e780c1513a54618a4150295d560ee596c587168}
- id: conv_grad_weight/layers/n16-c1to8-in18x29-k1x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 8, 18, 29], formula: {seed: 531, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 18, 29], formula: {seed: 532, low: -1, high: 1}}
  expect: {shape: [8, 1, 1, 1], data: 48 6 178 -172 40 -46 -120 -284}
- id: conv_grad_weight/layers/n3-c1to64-in14x47-k3x3-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 3, 3]}
  inputs:
    dy: {shape: [3, 64, 12, 45], formula: {seed: 653, low: -1, high: 1}}
    x: {shape: [3, 1, 14, 47], formula: {seed: 654, low: -1, high: 1}, view: channels-last}
  expect: {shape: [64, 1, 3, 3], digest: a6dbbde72321e3810707f45b544cb4561034ddf67475ec1c47dd7c722276e623}
- id: conv_grad_weight/layers/n16-c8to1-in2x2x32-k3x3x3-s2x2x2-d2x2x1-p1x1x0to2x2x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 8, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 0, 2, 2, 1], dilations: [2, 2, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 16], formula: {seed: 852, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 8, 2, 2, 32], formula: {seed: 853, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 3, 3, 3], digest: "957d66abf685c0b9cecce5709599ae05cf5d93c7e6822df1a5c4a750b493abf6"}
- id: conv_grad_weight/layers/c3to1-in131x7-k1x9-s3x3-p1x5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 3, 1, 9], strides: [3, 3], pads: [1, 5, 1, 5]}
  inputs:
    dy: {shape: [1, 1, 45, 3], formula: {seed: 405, low: -2, high: 2}}
    x: {shape: [1, 3, 131, 7], formula: {seed: 406, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1, 9], digest: "8aa6e1194a3ffcd98ec5642920f0b020fc69489880f14295c897584322343e6f"}
- id: conv_grad_weight/layers/g2-c192to2-in7x24-k7x7-s7x7-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 96, 7, 7], strides: [7, 7], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 3], data: 3 -3 3 1 1 2, view: channels-last}
    x: {shape: [1, 192, 7, 24], formula: {seed: 371, low: -5, high: 5}}
  expect: {shape: [2, 96, 7, 7], digest: "644212a324e1788b6472aa223a84f654fcd8a53e2ca98a9761b501a679af379c"}
- id: conv_grad_weight/layers/c64to3-in2x69-k5x5-s3x3-d2x2-p4x4-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 64, 5, 5], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 23], formula: {seed: 203, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 64, 2, 69], formula: {seed: 204, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3, 64, 5, 5], digest: ea4a770665a35491a6eda1056fa316ffa63731f6cbb707ba7e51adadfda650dd}
- id: conv_grad_weight/layers/c265to1-in1x5-k5x5-s2x2-p2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 265, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], formula: {seed: 87, low: -3, high: 3}}
    x: {shape: [1, 265, 1, 5], formula: {seed: 88, low: -8192, high: 8192}}
  expect: {shape: [1, 265, 5, 5], digest: "060b9920ddcf0c9e00c34c0dd9a6cc3910657104b196921238e393cbd84d911c"}
- id: conv_grad_weight/layers/c256to3-in69-k3-s3-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 256, 3], strides: [3]}
  inputs:
    dy: {shape: [1, 3, 23], formula: {seed: 140, low: -3, high: 3}}
    x: {shape: [1, 256, 69], formula: {seed: 141, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 256, 3], digest: cd6818906c2bd7fd9dc338bfe98141ccaa44503d97e228aa3c573d787ad64367}
- id: conv_grad_weight/layers/c4to80-in67x16-k1x4-s1x2-d2x3-p0x4-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 4, 1, 4], strides: [1, 2], pads: [0, 4, 0, 4], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 80, 67, 8], formula: {seed: 521, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 4, 67, 16], formula: {seed: 522, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [80, 4, 1, 4], digest: "5494cf20ff225e954953207c2c0cae515adbf6fc11262f593a8043f8ea9331c0"}
- id: conv_grad_weight/layers/n3-c192to4-in16-k1-s4-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 192, 1], strides: [4]}
  inputs:
    dy: {shape: [3, 4, 4], formula: {seed: 468, low: -5, high: 5}}
    x: {shape: [3, 192, 16], formula: {seed: 469, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 192, 1], digest: d82e4aa5686dca0ca8a5a7c6889bd9bfee30770a52fdd0c95b49cc4980f4965e}
- id: conv_grad_weight/layers/n17-g144-c144to144-in1x1-k1x1-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [17, 144, 1, 1], formula: {seed: 495, low: -5, high: 5}, view: channel-slice}
    x: {shape: [17, 144, 1, 1], formula: {seed: 496, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 1, 1], digest: "53aa2c5a74ce250fc0715ac1eb342eb2d552793f92359a364ed073b91f3fb67d"}
- id: conv_grad_weight/layers/g2-c2to2-in43x43-k3x3-p4x4to2x2-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], pads: [4, 4, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 47, 47], formula: {seed: 230, low: -1, high: 1}, view: offset}
    x: {shape: [1, 2, 43, 43], formula: {seed: 231, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: e0d435f3a700a29fa151646efc3f8f9466880d2780341ed1a4be9b3fb4df0afd}
- id: conv_grad_weight/layers/n2-g2-c8to8-in33x32-k7x1-s2x2-d2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 4, 7, 1], strides: [2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 8, 11, 16], formula: {seed: 541, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 8, 33, 32], formula: {seed: 542, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 4, 7, 1], digest: a5d7d49241ed8b4fbe48387852c23fd57748a74ae648df095b0e105d992fca59}
- id: conv_grad_weight/layers/n8-c45to80-in5x5-k2x2-s2x2-p0x0to0x4-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [80, 45, 2, 2], strides: [2, 2], pads: [0, 0, 0, 4]}
  inputs:
    dy: {shape: [8, 80, 2, 4], formula: {seed: 982, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 45, 5, 5], formula: {seed: 983, low: -3, high: 3}, view: channels-last}
  expect: {shape: [80, 45, 2, 2], digest: "5cc22d9539c220a8203b82317b9b49d77531df339937f1e080fbb821c77b07d5"}
- id: conv_grad_weight/layers/c1to320-in128-k3-s2-p0to1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [320, 1, 3], strides: [2], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 320, 64], formula: {seed: 450, low: -3, high: 3}}
    x: {shape: [1, 1, 128], formula: {seed: 451, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [320, 1, 3], digest: "2016ab71c0da11b2769fdbb3aba72bff387d33860a357a1d4911609c714edfba"}
- id: conv_grad_weight/layers/g16-c16to16-in9x64-k1x4-s2x2-d2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 4], strides: [2, 2], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 5, 29], formula: {seed: 171, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 9, 64], formula: {seed: 172, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [16, 1, 1, 4], digest: "2ab24ad033220771681028af54fa3215c856197bc137d4575a78bbcb27ec0202"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in8x265-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 4, 133], formula: {seed: 904, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 2, 8, 265], formula: {seed: 905, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 1], data: -30 60}
- id: conv_grad_weight/layers/n8-c1to1-in174x3-k3x3-p1x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 174, 3], formula: {seed: 644, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 174, 3], formula: {seed: 645, low: -1, high: 1}}
  expect: {shape: [1, 1, 3, 3], digest: "3c6bce6ef1253781963163af6dffe79accdf7efa00bb8e6309ef1374bb2701ba"}
- id: conv_grad_weight/layers/c9to3-in1x71x64-k1x5x1-s2x2x2-p0x1x0to0x2x0-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 9, 1, 5, 1], strides: [2, 2, 2], pads: [0, 1, 0, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 35, 32], formula: {seed: 401, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 1, 71, 64], formula: {seed: 402, low: -1, high: 1}, view: transposed}
  expect: {shape: [3, 9, 1, 5, 1], digest: "011cc9e86048e6ed589d53895c938f5b07397db7ff8a6b644cec930aa9e61d5f"}
- id: conv_grad_weight/layers/c192to64-in1x127-k1x2-p0x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 192, 1, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 134], formula: {seed: 630, low: -2, high: 2}}
    x: {shape: [1, 192, 1, 127], formula: {seed: 631, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [64, 192, 1, 2], digest: "5cf37e892b170f3740585b91a825d00e51d9299b61111a3c6c6f9df28f1aeb33"}
- id: conv_grad_weight/layers/g2-c32to160-in139-k3-d3-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [160, 16, 3], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1, 160, 133], formula: {seed: 716, low: -2, high: 2}}
    x: {shape: [1, 32, 139], formula: {seed: 717, low: -2, high: 2}}
  out: {view: transposed, fill: finite}
  expect: {shape: [160, 16, 3], digest: "553377b33eaaa700398930a21d13d53b54abf2a467f1195febd03cd6db66b83f"}
- id: conv_grad_weight/layers/g3-c24to9-in32x32-k1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 8, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 9, 32, 32], formula: {seed: 632, low: -1, high: 1}}
    x: {shape: [1, 24, 32, 32], formula: {seed: 633, low: -1, high: 1}, view: channels-last}
  expect: {shape: [9, 8, 1, 1], digest: "27292f7c22fae96556c2fae0be6da2ea0e82701fc58e34a9b6040d5fa62c9490"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in2x128-k1x9-s2x2-d6x3-p0x12-w-channels-last-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 9], strides: [2, 2], pads: [0, 12, 0, 12], dilations: [6, 3], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 64], formula: {seed: 489, low: -3, high: 3}}
    x: {shape: [3, 16, 2, 128], formula: {seed: 490, low: -8192, high: 8192}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 1, 9], digest: b2c0f1152a183b18ec4e1948ecb190b2b4db2e4898e0c7250c4c6436016f1812}
- id: conv_grad_weight/layers/n8-c64to64-in1-k7-d2-p6-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 7], pads: [6, 6], dilations: [2]}
  inputs:
    dy: {shape: [8, 64, 1], formula: {seed: 410, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [8, 64, 1], formula: {seed: 411, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 64, 7], digest: bf67db6b95f4442eea66f4bd4221a463c472bebf85a26cbf0bc61d3f5c84d826}
- id: conv_grad_weight/layers/n16-g3-c432to9-in1x1-k3x3-d2x2-p2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 144, 3, 3], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [16, 9, 1, 1], formula: {seed: 190, low: -5, high: 5}}
    x: {shape: [16, 432, 1, 1], formula: {seed: 191, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 144, 3, 3], digest: "450c5ea6d70f437273341a84b8c55de13845b717d8cd787ed51cfd7102143815"}
- id: conv_grad_weight/layers/c1to64-in8x64-k7x7-s2x2-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 29], formula: {seed: 987, low: -3, high: 3}}
    x: {shape: [1, 1, 8, 64], formula: {seed: 988, low: -3, high: 3}, view: stepped}
  expect: {shape: [64, 1, 7, 7], digest: "58ea40d4e2ef6458080060c1f41907c20f0c86d84db2531f138dbaf9c0b53fd9"}
- id: conv_grad_weight/layers/n17-c32to64-in7-k2-d2-p2to1-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 2], pads: [2, 1], dilations: [2]}
  inputs:
    dy: {shape: [17, 64, 8], formula: {seed: 433, low: -2, high: 2}}
    x: {shape: [17, 32, 7], formula: {seed: 434, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [64, 32, 2], digest: "58f6c8c45aa8277faf78b41d0b40ad2dfccb154d005f732ef657808fbe4e2510"}
- id: conv_grad_weight/layers/c1to96-in3x224-k6x6-s3x3-p3x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 1, 6, 6], strides: [3, 3], pads: [3, 2, 3, 2]}
  inputs:
    dy: {shape: [1, 96, 2, 75], formula: {seed: 146, low: -8192, high: 8192}}
    x: {shape: [1, 1, 3, 224], formula: {seed: 147, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [96, 1, 6, 6], digest: a66d4605ee244373c87d1acd8d93987ca41d7bf8afcc281f7c3a6909327312fa}
- id: conv_grad_weight/layers/n3-c64to21-in7x12-k4x3-s2x2-d2x2-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [21, 64, 4, 3], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 21, 1, 4], formula: {seed: 360, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [3, 64, 7, 12], formula: {seed: 361, low: -3, high: 3}, view: channels-last}
  expect: {shape: [21, 64, 4, 3], digest: a5f1caa0a6ab7e5c4e0f57b4da3e4e8461c246e040563c60c4cf1bbdf25fb5c8}
- id: conv_grad_weight/layers/c64to1-in222-k3-s3-p6to0-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 64, 3], strides: [3], pads: [6, 0]}
  inputs:
    dy: {shape: [1, 1, 76], formula: {seed: 510, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [1, 64, 222], formula: {seed: 511, low: -3, high: 3}}
  expect: {shape: [1, 64, 3], digest: "20957e052ad5cef5467ac975432500476bc6a6991d08439add9d7bfdb6c10133"}
- id: conv_grad_weight/layers/n16-c128to32-in3-k3-s4-d3-p6to0-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 128, 3], strides: [4], pads: [6, 0], dilations: [3]}
  inputs:
    dy: {shape: [16, 32, 1], formula: {seed: 477, low: -3, high: 3}}
    x: {shape: [16, 128, 3], formula: {seed: 478, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [32, 128, 3], digest: "0628959637450aacbb4ea6850116f725521fadd4013af02338f0eb527f9b0a4c"}
- id: conv_grad_weight/layers/n2-g8-c8to8-in32x32-k5x5-s2x2-p0x1to1x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 5, 5], strides: [2, 2], pads: [0, 1, 1, 2], groups: 8}
  inputs:
    dy: {shape: [2, 8, 15, 16], formula: {seed: 692, low: -1, high: 1}}
    x: {shape: [2, 8, 32, 32], formula: {seed: 693, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 1, 5, 5], digest: b3d354241ba76b88d115c1e73330bc0bdb5ae6f2e94b323f853b71d8a4c1ca56}
- id: conv_grad_weight/layers/g9-c9to27-in70x29-k3x11-s4x4-p1x5-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [27, 1, 3, 11], strides: [4, 4], pads: [1, 5, 1, 5], groups: 9}
  inputs:
    dy: {shape: [1, 27, 18, 8], formula: {seed: 318, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 9, 70, 29], formula: {seed: 319, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [27, 1, 3, 11], digest: a6bcb44182cfbdda09da6785771d4622d5d90d88f4d08f5c5045c290a7155dc3}
- id: conv_grad_weight/layers/g129-c129to129-in2x1x21-k3x3x3-p0x1x2to1x1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 3, 3, 3], pads: [0, 1, 2, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1, 22], formula: {seed: 896, low: -3, high: 3}}
    x: {shape: [1, 129, 2, 1, 21], formula: {seed: 897, low: -3, high: 3}, view: channels-last}
  expect: {shape: [129, 1, 3, 3, 3], digest: c222d39d9a31e68f5dfbdbda9cd6ee2cb88beda85a66b99f2cc599aa6a05d568}
- id: conv_grad_weight/layers/g2-c2to2-in68x64-k4x4-s2x2-p1x2to1x1-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 4, 4], strides: [2, 2], pads: [1, 2, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 34, 32], formula: {seed: 668, low: -1, high: 1}}
    x: {shape: [1, 2, 68, 64], formula: {seed: 669, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [2, 1, 4, 4], digest: "56d6d3a67ec71df20cc3ae1687a6f28ee27f14ca0a0779d7071b96b9f4b6f6a1"}
- id: conv_grad_weight/layers/c69to68-in8x8-k2x2-s2x2-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [68, 69, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 68, 4, 4], formula: {seed: 752, low: -5, high: 5}}
    x: {shape: [1, 69, 8, 8], formula: {seed: 753, low: -5, high: 5}, view: offset}
  out: {fill: finite}
  expect: {shape: [68, 69, 2, 2], digest: "95ef6d91940f3f8f90e699a3972b74edfdad2cd0335551a23334df879084e74c"}
- id: conv_grad_weight/layers/n3-c16to64-in1x1x77-k1x1x1-s2x2x2-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 1, 39], formula: {seed: 36, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 16, 1, 1, 77], formula: {seed: 37, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [64, 16, 1, 1, 1], digest: "0d0b43f416bc2e84345f7fbca5fb577ede26f2e2f61efc91077260d47a26a5e8"}
- id: conv_grad_weight/layers/n3-g8-c24to32-in1x9x9-k3x3x3-d2x4x2-p0x0x0to5x0x5-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 3, 3, 3, 3], pads: [0, 0, 0, 5, 0, 5], dilations: [2, 4, 2], groups: 8}
  inputs:
    dy: {shape: [3, 32, 2, 1, 10], formula: {seed: 721, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 24, 1, 9, 9], formula: {seed: 722, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [32, 3, 3, 3, 3], digest: "7dfb32f3c11df673b5483bcf45b36ee7e566f43aa0c73f889da2cfaac9baf58e"}
- id: conv_grad_weight/layers/n17-g8-c8to8-in1x64-k3x3-p1x1-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [17, 8, 1, 64], formula: {seed: 451, low: -1, high: 1}, view: channel-slice}
    x: {shape: [17, 8, 1, 64], formula: {seed: 452, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 3], digest: f679f5ed123b87ffbc62398c8b9a8cdab7900e7a878914b4bbabc7d6577a599c}
- id: conv_grad_weight/layers/n16-g2-c2to2-in5x32-k7x7-p0x0to2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 7, 7], pads: [0, 0, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 28], formula: {seed: 451, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 2, 5, 32], formula: {seed: 452, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [2, 1, 7, 7], digest: "06ea5fb97c8d02201df7bd738385ab57fc75f27c4425a5861496883ef43ac704"}
- id: conv_grad_weight/layers/c64to1-in1x1x72-k2x2x2-p1x1x0-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 2, 2, 2], pads: [1, 1, 0, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 71], formula: {seed: 524, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 1, 1, 72], formula: {seed: 525, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 64, 2, 2, 2], digest: b790947689c88611c33371e2a013691e579a28a93d198bae117e81bb841b20e1}
- id: conv_grad_weight/layers/c128to1-in10x4-k5x5-p2x2-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 128, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 10, 4], formula: {seed: 434, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 128, 10, 4], formula: {seed: 435, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 128, 5, 5], digest: "8e80fb9e6a0cdb7af5ca31c6bf394b729b8eb3280d8c8f56f3b1405f781e7026"}
- id: conv_grad_weight/layers/g132-c132to132-in8x5-k6x6-s4x4-p0x0to1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [132, 1, 6, 6], strides: [4, 4], pads: [0, 0, 1, 1], groups: 132}
  inputs:
    dy: {shape: [1, 132, 1, 1], formula: {seed: 137, low: -9, high: 9}}
    x: {shape: [1, 132, 8, 5], formula: {seed: 138, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [132, 1, 6, 6], digest: "40f0e69d2c5c88cb8b70316badef791107f357eaabce86a93f2366bb76e65b5d"}
- id: conv_grad_weight/layers/n16-g2-c2to152-in13x13-k3x3-s2x2-d6x6-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [152, 1, 3, 3], strides: [2, 2], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [16, 152, 1, 1], formula: {seed: 279, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 2, 13, 13], formula: {seed: 280, low: -536870912, high: 536870912}}
  expect: {shape: [152, 1, 3, 3], digest: "59c4910cef91980aae324e191470d2d1f525073cc8496bfb25b3143e333f42cb"}
- id: conv_grad_weight/layers/g2-c1024to6-in2x4-k1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 512, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2, 4], formula: {seed: 379, low: -5, high: 5}}
    x: {shape: [1, 1024, 2, 4], formula: {seed: 380, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [6, 512, 1, 1], digest: beccd632d067445789fef5285fc64e4074084f5fb7ba085c825eba06ae8673c1}
- id: conv_grad_weight/layers/n16-c3to45-in3x3x3-k4x4x4-p0x0x0to1x1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 3, 4, 4, 4], pads: [0, 0, 0, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 45, 1, 1, 1], formula: {seed: 714, low: -5, high: 5}}
    x: {shape: [16, 3, 3, 3, 3], formula: {seed: 715, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 3, 4, 4, 4], digest: "5253ca5ebe4a037c6a21fd753fcc68f11ec55a0cbad3e007f2467396109d029a"}
- id: conv_grad_weight/layers/n16-c44to16-in1x1-k5x5-p2x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 44, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 16, 1, 1], formula: {seed: 253, low: -3, high: 3}}
    x: {shape: [16, 44, 1, 1], formula: {seed: 254, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 44, 5, 5], digest: "83db724d4991d952d2baa52fb4ea2e8689df0880ea55a713548c112014472819"}
- id: conv_grad_weight/layers/c1to32-in1x129x7-k3x3x3-s1x1x2-p1x1x1-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 3, 3, 3], strides: [1, 1, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 129, 4], formula: {seed: 650, low: -1, high: 1}}
    x: {shape: [1, 1, 1, 129, 7], formula: {seed: 651, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [32, 1, 3, 3, 3], digest: d281ae17e8072d85c578b18d7defc425ab9205c057321d9c7c25f2d038d784ec}
- id: conv_grad_weight/layers/c77to1-in8x41-k1x1-s3x1-p6x2to0x0-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 77, 1, 1], strides: [3, 1], pads: [6, 2, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 5, 43], formula: {seed: 652, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 77, 8, 41], formula: {seed: 653, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 77, 1, 1], digest: d4dfee9da20e87004060986d5d9fa37eb2dabb80fb3106f6e23cad4d5478aeb9}
- id: conv_grad_weight/layers/g8-c32to296-in2x64-k3x3-s4x4-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [296, 4, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 296, 1, 16], formula: {seed: 210, low: -5, high: 5}}
    x: {shape: [1, 32, 2, 64], formula: {seed: 211, low: -5, high: 5}}
  expect: {shape: [296, 4, 3, 3], digest: c90d0edc3565f6ce6e30aa43387ce26cfdaab3547c033ba674f1934637dfa651}
- id: conv_grad_weight/layers/g2-c62to46-in3x142-k2x2-d2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [46, 31, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 46, 1, 140], formula: {seed: 848, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 62, 3, 142], formula: {seed: 849, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [46, 31, 2, 2], digest: d6de4f62b45032c2ce501d3bc55131ade6819432ccfe1d06d3907b2579168121}
- id: conv_grad_weight/layers/n16-g2-c2to4-in2x64-k5x5-s3x2-p2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 5, 5], strides: [3, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 4, 1, 32], formula: {seed: 625, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 2, 2, 64], formula: {seed: 626, low: -8192, high: 8192}}
  expect: {shape: [4, 1, 5, 5], digest: "3476b12ba401b6c67157bbe49cfc91d86b653078fde6079a32b8055bc6f30156"}
- id: conv_grad_weight/layers/n17-c44to29-in1x32-k1x2-s2x2-d2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 44, 1, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [17, 29, 1, 15], formula: {seed: 904, low: -8192, high: 8192}}
    x: {shape: [17, 44, 1, 32], formula: {seed: 905, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [29, 44, 1, 2], digest: "00430597bddcf6df63acaac13ac1838ee50f45de08cf010b0a2d173dbc3a21ed"}
- id: conv_grad_weight/layers/g2-c16to90-in15x32-k6x3-d3x3-p0x0to1x2-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [90, 8, 6, 3], pads: [0, 0, 1, 2], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 90, 1, 28], formula: {seed: 628, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 15, 32], formula: {seed: 629, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [90, 8, 6, 3], digest: ec478c589ac8b84cb86515d22c46d306a7ba949fe1e2c965503ec7526e0db608}
- id: conv_grad_weight/layers/n3-g48-c48to48-in1x64-k1x1-p1x4to0x0-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 1], pads: [1, 4, 0, 0], groups: 48}
  inputs:
    dy: {shape: [3, 48, 2, 68], formula: {seed: 190, low: -8192, high: 8192}, view: transposed}
    x: {shape: [3, 48, 1, 64], formula: {seed: 191, low: -3, high: 3}}
  expect: {shape: [48, 1, 1, 1], digest: e5c94bf718440206bc0dafa0d5df37409f89609cfa1264791c4b25a81da8f77a}
- id: conv_grad_weight/layers/n16-c4to28-in3x13x13-k3x3x3-s3x3x3-x-transposed-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [28, 4, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 28, 1, 4, 4], formula: {seed: 853, low: -2, high: 2}, view: stepped}
    x: {shape: [16, 4, 3, 13, 13], formula: {seed: 854, low: -2, high: 2}, view: transposed}
  expect: {shape: [28, 4, 3, 3, 3], digest: df5077669176cf7461d65293eb8e43fc1cf62193a1c4ded871d960be55407afb}
- id: conv_grad_weight/layers/g2-c64to64-in8x64-k3x3-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 64, 2, 21], formula: {seed: 947, low: -3, high: 3}}
    x: {shape: [1, 64, 8, 64], formula: {seed: 948, low: -536870912, high: 536870912}}
  expect: {shape: [64, 32, 3, 3], digest: a670380742232ef3500a8d04cb8f17ec819233bba962ef12f7db303a6522fd59}
- id: conv_grad_weight/layers/n2-c20to1-in67x16-k3x3-p1x1to1x0-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 20, 3, 3], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [2, 1, 67, 15], formula: {seed: 628, low: -1, high: 1}, view: stepped}
    x: {shape: [2, 20, 67, 16], formula: {seed: 629, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 20, 3, 3], digest: "0fb943317ede6ad719cba51d5887c9e77574fcc4dbcfe160946400841a10ab2c"}
- id: conv_grad_weight/layers/c30to31-in1x10x10-k1x1x1-d1x2x3-p2x2x2to1x0x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 30, 1, 1, 1], pads: [2, 2, 2, 1, 0, 1], dilations: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 31, 4, 12, 13], formula: {seed: 605, low: -1, high: 1}}
    x: {shape: [1, 30, 1, 10, 10], formula: {seed: 606, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [31, 30, 1, 1, 1], digest: "3b93b6e71cdd22f97d162676e6f722e72bc3c02d0f566a5b6f39f0bfda0cdbab"}
- id: conv_grad_weight/layers/g16-c16to16-in5x160-k5x5-w-channels-last-x-padded-rows-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 5, 5], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 156], formula: {seed: 381, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 16, 5, 160], formula: {seed: 382, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [16, 1, 5, 5], digest: "0c33239f8680ef58d11a4b83d34342f62e2cec8c77327ec2a853f1c054f211fa"}
- id: conv_grad_weight/layers/g48-c48to48-in15x8x1-k1x4x1-d2x3x2-p0x0x0to1x4x2-w-offset-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 4, 1], pads: [0, 0, 0, 1, 4, 2], dilations: [2, 3, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 16, 3, 3], formula: {seed: 783, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 48, 15, 8, 1], formula: {seed: 784, low: -8192, high: 8192}, view: transposed}
  out: {view: offset}
  expect: {shape: [48, 1, 1, 4, 1], digest: ef97ff52c112479d6564770c3185c00b7cbcffc5b454d09bc05881b5d6c714f8}
- id: conv_grad_weight/layers/n16-g8-c8to8-in77x1-k3x3-s3x1-p2x1to0x5-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [3, 1], pads: [2, 1, 0, 5], groups: 8}
  inputs:
    dy: {shape: [16, 8, 26, 5], formula: {seed: 870, low: -1, high: 1}}
    x: {shape: [16, 8, 77, 1], formula: {seed: 871, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: af01a203465da8015467e6a229334231f3cad59104a2c64d2165eedec7ff0356}
- id: conv_grad_weight/layers/g2-c192to2-in9x20-k1x1-p4x6-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 96, 1, 1], pads: [4, 6, 4, 6], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 32], formula: {seed: 952, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 192, 9, 20], formula: {seed: 953, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [2, 96, 1, 1], digest: fa88d7dd8fad970b3847f5becdc05178551eb48afccefc24dc733e7f26fe47b1}
- id: conv_grad_weight/layers/c1to28-in172x4-k4x4-p2x1-w-padded-rows-x-transposed-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [28, 1, 4, 4], pads: [2, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 28, 173, 3], formula: {seed: 274, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 1, 172, 4], formula: {seed: 275, low: -1, high: 1}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [28, 1, 4, 4], digest: "02f82a41c1b09618bc603984e0ad1ec974d02f2e5942e72caec417b9aa04fcdc"}
- id: conv_grad_weight/layers/g33-c33to33-in14x28-k3x1-p3x3to2x1-w-stepped-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 1], pads: [3, 3, 2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 17, 32], formula: {seed: 208, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 33, 14, 28], formula: {seed: 209, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [33, 1, 3, 1], digest: cfaa30995e12eba5e57808d2a032af982353396b9d42b7924d9b71aee3ffb310}
- id: conv_grad_weight/layers/g2-c2to44-in72x26-k4x4-s2x1-p1x4to1x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [44, 1, 4, 4], strides: [2, 1], pads: [1, 4, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 44, 36, 29], formula: {seed: 737, low: -1, high: 1}}
    x: {shape: [1, 2, 72, 26], formula: {seed: 738, low: -1, high: 1}, view: channels-last}
  expect: {shape: [44, 1, 4, 4], digest: "809a55001a92c810cc064958cebf44a00b8705890cb40a391b1f217bdfdea2af"}
- id: conv_grad_weight/layers/c3to32-in64x64-k3x3-s2x2-p1x1to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 32, 32, 32], formula: {seed: 187, low: -1, high: 1}}
    x: {shape: [1, 3, 64, 64], formula: {seed: 188, low: -1, high: 1}}
  expect: {shape: [32, 3, 3, 3], digest: "4beaffc16a616d65c94b84eec587905cdeaa7767234903e6b8333000661d35aa"}
- id: conv_grad_weight/layers/n3-c20to15-in2x33-k7x7-s2x2-p2x2to3x3-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [15, 20, 7, 7], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [3, 15, 1, 16], formula: {seed: 843, low: -3, high: 3}, view: offset}
    x: {shape: [3, 20, 2, 33], formula: {seed: 844, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [15, 20, 7, 7], digest: "1fcd809c7e088e64101028bdac29beeb67659af32a56646378fd87060258600d"}
- id: conv_grad_weight/layers/n16-c3to3-in8x6-k5x5-s2x2-p0x2to0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 5, 5], strides: [2, 2], pads: [0, 2, 0, 1]}
  inputs:
    dy: {shape: [16, 3, 2, 3], formula: {seed: 841, low: -3, high: 3}}
    x: {shape: [16, 3, 8, 6], formula: {seed: 842, low: -3, high: 3}}
  expect: {shape: [3, 3, 5, 5], digest: e604f96b205bdf63b7541e387395883471296def3ba4e85780c2c822bed1d52f}
- id: conv_grad_weight/layers/g33-c33to264-in13x12-k5x5-s3x3-d3x3-p0x0to0x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [264, 1, 5, 5], strides: [3, 3], pads: [0, 0, 0, 1], dilations: [3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 264, 1, 1], formula: {seed: 550, low: -9, high: 9}}
    x: {shape: [1, 33, 13, 12], formula: {seed: 551, low: -9, high: 9}, view: channels-last}
  expect: {shape: [264, 1, 5, 5], digest: "3db84de17b0ba19441e693435f6f01462f955697631bd1cdef64af38fb874053"}
- id: conv_grad_weight/layers/c32to16-in48x48-k2x2-s2x2-p0x5-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 32, 2, 2], strides: [2, 2], pads: [0, 5, 0, 5]}
  inputs:
    dy: {shape: [1, 16, 24, 29], formula: {seed: 947, low: -1, high: 1}}
    x: {shape: [1, 32, 48, 48], formula: {seed: 948, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 32, 2, 2], digest: c630bea5be20c3d0e45506b441fe8138f56bef042912539924e193157ad4c510}
- id: conv_grad_weight/layers/c96to32-in8x3-k3x3-s4x3-p0x0to1x0-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 96, 3, 3], strides: [4, 3], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 32, 2, 1], formula: {seed: 8, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 96, 8, 3], formula: {seed: 9, low: -9, high: 9}, view: stepped}
  expect: {shape: [32, 96, 3, 3], digest: "4344050db45c4fdd1e9f452d697c1fd06bbb81ab2349e93f3abe30c7e72a0aab"}
- id: conv_grad_weight/layers/c77to15-in2x128-k3x3-s2x4-p2x1to0x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [15, 77, 3, 3], strides: [2, 4], pads: [2, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 15, 1, 32], formula: {seed: 282, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 77, 2, 128], formula: {seed: 283, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [15, 77, 3, 3], digest: b7f30d7104f4654fac10a1b103fb11b1d35d10360b1d8f4d539fbc2a80e59df4}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x5-k3x3-s3x3-p2x4to3x0-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], pads: [2, 4, 3, 0], groups: 48}
  inputs:
    dy: {shape: [16, 48, 2, 3], formula: {seed: 472, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 48, 2, 5], formula: {seed: 473, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [48, 1, 3, 3], digest: dd17dc0787ce640597a02743126d8ad7ed5870df24cd21737144d550ea5f1c34}
- id: conv_grad_weight/layers/n3-g2-c2to142-in8x8-k1x9-s3x3-p0x4-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [142, 1, 1, 9], strides: [3, 3], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    dy: {shape: [3, 142, 3, 3], formula: {seed: 660, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 2, 8, 8], formula: {seed: 661, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [142, 1, 1, 9], digest: "75621c114e831df85fd88ffe56ed6ecfe9742a0d8dc2a50ea544a19b60a38cf3"}
- id: conv_grad_weight/layers/n17-g16-c16to48-in3x3-k5x5-s9x1-p2x8
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5], strides: [9, 1], pads: [2, 8, 2, 8], groups: 16}
  inputs:
    dy: {shape: [17, 48, 1, 15], formula: {seed: 21, low: -2, high: 2}}
    x: {shape: [17, 16, 3, 3], formula: {seed: 22, low: -2, high: 2}}
  expect: {shape: [48, 1, 5, 5], digest: "54d5c92b7446eb1f03fc6d48ef7a62c52c988c4754b5a8bf2561f6150b987f84"}
- id: conv_grad_weight/layers/g3-c192to9-in79-k1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 64, 1], groups: 3}
  inputs:
    dy: {shape: [1, 9, 79], formula: {seed: 897, low: -3, high: 3}}
    x: {shape: [1, 192, 79], formula: {seed: 898, low: -536870912, high: 536870912}}
  expect: {shape: [9, 64, 1], digest: "8ee7da3520fd343dee5d19952bd60c9c753a5b36c780781e42fc3f6e3aae92d2"}
- id: conv_grad_weight/layers/c1to256-in34x4x4-k11x3x1-d4x4x4-p4x4x4to3x1x8-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [256, 1, 11, 3, 1], pads: [4, 4, 4, 3, 1, 8], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 256, 1, 1, 16], formula: {seed: 195, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 1, 34, 4, 4], formula: {seed: 196, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [256, 1, 11, 3, 1], digest: "583819fd0becb53e28bd78430e4501cd7739b741f39010117e2a97091f964cdd"}
- id: conv_grad_weight/layers/g33-c33to99-in28x28-k2x2-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [99, 1, 2, 2], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [1, 99, 7, 7], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 33, 28, 28], formula: {seed: 678, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [99, 1, 2, 2], digest: "87ccae5b0334039ba2ef2abed6d7053894345dcf36c1a600f7163994b083bc1b"}
- id: conv_grad_weight/layers/n8-c32to32-in2x4-k1x1-p4x4to0x0-x-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 1, 1], pads: [4, 4, 0, 0]}
  inputs:
    dy: {shape: [8, 32, 6, 8], formula: {seed: 304, low: -1, high: 1}, view: channel-slice}
    x: {shape: [8, 32, 2, 4], formula: {seed: 305, low: -1, high: 1}, view: offset}
  expect: {shape: [32, 32, 1, 1], digest: c5852881d993a78fe59e58bea7d9dabee7175b3187c35fd185e15ab0f39a636d}
- id: conv_grad_weight/layers/n8-g16-c16to16-in65x3-k2x2-d2x2-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 2, 2], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 63, 1], formula: {seed: 874, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [8, 16, 65, 3], formula: {seed: 875, low: -3, high: 3}}
  expect: {shape: [16, 1, 2, 2], digest: "9a0f320f92a175a3262cfe71fb1540414948e3216b82c4dd4bd59a170ddd716b"}
- id: conv_grad_weight/layers/n16-c3to1-in8x4-k3x3-s1x6-w-offset-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 3, 3, 3], strides: [1, 6]}
  inputs:
    dy: {shape: [16, 1, 6, 1], formula: {seed: 401, low: -3, high: 3}}
    x: {shape: [16, 3, 8, 4], formula: {seed: 402, low: -536870912, high: 536870912}, view: offset}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 3, 3, 3], digest: "8cc6427dcc4c62ec95421c5882320cda1ce4971d3d84bfea5fcd072a83d651fc"}
- id: conv_grad_weight/layers/n8-c1to21-in4x65x4-k4x3x4-s2x2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 1, 4, 3, 4], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 21, 1, 32, 1], formula: {seed: 655, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 1, 4, 65, 4], formula: {seed: 656, low: -2, high: 2}}
  expect: {shape: [21, 1, 4, 3, 4], digest: "574ab558119c3fbfffc08ead904c64c9b74291c068a9de32ff8cb208507fc3b4"}
- id: conv_grad_weight/layers/n3-g13-c13to13-in1x45-k3x3-p1x1-x-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 1, 3, 3], pads: [1, 1, 1, 1], groups: 13}
  inputs:
    dy: {shape: [3, 13, 1, 45], formula: {seed: 36, low: -2, high: 2}, view: transposed}
    x: {shape: [3, 13, 1, 45], formula: {seed: 37, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [13, 1, 3, 3], digest: ea24fc606a171be1417fbb409b83228a3778b1efce3cc334a10f80e2a2cf1771}
- id: conv_grad_weight/layers/n16-c3to64-in7x7-k7x7-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 7, 7]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 360, low: -8192, high: 8192}}
    x: {shape: [16, 3, 7, 7], formula: {seed: 361, low: -3, high: 3}}
  expect: {shape: [64, 3, 7, 7], digest: f5c8d9f31110d498673cb3dddcc3868a81d924fbc433f93896c5df4411269069}
- id: conv_grad_weight/layers/n16-c80to16-in1x1x1-k3x1x5-p1x0x2-w-stepped-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 80, 3, 1, 5], pads: [1, 0, 2, 1, 0, 2]}
  inputs:
    dy: {shape: [16, 16, 1, 1, 1], formula: {seed: 796, low: -8192, high: 8192}, view: stepped}
    x: {shape: [16, 80, 1, 1, 1], formula: {seed: 797, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 80, 3, 1, 5], digest: dd54192786521337f93e9ee48fcc28ad9704ebd19f9d135290bb2d04feb666d7}
- id: conv_grad_weight/layers/n8-c1to1-in43x43-k3x9-s3x3-p1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 9], strides: [3, 3], pads: [1, 4, 1, 4]}
  inputs:
    dy: {shape: [8, 1, 15, 15], formula: {seed: 905, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 43, 43], formula: {seed: 906, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 9], digest: "376b8f2bcb463c94e6189711b4417bfdbccb90ddfb34aae18a201e9d8daa8dd5"}
- id: conv_grad_weight/layers/n17-g2-c64to520-in1x3x3-k1x1x1-s4x4x4-w-padded-rows-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [520, 32, 1, 1, 1], strides: [4, 4, 4], groups: 2}
  inputs:
    dy: {shape: [17, 520, 1, 1, 1], formula: {seed: 400, low: -5, high: 5}, view: padded-rows}
    x: {shape: [17, 64, 1, 3, 3], formula: {seed: 401, low: -5, high: 5}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [520, 32, 1, 1, 1], digest: "128d230da3416a6df101985df09656f1dea53bef9bad2960ba88523b9bd0058f"}
- id: conv_grad_weight/layers/g2-c270to2-in8x1-k4x4-p0x2to2x2-w-stepped-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 135, 4, 4], pads: [0, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 7, 2], formula: {seed: 75, low: -3, high: 3}}
    x: {shape: [1, 270, 8, 1], formula: {seed: 76, low: -8192, high: 8192}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 135, 4, 4], digest: "36fcfb0ed3f4506da174d7a864e6e5b565d953ca88ce02c4f05abd186436bf49"}
- id: conv_grad_weight/layers/n2-c133to16-in1x142-k1x1-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 133, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 16, 1, 71], formula: {seed: 108, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [2, 133, 1, 142], formula: {seed: 109, low: -3, high: 3}}
  expect: {shape: [16, 133, 1, 1], digest: c2d0e63d3c121f2340163dd103a3e13993f3d85f4dd7a765bead008f7a5d6f73}
- id: conv_grad_weight/layers/c45to4-in28x28-k3x3-s2x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 45, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 13, 13], formula: {seed: 483, low: -3, high: 3}}
    x: {shape: [1, 45, 28, 28], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 45, 3, 3], digest: "10df5b23d1fed9cb964614d9984833f48ae5cabeb12107b46456dbc3c3294033"}
- id: conv_grad_weight/layers/n3-c160to1-in1x3-k8x3-s4x4-p3x1to4x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 160, 8, 3], strides: [4, 4], pads: [3, 1, 4, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 1], data: -4 -1 2}
    x: {shape: [3, 160, 1, 3], formula: {seed: 579, low: -5, high: 5}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 160, 8, 3], digest: "4af1ddf65f436e4e0ad280044210cf81fa94ada56377eb6241507c976be9ce06"}
- id: conv_grad_weight/layers/g133-c133to133-in7x7-k7x7-s2x1-w-channel-slice-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [133, 1, 7, 7], strides: [2, 1], groups: 133}
  inputs:
    dy: {shape: [1, 133, 1, 1], formula: {seed: 335, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 133, 7, 7], formula: {seed: 336, low: -9, high: 9}, view: transposed}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [133, 1, 7, 7], digest: f29aed0429f0ccf1cf3b9ca04be5c58f06c00da69650faf8986311ea6919fc1b}
- id: conv_grad_weight/layers/c8to72-in13x13-k3x3-s2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 8, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 72, 7, 7], formula: {seed: 126, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 8, 13, 13], formula: {seed: 127, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [72, 8, 3, 3], digest: "22fd724a4db1f060dcd19274a5ebf087589b7a3f1164d687e3fad16b9bcaf84f"}
- id: conv_grad_weight/layers/n9-c64to32-in40-k3-s3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 64, 3], strides: [3]}
  inputs:
    dy: {shape: [9, 32, 13], formula: {seed: 91, low: -2, high: 2}, view: channels-last}
    x: {shape: [9, 64, 40], formula: {seed: 92, low: -2, high: 2}, view: channels-last}
  expect: {shape: [32, 64, 3], digest: "5da6860f93365bf2cae90270377618df6a83d3de1918374b017d035c4e78a128"}
- id: conv_grad_weight/layers/g129-c129to129-in8x3-k3x3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 3, 3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 6, 1], formula: {seed: 608, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 129, 8, 3], formula: {seed: 609, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [129, 1, 3, 3], digest: ab27e97dc4d8f5c3dd5aeb296d8d368b7aa5899d96f702e1337364df1c331072}
- id: conv_grad_weight/layers/c64to36-in67x8-k2x2-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [36, 64, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 36, 33, 4], formula: {seed: 286, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 67, 8], formula: {seed: 287, low: -3, high: 3}}
  expect: {shape: [36, 64, 2, 2], digest: "956f2c76157f6e86c4ee5fd91e577a29adcebf79b06a337f4f822cfba7dd749b"}
- id: conv_grad_weight/layers/g2-c2to84-in8x265-k1x1-s2x2-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [84, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 84, 4, 133], formula: {seed: 768, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 2, 8, 265], formula: {seed: 769, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [84, 1, 1, 1], digest: "9c4f958e33dc710d37693db8706298caf8ccbe09ebac47aac755247bd7a89042"}
- id: conv_grad_weight/layers/n17-c1to69-in1x7-k6x6-s3x3-d4x6-p10x15-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [69, 1, 6, 6], strides: [3, 3], pads: [10, 15, 10, 15], dilations: [4, 6]}
  inputs:
    dy: {shape: [17, 69, 1, 3], formula: {seed: 267, low: -3, high: 3}, view: padded-rows}
    x: {shape: [17, 1, 1, 7], formula: {seed: 268, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [69, 1, 6, 6], digest: "028fd3836fd985ed2bcc0c4bb37dd6869a6b28e3b6afaa97e494b94a599c6692"}
- id: conv_grad_weight/layers/c21to4-in70x70-k1x1-s3x3-w-transposed-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 21, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 24, 24], formula: {seed: 267, low: -1, high: 1}}
    x: {shape: [1, 21, 70, 70], formula: {seed: 268, low: -1, high: 1}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [4, 21, 1, 1], digest: e87d1f7686a0cd1d5e3e25c45f16c08f94f0501684fe2cdb239f70a80cf345ee}
- id: conv_grad_weight/layers/n3-g2-c8to40-in1x3x45-k1x5x1-p2x2x1to0x0x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [40, 4, 1, 5, 1], pads: [2, 2, 1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 40, 3, 1, 47], formula: {seed: 285, low: -1, high: 1}}
    x: {shape: [3, 8, 1, 3, 45], formula: {seed: 286, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [40, 4, 1, 5, 1], digest: b0f536a5dff88d18c9aa9d1820acfc8345e55a8bf5b112c22d4df36f42a6a552}
- id: conv_grad_weight/layers/n17-c4to15-in65x8-k3x3-s3x3-d3x3-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [15, 4, 3, 3], strides: [3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [17, 15, 20, 1], formula: {seed: 902, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [17, 4, 65, 8], formula: {seed: 903, low: -3, high: 3}}
  expect: {shape: [15, 4, 3, 3], digest: f3ca4e865dd243f157fc8b7aeb15fc6bc1112477f174b7eb2040eed2c91a7a07}
- id: conv_grad_weight/layers/n16-c1to16-in1x5x28-k3x5x2-p1x2x0-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 5, 2], pads: [1, 2, 0, 1, 2, 0]}
  inputs:
    dy: {shape: [16, 16, 1, 5, 27], formula: {seed: 101, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 5, 28], formula: {seed: 102, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [16, 1, 3, 5, 2], digest: "9e37711ef5ffa72876913f522e5703d81029209e50850cbea91ec822b0b43460"}
- id: conv_grad_weight/layers/c16to15-in8x77-k3x3-p0x1to1x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [15, 16, 3, 3], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 15, 7, 77], formula: {seed: 29, low: -1, high: 1}}
    x: {shape: [1, 16, 8, 77], formula: {seed: 30, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [15, 16, 3, 3], digest: a8b245c2a4b6b14718ea20daad167e5dc8f5a4f69cf5bbfac92fcf58af544ea7}
- id: conv_grad_weight/layers/n3-c32to16-in13x13-k4x4-s3x3-d2x2-w-offset-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 32, 4, 4], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 16, 3, 3], formula: {seed: 659, low: -3, high: 3}}
    x: {shape: [3, 32, 13, 13], formula: {seed: 660, low: -3, high: 3}, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 32, 4, 4], digest: "8569e7cc07f1a1bea50d338f5979cacf8a204e29c97d78c857ba3fdd597157ad"}
- id: conv_grad_weight/layers/n8-c64to3-in1x5x5-k1x7x1-s2x3x2-p1x3x1to0x3x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 64, 1, 7, 1], strides: [2, 3, 2], pads: [1, 3, 1, 0, 3, 1]}
  inputs:
    dy: {shape: [8, 3, 1, 2, 4], formula: {seed: 495, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 64, 1, 5, 5], formula: {seed: 496, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 64, 1, 7, 1], digest: ee0d534dd385f4c26c52ee121654897b783c0754c6512886e53578dce4b24735}
- id: conv_grad_weight/layers/c1to32-in68x45-k5x5-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 32, 21], formula: {seed: 368, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 68, 45], formula: {seed: 369, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 1, 5, 5], digest: "97cac7375e7ab55cd8fbb7c7bfcb815dee5f8633eb8d1710ff3c2e6edcd69b28"}
- id: conv_grad_weight/layers/c64to32-in257-k2-s2-p0to1-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 64, 2], strides: [2], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 32, 129], formula: {seed: 731, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 64, 257], formula: {seed: 732, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 64, 2], digest: "184aba74ef1c8d2254d4f107788e1492d5c76688aa6d8a1bbb9a7bda89b6801a"}
- id: conv_grad_weight/layers/n3-c4to8-in45x45-k4x4-s4x4-p8x1to0x2-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 4, 4, 4], strides: [4, 4], pads: [8, 1, 0, 2]}
  inputs:
    dy: {shape: [3, 8, 13, 12], formula: {seed: 909, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 4, 45, 45], formula: {seed: 910, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 4, 4, 4], digest: c4a8ab2535a8745de5e25540d84ce3de4b67d13f9796c4193849aafe082f01b3}
- id: conv_grad_weight/layers/g35-c35to140-in28-k1-w-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 1, 1], groups: 35}
  inputs:
    dy: {shape: [1, 140, 28], formula: {seed: 77, low: -3, high: 3}, view: offset}
    x: {shape: [1, 35, 28], formula: {seed: 78, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [140, 1, 1], digest: "51339422d8f6e0b1b7756c7f54d248b7e5d85a3ea25c10395680d5cec6973691"}
- id: conv_grad_weight/layers/g10-c10to10-in2-k9-s2-d2-p8-w-channel-slice-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [10, 1, 9], strides: [2], pads: [8, 8], dilations: [2], groups: 10}
  inputs:
    dy: {shape: [1, 10, 1], data: -8 4 8 1 6 3 1 5 -6 6}
    x: {shape: [1, 10, 2], data: 2 -4 -4 -5 4 5 7 -4 -8 5 -3 -4 6 -1 -4 7 8 7 -4 9, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [10, 1, 9], digest: c014d84cb3e300573b7e15617af92683a523163994cdd434e4d0bab1ea68244e}
- id: conv_grad_weight/layers/g130-c130to390-in3x3x3-k3x3x3-s3x3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [390, 1, 3, 3, 3], strides: [3, 3, 3], groups: 130}
  inputs:
    dy: {shape: [1, 390, 1, 1, 1], formula: {seed: 99, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 130, 3, 3, 3], formula: {seed: 100, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [390, 1, 3, 3, 3], digest: "34435c9548addb9c94ce90a198cf1e7484b350638a8b1e60cd991ec7b21b51d6"}
- id: conv_grad_weight/layers/g144-c144to144-in1x1x56-k3x3x3-s2x2x2-d2x2x2-p2x2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1, 28], formula: {seed: 761, low: -3, high: 3}}
    x: {shape: [1, 144, 1, 1, 56], formula: {seed: 762, low: -3, high: 3}}
  expect: {shape: [144, 1, 3, 3, 3], digest: "5c3e57a2dbd6789b16b78b6b5b8078d0a0eaee158571a9e3db002bfbc9bd2d1e"}
- id: conv_grad_weight/layers/g33-c33to66-in65x2-k1x9-s2x2-d2x3-p0x12-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 1, 1, 9], strides: [2, 2], pads: [0, 12, 0, 12], dilations: [2, 3], groups: 33}
  inputs:
    dy: {shape: [1, 66, 33, 1], formula: {seed: 464, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 33, 65, 2], formula: {seed: 465, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [66, 1, 1, 9], digest: "8e68a23b874f67af65fb1a7e252cc78aa7e12d34a04d52dbeac56504d62237bd"}
- id: conv_grad_weight/layers/n9-g3-c12to192-in1x8-k3x3-s3x3-d6x6-p6x6-w-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 4, 3, 3], strides: [3, 3], pads: [6, 6, 6, 6], dilations: [6, 6], groups: 3}
  inputs:
    dy: {shape: [9, 192, 1, 3], formula: {seed: 245, low: -3, high: 3}, view: transposed}
    x: {shape: [9, 12, 1, 8], formula: {seed: 246, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [192, 4, 3, 3], digest: "395b1e0f55d07e85cd7f7563a851c6d08d9b2e335082d21d1f6324832f7277ce"}
- id: conv_grad_weight/layers/g144-c144to288-in4-k3-s2-d2-p2-w-channels-last-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [288, 1, 3], strides: [2], pads: [2, 2], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [1, 288, 2], formula: {seed: 529, low: -9, high: 9}}
    x: {shape: [1, 144, 4], formula: {seed: 530, low: -9, high: 9}, view: offset}
  out: {view: channels-last}
  expect: {shape: [288, 1, 3], digest: "6451eb9f7070cea942a2cba0d4916ce9293b78bcf7d50e8be95f4166d6da3dfc"}
- id: conv_grad_weight/layers/n2-c1to256-in56-k7-s2-p3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 1, 7], strides: [2], pads: [3, 3]}
  inputs:
    dy: {shape: [2, 256, 28], formula: {seed: 557, low: -3, high: 3}, view: padded-rows}
    x: {shape: [2, 1, 56], formula: {seed: 558, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [256, 1, 7], digest: "05cfbf5c38ed7f8aeafac8a3a5a6fc4efed4c63579589e13fd4ae6b24ae67030"}
- id: conv_grad_weight/layers/c9to47-in16x16-k5x5-s5x1-d2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 9, 5, 5], strides: [5, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 47, 2, 8], formula: {seed: 575, low: -5, high: 5}}
    x: {shape: [1, 9, 16, 16], formula: {seed: 576, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [47, 9, 5, 5], digest: "0a735ee8c2b4d2858aebca895d5ac7e2bf9dba9cf9b246c4e2cb3e98d7e7dc5d"}
- id: conv_grad_weight/layers/c128to32-in4x3x3-k4x1x1-s3x3x3-w-padded-rows-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 128, 4, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 1], formula: {seed: 926, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [1, 128, 4, 3, 3], formula: {seed: 927, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [32, 128, 4, 1, 1], digest: c0921b76495304cc371c174fb927e0aaf5a96f6186926d9fd5fe16aa4649f1b5}
- id: conv_grad_weight/layers/g2-c26to62-in64x64-k1x1-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [62, 13, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 62, 32, 32], formula: {seed: 1, low: -1, high: 1}}
    x: {shape: [1, 26, 64, 64], formula: {seed: 2, low: -1, high: 1}}
  expect: {shape: [62, 13, 1, 1], digest: "565247138b4807eb27ca47a58366444374c08e81002daeb4acdef4e7588020aa"}
- id: conv_grad_weight/layers/n19-g2-c2to576-in3-k1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [576, 1, 1], groups: 2}
  inputs:
    dy: {shape: [19, 576, 3], formula: {seed: 26, low: -3, high: 3}}
    x: {shape: [19, 2, 3], formula: {seed: 27, low: -3, high: 3}}
  expect: {shape: [576, 1, 1], digest: "50195c8951ac8999975a49c180c8f19bccd74424f2e82ffa7d339770c343df14"}
- id: conv_grad_weight/layers/c96to4-in1x1x224-k1x1x3-s3x3x3-p0x0x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 96, 1, 1, 3], strides: [3, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 1, 75], formula: {seed: 694, low: -536870912, high: 536870912}}
    x: {shape: [1, 96, 1, 1, 224], formula: {seed: 695, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [4, 96, 1, 1, 3], digest: ba31f5e0c850fb48f1f71f73c0ce7538c62d868b6bd63dc5a55f4e48413b0e9f}
- id: conv_grad_weight/layers/g2-c2to2-in65x140-k4x4-s4x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 4, 4], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 16, 35], formula: {seed: 774, low: -1, high: 1}}
    x: {shape: [1, 2, 65, 140], formula: {seed: 775, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [2, 1, 4, 4], digest: ba37f7f5e673496f07c26e3501692fe5f79616a3bceab3ae05b472b77ab51c63}
- id: conv_grad_weight/layers/n3-c133to32-in8x2-k2x2-s2x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 133, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 4, 1], formula: {seed: 391, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 133, 8, 2], formula: {seed: 392, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [32, 133, 2, 2], digest: "2aa81e7c954b24118c794cb324c5d7da7248ad39d0eb8bfd890d6cef0103fd2f"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in53-k5-d2-w-transposed-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 5], dilations: [2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 45], formula: {seed: 584, low: -536870912, high: 536870912}}
    x: {shape: [3, 48, 53], formula: {seed: 585, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed, fill: finite}
  expect: {shape: [48, 1, 5], digest: "0605efecb8d5d095cfe5db1571f84b7979e5b8dcf2a30e52e1eb2a8a9c2ec460"}
- id: conv_grad_weight/layers/n8-c141to32-in16-k5-s4-p4to0-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 141, 5], strides: [4], pads: [4, 0]}
  inputs:
    dy: {shape: [8, 32, 4], formula: {seed: 515, low: -3, high: 3}}
    x: {shape: [8, 141, 16], formula: {seed: 516, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [32, 141, 5], digest: f2c8bf3e4cb3d11e40393386202cb627f60885e183a72bf01966af79df0c466e}
- id: conv_grad_weight/layers/c1to32-in65x65-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 33, 33], formula: {seed: 598, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 65, 65], formula: {seed: 599, low: -1, high: 1}, view: channels-last}
  expect: {shape: [32, 1, 3, 3], digest: "0c6140e6d26c8175580a27d8282ce01a0692be2c4cdb18a01ed54c5404bb63b9"}
- id: conv_grad_weight/layers/c1to265-in1x16-k3x11-p1x5-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [265, 1, 3, 11], pads: [1, 5, 1, 5]}
  inputs:
    dy: {shape: [1, 265, 1, 16], formula: {seed: 390, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 1, 1, 16], data: 5 -5 -2 -4 4 -3 -3 2 5 -2 -4 4 1 3 -2 2}
  expect: {shape: [265, 1, 3, 11], digest: "584024d2f00081efef2b65cc445c2ac94e4ced8aa4d0ee2ee9dbe82999ae7bfc"}
- id: conv_grad_weight/layers/n8-g33-c33to132-in1x3x3-k1x1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 132, 1, 3, 3], formula: {seed: 869, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 33, 1, 3, 3], formula: {seed: 870, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [132, 1, 1, 1, 1], digest: f29d9f6fe9f41aff3936dd4c5fe54b998e3887a290d5c89a427475a3cd955a77}
- id: conv_grad_weight/layers/g4-c12to4-in42x51-k3x3-s2x2-d6x6-p5x5to6x6-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 3, 3], strides: [2, 2], pads: [5, 5, 6, 6], dilations: [6, 6], groups: 4}
  inputs:
    dy: {shape: [1, 4, 21, 25], formula: {seed: 109, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 12, 42, 51], formula: {seed: 110, low: -1, high: 1}}
  expect: {shape: [4, 3, 3, 3], digest: "0fe51ce7abae30f89d69410bdf813faff97342d6f444f09ec32f55c0b3c9c5bf"}
- id: conv_grad_weight/layers/n3-c47to45-in1x64-k1x1-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 47, 1, 1]}
  inputs:
    dy: {shape: [3, 45, 1, 64], formula: {seed: 677, low: -3, high: 3}, view: offset}
    x: {shape: [3, 47, 1, 64], formula: {seed: 678, low: -8192, high: 8192}}
  expect: {shape: [45, 47, 1, 1], digest: "2f4ba0717c8ee3b11fdadebd50205206dde26a3fa86e8d0bd2d164955b3f10c8"}
- id: conv_grad_weight/layers/n16-c64to3-in7-k7-d2-p4to5-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 64, 7], pads: [4, 5], dilations: [2]}
  inputs:
    dy: {shape: [16, 3, 4], formula: {seed: 843, low: -3, high: 3}}
    x: {shape: [16, 64, 7], formula: {seed: 844, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 64, 7], digest: ab30d433255078700dbbb31dfe41ca95c9e1bc855d89c5667fa852403969aab8}
- id: conv_grad_weight/layers/n16-g8-c8to16-in68-k1-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1], groups: 8}
  inputs:
    dy: {shape: [16, 16, 68], formula: {seed: 208, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 8, 68], formula: {seed: 209, low: -1, high: 1}}
  expect: {shape: [16, 1, 1], digest: "9223a4b905ab346b90089237ee79af9331fe833edfb32243dce8671c12195a89"}
- id: conv_grad_weight/layers/n17-c3to76-in8x7-k7x7-s2x2-p1x1to1x0-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [76, 3, 7, 7], strides: [2, 2], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [17, 76, 2, 1], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 3, 8, 7], formula: {seed: 20, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [76, 3, 7, 7], digest: b0dbacbbb7b63570c2aa088f3ace8721f3f8d954bc41cbe69fa80383762ee3e5}
- id: conv_grad_weight/layers/g16-c1024to128-in3-k3-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 64, 3], groups: 16}
  inputs:
    dy: {shape: [1, 128, 1], formula: {seed: 94, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [1, 1024, 3], formula: {seed: 95, low: -3, high: 3}}
  expect: {shape: [128, 64, 3], digest: "3509ed619482c1c5ac4c3946772a11905450d694f14dad7ddc70b3029a20e582"}
- id: conv_grad_weight/layers/g3-c12to801-in1x1x16-k1x1x1-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [801, 4, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 801, 1, 1, 16], formula: {seed: 163, low: -3, high: 3}}
    x: {shape: [1, 12, 1, 1, 16], formula: {seed: 164, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [801, 4, 1, 1, 1], digest: b0b0f63499b1b4e3e065a76a4c440699a840bd142cbf04e313ed606a44fc6138}
- id: conv_grad_weight/layers/n16-g16-c16to16-in32-k7-s2-d4-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 7], strides: [2], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [16, 16, 4], formula: {seed: 110, low: -8192, high: 8192}}
    x: {shape: [16, 16, 32], formula: {seed: 111, low: -3, high: 3}, view: stepped}
  expect: {shape: [16, 1, 7], digest: df6043cf9fcc44ed61149a016908c29941be94f494fd70c0fb642a611bf036b0}
- id: conv_grad_weight/layers/n8-c1to4-in8x45-k2x2-d2x2-p8x1to0x0-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 2, 2], pads: [8, 1, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 14, 44], formula: {seed: 172, low: -1, high: 1}}
    x: {shape: [8, 1, 8, 45], formula: {seed: 173, low: -1, high: 1}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 1, 2, 2], digest: d40bf25d50c838eadc8e75743dc6b7aac80df94193a2b5f0b0cffee6898c40cf}
- id: conv_grad_weight/layers/n3-c36to4-in33x4-k3x3-p1x1-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 36, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 4, 33, 4], formula: {seed: 737, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 36, 33, 4], formula: {seed: 738, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [4, 36, 3, 3], digest: ce1a3e4cd719534df90dcd24e6cfb00dd76481713da434683f1a2d302a847262}
- id: conv_grad_weight/layers/n2-c64to13-in141-k5-d2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 64, 5], dilations: [2]}
  inputs:
    dy: {shape: [2, 13, 133], formula: {seed: 102, low: -2, high: 2}, view: channels-last}
    x: {shape: [2, 64, 141], formula: {seed: 103, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [13, 64, 5], digest: "71b005088b3726981e586a3600ef3886ff66e4316832f4622b4979352996c2cf"}
- id: conv_grad_weight/layers/n8-g9-c9to9-in8x25-k3x3-s3x3-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [8, 9, 2, 8], formula: {seed: 241, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 9, 8, 25], formula: {seed: 242, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: a80496baf83e100fe3bf430f9cfcacb60f9f68e7724c541954c38b30b341fcdb}
- id: conv_grad_weight/layers/g3-c12to429-in4-k5-d2-p4-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [429, 4, 5], pads: [4, 4], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [1, 429, 4], formula: {seed: 556, low: -8192, high: 8192}}
    x: {shape: [1, 12, 4], formula: {seed: 557, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [429, 4, 5], digest: "2bdf08b32660043799eaace97e42737c15b17d82a0cdd24f56f936f10eb06d5b"}
- id: conv_grad_weight/layers/g4-c4to4-in2x269-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3], groups: 4}
  inputs:
    dy: {shape: [1, 4, 1, 135], formula: {seed: 907, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 4, 2, 269], formula: {seed: 908, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 7, 7], digest: "2a188285d46d23b63723bd0e849a6c2089231025561caf5082c575342be32e03"}
- id: conv_grad_weight/layers/n3-c1to1-in65x63-k2x2-d2x2-p0x5to1x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], pads: [0, 5, 1, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 64, 68], formula: {seed: 463, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 1, 65, 63], formula: {seed: 464, low: -1, high: 1}}
  expect: {shape: [1, 1, 2, 2], data: -16 -8 137 155}
- id: conv_grad_weight/layers/c64to32-in2x64-k2x2-s2x2-w-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 64, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 32], formula: {seed: 555, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 64, 2, 64], formula: {seed: 556, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [32, 64, 2, 2], digest: "9f40481fed75908c80b4cd6f9e70fe2c50030ae766676090442c43bf3273c49b"}
- id: conv_grad_weight/layers/n8-c8to4-in69x4-k4x4-s4x4-w-padded-rows-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 8, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 4, 17, 1], formula: {seed: 591, low: -2, high: 2}}
    x: {shape: [8, 8, 69, 4], formula: {seed: 592, low: -2, high: 2}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [4, 8, 4, 4], digest: d94398b9e40030151c417541132354771e5b5a4c91461aeb92709e7fc69c32ca}
- id: conv_grad_weight/layers/g3-c48to48-in1x61-k1x9-s2x2-d2x2-p0x8-w-offset-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 16, 1, 9], strides: [2, 2], pads: [0, 8, 0, 8], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 48, 1, 31], formula: {seed: 915, low: -3, high: 3}}
    x: {shape: [1, 48, 1, 61], formula: {seed: 916, low: -3, high: 3}, view: transposed}
  out: {view: offset}
  expect: {shape: [48, 16, 1, 9], digest: "2802f98b939fc931ffe127e3829689a41688cb0ee1299e639c9965481d26b037"}
- id: conv_grad_weight/layers/g16-c16to64-in16x16-k3x4-p1x1-w-offset-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 3, 4], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 64, 16, 15], formula: {seed: 811, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 16, 16], formula: {seed: 812, low: -8192, high: 8192}, view: stepped}
  out: {view: offset}
  expect: {shape: [64, 1, 3, 4], digest: "9ef4fb1b915660a6f0d5efc05c4b792f9ff694ccc61c15769c6a7eb3fe41e36c"}
- id: conv_grad_weight/layers/n17-c3to3-in8x32-k9x1-s4x4-p0x0to1x1-w-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 9, 1], strides: [4, 4], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [17, 3, 1, 9], formula: {seed: 713, low: -2, high: 2}, view: offset}
    x: {shape: [17, 3, 8, 32], formula: {seed: 714, low: -2, high: 2}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 3, 9, 1], digest: "66f5b739167aeb324f9a2f7a5bf2ffd81dc3fd0621e44556e0360acd18548ea7"}
- id: conv_grad_weight/layers/n3-g2-c40to158-in28-k3-p2to4-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [158, 20, 3], pads: [2, 4], groups: 2}
  inputs:
    dy: {shape: [3, 158, 32], formula: {seed: 736, low: -8192, high: 8192}}
    x: {shape: [3, 40, 28], formula: {seed: 737, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [158, 20, 3], digest: "2847745923b683f4305ad4e0f7bf6f6a420ff449fd0354d40ae7e827beb00936"}
- id: conv_grad_weight/layers/n8-c16to3-in1x8x16-k1x2x1-s2x2x2-d2x2x2-p4x5x3to4x6x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 16, 1, 2, 1], strides: [2, 2, 2], pads: [4, 5, 3, 4, 6, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 5, 9, 12], formula: {seed: 54, low: -1, high: 1}}
    x: {shape: [8, 16, 1, 8, 16], formula: {seed: 55, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 1, 2, 1], digest: ee2f14e33305c3f2a2dc05ce6536d231bf67e6b5bdf28d40d0149b3a6c77ad70}
- id: conv_grad_weight/layers/n16-c1to1-in68x24-k1x3-s3x3-x-transposed-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 1, 23, 8], formula: {seed: 747, low: -1, high: 1}, view: stepped}
    x: {shape: [16, 1, 68, 24], formula: {seed: 748, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 3], data: 4 -28 -28}
- id: conv_grad_weight/layers/g48-c48to144-in1x32-k4x4-d2x4-p3x6-w-transposed-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 4, 4], pads: [3, 6, 3, 6], dilations: [2, 4], groups: 48}
  inputs:
    dy: {shape: [1, 144, 1, 32], formula: {seed: 318, low: -3, high: 3}}
    x: {shape: [1, 48, 1, 32], formula: {seed: 319, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [144, 1, 4, 4], digest: f7b586904e3678145aa47e4232587c913139cef0102d6d8e9276fc80c35cbad3}
- id: conv_grad_weight/layers/g33-c33to33-in8x28-k3x10-d3x3-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 10], dilations: [3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 2, 1], formula: {seed: 446, low: -9, high: 9}}
    x: {shape: [1, 33, 8, 28], formula: {seed: 447, low: -9, high: 9}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 3, 10], digest: "0bbce06cad17225e912e2c006f81abe16a51b7056e101e191131b9206296dc72"}
- id: conv_grad_weight/layers/c3to192-in8x131-k4x4-s4x4-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 3, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 192, 2, 32], formula: {seed: 823, low: -3, high: 3}}
    x: {shape: [1, 3, 8, 131], formula: {seed: 824, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [192, 3, 4, 4], digest: "8c23194547ecf24184aa39040665cfdb341610fe0a31b1a3fc2374222c22dd1d"}
- id: conv_grad_weight/layers/g144-c144to144-in13-k7-s7-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 7], strides: [7], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1], formula: {seed: 61, low: -3, high: 3}}
    x: {shape: [1, 144, 13], formula: {seed: 62, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [144, 1, 7], digest: "9fea838b7f894ceeeb9a706c0a79deb3cb70bc8448372b0a5e3a76285e6ebd8f"}
- id: conv_grad_weight/layers/n17-c1to1-in1x133-k2x2-p4x4to0x0-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 2, 2], pads: [4, 4, 0, 0]}
  inputs:
    dy: {shape: [17, 1, 4, 136], formula: {seed: 510, low: -1, high: 1}}
    x: {shape: [17, 1, 1, 133], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 2, 2], data: 0 0 -160 17}
- id: conv_grad_weight/layers/g16-c16to16-in4x271-k3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 269], formula: {seed: 305, low: -1, high: 1}}
    x: {shape: [1, 16, 4, 271], formula: {seed: 306, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "4303bfb89e19969254ad354bc5ab1f84a5c64bb3cbca5374939d3431c6290c26"}
- id: conv_grad_weight/layers/c36to64-in4x270-k1x1-s1x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 36, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 135], formula: {seed: 382, low: -1, high: 1}}
    x: {shape: [1, 36, 4, 270], formula: {seed: 383, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 36, 1, 1], digest: f3455c53ccf532eeaa70111d5aee57815951a905be5444db2d7ff6193a6ea90a}
- id: conv_grad_weight/layers/n8-c3to32-in21x21-k6x6-s3x3-d4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 3, 6, 6], strides: [3, 3], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 32, 1, 1], formula: {seed: 458, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 3, 21, 21], formula: {seed: 459, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 3, 6, 6], digest: "55240379efedd38c17a7eede04ca13e56b04526ecf07f8e40c7b720208944340"}
- id: conv_grad_weight/layers/n9-c270to1-in4-k7-s3-p1to2-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 270, 7], strides: [3], pads: [1, 2]}
  inputs:
    dy: {shape: [9, 1, 1], formula: {seed: 143, low: -3, high: 3}}
    x: {shape: [9, 270, 4], formula: {seed: 144, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 270, 7], digest: "9051ba5db0abc7fe98956dcd1d199e29a00ea469c80bcda584672ac04b83edb3"}
- id: conv_grad_weight/layers/n8-g130-c130to130-in1x4-k5x5-s2x2-p2x0to2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 5, 5], strides: [2, 2], pads: [2, 0, 2, 2], groups: 130}
  inputs:
    dy: {shape: [8, 130, 1, 1], formula: {seed: 12, low: -8192, high: 8192}}
    x: {shape: [8, 130, 1, 4], formula: {seed: 13, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [130, 1, 5, 5], digest: "0e7148b383c769ce5d6761766f187476e7ab0672777c69108e811c7c7d105b09"}
- id: conv_grad_weight/layers/g16-c16to64-in261-k3-d2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 3], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 257], formula: {seed: 592, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 261], formula: {seed: 593, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 1, 3], digest: "7b4fe5efad453ab6f409e3c60cde6c847877fbc7dda0312ef55dc084d5664f78"}
- id: conv_grad_weight/layers/n3-g2-c56to64-in1x192-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 28, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 64, 1, 192], formula: {seed: 339, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 56, 1, 192], formula: {seed: 340, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 28, 1, 1], digest: "7005d9e9f4393fa30fbb9f8440463f5083d550728dc199cd28908f8a96e4aa94"}
- id: conv_grad_weight/layers/g48-c48to48-in2x128-k1x1-s3x2-w-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 1, 1], strides: [3, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 64], formula: {seed: 510, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 48, 2, 128], formula: {seed: 511, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [48, 1, 1, 1], digest: d3630533bdbe0cb5f5f2a1e9caf1297f8bfad4b92112ab4dae89727c02ed3dac}
- id: conv_grad_weight/layers/g2-c152to6-in141-k5-p1to2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 76, 5], pads: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 140], formula: {seed: 218, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 152, 141], formula: {seed: 219, low: -3, high: 3}}
  expect: {shape: [6, 76, 5], digest: "433d0d4e6c1cd737c99816ed986fdc74e9cef5b75c0a8f19b93718d310577e79"}
- id: conv_grad_weight/layers/c44to264-in8x8-k2x2-s3x3-d2x2-p1x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [264, 44, 2, 2], strides: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 264, 3, 3], formula: {seed: 513, low: -3, high: 3}}
    x: {shape: [1, 44, 8, 8], formula: {seed: 514, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [264, 44, 2, 2], digest: "5b24eab6ecf83cb1bd202699288e955a02d92af47257b613e6ef4c4b56444269"}
- id: conv_grad_weight/layers/c44to47-in160-k5-p2to1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 44, 5], pads: [2, 1]}
  inputs:
    dy: {shape: [1, 47, 159], formula: {seed: 242, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 44, 160], formula: {seed: 243, low: -2, high: 2}}
  expect: {shape: [47, 44, 5], digest: c8747f8dba3b4c085969c35ca65865607c584cb8af21fa55b86f8e3fbb91795f}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x1-k7x7-p3x3-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 7, 7], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 1], formula: {seed: 962, low: -5, high: 5}}
    x: {shape: [8, 48, 1, 1], formula: {seed: 963, low: -5, high: 5}, view: channels-last}
  expect: {shape: [48, 1, 7, 7], digest: "01758728bd553e50335edef80dd420587972c35445883bca00c8dd8d7eba8a39"}
- id: conv_grad_weight/layers/c31to256-in2x16-k1x1-w-offset-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [256, 31, 1, 1]}
  inputs:
    dy: {shape: [1, 256, 2, 16], formula: {seed: 46, low: -8192, high: 8192}}
    x: {shape: [1, 31, 2, 16], formula: {seed: 47, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [256, 31, 1, 1], digest: "213fec0cdeb00cb131d584e49ffd681f05c52519817c6b8187d5b7f475ab21c9"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x9-k3x9-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 9], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 76, low: -8192, high: 8192}}
    x: {shape: [16, 48, 3, 9], formula: {seed: 77, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 9], digest: "469610e128da71d86f3e501d6e91bf8b5ede3ff4ec3ae4071dfb87f9b729d98a"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in3x192-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 190], formula: {seed: 681, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 2, 3, 192], formula: {seed: 682, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "38989d2933927246b7a3530816ae60b8e7a5231d5e9d0ce384bf9a9d08d6ea14"}
- id: conv_grad_weight/layers/c256to3-in1x7-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 256, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 4], data: 3 -2 2 -5 -2 2 4 2 -5 -2 1 5, view: channels-last}
    x: {shape: [1, 256, 1, 7], formula: {seed: 512, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 256, 1, 1], digest: "87f7d385698829e227c49dcdd9024c8861e3944ec6dd4e6cf3fa36a3b4388e61"}
- id: conv_grad_weight/layers/c29to80-in8x3-k3x3-s2x2-d3x3-p3x3-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 29, 3, 3], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 80, 4, 2], formula: {seed: 431, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 29, 8, 3], formula: {seed: 432, low: -8192, high: 8192}, view: channels-last}
  out: {view: offset}
  expect: {shape: [80, 29, 3, 3], digest: e14015b611ccdb6041a3006157e7b22e8301d802c364d19e5ff83bf5e2479265}
- id: conv_grad_weight/layers/c41to46-in1x64-k1x10-s2x2-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [46, 41, 1, 10], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 46, 1, 28], formula: {seed: 494, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 41, 1, 64], formula: {seed: 495, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [46, 41, 1, 10], digest: "9eeeb0cf4a359902eb7d73904fcc75b34b221b4caac95c4ed0f56fdcfdea7fc2"}
- id: conv_grad_weight/layers/g16-c336to448-in1x55-k1x1-s2x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [448, 21, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 448, 1, 28], formula: {seed: 230, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [1, 336, 1, 55], formula: {seed: 231, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [448, 21, 1, 1], digest: ef2bfce10718b068e4beec8858159714cb6926604a40b9ef0712219ed4d1401a}
- id: conv_grad_weight/layers/n3-g2-c128to6-in8x8-k1x1-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 64, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 4, 4], formula: {seed: 88, low: -3, high: 3}}
    x: {shape: [3, 128, 8, 8], formula: {seed: 89, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [6, 64, 1, 1], digest: a32a9fbc9389503d3223da1eb7c042a80e1e04157231f5fab1cbeb80a32a9676}
- id: conv_grad_weight/layers/n17-g48-c48to48-in1x16-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1, 4], formula: {seed: 121, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 48, 1, 16], formula: {seed: 122, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 3], digest: "36d69942606cec6644a8d9c6dd6ba9d2c4b5850d2f37777f290929c6e77b5850"}
- id: conv_grad_weight/layers/n3-c263to1-in8x1-k3x3-p1x1-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 263, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy:
      shape: [3, 1, 8, 1]
      data: |
        -3 -1 3 -3 -1 3 3 2 3 -3 2 2 -1 2 -2 -1 -1 -2 1 1 -2 -1 1 2
      view: channels-last
    x: {shape: [3, 263, 8, 1], formula: {seed: 968, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 263, 3, 3], digest: "1a46750609a10e1a7a55c071367c6574d15224a6cc8cc958dd5995ccd099d0e4"}
- id: conv_grad_weight/layers/c3to143-in8x28-k7x7-s7x7-w-transposed-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 3, 7, 7], strides: [7, 7]}
  inputs:
    dy: {shape: [1, 143, 1, 4], formula: {seed: 790, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 3, 8, 28], formula: {seed: 791, low: -3, high: 3}, view: transposed}
  out: {view: transposed}
  expect: {shape: [143, 3, 7, 7], digest: "31dbc9a8f78c1a2ecdab93518e83ac4b087ddbf4b5924d668f316b35baf7a53d"}
- id: conv_grad_weight/layers/n16-c1to1-in4x6x44-k3x3x3-s5x1x1-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 3, 3], strides: [5, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 4, 42], formula: {seed: 0, low: -1, high: 1}, view: stepped}
    x: {shape: [16, 1, 4, 6, 44], formula: {seed: 1, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 3, 3, 3], digest: "72e31a072d6b60abd499e48017d964dc41c50275b9657caccf728af6ae8b637f"}
- id: conv_grad_weight/layers/n2-g40-c40to40-in4x8x8-k3x8x8-s3x8x8-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [40, 1, 3, 8, 8], strides: [3, 8, 8], groups: 40}
  inputs:
    dy: {shape: [2, 40, 1, 1, 1], formula: {seed: 678, low: -9, high: 9}, view: channel-slice}
    x: {shape: [2, 40, 4, 8, 8], formula: {seed: 679, low: -9, high: 9}}
  expect: {shape: [40, 1, 3, 8, 8], digest: "6d96f4a60ddfd790b5c7677add7231dbbf93b2947431f307e51d7ec5a3e1cf0e"}
- id: conv_grad_weight/layers/g16-c16to16-in66x15-k3x3-w-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 64, 13], formula: {seed: 992, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 16, 66, 15], formula: {seed: 993, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3, 3], digest: d0ffdcc71a94747dcddfff1f215ad1a0472852a02ca7d53e9e89d984f4e0a772}
- id: conv_grad_weight/layers/c3to4-in1x8-k1x1-s3x3-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 3, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 3], formula: {seed: 435, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 8], formula: {seed: 436, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [4, 3, 1, 1], digest: "15b05a6a5ae52f34d3fbeb3f1602c54e4fd002cbd02b07b8d598e8e36f5fe173"}
- id: conv_grad_weight/layers/n16-g2-c8to56-in1x59-k3x3-s4x4-p1x1-w-padded-rows-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [56, 4, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 56, 1, 15], formula: {seed: 476, low: -2, high: 2}}
    x: {shape: [16, 8, 1, 59], formula: {seed: 477, low: -2, high: 2}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [56, 4, 3, 3], digest: "7a365785e82086bd72df884ecbe0843ff07bcf51c50d19fc6feadbd482ad0482"}
- id: conv_grad_weight/layers/c73to1-in14x80-k1x5-s2x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 73, 1, 5], strides: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 7, 76], formula: {seed: 996, low: -1, high: 1}}
    x: {shape: [1, 73, 14, 80], formula: {seed: 997, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 73, 1, 5], digest: "36a821a5ff4f3c323fdd9e879bd3e820d7e96ed935adcab0b8ed2ef4239da517"}
- id: conv_grad_weight/layers/n3-c3to16-in24x24-k1x1-w-stepped-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 3, 1, 1]}
  inputs:
    dy: {shape: [3, 16, 24, 24], formula: {seed: 424, low: -1, high: 1}}
    x: {shape: [3, 3, 24, 24], formula: {seed: 425, low: -1, high: 1}, view: offset}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 3, 1, 1], digest: "7e2db4f5ce7047a1fb4ea34431d482e44259341ccb17aeb3ba5ef7cba3adf26b"}
- id: conv_grad_weight/layers/c320to32-in1x1x1-k1x1x1-s2x4x2-p0x1x0to1x1x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 320, 1, 1, 1], strides: [2, 4, 2], pads: [0, 1, 0, 1, 1, 5]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 3], formula: {seed: 933, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 320, 1, 1, 1], formula: {seed: 934, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 320, 1, 1, 1], digest: fa569e2360c540e6280e34a4627516770f1a5f34d81d35689334a99cc1013357}
- id: conv_grad_weight/layers/n17-c1to1-in65x11-k1x4-d6x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 4], dilations: [6, 1]}
  inputs:
    dy: {shape: [17, 1, 65, 8], formula: {seed: 161, low: -1, high: 1}}
    x: {shape: [17, 1, 65, 11], formula: {seed: 162, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 4], data: -130 -82 60 52}
- id: conv_grad_weight/layers/n3-g8-c8to8-in3x8x64-k1x1x1-s2x2x2-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1, 1, 1], strides: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 8, 2, 4, 32], formula: {seed: 8, low: -1, high: 1}, view: transposed}
    x: {shape: [3, 8, 3, 8, 64], formula: {seed: 9, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 1, 1, 1, 1], data: 14 6 22 -6 -6 0 38 -30}
- id: conv_grad_weight/layers/n8-c64to96-in1x60-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 96, 1, 30], formula: {seed: 535, low: -2, high: 2}}
    x: {shape: [8, 64, 1, 60], formula: {seed: 536, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [96, 64, 1, 1], digest: "20e8a46133c5cafbb0704ac36081a9d14fc24fa44732bf5eabdcd50c23aa859f"}
- id: conv_grad_weight/layers/n32-c1to4-in70x8-k2x2-s3x3-d2x2-p1x1-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 2, 2], strides: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [32, 4, 24, 3], formula: {seed: 917, low: -1, high: 1}}
    x: {shape: [32, 1, 70, 8], formula: {seed: 918, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [4, 1, 2, 2], digest: f5913f45cade59d90b75f7cc50079a6fc78934629852fc4c5ebe75191f1cbe3c}
- id: conv_grad_weight/layers/c1to23-in77x77-k1x7-s4x4-d2x2-p0x4to0x5-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [23, 1, 1, 7], strides: [4, 4], pads: [0, 4, 0, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 23, 20, 19], formula: {seed: 290, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [1, 1, 77, 77], formula: {seed: 291, low: -3, high: 3}, view: channels-last}
  expect: {shape: [23, 1, 1, 7], digest: c5fefce53ac663c62020d8d0a6a444cd0c2138c67ef4614ab674d6e1e34cb087}
- id: conv_grad_weight/layers/g2-c8to128-in67x25-k1x5-d6x6-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 4, 1, 5], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [1, 128, 67, 1], formula: {seed: 252, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 8, 67, 25], formula: {seed: 253, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [128, 4, 1, 5], digest: "2563e94ec0aec946a303f7f19039cc7d57576c3f13fc5e3a47fc7962008c00f6"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in10x192-k1x7-s1x3-d1x2-p0x6
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 1, 7], strides: [1, 3], pads: [0, 6, 0, 6], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 10, 64], formula: {seed: 774, low: -1, high: 1}}
    x: {shape: [3, 2, 10, 192], formula: {seed: 775, low: -1, high: 1}}
  expect: {shape: [6, 1, 1, 7], digest: "2bdd0f98ddefc577f5646e0055fd68c58b83bd3f330dfc64c9009b6b31b0055a"}
- id: conv_grad_weight/layers/n16-c3to1-in1x96-k1x1-p3x1to2x2-w-channels-last-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 3, 1, 1], pads: [3, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 6, 99], formula: {seed: 769, low: -1, high: 1}}
    x: {shape: [16, 3, 1, 96], formula: {seed: 770, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 3, 1, 1], data: -46 38 -48}
- id: conv_grad_weight/layers/c19to37-in4x4-k5x5-s2x2-p1x1to0x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [37, 19, 5, 5], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 37, 1, 1], formula: {seed: 148, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 19, 4, 4], formula: {seed: 149, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [37, 19, 5, 5], digest: ec9f8d9d3d3f36bb11d439edbaea23f001a8b238a2a47d44c81ac3ff02f04cac}
- id: conv_grad_weight/layers/n16-c1to32-in1x387-k3x3-s3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 129], formula: {seed: 405, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 387], formula: {seed: 406, low: -1, high: 1}}
  expect: {shape: [32, 1, 3, 3], digest: f37d698b9d92a398a7f73d4576c38c13bccd33a19f99788b29024c89e97961ac}
- id: conv_grad_weight/layers/c1to192-in1x14x14-k3x3x3-s4x4x4-p1x1x1-w-transposed-x-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 1, 3, 3, 3], strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 192, 1, 4, 4], formula: {seed: 252, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 1, 1, 14, 14], formula: {seed: 253, low: -3, high: 3}, view: padded-rows}
  out: {view: transposed}
  expect: {shape: [192, 1, 3, 3, 3], digest: a8f963cf73ccb2ab139fbfc8420dd836af6ef94b54d204a551ce3a70a0d8b435}
- id: conv_grad_weight/layers/n16-g8-c512to64-in1x1-k1x1-s3x3-p0x0to3x3-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 1, 1], strides: [3, 3], pads: [0, 0, 3, 3], groups: 8}
  inputs:
    dy: {shape: [16, 64, 2, 2], formula: {seed: 304, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 512, 1, 1], formula: {seed: 305, low: -3, high: 3}}
  expect: {shape: [64, 64, 1, 1], digest: "44a59437339eeb01d134444cb2b72bb20eae8c6b78b9006fc0cb859a76a08567"}
- id: conv_grad_weight/layers/n9-c1to320-in1x4-k1x1-s3x3-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [320, 1, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [9, 320, 1, 2], formula: {seed: 671, low: -3, high: 3}, view: stepped}
    x: {shape: [9, 1, 1, 4], formula: {seed: 672, low: -3, high: 3}}
  expect: {shape: [320, 1, 1, 1], digest: "0cc3f4a5b4ee4bc82f8190858ba7b2f8098b40310132dc61fe698542f877c3ac"}
- id: conv_grad_weight/layers/n8-c192to15-in2x2-k3x3-s2x2-p0x0to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [15, 192, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 15, 1, 1], formula: {seed: 295, low: -5, high: 5}}
    x: {shape: [8, 192, 2, 2], formula: {seed: 296, low: -5, high: 5}}
  expect: {shape: [15, 192, 3, 3], digest: e6a3328403dc572771db8174c55ca6b8ef73d40158b506dc10831364a9d913f8}
- id: conv_grad_weight/layers/n17-c33to8-in1x1-k7x7-p3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 33, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 8, 1, 1], formula: {seed: 454, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [17, 33, 1, 1], formula: {seed: 455, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 33, 7, 7], digest: "0d2e111597a5c2ddd4cbbf16ec76410ea8002cae1c6b9a0fd94f1853b80001ba"}
- id: conv_grad_weight/layers/n3-c16to12-in9x7-k7x7-s2x2-p3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 16, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 12, 5, 4], formula: {seed: 232, low: -8192, high: 8192}}
    x: {shape: [3, 16, 9, 7], formula: {seed: 233, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [12, 16, 7, 7], digest: "692b91ca7fbeabaaa1602a653d8d6c0a10f92a1c88dcdbb87bf911da15262858"}
- id: conv_grad_weight/layers/g129-c129to387-in1x1-k1x1-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [387, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 387, 1, 1], formula: {seed: 886, low: -9, high: 9}, view: stepped}
    x: {shape: [1, 129, 1, 1], formula: {seed: 887, low: -9, high: 9}}
  expect: {shape: [387, 1, 1, 1], digest: f6448b5b85c2d388a1c5be72681f2b684f2b85db51cadbbc6f7989745a8f10a5}
- id: conv_grad_weight/layers/g8-c32to32-in8x69-k1x7-s2x1-p0x0to0x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 4, 1, 7], strides: [2, 1], pads: [0, 0, 0, 1], groups: 8}
  inputs:
    dy: {shape: [1, 32, 4, 64], formula: {seed: 78, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 32, 8, 69], formula: {seed: 79, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [32, 4, 1, 7], digest: "0fa827f58639451046fa96144c564170b1cd71c7152f926e58c5673b101e71df"}
- id: conv_grad_weight/layers/n16-g2-c8to8-in9x32-k5x5-s5x2-d2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 4, 5, 5], strides: [5, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 8, 1, 12], formula: {seed: 845, low: -3, high: 3}}
    x: {shape: [16, 8, 9, 32], formula: {seed: 846, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 4, 5, 5], digest: "3300c013c5d9159ad6f745df8f38d92588d659852ae4419c2bc97dddb31391aa"}
- id: conv_grad_weight/layers/c1to320-in1x47-k7x7-p3x3-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [320, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 320, 1, 47], formula: {seed: 243, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 1, 47], formula: {seed: 244, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [320, 1, 7, 7], digest: "70cde3edaa156be932c6213a21360ef3632ff3eae92f27a7971f0930292c0947"}
- id: conv_grad_weight/layers/c3to32-in3x8x31-k3x7x6-s2x2x2-w-channels-last-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 3, 3, 7, 6], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 13], formula: {seed: 414, low: -5, high: 5}}
    x: {shape: [1, 3, 3, 8, 31], formula: {seed: 415, low: -5, high: 5}, view: offset}
  out: {view: channels-last}
  expect: {shape: [32, 3, 3, 7, 6], digest: "2460c8f2cd3caba3c965d0b19cb5e6362574dc5f72c7ef3d4be1d9de52bd5b67"}
- id: conv_grad_weight/layers/n16-c271to1-in4-k3-d2-p2-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 271, 3], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [16, 1, 4], formula: {seed: 27, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 271, 4], formula: {seed: 28, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 271, 3], digest: e561341470b29ce401811744e21acab85cdb9eaefdf986f6df3cdcc102c87084}
- id: conv_grad_weight/layers/g2-c518to56-in1x7-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [56, 259, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 56, 1, 4], formula: {seed: 328, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 518, 1, 7], formula: {seed: 329, low: -5, high: 5}, view: channels-last}
  expect: {shape: [56, 259, 1, 1], digest: "0db676d604e402cd275073ac13084b306cab6b021b3146eee5eef776b831e0e2"}
- id: conv_grad_weight/layers/c4to15-in1x269-k3x4-p1x1to1x2-w-channel-slice-x-offset-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [15, 4, 3, 4], pads: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 15, 1, 269], formula: {seed: 807, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 4, 1, 269], formula: {seed: 808, low: -536870912, high: 536870912}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [15, 4, 3, 4], digest: d1b040e0c918cdbe4f9209f3c76489776a9c7a0666e9dccdecaf630fab549bb5}
- id: conv_grad_weight/layers/n2-g2-c32to88-in4x65-k4x4-s3x2-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [88, 16, 4, 4], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 88, 1, 31], formula: {seed: 693, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 32, 4, 65], formula: {seed: 694, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [88, 16, 4, 4], digest: "4eeb5316c655e277e8725e2cdea8171d813ab8dff4090a935060d212dfcf46c9"}
- id: conv_grad_weight/layers/n32-c1to31-in1x55-k1x1-s4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 1, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [32, 31, 1, 14], formula: {seed: 298, low: -1, high: 1}}
    x: {shape: [32, 1, 1, 55], formula: {seed: 299, low: -1, high: 1}}
  expect: {shape: [31, 1, 1, 1], digest: "757e3b503b01f43916525d518d53ee5740c439b340c873ca788834eeb5cdd1d1"}
- id: conv_grad_weight/layers/g2-c522to2-in71-k3-s3-w-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 261, 3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 23], formula: {seed: 894, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 522, 71], formula: {seed: 895, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 261, 3], digest: "4b3e0ca8f2209bafe3609199577decb7a8a7a08625169536436e48df76309b33"}
- id: conv_grad_weight/layers/n9-g9-c9to9-in1x27-k1x1-s4x4-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 1, 1], strides: [4, 4], groups: 9}
  inputs:
    dy: {shape: [9, 9, 1, 7], formula: {seed: 424, low: -3, high: 3}}
    x: {shape: [9, 9, 1, 27], formula: {seed: 425, low: -3, high: 3}, view: offset}
  expect: {shape: [9, 1, 1, 1], digest: d6a7287f8fece5c0b8e4e00795af49014d8a35bb6710b1e8485fa8598b05fa09}
- id: conv_grad_weight/layers/c64to1-in1x13x13-k5x5x5-s5x5x5-p2x2x2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 5, 5, 5], strides: [5, 5, 5], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3, 3], data: -4 -1 -1 4 1 2 3 -2 -1, view: transposed}
    x: {shape: [1, 64, 1, 13, 13], formula: {seed: 403, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 64, 5, 5, 5], digest: a5328860b4080ad552351eff8ce7409a18160aadc33fb5d181a95e0a90faca51}
- id: conv_grad_weight/layers/c4to16-in5x18x18-k3x11x11-s2x2x2-d2x2x2-p0x2x2to0x1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 4, 3, 11, 11], strides: [2, 2, 2], pads: [0, 2, 2, 0, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 16, 1, 1, 1], data: -9 -9 -9 -4 6 4 6 6 -6 -5 -4 -9 6 -9 -3 -3}
    x: {shape: [1, 4, 5, 18, 18], formula: {seed: 591, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [16, 4, 3, 11, 11], digest: "816b6105bbc2d49ade5e383fa7c422677282d5a82eddba10cf07bd0569d02cb6"}
- id: conv_grad_weight/layers/c8to268-in136-k5-s2-p2-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [268, 8, 5], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 268, 68], formula: {seed: 348, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 8, 136], formula: {seed: 349, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [268, 8, 5], digest: d047339a248f8329f67c73feab252e424700b703a9372346fe9d1c54e89fa0a3}
- id: conv_grad_weight/layers/n8-c256to3-in3-k4-s3-d3-p4to3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 256, 4], strides: [3], pads: [4, 3], dilations: [3]}
  inputs:
    dy: {shape: [8, 3, 1], data: 3 3 2 -1 1 2 -3 1 5 -2 5 -5 -1 1 2 3 1 -1 4 1 4 1 -3 1}
    x: {shape: [8, 256, 3], formula: {seed: 168, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 256, 4], digest: "5d484529f4bde7ad08b4ae93424f56d846b3e9e2f7a457a01899732a6edb1cdf"}
- id: conv_grad_weight/layers/c69to32-in1x9x7-k1x3x4-d2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 69, 1, 3, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 5, 1], formula: {seed: 436, low: -5, high: 5}}
    x: {shape: [1, 69, 1, 9, 7], formula: {seed: 437, low: -5, high: 5}}
  expect: {shape: [32, 69, 1, 3, 4], digest: "486771d6dc22772bcd361b5173893403829f9fa987e33043c80cfccb663ef3fa"}
- id: conv_grad_weight/layers/g48-c48to48-in14x41-k3x3-s2x2-p1x1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 7, 21], formula: {seed: 936, low: -536870912, high: 536870912}}
    x: {shape: [1, 48, 14, 41], formula: {seed: 937, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [48, 1, 3, 3], digest: "304f8a920b08a562e98eb73575b5daea7a8b95feb0abca9206353631a5a7b7eb"}
- id: conv_grad_weight/layers/g2-c8to2-in11x61-k4x4-p0x1to1x1-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 4, 4, 4], pads: [0, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 9, 60], formula: {seed: 149, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 11, 61], formula: {seed: 150, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [2, 4, 4, 4], digest: "213e5b6e43c15f61bfdcb30472180c678eb6a65d1ffea27d238c373b996d0b0e"}
- id: conv_grad_weight/layers/g9-c9to9-in48x48-k1x1-x-padded-rows-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 48, 48], formula: {seed: 167, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 9, 48, 48], formula: {seed: 168, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [9, 1, 1, 1], digest: "2bfc0507325a268acd9fc5d0ab09c02b510e68b3198f328275395051d670d65a"}
- id: conv_grad_weight/layers/n8-c1to4-in3x47-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 4, 3, 47], formula: {seed: 565, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 3, 47], formula: {seed: 566, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [4, 1, 5, 5], digest: "29d5338ce5376fd01cb31e90a4ba4c43527a83d66c62943f2f4af8379dcb3d31"}
- id: conv_grad_weight/layers/c64to77-in1x13x13-k1x1x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [77, 64, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 77, 1, 13, 13], formula: {seed: 740, low: -2, high: 2}}
    x: {shape: [1, 64, 1, 13, 13], formula: {seed: 741, low: -2, high: 2}, view: channels-last}
  expect: {shape: [77, 64, 1, 1, 1], digest: "82a4a75203f56dff624ce436beaf7ba3f873856da91d16077482271e1f089ea4"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in4x4-k3x3-s4x1-p1x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [4, 1], pads: [1, 1, 0, 0], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 3], formula: {seed: 620, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 48, 4, 4], formula: {seed: 621, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: "7ba48be8bedd19ac7611977060867604bb00890f6daed1afb2dac40ec2418e7e"}
- id: conv_grad_weight/layers/c261to3-in5x5-k5x5-s2x2-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 261, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 7 3 -3, view: channels-last}
    x: {shape: [1, 261, 5, 5], formula: {seed: 733, low: -9, high: 9}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 261, 5, 5], digest: b628ae91cedbd4aa3cd55343af313dd5bb36d7195ab8c459e070eff19244e41f}
- id: conv_grad_weight/layers/c80to47-in9x32-k1x1-s1x2-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 80, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 47, 9, 16], formula: {seed: 882, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 80, 9, 32], formula: {seed: 883, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [47, 80, 1, 1], digest: "6484be356108e1b0d3c191a2d94f98bd80cbc21e1fdc77c5c71435e596be2c88"}
- id: conv_grad_weight/layers/g144-c144to432-in16-k6-d3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [432, 1, 6], dilations: [3], groups: 144}
  inputs:
    dy: {shape: [1, 432, 1], formula: {seed: 324, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 144, 16], formula: {seed: 325, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [432, 1, 6], digest: c9195cd8144e3d816c0a22a287e27d550f832984fba3350b1ce526e5729a8f8a}
- id: conv_grad_weight/layers/n3-g48-c48to96-in80-k3-p1to0-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 1, 3], pads: [1, 0], groups: 48}
  inputs:
    dy: {shape: [3, 96, 79], formula: {seed: 41, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 48, 80], formula: {seed: 42, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [96, 1, 3], digest: "4f00cda78df639e512cf37be6387e9b6adac77c66fb1251dde649af6dcdb5f3e"}
- id: conv_grad_weight/layers/n16-c8to16-in1x2x49-k3x3x3-s4x4x4-d4x4x4-p4x4x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 8, 3, 3, 3], strides: [4, 4, 4], pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 16, 1, 1, 13], formula: {seed: 927, low: -2, high: 2}}
    x: {shape: [16, 8, 1, 2, 49], formula: {seed: 928, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [16, 8, 3, 3, 3], digest: fed190e74031ff8da8b1efe8fc532fc658eb972195e453dfe1858d0a4922b632}
- id: conv_grad_weight/layers/g2-c6to158-in65x27-k1x11-s1x11-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [158, 3, 1, 11], strides: [1, 11], groups: 2}
  inputs:
    dy: {shape: [1, 158, 65, 2], formula: {seed: 853, low: -3, high: 3}}
    x: {shape: [1, 6, 65, 27], formula: {seed: 854, low: -536870912, high: 536870912}}
  expect: {shape: [158, 3, 1, 11], digest: d9565fea29abbc6ab9d1fcdbc9df731905fe3268928677f2b46b06be9cf1da6f}
- id: conv_grad_weight/layers/g132-c132to132-in2x96-k3x3-s2x2-p1x1-w-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [132, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 132}
  inputs:
    dy: {shape: [1, 132, 1, 48], formula: {seed: 610, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 132, 2, 96], formula: {seed: 611, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [132, 1, 3, 3], digest: be020e7cbb5ec0a64f5097d96838ae619deee0d96cf8b1de6333fe9e345c8172}
- id: conv_grad_weight/layers/n8-c16to32-in41-k7-s3-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 16, 7], strides: [3]}
  inputs:
    dy: {shape: [8, 32, 12], formula: {seed: 854, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 16, 41], formula: {seed: 855, low: -3, high: 3}, view: stepped}
  expect: {shape: [32, 16, 7], digest: "546402fe2ee2d988537ba2a4476c19d5a7e153f27c49f4cc1ffd37d3aae8113d"}
- id: conv_grad_weight/layers/n3-g8-c8to640-in14x14-k3x3-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [640, 1, 3, 3], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 640, 4, 4], formula: {seed: 332, low: -8192, high: 8192}}
    x: {shape: [3, 8, 14, 14], formula: {seed: 333, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [640, 1, 3, 3], digest: "97ac62ce3804e519c905c1560815015d571bc72c81e38f2851c6126b0e315ef2"}
- id: conv_grad_weight/layers/c96to32-in14x14-k1x1-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 96, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 14, 14], formula: {seed: 665, low: -2, high: 2}, view: offset}
    x: {shape: [1, 96, 14, 14], formula: {seed: 666, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [32, 96, 1, 1], digest: "81cafa94dee30dd304defeaeaedd4b7c2384d0e9f0e4bdbe8a7f0b1412f66759"}
- id: conv_grad_weight/layers/c3to3-in69x63-k3x3-s3x3-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 23, 21], formula: {seed: 771, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 3, 69, 63], formula: {seed: 772, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 3, 3, 3], digest: "86c99bbfc98c90165f9a1d89fe5e98805169c5d2ad3ae27ce1bd2a6d2f929e73"}
- id: conv_grad_weight/layers/c4to64-in1x141-k3x3-p1x1-w-channels-last-x-offset-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 141], formula: {seed: 43, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 4, 1, 141], formula: {seed: 44, low: -8192, high: 8192}, view: offset}
  out: {view: channels-last}
  expect: {shape: [64, 4, 3, 3], digest: "948d6f50e03675895ff7e19c1438fa634261de858c3359092a163ca95735e8d9"}
- id: conv_grad_weight/layers/n3-c32to3-in8x31-k3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 32, 3, 3]}
  inputs:
    dy: {shape: [3, 3, 6, 29], formula: {seed: 322, low: -1, high: 1}}
    x: {shape: [3, 32, 8, 31], formula: {seed: 323, low: -1, high: 1}}
  expect: {shape: [3, 32, 3, 3], digest: b2bf68e7fbc084f75b0cde963cda7ad95edcc0bcb0bad682491a095c7764b435}
- id: conv_grad_weight/layers/n16-g2-c2to2-in24x24-k1x1-s2x2-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 12, 12], formula: {seed: 180, low: -1, high: 1}}
    x: {shape: [16, 2, 24, 24], formula: {seed: 181, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [2, 1, 1, 1], data: 46 -48}
- id: conv_grad_weight/layers/c32to13-in5x64-k5x5-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [13, 32, 5, 5]}
  inputs:
    dy: {shape: [1, 13, 1, 60], formula: {seed: 943, low: -3, high: 3}}
    x: {shape: [1, 32, 5, 64], formula: {seed: 944, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [13, 32, 5, 5], digest: dee69429b3d5e34b71e6d5aa9c2479601329ba1b6dba208678ce35a047a7ba3e}
- id: conv_grad_weight/layers/n8-c47to1-in17x8-k1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 47, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 17, 8], formula: {seed: 923, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 47, 17, 8], formula: {seed: 924, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 47, 1, 1], digest: "93bf35d92e989bf7e33990d99449ec5a54c30e417a120fd9b99c1b3035a006b8"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in3x68-k5x5-p0x0to2x0-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 5, 5], pads: [0, 0, 2, 0], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 64], formula: {seed: 600, low: -2, high: 2}}
    x: {shape: [3, 16, 3, 68], formula: {seed: 601, low: -2, high: 2}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 5, 5], digest: "5100919a9a02d7d3d4a0537b8e3c9fcd1a11e86785bbac89d5488e3a736f5434"}
- id: conv_grad_weight/layers/n3-g9-c9to9-in28x28-k3x3-s2x2-p0x0to1x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 9}
  inputs:
    dy: {shape: [3, 9, 14, 14], formula: {seed: 716, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 9, 28, 28], formula: {seed: 717, low: -1, high: 1}}
  expect: {shape: [9, 1, 3, 3], digest: "0df62c057b4f5faa8efc9e0a2c804745e1f5db4b0db668273ee625782073ba29"}
- id: conv_grad_weight/layers/n3-g2-c16to282-in1x127-k1x1-s1x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [282, 8, 1, 1], strides: [1, 3], groups: 2}
  inputs:
    dy: {shape: [3, 282, 1, 43], formula: {seed: 111, low: -3, high: 3}}
    x: {shape: [3, 16, 1, 127], formula: {seed: 112, low: -536870912, high: 536870912}}
  expect: {shape: [282, 8, 1, 1], digest: "196d9039d69b6229b900f34778ecb608da751443225780eab8548d38d9ac570b"}
- id: conv_grad_weight/layers/n16-c64to3-in8x3-k5x3-s5x3-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 64, 5, 3], strides: [5, 3]}
  inputs:
    dy: {shape: [16, 3, 1, 1], formula: {seed: 408, low: -5, high: 5}}
    x: {shape: [16, 64, 8, 3], formula: {seed: 409, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 64, 5, 3], digest: "8b53b3d9e6e39091fa5eac138b47d23fdbdfad148a7465ca0ed3b042b32175a2"}
- id: conv_grad_weight/layers/n8-g2-c62to128-in2x2-k1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 31, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 128, 2, 2], formula: {seed: 764, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [8, 62, 2, 2], formula: {seed: 765, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [128, 31, 1, 1], digest: "4f74fc48bf99580cc74982478868c7439bff9415342b82fdcde3d3e375ed1714"}
- id: conv_grad_weight/layers/c68to3-in11x36-k5x5-s2x1-d3x3-p2x5to0x0-w-stepped-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 68, 5, 5], strides: [2, 1], pads: [2, 5, 0, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 29], formula: {seed: 778, low: -3, high: 3}}
    x: {shape: [1, 68, 11, 36], formula: {seed: 779, low: -3, high: 3}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 68, 5, 5], digest: f9ba55cce3cfe17c4652369bf86886290f5205956060a7a58c014ef71e862522}
- id: conv_grad_weight/layers/g4-c16to256-in2x8-k3x8-p1x1to0x1-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [256, 4, 3, 8], pads: [1, 1, 0, 1], groups: 4}
  inputs:
    dy: {shape: [1, 256, 1, 3], formula: {seed: 767, low: -5, high: 5}}
    x: {shape: [1, 16, 2, 8], formula: {seed: 768, low: -5, high: 5}, view: stepped}
  expect: {shape: [256, 4, 3, 8], digest: ea312499debafe61e658fafd4da9685234bb034cfa44a17798c51bb05d724ed4}
- id: conv_grad_weight/layers/c260to4-in1x48-k3x4-p1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 260, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 47], formula: {seed: 14, low: -536870912, high: 536870912}}
    x: {shape: [1, 260, 1, 48], formula: {seed: 15, low: -3, high: 3}}
  expect: {shape: [4, 260, 3, 4], digest: "4eabdd38a6b3e5a50d3a40514d643769e3c5ee7bc3f6512e02ecb87a61b25f64"}
- id: conv_grad_weight/layers/g33-c33to33-in510-k2-s2-p0to2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 2], strides: [2], pads: [0, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 256], formula: {seed: 869, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 33, 510], formula: {seed: 870, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 2], digest: "03fc2af56679ed2027d9cb34873a4c447a03370f8aa9280f9633433f8570a715"}
- id: conv_grad_weight/layers/n17-g2-c16to64-in1x16-k3x3-s4x4-p1x1-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 8, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [17, 64, 1, 4], formula: {seed: 124, low: -3, high: 3}, view: offset}
    x: {shape: [17, 16, 1, 16], formula: {seed: 125, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 8, 3, 3], digest: "4e32446ece5618289a2b6c0b9f200d30084c6af6931897965673a95bdf07ab0f"}
- id: conv_grad_weight/layers/n16-c1to4-in66x3-k5x5-s2x2-p2x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 4, 33, 2], formula: {seed: 95, low: -1, high: 1}}
    x: {shape: [16, 1, 66, 3], formula: {seed: 96, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [4, 1, 5, 5], digest: cf2a8e76c3a2b3a58d7a9258539bd36527150b058769f05d9ed8cd463e968c42}
- id: conv_grad_weight/layers/n3-g144-c144to144-in8x8-k5x5-s2x2-p1x0to0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 5, 5], strides: [2, 2], pads: [1, 0, 0, 1], groups: 144}
  inputs:
    dy: {shape: [3, 144, 3, 3], formula: {seed: 520, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 144, 8, 8], formula: {seed: 521, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [144, 1, 5, 5], digest: e4d6dc23d6a476e8f5e3fdb54233a68b252a4caf5aa1cd0f4135596157e81baf}
- id: conv_grad_weight/layers/n16-g2-c2to2-in2x79-k7x7-s4x1-p2x2to3x3-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 7, 7], strides: [4, 1], pads: [2, 2, 3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 78], formula: {seed: 158, low: -1, high: 1}, view: padded-rows}
    x: {shape: [16, 2, 2, 79], formula: {seed: 159, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 7, 7], digest: "0df9225777197bbb81b5c65ca69c9e2f599c98db47fad54649ab4a26b80e1ed6"}
- id: conv_grad_weight/layers/g16-c16to64-in35x13-k1x4-d2x3-w-stepped-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 1, 4], dilations: [2, 3], groups: 16}
  inputs:
    dy: {shape: [1, 64, 35, 4], formula: {seed: 404, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 16, 35, 13], formula: {seed: 405, low: -2, high: 2}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [64, 1, 1, 4], digest: e9c694d79170a39162ab8f476e51570cf8ef35534476fe999599ac1e44d71f54}
- id: conv_grad_weight/layers/c32to67-in3x7-k3x3-s2x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [67, 32, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 67, 1, 3], formula: {seed: 52, low: -5, high: 5}}
    x: {shape: [1, 32, 3, 7], formula: {seed: 53, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [67, 32, 3, 3], digest: ad495026e88ce6a55ae2fecd9785c58929156bb7ee21be49ee933ae1a92cf83f}
- id: conv_grad_weight/layers/c3to68-in5x141-k5x5-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [68, 3, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 68, 1, 69], formula: {seed: 766, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 141], formula: {seed: 767, low: -3, high: 3}}
  expect: {shape: [68, 3, 5, 5], digest: eb028ac0734b241019433e36912ba10704cb83da6b9520f21047f6b8ff24f42b}
- id: conv_grad_weight/layers/c64to96-in3x2x32-k1x1x1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 64, 1, 1, 1]}
  inputs:
    dy:
      shape: [1, 96, 3, 2, 32]
      formula: {seed: 602, low: -536870912, high: 536870912}
      view: channels-last
    x: {shape: [1, 64, 3, 2, 32], formula: {seed: 603, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [96, 64, 1, 1, 1], digest: ebdcb5ccb6aa51ab2dae8f068d1f0345ac9cb44c6580942b4007f4ccab7af017}
- id: conv_grad_weight/layers/c320to1-in2x8-k1x1-s3x3-w-channels-last-x-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 320, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -1 5 1, view: offset}
    x: {shape: [1, 320, 2, 8], formula: {seed: 977, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 320, 1, 1], digest: "4f6ba47176e20866d4f57e62e319371ab4df4e3b41d710dd2118a5ad63a631af"}
- id: conv_grad_weight/layers/n8-g8-c16to1128-in13x13-k3x3-d6x6-w-offset-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1128, 2, 3, 3], dilations: [6, 6], groups: 8}
  inputs:
    dy: {shape: [8, 1128, 1, 1], formula: {seed: 552, low: -5, high: 5}}
    x: {shape: [8, 16, 13, 13], formula: {seed: 553, low: -5, high: 5}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [1128, 2, 3, 3], digest: "7f91948ed9cbc965250dba98096030590c0a010a9052fa42976c36bef6a7b7c2"}
- id: conv_grad_weight/layers/n2-c140to1-in1x140-k1x1-p0x0to3x3-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 140, 1, 1], pads: [0, 0, 3, 3]}
  inputs:
    dy: {shape: [2, 1, 4, 143], formula: {seed: 158, low: -1, high: 1}}
    x: {shape: [2, 140, 1, 140], formula: {seed: 159, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 140, 1, 1], digest: e426ca01c7eac23d6e4d0563d2967604a3fa0d0a225d1f0370f2f68e763b9f73}
- id: conv_grad_weight/layers/c32to3-in36x36-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 32, 1, 4], strides: [2, 1], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 18, 35], formula: {seed: 3, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 32, 36, 36], formula: {seed: 4, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 32, 1, 4], digest: "1b987e1b4752db421372f8117693872e7ff1339d3eba8c51fccf2ec25297ec48"}
- id: conv_grad_weight/layers/n2-c13to28-in8x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 13, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 28, 8, 32], formula: {seed: 519, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 13, 8, 32], formula: {seed: 520, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [28, 13, 3, 3], digest: "807bd3110fa392329c2b593bef254f69dfb9b8072f8ee37f4defb5716b63495b"}
- id: conv_grad_weight/layers/n8-c1to3-in4x17x23-k3x3x3-d3x1x2-p1x4x4to2x2x2-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 4, 4, 2, 2, 2], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 21, 25], formula: {seed: 51, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 4, 17, 23], formula: {seed: 52, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 3, 3, 3], digest: "495b3e40ccbf0c2b3a01f47b14948b75d1a008f9ce7ac7da708c848e656de41b"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in80-k1-s3-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1], strides: [3], groups: 33}
  inputs:
    dy: {shape: [8, 33, 27], formula: {seed: 321, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 33, 80], formula: {seed: 322, low: -2, high: 2}}
  expect: {shape: [33, 1, 1], digest: b28765accbce845925a176529602da508d5e229275607449fcfb271ba7630a00}
- id: conv_grad_weight/layers/n3-g2-c2to8-in46x46-k2x2-s2x2-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 8, 23, 23], formula: {seed: 511, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 2, 46, 46], formula: {seed: 512, low: -1, high: 1}}
  expect: {shape: [8, 1, 2, 2], digest: e975eeef7519558b5dc637e35f6bcbd8bd68d3f9c07109dfba28471153e184b2}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x112-k3x3-s4x4-p1x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 28], formula: {seed: 530, low: -8192, high: 8192}}
    x: {shape: [8, 16, 1, 112], formula: {seed: 531, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "2058acb40ab01e495af7bf4998e5e2b4f5cc0953902fdb30e833f1840060c3d7"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x1x1-k3x6x6-d2x2x2-p2x5x5-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3, 6, 6], pads: [2, 5, 5, 2, 5, 5], dilations: [2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 1, 1], formula: {seed: 411, low: -5, high: 5}, view: stepped}
    x: {shape: [8, 48, 1, 1, 1], formula: {seed: 412, low: -5, high: 5}}
  expect: {shape: [48, 1, 3, 6, 6], digest: "7bc2e3a66be154befef21a91a6fad85db1263898b0fb66a90c12de285c76e411"}
- id: conv_grad_weight/layers/c3to271-in31-k1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [271, 3, 1]}
  inputs:
    dy: {shape: [1, 271, 31], formula: {seed: 893, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 31], formula: {seed: 894, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [271, 3, 1], digest: "05df6532bd2e491e6866bcc72a21b9d256e488b5da35eabde7d99ab16a1f6606"}
- id: conv_grad_weight/layers/n8-g33-c33to132-in8x5-k5x5-s5x5-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [132, 1, 5, 5], strides: [5, 5], groups: 33}
  inputs:
    dy: {shape: [8, 132, 1, 1], formula: {seed: 778, low: -5, high: 5}, view: channels-last}
    x: {shape: [8, 33, 8, 5], formula: {seed: 779, low: -5, high: 5}}
  expect: {shape: [132, 1, 5, 5], digest: "698938e13dbb39efa39d03e57ed5f1454d4174e5c1641120600e94438a055ff7"}
- id: conv_grad_weight/layers/n17-c29to64-in8x3-k1x3-s4x4-d2x1-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 29, 1, 3], strides: [4, 4], dilations: [2, 1]}
  inputs:
    dy: {shape: [17, 64, 2, 1], formula: {seed: 162, low: -3, high: 3}, view: channel-slice}
    x: {shape: [17, 29, 8, 3], formula: {seed: 163, low: -3, high: 3}}
  expect: {shape: [64, 29, 1, 3], digest: "88be213a6798a3daa856a206e3b4380e1a0a2312a0a3a9bdf8cc97adf90e44aa"}
- id: conv_grad_weight/layers/c143to4-in1x8-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 143, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy:
      shape: [1, 4, 1, 8]
      data: |
        4 -1 -1 -3 -1 -5 2 2 -4 -2 5 3 1 -5 2 5 5 2 3 4 1 -1 1 -4 5 2 2 -2 -5 -1 1 -5
      view: channels-last
    x: {shape: [1, 143, 1, 8], formula: {seed: 650, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 143, 5, 5], digest: acdd1d6a862d594c48be095ae5398cf2ebe24b6649378cee7c0bb67f601a405a}
- id: conv_grad_weight/layers/c8to4-in42x42-k3x3-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 8, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 40, 40], formula: {seed: 345, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 42, 42], formula: {seed: 346, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [4, 8, 3, 3], digest: "6a8042419c8a17fb4f0ca50196402572811c581dce3f849a8c0374d395d82bbd"}
- id: conv_grad_weight/layers/n17-c3to160-in9x3-k9x1-s3x3-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [160, 3, 9, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [17, 160, 1, 1], formula: {seed: 935, low: -5, high: 5}}
    x: {shape: [17, 3, 9, 3], formula: {seed: 936, low: -5, high: 5}}
  out: {view: transposed, fill: finite}
  expect: {shape: [160, 3, 9, 1], digest: "0234b0295e2e2e59205fb822e314d89239481468ffa00d3bfd99383d02a08ffb"}
- id: conv_grad_weight/layers/c256to3-in1x31-k1x1-s3x3-p1x5to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 256, 1, 1], strides: [3, 3], pads: [1, 5, 2, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 13], formula: {seed: 950, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 256, 1, 31], formula: {seed: 951, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 256, 1, 1], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/n8-c64to12-in3x13-k3x3-s4x4-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [12, 64, 3, 3], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 12, 1, 3], formula: {seed: 830, low: -3, high: 3}}
    x: {shape: [8, 64, 3, 13], formula: {seed: 831, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [12, 64, 3, 3], digest: c72f42a951003a581240b8f72ce308fe0663dc1416176209e94c81e1da353ffe}
- id: conv_grad_weight/layers/g129-c129to129-in33x2-k3x3-s2x2-p1x1-x-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 17, 1], formula: {seed: 29, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 129, 33, 2], formula: {seed: 30, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [129, 1, 3, 3], digest: "3d7f04b571daeec2942b9aadacd216b6b5ec86f7776fd962590341a2bd51168e"}
- id: conv_grad_weight/layers/g16-c16to16-in9x1x59-k1x1x1-p0x0x1-w-transposed-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1, 1], pads: [0, 0, 1, 0, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 9, 1, 61], formula: {seed: 850, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 16, 9, 1, 59], formula: {seed: 851, low: -1, high: 1}, view: stepped}
  out: {view: transposed}
  expect: {shape: [16, 1, 1, 1, 1], digest: "1af2ac481bc67e826fb15fac2cb83207e7cfa1f3c375e49121166ede03238023"}
- id: conv_grad_weight/layers/n3-c128to4-in23x1-k9x1-d3x3-p1x2to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 128, 9, 1], pads: [1, 2, 1, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 4, 1, 4], formula: {seed: 912, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 128, 23, 1], formula: {seed: 913, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 128, 9, 1], digest: "8dc322ce25401501f31782969d4c058a0af0e12064d66edd84b7683f7c8d6aca"}
- id: conv_grad_weight/layers/n17-c64to13-in2x2x4-k2x2x2-w-stepped-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [13, 64, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 13, 1, 1, 3], formula: {seed: 258, low: -536870912, high: 536870912}}
    x: {shape: [17, 64, 2, 2, 4], formula: {seed: 259, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [13, 64, 2, 2, 2], digest: "9d77fb380ba3f08000fd40c461ca7b80d1c6c231144a3a5af4f0dcdd64a9a0f4"}
- id: conv_grad_weight/layers/g3-c231to12-in1x28-k2x2-s2x2-d2x3-p1x1to1x2-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [12, 77, 2, 2], strides: [2, 2], pads: [1, 1, 1, 2], dilations: [2, 3], groups: 3}
  inputs:
    dy: {shape: [1, 12, 1, 14], formula: {seed: 247, low: -5, high: 5}, view: transposed}
    x: {shape: [1, 231, 1, 28], formula: {seed: 248, low: -5, high: 5}}
  expect: {shape: [12, 77, 2, 2], digest: "3b073869ae0f25d32b5ace4da3f146dcf4383b7ae610f8706660dd9b00b93a93"}
- id: conv_grad_weight/layers/n16-c1to1-in1x8x48-k3x3x3-s2x2x2-p0x0x0to4x0x3-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 3, 3], strides: [2, 2, 2], pads: [0, 0, 0, 4, 0, 3]}
  inputs:
    dy: {shape: [16, 1, 2, 3, 25], formula: {seed: 595, low: -1, high: 1}, view: offset}
    x: {shape: [16, 1, 1, 8, 48], formula: {seed: 596, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 3, 3, 3], digest: b3d46f129ad1407ecfd2f158b76db751e1a8c5e9128a1a7cc5d804fbd51cfe8f}
- id: conv_grad_weight/layers/c3to64-in70x70-k1x5-s4x4-d2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 3, 1, 5], strides: [4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 18, 16], formula: {seed: 289, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 3, 70, 70], formula: {seed: 290, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [64, 3, 1, 5], digest: "556f71518217ca6d6de6504450232c8860382f6d21499f05e7beff8e7dc15340"}
- id: conv_grad_weight/layers/n3-c8to47-in1x3x64-k1x3x5
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 8, 1, 3, 5]}
  inputs:
    dy: {shape: [3, 47, 1, 1, 60], formula: {seed: 184, low: -2, high: 2}}
    x: {shape: [3, 8, 1, 3, 64], formula: {seed: 185, low: -2, high: 2}}
  expect: {shape: [47, 8, 1, 3, 5], digest: "3f1546fde5571f8ad110afad26f2e582dc62d7e80143574275819d19e5f17de6"}
- id: conv_grad_weight/layers/g129-c129to129-in8x22-k2x2-p0x0to1x0-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [129, 1, 2, 2], pads: [0, 0, 1, 0], groups: 129}
  inputs:
    dy: {shape: [1, 129, 8, 21], formula: {seed: 843, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 129, 8, 22], formula: {seed: 844, low: -2, high: 2}}
  expect: {shape: [129, 1, 2, 2], digest: aaf0d8f7c398095525748553cc93f66b20b333e009a8cd08ffe88aeab14dec74}
- id: conv_grad_weight/layers/n8-c64to47-in8-k5-s2-p4to0-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [47, 64, 5], strides: [2], pads: [4, 0]}
  inputs:
    dy: {shape: [8, 47, 4], formula: {seed: 83, low: -3, high: 3}}
    x: {shape: [8, 64, 8], formula: {seed: 84, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [47, 64, 5], digest: f5a5f706fccd354c9f8ca6010b53f7ed036125e1391a3a817ce8ca66eb56221e}
- id: conv_grad_weight/layers/c21to20-in3x3x53-k3x3x3-s4x4x4-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [20, 21, 3, 3, 3], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 20, 1, 1, 13], formula: {seed: 352, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 21, 3, 3, 53], formula: {seed: 353, low: -5, high: 5}, view: offset}
  out: {fill: finite}
  expect: {shape: [20, 21, 3, 3, 3], digest: "372d053924a03bbae0fac1d28f3bcd105c88717897d30a46a0cebfbb4016085d"}
- id: conv_grad_weight/layers/c29to3-in28x28-k5x5-s2x2-p1x1to2x1-w-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 29, 5, 5], strides: [2, 2], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 3, 14, 13], formula: {seed: 62, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 29, 28, 28], formula: {seed: 63, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [3, 29, 5, 5], digest: "51e7f55b4cdfac2b5290aab640a4881f62e38bec5b449d8aa055684ffcd7d796"}
- id: conv_grad_weight/layers/n16-g3-c12to192-in2x2x2-k3x3x3-p1x0x1to0x1x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 4, 3, 3, 3], pads: [1, 0, 1, 0, 1, 0], groups: 3}
  inputs:
    dy: {shape: [16, 192, 1, 1, 1], formula: {seed: 880, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 12, 2, 2, 2], formula: {seed: 881, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [192, 4, 3, 3, 3], digest: c40c8600b049c5e0ece98f35a5594b4e62cb0f059254cce8678ee9bd8cd097e7}
- id: conv_grad_weight/layers/g48-c48to48-in71x3-k7x3-s2x2-d2x1-p12x0to0x0-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 7, 3], strides: [2, 2], pads: [12, 0, 0, 0], dilations: [2, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 36, 1], formula: {seed: 796, low: -8192, high: 8192}}
    x: {shape: [1, 48, 71, 3], formula: {seed: 797, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [48, 1, 7, 3], digest: d8735f32fa930d23a59d26a0a0d995da534ac0231a7ca263893b54798e5eb31d}
- id: conv_grad_weight/layers/c3to64-in1x256-k7x1-p3x0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 7, 1], pads: [3, 0, 3, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 256], formula: {seed: 921, low: -2, high: 2}}
    x: {shape: [1, 3, 1, 256], formula: {seed: 922, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [64, 3, 7, 1], digest: "2ae4926fc99b05ba1ab259317700601368732795b52e8d384546cbe944e57eff"}
- id: conv_grad_weight/layers/c76to31-in128-k2-s2-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 76, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 31, 64], formula: {seed: 524, low: -8192, high: 8192}}
    x: {shape: [1, 76, 128], formula: {seed: 525, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [31, 76, 2], digest: ee5887f303b4b789d2eb2846692d01e838ea3211629b5f15bf834d8209e0fa4e}
- id: conv_grad_weight/layers/n8-c27to37-in1x16-k2x2-p1x1to0x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [37, 27, 2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 37, 1, 16], formula: {seed: 501, low: -2, high: 2}}
    x: {shape: [8, 27, 1, 16], formula: {seed: 502, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [37, 27, 2, 2], digest: "46672824df93a107c218b2d55bccca0d616f85f64112582a68e3b17130780e4c"}
- id: conv_grad_weight/layers/n8-c4to21-in1x16x16-k1x1x1-w-padded-rows-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [21, 4, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 21, 1, 16, 16], formula: {seed: 303, low: -1, high: 1}}
    x: {shape: [8, 4, 1, 16, 16], formula: {seed: 304, low: -1, high: 1}, view: padded-rows}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [21, 4, 1, 1, 1], digest: "13cca8af3bfb6e37c43053a5cd433e925085b6a7e196f6c6b291ca074422e2e1"}
- id: conv_grad_weight/layers/n16-c64to96-in4-k4-s2-d2-p1to2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 64, 4], strides: [2], pads: [1, 2], dilations: [2]}
  inputs:
    dy: {shape: [16, 96, 1], formula: {seed: 720, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 64, 4], formula: {seed: 721, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [96, 64, 4], digest: "6c790ea820f73ab580f1bf77cb4c69f8904e4a2427d6b73749b1c17d9098831f"}
- id: conv_grad_weight/layers/c39to3-in1x39x33-k1x1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 39, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 39, 33], formula: {seed: 820, low: -1, high: 1}}
    x: {shape: [1, 39, 1, 39, 33], formula: {seed: 821, low: -1, high: 1}}
  expect: {shape: [3, 39, 1, 1, 1], digest: "3c97b50bf5a0689e2e7fbddcaff85f719f4a51d59c51875139e01e6efe33e060"}
- id: conv_grad_weight/layers/n3-g2-c6to16-in13x13-k1x9-p0x4-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 3, 1, 9], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    dy: {shape: [3, 16, 13, 13], formula: {seed: 584, low: -8192, high: 8192}}
    x: {shape: [3, 6, 13, 13], formula: {seed: 585, low: -3, high: 3}, view: transposed}
  expect: {shape: [16, 3, 1, 9], digest: "546456fa3b6372dcdde1933e143b551bcdf248e917219c58618d3152b4df23a4"}
- id: conv_grad_weight/layers/n16-g144-c144to288-in4-k3-s2-d2-p0to1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [288, 1, 3], strides: [2], pads: [0, 1], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [16, 288, 1], formula: {seed: 518, low: -8192, high: 8192}}
    x: {shape: [16, 144, 4], formula: {seed: 519, low: -3, high: 3}, view: channels-last}
  expect: {shape: [288, 1, 3], digest: "68101b7a488f5e450b02eab1a764876d168bb8a1e85a2a9ca20227a4a022c11a"}
- id: conv_grad_weight/layers/c32to28-in2x4x4-k3x3x3-p0x0x0to1x0x1-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 32, 3, 3, 3], pads: [0, 0, 0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 28, 1, 2, 3], formula: {seed: 247, low: -5, high: 5}, view: padded-rows}
    x: {shape: [1, 32, 2, 4, 4], formula: {seed: 248, low: -5, high: 5}}
  expect: {shape: [28, 32, 3, 3, 3], digest: "2cda29ee7ba56a503f527b5173d087c9c1c82a7e3110120716468b689f461758"}
- id: conv_grad_weight/layers/c64to128-in1x8x16-k1x1x3-s4x4x4-p0x0x0to4x2x0-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 64, 1, 1, 3], strides: [4, 4, 4], pads: [0, 0, 0, 4, 2, 0]}
  inputs:
    dy: {shape: [1, 128, 2, 3, 4], formula: {seed: 284, low: -8192, high: 8192}, view: offset}
    x: {shape: [1, 64, 1, 8, 16], formula: {seed: 285, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [128, 64, 1, 1, 3], digest: "6c206f156c19161ce6ffd4c2cdf201fe14d1c65c4a88969ab37aae81226fd25f"}
- id: conv_grad_weight/layers/n3-g8-c32to64-in1x2x45-k1x1x5-s2x2x1-d2x3x1-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 1, 1, 5], strides: [2, 2, 1], dilations: [2, 3, 1], groups: 8}
  inputs:
    dy: {shape: [3, 64, 1, 1, 41], formula: {seed: 126, low: -2, high: 2}, view: stepped}
    x: {shape: [3, 32, 1, 2, 45], formula: {seed: 127, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [64, 4, 1, 1, 5], digest: c14bc6799546a36a47d7c8d0c39360d9cdcfce4471a05513482ec3296fa4169f}
- id: conv_grad_weight/layers/c48to32-in9x109-k9x1-s3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 48, 9, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 37], formula: {seed: 459, low: -3, high: 3}}
    x: {shape: [1, 48, 9, 109], formula: {seed: 460, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 48, 9, 1], digest: "1fd4948bca5bfb1ba4bee2aa3e7037cbef78ad5fae15685b5b3cd60b686677b6"}
- id: conv_grad_weight/layers/n17-c64to45-in1x12-k1x1-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 64, 1, 1]}
  inputs:
    dy: {shape: [17, 45, 1, 12], formula: {seed: 481, low: -2, high: 2}, view: stepped}
    x: {shape: [17, 64, 1, 12], formula: {seed: 482, low: -2, high: 2}}
  expect: {shape: [45, 64, 1, 1], digest: "1f9cfdbb8cf4d8f5d27f88f090bdcd0cc890006db4ba013d3d3d17de191d898d"}
- id: conv_grad_weight/layers/g12-c12to12-in16x16-k4x4-s4x4-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [12, 1, 4, 4], strides: [4, 4], groups: 12}
  inputs:
    dy: {shape: [1, 12, 4, 4], formula: {seed: 598, low: -5, high: 5}}
    x: {shape: [1, 12, 16, 16], formula: {seed: 599, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [12, 1, 4, 4], digest: "5dd673a2b13e68b9d8a916d1947e052b3bcbaf41d98fc16dea22ecf6ae08a354"}
- id: conv_grad_weight/layers/n2-c135to4-in2x29-k3x3-s3x2-d2x2-p2x2-w-channel-slice-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 135, 3, 3], strides: [3, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 4, 1, 15], formula: {seed: 511, low: -3, high: 3}}
    x: {shape: [2, 135, 2, 29], formula: {seed: 512, low: -3, high: 3}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [4, 135, 3, 3], digest: "0ea45e5196fcacd0db083b3f40a33eb5d68ff465c3c37f7c477333319d8cc597"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in8x4-k1x1-s2x2-d4x2-p3x0to5x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 1], strides: [2, 2], pads: [3, 0, 5, 1], dilations: [4, 2], groups: 16}
  inputs:
    dy: {shape: [17, 16, 8, 3], formula: {seed: 166, low: -1, high: 1}}
    x: {shape: [17, 16, 8, 4], formula: {seed: 167, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 1, 1], digest: "76746c8c27fb2da570bdce0631b910e56d7bdd80fc39379af37d7d5cc88d43c6"}
- id: conv_grad_weight/layers/n3-c46to4-in33x5-k5x5-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 46, 5, 5]}
  inputs:
    dy: {shape: [3, 4, 29, 1], formula: {seed: 245, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 46, 33, 5], formula: {seed: 246, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [4, 46, 5, 5], digest: cd4322f7b170fcfb956e78715440a4f5ec33ed763b576d0b800ea3d4b41db3a1}
- id: conv_grad_weight/layers/c28to21-in264-k6-s2-p3-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [21, 28, 6], strides: [2], pads: [3, 3]}
  inputs:
    dy: {shape: [1, 21, 133], formula: {seed: 95, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 28, 264], formula: {seed: 96, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [21, 28, 6], digest: ee5d82554d29f891cfa75c8c2213ba90738ddd7af63c530b5945b24521d644c1}
- id: conv_grad_weight/layers/c41to36-in140-k3-d2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [36, 41, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 36, 136], formula: {seed: 486, low: -2, high: 2}}
    x: {shape: [1, 41, 140], formula: {seed: 487, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [36, 41, 3], digest: "3c8b1eeb0cecf366949e86c897b5059a227a2de93f17eaef4a53544dbf3ab793"}
- id: conv_grad_weight/layers/n2-g33-c33to33-in8x21-k7x7-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 7, 7], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [2, 33, 1, 8], formula: {seed: 495, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 33, 8, 21], formula: {seed: 496, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [33, 1, 7, 7], digest: "5a5a2020f2f6b97f013cef809c99791373c6e8bcd31bca5eb9110b5825649372"}
- id: conv_grad_weight/layers/g2-c2to2-in11x263-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 11, 263], formula: {seed: 832, low: -1, high: 1}}
    x: {shape: [1, 2, 11, 263], formula: {seed: 833, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: f3a1e441deb8886a0b591476c320ff6a49fec841453de8590214ff4f2b39108c}
- id: conv_grad_weight/layers/c3to47-in1x2x143-k8x1x5-s4x4x4-d2x2x2-p7x0x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 3, 8, 1, 5], strides: [4, 4, 4], pads: [7, 0, 4, 7, 0, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 47, 1, 1, 36], formula: {seed: 36, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 2, 143], formula: {seed: 37, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [47, 3, 8, 1, 5], digest: a507fc658d1770af86056776adef053dc8c1150c0db28393cb6a60708f58156b}
- id: conv_grad_weight/layers/n16-g38-c38to38-in6-k2-s2-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [38, 1, 2], strides: [2], groups: 38}
  inputs:
    dy: {shape: [16, 38, 3], formula: {seed: 811, low: -3, high: 3}}
    x: {shape: [16, 38, 6], formula: {seed: 812, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [38, 1, 2], digest: "74f274f7e2e9aed8431f431580fe18d8eb4efccace61a348a44d246d1b166f0b"}
- id: conv_grad_weight/layers/c3to32-in8x265-k3x3-s2x2-p1x1-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 4, 133], formula: {seed: 422, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 8, 265], formula: {seed: 423, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [32, 3, 3, 3], digest: d6807082077c17fc9a53bd2097d4d6b143a482465a99121d24bf7ce099b773ec}
- id: conv_grad_weight/layers/n17-g10-c10to10-in2x2x2-k3x7x9-s3x1x3-p1x3x4to0x2x3-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [10, 1, 3, 7, 9], strides: [3, 1, 3], pads: [1, 3, 4, 0, 2, 3], groups: 10}
  inputs:
    dy: {shape: [17, 10, 1, 1, 1], formula: {seed: 989, low: -5, high: 5}}
    x: {shape: [17, 10, 2, 2, 2], formula: {seed: 990, low: -5, high: 5}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [10, 1, 3, 7, 9], digest: cbabbbbd790224a833d719ce32dac64582598613fc6d64c1a6b45d6b65910cb0}
- id: conv_grad_weight/layers/n3-c95to3-in8x8-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 95, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 965, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 95, 8, 8], formula: {seed: 966, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 95, 1, 1], digest: "6c43a6d674d3fbb9865b2c86ede2a81bcc08dc549abb8abab1da7d2bf8438fc4"}
- id: conv_grad_weight/layers/g48-c48to48-in2x64-k1x4-s2x1-w-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 1, 4], strides: [2, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 61], formula: {seed: 325, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 2, 64], formula: {seed: 326, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [48, 1, 1, 4], digest: b8d0175444b2f2630722b0fe4cd63aedcb31819f600eb2de168fd5344c71963b}
- id: conv_grad_weight/layers/n2-c32to48-in5x64-k1x1-d2x2-p2x1to1x0-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 32, 1, 1], pads: [2, 1, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 48, 8, 65], formula: {seed: 902, low: -1, high: 1}}
    x: {shape: [2, 32, 5, 64], formula: {seed: 903, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [48, 32, 1, 1], digest: b2b61833afc20aaf26cf8074733e745d12aba61dbbd9470caebe8a0b1afe5ffd}
- id: conv_grad_weight/layers/c21to80-in2x47-k5x5-s2x2-p2x1to1x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 21, 5, 5], strides: [2, 2], pads: [2, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 80, 1, 23], formula: {seed: 112, low: -8192, high: 8192}}
    x: {shape: [1, 21, 2, 47], formula: {seed: 113, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [80, 21, 5, 5], digest: "94c0d37e0dd314d62e119b24f4809bfd4c60ddabf5f1782e16f274203a439055"}
- id: conv_grad_weight/layers/n3-c4to32-in6x13x13-k3x7x7-s2x2x2-d2x2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 4, 3, 7, 7], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 1, 1], formula: {seed: 959, low: -5, high: 5}, view: channel-slice}
    x: {shape: [3, 4, 6, 13, 13], formula: {seed: 960, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 4, 3, 7, 7], digest: bd4eb9e9dda167240b36510f676f5b348cd0d5a196334962ccc20dade11bb4a6}
- id: conv_grad_weight/layers/n8-c1to4-in1x21x139-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 4, 1, 11, 70], formula: {seed: 165, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 1, 21, 139], formula: {seed: 166, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 1, 1, 1], data: 216 -58 -114 -66}
- id: conv_grad_weight/layers/c3to261-in1x128-k1x1-p0x0to0x2-w-channel-slice-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [261, 3, 1, 1], pads: [0, 0, 0, 2]}
  inputs:
    dy: {shape: [1, 261, 1, 130], formula: {seed: 621, low: -2, high: 2}}
    x: {shape: [1, 3, 1, 128], formula: {seed: 622, low: -2, high: 2}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [261, 3, 1, 1], digest: e778e2916a7b4af2888c79c8f78c392ac687fe459845c4a67bfc5f046ea5ff36}
- id: conv_grad_weight/layers/n8-g34-c34to34-in8x4-k3x3-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [34, 1, 3, 3], groups: 34}
  inputs:
    dy: {shape: [8, 34, 6, 2], formula: {seed: 789, low: -3, high: 3}, view: transposed}
    x: {shape: [8, 34, 8, 4], formula: {seed: 790, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [34, 1, 3, 3], digest: "934c3b390d18ef7d15bde6b4b6bd55273feaeea2a5d8c462c6b065f000501595"}
- id: conv_grad_weight/layers/c1to1-in5x12x69-k4x4x4-d3x3x3-p2x3x0to3x3x3-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 4, 4, 4], pads: [2, 3, 0, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 9, 63], formula: {seed: 573, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 1, 5, 12, 69], formula: {seed: 574, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 4, 4, 4], digest: bed05bd3f97ef232e62ada4b9f8d4da4d438fb3a6ac380ebf655a64982559c86}
- id: conv_grad_weight/layers/n3-c4to288-in1x16-k3x3-p1x1-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [288, 4, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 288, 1, 16], formula: {seed: 743, low: -3, high: 3}}
    x: {shape: [3, 4, 1, 16], formula: {seed: 744, low: -536870912, high: 536870912}, view: offset}
  expect: {shape: [288, 4, 3, 3], digest: "4780cea38ab9c65ee2d62e9522c3c7ee69397640c71e073b8b1f2ce0d62a66f4"}
- id: conv_grad_weight/layers/n8-c64to3-in2x17-k3x1-s2x2-d2x2-p2x0-w-channels-last-x-transposed-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 3, 1], strides: [2, 2], pads: [2, 0, 2, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 9], formula: {seed: 228, low: -8192, high: 8192}, view: transposed}
    x: {shape: [8, 64, 2, 17], formula: {seed: 229, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 64, 3, 1], digest: e033ac9d29ea7ca3971adcafef5992f2cb3b6a5a17a2b13a432282cbdc4c1947}
- id: conv_grad_weight/layers/n3-c4to3-in7x160-k7x7
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 4, 7, 7]}
  inputs:
    dy: {shape: [3, 3, 1, 154], formula: {seed: 948, low: -1, high: 1}}
    x: {shape: [3, 4, 7, 160], formula: {seed: 949, low: -1, high: 1}}
  expect: {shape: [3, 4, 7, 7], digest: "511e9795f089a952de1e16665f779aab21f2f9b790d80a02f06fe4de1be50d69"}
- id: conv_grad_weight/layers/c261to64-in4x4-k1x1-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 261, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 227, low: -5, high: 5}, view: stepped}
    x: {shape: [1, 261, 4, 4], formula: {seed: 228, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 261, 1, 1], digest: cbc036252037cb58a036cfca2579292f6f06acda3a0d18fc57fb2ee12269d84f}
- id: conv_grad_weight/layers/g129-c129to387-in45-k1-s3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [387, 1, 1], strides: [3], groups: 129}
  inputs:
    dy: {shape: [1, 387, 15], formula: {seed: 687, low: -3, high: 3}}
    x: {shape: [1, 129, 45], formula: {seed: 688, low: -8192, high: 8192}}
  expect: {shape: [387, 1, 1], digest: f93e7882fcc94cdfd826b5e57d5a6fcd9208ed00b80f2b8df4a6f9b0590b2a89}
- id: conv_grad_weight/layers/c4to192-in8x128-k7x1-s3x2-d1x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 4, 7, 1], strides: [3, 2], dilations: [1, 3]}
  inputs:
    dy: {shape: [1, 192, 1, 64], formula: {seed: 170, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 4, 8, 128], formula: {seed: 171, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [192, 4, 7, 1], digest: "14a710ef0f79570d001515666375de857c0c4133bdf214885592590c814f3eed"}
- id: conv_grad_weight/layers/n3-g35-c35to35-in34x2-k2x2-s2x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [35, 1, 2, 2], strides: [2, 2], groups: 35}
  inputs:
    dy: {shape: [3, 35, 17, 1], formula: {seed: 514, low: -536870912, high: 536870912}}
    x: {shape: [3, 35, 34, 2], formula: {seed: 515, low: -3, high: 3}}
  expect: {shape: [35, 1, 2, 2], digest: "477aea9f53ab21f1650d56bfdb6ad95669cf499dccb5e7dd2d23dde2c0c42611"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x64-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3, 3], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 64], formula: {seed: 581, low: -1, high: 1}}
    x: {shape: [8, 33, 1, 64], formula: {seed: 582, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [33, 1, 3, 3], digest: "6f0b1074c7f49fa4002ec4e8ca7159ef8c922905a9f7a01cb8d2cd169c714533"}
- id: conv_grad_weight/layers/n3-g33-c33to1056-in3-k5-s2-p1to2-w-stepped-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1056, 1, 5], strides: [2], pads: [1, 2], groups: 33}
  inputs:
    dy: {shape: [3, 1056, 1], formula: {seed: 974, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [3, 33, 3], formula: {seed: 975, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1056, 1, 5], digest: "6e9451afed54fa3194b9082d6e15a6d1fda775f0ee59d680b951d31884d75c3b"}
- id: conv_grad_weight/layers/n8-g8-c360to512-in1x1x1-k1x1x1-s2x2x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [512, 45, 1, 1, 1], strides: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [8, 512, 1, 1, 1], formula: {seed: 889, low: -3, high: 3}}
    x: {shape: [8, 360, 1, 1, 1], formula: {seed: 890, low: -536870912, high: 536870912}}
  expect: {shape: [512, 45, 1, 1, 1], digest: "6f70a0653f68c88163bfa50a44b3636c5fffcddfa39d4b797cc4d5fd3dc0aebe"}
- id: conv_grad_weight/layers/n3-c1to1-in1x68x29-k5x3x5-s5x3x5-p2x1x2-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 5, 3, 5], strides: [5, 3, 5], pads: [2, 1, 2, 2, 1, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 23, 6], formula: {seed: 665, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 1, 68, 29], formula: {seed: 666, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 1, 5, 3, 5], digest: "5f37196b9e08112a34e417f21a7cba888ae8a294f0159c9c658b875748e5a5a3"}
- id: conv_grad_weight/layers/n2-g2-c2to16-in4x12x30-k3x3x3-w-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [2, 16, 2, 10, 28], formula: {seed: 141, low: -1, high: 1}}
    x: {shape: [2, 2, 4, 12, 30], formula: {seed: 142, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 3, 3, 3], digest: "6059ef80bdfa1472d580d84fa8a6144c6d3ce45ddcdb5f2d1ea9044bf2e438e8"}
- id: conv_grad_weight/layers/g4-c320to64-in4-k5-p1to2-x-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 80, 5], pads: [1, 2], groups: 4}
  inputs:
    dy: {shape: [1, 64, 3], formula: {seed: 147, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 320, 4], formula: {seed: 148, low: -5, high: 5}, view: stepped}
  expect: {shape: [64, 80, 5], digest: "553b2e7759d1af9d714cee0e4dfd805a44863ebb862389a00d2a50424c8c4e7e"}
- id: conv_grad_weight/layers/n16-c44to3-in1x16-k3x3-s4x1-p1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 44, 3, 3], strides: [4, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 16], formula: {seed: 509, low: -2, high: 2}, view: channels-last}
    x: {shape: [16, 44, 1, 16], formula: {seed: 510, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [3, 44, 3, 3], digest: "66ff97e69cfa676e514c6e9e45ac96c293c501dd5ff0ea2fd0a1991c1b950ed3"}
- id: conv_grad_weight/layers/n8-c8to16-in1x10x10-k1x1x4-s3x1x1-p1x0x1to0x0x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 8, 1, 1, 4], strides: [3, 1, 1], pads: [1, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [8, 16, 1, 10, 8], formula: {seed: 480, low: -1, high: 1}}
    x: {shape: [8, 8, 1, 10, 10], formula: {seed: 481, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 8, 1, 1, 4], digest: ad7facb2586fc6e966c004d7d1d16b024f5805ff7cb47c7a85dabd8b48892ca7}
- id: conv_grad_weight/layers/n3-g2-c8to64-in134-k3-s3-p1-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 3], strides: [3], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 64, 45], formula: {seed: 399, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 8, 134], formula: {seed: 400, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [64, 4, 3], digest: "161e2c4677223d1013911d6183406d96e92911979862fa421ac2ddb4c13e8a26"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in2x15-k2x2-s4x4-d3x3-p2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 2, 2], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [3, 3], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 4], formula: {seed: 218, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 33, 2, 15], formula: {seed: 219, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 2, 2], digest: "966cfe2d79b868c47188f3c86afd990659556f797505d6904fba839dd7b019f8"}
- id: conv_grad_weight/layers/n3-c261to3-in13-k3-s3-w-offset-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 261, 3], strides: [3]}
  inputs:
    dy: {shape: [3, 3, 4], formula: {seed: 774, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 261, 13], formula: {seed: 775, low: -5, high: 5}, view: transposed}
  out: {view: offset}
  expect: {shape: [3, 261, 3], digest: eaf29d02dc7d5be7b50924d241d3ef39d8020bc723f72215639caffe0992f3e7}
- id: conv_grad_weight/layers/g16-c16to32-in3x2x17-k3x3x3-s4x2x4-p0x1x0to0x0x0-w-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3, 3], strides: [4, 2, 4], pads: [0, 1, 0, 0, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 32, 1, 1, 4], formula: {seed: 738, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 16, 3, 2, 17], formula: {seed: 739, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [32, 1, 3, 3, 3], digest: "24f09e9bbddf7647b22f92c7903c3da8bdb4dfc5bdf11cb7a8c23daecd0fa9b5"}
- id: conv_grad_weight/layers/n8-g2-c32to42-in45-k2-w-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [42, 16, 2], groups: 2}
  inputs:
    dy: {shape: [8, 42, 44], formula: {seed: 678, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [8, 32, 45], formula: {seed: 679, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [42, 16, 2], digest: "748cfac8326365834b3ee9895623abbaafaab2c9a97f7ffd880c0a72ffa6057f"}
- id: conv_grad_weight/layers/n8-g16-c16to48-in7-k2-s2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 2], strides: [2], groups: 16}
  inputs:
    dy: {shape: [8, 48, 3], formula: {seed: 822, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 16, 7], formula: {seed: 823, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [48, 1, 2], digest: "969434bd333e4658fa1f7dde0d4412366f76329f3512243031bd0db12ce9b500"}
- id: conv_grad_weight/layers/n3-c21to143-in1x1x44-k1x1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 21, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 143, 1, 1, 44], formula: {seed: 623, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 21, 1, 1, 44], formula: {seed: 624, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [143, 21, 1, 1, 1], digest: "3b0eb72c4ace9582d981316e8813e51ba0587403e867c4728d9c256d6c7d1f52"}
- id: conv_grad_weight/layers/n2-c32to4-in2x64-k3x3-s2x2-p1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 32], formula: {seed: 504, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [2, 32, 2, 64], formula: {seed: 505, low: -3, high: 3}, view: channels-last}
  expect: {shape: [4, 32, 3, 3], digest: "6cfc655cbb4e2c709e23c5b3016a4cbd63de3d4a90ff837723771024f545820a"}
- id: conv_grad_weight/layers/n8-c37to32-in8x4-k1x7-s2x1-d3x3-p0x8to0x9-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 37, 1, 7], strides: [2, 1], pads: [0, 8, 0, 9], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 32, 4, 3], formula: {seed: 417, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 37, 8, 4], formula: {seed: 418, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [32, 37, 1, 7], digest: "32a414a056b26ffb1e867c7478e985d68203df5a8446b93ff6de7a83b005d137"}
- id: conv_grad_weight/layers/c4to32-in72x72-k1x1-s5x2-w-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 4, 1, 1], strides: [5, 2]}
  inputs:
    dy: {shape: [1, 32, 15, 36], formula: {seed: 962, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 4, 72, 72], formula: {seed: 963, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [32, 4, 1, 1], digest: c76cf988553fdd370cdec3dcc82826d211ec6dd3837e409e2836fac8c4e3a74d}
- id: conv_grad_weight/layers/n8-g2-c6to6-in20x20-k1x1-s2x1-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 3, 1, 1], strides: [2, 1], groups: 2}
  inputs:
    dy: {shape: [8, 6, 10, 20], formula: {seed: 674, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 6, 20, 20], formula: {seed: 675, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [6, 3, 1, 1], digest: e01d83977a8043e3e217915bffe37e7fb1c8438f54c648fe021a1f22f78943c0}
- id: conv_grad_weight/layers/c1to261-in69x4-k3x3-d2x2-p3x1to0x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [261, 1, 3, 3], pads: [3, 1, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 261, 68, 3], formula: {seed: 395, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 1, 69, 4], formula: {seed: 396, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [261, 1, 3, 3], digest: ada7f6def193dc8bad0f7c1ad9dafb3762d3ae061b9ec29c7862bb67a498328a}
- id: conv_grad_weight/layers/n8-g2-c2to2-in39x39-k11x11-s11x11-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 11, 11], strides: [11, 11], groups: 2}
  inputs:
    dy: {shape: [8, 2, 3, 3], formula: {seed: 138, low: -8192, high: 8192}, view: stepped}
    x: {shape: [8, 2, 39, 39], formula: {seed: 139, low: -3, high: 3}}
  expect: {shape: [2, 1, 11, 11], digest: "222aea7b70e30f698ce3d6e8a5bab17789515e4ee62fddb965fbb02d716a4901"}
- id: conv_grad_weight/layers/n9-c45to47-in3x3-k3x3-s3x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 45, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [9, 47, 1, 1], formula: {seed: 943, low: -3, high: 3}}
    x: {shape: [9, 45, 3, 3], formula: {seed: 944, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [47, 45, 3, 3], digest: "64401f14d97256a1ce47709dd12df862cbacb973539edc645004caf0604dd903"}
- id: conv_grad_weight/layers/c29to3-in1x140-k3x3-p1x1-w-channel-slice-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 29, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 140], formula: {seed: 104, low: -2, high: 2}, view: offset}
    x: {shape: [1, 29, 1, 140], formula: {seed: 105, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 29, 3, 3], digest: caf2ee08fb6caac62567b78be7d78a5478e93fa95a8c03fbf415643db286ad3d}
- id: conv_grad_weight/layers/g3-c123to93-in2x68-k4x1-s1x4-p1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [93, 41, 4, 1], strides: [1, 4], pads: [1, 0, 1, 0], groups: 3}
  inputs:
    dy: {shape: [1, 93, 1, 17], formula: {seed: 714, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 123, 2, 68], formula: {seed: 715, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [93, 41, 4, 1], digest: "1c966b32fa92cd98f72b5a63e836162c1252b897db15128fe7d72e252f79e9c3"}
- id: conv_grad_weight/layers/c3to268-in4x4-k3x3-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [268, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 268, 2, 2], formula: {seed: 0, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  expect: {shape: [268, 3, 3, 3], digest: ad5b5d87e3a99fc542a663ff4c5506afa4638670109ef477e54266dbb67ea7c2}
- id: conv_grad_weight/layers/g129-c129to516-in4x4-k3x3-s2x2-p2x1to1x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [516, 1, 3, 3], strides: [2, 2], pads: [2, 1, 1, 2], groups: 129}
  inputs:
    dy: {shape: [1, 516, 3, 3], formula: {seed: 378, low: -5, high: 5}}
    x: {shape: [1, 129, 4, 4], formula: {seed: 379, low: -5, high: 5}}
  expect: {shape: [516, 1, 3, 3], digest: c5c1e3329300c3891ed71c6da94ff1280b85e77e0d6a06148494a54f72a28a1f}
- id: conv_grad_weight/layers/n2-g48-c48to144-in1x24-k2x2-s2x2-p4x4to0x3-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 2, 2], strides: [2, 2], pads: [4, 4, 0, 3], groups: 48}
  inputs:
    dy: {shape: [2, 144, 2, 15], formula: {seed: 299, low: -3, high: 3}, view: transposed}
    x: {shape: [2, 48, 1, 24], formula: {seed: 300, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [144, 1, 2, 2], digest: "606f558e014930f9c1669f03c71c28945c4631568e39cd308c6c7f4077c7bfb9"}
- id: conv_grad_weight/layers/g16-c16to64-in1x27x12-k1x3x2-s4x4x4-d2x2x2-p0x2x1-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 1, 3, 2], strides: [4, 4, 4], pads: [0, 2, 1, 0, 2, 1], dilations: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 1, 7, 3], formula: {seed: 928, low: -3, high: 3}}
    x: {shape: [1, 16, 1, 27, 12], formula: {seed: 929, low: -3, high: 3}, view: transposed}
  expect: {shape: [64, 1, 1, 3, 2], digest: de01a7e8226914d8a511396bee30c48316c551838d020507ddb97e0399a69a7c}
- id: conv_grad_weight/layers/n17-c77to32-in3x3-k3x3-s2x2-p1x1to0x0-w-channels-last-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 77, 3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 790, low: -5, high: 5}}
    x: {shape: [17, 77, 3, 3], formula: {seed: 791, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [32, 77, 3, 3], digest: "6313a2ea4f261b515911a5ca8a848d5c5a819f1bc45b3b2667ce495d44680abf"}
- id: conv_grad_weight/layers/c1to3-in71x89-k1x1-s2x2-x-padded-rows-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 36, 45], formula: {seed: 72, low: -1, high: 1}, view: offset}
    x: {shape: [1, 1, 71, 89], formula: {seed: 73, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [3, 1, 1, 1], data: -10 -20 -38}
- id: conv_grad_weight/layers/n8-c4to1-in54x31-k3x3-s3x1-d2x2-p1x1to2x2-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 4, 3, 3], strides: [3, 1], pads: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 18, 30], formula: {seed: 379, low: -1, high: 1}}
    x: {shape: [8, 4, 54, 31], formula: {seed: 380, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 4, 3, 3], digest: "0f7205d15e426b86090602ca8e1fe8415a5c25baf7919c7ef78ae60ac745cbd0"}
- id: conv_grad_weight/layers/c75to29-in3-k6-s3-p3to2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 75, 6], strides: [3], pads: [3, 2]}
  inputs:
    dy: {shape: [1, 29, 1], formula: {seed: 112, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 75, 3], formula: {seed: 113, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [29, 75, 6], digest: "1725939b2073c12ec89f71ce8cb17dfddabd096abac4708538641016a17ed871"}
- id: conv_grad_weight/layers/n8-c31to25-in1x80-k2x2-s4x4-p0x0to1x1-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [25, 31, 2, 2], strides: [4, 4], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 25, 1, 20], formula: {seed: 103, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 31, 1, 80], formula: {seed: 104, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [25, 31, 2, 2], digest: "8198562e283910c9eb5e4eed71ffc4750ec830b407cb1e1458fb60153e26bf3b"}
- id: conv_grad_weight/layers/c76to160-in13x37-k1x1-s3x3-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [160, 76, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 160, 5, 13], formula: {seed: 598, low: -3, high: 3}}
    x: {shape: [1, 76, 13, 37], formula: {seed: 599, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [160, 76, 1, 1], digest: "8f52a4037af6cd575284d43d681a31f7cbaf175c7ae12a300721ef7a7beda6f4"}
- id: conv_grad_weight/layers/n8-c4to128-in29-k10-d3-w-stepped-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 4, 10], dilations: [3]}
  inputs:
    dy: {shape: [8, 128, 2], formula: {seed: 211, low: -5, high: 5}, view: channels-last}
    x: {shape: [8, 4, 29], formula: {seed: 212, low: -5, high: 5}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [128, 4, 10], digest: e4164052ec75158cd413650fa00c116e8eeb09fbf4e0996505aa4ec01cf3e446}
- id: conv_grad_weight/layers/n3-c28to32-in3x8x3-k3x3x3-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 28, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 32, 1, 6, 1], formula: {seed: 234, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 28, 3, 8, 3], formula: {seed: 235, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [32, 28, 3, 3, 3], digest: cc33060cda24ed20b0f1e18718840153019b851b8cf4e32c42c78d206db9b446}
- id: conv_grad_weight/layers/c64to1-in33x4-k5x5-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 33, 4], formula: {seed: 533, low: -2, high: 2}}
    x: {shape: [1, 64, 33, 4], formula: {seed: 534, low: -2, high: 2}}
  expect: {shape: [1, 64, 5, 5], digest: f9591dd2335b8ddcd0632e9778c30fc7c2022fd5fc7ccb8f034f7f61a31127ff}
- id: conv_grad_weight/layers/c31to3-in1x28x39-k3x3x3-s3x3x3-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 31, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 10, 13], formula: {seed: 28, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 31, 1, 28, 39], formula: {seed: 29, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 31, 3, 3, 3], digest: "9f703af646fd97933e98d1a38e02b1af18ac014d68e5b0d3fa74db42b8721006"}
- id: conv_grad_weight/layers/n17-g2-c2to534-in1x1x3-k3x3x3-s3x3x3-p1x1x1-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [534, 1, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [17, 534, 1, 1, 1], formula: {seed: 433, low: -5, high: 5}}
    x: {shape: [17, 2, 1, 1, 3], formula: {seed: 434, low: -5, high: 5}, view: stepped}
  expect: {shape: [534, 1, 3, 3, 3], digest: "19edd105df2f1586181c998b772329897f2ac9fa2e41a1feb05c056ba0b13ebf"}
- id: conv_grad_weight/layers/c133to13-in4x4-k3x3-s2x2-p0x0to1x1-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [13, 133, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 13, 2, 2], formula: {seed: 462, low: -536870912, high: 536870912}}
    x: {shape: [1, 133, 4, 4], formula: {seed: 463, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [13, 133, 3, 3], digest: db7f3ce1a8245e40bc2e662c66cbfe28d38e28fd79e4d4b2dd738772efb0ee73}
- id: conv_grad_weight/layers/c20to8-in69x3-k7x7-s4x4-d2x2-p6x6-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 20, 7, 7], strides: [4, 4], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 18, 1], formula: {seed: 701, low: -3, high: 3}}
    x: {shape: [1, 20, 69, 3], formula: {seed: 702, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 20, 7, 7], digest: "986eb8c740bda5a5c73f77fe02cc7bba7a5a621903b62da084cb722c8a3d00be"}
- id: conv_grad_weight/layers/n16-c28to133-in3-k6-s3-d6-p15-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [133, 28, 6], strides: [3], pads: [15, 15], dilations: [6]}
  inputs:
    dy: {shape: [16, 133, 1], formula: {seed: 245, low: -5, high: 5}}
    x: {shape: [16, 28, 3], formula: {seed: 246, low: -5, high: 5}, view: channels-last}
  expect: {shape: [133, 28, 6], digest: "7425cc79f863362174a3686d25c57b8d91f058af1730615841dfabed997f0229"}
- id: conv_grad_weight/layers/c4to79-in8x136-k3x3-s2x1-d3x2-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [79, 4, 3, 3], strides: [2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 79, 1, 132], formula: {seed: 624, low: -2, high: 2}}
    x: {shape: [1, 4, 8, 136], formula: {seed: 625, low: -2, high: 2}}
  out: {view: offset, fill: finite}
  expect: {shape: [79, 4, 3, 3], digest: d4f1ad62a533d6c29bbd5e0802660b9f48174cc6d62db6e076b5bf7ac6f16895}
- id: conv_grad_weight/layers/c1to1-in4x72x32-k4x4x4-s2x2x1-p0x0x0to0x0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 4, 4, 4], strides: [2, 2, 1], pads: [0, 0, 0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 35, 30], formula: {seed: 910, low: -1, high: 1}}
    x: {shape: [1, 1, 4, 72, 32], formula: {seed: 911, low: -1, high: 1}}
  expect: {shape: [1, 1, 4, 4, 4], digest: dce285c819e79cec0bbdcf33629b0e3f1c30823108044dbde51c3366db03a0a8}
- id: conv_grad_weight/layers/n9-g9-c9to36-in77-k1-s2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [36, 1, 1], strides: [2], groups: 9}
  inputs:
    dy: {shape: [9, 36, 39], formula: {seed: 702, low: -1, high: 1}, view: channels-last}
    x: {shape: [9, 9, 77], formula: {seed: 703, low: -1, high: 1}}
  expect: {shape: [36, 1, 1], digest: de3e5dfef0ca64d0d888f28cb7134f8a691bac87fd4e8af7606a477bd16266c0}
- id: conv_grad_weight/layers/n3-g16-c16to16-in16x16-k3x3-p1x1-x-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 16, 16], formula: {seed: 44, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 16, 16, 16], formula: {seed: 45, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [16, 1, 3, 3], digest: f9905b5b684f2b79407637e9a298e4543b8970be90229d25fa4b537265fcb02d}
- id: conv_grad_weight/layers/n3-g3-c192to9-in2x13-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 64, 2, 2], strides: [2, 2], groups: 3}
  inputs:
    dy: {shape: [3, 9, 1, 6], formula: {seed: 294, low: -3, high: 3}}
    x: {shape: [3, 192, 2, 13], formula: {seed: 295, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 64, 2, 2], digest: "5a4674e31b08d207e3aae2aa44dbc83526883f8ecfd1938d7271f4c0c809e56a"}
- id: conv_grad_weight/layers/n16-c1to1-in1x40x40-k2x2x2-s3x3x3-d2x2x2-p4x4x4-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 2, 2, 2], strides: [3, 3, 3], pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 3, 16, 16], formula: {seed: 867, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 40, 40], formula: {seed: 868, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 2, 2, 2], data: 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/layers/g144-c144to144-in9x2-k2x2-s2x2-w-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 2, 2], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 4, 1], formula: {seed: 315, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 144, 9, 2], formula: {seed: 316, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [144, 1, 2, 2], digest: d2ce8dea8e238067c5b28298eab48fe77d6a0901dca4668d06f158df3ef3b5ee}
- id: conv_grad_weight/layers/n2-g2-c2to2-in7x16x16-k2x2x2-s2x2x2-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2, 2], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 3, 8, 8], formula: {seed: 854, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 2, 7, 16, 16], formula: {seed: 855, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [2, 1, 2, 2, 2], digest: "1ab589fea9cd9f7239ddaba8a5fad3720fd13e3ded16875f62aecea5b602c08e"}
- id: conv_grad_weight/layers/c1to256-in8x32-k3x3-s2x2-d3x3-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [256, 1, 3, 3], strides: [2, 2], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 256, 1, 13], formula: {seed: 799, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 1, 8, 32], formula: {seed: 800, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [256, 1, 3, 3], digest: "5ed87918376faa6020a4d161335b65daafbae375d699a60c6b11e783439d5c97"}
- id: conv_grad_weight/layers/n8-g2-c6to128-in1x13-k1x1-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 3, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 128, 1, 13], formula: {seed: 970, low: -2, high: 2}}
    x: {shape: [8, 6, 1, 13], formula: {seed: 971, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [128, 3, 1, 1], digest: ecd5756ace52db1a6619c16f9f070b51d4e1ea77f10f09792002fec3b4970032}
- id: conv_grad_weight/layers/n3-g33-c33to33-in9x7-k7x7-s2x2-p2x0-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 7, 7], strides: [2, 2], pads: [2, 0, 2, 0], groups: 33}
  inputs:
    dy: {shape: [3, 33, 4, 1], formula: {seed: 437, low: -3, high: 3}, view: transposed}
    x: {shape: [3, 33, 9, 7], formula: {seed: 438, low: -536870912, high: 536870912}}
  expect: {shape: [33, 1, 7, 7], digest: c40d90a5a92f02c96e254a221138a03c650ef7d4b31fe7db4b4363df62d7070a}
- id: conv_grad_weight/layers/n3-g33-c33to33-in8x4-k4x4-s4x4-d2x2-p3x3-w-channels-last-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 4, 4], strides: [4, 4], pads: [3, 3, 3, 3], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 2, 1], formula: {seed: 614, low: -5, high: 5}, view: padded-rows}
    x: {shape: [3, 33, 8, 4], formula: {seed: 615, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 4, 4], digest: "8ff667b6f8656369535bb8f5cf25c438c3e0a925392cca1a1bacc5ef1510d4f9"}
- id: conv_grad_weight/layers/c47to3-in69x3-k4x4-p1x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 47, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 68, 2], formula: {seed: 687, low: -3, high: 3}}
    x: {shape: [1, 47, 69, 3], formula: {seed: 688, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 47, 4, 4], digest: "4e58405436e63eadc3af0a3ae76d8c5887da1ae4370819933dd43458cb1f1515"}
- id: conv_grad_weight/layers/n3-c1to64-in16x16-k3x3-d2x2-p2x0to1x1-w-stepped-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 3, 3], pads: [2, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 15, 13], formula: {seed: 681, low: -1, high: 1}}
    x: {shape: [3, 1, 16, 16], formula: {seed: 682, low: -1, high: 1}, view: stepped}
  out: {view: stepped}
  expect: {shape: [64, 1, 3, 3], digest: "5df0302c71ee5624f547edc9c3c68498439e0d8b6912bbcbe11a8d72692da651"}
- id: conv_grad_weight/layers/g3-c9to87-in3x79-k6x6-p2x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [87, 3, 6, 6], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 87, 2, 78], formula: {seed: 57, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 9, 3, 79], formula: {seed: 58, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [87, 3, 6, 6], digest: "3a88abc7b5b5eb2b1f625a6b34685ad11392e26f594a5e21a8239475fd5cca3a"}
- id: conv_grad_weight/layers/g2-c32to2-in5x7x7-k5x5x5-s5x5x5-w-padded-rows-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 16, 5, 5, 5], strides: [5, 5, 5], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 1, 1], data: 9 -4}
    x: {shape: [1, 32, 5, 7, 7], formula: {seed: 854, low: -9, high: 9}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [2, 16, 5, 5, 5], digest: f73dccf3062810b045b0269ce8ff7d5b9da58368d3e76a2425de4313a1e8991e}
- id: conv_grad_weight/layers/g8-c120to512-in8x8-k1x3-s3x3-p0x1-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [512, 15, 1, 3], strides: [3, 3], pads: [0, 1, 0, 1], groups: 8}
  inputs:
    dy: {shape: [1, 512, 3, 3], formula: {seed: 513, low: -5, high: 5}}
    x: {shape: [1, 120, 8, 8], formula: {seed: 514, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [512, 15, 1, 3], digest: "5b30e63b11127655f53763ffd2000daaaf7ebc2a173126b25c71aaeacd02d9ba"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in64-k3-s4-p1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 3], strides: [4], pads: [1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 16], formula: {seed: 228, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [8, 33, 64], formula: {seed: 229, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3], digest: ad4da58b4e6a345368cec8dacd7287e2d9d86c696318acf2b569a337cd4ee76c}
- id: conv_grad_weight/layers/n3-g34-c34to272-in2x16-k4x4-s4x4-p1x1to2x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [272, 1, 4, 4], strides: [4, 4], pads: [1, 1, 2, 2], groups: 34}
  inputs:
    dy: {shape: [3, 272, 1, 4], formula: {seed: 145, low: -3, high: 3}}
    x: {shape: [3, 34, 2, 16], formula: {seed: 146, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [272, 1, 4, 4], digest: "6e02a74067543054a508f07b127406bb703c82e5ac8d9260d622b9ec2920d379"}
- id: conv_grad_weight/layers/c32to21-in1x16x16-k3x3x3-s4x4x4-p1x1x1-w-channel-slice-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [21, 32, 3, 3, 3], strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 21, 1, 4, 4], formula: {seed: 600, low: -8192, high: 8192}}
    x: {shape: [1, 32, 1, 16, 16], formula: {seed: 601, low: -3, high: 3}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [21, 32, 3, 3, 3], digest: "10c51c754182882bdffe682065016b1fc25dd35ef82e42dbee8be1297e9d29f9"}
- id: conv_grad_weight/layers/n3-c1to3-in9x191-k5x5-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5]}
  inputs:
    dy: {shape: [3, 3, 5, 187], formula: {seed: 586, low: -1, high: 1}}
    x: {shape: [3, 1, 9, 191], formula: {seed: 587, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [3, 1, 5, 5], digest: a80a9a11dac2f8f54ad1216582459b8579fef8ce53feff89297b1e7c632d78dd}
- id: conv_grad_weight/layers/n17-g16-c16to64-in1x1x1-k9x1x9-p4x0x4-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 9, 1, 9], pads: [4, 0, 4, 4, 0, 4], groups: 16}
  inputs:
    dy: {shape: [17, 64, 1, 1, 1], formula: {seed: 757, low: -5, high: 5}}
    x: {shape: [17, 16, 1, 1, 1], formula: {seed: 758, low: -5, high: 5}, view: offset}
  expect: {shape: [64, 1, 9, 1, 9], digest: "9b36ef5aa52715b1c77b3182531715dd21c593c9e74e8b2e6bb0b38483ca0c46"}
- id: conv_grad_weight/layers/n16-c45to16-in2x13-k2x2-p0x1to0x3-w-stepped-x-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 45, 2, 2], pads: [0, 1, 0, 3]}
  inputs:
    dy: {shape: [16, 16, 1, 16], formula: {seed: 426, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [16, 45, 2, 13], formula: {seed: 427, low: -3, high: 3}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [16, 45, 2, 2], digest: ee59a185e464d6ef5cf2f0a6048b969005b14a636d2e7a5a5063161ec7af0399}
- id: conv_grad_weight/layers/c37to16-in2x261-k1x1-w-stepped-x-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 37, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 2, 261], formula: {seed: 475, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 37, 2, 261], formula: {seed: 476, low: -1, high: 1}, view: offset}
  out: {view: stepped}
  expect: {shape: [16, 37, 1, 1], digest: e652a90e4b4995158bcc0a580aa97321b94b5d509e4f68051b01269d8d23c6a6}
- id: conv_grad_weight/layers/n3-c3to96-in1x8x5-k2x2x2-s4x4x4-p4x0x2to3x3x3-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 3, 2, 2, 2], strides: [4, 4, 4], pads: [4, 0, 2, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 96, 2, 3, 3], formula: {seed: 804, low: -536870912, high: 536870912}}
    x: {shape: [3, 3, 1, 8, 5], formula: {seed: 805, low: -3, high: 3}, view: offset}
  expect: {shape: [96, 3, 2, 2, 2], digest: "24d2478c118e32f99018b0e5d9bc3c90cb0d8fadd590cd974f33ae8901ed8937"}
- id: conv_grad_weight/layers/n16-c29to264-in7-k1-s2-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [264, 29, 1], strides: [2]}
  inputs:
    dy: {shape: [16, 264, 4], formula: {seed: 121, low: -3, high: 3}, view: transposed}
    x: {shape: [16, 29, 7], formula: {seed: 122, low: -8192, high: 8192}}
  expect: {shape: [264, 29, 1], digest: c990f0e926567a367056a980853fa7ff5f230a1afc06ca0e38d7e69bfee77cd4}
- id: conv_grad_weight/layers/c3to3-in68x68-k3x3-s3x2-p2x1to4x3-w-channel-slice-x-stepped-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], strides: [3, 2], pads: [2, 1, 4, 3]}
  inputs:
    dy: {shape: [1, 3, 24, 35], formula: {seed: 63, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 3, 68, 68], formula: {seed: 64, low: -1, high: 1}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [3, 3, 3, 3], digest: "30f212ef2cd26400e96e73514238711272298eda613d634cb2e9147dad26f123"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in5x4x45-k2x2x2-d2x3x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2, 2], dilations: [2, 3, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 3, 1, 43], formula: {seed: 458, low: -1, high: 1}}
    x: {shape: [16, 2, 5, 4, 45], formula: {seed: 459, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 2, 2, 2], digest: "63f3cea0256adba144c2a5021942bd112c5c5d8225504b7878f3e4ccc5896f5c"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x8-k5x5-x-stepped-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 5, 5], groups: 16}
  inputs:
    dy: {shape: [8, 16, 4, 4], formula: {seed: 655, low: -3, high: 3}, view: transposed}
    x: {shape: [8, 16, 8, 8], formula: {seed: 656, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 5], digest: "79327f5b1ba67ae2036b08b04839c7d417f072c299e9e447b167c146661ce3b2"}
- id: conv_grad_weight/layers/n17-c3to3-in1x29-k1x8-p0x3-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 1, 8], pads: [0, 3, 0, 3]}
  inputs:
    dy: {shape: [17, 3, 1, 28], formula: {seed: 34, low: -1, high: 1}}
    x: {shape: [17, 3, 1, 29], formula: {seed: 35, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 3, 1, 8], digest: "1856326b375697f6503389f1b7951d013c28720b2fa0ec20309eb76e103e68ee"}
- id: conv_grad_weight/layers/n16-g10-c10to30-in8-k1-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [30, 1, 1], groups: 10}
  inputs:
    dy: {shape: [16, 30, 8], formula: {seed: 309, low: -2, high: 2}}
    x: {shape: [16, 10, 8], formula: {seed: 310, low: -2, high: 2}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [30, 1, 1], digest: a44f4128773a49ce35eaefb40d6cefd14113ab60c4f3846b0e5fc697a46e6ccd}
- id: conv_grad_weight/layers/g5-c20to395-in13-k3-s4-d2-p0to1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [395, 4, 3], strides: [4], pads: [0, 1], dilations: [2], groups: 5}
  inputs:
    dy: {shape: [1, 395, 3], formula: {seed: 465, low: -5, high: 5}}
    x: {shape: [1, 20, 13], formula: {seed: 466, low: -5, high: 5}}
  expect: {shape: [395, 4, 3], digest: c2102cbe854854abd2249bd8962c1bc344db55b3f16aff224d9a0520a3fecc76}
- id: conv_grad_weight/layers/n9-c16to32-in6x6-k7x7-p0x1to1x0-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 16, 7, 7], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [9, 32, 1, 1], formula: {seed: 259, low: -5, high: 5}, view: stepped}
    x: {shape: [9, 16, 6, 6], formula: {seed: 260, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 16, 7, 7], digest: "26574018091aaea92be44f5e31c905a5db3afbe0b557cf2d7155afd7331c25ca"}
- id: conv_grad_weight/layers/c3to320-in1x64-k1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [320, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 320, 1, 64], formula: {seed: 14, low: -8192, high: 8192}}
    x: {shape: [1, 3, 1, 64], formula: {seed: 15, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [320, 3, 1, 1], digest: f77da03aefb9e4e8c5e232de4aaf7ff9864f529bc2a7248e42af310d934ead35}
- id: conv_grad_weight/layers/g2-c16to72-in37x37-k3x3-s3x3-p1x1-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [72, 8, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 72, 13, 13], formula: {seed: 975, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 37, 37], formula: {seed: 976, low: -2, high: 2}, view: transposed}
  out: {fill: finite}
  expect: {shape: [72, 8, 3, 3], digest: "83eeebe10544b878b5309637b634f9c278484abf5237a53634b45c9ca1975f7b"}
- id: conv_grad_weight/layers/n16-g37-c37to74-in1x1-k4x4-p1x4to2x0-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [74, 1, 4, 4], pads: [1, 4, 2, 0], groups: 37}
  inputs:
    dy: {shape: [16, 74, 1, 2], formula: {seed: 733, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 37, 1, 1], formula: {seed: 734, low: -3, high: 3}, view: channels-last}
  expect: {shape: [74, 1, 4, 4], digest: "9e83d582064647ba538a32099cba7c74db21036653d5b4678fd4a1e6dd9464ac"}
- id: conv_grad_weight/layers/c128to4-in8x8-k5x5-s2x2-p2x2-w-padded-rows-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 128, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 4, 4], formula: {seed: 268, low: -5, high: 5}, view: offset}
    x: {shape: [1, 128, 8, 8], formula: {seed: 269, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [4, 128, 5, 5], digest: d0565d645c53394ae963087348fd20bddf60d13a4eeb553e71fec0b7807dcbde}
- id: conv_grad_weight/layers/g2-c96to384-in11x28-k1x1-s4x4-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [384, 48, 1, 1], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 384, 3, 7], formula: {seed: 508, low: -8192, high: 8192}}
    x: {shape: [1, 96, 11, 28], formula: {seed: 509, low: -3, high: 3}}
  expect: {shape: [384, 48, 1, 1], digest: e9e6ccd7c38a67d286a2f25e6ca4a90b49a06ca1aff6157a197f25a92d7ed801}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x1-k1x9-d2x2-p0x8-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1, 9], pads: [0, 8, 0, 8], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [17, 33, 1, 1], formula: {seed: 99, low: -5, high: 5}}
    x: {shape: [17, 33, 1, 1], formula: {seed: 100, low: -5, high: 5}, view: offset}
  expect: {shape: [33, 1, 1, 9], digest: "14e5ef5f673c405931ae614fa80fabbe2cbf50cb61aee9476616f5a86aba44d0"}
- id: conv_grad_weight/layers/n17-c1to48-in8x8-k5x5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5]}
  inputs:
    dy: {shape: [17, 48, 4, 4], formula: {seed: 901, low: -2, high: 2}}
    x: {shape: [17, 1, 8, 8], formula: {seed: 902, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 5, 5], digest: "8bfd9bc594e49943cdb2ae553f10f133bb81358389835001092ea0860ee946bd"}
- id: conv_grad_weight/layers/n3-c79to1-in64-k2-p4to1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 79, 2], pads: [4, 1]}
  inputs:
    dy: {shape: [3, 1, 68], formula: {seed: 146, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 79, 64], formula: {seed: 147, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 79, 2], digest: b1f5ce739002da7bbfe1dc023d1e148ad0f768955ebdb1a797cb25b9e6dc7291}
- id: conv_grad_weight/layers/g8-c8to1080-in5-k7-s2-p3-w-transposed-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1080, 1, 7], strides: [2], pads: [3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 1080, 3], formula: {seed: 878, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [1, 8, 5], formula: {seed: 879, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1080, 1, 7], digest: e864b963772f1eb56e05e47d3a2ec3628446c02ab180fc5c372296ba2e993c58}
- id: conv_grad_weight/layers/g3-c192to195-in1x64-k1x1-s4x4-d4x4-p4x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [195, 64, 1, 1], strides: [4, 4], pads: [4, 0, 4, 0], dilations: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 195, 3, 16], formula: {seed: 413, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 192, 1, 64], formula: {seed: 414, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [195, 64, 1, 1], digest: "64b91c838e9667200cbf020b6db4612211f5056bde20965e08aa0bd58364e79e"}
- id: conv_grad_weight/layers/g134-c134to134-in7x7-k7x7-s2x2-p0x0to0x1-w-stepped-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [134, 1, 7, 7], strides: [2, 2], pads: [0, 0, 0, 1], groups: 134}
  inputs:
    dy: {shape: [1, 134, 1, 1], formula: {seed: 357, low: -3, high: 3}}
    x: {shape: [1, 134, 7, 7], formula: {seed: 358, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [134, 1, 7, 7], digest: abd8d4b486b59befc1e20ae9d0735d8b83f57439df53364a17d0be7355a659ef}
- id: conv_grad_weight/layers/c288to3-in3x3-k1x1-s3x4-w-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 288, 1, 1], strides: [3, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -3 9 -1, view: channels-last}
    x: {shape: [1, 288, 3, 3], formula: {seed: 72, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 288, 1, 1], digest: "1271973ccdbc03b1c76e81a603bdce6a8328760b987160f91f3d4942b7dfd2f1"}
- id: conv_grad_weight/layers/n16-g2-c2to24-in8x28-k2x2-s2x1-p1x1-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [24, 1, 2, 2], strides: [2, 1], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 24, 5, 29], formula: {seed: 773, low: -1, high: 1}}
    x: {shape: [16, 2, 8, 28], formula: {seed: 774, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [24, 1, 2, 2], digest: "1d235ff4bff6dad1d73d6305bfc56442de4a5e260fa7d14a8f32bc710bf9e845"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x2x2-k1x1x1-s4x1x4-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 1, 1, 1], strides: [4, 1, 4], groups: 33}
  inputs:
    dy: {shape: [17, 33, 1, 2, 1], formula: {seed: 341, low: -3, high: 3}, view: channel-slice}
    x: {shape: [17, 33, 1, 2, 2], formula: {seed: 342, low: -536870912, high: 536870912}}
  expect: {shape: [33, 1, 1, 1, 1], digest: af6216a860b30209e5354eb9132caefc8020fbf30850a71e5a3704aa9f932fe0}
- id: conv_grad_weight/layers/c1to32-in98x47-k3x3-s3x3-d2x2-p2x2-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 33, 16], formula: {seed: 822, low: -1, high: 1}, view: offset}
    x: {shape: [1, 1, 98, 47], formula: {seed: 823, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [32, 1, 3, 3], digest: "7497bf46d0d8b69d0150c11cb08878cc61df0d98e872bb3e6f57c4ff5174ad49"}
- id: conv_grad_weight/layers/n8-c1to3-in1x65x63-k1x1x1-s3x3x3-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [8, 3, 1, 22, 21], formula: {seed: 579, low: -1, high: 1}}
    x: {shape: [8, 1, 1, 65, 63], formula: {seed: 580, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1, 1, 1], data: 56 58 16}
- id: conv_grad_weight/layers/n16-g3-c804to93-in1x1-k1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [93, 268, 1, 1], groups: 3}
  inputs:
    dy: {shape: [16, 93, 1, 1], formula: {seed: 26, low: -5, high: 5}}
    x: {shape: [16, 804, 1, 1], formula: {seed: 27, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [93, 268, 1, 1], digest: "10720119d23da1a9755bc8e8ba90f1477d684d479929b460608873ba55e8e45e"}
- id: conv_grad_weight/layers/g2-c136to138-in46-k3-s4-p6to0-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [138, 68, 3], strides: [4], pads: [6, 0], groups: 2}
  inputs:
    dy: {shape: [1, 138, 13], formula: {seed: 162, low: -5, high: 5}}
    x: {shape: [1, 136, 46], formula: {seed: 163, low: -5, high: 5}, view: channels-last}
  expect: {shape: [138, 68, 3], digest: "923134b2c9521304d503a2d0cee63875fd952f80b7723994ce0cfb07ee716356"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in28x28-k2x2-s3x1-d2x2-p3x3to0x0-w-channel-slice-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 2, 2], strides: [3, 1], pads: [3, 3, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 10, 29], formula: {seed: 298, low: -1, high: 1}}
    x: {shape: [8, 2, 28, 28], formula: {seed: 299, low: -1, high: 1}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [2, 1, 2, 2], data: 12 0 -54 -36 -58 -52 30 -18}
- id: conv_grad_weight/layers/g2-c2to2-in33x64-k7x7-s2x2-p3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 32], formula: {seed: 456, low: -1, high: 1}}
    x: {shape: [1, 2, 33, 64], formula: {seed: 457, low: -1, high: 1}}
  expect: {shape: [2, 1, 7, 7], digest: "1f0b097bad9034c29b9a8f346448f39fca49e35cb1068bb02bdb8a3452af3b55"}
- id: conv_grad_weight/layers/n3-c70to1-in3x29-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 70, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 14], formula: {seed: 132, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 70, 3, 29], formula: {seed: 133, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 70, 3, 3], digest: "2476ef2fb0c7ab8159ccfaddeef7d745bda4eea29b4f4a107e07f927ca8d917b"}
- id: conv_grad_weight/layers/g134-c134to134-in1x24-k3x11-s3x3-d2x2-p2x2to5x1-x-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [134, 1, 3, 11], strides: [3, 3], pads: [2, 2, 5, 1], dilations: [2, 2], groups: 134}
  inputs:
    dy: {shape: [1, 134, 2, 3], formula: {seed: 892, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 134, 1, 24], formula: {seed: 893, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [134, 1, 3, 11], digest: "3181d11b30b1b73bdbebff8cd511d994f3c6e8921ad5f9dd5e3f85d86248e05b"}
- id: conv_grad_weight/layers/n3-c29to45-in3x33-k1x9-s5x1-d1x4-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 29, 1, 9], strides: [5, 1], dilations: [1, 4]}
  inputs:
    dy: {shape: [3, 45, 1, 1], formula: {seed: 219, low: -5, high: 5}}
    x: {shape: [3, 29, 3, 33], formula: {seed: 220, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 29, 1, 9], digest: "65d74b812d1471542da8b934c86a5761b977c86a517f33463c1e6fbcf8f49d66"}
- id: conv_grad_weight/layers/n16-g2-c128to90-in1-k3-d4-p4-w-transposed-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [90, 64, 3], pads: [4, 4], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [16, 90, 1], formula: {seed: 113, low: -5, high: 5}}
    x: {shape: [16, 128, 1], formula: {seed: 114, low: -5, high: 5}, view: stepped}
  out: {view: transposed}
  expect: {shape: [90, 64, 3], digest: "6aa15318e71b0346f7db6be80decf85113b84cb43e59134ba452fff6c9fcbb7f"}
- id: conv_grad_weight/layers/g9-c9to9-in70x70-k1x1-s3x3-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 1, 1], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 24, 24], formula: {seed: 422, low: -1, high: 1}}
    x: {shape: [1, 9, 70, 70], formula: {seed: 423, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [9, 1, 1, 1], digest: "1c9affae91cb85fbb6c1aabfae2f368dd2c6e26fb9c7a1ec18630c852b6612ef"}
- id: conv_grad_weight/layers/n17-c1to271-in1x1-k3x3-p1x1-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [271, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 271, 1, 1], formula: {seed: 939, low: -5, high: 5}}
    x: {shape: [17, 1, 1, 1], data: -2 3 1 3 4 4 1 -1 -3 5 -3 4 2 -2 5 -2 1}
  out: {view: stepped}
  expect: {shape: [271, 1, 3, 3], digest: "50efc3fb52ad3bebf177c2f37a068f06884a222b7c9aa6ed25bbd985baf862a4"}
- id: conv_grad_weight/layers/n8-g4-c256to12-in8-k7-s3-p3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [12, 64, 7], strides: [3], pads: [3, 3], groups: 4}
  inputs:
    dy: {shape: [8, 12, 3], formula: {seed: 226, low: -3, high: 3}}
    x: {shape: [8, 256, 8], formula: {seed: 227, low: -3, high: 3}}
  expect: {shape: [12, 64, 7], digest: b15e4f2673cc7ce1249d5103adf842dcf3a5511a076d0836dd118b96f6577fd2}
- id: conv_grad_weight/layers/n16-c1to1-in271-k3-s2-d4-p3to4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3], strides: [2], pads: [3, 4], dilations: [4]}
  inputs:
    dy: {shape: [16, 1, 135], formula: {seed: 142, low: -1, high: 1}}
    x: {shape: [16, 1, 271], formula: {seed: 143, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 3], data: 32 -22 30}
- id: conv_grad_weight/layers/n3-c64to73-in8x1-k3x3-p1x1-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [73, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 73, 8, 1], formula: {seed: 827, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 64, 8, 1], formula: {seed: 828, low: -3, high: 3}, view: channels-last}
  expect: {shape: [73, 64, 3, 3], digest: ce9f662d9191b6817929d64e6ebe4b0dac47c5fd8f1e87ab61aaae63e0fea725}
- id: conv_grad_weight/layers/c21to4-in3x70-k7x7-p2x0-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 21, 7, 7], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 4, 1, 64], formula: {seed: 549, low: -3, high: 3}}
    x: {shape: [1, 21, 3, 70], formula: {seed: 550, low: -8192, high: 8192}}
  expect: {shape: [4, 21, 7, 7], digest: "11aad0ec52257d9a8036794b9a0ad015049a1f5d36286ba4d1f2f7268a0dadc8"}
- id: conv_grad_weight/layers/c3to1-in5x130-k6x6-s2x2-p0x0to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 3, 6, 6], strides: [2, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 1, 1, 63], formula: {seed: 712, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 130], formula: {seed: 713, low: -3, high: 3}}
  expect: {shape: [1, 3, 6, 6], digest: c5bcc33b91bcc955a6b3ebadaf144f498b331cee31f16fa1b16d2fd48db62839}
- id: conv_grad_weight/layers/g16-c16to16-in1x271-k1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 271], formula: {seed: 214, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 1, 271], formula: {seed: 215, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "1a79d7f9522fe11e65da1b08fb801752995a53d4a036ddd6f0d6c97a15d85491"}
- id: conv_grad_weight/layers/n8-g8-c32to64-in8-k7-p6to0-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 4, 7], pads: [6, 0], groups: 8}
  inputs:
    dy: {shape: [8, 64, 8], formula: {seed: 194, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 32, 8], formula: {seed: 195, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 4, 7], digest: b80c3eeb037a9b648cda4b3e0ac8b41fd0a65ae435ca676e6cbcf8bbdcce2e34}
- id: conv_grad_weight/layers/n3-c8to48-in1x68x8-k1x1x1-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 8, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 48, 1, 68, 8], formula: {seed: 398, low: -1, high: 1}}
    x: {shape: [3, 8, 1, 68, 8], formula: {seed: 399, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [48, 8, 1, 1, 1], digest: "0ed7bfa2efa36918f5b67ba676207efa921e10cc0367ebf7e8559d1dd42f9ee5"}
- id: conv_grad_weight/layers/n2-g2-c2to36-in67x67-k3x3-s4x4-d3x3-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [36, 1, 3, 3], strides: [4, 4], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [2, 36, 16, 16], formula: {seed: 795, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 2, 67, 67], formula: {seed: 796, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [36, 1, 3, 3], digest: "31b3513eb24cc23c3c285bee4038509f04ebe52985ea81ebef6550b142980c21"}
- id: conv_grad_weight/layers/n5-c3to3-in36x11-k1x1-s1x3-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 1, 1], strides: [1, 3]}
  inputs:
    dy: {shape: [5, 3, 36, 4], formula: {seed: 689, low: -1, high: 1}, view: channels-last}
    x: {shape: [5, 3, 36, 11], formula: {seed: 690, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 3, 1, 1], digest: "81b68490225aad543e064fe0011e897007166c93e72b9117d34de9e3ac23eb1a"}
- id: conv_grad_weight/layers/n2-c69to13-in32-k8-p3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 69, 8], pads: [3, 3]}
  inputs:
    dy: {shape: [2, 13, 31], formula: {seed: 836, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 69, 32], formula: {seed: 837, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [13, 69, 8], digest: "2c0cd7b0eea09e2e61dd0760e78fe9e7d37a5ee83d2d462d1f1d8756edc3bf01"}
- id: conv_grad_weight/layers/c3to272-in65x4-k4x4-s4x4-x-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [272, 3, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 272, 16, 1], formula: {seed: 431, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 3, 65, 4], formula: {seed: 432, low: -5, high: 5}, view: stepped}
  expect: {shape: [272, 3, 4, 4], digest: "23a07e2890d2f7b9f00941858e7f48e6ab01bd5c385eda8823cb5dc6b660134b"}
- id: conv_grad_weight/layers/c8to1-in67x8-k9x10-s2x2-d2x2-p7x8to8x9-w-transposed-x-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 8, 9, 10], strides: [2, 2], pads: [7, 8, 8, 9], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 33, 4], formula: {seed: 640, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 8, 67, 8], formula: {seed: 641, low: -2, high: 2}, view: padded-rows}
  out: {view: transposed}
  expect: {shape: [1, 8, 9, 10], digest: ea816dee2474806a61d6b841c15ec91c6c8d65736e07c2bfd62d9954d00419dd}
- id: conv_grad_weight/layers/n16-c64to64-in31-k1-s2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1], strides: [2]}
  inputs:
    dy: {shape: [16, 64, 16], formula: {seed: 813, low: -3, high: 3}}
    x: {shape: [16, 64, 31], formula: {seed: 814, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 64, 1], digest: c30058247c26103b5b0560e0726c77d58824eb349e4c179ba7279fd0fff71e88}
- id: conv_grad_weight/layers/n2-g2-c2to50-in4x268-k5x3-p1x2to1x3-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [50, 1, 5, 3], pads: [1, 2, 1, 3], groups: 2}
  inputs:
    dy: {shape: [2, 50, 2, 271], formula: {seed: 415, low: -1, high: 1}}
    x: {shape: [2, 2, 4, 268], formula: {seed: 416, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [50, 1, 5, 3], digest: "652c58f73125941ff27bacf4e24b8f00e92ed1f948f26f6f49ffd14c79b42900"}
- id: conv_grad_weight/layers/c16to4-in2x2x31-k4x4x4-s2x2x2-p1x1x1-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 16, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 1, 15], formula: {seed: 288, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 16, 2, 2, 31], formula: {seed: 289, low: -5, high: 5}}
  expect: {shape: [4, 16, 4, 4, 4], digest: "246d0c9ca5101e9662996b2421fd4f423d73188f65d70b0730f847fe7ef7de6f"}
- id: conv_grad_weight/layers/c47to3-in23x23-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 47, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 23, 23], formula: {seed: 158, low: -1, high: 1}}
    x: {shape: [1, 47, 23, 23], formula: {seed: 159, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 47, 3, 3], digest: "137826ab51f963ee3756892d56b9f2d472b7c76dc94b36f938c4a7dfd52c6501"}
- id: conv_grad_weight/layers/n16-c192to1-in2x2-k10x1-s3x3-d4x4-p18x0-w-channel-slice-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 192, 10, 1], strides: [3, 3], pads: [18, 0, 18, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [16, 1, 1, 1], data: -5 1 2 -5 4 2 -5 4 4 5 1 5 -3 4 3 3}
    x: {shape: [16, 192, 2, 2], formula: {seed: 793, low: -5, high: 5}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 192, 10, 1], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x13-k1x3-s2x2-d2x6-p2x1to2x0-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 3], strides: [2, 2], pads: [2, 1, 2, 0], dilations: [2, 6], groups: 48}
  inputs:
    dy: {shape: [16, 48, 3, 1], formula: {seed: 592, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 48, 2, 13], formula: {seed: 593, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [48, 1, 1, 3], digest: "669f1580e7d0d833015689a194102c421883a09b781a87e67f85d2823467f8ec"}
- id: conv_grad_weight/layers/n8-c3to260-in3x3-k1x1-s4x2-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [260, 3, 1, 1], strides: [4, 2]}
  inputs:
    dy: {shape: [8, 260, 1, 2], formula: {seed: 150, low: -536870912, high: 536870912}}
    x: {shape: [8, 3, 3, 3], formula: {seed: 151, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [260, 3, 1, 1], digest: c549cbb941306ac37ffd915229daf765449fb7de76b4228308f5dec04d0bee3b}
- id: conv_grad_weight/layers/c1to24-in10x61-k7x7-s2x2-p3x3-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [24, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 24, 5, 31], formula: {seed: 86, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 1, 10, 61], formula: {seed: 87, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [24, 1, 7, 7], digest: f42632711d1793b46dc7483677f11b7fc772165e75abc39fc92c9136a97b7346}
- id: conv_grad_weight/layers/g48-c48to48-in12x75-k3x3-s3x3-p1x2to2x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], pads: [1, 2, 2, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 5, 27], formula: {seed: 513, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 12, 75], formula: {seed: 514, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [48, 1, 3, 3], digest: ff601e8d691d68fcc7d1db33038132ca016f000b5af2d95c5d62fa333fbc42a0}
- id: conv_grad_weight/layers/c80to8-in18x9-k4x4-s2x2-d6x2-p1x1to0x1-w-channel-slice-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 80, 4, 4], strides: [2, 2], pads: [1, 1, 0, 1], dilations: [6, 2]}
  inputs:
    dy: {shape: [1, 8, 1, 3], data: -5 4 -5 -4 -2 -2 -5 3 5 -4 3 -3 -5 -4 -4 4 -5 -3 1 1 -2 -1 -4 -3}
    x: {shape: [1, 80, 18, 9], formula: {seed: 474, low: -5, high: 5}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [8, 80, 4, 4], digest: "261d6468c74ce7c5b1c92cee9426582eb3a0a1998da80488f3702464cec1f153"}
- id: conv_grad_weight/layers/c32to16-in13x13-k3x3-p1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 32, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 13, 13], formula: {seed: 820, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 32, 13, 13], formula: {seed: 821, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 32, 3, 3], digest: "699d623575b791a3e053e63d4463d8be7beb4c4520f833973b56210c027e70ac"}
- id: conv_grad_weight/layers/c3to141-in135x4-k3x3-s2x2-p0x0to1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [141, 3, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 141, 67, 2], formula: {seed: 36, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 3, 135, 4], formula: {seed: 37, low: -3, high: 3}, view: channels-last}
  expect: {shape: [141, 3, 3, 3], digest: "18ec641f38a8a3618fc4e04d8060e215e6e6970c5e5709eaed29910cc3715be0"}
- id: conv_grad_weight/layers/g33-c33to33-in9x61-k1x1-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 9, 61], formula: {seed: 23, low: -1, high: 1}}
    x: {shape: [1, 33, 9, 61], formula: {seed: 24, low: -1, high: 1}, view: stepped}
  expect: {shape: [33, 1, 1, 1], digest: "90fcf8fe8df8f6733e09f2e7201025a4b0002ebfafe2166aa60520a0c5026545"}
- id: conv_grad_weight/layers/n8-c20to192-in1x64-k1x1-s4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 20, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 192, 1, 16], formula: {seed: 208, low: -2, high: 2}}
    x: {shape: [8, 20, 1, 64], formula: {seed: 209, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [192, 20, 1, 1], digest: fcc1b32c2055a15f00fca6037cf48c5395e8511b96536bd6eaff882ed80a2254}
- id: conv_grad_weight/layers/n16-c32to135-in13-k3-s4-p1-w-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [135, 32, 3], strides: [4], pads: [1, 1]}
  inputs:
    dy: {shape: [16, 135, 4], formula: {seed: 311, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 32, 13], formula: {seed: 312, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [135, 32, 3], digest: "35c64798c2f4ac622218543f1b987786ff361a4b06bb1374f0fc9ac2ab4e2e0a"}
- id: conv_grad_weight/layers/c64to32-in64-k7-s2-w-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 64, 7], strides: [2]}
  inputs:
    dy: {shape: [1, 32, 29], formula: {seed: 1, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 64, 64], formula: {seed: 2, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [32, 64, 7], digest: f52940943adc748ae012764ae86d59d851b1897e0e9167483d61b2406a145732}
- id: conv_grad_weight/layers/g48-c48to48-in1x207-k3x3-s3x3-p6x6to0x0-w-padded-rows-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], pads: [6, 6, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 71], formula: {seed: 681, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 1, 207], formula: {seed: 682, low: -2, high: 2}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [48, 1, 3, 3], digest: "0ee0c7ac0933cd2c9de481994bf578c44ac305c8b99c0baf4b95701bb50c9476"}
- id: conv_grad_weight/layers/g2-c84to128-in4x4-k1x6-d1x2-p0x4to0x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 42, 1, 6], pads: [0, 4, 0, 3], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 4, 1], formula: {seed: 989, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 84, 4, 4], formula: {seed: 990, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 42, 1, 6], digest: "5a96602dab9fe2f234c0f1ec9f871d95841d4d30d4a5b8707c2e6842c6898a3a"}
- id: conv_grad_weight/layers/g2-c2to2-in67x272-k3x3-s4x2-p0x0to0x1-w-padded-rows-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [4, 2], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 136], formula: {seed: 412, low: -1, high: 1}}
    x: {shape: [1, 2, 67, 272], formula: {seed: 413, low: -1, high: 1}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [2, 1, 3, 3], digest: "7b6617e44f7173b4e424be6ca6d36761e123cc49f04945c25f2bbc59f5a9f0f2"}
- id: conv_grad_weight/layers/c1to8-in1x8x4-k5x5x5-p4x0x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 5, 5, 5], pads: [4, 0, 4, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 8, 5, 4, 8], formula: {seed: 123, low: -2, high: 2}}
    x:
      shape: [1, 1, 1, 8, 4]
      data: |
        1 -2 -2 -1 -1 -1 1 2 1 2 2 -1 1 1 -2 1 -1 -1 2 -1 1 -2 -2 -1 -1 1 1 -1 1 -2 -1 -1
  out: {view: channels-last}
  expect: {shape: [8, 1, 5, 5, 5], digest: eac59835efa4d2319adf6b8414218067e16fa4e4f03361759eb091eb29cdb681}
- id: conv_grad_weight/layers/c1to76-in1x16x16-k3x6x6-s3x6x6-p1x2x2-w-channel-slice-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [76, 1, 3, 6, 6], strides: [3, 6, 6], pads: [1, 2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 76, 1, 3, 3], formula: {seed: 819, low: -3, high: 3}, view: offset}
    x: {shape: [1, 1, 1, 16, 16], formula: {seed: 820, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [76, 1, 3, 6, 6], digest: "3aa110ce114199d6e0400f27715fae0b13538d20b998ef5ae02bd9e466e9cf5b"}
- id: conv_grad_weight/layers/g144-c144to144-in4-k1-s3-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 1], strides: [3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 2], formula: {seed: 458, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 144, 4], formula: {seed: 459, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 1], digest: f208472bf6dc19c7204b5b5d43db5d8d86cfca54a75c2bc554132b4e75095dcb}
- id: conv_grad_weight/layers/n8-g8-c8to24-in8x28-k3x3-s4x4-d1x2-p8x1to0x1-w-transposed-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 1, 3, 3], strides: [4, 4], pads: [8, 1, 0, 1], dilations: [1, 2], groups: 8}
  inputs:
    dy: {shape: [8, 24, 4, 7], formula: {seed: 389, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 8, 8, 28], formula: {seed: 390, low: -2, high: 2}, view: stepped}
  out: {view: transposed}
  expect: {shape: [24, 1, 3, 3], digest: "0a4ba11480555a6d161c8a10b5962b5b5aebf09e7d07e13a07d954b4485e52a9"}
- id: conv_grad_weight/layers/n8-c64to16-in8x3-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 64, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 16, 2, 1], formula: {seed: 292, low: -5, high: 5}, view: channels-last}
    x: {shape: [8, 64, 8, 3], formula: {seed: 293, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 64, 3, 3], digest: "44613d9b89a653bb2a3601184553c3abc652d9929e37f91351f541738f432f86"}
- id: conv_grad_weight/layers/c64to4-in14x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 7, 7], formula: {seed: 823, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 14, 14], formula: {seed: 824, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 64, 3, 3], digest: e5d0c215dd9caaf4ff4f7a6cbdb085e310d60e0c6e3d9beabd1612a3ce7d63fb}
- id: conv_grad_weight/layers/g33-c33to33-in1x2x60-k3x4x3-s3x3x3-d3x3x3-p3x4x3to3x5x3-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 3, 4, 3], strides: [3, 3, 3], pads: [3, 4, 3, 3, 5, 3], dilations: [3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 1, 20], formula: {seed: 164, low: -536870912, high: 536870912}}
    x: {shape: [1, 33, 1, 2, 60], formula: {seed: 165, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3, 4, 3], digest: "73aa3708808ee4b9fb9c7f1fe2b24e6bf654494303354eb6605f4080341cd52f"}
- id: conv_grad_weight/layers/n2-c8to1-in19x32-k5x5-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 8, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 1, 19, 32], formula: {seed: 465, low: -1, high: 1}}
    x: {shape: [2, 8, 19, 32], formula: {seed: 466, low: -1, high: 1}}
  expect: {shape: [1, 8, 5, 5], digest: "4fe5dab094fd5e09d4cd4368ce02ecea2f7e929ef674c265979a2dbd5bfa31cc"}
- id: conv_grad_weight/layers/c16to8-in68x8-k1x9-d3x3-p0x12-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 16, 1, 9], pads: [0, 12, 0, 12], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 8, 68, 8], formula: {seed: 302, low: -1, high: 1}}
    x: {shape: [1, 16, 68, 8], formula: {seed: 303, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 16, 1, 9], digest: "2428ef71cf5652bc1dd019ee834acc4f4b57d21d3b2c23c291062575f8661370"}
- id: conv_grad_weight/layers/n16-c32to1-in77-k1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 32, 1]}
  inputs:
    dy: {shape: [16, 1, 77], formula: {seed: 646, low: -1, high: 1}}
    x: {shape: [16, 32, 77], formula: {seed: 647, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1], digest: e7a73c0d1488c99a9e5d1b243e53980bcd2c078a683b5549e446d32ce4bbbe59}
- id: conv_grad_weight/layers/g8-c568to8-in1x64-k3x3-s3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 71, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 22], formula: {seed: 607, low: -3, high: 3}}
    x: {shape: [1, 568, 1, 64], formula: {seed: 608, low: -3, high: 3}}
  expect: {shape: [8, 71, 3, 3], digest: "6ab8be5b3e82a433924d245f455338a0ecf82d78cb485de5bd190fb15fd5d5a2"}
- id: conv_grad_weight/layers/c17to3-in33x4-k4x4-d6x6-p9x9-x-offset-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 17, 4, 4], pads: [9, 9, 9, 9], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 3, 33, 4], formula: {seed: 631, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 17, 33, 4], formula: {seed: 632, low: -2, high: 2}, view: offset}
  expect: {shape: [3, 17, 4, 4], digest: "885ea5bacd043e7dc45f0c4e52856587131c883683c61a72d42f22d86b645252"}
- id: conv_grad_weight/layers/g2-c58to640-in7-k3-s2-d2-p1to2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [640, 29, 3], strides: [2], pads: [1, 2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 640, 3], formula: {seed: 840, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 58, 7], formula: {seed: 841, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [640, 29, 3], digest: "16eb5c742d05a8b8cf4e2177caccce8ebbeeab25405e6c70b29dc6d3b7dc8136"}
- id: conv_grad_weight/layers/n8-c36to128-in37-k1-s2-p4-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 36, 1], strides: [2], pads: [4, 4]}
  inputs:
    dy: {shape: [8, 128, 23], formula: {seed: 356, low: -2, high: 2}}
    x: {shape: [8, 36, 37], formula: {seed: 357, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [128, 36, 1], digest: "35e5ac6798e7855e012d2b4118d0550be5168d05c05f6c2286d82cc5f4a1942b"}
- id: conv_grad_weight/layers/n3-g2-c6to2-in7x224-k1x1-s1x3-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 3, 1, 1], strides: [1, 3], groups: 2}
  inputs:
    dy: {shape: [3, 2, 7, 75], formula: {seed: 503, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 6, 7, 224], formula: {seed: 504, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 1, 1], data: 63 -55 25 17 45 -47}
- id: conv_grad_weight/layers/g8-c8to8-in2x2x72-k5x5x5-d6x6x6-p11x11x11to12x12x12-w-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 5, 5, 5], pads: [11, 11, 11, 12, 12, 12], dilations: [6, 6, 6], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 1, 71], formula: {seed: 547, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 8, 2, 2, 72], formula: {seed: 548, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 5, 5, 5], digest: "4fb4e76b3ec92651a1c07a8177a2106fde01333a2fdaae89dacf5b1f30b1b2ca"}
- id: conv_grad_weight/layers/g3-c192to96-in128-k1-p1to0-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 64, 1], pads: [1, 0], groups: 3}
  inputs:
    dy: {shape: [1, 96, 129], formula: {seed: 225, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 192, 128], formula: {seed: 226, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [96, 64, 1], digest: "8a835f500669a050e6b52537d1b9920798e61946ba9954371716d025268d57b3"}
- id: conv_grad_weight/layers/g136-c136to136-in14x14-k1x4-s5x5-d2x2-p0x3-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [136, 1, 1, 4], strides: [5, 5], pads: [0, 3, 0, 3], dilations: [2, 2], groups: 136}
  inputs:
    dy: {shape: [1, 136, 3, 3], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 136, 14, 14], formula: {seed: 982, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [136, 1, 1, 4], digest: bfbdd03f62e7fa3fa6b0f9d3c973b8988d7d2f6d022fff4467d0d45149ca2dd1}
- id: conv_grad_weight/layers/g2-c6to2-in80x80-k1x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 80, 80], formula: {seed: 804, low: -1, high: 1}}
    x: {shape: [1, 6, 80, 80], formula: {seed: 805, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 1, 1], data: 50 92 -84 56 -106 -94}
- id: conv_grad_weight/layers/g16-c16to16-in37x32-k1x4-s2x1-p0x1-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 4], strides: [2, 1], pads: [0, 1, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 19, 31], formula: {seed: 638, low: -1, high: 1}, view: offset}
    x: {shape: [1, 16, 37, 32], formula: {seed: 639, low: -1, high: 1}}
  expect: {shape: [16, 1, 1, 4], digest: "420eccb881039ddd7da828d6706e3dd6272a629a1c490bc404805cc02d940e33"}
- id: conv_grad_weight/layers/n2-g33-c33to33-in1x12x12-k1x4x3-d2x2x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 1, 4, 3], dilations: [2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [2, 33, 1, 6, 8], formula: {seed: 974, low: -8192, high: 8192}}
    x: {shape: [2, 33, 1, 12, 12], formula: {seed: 975, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [33, 1, 1, 4, 3], digest: d3801b4f0543d14c3735cba4ab2422557c2500c4443a6857229961c61458e57c}
- id: conv_grad_weight/layers/g8-c64to1536-in2x10-k1x1-s1x3-w-channel-slice-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1536, 8, 1, 1], strides: [1, 3], groups: 8}
  inputs:
    dy: {shape: [1, 1536, 2, 4], formula: {seed: 1, low: -5, high: 5}}
    x: {shape: [1, 64, 2, 10], formula: {seed: 2, low: -5, high: 5}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1536, 8, 1, 1], digest: "1dc41f261cf1fd202b6cde33d1124e9b81df9ede5c20bdae9ce97eb0792ef4ea"}
- id: conv_grad_weight/layers/n3-c64to4-in1x40-k1x9-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 64, 1, 9]}
  inputs:
    dy: {shape: [3, 4, 1, 32], formula: {seed: 112, low: -8192, high: 8192}}
    x: {shape: [3, 64, 1, 40], formula: {seed: 113, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [4, 64, 1, 9], digest: "5fd2397b5bd69cd31a9f46cb6d4e8b23bc66d192678b58a4f8a3b1c8be70bdd5"}
- id: conv_grad_weight/layers/n8-c21to32-in1x1-k5x5-s2x2-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 21, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 1], formula: {seed: 168, low: -5, high: 5}}
    x: {shape: [8, 21, 1, 1], formula: {seed: 169, low: -5, high: 5}}
  expect: {shape: [32, 21, 5, 5], digest: "0841861b406d0648f735f78817cfe523a5045c5b96f6f2d997e94106583ea893"}
- id: conv_grad_weight/layers/n5-g16-c16to1216-in17x7-k4x1-s1x3-d6x2-p1x0-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1216, 1, 4, 1], strides: [1, 3], pads: [1, 0, 1, 0], dilations: [6, 2], groups: 16}
  inputs:
    dy: {shape: [5, 1216, 1, 3], formula: {seed: 419, low: -5, high: 5}, view: channel-slice}
    x: {shape: [5, 16, 17, 7], formula: {seed: 420, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1216, 1, 4, 1], digest: "2a4fc8e00f2e03fcc86604e616c4ef9732bdb2d8465957a664bc950b78f6326a"}
- id: conv_grad_weight/layers/g2-c62to58-in16x16-k1x10-s4x4-p0x4to0x5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [58, 31, 1, 10], strides: [4, 4], pads: [0, 4, 0, 5], groups: 2}
  inputs:
    dy: {shape: [1, 58, 4, 4], formula: {seed: 134, low: -5, high: 5}}
    x: {shape: [1, 62, 16, 16], formula: {seed: 135, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [58, 31, 1, 10], digest: "45652443da5485520311f1a40f2e10811b2742cb2a5e3d1721e708fb7576bd0c"}
- id: conv_grad_weight/layers/n3-g8-c24to2104-in8x2-k4x1-s2x2-p1x0to2x0-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2104, 3, 4, 1], strides: [2, 2], pads: [1, 0, 2, 0], groups: 8}
  inputs:
    dy: {shape: [3, 2104, 4, 1], formula: {seed: 276, low: -5, high: 5}, view: offset}
    x: {shape: [3, 24, 8, 2], formula: {seed: 277, low: -5, high: 5}}
  expect: {shape: [2104, 3, 4, 1], digest: "512473c8c8b2aca6f35070a9ef88e4df3c4e756f855116fbe1d79f6db70e290b"}
- id: conv_grad_weight/layers/g2-c2to6-in65x64-k3x3-s3x3-w-channels-last-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 1, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 6, 21, 21], formula: {seed: 580, low: -536870912, high: 536870912}}
    x: {shape: [1, 2, 65, 64], formula: {seed: 581, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [6, 1, 3, 3], digest: "39d85a9d7726524e9db34338cf4c73dbca036e293f6f47fbcf8b403e4e9b451a"}
- id: conv_grad_weight/layers/n8-c1to32-in33x4-k3x3-p1x1-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 33, 4], formula: {seed: 361, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 33, 4], formula: {seed: 362, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [32, 1, 3, 3], digest: "9ad4fd27e53d1e9a5dc4a2cfb2383f8f6395e156b84129cc748b8d3a58159b3b"}
- id: conv_grad_weight/layers/c64to4-in5x47-k5x5-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 5, 5]}
  inputs:
    dy: {shape: [1, 4, 1, 43], formula: {seed: 518, low: -536870912, high: 536870912}}
    x: {shape: [1, 64, 5, 47], formula: {seed: 519, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [4, 64, 5, 5], digest: "33b469c3af0a3a651cd256471cfa777a4f299509bf600e63fb608c5fa2a9865e"}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k5x5-p2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 5, 5], pads: [2, 2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 8, 8], formula: {seed: 616, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 8, 8], formula: {seed: 617, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [48, 1, 5, 5], digest: "7f2ec9dc7601af3bda40a3567135bda168026abd78c92673dfb07b7fcc41a6ec"}
- id: conv_grad_weight/layers/g4-c64to12-in269-k10-s2-d2-p4to5-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 16, 10], strides: [2], pads: [4, 5], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1, 12, 130], formula: {seed: 647, low: -3, high: 3}}
    x: {shape: [1, 64, 269], formula: {seed: 648, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [12, 16, 10], digest: "7056a791a856d35a0e45aa78397df0cc73be57ff8fda5236288d62e0d9b7e043"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in68x68-k5x5-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 5, 5], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 32, 32], formula: {seed: 151, low: -1, high: 1}}
    x: {shape: [3, 2, 68, 68], formula: {seed: 152, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 5, 5], digest: e36a2b6a82942591e3dfb3ef3da452fbbf83fe13957fd7c29edf01636700735d}
- id: conv_grad_weight/layers/g16-c16to16-in9x129-k11x3-d2x2-p6x6-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 11, 3], pads: [6, 6, 6, 6], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 137], formula: {seed: 325, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 16, 9, 129], formula: {seed: 326, low: -2, high: 2}}
  expect: {shape: [16, 1, 11, 3], digest: "5f6df8dcc98eafa98127d38b47201efa6123abdecd289ac378ad2c9008d86e8f"}
- id: conv_grad_weight/layers/n8-c1to20-in8x45-k5x5-s2x2-w-padded-rows-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [20, 1, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 20, 2, 21], formula: {seed: 381, low: -2, high: 2}}
    x: {shape: [8, 1, 8, 45], formula: {seed: 382, low: -2, high: 2}, view: stepped}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [20, 1, 5, 5], digest: "47027e1953cecdb2c661e974c563afaf1cb770b080337523e9239b1d98f63efe"}
- id: conv_grad_weight/layers/n8-c16to265-in4x4-k1x1-s4x4-p1x1to2x4-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [265, 16, 1, 1], strides: [4, 4], pads: [1, 1, 2, 4]}
  inputs:
    dy: {shape: [8, 265, 2, 3], formula: {seed: 32, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 16, 4, 4], formula: {seed: 33, low: -3, high: 3}}
  expect: {shape: [265, 16, 1, 1], digest: "57c73a36835a2de4bb1cc2e57d9a5d4daf9f4acfcc081f22f5ccdddaa4e525e8"}
- id: conv_grad_weight/layers/n2-c1to23-in72x72-k1x9-s2x2-p0x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [23, 1, 1, 9], strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [2, 23, 36, 36], formula: {seed: 680, low: -1, high: 1}, view: channel-slice}
    x: {shape: [2, 1, 72, 72], formula: {seed: 681, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [23, 1, 1, 9], digest: "52fd541449ea13a2b01d07cb33befdac0d8aabbe2dea17ec5aa9e21c4e8a96d8"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in4x4-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [3, 129, 2, 2], formula: {seed: 568, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [3, 129, 4, 4], formula: {seed: 569, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [129, 1, 3, 3], digest: "3181118ab803a97190f56070e001ce5873af4624da41914a4df915f5672b1f68"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in34x3-k3x3-s4x4-d4x4-p4x4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 3, 3], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 33}
  inputs:
    dy: {shape: [8, 33, 9, 1], formula: {seed: 497, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 33, 34, 3], formula: {seed: 498, low: -8192, high: 8192}}
  expect: {shape: [33, 1, 3, 3], digest: "42913c5639ce0e5fe56e5f98847987ac32f57355aba5caccfecc2c618b654778"}
- id: conv_grad_weight/layers/c21to3-in1x65x32-k1x1x1-s3x3x3-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 21, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 22, 11], formula: {seed: 446, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 21, 1, 65, 32], formula: {seed: 447, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 21, 1, 1, 1], digest: e1f9addd5ac68c81fa55159d948013398a32249558763b736e41791c9e074f78}
- id: conv_grad_weight/layers/g2-c8to16-in1x33x4-k3x3x3-d3x6x2-p3x18x6-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 4, 3, 3, 3], pads: [3, 18, 6, 3, 18, 6], dilations: [3, 6, 2], groups: 2}
  inputs:
    dy: {shape: [1, 16, 1, 57, 12], formula: {seed: 644, low: -1, high: 1}}
    x: {shape: [1, 8, 1, 33, 4], formula: {seed: 645, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 4, 3, 3, 3], digest: "1ae2b244f32a99e287a6ae04abe8771bd76c4dad4b3759ae41f23fe6a383059b"}
- id: conv_grad_weight/layers/n3-c128to4-in69x1-k4x3-s2x2-p1x1to2x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 128, 4, 3], strides: [2, 2], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [3, 4, 35, 1], formula: {seed: 821, low: -2, high: 2}}
    x: {shape: [3, 128, 69, 1], formula: {seed: 822, low: -2, high: 2}}
  expect: {shape: [4, 128, 4, 3], digest: "94862c774af64925fb49fe977db8bb815352703312de24b3fc31f8880d32965d"}
- id: conv_grad_weight/layers/n3-g4-c12to100-in33x6-k1x7-p0x0to2x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [100, 3, 1, 7], pads: [0, 0, 2, 1], groups: 4}
  inputs:
    dy: {shape: [3, 100, 35, 1], formula: {seed: 359, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 12, 33, 6], formula: {seed: 360, low: -2, high: 2}, view: channels-last}
  expect: {shape: [100, 3, 1, 7], digest: "9a712b1f8bbde95483cb1f3cc16c9da7937bb98a0f84ea710e6e391cc757980d"}
- id: conv_grad_weight/layers/g48-c48to3024-in1x1x1-k1x1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3024, 1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 3024, 1, 1, 1], formula: {seed: 397, low: -9, high: 9}}
    x: {shape: [1, 48, 1, 1, 1], formula: {seed: 398, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [3024, 1, 1, 1, 1], digest: "33b2a26d589e20a84134af3b8ac45c15d28f79f0a892b49981ebd657ace64660"}
- id: conv_grad_weight/layers/g5-c320to5-in4x4-k3x3-s3x3-d2x2-p2x4-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [5, 64, 3, 3], strides: [3, 3], pads: [2, 4, 2, 4], dilations: [2, 2], groups: 5}
  inputs:
    dy: {shape: [1, 5, 2, 3], formula: {seed: 656, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 320, 4, 4], formula: {seed: 657, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [5, 64, 3, 3], digest: "7981bb60f5fa6a8a61a916b008cf3fcb8b8f225507210118b3738e384977b35d"}
- id: conv_grad_weight/layers/g34-c34to68-in1x16x16-k1x1x1-s4x2x4-w-stepped-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [68, 1, 1, 1, 1], strides: [4, 2, 4], groups: 34}
  inputs:
    dy: {shape: [1, 68, 1, 8, 4], formula: {seed: 256, low: -3, high: 3}}
    x: {shape: [1, 34, 1, 16, 16], formula: {seed: 257, low: -3, high: 3}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [68, 1, 1, 1, 1], digest: "6a65c95b4f86b1455ac24ca57caa7e7754e2892e69b2ab9124511f590dee5003"}
- id: conv_grad_weight/layers/g9-c9to18-in3x14x14-k1x1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [18, 1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 18, 3, 14, 14], formula: {seed: 13, low: -1, high: 1}}
    x: {shape: [1, 9, 3, 14, 14], formula: {seed: 14, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [18, 1, 1, 1, 1], digest: "32896e7868e3c2f5942397148589fbbc9433a9667174b5a507d1f2f2484af8c1"}
- id: conv_grad_weight/layers/n16-c71to32-in3-k3-s4-x-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 71, 3], strides: [4]}
  inputs:
    dy: {shape: [16, 32, 1], formula: {seed: 553, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 71, 3], formula: {seed: 554, low: -8192, high: 8192}, view: offset}
  out: {fill: finite}
  expect: {shape: [32, 71, 3], digest: ef91977b478fd0dbcf2a94c9ae6ca56ace8f9a757b90a66aaaa9a8495f144363}
- id: conv_grad_weight/layers/g48-c48to48-in121x5-k1x5-p5x3to3x0-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 5], pads: [5, 3, 3, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 129, 4], formula: {seed: 936, low: -1, high: 1}}
    x: {shape: [1, 48, 121, 5], formula: {seed: 937, low: -1, high: 1}, view: stepped}
  expect: {shape: [48, 1, 1, 5], digest: d5f3a6121d4e5c8032daacfcb21cd0133ca88567ec0ec94ca511c7c0d17d7dce}
- id: conv_grad_weight/layers/c77to1-in1x1-k7x7-p3x3-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 77, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-1"}
    x: {shape: [1, 77, 1, 1], formula: {seed: 657, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 77, 7, 7], digest: "6b7884134bed1cd1f7f46a846e1c26d54c07d67305c7adcc3849cbdceb940beb"}
- id: conv_grad_weight/layers/n3-c1to260-in3x6-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [260, 1, 3, 3]}
  inputs:
    dy: {shape: [3, 260, 1, 4], formula: {seed: 384, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 1, 3, 6], formula: {seed: 385, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [260, 1, 3, 3], digest: "46c0c83f8bca183b25b3d0d97a52769967060ef5789fe2387ac3f4f9e140e680"}
- id: conv_grad_weight/layers/g8-c8to64-in66x5-k5x3-p0x1to0x0-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 5, 3], pads: [0, 1, 0, 0], groups: 8}
  inputs:
    dy: {shape: [1, 64, 62, 4], formula: {seed: 205, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 8, 66, 5], formula: {seed: 206, low: -8192, high: 8192}}
  expect: {shape: [64, 1, 5, 3], digest: "3607b98e68cf82bae92eb129684d570472b98918d158d9db8f0f5d19dc7a358e"}
- id: conv_grad_weight/layers/g2-c78to128-in4-k4-s4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 39, 4], strides: [4], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1], formula: {seed: 554, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 78, 4], formula: {seed: 555, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 39, 4], digest: b444044aa75eaf4a9f171b3ced97e1760afaa925fffb68509f77470a442fe4ce}
- id: conv_grad_weight/layers/c76to64-in66x7-k1x1-s2x2-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 76, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 33, 4], formula: {seed: 595, low: -3, high: 3}}
    x: {shape: [1, 76, 66, 7], formula: {seed: 596, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [64, 76, 1, 1], digest: "7804924510bbebb9a7c87446f07d602847baa49ddfd89c217c04ce0eaf29897e"}
- id: conv_grad_weight/layers/c64to1-in16x16-k3x3-p0x0to0x1-w-stepped-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 3, 3], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 14, 15], formula: {seed: 830, low: -2, high: 2}}
    x: {shape: [1, 64, 16, 16], formula: {seed: 831, low: -2, high: 2}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 64, 3, 3], digest: "8d280ae175ff0a04fdd0f274dcfddd7ae9a382c04a50d766dc9714aabd7c33fc"}
- id: conv_grad_weight/layers/n8-c1to4-in66x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 4, 33, 16], formula: {seed: 60, low: -1, high: 1}}
    x: {shape: [8, 1, 66, 32], formula: {seed: 61, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 3, 3], digest: "8f0806fe7a0450ab2e96025566aa393e60886974419ece96b99cc91af8a4bb5e"}
- id: conv_grad_weight/layers/n2-c3to3-in29x29-k4x4-s2x2-p0x2to0x1-w-channels-last-x-offset-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 4, 4], strides: [2, 2], pads: [0, 2, 0, 1]}
  inputs:
    dy: {shape: [2, 3, 13, 15], formula: {seed: 654, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [2, 3, 29, 29], formula: {seed: 655, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 4, 4], digest: "0b64b2e77b48caa2c03a382b5be7e1f61d71cddf6347c111fab85bccbe12f681"}
- id: conv_grad_weight/layers/c45to32-in4x44x4-k1x1x1-s1x2x1-p0x0x0to1x2x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 45, 1, 1, 1], strides: [1, 2, 1], pads: [0, 0, 0, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 32, 5, 23, 5], formula: {seed: 789, low: -1, high: 1}}
    x: {shape: [1, 45, 4, 44, 4], formula: {seed: 790, low: -1, high: 1}}
  expect: {shape: [32, 45, 1, 1, 1], digest: "1592bbd225b300dc78589f8aa4f853055f8b8ee7e4470a655571bb0478e19b62"}
- id: conv_grad_weight/layers/c3to45-in11x16x16-k7x1x1-s1x2x1-d2x2x2-p2x2x2to0x5x3-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 3, 7, 1, 1], strides: [1, 2, 1], pads: [2, 2, 2, 0, 5, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 12, 21], formula: {seed: 364, low: -2, high: 2}}
    x: {shape: [1, 3, 11, 16, 16], formula: {seed: 365, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 3, 7, 1, 1], digest: "65b8430167fa015afe91c04b5db51d5e9bb1acb9e036b2ac8ac164ec9877eaa4"}
- id: conv_grad_weight/layers/n3-g8-c24to64-in8x8-k1x1-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 3, 1, 1], groups: 8}
  inputs:
    dy: {shape: [3, 64, 8, 8], formula: {seed: 420, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [3, 24, 8, 8], formula: {seed: 421, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 3, 1, 1], digest: f010c1b99d35647f0233e3e7d7e75af019981fc944807f7dd2d6db39f1cbc07b}
- id: conv_grad_weight/layers/n16-c1to1-in14x64-k9x1-p2x2to0x2-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 9, 1], pads: [2, 2, 0, 2]}
  inputs:
    dy: {shape: [16, 1, 8, 68], formula: {seed: 244, low: -1, high: 1}}
    x: {shape: [16, 1, 14, 64], formula: {seed: 245, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 1, 9, 1], digest: "3583e12379e13114c55cded0971151206a7dd7ad533f7c803d57c860aed1ba27"}
- id: conv_grad_weight/layers/c4to128-in6x29-k6x6-s6x6-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 4, 6, 6], strides: [6, 6]}
  inputs:
    dy: {shape: [1, 128, 1, 4], formula: {seed: 219, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 4, 6, 29], formula: {seed: 220, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 4, 6, 6], digest: f78412a432a1964597d8adc0ba2738bfb62f06ddaf6ef9e68f37ba48fd62edd7}
- id: conv_grad_weight/layers/c263to128-in3-k1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 263, 1]}
  inputs:
    dy: {shape: [1, 128, 3], formula: {seed: 4, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 263, 3], formula: {seed: 5, low: -5, high: 5}, view: channels-last}
  expect: {shape: [128, 263, 1], digest: "83a7ebd9af9919eb828aea334476263bdbba1167f662bdecce4b113ddf7def3a"}
- id: conv_grad_weight/layers/n8-c1to70-in12x12-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [70, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 70, 12, 12], formula: {seed: 90, low: -1, high: 1}}
    x: {shape: [8, 1, 12, 12], formula: {seed: 91, low: -1, high: 1}, view: channels-last}
  expect: {shape: [70, 1, 3, 3], digest: "795661bc24ba5f88f4ae350f9a05e8f7f07f17dc237c79de9f1255c98f1e19eb"}
- id: conv_grad_weight/layers/g2-c2to8-in5x33x33-k1x1x1-s4x4x4-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1, 1], strides: [4, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 8, 2, 9, 9], formula: {seed: 972, low: -2, high: 2}}
    x: {shape: [1, 2, 5, 33, 33], formula: {seed: 973, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 1, 1, 1], data: 15 4 44 -49 -40 65 -34 36}
- id: conv_grad_weight/layers/g8-c32to24-in40x40-k2x2-s2x1-d2x2-p0x0to1x1-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 4, 2, 2], strides: [2, 1], pads: [0, 0, 1, 1], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 24, 20, 39], formula: {seed: 396, low: -1, high: 1}}
    x: {shape: [1, 32, 40, 40], formula: {seed: 397, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [24, 4, 2, 2], digest: "2b481e3bafaa0fae9f66576b0f346a68e27aac34de538830f725476bda6d708b"}
- id: conv_grad_weight/layers/c29to14-in14x22-k3x3-d3x3-p0x1to0x0-w-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [14, 29, 3, 3], pads: [0, 1, 0, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 14, 8, 17], formula: {seed: 332, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 29, 14, 22], formula: {seed: 333, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [14, 29, 3, 3], digest: ddf9e56f0105a9ece1e9aabae59c9f8a1fdad4aac7a434a7f5b6ad110415eec1}
- id: conv_grad_weight/layers/n5-c3to21-in5x32-k5x5-s2x1-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [21, 3, 5, 5], strides: [2, 1]}
  inputs:
    dy: {shape: [5, 21, 1, 28], formula: {seed: 216, low: -2, high: 2}, view: channels-last}
    x: {shape: [5, 3, 5, 32], formula: {seed: 217, low: -2, high: 2}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [21, 3, 5, 5], digest: "28791ee240a99573e21b8ae4b6f1c7514e95e9a018ea00a90b7b513d8f4bb66e"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in8x38-k7x7-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 7, 7], groups: 8}
  inputs:
    dy: {shape: [3, 8, 2, 32], formula: {seed: 214, low: -8192, high: 8192}}
    x: {shape: [3, 8, 8, 38], formula: {seed: 215, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 1, 7, 7], digest: d985c44d3d43683d9a2217cebb042551edf88445e6dbc9405bd8471b53a92702}
- id: conv_grad_weight/layers/c4to37-in16x39-k3x3-w-channels-last-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [37, 4, 3, 3]}
  inputs:
    dy: {shape: [1, 37, 14, 37], formula: {seed: 388, low: -1, high: 1}, view: offset}
    x: {shape: [1, 4, 16, 39], formula: {seed: 389, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [37, 4, 3, 3], digest: "2ae8e8a86529a00ddcc823b684bca5b470318ce2a5665f1d47b829a0754ab146"}
- id: conv_grad_weight/layers/c77to1-in19x19-k2x2-s2x1-p1x2to0x0-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 77, 2, 2], strides: [2, 1], pads: [1, 2, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 10, 20], formula: {seed: 500, low: -2, high: 2}}
    x: {shape: [1, 77, 19, 19], formula: {seed: 501, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 77, 2, 2], digest: cb41ef17ebaf3bedba732c48a4b71ba0016895895b936e3c9c1d111515fcd216}
- id: conv_grad_weight/layers/n2-c4to31-in3x32x32-k3x3x3-s4x4x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 4, 3, 3, 3], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [2, 31, 1, 8, 8], formula: {seed: 104, low: -536870912, high: 536870912}}
    x: {shape: [2, 4, 3, 32, 32], formula: {seed: 105, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [31, 4, 3, 3, 3], digest: "59211ecc77615c8d96c573ac3456039a1cee0be2b87952cba047ef7a2371663c"}
- id: conv_grad_weight/layers/n2-c64to96-in2x64-k1x1-s3x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 64, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [2, 96, 1, 32], formula: {seed: 213, low: -3, high: 3}}
    x: {shape: [2, 64, 2, 64], formula: {seed: 214, low: -3, high: 3}, view: channels-last}
  expect: {shape: [96, 64, 1, 1], digest: "7be018de915f1bb968811c444e54ed34986661cf536fd098478830a3b571c7bb"}
- id: conv_grad_weight/layers/c3to260-in53x53-k3x3-s4x4-p0x0to0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [260, 3, 3, 3], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 260, 13, 13], formula: {seed: 880, low: -2, high: 2}}
    x: {shape: [1, 3, 53, 53], formula: {seed: 881, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [260, 3, 3, 3], digest: "61084ba581dd3b61325d9b309fef88e35a58bf6396995c9df44f2470892568d0"}
- id: conv_grad_weight/layers/n3-g4-c84to1044-in1x8-k1x1-s2x2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1044, 21, 1, 1], strides: [2, 2], groups: 4}
  inputs:
    dy: {shape: [3, 1044, 1, 4], formula: {seed: 132, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 84, 1, 8], formula: {seed: 133, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1044, 21, 1, 1], digest: "7d9a7ffd9cc9858ba5edf179761c09aed07384b4e81c4be94d7c2f2380e4258b"}
- id: conv_grad_weight/layers/c16to16-in1x4-k7x7-s2x2-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 16, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy:
      shape: [1, 16, 1, 2]
      data: |
        7 -2 9 1 4 -5 4 8 1 -7 -5 -7 4 5 1 -6 -6 -3 -6 -3 -1 2 -7 -4 6 6 -4 -8 -7 8 -7 -7
    x: {shape: [1, 16, 1, 4], formula: {seed: 717, low: -9, high: 9}}
  expect: {shape: [16, 16, 7, 7], digest: "6cb43211bf4097db0d500fd79fd6a2ce452826300c8b2900f7fb0415305ace49"}
- id: conv_grad_weight/layers/c4to8-in8x128-k7x7-s2x2-p2x2to3x3-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 4, 7, 7], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 8, 4, 64], formula: {seed: 132, low: -2, high: 2}}
    x: {shape: [1, 4, 8, 128], formula: {seed: 133, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 4, 7, 7], digest: "5923d5663be4babf81213b443494d6b600f981ae060965e2ef5a93801fa26aa1"}
- id: conv_grad_weight/layers/c3to271-in8x3-k3x4-s3x2-p1x1to1x2-w-offset-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [271, 3, 3, 4], strides: [3, 2], pads: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 271, 3, 2], formula: {seed: 218, low: -8192, high: 8192}}
    x: {shape: [1, 3, 8, 3], formula: {seed: 219, low: -3, high: 3}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [271, 3, 3, 4], digest: b5b4394ef12cf2ca944a9c6aec2a44100b5d2e2feabd0a1d114feca9114d4e56}
- id: conv_grad_weight/layers/c21to4-in48x48-k4x3-s2x2-d6x4-p9x4-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 21, 4, 3], strides: [2, 2], pads: [9, 4, 9, 4], dilations: [6, 4]}
  inputs:
    dy: {shape: [1, 4, 24, 24], formula: {seed: 664, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 21, 48, 48], formula: {seed: 665, low: -1, high: 1}}
  expect: {shape: [4, 21, 4, 3], digest: "03fd21daf6e02493ab7b98e513848871909f7ffdfcc4cd0ff919127f2eb646a9"}
- id: conv_grad_weight/layers/g48-c48to144-in1x1x1-k3x3x3-s2x2x2-p1x1x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 4, 1, 1, 4], groups: 48}
  inputs:
    dy: {shape: [1, 144, 1, 1, 4], formula: {seed: 250, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 48, 1, 1, 1], formula: {seed: 251, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [144, 1, 3, 3, 3], digest: "641cc137ea73ac5ae3c8642e505fde9839b57465b1bf749cb38fdb19e4e55209"}
- id: conv_grad_weight/layers/n16-c133to4-in1x4-k1x4-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 133, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 1], formula: {seed: 474, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 133, 1, 4], formula: {seed: 475, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 133, 1, 4], digest: "81bd1ff400c300061930aaba050f6ae75bec57c3eeea724b244fd3176728ee3b"}
- id: conv_grad_weight/layers/n9-g2-c2to2-in29x29-k5x5-s2x2-p2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [9, 2, 15, 15], formula: {seed: 668, low: -1, high: 1}, view: channels-last}
    x: {shape: [9, 2, 29, 29], formula: {seed: 669, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 5, 5], digest: "6a96f632b1dc344ced51ed40566ce45be4264d7272d09d6a525a74bb2028b400"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in8x33-k5x5-p2x1to1x2-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 5, 5], pads: [2, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 7, 32], formula: {seed: 831, low: -1, high: 1}}
    x: {shape: [8, 2, 8, 33], formula: {seed: 832, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [2, 1, 5, 5], digest: e2f9b94efdc88a7d0304e24ccd9121a4d7d014cec4036c2a4f79cb966add31d5}
- id: conv_grad_weight/layers/c1to137-in287-k5-s2-d6-p12-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [137, 1, 5], strides: [2], pads: [12, 12], dilations: [6]}
  inputs:
    dy: {shape: [1, 137, 144], formula: {seed: 281, low: -3, high: 3}}
    x: {shape: [1, 1, 287], formula: {seed: 282, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [137, 1, 5], digest: "6b22d0f5f4be352750e97844501391f668313c34673114e6df5ac82fae11c304"}
- id: conv_grad_weight/layers/c268to1-in10x10-k10x10-s4x4-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 268, 10, 10], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 1], formula: {seed: 456, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 268, 10, 10], formula: {seed: 457, low: -3, high: 3}}
  expect: {shape: [1, 268, 10, 10], digest: a04497865b4c22768e7c0dc74e7e681455ddc02c735fc5a93fb38f42fd9679bf}
- id: conv_grad_weight/layers/c12to79-in6x48-k4x4-s2x1-d2x2-p0x2to1x2-x-stepped-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [79, 12, 4, 4], strides: [2, 1], pads: [0, 2, 1, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 79, 1, 46], formula: {seed: 523, low: -3, high: 3}, view: offset}
    x: {shape: [1, 12, 6, 48], formula: {seed: 524, low: -3, high: 3}, view: stepped}
  expect: {shape: [79, 12, 4, 4], digest: e18d14530464e3ebe3e4733ea81563975b3e0c0e49038151e8f67a9b98afb4ab}
- id: conv_grad_weight/layers/c31to32-in69x8-k3x3-s3x3-d6x3-w-channels-last-x-transposed-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 31, 3, 3], strides: [3, 3], dilations: [6, 3]}
  inputs:
    dy: {shape: [1, 32, 19, 1], formula: {seed: 439, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 31, 69, 8], formula: {seed: 440, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [32, 31, 3, 3], digest: "66bda49a3e5309575c5fa4bc15dd89851d181d501058da453836a82c79b8cbe4"}
- id: conv_grad_weight/layers/n17-c12to8-in1x13-k7x7-s4x4-p3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 12, 7, 7], strides: [4, 4], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 8, 1, 4], formula: {seed: 944, low: -536870912, high: 536870912}}
    x: {shape: [17, 12, 1, 13], formula: {seed: 945, low: -3, high: 3}}
  expect: {shape: [8, 12, 7, 7], digest: "4145f74c9ded4f0fba20036a6eb24839ef8ce3e1be14a2daa5414aadcea07e0d"}
- id: conv_grad_weight/layers/g2-c128to46-in64-k3-p1-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [46, 64, 3], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 46, 64], formula: {seed: 785, low: -3, high: 3}}
    x: {shape: [1, 128, 64], formula: {seed: 786, low: -8192, high: 8192}, view: offset}
  expect: {shape: [46, 64, 3], digest: "582c84216555d584703f785cc7fb16debb03aa2cc4eee559bd031ddf8bc222ec"}
- id: conv_grad_weight/layers/g2-c152to2-in3-k7-s2-p3-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 76, 7], strides: [2], pads: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2], formula: {seed: 86, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [1, 152, 3], formula: {seed: 87, low: -3, high: 3}}
  expect: {shape: [2, 76, 7], digest: fe0099bdd6e7e393b5c7138e1912321265bd8af8b08026be342c8c17d83c7745}
- id: conv_grad_weight/layers/n3-c16to8-in7x12x5-k2x2x2-d2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 16, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 8, 5, 10, 3], formula: {seed: 171, low: -1, high: 1}}
    x: {shape: [3, 16, 7, 12, 5], formula: {seed: 172, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 16, 2, 2, 2], digest: "6dc619ecb515e3d708475282585bc61d5de8966e6262626f2b1485051a58f0a5"}
- id: conv_grad_weight/layers/c1to272-in1x64-k1x9-p0x1to2x0-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [272, 1, 1, 9], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [1, 272, 3, 57], formula: {seed: 534, low: -8192, high: 8192}}
    x: {shape: [1, 1, 1, 64], formula: {seed: 535, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [272, 1, 1, 9], digest: "7645573f2cfb96dbc5215806092fe3fab79c609940ec09fd556c3e79d72984d0"}
- id: conv_grad_weight/layers/n8-c2to16-in7x8x19-k4x1x1-d2x2x2-p0x2x1to0x1x0-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 2, 4, 1, 1], pads: [0, 2, 1, 0, 1, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 16, 1, 11, 20], formula: {seed: 330, low: -1, high: 1}, view: channel-slice}
    x: {shape: [8, 2, 7, 8, 19], formula: {seed: 331, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 2, 4, 1, 1], digest: "11c257fe44eca92188dbf5b75f3b365ea01e8cd8e7e1f7d34126aaa04df753eb"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x42x2-k2x2x2-s1x2x1-p1x1x1-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 2, 2, 2], strides: [1, 2, 1], pads: [1, 1, 1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 2, 22, 3], formula: {seed: 94, low: -8192, high: 8192}}
    x: {shape: [3, 33, 1, 42, 2], formula: {seed: 95, low: -3, high: 3}, view: transposed}
  expect: {shape: [33, 1, 2, 2, 2], digest: c165a14a7d14d8935487761a56cc11282aabdf01d7befe6000bc1e10886c378a}
- id: conv_grad_weight/layers/c64to1-in1x1x32-k3x6x6-s4x4x4-d2x2x2-p2x5x5
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 3, 6, 6], strides: [4, 4, 4], pads: [2, 5, 5, 2, 5, 5], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 8], data: -2 -5 -1 4 -3 2 3 1}
    x: {shape: [1, 64, 1, 1, 32], formula: {seed: 802, low: -5, high: 5}}
  expect: {shape: [1, 64, 3, 6, 6], digest: "35295da1d5eca0b6db3168c0a64a2d61ed3ae8ca283dd4aa6116aa04703dcb60"}
- id: conv_grad_weight/layers/c1to44-in52x52-k5x5-s2x2-d2x2-p4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [44, 1, 5, 5], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 44, 26, 26], formula: {seed: 945, low: -1, high: 1}}
    x: {shape: [1, 1, 52, 52], formula: {seed: 946, low: -1, high: 1}}
  expect: {shape: [44, 1, 5, 5], digest: fec1102a35aa5b5d269f70d0af7c4307e45fe2f477c710d656fe4462fa453754}
- id: conv_grad_weight/layers/c1to3-in136x136-k1x1-s3x3-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 46, 46], formula: {seed: 743, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 136, 136], formula: {seed: 744, low: -1, high: 1}}
  expect: {shape: [3, 1, 1, 1], data: 2 28 -16}
- id: conv_grad_weight/layers/n3-c32to3-in3x80-k3x3-w-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 3, 3]}
  inputs:
    dy: {shape: [3, 3, 1, 78], formula: {seed: 151, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 32, 3, 80], formula: {seed: 152, low: -8192, high: 8192}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 32, 3, 3], digest: "730d5603a0909da3e011517411974312ff17f9fc533e4e5bf5b3d57d566d94c1"}
- id: conv_grad_weight/layers/n16-c77to3-in4x4-k1x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 77, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 4, 4], formula: {seed: 458, low: -2, high: 2}, view: channels-last}
    x: {shape: [16, 77, 4, 4], formula: {seed: 459, low: -2, high: 2}}
  expect: {shape: [3, 77, 1, 1], digest: "2a0061f1edee8e71025669b07b55ebe5eb981a3d27d6042a4d603c6cf3e303d4"}
- id: conv_grad_weight/layers/n8-c32to23-in33x3-k3x3-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [23, 32, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 23, 16, 1], formula: {seed: 18, low: -2, high: 2}}
    x: {shape: [8, 32, 33, 3], formula: {seed: 19, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [23, 32, 3, 3], digest: f6859df4c347c0b32112bad0b073d3b605f3d7d128583cbd05b627bc98456e0f}
- id: conv_grad_weight/layers/n16-g2-c154to64-in2x2-k2x2-s2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 77, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 201, low: -3, high: 3}}
    x: {shape: [16, 154, 2, 2], formula: {seed: 202, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 77, 2, 2], digest: ca4561dfa61fc03c169c5a75ce7a85e575984becda547009d9a81892f3dd1888}
- id: conv_grad_weight/layers/g16-c16to16-in1x272-k5x5-p2x2-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 5, 5], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 272], formula: {seed: 113, low: -2, high: 2}}
    x: {shape: [1, 16, 1, 272], formula: {seed: 114, low: -2, high: 2}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 5], digest: "81cc729fb5c6b72f93825fe13b204177ae277a6b9021f6ae0c693385730c7831"}
- id: conv_grad_weight/layers/c8to32-in38x38-k3x3-s3x3-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 8, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 12, 12], formula: {seed: 163, low: -3, high: 3}}
    x: {shape: [1, 8, 38, 38], formula: {seed: 164, low: -536870912, high: 536870912}}
  out: {view: offset, fill: finite}
  expect: {shape: [32, 8, 3, 3], digest: "547fc640061941fd85330bde3af32ed4d92b54b40e35d443eebe4423d24e7047"}
- id: conv_grad_weight/layers/n3-c3to64-in70x7-k3x3-s2x2-p1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 35, 4], formula: {seed: 506, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 3, 70, 7], formula: {seed: 507, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 3, 3, 3], digest: "48ad3a3de4650ab4076d7dcdbbaf1a0bf737108385e7c36c3a40cf33976df8c3"}
- id: conv_grad_weight/layers/n17-c3to3-in6x6-k4x4-s4x4-p1x5to1x4-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 4, 4], strides: [4, 4], pads: [1, 5, 1, 4]}
  inputs:
    dy: {shape: [17, 3, 2, 3], formula: {seed: 867, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 3, 6, 6], formula: {seed: 868, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [3, 3, 4, 4], digest: "4834f39201bbb2b82e2949599ab655f1d355d8e8525b93036858375dbafb0a92"}
- id: conv_grad_weight/layers/c3to64-in1x32x32-k1x1x3-p0x0x0to0x0x1-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 3, 1, 1, 3], pads: [0, 0, 0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 32, 31], formula: {seed: 348, low: -1, high: 1}}
    x: {shape: [1, 3, 1, 32, 32], formula: {seed: 349, low: -1, high: 1}, view: offset}
  expect: {shape: [64, 3, 1, 1, 3], digest: c5f5ab12601cc2f03f1b31823e69e752568a04d4c863fe5a7963435b2bd719a5}
- id: conv_grad_weight/layers/n16-g33-c33to99-in1x4x4-k1x1x1-s3x3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [99, 1, 1, 1, 1], strides: [3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [16, 99, 1, 2, 2], formula: {seed: 343, low: -3, high: 3}}
    x: {shape: [16, 33, 1, 4, 4], formula: {seed: 344, low: -3, high: 3}}
  expect: {shape: [99, 1, 1, 1, 1], digest: "3d0983a583925a9d786033767446aa6e48a11e5d5fba7f2c4e066929b1820b5a"}
- id: conv_grad_weight/layers/n16-g16-c16to32-in4x4-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 483, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 16, 4, 4], formula: {seed: 484, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 1, 3, 3], digest: "035e52daa57ff185ef215c7c651f3cf5bce149aed7d22050b6acd2b55a876251"}
- id: conv_grad_weight/layers/n16-g2-c6to62-in43-k8-d6-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [62, 3, 8], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [16, 62, 1], formula: {seed: 655, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 6, 43], formula: {seed: 656, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [62, 3, 8], digest: "7050a3f17a20dba3f838773a5738fa51e168dc6da78daec43865104d647492df"}
- id: conv_grad_weight/layers/c3to256-in1x3-k3x3-s3x3-p1x1to1x0-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 3, 3, 3], strides: [3, 3], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 256, 1, 1], formula: {seed: 987, low: -3, high: 3}}
    x: {shape: [1, 3, 1, 3], formula: {seed: 988, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [256, 3, 3, 3], digest: "1f290c43e6092236e2754f229b36a4ecf70e9cb8716153ebb94c45598f69db5f"}
- id: conv_grad_weight/layers/g131-c131to131-in1x40-k1x1-s3x2-w-channels-last-x-transposed-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [131, 1, 1, 1], strides: [3, 2], groups: 131}
  inputs:
    dy: {shape: [1, 131, 1, 20], formula: {seed: 866, low: -3, high: 3}, view: offset}
    x: {shape: [1, 131, 1, 40], formula: {seed: 867, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [131, 1, 1, 1], digest: a821dcefa0ecb3848de26eb6d5785b10a8e09e5b7d6bbf5c968eb47b5a21fe6b}
- id: conv_grad_weight/layers/g2-c160to64-in14x14-k1x1-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 80, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 14, 14], formula: {seed: 886, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 160, 14, 14], formula: {seed: 887, low: -3, high: 3}}
  expect: {shape: [64, 80, 1, 1], digest: "54a38eb2601bc3aada09c42bc49597c2d54e104f08fa3a3e2318bca656f5c2c6"}
- id: conv_grad_weight/layers/n3-c8to4-in8x74-k2x2-s2x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 8, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 4, 37], formula: {seed: 530, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 8, 8, 74], formula: {seed: 531, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [4, 8, 2, 2], digest: d44c0010ce1759c60dbf0020d3743fd36b73d29c5be24a880960235d9520481e}
- id: conv_grad_weight/layers/g4-c32to32-in2x33x4-k3x3x3-s1x2x1-d2x2x2-p1x1x1to2x2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 8, 3, 3, 3], strides: [1, 2, 1], pads: [1, 1, 1, 2, 2, 2], dilations: [2, 2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 32, 1, 16, 3], formula: {seed: 320, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 32, 2, 33, 4], formula: {seed: 321, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [32, 8, 3, 3, 3], digest: ba45306e0745efdbe624f6a0c0dada01ce2d43a0630f12373121cd024b73bbd1}
- id: conv_grad_weight/layers/c32to64-in1x12-k4x3-s1x5-p1x1to2x1-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 4, 3], strides: [1, 5], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 3], formula: {seed: 691, low: -5, high: 5}}
    x: {shape: [1, 32, 1, 12], formula: {seed: 692, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [64, 32, 4, 3], digest: "4bbcd92f016e4a622c806568f6a9f3abfaa10db59b23c925f600b3a8a713838d"}
- id: conv_grad_weight/layers/n8-g33-c33to1089-in5x5-k3x3-s5x2-d2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1089, 1, 3, 3], strides: [5, 2], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [8, 1089, 1, 1], formula: {seed: 796, low: -5, high: 5}}
    x: {shape: [8, 33, 5, 5], formula: {seed: 797, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1089, 1, 3, 3], digest: a7ae11be935ff42ae93dfce94c8ef50e84863167f81129438a580394b803c1a3}
- id: conv_grad_weight/layers/g3-c87to3-in5x16-k5x5-s5x5-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 29, 5, 5], strides: [5, 5], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 3], data: -3 3 3 -5 -1 -3 -1 1 -3, view: channels-last}
    x: {shape: [1, 87, 5, 16], formula: {seed: 861, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 29, 5, 5], digest: "86ebb0aa474613c18515db95735718005dad211aca0fa315f44195b68f17a2b0"}
- id: conv_grad_weight/layers/g4-c12to4-in8x69-k1x1-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 3, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 8, 69], formula: {seed: 408, low: -1, high: 1}}
    x: {shape: [1, 12, 8, 69], formula: {seed: 409, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [4, 3, 1, 1], digest: d381148b8cc9dc29098717ea955e65e377128920ad54630f6191104009160ef4}
- id: conv_grad_weight/layers/g2-c2to514-in8x2-k5x5-p1x1to1x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [514, 1, 5, 5], pads: [1, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 514, 6, 1], formula: {seed: 938, low: -5, high: 5}, view: channels-last}
    x:
      shape: [1, 2, 8, 2]
      data: |
        4 3 -5 1 -3 3 3 -2 4 3 4 -1 -2 1 -5 2 4 -4 -2 -1 -1 -5 2 3 4 -2 -3 1 4 -2 -2 1
      view: padded-rows
  out: {view: channels-last, fill: finite}
  expect: {shape: [514, 1, 5, 5], digest: b729cc8784b316e796c63d3be163ea7fbaa30ab2a03e9892580e9ed860ff840d}
- id: conv_grad_weight/layers/c192to1-in1x62-k5x5-s2x2-p2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 192, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy:
      shape: [1, 1, 1, 31]
      data: |
        1 3 -3 1 -3 1 3 -2 -3 2 2 1 -2 3 2 1 2 1 -2 3 3 -2 2 1 -2 -3 2 -3 1 -3 -3
      view: channels-last
    x: {shape: [1, 192, 1, 62], formula: {seed: 186, low: -3, high: 3}}
  expect: {shape: [1, 192, 5, 5], digest: cfd0d7c906650f7b43e51d9dac343a6da426d8af24acba2d901e0faa9a5d4530}
- id: conv_grad_weight/layers/c13to29-in32x32-k5x5-s3x3-d6x6-p0x1to0x0-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [29, 13, 5, 5], strides: [3, 3], pads: [0, 1, 0, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 29, 3, 3], formula: {seed: 234, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 13, 32, 32], formula: {seed: 235, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [29, 13, 5, 5], digest: b1b5d2fc6458e034963508aaceb6215e99280a953c1e44228641dc88f09264c6}
- id: conv_grad_weight/layers/c28to1-in1x135x8-k3x3x3-s4x4x4-p1x1x5to4x1x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 28, 3, 3, 3], strides: [4, 4, 4], pads: [1, 1, 5, 4, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 34, 4], formula: {seed: 573, low: -3, high: 3}}
    x: {shape: [1, 28, 1, 135, 8], formula: {seed: 574, low: -8192, high: 8192}}
  expect: {shape: [1, 28, 3, 3, 3], digest: "4f147188043c67ea13e916a23bfd8a55a97be8c10a272c02a05ca00377186510"}
- id: conv_grad_weight/layers/c45to3-in1x1x57-k1x11x3-s2x2x2-d3x3x3-p0x15x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 45, 1, 11, 3], strides: [2, 2, 2], pads: [0, 15, 3, 0, 15, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 29], formula: {seed: 285, low: -3, high: 3}}
    x: {shape: [1, 45, 1, 1, 57], formula: {seed: 286, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 45, 1, 11, 3], digest: "9fc86b4cac50b34d8facb3a973c7e1b5e1c2d8585b9a94ed00e81df3236578b6"}
- id: conv_grad_weight/layers/n3-g4-c12to64-in96-k5-s2-d4-p4to3-x-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 5], strides: [2], pads: [4, 3], dilations: [4], groups: 4}
  inputs:
    dy: {shape: [3, 64, 44], formula: {seed: 905, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 12, 96], formula: {seed: 906, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [64, 3, 5], digest: "1f602f34bca2729517940eba32e2b1ea6fc9dc071ec575ebf4ff1c1b98180c4f"}
- id: conv_grad_weight/layers/n2-c1to8-in68x68-k1x1-p2x8to4x2-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 1, 1], pads: [2, 8, 4, 2]}
  inputs:
    dy: {shape: [2, 8, 74, 78], formula: {seed: 125, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 1, 68, 68], formula: {seed: 126, low: -1, high: 1}, view: transposed}
  expect: {shape: [8, 1, 1, 1], data: 2 -210 4 8 46 2 -72 -296}
- id: conv_grad_weight/layers/n8-c1to3-in32x32-k1x1-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 3, 32, 32], formula: {seed: 313, low: -1, high: 1}}
    x: {shape: [8, 1, 32, 32], formula: {seed: 314, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [3, 1, 1, 1], data: -126 160 -144}
- id: conv_grad_weight/layers/g2-c128to6-in65x2-k2x2-p0x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [6, 64, 2, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 64, 3], formula: {seed: 731, low: -2, high: 2}}
    x: {shape: [1, 128, 65, 2], formula: {seed: 732, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [6, 64, 2, 2], digest: "01d12f33b56ffff996b47c8da65e4495dfe6f04797ad1a1b272e89bb1d799429"}
- id: conv_grad_weight/layers/g3-c9to87-in139x13-k1x1-s4x4-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [87, 3, 1, 1], strides: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 87, 35, 4], formula: {seed: 518, low: -536870912, high: 536870912}}
    x: {shape: [1, 9, 139, 13], formula: {seed: 519, low: -3, high: 3}, view: channels-last}
  expect: {shape: [87, 3, 1, 1], digest: "4b596595ee0ddb0a6fb80b3d4aa841767d76e17f8dbff0e50861ffd0065f3e28"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in1-k2-p1-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 2], pads: [1, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 2], formula: {seed: 78, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 48, 1], formula: {seed: 79, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 2], digest: "4f2cc9670d5a9bb31d528702bf66d06c9252c31641d6011a1ab40e0ae67f0047"}
- id: conv_grad_weight/layers/n8-g2-c128to42-in1x16-k1x1-x-offset-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [42, 64, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 42, 1, 16], formula: {seed: 979, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 128, 1, 16], formula: {seed: 980, low: -2, high: 2}, view: offset}
  out: {fill: finite}
  expect: {shape: [42, 64, 1, 1], digest: "822d400e5ae3188dcac76f7178b7aca156ab08dcd41226331d639d25678e87df"}
- id: conv_grad_weight/layers/n2-c3to16-in21x32-k3x3-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 3, 3, 3]}
  inputs:
    dy: {shape: [2, 16, 19, 30], formula: {seed: 36, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 3, 21, 32], formula: {seed: 37, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [16, 3, 3, 3], digest: "3f08640dc39dbbd1b65fb0a2fb43327df76dd2615b01ebe7f65c9cf25acbda83"}
- id: conv_grad_weight/layers/g16-c64to1024-in1x5x5-k1x1x5-s1x1x5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1024, 4, 1, 1, 5], strides: [1, 1, 5], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 1, 5, 1], formula: {seed: 555, low: -5, high: 5}}
    x: {shape: [1, 64, 1, 5, 5], formula: {seed: 556, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1024, 4, 1, 1, 5], digest: "406e098396b3f219756c8a3ef1974a99a9b561e761d87aca9bfb21a9f9bbea3f"}
- id: conv_grad_weight/layers/c28to8-in1x36x19-k2x2x2-p1x1x1to0x0x0-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 28, 2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 8, 1, 36, 19], formula: {seed: 212, low: -1, high: 1}}
    x: {shape: [1, 28, 1, 36, 19], formula: {seed: 213, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 28, 2, 2, 2], digest: "11b67a66f971ef36bd04ba34909ffaa466fe47cdeb54d54a0dc7d2d257601760"}
- id: conv_grad_weight/layers/n8-g2-c8to8-in9x9-k3x3-s2x2-p5x4-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 4, 3, 3], strides: [2, 2], pads: [5, 4, 5, 4], groups: 2}
  inputs:
    dy: {shape: [8, 8, 9, 8], formula: {seed: 917, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 8, 9, 9], formula: {seed: 918, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [8, 4, 3, 3], digest: "41ca40d60e6fb6b1e576592004b084588661d76199184082831b1018357242cb"}
- id: conv_grad_weight/layers/c3to3-in72x9-k5x5-s2x2-d2x2-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 5, 5], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 32, 1], formula: {seed: 159, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 3, 72, 9], formula: {seed: 160, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3, 3, 5, 5], digest: ce0f0b9d7043a877d4877dcf1548b8f3e0ac2f5c2fd749113452e586a2160e05}
- id: conv_grad_weight/layers/c79to4-in65x4-k4x3-p0x1to0x0-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 79, 4, 3], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 4, 62, 3], formula: {seed: 106, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 79, 65, 4], formula: {seed: 107, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 79, 4, 3], digest: "382ee05bb6bcaa545bf6c66678ae56925458e91b063eb1ee3588a940bfd1b6e8"}
- id: conv_grad_weight/layers/c3to15-in37x19-k5x5-p0x1to1x0-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [15, 3, 5, 5], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 15, 34, 16], formula: {seed: 652, low: -1, high: 1}}
    x: {shape: [1, 3, 37, 19], formula: {seed: 653, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [15, 3, 5, 5], digest: "6edc4639e5ec30e707428f336a0cf022348e6079f80495b030457eec55429818"}
- id: conv_grad_weight/layers/n9-g8-c8to24-in5x4x4-k5x5x5-s2x2x2-p0x0x0to1x1x1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [24, 1, 5, 5, 5], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [9, 24, 1, 1, 1], formula: {seed: 296, low: -536870912, high: 536870912}}
    x: {shape: [9, 8, 5, 4, 4], formula: {seed: 297, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [24, 1, 5, 5, 5], digest: "434e5b71e73eb4de73a57e4513d5ac9c462233a846af85a96d0a44a1b2c92e9c"}
- id: conv_grad_weight/layers/g16-c16to16-in2x1x40-k5x5x5-p1x2x1to2x2x2-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 5, 5, 5], pads: [1, 2, 1, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 39], formula: {seed: 156, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 16, 2, 1, 40], formula: {seed: 157, low: -3, high: 3}}
  expect: {shape: [16, 1, 5, 5, 5], digest: "51958a302597a64cba51ce70e22c62469c017886bbae64aea48668ed0517b399"}
- id: conv_grad_weight/layers/c1to320-in1x16-k1x1-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [320, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 320, 1, 16], formula: {seed: 991, low: -5, high: 5}}
    x: {shape: [1, 1, 1, 16], data: -1 -5 1 5 4 -3 3 2 3 -3 -4 -5 2 2 3 1, view: stepped}
  out: {view: channels-last}
  expect: {shape: [320, 1, 1, 1], digest: e6c4d846fe90603d8a1321446e03f5f60990490dd5dbf8a3dd5b368a64ca761e}
- id: conv_grad_weight/layers/g129-c129to1032-in2x64-k1x1-s3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1032, 1, 1, 1], strides: [3, 3], groups: 129}
  inputs:
    dy: {shape: [1, 1032, 1, 22], formula: {seed: 843, low: -3, high: 3}}
    x: {shape: [1, 129, 2, 64], formula: {seed: 844, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1032, 1, 1, 1], digest: "3f57e73e0bcdf501dbe9a0e6d6b40f3205f9feb6428ada69dd5de6a773933711"}
- id: conv_grad_weight/layers/n8-c16to4-in11x11-k11x11-w-channels-last-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 16, 11, 11]}
  inputs:
    dy:
      shape: [8, 4, 1, 1]
      data: |
        3 1 -2 2 5 -1 5 4 -4 -2 -2 3 5 5 -1 -2 -3 -5 -2 -1 3 3 3 -3 1 4 -5 -5 3 5 -1 -5
      view: channels-last
    x: {shape: [8, 16, 11, 11], formula: {seed: 801, low: -5, high: 5}, view: offset}
  out: {view: channels-last}
  expect: {shape: [4, 16, 11, 11], digest: a0e4e69161f1f985ba63acbff4bf4bbf4271b6cad67b06fd1be006a2e20d7cc9}
- id: conv_grad_weight/layers/c265to1-in13x4-k4x4-s4x1-p2x1-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 265, 4, 4], strides: [4, 1], pads: [2, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 1, 4, 3], formula: {seed: 229, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 265, 13, 4], formula: {seed: 230, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 265, 4, 4], digest: "4f1a3f1040ad5c5fc0b6528e78d79d02acb4a63423ed7c009b5f509ed20b86a5"}
- id: conv_grad_weight/layers/n9-g8-c8to16-in67x3-k1x1-w-transposed-x-transposed-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [9, 16, 67, 3], formula: {seed: 896, low: -1, high: 1}, view: padded-rows}
    x: {shape: [9, 8, 67, 3], formula: {seed: 897, low: -1, high: 1}, view: transposed}
  out: {view: transposed}
  expect: {shape: [16, 1, 1, 1], digest: "78c2426799afeca8977753023d06007cd6f8e9dd32e06b3ae68a2ba4eec988ad"}
- id: conv_grad_weight/layers/g47-c47to141-in8x8-k1x9-s2x2-p0x4-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [141, 1, 1, 9], strides: [2, 2], pads: [0, 4, 0, 4], groups: 47}
  inputs:
    dy: {shape: [1, 141, 4, 4], formula: {seed: 182, low: -5, high: 5}}
    x: {shape: [1, 47, 8, 8], formula: {seed: 183, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [141, 1, 1, 9], digest: b74aa14311ae7b7d61c4789ef1efcd242baee34eebe3e932ac4add9205796bf4}
- id: conv_grad_weight/layers/c32to29-in1x265-k1x5-w-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 32, 1, 5]}
  inputs:
    dy: {shape: [1, 29, 1, 261], formula: {seed: 617, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 32, 1, 265], formula: {seed: 618, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [29, 32, 1, 5], digest: e042941ab8f70565e7479208920e819e494ecee116bdb9f9d1329f5efea37b76}
- id: conv_grad_weight/layers/n3-g144-c144to144-in1x37-k1x1-s3x3-w-channel-slice-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 1, 1], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [3, 144, 1, 13], formula: {seed: 527, low: -3, high: 3}}
    x: {shape: [3, 144, 1, 37], formula: {seed: 528, low: -8192, high: 8192}, view: offset}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [144, 1, 1, 1], digest: ddef1ad6378647f114ae4e67cf3722f9c55cd101406df9b7a002eed9a29dac2d}
- id: conv_grad_weight/layers/c32to64-in2x2-k3x3-s2x2-p1x1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 1], formula: {seed: 814, low: -9, high: 9}}
    x: {shape: [1, 32, 2, 2], formula: {seed: 815, low: -9, high: 9}, view: stepped}
  expect: {shape: [64, 32, 3, 3], digest: c907f973d422e37644acff8d51735fca86625e221b09f4a49353c5451ee22ec6}
- id: conv_grad_weight/layers/n3-g3-c9to87-in28x28-k3x3-s2x2-d3x3-p0x2to0x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [87, 3, 3, 3], strides: [2, 2], pads: [0, 2, 0, 1], dilations: [3, 3], groups: 3}
  inputs:
    dy: {shape: [3, 87, 11, 13], formula: {seed: 930, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 9, 28, 28], formula: {seed: 931, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [87, 3, 3, 3], digest: b3df3567063d94a851cdf61e7aa3bd4f6de27e205ef352640e974ae1e14a1ba2}
- id: conv_grad_weight/layers/g2-c286to6-in25-k3-p1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 143, 3], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 25], formula: {seed: 608, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 286, 25], formula: {seed: 609, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [6, 143, 3], digest: a5dd8052fd21b1c768dfdbbb639c864b7de99e0f0c4ee6bfb768c1002b52b579}
- id: conv_grad_weight/layers/n2-g2-c64to64-in25x25-k5x5-d6x6-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 5, 5], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [2, 64, 1, 1], formula: {seed: 926, low: -536870912, high: 536870912}}
    x: {shape: [2, 64, 25, 25], formula: {seed: 927, low: -3, high: 3}}
  expect: {shape: [64, 32, 5, 5], digest: "88f5bbadf4aef5c47c06806e5662dd3b30c3ab249de744d355406033e73970fa"}
- id: conv_grad_weight/layers/c3to16-in64x64-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 3, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 32, 32], formula: {seed: 923, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 64, 64], formula: {seed: 924, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 3, 2, 2], digest: "7e749aa4227201ed7ac8d10a1f2f906a0bfe2d741f5925e2a06ff46d6a557d3b"}
- id: conv_grad_weight/layers/n17-g4-c12to256-in8-k4-s2-p2to1-w-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 3, 4], strides: [2], pads: [2, 1], groups: 4}
  inputs:
    dy: {shape: [17, 256, 4], formula: {seed: 964, low: -536870912, high: 536870912}}
    x: {shape: [17, 12, 8], formula: {seed: 965, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [256, 3, 4], digest: fb58fe329a71c9bdfa106451075946d04586eb713f46f4f07d7903acd4963bae}
- id: conv_grad_weight/layers/c69to47-in1x57-k3x3-s3x2-p1x1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 69, 3, 3], strides: [3, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 47, 1, 29], formula: {seed: 906, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 69, 1, 57], formula: {seed: 907, low: -3, high: 3}}
  expect: {shape: [47, 69, 3, 3], digest: "4f7f0aa9ac581bffe182f8c20c09ef7fd594554827f0681195afef19e408fff7"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in21x21-k7x7-s4x4-p0x1to0x0-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 7, 7], strides: [4, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [16, 2, 4, 4], formula: {seed: 102, low: -2, high: 2}}
    x: {shape: [16, 2, 21, 21], formula: {seed: 103, low: -2, high: 2}, view: transposed}
  expect: {shape: [2, 1, 7, 7], digest: "4c9113807be41310a1554d6baaf351aee497f76f21869ca90deb4382ebb9e4fb"}
- id: conv_grad_weight/layers/n9-c1to4-in2x2x64-k8x3x8-s2x2x2-d3x3x3-p10x3x10to10x2x10-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 8, 3, 8], strides: [2, 2, 2], pads: [10, 3, 10, 10, 2, 10], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [9, 4, 1, 1, 32], formula: {seed: 961, low: -2, high: 2}, view: transposed}
    x: {shape: [9, 1, 2, 2, 64], formula: {seed: 962, low: -2, high: 2}}
  expect: {shape: [4, 1, 8, 3, 8], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/c32to140-in128-k3-s2-d2-p1to2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 32, 3], strides: [2], pads: [1, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 140, 64], formula: {seed: 103, low: -3, high: 3}}
    x: {shape: [1, 32, 128], formula: {seed: 104, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [140, 32, 3], digest: b28eae5dd588fe00856ae4340a7a06f46b3818b36660862ab1f89facb9f6df73}
- id: conv_grad_weight/layers/c4to68-in3x40x32-k3x1x4-s1x2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [68, 4, 3, 1, 4], strides: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 68, 1, 20, 29], formula: {seed: 452, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 4, 3, 40, 32], formula: {seed: 453, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [68, 4, 3, 1, 4], digest: "303e7a0eb764a61f52e327c1504ea2c169820fe5e83fe17d3c0e9fefa93c6d4a"}
- id: conv_grad_weight/layers/n3-g16-c16to32-in1x16x16-k1x1x1-s2x2x2-x-transposed-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 1, 1, 1], strides: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 32, 1, 8, 8], formula: {seed: 454, low: -2, high: 2}, view: padded-rows}
    x: {shape: [3, 16, 1, 16, 16], formula: {seed: 455, low: -2, high: 2}, view: transposed}
  expect: {shape: [32, 1, 1, 1, 1], digest: bab041e8dc640ddd85e7ddc791b6728f2cacce48b368435638e9fdc7e36b22d6}
- id: conv_grad_weight/layers/n2-c21to47-in1x13x46-k1x1x3-s2x2x2-p0x0x1-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 21, 1, 1, 3], strides: [2, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [2, 47, 1, 7, 23], formula: {seed: 426, low: -2, high: 2}, view: channels-last}
    x: {shape: [2, 21, 1, 13, 46], formula: {seed: 427, low: -2, high: 2}, view: stepped}
  expect: {shape: [47, 21, 1, 1, 3], digest: "909f8dfd697146e2dec948f4a6593921ecf4d836a85387eaf354547c214686c9"}
- id: conv_grad_weight/layers/g16-c16to16-in80x27-k4x4-s2x2-d2x2-p0x5to0x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 4, 4], strides: [2, 2], pads: [0, 5, 0, 1], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 37, 14], formula: {seed: 930, low: -1, high: 1}}
    x: {shape: [1, 16, 80, 27], formula: {seed: 931, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 4, 4], digest: f64416de191eac0ecba0ae85aff95e12efc186c9c00069e08819b877b11da641}
- id: conv_grad_weight/layers/n8-c3to3-in35x12-k1x1-s4x4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 3, 9, 3], formula: {seed: 44, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 3, 35, 12], formula: {seed: 45, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 3, 1, 1], digest: ef22fccb1eae8ead15b73c95bcb1e49be108626ebca7e15aaa230c3befeaa2f4}
- id: conv_grad_weight/layers/n3-c3to76-in262-k1-s2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [76, 3, 1], strides: [2]}
  inputs:
    dy: {shape: [3, 76, 131], formula: {seed: 461, low: -3, high: 3}}
    x: {shape: [3, 3, 262], formula: {seed: 462, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [76, 3, 1], digest: "3e8a916922d9ddf6f3bc529b88fd6a04489758e1e8035cd674834a02f543fb8a"}
- id: conv_grad_weight/layers/g12-c12to12-in28x28-k3x3-s4x4-p3x1to4x1-w-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [12, 1, 3, 3], strides: [4, 4], pads: [3, 1, 4, 1], groups: 12}
  inputs:
    dy: {shape: [1, 12, 9, 7], formula: {seed: 266, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 12, 28, 28], formula: {seed: 267, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [12, 1, 3, 3], digest: e4e1606b6664fe980a5e209d3bcb0792330e58d11b44ae2cc8e63115387a857d}
- id: conv_grad_weight/layers/n17-c1to3-in31x31-k7x7-s3x3-d6x6-p6x6to0x0-x-transposed-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 7, 7], strides: [3, 3], pads: [6, 6, 0, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [17, 3, 1, 1], formula: {seed: 747, low: -5, high: 5}, view: stepped}
    x: {shape: [17, 1, 31, 31], formula: {seed: 748, low: -5, high: 5}, view: transposed}
  expect: {shape: [3, 1, 7, 7], digest: "1c27af2581f44cd7f93cbcb610b4a5b7cf520684538df6ad95d015e8e47823be"}
- id: conv_grad_weight/layers/n16-c47to64-in12-k11-s2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 47, 11], strides: [2]}
  inputs:
    dy: {shape: [16, 64, 1], formula: {seed: 161, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 47, 12], formula: {seed: 162, low: -5, high: 5}, view: channels-last}
  expect: {shape: [64, 47, 11], digest: ed74a4560f577aab92621efd666ce482ddcc7f3457c12cfc485f9be9f09d2dc6}
- id: conv_grad_weight/layers/n17-c1to4-in38x14-k1x11-s2x2-d2x1-p0x5-w-channel-slice-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 1, 11], strides: [2, 2], pads: [0, 5, 0, 5], dilations: [2, 1]}
  inputs:
    dy: {shape: [17, 4, 19, 7], formula: {seed: 651, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 1, 38, 14], formula: {seed: 652, low: -1, high: 1}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [4, 1, 1, 11], digest: "26e8638c256c5b00d528feaea2ce8ddbfa4cf99df65275e05652f78ddc4378ce"}
- id: conv_grad_weight/layers/n3-g2-c144to2-in3x7x4-k3x7x4-s2x2x2-w-stepped-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 72, 3, 7, 4], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 1, 1], data: -3 -5 5 -5 -3 3, view: offset}
    x: {shape: [3, 144, 3, 7, 4], formula: {seed: 723, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [2, 72, 3, 7, 4], digest: b87a6b87021bece519357f40fb01f620e954e8b833f3a87ba316ef7bee191a20}
- id: conv_grad_weight/layers/g2-c128to6-in3x3x3-k3x3x3-s2x2x2-w-channels-last-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 64, 3, 3, 3], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 1, 1], data: 4 -4 2 -9 -6 -1, view: stepped}
    x: {shape: [1, 128, 3, 3, 3], formula: {seed: 355, low: -9, high: 9}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [6, 64, 3, 3, 3], digest: "6ae79c27d1776a177e29e4124fd700ff917a772e65b64b4b187ab23c32716f67"}
- id: conv_grad_weight/layers/c3to3-in3x131-k5x5-s2x2-p2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 66], formula: {seed: 838, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 3, 3, 131], formula: {seed: 839, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [3, 3, 5, 5], digest: fc5b1fbe808f00c13948616d2e411223cc40570ae1801bac4b15456f65513758}
- id: conv_grad_weight/layers/g16-c512to1024-in13-k1-s5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1024, 32, 1], strides: [5], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 3], formula: {seed: 610, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 512, 13], formula: {seed: 611, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1024, 32, 1], digest: "6f92f24c6c7942d07c9956a450ebafb0130ca8d83e391ae301b0ece9106ce9c8"}
- id: conv_grad_weight/layers/n2-c3to37-in67x21-k1x4-s2x1-d2x2-p0x3-w-transposed-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [37, 3, 1, 4], strides: [2, 1], pads: [0, 3, 0, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 37, 34, 21], formula: {seed: 686, low: -1, high: 1}, view: stepped}
    x: {shape: [2, 3, 67, 21], formula: {seed: 687, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [37, 3, 1, 4], digest: b9e00812fe2aa8dc22cc84faae6a6062166fcedce04970069437452818d6e650}
- id: conv_grad_weight/layers/c257to64-in1x1-k1x1-p0x2to1x0-w-offset-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 257, 1, 1], pads: [0, 2, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 104, low: -8192, high: 8192}}
    x: {shape: [1, 257, 1, 1], formula: {seed: 105, low: -3, high: 3}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [64, 257, 1, 1], digest: f9c5661ff5c766bf51db9ab855121048628fb54e53c89c0e28a1054826c7f335}
- id: conv_grad_weight/layers/n16-c1to37-in2x133-k7x3-s7x3-p3x1-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [37, 1, 7, 3], strides: [7, 3], pads: [3, 1, 3, 1]}
  inputs:
    dy: {shape: [16, 37, 1, 45], formula: {seed: 436, low: -1, high: 1}}
    x: {shape: [16, 1, 2, 133], formula: {seed: 437, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [37, 1, 7, 3], digest: "99b3bbc092eb1f66ad96aeb99a8433122be6bbbf1c8d06602cc0e4df2becca11"}
- id: conv_grad_weight/layers/n8-g2-c28to64-in47-k2-s2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 14, 2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [8, 64, 23], formula: {seed: 980, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 28, 47], formula: {seed: 981, low: -2, high: 2}}
  expect: {shape: [64, 14, 2], digest: "0417502690412fe1dc67fca9ba11349a2ced5504010b3c516074e1496e72ba3f"}
- id: conv_grad_weight/layers/n8-c8to1-in28x28-k3x3-s2x2-p0x0to1x0-w-padded-rows-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 8, 3, 3], strides: [2, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [8, 1, 14, 13], formula: {seed: 682, low: -1, high: 1}, view: padded-rows}
    x: {shape: [8, 8, 28, 28], formula: {seed: 683, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 8, 3, 3], digest: "36035dff32cc5eac23740865ef091313d9152bb85a83efd2015d2d5e519f51b9"}
- id: conv_grad_weight/layers/n17-g2-c2to16-in3x50-k4x4-p0x0to1x1-w-stepped-x-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 4, 4], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [17, 16, 1, 48], formula: {seed: 415, low: -1, high: 1}, view: offset}
    x: {shape: [17, 2, 3, 50], formula: {seed: 416, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [16, 1, 4, 4], digest: "0cfb96f67e1f57fe18dafc88065a7b58fe9c42631936a9532c7cc7cc01b50f38"}
- id: conv_grad_weight/layers/n3-c25to45-in4x35-k4x4-s4x4-w-channels-last-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 25, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 45, 1, 8], formula: {seed: 536, low: -3, high: 3}}
    x: {shape: [3, 25, 4, 35], formula: {seed: 537, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [45, 25, 4, 4], digest: f9702bb16489feb452d9ea8ba65f46ec6eb295f1b4b7e5bc287489af66fc26d4}
- id: conv_grad_weight/layers/n3-c64to4-in8x8-k9x3-s3x3-p4x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 9, 3], strides: [3, 3], pads: [4, 1, 4, 1]}
  inputs:
    dy: {shape: [3, 4, 3, 3], formula: {seed: 355, low: -3, high: 3}}
    x: {shape: [3, 64, 8, 8], formula: {seed: 356, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [4, 64, 9, 3], digest: "21021586506e2335cd95658cd83ef6174fb41c7615db1d37976eac273173977b"}
- id: conv_grad_weight/layers/n8-c16to32-in1x29-k3x3-s2x2-p1x1-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 16, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 1, 15], formula: {seed: 437, low: -2, high: 2}}
    x: {shape: [8, 16, 1, 29], formula: {seed: 438, low: -2, high: 2}}
  out: {view: stepped, fill: finite}
  expect: {shape: [32, 16, 3, 3], digest: "69c27a0a1b9b03eb62090db145e228b22927c8834e9293861bb40fc24d57f1d8"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in8x3-k5x5-s2x4-p4x4to0x0-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 5, 5], strides: [2, 4], pads: [4, 4, 0, 0], groups: 129}
  inputs:
    dy: {shape: [3, 129, 4, 1], formula: {seed: 712, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 129, 8, 3], formula: {seed: 713, low: -5, high: 5}}
  expect: {shape: [129, 1, 5, 5], digest: e4b99e4a92d66d9b3a95a21319e5ecf93c801942e5dbcdba5e0ea9480a37d56f}
- id: conv_grad_weight/layers/n3-g2-c2to2-in12x75-k5x5-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 5, 5], groups: 2}
  inputs:
    dy: {shape: [3, 2, 8, 71], formula: {seed: 795, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 12, 75], formula: {seed: 796, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 5, 5], digest: d3f702d72edc6ab09cfdce22d14a2fd503bf1a4dd1bfef20f8cd101a4add1b4e}
- id: conv_grad_weight/layers/n2-c3to192-in70-k4-d2-p4to0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 3, 4], pads: [4, 0], dilations: [2]}
  inputs:
    dy: {shape: [2, 192, 68], formula: {seed: 606, low: -2, high: 2}}
    x: {shape: [2, 3, 70], formula: {seed: 607, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [192, 3, 4], digest: "14ac0d3fa02081714d230174b34baf17800f6e5193705b69063cf4d5e1cd66a8"}
- id: conv_grad_weight/layers/c37to47-in33x16-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 37, 1, 1]}
  inputs:
    dy: {shape: [1, 47, 33, 16], formula: {seed: 629, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 37, 33, 16], formula: {seed: 630, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [47, 37, 1, 1], digest: b4960590dc2bd5b60157163c21cb24d5a668cb1e8619b658c2343a4c66a0b27e}
- id: conv_grad_weight/layers/g33-c33to33-in519-k4-p1to0-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 4], pads: [1, 0], groups: 33}
  inputs:
    dy: {shape: [1, 33, 517], formula: {seed: 362, low: -1, high: 1}}
    x: {shape: [1, 33, 519], formula: {seed: 363, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [33, 1, 4], digest: "002bffdf65a7c357f73bf5b64e5dab6b8f4f094d12e7cb54f552ee42e5d89df8"}
- id: conv_grad_weight/layers/n16-c32to96-in1x1x1-k1x9x1-p0x4x0-x-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 32, 1, 9, 1], pads: [0, 4, 0, 0, 4, 0]}
  inputs:
    dy: {shape: [16, 96, 1, 1, 1], formula: {seed: 347, low: -5, high: 5}, view: channel-slice}
    x: {shape: [16, 32, 1, 1, 1], formula: {seed: 348, low: -5, high: 5}, view: stepped}
  expect: {shape: [96, 32, 1, 9, 1], digest: "5b954e105b7796bfee93c006646c3b2bf3961e462ff25808df57afc9443ea4d3"}
- id: conv_grad_weight/layers/n16-c1to3-in1x205-k1x1-s3x3-w-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 3, 1, 69], formula: {seed: 790, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 1, 1, 205], formula: {seed: 791, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [3, 1, 1, 1], data: 0 -50 -4}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x2x12-k4x7x3-s4x4x4-p1x3x1to2x3x1-w-stepped-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 4, 7, 3], strides: [4, 4, 4], pads: [1, 3, 1, 2, 3, 1], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 1, 3], formula: {seed: 470, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [16, 9, 1, 2, 12], formula: {seed: 471, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [9, 1, 4, 7, 3], digest: efe0d9877161c58f9b5321640bb1b133f194bef500282e6652b08e1620bb90e8}
- id: conv_grad_weight/layers/n8-g4-c12to4-in37x3-k4x1-p3x1to1x0-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 3, 4, 1], pads: [3, 1, 1, 0], groups: 4}
  inputs:
    dy: {shape: [8, 4, 38, 4], formula: {seed: 498, low: -1, high: 1}, view: transposed}
    x: {shape: [8, 12, 37, 3], formula: {seed: 499, low: -1, high: 1}}
  expect: {shape: [4, 3, 4, 1], digest: "50e011efd12f79b56868f104562d7f4f6125806d5a3ea10e832151f94a796364"}
- id: conv_grad_weight/layers/n17-c1to271-in29x29-k6x6-s2x2-d6x6-p1x2to1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [271, 1, 6, 6], strides: [2, 2], pads: [1, 2, 1, 1], dilations: [6, 6]}
  inputs:
    dy: {shape: [17, 271, 1, 1], formula: {seed: 680, low: -8192, high: 8192}}
    x: {shape: [17, 1, 29, 29], formula: {seed: 681, low: -3, high: 3}}
  expect: {shape: [271, 1, 6, 6], digest: d444aa075115cf8580abdd4a132486c3109cf21d02b5bdbd6ceb4d1ee086af2a}
- id: conv_grad_weight/layers/g16-c16to16-in71x29-k1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 71, 29], formula: {seed: 51, low: -1, high: 1}}
    x: {shape: [1, 16, 71, 29], formula: {seed: 52, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: cb64479adcf830fcdd65cf562635d2a40e0bbdf3ca5b45befa7d3b55dbb45989}
- id: conv_grad_weight/layers/n3-c64to140-in64-k3-s3-d2-p2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [140, 64, 3], strides: [3], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [3, 140, 22], formula: {seed: 494, low: -3, high: 3}}
    x: {shape: [3, 64, 64], formula: {seed: 495, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [140, 64, 3], digest: "11a9abddde4c74e7f0eea519564bdc3871379912b326b688c339481782f2dd3d"}
- id: conv_grad_weight/layers/c69to1-in23x23-k2x2-s3x3-p0x0to1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 69, 2, 2], strides: [3, 3], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 8, 8], formula: {seed: 445, low: -3, high: 3}}
    x: {shape: [1, 69, 23, 23], formula: {seed: 446, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 69, 2, 2], digest: c66cea1615c0e95ae7cb541a2a5f96f76680da0acd7f25f4c917551299e31b29}
- id: conv_grad_weight/layers/n16-c144to37-in1x1x9-k1x1x1-s2x3x3-d6x6x6-p0x2x0to2x2x2-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [37, 144, 1, 1, 1], strides: [2, 3, 3], pads: [0, 2, 0, 2, 2, 2], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [16, 37, 2, 2, 4], formula: {seed: 442, low: -2, high: 2}}
    x: {shape: [16, 144, 1, 1, 9], formula: {seed: 443, low: -2, high: 2}}
  out: {view: stepped, fill: finite}
  expect: {shape: [37, 144, 1, 1, 1], digest: fed398bd1567d7a852984399d2a9666b1a08d5dea00059c49a1238723568fc7f}
- id: conv_grad_weight/layers/n16-c8to64-in3x8-k4x4-s5x2-p0x0to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 8, 4, 4], strides: [5, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [16, 64, 1, 3], formula: {seed: 595, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 8, 3, 8], formula: {seed: 596, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 8, 4, 4], digest: e7813fc827b7aa0fe2cd50eabab4eef6e011c956802f5a4561bc1f5702722aee}
- id: conv_grad_weight/layers/g2-c64to128-in271-k1-s2-w-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 32, 1], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 136], formula: {seed: 765, low: -3, high: 3}}
    x: {shape: [1, 64, 271], formula: {seed: 766, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [128, 32, 1], digest: d3a0fe804c886253ccca25e9bc8355c319f5441b400baac2dc9319341f7fa6c6}
- id: conv_grad_weight/layers/c1to64-in33x28-k3x3-p1x1-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 33, 28], formula: {seed: 648, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 1, 33, 28], formula: {seed: 649, low: -1, high: 1}}
  expect: {shape: [64, 1, 3, 3], digest: "5f60509ee2713e3effb3cfdb97430ff248ec6fefdbdf00f65f3d371144c9efb5"}
- id: conv_grad_weight/layers/n3-c288to23-in4x4-k1x1-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [23, 288, 1, 1]}
  inputs:
    dy: {shape: [3, 23, 4, 4], formula: {seed: 796, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 288, 4, 4], formula: {seed: 797, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [23, 288, 1, 1], digest: "21dc982e76f37f3790b2a89b8fe393730fc620fc8c09d5a57d2122a2435d75fc"}
- id: conv_grad_weight/layers/c4to4-in3x55-k7x7-p3x3-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 4, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 3, 55], formula: {seed: 828, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 4, 3, 55], formula: {seed: 829, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 4, 7, 7], digest: "041cdaf967458c9a5692af9d844ab4e60970c8cce51ef0f84a7cfc4e6447688c"}
- id: conv_grad_weight/layers/g129-c129to129-in8x5-k3x3-s2x2-p1x1-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 4, 3], formula: {seed: 473, low: -5, high: 5}}
    x: {shape: [1, 129, 8, 5], formula: {seed: 474, low: -5, high: 5}, view: offset}
  expect: {shape: [129, 1, 3, 3], digest: "28c194baf130f8aed56a8208533ca882479e89cc8c76452e4558c4cd33c8c80f"}
- id: conv_grad_weight/layers/n17-c28to77-in8x2-k1x2-s1x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [77, 28, 1, 2], strides: [1, 2]}
  inputs:
    dy: {shape: [17, 77, 8, 1], formula: {seed: 970, low: -2, high: 2}, view: channels-last}
    x: {shape: [17, 28, 8, 2], formula: {seed: 971, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [77, 28, 1, 2], digest: "4e53bc28220ba63db1b3e94eb89b3df207b2f9580553f6e0bf3032b7bec18804"}
- id: conv_grad_weight/layers/n3-g2-c6to6-in40x40-k1x1-d2x2-p2x2to1x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 3, 1, 1], pads: [2, 2, 1, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 43, 42], formula: {seed: 322, low: -1, high: 1}}
    x: {shape: [3, 6, 40, 40], formula: {seed: 323, low: -1, high: 1}}
  expect: {shape: [6, 3, 1, 1], digest: "7469110b242ca76711f665008685b8441fe86e804604fda10dbab033397abe8f"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1x3-k1x1x1-s3x3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 1, 1, 1], strides: [3, 3, 3], groups: 144}
  inputs:
    dy: {shape: [16, 144, 1, 1, 1], formula: {seed: 341, low: -5, high: 5}}
    x: {shape: [16, 144, 1, 1, 3], formula: {seed: 342, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [144, 1, 1, 1, 1], digest: "2105a5cb7217fe3ad1c4600a398b99bb05c4597645f2d33fecd1b86b9a9d980d"}
- id: conv_grad_weight/layers/g8-c512to8-in40-k7-s2-d2-p6-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 64, 7], strides: [2], pads: [6, 6], dilations: [2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 20], formula: {seed: 0, low: -536870912, high: 536870912}}
    x: {shape: [1, 512, 40], formula: {seed: 1, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [8, 64, 7], digest: c6ff1aa57a858433f9ba133cfd0bbc8c270d103fa22831e1c0d7f6c9b5d93e62}
- id: conv_grad_weight/layers/c3to64-in271-k2-s2-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 64, 135], formula: {seed: 317, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 3, 271], formula: {seed: 318, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [64, 3, 2], digest: "44a2db731af644f6167dce1c31969e98dd8a2b633131399be704701fda9b8d46"}
- id: conv_grad_weight/layers/g144-c144to432-in7x7-k1x5-s1x5-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [432, 1, 1, 5], strides: [1, 5], groups: 144}
  inputs:
    dy: {shape: [1, 432, 7, 1], formula: {seed: 724, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 144, 7, 7], formula: {seed: 725, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [432, 1, 1, 5], digest: cd8a0c8ec6ac5c34a925423ef4213921a93ec4bb8c43acd2f9cc6975a5bea1aa}
- id: conv_grad_weight/layers/n3-c21to32-in2x271-k2x1-s2x2-d2x2-p0x0to1x0-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 21, 2, 1], strides: [2, 2], pads: [0, 0, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 136], formula: {seed: 421, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 21, 2, 271], formula: {seed: 422, low: -1, high: 1}, view: transposed}
  expect: {shape: [32, 21, 2, 1], digest: "81cc30e1fef8441bdd880e0889fe4c08f83304558de85ebf22d55c14a767769e"}
- id: conv_grad_weight/layers/n16-g2-c64to42-in9-k5-s2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [42, 32, 5], strides: [2], groups: 2}
  inputs:
    dy: {shape: [16, 42, 3], formula: {seed: 249, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 64, 9], formula: {seed: 250, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [42, 32, 5], digest: f4bbb83e5de0f22577e7a5fad67242a3ae774da76f2066a3925e6663baadab43}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x264-k3x3-s2x2-p1x1-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 132], formula: {seed: 358, low: -1, high: 1}, view: transposed}
    x: {shape: [8, 16, 1, 264], formula: {seed: 359, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "1c2e90910ae52e99b129444536f63d55bb2e4139eaf76fc45788d9778b50862f"}
- id: conv_grad_weight/layers/n2-c139to47-in64-k3-s2-d2-p1to2-w-channel-slice-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 139, 3], strides: [2], pads: [1, 2], dilations: [2]}
  inputs:
    dy: {shape: [2, 47, 32], formula: {seed: 343, low: -3, high: 3}}
    x: {shape: [2, 139, 64], formula: {seed: 344, low: -3, high: 3}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [47, 139, 3], digest: b03367d10118fd90b738bdd6c53b066f394501e83237c9302310a8017c3a6951}
- id: conv_grad_weight/layers/g3-c789to3-in4x4-k7x3-s2x2-d2x2-p6x2-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 263, 7, 3], strides: [2, 2], pads: [6, 2, 6, 2], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 2], formula: {seed: 695, low: -3, high: 3}}
    x: {shape: [1, 789, 4, 4], formula: {seed: 696, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [3, 263, 7, 3], digest: "9d800125575823a528cd7487dba0b42e7255ff7b6884ad88feb9455daf624ffa"}
- id: conv_grad_weight/layers/n3-c64to4-in2x2-k7x7-d2x2-p6x6-w-stepped-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 7, 7], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 2, 2], formula: {seed: 485, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 64, 2, 2], formula: {seed: 486, low: -536870912, high: 536870912}, view: stepped}
  out: {view: stepped}
  expect: {shape: [4, 64, 7, 7], digest: "2d8fafca6d2a82ac14b52b2079406ae5e7aec66b4d0eb1e3c27f18dde5f7c2c3"}
- id: conv_grad_weight/layers/c1to272-in3x79-k3x3-d1x2-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [272, 1, 3, 3], pads: [0, 1, 0, 1], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 272, 1, 77], formula: {seed: 784, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 3, 79], formula: {seed: 785, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [272, 1, 3, 3], digest: "55f8799e334b18cffb323522f2820612924346ae4b3d23ae348918f4f2eddf3e"}
- id: conv_grad_weight/layers/n3-c3to31-in1x8x69-k1x1x1-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 3, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 31, 1, 8, 69], formula: {seed: 592, low: -1, high: 1}, view: transposed}
    x: {shape: [3, 3, 1, 8, 69], formula: {seed: 593, low: -1, high: 1}}
  expect: {shape: [31, 3, 1, 1, 1], digest: "3427f34cafc4de7d50e46f58ab3c256c29b8f387d14a1814e563b4898732e583"}
- id: conv_grad_weight/layers/n8-c8to64-in7x7-k7x7-w-channel-slice-x-padded-rows-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 8, 7, 7]}
  inputs:
    dy: {shape: [8, 64, 1, 1], formula: {seed: 515, low: -5, high: 5}, view: offset}
    x: {shape: [8, 8, 7, 7], formula: {seed: 516, low: -5, high: 5}, view: padded-rows}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 8, 7, 7], digest: aead86e1e62bab0cc9ce951e808418f49b1a39c71bd9eeac8c02b80aa619094e}
- id: conv_grad_weight/layers/n16-c69to3-in1x11x3-k1x1x1-s2x2x2-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 69, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 3, 1, 6, 2], formula: {seed: 89, low: -2, high: 2}}
    x: {shape: [16, 69, 1, 11, 3], formula: {seed: 90, low: -2, high: 2}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 69, 1, 1, 1], digest: d31d1087c86fd95dfafdf052090ea0e4f1d6a78b999c29f95631f1fe735544c6}
- id: conv_grad_weight/layers/n3-c4to32-in8x48-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 4, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 21], formula: {seed: 860, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 4, 8, 48], formula: {seed: 861, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 4, 7, 7], digest: "37dcf4986b481c4e42c06070f47f22282b297ef534261ddb9d7356535c070134"}
- id: conv_grad_weight/layers/n17-c128to64-in3-k1-s4-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 128, 1], strides: [4]}
  inputs:
    dy: {shape: [17, 64, 1], formula: {seed: 478, low: -5, high: 5}}
    x: {shape: [17, 128, 3], formula: {seed: 479, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [64, 128, 1], digest: e9c1ecf52fd274e793198011e26c41e864e4be6f248f9269892a46aefc38ce83}
- id: conv_grad_weight/layers/n3-c3to3-in3x13x13-k3x3x3-s3x3x3-w-channel-slice-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 3, 1, 4, 4], formula: {seed: 174, low: -3, high: 3}}
    x: {shape: [3, 3, 3, 13, 13], formula: {seed: 175, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 3, 3, 3, 3], digest: "3a0c1cf54e63188428dd842ef46702934f1b204c37b5feb371d9ee63d7aaa102"}
- id: conv_grad_weight/layers/c13to15-in42x50-k2x2-s2x2-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [15, 13, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 15, 21, 25], formula: {seed: 196, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 13, 42, 50], formula: {seed: 197, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [15, 13, 2, 2], digest: f5f18afbfc28da66130e368039b4ea48705c2f67ea683cad0eec313697806326}
- id: conv_grad_weight/layers/n3-g2-c138to136-in1x16-k2x1-s3x1-d2x2-p1x1to1x8-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [136, 69, 2, 1], strides: [3, 1], pads: [1, 1, 1, 8], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 136, 1, 25], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 138, 1, 16], formula: {seed: 658, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [136, 69, 2, 1], digest: "1890486539120809e00bb7040cbaad31a98da94176022cdb8088cfeec3930e4a"}
- id: conv_grad_weight/layers/n17-c44to45-in1x3x3-k1x1x1-w-transposed-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 44, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 45, 1, 3, 3], formula: {seed: 963, low: -3, high: 3}, view: stepped}
    x: {shape: [17, 44, 1, 3, 3], formula: {seed: 964, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [45, 44, 1, 1, 1], digest: "9cfc63203f65cd0df78d1d10f96f2a278cc050e6e7032a167b2a38896e22c9f4"}
- id: conv_grad_weight/layers/n3-c1to192-in1x2x8-k1x1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 192, 1, 2, 8], formula: {seed: 781, low: -3, high: 3}}
    x: {shape: [3, 1, 1, 2, 8], formula: {seed: 782, low: -8192, high: 8192}}
  expect: {shape: [192, 1, 1, 1, 1], digest: "5116305efe87e237fa03cd41e91cc5c3ce9cf53ccc3430fdd4ffd8e5c0029377"}
- id: conv_grad_weight/layers/n16-g48-c48to192-in1x16-k1x4-d6x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 1, 1, 4], dilations: [6, 3], groups: 48}
  inputs:
    dy: {shape: [16, 192, 1, 7], formula: {seed: 867, low: -2, high: 2}}
    x: {shape: [16, 48, 1, 16], formula: {seed: 868, low: -2, high: 2}}
  expect: {shape: [192, 1, 1, 4], digest: ee0ff8eb3a1441d53cac764ea2a56a0b52cd2bb0e72d718a22674a67345ea706}
- id: conv_grad_weight/layers/c3to140-in70x45-k5x1-s4x4-p2x0-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 3, 5, 1], strides: [4, 4], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 140, 18, 12], formula: {seed: 781, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 70, 45], formula: {seed: 782, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [140, 3, 5, 1], digest: f77b2264adfa41b8273bafdcc0076524c9b2dc014641038958048c1191fd752b}
- id: conv_grad_weight/layers/n9-g34-c34to34-in2x19-k1x3-s2x1-p0x2to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [34, 1, 1, 3], strides: [2, 1], pads: [0, 2, 1, 2], groups: 34}
  inputs:
    dy: {shape: [9, 34, 2, 21], formula: {seed: 242, low: -1, high: 1}, view: channels-last}
    x: {shape: [9, 34, 2, 19], formula: {seed: 243, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [34, 1, 1, 3], digest: "0b151eb36b42f7832b3381e7f8a60c4a1ef80a6d4fd7b67d3237413a7dab9329"}
- id: conv_grad_weight/layers/g8-c24to64-in3x47-k1x4-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 1, 4], groups: 8}
  inputs:
    dy: {shape: [1, 64, 3, 44], formula: {seed: 162, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 24, 3, 47], formula: {seed: 163, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [64, 3, 1, 4], digest: "1ab1b34037d0d96c22976805f92e519431891f77fbf0fa2833e7d5908e80d0ba"}
- id: conv_grad_weight/layers/n16-c32to139-in4-k3-s2-d2-p0to1-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [139, 32, 3], strides: [2], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [16, 139, 1], formula: {seed: 550, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 32, 4], formula: {seed: 551, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [139, 32, 3], digest: "01bad60cb6c44acceaa7a1c3070c8ccf5cf5f875a1434b1eb06e54cb80f73e95"}
- id: conv_grad_weight/layers/c144to31-in3x16-k3x3-s4x4-w-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 144, 3, 3], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 31, 1, 4], formula: {seed: 306, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 144, 3, 16], formula: {seed: 307, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [31, 144, 3, 3], digest: "0112454f2805e93d381551a23ed8fca3da0ec7922a3f43a926dcf7a2512e1004"}
- id: conv_grad_weight/layers/g2-c96to64-in2x47-k2x2-s2x1-w-transposed-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 48, 2, 2], strides: [2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 46], formula: {seed: 98, low: -536870912, high: 536870912}}
    x: {shape: [1, 96, 2, 47], formula: {seed: 99, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [64, 48, 2, 2], digest: "44c6cf0f5994cbebd6679c556f32a05147ccdb2255cb9eedbdf4946261450752"}
- id: conv_grad_weight/layers/c77to16-in3x47-k3x3-x-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 77, 3, 3]}
  inputs:
    dy: {shape: [1, 16, 1, 45], formula: {seed: 986, low: -536870912, high: 536870912}}
    x: {shape: [1, 77, 3, 47], formula: {seed: 987, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [16, 77, 3, 3], digest: bf0ebe80c7dfa7a17cfe2af444ee99ad8c1223e4415dff953692de20ac01756a}
- id: conv_grad_weight/layers/n8-g2-c2to2-in10x64-k3x3-p1x1-w-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 10, 64], formula: {seed: 181, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 2, 10, 64], formula: {seed: 182, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [2, 1, 3, 3], digest: d005dfb81da84f34adf9ace896ca82757aad15c422aea5a027937a1de5e7eed1}
- id: conv_grad_weight/layers/c1to47-in28x28-k5x5-s3x1-p0x1to0x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 1, 5, 5], strides: [3, 1], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [1, 47, 8, 27], formula: {seed: 908, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 28, 28], formula: {seed: 909, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [47, 1, 5, 5], digest: "3628009f143ed93d408a19ad659375d18392f5b91de67b32f5a252b027fdead0"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in8x3-k1x3-s1x3-p0x1-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 3], strides: [1, 3], pads: [0, 1, 0, 1], groups: 48}
  inputs:
    dy: {shape: [17, 48, 8, 1], formula: {seed: 454, low: -8192, high: 8192}}
    x: {shape: [17, 48, 8, 3], formula: {seed: 455, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [48, 1, 1, 3], digest: "1031d52d89bf4dadeb09a73224636bf8d22c326da4fb54dc318daa10ecfbbf78"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in7x7-k3x4-s3x3-p1x1to1x2-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 3, 4], strides: [3, 3], pads: [1, 1, 1, 2], groups: 129}
  inputs:
    dy: {shape: [3, 129, 3, 3], formula: {seed: 674, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 129, 7, 7], formula: {seed: 675, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [129, 1, 3, 4], digest: b30ebc428d4ea689ee00001b64bc18c85585830457d891878734aa657ca07178}
- id: conv_grad_weight/layers/g2-c2to2-in152x13-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 76, 7], formula: {seed: 909, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 2, 152, 13], formula: {seed: 910, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 3, 3], digest: c5fe8299008d69ea3b336abf6c878eb9d1555d51e9fffcd97a96f39e221f7d84}
- id: conv_grad_weight/layers/n8-g2-c2to8-in13x31-k1x1-s2x1-p0x0to2x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 1], strides: [2, 1], pads: [0, 0, 2, 1], groups: 2}
  inputs:
    dy: {shape: [8, 8, 8, 32], formula: {seed: 747, low: -1, high: 1}}
    x: {shape: [8, 2, 13, 31], formula: {seed: 748, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 1, 1, 1], data: -18 44 -16 -68 -44 24 18 -32}
- id: conv_grad_weight/layers/c16to64-in72x2-k5x5-s2x2-p1x1to2x2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 16, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 36, 1], formula: {seed: 881, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 16, 72, 2], formula: {seed: 882, low: -3, high: 3}}
  expect: {shape: [64, 16, 5, 5], digest: cf1a7db7c2d5c6c5d90f57cb75be36edd96c1f3e99d84536d9b22f611a3690e2}
- id: conv_grad_weight/layers/c3to128-in4x14x14-k5x1x1-s3x1x2-p1x3x2to0x0x1-w-channel-slice-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 5, 1, 1], strides: [3, 1, 2], pads: [1, 3, 2, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 128, 1, 17, 9], formula: {seed: 236, low: -8192, high: 8192}}
    x: {shape: [1, 3, 4, 14, 14], formula: {seed: 237, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [128, 3, 5, 1, 1], digest: c53c96fce4cbf911121aa27223ded712f329bc6421a14b09a5196fc7b226026b}
- id: conv_grad_weight/layers/n16-g2-c2to256-in7x31-k3x11-d3x3-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [256, 1, 3, 11], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 256, 1, 1], formula: {seed: 92, low: -5, high: 5}, view: channel-slice}
    x: {shape: [16, 2, 7, 31], formula: {seed: 93, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [256, 1, 3, 11], digest: e41c5cb8d69c727c6386e3bc3663f0353deacde0d372a6c0a995225c9e36f754}
- id: conv_grad_weight/layers/g2-c64to64-in5x5-k4x4-s2x2-p2x2to0x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 32, 4, 4], strides: [2, 2], pads: [2, 2, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 76, low: -536870912, high: 536870912}}
    x: {shape: [1, 64, 5, 5], formula: {seed: 77, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [64, 32, 4, 4], digest: a0af29ac980ba1fa09cdc7cbc3337c00f79da13984dba2ebd7988ac50ed979b7}
- id: conv_grad_weight/layers/g144-c144to144-in2x48-k1x3-s2x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 1, 3], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 23], formula: {seed: 146, low: -3, high: 3}}
    x: {shape: [1, 144, 2, 48], formula: {seed: 147, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [144, 1, 1, 3], digest: "55b2df40880145b94cb64e21d8d4e507cd3fdef99d760852db80d72ffcec2773"}
- id: conv_grad_weight/layers/n3-g2-c6to8-in3x13x78-k1x1x1-s2x2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 3, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 8, 2, 7, 39], formula: {seed: 355, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 6, 3, 13, 78], formula: {seed: 356, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [8, 3, 1, 1, 1], digest: "64f345a01d13c4c80fbcf975846a19782846beda4f64a4dc686d6b19cbbc5144"}
- id: conv_grad_weight/layers/g9-c9to9-in1x33x32-k1x1x1-s2x1x2-w-channels-last-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 1, 1, 1], strides: [2, 1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 33, 16], formula: {seed: 351, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 9, 1, 33, 32], formula: {seed: 352, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [9, 1, 1, 1, 1], digest: "91413d5c83efd7979a4a55a51905e95e3331ae3a1da1bf1478539ca2aaab32eb"}
- id: conv_grad_weight/layers/n3-c29to3-in2x64-k3x3-s2x2-p1x0to0x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 29, 3, 3], strides: [2, 2], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 32], formula: {seed: 819, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 29, 2, 64], formula: {seed: 820, low: -3, high: 3}}
  expect: {shape: [3, 29, 3, 3], digest: "8f71723b93c44a5813ef85ecdc7b859f4dbe15e7b75a6c60a0035facb9cbb13c"}
- id: conv_grad_weight/layers/c320to1-in4x4-k4x4-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 320, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-7", view: channels-last}
    x: {shape: [1, 320, 4, 4], formula: {seed: 742, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 320, 4, 4], digest: "1b1e4da49b9a23babdb7e4d43c50b5cb2f5261e177f07a9c7e792bfa840d383a"}
- id: conv_grad_weight/layers/n3-c1to16-in3x192-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 16, 3, 192], formula: {seed: 867, low: -1, high: 1}}
    x: {shape: [3, 1, 3, 192], formula: {seed: 868, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "6dd5880ec2078a0a01fa9940dfc457334926eaef2adcb72fcb497994686c7a01"}
- id: conv_grad_weight/layers/c16to1-in39x39-k3x3-x-offset-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 16, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 37, 37], formula: {seed: 590, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 16, 39, 39], formula: {seed: 591, low: -1, high: 1}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 16, 3, 3], digest: f467d70c5916a48bcac33f9d6ee740b03a64e1b9b0ca1319e63f1cb7e6624803}
- id: conv_grad_weight/layers/n16-c32to4-in2x28-k2x2-s2x2-x-transposed-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 32, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 14], formula: {seed: 899, low: -3, high: 3}, view: offset}
    x: {shape: [16, 32, 2, 28], formula: {seed: 900, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [4, 32, 2, 2], digest: f7c3ad328b4705e15a289ea6eddc60dd2ace0456e318297e3a63b324b452e94c}
- id: conv_grad_weight/layers/n9-g16-c16to16-in13x1-k3x3-s3x3-p4x4-w-channels-last-x-stepped-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], pads: [4, 4, 4, 4], groups: 16}
  inputs:
    dy: {shape: [9, 16, 7, 3], formula: {seed: 905, low: -2, high: 2}, view: offset}
    x: {shape: [9, 16, 13, 1], formula: {seed: 906, low: -2, high: 2}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: c78af3229576f442d57f54978e317758268d0d485930dab5d0e5cc070573a89c}
- id: conv_grad_weight/layers/n16-c16to64-in1x32-k2x2-s3x2-p2x0to0x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 2, 2], strides: [3, 2], pads: [2, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 16], formula: {seed: 301, low: -2, high: 2}}
    x: {shape: [16, 16, 1, 32], formula: {seed: 302, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [64, 16, 2, 2], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv_grad_weight/layers/n3-c16to192-in32-k3-s3-p0to5-w-stepped-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 16, 3], strides: [3], pads: [0, 5]}
  inputs:
    dy: {shape: [3, 192, 12], formula: {seed: 478, low: -8192, high: 8192}, view: offset}
    x: {shape: [3, 16, 32], formula: {seed: 479, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [192, 16, 3], digest: "4c186103314cec7fd38ecf18e7c4dc2821944bf33f95995ea0c94149047daf74"}
- id: conv_grad_weight/layers/n8-c32to3-in5x5x5-k3x3x3-s2x1x2-d2x2x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 32, 3, 3, 3], strides: [2, 1, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 1, 1], data: -5 -2 2 -1 -1 -4 -3 2 2 -2 4 -3 1 -2 3 3 -4 -2 5 -3 4 -1 1 -4}
    x: {shape: [8, 32, 5, 5, 5], formula: {seed: 679, low: -5, high: 5}, view: channels-last}
  expect: {shape: [3, 32, 3, 3, 3], digest: "454cb36dc00d2f074f0ea576ca251ffe8031a65d499869a82d603cfd2ac7835c"}
- id: conv_grad_weight/layers/n3-c28to4-in8x15-k5x5-s2x2-p2x2-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 28, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 4, 4, 8], formula: {seed: 136, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [3, 28, 8, 15], formula: {seed: 137, low: -3, high: 3}}
  expect: {shape: [4, 28, 5, 5], digest: "0d7381cd175eee9176c674df36097fd1465e18ae57637e2845c90cf3c3293ace"}
- id: conv_grad_weight/layers/c80to27-in2x72-k5x3-s3x3-p2x0to2x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [27, 80, 5, 3], strides: [3, 3], pads: [2, 0, 2, 4]}
  inputs:
    dy: {shape: [1, 27, 1, 25], formula: {seed: 142, low: -3, high: 3}}
    x: {shape: [1, 80, 2, 72], formula: {seed: 143, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [27, 80, 5, 3], digest: "57c986fc600ce94c2e5ff194e74393880a9cf9e8aafe1c49cebd8bda80356dda"}
- id: conv_grad_weight/layers/n3-c8to32-in1x44-k2x2-s2x1-p2x2to3x1-w-transposed-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 8, 2, 2], strides: [2, 1], pads: [2, 2, 3, 1]}
  inputs:
    dy: {shape: [3, 32, 3, 46], formula: {seed: 628, low: -1, high: 1}}
    x: {shape: [3, 8, 1, 44], formula: {seed: 629, low: -1, high: 1}, view: stepped}
  out: {view: transposed}
  expect: {shape: [32, 8, 2, 2], digest: f4df2de22e771c70c75f99dc04ad70b167f601f48c3bdd14df9085b67fc135aa}
- id: conv_grad_weight/layers/c16to1-in3x11x7-k3x3x3-p3x3x3to1x1x0-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 16, 3, 3, 3], pads: [3, 3, 3, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 1, 5, 13, 8], formula: {seed: 763, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 16, 3, 11, 7], formula: {seed: 764, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1, 16, 3, 3, 3], digest: a7278e2caa2b35fb8a4d21f91fae4a31312337c00b7624a1040aaf3820e5129c}
- id: conv_grad_weight/layers/g2-c128to64-in1x17x16-k1x9x1-s4x4x4-d2x2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 1, 9, 1], strides: [4, 4, 4], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 1, 4], formula: {seed: 934, low: -5, high: 5}}
    x: {shape: [1, 128, 1, 17, 16], formula: {seed: 935, low: -5, high: 5}}
  expect: {shape: [64, 64, 1, 9, 1], digest: fb10a64e4a0686b5a6c843d144e757033f1bec5142faec785f48b3519541fbf7}
- id: conv_grad_weight/layers/n8-c47to4-in10x10-k5x5-s2x2-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 47, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 3, 3], formula: {seed: 584, low: -8192, high: 8192}}
    x: {shape: [8, 47, 10, 10], formula: {seed: 585, low: -3, high: 3}, view: stepped}
  expect: {shape: [4, 47, 5, 5], digest: "7e48999d99ceab5d7572be33f0ae7c3bc7b3d16eaf0b02acf28bde5327e6beb3"}
- id: conv_grad_weight/layers/c141to96-in2x64-k1x1-s2x2-w-transposed-x-stepped-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 141, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 96, 1, 32], formula: {seed: 873, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 141, 2, 64], formula: {seed: 874, low: -536870912, high: 536870912}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [96, 141, 1, 1], digest: "6bcda4963af816ef08c7e26befae6087a061aa5939ee5428110ad54f8b58e84f"}
- id: conv_grad_weight/layers/g2-c90to64-in1x64-k2x2-d2x2-p1x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 45, 2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 64], formula: {seed: 207, low: -3, high: 3}}
    x: {shape: [1, 90, 1, 64], formula: {seed: 208, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [64, 45, 2, 2], digest: ba61c36dd3703f9a8cce36675bb7391e9a6b1ab917ea00c4a3ebf2d7c50c4fcb}
- id: conv_grad_weight/layers/g2-c60to8-in24x24-k3x3-s3x3-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 30, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 8, 8, 8], formula: {seed: 425, low: -3, high: 3}}
    x: {shape: [1, 60, 24, 24], formula: {seed: 426, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [8, 30, 3, 3], digest: "927a14662645394e5f758f2f5f5c650c25afbc7e0ae5896026d9662c7677f9b5"}
- id: conv_grad_weight/layers/n24-g3-c9to135-in3x4x4-k3x3x3-s3x3x3-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [135, 3, 3, 3, 3], strides: [3, 3, 3], groups: 3}
  inputs:
    dy: {shape: [24, 135, 1, 1, 1], formula: {seed: 30, low: -3, high: 3}, view: transposed}
    x: {shape: [24, 9, 3, 4, 4], formula: {seed: 31, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [135, 3, 3, 3, 3], digest: "9ed85dfbc2021cc49fb34c496043422071a064517f24f7c37036c8286e679069"}
- id: conv_grad_weight/layers/c45to1-in160-k5-d2-w-transposed-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 45, 5], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 152], formula: {seed: 453, low: -3, high: 3}}
    x: {shape: [1, 45, 160], formula: {seed: 454, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 45, 5], digest: fca07f7bbd47180d224257aee776dfe5f8f1ce3cace3deb718c97c851e761cb3}
- id: conv_grad_weight/layers/g16-c16to16-in14x14-k3x3-p0x0to0x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], pads: [0, 0, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 12, 13], formula: {seed: 715, low: -2, high: 2}}
    x: {shape: [1, 16, 14, 14], formula: {seed: 716, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: "9bb4628d9aac9caf65bfc262fa54ebcd19c0694fb3f30754aa072cfaa6cd7928"}
- id: conv_grad_weight/layers/n16-g4-c64to128-in3x3-k1x1-s1x2-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 16, 1, 1], strides: [1, 2], groups: 4}
  inputs:
    dy: {shape: [16, 128, 3, 2], formula: {seed: 84, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 64, 3, 3], formula: {seed: 85, low: -3, high: 3}}
  expect: {shape: [128, 16, 1, 1], digest: da00eee3b7b566782ffaf25cc5d8f6999bba9a11651c1e0bafaf99ea5184bfce}
- id: conv_grad_weight/layers/g8-c24to8-in6x132-k1x1-s2x1-p0x0to2x1-w-offset-x-offset-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 3, 1, 1], strides: [2, 1], pads: [0, 0, 2, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 133], formula: {seed: 39, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 24, 6, 132], formula: {seed: 40, low: -1, high: 1}, view: offset}
  out: {view: offset}
  expect: {shape: [8, 3, 1, 1], digest: "9f4b05d26b4bb430d46840c43cc5d58a90c0b178ea78382f9ecf8302fc7718d1"}
- id: conv_grad_weight/layers/g33-c33to33-in39x39-k1x1-s2x2-p3x8to0x1-w-stepped-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 1, 1], strides: [2, 2], pads: [3, 8, 0, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 21, 24], formula: {seed: 670, low: -1, high: 1}, view: offset}
    x: {shape: [1, 33, 39, 39], formula: {seed: 671, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [33, 1, 1, 1], digest: "8dff68f1edb63e51b2ad74ab73869cc27c8c1da52cbd77498b26b2a912e3ff80"}
- id: conv_grad_weight/layers/n16-c4to144-in5x5-k5x5-w-padded-rows-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 4, 5, 5]}
  inputs:
    dy: {shape: [16, 144, 1, 1], formula: {seed: 962, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 4, 5, 5], formula: {seed: 963, low: -3, high: 3}, view: channel-slice}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [144, 4, 5, 5], digest: "83d2c1b3dca665a4dfd6d9adb670163ef4723fac635ce19ec0fe2fe50abce9e6"}
- id: conv_grad_weight/layers/n8-g16-c16to816-in8x13-k5x5-s5x5-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [816, 1, 5, 5], strides: [5, 5], groups: 16}
  inputs:
    dy: {shape: [8, 816, 1, 2], formula: {seed: 572, low: -5, high: 5}}
    x: {shape: [8, 16, 8, 13], formula: {seed: 573, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [816, 1, 5, 5], digest: b78817c868d044e3d894ae4faebdd0063c259b8738be2e1a8173199f74449fee}
- id: conv_grad_weight/layers/c64to64-in47-k4-s2-d2-p2to3-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 64, 4], strides: [2], pads: [2, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 23], formula: {seed: 758, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 47], formula: {seed: 759, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 64, 4], digest: "23bd4445631a397b8bc4518f8ea9c7759e5e78af2523ad461109edb5fe164eba"}
- id: conv_grad_weight/layers/c64to79-in1x126x1-k1x1x1-s3x3x3-d3x3x3-p0x4x4to2x3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [79, 64, 1, 1, 1], strides: [3, 3, 3], pads: [0, 4, 4, 2, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 79, 1, 45, 3], formula: {seed: 70, low: -8192, high: 8192}}
    x: {shape: [1, 64, 1, 126, 1], formula: {seed: 71, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [79, 64, 1, 1, 1], digest: "1c0913f43f2493177202262428a38fdcd4c275932d1b2d91cca48742c921ede9"}
- id: conv_grad_weight/layers/g80-c80to80-in7x7-k8x3-s1x2-p1x1to0x1-w-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [80, 1, 8, 3], strides: [1, 2], pads: [1, 1, 0, 1], groups: 80}
  inputs:
    dy: {shape: [1, 80, 1, 4], formula: {seed: 919, low: -5, high: 5}, view: transposed}
    x: {shape: [1, 80, 7, 7], formula: {seed: 920, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [80, 1, 8, 3], digest: bb5ceb4a2b7034a8a1b778c39a4a2b823830025a4173c60c706afdd30b8a1665}
- id: conv_grad_weight/layers/c64to3-in16x16-k2x2-s4x4-d2x2-p1x1-w-stepped-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 2, 2], strides: [4, 4], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 4, 4], formula: {seed: 72, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 64, 16, 16], formula: {seed: 73, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 64, 2, 2], digest: "8a022d897c06f48692fb060f12b1b49f22dceda8a2ac2e6baa055036852a01ec"}
- id: conv_grad_weight/layers/n3-c1to71-in33x4-k7x7-p3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [71, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 71, 33, 4], formula: {seed: 27, low: -3, high: 3}}
    x: {shape: [3, 1, 33, 4], formula: {seed: 28, low: -536870912, high: 536870912}}
  expect: {shape: [71, 1, 7, 7], digest: a65b0db28fc694dfb0269a71284dfe4d433c6a04225a1d45934fc3221baa3232}
- id: conv_grad_weight/layers/g129-c129to129-in21-k7-s4-d3-p4to5-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 7], strides: [4], pads: [4, 5], dilations: [3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 3], formula: {seed: 65, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 129, 21], formula: {seed: 66, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [129, 1, 7], digest: c0c5450484640185676b6da2d3cb5d25d96edec9819ac5ff92804f7e54493550}
- id: conv_grad_weight/layers/n2-g3-c6to48-in56x56-k7x7-s7x7-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 2, 7, 7], strides: [7, 7], groups: 3}
  inputs:
    dy: {shape: [2, 48, 8, 8], formula: {seed: 447, low: -2, high: 2}}
    x: {shape: [2, 6, 56, 56], formula: {seed: 448, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [48, 2, 7, 7], digest: "70c9f592f553d0f5946ae9391ffb1a0dc3b3fed67b68a2ba7df65d588f38dbfe"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in1x1x13-k3x3x3-s5x5x5-p1x1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3, 3], strides: [5, 5, 5], pads: [1, 1, 1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1, 3], formula: {seed: 780, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 16, 1, 1, 13], formula: {seed: 781, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3, 3, 3], digest: "3fbf88fce5d02e318477f18b77c91587ecbb3dfe289b25913fad4fb1cca9c05e"}
- id: conv_grad_weight/layers/n9-c160to16-in2x7-k2x2-s2x2-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 160, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 16, 1, 3], formula: {seed: 82, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [9, 160, 2, 7], formula: {seed: 83, low: -3, high: 3}}
  expect: {shape: [16, 160, 2, 2], digest: "490771b1e2e21967dd4b49b7f6d395d482f86ac13c2df9657c7c6cf6459420fb"}
- id: conv_grad_weight/layers/g2-c2to2-in15x224-k7x7-s2x2-w-stepped-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 7, 7], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 5, 109], formula: {seed: 779, low: -1, high: 1}}
    x: {shape: [1, 2, 15, 224], formula: {seed: 780, low: -1, high: 1}, view: offset}
  out: {view: stepped}
  expect: {shape: [2, 1, 7, 7], digest: "615413bfa983259e95a8fe1fc408cb4e84743a286f6199d777b45aa48a17d8ee"}
- id: conv_grad_weight/layers/g16-c16to64-in157-k7-s2-d2-p6-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 7], strides: [2], pads: [6, 6], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 79], formula: {seed: 656, low: -3, high: 3}, view: offset}
    x: {shape: [1, 16, 157], formula: {seed: 657, low: -3, high: 3}}
  expect: {shape: [64, 1, 7], digest: b02c4ba2d1dd01f9ac5e1674b934e29486708d40ff7983cc16e333cfaeb2b51b}
- id: conv_grad_weight/layers/g2-c128to128-in1x40x4-k1x1x1-s3x2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 64, 1, 1, 1], strides: [3, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 20, 2], formula: {seed: 313, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 128, 1, 40, 4], formula: {seed: 314, low: -536870912, high: 536870912}}
  expect: {shape: [128, 64, 1, 1, 1], digest: bbbffb57bad4b1884a8d5d719c54129eb9caf12105fd7a96d820083190d5f87a}
- id: conv_grad_weight/layers/n17-c128to4-in2x2-k3x3-p0x1to1x0-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 128, 3, 3], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [17, 4, 1, 1], formula: {seed: 853, low: -3, high: 3}, view: offset}
    x: {shape: [17, 128, 2, 2], formula: {seed: 854, low: -536870912, high: 536870912}}
  expect: {shape: [4, 128, 3, 3], digest: "34029b9fcb4d180e6d81c30255bc1357f98db0160063e9aa20c41673b963c1c0"}
- id: conv_grad_weight/layers/n2-c3to72-in7x264-k3x3-s3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 3, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 72, 2, 88], formula: {seed: 552, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 3, 7, 264], formula: {seed: 553, low: -1, high: 1}, view: channels-last}
  expect: {shape: [72, 3, 3, 3], digest: "57d5ee5d02f925371eb76cf6230362a212e1a8c1c484cbbc6bd11d2e5acb3dae"}
- id: conv_grad_weight/layers/n8-c8to1-in80x26-k1x7-s2x2-p0x2to0x3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 8, 1, 7], strides: [2, 2], pads: [0, 2, 0, 3]}
  inputs:
    dy: {shape: [8, 1, 40, 13], formula: {seed: 1, low: -1, high: 1}}
    x: {shape: [8, 8, 80, 26], formula: {seed: 2, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 1, 7], digest: "22cd2606d892bef0262d7a32da0def25886099130470889ceb5e3f059de6124c"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in8-k3-s2-p0to1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3], strides: [2], pads: [0, 1], groups: 48}
  inputs:
    dy: {shape: [8, 48, 4], formula: {seed: 506, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 48, 8], formula: {seed: 507, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3], digest: a1d21adc75536c399d5895614712003dfa3e62b5ab014c6990c63a3b9b769379}
- id: conv_grad_weight/layers/n3-c32to28-in2x15-k5x5-s2x2-p2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 32, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 28, 1, 8], formula: {seed: 522, low: -8192, high: 8192}}
    x: {shape: [3, 32, 2, 15], formula: {seed: 523, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [28, 32, 5, 5], digest: c43cdf9923cc15d21153751c0ec638d3c353f96ea62f6e4f084eb44028a1693d}
- id: conv_grad_weight/layers/c45to45-in1x3-k3x3-s2x1-p2x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 45, 3, 3], strides: [2, 1], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 45, 2, 1], formula: {seed: 541, low: -9, high: 9}}
    x: {shape: [1, 45, 1, 3], formula: {seed: 542, low: -9, high: 9}}
  expect: {shape: [45, 45, 3, 3], digest: f0e1577222c50857d838eb17e6f79064bad2abe0409567857731f3d345a581a8}
- id: conv_grad_weight/layers/c1to48-in12x64-k3x3-p1x1-w-stepped-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 48, 12, 64], formula: {seed: 416, low: -1, high: 1}}
    x: {shape: [1, 1, 12, 64], formula: {seed: 417, low: -1, high: 1}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [48, 1, 3, 3], digest: "0452fa805d282fdb4e1de3198190f544674264916801f60c5e958141e903ac30"}
- id: conv_grad_weight/layers/n8-c1to288-in1x4-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [288, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 288, 1, 2], formula: {seed: 295, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 1, 1, 4], formula: {seed: 296, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [288, 1, 3, 3], digest: "4f53df0531b3a8aa1368a6804a0f647667a287d675164da70e9f5aee5a89dca3"}
- id: conv_grad_weight/layers/c4to69-in1x64-k4x4-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 4, 4, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 69, 2, 65], formula: {seed: 234, low: -2, high: 2}}
    x: {shape: [1, 4, 1, 64], formula: {seed: 235, low: -2, high: 2}}
  expect: {shape: [69, 4, 4, 4], digest: a380e78d2e405b2bc7eee35e62aaeb21d301fd761ea6e79daff475057da6ffd4}
- id: conv_grad_weight/layers/g9-c9to9-in11x129-k3x3-s2x2-w-transposed-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 64], formula: {seed: 155, low: -2, high: 2}, view: offset}
    x: {shape: [1, 9, 11, 129], formula: {seed: 156, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [9, 1, 3, 3], digest: "2b1bb7d020928acaff2e008c1e4c706dc5ea6742c00fa9d7c0a6571b3401aa91"}
- id: conv_grad_weight/layers/n17-c1to45-in1x1x3-k5x5x5-s2x2x2-d4x4x4-p8x8x8-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 1, 5, 5, 5], strides: [2, 2, 2], pads: [8, 8, 8, 8, 8, 8], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [17, 45, 1, 1, 2], formula: {seed: 224, low: -8192, high: 8192}, view: stepped}
    x: {shape: [17, 1, 1, 1, 3], formula: {seed: 225, low: -3, high: 3}}
  expect: {shape: [45, 1, 5, 5, 5], digest: "755fb992a104177a7bef6a85d830a92331377778349d0393c6a8d014e36130f5"}
- id: conv_grad_weight/layers/n8-g2-c2to4-in127x8-k1x1-s3x3-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 4, 43, 3], formula: {seed: 921, low: -1, high: 1}, view: padded-rows}
    x: {shape: [8, 2, 127, 8], formula: {seed: 922, low: -1, high: 1}}
  expect: {shape: [4, 1, 1, 1], data: 40 -60 -12 60}
- id: conv_grad_weight/layers/g8-c256to512-in1x1-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [512, 32, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 512, 1, 1], formula: {seed: 104, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 256, 1, 1], formula: {seed: 105, low: -9, high: 9}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [512, 32, 1, 1], digest: "7929043b6ea070912f9e0281e88b7a9db466b9940a0c920929ea9e810194682c"}
- id: conv_grad_weight/layers/g129-c129to129-in5x5-k5x5-s5x5-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 5, 5], strides: [5, 5], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1], formula: {seed: 816, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 129, 5, 5], formula: {seed: 817, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [129, 1, 5, 5], digest: "657f827fe030c79daf5a7195a188306b6536c0eac235d22dc86a4ce0a9be6030"}
- id: conv_grad_weight/layers/n3-c45to1-in8x47-k4x3-s4x3-d2x3-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 45, 4, 3], strides: [4, 3], pads: [3, 3, 3, 3], dilations: [2, 3]}
  inputs:
    dy: {shape: [3, 1, 2, 16], formula: {seed: 468, low: -3, high: 3}}
    x: {shape: [3, 45, 8, 47], formula: {seed: 469, low: -3, high: 3}}
  expect: {shape: [1, 45, 4, 3], digest: "3213f26e5dbb2389cde0c49334d18b74e0871b66b4dc5049508a706218e01776"}
- id: conv_grad_weight/layers/n16-c13to1-in1x131-k3x3-p1x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 13, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 131], formula: {seed: 691, low: -1, high: 1}}
    x: {shape: [16, 13, 1, 131], formula: {seed: 692, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 13, 3, 3], digest: "613d7ffb95dbc6a909e70a5669c5557c817bfd0755663338c71fe44b3d5d8b9b"}
- id: conv_grad_weight/layers/g2-c8to64-in71x71-k5x1-s3x3-d2x2-p1x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 5, 1], strides: [3, 3], pads: [1, 4, 1, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 22, 27], formula: {seed: 35, low: -1, high: 1}}
    x: {shape: [1, 8, 71, 71], formula: {seed: 36, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [64, 4, 5, 1], digest: "828353dd50d97421a9efd3b996af441a7b138dfb3dd0de95d208eeb244c9f6a6"}
- id: conv_grad_weight/layers/n3-g16-c16to64-in1x63-k3x3-s2x2-p0x2to3x1-w-offset-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 3, 3], strides: [2, 2], pads: [0, 2, 3, 1], groups: 16}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 229, low: -3, high: 3}}
    x: {shape: [3, 16, 1, 63], formula: {seed: 230, low: -8192, high: 8192}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [64, 1, 3, 3], digest: "51e2ad0ad428e756d40cebe39a3d1d82fa21fc5246b7ec34912f2a22c589b8cb"}
- id: conv_grad_weight/layers/g144-c144to144-in62-k1-s2-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 1], strides: [2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 31], formula: {seed: 190, low: -3, high: 3}}
    x: {shape: [1, 144, 62], formula: {seed: 191, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [144, 1, 1], digest: e9426e24ce5fd8c243c0811a5d4d13574091003d77a3bb8250eb9bb193488455}
- id: conv_grad_weight/layers/c288to8-in40-k5-d2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 288, 5], dilations: [2]}
  inputs:
    dy: {shape: [1, 8, 32], formula: {seed: 370, low: -3, high: 3}}
    x: {shape: [1, 288, 40], formula: {seed: 371, low: -3, high: 3}}
  expect: {shape: [8, 288, 5], digest: "38c8889331a585a56923418e424184d8de8c69ccba62a42859c7262441aaec1e"}
- id: conv_grad_weight/layers/g2-c2to2-in65x32-k5x5-s3x2-p1x1to1x2-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 5, 5], strides: [3, 2], pads: [1, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 21, 16], formula: {seed: 570, low: -536870912, high: 536870912}}
    x: {shape: [1, 2, 65, 32], formula: {seed: 571, low: -3, high: 3}, view: offset}
  expect: {shape: [2, 1, 5, 5], digest: ce1b108727b7f72c98fd94ccae39c403ab3ee73318030a5cf55c601659e6be1d}
- id: conv_grad_weight/layers/n5-g2-c160to138-in1x8x1-k1x1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [138, 80, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [5, 138, 1, 8, 1], formula: {seed: 128, low: -3, high: 3}}
    x: {shape: [5, 160, 1, 8, 1], formula: {seed: 129, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [138, 80, 1, 1, 1], digest: "8931dc37cd68c8fc3873067d7d80aa79e803f0115e52af3075fcc0a72ddd54e1"}
- id: conv_grad_weight/layers/n2-c137to32-in87x1-k1x1-s2x1-p0x0to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 137, 1, 1], strides: [2, 1], pads: [0, 0, 2, 2]}
  inputs:
    dy: {shape: [2, 32, 45, 3], formula: {seed: 384, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [2, 137, 87, 1], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 137, 1, 1], digest: "7fc0e5c64ab5e58fa70f413e5a2271a8c293ae20766e3932afc982e6d7c6e316"}
- id: conv_grad_weight/layers/g34-c34to34-in65x5-k3x3-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [34, 1, 3, 3], groups: 34}
  inputs:
    dy: {shape: [1, 34, 63, 3], formula: {seed: 509, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 34, 65, 5], formula: {seed: 510, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [34, 1, 3, 3], digest: f0bc5a0aae822db3de08bb3e396f814717c02ed9358daa4c71e38ef1c97fc56c}
- id: conv_grad_weight/layers/c64to1-in1x8x8-k3x3x3-s2x1x1-p1x1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 3, 3, 3], strides: [2, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 8, 8], formula: {seed: 852, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 1, 8, 8], formula: {seed: 853, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 64, 3, 3, 3], digest: "228e9e3098b973d240df14b0f3d9d3b8813312f0aa70d98d999db1c2df0c0b7e"}
- id: conv_grad_weight/layers/c1to20-in44x44-k7x7-s2x2-p3x3-w-stepped-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [20, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 20, 22, 22], formula: {seed: 901, low: -1, high: 1}}
    x: {shape: [1, 1, 44, 44], formula: {seed: 902, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped, fill: finite}
  expect: {shape: [20, 1, 7, 7], digest: "42b803174b98a8e203c3d978105a3c203cef44be1ceb41703717390bab655d4d"}
- id: conv_grad_weight/layers/c1to136-in1x144-k3x3-p1x0to1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [136, 1, 3, 3], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 136, 1, 143], formula: {seed: 868, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 1, 144], formula: {seed: 869, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [136, 1, 3, 3], digest: "5d8bd0ba7bd1b2d28ea587aaaf7aae1a234b5ed5992f7987c9619d27f9e2958e"}
- id: conv_grad_weight/layers/n17-c128to31-in1x2-k2x2-s2x2-p0x0to1x1-w-stepped-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 128, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [17, 31, 1, 1], formula: {seed: 919, low: -5, high: 5}, view: channels-last}
    x: {shape: [17, 128, 1, 2], formula: {seed: 920, low: -5, high: 5}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [31, 128, 2, 2], digest: e47ab00eac9a0d31be6a3125c4fc4fd8be8d0136806fab3db1960eb3a7ac44f1}
- id: conv_grad_weight/layers/n2-c141to64-in64-k3-s2-d2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 141, 3], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [2, 64, 30], formula: {seed: 97, low: -3, high: 3}}
    x: {shape: [2, 141, 64], formula: {seed: 98, low: -8192, high: 8192}}
  expect: {shape: [64, 141, 3], digest: "189a25af56fed411149e4c1accaec4d6349c9a0f19f1e599c4f9cffc4296e751"}
- id: conv_grad_weight/layers/n16-g2-c6to64-in7x7-k3x3-s4x2-p3x2to0x0-w-channels-last-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 3, 3], strides: [4, 2], pads: [3, 2, 0, 0], groups: 2}
  inputs:
    dy: {shape: [16, 64, 2, 4], formula: {seed: 790, low: -2, high: 2}}
    x: {shape: [16, 6, 7, 7], formula: {seed: 791, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 3, 3, 3], digest: fdd623d204bd02a5804821ccc825c8a5f63ba468cfd3f4aa055dce41c65a4f81}
- id: conv_grad_weight/layers/n16-g144-c144to144-in8x1-k1x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [16, 144, 8, 1], formula: {seed: 575, low: -2, high: 2}}
    x: {shape: [16, 144, 8, 1], formula: {seed: 576, low: -2, high: 2}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [144, 1, 1, 1], digest: "494dc068521d095d43bc6813c088023c2a2a75af2d6eaf5cbe3a60a13a129ce6"}
- id: conv_grad_weight/layers/g16-c16to1024-in3-k3-s2-d2-p4-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1024, 1, 3], strides: [2], pads: [4, 4], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 4], formula: {seed: 568, low: -8192, high: 8192}}
    x: {shape: [1, 16, 3], formula: {seed: 569, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1024, 1, 3], digest: adb8b3b9879d0cd40896fe954bf01c27dcdfd157368f08376f1e208dd8054b47}
- id: conv_grad_weight/layers/g16-c16to1200-in1x8x11-k1x1x1-s4x4x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1200, 1, 1, 1, 1], strides: [4, 4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 1200, 1, 2, 3], formula: {seed: 176, low: -5, high: 5}}
    x: {shape: [1, 16, 1, 8, 11], formula: {seed: 177, low: -5, high: 5}}
  expect: {shape: [1200, 1, 1, 1, 1], digest: "2cc0b90ab68dc2ff15d211ca115f0791592b0e9eaec7743150afbae3f13276a8"}
- id: conv_grad_weight/layers/c21to12-in9x8x8-k1x1x7-p0x0x3-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 21, 1, 1, 7], pads: [0, 0, 3, 0, 0, 3]}
  inputs:
    dy: {shape: [1, 12, 9, 8, 8], formula: {seed: 368, low: -1, high: 1}}
    x: {shape: [1, 21, 9, 8, 8], formula: {seed: 369, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [12, 21, 1, 1, 7], digest: e133bd4a234a379b428d299ba96fe56204772a3dc173052e2b94dfd7e12ec00b}
- id: conv_grad_weight/layers/c143to32-in38x8-k1x1-s1x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 143, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 32, 38, 4], formula: {seed: 80, low: -2, high: 2}}
    x: {shape: [1, 143, 38, 8], formula: {seed: 81, low: -2, high: 2}, view: channels-last}
  expect: {shape: [32, 143, 1, 1], digest: "7eb1c722563fac2de4f8dba6441e493c812ac10bb652ca9eb03476391e69a7e1"}
- id: conv_grad_weight/layers/n2-g3-c6to3-in69x69-k1x4-s2x1-p0x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 2, 1, 4], strides: [2, 1], pads: [0, 1, 0, 1], groups: 3}
  inputs:
    dy: {shape: [2, 3, 35, 68], formula: {seed: 466, low: -1, high: 1}}
    x: {shape: [2, 6, 69, 69], formula: {seed: 467, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 1, 4], digest: cf023302bee56cb0880e76c7864031749b1ac910887508a45ce32197628ce989}
- id: conv_grad_weight/layers/n17-c47to31-in1x1x16-k1x1x3-s3x3x3-d2x1x2-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 47, 1, 1, 3], strides: [3, 3, 3], dilations: [2, 1, 2]}
  inputs:
    dy: {shape: [17, 31, 1, 1, 4], formula: {seed: 992, low: -3, high: 3}}
    x: {shape: [17, 47, 1, 1, 16], formula: {seed: 993, low: -3, high: 3}, view: transposed}
  expect: {shape: [31, 47, 1, 1, 3], digest: "2cee87ac1fbb6e4d1b09bb5a9fdebb3132f226e3ac0aee03bf3d42650c184c3c"}
- id: conv_grad_weight/layers/n3-c1to37-in130x1-k5x5-p2x2-w-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 37, 130, 1], formula: {seed: 127, low: -3, high: 3}}
    x: {shape: [3, 1, 130, 1], formula: {seed: 128, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [37, 1, 5, 5], digest: "34cb07c4497cea861cf93b0d4a56c8c24386c83f566da49d138b38654877ddc7"}
- id: conv_grad_weight/layers/n3-c3to73-in13x7-k3x3-s2x2-p1x1-w-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [73, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 73, 7, 4], formula: {seed: 745, low: -3, high: 3}, view: offset}
    x: {shape: [3, 3, 13, 7], formula: {seed: 746, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [73, 3, 3, 3], digest: "49e0de2f695d6e5d5797991872b6c3e73c706f2f036d2076179565f60477af7f"}
- id: conv_grad_weight/layers/n8-c160to47-in4x4-k2x2-d2x6-p0x1to0x2-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [47, 160, 2, 2], pads: [0, 1, 0, 2], dilations: [2, 6]}
  inputs:
    dy: {shape: [8, 47, 2, 1], formula: {seed: 859, low: -3, high: 3}}
    x: {shape: [8, 160, 4, 4], formula: {seed: 860, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [47, 160, 2, 2], digest: a4d688b6192eff3f1ac628b763edd44f89c8e908be15719ca42e3f307064f66d}
- id: conv_grad_weight/layers/c69to1-in1x8x69-k1x1x4-p0x0x1-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 69, 1, 1, 4], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 8, 68], formula: {seed: 445, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 69, 1, 8, 69], formula: {seed: 446, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 69, 1, 1, 4], digest: "3468ff18d11e5bd53acd6b094d3b2060d1d4ee12ce9bbe5c4c7f5f14f1b7d173"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in8x8-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 3, 3], formula: {seed: 857, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 48, 8, 8], formula: {seed: 858, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 3], digest: c5b5a92baaef99c15be1d532dfbd6184beed1ddbec96da4d8b57d1c83aaa39ec}
- id: conv_grad_weight/layers/c144to32-in1x3-k3x3-p1x3to1x0-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 144, 3, 3], pads: [1, 3, 1, 0]}
  inputs:
    dy: {shape: [1, 32, 1, 4], formula: {seed: 515, low: -5, high: 5}}
    x: {shape: [1, 144, 1, 3], formula: {seed: 516, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 144, 3, 3], digest: bb8e944e1866b487c4431e6d7f72df6b3d5457f001adca396a4951c1f44f9404}
- id: conv_grad_weight/layers/n8-c1to3-in7x33x13-k5x5x5-d2x2x3-p1x0x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5, 5], pads: [1, 0, 0, 1, 0, 0], dilations: [2, 2, 3]}
  inputs:
    dy: {shape: [8, 3, 1, 25, 1], formula: {seed: 74, low: -8192, high: 8192}}
    x: {shape: [8, 1, 7, 33, 13], formula: {seed: 75, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 1, 5, 5, 5], digest: "015af9e2ff096e9113c690632f3b066b3d15a23ea08825b4c08b8776af4a2acc"}
- id: conv_grad_weight/layers/n8-c4to29-in16x16-k1x4-s2x2-d3x1-p0x1to0x2-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [29, 4, 1, 4], strides: [2, 2], pads: [0, 1, 0, 2], dilations: [3, 1]}
  inputs:
    dy: {shape: [8, 29, 8, 8], formula: {seed: 819, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 4, 16, 16], formula: {seed: 820, low: -1, high: 1}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [29, 4, 1, 4], digest: "1f9b01aeebde505c961631c2442a6b09627e419bb229da09817e4e5b6fbcd341"}
- id: conv_grad_weight/layers/c47to77-in64-k2-s2-p8to3-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [77, 47, 2], strides: [2], pads: [8, 3]}
  inputs:
    dy: {shape: [1, 77, 37], formula: {seed: 524, low: -3, high: 3}}
    x: {shape: [1, 47, 64], formula: {seed: 525, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [77, 47, 2], digest: "5487f9209c770521363534c4718b0173eddaf1b141d17c37411a5815f9b94d68"}
- id: conv_grad_weight/layers/c4to142-in4x4-k4x4-s2x2-p0x0to0x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [142, 4, 4, 4], strides: [2, 2], pads: [0, 0, 0, 4]}
  inputs:
    dy: {shape: [1, 142, 1, 3], formula: {seed: 323, low: -3, high: 3}}
    x: {shape: [1, 4, 4, 4], formula: {seed: 324, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [142, 4, 4, 4], digest: e3aad062fc2a05aee5311403880e0268cb5c353cf6119d0892b451d5b018dfd7}
- id: conv_grad_weight/layers/c3to141-in127x3-k3x3-w-channels-last-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [141, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 141, 125, 1], formula: {seed: 434, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 3, 127, 3], formula: {seed: 435, low: -2, high: 2}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [141, 3, 3, 3], digest: cce9cb59184fea9c635c1841ab66c7c9de652f08bc39d111b1f773f72e7a7d12}
- id: conv_grad_weight/layers/c29to13-in8x7-k7x7-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 29, 7, 7]}
  inputs:
    dy: {shape: [1, 13, 2, 1], data: -1 9 -2 -2 -1 -3 -2 -9 9 -9 -4 -5 5 -2 -6 9 9 9 7 -8 -4 7 -5 -4 -4 -2}
    x: {shape: [1, 29, 8, 7], formula: {seed: 198, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [13, 29, 7, 7], digest: db6cadd672cf0410a0a6dd7dd95899e18d253a660aaf47626d3979734f600db0}
- id: conv_grad_weight/layers/n16-g2-c6to6-in5x29-k1x1-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 3, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 6, 5, 29], formula: {seed: 224, low: -1, high: 1}, view: offset}
    x: {shape: [16, 6, 5, 29], formula: {seed: 225, low: -1, high: 1}}
  expect: {shape: [6, 3, 1, 1], digest: "63b4392c3426b763e7ea3bf911403c318275c5d26aa42335e52645a83065a680"}
- id: conv_grad_weight/layers/c80to1-in2x25-k3x3-s2x2-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 80, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 13], formula: {seed: 969, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 80, 2, 25], formula: {seed: 970, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 80, 3, 3], digest: e2da1a3e4d3a14fcb90b5f84e828e6a0c88dce3b0a681dc957bb7a7dfce85255}
- id: conv_grad_weight/layers/c64to69-in33-k4-p1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 64, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 69, 32], formula: {seed: 748, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 33], formula: {seed: 749, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [69, 64, 4], digest: "328661e951fe0186c2a0e36522b7b6efeb0a96eeb67fda924794d55cbc742d49"}
- id: conv_grad_weight/layers/c39to3-in1x4-k6x6-s4x4-p10x4to0x0-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 39, 6, 6], strides: [4, 4], pads: [10, 4, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 2, 1], formula: {seed: 299, low: -3, high: 3}, view: offset}
    x: {shape: [1, 39, 1, 4], formula: {seed: 300, low: -536870912, high: 536870912}}
  expect: {shape: [3, 39, 6, 6], digest: "8a990ded30058c05a3db83e5667dcfe6bd02be8d6edff9f9cb6058cc84458979"}
- id: conv_grad_weight/layers/n17-c1to4-in15x80-k2x2-s3x3-d2x2-w-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 2, 2], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [17, 4, 5, 26], formula: {seed: 75, low: -1, high: 1}, view: stepped}
    x: {shape: [17, 1, 15, 80], formula: {seed: 76, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [4, 1, 2, 2], digest: ac8ebe348817bae512aef980e323e71759edf4bd4be8405773515b6c237a99c6}
- id: conv_grad_weight/layers/n3-g16-c16to16-in1x1x32-k3x7x3-p1x3x1-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 7, 3], pads: [1, 3, 1, 1, 3, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 1, 32], formula: {seed: 693, low: -3, high: 3}, view: offset}
    x: {shape: [3, 16, 1, 1, 32], formula: {seed: 694, low: -3, high: 3}}
  expect: {shape: [16, 1, 3, 7, 3], digest: "54c9961facd123b3b7c5f1408b26b80360a6ff93e0d40d40c1c7c554de651dbf"}
- id: conv_grad_weight/layers/n8-c64to4-in1x2x44-k1x1x1-p0x0x0to0x1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 64, 1, 1, 1], pads: [0, 0, 0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 4, 1, 3, 45], formula: {seed: 980, low: -1, high: 1}}
    x: {shape: [8, 64, 1, 2, 44], formula: {seed: 981, low: -1, high: 1}}
  expect: {shape: [4, 64, 1, 1, 1], digest: bb9a586314d1c5ca63d105dfebbf2b174bbb1d7d4c66f26c8a0d30d064e98b43}
- id: conv_grad_weight/layers/n3-g2-c2to38-in70x4-k4x3-d2x2-p2x1to2x2-w-channel-slice-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [38, 1, 4, 3], pads: [2, 1, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 38, 68, 3], formula: {seed: 875, low: -1, high: 1}}
    x: {shape: [3, 2, 70, 4], formula: {seed: 876, low: -1, high: 1}, view: offset}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [38, 1, 4, 3], digest: bb4d6f26e7f95f885357c42cb699855105b94e411c5aa72416c02a288ca2c007}
- id: conv_grad_weight/layers/n16-c39to4-in1x1x2-k3x3x3-s3x3x3-p3x1x1to3x1x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 39, 3, 3, 3], strides: [3, 3, 3], pads: [3, 1, 1, 3, 1, 2]}
  inputs:
    dy: {shape: [16, 4, 2, 1, 1], formula: {seed: 370, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16, 39, 1, 1, 2], formula: {seed: 371, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [4, 39, 3, 3, 3], digest: "6cb871ffc1a635be258f4ba1f57ab76f2d62692598e7a9487d824244c49a3d8f"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in32-k7-d6-p2to3-w-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 7], pads: [2, 3], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1], formula: {seed: 816, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [17, 16, 32], formula: {seed: 817, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 7], digest: d83ab69493d3e6b752e58701f57d4dc844e40ce114e3dd1d567a993335108487}
- id: conv_grad_weight/layers/n16-c3to16-in15x15-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 16, 8, 8], formula: {seed: 929, low: -1, high: 1}}
    x: {shape: [16, 3, 15, 15], formula: {seed: 930, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 3, 3, 3], digest: aaf06f23ab5309264351917637b0b8e09fed23b219edbe839f1ebc951a75671b}
- id: conv_grad_weight/layers/g8-c8to8-in130x8-k5x5-s3x3-p2x2-w-padded-rows-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 5, 5], strides: [3, 3], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 44, 3], formula: {seed: 152, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 8, 130, 8], formula: {seed: 153, low: -2, high: 2}, view: transposed}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 1, 5, 5], digest: ecf8e4128831ca74c5d3a35a289d8076c1bba0c5136c44e5e29f2341a78128d7}
- id: conv_grad_weight/layers/n17-c1to3-in132x1-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 3, 132, 1], formula: {seed: 285, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 1, 132, 1], formula: {seed: 286, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3], digest: c10533682adba66e6c2734503ee0a86544f2d88a608d24decc0bbaf778338b7a}
- id: conv_grad_weight/layers/n16-c16to8-in2x32-k3x3-s2x1-d1x3-p1x0to0x0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 16, 3, 3], strides: [2, 1], pads: [1, 0, 0, 0], dilations: [1, 3]}
  inputs:
    dy: {shape: [16, 8, 1, 26], formula: {seed: 968, low: -1, high: 1}}
    x: {shape: [16, 16, 2, 32], formula: {seed: 969, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 16, 3, 3], digest: "17bdbba513e8aa8a58477e21b20ffb650ec839c98bf78395d1431bb4c26682af"}
- id: conv_grad_weight/layers/n3-c41to3-in25x25-k1x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 41, 1, 4]}
  inputs:
    dy: {shape: [3, 3, 25, 22], formula: {seed: 852, low: -1, high: 1}}
    x: {shape: [3, 41, 25, 25], formula: {seed: 853, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 41, 1, 4], digest: "66fe1bf91dba82f4624aff3f9d376dab537601d75d18925e67a82baf4f818554"}
- id: conv_grad_weight/layers/g48-c48to48-in3x8x3-k3x3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 6, 1], formula: {seed: 992, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 48, 3, 8, 3], formula: {seed: 993, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 3, 3], digest: "8121dff90d8adb5faa1037ae6ada1112925af53470ecb376da67d4042da69c12"}
- id: conv_grad_weight/layers/g2-c2to36-in20x95-k7x7-d4x4-p6x6to0x0-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [36, 1, 7, 7], pads: [6, 6, 0, 0], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 36, 2, 77], formula: {seed: 989, low: -2, high: 2}}
    x: {shape: [1, 2, 20, 95], formula: {seed: 990, low: -2, high: 2}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [36, 1, 7, 7], digest: "912ba51f34b4fa4cbbc8b93ca6ebd5399f90ed8e58ccf53ded6f8dc1eb6ed834"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-w-stepped-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 3, 3], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [16, 144, 1, 1], formula: {seed: 557, low: -3, high: 3}}
    x: {shape: [16, 144, 1, 1], formula: {seed: 558, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [144, 1, 3, 3], digest: daa53d8fdeab00106e18906bece379ad8669a13a6beec7138daf381c032ca687}
- id: conv_grad_weight/layers/g48-c48to1824-in2x2-k2x2-s3x3-d2x2-p0x0to1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1824, 1, 2, 2], strides: [3, 3], pads: [0, 0, 1, 1], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 1824, 1, 1], formula: {seed: 409, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 48, 2, 2], formula: {seed: 410, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1824, 1, 2, 2], digest: "555b27d051c272a3a0780b75ab5fd34b7bcc741ff64a8f82a1a5995f231be5c9"}
- id: conv_grad_weight/layers/n16-c3to128-in8x8-k3x3-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 128, 3, 3], formula: {seed: 579, low: -2, high: 2}}
    x: {shape: [16, 3, 8, 8], formula: {seed: 580, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [128, 3, 3, 3], digest: "0ffaa8f77e6bcea75a23ea516c4d0fcdff875ccae5c157856948865f52644c87"}
- id: conv_grad_weight/layers/c64to64-in8x8-k3x3-s2x2-p0x0to1x1-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 956, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 64, 8, 8], formula: {seed: 957, low: -5, high: 5}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [64, 64, 3, 3], digest: "9d60fb2cd615b2682cf6b966f84b517ec7bea373bf8b46f1daf302dd47eedc8a"}
- id: conv_grad_weight/layers/c1to270-in13x13-k3x3-p1x1-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [270, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 270, 13, 13], formula: {seed: 266, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 1, 13, 13], formula: {seed: 267, low: -3, high: 3}}
  expect: {shape: [270, 1, 3, 3], digest: "03a3c7e7f06aa06e3e62eeea1f156d51e5d2e5581db5d7b7b557c1662770280a"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in1x2-k3x3-s3x2-p1x1-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 3, 3], strides: [3, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [3, 129, 1, 1], formula: {seed: 359, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 129, 1, 2], formula: {seed: 360, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [129, 1, 3, 3], digest: a526b6cb287555074f09e23865d31181db1378a87b4a6ef5a23ffd1e4544c252}
- id: conv_grad_weight/layers/c8to32-in17x31-k3x3-p1x1-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 8, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 17, 31], formula: {seed: 809, low: -1, high: 1}}
    x: {shape: [1, 8, 17, 31], formula: {seed: 810, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [32, 8, 3, 3], digest: "7609d4ed8fbf8498b8e5279b6d6d4f459399e52e8ee285ec76405733bad50460"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in8x4-k5x5-s4x4-d3x3-p2x4to3x5
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 5, 5], strides: [4, 4], pads: [2, 4, 3, 5], dilations: [3, 3], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1, 1], formula: {seed: 822, low: -5, high: 5}}
    x: {shape: [17, 16, 8, 4], formula: {seed: 823, low: -5, high: 5}}
  expect: {shape: [16, 1, 5, 5], digest: cfd65ddef92a47e9b647af56273a1f9a0a3cd8ebd9fee60162a2ff75fdbb922d}
- id: conv_grad_weight/layers/n3-g36-c36to36-in12x12-k3x3-s3x3-p1x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [36, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 36}
  inputs:
    dy: {shape: [3, 36, 4, 4], formula: {seed: 178, low: -3, high: 3}}
    x: {shape: [3, 36, 12, 12], formula: {seed: 179, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [36, 1, 3, 3], digest: c8b69a5ab5e28d38a86dfe4694f9ae4229802185727a237a1b6cb4fcf938031a}
- id: conv_grad_weight/layers/n17-g8-c32to128-in7-k5-s3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 4, 5], strides: [3], groups: 8}
  inputs:
    dy: {shape: [17, 128, 1], formula: {seed: 396, low: -8192, high: 8192}}
    x: {shape: [17, 32, 7], formula: {seed: 397, low: -3, high: 3}, view: channels-last}
  expect: {shape: [128, 4, 5], digest: "26b5f0ac9fca3de347cc134114616cb3b3271b6672915bb14b040a8ef42ee257"}
- id: conv_grad_weight/layers/n8-c16to3-in1x268-k4x4-s1x2-d2x2-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 16, 4, 4], strides: [1, 2], pads: [3, 3, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 134], formula: {seed: 820, low: -1, high: 1}}
    x: {shape: [8, 16, 1, 268], formula: {seed: 821, low: -1, high: 1}}
  expect: {shape: [3, 16, 4, 4], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv_grad_weight/layers/c4to64-in1x1x64-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 32], formula: {seed: 797, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 4, 1, 1, 64], formula: {seed: 798, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [64, 4, 4, 4, 4], digest: cbefa0fd8f45c479202c687343cf57f71e7d9319ef0a82feb7f832c24b558312}
- id: conv_grad_weight/layers/g16-c16to16-in14x14-k5x5-s2x2-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 5, 5], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 5, 5], formula: {seed: 949, low: -3, high: 3}}
    x: {shape: [1, 16, 14, 14], formula: {seed: 950, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 1, 5, 5], digest: "5a259e388e3efc77ffe31a7bbe504f44479c83bcbdf11dcd6c03f146c4d27f66"}
- id: conv_grad_weight/layers/n8-c4to45-in16x16-k4x4-s4x4-p2x0to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 4, 4, 4], strides: [4, 4], pads: [2, 0, 1, 0]}
  inputs:
    dy: {shape: [8, 45, 4, 4], formula: {seed: 287, low: -2, high: 2}}
    x: {shape: [8, 4, 16, 16], formula: {seed: 288, low: -2, high: 2}}
  expect: {shape: [45, 4, 4, 4], digest: "994de7075bc6bccb365d981a2300d2641ec0f168be84ad1ae9b827baa53e0400"}
- id: conv_grad_weight/layers/g3-c96to96-in71x1-k2x2-p2x0to0x2-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [96, 32, 2, 2], pads: [2, 0, 0, 2], groups: 3}
  inputs:
    dy: {shape: [1, 96, 72, 2], formula: {seed: 288, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 96, 71, 1], formula: {seed: 289, low: -2, high: 2}, view: offset}
  expect: {shape: [96, 32, 2, 2], digest: "22eb995ff58a0f32ef49b1c7094c0511ebdb90a5a070d436c781ec61c92a4f7d"}
- id: conv_grad_weight/layers/c31to64-in8x64-k4x1-d3x3-p1x1to2x0-x-padded-rows-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 31, 4, 1], pads: [1, 1, 2, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 2, 65], formula: {seed: 74, low: -8192, high: 8192}, view: offset}
    x: {shape: [1, 31, 8, 64], formula: {seed: 75, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [64, 31, 4, 1], digest: "418c62d1b848f8037b3073d03905b4f7fe26d86ec5acb9179fba0e6027275712"}
- id: conv_grad_weight/layers/c1to28-in39x39-k5x5
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 1, 5, 5]}
  inputs:
    dy: {shape: [1, 28, 35, 35], formula: {seed: 533, low: -1, high: 1}}
    x: {shape: [1, 1, 39, 39], formula: {seed: 534, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [28, 1, 5, 5], digest: "6dfbf8fe3368a630bf0496b91bc19a1bd30929facbff6c13c8de79c69e109586"}
- id: conv_grad_weight/layers/n17-c47to69-in1x2-k1x9-s2x2-p0x4to0x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [69, 47, 1, 9], strides: [2, 2], pads: [0, 4, 0, 3]}
  inputs:
    dy: {shape: [17, 69, 1, 1], formula: {seed: 12, low: -536870912, high: 536870912}}
    x: {shape: [17, 47, 1, 2], formula: {seed: 13, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [69, 47, 1, 9], digest: "3e9e407171136f78856b4ace16cbd7a182f71362534dd987d902035c8d4dd69f"}
- id: conv_grad_weight/layers/n8-c3to32-in30x1-k1x4-p1x4to2x2-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 3, 1, 4], pads: [1, 4, 2, 2]}
  inputs:
    dy: {shape: [8, 32, 33, 4], formula: {seed: 440, low: -1, high: 1}}
    x: {shape: [8, 3, 30, 1], formula: {seed: 441, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [32, 3, 1, 4], digest: "173e450f95e39900131289b5f4d964af6e2db0ba674dc26f3c358e1157e09b4b"}
- id: conv_grad_weight/layers/c1to69-in5x51x112-k3x3x3-s3x3x3-d2x4x2-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 1, 3, 3, 3], strides: [3, 3, 3], dilations: [2, 4, 2]}
  inputs:
    dy: {shape: [1, 69, 1, 15, 36], formula: {seed: 1, low: -1, high: 1}}
    x: {shape: [1, 1, 5, 51, 112], formula: {seed: 2, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [69, 1, 3, 3, 3], digest: c79514e28568d941770a299db5d3cd91987dd47c9669fa95c7b3574dcd5fd395}
- id: conv_grad_weight/layers/n41-g16-c48to496-in1x1x3-k1x1x1-s3x2x3-w-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [496, 3, 1, 1, 1], strides: [3, 2, 3], groups: 16}
  inputs:
    dy: {shape: [41, 496, 1, 1, 1], formula: {seed: 431, low: -3, high: 3}, view: transposed}
    x: {shape: [41, 48, 1, 1, 3], formula: {seed: 432, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [496, 3, 1, 1, 1], digest: "062a9f0775aa2ec3908f0cd55fefc87d239d01bf5d3245c4f7b449773943c162"}
- id: conv_grad_weight/layers/c1to132-in16x16-k4x4-p0x0to1x0-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [132, 1, 4, 4], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 132, 14, 13], formula: {seed: 113, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 16, 16], formula: {seed: 114, low: -2, high: 2}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [132, 1, 4, 4], digest: de543886f57a339ac5aa465f7cbc03e1dd8660027b53b12f9004c68804c2fc24}
- id: conv_grad_weight/layers/g8-c128to64-in2x8x4-k2x2x2-s2x2x2-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 2, 2, 2], strides: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 64, 1, 4, 2], formula: {seed: 888, low: -5, high: 5}}
    x: {shape: [1, 128, 2, 8, 4], formula: {seed: 889, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [64, 16, 2, 2, 2], digest: b5e671863df1b40e5c3131d62ffeb36b39a0e0a133cad164988c72d7f46136bb}
- id: conv_grad_weight/layers/n8-g3-c12to9-in1x7x7-k3x3x3-s3x3x3-d2x3x2-p2x3x2-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 4, 3, 3, 3], strides: [3, 3, 3], pads: [2, 3, 2, 2, 3, 2], dilations: [2, 3, 2], groups: 3}
  inputs:
    dy: {shape: [8, 9, 1, 3, 3], formula: {seed: 350, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 12, 1, 7, 7], formula: {seed: 351, low: -3, high: 3}, view: transposed}
  expect: {shape: [9, 4, 3, 3, 3], digest: "6a8bd6e8d7f1b17a49205f8e9ac1d1b6e443c1f8fdd001b4637a72161427eb04"}
- id: conv_grad_weight/layers/c16to32-in1x9x64-k1x9x1-s2x2x2-p0x4x0-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 16, 1, 9, 1], strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 32, 1, 5, 32], formula: {seed: 830, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 1, 9, 64], formula: {seed: 831, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [32, 16, 1, 9, 1], digest: "98a7e562201d76e79789e39972afab92cd549be4b34e6dac2fc042a46b150d71"}
- id: conv_grad_weight/layers/g8-c168to224-in8x3-k1x7-s4x2-d2x2-p0x6-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [224, 21, 1, 7], strides: [4, 2], pads: [0, 6, 0, 6], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 224, 2, 2], formula: {seed: 8, low: -8192, high: 8192}}
    x: {shape: [1, 168, 8, 3], formula: {seed: 9, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [224, 21, 1, 7], digest: "81d51ff9b5fd7232b3010081a433736b976dc3f64e548673f41d8a88edad41fd"}
- id: conv_grad_weight/layers/c32to16-in8x1-k7x7-p3x3-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 32, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 16, 8, 1], formula: {seed: 977, low: -5, high: 5}}
    x: {shape: [1, 32, 8, 1], formula: {seed: 978, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 32, 7, 7], digest: "954066357d41d2b4d4d7387f6327da5b21b71a09ca62dc72a411e9b0915bba5f"}
- id: conv_grad_weight/layers/c45to71-in1x1x57-k1x1x1-s2x2x2-w-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 45, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 71, 1, 1, 29], formula: {seed: 340, low: -8192, high: 8192}, view: offset}
    x: {shape: [1, 45, 1, 1, 57], formula: {seed: 341, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [71, 45, 1, 1, 1], digest: c0c5eb03e6c0e292922e4cd32f3178f571b422a3df274dd6f1bf089e34be5a23}
- id: conv_grad_weight/layers/n16-c47to3-in30-k4-d3-p4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 47, 4], pads: [4, 4], dilations: [3]}
  inputs:
    dy: {shape: [16, 3, 29], formula: {seed: 355, low: -3, high: 3}}
    x: {shape: [16, 47, 30], formula: {seed: 356, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 47, 4], digest: "92275046831d198e361e7375992adb71a4186396522d3a9b821d33e9d1199ff8"}
- id: conv_grad_weight/layers/c64to16-in1x64-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 64, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 16, 1, 32], formula: {seed: 141, low: -3, high: 3}}
    x: {shape: [1, 64, 1, 64], formula: {seed: 142, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 64, 5, 5], digest: "4900838a13ae09347e9e148585726e7de5028ae7d0ee2524f4a544e8133ef13f"}
- id: conv_grad_weight/layers/n16-g4-c12to12-in4x13-k7x7-s4x4-d2x2-p4x6to5x6-w-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 3, 7, 7], strides: [4, 4], pads: [4, 6, 5, 6], dilations: [2, 2], groups: 4}
  inputs:
    dy: {shape: [16, 12, 1, 4], formula: {seed: 100, low: -8192, high: 8192}}
    x: {shape: [16, 12, 4, 13], formula: {seed: 101, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [12, 3, 7, 7], digest: "516a5e6617ce4a141db0d2be7d5cb7d3614a7b6bfcd2cd2d369b083c497a0ebd"}
- id: conv_grad_weight/layers/g132-c132to396-in14x3-k8x3-d2x2-p0x1to1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [396, 1, 8, 3], pads: [0, 1, 1, 1], dilations: [2, 2], groups: 132}
  inputs:
    dy: {shape: [1, 396, 1, 1], formula: {seed: 936, low: -536870912, high: 536870912}}
    x: {shape: [1, 132, 14, 3], formula: {seed: 937, low: -3, high: 3}}
  expect: {shape: [396, 1, 8, 3], digest: "6b74d20c27a5b0fe1e74f70965944a898718c7ee1f9beefc64ea84cf273761b7"}
- id: conv_grad_weight/layers/g129-c129to129-in67x3-k3x3-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [129, 1, 3, 3], strides: [2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 33, 1], formula: {seed: 363, low: -3, high: 3}}
    x: {shape: [1, 129, 67, 3], formula: {seed: 364, low: -3, high: 3}}
  expect: {shape: [129, 1, 3, 3], digest: "19cac49111f8b49629d9a70806470f520a23c5474a37fccf4dfcce50c31deb79"}
- id: conv_grad_weight/layers/g9-c9to9-in11x64-k3x3-s2x2-w-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 31], formula: {seed: 801, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 9, 11, 64], formula: {seed: 802, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [9, 1, 3, 3], digest: "2880da61cbfbcd0e6e2f77e917cf1fb3a6d6235207a6be00367800321218f9f3"}
- id: conv_grad_weight/layers/n16-c1to1-in5x2x64-k1x4x1-d6x6x6-p0x9x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 4, 1], pads: [0, 9, 0, 0, 9, 0], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [16, 1, 5, 2, 64], formula: {seed: 173, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 1, 5, 2, 64], formula: {seed: 174, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 4, 1], data: 0 0 0 0}
- id: conv_grad_weight/layers/n17-c1to3-in2x263-k1x1-s1x3-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 1, 1], strides: [1, 3]}
  inputs:
    dy: {shape: [17, 3, 2, 88], formula: {seed: 512, low: -1, high: 1}}
    x: {shape: [17, 1, 2, 263], formula: {seed: 513, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1, 1], data: 0 30 -54}
- id: conv_grad_weight/layers/c3to264-in2x2-k1x1-s3x3-w-offset-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [264, 3, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 264, 1, 1], formula: {seed: 929, low: -9, high: 9}, view: stepped}
    x: {shape: [1, 3, 2, 2], data: 4 8 2 -7 -5 5 3 1 2 8 -2 1}
  out: {view: offset}
  expect: {shape: [264, 3, 1, 1], digest: "76fd946ba8a15c6a7858aabbe0f2fea17a38932a48e2644c59828dfde4d79142"}
- id: conv_grad_weight/layers/n16-g4-c12to308-in13-k5-s5-p2-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [308, 3, 5], strides: [5], pads: [2, 2], groups: 4}
  inputs:
    dy: {shape: [16, 308, 3], formula: {seed: 589, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 12, 13], formula: {seed: 590, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [308, 3, 5], digest: "238f6105c1ad2bee5cb157240d20d77e18bbf18e8e527740dc2e873ea4cabbc9"}
- id: conv_grad_weight/layers/c96to3-in1x13x13-k3x3x3-s4x4x4-d4x4x4-p4x4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 96, 3, 3, 3], strides: [4, 4, 4], pads: [4, 4, 4, 4, 4, 4], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 4, 4], formula: {seed: 224, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 96, 1, 13, 13], formula: {seed: 225, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 96, 3, 3, 3], digest: "76c15b3de98d5893592f2ed6bafae0862a131dcb4d9c79f58c319081bdb7c60b"}
- id: conv_grad_weight/layers/g2-c64to6-in30x30-k1x4-x-stepped-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [6, 32, 1, 4], groups: 2}
  inputs:
    dy: {shape: [1, 6, 30, 27], formula: {seed: 259, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 64, 30, 30], formula: {seed: 260, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [6, 32, 1, 4], digest: "2e28b9f9c6b47ad21e97cb951879ddf8bf6a859ec44bbf309a606bdc52731b3b"}
- id: conv_grad_weight/layers/n8-g2-c58to58-in2x29-k2x2-s3x3-d6x6-p3x3-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [58, 29, 2, 2], strides: [3, 3], pads: [3, 3, 3, 3], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [8, 58, 1, 10], formula: {seed: 12, low: -3, high: 3}}
    x: {shape: [8, 58, 2, 29], formula: {seed: 13, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [58, 29, 2, 2], digest: aa8261add313ccec16bad45c00aa2de9d0dfe3877d4696226602c189ec00a083}
- id: conv_grad_weight/layers/g9-c9to36-in6x52-k5x5-d2x2-p0x0to3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [36, 1, 5, 5], pads: [0, 0, 3, 3], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 36, 1, 47], formula: {seed: 864, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 9, 6, 52], formula: {seed: 865, low: -3, high: 3}, view: channels-last}
  expect: {shape: [36, 1, 5, 5], digest: "7eb0cb10aa9c6102709463e30c9a2683e785e590080191c6a945324dfcc043a4"}
- id: conv_grad_weight/layers/c32to64-in8x3-k4x4-p1x1-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 7, 2], formula: {seed: 199, low: -5, high: 5}, view: offset}
    x: {shape: [1, 32, 8, 3], formula: {seed: 200, low: -5, high: 5}}
  expect: {shape: [64, 32, 4, 4], digest: d91b9adb9e35ff7d471e59f9e45689222a331706be69445bf6e2292ade163509}
- id: conv_grad_weight/layers/n3-c257to32-in2x2-k1x1-s3x3-p0x4to3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 257, 1, 1], strides: [3, 3], pads: [0, 4, 3, 3]}
  inputs:
    dy: {shape: [3, 32, 2, 3], formula: {seed: 597, low: -3, high: 3}}
    x: {shape: [3, 257, 2, 2], formula: {seed: 598, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 257, 1, 1], digest: "8d79f3966ca57c37fb086844e2536919235336676418fd08bbc2a99d19743f2a"}
- id: conv_grad_weight/layers/c1to320-in1x60-k3x3-s2x2-p1x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [320, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 320, 1, 30], formula: {seed: 771, low: -3, high: 3}}
    x: {shape: [1, 1, 1, 60], formula: {seed: 772, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [320, 1, 3, 3], digest: "77e127bfe0890eb40c60db92235946e7e096836e5f681dfb09272c45818fb990"}
- id: conv_grad_weight/layers/g129-c129to129-in8x8-k5x5-s2x2-p2x2-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [129, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 4, 4], formula: {seed: 623, low: -3, high: 3}}
    x: {shape: [1, 129, 8, 8], formula: {seed: 624, low: -8192, high: 8192}, view: offset}
  expect: {shape: [129, 1, 5, 5], digest: "8935325a33236c8f666a3f3c9ade3767256027835be3a1861977fdc900941a0f"}
- id: conv_grad_weight/layers/c16to64-in71x20-k3x3-s4x4-p0x4to4x4-x-offset-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 3, 3], strides: [4, 4], pads: [0, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 64, 19, 7], formula: {seed: 920, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 16, 71, 20], formula: {seed: 921, low: -2, high: 2}, view: offset}
  expect: {shape: [64, 16, 3, 3], digest: "64c9e57802d939f9396166009271e286f7853448f11aba958f975484d0beaf76"}
- id: conv_grad_weight/layers/g48-c48to48-in14x14-k1x1-s3x3-w-offset-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 1], strides: [3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 5, 5], formula: {seed: 611, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 14, 14], formula: {seed: 612, low: -3, high: 3}, view: transposed}
  out: {view: offset, fill: finite}
  expect: {shape: [48, 1, 1, 1], digest: "2a69ca15a677537a26a947f95a750354cdfa7333b5803456f5d8867db20196bd"}
- id: conv_grad_weight/layers/g16-c16to64-in4x80-k1x1-s3x1-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 1], strides: [3, 1], groups: 16}
  inputs:
    dy: {shape: [1, 64, 2, 80], formula: {seed: 624, low: -8192, high: 8192}, view: offset}
    x: {shape: [1, 16, 4, 80], formula: {seed: 625, low: -3, high: 3}}
  expect: {shape: [64, 1, 1, 1], digest: d37acc9ad5c8e2b4f389cd7dba279176ec7a3258a1d9979935a8b9b5fd1be674}
- id: conv_grad_weight/layers/n2-c8to1-in34x47-k10x3-s2x2-d2x1-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 8, 10, 3], strides: [2, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [2, 1, 8, 23], formula: {seed: 310, low: -1, high: 1}}
    x: {shape: [2, 8, 34, 47], formula: {seed: 311, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 8, 10, 3], digest: d547b941e5416d0015452c55c587766d576e4bf1ab20b68c08688b4b9c955fed}
- id: conv_grad_weight/layers/n3-c32to31-in8x128-k1x1-s3x3-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 32, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 31, 3, 43], formula: {seed: 290, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 32, 8, 128], formula: {seed: 291, low: -1, high: 1}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [31, 32, 1, 1], digest: f9037a8e5443da4cd66901a27dc0012853b72e2857d4b57ef21cdff58c7b0211}
- id: conv_grad_weight/layers/n2-g16-c16to16-in14x14-k3x3-p1x1-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 14, 14], formula: {seed: 818, low: -536870912, high: 536870912}}
    x: {shape: [2, 16, 14, 14], formula: {seed: 819, low: -3, high: 3}, view: offset}
  expect: {shape: [16, 1, 3, 3], digest: a356189726b5541cd5a7795b9f208eefaeb029871ed1b0fa2c5d3901fc1cab01}
- id: conv_grad_weight/layers/g3-c213to87-in1x3-k1x3-d6x2-p0x2-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [87, 71, 1, 3], pads: [0, 2, 0, 2], dilations: [6, 2], groups: 3}
  inputs:
    dy: {shape: [1, 87, 1, 3], formula: {seed: 14, low: -5, high: 5}, view: offset}
    x: {shape: [1, 213, 1, 3], formula: {seed: 15, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [87, 71, 1, 3], digest: cb60f6ae544711008a4a117ac5ad6a558e86c8c514103f9129eb56f7ad671b8b}
- id: conv_grad_weight/layers/n16-g2-c2to2-in28x28-k3x3-s1x2-d2x2-p2x1to2x2-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [1, 2], pads: [2, 1, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 28, 14], formula: {seed: 338, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 2, 28, 28], formula: {seed: 339, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "416c9bd26e0f3af8650f3c1d09ccb0cce0b0ede1c5c25970e20dadd5f9c07a1a"}
- id: conv_grad_weight/layers/g2-c2to2-in1x34x40-k3x3x3-p1x1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 34, 40], formula: {seed: 847, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 2, 1, 34, 40], formula: {seed: 848, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 3, 3, 3], digest: c1c5818abeadc909c8b7ec849a5ef7d18e459403b72fab8c4a35eb7364e8b87e}
- id: conv_grad_weight/layers/n17-c256to44-in1x1-k1x1-s3x1-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [44, 256, 1, 1], strides: [3, 1]}
  inputs:
    dy: {shape: [17, 44, 1, 1], formula: {seed: 59, low: -3, high: 3}, view: channel-slice}
    x: {shape: [17, 256, 1, 1], formula: {seed: 60, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [44, 256, 1, 1], digest: ad75d7a2578cff4b0904501ef0a1941a53200a098d60a2610d75eda2df66afe2}
- id: conv_grad_weight/layers/n3-c8to28-in8x5-k7x7-s2x2-p3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [28, 8, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 28, 4, 3], formula: {seed: 714, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 8, 8, 5], formula: {seed: 715, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [28, 8, 7, 7], digest: "44a3c4a2c69e7cb46e55aec986fd0879cc602686476e6d787f5f3556452bdfef"}
- id: conv_grad_weight/layers/n2-c1to1-in12x45-k7x7-p3x3-w-padded-rows-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [2, 1, 12, 45], formula: {seed: 94, low: -1, high: 1}, view: transposed}
    x: {shape: [2, 1, 12, 45], formula: {seed: 95, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 1, 7, 7], digest: "553865d20e6483b44e2e5d4ce7f03043bd21e0e4a1cccc84548ff8f47ce861c6"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x144-k3x3-p1x0to1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3, 3], pads: [1, 0, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 143], formula: {seed: 275, low: -1, high: 1}}
    x: {shape: [3, 33, 1, 144], formula: {seed: 276, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 3, 3], digest: "01bead4a9f86156135326dcccf6c0c63f2c19d2bf3e35b5a8cd1e5d82bfed7e9"}
- id: conv_grad_weight/layers/n2-c1to31-in8x134-k7x7-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 1, 7, 7]}
  inputs:
    dy: {shape: [2, 31, 2, 128], formula: {seed: 593, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 1, 8, 134], formula: {seed: 594, low: -536870912, high: 536870912}}
  expect: {shape: [31, 1, 7, 7], digest: "0f4c2242e0356e21bac942b62adbe6c6c6bfdfe376eea46ee832c69b2b608894"}
- id: conv_grad_weight/layers/n2-c28to39-in8x69-k1x1-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [39, 28, 1, 1]}
  inputs:
    dy: {shape: [2, 39, 8, 69], formula: {seed: 744, low: -1, high: 1}, view: padded-rows}
    x: {shape: [2, 28, 8, 69], formula: {seed: 745, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [39, 28, 1, 1], digest: a52362788f9a2a8e883a16fd9df35fc744b99d07cdf637913e11d5eee32adf62}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x47-k5x5-p2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 5, 5], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 47], formula: {seed: 601, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 16, 1, 47], formula: {seed: 602, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 5, 5], digest: "6dba324977556462eeb7e88747f2bfe11ee0876c29d05bbde846833354dbf9ac"}
- id: conv_grad_weight/layers/g2-c2to2-in14x404-k5x3-s3x3-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 5, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 4, 134], formula: {seed: 128, low: -1, high: 1}}
    x: {shape: [1, 2, 14, 404], formula: {seed: 129, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [2, 1, 5, 3], digest: "903ae4eb6457b90e2634a214a147cf5c1ee12a3e714fd6c68a8c5605f40f5090"}
- id: conv_grad_weight/layers/n3-c261to1-in2x2-k3x3-p0x1to1x0-w-transposed-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 261, 3, 3], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [3, 1, 1, 1], formula: {seed: 710, low: -8192, high: 8192}}
    x: {shape: [3, 261, 2, 2], formula: {seed: 711, low: -3, high: 3}, view: offset}
  out: {view: transposed}
  expect: {shape: [1, 261, 3, 3], digest: "5a6856b9fe27c0e2b3c43c30f3c46615118590f836c6b92fc3311a031e8d50b2"}
- id: conv_grad_weight/layers/n16-c3to134-in3x3-k3x3-s2x2-p1x1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [134, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 134, 2, 2], formula: {seed: 665, low: -3, high: 3}}
    x: {shape: [16, 3, 3, 3], formula: {seed: 666, low: -3, high: 3}, view: stepped}
  expect: {shape: [134, 3, 3, 3], digest: "89be18d02d19cd138847d5548c5c3ba7693e59cc002a81ba435eb1ede4a88703"}
- id: conv_grad_weight/layers/c3to1-in23x24x2-k4x4x4-s2x2x2-p1x1x1-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 3, 4, 4, 4], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 11, 12, 1], formula: {seed: 544, low: -2, high: 2}}
    x: {shape: [1, 3, 23, 24, 2], formula: {seed: 545, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 4, 4, 4], digest: "9e4be9a879ebc33bc71f3364b46d7372a17b56f1b91be1aa9be37d85cfb6d315"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x1x71-k1x3x6-s3x3x3-d2x2x2-p0x2x5-w-padded-rows-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 3, 6], strides: [3, 3, 3], pads: [0, 2, 5, 0, 2, 5], dilations: [2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 1, 24], formula: {seed: 384, low: -8192, high: 8192}, view: transposed}
    x: {shape: [16, 9, 1, 1, 71], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [9, 1, 1, 3, 6], digest: "57dac7ef064d0d26a9fbe87a27b97656d5fc0faab2bee21298eb463fe2461c66"}
- id: conv_grad_weight/layers/c13to3-in8x23-k5x5-p2x2-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 13, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 8, 23], formula: {seed: 202, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 13, 8, 23], formula: {seed: 203, low: -2, high: 2}}
  expect: {shape: [3, 13, 5, 5], digest: "12908eaae1558cc71d84278eabc4f21ed24621ca9b255ed310fa4b101dd52abd"}
- id: conv_grad_weight/layers/c32to3-in1x48-k7x7-p3x3-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 48], formula: {seed: 541, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 32, 1, 48], formula: {seed: 542, low: -8192, high: 8192}}
  expect: {shape: [3, 32, 7, 7], digest: "93532f2d0b4a53d8a403e26929f8adc342cb8c705364ec6e245d4e028de4978f"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in32x32-k1x1-s1x3-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], strides: [1, 3], groups: 16}
  inputs:
    dy: {shape: [3, 16, 32, 11], formula: {seed: 12, low: -1, high: 1}}
    x: {shape: [3, 16, 32, 32], formula: {seed: 13, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "0e32ee93dc63f5eebcc429dd93f0048b89638f1a0d1f52fbe2abce5dffa65b95"}
- id: conv_grad_weight/layers/n17-c1to265-in1x1-k7x7-s2x2-p3x3-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [265, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 265, 1, 1], formula: {seed: 901, low: -3, high: 3}}
    x: {shape: [17, 1, 1, 1], formula: {seed: 902, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [265, 1, 7, 7], digest: "122c72ea91aa333b00ae76d99692454da4bc97f3267fe231d74bb6a8bd4c9d97"}
- id: conv_grad_weight/layers/g2-c2to6-in15x263-k3x3-s2x2-d4x4-p1x0to1x1-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [6, 1, 3, 3], strides: [2, 2], pads: [1, 0, 1, 1], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 6, 5, 128], formula: {seed: 959, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 2, 15, 263], formula: {seed: 960, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [6, 1, 3, 3], digest: "2e9b1d5fc57e93ddef08bf39a51937fc69dc0dc9a749df12bac57b1dd3780e95"}
- id: conv_grad_weight/layers/g144-c144to576-in8x8-k1x1-s2x3-w-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [576, 1, 1, 1], strides: [2, 3], groups: 144}
  inputs:
    dy: {shape: [1, 576, 4, 3], formula: {seed: 556, low: -5, high: 5}}
    x: {shape: [1, 144, 8, 8], formula: {seed: 557, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [576, 1, 1, 1], digest: df1e8f881d40b17ccba93bed09d0775f801cb31b3858ebfc15c652f1ef71ac7a}
- id: conv_grad_weight/layers/n3-c3to3-in20x3x36-k2x2x2-s1x4x1-d2x2x6-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 2, 2, 2], strides: [1, 4, 1], dilations: [2, 2, 6]}
  inputs:
    dy: {shape: [3, 3, 18, 1, 30], formula: {seed: 741, low: -1, high: 1}, view: stepped}
    x: {shape: [3, 3, 20, 3, 36], formula: {seed: 742, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 3, 2, 2, 2], digest: "4360b3a3a2d7a5fada7bf3099c2a88d4d25e89a79ee253fac36e276dd31066c1"}
- id: conv_grad_weight/layers/c192to3-in1x33x2-k1x1x1-s2x2x2-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 192, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 17, 1], formula: {seed: 72, low: -5, high: 5}}
    x: {shape: [1, 192, 1, 33, 2], formula: {seed: 73, low: -5, high: 5}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 192, 1, 1, 1], digest: "5f096237fd582a5920e58772cc4c3a264802783c872c997c55703691a80a606c"}
- id: conv_grad_weight/layers/n16-c64to32-in13-k6-d2-x-transposed-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 64, 6], dilations: [2]}
  inputs:
    dy: {shape: [16, 32, 3], formula: {seed: 705, low: -3, high: 3}, view: offset}
    x: {shape: [16, 64, 13], formula: {seed: 706, low: -3, high: 3}, view: transposed}
  expect: {shape: [32, 64, 6], digest: "14e70a272c324ea497daab13ef3484df50f93c834a3b53f94682c2e5d1a5fa43"}
- id: conv_grad_weight/layers/g2-c2to140-in16x43-k7x7-d3x3-p1x4to2x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 1, 7, 7], pads: [1, 4, 2, 3], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 140, 1, 32], formula: {seed: 260, low: -8192, high: 8192}}
    x: {shape: [1, 2, 16, 43], formula: {seed: 261, low: -3, high: 3}, view: channels-last}
  expect: {shape: [140, 1, 7, 7], digest: "228e6b83f7a8f72f6db9fd76e12b3742437fa55dfbbfa1408104541e823e4661"}
- id: conv_grad_weight/layers/n16-c3to1-in1x45-k1x1-s2x2-w-channel-slice-x-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 23], formula: {seed: 330, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16, 3, 1, 45], formula: {seed: 331, low: -3, high: 3}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 1, 1], data: 1124364692 777824563 -6917464040}
- id: conv_grad_weight/layers/c64to3-in4x13x13-k4x1x1-s4x1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 4, 1, 1], strides: [4, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 13, 13], formula: {seed: 442, low: -536870912, high: 536870912}}
    x: {shape: [1, 64, 4, 13, 13], formula: {seed: 443, low: -3, high: 3}}
  expect: {shape: [3, 64, 4, 1, 1], digest: d6fbc29a70d96a02236571a659ad02bec46575c45c8edcac5c6b883bca8dd83f}
- id: conv_grad_weight/layers/g2-c58to32-in2x14x14-k1x3x1-s1x3x1-p0x1x0-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 29, 1, 3, 1], strides: [1, 3, 1], pads: [0, 1, 0, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 32, 2, 5, 14], formula: {seed: 745, low: -2, high: 2}, view: transposed}
    x: {shape: [1, 58, 2, 14, 14], formula: {seed: 746, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [32, 29, 1, 3, 1], digest: "2ce0d4592670cf45dda659fdc3c65f067461566aa06f8f6216ee10bf85fa77d2"}
- id: conv_grad_weight/layers/g2-c16to34-in39x32-k3x3-s2x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [34, 8, 3, 3], strides: [2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 34, 19, 30], formula: {seed: 514, low: -1, high: 1}}
    x: {shape: [1, 16, 39, 32], formula: {seed: 515, low: -1, high: 1}}
  expect: {shape: [34, 8, 3, 3], digest: cb5d4283d419eb89d06acd94a7f3446d40274244696943faa23b87f6e3c2b0ba}
- id: conv_grad_weight/layers/c32to80-in2x61-k3x3-s4x4-d3x4-p3x4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 32, 3, 3], strides: [4, 4], pads: [3, 4, 3, 4], dilations: [3, 4]}
  inputs:
    dy: {shape: [1, 80, 1, 16], formula: {seed: 179, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 2, 61], formula: {seed: 180, low: -8192, high: 8192}}
  expect: {shape: [80, 32, 3, 3], digest: a21a70125434196374af7aec34d9eb289c95f3b076f171bf3cbfc6d91ad584ef}
- id: conv_grad_weight/layers/g2-c128to78-in43x3-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [78, 64, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 78, 43, 3], formula: {seed: 87, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 128, 43, 3], formula: {seed: 88, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [78, 64, 1, 1], digest: db390b67e81523e72d8b5c6c6a43b4d5cd81073ec20b95a6cc90c9df4d78c15d}
- id: conv_grad_weight/layers/n17-g48-c48to48-in2x4-k3x3-p1x0to0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], pads: [1, 0, 0, 1], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1, 3], formula: {seed: 286, low: -3, high: 3}}
    x: {shape: [17, 48, 2, 4], formula: {seed: 287, low: -3, high: 3}}
  expect: {shape: [48, 1, 3, 3], digest: "44925b6d106290ec7aada0e7d875b2326bc322e283d2a626be043c078096fb49"}
- id: conv_grad_weight/layers/c256to1-in1x31-k2x2-p1x1-w-transposed-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 256, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 32], formula: {seed: 745, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 256, 1, 31], formula: {seed: 746, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 256, 2, 2], digest: "6e8b1ac5d3a9e0adcfc695e0eea1d399658fefce74081f56014b1a6bf9847b8f"}
- id: conv_grad_weight/layers/c16to32-in1x38-k7x7-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 16, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 38], formula: {seed: 49, low: -3, high: 3}}
    x: {shape: [1, 16, 1, 38], formula: {seed: 50, low: -3, high: 3}}
  expect: {shape: [32, 16, 7, 7], digest: "8d611ea7eee4faa6efd05bc48c92ec8ef2b3622291e1c5a72683fa31b36cba12"}
- id: conv_grad_weight/layers/g2-c6to128-in260x4-k2x2-s2x1-p0x0to0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 3, 2, 2], strides: [2, 1], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 128, 130, 4], formula: {seed: 574, low: -1, high: 1}}
    x: {shape: [1, 6, 260, 4], formula: {seed: 575, low: -1, high: 1}}
  expect: {shape: [128, 3, 2, 2], digest: bdbf977df189f0035caf823cd661e874430919fc1223bf4a0cfa167e67915aeb}
- id: conv_grad_weight/layers/c8to64-in30x4-k2x2-d3x3-p0x9-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 8, 2, 2], pads: [0, 9, 0, 9], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 27, 19], formula: {seed: 91, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 30, 4], formula: {seed: 92, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 8, 2, 2], digest: bb6c99fdf1f6bd2c60c80627f1caddbba0da4af21f7a62a66dca7a2b71ede53d}
- id: conv_grad_weight/layers/g2-c128to2-in5x21-k3x3-s2x2-d4x4-p10x10-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 64, 3, 3], strides: [2, 2], pads: [10, 10, 10, 10], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 9, 17], formula: {seed: 16, low: -2, high: 2}, view: offset}
    x: {shape: [1, 128, 5, 21], formula: {seed: 17, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [2, 64, 3, 3], digest: fc17ee1bbaa8ecd68f155d8eb5673a4e05ba11b671c129589d8e0c72a9de55a8}
- id: conv_grad_weight/layers/g8-c8to8-in8x21-k5x5-p2x2-w-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 5, 5], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 8, 21], formula: {seed: 485, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 8, 8, 21], formula: {seed: 486, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [8, 1, 5, 5], digest: "1caecb3197a8ec88a6a74cff6e45b07fa36b309f5e1f7b99040b9a0235cfb566"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in71x1-k1x1-s5x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], strides: [5, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 15, 1], formula: {seed: 681, low: -3, high: 3}}
    x: {shape: [16, 16, 71, 1], formula: {seed: 682, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 1, 1, 1], digest: "842f0eed9a3175f3a41e6d4ee25bf5cc6ebb5cd34b90bb61796cce4f8a0da2cf"}
- id: conv_grad_weight/layers/c16to64-in65x48-k1x4-s2x2-p1x0to0x0-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 16, 1, 4], strides: [2, 2], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 64, 33, 23], formula: {seed: 958, low: -1, high: 1}}
    x: {shape: [1, 16, 65, 48], formula: {seed: 959, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [64, 16, 1, 4], digest: "73d0dcd2593976d606cdb32400193eaf17056ed94c4cdfd6e9b90584df4408c6"}
- id: conv_grad_weight/layers/g2-c56to2-in43x32-k8x8-d6x6-p0x18-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 28, 8, 8], pads: [0, 18, 0, 18], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 26], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 56, 43, 32], formula: {seed: 842, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [2, 28, 8, 8], digest: f67f7d943545163663a7ae018cc7b5599778a55b593c85f1db2006a7ad501c93}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x12-k3x3-p1x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 3], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 12], formula: {seed: 788, low: -3, high: 3}}
    x: {shape: [8, 33, 1, 12], formula: {seed: 789, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3, 3], digest: "2286e437edd745ecc2cb133503cb24158f1b5125c43391086c43ca0567c6687a"}
- id: conv_grad_weight/layers/n3-c69to160-in1x10x10-k1x1x1-s3x2x3-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [160, 69, 1, 1, 1], strides: [3, 2, 3]}
  inputs:
    dy: {shape: [3, 160, 1, 5, 4], formula: {seed: 741, low: -3, high: 3}}
    x: {shape: [3, 69, 1, 10, 10], formula: {seed: 742, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [160, 69, 1, 1, 1], digest: e603c53b5b4cbf8ccd9ed4485adede50851bd3c10ab628bce75d657ff149cdd3}
- id: conv_grad_weight/layers/n3-c1to256-in1x45-k1x3-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 1, 1, 3]}
  inputs:
    dy: {shape: [3, 256, 1, 43], formula: {seed: 123, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 1, 1, 45], formula: {seed: 124, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [256, 1, 1, 3], digest: "24cd37ed5097e7e08d17d40b1d3c9ee7bc236c27e18accc25baaa26d118be3fb"}
- id: conv_grad_weight/layers/n3-c1to272-in2x2x32-k2x2x2-p0x0x0to0x0x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [272, 1, 2, 2, 2], pads: [0, 0, 0, 0, 0, 2]}
  inputs:
    dy: {shape: [3, 272, 1, 1, 33], formula: {seed: 198, low: -8192, high: 8192}}
    x: {shape: [3, 1, 2, 2, 32], formula: {seed: 199, low: -3, high: 3}, view: channels-last}
  expect: {shape: [272, 1, 2, 2, 2], digest: "2722db4c0f96e3c6f681bad7794601547e4b33e263d0cb487cd328e2017cf3c6"}
- id: conv_grad_weight/layers/n8-g2-c18to2-in8x32-k3x4-p1x0to0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 9, 3, 4], pads: [1, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 7, 30], formula: {seed: 483, low: -1, high: 1}}
    x: {shape: [8, 18, 8, 32], formula: {seed: 484, low: -1, high: 1}}
  expect: {shape: [2, 9, 3, 4], digest: "168be6de690278079aeeeb628ca8e671c4f114332c4db3d40119b8e0362c0435"}
