# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv
tags: [fast-paths]
cases:
- id: conv/fast-paths/tiling-c2to3-in7-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,0]}
  inputs:
    x: {shape: [1,2,7], data: -8 1 5 3 -2 6 3 9 -8 -6 6 -7 -9 5}
    w: {shape: [3,2,2], data: 5 -9 3 -8 9 8 -4 2 -1 2 -6 8}
  expect: {shape: [1,3,4], data: 0 -16 107 -64 -46 69 -27 124 56 9 -99 94}
- id: conv/fast-paths/tiling-c2to3-in8-k2-s2-bias
  why: &w1 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {strides: [2]}
  inputs:
    x: {shape: [1,2,8], data: -7 3 5 5 2 -1 -6 -9 5 8 5 4 -5 -7 6 -2}
    w: {shape: [3,2,2], data: 5 -4 7 4 -7 6 6 -2 -9 5 9 7}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [1,3,4], data: 22 58 -47 42 84 20 -33 31 180 54 -116 50}
- id: conv/fast-paths/tiling-c2to3-in9-k2-s2-bias
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,2,9], formula: {seed: 346, low: -9, high: 9}}
    w: {shape: [3,2,2], data: -2 -1 -4 6 4 2 8 2 3 -8 -5 1}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [1,3,4], data: 80 4 13 -25 -45 23 5 -59 24 -32 -1 3}
- id: conv/fast-paths/tiling-c2to3-in9-k2-s2-d2-bias
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1,2,9], formula: {seed: 117, low: -9, high: 9}}
    w: {shape: [3,2,2], data: 4 1 1 -3 2 2 8 5 6 -2 -2 5}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [1,3,4], data: 20 -51 -27 -11 -75 -6 57 10 88 -27 34 -43}
- id: conv/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w2 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [4,4], dilations: [4], groups: 3}
  inputs:
    x: {shape: [1,3,6], formula: {seed: 483, low: -9, high: 9}}
    w: {shape: [3,1,3], data: -2 -3 -7 3 9 -7 -4 -8 -9}
  expect: {shape: [1,3,6], data: 54 -41 -12 9 26 -19 -56 46 -63 -36 -30 -30 -15 -57 8 -24 -32 -60}
- id: conv/fast-paths/3x3-c2to3-in5-k3-p2to1-bias
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [1,2,5], data: -4 3 1 -9 -8 -9 1 -3 7 9}
    w: {shape: [3,2,3], formula: {seed: 801, low: -9, high: 9}}
    bias: &b1 {shape: [3], data: 1 -3 -2}
  expect: {shape: [1,3,6], data: 3 -80 74 16 141 68 -80 38 -81 99 -52 -48 -70 10 28 -91 37 148}
- id: conv/fast-paths/3x3-c2to3-in6-k3-p1-bias
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {pads: [1,1]}
  inputs:
    x: {shape: [1,2,6], data: 1 -6 3 9 -5 -8 -8 -3 -8 -7 -9 -3}
    w: {shape: [3,2,3], formula: {seed: 140, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -1 2}
  expect: {shape: [1,3,6], data: -46 77 -49 -50 37 -40 7 81 -37 61 113 -19 -64 -9 82 5 -203 -51}
- id: conv/fast-paths/3x3-c2to3-in8-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], dilations: [2]}
  inputs:
    x: {shape: [1,2,8], data: 5 7 -3 -7 -7 -7 -6 5 -9 -9 -6 -3 8 -4 -8 7}
    w: {shape: [3,2,3], formula: &f1 {seed: 15, low: -9, high: 9}}
  expect: {shape: [1,3,6], data: -86 -135 -102 -27 127 177 -64 -53 -147 -103 75 -26 -13 -2 -69 22 80 141}
- id: conv/fast-paths/3x3-c2to3-in7-k3-p1to0-bias
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {pads: [1,0]}
  inputs:
    x: {shape: [1,2,7], data: -4 -5 -5 3 -6 -6 5 -4 4 -4 2 1 -2 -6}
    w: {shape: [3,2,3], formula: {seed: 24, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -3 -1}
  expect: {shape: [1,3,6], data: 29 38 -98 37 56 -121 69 -13 21 -20 61 -65 66 30 3 -2 72 9}
- id: conv/fast-paths/3x3-c2to3-in11-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {strides: [2], pads: [1,1]}
  inputs:
    x: {shape: [1,2,11], formula: {seed: 598, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 599, low: -9, high: 9}}
  expect: {shape: [1,3,6], data: -46 52 37 191 -37 -101 47 -77 44 13 -6 12 -78 -15 -54 22 -123 -75}
- id: conv/fast-paths/3x3-c2to3-in12-k3-s2-p1-bias
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,2,12], formula: {seed: 410, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 411, low: -9, high: 9}}
    bias: &b2 {shape: [3], data: -2 -3 1}
  expect: {shape: [1,3,6], data: -42 39 -9 -13 7 -19 -45 -43 -17 -13 -83 13 -37 -37 33 11 7 110}
- id: conv/fast-paths/1x1-n2-c4to3-in3-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,4,3], formula: {seed: 491, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -1 -5 6 1 6 7 8 3 6 -6 -9 5}
  expect: {shape: [2,3,5], digest: "66f1bff0ec1e46c4d7ae3ff5233793e396921bd363f77b01de7d8c0cf5419bf0"}
- id: conv/fast-paths/1x1-n2-c4to3-in4-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [2,4,4], formula: &f2 {seed: 583, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 9 4 -6 -8 2 4 -3 -1 2 -8 -8 -1}
  expect: {shape: [2,3,5], digest: "8bbc078d7ecfdb466e22d0143c3725ee5f0e94e8fd839099dca9b67710ad0aa3"}
- id: conv/fast-paths/1x1-n2-c4to3-in4-k1-p1to0-bias
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [2,4,4], formula: {seed: 709, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 7 6 4 4 -5 -3 -4 -2 -1 2 4 -4}
    bias: {shape: [3], data: 3 -2 -1}
  expect: {shape: [2,3,5], digest: "4460d9b2bf73acaa7842a8725be6ca6a25da1a3b15166f17d91d4a6cdcf112de"}
- id: conv/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,5], formula: {seed: 395, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -6 4 -1 4 -4 -2 9 3 -9 -2 -3 -7}
  expect: {shape: [2,3,5], digest: f30b07b8b188aff237cd5b792e0b33b0e44b38c1f794a8a1ebc159b64fff5eaa}
- id: conv/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {pads: [1,1], groups: 4}
  inputs:
    x: {shape: [1,4,9], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -2 3 1 4 -8 -9 -5 -3 9 -6 -4 7}
  expect: {shape: [1,4,9], digest: "2438ff8c1d95844d686d9df76ee39c326bb3a09d5b66eba83bcc5192b7f2c141"}
