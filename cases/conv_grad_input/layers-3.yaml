# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_input
tags: [layers]
cases:
- id: conv_grad_input/layers/g144-c144to144-in4-k3-s3-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 4], strides: [3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1], formula: {seed: 61, low: -3, high: 3}, view: channels-last}
    w: {shape: [144, 1, 3], formula: {seed: 62, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 144, 4], digest: "1066a8cbc6efb052e6c5ce67f0f20ea474a958be2107370787277b286f7956fa"}
- id: conv_grad_input/layers/c64to44-in8x3-k3x3-s4x2-d3x3-p3x3-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 8, 3], strides: [4, 2], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 44, 2, 2], formula: {seed: 85, low: -1, high: 1}}
    w: {shape: [44, 64, 3, 3], formula: {seed: 86, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [1, 64, 8, 3], digest: ec5a8a35dde5a1de6a9583d85ce0f780a76592f69b83d22637ebf1d419009c23}
- id: conv_grad_input/layers/n9-c1to144-in17x1x25-k9x1x9-d2x1x3-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 1, 17, 1, 25], dilations: [2, 1, 3]}
  inputs:
    dy: {shape: [9, 144, 1, 1, 1], formula: {seed: 737, low: -1, high: 1}}
    w: {shape: [144, 1, 9, 1, 9], formula: {seed: 738, low: -1, high: 1}, view: offset}
  expect: {shape: [9, 1, 17, 1, 25], digest: cbbdc98be8fc69f9802922c1a4bb1cd42737e2b146a92a5d50de8b3d438cc138}
- id: conv_grad_input/layers/n9-g144-c144to144-in1x17-k1x5-s1x5-w-transposed-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 144, 1, 17], strides: [1, 5], groups: 144}
  inputs:
    dy: {shape: [9, 144, 1, 3], formula: {seed: 269, low: -5, high: 5}}
    w: {shape: [144, 1, 1, 5], formula: {seed: 270, low: -5, high: 5}, view: transposed}
  out: {view: stepped}
  expect: {shape: [9, 144, 1, 17], digest: f04d487c87604bac08f2b39a766a72c5ee99e9971e63c03c1c368e9f43597443}
- id: conv_grad_input/layers/c3to64-in66x128-k3x3-s3x3-p1x4to1x1-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 66, 128], strides: [3, 3], pads: [1, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 22, 44], formula: {seed: 560, low: -1, high: 1}}
    w: {shape: [64, 3, 3, 3], formula: {seed: 561, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 3, 66, 128], digest: "35c52bf380af03d5fbad5a55c349bdcf84a8a57d3d6af97436dc825cf428675c"}
- id: conv_grad_input/layers/c1to64-in4x133-k7x7-s2x2-p2x0-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 4, 133], strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 64], formula: {seed: 485, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 7, 7], formula: {seed: 486, low: -1, high: 1}}
  expect: {shape: [1, 1, 4, 133], digest: "87ab126e9b0feb25c32cc7f3459e25226b9f24362aa60f9a94a65e11c12d2772"}
- id: conv_grad_input/layers/g10-c10to10-in1x33x11-k1x1x1-s3x3x3-x-padded-rows-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 10, 1, 33, 11], strides: [3, 3, 3], groups: 10}
  inputs:
    dy: {shape: [1, 10, 1, 11, 4], formula: {seed: 530, low: -9, high: 9}, view: offset}
    w: {shape: [10, 1, 1, 1, 1], data: -5 9 9 -6 9 -4 -5 -1 -1 3}
  out: {view: padded-rows}
  expect: {shape: [1, 10, 1, 33, 11], digest: "00e5a6528143ee8a56481c0e160691d2de14978b27f8d24569bb361ff9dbb621"}
- id: conv_grad_input/layers/n3-g2-c32to6-in14x14-k1x1-s2x2-d3x3-p9x6to8x5-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 14, 14], strides: [2, 2], pads: [9, 6, 8, 5], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 6, 16, 13], formula: {seed: 72, low: -5, high: 5}, view: channels-last}
    w: {shape: [6, 16, 1, 1], formula: {seed: 73, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 14, 14], digest: "232252a49f5813cbfddb9e297637b06c49609cafece599b06fd752a8bf1686ba"}
- id: conv_grad_input/layers/n17-c32to45-in1x9x5-k1x3x3-s2x3x1-d2x4x2-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 32, 1, 9, 5], strides: [2, 3, 1], dilations: [2, 4, 2]}
  inputs:
    dy: {shape: [17, 45, 1, 1, 1], formula: {seed: 722, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [45, 32, 1, 3, 3], formula: {seed: 723, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [17, 32, 1, 9, 5], digest: a95ef1fa247203f5b9a0c7880b72d95e7a449a1d3d3623956cb2b0f3f50e2cd3}
- id: conv_grad_input/layers/n3-g16-c16to16-in70x4-k5x5-s3x3-p4x4to0x0-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 70, 4], strides: [3, 3], pads: [4, 4, 0, 0], groups: 16}
  inputs:
    dy: {shape: [3, 16, 24, 2], formula: {seed: 184, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 185, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 16, 70, 4], digest: "485d6623df8497d2bb7433e2b16275af60e098d78eef1bb071dea164ba7da308"}
- id: conv_grad_input/layers/n3-c1to320-in1x32-k5x5-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 1, 32], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 320, 1, 32], formula: {seed: 919, low: -1, high: 1}, view: channels-last}
    w: {shape: [320, 1, 5, 5], formula: {seed: 920, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 1, 32], digest: "9941fac70805375f3ebe3353b4fc560a3ae51e76ffa8b2e16eb55df530ce306d"}
- id: conv_grad_input/layers/g16-c16to16-in1x19x70-k1x9x1-d3x3x3-p3x3x3-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 19, 70], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 7, 1, 76], formula: {seed: 702, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 9, 1], formula: {seed: 703, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 19, 70], digest: b22d959fb15574b6bf25aac70ee773c5c6057d8e6c675800f7a26d01bfdf66d1}
- id: conv_grad_input/layers/n3-c3to13-in8x85-k1x5-d1x4-p1x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 8, 85], pads: [1, 4, 1, 4], dilations: [1, 4]}
  inputs:
    dy: {shape: [3, 13, 10, 77], formula: {seed: 799, low: -3, high: 3}}
    w: {shape: [13, 3, 1, 5], formula: {seed: 800, low: -3, high: 3}}
  expect: {shape: [3, 3, 8, 85], digest: "63449101080c9c5063fd2faa076a487843017cc33843033ea7b29cd41640fe3b"}
- id: conv_grad_input/layers/c64to4-in8x32-k5x5-s2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 8, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 14], formula: {seed: 731, low: -3, high: 3}}
    w: {shape: [4, 64, 5, 5], formula: {seed: 732, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 64, 8, 32], digest: "401418160a0c186f8bc19286ce7c461e920bc484d7ed2a869ca020e4c9103766"}
- id: conv_grad_input/layers/n16-c29to1-in60-k2-s2-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 29, 60], strides: [2]}
  inputs:
    dy: {shape: [16, 1, 30], formula: {seed: 964, low: -9, high: 9}, view: offset}
    w: {shape: [1, 29, 2], formula: {seed: 965, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [16, 29, 60], digest: dcee5066998cd1eca67d538e4d47c768c41892643e93a4ec833e98a4a180c0c6}
- id: conv_grad_input/layers/n3-c15to320-in8x8-k1x2-s4x4-p0x0to0x1-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 15, 8, 8], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 320, 2, 2], formula: {seed: 290, low: -1, high: 1}}
    w: {shape: [320, 15, 1, 2], formula: {seed: 291, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3, 15, 8, 8], digest: "51215b11c6556ae5743cbc3b5284df3a3d48981dd681b515028924acfbc2bbe1"}
- id: conv_grad_input/layers/n16-c4to68-in4x4-k4x4-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 4, 4, 4]}
  inputs:
    dy: {shape: [16, 68, 1, 1], formula: {seed: 888, low: -1, high: 1}, view: channels-last}
    w: {shape: [68, 4, 4, 4], formula: {seed: 889, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [16, 4, 4, 4], digest: "4ec2ada668e45cab6761c054e57f9e5f7381519ce4de815633f498c7423fbee8"}
- id: conv_grad_input/layers/c44to69-in3x64-k1x3-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 44, 3, 64]}
  inputs:
    dy: {shape: [1, 69, 3, 62], formula: {seed: 174, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [69, 44, 1, 3], formula: {seed: 175, low: -3, high: 3}}
  expect: {shape: [1, 44, 3, 64], digest: c1a7075c9eb1b69e104459e7649bcc7e69d314e58a6fccdd08eff84c5cc48dcd}
- id: conv_grad_input/layers/n3-g48-c48to48-in9x16-k1x2-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 48, 9, 16], groups: 48}
  inputs:
    dy: {shape: [3, 48, 9, 15], formula: {seed: 130, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1, 2], formula: {seed: 131, low: -9, high: 9}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 48, 9, 16], digest: "4ec45a2e48efd0ba253440f0c83b56c1cec433e421fc829f5896fa8384c789f0"}
