# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose
tags: [fast-paths]
cases:
- id: conv_transpose/fast-paths/tiling-c2to3-in4-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,0]}
  inputs:
    x: {shape: [1,2,4], data: 9 -3 7 1 -1 1 2 -3}
    w: {shape: [2,3,2], data: 4 7 -4 4 -6 3 -2 -7 8 -4 3 9}
  expect: {shape: [1,3,7], digest: "6812544bc2b2962a23480d90e953b2077ab959c3684bdba8f46cec1f7d07ca70"}
- id: conv_transpose/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w1 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [4,4], dilations: [4], groups: 3}
  inputs:
    x: {shape: [1,3,6], formula: &f1 {seed: 357, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -2 5 5 8 -2 -4 -5 -2 9}
  expect: {shape: [1,3,6], data: -32 -28 -25 25 -25 0 74 38 18 -4 -14 -32 12 -9 12 -6 -5 65}
- id: conv_transpose/fast-paths/tiling-c2to3-in4-k2-s2-bias
  why: &w2 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {strides: [2]}
  inputs:
    x: {shape: [1,2,4], data: -1 4 -2 7 7 -5 9 1}
    w: {shape: [2,3,2], data: -7 3 -1 -2 5 -5 3 -9 5 -2 4 2}
    bias: &b1 {shape: [3], data: -1 2 -3}
  expect: {shape: [1,3,8], digest: "1d03f8ed449d8e3d30898a1625b782445be45c7d1109b6a6413a7c0f9f3a3ca3"}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-p2to1-bias
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [1,2,6], data: 2 1 -3 -5 8 -2 -9 2 -6 -4 -2 6}
    w: {shape: [2,3,3], formula: &f2 {seed: 565, low: -9, high: 9}}
    bias: &b2 {shape: [3], data: -3 -2 -1}
  expect: {shape: [1,3,5], data: -27 -42 -161 39 57 -10 5 -13 85 -60 -44 101 3 -56 -53}
- id: conv_transpose/fast-paths/tiling-c2to3-in4-k2-s2-op1-bias
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1,2,4], data: -3 -5 9 1 9 -9 6 -6}
    w: {shape: [2,3,2], data: -6 6 -7 3 2 1 9 5 -5 8 1 3}
    bias: &b3 {shape: [3], data: 1 -3 -2}
  expect: {shape: [1,3,9], digest: "13ab4dac4b24e754064713941a90e0406c53bd02d919bf28d4dd4be7964e7ba5"}
- id: conv_transpose/fast-paths/tiling-c2to3-in4-k2-s2-d2-bias
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1,2,4], data: -9 4 -5 -8 -9 6 8 -3}
    w: {shape: [2,3,2], data: -4 8 -9 -2 8 6 -5 -5 -8 -7 -9 -5}
    bias: &b4 {shape: [3], data: 2 -3 -1}
  expect: {shape: [1,3,9], digest: "3ecee399c165130076950806305fc84aa6f02d9f92940cc6799031b961dd6109"}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-p1-bias
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {pads: [1,1]}
  inputs:
    x: {shape: [1,2,6], data: 5 4 7 6 -4 -5 5 -2 -5 4 -3 -4}
    w: {shape: [2,3,3], formula: {seed: 730, low: -9, high: 9}}
    bias: &b5 {shape: [3], data: -2 3 -1}
  expect: {shape: [1,3,6], data: 18 38 72 -12 -71 64 -55 34 -67 -45 130 4 9 43 33 -63 -28 3}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-p1to0-bias
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {pads: [1,0]}
  inputs:
    x: {shape: [1,2,6], data: -2 8 -7 5 2 -2 -6 -3 -3 3 2 6}
    w: {shape: [2,3,3], formula: {seed: 709, low: -9, high: 9}}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [1,3,7], digest: "0638e20270e4227a6a075a5bfb98019c6a524bfa3d1a3faa5ba38b4b07b55910"}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], dilations: [2]}
  inputs:
    x: {shape: [1,2,6], data: 5 7 -4 -4 -4 -6 -4 1 -4 6 2 4}
    w: {shape: [2,3,3], formula: {seed: 435, low: -9, high: 9}}
  expect: {shape: [1,3,8], digest: c83a8c1ff4e902c31c0df1893906d552d12d40ef030f06ea7b3da22730a096a4}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1]}
  inputs:
    x: {shape: [1,2,6], data: -8 -3 -5 2 3 8 -8 1 6 9 -7 2}
    w: {shape: [2,3,3], formula: {seed: 490, low: -9, high: 9}}
  expect: {shape: [1,3,11], digest: "87a4e4d1135511355c4a70a3cb2b2453816f58f4f7f9ed0cf0c741a10d6ebb19"}
- id: conv_transpose/fast-paths/3x3-c2to3-in6-k3-s2-p1-op1-bias
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], output_padding: [1]}
  inputs:
    x: {shape: [1,2,6], data: -4 9 1 -9 -3 -8 5 8 -7 -6 4 4}
    w: {shape: [2,3,3], formula: {seed: 380, low: -9, high: 9}}
    bias: {shape: [3], data: 3 1 2}
  expect: {shape: [1,3,12], digest: "50002b718db830bdffe4a53a0c3e7e4b7c19ac7a1c115bec88133d83982e286c"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,4,5], formula: &f3 {seed: 370, low: -9, high: 9}}
    w: {shape: [4,3,1], data: 9 -7 5 8 3 -8 5 -5 -8 8 -8 -9}
  expect: {shape: [2,3,3], data: -2 -90 149 -63 12 -84 105 14 -106 75 49 107 -28 40 -47 34 -136 -174}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [2,4,5], formula: {seed: 60, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -8 -8 7 -7 -6 8 1 9 5 -4 1 -2}
  expect: {shape: [2,3,4], digest: d9c51f61cc25d6af5663471f7e7b9ac2fe8263e215db02bb7c4c518e7c389af6}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1-p1to0-bias
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [2,4,5], formula: {seed: 133, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -9 8 -7 -1 2 -9 -4 -3 -4 7 3 9}
    bias: {shape: [3], data: -2 -3 -1}
  expect: {shape: [2,3,4], digest: c79240b0d99bff0fd23a53f165e671fcb07c914a06878bffbfc2e598a5019254}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,5], formula: {seed: 551, low: -9, high: 9}}
    w: {shape: [4,3,1], data: 6 -6 9 -4 -4 -4 2 5 7 1 2 6}
  expect: {shape: [2,3,5], digest: "2d3900e4bfb0c2e3b97278d023c04ec87b9bb8541a096456cff722fce018de44"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {pads: [1,1], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 205, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -6 3 7 -2 2 -4 9 -8 -8 3 3 2}
  expect: {shape: [1,4,9], digest: b14e6761c34b28bc61f4677c79513f0ee4e1fceda264aa19ae649771f6460252}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-p2to1-bias
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 793, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -9 2 1 3 -5 -8 8 -7 6 8 -8 -2}
    bias: {shape: [4], data: -2 -4 3 1}
  expect: {shape: [1,4,8], digest: eed94ec86e3ca1ba2c6ad373563e8764e863a31c781db926525faf23ec585d59}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 277, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -3 -2 -9 9 7 4 7 -5 -9 -3 7 -4}
  expect: {shape: [1,4,10], digest: "6e3987e7af57635dffdcb9730922d21236a98f89bf27e73d80dcb3d4affcb322"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-d2-p1-bias
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], dilations: [2], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: &f4 {seed: 702, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 2 4 8 2 3 -4 -5 -1 1 4 9 4}
    bias: {shape: [4], data: -1 -2 -3 -4}
  expect: {shape: [1,4,11], digest: "1856a4b9fe5cdec07bdceb80c58853da4264b967fa3b2031362e70ff02430893"}
