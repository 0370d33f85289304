# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_input
tags: [layers]
since: 2
cases:
- id: conv_grad_input/layers/g144-c144to144-in4-k3-s3-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: &c1 [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,144,4], strides: [3], groups: 144}
  inputs:
    dy: {shape: [1,144,1], formula: &f1 {seed: 5, low: -3, high: 3}, view: channels-last}
    w: {shape: [144,1,3], formula: &f2 {seed: 6, low: -536870912, high: 536870912}, view: channel-slice}
  out: &o1 {view: padded-rows}
  expect: {shape: [1,144,4], digest: "5206907e34d5966f9c95e669d657d567eed4eaa84710edb6beb534e38bc64de5"}
- id: conv_grad_input/layers/c64to44-in8x3-k3x3-s4x2-d3x3-p3x3-x-stepped
  clauses: &c2 [conv_grad_input.sum, memory.views]
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,8,3], strides: [4,2], pads: [3,3,3,3], dilations: [3,3]}
  inputs:
    dy: {shape: [1,44,2,2], formula: &f3 {seed: 5, low: -1, high: 1}}
    w: {shape: [44,64,3,3], formula: &f4 {seed: 6, low: -1, high: 1}}
  out: &o2 {view: stepped}
  expect: {shape: [1,64,8,3], digest: ed1b7159b9e7138a1ddb755575ef4b5bf0722ec2a62808ad9c725534fed089b4}
- id: conv_grad_input/layers/n9-c1to144-in17x1x25-k9x1x9-d2x1x3-w-offset
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [9,1,17,1,25], dilations: [2,1,3]}
  inputs:
    dy: {shape: [9,144,1,1,1], formula: &f5 {seed: 1, low: -1, high: 1}}
    w: {shape: [144,1,9,1,9], formula: &f6 {seed: 2, low: -1, high: 1}, view: offset}
  expect: {shape: [9,1,17,1,25], digest: ceb687f3bcdbe9babca6b6e0a7fd0cc134a2d71679e690fdda88ba2ee1ca8c1e}
- id: conv_grad_input/layers/n9-g144-c144to144-in1x17-k1x5-s1x5-w-transposed-x-stepped
  clauses: &c3 [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  dtypes: [float16]
  attrs: {x_shape: [9,144,1,17], strides: [1,5], groups: 144}
  inputs:
    dy: {shape: [9,144,1,3], formula: &f7 {seed: 5, low: -5, high: 5}}
    w: {shape: [144,1,1,5], formula: &f8 {seed: 6, low: -5, high: 5}, view: transposed}
  out: *o2
  expect: {shape: [9,144,1,17], digest: "7c96d1b429a93c2ffdb5a29dfd05fedf55a9ba7b08cd8f97a3d8ccf9d28132e7"}
- id: conv_grad_input/layers/c3to64-in66x128-k3x3-s3x3-p1x4to1x1-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,66,128], strides: [3,3], pads: [1,4,1,1]}
  inputs:
    dy: {shape: [1,64,22,44], formula: &f9 {seed: 0, low: -1, high: 1}}
    w: {shape: [64,3,3,3], formula: *f5, view: channel-slice}
  out: &o3 {fill: finite}
  expect: {shape: [1,3,66,128], digest: bc86e792c6f82b98af4fa1b79a6aad14eaa4a9ebb577fb3e7bcca2f3213bffec}
- id: conv_grad_input/layers/c1to64-in4x133-k7x7-s2x2-p2x0-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,4,133], strides: [2,2], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [1,64,1,64], formula: *f3, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f4}
  expect: {shape: [1,1,4,133], digest: c0db8805600a4de776078744c5382de3a40ed1f13cf4c944f93cafba3d33a67a}
- id: conv_grad_input/layers/g10-c10to10-in1x33x11-k1x1x1-s3x3x3-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,10,1,33,11], strides: [3,3,3], groups: 10}
  inputs:
    dy: {shape: [1,10,1,11,4], formula: &f10 {seed: 2, low: -9, high: 9}, view: offset}
    w: {shape: [10,1,1,1,1], data: -5 9 9 -6 9 -4 -5 -1 -1 3}
  out: *o1
  expect: {shape: [1,10,1,33,11], digest: b059f069527b61f1c617ff68e17cfa805c310995bced45aa6ba912d21443670d}
- id: conv_grad_input/layers/n3-g2-c32to6-in14x14-k1x1-s2x2-d3x3-p9x6to8x5-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,14,14], strides: [2,2], pads: [9,6,8,5], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,6,16,13], formula: &f11 {seed: 0, low: -5, high: 5}, view: channels-last}
    w: {shape: [6,16,1,1], formula: &f12 {seed: 1, low: -5, high: 5}, view: channels-last}
  out: &o4 {view: channels-last}
  expect: {shape: [3,32,14,14], digest: f7b58cce2e5a96e7774391ee45f0c910d2280a3ae9036891cc76f36b9e29ec97}
- id: conv_grad_input/layers/n17-c32to45-in1x9x5-k1x3x3-s2x3x1-d2x4x2-x-stepped-y-channels-last-wide
  clauses: &c4 [conv_grad_input.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [17,32,1,9,5], strides: [2,3,1], dilations: [2,4,2]}
  inputs:
    dy: {shape: [17,45,1,1,1], formula: &f13 {seed: 2, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [45,32,1,3,3], formula: &f14 {seed: 3, low: -3, high: 3}}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [17,32,1,9,5], digest: "7701bf58a8719332f238e9501530723d3a2048a899f0d786955d9bc2b735d00d"}
- id: conv_grad_input/layers/n3-g16-c16to16-in70x4-k5x5-s3x3-p4x4to0x0-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,16,70,4], strides: [3,3], pads: [4,4,0,0], groups: 16}
  inputs:
    dy: {shape: [3,16,24,2], formula: &f15 {seed: 0, low: -3, high: 3}}
    w: {shape: [16,1,5,5], formula: &f16 {seed: 1, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3,16,70,4], digest: "9f4cf98e3b45b24a5fdb0597a80f9db930d6c6f0520e2887b20a1da70d07c0fc"}
- id: conv_grad_input/layers/n3-c1to320-in1x32-k5x5-p2x2-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [3,1,1,32], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,320,1,32], formula: &f17 {seed: 7, low: -1, high: 1}, view: channels-last}
    w: {shape: [320,1,5,5], formula: &f18 {seed: 8, low: -1, high: 1}}
  out: *o3
  expect: {shape: [3,1,1,32], digest: "519e1b5efc89b3b0396cc21612f5586caf0705689ae30b092b0941125f7482be"}
- id: conv_grad_input/layers/g16-c16to16-in1x19x70-k1x9x1-d3x3x3-p3x3x3-x-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,19,70], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,7,1,76], formula: *f2}
    w: {shape: [16,1,1,9,1], formula: &f19 {seed: 7, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,16,1,19,70], digest: b9187fba104edef94c9be65c8127d250d18fd943bff2a77f64e6de33d4474ed1}
- id: conv_grad_input/layers/n3-c3to13-in8x85-k1x5-d1x4-p1x4
  clauses: &c5 [conv_grad_input.sum]
  dtypes: [float16]
  attrs: {x_shape: [3,3,8,85], pads: [1,4,1,4], dilations: [1,4]}
  inputs:
    dy: {shape: [3,13,10,77], formula: *f19}
    w: {shape: [13,3,1,5], formula: &f20 {seed: 8, low: -3, high: 3}}
  expect: {shape: [3,3,8,85], digest: bb28021278f0f7336b4ed71d7a31a9e73b2a0737cecfd0aa54bc128ab35f52c0}
- id: conv_grad_input/layers/c64to4-in8x32-k5x5-s2x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,64,8,32], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,2,14], formula: *f14}
    w: {shape: [4,64,5,5], formula: &f21 {seed: 4, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,64,8,32], digest: a560a8905c75c9a63e6b627b02637818e7046745318cec343f4ca4557568d952}
- id: conv_grad_input/layers/n16-c29to1-in60-k2-s2-x-channels-last-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [16,29,60], strides: [2]}
  inputs:
    dy: {shape: [16,1,30], formula: {seed: 4, low: -9, high: 9}, view: offset}
    w: {shape: [1,29,2], formula: {seed: 5, low: -9, high: 9}}
  out: *o4
  expect: {shape: [16,29,60], digest: "6835c0fe9045a806471d21624282b9d86d72a55d9c17599ee3170f68465e96a8"}
- id: conv_grad_input/layers/n3-c15to320-in8x8-k1x2-s4x4-p0x0to0x1-w-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,15,8,8], strides: [4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [3,320,2,2], formula: *f6}
    w: {shape: [320,15,1,2], formula: &f22 {seed: 3, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3,15,8,8], digest: "87147157fd1de90254203956a75ac3b4d10bae05ff74f2467bbbd01f3516edca"}
- id: conv_grad_input/layers/n16-c4to68-in4x4-k4x4-x-offset-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [16,4,4,4]}
  inputs:
    dy: {shape: [16,68,1,1], formula: *f9, view: channels-last}
    w: {shape: [68,4,4,4], formula: *f5}
  out: &o6 {view: offset}
  expect: {shape: [16,4,4,4], digest: "18d9083be9551480b9a1e8d18e88dfde609130a1e732479bd34eb84ff5d57be0"}
