# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_grad_input
tags: [fast-paths]
cases:
- id: conv_grad_input/fast-paths/tiling-c2to3-in7-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1,2,7], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,4], data: -6 -9 -3 -3 -7 4 -5 6 -2 7 3 -6}
    w: {shape: [3,2,2], data: -3 -4 -3 -8 9 6 -5 -6 2 -4 -7 8}
  expect: {shape: [1,2,7], data: -10 77 32 -30 -30 51 72 74 -42 104 13 78 21 -60}
- id: conv_grad_input/fast-paths/tiling-c2to3-in8-k2-s2
  why: &w1 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,8], strides: [2]}
  inputs:
    dy: {shape: [1,3,4], data: 3 3 3 5 8 -2 5 -8 -9 -7 8 -3}
    w: {shape: [3,2,2], data: 4 -1 -3 7 5 7 -9 -3 3 -9 -3 -1}
  expect: {shape: [1,2,8], data: 25 134 -19 46 61 -40 -29 -34 -54 6 30 34 -78 -2 66 62}
- id: conv_grad_input/fast-paths/tiling-c2to3-in9-k2-s2
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,9], strides: [2]}
  inputs:
    dy: {shape: [1,3,4], data: 4 8 7 -6 -2 9 5 -8 -8 -9 7 -7}
    w: {shape: [3,2,2], data: -8 4 7 7 -6 3 -9 -1 6 -9 -1 7}
  expect: {shape: [1,2,9], data: -68 82 -172 140 -44 -20 54 15 0 54 -26 -16 -16 -3 93 37 -83 0}
- id: conv_grad_input/fast-paths/tiling-c2to3-in9-k2-s2-d2
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,9], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,3,4], data: 1 -6 -3 8 4 -5 -8 1 -9 -6 -5 -4}
    w: {shape: [3,2,2], data: 7 7 -9 -9 7 2 -1 5 -4 -4 7 6}
  expect: {shape: [1,2,9], data: 71 0 -2 0 -85 0 62 0 74 -76 0 -26 0 -7 0 -144 0 -91}
- id: conv_grad_input/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w2 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,3,6], formula: &f1 {seed: 532, low: -9, high: 9}}
    w: {shape: [3,1,3], data: 3 -5 9 -2 -6 3 -5 -4 -8}
  expect: {shape: [1,3,6], data: -3 -7 -5 -45 9 9 -60 14 18 36 -33 -21 -27 34 16 24 -36 56}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5-k3-p2to1
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5], pads: [2,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 89, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [1,2,5], data: 248 17 63 -93 -9 66 85 173 4 78}
- id: conv_grad_input/fast-paths/3x3-c2to3-in6-k3-p1
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 119, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: &f2 {seed: 120, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: -112 41 -9 70 60 -190 -137 13 161 50 -114 -122}
- id: conv_grad_input/fast-paths/3x3-c2to3-in7-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,6], formula: &f3 {seed: 398, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: &f4 {seed: 399, low: -9, high: 9}}
  expect: {shape: [1,2,7], data: -13 -176 41 103 -23 30 -32 -32 98 -34 -82 30 -141 -48}
- id: conv_grad_input/fast-paths/3x3-c2to3-in8-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,8], pads: [1,1], dilations: [2]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 769, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 770, low: -9, high: 9}}
  expect: {shape: [1,2,8], data: 83 134 120 52 -78 -44 -108 6 -21 69 85 50 -40 -48 -28 21}
- id: conv_grad_input/fast-paths/3x3-c2to3-in11-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,11], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 377, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 378, low: -9, high: 9}}
  expect: {shape: [1,2,11], digest: "54f80f63e1babc3e66a3cf0576c1530e1dcd1dd94ca658831c40dd7087bb21c3"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in12-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,12], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 394, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 395, low: -9, high: 9}}
  expect: {shape: [1,2,12], digest: b07614895286a74b97dce0309aa4a306375c6b17d753da173c78199d4faa463e}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3], pads: [1,1]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 435, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 2 8 3 -5 -5 -8 -9 -1 -5 -4 -8 6}
  expect: {shape: [2,4,3], digest: b29315558be4db9c9182c87b95b18182e00c3c4ac0da48b75950e267bec36025}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4-k1-p1to0
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4], pads: [1,0]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 141, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -9 -7 3 -7 1 -1 5 -4 4 -8 6 6}
  expect: {shape: [2,4,4], digest: c5827b08d7c8f02ff077ab0e5680f1b03c29a3ad281d3f8325cb9f2f4d07f1c1}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4], pads: [0,1]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 488, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -8 -3 -5 2 3 8 -8 1 6 9 -7 2}
  expect: {shape: [2,4,4], digest: faa4e19aa2ae6cef838d0b4d6a26d683183824d537212191b1d8fa81ba313699}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in8-k3-p2to1
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8], pads: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 546, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1}
  expect: {shape: [1,4,8], digest: "9b668a104ae98da9bce5f374059cdb6f1349a90ffd70d3ebaad9c0502044418a"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 545, low: -9, high: 9}}
    w: {shape: [3,4,1], data: -8 -2 8 7 2 8 2 5 6 6 3 2}
  expect: {shape: [2,4,5], digest: "331db0fb148d565d805a6cff6d34e89085138f3949d595c07ac77c591d26b510"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {x_shape: [1,4,9], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 443, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -7 6 -8 9 1 -2 9 -7 -4 -5 4 2}
  expect: {shape: [1,4,9], digest: bc6579af23c392aa95955081813805a446f27ee79c423ef8cad63f1d1d2c7434}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in10-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,10], pads: [1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 696, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 9 -3 -6 -1 -7 -8 9 -5 -3 -7 8 -1}
  expect: {shape: [1,4,10], digest: e31b6120c8596180dadf1e2d37d97a37b82fb639513d2899a812f1db3e44c2f1}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in11-k3-d2-p1
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,11], pads: [1,1], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 84, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -9 9 -9 9 -6 6 3 6 2 -1 -9 -5}
  expect: {shape: [1,4,11], digest: "7436df10e9723c5d65b20f23aa26458bcd7fce74e2e0e3a900a1e99efec07fad"}