- id: conv/fast-paths/depthwise-g4-c4to4-in8-k3-p2to1-bias
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1], groups: 4}
  inputs:
    x: {shape: [1,4,8], formula: {seed: 160, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -8 -7 -6 1 8 -8 8 -4 -9 7 -9 2}
    bias: {shape: [4], data: 2 -1 4 3}
  expect: {shape: [1,4,9], digest: "360299b0bb83752e4bf4ba5e77bb881576c3acad259ebbe8d1d2cd981f12dd21"}
- id: conv/fast-paths/depthwise-g4-c4to4-in10-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0], groups: 4}
  inputs:
    x: {shape: [1,4,10], formula: {seed: 449, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -8 3 7 -5 -3 6 9 5 8 -8 -5 6}
  expect: {shape: [1,4,9], digest: a09bbb264e91ee22a1662d75aafbf707fe12df1151b70b16c4dde7e7592a35a1}
- id: conv/fast-paths/depthwise-g4-c4to4-in11-k3-d2-p1-bias
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], dilations: [2], groups: 4}
  inputs:
    x: {shape: [1,4,11], formula: {seed: 469, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 9 -9 8 5 1 -7 3 -5 -9 -3 8 -7}
    bias: {shape: [4], data: 3 -1 -2 4}
  expect: {shape: [1,4,9], digest: "62762d526c2c2ff12b8283eba3adb7722edccdfaf924aa3e3a99844bb618d451"}
- id: conv/fast-paths/3x3-g2-c4to6-in6-k3-p1-bias
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,4,6], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: &f3 {seed: 341, low: -9, high: 9}}
    bias: {shape: [6], data: -2 1 5 -3 -4 -6}
  expect: {shape: [1,6,6], digest: "962b419107cea210e608ca9b29e66b9e3bb1065e39ee79ac763de2d47f656fd7"}
- id: conv/fast-paths/1x1-n2-c4to3-in6-k2-bias
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,6], formula: {seed: 556, low: -9, high: 9}}
    w: {shape: [3,4,2], formula: &f4 {seed: 557, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [2,3,5], digest: "60972e335a0374443f0aa5c07b542aacd772a1faf04eb0a185f169bbf1077101"}
- id: conv/fast-paths/1x1-n2-c4to3-in9-k1-s2-bias
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,9], formula: {seed: 546, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [2,3,5], digest: "54faffde41f5e136d6ad8aaaac9a1f0ea971de55fad1013c2b3b3351308b83f2"}
- id: conv/fast-paths/depthwise-g4-c4to4-in17-k3-s2-p1-bias
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {strides: [2], pads: [1,1], groups: 4}
  inputs:
    x: {shape: [1,4,17], formula: {seed: 153, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 6 8 5 1 -2 2 9 6 -5 -5 -8 -4}
    bias: {shape: [4], data: -1 -3 4 2}
  expect: {shape: [1,4,9], digest: "001a8690abf4f6eaf99bc97bd7302a111f314c789928104a85ee9767b75184d2"}
- id: conv/fast-paths/3x3-c2to2-in3x4-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,3,1,1]}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 173, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "8e2504de5afc2bfd1e4d7b2c10ed31fcb650e4651c7e7230452756da723ad0c0"}
- id: conv/fast-paths/3x3-c2to2-in3x4-k3x3-p1x1to3x3-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,3,3]}
  inputs:
    x: {shape: [1,2,3,4], formula: &f5 {seed: 868, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: &f6 {seed: 869, low: -9, high: 9}}
    bias: &b3 {shape: [2], data: -1 2}
  expect: {shape: [1,2,5,6], digest: aef3610f6da8b2043f5e398cf02400fb6d7b83af17548d7fff36bf749d295633}
- id: conv/fast-paths/3x3-c2to2-in3x4-k3x3-p3x2to1x2-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,2,1,2]}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 216, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 217, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1,2,5,6], digest: "9524d6cbc6a8459865cc961a16d707977f9bf1dcb09d8371146fdb3c158cf88a"}
- id: conv/fast-paths/depthwise-g4-c4to4-in18-k3-s2-p1-bias
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,4,18], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -4 -8 -9 -5 -6 4 9 8 9 -3 8 2}
    bias: {shape: [4], data: 1 2 -4 -3}
  expect: {shape: [1,4,9], digest: "78a62f2e3fde8485faaf60121a919df14d8bfc5c26f34e72ed42412af66ee6c5"}
- id: conv/fast-paths/1x1-n2-c4to3-in10-k1-s2-bias
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [2,4,10], formula: {seed: 442, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 7 -4 9 6 5 -8 -4 -8 -4 -4 2 -9}
    bias: {shape: [3], data: 1 2 3}
  expect: {shape: [2,3,5], digest: e93b06f961da215434f201818e2c55c12decb3c327535c4e9744124fb7d27fd0}
- id: conv/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [1,4,9], formula: &f7 {seed: 840, low: -9, high: 9}}
    w: {shape: [8,1,3], formula: &f8 {seed: 841, low: -9, high: 9}}
  expect: {shape: [1,8,9], digest: b91feaa69c862855254cab1019a09d79b1900bab53c7fecdf9e687e3c1db5546}
- id: conv/fast-paths/tiling-c2to3-in5x7-k2x2-s2x2-p1x1to0x0-bias
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,2,5,7], formula: &f9 {seed: 136, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: &f10 {seed: 137, low: -9, high: 9}}
    bias: &b4 {shape: [3], data: -1 3 -2}
  expect: {shape: [1,3,3,4], digest: "35fb443f8cbf2243e0b9e68d3371c7ded15a846849b7f43e67d30bdddac9d91a"}
- id: conv/fast-paths/3x3-c2to2-in7x4-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,3,0,1]}
  inputs:
    x: {shape: [1,2,7,4], formula: &f11 {seed: 507, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: &f12 {seed: 508, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "57a2c7cdd64acbab3a5fa1c01630b4404c583637f30d887674d3608817fe78b9"}
- id: conv/fast-paths/tiling-c2to3-in6x8-k2x2-s2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {strides: [2,2]}
  inputs:
    x: {shape: [1,2,6,8], formula: *f3}
    w: {shape: [3,2,2,2], formula: {seed: 342, low: -9, high: 9}}
  expect: {shape: [1,3,3,4], digest: "0365ae71e6870e56a81b70cddc1bf3642177f408aff72fb6789d375ac05a818f"}
- id: conv/fast-paths/3x3-c2to3-in3x4-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a8 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,2,3,4], formula: {seed: 691, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f13 {seed: 692, low: -9, high: 9}}
  expect: {shape: [1,3,5,6], digest: af0a4ad3286dbf4a6fb579a21db56338786a20f0f00f6f2da57a7b63eb3e839a}
- id: conv/fast-paths/1x1-n2-c4to3-in2x3-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a9 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [2,4,2,3], formula: &f14 {seed: 794, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -5 -1 3 6 1 7 7 2 2 5 6 8}
  expect: {shape: [2,3,4,5], digest: "18631527e5ff4c46a709dbfc65d5a0062962dcbd789d948742370c626539db9d"}
- id: conv/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,2,7,9], formula: &f15 {seed: 698, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: {seed: 699, low: -9, high: 9}}
  expect: {shape: [1,3,3,4], digest: "9f9ddf944b6da4f7f04862735ca69dfa4c93730521f550c74475ff47e71ac953"}
- id: conv/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2-bias
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,2,7,9], formula: {seed: 332, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: {seed: 333, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 -2}
  expect: {shape: [1,3,3,4], digest: ce61e63ad99446767b8cb6b985afbe879712bceda980acc164020accbcdd1043}
- id: conv/fast-paths/3x3-c2to3-in5x5-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,2,5,5], formula: {seed: 351, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 352, low: -9, high: 9}}
  expect: {shape: [1,3,5,6], digest: "9327e6e83fe26a6e1d301e98e59421d6b7325eb228d1deb7f09d53793cd2928c"}
- id: conv/fast-paths/3x3-c2to3-in4x6-k3x3-p2x1to1x1-bias
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [1,2,4,6], formula: {seed: 477, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 478, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -3 1}
  expect: {shape: [1,3,5,6], digest: "02f84b4a667ebc4840eb4e557d10fdc04d282cc8958228f8c544e527621aed26"}