- id: conv_grad_input/layers/c44to69-in3x64-k1x3-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,44,3,64]}
  inputs:
    dy: {shape: [1,69,3,62], formula: *f2, view: channel-slice}
    w: {shape: [69,44,1,3], formula: *f19}
  expect: {shape: [1,44,3,64], digest: f4ad51045b9e91295ea428a0436bc2b94e7d44278e6a532c43d511b4d0aa56a7}
- id: conv_grad_input/layers/n3-g48-c48to48-in9x16-k1x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,48,9,16], groups: 48}
  inputs:
    dy: {shape: [3,48,9,15], formula: *f10, view: channels-last}
    w: {shape: [48,1,1,2], formula: &f23 {seed: 3, low: -9, high: 9}, view: channels-last}
  out: &o7 {view: channel-slice}
  expect: {shape: [3,48,9,16], digest: eb34c7f9b585f9d5c69376ca9b5b1aa75a402087e6b893e7665a810816b7aeca}
- id: conv_grad_input/layers/n3-g9-c9to864-in8x8-k3x3-d4x4-p0x0to1x1-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,9,8,8], pads: [0,0,1,1], dilations: [4,4], groups: 9}
  inputs:
    dy: {shape: [3,864,1,1], formula: *f22, view: padded-rows}
    w: {shape: [864,1,3,3], formula: &f24 {seed: 4, low: -1, high: 1}}
  out: *o5
  expect: {shape: [3,9,8,8], digest: "881aea9704e55b86a79ac454a6a5d9f750caf394a9a2e2ea1cee545454aaf57b"}
- id: conv_grad_input/layers/c192to8-in8-k8-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,192,8]}
  inputs:
    dy: {shape: [1,8,1], data: 1 2 -3 3 1 -1 -1 -1}
    w: {shape: [8,192,8], formula: &f25 {seed: 2, low: -3, high: 3}, view: channels-last}
  out: &o8 {view: channels-last, fill: finite}
  expect: {shape: [1,192,8], digest: "4800a72b24c1617a665808ab0153da8e622e5487354ade4347b456b273319d63"}
- id: conv_grad_input/layers/c68to1-in1x1x130-k3x3x3-s3x3x3-p1x1x1-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,68,1,1,130], strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,1,44], formula: &f26 {seed: 6, low: -3, high: 3}}
    w: {shape: [1,68,3,3,3], formula: *f19}
  out: *o5
  expect: {shape: [1,68,1,1,130], digest: "8ee47c9c496a0164d689b08fa1c82a2f5bfc20e66b0bf1ee8db5ee3fe23df8ad"}
- id: conv_grad_input/layers/g130-c130to130-in1x1-k3x3-s5x1-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,130,1,1], strides: [5,1], pads: [1,1,1,1], groups: 130}
  inputs:
    dy: {shape: [1,130,1,1], formula: &f27 {seed: 3, low: -5, high: 5}, view: channels-last}
    w: {shape: [130,1,3,3], formula: &f28 {seed: 4, low: -5, high: 5}, view: channels-last}
  out: *o4
  expect: {shape: [1,130,1,1], digest: "75fc506b4f07a61c0833b224aedae23a8015696df60de4a343261b118e1bf8c3"}
- id: conv_grad_input/layers/n17-c64to3-in1x4-k5x5-s2x2-p2x2-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [17,64,1,4], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [17,3,1,2], formula: *f15, view: channels-last}
    w: {shape: [3,64,5,5], formula: *f16}
  out: *o8
  expect: {shape: [17,64,1,4], digest: f502fb9a287e02a60727ef8790687c78d2825bb411463f224f55543c3464e65a}
- id: conv_grad_input/layers/c3to45-in24x89-k3x3-s2x2-p1x1to0x0-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,24,89], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,45,12,44], formula: &f29 {seed: 0, low: -8192, high: 8192}}
    w: {shape: [45,3,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,3,24,89], digest: "71db92644d750ea80880c6b3c01dac6782927922a8801aa067d040174b84a447"}
- id: conv_grad_input/layers/g16-c16to16-in26x26-k1x7-s2x2-d1x2-p0x6-w-stepped-y-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,16,26,26], strides: [2,2], pads: [0,6,0,6], dilations: [1,2], groups: 16}
  inputs:
    dy: {shape: [1,16,13,13], formula: {seed: 7, low: -5, high: 5}, view: offset}
    w: {shape: [16,1,1,7], formula: {seed: 8, low: -5, high: 5}, view: stepped}
  out: *o3
  expect: {shape: [1,16,26,26], digest: "4d03dbabc6934d935303bedcef7ca4aeba5f606909dd89ace8a4ac4d263e4081"}
- id: conv_grad_input/layers/g11-c11to44-in7x13x13-k4x4x4-s2x2x2-d2x2x2-p0x2x0to0x1x0-w-channels-last-y-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,11,7,13,13], strides: [2,2,2], pads: [0,2,0,0,1,0], dilations: [2,2,2], groups: 11}
  inputs:
    dy: {shape: [1,44,1,5,4], formula: *f13, view: channel-slice}
    w: {shape: [44,1,4,4,4], formula: *f14, view: channels-last}
  expect: {shape: [1,11,7,13,13], digest: b1daf4c8b86d6e3814465346a2fe296fd0f46ce652f8e318da7f2b0301cafe39}
- id: conv_grad_input/layers/g144-c144to144-in1x25-k1x7-s4x4-d2x2-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,144,1,25], strides: [4,4], dilations: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,4], formula: *f11, view: channels-last}
    w: {shape: [144,1,1,7], formula: *f12}
  out: *o3
  expect: {shape: [1,144,1,25], digest: "8a7c13156662d87d14fc861e0090cd62d8fcf1c83dac471d31bbc1186f00574d"}
- id: conv_grad_input/layers/c64to271-in2x2-k1x1-s3x4-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,64,2,2], strides: [3,4]}
  inputs:
    dy: {shape: [1,271,1,1], formula: *f19}
    w: {shape: [271,64,1,1], formula: &f30 {seed: 8, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [1,64,2,2], digest: c91af31ea63385522552fe0ea68ebebbfe98d390f19e3ae4d9be57a2932d8b9f}
- id: conv_grad_input/layers/n3-c64to64-in13x13-k1x7-s4x1-d2x2-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,13,13], strides: [4,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,64,4,1], formula: *f4, view: stepped}
    w: {shape: [64,64,1,7], formula: *f17}
  out: *o3
  expect: {shape: [3,64,13,13], digest: "40453e3ddec3c11c8e327faa1eb54d594695667f5b34629f2d91e8a896bde6c6"}
- id: conv_grad_input/layers/n8-g16-c16to16-in9x9-k5x5-s3x3-d2x2-p0x2to0x1-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [8,16,9,9], strides: [3,3], pads: [0,2,0,1], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,16,1,2], formula: &f31 {seed: 4, low: -3, high: 3}, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f1, view: transposed}
  expect: {shape: [8,16,9,9], digest: f80b79b1f0d8ea4b512e438a24271b6a6462d7156d88577bc83fc3f63094437c}
- id: conv_grad_input/layers/g2-c136to96-in1x5x32-k1x1x1-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,136,1,5,32], groups: 2}
  inputs:
    dy: {shape: [1,96,1,5,32], formula: *f1}
    w: {shape: [96,68,1,1,1], formula: *f26, view: transposed}
  expect: {shape: [1,136,1,5,32], digest: "8fa7b48f941bd56d8364e29461765b0d129123ab7610dc650a263adc5ceb2fb0"}
- id: conv_grad_input/layers/c64to4-in1x37-k5x5-p2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,64,1,37], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,4,1,37], formula: *f16, view: padded-rows}
    w: {shape: [4,64,5,5], formula: &f32 {seed: 2, low: -536870912, high: 536870912}, view: channels-last}
  out: *o8
  expect: {shape: [1,64,1,37], digest: "9e6f2a4f2cd15393e9efc356b022ce67a449cdf618028a092cc6214770b2b041"}
- id: conv_grad_input/layers/g33-c33to66-in16x32-k5x3-p0x5to2x2
  clauses: &c6 [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float16]
  attrs: {x_shape: [1,33,16,32], pads: [0,5,2,2], groups: 33}
  inputs:
    dy: {shape: [1,66,14,37], formula: *f15}
    w: {shape: [66,1,5,3], formula: *f16}
  expect: {shape: [1,33,16,32], digest: d97de038759ef3d532fcb598488bbd75d1edbe83a128488c17cee309e6d8c6e8}
- id: conv_grad_input/layers/n3-g33-c33to33-in65x2-k9x1-d2x2-p8x0-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,33,65,2], pads: [8,0,8,0], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [3,33,65,2], formula: *f28}
    w: {shape: [33,1,9,1], formula: *f7, view: channel-slice}
  expect: {shape: [3,33,65,2], digest: "0c3744ae77ed490ad942cf4b587e444233e0565f9046953537bfc73da0b04958"}