- id: conv_grad_input/fast-paths/3x3-g2-c4to6-in6-k3-p1
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,6], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,6], formula: {seed: 645, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: {seed: 646, low: -9, high: 9}}
  expect: {shape: [1,4,6], digest: "97e82b2c482bab358b1ea9a7a0b4a2fd39f2fd5acf11a39abdcf0233a61fbbb9"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in6-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,6]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 812, low: -9, high: 9}}
    w: {shape: [3,4,2], formula: {seed: 813, low: -9, high: 9}}
  expect: {shape: [2,4,6], digest: "276cc01d16a69923eee024cfd5658e0a069dd470e852b32be8cc74a16494cc0d"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in9-k1-s2
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,9], strides: [2]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 1 4 -8 -4 3 6 -5 -6 5 9 -5 6}
  expect: {shape: [2,4,9], digest: c4e2bad6d3e25b8aab35879b027a7bc2c976dd2ed9190a7af00235696ece80ba}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in17-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,17], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: {seed: 390, low: -9, high: 9}}
    w: {shape: [4,1,3], data: 1 -1 3 -6 4 -7 2 2 -6 9 5 -5}
  expect: {shape: [1,4,17], digest: "597a8bdd713ca589d253004cd7685e8faf784f1b759921a176dff3e0faa35d36"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in18-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,18], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: &f5 {seed: 450, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -2 8 4 -2 2 4 2 -6 -1 -8 2 -5}
  expect: {shape: [1,4,18], digest: "194c56a54504734a6c1751222ae9da28a394aa6d68a6a35f28e56e199556e60b"}
- id: conv_grad_input/fast-paths/3x3-c2to2-in3x4-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 724, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: a6ab4686542daf82073b4c6e4f9f4de466dbebac2b5ebbc61d14bc3aa7054a6d}
- id: conv_grad_input/fast-paths/3x3-c2to2-in3x4-k3x3-p1x1to3x3
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 649, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: &f6 {seed: 650, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: "6dc3c2e51743c5c9550e276227007bc3e72a5a9e13755d7f791329a0460a09de"}
- id: conv_grad_input/fast-paths/3x3-c2to2-in3x4-k3x3-p3x2to1x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], pads: [3,2,1,2]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 44, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 45, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: "6d16b5cafbed62e890686b2a297929f9e50e8ed24660beb8c3df97639f20e71b"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in10-k1-s2
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,10], strides: [2]}
  inputs:
    dy: {shape: [2,3,5], formula: &f7 {seed: 691, low: -9, high: 9}}
    w: {shape: [3,4,1], data: 2 -6 -5 -5 -1 9 -8 -3 -7 -8 -2 8}
  expect: {shape: [2,4,10], digest: "3556d38d9969213f1caf80fe77de2b64cea3886a0c683d609115f6891c34a8fe"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in5x7-k2x2-s2x2-p1x1to0x0
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,7], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 668, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: {seed: 669, low: -9, high: 9}}
  expect: {shape: [1,2,5,7], digest: "61716ff55c37af64fa002369fea372286020a726631990269d7e7d04ffa508f0"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [1,8,9], formula: {seed: 777, low: -9, high: 9}}
    w: {shape: [8,1,3], formula: {seed: 778, low: -9, high: 9}}
  expect: {shape: [1,4,9], digest: "424de0355097781c3a4eb2282d195ee778b23c614bdf47ad82c31aaa3c307d3a"}
- id: conv_grad_input/fast-paths/3x3-c2to2-in7x4-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,4], pads: [0,3,0,1]}
  inputs:
    dy: {shape: [1,2,5,6], formula: {seed: 874, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 875, low: -9, high: 9}}
  expect: {shape: [1,2,7,4], digest: b715f6b271aa63466a39e890606647e1c0f73b0bd5e577c0c424f2aff2f44186}
- id: conv_grad_input/fast-paths/tiling-c2to3-in6x8-k2x2-s2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 145, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: {seed: 146, low: -9, high: 9}}
  expect: {shape: [1,2,6,8], digest: "09caf9e885da61d98773acbdfa94cc05592027e3141e9532fb15f8e17b88645b"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in3x4-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 531, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: *f1}
  expect: {shape: [1,2,3,4], digest: "84673506366e140ec3aa7b18e4480021e8daa63d50beb783da033e34ad3121fe"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in2x3-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 406, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 9 7 3 9 4 -1 1 9 -2 -4 9 -1}
  expect: {shape: [2,4,2,3], digest: "7bc891cdf24e9540a9aec37874047d7fbb7ddf08331e081e8806a68bdcda9888"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,9], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 883, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: &f8 {seed: 884, low: -9, high: 9}}
  expect: {shape: [1,2,7,9], digest: "0b831bee7c89ec0ed81389eb4326014923be28d15a242d77c8808a881371a9b0"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in7x9-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,9], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 757, low: -9, high: 9}}
    w: {shape: [3,2,2,2], formula: {seed: 758, low: -9, high: 9}}
  expect: {shape: [1,2,7,9], digest: "6daa658577e04febf0ced2299b00a7359ee9baac173c88ee7cceead2ba61cc73"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in4x6-k3x3-p2x1to1x1
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,6], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 357, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 358, low: -9, high: 9}}
  expect: {shape: [1,2,4,6], digest: a6879e835a76fa52852ed55d50ac937e9720316e3ef0c774d3bafc584cd2aef7}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x5-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,5], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 788, low: -9, high: 9}}
  expect: {shape: [1,2,5,5], digest: "5af5e6c4b24012ba9e1a139851bd63cfab7b8022edb010c5771a41f2f0f501f7"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 416, low: -5, high: 5}}
    w: {shape: [3,2,3,3], formula: {seed: 417, low: -5, high: 5}}
  expect: {shape: [1,2,5,6], digest: "9bcbf266b330c50f15281ea74cd261a4b9730057680e0bd4d87908b3f871c8c7"}
- id: conv_grad_input/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,5,6], pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,1,5,6], formula: {seed: 865, low: -9, high: 9}}
    w: {shape: [3,1,1,3,3], formula: {seed: 866, low: -9, high: 9}}
  expect: {shape: [1,3,1,5,6], digest: "7f9a16eb28d513b22f3242f749cfd1f80224837ed553378accd4a47b3e1ddce2"}
