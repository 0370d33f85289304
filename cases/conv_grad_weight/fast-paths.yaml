# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_weight
tags: [fast-paths]
cases:
- id: conv_grad_weight/fast-paths/tiling-c2to3-in7-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3,2,2], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,4], data: 7 1 -8 5 8 4 2 5 7 6 -4 5}
    x: {shape: [1,2,7], data: -6 -5 -5 2 -2 3 3 6 4 -2 -4 8 -2 -6}
  expect: {shape: [3,2,2], data: -6 -16 26 -54 -1 -57 -2 26 -23 -49 30 -32}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in8-k2-s2
  why: &w1 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {w_shape: [3,2,2], strides: [2]}
  inputs:
    dy: {shape: [1,3,4], data: -5 4 -4 -6 -6 2 8 -6 1 7 7 2}
    x: {shape: [1,2,8], data: 7 -6 8 8 -2 -4 -4 1 3 9 2 1 6 4 -1 -6}
  expect: {shape: [3,2,2], data: 29 72 -25 -21 -18 14 40 16 41 24 57 32}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in9-k2-s2
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [1,3,4], data: -9 -3 2 1 2 3 -8 8 -1 1 5 -9}
    x: {shape: [1,2,9], formula: &f1 {seed: 887, low: -9, high: 9}}
  expect: {shape: [3,2,2], data: -51 -42 9 -96 -39 12 -124 168 39 -21 96 -133}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in9-k2-s2-d2
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,2], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,3,4], data: -8 3 7 -5 -3 6 9 5 8 -8 -5 6}
    x: {shape: [1,2,9], formula: &f2 {seed: 451, low: -9, high: 9}}
  expect: {shape: [3,2,2], data: 32 -7 30 115 58 13 61 95 -46 0 9 -116}
- id: conv_grad_weight/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w2 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,1,3], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 385, low: -9, high: 9}}
    x: {shape: [1,3,6], formula: {seed: 386, low: -9, high: 9}}
  expect: {shape: [3,1,3], data: 66 58 -27 21 -138 45 -72 171 -12}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5-k3-p2to1
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], pads: [2,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 244, low: -9, high: 9}}
    x: {shape: [1,2,5], data: 7 -8 6 7 2 -5 -9 8 8 8}
  expect: {shape: [3,2,3], data: 177 -28 -21 155 25 35 110 -6 104 29 58 149 36 -37 27 -34 -67 -118}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in6-k3-p1
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 775, low: -9, high: 9}}
    x: {shape: [1,2,6], data: 7 1 -2 2 -6 -8 -8 2 6 4 -3 2}
  expect: {shape: [3,2,3], data: -89 -108 -67 118 49 -15 -18 -62 -11 -3 -68 2 -11 -86 64 -30 72 9}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in7-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 102, low: -9, high: 9}}
    x: {shape: [1,2,7], data: 3 9 7 -3 -8 -2 3 7 -2 8 2 4 9 8}
  expect: {shape: [3,2,3], data: -2 -109 -76 97 -113 101 76 -85 -133 -33 -14 -50 0 189 159 -16 96 8}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in8-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3], pads: [1,1], dilations: [2]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 869, low: -9, high: 9}}
    x: {shape: [1,2,8], data: 2 4 1 -1 8 -2 -2 3 3 7 2 3 -2 9 1 -3}
  expect: {shape: [3,2,3], data: 14 -81 -24 -26 71 -28 -46 -48 50 37 5 -36 -20 90 -3 29 33 1}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in11-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {w_shape: [3,2,3], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 181, low: -9, high: 9}}
    x: {shape: [1,2,11], formula: {seed: 182, low: -9, high: 9}}
  expect: {shape: [3,2,3], data: -50 80 -17 -152 -101 -11 74 -131 -22 4 160 28 -18 -48 142 23 48 -3}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in12-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 343, low: -9, high: 9}}
    x: {shape: [1,2,12], formula: {seed: 344, low: -9, high: 9}}
  expect: {shape: [3,2,3], data: -36 66 55 -47 -101 -82 56 -130 -100 31 22 52 15 -31 84 11 97 -6}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1], pads: [1,1]}
  inputs:
    dy: {shape: [2,3,5], formula: &f3 {seed: 376, low: -9, high: 9}}
    x: {shape: [2,4,3], formula: &f4 {seed: 377, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: -69 22 -9 87 -70 -41 -57 183 12 -138 -71 118}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4-k1-p1to0
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1], pads: [1,0]}
  inputs:
    dy: {shape: [2,3,5], formula: &f5 {seed: 390, low: -9, high: 9}}
    x: {shape: [2,4,4], formula: &f6 {seed: 391, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: -112 -207 193 -125 -132 -132 89 -145 0 11 -37 104}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1], pads: [0,1]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 472, low: -9, high: 9}}
    x: {shape: [2,4,4], formula: {seed: 473, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: 87 20 -121 -31 -75 -41 -244 31 7 52 -109 24}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in8-k3-p2to1
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: &f7 {seed: 715, low: -9, high: 9}}
    x: {shape: [1,4,8], formula: &f8 {seed: 716, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: -88 -107 47 -46 -154 -11 -47 -100 -29 -124 233 107}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1]}
  inputs:
    dy: {shape: [2,3,5], formula: &f9 {seed: 461, low: -9, high: 9}}
    x: {shape: [2,4,5], formula: &f10 {seed: 462, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: -132 76 -23 63 151 -285 41 127 50 -6 -34 -15}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: &f11 {seed: 560, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 561, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: -39 97 65 -90 51 153 52 -16 -43 63 -161 171}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in10-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 762, low: -9, high: 9}}
    x: {shape: [1,4,10], formula: {seed: 763, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 103 -122 9 -74 -223 65 42 -64 84 -26 -12 -143}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in11-k3-d2-p1
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3], pads: [1,1], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 502, low: -9, high: 9}}
    x: {shape: [1,4,11], formula: {seed: 503, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 38 105 -107 -41 -37 38 -56 9 -44 35 -127 94}
- id: conv_grad_weight/fast-paths/3x3-g2-c4to6-in6-k3-p1
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,6], formula: {seed: 73, low: -9, high: 9}}
    x: {shape: [1,4,6], formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [6,2,3], digest: "0c28659e1695e684eb252773a20e8ec74a6d1da05600604d7d3d890c5e95a131"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in6-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,2]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 171, low: -9, high: 9}}
    x: {shape: [2,4,6], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [3,4,2], digest: "43861b6f6b6dd3f855eb4e381d9dd587d72b029a05ccc424c77211863cb9d079"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in9-k1-s2
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {w_shape: [3,4,1], strides: [2]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 33, low: -9, high: 9}}
    x: {shape: [2,4,9], formula: &f12 {seed: 34, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: 144 -16 -20 -110 1 -36 -59 9 36 -54 4 -77}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in17-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {w_shape: [4,1,3], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 352, low: -9, high: 9}}
    x: {shape: [1,4,17], formula: {seed: 353, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: 80 30 84 -55 -25 14 45 24 98 52 -60 -110}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in18-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [1,4,9], formula: &f13 {seed: 587, low: -9, high: 9}}
    x: {shape: [1,4,18], formula: {seed: 588, low: -9, high: 9}}
  expect: {shape: [4,1,3], data: -92 27 37 -197 2 85 -61 -235 -1 28 -235 -68}
