# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_weight
tags: [fast-paths]
cases:
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in4-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 333, low: -9, high: 9}}
    x: {shape: [1,2,4], data: -5 1 4 4 5 9 -1 8}
  expect: {shape: [2,3,2], data: -2 6 15 39 -75 -7 -36 -132 31 23 -127 31}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in4-k2-s2
  why: &w1 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [2]}
  inputs:
    dy: {shape: [1,3,8], formula: {seed: 211, low: -9, high: 9}}
    x: {shape: [1,2,4], data: -3 7 8 2 -6 -2 7 -8}
  expect: {shape: [2,3,2], data: 96 79 137 -103 -65 -45 64 2 25 -49 -97 -94}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-p2to1
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], pads: [2,1]}
  inputs:
    dy: {shape: [1,3,5], data: 5 -3 -6 -5 7 -9 4 5 4 4 -2 -5 6 7 -3}
    x: {shape: [1,2,6], data: 7 -7 2 -2 -6 8 -2 -3 5 8 -1 -3}
  expect: {shape: [2,3,3], data: 12 57 12 -24 69 -113 26 -74 37 22 -94 -78 -30 71 59 -77 31 108}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w2 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,1,3], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 554, low: -9, high: 9}}
    x: {shape: [1,3,6], formula: {seed: 555, low: -9, high: 9}}
  expect: {shape: [3,1,3], data: -19 -101 18 -33 24 54 -9 -45 -55}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in4-k2-s2-op1
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,3,9], formula: &f1 {seed: 697, low: -9, high: 9}}
    x: {shape: [1,2,4], data: 6 -6 2 -7 -5 -1 2 -9}
  expect: {shape: [2,3,2], data: 13 7 15 -39 59 -102 -134 45 105 -101 -5 -35}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in4-k2-s2-d2
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,3,9], formula: {seed: 793, low: -9, high: 9}}
    x: {shape: [1,2,4], data: -9 2 1 3 -5 -8 8 -7}
  expect: {shape: [2,3,2], data: 22 -30 60 -54 -24 -59 -68 -96 44 -12 -146 152}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-p1
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 260, low: -9, high: 9}}
    x: {shape: [1,2,6], data: 5 -9 1 2 -3 2 -3 3 5 -7 9 -8}
  expect: {shape: [2,3,3], data: -25 -9 -42 -59 101 -55 -62 112 -121 -52 56 -6 -96 -20 29 5 -79 117}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 660, low: -9, high: 9}}
    x: {shape: [1,2,6], data: -3 5 -6 -6 -7 3 -1 4 2 -8 6 -7}
  expect: {shape: [2,3,3], data: -1 8 -118 -85 -115 -104 128 -109 15 99 -142 50 1 25 25 -155 44 -20}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], pads: [1,1], dilations: [2]}
  inputs:
    dy: {shape: [1,3,8], formula: &f2 {seed: 799, low: -9, high: 9}}
    x: {shape: [1,2,6], data: -4 3 1 -9 -8 -9 1 -3 7 9 -6 1}
  expect: {shape: [2,3,3], data: 24 -39 35 46 42 75 95 145 -6 60 47 -111 60 -74 -100 -97 -82 -101}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,11], formula: {seed: 503, low: -9, high: 9}}
    x: {shape: [1,2,6], data: -8 9 -8 -9 -3 -7 8 3 -2 -9 5 7}
  expect: {shape: [2,3,3], data: -130 -39 -151 0 -94 -1 -76 152 -46 -24 -31 -183 -36 174 -91 -30 -58 18}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in6-k3-s2-p1-op1
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], strides: [2], pads: [1,1], output_padding: [1]}
  inputs:
    dy: {shape: [1,3,12], formula: &f3 {seed: 835, low: -9, high: 9}}
    x: {shape: [1,2,6], data: -6 -9 -9 -7 4 -2 4 -2 -4 8 5 3}
  expect: {shape: [2,3,3], data: 17 -3 57 -185 -84 -115 12 -146 78 16 -17 -35 -25 -72 -45 37 68 -58}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1], pads: [1,1]}
  inputs:
    dy: {shape: [2,3,3], formula: &f4 {seed: 2, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: {seed: 3, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: 11 -139 120 -51 90 4 98 -194 37 58 -65 1}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1-p1to0
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1], pads: [1,0]}
  inputs:
    dy: {shape: [2,3,4], formula: &f5 {seed: 351, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: &f6 {seed: 352, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: 18 14 94 -14 -80 8 -90 15 81 164 -154 15}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1], pads: [0,1]}
  inputs:
    dy: {shape: [2,3,4], formula: {seed: 169, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: {seed: 170, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: 10 -41 -83 79 98 -44 86 95 -93 -37 70 5}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-p2to1
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,8], formula: {seed: 1, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: *f4}
  expect: {shape: [4,1,3], data: 11 -190 -39 175 -82 -193 -35 -75 -106 33 -37 16}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 849, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: &f7 {seed: 850, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: 115 -184 -58 61 50 72 -86 -108 10 13 -30 -233}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 425, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 426, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: -57 62 14 -119 79 -6 -11 35 40 112 160 -89}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,10], formula: {seed: 738, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 50 -107 19 189 104 160 63 -95 -68 -71 7 149}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-d2-p1
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,1], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1,4,11], formula: {seed: 542, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: &f8 {seed: 543, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 109 -20 58 -48 14 -26 -151 -94 196 3 -14 -18}
- id: conv_transpose_grad_weight/fast-paths/3x3-g2-c4to6-in6-k3-p1
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,6], formula: {seed: 125, low: -9, high: 9}}
    x: {shape: [1,4,6], formula: {seed: 126, low: -9, high: 9}}
  expect: {shape: [4,3,3], digest: "99e4700f1cc7170f3c61ed946aafb16d2f5dc5a8635fdfd20bc6c277bd2a57e4"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,2]}
  inputs:
    dy: {shape: [2,3,6], formula: {seed: 452, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: {seed: 453, low: -9, high: 9}}
  expect: {shape: [4,3,2], digest: "780c277323cecccfb6729452718730f877db50a871ec391fac2813c584768340"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1-s2
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1], strides: [2]}
  inputs:
    dy: {shape: [2,3,9], formula: {seed: 817, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: 128 -81 113 39 -9 -61 82 79 156 -101 70 -137}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1-s2-op1
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [2,3,10], formula: {seed: 243, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [4,3,1], data: -109 -73 -197 -161 67 49 150 66 181 51 49 56}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,17], formula: {seed: 173, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: -164 -204 -25 125 -62 95 -23 155 142 42 23 -97}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1-op1
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], strides: [2], pads: [1,1], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [1,4,18], formula: {seed: 181, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 182, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 124 122 -42 45 -69 -49 43 46 60 147 61 42}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to2-in5x6-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,2,3,4], formula: {seed: 732, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 733, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "5a9427271d415c4b7af425dce6df11c26f55e3e817262a88fb4b16e59236cebc"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to2-in5x6-k3x3-p1x1to3x3
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [1,2,3,4], formula: {seed: 570, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 571, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: c6f7db48ef2fd58a63b8a814f589d0e8213424e719d4c35953d12a8eaeb2781f}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to2-in5x6-k3x3-p3x2to1x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [3,2,1,2]}
  inputs:
    dy: {shape: [1,2,3,4], formula: {seed: 350, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: *f5}
  expect: {shape: [2,2,3,3], digest: e94a4b1eb7aa4e68d21a403c6d4543c43ef2a517cd0eb8cbbf5bb05316adb16e}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,2,3], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,9], formula: *f8}
    x: {shape: [1,4,9], formula: &f9 {seed: 544, low: -9, high: 9}}
  expect: {shape: [4,2,3], digest: "87e539b2e0c6a2a8d97e5327acd02b8795a89c68629321effb7a5101e215ecbc"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 725, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: &f10 {seed: 726, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "3b05f53f92e02b251d3118a9a449b7ab6953370be5849d970dfe659206061ede"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to2-in5x6-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [0,3,0,1]}
  inputs:
    dy: {shape: [1,2,7,4], formula: &f11 {seed: 685, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 686, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: c3ef718f030eecccfdb2b20476421e5b10508245e15738b773e3cc1bddf6b616}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-p1x1to0x0
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,3,5,7], formula: {seed: 712, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 713, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: "4641dd883501902fa770ad930dcc5d594ab7c2594dc4c4b65b143cbf85e0c32c"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p2x1to1x1
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,6], formula: {seed: 220, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "588776b4707b92e8a9a7092a1dcbbcd546cb2aed14051e8690bfc35c402b0a74"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,3,5,5], formula: &f12 {seed: 825, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: &f13 {seed: 826, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: c6ecfe9fd5f5802c4c25405ba56102621d0b40efa5553b943b935941bee59288}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,6,8], formula: {seed: 897, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 898, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: "222dfb20267bf600636241cf79d2e1c591ce1a3a4ad51edf5dd68e416cfa09ea"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 186, low: -5, high: 5}}
    x: {shape: [1,2,5,6], formula: {seed: 187, low: -5, high: 5}}
  expect: {shape: [2,3,3,3], digest: "5fc9d78c5b6062eba8f7456c1bb1810691a4ccf282f54fcf9056bd1fe7729f67"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,3,3], pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,1,5,6], formula: {seed: 634, low: -9, high: 9}}
    x: {shape: [1,3,1,5,6], formula: {seed: 635, low: -9, high: 9}}
  expect: {shape: [3,1,1,3,3], digest: "8ce03fe68b049658ecdc77ee3dcab6e3904ebbcfb1f118fb5443135b47b3e7fa"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,2,3], formula: {seed: 19, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 20, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: -151 148 29 -81 37 102 -42 63 -31 -136 -61 -26}
