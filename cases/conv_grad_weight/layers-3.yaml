# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_weight
tags: [layers]
cases:
- id: conv_grad_weight/layers/n3-g8-c128to96-in8x3-k3x3-s4x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [96, 16, 3, 3], strides: [4, 2], groups: 8}
  inputs:
    dy: {shape: [3, 96, 2, 1], formula: {seed: 655, low: -5, high: 5}}
    x: {shape: [3, 128, 8, 3], formula: {seed: 656, low: -5, high: 5}}
  expect: {shape: [96, 16, 3, 3], digest: e6252824e2fa71771d3c5137eb74969d7ac4b4c65b364267b30b6a6e395793ac}
- id: conv_grad_weight/layers/n3-c192to1-in8x3-k1x1-s2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 192, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 4, 2], formula: {seed: 571, low: -3, high: 3}}
    x: {shape: [3, 192, 8, 3], formula: {seed: 572, low: -536870912, high: 536870912}}
  expect: {shape: [1, 192, 1, 1], digest: "320b684fcdac105cd8210e8b4026474118f7d84bbf08ccae893279feaaacc7ee"}
- id: conv_grad_weight/layers/c3to256-in2-k10-s4-p4-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [256, 3, 10], strides: [4], pads: [4, 4]}
  inputs:
    dy: {shape: [1, 256, 1], formula: {seed: 241, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 3, 2], data: -3 -6 2 3 5 -8, view: channels-last}
  expect: {shape: [256, 3, 10], digest: bf6e1951060e5d1e1cd8ea7d09085302266deec597733808d87ecc9111ad7156}
- id: conv_grad_weight/layers/n3-g16-c16to16-in135-k1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 135], formula: {seed: 496, low: -536870912, high: 536870912}}
    x: {shape: [3, 16, 135], formula: {seed: 497, low: -3, high: 3}}
  expect: {shape: [16, 1, 1], digest: "95fe61a9b0cdeb845ac977101b92ae36c90bfa96b0d594f32446ff9f8e5a3e92"}
- id: conv_grad_weight/layers/c137to1-in33x4-k1x1-w-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 137, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 33, 4], formula: {seed: 166, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 137, 33, 4], formula: {seed: 167, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 137, 1, 1], digest: "172d07d78d435d5f192409e5815adbb08dd0916e756d4710df226f17d83198bd"}
- id: conv_grad_weight/layers/c4to1-in64x64-k3x3-s4x1-d1x2-p1x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 4, 3, 3], strides: [4, 1], pads: [1, 2, 1, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 16, 64], formula: {seed: 63, low: -1, high: 1}}
    x: {shape: [1, 4, 64, 64], formula: {seed: 64, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 3, 3], digest: "9a51faaa6520629752cd2ce900c981b098b02ca9b91cb557e475549709d16269"}
- id: conv_grad_weight/layers/g16-c16to48-in33x11-k2x2-p3x3to1x3-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 2, 2], pads: [3, 3, 1, 3], groups: 16}
  inputs:
    dy: {shape: [1, 48, 36, 16], formula: {seed: 275, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 16, 33, 11], formula: {seed: 276, low: -1, high: 1}}
  expect: {shape: [48, 1, 2, 2], digest: "0514c52f0238672eba3c4a8030fad461e9c3bbd7229b6ca643a250f0384b5f6b"}
- id: conv_grad_weight/layers/g16-c2048to16-in3x3-k4x1-s2x3-p2x0to1x0-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 128, 4, 1], strides: [2, 3], pads: [2, 0, 1, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 1], formula: {seed: 970, low: -8192, high: 8192}}
    x: {shape: [1, 2048, 3, 3], formula: {seed: 971, low: -3, high: 3}}
  expect: {shape: [16, 128, 4, 1], digest: cb47e8179c881974ce13912db054d99dfbd03f94666292dbc10eed3752700da1}
- id: conv_grad_weight/layers/n16-c4to64-in16-k5-s5-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 5], strides: [5]}
  inputs:
    dy: {shape: [16, 64, 3], formula: {seed: 667, low: -3, high: 3}}
    x: {shape: [16, 4, 16], formula: {seed: 668, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [64, 4, 5], digest: e033de4e6f5c592247f8e197e080250499b50527029b6d69ad6af44967628796}
- id: conv_grad_weight/layers/g16-c16to16-in2x128-k3x3-s3x3-p1x1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 43], formula: {seed: 83, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 16, 2, 128], formula: {seed: 84, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "5ff83e1b2d57223068486846de1ebce2861842a6f7bb93ab335760b8c760e73f"}
- id: conv_grad_weight/layers/c68to3-in20x20-k7x7-s3x2-d1x4-p1x5to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 68, 7, 7], strides: [3, 2], pads: [1, 5, 1, 0], dilations: [1, 4]}
  inputs:
    dy: {shape: [1, 3, 6, 1], data: -3 -2 -5 -2 1 5 -4 4 -5 2 2 3 -4 5 -2 3 5 1, view: channels-last}
    x: {shape: [1, 68, 20, 20], formula: {seed: 848, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 68, 7, 7], digest: "1d6e552d46abdbc65acab84f3e5c5372487c08fcc7168fafa75ecd29a06f4cac"}
- id: conv_grad_weight/layers/n8-g2-c2to8-in40x65-k9x1-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 9, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 8, 16, 33], formula: {seed: 471, low: -1, high: 1}}
    x: {shape: [8, 2, 40, 65], formula: {seed: 472, low: -1, high: 1}}
  expect: {shape: [8, 1, 9, 1], digest: db3ab1cf8aaa30e3c8b6813e2473ce6886cb3b75fffa5d0a667af988e1524956}
- id: conv_grad_weight/layers/g2-c32to58-in4x4-k4x4-s4x4-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [58, 16, 4, 4], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 58, 1, 1], formula: {seed: 551, low: -3, high: 3}}
    x: {shape: [1, 32, 4, 4], formula: {seed: 552, low: -536870912, high: 536870912}}
  expect: {shape: [58, 16, 4, 4], digest: "8e088669946a0228d072d05aee14b7781091f704edfb2097031669448f0e18f6"}
- id: conv_grad_weight/layers/g144-c144to144-in133x3-k1x1-s1x4-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 1, 1], strides: [1, 4], groups: 144}
  inputs:
    dy: {shape: [1, 144, 133, 1], formula: {seed: 961, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 144, 133, 3], formula: {seed: 962, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 1, 1], digest: "651c9cd20f0578a23064776b540d4c8f4f8a046fa00f3b0c2248a5a3ee9d1f15"}
- id: conv_grad_weight/layers/c3to192-in64-k7-s4-d2-p6-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 3, 7], strides: [4], pads: [6, 6], dilations: [2]}
  inputs:
    dy: {shape: [1, 192, 16], formula: {seed: 12, low: -5, high: 5}}
    x: {shape: [1, 3, 64], formula: {seed: 13, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [192, 3, 7], digest: "9ba687b6c881231625368347ef0669e74ba777e4a50f708d36a49da8ea7d1047"}
- id: conv_grad_weight/layers/g33-c33to33-in1x32-k3x3-s2x2-p1x1-w-offset-x-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 16], formula: {seed: 289, low: -5, high: 5}, view: transposed}
    x: {shape: [1, 33, 1, 32], formula: {seed: 290, low: -5, high: 5}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [33, 1, 3, 3], digest: ef93f568b1db66db09a825848810484d971ca139f5816f47aba6c617c7a90d08}
- id: conv_grad_weight/layers/c64to32-in6x6-k3x3-s3x3-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 64, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 2, 2], formula: {seed: 77, low: -3, high: 3}}
    x: {shape: [1, 64, 6, 6], formula: {seed: 78, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [32, 64, 3, 3], digest: b9a5a9ddb23676861047711a80d4b67060536d01a7c85e9d902a4bed76450cda}
- id: conv_grad_weight/layers/n16-c4to1-in65x3-k1x1-p0x4to0x1-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 4, 1, 1], pads: [0, 4, 0, 1]}
  inputs:
    dy: {shape: [16, 1, 65, 8], formula: {seed: 706, low: -1, high: 1}, view: stepped}
    x: {shape: [16, 4, 65, 3], formula: {seed: 707, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 1], data: 34 -16 -8 -6}