- id: conv_grad_input/layers/n3-g9-c9to864-in8x8-k3x3-d4x4-p0x0to1x1-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 9, 8, 8], pads: [0, 0, 1, 1], dilations: [4, 4], groups: 9}
  inputs:
    dy: {shape: [3, 864, 1, 1], formula: {seed: 747, low: -1, high: 1}, view: padded-rows}
    w: {shape: [864, 1, 3, 3], formula: {seed: 748, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 9, 8, 8], digest: cf00681682061ecf5b82deeb8a4386205f244bbb7b7db5ac4181b64c2a14a168}
- id: conv_grad_input/layers/c192to8-in8-k8-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 8]}
  inputs:
    dy: {shape: [1, 8, 1], data: 1 2 -3 3 1 -1 -1 -1}
    w: {shape: [8, 192, 8], formula: {seed: 530, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 192, 8], digest: "3f253504569bfffeec3f81bd2d5e756843acfea8c15e39711ae60d72dfff892c"}
- id: conv_grad_input/layers/c68to1-in1x1x130-k3x3x3-s3x3x3-p1x1x1-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 68, 1, 1, 130], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 44], formula: {seed: 598, low: -3, high: 3}}
    w: {shape: [1, 68, 3, 3, 3], formula: {seed: 599, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 68, 1, 1, 130], digest: "75d8912d02270e257d02d6ae0bdcbad20692a91e29f12ab18437e306811a47ca"}
- id: conv_grad_input/layers/g130-c130to130-in1x1-k3x3-s5x1-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 130, 1, 1], strides: [5, 1], pads: [1, 1, 1, 1], groups: 130}
  inputs:
    dy: {shape: [1, 130, 1, 1], formula: {seed: 739, low: -5, high: 5}, view: channels-last}
    w: {shape: [130, 1, 3, 3], formula: {seed: 740, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 130, 1, 1], digest: "9cabe1fe7a9a84bb835ceab5bd0000d8b4d308a78a0462ebfd7341557578b84e"}
- id: conv_grad_input/layers/n17-c64to3-in1x4-k5x5-s2x2-p2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 64, 1, 4], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 3, 1, 2], formula: {seed: 672, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 64, 5, 5], formula: {seed: 673, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 64, 1, 4], digest: dae05c8fb42c6037b6e36b97f467fa8c3a22e035872e39abbe3bca3531d830fd}
- id: conv_grad_input/layers/c3to45-in24x89-k3x3-s2x2-p1x1to0x0-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 24, 89], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 45, 12, 44], formula: {seed: 256, low: -8192, high: 8192}}
    w: {shape: [45, 3, 3, 3], formula: {seed: 257, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 3, 24, 89], digest: "6aa9e724ce238df0a9734c0c2359d2867b4cb33d8d1f8856af12d48747f9eb29"}
- id: conv_grad_input/layers/g16-c16to16-in26x26-k1x7-s2x2-d1x2-p0x6-w-stepped-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 26, 26], strides: [2, 2], pads: [0, 6, 0, 6], dilations: [1, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 13, 13], formula: {seed: 871, low: -5, high: 5}, view: offset}
    w: {shape: [16, 1, 1, 7], formula: {seed: 872, low: -5, high: 5}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 16, 26, 26], digest: "1199193e39cb828512695989559ad975ca72516b750b526fe7e8c608991b3905"}
- id: conv_grad_input/layers/g11-c11to44-in7x13x13-k4x4x4-s2x2x2-d2x2x2-p0x2x0to0x1x0-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 11, 7, 13, 13], strides: [2, 2, 2], pads: [0, 2, 0, 0, 1, 0], dilations: [2, 2, 2], groups: 11}
  inputs:
    dy: {shape: [1, 44, 1, 5, 4], formula: {seed: 82, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [44, 1, 4, 4, 4], formula: {seed: 83, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 11, 7, 13, 13], digest: "9791131432726e3eca42e9c65044736866030d8c7da88d3e4a37d3f0c8efc659"}
- id: conv_grad_input/layers/g144-c144to144-in1x25-k1x7-s4x4-d2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 1, 25], strides: [4, 4], dilations: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 4], formula: {seed: 152, low: -5, high: 5}, view: channels-last}
    w: {shape: [144, 1, 1, 7], formula: {seed: 153, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 144, 1, 25], digest: "99721d340c65e66366835104b117e73c801490726f24268f71f94f3f425a52cf"}
- id: conv_grad_input/layers/c64to271-in2x2-k1x1-s3x4-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 2, 2], strides: [3, 4]}
  inputs:
    dy: {shape: [1, 271, 1, 1], formula: {seed: 815, low: -3, high: 3}}
    w: {shape: [271, 64, 1, 1], formula: {seed: 816, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [1, 64, 2, 2], digest: d9455c63c12445709436cbec951615f16ef3b7df8e2e57f7bb23ffd80ecab98f}
- id: conv_grad_input/layers/n3-c64to64-in13x13-k1x7-s4x1-d2x2-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 13, 13], strides: [4, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 4, 1], formula: {seed: 670, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 64, 1, 7], formula: {seed: 671, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 64, 13, 13], digest: dd2635b101bffd2f4d77bbc127ea422ad15701cf372df13a58863de625051730}
- id: conv_grad_input/layers/n8-g16-c16to16-in9x9-k5x5-s3x3-d2x2-p0x2to0x1-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 16, 9, 9], strides: [3, 3], pads: [0, 2, 0, 1], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 2], formula: {seed: 428, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 429, low: -3, high: 3}, view: transposed}
  expect: {shape: [8, 16, 9, 9], digest: "8321cb769b7f197bdcff1851e66d65a637f3a48d1fe19cf4e2fafe6c98de6c92"}
- id: conv_grad_input/layers/g2-c136to96-in1x5x32-k1x1x1-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 136, 1, 5, 32], groups: 2}
  inputs:
    dy: {shape: [1, 96, 1, 5, 32], formula: {seed: 29, low: -3, high: 3}}
    w: {shape: [96, 68, 1, 1, 1], formula: {seed: 30, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 136, 1, 5, 32], digest: "3e1841ae52de4faa386c3fef8bba24b51d824cf9215201d4a6cffec46a01da06"}
- id: conv_grad_input/layers/c64to4-in1x37-k5x5-p2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 1, 37], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 37], formula: {seed: 641, low: -3, high: 3}, view: padded-rows}
    w: {shape: [4, 64, 5, 5], formula: {seed: 642, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 37], digest: "5176bccc7f607305136bd11b1582ae2bdd73cda22040dbcda22fa6fda16a9a8d"}
- id: conv_grad_input/layers/g33-c33to66-in16x32-k5x3-p0x5to2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 16, 32], pads: [0, 5, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 66, 14, 37], formula: {seed: 632, low: -3, high: 3}}
    w: {shape: [66, 1, 5, 3], formula: {seed: 633, low: -3, high: 3}}
  expect: {shape: [1, 33, 16, 32], digest: "4eaffd849da92e36d10861976eb422ec867b9cd00741817c0729874a32e7a81d"}
- id: conv_grad_input/layers/n3-g33-c33to33-in65x2-k9x1-d2x2-p8x0-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 33, 65, 2], pads: [8, 0, 8, 0], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 65, 2], formula: {seed: 580, low: -5, high: 5}}
    w: {shape: [33, 1, 9, 1], formula: {seed: 581, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [3, 33, 65, 2], digest: "45d7ebae122c94ce70643ada053b32721fb278748b2baf9a6ab09ef8de0aec48"}
- id: conv_grad_input/layers/n16-c1to271-in8x28-k7x7-s7x7-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 8, 28], strides: [7, 7]}
  inputs:
    dy: {shape: [16, 271, 1, 4], formula: {seed: 646, low: -1, high: 1}}
    w: {shape: [271, 1, 7, 7], formula: {seed: 647, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 8, 28], digest: "0bcf6a14f4c502b24232be66d8c492183c156df53408ec53176f5c9e6b81dc6a"}
- id: conv_grad_input/layers/n3-g2-c2to16-in11x11x11-k11x11x11-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 11, 11, 11], groups: 2}
  inputs:
    dy: {shape: [3, 16, 1, 1, 1], formula: {seed: 859, low: -1, high: 1}, view: padded-rows}
    w: {shape: [16, 1, 11, 11, 11], formula: {seed: 860, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 2, 11, 11, 11], digest: "39ce0ebb9bd0c98e629c61e79b5b0f26431acc9ccf7fb48e49675a97f4323513"}