- id: conv_grad_input/layers/n16-c1to271-in8x28-k7x7-s7x7-w-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,1,8,28], strides: [7,7]}
  inputs:
    dy: {shape: [16,271,1,4], formula: *f4}
    w: {shape: [271,1,7,7], formula: *f17, view: channels-last}
  expect: {shape: [16,1,8,28], digest: "64c97701a9b78555c63aeb0cebf18534e2331b4dd2f6f443949388d63b3f1a98"}
- id: conv_grad_input/layers/n3-g2-c2to16-in11x11x11-k11x11x11-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,2,11,11,11], groups: 2}
  inputs:
    dy: {shape: [3,16,1,1,1], formula: *f22, view: padded-rows}
    w: {shape: [16,1,11,11,11], formula: *f24}
  out: *o3
  expect: {shape: [3,2,11,11,11], digest: "110d93a6f1510ce03d922f7062ad510351b3ff1d129bf91f9ba7f936d68d35f9"}
- id: conv_grad_input/layers/n3-c1to96-in2x2x64-k3x3x3-s2x2x1-p0x0x1to1x1x1
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,1,2,2,64], strides: [2,2,1], pads: [0,0,1,1,1,1]}
  inputs:
    dy: {shape: [3,96,1,1,64], formula: *f5}
    w: {shape: [96,1,3,3,3], formula: *f6}
  expect: {shape: [3,1,2,2,64], digest: "14c1f6a7052be0642e74583c28c0dbed2ea7c8a2a7a0c5106bed1f9f7ceedc5a"}
- id: conv_grad_input/layers/n8-c3to32-in142-k4-d3-p4-x-channels-last-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,3,142], pads: [4,4], dilations: [3]}
  inputs:
    dy: {shape: [8,32,141], formula: &f33 {seed: 6, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32,3,4], formula: *f19}
  out: *o4
  expect: {shape: [8,3,142], digest: b253bd4bf6677d98a2fae26532ff34422184bc3e3d70c75b9b4d8fdf20ac6c0d}
- id: conv_grad_input/layers/g8-c360to24-in37x1-k1x1-w-transposed-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,360,37,1], groups: 8}
  inputs:
    dy: {shape: [1,24,37,1], formula: *f11, view: channel-slice}
    w: {shape: [24,45,1,1], formula: *f12, view: transposed}
  expect: {shape: [1,360,37,1], digest: "721a63d665f48582a07ad7700d86726dd74210f0df36d5ea5ed03eb67ae1ee37"}
- id: conv_grad_input/layers/c63to32-in1x266-k1x1-s5x1-p3x1-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,63,1,266], strides: [5,1], pads: [3,1,3,1]}
  inputs:
    dy: {shape: [1,32,2,268], formula: *f19}
    w: {shape: [32,63,1,1], formula: *f20, view: channels-last}
  expect: {shape: [1,63,1,266], digest: "3ccd38c9ad7cd175ba833adefcddc47095a9aa38a32fb69f8e7b4a55cf9c3dbf"}
- id: conv_grad_input/layers/g48-c48to48-in1x64-k3x3-s4x4-p1x1-w-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,48,1,64], strides: [4,4], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,16], formula: *f11}
    w: {shape: [48,1,3,3], formula: *f12, view: offset}
  expect: {shape: [1,48,1,64], digest: "0b29c2606d8b5db3743b28e4e58c4e218d21d9ad6d19c448dd5a641a555d3fa4"}
- id: conv_grad_input/layers/g48-c48to48-in1x2x14-k5x3x4-s5x3x4-p2x1x1to2x1x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,2,14], strides: [5,3,4], pads: [2,1,1,2,1,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1,4], formula: *f21, view: stepped}
    w: {shape: [48,1,5,3,4], formula: *f1, view: channels-last}
  out: *o8
  expect: {shape: [1,48,1,2,14], digest: c9d4b16822fc2b9e060a1a3406141d55d1c3dea2c727920be0c37ff16e7befdd}
- id: conv_grad_input/layers/n16-c1to1-in4x260-k1x1-s3x3-w-offset-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,1,4,260], strides: [3,3]}
  inputs:
    dy: {shape: [16,1,2,87], formula: *f19, view: channels-last}
    w: {shape: [1,1,1,1], formula: *f30, view: offset}
  out: *o2
  expect: {shape: [16,1,4,260], digest: "7f4f82b19399e66fe1f64ad35d41d458858d615c772f571a7b2cb4b3c7ec061b"}
- id: conv_grad_input/layers/g9-c9to9-in3x9x137-k3x3x3-s3x3x3-y-stepped-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,9,3,9,137], strides: [3,3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,1,3,45], formula: *f13, view: stepped}
    w: {shape: [9,1,3,3,3], formula: *f14}
  expect: {shape: [1,9,3,9,137], digest: "029579a31fd16fe113ef2f37bece056a38a784fd5f00f660cb262cf5324fc5a6"}
- id: conv_grad_input/layers/n3-g3-c207to231-in2x8-k1x1-s3x2-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,207,2,8], strides: [3,2], groups: 3}
  inputs:
    dy: {shape: [3,231,1,4], formula: *f14, view: padded-rows}
    w: {shape: [231,69,1,1], formula: *f31}
  expect: {shape: [3,207,2,8], digest: "23c7e7a4ac2bb739ca3f4e6e315f75f59f2ff1937968e560268a883816089db5"}
- id: conv_grad_input/layers/c46to29-in272-k3-d2-p0to1-w-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,46,272], pads: [0,1], dilations: [2]}
  inputs:
    dy: {shape: [1,29,269], formula: *f16}
    w: {shape: [29,46,3], formula: *f32, view: stepped}
  out: *o3
  expect: {shape: [1,46,272], digest: "97331907ce3c35b422e44a67fa5be60bb8c01edca4928b3bbcc0dffedae9514b"}
- id: conv_grad_input/layers/n8-g16-c768to64-in1-k3-s3-p4-y-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [8,768,1], strides: [3], pads: [4,4], groups: 16}
  inputs:
    dy: {shape: [8,64,3], formula: {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64,48,3], formula: *f16}
  expect: {shape: [8,768,1], digest: "2dfdbbf96069cca3e942c28ae31b1e3fb0bb2603434acd4471fdafb544611b40"}
- id: conv_grad_input/layers/n8-c1to1-in9x64-k5x5-p2x2-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [8,1,9,64], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,1,9,64], formula: *f19, view: stepped}
    w: {shape: [1,1,5,5], formula: *f30}
  out: *o8
  expect: {shape: [8,1,9,64], digest: "80df12dc8d2bae9b551718137433a5a7b62f795e0538691ab9787cc8d357085d"}
- id: conv_grad_input/layers/n16-c3to1-in139-k10-s3-d2-p8to0-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,3,139], strides: [3], pads: [8,0], dilations: [2]}
  inputs:
    dy: {shape: [16,1,43], formula: *f19}
    w: {shape: [1,3,10], formula: *f30}
  out: *o6
  expect: {shape: [16,3,139], digest: d7646a0901d09f80e1b6b2934532bb2df1cc3fde9ebc6e2c96db8b4c31b022bf}
- id: conv_grad_input/layers/c8to288-in4x4-k3x3-w-offset-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,8,4,4]}
  inputs:
    dy: {shape: [1,288,2,2], formula: *f9, view: channels-last}
    w: {shape: [288,8,3,3], formula: *f5, view: offset}
  expect: {shape: [1,8,4,4], digest: "8c85db34f6602139e3f67b69e1f72313062c37627edc1d6da445514830c54581"}
- id: conv_grad_input/layers/g2-c2to2-in68x39-k7x7-s2x2-p3x3-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,2,68,39], strides: [2,2], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,34,20], formula: *f26, view: offset}
    w: {shape: [2,1,7,7], formula: *f19}
  out: *o3
  expect: {shape: [1,2,68,39], digest: "90517ffcc85a2089505f1aa5ec3ce2898aecfebdeb51afe5d1ed3fab3fb74511"}
- id: conv_grad_input/layers/c192to3-in1x135-k1x1-p2x2to1x2-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,1,135], pads: [2,2,1,2]}
  inputs:
    dy: {shape: [1,3,4,139], formula: *f12, view: stepped}
    w: {shape: [3,192,1,1], formula: &f34 {seed: 2, low: -5, high: 5}}
  expect: {shape: [1,192,1,135], digest: "53370c4eb566c8143298c0c05788e79b54aab3f88e584f9a2a965ee23bd0c9c8"}
- id: conv_grad_input/layers/n8-g3-c192to144-in2x3-k1x1-s2x2-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,192,2,3], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [8,144,1,2], formula: *f25, view: stepped}
    w: {shape: [144,64,1,1], formula: *f14, view: channels-last}
  expect: {shape: [8,192,2,3], digest: "25e2bbc8d08d8d89633905a61a32f3c271136d3f4ba217f8d0dd15c2e3f969ae"}