- id: conv_transpose_grad_weight/fast-paths/common-c4to4-in20-k3-d8-p16to0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,3], pads: [16,0], dilations: [8]}
  inputs:
    dy: {shape: [1,4,20], formula: {seed: 516, low: -9, high: 9}}
    x: {shape: [1,4,20], formula: {seed: 517, low: -9, high: 9}}
  expect: {shape: [4,4,3], digest: "551845c3dca04da0cba1c563849629bcbd1c5ff9aeebdbedc48550cb30aa2d6f"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to1x0
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,3,5,7], formula: &f14 {seed: 46, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: &f15 {seed: 47, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "3d4281ee0a2b57fa0d374fed086e6378d40474d9b9bb0fe436dbaed2b65a1c66"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,3,6,6], formula: {seed: 195, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: e509981346b95ed22d9dd4d93572ab42f7fd96cd09f5d9c7828a8e163237f8fd}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,5,8], formula: *f14}
    x: {shape: [1,2,5,6], formula: *f15}
  expect: {shape: [2,3,3,3], digest: c1f7076cef60dee56d38b3a841d286a464a23bf9ff35a008ee0ae53ecf3f0eb7}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x2
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [2,2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,2,7], formula: &f16 {seed: 22, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 23, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "22af31d25ecd495f7bc635249f592d0fdaf9aa9114061bbd80bf692b75e41c40"}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-op1x1
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,3,7,9], formula: {seed: 858, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 859, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: "3caef708b3f509a753bee66d65689709ed8270924e569444b597be252b29d375"}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,7,9], formula: {seed: 228, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 229, low: -9, high: 9}}
  expect: {shape: [2,3,2,2], digest: cb138f481f8a5d2d7a3574f9503950b6555ed5c42cf2396934236daaf07c8486}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,3,7,6], formula: &f17 {seed: 50, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: &f18 {seed: 51, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: c35a6211d88060ac6c2442e14dd6626c68c921a2afefbd3b591c7181b01b9254}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x0to0x0
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 296, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 297, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: -215 107 122 -172 124 21 207 -54 -56 206 -240 -34}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,5], formula: &f19 {seed: 624, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: &f20 {seed: 625, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: 256 128 -5 -7 34 -15 76 126 393 -83 80 56}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [2,3,4,4], formula: {seed: 684, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: *f11}
  expect: {shape: [4,3,1,1], data: -58 -140 -38 -30 91 -3 -118 -428 30 -93 245 417}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to0x1
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [2,3,4,4], formula: &f21 {seed: 478, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: &f22 {seed: 479, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: -249 -231 -202 -78 106 -41 -90 217 -7 366 -12 -110}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], strides: [2,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,9,6], formula: {seed: 642, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 643, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: "179f45f8d2ac2ad8fb470a1729c578ce040300b68f8400e1070acd07870d304b"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-s1x2-p1x1
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], strides: [1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,11], formula: {seed: 619, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: ba3f9367919075821f03846c5f17f8bfbeda735235ff716cd7c360fca91bd254}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3]}
  inputs:
    dy: {shape: [1,3,7,8], formula: &f23 {seed: 129, low: -9, high: 9}}
    x: {shape: [1,2,5,6], formula: {seed: 130, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: fb7172823bb34c4f86c1197cadb385e1daeba7de40c5109d3d3f0158d79b9f34}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,9], formula: {seed: 751, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: &f24 {seed: 752, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "6399fff0f920c8f668497ac548cc2e326ce48ac5310498dba5abf3afaf217c89"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [4,3,1,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 52, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 53, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: 55 -124 131 75 -240 -2 -256 -88 156 42 -171 167}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-g2-c8to16-in5-k1
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,8,1], groups: 2}
  inputs:
    dy: {shape: [2,16,5], formula: {seed: 808, low: -9, high: 9}}
    x: {shape: [2,8,5], formula: {seed: 809, low: -9, high: 9}}
  expect: {shape: [8,8,1], digest: "8058c77d185d3ec21324fa2b976b74b966cf164daf8eabda229db3a45a73f405"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x2to1x1
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,2,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,8], formula: *f5}
    x: {shape: [1,4,4,9], formula: *f6}
  expect: {shape: [4,1,3,3], digest: "72e0966c36d12c8eccddcbdb803a1e55135fcb1b67f5d9a3b5e184bf1ba1ac82"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a1 {w_shape: [4,1,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 374, low: -5, high: 5}}
    x: {shape: [1,4,4,9], formula: {seed: 375, low: -5, high: 5}}
  expect: {shape: [4,1,3,3], digest: "81adbe0679c07acd117191c91bf0e8cee75c3fb92a9d524de014e3a40a477cd9"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,2]}
  inputs:
    dy: {shape: [2,3,4,6], formula: &f25 {seed: 521, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: &f26 {seed: 522, low: -9, high: 9}}
  expect: {shape: [4,3,1,2], digest: "58dc90211016aeccd4444160791770c01fa92c830d0bb0f9e1c30a4e12c9340b"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,2,1]}
  inputs:
    dy: {shape: [2,3,5,5], formula: {seed: 114, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 115, low: -9, high: 9}}
  expect: {shape: [4,3,2,1], digest: "351eb51bbb011c74245d70bdeea067fac25ae4d5d9c388ed2b475ecfa5697c83"}