- id: conv_grad_input/layers/n3-c1to96-in2x2x64-k3x3x3-s2x2x1-p0x0x1to1x1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 2, 2, 64], strides: [2, 2, 1], pads: [0, 0, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 96, 1, 1, 64], formula: {seed: 329, low: -1, high: 1}}
    w: {shape: [96, 1, 3, 3, 3], formula: {seed: 330, low: -1, high: 1}}
  expect: {shape: [3, 1, 2, 2, 64], digest: "895d2edb22f936004270e1487d54fa9c34cf7e568bbba4dfbce145f189842fe0"}
- id: conv_grad_input/layers/n8-c3to32-in142-k4-d3-p4-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 3, 142], pads: [4, 4], dilations: [3]}
  inputs:
    dy: {shape: [8, 32, 141], formula: {seed: 350, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32, 3, 4], formula: {seed: 351, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 3, 142], digest: "9e357164ba7a1da95c2fc6e4fd8459f5601d4007dcdacb0559cf6c308734002c"}
- id: conv_grad_input/layers/g8-c360to24-in37x1-k1x1-w-transposed-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 360, 37, 1], groups: 8}
  inputs:
    dy: {shape: [1, 24, 37, 1], formula: {seed: 456, low: -5, high: 5}, view: channel-slice}
    w: {shape: [24, 45, 1, 1], formula: {seed: 457, low: -5, high: 5}, view: transposed}
  expect: {shape: [1, 360, 37, 1], digest: e2d80b41cc2bfdbcfcea7ea1456c3c3bbc781fdd98ef7f9fe3028afd149ee620}
- id: conv_grad_input/layers/c63to32-in1x266-k1x1-s5x1-p3x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 63, 1, 266], strides: [5, 1], pads: [3, 1, 3, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 268], formula: {seed: 647, low: -3, high: 3}}
    w: {shape: [32, 63, 1, 1], formula: {seed: 648, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 63, 1, 266], digest: "3ccd38c9ad7cd175ba833adefcddc47095a9aa38a32fb69f8e7b4a55cf9c3dbf"}
- id: conv_grad_input/layers/g48-c48to48-in1x64-k3x3-s4x4-p1x1-w-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 1, 64], strides: [4, 4], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 16], formula: {seed: 864, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 865, low: -5, high: 5}, view: offset}
  expect: {shape: [1, 48, 1, 64], digest: a804af7e6ac1f7f01eb6bce28daf94e6792f4af07cc203df6a95d8256f4b689e}
- id: conv_grad_input/layers/g48-c48to48-in1x2x14-k5x3x4-s5x3x4-p2x1x1to2x1x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 2, 14], strides: [5, 3, 4], pads: [2, 1, 1, 2, 1, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1, 4], formula: {seed: 276, low: -8192, high: 8192}, view: stepped}
    w: {shape: [48, 1, 5, 3, 4], formula: {seed: 277, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 1, 2, 14], digest: "08abfd66f2ec8494978e86bdda0582579f6b22aa5c48893d3a4f0dba18a5c888"}
- id: conv_grad_input/layers/n16-c1to1-in4x260-k1x1-s3x3-w-offset-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 4, 260], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 1, 2, 87], formula: {seed: 239, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 1, 1], formula: {seed: 240, low: -536870912, high: 536870912}, view: offset}
  out: {view: stepped}
  expect: {shape: [16, 1, 4, 260], digest: c8a8dade8085f3bd34c34612197f60939941125d4d011c04504486a28b2c8dc8}
- id: conv_grad_input/layers/g9-c9to9-in3x9x137-k3x3x3-s3x3x3-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 3, 9, 137], strides: [3, 3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 3, 45], formula: {seed: 370, low: -8192, high: 8192}, view: stepped}
    w: {shape: [9, 1, 3, 3, 3], formula: {seed: 371, low: -3, high: 3}}
  expect: {shape: [1, 9, 3, 9, 137], digest: "46413ca2cb35bdac0fbe191ba945abee619be17b2ebf155a2060d1d90cee08c4"}
- id: conv_grad_input/layers/n3-g3-c207to231-in2x8-k1x1-s3x2-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 207, 2, 8], strides: [3, 2], groups: 3}
  inputs:
    dy: {shape: [3, 231, 1, 4], formula: {seed: 339, low: -3, high: 3}, view: padded-rows}
    w: {shape: [231, 69, 1, 1], formula: {seed: 340, low: -3, high: 3}}
  expect: {shape: [3, 207, 2, 8], digest: "38b57eb0c596224c8ffc2e60c6e6944d3a8b4d636036f7b1d5323523ca9d5af0"}
- id: conv_grad_input/layers/c46to29-in272-k3-d2-p0to1-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 46, 272], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 29, 269], formula: {seed: 273, low: -3, high: 3}}
    w: {shape: [29, 46, 3], formula: {seed: 274, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 46, 272], digest: "6cc76d29ae1471a1cf048b4c6cfc93056d2f6080636ef06fdfc32b3dd854179f"}
- id: conv_grad_input/layers/n8-g16-c768to64-in1-k3-s3-p4-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 768, 1], strides: [3], pads: [4, 4], groups: 16}
  inputs:
    dy: {shape: [8, 64, 3], formula: {seed: 408, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64, 48, 3], formula: {seed: 409, low: -3, high: 3}}
  expect: {shape: [8, 768, 1], digest: "0fd7016e60fa1579d5c653c3fc3cd54019177c6db2bbc484fcb53e003a9cc391"}
- id: conv_grad_input/layers/n8-c1to1-in9x64-k5x5-p2x2-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 9, 64], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 9, 64], formula: {seed: 487, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 1, 5, 5], formula: {seed: 488, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 9, 64], digest: fa6656ed04a919ded49e8d7390f8e36798ca88aec2aab8f3d3f52ff50158799b}
- id: conv_grad_input/layers/n16-c3to1-in139-k10-s3-d2-p8to0-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 139], strides: [3], pads: [8, 0], dilations: [2]}
  inputs:
    dy: {shape: [16, 1, 43], formula: {seed: 559, low: -3, high: 3}}
    w: {shape: [1, 3, 10], formula: {seed: 560, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [16, 3, 139], digest: cc19e2d04d9f51cc53f16735a6d9586f3032052871763d2a7b81bc342bedec20}
- id: conv_grad_input/layers/c8to288-in4x4-k3x3-w-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 4, 4]}
  inputs:
    dy: {shape: [1, 288, 2, 2], formula: {seed: 208, low: -1, high: 1}, view: channels-last}
    w: {shape: [288, 8, 3, 3], formula: {seed: 209, low: -1, high: 1}, view: offset}
  expect: {shape: [1, 8, 4, 4], digest: b00b14c742b88a3968f3b082365593e3895d490c6aa95281d1ac858250a91ccb}
- id: conv_grad_input/layers/g2-c2to2-in68x39-k7x7-s2x2-p3x3-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 68, 39], strides: [2, 2], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 34, 20], formula: {seed: 510, low: -3, high: 3}, view: offset}
    w: {shape: [2, 1, 7, 7], formula: {seed: 511, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 2, 68, 39], digest: cbe1eb5dc2155f8f1d783dc0a27864be13f44d7679c3b11866ffef158a799868}
- id: conv_grad_input/layers/c192to3-in1x135-k1x1-p2x2to1x2-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 1, 135], pads: [2, 2, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 4, 139], formula: {seed: 17, low: -5, high: 5}, view: stepped}
    w: {shape: [3, 192, 1, 1], formula: {seed: 18, low: -5, high: 5}}
  expect: {shape: [1, 192, 1, 135], digest: "32cae3db2c7e720938c9566122f4438a7d2e2e90de394c2e5466fe405c707d93"}
- id: conv_grad_input/layers/n8-g3-c192to144-in2x3-k1x1-s2x2-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 192, 2, 3], strides: [2, 2], groups: 3}
  inputs:
    dy: {shape: [8, 144, 1, 2], formula: {seed: 946, low: -3, high: 3}, view: stepped}
    w: {shape: [144, 64, 1, 1], formula: {seed: 947, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 192, 2, 3], digest: "489d187b0508390e3d422eafa2cd476cdaa10bca01bed7afc1403c0ff10b1dd9"}
- id: conv_grad_input/layers/n16-g2-c2to2-in141-k5-s2-d2-p4-w-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 141], strides: [2], pads: [4, 4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 71], formula: {seed: 356, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 5], formula: {seed: 357, low: -3, high: 3}, view: transposed}
  expect: {shape: [16, 2, 141], digest: "03977e47e2108ca572cbe8ee21be6c349c759afd1cfb6cbb6943a9a81a1f2db1"}