- id: conv_grad_input/layers/n16-g2-c2to2-in141-k5-s2-d2-p4-w-transposed-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,2,141], strides: [2], pads: [4,4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16,2,71], formula: &f35 {seed: 4, low: -536870912, high: 536870912}}
    w: {shape: [2,1,5], formula: *f1, view: transposed}
  expect: {shape: [16,2,141], digest: "75523b6d30663c60a4d0b54ddde8e57168d0aa5703baa23ecb09ae8891b866d1"}
- id: conv_grad_input/layers/c3to69-in24x24-k3x3-p0x0to1x1-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,3,24,24], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,69,23,23], formula: *f4}
    w: {shape: [69,3,3,3], formula: *f17}
  out: *o4
  expect: {shape: [1,3,24,24], digest: "54a2dc1c1c8a767b34fcfa254c83823f0cdc7fb14c33b0454656c9ea27dfcf8f"}
- id: conv_grad_input/layers/g2-c64to64-in4x17-k4x3-s4x4-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,4,17], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,64,1,4], formula: *f5}
    w: {shape: [64,32,4,3], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [1,64,4,17], digest: "5f9bac98fe99046a150a23f53fc118bffc20bd832d605814618f9b32c3fb82c9"}
- id: conv_grad_input/layers/n17-c288to64-in1x4-k1x1-s4x4-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [17,288,1,4], strides: [4,4]}
  inputs:
    dy: {shape: [17,64,1,1], formula: *f25}
    w: {shape: [64,288,1,1], formula: *f14, view: channels-last}
  out: *o5
  expect: {shape: [17,288,1,4], digest: "4ae35a1601d97d583dcd3f24e26d2bcead0f1c22ffb842ee6ca53c89922bdfcf"}
- id: conv_grad_input/layers/n16-g16-c16to48-in5x5-k5x5-s5x5-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [16,16,5,5], strides: [5,5], groups: 16}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f15}
    w: {shape: [48,1,5,5], formula: *f16, view: stepped}
  out: *o3
  expect: {shape: [16,16,5,5], digest: c2d39148600890efedab8f33ed6c8b67821ac6509b5b451eed11acbb7fb9d1d4}
- id: conv_grad_input/layers/c4to64-in2x32-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,32], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,64,1,16], formula: *f9, view: channels-last}
    w: {shape: [64,4,5,5], formula: *f5, view: channels-last}
  out: *o4
  expect: {shape: [1,4,2,32], digest: "77ac87dea5808aea45d6c150f8ba850b5a14ed986bc0948bc6edc0fff6e162c3"}
- id: conv_grad_input/layers/g2-c2to2-in8x265-k3x3-p0x0to1x1-w-channel-slice-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,8,265], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,7,264], formula: *f11, view: offset}
    w: {shape: [2,1,3,3], data: 4 -3 1 -3 3 2 -3 1 -5 -3 -1 2 2 3 3 -5 5 -5, view: channel-slice}
  expect: {shape: [1,2,8,265], digest: a75a900e52a009e072def2e569acbf5c5db6f6c3aa98bf614e340c53d6174d00}
- id: conv_grad_input/layers/n16-g16-c16to16-in4x4x4-k4x4x4-x-offset-y-stepped-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [16,16,4,4,4], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1,1], formula: *f19, view: stepped}
    w: {shape: [16,1,4,4,4], formula: *f30}
  out: *o6
  expect: {shape: [16,16,4,4,4], digest: e6e28e85fb0768b9d9665363a7bb12aa46d9f3708a26094fc4737da7ec16720d}
- id: conv_grad_input/layers/n2-c32to262-in2x62-k1x1-s2x2
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [2,32,2,62], strides: [2,2]}
  inputs:
    dy: {shape: [2,262,1,31], formula: &f36 {seed: 1, low: -2, high: 2}}
    w: {shape: [262,32,1,1], formula: &f37 {seed: 2, low: -2, high: 2}}
  expect: {shape: [2,32,2,62], digest: "573aa4df8e68b9aafcf2bbe126cc5665ea24c4b86f0d85e7f1f711eab3fae40b"}
- id: conv_grad_input/layers/n3-g8-c256to1536-in2x1-k1x1-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,256,2,1], groups: 8}
  inputs:
    dy: {shape: [3,1536,2,1], formula: &f38 {seed: 7, low: -2, high: 2}, view: channel-slice}
    w: {shape: [1536,32,1,1], formula: &f39 {seed: 8, low: -2, high: 2}}
  out: *o4
  expect: {shape: [3,256,2,1], digest: "7528ac31ce5a34eacff3fd9b4b2c330c36bdc8a9a68d22f59c398e5e6f617971"}
- id: conv_grad_input/layers/n2-c1to25-in1x135-k6x6-p4x4
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [2,1,1,135], pads: [4,4,4,4]}
  inputs:
    dy: {shape: [2,25,4,138], formula: *f6}
    w: {shape: [25,1,6,6], formula: *f22}
  expect: {shape: [2,1,1,135], digest: "8aa77c4df4ba7ff168ce8117040b64eb645fb4bd85d5ee058863ad62ea38378e"}
- id: conv_grad_input/layers/n2-c8to4-in33x32-k3x3-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [2,8,33,32]}
  inputs:
    dy: {shape: [2,4,31,30], formula: *f14, view: channels-last}
    w: {shape: [4,8,3,3], formula: *f35}
  out: *o4
  expect: {shape: [2,8,33,32], digest: "6a4e64fdb999d71a84b23e6e1baa5717e57d7922f8e309c8d4e607e9eb6ea133"}
- id: conv_grad_input/layers/n3-g40-c40to40-in139-k3-p5to1-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,40,139], pads: [5,1], groups: 40}
  inputs:
    dy: {shape: [3,40,143], formula: *f34, view: channels-last}
    w: {shape: [40,1,3], formula: *f27}
  out: *o6
  expect: {shape: [3,40,139], digest: "1992a145fbdbb241c6f422b394166eb573cfd96cf5091926bff1d48ee4e002b1"}
- id: conv_grad_input/layers/n8-c64to1-in2x1x48-k1x1x1-p1x1x1to1x1x0-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [8,64,2,1,48], pads: [1,1,1,1,1,0]}
  inputs:
    dy: {shape: [8,1,4,3,49], formula: *f10}
    w: {shape: [1,64,1,1,1], formula: *f23}
  out: *o5
  expect: {shape: [8,64,2,1,48], digest: afdb8af003dce5f18234df7e6f575e5c1217dc697684dfb90b2149e36a7bde34}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x29-k1x1-s4x2-x-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,33,8,29], strides: [4,2], groups: 33}
  inputs:
    dy: {shape: [3,33,2,15], formula: &f40 {seed: 1, low: -9, high: 9}, view: padded-rows}
    w: {shape: [33,1,1,1], formula: *f10}
  out: *o7
  expect: {shape: [3,33,8,29], digest: "0ad352be77cae99d49d24a8ab3c22099e52bd7576b9fe88a09087c014973ef4f"}
- id: conv_grad_input/layers/g2-c26to6-in18x31-k2x2-s2x2-x-stepped-y-channels-last-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,26,18,31], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,9,15], formula: *f32, view: channels-last}
    w: {shape: [6,13,2,2], formula: *f14}
  out: *o2
  expect: {shape: [1,26,18,31], digest: c00b89f74a5a1cef5630105fe7fcafdaf42cdcd1319660656f7b407bc3938041}
- id: conv_grad_input/layers/g144-c144to432-in1x1-k1x1-x-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,144,1,1], groups: 144}
  inputs:
    dy: {shape: [1,432,1,1], formula: *f21}
    w: {shape: [432,1,1,1], formula: *f1}
  out: &o9 {view: channel-slice, fill: finite}
  expect: {shape: [1,144,1,1], digest: bf2ade784ac6b3546c3650d0a4599556be64a3807a05a4790ec6916e0aeffb03}
- id: conv_grad_input/layers/n3-c4to45-in65x3-k3x3-d1x2-p1x1to1x2-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,4,65,3], pads: [1,1,1,2], dilations: [1,2]}
  inputs:
    dy: {shape: [3,45,65,2], formula: *f33, view: channels-last}
    w: {shape: [45,4,3,3], formula: *f19, view: channels-last}
  out: *o3
  expect: {shape: [3,4,65,3], digest: "7d376ed71cb6ae7c8ddc0f63591614c2716da731fbbfa0592508d881de925d91"}
- id: conv_grad_input/layers/g3-c96to9-in1x256-k1x1-s2x2-p4x4to3x0-w-channel-slice-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,96,1,256], strides: [2,2], pads: [4,4,3,0], groups: 3}
  inputs:
    dy: {shape: [1,9,4,130], formula: *f11}
    w: {shape: [9,32,1,1], formula: *f12, view: channel-slice}
  out: &o10 {view: offset, fill: finite}
  expect: {shape: [1,96,1,256], digest: "1258002c1fd676387dd20f21749eaeea7354bbf7fcef6181cbce4d1453703cc3"}
- id: conv_grad_input/layers/c28to3-in48x28-k3x1-s3x1-p2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,28,48,28], strides: [3,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,17,32], formula: *f2}
    w: {shape: [3,28,3,1], formula: *f19}
  expect: {shape: [1,28,48,28], digest: "9d4fe472a0cf7642abfc4c6845c6302b0cd9b41173568493289e05b4b7455f44"}