- id: conv/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1-bias
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: *a9
  inputs:
    x: {shape: [1,2,5,6], formula: {seed: 107, low: -5, high: 5}}
    w: {shape: [3,2,3,3], formula: {seed: 108, low: -5, high: 5}}
    bias: {shape: [3], data: -2 1 -3}
  expect: {shape: [1,3,5,6], digest: "0d37d4ba088e4698770c84c102b898a3fb1f23ad6122494a4f71792de7e6fed8"}
- id: conv/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    x: {shape: [1,3,1,5,6], formula: *f11}
    w: {shape: [3,1,1,3,3], formula: *f12}
    bias: {shape: [3], data: 2 -3 -1}
  expect: {shape: [1,3,1,5,6], digest: "92cad5255fb8cc57e8b688f2d61e8e9d8037ccabd1548427fcdb0af068c7ddfb"}
- id: conv/fast-paths/common-c4to4-in20-k3-d8-p16to0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [16,0], dilations: [8]}
  inputs:
    x: {shape: [1,4,20], formula: {seed: 834, low: -9, high: 9}}
    w: {shape: [4,4,3], formula: {seed: 835, low: -9, high: 9}}
    bias: {shape: [4], data: -3 1 4 2}
  expect: {shape: [1,4,20], digest: d47c584d91ab776eadf97f1b85acd5317de7c3ac612f89a2c3089aa78427ef88}
- id: conv/fast-paths/3x3-c2to3-in5x7-k3x3-p1x1to1x0-bias
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,2,5,7], formula: {seed: 337, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 338, low: -9, high: 9}}
    bias: {shape: [3], data: -2 1 3}
  expect: {shape: [1,3,5,6], digest: a6b221aeb5de7552ac03c008fbe131e14911318db0c79137e780079f9b91506e}
- id: conv/fast-paths/3x3-c2to3-in6x6-k3x3-p1x1to0x1-bias
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,0,1]}
  inputs:
    x: {shape: [1,2,6,6], formula: {seed: 500, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 501, low: -9, high: 9}}
    bias: &b5 {shape: [3], data: -2 3 -1}
  expect: {shape: [1,3,5,6], digest: d7d042edb35c66879bd72e62244e78bb7871afbe57c3425ccd79d93ef9836fb7}
- id: conv/fast-paths/3x3-c2to3-in5x8-k3x3-d1x2-p1x1-bias
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,2,5,8], formula: {seed: 364, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 365, low: -9, high: 9}}
    bias: {shape: [3], data: -1 2 -3}
  expect: {shape: [1,3,5,6], digest: "2ed603de352fa2d99963e26b2bba137a7ef65757e143bc73b36cbea9919a5cb2"}
- id: conv/fast-paths/3x3-c2to3-in7x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,2,7,6], formula: {seed: 377, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 378, low: -9, high: 9}}
  expect: {shape: [1,3,5,6], digest: "19caa151acf5be192c16cf98067c511ec1922933debef0657ea99dab498b39ac"}
- id: conv/fast-paths/depthwise-g4-c4to4-in2x7-k3x3-p2x2-bias
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 4}
  inputs:
    x: {shape: [1,4,2,7], formula: {seed: 554, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 555, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -3 2 -4}
  expect: {shape: [1,4,4,9], digest: "356b8bf0e050c469e55454f766145cc768d0be8ff74f07d70c850dc3b486d510"}
- id: conv/fast-paths/common-c1to8-in65-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [1,1,65], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [8,1,10], formula: {seed: 696, low: -9, high: 9}}
  expect: {shape: [1,8,12], digest: "4c3bdd0deefba265a0bce48d40f38a072bdf5ac3fdccc00d026f41321f4f0480"}
- id: conv/fast-paths/3x3-c2to3-in9x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,9,6], formula: {seed: 106, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 107, low: -9, high: 9}}
  expect: {shape: [1,3,5,6], digest: "27d425cb26708df6828ee6b4cdd6926bfd036d92c744667653e71189b5d4a3b0"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p1x0to0x0-bias
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,0]}
  inputs:
    x: {shape: [2,4,3,5], formula: &f16 {seed: 214, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -5 3 -5 1 -5 -1 4 9 1 -3 5 3}
    bias: *b5
  expect: {shape: [2,3,4,5], digest: "114d3431511c6d39c964e01c50a67c6b7b49718fb1a8143ef61ff37c9427d03c"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p0x0to1x0-bias
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [2,4,3,5], formula: {seed: 753, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 7 -4 8 -2 4 4 5 8 -7 5 2 -5}
    bias: &b6 {shape: [3], data: 2 3 -1}
  expect: {shape: [2,3,4,5], digest: e63f59ee82132f357c96a55eb4888ef10d05fee8ac84311c7708c25917f89d6b}
- id: conv/fast-paths/3x3-c2to3-in5x11-k3x3-s1x2-p1x1-bias
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,5,11], formula: {seed: 578, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 579, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1,3,5,6], digest: "38c00d3d03e9ddbda4a0d05926a4bb24ee9f0d8b70160624511c75271c6bad30"}
- id: conv/fast-paths/3x3-c2to3-in7x8-k3x3-bias
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,2,7,8], formula: &f17 {seed: 275, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 276, low: -9, high: 9}}
    bias: {shape: [3], data: 3 1 -2}
  expect: {shape: [1,3,5,6], digest: "8eb28d9f4350d2179631d9614aa7986c9f1da5027feab7ec007793912a890af1"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [2,4,4,4], formula: {seed: 202, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 9 -5 3 8 7 9 1 -4 -1 -5 7 -6}
  expect: {shape: [2,3,4,5], digest: "1f11e2d0f23bcc262041a46dd4e6791783e340d8d51485bd61a95b945ed1a321"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x0to0x1-bias
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,1]}
  inputs:
    x: {shape: [2,4,4,4], formula: {seed: 738, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 7 -4 -2 -2 9 9 9 -1 8 -7 -9 -9}
    bias: {shape: [3], data: 3 2 1}
  expect: {shape: [2,3,4,5], digest: c716c7588703e46585c936776c0d1c2a9c8f258d3748da1fa7c0a28d5fbfdb47}
- id: conv/fast-paths/depthwise-g4-c4to4-in3x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,9], formula: {seed: 538, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "300b3e09af0f03ee893dedd6636bfc57f9caf5bc692aa008dd0c63d74e96ae2f"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x5-k1x1-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  inputs:
    x: {shape: [2,4,4,5], formula: {seed: 37, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 7 -1 2 9 1 -7 -2 9 -2 -1 9 -8}
    bias: *b1
  expect: {shape: [2,3,4,5], digest: bd23cb84b4bc9fddccd528c00a394f89e95e25bfcb397d581461f575e1e28e7f}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x8-k3x3-p1x2to1x1-bias
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,8], formula: {seed: 656, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 657, low: -9, high: 9}}
    bias: {shape: [4], data: 2 4 -3 1}
  expect: {shape: [1,4,4,9], digest: "27d2403c604151b662f812eff9d5cf2071046158f6a1884bb9642b695e877986"}
- id: conv/fast-paths/1x1-n2-g2-c8to16-in5-k1-bias
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {groups: 2}
  inputs:
    x: {shape: [2,8,5], formula: {seed: 792, low: -9, high: 9}}
    w: {shape: [16,4,1], formula: {seed: 793, low: -9, high: 9}}
    bias: {shape: [16], data: -11 1 -16 -7 -12 8 -3 -6 -13 2 -4 -9 15 -5 -10 14}
  expect: {shape: [2,16,5], digest: b67151280e0bbfc31cac2fdc81ec2c42fd6b010daccc1a63f315e48d904e3570}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a11 {pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 824, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 825, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: bf68f4b196133500113975e52a5ee7ea4efcc7295fff954b6073e320bc2ea6a9}