- id: conv_grad_weight/layers/n5-c141to29-in8x3-k1x2-s4x4-d2x2-w-transposed-x-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [29, 141, 1, 2], strides: [4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [5, 29, 2, 1], formula: {seed: 370, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [5, 141, 8, 3], formula: {seed: 371, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [29, 141, 1, 2], digest: "30759952c8d2ead8eeb1aaae9f342e4fb5a951d4541b0ab6d345c3b5e9912256"}
- id: conv_grad_weight/layers/n16-g8-c8to8-in3x31-k1x1-s2x2-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 8, 2, 16], formula: {seed: 969, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 8, 3, 31], formula: {seed: 970, low: -536870912, high: 536870912}, view: channel-slice}
  expect:
    shape: [8, 1, 1, 1]
    data: |
      -30119146668 -13657365364 7508148566 -12794251386 5770832744 -240526079 4099780215 -18623325783
- id: conv_grad_weight/layers/n8-c3to1-in264-k6-p1to8-w-channel-slice-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 3, 6], pads: [1, 8]}
  inputs:
    dy: {shape: [8, 1, 268], formula: {seed: 0, low: -1, high: 1}}
    x: {shape: [8, 3, 264], formula: {seed: 1, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [1, 3, 6], digest: df02cc1c15d1564b8d91ccc138439cb6d6e0bdb7c13ab5f06ce87feb609b9885}
- id: conv_grad_weight/layers/g2-c62to90-in135-k3-s2-d2-p2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [90, 31, 3], strides: [2], pads: [2, 2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [1, 90, 68], formula: {seed: 115, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 62, 135], formula: {seed: 116, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [90, 31, 3], digest: "7792f756917b3375d9ef6e1122379c7ff7bf91bb7bf77e29f7465b3a90a8747d"}
- id: conv_grad_weight/layers/g33-c33to33-in2x8x71-k2x2x2-s2x2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 2, 2, 2], strides: [2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 4, 35], formula: {seed: 451, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 33, 2, 8, 71], formula: {seed: 452, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 2, 2, 2], digest: ee1fee45111681f08fd364fe3fe6f9e8c3a29cb485fe064331b59583af451e72}
- id: conv_grad_weight/layers/g33-c33to66-in132x1-k1x1-w-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 66, 132, 1], formula: {seed: 564, low: -8192, high: 8192}}
    x: {shape: [1, 33, 132, 1], formula: {seed: 565, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [66, 1, 1, 1], digest: e7ede7d842770226d403147c2cb4d2843b373c7a835a7b810bf88afe9dc7b0bb}
- id: conv_grad_weight/layers/n3-c71to4-in4x3x3-k3x3x3-d2x2x2-p1x1x0to0x1x2-w-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 71, 3, 3, 3], pads: [1, 1, 0, 0, 1, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 4, 1, 1, 1], formula: {seed: 357, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 71, 4, 3, 3], formula: {seed: 358, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [4, 71, 3, 3, 3], digest: c4e96c681059e4737e8b6850a0bd0023b348cc4aa9c6ac84ad83392ff2193b54}
- id: conv_grad_weight/layers/n3-g16-c16to16-in3x269-k3x3-s2x2-p0x1to0x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [0, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 134], formula: {seed: 70, low: -1, high: 1}}
    x: {shape: [3, 16, 3, 269], formula: {seed: 71, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: a14d0fdc93d44466be9b7bdd4e3b34263f584797077b4c022f60fb3178de233c}
- id: conv_grad_weight/layers/n9-c1to75-in33x17-k6x6-s7x7-d3x3-p7x7
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [75, 1, 6, 6], strides: [7, 7], pads: [7, 7, 7, 7], dilations: [3, 3]}
  inputs:
    dy: {shape: [9, 75, 5, 3], formula: {seed: 94, low: -2, high: 2}}
    x: {shape: [9, 1, 33, 17], formula: {seed: 95, low: -2, high: 2}}
  expect: {shape: [75, 1, 6, 6], digest: "3e5f5f8257aff8e4fcf498751d81d644582dbdec63c644c8ccd255d13b18f104"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x8-k3x3-s2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 3], formula: {seed: 834, low: -8192, high: 8192}}
    x: {shape: [16, 48, 3, 8], formula: {seed: 835, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: e251440711549af141c66a68f9f22e79cac58ed82442c227fdf1371c9976e0d7}
- id: conv_grad_weight/layers/g2-c280to128-in4-k1-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 140, 1], groups: 2}
  inputs:
    dy: {shape: [1, 128, 4], formula: {seed: 871, low: -5, high: 5}}
    x: {shape: [1, 280, 4], formula: {seed: 872, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [128, 140, 1], digest: "1a13c6a76a76fca50ee670fc3dce89a6807893e09a6d94d8d01cfc993222837c"}
- id: conv_grad_weight/layers/c1to1-in65x137-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 65, 137], formula: {seed: 582, low: -1, high: 1}}
    x: {shape: [1, 1, 65, 137], formula: {seed: 583, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 1], data: "57"}
- id: conv_grad_weight/layers/n8-c1to261-in1x8x1-k1x9x1-d2x1x2-p0x4x0-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [261, 1, 1, 9, 1], pads: [0, 4, 0, 0, 4, 0], dilations: [2, 1, 2]}
  inputs:
    dy: {shape: [8, 261, 1, 8, 1], formula: {seed: 294, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 1, 1, 8, 1], formula: {seed: 295, low: -3, high: 3}}
  expect: {shape: [261, 1, 1, 9, 1], digest: "364aabafc8a819bcbfbc647c85150f2e79fc270a770163f0d140e089f5e2abbf"}
- id: conv_grad_weight/layers/c16to4-in48x48-k3x3-s2x2-p1x1-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 16, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 24, 24], formula: {seed: 764, low: -1, high: 1}}
    x: {shape: [1, 16, 48, 48], formula: {seed: 765, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [4, 16, 3, 3], digest: "4a8704c7259b6b31ef9b91bd9bad67d0ad766b940051c467f0d82f134578feec"}
- id: conv_grad_weight/layers/n8-c1to31-in61-k1-s2-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 1, 1], strides: [2]}
  inputs:
    dy: {shape: [8, 31, 31], formula: {seed: 912, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 1, 61], formula: {seed: 913, low: -2, high: 2}, view: stepped}
  expect: {shape: [31, 1, 1], digest: "927dc9d37011d0994c4129441a6a4c4d2933bb33cec98da13e444994fa35ba5c"}
- id: conv_grad_weight/layers/n2-g2-c18to2-in36x36-k3x3-d2x2-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 9, 3, 3], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 32, 32], formula: {seed: 155, low: -1, high: 1}}
    x: {shape: [2, 18, 36, 36], formula: {seed: 156, low: -1, high: 1}, view: transposed}
  expect: {shape: [2, 9, 3, 3], digest: "5cde900e5e2af3d174d60e0a57d5a501f6a19f6de16e8b5f4701ccf5a0bb10e0"}
- id: conv_grad_weight/layers/n3-g33-c33to132-in16x16-k9x1-s3x3-d2x2-p0x4to1x1-x-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [132, 1, 9, 1], strides: [3, 3], pads: [0, 4, 1, 1], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [3, 132, 1, 7], formula: {seed: 720, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [3, 33, 16, 16], formula: {seed: 721, low: -3, high: 3}, view: channels-last}
  expect: {shape: [132, 1, 9, 1], digest: d74d8a597c66f942813c3307a69dfc33c89e2f88e0c50ba0cbedc84f217283a2}
- id: conv_grad_weight/layers/g2-c128to2-in5x32-k3x3-d2x2-w-transposed-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 64, 3, 3], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 28], formula: {seed: 370, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 128, 5, 32], formula: {seed: 371, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [2, 64, 3, 3], digest: "69d93eaa36de9987ad2b57ac3eee6dda336c35078b4c4802483e2383705e8e21"}
- id: conv_grad_weight/layers/c288to21-in5-k6-p2-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 288, 6], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 21, 4], formula: {seed: 452, low: -5, high: 5}}
    x: {shape: [1, 288, 5], formula: {seed: 453, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [21, 288, 6], digest: a4883b89fa6e6ba251558ef72449d162a9dc3071b9ee97ae894bac06cb905f42}
- id: conv_grad_weight/layers/n32-c3to71-in4-k3-d3-p3-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 3, 3], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [32, 71, 4], formula: {seed: 656, low: -2, high: 2}, view: channels-last}
    x: {shape: [32, 3, 4], formula: {seed: 657, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [71, 3, 3], digest: "09143548d11da024bbdd4fbdcf2d31eba792bf205cce5ba54239c45fbe84806c"}
- id: conv_grad_weight/layers/c4to8-in65x32-k3x3-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 4, 3, 3]}
  inputs:
    dy: {shape: [1, 8, 63, 30], formula: {seed: 535, low: -1, high: 1}}
    x: {shape: [1, 4, 65, 32], formula: {seed: 536, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 4, 3, 3], digest: eb2a86daa8d88d316b932e324c4e46d1fbd5583e42af635f24392a38800fe239}