- id: conv_transpose/fast-paths/3x3-g2-c4to6-in6-k3-p1-bias
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,4,6], formula: &f5 {seed: 743, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: &f6 {seed: 744, low: -9, high: 9}}
    bias: {shape: [6], data: -1 5 6 4 2 3}
  expect: {shape: [1,6,6], digest: b9b684618c978c254af876afc7d25f4605596e6844852f3c06e29891f0ec5a29}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k2-bias
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,5], formula: {seed: 468, low: -9, high: 9}}
    w: {shape: [4,3,2], formula: &f7 {seed: 469, low: -9, high: 9}}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [2,3,6], digest: "4d9b27f1e024488b1af87db3080eaf2c5937af223f40da4647819b57e6953526"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1-s2-bias
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,5], formula: {seed: 368, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -8 -5 7 3 -7 2 -8 7 -8 -6 -8 -6}
    bias: {shape: [3], data: 3 -1 2}
  expect: {shape: [2,3,9], digest: "83ac08a34ac556cbc70e539735e7f1acf04a144ee2c36954b81ba031e306c4ff"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in5-k1-s2-op1-bias
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,5], formula: &f8 {seed: 669, low: -9, high: 9}}
    w: {shape: [4,3,1], data: 4 -4 -5 7 6 -3 -6 -7 -3 3 -8 9}
    bias: *b5
  expect: {shape: [2,3,10], digest: "378da374c751a50e7488ecc5dc32dcfe7a9199cfc0f42613ae4470bb1164586b"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1-bias
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 865, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 7 7 -4 -4 -4 2 -6 -3 8 -1 2 8}
    bias: {shape: [4], data: 4 2 3 1}
  expect: {shape: [1,4,17], digest: cc457d55ff8bf956090a0c601911a3eacbafc6412e3944af8bc7c89a883522b8}
- id: conv_transpose/fast-paths/3x3-c2to2-in5x6-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,3,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 416, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 417, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: "61fed09e96295d4343e75f08f340c48914380dc68803da0bbeab40d776ba0335"}
- id: conv_transpose/fast-paths/3x3-c2to2-in5x6-k3x3-p1x1to3x3-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,3,3]}
  inputs:
    x: {shape: [1,2,5,6], formula: &f9 {seed: 802, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 803, low: -9, high: 9}}
    bias: &b6 {shape: [2], data: -2 1}
  expect: {shape: [1,2,3,4], digest: "532839d937d6ddee60ad3357a1267a9b841729d76f869ff76776e6653af4637c"}
- id: conv_transpose/fast-paths/3x3-c2to2-in5x6-k3x3-p3x2to1x2-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,2,1,2]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 238, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 239, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1,2,3,4], digest: "955b4c9120e04d47a13d4c4c0b217bcccc4561416023be714a12f34b74f3d4f7"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1-op1-bias
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], groups: 4, output_padding: [1]}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 349, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 6 2 -5 -8 1 -8 9 8 8 6 7 8}
    bias: {shape: [4], data: -3 -4 -1 2}
  expect: {shape: [1,4,18], digest: ed7d57c7e195f253bc27a34c20b52fb91dde0d7d256fec68af0b2e98fb171fa4}
- id: conv_transpose/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,9], formula: {seed: 281, low: -9, high: 9}}
    w: {shape: [4,2,3], formula: {seed: 282, low: -9, high: 9}}
  expect: {shape: [1,8,9], digest: d2857bf35f7346b04b5b77669a3cc7fb7855fd194b0c10f7065979f1d209cc89}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 172, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 173, low: -9, high: 9}}
  expect: {shape: [1,3,3,4], digest: "82bb46ff3bd9882a072116ba0bb23413aa4488c9713662767459f6c89380210f"}
- id: conv_transpose/fast-paths/3x3-c2to2-in5x6-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,3,0,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 3, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 4, low: -9, high: 9}}
  expect: {shape: [1,2,7,4], digest: "74a60b9c15b91219a74a47eef588e64befe5b0287b1e5fdd5f9930c5007a0432"}
- id: conv_transpose/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-p1x1to0x0-bias
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 15, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: &f10 {seed: 16, low: -9, high: 9}}
    bias: &b7 {shape: [3], data: 2 3 1}
  expect: {shape: [1,3,5,7], digest: "52617c0d86d5fc0237cb3f7df46454260315557da43a8819b3e509ded568b0f7"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p2x1to1x1-bias
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 245, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 246, low: -9, high: 9}}
    bias: &b8 {shape: [3], data: 3 2 1}
  expect: {shape: [1,3,4,6], digest: c7f10a2307935de9e802437114e65f8f034ed009f3dfad8b5d982571c7db2a1b}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 129, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 130, low: -9, high: 9}}
  expect: {shape: [1,3,5,5], digest: e1cf38cf9cfb738db6579aa41b0393fa6f13ccb0e3d31c0debd0ba10ccbebd49}
- id: conv_transpose/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {strides: [2,2]}
  inputs:
    x: {shape: [1,2,3,4], formula: &f11 {seed: 887, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: &f12 {seed: 888, low: -9, high: 9}}
  expect: {shape: [1,3,6,8], digest: a7584a32b3dae35449c90035dcaabadf091f652d9515df36156cb4bcfd2a6547}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1-bias
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: &a8 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 195, low: -5, high: 5}}
    w: {shape: [2,3,3,3], formula: {seed: 196, low: -5, high: 5}}
    bias: &b9 {shape: [3], data: 1 -2 3}
  expect: {shape: [1,3,5,6], digest: "4007f8956bdecb9b17db0092548f52c96fd30622d2b919147c15de9bb2fe28d5"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 243, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -2 -1 4 -7 5 9 1 -2 8 3 6 6}
  expect: {shape: [2,3,2,3], digest: "99a93f824281b94312a4cc873adb234cb6d71742ec9de1d0db49f5f26cbf9905"}