- id: conv/fast-paths/tiling-c2to3-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,2,3,5,7], formula: &f18 {seed: 307, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: &f19 {seed: 308, low: -9, high: 9}}
  expect: {shape: [1,3,2,3,4], digest: "1fb35c52be80882836990b6087af9e5827875ea47dbeac2ea453c6b36093fbcd"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x6-k1x2-bias
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,4,6], formula: {seed: 591, low: -9, high: 9}}
    w: {shape: [3,4,1,2], formula: {seed: 592, low: -9, high: 9}}
    bias: &b7 {shape: [3], data: -3 -1 2}
  expect: {shape: [2,3,4,5], digest: "9884e1f55a318b608b9be7b37dd8db6b4bf9f3bd42be88d6cfd050f234532e1d"}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x10-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0], groups: 4}
  inputs:
    x: {shape: [1,4,4,10], formula: {seed: 873, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 874, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: d5e765dc9c16e1eb5c5c6679e8eb726fe69dc8d9bd600086ed93b29c30ec0973}
- id: conv/fast-paths/batched-n16-c3to2-in4-k3-p1-bias
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,3,4], formula: {seed: 668, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: {seed: 669, low: -9, high: 9}}
    bias: *b3
  expect: {shape: [16,2,4], digest: "4d6d2294069829a45e29409c98f16dc0ff2a0b0febf054521c85fa4072c8952b"}
- id: conv/fast-paths/1x1-n2-c4to3-in5x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,5,5], formula: {seed: 582, low: -9, high: 9}}
    w: {shape: [3,4,2,1], formula: *f2}
  expect: {shape: [2,3,4,5], digest: "071df353a20f382c03d611f621c8e12b421bc3313a97eb4936dd5a03e0ef0617"}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x11-k3x3-d1x2-p1x1-bias
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [1,4,4,11], formula: {seed: 596, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 597, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -1 4 2}
  expect: {shape: [1,4,4,9], digest: "73e3f33d9ae3e2e9240d90b33c74313e0b661a9db67f1b6a97dbfd8d48208902"}
- id: conv/fast-paths/depthwise-g4-c4to4-in5x9-k3x3-p1x1to0x1-bias
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,0,1], groups: 4}
  inputs:
    x: {shape: [1,4,5,9], formula: {seed: 514, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 515, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -4 3 2}
  expect: {shape: [1,4,4,9], digest: "8cf11453f39da37849ffdda75f47ddac59ea6713e34fdae283d874122292c31c"}
- id: conv/fast-paths/3x3-c2to3-in10x12-k3x3-s2x2-p1x1-bias
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,2,10,12], formula: &f20 {seed: 130, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 131, low: -9, high: 9}}
    bias: *b6
  expect: {shape: [1,3,5,6], digest: bf92dc9d72e7196ff7ff0a8d32c11bd697d5dc053d0680651fd606b175403208}
- id: conv/fast-paths/depthwise-g4-c4to4-in6x9-k3x3-d2x1-p1x1-bias
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    x: {shape: [1,4,6,9], formula: *f5}
    w: {shape: [4,1,3,3], formula: *f6}
    bias: {shape: [4], data: -1 4 -2 -3}
  expect: {shape: [1,4,4,9], digest: "07193884902af45ff77d67e0fc1172ce62f5a1423cbe6a27bb4fffacb402550e"}
- id: conv/fast-paths/1x1-n2-c4to3-in7x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [2,4,7,5], formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 4 2 -5 -9 -3 -2 5 -2 5 3 -8 4}
  expect: {shape: [2,3,4,5], digest: "90573bec2cd30b8e9543bd0bd9b6f60df8b564daca35acb524e41f8c858406ef"}
- id: conv/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,4,5,6], formula: {seed: 593, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 594, low: -9, high: 9}}
    bias: {shape: [6], data: -5 -6 4 3 1 -2}
  expect: {shape: [1,6,5,6], digest: "9bdf884ee31aec1c7e34a22f4a6e14f4f2589d75aecea53effb3533a606ec351"}
- id: conv/fast-paths/1x1-n2-c4to3-in1x2x3-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: &a14 {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [2,4,1,2,3], formula: *f4}
    w: {shape: [3,4,1,1,1], data: 6 7 5 6 -9 -4 -6 4 -2 -8 1 -5}
  expect: {shape: [2,3,3,4,5], digest: "7c5c101f61cfebc58f7b56949c03e57f052d066fc99f637d5ddf141dd2f0e410"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x9-k1x1-s1x2-bias
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2]}
  inputs:
    x: {shape: [2,4,4,9], formula: &f21 {seed: 560, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -3 2 -6 2 7 -1 -4 -5 4 -9 -1 -7}
    bias: &b8 {shape: [3], data: -2 -1 3}
  expect: {shape: [2,3,4,5], digest: "4a3363bb3f59f770142e94507bc0a9a9e14debce889d876e6689f67d86d4f058"}
- id: conv/fast-paths/depthwise-g4-c4to4-in7x9-k3x3-s2x1-p1x1-bias
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,7,9], formula: {seed: 259, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 260, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -1 4 -3}
  expect: {shape: [1,4,4,9], digest: f7b586e7f64efcc8aab59742d46fcf567c93cbd27739490318bf09f872c376e2}
- id: conv/fast-paths/depthwise-g4-c4to4-in6x11-k3x3-bias
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [1,4,6,11], formula: {seed: 32, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 33, low: -9, high: 9}}
    bias: {shape: [4], data: -1 2 -4 -3}
  expect: {shape: [1,4,4,9], digest: e286fe6dec89ef9ee770b27666e75ebf363a5bad4ccc4d04cf870b9a6d419252}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x17-k3x3-s1x2-p1x1-bias
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,4,17], formula: {seed: 149, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f22 {seed: 150, low: -9, high: 9}}
    bias: {shape: [4], data: 2 -4 -3 1}
  expect: {shape: [1,4,4,9], digest: e0659a59f9ac2e42aa743578bcaa5d5842fd0809b42f1c4ddaffe0401ad01aed}
- id: conv/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,4,4,9], formula: {seed: 852, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 853, low: -9, high: 9}}
  expect: {shape: [1,8,4,9], digest: "3276babce4b91812c52333e0ba4331293b3de8210aaf13be0ad7d8a6eea8d43e"}
- id: conv/fast-paths/tiling-c2to3-in4x6x8-k2x2x2-s2x2x2-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a15 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,2,4,6,8], formula: {seed: 675, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 676, low: -9, high: 9}}
    bias: &b9 {shape: [3], data: -1 -3 -2}
  expect: {shape: [1,3,2,3,4], digest: f780035d0f2f4471129b78650bef09fec9b4a74c6c66cccba69303fbf9fc995c}
- id: conv/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1-bias
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,8,4,9], formula: {seed: 422, low: -9, high: 9}}
    w: {shape: [4,2,3,3], formula: {seed: 423, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -4 -2 1}
  expect: {shape: [1,4,4,9], digest: b31a167bec607e9662e20e54ee61c9bb72b9aa7501e499d7fc98c53ae86a0f12}
- id: conv/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1-bias
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,4,4,9], formula: {seed: 765, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 766, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -1 2 4}
  expect: {shape: [2,4,4,9], digest: "30778c4e1ec36453ceda11ef19877193f3cc4809c445e9ec1e694ba15987c16d"}
- id: conv/fast-paths/3x3-c2to3-in3x4x5-k3x3x3-p2x2x2to1x1x1-bias
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,1,1,1]}
  inputs:
    x: {shape: [1,2,3,4,5], formula: {seed: 626, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: &f23 {seed: 627, low: -9, high: 9}}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [1,3,4,5,6], digest: "32d09257db6774420f5c22ad86dc6d73434b1ac85326a0abb781c38e1395c2a9"}