- id: conv_grad_weight/layers/n8-g16-c16to16-in136-k1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 136], formula: {seed: 59, low: -1, high: 1}}
    x: {shape: [8, 16, 136], formula: {seed: 60, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1], digest: "76eb2a8a325bd604e50e4e3f3a791cd0c95999065959d51ca04b8201b2cd8070"}
- id: conv_grad_weight/layers/g9-c9to522-in96-k1-s2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [522, 1, 1], strides: [2], groups: 9}
  inputs:
    dy: {shape: [1, 522, 48], formula: {seed: 732, low: -3, high: 3}}
    x: {shape: [1, 9, 96], formula: {seed: 733, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [522, 1, 1], digest: "1833ed997ee3b36386fc14e42d20045f9e2a87eef6b1226203bfa396d2e95076"}
- id: conv_grad_weight/layers/c44to70-in3x3-k3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [70, 44, 3, 3]}
  inputs:
    dy: {shape: [1, 70, 1, 1], formula: {seed: 205, low: -9, high: 9}}
    x: {shape: [1, 44, 3, 3], formula: {seed: 206, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [70, 44, 3, 3], digest: "27051b88f96afa05917b6623d0e6fbf64dd3f9e8553bbd47a4ca0bbff658a581"}
- id: conv_grad_weight/layers/g48-c48to48-in14x45-k3x3-s5x1-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [5, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 43], formula: {seed: 349, low: -2, high: 2}}
    x: {shape: [1, 48, 14, 45], formula: {seed: 350, low: -2, high: 2}, view: offset}
  expect: {shape: [48, 1, 3, 3], digest: "82398e1ef673d1ec41bfcc2394001b86321b5bece6e1440bfbf78c6b07714838"}
- id: conv_grad_weight/layers/n2-g131-c131to131-in1x63-k1x1-s2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [131, 1, 1, 1], strides: [2, 2], groups: 131}
  inputs:
    dy: {shape: [2, 131, 1, 32], formula: {seed: 772, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 131, 1, 63], formula: {seed: 773, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [131, 1, 1, 1], digest: "4d6abf0d9b891cbe2016da6f03f1a1e51260e15732428708b8d6a694bae96e4f"}
- id: conv_grad_weight/layers/n3-c64to3-in1x8-k3x7-s2x2-p1x3-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 3, 7], strides: [2, 2], pads: [1, 3, 1, 3]}
  inputs:
    dy: {shape: [3, 3, 1, 4], formula: {seed: 671, low: -5, high: 5}}
    x: {shape: [3, 64, 1, 8], formula: {seed: 672, low: -5, high: 5}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [3, 64, 3, 7], digest: e81d4ba18de0c1514c43de350a8d17f434ee821a59564931df740c0c34a4a708}
- id: conv_grad_weight/layers/c32to1-in28x28-k6x6-s2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 32, 6, 6], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 12, 12], formula: {seed: 361, low: -3, high: 3}}
    x: {shape: [1, 32, 28, 28], formula: {seed: 362, low: -8192, high: 8192}}
  expect: {shape: [1, 32, 6, 6], digest: "8ce5fb3735e2cb42425e710072bf67505279c4c04995e7bf325c4977644fc9d6"}
- id: conv_grad_weight/layers/c4to32-in7x13-k7x7-s2x2-x-offset-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 4, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 4], formula: {seed: 665, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 4, 7, 13], formula: {seed: 666, low: -8192, high: 8192}, view: offset}
  expect: {shape: [32, 4, 7, 7], digest: "395278dc3fa9c10712f0212da7365f3758abe533417443bc9ec29216889841e8"}
- id: conv_grad_weight/layers/g9-c9to18-in1x80-k3x6-s4x1-p5x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [18, 1, 3, 6], strides: [4, 1], pads: [5, 1, 5, 1], groups: 9}
  inputs:
    dy: {shape: [1, 18, 3, 77], formula: {seed: 279, low: -2, high: 2}}
    x: {shape: [1, 9, 1, 80], formula: {seed: 280, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [18, 1, 3, 6], digest: bfd5e657e431cd1bfbd3e09b93451da30444986f4f562e28e13b3bb024aa29cb}
- id: conv_grad_weight/layers/g2-c128to64-in29-k7-s4-p3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 7], strides: [4], pads: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 64, 8], formula: {seed: 150, low: -5, high: 5}}
    x: {shape: [1, 128, 29], formula: {seed: 151, low: -5, high: 5}}
  expect: {shape: [64, 64, 7], digest: cc23f6dbd31b6fa955b359603ad4d2837c5aa846d793934e5d42a5cee000c886}
- id: conv_grad_weight/layers/c3to1-in8x270-k1x1-s1x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 3, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 135], formula: {seed: 867, low: -1, high: 1}}
    x: {shape: [1, 3, 8, 270], formula: {seed: 868, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 1, 1], data: -26 12 8}
- id: conv_grad_weight/layers/c1to32-in2x259-k3x3-p1x1-w-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 259], formula: {seed: 93, low: -1, high: 1}, view: offset}
    x: {shape: [1, 1, 2, 259], formula: {seed: 94, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 3, 3], digest: "39a54fb1043bf0095b59f9cb44c6204a0c35b37c0926d8952222391e165e144f"}
- id: conv_grad_weight/layers/n16-g2-c58to58-in10x3-k4x1-s4x1-d3x3-p0x0to0x5-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [58, 29, 4, 1], strides: [4, 1], pads: [0, 0, 0, 5], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 58, 1, 8], formula: {seed: 577, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 58, 10, 3], formula: {seed: 578, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [58, 29, 4, 1], digest: "077e8439d301f5096df7a0be5bdb04da2e306d054eca0ae545a28eac5f9e7d37"}
- id: conv_grad_weight/layers/g2-c32to6-in1x67x8-k3x3x3-s2x2x2-p1x1x1to1x0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 16, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 33, 4], formula: {seed: 945, low: -2, high: 2}}
    x: {shape: [1, 32, 1, 67, 8], formula: {seed: 946, low: -2, high: 2}}
  expect: {shape: [6, 16, 3, 3, 3], digest: "6bfe1ddcd3709e9cfd5cd60e0d40fa2540a49c5717f0c31ab9a03cd0c1bbd049"}
- id: conv_grad_weight/layers/n16-g2-c90to24-in1x1-k1x1-s2x2-p1x1to2x3-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [24, 45, 1, 1], strides: [2, 2], pads: [1, 1, 2, 3], groups: 2}
  inputs:
    dy: {shape: [16, 24, 2, 3], formula: {seed: 362, low: -3, high: 3}, view: transposed}
    x: {shape: [16, 90, 1, 1], formula: {seed: 363, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [24, 45, 1, 1], digest: "423fdfd63cdb0a3bd7cb7c798b1dc532e41d0d98234fad78e2cba05b49f97911"}
- id: conv_grad_weight/layers/n17-c3to3-in8x2-k3x3-s2x2-p1x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 3, 4, 1], formula: {seed: 312, low: -3, high: 3}}
    x: {shape: [17, 3, 8, 2], formula: {seed: 313, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 3, 3, 3], digest: "9696358855d652e890966ed1011e8877e2389468cc88905b282f7cd7947cba12"}
- id: conv_grad_weight/layers/c77to32-in8x8-k3x3-s2x2-d1x4-p1x4to0x3-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 77, 3, 3], strides: [2, 2], pads: [1, 4, 0, 3], dilations: [1, 4]}
  inputs:
    dy: {shape: [1, 32, 4, 4], formula: {seed: 275, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 77, 8, 8], formula: {seed: 276, low: -8192, high: 8192}}
  expect: {shape: [32, 77, 3, 3], digest: "47e360b67c1ffc67f4a7356e626f3194c0ba2983e834778a49706f920f907ed5"}
- id: conv_grad_weight/layers/n2-g2-c90to6-in1x96-k3x3-d2x2-p1x1to4x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 45, 3, 3], pads: [1, 1, 4, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 95], formula: {seed: 767, low: -1, high: 1}}
    x: {shape: [2, 90, 1, 96], formula: {seed: 768, low: -1, high: 1}}
  expect: {shape: [6, 45, 3, 3], digest: ffa10505912b16a658212857f4cba2aacb47e82e5fd17d707c1ca08ddd1f7947}