- id: conv_grad_input/layers/n9-c1to8-in5x17x3-k2x3x10-p0x1x4-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [9,1,5,17,3], pads: [0,1,4,0,1,4]}
  inputs:
    dy: {shape: [9,8,4,17,2], formula: *f16}
    w: {shape: [8,1,2,3,10], formula: *f32, view: channels-last}
  expect: {shape: [9,1,5,17,3], digest: "6afcd42e3fe01afff609c8b67bd35a1664491856f627b72dc0764ec18925ef43"}
- id: conv_grad_input/layers/n8-g2-c26to6-in5x16-k3x5-d2x2-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [8,26,5,16], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,6,1,8], formula: *f14}
    w: {shape: [6,13,3,5], formula: *f31, view: channels-last}
  out: *o7
  expect: {shape: [8,26,5,16], digest: "983128ff2da681b3df6ba4aa51b7679add1cd3a3e18e04f584603a2329b16da4"}
- id: conv_grad_input/layers/n16-c35to64-in8x8-k1x1-s2x3-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,35,8,8], strides: [2,3]}
  inputs:
    dy: {shape: [16,64,4,3], formula: *f19}
    w: {shape: [64,35,1,1], formula: *f30, view: padded-rows}
  expect: {shape: [16,35,8,8], digest: "34a379f9ec1535e682ccdea2d0458487f3bdaedbda8c33153e9ae111fd516818"}
- id: conv_grad_input/layers/n2-c4to13-in3x28x28-k3x3x3-s2x2x2-w-padded-rows-x-transposed-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [2,4,3,28,28], strides: [2,2,2]}
  inputs:
    dy: {shape: [2,13,1,13,13], formula: *f1, view: transposed}
    w: {shape: [13,4,3,3,3], formula: *f2, view: padded-rows}
  out: &o11 {view: transposed, fill: finite}
  expect: {shape: [2,4,3,28,28], digest: c9375365d2a412c4b336210b9c22a365fc11922bebf634f707cb713413d9d791}
- id: conv_grad_input/layers/c3to265-in1x8-k1x1-s3x3-w-offset-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,8], strides: [3,3]}
  inputs:
    dy: {shape: [1,265,1,3], formula: *f21, view: channels-last}
    w: {shape: [265,3,1,1], formula: *f1, view: offset}
  expect: {shape: [1,3,1,8], digest: bacc444b58b29d08087b75cab70f66b8de93e63b789c46b6a1767d3b81e9c563}
- id: conv_grad_input/layers/c64to13-in2x252-k1x4-s2x2-p4x4to3x3
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,2,252], strides: [2,2], pads: [4,4,3,3]}
  inputs:
    dy: {shape: [1,13,5,128], formula: *f14}
    w: {shape: [13,64,1,4], formula: *f31}
  out: *o3
  expect: {shape: [1,64,2,252], digest: c0085ae0c08a24c6248be9069e9a19225bebcf00f0354418eab1988e225ae95f}
- id: conv_grad_input/layers/c47to141-in5x32-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,5,32]}
  inputs:
    dy: {shape: [1,141,5,32], formula: &f41 {seed: 0, low: -2, high: 2}, view: channels-last}
    w: {shape: [141,47,1,1], formula: *f36, view: stepped}
  out: *o4
  expect: {shape: [1,47,5,32], digest: "93f176736e34d4ae9957dea48384be83f31025c2cf67c187969b92dbee1eba55"}
- id: conv_grad_input/layers/n3-c8to1-in8x3x11-k4x2x4-s2x2x2-d2x2x2-w-channel-slice-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,8,3,11], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,1,1,1,3], data: -2 3 -2 -1 -3 -3 -1 3 2, view: channels-last}
    w: {shape: [1,8,4,2,4], formula: *f25, view: channel-slice}
  out: *o2
  expect: {shape: [3,8,8,3,11], digest: "3cdff5bff1c4d3a20709bbd37279c17371cba2ef2428fabb7c63ecc99c030796"}
- id: conv_grad_input/layers/c140to1-in27x27-k3x3-s2x2-p0x0to1x1
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,140,27,27], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,1,13,13], formula: *f11}
    w: {shape: [1,140,3,3], formula: *f12}
  out: *o3
  expect: {shape: [1,140,27,27], digest: "78488be230480fd73bb07c05671bd0371cb0834898fe104f791dcfecbcd927e0"}
- id: conv_grad_input/layers/g2-c16to144-in9x63-k10x3-s2x2-p0x0to1x1
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,16,9,63], strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,144,1,31], formula: *f9}
    w: {shape: [144,8,10,3], formula: *f5}
  expect: {shape: [1,16,9,63], digest: "924c6910db5ccf87df08641ada101b3f9830981ac3dde78e354ea19a61855e78"}
- id: conv_grad_input/layers/c41to45-in19-k10-d2-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,41,19], dilations: [2]}
  inputs:
    dy: {shape: [1,45,1], formula: *f6, view: channels-last}
    w: {shape: [45,41,10], formula: *f22, view: padded-rows}
  out: *o9
  expect: {shape: [1,41,19], digest: "1ebfd26e062fb55999d112145c87bfa15e4061b4b69cbe956623970f6289ffb3"}
- id: conv_grad_input/layers/c32to32-in1x77-k3x3-s3x2-p1x5to2x1-w-offset-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,32,1,77], strides: [3,2], pads: [1,5,2,1]}
  inputs:
    dy: {shape: [1,32,1,41], formula: {seed: 5, low: -2, high: 2}, view: transposed}
    w: {shape: [32,32,3,3], formula: &f42 {seed: 6, low: -2, high: 2}, view: offset}
  out: *o4
  expect: {shape: [1,32,1,77], digest: "642bf413dae3459e6a90100924b60c8a447ce39c5f334ddadc4356416e6d06a2"}
- id: conv_grad_input/layers/c3to3-in71x71-k3x3-s3x3-p1x1-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,71,71], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,24,24], formula: *f16, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f25, view: channels-last}
  expect: {shape: [1,3,71,71], digest: b5855811f12b20b29b6fd103510b66b871250542c658de8e1f00e8c1804e9d0b}
- id: conv_grad_input/layers/n8-c4to1-in41x41-k3x3-s3x1-d2x3-p4x3to0x0-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,4,41,41], strides: [3,1], pads: [4,3,0,0], dilations: [2,3]}
  inputs:
    dy: {shape: [8,1,14,38], formula: *f29, view: channels-last}
    w: {shape: [1,4,3,3], formula: *f16}
  expect: {shape: [8,4,41,41], digest: b670dcf544336e9789847058024662a27971cff4eb39dcc3f1a86dbf4c83cec4}
- id: conv_grad_input/layers/n3-c64to269-in13-k1-w-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,64,13]}
  inputs:
    dy: {shape: [3,269,13], formula: *f21}
    w: {shape: [269,64,1], formula: *f1, view: transposed}
  expect: {shape: [3,64,13], digest: d935ae2fbe25ef5f1cd22eb27ff12a5c43991b31a66e928abb7c8901a2ba0e71}
- id: conv_grad_input/layers/c13to264-in8x4-k2x2-d2x3-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,13,8,4], dilations: [2,3]}
  inputs:
    dy: {shape: [1,264,6,1], formula: *f22}
    w: {shape: [264,13,2,2], formula: *f24, view: channels-last}
  out: *o9
  expect: {shape: [1,13,8,4], digest: "539b82ae13f0cebde6563082a84a7bba69a292e0af5a5d3bcd7a66e42512320e"}
- id: conv_grad_input/layers/n8-c269to1-in1x2-k5x1-p3x1to2x0-w-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,269,1,2], pads: [3,1,2,0]}
  inputs:
    dy: {shape: [8,1,2,3], formula: *f33, view: channels-last}
    w: {shape: [1,269,5,1], formula: *f19, view: padded-rows}
  expect: {shape: [8,269,1,2], digest: "0991ea9a9c4e01942d7006a48e6e42ae352e32d7a8a06f78566eee3b12a5f2de"}
- id: conv_grad_input/layers/g16-c16to16-in4x137-k1x1-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,4,137], groups: 16}
  inputs:
    dy: {shape: [1,16,4,137], formula: *f23}
    w: {shape: [16,1,1,1], data: 9 2 5 7 2 3 5 -5 -5 8 -7 -7 6 7 1 8, view: channels-last}
  out: *o2
  expect: {shape: [1,16,4,137], digest: "458877fd917588cfe6d3df944f1ea3d564372af3d43391173e7e1f69c1b9e153"}
- id: conv_grad_input/layers/c21to64-in9x64-k1x1-w-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,21,9,64]}
  inputs:
    dy: {shape: [1,64,9,64], formula: *f26, view: channels-last}
    w: {shape: [64,21,1,1], formula: *f19, view: offset}
  out: *o3
  expect: {shape: [1,21,9,64], digest: a39855c07326ded29e95164c2e12fe8a15e2ba8527a23ad1de3e049fdf5204ee}