- id: conv/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,4,8,9], formula: {seed: 831, low: -9, high: 9}}
    w: {shape: [4,4,1,7], formula: {seed: 832, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: "59ba49c15542d383ee61a3e25ee85156381c351d0fae368635c3df1522c3b2c6"}
- id: conv/fast-paths/common-c4to4-in8x9-k7x1-p3x0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,4,8,9], formula: {seed: 845, low: -9, high: 9}}
    w: {shape: [4,4,7,1], formula: {seed: 846, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -3 4 2}
  expect: {shape: [1,4,8,9], digest: "384f931aa9552cfb190589a47fc46f2c1a1644a048515fa642b23e7fdb23111c"}
- id: conv/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p1x0x0to0x0x0-bias
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,0,0,0]}
  inputs:
    x: {shape: [2,4,2,4,5], formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 3 3 3 5 8 -2 5 -8 -9 -7 8 -3}
    bias: &b10 {shape: [3], data: 2 1 3}
  expect: {shape: [2,3,3,4,5], digest: c636bf5716f78a25c3e3b933eadbc9f4b1f13baddbb0f69e54685f69fc8ae162}
- id: conv/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p0x0x0to1x0x0-bias
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,1,0,0]}
  inputs:
    x: {shape: [2,4,2,4,5], formula: {seed: 588, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 8 8 8 -1 -8 5 -6 3 7 9 -3 -1}
    bias: *b9
  expect: {shape: [2,3,3,4,5], digest: b6423880f56cadd47c101289d9a9c88883c3fad6bfc56247217cf5f2b79dfedb}
- id: conv/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,0,0,0,0]}
  inputs:
    x: {shape: [2,4,3,3,5], formula: {seed: 144, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -9 -2 1 -5 3 -1 -2 -1 9 -5 -6 -1}
  expect: {shape: [2,3,3,4,5], digest: d37096345e295061a1ee3bd901f42d5c141c73fa0bde98769ea90b2c31f94d2c}
- id: conv/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,0]}
  inputs:
    x: {shape: [2,4,3,3,5], formula: {seed: 857, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -1 4 5 -4 2 -1 4 1 -6 -9 -6 -8}
  expect: {shape: [2,3,3,4,5], digest: "2b7db628282fe31509499a1b64303e2eed71de6b863820a9f308210e673fdf08"}
- id: conv/fast-paths/depthwise-g4-c4to4-in2x3x8-k3x3x3-p2x2x2to1x1x1-bias
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,2,3,8], formula: {seed: 444, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 445, low: -9, high: 9}}
    bias: {shape: [4], data: 4 3 -1 -2}
  expect: {shape: [1,4,3,4,9], digest: c0b35614ad62ac43f501b0fc3904e1e268fc2c79eed65d7fc038b38cf0506e77}
- id: conv/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2-bias
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,2,5,7,9], formula: {seed: 168, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 169, low: -9, high: 9}}
    bias: *b8
  expect: {shape: [1,3,2,3,4], digest: a85a44c04c5510a67490f21f9f6d69e27923b6660badc64de3ea2bd8ea189bcc}
- id: conv/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2-d2x2x2-bias
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,2,5,7,9], formula: {seed: 751, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 752, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 2}
  expect: {shape: [1,3,2,3,4], digest: ebd863392d31e47509a975a0799d0d3360c8b5bb62be79b5b60c87e2a20aba68}
- id: conv/fast-paths/depthwise-g4-c4to4-in8x18-k3x3-s2x2-p1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,8,18], formula: {seed: 302, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 303, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: d81a4492fc5a8053af8136412c4c692eda164f3b60ffb0c7ea0c42eb817675ad}
- id: conv/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x1to0x0x0-bias
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,0,0]}
  inputs:
    x: {shape: [2,4,3,4,4], formula: {seed: 742, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 5 -7 -8 -7 -9 -6 -7 2 -7 -9 -4 -1}
    bias: {shape: [3], data: 3 -2 1}
  expect: {shape: [2,3,3,4,5], digest: "213030eccf63cb9a2125772096ba1a04aec4fea8484319973953aea12f829823"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x0to0x0x1-bias
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,0,1]}
  inputs:
    x: {shape: [2,4,3,4,4], formula: *f22}
    w: {shape: [3,4,1,1,1], data: 4 -1 2 6 8 4 -2 -3 -8 -6 4 -9}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [2,3,3,4,5], digest: "5b3759c7c4a0f83e152a5580179757549d24ec6838c4137b30dd3997f53aaf31"}
- id: conv/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1-bias
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,2,4,5,6], formula: {seed: 861, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 862, low: -9, high: 9}}
    bias: *b10
  expect: {shape: [1,3,4,5,6], digest: b64775d5031bfece471afb8dce9cf7f545bd3e1e28836bde58c75c366463e6db}
- id: conv/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    x: {shape: [1,2,13,14], formula: {seed: 438, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 439, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1,2,13,14], digest: fc01fdbebff284088829dccdd863b6ffce76419f5aa552599a5a8b54317ba428}
- id: conv/fast-paths/1x1-n2-c4to3-in8x10-k1x1-s2x2-bias
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [2,4,8,10], formula: &f24 {seed: 636, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -4 -5 -1 -7 -5 -8 9 5 -8 7 5 -6}
    bias: *b1
  expect: {shape: [2,3,4,5], digest: ac974fc88b0ef66a69612640b0c050ff7232dc4c84b4225795bd50702193e164}
- id: conv/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-bias
  why: *w4
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,5], formula: {seed: 525, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 8 3 -3 2 -9 3 -4 -2 -8 1 4 -4}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [2,3,3,4,5], digest: "9ff9da46e5c3da8078cec6bcae89a55f1ddc677730cb3bdd2b632eb8be6f3c3e"}
- id: conv/fast-paths/3x3-c2to3-in5x6x7-k3x3x3-p1x1x1to0x0x0-bias
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,2,5,6,7], formula: {seed: 740, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 741, low: -9, high: 9}}
    bias: *b7
  expect: {shape: [1,3,4,5,6], digest: "0c993f7f7dbc9d86a4432d45adea2e7b357b2546cd876ce7d3329f02bef9a935"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x4x6-k1x1x2-bias
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,4,6], formula: &f25 {seed: 431, low: -9, high: 9}}
    w: {shape: [3,4,1,1,2], formula: &f26 {seed: 432, low: -9, high: 9}}
    bias: *b9
  expect: {shape: [2,3,3,4,5], digest: "5bd617e141443ebcbf54e97184e7ebd1aae5cbb202dc1b3b1d62b371f422c6b2"}
- id: conv/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 129, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: *f20}
  expect: {shape: [1,4,3,4,9], digest: "42fdb9a1d82e30db8c21af3a1cc9b13b0bb0bcce586dcc2422f41fa00a66182c"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x5x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,3,5,5], formula: *f21}
    w: {shape: [3,4,1,2,1], formula: {seed: 561, low: -9, high: 9}}
  expect: {shape: [2,3,3,4,5], digest: "035235dc298eeb54ba57e18f050f05301c9d19efa378bc96bbb0e0b51f6ff96d"}