- id: conv_grad_input/fast-paths/common-c4to4-in20-k3-d8-p16to0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,20], pads: [16,0], dilations: [8]}
  inputs:
    dy: {shape: [1,4,20], formula: {seed: 806, low: -9, high: 9}}
    w: {shape: [4,4,3], formula: {seed: 807, low: -9, high: 9}}
  expect: {shape: [1,4,20], digest: "00c1dc7784de265d4a1850436acafcc770036c674d67f6e562a725e6d67807e1"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x7-k3x3-p1x1to1x0
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,7], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 889, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 890, low: -9, high: 9}}
  expect: {shape: [1,2,5,7], digest: "0ff075918b922c3e478d3b7c7ce320d0ec3584c7e2652c215a1c4c49cff75f7d"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in6x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6,6], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 260, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 261, low: -9, high: 9}}
  expect: {shape: [1,2,6,6], digest: f29d9e2ea82d21b49695971605bc7409955d809398d485ac66e70363ba6010fc}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x8-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,8], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f9 {seed: 449, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: *f5}
  expect: {shape: [1,2,5,8], digest: "813447d9a620898d58024e8782700b1c805dfe38992d67f80beee2c49362998e"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in7x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,6], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 753, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 754, low: -9, high: 9}}
  expect: {shape: [1,2,7,6], digest: e43eec6827f784f0baa3bcb5d1abaeeea7f2b7fbb3d65874d53156b6f3ea3c1b}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in2x7-k3x3-p2x2
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,7], pads: [2,2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 690, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: *f7}
  expect: {shape: [1,4,2,7], digest: d70b7a76c19d531918d7c262a9d25c7844a4141923173cbb2ae7e3cdd202adfb}
- id: conv_grad_input/fast-paths/common-c1to8-in65-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,65], strides: [5]}
  inputs:
    dy: {shape: [1,8,12], formula: &f10 {seed: 819, low: -9, high: 9}}
    w: {shape: [8,1,10], formula: &f11 {seed: 820, low: -9, high: 9}}
  expect: {shape: [1,1,65], digest: e97a68e25fb04c183d63ba0bc86b86356a3c489310f82511cfdceb096c6485c2}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p1x0to0x0
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,5], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 487, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 4 -7 8 4 -4 -9 -5 -8 -2 -1 3 -4}
  expect: {shape: [2,4,3,5], digest: c452d845e51481da9bad078d43b2042fe6e76ad4aa4c6d7a5f2ed05ca0e29457}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,5], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 310, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 9 -3 1 -9 1 2 -9 -1 3 -9 3 9}
  expect: {shape: [2,4,3,5], digest: f5088b334d438e8ee6ff7f677b28d21278825ed18b9175f53a3735706a3dfd2d}
- id: conv_grad_input/fast-paths/3x3-c2to3-in9x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,9,6], strides: [2,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f12 {seed: 710, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f13 {seed: 711, low: -9, high: 9}}
  expect: {shape: [1,2,9,6], digest: "75fe40322c9b767940736ecfd174cca4da4a159947e6d20ce69068892250a0de"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x11-k3x3-s1x2-p1x1
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,11], strides: [1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: &f14 {seed: 258, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 259, low: -9, high: 9}}
  expect: {shape: [1,2,5,11], digest: "357cd052a03e58d42db845a29645426839046a417319753e8297dbf56997fa38"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in7x8-k3x3
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,8]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 369, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f15 {seed: 370, low: -9, high: 9}}
  expect: {shape: [1,2,7,8], digest: e5e4f2153d7dd8176b4e85f32a27dfa55a0b1f6d4f954244a5fc49f3fd982e53}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 842, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -2 1 -5 -4 -9 6 3 4 -1 8 -3 1}
  expect: {shape: [2,4,4,4], digest: "475113b6150b2e498d53eb2daa8a6efc9c890c12d4178a1fef087e88c9b3c774"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x4-k1x1-p0x0to0x1
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: *f3}
    w: {shape: [3,4,1,1], data: 6 3 -8 -1 -8 -4 5 -8 -5 -8 8 1}
  expect: {shape: [2,4,4,4], digest: "5fe145e1ee3719f313c715d689857072d4708e83fdf5f7b57f7fc80af61dee05"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in3x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,9], pads: [2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 524, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 525, low: -9, high: 9}}
  expect: {shape: [1,4,3,9], digest: "864f8503aafb2e877073b93dcebe045bd04ca8ab195073642c2fd3986ca41c7b"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: {x_shape: [2,4,4,5]}
  inputs:
    dy: {shape: [2,3,4,5], formula: *f9}
    w: {shape: [3,4,1,1], data: -8 3 7 -5 -3 6 9 5 8 -8 -5 6}
  expect: {shape: [2,4,4,5], digest: "63a04685dc18f9f920d482733a53e2019c2aec4a1e21ece2b394c448a35ded88"}
- id: conv_grad_input/fast-paths/1x1-n2-g2-c8to16-in5-k1
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,5], groups: 2}
  inputs:
    dy: {shape: [2,16,5], formula: {seed: 331, low: -9, high: 9}}
    w: {shape: [16,4,1], formula: {seed: 332, low: -9, high: 9}}
  expect: {shape: [2,8,5], digest: bc795dbd4da97b838cf382c61466b4946c8df19318618c1f37d84b62f38b52b0}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x8-k3x3-p1x2to1x1
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,8], pads: [1,2,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: &f16 {seed: 87, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 88, low: -9, high: 9}}
  expect: {shape: [1,4,4,8], digest: "907e7556362d0c59345a73835403996773a215e67e8be6e604ff0578b2d6594e"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {x_shape: [1,4,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 868, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 869, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "9391143610b06ba09ba4b5701263b58841691b53651d218e2a4b92dd6e5f3c04"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,5,7], strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 870, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 871, low: -9, high: 9}}
  expect: {shape: [1,2,3,5,7], digest: b11e2efae151a0c1beb0fe1046e4653a5ea537fddfe7a7e22fe821d97eb96a2d}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x6-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,6]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 388, low: -9, high: 9}}
    w: {shape: [3,4,1,2], formula: {seed: 389, low: -9, high: 9}}
  expect: {shape: [2,4,4,6], digest: "104bc20eee8b95fe349b6aff52cff2ffbdf646fd1b732b27a64848b6c098f370"}