- id: conv_grad_weight/layers/n3-c64to64-in1x47-k1x4-p0x1-x-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 46], formula: {seed: 652, low: -2, high: 2}, view: stepped}
    x: {shape: [3, 64, 1, 47], formula: {seed: 653, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [64, 64, 1, 4], digest: c9373262a4a7657c10547b4c8c6b7807e3135514c873f3fc9ee79c59ce3fe187}
- id: conv_grad_weight/layers/c1to1-in65x20-k6x6-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 6, 6]}
  inputs:
    dy: {shape: [1, 1, 60, 15], formula: {seed: 717, low: -1, high: 1}}
    x: {shape: [1, 1, 65, 20], formula: {seed: 718, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 6, 6], digest: d859d42915c134ca04fe543f9c070a16ef51173a9bb69bdbf14df21b66dfed5b}
- id: conv_grad_weight/layers/n9-c1to141-in6x7-k7x7-p0x1to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [141, 1, 7, 7], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 141, 1, 3], formula: {seed: 111, low: -3, high: 3}}
    x: {shape: [9, 1, 6, 7], formula: {seed: 112, low: -3, high: 3}}
  expect: {shape: [141, 1, 7, 7], digest: "62c64250a637730e0882a2d03463f834b48d8c8494cba8e398199cbe7dcdd8a2"}
- id: conv_grad_weight/layers/n8-c1to1-in1x10x56-k3x6x6-s4x4x4-d4x1x4-p4x2x10-w-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 3, 6, 6], strides: [4, 4, 4], pads: [4, 2, 10, 4, 2, 10], dilations: [4, 1, 4]}
  inputs:
    dy: {shape: [8, 1, 1, 3, 14], formula: {seed: 56, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 1, 1, 10, 56], formula: {seed: 57, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 1, 3, 6, 6], digest: "3bb50cf99c71091929d383d7ee2af6d9bc8362e2bb0edfacd8bd5918ea1d469d"}
- id: conv_grad_weight/layers/c29to13-in3x8x3-k3x3x3-s3x3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [13, 29, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 13, 1, 2, 1], formula: {seed: 162, low: -536870912, high: 536870912}}
    x: {shape: [1, 29, 3, 8, 3], formula: {seed: 163, low: -3, high: 3}}
  expect: {shape: [13, 29, 3, 3, 3], digest: "731c3a6ccbd68f622046ecf4fe67aa546289e715c175946c7b20f36e77e44370"}
- id: conv_grad_weight/layers/n8-g2-c64to6-in32-k3-p2to5-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 32, 3], pads: [2, 5], groups: 2}
  inputs:
    dy: {shape: [8, 6, 37], formula: {seed: 197, low: -3, high: 3}, view: transposed}
    x: {shape: [8, 64, 32], formula: {seed: 198, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [6, 32, 3], digest: "81aadbd812e0bbc32b3c184dac26387bfbd9908011d5508f9ec974946a3eadb5"}
- id: conv_grad_weight/layers/n3-g32-c256to1024-in9-k4-d3-p0to1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1024, 8, 4], pads: [0, 1], dilations: [3], groups: 32}
  inputs:
    dy: {shape: [3, 1024, 1], formula: {seed: 130, low: -5, high: 5}}
    x: {shape: [3, 256, 9], formula: {seed: 131, low: -5, high: 5}}
  expect: {shape: [1024, 8, 4], digest: "19dbb31c58aa66ae988c6a61535b2c72633c6661d9f8690e3b00c14d7b68256f"}
- id: conv_grad_weight/layers/n16-c16to4-in1x47-k11x1-s3x3-p5x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 16, 11, 1], strides: [3, 3], pads: [5, 0, 5, 0]}
  inputs:
    dy: {shape: [16, 4, 1, 16], formula: {seed: 351, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 16, 1, 47], formula: {seed: 352, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 16, 11, 1], digest: a0d9ede3a82f0474357605e2619abb469318200f28ef3550f979d9947fd50240}
- id: conv_grad_weight/layers/n16-c1to1-in33x16-k7x7-s2x2-p3x3-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 17, 8], formula: {seed: 826, low: -1, high: 1}}
    x: {shape: [16, 1, 33, 16], formula: {seed: 827, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 7, 7], digest: fc27ee19dc4dedaa8a8160c2bec4881f66ac0bc6d3f3a6e98ae44cedaacc53ec}
- id: conv_grad_weight/layers/n16-c2to64-in2x4x4-k3x6x6-s2x1x1-p1x1x1-w-channel-slice-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 2, 3, 6, 6], strides: [2, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 843, low: -5, high: 5}, view: stepped}
    x: {shape: [16, 2, 2, 4, 4], formula: {seed: 844, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [64, 2, 3, 6, 6], digest: "5cad79479553f9aa243a8c16065dfe9940e854ab8b9f7049def3b178a4ad39aa"}
- id: conv_grad_weight/layers/n8-c21to4-in65x3-k3x3-s3x3-w-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 21, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 4, 21, 1], formula: {seed: 404, low: -2, high: 2}, view: transposed}
    x: {shape: [8, 21, 65, 3], formula: {seed: 405, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [4, 21, 3, 3], digest: e44d83617551344d3da08b87aa2317c86c50530674b107652ab6372a7604227c}
- id: conv_grad_weight/layers/g8-c8to32-in2x34x31-k2x2x2-s2x2x2-x-stepped-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 2, 2, 2], strides: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 32, 1, 17, 15], formula: {seed: 550, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [1, 8, 2, 34, 31], formula: {seed: 551, low: -3, high: 3}, view: stepped}
  expect: {shape: [32, 1, 2, 2, 2], digest: ce763953bb37b47f06a9f1b159e132b7a5d0b57698b84a4223146a25d72dc42f}
- id: conv_grad_weight/layers/g3-c9to12-in19x64-k5x5-d2x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [12, 3, 5, 5], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 12, 11, 56], formula: {seed: 654, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 19, 64], formula: {seed: 655, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [12, 3, 5, 5], digest: c845649b18e91b2e13250a72512955cdfd1d77496b13a778d2f639166f529c9d}
- id: conv_grad_weight/layers/c1to64-in4x261-k3x3-s3x3-d2x2-p2x2-w-stepped-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 87], formula: {seed: 712, low: -2, high: 2}}
    x: {shape: [1, 1, 4, 261], formula: {seed: 713, low: -2, high: 2}, view: offset}
  out: {view: stepped}
  expect: {shape: [64, 1, 3, 3], digest: "6027487795463fe6716787ba414f91c5cb108cf54f9cf050e78b307356d7eef3"}
- id: conv_grad_weight/layers/c64to1-in8x71-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 8, 71], formula: {seed: 762, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 64, 8, 71], formula: {seed: 763, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 1], digest: a84291de8099ff08fdc10fa7488d0d4e1cdb7259bab10420ecc06d931c72fc1a}
- id: conv_grad_weight/layers/n3-c45to64-in1x17-k3x3-p1x0to1x1-x-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 45, 3, 3], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 16], formula: {seed: 626, low: -3, high: 3}, view: transposed}
    x: {shape: [3, 45, 1, 17], formula: {seed: 627, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [64, 45, 3, 3], digest: "052120ddf257ea68c8a2dc2039e375ed190dc999f5dced7151b2958d4a3cc597"}
- id: conv_grad_weight/layers/n16-c1to32-in5x9x32-k3x3x3-d2x4x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 3, 3, 3], dilations: [2, 4, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 1, 28], formula: {seed: 179, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 5, 9, 32], formula: {seed: 180, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 3, 3, 3], digest: "9da807a465fd64343af8829b048800acaa1eec0696570f91fbc34ae8b42cbabf"}
- id: conv_grad_weight/layers/c64to3-in2x72-k3x3-p1x1-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 72], formula: {seed: 582, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 2, 72], formula: {seed: 583, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 64, 3, 3], digest: "40e3a683728012929f399dba93958ccf006a84a7bb84693cb633d62cb7f578fb"}
- id: conv_grad_weight/layers/n8-g8-c8to512-in16-k3-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [512, 1, 3], strides: [4], groups: 8}
  inputs:
    dy: {shape: [8, 512, 4], formula: {seed: 970, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 8, 16], formula: {seed: 971, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [512, 1, 3], digest: "737c111b74e0f996841b23f5330cc5533f238a6d2831f1fb44b531c22f0ba2da"}
- id: conv_grad_weight/layers/n3-c71to8-in69-k4-s3-p1to2-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 71, 4], strides: [3], pads: [1, 2]}
  inputs:
    dy: {shape: [3, 8, 23], formula: {seed: 136, low: -8192, high: 8192}}
    x: {shape: [3, 71, 69], formula: {seed: 137, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 71, 4], digest: "969e5bbe7e9f1e591617fb535ba9089621dcefe96a8ee977d060d21a24890762"}