- id: conv_transpose/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    x: {shape: [1,3,1,5,6], formula: {seed: 473, low: -9, high: 9}}
    w: {shape: [3,1,1,3,3], formula: &f13 {seed: 474, low: -9, high: 9}}
    bias: *b5
  expect: {shape: [1,3,1,5,6], digest: "3eb8fbbe1061eba8db8ff1b22f586bbddcd8157854936d7202b4d5b48c06cb12"}
- id: conv_transpose/fast-paths/common-c4to4-in20-k3-d8-p16to0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [16,0], dilations: [8]}
  inputs:
    x: {shape: [1,4,20], formula: {seed: 79, low: -9, high: 9}}
    w: {shape: [4,4,3], formula: {seed: 80, low: -9, high: 9}}
    bias: {shape: [4], data: -1 -2 3 -4}
  expect: {shape: [1,4,20], digest: bfe021836f66ecf2d70cf0d41ebbd911c816086f38c36d9abbe54c0c01e39c39}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to1x0-bias
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 233, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f14 {seed: 234, low: -9, high: 9}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [1,3,5,7], digest: "7a67c2cf05cf404a1b44b949ac20ad83401b228d1a00e35e89083083f420fe78"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to0x1-bias
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,0,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 88, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 89, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 -2}
  expect: {shape: [1,3,6,6], digest: "13c2a55cce3813a215dca95e3fab8b8bb1617906c75e64f57d2823d6949f485f"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-d1x2-p1x1-bias
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 106, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f15 {seed: 107, low: -9, high: 9}}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [1,3,5,8], digest: "519dd82bfa20d02ae0076246574b61fd61f6ebc895ca0cdfb0c95f1a05444e69"}
- id: conv_transpose/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 372, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: {seed: 373, low: -9, high: 9}}
  expect: {shape: [1,3,7,9], digest: "7b94d3127569a1b4fbcbc4eec07a2d0e2b5b75cb29990d49e6f65875ac4355e5"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 578, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 579, low: -9, high: 9}}
  expect: {shape: [1,3,7,6], digest: "228758ae2f76c35156778de12a6e868d3faedf4900406b0dd88d46ffe1a045e6"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x2-bias
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 586, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f16 {seed: 587, low: -9, high: 9}}
    bias: {shape: [4], data: -1 -4 -3 2}
  expect: {shape: [1,4,2,7], digest: "11aaeed5d0be25478862254df036587904916146abff6a413673841b8ad5b325"}
- id: conv_transpose/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-op1x1-bias
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a9 {strides: [2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,3,4], formula: *f1}
    w: {shape: [2,3,2,2], formula: {seed: 358, low: -9, high: 9}}
    bias: *b7
  expect: {shape: [1,3,7,9], digest: cf9908cfec5c3a729afec9f80d4bd98d97a60fc77082f931c53d4eff6ab2a5b6}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x0to0x0-bias
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 347, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 5 -5 2 6 -5 5 5 8 -7 8 -6 5}
    bias: *b3
  expect: {shape: [2,3,3,5], digest: "006779fefa8d043c4c1c0237b7e418a00903752fb48a94c01b7d943389e65a3c"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to1x0-bias
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: *f15}
    w: {shape: [4,3,1,1], data: 8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4}
    bias: &b10 {shape: [3], data: -2 1 -3}
  expect: {shape: [2,3,3,5], digest: "5741c2d6314a440319c18198f31fbdb974747cbf7409a20d50f14bfd2b34ec9c"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 178, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 9 -3 7 1 -1 1 2 -3 -4 -8 7 -3}
  expect: {shape: [2,3,4,4], digest: cc173f5090e514e170bf9fb14e0963a590b1776f68707889565121c4f3abd103}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to0x1-bias
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 392, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 7 -3 9 1 -1 9 3 5 1 -8 -8 5}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [2,3,4,4], digest: "850209d2c1c816d24c1154d9b1a2c69517cb672b5d403777e3c59b7b0baad138"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 682, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 683, low: -9, high: 9}}
  expect: {shape: [1,3,9,6], digest: e3e7bfeb24737982772b1fe63bd186b5206d59fa4a56a491f114cd9eeb8544d4}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-s1x2-p1x1-bias
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 32, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f17 {seed: 33, low: -9, high: 9}}
    bias: *b1
  expect: {shape: [1,3,5,11], digest: ecfac1957d5fa1411d6c39deaf230f5a7819700b3b7564da69a8cb4c05c81157}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-bias
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 617, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 618, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [1,3,7,8], digest: bc63492244d1ce605e6dfd742100141f2c897ff9dc9b88c6a7481597a0acd93d}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: *f14}
    w: {shape: [4,1,3,3], formula: {seed: 235, low: -9, high: 9}}
  expect: {shape: [1,4,3,9], digest: "8fbbb03a97877345d770518c09c05b5a96364f63fe432793680c238322d450c4"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 26, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 4 -3 4 -2 -8 -4 -4 4 3 8 -7 8}
    bias: &b11 {shape: [3], data: -2 -1 -3}
  expect: {shape: [2,3,4,5], digest: "1011d2e3ea2fec8bcc8732c15abb97f7cc1375af9a5d89bab398839fc7085a14"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x2to1x1-bias
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 86, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 87, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -2 -3 4}
  expect: {shape: [1,4,4,8], digest: cac7eebb04ebeb09a11862f0ba24cee181bf9cfcd15660ea131c4a839aeaf7a2}
- id: conv_transpose/fast-paths/1x1-n2-g2-c8to16-in5-k1-bias
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {groups: 2}
  inputs:
    x: {shape: [2,8,5], formula: {seed: 161, low: -9, high: 9}}
    w: {shape: [8,8,1], formula: {seed: 162, low: -9, high: 9}}
    bias: {shape: [16], data: -13 1 10 -5 -9 -6 11 12 -4 16 2 -8 -3 -14 15 7}
  expect: {shape: [2,16,5], digest: "0e5e9e7d6773602c15e2719ab46e9ba59ecf1c65802aa94ed3bbef6b6767ae3f"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a11 {pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 192, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 193, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "31759fb0d736880d91a6f97ec7da8c234153fa9cffaa3b097b345477f8e08d02"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x2-bias
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 627, low: -9, high: 9}}
    w: {shape: [4,3,1,2], formula: {seed: 628, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [2,3,4,6], digest: "80d7516b1337d679cf3ef5baee2a2e4395c9e05c6a017b97787609ce2ab1afc4"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 880, low: -9, high: 9}}
    w: {shape: [4,3,2,1], formula: {seed: 881, low: -9, high: 9}}
  expect: {shape: [2,3,5,5], digest: "6dbcd1b8d38bc72e9e4f2ac2d441c20f3f7bdccdf4b987b5ab7368d8b5039d32"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 810, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 811, low: -9, high: 9}}
  expect: {shape: [1,4,4,10], digest: "321de9a649828a3495962f75e8fde15b0a850423770cedb3d20d452bf3678e6e"}