- id: conv_grad_weight/fast-paths/3x3-c2to2-in3x4-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 257, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 258, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "667fd2d609f0045b368bcbd9a477f0f23dd208d6a89d0e15f0172b2c646f68be"}
- id: conv_grad_weight/fast-paths/3x3-c2to2-in3x4-k3x3-p1x1to3x3
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [1,2,5,6], formula: &f14 {seed: 796, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: &f15 {seed: 797, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "45e066051b0ce80140430eaa80890bb27a473df2f392d2ddba977cd249fb935c"}
- id: conv_grad_weight/fast-paths/3x3-c2to2-in3x4-k3x3-p3x2to1x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [3,2,1,2]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 890, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 891, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "7361b8dbbcb397b9a8271b6a02f6e9eb65a2047f867d9ca60d0e745624c2c89b"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in10-k1-s2
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 405, low: -9, high: 9}}
    x: {shape: [2,4,10], formula: {seed: 406, low: -9, high: 9}}
  expect: {shape: [3,4,1], data: -16 -102 -55 226 59 75 38 -20 178 143 40 -93}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in5x7-k2x2-s2x2-p1x1to0x0
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,2], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 700, low: -9, high: 9}}
    x: {shape: [1,2,5,7], formula: {seed: 701, low: -9, high: 9}}
  expect: {shape: [3,2,2,2], digest: "318f415a136df818459cee5edef2f45437afaa7c084fb0fc22c3d0eb40f070a4"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,9], formula: {seed: 654, low: -9, high: 9}}
    x: {shape: [1,4,9], formula: {seed: 655, low: -9, high: 9}}
  expect: {shape: [8,1,3], digest: "6f5482d90e9bfb26a9a55efdfc5553a119cf1428cf2d5dd0f3d0aa8c113ab2d3"}
- id: conv_grad_weight/fast-paths/3x3-c2to2-in7x4-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [0,3,0,1]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 623, low: -9, high: 9}}
    x: {shape: [1,2,7,4], formula: {seed: 624, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: a289662dc6405f9d034ed6fd85d488184522fb9a245feac10de521acfaca561f}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in6x8-k2x2-s2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {w_shape: [3,2,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 498, low: -9, high: 9}}
    x: {shape: [1,2,6,8], formula: {seed: 499, low: -9, high: 9}}
  expect: {shape: [3,2,2,2], digest: ef78335184b95d495f5fc4f2bdc563e1c27b4fc493b0d2ca8007bb059c13094c}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in3x4-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 882, low: -9, high: 9}}
    x: {shape: [1,2,3,4], formula: {seed: 883, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "12734a1f8977372eff8139a54f4def76efeb431dfd52e08b9b878da4e1564711"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in2x3-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 107, low: -9, high: 9}}
    x: {shape: [2,4,2,3], formula: {seed: 108, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: 11 73 -71 38 -14 26 128 88 -185 -84 110 -74}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 580, low: -9, high: 9}}
    x: {shape: [1,2,7,9], formula: &f16 {seed: 581, low: -9, high: 9}}
  expect: {shape: [3,2,2,2], digest: "270d52d917ac6073be3b35cb9e4a776cb5719d8b4a82f09387762ebb8a131c45"}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,2], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: &f17 {seed: 392, low: -9, high: 9}}
    x: {shape: [1,2,7,9], formula: {seed: 393, low: -9, high: 9}}
  expect: {shape: [3,2,2,2], digest: "2474cf6b216174c6fc3b0cf957d8a3bb2e6c8939f0c9b24b4b0fab1d5a4d2005"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in4x6-k3x3-p2x1to1x1
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 729, low: -9, high: 9}}
    x: {shape: [1,2,4,6], formula: {seed: 730, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "8d9239aab4968a3fa44176320eb2c752efc9b8e1eabf8a5803c45ca01e95c432"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x5-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 672, low: -9, high: 9}}
    x: {shape: [1,2,5,5], formula: {seed: 673, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "90c78815ec6b35517499ed5ec9c82b41e3ac6a6b72de1decf96ddf53eca0cc8a"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f18 {seed: 496, low: -5, high: 5}}
    x: {shape: [1,2,5,6], formula: {seed: 497, low: -5, high: 5}}
  expect: {shape: [3,2,3,3], digest: "1c46babdd98559650a4ec0f96f99277c29d4edda0b58c7e33543864ee6cb6353"}
- id: conv_grad_weight/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,1,1,3,3], pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,1,5,6], formula: {seed: 70, low: -9, high: 9}}
    x: {shape: [1,3,1,5,6], formula: &f19 {seed: 71, low: -9, high: 9}}
  expect: {shape: [3,1,1,3,3], digest: "52adc2da23ad08ca2186ac583f1c2d53b3e9ed2cd57a230aa56bb548d2eca9c9"}