- id: conv/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [16,3,3,4], formula: {seed: 632, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 633, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [16,2,3,4], digest: c9e22c15026a6213de3724bfa9a2bd74ab14ab4534bed88feb7b3ef0b541fc0b}
- id: conv/fast-paths/batched-n17-g2-c6to4-in7-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,0], groups: 2}
  inputs:
    x: {shape: [17,6,7], formula: {seed: 25, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: {seed: 26, low: -9, high: 9}}
  expect: {shape: [17,4,4], digest: "8fed39d9d62aa0b2b1260c3d922138bab7e42640cb115ce3ccc7a7d41336f842"}
- id: conv/fast-paths/1x1-n2-c4to3-in4x4x5-k2x1x1-bias
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,4,4,4,5], formula: {seed: 429, low: -9, high: 9}}
    w: {shape: [3,4,2,1,1], formula: {seed: 430, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [2,3,3,4,5], digest: e75463c1c043a391b41d2d920811e9694619de5ef6997dd7ecb84c92e0c011ae}
- id: conv/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,8,4,5], formula: *f9}
    w: {shape: [16,4,1,1], formula: *f10}
    bias: {shape: [16], data: -9 6 -10 -11 -8 -1 4 -14 16 12 5 3 13 7 15 2}
  expect: {shape: [2,16,4,5], digest: "79c790b1c13fcd421430146aab2bf55a101cc3db786fd7e887861b6b4e7bbf94"}
- id: conv/fast-paths/1x1-n2-c4to3-in5x4x5-k1x1x1-s2x1x1-bias
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1,1]}
  inputs:
    x: {shape: [2,4,5,4,5], formula: {seed: 257, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -2 -6 -7 -8 -5 -1 -8 5 8 1 7 9}
    bias: *b6
  expect: {shape: [2,3,3,4,5], digest: "9a90919a7bc222186e37420b721e2884eab9d0b0d665192df10ecee53996ccbd"}
- id: conv/fast-paths/3x3-c2to3-in6x7x8-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,2,6,7,8], formula: {seed: 227, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 228, low: -9, high: 9}}
  expect: {shape: [1,3,4,5,6], digest: "3cadeccd41fa3506eb44be8348d0f4cf43b8ec39c54efba7ffa09acc9a8013a5"}
- id: conv/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,3,6,9], formula: {seed: 111, low: -9, high: 9}}
    w: {shape: [8,3,5,5], formula: &f27 {seed: 112, low: -9, high: 9}}
  expect: {shape: [1,8,6,9], digest: "0314c92eb11bc3879f4e18744862996a66dd25d983233a24f7e4dd3329a5a237"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x7x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2,1]}
  inputs:
    x: {shape: [2,4,3,7,5], formula: {seed: 736, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 5 9 5 -7 -3 -9 -7 3 2 -7 -7 1}
  expect: {shape: [2,3,3,4,5], digest: "027eecfcd58a0d6ab417a182dc60ee0a6d3b4dfaa9f418341ab7894f387de06c"}
- id: conv/fast-paths/1x1-n2-c4to3-in3x4x9-k1x1x1-s1x1x2-bias
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,1,2]}
  inputs:
    x: {shape: [2,4,3,4,9], formula: *f24}
    w: {shape: [3,4,1,1,1], data: -4 -5 -1 -7 -5 -8 9 5 -8 7 5 -6}
    bias: *b1
  expect: {shape: [2,3,3,4,5], digest: "09afba22e3afdf1e4ddf8d41882771d44ca941ba2442676f7ee20365974e2cfc"}
- id: conv/fast-paths/common-c3to8-in12x18-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,3,12,18], formula: {seed: 685, low: -9, high: 9}}
    w: {shape: [8,3,3,3], formula: {seed: 686, low: -9, high: 9}}
  expect: {shape: [1,8,6,9], digest: "235c6b5485f56ef7c8701babf82ee7f20031b512f2e35457ca8a01e8fc0ecdab"}
- id: conv/fast-paths/depthwise-g4-c4to4-in4x5x10-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    x: {shape: [1,4,4,5,10], formula: *f23}
    w: {shape: [4,1,3,3,3], formula: {seed: 628, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: d2c044d91c19241e2fec60dc4acf3a2ff71651bdf8284fd947bb7f4855ecc9ec}
- id: conv/fast-paths/common-g16-c16to16-in40-k4-p3to0-bias
  clauses: *c1
  dtypes: *d1
  attrs: {pads: [3,0], groups: 16}
  inputs:
    x: {shape: [1,16,40], formula: {seed: 198, low: -9, high: 9}}
    w: {shape: [16,1,4], formula: {seed: 199, low: -9, high: 9}}
    bias: {shape: [16], data: 8 -13 4 2 -11 -5 15 16 -10 7 -3 -9 12 -1 6 -14}
  expect: {shape: [1,16,40], digest: "638460e6249d01d479f1fe331efb2bf3576818f30cbffa9ed2b2a90246c3cfdf"}
- id: conv/fast-paths/common-c3to8-in12x18-k4x4-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,3,12,18], formula: *f25}
    w: {shape: [8,3,4,4], formula: *f26}
    bias: {shape: [8], data: -4 -7 -1 -3 -8 -5 -2 6}
  expect: {shape: [1,8,6,9], digest: "75fd0480bd8dab925be7e489aedede9c68c3b0dda7a6cb9fb2ce0443fe5f9a44"}
- id: conv/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,4,3,4,9], formula: {seed: 387, low: -9, high: 9}}
    w: {shape: [8,1,3,3,3], formula: {seed: 388, low: -9, high: 9}}
  expect: {shape: [1,8,3,4,9], digest: "1b848d2892e3527005c9f3292687b7c1317035de31752d69dc98cc32430b16fb"}
- id: conv/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1-bias
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,4,4,5,6], formula: {seed: 828, low: -9, high: 9}}
    w: {shape: [6,2,3,3,3], formula: {seed: 829, low: -9, high: 9}}
    bias: {shape: [6], data: -5 -3 -6 4 -2 -1}
  expect: {shape: [1,6,4,5,6], digest: f1affcd02531080366cdaa65305c4974a2ad3c86f1b10b75c7f7401dfd870253}
- id: conv/fast-paths/common-c3to8-in12x18-k5x5-s2x2-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,12,18], formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [8,3,5,5], formula: {seed: 382, low: -9, high: 9}}
    bias: {shape: [8], data: 8 -7 -2 -1 -4 5 6 3}
  expect: {shape: [1,8,6,9], digest: "96d3b7cfa19af454eb8e24e1a81fcf0c5f611ff559fa3b5f682f9295b770a93f"}
- id: conv/fast-paths/depthwise-g4-c4to4-in5x6x11-k3x3x3-d2x2x2-p1x1x1-bias
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,4,5,6,11], formula: {seed: 58, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 59, low: -9, high: 9}}
    bias: {shape: [4], data: -3 2 1 4}
  expect: {shape: [1,4,3,4,9], digest: "84c62f8c2e707ba10cf054e89ec70f5063e16bc5456f263c66f7a035a206856c"}
- id: conv/fast-paths/3x3-c2to3-in7x9x11-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,2,7,9,11], formula: *f27}
    w: {shape: [3,2,3,3,3], formula: {seed: 113, low: -9, high: 9}}
  expect: {shape: [1,3,4,5,6], digest: "185b51266d7d700e28833f7ef60a7881f4a2797695d1fa4d113dc7977a53f526"}
- id: conv/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [16,3,2,3,4], formula: *f1}
    w: {shape: [2,3,3,3,3], formula: {seed: 16, low: -9, high: 9}}
  expect: {shape: [16,2,2,3,4], digest: cc481601a4a25c8272c9b63f68725b9ee73dac7c4dbdde817696f88495301eb0}