- id: conv_grad_input/fast-paths/batched-n16-c3to2-in4-k3-p1
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,4], pads: [1,1]}
  inputs:
    dy: {shape: [16,2,4], formula: {seed: 157, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: {seed: 158, low: -9, high: 9}}
  expect: {shape: [16,3,4], digest: dbed7a5c56131bdfd2352371f19ba1b980d05dc4af3e4f6803f07a578f4fea71}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x10-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,10], pads: [1,1,1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 418, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 419, low: -9, high: 9}}
  expect: {shape: [1,4,4,10], digest: c2821cba956b7996d683c3a4c7e356caa7885f07d466667d491da97a4ca589db}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in5x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5,5]}
  inputs:
    dy: {shape: [2,3,4,5], formula: &f17 {seed: 375, low: -9, high: 9}}
    w: {shape: [3,4,2,1], formula: &f18 {seed: 376, low: -9, high: 9}}
  expect: {shape: [2,4,5,5], digest: "89377052394a29af23febbc5de17e0a701b15d065ff0e8f938d6cf8823454018"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x11-k3x3-d1x2-p1x1
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,11], pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 173, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [1,4,4,11], digest: "35dc581ebd741d0fb15ae5184e0e947968b91c25bef63896b58555710a77a23b"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in5x9-k3x3-p1x1to0x1
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,9], pads: [1,1,0,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 571, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 572, low: -9, high: 9}}
  expect: {shape: [1,4,5,9], digest: "6e6941460fd1b0e08c113b9e967642ae711abc40c8104ec9bcdb639a05ff22b9"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in10x12-k3x3-s2x2-p1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,10,12], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 597, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: &f19 {seed: 598, low: -9, high: 9}}
  expect: {shape: [1,2,10,12], digest: "5f6aeca6be5c8d633241a2fe161bfb3e40a8bd9cdaa4aae9ecbf135fe25fb6e0"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in6x9-k3x3-d2x1-p1x1
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,6,9], pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 136, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 137, low: -9, high: 9}}
  expect: {shape: [1,4,6,9], digest: e9c1c87b809b6cbe029623368759274ec6e6f2a585b97358a8d4490cd56cf4f4}
- id: conv_grad_input/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,6], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,6], formula: &f20 {seed: 163, low: -9, high: 9}}
    w: {shape: [6,2,3,3], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [1,4,5,6], digest: "575148f4960119bb577787ad1cb282de286b6c65b0e05e0516067ff7b649c67e"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in7x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,7,5], strides: [2,1]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 550, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -2 1 -8 -6 7 -1 -2 6 -3 2 2 -5}
  expect: {shape: [2,4,7,5], digest: a525935e3925d6a47c569df1379d753d35a4ca9cb47d30d6c4570880ca7f301f}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x9-k1x1-s1x2
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,9], strides: [1,2]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 42, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: 5 -9 4 -2 8 8 7 3 8 -8 9 9}
  expect: {shape: [2,4,4,9], digest: "3bfa5410d4dcebf265d6198a2b2b1bffbf9e11c9833f6c85d6140957fab3fabf"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in1x2x3-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,1,2,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: &f21 {seed: 2, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 4 7 -1 -6 -8 -3 -1 7 -1 -5 8 8}
  expect: {shape: [2,4,1,2,3], digest: c861d9a7f7eacf2d0fbb7094cdc67828fd8bbd823183635cda36fe36e6bc96c4}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in7x9-k3x3-s2x1-p1x1
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,7,9], strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: &f22 {seed: 348, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f23 {seed: 349, low: -9, high: 9}}
  expect: {shape: [1,4,7,9], digest: aa0c4aaeac24584ef5dbb4b8260e3ec674adedd8b011a299c4ca0e4ab0472668}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in6x11-k3x3
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,6,11], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 675, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 676, low: -9, high: 9}}
  expect: {shape: [1,4,6,11], digest: e427693a74e713be8a5336ed4384ba22a4b733e926f8e4bb5f26c3ae25bd8abc}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x17-k3x3-s1x2-p1x1
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,17], strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: &f24 {seed: 422, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f25 {seed: 423, low: -9, high: 9}}
  expect: {shape: [1,4,4,17], digest: "80417c6aca78fd0e8933489801c50c56bd6f12f9970a2699ee2141bd801c41cf"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [1,8,4,9], formula: {seed: 587, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 588, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: a7c1e6d0486c0438d35a4eb374e19ec97646b4cc495a0a11867b747926939ae2}
- id: conv_grad_input/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 575, low: -9, high: 9}}
    w: {shape: [4,2,3,3], formula: {seed: 576, low: -9, high: 9}}
  expect: {shape: [1,8,4,9], digest: "351110e39d39b52b2aab4e075acffec3b377039efe19fb4354d05843d9003b41"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in4x6x8-k2x2x2-s2x2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,6,8], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: &f26 {seed: 616, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 617, low: -9, high: 9}}
  expect: {shape: [1,2,4,6,8], digest: eef780292fd1483584e894a0a28ad7e4b333513a203813b823affd90fb375f3d}
- id: conv_grad_input/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [2,4,4,9], formula: &f27 {seed: 297, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f28 {seed: 298, low: -9, high: 9}}
  expect: {shape: [2,4,4,9], digest: ba9a8edd8fc843301dc104833cb057f67518856eba6b32a5399c856e755a6041}
- id: conv_grad_input/fast-paths/3x3-c2to3-in3x4x5-k3x3x3-p2x2x2to1x1x1
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4,5], pads: [2,2,2,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 355, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 356, low: -9, high: 9}}
  expect: {shape: [1,2,3,4,5], digest: a0cf3419a3ac262e9e2b2502eb011fdd2dc9a3e39ddf1df22228d2ca213603ed}
- id: conv_grad_input/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,9], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,4,8,9], formula: {seed: 638, low: -9, high: 9}}
    w: {shape: [4,4,1,7], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: b004704209179020bce62d47b51d276257ea9f23a235389f420e6f872114c8a9}