- id: conv_grad_weight/fast-paths/common-c4to4-in20-k3-d8-p16to0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,3], pads: [16,0], dilations: [8]}
  inputs:
    dy: {shape: [1,4,20], formula: &f20 {seed: 13, low: -9, high: 9}}
    x: {shape: [1,4,20], formula: &f21 {seed: 14, low: -9, high: 9}}
  expect: {shape: [4,4,3], digest: a7f33e0d67cafacbccbdfde9a9c37ccd7d8ae49edfdcf62907f04e817038f3f4}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x7-k3x3-p1x1to1x0
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f22 {seed: 64, low: -9, high: 9}}
    x: {shape: [1,2,5,7], formula: {seed: 65, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "8aea4ea903dfa443ea60fe441ad0647860a895340a65ceb56796c728b86a0160"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in6x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 538, low: -9, high: 9}}
    x: {shape: [1,2,6,6], formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "82e76694f064b7f6a5a61abc2d96713b78b3b68dbc779fbe9fe03f037063afe5"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x8-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 249, low: -9, high: 9}}
    x: {shape: [1,2,5,8], formula: {seed: 250, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "01d99630cb86d9b4767e4e5b371b0c48042058b1b70aab9b0a278a9abf64bfd6"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in7x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 876, low: -9, high: 9}}
    x: {shape: [1,2,7,6], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "0176c4213b56f6fe94c01be47ddd7c076d79014df8badd03c4c8a35d8f12a1e8"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in2x7-k3x3-p2x2
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [2,2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 708, low: -9, high: 9}}
    x: {shape: [1,4,2,7], formula: {seed: 709, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: e5674a586c05fa692781511b379c16058b92b731a21cf930c68cc0cd7d404d5e}
- id: conv_grad_weight/fast-paths/common-c1to8-in65-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,10], strides: [5]}
  inputs:
    dy: {shape: [1,8,12], formula: *f4}
    x: {shape: [1,1,65], formula: {seed: 378, low: -9, high: 9}}
  expect: {shape: [8,1,10], digest: "400c5400b44a409761ff87bcfedf135c44ccbe495c99e36f8e31ea896fd16f8b"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p1x0to0x0
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 543, low: -9, high: 9}}
    x: {shape: [2,4,3,5], formula: {seed: 544, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: 35 -169 -4 50 -246 53 372 -84 -313 46 115 366}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: *f15}
    x: {shape: [2,4,3,5], formula: {seed: 798, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: 261 -11 92 -250 -303 122 -145 326 -275 -116 -17 154}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in9x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [2,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: *f9}
    x: {shape: [1,2,9,6], formula: *f10}
  expect: {shape: [3,2,3,3], digest: "6ef1e19ded262d7fb046b2bba01d54089da3e6afe60cc9fcb11f7c3c9eb5b7de"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x11-k3x3-s1x2-p1x1
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 507, low: -9, high: 9}}
    x: {shape: [1,2,5,11], formula: {seed: 508, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "32068b9496e62ca51550a740fb498544460b81c9ddcc77c8ae9eed1533d890f3"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in7x8-k3x3
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 228, low: -9, high: 9}}
    x: {shape: [1,2,7,8], formula: {seed: 229, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "2d0966d0fa5ee9b5c95ed093cc1b44a2d531cd19831877ba248c3de6bbde9c8a"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 8, low: -9, high: 9}}
    x: {shape: [2,4,4,4], formula: {seed: 9, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: 123 104 -142 124 14 375 -212 -282 -94 7 -314 -244}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x0to0x1
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 817, low: -9, high: 9}}
    x: {shape: [2,4,4,4], formula: {seed: 818, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: -415 402 -239 -112 309 -340 196 31 126 -82 -92 -183}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in3x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 276, low: -9, high: 9}}
    x: {shape: [1,4,3,9], formula: &f23 {seed: 277, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "11613d249cbd0fec76ac39bfabe51100014c87e248f533391921fb4036a1c722"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x5-k1x1
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [3,4,1,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 124, low: -9, high: 9}}
    x: {shape: [2,4,4,5], formula: {seed: 125, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: -292 -135 -185 -300 96 -117 29 -185 61 70 141 -227}
- id: conv_grad_weight/fast-paths/1x1-n2-g2-c8to16-in5-k1
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,4,1], groups: 2}
  inputs:
    dy: {shape: [2,16,5], formula: {seed: 586, low: -9, high: 9}}
    x: {shape: [2,8,5], formula: *f13}
  expect: {shape: [16,4,1], digest: c73a11c22a66e5d9202bf4feb057c991000cc51b61131d68f74895a398cad4c4}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x8-k3x3-p1x2to1x1
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,2,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 323, low: -9, high: 9}}
    x: {shape: [1,4,4,8], formula: {seed: 324, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "1132962e794955c9565d583f043ede42054aabf9b72a3081078145240c0172fa"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a6 {w_shape: [4,1,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 642, low: -5, high: 5}}
    x: {shape: [1,4,4,9], formula: {seed: 643, low: -5, high: 5}}
  expect: {shape: [4,1,3,3], digest: "33f7fd3256f87e304f4c411be5561ba86cf143d8d445ee898fd191b154251571"}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,2,2], strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: &f24 {seed: 515, low: -9, high: 9}}
    x: {shape: [1,2,3,5,7], formula: {seed: 516, low: -9, high: 9}}
  expect: {shape: [3,2,2,2,2], digest: f3a1e8b0a530ad171f0820c7a59668b67f95055b8f309a7321a40e2371ab4f1d}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x6-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,2]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 479, low: -9, high: 9}}
    x: {shape: [2,4,4,6], formula: {seed: 480, low: -9, high: 9}}
  expect: {shape: [3,4,1,2], digest: "3a0eb4b75c0dda5af59c84df4195be73786c862b5bab430b2ac1d44b51158b22"}