- id: conv/fast-paths/common-c3to8-in12x18-k7x7-s2x2-p3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,3,12,18], formula: {seed: 236, low: -9, high: 9}}
    w: {shape: [8,3,7,7], formula: &f28 {seed: 237, low: -9, high: 9}}
    bias: {shape: [8], data: -6 -5 4 -3 -1 -2 -8 7}
  expect: {shape: [1,8,6,9], digest: ea85b2cbb4fe010d6e3bee94c3b624f0d0f59540eee7aee9b2248c3028c27825}
- id: conv/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: {seed: 28, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 29, low: -9, high: 9}}
    bias: {shape: [8], data: -8 7 -3 -2 6 -1 -5 -4}
  expect: {shape: [1,8,8,17], digest: a0bd12ed0b2f4446e2aaf7bf9853f0f8a2e8d7c5b35891c19ae950e58061d7c9}
- id: conv/fast-paths/3x3-c2to3-in8x10x12-k3x3x3-s2x2x2-p1x1x1-bias
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,2,8,10,12], formula: {seed: 5, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 6, low: -9, high: 9}}
    bias: *b4
  expect: {shape: [1,3,4,5,6], digest: f968ae77338056b7c45c0e251dfdec38720d2f75a9f0060fa71d5f884832ad74}
- id: conv/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,8,17], formula: {seed: 398, low: -9, high: 9}}
    w: {shape: [8,1,7,7], formula: {seed: 399, low: -9, high: 9}}
    bias: {shape: [8], data: -8 3 5 -4 1 2 7 6}
  expect: {shape: [1,8,8,17], digest: "346316d286419c044473a1525530ca900ec556b96bb33691be9c59e33a662ad2"}
- id: conv/fast-paths/depthwise-g4-c4to4-in5x7x17-k3x3x3-s2x2x2-p1x1x1-bias
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [1,4,5,7,17], formula: {seed: 687, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 688, low: -9, high: 9}}
    bias: {shape: [4], data: -2 3 -4 -1}
  expect: {shape: [1,4,3,4,9], digest: "0607e4daaca6aefd9e91424d55aa15b105c88f06bfe993b102b3de7258ee6f95"}
- id: conv/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1-bias
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [2,8,3,4,5], formula: {seed: 733, low: -9, high: 9}}
    w: {shape: [16,4,1,1,1], formula: {seed: 734, low: -9, high: 9}}
    bias: {shape: [16], data: -14 10 5 -15 6 -13 12 -1 -8 -11 -7 2 9 -4 3 16}
  expect: {shape: [2,16,3,4,5], digest: "590de4d427ea6cee9d7c9870f9a6e286f9874ec3da161c2c9b3b9e7e24b0a77b"}
- id: conv/fast-paths/common-c3to8-in12x16-k11x11-s4x4-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,12,16], formula: &f29 {seed: 248, low: -9, high: 9}}
    w: {shape: [8,3,11,11], formula: {seed: 249, low: -9, high: 9}}
    bias: {shape: [8], data: -5 2 -4 6 3 -1 8 7}
  expect: {shape: [1,8,2,3], digest: "5a6112236666d84ce2168150ac35f049bf550b974bb0cda8d40c82876e977b01"}
- id: conv/fast-paths/depthwise-g4-c4to4-in6x8x18-k3x3x3-s2x2x2-p1x1x1-bias
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,4,6,8,18], formula: *f13}
    w: {shape: [4,1,3,3,3], formula: {seed: 693, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -3 -2 -1}
  expect: {shape: [1,4,3,4,9], digest: "726bac97ade21e0bd9660b78e415952129c3fff66d44be3bf26ce367a86c8a23"}
- id: conv/fast-paths/1x1-n2-c4to3-in6x8x10-k1x1x1-s2x2x2-bias
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,4,6,8,10], formula: {seed: 435, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 2 8 3 -5 -5 -8 -9 -1 -5 -4 -8 6}
    bias: *b2
  expect: {shape: [2,3,3,4,5], digest: "214b1d5ac91f0b31ee15824374576e5e89a34c9071971dd1e3073f9c5673b40c"}
- id: conv/fast-paths/batched-n17-g2-c6to4-in5x7-k3x3-s1x2-p0x2to0x0-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    x: {shape: [17,6,5,7], formula: {seed: 269, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 270, low: -9, high: 9}}
    bias: {shape: [4], data: 4 -3 -1 2}
  expect: {shape: [17,4,3,4], digest: "4ea6c586d354459cc7f1ae67eb8101ac93afe0fd5513f0a673ec96eb0c44a1d2"}
- id: conv/fast-paths/common-g8-c8to8-in15x33-k3x3-s2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,15,33], formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 544, low: -9, high: 9}}
    bias: {shape: [8], data: 7 -4 2 -8 -6 1 -5 -3}
  expect: {shape: [1,8,8,17], digest: "4f05c27fb346920aa68b607a6d4e9f90e89af138d6dcf3d384d5dbd371dab75c"}
- id: conv/fast-paths/common-g8-c8to8-in15x33-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,15,33], formula: {seed: 230, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 231, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: fadc87fb960c44d669c8de19bb2741dfabd1b6b1898d9685743a375841e6c14c}
- id: conv/fast-paths/wide-c64to64-in3x4-k1x1-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,64,3,4], formula: {seed: 17, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 18, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 19, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "4b4dd64e36a472bb1d563bfbf815c5608cf0f7910c583aff4743bebcfd05505b"}
- id: conv/fast-paths/common-c3to8-in28x42-k14x14-s14x14-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [14,14]}
  inputs:
    x: {shape: [1,3,28,42], formula: &f30 {seed: 520, low: -9, high: 9}}
    w: {shape: [8,3,14,14], formula: {seed: 521, low: -9, high: 9}}
    bias: {shape: [8], data: -6 -5 -8 -2 1 4 -7 -3}
  expect: {shape: [1,8,2,3], digest: ca656d1d5a2c832ee98805d53d6df363a02633964f23b1661a980125f8494d50}
- id: conv/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {pads: [1,1,1,1], groups: 128}
  inputs:
    x: {shape: [1,128,5,6], formula: {seed: 519, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: *f30}
    bias: {shape: [128], formula: {seed: 521, low: -30, high: 30}}
  expect: {shape: [1,128,5,6], digest: c280d24959f319dadad68d750a4178c3ca1de3def8c6652de6f568ea0b149045}
- id: conv/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    x: {shape: [1,128,5,6], formula: *f14}
    w: {shape: [128,1,3,3], formula: {seed: 795, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 796, low: -30, high: 30}}
  expect: {shape: [1,128,5,6], digest: e0d5bd57c889372b80a3e7539e3d6ce09cb3dcfcfeca3896a1681c137c348be0}
- id: conv/fast-paths/common-c3to8-in32x48-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [16,16]}
  inputs:
    x: {shape: [1,3,32,48], formula: {seed: 662, low: -9, high: 9}}
    w: {shape: [8,3,16,16], formula: {seed: 663, low: -9, high: 9}}
  expect: {shape: [1,8,2,3], digest: "544349d6fbb07ad26587d2d5afbea329a41c18ee8b1e061127cdfb0f4b5a5830"}
- id: conv/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [2,64,5,6], formula: *f7}
    w: {shape: [64,64,1,1], formula: *f8}
  expect: {shape: [2,64,5,6], digest: e1ac9bbfa300627fae539247c09e1f69f850ad01716efe7980a68c5444f9365a}
- id: conv/fast-paths/wide-c64to64-in9x11-k1x1-s2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,64,9,11], formula: {seed: 420, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 421, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 422, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "39b7cebed5eca0a4d99e8bb54c64c277f594024a31d8a0d76683c4a52b4b1f19"}
- id: conv/fast-paths/batched-n17-g2-c6to4-in3x5x7-k3x3x3-s1x1x2-p1x0x2to0x0x0-bias
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    x: {shape: [17,6,3,5,7], formula: {seed: 66, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 67, low: -9, high: 9}}
    bias: {shape: [4], data: -3 4 -1 -2}
  expect: {shape: [17,4,2,3,4], digest: a10ad76617d0a5cfcea121a01d6b240992aec88f8c86b70f0c8140dc173e9530}