- id: conv_grad_input/fast-paths/common-c4to4-in8x9-k7x1-p3x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,9], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [1,4,8,9], formula: &f29 {seed: 53, low: -9, high: 9}}
    w: {shape: [4,4,7,1], formula: &f30 {seed: 54, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: "9439e14a95464d8f032cec910be8b48c695d8c0763e4448382beb5a365cfcec2"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,2,4,5], pads: [1,0,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: *f20}
    w: {shape: [3,4,1,1,1], data: 2 5 7 -8 2 -8 9 5 -4 1 -1 -2}
  expect: {shape: [2,4,2,4,5], digest: "2db4d648699d9277107924d73095df2ccd5639c9daa036f2ad26de30781fd679"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in2x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,2,4,5], pads: [0,0,0,1,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 600, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 4 9 1 -8 6 -1 -5 8 -6 3 5 7}
  expect: {shape: [2,4,2,4,5], digest: dd2b6c632f4458f554e7b8603ee1411c5ccedb6ec505af1647090ac9d3d8ae32}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,3,5], pads: [0,1,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 8 7 5 6 2 -3 1 -2 6 5 -1 -2}
  expect: {shape: [2,4,3,3,5], digest: ae1d239c9fc0d4e8c1929f2a9a77a25aeac3c389085d985a46fbef7d0bd3d088}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x3x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,3,5], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 148, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -3 -3 -8 -1 5 4 6 -7 -3 2 1 -5}
  expect: {shape: [2,4,3,3,5], digest: "551b424eee46993130d97d506b6f29164c0521bd13622fd234be3057ed150264"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in2x3x8-k3x3x3-p2x2x2to1x1x1
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,3,8], pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f12}
    w: {shape: [4,1,3,3,3], formula: *f13}
  expect: {shape: [1,4,2,3,8], digest: "92751b00e9d74fab297bcb20014cee8d105365eda2258ac8e9a450548f51185b"}
- id: conv_grad_input/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,7,9], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 212, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [1,2,5,7,9], digest: efa68b8762fadd2cb12a6136cd884577fa2124154ae70fcb444ce49174d26726}
- id: conv_grad_input/fast-paths/tiling-c2to3-in5x7x9-k2x2x2-s2x2x2-d2x2x2
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,7,9], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,2,3,4], formula: {seed: 401, low: -9, high: 9}}
    w: {shape: [3,2,2,2,2], formula: {seed: 402, low: -9, high: 9}}
  expect: {shape: [1,2,5,7,9], digest: d07598a19b1dbc97abbca76ae3e860a323c075001a84a6ce3ce13a797c0a2e77}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in8x18-k3x3-s2x2-p1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,18], strides: [2,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 709, low: -9, high: 9}}
  expect: {shape: [1,4,8,18], digest: "5e5b87593c591f3353ee3b4dfbaf33e416977d0c890c1d74efff1c6e37a265d7"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x1to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,4], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: &f31 {seed: 257, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -2 -6 -7 -8 -5 -1 -8 5 8 1 7 9}
  expect: {shape: [2,4,3,4,4], digest: "526b102a7cd4178098f98f7bd3c7941576dc49db2126b30d7cd9e2e6c65f9fd0"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x4x4-k1x1x1-p0x0x0to0x0x1
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,4], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: &f32 {seed: 641, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
  expect: {shape: [2,4,3,4,4], digest: "9dd6b8a58aa0737d186091cfdfc3a76d94a28280f13383a38b087329b4910aae"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 538, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 539, low: -9, high: 9}}
  expect: {shape: [1,2,4,5,6], digest: "7ad5d80badc1b0f1318e742d302f64df507bf09d1b52247b0b312266d166ae4c"}
- id: conv_grad_input/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,13,14], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,2,13,14], formula: *f3}
    w: {shape: [2,2,3,3], formula: *f4}
  expect: {shape: [1,2,13,14], digest: a48ce820c829a100a1749d202844392a107704e75c507b87255d75b93d248945}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in8x10-k1x1-s2x2
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,8,10], strides: [2,2]}
  inputs:
    dy: {shape: [2,3,4,5], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [3,4,1,1], data: -7 -2 -4 -3 -7 4 3 8 -1 7 4 -9}
  expect: {shape: [2,4,8,10], digest: d442605f9e9e136223316975a1be4dd7bc76aaa5c9d6c785f78e6a21d720a462}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 275, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -2 5 -1 9 8 2 3 -5 -7 -1 -4 3}
  expect: {shape: [2,4,3,4,5], digest: "769ddaf89e2b042a2ac1c18cbc785d7f2abe465635fb7133b8144b4338b5fadd"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in5x6x7-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6,7], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 585, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [1,2,5,6,7], digest: e7206296d45b9865c7869c80a53f6e09709cefff6a3051f8e9efdf3548106c3c}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x4x6-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,6]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: &f33 {seed: 673, low: -9, high: 9}}
    w: {shape: [3,4,1,1,2], formula: &f34 {seed: 674, low: -9, high: 9}}
  expect: {shape: [2,4,3,4,6], digest: ba05422a9002556180fa676e119184d374366af07c84a3245676f34fead69845}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {x_shape: [1,4,3,4,9], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f8}
    w: {shape: [4,1,3,3,3], formula: {seed: 885, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "603a0339352a0560345b477f9e209811440713ba0dab90215b4633012390f1ff"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x5x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,5,5]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: *f31}
    w: {shape: [3,4,1,2,1], formula: *f14}
  expect: {shape: [2,4,3,5,5], digest: "8ce755a9b68cb02379c57e0e5508d170ba7441618b5f231c15131ab8a5f923a1"}
- id: conv_grad_input/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,3,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,2,3,4], formula: {seed: 591, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 592, low: -9, high: 9}}
  expect: {shape: [16,3,3,4], digest: "5d8297495b79f7d2d9eb4834e0f62a5fd137696ff581c278784d59a17d03f740"}
- id: conv_grad_input/fast-paths/batched-n17-g2-c6to4-in7-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,7], strides: [2], pads: [2,0], groups: 2}
  inputs:
    dy: {shape: [17,4,4], formula: *f22}
    w: {shape: [4,3,3], formula: *f23}
  expect: {shape: [17,6,7], digest: "21ab8a3d0a2e4ded2275850728118d1e0da02ecab34a65fcfdb56f21470f0583"}