- id: conv_grad_input/layers/c3to69-in24x24-k3x3-p0x0to1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 24, 24], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 23, 23], formula: {seed: 510, low: -1, high: 1}}
    w: {shape: [69, 3, 3, 3], formula: {seed: 511, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 24, 24], digest: fd53b42bd65c458c382d3aa5f08734a26ea5999990eb7e6fc903b3976ed7be86}
- id: conv_grad_input/layers/g2-c64to64-in4x17-k4x3-s4x4-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 4, 17], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 4], formula: {seed: 609, low: -1, high: 1}}
    w: {shape: [64, 32, 4, 3], formula: {seed: 610, low: -1, high: 1}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 64, 4, 17], digest: "2431777b8f691cbed15979f56773c974053c03d9657e64e0bee4924267d7a002"}
- id: conv_grad_input/layers/n17-c288to64-in1x4-k1x1-s4x4-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 288, 1, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [17, 64, 1, 1], formula: {seed: 106, low: -3, high: 3}}
    w: {shape: [64, 288, 1, 1], formula: {seed: 107, low: -3, high: 3}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [17, 288, 1, 4], digest: a6b29ea1acda41384bc67fdccaae26031894303c3cc1fa9d94297e07df36f394}
- id: conv_grad_input/layers/n16-g16-c16to48-in5x5-k5x5-s5x5-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 5, 5], strides: [5, 5], groups: 16}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 880, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 881, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [16, 16, 5, 5], digest: c0b749c840f65f69db8c5a84b4ae3bad0dfedb17f5e42fc87327bdabc7b44463}
- id: conv_grad_input/layers/c4to64-in2x32-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 32], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 16], formula: {seed: 416, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 5, 5], formula: {seed: 417, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 2, 32], digest: b5e3d5fd734b4f9b4174c7457cd24a582fb62c8b14d57b1c3aad0776a8789281}
- id: conv_grad_input/layers/g2-c2to2-in8x265-k3x3-p0x0to1x1-w-channel-slice-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 8, 265], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 7, 264], formula: {seed: 328, low: -5, high: 5}, view: offset}
    w: {shape: [2, 1, 3, 3], data: 4 -3 1 -3 3 2 -3 1 -5 -3 -1 2 2 3 3 -5 5 -5, view: channel-slice}
  expect: {shape: [1, 2, 8, 265], digest: bdb4c59748d7c3d933e47d8fee797e647d420fa7725ab249a8eac05c6fdd6baa}
- id: conv_grad_input/layers/n16-g16-c16to16-in4x4x4-k4x4x4-x-offset-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 16, 4, 4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1, 1], formula: {seed: 103, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 1, 4, 4, 4], formula: {seed: 104, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [16, 16, 4, 4, 4], digest: be55233003a6ba9b9ce57ec138e3212a78818af405d4eac416c253f80fea4e45}
- id: conv_grad_input/layers/n2-c32to262-in2x62-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 32, 2, 62], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 262, 1, 31], formula: {seed: 409, low: -2, high: 2}}
    w: {shape: [262, 32, 1, 1], formula: {seed: 410, low: -2, high: 2}}
  expect: {shape: [2, 32, 2, 62], digest: "94f7eeed06056172d73bd96609109bdde04206e6646b922bcacf80781d44ca82"}
- id: conv_grad_input/layers/n3-g8-c256to1536-in2x1-k1x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 256, 2, 1], groups: 8}
  inputs:
    dy: {shape: [3, 1536, 2, 1], formula: {seed: 495, low: -2, high: 2}, view: channel-slice}
    w: {shape: [1536, 32, 1, 1], formula: {seed: 496, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [3, 256, 2, 1], digest: ef607fff924a36802f11afe36f505057f6d3e1bbc7bf6695c9885e1f5b13ec5c}
- id: conv_grad_input/layers/n2-c1to25-in1x135-k6x6-p4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 1, 1, 135], pads: [4, 4, 4, 4]}
  inputs:
    dy: {shape: [2, 25, 4, 138], formula: {seed: 762, low: -1, high: 1}}
    w: {shape: [25, 1, 6, 6], formula: {seed: 763, low: -1, high: 1}}
  expect: {shape: [2, 1, 1, 135], digest: "488fe352ca760724c3dc94707d22486bd8dc77df16291536a898c73647dc0f3d"}
- id: conv_grad_input/layers/n2-c8to4-in33x32-k3x3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 8, 33, 32]}
  inputs:
    dy: {shape: [2, 4, 31, 30], formula: {seed: 371, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 8, 3, 3], formula: {seed: 372, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [2, 8, 33, 32], digest: "66088b5ba7f871dbb4de9beff890d3ceadb1d81857026e379ca7f63c9dc1f19d"}
- id: conv_grad_input/layers/n3-g40-c40to40-in139-k3-p5to1-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 40, 139], pads: [5, 1], groups: 40}
  inputs:
    dy: {shape: [3, 40, 143], formula: {seed: 610, low: -5, high: 5}, view: channels-last}
    w: {shape: [40, 1, 3], formula: {seed: 611, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [3, 40, 139], digest: "6cb79ff3f7bd0467f62d62631add3c9d514920a5a62cfadf3c2b4c048a2cd329"}
- id: conv_grad_input/layers/n8-c64to1-in2x1x48-k1x1x1-p1x1x1to1x1x0-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 64, 2, 1, 48], pads: [1, 1, 1, 1, 1, 0]}
  inputs:
    dy: {shape: [8, 1, 4, 3, 49], formula: {seed: 234, low: -9, high: 9}}
    w: {shape: [1, 64, 1, 1, 1], formula: {seed: 235, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 64, 2, 1, 48], digest: "71b370807116a0044c65aad867faaee00d640c003d064d224ed6ddb283b4c928"}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x29-k1x1-s4x2-x-channel-slice-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 33, 8, 29], strides: [4, 2], groups: 33}
  inputs:
    dy: {shape: [3, 33, 2, 15], formula: {seed: 233, low: -9, high: 9}, view: padded-rows}
    w: {shape: [33, 1, 1, 1], formula: {seed: 234, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [3, 33, 8, 29], digest: df63e29d1e481f4a1628dbab4c3def18111cf05b69e3a862b221cdf4ee295a2f}
- id: conv_grad_input/layers/g2-c26to6-in18x31-k2x2-s2x2-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 26, 18, 31], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 9, 15], formula: {seed: 826, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [6, 13, 2, 2], formula: {seed: 827, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 26, 18, 31], digest: "3426f7a964b9903b2b91b6c8185c3df4c06c85b8487bfc31f61b7670b9d3ee79"}
- id: conv_grad_input/layers/g144-c144to432-in1x1-k1x1-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 432, 1, 1], formula: {seed: 132, low: -8192, high: 8192}}
    w: {shape: [432, 1, 1, 1], formula: {seed: 133, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 144, 1, 1], digest: "249c76e681cbbe876630c2e967124dd446678aac483144c0c911556ef9d7f6f6"}
- id: conv_grad_input/layers/n3-c4to45-in65x3-k3x3-d1x2-p1x1to1x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 4, 65, 3], pads: [1, 1, 1, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [3, 45, 65, 2], formula: {seed: 710, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [45, 4, 3, 3], formula: {seed: 711, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 4, 65, 3], digest: "8d163f8abc3cba65480ed677c5ba3b2ad59bd9f6a22f30addbbf994615577b48"}
- id: conv_grad_input/layers/g3-c96to9-in1x256-k1x1-s2x2-p4x4to3x0-w-channel-slice-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 96, 1, 256], strides: [2, 2], pads: [4, 4, 3, 0], groups: 3}
  inputs:
    dy: {shape: [1, 9, 4, 130], formula: {seed: 80, low: -5, high: 5}}
    w: {shape: [9, 32, 1, 1], formula: {seed: 81, low: -5, high: 5}, view: channel-slice}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 96, 1, 256], digest: "65f797a6bcb66be06f5544f3e15ad8227b2857ec838847915e846316510895c8"}
- id: conv_grad_input/layers/c28to3-in48x28-k3x1-s3x1-p2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 28, 48, 28], strides: [3, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 17, 32], formula: {seed: 110, low: -536870912, high: 536870912}}
    w: {shape: [3, 28, 3, 1], formula: {seed: 111, low: -3, high: 3}}
  expect: {shape: [1, 28, 48, 28], digest: c66f999c44089bc6f6030239e4355deb28837768ad53a4b5e4514e5a53a86176}
- id: conv_grad_input/layers/n9-c1to8-in5x17x3-k2x3x10-p0x1x4-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 1, 5, 17, 3], pads: [0, 1, 4, 0, 1, 4]}
  inputs:
    dy: {shape: [9, 8, 4, 17, 2], formula: {seed: 433, low: -3, high: 3}}
    w: {shape: [8, 1, 2, 3, 10], formula: {seed: 434, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [9, 1, 5, 17, 3], digest: "14bf5a1a4ee45e093ac84d110df46a384b7f2563b6d80562c48ba8c10af93b50"}
- id: conv_grad_input/layers/n8-g2-c26to6-in5x16-k3x5-d2x2-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 26, 5, 16], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 6, 1, 8], formula: {seed: 795, low: -3, high: 3}}
    w: {shape: [6, 13, 3, 5], formula: {seed: 796, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 26, 5, 16], digest: fd0e2354b7b5ad4deac84eccd9d50292996c7c530e020e70b0f83b1947abf8a3}