- id: conv_transpose/fast-paths/batched-n16-c3to2-in4-k3-p1-bias
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,3,4], formula: &f18 {seed: 724, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 725, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [16,2,4], digest: fde6e08f5e07410b02c71aeb7bc469e40a6e5838ce1e8e64a7990452519eab1b}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d1x2-p1x1-bias
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: &f19 {seed: 438, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f20 {seed: 439, low: -9, high: 9}}
    bias: {shape: [4], data: -4 3 -2 1}
  expect: {shape: [1,4,4,11], digest: "69a1f16e00c7b90e4c2b6591ad862729016d648a6f39ccf3ed4fa5810234333d"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to0x1-bias
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,0,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 293, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 294, low: -9, high: 9}}
    bias: {shape: [4], data: 2 3 -4 1}
  expect: {shape: [1,4,5,9], digest: "1509a02a8e3569f306b6b52954332a6c1b48910b550e8fd8c9837ad223d25185"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 159, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -4 1 -3 -2 7 5 5 -4 -7 2 8 1}
  expect: {shape: [2,3,7,5], digest: f48285b055fce8e7bb671227289671e12e67d3a67f178ce6deee867211f1af5f}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s1x2-bias
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2]}
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 592, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -2 -5 2 -8 2 2 -2 4 -2 3 1 -7}
    bias: {shape: [3], data: 2 -1 -3}
  expect: {shape: [2,3,4,9], digest: ca341cb9bd980cbf83efd79e95e3c8e6d713711fa5838b2007e8eaf0266627cb}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d2x1-p1x1-bias
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: *f8}
    w: {shape: [4,1,3,3], formula: {seed: 670, low: -9, high: 9}}
    bias: {shape: [4], data: -2 3 -4 1}
  expect: {shape: [1,4,6,9], digest: d101bb7a0c27565c3530a677a66c2b42d39d13d7932bcc2841c229857e19d4bf}
- id: conv_transpose/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,2,2,3,4], formula: {seed: 701, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: *f4}
  expect: {shape: [1,3,3,5,7], digest: c828ec129639c235033bf3e6d3c092503e83130f43bfd29b56a25824eaa0409c}
- id: conv_transpose/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,4,5,6], formula: {seed: 882, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 883, low: -9, high: 9}}
    bias: {shape: [6], data: -2 5 -6 4 -3 -1}
  expect: {shape: [1,6,5,6], digest: b05bf3aadcb4ba37972bdc38b24ab5a2eb5273efc8540b34fb814c3d206c9e22}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x1-p1x1-bias
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 483, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 484, low: -9, high: 9}}
    bias: &b12 {shape: [4], data: 3 -1 -2 4}
  expect: {shape: [1,4,7,9], digest: "6620e512d9da1c297e78b9d298392fb901cadfe045a46e4a9cba7b37b40807fa"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-bias
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: *f10}
    w: {shape: [4,1,3,3], formula: {seed: 17, low: -9, high: 9}}
    bias: {shape: [4], data: 2 4 -3 -1}
  expect: {shape: [1,4,6,11], digest: "0eef3394f645706a7371272753c489407ca8bf35bfd74d324cb4931e8e557dd2"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s1x2-p1x1-bias
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: *f18}
    bias: {shape: [4], data: 4 1 3 -2}
  expect: {shape: [1,4,4,17], digest: "67ec25d18f7ca9daa70f8c53ef9cfb739cac84f2fbc336e0a14e76bb1cba7460"}
- id: conv_transpose/fast-paths/3x3-c2to3-in5x6-k3x3-s2x2-p1x1-op1x1-bias
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 408, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 409, low: -9, high: 9}}
    bias: *b3
  expect: {shape: [1,3,10,12], digest: a7bd134962f9f84a7d6851e50a33714edf793d377a9985b084ec27f3cd4d6f73}
- id: conv_transpose/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 740, low: -9, high: 9}}
    w: {shape: [4,2,3,3], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [1,8,4,9], digest: e3da5a46c7c203b4f44f942dcd52a36e62fb4bdbc47e0ff6b60f6c7053927466}
- id: conv_transpose/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1-bias
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,8,4,9], formula: *f7}
    w: {shape: [8,1,3,3], formula: {seed: 470, low: -9, high: 9}}
    bias: *b12
  expect: {shape: [1,4,4,9], digest: "84785d15d4c197a5ca0a9d8b3323660dcda36ce260fa7e850f92f7bb396a733c"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a14 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 853, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -1 2 -7 6 7 -9 -8 -5 1 -8 1 -7}
  expect: {shape: [2,3,1,2,3], digest: "2ae3fe0097874591e346ce6c64ce6fa68d4c69c93d184ec5b87875eac0e0e07c"}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p2x2x2to1x1x1-bias
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,1,1,1]}
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 564, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: *f2}
    bias: *b2
  expect: {shape: [1,3,3,4,5], digest: "9618a0ba00128bc0df5a88d89b2486252c9c3891919caaa8e98aee2f22e85db0"}
- id: conv_transpose/fast-paths/common-c1to8-in12-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [1,1,12], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4}
    w: {shape: [1,8,10], formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [1,8,65], digest: "9a064771179546e0805a946ce03f53b1d251fcec7199478113ec416c436827d7"}
- id: conv_transpose/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1-bias
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,4,4,9], formula: {seed: 815, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 816, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -1 3 -2}
  expect: {shape: [2,4,4,9], digest: "2c0a73e3201b2a29beb6577ea322340519b22084eaab0a56184440e1118df309"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x2-op1x1-bias
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 313, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 6 -1 -3 -2 9 -1 -9 5 8 3 -8 -3}
    bias: *b11
  expect: {shape: [2,3,8,10], digest: "5e37485e9141c15a4f1e52a226294aa0ae7806c1d9f6a0613de27e6567a3f3a0"}
- id: conv_transpose/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2]}
  inputs:
    x: {shape: [1,2,2,3,4], formula: {seed: 401, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 402, low: -9, high: 9}}
    bias: *b3
  expect: {shape: [1,3,4,6,8], digest: ed93f2454359a0475f3887c920ee95fabc682a04f88e0ab672347cffd83a3c42}