- id: conv_grad_weight/fast-paths/batched-n16-c3to2-in4-k3-p1
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3], pads: [1,1]}
  inputs:
    dy: {shape: [16,2,4], formula: {seed: 87, low: -9, high: 9}}
    x: {shape: [16,3,4], formula: &f25 {seed: 88, low: -9, high: 9}}
  expect: {shape: [2,3,3], data: -140 -117 597 152 9 668 242 -104 354 -26 653 167 -412 44 2 -84 464 247}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x10-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 526, low: -9, high: 9}}
    x: {shape: [1,4,4,10], formula: {seed: 527, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: fccfa7e5671667947948f31f360eb6fad579ff315960dfbd2baf61b74eb9b776}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in5x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,2,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 218, low: -9, high: 9}}
    x: {shape: [2,4,5,5], formula: &f26 {seed: 219, low: -9, high: 9}}
  expect: {shape: [3,4,2,1], digest: d512a744864f484e490854f857a2eb71e5122c48ff9d030febf3bf02cc32a3cc}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x11-k3x3-d1x2-p1x1
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 514, low: -9, high: 9}}
    x: {shape: [1,4,4,11], formula: *f24}
  expect: {shape: [4,1,3,3], digest: "9af53681ab9b4f65d1450bde2968cfe128d81448792bc73b3ecd941e73711d8a"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in5x9-k3x3-p1x1to0x1
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,0,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: *f12}
    x: {shape: [1,4,5,9], formula: &f27 {seed: 35, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "57fc4f4d024475ec76d2e74b9ac6731e37202d75092c99f3fbb9d73f7f802b2e"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in10x12-k3x3-s2x2-p1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f28 {seed: 315, low: -9, high: 9}}
    x: {shape: [1,2,10,12], formula: &f29 {seed: 316, low: -9, high: 9}}
  expect: {shape: [3,2,3,3], digest: "7c8f7c5ff592b1fea82779351d2200a0431d5d586549b12f998186f53ce55fa1"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in6x9-k3x3-d2x1-p1x1
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 126, low: -9, high: 9}}
    x: {shape: [1,4,6,9], formula: {seed: 127, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: a124304497a83d7689d8949bc3f3f2030a256e75bef3221756b1f43cfc5f57ce}
- id: conv_grad_weight/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,6], formula: {seed: 854, low: -9, high: 9}}
    x: {shape: [1,4,5,6], formula: {seed: 855, low: -9, high: 9}}
  expect: {shape: [6,2,3,3], digest: f88e80a50f01511c6e2062d8315ca644af5f488dc6917ea776220cfb665925d0}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in7x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], strides: [2,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: *f6}
    x: {shape: [2,4,7,5], formula: *f17}
  expect: {shape: [3,4,1,1], data: 232 412 -140 -26 -21 -156 -549 94 -99 -131 190 94}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x9-k1x1-s1x2
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [2,3,4,5], formula: &f30 {seed: 474, low: -9, high: 9}}
    x: {shape: [2,4,4,9], formula: &f31 {seed: 475, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: 183 278 -463 32 -83 -119 -125 -15 119 104 118 120}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in1x2x3-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 592, low: -9, high: 9}}
    x: {shape: [2,4,1,2,3], formula: &f32 {seed: 593, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 91 -108 102 104 -11 64 79 -25 -130 237 -55 20}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in7x9-k3x3-s2x1-p1x1
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 373, low: -9, high: 9}}
    x: {shape: [1,4,7,9], formula: &f33 {seed: 374, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "385595dae97788f764329e90ca6f5d7d5699eeb592ef4e876c7e1218f72c82f0"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in6x11-k3x3
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 702, low: -9, high: 9}}
    x: {shape: [1,4,6,11], formula: &f34 {seed: 703, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "031c202c850bf81c145103c0a7caaa5e448ff537c7fe13d340d64f7b173660e5"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x17-k3x3-s1x2-p1x1
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 201, low: -9, high: 9}}
    x: {shape: [1,4,4,17], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "0b6534eb84f470e9fa3f50e833127ecead8f5ecb2b9c0b846c4e1002d7dd78c9"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,4,9], formula: &f35 {seed: 785, low: -9, high: 9}}
    x: {shape: [1,4,4,9], formula: &f36 {seed: 786, low: -9, high: 9}}
  expect: {shape: [8,1,3,3], digest: "9d595fe7a64e412dc5919e352210d10a4977395a0dc3d0e515ec0067669c76b8"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,2,3,3], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 103, low: -9, high: 9}}
    x: {shape: [1,8,4,9], formula: {seed: 104, low: -9, high: 9}}
  expect: {shape: [4,2,3,3], digest: "9ef0655f2f5813925f52e9e392dfa5e1856f6a55f6ff04cbab118d5852ef71fe"}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in4x6x8-k2x2x2-s2x2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {w_shape: [3,2,2,2,2], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 747, low: -9, high: 9}}
    x: {shape: [1,2,4,6,8], formula: {seed: 748, low: -9, high: 9}}
  expect: {shape: [3,2,2,2,2], digest: "50a00c0547392bbfbaec801deefbb65f0a7692df1443e3fe3dcc89d3cbf2657f"}
- id: conv_grad_weight/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    dy: {shape: [2,4,4,9], formula: *f30}
    x: {shape: [2,4,4,9], formula: *f31}
  expect: {shape: [4,1,3,3], digest: "96d75e81f6c7733406d4a2f0dca7c9e49285dc67850d7099fdfefdead50bec0d"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in3x4x5-k3x3x3-p2x2x2to1x1x1
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [2,2,2,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 92, low: -9, high: 9}}
    x: {shape: [1,2,3,4,5], formula: &f37 {seed: 93, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: b5dd921da5f61a673282a70c37b2aa9da136b5f3c3b1320c0a174189740e2ebd}
- id: conv_grad_weight/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,1,7], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,4,8,9], formula: {seed: 789, low: -9, high: 9}}
    x: {shape: [1,4,8,9], formula: {seed: 790, low: -9, high: 9}}
  expect: {shape: [4,4,1,7], digest: "193d98be57ff5386da7e0dad92425e5ae3c09b0b03e326ba3b5bd3092f354768"}