- id: conv_grad_input/layers/n16-c35to64-in8x8-k1x1-s2x3-w-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 35, 8, 8], strides: [2, 3]}
  inputs:
    dy: {shape: [16, 64, 4, 3], formula: {seed: 159, low: -3, high: 3}}
    w: {shape: [64, 35, 1, 1], formula: {seed: 160, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [16, 35, 8, 8], digest: "14febaad31cf1a57bbb0dd704c4543ee21dc2b4ba0f652d11f1a7359ee61ce9d"}
- id: conv_grad_input/layers/n2-c4to13-in3x28x28-k3x3x3-s2x2x2-w-padded-rows-x-transposed-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 4, 3, 28, 28], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [2, 13, 1, 13, 13], formula: {seed: 837, low: -3, high: 3}, view: transposed}
    w: {shape: [13, 4, 3, 3, 3], formula: {seed: 838, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: transposed, fill: finite}
  expect: {shape: [2, 4, 3, 28, 28], digest: "2235cfa521b4018f0c321668f3077ea5cfe1bbd6987614a8de01cf9f591576bf"}
- id: conv_grad_input/layers/c3to265-in1x8-k1x1-s3x3-w-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 8], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 265, 1, 3], formula: {seed: 308, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [265, 3, 1, 1], formula: {seed: 309, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 3, 1, 8], digest: "1a25d4f241737a20131d730d6402435480f991d51d3029d767987f550f59a5db"}
- id: conv_grad_input/layers/c64to13-in2x252-k1x4-s2x2-p4x4to3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 2, 252], strides: [2, 2], pads: [4, 4, 3, 3]}
  inputs:
    dy: {shape: [1, 13, 5, 128], formula: {seed: 531, low: -3, high: 3}}
    w: {shape: [13, 64, 1, 4], formula: {seed: 532, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 2, 252], digest: "4084506ea62615a3dda9aaafe85626ee00fbc6052983f9927e71a7452399d849"}
- id: conv_grad_input/layers/c47to141-in5x32-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 5, 32]}
  inputs:
    dy: {shape: [1, 141, 5, 32], formula: {seed: 312, low: -2, high: 2}, view: channels-last}
    w: {shape: [141, 47, 1, 1], formula: {seed: 313, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 47, 5, 32], digest: e75646ac5c316d07e152cb46aea6af1ecbc1a783619143178be92e22809c1582}
- id: conv_grad_input/layers/n3-c8to1-in8x3x11-k4x2x4-s2x2x2-d2x2x2-w-channel-slice-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 8, 3, 11], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 1, 3], data: -2 3 -2 -1 -3 -3 -1 3 2, view: channels-last}
    w: {shape: [1, 8, 4, 2, 4], formula: {seed: 738, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [3, 8, 8, 3, 11], digest: c31badf0fa57ef9d092700686c36d93bf31cbd69212fcb9620fcfb60092f892f}
- id: conv_grad_input/layers/c140to1-in27x27-k3x3-s2x2-p0x0to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 140, 27, 27], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 13, 13], formula: {seed: 472, low: -5, high: 5}}
    w: {shape: [1, 140, 3, 3], formula: {seed: 473, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 140, 27, 27], digest: "3a2f732a23ab58abc5b804f58d983f075dd212a6c2d240daa08b65d7a2bea053"}
- id: conv_grad_input/layers/g2-c16to144-in9x63-k10x3-s2x2-p0x0to1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 9, 63], strides: [2, 2], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 144, 1, 31], formula: {seed: 480, low: -1, high: 1}}
    w: {shape: [144, 8, 10, 3], formula: {seed: 481, low: -1, high: 1}}
  expect: {shape: [1, 16, 9, 63], digest: ac1037d3e6ee5768ad628ef0b1eb52f9f4f4b1ee5926b5bf84af65e8fe039c75}
- id: conv_grad_input/layers/c41to45-in19-k10-d2-w-padded-rows-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 41, 19], dilations: [2]}
  inputs:
    dy: {shape: [1, 45, 1], formula: {seed: 962, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 41, 10], formula: {seed: 963, low: -1, high: 1}, view: padded-rows}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 41, 19], digest: e806578a3bde706d913c0c9b5756dda8ad83fc90791f885eaccd1ea4ff9379ca}
- id: conv_grad_input/layers/c32to32-in1x77-k3x3-s3x2-p1x5to2x1-w-offset-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 1, 77], strides: [3, 2], pads: [1, 5, 2, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 41], formula: {seed: 221, low: -2, high: 2}, view: transposed}
    w: {shape: [32, 32, 3, 3], formula: {seed: 222, low: -2, high: 2}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 77], digest: e9fd1dc40b8c15ee561e00e57370140d277f9e6fda85dc5192b059f81f874115}
- id: conv_grad_input/layers/c3to3-in71x71-k3x3-s3x3-p1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 71, 71], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 24, 24], formula: {seed: 313, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 314, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 3, 71, 71], digest: ef0064e33b8552f9eb9079483b51831744768e33fe1168d514772a124c500b2b}
- id: conv_grad_input/layers/n8-c4to1-in41x41-k3x3-s3x1-d2x3-p4x3to0x0-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 4, 41, 41], strides: [3, 1], pads: [4, 3, 0, 0], dilations: [2, 3]}
  inputs:
    dy: {shape: [8, 1, 14, 38], formula: {seed: 256, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 4, 3, 3], formula: {seed: 257, low: -3, high: 3}}
  expect: {shape: [8, 4, 41, 41], digest: "5961149e495221aea2ddea4e8f601754fd41f7e3fb0945550ed5b0bb9030b2b1"}
- id: conv_grad_input/layers/n3-c64to269-in13-k1-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 13]}
  inputs:
    dy: {shape: [3, 269, 13], formula: {seed: 60, low: -8192, high: 8192}}
    w: {shape: [269, 64, 1], formula: {seed: 61, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 64, 13], digest: f73e3b29bf541cee612605ceffaac49043925c49ec86cd51232236264b25c7b6}
- id: conv_grad_input/layers/c13to264-in8x4-k2x2-d2x3-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 13, 8, 4], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 264, 6, 1], formula: {seed: 355, low: -1, high: 1}}
    w: {shape: [264, 13, 2, 2], formula: {seed: 356, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 13, 8, 4], digest: "755be9ab10039c16e7d75216e34df23d76213bf82894a30a706979ce27bfbfba"}
- id: conv_grad_input/layers/n8-c269to1-in1x2-k5x1-p3x1to2x0-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 269, 1, 2], pads: [3, 1, 2, 0]}
  inputs:
    dy: {shape: [8, 1, 2, 3], formula: {seed: 190, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 269, 5, 1], formula: {seed: 191, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [8, 269, 1, 2], digest: d4cbe3d3e6f16bfbf05eb7525dc9cd5c324e4aab0d503a5e9498a51a01108c50}
- id: conv_grad_input/layers/g16-c16to16-in4x137-k1x1-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 4, 137], groups: 16}
  inputs:
    dy: {shape: [1, 16, 4, 137], formula: {seed: 195, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: 9 2 5 7 2 3 5 -5 -5 8 -7 -7 6 7 1 8, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 16, 4, 137], digest: c3c67b55542da8f75900c7b190bafe7231973271219201ca861e7104c3f57df9}
- id: conv_grad_input/layers/c21to64-in9x64-k1x1-w-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 21, 9, 64]}
  inputs:
    dy: {shape: [1, 64, 9, 64], formula: {seed: 382, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 21, 1, 1], formula: {seed: 383, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 21, 9, 64], digest: "6f58e855d9308cd22472ef59354a805555c34dc7f9598cab8fda4a287230aa5d"}
- id: conv_grad_input/layers/n3-c16to265-in42-k1-p3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 42], pads: [3, 3]}
  inputs:
    dy: {shape: [3, 265, 48], formula: {seed: 880, low: -2, high: 2}}
    w: {shape: [265, 16, 1], formula: {seed: 881, low: -2, high: 2}}
  expect: {shape: [3, 16, 42], digest: "11e900763fec638bdbb0eb4daa9220a46883011f04725ab81e3cd90d38da4806"}
- id: conv_grad_input/layers/n3-g16-c64to64-in5x31-k7x1-p2x1to0x0-w-offset-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 5, 31], pads: [2, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 504, low: -8192, high: 8192}}
    w: {shape: [64, 4, 7, 1], formula: {seed: 505, low: -3, high: 3}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [3, 64, 5, 31], digest: b13ed4c24d1e4b493d3d01094d9569815233bce85f5c92f858b9e4e972e7bb81}