- id: conv_grad_weight/layers/n17-c1to64-in66x2-k2x2-s2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 64, 33, 1], formula: {seed: 845, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 1, 66, 2], formula: {seed: 846, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [64, 1, 2, 2], digest: "71ea012cc06bd43297f8ddf89cc46f0f19cd26506e374b1470245e970d0698b5"}
- id: conv_grad_weight/layers/c4to29-in3x8x3-k3x4x3-s3x3x3-p0x3x5-x-transposed-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [29, 4, 3, 4, 3], strides: [3, 3, 3], pads: [0, 3, 5, 0, 3, 5]}
  inputs:
    dy: {shape: [1, 29, 1, 4, 4], formula: {seed: 546, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 4, 3, 8, 3], formula: {seed: 547, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [29, 4, 3, 4, 3], digest: "1e8b37ca5b84bd07a36acca34a166dc892b042da2e9df2f4a1885297b0826610"}
- id: conv_grad_weight/layers/c256to4-in8x3-k3x3-s3x3-d2x2-p2x2-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 256, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 3, 1], data: -4 2 1 -3 -1 -2 2 -4 3 -4 4 3, view: channel-slice}
    x: {shape: [1, 256, 8, 3], formula: {seed: 953, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 256, 3, 3], digest: f05a79b1e925f571fc912fe4e29722137c57b539209acbd3a145c3f9a0301be7}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x8x8-k3x3x3-s2x2x2-d2x2x2-p2x2x2-w-stepped-x-channel-slice-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 4, 4], formula: {seed: 850, low: -2, high: 2}, view: padded-rows}
    x: {shape: [16, 2, 1, 8, 8], formula: {seed: 851, low: -2, high: 2}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [2, 1, 3, 3, 3], digest: "1d18b0f91a79bee08ed8f797f596d6f67b0519e6a7ae91031bf65dfe1d402d96"}
- id: conv_grad_weight/layers/c64to204-in1x13-k1x1-s4x4-p2x0-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [204, 64, 1, 1], strides: [4, 4], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 204, 2, 4], formula: {seed: 190, low: -5, high: 5}}
    x: {shape: [1, 64, 1, 13], formula: {seed: 191, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [204, 64, 1, 1], digest: "0078942da4ac91285e36b219177e42acd63aedd0748754bb4004e00be2c3a33a"}
- id: conv_grad_weight/layers/n16-g144-c144to144-in1x1x1-k1x1x1-s4x4x4-d4x2x4-p4x1x1to1x3x4-w-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 1, 1, 1], strides: [4, 4, 4], pads: [4, 1, 1, 1, 3, 4], dilations: [4, 2, 4], groups: 144}
  inputs:
    dy: {shape: [16, 144, 2, 2, 2], formula: {seed: 552, low: -8192, high: 8192}, view: transposed}
    x: {shape: [16, 144, 1, 1, 1], formula: {seed: 553, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [144, 1, 1, 1, 1], digest: "4cf9816ed1062189ff0c8d427fba5e912cc68fc9af76cf7f08fd255977de3b33"}
- id: conv_grad_weight/layers/n2-g2-c6to8-in32x32-k2x2-d3x3-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 3, 2, 2], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [2, 8, 29, 29], formula: {seed: 844, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 6, 32, 32], formula: {seed: 845, low: -1, high: 1}}
  expect: {shape: [8, 3, 2, 2], digest: f180523fff8ea6e3cb877dd2e2651cff0e2f02f0f531e37da171f04048b8a37b}
- id: conv_grad_weight/layers/g2-c142to128-in66x2-k1x3-s2x2-d2x2-p0x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 71, 1, 3], strides: [2, 2], pads: [0, 2, 0, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 33, 1], formula: {seed: 939, low: -3, high: 3}}
    x: {shape: [1, 142, 66, 2], formula: {seed: 940, low: -536870912, high: 536870912}}
  expect: {shape: [128, 71, 1, 3], digest: b51bb9865cb1944cec7c8060c345149ab3dfcf520abc19ec2404159f4447b66a}
- id: conv_grad_weight/layers/c271to3-in48-k4-d3-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 271, 4], dilations: [3]}
  inputs:
    dy: {shape: [1, 3, 39], formula: {seed: 24, low: -8192, high: 8192}}
    x: {shape: [1, 271, 48], formula: {seed: 25, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [3, 271, 4], digest: b5ed21ebd8ac3341deee8c065a377b789c579efbb5f6909d7a2404bfd3510233}
- id: conv_grad_weight/layers/n16-g2-c150to42-in3-k5-s3-d2-p4-w-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [42, 75, 5], strides: [3], pads: [4, 4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16, 42, 1], formula: {seed: 494, low: -536870912, high: 536870912}}
    x: {shape: [16, 150, 3], formula: {seed: 495, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [42, 75, 5], digest: "26b09ff86ce54ad5c11eaabecfa0b6e321363d977f340da5fb46a14a2524ae03"}
- id: conv_grad_weight/layers/n3-g9-c9to9-in7x7x7-k4x4x4-s4x4x4-d2x2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 4, 4, 4], strides: [4, 4, 4], dilations: [2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 1, 1, 1], data: 3 -5 5 -4 -1 1 -5 3 3 1 2 1 -2 1 3 3 4 1 4 1 -1 -5 3 -2 -2 -2 4}
    x: {shape: [3, 9, 7, 7, 7], formula: {seed: 615, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 4, 4, 4], digest: "774304e28bb14152e2fb0257ac8c215815ff7cc8be01efa16ad09d891e95fea9"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in1x3-k5x5-p2x2-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 5, 5], pads: [2, 2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [17, 33, 1, 3], formula: {seed: 730, low: -3, high: 3}}
    x: {shape: [17, 33, 1, 3], formula: {seed: 731, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [33, 1, 5, 5], digest: c93b23e3d9a6e7021cfa5418eb3ccdfaa5d1d7109ca261254eef756c842607e0}
- id: conv_grad_weight/layers/n2-c1to32-in1x65x65-k1x6x1-s3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 1, 6, 1], strides: [3, 3, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [2, 32, 1, 19, 22], formula: {seed: 442, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 1, 1, 65, 65], formula: {seed: 443, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 1, 1, 6, 1], digest: "36eb5e20b6b4f2c50f10052ca053df393cd5feef68e260433e144653475e0351"}
- id: conv_grad_weight/layers/n17-g2-c2to4-in11x11-k3x3-d2x2-p0x5to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 3, 3], pads: [0, 5, 4, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [17, 4, 11, 16], formula: {seed: 450, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 2, 11, 11], formula: {seed: 451, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 3, 3], digest: "82b74066614ca9a11f08b2519147561f24eda14154fa8d7025a15c4f6a85a17e"}
- id: conv_grad_weight/layers/n8-c1to45-in1x64-k1x9-p0x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 1, 1, 9], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [8, 45, 1, 64], formula: {seed: 24, low: -8192, high: 8192}}
    x: {shape: [8, 1, 1, 64], formula: {seed: 25, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 1, 1, 9], digest: fc0acefb04c0145c86ddd6640cda944d81b10b59b4362a913df1bf52c83ee4b7}
- id: conv_grad_weight/layers/n3-g48-c48to96-in1x139-k3x3-s2x2-d4x2-p4x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 1, 3, 3], strides: [2, 2], pads: [4, 2, 4, 2], dilations: [4, 2], groups: 48}
  inputs:
    dy: {shape: [3, 96, 1, 70], formula: {seed: 746, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 48, 1, 139], formula: {seed: 747, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [96, 1, 3, 3], digest: b0a975eb473455d67bab777a2bc5ede586fba8d8a8758365478e985efb073b83}
- id: conv_grad_weight/layers/n17-g8-c512to8-in1x1-k1x4-p0x4to0x0-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 64, 1, 4], pads: [0, 4, 0, 0], groups: 8}
  inputs:
    dy: {shape: [17, 8, 1, 2], formula: {seed: 292, low: -3, high: 3}}
    x: {shape: [17, 512, 1, 1], formula: {seed: 293, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 64, 1, 4], digest: f98ba726e327d02e76784c1c8a69bf67bcf4dc316d5e234c17c28b13eb2f04f3}