- id: conv_grad_weight/fast-paths/common-c4to4-in8x9-k7x1-p3x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,4,7,1], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [1,4,8,9], formula: &f38 {seed: 375, low: -9, high: 9}}
    x: {shape: [1,4,8,9], formula: *f3}
  expect: {shape: [4,4,7,1], digest: "6d740c0dc73a291f582708e05bbe022c464839d6ff7b0cc50102bda4af63a538"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [1,0,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 851, low: -9, high: 9}}
    x: {shape: [2,4,2,4,5], formula: {seed: 852, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -169 -115 24 -350 216 -417 639 217 147 -125 252 117}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [0,0,0,1,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 880, low: -9, high: 9}}
    x: {shape: [2,4,2,4,5], formula: {seed: 881, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 102 229 203 28 69 83 -400 29 -70 -173 -242 -328}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [0,1,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 800, low: -9, high: 9}}
    x: {shape: [2,4,3,3,5], formula: {seed: 801, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -115 -295 197 57 -127 145 52 -236 3 173 -214 -522}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 823, low: -9, high: 9}}
    x: {shape: [2,4,3,3,5], formula: {seed: 824, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -653 -420 401 609 252 127 -104 206 521 -111 -282 -147}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in2x3x8-k3x3x3-p2x2x2to1x1x1
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f32}
    x: {shape: [1,4,2,3,8], formula: {seed: 594, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "2542860049a8f46e950a3be3df0b7e907dde60ffa6c9cc2d5fcc27496dd762da"}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 437, low: -9, high: 9}}
    x: {shape: [1,2,5,7,9], formula: {seed: 438, low: -9, high: 9}}
  expect: {shape: [3,2,2,2,2], digest: "5f9612afe66da0f406695ce7d553c1fc846e4a079b523d8713003da96a5067e2"}
- id: conv_grad_weight/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2-d2x2x2
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,2,2,2], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: *f23}
    x: {shape: [1,2,5,7,9], formula: {seed: 278, low: -9, high: 9}}
  expect: {shape: [3,2,2,2,2], digest: eff46a4e701912e75e32cd89eb7536ada2cee0831280782b51c52eddc1864c4a}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in8x18-k3x3-s2x2-p1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: *f34}
    x: {shape: [1,4,8,18], formula: {seed: 704, low: -9, high: 9}}
  expect: {shape: [4,1,3,3], digest: "20434513ba210c8e606bf580098ed810fbb0b4fb4f06fbb3ffc6b22a896df7d9"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x1to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 223, low: -9, high: 9}}
    x: {shape: [2,4,3,4,4], formula: {seed: 224, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -433 94 -47 109 -129 101 142 169 277 -44 -250 289}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x0to0x0x1
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 532, low: -9, high: 9}}
    x: {shape: [2,4,3,4,4], formula: {seed: 533, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 262 337 388 -46 -328 -734 152 193 137 105 -1 60}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 362, low: -9, high: 9}}
    x: {shape: [1,2,4,5,6], formula: {seed: 363, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: "359e408ad6ce0da9f2c1c3b5d912499cb9fb1e73d966403d5a7106774afbee00"}
- id: conv_grad_weight/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,2,3,3], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,2,13,14], formula: {seed: 238, low: -9, high: 9}}
    x: {shape: [1,2,13,14], formula: {seed: 239, low: -9, high: 9}}
  expect: {shape: [2,2,3,3], digest: "55037d40aaf4367794654659c191af8eb28427ffe405bb879ea6bc35df5d12ee"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in8x10-k1x1-s2x2
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 194, low: -9, high: 9}}
    x: {shape: [2,4,8,10], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [3,4,1,1], data: -173 182 6 56 381 -31 164 20 74 -206 81 -61}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 682, low: -9, high: 9}}
    x: {shape: [2,4,3,4,5], formula: &f39 {seed: 683, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 278 327 -49 652 -244 124 -288 -162 -248 -109 -218 -274}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in5x6x7-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 559, low: -9, high: 9}}
    x: {shape: [1,2,5,6,7], formula: *f11}
  expect: {shape: [3,2,3,3,3], digest: a944d676432a1cf3762690ddccc183c9875495d7aa75e22665e6a4a2060bf78e}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x6-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 784, low: -9, high: 9}}
    x: {shape: [2,4,3,4,6], formula: *f35}
  expect: {shape: [3,4,1,1,2], digest: "1af337cf83ddd377a3fc96394cc5546e4646ceaba38135351c5ff10a3df222d9"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: {seed: 617, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 618, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "6a03a6540d7b742dcf865c00a34c536ffc15278aff377a51ba62c98758ffd047"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x5x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,2,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 496, low: -9, high: 9}}
    x: {shape: [2,4,3,5,5], formula: {seed: 497, low: -9, high: 9}}
  expect: {shape: [3,4,1,2,1], digest: f0e1cda1dbb7df434229bc50be4a0fbc86d175dacae6de7fbcdf057d1bb94bad}
- id: conv_grad_weight/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,2,3,4], formula: {seed: 713, low: -9, high: 9}}
    x: {shape: [16,3,3,4], formula: {seed: 714, low: -9, high: 9}}
  expect: {shape: [2,3,3,3], digest: e729fd7154d16f343efa31e2eb41edf63a4484e6751435f6fb59736155b69675}
- id: conv_grad_weight/fast-paths/batched-n17-g2-c6to4-in7-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3], strides: [2], pads: [2,0], groups: 2}
  inputs:
    dy: {shape: [17,4,4], formula: {seed: 752, low: -9, high: 9}}
    x: {shape: [17,6,7], formula: {seed: 753, low: -9, high: 9}}
  expect: {shape: [4,3,3], digest: c9dfea26e7d21bb1088290af5a979c1899725732f83a7cd3eada7b528e641763}