- id: conv_grad_input/layers/n3-c16to265-in42-k1-p3
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,42], pads: [3,3]}
  inputs:
    dy: {shape: [3,265,48], formula: *f41}
    w: {shape: [265,16,1], formula: *f36}
  expect: {shape: [3,16,42], digest: f423b7e48069918de3c817aa4341ceb2d5a30a9406cf87d5b0c0d422b9e4a307}
- id: conv_grad_input/layers/n3-g16-c64to64-in5x31-k7x1-p2x1to0x0-w-offset-x-channel-slice-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,64,5,31], pads: [2,1,0,0], groups: 16}
  inputs:
    dy: {shape: [3,64,1,32], formula: *f29}
    w: {shape: [64,4,7,1], formula: *f16, view: offset}
  out: *o7
  expect: {shape: [3,64,5,31], digest: d1233bfaf7d683f006d00e7a82d14ba47f0a2a782d5e5e3dfdf288236d286d03}
- id: conv_grad_input/layers/n2-c258to28-in2x25-k1x1-d2x1-p0x3-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [2,258,2,25], pads: [0,3,0,3], dilations: [2,1]}
  inputs:
    dy: {shape: [2,28,2,31], formula: *f31}
    w: {shape: [28,258,1,1], formula: *f1, view: channel-slice}
  out: *o4
  expect: {shape: [2,258,2,25], digest: "2619c34f785b49d71bb202d128248859d9291175e1598589e19f7e15baa331b9"}
- id: conv_grad_input/layers/n8-c8to32-in16x16-k3x3-s2x2-p1x1-w-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,8,16,16], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,32,8,8], formula: *f1}
    w: {shape: [32,8,3,3], formula: *f33, view: offset}
  out: *o3
  expect: {shape: [8,8,16,16], digest: "5c9144e244755851c0ef01377cef74d9b817aa27013f7817225e18e3d7b158be"}
- id: conv_grad_input/layers/n3-c16to16-in8x25-k1x11-s1x11-p0x10to0x0-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,16,8,25], strides: [1,11], pads: [0,10,0,0]}
  inputs:
    dy: {shape: [3,16,8,3], formula: *f21}
    w: {shape: [16,16,1,11], formula: *f1}
  out: *o2
  expect: {shape: [3,16,8,25], digest: "4587ca09232996be90163f39df07d53d166e46dc0d8ddf67e2f9dd122ea22893"}
- id: conv_grad_input/layers/n3-c64to64-in28-k4-d4-w-stepped-x-transposed-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,28], dilations: [4]}
  inputs:
    dy: {shape: [3,64,16], formula: &f43 {seed: 3, low: -2, high: 2}, view: transposed}
    w: {shape: [64,64,4], formula: &f44 {seed: 4, low: -2, high: 2}, view: stepped}
  out: &o12 {view: transposed}
  expect: {shape: [3,64,28], digest: "075412989ebb79e3a078e830d66504c18e01413cca1e2e891fdbbc09c2fd5469"}
- id: conv_grad_input/layers/n16-c1to1-in4x67x2-k1x1x1-s1x3x1-d2x2x2-p1x0x1to1x1x1
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,4,67,2], strides: [1,3,1], pads: [1,0,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,1,6,23,4], formula: &f45 {seed: 0, low: -9, high: 9}}
    w: {shape: [1,1,1,1,1], data: "3"}
  expect: {shape: [16,1,4,67,2], digest: "06aae9154568bad057a52213dae7aceefaa2d372eec4f0bf01fce101972deebe"}
- id: conv_grad_input/layers/n8-c69to32-in1x2x8-k1x2x2-s2x2x2-d3x3x3-p0x1x1-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,69,1,2,8], strides: [2,2,2], pads: [0,1,1,0,1,1], dilations: [3,3,3]}
  inputs:
    dy: {shape: [8,32,1,1,4], formula: *f42, view: channel-slice}
    w: {shape: [32,69,1,2,2], formula: *f38}
  out: *o3
  expect: {shape: [8,69,1,2,8], digest: "20b8f8ea34d860e8156eca66c4d31fc63dd5a2a78e5a1e9b556ca240fb8ff999"}
- id: conv_grad_input/layers/n9-c3to64-in1x4-k7x7-s2x2-p3x3-w-transposed-x-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [9,3,1,4], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [9,64,1,2], formula: *f9, view: padded-rows}
    w: {shape: [64,3,7,7], formula: *f5, view: transposed}
  out: *o1
  expect: {shape: [9,3,1,4], digest: "9bb8ebc46eb7d2f39df899c825652e19537660a03070703b60e549f317283615"}
- id: conv_grad_input/layers/n16-g48-c48to48-in2x2-k2x2-s2x2-wide
  clauses: &c7 [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [16,48,2,2], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f35}
    w: {shape: [48,1,2,2], formula: *f1}
  expect: {shape: [16,48,2,2], digest: "9d4001a7f8e07eece37cc9332e42d64aae965ddee5486f5c47d53a3f3fbbabe1"}
- id: conv_grad_input/layers/n9-g48-c48to48-in8x3-k3x3
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {x_shape: [9,48,8,3], groups: 48}
  inputs:
    dy: {shape: [9,48,6,1], formula: *f27}
    w: {shape: [48,1,3,3], formula: *f28}
  expect: {shape: [9,48,8,3], digest: f36cf383423b412abb3f5107cb02a1f6d05ba41bd3691a950aeac18b453ba72f}
- id: conv_grad_input/layers/n8-c1to4-in66x66-k2x2-s2x2
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,1,66,66], strides: [2,2]}
  inputs:
    dy: {shape: [8,4,33,33], formula: *f27}
    w: {shape: [4,1,2,2], data: 1 -5 -1 1 1 2 1 2 3 -3 -3 -1 3 1 3 -2}
  expect: {shape: [8,1,66,66], digest: fa7d9aca72f8eb6f57317fd483841cb791e96bde10c4f83acb6ddddfa8c4969b}
- id: conv_grad_input/layers/n3-c32to1-in9x14-k7x7-s3x3-d2x2-p2x3to2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,32,9,14], strides: [3,3], pads: [2,3,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,1,1,3], formula: *f13, view: channels-last}
    w: {shape: [1,32,7,7], formula: *f14}
  expect: {shape: [3,32,9,14], digest: "6585e24487942266a021c55685001f85c3c6641b700e21c7a85e2460a0ee8e8d"}
- id: conv_grad_input/layers/n8-g9-c9to9-in3x10x10-k3x10x10
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [8,9,3,10,10], groups: 9}
  inputs:
    dy: {shape: [8,9,1,1,1], formula: *f43}
    w: {shape: [9,1,3,10,10], formula: *f44}
  expect: {shape: [8,9,3,10,10], digest: "906f09b6617ae8440b60f118b38fc08d77fe61a4f7943f65be1777d495fc7c41"}
- id: conv_grad_input/layers/n3-g2-c128to26-in4x4-k3x3-d2x2-p1x3to0x0-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,128,4,4], pads: [1,3,0,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,26,1,3], formula: *f38, view: channel-slice}
    w: {shape: [26,64,3,3], formula: *f39}
  expect: {shape: [3,128,4,4], digest: "2489437c01dfdc8320e192e7f1bf464b3972cba2566c2fd74a0c422f5471dad5"}
- id: conv_grad_input/layers/n8-g33-c33to33-in10x5-k4x4-s4x4-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,33,10,5], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [8,33,2,1], formula: *f34, view: channels-last}
    w: {shape: [33,1,4,4], formula: *f27}
  out: *o3
  expect: {shape: [8,33,10,5], digest: "5eeb36e490579d19f219ce85a881df085beda10cc6ffddf869ce8ea789173b35"}
- id: conv_grad_input/layers/n2-c4to64-in9x143-k5x3-d3x3-p2x1to2x0-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [2,4,9,143], pads: [2,1,2,0], dilations: [3,3]}
  inputs:
    dy: {shape: [2,64,1,138], formula: *f9, view: channels-last}
    w: {shape: [64,4,5,3], formula: *f5}
  expect: {shape: [2,4,9,143], digest: "1f210d6ce52b04946e2e6c84b213ac1adcc32f410953af69cd58981041a6ecf3"}
- id: conv_grad_input/layers/n16-c1to1-in23x23-k5x5-p2x2-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [16,1,23,23], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,1,23,23], formula: *f31, view: transposed}
    w: {shape: [1,1,5,5], data: -1 -1 1 2 1 -3 -1 2 -3 -3 -1 2 2 -1 -3 -3 -2 3 1 -3 -3 2 2 -1 -1}
  out: *o3
  expect: {shape: [16,1,23,23], digest: "2220230d6f090a20b08cf17d22685f7edcbf324cc0d1aaf2569ef6fb5eaebc55"}
- id: conv_grad_input/layers/g2-c2to64-in263x3-k1x1-s1x2
  clauses: *c6
  dtypes: [float16]
  attrs: {x_shape: [1,2,263,3], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [1,64,263,2], formula: *f25}
    w: {shape: [64,1,1,1], formula: *f14}
  expect: {shape: [1,2,263,3], digest: "930af95b55429b1e5ddba500b4373177edc6440a2d9b079f5b7d7b6d43618654"}