- id: conv_grad_input/layers/n2-c258to28-in2x25-k1x1-d2x1-p0x3-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 258, 2, 25], pads: [0, 3, 0, 3], dilations: [2, 1]}
  inputs:
    dy: {shape: [2, 28, 2, 31], formula: {seed: 700, low: -3, high: 3}}
    w: {shape: [28, 258, 1, 1], formula: {seed: 701, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [2, 258, 2, 25], digest: "8c1b328871bb03065216be47345f602ff68276e64aaf4df7086e50dd6afc265a"}
- id: conv_grad_input/layers/n8-c8to32-in16x16-k3x3-s2x2-p1x1-w-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 16, 16], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 8, 8], formula: {seed: 629, low: -3, high: 3}}
    w: {shape: [32, 8, 3, 3], formula: {seed: 630, low: -8192, high: 8192}, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 8, 16, 16], digest: "50a848191619ae3d0d5cac83ac1a46d57c81a3862809ec91d4d11a47e422f23e"}
- id: conv_grad_input/layers/n3-c16to16-in8x25-k1x11-s1x11-p0x10to0x0-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 8, 25], strides: [1, 11], pads: [0, 10, 0, 0]}
  inputs:
    dy: {shape: [3, 16, 8, 3], formula: {seed: 596, low: -8192, high: 8192}}
    w: {shape: [16, 16, 1, 11], formula: {seed: 597, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 16, 8, 25], digest: "37656e70d17dbc52c592b99135c82531b046a179274038e48f1e8953339a9104"}
- id: conv_grad_input/layers/n3-c64to64-in28-k4-d4-w-stepped-x-transposed-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 28], dilations: [4]}
  inputs:
    dy: {shape: [3, 64, 16], formula: {seed: 763, low: -2, high: 2}, view: transposed}
    w: {shape: [64, 64, 4], formula: {seed: 764, low: -2, high: 2}, view: stepped}
  out: {view: transposed}
  expect: {shape: [3, 64, 28], digest: bf4ec2b4d35c6099fb2a0947b7be895b587b5cda6831d157d06392a65b32e1fa}
- id: conv_grad_input/layers/n16-c1to1-in4x67x2-k1x1x1-s1x3x1-d2x2x2-p1x0x1to1x1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 4, 67, 2], strides: [1, 3, 1], pads: [1, 0, 1, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 6, 23, 4], formula: {seed: 656, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "3"}
  expect: {shape: [16, 1, 4, 67, 2], digest: "65c495ad7e578c35c010eb94230cefd65ba237ba04ca33fc2866f8e885f06f2c"}
- id: conv_grad_input/layers/n8-c69to32-in1x2x8-k1x2x2-s2x2x2-d3x3x3-p0x1x1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 69, 1, 2, 8], strides: [2, 2, 2], pads: [0, 1, 1, 0, 1, 1], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [8, 32, 1, 1, 4], formula: {seed: 646, low: -2, high: 2}, view: channel-slice}
    w: {shape: [32, 69, 1, 2, 2], formula: {seed: 647, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [8, 69, 1, 2, 8], digest: "20b8f8ea34d860e8156eca66c4d31fc63dd5a2a78e5a1e9b556ca240fb8ff999"}
- id: conv_grad_input/layers/n9-c3to64-in1x4-k7x7-s2x2-p3x3-w-transposed-x-padded-rows-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 3, 1, 4], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [9, 64, 1, 2], formula: {seed: 136, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 3, 7, 7], formula: {seed: 137, low: -1, high: 1}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [9, 3, 1, 4], digest: ec1b7a4d9fb26693a12a393e1524596d00ffeeedcb9fa294afbf7b7e0e8fec7b}
- id: conv_grad_input/layers/n16-g48-c48to48-in2x2-k2x2-s2x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 48, 2, 2], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 348, low: -536870912, high: 536870912}}
    w: {shape: [48, 1, 2, 2], formula: {seed: 349, low: -3, high: 3}}
  expect: {shape: [16, 48, 2, 2], digest: a3fa2d53a795b0ebef5b6a2867cce12dc2d74b18b5e304664f7345b10258b2c6}
- id: conv_grad_input/layers/n9-g48-c48to48-in8x3-k3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 48, 8, 3], groups: 48}
  inputs:
    dy: {shape: [9, 48, 6, 1], formula: {seed: 123, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 124, low: -5, high: 5}}
  expect: {shape: [9, 48, 8, 3], digest: eace16d9154fbc543b027e63ffdd0527e2717f1e4909de656f01acb9d028de6c}
- id: conv_grad_input/layers/n8-c1to4-in66x66-k2x2-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 66, 66], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 33, 33], formula: {seed: 635, low: -5, high: 5}}
    w: {shape: [4, 1, 2, 2], data: 1 -5 -1 1 1 2 1 2 3 -3 -3 -1 3 1 3 -2}
  expect: {shape: [8, 1, 66, 66], digest: ffcd8dd7bb460192d636313549df3c04a6d72d75f0cefe82c365b8c1f8250049}
- id: conv_grad_input/layers/n3-c32to1-in9x14-k7x7-s3x3-d2x2-p2x3to2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 9, 14], strides: [3, 3], pads: [2, 3, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 3], formula: {seed: 42, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 32, 7, 7], formula: {seed: 43, low: -3, high: 3}}
  expect: {shape: [3, 32, 9, 14], digest: "7ab40d522260de4ada555ee492549224482d31d83f8882bf2d218418cc834fa6"}
- id: conv_grad_input/layers/n8-g9-c9to9-in3x10x10-k3x10x10
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 9, 3, 10, 10], groups: 9}
  inputs:
    dy: {shape: [8, 9, 1, 1, 1], formula: {seed: 779, low: -2, high: 2}}
    w: {shape: [9, 1, 3, 10, 10], formula: {seed: 780, low: -2, high: 2}}
  expect: {shape: [8, 9, 3, 10, 10], digest: "4e0fd00accfb2dc52f6f46caf30c0a3361a511195e8c090480040e6acb183328"}
- id: conv_grad_input/layers/n3-g2-c128to26-in4x4-k3x3-d2x2-p1x3to0x0-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 128, 4, 4], pads: [1, 3, 0, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 26, 1, 3], formula: {seed: 767, low: -2, high: 2}, view: channel-slice}
    w: {shape: [26, 64, 3, 3], formula: {seed: 768, low: -2, high: 2}}
  expect: {shape: [3, 128, 4, 4], digest: ecf37ad3006d897a6bce40e7cddbb15a8aa4b9702a180dd105911c182492b13b}
- id: conv_grad_input/layers/n8-g33-c33to33-in10x5-k4x4-s4x4-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 33, 10, 5], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [8, 33, 2, 1], formula: {seed: 746, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 4, 4], formula: {seed: 747, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [8, 33, 10, 5], digest: "60bda983e9d62873ab12e1527fa274f9eede1dacaf098d7ad53fecc435a68aac"}
- id: conv_grad_input/layers/n2-c4to64-in9x143-k5x3-d3x3-p2x1to2x0-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 4, 9, 143], pads: [2, 1, 2, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [2, 64, 1, 138], formula: {seed: 744, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 4, 5, 3], formula: {seed: 745, low: -1, high: 1}}
  expect: {shape: [2, 4, 9, 143], digest: b5035746124541b8db24cb601ea6067615f23e55d69a07b88fa40d48e4a98a7e}
- id: conv_grad_input/layers/n16-c1to1-in23x23-k5x5-p2x2-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 23, 23], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 23, 23], formula: {seed: 132, low: -3, high: 3}, view: transposed}
    w: {shape: [1, 1, 5, 5], data: -1 -1 1 2 1 -3 -1 2 -3 -3 -1 2 2 -1 -3 -3 -2 3 1 -3 -3 2 2 -1 -1}
  out: {fill: finite}
  expect: {shape: [16, 1, 23, 23], digest: ed81ce4bddb94a6b7e9e80fb15ed902a89c3cde42eee18fcfa371080dba82b03}
- id: conv_grad_input/layers/g2-c2to64-in263x3-k1x1-s1x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 263, 3], strides: [1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 263, 2], formula: {seed: 914, low: -3, high: 3}}
    w: {shape: [64, 1, 1, 1], formula: {seed: 915, low: -3, high: 3}}
  expect: {shape: [1, 2, 263, 3], digest: a3b5ced4fdb7dd2bfbe30849b43fb422ed5e0aa71c19a59f21e08b49b1d6d857}