- id: conv_grad_weight/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,4,1,1], groups: 2}
  inputs:
    dy: {shape: [2,16,4,5], formula: *f33}
    x: {shape: [2,8,4,5], formula: *f38}
  expect: {shape: [16,4,1,1], digest: d5a3d2a864068c61b2d09198fa5729e5cc053ac34f53dc7c1d8f7095a87ec25e}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in4x4x5-k2x1x1
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,2,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: *f7}
    x: {shape: [2,4,4,4,5], formula: *f8}
  expect: {shape: [3,4,2,1,1], digest: "11df953a851af8454ab71e2410494e9d9e48b0cb5261e535d773f96bcea3e405"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in5x4x5-k1x1x1-s2x1x1
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], strides: [2,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 720, low: -9, high: 9}}
    x: {shape: [2,4,5,4,5], formula: {seed: 721, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -31 -137 -50 752 492 109 274 -56 555 254 159 105}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in6x7x8-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,2,3,3,3], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 550, low: -9, high: 9}}
    x: {shape: [1,2,6,7,8], formula: {seed: 551, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: fd41e27d6ea364884ee86e22afa4e0e2ffc7083be920baffd5acddfa3f03ffa7}
- id: conv_grad_weight/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 865, low: -9, high: 9}}
    x: {shape: [1,3,6,9], formula: {seed: 866, low: -9, high: 9}}
  expect: {shape: [8,3,5,5], digest: a6ad6a781cdff4deb0943747bf6c2f42f0d4d644650f3082ce916dade6bbdd3a}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x7x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], strides: [1,2,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 652, low: -9, high: 9}}
    x: {shape: [2,4,3,7,5], formula: {seed: 653, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: -460 -270 -41 -375 -403 261 -327 31 983 197 138 -295}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in3x4x9-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], strides: [1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 663, low: -9, high: 9}}
    x: {shape: [2,4,3,4,9], formula: {seed: 664, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 712 -89 368 79 240 310 264 -266 269 -528 548 335}
- id: conv_grad_weight/fast-paths/common-c3to8-in12x18-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 188, low: -9, high: 9}}
    x: {shape: [1,3,12,18], formula: {seed: 189, low: -9, high: 9}}
  expect: {shape: [8,3,3,3], digest: "3879cd9f7d8d9a18335f8be645f97c88ed942fe7d337f9a763870571ebf20ca8"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in4x5x10-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f26}
    x: {shape: [1,4,4,5,10], formula: {seed: 220, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "3f02e95057f1f9c5af962db51db029a270362794b932cf4c629491c53285804f"}
- id: conv_grad_weight/fast-paths/common-g16-c16to16-in40-k4-p3to0
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [16,1,4], pads: [3,0], groups: 16}
  inputs:
    dy: {shape: [1,16,40], formula: {seed: 90, low: -5, high: 5}}
    x: {shape: [1,16,40], formula: {seed: 91, low: -5, high: 5}}
  expect: {shape: [16,1,4], digest: "55c05199f87cdec80001ef341b86b792a34e60fd42d2db3c1de57b28095cfebc"}
- id: conv_grad_weight/fast-paths/common-c3to8-in12x18-k4x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,4,4], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 555, low: -9, high: 9}}
    x: {shape: [1,3,12,18], formula: {seed: 556, low: -9, high: 9}}
  expect: {shape: [8,3,4,4], digest: b43c277607a6bd39baba4636147fb1e49e3fd481ac5cb8c79057247c5f0023a0}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,8,3,4,9], formula: {seed: 494, low: -9, high: 9}}
    x: {shape: [1,4,3,4,9], formula: {seed: 495, low: -9, high: 9}}
  expect: {shape: [8,1,3,3,3], digest: b85078d0e17bd44fdb284f84b946a8efdac88d4218f2d37f31da745ad6bb261a}
- id: conv_grad_weight/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [6,2,3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5,6], formula: {seed: 781, low: -9, high: 9}}
    x: {shape: [1,4,4,5,6], formula: {seed: 782, low: -9, high: 9}}
  expect: {shape: [6,2,3,3,3], digest: "28a15e341da7a5268be4e7079dec490adcf7c7f40b171847d42e0b9fba216d2a"}
- id: conv_grad_weight/fast-paths/common-c3to8-in12x18-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: *f19}
    x: {shape: [1,3,12,18], formula: {seed: 72, low: -9, high: 9}}
  expect: {shape: [8,3,5,5], digest: "8f2b1f868e3b2d23ded3724e54134b1b778bc8b3b92d41523e0a154eb3765209"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in5x6x11-k3x3x3-d2x2x2-p1x1x1
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3,3], pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f37}
    x: {shape: [1,4,5,6,11], formula: {seed: 94, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "5e55afb8614dbb5290dfe79b4fc4c12fb4bb6e088c105c3a35eb6a813f90acae"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in7x9x11-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a8 {w_shape: [3,2,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 795, low: -9, high: 9}}
    x: {shape: [1,2,7,9,11], formula: *f14}
  expect: {shape: [3,2,3,3,3], digest: "0793ec537c6d9b5a0a318dae634218a365ad3e5fd69deee66c497444576d9ade"}
- id: conv_grad_weight/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [2,3,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [16,2,2,3,4], formula: {seed: 40, low: -9, high: 9}}
    x: {shape: [16,3,2,3,4], formula: &f40 {seed: 41, low: -9, high: 9}}
  expect: {shape: [2,3,3,3,3], digest: "4126b508c1128acdde50dbe1b548c4c037aac42ba2c6f3ca8fb0a62bc113e7a4"}
- id: conv_grad_weight/fast-paths/common-c3to8-in12x18-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,8,6,9], formula: *f16}
    x: {shape: [1,3,12,18], formula: {seed: 582, low: -9, high: 9}}
  expect: {shape: [8,3,7,7], digest: "3c7540dce0882293aefb29faa216ae1761ceddb66d54a285037a734af5815353"}
- id: conv_grad_weight/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,5,5], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: *f35}
    x: {shape: [1,8,8,17], formula: *f36}
  expect: {shape: [8,1,5,5], digest: "7d8152bb04f21012a7786e3c1b62ff7b057509ea800e426722bb97259b3f0fd2"}
- id: conv_grad_weight/fast-paths/3x3-c2to3-in8x10x12-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    dy: {shape: [1,3,4,5,6], formula: *f25}
    x: {shape: [1,2,8,10,12], formula: {seed: 89, low: -9, high: 9}}
  expect: {shape: [3,2,3,3,3], digest: "075671f1ef7df05d947740dc86f60eb5a7a78003c8a72e0dc4bdc73392e20eef"}
- id: conv_grad_weight/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,7,7], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: &f41 {seed: 614, low: -9, high: 9}}
    x: {shape: [1,8,8,17], formula: &f42 {seed: 615, low: -9, high: 9}}
  expect: {shape: [8,1,7,7], digest: bf7f631cf6860b9222b949e9298482dfeb1b94ebecf13d7a14b68e7f7ad133ab}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in5x7x17-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a9 {w_shape: [4,1,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: {seed: 505, low: -9, high: 9}}
    x: {shape: [1,4,5,7,17], formula: {seed: 506, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: cfd19941f23659f4d2aa86350ef95032344fe2647114be0cc45b92617ba4870b}
- id: conv_grad_weight/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,4,1,1,1], groups: 2}
  inputs:
    dy: {shape: [2,16,3,4,5], formula: *f12}
    x: {shape: [2,8,3,4,5], formula: *f27}
  expect: {shape: [16,4,1,1,1], digest: "4ad934220870f0384a0298853426a484bd26db92e1e928c743758925a07c03bc"}