- id: conv_grad_input/layers/g33-c33to33-in14x47-k1x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,33,14,47], groups: 33}
  inputs:
    dy: {shape: [1,33,14,47], formula: *f10, view: channel-slice}
    w: {shape: [33,1,1,1], formula: *f23, view: channels-last}
  out: *o4
  expect: {shape: [1,33,14,47], digest: f469fd30c95ed7938a54840e141fcb126494dc9c7dc4e1d0bbf968c9e3e72f65}
- id: conv_grad_input/layers/n2-g9-c9to9-in8x64-k7x7-s7x1-p0x2to1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [2,9,8,64], strides: [7,1], pads: [0,2,1,1], groups: 9}
  inputs:
    dy: {shape: [2,9,1,61], formula: *f1}
    w: {shape: [9,1,7,7], formula: *f2}
  out: *o3
  expect: {shape: [2,9,8,64], digest: ec70f8cc1a361e46b4640b45be554b950a0838cb6bf9d623e18bdcc115486be7}
- id: conv_grad_input/layers/n17-g8-c32to376-in1x13-k1x5-s2x2-d2x3-w-channel-slice-y-transposed-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,32,1,13], strides: [2,2], dilations: [2,3], groups: 8}
  inputs:
    dy: {shape: [17,376,1,1], formula: *f29, view: transposed}
    w: {shape: [376,4,1,5], formula: *f16, view: channel-slice}
  expect: {shape: [17,32,1,13], digest: f09e28a0c0a668ac52f63b67dc3e7b386fedfaaf57edec9a34e011d40627cc84}
- id: conv_grad_input/layers/n16-g8-c256to8-in1x1x1-k3x5x1-s2x2x2-p1x2x0-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,256,1,1,1], strides: [2,2,2], pads: [1,2,0,1,2,0], groups: 8}
  inputs:
    dy: {shape: [16,8,1,1,1], formula: *f34, view: channel-slice}
    w: {shape: [8,32,3,5,1], formula: *f27}
  expect: {shape: [16,256,1,1,1], digest: "42450d3a43cc4e05e432a2361e3017622bb726f5f2ff453ea4968990081ccd42"}
- id: conv_grad_input/layers/n3-c265to3-in29-k8-s2-p4-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,265,29], strides: [2], pads: [4,4]}
  inputs:
    dy: {shape: [3,3,15], formula: *f14, view: channels-last}
    w: {shape: [3,265,8], formula: *f31, view: channels-last}
  out: *o3
  expect: {shape: [3,265,29], digest: "8849131b81641e005dd0297f529373b38dc24fb7748dc31c5ab89970398627a2"}
- id: conv_grad_input/layers/n8-g16-c16to16-in7x7-k7x7-s3x1-x-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [8,16,7,7], strides: [3,1], groups: 16}
  inputs:
    dy: {shape: [8,16,1,1], formula: *f29, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f16}
  out: *o4
  expect: {shape: [8,16,7,7], digest: fb95d22a14ee3477e93e7908793cbe29e5cf6024c2feb5d4ecda7143b4b1e9b7}
- id: conv_grad_input/layers/c21to37-in8x8-k1x9-d2x2-p0x8-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,21,8,8], pads: [0,8,0,8], dilations: [2,2]}
  inputs:
    dy: {shape: [1,37,8,8], formula: *f41, view: channels-last}
    w: {shape: [37,21,1,9], formula: *f36, view: channels-last}
  out: *o1
  expect: {shape: [1,21,8,8], digest: d6e0d060a988826f5a8d776e8e4c33f2043ac221330b9edd345b1c779e352648}
- id: conv_grad_input/layers/n16-c64to3-in16-k3-s3-w-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,64,16], strides: [3]}
  inputs:
    dy: {shape: [16,3,5], formula: *f7, view: padded-rows}
    w: {shape: [3,64,3], formula: *f8, view: channels-last}
  expect: {shape: [16,64,16], digest: "5f74b8f7ee3365d6cd153e8876d666520392d12c826cb4a2ea59ffa51e48f4b9"}
- id: conv_grad_input/layers/c1to32-in71x71-k3x3-s3x3-p5x4to2x0-w-offset-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,71,71], strides: [3,3], pads: [5,4,2,0]}
  inputs:
    dy: {shape: [1,32,26,25], formula: *f29, view: padded-rows}
    w: {shape: [32,1,3,3], formula: *f16, view: offset}
  expect: {shape: [1,1,71,71], digest: "614794cbdd3f9c3516e88590dc2ddb52e635d47dd940af3ea53be3a3db6fe369"}
- id: conv_grad_input/layers/n16-c16to20-in3x3x8-k3x3x3-s3x3x3-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [16,16,3,3,8], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,20,1,1,2], formula: *f24, view: channels-last}
    w: {shape: [20,16,3,3,3], formula: *f3, view: stepped}
  expect: {shape: [16,16,3,3,8], digest: ba41e7c28437806452de4fd4d83cde4495ded59d8f85395c2f848fe0f5dc9f27}
- id: conv_grad_input/layers/n16-g33-c33to66-in3x3-k1x1-s2x2-w-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [16,33,3,3], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [16,66,2,2], formula: *f45, view: channel-slice}
    w: {shape: [66,1,1,1], formula: *f40, view: padded-rows}
  out: *o3
  expect: {shape: [16,33,3,3], digest: "2853c1089d62c29fde72e2b51f62819bea4889a2da1ad07b1fa5d3fccc333857"}
- id: conv_grad_input/layers/g8-c8to1120-in13x13-k3x3-d6x6-p0x0to1x2-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,8,13,13], pads: [0,0,1,2], dilations: [6,6], groups: 8}
  inputs:
    dy: {shape: [1,1120,2,3], formula: *f9, view: channels-last}
    w: {shape: [1120,1,3,3], formula: *f5}
  expect: {shape: [1,8,13,13], digest: "0e267fe044b8b1a03ba6353a90cb64cfa3026942f67f220b33f261b24db35a27"}
- id: conv_grad_input/layers/n2-c1to32-in72x31-k4x4-s4x1-p0x1to0x0-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [2,1,72,31], strides: [4,1], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [2,32,18,29], formula: *f14}
    w: {shape: [32,1,4,4], formula: *f35}
  out: *o2
  expect: {shape: [2,1,72,31], digest: c4479ca85f86832ac893a2537fefd43c1dba5461ba92ae4638eb43f745e03b45}
- id: conv_grad_input/layers/n3-c4to143-in8x8-k1x1-w-stepped-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [3,4,8,8]}
  inputs:
    dy: {shape: [3,143,8,8], formula: *f19}
    w: {shape: [143,4,1,1], formula: *f30, view: stepped}
  out: *o4
  expect: {shape: [3,4,8,8], digest: bf53d613aa309e834f80a1db39efce65ed1d911eaa4366264e3a626c5245eca0}
- id: conv_grad_input/layers/n3-c3to128-in8x3-k5x5-s2x2-p2x2
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [3,3,8,3], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,128,4,2], formula: *f4}
    w: {shape: [128,3,5,5], formula: *f17}
  expect: {shape: [3,3,8,3], digest: "2ea56865c0efcfcd04d8174a137221e3f7a9b34aa86024173aff225f1ad742aa"}
- id: conv_grad_input/layers/n16-g48-c48to192-in2x2-k4x4-s4x4-d3x3-p4x4-w-offset-x-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,48,2,2], strides: [4,4], pads: [4,4,4,4], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [16,192,1,1], formula: *f29}
    w: {shape: [192,1,4,4], formula: *f16, view: offset}
  out: *o4
  expect: {shape: [16,48,2,2], digest: de676bae28a480011d3d012db14bef539324e62a841a9627863c689bea168af3}
- id: conv_grad_input/layers/g8-c32to8-in33x33-k2x2-x-channels-last-y-channels-last-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,32,33,33], groups: 8}
  inputs:
    dy: {shape: [1,8,32,32], formula: *f21, view: channels-last}
    w: {shape: [8,4,2,2], formula: *f1}
  out: *o8
  expect: {shape: [1,32,33,33], digest: "2c237f3a8f7703e40517c5b4da91fdd29ffb01ff0dd1b7be7da962234de5d1cb"}
- id: conv_grad_input/layers/c45to44-in8x8-k3x3-s2x2-p0x0to1x1-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,45,8,8], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,44,4,4], formula: *f17, view: channels-last}
    w: {shape: [44,45,3,3], formula: *f18, view: padded-rows}
  expect: {shape: [1,45,8,8], digest: "26d596d3a5d6378fd9489b025b34ad6e1885ecd65173e5b6d32fc2628cb6aaf5"}
- id: conv_grad_input/layers/n3-g2-c4to158-in36x36-k3x3-s3x3-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,4,36,36], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,158,12,12], formula: *f22}
    w: {shape: [158,2,3,3], formula: *f24}
  out: *o5
  expect: {shape: [3,4,36,36], digest: f825643bce71615591830e24d3c4dbade875a2ab55fccf0d1a124f26ac4b8568}