- id: conv/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,64,5], formula: {seed: 728, low: -9, high: 9}}
    w: {shape: [64,64,3], formula: {seed: 729, low: -9, high: 9}}
  expect: {shape: [1,64,5], digest: "6a33a74b222d2f1b09a687516d4bb9cc2c38153909ce4779d66f5316a3b0d67e"}
- id: conv/fast-paths/wide-c64to64-in5-k3-p2to0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [1,64,5], formula: {seed: 247, low: -9, high: 9}}
    w: {shape: [64,64,3], formula: *f29}
    bias: {shape: [64], formula: {seed: 249, low: -30, high: 30}}
  expect: {shape: [1,64,5], digest: "275d93e5cac67014d42158de690741ad21af6e857dcf5de774c07170a512a403"}
- id: conv/fast-paths/common-c20to42-in14x14-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,20,14,14], formula: {seed: 697, low: -9, high: 9}}
    w: {shape: [42,20,3,3], formula: *f15}
    bias: {shape: [42], formula: {seed: 699, low: -30, high: 30}}
  expect: {shape: [1,42,7,7], digest: "969eb8ce332410a4250f42c587d1740c1d9c3b00162b53765cae14c1724ebb51"}
- id: conv/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1-bias
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,128,5,6], formula: {seed: 573, low: -9, high: 9}}
    w: {shape: [256,1,3,3], formula: {seed: 574, low: -9, high: 9}}
    bias: {shape: [256], formula: {seed: 575, low: -30, high: 30}}
  expect: {shape: [1,256,5,6], digest: f9196068a5556f40f3ec9adee035322c9252bac7c33c5ba36cb39721cd226bc4}
- id: conv/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,4,2,3], formula: {seed: 783, low: -9, high: 9}}
    w: {shape: [352,4,3,3], formula: {seed: 784, low: -9, high: 9}}
  expect: {shape: [1,352,2,3], digest: e7f59c165e6d38cf4f5f5e1f1709b6ed53c591ead0bf0f8b8eba415e260aa774}
- id: conv/fast-paths/wide-c352to4-in2x3-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [1,352,2,3], formula: {seed: 192, low: -9, high: 9}}
    w: {shape: [4,352,3,3], formula: {seed: 193, low: -9, high: 9}}
    bias: {shape: [4], data: 2 3 1 -4}
  expect: {shape: [1,4,2,3], digest: "4c7b41c0788216ed9f4c26d669e6ff11625f2f5c21b8b8eb1c4ad110e12ed52e"}
- id: conv/fast-paths/wide-g128-c128to128-in9x12-k3x3-s2x2-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 128}
  inputs:
    x: {shape: [1,128,9,12], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: f1fb0da3914a72ee0a4cac19207c6b90d57e7f56fbdba735eb464c6d1da31642}
- id: conv/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,64,2,2,5], formula: *f28}
    w: {shape: [16,64,3,3,3], formula: {seed: 238, low: -9, high: 9}}
    bias: {shape: [16], data: -8 -2 4 15 7 10 13 5 3 6 -9 -1 11 -16 14 -12}
  expect: {shape: [1,16,2,2,5], digest: c15b20ce2cc3d6debc322b5e18d2f97fde2fb225f08f28dacb45c35d30d86c5e}
- id: conv/fast-paths/wide-c16to64-in3x3x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,2,0,1,0]}
  inputs:
    x: {shape: [1,16,3,3,5], formula: {seed: 535, low: -9, high: 9}}
    w: {shape: [64,16,3,3,3], formula: {seed: 536, low: -9, high: 9}}
  expect: {shape: [1,64,2,2,5], digest: a9c71ed0c6e9be92883dd9f2e54c5572395cdc0afba4aa2a6aeaaf057ceafa85}
- id: conv/fast-paths/wide-c64to64-in3x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,64,3,5], formula: {seed: 91, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 92, low: -9, high: 9}}
  expect: {shape: [1,64,2,3], digest: "5f8ac83d344b98e16735c22692f740626122ff2235b18ca2dbb8ef1a3b44afdc"}
- id: conv/fast-paths/wide-c64to64-in3x4-k3x3-p2x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,64,3,4], formula: {seed: 503, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 504, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 505, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "43a87e422a297bb4dfc0134101ed7ddba3c7b68725fd74e66308d9cf890dccc6"}
- id: conv/fast-paths/wide-c64to64-in5x6-k3x3-d2x2-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 213, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: *f16}
    bias: {shape: [64], formula: {seed: 215, low: -30, high: 30}}
  expect: {shape: [1,64,3,4], digest: d9049573e9613f920f823e6d08959d105599d27dff9fa3f4be6fe6d87d22eaa0}
- id: conv/fast-paths/wide-c64to64-in5x6-k3x3-p1x1-bias
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,64,5,6], formula: {seed: 480, low: -2, high: 2}}
    w: {shape: [64,64,3,3], formula: {seed: 481, low: -2, high: 2}}
    bias: {shape: [64], formula: {seed: 482, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "190308112b6c2b9acdcd00ced2f1821b656b2c8f1c34236fce93a5c2d303a22b"}
- id: conv/fast-paths/wide-c64to64-in5x7-k3x3-p0x1to2x0-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [0,1,2,0]}
  inputs:
    x: {shape: [1,64,5,7], formula: {seed: 865, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 866, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 867, low: -30, high: 30}}
  expect: {shape: [1,64,5,6], digest: "2d38127a3d86b8a728f3d0b0120c6675235fce97f1461d0ebba428f1714e07e7"}
- id: conv/fast-paths/wide-c64to64-in7x8-k3x3
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,7,8], formula: *f18}
    w: {shape: [64,64,3,3], formula: *f19}
  expect: {shape: [1,64,5,6], digest: "6397d5315a82e7537272fd4080f4ff3082ea7c387882b1bd7c64bae2df64e719"}
- id: conv/fast-paths/wide-c260to258-in2x3-k1x1-bias
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,260,2,3], formula: {seed: 810, low: -9, high: 9}}
    w: {shape: [258,260,1,1], formula: {seed: 811, low: -9, high: 9}}
    bias: {shape: [258], formula: {seed: 812, low: -30, high: 30}}
  expect: {shape: [1,258,2,3], digest: "22a15936e01c6955522cf09a398c1d861be2cddf189e824753fc84feb6da0aa5"}
- id: conv/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1-bias
  clauses: *c1
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,128,3,3], formula: {seed: 274, low: -9, high: 9}}
    w: {shape: [128,64,3,3], formula: *f17}
    bias: {shape: [128], formula: {seed: 276, low: -30, high: 30}}
  expect: {shape: [1,128,3,3], digest: "93f2fc0ff1693daefa34bf0ea9a958d4041cab0aa2ebf00eab65e723236aab32"}
- id: conv/fast-paths/wide-c128to128-in4x4-k3x3-p1x0to0x2-bias
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,2]}
  inputs:
    x: {shape: [1,128,4,4], formula: {seed: 745, low: -9, high: 9}}
    w: {shape: [128,128,3,3], formula: {seed: 746, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 747, low: -30, high: 30}}
  expect: {shape: [1,128,3,4], digest: e2986a28bcfcbde278335cbd2b443c36f95d907a3c3c8def74b8a7f899ee15a4}