- id: conv_grad_input/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,4,5], groups: 2}
  inputs:
    dy: {shape: [2,16,4,5], formula: {seed: 25, low: -9, high: 9}}
    w: {shape: [16,4,1,1], formula: {seed: 26, low: -9, high: 9}}
  expect: {shape: [2,8,4,5], digest: "711b58b4f70d1d69ae7d17c4f9a9abdd9d8d2cb24692ca1ba7fa17f1ec9b9a5b"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in4x4x5-k2x1x1
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,4,5]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 738, low: -9, high: 9}}
    w: {shape: [3,4,2,1,1], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [2,4,4,4,5], digest: "18d28ad677dfa437ea1cfff35044fbe10cbe50fe463bd0d56741c560edd328e2"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in5x4x5-k1x1x1-s2x1x1
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5,4,5], strides: [2,1,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 632, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: -3 -5 8 5 5 -1 7 -6 7 -1 -9 6}
  expect: {shape: [2,4,5,4,5], digest: "5aeaaf351a924f93448d340daafae23d1021c7939677419a80d1055b952c8bec"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in6x7x8-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6,7,8], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 17, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 18, low: -9, high: 9}}
  expect: {shape: [1,2,6,7,8], digest: bbe399908d63941edb0bf9447b8728fc2f53a54a1c320209811de480f58ae32a}
- id: conv_grad_input/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 618, low: -9, high: 9}}
    w: {shape: [8,3,5,5], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [1,3,6,9], digest: "97e57fb3d69ad5b8beb5e647e6a3e0ae76be9537a02bf30f393737204b2be844"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x7x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,7,5], strides: [1,2,1]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 315, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 7 -3 -1 7 2 -7 1 -7 4 -9 5 8}
  expect: {shape: [2,4,3,7,5], digest: "46e2fae02897af871c441994628e03a8bd4672bd45278d954412bac0b027db3a"}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in3x4x9-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,9], strides: [1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: {seed: 107, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4}
  expect: {shape: [2,4,3,4,9], digest: "19bcb70c146fa3eb99c72784636e8b1a9dfdf16d90812a0bdae1048509ee653d"}
- id: conv_grad_input/fast-paths/common-c3to8-in12x18-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {x_shape: [1,3,12,18], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,6,9], formula: *f33}
    w: {shape: [8,3,3,3], formula: *f34}
  expect: {shape: [1,3,12,18], digest: "7a958afd5636d1bf9f4f9701972a0b47330681d792204c38d296c2346b9bf04a"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in4x5x10-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,5,10], pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: {seed: 159, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 160, low: -9, high: 9}}
  expect: {shape: [1,4,4,5,10], digest: "8b04b3b1e45e0465eb23743896f4516abad1a1c34883af054c7b024ed071cab7"}
- id: conv_grad_input/fast-paths/common-g16-c16to16-in40-k4-p3to0
  clauses: *c1
  dtypes: *d1
  attrs: {x_shape: [1,16,40], pads: [3,0], groups: 16}
  inputs:
    dy: {shape: [1,16,40], formula: {seed: 504, low: -9, high: 9}}
    w: {shape: [16,1,4], formula: {seed: 505, low: -9, high: 9}}
  expect: {shape: [1,16,40], digest: f519ab6b338722083e2bb1da944adcbadd905bd756ecfa8030fd65d58f009c8e}
- id: conv_grad_input/fast-paths/common-c3to8-in12x18-k4x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 715, low: -9, high: 9}}
    w: {shape: [8,3,4,4], formula: {seed: 716, low: -9, high: 9}}
  expect: {shape: [1,3,12,18], digest: ca8cf4327efb0208fec1049b1b9354c8ff5b096bcd336f5d35d9ed53a491e41d}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [1,8,3,4,9], formula: {seed: 501, low: -9, high: 9}}
    w: {shape: [8,1,3,3,3], formula: {seed: 502, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: e86c7d26454a6a86381982686d95d8d0b2ae56e809f98c6c645fb71b794e3c3c}
- id: conv_grad_input/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,5,6], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5,6], formula: {seed: 601, low: -9, high: 9}}
    w: {shape: [6,2,3,3,3], formula: {seed: 602, low: -9, high: 9}}
  expect: {shape: [1,4,4,5,6], digest: "5d8b7be08044a82c9b252df82691fd75941ec560357f571fb1c642fab44a95e3"}
- id: conv_grad_input/fast-paths/common-c3to8-in12x18-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,12,18], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 605, low: -9, high: 9}}
    w: {shape: [8,3,5,5], formula: {seed: 606, low: -9, high: 9}}
  expect: {shape: [1,3,12,18], digest: "2eef1fafbac614c7b7d384c5776ecd839a25b27af1de8eb523787e0a23ead901"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in5x6x11-k3x3x3-d2x2x2-p1x1x1
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,6,11], pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: {seed: 48, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 49, low: -9, high: 9}}
  expect: {shape: [1,4,5,6,11], digest: "3967b769ea376dcf624487313f4b746d78b81a34663f71c15d3f0bb65b5f806e"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in7x9x11-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,7,9,11], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 177, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 178, low: -9, high: 9}}
  expect: {shape: [1,2,7,9,11], digest: e4fc37cf6d5f5f162a7862bf216590a7f5eb1916d6d465c4dc2b0f77c5076c41}
- id: conv_grad_input/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,2,3,4], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [16,2,2,3,4], formula: {seed: 56, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 57, low: -9, high: 9}}
  expect: {shape: [16,3,2,3,4], digest: "89689fe077c522af7637acf631176fe2fcfc91da6ab3ad408bd0d5105c20c20e"}
- id: conv_grad_input/fast-paths/common-c3to8-in12x18-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,12,18], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,8,6,9], formula: *f27}
    w: {shape: [8,3,7,7], formula: *f28}
  expect: {shape: [1,3,12,18], digest: "00d4583663636c9ee8713dc0ded63b4f61ad4cd79965fa3ef57462343ac154b7"}
- id: conv_grad_input/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 860, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 861, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: "4239086ab512085e9e7889116a9df1b7c10a65ff6e6880e1892c50d9f7ec92ee"}
- id: conv_grad_input/fast-paths/3x3-c2to3-in8x10x12-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,8,10,12], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 728, low: -9, high: 9}}
    w: {shape: [3,2,3,3,3], formula: {seed: 729, low: -9, high: 9}}
  expect: {shape: [1,2,8,10,12], digest: "54bc13d967da683597e5b340f8dcd936ea21e29daa21dc145dace477dcd24df7"}
