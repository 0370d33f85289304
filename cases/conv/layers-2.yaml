# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv
tags: [layers]
since: 2
cases:
- id: conv/layers/n16-g129-c129to129-in2x2-k1x1-s2x2-x-channel-slice-y-transposed
  clauses: &c1 [conv.window, conv.groups, memory.views]
  dtypes: [float16]
  attrs: &a1 {strides: [2,2], groups: 129}
  inputs:
    x: {shape: [16,129,2,2], formula: {seed: 245, low: -9, high: 9}, view: channel-slice}
    w: {shape: [129,1,1,1], formula: {seed: 246, low: -9, high: 9}}
  out: &o1 {view: transposed}
  expect: {shape: [16,129,1,1], digest: "341e0f050f19e4e415328dff6686bec0ad65ab3d04177a3fb5987f1c6068aee5"}
- id: conv/layers/n17-c16to3-in5x5-k3x3-s2x2-p1x1-bias-x-stepped
  clauses: &c2 [conv.window, conv.bias, memory.views]
  dtypes: [bfloat16]
  attrs: &a2 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [17,16,5,5], formula: &f1 {seed: 382, low: -2, high: 2}, view: stepped}
    w: {shape: [3,16,3,3], formula: {seed: 383, low: -2, high: 2}}
    bias: {shape: [3], data: -26 28 -30}
  expect: {shape: [17,3,3,3], digest: "648eae6f54b0c0bdedd1b39817ceb8eba3255029b0fe93c6068bcf420bc1639b"}
- id: conv/layers/n16-c16to1-in1x64-k1x1-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [16,16,1,64], formula: {seed: 543, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,16,1,1], data: 3 -1 3 -1 -5 3 4 -5 3 -2 -1 -1 -5 2 1 -5, view: channels-last}
    bias: {shape: [1], data: "-24"}
  expect: {shape: [16,1,1,64], digest: "772fbec552ef79cc57bd80a5ae6d96ef4300fafa18f9bc861c16f4f9cb39b22b"}
- id: conv/layers/c64to1-in14x14-k1x1-bias-w-channels-last-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,14,14], formula: {seed: 5, low: -3, high: 3}}
    w: {shape: [1,64,1,1], formula: {seed: 6, low: -3, high: 3}, view: channels-last}
    bias: &b1 {shape: [1], data: "-6"}
  out: &o2 {view: offset}
  expect: {shape: [1,1,14,14], digest: "0e93e3fca3b3abeef255c7dfc0efb5f5d0c77d2000c5649e6d7bb750f9ac7113"}
- id: conv/layers/n16-c1to31-in1x11x41-k1x7x1-d3x3x3-p1x4x2-w-channels-last
  clauses: &c3 [conv.window, memory.views]
  dtypes: [bfloat16]
  attrs: {pads: [1,4,2,1,4,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [16,1,1,11,41], formula: {seed: 715, low: -5, high: 5}}
    w: {shape: [31,1,1,7,1], formula: {seed: 716, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16,31,3,1,45], digest: "7059e2ec251ef549c8a53feab1387f530311d457bc5e39026ba4f88a81d04e8f"}
- id: conv/layers/n17-c3to1-in1x272-k1x1-s4x4-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: &a3 {strides: [4,4]}
  inputs:
    x: {shape: [17,3,1,272], formula: &f2 {seed: 141, low: -5, high: 5}}
    w: {shape: [1,3,1,1], data: 4 4 3}
  out: &o3 {view: padded-rows}
  expect: {shape: [17,1,1,68], digest: "28e6a4f42b1579bda4f5d5f410743443903b8c6f2ea78d53d793b5b0d27b0032"}
- id: conv/layers/n2-c141to39-in95-k3-s3
  clauses: &c4 [conv.window]
  dtypes: [bfloat16]
  attrs: &a4 {strides: [3]}
  inputs:
    x: {shape: [2,141,95], formula: {seed: 137, low: -1, high: 1}}
    w: {shape: [39,141,3], formula: {seed: 138, low: -1, high: 1}}
  out: &o4 {fill: finite}
  expect: {shape: [2,39,31], digest: b10b1f07f660a92ff4ac1b808d4020f16c8189d69cf3bfafbde2db845e659def}
- id: conv/layers/n8-c13to64-in3x30-k2x2-d2x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: &a5 {dilations: [2,2]}
  inputs:
    x: {shape: [8,13,3,30], formula: {seed: 940, low: -3, high: 3}}
    w: {shape: [64,13,2,2], formula: &f3 {seed: 941, low: -3, high: 3}}
  expect: {shape: [8,64,1,28], digest: "003957c9b622309e31c5d75305da3280ab3b86841e9f61783ef1d39ea3eb0ea9"}
- id: conv/layers/g4-c256to4-in7x13-k7x1-s7x1-bias
  clauses: &c5 [conv.window, conv.groups, conv.bias]
  dtypes: [float16]
  attrs: {strides: [7,1], groups: 4}
  inputs:
    x: {shape: [1,256,7,13], formula: {seed: 73, low: -1, high: 1}}
    w: {shape: [4,64,7,1], formula: {seed: 74, low: -1, high: 1}}
    bias: {shape: [4], data: 24 22 6 -10}
  expect: {shape: [1,4,1,13], digest: a0873f2763fad83511761bb89a02ff9120343c1e0e9afd8628b9a6fda4259c72}
- id: conv/layers/c20to25-in1x4-k6x6-p4x2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [4,2,4,2]}
  inputs:
    x: {shape: [1,20,1,4], formula: {seed: 852, low: -1, high: 1}, view: offset}
    w: {shape: [25,20,6,6], formula: &f4 {seed: 853, low: -1, high: 1}}
    bias: {shape: [25], formula: {seed: 854, low: -30, high: 30}}
  out: &o5 {view: channels-last}
  expect: {shape: [1,25,4,3], digest: "82482ee01fb07bb3e1241638f32bd53375601769b84abf095ab07ea2d530fa65"}
- id: conv/layers/g16-c16to16-in1x1004-k3x3-s3x3-p1x1-w-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a6 {strides: [3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,1,1004], formula: {seed: 319, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: {seed: 320, low: -5, high: 5}, view: offset}
  expect: {shape: [1,16,1,335], digest: e1596f838920711d8ac22c27a05d348da888adc343fa289bdb2bd44d02f4edce}
- id: conv/layers/n16-g2-c2to2-in71x3-k3x3-s2x1-p4x0-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [4,0,4,0], groups: 2}
  inputs:
    x: {shape: [16,2,71,3], formula: {seed: 623, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -5 3 1 -1 -3 -3 -3 -4 -5 1 2 -2 5 4 -1 2 1 4}
  out: &o6 {view: stepped, fill: finite}
  expect: {shape: [16,2,39,1], digest: "1f69dd9d31a8f44fe012542c3a87d715992b4196313b88835742b16823f80cc4"}
- id: conv/layers/g129-c129to129-in4x4-k5x5-s4x4-d4x2-p8x4-bias-x-transposed-wide
  clauses: &c6 [conv.window, conv.groups, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [8,4,8,4], dilations: [4,2], groups: 129}
  inputs:
    x: {shape: [1,129,4,4], formula: &f5 {seed: 480, low: -8192, high: 8192}, view: transposed}
    w: {shape: [129,1,5,5], formula: &f6 {seed: 481, low: -3, high: 3}}
    bias: {shape: [129], formula: &f7 {seed: 482, low: -3, high: 3}}
  expect: {shape: [1,129,1,1], digest: "934beeb667d03dde5bd7535f1a1d91779a62fba36ea5e779f7681f2db1e7bdd2"}
- id: conv/layers/n3-g8-c512to256-in1x8-k1x1-s3x3-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: &a7 {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [3,512,1,8], formula: &f8 {seed: 218, low: -3, high: 3}}
    w: {shape: [256,64,1,1], formula: &f9 {seed: 219, low: -3, high: 3}}
  out: *o2
  expect: {shape: [3,256,1,3], digest: ce747592de255ad8732bf3e87cd45e6ec61532115d4183086df3817e0048e60a}
- id: conv/layers/g2-c18to128-in65x3-k3x3-s3x3-p1x1to1x0-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,0], groups: 2}
  inputs:
    x: {shape: [1,18,65,3], formula: &f10 {seed: 389, low: -3, high: 3}}
    w: {shape: [128,9,3,3], formula: &f11 {seed: 390, low: -8192, high: 8192}, view: offset}
    bias: {shape: [128], formula: &f12 {seed: 391, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,128,22,1], digest: "63b0100d163feb66363c446a01f2953c88df0bbf6738ddb64e5c38827259178e"}
- id: conv/layers/n17-g2-c6to2-in4x45-k2x2-bias-w-padded-rows-x-transposed-y-channels-last
  clauses: &c7 [conv.window, conv.groups, conv.bias, memory.views]
  dtypes: [float16]
  attrs: &a8 {groups: 2}
  inputs:
    x: {shape: [17,6,4,45], formula: {seed: 469, low: -5, high: 5}, view: transposed}
    w:
      shape: [2,3,2,2]
      data: |
        3 4 -1 -2 3 -1 -4 2 -3 4 -1 -3 -4 -4 -3 1 -2 -5 -5 -5 -2 -1 -5 -1
      view: padded-rows
    bias: {shape: [2], data: -20 18}
  out: *o5
  expect: {shape: [17,2,3,44], digest: c90f225dc3566fc5afbe0ea2255899a34959f75fe244d9e6ccc5af2dfc191a7b}
- id: conv/layers/g2-c2to64-in1x1x45-k3x3x3-p1x1x1to1x3x4-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,3,4], groups: 2}
  inputs:
    x: {shape: [1,2,1,1,45], formula: &f13 {seed: 62, low: -8192, high: 8192}}
    w: {shape: [64,1,3,3,3], formula: &f14 {seed: 63, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f15 {seed: 64, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,64,1,3,48], digest: "965d21527f405c716abeaf62d1c213b96018e532373369b20ca2e5f056c8a28d"}
- id: conv/layers/n3-c45to47-in66x1-k1x1-s4x1-p0x0to0x2-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [0,0,0,2]}
  inputs:
    x: {shape: [3,45,66,1], formula: *f3}
    w: {shape: [47,45,1,1], formula: &f16 {seed: 942, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [47], formula: &f17 {seed: 943, low: -30, high: 30}}
  expect: {shape: [3,47,17,3], digest: fa0e76a425d50327134f402ba25c9ae5a9bb8c90653be9a9a7253171da1391cb}
- id: conv/layers/g8-c8to384-in51x25-k3x3-s3x3-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a7
  inputs:
    x: {shape: [1,8,51,25], formula: &f18 {seed: 858, low: -536870912, high: 536870912}}
    w: {shape: [384,1,3,3], formula: {seed: 859, low: -3, high: 3}}
    bias: {shape: [384], formula: {seed: 860, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,384,17,8], digest: "3a23ff391a6de6c86ff6d25bd2f48c559ca265fe58817d0b9dc1a2aed30e0a98"}
- id: conv/layers/n8-c272to4-in1x4-k1x7-s3x3-p0x3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,3,0,3]}
  inputs:
    x: {shape: [8,272,1,4], formula: {seed: 868, low: -1, high: 1}}
    w: {shape: [4,272,1,7], formula: {seed: 869, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8,4,1,2], digest: "8e00d1bdb4cee96a43d1557caf08bbb2ed2328f21da4f1a79f3cd02ef60bb30e"}
- id: conv/layers/g48-c48to192-in1x77-k5x5-s2x2-d6x6-p12x12-y-channels-last-wide
  clauses: &c8 [conv.window, conv.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [12,12,12,12], dilations: [6,6], groups: 48}
  inputs:
    x: {shape: [1,48,1,77], formula: &f19 {seed: 338, low: -8192, high: 8192}}
    w: {shape: [192,1,5,5], formula: &f20 {seed: 339, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,192,1,39], digest: a8fedefd518cc66781dfc62e25c34863b9cb1cfd5063f41ba11cf832ef413c54}
- id: conv/layers/n3-g8-c8to8-in16x27-k2x2-p2x2to1x1-bias-y-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2,1,1], groups: 8}
  inputs:
    x: {shape: [3,8,16,27], formula: &f21 {seed: 878, low: -8192, high: 8192}}
    w: {shape: [8,1,2,2], formula: &f22 {seed: 879, low: -3, high: 3}}
    bias: {shape: [8], formula: &f23 {seed: 880, low: -3, high: 3}}
  out: *o2
  expect: {shape: [3,8,18,29], digest: "7d77eb7e6e2538d3862184e5b97d7fc3da86cc96d23d8d9f22223a5bbad35428"}
- id: conv/layers/n16-c1to15-in135-k1-w-transposed-y-channels-last-wide
  clauses: &c9 [conv.window, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,135], formula: {seed: 822, low: -8192, high: 8192}}
    w: {shape: [15,1,1], formula: &f24 {seed: 823, low: -3, high: 3}, view: transposed}
  out: *o5
  expect: {shape: [16,15,135], digest: "09341984fb7b37296a351e3a3254abebf9b1579decff6a089deebeb6df4e0a93"}
- id: conv/layers/g16-c16to16-in3x264-k3x3-s3x3-x-offset-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a9 {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,3,264], formula: {seed: 213, low: -3, high: 3}, view: offset}
    w: {shape: [16,1,3,3], formula: {seed: 214, low: -8192, high: 8192}}
  out: &o7 {view: padded-rows, fill: finite}
  expect: {shape: [1,16,1,88], digest: "54b2d0a86c6775d3e58dc3a48c82499d6baeffd94bf3ab920b09ace29f50bc4e"}
- id: conv/layers/c36to3-in1x141-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a10 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,36,1,141], formula: {seed: 801, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,36,5,5], formula: {seed: 802, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: -18 -16 -8}
  expect: {shape: [1,3,1,141], digest: b4f4f89facebc77a4ce7a8af189dd12071166e7b0d3eeb2c8aa0ad987c583ef3}
- id: conv/layers/c67to96-in131x1-k1x1-s3x2-p0x2to3x2-w-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,2,3,2]}
  inputs:
    x: {shape: [1,67,131,1], formula: &f25 {seed: 748, low: -8192, high: 8192}}
    w: {shape: [96,67,1,1], formula: {seed: 749, low: -3, high: 3}, view: channels-last}
  out: &o8 {view: channels-last, fill: finite}
  expect: {shape: [1,96,45,3], digest: ead7591b668daf2032e4097c8654690aaef9e40dd74454fb320713d743c8cf2c}
- id: conv/layers/g8-c8to608-in1x8x1-k3x3x3-p1x1x1-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,1,8,1], formula: &f26 {seed: 593, low: -3, high: 3}}
    w: {shape: [608,1,3,3,3], formula: &f27 {seed: 594, low: -3, high: 3}}
  out: &o9 {view: transposed, fill: finite}
  expect: {shape: [1,608,1,8,1], digest: f4f7ded56dcc4c19853b822229a8bb664cf649af31d72a1b272e2bc079d48a67}
- id: conv/layers/n17-g35-c35to35-in25-k3-s2-d3-p3-w-stepped-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [3,3], dilations: [3], groups: 35}
  inputs:
    x: {shape: [17,35,25], formula: &f28 {seed: 79, low: -3, high: 3}, view: stepped}
    w: {shape: [35,1,3], formula: {seed: 80, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [17,35,13], digest: ec5506f9c0e2a63be67e0e0ca7306f127bfd9fd5720f74c78703d0eb20c6378f}
- id: conv/layers/n3-g2-c16to88-in1x8x5-k3x1x5-s2x2x2-p1x0x2-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,0,2,1,0,2], groups: 2}
  inputs:
    x: {shape: [3,16,1,8,5], formula: {seed: 169, low: -2, high: 2}}
    w: {shape: [88,8,3,1,5], formula: {seed: 170, low: -2, high: 2}, view: channels-last}
    bias: {shape: [88], formula: {seed: 171, low: -30, high: 30}}
  out: &o10 {view: stepped}
  expect: {shape: [3,88,1,4,3], digest: e64acef2113831d7ad5e7ac376fd0be4e4bf3c848cfa3366cb3f59b56b87726f}
- id: conv/layers/n2-g2-c16to32-in10x3x16-k1x2x1-p4x0x4to0x0x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,0,4,0,0,2], groups: 2}
  inputs:
    x: {shape: [2,16,10,3,16], formula: {seed: 560, low: -5, high: 5}, view: channels-last}
    w: {shape: [32,8,1,2,1], formula: {seed: 561, low: -5, high: 5}}
    bias: {shape: [32], formula: {seed: 562, low: -30, high: 30}}
  expect: {shape: [2,32,14,2,22], digest: "98c68bd52c9891b2465c6c291479eaadc3cffeb6169bd2f5afeccb542de024ea"}
- id: conv/layers/n16-c1to1-in1x11x48-k2x3x11-s2x2x2-p0x1x5to1x1x5-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,1,5,1,1,5]}
  inputs:
    x: {shape: [16,1,1,11,48], formula: {seed: 700, low: -3, high: 3}}
    w: {shape: [1,1,2,3,11], formula: &f29 {seed: 701, low: -3, high: 3}, view: padded-rows}
  out: *o4
  expect: {shape: [16,1,1,6,24], digest: "5fbcfaabca95169d51481086cb74a7a4358c388e71bb888e9f97c5c1c106e3b5"}
- id: conv/layers/c32to32-in1x35x35-k1x1x1-s2x2x2-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a11 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,35,35], formula: &f30 {seed: 259, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,32,1,1,1], formula: {seed: 260, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 261, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,32,1,18,18], digest: "0ec3bd9de34b32b48663453485587941319b9c01c04274cf6c6eede954795b70"}
- id: conv/layers/c64to64-in1x3x45-k1x1x1-p0x0x0to0x1x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,0,1,2]}
  inputs:
    x: {shape: [1,64,1,3,45], formula: {seed: 215, low: -3, high: 3}}
    w: {shape: [64,64,1,1,1], formula: {seed: 216, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 217, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,64,1,4,47], digest: "40381b1f7a17be836c2f061c14fceee526d141c12228ca3a0352218871582b7a"}
- id: conv/layers/n5-g5-c40to380-in1x8x2-k1x3x1-s2x2x2-d3x3x3-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [3,3,3], groups: 5}
  inputs:
    x: {shape: [5,40,1,8,2], formula: {seed: 452, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [380,8,1,3,1], formula: {seed: 453, low: -3, high: 3}}
  out: *o5
  expect: {shape: [5,380,1,1,1], digest: "941c2e76cdb23d49dd5ee4af21a664e9b61aee3339bf497301c432dd81af7c58"}
- id: conv/layers/n8-g8-c8to8-in69x5-k5x5-s2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a12 {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [8,8,69,5], formula: {seed: 486, low: -8192, high: 8192}}
    w: {shape: [8,1,5,5], formula: &f31 {seed: 487, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [8], formula: {seed: 488, low: -3, high: 3}}
  out: *o8
  expect: {shape: [8,8,33,1], digest: "7fc87dc7c44e15d83295bdfb8fe2669b425eaeca01b763c0ecc32c8c32df2e44"}
- id: conv/layers/n16-g16-c16to1024-in2x2-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a13 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,2,2], formula: &f32 {seed: 676, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1024,1,1,1], formula: &f33 {seed: 677, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [16,1024,1,1], digest: b8cfd3eb65209c718b6c1ce68c7686bf7e15d9a22957bf54c3720e6b05d4a02b}
- id: conv/layers/c3to64-in1x137-k6x6-s3x3-p2x2to3x3-bias-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,3,1,137], formula: {seed: 372, low: -2, high: 2}, view: stepped}
    w: {shape: [64,3,6,6], formula: {seed: 373, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 374, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,64,1,46], digest: "35673b4a17a53647752c9bd59267a773939c640c79b65fef930282085170895d"}
- id: conv/layers/g2-c16to2-in137x12-k3x3-s2x1-d3x2-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,16,137,12], formula: {seed: 64, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,8,3,3], formula: &f34 {seed: 65, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 66, low: -3, high: 3}}
  expect: {shape: [1,2,66,8], digest: "4d26fb858863c099b34cec39cf58669ea27c5135dd8344df94d1d3d5a8596f2b"}
- id: conv/layers/g2-c64to6-in33x33-k2x2-s2x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a14 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,33,33], formula: &f35 {seed: 767, low: -3, high: 3}, view: channel-slice}
    w: {shape: [6,32,2,2], formula: {seed: 768, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [1,6,16,16], digest: "97536701ddca1b344b55b1b9566b4824d9a56db3c46cb91834c98e4b7544d9d3"}
- id: conv/layers/n3-g2-c192to6-in32-k3-bias-w-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [3,192,32], formula: &f36 {seed: 335, low: -3, high: 3}}
    w: {shape: [6,96,3], formula: {seed: 336, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [6], formula: &f37 {seed: 337, low: -3, high: 3}}
  out: *o8
  expect: {shape: [3,6,30], digest: "0b859278f6c6082c8703eecca6c2476919bc7dcff639fb786a68c365977f1062"}
- id: conv/layers/n3-g48-c48to48-in1x64-k3x3-s4x1-p0x0to2x3-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [0,0,2,3], groups: 48}
  inputs:
    x: {shape: [3,48,1,64], formula: {seed: 828, low: -5, high: 5}, view: offset}
    w: {shape: [48,1,3,3], formula: {seed: 829, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 830, low: -30, high: 30}}
  expect: {shape: [3,48,1,65], digest: "95b528aada97951806170d0723ee62fada3c45eee917f3903fd6aefa2ccd5543"}
- id: conv/layers/n8-c3to192-in29-k7-s3-d3-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3], dilations: [3]}
  inputs:
    x: {shape: [8,3,29], formula: {seed: 275, low: -3, high: 3}, view: channels-last}
    w: {shape: [192,3,7], formula: {seed: 276, low: -3, high: 3}}
  out: &o11 {view: channel-slice}
  expect: {shape: [8,192,4], digest: a0efcaa91995a26a811f87ac9ddc7d4129fa62dd0510fcc961c5f19f090722fc}
- id: conv/layers/g2-c2to2-in40x40-k5x5-p0x1to0x0-wide
  clauses: &c10 [conv.window, conv.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [0,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,40,40], formula: {seed: 188, low: -536870912, high: 536870912}}
    w: {shape: [2,1,5,5], formula: &f38 {seed: 189, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,2,36,37], digest: "9f6f1d907244e5a04fbe53387a7f9374be785fb7d0e607c67a0645a43232d89c"}
- id: conv/layers/g8-c8to160-in32x32-k2x2-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,8,32,32], formula: &f39 {seed: 23, low: -3, high: 3}}
    w: {shape: [160,1,2,2], formula: &f40 {seed: 24, low: -8192, high: 8192}, view: channels-last}
  out: *o5
  expect: {shape: [1,160,16,16], digest: dffaf691286db6bee3f047ddc15cc8a3939d56d2686daf8b0680ed83dba6872a}
- id: conv/layers/c3to32-in65x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [1,3,65,32], formula: &f41 {seed: 791, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,3,3,3], formula: {seed: 792, low: -3, high: 3}, view: channels-last}
  out: *o1
  expect: {shape: [1,32,33,16], digest: "070a6473cc0ba85ecb68798a2bc3b287cfc2d0be68367dca96889751ab0f1007"}
- id: conv/layers/c32to64-in3x3-k3x3-s3x3-w-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a15 {strides: [3,3]}
  inputs:
    x: {shape: [1,32,3,3], formula: {seed: 310, low: -8192, high: 8192}}
    w: {shape: [64,32,3,3], formula: &f42 {seed: 311, low: -3, high: 3}, view: offset}
  out: *o5
  expect: {shape: [1,64,1,1], digest: f1f155b3c3b75b40e3e11208b402b43cd16f7226ea5a8c959d35a3f84798c18f}
- id: conv/layers/n3-c3to207-in8x8-k1x1-s2x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,3]}
  inputs:
    x: {shape: [3,3,8,8], formula: &f43 {seed: 805, low: -3, high: 3}, view: channels-last}
    w: {shape: [207,3,1,1], formula: {seed: 806, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [3,207,4,3], digest: "445316f1e9489a9a61b605c2d49a325877022bddb60ebec4582cacf373e9f047"}
- id: conv/layers/g33-c33to66-in192-k1-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a16 {groups: 33}
  inputs:
    x: {shape: [1,33,192], formula: {seed: 332, low: -9, high: 9}, view: channels-last}
    w: {shape: [66,1,1], formula: {seed: 333, low: -9, high: 9}, view: transposed}
  out: *o4
  expect: {shape: [1,66,192], digest: "3eae3fcfc08498186cd6ba258f162178091e100ea6bfc65cf13b9e31fa322742"}
- id: conv/layers/g48-c48to48-in7x7-k7x7-s2x2-p3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,7,7], formula: &f44 {seed: 363, low: -3, high: 3}, view: channels-last}
    w: {shape: [48,1,7,7], formula: &f45 {seed: 364, low: -8192, high: 8192}}
    bias: {shape: [48], formula: &f46 {seed: 365, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,48,4,4], digest: f260b00260a68d4242e14c9b09c76eeeffbae51a92b0be84ce625990e9fbe42d}
- id: conv/layers/c271to64-in1x133-k1x1-s3x3-w-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,271,1,133], formula: &f47 {seed: 604, low: -2, high: 2}}
    w: {shape: [64,271,1,1], formula: &f48 {seed: 605, low: -2, high: 2}, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,45], digest: "80ee3ed06a48288b13ac2b8015e779db0475eb919bac0bb8baf6372dc9fcbab9"}
- id: conv/layers/c16to1-in4x261-k3x3-p0x0to0x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a17 {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,16,4,261], formula: {seed: 28, low: -2, high: 2}}
    w: {shape: [1,16,3,3], formula: {seed: 29, low: -2, high: 2}, view: channels-last}
    bias: &b2 {shape: [1], data: "-26"}
  out: *o5
  expect: {shape: [1,1,2,260], digest: d16a38d980643cc06ea96815993c0865cb5e19be1e31dd966f79646e5c3043cc}
- id: conv/layers/g16-c16to16-in132x3-k1x9-s2x2-p0x4-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 16}
  inputs:
    x: {shape: [1,16,132,3], formula: &f49 {seed: 876, low: -5, high: 5}, view: channels-last}
    w: {shape: [16,1,1,9], formula: &f50 {seed: 877, low: -5, high: 5}, view: channels-last}
    bias: {shape: [16], formula: &f51 {seed: 878, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,16,66,2], digest: "8863f65cea7d02a9238a45c8d9bb09cb7428136eaf465e4d60dd85697c98d776"}
- id: conv/layers/n3-g16-c16to16-in8x48-k1x1-d4x4-p2x1to1x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [2,1,1,3], dilations: [4,4], groups: 16}
  inputs:
    x: {shape: [3,16,8,48], formula: {seed: 298, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16,1,1,1], formula: {seed: 299, low: -3, high: 3}, view: channels-last}
    bias: {shape: [16], formula: {seed: 300, low: -3, high: 3}}
  expect: {shape: [3,16,11,52], digest: b71636c77bc6e267b756363d4bcc8291b07d367ebe33116ea60aa6bb92c3d0d1}
- id: conv/layers/g130-c130to130-in1x45-k1x1-s3x3-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 130}
  inputs:
    x: {shape: [1,130,1,45], formula: {seed: 336, low: -9, high: 9}, view: channel-slice}
    w: {shape: [130,1,1,1], formula: {seed: 337, low: -9, high: 9}}
  expect: {shape: [1,130,1,15], digest: "12645463c071513dfad19af478abd3f8f10499cdcc72575213bf27a6cefb29a8"}
- id: conv/layers/n8-c3to3-in9x64-k1x1-bias-x-channels-last-y-channels-last-wide
  clauses: &c11 [conv.window, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    x: {shape: [8,3,9,64], formula: &f52 {seed: 835, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,3,1,1], formula: {seed: 836, low: -8192, high: 8192}}
    bias: {shape: [3], formula: &f53 {seed: 837, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,3,9,64], digest: "8b52f2163b74b15f1f306609a08717bdf53c1111b1b7fbd16f023e5649adc7fc"}
- id: conv/layers/n9-c1to96-in8x13-k7x7-s2x2-bias-w-transposed-x-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a18 {strides: [2,2]}
  inputs:
    x: {shape: [9,1,8,13], formula: &f54 {seed: 969, low: -3, high: 3}, view: offset}
    w: {shape: [96,1,7,7], formula: {seed: 970, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [96], formula: &f55 {seed: 971, low: -3, high: 3}}
  out: *o11
  expect: {shape: [9,96,1,4], digest: "05d0aca5406b2abfc0526660393daf62b9ed912f5fbc7ab532ce2550a76b02f0"}
- id: conv/layers/n16-g16-c16to16-in1x1x32-k1x11x1-s2x2x2-p0x5x0-bias-wide
  clauses: &c12 [conv.window, conv.groups, conv.bias, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,5,0,0,5,0], groups: 16}
  inputs:
    x: {shape: [16,16,1,1,32], formula: &f56 {seed: 331, low: -3, high: 3}}
    w: {shape: [16,1,1,11,1], formula: &f57 {seed: 332, low: -8192, high: 8192}}
    bias: {shape: [16], formula: &f58 {seed: 333, low: -3, high: 3}}
  expect: {shape: [16,16,1,1,16], digest: "90a6ff00dcc888ab97ed1c45a94769654250f26524734523eec20537ad6532fa"}
- id: conv/layers/g9-c9to27-in3x265-k3x2-s3x2-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,2], groups: 9}
  inputs:
    x: {shape: [1,9,3,265], formula: {seed: 201, low: -5, high: 5}, view: channels-last}
    w: {shape: [27,1,3,2], formula: {seed: 202, low: -5, high: 5}}
  out: *o7
  expect: {shape: [1,27,1,132], digest: "687bf81a54b86684073ae788833ffce8c92660f97277a16ca4546d18eb28cf32"}
- id: conv/layers/n2-c4to45-in3x269-k2x2-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [2,4,3,269], formula: &f59 {seed: 828, low: -536870912, high: 536870912}}
    w: {shape: [45,4,2,2], formula: &f60 {seed: 829, low: -3, high: 3}, view: channels-last}
    bias: {shape: [45], formula: &f61 {seed: 830, low: -3, high: 3}}
  expect: {shape: [2,45,2,268], digest: "93660ae0d0f61b8eba109b3e6782a29b0ce08499e43ee6d584ff1ad410f630e5"}
- id: conv/layers/n16-c4to3-in2x55-k3x3-s2x2-p1x1-bias-x-stepped-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [16,4,2,55], formula: &f62 {seed: 528, low: -3, high: 3}, view: stepped}
    w: {shape: [3,4,3,3], formula: {seed: 529, low: -3, high: 3}}
    bias: {shape: [3], data: -22 2 -6}
  out: *o2
  expect: {shape: [16,3,1,28], digest: fa78efd033e654c291cf687f858a9342dd7e556595a8699d4430bd152281aa19}
- id: conv/layers/n8-c48to16-in8x1-k3x3-p1x1-w-channels-last-x-transposed-wide
  clauses: *c9
  dtypes: [float64]
  attrs: &a19 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,48,8,1], formula: &f63 {seed: 680, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [16,48,3,3], formula: &f64 {seed: 681, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8,16,8,1], digest: "7c5c9bc277516c21084c984770ad3e51ed0602bc3e75e18456d82566a1f349bd"}
- id: conv/layers/n3-g9-c9to576-in4x4-k5x5-s2x2-p2x2-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: &a20 {strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,4,4], formula: {seed: 922, low: -3, high: 3}}
    w: {shape: [576,1,5,5], formula: &f65 {seed: 923, low: -3, high: 3}}
  out: *o6
  expect: {shape: [3,576,2,2], digest: a95888b98aace02b0919a8395c0bb71ef3081ff247c7a510a4c4c6a35277565f}
- id: conv/layers/c76to69-in159-k3-s3-d6-p6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [1,76,159], formula: {seed: 441, low: -2, high: 2}, view: channels-last}
    w: {shape: [69,76,3], formula: {seed: 442, low: -2, high: 2}, view: channels-last}
    bias: {shape: [69], formula: {seed: 443, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,69,53], digest: ad3b75897865285c10a4bc543149395aff5b06deff44ce79c5dfe6fa19c7d63c}
- id: conv/layers/g2-c62to90-in14x28-k1x1-s3x1-p0x1to0x0-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,62,14,28], formula: &f66 {seed: 527, low: -3, high: 3}, view: stepped}
    w: {shape: [90,31,1,1], formula: *f62}
  out: *o4
  expect: {shape: [1,90,5,29], digest: "5bf5f8ec92bf0f10e1f2a9db3283e3ba9d6964dc90dc1025d5787069c2f30cf1"}
- id: conv/layers/g2-c192to8-in44-k2-s2-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a21 {strides: [2], groups: 2}
  inputs:
    x: {shape: [1,192,44], formula: &f67 {seed: 773, low: -2, high: 2}, view: channels-last}
    w: {shape: [8,96,2], formula: &f68 {seed: 774, low: -2, high: 2}}
    bias: {shape: [8], data: 26 -2 4 -24 -24 28 -24 -30}
  out: *o5
  expect: {shape: [1,8,22], digest: "0c549334c7f065d12d34dbe88236bbd70268d11990b90a79f3289bd69fb34044"}
- id: conv/layers/g33-c33to33-in2x271-k1x1-s1x2-p2x1to0x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [2,1,0,1], groups: 33}
  inputs:
    x: {shape: [1,33,2,271], formula: &f69 {seed: 506, low: -536870912, high: 536870912}}
    w: {shape: [33,1,1,1], formula: &f70 {seed: 507, low: -3, high: 3}}
  expect: {shape: [1,33,4,137], digest: bf4b74fd09fcad777e7402ca666a90a741576660e522631ae82914feac9f82e7}
- id: conv/layers/n8-c1to32-in8x20-k7x7-s2x2-p0x2to1x2-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,1,2]}
  inputs:
    x: {shape: [8,1,8,20], formula: &f71 {seed: 834, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,1,7,7], formula: *f52}
    bias: {shape: [32], formula: &f72 {seed: 836, low: -30, high: 30}}
  expect: {shape: [8,32,2,9], digest: "178ac9fb1b3123ca6be28a55673cd22580ceabd5bae4169836bf0c3b0cd9e421"}
- id: conv/layers/n8-c128to1-in1x32-k1x1-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [8,128,1,32], formula: {seed: 788, low: -8192, high: 8192}}
    w: {shape: [1,128,1,1], formula: {seed: 789, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8,1,1,32], digest: "9a32a5bffc3c651ecde5cf2c4e32b060faf5fe6f812c25434e4e02e54005043f"}
- id: conv/layers/n16-g48-c48to48-in8x4-k1x4-s3x3-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a22 {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,8,4], formula: {seed: 482, low: -5, high: 5}, view: channels-last}
    w: {shape: [48,1,1,4], formula: {seed: 483, low: -5, high: 5}}
  out: *o4
  expect: {shape: [16,48,3,1], digest: "956d2797180f8f7206b4b5dd10c81da9f6492e266ac6ee3e94b4e08fae58ad50"}
- id: conv/layers/g9-c9to9-in1x8x61-k2x2x2-s3x1x1-p1x1x1-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,1,1], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,8,61], formula: &f73 {seed: 724, low: -5, high: 5}, view: channel-slice}
    w: {shape: [9,1,2,2,2], formula: &f74 {seed: 725, low: -5, high: 5}}
  expect: {shape: [1,9,1,9,62], digest: "1458389178904299eeae97b2fb1160143c31608b1b678bd4e4cc01768ca97cbd"}
- id: conv/layers/c1to16-in65x260-k2x2-s4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,260], formula: {seed: 276, low: -5, high: 5}}
    w: {shape: [16,1,2,2], formula: &f75 {seed: 277, low: -5, high: 5}}
  expect: {shape: [1,16,16,65], digest: cba2adebf732f8693dd550317f902edea4ba267a9a315621b845d95887db3455}
- id: conv/layers/c1to143-in283-k7-s2-p2to3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3]}
  inputs:
    x: {shape: [1,1,283], formula: {seed: 988, low: -536870912, high: 536870912}}
    w: {shape: [143,1,7], formula: {seed: 989, low: -3, high: 3}, view: channels-last}
    bias: {shape: [143], formula: &f76 {seed: 990, low: -3, high: 3}}
  expect: {shape: [1,143,141], digest: d695046d5cafdc1f807563688a1b0c27be478390cdb9b58d3ae53c0c26593cb7}
- id: conv/layers/n16-c46to1-in1x1-k7x7-p3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: &a23 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,46,1,1], formula: &f77 {seed: 825, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,46,7,7], formula: {seed: 826, low: -1, high: 1}}
  out: *o8
  expect: {shape: [16,1,1,1], digest: fb1afe828219d975339814eed26d8480ac1e45927393cad84d17f203da397341}
- id: conv/layers/g2-c6to576-in1x4-k3x3-s4x4-p1x1-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1,4], data: 3 -3 1 -1 -3 1 -3 -2 1 1 -1 -3 2 1 3 1 2 3 3 3 -3 1 2 3}
    w: {shape: [576,3,3,3], formula: &f78 {seed: 473, low: -3, high: 3}}
  out: &o12 {view: channel-slice, fill: finite}
  expect: {shape: [1,576,1,1], digest: f51892449459320b2b7183ffe0497e86589ff9976ab63d0227ddf3f33870f82d}
- id: conv/layers/g2-c62to90-in3x3-k11x1-s2x2-d2x2-p10x0-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [10,0,10,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,62,3,3], formula: {seed: 206, low: -2, high: 2}}
    w: {shape: [90,31,11,1], formula: {seed: 207, low: -2, high: 2}}
    bias: {shape: [90], formula: {seed: 208, low: -30, high: 30}}
  expect: {shape: [1,90,2,2], digest: "3191e3fa8728a3cea1ee5a5006b5fd2d5ae9cfaa75bec43f1a481424d60b0497"}
- id: conv/layers/n16-g8-c64to32-in1x2x2-k3x3x3-s2x2x2-d6x6x6-p6x6x6-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [6,6,6], groups: 8}
  inputs:
    x: {shape: [16,64,1,2,2], formula: {seed: 632, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,8,3,3,3], formula: {seed: 633, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 634, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,32,1,1,1], digest: "74370415ca7c949b5903b475d3716ee80d55049ecf31fc4367e29cc542792940"}
- id: conv/layers/c128to1-in1x28-k5x5-p2x2-w-channel-slice-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,128,1,28], formula: {seed: 471, low: -1, high: 1}, view: offset}
    w: {shape: [1,128,5,5], formula: {seed: 472, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1,1,1,28], digest: dd677f1795f1db3bfcc4402b8e72c8d515213c31d414ad5bc28e9820ec1ab8b8}
- id: conv/layers/c4to45-in1x32-k7x7-p3x3-wide
  clauses: &c13 [conv.window, accuracy.accumulator]
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,4,1,32], formula: &f79 {seed: 950, low: -8192, high: 8192}}
    w: {shape: [45,4,7,7], formula: {seed: 951, low: -3, high: 3}}
  expect: {shape: [1,45,1,32], digest: "289e6ace14ebebed5218d461bf145d288496636adf4d3de78c064d3f58a69288"}
- id: conv/layers/n16-g2-c8to64-in1x44-k3x3-s3x3-p1x1-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a24 {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,8,1,44], formula: {seed: 444, low: -3, high: 3}}
    w: {shape: [64,4,3,3], formula: &f80 {seed: 445, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 446, low: -30, high: 30}}
  expect: {shape: [16,64,1,15], digest: "6131516d3ce847424eaf2bb8e0ed19cfab08289ee375a90e0974ab7a4304645d"}
- id: conv/layers/n16-c77to3-in1x1x4-k1x1x7-s1x1x7-p0x0x3-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,1,7], pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [16,77,1,1,4], formula: *f4, view: channels-last}
    w: {shape: [3,77,1,1,7], formula: {seed: 854, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 18 26 28}
  expect: {shape: [16,3,1,1,1], digest: "1fdfd93043d316cd4258d04ca7a479c2ed52966984cfb02bbaaa40a4d883e973"}
- id: conv/layers/c29to45-in1x5x5-k1x4x1-d2x2x2-p2x2x2to1x1x1-w-padded-rows-x-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [2,2,2,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,29,1,5,5], formula: &f81 {seed: 785, low: -3, high: 3}, view: padded-rows}
    w: {shape: [45,29,1,4,1], formula: {seed: 786, low: -536870912, high: 536870912}, view: padded-rows}
  out: *o4
  expect: {shape: [1,45,4,2,8], digest: e47872dc6ca82577f0f2bd630e0d9128dfca3d96d4d45ec651dfa6abb21d1ef4}
- id: conv/layers/n16-c96to1-in1x16-k2x2-s5x1-p0x3to5x2-bias
  clauses: &c14 [conv.window, conv.bias]
  dtypes: [bfloat16]
  attrs: {strides: [5,1], pads: [0,3,5,2]}
  inputs:
    x: {shape: [16,96,1,16], formula: {seed: 803, low: -1, high: 1}}
    w: {shape: [1,96,2,2], formula: {seed: 804, low: -1, high: 1}}
    bias: {shape: [1], data: "10"}
  out: *o4
  expect: {shape: [16,1,1,20], digest: "36ed686bb02ed5b51069ac806c9cdbe480f453d2edf11b43afdb651b2082617d"}
- id: conv/layers/n16-c1to128-in5x3x16-k3x3x3-s4x4x4-d2x1x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,4,4], dilations: [2,1,2]}
  inputs:
    x: {shape: [16,1,5,3,16], formula: &f82 {seed: 627, low: -3, high: 3}, view: padded-rows}
    w: {shape: [128,1,3,3,3], formula: {seed: 628, low: -8192, high: 8192}}
  expect: {shape: [16,128,1,1,3], digest: d1510d62e13474c224178962a71f4aff84b0e4674761758d3af90df7bd463470}
- id: conv/layers/g48-c48to144-in3x2x15-k3x3x3-s4x4x4-p0x0x0to0x1x0-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [0,0,0,0,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,2,15], formula: {seed: 772, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [144,1,3,3,3], formula: &f83 {seed: 773, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,144,1,1,4], digest: "4123ce7a02a94014fa4e3bbe2e5a62f2d1bcea8e9b9f2bf7d7120f5fae6c3ee4"}
- id: conv/layers/g9-c9to9-in35x18-k3x3-w-offset-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: &a25 {groups: 9}
  inputs:
    x: {shape: [1,9,35,18], formula: &f84 {seed: 46, low: -5, high: 5}, view: transposed}
    w: {shape: [9,1,3,3], formula: &f85 {seed: 47, low: -5, high: 5}, view: offset}
  expect: {shape: [1,9,33,16], digest: e1069e09fd2f8cae81a22d0270007b016d7e4c339cbb590b5de6e200e60c25fa}
- id: conv/layers/c45to271-in8x1-k1x1-s2x2-p1x1to4x3-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,4,3]}
  inputs:
    x: {shape: [1,45,8,1], formula: *f9, view: channels-last}
    w: {shape: [271,45,1,1], formula: {seed: 220, low: -3, high: 3}, view: channels-last}
    bias: {shape: [271], formula: &f86 {seed: 221, low: -30, high: 30}}
  expect: {shape: [1,271,7,3], digest: b72ffda864b0b4509b7e8a9edd0db3129784bd81cdaed597859f52633cdd1865}
- id: conv/layers/g10-c10to10-in28x28-k2x2-s2x2-w-transposed-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 10}
  inputs:
    x: {shape: [1,10,28,28], formula: &f87 {seed: 761, low: -3, high: 3}, view: stepped}
    w: {shape: [10,1,2,2], formula: &f88 {seed: 762, low: -536870912, high: 536870912}, view: transposed}
  out: *o4
  expect: {shape: [1,10,14,14], digest: "7e3433680851df8bfa2b474546ba7a8447240f7fc98d77adaa755a4c20dcc37f"}
- id: conv/layers/c8to267-in1x73-k1x10-s4x3-p0x5to0x4-bias-wide
  clauses: &c15 [conv.window, conv.bias, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,3], pads: [0,5,0,4]}
  inputs:
    x: {shape: [1,8,1,73], formula: &f89 {seed: 945, low: -3, high: 3}}
    w: {shape: [267,8,1,10], formula: {seed: 946, low: -8192, high: 8192}}
    bias: {shape: [267], formula: {seed: 947, low: -3, high: 3}}
  expect: {shape: [1,267,1,25], digest: d1c281fcf2c751f804f9a318f0f69eebad37d6d6f4bf2ed53057d4626fc158d7}
- id: conv/layers/n16-g4-c768to16-in3-k1-s4-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 4}
  inputs:
    x: {shape: [16,768,3], formula: {seed: 137, low: -2, high: 2}, view: channels-last}
    w: {shape: [16,192,1], formula: {seed: 138, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [16,16,1], digest: "57ee1f0a46a1b4813775008b17008c741d6dfc400b4f5d4490ccadcb09ed3841"}
- id: conv/layers/c191to1-in3-k4-s4-p1to0-bias-w-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a26 {strides: [4], pads: [1,0]}
  inputs:
    x: {shape: [1,191,3], formula: {seed: 994, low: -1, high: 1}}
    w: {shape: [1,191,4], formula: {seed: 995, low: -1, high: 1}, view: channel-slice}
    bias: &b3 {shape: [1], data: "-16"}
  out: *o3
  expect: {shape: [1,1,1], data: "-1"}
- id: conv/layers/c64to16-in9x61-k1x1-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,9,61], formula: *f42, view: stepped}
    w: {shape: [16,64,1,1], formula: &f90 {seed: 312, low: -3, high: 3}}
  expect: {shape: [1,16,9,61], digest: "62c2bfe7224ed6e8330c831f65b80da9cc285c963694100f15c376e365aae725"}
- id: conv/layers/n8-g12-c12to12-in77-k4-d2-p4-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [4,4], dilations: [2], groups: 12}
  inputs:
    x: {shape: [8,12,77], formula: {seed: 5, low: -5, high: 5}, view: channels-last}
    w: {shape: [12,1,4], formula: {seed: 6, low: -5, high: 5}}
    bias: {shape: [12], data: -6 -12 28 30 -22 18 -20 -26 6 -30 -28 -24}
  expect: {shape: [8,12,79], digest: "2a673c68afdb65901cbfe03f2acc147a4e484f17cbfc0a8ad4c6f5f94ecd06c7"}
- id: conv/layers/c1to32-in7x13x137-k3x3x3-s3x3x3-d3x3x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,1,7,13,137], formula: &f91 {seed: 555, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: &f92 {seed: 556, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: &f93 {seed: 557, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,32,1,3,44], digest: "533fd64c842e31145228f8e10f69a4a0e9f6700796a8cfcf3ba9b710a850e689"}
- id: conv/layers/c96to48-in1x64-k2x2-s2x2-p0x0to1x1-bias-w-padded-rows-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a27 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,96,1,64], formula: {seed: 958, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48,96,2,2], formula: &f94 {seed: 959, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [48], formula: &f95 {seed: 960, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,48,1,32], digest: cfff22ac2204d28a943f1013adc7d6fe4b4f7ae4c7d32d86affdf7b6c27f4945}
- id: conv/layers/c16to31-in16x16-k3x3-p1x1-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,16,16,16], formula: &f96 {seed: 737, low: -3, high: 3}, view: channel-slice}
    w: {shape: [31,16,3,3], formula: &f97 {seed: 738, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [31], formula: &f98 {seed: 739, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,31,16,16], digest: c2db62c5d786534252d0eea8e1794a6574a2ceb4c6e6aac2ee4974faea11d1e5}
- id: conv/layers/g33-c33to66-in2x173-k1x1-p0x2to1x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,2,1,0], groups: 33}
  inputs:
    x: {shape: [1,33,2,173], formula: {seed: 338, low: -9, high: 9}, view: channels-last}
    w: {shape: [66,1,1,1], formula: {seed: 339, low: -9, high: 9}, view: channels-last}
  out: *o11
  expect: {shape: [1,66,3,175], digest: "89beb2fc77d427ba5b136962216224814ee3f90d35480e117c7dd32225040da9"}
- id: conv/layers/n16-g10-c10to10-in2x32-k5x5-s2x2-p1x1to2x2-x-stepped-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 10}
  inputs:
    x: {shape: [16,10,2,32], formula: *f64, view: stepped}
    w: {shape: [10,1,5,5], formula: {seed: 682, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [16,10,1,16], digest: ffcdb2965c9ec65a22739ab5640663c892aa21900aad9f2e53285f23ea381f5b}
- id: conv/layers/g2-c6to128-in8x72-k9x1-p0x2to2x2-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,6,8,72], formula: &f99 {seed: 435, low: -3, high: 3}, view: channel-slice}
    w: {shape: [128,3,9,1], formula: &f100 {seed: 436, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,128,2,76], digest: f69a67ac1e6e69ce5a9213e729d3d6d64598e4d389575c43f80d6f1a88c0e000}
- id: conv/layers/g2-c2to64-in13x521-k1x1-s4x4-bias-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a28 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,13,521], formula: &f101 {seed: 907, low: -3, high: 3}, view: transposed}
    w: {shape: [64,1,1,1], formula: {seed: 908, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [64], formula: {seed: 909, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,64,4,131], digest: "1f4db1ef94a7d7d14ebf2c6f81cb8788138505e0c756fa13282c720dd2aff3ff"}
- id: conv/layers/n16-g2-c2to8-in1x2x80-k4x3x4-s4x4x4-p1x1x1to2x1x2-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,2,1,2], groups: 2}
  inputs:
    x: {shape: [16,2,1,2,80], formula: *f87}
    w: {shape: [8,1,4,3,4], formula: {seed: 762, low: -3, high: 3}, view: transposed}
  out: *o5
  expect: {shape: [16,8,1,1,20], digest: "6df5759f844e29c0a542565c2ae930f66fa434da5e3492ad369aacd526a28cec"}
- id: conv/layers/c16to35-in65x3-k9x1-s4x4-p4x0-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,16,65,3], formula: {seed: 988, low: -2, high: 2}, view: channel-slice}
    w: {shape: [35,16,9,1], formula: {seed: 989, low: -2, high: 2}, view: channel-slice}
  out: *o11
  expect: {shape: [1,35,17,1], digest: c57c8dd2138e7cebaaa57afc260713d7ed8aed919351ed9578567ee2fd02fab0}
- id: conv/layers/n2-c3to1-in8x64-k7x7-s2x2-p2x2to3x3-bias-w-stepped-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a29 {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [2,3,8,64], formula: {seed: 849, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,3,7,7], formula: {seed: 850, low: -536870912, high: 536870912}, view: stepped}
    bias: {shape: [1], formula: {seed: 851, low: -3, high: 3}}
  out: *o10
  expect: {shape: [2,1,4,32], digest: "7bb9591a4009c757afed377f3cb558705d423c0d982e0ed5c3292b0adb2870bb"}
- id: conv/layers/n16-g2-c2to2-in8x128-k3x3-s2x2-p1x1-bias-w-channel-slice-x-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a30 {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,2,8,128], formula: {seed: 958, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2,1,3,3], data: -2 5 5 4 3 -5 -4 3 5 4 1 4 2 5 -1 -4 -5 1, view: channel-slice}
    bias: {shape: [2], data: 24 26}
  out: *o10
  expect: {shape: [16,2,4,64], digest: "4dcd6557404167341860634736a5512511c049961d1753711faa3211ca466fe3"}
- id: conv/layers/n8-c45to1-in8x8-k4x1-p1x0to8x4-w-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [1,0,8,4]}
  inputs:
    x: {shape: [8,45,8,8], formula: &f102 {seed: 413, low: -3, high: 3}}
    w: {shape: [1,45,4,1], formula: {seed: 414, low: -536870912, high: 536870912}, view: stepped}
  out: *o8
  expect: {shape: [8,1,14,12], digest: "957b50149afc7c037460112dbfabb07ce98a0d36c6508dfccc8e3980b48cc26d"}
- id: conv/layers/n8-c4to32-in10x13-k3x3-p1x1-bias-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [8,4,10,13], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [32,4,3,3], formula: {seed: 580, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 581, low: -30, high: 30}}
  out: *o5
  expect: {shape: [8,32,10,13], digest: f653e911a0675f432d793ef47646a1da2d76a9c209e5ec701410c9dffdf54ad0}
- id: conv/layers/c320to1-in3x8x3-k2x2x2-d2x2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a31 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,320,3,8,3], formula: {seed: 503, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,320,2,2,2], formula: {seed: 504, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "20"}
  expect: {shape: [1,1,1,6,1], data: 36 92 58 4 52 -12}
- id: conv/layers/n16-g9-c9to27-in57-k1-s4-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a32 {strides: [4], groups: 9}
  inputs:
    x: {shape: [16,9,57], formula: {seed: 38, low: -9, high: 9}}
    w:
      shape: [27,1,1]
      data: |
        -8 8 4 -5 -9 5 -3 1 -2 -9 7 5 -5 8 -9 9 -8 2 -6 -7 -2 7 -9 5 -3 2 -3
      view: channels-last
    bias: {shape: [27], formula: {seed: 40, low: -30, high: 30}}
  expect: {shape: [16,27,15], digest: "761cec37139e93a28a1025fac57709c11b7fabea905af80500c9baca2ced548d"}
- id: conv/layers/n16-c1to1-in9x1x64-k2x2x2-d3x4x3-p1x2x1to2x2x2-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [1,2,1,2,2,2], dilations: [3,4,3]}
  inputs:
    x: {shape: [16,1,9,1,64], formula: {seed: 112, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1,1,2,2,2], formula: {seed: 113, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [1], formula: {seed: 114, low: -3, high: 3}}
  expect: {shape: [16,1,9,1,64], digest: "80f180dc6b97c6874907adee2a3c1b95c64a0e9bd9eedb0255f922bd6c726cea"}
- id: conv/layers/n3-c32to64-in5x7x7-k1x3x1-s1x2x2-d2x4x2-p0x1x4-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,2,2], pads: [0,1,4,0,1,4], dilations: [2,4,2]}
  inputs:
    x: {shape: [3,32,5,7,7], formula: &f103 {seed: 141, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,32,1,3,1], formula: &f104 {seed: 142, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 143, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,64,5,1,8], digest: "75267c5664f0d63d85b5926cdd3fbcbd2b7b45695e61fda661ca3f7229cff85f"}
- id: conv/layers/n3-c12to64-in6x8x3-k1x1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [3,12,6,8,3], formula: &f105 {seed: 667, low: -5, high: 5}, view: channels-last}
    w: {shape: [64,12,1,1,1], formula: {seed: 668, low: -5, high: 5}, view: channels-last}
  out: *o4
  expect: {shape: [3,64,6,8,3], digest: "76cb39c0adf68186e996b35275a1ba8d19f4b72fc4263d2706716b30265ad111"}
- id: conv/layers/n8-c16to3-in67x3-k3x3-s2x2-p1x1-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [8,16,67,3], formula: &f106 {seed: 922, low: -536870912, high: 536870912}}
    w: {shape: [3,16,3,3], formula: *f65}
  expect: {shape: [8,3,34,2], digest: "92d7b41cecf5192bf341a1a55a640d3590c8b027f60596e458112a2dfad747bc"}
- id: conv/layers/n2-c32to3-in129x1-k4x3-p1x1to2x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [1,1,2,1]}
  inputs:
    x: {shape: [2,32,129,1], formula: {seed: 141, low: -1, high: 1}, view: transposed}
    w: {shape: [3,32,4,3], formula: &f107 {seed: 142, low: -1, high: 1}, view: channels-last}
  out: *o8
  expect: {shape: [2,3,129,1], digest: f2c5253fa4f678ca668a279e70aa93c5addc1adb1a46bcd54f5599ab876c184a}
- id: conv/layers/c3to265-in8x5-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a33 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,8,5], formula: &f108 {seed: 61, low: -3, high: 3}, view: channels-last}
    w: {shape: [265,3,5,5], formula: *f13, view: channels-last}
    bias: {shape: [265], formula: *f14}
  expect: {shape: [1,265,4,3], digest: "837bb2d5d9042bf60c46e8d969d30e3f6eb04e6a0538c46999bfa34e072eed83"}
- id: conv/layers/n8-g3-c192to9-in1x22-k1x1-s2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a34 {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [8,192,1,22], formula: &f109 {seed: 940, low: -8192, high: 8192}}
    w: {shape: [9,64,1,1], formula: *f3}
  out: *o5
  expect: {shape: [8,9,1,11], digest: fbf205a15df5f8fc9dc552f3046906071c2c89e59b51f155e821a8957ad5baab}
- id: conv/layers/n16-c29to192-in8x8-k1x4-s4x4-d2x2-bias-x-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a35 {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,29,8,8], formula: {seed: 926, low: -8192, high: 8192}, view: transposed}
    w: {shape: [192,29,1,4], formula: {seed: 927, low: -3, high: 3}}
    bias: {shape: [192], formula: {seed: 928, low: -3, high: 3}}
  out: *o4
  expect: {shape: [16,192,2,1], digest: d9b76b1256e9a216cb66cf7e75fbe01f7949fd634e289eb02036becf33a0b4e1}
- id: conv/layers/n17-c68to3-in1x1x1-k1x3x11-d4x4x4-p0x4x20-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,4,20,0,4,20], dilations: [4,4,4]}
  inputs:
    x: {shape: [17,68,1,1,1], formula: {seed: 188, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,68,1,3,11], formula: {seed: 189, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 24 20 -2}
  out: *o5
  expect: {shape: [17,3,1,1,1], digest: "7bb72a44ccf6191980ce133fe016dc04297810924922a61c379f07c5ce4937c6"}
- id: conv/layers/g48-c48to48-in8x8-k3x3-s2x2-p1x1-bias-w-channels-last-y-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: {seed: 886, low: -536870912, high: 536870912}}
    w: {shape: [48,1,3,3], formula: &f110 {seed: 887, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: {seed: 888, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,48,4,4], digest: c8339b55620cf49327577e242d123761e65606703092c00d6addfc4672836d29}
- id: conv/layers/c4to64-in65x37-k7x7-s2x1-d6x6
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [6,6]}
  inputs:
    x: {shape: [1,4,65,37], formula: {seed: 43, low: -2, high: 2}}
    w: {shape: [64,4,7,7], formula: {seed: 44, low: -2, high: 2}}
  expect: {shape: [1,64,15,1], digest: "18da859a06066309cd0eb13664ce6108a7bd4eae83a14d5c9358a80b351b1f0a"}
- id: conv/layers/n3-c320to64-in3-k1-bias-w-channel-slice-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,320,3], formula: {seed: 30, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64,320,1], formula: {seed: 31, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [64], formula: {seed: 32, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,64,3], digest: c345fa0cf3e747abc91edf6b993eab478fc9f51a70dbfe23135fa9b4d73248c7}
- id: conv/layers/n2-c69to3-in10x44-k1x1-p1x0to0x4-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [1,0,0,4]}
  inputs:
    x: {shape: [2,69,10,44], formula: &f111 {seed: 643, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3,69,1,1], formula: {seed: 644, low: -3, high: 3}}
  out: *o5
  expect: {shape: [2,3,11,48], digest: "487fc6afac925ebcb2ed37779044babee7c484fd8694baaebf48bc3282b9f68b"}
- id: conv/layers/n16-c3to64-in2x31-k4x1-s3x2-d2x2-p3x0-bias-w-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [3,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,3,2,31], formula: {seed: 40, low: -536870912, high: 536870912}}
    w: {shape: [64,3,4,1], formula: &f112 {seed: 41, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: {seed: 42, low: -3, high: 3}}
  out: *o6
  expect: {shape: [16,64,1,16], digest: "1d63c9a89b58c1dafa68bc8e0c7cb59ee5883c33c01372558d99d17ba1dcdd73"}
- id: conv/layers/c64to4-in12x61-k3x3-s2x2-p1x1-bias-y-transposed
  clauses: *c2
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,64,12,61], formula: {seed: 437, low: -1, high: 1}}
    w: {shape: [4,64,3,3], formula: {seed: 438, low: -1, high: 1}}
    bias: {shape: [4], data: 4 -20 4 -4}
  out: *o1
  expect: {shape: [1,4,6,31], digest: dcd91bac64c475c06dfc823a422b3ae7731be7e808bf85dfdb5c774a4904af20}
- id: conv/layers/n3-c3to1-in28x28-k3x3-p1x1-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [3,3,28,28], formula: *f76, view: offset}
    w: {shape: [1,3,3,3], data: -3 1 -3 -1 3 1 2 2 2 3 3 1 -2 2 1 -3 -2 3 2 -3 1 -1 2 -1 -3 1 3}
  expect: {shape: [3,1,28,28], digest: "34550022c0c1a9fd8df8aa18a446ae10c6fb338c5b790a8b29cba7b2d948f28f"}
- id: conv/layers/c32to3-in5x35-k7x7-p0x3to2x0-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,3,2,0]}
  inputs:
    x: {shape: [1,32,5,35], formula: {seed: 440, low: -1, high: 1}}
    w: {shape: [3,32,7,7], formula: {seed: 441, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 22 -12 28}
  expect: {shape: [1,3,1,32], digest: c1367b791765aeae254a2053d78c79612b31057e3e3e339c69ac9d0ca5a52e98}
- id: conv/layers/n17-g16-c16to16-in3x32-k3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: &a36 {groups: 16}
  inputs:
    x: {shape: [17,16,3,32], formula: {seed: 157, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: &f113 {seed: 158, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 159, low: -30, high: 30}}
  out: *o5
  expect: {shape: [17,16,1,30], digest: "4f8d4aa6d7ff80e3be6fa6d13e4357f36eef38c4dfe091965a0aad5bf52837d2"}
- id: conv/layers/n3-c3to140-in1x17-k5x5-p2x2-bias-w-transposed-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [3,3,1,17], formula: *f71, view: channels-last}
    w: {shape: [140,3,5,5], formula: *f52, view: transposed}
    bias: {shape: [140], formula: *f72}
  out: *o1
  expect: {shape: [3,140,1,17], digest: "86e067ac8560978253e91f39939f1cb8c95c335f0158ad33c20d5f795b7164d2"}
- id: conv/layers/c15to4-in36x72-k2x2-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,15,36,72], formula: {seed: 458, low: -8192, high: 8192}}
    w: {shape: [4,15,2,2], formula: {seed: 459, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 460, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,4,18,36], digest: c754638dfe35c52e69d0ab9fa2a524e601ca3570b79b06b2b614315a27a534f1}
- id: conv/layers/g3-c12to48-in1x8x56-k3x3x3-s3x3x3-p5x4x5to2x1x2-bias-x-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [5,4,5,2,1,2], groups: 3}
  inputs:
    x: {shape: [1,12,1,8,56], formula: &f114 {seed: 467, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48,4,3,3,3], formula: {seed: 468, low: -8192, high: 8192}}
    bias: {shape: [48], formula: {seed: 469, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,48,2,4,21], digest: "2f7ba8f580f4ac84223eb3d3026fdb972fca04a8a5ec19c4b19d817ca18a4031"}
- id: conv/layers/g3-c768to6-in4x4-k3x3-s2x2-d3x3-p1x1to2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [3,3], groups: 3}
  inputs:
    x: {shape: [1,768,4,4], formula: &f115 {seed: 218, low: -1, high: 1}, view: channels-last}
    w: {shape: [6,256,3,3], formula: {seed: 219, low: -1, high: 1}, view: channels-last}
    bias: {shape: [6], data: 16 16 -14 -28 18 16}
  expect: {shape: [1,6,1,1], data: 10 18 8 -40 0 48}
- id: conv/layers/n16-g2-c2to274-in2x13-k1x1-s4x4-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a28
  inputs:
    x: {shape: [16,2,2,13], formula: {seed: 377, low: -9, high: 9}}
    w: {shape: [274,1,1,1], formula: {seed: 378, low: -9, high: 9}, view: channels-last}
    bias: {shape: [274], formula: {seed: 379, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,274,1,4], digest: "89473fd1f775095b2dace60289965dcee1f0cba420ee6b98e02a12ab2c7d0f3a"}
- id: conv/layers/c80to48-in72-k5-s3-d2-p4-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,80,72], formula: {seed: 624, low: -8192, high: 8192}}
    w: {shape: [48,80,5], formula: &f116 {seed: 625, low: -3, high: 3}}
  expect: {shape: [1,48,24], digest: ace9e5ed320fa42ecb563d487447f7a8614f9166d7fdcd3d81d88e0b5f297876}
- id: conv/layers/n16-g2-c4to2-in28x28-k1x1-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [16,4,28,28], formula: &f117 {seed: 734, low: -9, high: 9}}
    w: {shape: [2,2,1,1], data: 3 -4 1 5}
  out: *o1
  expect: {shape: [16,2,28,28], digest: "6431a180cb740f31ebc4475db0f96500ef4e6b0cd258ab3119ddc2fe37530c00"}
- id: conv/layers/g144-c144to144-in8x8-k7x7-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a37 {groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: &f118 {seed: 742, low: -536870912, high: 536870912}}
    w: {shape: [144,1,7,7], formula: &f119 {seed: 743, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,144,2,2], digest: bf544e2ad4f8a3a0a819eca33633db22c5e361fdddec492bb971dcce51aa4aeb}
- id: conv/layers/n16-c3to272-in3x17-k3x3-s1x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a38 {strides: [1,4]}
  inputs:
    x: {shape: [16,3,3,17], formula: {seed: 47, low: -3, high: 3}}
    w: {shape: [272,3,3,3], formula: {seed: 48, low: -536870912, high: 536870912}}
    bias: {shape: [272], formula: {seed: 49, low: -3, high: 3}}
  expect: {shape: [16,272,1,4], digest: e74783c94d5a8ec6b2574ae0dfe8dc0ea7be7f6149ba59e0e453bef5e5d2a707}
- id: conv/layers/n16-c4to79-in3x32-k3x3-p0x1to0x0-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [16,4,3,32], formula: &f120 {seed: 185, low: -3, high: 3}, view: channels-last}
    w: {shape: [79,4,3,3], formula: {seed: 186, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [79], formula: {seed: 187, low: -3, high: 3}}
  expect: {shape: [16,79,1,31], digest: "2c1247001af6a5f30e703935dea6aa4346d6f0ed03404a31225890850ec370a1"}
- id: conv/layers/c32to269-in1x31-k1x1-s2x2-w-transposed-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,32,1,31], formula: {seed: 282, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [269,32,1,1], formula: &f121 {seed: 283, low: -3, high: 3}, view: transposed}
  out: *o2
  expect: {shape: [1,269,1,16], digest: "03bdf722d8737f0588c0017e7b37a8420c38bbf3b9442a2b60f1a78b374d4bae"}
- id: conv/layers/n8-c1to32-in8x64-k5x5-s2x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [8,1,8,64], formula: &f122 {seed: 99, low: -3, high: 3}}
    w: {shape: [32,1,5,5], formula: &f123 {seed: 100, low: -8192, high: 8192}}
    bias: {shape: [32], formula: &f124 {seed: 101, low: -3, high: 3}}
  expect: {shape: [8,32,2,30], digest: "421310017fdf2072020dbcbd798f7aa6bd78368fa186fad401d374447a0b5627"}
- id: conv/layers/n16-g2-c6to72-in1x1-k7x7-d2x2-p6x6-bias-w-offset-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [6,6,6,6], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,1,1], formula: &f125 {seed: 872, low: -8192, high: 8192}, view: stepped}
    w: {shape: [72,3,7,7], formula: {seed: 873, low: -3, high: 3}, view: offset}
    bias: {shape: [72], formula: {seed: 874, low: -3, high: 3}}
  expect: {shape: [16,72,1,1], digest: "124caba017423d2460b6909098a2b002efa39acb7254b1399d6fd099f9f40d56"}
- id: conv/layers/n16-c32to64-in12-k5-s2-d3-p1to0-bias-w-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,0], dilations: [3]}
  inputs:
    x: {shape: [16,32,12], formula: *f93}
    w: {shape: [64,32,5], formula: &f126 {seed: 558, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [64], formula: &f127 {seed: 559, low: -3, high: 3}}
  out: *o11
  expect: {shape: [16,64,1], digest: f612d5a830e77515914a1f184d4cccb19b06895e76b2783514eda8bcbe636714}
- id: conv/layers/n3-c1to13-in33x17-k5x5-p2x2-w-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [3,1,33,17], formula: &f128 {seed: 815, low: -3, high: 3}}
    w: {shape: [13,1,5,5], formula: {seed: 816, low: -536870912, high: 536870912}, view: channel-slice}
  out: *o10
  expect: {shape: [3,13,33,17], digest: d39ee7963bb04e3001ce8836df930b82cb50c3a2235d1c4909b88b80bfd0d1d4}
- id: conv/layers/n17-g48-c48to48-in1x1-k7x7-p3x3-w-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [17,48,1,1], formula: {seed: 991, low: -3, high: 3}}
    w: {shape: [48,1,7,7], formula: {seed: 992, low: -8192, high: 8192}, view: stepped}
  out: *o5
  expect: {shape: [17,48,1,1], digest: "2024ddcc315140db1afa1bc47cbdbd4db90aee99501697388c2630a015935069"}
- id: conv/layers/g8-c768to24-in4x4-k1x3-s4x4-p0x1-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [1,768,4,4], formula: {seed: 76, low: -2, high: 2}}
    w: {shape: [24,96,1,3], formula: {seed: 77, low: -2, high: 2}, view: channels-last}
  out: *o10
  expect: {shape: [1,24,1,1], digest: "88443d87eedfde731f89438855b7372391dd88ddf4b1ec771c20643fe028abe9"}
- id: conv/layers/n3-g16-c16to16-in3x64-k3x3-s2x2-p0x0to0x1-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,3,64], formula: &f129 {seed: 92, low: -8192, high: 8192}}
    w: {shape: [16,1,3,3], formula: &f130 {seed: 93, low: -3, high: 3}, view: offset}
    bias: {shape: [16], formula: &f131 {seed: 94, low: -3, high: 3}}
  expect: {shape: [3,16,1,32], digest: "4605d444ea7ce71f7f34203b5cf2209d7b970fa4ae4c7da777625ccb70066958"}
- id: conv/layers/n16-g129-c129to129-in1x4-k3x3-s2x2-p1x1-bias-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [16,129,1,4], formula: {seed: 149, low: -3, high: 3}, view: channels-last}
    w: {shape: [129,1,3,3], formula: &f132 {seed: 150, low: -8192, high: 8192}}
    bias: {shape: [129], formula: &f133 {seed: 151, low: -3, high: 3}}
  out: *o10
  expect: {shape: [16,129,1,2], digest: ae394a5ba21cef48dc434438536f377a29958b8f29cc40dde3c3c08d55fc3429}
- id: conv/layers/n8-c288to96-in1x1-k1x1-bias-x-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [8,288,1,1], formula: {seed: 232, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [96,288,1,1], formula: {seed: 233, low: -3, high: 3}}
    bias: {shape: [96], formula: {seed: 234, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,96,1,1], digest: "0f76f19e04f16a3f8336670142f7d561e78e37a661f6992b9306de2e458de9fd"}
- id: conv/layers/c267to3-in1x64-k1x5-s2x2-d3x3-p0x5to0x6-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,267,1,64], formula: &f134 {seed: 512, low: -1, high: 1}, view: padded-rows}
    w: {shape: [3,267,1,5], formula: &f135 {seed: 513, low: -1, high: 1}}
  expect: {shape: [1,3,1,32], digest: afa09bb71903739a3a034f6d3fab1bbe7cc46bbf1c9893bb394fd64973765c40}
- id: conv/layers/c256to1-in1x45-k3x3-p1x1to1x0-bias-w-padded-rows-x-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: &a39 {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,256,1,45], formula: {seed: 342, low: -1, high: 1}, view: padded-rows}
    w: {shape: [1,256,3,3], formula: {seed: 343, low: -1, high: 1}, view: padded-rows}
    bias: &b4 {shape: [1], data: "-22"}
  expect: {shape: [1,1,1,44], digest: "3cb5647f79834bedfda0fbe0d88a5a60a9b72b6e054229db8bc723527e19d68d"}
- id: conv/layers/n2-c64to8-in8x32-k8x3-s2x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a40 {strides: [2,1]}
  inputs:
    x: {shape: [2,64,8,32], formula: &f136 {seed: 741, low: -1, high: 1}, view: channels-last}
    w: {shape: [8,64,8,3], formula: {seed: 742, low: -1, high: 1}, view: channels-last}
    bias: {shape: [8], data: -16 -2 -16 12 -30 14 -14 28}
  out: *o5
  expect: {shape: [2,8,1,30], digest: "1be93a22898ca8301b25531e44ef5872c5b5fec7d1a1c367281e4a146b031af1"}
- id: conv/layers/n3-c32to8-in1x266-k1x1-p2x4to0x0-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [2,4,0,0]}
  inputs:
    x: {shape: [3,32,1,266], formula: {seed: 105, low: -3, high: 3}}
    w: {shape: [8,32,1,1], formula: {seed: 106, low: -8192, high: 8192}}
    bias: {shape: [8], formula: &f137 {seed: 107, low: -3, high: 3}}
  expect: {shape: [3,8,3,270], digest: d400f124041be64f3074f7a1a0fb0277cb0b8b82c38e42f89694a487d5a9b4bb}
- id: conv/layers/n16-c320to3-in1x4-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [16,320,1,4], formula: *f103, view: channels-last}
    w: {shape: [3,320,1,1], formula: {seed: 142, low: -536870912, high: 536870912}, view: channels-last}
  out: *o8
  expect: {shape: [16,3,1,2], digest: "7edbcb7d1650612a2006c7cc9dfc59a3fcb615f1179e5f6fb68a4ae474399965"}
- id: conv/layers/n3-g10-c10to10-in16x16-k5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {groups: 10}
  inputs:
    x: {shape: [3,10,16,16], formula: *f109, view: channels-last}
    w: {shape: [10,1,5,5], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [3,10,12,12], digest: "46fd7913580b01cbf99912bf5a08ce2c4f8da251062990ce472766f70e6b3bec"}
- id: conv/layers/g16-c16to64-in5x8x45-k3x3x3-d2x2x2-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,5,8,45], formula: {seed: 700, low: -8192, high: 8192}}
    w: {shape: [64,1,3,3,3], formula: *f29}
  expect: {shape: [1,64,1,4,41], digest: ebd6ff56705a554570b3f4316e4f98d517d1baedc8324135412c85d33261c8bb}
- id: conv/layers/n16-c4to128-in41x5-k11x3-d4x2
  clauses: *c4
  dtypes: [float16]
  attrs: {dilations: [4,2]}
  inputs:
    x: {shape: [16,4,41,5], formula: {seed: 114, low: -2, high: 2}}
    w: {shape: [128,4,11,3], formula: {seed: 115, low: -2, high: 2}}
  expect: {shape: [16,128,1,1], digest: "81beda21ec226110d2989ffbff5062ec76cc9ec16ad0f293ec431c3cc49258d1"}
- id: conv/layers/n3-c20to320-in160-k1-s4-bias-w-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a41 {strides: [4]}
  inputs:
    x: {shape: [3,20,160], formula: &f138 {seed: 479, low: -3, high: 3}}
    w: {shape: [320,20,1], formula: *f5, view: channels-last}
    bias: {shape: [320], formula: *f6}
  out: *o10
  expect: {shape: [3,320,40], digest: b7e7c264de6373f359571c97bcfa73293c927d285fd52c8c1d5b69feb2e3fe0b}
- id: conv/layers/n9-c1to512-in13x16-k3x3-d6x6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [9,1,13,16], formula: {seed: 938, low: -5, high: 5}, view: channels-last}
    w: {shape: [512,1,3,3], formula: {seed: 939, low: -5, high: 5}, view: channels-last}
    bias: {shape: [512], formula: {seed: 940, low: -30, high: 30}}
  out: *o5
  expect: {shape: [9,512,1,4], digest: "46a4ee9a2cd41eaf567b2a692a2c91c05d3f4e36163ab3b890ba97531b4fc017"}
- id: conv/layers/c32to271-in14x14-k1x1-s4x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a42 {strides: [4,2]}
  inputs:
    x: {shape: [1,32,14,14], formula: {seed: 727, low: -3, high: 3}, view: channels-last}
    w: {shape: [271,32,1,1], formula: {seed: 728, low: -536870912, high: 536870912}}
    bias: {shape: [271], formula: &f139 {seed: 729, low: -3, high: 3}}
  expect: {shape: [1,271,4,7], digest: "493ae205aa4c19522a656d35ecfb3757bdf4788946a750786b3ab74d7c8c1fae"}
- id: conv/layers/g16-c16to128-in65x4-k1x5-s1x5-p0x1to2x0-bias-w-stepped-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,5], pads: [0,1,2,0], groups: 16}
  inputs:
    x: {shape: [1,16,65,4], formula: {seed: 867, low: -5, high: 5}, view: stepped}
    w: {shape: [128,1,1,5], formula: {seed: 868, low: -5, high: 5}, view: stepped}
    bias: {shape: [128], formula: {seed: 869, low: -30, high: 30}}
  expect: {shape: [1,128,67,1], digest: d1a1e7cc4fa2ed1748c607573b17ddd7eb597fc02fa9e698916af7524e949c1b}
- id: conv/layers/n9-c80to32-in11-k2-s4-d3-p1-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [4], pads: [1,1], dilations: [3]}
  inputs:
    x: {shape: [9,80,11], formula: {seed: 218, low: -536870912, high: 536870912}}
    w: {shape: [32,80,2], formula: *f9}
  out: *o12
  expect: {shape: [9,32,3], digest: "46d6f940829d140dc94d7d250e19811ac8e03ab18317f90b32e6f43e4c6a9ae2"}
- id: conv/layers/c44to64-in1x266-k1x1-s2x2-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,44,1,266], formula: *f3, view: channels-last}
    w: {shape: [64,44,1,1], formula: *f16, view: padded-rows}
    bias: {shape: [64], formula: *f17}
  out: *o5
  expect: {shape: [1,64,1,133], digest: "020685ed5178b2593f07ef35e2efb59227543becd0284e258ddf9b214b8c6880"}
- id: conv/layers/c4to1-in66x48-k4x4-d6x2-p1x2to2x2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,2,2,2], dilations: [6,2]}
  inputs:
    x: {shape: [1,4,66,48], formula: *f27}
    w: {shape: [1,4,4,4], formula: {seed: 595, low: -3, high: 3}}
    bias: &b5 {shape: [1], data: "16"}
  expect: {shape: [1,1,51,46], digest: fcf029c7b0a677f1c45e983212435825256c7ca964c18c49039b582e07726787}
- id: conv/layers/c20to16-in8x71-k3x3-p1x1-bias-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,20,8,71], formula: {seed: 583, low: -2, high: 2}, view: channels-last}
    w: {shape: [16,20,3,3], formula: {seed: 584, low: -2, high: 2}}
    bias: {shape: [16], formula: {seed: 585, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,16,8,71], digest: a571d6f63b0e178bd30cad3c9b020d973e973a8fcb9f2c48fdb6c6fe4c2924fd}
- id: conv/layers/c45to45-in5x32-k1x1-x-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,45,5,32], formula: *f11, view: channel-slice}
    w: {shape: [45,45,1,1], formula: *f12}
  out: *o5
  expect: {shape: [1,45,5,32], digest: e5044fcf9b258fc866aab3794774c34e486b20b685176ed74fcf54c5b732288f}
- id: conv/layers/c143to3-in7-k8-p1to0-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: &a43 {pads: [1,0]}
  inputs:
    x: {shape: [1,143,7], formula: {seed: 895, low: -1, high: 1}, view: channel-slice}
    w: {shape: [3,143,8], formula: {seed: 896, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 12 16 -22}
  out: *o8
  expect: {shape: [1,3,1], data: -13 19 -47}
- id: conv/layers/g129-c129to129-in78-k3-s3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a44 {strides: [3], groups: 129}
  inputs:
    x: {shape: [1,129,78], formula: &f140 {seed: 814, low: -5, high: 5}}
    w: {shape: [129,1,3], formula: {seed: 815, low: -5, high: 5}}
    bias: {shape: [129], formula: {seed: 816, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,129,26], digest: b633bf96ff0bba5baf9b21dd491d8cab3405885da82408d8248534fc69834bed}
- id: conv/layers/c1to28-in2x67-k4x4-s2x1-p3x0-bias-w-padded-rows-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,1,2,67], formula: {seed: 466, low: -8192, high: 8192}, view: stepped}
    w: {shape: [28,1,4,4], formula: *f114, view: padded-rows}
    bias: {shape: [28], formula: &f141 {seed: 468, low: -3, high: 3}}
  expect: {shape: [1,28,3,64], digest: "753171698b17512b95d93884e7643fc375a22d272dd7426363cea0b529a5572a"}
- id: conv/layers/n9-c69to29-in2x8-k3x3-s2x2-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [9,69,2,8], formula: {seed: 17, low: -1, high: 1}, view: channels-last}
    w: {shape: [29,69,3,3], formula: {seed: 18, low: -1, high: 1}, view: channels-last}
    bias: {shape: [29], formula: {seed: 19, low: -30, high: 30}}
  out: *o5
  expect: {shape: [9,29,1,4], digest: ff806f063f33a3441db6d554e2d73d409499c4de3debd442f4c84a5ab3bd9049}
- id: conv/layers/n16-c12to4-in2x46-k4x4-s2x2-d2x2-p2x2to3x3-bias-w-channels-last-x-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [16,12,2,46], formula: {seed: 649, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4,12,4,4], formula: {seed: 650, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [4], formula: {seed: 651, low: -3, high: 3}}
  out: *o11
  expect: {shape: [16,4,1,23], digest: "08517cb51152378ed6d24c5ffce77beddbbb2b161ff81e4221a5b958144975f3"}
- id: conv/layers/g2-c138to192-in13-k2-p1to2-w-transposed-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,138,13], formula: &f142 {seed: 470, low: -2, high: 2}}
    w: {shape: [192,69,2], formula: &f143 {seed: 471, low: -2, high: 2}, view: transposed}
  out: *o10
  expect: {shape: [1,192,15], digest: ae9de8ee203fc4fd3e43b078851c4ba140ee2f75ac123b6626fa1b56a63a54a1}
- id: conv/layers/c4to4-in15x64-k7x7-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,4,15,64], formula: {seed: 945, low: -2, high: 2}}
    w: {shape: [4,4,7,7], formula: {seed: 946, low: -2, high: 2}, view: offset}
  out: *o4
  expect: {shape: [1,4,9,58], digest: aabaa50513cf637408f94375a77769a9ce91ad2a59feb3fe55c1e20fe70279bb}
- id: conv/layers/n17-g129-c129to387-in2x2-k2x2-d3x3-p1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [3,3], groups: 129}
  inputs:
    x: {shape: [17,129,2,2], formula: *f24}
    w: {shape: [387,1,2,2], formula: {seed: 824, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [387], formula: {seed: 825, low: -3, high: 3}}
  out: *o5
  expect: {shape: [17,387,1,1], digest: "76f0571678963ee723a52ea7dcccfbea319a34a051ed4d4424e91cffbfc19708"}
- id: conv/layers/n8-c1to1-in46x46-k5x5-s2x2-p2x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [8,1,46,46], formula: &f144 {seed: 129, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1,1,5,5], formula: {seed: 130, low: -8192, high: 8192}}
  expect: {shape: [8,1,23,23], digest: "72ad05e9bdb6e2b759ae602598e8c6e654c17f82144190b855e8b7aa32b5b5e2"}
- id: conv/layers/n16-g2-c128to46-in1x1-k1x7-p0x3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,3,0,3], groups: 2}
  inputs:
    x: {shape: [16,128,1,1], formula: &f145 {seed: 53, low: -3, high: 3}, view: channels-last}
    w: {shape: [46,64,1,7], formula: {seed: 54, low: -536870912, high: 536870912}, view: channels-last}
  out: *o12
  expect: {shape: [16,46,1,1], digest: "7bd2147d0ed0a623622a7d282b0b00a2384365afff6c5d2117adb5c2f439edc8"}
- id: conv/layers/n17-c12to131-in4x4-k3x3-s3x3-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [17,12,4,4], formula: {seed: 928, low: -2, high: 2}, view: stepped}
    w: {shape: [131,12,3,3], formula: {seed: 929, low: -2, high: 2}}
    bias: {shape: [131], formula: {seed: 930, low: -30, high: 30}}
  expect: {shape: [17,131,1,1], digest: d8a345be0f20ecc66c2f2ccbb9c083d39ee32215ce08d788e047c8c3014751b4}
- id: conv/layers/c3to128-in7x7-k3x3-s2x2-w-channels-last-y-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,3,7,7], formula: {seed: 199, low: -3, high: 3}}
    w: {shape: [128,3,3,3], formula: {seed: 200, low: -8192, high: 8192}, view: channels-last}
  out: *o1
  expect: {shape: [1,128,3,3], digest: ca08915ca20fc5f06cc758afdad5c20e3eefc43cb6e359619706537ab13da5d7}
- id: conv/layers/c29to64-in65x2-k3x3-s2x2-p0x0to1x1-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: *a27
  inputs:
    x: {shape: [1,29,65,2], formula: *f67}
    w: {shape: [64,29,3,3], formula: *f68}
  out: *o3
  expect: {shape: [1,64,32,1], digest: "9e62512a66f17bbbe8313c5b8c4af5a229e1440745c2a50e52191805bfe15f72"}
- id: conv/layers/n9-c3to131-in1x32-k1x1-bias-w-stepped-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [9,3,1,32], formula: {seed: 134, low: -5, high: 5}, view: channel-slice}
    w: {shape: [131,3,1,1], formula: {seed: 135, low: -5, high: 5}, view: stepped}
    bias: {shape: [131], formula: {seed: 136, low: -30, high: 30}}
  expect: {shape: [9,131,1,32], digest: e0d3f0634bada33a7766a8711d49bf2a717bc0ca01a4375dcffbb999a1b94112}
- id: conv/layers/n9-c271to4-in1x1x8-k1x7x1-s2x2x2-p0x3x0-bias-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,3,0]}
  inputs:
    x: {shape: [9,271,1,1,8], formula: {seed: 33, low: -1, high: 1}, view: channel-slice}
    w: {shape: [4,271,1,7,1], formula: {seed: 34, low: -1, high: 1}}
    bias: {shape: [4], data: -2 -18 28 22}
  expect: {shape: [9,4,1,1,4], digest: "85cbdce2f1cdaec9ecb6c0661c8a479679e88b070aba8ba895d4024be7cebb6a"}
- id: conv/layers/c1to32-in8x94-k5x5-p1x2to1x1-bias-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,1,8,94], formula: &f146 {seed: 780, low: -8192, high: 8192}}
    w: {shape: [32,1,5,5], formula: &f147 {seed: 781, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 782, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,32,6,93], digest: "933ec5384c7ed05a49afc54ea21d607fdb86b99e926afa8bd5858a7b1466a2eb"}
- id: conv/layers/c1to261-in8x144-k1x1-s3x3-bias-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [1,1,8,144], formula: {seed: 890, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [261,1,1,1], formula: &f148 {seed: 891, low: -3, high: 3}}
    bias: {shape: [261], formula: {seed: 892, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,261,3,48], digest: "4644ef0a2022717ff9143c161efd0cfa475c063a80f14ac0de2e71ebe2f40960"}
- id: conv/layers/n17-c16to65-in1x3-k5x5-p2x2to2x0-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,0]}
  inputs:
    x: {shape: [17,16,1,3], formula: &f149 {seed: 725, low: -1, high: 1}}
    w: {shape: [65,16,5,5], formula: {seed: 726, low: -1, high: 1}, view: channels-last}
  expect: {shape: [17,65,1,1], digest: c06d7e6fa926dcba050909ab855d7ead564c016cd4229f74104711cef7d82490}
- id: conv/layers/c260to3-in8x8-k4x4-s2x2-p0x0to1x0-bias-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a45 {strides: [2,2], pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,260,8,8], formula: {seed: 349, low: -1, high: 1}}
    w: {shape: [3,260,4,4], formula: {seed: 350, low: -1, high: 1}}
    bias: {shape: [3], data: -2 8 -22}
  out: *o9
  expect: {shape: [1,3,3,3], digest: "1161cc3bd424e3fd3e8f877f9948e125c299f7123cb2f46e0046464053d55ddd"}
- id: conv/layers/n17-g2-c16to62-in4x4-k4x4-s4x4-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a28
  inputs:
    x: {shape: [17,16,4,4], formula: &f150 {seed: 910, low: -2, high: 2}}
    w: {shape: [62,8,4,4], formula: &f151 {seed: 911, low: -2, high: 2}}
    bias: {shape: [62], formula: {seed: 912, low: -30, high: 30}}
  out: *o6
  expect: {shape: [17,62,1,1], digest: be6fdb3eaab2b53c65ab132f9d8c7d7ba541038b87c10fb2100dcd83b712d9bb}
- id: conv/layers/g48-c48to1776-in3x3-k1x1-s4x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: {seed: 476, low: -9, high: 9}}
    w: {shape: [1776,1,1,1], formula: {seed: 477, low: -9, high: 9}}
    bias: {shape: [1776], formula: {seed: 478, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,1776,1,2], digest: e120d5a6a4a29ed5876e56cd25ea2b29bbfba433e5a057bc5d6a8b6e0163f8f5}
- id: conv/layers/c3to128-in1x8-k1x1-s3x3-x-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,3,1,8], formula: *f123, view: offset}
    w: {shape: [128,3,1,1], formula: *f124}
  out: *o4
  expect: {shape: [1,128,1,3], digest: "32bcfbabdf4b253b962f93bdecd174f8238e9c867488e6b00688858606e40012"}
- id: conv/layers/n3-g48-c48to48-in1x33x2-k1x7x3-p0x0x1to0x0x0
  clauses: &c16 [conv.window, conv.groups]
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,0,0,0], groups: 48}
  inputs:
    x: {shape: [3,48,1,33,2], formula: {seed: 14, low: -3, high: 3}}
    w: {shape: [48,1,1,7,3], formula: &f152 {seed: 15, low: -3, high: 3}}
  expect: {shape: [3,48,1,27,1], digest: e58924732d27ddf0a22a81c3d31c9e0855935fa7a92143ca265f973768eab3c9}
- id: conv/layers/n3-g5-c80to15-in69x4-k3x3-s3x3-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 5}
  inputs:
    x: {shape: [3,80,69,4], formula: &f153 {seed: 117, low: -3, high: 3}, view: channel-slice}
    w: {shape: [15,16,3,3], formula: &f154 {seed: 118, low: -8192, high: 8192}, view: channels-last}
  out: *o5
  expect: {shape: [3,15,23,1], digest: f5d64965b11a220bee5355f28ff5a65654e8c38928c75b2cb96793c2d9728ad9}
- id: conv/layers/c1to64-in40x32-k4x4-s2x1-d3x3-p4x4-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: &a46 {strides: [2,1], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,40,32], formula: {seed: 387, low: -5, high: 5}, view: channels-last}
    w: {shape: [64,1,4,4], formula: &f155 {seed: 388, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1,64,20,31], digest: "6510f8967e1034d4c358a5a22f9f705446d7774af415cfbc1e4c9c248d81601a"}
- id: conv/layers/g2-c46to8-in2x87x3-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [1,46,2,87,3], formula: &f156 {seed: 906, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,23,1,1,1], formula: *f101, view: channels-last}
    bias: {shape: [8], data: -10 -10 30 8 8 -14 18 -18}
  out: *o8
  expect: {shape: [1,8,2,87,3], digest: "5ae04eaf27469d5edfe5fed9e2e578c6b775eaaf8f20d65eabd9b8143d86933e"}
- id: conv/layers/n16-g2-c2to2-in8x7-k5x5-bias-x-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,2,8,7], formula: {seed: 176, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [2,1,5,5], formula: &f157 {seed: 177, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 178, low: -3, high: 3}}
  expect: {shape: [16,2,4,3], digest: "69d88c942988e1b3441864ad011f8748b59a06b7e0342a4ec689b009fb485678"}
- id: conv/layers/n8-c64to3-in3x8x3-k3x3x3-s3x3x3-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a47 {strides: [3,3,3]}
  inputs:
    x: {shape: [8,64,3,8,3], formula: {seed: 452, low: -1, high: 1}}
    w: {shape: [3,64,3,3,3], formula: {seed: 453, low: -1, high: 1}}
    bias: {shape: [3], data: 8 18 -16}
  out: *o5
  expect: {shape: [8,3,1,2,1], digest: "8603021cc2506b10d41f696293eb1ecf70580ee7e62787e81773fc4cdfd89020"}
- id: conv/layers/g3-c27to135-in16x64-k3x3-s3x3-p1x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [1,27,16,64], formula: &f158 {seed: 340, low: -536870912, high: 536870912}}
    w: {shape: [135,9,3,3], formula: &f159 {seed: 341, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,135,6,22], digest: "5c9c7dff62b23158fcb180eb80a5f07714cf4477bd1fb8ef54e1231516c42e05"}
- id: conv/layers/g131-c131to131-in3-k11-s2-p5-bias-x-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2], pads: [5,5], groups: 131}
  inputs:
    x: {shape: [1,131,3], formula: &f160 {seed: 591, low: -3, high: 3}, view: offset}
    w: {shape: [131,1,11], formula: {seed: 592, low: -536870912, high: 536870912}}
    bias: {shape: [131], formula: *f26}
  expect: {shape: [1,131,2], digest: "964aefd1d48327c9a5031ffb07ba6122cce415f2f86261f572c7ebe08916804c"}
- id: conv/layers/g16-c16to16-in31x31-k5x5-s3x2-p4x0to1x5-bias-x-channel-slice-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,0,1,5], groups: 16}
  inputs:
    x: {shape: [1,16,31,31], formula: *f56, view: channel-slice}
    w: {shape: [16,1,5,5], formula: *f57}
    bias: {shape: [16], formula: *f58}
  out: *o5
  expect: {shape: [1,16,11,16], digest: "3d94fd7c7b5aecbff58a301d5e5f56f4a6d3291eb0fb035b3c2a62a80c91b8e6"}
- id: conv/layers/c31to64-in32-k7-s2-d6-p18-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [18,18], dilations: [6]}
  inputs:
    x: {shape: [1,31,32], formula: {seed: 497, low: -2, high: 2}}
    w: {shape: [64,31,7], formula: {seed: 498, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 499, low: -30, high: 30}}
  expect: {shape: [1,64,16], digest: "0468b2efca8fdd1c3845df3f54009ba0e56df52ad9ffbd2a10fc724f5d9997df"}
- id: conv/layers/n3-g2-c26to128-in3x13-k3x3-s3x3-bias-x-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a48 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [3,26,3,13], formula: {seed: 874, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [128,13,3,3], formula: {seed: 875, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 876, low: -3, high: 3}}
  out: *o3
  expect: {shape: [3,128,1,4], digest: "6cc90ad5886c97a910f4c2e5471d9961a193e09450059a22af5c8b50092309a8"}
- id: conv/layers/n8-g9-c9to9-in1x13x13-k1x1x1-s2x1x2-p2x0x2to1x1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1,2], pads: [2,0,2,1,1,1], groups: 9}
  inputs:
    x: {shape: [8,9,1,13,13], formula: *f117}
    w: {shape: [9,1,1,1,1], data: 3 -4 1 5 4 -9 -1 -9 3}
  out: *o5
  expect: {shape: [8,9,2,14,8], digest: "442d73dc8f9193283f3bece430bcd2bcdd766314fe5e00ab5d7646e82d964033"}
- id: conv/layers/n16-g2-c2to2-in8x64-k1x9-s4x4-p0x4-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [16,2,8,64], formula: {seed: 402, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,1,9], data: 3 2 -2 -4 4 2 1 4 -3 5 3 4 -4 -4 4 4 -5 -4, view: channel-slice}
  out: *o4
  expect: {shape: [16,2,2,16], digest: "6b71e1a7e5303742ae240bce9fe4aca578321eee5666972e66755a113788aef3"}
- id: conv/layers/n8-g48-c48to96-in1x32-k4x4-s4x2-d1x2-p4x4to0x0-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,2], pads: [4,4,0,0], dilations: [1,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,32], formula: &f161 {seed: 329, low: -3, high: 3}}
    w: {shape: [96,1,4,4], formula: {seed: 330, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [8,96,1,15], digest: ba61c36dd3703f9a8cce36675bb7391e9a6b1ab917ea00c4a3ebf2d7c50c4fcb}
- id: conv/layers/n3-c3to143-in1x28-k1x4-s7x7-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a49 {strides: [7,7]}
  inputs:
    x: {shape: [3,3,1,28], formula: {seed: 844, low: -8192, high: 8192}}
    w: {shape: [143,3,1,4], formula: &f162 {seed: 845, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [143], formula: {seed: 846, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,143,1,4], digest: fd7498dc49f5bd4077fa86b40668e790b1cdd9370af28bfe31093d8fff1d1391}
- id: conv/layers/n3-c133to64-in8x3-k1x1-s3x3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [3,133,8,3], formula: {seed: 914, low: -2, high: 2}}
    w: {shape: [64,133,1,1], formula: {seed: 915, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 916, low: -30, high: 30}}
  expect: {shape: [3,64,3,1], digest: "4c6fae2ad31cd369a33b002be77b3eb468a019327fcff299414fff2059d06ab0"}
- id: conv/layers/n3-g8-c1536to128-in1x1-k1x1-s2x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a50 {strides: [2,1], groups: 8}
  inputs:
    x: {shape: [3,1536,1,1], formula: {seed: 513, low: -3, high: 3}}
    w: {shape: [128,192,1,1], formula: {seed: 514, low: -536870912, high: 536870912}}
    bias: {shape: [128], formula: &f163 {seed: 515, low: -3, high: 3}}
  out: *o4
  expect: {shape: [3,128,1,1], digest: "446001ef7c33885c3a494f07e1e3ff9872b1f55f39942ea5111e94ce50eb2ad1"}
- id: conv/layers/c13to15-in7x80-k1x4-d2x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [1,13,7,80], formula: &f164 {seed: 621, low: -3, high: 3}, view: channels-last}
    w: {shape: [15,13,1,4], formula: &f165 {seed: 622, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,15,7,74], digest: "278137e545aca66b314330693e76edc2c78d19353bbc2e47054b9e54c3373204"}
- id: conv/layers/c3to128-in64-k3-s3-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,64], formula: {seed: 804, low: -5, high: 5}}
    w: {shape: [128,3,3], formula: {seed: 805, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1,128,21], digest: "4bc04027414f9f1a0d5a884bb5e16b665b61ad6382effdf6237bd68963a853f6"}
- id: conv/layers/g16-c16to16-in28x28-k1x1-s1x2-d2x2-p8x5to1x1-w-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [8,5,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,28,28], formula: &f166 {seed: 355, low: -9, high: 9}}
    w: {shape: [16,1,1,1], data: -3 2 -1 7 5 6 6 8 -4 -7 5 1 -6 -5 3 1, view: channel-slice}
  expect: {shape: [1,16,37,17], digest: dadbf188c622f922da44a123bf8405fa5458922f8a81477c226e692d59bc3f07}
- id: conv/layers/c3to41-in9x65x9-k4x4x4-s2x2x2-d3x3x3-p0x0x0to1x1x2-bias-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,9,65,9], formula: &f167 {seed: 181, low: -2, high: 2}, view: stepped}
    w: {shape: [41,3,4,4,4], formula: {seed: 182, low: -2, high: 2}}
    bias: {shape: [41], formula: {seed: 183, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,41,1,29,1], digest: cfc042d79189b0c1a9ca7937acca3432adaed2cdbca89c886d2606ff28b9ce96}
- id: conv/layers/n17-g144-c144to288-in1x1-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [17,144,1,1], formula: {seed: 647, low: -9, high: 9}, view: channel-slice}
    w: {shape: [288,1,1,1], formula: {seed: 648, low: -9, high: 9}, view: channels-last}
  out: *o8
  expect: {shape: [17,288,1,1], digest: acfab20199544e918f6d8e514064e95b648cec5acb5f5e01e47a9d0ed8dadd67}
- id: conv/layers/n16-g2-c2to2-in68x3-k3x3-p1x0to0x1-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,1], groups: 2}
  inputs:
    x: {shape: [16,2,68,3], formula: {seed: 736, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,3,3], data: 3 3 1 -3 4 2 -5 1 2 2 4 5 4 -5 5 5 5 -3}
  out: *o5
  expect: {shape: [16,2,67,2], digest: "58e7ad91e07636a888097adc4e0d8f99683e9a73123f2b79338765f776df0803"}
- id: conv/layers/g4-c12to64-in169x12-k1x1-s4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a51 {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,169,12], formula: {seed: 536, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,3,1,1], formula: {seed: 537, low: -3, high: 3}}
  expect: {shape: [1,64,43,3], digest: "2b09d24b6dd1b5180cfc17f2aae29077f230907a3414056010d5ba2b3fd36666"}
- id: conv/layers/g16-c16to16-in5x10x10-k4x3x3-s2x2x2-d3x2x3-p5x2x3to0x0x1-bias-x-channel-slice-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [5,2,3,0,0,1], dilations: [3,2,3], groups: 16}
  inputs:
    x: {shape: [1,16,5,10,10], formula: *f126, view: channel-slice}
    w: {shape: [16,1,4,3,3], formula: *f127}
    bias: {shape: [16], formula: {seed: 560, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,16,1,4,4], digest: "90682458937af368a25d6ee330a814026f3a7082ed43876b0f3331d7fa013be0"}
- id: conv/layers/c64to20-in2x8x8-k3x3x3-s2x5x1-p0x0x1to1x0x1-bias
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,5,1], pads: [0,0,1,1,0,1]}
  inputs:
    x: {shape: [1,64,2,8,8], formula: {seed: 270, low: -1, high: 1}}
    w: {shape: [20,64,3,3,3], formula: {seed: 271, low: -1, high: 1}}
    bias: {shape: [20], data: -14 -8 -18 -28 18 20 14 26 22 20 4 30 -8 14 -26 14 -10 20 8 24}
  out: *o4
  expect: {shape: [1,20,1,2,8], digest: "5decb456f9762147482342dee8def729cfec5c132f8c5bd1a5ee1a268edb64ba"}
- id: conv/layers/n16-c32to1-in66x1-k1x1-s2x1-d3x3-p1x1to4x2-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,1,4,2], dilations: [3,3]}
  inputs:
    x: {shape: [16,32,66,1], formula: {seed: 130, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1,32,1,1]
      data: |
        3 3 -3 -1 -3 -1 3 -3 2 3 1 -1 2 1 -2 1 3 3 1 -2 -2 -3 -3 2 -1 -1 1 -2 -2 -3 1 3
    bias: &b6 {shape: [1], data: "6"}
  expect: {shape: [16,1,36,4], digest: d76db4a6009508177fd192199891d6862a09efc8cd41f7114dc029d3802a64e7}
- id: conv/layers/n2-g2-c6to2-in3x8x80-k3x1x5-w-transposed-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [2,6,3,8,80], formula: &f168 {seed: 251, low: -3, high: 3}}
    w: {shape: [2,3,3,1,5], formula: {seed: 252, low: -3, high: 3}, view: transposed}
  out: *o1
  expect: {shape: [2,2,1,8,76], digest: bae8cc42411df0ee038c4fbec53a2232eb79aa3d5c3527fcb87b14eb6ee8d724}
- id: conv/layers/c16to128-in1x1-k4x4-s2x2-p3x3to1x4-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,1,4]}
  inputs:
    x: {shape: [1,16,1,1], formula: {seed: 668, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [128,16,4,4], formula: &f169 {seed: 669, low: -3, high: 3}}
    bias: {shape: [128], formula: {seed: 670, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,128,1,3], digest: "1a9813e5b058ac01fc5fca07bc1adcb29617da666c429e572686cefa7b43708e"}
- id: conv/layers/c32to1-in33x4-k5x5-p2x2-bias
  clauses: *c14
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,32,33,4], formula: {seed: 624, low: -1, high: 1}}
    w: {shape: [1,32,5,5], formula: {seed: 625, low: -1, high: 1}}
    bias: &b7 {shape: [1], data: "18"}
  expect: {shape: [1,1,33,4], digest: aa773c8c23b317f0eb1be0890384ee81f2bf50f204a9c94d001b02573d645e3e}
- id: conv/layers/c1to69-in8x262-k4x4-s4x4-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,1,8,262], formula: &f170 {seed: 397, low: -3, high: 3}}
    w: {shape: [69,1,4,4], formula: &f171 {seed: 398, low: -536870912, high: 536870912}}
  out: *o8
  expect: {shape: [1,69,2,65], digest: dfbf7fe301a025ec845a196fb400f302b28a951924a21df0a2941aafee804954}
- id: conv/layers/g2-c158to62-in2x32-k2x2-bias-w-channel-slice-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,158,2,32], formula: {seed: 88, low: -2, high: 2}, view: channel-slice}
    w: {shape: [62,79,2,2], formula: {seed: 89, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [62], formula: {seed: 90, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,62,1,31], digest: c46ff085d4820899e2718752e07659da54d40bb3d45244cd6518d8fb4a16b2a7}
- id: conv/layers/n16-c1to4-in16x16-k1x1-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [16,1,16,16], formula: {seed: 793, low: -9, high: 9}}
    w: {shape: [4,1,1,1], data: -9 2 1 3}
  out: *o11
  expect: {shape: [16,4,16,16], digest: e7d02f80cadc5ff0770871c07a340873e392e7cfe650a696e76bf605d822a408}
- id: conv/layers/n16-c1to44-in8x1-k7x7-p3x3-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [16,1,8,1], formula: *f31}
    w: {shape: [44,1,7,7], formula: {seed: 488, low: -536870912, high: 536870912}, view: channel-slice}
    bias: {shape: [44], formula: {seed: 489, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,44,8,1], digest: "7e8953c37714a2f80d49c0677eb84150726bec40db4924e097793a51c5a0e419"}
- id: conv/layers/n3-g16-c16to48-in2x29-k2x2-s4x1-d1x4-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,1], dilations: [1,4], groups: 16}
  inputs:
    x: {shape: [3,16,2,29], formula: *f106, view: channels-last}
    w: {shape: [48,1,2,2], formula: *f65, view: offset}
    bias: {shape: [48], formula: &f172 {seed: 924, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,48,1,25], digest: "71be7f9546cd31b20244b6280569e5352fd72603dcda8e0ea3c81e230b178e84"}
- id: conv/layers/n3-c1to1-in1x71x29-k3x1x11-s2x2x2-d2x2x2-p2x0x10-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,0,10,2,0,10], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,1,71,29], formula: &f173 {seed: 905, low: -3, high: 3}, view: channels-last}
    w: {shape: [1,1,3,1,11], formula: *f156, view: channels-last}
    bias: *b6
  expect: {shape: [3,1,1,36,15], digest: a64fd4aa05e18e9c51f19f157394e8fdf527f117ed97d23458864f03a2e22078}
- id: conv/layers/n3-g9-c9to9-in16x16-k3x3-s5x2-p0x0to2x1-w-transposed-x-stepped-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [5,2], pads: [0,0,2,1], groups: 9}
  inputs:
    x: {shape: [3,9,16,16], formula: {seed: 301, low: -5, high: 5}, view: stepped}
    w: {shape: [9,1,3,3], formula: {seed: 302, low: -5, high: 5}, view: transposed}
  out: *o7
  expect: {shape: [3,9,4,8], digest: "8cc76f59ef912029a219ecd56734734e30c59b67b77f6596e05c4ceb30a889b0"}
- id: conv/layers/n3-c1to3-in46x46-k2x2-s2x2-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [3,1,46,46], formula: {seed: 88, low: -5, high: 5}}
    w: {shape: [3,1,2,2], data: -5 3 -5 2 -3 -4 -3 3 -2 1 4 4}
  out: *o10
  expect: {shape: [3,3,23,23], digest: "1e3802671c68e5ec1a2ac5ae17a4c601eb7c4d7354713093fb810f39ec6d250b"}
- id: conv/layers/c32to1-in65x9-k3x3-p1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,32,65,9], formula: {seed: 465, low: -2, high: 2}}
    w: {shape: [1,32,3,3], formula: &f174 {seed: 466, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1,1,65,9], digest: "21dd9d908638d74dfaeda69b9c3f2af4ff5d00fdbc63bb9fbcdbb68971e3bbdd"}
- id: conv/layers/g2-c6to640-in16x16-k5x5-d4x4-p1x1to1x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,2], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,6,16,16], formula: &f175 {seed: 562, low: -3, high: 3}}
    w: {shape: [640,3,5,5], formula: &f176 {seed: 563, low: -3, high: 3}}
    bias: {shape: [640], formula: &f177 {seed: 564, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,640,2,3], digest: "546240608edada10803a7cae7363f907586297892c662150928b26b8299c8fc7"}
- id: conv/layers/g2-c64to2-in9x9-k5x5-s4x4-d2x2-p4x4-w-channels-last-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,9,9], formula: {seed: 824, low: -1, high: 1}, view: offset}
    w: {shape: [2,32,5,5], formula: *f77, view: channels-last}
  out: *o12
  expect: {shape: [1,2,3,3], digest: fe857620a01b85e2f205a66cfd46d22e2ff57aee6cfaf3b02cbbb846aa609c0b}
- id: conv/layers/n16-c64to32-in1x3-k3x4-p1x1to1x0-y-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a39
  inputs:
    x: {shape: [16,64,1,3], formula: {seed: 521, low: -1, high: 1}}
    w: {shape: [32,64,3,4], formula: {seed: 522, low: -1, high: 1}}
  out: *o2
  expect: {shape: [16,32,1,1], digest: a095de0a136a2d89b99b4b0c56b62f1be57c5321b0de757dff28c93bbd913d76}
- id: conv/layers/c4to32-in60x60-k1x4-s1x4-bias-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a38
  inputs:
    x: {shape: [1,4,60,60], formula: {seed: 516, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [32,4,1,4], formula: &f178 {seed: 517, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 518, low: -3, high: 3}}
  expect: {shape: [1,32,60,15], digest: "1499c3ced49fc2d21b390ca83b3290d8d169f7010c23bf9e7e0c17ca545c7ffb"}
- id: conv/layers/g129-c129to129-in3x3-k1x1-s3x3-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,3,3], formula: *f133}
    w: {shape: [129,1,1,1], formula: {seed: 152, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [1,129,1,1], digest: "1129ae6b8d7528d7c85354e847a0b71a02296f3f42198f868f3a21d340b03ad5"}
- id: conv/layers/n16-c64to1-in3x3-k3x3-d2x2-p1x1to2x2-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,64,3,3], formula: {seed: 123, low: -1, high: 1}, view: stepped}
    w: {shape: [1,64,3,3], formula: {seed: 124, low: -1, high: 1}}
  out: *o3
  expect: {shape: [16,1,2,2], digest: "3db6be3f1c3d3ddaef55556d6f0f385df47149b112a691b64e58fa501b24953a"}
- id: conv/layers/n3-g8-c64to616-in43-k1-s3-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [3], groups: 8}
  inputs:
    x: {shape: [3,64,43], formula: {seed: 160, low: -5, high: 5}}
    w: {shape: [616,8,1], formula: {seed: 161, low: -5, high: 5}}
    bias: {shape: [616], formula: {seed: 162, low: -30, high: 30}}
  expect: {shape: [3,616,15], digest: "60fbb3cdf8d98000428c5fb288df9a93c4776a37455b5ae1846d6d657df14e35"}
- id: conv/layers/n2-c1to265-in1x1-k4x4-p3x4to0x1-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [3,4,0,1]}
  inputs:
    x: {shape: [2,1,1,1], data: -2 -5}
    w: {shape: [265,1,4,4], formula: {seed: 600, low: -5, high: 5}, view: padded-rows}
  out: *o8
  expect: {shape: [2,265,1,3], digest: "8375b14ccb758737e1633645802722cecb735ee1cb27aebe8290a5a6548cb4cc"}
- id: conv/layers/n17-g33-c33to33-in2x1-k1x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [17,33,2,1], formula: &f179 {seed: 717, low: -3, high: 3}}
    w: {shape: [33,1,1,1], formula: {seed: 718, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [17,33,2,1], digest: b6e99c0152b5cc8eac14c75fdb14d4bbb5edbd39ea5b0d0dc4ef7e2f3e97c62d}
- id: conv/layers/g16-c752to64-in2-k5-s2-p2-bias-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], groups: 16}
  inputs:
    x: {shape: [1,752,2], formula: {seed: 380, low: -2, high: 2}}
    w: {shape: [64,47,5], formula: &f180 {seed: 381, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 382, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,64,1], digest: "3acbb2dd9f366893752b7bcde19413ba3d5a587412221a27f684f7abdf02f023"}
- id: conv/layers/g33-c33to33-in3x192-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: &a52 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,3,192], formula: {seed: 608, low: -5, high: 5}, view: channels-last}
    w: {shape: [33,1,3,3], formula: {seed: 609, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [1,33,1,95], digest: "06bd34cc5c76cd4ef59fd57202e3e720573a838dc93fa062d9e0f4107c90e3eb"}
- id: conv/layers/c47to32-in1x260-k1x2-s4x2-d6x3-p0x0to0x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,2], pads: [0,0,0,1], dilations: [6,3]}
  inputs:
    x: {shape: [1,47,1,260], formula: {seed: 492, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,47,1,2], formula: {seed: 493, low: -3, high: 3}, view: channel-slice}
  out: *o11
  expect: {shape: [1,32,1,129], digest: "5417cab2fd42168c162668c5481090620c52231734522dc8b334382b4c94d253"}
- id: conv/layers/g5-c715to15-in1x1-k1x4-s11x3-p5x5to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [11,3], pads: [5,5,2,3], groups: 5}
  inputs:
    x: {shape: [1,715,1,1], formula: {seed: 41, low: -1, high: 1}, view: channels-last}
    w: {shape: [15,143,1,4], formula: {seed: 42, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,15,1,2], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: conv/layers/n16-c4to144-in1x14-k1x9-s2x2-x-padded-rows-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,4,1,14], formula: &f181 {seed: 664, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [144,4,1,9], formula: &f182 {seed: 665, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,144,1,3], digest: bc2a77de3a7d0b0acc9c55516e7734e62bd25876e8cc3e40a32b0830cde61938}
- id: conv/layers/g35-c35to35-in65x15-k10x8-s3x3-d2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [2,2], groups: 35}
  inputs:
    x: {shape: [1,35,65,15], formula: {seed: 208, low: -8192, high: 8192}}
    w: {shape: [35,1,10,8], formula: &f183 {seed: 209, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,35,16,1], digest: ad1ed836bb0484eb93794e1d4f8976929d59b026131031275f33ab7216e2e009}
- id: conv/layers/c4to64-in28x64-k1x3-s1x3-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,3]}
  inputs:
    x: {shape: [1,4,28,64], formula: &f184 {seed: 626, low: -8192, high: 8192}}
    w: {shape: [64,4,1,3], formula: *f82}
    bias: {shape: [64], formula: {seed: 628, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,64,28,21], digest: "694e2135242594150900ff068b58e666ed1ba9a298ccbb6cc5a2636f5f993d93"}
- id: conv/layers/n16-g2-c56to94-in1x13-k1x1-s4x4-bias-w-padded-rows-x-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [16,56,1,13], formula: &f185 {seed: 684, low: -8192, high: 8192}, view: offset}
    w: {shape: [94,28,1,1], formula: &f186 {seed: 685, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [94], formula: &f187 {seed: 686, low: -3, high: 3}}
  out: *o4
  expect: {shape: [16,94,1,4], digest: "9a20a84f73c39f80ea7de1a0592391965e56050275cb0cfebe186dde837de7e3"}
- id: conv/layers/n16-c1to16-in2x2x64-k2x2x2-bias-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,2,2,64], formula: &f188 {seed: 389, low: -5, high: 5}}
    w: {shape: [16,1,2,2,2], formula: {seed: 390, low: -5, high: 5}, view: channels-last}
    bias: {shape: [16], formula: {seed: 391, low: -30, high: 30}}
  out: *o1
  expect: {shape: [16,16,1,1,63], digest: a8edb6cbed5c90aa0b2b4f6cdad569addf91ba86fd63bac40129b6ad0659cf57}
- id: conv/layers/g2-c16to94-in5x5-k5x5-s2x2-p2x2-w-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a53 {strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,16,5,5], formula: *f20}
    w: {shape: [94,8,5,5], formula: {seed: 340, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1,94,3,3], digest: "29bc33af7a8db390600d442f5ecbe861675a1c7ea6ae6720975be29ff4498aa6"}
- id: conv/layers/g16-c16to1024-in13x13-k5x5-s4x4-d2x2-p2x2to3x3-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,3,3], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,13,13], formula: {seed: 994, low: -8192, high: 8192}}
    w: {shape: [1024,1,5,5], formula: {seed: 995, low: -3, high: 3}}
  expect: {shape: [1,1024,3,3], digest: "753c2f192662674c643c3e00d5ad3c34052452e21eff47e5e1a6efdbd07e13fd"}
- id: conv/layers/n3-c3to64-in1x32-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,3,1,32], formula: {seed: 16, low: -5, high: 5}, view: channel-slice}
    w: {shape: [64,3,1,1], formula: {seed: 17, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [3,64,1,32], digest: "91cbc8e787a23fc330f2fa9b01815b6eecc7a655826be416513321360dafe6e9"}
- id: conv/layers/c1to129-in1x77-k3x11-s2x2-p1x5-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,5,1,5]}
  inputs:
    x: {shape: [1,1,1,77], formula: &f189 {seed: 356, low: -3, high: 3}, view: offset}
    w: {shape: [129,1,3,11], formula: &f190 {seed: 357, low: -3, high: 3}, view: channels-last}
    bias: {shape: [129], formula: {seed: 358, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,129,1,39], digest: "4e522ab05cb087e6623ed0a0871aceebca6fbd0af8a65f56d9c29d48feac81db"}
- id: conv/layers/c96to3-in128-k1-s2-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a54 {strides: [2]}
  inputs:
    x: {shape: [1,96,128], formula: &f191 {seed: 405, low: -3, high: 3}}
    w: {shape: [3,96,1], formula: {seed: 406, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,3,64], digest: b7bd4742d8caa8409591dd903e2e57fecb1ae71fa4624f8489f87e5f0fbbbea9}
- id: conv/layers/n3-c64to32-in5x8-k5x5-bias-y-channels-last
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,5,8], formula: &f192 {seed: 641, low: -1, high: 1}}
    w: {shape: [32,64,5,5], formula: &f193 {seed: 642, low: -1, high: 1}}
    bias:
      shape: [32]
      data: |
        22 14 -28 -18 30 -2 28 -28 30 28 2 20 -20 -6 14 -14 2 -22 -26 -16 -10 30 -20 -12 -24
        26 16 -20 -18 18 16 -28
  out: *o5
  expect: {shape: [3,32,1,4], digest: ad33270d8209f317939e7d567a62e53dfc0d8c0063c1500d126040d22d27b812}
- id: conv/layers/c3to29-in4x11x96-k1x1x1-s2x2x2-bias-w-channels-last-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,3,4,11,96], formula: {seed: 816, low: -8192, high: 8192}}
    w: {shape: [29,3,1,1,1], formula: {seed: 817, low: -3, high: 3}, view: channels-last}
    bias: {shape: [29], formula: {seed: 818, low: -3, high: 3}}
  out: *o11
  expect: {shape: [1,29,2,6,48], digest: "7e26bdbe64b6fbb3d6629a922fad63e734e6e2a2a88cb00fbd9c69f79bfd8fcc"}
- id: conv/layers/c37to13-in8x32-k3x3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,37,8,32], formula: &f194 {seed: 671, low: -2, high: 2}}
    w: {shape: [13,37,3,3], formula: {seed: 672, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [1,13,6,30], digest: "9ca1c4303d4e817f9f2d7e8ee37975ec8df1aacc5568537478165dbc5eba7491"}
- id: conv/layers/c192to32-in4x1x10-k7x1x1-s3x3x3-d3x3x3-p7x0x0to8x0x0-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [7,0,0,8,0,0], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,192,4,1,10], formula: {seed: 110, low: -1, high: 1}}
    w: {shape: [32,192,7,1,1], formula: {seed: 111, low: -1, high: 1}}
  out: *o10
  expect: {shape: [1,32,1,1,4], digest: e0ae537aba5e1bd3f1ec05ec2a8480b1e76f7ecbcdac14a0d3e4b18a275c0660}
- id: conv/layers/n16-g2-c2to2-in65x7-k2x2-d2x2-p3x2to1x1-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,65,7], formula: {seed: 696, low: -8192, high: 8192}}
    w: {shape: [2,1,2,2], formula: {seed: 697, low: -3, high: 3}}
  expect: {shape: [16,2,67,8], digest: "2fc052c973b490f3ae39275194dded170a966ff6fac9fa37d52b04a06b06b57c"}
- id: conv/layers/n8-g2-c2to2-in38x38-k1x1-s3x2-bias-w-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: &a55 {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [8,2,38,38], formula: &f195 {seed: 827, low: -3, high: 3}}
    w: {shape: [2,1,1,1], formula: *f59, view: stepped}
    bias: {shape: [2], formula: *f60}
  expect: {shape: [8,2,13,19], digest: d61b832b7cf8064f7fb48880fd2393bac7da43ae3bc8fac4fce3ab471cb6da0b}
- id: conv/layers/n8-g8-c24to360-in1x3-k1x9-s2x2-p0x4to0x3-bias-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 8}
  inputs:
    x: {shape: [8,24,1,3], formula: &f196 {seed: 314, low: -3, high: 3}, view: channels-last}
    w: {shape: [360,3,1,9], formula: &f197 {seed: 315, low: -3, high: 3}, view: transposed}
    bias: {shape: [360], formula: {seed: 316, low: -30, high: 30}}
  expect: {shape: [8,360,1,1], digest: f1515dd8aedc9e7c92f515e1838a7ef092826bb6f529600d4691d334281a5242}
- id: conv/layers/n3-g2-c2to2-in65x65-k3x3-s2x2-p0x0to0x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,0,1], groups: 2}
  inputs:
    x: {shape: [3,2,65,65], formula: *f10}
    w: {shape: [2,1,3,3], formula: {seed: 390, low: -536870912, high: 536870912}}
  expect: {shape: [3,2,32,32], digest: bc9ed50c7e93ca89a0bf8f68ad84476db571d43596c09158800ca3af1f1f608a}
- id: conv/layers/n16-c1to3-in129x4-k3x3-p1x1-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [16,1,129,4], formula: {seed: 229, low: -5, high: 5}, view: padded-rows}
    w: {shape: [3,1,3,3], data: 4 5 -2 -3 -3 -4 -4 1 3 -2 -1 -2 -1 -1 3 3 -5 -4 5 -4 3 3 -1 -1 -1 -3 -4}
  out: *o2
  expect: {shape: [16,3,129,4], digest: "725d030da4ed171558a063604b904ca14eab7276ea1f116e594514e310b7ca4d"}
- id: conv/layers/n16-c8to1-in2x57-k1x1-p5x5to5x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [5,5,5,2]}
  inputs:
    x: {shape: [16,8,2,57], formula: &f198 {seed: 351, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,8,1,1], data: 1 4 1 -2 -4 3 5 -2, view: channels-last}
  out: *o5
  expect: {shape: [16,1,12,64], digest: "100f2d7296c856ef2631e2e9b0d62d61fc93bbaa4315cc298a7134e5b37ef5b9"}
- id: conv/layers/g130-c130to130-in128-k4-p4-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,4], groups: 130}
  inputs:
    x: {shape: [1,130,128], formula: {seed: 540, low: -536870912, high: 536870912}}
    w: {shape: [130,1,4], formula: &f199 {seed: 541, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,130,133], digest: a3cc9fe01c6668e93ba8be8980e0766689ead6fe40c941e470b5f508c8bda7d3}
- id: conv/layers/g32-c128to32-in192-k1-s4-bias-x-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4], groups: 32}
  inputs:
    x: {shape: [1,128,192], formula: &f200 {seed: 678, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,4,1], formula: &f201 {seed: 679, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 680, low: -3, high: 3}}
  out: *o11
  expect: {shape: [1,32,48], digest: "7e597ba777a95e75ac25d0cd3d613a940b9fcc1d94880af1f27bcb1dd9410883"}
- id: conv/layers/c28to272-in1x28-k1x1-w-stepped-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,28,1,28], formula: *f78}
    w: {shape: [272,28,1,1], formula: {seed: 474, low: -536870912, high: 536870912}, view: stepped}
  out: *o4
  expect: {shape: [1,272,1,28], digest: "46f635e144e002cf84438de0b7fbc11fa15bd853dda580d9700a04138742b7cb"}
- id: conv/layers/g8-c32to128-in2x64-k1x1-bias-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a56 {groups: 8}
  inputs:
    x: {shape: [1,32,2,64], formula: &f202 {seed: 987, low: -5, high: 5}}
    w: {shape: [128,4,1,1], formula: {seed: 988, low: -5, high: 5}, view: channel-slice}
    bias: {shape: [128], formula: {seed: 989, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,128,2,64], digest: e11f55bdf4a7fa50f5f806e70ff1d8dd174d099544db6e38d724375c9e376185}
- id: conv/layers/c1to3-in65x64-k3x3-x-transposed
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,65,64], formula: {seed: 27, low: -5, high: 5}, view: transposed}
    w: {shape: [3,1,3,3], data: 4 -4 5 -1 5 -1 -2 -2 1 -1 4 -5 4 5 2 1 1 2 4 5 -4 2 4 2 4 -1 -1}
  expect: {shape: [1,3,63,62], digest: "62efd8da19cd5aaaa2e9c6070bf694d9222c686a1de14840bab14a76e015dd96"}
- id: conv/layers/c173to1-in4x3x3-k3x3x3-s4x3x1-bias-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,3,1]}
  inputs:
    x: {shape: [1,173,4,3,3], formula: {seed: 687, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1,173,3,3,3], formula: {seed: 688, low: -1, high: 1}, view: channels-last}
    bias: *b2
  out: *o4
  expect: {shape: [1,1,1,1,1], data: "25"}
- id: conv/layers/n2-c32to8-in8x17-k3x3-d4x4-p4x4-bias-w-channel-slice-x-transposed-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [4,4,4,4], dilations: [4,4]}
  inputs:
    x: {shape: [2,32,8,17], formula: *f170, view: transposed}
    w: {shape: [8,32,3,3], formula: *f171, view: channel-slice}
    bias: {shape: [8], formula: {seed: 399, low: -3, high: 3}}
  out: *o11
  expect: {shape: [2,8,8,17], digest: dee902249e2b4f2325fbcd82ea4fbdbabda595c441d269951e8433a23b7a423c}
- id: conv/layers/n8-g33-c33to33-in64-k4-p1-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 33}
  inputs:
    x: {shape: [8,33,64], formula: *f46, view: channels-last}
    w: {shape: [33,1,4], formula: &f203 {seed: 366, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [33], formula: &f204 {seed: 367, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,33,63], digest: "83b63c3bd7242b279517b40838d3c9841880f7483a0646e9b8edb371255c6c40"}
- id: conv/layers/n17-g129-c129to129-in2x4-k3x3-p1x0to0x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a57 {pads: [1,0,0,1], groups: 129}
  inputs:
    x: {shape: [17,129,2,4], formula: &f205 {seed: 979, low: -5, high: 5}}
    w: {shape: [129,1,3,3], formula: &f206 {seed: 980, low: -5, high: 5}}
    bias: {shape: [129], formula: {seed: 981, low: -30, high: 30}}
  out: *o12
  expect: {shape: [17,129,1,3], digest: "8cd3cb97f028bf6e5146528431f689c3b8caefed59e4246be537b8bc2a9fb40f"}
- id: conv/layers/c4to79-in50x50-k3x3-s2x2-d4x2-p3x1to4x2-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,1,4,2], dilations: [4,2]}
  inputs:
    x: {shape: [1,4,50,50], formula: {seed: 87, low: -3, high: 3}, view: channels-last}
    w: {shape: [79,4,3,3], formula: {seed: 88, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,79,25,25], digest: "638fd847656db45c646a92a451ff122202e1e17e255c06cf848455f071204208"}
- id: conv/layers/n8-c8to39-in2x13-k5x5-s2x2-p1x2to2x2-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,2,2,2]}
  inputs:
    x: {shape: [8,8,2,13], formula: {seed: 888, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [39,8,5,5], formula: &f207 {seed: 889, low: -3, high: 3}}
  expect: {shape: [8,39,1,7], digest: "03a2b196a64b1e9c2a5ff7256cc4e9a795fe58bbbac32d37f97ccc4ab909953a"}
- id: conv/layers/n8-c1to4-in34x34-k1x5-s2x1-p3x5to1x2-bias-x-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [3,5,1,2]}
  inputs:
    x: {shape: [8,1,34,34], formula: *f159, view: channels-last}
    w: {shape: [4,1,1,5], formula: {seed: 342, low: -8192, high: 8192}}
    bias: {shape: [4], formula: {seed: 343, low: -3, high: 3}}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [8,4,19,37], digest: f379a5e817cfe104e02a38e417cae67cb93ad4f5db1123dd732c7b19ef538cec}
- id: conv/layers/n16-c64to32-in13-k3-d6-bias-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [16,64,13], formula: &f208 {seed: 808, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [32,64,3], formula: &f209 {seed: 809, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 810, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,32,1], digest: "186a7bb025b5acd4a0c87d348757359cc064beb258b71ffb2c077274667f3b52"}
- id: conv/layers/n16-g4-c16to560-in3-k3-bias-w-transposed-y-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [16,16,3], formula: *f147}
    w: {shape: [560,4,3], formula: {seed: 782, low: -8192, high: 8192}, view: transposed}
    bias: {shape: [560], formula: {seed: 783, low: -3, high: 3}}
  out: *o13
  expect: {shape: [16,560,1], digest: "9878f0d2dc467c0eff6198ff3a2ee1e23715197f2b2da106ea0917ae373dafca"}
- id: conv/layers/c13to1-in4x33x4-k5x5x5-s1x2x1-p0x1x1to1x1x0-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2,1], pads: [0,1,1,1,1,0]}
  inputs:
    x: {shape: [1,13,4,33,4], formula: {seed: 879, low: -1, high: 1}}
    w: {shape: [1,13,5,5,5], formula: &f210 {seed: 880, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,1,1,16,1], digest: "6ef5bad8a4091cdc5306223c0aa410679980239b5e976b1f90a09bc0e7ab6139"}
- id: conv/layers/n3-c64to64-in8x8-k4x3-s4x3-bias
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [3,64,8,8], formula: {seed: 953, low: -1, high: 1}}
    w: {shape: [64,64,4,3], formula: &f211 {seed: 954, low: -1, high: 1}}
    bias: {shape: [64], formula: &f212 {seed: 955, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,64,2,2], digest: ebb8ab9429b60c9e85b1505bdd2c62f149b0c4db4fd23f3a41e3f8a155fd19d6}
- id: conv/layers/n3-g3-c9to36-in269-k3-d3-p8to0-x-transposed-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [8,0], dilations: [3], groups: 3}
  inputs:
    x: {shape: [3,9,269], formula: &f213 {seed: 28, low: -8192, high: 8192}, view: transposed}
    w: {shape: [36,3,3], formula: &f214 {seed: 29, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,36,271], digest: bcd6d3b6e8088482167322f879991216d01a4a2e32f53dd18ec83791d70fdab5}
- id: conv/layers/n16-c3to64-in3x11x4-k3x11x2-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,3,3,11,4], formula: {seed: 716, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,3,3,11,2], formula: &f215 {seed: 717, low: -2, high: 2}}
  expect: {shape: [16,64,1,1,3], digest: "4c2f5d519fd34a14e841b50628835eac24ed091156b42dae3878eaa0191d2bdf"}
- id: conv/layers/n16-g144-c144to144-in2x2-k2x2-s2x2
  clauses: *c16
  dtypes: [float16]
  attrs: &a58 {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [16,144,2,2], formula: {seed: 118, low: -5, high: 5}}
    w: {shape: [144,1,2,2], formula: {seed: 119, low: -5, high: 5}}
  expect: {shape: [16,144,1,1], digest: "1a25cd09bec5ec2d1828fd0b5b3ad7a63ab1e8e1ff3f2ec197d5677fb15af581"}
- id: conv/layers/g48-c48to48-in13x13-k6x6-s3x3-bias-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,48,13,13], formula: {seed: 37, low: -3, high: 3}, view: stepped}
    w: {shape: [48,1,6,6], formula: {seed: 38, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [48], formula: {seed: 39, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,48,3,3], digest: fa5477ab122a9e0d7e156e39f183a77b7070c0d1b558084b3037caf709fc41de}
- id: conv/layers/g2-c158to90-in61-k1-s2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [1,158,61], formula: {seed: 150, low: -3, high: 3}, view: channels-last}
    w: {shape: [90,79,1], formula: *f133}
  out: *o5
  expect: {shape: [1,90,31], digest: "69e647e6749b725a451e6654d19dbf25366a44fd0413dcbd4f34d5dace17d79e"}
- id: conv/layers/n3-g9-c9to27-in149-k7-d2-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {dilations: [2], groups: 9}
  inputs:
    x: {shape: [3,9,149], formula: &f216 {seed: 741, low: -3, high: 3}}
    w: {shape: [27,1,7], formula: *f118}
    bias: {shape: [27], formula: *f119}
  out: *o4
  expect: {shape: [3,27,137], digest: "06b612d5a2fe34285eb504818eab50574024504d94b4b90feffe6749f4efcfc6"}
- id: conv/layers/n17-g48-c48to48-in15-k5-d4-p4to1-x-padded-rows-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [4,1], dilations: [4], groups: 48}
  inputs:
    x: {shape: [17,48,15], formula: {seed: 501, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48,1,5], formula: {seed: 502, low: -5, high: 5}}
  out: *o10
  expect: {shape: [17,48,4], digest: "59224e0c62243442c79ab8a35b5af45c812f099576ec558f6c42b88ef86c3b2e"}
- id: conv/layers/n17-c8to2-in1x8x15-k1x1x1-s2x1x2-bias-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [17,8,1,8,15], formula: *f84, view: transposed}
    w: {shape: [2,8,1,1,1], data: -1 -1 4 1 1 1 -4 4 -1 -5 -5 -1 -5 -2 -5 -4}
    bias: {shape: [2], data: -28 -20}
  out: *o5
  expect: {shape: [17,2,1,8,8], digest: "6f4daba54db63857e4ce01e2c14a38db6ff60fc0e8de6880d5ebd2a2b5f1535f"}
- id: conv/layers/n17-c1to1-in1x88x5-k1x1x1-s2x2x2-bias-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [17,1,1,88,5], formula: {seed: 313, low: -9, high: 9}}
    w: {shape: [1,1,1,1,1], data: "6", view: padded-rows}
    bias: *b1
  out: *o13
  expect: {shape: [17,1,1,44,3], digest: f8535439c8ddf853af974218a1aba8b766ec0c788578443300bdd530d4ca07c8}
- id: conv/layers/n3-g2-c128to64-in3x3-k1x1-s2x2-p2x0to0x5-bias-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,0,0,5], groups: 2}
  inputs:
    x: {shape: [3,128,3,3], formula: &f217 {seed: 77, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64,64,1,1], formula: &f218 {seed: 78, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 79, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,64,3,4], digest: "79eb2e31095777429ac55888183f57919f4fcc3bfc95c9eca72e62802fa76d35"}
- id: conv/layers/n8-g4-c192to4-in16-k7-s3-p1to0-w-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3], pads: [1,0], groups: 4}
  inputs:
    x: {shape: [8,192,16], formula: {seed: 272, low: -2, high: 2}}
    w: {shape: [4,48,7], formula: {seed: 273, low: -2, high: 2}, view: offset}
  out: *o4
  expect: {shape: [8,4,4], digest: "6807f47539edb98123609b5020111076b3d7181b575aaf5c620371ed8538d77c"}
- id: conv/layers/n16-c64to135-in1x4-k2x2-d2x4-p1x0to1x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,0,1,1], dilations: [2,4]}
  inputs:
    x: {shape: [16,64,1,4], formula: {seed: 484, low: -2, high: 2}}
    w: {shape: [135,64,2,2], formula: {seed: 485, low: -2, high: 2}}
    bias: {shape: [135], formula: {seed: 486, low: -30, high: 30}}
  expect: {shape: [16,135,1,1], digest: "01942d042d0fe383d82e12746dc8ba5c4fe45566ea7d45c7ff585a6a1c1064f9"}
- id: conv/layers/g8-c632to8-in13-k4-s4-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4], groups: 8}
  inputs:
    x: {shape: [1,632,13], formula: *f3, view: channels-last}
    w: {shape: [8,79,4], formula: {seed: 942, low: -536870912, high: 536870912}}
    bias: {shape: [8], formula: &f219 {seed: 943, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,8,3], digest: "0f7688cfa53d7dcb7b2cc81158f39d0db2064b96510d515e8453bbe5cae2ee6c"}
- id: conv/layers/n16-c12to128-in2x16-k1x1-s4x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [16,12,2,16], formula: &f220 {seed: 601, low: -3, high: 3}}
    w: {shape: [128,12,1,1], formula: {seed: 602, low: -536870912, high: 536870912}}
    bias: {shape: [128], formula: {seed: 603, low: -3, high: 3}}
  expect: {shape: [16,128,1,4], digest: "03d814e49d0e2b71b8b9e407a2eb382a99239b40978edf40991e5128148c6964"}
- id: conv/layers/n3-g2-c32to96-in2x47-k3x4-s4x4-p0x4to3x1-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,4,3,1], groups: 2}
  inputs:
    x: {shape: [3,32,2,47], formula: {seed: 384, low: -8192, high: 8192}}
    w: {shape: [96,16,3,4], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [3,96,1,13], digest: "39cebecbe3a7ec319873a608c1316e619dc6405b5af35842a1bd9f9b67a576b7"}
- id: conv/layers/n2-g2-c90to2-in1x14x14-k1x3x1-s1x3x1-p0x1x1to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [1,3,1], pads: [0,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,90,1,14,14], formula: *f41, view: channels-last}
    w: {shape: [2,45,1,3,1], formula: {seed: 792, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [2], formula: {seed: 793, low: -3, high: 3}}
  out: *o5
  expect: {shape: [2,2,2,5,16], digest: d81441095a4297570db293e33e7dabde78ae90b389dd3297220a419b5becd7e4}
- id: conv/layers/n17-c32to64-in8-k1-bias-x-offset-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [17,32,8], formula: *f38, view: offset}
    w: {shape: [64,32,1], formula: &f221 {seed: 190, low: -3, high: 3}}
    bias: {shape: [64], formula: &f222 {seed: 191, low: -30, high: 30}}
  out: *o12
  expect: {shape: [17,64,8], digest: "374472330e44c4442303078dcf2166237c777719bc1c3e90337a51dbe577ab67"}
- id: conv/layers/c4to3-in103x36-k5x5-s5x1-d2x2-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [5,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,103,36], formula: {seed: 854, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3,4,5,5], formula: &f223 {seed: 855, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [3], formula: &f224 {seed: 856, low: -3, high: 3}}
  expect: {shape: [1,3,19,28], digest: c418cbe7359ba16d6cc2747fb5787bfc310044001bbe4074dd996626d22f00e4}
- id: conv/layers/n16-c32to40-in12-k7-s4-p3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4], pads: [3,3]}
  inputs:
    x: {shape: [16,32,12], formula: {seed: 201, low: -2, high: 2}}
    w: {shape: [40,32,7], formula: {seed: 202, low: -2, high: 2}}
    bias: {shape: [40], formula: &f225 {seed: 203, low: -30, high: 30}}
  out: *o4
  expect: {shape: [16,40,3], digest: d0a26cb0812a0adce186940ba6437a0f70ceb606186810c91808927f30a5cf16}
- id: conv/layers/c32to8-in8x123-k1x10-s2x2-d4x4-w-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,8,123], formula: &f226 {seed: 979, low: -3, high: 3}}
    w: {shape: [8,32,1,10], formula: {seed: 980, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [1,8,4,44], digest: "10e97be8e2ba7761e3b97f970a827b2d189b01eb47dd458dd43ce59af068b8b2"}
- id: conv/layers/c3to4-in65x65-k3x4-s2x1-p1x1-bias-w-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,65,65], formula: *f213}
    w: {shape: [4,3,3,4], formula: *f214, view: padded-rows}
    bias: {shape: [4], formula: {seed: 30, low: -3, high: 3}}
  expect: {shape: [1,4,33,64], digest: a87ae43cfc4c814d42ad8f90d7d627412ca5001390bfe5bb80a87c62939ee5c2}
- id: conv/layers/g48-c48to192-in64-k3-s3-p0to1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [0,1], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: {seed: 986, low: -5, high: 5}, view: padded-rows}
    w: {shape: [192,1,3], formula: *f202, view: channels-last}
    bias: {shape: [192], formula: &f227 {seed: 988, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,192,21], digest: ad098931b2dafa775a8ac368c46676a75cbd9cdc6f8ca68891903d0242ebd1fc}
- id: conv/layers/n16-c8to4-in9x32-k3x3-d2x2-bias-x-stepped-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [16,8,9,32], formula: {seed: 985, low: -3, high: 3}, view: stepped}
    w: {shape: [4,8,3,3], formula: &f228 {seed: 986, low: -3, high: 3}}
    bias: {shape: [4], data: -16 -6 -24 16}
  out: *o10
  expect: {shape: [16,4,5,28], digest: daac0d56fa694ae1645dfcc8eff4e60bde7c23af99019f6242053deb84b2571b}
- id: conv/layers/c64to47-in65x3-k2x2-s2x2-bias-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,64,65,3], formula: {seed: 144, low: -536870912, high: 536870912}}
    w: {shape: [47,64,2,2], formula: {seed: 145, low: -3, high: 3}}
    bias: {shape: [47], formula: {seed: 146, low: -3, high: 3}}
  out: *o11
  expect: {shape: [1,47,32,1], digest: "038e356d688495d7558e1ce855427db2746986556f6741ad761dde724994703a"}
- id: conv/layers/n2-g2-c128to6-in1x93-k3x3-s3x3-d3x2-p3x2-bias-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [2,128,1,93], formula: {seed: 155, low: -1, high: 1}, view: channels-last}
    w: {shape: [6,64,3,3], formula: {seed: 156, low: -1, high: 1}}
    bias: {shape: [6], data: 30 -20 -22 -6 20 6}
  out: *o7
  expect: {shape: [2,6,1,31], digest: "557d3f58d368194d18e590db75546108f9f39c261e68562582a89c14808ae273"}
- id: conv/layers/g33-c33to33-in66x13-k3x3-s2x2-p1x1-w-padded-rows-x-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,66,13], formula: *f56, view: padded-rows}
    w: {shape: [33,1,3,3], formula: {seed: 332, low: -536870912, high: 536870912}, view: padded-rows}
  out: *o4
  expect: {shape: [1,33,33,7], digest: "7837fb060a939a2b4637a14d580660becfd0fe87d0cf17f61d27ee8d3c68a457"}
- id: conv/layers/n16-c96to64-in2x2-k2x2-s3x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,4]}
  inputs:
    x: {shape: [16,96,2,2], formula: &f229 {seed: 18, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,96,2,2], formula: &f230 {seed: 19, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f231 {seed: 20, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,64,1,1], digest: f77a6e6e1f4d67b659f3e30acca43ed2c9336eb7f9d62542bb3fb679927fa14d}
- id: conv/layers/n16-c4to3-in16x16-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,4,16,16], formula: {seed: 728, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3,4,1,1], formula: *f139, view: channels-last}
  expect: {shape: [16,3,4,4], digest: a0af068c248c938bf54fc2df2c4e323432704847bd760a3db0af548088d7bdd4}
- id: conv/layers/g2-c62to266-in1x33-k1x4-p0x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,62,1,33], formula: {seed: 588, low: -2, high: 2}}
    w: {shape: [266,31,1,4], formula: {seed: 589, low: -2, high: 2}}
    bias: {shape: [266], formula: {seed: 590, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,266,1,32], digest: c36c3aa850278a5995c794d49db823ab9b7f0d5610cc27da88a5c33bd5ebb268}
- id: conv/layers/c1to3-in1x22x239-k5x5x5-s3x3x3-p2x0x1to2x2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [2,0,1,2,2,2]}
  inputs:
    x: {shape: [1,1,1,22,239], formula: {seed: 523, low: -2, high: 2}}
    w: {shape: [3,1,5,5,5], formula: {seed: 524, low: -2, high: 2}, view: channels-last}
    bias: {shape: [3], data: 22 2 26}
  expect: {shape: [1,3,1,7,80], digest: "5d82efe5e328dc9c85532e2cc6673089096820ef4e4ecdcee8ec0cc037c1be9a"}
- id: conv/layers/g144-c144to144-in8x8-k3x3-s2x1-d4x4-p1x1to1x0-bias-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,1,1,0], dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: {seed: 174, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [144,1,3,3], formula: {seed: 175, low: -3, high: 3}, view: offset}
    bias: {shape: [144], formula: &f232 {seed: 176, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,144,1,1], digest: da205eda5c9f377b336f016da28481fa85d83a33067f7c47568cc323908536e2}
- id: conv/layers/n3-c1to64-in28x28-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [3,1,28,28], formula: {seed: 931, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,3,3], formula: {seed: 932, low: -8192, high: 8192}}
    bias: {shape: [64], formula: &f233 {seed: 933, low: -3, high: 3}}
  out: *o8
  expect: {shape: [3,64,14,14], digest: "9db7abd7931319f69f2b18015889a7fc0408134e13596b6d03a4a92ac171a2b4"}
- id: conv/layers/n3-g3-c12to192-in13x13-k7x7-s7x1-d2x2-p3x0to0x0-bias-w-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [3,0,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,12,13,13], formula: {seed: 50, low: -536870912, high: 536870912}}
    w: {shape: [192,4,7,7], formula: &f234 {seed: 51, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [192], formula: &f235 {seed: 52, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,192,1,1], digest: c95119f794c214930200240cb1cfc819dcdee310076824b85fe6a7b39348de51}
- id: conv/layers/n2-c28to32-in3x5x29-k1x1x1-p0x2x2to0x0x0-w-padded-rows-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [0,2,2,0,0,0]}
  inputs:
    x: {shape: [2,28,3,5,29], formula: {seed: 464, low: -536870912, high: 536870912}}
    w: {shape: [32,28,1,1,1], formula: {seed: 465, low: -3, high: 3}, view: padded-rows}
  out: *o5
  expect: {shape: [2,32,3,7,31], digest: "3a13c8d23b14a3bdb36930c7aaedb0e4373db244f86e5b9559a2677b7fa9b19f"}
- id: conv/layers/n17-g2-c2to32-in8x17-k5x5-s5x5-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a59 {strides: [5,5], groups: 2}
  inputs:
    x: {shape: [17,2,8,17], formula: {seed: 720, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,1,5,5], formula: {seed: 721, low: -3, high: 3}, view: stepped}
  expect: {shape: [17,32,1,3], digest: "2a4eb689a66e1c366b9d5bb88c743aa3fd739c66fa3c660b38f0f2e8caf5219e"}
- id: conv/layers/g2-c128to530-in1x1x16-k1x1x1-s4x4x4-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,128,1,1,16], formula: &f236 {seed: 886, low: -3, high: 3}, view: stepped}
    w: {shape: [530,64,1,1,1], formula: *f110}
  expect: {shape: [1,530,1,1,4], digest: "0d11ed6646f7739bfef0d68ca217e5d4d43dfee115a198de1c639f8a3bf936c7"}
- id: conv/layers/n3-c143to48-in2x16-k1x1-s4x4-w-padded-rows-x-transposed-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,143,2,16], formula: &f237 {seed: 80, low: -2, high: 2}, view: transposed}
    w: {shape: [48,143,1,1], formula: {seed: 81, low: -2, high: 2}, view: padded-rows}
  out: *o6
  expect: {shape: [3,48,1,4], digest: "21859fe3716980f3b48a730a48cc89e6ebbe0a83de5118db5c17a4205ab97194"}
- id: conv/layers/g48-c48to384-in2x8-k1x1-s2x2-p0x0to1x0-bias-x-channels-last-y-offset
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,2,8], formula: {seed: 830, low: -9, high: 9}, view: channels-last}
    w: {shape: [384,1,1,1], formula: {seed: 831, low: -9, high: 9}}
    bias: {shape: [384], formula: {seed: 832, low: -30, high: 30}}
  out: *o13
  expect: {shape: [1,384,2,4], digest: "042c827d2972b38aa8f1c166287a14d75e0ea9ae9d9bc209f3d58b723771c316"}
- id: conv/layers/c69to128-in3-k3-s2-d2-p1to2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a60 {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,69,3], formula: {seed: 881, low: -2, high: 2}}
    w: {shape: [128,69,3], formula: {seed: 882, low: -2, high: 2}, view: channels-last}
    bias: {shape: [128], formula: {seed: 883, low: -30, high: 30}}
  expect: {shape: [1,128,1], digest: dbd3ae8b7f66fdd7c44b0b7d2aeeb466e4b364969b95e1780a8734f9baead8fa}
- id: conv/layers/g48-c48to48-in1x12x12-k1x1x1-bias-w-channel-slice-x-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a61 {groups: 48}
  inputs:
    x: {shape: [1,48,1,12,12], formula: *f96, view: offset}
    w: {shape: [48,1,1,1,1], formula: *f97, view: channel-slice}
    bias: {shape: [48], formula: *f98}
  expect: {shape: [1,48,1,12,12], digest: "296356b7f7f70844eeabd6648b869f53c0e407bc0d5dc752548e2d6ad434b12f"}
- id: conv/layers/n16-g8-c8to8-in68x3-k4x4-s3x1-p2x1to1x0-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,1,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,68,3], formula: {seed: 871, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,1,4,4], formula: *f125, view: channel-slice}
  out: *o1
  expect: {shape: [16,8,23,1], digest: d4679c6004ea54a6161ea163a2e85841b57b531aad5ce0c6d11bbf5a0976e50c}
- id: conv/layers/c32to3-in3x144-k3x3-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,3,144], formula: *f207, view: channels-last}
    w: {shape: [3,32,3,3], formula: &f238 {seed: 890, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [1,3,1,142], digest: "7ebd1a8005fdb54e971eb3e59ecea02bfeab5edefa6251b58ffe3a3a7351fed1"}
- id: conv/layers/c1to132-in5x135-k6x6-p0x2to1x1-x-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,1,5,135], formula: {seed: 810, low: -8192, high: 8192}, view: transposed}
    w: {shape: [132,1,6,6], formula: {seed: 811, low: -3, high: 3}}
  expect: {shape: [1,132,1,133], digest: "73b8ec57bdb6457d5f85721e5e1b81d5acf42a6c7b3d8d3cb6625cb7bbe20bb6"}
- id: conv/layers/c3to20-in73x73-k1x1-s7x1-p0x1to3x3-bias-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [7,1], pads: [0,1,3,3]}
  inputs:
    x: {shape: [1,3,73,73], formula: {seed: 334, low: -5, high: 5}, view: stepped}
    w: {shape: [20,3,1,1], formula: {seed: 335, low: -5, high: 5}}
    bias: {shape: [20], formula: {seed: 336, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,20,11,77], digest: ad4c5cddeca3b96d3f68e3908aeff498cce260359d0a48cade8d4d873e9cb5b8}
- id: conv/layers/g144-c144to144-in96-k3-s4-p4to0-bias-w-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,0], groups: 144}
  inputs:
    x: {shape: [1,144,96], formula: *f83}
    w: {shape: [144,1,3], formula: {seed: 774, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [144], formula: {seed: 775, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,144,25], digest: "09d0a06371a7fad62915b9e8fd07cb15144b35a3c0f1f0a0c5baf212ea9ec126"}
- id: conv/layers/n16-c3to64-in8x8-k2x2-s5x2-p0x0to1x1-w-offset-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [5,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,3,8,8], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,3,2,2], formula: {seed: 616, low: -8192, high: 8192}, view: offset}
  expect: {shape: [16,64,2,4], digest: "9a42bbdcfb0b8dc08cb3c731c209be277f738efc64ae6f51841ca551f91eea2c"}
- id: conv/layers/n17-g2-c160to62-in3x3-k2x2-d2x3-p0x0to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,0,1], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [17,160,3,3], formula: {seed: 793, low: -2, high: 2}, view: channels-last}
    w: {shape: [62,80,2,2], formula: {seed: 794, low: -2, high: 2}, view: channels-last}
    bias: {shape: [62], formula: {seed: 795, low: -30, high: 30}}
  out: *o5
  expect: {shape: [17,62,1,1], digest: "92d5eb4297cd1cf25621ee2bcc5a943618910f60015a617badf8650a7f659308"}
- id: conv/layers/c64to1-in261-k3-p8to1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [8,1]}
  inputs:
    x: {shape: [1,64,261], formula: &f239 {seed: 404, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1,64,3], formula: *f191, view: channels-last}
    bias: {shape: [1], formula: &f240 {seed: 406, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,1,268], digest: "6bc8cbc36fb45fae6a7fd71b825481cb9b8abe7898051a06627256bda8709b69"}
- id: conv/layers/g3-c36to9-in8x44-k7x7-d2x2-p2x0to3x0-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,0,3,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,36,8,44], formula: {seed: 777, low: -1, high: 1}, view: channels-last}
    w: {shape: [9,12,7,7], formula: {seed: 778, low: -1, high: 1}}
    bias: {shape: [9], data: -8 -12 2 12 16 -24 30 -18 -18}
  out: *o8
  expect: {shape: [1,9,1,32], digest: cb54b11452f9e338b94e2e0f7a5ffde1213d7fcaef8c5415e843fa165f275e77}
- id: conv/layers/n16-c45to31-in16-k5-s5-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [16,45,16], formula: &f241 {seed: 60, low: -8192, high: 8192}}
    w: {shape: [31,45,5], formula: *f108, view: channel-slice}
    bias: {shape: [31], formula: {seed: 62, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,31,3], digest: c302e13f6705646a42f8d9bb2c1b9dbc76d765ca51a4396fd02d7885b1cbcd39}
- id: conv/layers/n3-g33-c33to33-in1x136-k3x3-p1x1-w-stepped-x-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,1,136], formula: &f242 {seed: 193, low: -3, high: 3}, view: channels-last}
    w: {shape: [33,1,3,3], formula: {seed: 194, low: -8192, high: 8192}, view: stepped}
  out: *o2
  expect: {shape: [3,33,1,136], digest: "4242db47fe86747adc82fa841d35c4ac1c1bed17704be7bbe666e3a42c481e23"}
- id: conv/layers/n16-g48-c48to192-in4-k1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a61
  inputs:
    x: {shape: [16,48,4], formula: {seed: 140, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [192,1,1], formula: *f103, view: channels-last}
    bias: {shape: [192], formula: *f104}
  out: *o1
  expect: {shape: [16,192,4], digest: "5d7cd362dedc43a17fbf6b72774b8f4c67c6f319bd9e37cd4769e7d0bb83283f"}
- id: conv/layers/n3-g144-c144to144-in8x1-k1x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [3,144,8,1], formula: {seed: 239, low: -9, high: 9}}
    w: {shape: [144,1,1,1], formula: {seed: 240, low: -9, high: 9}}
    bias: {shape: [144], formula: {seed: 241, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,144,8,1], digest: "461d0fd3b48273abe3b12baf91f599c242c2e0cd42a6ed476951f81b744f3459"}
- id: conv/layers/n2-g2-c82to6-in33x8-k3x1-s1x2-p1x0-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [2,82,33,8], formula: {seed: 121, low: -3, high: 3}}
    w: {shape: [6,41,3,1], formula: {seed: 122, low: -536870912, high: 536870912}}
  expect: {shape: [2,6,33,4], digest: ca349fee539f666b091f11f675158b3f6cffa27cc5a6b4f4323a148df9cf86f1}
- id: conv/layers/n8-c1to4-in2x3x265-k1x1x1-s1x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,2,2]}
  inputs:
    x: {shape: [8,1,2,3,265], formula: {seed: 927, low: -9, high: 9}, view: channels-last}
    w: {shape: [4,1,1,1,1], data: -5 -7 -5 -5, view: channels-last}
    bias: {shape: [4], data: -2 -30 6 -24}
  out: *o5
  expect: {shape: [8,4,2,2,133], digest: "724c0eb0088f257fb6cac4e61cf9004e30c2587bbfc8a03e06ecd5aa5f44fb4a"}
- id: conv/layers/n16-g2-c2to2-in5x47-k1x1-s2x1-bias-w-offset-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a62 {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,5,47], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: -6 -7, view: offset}
    bias: {shape: [2], data: -30 -22}
  out: *o3
  expect: {shape: [16,2,3,47], digest: df01cb9de8c6c60901f48f1e143976e3fa44257c26c639caa45fc2b48e120d08}
- id: conv/layers/n2-c32to45-in257x5-k1x1-s2x2-p0x1to2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,2,2]}
  inputs:
    x: {shape: [2,32,257,5], formula: &f243 {seed: 172, low: -3, high: 3}}
    w: {shape: [45,32,1,1], formula: &f244 {seed: 173, low: -3, high: 3}}
  expect: {shape: [2,45,130,4], digest: f208177f55596f7b6807557e718db7a0ff92c29a0d0bbf04ea0fb56820f70be6}
- id: conv/layers/n3-c4to16-in65x8-k3x3-p1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [3,4,65,8], formula: {seed: 548, low: -3, high: 3}}
    w: {shape: [16,4,3,3], formula: &f245 {seed: 549, low: -3, high: 3}}
  out: *o4
  expect: {shape: [3,16,65,8], digest: f74d349f61e64ad58525534ff725a30bf3fdb731eaa8d8662a9ba4a1745777c0}
- id: conv/layers/c47to3-in65x7-k7x7-p2x0to1x0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,47,65,7], formula: {seed: 256, low: -1, high: 1}}
    w: {shape: [3,47,7,7], formula: {seed: 257, low: -1, high: 1}}
    bias: {shape: [3], data: 22 26 12}
  expect: {shape: [1,3,62,1], digest: bdd01a2ac6cb4d5b61bb14b74edec8c61099be08957f79c0efb84458e9048574}
- id: conv/layers/n3-c32to68-in66x3-k2x3-s4x3-p0x0to0x1-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,32,66,3], formula: {seed: 445, low: -2, high: 2}, view: offset}
    w: {shape: [68,32,2,3], formula: {seed: 446, low: -2, high: 2}}
  expect: {shape: [3,68,17,1], digest: "02ec77314f5d60f92cad10610a4d464f0a249251cf5386b5c46be38f8547e4af"}
- id: conv/layers/n16-g35-c35to35-in2x1x7-k3x3x3-s3x3x3-p1x1x1-w-offset-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 35}
  inputs:
    x: {shape: [16,35,2,1,7], formula: {seed: 11, low: -3, high: 3}}
    w: {shape: [35,1,3,3,3], formula: &f246 {seed: 12, low: -3, high: 3}, view: offset}
  out: *o5
  expect: {shape: [16,35,1,1,3], digest: "69030d8297110d276c29e3ab8cab7a18121f8b323f92b1616412871f91f54b14"}
- id: conv/layers/n17-c64to1-in4x2x1-k4x3x3-p0x1x4to0x0x1-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,4,0,0,1]}
  inputs:
    x: {shape: [17,64,4,2,1], formula: {seed: 374, low: -1, high: 1}}
    w: {shape: [1,64,4,3,3], formula: {seed: 375, low: -1, high: 1}, view: channel-slice}
    bias: *b5
  out: *o4
  expect: {shape: [17,1,1,1,4], digest: "8f8ce4070805522b5f0d4617f8cd3fc305a5237398cb4997a95a5ce64a44aba6"}
- id: conv/layers/n16-g2-c2to2-in5x68-k5x5-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [16,2,5,68], formula: {seed: 247, low: -3, high: 3}}
    w: {shape: [2,1,5,5], formula: {seed: 248, low: -3, high: 3}}
    bias: {shape: [2], data: 20 18}
  expect: {shape: [16,2,1,64], digest: "1c6ae617f2ae5a603a84bfd473d9ae76739e29a77d11f1bf0410ecd5f8fb90a2"}
- id: conv/layers/c192to13-in1x4-k3x3-p1x1-bias-w-transposed-x-offset-y-padded-rows
  clauses: *c2
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,192,1,4], formula: {seed: 43, low: -1, high: 1}, view: offset}
    w: {shape: [13,192,3,3], formula: {seed: 44, low: -1, high: 1}, view: transposed}
    bias: {shape: [13], data: -6 8 20 -8 22 8 14 20 8 22 -20 -16 4}
  out: *o3
  expect: {shape: [1,13,1,4], digest: "57db6ba2c87adb77e9ea5003e5c0f0846416f09cfbcbbd969d796694351014ff"}
- id: conv/layers/n3-c15to288-in1x1-k3x3-s2x2-p1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [3,15,1,1], formula: &f247 {seed: 289, low: -3, high: 3}}
    w: {shape: [288,15,3,3], formula: {seed: 290, low: -536870912, high: 536870912}}
    bias: {shape: [288], formula: {seed: 291, low: -3, high: 3}}
  expect: {shape: [3,288,1,1], digest: "71fc8feca169fa088f4bc3139a053c3ef024432f3d52d6ca8fe7bf0692101dd1"}
- id: conv/layers/n3-c64to1-in1x2x40-k3x3x3-s2x2x2-d2x2x2-p2x2x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,2,40], formula: {seed: 55, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,64,3,3,3], formula: {seed: 56, low: -1, high: 1}, view: channels-last}
    bias: &b8 {shape: [1], data: "-30"}
  out: *o12
  expect: {shape: [3,1,1,1,20], digest: "8587ac5290315537c4a75dbfa1f0b41ca139534e25ab66e36bb457638a558c2b"}
- id: conv/layers/c3to3-in80x80-k1x4-s2x1-d2x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,80,80], formula: {seed: 981, low: -5, high: 5}, view: stepped}
    w: {shape: [3,3,1,4], formula: {seed: 982, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [1,3,40,74], digest: a7525775456696ef916c63e70eb8e09acabbf1f23954fe63679ae0aefe511d83}
- id: conv/layers/g144-c144to288-in16-k5-s3-bias-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3], groups: 144}
  inputs:
    x: {shape: [1,144,16], formula: *f207, view: stepped}
    w: {shape: [288,1,5], formula: *f238, view: channels-last}
    bias: {shape: [288], formula: *f148}
  out: *o12
  expect: {shape: [1,288,4], digest: "4ba850ea102705d0e22bc78775a4ede6912cf65a18a223d028afc0b0dc1a7adf"}
- id: conv/layers/g2-c4to154-in4x66x3-k4x3x3-p1x1x0to0x0x0-bias-x-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,0,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,4,4,66,3], formula: {seed: 70, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [154,2,4,3,3], formula: {seed: 71, low: -3, high: 3}}
    bias: {shape: [154], formula: {seed: 72, low: -3, high: 3}}
  expect: {shape: [1,154,2,65,1], digest: "7e4544caf7b89901581fdf1653fa0a866df5efa7c6f93b5b34b03e9fd33717da"}
- id: conv/layers/n2-c265to32-in10x3-k3x1-d6x6-p2x1to1x5-bias-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [2,1,1,5], dilations: [6,6]}
  inputs:
    x: {shape: [2,265,10,3], formula: {seed: 628, low: -1, high: 1}}
    w: {shape: [32,265,3,1], formula: {seed: 629, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 630, low: -30, high: 30}}
  out: *o5
  expect: {shape: [2,32,1,9], digest: efcd0ca158a0a1b36ea9b329d82d666baf8737bbc76246409b0c6c3ba3955e8b}
- id: conv/layers/c20to71-in28x28-k1x7-s4x4-p0x3-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,20,28,28], formula: {seed: 401, low: -3, high: 3}, view: stepped}
    w: {shape: [71,20,1,7], formula: {seed: 402, low: -536870912, high: 536870912}, view: channels-last}
  out: *o5
  expect: {shape: [1,71,7,7], digest: "5f0e99b2818f4ee9bbc39a010d7fe4aa181f0e2772f233ba018d34beafac8bed"}
- id: conv/layers/c1to64-in4x268-k3x3-p0x0to0x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [1,1,4,268], formula: {seed: 632, low: -5, high: 5}, view: channels-last}
    w: {shape: [64,1,3,3], formula: {seed: 633, low: -5, high: 5}}
  expect: {shape: [1,64,2,267], digest: eb9ddb327e8c3fe450488d61864009ade6df0505a6c21b8b850f84a120edf86a}
- id: conv/layers/n3-g9-c9to9-in8x64-k3x3-s3x3-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a63 {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [3,9,8,64], formula: &f248 {seed: 661, low: -3, high: 3}, view: stepped}
    w: {shape: [9,1,3,3], formula: &f249 {seed: 662, low: -8192, high: 8192}, view: stepped}
  out: *o5
  expect: {shape: [3,9,2,21], digest: "0eb8020e60d471a2a1a3b28cdb77540cb49e27cdd4bc64f059bd6764314ee870"}
- id: conv/layers/n3-c3to303-in4x4-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [3,3,4,4], formula: {seed: 897, low: -3, high: 3}, view: channels-last}
    w: {shape: [303,3,1,1], formula: {seed: 898, low: -536870912, high: 536870912}, view: channels-last}
  out: *o5
  expect: {shape: [3,303,4,4], digest: b9dd4a601cc172867820ff45ee2f00a0a1cc113c9950615fdb24875ad00d520d}
- id: conv/layers/n3-g48-c48to48-in32-k10-s3-d2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], dilations: [2], groups: 48}
  inputs:
    x: {shape: [3,48,32], formula: {seed: 29, low: -5, high: 5}, view: channels-last}
    w: {shape: [48,1,10], formula: {seed: 30, low: -5, high: 5}, view: channels-last}
    bias: {shape: [48], formula: {seed: 31, low: -30, high: 30}}
  out: *o8
  expect: {shape: [3,48,5], digest: fcd3497f94839052bd23c55c64d86a275ab369129cf16966f2a7cff02ee806da}
- id: conv/layers/n9-g4-c64to896-in8x3-k1x1-s4x4-bias-w-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [9,64,8,3], formula: {seed: 410, low: -5, high: 5}}
    w: {shape: [896,16,1,1], formula: {seed: 411, low: -5, high: 5}, view: channels-last}
    bias: {shape: [896], formula: {seed: 412, low: -30, high: 30}}
  expect: {shape: [9,896,2,1], digest: "5836f0cafc618eaaaad6f9272c3da291d98b16d2632604e1af22da41715cbc3d"}
- id: conv/layers/c29to37-in66x31-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,29,66,31], formula: {seed: 308, low: -536870912, high: 536870912}}
    w: {shape: [37,29,1,1], formula: {seed: 309, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,37,33,16], digest: "79f9f785de91eaa6bdaa224bcd5adce240abeaa93d43fbfcde09e963451c5039"}
- id: conv/layers/n16-g16-c16to16-in3x13-k3x7-d2x2-p1x0-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,0,1,0], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,3,13], formula: *f58, view: offset}
    w: {shape: [16,1,3,7], formula: {seed: 334, low: -3, high: 3}}
  expect: {shape: [16,16,1,1], digest: a7ec0304244bdaaa73a93a9e3f750ec7cfd3fa7c20d7bd10d7311086522cbd08}
- id: conv/layers/n9-c8to32-in4x4-k7x7-p3x3to0x0-bias-w-channels-last-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [3,3,0,0]}
  inputs:
    x: {shape: [9,8,4,4], formula: *f195, view: stepped}
    w: {shape: [32,8,7,7], formula: &f250 {seed: 828, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: *f60}
  expect: {shape: [9,32,1,1], digest: cb1eb62c1b8f1c25006c7399b5cceeac616501c6000c76ed71730ec9e2106f91}
- id: conv/layers/n16-c96to32-in9x1-k9x1-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [16,96,9,1], formula: {seed: 98, low: -1, high: 1}}
    w: {shape: [32,96,9,1], formula: {seed: 99, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 100, low: -30, high: 30}}
  out: *o8
  expect: {shape: [16,32,1,1], digest: "5502378c05e4c182823c26039be8c7d965238cf387669386d5c8bad84f108d22"}
- id: conv/layers/n17-c21to47-in8x8-k3x3-s2x2-d3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a64 {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [17,21,8,8], formula: &f251 {seed: 455, low: -3, high: 3}, view: channels-last}
    w: {shape: [47,21,3,3], formula: {seed: 456, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [17,47,1,1], digest: f56ac5ee2a5433f67a090a49cc1be2a6c4e199a26ab7b29e82202ab44bc44e31}
- id: conv/layers/n16-c1to12-in8x45-k5x3-s2x1-p1x0to1x1-y-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,0,1,1]}
  inputs:
    x: {shape: [16,1,8,45], formula: {seed: 526, low: -5, high: 5}}
    w: {shape: [12,1,5,3], formula: {seed: 527, low: -5, high: 5}}
  out: *o1
  expect: {shape: [16,12,3,44], digest: bb76ef86f0205adb8be27bd62bf02339ecbfc67f642a915a21a6aafdb6f028da}
- id: conv/layers/g2-c160to26-in3x64-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a48
  inputs:
    x: {shape: [1,160,3,64], formula: {seed: 236, low: -1, high: 1}, view: channels-last}
    w: {shape: [26,80,3,3], formula: {seed: 237, low: -1, high: 1}, view: channels-last}
    bias: {shape: [26], formula: {seed: 238, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,26,1,21], digest: e9bec23f339d8a3db89e0298dcb91611ad787dd369bd70a6f1ae8434be96735a}
- id: conv/layers/g2-c2to536-in5x5x5-k3x3x3-d2x2x2-bias-w-padded-rows-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: &a65 {dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,5,5,5], formula: &f252 {seed: 928, low: -536870912, high: 536870912}}
    w: {shape: [536,1,3,3,3], formula: &f253 {seed: 929, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [536], formula: &f254 {seed: 930, low: -3, high: 3}}
  out: *o12
  expect: {shape: [1,536,1,1,1], digest: "3e5b8fc0365da827fed20bc582eb249971dd833a28d6829e82968d2527b5fc75"}
- id: conv/layers/g129-c129to387-in8x4-k1x4-s3x3-d2x2-p0x2to0x1-bias-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,2,0,1], dilations: [2,2], groups: 129}
  inputs:
    x: {shape: [1,129,8,4], formula: *f49, view: channel-slice}
    w: {shape: [387,1,1,4], formula: *f50, view: channels-last}
    bias: {shape: [387], formula: *f51}
  out: *o4
  expect: {shape: [1,387,3,1], digest: d02a5e01bd2189d068fdcb7929e096b7f6ebcecc0ed180780d6b5aa564cce812}
- id: conv/layers/n16-c3to3-in1x267-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [16,3,1,267], formula: &f255 {seed: 153, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,3,3,3], formula: {seed: 154, low: -536870912, high: 536870912}, view: channels-last}
  out: *o5
  expect: {shape: [16,3,1,134], digest: "56ebb4beb6dbfe4d428c314f7c50b10774d3e7040d27aaa7e9ed240c5eb5bd38"}
- id: conv/layers/g2-c2to2-in71x71-k1x5-d3x3-p0x6-bias-w-transposed-x-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,6,0,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,71,71], formula: {seed: 802, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2,1,1,5], formula: {seed: 803, low: -3, high: 3}, view: transposed}
    bias: {shape: [2], formula: &f256 {seed: 804, low: -3, high: 3}}
  expect: {shape: [1,2,71,71], digest: ef3b2a2a9e17e78e82a11da6be17fdd264b5e0e5b74a0a03ad88c4810d3c0f62}
- id: conv/layers/n3-c64to32-in8x8-k3x3-s2x2-d4x4-p3x4to3x3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,4,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [3,64,8,8], formula: {seed: 202, low: -1, high: 1}}
    w: {shape: [32,64,3,3], formula: {seed: 203, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [3,32,3,4], digest: "2de470b514673ea5f093f6d945c9bde67569277590f46ce49e3cea243100bd52"}
- id: conv/layers/g2-c64to24-in1x4x4-k2x2x2-p1x2x5to0x0x0-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,2,5,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,64,1,4,4], formula: &f257 {seed: 16, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [24,32,2,2,2], formula: &f258 {seed: 17, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,24,1,5,8], digest: d1f314717e6f26fa993f5272cd1e006d04ed645bcebd153f450de9214e257279}
- id: conv/layers/g48-c48to48-in1x8x48-k2x2x2-s2x2x2-p1x1x4-w-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,4,1,1,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,8,48], formula: {seed: 348, low: -5, high: 5}}
    w: {shape: [48,1,2,2,2], formula: {seed: 349, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [1,48,1,5,28], digest: "3903552fe197cd55bd8d3cea8ea0dcc7ab0cea1a114eaebbfda4e6346d06f780"}
- id: conv/layers/c1to64-in1x8x8-k4x4x4-p2x1x2to1x1x1-w-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [2,1,2,1,1,1]}
  inputs:
    x: {shape: [1,1,1,8,8], formula: *f12}
    w: {shape: [64,1,4,4,4], formula: &f259 {seed: 392, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1,64,1,7,8], digest: "4e011be451c9e3d35d8513c68bd50e5d865fcd1d9a06d63d5c26543bc63e21b5"}
- id: conv/layers/n8-c44to133-in8-k3-s4-d4-p1to0-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4], pads: [1,0], dilations: [4]}
  inputs:
    x: {shape: [8,44,8], formula: *f32, view: channels-last}
    w: {shape: [133,44,3], formula: *f33}
    bias: {shape: [133], formula: &f260 {seed: 678, low: -3, high: 3}}
  expect: {shape: [8,133,1], digest: "72cd4340f6277a4b87424b057e6a1c9caa7043e42fcc8d05cec8a1d8fd12ff30"}
- id: conv/layers/g37-c37to111-in28x28-k1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {groups: 37}
  inputs:
    x: {shape: [1,37,28,28], formula: {seed: 483, low: -3, high: 3}}
    w: {shape: [111,1,1,1], formula: {seed: 484, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [111], formula: {seed: 485, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,111,28,28], digest: e0f4948e5b4e2e0932da687519663b10021310ca929a9a1b3f219f987f06f23c}
- id: conv/layers/n8-c12to29-in2x208-k1x3-s3x3-d6x1-p0x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,1,0,1], dilations: [6,1]}
  inputs:
    x: {shape: [8,12,2,208], formula: &f261 {seed: 724, low: -3, high: 3}}
    w: {shape: [29,12,1,3], formula: &f262 {seed: 725, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [8,29,1,70], digest: "54ac709d537adf8aaeed423bbd43cbbe366b222d8b3cfaec0ef2e1b128c0edb2"}
- id: conv/layers/n17-c1to64-in2x6x6-k3x3x3-s2x4x2-d2x4x2-p1x3x1to2x4x2-bias-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,4,2], pads: [1,3,1,2,4,2], dilations: [2,4,2]}
  inputs:
    x: {shape: [17,1,2,6,6], formula: &f263 {seed: 647, low: -3, high: 3}, view: stepped}
    w: {shape: [64,1,3,3,3], formula: &f264 {seed: 648, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: &f265 {seed: 649, low: -30, high: 30}}
  expect: {shape: [17,64,1,2,3], digest: "35264d05b036c0cd820aa89e7bfa5891db553a9b9b57e4b51f8df9c8a10a166f"}
- id: conv/layers/n17-c267to3-in1x1-k3x1-s3x1-p0x1to2x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,1,2,1]}
  inputs:
    x: {shape: [17,267,1,1], formula: {seed: 718, low: -1, high: 1}}
    w: {shape: [3,267,3,1], formula: {seed: 719, low: -1, high: 1}}
  expect: {shape: [17,3,1,3], digest: b72fa7f5f27886880a0ec20c25884b808cad39d5852ca5188cf125d2ad3dd61a}
- id: conv/layers/g2-c2to2-in10x143-k7x7-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,2,10,143], formula: *f249, view: channels-last}
    w: {shape: [2,1,7,7], formula: &f266 {seed: 663, low: -3, high: 3}, view: channels-last}
  out: *o1
  expect: {shape: [1,2,4,137], digest: fd6132556fa0fcb39b9c777dcb98185ad7b17752fbb6c1ce0a7db81b7e726262}
- id: conv/layers/n16-g48-c48to144-in2x2-k6x6-p2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,2,2], formula: &f267 {seed: 866, low: -536870912, high: 536870912}}
    w: {shape: [144,1,6,6], formula: &f268 {seed: 867, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,144,1,1], digest: "94a2b5657a89988dac4b9bd9d68232c6d16bd44a9e0b213505fbc1e189b4a861"}
- id: conv/layers/n3-g2-c6to90-in1x112-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a48
  inputs:
    x: {shape: [3,6,1,112], formula: *f198, view: channels-last}
    w: {shape: [90,3,1,1], formula: &f269 {seed: 352, low: -5, high: 5}, view: channels-last}
    bias: {shape: [90], formula: {seed: 353, low: -30, high: 30}}
  out: *o11
  expect: {shape: [3,90,1,38], digest: c278a1cf27fa7d1186a9ec0b223d194b989787856528163e5ec165dc31421f41}
- id: conv/layers/n8-c32to1-in5x16-k4x4-s4x4-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [8,32,5,16], formula: {seed: 590, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1,32,4,4], formula: {seed: 591, low: -1, high: 1}}
  expect: {shape: [8,1,1,4], digest: "1c398125f8c8d3969d9fd7f405c6a6ddc7784544c650f9655d3cd60c63b1fc8a"}
- id: conv/layers/c265to4-in5x5-k3x3-s2x2-p1x1-bias-w-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,265,5,5], formula: {seed: 772, low: -1, high: 1}}
    w: {shape: [4,265,3,3], formula: &f270 {seed: 773, low: -1, high: 1}, view: transposed}
    bias: {shape: [4], data: -8 26 -22 26}
  expect: {shape: [1,4,3,3], digest: "81eeea100a5558e5f59efcb9da47a92458d796696acf9c48025d5cf2e9666852"}
- id: conv/layers/g48-c48to96-in3x9x9-k3x9x9-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,3,9,9], formula: {seed: 387, low: -2, high: 2}}
    w: {shape: [96,1,3,9,9], formula: {seed: 388, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [1,96,1,1,1], digest: "4c0b7b6519cd7c0292b45aebb7775c020c369012a18ce2641e900a101698cc53"}
- id: conv/layers/n8-g8-c8to8-in5x20-k7x7-p1x1-w-offset-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a66 {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [8,8,5,20], formula: &f271 {seed: 92, low: -3, high: 3}, view: channels-last}
    w: {shape: [8,1,7,7], formula: *f130, view: offset}
  out: *o3
  expect: {shape: [8,8,1,16], digest: d645a592ae5578213b96c94df848eda0079aade5843d5657326c39452130ef16}
- id: conv/layers/c1to139-in132x16-k4x4-s4x4-p0x2to0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,1,132,16], formula: {seed: 408, low: -5, high: 5}}
    w: {shape: [139,1,4,4], formula: {seed: 409, low: -5, high: 5}}
    bias: {shape: [139], formula: {seed: 410, low: -30, high: 30}}
  expect: {shape: [1,139,33,4], digest: e154841fdfef70e152fd5ee6bfb95913fba2e08eb8b47fa3a14914fdcd390f03}
- id: conv/layers/n3-c1to47-in16x16-k5x5-p2x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [3,1,16,16], formula: {seed: 910, low: -8192, high: 8192}}
    w: {shape: [47,1,5,5], formula: &f272 {seed: 911, low: -3, high: 3}}
  out: *o4
  expect: {shape: [3,47,16,16], digest: b2493fd2c1bfb4ce7d6744dd367b765531dc4b35bcdec8e1cbd64875de78c8ad}
- id: conv/layers/n16-c1to512-in1x4-k2x2-s2x2-p0x0to1x1-x-channel-slice-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [16,1,1,4], formula: &f273 {seed: 355, low: -3, high: 3}, view: channel-slice}
    w: {shape: [512,1,2,2], formula: &f274 {seed: 356, low: -536870912, high: 536870912}}
  out: *o11
  expect: {shape: [16,512,1,2], digest: cd21a134388f37015721809904bba9e5505c1d9f15016a643abf2ec4ebda6259}
- id: conv/layers/c32to28-in128-k8-s4-x-channel-slice-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,32,128], formula: {seed: 730, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [28,32,8], formula: &f275 {seed: 731, low: -3, high: 3}}
  out: *o11
  expect: {shape: [1,28,31], digest: "0d9eaf9b2ebb41e87f922f7e3936d5ad6c18e87e6cca55e50ac760e0032644a8"}
- id: conv/layers/c256to1-in8x8-k3x3-s2x2-p1x0-bias-x-transposed-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: &a67 {strides: [2,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,256,8,8], formula: {seed: 927, low: -1, high: 1}, view: transposed}
    w: {shape: [1,256,3,3], formula: {seed: 928, low: -1, high: 1}}
    bias: {shape: [1], data: "-2"}
  out: *o10
  expect: {shape: [1,1,4,3], digest: ba9021bc161416062c063fb53dee3c33264ea975bea443769a71476993e629e5}
- id: conv/layers/c144to4-in2x7-k5x5-s2x2-p1x1to2x2-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: &a68 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,144,2,7], formula: *f211}
    w: {shape: [4,144,5,5], formula: {seed: 955, low: -1, high: 1}, view: stepped}
  out: *o5
  expect: {shape: [1,4,1,3], digest: e615b3773b2a40e701dc9da00b91f0c6f3228bfe4731ebbb32cd78eed3769fee}
- id: conv/layers/g48-c48to144-in128-k6-s2-p2to3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,3], groups: 48}
  inputs:
    x: {shape: [1,48,128], formula: {seed: 435, low: -5, high: 5}, view: channels-last}
    w: {shape: [144,1,6], formula: {seed: 436, low: -5, high: 5}, view: channels-last}
  out: *o5
  expect: {shape: [1,144,64], digest: "4489d34216e65c98d780e772f611ff9470ecd0c483d7c4390b33c9680d8bc537"}
- id: conv/layers/n3-c265to1-in2x32-k3x3-p1x0to0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [3,265,2,32], formula: {seed: 308, low: -1, high: 1}}
    w: {shape: [1,265,3,3], formula: &f276 {seed: 309, low: -1, high: 1}}
    bias: *b1
  expect: {shape: [3,1,1,31], digest: b7f97c7b08b89562d86483defaea6e8481e0cfe6fc9e05b7065d76806e66861c}
- id: conv/layers/n3-c3to3-in2x4x46-k5x5x5-s2x3x1-p2x0x2to1x1x1-bias-x-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,3,1], pads: [2,0,2,1,1,1]}
  inputs:
    x: {shape: [3,3,2,4,46], formula: &f277 {seed: 885, low: -1, high: 1}, view: transposed}
    w: {shape: [3,3,5,5,5], formula: {seed: 886, low: -1, high: 1}}
    bias: {shape: [3], data: -2 24 -2}
  expect: {shape: [3,3,1,1,45], digest: f6dfa69fb74c3ca5051339403f0171031721b50cd31aa81cc5289251cc12ea98}
- id: conv/layers/n3-c1to3-in67x32-k7x7-s2x2-p3x3-bias-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a69 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [3,1,67,32], formula: {seed: 128, low: -3, high: 3}}
    w: {shape: [3,1,7,7], formula: *f144}
    bias: {shape: [3], data: 26 12 -26}
  out: *o9
  expect: {shape: [3,3,34,16], digest: ab2f7df335d3f9ce9f2f556311a41f7fdbc84d7aab948f82192d119b34d74b60}
- id: conv/layers/g9-c9to9-in1x78x69-k1x1x1-s3x3x3-bias-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,1,78,69], formula: {seed: 629, low: -3, high: 3}}
    w: {shape: [9,1,1,1,1], formula: {seed: 630, low: -8192, high: 8192}}
    bias: {shape: [9], formula: {seed: 631, low: -3, high: 3}}
  out: *o12
  expect: {shape: [1,9,1,26,23], digest: "98ca12415d7e085de7389e339ab195b0dcdffa7e2c55a5d77a4bc7488c021fc4"}
- id: conv/layers/g33-c33to132-in8x8-k3x3-s4x4-p4x2to1x1-bias-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,2,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,8], formula: {seed: 210, low: -5, high: 5}}
    w: {shape: [132,1,3,3], formula: {seed: 211, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [132], formula: {seed: 212, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,132,3,3], digest: dfd1f76ee40c1bd7c0a845c6422c4b04dce17a59a918f332e4fad86d8df83421}
- id: conv/layers/g129-c129to129-in7x7-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,129,7,7], formula: {seed: 532, low: -9, high: 9}, view: channels-last}
    w: {shape: [129,1,1,1], formula: {seed: 533, low: -9, high: 9}, view: channels-last}
    bias: {shape: [129], formula: {seed: 534, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,129,4,4], digest: "2bec74b7f74b2d69899e1321ab8254ca93d06b5383975ae557c376e8aec8a3bc"}
- id: conv/layers/n16-g16-c16to336-in1x4-k3x3-s4x2-p1x1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,4], formula: {seed: 784, low: -5, high: 5}, view: channels-last}
    w: {shape: [336,1,3,3], formula: {seed: 785, low: -5, high: 5}}
    bias: {shape: [336], formula: {seed: 786, low: -30, high: 30}}
  expect: {shape: [16,336,1,2], digest: "9a272d70c23973cefc8dc82f4f74c02f5287ff1a3b00cceeba35b17ee044a3dc"}
- id: conv/layers/c144to192-in8x4-k1x1-s3x3-p1x3to3x2-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,3,3,2]}
  inputs:
    x: {shape: [1,144,8,4], formula: {seed: 229, low: -2, high: 2}}
    w: {shape: [192,144,1,1], formula: {seed: 230, low: -2, high: 2}}
    bias: {shape: [192], formula: {seed: 231, low: -30, high: 30}}
  expect: {shape: [1,192,4,3], digest: cc9438cdf27c3adf74a5fc8464ae356ad75a415cf8fd8c45b240c83f9fb4d3a8}
- id: conv/layers/n3-c64to37-in8x8-k3x3-s2x2-bias-w-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [3,64,8,8], formula: {seed: 432, low: -1, high: 1}}
    w: {shape: [37,64,3,3], formula: {seed: 433, low: -1, high: 1}, view: stepped}
    bias: {shape: [37], formula: {seed: 434, low: -30, high: 30}}
  expect: {shape: [3,37,3,3], digest: "9837b18b41c8b056049d40084e675677fb9212d04c0dce7e7f0ad744942e3127"}
- id: conv/layers/c78to4-in4x4-k5x5-s2x2-p2x2-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a33
  inputs:
    x: {shape: [1,78,4,4], formula: {seed: 636, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,78,5,5], formula: {seed: 637, low: -1, high: 1}}
  out: *o5
  expect: {shape: [1,4,2,2], digest: "14826eeae5bec173fe91a7f6f2f28bd8eabbb71bc24458587987bffa9acd7a4d"}
- id: conv/layers/c37to4-in3x5x28-k3x5x5-s3x5x5-bias-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,5,5]}
  inputs:
    x: {shape: [1,37,3,5,28], formula: {seed: 887, low: -1, high: 1}}
    w: {shape: [4,37,3,5,5], formula: &f278 {seed: 888, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [4], data: 10 10 -24 -2}
  out: *o5
  expect: {shape: [1,4,1,1,5], digest: cb038695c3e4562918318b3f9e1defa05bc33c0172cd26698401ce090a2eedd9}
- id: conv/layers/c96to1-in19x19-k4x4-s3x3-d2x3-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [2,3]}
  inputs:
    x: {shape: [1,96,19,19], formula: {seed: 617, low: -1, high: 1}}
    w: {shape: [1,96,4,4], formula: {seed: 618, low: -1, high: 1}}
    bias: *b4
  out: *o8
  expect: {shape: [1,1,5,4], digest: "172b19063f8801480853c2d6ddc8ee8aeb1b8d74e2b0ef4a7d9d50f9659baf6c"}
- id: conv/layers/n2-c64to12-in2x87-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [2,64,2,87], formula: {seed: 418, low: -1, high: 1}, view: channels-last}
    w: {shape: [12,64,3,3], formula: {seed: 419, low: -1, high: 1}}
  out: *o4
  expect: {shape: [2,12,1,44], digest: c70eaf4d7a2d433a4806152707f755320b39336fd6f3345ae9a16e72559b51c1}
- id: conv/layers/c69to12-in35x15-k1x1-w-transposed-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,69,35,15], formula: {seed: 152, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [12,69,1,1], formula: *f255, view: transposed}
  expect: {shape: [1,12,35,15], digest: d8eb3e88fea4a8114c1e556cca42687c386facce4c2d1f0c050ca88f089a1b14}
- id: conv/layers/n8-c1to1-in65x15-k3x3-bias-w-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [8,1,65,15], formula: &f279 {seed: 222, low: -5, high: 5}}
    w: {shape: [1,1,3,3], data: 1 -1 1 -3 5 4 -5 2 3, view: offset}
    bias: &b9 {shape: [1], data: "-4"}
  out: *o8
  expect: {shape: [8,1,63,13], digest: "081685bfdaae3c2985ffa8b40721880595a180e97513fe88b59518fa03f0a58f"}
- id: conv/layers/g33-c33to33-in13x13-k1x1-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,33,13,13], formula: {seed: 229, low: -3, high: 3}, view: stepped}
    w: {shape: [33,1,1,1], formula: {seed: 230, low: -8192, high: 8192}}
  expect: {shape: [1,33,13,13], digest: fc034adc39944e4939055fbc66d6e305f2acfc9719acaea92c41f56485cb9002}
- id: conv/layers/c1to1-in70x140-k1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,70,140], formula: &f280 {seed: 160, low: -536870912, high: 536870912}}
    w: {shape: [1,1,1,1], formula: &f281 {seed: 161, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 162, low: -3, high: 3}}
  expect: {shape: [1,1,70,140], digest: "6903652b3943201c124dd74fdd5ed3a0b6df3e4866c9eaba990538224ca7e7f3"}
- id: conv/layers/n3-c3to141-in1x64-k1x1-p0x8to1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [0,8,1,1]}
  inputs:
    x: {shape: [3,3,1,64], formula: {seed: 371, low: -5, high: 5}}
    w: {shape: [141,3,1,1], formula: {seed: 372, low: -5, high: 5}}
  expect: {shape: [3,141,2,73], digest: f2463fdbb2813b3397ec2ce5e5a62c6c651b1eebda6179244503ad0d06cf2746}
- id: conv/layers/g129-c129to129-in1x77-k3x3-p1x1-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,1,77], formula: {seed: 53, low: -5, high: 5}}
    w: {shape: [129,1,3,3], formula: {seed: 54, low: -5, high: 5}, view: channels-last}
    bias: {shape: [129], formula: &f282 {seed: 55, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,129,1,77], digest: "48a78590c85cbc277655828930301e3f129d91376b3a68604aa2ed378b414628"}
- id: conv/layers/c64to1-in1x5-k7x7-s2x2-p3x3-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [1,64,1,5], formula: {seed: 356, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,64,7,7], formula: &f283 {seed: 357, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,1,1,3], data: 0 -16 -22}
- id: conv/layers/n8-c3to64-in14x14-k4x4-s4x4-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,3,14,14], formula: {seed: 243, low: -3, high: 3}}
    w: {shape: [64,3,4,4], formula: {seed: 244, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 245, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,64,3,3], digest: "759a318b570304d7ea3433e8b793d498789603888d7b60c4991fb541ce7b0df4"}
- id: conv/layers/c4to143-in66x25-k1x9-d4x4-p8x8to0x0-w-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [8,8,0,0], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,66,25], formula: {seed: 598, low: -3, high: 3}}
    w: {shape: [143,4,1,9], formula: {seed: 599, low: -3, high: 3}, view: transposed}
  out: *o4
  expect: {shape: [1,143,74,1], digest: "4f03fb7f1b5299330c62d9143c9023fd841431360fc2a648b9567c121eb3ef52"}
- id: conv/layers/c19to1-in32x32-k11x1-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,19,32,32], formula: &f284 {seed: 79, low: -2, high: 2}, view: padded-rows}
    w: {shape: [1,19,11,1], formula: *f237}
  expect: {shape: [1,1,22,32], digest: e15ea970a4b3aabb2f9c707796cbe5fc3d0b11812c1993dd0da87d453c3b6188}
- id: conv/layers/n9-c3to32-in1x32-k5x5-p2x2-bias-w-channels-last-x-padded-rows-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [9,3,1,32], formula: {seed: 814, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [32,3,5,5], formula: *f128, view: channels-last}
    bias: {shape: [32], formula: {seed: 816, low: -3, high: 3}}
  expect: {shape: [9,32,1,32], digest: bebec484031fdb426fc441b7395b43d27f7d7a8c4eb89227f8935697aca5f766}
- id: conv/layers/n3-g16-c16to16-in20x20-k3x3-s3x1-p0x4to3x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,4,3,0], groups: 16}
  inputs:
    x: {shape: [3,16,20,20], formula: {seed: 825, low: -5, high: 5}, view: channels-last}
    w: {shape: [16,1,3,3], formula: {seed: 826, low: -5, high: 5}, view: channels-last}
    bias: {shape: [16], formula: {seed: 827, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,16,7,22], digest: b3fc9856e7af68c11e4107f66b3078cdd364dc3d525c0fb2f44509b98c21b14e}
- id: conv/layers/n9-g2-c2to2-in3x8x28-k3x7x7-s3x7x7-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,7,7], groups: 2}
  inputs:
    x: {shape: [9,2,3,8,28], formula: *f233}
    w: {shape: [2,1,3,7,7], formula: {seed: 934, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [9,2,1,1,4], digest: "1590c76aea1736267ef96169be487ce043e17d131661f8bc960fe9b860f59342"}
- id: conv/layers/n17-g2-c2to2-in33x29-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [17,2,33,29], formula: &f285 {seed: 466, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f114, view: channels-last}
    bias: {shape: [2], formula: *f141}
  out: *o8
  expect: {shape: [17,2,33,29], digest: ab5f03c640b97b3b26df242dcf5c359b8cb0e4dd22e147cfcd74cdf98da35717}
- id: conv/layers/g2-c90to6-in33x17-k1x1-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [1,90,33,17], formula: &f286 {seed: 554, low: -3, high: 3}}
    w: {shape: [6,45,1,1], formula: *f91}
    bias: {shape: [6], data: -6 -2 -24 22 12 24}
  out: *o6
  expect: {shape: [1,6,33,17], digest: ef44506e0dea7981b642e404b50ee4e7735897fd3efc0d056b8bd8f9b702ef75}
- id: conv/layers/n16-c3to1-in2x272-k3x3-s2x2-p1x0-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a67
  inputs:
    x: {shape: [16,3,2,272], formula: *f260, view: stepped}
    w:
      shape: [1,3,3,3]
      data: |
        -1 -2 2 3 -1 1 3 -3 -1 -1 -1 1 -1 1 -3 -1 2 2 3 2 -1 3 -2 -1 1 3 2
      view: channels-last
    bias: &b10 {shape: [1], data: "-18"}
  out: *o5
  expect: {shape: [16,1,1,135], digest: "628552f0530242b322dc5082b4e6397c95221d27e2e871adeb84429428d60eb8"}
- id: conv/layers/g16-c16to2128-in7x128-k4x1-s4x4-d2x4-bias-w-channels-last-x-stepped
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [2,4], groups: 16}
  inputs:
    x: {shape: [1,16,7,128], formula: {seed: 140, low: -5, high: 5}, view: stepped}
    w: {shape: [2128,1,4,1], formula: *f2, view: channels-last}
    bias: {shape: [2128], formula: {seed: 142, low: -30, high: 30}}
  expect: {shape: [1,2128,1,32], digest: "4a7de6b54619b435295ab20eca9fc41b967a52a0dcca6b8494a44c58eeecb3fd"}
- id: conv/layers/n8-c1to4-in32x32-k5x1-s5x1-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [5,1]}
  inputs:
    x: {shape: [8,1,32,32], formula: &f287 {seed: 478, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [4,1,5,1], formula: *f138, view: channels-last}
  expect: {shape: [8,4,6,32], digest: "20a9a4b32226dfd54f99b88a27117d1c8fc710c4bf92b24da90fcd3ad253c47f"}
- id: conv/layers/n16-c64to4-in8x4-k4x1-s2x2-d2x2-p2x0to1x0-bias-w-transposed-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,0,1,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,64,8,4], formula: {seed: 622, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [4,64,4,1], formula: &f288 {seed: 623, low: -3, high: 3}, view: transposed}
    bias: {shape: [4], formula: {seed: 624, low: -3, high: 3}}
  out: *o4
  expect: {shape: [16,4,3,2], digest: edfa2b8311eee3616e0d3d92e72e66baafe7068d085fbe756c610feca67741b1}
- id: conv/layers/g9-c9to9-in65x39-k1x1-s2x2-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,65,39], formula: {seed: 392, low: -9, high: 9}, view: offset}
    w: {shape: [9,1,1,1], data: 7 -3 9 1 -1 9 3 5 1, view: channels-last}
  out: *o5
  expect: {shape: [1,9,33,20], digest: "3cb9109f8fd3ab23bc802dc3b56256cc71cd2902261e107a4ff6155dfdce15b2"}
- id: conv/layers/c64to3-in1x13x42-k1x1x5-s2x2x2-d3x2x2-p0x0x4-bias-w-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,4], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,64,1,13,42], formula: *f162}
    w: {shape: [3,64,1,1,5], formula: {seed: 846, low: -536870912, high: 536870912}, view: offset}
    bias: {shape: [3], formula: {seed: 847, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,3,1,7,21], digest: a7a482a0f917aac9889561870dae7c77c007822f1e9902f3ce7ca606da4998ad}
- id: conv/layers/g3-c39to87-in9x71-k3x3-s3x1-d2x2-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,39,9,71], formula: {seed: 180, low: -2, high: 2}}
    w: {shape: [87,13,3,3], formula: *f167}
  out: *o5
  expect: {shape: [1,87,2,67], digest: bf06048c5b25a278c458e3cfafef65fc1863a7fd9968e2038872ce79abeb70b9}
- id: conv/layers/c271to28-in4x4-k1x1-bias-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,271,4,4], formula: *f215, view: channels-last}
    w: {shape: [28,271,1,1], formula: {seed: 718, low: -2, high: 2}}
    bias: {shape: [28], formula: {seed: 719, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,28,4,4], digest: ab55458a694cd46219f78e8b42147fb3ea9bf5cf9edb8f9c5c0f3d3a37784e8d}
- id: conv/layers/n9-g2-c64to2-in13x4-k3x2-s3x1-d3x3-w-offset-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,1], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [9,64,13,4], formula: {seed: 812, low: -536870912, high: 536870912}}
    w: {shape: [2,32,3,2], formula: &f289 {seed: 813, low: -3, high: 3}, view: offset}
  out: *o5
  expect: {shape: [9,2,3,1], digest: "8ecd2f6af1c3bda2b6d68ce016738985ddd9e3acfb8e82954d17e764d5f783d3"}
- id: conv/layers/n3-g129-c129to129-in3x3-k3x3-bias-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: &a70 {groups: 129}
  inputs:
    x: {shape: [3,129,3,3], formula: {seed: 231, low: -5, high: 5}, view: channels-last}
    w: {shape: [129,1,3,3], formula: {seed: 232, low: -5, high: 5}}
    bias: {shape: [129], formula: {seed: 233, low: -30, high: 30}}
  expect: {shape: [3,129,1,1], digest: d19ae3ac27fc91addb8187dedf9576c671dbc56f437c6f184c245610e04901ab}
- id: conv/layers/c64to144-in13-k5-s4-d6-p12-bias-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4], pads: [12,12], dilations: [6]}
  inputs:
    x: {shape: [1,64,13], formula: {seed: 47, low: -2, high: 2}, view: channel-slice}
    w: {shape: [144,64,5], formula: {seed: 48, low: -2, high: 2}, view: channels-last}
    bias: {shape: [144], formula: {seed: 49, low: -30, high: 30}}
  expect: {shape: [1,144,4], digest: "08d4de47a9ea55b88520f53f2563190a446178dc3266ea1d823161fcff2bf15c"}
- id: conv/layers/n3-g8-c8to8-in65x4-k2x2-d2x2-p2x3to2x4-w-padded-rows-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [2,3,2,4], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [3,8,65,4], formula: {seed: 293, low: -5, high: 5}, view: stepped}
    w:
      shape: [8,1,2,2]
      data: |
        -2 1 -5 5 -5 3 4 3 5 -1 4 1 4 1 -4 3 4 -5 2 2 -1 4 -1 -4 -4 -3 3 -3 -2 3 4 -2
      view: padded-rows
  out: *o5
  expect: {shape: [3,8,67,9], digest: "4266066549c083ba2b06cc87003ae5164396bef12bd3f741b7f75bd61ce5bc0b"}
- id: conv/layers/n3-c16to4-in67x13-k4x4-s4x4-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,16,67,13], formula: {seed: 256, low: -2, high: 2}}
    w: {shape: [4,16,4,4], formula: {seed: 257, low: -2, high: 2}}
    bias: {shape: [4], data: 22 26 12 22}
  expect: {shape: [3,4,16,3], digest: e36328eb35a90dae245c5785a502cd2fc5c371a14cce49a163267afe9783bba2}
- id: conv/layers/c64to4-in1x66x16-k3x1x1-s2x2x2-p4x4x4to1x1x1-bias-w-stepped-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [4,4,4,1,1,1]}
  inputs:
    x: {shape: [1,64,1,66,16], formula: *f58, view: channels-last}
    w: {shape: [4,64,3,1,1], formula: &f290 {seed: 334, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [4], formula: *f36}
  expect: {shape: [1,4,2,36,11], digest: "84b8e58f1442c9040468e48718b91b08733008797e931e1439bc8ff23e2a8936"}
- id: conv/layers/n8-c1to1-in3x40x16-k3x4x1-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,3,40,16], formula: {seed: 958, low: -536870912, high: 536870912}}
    w: {shape: [1,1,3,4,1], formula: *f94, view: channels-last}
    bias: {shape: [1], formula: *f95}
  expect: {shape: [8,1,1,37,16], digest: b35f121aea642e6c60f5b2d4d3a971ce4a6134b38a02ca1cd6aee7aaae7fc793}
- id: conv/layers/c45to32-in6x3x8-k1x3x1-d2x2x2-p0x2x0-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [0,2,0,0,2,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,45,6,3,8], formula: {seed: 493, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,45,1,3,1], formula: {seed: 494, low: -2, high: 2}}
  out: *o4
  expect: {shape: [1,32,6,3,8], digest: fb565500370811ffa9eb9a52e2d1acf31cb6798ded0fe426af4061f9656b8008}
- id: conv/layers/n3-c30to45-in8x71-k1x1-bias
  clauses: *c14
  dtypes: [float16]
  inputs:
    x: {shape: [3,30,8,71], formula: &f291 {seed: 45, low: -3, high: 3}}
    w: {shape: [45,30,1,1], formula: {seed: 46, low: -3, high: 3}}
    bias: {shape: [45], formula: {seed: 47, low: -30, high: 30}}
  expect: {shape: [3,45,8,71], digest: "893a52c9aabf650ca89c3bc408aa392a62c3b2f42222eb0bc4eae88439849c2d"}
- id: conv/layers/g2-c8to64-in3x8x25-k3x3x3-bias-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [1,8,3,8,25], formula: *f106, view: channels-last}
    w: {shape: [64,4,3,3,3], formula: *f65, view: transposed}
    bias: {shape: [64], formula: *f172}
  out: *o11
  expect: {shape: [1,64,1,6,23], digest: "81d3e213f396f73550a710f413f7eb09486eb0052ff01aac343102e28d0fc8b3"}
- id: conv/layers/n3-c1to16-in1x64x64-k3x3x3-s4x4x4-p1x1x1-w-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [3,1,1,64,64], formula: {seed: 303, low: -3, high: 3}}
    w: {shape: [16,1,3,3,3], formula: {seed: 304, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3,16,1,16,16], digest: b282af8f94816a8b8524a67d17303e73e7f4d0efd16f7daa9790e12c11e682d1}
- id: conv/layers/n16-g48-c48to48-in2x2-k1x9-d1x3-p0x12to0x11-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,12,0,11], dilations: [1,3], groups: 48}
  inputs:
    x: {shape: [16,48,2,2], formula: *f269, view: transposed}
    w: {shape: [48,1,1,9], formula: {seed: 353, low: -5, high: 5}}
  expect: {shape: [16,48,2,1], digest: "36ed99036f299de78456447ab5622e826fa04740554873f6214808a1d5a70842"}
- id: conv/layers/n16-g144-c144to144-in1x3-k1x1-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [16,144,1,3], formula: {seed: 730, low: -8192, high: 8192}}
    w: {shape: [144,1,1,1], formula: *f275, view: channels-last}
    bias: {shape: [144], formula: {seed: 732, low: -3, high: 3}}
  out: *o8
  expect: {shape: [16,144,1,2], digest: "8f94dd30d9b209656d1ab21811b3da6bb9c93f2ae139f173872579123f4d711e"}
- id: conv/layers/n16-g48-c48to48-in3-k4-s3-p2-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,3], formula: {seed: 157, low: -3, high: 3}, view: channels-last}
    w: {shape: [48,1,4], formula: {seed: 158, low: -536870912, high: 536870912}}
  expect: {shape: [16,48,2], digest: c0fb4d9567807a81a8492017100201812e83d8d0a0484c97e4b7319a9ef223e8}
- id: conv/layers/c137to64-in14x3-k2x2-s4x1-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,137,14,3], formula: &f292 {seed: 933, low: -1, high: 1}, view: channels-last}
    w: {shape: [64,137,2,2], formula: &f293 {seed: 934, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,3,1], digest: "061771eebdcb27a4b4cc6f23ab23dd3d34e2c42a1faf1cf51e194e7094a07dba"}
- id: conv/layers/n8-g33-c33to33-in3x8-k3x3-s2x2-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [8,33,3,8], formula: &f294 {seed: 158, low: -8192, high: 8192}, view: stepped}
    w: {shape: [33,1,3,3], formula: &f295 {seed: 159, low: -3, high: 3}}
  expect: {shape: [8,33,1,3], digest: ff0ee92e30d978bb86d15740d950a0261f6e8070a327c4a3dc2ca164c2371959}
- id: conv/layers/c192to73-in21-k1-s7-bias-w-offset-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [7]}
  inputs:
    x: {shape: [1,192,21], formula: {seed: 564, low: -536870912, high: 536870912}}
    w: {shape: [73,192,1], formula: {seed: 565, low: -3, high: 3}, view: offset}
    bias: {shape: [73], formula: {seed: 566, low: -3, high: 3}}
  out: *o10
  expect: {shape: [1,73,3], digest: "943ed6280ec4ffdf97351565847a34aaa5e2c1abf3b1eae25e54c26e9f12b7c5"}
- id: conv/layers/n16-g2-c74to6-in1x28-k1x1-s2x2-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [16,74,1,28], formula: {seed: 590, low: -3, high: 3}, view: transposed}
    w: {shape: [6,37,1,1], formula: *f160, view: channels-last}
    bias: {shape: [6], data: 12 -2 -20 -26 24 14}
  out: *o4
  expect: {shape: [16,6,1,14], digest: "5a6a77d03434658010b2fdb3623a4a25a80f1a34d119223944e09f0009be5c21"}
- id: conv/layers/n3-c64to1-in64-k7-s2-p3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3]}
  inputs:
    x: {shape: [3,64,64], formula: {seed: 407, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,64,7], formula: &f296 {seed: 408, low: -1, high: 1}, view: channels-last}
    bias: &b11 {shape: [1], data: "26"}
  out: *o5
  expect: {shape: [3,1,32], digest: "542698b695639c75d818073f4c400c109bf7db760fe63acb7d23e50f610df7df"}
- id: conv/layers/n2-c44to4-in40x13-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,44,40,13], formula: *f248, view: channels-last}
    w: {shape: [4,44,3,3], formula: *f249}
  out: *o5
  expect: {shape: [2,4,20,7], digest: d7f26a54c8fff39c34e66575b9fa563003909451cc278fa62a8988aa48e5f116}
- id: conv/layers/n16-c45to45-in1x1-k3x3-p1x1-w-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [16,45,1,1], formula: &f297 {seed: 171, low: -1, high: 1}}
    w: {shape: [45,45,3,3], formula: &f298 {seed: 172, low: -1, high: 1}, view: offset}
  expect: {shape: [16,45,1,1], digest: bd68253c08066f982dae722a2f93f0dde2de72e095ea4cc3432ff401fe772df3}
- id: conv/layers/n16-g9-c9to9-in12x12-k3x3-s4x1-p3x3to1x0-w-transposed-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [3,3,1,0], groups: 9}
  inputs:
    x: {shape: [16,9,12,12], formula: &f299 {seed: 55, low: -3, high: 3}}
    w: {shape: [9,1,3,3], formula: {seed: 56, low: -8192, high: 8192}, view: transposed}
  out: *o7
  expect: {shape: [16,9,4,13], digest: "9a46b5449a0b8a096a8d2a3f4dc0bfcd062e22d494531825e813b934ba2f76b0"}
- id: conv/layers/c1to21-in18x128-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a33
  inputs:
    x: {shape: [1,1,18,128], formula: &f300 {seed: 438, low: -3, high: 3}}
    w: {shape: [21,1,5,5], formula: &f301 {seed: 439, low: -3, high: 3}, view: channels-last}
    bias: {shape: [21], formula: &f302 {seed: 440, low: -30, high: 30}}
  expect: {shape: [1,21,9,64], digest: f9cff8bdaf0035e9ff3f5b97c0fe1b9459c4c5c6cf6bb6958a03ce152c69edbb}
- id: conv/layers/g129-c129to129-in8x8-k5x5-s4x4-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a71 {strides: [4,4], groups: 129}
  inputs:
    x: {shape: [1,129,8,8], formula: *f175}
    w: {shape: [129,1,5,5], formula: *f176}
    bias: {shape: [129], formula: *f177}
  out: *o5
  expect: {shape: [1,129,1,1], digest: "62386ee5212eff1cceecb63b6069f46b8b60e0ab2a6032f5609ca5de0b62b310"}
- id: conv/layers/n2-g2-c16to128-in2x67-k1x4-d2x1-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a72 {dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [2,16,2,67], formula: *f161}
    w: {shape: [128,8,1,4], formula: &f303 {seed: 330, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [128], formula: *f56}
  expect: {shape: [2,128,2,64], digest: "5760aa887de95995e9f215697d822b9a65b70e7d6292ae8795de53e2d0b7bc15"}
- id: conv/layers/g2-c16to64-in33x4-k3x4-s2x2-p3x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,1,3,1], groups: 2}
  inputs:
    x: {shape: [1,16,33,4], formula: {seed: 312, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64,8,3,4], formula: &f304 {seed: 313, low: -3, high: 3}, view: channels-last}
    bias: {shape: [64], formula: *f196}
  out: *o5
  expect: {shape: [1,64,19,2], digest: c09c3de2c9a17976085eafb9ec3c812fafee203c40016f9e7303050251e6090a}
- id: conv/layers/n2-c8to12-in8x8-k7x7-s2x2-d2x2-p6x6
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [2,8,8,8], formula: {seed: 275, low: -1, high: 1}}
    w: {shape: [12,8,7,7], formula: &f305 {seed: 276, low: -1, high: 1}}
  out: *o4
  expect: {shape: [2,12,4,4], digest: e507ea05ffab5063f71df1dd196be5cebd67890f194b6b117fd159e47dda9dfe}
- id: conv/layers/n3-c3to31-in14x14-k3x3-s2x2-bias-w-channels-last-x-transposed-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [3,3,14,14], formula: {seed: 96, low: -3, high: 3}, view: transposed}
    w: {shape: [31,3,3,3], formula: &f306 {seed: 97, low: -3, high: 3}, view: channels-last}
    bias: {shape: [31], formula: {seed: 98, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,31,6,6], digest: "51f162d7fb3d253734d578f88c6c24fcba569e6fa880545baaf6853cceba03d8"}
- id: conv/layers/n3-g129-c129to129-in1x13-k2x2-s4x4-d3x3-p1x1to2x2-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,1,2,2], dilations: [3,3], groups: 129}
  inputs:
    x: {shape: [3,129,1,13], formula: {seed: 32, low: -5, high: 5}, view: channels-last}
    w: {shape: [129,1,2,2], formula: {seed: 33, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [3,129,1,4], digest: "130d0890ba45996aaa45c0af139f951a3c3b623002e52708142a0de8937d0dd7"}
- id: conv/layers/c69to1-in7x7-k6x6-s3x2-d2x2-p4x5to4x4-bias-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [4,5,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,69,7,7], formula: &f307 {seed: 182, low: -1, high: 1}}
    w: {shape: [1,69,6,6], formula: {seed: 183, low: -1, high: 1}}
    bias: &b12 {shape: [1], data: "2"}
  out: *o2
  expect: {shape: [1,1,2,3], data: -4 44 -12 -1 27 -23}
- id: conv/layers/n16-g3-c9to48-in1x15-k7x7-s4x4-d2x2-p6x6-bias-w-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [16,9,1,15], formula: {seed: 394, low: -8192, high: 8192}}
    w: {shape: [48,3,7,7], formula: {seed: 395, low: -3, high: 3}, view: channels-last}
    bias: {shape: [48], formula: &f308 {seed: 396, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,48,1,4], digest: d4d407946d75485bfe3a3bad27f9ae90aae42dd687e5e7e81a0a533397a5f93b}
- id: conv/layers/c1to64-in9x143-k7x7-s2x2-bias-x-channel-slice-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,1,9,143], formula: {seed: 574, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64,1,7,7], formula: &f309 {seed: 575, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 576, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,64,2,69], digest: "02ec0a403abcd91301be7a7c85e6083ec0c587ab67e0fc20541e26cde8bab484"}
- id: conv/layers/n8-g16-c16to48-in5x5x7-k5x5x5-bias-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [8,16,5,5,7], formula: &f310 {seed: 763, low: -3, high: 3}, view: channels-last}
    w: {shape: [48,1,5,5,5], formula: {seed: 764, low: -8192, high: 8192}}
    bias: {shape: [48], formula: {seed: 765, low: -3, high: 3}}
  out: *o10
  expect: {shape: [8,48,1,1,3], digest: f1f9c8d223a36c1df61ba1b4c26704fe9765835c2f90f049d76a09d7029c9d69}
- id: conv/layers/g2-c384to128-in68x1-k1x1
  clauses: *c16
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [1,384,68,1], formula: &f311 {seed: 781, low: -2, high: 2}}
    w: {shape: [128,192,1,1], formula: {seed: 782, low: -2, high: 2}}
  expect: {shape: [1,128,68,1], digest: f482ed7362a132f174e85f4765a8a0723cce177b5b4efe1223122f2b25c9eb34}
- id: conv/layers/n3-c32to141-in1x21x13-k1x1x1-s4x4x4-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a73 {strides: [4,4,4]}
  inputs:
    x: {shape: [3,32,1,21,13], formula: *f38}
    w: {shape: [141,32,1,1,1], formula: *f221}
    bias: {shape: [141], formula: *f222}
  out: *o8
  expect: {shape: [3,141,1,6,4], digest: f78620972e11dc715d0677f830255ed6ec18e7537790006a0ca9ef36fabadaa5}
- id: conv/layers/n17-g2-c154to2-in1x3-k1x1-s3x2-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a55
  inputs:
    x: {shape: [17,154,1,3], formula: {seed: 576, low: -3, high: 3}}
    w: {shape: [2,77,1,1], formula: &f312 {seed: 577, low: -3, high: 3}}
  out: *o2
  expect: {shape: [17,2,1,2], digest: cf92181f4e5a08125bfa8659738174d292d80c9207b0aec8607749be0e9e67dc}
- id: conv/layers/c64to8-in7x64-k4x3-d2x2-bias-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [1,64,7,64], formula: {seed: 420, low: -1, high: 1}}
    w: {shape: [8,64,4,3], formula: {seed: 421, low: -1, high: 1}}
    bias: {shape: [8], data: 26 -26 18 -8 10 -16 6 -8}
  out: *o10
  expect: {shape: [1,8,1,60], digest: f7621eeadcdf26536a43504ec9852d2ce31627123bb899cbb5f72e67cfa0ea67}
- id: conv/layers/n3-g5-c15to15-in1x134-k3x4-s4x1-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [3,15,1,134], formula: &f313 {seed: 903, low: -3, high: 3}, view: channels-last}
    w: {shape: [15,3,3,4], formula: {seed: 904, low: -8192, high: 8192}}
    bias: {shape: [15], formula: *f173}
  out: *o8
  expect: {shape: [3,15,1,133], digest: "9ec927b813524ad4cea4ea84b2ac90d14f60fb47e6ea9c6975eb5a5b5b1c0a78"}
- id: conv/layers/g9-c9to9-in1x9x133-k2x2x2-s2x2x2-p0x0x0to1x1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,9,133], formula: {seed: 296, low: -8192, high: 8192}}
    w: {shape: [9,1,2,2,2], formula: &f314 {seed: 297, low: -3, high: 3}}
    bias: {shape: [9], formula: {seed: 298, low: -3, high: 3}}
  expect: {shape: [1,9,1,5,67], digest: ebc4a45d8c45f908cb3452e1a0c5dc6528eb6b6cb8f77e0aa7a49d1696f64e34}
- id: conv/layers/n3-g144-c144to144-in3x16-k3x3-s4x4
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [4,4], groups: 144}
  inputs:
    x: {shape: [3,144,3,16], formula: *f74}
    w: {shape: [144,1,3,3], formula: {seed: 726, low: -5, high: 5}}
  expect: {shape: [3,144,1,4], digest: "33fb81487dc704d1030e78a05b9ca5156e43d55a978affb0dfc06fd3c6e8dc00"}
- id: conv/layers/c128to13-in5x5-k3x3-s2x2
  clauses: *c4
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,128,5,5], formula: {seed: 483, low: -1, high: 1}}
    w: {shape: [13,128,3,3], formula: {seed: 484, low: -1, high: 1}}
  out: *o4
  expect: {shape: [1,13,2,2], digest: "790277ccbac48755a3aea92db203e2032d6f1e0142d7e50536be1c6742ebc1b9"}
- id: conv/layers/g48-c48to48-in64-k2-s2-p1to0-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2], pads: [1,0], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: {seed: 41, low: -9, high: 9}, view: channel-slice}
    w: {shape: [48,1,2], formula: {seed: 42, low: -9, high: 9}}
  expect: {shape: [1,48,32], digest: "93cb53b4d6bd58b27517d4fd404a12143a737169d7abfc40c6a30b3ee66cd47d"}
- id: conv/layers/c1to32-in8x69-k7x7-p3x3
  clauses: *c4
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,1,8,69], formula: &f315 {seed: 238, low: -3, high: 3}}
    w: {shape: [32,1,7,7], formula: {seed: 239, low: -3, high: 3}}
  expect: {shape: [1,32,8,69], digest: b5ce4a9cfbd915e5fc7fd37e2a1f685e7c94583b929e883c0f00990db3684016}
- id: conv/layers/n16-c8to8-in3x79-k1x1-bias-w-offset
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [16,8,3,79], formula: &f316 {seed: 643, low: -5, high: 5}}
    w: {shape: [8,8,1,1], formula: {seed: 644, low: -5, high: 5}, view: offset}
    bias: {shape: [8], data: -30 -22 26 -18 8 -14 24 -16}
  expect: {shape: [16,8,3,79], digest: f70b971406b3b9449bf8dba64e5699323c05978cdaa4af9b836900c33ded8652}
- id: conv/layers/c3to3-in65x8-k7x7-p3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,3,65,8], formula: {seed: 215, low: -2, high: 2}, view: channels-last}
    w: {shape: [3,3,7,7], formula: {seed: 216, low: -2, high: 2}}
    bias: {shape: [3], data: -20 -10 6}
  out: *o4
  expect: {shape: [1,3,65,8], digest: f558e497bcc7ab6d218d3c7f11575928ea7d9d693609ea3c8c69cc12be56d0cc}
- id: conv/layers/c266to3-in64-k7-s2-d2-p6-w-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,6], dilations: [2]}
  inputs:
    x: {shape: [1,266,64], formula: {seed: 234, low: -1, high: 1}}
    w: {shape: [3,266,7], formula: {seed: 235, low: -1, high: 1}, view: transposed}
  expect: {shape: [1,3,32], digest: d86fe74a2fd17b0ad8813676918c46e44bc46ce9366fa6916edb32d068ba1c8c}
- id: conv/layers/c142to3-in8x29-k1x1-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,142,8,29], formula: {seed: 821, low: -3, high: 3}}
    w: {shape: [3,142,1,1], formula: {seed: 822, low: -536870912, high: 536870912}}
  out: *o11
  expect: {shape: [1,3,8,29], digest: cc96550cda92e06ac651ee684bdf41c4ecc5a6722ccce52afc5e161e97a438ea}
- id: conv/layers/g144-c144to576-in64-k3-s2-d3-p2to3-x-offset-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3], dilations: [3], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: &f317 {seed: 857, low: -3, high: 3}, view: offset}
    w: {shape: [576,1,3], formula: *f18}
  out: *o5
  expect: {shape: [1,576,32], digest: "3bd9407b278d588131cd0978a08c3a6ed8fb10febcbb8b31878911334bdf5954"}
- id: conv/layers/g129-c129to129-in77-k3-s3-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [1,129,77], formula: {seed: 40, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [129,1,3], formula: *f112, view: channels-last}
  expect: {shape: [1,129,25], digest: "2a5660ff336605a65d5ee2d2e813e41284a1d1cf4e15d1cfcf07a15a868eb71c"}
- id: conv/layers/n8-g9-c9to9-in138-k6-s2-d3-p8to7-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [8,7], dilations: [3], groups: 9}
  inputs:
    x: {shape: [8,9,138], formula: *f124}
    w: {shape: [9,1,6], formula: {seed: 102, low: -8192, high: 8192}}
    bias: {shape: [9], formula: {seed: 103, low: -3, high: 3}}
  out: *o4
  expect: {shape: [8,9,69], digest: fd9f84b46260b62a65c5a2425e9101077ea19c62f4b6ef27671ccefc885ad073}
- id: conv/layers/n3-g2-c2to8-in70x46-k2x2-s2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a14
  inputs:
    x: {shape: [3,2,70,46], formula: {seed: 678, low: -5, high: 5}}
    w:
      shape: [8,1,2,2]
      data: |
        -5 3 -3 3 4 -4 3 -5 -3 2 2 -4 2 1 4 -3 -3 -1 -2 -5 4 -2 -2 -1 3 1 -5 3 -4 5 2 -3
    bias: {shape: [8], data: -18 -6 -8 -22 8 18 16 -28}
  expect: {shape: [3,8,35,23], digest: f1ced552a566142acdc96d9ffab51aecb79802654c2ed48f70c3ba17b8b6f896}
- id: conv/layers/c77to13-in269-k4-d2-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: &a74 {dilations: [2]}
  inputs:
    x: {shape: [1,77,269], formula: &f318 {seed: 775, low: -2, high: 2}}
    w: {shape: [13,77,4], formula: {seed: 776, low: -2, high: 2}}
    bias: {shape: [13], formula: {seed: 777, low: -30, high: 30}}
  expect: {shape: [1,13,263], digest: aa9130371ab9d173170c64b4feffe37a757cb06fdc1aa4a3962c21a4968fb1e5}
- id: conv/layers/n3-g48-c48to48-in2x7x7-k3x3x3-s2x2x2-d4x3x4-p4x3x4-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [4,3,4,4,3,4], dilations: [4,3,4], groups: 48}
  inputs:
    x: {shape: [3,48,2,7,7], formula: *f14, view: channels-last}
    w: {shape: [48,1,3,3,3], formula: *f15, view: channels-last}
  out: *o3
  expect: {shape: [3,48,1,4,4], digest: "1522af221db68e993148959242652842fd8ee2a7f1e24fc23b2852b4cf1610e7"}
- id: conv/layers/n16-c32to69-in1x2x28-k1x1x1-s2x2x2-w-padded-rows-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [16,32,1,2,28], formula: {seed: 265, low: -3, high: 3}}
    w: {shape: [69,32,1,1,1], formula: {seed: 266, low: -3, high: 3}, view: padded-rows}
  out: *o3
  expect: {shape: [16,69,1,1,14], digest: "9820ea74b9ec80b4a385b22e1476527ac70b5e3656718d5cfe8252dfcf620c5e"}
- id: conv/layers/n2-g16-c16to16-in72x4-k7x7-s4x1-p1x1to1x2
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,2], groups: 16}
  inputs:
    x: {shape: [2,16,72,4], formula: *f90}
    w: {shape: [16,1,7,7], formula: *f304}
  expect: {shape: [2,16,17,1], digest: "60793ade9b15e13f4a403055fae8db5ff86ee7e7857e15b05020b3965760bcbe"}
- id: conv/layers/n8-c8to15-in20x20-k5x5-s5x5-p2x2-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [5,5], pads: [2,2,2,2]}
  inputs:
    x: {shape: [8,8,20,20], formula: &f319 {seed: 143, low: -2, high: 2}}
    w: {shape: [15,8,5,5], formula: &f320 {seed: 144, low: -2, high: 2}}
    bias: {shape: [15], formula: &f321 {seed: 145, low: -30, high: 30}}
  out: *o5
  expect: {shape: [8,15,4,4], digest: "300e76404cf0e72659b9a935b963a786335cef6257ef205ba82c259d3cf4fc5a"}
- id: conv/layers/g2-c128to40-in67-k3-s2-d2-p0to1-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [0,1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,128,67], formula: {seed: 95, low: -2, high: 2}, view: channels-last}
    w: {shape: [40,64,3], formula: {seed: 96, low: -2, high: 2}}
  expect: {shape: [1,40,32], digest: "01f304d7e0f5c3e36b39fb5db2a7dcf5ea4ac4e7b25af657ec6afd5712412fc7"}
- id: conv/layers/c192to4-in5x2-k2x2-s2x2-bias-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,192,5,2], formula: {seed: 113, low: -1, high: 1}}
    w: {shape: [4,192,2,2], formula: {seed: 114, low: -1, high: 1}}
    bias: {shape: [4], data: 30 14 -30 10}
  out: *o3
  expect: {shape: [1,4,2,1], data: 48 -38 44 -22 -68 -50 -20 -22}
- id: conv/layers/n8-g2-c2to4-in2x8x72-k4x4x4-s2x2x2-p1x2x2-bias-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,2,8,72], formula: &f322 {seed: 718, low: -3, high: 3}}
    w: {shape: [4,1,4,4,4], formula: {seed: 719, low: -3, high: 3}}
    bias: {shape: [4], data: -16 20 14 28}
  out: *o2
  expect: {shape: [8,4,1,5,37], digest: "9bb5f5b9532a76cc7628d18e1128556b31a4c4256f65884f734b75b8752dded8"}
- id: conv/layers/n3-c1to256-in3x69-k3x3-s3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [3,1,3,69], formula: &f323 {seed: 133, low: -3, high: 3}, view: channels-last}
    w: {shape: [256,1,3,3], formula: &f324 {seed: 134, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [3,256,1,23], digest: "8f0e33a4da5f68a83cf19b98ef855841ca8abcf0cee0d587053cb4c39b18c392"}
- id: conv/layers/n16-c32to64-in80-k3-s4-d2-p2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [16,32,80], formula: &f325 {seed: 447, low: -3, high: 3}}
    w: {shape: [64,32,3], formula: {seed: 448, low: -3, high: 3}}
    bias: {shape: [64], formula: {seed: 449, low: -30, high: 30}}
  expect: {shape: [16,64,20], digest: "93ef98b9fe11535b2423eb41fcfeefa74e74555c60a48f9c06f0e8c2dc40f060"}
- id: conv/layers/n17-c1to3-in16x16-k1x9-p0x8-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,8,0,8]}
  inputs:
    x: {shape: [17,1,16,16], formula: {seed: 262, low: -5, high: 5}, view: channels-last}
    w:
      shape: [3,1,1,9]
      data: |
        4 -5 3 2 1 -3 2 -1 -5 -1 4 -3 5 3 -5 2 -2 4 -3 3 -1 1 -1 1 2 3 -1
      view: stepped
    bias: {shape: [3], data: -10 -22 18}
  expect: {shape: [17,3,16,24], digest: c29cae9162b89d4ea396cead25604781c8b73e7e600be1a0cd77077489a48d63}
- id: conv/layers/g33-c33to33-in1040-k1-s2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [1,33,1040], formula: {seed: 570, low: -9, high: 9}, view: channels-last}
    w: {shape: [33,1,1], formula: {seed: 571, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 572, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,33,520], digest: "4876204afe73e806d8fc8107d906add8ec7e6786aa21d20e5d6d7b4dd27442ae"}
- id: conv/layers/n3-c47to16-in8x45-k1x2-s2x1-d3x3-p0x1-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [0,1,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [3,47,8,45], formula: *f253, view: channels-last}
    w: {shape: [16,47,1,2], formula: *f254}
    bias: {shape: [16], formula: {seed: 931, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,16,4,44], digest: bcb18b9b6e3ab001fad83308b8b3dc070b7830a33fb5b3a6e15c1d1699b114e2}
- id: conv/layers/g144-c144to144-in32-k3-d2-p2-bias-x-channel-slice-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2], dilations: [2], groups: 144}
  inputs:
    x: {shape: [1,144,32], formula: *f181, view: channel-slice}
    w: {shape: [144,1,3], formula: *f182}
    bias: {shape: [144], formula: {seed: 666, low: -3, high: 3}}
  out: *o10
  expect: {shape: [1,144,32], digest: "545252ff7df50aaf2a260e0c3d474f8a4d7183c9ea9da8a220329f9a0e70950d"}
- id: conv/layers/g33-c33to33-in1x29x29-k1x1x1-s2x2x2-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,29,29], formula: {seed: 119, low: -3, high: 3}, view: channel-slice}
    w: {shape: [33,1,1,1,1], formula: {seed: 120, low: -8192, high: 8192}}
  out: *o8
  expect: {shape: [1,33,1,15,15], digest: "70c2f2f6c0507de1e746daa3a35dbb1700d134376a9f46a3609e477180e6d3b0"}
- id: conv/layers/n9-g54-c54to54-in3-k5-s4-p1to2-w-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4], pads: [1,2], groups: 54}
  inputs:
    x: {shape: [9,54,3], formula: {seed: 451, low: -5, high: 5}}
    w: {shape: [54,1,5], formula: {seed: 452, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [9,54,1], digest: "3ace14c79dfbdf5b4a6eadc388968c3868b26974bb82d326720f6942233195b5"}
- id: conv/layers/n8-c33to32-in44-k1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,33,44], formula: *f256, view: channels-last}
    w: {shape: [32,33,1], formula: *f43, view: channels-last}
  expect: {shape: [8,32,44], digest: "761b8ccd9402f1b94ea83f932e9fc84aeeff3c6493c02bcc2143b66eeac38642"}
- id: conv/layers/n3-c32to16-in1x63-k3x3-s2x2-p1x1to1x0-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a75 {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [3,32,1,63], formula: {seed: 218, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16,32,3,3], formula: *f9}
  expect: {shape: [3,16,1,31], digest: "77e3cc19d68672bb954d631a387ba2172ef36e3aec1c9012c94629ed9126a5ba"}
- id: conv/layers/n3-g8-c248to168-in4-k3-w-channels-last-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a56
  inputs:
    x: {shape: [3,248,4], formula: {seed: 494, low: -8192, high: 8192}}
    w: {shape: [168,31,3], formula: {seed: 495, low: -3, high: 3}, view: channels-last}
  out: *o7
  expect: {shape: [3,168,2], digest: f75b07d4ec5815681aa930f97d9e90938927433782fd88bb3c783774c715d225}
- id: conv/layers/c1to192-in5x68-k5x5-wide
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,5,68], formula: *f58}
    w: {shape: [192,1,5,5], formula: *f290}
  expect: {shape: [1,192,1,64], digest: "1c2d7738f08ddecc922df2648da60d472166d9cb81784110935fec094a3e89a6"}
- id: conv/layers/n16-c1to1-in3x270-k1x7-s2x1-x-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a40
  inputs:
    x: {shape: [16,1,3,270], formula: {seed: 407, low: -5, high: 5}, view: offset}
    w: {shape: [1,1,1,7], data: -5 4 -2 5 1 -1 -3}
  expect: {shape: [16,1,2,264], digest: "10c5e7d1527ce3ec212c176bf7b2ea0a63b4582a42a59910fd63e5be81607dfe"}
- id: conv/layers/g2-c64to64-in71x5-k3x3-s3x3-d2x2-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,71,5], formula: {seed: 421, low: -2, high: 2}}
    w: {shape: [64,32,3,3], formula: &f326 {seed: 422, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 423, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,64,23,1], digest: "1b9ca6f4201cf2d5d1301b8ff5462e9ba06aaed6ade13e9a610acece5d98c415"}
- id: conv/layers/c269to1-in3x3-k1x1-s3x3-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [1,269,3,3], formula: {seed: 330, low: -2, high: 2}}
    w: {shape: [1,269,1,1], formula: {seed: 331, low: -2, high: 2}, view: channels-last}
    bias: *b4
  out: *o8
  expect: {shape: [1,1,1,1], data: "-91"}
- id: conv/layers/n8-g40-c40to40-in2x4x4-k3x5x3-p1x1x1to0x0x0-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0], groups: 40}
  inputs:
    x: {shape: [8,40,2,4,4], formula: {seed: 143, low: -3, high: 3}}
    w: {shape: [40,1,3,5,3], formula: {seed: 144, low: -8192, high: 8192}, view: channels-last}
  out: *o10
  expect: {shape: [8,40,1,1,3], digest: ea3b20a60929919f8f2d955c2bb511f37005e284ff20116347d54729cede9d1b}
- id: conv/layers/n3-g2-c24to8-in8x24-k7x7-s7x7
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [7,7], groups: 2}
  inputs:
    x: {shape: [3,24,8,24], formula: {seed: 488, low: -1, high: 1}}
    w: {shape: [8,12,7,7], formula: {seed: 489, low: -1, high: 1}}
  expect: {shape: [3,8,1,3], digest: "8bae79425d154a3056cd41b99d9fa94183473f707c2506118e662a4e20140ce5"}
- id: conv/layers/n8-g2-c2to2-in4x160-k3x3-s2x1-p2x8-bias-x-offset-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [2,8,2,8], groups: 2}
  inputs:
    x: {shape: [8,2,4,160], formula: &f327 {seed: 207, low: -3, high: 3}, view: offset}
    w: {shape: [2,1,3,3], formula: {seed: 208, low: -536870912, high: 536870912}}
    bias: {shape: [2], formula: *f183}
  out: *o5
  expect: {shape: [8,2,3,174], digest: "01fa3adc3a3c22ee7cdf30ba6cf104c5d56d162a800aec966088e1872506cd19"}
- id: conv/layers/c42to13-in67x4-k3x3-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,42,67,4], formula: *f134, view: channels-last}
    w: {shape: [13,42,3,3], formula: *f135}
  expect: {shape: [1,13,65,2], digest: "91ba6cdb20fea039eb919c2a90d00401b31779a8f8cbfbee3cd408032fac951e"}
- id: conv/layers/n17-g48-c48to48-in3x3-k3x3-s3x4-p4x4to3x3-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,4], pads: [4,4,3,3], groups: 48}
  inputs:
    x: {shape: [17,48,3,3], formula: *f294}
    w: {shape: [48,1,3,3], formula: *f295, view: channels-last}
    bias: {shape: [48], formula: &f328 {seed: 160, low: -3, high: 3}}
  out: *o4
  expect: {shape: [17,48,3,2], digest: b79484faad2dc8346d29ad6d4797c2af2bcdf44c40b1b02a06f8480d0ee6b3b4}
- id: conv/layers/c20to1-in2x64-k6x6-s2x2-p3x1to8x8-bias-w-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,1,8,8]}
  inputs:
    x: {shape: [1,20,2,64], formula: *f292}
    w: {shape: [1,20,6,6], formula: *f293, view: channels-last}
    bias: *b8
  expect: {shape: [1,1,4,34], digest: a219d230bd4a872c96bdb65c5ec58feba1f2160a85e8347e3b41597b32cfeaeb}
- id: conv/layers/g16-c16to32-in15x39-k2x2-d2x2-p1x0to0x0-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,0,0,0], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,15,39], formula: {seed: 921, low: -3, high: 3}}
    w: {shape: [32,1,2,2], formula: *f106}
  expect: {shape: [1,32,14,37], digest: "250ae24c215741a83947c39cc4981d2a3fe35e6434456f70702938aeb19e16f1"}
- id: conv/layers/n2-c192to63-in80-k1-s2-p0to2-w-stepped-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2], pads: [0,2]}
  inputs:
    x: {shape: [2,192,80], formula: &f329 {seed: 839, low: -3, high: 3}, view: channels-last}
    w: {shape: [63,192,1], formula: {seed: 840, low: -8192, high: 8192}, view: stepped}
  out: *o13
  expect: {shape: [2,63,41], digest: dc5e39e575f71000da329b4f60c92750f9ed026e52f969df701fbe83ffe9123f}
- id: conv/layers/n8-c1to29-in35x35-k1x9-s3x3-p0x4-bias-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [8,1,35,35], formula: {seed: 912, low: -5, high: 5}}
    w: {shape: [29,1,1,9], formula: &f330 {seed: 913, low: -5, high: 5}}
    bias: {shape: [29], formula: {seed: 914, low: -30, high: 30}}
  out: *o10
  expect: {shape: [8,29,12,12], digest: "9f8ce2c7f3bdd196878074d46e52ac285d4202536fc0528c9fe7e687a3b0f0ab"}
- id: conv/layers/c1to64-in65x1-k7x7-p3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,1,65,1], formula: *f16, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f219, view: channels-last}
    bias: {shape: [64], formula: &f331 {seed: 944, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,64,65,1], digest: "440f5f9738ec6bce7d4044538a551d54f86395735c056103a9c17b63baf61e3c"}
- id: conv/layers/n16-c28to64-in30-k4-s4-p1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a76 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [16,28,30], formula: &f332 {seed: 281, low: -3, high: 3}}
    w: {shape: [64,28,4], formula: &f333 {seed: 282, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: *f121}
  expect: {shape: [16,64,8], digest: c7801e45072c1b7c195d69fdd0d81b4992e194378924feff1ed0ba381f5b4109}
- id: conv/layers/n8-g2-c2to2-in8x268-k5x5-s2x2-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [8,2,8,268], formula: *f55, view: channels-last}
    w: {shape: [2,1,5,5], formula: &f334 {seed: 972, low: -3, high: 3}, view: stepped}
    bias: {shape: [2], data: -18 -8}
  out: *o5
  expect: {shape: [8,2,2,132], digest: "5f736ae3a444de371df776220ec0d1c34201224b324530067cf8d2e7b77f9145"}
- id: conv/layers/n3-g2-c2to2-in1x639-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [3,2,1,639], formula: &f335 {seed: 711, low: -3, high: 3}, view: channels-last}
    w: {shape: [2,1,5,5], formula: &f336 {seed: 712, low: -536870912, high: 536870912}, view: channels-last}
  out: *o8
  expect: {shape: [3,2,1,320], digest: "56ffbcba9cd48e18aa1e6ca1c29d5e5840481d281403030573046f35aece408d"}
- id: conv/layers/n9-c1to137-in1x28-k5x5-s2x2-p2x2-bias-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [9,1,1,28], formula: {seed: 478, low: -8192, high: 8192}, view: offset}
    w: {shape: [137,1,5,5], formula: *f138}
    bias: {shape: [137], formula: &f337 {seed: 480, low: -3, high: 3}}
  out: *o4
  expect: {shape: [9,137,1,14], digest: "9ba9ad6043eb1a3013f686d474f99f45f82be432702da8b34b67015621b5dc2b"}
- id: conv/layers/c64to3-in16x16-k6x6-s4x2-d3x3-p7x7
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [7,7,7,7], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,16,16], formula: {seed: 694, low: -1, high: 1}}
    w: {shape: [3,64,6,6], formula: {seed: 695, low: -1, high: 1}}
  expect: {shape: [1,3,4,8], digest: "7cfdaa0b10a1c68f3188c8aec6864ff6de48495d99b6e04aad76837967cd6e5d"}
- id: conv/layers/n8-g2-c2to2-in2x69x9-k2x2x2-s2x2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a77 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,2,69,9], formula: &f338 {seed: 682, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [2,1,2,2,2], formula: &f339 {seed: 683, low: -3, high: 3}, view: channels-last}
  out: *o11
  expect: {shape: [8,2,1,34,4], digest: "76d9f4a3cef5ca90b4179bbfa6378b8a5ca2c6e6ecb2fc725cfba83d7f671f30"}
- id: conv/layers/n17-c20to32-in5x5-k5x5-s2x2-bias-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [17,20,5,5], formula: {seed: 608, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32,20,5,5], formula: {seed: 609, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 610, low: -30, high: 30}}
  expect: {shape: [17,32,1,1], digest: bc8f866374214b73dec7cbb3ef61731496b8204917ef916e67902953fc00e427}
- id: conv/layers/n3-g39-c39to156-in32-k1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {groups: 39}
  inputs:
    x: {shape: [3,39,32], formula: &f340 {seed: 263, low: -3, high: 3}}
    w: {shape: [156,1,1], formula: {seed: 264, low: -536870912, high: 536870912}}
  expect: {shape: [3,156,32], digest: "6cc936bda0334fdb9e267b4f8624b79c545d7fa0db10ccdc14bb31d1d21407b5"}
- id: conv/layers/g48-c48to3168-in1x61-k1x1-s1x4-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,61], formula: *f229}
    w: {shape: [3168,1,1,1], formula: *f230}
  out: *o12
  expect: {shape: [1,3168,1,16], digest: a64bc32f1645a8f065c33e072813b27822734472891a5fc2a2b6d57a3562c4ca}
- id: conv/layers/n16-g9-c9to9-in8x8-k3x3-s3x3-p1x1to0x0-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,1,0,0], groups: 9}
  inputs:
    x: {shape: [16,9,8,8], formula: {seed: 707, low: -5, high: 5}}
    w: {shape: [9,1,3,3], formula: {seed: 708, low: -5, high: 5}}
    bias: {shape: [9], data: 6 -28 -18 16 14 8 6 28 30}
  out: *o5
  expect: {shape: [16,9,3,3], digest: "3f11e90f220bf8c98cd19609c6805df589080bc4c1b541c02dfe8bbe4813ce7a"}
- id: conv/layers/c21to8-in1x64-k10x3-s4x2-p4x1to5x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [4,1,5,1]}
  inputs:
    x: {shape: [1,21,1,64], formula: {seed: 560, low: -1, high: 1}}
    w: {shape: [8,21,10,3], formula: {seed: 561, low: -1, high: 1}}
    bias: {shape: [8], data: -26 10 20 14 2 -28 -6 -4}
  out: *o4
  expect: {shape: [1,8,1,32], digest: "2bdd59b772650436a65b3982c55e8372f89bb154787a62ae04714fe21db2df98"}
- id: conv/layers/n16-c3to256-in1x4-k3x3-p1x1to1x0-bias-w-channel-slice-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [16,3,1,4], formula: *f219, view: offset}
    w: {shape: [256,3,3,3], formula: {seed: 944, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [256], formula: *f89}
  expect: {shape: [16,256,1,3], digest: ee409d766e2b8965a49518cc81aeb2771fe159e3d3d1accf90d0988bea0017f7}
- id: conv/layers/c144to1-in1x50-k1x9-p0x0to2x1-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [0,0,2,1]}
  inputs:
    x: {shape: [1,144,1,50], formula: *f192}
    w: {shape: [1,144,1,9], formula: *f193, view: padded-rows}
  out: *o5
  expect: {shape: [1,1,3,43], digest: "02a027caded661322e9d633e3d65f25bd6f4dda51bc9e6873a181d4cecbbcc0b"}
- id: conv/layers/g134-c134to134-in1x144-k3x3-p1x1-bias-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 134}
  inputs:
    x: {shape: [1,134,1,144], formula: &f341 {seed: 192, low: -5, high: 5}, view: transposed}
    w: {shape: [134,1,3,3], formula: &f342 {seed: 193, low: -5, high: 5}, view: padded-rows}
    bias: {shape: [134], formula: {seed: 194, low: -30, high: 30}}
  expect: {shape: [1,134,1,144], digest: d1b5ff8659261b76aa0c24622058724bdaf88c6aea4d1eae83d0acbdecb4c2b9}
- id: conv/layers/c1to69-in3x3x384-k3x3x3-s3x3x3-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,1,3,3,384], formula: {seed: 110, low: -3, high: 3}}
    w: {shape: [69,1,3,3,3], formula: {seed: 111, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,69,1,1,128], digest: "6fb76e1dfbc06d323ad4f7cdca552f96be19151bea795216eb3ce7f47e7a5a66"}
- id: conv/layers/g4-c1076to12-in1x56-k1x1-s2x2-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a78 {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,1076,1,56], formula: {seed: 699, low: -2, high: 2}}
    w: {shape: [12,269,1,1], formula: {seed: 700, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [12], data: 24 10 4 2 -22 18 18 6 -8 -28 -16 18}
  out: *o5
  expect: {shape: [1,12,1,28], digest: b942eae1d9b680d4784799f8d44c1fd407fd6251f364839e4e3343fe1e7f4cf1}
- id: conv/layers/n16-g4-c68to4-in1x4-k3x3-s3x2-d2x2-p2x2-w-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [2,2,2,2], dilations: [2,2], groups: 4}
  inputs:
    x: {shape: [16,68,1,4], formula: *f58}
    w: {shape: [4,17,3,3], formula: {seed: 334, low: -536870912, high: 536870912}, view: channel-slice}
  out: *o13
  expect: {shape: [16,4,1,2], digest: a21956d09f64e0177f5de9f14e13d730357c0ed3dbeec9ebe974a8e0cea84efe}
- id: conv/layers/n16-g12-c12to12-in64-k1-bias-w-transposed-x-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {groups: 12}
  inputs:
    x: {shape: [16,12,64], formula: *f161, view: channel-slice}
    w: {shape: [12,1,1], formula: *f303, view: transposed}
    bias: {shape: [12], formula: *f56}
  expect: {shape: [16,12,64], digest: "88d2bb1d04af3e48352375de3af18be27b13af1ca06912e8ecd912146b79ff72"}
- id: conv/layers/n9-c32to1-in2x3x3-k4x4x4-s2x2x2-d3x1x3-p4x1x4-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [4,1,4,4,1,4], dilations: [3,1,3]}
  inputs:
    x: {shape: [9,32,2,3,3], formula: {seed: 845, low: -1, high: 1}, view: transposed}
    w: {shape: [1,32,4,4,4], formula: {seed: 846, low: -1, high: 1}}
  out: *o4
  expect: {shape: [9,1,1,1,1], digest: "834a709ba2534ebe3ee1397fd4f7bd288b2acc1d20a08d6c862dcd99b6f04400"}
- id: conv/layers/c64to32-in2x128-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a27
  inputs:
    x: {shape: [1,64,2,128], formula: {seed: 647, low: -1, high: 1}}
    w: {shape: [32,64,3,3], formula: &f343 {seed: 648, low: -1, high: 1}}
    bias: {shape: [32], formula: *f265}
  expect: {shape: [1,32,1,64], digest: "0cf940089d5c68251fc8c0cb3ffd3e1307e847099ba59c53e569770e080cdbb2"}
- id: conv/layers/c109to12-in65x3-k4x4-s3x3-d2x2-p3x3-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,109,65,3], formula: {seed: 322, low: -1, high: 1}, view: stepped}
    w: {shape: [12,109,4,4], formula: {seed: 323, low: -1, high: 1}}
    bias: {shape: [12], data: -2 22 16 -30 6 4 8 -12 -8 -12 -18 20}
  expect: {shape: [1,12,22,1], digest: ae2308e99022f38e419beef396b09acc2c82e85a173e7dd3a617ce624a039fd3}
- id: conv/layers/c75to32-in24x24-k1x1-bias-w-offset-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [1,75,24,24], formula: *f130}
    w: {shape: [32,75,1,1], formula: {seed: 94, low: -8192, high: 8192}, view: offset}
    bias: {shape: [32], formula: &f344 {seed: 95, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,32,24,24], digest: "580addb4cd21919fc73ef5d929f782cfcaa6dc8902477f9fe265c7667300bbfd"}
- id: conv/layers/n3-c3to64-in8x48-k3x3-s3x3-bias-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [3,3,8,48], formula: {seed: 506, low: -3, high: 3}, view: offset}
    w: {shape: [64,3,3,3], formula: *f70}
    bias: {shape: [64], formula: {seed: 508, low: -30, high: 30}}
  expect: {shape: [3,64,2,16], digest: "342a81572cdd94f62218583e5a97c7fa541ca4bbbbff2c076b989d73f41ddfe0"}
- id: conv/layers/g3-c12to9-in70x27-k1x1-s4x1-p0x2to0x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,2,0,3], groups: 3}
  inputs:
    x: {shape: [1,12,70,27], formula: *f60, view: channels-last}
    w: {shape: [9,4,1,1], formula: {seed: 830, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [9], formula: {seed: 831, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,9,18,32], digest: a7501dfa26920a1f9a870a40c99b10add62f08b626de71a3198774f116e053ac}
- id: conv/layers/g2-c2to2-in73x136-k3x3-s4x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [1,2,73,136], formula: *f37}
    w: {shape: [2,1,3,3], formula: *f19, view: channels-last}
    bias: {shape: [2], formula: *f20}
  out: *o5
  expect: {shape: [1,2,18,134], digest: cc39b42be447cd5483bb0623bfdb56d9ee9ef83dcd8bf1ac266a114d65e5334e}
- id: conv/layers/g33-c33to33-in21x21-k2x2-d2x2-p1x0to4x4-bias-x-channel-slice-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,0,4,4], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,21,21], formula: {seed: 311, low: -5, high: 5}, view: channel-slice}
    w: {shape: [33,1,2,2], formula: {seed: 312, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 313, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,33,24,23], digest: "862e4a9b8fb72afd0f4eb46175aed3a7e12bbc230a6b958e2bb63f69e993b3cc"}
- id: conv/layers/n16-g9-c9to18-in10x10-k8x5-s2x2-p1x0to2x0
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,2,0], groups: 9}
  inputs:
    x: {shape: [16,9,10,10], formula: *f23}
    w: {shape: [18,1,8,5], formula: {seed: 881, low: -3, high: 3}}
  out: *o4
  expect: {shape: [16,18,3,3], digest: "434f53702e42234f0d5c67e83e160a43e8d0feb686a129a50fa9d0630e532b07"}
- id: conv/layers/n3-c3to44-in88x5-k1x7-s2x2-p0x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [3,3,88,5], formula: *f102, view: channels-last}
    w: {shape: [44,3,1,7], formula: {seed: 414, low: -3, high: 3}, view: channel-slice}
  out: *o5
  expect: {shape: [3,44,44,3], digest: "3ae4a1a56dd418657e4671c5e134077ed737223429f1980456578fa376d34de9"}
- id: conv/layers/g2-c160to2-in1x1x3-k5x5x5-s2x2x2-p2x5x2to2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,5,2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,160,1,1,3], formula: {seed: 626, low: -1, high: 1}, view: channels-last}
    w: {shape: [2,80,5,5,5], formula: {seed: 627, low: -1, high: 1}}
  out: *o5
  expect: {shape: [1,2,1,2,2], data: 0 0 32 -4 0 0 -8 6}
- id: conv/layers/g2-c96to32-in1x1x144-k1x1x1-s3x2x2-d3x3x3-p3x1x4to1x2x3-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,2,2], pads: [3,1,4,1,2,3], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,96,1,1,144], formula: {seed: 423, low: -3, high: 3}}
    w: {shape: [32,48,1,1,1], formula: {seed: 424, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1,32,2,2,76], digest: "114a7d83274be10327604ee62ec78adf151dd24db77969982a0472911d70b068"}
- id: conv/layers/n3-c29to272-in1x8-k1x5-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [3,29,1,8], formula: {seed: 992, low: -2, high: 2}, view: stepped}
    w: {shape: [272,29,1,5], formula: {seed: 993, low: -2, high: 2}}
  out: *o3
  expect: {shape: [3,272,1,4], digest: da4be55d823c3e737631eab667aa7979028928fef13b39543db6148c57cb8120}
- id: conv/layers/g2-c16to16-in84x8-k7x1-d3x3-bias-w-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,16,84,8], formula: {seed: 224, low: -3, high: 3}}
    w: {shape: [16,8,7,1], formula: {seed: 225, low: -3, high: 3}, view: stepped}
    bias: {shape: [16], formula: {seed: 226, low: -30, high: 30}}
  expect: {shape: [1,16,66,8], digest: a3074b15798c922fc1e530368658d10e5fe57fd6474ee712b19ff1efe8731a06}
- id: conv/layers/c1to268-in67x4-k3x3-bias-w-stepped-x-stepped
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [1,1,67,4], formula: {seed: 661, low: -5, high: 5}, view: stepped}
    w: {shape: [268,1,3,3], formula: {seed: 662, low: -5, high: 5}, view: stepped}
    bias: {shape: [268], formula: {seed: 663, low: -30, high: 30}}
  expect: {shape: [1,268,65,2], digest: "49281b9bf9859b46a406b7e9878500c641b657c9dad5fe84552caf14da0601f5"}
- id: conv/layers/n3-c1to128-in2x28-k1x1-bias-w-padded-rows
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [3,1,2,28], formula: {seed: 101, low: -9, high: 9}}
    w: {shape: [128,1,1,1], formula: {seed: 102, low: -9, high: 9}, view: padded-rows}
    bias: {shape: [128], formula: {seed: 103, low: -30, high: 30}}
  expect: {shape: [3,128,2,28], digest: "2aa11aac27318529d0ed8cbfc2af979fd8a8448b1cabe860ca43f22e17fb6267"}
- id: conv/layers/g48-c48to48-in1x64-k1x1-s2x2-w-transposed-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: {seed: 681, low: -9, high: 9}}
    w: {shape: [48,1,1,1], formula: {seed: 682, low: -9, high: 9}, view: transposed}
  out: *o11
  expect: {shape: [1,48,1,32], digest: f577a23f39cc94209c2a56124ac27d1af31f852cd37fd39ab97934891772f6ef}
- id: conv/layers/g129-c129to1032-in4x4-k4x4-s4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [1,129,4,4], formula: {seed: 267, low: -3, high: 3}, view: channels-last}
    w: {shape: [1032,1,4,4], formula: &f345 {seed: 268, low: -8192, high: 8192}}
  expect: {shape: [1,1032,1,1], digest: "48e889395304993cb1844e9b323ab8f3e4c8d7c25fd9836efea7563aecf6ef8f"}
- id: conv/layers/g8-c8to768-in45-k5-s2-bias-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a79 {strides: [2], groups: 8}
  inputs:
    x: {shape: [1,8,45], formula: {seed: 718, low: -5, high: 5}, view: offset}
    w: {shape: [768,1,5], formula: {seed: 719, low: -5, high: 5}}
    bias: {shape: [768], formula: {seed: 720, low: -30, high: 30}}
  expect: {shape: [1,768,21], digest: "8d0eac62b1b5af4c0c4c41c14a1289479b5b6de6c7f0dcca95d3494d9946386f"}
- id: conv/layers/g4-c12to256-in17x17-k5x5-d4x4-p0x1to2x2-w-stepped-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {pads: [0,1,2,2], dilations: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,17,17], formula: {seed: 1, low: -3, high: 3}, view: channels-last}
    w: {shape: [256,3,5,5], formula: {seed: 2, low: -3, high: 3}, view: stepped}
  out: *o3
  expect: {shape: [1,256,3,4], digest: e95ebd346ef68022ca2b17b7ccfb83e76cfc50b049a78067d368520571e0128b}
- id: conv/layers/n16-c4to3-in1x92-k7x3-s4x4-p3x1-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [3,1,3,1]}
  inputs:
    x: {shape: [16,4,1,92], formula: {seed: 885, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3,4,7,3], formula: *f236}
  out: *o10
  expect: {shape: [16,3,1,23], digest: "334b058030b43a49765f9d9a4e6cca961fbaa88866238daad8d6fd1120549c0b"}
- id: conv/layers/g131-c131to131-in32-k7-p9-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [9,9], groups: 131}
  inputs:
    x: {shape: [1,131,32], formula: {seed: 188, low: -5, high: 5}, view: channels-last}
    w: {shape: [131,1,7], formula: {seed: 189, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1,131,44], digest: "3785cecb248813c96062486c282a938dd7109db4e36d10a73cfb3ea70d78bcaa"}
- id: conv/layers/n3-c29to288-in1x5-k2x2-s2x2-p1x1to0x0-bias-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a80 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,29,1,5], formula: {seed: 296, low: -2, high: 2}}
    w: {shape: [288,29,2,2], formula: {seed: 297, low: -2, high: 2}, view: channels-last}
    bias: {shape: [288], formula: &f346 {seed: 298, low: -30, high: 30}}
  out: *o1
  expect: {shape: [3,288,1,3], digest: ce8bc28974b9335874db5e9cde09e9bebf457eef2326abccacab086211d9f6a3}
- id: conv/layers/c1to64-in3x45-k5x5-p2x2-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,1,3,45], formula: *f251}
    w: {shape: [64,1,5,5], formula: {seed: 456, low: -536870912, high: 536870912}}
  expect: {shape: [1,64,3,45], digest: "3233003515faf117bb0567b2510c688f45c34330a20b1a5c1c5c7983d9011f56"}
- id: conv/layers/n3-g10-c10to20-in134x5-k3x3-s3x1-d2x3-p2x3to1x2-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [2,3,1,2], dilations: [2,3], groups: 10}
  inputs:
    x: {shape: [3,10,134,5], formula: {seed: 509, low: -5, high: 5}}
    w: {shape: [20,1,3,3], formula: {seed: 510, low: -5, high: 5}, view: stepped}
  expect: {shape: [3,20,45,4], digest: "556a02064abcb04e391c6660f9e965454fb46da6eec6fb1394276eb02ff5be15"}
- id: conv/layers/c8to128-in4x64-k3x4-s2x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,8,4,64], formula: &f347 {seed: 703, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,8,3,4], formula: {seed: 704, low: -8192, high: 8192}}
    bias: {shape: [128], formula: {seed: 705, low: -3, high: 3}}
  expect: {shape: [1,128,1,31], digest: "3da839dd8930d4723a13a921bb02d478c83c3ebbb5e28babfa2bbc2759798639"}
- id: conv/layers/c1to3-in5x21x21-k3x11x11-s2x2x2-d3x2x2-p0x1x0to2x1x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,1,0,2,1,0], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,1,5,21,21], formula: &f348 {seed: 52, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3,1,3,11,11], formula: *f145}
    bias: {shape: [3], formula: {seed: 54, low: -3, high: 3}}
  out: *o5
  expect:
    shape: [1,3,1,2,1]
    data: |
      -6050682659 -4581074544 6568581426 -11101146783 2211687989 -5450367726
- id: conv/layers/g2-c640to42-in4x4-k1x1-bias-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,640,4,4], formula: {seed: 550, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [42,320,1,1], formula: {seed: 551, low: -3, high: 3}, view: transposed}
    bias: {shape: [42], formula: {seed: 552, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,42,4,4], digest: ad7a2ca5d5a863d2d571f30123150c3d44751e715e929d1938c538499aac7f73}
- id: conv/layers/n8-g16-c16to32-in8x3-k11x1-p2x4to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [2,4,2,2], groups: 16}
  inputs:
    x: {shape: [8,16,8,3], formula: *f63, view: channels-last}
    w: {shape: [32,1,11,1], formula: *f64, view: channels-last}
    bias: {shape: [32], formula: {seed: 682, low: -3, high: 3}}
  out: *o5
  expect: {shape: [8,32,2,9], digest: "6abf1258516ae16234e85f21ca75d08fb817ecd591630af0f8b52fea10677844"}
- id: conv/layers/g8-c24to1024-in1x3-k3x3-s2x2-d2x1-p8x1to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [8,1,0,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [1,24,1,3], formula: {seed: 176, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1024,3,3,3], formula: *f157, view: channels-last}
  out: *o5
  expect: {shape: [1,1024,3,2], digest: "8efc909b3d23cfb56c24e1e69ab888645e1594e4b5e485f0b6dfc805a0e3652a"}
- id: conv/layers/g2-c2to8-in65x25-k9x1-d1x3-p1x2-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,2,1,2], dilations: [1,3], groups: 2}
  inputs:
    x: {shape: [1,2,65,25], formula: {seed: 416, low: -5, high: 5}}
    w: {shape: [8,1,9,1], formula: {seed: 417, low: -5, high: 5}}
  out: *o10
  expect: {shape: [1,8,59,29], digest: "82248a4721082d248b56f908b049d1305ca4899655a3a6cc9bf0aeccddd351cb"}
- id: conv/layers/n8-g8-c8to8-in14x14-k4x4-d3x2-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [3,2], groups: 8}
  inputs:
    x: {shape: [8,8,14,14], formula: {seed: 39, low: -5, high: 5}}
    w: {shape: [8,1,4,4], formula: {seed: 40, low: -5, high: 5}, view: channels-last}
    bias: {shape: [8], data: 20 -30 -6 22 -10 -12 16 -28}
  out: *o12
  expect: {shape: [8,8,5,8], digest: "7b17decd0d913168edbf092342b715dca4828e8d2d82b3efcea107587d46da8e"}
- id: conv/layers/g2-c64to32-in257-k3-p0to1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [1,64,257], formula: *f228}
    w: {shape: [32,32,3], formula: {seed: 987, low: -3, high: 3}}
    bias: {shape: [32], formula: *f227}
  out: *o11
  expect: {shape: [1,32,256], digest: b2d12023c27fd8c1ad0651e953782e45008c91ee55acc843d73b19bb76f86346}
- id: conv/layers/n17-g16-c16to48-in3x3-k3x3-s3x3-p1x1-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a6
  inputs:
    x: {shape: [17,16,3,3], formula: {seed: 9, low: -5, high: 5}}
    w: {shape: [48,1,3,3], formula: {seed: 10, low: -5, high: 5}, view: stepped}
  expect: {shape: [17,48,1,1], digest: afb1c4e2fe80a4bb288f9f8ad94b3de65a5406c82e3acae5dcefb92beb9365e6}
- id: conv/layers/n8-c29to44-in1x52-k1x1-s4x4-w-offset-x-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [8,29,1,52], formula: {seed: 688, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [44,29,1,1], formula: {seed: 689, low: -3, high: 3}, view: offset}
  out: *o5
  expect: {shape: [8,44,1,13], digest: "350b1c7045f3fb9872b63ecd8266b3dca6e80f42e7a342d56aa444241f0d22ab"}
- id: conv/layers/n2-g48-c48to144-in1x8x32-k1x1x1-s4x4x4-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [4,4,4], groups: 48}
  inputs:
    x: {shape: [2,48,1,8,32], formula: {seed: 591, low: -9, high: 9}}
    w: {shape: [144,1,1,1,1], formula: {seed: 592, low: -9, high: 9}}
    bias: {shape: [144], formula: {seed: 593, low: -30, high: 30}}
  expect: {shape: [2,144,1,2,8], digest: bf93d723e3cce177aa29818d46f2485c456fa765a3dc0997cf8fd7dd6bf09e26}
- id: conv/layers/n17-c37to13-in3x1x1-k1x1x1-s4x4x4-p2x8x8to0x0x0-bias-w-channels-last-x-stepped-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,8,8,0,0,0]}
  inputs:
    x: {shape: [17,37,3,1,1], formula: &f349 {seed: 255, low: -3, high: 3}, view: stepped}
    w: {shape: [13,37,1,1,1], formula: {seed: 256, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [13], formula: &f350 {seed: 257, low: -3, high: 3}}
  out: *o2
  expect: {shape: [17,13,2,3,3], digest: f933fa6fa085de47f5a621861eccd880194137e4cad332512f85acdcc0fe218f}
- id: conv/layers/n16-g16-c16to16-in2x8-k5x5-s2x2-p2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [16,16,2,8], formula: &f351 {seed: 954, low: -3, high: 3}}
    w: {shape: [16,1,5,5], formula: &f352 {seed: 955, low: -3, high: 3}}
    bias: {shape: [16], formula: {seed: 956, low: -30, high: 30}}
  expect: {shape: [16,16,1,4], digest: "8e0908f3413630df3ecc1f18b445119884fdcc671fb3c90cfcf30c7e0cd7e791"}
- id: conv/layers/n3-c3to3-in1032-k3-s2-d3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [3,3,1032], formula: {seed: 565, low: -5, high: 5}, view: channels-last}
    w:
      shape: [3,3,3]
      data: |
        -5 -5 5 3 5 5 5 -3 -3 1 4 3 3 3 -2 3 2 4 4 2 -4 1 1 -5 -4 1 -4
      view: channels-last
    bias: {shape: [3], data: 16 -8 16}
  out: *o5
  expect: {shape: [3,3,513], digest: "95a98cfb4641637bc052367a5e1c8741f244e6d2325e472fe8ffd08afcfacd27"}
- id: conv/layers/n9-c48to45-in8x4-k4x4-s4x2-bias-w-padded-rows-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [9,48,8,4], formula: {seed: 769, low: -1, high: 1}, view: channels-last}
    w: {shape: [45,48,4,4], formula: {seed: 770, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [45], formula: {seed: 771, low: -30, high: 30}}
  expect: {shape: [9,45,2,1], digest: "791bc44602bb4992b39ff00c8fe17ff14b98fafbedf5adb49c66664ce3c23558"}
- id: conv/layers/g8-c8to8-in33x16-k7x7-p3x3
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,33,16], formula: *f183}
    w: {shape: [8,1,7,7], formula: &f353 {seed: 210, low: -3, high: 3}}
  expect: {shape: [1,8,33,16], digest: "7544256d296c141f58b8d41cb7ea23f0f7bf19814574ab857b5905a188c8c23c"}
- id: conv/layers/c1to79-in28x28-k3x3-p1x1-bias-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,1,28,28], formula: *f335, view: channels-last}
    w: {shape: [79,1,3,3], formula: *f336}
    bias: {shape: [79], formula: &f354 {seed: 713, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,79,28,28], digest: "3b30e62d9f989c6928c5468c4d5225e19b23174b525d44cab04f6dfd19da545b"}
- id: conv/layers/g2-c6to2-in56x56-k1x1-s2x2-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [1,6,56,56], formula: {seed: 298, low: -5, high: 5}, view: offset}
    w: {shape: [2,3,1,1], data: -5 -3 -4 5 4 3}
  out: *o5
  expect: {shape: [1,2,28,28], digest: a430c456b531537e1a232831c2ad333f575220e1df2714ddce6113883fb4fefe}
- id: conv/layers/n2-c3to32-in35x28-k7x2-s2x2-w-offset-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [2,3,35,28], formula: *f179, view: channels-last}
    w: {shape: [32,3,7,2], formula: *f322, view: offset}
  out: *o10
  expect: {shape: [2,32,15,14], digest: bdd69d5c1bf8f2933ef8b68040aa732a913f8302f0102f0b7bb38cb8ef797c81}
- id: conv/layers/n16-g2-c2to2-in8x77-k3x3-s2x2-d2x1-p2x1-bias-w-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,8,77], formula: {seed: 49, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: 5 -3 -4 -2 5 -1 -3 -2 4 -4 3 -1 2 4 4 -1 -4 -5, view: channels-last}
    bias: {shape: [2], data: 26 8}
  expect: {shape: [16,2,4,39], digest: "368010431bb10400e7b519513e16e6fcf059783f75d51f9396f3a114639a2466"}
- id: conv/layers/n8-g2-c2to42-in129x1-k1x1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [8,2,129,1], formula: {seed: 431, low: -9, high: 9}, view: padded-rows}
    w: {shape: [42,1,1,1], formula: {seed: 432, low: -9, high: 9}, view: channels-last}
    bias: {shape: [42], formula: {seed: 433, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,42,129,1], digest: "19c3c32ef0eee240a4a7dc74b89563c6851db31723358ca464b7ea4c3bee8fd8"}
- id: conv/layers/c64to1-in13x3-k7x7-s2x2-p3x3
  clauses: *c4
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [1,64,13,3], formula: &f355 {seed: 652, low: -1, high: 1}}
    w: {shape: [1,64,7,7], formula: {seed: 653, low: -1, high: 1}}
  expect: {shape: [1,1,7,2], digest: "31fbf979915e1b1f8dfd5ecd4b30494e8c7a934cb17c3932596394a7b2cd3e70"}
- id: conv/layers/n8-g2-c146to256-in1x1-k1x4-d2x2-p0x3-bias-w-transposed-y-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [0,3,0,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,146,1,1], formula: {seed: 219, low: -2, high: 2}}
    w: {shape: [256,73,1,4], formula: {seed: 220, low: -2, high: 2}, view: transposed}
    bias: {shape: [256], formula: *f86}
  out: *o12
  expect: {shape: [8,256,1,1], digest: c597e5009e02c055eb978242dfc231cd8358ffb0656baafc43f8540ec9c0a59c}
- id: conv/layers/g16-c16to16-in35x35-k3x3-s2x2-w-channel-slice-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,35,35], formula: {seed: 248, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16,1,3,3], formula: {seed: 249, low: -5, high: 5}, view: channel-slice}
  out: *o7
  expect: {shape: [1,16,17,17], digest: "0bbbcf29d1b6034c63010ce0dcb2759957f215d341ae79a9f5eb21428325e58a"}
- id: conv/layers/c16to3-in56x56-k1x1-bias-w-channels-last-x-transposed-y-transposed
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [1,16,56,56], formula: {seed: 42, low: -5, high: 5}, view: transposed}
    w: {shape: [3,16,1,1], formula: {seed: 43, low: -5, high: 5}, view: channels-last}
    bias: {shape: [3], data: 30 10 -10}
  out: *o1
  expect: {shape: [1,3,56,56], digest: c2717e313bf75704f20092fb7d028f133305fe358ea25064b5320165f67db761}
- id: conv/layers/n16-c1to32-in129x1-k1x1-bias-x-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,129,1], formula: {seed: 586, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,1,1,1], formula: {seed: 587, low: -3, high: 3}}
    bias: {shape: [32], formula: {seed: 588, low: -3, high: 3}}
  out: *o2
  expect: {shape: [16,32,129,1], digest: "419c398bb0b25fa09ba5f748d0ab8e5b4e08ced1305a724b777bc2997ea7970b"}
- id: conv/layers/n2-g2-c4to78-in1x88x24-k1x1x1-s2x2x2-bias-w-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a77
  inputs:
    x: {shape: [2,4,1,88,24], formula: {seed: 667, low: -3, high: 3}}
    w: {shape: [78,2,1,1,1], formula: {seed: 668, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [78], formula: *f169}
  expect: {shape: [2,78,1,44,12], digest: "97ad72c5a5008491961cda6d3592db497ef7e090ad7cc389256cb5d83fb24031"}
- id: conv/layers/n17-c143to32-in1x1-k3x3-p1x1-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [17,143,1,1], formula: {seed: 467, low: -1, high: 1}}
    w: {shape: [32,143,3,3], formula: {seed: 468, low: -1, high: 1}}
    bias:
      shape: [32]
      data: |
        26 18 -30 -12 -4 28 16 16 -30 -18 -14 -28 22 10 -26 12 -10 -30 -28 -6 10 -20 24 -6 12
        20 18 10 -12 4 30 14
  out: *o8
  expect: {shape: [17,32,1,1], digest: d1d4e23e9e7eff3a082c4bcf7234fc16bb0fa04b41c874dd6d95d164e64d40a1}
- id: conv/layers/n16-g2-c2to6-in1x8x8-k1x1x1-w-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [16,2,1,8,8], formula: {seed: 184, low: -8192, high: 8192}}
    w: {shape: [6,1,1,1,1], formula: *f120, view: channels-last}
  out: *o2
  expect: {shape: [16,6,1,8,8], digest: c414eb18b6142769f6b6f403a699d23b659b313db50cb4da63ab495eec263692}
- id: conv/layers/n16-c37to4-in45-k3-s2-d2-p2-bias-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [16,37,45], formula: {seed: 861, low: -2, high: 2}, view: channels-last}
    w: {shape: [4,37,3], formula: {seed: 862, low: -2, high: 2}}
    bias: {shape: [4], data: 8 26 4 10}
  out: *o1
  expect: {shape: [16,4,23], digest: f1b37d1f83e2cee72b95e025ed90fe0a3093fd31945fd5d654eac0f1d1a4dfd5}
- id: conv/layers/g16-c16to32-in16x16-k7x7-s3x3-d3x3-p0x0to3x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,3,3], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: &f356 {seed: 253, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,1,7,7], formula: {seed: 254, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [32], formula: *f349}
  out: *o4
  expect: {shape: [1,32,1,1], digest: "6e297f2c0325cd97665c966e18ec5e15c34525c8d93ee244a330b690c59ec728"}
- id: conv/layers/n8-c31to32-in8x1-k3x3-p1x1-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [8,31,8,1], formula: {seed: 336, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,31,3,3], formula: {seed: 337, low: -2, high: 2}}
  out: *o2
  expect: {shape: [8,32,8,1], digest: "030d9e3d75069e1375e96221107df49472331b85377f7f1a780e8e8141b8c9b8"}
- id: conv/layers/n3-c3to29-in40x40-k2x2-s3x3-d2x2-p1x0to1x1
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,40,40], formula: *f205}
    w: {shape: [29,3,2,2], formula: *f206}
  expect: {shape: [3,29,14,13], digest: d1a37914a2a569654492caa4ffbbe21f6b8ce777731a308ed601b22e34fbbad5}
- id: conv/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a81 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: *f91}
    w: {shape: [144,1,3,3], formula: *f92, view: channels-last}
    bias: {shape: [144], formula: *f93}
  expect: {shape: [16,144,1,1], digest: ae25886310981fd9986cf605fef67162d8d018cac5dde8f411e9f6af02606de7}
- id: conv/layers/n3-g2-c128to94-in67x1-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [3,128,67,1], formula: {seed: 548, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [94,64,1,1], formula: *f245, view: channels-last}
    bias: {shape: [94], formula: &f357 {seed: 550, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,94,23,1], digest: "4eb8753b0c23d4cd39be39ae4eb8f5c4ec2e1c4cb418fd95b6c3a99e4a7ec131"}
- id: conv/layers/n16-c3to263-in2x8-k1x6-s3x3-p0x5to0x0-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,5,0,0]}
  inputs:
    x: {shape: [16,3,2,8], formula: &f358 {seed: 437, low: -3, high: 3}}
    w: {shape: [263,3,1,6], formula: *f300}
  out: *o5
  expect: {shape: [16,263,1,3], digest: "447d093ca006ec6b3b84ce01db2325666c95efa348c16ea7acca37acb439c6e0"}
- id: conv/layers/g2-c538to128-in1x8x8-k1x1x1-s2x2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a77
  inputs:
    x: {shape: [1,538,1,8,8], formula: {seed: 362, low: -8192, high: 8192}}
    w: {shape: [128,269,1,1,1], formula: *f44, view: channels-last}
  out: *o8
  expect: {shape: [1,128,1,4,4], digest: "5fd78430f4ed5f89bb133f039db57bd8d8519d58d48249569e28480f21db9411"}
- id: conv/layers/n3-c3to4-in37x124-k1x1-s3x3-w-channels-last-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [3,3,37,124], formula: *f345, view: channels-last}
    w: {shape: [4,3,1,1], formula: &f359 {seed: 269, low: -3, high: 3}, view: channels-last}
  out: *o13
  expect: {shape: [3,4,13,42], digest: "5aa34bd410fd328b6619fbb9447944ebfbda73bdc9acf87507393d9ce3832eb0"}
- id: conv/layers/n3-g144-c144to144-in8x8-k3x3-s2x2-p1x1-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [3,144,8,8], formula: {seed: 616, low: -5, high: 5}}
    w: {shape: [144,1,3,3], formula: {seed: 617, low: -5, high: 5}}
    bias: {shape: [144], formula: {seed: 618, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,144,4,4], digest: "83b6cbe50202d0a2d665ff8760edd0aac28c57c4e652939417ad270553a3af30"}
- id: conv/layers/c1to16-in1x67x71-k3x3x3-s2x3x2-d2x2x2-p2x2x2-bias-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,3,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,67,71], formula: &f360 {seed: 576, low: -8192, high: 8192}}
    w: {shape: [16,1,3,3,3], formula: *f312}
    bias: {shape: [16], formula: &f361 {seed: 578, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,16,1,23,36], digest: "9f60356a16439077f7cfb4860543495a2edc645137d5c8b5c7c69fe3f7233bfa"}
- id: conv/layers/c3to32-in71x29-k1x9-s2x2-p0x4-bias-x-offset-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,3,71,29], formula: &f362 {seed: 392, low: -8192, high: 8192}, view: offset}
    w: {shape: [32,3,1,9], formula: &f363 {seed: 393, low: -3, high: 3}}
    bias: {shape: [32], formula: &f364 {seed: 394, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,32,36,15], digest: c3a1d9d03f89b00c456e97f68117a8fafc3a23be6d42f268afa2629c27a862e0}
- id: conv/layers/c8to192-in1x64-k3x3-s2x2-p1x1-bias-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,8,1,64], formula: {seed: 366, low: -3, high: 3}, view: stepped}
    w: {shape: [192,8,3,3], formula: *f204}
    bias: {shape: [192], formula: {seed: 368, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,192,1,32], digest: "598676c008adaee91bb3917ed105d4ac5762d41aa1358b439671153214c2aa8d"}
- id: conv/layers/n8-c8to1-in1x33x29-k1x1x1-bias-w-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [8,8,1,33,29], formula: *f197}
    w: {shape: [1,8,1,1,1], formula: {seed: 316, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [1], formula: &f365 {seed: 317, low: -3, high: 3}}
  expect: {shape: [8,1,1,33,29], digest: a10981d93b6dcc5ec53fa9445716270b4b6363928ca8690d1fc09c4d363ac279}
- id: conv/layers/n8-g2-c538to16-in4-k7-s2-d2-p6
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [6,6], dilations: [2], groups: 2}
  inputs:
    x: {shape: [8,538,4], formula: *f278}
    w: {shape: [16,269,7], formula: {seed: 889, low: -1, high: 1}}
  expect: {shape: [8,16,2], digest: "1a4a5e79703cf2b5a845560c6a816eba9370e8293802b4c5a7e56264311e9773"}
- id: conv/layers/n9-g144-c144to144-in2-k2-s2-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 144}
  inputs:
    x: {shape: [9,144,2], formula: {seed: 384, low: -9, high: 9}, view: channels-last}
    w: {shape: [144,1,2], formula: {seed: 385, low: -9, high: 9}, view: stepped}
    bias: {shape: [144], formula: {seed: 386, low: -30, high: 30}}
  out: *o5
  expect: {shape: [9,144,1], digest: "1fe46416518d2726573904bb2c7989572996693542cad55a20d55a6c4f76c0d6"}
- id: conv/layers/g131-c131to131-in4x4-k3x1-s3x1-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,1], groups: 131}
  inputs:
    x: {shape: [1,131,4,4], formula: *f309}
    w: {shape: [131,1,3,1], formula: *f360, view: offset}
    bias: {shape: [131], formula: *f312}
  expect: {shape: [1,131,1,4], digest: c6f3b5864322fb4bdedc623663212de0c3dd123536e4a89d2d1fbf2a2f7e8c41}
- id: conv/layers/g129-c129to129-in8x21-k7x7-s4x4-p0x0to1x0-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,0,1,0], groups: 129}
  inputs:
    x: {shape: [1,129,8,21], formula: *f268}
    w: {shape: [129,1,7,7], formula: {seed: 868, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [1,129,1,4], digest: be1a7d4e714d689a42fc3aeaef8542e95bfb44c6cdca923751f412d6716922e9}
- id: conv/layers/n8-c1to16-in33x64-k3x3-s2x2-p1x1-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [8,1,33,64], formula: &f366 {seed: 723, low: -5, high: 5}}
    w: {shape: [16,1,3,3], formula: *f73}
    bias: {shape: [16], formula: &f367 {seed: 725, low: -30, high: 30}}
  expect: {shape: [8,16,17,32], digest: "9d37a0d98a0de1b73460ee0fb9e895aaf740051bb0811ff65654c376c53b5f15"}
- id: conv/layers/n8-g3-c9to783-in8x3-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [8,9,8,3], formula: *f238, view: channels-last}
    w: {shape: [783,3,3,3], formula: *f148, view: channels-last}
  out: *o5
  expect: {shape: [8,783,2,1], digest: "2fc7dce09e8f618e27687ede3c2d0e9a5a414b757c8a41543bb938b3c27f25cb"}
- id: conv/layers/c64to45-in1-k3-p2-bias-w-offset-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a82 {pads: [2,2]}
  inputs:
    x: {shape: [1,64,1], formula: {seed: 901, low: -3, high: 3}}
    w: {shape: [45,64,3], formula: {seed: 902, low: -8192, high: 8192}, view: offset}
    bias: {shape: [45], formula: *f313}
  out: *o5
  expect: {shape: [1,45,3], digest: fdb745b2234a912b2fec31ad50f114087629c6df05362f7959420a0067ab98c0}
- id: conv/layers/c264to3-in140-k3-d2-p4-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,264,140], formula: {seed: 185, low: -1, high: 1}}
    w: {shape: [3,264,3], formula: {seed: 186, low: -1, high: 1}}
  out: *o6
  expect: {shape: [1,3,144], digest: "6e79c285791a04a37b1031a57e9e7b3f089871a04ee4da12683f7bd8d73a8936"}
- id: conv/layers/n17-g9-c9to9-in4x7-k3x5-s2x1-d2x1-p0x0to1x0-bias-w-channel-slice-x-padded-rows-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,1,0], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [17,9,4,7], formula: *f287, view: padded-rows}
    w: {shape: [9,1,3,5], formula: *f138, view: channel-slice}
    bias: {shape: [9], formula: *f337}
  expect: {shape: [17,9,1,3], digest: dcd4b8d156d7407c3841614a38a67c2b342e7235f778cd252ca976a5fac523b6}
- id: conv/layers/n3-c192to1-in1x13-k1x1-s4x4-bias-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,192,1,13], formula: {seed: 504, low: -2, high: 2}}
    w: {shape: [1,192,1,1], formula: {seed: 505, low: -2, high: 2}, view: channels-last}
    bias: *b10
  out: *o11
  expect: {shape: [3,1,1,4], digest: "1ebff1d3d686202335750910f21b1b5872223a9cba04da8ce4a752a0aee48425"}
- id: conv/layers/n17-g16-c16to16-in5x15-k5x5-s2x4-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 16}
  inputs:
    x: {shape: [17,16,5,15], formula: {seed: 772, low: -8192, high: 8192}}
    w: {shape: [16,1,5,5], formula: *f83, view: channels-last}
    bias: {shape: [16], formula: {seed: 774, low: -3, high: 3}}
  expect: {shape: [17,16,1,3], digest: "123aeae9368b8260539e74ac66f4d0a904e0ef970dc731d551692268e461c844"}
- id: conv/layers/c128to1-in16x16-k3x4-s3x3-d2x2-w-offset-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a83 {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,128,16,16], formula: {seed: 680, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,128,3,4], formula: {seed: 681, low: -1, high: 1}, view: offset}
  expect: {shape: [1,1,4,4], digest: "0a71b484f680b72b498fb3e6757a83b030893f1628f6d02096a34f72f2891b18"}
- id: conv/layers/c23to31-in4x96-k4x4-s2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,23,4,96], formula: {seed: 523, low: -1, high: 1}}
    w: {shape: [31,23,4,4], formula: {seed: 524, low: -1, high: 1}}
  out: *o5
  expect: {shape: [1,31,1,47], digest: "30bef62362bd24d0943681be9976573e1b3c397d7122657470995fadf032a7aa"}
- id: conv/layers/c64to16-in2x24x1-k1x1x3-s2x2x2-p1x3x4to2x2x2-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,3,4,2,2,2]}
  inputs:
    x: {shape: [1,64,2,24,1], formula: *f44, view: channel-slice}
    w: {shape: [16,64,1,1,3], formula: *f45}
    bias: {shape: [16], formula: *f46}
  expect: {shape: [1,16,3,15,3], digest: da9b0b6a982f5a7756482caf10f4cb30059b6d11e43d8589a2e5c238ff6fe5d1}
- id: conv/layers/n3-c133to3-in2x44-k2x2-s3x3-d2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,133,2,44], formula: *f283, view: channels-last}
    w: {shape: [3,133,2,2], formula: {seed: 358, low: -1, high: 1}}
    bias: {shape: [3], data: 28 -18 -8}
  out: *o5
  expect: {shape: [3,3,1,15], digest: "5538f56224d84487f01032678e98ba687cf0a601a192abbe1cedbd7a2a0f0177"}
- id: conv/layers/g2-c64to86-in31-k6-d6-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: &a84 {dilations: [6], groups: 2}
  inputs:
    x: {shape: [1,64,31], formula: &f368 {seed: 955, low: -2, high: 2}, view: padded-rows}
    w: {shape: [86,32,6], formula: &f369 {seed: 956, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1,86,1], digest: "10a49f5eabb217f3a548eb98a540a9619805f8dc48e7df58130d7ca02804aa4a"}
- id: conv/layers/g16-c16to16-in13x40-k7x7-s2x2-p3x3-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,13,40], formula: &f370 {seed: 50, low: -8192, high: 8192}}
    w: {shape: [16,1,7,7], formula: *f234, view: channels-last}
  out: *o5
  expect: {shape: [1,16,7,20], digest: fabcdafa91b9ff8d394852939d82bb92be412f170dbebb3ca49b3aed1ab65092}
- id: conv/layers/n3-g2-c32to60-in8x8-k1x8-x-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [3,32,8,8], formula: {seed: 614, low: -2, high: 2}, view: stepped}
    w: {shape: [60,16,1,8], formula: &f371 {seed: 615, low: -2, high: 2}}
  out: *o4
  expect: {shape: [3,60,8,1], digest: d282cafc885cb5eaa7dd7223a32d7ef7703a6fe604416b47bf8f2fa5e8a7ec0d}
- id: conv/layers/g2-c26to2-in32x32-k2x2-s2x1-d2x3-p1x1-bias-w-padded-rows-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,1,1], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,26,32,32], formula: &f372 {seed: 664, low: -3, high: 3}}
    w: {shape: [2,13,2,2], formula: *f182, view: padded-rows}
    bias: {shape: [2], data: 4 2}
  out: *o10
  expect: {shape: [1,2,16,31], digest: "51a042ac9ad5c60491118a443aaa79686d8818705088e5935ff964d03127b329"}
- id: conv/layers/g3-c9to576-in14x2-k1x4-s2x1-p0x1-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,1,0,1], groups: 3}
  inputs:
    x: {shape: [1,9,14,2], formula: {seed: 796, low: -5, high: 5}, view: padded-rows}
    w: {shape: [576,3,1,4], formula: {seed: 797, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1,576,7,1], digest: acfd0f1137b6999cd1b8a54f664b02c35463501b1db0537a308f97b3bd5d918e}
- id: conv/layers/n16-c3to265-in3x3-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [16,3,3,3], formula: {seed: 912, low: -8192, high: 8192}}
    w: {shape: [265,3,3,3], formula: &f373 {seed: 913, low: -3, high: 3}, view: channels-last}
    bias: {shape: [265], formula: {seed: 914, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,265,1,1], digest: "106782fbbf70f759986f83cedca5de2a06ae68dc7835ea8980f8289a69adb935"}
- id: conv/layers/n16-g16-c16to16-in2x46-k2x2-s2x2-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,16,2,46], formula: *f289, view: channels-last}
    w: {shape: [16,1,2,2], formula: {seed: 814, low: -8192, high: 8192}}
  expect: {shape: [16,16,1,23], digest: e31cf60ac33dc23ac1eaf25d4e66074d777b2e8d9f13f1b713a0e334b52f7e1f}
- id: conv/layers/c32to4-in44x13-k5x5-s2x2-p2x2-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x: {shape: [1,32,44,13], formula: {seed: 82, low: -1, high: 1}}
    w: {shape: [4,32,5,5], formula: {seed: 83, low: -1, high: 1}}
    bias: {shape: [4], data: 22 -18 -22 26}
  out: *o5
  expect: {shape: [1,4,22,7], digest: acd6910f1708ab959b3a2ea173c37e26c4ee602b6d4a9b996318ce58ae50f531}
- id: conv/layers/n3-c1to1-in70x70-k1x1-s3x1-p2x5-bias-w-offset-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,5,2,5]}
  inputs:
    x: {shape: [3,1,70,70], formula: {seed: 180, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1,1,1,1], formula: {seed: 181, low: -3, high: 3}, view: offset}
    bias: {shape: [1], formula: {seed: 182, low: -3, high: 3}}
  out: *o4
  expect: {shape: [3,1,25,80], digest: a4ca5caa802177ffd40a63331a2c87edea32aaf811e69acec971096b8eaaa634}
- id: conv/layers/c1to1-in6x65x45-k2x2x2-s3x3x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,1,6,65,45], formula: &f374 {seed: 914, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,1,2,2,2], data: 2 -5 4 -2 5 5 -2 1, view: transposed}
  out: *o5
  expect: {shape: [1,1,2,22,15], digest: fc30da5a702b1d2920be33efd1e0bff5296c1039ff5ce493d39f180a76d13dcc}
- id: conv/layers/n16-g9-c9to27-in8x7-k3x3-d2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [16,9,8,7], formula: {seed: 883, low: -5, high: 5}, view: channels-last}
    w: {shape: [27,1,3,3], formula: {seed: 884, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16,27,4,3], digest: cb3b135b6638c2e95a8653cb10c0ec792d14f613f526950abc79c06e4899e249}
- id: conv/layers/n3-g2-c6to8-in65x8-k3x3-d3x2-p3x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [3,6,65,8], formula: &f375 {seed: 540, low: -8192, high: 8192}}
    w: {shape: [8,3,3,3], formula: *f199, view: channels-last}
  out: *o8
  expect: {shape: [3,8,65,8], digest: "9701e352933af83ed045917823bf0f8476772a461478af0291569cb749a4a4a7"}
- id: conv/layers/c32to1-in7x7x7-k3x7x7-s2x2x2-d3x1x1-bias-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2,2], dilations: [3,1,1]}
  inputs:
    x: {shape: [1,32,7,7,7], formula: {seed: 910, low: -1, high: 1}}
    w: {shape: [1,32,3,7,7], formula: {seed: 911, low: -1, high: 1}, view: stepped}
    bias: {shape: [1], data: "22"}
  out: *o5
  expect: {shape: [1,1,1,1,1], data: "-8"}
- id: conv/layers/g48-c48to192-in21-k7-s7-p3-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [7], pads: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,21], formula: {seed: 593, low: -5, high: 5}, view: channels-last}
    w: {shape: [192,1,7], formula: {seed: 594, low: -5, high: 5}}
  out: *o5
  expect: {shape: [1,192,3], digest: "15f14d6f6aba608590882aa1276f12e50fadbb57d301f9b57d419ac7c51c2cbb"}
- id: conv/layers/g2-c2to146-in66x3-k3x3-p0x1to0x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,2], groups: 2}
  inputs:
    x: {shape: [1,2,66,3], formula: *f155, view: channels-last}
    w: {shape: [146,1,3,3], formula: *f188, view: channels-last}
    bias: {shape: [146], formula: {seed: 390, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,146,64,4], digest: afc5e812c32a126fbfe6554d11cb7972fd4b530745cefcbf7e3a46e35e7a5df9}
- id: conv/layers/n3-g144-c144to144-in1x61-k3x3-s3x3-p1x1-bias-w-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [3,144,1,61], formula: {seed: 813, low: -5, high: 5}}
    w: {shape: [144,1,3,3], formula: *f140, view: channel-slice}
    bias: {shape: [144], formula: {seed: 815, low: -30, high: 30}}
  expect: {shape: [3,144,1,21], digest: "41603496ff174d79c695ae408c5ebd883d3b249c4ae04946fb075300e9d061c1"}
- id: conv/layers/n8-g2-c2to2-in46x46-k1x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [8,2,46,46], formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: 4 -6}
  expect: {shape: [8,2,46,46], digest: "7e607ca6d553b6681619a1ca7f9b27dcb05d11c3e841e16a044d588db4ddb148"}
- id: conv/layers/n3-g8-c8to64-in3x3x63-k3x3x3-s3x3x3-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,3,63], formula: *f372}
    w: {shape: [64,1,3,3,3], formula: *f182, view: channels-last}
  out: *o11
  expect: {shape: [3,64,1,1,21], digest: "8b318b9f6ea139325c927d6f813040ddada5df6c3418d050c2289ef94e6ef0cc"}
- id: conv/layers/n8-c64to32-in1x39-k1x1-s2x1-p0x0to1x1-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,0,1,1]}
  inputs:
    x: {shape: [8,64,1,39], formula: &f376 {seed: 953, low: -3, high: 3}, view: offset}
    w: {shape: [32,64,1,1], formula: *f351, view: channels-last}
    bias: {shape: [32], formula: *f212}
  out: *o5
  expect: {shape: [8,32,1,40], digest: df85cc490ed6ed7864f91ba0bdad2abd7e1323eb058c1837216c16202678403c}
- id: conv/layers/c3to47-in72x28-k7x7-s7x7-w-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [1,3,72,28], formula: {seed: 534, low: -2, high: 2}}
    w: {shape: [47,3,7,7], formula: {seed: 535, low: -2, high: 2}, view: channel-slice}
  out: *o7
  expect: {shape: [1,47,10,4], digest: "62326daddf4f5ae1179b45cab64f77d1187c51577c1ee96ae89f199f2865d4d4"}
- id: conv/layers/g16-c16to48-in2x20x20-k1x1x1-s1x1x4-bias-w-channels-last-x-padded-rows-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [1,1,4], groups: 16}
  inputs:
    x: {shape: [1,16,2,20,20], formula: {seed: 585, low: -9, high: 9}, view: padded-rows}
    w: {shape: [48,1,1,1,1], formula: {seed: 586, low: -9, high: 9}, view: channels-last}
    bias: {shape: [48], formula: {seed: 587, low: -30, high: 30}}
  out: *o13
  expect: {shape: [1,48,2,20,5], digest: "4d5878eba1a7eb5e6d979fb188d058b958560078996c53910e7fb4c0b101c3e2"}
- id: conv/layers/n17-c1to256-in22x22-k9x9-s4x1-d3x3-p1x1to2x2-w-stepped-x-stepped-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [1,1,2,2], dilations: [3,3]}
  inputs:
    x: {shape: [17,1,22,22], formula: {seed: 24, low: -3, high: 3}, view: stepped}
    w: {shape: [256,1,9,9], formula: {seed: 25, low: -3, high: 3}, view: stepped}
  out: *o2
  expect: {shape: [17,256,1,1], digest: f9db1bd6709f6da1d34fa3c3922923f03953347c57a733042ce0c33a126600be}
- id: conv/layers/c3to192-in16x16-k3x3-p1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,3,16,16], formula: {seed: 514, low: -3, high: 3}}
    w: {shape: [192,3,3,3], formula: *f163, view: channels-last}
  expect: {shape: [1,192,16,16], digest: "8c57ed83437ca6e335abad3741fef748d5bd796c8641948ccfd71eb2c28bf140"}
- id: conv/layers/n9-c288to1-in2-k5-s2-p2-bias-w-channels-last-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [9,288,2], formula: {seed: 80, low: -1, high: 1}, view: stepped}
    w: {shape: [1,288,5], formula: {seed: 81, low: -1, high: 1}, view: channels-last}
    bias: {shape: [1], data: "30"}
  out: *o3
  expect: {shape: [9,1,1], digest: "8e5191ae8647b398516fa49edf0669f80cfbf49e3c2a5918ee3f8a317625ccec"}
- id: conv/layers/g16-c16to16-in37x63-k4x4-s2x2-p0x2to0x0-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,37,63], formula: {seed: 759, low: -5, high: 5}}
    w: {shape: [16,1,4,4], formula: {seed: 760, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 761, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,16,17,31], digest: f35e59c9a6864a8580c938cbdb1c4a4d3c6e977c0ab832b73ad62ac30a1e3152}
- id: conv/layers/n3-g2-c88to58-in1x11x8-k1x1x4-s4x4x4-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,88,1,11,8], formula: {seed: 997, low: -2, high: 2}, view: channels-last}
    w: {shape: [58,44,1,1,4], formula: {seed: 998, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [3,58,1,3,1], digest: edc4a536b9b1ed3f6424ac94dfff3f4212cb69d04e61c933884779d932948aa1}
- id: conv/layers/n8-c1to32-in5x3x27-k4x1x4-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [8,1,5,3,27], formula: {seed: 199, low: -5, high: 5}, view: channels-last}
    w: {shape: [32,1,4,1,4], formula: {seed: 200, low: -5, high: 5}}
  out: *o12
  expect: {shape: [8,32,2,3,24], digest: "18019a98cdd291fb8f37be04dd99dae9aa5d73c48aa948442ebe8164a58300d9"}
- id: conv/layers/g129-c129to129-in2x8-k1x1-s2x2-w-transposed-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,129,2,8], formula: {seed: 692, low: -536870912, high: 536870912}}
    w: {shape: [129,1,1,1], formula: {seed: 693, low: -3, high: 3}, view: transposed}
  out: *o11
  expect: {shape: [1,129,1,4], digest: "87965b4bf7ca9696e60448337128d1777b33df1228debe1d4984305fe86bac14"}
- id: conv/layers/c1to1-in65x133-k1x1-s2x2-w-offset-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,1,65,133], formula: {seed: 26, low: -536870912, high: 536870912}}
    w: {shape: [1,1,1,1], formula: {seed: 27, low: -3, high: 3}, view: offset}
  expect: {shape: [1,1,33,67], digest: ec0031b4b5101732f0ce3f67e2c0ba770f2c678f8f69bb64c82be30f948cd2a1}
- id: conv/layers/g2-c2to6-in10x31x31-k1x5x1-s2x2x2-d4x4x4-p1x5x5-w-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,5,5,1,5,5], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,10,31,31], formula: {seed: 973, low: -5, high: 5}}
    w:
      shape: [6,1,1,5,1]
      data: |
        5 2 -5 -5 -4 -1 -1 2 -3 -2 -4 2 2 -4 2 -3 5 1 5 -3 4 -3 2 -5 -2 3 -1 -5 1 5
      view: transposed
  expect: {shape: [1,6,6,13,21], digest: eabd11bfedec997ea37fe4fff52e11bf9301bd23a279cc52078c1cdd2f90adff}
- id: conv/layers/g33-c33to132-in65x3-k5x5-s3x3-d2x1-p2x3to1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,3,1,1], dilations: [2,1], groups: 33}
  inputs:
    x: {shape: [1,33,65,3], formula: *f187, view: channels-last}
    w: {shape: [132,1,5,5], formula: {seed: 687, low: -3, high: 3}, view: channels-last}
    bias: {shape: [132], formula: {seed: 688, low: -30, high: 30}}
  expect: {shape: [1,132,20,1], digest: abd25215542c822e7b2a15c461f3b98e86463a491116f6088409ad7436baa288}
- id: conv/layers/c32to45-in68x32-k1x1-s2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,32,68,32], formula: {seed: 604, low: -3, high: 3}, view: channels-last}
    w: {shape: [45,32,1,1], formula: &f377 {seed: 605, low: -3, high: 3}, view: channels-last}
    bias: {shape: [45], formula: &f378 {seed: 606, low: -30, high: 30}}
  expect: {shape: [1,45,34,16], digest: c3bbeb2bdd474bcfbb31e164e7e13e7894cdf1d1c9bb5aee6929678acb9c45af}
- id: conv/layers/c129to4-in13x13-k1x1-s3x3-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,129,13,13], formula: {seed: 84, low: -2, high: 2}, view: channels-last}
    w: {shape: [4,129,1,1], formula: {seed: 85, low: -2, high: 2}}
  out: *o11
  expect: {shape: [1,4,5,5], digest: "12d855d0938ddb6b7d852b03f5ed44f33898241471d4bee6695295d28d35f936"}
- id: conv/layers/g48-c48to48-in8x8-k3x3-s3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f98, view: channels-last}
    w: {shape: [48,1,3,3], formula: {seed: 740, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [48], formula: *f216}
  out: *o5
  expect: {shape: [1,48,3,3], digest: "153ee1a7330b8cf5ee39e06aef08a7a4e879b1ab1fe8fbc4ecd4a08d4c3f4468"}
- id: conv/layers/n3-g2-c128to128-in28-k1-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [3,128,28], formula: {seed: 554, low: -536870912, high: 536870912}}
    w: {shape: [128,64,1], formula: *f91}
    bias: {shape: [128], formula: {seed: 556, low: -3, high: 3}}
  out: *o5
  expect: {shape: [3,128,28], digest: "37db730a9073e68aa5823ca81833fe6734e33644e4fd3a5ac74e723cc35ebd4b"}
- id: conv/layers/c1to72-in65x125-k1x1-s4x4-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,125], formula: {seed: 659, low: -9, high: 9}, view: channels-last}
    w: {shape: [72,1,1,1], formula: {seed: 660, low: -9, high: 9}}
  out: *o4
  expect: {shape: [1,72,17,32], digest: "34f867fa15831600ff6e716e890ec6abcaa2e10b1f078223b68ebc725bc3b782"}
- id: conv/layers/n3-c3to96-in64-k3-d2-p0to1-w-channels-last-x-transposed-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a85 {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [3,3,64], formula: {seed: 204, low: -5, high: 5}, view: transposed}
    w: {shape: [96,3,3], formula: {seed: 205, low: -5, high: 5}, view: channels-last}
  out: *o3
  expect: {shape: [3,96,61], digest: "56e4b19334fdaf6e3750f46d3e82e844c3c979945e9654de506f50a69e970754"}
- id: conv/layers/n16-c64to3-in2x2-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,64,2,2], formula: {seed: 772, low: -2, high: 2}, view: channels-last}
    w: {shape: [3,64,2,2], formula: *f67, view: channels-last}
  out: *o8
  expect: {shape: [16,3,1,1], digest: "104802e55ca455fcd769ae57c185670fa90de9b2af4416642e0488ae847c4e95"}
- id: conv/layers/n17-g2-c2to2-in66x8-k2x2-s2x2-bias-w-transposed-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [17,2,66,8], formula: {seed: 942, low: -5, high: 5}}
    w: {shape: [2,1,2,2], data: -1 1 -5 -2 -1 2 -5 2, view: transposed}
    bias: {shape: [2], data: -10 24}
  out: *o6
  expect: {shape: [17,2,33,4], digest: "92a76bcb2cfc291593515e8ac729861293ef325c19b6ff0238d1d09c7c65df1b"}
- id: conv/layers/n16-g2-c2to2-in12x8-k5x5-w-transposed-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [16,2,12,8], formula: &f379 {seed: 853, low: -3, high: 3}}
    w: {shape: [2,1,5,5], formula: {seed: 854, low: -3, high: 3}, view: transposed}
  out: *o11
  expect: {shape: [16,2,8,4], digest: "13a14d2bb416b60e157c800f30d8886ac68b9787f3f6a272cdce43e94cfe20f8"}
- id: conv/layers/n3-g2-c2to6-in4x320-k1x1-s3x3-d4x4-p4x6to5x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,6,5,6], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [3,2,4,320], formula: *f80, view: channels-last}
    w: {shape: [6,1,1,1], formula: {seed: 446, low: -8192, high: 8192}, view: channels-last}
  out: *o5
  expect: {shape: [3,6,5,111], digest: b783f16353db7884d7c3a78284535b9898529b5c848ab38c68c999024177d688}
- id: conv/layers/g9-c9to9-in11x44-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [1,9,11,44], formula: &f380 {seed: 963, low: -3, high: 3}}
    w: {shape: [9,1,5,5], formula: {seed: 964, low: -3, high: 3}, view: channels-last}
    bias: {shape: [9], data: 12 6 -6 -10 -14 8 8 8 -14}
  expect: {shape: [1,9,6,22], digest: "703aa759a23e11b5a902f8c4ce82fd8a5daa5e7a40d07143f800928287309f89"}
- id: conv/layers/c15to70-in3x80-k3x3-bias
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,15,3,80], formula: *f47}
    w: {shape: [70,15,3,3], formula: *f48}
    bias: {shape: [70], formula: *f378}
  expect: {shape: [1,70,1,78], digest: "6c7714524a4c267f5b570df174048ee59da4dfc499f72d0943321b18608ab2d7"}
- id: conv/layers/c3to69-in2x16x32-k2x2x2-p0x1x0-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [1,3,2,16,32], formula: {seed: 116, low: -3, high: 3}, view: channels-last}
    w: {shape: [69,3,2,2,2], formula: *f153, view: stepped}
    bias: {shape: [69], formula: {seed: 118, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,69,1,17,31], digest: "69316e77b9933fbc27e75a4ef2f2dbcb884ce15cb5186c9510ac696e7ba35095"}
- id: conv/layers/n8-g48-c48to48-in1x5x5-k1x1x1-s2x2x2-bias-w-stepped-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,5,5], formula: {seed: 527, low: -9, high: 9}, view: channel-slice}
    w: {shape: [48,1,1,1,1], formula: {seed: 528, low: -9, high: 9}, view: stepped}
    bias: {shape: [48], formula: {seed: 529, low: -30, high: 30}}
  expect: {shape: [8,48,1,3,3], digest: "4f6597cdb76a304610c5a1e7c2ca7472cf12bc06be60356e511e68ca70c3e817"}
- id: conv/layers/c64to64-in1x13-k1x11-s2x4-p0x4to0x3-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,4], pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,64,1,13], formula: {seed: 385, low: -1, high: 1}}
    w: {shape: [64,64,1,11], formula: {seed: 386, low: -1, high: 1}, view: channels-last}
    bias: {shape: [64], formula: {seed: 387, low: -30, high: 30}}
  expect: {shape: [1,64,1,3], digest: "1e632cde277a10caac5250f1b360a152f0e3434613c7aea1f40f91648311d7ab"}
- id: conv/layers/c1to32-in4x69x4-k5x5x5-d1x2x1-p1x1x1to0x2x0-bias-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,1,0,2,0], dilations: [1,2,1]}
  inputs:
    x: {shape: [1,1,4,69,4], formula: {seed: 730, low: -2, high: 2}}
    w: {shape: [32,1,5,5,5], formula: {seed: 731, low: -2, high: 2}, view: transposed}
    bias: {shape: [32], formula: {seed: 732, low: -30, high: 30}}
  out: *o7
  expect: {shape: [1,32,1,64,1], digest: "1cedf21e000e4b8ae8431be9a558d635f0ab09f21f385aba0afe93974cf4b1c7"}
- id: conv/layers/n17-g2-c2to2-in32x32-k3x3-s7x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [7,1], groups: 2}
  inputs:
    x: {shape: [17,2,32,32], formula: &f381 {seed: 666, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -5 -5 -3 4 -2 -3 -3 -1 -3 4 1 -1 5 4 -5 -2 5 -5}
  expect: {shape: [17,2,5,30], digest: "3fbec786171beb5e3001a366849292b2ed2163361d580782932857c4c1683b7c"}
- id: conv/layers/n16-c4to192-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [16,4,1,1], formula: *f116, view: channels-last}
    w: {shape: [192,4,5,5], formula: *f184, view: channels-last}
  out: *o11
  expect: {shape: [16,192,1,1], digest: d37b7e3b573ac33f5b295bdc1ad3fa0aadd72dd911c0e2524e0c2b8c6ff9071f}
- id: conv/layers/n8-c29to4-in2x18-k3x3-p0x0to1x0-bias-w-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a86 {pads: [0,0,1,0]}
  inputs:
    x: {shape: [8,29,2,18], formula: *f229}
    w: {shape: [4,29,3,3], formula: *f230, view: offset}
    bias: {shape: [4], formula: *f231}
  out: *o11
  expect: {shape: [8,4,1,16], digest: cfdd603fba1d9f6842dc8840b8fa44b36b343d4a416721d38eba233af354d806}
- id: conv/layers/n3-g129-c129to129-in8x3-k1x1-s4x2
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 129}
  inputs:
    x: {shape: [3,129,8,3], formula: {seed: 243, low: -9, high: 9}}
    w: {shape: [129,1,1,1], formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [3,129,2,2], digest: "02aa5d7855b7f3481b163e6ea4980892a1df56bcde2b4f07b5be4ded5aa84f5e"}
- id: conv/layers/n8-g2-c24to2-in1x41-k3x8-s2x2-p1x3-bias-w-offset-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,3,1,3], groups: 2}
  inputs:
    x: {shape: [8,24,1,41], formula: {seed: 779, low: -3, high: 3}, view: stepped}
    w: {shape: [2,12,3,8], formula: *f146, view: offset}
    bias: {shape: [2], formula: *f147}
  expect: {shape: [8,2,1,20], digest: "0ece6f69af14c4f24458111a1587ddbb079c08dfc4c02f82c7a23526c54c6f98"}
- id: conv/layers/g8-c72to544-in8-k3-p1-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1], groups: 8}
  inputs:
    x: {shape: [1,72,8], formula: {seed: 664, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [544,9,3], formula: *f182}
  out: *o5
  expect: {shape: [1,544,8], digest: "048b644a9dee2bf5c71c101c0445b937814ca91811376ba548e38aaefc0410b7"}
- id: conv/layers/n8-c23to72-in64-k2-s2-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a54
  inputs:
    x: {shape: [8,23,64], formula: *f183, view: stepped}
    w: {shape: [72,23,2], formula: *f353, view: channels-last}
    bias: {shape: [72], formula: {seed: 211, low: -30, high: 30}}
  out: *o8
  expect: {shape: [8,72,32], digest: "3afd4a939e0a69b524f1898ab5b8996f710f2a0fed4a8e0fb5383d17f1d8469b"}
- id: conv/layers/g144-c144to144-in3x3-k5x5-s2x1-p1x1to1x2-w-offset-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f261, view: offset}
    w: {shape: [144,1,5,5], formula: *f262, view: offset}
  expect: {shape: [1,144,1,2], digest: "15778d009d80f4e2e30a9a3906cd38802efbd4bc22bbdfd6f04789679559ecc1"}
- id: conv/layers/c32to32-in8x32-k2x2-d3x4-p1x1to0x0-bias-w-padded-rows-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,0,0], dilations: [3,4]}
  inputs:
    x: {shape: [1,32,8,32], formula: *f174, view: stepped}
    w: {shape: [32,32,2,2], formula: {seed: 467, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [32], formula: {seed: 468, low: -30, high: 30}}
  expect: {shape: [1,32,6,29], digest: "3b5262b86dd0f69fb35455a6d7518392afc4ab54b1e729aaa995f0c075e0c769"}
- id: conv/layers/n24-c3to1-in14x14-k1x1-s4x4-bias-w-stepped-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [24,3,14,14], formula: *f13, view: channel-slice}
    w: {shape: [1,3,1,1], formula: *f14, view: stepped}
    bias: {shape: [1], formula: *f15}
  expect: {shape: [24,1,4,4], digest: "03ba5f12c9115c4485605f959a1c08df5548e6fab90ec2b03cfbf4c53f289f23"}
- id: conv/layers/n8-g4-c16to16-in1x1x58-k3x3x3-s3x3x3-p1x1x1-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [8,16,1,1,58], formula: {seed: 617, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16,4,3,3,3], formula: {seed: 618, low: -2, high: 2}}
  expect: {shape: [8,16,1,1,20], digest: d9b8b1783c7bc29b4d76d7748092a50d141bc87d05fd6956d9ad608f63aa5f6b}
- id: conv/layers/n2-c8to4-in3x136-k7x7-s2x2-p3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a69
  inputs:
    x: {shape: [2,8,3,136], formula: {seed: 127, low: -3, high: 3}}
    w: {shape: [4,8,7,7], formula: {seed: 128, low: -536870912, high: 536870912}}
    bias: {shape: [4], formula: *f144}
  out: *o4
  expect: {shape: [2,4,2,68], digest: c41caca6f92e5b4eb42f27a114c6e6067d99da32f17cb479e515be63fe0a7214}
- id: conv/layers/n16-c2to4-in16x16-k5x5-s3x1-d2x1-p0x2to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,2,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [16,2,16,16], formula: {seed: 30, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [4,2,5,5], formula: &f382 {seed: 31, low: -3, high: 3}, view: channels-last}
    bias: {shape: [4], formula: {seed: 32, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,4,3,15], digest: "1771993014c07ee8ac1b57df3c975f34115e3e2331a1f28d15f8679b42da9576"}
- id: conv/layers/g3-c192to3-in4x13-k7x7-s4x4-d1x3-p1x7to2x8-bias-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,7,2,8], dilations: [1,3], groups: 3}
  inputs:
    x: {shape: [1,192,4,13], formula: {seed: 495, low: -1, high: 1}, view: transposed}
    w: {shape: [3,64,7,7], formula: {seed: 496, low: -1, high: 1}, view: padded-rows}
    bias: {shape: [3], data: 22 -12 -6}
  expect: {shape: [1,3,1,3], digest: d52ce2f28d8001fa4cdabd2ed47fb9246778e628f81011d91cbf95407fd2bd9f}
- id: conv/layers/c265to1-in13-k3-s3-x-transposed-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,265,13], formula: {seed: 705, low: -1, high: 1}, view: transposed}
    w: {shape: [1,265,3], formula: {seed: 706, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,1,4], data: 19 -5 -29 17}
- id: conv/layers/c32to64-in2x56-k1x9-s4x4-d2x2-p0x8-bias-w-offset
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,8,0,8], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,2,56], formula: {seed: 947, low: -2, high: 2}}
    w: {shape: [64,32,1,9], formula: {seed: 948, low: -2, high: 2}, view: offset}
    bias: {shape: [64], formula: {seed: 949, low: -30, high: 30}}
  expect: {shape: [1,64,1,14], digest: d641239005c555c257e9d23824e458da3cfe074bebf4fd2e23e15e9bba48a39f}
- id: conv/layers/c3to64-in7x64-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,3,7,64], formula: {seed: 411, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,3,7,7], formula: {seed: 412, low: -2, high: 2}, view: channels-last}
  out: *o8
  expect: {shape: [1,64,1,29], digest: ab7ccafda42a52437a7ef5d2f60e553e0969e9a48c567033c55b9d683339fdda}
- id: conv/layers/n17-g33-c33to33-in3-k3-s4-d2-p4to0-w-channels-last-x-padded-rows-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,0], dilations: [2], groups: 33}
  inputs:
    x: {shape: [17,33,3], formula: {seed: 618, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [33,1,3], formula: {seed: 619, low: -3, high: 3}, view: channels-last}
  out: *o13
  expect: {shape: [17,33,1], digest: "896f739f654da0ee95f53dac394cf3799aac93362bb3e37d7795e30fc689af96"}
- id: conv/layers/n3-c44to4-in8x3-k5x5-p2x2-bias-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [3,44,8,3], formula: {seed: 383, low: -1, high: 1}, view: channel-slice}
    w: {shape: [4,44,5,5], formula: {seed: 384, low: -1, high: 1}}
    bias: {shape: [4], data: -2 8 -28 24}
  expect: {shape: [3,4,8,3], digest: "4f26cc1a84b8318b748ef80b0c7026d0662a63283a2d7286580604e2d4cef40f"}
- id: conv/layers/c1to3-in13x9x40-k5x5x5-d2x2x2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [1,1,13,9,40], formula: {seed: 624, low: -2, high: 2}, view: offset}
    w: {shape: [3,1,5,5,5], formula: {seed: 625, low: -2, high: 2}}
    bias: {shape: [3], data: 18 6 -26}
  out: *o5
  expect: {shape: [1,3,5,1,32], digest: fbe616cd8956b10c5e4c78cd2cba524af2d42bcc904c05321dccf43459782a5f}
- id: conv/layers/n3-g8-c64to32-in3x30-k3x3-s2x1-w-padded-rows-x-channel-slice-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [3,64,3,30], formula: *f220, view: channel-slice}
    w: {shape: [32,8,3,3], formula: {seed: 602, low: -3, high: 3}, view: padded-rows}
  out: *o11
  expect: {shape: [3,32,1,28], digest: b01e230b55ba171e9717e5c6fccb98d0675b68af4a962c9853212aa5427e585c}
- id: conv/layers/g48-c48to48-in1x137-k3x3-s7x1-p4x4to0x1-bias-w-channels-last-x-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [4,4,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,137], formula: *f274, view: stepped}
    w: {shape: [48,1,3,3], formula: *f190, view: channels-last}
    bias: {shape: [48], formula: {seed: 358, low: -3, high: 3}}
  expect: {shape: [1,48,1,140], digest: d8267a16bd36bd59aba68f3b08c4084961e8a98ff2c29d6619f0e4793745b2ff}
- id: conv/layers/c3to28-in5x29x29-k1x1x1-s2x2x2-bias-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [1,3,5,29,29], formula: {seed: 983, low: -5, high: 5}, view: stepped}
    w: {shape: [28,3,1,1,1], formula: {seed: 984, low: -5, high: 5}, view: channels-last}
    bias: {shape: [28], formula: {seed: 985, low: -30, high: 30}}
  expect: {shape: [1,28,3,15,15], digest: "33f492831c1b8b27c4d0c8e472722b30e4df7b1f3a82e72669c29f0dce9cc4a3"}
- id: conv/layers/n8-c13to3-in6x61-k5x5-s2x2-w-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [8,13,6,61], formula: {seed: 538, low: -8192, high: 8192}}
    w: {shape: [3,13,5,5], formula: {seed: 539, low: -3, high: 3}, view: channels-last}
  out: *o10
  expect: {shape: [8,3,1,29], digest: de24ff0c8b67786d236ee342dbe2b2077fe15bd6c99fcd612b2cf9ba191be13b}
- id: conv/layers/n3-g2-c4to4-in30x30-k3x3-p2x2-bias-w-padded-rows-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a87 {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [3,4,30,30], formula: *f189, view: channels-last}
    w: {shape: [4,2,3,3], formula: *f190, view: padded-rows}
    bias: {shape: [4], data: 10 -16 10 -22}
  expect: {shape: [3,4,32,32], digest: "9cd517eca3f434ce4e1159273a8575bb12e9743397c55819de8ffb10141cd84d"}
- id: conv/layers/n2-c144to4-in66x3-k4x3-s3x3
  clauses: *c4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,144,66,3], formula: *f296}
    w: {shape: [4,144,4,3], formula: {seed: 409, low: -1, high: 1}}
  out: *o4
  expect: {shape: [2,4,21,1], digest: "96dca6633ddf924e3dae6dcbd4b6497ee0d0f565e857b650008ff4d1828db6b2"}
- id: conv/layers/c80to44-in8x3-k3x3-s3x3-w-stepped-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,80,8,3], formula: {seed: 11, low: -1, high: 1}, view: stepped}
    w: {shape: [44,80,3,3], formula: {seed: 12, low: -1, high: 1}, view: stepped}
  out: *o5
  expect: {shape: [1,44,2,1], digest: a96557957102a82004b2bca878e0da305d5529e6bdfd280b8b5b61fa19c9c245}
- id: conv/layers/g16-c16to32-in19x54-k1x1-s1x2-bias-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,2], groups: 16}
  inputs:
    x: {shape: [1,16,19,54], formula: {seed: 362, low: -9, high: 9}, view: stepped}
    w:
      shape: [32,1,1,1]
      data: |
        -6 -2 5 9 6 9 -9 4 -8 1 -9 7 -8 9 6 -5 -6 3 9 1 2 5 1 6 -7 -2 -9 -1 -6 9 -6 5
    bias: {shape: [32], formula: {seed: 364, low: -30, high: 30}}
  expect: {shape: [1,32,19,27], digest: "6616233327adb5a4325dfe87c7cff3b48a29b5c912a8f06395c8f7b56000fd47"}
- id: conv/layers/n5-c4to1-in5x64-k1x2-s1x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a88 {strides: [1,2]}
  inputs:
    x: {shape: [5,4,5,64], formula: *f239, view: channels-last}
    w: {shape: [1,4,1,2], formula: *f191}
    bias: {shape: [1], formula: *f240}
  out: *o4
  expect: {shape: [5,1,5,32], digest: d0ad010365689aa402de810ef4e46072d2367612c25dde7fe22a7777e0d721b9}
- id: conv/layers/g132-c132to132-in9x5-k5x5-s2x2-w-channels-last-x-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 132}
  inputs:
    x: {shape: [1,132,9,5], formula: *f201, view: padded-rows}
    w: {shape: [132,1,5,5], formula: *f63, view: channels-last}
  expect: {shape: [1,132,3,1], digest: "80b0da95b0263606add49c2ecee60d57c387f97a0079c2f4a781c1029c905ef4"}
- id: conv/layers/c269to3-in5x33-k3x3-s4x4-d2x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a35
  inputs:
    x: {shape: [1,269,5,33], formula: *f297}
    w: {shape: [3,269,3,3], formula: *f298}
  out: *o5
  expect: {shape: [1,3,1,8], digest: ca51f05ee5f91e0a6432bd1132826f4f357729c44e8a01c68bd03c132342ece7}
- id: conv/layers/n3-c16to3-in8x55-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [3,16,8,55], formula: &f383 {seed: 740, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,16,7,7], formula: *f136, view: channels-last}
  out: *o5
  expect: {shape: [3,3,1,25], digest: "90ed1b5fcb9bc76719260a769b3b0a2932684378a93689aa1f49f84eed9b3147"}
- id: conv/layers/c64to3-in25x25-k7x7-s4x4-d4x4-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,25,25], formula: *f210}
    w: {shape: [3,64,7,7], formula: &f384 {seed: 881, low: -1, high: 1}}
  out: *o5
  expect: {shape: [1,3,1,1], data: -132 -58 58}
- id: conv/layers/c133to69-in8x9-k3x3-s2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,133,8,9], formula: {seed: 490, low: -1, high: 1}}
    w: {shape: [69,133,3,3], formula: {seed: 491, low: -1, high: 1}}
  expect: {shape: [1,69,3,4], digest: "83abe46cf054c870a87b7c271b7bc02ee8266300d89e266f8d8927ebd9a6c33f"}
- id: conv/layers/n16-g3-c9to3-in13x13-k5x1-s4x4-d2x6-p4x0-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [4,0,4,0], dilations: [2,6], groups: 3}
  inputs:
    x: {shape: [16,9,13,13], formula: {seed: 817, low: -5, high: 5}}
    w: {shape: [3,3,5,1], formula: {seed: 818, low: -5, high: 5}}
  out: *o5
  expect: {shape: [16,3,4,4], digest: "24ff82cb813c9f4c415c098b01b933b7a25df7dc96bb6bfdc2913b4c8758e2ec"}
- id: conv/layers/c128to32-in8x8-k3x3-s2x2-p1x1-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,128,8,8], formula: {seed: 486, low: -1, high: 1}, view: padded-rows}
    w: {shape: [32,128,3,3], formula: {seed: 487, low: -1, high: 1}, view: stepped}
  out: *o5
  expect: {shape: [1,32,4,4], digest: "76cb10775b59b32b4babf3771dc65f91f54a9590021c98e303c9a5b9fb698c8a"}
- id: conv/layers/n9-c3to265-in1x1-k3x3-s3x2-p4x6to0x0-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,6,0,0]}
  inputs:
    x: {shape: [9,3,1,1], formula: &f385 {seed: 318, low: -8192, high: 8192}}
    w: {shape: [265,3,3,3], formula: {seed: 319, low: -3, high: 3}, view: channels-last}
  expect: {shape: [9,265,1,3], digest: f428c7bd8bd2aad854ceac1705281e591128e909e7a26a6c1c2b5bb26d73708f}
- id: conv/layers/g2-c8to128-in5x68-k3x3-d2x2-w-stepped-x-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: &a89 {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,5,68], formula: {seed: 254, low: -3, high: 3}, view: channel-slice}
    w: {shape: [128,4,3,3], formula: *f349, view: stepped}
  expect: {shape: [1,128,1,64], digest: bf4319c17c6689c5a3daffd330712cc3f8bfa787bf4992fba837ee33817d21be}
- id: conv/layers/g5-c100to15-in136-k5-p0to1-w-channels-last-x-offset-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,1], groups: 5}
  inputs:
    x: {shape: [1,100,136], formula: *f368, view: offset}
    w: {shape: [15,20,5], formula: *f369, view: channels-last}
  out: *o10
  expect: {shape: [1,15,133], digest: a2450c36adefa19c9d761b17b532260a180293ef73f92b1d978fed04e2b4e7a7}
- id: conv/layers/g9-c9to9-in1x33x16-k3x3x3-p1x1x1-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,33,16], formula: &f386 {seed: 420, low: -3, high: 3}, view: channels-last}
    w: {shape: [9,1,3,3,3], formula: &f387 {seed: 421, low: -3, high: 3}}
  expect: {shape: [1,9,1,33,16], digest: f7c034589c87882ae2e60ecdd1a2b1e3aebe01c49b00ff5ca20e2171797f65ef}
- id: conv/layers/g8-c168to768-in1x1x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a56
  inputs:
    x: {shape: [1,168,1,1,1], formula: *f88, view: channels-last}
    w: {shape: [768,21,1,1,1], formula: *f310, view: channels-last}
  out: *o8
  expect: {shape: [1,768,1,1,1], digest: "99ca6a8bc8d7d1fc111e16eb7a4d1bbfe41b7c81047600da22cf1b997f6ecf45"}
- id: conv/layers/c20to16-in10x112-k1x1-s2x2-d3x3-p3x0to4x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,0,4,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,20,10,112], formula: &f388 {seed: 427, low: -3, high: 3}, view: offset}
    w: {shape: [16,20,1,1], formula: {seed: 428, low: -536870912, high: 536870912}, view: channels-last}
  out: *o8
  expect: {shape: [1,16,9,57], digest: "492994d4f2c84747efd4259183aa09e86622d721729359892b3b3d5650ce922c"}
- id: conv/layers/n2-c45to29-in14x28-k1x1-d6x6-p1x2to2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,2,2,2], dilations: [6,6]}
  inputs:
    x: {shape: [2,45,14,28], formula: *f286}
    w: {shape: [29,45,1,1], formula: *f91, view: channels-last}
    bias: {shape: [29], formula: {seed: 556, low: -30, high: 30}}
  expect: {shape: [2,29,17,32], digest: "15e1caf925571e8c179628b15208a9afd229fadd56db846ce09aa26a659e1e97"}
- id: conv/layers/n2-c1to263-in11x31-k6x6-d2x2-w-stepped-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [2,1,11,31], formula: *f295}
    w: {shape: [263,1,6,6], formula: *f280, view: stepped}
  out: *o10
  expect: {shape: [2,263,1,21], digest: "77e6908d19b0621eeec70c60e96d21ca68c7f94f82c96d41a5387f6f1abb35aa"}
- id: conv/layers/g2-c16to136-in1x4x4-k3x3x3-s2x2x2-p1x1x1to3x1x3-bias-w-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,3,1,3], groups: 2}
  inputs:
    x: {shape: [1,16,1,4,4], formula: *f345}
    w: {shape: [136,8,3,3,3], formula: *f359, view: stepped}
    bias: {shape: [136], formula: &f389 {seed: 270, low: -3, high: 3}}
  out: *o12
  expect: {shape: [1,136,2,2,3], digest: "88c8ea68e6da309f03039f931f65e6e19f3584a8c64fc979abeb3e7dc3492246"}
- id: conv/layers/n8-c75to4-in65x1-k1x1-s4x1-p0x1-bias-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,75,65,1], formula: {seed: 716, low: -536870912, high: 536870912}}
    w: {shape: [4,75,1,1], formula: *f179}
    bias: {shape: [4], formula: *f322}
  out: *o11
  expect: {shape: [8,4,17,3], digest: "576eb5efa76514ef8aa26ae65210ba7121e37d9b8e78f3645733ee20fe25d2da"}
- id: conv/layers/c21to1-in1x1x29-k5x5x5-s2x1x2-d2x2x2-p4x4x4-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1,2], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,21,1,1,29], formula: &f390 {seed: 808, low: -1, high: 1}, view: channels-last}
    w: {shape: [1,21,5,5,5], formula: {seed: 809, low: -1, high: 1}}
  expect: {shape: [1,1,1,1,15], digest: c874e8b2b8427a8855952a7c0162236458c1dc610065702e9664166df93c0d42}
- id: conv/layers/g32-c32to32-in1x272-k1x2-d4x4-w-stepped-x-stepped-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {dilations: [4,4], groups: 32}
  inputs:
    x: {shape: [1,32,1,272], formula: {seed: 524, low: -8192, high: 8192}, view: stepped}
    w: {shape: [32,1,1,2], formula: &f391 {seed: 525, low: -3, high: 3}, view: stepped}
  out: *o6
  expect: {shape: [1,32,1,268], digest: f92b1a542619727253c5197ba0e5d4f374ddfc5bf00b7d0517bb191d01c0e93c}
- id: conv/layers/c4to48-in3x28x28-k2x2x2-s2x2x2-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,4,3,28,28], formula: *f224, view: stepped}
    w: {shape: [48,4,2,2,2], formula: *f317, view: channels-last}
  expect: {shape: [1,48,1,14,14], digest: e2439ad6c977fcd2f7090c2da2bc943376c1b0e929841f5743c869be9c0aeeb2}
- id: conv/layers/n3-c3to3-in33x117-k3x3-s3x3-p2x2to4x1-bias-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,4,1]}
  inputs:
    x: {shape: [3,3,33,117], formula: {seed: 411, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3,3,3,3], formula: {seed: 412, low: -3, high: 3}, view: stepped}
    bias: {shape: [3], data: -14 -18 12}
  expect: {shape: [3,3,13,40], digest: "00a20d8d69e457f46c9f36f711dae0bfff1f21eb8835ed3f7915cc3eb6106845"}
- id: conv/layers/g3-c231to3-in8x8-k3x3-d6x6-p6x6-w-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {pads: [6,6,6,6], dilations: [6,6], groups: 3}
  inputs:
    x: {shape: [1,231,8,8], formula: {seed: 284, low: -1, high: 1}}
    w: {shape: [3,77,3,3], formula: {seed: 285, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,3,8,8], digest: "4a88fced350b61efc3a78fb608e9436ba5b604d0c83bd691aa6301ad573fb421"}
- id: conv/layers/n16-c47to32-in23-k1-p4to1-w-transposed-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [4,1]}
  inputs:
    x: {shape: [16,47,23], formula: {seed: 505, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,47,1], formula: *f69, view: transposed}
  expect: {shape: [16,32,28], digest: "5f8702362b7c4680f90443ad4f1f0b1159d54fe4d6d755339a4a6543c9348877"}
- id: conv/layers/n3-g2-c2to2-in173x5-k3x3
  clauses: *c16
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,173,5], formula: {seed: 816, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -1 1 -3 1 -5 1 2 -1 -4 -3 -3 3 -2 4 2 -3 4 -4}
  expect: {shape: [3,2,171,3], digest: c5a8e9556c0f2c6e2c89d22069462feea8fb7c7559daae8b86d15cb8ae67bd9b}
- id: conv/layers/c29to29-in128-k5-d6-p12-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [12,12], dilations: [6]}
  inputs:
    x: {shape: [1,29,128], formula: {seed: 374, low: -2, high: 2}}
    w: {shape: [29,29,5], formula: {seed: 375, low: -2, high: 2}}
  out: *o8
  expect: {shape: [1,29,128], digest: "9c9e42b523e0bd443c5878a5437810a0758238aa7c3bf884faef5bf0452fe3be"}
- id: conv/layers/n3-c16to4-in4x141-k4x4-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [3,16,4,141], formula: {seed: 195, low: -2, high: 2}, view: channels-last}
    w: {shape: [4,16,4,4], formula: {seed: 196, low: -2, high: 2}}
  out: *o8
  expect: {shape: [3,4,1,138], digest: "92d71991f0551c0ba834d6d32ae59cf251e6131d83e18b82712688f7a13d92f9"}
- id: conv/layers/n16-c1to4-in1x65x11-k7x1x1-p3x0x0
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [3,0,0,3,0,0]}
  inputs:
    x: {shape: [16,1,1,65,11], formula: {seed: 794, low: -5, high: 5}}
    w: {shape: [4,1,7,1,1], data: -1 4 5 -1 -2 -4 3 -1 2 -2 -3 2 4 2 -1 -1 -5 5 -1 3 -3 2 4 -2 -4 2 -4 -4}
  out: *o4
  expect: {shape: [16,4,1,65,11], digest: "479edcc3760c86fa9c3512aad225f6c1aaff93c88d7286b93aeb686e0fcbecb4"}
- id: conv/layers/n3-g16-c16to16-in1x8x32-k2x2x2-d2x3x3-p1x1x1-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,1,8,32], formula: &f392 {seed: 853, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16,1,2,2,2], formula: &f393 {seed: 854, low: -5, high: 5}}
    bias: {shape: [16], formula: {seed: 855, low: -30, high: 30}}
  expect: {shape: [3,16,1,7,31], digest: "808e4c6fe718ea97b03f7ebf6e5acb2293aca6b895dd9f23dd67c10d7d899440"}
- id: conv/layers/c29to3-in5x2x48-k3x3x3-d2x1x3-p1x0x1to1x1x2-bias-x-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [1,0,1,1,1,2], dilations: [2,1,3]}
  inputs:
    x: {shape: [1,29,5,2,48], formula: {seed: 39, low: -1, high: 1}, view: channel-slice}
    w: {shape: [3,29,3,3,3], formula: {seed: 40, low: -1, high: 1}}
    bias: &b13 {shape: [3], data: 20 -30 -6}
  expect: {shape: [1,3,3,1,45], digest: "9ec395ccb439d848293aa6400075e8d7e590f15f355525655842ae4ab8878e07"}
- id: conv/layers/c3to44-in13x13x6-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,13,13,6], formula: *f259, view: channels-last}
    w: {shape: [44,3,3,3,3], formula: *f363, view: transposed}
    bias: {shape: [44], formula: &f394 {seed: 394, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,44,7,7,3], digest: "76261df6eb9f0e3371a9500093ef3ea2411608d83302643fe1b2480c75541c09"}
- id: conv/layers/n8-c28to1-in1x8x2-k5x5x5-s2x2x2-p2x1x2to2x2x2-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,1,2,2,2,2]}
  inputs:
    x: {shape: [8,28,1,8,2], formula: {seed: 217, low: -1, high: 1}, view: offset}
    w: {shape: [1,28,5,5,5], formula: *f115}
  expect: {shape: [8,1,1,4,1], digest: "501474c7bb0c528e18abcb07d4f8883807e9e39f2a6cad3c6100b168b6ef93e1"}
- id: conv/layers/n8-g2-c2to16-in33x28-k3x3-s2x2-d3x4-p3x4-w-channel-slice-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,4,3,4], dilations: [3,4], groups: 2}
  inputs:
    x: {shape: [8,2,33,28], formula: {seed: 845, low: -5, high: 5}, view: channel-slice}
    w: {shape: [16,1,3,3], formula: {seed: 846, low: -5, high: 5}, view: channel-slice}
  out: *o8
  expect: {shape: [8,16,17,14], digest: "6cd3888befac72cb2dfb697ac8adfd04d1a6da6161ea08af79fe910a84cafbf9"}
- id: conv/layers/g4-c256to12-in73-k5-s5-bias-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [5], groups: 4}
  inputs:
    x: {shape: [1,256,73], formula: *f173, view: stepped}
    w: {shape: [12,64,5], formula: {seed: 906, low: -8192, high: 8192}}
    bias: {shape: [12], formula: *f101}
  expect: {shape: [1,12,14], digest: bcd81ed1439aff09825f853a0213225e02f99253d4a3b6265716909adbd49770}
- id: conv/layers/n16-g2-c2to2-in65x3-k7x7-s2x2-p2x2-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a53
  inputs:
    x: {shape: [16,2,65,3], formula: *f334}
    w: {shape: [2,1,7,7], formula: &f395 {seed: 973, low: -3, high: 3}}
    bias: {shape: [2], data: 30 4}
  out: *o10
  expect: {shape: [16,2,32,1], digest: "5ca278dd0b0ea1f81663ff45feb0eb58d15da818a23d7b1f58ffd1eccb080028"}
- id: conv/layers/c12to160-in10-k4-s2-p0to1-w-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2], pads: [0,1]}
  inputs:
    x: {shape: [1,12,10], formula: &f396 {seed: 201, low: -3, high: 3}}
    w: {shape: [160,12,4], formula: &f397 {seed: 202, low: -3, high: 3}, view: channels-last}
  out: *o13
  expect: {shape: [1,160,4], digest: dd54ce928a54bb75d8c08a65dab94d971ba7edf91602a2925e35d16892a6561d}
- id: conv/layers/n3-c1to4-in34x63-k7x7-s2x2-p2x2to3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [3,1,34,63], formula: {seed: 321, low: -3, high: 3}, view: channels-last}
    w: {shape: [4,1,7,7], formula: {seed: 322, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [3,4,17,31], digest: c4c9a953b15a40728cd7e6064b028ae2e2b4a01806b78333e2feaedc8c6719be}
- id: conv/layers/g2-c8to64-in65x32-k1x7-s2x2-d2x2-p0x6to0x5-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,5], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,65,32], formula: *f22}
    w: {shape: [64,4,1,7], formula: {seed: 880, low: -8192, high: 8192}}
  expect: {shape: [1,64,33,16], digest: c92fbc095b1e24c6fd3e4eaab27a151213ad48631330485aa0c3b029938308db}
- id: conv/layers/c64to4-in5x31-k5x5-w-transposed-x-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [1,64,5,31], formula: *f276, view: stepped}
    w: {shape: [4,64,5,5], formula: {seed: 310, low: -1, high: 1}, view: transposed}
  expect: {shape: [1,4,1,27], digest: "7bf703d39d427ccd1d8aba7d68ce234b537d4db42511bec1c6b2de022588087d"}
- id: conv/layers/g3-c960to3-in2x16-k1x9-s2x2-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: *a34
  inputs:
    x: {shape: [1,960,2,16], formula: &f398 {seed: 724, low: -1, high: 1}}
    w: {shape: [3,320,1,9], formula: *f149}
  out: *o3
  expect: {shape: [1,3,1,4], digest: "54b2c316e1d97d1bee24f23a3f5659c1d791bfb0cb36d89ee70fb89959da0328"}
- id: conv/layers/c3to64-in5x5-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a33
  inputs:
    x: {shape: [1,3,5,5], formula: {seed: 832, low: -536870912, high: 536870912}}
    w: {shape: [64,3,5,5], formula: {seed: 833, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,64,3,3], digest: "190c9fdd3ddc1a75eb8d00c9e2a296fdc84ce540175a87fb13e73a1ea88af723"}
- id: conv/layers/n3-c12to1-in14x47-k3x3-x-offset-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [3,12,14,47], formula: &f399 {seed: 863, low: -3, high: 3}, view: offset}
    w: {shape: [1,12,3,3], formula: {seed: 864, low: -8192, high: 8192}}
  expect: {shape: [3,1,12,45], digest: a7a47bc27c117e5ecf9dbad2382f83641f8589eda3b3d688bb12a79025b866ce}
- id: conv/layers/n2-c64to32-in33x3-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c14
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [2,64,33,3], formula: {seed: 53, low: -1, high: 1}}
    w: {shape: [32,64,3,3], formula: {seed: 54, low: -1, high: 1}}
    bias: {shape: [32], formula: *f282}
  expect: {shape: [2,32,16,1], digest: e5333d802ace28431ca369053d6691eee60f7a2d4ba14715ba7b98c13d7cbb1a}
- id: conv/layers/c4to69-in1x1015-k1x5-s1x5
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [1,5]}
  inputs:
    x: {shape: [1,4,1,1015], formula: *f372}
    w: {shape: [69,4,1,5], formula: *f182}
  expect: {shape: [1,69,1,203], digest: c169494c7c48eee38598899a7b1a7538e93973955c9eb5a69b0265e8ab0cae4e}
- id: conv/layers/g16-c16to64-in50x50-k2x2-s4x1-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,50,50], formula: {seed: 369, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,2,2], formula: {seed: 370, low: -8192, high: 8192}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,12,48], digest: deeceaa72bebeb8623a0730eb34c2d50c69983194ca8715a2078d19f402e7cda}
- id: conv/layers/c8to12-in52x52-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,8,52,52], formula: {seed: 662, low: -536870912, high: 536870912}}
    w: {shape: [12,8,3,3], formula: *f266, view: padded-rows}
  expect: {shape: [1,12,26,26], digest: "8e8198fa95ffc496a1a61e934966a95d444f622b7937e3fc01fa2e4dfd010310"}
- id: conv/layers/n17-c13to44-in2x60-k1x1-s3x3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [17,13,2,60], formula: &f400 {seed: 840, low: -5, high: 5}}
    w: {shape: [44,13,1,1], formula: &f401 {seed: 841, low: -5, high: 5}, view: channels-last}
  out: *o4
  expect: {shape: [17,44,1,20], digest: "6e9951248982b59a936d7aae3bee6f27dee2c96672c38830303bc5d1beae38bf"}
- id: conv/layers/g33-c33to33-in32x32-k1x1-s2x2-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a52
  inputs:
    x: {shape: [1,33,32,32], formula: {seed: 142, low: -9, high: 9}}
    w: {shape: [33,1,1,1], formula: {seed: 143, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 144, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,33,16,16], digest: "108a0157ef1cb8f804b0c7f2bee8fdaf38efd0be2d91134e9a3f8f9af607c64e"}
- id: conv/layers/n3-c16to3-in5x5x15-k3x3x3-s4x4x4-d2x2x2-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,16,5,5,15], formula: &f402 {seed: 646, low: -8192, high: 8192}}
    w: {shape: [3,16,3,3,3], formula: *f263, view: channels-last}
    bias: {shape: [3], formula: *f264}
  out: *o4
  expect: {shape: [3,3,1,1,3], digest: d6ee5a5525e59e0fcf0f178054af577e5f36461810450fe73f5e74f5eb69f4b7}
- id: conv/layers/c135to1-in1x69-k3x3-s4x2-p1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,135,1,69], formula: {seed: 288, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1,135,3,3], formula: {seed: 289, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,1,1,35], digest: c84f19fa8522b773a92f89b62aef15104490f2ff5f808f9bb7ed313782c5e811}
- id: conv/layers/c1to128-in14x14-k7x7-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,14,14], formula: {seed: 516, low: -3, high: 3}, view: stepped}
    w: {shape: [128,1,7,7], formula: *f178}
  out: *o4
  expect: {shape: [1,128,8,8], digest: "0f9ccb535453fcf1bc769e797750b2f6fbf13ce03a126dbabcf584a2554f4bd8"}
- id: conv/layers/c3to128-in1x2x4-k3x3x3-s2x1x1-p4x4x4to0x0x2-bias-w-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1,1], pads: [4,4,4,0,0,2]}
  inputs:
    x: {shape: [1,3,1,2,4], formula: {seed: 502, low: -536870912, high: 536870912}}
    w: {shape: [128,3,3,3,3], formula: &f403 {seed: 503, low: -3, high: 3}, view: padded-rows}
    bias: {shape: [128], formula: {seed: 504, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,128,2,4,8], digest: bc06bc9cc7ad046e5363bca38200563d6f17d55b933d1a3cac6ef5aeae7668a1}
- id: conv/layers/g131-c131to262-in8x4-k1x1-p0x0to2x4-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,0,2,4], groups: 131}
  inputs:
    x: {shape: [1,131,8,4], formula: {seed: 945, low: -9, high: 9}, view: offset}
    w: {shape: [262,1,1,1], formula: {seed: 946, low: -9, high: 9}}
  expect: {shape: [1,262,10,8], digest: a937928ec83dd37131f3f2cad2ef27737d2d879266bb074fcf5de28a20d4b3b0}
- id: conv/layers/n16-c1to64-in1x5x5-k8x1x8-s3x3x3-d2x2x2-p7x0x7-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [7,0,7,7,0,7], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,5,5], formula: *f389, view: channels-last}
    w: {shape: [64,1,8,1,8], formula: &f404 {seed: 271, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [16,64,1,2,2], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv/layers/g33-c33to33-in68x8-k3x3-s2x2-p0x0to1x1-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,68,8], formula: {seed: 601, low: -5, high: 5}, view: transposed}
    w: {shape: [33,1,3,3], formula: &f405 {seed: 602, low: -5, high: 5}}
  out: *o4
  expect: {shape: [1,33,34,4], digest: "534f07827c68c1430b217b936338596b72b3c54b9a177df1c3ab3f3513587402"}
- id: conv/layers/g8-c32to1080-in1x21-k2x2-s2x1-d2x2-p1x1to2x3-bias-x-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,2,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,32,1,21], formula: {seed: 978, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1080,4,2,2], formula: *f226}
    bias: {shape: [1080], formula: {seed: 980, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,1080,1,23], digest: "0c9f4abcd3d2d537dafc65dbf1c3e089597321f7ec5d0ebb6f9ffe8b83fc29d1"}
- id: conv/layers/n3-c11to36-in16x16-k1x1-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,11,16,16], formula: *f381, view: channels-last}
    w: {shape: [36,11,1,1], formula: *f105, view: stepped}
    bias: {shape: [36], formula: {seed: 668, low: -30, high: 30}}
  expect: {shape: [3,36,16,16], digest: f95b59722ac64bbdbeb5ba809d272862abccb270ab71d814ba942b3c31364a2b}
- id: conv/layers/g2-c2to2-in56x267-k4x4-s4x4-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a28
  inputs:
    x: {shape: [1,2,56,267], formula: *f279}
    w:
      shape: [2,1,4,4]
      data: |
        1 -1 1 -3 5 4 -5 2 3 1 1 -1 1 5 -4 -4 -2 3 -3 4 -3 -1 4 4 -1 3 -2 1 -4 3 1 -1
  out: *o5
  expect: {shape: [1,2,14,66], digest: "13da6599bdf1ba3b48b90c772248138ca4ace187ac0a3c8d661ebbb99a30b92e"}
- id: conv/layers/c32to1-in13x64-k3x3-p1x1-x-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,32,13,64], formula: *f340, view: stepped}
    w: {shape: [1,32,3,3], formula: {seed: 264, low: -8192, high: 8192}}
  expect: {shape: [1,1,13,64], digest: "5b7eb376acdfbb142acf5e4460b7c18a9587c6e372fd9f2931a36736ee951c73"}
- id: conv/layers/g32-c2048to128-in1x7-k1x1-s1x2-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [1,2], groups: 32}
  inputs:
    x: {shape: [1,2048,1,7], formula: {seed: 600, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [128,64,1,1], formula: *f220}
  out: *o5
  expect: {shape: [1,128,1,4], digest: "4576b9873d21fb2edd1b816db2b9dd8d34ed9c9b575bad82b14fac61b1a36df9"}
- id: conv/layers/n3-c4to261-in30-k3-s2-d2-p1to2-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a60
  inputs:
    x: {shape: [3,4,30], formula: {seed: 673, low: -5, high: 5}}
    w: {shape: [261,4,3], formula: {seed: 674, low: -5, high: 5}, view: channel-slice}
  out: *o4
  expect: {shape: [3,261,15], digest: "4c17d6899dbc233a81c5eccdd6c2ea7cc69a4eaefb72ec0a69ec01ce36c8b52e"}
- id: conv/layers/n17-g16-c16to16-in13-k1-w-padded-rows-x-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [17,16,13], formula: {seed: 147, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16,1,1], formula: {seed: 148, low: -8192, high: 8192}, view: padded-rows}
  out: *o3
  expect: {shape: [17,16,13], digest: "29ab11c293a39785d591eb350d96059f326fd9df1bcecd9bd5bd5b49784b5ba7"}
- id: conv/layers/c96to21-in8x32-k2x2-s2x2-bias-w-channel-slice-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,96,8,32], formula: {seed: 291, low: -1, high: 1}, view: stepped}
    w: {shape: [21,96,2,2], formula: {seed: 292, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [21], formula: {seed: 293, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,21,4,16], digest: de03c902720b27ecbd19bd390ebd44c13ca79d13274e99d2dead8bd2a7f5dc8a}
- id: conv/layers/g2-c32to128-in1x1x64-k1x1x4-s2x2x2-d2x2x2-p0x0x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,3,0,0,3], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,32,1,1,64], formula: *f309}
    w: {shape: [128,16,1,1,4], formula: *f360, view: channels-last}
    bias: {shape: [128], formula: *f312}
  out: *o5
  expect: {shape: [1,128,1,1,32], digest: "82086260b3caaf9ad8348fffb50fd279cc3eab479ca1b18f82b3d998e841e3bb"}
- id: conv/layers/n2-c32to16-in8x8-k7x7-s2x2-p1x3to1x1-bias-w-stepped-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,3,1,1]}
  inputs:
    x: {shape: [2,32,8,8], formula: {seed: 29, low: -1, high: 1}, view: channels-last}
    w: {shape: [16,32,7,7], formula: {seed: 30, low: -1, high: 1}, view: stepped}
    bias: {shape: [16], data: 22 -22 30 18 -14 -28 12 14 30 6 16 -16 -24 -10 20 16}
  out: *o1
  expect: {shape: [2,16,2,3], digest: "0d1be765e68d1d2afb9a805252e69a8ab43598cbf025ad6e5553b60676291500"}
- id: conv/layers/c44to19-in66x2-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,44,66,2], formula: {seed: 924, low: -1, high: 1}, view: channels-last}
    w: {shape: [19,44,3,3], formula: {seed: 925, low: -1, high: 1}, view: channels-last}
  out: *o8
  expect: {shape: [1,19,33,1], digest: c0144d6d06dbac60835ce78e06643f3d36ee11ee60fbcb17ecf03ef3a98c8167}
- id: conv/layers/g16-c16to16-in128x7-k5x5-s3x3-p2x2-w-offset-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,128,7], formula: {seed: 672, low: -8192, high: 8192}}
    w: {shape: [16,1,5,5], formula: {seed: 673, low: -3, high: 3}, view: offset}
  out: *o10
  expect: {shape: [1,16,43,3], digest: ea2f9ba54b8986abb2b3be6c0ec47f5d049555542c54640d54ce5a6013152a4b}
- id: conv/layers/n3-c64to257-in1x3-k1x1-p2x1to0x0-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [2,1,0,0]}
  inputs:
    x: {shape: [3,64,1,3], formula: *f161, view: channels-last}
    w: {shape: [257,64,1,1], formula: {seed: 330, low: -3, high: 3}}
  out: *o11
  expect: {shape: [3,257,3,4], digest: "7c3f1001f20d6bbcf42d3e00968974f1d48f854b6aec0fea6b8bd49ac0027cf7"}
- id: conv/layers/n3-g40-c40to40-in1x60-k1x1-s2x2-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 40}
  inputs:
    x: {shape: [3,40,1,60], formula: *f195}
    w: {shape: [40,1,1,1], formula: *f250, view: offset}
    bias: {shape: [40], formula: *f60}
  expect: {shape: [3,40,1,30], digest: ef49f2925df9a07e48637ed8199e794922a82edd55d67ea5093bca42e11b3b58}
- id: conv/layers/c45to47-in1x128-k2x2-s2x2-p3x0to0x0-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,0,0]}
  inputs:
    x: {shape: [1,45,1,128], formula: &f406 {seed: 66, low: -8192, high: 8192}}
    w: {shape: [47,45,2,2], formula: &f407 {seed: 67, low: -3, high: 3}}
    bias: {shape: [47], formula: {seed: 68, low: -3, high: 3}}
  expect: {shape: [1,47,2,64], digest: "0f673f2e3d8728ac4fbcc9dd703d9f8180e34f79a908caa041ac467118425dec"}
- id: conv/layers/c32to64-in1x64-k3x3-p1x1-bias-w-offset-x-stepped-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,32,1,64], formula: {seed: 363, low: -2, high: 2}, view: stepped}
    w: {shape: [64,32,3,3], formula: {seed: 364, low: -2, high: 2}, view: offset}
    bias: {shape: [64], formula: {seed: 365, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,64,1,64], digest: "694f07e88d02b481c553a12afd15fc2444e8857907acce9abdbe638df41cf7a4"}
- id: conv/layers/c1to64-in1x51x51-k1x1x9-s2x2x2-p0x0x4to0x0x3-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,3]}
  inputs:
    x: {shape: [1,1,1,51,51], formula: {seed: 919, low: -5, high: 5}}
    w: {shape: [64,1,1,1,9], formula: {seed: 920, low: -5, high: 5}}
  out: *o5
  expect: {shape: [1,64,1,26,25], digest: "05b42bb1ac6fc51988b00646188378b5cd18ad93fe4ec648da4206a1f28abbe7"}
- id: conv/layers/n16-c3to45-in60-k1-s4-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [16,3,60], formula: {seed: 946, low: -5, high: 5}}
    w: {shape: [45,3,1], formula: {seed: 947, low: -5, high: 5}}
    bias: {shape: [45], formula: {seed: 948, low: -30, high: 30}}
  out: *o8
  expect: {shape: [16,45,15], digest: c55ae90f124e0ad59802ea8793840516c9ef4c81d88cc02ca393852bae90776a}
- id: conv/layers/g2-c16to128-in3x3x47-k2x2x2-d2x2x2-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [1,16,3,3,47], formula: &f408 {seed: 956, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,8,2,2,2], formula: {seed: 957, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,128,1,1,45], digest: "819f351c551f58d96e3a7b4b0c03c2be0d7f25fba69d06336bb45de2b0500d8a"}
- id: conv/layers/n2-g3-c117to87-in2x64-k1x1-s1x2-x-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a90 {strides: [1,2], groups: 3}
  inputs:
    x: {shape: [2,117,2,64], formula: &f409 {seed: 139, low: -3, high: 3}, view: padded-rows}
    w: {shape: [87,39,1,1], formula: {seed: 140, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [2,87,2,32], digest: d09061dd88ddda471f064ebf95a3c0455afb5bd74c8a0202675235ece35559ca}
- id: conv/layers/n16-g2-c2to540-in2-k4-s2-d2-p3-bias-y-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [16,2,2], formula: {seed: 804, low: -8192, high: 8192}}
    w: {shape: [540,1,4], formula: *f43}
    bias: {shape: [540], formula: {seed: 806, low: -3, high: 3}}
  out: *o1
  expect: {shape: [16,540,1], digest: cc7fd9b06dc7c0a8df973865472fd58a5f66ba7cbce970d22fa300295ce72b4b}
- id: conv/layers/c8to96-in2x7-k7x7-s2x2-p2x2to3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [1,8,2,7], formula: {seed: 723, low: -1, high: 1}, view: channels-last}
    w: {shape: [96,8,7,7], formula: *f398}
    bias: {shape: [96], formula: *f367}
  expect: {shape: [1,96,1,3], digest: c86e4a60a9e21bc1b354e18e67417a8f2516cae8212924f246ef2eacb8cb5dc7}
- id: conv/layers/c43to3-in1x32-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,43,1,32], formula: &f410 {seed: 6, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,43,7,7], formula: {seed: 7, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,3,1,32], digest: "7e0e07b8ad5e8e20a321f69fec1697f933017da7c9b5d2b840b83f1e9df0c3bf"}
- id: conv/layers/n3-g8-c8to8-in25x24-k3x3-p1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a66
  inputs:
    x: {shape: [3,8,25,24], formula: {seed: 299, low: -5, high: 5}}
    w: {shape: [8,1,3,3], formula: {seed: 300, low: -5, high: 5}}
  out: *o5
  expect: {shape: [3,8,25,24], digest: d230309517aeb819dfd288c30c337f9db1d7f15df300acfb29d349d8f8260963}
- id: conv/layers/c139to3-in1x8x5-k1x1x1-s2x3x2-bias-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,3,2]}
  inputs:
    x: {shape: [1,139,1,8,5], formula: &f411 {seed: 548, low: -8192, high: 8192}, view: transposed}
    w: {shape: [3,139,1,1,1], formula: *f245, view: channels-last}
    bias: {shape: [3], formula: *f357}
  out: *o11
  expect: {shape: [1,3,1,3,3], digest: "0d231c2836bb9514d52b8feebcc5fa136a6441bbcd25e1250bad9ebeb6af7fa4"}
- id: conv/layers/n3-c32to96-in143-k1-s2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a54
  inputs:
    x: {shape: [3,32,143], formula: *f334}
    w: {shape: [96,32,1], formula: *f395}
    bias: {shape: [96], formula: {seed: 974, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,96,72], digest: f03bb07192fd4280bcae80f0cb98e1d7df2cf799e077b4dce2dc137f6875b36c}
- id: conv/layers/n8-c80to25-in1x17-k1x4-s2x2-p0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,80,1,17], formula: {seed: 480, low: -2, high: 2}}
    w: {shape: [25,80,1,4], formula: {seed: 481, low: -2, high: 2}}
    bias: {shape: [25], formula: {seed: 482, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,25,1,8], digest: "9197b232cf3f88677e4c09d80ba53ad55e6d08c3a1556a862d4bba782bdb2629"}
- id: conv/layers/n3-g33-c33to33-in3x64-k5x5-s2x2-p2x1to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,0,1], groups: 33}
  inputs:
    x: {shape: [3,33,3,64], formula: &f412 {seed: 296, low: -3, high: 3}, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f314, view: channels-last}
    bias: {shape: [33], formula: *f346}
  out: *o8
  expect: {shape: [3,33,1,31], digest: "200df8034e3e8b2a00879d97a90b78cd725b911772fd24bc7d616a2439566aa3"}
- id: conv/layers/g2-c2to2-in66x66-k3x3-s3x3-p1x1-x-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,2,66,66], formula: &f413 {seed: 838, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [2,1,3,3], formula: *f329}
  out: *o2
  expect: {shape: [1,2,22,22], digest: "753a65e27a48c3f143233111ae40ad081dc3d7862856e5bc5fc4773473751dd2"}
- id: conv/layers/g8-c8to8-in2x1x263-k1x1x1-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [float64]
  attrs: *a56
  inputs:
    x: {shape: [1,8,2,1,263], formula: {seed: 954, low: -9, high: 9}}
    w: {shape: [8,1,1,1,1], data: -3 -2 -8 -6 5 3 -2 5, view: channels-last}
    bias: {shape: [8], data: -26 22 28 6 6 -14 10 -24}
  out: *o9
  expect: {shape: [1,8,2,1,263], digest: "1689883e5f089b76c650b1de589eba2f3d939737acbcd38d79dbdb67d5b29453"}
- id: conv/layers/n3-c1to1-in380x3-k3x3-s3x3-p4x5-w-channels-last-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [4,5,4,5]}
  inputs:
    x: {shape: [3,1,380,3], formula: {seed: 148, low: -5, high: 5}, view: padded-rows}
    w: {shape: [1,1,3,3], data: -5 -1 5 -1 5 4 -1 -5 -3, view: channels-last}
  out: *o11
  expect: {shape: [3,1,129,4], digest: "9e89aa5ca19b530eb98123f61fa9fadc2d9ed4573ed4f1a23bd68ddadbafd868"}
- id: conv/layers/n3-c8to1-in15x32-k4x3-p0x8to1x3-w-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [0,8,1,3]}
  inputs:
    x: {shape: [3,8,15,32], formula: *f66}
    w: {shape: [1,8,4,3], formula: *f62, view: transposed}
  out: *o4
  expect: {shape: [3,1,13,41], digest: "4da8a583448b9123bbcbc3522e5df0dbd0c0ab8e8149e942ff46d6b4282345bd"}
- id: conv/layers/n16-c77to16-in13-k7-d2-p1to2-bias-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [16,77,13], formula: *f270}
    w: {shape: [16,77,7], formula: &f414 {seed: 774, low: -1, high: 1}}
    bias: {shape: [16], formula: {seed: 775, low: -30, high: 30}}
  out: *o8
  expect: {shape: [16,16,4], digest: a9b0c00e70ef2cad42625fa34b9b3b64f90b421c54c8cf4649cdbaae99bbf5ae}
- id: conv/layers/n21-c3to79-in4x4-k10x3-s4x4-p4x1-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,1,4,1]}
  inputs:
    x: {shape: [21,3,4,4], formula: {seed: 378, low: -3, high: 3}}
    w: {shape: [79,3,10,3], formula: {seed: 379, low: -3, high: 3}, view: channels-last}
    bias: {shape: [79], formula: {seed: 380, low: -30, high: 30}}
  expect: {shape: [21,79,1,1], digest: "3158f4410e6f7cc84494999f7afae8c3c1f4dee81ed7a9fe4d46c20730cdbae7"}
- id: conv/layers/c79to64-in13-k4-s4-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a41
  inputs:
    x: {shape: [1,79,13], formula: *f284, view: channel-slice}
    w: {shape: [64,79,4], formula: *f237, view: channels-last}
  out: *o5
  expect: {shape: [1,64,3], digest: c78278f62992975c38d8a8f3c8240e446bf48ec3a7897618b1f944aacba75883}
- id: conv/layers/g2-c24to256-in3x70-k3x3-s3x3-w-transposed-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [1,24,3,70], formula: {seed: 334, low: -2, high: 2}}
    w: {shape: [256,12,3,3], formula: {seed: 335, low: -2, high: 2}, view: transposed}
  out: *o2
  expect: {shape: [1,256,1,23], digest: "72a0da709d8487656a9466a559e6751fd1c250ff8207ee47afcdd25585d0420e"}
- id: conv/layers/g2-c74to192-in2x47-k1x1-s3x3-w-padded-rows-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [1,74,2,47], formula: &f415 {seed: 521, low: -3, high: 3}, view: channels-last}
    w: {shape: [192,37,1,1], formula: {seed: 522, low: -3, high: 3}, view: padded-rows}
  out: *o10
  expect: {shape: [1,192,1,16], digest: "74cdd67dccc9a475136978081e5cfab94c1f46341bda62f31094c1eb660e2aaf"}
- id: conv/layers/n16-c16to64-in2x21-k1x7-s3x3-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a83
  inputs:
    x: {shape: [16,16,2,21], formula: {seed: 536, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,16,1,7], formula: {seed: 537, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [16,64,1,3], digest: "3ea908b5667a0342ec9d7a565e06fbb60da61e564278a230089e5ac80dd9a7a2"}
- id: conv/layers/g16-c16to64-in3x192-k1x1-s2x2-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,3,192], formula: {seed: 869, low: -9, high: 9}}
    w: {shape: [64,1,1,1], formula: {seed: 870, low: -9, high: 9}, view: channels-last}
    bias: {shape: [64], formula: {seed: 871, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,64,2,96], digest: d16d4bb8e157144c2cfc3d98eb759075bb96755857fa0bcdc27063bf8cdb677f}
- id: conv/layers/g2-c64to94-in1x2x55-k1x3x1-s2x2x2-d2x2x2-p0x1x0to0x2x0-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,1,0,0,2,0], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,2,55], formula: *f197}
    w: {shape: [94,32,1,3,1], formula: {seed: 316, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,94,1,1,28], digest: f798ac67378a498ab348b9433701f1754bd2fc5bb48960aaa3467bc36c1f435d}
- id: conv/layers/n8-c79to46-in1x2x46-k1x1x4-s3x3x3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a47
  inputs:
    x: {shape: [8,79,1,2,46], formula: *f299}
    w: {shape: [46,79,1,1,4], formula: {seed: 56, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [46], formula: {seed: 57, low: -3, high: 3}}
  expect: {shape: [8,46,1,1,15], digest: deb36a4626ea8a8575ee69726f9ebefa67edb24563605dfff885b843ddcbc26d}
- id: conv/layers/c64to160-in6x47-k1x1-s2x1-w-stepped-x-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,64,6,47], formula: *f39, view: transposed}
    w: {shape: [160,64,1,1], formula: *f40, view: stepped}
  out: *o4
  expect: {shape: [1,160,3,47], digest: "1c65f75c3c2617ffee603928f74ec82ff4120939d5455c820a8ae8f14d1e6f49"}
- id: conv/layers/n17-c3to135-in1x1x1-k3x3x3-d2x2x2-p2x2x2-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,3,1,1,1], formula: &f416 {seed: 508, low: -3, high: 3}}
    w: {shape: [135,3,3,3,3], formula: {seed: 509, low: -3, high: 3}, view: channel-slice}
  out: *o8
  expect: {shape: [17,135,1,1,1], digest: "6d506fa7c9ea0b47161c888328b0cf62b4aaff81db9f5d1e282a583987441d22"}
- id: conv/layers/n3-g2-c16to64-in2x38-k5x5-d2x2-p3x3to4x4-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,3,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,16,2,38], formula: {seed: 529, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64,8,5,5], formula: {seed: 530, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 531, low: -30, high: 30}}
  expect: {shape: [3,64,1,37], digest: "005437fec833a624d067068074b4cae5589a159fdf442e35f6b9fc3108b6e22e"}
- id: conv/layers/n16-g2-c26to530-in13-k3-d6-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a84
  inputs:
    x: {shape: [16,26,13], formula: {seed: 569, low: -3, high: 3}, view: transposed}
    w: {shape: [530,13,3], formula: {seed: 570, low: -3, high: 3}}
    bias: {shape: [530], formula: {seed: 571, low: -30, high: 30}}
  out: *o4
  expect: {shape: [16,530,1], digest: "906709967bd4cc70905067b7bef4e51f2890ff9cd36bf5121254bcb36deca821"}
- id: conv/layers/c32to32-in1x20x23-k1x1x1-s2x2x2-p2x3x4to3x1x2-w-offset-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,3,4,3,1,2]}
  inputs:
    x: {shape: [1,32,1,20,23], formula: *f243, view: channel-slice}
    w: {shape: [32,32,1,1,1], formula: *f244, view: offset}
  out: *o11
  expect: {shape: [1,32,3,12,15], digest: "8f13192bf90de72174ee6cc4d3cf9a1373b6bf80e97d38e37c17a6c65b9b6aff"}
- id: conv/layers/n16-g2-c64to94-in7-k2-s3-d2-p0to3-w-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3], pads: [0,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [16,64,7], formula: &f417 {seed: 644, low: -8192, high: 8192}}
    w: {shape: [94,32,2], formula: &f418 {seed: 645, low: -3, high: 3}, view: stepped}
  expect: {shape: [16,94,3], digest: "21654302eafd2c5077d767b3333dc6dd7da155aa924bec6e50ad799a285bb8d5"}
- id: conv/layers/n8-c1to3-in9x64-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [8,1,9,64], formula: {seed: 412, low: -5, high: 5}, view: channels-last}
    w:
      shape: [3,1,3,3]
      data: |
        4 2 -5 3 -3 4 4 2 4 -1 -3 -5 2 -5 1 -4 3 4 5 3 3 2 5 5 2 3 4
      view: channels-last
  out: *o5
  expect: {shape: [8,3,9,64], digest: "985c82bbcb2101cf460734e5e6f13f90b60464edb0406b01787b167e8f79d5ed"}
- id: conv/layers/n3-g3-c213to24-in1x79-k1x1-s1x2-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a90
  inputs:
    x: {shape: [3,213,1,79], formula: {seed: 373, low: -3, high: 3}}
    w: {shape: [24,71,1,1], formula: {seed: 374, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [24], formula: {seed: 375, low: -3, high: 3}}
  expect: {shape: [3,24,1,40], digest: "4a244b16d8c1ce72d9e0e95d9ee3cfe71cdffab8a12661c98f73ab7cbbb61ce6"}
- id: conv/layers/g48-c48to192-in1x1x5-k4x4x4-s2x2x2-p1x1x1to2x2x2-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,5], formula: {seed: 742, low: -8192, high: 8192}}
    w: {shape: [192,1,4,4,4], formula: *f119, view: channels-last}
    bias: {shape: [192], formula: {seed: 744, low: -3, high: 3}}
  expect: {shape: [1,192,1,1,3], digest: "3978829c371dceee3010467b79cbbe4fe6741e12980822440e28c9e95d52b7fb"}
- id: conv/layers/n16-g8-c8to32-in29-k1-w-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [16,8,29], formula: {seed: 119, low: -9, high: 9}}
    w:
      shape: [32,1,1]
      data: |
        6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1 2 6 -9 -7 5 4 7 -3 3 9 -1 -5 -1 5 -3 8 7
      view: channel-slice
  out: *o4
  expect: {shape: [16,32,29], digest: cfe0d70f65accaaa8a4e046a33811a5a1e2f3d255d4a661324fb533ee74219e6}
- id: conv/layers/g129-c129to129-in28-k3-d6-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {dilations: [6], groups: 129}
  inputs:
    x: {shape: [1,129,28], formula: {seed: 479, low: -5, high: 5}}
    w: {shape: [129,1,3], formula: {seed: 480, low: -5, high: 5}, view: channels-last}
    bias: {shape: [129], formula: {seed: 481, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,129,16], digest: "79a15c49d42079363045135694d5dacaad48e3c6fa246a323f6b584297e08088"}
- id: conv/layers/n8-g2-c2to2-in2x32x32-k2x2x2-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a77
  inputs:
    x: {shape: [8,2,2,32,32], formula: &f419 {seed: 541, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,2,2,2], data: -4 1 1 1 -3 -2 -3 -3 3 4 -3 -4 -4 -2 -1 -4, view: channels-last}
    bias: {shape: [2], data: -24 -26}
  out: *o8
  expect: {shape: [8,2,1,16,16], digest: "658a2aa27e6fb281cd1c447e7ae49373893e6c90ecf385e5810933831d457c35"}
- id: conv/layers/n3-g2-c2to8-in5x8x80-k3x3x3-d2x2x2-bias-x-transposed-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a65
  inputs:
    x: {shape: [3,2,5,8,80], formula: &f420 {seed: 842, low: -3, high: 3}, view: transposed}
    w: {shape: [8,1,3,3,3], formula: {seed: 843, low: -3, high: 3}}
    bias: {shape: [8], data: -8 -12 12 30 -6 -22 6 12}
  out: *o5
  expect: {shape: [3,8,1,4,76], digest: c348e493e279c9db085316c16ee8d63669a1a61b3c5ef27f5c081cf04293ea97}
- id: conv/layers/c8to36-in1x16x139-k2x2x2-s2x2x2-d2x2x2-p1x1x1-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,8,1,16,139], formula: {seed: 840, low: -3, high: 3}, view: channels-last}
    w: {shape: [36,8,2,2,2], formula: &f421 {seed: 841, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,36,1,8,70], digest: d3d87492714ae325f932c67db409c3ea1625b5c651f197f7023f63e04fc8c530}
- id: conv/layers/g16-c16to16-in2x287-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,2,287], formula: &f422 {seed: 314, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f197, view: channels-last}
  out: *o4
  expect: {shape: [1,16,1,144], digest: "1685dbf40a24ef677b96aa625f04a32378fc35736925a6ada03251024fbb62ad"}
- id: conv/layers/c1to29-in8x69-k5x5-p2x2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,1,8,69], formula: &f423 {seed: 235, low: -3, high: 3}}
    w: {shape: [29,1,5,5], formula: &f424 {seed: 236, low: -3, high: 3}}
    bias: {shape: [29], formula: {seed: 237, low: -30, high: 30}}
  expect: {shape: [1,29,8,69], digest: "687ab7e5faf215e9189f20586258fe4a42150e4415bfb63422ed9216f7e85aaa"}
- id: conv/layers/g9-c9to9-in11x259-k1x4-s3x1-d2x2-p0x1to0x2-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,1,0,2], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,11,259], formula: {seed: 784, low: -536870912, high: 536870912}}
    w: {shape: [9,1,1,4], formula: *f81}
  expect: {shape: [1,9,4,256], digest: "6f056aa2971b3188732932cb1d86e3a59535d9ff854a56a66992c14d4c36424f"}
- id: conv/layers/g8-c328to32-in1x6x28-k1x7x1-p0x1x1to0x0x0-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,1,1,0,0,0], groups: 8}
  inputs:
    x: {shape: [1,328,1,6,28], formula: {seed: 435, low: -2, high: 2}}
    w: {shape: [32,41,1,7,1], formula: {seed: 436, low: -2, high: 2}}
  out: *o5
  expect: {shape: [1,32,1,1,29], digest: "45b31d256c44ddbeac989cca321e8141401532bc445cc7f914209c5617850cff"}
- id: conv/layers/n16-c64to44-in1x8x1-k1x1x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [16,64,1,8,1], formula: *f327}
    w: {shape: [44,64,1,1,1], formula: {seed: 208, low: -3, high: 3}, view: channels-last}
    bias: {shape: [44], formula: {seed: 209, low: -30, high: 30}}
  out: *o8
  expect: {shape: [16,44,1,8,1], digest: "1f0a0713582fbce916f481eb5efb6e85d824d127138f7221e8783b8fc64cfa09"}
- id: conv/layers/n16-c3to64-in2x64-k2x2-s2x2-bias-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [16,3,2,64], formula: {seed: 166, low: -5, high: 5}}
    w: {shape: [64,3,2,2], formula: {seed: 167, low: -5, high: 5}}
    bias: {shape: [64], formula: {seed: 168, low: -30, high: 30}}
  out: *o6
  expect: {shape: [16,64,1,32], digest: e7437d2893c430d6b2a41de7d4ac331008feb4b6434bee8dc07fe931c51bd6ba}
- id: conv/layers/c269to1-in32-k6-p2-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a82
  inputs:
    x: {shape: [1,269,32], formula: {seed: 573, low: -1, high: 1}}
    w: {shape: [1,269,6], formula: {seed: 574, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,1,31], digest: "694197539e25558fc89892cb6d1383b7c271f1797250713c8f64feea9fbf228e"}
- id: conv/layers/g2-c30to128-in1x112-k3x3-s3x3-d6x6-p6x6-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,30,1,112], formula: {seed: 831, low: -2, high: 2}, view: channels-last}
    w: {shape: [128,15,3,3], formula: {seed: 832, low: -2, high: 2}}
    bias: {shape: [128], formula: {seed: 833, low: -30, high: 30}}
  expect: {shape: [1,128,1,38], digest: f7d2b3d2f70ac12e6ddd162d0983b062e6517b94604e64fb8078a1d32613d43e}
- id: conv/layers/n3-c1to21-in2x34x11-k3x3x3-p0x8x1to1x0x5-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,8,1,1,0,5]}
  inputs:
    x: {shape: [3,1,2,34,11], formula: {seed: 968, low: -8192, high: 8192}, view: transposed}
    w: {shape: [21,1,3,3,3], formula: *f54, view: channels-last}
  out: *o5
  expect: {shape: [3,21,1,40,15], digest: "763788ffbd392bd43f68067edbf68b6fb5c78cd38534cbc615e40d9fbfb740c0"}
- id: conv/layers/g8-c8to2144-in4x4-k1x1-s2x2-p1x0to2x1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,2,1], groups: 8}
  inputs:
    x: {shape: [1,8,4,4], formula: {seed: 44, low: -9, high: 9}, view: padded-rows}
    w: {shape: [2144,1,1,1], formula: {seed: 45, low: -9, high: 9}, view: channels-last}
    bias: {shape: [2144], formula: {seed: 46, low: -30, high: 30}}
  expect: {shape: [1,2144,4,3], digest: "9a5d367f520730bc95303a585bd83e7e47c945c1ffe43c8dbf826dca74682108"}
- id: conv/layers/n3-c64to24-in1x5x5-k1x1x9-s2x2x2-d2x2x2-p0x0x8-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,8,0,0,8], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,5,5], formula: {seed: 194, low: -1, high: 1}}
    w: {shape: [24,64,1,1,9], formula: {seed: 195, low: -1, high: 1}, view: channels-last}
    bias: {shape: [24], formula: {seed: 196, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,24,1,3,3], digest: "64d1c45edc97d381e96807f12b4b4bfd40bf49e0392442c9760f7417e96b7b1c"}
- id: conv/layers/n2-c8to64-in1x8x268-k2x2x2-s4x4x4-p1x1x1to0x0x0-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [2,8,1,8,268], formula: {seed: 287, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,8,2,2,2], formula: {seed: 288, low: -536870912, high: 536870912}}
    bias: {shape: [64], formula: *f247}
  expect: {shape: [2,64,1,2,67], digest: "79ae8015768c443037d241bd8ebdac3dd91b354cffc7982c690962ba6f620f0b"}
- id: conv/layers/g2-c2to30-in44x44-k4x4-s3x3-p1x1-bias-w-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,2,44,44], formula: {seed: 115, low: -3, high: 3}}
    w: {shape: [30,1,4,4], formula: &f425 {seed: 116, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [30], formula: *f153}
  expect: {shape: [1,30,15,15], digest: "893c6c91d3e5d5085e4c00b3302d99c2e427e8fe4dd6b63ca70e9f59826b362a"}
- id: conv/layers/g2-c2to2-in32x32-k5x5-p2x2-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a87
  inputs:
    x: {shape: [1,2,32,32], formula: {seed: 457, low: -3, high: 3}}
    w: {shape: [2,1,5,5], formula: {seed: 458, low: -3, high: 3}, view: channel-slice}
  out: *o5
  expect: {shape: [1,2,32,32], digest: "3b7834ae95c5d74bf0352a3a2e81d58a44e7b58efb926be4e48877793fb8e8e4"}
- id: conv/layers/n16-g2-c62to58-in3x3-k1x3-p0x0to2x0-bias-w-padded-rows-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,2,0], groups: 2}
  inputs:
    x: {shape: [16,62,3,3], formula: {seed: 766, low: -3, high: 3}, view: padded-rows}
    w: {shape: [58,31,1,3], formula: *f35, view: padded-rows}
    bias: {shape: [58], formula: {seed: 768, low: -30, high: 30}}
  out: *o5
  expect: {shape: [16,58,5,1], digest: "6ec983eaa32a37a19fbf2ded7da20f325b410509f34dcb6f34fb668f9caab196"}
- id: conv/layers/n8-g2-c56to16-in7x7-k3x3-s2x1-d2x2-bias-w-offset-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,56,7,7], formula: *f68, view: padded-rows}
    w: {shape: [16,28,3,3], formula: *f318, view: offset}
    bias: {shape: [16], formula: {seed: 776, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,16,2,3], digest: "861220514fc2f5845030abb949aed675dd925de592e0ff45805f71e0030102ac"}
- id: conv/layers/n16-c1to320-in3-k3-s3-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [16,1,3], formula: {seed: 663, low: -5, high: 5}, view: channels-last}
    w: {shape: [320,1,3], formula: {seed: 664, low: -5, high: 5}}
  out: *o4
  expect: {shape: [16,320,1], digest: "06133d6655d7675e2261318757ee7d572c6a2500744f0cf6959b795968e8be81"}
- id: conv/layers/n3-g2-c8to256-in37x37-k7x7-d6x6-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,8,37,37], formula: {seed: 57, low: -2, high: 2}}
    w: {shape: [256,4,7,7], formula: {seed: 58, low: -2, high: 2}}
    bias: {shape: [256], formula: {seed: 59, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,256,1,1], digest: "760a9937d630884b0d4936f57aa45cf0fdc6cb790acb216c98bd186a1271d761"}
- id: conv/layers/g8-c24to24-in11x77-k3x3-s4x4-p5x5to2x2-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [5,5,2,2], groups: 8}
  inputs:
    x: {shape: [1,24,11,77], formula: {seed: 861, low: -3, high: 3}}
    w: {shape: [24,3,3,3], formula: {seed: 862, low: -8192, high: 8192}}
    bias: {shape: [24], formula: *f399}
  out: *o4
  expect: {shape: [1,24,4,21], digest: aea398be455b633ba3f4abdeddfff3794745788b4c50948254acb58b84d3ca1f}
- id: conv/layers/c32to16-in1x46x46-k1x1x1-s2x2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,32,1,46,46], formula: {seed: 932, low: -3, high: 3}}
    w: {shape: [16,32,1,1,1], formula: *f233, view: channels-last}
    bias: {shape: [16], formula: {seed: 934, low: -30, high: 30}}
  expect: {shape: [1,16,1,23,23], digest: c545b5b05725c6fdff5c6741938ad4d4ee5b85716441de9fa77ecdd689461acd}
- id: conv/layers/g48-c48to48-in8x7-k3x3-s2x2-p0x1to0x0-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,8,7], formula: {seed: 14, low: -5, high: 5}}
    w: {shape: [48,1,3,3], formula: {seed: 15, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1,48,3,3], digest: "1e5f6dc6add3959084d5fb5ce08d56e1ec6258a6ef5a546afa56fbe3b650de83"}
- id: conv/layers/g8-c8to16-in67x67-k1x5-s3x2-p0x2-w-transposed-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [0,2,0,2], groups: 8}
  inputs:
    x: {shape: [1,8,67,67], formula: {seed: 112, low: -5, high: 5}, view: transposed}
    w: {shape: [16,1,1,5], formula: &f426 {seed: 113, low: -5, high: 5}, view: transposed}
  out: *o4
  expect: {shape: [1,16,23,34], digest: "5fc517ae2507bfec7803ecadf1081c793369da024a723338de2157f134606f80"}
- id: conv/layers/n8-g33-c33to33-in6x16-k4x4-s4x4-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [8,33,6,16], formula: {seed: 392, low: -5, high: 5}}
    w: {shape: [33,1,4,4], formula: {seed: 393, low: -5, high: 5}}
    bias: {shape: [33], formula: *f394}
  out: *o1
  expect: {shape: [8,33,1,4], digest: e7c09cbb730f3e0f875657f3c945a423601490ba1e67ffa2b6646faa126c9a96}
- id: conv/layers/n3-g2-c64to6-in264-k3-s2-p1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [3,64,264], formula: {seed: 472, low: -536870912, high: 536870912}}
    w: {shape: [6,32,3], formula: *f78}
  out: *o5
  expect: {shape: [3,6,132], digest: "6731125242d1345218735fce5ec8985104a411055a009688bd4b303d486c957b"}
- id: conv/layers/c1to32-in3x21x128-k3x3x3-s2x2x2-d1x2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2,2], dilations: [1,2,2]}
  inputs:
    x:
      shape: [1,1,3,21,128]
      formula: &f427 {seed: 294, low: -536870912, high: 536870912}
      view: channels-last
    w: {shape: [32,1,3,3,3], formula: &f428 {seed: 295, low: -3, high: 3}, view: channels-last}
  out: *o10
  expect: {shape: [1,32,1,9,62], digest: "9fb8362a5b4350ecdec519500fc426d5a99034c195cfa3956a80f5ba1f1cb9c1"}
- id: conv/layers/n8-g2-c2to256-in2x5-k4x4-p1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,2,5], formula: *f85}
    w: {shape: [256,1,4,4], formula: {seed: 48, low: -5, high: 5}}
  out: *o5
  expect: {shape: [8,256,1,4], digest: "0940929d7d8ca84d5f53a5f174fe41b75cd9fe807df4b8976162d7a4fe1bc7f7"}
- id: conv/layers/n2-g2-c6to64-in8x32-k4x4-d3x1-p4x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,1,4,1], dilations: [3,1], groups: 2}
  inputs:
    x: {shape: [2,6,8,32], formula: {seed: 702, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,3,4,4], formula: *f347, view: channels-last}
    bias: {shape: [64], formula: {seed: 704, low: -30, high: 30}}
  expect: {shape: [2,64,7,31], digest: "2803fb3fc9ae2b8ad93003e576d6e0613c6a66b4cdef72d8df2886aac7ad1c28"}
- id: conv/layers/n16-g33-c33to33-in1x3-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [16,33,1,3], formula: {seed: 90, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33,1,5,5], formula: &f429 {seed: 91, low: -3, high: 3}, view: channels-last}
    bias: {shape: [33], formula: *f271}
  out: *o5
  expect: {shape: [16,33,1,3], digest: "41b409bbc8617cd6dc8f5e4ef5913e2a9afb46eb3c239070f31bbc6bcc95664d"}
- id: conv/layers/n2-c21to272-in1x16x16-k1x1x1-s2x2x2-w-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,21,1,16,16], formula: *f417}
    w: {shape: [272,21,1,1,1], formula: *f418, view: offset}
  expect: {shape: [2,272,1,8,8], digest: "44b1ba8540c420f9e8bb59d65bcb94f80bd8d0b8506684471f61cf5a33f6a5a3"}
- id: conv/layers/n16-g129-c129to129-in3x3-k3x3-s4x4-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a71
  inputs:
    x: {shape: [16,129,3,3], formula: {seed: 215, low: -5, high: 5}, view: channels-last}
    w: {shape: [129,1,3,3], formula: {seed: 216, low: -5, high: 5}, view: stepped}
  expect: {shape: [16,129,1,1], digest: "27cada4bd7431bd9a41be5d689d6b4b775bfbd629bc0fab432de6b9f7fc72b67"}
- id: conv/layers/c3to261-in16x16-k3x8-s4x4-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,3,16,16], formula: {seed: 574, low: -536870912, high: 536870912}}
    w: {shape: [261,3,3,8], formula: *f309}
  expect: {shape: [1,261,4,3], digest: "56e63804683aa068b7b8ad7bf01395b2bf726a112cb5f273380b4a33df929ced"}
- id: conv/layers/n3-g2-c6to128-in2x64-k1x9-s2x2-p0x4-bias-w-transposed-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [3,6,2,64], formula: *f16}
    w: {shape: [128,3,1,9], formula: *f219, view: transposed}
    bias: {shape: [128], formula: *f331}
  out: *o2
  expect: {shape: [3,128,1,32], digest: "830dcc32bc57b9e19d6f1e72a0457c06946dcfce3cb1e44b2337c454d1adc75d"}
- id: conv/layers/g16-c16to16-in7x96-k7x7-s2x2-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,16,7,96], formula: *f425}
    w: {shape: [16,1,7,7], formula: *f153}
    bias: {shape: [16], formula: {seed: 118, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,16,1,45], digest: "4894bc71366eb2fc0ce799fdc15bdd994307e692937021b167fee0759cd1ad64"}
- id: conv/layers/g2-c8to128-in10x60-k5x5-s5x5-bias-w-offset-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [1,8,10,60], formula: *f92}
    w: {shape: [128,4,5,5], formula: *f93, view: offset}
    bias: {shape: [128], formula: {seed: 558, low: -3, high: 3}}
  out: *o11
  expect: {shape: [1,128,2,12], digest: bcd1bed4338c70fbe18f2f5c9590c0805757ec2cba133d293976cefda116c1d5}
- id: conv/layers/g33-c33to99-in155-k2-s2-p4to2-bias-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4,2], groups: 33}
  inputs:
    x: {shape: [1,33,155], formula: {seed: 87, low: -9, high: 9}}
    w: {shape: [99,1,2], formula: {seed: 88, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [99], formula: {seed: 89, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,99,80], digest: "9bbcc4f405397e3bdd26b883164769984695b4b15322e10716fa540b133ced0d"}
- id: conv/layers/n3-c1to128-in2x66x13-k2x1x7-s3x4x3-w-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [3,4,3]}
  inputs:
    x: {shape: [3,1,2,66,13], formula: {seed: 581, low: -3, high: 3}}
    w: {shape: [128,1,2,1,7], formula: {seed: 582, low: -536870912, high: 536870912}, view: channels-last}
  out: *o10
  expect: {shape: [3,128,1,17,3], digest: "99d88346636d6e2daebdba56256ac9bad077fa8b5e9a42eba95ab49b81faa87b"}
- id: conv/layers/n8-c48to8-in1x1x34-k1x1x3-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [8,48,1,1,34], formula: {seed: 630, low: -2, high: 2}}
    w: {shape: [8,48,1,1,3], formula: {seed: 631, low: -2, high: 2}}
    bias: {shape: [8], data: -4 14 10 14 16 6 -20 -18}
  out: *o5
  expect: {shape: [8,8,1,1,32], digest: b683c26917b310b81e2bd6a56902dfb8fb6cbce7b97ca2074d5a6e2998bb458e}
- id: conv/layers/n16-g2-c2to2-in2x33x9-k3x3x3-s2x2x2-d2x2x2-p4x5x2to1x1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [4,5,2,1,1,0], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [16,2,2,33,9], formula: *f15, view: channels-last}
    w: {shape: [2,1,3,3,3], formula: *f34, view: channels-last}
    bias: {shape: [2], data: 8 -4}
  out: *o5
  expect: {shape: [16,2,2,18,4], digest: eb9909d2b6bf8aa15bb152514aa66dac8d434e99824f595a18bb633abf43158e}
- id: conv/layers/g8-c352to24-in3x44-k1x1-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [1,352,3,44], formula: {seed: 360, low: -3, high: 3}, view: channels-last}
    w: {shape: [24,44,1,1], formula: {seed: 361, low: -3, high: 3}, view: stepped}
  expect: {shape: [1,24,3,44], digest: fc2ff0fb5acc43b6a393f2fbb44f76b3bd76e8f105cf833156bc940261c497ce}
- id: conv/layers/c77to3-in65x4-k1x1-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,77,65,4], formula: *f46, view: channels-last}
    w: {shape: [3,77,1,1], formula: *f203, view: channel-slice}
  out: *o3
  expect: {shape: [1,3,65,4], digest: "90e0ca64a008b21176a26e5ca9d253ad62a52a73b4c00db9add1ad04cee2105d"}
- id: conv/layers/c3to44-in3x64-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [1,3,3,64], formula: {seed: 656, low: -3, high: 3}}
    w: {shape: [44,3,5,5], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,44,3,64], digest: "0a5022e8017950d2b37f370d7ef39807c67138af1c03fc9a16ff226e4fbddcc6"}
- id: conv/layers/n16-g4-c12to536-in3x2x2-k2x2x2-s2x2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [16,12,3,2,2], formula: *f99}
    w: {shape: [536,3,2,2,2], formula: *f100}
    bias: {shape: [536], formula: {seed: 437, low: -30, high: 30}}
  expect: {shape: [16,536,1,1,1], digest: "662a5fe60db3a3ecc2b57e2b99176e5311b0ff713c69a4e97717a127a0b4da72"}
- id: conv/layers/c4to72-in8x137-k5x5-s2x2-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,4,8,137], formula: *f150, view: channels-last}
    w: {shape: [72,4,5,5], formula: *f151, view: stepped}
  expect: {shape: [1,72,2,67], digest: "0e370b87a604bf03896bde6343c7126da94ec3d017c8bc043ba7fe2f4ac392a1"}
- id: conv/layers/n16-c32to64-in2x2-k3x3-s2x2-p1x1-bias-w-stepped-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,32,2,2], formula: &f430 {seed: 961, low: -3, high: 3}}
    w: {shape: [64,32,3,3], formula: {seed: 962, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [64], formula: *f380}
  out: *o5
  expect: {shape: [16,64,1,1], digest: "2d77812c62e996224ec8feb9f67f4346d73389be3110ed8a00e8fc8c3f04c683"}
- id: conv/layers/c43to29-in3-k9-s3-p4-w-stepped-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3], pads: [4,4]}
  inputs:
    x: {shape: [1,43,3], formula: {seed: 942, low: -1, high: 1}, view: transposed}
    w: {shape: [29,43,9], formula: {seed: 943, low: -1, high: 1}, view: stepped}
  out: *o5
  expect: {shape: [1,29,1], digest: "26c73780db27954a1589d1d3bd390c54ce4740c535336ff9295ab0bb57f147d0"}
- id: conv/layers/c272to3-in1x32-k3x3-s2x2-p1x1to1x0-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a75
  inputs:
    x: {shape: [1,272,1,32], formula: {seed: 975, low: -1, high: 1}, view: channels-last}
    w: {shape: [3,272,3,3], formula: {seed: 976, low: -1, high: 1}, view: channels-last}
    bias: {shape: [3], data: 4 10 30}
  out: *o6
  expect: {shape: [1,3,1,16], digest: "73fe7d5e263f98262e38a4fe6b3e31c0779e2c80af45b80a4d647d3b8d2af297"}
- id: conv/layers/n16-c3to3-in112x3-k1x9-s4x4-p0x4-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,3,112,3], formula: *f363, view: channels-last}
    w: {shape: [3,3,1,9], formula: *f364}
    bias: {shape: [3], data: 4 4 8}
  out: *o8
  expect: {shape: [16,3,28,1], digest: c6798a1c76eacb07f895c647fb68aa124e46e0a98700a9ef6c9cecc081a5bfde}
- id: conv/layers/n3-c16to128-in4-k4-p1-bias-w-stepped-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a91 {pads: [1,1]}
  inputs:
    x: {shape: [3,16,4], formula: &f431 {seed: 43, low: -3, high: 3}, view: channels-last}
    w: {shape: [128,16,4], formula: {seed: 44, low: -8192, high: 8192}, view: stepped}
    bias: {shape: [128], formula: *f291}
  out: *o3
  expect: {shape: [3,128,3], digest: "6997e5e2081df44886eb0d26e6f61dd2de671ed236c23583d3d08000d7c11571"}
- id: conv/layers/g9-c9to72-in18x31-k4x4-s2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,18,31], formula: *f75, view: channels-last}
    w: {shape: [72,1,4,4], formula: {seed: 278, low: -5, high: 5}, view: channels-last}
    bias: {shape: [72], formula: {seed: 279, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,72,9,16], digest: b2fcef16d88ada54db99424f14626290a8ce4c3e1c13e45d159c84aeef003ba9}
- id: conv/layers/c1to1-in65x79-k7x7-s2x2-p0x0to1x0-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [1,1,65,79], formula: {seed: 108, low: -3, high: 3}}
    w: {shape: [1,1,7,7], formula: {seed: 109, low: -3, high: 3}}
    bias: {shape: [1], data: "-14"}
  out: *o5
  expect: {shape: [1,1,30,37], digest: "8790cbf1a182f7937c775cbe8f8b081dfb3560727badd1f9425615a76507b685"}
- id: conv/layers/n8-c32to192-in3x3-k1x1-s3x3-bias-w-padded-rows-x-stepped-y-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [8,32,3,3], formula: &f432 {seed: 502, low: -3, high: 3}, view: stepped}
    w: {shape: [192,32,1,1], formula: *f403, view: padded-rows}
    bias: {shape: [192], formula: {seed: 504, low: -30, high: 30}}
  out: *o6
  expect: {shape: [8,192,1,1], digest: "876aff96a201927133221cf3311925d82b56f8b7453a42342c24c4786df2295a"}
- id: conv/layers/n17-c1to1-in1x64-k3x4-p1x1-bias-y-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [17,1,1,64], formula: *f94}
    w: {shape: [1,1,3,4], formula: {seed: 960, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: *f430}
  out: *o2
  expect: {shape: [17,1,1,63], digest: "6278c2e6a0058f65db4138a4af9fae001a71a844a836306a815acca3e02cd3b7"}
- id: conv/layers/g2-c82to6-in21x21-k1x9-s2x1-bias-w-stepped-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a62
  inputs:
    x: {shape: [1,82,21,21], formula: &f433 {seed: 443, low: -1, high: 1}, view: channels-last}
    w: {shape: [6,41,1,9], formula: &f434 {seed: 444, low: -1, high: 1}, view: stepped}
    bias: {shape: [6], data: -24 22 28 -6 20 -24}
  expect: {shape: [1,6,11,13], digest: "00e76ae58779da1cdd5b3d5e5f60cdc2b0a9573c78fe8b7fda13b22e2be247e7"}
- id: conv/layers/n2-g2-c64to16-in9x32-k3x3-d2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a89
  inputs:
    x: {shape: [2,64,9,32], formula: *f319, view: channels-last}
    w: {shape: [16,32,3,3], formula: *f320}
    bias: {shape: [16], formula: *f321}
  out: *o4
  expect: {shape: [2,16,5,28], digest: a7ec92cf93d0ab89033f25630e6beff8549e7257b1cec65ba50a68103769d58a}
- id: conv/layers/n17-g8-c8to8-in1x72x2-k1x1x1-s3x4x3-bias-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,4,3], groups: 8}
  inputs:
    x: {shape: [17,8,1,72,2], formula: {seed: 619, low: -9, high: 9}, view: channels-last}
    w: {shape: [8,1,1,1,1], data: 3 -6 1 3 -9 6 -3 -1}
    bias: {shape: [8], data: 24 -12 20 6 -20 -10 -22 -4}
  out: *o3
  expect: {shape: [17,8,1,18,1], digest: d45722cce7cd2a92448f52aba9221bdae60e58cfe07a62c5c76484c2bdaffbea}
- id: conv/layers/n2-c3to21-in26x26-k3x3-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,3,26,26], formula: *f308}
    w: {shape: [21,3,3,3], formula: *f170}
  out: *o3
  expect: {shape: [2,21,24,24], digest: "4ba3a4f668b953c5ef1b7dc51dcdcec3786e029bdc1da11b24acb393e798d2ed"}
- id: conv/layers/n21-g16-c16to64-in32-k5-s2-d4-w-transposed-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], dilations: [4], groups: 16}
  inputs:
    x: {shape: [21,16,32], formula: {seed: 675, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,1,5], formula: *f32, view: transposed}
  expect: {shape: [21,64,8], digest: "6b385bb7812604fb86a8291957db34a2c2a6e35c141a427e9ae4bc47d5038e0c"}
- id: conv/layers/c29to73-in8x78-k4x3-s2x1-d3x2-p1x2to2x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,2,2,1], dilations: [3,2]}
  inputs:
    x: {shape: [1,29,8,78], formula: *f193}
    w: {shape: [73,29,4,3], formula: {seed: 643, low: -1, high: 1}, view: channels-last}
    bias: {shape: [73], formula: {seed: 644, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,73,1,77], digest: ec3d7fc6e6b09b0d21cc19cb0a9144b6ee0a372bcae0b42ecef3e961e36bbc75}
- id: conv/layers/n16-g33-c33to33-in1x11-k1x8-s4x4-d2x4-p0x14-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,14,0,14], dilations: [2,4], groups: 33}
  inputs:
    x: {shape: [16,33,1,11], formula: {seed: 611, low: -5, high: 5}}
    w: {shape: [33,1,1,8], formula: {seed: 612, low: -5, high: 5}}
    bias: {shape: [33], formula: {seed: 613, low: -30, high: 30}}
  out: *o5
  expect: {shape: [16,33,1,3], digest: d1b8da0a028cd7cad9a00ef635550af69912bfb868f4c4e9cd16f384fa7c692a}
- id: conv/layers/n17-c32to3-in5x5-k1x1-s1x2-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a88
  inputs:
    x: {shape: [17,32,5,5], formula: *f199, view: channels-last}
    w: {shape: [3,32,1,1], formula: {seed: 542, low: -536870912, high: 536870912}}
  expect: {shape: [17,3,5,3], digest: cfc26f9cba1c15bcded4000db720e729923a036d314dcc549dceb1cb8d8554c3}
- id: conv/layers/n8-c16to64-in30-k2-d2-p0to1-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a85
  inputs:
    x: {shape: [8,16,30], formula: *f5}
    w: {shape: [64,16,2], formula: *f6}
    bias: {shape: [64], formula: *f7}
  out: *o5
  expect: {shape: [8,64,29], digest: "4bbde8b4b5e376d304059a452015d9bb135bc9c39240a239ad0c075c07e7a279"}
- id: conv/layers/g2-c128to74-in1x261-k1x1-s2x2-bias
  clauses: *c5
  dtypes: [float64]
  attrs: *a14
  inputs:
    x: {shape: [1,128,1,261], formula: {seed: 974, low: -3, high: 3}}
    w: {shape: [74,64,1,1], formula: {seed: 975, low: -3, high: 3}}
    bias: {shape: [74], formula: {seed: 976, low: -30, high: 30}}
  expect: {shape: [1,74,1,131], digest: "2c95341e944ae41873f1cf4835b6dc92fa0f842684ab1f8c4bf114c76d6acd65"}
- id: conv/layers/g2-c64to270-in37-k1-bias-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [1,64,37], formula: *f37, view: channel-slice}
    w: {shape: [270,32,1], formula: {seed: 338, low: -3, high: 3}, view: channels-last}
    bias: {shape: [270], formula: {seed: 339, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,270,37], digest: a737bbbb378c8e67cb538e9f7538783c9b4da8fec9617e8b25566628c76137fe}
- id: conv/layers/c44to70-in3x3-k1x9-d3x3-p0x11to0x12-x-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [0,11,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [1,44,3,3], formula: *f288, view: stepped}
    w: {shape: [70,44,1,9], formula: &f435 {seed: 624, low: -536870912, high: 536870912}}
  out: *o8
  expect: {shape: [1,70,3,2], digest: "60fd6f763682afd996a5ea96ed964d63cc2409e2b80511518050c107ba465ab0"}
- id: conv/layers/g16-c16to16-in2x270-k7x7-p2x2to3x2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,2,3,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,270], formula: *f164}
    w: {shape: [16,1,7,7], formula: *f165, view: channels-last}
    bias: {shape: [16], formula: {seed: 623, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,16,1,268], digest: "770a55196aa56ad640bd5cf0976ba302217c1d733225fa2c517f3a5ad960d508"}
- id: conv/layers/n16-g2-c2to2-in12x61-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [16,2,12,61], formula: {seed: 570, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,3,3], data: -5 -4 -4 -2 -3 4 1 1 -4 -1 -4 -2 5 4 -4 5 5 4, view: channels-last}
  out: *o5
  expect: {shape: [16,2,6,31], digest: f95129aaaf96e4130ed7a5fd644be64798bddd4805c51aff67ec73518fc9baf7}
- id: conv/layers/n17-c3to140-in5x8x8-k3x3x3-s4x5x4-d2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,5,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,3,5,8,8], formula: *f306, view: channels-last}
    w: {shape: [140,3,3,3,3], formula: {seed: 98, low: -3, high: 3}, view: channels-last}
    bias: {shape: [140], formula: {seed: 99, low: -30, high: 30}}
  out: *o8
  expect: {shape: [17,140,1,1,1], digest: c1271453a5e21e98764a7a9edc91ca34e6414bfc86c383cb5ce0b616948d3e10}
- id: conv/layers/n3-g2-c2to2-in80x80-k3x3-s2x2-p0x0to1x0-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,0], groups: 2}
  inputs:
    x: {shape: [3,2,80,80], formula: {seed: 185, low: -5, high: 5}, view: channels-last}
    w: {shape: [2,1,3,3], data: 1 -1 4 5 5 -5 -2 1 3 -4 2 -4 -2 -2 2 -1 2 3, view: channels-last}
    bias: {shape: [2], data: -10 -20}
  out: *o4
  expect: {shape: [3,2,40,39], digest: "35ee5d34aef57e87ff593400c032708c073e21fc6ad1bb4afecf6a5d4167d405"}
- id: conv/layers/g3-c141to93-in4x4-k1x3-s2x2-p1x1to0x3-bias-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,0,3], groups: 3}
  inputs:
    x: {shape: [1,141,4,4], formula: {seed: 664, low: -2, high: 2}, view: channels-last}
    w: {shape: [93,47,1,3], formula: {seed: 665, low: -2, high: 2}}
    bias: {shape: [93], formula: {seed: 666, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,93,3,3], digest: "2b709d659041c71ee227397e753122d1d0de7a7e204e339587de099bea1c2f5d"}
- id: conv/layers/c64to12-in1x33x3-k1x1x1-s2x2x2-d6x2x2-p6x2x2-bias-y-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [6,2,2,6,2,2], dilations: [6,2,2]}
  inputs:
    x: {shape: [1,64,1,33,3], formula: *f246}
    w: {shape: [12,64,1,1,1], formula: &f436 {seed: 13, low: -3, high: 3}}
    bias: {shape: [12], data: 10 14 -6 -26 -26 12 2 10 20 -30 26 -30}
  out: *o12
  expect: {shape: [1,12,7,19,4], digest: f547ba52406820942671db48ca58f3f39ec0180a7c41367e01be2e1dcb60244a}
- id: conv/layers/g4-c52to12-in33x2-k11x3-s2x2-p5x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [5,1,5,1], groups: 4}
  inputs:
    x: {shape: [1,52,33,2], formula: {seed: 397, low: -1, high: 1}}
    w: {shape: [12,13,11,3], formula: {seed: 398, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,12,17,1], digest: "3acc776e1c538420496f838d82457106b7322d7a7c08efbc3cb6363bab31608c"}
- id: conv/layers/c32to1-in3x11x11-k3x11x11-s3x3x3-bias-w-offset-x-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,32,3,11,11], formula: {seed: 837, low: -1, high: 1}, view: transposed}
    w: {shape: [1,32,3,11,11], formula: {seed: 838, low: -1, high: 1}, view: offset}
    bias: *b4
  expect: {shape: [1,1,1,1,1], data: "184"}
- id: conv/layers/c3to137-in16x16-k4x4-s4x1-p1x1to2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,16,16], formula: *f375}
    w: {shape: [137,3,4,4], formula: *f199}
  out: *o5
  expect: {shape: [1,137,4,16], digest: "1ab6b34a75554967b105776cedf20361ca8cb4f5cdb60ac0312d5e05fc646124"}
- id: conv/layers/c78to8-in14x14-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,78,14,14], formula: {seed: 929, low: -1, high: 1}, view: channels-last}
    w: {shape: [8,78,3,3], formula: {seed: 930, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,8,12,12], digest: "68a274b292dd58f5be230d020c0ff483d7a9bcf2e945e2cdaabcf470c240b8b8"}
- id: conv/layers/n8-c1to1-in24x24-k7x7-p3x3-w-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [8,1,24,24], formula: *f53}
    w: {shape: [1,1,7,7], formula: *f413, view: channel-slice}
  expect: {shape: [8,1,24,24], digest: "0b4f240986acc8f72a873c8cd286908c69e27c403c64c5ee4118c4433df7231d"}
- id: conv/layers/c31to64-in7x16-k7x1-s7x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [7,1]}
  inputs:
    x: {shape: [1,31,7,16], formula: {seed: 281, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,31,7,1], formula: {seed: 282, low: -2, high: 2}, view: channels-last}
  out: *o5
  expect: {shape: [1,64,1,16], digest: "2a56c9c085995220c20b8dfe78ccd432161122a49ddaf86367008b60d69379cb"}
- id: conv/layers/c32to1-in4x4x46-k4x4x4-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,4,4,46], formula: {seed: 996, low: -1, high: 1}}
    w: {shape: [1,32,4,4,4], formula: {seed: 997, low: -1, high: 1}, view: channel-slice}
  out: *o4
  expect: {shape: [1,1,1,1,43], digest: c93170bda754f4c5d660a89c6f773229be45dc12ed35b1eae1ef36984537f97a}
- id: conv/layers/n3-c21to64-in8x29-k2x2-s4x2-d2x2-bias-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,21,8,29], formula: *f295, view: transposed}
    w: {shape: [64,21,2,2], formula: {seed: 160, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [64], formula: *f281}
  out: *o5
  expect: {shape: [3,64,2,14], digest: c47912dc2701a2bceb4f30c72b91c62b7344f250741cd8711cf02eb1b351a609}
- id: conv/layers/n3-g2-c538to264-in1x4-k1x1-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [3,538,1,4], formula: {seed: 885, low: -2, high: 2}}
    w: {shape: [264,269,1,1], formula: {seed: 886, low: -2, high: 2}}
  out: *o13
  expect: {shape: [3,264,1,4], digest: "8ce56b9b10405ef9b90449e3914c68511e51130c1cc755dda6d2d655c762d19c"}
- id: conv/layers/g9-c9to9-in33x33-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,33,33], formula: *f152, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f257, view: channels-last}
    bias: {shape: [9], formula: *f258}
  out: *o8
  expect: {shape: [1,9,33,33], digest: "1e125ffda367914ee3b43e5a44ad9fb618974a119c476d6076c5eee974a49e6b"}
- id: conv/layers/n16-g2-c90to94-in1x1-k1x1-w-stepped-x-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,90,1,1], formula: *f435, view: transposed}
    w: {shape: [94,45,1,1], formula: *f116, view: stepped}
  expect: {shape: [16,94,1,1], digest: "718781cc6e998e57c34d58d5516b2e5e232e34fa632cb40a6a5ef5405b499ffa"}
- id: conv/layers/n16-c66to21-in1x7-k1x8-s2x2-p3x0to1x1-bias-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,1,1]}
  inputs:
    x: {shape: [16,66,1,7], formula: {seed: 884, low: -1, high: 1}, view: channels-last}
    w: {shape: [21,66,1,8], formula: *f277, view: channels-last}
    bias: {shape: [21], formula: {seed: 886, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,21,3,1], digest: "379bd61f8855f6059828b5cfe7013805c22a883c1a15db72f952943cd8155c59"}
- id: conv/layers/g16-c16to400-in2x64-k1x1-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,16,2,64], formula: {seed: 245, low: -3, high: 3}}
    w: {shape: [400,1,1,1], formula: {seed: 246, low: -536870912, high: 536870912}}
  out: *o11
  expect: {shape: [1,400,2,64], digest: a6455e4f532ea9e2dcc48a9754ccfa8b92bea2fb656efaab9476201184f0737d}
- id: conv/layers/n8-g9-c9to27-in1x1x64-k3x3x3-s2x2x2-p1x1x1-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [8,9,1,1,64], formula: *f396}
    w: {shape: [27,1,3,3,3], formula: *f397, view: padded-rows}
    bias: {shape: [27], formula: *f225}
  out: *o5
  expect: {shape: [8,27,1,1,32], digest: "86b17034bbfbe68250297b15fa4e72e5f632763f79f4a0d91fcf5c939a0eb993"}
- id: conv/layers/g8-c8to16-in70x31-k5x5-s3x3-d3x3
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,70,31], formula: *f289}
    w: {shape: [16,1,5,5], formula: {seed: 814, low: -3, high: 3}}
  expect: {shape: [1,16,20,7], digest: "71f906c7e6f8b24ba9df3e2248cc9528e64bebf96304056b40a0f799df6b80c9"}
- id: conv/layers/n16-c13to32-in1x1x8-k3x3x3-s3x3x3-p1x1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [16,13,1,1,8], formula: *f388, view: channels-last}
    w: {shape: [32,13,3,3,3], formula: {seed: 428, low: -8192, high: 8192}}
    bias: {shape: [32], formula: {seed: 429, low: -3, high: 3}}
  out: *o5
  expect: {shape: [16,32,1,1,3], digest: "6071a442f73b92298e91356223078a33f948551edbb858836debaef9e291b559"}
- id: conv/layers/c16to265-in40x13-k1x1-s4x4-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,16,40,13], formula: {seed: 640, low: -8192, high: 8192}, view: offset}
    w: {shape: [265,16,1,1], formula: &f437 {seed: 641, low: -3, high: 3}, view: channels-last}
  out: *o5
  expect: {shape: [1,265,10,4], digest: d1b85e342760cbfa24095a62bed6c21770ad4d001aa0600eb09763f051e0e4e4}
- id: conv/layers/g2-c2to76-in7x43x12-k1x4x1-s3x1x3-d4x4x4-p0x6x0-bias-w-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,1,3], pads: [0,6,0,0,6,0], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,7,43,12], formula: {seed: 190, low: -536870912, high: 536870912}}
    w: {shape: [76,1,1,4,1], formula: {seed: 191, low: -3, high: 3}, view: transposed}
    bias: {shape: [76], formula: {seed: 192, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,76,3,43,4], digest: c77c7ea23b13a4a082a9c1ab4f07e5ecf825f51091da014b9598417b9839af03}
- id: conv/layers/g2-c2to52-in8x268-k5x5-d2x2-p2x0to0x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,0,0,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,8,268], formula: {seed: 733, low: -3, high: 3}}
    w: {shape: [52,1,5,5], formula: {seed: 734, low: -8192, high: 8192}}
    bias: {shape: [52], formula: &f438 {seed: 735, low: -3, high: 3}}
  expect: {shape: [1,52,2,261], digest: bf094088d7f5f0a9d806348e5382858faa8fbdd5bc6b9f7e9548514975c22e93}
- id: conv/layers/c30to32-in1x8x4-k3x3x3-s3x3x3-p2x6x6to0x0x0-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [2,6,6,0,0,0]}
  inputs:
    x: {shape: [1,30,1,8,4], formula: {seed: 258, low: -1, high: 1}}
    w: {shape: [32,30,3,3,3], formula: {seed: 259, low: -1, high: 1}, view: channels-last}
    bias: {shape: [32], formula: {seed: 260, low: -30, high: 30}}
  expect: {shape: [1,32,1,4,3], digest: "6857e62dbd2f0b0434d0b562e4da4a3775835daf0a43e3f2196b762e6e2b727e"}
- id: conv/layers/g8-c16to8-in64x8x4-k3x3x3-s3x3x3-d4x2x4-p4x2x4-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,2,4,4,2,4], dilations: [4,2,4], groups: 8}
  inputs:
    x: {shape: [1,16,64,8,4], formula: *f304, view: channels-last}
    w: {shape: [8,2,3,3,3], formula: *f422, view: channels-last}
  expect: {shape: [1,8,22,3,2], digest: "487cc045e524a74c024edc679c1c4a0407ea5ba6b36cf8a26b00b752f6954e0a"}
- id: conv/layers/n8-g16-c16to48-in63-k4-s2-p1to2-w-offset-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,2], groups: 16}
  inputs:
    x: {shape: [8,16,63], formula: {seed: 847, low: -5, high: 5}, view: transposed}
    w: {shape: [48,1,4], formula: {seed: 848, low: -5, high: 5}, view: offset}
  expect: {shape: [8,48,32], digest: df68217b6c01a845d121c899205c52cdc7815b7c6bc63296d5c7d93639f2c224}
- id: conv/layers/n2-g33-c33to33-in36x36-k1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,33,36,36], formula: *f323}
    w: {shape: [33,1,1,1], formula: *f324}
    bias: {shape: [33], formula: {seed: 135, low: -3, high: 3}}
  expect: {shape: [2,33,36,36], digest: ba7568d971764b75b6ef6b84c105b7e93cbd31887e56d033e492941325976995}
- id: conv/layers/n3-c16to14-in1x133-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [3,16,1,133], formula: {seed: 634, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [14,16,3,3], formula: {seed: 635, low: -3, high: 3}, view: channels-last}
    bias: {shape: [14], formula: {seed: 636, low: -3, high: 3}}
  out: *o8
  expect: {shape: [3,14,1,133], digest: fa20ee4a4b594adfdb39bc2cac690dd56e224674b0d38deed456450a3e3840c2}
- id: conv/layers/g9-c9to27-in6x140-k6x6-bias-w-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,9,6,140], formula: *f339}
    w: {shape: [27,1,6,6], formula: *f185, view: stepped}
    bias: {shape: [27], formula: *f186}
  out: *o11
  expect: {shape: [1,27,1,135], digest: b57a33d75c37ed6dbce64bd1f2895c73d765c6936d08088284943216ccbc6980}
- id: conv/layers/n8-g2-c2to2-in67x20-k1x7-p0x1to2x1-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,1,2,1], groups: 2}
  inputs:
    x: {shape: [8,2,67,20], formula: &f439 {seed: 949, low: -3, high: 3}, view: channels-last}
    w: {shape: [2,1,1,7], formula: *f79}
  out: *o10
  expect: {shape: [8,2,69,16], digest: ac3fb4add9b1a0f19772f0277107483b34a677fcf169c5e792af0a0249dd1983}
- id: conv/layers/c139to4-in8x8-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,139,8,8], formula: {seed: 790, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,139,2,2], formula: {seed: 791, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1,4,4,4], digest: "7f365a92a4b6db0ded0c79d1afdb69316bb88849d0ecccfb4e7a72d84817c29e"}
- id: conv/layers/c32to272-in28-k2-p1-w-channels-last-x-offset-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a91
  inputs:
    x: {shape: [1,32,28], formula: *f242, view: offset}
    w: {shape: [272,32,2], formula: {seed: 194, low: -536870912, high: 536870912}, view: channels-last}
  out: *o4
  expect: {shape: [1,272,29], digest: e58b94f92d72d80b5ca62bbebed4f61ee4f06d329e9bb667b37f414b5a631f3f}
- id: conv/layers/c41to132-in1x224-k1x1-s1x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a88
  inputs:
    x: {shape: [1,41,1,224], formula: {seed: 359, low: -3, high: 3}}
    w: {shape: [132,41,1,1], formula: {seed: 360, low: -8192, high: 8192}}
  expect: {shape: [1,132,1,112], digest: "2c2478097689a4c8bcc4dce6209e93955289111e9961ba5f5c45dfe99e68a3cf"}
- id: conv/layers/n3-c16to1-in1x128-k5x5-s2x2-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [3,16,1,128], formula: {seed: 5, low: -1, high: 1}}
    w: {shape: [1,16,5,5], formula: *f410}
  expect: {shape: [3,1,1,64], digest: "47ae5ab163a4d192d30e9ba3bc2ae9478093a288dcaa192d1d36df4f0465cf40"}
- id: conv/layers/n16-c4to3-in8x4-k3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [16,4,8,4], formula: *f234, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f348}
    bias: {shape: [3], formula: *f145}
  out: *o5
  expect: {shape: [16,3,6,2], digest: c4b27b601f9c273964025c1f1e33d85235a303fec2f500864407d8f83e38bedc}
- id: conv/layers/n16-c8to46-in14x14-k3x3-s3x3-d2x2-p0x0to1x1-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [16,8,14,14], formula: {seed: 747, low: -3, high: 3}, view: channels-last}
    w: {shape: [46,8,3,3], formula: *f25}
  out: *o5
  expect: {shape: [16,46,4,4], digest: "434312a383943e4b9e8f9cbdfa5fbc8bff34ac07cd2b936fd64bb2984146bb2b"}
- id: conv/layers/n8-c8to32-in24x24-k1x1-s3x3-w-stepped-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [8,8,24,24], formula: {seed: 996, low: -5, high: 5}}
    w: {shape: [32,8,1,1], formula: {seed: 997, low: -5, high: 5}, view: stepped}
  out: *o11
  expect: {shape: [8,32,8,8], digest: "6b0858ee2c48921035c41286c5e95addbb7f3e1097553aa879988360577f70e3"}
- id: conv/layers/c4to16-in28x28-k3x3-p0x0to1x0-w-transposed-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a86
  inputs:
    x: {shape: [1,4,28,28], formula: *f153}
    w: {shape: [16,4,3,3], formula: *f154, view: transposed}
  out: *o2
  expect: {shape: [1,16,27,26], digest: "7bc8094a27c33fa901497ea00021e2667a1ef58a8b4e333b69b86c1037aded9a"}
- id: conv/layers/c1to64-in65x121-k1x1-s4x4-bias-w-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,121], formula: *f12}
    w: {shape: [64,1,1,1], formula: *f362, view: transposed}
    bias: {shape: [64], formula: *f363}
  expect: {shape: [1,64,17,31], digest: "851e3b7731809869a543f870ed3d17c3930ff196ff271267d78764f94c452033"}
- id: conv/layers/n16-c1to47-in9x9x16-k3x3x3-d4x4x4-bias-w-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {dilations: [4,4,4]}
  inputs:
    x: {shape: [16,1,9,9,16], formula: &f440 {seed: 419, low: -3, high: 3}}
    w: {shape: [47,1,3,3,3], formula: {seed: 420, low: -8192, high: 8192}, view: channel-slice}
    bias: {shape: [47], formula: *f387}
  expect: {shape: [16,47,1,1,8], digest: "9b9585c6fb354f13abddc6ab27ed6ca948693a537e745cdb2ede4a7f2ea459ac"}
- id: conv/layers/n8-c1to269-in2x8-k5x5-s2x2-p1x1to2x2-w-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [8,1,2,8], formula: *f60}
    w: {shape: [269,1,5,5], formula: *f61, view: channel-slice}
  out: *o1
  expect: {shape: [8,269,1,4], digest: c01680346a225a93fe7db3742fb7213be4b0a8ddb3c6d197989691ef9281a606}
- id: conv/layers/c261to8-in1x64-k1x8-p0x4to0x3-bias-w-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,261,1,64], formula: {seed: 807, low: -1, high: 1}}
    w: {shape: [8,261,1,8], formula: *f390, view: stepped}
    bias: {shape: [8], data: -28 14 -12 10 -10 6 26 16}
  expect: {shape: [1,8,1,64], digest: "2527f173ece9483c6d3dd4bbb6abeb26d4e9bff5429709b09fccc2498c17ecb8"}
- id: conv/layers/n8-c1to3-in2x192-k5x5-p2x2to1x0-bias-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [2,2,1,0]}
  inputs:
    x: {shape: [8,1,2,192], formula: *f377, view: offset}
    w: {shape: [3,1,5,5], formula: {seed: 606, low: -8192, high: 8192}}
    bias: {shape: [3], formula: {seed: 607, low: -3, high: 3}}
  expect: {shape: [8,3,1,190], digest: "1918d5a7281253db9336ed017d9fb797353848f6052c67ad547ade687809619a"}
- id: conv/layers/n2-c70to1-in1x8x15-k4x4x4-s4x4x4-d2x6x6-p3x9x9-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [3,9,9,3,9,9], dilations: [2,6,6]}
  inputs:
    x: {shape: [2,70,1,8,15], formula: {seed: 370, low: -1, high: 1}}
    w: {shape: [1,70,4,4,4], formula: {seed: 371, low: -1, high: 1}, view: channel-slice}
  out: *o4
  expect: {shape: [2,1,1,2,4], digest: "38723a2e5e8a17aa7950dc008209944e898f69a7bd10a23c839d341e935fd5ca"}
- id: conv/layers/c80to4-in5x72-k4x1-d2x2-p2x2to1x1-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [2,2,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,80,5,72], formula: {seed: 780, low: -2, high: 2}}
    w: {shape: [4,80,4,1], formula: *f311}
    bias: {shape: [4], data: 14 24 -26 -24}
  out: *o5
  expect: {shape: [1,4,2,75], digest: "0fae30b2872a5b2b1dda5f7c5de036e9ffa8170f67e15c46ed2ef4496232a103"}
- id: conv/layers/n8-c13to1-in13x13-k3x3-p1x1-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [8,13,13,13], formula: {seed: 547, low: -2, high: 2}}
    w: {shape: [1,13,3,3], formula: {seed: 548, low: -2, high: 2}}
  out: *o12
  expect: {shape: [8,1,13,13], digest: e73ff3a3063c11f3428c98c26942baa1f05401c540b0db38080dd1bd32cda298}
- id: conv/layers/c36to31-in1x1x61-k2x2x2-s3x3x3-p0x0x0to1x1x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [1,36,1,1,61], formula: *f180}
    w: {shape: [31,36,2,2,2], formula: *f1, view: channels-last}
    bias: {shape: [31], formula: {seed: 383, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,31,1,1,21], digest: "921ba7c5d655c347f918a640b100996b90255263384973ccd086c69f4d863be6"}
- id: conv/layers/n16-c3to1-in1x192-k1x9-s2x1-p0x4to0x3-bias-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,4,0,3]}
  inputs:
    x: {shape: [16,3,1,192], formula: *f415}
    w: {shape: [1,3,1,9], data: -1 2 1 -3 -3 1 -2 -1 3 -2 -3 1 -2 2 3 -1 2 -3 1 1 2 -1 -1 -1 3 2 1}
    bias: *b3
  out: *o6
  expect: {shape: [16,1,1,191], digest: a0055b58fc25601b75d73c4b5a69a2717348e596497d699de2369b51dda4fa89}
- id: conv/layers/n3-c4to64-in3x135-k3x3-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [3,4,3,135], formula: {seed: 862, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,4,3,3], formula: *f399, view: padded-rows}
    bias: {shape: [64], formula: {seed: 864, low: -30, high: 30}}
  out: *o5
  expect: {shape: [3,64,1,133], digest: "9795823387d65abb54b7216423c5134e213fd1d0bad7322d119419c3fa8685b5"}
- id: conv/layers/n17-c3to64-in1x1-k7x7-p3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [17,3,1,1], formula: {seed: 807, low: -3, high: 3}}
    w: {shape: [64,3,7,7], formula: *f208}
    bias: {shape: [64], formula: *f209}
  expect: {shape: [17,64,1,1], digest: "62a2a11e061e441bb90186f279138508ee0884ba08bdb38d2d96b676e016465d"}
- id: conv/layers/g8-c8to96-in24x64-k3x4-s3x3-x-stepped-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [1,8,24,64], formula: *f392, view: stepped}
    w: {shape: [96,1,3,4], formula: *f393}
  out: *o10
  expect: {shape: [1,96,8,21], digest: cf17d9e1c2b95c2482d217f4fe3f41580b358b6de59dce23fa7eb9bf883a2867}
- id: conv/layers/n3-g2-c64to6-in2x29-k1x2-d2x2-p1x1to2x0-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1,2,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,64,2,29], formula: {seed: 544, low: -536870912, high: 536870912}}
    w: {shape: [6,32,1,2], formula: {seed: 545, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3,6,5,28], digest: bb1ed8d7fd94b81d4fdcbce03177007d4e08afad099132ca06d553499b2db34c}
- id: conv/layers/c269to3-in8x8-k3x3-s4x4-d1x2-p8x1to3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [8,1,3,3], dilations: [1,2]}
  inputs:
    x: {shape: [1,269,8,8], formula: *f433, view: channels-last}
    w: {shape: [3,269,3,3], formula: *f434, view: channels-last}
    bias: &b14 {shape: [3], data: -24 22 28}
  out: *o5
  expect: {shape: [1,3,5,2], digest: de8691d0b42e9039df727eac250c989a92dd72d43b8211b1af9564f726c3b1d6}
- id: conv/layers/n8-c32to64-in1x23-k3x3-s3x3-p1x1-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a92 {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,32,1,23], formula: {seed: 670, low: -2, high: 2}}
    w: {shape: [64,32,3,3], formula: *f194}
  out: *o3
  expect: {shape: [8,64,1,8], digest: c8301f03b9a77de80ede4df6214fdda5bce6384a90473a6554b45064d8b98bee}
- id: conv/layers/c3to320-in1x2x97-k1x1x1-s4x1x4-bias-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,1,4]}
  inputs:
    x: {shape: [1,3,1,2,97], formula: {seed: 242, low: -5, high: 5}}
    w: {shape: [320,3,1,1,1], formula: {seed: 243, low: -5, high: 5}}
    bias: {shape: [320], formula: {seed: 244, low: -30, high: 30}}
  out: *o7
  expect: {shape: [1,320,1,2,25], digest: "360a8158f880c104235504a1f2418645b24832fc9cd8b982404e4ca9745b57c4"}
- id: conv/layers/n2-c25to4-in1x62-k4x4-s2x2-p0x0to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,4,4]}
  inputs:
    x: {shape: [2,25,1,62], formula: {seed: 368, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,25,4,4], formula: {seed: 369, low: -1, high: 1}, view: channels-last}
  out: *o8
  expect: {shape: [2,4,1,32], digest: "856f1520088827c540a1046fd9f5f1beafcaba1e59c5d3af01f9ba39afff72d2"}
- id: conv/layers/c1to29-in1x14x14-k3x5x8-p1x2x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,2,3,1,2,3]}
  inputs:
    x: {shape: [1,1,1,14,14], formula: *f57, view: channels-last}
    w: {shape: [29,1,3,5,8], formula: *f58}
  expect: {shape: [1,29,1,14,13], digest: "88864c697836ccb6c9f51338f0c5adc9259763ffc2a3ec1f277fac0c3232eddf"}
- id: conv/layers/g48-c48to48-in3x13-k3x3-s3x3-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,48,3,13], formula: *f330}
    w: {shape: [48,1,3,3], formula: *f374, view: padded-rows}
  out: *o5
  expect: {shape: [1,48,1,4], digest: "84ff4bf32ec8441ab2c7ffcd79e3932af81fa3c1c21548c17f0f1c55499fcda2"}
- id: conv/layers/n16-c12to24-in8x11-k5x11-s5x11-bias-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [5,11]}
  inputs:
    x: {shape: [16,12,8,11], formula: *f383}
    w: {shape: [24,12,5,11], formula: *f136, view: offset}
    bias: {shape: [24], formula: {seed: 742, low: -30, high: 30}}
  expect: {shape: [16,24,1,1], digest: "6a567395af58ad89c8e678dedbffdf705b9f920b1ed7c76359f3c0f880b2e866"}
- id: conv/layers/c1to143-in8x80-k3x3-p0x1to1x0-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [0,1,1,0]}
  inputs:
    x: {shape: [1,1,8,80], formula: {seed: 949, low: -5, high: 5}, view: channel-slice}
    w: {shape: [143,1,3,3], formula: {seed: 950, low: -5, high: 5}}
  out: *o8
  expect: {shape: [1,143,7,79], digest: c1087835bbcaddfb5c3f26b8651c4d148e485f8c1758ee71d5f02f0e149a5299}
- id: conv/layers/n17-c29to20-in2x2-k7x7-s2x2-p3x3-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a69
  inputs:
    x: {shape: [17,29,2,2], formula: {seed: 984, low: -1, high: 1}, view: offset}
    w: {shape: [20,29,7,7], formula: {seed: 985, low: -1, high: 1}}
  out: *o4
  expect: {shape: [17,20,1,1], digest: "4b652abfdf246d1268c213e0d4e367c88d554c8cef78376aaf30c81d3ac351ad"}
- id: conv/layers/n16-c28to3-in40-k6-p1to0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [16,28,40], formula: {seed: 63, low: -2, high: 2}}
    w: {shape: [3,28,6], formula: {seed: 64, low: -2, high: 2}}
    bias: {shape: [3], data: 24 -30 -16}
  expect: {shape: [16,3,36], digest: "369fed59fd227b65d9ac13a6765fc2f4e26883fe407b20c6e474397dbd3a7da6"}
- id: conv/layers/g2-c50to2-in18x29-k1x4-p0x2-bias-w-padded-rows-x-padded-rows-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,50,18,29], formula: *f195, view: padded-rows}
    w: {shape: [2,25,1,4], formula: *f59, view: padded-rows}
    bias: {shape: [2], formula: *f60}
  out: *o11
  expect: {shape: [1,2,18,30], digest: "06ec6dfd288b655818383135078aeae4d3ac0521854a2478076fff8f20deea12"}
- id: conv/layers/g8-c8to8-in76x76-k2x2-s2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,8,76,76], formula: {seed: 143, low: -5, high: 5}}
    w:
      shape: [8,1,2,2]
      data: |
        2 2 -2 -1 -2 4 -3 3 4 -3 -1 2 -1 1 -1 3 -4 -2 -3 -2 3 -2 -1 -5 1 -2 5 -2 3 3 -3 3
    bias: {shape: [8], data: 20 -4 2 4 6 12 -16 -14}
  out: *o4
  expect: {shape: [1,8,38,38], digest: d4f099f344966dbf16baa6c9b64d7087cf04c8b19c1e392794a14db492333c58}
- id: conv/layers/n16-g2-c4to32-in1x1x4-k5x5x5-s3x3x3-d6x6x6-p12x12x12-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [12,12,12,12,12,12], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [16,4,1,1,4], formula: {seed: 241, low: -3, high: 3}}
    w: {shape: [32,2,5,5,5], formula: {seed: 242, low: -8192, high: 8192}}
  expect: {shape: [16,32,1,1,2], digest: "78e7b9cf6ed821a45c08f01cf68792a2f7f381b5a57adec3f4283eb076a95277"}
- id: conv/layers/g2-c34to128-in33x16-k1x5-s2x2-d2x2-p0x4-bias-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,34,33,16], formula: *f272}
    w: {shape: [128,17,1,5], formula: {seed: 912, low: -3, high: 3}, view: channel-slice}
    bias: {shape: [128], formula: {seed: 913, low: -30, high: 30}}
  out: *o11
  expect: {shape: [1,128,17,8], digest: "074c623c2e500b44e9e186782fac33a9562fbb253f2694710834c44b18802c22"}
- id: conv/layers/c137to3-in5x5-k5x5-bias
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,137,5,5], formula: {seed: 961, low: -1, high: 1}}
    w: {shape: [3,137,5,5], formula: {seed: 962, low: -1, high: 1}}
    bias: {shape: [3], data: -22 28 -4}
  out: *o4
  expect: {shape: [1,3,1,1], data: -43 139 5}
- id: conv/layers/n16-g2-c90to8-in2x4-k5x5-s2x1-p2x0to1x1-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,0,1,1], groups: 2}
  inputs:
    x: {shape: [16,90,2,4], formula: {seed: 753, low: -1, high: 1}, view: transposed}
    w: {shape: [8,45,5,5], formula: {seed: 754, low: -1, high: 1}}
  out: *o5
  expect: {shape: [16,8,1,1], digest: "36ec14673613673c136484d1e671bd110b3c5e21070870cfa49aba888aae0646"}
- id: conv/layers/g2-c32to64-in8x141-k1x3-s1x2-d2x2-p0x2-x-stepped-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [0,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,32,8,141], formula: {seed: 446, low: -3, high: 3}, view: stepped}
    w: {shape: [64,16,1,3], formula: *f325}
  out: *o1
  expect: {shape: [1,64,8,71], digest: "6007271e5081e370aadae0be01cec7561d1f9336c5afba8690ed6d58fb82d18a"}
- id: conv/layers/c79to3-in3x3-k5x5-p2x2-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [1,79,3,3], formula: {seed: 181, low: -1, high: 1}, view: channel-slice}
    w: {shape: [3,79,5,5], formula: *f307, view: channels-last}
  expect: {shape: [1,3,3,3], digest: df10d92627a5757cfb44be5b5ddce266094702f795f759c73a040ac4c6dc54e4}
- id: conv/layers/n8-c79to3-in45-k2-d2-bias-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a74
  inputs:
    x: {shape: [8,79,45], formula: {seed: 511, low: -2, high: 2}}
    w: {shape: [3,79,2], formula: {seed: 512, low: -2, high: 2}, view: channel-slice}
    bias: {shape: [3], data: 30 -28 -12}
  out: *o8
  expect: {shape: [8,3,43], digest: "6d1c55256ab2f6bb6838f6dfe73362ce6bbc7991efdb633ac86b3008b566fb1c"}
- id: conv/layers/g135-c135to135-in3x47-k1x1-bias-w-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {groups: 135}
  inputs:
    x: {shape: [1,135,3,47], formula: {seed: 491, low: -9, high: 9}}
    w: {shape: [135,1,1,1], formula: {seed: 492, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [135], formula: {seed: 493, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,135,3,47], digest: da2369ca284f40da9a021f3aae0c9d84b231fa79b91b0cef455988cf1ec3f64f}
- id: conv/layers/n8-g129-c129to129-in3x3-k3x3-p1x0to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a57
  inputs:
    x: {shape: [8,129,3,3], formula: {seed: 254, low: -5, high: 5}, view: channels-last}
    w: {shape: [129,1,3,3], formula: {seed: 255, low: -5, high: 5}, view: channels-last}
    bias: {shape: [129], formula: {seed: 256, low: -30, high: 30}}
  out: *o5
  expect: {shape: [8,129,2,2], digest: "5221f30c02bcd63225d2f161e17d40fbd6ed78c5e094a128db0c43f8faad1973"}
- id: conv/layers/c512to8-in4-k4-s4-bias-w-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,512,4], formula: {seed: 615, low: -1, high: 1}}
    w: {shape: [8,512,4], formula: {seed: 616, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [8], data: -26 30 24 -6 -12 -30 16 -28}
  expect: {shape: [1,8,1], data: -4 52 48 -10 -74 56 -16 28}
- id: conv/layers/n16-c96to3-in4-k3-s3-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [16,96,4], formula: {seed: 216, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3,96,3], formula: {seed: 217, low: -3, high: 3}, view: stepped}
    bias: {shape: [3], formula: *f8}
  out: *o5
  expect: {shape: [16,3,1], digest: "29c47461ca13699cb574bb5f9d7ba96c5748cb6bf55a831fa5df145debc8c555"}
- id: conv/layers/g16-c16to16-in6x9x32-k2x2x2-s2x2x2-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,6,9,32], formula: {seed: 262, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16,1,2,2,2], formula: *f340}
  out: *o4
  expect: {shape: [1,16,3,4,16], digest: a73a269f77e9152fd0f7e9d046de14dc84cabca5c094c01119369c65958ac917}
- id: conv/layers/n16-g2-c2to2-in19x19-k10x10-s3x2-d2x2-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,19,19], formula: {seed: 427, low: -2, high: 2}, view: channels-last}
    w: {shape: [2,1,10,10], formula: {seed: 428, low: -2, high: 2}}
  out: *o10
  expect: {shape: [16,2,1,1], digest: d0abe50fe6999badcc8453155748dfe11a367cab1ff55f2965ea260312e4c91c}
- id: conv/layers/c16to68-in3x8x31-k3x3x3-s3x3x3-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,16,3,8,31], formula: {seed: 654, low: -8192, high: 8192}}
    w: {shape: [68,16,3,3,3], formula: {seed: 655, low: -3, high: 3}}
  expect: {shape: [1,68,1,2,10], digest: "1c79bde47558cbc2a29c805b473850f3dacaec0ee5f4d985776870f9cb5886d0"}
- id: conv/layers/n9-g34-c34to34-in2x8-k4x4-s3x3-p1x1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 34}
  inputs:
    x: {shape: [9,34,2,8], formula: {seed: 865, low: -3, high: 3}}
    w: {shape: [34,1,4,4], formula: *f267}
  out: *o5
  expect: {shape: [9,34,1,3], digest: "9c8ac6c06b5d8ed84bc61149afd6a16f58d868b00de58e2b20a8345f1797b4c0"}
- id: conv/layers/c45to32-in4x34x4-k1x1x1-bias-x-offset
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,45,4,34,4], formula: {seed: 962, low: -3, high: 3}, view: offset}
    w: {shape: [32,45,1,1,1], formula: *f380}
    bias: {shape: [32], formula: {seed: 964, low: -30, high: 30}}
  expect: {shape: [1,32,4,34,4], digest: de0398adaa97a66717ddee0e9b7baa069896ef4e558158517f496b1c62a2c236}
- id: conv/layers/n8-c32to3-in1x144-k3x3-p1x1-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [8,32,1,144], formula: {seed: 443, low: -2, high: 2}}
    w: {shape: [3,32,3,3], formula: {seed: 444, low: -2, high: 2}, view: channels-last}
    bias: *b14
  expect: {shape: [8,3,1,144], digest: "3d5790565baf060cf6d88142504a4246d59e58f26f8fd821f0953c784b34f209"}
- id: conv/layers/n16-g16-c16to16-in8x3-k3x3-s2x2-bias-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,16,8,3], formula: *f338}
    w: {shape: [16,1,3,3], formula: *f339}
    bias: {shape: [16], formula: &f441 {seed: 684, low: -3, high: 3}}
  out: *o3
  expect: {shape: [16,16,3,1], digest: c8370a1c3d10c07a8e070d5c817c17304a7e4ce2c54e300054f5c9ab1b9084de}
- id: conv/layers/g2-c530to2-in24-k3-s3-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,530,24], formula: *f210}
    w: {shape: [2,265,3], formula: *f384, view: channels-last}
  out: *o5
  expect: {shape: [1,2,8], digest: e65e95eb6d71a9caded43d9b9689e3cebe95f5aa7e7cf5dcad606e21364116ba}
- id: conv/layers/g2-c128to32-in2x63-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: *a14
  inputs:
    x: {shape: [1,128,2,63], formula: {seed: 499, low: -2, high: 2}, view: channels-last}
    w: {shape: [32,64,2,2], formula: {seed: 500, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1,32,1,31], digest: a4261fd4cf35139d1574d8156e41faef6204f4787452428483c1a24f5fbd72ad}
- id: conv/layers/c3to64-in12x192-k3x3-s2x2-p0x0to1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [1,3,12,192], formula: {seed: 524, low: -3, high: 3}, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f391}
  out: *o5
  expect: {shape: [1,64,6,96], digest: dd2f7512797a9f4bff4a2914c6e276fc3692ec30198b646703910a5e4da63dce}
- id: conv/layers/n8-c32to8-in8x8-k7x7-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [8,32,8,8], formula: {seed: 245, low: -1, high: 1}}
    w: {shape: [8,32,7,7], formula: {seed: 246, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [8,8,2,2], digest: "8fbe59677b5df189009d683a8646f82800e3ac17c2fa279daa93ea9155e5e0b9"}
- id: conv/layers/c3to21-in1x128-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [1,3,1,128], formula: {seed: 882, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [21,3,7,7], formula: {seed: 883, low: -3, high: 3}, view: channels-last}
  out: *o8
  expect: {shape: [1,21,1,64], digest: bb5205ab2a887aac6061f35b9e556a4be28b9d581459e52c698285e1aab45f3c}
- id: conv/layers/c64to16-in8x8-k5x5-s2x2-p1x2-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,2,1,2]}
  inputs:
    x: {shape: [1,64,8,8], formula: {seed: 146, low: -1, high: 1}, view: channels-last}
    w: {shape: [16,64,5,5], formula: {seed: 147, low: -1, high: 1}}
  out: *o2
  expect: {shape: [1,16,3,4], digest: b830e686e7a963df6619565e5f91ef94acdcc8f0c32a7014e3ff19851a653f2a}
- id: conv/layers/n8-c135to1-in1x16-k1x1-s4x4-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,135,1,16], formula: {seed: 183, low: -2, high: 2}, view: stepped}
    w: {shape: [1,135,1,1], formula: {seed: 184, low: -2, high: 2}}
    bias: *b11
  expect: {shape: [8,1,1,4], digest: defd9de9d5185f77ec9177744e9cd0d21cd676d6bc81eabc073989220626336d}
- id: conv/layers/n24-g2-c2to6-in1x47-k1x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [24,2,1,47], formula: {seed: 446, low: -9, high: 9}}
    w: {shape: [6,1,1,1], data: -5 2 -9 6 -8 9}
    bias: {shape: [6], data: -12 24 16 -2 30 14}
  out: *o8
  expect: {shape: [24,6,1,47], digest: "8a50268a7844ed38c76ce8c46460475b28fee735459aa074b57f146adc40e331"}
- id: conv/layers/n8-c1to77-in134x3-k1x10-s3x3-d2x3-p0x12to0x13-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,12,0,13], dilations: [2,3]}
  inputs:
    x: {shape: [8,1,134,3], formula: {seed: 367, low: -5, high: 5}}
    w: {shape: [77,1,1,10], formula: {seed: 368, low: -5, high: 5}, view: channels-last}
  expect: {shape: [8,77,45,1], digest: "6e49623b478d2a5a2897a0a64dbf1d681067085f839e1696da51e1f1a0877285"}
- id: conv/layers/n3-c64to3-in33x20-k1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,33,20], formula: {seed: 954, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3,64,1,1], formula: *f352}
    bias: {shape: [3], formula: *f408}
  out: *o5
  expect: {shape: [3,3,33,20], digest: "2084ab1cc1d4d3ed5061d1ec53c03aeb9039a118782220545c19f420e2f8043f"}
- id: conv/layers/g8-c128to24-in1x2x61-k1x1x1-s2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,128,1,2,61], formula: {seed: 872, low: -5, high: 5}, view: channels-last}
    w: {shape: [24,16,1,1,1], formula: {seed: 873, low: -5, high: 5}}
  out: *o5
  expect: {shape: [1,24,1,1,31], digest: "6575283f14170e6ea56059bda801aba1d9f930c802ed659afc7654fe0b4310d5"}
- id: conv/layers/c48to23-in2x96-k3x3-s4x4-p1x5to0x0-bias-w-offset-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [1,5,0,0]}
  inputs:
    x: {shape: [1,48,2,96], formula: {seed: 701, low: -1, high: 1}}
    w: {shape: [23,48,3,3], formula: {seed: 702, low: -1, high: 1}, view: offset}
    bias: {shape: [23], formula: &f442 {seed: 703, low: -30, high: 30}}
  out: *o10
  expect: {shape: [1,23,1,25], digest: "8e5e9b8384f28399d9baff8c26ba183ac61483ee53668d31eb604b420f8fb3af"}
- id: conv/layers/n8-g16-c16to16-in72x1-k1x1-d2x2-p1x1-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,72,1], formula: {seed: 379, low: -9, high: 9}}
    w: {shape: [16,1,1,1], data: -8 -2 1 5 2 -4 -8 5 9 -8 -7 3 1 7 8 -5, view: channels-last}
  out: *o10
  expect: {shape: [8,16,74,3], digest: "5fdcb810a1c8abaa98a700d6a141fc3ae4bf3e5b4af98ec766e0fa40957c6e56"}
- id: conv/layers/n16-c3to256-in1x3-k1x1-s2x2-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,3,1,3], formula: *f341}
    w: {shape: [256,3,1,1], formula: *f342, view: padded-rows}
  expect: {shape: [16,256,1,2], digest: "1252990eefafd07fba771a00c01d0e69399e3aa4f6d87162ee5596bc392fe8ac"}
- id: conv/layers/n9-g16-c16to16-in133-k3-s3-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3], groups: 16}
  inputs:
    x: {shape: [9,16,133], formula: *f419, view: transposed}
    w: {shape: [16,1,3], formula: {seed: 542, low: -5, high: 5}}
  expect: {shape: [9,16,44], digest: "4207a2cd2377c13b6fe8a70c56f6856911fd25256c2077d64af888ad3f31adda"}
- id: conv/layers/n16-c1to3-in4x80-k3x3-w-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,4,80], formula: {seed: 78, low: -536870912, high: 536870912}}
    w: {shape: [3,1,3,3], formula: *f28, view: padded-rows}
  expect: {shape: [16,3,2,78], digest: fddf0aeb1b08c1d14b2cc52ebe22f61a2fbcefdd3d6af667199c34d5073082a2}
- id: conv/layers/n8-c16to1-in65x3-k3x3-x-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [8,16,65,3], formula: *f200, view: channel-slice}
    w: {shape: [1,16,3,3], formula: *f201}
  out: *o4
  expect: {shape: [8,1,63,1], digest: "1482205b1fadafc513cf07c8bc9b21eab4d20c3cc9edaccf00b48d2134a7be7c"}
- id: conv/layers/n2-c1to4-in66x128-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [2,1,66,128], formula: *f379, view: channels-last}
    w: {shape: [4,1,2,2], formula: {seed: 854, low: -536870912, high: 536870912}, view: channels-last}
    bias: {shape: [4], formula: *f223}
  out: *o11
  expect: {shape: [2,4,33,64], digest: "6e578418671719c3c33a6ba80a766806baeab1278e83991d53557e151976d52e"}
- id: conv/layers/c133to64-in128-k3-s4-p1-bias-w-padded-rows-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [1,133,128], formula: *f438, view: channels-last}
    w: {shape: [64,133,3], formula: {seed: 736, low: -8192, high: 8192}, view: padded-rows}
    bias: {shape: [64], formula: *f96}
  expect: {shape: [1,64,32], digest: "08cacd9d54ff53e4a1bc4fe221309074d6a672f8392a02a8582fd05b2b34c96f"}
- id: conv/layers/n17-g2-c256to2-in1x1x1-k3x3x3-d2x2x2-p2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [17,256,1,1,1], formula: {seed: 576, low: -1, high: 1}, view: channels-last}
    w: {shape: [2,128,3,3,3], formula: {seed: 577, low: -1, high: 1}}
  out: *o8
  expect: {shape: [17,2,1,1,1], digest: e27960331a6ed95d0475cca0e65a49c4d51f5d9882e50e1f51a80490807442f4}
- id: conv/layers/c1to261-in8x8-k1x8-d4x4-p0x14-bias-x-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [0,14,0,14], dilations: [4,4]}
  inputs:
    x: {shape: [1,1,8,8], formula: {seed: 818, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [261,1,1,8], formula: {seed: 819, low: -3, high: 3}}
    bias: {shape: [261], formula: {seed: 820, low: -3, high: 3}}
  out: *o12
  expect: {shape: [1,261,8,8], digest: dc1c3a089cbc34d2558f77a222df0f15e22ef2eafca1b213a808932af610c000}
- id: conv/layers/g16-c16to16-in4x144-k5x5-p0x0to1x1-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,4,144], formula: &f443 {seed: 237, low: -3, high: 3}}
    w: {shape: [16,1,5,5], formula: *f315, view: stepped}
  out: *o5
  expect: {shape: [1,16,1,141], digest: d3044138270cc638954b639cf0a4cbe69a07e46707fd57a810c919263b553d9d}
- id: conv/layers/c29to64-in271-k1-s2-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a54
  inputs:
    x: {shape: [1,29,271], formula: {seed: 450, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64,29,1], formula: {seed: 451, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,64,136], digest: "01cdd87779dae83bbe5fc730fa2d09d9fa12f5e0cefac38bf8dd5311b448ef3a"}
- id: conv/layers/g2-c62to56-in3x1x48-k1x1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,62,3,1,48], formula: *f365, view: channels-last}
    w: {shape: [56,31,1,1,2], formula: *f385, view: channels-last}
  out: *o5
  expect: {shape: [1,56,3,1,47], digest: efeaec1c2eb1c02766c4c70d7c2ee5d28cb21eb61749620a8152fc46fa8994c1}
- id: conv/layers/c3to37-in5-k5-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,5], formula: {seed: 415, low: -3, high: 3}, view: channels-last}
    w: {shape: [37,3,5], formula: {seed: 416, low: -536870912, high: 536870912}, view: channels-last}
  out: *o1
  expect: {shape: [1,37,1], digest: "83d46f9f7e59600c650a0e52a578d4b7ff3eece03269b1cb4253a47c9d1c9e5a"}
- id: conv/layers/n3-g16-c16to4192-in4x4-k2x2-d6x6-p1x1to2x2-w-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,2,2], dilations: [6,6], groups: 16}
  inputs:
    x: {shape: [3,16,4,4], formula: {seed: 588, low: -5, high: 5}}
    w: {shape: [4192,1,2,2], formula: {seed: 589, low: -5, high: 5}, view: transposed}
  out: *o4
  expect: {shape: [3,4192,1,1], digest: "00d2d3c30171cc94ffdc6afbbe86556b9bfe12a7810c45634f84a35a3bb4298b"}
- id: conv/layers/n16-c3to96-in1x2x2-k3x3x3-d4x4x4-p4x4x4-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [16,3,1,2,2], formula: {seed: 98, low: -536870912, high: 536870912}}
    w: {shape: [96,3,3,3,3], formula: *f122}
  out: *o11
  expect: {shape: [16,96,1,2,2], digest: "4d1f50606c5ed9e452290fdfde6faf33264e1198ff00c78bca47b4763ebb042e"}
- id: conv/layers/g48-c48to384-in3x3-k2x2-d2x1-p1x1-w-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: {seed: 642, low: -5, high: 5}}
    w: {shape: [384,1,2,2], formula: *f316, view: offset}
  out: *o4
  expect: {shape: [1,384,3,4], digest: "4db2934f32a15e6c36d0f714e27728d7cc32da456c5fbb847f8c8a44759fdd97"}
- id: conv/layers/c73to1-in33x7-k3x3-s2x2-p0x1to0x0-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,0]}
  inputs:
    x: {shape: [1,73,33,7], formula: {seed: 242, low: -1, high: 1}, view: stepped}
    w: {shape: [1,73,3,3], formula: {seed: 243, low: -1, high: 1}}
    bias: {shape: [1], data: "-28"}
  expect: {shape: [1,1,16,3], digest: "6aee4a7a4faba63176e20b4685849b893752c6efe7c32f15bcbcbfd512684d26"}
- id: conv/layers/c3to64-in24x24-k1x1-w-channels-last-x-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,24,24], formula: {seed: 84, low: -5, high: 5}, view: channel-slice}
    w: {shape: [64,3,1,1], formula: {seed: 85, low: -5, high: 5}, view: channels-last}
  out: *o1
  expect: {shape: [1,64,24,24], digest: "4b1a9d0e64f5e9d0473a75525b2e259729ddcca84b2864e0fb32eab9c74fd9c9"}
- id: conv/layers/c1to267-in40-k5-d2-bias-w-stepped-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a74
  inputs:
    x: {shape: [1,1,40], formula: *f285, view: stepped}
    w: {shape: [267,1,5], formula: *f114, view: stepped}
    bias: {shape: [267], formula: *f141}
  expect: {shape: [1,267,32], digest: b195617499d0d5d67c9e7650d66b8dcc39b9de0e957afa57858694aff4f47502}
- id: conv/layers/n16-c1to32-in8x20-k5x5-s2x2-bias-w-channels-last-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,1,8,20], formula: {seed: 222, low: -3, high: 3}}
    w: {shape: [32,1,5,5], formula: {seed: 223, low: -3, high: 3}, view: channels-last}
    bias: {shape: [32], formula: {seed: 224, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,32,2,8], digest: d5acd77a7f38542b998207a80a14ca16c68f23d2cc858eed4bd22d3f31135d2c}
- id: conv/layers/c29to64-in66x8-k1x8-s4x4-p2x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,29,66,8], formula: {seed: 86, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,29,1,8], formula: {seed: 87, low: -2, high: 2}, view: channels-last}
    bias: {shape: [64], formula: {seed: 88, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,64,18,1], digest: de9f1d725f6fecf8a4e403eae1403d165d9fc3c7fafba2b1b7bda6651ca03e81}
- id: conv/layers/n16-c3to64-in39x3-k3x3-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,3,39,3], formula: *f109, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f3, view: channels-last}
    bias: {shape: [64], formula: *f16}
  out: *o5
  expect: {shape: [16,64,19,1], digest: "4632b4f0caec713cdd122954230a495ec77696620e78129a59c6f6e81d9f3b58"}
- id: conv/layers/n16-c1to8-in2x262-k3x3-s2x2-p1x1to0x0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a80
  inputs:
    x: {shape: [16,1,2,262], formula: {seed: 870, low: -5, high: 5}}
    w: {shape: [8,1,3,3], formula: {seed: 871, low: -5, high: 5}}
    bias: {shape: [8], data: 10 2 26 -4 -20 -14 -14 -12}
  expect: {shape: [16,8,1,131], digest: "885c9d71ac90b9b14bb35d4071e301d9d98ec834fefa99d2e043643469a11074"}
- id: conv/layers/n8-c1to47-in14x14-k1x1-s2x2-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [8,1,14,14], formula: {seed: 508, low: -9, high: 9}}
    w: {shape: [47,1,1,1], formula: {seed: 509, low: -9, high: 9}, view: channel-slice}
    bias: {shape: [47], formula: {seed: 510, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,47,7,7], digest: dbc6c6f14922e2a0b58d3ac5a00cd8a6dca8bd4a62ccb73a775ca83031f3d9b5}
- id: conv/layers/n8-c2to32-in9x64-k5x5-d2x4-bias-w-channel-slice-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a93 {dilations: [2,4]}
  inputs:
    x: {shape: [8,2,9,64], formula: *f8, view: channels-last}
    w: {shape: [32,2,5,5], formula: *f9, view: channel-slice}
    bias: {shape: [32], formula: {seed: 220, low: -30, high: 30}}
  out: *o1
  expect: {shape: [8,32,1,48], digest: "93e78beb0d9a2c3d1ba4dad2354508cf0601cad5f9adef218f4b2c65bf3988f1"}
- id: conv/layers/n16-g2-c8to2-in134x1-k1x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,8,134,1], formula: {seed: 68, low: -536870912, high: 536870912}}
    w: {shape: [2,4,1,1], formula: {seed: 69, low: -3, high: 3}}
    bias: {shape: [2], formula: {seed: 70, low: -3, high: 3}}
  expect: {shape: [16,2,134,1], digest: a3ac2d4a72e90549e55bf49efc5622bcf7deb1bcff8feb4b160b4e01e5ce8248}
- id: conv/layers/g144-c144to144-in36x2-k4x4-p1x1-bias-w-transposed-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a81
  inputs:
    x: {shape: [1,144,36,2], formula: {seed: 226, low: -5, high: 5}}
    w: {shape: [144,1,4,4], formula: {seed: 227, low: -5, high: 5}, view: transposed}
    bias: {shape: [144], formula: {seed: 228, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,144,35,1], digest: ab07d90ae924c2fc0e89f010217fb0c0a739359d7155e97d39b0b64121286853}
- id: conv/layers/n16-c3to3-in10x3-k3x3-s3x3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [16,3,10,3], formula: *f373}
    w: {shape: [3,3,3,3], formula: {seed: 914, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [3], formula: {seed: 915, low: -3, high: 3}}
  expect: {shape: [16,3,3,1], digest: "58ee7cef683426fb85b07a0d1c90f5a10925ee00f26d8690da35293e2cb29753"}
- id: conv/layers/c265to3-in4x4-k3x4-s3x2-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,2]}
  inputs:
    x: {shape: [1,265,4,4], formula: *f398}
    w: {shape: [3,265,3,4], formula: *f149}
    bias: {shape: [3], data: -10 -12 10}
  expect: {shape: [1,3,1,1], data: 48 66 -2}
- id: conv/layers/n8-c32to3-in37x2-k3x3-s4x1-p1x1to1x0-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [1,1,1,0]}
  inputs:
    x: {shape: [8,32,37,2], formula: {seed: 39, low: -2, high: 2}, view: channel-slice}
    w: {shape: [3,32,3,3], formula: {seed: 40, low: -2, high: 2}, view: channels-last}
    bias: *b13
  out: *o5
  expect: {shape: [8,3,10,1], digest: b133155c5b33e0061b8ec6daa2974396bf803c853db4048151eefd92d4e94d46}
- id: conv/layers/c32to32-in66x40-k2x2-s2x2-p1x0-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a67
  inputs:
    x: {shape: [1,32,66,40], formula: {seed: 147, low: -2, high: 2}}
    w: {shape: [32,32,2,2], formula: {seed: 148, low: -2, high: 2}}
  out: *o2
  expect: {shape: [1,32,34,20], digest: "379afd4a0a6c850e7744d4ba3afe323e14e93eea0ba3655ce20405c12b39392a"}
- id: conv/layers/n3-g2-c2to96-in269-k1-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,269], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [96,1,1], formula: {seed: 709, low: -9, high: 9}}
    bias: {shape: [96], formula: {seed: 710, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,96,269], digest: "9389a98b6153e17d8149a764b09caf4400e67dc4331c7e2b62afaad24be49b29"}
- id: conv/layers/g45-c45to180-in28-k7-s7-bias-w-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [7], groups: 45}
  inputs:
    x: {shape: [1,45,28], formula: {seed: 416, low: -8192, high: 8192}}
    w: {shape: [180,1,7], formula: {seed: 417, low: -3, high: 3}, view: transposed}
    bias: {shape: [180], formula: {seed: 418, low: -3, high: 3}}
  expect: {shape: [1,180,4], digest: ab8f72abceb9e7e88339192687a6679611257ff00d4382ce0f1dd61997ced582}
- id: conv/layers/g8-c128to512-in96-k3-s2-p1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], pads: [1,1], groups: 8}
  inputs:
    x: {shape: [1,128,96], formula: *f100, view: channels-last}
    w: {shape: [512,16,3], formula: *f358}
    bias: {shape: [512], formula: {seed: 438, low: -30, high: 30}}
  expect: {shape: [1,512,48], digest: "5179e4e07bf7df2cfd4cba268cbb4c4ef49f9964b2f056616e0d30155e8a1718"}
- id: conv/layers/n8-g2-c128to62-in14-k5-s2-d2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [8,128,14], formula: {seed: 275, low: -2, high: 2}, view: channels-last}
    w: {shape: [62,64,5], formula: {seed: 276, low: -2, high: 2}, view: channels-last}
    bias: {shape: [62], formula: {seed: 277, low: -30, high: 30}}
  out: *o4
  expect: {shape: [8,62,3], digest: "0afbb641ce8bc12e5eea2ed1c3c9c722714410da7d3864d1677dd8dead07c921"}
- id: conv/layers/g2-c2to8-in64x64-k1x1-s3x3
  clauses: *c16
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [1,2,64,64], formula: {seed: 218, low: -9, high: 9}}
    w: {shape: [8,1,1,1], data: -3 -8 -5 1 8 5 -7 1}
  expect: {shape: [1,8,22,22], digest: "8d96a04582f495de2463dcb09cb26eaacd13236facc635264123d7f6b21d802c"}
- id: conv/layers/g2-c2to264-in8x70-k3x3-s3x3-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [1,2,8,70], formula: {seed: 927, low: -5, high: 5}}
    w: {shape: [264,1,3,3], formula: {seed: 928, low: -5, high: 5}}
    bias: {shape: [264], formula: {seed: 929, low: -30, high: 30}}
  expect: {shape: [1,264,2,23], digest: "52712672c7befec3d70dad692b294b7dfbf9434dfe5215623a3e85509b1d3a15"}
- id: conv/layers/n8-c16to32-in1x3x8-k3x3x3-s3x3x3-p3x0x1to2x0x1-w-stepped-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [3,0,1,2,0,1]}
  inputs:
    x: {shape: [8,16,1,3,8], formula: *f107, view: transposed}
    w: {shape: [32,16,3,3,3], formula: {seed: 143, low: -1, high: 1}, view: stepped}
  expect: {shape: [8,32,2,1,3], digest: e94d67c2af2c534938da932f03b657cdc70d410923558239e4bd8bd9baa1b0c8}
- id: conv/layers/g8-c8to8-in22x69-k1x4-s4x2-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,2], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,22,69], formula: {seed: 629, low: -5, high: 5}, view: channels-last}
    w:
      shape: [8,1,1,4]
      data: |
        -1 3 -2 1 -2 -5 -3 1 2 -2 -1 4 -1 2 4 -3 1 -2 5 1 -4 -4 -1 4 -3 2 -5 4 -4 1 3 3
      view: channels-last
  out: *o5
  expect: {shape: [1,8,6,32], digest: d7fb623564fb542bc8e8d69ecaefc8964053592509a38a9c8fa06f84ed021997}
- id: conv/layers/g2-c64to32-in1x6x59-k1x1x1-s1x2x1-p0x0x0to2x0x2-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2,1], pads: [0,0,0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,6,59], formula: *f370}
    w: {shape: [32,32,1,1,1], formula: *f234}
    bias: {shape: [32], formula: *f235}
  out: *o8
  expect: {shape: [1,32,3,3,61], digest: "28747fa8afa6aa44491d2ae0e25e9cc8562bd45d5041f3fe4c5dcd70f7ef1968"}
- id: conv/layers/c8to3-in8x5x64-k8x5x3-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,8,8,5,64], formula: {seed: 8, low: -1, high: 1}, view: stepped}
    w: {shape: [3,8,8,5,3], formula: {seed: 9, low: -1, high: 1}}
  expect: {shape: [1,3,1,1,62], digest: bf18f1dccfd104c1f560a296ecaf87b87f14fa6203c64176cf01eed64f720d95}
- id: conv/layers/c1to32-in16x33-k5x5-p2x2-w-channels-last-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,1,16,33], formula: *f431, view: padded-rows}
    w: {shape: [32,1,5,5], formula: {seed: 44, low: -3, high: 3}, view: channels-last}
  out: *o11
  expect: {shape: [1,32,16,33], digest: "7b5747e78bd7122b47379e705ae92d6fa82b02ad0d8219a46eb63fa6983b6954"}
- id: conv/layers/c32to9-in2x56-k7x7-s2x2-p3x3to2x2-bias-w-padded-rows
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,2,2]}
  inputs:
    x: {shape: [1,32,2,56], formula: {seed: 651, low: -1, high: 1}}
    w: {shape: [9,32,7,7], formula: *f355, view: padded-rows}
    bias: {shape: [9], data: -6 4 -22 -16 -12 6 -28 8 -16}
  expect: {shape: [1,9,1,28], digest: e2bd19e7a9e745a13a3aa1ad3586f68f4446cd4fad68e025358561ce4a7db260}
- id: conv/layers/c133to64-in1x272-k1x1-s1x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a88
  inputs:
    x: {shape: [1,133,1,272], formula: *f333, view: padded-rows}
    w: {shape: [64,133,1,1], formula: *f121}
  expect: {shape: [1,64,1,136], digest: "10700c6060e2bc3d6f8d0b319bbac4f264ba2dda477da9f803c7b83a31d42b9c"}
- id: conv/layers/c257to3-in1x64-k1x1-s2x1-p0x0to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,2,2]}
  inputs:
    x: {shape: [1,257,1,64], formula: *f69, view: channels-last}
    w: {shape: [3,257,1,1], formula: *f70, view: channels-last}
    bias: {shape: [3], formula: *f416}
  out: *o8
  expect: {shape: [1,3,2,66], digest: b2df3dfdfa7e9b5fe92afea7a9d113e0b529619a91006e1b685bfa8e55fa2ce5}
- id: conv/layers/g4-c128to16-in80-k3-d2-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {dilations: [2], groups: 4}
  inputs:
    x: {shape: [1,128,80], formula: *f232}
    w: {shape: [16,32,3], formula: *f157}
  out: *o2
  expect: {shape: [1,16,76], digest: "36d58c1fcbf5375eb9815d8dc44c54f2a67c67359338def29ef0ed6a76f56a5f"}
- id: conv/layers/g3-c960to9-in4-k4-p1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 3}
  inputs:
    x: {shape: [1,960,4], formula: {seed: 204, low: -1, high: 1}}
    w: {shape: [9,320,4], formula: {seed: 205, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,9,3], digest: e26d43c61e31c3c5bb9fb64e3000b8cd978a915fd4c3711879da32aacbb5beb6}
- id: conv/layers/c1to30-in24x24-k3x3-p1x1-w-stepped-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,1,24,24], formula: *f426}
    w: {shape: [30,1,3,3], formula: {seed: 114, low: -5, high: 5}, view: stepped}
  out: *o12
  expect: {shape: [1,30,24,24], digest: f379f88a790d2868990e0ec83a5ba5690bb5438e0fe609ea8ab868b0885f865c}
- id: conv/layers/n9-c320to4-in1x3-k3x3-s3x3-p1x1-w-padded-rows-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a92
  inputs:
    x: {shape: [9,320,1,3], formula: &f444 {seed: 834, low: -1, high: 1}, view: channels-last}
    w: {shape: [4,320,3,3], formula: &f445 {seed: 835, low: -1, high: 1}, view: padded-rows}
  out: *o2
  expect: {shape: [9,4,1,1], digest: "1e5bd9bd52c0a47e364dc3be0145e1742df31c7aaaef13fda175d5bb3ff815de"}
- id: conv/layers/n24-g48-c48to48-in15-k8-d2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [2], groups: 48}
  inputs:
    x: {shape: [24,48,15], formula: *f366}
    w: {shape: [48,1,8], formula: *f73, view: channels-last}
    bias: {shape: [48], formula: *f367}
  out: *o5
  expect: {shape: [24,48,1], digest: c87e172a562172bd55e5a1422c734245b1d1096d5a6785fc2f4e50d6fd942e61}
- id: conv/layers/n17-c96to31-in3-k3-s3-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [17,96,3], formula: {seed: 361, low: -2, high: 2}, view: stepped}
    w: {shape: [31,96,3], formula: {seed: 362, low: -2, high: 2}, view: channel-slice}
  out: *o3
  expect: {shape: [17,31,1], digest: "5e75b92b1890eca34ca9c684a025616c4b06c37f075424f55c5c46e561dfeb6f"}
- id: conv/layers/c4to1-in8x78-k4x4-p2x1to1x1-bias-x-channel-slice-y-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [1,4,8,78], formula: {seed: 638, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [1,4,4,4], formula: {seed: 639, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 640, low: -3, high: 3}}
  out: *o13
  expect: {shape: [1,1,8,77], digest: "7d508729ca15951b4770103441b679cab1a1be438af132293322b78bab3624f3"}
- id: conv/layers/g16-c16to128-in19x19-k3x4-s2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,19,19], formula: {seed: 701, low: -5, high: 5}, view: channels-last}
    w: {shape: [128,1,3,4], formula: {seed: 702, low: -5, high: 5}}
    bias: {shape: [128], formula: *f442}
  expect: {shape: [1,128,9,8], digest: "5310e248647b8be8e1addfd1a6aa529aa17ba10e1db38cb3273417248a365be0"}
- id: conv/layers/c16to16-in37x59-k3x3-s2x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,16,37,59], formula: *f132}
    w: {shape: [16,16,3,3], formula: *f133}
  expect: {shape: [1,16,18,29], digest: "1621b0fd81ddbfa8c3d7d31bfd19ef9e4e7379d41abff2b894c343e574bd7df9"}
- id: conv/layers/n3-c1to4-in66x66-k3x4-s2x2-d6x1-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [6,1]}
  inputs:
    x: {shape: [3,1,66,66], formula: *f429}
    w: {shape: [4,1,3,4], formula: *f129}
  out: *o2
  expect: {shape: [3,4,27,32], digest: "5248c673eae157350765bb0aad3daf7153cac6a693ac0443f30539e4fd55a727"}
- id: conv/layers/c1to192-in96-k1-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,96], formula: {seed: 902, low: -9, high: 9}, view: channels-last}
    w: {shape: [192,1,1], formula: {seed: 903, low: -9, high: 9}}
    bias: {shape: [192], formula: {seed: 904, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,192,96], digest: "1ee85ceb948b9a34a3d3e0198c193d29fb96a5ea435667aa190b331d17eae5ce"}
- id: conv/layers/n8-c1to8-in1x32x32-k2x2x2-s2x3x2-p0x0x0to1x1x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,3,2], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [8,1,1,32,32], formula: {seed: 180, low: -5, high: 5}, view: channels-last}
    w: {shape: [8,1,2,2,2], formula: {seed: 181, low: -5, high: 5}}
  expect: {shape: [8,8,1,11,16], digest: "23fc90f10067fa270a4e937123ec170810f7ef817bcbc73608964a767ad62d8f"}
- id: conv/layers/g9-c9to576-in16x16-k1x5-s1x5-p0x2-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,5], pads: [0,2,0,2], groups: 9}
  inputs:
    x: {shape: [1,9,16,16], formula: {seed: 712, low: -8192, high: 8192}}
    w: {shape: [576,1,1,5], formula: *f354, view: transposed}
  out: *o4
  expect: {shape: [1,576,16,4], digest: "075043b5b4b787752c9e45b36b4319d5c5578fb4ad3349dd5fa699ae705915e8"}
- id: conv/layers/c69to38-in13-k7-s2-d2-p2to3-w-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3], dilations: [2]}
  inputs:
    x: {shape: [1,69,13], formula: *f444}
    w: {shape: [38,69,7], formula: *f445, view: channel-slice}
  out: *o3
  expect: {shape: [1,38,3], digest: d6bcc46eb16e3ae6ab1b53bfda0b7d8738b46a3e2efc2e5b64889993ec9701aa}
- id: conv/layers/n16-g2-c32to16-in8x3-k2x2-d2x1-w-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [16,32,8,3], formula: {seed: 917, low: -3, high: 3}}
    w: {shape: [16,16,2,2], formula: {seed: 918, low: -8192, high: 8192}, view: channels-last}
  out: *o12
  expect: {shape: [16,16,6,2], digest: "5738c47490057a432120d2046b44d7f70235095af0d8c9965e0cd9960d470596"}
- id: conv/layers/c1to80-in132x5-k5x5-p1x0to2x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,1,132,5], formula: {seed: 137, low: -3, high: 3}, view: channels-last}
    w: {shape: [80,1,5,5], formula: {seed: 138, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [80], formula: *f409}
  out: *o8
  expect: {shape: [1,80,131,1], digest: "2f13ef13884425df19c5f13863880e754b5dbd19c5797f80fda559d6046745f2"}
- id: conv/layers/g2-c2to278-in8x8-k1x9-p0x4-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [1,2,8,8], formula: {seed: 250, low: -8192, high: 8192}}
    w: {shape: [278,1,1,9], formula: *f168, view: channels-last}
  out: *o4
  expect: {shape: [1,278,8,8], digest: b2921994e910b8857aec4816f5416e174e2a617eb90d515431493cbfc6194483}
- id: conv/layers/c3to3-in16x268-k1x1-s3x3-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,3,16,268], formula: {seed: 750, low: -5, high: 5}, view: channel-slice}
    w: {shape: [3,3,1,1], data: 1 -1 -1 -4 5 -5 5 2 -3, view: channels-last}
  expect: {shape: [1,3,6,90], digest: "66870821d9c398bd02d2424be921c249d2fde9237af4e69a2af163de9b743fbf"}
- id: conv/layers/g129-c129to258-in2x72-k1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [1,129,2,72], formula: {seed: 234, low: -8192, high: 8192}}
    w: {shape: [258,1,1,1], formula: *f423}
    bias: {shape: [258], formula: *f424}
  expect: {shape: [1,258,2,72], digest: ae6951d0c25a300911a5f8940e82e4ae08dc3063a47e96b069c8ddb6589d0007}
- id: conv/layers/n16-g2-c58to128-in7-k3-s2-p0to1-bias-w-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2], pads: [0,1], groups: 2}
  inputs:
    x: {shape: [16,58,7], formula: *f158}
    w: {shape: [128,29,3], formula: *f159, view: channels-last}
    bias: {shape: [128], formula: {seed: 342, low: -3, high: 3}}
  out: *o11
  expect: {shape: [16,128,3], digest: "7896e47129cd481dad2d6179b6eb75af75fbd30dcef21155debcb880d7ade6a0"}
- id: conv/layers/n2-c64to8-in2x10x16-k2x2x2-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [2,64,2,10,16], formula: *f305}
    w: {shape: [8,64,2,2,2], formula: {seed: 277, low: -1, high: 1}}
  out: *o11
  expect: {shape: [2,8,1,9,15], digest: cb1e64c269a9564effa89714d795e7a8aec6b1f2c101ef2113966411db4f2a76}
- id: conv/layers/c32to268-in4x4-k2x2-d3x3-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [1,32,4,4], formula: {seed: 643, low: -2, high: 2}}
    w: {shape: [268,32,2,2], formula: {seed: 644, low: -2, high: 2}}
    bias: {shape: [268], formula: {seed: 645, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,268,1,1], digest: bc5654ba98a233965887fe1149b7eea40d895a7bfedfbc0d6e64610556c41215}
- id: conv/layers/c1to64-in14x37-k3x3-p1x1-bias-w-offset-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,1,14,37], formula: *f42, view: channels-last}
    w: {shape: [64,1,3,3], formula: {seed: 312, low: -8192, high: 8192}, view: offset}
    bias: {shape: [64], formula: *f304}
  expect: {shape: [1,64,14,37], digest: "2bc6320eae78d6847269574c2b17b9cbb4a9b018837ebec498deefb4fd56c9ef"}
- id: conv/layers/n16-c1to1-in42x60-k3x3-s2x2-p1x1to0x0-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a80
  inputs:
    x: {shape: [16,1,42,60], formula: {seed: 325, low: -5, high: 5}}
    w: {shape: [1,1,3,3], data: 5 -4 -4 -3 -5 -2 4 -3 -5, view: channels-last}
  out: *o5
  expect: {shape: [16,1,21,30], digest: "9a719a1cdaa87a7fa3d076afc98c124f5e08c1a475f0c7e31dbedc1ac0152b32"}
- id: conv/layers/n17-g8-c8to8-in9x16-k3x3-p1x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a66
  inputs:
    x: {shape: [17,8,9,16], formula: *f252}
    w: {shape: [8,1,3,3], formula: *f253}
    bias: {shape: [8], formula: *f254}
  out: *o4
  expect: {shape: [17,8,9,16], digest: "9cd035891f19df16e4ebbc0ffec3111ab990c7130b43262db00e8a615e410e63"}
- id: conv/layers/g4-c76to164-in66x8-k1x1-s2x2-bias-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a78
  inputs:
    x: {shape: [1,76,66,8], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [164,19,1,1], formula: {seed: 754, low: -3, high: 3}}
    bias: {shape: [164], formula: {seed: 755, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,164,33,4], digest: b0d1a697bf78388a9a4eee7d69e2f83019c6d07d82eb83ef472a65701b49a596}
- id: conv/layers/n8-c4to39-in60-k8-d2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a74
  inputs:
    x: {shape: [8,4,60], formula: {seed: 501, low: -3, high: 3}, view: offset}
    w: {shape: [39,4,8], formula: *f432}
    bias: {shape: [39], formula: {seed: 503, low: -30, high: 30}}
  out: *o8
  expect: {shape: [8,39,46], digest: "421cb39ebb1635d082050875f5c05ce95f692392d6f28a39048fd53182f81663"}
- id: conv/layers/c46to3-in8x62-k6x6-s4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,46,8,62], formula: {seed: 588, low: -1, high: 1}}
    w: {shape: [3,46,6,6], formula: {seed: 589, low: -1, high: 1}}
  out: *o4
  expect: {shape: [1,3,1,15], digest: "81bf3ce9a73ff067e257ad5cd1a0be2c5e1ce9d8a4514754e0c850352b8ee993"}
- id: conv/layers/n2-c141to32-in2x68-k1x4-s2x2-d3x3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a64
  inputs:
    x: {shape: [2,141,2,68], formula: {seed: 376, low: -1, high: 1}}
    w: {shape: [32,141,1,4], formula: {seed: 377, low: -1, high: 1}}
    bias: {shape: [32], formula: {seed: 378, low: -30, high: 30}}
  out: *o4
  expect: {shape: [2,32,1,30], digest: "1238116f6028d61698ade47ddbf28851bad14f7083824e08641c0f264b2e220e"}
- id: conv/layers/c16to268-in4x4-k4x3-p0x5-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,5,0,5]}
  inputs:
    x: {shape: [1,16,4,4], formula: {seed: 935, low: -2, high: 2}, view: channels-last}
    w: {shape: [268,16,4,3], formula: {seed: 936, low: -2, high: 2}, view: channels-last}
    bias: {shape: [268], formula: {seed: 937, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,268,1,12], digest: "0f09a5d253de67a4cfbf16daf1669dcb6aa187c9944002b34e88708ba2619aff"}
- id: conv/layers/n3-c13to8-in20x20-k9x1-s2x2-d3x3-p12x0-x-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [12,0,12,0], dilations: [3,3]}
  inputs:
    x: {shape: [3,13,20,20], formula: *f290, view: channel-slice}
    w: {shape: [8,13,9,1], formula: *f36}
  out: *o6
  expect: {shape: [3,8,10,10], digest: "0a06f50b2235ca1ef58223c0da9b10b9b63fa5091a61da7bee2575e1e3b6cd7c"}
- id: conv/layers/n9-g32-c128to1056-in1x3-k1x1-s3x3-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 32}
  inputs:
    x: {shape: [9,128,1,3], formula: *f37, view: channel-slice}
    w: {shape: [1056,4,1,1], formula: *f19}
  out: *o4
  expect: {shape: [9,1056,1,1], digest: "9b56da092ecf9dbdb2c316e64389b891843dece230dc496b5741b359df5ac22e"}
- id: conv/layers/n2-c16to16-in42x42-k1x5-s2x1-d1x3-p0x1to0x0-bias-w-channels-last-x-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,1,0,0], dilations: [1,3]}
  inputs:
    x: {shape: [2,16,42,42], formula: {seed: 576, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [16,16,1,5], formula: *f312, view: channels-last}
    bias: {shape: [16], formula: *f361}
  expect: {shape: [2,16,21,31], digest: dabc123f5db15e146e100d83f8320052cd6591483a6bb53db7aa241711fd0b20}
- id: conv/layers/n9-g8-c256to184-in2-k2-s2-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a79
  inputs:
    x: {shape: [9,256,2], formula: *f131, view: transposed}
    w: {shape: [184,32,2], formula: *f344}
  expect: {shape: [9,184,1], digest: e039beb614a8ea8a3bd5b6d508b1b14885bba6bcaa1de0219f15a2dca4265aaf}
- id: conv/layers/n8-g2-c128to2-in3x3-k2x2-s3x3-d2x2-p0x0to1x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,128,3,3], formula: {seed: 289, low: -2, high: 2}}
    w: {shape: [2,64,2,2], formula: {seed: 290, low: -2, high: 2}}
  expect: {shape: [8,2,1,1], digest: "900f51e6dc94d6a12f3e90e8736c81874968ae4781df352dfaff8216508f0583"}
- id: conv/layers/n16-c1to27-in14x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,1,14,14], formula: {seed: 690, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [27,1,3,3], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16,27,7,7], digest: b7e75738714913fc4aa6f7a6a25d9c99611b19afded35516d4d1c7dadbd78992}
- id: conv/layers/c3to96-in269-k4-s2-d6-p9-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [9,9], dilations: [6]}
  inputs:
    x: {shape: [1,3,269], formula: *f411}
    w: {shape: [96,3,4], formula: *f245, view: channels-last}
    bias: {shape: [96], formula: *f357}
  expect: {shape: [1,96,135], digest: "4294b6c9ede03de7f947cf5caabaa6dfcf250581074cb75be03be2f7f4bf44ed"}
- id: conv/layers/g8-c512to8-in2x44-k4x1-s3x3-p1x0to2x0-w-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,0,2,0], groups: 8}
  inputs:
    x: {shape: [1,512,2,44], formula: {seed: 872, low: -2, high: 2}}
    w: {shape: [8,64,4,1], formula: {seed: 873, low: -2, high: 2}, view: transposed}
  out: *o4
  expect: {shape: [1,8,1,15], digest: f447d72e6280310ebb6b3e1d67c3755c341b48ca8144a0981cb83938d20eec09}
- id: conv/layers/c13to269-in12-k7-s2-d2-p0to1-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2], pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [1,13,12], formula: {seed: 840, low: -536870912, high: 536870912}}
    w: {shape: [269,13,7], formula: *f421}
    bias: {shape: [269], formula: *f420}
  out: *o8
  expect: {shape: [1,269,1], digest: "8ced04bcf36b2ae38c095b1509728da15866d23b9d1c91e63e3ba2c40252a208"}
- id: conv/layers/n3-g16-c16to448-in28-k2-p1-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1], groups: 16}
  inputs:
    x: {shape: [3,16,28], formula: {seed: 263, low: -9, high: 9}}
    w: {shape: [448,1,2], formula: {seed: 264, low: -9, high: 9}}
  out: *o2
  expect: {shape: [3,448,29], digest: "12934d60f307a19886cad52560d5cb97587f8bbdb6ee8ccd29b78437c4262f32"}
- id: conv/layers/g2-c2to262-in28x28-k10x10-s3x3-d3x3-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [3,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: *f326}
    w: {shape: [262,1,10,10], formula: {seed: 423, low: -2, high: 2}, view: padded-rows}
  out: *o5
  expect: {shape: [1,262,1,1], digest: "96ff03fdd03571a9aa13bafd9ee3dd1fc6234f899739a95587f38edc335c01b2"}
- id: conv/layers/n16-c39to1-in71x1-k1x1-p1x1to2x5-bias-w-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,2,5]}
  inputs:
    x: {shape: [16,39,71,1], formula: *f295}
    w: {shape: [1,39,1,1], formula: *f328, view: channel-slice}
    bias: *b9
  expect: {shape: [16,1,74,7], digest: a95911c384cf57c9b62a0f9365a4a4d52c81eb88cc9d984c0440bad7b6739576}
- id: conv/layers/c1to320-in2x137-k4x4-p1x1-bias-w-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,1,2,137], formula: *f382}
    w: {shape: [320,1,4,4], formula: {seed: 32, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [320], formula: {seed: 33, low: -3, high: 3}}
  out: *o2
  expect: {shape: [1,320,1,136], digest: "7c46fb5686a604c2ec285528ac33c276e9d97632f4e293033f34cc2059e9fa12"}
- id: conv/layers/n8-g2-c64to136-in69x1-k1x3-s4x4-p0x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [8,64,69,1], formula: {seed: 952, low: -8192, high: 8192}}
    w: {shape: [136,32,1,3], formula: *f376}
    bias: {shape: [136], formula: *f351}
  expect: {shape: [8,136,18,1], digest: d4b667f5c080f360b7c0b6496fb4ee99e56c68f335f856ee69aef6b1ff3485dd}
- id: conv/layers/c4to320-in32x32-k1x1-s4x4-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,4,32,32], formula: *f241}
    w: {shape: [320,4,1,1], formula: *f108}
  out: *o2
  expect: {shape: [1,320,8,8], digest: "22aaba3e63e4ad220a8eccb97240074e35b23598f89ca1ea6f53b826263559ef"}
- id: conv/layers/n3-g12-c12to12-in1x40-k7x7-p3x3-bias-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [3,3,3,3], groups: 12}
  inputs:
    x: {shape: [3,12,1,40], formula: *f160, view: stepped}
    w: {shape: [12,1,7,7], formula: {seed: 592, low: -3, high: 3}}
    bias: {shape: [12], data: -4 4 28 10 -10 16 -4 8 -28 -20 14 12}
  expect: {shape: [3,12,1,40], digest: "37c94fa36c2c1dc21fca748bc76d15bb9740d834a99c149884decde1e1aa7acd"}
- id: conv/layers/n3-g37-c37to37-in5x19-k5x5-s4x4-bias-x-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 37}
  inputs:
    x: {shape: [3,37,5,19], formula: *f437, view: channel-slice}
    w: {shape: [37,1,5,5], formula: {seed: 642, low: -536870912, high: 536870912}}
    bias: {shape: [37], formula: *f111}
  expect: {shape: [3,37,1,4], digest: "3a8a26761c08a1e32f231057c9c6d69832877ab66dc5cf72dc6c77d5507a8b46"}
- id: conv/layers/c64to4-in2x73-k3x3-p1x1-bias-w-channel-slice-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,64,2,73], formula: *f414, view: channel-slice}
    w: {shape: [4,64,3,3], formula: {seed: 775, low: -1, high: 1}, view: channel-slice}
    bias: {shape: [4], data: 2 26 -28 -10}
  out: *o1
  expect: {shape: [1,4,2,73], digest: d7c8bc17f9ca4c21b8414263f73d86e40eddce0b4243af845f626d12f8d3a997}
- id: conv/layers/n3-c1to1-in75x75-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,1,75,75], formula: {seed: 439, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1], data: "-9", view: channels-last}
  out: *o5
  expect: {shape: [3,1,75,75], digest: f67d540ebc198406ec9c5e79a1e99454850c98821c6efe6ddd787a972c13258f}
- id: conv/layers/n3-c3to20-in36x21-k2x2-d6x1-p3x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [3,0,3,0], dilations: [6,1]}
  inputs:
    x: {shape: [3,3,36,21], formula: *f102, view: channels-last}
    w: {shape: [20,3,2,2], formula: {seed: 414, low: -8192, high: 8192}, view: transposed}
  out: *o5
  expect: {shape: [3,20,36,20], digest: baa7743a1cdfce33093432186a6df8b989651b5b9c40f2dcbb392477dd767698}
- id: conv/layers/n16-g48-c48to48-in5x12-k3x4-d2x4-p0x4-bias-x-stepped-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,4,0,4], dilations: [2,4], groups: 48}
  inputs:
    x: {shape: [16,48,5,12], formula: {seed: 168, low: -5, high: 5}, view: stepped}
    w: {shape: [48,1,3,4], formula: {seed: 169, low: -5, high: 5}}
    bias: {shape: [48], formula: {seed: 170, low: -30, high: 30}}
  out: *o2
  expect: {shape: [16,48,1,8], digest: e158a733655a00ddde7c9660677b4fd9edfd716165d606d092763e3a5caa7f8d}
- id: conv/layers/g2-c4to42-in33x127-k3x3-s3x3-p4x4to2x4-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,4,2,4], groups: 2}
  inputs:
    x: {shape: [1,4,33,127], formula: {seed: 708, low: -8192, high: 8192}, view: offset}
    w: {shape: [42,2,3,3], formula: {seed: 709, low: -3, high: 3}}
  expect: {shape: [1,42,13,45], digest: "7e0eee7539dbee263a4f1a5137e695ce83de737f52c6321e930df9a106a78bc1"}
- id: conv/layers/n16-c1to3-in16x16-k1x1-s4x1-bias-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: &a94 {strides: [4,1]}
  inputs:
    x: {shape: [16,1,16,16], formula: {seed: 938, low: -9, high: 9}, view: transposed}
    w: {shape: [3,1,1,1], data: -7 7 -1}
    bias: {shape: [3], data: 18 26 -20}
  out: *o3
  expect: {shape: [16,3,4,16], digest: "6ae22c19a9ec6b80de764d55fb2397a0e5479452f4ac057895d721338fb8d98b"}
- id: conv/layers/n16-g9-c9to36-in64-k4-s4
  clauses: *c16
  dtypes: [float16]
  attrs: *a32
  inputs:
    x: {shape: [16,9,64], formula: {seed: 769, low: -5, high: 5}}
    w: {shape: [36,1,4], formula: {seed: 770, low: -5, high: 5}}
  expect: {shape: [16,36,16], digest: b1157e068324318fbe716d5ab9b2d02e229647167dd7e51031d2852816dd809d}
- id: conv/layers/n3-c1to64-in1x20x20-k3x3x3-s3x3x3-p2x2x2to2x0x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [2,2,2,2,0,3]}
  inputs:
    x: {shape: [3,1,1,20,20], formula: *f70, view: channels-last}
    w: {shape: [64,1,3,3,3], formula: *f416, view: channels-last}
    bias: {shape: [64], formula: {seed: 509, low: -30, high: 30}}
  out: *o8
  expect: {shape: [3,64,1,7,8], digest: e076f8981ae8f50abe912fc5a3e3f1a7806e27b06b45ca72a7a796660ca254fd}
- id: conv/layers/g3-c9to9-in45x45-k1x9-d2x2-bias-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,45,45], formula: *f46, view: channels-last}
    w: {shape: [9,3,1,9], formula: *f203, view: channels-last}
    bias: {shape: [9], formula: *f204}
  out: *o10
  expect: {shape: [1,9,45,29], digest: "75b6b72afa3180f881d7cf3be5f855d47305f3c290d7fcbb35bd7d548e3a537b"}
- id: conv/layers/n3-g2-c2to2-in8x263-k7x7
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,8,263], formula: {seed: 742, low: -3, high: 3}}
    w: {shape: [2,1,7,7], formula: *f119}
  expect: {shape: [3,2,2,257], digest: "1ef999983177c6dec3edcb5fdf52a6a50db4ebf7c0b5da509f197d7327ce91fe"}
- id: conv/layers/c1to1-in13x10x32-k1x1x7-s1x1x7-bias-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,1,7]}
  inputs:
    x: {shape: [1,1,13,10,32], formula: {seed: 165, low: -5, high: 5}}
    w: {shape: [1,1,1,1,7], data: 3 -2 2 -5 -3 2 3}
    bias: *b11
  out: *o2
  expect: {shape: [1,1,13,10,4], digest: "489a12ad61519a62387c4d458c853e1a2ee4ba7db7943ed945e3fbec69322553"}
- id: conv/layers/n9-g16-c16to768-in3x3x3-k3x3x3-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a36
  inputs:
    x: {shape: [9,16,3,3,3], formula: {seed: 608, low: -3, high: 3}}
    w: {shape: [768,1,3,3,3], formula: {seed: 609, low: -3, high: 3}, view: channels-last}
  expect: {shape: [9,768,1,1,1], digest: "5f315778320562ae709c6e76c2360671f01c3b23afd0fe0676a5d6cf07f9d7be"}
- id: conv/layers/c32to261-in8x1-k1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,32,8,1], formula: {seed: 948, low: -3, high: 3}, view: channels-last}
    w: {shape: [261,32,1,1], formula: *f439}
  out: *o5
  expect: {shape: [1,261,8,1], digest: "5aa5cfe061898a30cb5baef1f483322d0fd1a695fec802b092f4ab9c40fd7207"}
- id: conv/layers/n8-c4to32-in2x31x13-k2x3x1-s2x3x1-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,3,1]}
  inputs:
    x: {shape: [8,4,2,31,13], formula: {seed: 740, low: -3, high: 3}, view: channels-last}
    w: {shape: [32,4,2,3,1], formula: *f216}
  out: *o10
  expect: {shape: [8,32,1,10,13], digest: b8dcd24b0f0be02fb37e91b30f2f55b91fa4e67a425e1112731a6cf5595a8b2e}
- id: conv/layers/c25to4-in67x21-k4x4-s2x1-d3x3-p4x4-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,25,67,21], formula: {seed: 460, low: -8192, high: 8192}}
    w: {shape: [4,25,4,4], formula: {seed: 461, low: -3, high: 3}}
    bias: {shape: [4], formula: {seed: 462, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,4,33,20], digest: "001207714622d56b0b7a1acce718b5a06dbe3f665c0deb6e7f4dbfdf2eea3fd2"}
- id: conv/layers/n16-c64to20-in1x3-k1x1-s2x2-w-channel-slice-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,64,1,3], formula: *f402, view: offset}
    w: {shape: [20,64,1,1], formula: *f263, view: channel-slice}
  out: *o5
  expect: {shape: [16,20,1,2], digest: "9d61dae48cf17f4e0ec66fee1aabe985b0e8db8c509183db5d9976872f72b820"}
- id: conv/layers/c64to1-in15x15-k5x5-p1x1to0x0-bias-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,64,15,15], formula: {seed: 302, low: -1, high: 1}}
    w: {shape: [1,64,5,5], formula: {seed: 303, low: -1, high: 1}, view: offset}
    bias: *b1
  expect: {shape: [1,1,12,12], digest: "363e1437cd672d636839f39b04783222ce19c65f6372ab8988f41badbcc12d5d"}
- id: conv/layers/n8-c64to8-in143-k3-s4-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [8,64,143], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8,64,3], formula: *f356, view: channels-last}
  out: *o5
  expect: {shape: [8,8,36], digest: "51d4725391394c4e096417090b73b87b901c6445d425a4d0a11e1de781b9082e"}
- id: conv/layers/g8-c8to8-in19x96-k7x7-s2x1-d3x3-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,19,96], formula: *f5}
    w: {shape: [8,1,7,7], formula: *f6}
    bias: {shape: [8], formula: *f7}
  expect: {shape: [1,8,1,78], digest: "7fb05ca6a3a09dfd144e956bd9becf6b165dc4ffc580f23bf9cf6f07fed5aca2"}
- id: conv/layers/c1to1-in1x71x224-k1x1x1-s3x3x3-d2x2x2-p0x0x2to3x3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [0,0,2,3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,71,224], formula: {seed: 370, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1,1], data: "9"}
    bias: *b7
  out: *o4
  expect: {shape: [1,1,2,25,77], digest: ed9093b1adaa1b3d269ebbbf61baf69936dcff1a6ac9e66cbe268b9e48b872b3}
- id: conv/layers/c13to3-in29x40-k4x4-s1x2-p1x0to0x0-w-offset-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,13,29,40], formula: *f21, view: padded-rows}
    w: {shape: [3,13,4,4], formula: *f22, view: offset}
  expect: {shape: [1,3,27,19], digest: "0a52dbfdb0d90bde6ff37e830cf83e0739b43470456ed6428e81ba95fa356d6b"}
- id: conv/layers/g33-c33to99-in35x32-k6x1-s1x2-p2x0-bias-x-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [2,0,2,0], groups: 33}
  inputs:
    x: {shape: [1,33,35,32], formula: *f350, view: padded-rows}
    w: {shape: [99,1,6,1], formula: {seed: 258, low: -8192, high: 8192}}
    bias: {shape: [99], formula: *f30}
  expect: {shape: [1,99,34,16], digest: "6745520a500f93e32c0fdd0362808927c4e63324a92d73b3d00b761b966ec3c5"}
- id: conv/layers/n2-c32to80-in65x2-k1x1-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [2,32,65,2], formula: {seed: 354, low: -3, high: 3}}
    w: {shape: [80,32,1,1], formula: *f273}
  out: *o2
  expect: {shape: [2,80,65,2], digest: "964cdc1a66466092870c3367c70bfb2515aa4ba08f2eb830cd417632c80a6620"}
- id: conv/layers/n3-c260to4-in1x1x13-k1x1x1-s4x4x4-bias-w-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a73
  inputs:
    x: {shape: [3,260,1,1,13], formula: *f371}
    w: {shape: [4,260,1,1,1], formula: {seed: 616, low: -2, high: 2}, view: offset}
    bias: {shape: [4], data: -26 30 24 -6}
  expect: {shape: [3,4,1,1,4], digest: b424933aa2fb448d5c3efd89000e7f06ad4be223554af1861d20b97d42955e6f}
- id: conv/layers/g33-c33to132-in11x11-k1x3-p4x2-bias-w-channels-last-x-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [4,2,4,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,11], formula: {seed: 295, low: -5, high: 5}, view: channels-last}
    w: {shape: [132,1,1,3], formula: {seed: 296, low: -5, high: 5}, view: channels-last}
    bias: {shape: [132], formula: {seed: 297, low: -30, high: 30}}
  out: *o13
  expect: {shape: [1,132,19,13], digest: ab37e64e01d2736412c0f5ea1f9742be987dcc282b4d1230dad87f3d4900edf1}
- id: conv/layers/g2-c2to8-in3x69x29-k3x3x3-s3x3x3-w-channels-last-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,2,3,69,29], formula: *f137, view: offset}
    w: {shape: [8,1,3,3,3], formula: {seed: 108, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1,8,1,23,9], digest: "0ec26979c119abc2c9387e579d1e99692370df27e5c56977c9f28673485f5148"}
- id: conv/layers/g16-c16to1024-in8x1-k1x1-bias-w-channels-last-x-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,16,8,1], formula: *f427, view: stepped}
    w: {shape: [1024,1,1,1], formula: *f428, view: channels-last}
    bias: {shape: [1024], formula: *f412}
  out: *o4
  expect: {shape: [1,1024,8,1], digest: "6eefb070504743332e79c7d411f5f510a541850a56620d3d5a5dc14a5bfe39bc"}
- id: conv/layers/c21to21-in33x19-k3x3-p1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,21,33,19], formula: {seed: 280, low: -536870912, high: 536870912}}
    w: {shape: [21,21,3,3], formula: *f332, view: channels-last}
    bias: {shape: [21], formula: {seed: 282, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,21,33,19], digest: "757d6811e41391a188932995c329f1ba0e0a9e3803785cab7672c68c93eeb2cd"}
- id: conv/layers/n9-c32to64-in44-k1-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [9,32,44], formula: {seed: 188, low: -8192, high: 8192}}
    w: {shape: [64,32,1], formula: *f38}
  out: *o5
  expect: {shape: [9,64,44], digest: "3f7aad9293724b27f5e8deb4e18d4f59df2e15465fc990da0920bd666d424a7e"}
- id: conv/layers/g8-c64to32-in17x2-k3x3-p1x4-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,4,1,4], groups: 8}
  inputs:
    x: {shape: [1,64,17,2], formula: {seed: 12, low: -8192, high: 8192}}
    w: {shape: [32,8,3,3], formula: *f436, view: transposed}
  expect: {shape: [1,32,17,8], digest: "31f739824970fec7bb379b082ad9f9a56a5372fd05306baaf6de08e302826ca4"}
- id: conv/layers/n3-c3to8-in32x32-k7x7-s2x2-bias-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [3,3,32,32], formula: *f142, view: transposed}
    w: {shape: [8,3,7,7], formula: *f143}
    bias: {shape: [8], data: 6 20 -24 24 -18 14 -18 -28}
  out: *o5
  expect: {shape: [3,8,13,13], digest: "871d73e7d9e934e97f18a72456728d0befd97db9b2e69fb6f3634a0e1e6d32e9"}
- id: conv/layers/n3-g8-c8to2168-in2x8-k1x9-s2x2-p0x4-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 8}
  inputs:
    x: {shape: [3,8,2,8], formula: *f113, view: channels-last}
    w: {shape: [2168,1,1,9], formula: {seed: 159, low: -5, high: 5}}
  out: *o4
  expect: {shape: [3,2168,1,4], digest: "2cb29ef99b76e5973588f7c0627e9b50d26cbcef6543832da35d3f046cec7bf2"}
- id: conv/layers/g16-c16to16-in65x3-k1x1-s3x3-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [1,16,65,3], formula: {seed: 328, low: -9, high: 9}}
    w: {shape: [16,1,1,1], data: 6 -5 9 -5 9 4 2 9 2 2 -3 4 6 9 -2 6, view: channels-last}
  out: *o5
  expect: {shape: [1,16,22,1], digest: d6e6735bb93853b947395bfe39061e726a4e9fc5746829f270225e4162fef464}
- id: conv/layers/c8to3-in3x9x64-k3x3x3-p0x1x0to0x1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,1,0,0,1,1]}
  inputs:
    x: {shape: [1,8,3,9,64], formula: {seed: 759, low: -3, high: 3}, view: channels-last}
    w: {shape: [3,8,3,3,3], formula: {seed: 760, low: -8192, high: 8192}, view: stepped}
  out: *o8
  expect: {shape: [1,3,1,9,63], digest: "645f0261cd5af85a3171a3928398cba598fe0f5785228df55e85f50ee0ff2c56"}
- id: conv/layers/n8-g33-c33to264-in5x5-k3x3-d2x2-bias-w-offset-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,5,5], formula: {seed: 976, low: -5, high: 5}}
    w: {shape: [264,1,3,3], formula: {seed: 977, low: -5, high: 5}, view: offset}
    bias: {shape: [264], formula: {seed: 978, low: -30, high: 30}}
  out: *o7
  expect: {shape: [8,264,1,1], digest: ecd89f9ceaadcd7bf93f759689b84f89b8dbc0bb6aa3126206b0557d90e504cd}
- id: conv/layers/g8-c8to8-in7x79-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,7,79], formula: *f217, view: channels-last}
    w: {shape: [8,1,5,5], formula: *f218, view: channels-last}
    bias: {shape: [8], data: 26 -2 2 12 -30 -26 -16 8}
  out: *o8
  expect: {shape: [1,8,7,79], digest: "95ae199ceafea88a8f7c7dba6283b98afbff581b81f003c02774405834850f3d"}
- id: conv/layers/n8-c192to1-in1x13-k1x1-w-offset-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [8,192,1,13], formula: {seed: 350, low: -536870912, high: 536870912}}
    w: {shape: [1,192,1,1], formula: &f446 {seed: 351, low: -3, high: 3}, view: offset}
  out: *o10
  expect: {shape: [8,1,1,13], digest: "0feee77b7d4717f5d422e7be1d1b975ba6bf7fbf2e9b4ca3d82b7af69127e845"}
- id: conv/layers/g16-c16to256-in2x10x10-k2x2x2-s4x2x4-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,2,4], groups: 16}
  inputs:
    x: {shape: [1,16,2,10,10], formula: *f400, view: offset}
    w: {shape: [256,1,2,2,2], formula: *f401}
  expect: {shape: [1,256,1,5,3], digest: f08c94991b65c441ea74656d77a4a97013c0e7759f59bf5e31e42e2d3b0ee9be}
- id: conv/layers/c20to8-in13x32-k3x5-d2x4-w-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a93
  inputs:
    x: {shape: [1,20,13,32], formula: *f443}
    w: {shape: [8,20,3,5], formula: {seed: 238, low: -8192, high: 8192}, view: offset}
  out: *o4
  expect: {shape: [1,8,9,16], digest: "87a72e96cb1aedaaa9bc018e759691fbea99a970002a75bda62f590e8cdd259a"}
- id: conv/layers/g48-c48to48-in1x1x140-k1x5x1-d1x2x1-p0x4x0-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,4,0,0,4,0], dilations: [1,2,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,140], formula: *f34}
    w: {shape: [48,1,1,5,1], formula: *f406}
    bias: {shape: [48], formula: *f407}
  out: *o4
  expect: {shape: [1,48,1,1,140], digest: bdedec9da49635353611254c0cfcb1c0384c095af0b7b8b71ee294634af8ffb6}
- id: conv/layers/c32to25-in8x32-k1x9-d2x2-p0x1-bias-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,8,32], formula: {seed: 595, low: -2, high: 2}, view: offset}
    w: {shape: [25,32,1,9], formula: {seed: 596, low: -2, high: 2}}
    bias: {shape: [25], formula: {seed: 597, low: -30, high: 30}}
  expect: {shape: [1,25,8,18], digest: "1fc032afe69beea870348e95b44b494fb1a95efbfea796f29e576e7e9e587cc9"}
- id: conv/layers/g9-c9to2367-in3x3-k3x3-s3x3-bias-x-offset-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a63
  inputs:
    x: {shape: [1,9,3,3], formula: {seed: 305, low: -3, high: 3}, view: offset}
    w: {shape: [2367,1,3,3], formula: {seed: 306, low: -8192, high: 8192}}
    bias: {shape: [2367], formula: {seed: 307, low: -3, high: 3}}
  out: *o8
  expect: {shape: [1,2367,1,1], digest: "911fdfacfe6c70062fe43cb1d2269a748bb540c391de7e894c3808fe65e88381"}
- id: conv/layers/g48-c48to48-in2x1x80-k1x1x1-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,2,1,80], formula: {seed: 105, low: -9, high: 9}, view: channels-last}
    w: {shape: [48,1,1,1,1], formula: {seed: 106, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1,48,2,1,80], digest: e08e0af7444e3dd6d03ffdc544128514070cada2257d7c8903dcd14737c0b79e}
- id: conv/layers/n3-g33-c33to132-in60-k5-s4-p0to1-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [0,1], groups: 33}
  inputs:
    x: {shape: [3,33,60], formula: {seed: 20, low: -5, high: 5}}
    w: {shape: [132,1,5], formula: {seed: 21, low: -5, high: 5}}
    bias: {shape: [132], formula: {seed: 22, low: -30, high: 30}}
  out: *o8
  expect: {shape: [3,132,15], digest: ae7d367497f4095e769b805214637ac44171f626492416dd6b6d98e2737170f8}
- id: conv/layers/g33-c33to33-in1x5-k1x1-s3x2-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,5], formula: {seed: 418, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f440}
    bias: {shape: [33], formula: *f386}
  out: *o4
  expect: {shape: [1,33,1,3], digest: "399a4eac5106ffad332f3b254340fffd1854bc0258bc7491e4eadc5ee59eeedc"}
- id: conv/layers/g144-c144to144-in1x1-k1x1-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [1,144,1,1], formula: {seed: 547, low: -9, high: 9}}
    w: {shape: [144,1,1,1], formula: {seed: 548, low: -9, high: 9}}
    bias: {shape: [144], formula: {seed: 549, low: -30, high: 30}}
  out: *o6
  expect: {shape: [1,144,1,1], digest: "4f1aa042b7bf08089fd15cb25c40e2ce3c93ac76e35b256e3f005a0d799254b5"}
- id: conv/layers/c13to64-in11x64-k3x3-s2x2-bias-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,13,11,64], formula: {seed: 150, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64,13,3,3], formula: *f133, view: channel-slice}
    bias: {shape: [64], formula: {seed: 152, low: -3, high: 3}}
  out: *o10
  expect: {shape: [1,64,5,31], digest: "10199167ffcbe0ba653303733588ad9ed34917785a4f751193ddc6ba5b4e541d"}
- id: conv/layers/n17-g2-c16to50-in1x4-k5x5-d2x2-p4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [17,16,1,4], formula: {seed: 270, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [50,8,5,5], formula: *f404}
  expect: {shape: [17,50,1,4], digest: ddf0c1f8737391bde72c2a29317c2a0209d8da79a314d59c1275c6866d937a3a}
- id: conv/layers/g8-c256to256-in19x19-k1x1-s2x2-p2x0to0x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,0,0,2], groups: 8}
  inputs:
    x: {shape: [1,256,19,19], formula: *f300}
    w: {shape: [256,32,1,1], formula: *f301}
    bias: {shape: [256], formula: *f302}
  expect: {shape: [1,256,11,11], digest: "91e51c81b21edcd95df2c6b5ccb550b1d59d90a85af4a109eec27c3e50f1eb5e"}
- id: conv/layers/n8-c3to1-in3x3x61-k1x1x1-bias-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,3,3,3,61], formula: {seed: 774, low: -5, high: 5}, view: channel-slice}
    w: {shape: [1,3,1,1,1], data: 3 -1 2, view: channel-slice}
    bias: *b12
  out: *o11
  expect: {shape: [8,1,3,3,61], digest: "08cc57cfacc6f535671f2efc1324d675565947da0ff1e59c8880c4985b063603"}
- id: conv/layers/n16-c1to3-in15x15-k3x3-bias-w-channel-slice-x-transposed-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,15,15], formula: {seed: 259, low: -5, high: 5}, view: transposed}
    w:
      shape: [3,1,3,3]
      data: |
        2 4 5 2 -5 -3 2 1 5 4 4 1 -1 2 1 3 5 -3 2 4 3 2 1 -1 1 1 3
      view: channel-slice
    bias: {shape: [3], data: -28 8 26}
  out: *o2
  expect: {shape: [16,3,13,13], digest: "0de5dc7e664ed1f255ecfac531d1a43950ce4838e6d9d7de27504e20ac71a68c"}
- id: conv/layers/c1to2-in33x301-k3x3-s2x2-d2x3-p2x3-bias-w-transposed-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3]}
  inputs:
    x: {shape: [1,1,33,301], formula: {seed: 899, low: -5, high: 5}}
    w: {shape: [2,1,3,3], data: -3 -3 3 -5 -2 1 1 -4 -4 -2 4 -3 -4 4 -5 -3 -2 4, view: transposed}
    bias: {shape: [2], data: -2 22}
  out: *o9
  expect: {shape: [1,2,17,151], digest: "53e27880828cf73640dadd8040615217b8b841d49c4eced2fa41109c6f093a8a"}
- id: conv/layers/n3-c1to29-in40x66-k3x3-s4x1-bias-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: *a94
  inputs:
    x: {shape: [3,1,40,66], formula: *f405, view: channel-slice}
    w: {shape: [29,1,3,3], formula: {seed: 603, low: -5, high: 5}}
    bias: {shape: [29], formula: {seed: 604, low: -30, high: 30}}
  out: *o3
  expect: {shape: [3,29,10,64], digest: eafd61ec2ed7918c8d773da7e56eea74585e91077a7e75c9d476f97ad7a18a14}
- id: conv/layers/g129-c129to129-in2x64-k3x3-s2x2-d2x6-p2x6-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,6,2,6], dilations: [2,6], groups: 129}
  inputs:
    x: {shape: [1,129,2,64], formula: {seed: 22, low: -5, high: 5}}
    w: {shape: [129,1,3,3], formula: {seed: 23, low: -5, high: 5}, view: channels-last}
    bias: {shape: [129], formula: {seed: 24, low: -30, high: 30}}
  out: *o8
  expect: {shape: [1,129,1,32], digest: "2ee350fdb41e844fd40295a99b1678991144bd9793ffb4fc3873fd2ea169ecea"}
- id: conv/layers/n16-g8-c8to8-in64-k1-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a56
  inputs:
    x: {shape: [16,8,64], formula: *f166}
    w: {shape: [8,1,1], data: -3 2 -1 7 5 6 6 8}
    bias: {shape: [8], data: -12 30 16 10 -24 -6 12 22}
  out: *o3
  expect: {shape: [16,8,64], digest: b857a5cfbe21c1ebc8829428a5285402eda5b78f4ae476dcf28db07e3ddba62d}
- id: conv/layers/g2-c16to2-in2x65x12-k4x4x4-s4x4x4-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,16,2,65,12], formula: *f343, view: channels-last}
    w: {shape: [2,8,4,4,4], formula: {seed: 649, low: -1, high: 1}, view: channels-last}
  out: *o5
  expect: {shape: [1,2,1,16,3], digest: "5ea8dffc0c956cbc11cacbb512f3f8a0587112de26a5032d6f094278a8efbef4"}
- id: conv/layers/n3-c1to45-in2x32x32-k4x4x4-s4x4x4-p1x1x1to1x0x0-bias-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,0,0]}
  inputs:
    x: {shape: [3,1,2,32,32], formula: *f338, view: channels-last}
    w: {shape: [45,1,4,4,4], formula: *f339}
    bias: {shape: [45], formula: *f441}
  out: *o10
  expect: {shape: [3,45,1,8,8], digest: db8ede5d3f92234e109791295c6683d2907dba34635cf1ceb7f20d558a4a8e7d}
- id: conv/layers/g48-c48to96-in26x26-k1x4
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,26,26], formula: {seed: 3, low: -5, high: 5}}
    w: {shape: [96,1,1,4], formula: {seed: 4, low: -5, high: 5}}
  expect: {shape: [1,96,26,23], digest: "86bc43f500b0b8eb13c545901fcaec9dccef6817c80a777dc513e47d77a21725"}
- id: conv/layers/n3-g8-c64to632-in1-k2-d2-p8to1-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [8,1], dilations: [2], groups: 8}
  inputs:
    x: {shape: [3,64,1], formula: {seed: 879, low: -5, high: 5}}
    w: {shape: [632,8,2], formula: {seed: 880, low: -5, high: 5}}
  out: *o3
  expect: {shape: [3,632,8], digest: "2f504586822bde19ed106459386b149b61756652dcddbf8e9126edcad9bb4208"}
- id: conv/layers/n3-g2-c154to6-in3x29-k3x1-s3x1-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], groups: 2}
  inputs:
    x: {shape: [3,154,3,29], formula: {seed: 350, low: -8192, high: 8192}}
    w: {shape: [6,77,3,1], formula: *f446, view: transposed}
  out: *o4
  expect: {shape: [3,6,1,29], digest: "5640bd471ea8238ce05c9ad87e4a0dc5cda544096ac8151b20eb2a7ee5da3f9c"}