- id: conv_transpose/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,4,8,9], formula: {seed: 476, low: -9, high: 9}}
    w: {shape: [4,4,1,7], formula: {seed: 477, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: "8bc972de12fd06fa6cc3d7857bda1eae37a83911cc6362f56793cf704b2a907e"}
- id: conv_transpose/fast-paths/common-c4to4-in8x9-k7x1-p3x0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,4,8,9], formula: {seed: 139, low: -9, high: 9}}
    w: {shape: [4,4,7,1], formula: {seed: 140, low: -9, high: 9}}
    bias: {shape: [4], data: 3 -1 2 -4}
  expect: {shape: [1,4,8,9], digest: "82abc5181d876ee87d5103ad656081ca612daf90948ff24693604133ea1d8793"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x0x0to0x0x0-bias
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,0,0,0]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 437, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -2 -5 1 -4 -6 5 -8 3 -9 -4 -3 3}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [2,3,2,4,5], digest: "8f2b8f49b5301cf840df83eb906b979a6350f619bb4d1ddab2d5ed4c49cebc27"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to1x0x0-bias
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,1,0,0]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 777, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 6 -2 -3 3 8 5 2 -6 -7 3 -5 -2}
    bias: *b10
  expect: {shape: [2,3,2,4,5], digest: ad39d5cc64b6b4c771228e9cd3723f1fa26ef5650ec12d826a3d7a30d701c243}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p2x2x2to1x1x1-bias
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 827, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 828, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -1 3 4}
  expect: {shape: [1,4,2,3,8], digest: ed5908c67d0ab928b97570fd3219a8d7c068f156636c8d1af2d7b40539a63b6c}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x2-p1x1-op1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 4, output_padding: [1,1]}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 508, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 509, low: -9, high: 9}}
  expect: {shape: [1,4,8,18], digest: "3dbf0b4e3caab95d46e87c9d6f995b88479fe954994f198e99aef8556f5928a0"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,0,0,0,0]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 74, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -7 -2 3 2 -7 -9 9 -6 7 -2 -7 8}
  expect: {shape: [2,3,3,3,5], digest: "67a6ea285140faa98237beaaf3f2ad3f691497357a7952f6a4d80ec782893fd7"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,0]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: *f9}
    w: {shape: [4,3,1,1,1], data: -3 5 3 4 8 -5 2 -6 2 8 -6 7}
  expect: {shape: [2,3,3,3,5], digest: "676414e345d896cab1c576ca8cdcd936bce618718c14cd631d9cf7a006f74235"}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 705, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 706, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -3 -2}
  expect: {shape: [1,3,4,5,6], digest: af363cfa91322270fe14c58aaf98e3038a46746b62a02d3f666812d17d7dd6c9}
- id: conv_transpose/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    x: {shape: [1,2,13,14], formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 300, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1,2,13,14], digest: "3a44c1947f45fb215e815e4e62921f1648c2517362c8ba75069afa4d77e19f0f"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x1to0x0x0-bias
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,0,0]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: *f17}
    w: {shape: [4,3,1,1,1], data: -6 -8 1 1 -7 5 -2 6 9 -2 -3 -3}
    bias: *b8
  expect: {shape: [2,3,3,4,4], digest: "507441d42c7a87f82195c1556bcd8c00680de9534ce21b963f558eb1400ee68a"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x0x1-bias
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,0,1]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 122, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -4 8 -9 -2 8 6 -5 -5 -8 -7 -9 -5}
    bias: *b4
  expect: {shape: [2,3,3,4,4], digest: "72a13a6c89427424762c50d57d06289ebc828de949bfafa2efaece6b0e5511ee"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 694, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 6 7 4 4 4 8 -7 5 -4 -8 -3 -7}
    bias: {shape: [3], data: -1 3 -2}
  expect: {shape: [2,3,3,4,5], digest: c2b92d0b7611832b1436a9a60841f1dcc4226c10e7d7a87263e454329bed0db8}
- id: conv_transpose/fast-paths/batched-n17-g2-c6to4-in4-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,0], groups: 2}
  inputs:
    x: {shape: [17,6,4], formula: {seed: 257, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: &f21 {seed: 258, low: -9, high: 9}}
  expect: {shape: [17,4,7], digest: cf7e84dde8a3fa3c0334f0c4101e05ac9fa41c97ebf3cbcdad48245b2085a21c}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x2-bias
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [4,3,1,1,2], formula: {seed: 788, low: -9, high: 9}}
    bias: {shape: [3], data: 3 1 -2}
  expect: {shape: [2,3,3,4,6], digest: e89ab018ab9d54e054c49b8bcbbe99a5092a70968857bd19d8f7523e22e1eff9}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 218, low: -9, high: 9}}
    w: {shape: [4,3,1,2,1], formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [2,3,3,5,5], digest: "0321cf21755004bcd1506d78102cf75bef63f8379f591c168ac256feb1d9a040"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a15 {pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 569, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: &f22 {seed: 570, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "79a43bfb60b96ed2b24bc3cfe1e86d3c8556b3c7108f40f43d7f0dcdde2fb350"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k2x1x1-bias
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 821, low: -9, high: 9}}
    w: {shape: [4,3,2,1,1], formula: {seed: 822, low: -9, high: 9}}
    bias: {shape: [3], data: -3 -1 2}
  expect: {shape: [2,3,4,4,5], digest: bc6e57aa055bc45bacba3ffb87dff6f6a0baf2e13b3ac088c11d3d96b97acf10}
- id: conv_transpose/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [16,3,3,4], formula: {seed: 19, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 20, low: -9, high: 9}}
    bias: *b6
  expect: {shape: [16,2,3,4], digest: "20a5d8efb66a1fb2accf6e8bf145f0a1934c6af5a7c00df7149352758e9b7e11"}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1to0x0x0-bias
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,2,4,5,6], formula: &f23 {seed: 302, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 303, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -3 1}
  expect: {shape: [1,3,5,6,7], digest: b4b5894ccabb002b9e30b4c43941f7ed64b404f60e2fd48d36fed1507e844d6d}
- id: conv_transpose/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,8,4,5], formula: {seed: 44, low: -9, high: 9}}
    w: {shape: [8,8,1,1], formula: {seed: 45, low: -9, high: 9}}
    bias: {shape: [16], data: -13 -16 -7 6 14 -1 11 -15 -8 9 10 4 -5 2 -3 12}
  expect: {shape: [2,16,4,5], digest: "651f55732440cac55556e98710a2d6a90241d9fa578d2ff23e17c127fad09d47"}
- id: conv_transpose/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-op1x1x1-bias
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,2,2,3,4], formula: {seed: 759, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 760, low: -9, high: 9}}
    bias: {shape: [3], data: -2 1 3}
  expect: {shape: [1,3,5,7,9], digest: "083d295cd84a98f14dabb29ed6116a0108bbfe9cba9c95f941aeeae3ad0351be"}