- id: conv_grad_input/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 79, low: -9, high: 9}}
    w: {shape: [8,1,7,7], formula: {seed: 80, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: "871f090c46a5b0909a255dfdc8aa4222295c5310fafc1d3ac6f0431486988d9f"}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in5x7x17-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,7,17], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f21}
    w: {shape: [4,1,3,3,3], formula: {seed: 3, low: -9, high: 9}}
  expect: {shape: [1,4,5,7,17], digest: "0e26dc4bde8c729ca7df591a7b53336d10423643686530a8dcc4a08115e6c4ed"}
- id: conv_grad_input/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,3,4,5], groups: 2}
  inputs:
    dy: {shape: [2,16,3,4,5], formula: {seed: 463, low: -9, high: 9}}
    w: {shape: [16,4,1,1,1], formula: {seed: 464, low: -9, high: 9}}
  expect: {shape: [2,8,3,4,5], digest: "820cb94993eef25aab0ea9825dbda9bc2fe4a893cb6b311a9b6e89c93048fa41"}
- id: conv_grad_input/fast-paths/common-c3to8-in12x16-k11x11-s4x4-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,12,16], strides: [4,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,2,3], formula: {seed: 856, low: -9, high: 9}}
    w: {shape: [8,3,11,11], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [1,3,12,16], digest: f4b942d1eeca6fbf6235ee3e7f7f15eee11d57246eb72c0240ccbc64b3a6c950}
- id: conv_grad_input/fast-paths/depthwise-g4-c4to4-in6x8x18-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,6,8,18], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: {seed: 365, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [1,4,6,8,18], digest: ddd42ba8429a5d359cfa6b1099487a2a1ac0ba32e22d03497ff90702e33b7eee}
- id: conv_grad_input/fast-paths/1x1-n2-c4to3-in6x8x10-k1x1x1-s2x2x2
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,6,8,10], strides: [2,2,2]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: &f35 {seed: 134, low: -9, high: 9}}
    w: {shape: [3,4,1,1,1], data: 6 -1 6 -1 -1 4 -2 -7 8 -6 -6 8}
  expect: {shape: [2,4,6,8,10], digest: "682c77ddb7d91d9a4c41d625959719d26341e79e17af2d5a7d8962e33d50502a"}
- id: conv_grad_input/fast-paths/batched-n17-g2-c6to4-in5x7-k3x3-s1x2-p0x2to0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,5,7], strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,3,4], formula: {seed: 685, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 686, low: -9, high: 9}}
  expect: {shape: [17,6,5,7], digest: a3c4643090d39769aedfe518f27307a01ccaaa65866437b0a905fc3738d833d9}
- id: conv_grad_input/fast-paths/common-g8-c8to8-in15x33-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,15,33], strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: *f2}
    w: {shape: [8,1,3,3], formula: {seed: 121, low: -9, high: 9}}
  expect: {shape: [1,8,15,33], digest: "4085c30273730864d2091b318f2e4262fdc4b23dbfb1ac03bafe4ce7e496417e"}
- id: conv_grad_input/fast-paths/common-g8-c8to8-in15x33-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,15,33], strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 207, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [1,8,15,33], digest: "42ea91de8511f332b6af1b5822ac94e02c9f67e1a4fb3c93b43d4ffda36d161c"}
- id: conv_grad_input/fast-paths/wide-c64to64-in3x4-k1x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,3,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 86, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: *f16}
  expect: {shape: [1,64,3,4], digest: "084c3f97581562eb2262e164e96a367b304a926c4ff631ae3c6f77db7a21ad8a"}
- id: conv_grad_input/fast-paths/common-c3to8-in28x42-k14x14-s14x14
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,28,42], strides: [14,14]}
  inputs:
    dy: {shape: [1,8,2,3], formula: *f10}
    w: {shape: [8,3,14,14], formula: *f11}
  expect: {shape: [1,3,28,42], digest: ceaa8383640f4ede477037e41a8783d81ea99cde9b85e5973e84471619d25ea0}
- id: conv_grad_input/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {x_shape: [1,128,5,6], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "824dd856790670d51217c157f7bb5c0fd6e854f3ef1014622876fc22caf882a5"}
- id: conv_grad_input/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,5,6], pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 291, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 292, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "623ddfb176ca26d94c4f9875066931346355dffc1a62cb6c31febda0613814b3"}
- id: conv_grad_input/fast-paths/common-c3to8-in32x48-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,32,48], strides: [16,16]}
  inputs:
    dy: {shape: [1,8,2,3], formula: {seed: 635, low: -9, high: 9}}
    w: {shape: [8,3,16,16], formula: {seed: 636, low: -9, high: 9}}
  expect: {shape: [1,3,32,48], digest: "7ac0ab0c58bd4c692b6aaf8c349ca375088b8cce8734dec041957583deadb0df"}
- id: conv_grad_input/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,64,5,6]}
  inputs:
    dy: {shape: [2,64,5,6], formula: {seed: 479, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 480, low: -9, high: 9}}
  expect: {shape: [2,64,5,6], digest: cca4dfc8a8c0f5f75777e8e98990c61b1a37abf6e230419e54ff15722e5e0c64}
- id: conv_grad_input/fast-paths/wide-c64to64-in9x11-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,9,11], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f24}
    w: {shape: [64,64,1,1], formula: *f25}
  expect: {shape: [1,64,9,11], digest: "9c05bb5064d461c98b623d74dddf6232140ade839cbbb2a5548ba0aa1f426a6c"}
- id: conv_grad_input/fast-paths/batched-n17-g2-c6to4-in3x5x7-k3x3x3-s1x1x2-p1x0x2to0x0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,3,5,7], strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,2,3,4], formula: {seed: 447, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 448, low: -9, high: 9}}
  expect: {shape: [17,6,3,5,7], digest: "41e937e485273b3087d7118385c276160397d9d5cf15dd48a1a6f5cb11b0aa44"}
- id: conv_grad_input/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,5], formula: *f17}
    w: {shape: [64,64,3], formula: *f18}
  expect: {shape: [1,64,5], digest: "67a8ab80f5394345a6ea8413b3868d4e62103ad206848cb064adc6ba257054da"}