- id: conv_transpose_grad_weight/fast-paths/batched-n16-c3to2-in4-k3-p1
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], pads: [1,1]}
  inputs:
    dy: {shape: [16,2,4], formula: {seed: 607, low: -9, high: 9}}
    x: {shape: [16,3,4], formula: {seed: 608, low: -9, high: 9}}
  expect: {shape: [3,2,3], data: 197 -46 110 359 -3 -5 -21 51 159 31 -455 500 93 -61 58 6 -127 -320}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,10], formula: {seed: 693, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: &f27 {seed: 694, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "747c013a638a70ea9f57d35829169e9a0edd8ab88d6f040590f1848d3715a599"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d1x2-p1x1
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,11], formula: &f28 {seed: 304, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 305, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "35ff7afaaa910b0a64f2661c8e262bccdbabdc2c49e2937577ef12aa4b811563"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to0x1
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,0,1], groups: 4}
  inputs:
    dy: {shape: [1,4,5,9], formula: &f29 {seed: 481, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 482, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: ed0cac0bc407eaf35a374ad8ce50ee232a4880d83bdf5491899bc1074222522b}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], strides: [2,1]}
  inputs:
    dy: {shape: [2,3,7,5], formula: &f30 {seed: 44, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: &f31 {seed: 45, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: 210 -9 -128 -299 -108 94 -78 -87 22 -286 330 -361}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s1x2
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [2,3,4,9], formula: {seed: 62, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 63, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: -77 -123 150 -255 195 -102 -28 -40 171 -34 37 -233}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d2x1-p1x1
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,6,9], formula: {seed: 311, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 312, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "293a9061739bd4ebbd25c5f97a1e4aabf8943ca135b1d8d6303c7b52fa48533a"}
- id: conv_transpose_grad_weight/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,6], formula: {seed: 298, low: -9, high: 9}}
    x: {shape: [1,4,5,6], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [4,3,3,3], digest: "47b203d05adc0b2d618ff854b349d3758c9185a56e5f99ef23d9554bc381ea35"}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2,2], strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,3,5,7], formula: *f2}
    x: {shape: [1,2,2,3,4], formula: {seed: 800, low: -9, high: 9}}
  expect: {shape: [2,3,2,2,2], digest: "54c84a3ab07eb0a0307861a51fac0057545c33256f821d66569b1df341c1fe87"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x1-p1x1
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,7,9], formula: {seed: 429, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 430, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "42b972a186e251691f0e3f8ae6fb056bca6652c5aca495f9b81bbd29a097fed0"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,6,11], formula: {seed: 84, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 85, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: f33df875b9b046ac14af0274542d363236a95b4f741a0ab3bf412c6173eecb36}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s1x2-p1x1
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,17], formula: {seed: 240, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: {seed: 241, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: d989c4f04bac9aacd07ff4988c5fb700919fa64bf3efe9bbf42b7dba38d14eca}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-s2x2-p1x1-op1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,3,10,12], formula: *f12}
    x: {shape: [1,2,5,6], formula: *f13}
  expect: {shape: [2,3,3,3], digest: ff9351185ce2c664530227b3a5f8d78ac08980f6fe89783eba49a502c7b986a8}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,2,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,4,9], formula: *f17}
    x: {shape: [1,4,4,9], formula: *f18}
  expect: {shape: [4,2,3,3], digest: "6797c7147dc479a700c18c16e0f4f7ac65f744d740203a55e3d97281e0c89c9f"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: *f21}
    x: {shape: [1,8,4,9], formula: *f22}
  expect: {shape: [8,1,3,3], digest: "031c42de3abb85601466b18148b10b9994690c1afa83f353b2415eab6cf3a120"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [2,3,1,2,3], formula: {seed: 559, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 560, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 24 220 63 -144 -2 156 -18 150 -54 15 -41 148}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p2x2x2to1x1x1
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], pads: [2,2,2,1,1,1]}
  inputs:
    dy: {shape: [1,3,3,4,5], formula: {seed: 834, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: *f3}
  expect: {shape: [2,3,3,3,3], digest: aea158495e482482c3e74067b58280626e2756edd5bed380be60f490ac76d5bb}
- id: conv_transpose_grad_weight/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [2,4,4,9], formula: {seed: 5, low: -9, high: 9}}
    x: {shape: [2,4,4,9], formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "41da806c063b400d9d5f593fa176e107c816534a853e5d1ed2c68746625d96ce"}