- id: conv_grad_weight/fast-paths/common-c3to8-in12x16-k11x11-s4x4-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,11,11], strides: [4,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,2,3], formula: {seed: 140, low: -9, high: 9}}
    x: {shape: [1,3,12,16], formula: {seed: 141, low: -9, high: 9}}
  expect: {shape: [8,3,11,11], digest: "0ee85b000d7a13b62de44d2724c74c78f138604fff14a955df099c1732bad67a"}
- id: conv_grad_weight/fast-paths/depthwise-g4-c4to4-in6x8x18-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f40}
    x: {shape: [1,4,6,8,18], formula: {seed: 42, low: -9, high: 9}}
  expect: {shape: [4,1,3,3,3], digest: "582eded83ba0f1582cd26b1499c3019aaacd58f0aabab6773158d083dde9a055"}
- id: conv_grad_weight/fast-paths/1x1-n2-c4to3-in6x8x10-k1x1x1-s2x2x2
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 627, low: -9, high: 9}}
    x: {shape: [2,4,6,8,10], formula: {seed: 628, low: -9, high: 9}}
  expect: {shape: [3,4,1,1,1], data: 20 720 -357 400 515 251 379 37 -247 71 543 235}
- id: conv_grad_weight/fast-paths/batched-n17-g2-c6to4-in5x7-k3x3-s1x2-p0x2to0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3], strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,3,4], formula: {seed: 553, low: -9, high: 9}}
    x: {shape: [17,6,5,7], formula: {seed: 554, low: -9, high: 9}}
  expect: {shape: [4,3,3,3], digest: "62f779136c167d73e82026b9e1631aa0bb3dd04f9ee44de046c9a7fb040cd408"}
- id: conv_grad_weight/fast-paths/common-g8-c8to8-in15x33-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 129, low: -9, high: 9}}
    x: {shape: [1,8,15,33], formula: {seed: 130, low: -9, high: 9}}
  expect: {shape: [8,1,3,3], digest: e07a325b5f62dcefd749d6def60f1c927b949a5b821c735d2420d391d4f7f752}
- id: conv_grad_weight/fast-paths/common-g8-c8to8-in15x33-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 846, low: -9, high: 9}}
    x: {shape: [1,8,15,33], formula: {seed: 847, low: -9, high: 9}}
  expect: {shape: [8,1,5,5], digest: "0fcad57df53a663f364ff2dab69301decfd636466174c98b5abd15ccb512bf3f"}
- id: conv_grad_weight/fast-paths/wide-c64to64-in3x4-k1x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f28}
    x: {shape: [1,64,3,4], formula: *f29}
  expect: {shape: [64,64,1,1], digest: eae2eee8dec2bb54485ce4f6bd6e884d7b270ca497d7017e48f4ed229600699c}
- id: conv_grad_weight/fast-paths/common-c3to8-in28x42-k14x14-s14x14
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,14,14], strides: [14,14]}
  inputs:
    dy: {shape: [1,8,2,3], formula: {seed: 309, low: -9, high: 9}}
    x: {shape: [1,3,28,42], formula: {seed: 310, low: -9, high: 9}}
  expect: {shape: [8,3,14,14], digest: "7e5d1fd3dcd27ccd3646d6be1bb9d111444e738918b1fb33b8ded3467ad2f014"}
- id: conv_grad_weight/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: &f43 {seed: 397, low: -9, high: 9}}
    x: {shape: [1,128,5,6], formula: {seed: 398, low: -9, high: 9}}
  expect: {shape: [128,1,3,3], digest: a3be228341229570c9ecfca81fb7377de3433f0480084edf297966c6a40aef18}
- id: conv_grad_weight/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 381, low: -9, high: 9}}
    x: {shape: [1,128,5,6], formula: {seed: 382, low: -9, high: 9}}
  expect: {shape: [128,1,3,3], digest: "9d0c90e66c59b3342f46b7f793916294f1b7b79435003e30ca127c0d11144b9e"}
- id: conv_grad_weight/fast-paths/common-c3to8-in32x48-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [8,3,16,16], strides: [16,16]}
  inputs:
    dy: {shape: [1,8,2,3], formula: {seed: 639, low: -9, high: 9}}
    x: {shape: [1,3,32,48], formula: {seed: 640, low: -9, high: 9}}
  expect: {shape: [8,3,16,16], digest: "0a777c0244b91d549ba85a7ad82c6753e7646d36065a6e5476bf230e1f1d975b"}
- id: conv_grad_weight/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1]}
  inputs:
    dy: {shape: [2,64,5,6], formula: {seed: 401, low: -9, high: 9}}
    x: {shape: [2,64,5,6], formula: {seed: 402, low: -9, high: 9}}
  expect: {shape: [64,64,1,1], digest: "14d4faf8e18bdf880c56ee54de5f78e5096cb1cfc8e0f1c1dfabb1988b5013aa"}
- id: conv_grad_weight/fast-paths/wide-c64to64-in9x11-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 301, low: -9, high: 9}}
    x: {shape: [1,64,9,11], formula: {seed: 302, low: -9, high: 9}}
  expect: {shape: [64,64,1,1], digest: "58ec109d3081cc05cdd5de7f3bd6ce0ec60bf103e3b73914cbaef61d8eafe04d"}
- id: conv_grad_weight/fast-paths/batched-n17-g2-c6to4-in3x5x7-k3x3x3-s1x1x2-p1x0x2to0x0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,3,3,3,3], strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,2,3,4], formula: {seed: 266, low: -9, high: 9}}
    x: {shape: [17,6,3,5,7], formula: {seed: 267, low: -9, high: 9}}
  expect: {shape: [4,3,3,3,3], digest: e856e5ac87ff2a5b416a52629ce877c612ca1f06fe35c6b6be93465a5f161fec}
- id: conv_grad_weight/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,5], formula: *f39}
    x: {shape: [1,64,5], formula: {seed: 684, low: -9, high: 9}}
  expect: {shape: [64,64,3], digest: "8b9f991e86a128bb7a5c9a416b42819133b7b14d726f596f683fc9d0a28a7604"}