- id: conv_grad_weight/layers/n16-c37to1-in3x23-k3x3-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 37, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 1, 21], formula: {seed: 748, low: -8192, high: 8192}}
    x: {shape: [16, 37, 3, 23], formula: {seed: 749, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 37, 3, 3], digest: "36da870b996b94f36e20af2ad0cbf3edfc4417795dd46667b18154dcbca7cdb7"}
- id: conv_grad_weight/layers/n3-c80to16-in2x2-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 80, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 16, 2, 2], formula: {seed: 743, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 80, 2, 2], formula: {seed: 744, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 80, 5, 5], digest: "106956ec70d07c7d9d2c49672c06c461b81d9f6af50acd747bbecca0893a9ea4"}
- id: conv_grad_weight/layers/n16-c263to32-in1x1-k1x1-s2x1-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 263, 1, 1], strides: [2, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 569, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 263, 1, 1], formula: {seed: 570, low: -536870912, high: 536870912}}
  expect: {shape: [32, 263, 1, 1], digest: d138383251a12c101ac7fcbe5933477768290ca87f9cdfb4a2c739787b57161a}
- id: conv_grad_weight/layers/n8-c1to3-in3x68x8-k3x8x8-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 3, 8, 8]}
  inputs:
    dy: {shape: [8, 3, 1, 61, 1], formula: {seed: 840, low: -1, high: 1}}
    x: {shape: [8, 1, 3, 68, 8], formula: {seed: 841, low: -1, high: 1}, view: stepped}
  expect: {shape: [3, 1, 3, 8, 8], digest: "4682b1c7db2d5ae0bb55c99e3b4279d1d007f3805e82adb12c4ab8cef45b1eae"}
- id: conv_grad_weight/layers/n3-c1to1-in9x268-k3x3-s2x2-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 4, 133], formula: {seed: 43, low: -1, high: 1}, view: padded-rows}
    x: {shape: [3, 1, 9, 268], formula: {seed: 44, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 3, 3], digest: "11c92384f66b4b8d4801a43f2f3db33d962378cafc7d4f801235ad4f3fab28fd"}
- id: conv_grad_weight/layers/g8-c8to16-in1x33x3-k3x3x3-p3x2x0to0x1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3, 3], pads: [3, 2, 0, 0, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 16, 2, 34, 2], formula: {seed: 409, low: -3, high: 3}}
    x: {shape: [1, 8, 1, 33, 3], formula: {seed: 410, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [16, 1, 3, 3, 3], digest: d03887081ecefe6f7c337182f49338f9b2c7d726c2f00ec05f486ac9c360c662}
- id: conv_grad_weight/layers/n3-g8-c8to32-in8x80-k1x1-s2x2-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 32, 4, 40], formula: {seed: 297, low: -1, high: 1}}
    x: {shape: [3, 8, 8, 80], formula: {seed: 298, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [32, 1, 1, 1], digest: f6e42a963fbce66a7269883e69179046c2e26380aa29142c04471387b9d3d015}
- id: conv_grad_weight/layers/n3-g8-c64to64-in13x13-k5x5-s2x2-d3x3-p4x0to3x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 8, 5, 5], strides: [2, 2], pads: [4, 0, 3, 1], dilations: [3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 64, 4, 1], formula: {seed: 593, low: -5, high: 5}}
    x: {shape: [3, 64, 13, 13], formula: {seed: 594, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 8, 5, 5], digest: "0da841e02b18ab3510ac9f29a139ca1d4a4b2415b2e6de1bb1847cafc5d6b3b3"}
- id: conv_grad_weight/layers/g2-c2to128-in1x3x216-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 2, 108], formula: {seed: 80, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 2, 1, 3, 216], formula: {seed: 81, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 1, 1, 1, 1], digest: d385203d0c42866862a427e7bba9fcd4a2f38ddbc4432779ed0b7ab518eee96d}
- id: conv_grad_weight/layers/g144-c144to144-in12x12-k3x3-p1x1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 3, 3], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 12, 12], formula: {seed: 900, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 144, 12, 12], formula: {seed: 901, low: -3, high: 3}}
  expect: {shape: [144, 1, 3, 3], digest: d4858017f32f194a683c8967d385e96a30ef181647e0b291d11d196be88f450f}
- id: conv_grad_weight/layers/n8-c1to3-in34x128-k3x3-s3x3-d4x6-p4x6-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [3, 3], pads: [4, 6, 4, 6], dilations: [4, 6]}
  inputs:
    dy: {shape: [8, 3, 12, 43], formula: {seed: 435, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 34, 128], formula: {seed: 436, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3], digest: "4ac7cf77b3fcccf294cd4cb4f689b6185085d066b9bfce0d15608950e9502a75"}
- id: conv_grad_weight/layers/n8-c23to15-in5x5-k3x3-s2x2-p1x1-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [15, 23, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 15, 3, 3], formula: {seed: 785, low: -3, high: 3}, view: channel-slice}
    x: {shape: [8, 23, 5, 5], formula: {seed: 786, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [15, 23, 3, 3], digest: bf4cd94054f918dcaf226ac2d64dc8304b524289b305ce5135952f7069b168ee}
- id: conv_grad_weight/layers/n3-c1to134-in7x23x23-k5x5x5-d2x6x2-p1x2x1to1x0x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [134, 1, 5, 5, 5], pads: [1, 2, 1, 1, 0, 1], dilations: [2, 6, 2]}
  inputs:
    dy: {shape: [3, 134, 1, 1, 17], formula: {seed: 777, low: -3, high: 3}}
    x: {shape: [3, 1, 7, 23, 23], formula: {seed: 778, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [134, 1, 5, 5, 5], digest: df8ef470887cb3bbea9d7fc8b33c645c0fe7b12a0ffe94276c4a5b04f29c02ac}
- id: conv_grad_weight/layers/g48-c48to48-in32x32-k2x2-s4x1-d2x2-p0x0to1x1-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 2, 2], strides: [4, 1], pads: [0, 0, 1, 1], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 8, 31], formula: {seed: 689, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 32, 32], formula: {seed: 690, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [48, 1, 2, 2], digest: "8442e2d5e6d2b70b6515db167e5372ffdede9b92bdedd471f71aa8fa7527d94c"}
- id: conv_grad_weight/layers/c31to12-in8x4-k5x5-p2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [12, 31, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 12, 8, 4], formula: {seed: 388, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 31, 8, 4], formula: {seed: 389, low: -3, high: 3}}
  expect: {shape: [12, 31, 5, 5], digest: ee7f8b20321be0a4385118bd6fac76d94a886928ff12127571e25542bdd959b7}
- id: conv_grad_weight/layers/c256to64-in4x3-k1x2-s3x3-d2x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 256, 1, 2], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 1], formula: {seed: 650, low: -9, high: 9}, view: channel-slice}
    x: {shape: [1, 256, 4, 3], formula: {seed: 651, low: -9, high: 9}}
  expect: {shape: [64, 256, 1, 2], digest: "0985318ca9cd3faa33069be26ec8e369b270b7e4451ed0314741f3f103ea322b"}
- id: conv_grad_weight/layers/c1to44-in5x8x265-k3x3x3-s1x4x2-d2x2x2-w-stepped-x-transposed-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [44, 1, 3, 3, 3], strides: [1, 4, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 44, 1, 1, 131], formula: {seed: 743, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 1, 5, 8, 265], formula: {seed: 744, low: -2, high: 2}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [44, 1, 3, 3, 3], digest: d1192a8a9188f6d6aa13489ac530c7780e206f4d7f0adbc56720dc1f930233e3}
- id: conv_grad_weight/layers/c1to64-in5x13x64-k5x5x5-s3x3x3-d1x2x2-p4x4x4to1x2x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 5, 5, 5], strides: [3, 3, 3], pads: [4, 4, 4, 1, 2, 1], dilations: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 4, 21], formula: {seed: 269, low: -2, high: 2}}
    x: {shape: [1, 1, 5, 13, 64], formula: {seed: 270, low: -2, high: 2}, view: channels-last}
  expect: {shape: [64, 1, 5, 5, 5], digest: "974c7b75187b2ef7bc5a8eff675dd061143aabe82eace00c3eccdf39c6cc723e"}
- id: conv_grad_weight/layers/g2-c40to46-in23x23-k1x1-w-channel-slice-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [46, 20, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 46, 23, 23], formula: {seed: 639, low: -1, high: 1}}
    x: {shape: [1, 40, 23, 23], formula: {seed: 640, low: -1, high: 1}, view: offset}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [46, 20, 1, 1], digest: b525d35af1702f1ba1b2e6e3217bfa6a5d7626e5cc3416e2c8868675bc663c79}