- id: conv_transpose_grad_weight/fast-paths/common-c1to8-in12-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [1,8,10], strides: [5]}
  inputs:
    dy: {shape: [1,8,65], formula: *f16}
    x: {shape: [1,1,12], data: -4 -5 -5 3 -6 -6 5 -4 4 -4 2 1}
  expect: {shape: [1,8,10], digest: e170ee06b4e92e6afa30f4844544e0cf94f79ca79eddc9152dcb658ddd890728}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x2-op1x1
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [2,3,8,10], formula: *f13}
    x: {shape: [2,4,4,5], formula: {seed: 827, low: -9, high: 9}}
  expect: {shape: [4,3,1,1], data: -62 413 -213 -8 73 -416 325 -319 361 -323 520 128}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2,2], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,4,6,8], formula: {seed: 623, low: -9, high: 9}}
    x: {shape: [1,2,2,3,4], formula: *f19}
  expect: {shape: [2,3,2,2,2], digest: "805e4b57278b57cd727fdd92d5ab06d95cf920aac3c35a149f6e72f0a76377dc"}
- id: conv_transpose_grad_weight/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,1,7], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,4,8,9], formula: {seed: 546, low: -9, high: 9}}
    x: {shape: [1,4,8,9], formula: {seed: 547, low: -9, high: 9}}
  expect: {shape: [4,4,1,7], digest: "61134297404f06bbc9a0efd4e46d9b12ae1c497a693f70e7cf7830b72c9ba013"}