- id: conv_transpose/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-d2x2x2-bias
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,2,2,3,4], formula: {seed: 790, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 791, low: -9, high: 9}}
    bias: *b9
  expect: {shape: [1,3,5,7,9], digest: "10c11cd254e9b2ed0529695189641cc722dce55b788e210dc17554e9fc53349a"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x1x1-bias
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1,1]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 501, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 1 7 -6 5 1 -7 -3 9 -6 -3 7 9}
    bias: {shape: [3], data: 1 3 2}
  expect: {shape: [2,3,5,4,5], digest: "324685ef6dc5eeb9eea14ee48fbf3df0c3e805b476de68775602952aeab3f4d6"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2,1]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: &f24 {seed: 301, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 1 -8 -4 5 -2 -6 3 -5 -1 6 3 1}
  expect: {shape: [2,3,3,7,5], digest: "97cfd60eef1d8ebcf0b4619fad1004e4be3877332a84f61906f4234b35116e18"}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x1x2-bias
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,1,2]}
  inputs:
    x: {shape: [2,4,3,4,5], formula: *f7}
    w: {shape: [4,3,1,1,1], data: 9 -9 8 5 1 -7 3 -5 -9 -3 8 -7}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [2,3,3,4,9], digest: "82755084c85c7df87aa6af50040073934abb6f80cab37b20c997ccb798b41719"}
- id: conv_transpose/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,3,6,9], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [3,8,5,5], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [1,8,6,9], digest: "09f9599af5fb4af2b7fe25a330edb7f1069fd75e12271be31bcd0b6612a95da6"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 249, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 250, low: -9, high: 9}}
  expect: {shape: [1,4,4,5,10], digest: "05ff5e25fc6349ebc05214f7357ff37d5ab8faeb5ba1d456bd1267389e0d8ad7"}
- id: conv_transpose/fast-paths/common-g16-c16to16-in40-k4-p3to0-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 16}
  inputs:
    x: {shape: [1,16,40], formula: {seed: 726, low: -9, high: 9}}
    w: {shape: [16,1,4], formula: {seed: 727, low: -9, high: 9}}
    bias: {shape: [16], data: -14 -12 16 2 -10 3 9 1 -7 13 15 11 5 -6 -8 4}
  expect: {shape: [1,16,40], digest: "94a1765c8707bb68b82cc3a45d72861a5a2f5bf31818836e9fbed8b8adae2e4a"}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 49, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 50, low: -9, high: 9}}
  expect: {shape: [1,3,6,7,8], digest: "4d8d0fe1798f5e0f7181ccc61025bd8ce7586e4370b7607cca05902068cb34c1"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,4,3,4,9], formula: &f25 {seed: 296, low: -9, high: 9}}
    w: {shape: [4,2,3,3,3], formula: &f26 {seed: 297, low: -9, high: 9}}
  expect: {shape: [1,8,3,4,9], digest: "0926a4063261c7008f8de70ddc9c7de1b5c6d08d554de125147ee8f6313593a8"}
- id: conv_transpose/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,4,4,5,6], formula: {seed: 863, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 864, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -1 -5 6 4 2}
  expect: {shape: [1,6,4,5,6], digest: "179b42aa0ad14947eb965f572bece0d8b8fdd90238beeef648c0b8d0ae836595"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-d2x2x2-p1x1x1-bias
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 456, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 457, low: -9, high: 9}}
    bias: {shape: [4], data: 3 -2 1 4}
  expect: {shape: [1,4,5,6,11], digest: adf6f6f22d54ec9210549d96cb179547c60425e9e36c9f35467809a071e010d0}
- id: conv_transpose/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [16,3,2,3,4], formula: {seed: 369, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: *f3}
  expect: {shape: [16,2,2,3,4], digest: "15e9e3d10a812559999164e2f67ff1e4204d8b58a85b9a177b81e365d63f60c0"}
- id: conv_transpose/fast-paths/common-c3to8-in6x9-k3x3-s2x2-p1x1-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,3,6,9], formula: {seed: 600, low: -9, high: 9}}
    w: {shape: [3,8,3,3], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [1,8,12,18], digest: c53315975fa8599a071d936f3a34619ca632562ad18c2b92ef34b4fa1157f767}
- id: conv_transpose/fast-paths/common-c3to8-in6x9-k4x4-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,6,9], formula: {seed: 496, low: -9, high: 9}}
    w: {shape: [3,8,4,4], formula: {seed: 497, low: -9, high: 9}}
    bias: {shape: [8], data: 5 4 -1 8 -2 3 -7 -6}
  expect: {shape: [1,8,12,18], digest: "5c0f0271815d4bc5f4da8035ceb86d63c1b7d67331791fb64e85c4ac55a636dc"}
- id: conv_transpose/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: *f25}
    w: {shape: [8,1,5,5], formula: *f26}
    bias: {shape: [8], data: -4 2 -6 3 1 5 8 -7}
  expect: {shape: [1,8,8,17], digest: "724009fa9feb768e0283a102aa7575645d9f4c1aad9f8800d44dcfaab33218ad"}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 771, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 772, low: -9, high: 9}}
  expect: {shape: [1,3,7,9,11], digest: "4fc37aa0ad23ce1195fc448d2db02f0d91c0d98d851131f2609134e815a042c0"}
- id: conv_transpose/fast-paths/common-c3to8-in6x9-k5x5-s2x2-p2x2-op1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,6,9], formula: {seed: 0, low: -9, high: 9}}
    w: {shape: [3,8,5,5], formula: {seed: 1, low: -9, high: 9}}
    bias: {shape: [8], data: -1 -7 -2 -3 -5 -6 -8 -4}
  expect: {shape: [1,8,12,18], digest: "1451a075cf06dfcdfc02d38eabde8f21220af08cbfee6b5d9917802f4e2748de"}
- id: conv_transpose/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: {seed: 314, low: -9, high: 9}}
    w: {shape: [8,1,7,7], formula: {seed: 315, low: -9, high: 9}}
    bias: {shape: [8], data: -3 1 -8 4 -5 7 -6 2}
  expect: {shape: [1,8,8,17], digest: "7487f1fb75a1dd41adc009d9181a298acb104bc19fc1a2da68fd2ccf7f7f3ab6"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1-bias
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 778, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 779, low: -9, high: 9}}
    bias: {shape: [4], data: 2 1 3 -4}
  expect: {shape: [1,4,5,7,17], digest: a9a14ae9f7cd2004cd46fad12cb7e6b70ecc08f0dd4f7cded8ad404a08edac72}