- id: conv_grad_weight/layers/n3-g48-c48to48-in3x13-k3x3-s3x3-w-offset-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 4], formula: {seed: 603, low: -5, high: 5}}
    x: {shape: [3, 48, 3, 13], formula: {seed: 604, low: -5, high: 5}, view: stepped}
  out: {view: offset}
  expect: {shape: [48, 1, 3, 3], digest: "155f986caa908dcb9820b89e2477fbf3d04208831ddc2bd9c8dacefb5e2109f2"}
- id: conv_grad_weight/layers/c1to263-in260-k7-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [263, 1, 7], strides: [3]}
  inputs:
    dy: {shape: [1, 263, 85], formula: {seed: 438, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 260], formula: {seed: 439, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [263, 1, 7], digest: "911adb2510973d2e1805fde767009dfe179f4f1b40421e7ce6fc8cc03bb90429"}
- id: conv_grad_weight/layers/g16-c16to512-in1x2x45-k2x2x2-s3x3x3-p1x1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [512, 1, 2, 2, 2], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 512, 1, 1, 16], formula: {seed: 190, low: -5, high: 5}}
    x: {shape: [1, 16, 1, 2, 45], formula: {seed: 191, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [512, 1, 2, 2, 2], digest: "58e8355506605fba31258cdb650a775b2ee8f3cbf641f9d9b1697fadf3b012d4"}
- id: conv_grad_weight/layers/n8-g8-c8to8-in34x34-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [8, 8, 17, 17], formula: {seed: 25, low: -1, high: 1}}
    x: {shape: [8, 8, 34, 34], formula: {seed: 26, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 1, 1], data: -92 -54 -40 26 10 70 66 -36}
- id: conv_grad_weight/layers/c16to32-in8x8-k5x5-p2x2-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 16, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 8, 8], formula: {seed: 536, low: -3, high: 3}}
    x: {shape: [1, 16, 8, 8], formula: {seed: 537, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [32, 16, 5, 5], digest: "07ff4ec706602f86e533dd03e0d20d5bcbaadc60260f75d757401f5ad2072398"}
- id: conv_grad_weight/layers/c12to64-in8x3-k5x5-s2x2-p2x2-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 12, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 2], formula: {seed: 930, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 12, 8, 3], formula: {seed: 931, low: -5, high: 5}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [64, 12, 5, 5], digest: "73005153cb68389d7a6631213457969fae9bdedae369bd757ce3d0e6c54cb979"}
- id: conv_grad_weight/layers/c3to192-in9x75-k9x3-s9x3-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 3, 9, 3], strides: [9, 3]}
  inputs:
    dy: {shape: [1, 192, 1, 25], formula: {seed: 30, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 3, 9, 75], formula: {seed: 31, low: -3, high: 3}}
  expect: {shape: [192, 3, 9, 3], digest: a1c9ec57ff0f30b4ec56ae89d6ac39e928552f9801ebd453c723b33113374ed5}
- id: conv_grad_weight/layers/g8-c8to16-in7x16x16-k3x6x6-d3x3x3-w-channel-slice-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 6, 6], dilations: [3, 3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 16, 1, 1, 1], data: -2 3 2 3 6 -7 7 -4 9 -9 1 -9 -9 6 -2 -7, view: channels-last}
    x: {shape: [1, 8, 7, 16, 16], formula: {seed: 554, low: -9, high: 9}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3, 6, 6], digest: "3148f330d83547eb3b247d1ffa9f442701f76896a4f0ed4bee3ec9f7ddc08e55"}
- id: conv_grad_weight/layers/n3-g129-c129to129-in1x16-k3x3-s3x3-p1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [3, 129, 1, 6], formula: {seed: 643, low: -3, high: 3}}
    x: {shape: [3, 129, 1, 16], formula: {seed: 644, low: -536870912, high: 536870912}}
  expect: {shape: [129, 1, 3, 3], digest: "751a1b45e5cfdc8e1fed6090b115e40f1d3a8db6e68263d4506331509c325a15"}
- id: conv_grad_weight/layers/n16-c64to3-in1x32-k1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 64, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 32], formula: {seed: 164, low: -8192, high: 8192}}
    x: {shape: [16, 64, 1, 32], formula: {seed: 165, low: -3, high: 3}}
  expect: {shape: [3, 64, 1, 1], digest: "950dbe825c7c27968996effcee934fc039a93b3a55d97618c6327de2e77f09f5"}
- id: conv_grad_weight/layers/g432-c432to432-in3x3-k1x1-w-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [432, 1, 1, 1], groups: 432}
  inputs:
    dy: {shape: [1, 432, 3, 3], formula: {seed: 420, low: -536870912, high: 536870912}}
    x: {shape: [1, 432, 3, 3], formula: {seed: 421, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [432, 1, 1, 1], digest: "54dc00270968f439d129177a982d54774583119002ddf09e8e1012b30402e9e7"}
- id: conv_grad_weight/layers/c32to31-in20x20-k6x6-d4x4-p0x0to1x1-w-transposed-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 32, 6, 6], pads: [0, 0, 1, 1], dilations: [4, 4]}
  inputs:
    dy:
      shape: [1, 31, 1, 1]
      data: |
        8 6 4 -4 9 2 -8 3 -9 -4 -2 2 -3 -7 -7 -2 -8 -2 -7 -9 -4 -1 8 3 -4 -9 3 -4 -8 8 4
      view: offset
    x: {shape: [1, 32, 20, 20], formula: {seed: 270, low: -9, high: 9}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [31, 32, 6, 6], digest: "6359e2eae9fbdb072749013a3ad4308ac0f861c04756c572079558eaf03da906"}
- id: conv_grad_weight/layers/c9to265-in1x1-k3x3-s3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [265, 9, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 265, 1, 1], formula: {seed: 595, low: -9, high: 9}}
    x: {shape: [1, 9, 1, 1], data: 2 -5 -3 -5 1 -2 4 1 6}
  expect: {shape: [265, 9, 3, 3], digest: "0df06f72ef03022fecdba3b9730ac7467db78d77fecd8eca373fc4118146bbb0"}
- id: conv_grad_weight/layers/g130-c130to130-in63-k2-s2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 2], strides: [2], groups: 130}
  inputs:
    dy: {shape: [1, 130, 31], formula: {seed: 473, low: -3, high: 3}}
    x: {shape: [1, 130, 63], formula: {seed: 474, low: -3, high: 3}}
  expect: {shape: [130, 1, 2], digest: "89a73a89fb3dd4a24c864ee05a717d243f0bed802b79fa9b2582282f5cf1e3c8"}
- id: conv_grad_weight/layers/n17-c4to8-in5x67-k5x5-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 8, 1, 32], formula: {seed: 1, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 4, 5, 67], formula: {seed: 2, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 4, 5, 5], digest: "0b7e68e85413d95513b8abf3224db8e87b23084c08ba4df61dbcd70c9f505dd7"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in1x3x152-k4x1x4-s2x2x2-p1x0x1to2x0x2-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 1, 4, 1, 4], strides: [2, 2, 2], pads: [1, 0, 1, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 1, 2, 76], formula: {seed: 989, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 1, 3, 152], formula: {seed: 990, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [6, 1, 4, 1, 4], digest: "9cc131204fffba2f47e64cc326ba6ab00b1efbd1f18fc46960fd8837814255a5"}
- id: conv_grad_weight/layers/n8-c1to4-in10x217-k2x2-s2x2-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 5, 108], formula: {seed: 382, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 10, 217], formula: {seed: 383, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 1, 2, 2], digest: "6284237e371b72b1ee1894fba465cb42d4368d2e0dfeb4b9bf5c5222707cc189"}
- id: conv_grad_weight/layers/n16-g48-c48to96-in1x8-k1x4-s3x3-d3x3-p0x4-w-transposed-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 1, 1, 4], strides: [3, 3], pads: [0, 4, 0, 4], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [16, 96, 1, 3], formula: {seed: 534, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [16, 48, 1, 8], formula: {seed: 535, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [96, 1, 1, 4], digest: "2081d926fc731646e1c1cda381237b78191aa2617156b2da1badf5857ff46b74"}
- id: conv_grad_weight/layers/c64to64-in1x15-k1x5-s4x4-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 64, 1, 5], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 3], formula: {seed: 154, low: -5, high: 5}}
    x: {shape: [1, 64, 1, 15], formula: {seed: 155, low: -5, high: 5}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [64, 64, 1, 5], digest: "32f40547bc7aae6759de27dea21e2b111f12d7d3627afaa43a88f1ac1e6fe2ca"}