- id: conv_transpose_grad_weight/fast-paths/common-c4to4-in8x9-k7x1-p3x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,7,1], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [1,4,8,9], formula: *f7}
    x: {shape: [1,4,8,9], formula: {seed: 851, low: -9, high: 9}}
  expect: {shape: [4,4,7,1], digest: "21f0ff2285153105c120dfe489ef035eef27580c204bc5fef4e6e801101c4200"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [1,0,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,2,4,5], formula: {seed: 400, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 401, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 531 175 -223 372 106 -86 145 462 102 88 270 211}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [0,0,0,1,0,0]}
  inputs:
    dy: {shape: [2,3,2,4,5], formula: {seed: 65, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 66, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: -328 85 -92 8 406 -92 42 44 61 101 280 -682}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p2x2x2to1x1x1
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,2,3,8], formula: {seed: 225, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 226, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: d7ed368c3c6b35745b95fee57013fd12d66560c9c94c67e471d6704ee8c3b5e0}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x2-p1x1-op1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 4, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,4,8,18], formula: {seed: 689, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: &f32 {seed: 690, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: e964ce2223686c05b4dab5fc5e3736932e247addd4849239ca9875142784ae1f}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [0,1,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,3,5], formula: {seed: 119, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 120, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 86 109 -136 170 -220 437 97 -430 -140 -412 118 -559}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,3,5], formula: {seed: 519, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: &f33 {seed: 520, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: -291 238 598 -280 -238 189 -169 68 -471 620 -367 75}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 232, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 233, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: ce5e95a14bfcdf09ebff9a83c42d06f66de2da8a6d4e27ca5535578639279fb4}
- id: conv_transpose_grad_weight/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,2,13,14], formula: {seed: 86, low: -9, high: 9}}
    x: {shape: [1,2,13,14], formula: {seed: 87, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "20ee00cba39e243d31119b50e2dfd2db5ca08460c729507e3ff67dc17b6cfe59"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x1to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,4], formula: {seed: 216, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 217, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 166 -89 -607 35 97 -217 543 105 411 -302 -497 479}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x0x1
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [2,3,3,4,4], formula: *f33}
    x: {shape: [2,4,3,4,5], formula: *f25}
  expect: {shape: [4,3,1,1,1], data: -446 245 179 -200 -30 -316 455 283 -481 204 15 -152}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 376, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 377, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 505 45 573 349 -185 240 -344 -310 265 161 517 114}
- id: conv_transpose_grad_weight/fast-paths/batched-n17-g2-c6to4-in4-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3], strides: [2], pads: [2,0], groups: 2}
  inputs:
    dy: {shape: [17,4,7], formula: *f10}
    x: {shape: [17,6,4], formula: {seed: 727, low: -9, high: 9}}
  expect: {shape: [6,2,3], digest: c8b1d89774dbca7bbe95ff3b52e5b2ca014296946bab88bda7a8ff835e7d05c8}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,6], formula: *f33}
    x: {shape: [2,4,3,4,5], formula: *f25}
  expect: {shape: [4,3,1,1,2], digest: eb22e582a5ff78a7a6c8c594440c476d93bba5f58184dea57a4d7bea9432a849}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,2,1]}
  inputs:
    dy: {shape: [2,3,3,5,5], formula: &f34 {seed: 92, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [4,3,1,2,1], digest: f3dc6cad376c674f90b55d27ca326a367bfd9ab4f22f7f7e1ea363856e525786}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: &f35 {seed: 813, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 814, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "18a0fd9e4e29bea764d7df390db850dbe88ec823ad1d1712cfab7cce0c0aed05"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k2x1x1
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,2,1,1]}
  inputs:
    dy: {shape: [2,3,4,4,5], formula: *f19}
    x: {shape: [2,4,3,4,5], formula: *f20}
  expect: {shape: [4,3,2,1,1], digest: "42df6927255b89bf5083a87d8deb864d50b00ad86b56db507ec917348f98e822"}
- id: conv_transpose_grad_weight/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,2,3,4], formula: {seed: 885, low: -9, high: 9}}
    x: {shape: [16,3,3,4], formula: {seed: 886, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: fe20d2ee5d894bd3ccb94b01a3b3efa422b052d5849501448b2830b995a1a4b6}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,8,1,1], groups: 2}
  inputs:
    dy: {shape: [2,16,4,5], formula: &f36 {seed: 303, low: -9, high: 9}}
    x: {shape: [2,8,4,5], formula: *f28}
  expect: {shape: [8,8,1,1], digest: "1b0f66b23e581c09b005eb136513570c4f685cb5f3f06c303af2cfa51fea18c1"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,5,6,7], formula: {seed: 78, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 79, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: "123b06d61c3f9c78008d145bc7b4f7b7bfaac13b91a2c4b5f1499e7ad9a26295"}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-op1x1x1
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2,2], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,3,5,7,9], formula: {seed: 698, low: -9, high: 9}}
    x: {shape: [1,2,2,3,4], formula: {seed: 699, low: -9, high: 9}}
  expect: {shape: [2,3,2,2,2], digest: "270125519b3888e3adfa4c4f6b3be8d201dafba6b64992148a7a91ff79616075"}
- id: conv_transpose_grad_weight/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-d2x2x2
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,2,2,2], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,5,7,9], formula: {seed: 696, low: -9, high: 9}}
    x: {shape: [1,2,2,3,4], formula: *f1}
  expect: {shape: [2,3,2,2,2], digest: "04969f242e443d050dc74ca536bf07ae4b2541a08fd296a367851b5c04e6eb83"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x1x1
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], strides: [2,1,1]}
  inputs:
    dy: {shape: [2,3,5,4,5], formula: {seed: 883, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 884, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: -450 -696 -52 -579 -359 164 54 -182 -318 -130 165 -7}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], strides: [1,2,1]}
  inputs:
    dy: {shape: [2,3,3,7,5], formula: {seed: 218, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 128 -251 -164 80 -174 479 406 -97 -153 -105 -476 -154}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], strides: [1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,9], formula: &f37 {seed: 73, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: &f38 {seed: 74, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 44 45 -115 -371 -17 271 300 490 -4 554 4 -264}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 405, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: {seed: 406, low: -9, high: 9}}
  expect: {shape: [3,8,5,5], digest: "7175777641a747b3414631631848d89e09913f861626e3a0eeefce5665db6bcb"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,5,10], formula: {seed: 290, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 291, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "99371755c810eae4d001756c4964a3ee4d5aacd9e94a553e78c0d0f653b7c1c3"}