- id: conv_grad_input/layers/g33-c33to33-in14x47-k1x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 14, 47], groups: 33}
  inputs:
    dy: {shape: [1, 33, 14, 47], formula: {seed: 922, low: -9, high: 9}, view: channel-slice}
    w: {shape: [33, 1, 1, 1], formula: {seed: 923, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 14, 47], digest: "0e4550eb3efe76142d4e3b23427531afa6b7bcf4d1f0a0b9f9aec4ece8673660"}
- id: conv_grad_input/layers/n2-g9-c9to9-in8x64-k7x7-s7x1-p0x2to1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 9, 8, 64], strides: [7, 1], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [2, 9, 1, 61], formula: {seed: 893, low: -3, high: 3}}
    w: {shape: [9, 1, 7, 7], formula: {seed: 894, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [2, 9, 8, 64], digest: b38726908db2a808ebe00cca0bdaadf6cfb51560d3c97f4eb058c5c9aabef328}
- id: conv_grad_input/layers/n17-g8-c32to376-in1x13-k1x5-s2x2-d2x3-w-channel-slice-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 32, 1, 13], strides: [2, 2], dilations: [2, 3], groups: 8}
  inputs:
    dy: {shape: [17, 376, 1, 1], formula: {seed: 856, low: -8192, high: 8192}, view: transposed}
    w: {shape: [376, 4, 1, 5], formula: {seed: 857, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [17, 32, 1, 13], digest: bcc0f686e95b3fb1fbd5cdc4e2f47ccdd2219daaee8e3293859ac413e87ab93e}
- id: conv_grad_input/layers/n16-g8-c256to8-in1x1x1-k3x5x1-s2x2x2-p1x2x0-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 256, 1, 1, 1], strides: [2, 2, 2], pads: [1, 2, 0, 1, 2, 0], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 1, 1], formula: {seed: 994, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8, 32, 3, 5, 1], formula: {seed: 995, low: -5, high: 5}}
  expect: {shape: [16, 256, 1, 1, 1], digest: "72e8bc39f2cb368edbc1a04ab5539ce9a3524abf483ecb7c8bbd6aaf355dab9f"}
- id: conv_grad_input/layers/n3-c265to3-in29-k8-s2-p4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 265, 29], strides: [2], pads: [4, 4]}
  inputs:
    dy: {shape: [3, 3, 15], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 265, 8], formula: {seed: 652, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 265, 29], digest: "4f970909a5425773bf2e58769039a8740545a4456193c62e6800e1a9bae981d1"}
- id: conv_grad_input/layers/n8-g16-c16to16-in7x7-k7x7-s3x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 7, 7], strides: [3, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 1], formula: {seed: 672, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 7, 7], formula: {seed: 673, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 7, 7], digest: f6350641514d1cb6da89e8dea8253163fd6550968fce0b1e2e3e852b29e237bc}
- id: conv_grad_input/layers/c21to37-in8x8-k1x9-d2x2-p0x8-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 21, 8, 8], pads: [0, 8, 0, 8], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 37, 8, 8], formula: {seed: 200, low: -2, high: 2}, view: channels-last}
    w: {shape: [37, 21, 1, 9], formula: {seed: 201, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 21, 8, 8], digest: "934a34f4f18a5343af57235c98776cac69221627673f4c19253859e1bebaa0f8"}
- id: conv_grad_input/layers/n16-c64to3-in16-k3-s3-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 16], strides: [3]}
  inputs:
    dy: {shape: [16, 3, 5], formula: {seed: 453, low: -5, high: 5}, view: padded-rows}
    w: {shape: [3, 64, 3], formula: {seed: 454, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16, 64, 16], digest: "6cf5de3cf0d4d5c5681018c27fd26c8263ac9512c8467255836a24790e41f250"}
- id: conv_grad_input/layers/c1to32-in71x71-k3x3-s3x3-p5x4to2x0-w-offset-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 71, 71], strides: [3, 3], pads: [5, 4, 2, 0]}
  inputs:
    dy: {shape: [1, 32, 26, 25], formula: {seed: 296, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [32, 1, 3, 3], formula: {seed: 297, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 1, 71, 71], digest: "7d35c9dc6586e384c2444c379865732c26fb5b06510f8a2467ce6ab8e9add1ed"}
- id: conv_grad_input/layers/n16-c16to20-in3x3x8-k3x3x3-s3x3x3-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 16, 3, 3, 8], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 20, 1, 1, 2], formula: {seed: 900, low: -1, high: 1}, view: channels-last}
    w: {shape: [20, 16, 3, 3, 3], formula: {seed: 901, low: -1, high: 1}, view: stepped}
  expect: {shape: [16, 16, 3, 3, 8], digest: "12faaf13125589c79f64230be4ae86bb4c0ec4e9f5f784553937f1fb53168c1a"}
- id: conv_grad_input/layers/n16-g33-c33to66-in3x3-k1x1-s2x2-w-padded-rows-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 33, 3, 3], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [16, 66, 2, 2], formula: {seed: 432, low: -9, high: 9}, view: channel-slice}
    w: {shape: [66, 1, 1, 1], formula: {seed: 433, low: -9, high: 9}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 33, 3, 3], digest: a0bb5b5cd4d6e0a029f2b88e1cf5e4dde627d805db10b652c0d32c06f548467d}
- id: conv_grad_input/layers/g8-c8to1120-in13x13-k3x3-d6x6-p0x0to1x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 13, 13], pads: [0, 0, 1, 2], dilations: [6, 6], groups: 8}
  inputs:
    dy: {shape: [1, 1120, 2, 3], formula: {seed: 216, low: -1, high: 1}, view: channels-last}
    w: {shape: [1120, 1, 3, 3], formula: {seed: 217, low: -1, high: 1}}
  expect: {shape: [1, 8, 13, 13], digest: "9baf74364e28dda83d06e2fa7fb02a57c6fdd28bf4d14798086a02211e9d80e1"}
- id: conv_grad_input/layers/n2-c1to32-in72x31-k4x4-s4x1-p0x1to0x0-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 1, 72, 31], strides: [4, 1], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 32, 18, 29], formula: {seed: 771, low: -3, high: 3}}
    w: {shape: [32, 1, 4, 4], formula: {seed: 772, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [2, 1, 72, 31], digest: c571f96276b294efa1a889782225da09855a28addd3c5ebfd78fcdd2daeee776}
- id: conv_grad_input/layers/n3-c4to143-in8x8-k1x1-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 4, 8, 8]}
  inputs:
    dy: {shape: [3, 143, 8, 8], formula: {seed: 495, low: -3, high: 3}}
    w: {shape: [143, 4, 1, 1], formula: {seed: 496, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 4, 8, 8], digest: "3687160f58cbfbd3613d16b1870c1edb04cf3299b59204137967698aef37b141"}
- id: conv_grad_input/layers/n3-c3to128-in8x3-k5x5-s2x2-p2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 8, 3], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 128, 4, 2], formula: {seed: 230, low: -1, high: 1}}
    w: {shape: [128, 3, 5, 5], formula: {seed: 231, low: -1, high: 1}}
  expect: {shape: [3, 3, 8, 3], digest: "22c8252f916fe2c9ed9a6e37c1bea9176a36d5aeae9b85b23383908529d1d49c"}
- id: conv_grad_input/layers/n16-g48-c48to192-in2x2-k4x4-s4x4-d3x3-p4x4-w-offset-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 2, 2], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [16, 192, 1, 1], formula: {seed: 8, low: -8192, high: 8192}}
    w: {shape: [192, 1, 4, 4], formula: {seed: 9, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [16, 48, 2, 2], digest: de676bae28a480011d3d012db14bef539324e62a841a9627863c689bea168af3}
- id: conv_grad_input/layers/g8-c32to8-in33x33-k2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 33, 33], groups: 8}
  inputs:
    dy: {shape: [1, 8, 32, 32], formula: {seed: 996, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 4, 2, 2], formula: {seed: 997, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 33, 33], digest: "5fb3d3ba474380fe93d9d1b34972101e4db10b7087647ced395481bb8037a7ad"}
- id: conv_grad_input/layers/c45to44-in8x8-k3x3-s2x2-p0x0to1x1-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 45, 8, 8], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 44, 4, 4], formula: {seed: 7, low: -1, high: 1}, view: channels-last}
    w: {shape: [44, 45, 3, 3], formula: {seed: 8, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 45, 8, 8], digest: "26d596d3a5d6378fd9489b025b34ad6e1885ecd65173e5b6d32fc2628cb6aaf5"}
- id: conv_grad_input/layers/n3-g2-c4to158-in36x36-k3x3-s3x3-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 4, 36, 36], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 158, 12, 12], formula: {seed: 547, low: -1, high: 1}}
    w: {shape: [158, 2, 3, 3], formula: {seed: 548, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 4, 36, 36], digest: "7eb32f8648cfc9660435e5f8abc9be3dd3474123103013eba956073e40ee81b2"}