- id: conv_grad_weight/layers/n3-c1to13-in14x48-k3x3-p1x1to0x0-x-offset-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 1, 3, 3], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 13, 13, 47], formula: {seed: 933, low: -1, high: 1}, view: padded-rows}
    x: {shape: [3, 1, 14, 48], formula: {seed: 934, low: -1, high: 1}, view: offset}
  out: {fill: finite}
  expect: {shape: [13, 1, 3, 3], digest: "9a8c0a7785da4f79e7bc08d11c4c6eabea2c7d4126bd8288b9107c0d6a254dd4"}
- id: conv_grad_weight/layers/n16-c12to64-in2x3x3-k2x2x2-s2x2x2-d2x2x2-p0x0x0to1x1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 12, 2, 2, 2], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 91, low: -5, high: 5}}
    x: {shape: [16, 12, 2, 3, 3], formula: {seed: 92, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 12, 2, 2, 2], digest: "48c7a0873227fbea065a728fb069edf476ba03c8919f32f1d8e63dac92df77ec"}
- id: conv_grad_weight/layers/g3-c192to69-in1x2x32-k1x1x1-s3x2x3-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 64, 1, 1, 1], strides: [3, 2, 3], groups: 3}
  inputs:
    dy: {shape: [1, 69, 1, 1, 11], formula: {seed: 928, low: -8192, high: 8192}}
    x: {shape: [1, 192, 1, 2, 32], formula: {seed: 929, low: -3, high: 3}, view: stepped}
  expect: {shape: [69, 64, 1, 1, 1], digest: "37b107d6bb47277b1a454f0803d44584de3621c2af2609359104223da4ade2ce"}
- id: conv_grad_weight/layers/n3-g16-c16to64-in13x13-k7x7-d2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 7, 7], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 64, 1, 1], formula: {seed: 31, low: -5, high: 5}}
    x: {shape: [3, 16, 13, 13], formula: {seed: 32, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [64, 1, 7, 7], digest: c54b69a7edd34d17fac8e40078ad768c3c4667f285b4d3d26a88972bc6b57503}
- id: conv_grad_weight/layers/n3-g2-c26to6-in9x16-k1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 13, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 6, 9, 16], formula: {seed: 435, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 26, 9, 16], formula: {seed: 436, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [6, 13, 1, 1], digest: d034a75a5b9f28c0cb1956d3c6405cec0d57296d2ba8e4065029f9b044b76e90}
- id: conv_grad_weight/layers/n8-g2-c2to128-in1x5-k1x1-s2x2-w-channel-slice-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 128, 1, 3], formula: {seed: 265, low: -3, high: 3}, view: channel-slice}
    x: {shape: [8, 2, 1, 5], formula: {seed: 266, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [128, 1, 1, 1], digest: edbda0cb73ec8fd92ad0e5e4898643f939fe100aa1e2292a38f2e95f7485b807}
- id: conv_grad_weight/layers/n16-g16-c16to32-in2x41-k1x1-s2x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 1, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [16, 32, 1, 21], formula: {seed: 303, low: -2, high: 2}}
    x: {shape: [16, 16, 2, 41], formula: {seed: 304, low: -2, high: 2}, view: channels-last}
  expect: {shape: [32, 1, 1, 1], digest: "7924b967873cc9a366683c2bf1d80cb90391cfe51e9ebbe059dbd55fabc56174"}
- id: conv_grad_weight/layers/c3to37-in9x224-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [37, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 37, 5, 112], formula: {seed: 939, low: -1, high: 1}}
    x: {shape: [1, 3, 9, 224], formula: {seed: 940, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [37, 3, 3, 3], digest: "3c1b839db517cecdd3122d36c662660653c793e289e9cb24ce6f9f2c9d76d703"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in5x3-k3x3-s2x2-p1x0-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], pads: [1, 0, 1, 0], groups: 9}
  inputs:
    dy: {shape: [16, 9, 3, 1], formula: {seed: 173, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 9, 5, 3], formula: {seed: 174, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [9, 1, 3, 3], digest: "29372246409f1363a5ff508873a5e7c893d2c0334175be273edbf7ae9317c1ad"}
- id: conv_grad_weight/layers/n2-g8-c232to8-in9x9-k5x5-d2x2-p0x1to1x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 29, 5, 5], pads: [0, 1, 1, 2], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [2, 8, 2, 4], formula: {seed: 128, low: -5, high: 5}}
    x: {shape: [2, 232, 9, 9], formula: {seed: 129, low: -5, high: 5}}
  expect: {shape: [8, 29, 5, 5], digest: "5a3f5217ebbc3fd01b0ee83a800c1fc1af26f2be8a99fb8c900995b304e127c0"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in16-k1-w-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1], groups: 33}
  inputs:
    dy: {shape: [16, 33, 16], formula: {seed: 299, low: -2, high: 2}, view: channel-slice}
    x: {shape: [16, 33, 16], formula: {seed: 300, low: -2, high: 2}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [33, 1, 1], digest: "51f396b03a8fd46ecb912390687082deac6f98b7ce843cefc43b658da7943b90"}
- id: conv_grad_weight/layers/n16-c4to64-in3x8-k5x5-s2x2-p0x0to2x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 4, 5, 5], strides: [2, 2], pads: [0, 0, 2, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 3], formula: {seed: 809, low: -3, high: 3}}
    x: {shape: [16, 4, 3, 8], formula: {seed: 810, low: -3, high: 3}}
  expect: {shape: [64, 4, 5, 5], digest: "8e4aeead09ff1d3bc4d8a00e4f6465f8d39ab9b65a6735a1122d1ac7ad470a45"}
- id: conv_grad_weight/layers/n2-c64to16-in141-k3-d3-p3to2-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 64, 3], pads: [3, 2], dilations: [3]}
  inputs:
    dy: {shape: [2, 16, 140], formula: {seed: 394, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [2, 64, 141], formula: {seed: 395, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 64, 3], digest: bb3b6cf07cfbe6931c8d54f7a786617b476e5ed51e3a1d19b76ee6c767772557}
- id: conv_grad_weight/layers/g36-c36to288-in8x27-k3x3-s4x4-p2x4-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [288, 1, 3, 3], strides: [4, 4], pads: [2, 4, 2, 4], groups: 36}
  inputs:
    dy: {shape: [1, 288, 3, 9], formula: {seed: 740, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 36, 8, 27], formula: {seed: 741, low: -3, high: 3}, view: channels-last}
  expect: {shape: [288, 1, 3, 3], digest: b4b443f80b88fd19b2ade525f664c2ce5606a0e7e43e6eee4a2d39770a531fd2}
- id: conv_grad_weight/layers/n8-g2-c8to6-in1x64-k3x3-d4x4-p8x5to0x0-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 4, 3, 3], pads: [8, 5, 0, 0], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [8, 6, 1, 61], formula: {seed: 970, low: -8192, high: 8192}, view: stepped}
    x: {shape: [8, 8, 1, 64], formula: {seed: 971, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [6, 4, 3, 3], digest: e2e7d68d4ac48aae57550a34103d5607cef902884229a2142aac205a68717443}
- id: conv_grad_weight/layers/n3-c3to64-in271-k8-s2-d4-p11to12-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 8], strides: [2], pads: [11, 12], dilations: [4]}
  inputs:
    dy: {shape: [3, 64, 133], formula: {seed: 384, low: -1, high: 1}}
    x: {shape: [3, 3, 271], formula: {seed: 385, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [64, 3, 8], digest: "1ee0d7af6b3ffcd6e86cc390fb5b04475cb420ead5d9831b5d69bcc025219589"}
- id: conv_grad_weight/layers/n16-g3-c99to192-in1x1x4-k1x1x1-w-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 33, 1, 1, 1], groups: 3}
  inputs:
    dy:
      shape: [16, 192, 1, 1, 4]
      formula: {seed: 658, low: -536870912, high: 536870912}
      view: channels-last
    x: {shape: [16, 99, 1, 1, 4], formula: {seed: 659, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [192, 33, 1, 1, 1], digest: "2e65528ba9e0a0b4ff9d6a7b010ec2ceeedeebb90e72f45fdd5819249a4f7851"}
- id: conv_grad_weight/layers/n3-c29to32-in1x46-k3x3-s3x3-p1x0to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 29, 3, 3], strides: [3, 3], pads: [1, 0, 2, 3]}
  inputs:
    dy: {shape: [3, 32, 1, 16], formula: {seed: 891, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 29, 1, 46], formula: {seed: 892, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 29, 3, 3], digest: "573973091e94527f230ddcff955ae30d4e03090d11156e329467791fec3c2410"}