- id: conv_transpose_grad_weight/fast-paths/common-g16-c16to16-in40-k4-p3to0
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [16,1,4], pads: [3,0], groups: 16}
  inputs:
    dy: {shape: [1,16,40], formula: {seed: 661, low: -5, high: 5}}
    x: {shape: [1,16,40], formula: {seed: 662, low: -5, high: 5}}
  expect: {shape: [16,1,4], digest: "748d5497f8460fe54ae334a5a5f6ddd5af76c5bb35785f30917a26e1ce5cd890"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,6,7,8], formula: {seed: 463, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 464, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: "97371ad0a16015bce56d60785ebe5ddb445df83bc924446388a14f8f35873b39"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,2,3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,3,4,9], formula: {seed: 128, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: *f23}
  expect: {shape: [4,2,3,3,3], digest: "526ebd9f6a2d294718a63052da545ed991faa48b67af922f6070cbc0f89e28f6"}
- id: conv_transpose_grad_weight/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5,6], formula: {seed: 420, low: -9, high: 9}}
    x: {shape: [1,4,4,5,6], formula: {seed: 421, low: -9, high: 9}}
  expect: {shape: [4,3,3,3,3], digest: efed4ab4c0d60b5e1b3c1f0b1bc57446ad6ab28b744f088f5309f6f13f82e212}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-d2x2x2-p1x1x1
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,5,6,11], formula: {seed: 17, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 18, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "818508974fc963f623ef8c6fe2f3ca6bce8fa279511fc72f3c76e44d039909b9"}
- id: conv_transpose_grad_weight/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [16,2,2,3,4], formula: {seed: 33, low: -9, high: 9}}
    x: {shape: [16,3,2,3,4], formula: {seed: 34, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: "6af374c10c5134eec340eeb473877f2399209927510932e3fc4afa8f763c87f6"}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in6x9-k3x3-s2x2-p1x1-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,3,3], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 187, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: &f39 {seed: 188, low: -9, high: 9}}
  expect: {shape: [3,8,3,3], digest: "681056c3a702bcb219e474cc0945af38202522af37526bd6052b758da8328994"}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in6x9-k4x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,4,4], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 273, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: {seed: 274, low: -9, high: 9}}
  expect: {shape: [3,8,4,4], digest: "1771d46cd07de2e308650aa4565f5d97f23fb94f581b4b39e8164470402fcb9e"}
- id: conv_transpose_grad_weight/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,5,5], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 444, low: -9, high: 9}}
    x: {shape: [1,8,8,17], formula: &f40 {seed: 445, low: -9, high: 9}}
  expect: {shape: [8,1,5,5], digest: "44e590752fb9c60c2aa9bbd84fb7bb348e27802ca5cfb868a37a2d8d4df0a2e7"}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,7,9,11], formula: {seed: 583, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 584, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: e9792ea45d75e20e6bdbacc98d75766a4ed14c4a595949c02fc3d4d48e9dcca7}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in6x9-k5x5-s2x2-p2x2-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,5,5], strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 38, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: {seed: 39, low: -9, high: 9}}
  expect: {shape: [3,8,5,5], digest: "919141306096390ffcc176f9f3a77834d8cbac46ab0d0af0e683c1fb3fa5b010"}
- id: conv_transpose_grad_weight/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,7,7], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 212, low: -9, high: 9}}
    x: {shape: [1,8,8,17], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [8,1,7,7], digest: "31ab499abc36bc66c05f6548736dce6a3be5f27cd2ee44a7c1431659b062f7d5"}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,5,7,17], formula: {seed: 466, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 467, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "5e27b742f6f65fa0184728541a13d7d6a4a49abb25ca4cf06563f442be6c2b01"}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,8,1,1,1], groups: 2}
  inputs:
    dy: {shape: [2,16,3,4,5], formula: {seed: 91, low: -9, high: 9}}
    x: {shape: [2,8,3,4,5], formula: *f34}
  expect: {shape: [8,8,1,1,1], digest: "505bc2e7e1c88efc08c7d93d43573fe34a4bb515a3716fca8feaae2d08503299"}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in6x9-k7x7-s2x2-p3x3-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,7,7], strides: [2,2], pads: [3,3,3,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [3,8,7,7], digest: bb2f743fa9bc36637e0f5eb96b6c58c692538dbc7a6eb4d6d94bf5679a7fa355}
- id: conv_transpose_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1-op1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,3,8,10,12], formula: {seed: 318, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 319, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: bee8e293036e66553cbe35cdc347ca41b9a5496db00e88be652f8aff671710c9}
- id: conv_transpose_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x2x2-op1x1x1
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,1,1], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [2,3,6,8,10], formula: {seed: 99, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: {seed: 100, low: -9, high: 9}}
  expect: {shape: [4,3,1,1,1], data: 28 393 -625 412 50 -398 314 -420 -177 278 -7 179}