- id: conv_grad_input/layers/n17-c37to69-in2x7-k2x2-s2x2-w-stepped-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 37, 2, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 69, 1, 3], formula: {seed: 534, low: -2, high: 2}, view: stepped}
    w: {shape: [69, 37, 2, 2], formula: {seed: 535, low: -2, high: 2}, view: stepped}
  expect: {shape: [17, 37, 2, 7], digest: "316e90b093604584bae301acfb590a4bbdcf2aea9d810a61a732aac1089de9a5"}
- id: conv_grad_input/layers/g2-c16to530-in32x32-k1x1-s11x11-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 32, 32], strides: [11, 11], groups: 2}
  inputs:
    dy: {shape: [1, 530, 3, 3], formula: {seed: 159, low: -2, high: 2}}
    w: {shape: [530, 8, 1, 1], formula: {seed: 160, low: -2, high: 2}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 16, 32, 32], digest: "87d87aeb043f4b9f78ead97056a2a7aee9d4cd29966cbeda26865c1b47dcd8b6"}
- id: conv_grad_input/layers/n16-g2-c26to8-in1x8x8-k3x3x3-s2x2x2-p2x2x2to0x0x0-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 26, 1, 8, 8], strides: [2, 2, 2], pads: [2, 2, 2, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [16, 8, 1, 4, 4], formula: {seed: 650, low: -2, high: 2}}
    w: {shape: [8, 13, 3, 3, 3], formula: {seed: 651, low: -2, high: 2}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 26, 1, 8, 8], digest: "3b18094c892b2754cd6cbc3af200c167c80b9db82a8ecbf1e4e79f5822ff4bf6"}
- id: conv_grad_input/layers/g3-c12to192-in65x8-k3x3-s2x2-d3x3-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 12, 65, 8], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 192, 33, 4], formula: {seed: 766, low: -1, high: 1}, view: channels-last}
    w: {shape: [192, 4, 3, 3], formula: {seed: 767, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 12, 65, 8], digest: "5f0d88ad2a3bcb9435bc443f48328794c29d5446a065abf42ef71bce7ea4ed5e"}
- id: conv_grad_input/layers/n3-g8-c8to64-in1x127-k3x3-s4x1-p2x2to0x2-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 1, 127], strides: [4, 1], pads: [2, 2, 0, 2], groups: 8}
  inputs:
    dy: {shape: [3, 64, 1, 129], formula: {seed: 437, low: -3, high: 3}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 438, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 8, 1, 127], digest: "02479faf107e0e678ff9dff26eca07367f0bd88def9a7663f65b4810f88bb738"}
- id: conv_grad_input/layers/g16-c16to16-in71x16-k3x3-s3x3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 71, 16], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 23, 5], formula: {seed: 182, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 183, low: -3, high: 3}}
  expect: {shape: [1, 16, 71, 16], digest: e2c362c771959e029635e17344fac34f5b58e98f146cc8cefc74ce94d1da4228}
- id: conv_grad_input/layers/n8-c8to68-in8x14-k5x5-s2x1-d2x3-p1x0to0x1-w-transposed-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 8, 8, 14], strides: [2, 1], pads: [1, 0, 0, 1], dilations: [2, 3]}
  inputs:
    dy: {shape: [8, 68, 1, 3], formula: {seed: 25, low: -1, high: 1}}
    w: {shape: [68, 8, 5, 5], formula: {seed: 26, low: -1, high: 1}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [8, 8, 8, 14], digest: "2ad5ee33c4d6331cd195f3b6e7e47dd16848b42e8e387538747975eba1e40dfa"}
- id: conv_grad_input/layers/g48-c48to48-in2x128-k3x3-s4x1-p2x2to2x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 2, 128], strides: [4, 1], pads: [2, 2, 2, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 129], formula: {seed: 531, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 532, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 2, 128], digest: c4b19800b9ed82f3b6dc1ec6f26a06e5eb4c55cad672774e8f5a229e93d7c8fa}
- id: conv_grad_input/layers/n8-c28to32-in2x17-k3x3-s2x2-p0x0to1x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 28, 2, 17], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 1, 8], formula: {seed: 344, low: -2, high: 2}}
    w: {shape: [32, 28, 3, 3], formula: {seed: 345, low: -2, high: 2}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 28, 2, 17], digest: "145dae63ef9d1e5af0833ad195f1f351d200f4304a73d96b536d8e79a2484994"}
- id: conv_grad_input/layers/c271to3-in4x12-k4x4-s4x4-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 271, 4, 12], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 3], data: -3 2 2 -2 -3 -1 -1 2 1, view: channel-slice}
    w: {shape: [3, 271, 4, 4], formula: {seed: 758, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 271, 4, 12], digest: "42c37ce11709e5b396cdb42f4e8654dc221b4c1b1937c539eab7708c1a98ed38"}
- id: conv_grad_input/layers/n8-c1to137-in4x7-k5x5-s2x2-p0x0to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 4, 7], strides: [2, 2], pads: [0, 0, 1, 2]}
  inputs:
    dy: {shape: [8, 137, 1, 3], formula: {seed: 394, low: -1, high: 1}, view: channels-last}
    w: {shape: [137, 1, 5, 5], formula: {seed: 395, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 4, 7], digest: "91abe253c669e72d9031485fd1359142d6db013396637bbbb6ddffcfb720a80c"}
- id: conv_grad_input/layers/n8-c1to1-in16x171-k1x1-s3x2-w-transposed-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 16, 171], strides: [3, 2]}
  inputs:
    dy: {shape: [8, 1, 6, 86], formula: {seed: 156, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 1, 1, 1], formula: {seed: 157, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 16, 171], digest: "7cefbdc1430b80bc82ca83299f604040eec350b647a0633841963b140c5257d8"}
- id: conv_grad_input/layers/n3-g9-c9to9-in65x4-k1x1-s1x3-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 9, 65, 4], strides: [1, 3], groups: 9}
  inputs:
    dy: {shape: [3, 9, 65, 2], formula: {seed: 281, low: -3, high: 3}}
    w: {shape: [9, 1, 1, 1], formula: {seed: 282, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 9, 65, 4], digest: b859db9fe18efad94e5ead84931785d7e33cbde3ec07d12d606ac04bcb4a19b5}
- id: conv_grad_input/layers/n8-g8-c8to8-in1x21x16-k1x1x1-s1x2x1-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 8, 1, 21, 16], strides: [1, 2, 1], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 11, 16], formula: {seed: 395, low: -9, high: 9}, view: offset}
    w: {shape: [8, 1, 1, 1, 1], data: -6 4 -1 4 -4 -2 9 3}
  expect: {shape: [8, 8, 1, 21, 16], digest: "4d897461a2371a3b4428f88d50270396feddab8fcdd6929a033459b60c796350"}
- id: conv_grad_input/layers/n3-g37-c37to37-in94-k1-s4-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 37, 94], strides: [4], groups: 37}
  inputs:
    dy: {shape: [3, 37, 24], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [37, 1, 1], formula: {seed: 580, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [3, 37, 94], digest: "597e0d328c7d05c1dedf4616ad551b45a7092bc1d7e7c843c4859e7dd632e231"}
- id: conv_grad_input/layers/n2-g2-c128to8-in67x1-k1x5-s2x2-p0x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 128, 67, 1], strides: [2, 2], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 8, 34, 1], formula: {seed: 484, low: -3, high: 3}, view: padded-rows}
    w: {shape: [8, 64, 1, 5], formula: {seed: 485, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [2, 128, 67, 1], digest: ac5b2a4b01738ea3ad361849d87584c640496e355275baf10138acc52b96e006}
- id: conv_grad_input/layers/n3-g2-c2to2-in68x16-k3x3-p1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 2, 68, 16], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 68, 16], formula: {seed: 997, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: -2 3 2 -5 2 3 -4 1 3 -5 -2 -4 -5 -2 -3 -4 -1 -2, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 2, 68, 16], digest: ce69505389dc8285bd450887b34d4350a5f0245b0411c27342b34d2156bac240}
- id: conv_grad_input/layers/c4to256-in38-k7-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 38]}
  inputs:
    dy: {shape: [1, 256, 32], formula: {seed: 789, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 4, 7], formula: {seed: 790, low: -1, high: 1}}
  expect: {shape: [1, 4, 38], digest: "4334779e065a554e39ede4572640c3f7868d0a14f47d38d8675ea3d0f51b635e"}
- id: conv_grad_input/layers/c1to320-in65x14-k4x4-s4x4-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 65, 14], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 320, 16, 3], formula: {seed: 756, low: -1, high: 1}, view: channels-last}
    w: {shape: [320, 1, 4, 4], formula: {seed: 757, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 1, 65, 14], digest: "02fa5baa3feed62de1d592a0f28cf71ddf3ba9cd594db5f12e4b9bb06e3940f9"}