- id: conv_grad_weight/fast-paths/wide-c64to64-in5-k3-p2to0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3], pads: [2,0]}
  inputs:
    dy: {shape: [1,64,5], formula: *f2}
    x: {shape: [1,64,5], formula: {seed: 452, low: -9, high: 9}}
  expect: {shape: [64,64,3], digest: "46fda9537a683aeaadc4339d43a33d6f6b30c093509d4ba3427881d5a7808811"}
- id: conv_grad_weight/fast-paths/common-c20to42-in14x14-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [42,20,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,42,7,7], formula: {seed: 185, low: -9, high: 9}}
    x: {shape: [1,20,14,14], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [42,20,3,3], digest: "45edd2d372987c379d6b5b19702f293c05599437af8654ce38757e3a3d207816"}
- id: conv_grad_weight/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [256,1,3,3], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,256,5,6], formula: {seed: 396, low: -9, high: 9}}
    x: {shape: [1,128,5,6], formula: *f43}
  expect: {shape: [256,1,3,3], digest: "50ddebdaebe027108b2b2bc2f5d610f7d860da20a8245a68bfd2371f9af60d10"}
- id: conv_grad_weight/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [352,4,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,352,2,3], formula: {seed: 66, low: -9, high: 9}}
    x: {shape: [1,4,2,3], formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [352,4,3,3], digest: "8087ef61c5e02f54f9842025b01568b3523f66e7c461799a404e54be5c4780b1"}
- id: conv_grad_weight/fast-paths/wide-c352to4-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [4,352,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,2,3], formula: {seed: 346, low: -9, high: 9}}
    x: {shape: [1,352,2,3], formula: {seed: 347, low: -9, high: 9}}
  expect: {shape: [4,352,3,3], digest: c3bf69744410991b5c6a0693c0801acb2b919e061dacc814bbb09980af512bf9}
- id: conv_grad_weight/fast-paths/wide-g128-c128to128-in9x12-k3x3-s2x2-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: *f41}
    x: {shape: [1,128,9,12], formula: *f42}
  expect: {shape: [128,1,3,3], digest: f8ad3d49e68e9067a2dfb287ed53ddf8832f044c64404af53de29b29f4cd8379}
- id: conv_grad_weight/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,64,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,16,2,2,5], formula: {seed: 63, low: -9, high: 9}}
    x: {shape: [1,64,2,2,5], formula: *f22}
  expect: {shape: [16,64,3,3,3], digest: e0758f64dcab191916cbdbfe289c895a53364e72b2e0ce5515825c507f38bfb0}
- id: conv_grad_weight/fast-paths/wide-c16to64-in3x3x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,16,3,3,3], pads: [1,0,2,0,1,0]}
  inputs:
    dy: {shape: [1,64,2,2,5], formula: {seed: 886, low: -9, high: 9}}
    x: {shape: [1,16,3,3,5], formula: *f1}
  expect: {shape: [64,16,3,3,3], digest: "67bcc3f86b8eba8cc782267e347f1f0d05feaebf79133b7c02bf559a64ab22e3"}
- id: conv_grad_weight/fast-paths/wide-c64to64-in3x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,2,3], formula: {seed: 317, low: -9, high: 9}}
    x: {shape: [1,64,3,5], formula: {seed: 318, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: a9829c4d73bb8f91a8ec6fcc012f0faf419bf3a904d0b1d6e8b0e29775ed0650}
- id: conv_grad_weight/fast-paths/wide-c64to64-in3x4-k3x3-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f5}
    x: {shape: [1,64,3,4], formula: *f6}
  expect: {shape: [64,64,3,3], digest: bc84d8a82c5193373f8afa3ea31eae854a3046563b5dc7e8853da67e5829a34e}
- id: conv_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3-d2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 644, low: -9, high: 9}}
    x: {shape: [1,64,5,6], formula: {seed: 645, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: e348e9751568f8e565f198672866cd64a068f4f50d2e5ce7d915fea951493d39}
- id: conv_grad_weight/fast-paths/wide-c64to64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: {w_shape: [64,64,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 495, low: -5, high: 5}}
    x: {shape: [1,64,5,6], formula: *f18}
  expect: {shape: [64,64,3,3], digest: "0ec23205ef972fedb405aeb5ea80bed4a162398a58a7195204d346d715019121"}
- id: conv_grad_weight/fast-paths/wide-c64to64-in5x7-k3x3-p0x1to2x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3], pads: [0,1,2,0]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f20}
    x: {shape: [1,64,5,7], formula: *f21}
  expect: {shape: [64,64,3,3], digest: c721d3c3715b18fdff16916e68a97a29be77c330cc05e3c346485ad8ad95a3cc}
- id: conv_grad_weight/fast-paths/wide-c64to64-in7x8-k3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,64,3,3]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 607, low: -9, high: 9}}
    x: {shape: [1,64,7,8], formula: {seed: 608, low: -9, high: 9}}
  expect: {shape: [64,64,3,3], digest: b718ed90d8e09e376c982557099d7cbb88d1f4509e1406b6dc582378b3cb0f19}
- id: conv_grad_weight/fast-paths/wide-c260to258-in2x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [258,260,1,1]}
  inputs:
    dy: {shape: [1,258,2,3], formula: *f12}
    x: {shape: [1,260,2,3], formula: *f27}
  expect: {shape: [258,260,1,1], digest: "5a638a4319d86e4d80b0266109c171258b32029fd5e348e5b85a3c50fd2827f4"}
- id: conv_grad_weight/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,64,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,128,3,3], formula: {seed: 565, low: -9, high: 9}}
    x: {shape: [1,128,3,3], formula: {seed: 566, low: -9, high: 9}}
  expect: {shape: [128,64,3,3], digest: "2979a4439935afab5b31861fbe1902220df8a9e04bf81fd73a9d8825afe7865d"}
- id: conv_grad_weight/fast-paths/wide-c128to128-in4x4-k3x3-p1x0to0x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [128,128,3,3], pads: [1,0,0,2]}
  inputs:
    dy: {shape: [1,128,3,4], formula: {seed: 778, low: -9, high: 9}}
    x: {shape: [1,128,4,4], formula: {seed: 779, low: -9, high: 9}}
  expect: {shape: [128,128,3,3], digest: "538913fb2ff3d46df0997b7626a5f926e06c327efd5d9bb6eea33021dbe48582"}