- id: conv_grad_input/fast-paths/wide-c64to64-in5-k3-p2to0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5], pads: [2,0]}
  inputs:
    dy: {shape: [1,64,5], formula: *f29}
    w: {shape: [64,64,3], formula: *f30}
  expect: {shape: [1,64,5], digest: b629ec438411e4eb7b3cd42bdacb03d101721035a74a8129e5e1b4fee9e42f33}
- id: conv_grad_input/fast-paths/common-c20to42-in14x14-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,20,14,14], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,42,7,7], formula: {seed: 477, low: -9, high: 9}}
    w: {shape: [42,20,3,3], formula: {seed: 478, low: -9, high: 9}}
  expect: {shape: [1,20,14,14], digest: "525ea8bede5eb59a6ae181c3012548aee883c9843dfdf42bf7a494c18c6d0518"}
- id: conv_grad_input/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [1,256,5,6], formula: {seed: 222, low: -9, high: 9}}
    w: {shape: [256,1,3,3], formula: {seed: 223, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "31452e9d18f68933f987e5cad045ce1d5e4836754c800cd0791ef274c5d7d99f"}
- id: conv_grad_input/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,352,2,3], formula: *f35}
    w: {shape: [352,4,3,3], formula: {seed: 135, low: -9, high: 9}}
  expect: {shape: [1,4,2,3], digest: ba0afc9e4a62c1632fbe103dedd8438bac8e406ec7cb2e39063c11cefe5a9cdf}
- id: conv_grad_input/fast-paths/wide-c352to4-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,352,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,2,3], formula: {seed: 96, low: -9, high: 9}}
    w: {shape: [4,352,3,3], formula: {seed: 97, low: -9, high: 9}}
  expect: {shape: [1,352,2,3], digest: c2d2705e1b1282ce77c5abe5eda84a5f530e2b901b0b78f710bb0df7256a8305}
- id: conv_grad_input/fast-paths/wide-g128-c128to128-in9x12-k3x3-s2x2-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,9,12], strides: [2,2], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: *f15}
    w: {shape: [128,1,3,3], formula: {seed: 371, low: -9, high: 9}}
  expect: {shape: [1,128,9,12], digest: "830da73fa544b0db26eb0b94cf28b915f941246b2668f5212598cc86102aacfd"}
- id: conv_grad_input/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,2,5], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,16,2,2,5], formula: {seed: 678, low: -9, high: 9}}
    w: {shape: [16,64,3,3,3], formula: {seed: 679, low: -9, high: 9}}
  expect: {shape: [1,64,2,2,5], digest: "61298b2a191537c38d844b6b7e5be7342e5840125ecfa57112883bf53f8a430f"}
- id: conv_grad_input/fast-paths/wide-c16to64-in3x3x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,16,3,3,5], pads: [1,0,2,0,1,0]}
  inputs:
    dy: {shape: [1,64,2,2,5], formula: {seed: 455, low: -9, high: 9}}
    w: {shape: [64,16,3,3,3], formula: {seed: 456, low: -9, high: 9}}
  expect: {shape: [1,16,3,3,5], digest: e6211cabd1d1f41042cdd9bc8b97496212fefa9e0bad279e01bb9861daf3adc8}
- id: conv_grad_input/fast-paths/wide-c64to64-in3x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,3,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,2,3], formula: {seed: 513, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 514, low: -9, high: 9}}
  expect: {shape: [1,64,3,5], digest: e551f50d9f5b5077be6254829f5668e02b6282a1eb558c9ab3aecce7688c1089}
- id: conv_grad_input/fast-paths/wide-c64to64-in3x4-k3x3-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,3,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 615, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: *f26}
  expect: {shape: [1,64,3,4], digest: c293da06ff97ba066164001b2bbc1020ad6a26dc540165b575d0e3d76a35ca15}
- id: conv_grad_input/fast-paths/wide-c64to64-in5x6-k3x3-d2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,6], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 766, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 767, low: -9, high: 9}}
  expect: {shape: [1,64,5,6], digest: ed3580cb4686ca1397f29fea32c3cafcf29fd3f3946ca09efbc6bcca6a48f844}
- id: conv_grad_input/fast-paths/wide-c64to64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: {x_shape: [1,64,5,6], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 276, low: -2, high: 2}}
    w: {shape: [64,64,3,3], formula: {seed: 277, low: -2, high: 2}}
  expect: {shape: [1,64,5,6], digest: "8cb5795d9ccbea52fad5e0d5f738c6578327c705ef90d92c0a07e742a9efde0a"}
- id: conv_grad_input/fast-paths/wide-c64to64-in5x7-k3x3-p0x1to2x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,7], pads: [0,1,2,0]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [1,64,5,7], digest: "63488305206bcc3db67649e3550e4245e1767369617eab76bfd5cf1fba9af379"}
- id: conv_grad_input/fast-paths/wide-c64to64-in7x8-k3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,7,8]}
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 640, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: *f32}
  expect: {shape: [1,64,7,8], digest: "29fb0cbd86665bc34400ad8bbd556c618329b01c734ab17f62df5e10939d8989"}
- id: conv_grad_input/fast-paths/wide-c260to258-in2x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,260,2,3]}
  inputs:
    dy: {shape: [1,258,2,3], formula: *f6}
    w: {shape: [258,260,1,1], formula: {seed: 651, low: -9, high: 9}}
  expect: {shape: [1,260,2,3], digest: "587b03d8127885e33e600ce9a8dd224903d2998b6239263e04d1784a15c419f4"}
- id: conv_grad_input/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,128,3,3], formula: *f19}
    w: {shape: [128,64,3,3], formula: {seed: 599, low: -9, high: 9}}
  expect: {shape: [1,128,3,3], digest: "5220f66c1c2fccbfa9c40e24cfdc448446843e2c054acefb6a86e6269c326858"}
- id: conv_grad_input/fast-paths/wide-c128to128-in4x4-k3x3-p1x0to0x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,4,4], pads: [1,0,0,2]}
  inputs:
    dy: {shape: [1,128,3,4], formula: {seed: 286, low: -9, high: 9}}
    w: {shape: [128,128,3,3], formula: {seed: 287, low: -9, high: 9}}
  expect: {shape: [1,128,4,4], digest: "9deab0ebc6d60ed71484fc37d294b3efc4831a3ee362eefede99d35d11e40b4f"}