- id: conv_transpose/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,8,3,4,5], formula: {seed: 316, low: -9, high: 9}}
    w: {shape: [8,8,1,1,1], formula: {seed: 317, low: -9, high: 9}}
    bias: {shape: [16], data: 3 4 15 -14 8 -10 -2 -9 -16 -12 11 6 -1 -5 7 -13}
  expect: {shape: [2,16,3,4,5], digest: "3c15ed7fa9e7f5f893c0514d2d3cc6c4fbb42e27a951bf6510cc79e441b87918"}
- id: conv_transpose/fast-paths/common-c3to8-in6x9-k7x7-s2x2-p3x3-op1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,6,9], formula: *f13}
    w: {shape: [3,8,7,7], formula: {seed: 475, low: -9, high: 9}}
    bias: {shape: [8], data: 1 2 5 4 8 -6 7 -3}
  expect: {shape: [1,8,12,18], digest: adfd23cfe4485f33768502c17594d12e1c066877fa4f349f0e30c70ed4cda593}
- id: conv_transpose/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1-op1x1x1-bias
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 703, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 704, low: -9, high: 9}}
    bias: *b2
  expect: {shape: [1,3,8,10,12], digest: f7426155b3f2645ffb0dae230b0e77f096e7339520bbd688c0154823b0c94f29}
- id: conv_transpose/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x2x2-op1x1x1-bias
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,4,3,4,5], formula: *f22}
    w: {shape: [4,3,1,1,1], data: -1 -2 -4 -4 -5 2 5 -4 -6 -7 -6 1}
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [2,3,6,8,10], digest: "57aa6cdbbd601e5893188db716eda09b75b0ae2aa7c33ae65bcd42f03e305cbd"}
- id: conv_transpose/fast-paths/batched-n17-g2-c6to4-in3x4-k3x3-s1x2-p0x2to0x0-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    x: {shape: [17,6,3,4], formula: {seed: 671, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 672, low: -9, high: 9}}
    bias: {shape: [4], data: 2 -3 4 1}
  expect: {shape: [17,4,5,7], digest: "422d28c8782d4dee39b20c9d49552f304450d525051fc40b6670966d9e40ed68"}
- id: conv_transpose/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1-op1x1x1-bias
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4, output_padding: [1,1,1]}
  inputs:
    x: {shape: [1,4,3,4,9], formula: *f16}
    w: {shape: [4,1,3,3,3], formula: &f27 {seed: 588, low: -9, high: 9}}
    bias: {shape: [4], data: 4 3 -2 1}
  expect: {shape: [1,4,6,8,18], digest: d913e86069247a740d8644936295b9f57a17a0a119e0d78ca89398d0df9c180b}
- id: conv_transpose/fast-paths/common-c3to8-in2x3-k11x11-s4x4-p2x2-op1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    x: {shape: [1,3,2,3], formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [3,8,11,11], formula: {seed: 292, low: -9, high: 9}}
    bias: {shape: [8], data: 4 6 8 5 -7 2 1 3}
  expect: {shape: [1,8,12,16], digest: cd7280a3b8f56e788677b46592704f16d37dd743e3f2d54050105635f9dd1e8d}
- id: conv_transpose/fast-paths/common-g8-c8to8-in8x17-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: &f28 {seed: 873, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 874, low: -9, high: 9}}
    bias: {shape: [8], data: 1 -6 -5 -7 4 8 -2 -3}
  expect: {shape: [1,8,15,33], digest: "9aa7c65312b9c9647a931081e9642d3dd9bf2a72d5c19db2da7e8e9c0f3c7ae8"}
- id: conv_transpose/fast-paths/common-g8-c8to8-in8x17-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: {seed: 733, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 734, low: -9, high: 9}}
  expect: {shape: [1,8,15,33], digest: cedfcebb864dbdcc3c0666dc6fc320c4ef56a7539f4aace6ebe9b06ca96f3351}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k1x1-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 430, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 431, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 432, low: -30, high: 30}}
  expect: {shape: [1,64,3,4], digest: "9376328ad75794aae3cc92ba72459f07b476a6287449a30513666847ffdd0590"}
- id: conv_transpose/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {pads: [1,1,1,1], groups: 128}
  inputs:
    x: {shape: [1,128,5,6], formula: {seed: 707, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 708, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 709, low: -30, high: 30}}
  expect: {shape: [1,128,5,6], digest: "592c16065ff3ffc1a8b160d35f99907b645cf825323946e1f5741f86a54dc54c"}
- id: conv_transpose/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    x: {shape: [1,128,5,6], formula: {seed: 486, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 487, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 488, low: -30, high: 30}}
  expect: {shape: [1,128,5,6], digest: e6358ee28cd7e9aca67e166b858d0f788ca4648e07b1fdafbb013920d7d0ca22}
- id: conv_transpose/fast-paths/batched-n17-g2-c6to4-in2x3x4-k3x3x3-s1x1x2-p1x0x2to0x0x0-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    x: {shape: [17,6,2,3,4], formula: {seed: 872, low: -9, high: 9}}
    w: {shape: [6,2,3,3,3], formula: *f28}
    bias: {shape: [4], data: -3 -1 -2 4}
  expect: {shape: [17,4,3,5,7], digest: d6f041dd52d6faeec1465eee41919779c6f30686c8d0f57332296fd87f8dacbd}
- id: conv_transpose/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,64,5,6], formula: {seed: 168, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [2,64,5,6], digest: acf794d538815aa982903ac77220e7b2870f74306f09882ca751e15d8c121d7e}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k1x1-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,64,5,6], formula: *f21}
    w: {shape: [64,64,1,1], formula: {seed: 259, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 260, low: -30, high: 30}}
  expect: {shape: [1,64,9,11], digest: "225ebe1f8397ce02a90cde4a4c507b6696ae17199bea7e73de1f4c0224e6a71c"}
- id: conv_transpose/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,64,5], formula: {seed: 398, low: -9, high: 9}}
    w: {shape: [64,64,3], formula: {seed: 399, low: -9, high: 9}}
  expect: {shape: [1,64,5], digest: "800c4f27987994c8a6b1e4e7e6a31b0955a82e7d3ff9b60a2244a0a963a6b597"}
- id: conv_transpose/fast-paths/wide-c64to64-in5-k3-p2to0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [1,64,5], formula: {seed: 37, low: -9, high: 9}}
    w: {shape: [64,64,3], formula: &f29 {seed: 38, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 39, low: -30, high: 30}}
  expect: {shape: [1,64,5], digest: bc0cf837ce700b4afb1d836c54a0450c4d6fb87d19ab0191c3285063242d857e}
- id: conv_transpose/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,128,5,6], formula: {seed: 785, low: -9, high: 9}}
    w: {shape: [128,2,3,3], formula: {seed: 786, low: -9, high: 9}}
    bias: {shape: [256], formula: {seed: 787, low: -30, high: 30}}
  expect: {shape: [1,256,5,6], digest: "1a6663e603cb51739302a4329c41a7fa1a3fc12e5ac800953ed884f18c5d94ed"}