- id: conv_transpose_grad_weight/fast-paths/batched-n17-g2-c6to4-in3x4-k3x3-s1x2-p0x2to0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3], strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,5,7], formula: {seed: 116, low: -9, high: 9}}
    x: {shape: [17,6,3,4], formula: {seed: 117, low: -9, high: 9}}
  expect: {shape: [6,2,3,3], digest: be7c8accac73f06044a795ea1d6f4a316e9c3bc3add7b88ce27cdd5afb09c56b}
- id: conv_transpose_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1-op1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4, output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,4,6,8,18], formula: {seed: 533, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 534, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "135e912ce499ab266b03ef5a96362bf251c461bad9a3d30c78f780512a9a00fb"}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in2x3-k11x11-s4x4-p2x2-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,11,11], strides: [4,4], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,16], formula: *f27}
    x: {shape: [1,3,2,3], formula: {seed: 695, low: -9, high: 9}}
  expect: {shape: [3,8,11,11], digest: e0ae87a285e934e40c095cf2237a8356aec8b982575c41cfd2bb0f3be587e370}
- id: conv_transpose_grad_weight/fast-paths/common-g8-c8to8-in8x17-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,15,33], formula: *f39}
    x: {shape: [1,8,8,17], formula: {seed: 189, low: -9, high: 9}}
  expect: {shape: [8,1,3,3], digest: ad605cf38bdac4fa6e67179e3c2751f5d72c5e95e41278edee189ebafc59889b}
- id: conv_transpose_grad_weight/fast-paths/common-g8-c8to8-in8x17-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,15,33], formula: {seed: 72, low: -9, high: 9}}
    x: {shape: [1,8,8,17], formula: *f37}
  expect: {shape: [8,1,5,5], digest: "526e1680d9c596802640664f58356272f000ceb1503ed25bcbe57cf62ed94251"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k1x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 812, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: *f35}
  expect: {shape: [64,64,1,1], digest: c67764a312d4f323069066bc3c5eaf2bc6d4abbfa849c4844bfffa6b997e3067}
- id: conv_transpose_grad_weight/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 496, low: -9, high: 9}}
    x: {shape: [1,128,5,6], formula: {seed: 497, low: -9, high: 9}}
  expect: {shape: [128,1,3,3], digest: "9277617684cd139329ab4c35fbfc7101dd8cee548b85192aef80a94bbe6e899f"}
- id: conv_transpose_grad_weight/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: *f32}
    x: {shape: [1,128,5,6], formula: {seed: 691, low: -9, high: 9}}
  expect: {shape: [128,1,3,3], digest: "324e06d14a80592b153aa6bf0654e5a516118a4de659478ecba5160dc0b042c7"}
- id: conv_transpose_grad_weight/fast-paths/batched-n17-g2-c6to4-in2x3x4-k3x3x3-s1x1x2-p1x0x2to0x0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3,3], strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,3,5,7], formula: *f8}
    x: {shape: [17,6,2,3,4], formula: *f9}
  expect: {shape: [6,2,3,3,3], digest: "89fce7ddadb11c4ba5f95fc4dfd5a49e03be5b9dc097682ad2f2de2cc2d8547e"}
- id: conv_transpose_grad_weight/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1]}
  inputs:
    dy: {shape: [2,64,5,6], formula: *f25}
    x: {shape: [2,64,5,6], formula: *f26}
  expect: {shape: [64,64,1,1], digest: "5c1809bf859a864101488a0a23c6d414f6672fc5aaab5aa66c282cdf0b484e20"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,9,11], formula: &f41 {seed: 677, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: {seed: 678, low: -9, high: 9}}
  expect: {shape: [64,64,1,1], digest: c5eaa017664b46f4d2efa4e5136c38ff6100c6d0073a2d3fd5b33ada93c28fc3}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,5], formula: {seed: 743, low: -9, high: 9}}
    x: {shape: [1,64,5], formula: {seed: 744, low: -9, high: 9}}
  expect: {shape: [64,64,3], digest: "2733d7bbc1ca1ec7415d68f575044b60e7f12f81e84472a7e1c7930f5c26bb8c"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5-k3-p2to0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3], pads: [2,0]}
  inputs:
    dy: {shape: [1,64,5], formula: {seed: 845, low: -9, high: 9}}
    x: {shape: [1,64,5], formula: {seed: 846, low: -9, high: 9}}
  expect: {shape: [64,64,3], digest: "3367dff7ee0c9319819e25d8f70a032cef83a2e815a909462e50bdde30dc4bee"}
- id: conv_transpose_grad_weight/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,2,3,3], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,256,5,6], formula: {seed: 650, low: -9, high: 9}}
    x: {shape: [1,128,5,6], formula: {seed: 651, low: -9, high: 9}}
  expect: {shape: [128,2,3,3], digest: "8843241b707f634ec7bebaae14d630bf7420deecb4dccce3e0e624ad0b2ee69e"}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in2x3-k14x14-s14x14
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,14,14], strides: [14,14]}
  inputs:
    dy: {shape: [1,8,28,42], formula: {seed: 374, low: -9, high: 9}}
    x: {shape: [1,3,2,3], formula: {seed: 375, low: -9, high: 9}}
  expect: {shape: [3,8,14,14], digest: "796e264be2adc5a821da34a3feb67dc5d7c2e56621d23f4a86f5f11e0e567801"}
- id: conv_transpose_grad_weight/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,352,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,352,2,3], formula: *f30}
    x: {shape: [1,4,2,3], formula: *f31}
  expect: {shape: [4,352,3,3], digest: "5db820b34e406d40081fcd28cdc116439d96209881f6de1143c69ffbfde4322f"}