- id: conv_grad_input/layers/n17-c37to69-in2x7-k2x2-s2x2-w-stepped-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [17,37,2,7], strides: [2,2]}
  inputs:
    dy: {shape: [17,69,1,3], formula: *f42, view: stepped}
    w: {shape: [69,37,2,2], formula: *f38, view: stepped}
  expect: {shape: [17,37,2,7], digest: "625b895bab89b063bbc769484fdb400e67e8033987b37062f976e88cf6d5ee47"}
- id: conv_grad_input/layers/g2-c16to530-in32x32-k1x1-s11x11-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,32,32], strides: [11,11], groups: 2}
  inputs:
    dy: {shape: [1,530,3,3], formula: *f38}
    w: {shape: [530,8,1,1], formula: *f39}
  out: *o10
  expect: {shape: [1,16,32,32], digest: "91d21acb171d0a21991651509e5cfe65fd0371d9ac5373d2b779a8af96b02a1b"}
- id: conv_grad_input/layers/n16-g2-c26to8-in1x8x8-k3x3x3-s2x2x2-p2x2x2to0x0x0-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [16,26,1,8,8], strides: [2,2,2], pads: [2,2,2,0,0,0], groups: 2}
  inputs:
    dy: {shape: [16,8,1,4,4], formula: *f37}
    w: {shape: [8,13,3,3,3], formula: *f43}
  out: &o13 {view: padded-rows, fill: finite}
  expect: {shape: [16,26,1,8,8], digest: "9960bf2bb950a527f1f07f8ac48fcc8e618a3db02057ea792cbebceafbbb900d"}
- id: conv_grad_input/layers/g3-c12to192-in65x8-k3x3-s2x2-d3x3-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [1,12,65,8], strides: [2,2], pads: [3,3,3,3], dilations: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,192,33,4], formula: *f4, view: channels-last}
    w: {shape: [192,4,3,3], formula: *f17, view: channels-last}
  out: *o8
  expect: {shape: [1,12,65,8], digest: "977653602111526ce26adce0291c9c7b44c3ae43d4b48d51e596cfcdf4957211"}
- id: conv_grad_input/layers/n3-g8-c8to64-in1x127-k3x3-s4x1-p2x2to0x2-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,1,127], strides: [4,1], pads: [2,2,0,2], groups: 8}
  inputs:
    dy: {shape: [3,64,1,129], formula: *f1}
    w: {shape: [64,1,3,3], formula: *f26, view: stepped}
  expect: {shape: [3,8,1,127], digest: "981b9e92c308eb8ff0fec95bac3c60ac90cc216d241c645ccaed843c1e486c20"}
- id: conv_grad_input/layers/g16-c16to16-in71x16-k3x3-s3x3-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,71,16], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,23,5], formula: *f33}
    w: {shape: [16,1,3,3], formula: *f19}
  expect: {shape: [1,16,71,16], digest: c394425abe8223d46498a6196a93111ee7e7eaca4442b7bf11deaaa0da147532}
- id: conv_grad_input/layers/n8-c8to68-in8x14-k5x5-s2x1-d2x3-p1x0to0x1-w-transposed-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,8,8,14], strides: [2,1], pads: [1,0,0,1], dilations: [2,3]}
  inputs:
    dy: {shape: [8,68,1,3], formula: *f5}
    w: {shape: [68,8,5,5], formula: *f6, view: transposed}
  out: *o7
  expect: {shape: [8,8,8,14], digest: "4307bae7c8d38496ce1a33e7b53bc0ccb1595446f3bb6963bba7ccc66850a472"}
- id: conv_grad_input/layers/g48-c48to48-in2x128-k3x3-s4x1-p2x2to2x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [1,48,2,128], strides: [4,1], pads: [2,2,2,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,129], formula: *f27}
    w: {shape: [48,1,3,3], formula: *f28, view: channels-last}
  out: *o4
  expect: {shape: [1,48,2,128], digest: "70ef9c18315a1e9591444dd266a2390c8d13a71f7a7cd5ca863214077ba23d16"}
- id: conv_grad_input/layers/n8-c28to32-in2x17-k3x3-s2x2-p0x0to1x1-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,28,2,17], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,32,1,8], formula: *f41}
    w: {shape: [32,28,3,3], formula: *f36}
  out: *o13
  expect: {shape: [8,28,2,17], digest: d559c7596f445652e0958c579fc4b7e661a2bd10f29ce483c36fc5ce46922cdc}
- id: conv_grad_input/layers/c271to3-in4x12-k4x4-s4x4-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,271,4,12], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,1,3], data: -3 2 2 -2 -3 -1 -1 2 1, view: channel-slice}
    w: {shape: [3,271,4,4], formula: *f26}
  out: *o4
  expect: {shape: [1,271,4,12], digest: fa058756764573054ef3e45d28e986a18c7b5c892599e670a4f977a383dd377b}
- id: conv_grad_input/layers/n8-c1to137-in4x7-k5x5-s2x2-p0x0to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,1,4,7], strides: [2,2], pads: [0,0,1,2]}
  inputs:
    dy: {shape: [8,137,1,3], formula: *f6, view: channels-last}
    w: {shape: [137,1,5,5], formula: *f22, view: channels-last}
  out: *o8
  expect: {shape: [8,1,4,7], digest: "8d21ff7e40896b7f2e913e81b0cd1e1cb696cf6e7385480035e295c8eae4dd16"}
- id: conv_grad_input/layers/n8-c1to1-in16x171-k1x1-s3x2-w-transposed-x-channel-slice-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,1,16,171], strides: [3,2]}
  inputs:
    dy: {shape: [8,1,6,86], formula: *f21, view: stepped}
    w: {shape: [1,1,1,1], formula: *f1, view: transposed}
  out: *o7
  expect: {shape: [8,1,16,171], digest: e80e491c0b50ce07a652f5a7ac815a8f66710eb3323f7913e36becf0a49febd3}
- id: conv_grad_input/layers/n3-g9-c9to9-in65x4-k1x1-s1x3-w-channels-last-x-transposed-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,9,65,4], strides: [1,3], groups: 9}
  inputs:
    dy: {shape: [3,9,65,2], formula: *f16}
    w: {shape: [9,1,1,1], formula: *f13, view: channels-last}
  out: *o11
  expect: {shape: [3,9,65,4], digest: "786f9249d1eabcf90d85e005cce1f5d2bab96e54800441da8b8c01ac8f1ec3f7"}
- id: conv_grad_input/layers/n8-g8-c8to8-in1x21x16-k1x1x1-s1x2x1-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [8,8,1,21,16], strides: [1,2,1], groups: 8}
  inputs:
    dy: {shape: [8,8,1,11,16], formula: *f23, view: offset}
    w: {shape: [8,1,1,1,1], data: -6 4 -1 4 -4 -2 9 3}
  expect: {shape: [8,8,1,21,16], digest: be5c83e1a3a557cc4b685314e98268afea9f5dce1c7b32aad6f19e54e011e390}
- id: conv_grad_input/layers/n3-g37-c37to37-in94-k1-s4-x-padded-rows-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,37,94], strides: [4], groups: 37}
  inputs:
    dy: {shape: [3,37,24], formula: *f14}
    w: {shape: [37,1,1], formula: *f21}
  out: *o1
  expect: {shape: [3,37,94], digest: a69e9cf7e243e25a08a6818f5211281675032533daaf5c2a57bf54eea7694b71}
- id: conv_grad_input/layers/n2-g2-c128to8-in67x1-k1x5-s2x2-p0x2-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {x_shape: [2,128,67,1], strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [2,8,34,1], formula: *f31, view: padded-rows}
    w: {shape: [8,64,1,5], formula: *f1}
  out: *o4
  expect: {shape: [2,128,67,1], digest: a86a54da23223f8bb6c8937d0f4450e5295f17c9a18e17ccc336a422311b5d3f}
- id: conv_grad_input/layers/n3-g2-c2to2-in68x16-k3x3-p1x1-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {x_shape: [3,2,68,16], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,68,16], formula: *f7}
    w: {shape: [2,1,3,3], data: -2 3 2 -5 2 3 -4 1 3 -5 -2 -4 -5 -2 -3 -4 -1 -2, view: channel-slice}
  out: *o4
  expect: {shape: [3,2,68,16], digest: b68903d82c1ad27520930b3deadf329ac9c28d5d0e4573f1cda8e0ff39b62d9a}
- id: conv_grad_input/layers/c4to256-in38-k7-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,4,38]}
  inputs:
    dy: {shape: [1,256,32], formula: *f3, view: channels-last}
    w: {shape: [256,4,7], formula: *f4}
  expect: {shape: [1,4,38], digest: "6e958fb3df64b35ca07dbe0cb057bb95e7ab68bc7f50668bff426880c6f99a19"}
- id: conv_grad_input/layers/c1to320-in65x14-k4x4-s4x4-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,1,65,14], strides: [4,4]}
  inputs:
    dy: {shape: [1,320,16,3], formula: *f24, view: channels-last}
    w: {shape: [320,1,4,4], formula: *f3}
  out: *o12
  expect: {shape: [1,1,65,14], digest: "6e1a633e1c24c4a4957415ce2a8aadfb9f02a403afb25f5ac6405483fa6aedea"}