- id: conv_transpose/fast-paths/common-c3to8-in2x3-k14x14-s14x14-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [14,14]}
  inputs:
    x: {shape: [1,3,2,3], formula: *f24}
    w: {shape: [3,8,14,14], formula: *f23}
    bias: {shape: [8], data: 8 3 2 4 5 1 6 -7}
  expect: {shape: [1,8,28,42], digest: b328ccd44ca533bae1f68208fab123c1d389f3e4d4260b5466cfbb2ead31bb5f}
- id: conv_transpose/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,4,2,3], formula: {seed: 641, low: -9, high: 9}}
    w: {shape: [4,352,3,3], formula: {seed: 642, low: -9, high: 9}}
  expect: {shape: [1,352,2,3], digest: "311e49d382dbf675dd70cc71c63663da3ca9aa251b0e724bc75a653830e4efcf"}
- id: conv_transpose/fast-paths/wide-c352to4-in2x3-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,352,2,3], formula: *f29}
    w: {shape: [352,4,3,3], formula: {seed: 39, low: -9, high: 9}}
    bias: {shape: [4], data: 2 -4 -1 -3}
  expect: {shape: [1,4,2,3], digest: "2c0128e76b8e171b96bb93d9f5c7d45636ccbce33345c3052c5a31dd27f73cf3"}
- id: conv_transpose/fast-paths/common-c20to42-in7x7-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,20,7,7], formula: {seed: 833, low: -9, high: 9}}
    w: {shape: [20,42,3,3], formula: {seed: 834, low: -9, high: 9}}
    bias: {shape: [42], formula: {seed: 835, low: -30, high: 30}}
  expect: {shape: [1,42,14,14], digest: "9d0ce6cc5f4f2be3f9a752b5dec89cfce0e96e0f20f2745c7442436f3d47a46b"}
- id: conv_transpose/fast-paths/common-c3to8-in2x3-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [16,16]}
  inputs:
    x: {shape: [1,3,2,3], formula: *f5}
    w: {shape: [3,8,16,16], formula: *f6}
  expect: {shape: [1,8,32,48], digest: "7792b5bc2fbfd02a58c2bab8399f5ba78043b159eb9ed5e2af73f72c2378713b"}
- id: conv_transpose/fast-paths/wide-g128-c128to128-in5x6-k3x3-s2x2-p1x1-op0x1
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 128, output_padding: [0,1]}
  inputs:
    x: {shape: [1,128,5,6], formula: *f19}
    w: {shape: [128,1,3,3], formula: *f20}
  expect: {shape: [1,128,9,12], digest: "0d787e061ac95ac22b2e25b265857d87c6e9fded34e59f27d1a9e6fc21d75dd4"}
- id: conv_transpose/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,64,2,2,5], formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [64,16,3,3,3], formula: {seed: 382, low: -9, high: 9}}
    bias: {shape: [16], data: 16 -10 -8 -7 -2 1 13 4 5 -15 -11 12 -9 6 -3 14}
  expect: {shape: [1,16,2,2,5], digest: d4c42f666df7a61d3651d8a85049dca48d97f9484cb807b036330224477fee12}
- id: conv_transpose/fast-paths/wide-c16to64-in2x2x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,2,0,1,0]}
  inputs:
    x: {shape: [1,16,2,2,5], formula: {seed: 307, low: -9, high: 9}}
    w: {shape: [16,64,3,3,3], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [1,64,3,3,5], digest: "6a1a35040d292b9dbf029b8b4868a96b905d824fa82274dc2b8727ce9cbbb379"}
- id: conv_transpose/fast-paths/wide-c64to64-in2x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,64,2,3], formula: *f27}
    w: {shape: [64,64,3,3], formula: {seed: 589, low: -9, high: 9}}
  expect: {shape: [1,64,3,5], digest: "56457817e28863b0ef2aa2489c67e685a17aa4a64c5a67e1414a34260711b05a"}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k3x3-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 536, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 537, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 538, low: -30, high: 30}}
  expect: {shape: [1,64,3,4], digest: "0214ebf8d230e6cbdf8235943365df0c3d0bb17f4379894a1654f51229f1827c"}
- id: conv_transpose/fast-paths/wide-c64to64-in3x4-k3x3-d2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,3,4], formula: &f30 {seed: 196, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 197, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 198, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "7213663f6362e7ee760d22a71e51fa9a683b91c0934059c6f0e20dc036830425"}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k3x3-p1x1-bias
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 420, low: -2, high: 2}}
    w: {shape: [64,64,3,3], formula: {seed: 421, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 422, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "4915772603f9d05a294cf2d02edf20e4252ba3bc0354b18b56960e26f09150b3"}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k3x3-p0x1to2x0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,2,0]}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 195, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: *f30}
    bias: {shape: [64], formula: {seed: 197, low: -30, high: 30}}
  expect: {shape: [1,64,5,7], digest: b9971308a8c7a27e83a17b0edcd7683fc9996f8a890912dfdea2eb8d14b963df}
- id: conv_transpose/fast-paths/wide-c64to64-in5x6-k3x3
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 289, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 290, low: -9, high: 9}}
  expect: {shape: [1,64,7,8], digest: "1ce612d23bf5a5acebe2f7e373ee95065a0d597e5ecaec6d2d56d20e31a93e36"}
- id: conv_transpose/fast-paths/wide-c260to258-in2x3-k1x1-bias
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,260,2,3], formula: {seed: 556, low: -9, high: 9}}
    w: {shape: [260,258,1,1], formula: {seed: 557, low: -9, high: 9}}
    bias: {shape: [258], formula: {seed: 558, low: -30, high: 30}}
  expect: {shape: [1,258,2,3], digest: "51c14093972fde91f7dd0dd62344af68e385feb6e853b420567a16259f202929"}
- id: conv_transpose/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,128,3,3], formula: {seed: 353, low: -9, high: 9}}
    w: {shape: [128,64,3,3], formula: {seed: 354, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 355, low: -30, high: 30}}
  expect: {shape: [1,128,3,3], digest: "41635033ad4ce127004e9f002fbd3fa29f5f0d6da0a89a1f5ac8235beea98314"}
- id: conv_transpose/fast-paths/wide-c128to128-in3x4-k3x3-p1x0to0x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,2]}
  inputs:
    x: {shape: [1,128,3,4], formula: *f11}
    w: {shape: [128,128,3,3], formula: *f12}
    bias: {shape: [128], formula: {seed: 889, low: -30, high: 30}}
  expect: {shape: [1,128,4,4], digest: ced8b6626bcb2b1de933cf94fca424451df238b7af1f1247bba7864b53dd32c2}