- id: conv_transpose_grad_weight/fast-paths/wide-c352to4-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [352,4,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,2,3], formula: *f40}
    x: {shape: [1,352,2,3], formula: {seed: 446, low: -9, high: 9}}
  expect: {shape: [352,4,3,3], digest: "12decac887e4bc680420b2a29f3e73c300cdc04a9217e539eb938827010f58cc"}
- id: conv_transpose_grad_weight/fast-paths/common-c20to42-in7x7-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [20,42,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,42,14,14], formula: {seed: 480, low: -9, high: 9}}
    x: {shape: [1,20,7,7], formula: *f29}
  expect: {shape: [20,42,3,3], digest: bc42df89ee5cdc64fba0c8a521b47a892950e30531e4c0166d3f159ddbce235c}
- id: conv_transpose_grad_weight/fast-paths/common-c3to8-in2x3-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,8,16,16], strides: [16,16]}
  inputs:
    dy: {shape: [1,8,32,48], formula: *f24}
    x: {shape: [1,3,2,3], formula: {seed: 753, low: -9, high: 9}}
  expect: {shape: [3,8,16,16], digest: "3a11b1a1330cdb0ef7245801245ca61028767cf8c95d5949725ec9ef964e963f"}
- id: conv_transpose_grad_weight/fast-paths/wide-g128-c128to128-in5x6-k3x3-s2x2-p1x1-op0x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 128, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,128,9,12], formula: *f36}
    x: {shape: [1,128,5,6], formula: *f28}
  expect: {shape: [128,1,3,3], digest: d6d61c764d8abc0485f9e8e86c724a962826e70d974f522aa7e8ab9ee2215468}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,16,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,16,2,2,5], formula: {seed: 9, low: -9, high: 9}}
    x: {shape: [1,64,2,2,5], formula: {seed: 10, low: -9, high: 9}}
  expect: {shape: [64,16,3,3,3], digest: "6f3c9accf546736e0c41d3430b8a160a3c8684b1552d6f24881768417b543069"}
- id: conv_transpose_grad_weight/fast-paths/wide-c16to64-in2x2x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,64,3,3,3], pads: [1,0,2,0,1,0]}
  inputs:
    dy: {shape: [1,64,3,3,5], formula: &f42 {seed: 409, low: -9, high: 9}}
    x: {shape: [1,16,2,2,5], formula: &f43 {seed: 410, low: -9, high: 9}}
  expect: {shape: [16,64,3,3,3], digest: cdd45d7d35b7870f6ae4ea5106b390b93b8f66d10768a6e5f368d645a0b45cd3}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in2x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,3,5], formula: {seed: 758, low: -9, high: 9}}
    x: {shape: [1,64,2,3], formula: {seed: 759, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: "8e34cc41ea0db8839f071aff024ae38268bc1d5885bc5b0c91c68163f83e9c2a"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 839, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: {seed: 840, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: "882b956804f356605132b7ef2750d8a853c79ab195a912e0e684ccfe251fc8fd"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in3x4-k3x3-d2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f42}
    x: {shape: [1,64,3,4], formula: *f43}
  expect: {shape: [64,64,3,3], digest: "0fc2c0c937fe59136d347e1b4d65f5d3d42965f606de1263053c706e00acf4d2"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [64,64,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 619, low: -5, high: 5}}
    x: {shape: [1,64,5,6], formula: {seed: 620, low: -5, high: 5}}
  expect: {shape: [64,64,3,3], digest: bf89e0c923eb505d8328038889b29450ba8f1d18754bbf62d012174a5c090cb1}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3-p0x1to2x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [0,1,2,0]}
  inputs:
    dy: {shape: [1,64,5,7], formula: {seed: 676, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: *f41}
  expect: {shape: [64,64,3,3], digest: "981708217c4ff3aa9f493a3739743fd2687979e425058d49c07f4cd01441d289"}
- id: conv_transpose_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3]}
  inputs:
    dy: {shape: [1,64,7,8], formula: {seed: 140, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: {seed: 141, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: "4e58fe5db778fd6a6b820b5d7fabaf4f2b5871d18118820aa0e5bd42955a1cf0"}
- id: conv_transpose_grad_weight/fast-paths/wide-c260to258-in2x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [260,258,1,1]}
  inputs:
    dy: {shape: [1,258,2,3], formula: {seed: 103, low: -9, high: 9}}
    x: {shape: [1,260,2,3], formula: {seed: 104, low: -9, high: 9}}
  expect: {shape: [260,258,1,1], digest: "1a055f47486a49bb31310cd4eb54bc994967b0e8b6ad4735d340bea21644b52f"}
- id: conv_transpose_grad_weight/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,64,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,128,3,3], formula: {seed: 680, low: -9, high: 9}}
    x: {shape: [1,128,3,3], formula: {seed: 681, low: -9, high: 9}}
  expect: {shape: [128,64,3,3], digest: "5956628c12ee425d0cad7fe2e27c62af0f6ae20d0d7be49478dda6f918e25252"}
- id: conv_transpose_grad_weight/fast-paths/wide-c128to128-in3x4-k3x3-p1x0to0x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,128,3,3], pads: [1,0,0,2]}
  inputs:
    dy: {shape: [1,128,4,4], formula: *f37}
    x: {shape: [1,128,3,4], formula: *f38}
  expect: {shape: [128,128,3,3], digest: ed7c726538595b84152a38b69412e52211910c76864ade6c84fdeacb7ec4b3e8}
