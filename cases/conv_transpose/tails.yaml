# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [tails]
cases:
- id: conv_transpose/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 5}
  inputs:
    x: {shape: [1, 5, 7], formula: {seed: 645, low: -9, high: 9}}
    w: {shape: [5, 1, 3], data: -8 1 5 3 -2 6 3 9 -8 -6 6 -7 -9 5 -9}
    bias: {shape: [5], data: 4 2 3 5 1}
  expect: {shape: [1, 5, 9], digest: abd1ecdf2decb5a0deec340c6bd5f86fbe3203813f7f9ad2e96c1de5613fa539}
- id: conv_transpose/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 17, 4], formula: {seed: 783, low: -9, high: 9}}
    w: {shape: [17, 8, 1], formula: {seed: 784, low: -9, high: 9}}
  expect: {shape: [1, 8, 4], digest: "00a29a2cf44d6dbf111da1dbc5484a2e8fe83d5da4d01bae1bb95ac1d22f86ee"}
- id: conv_transpose/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 7}
  inputs:
    x: {shape: [1, 7, 2, 8], formula: {seed: 101, low: -9, high: 9}}
    w: {shape: [7, 1, 1, 3], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [1, 7, 2, 10], digest: "82d155ee25567a0541e31e2bb43df871549682c68db121ba2766b6bd23b1acd2"}
- id: conv_transpose/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 2, 7], formula: {seed: 513, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 3], formula: {seed: 514, low: -9, high: 9}}
  expect: {shape: [1, 9, 2, 7], digest: a8c6dffb7bbbe94f1c40b0bc36563cd566edbe97ab4a89eb43c3e3921560e1ea}
- id: conv_transpose/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [2, 2, 6], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [2, 3, 17], formula: {seed: 563, low: -9, high: 9}}
    bias: {shape: [3], data: 3 2 1}
  expect: {shape: [2, 3, 27], digest: d4a62eaa771e0d764b37267db034c398fd58db4832f01652e914e8d5c77df546}
- id: conv_transpose/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [5, 7, 2, 3], formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [7, 6, 1, 1], formula: {seed: 544, low: -9, high: 9}}
  expect: {shape: [5, 6, 2, 3], digest: "0a7fe78d8bdec3b3df18371dbd9c3b784e409be17e4ce3dd1efcd6839a33444e"}
- id: conv_transpose/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 32}
  inputs:
    x: {shape: [1, 32, 6], formula: {seed: 254, low: -9, high: 9}}
    w: {shape: [32, 1, 3], formula: {seed: 255, low: -9, high: 9}}
  expect: {shape: [1, 32, 6], digest: "411e6a79c2e191f2288f88151e91b6d5510c3d2aca2f48d8b2ac1b0e3303b48f"}
- id: conv_transpose/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 32], formula: {seed: 155, low: -9, high: 9}}
    w: {shape: [3, 5, 1], data: -1 6 -6 5 3 -6 -6 -7 -6 1 5 -7 -9 8 9}
    bias: {shape: [5], data: -4 -3 2 5 1}
  expect: {shape: [2, 5, 32], digest: e19a8f38b70573b60bbccc56743767e62e36a94ca5ee37181402d004a6adc49d}
- id: conv_transpose/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 2, 2, 5], formula: {seed: 516, low: -9, high: 9}}
    w: {shape: [8, 1, 1, 2, 2], formula: {seed: 517, low: -9, high: 9}}
  expect: {shape: [1, 8, 2, 3, 8], digest: "2eb68afdb1dc29aeeb736baf9f0da8e4a0be82cbb40f6ee543264f6d8f3d1b0b"}
- id: conv_transpose/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [2, 3, 17], formula: {seed: 601, low: -9, high: 9}}
    w: {shape: [3, 6, 3], formula: {seed: 602, low: -9, high: 9}}
  expect: {shape: [2, 6, 35], digest: "35716b9d35cf5ea47c106da0f47f4b27304de83b03d8dc5765695c810901bb2a"}
- id: conv_transpose/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 17}
  inputs:
    x: {shape: [2, 17, 9], formula: {seed: 337, low: -9, high: 9}}
    w: {shape: [17, 1, 3], formula: {seed: 338, low: -9, high: 9}}
    bias: {shape: [17], data: -13 2 16 14 12 8 -17 -4 -15 -7 10 -6 -9 11 1 -5 -3}
  expect: {shape: [2, 17, 9], digest: "6784950836a7b3476ca432ef03469b9db32e472e460d1c01e6ed2f2a02ed34b5"}
- id: conv_transpose/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 6, 2, 5], formula: {seed: 812, low: -9, high: 9}}
    w: {shape: [6, 17, 2, 2], formula: {seed: 813, low: -9, high: 9}}
    bias: {shape: [17], data: 4 7 12 -14 -16 -6 13 8 -11 10 15 5 -17 3 9 -2 1}
  expect: {shape: [1, 17, 3, 4], digest: b5a3907ac75c287314c1a07794b9067171087fb424eef5fa3d13b1ab8974614d}
- id: conv_transpose/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [15, 2, 8], formula: {seed: 653, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 654, low: -9, high: 9}}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [15, 3, 10], digest: "5bbea4dd3c166ba7fd366d1ac2f40008b7cfad9b7696693524f970b90acfc629"}
- id: conv_transpose/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [4, 9, 9], formula: {seed: 180, low: -9, high: 9}}
    w: {shape: [9, 8, 2], formula: {seed: 181, low: -9, high: 9}}
    bias: {shape: [8], data: -1 8 -3 5 -4 -6 2 7}
  expect: {shape: [4, 8, 10], digest: "3e81abc85f9b541cf3747cdd29b33540cdf701cf5cbb9ef7ce04855af357b5bb"}
- id: conv_transpose/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 8, 7], formula: {seed: 738, low: -5, high: 5}}
    w: {shape: [8, 31, 2], formula: {seed: 739, low: -5, high: 5}}
    bias: {shape: [31], formula: {seed: 740, low: -30, high: 30}}
  expect: {shape: [1, 31, 8], digest: "42ae32020e1457af11f3e3884ce85878c3e42381521db8d99505e385c092dc36"}
- id: conv_transpose/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 6, 2, 15], formula: {seed: 609, low: -9, high: 9}}
    w: {shape: [6, 9, 1, 3], formula: {seed: 610, low: -9, high: 9}}
  expect: {shape: [1, 9, 2, 29], digest: "3876d638e2648b6f0033fee7b8c5f81408da40a515d47e7ad470e7f24ba8fc00"}
- id: conv_transpose/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 9, 5], formula: {seed: 847, low: -9, high: 9}}
    w: {shape: [9, 9, 8], formula: {seed: 848, low: -9, high: 9}}
  expect: {shape: [2, 9, 10], digest: ad9a40b7f403db965f1dc16347cd606ee559bc0df9dbc4cb57ffef224c865897}
- id: conv_transpose/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 7], formula: {seed: 514, low: -9, high: 9}}
    w: {shape: [6, 16, 3], formula: {seed: 515, low: -9, high: 9}}
  expect: {shape: [2, 32, 9], digest: be5b503852885a0be13a3f383b59d7535a7c289595d10e8598a1829520c506f2}
- id: conv_transpose/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 15, 2, 9], formula: {seed: 296, low: -9, high: 9}}
    w: {shape: [15, 4, 2, 2], formula: {seed: 297, low: -9, high: 9}}
    bias: {shape: [4], data: -4 2 -3 1}
  expect: {shape: [2, 4, 3, 8], digest: "8c1cee51245e7dfb7b601f3a59acba30de960ad3054c3159e9bfac3232ac7781"}
- id: conv_transpose/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 2, 2, 3], formula: {seed: 37, low: -5, high: 5}}
    w: {shape: [2, 3, 2, 31], formula: {seed: 38, low: -5, high: 5}}
  expect: {shape: [2, 3, 3, 33], digest: dc5fd1ec8bc5a86d3dacd4f9a0b30a3df5da0ea461f4ab40c4a6f252b84cdc6a}
- id: conv_transpose/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1], groups: 65}
  inputs:
    x: {shape: [1, 65, 5], formula: {seed: 888, low: -9, high: 9}}
    w: {shape: [65, 1, 2], formula: {seed: 889, low: -9, high: 9}}
    bias: {shape: [65], formula: {seed: 890, low: -30, high: 30}}
  expect: {shape: [1, 65, 8], digest: "71a38562fd2c2c5cc9ff7767903441e7f6f358f564d9280c37fec3918f6d73af"}
- id: conv_transpose/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [17, 2, 8], formula: {seed: 322, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 323, low: -9, high: 9}}
  expect: {shape: [17, 3, 15], digest: bd68eac5da426b2aec4115f405639016841bddd5e084ae2bb466505d7e64e8bc}
- id: conv_transpose/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 2, 2, 4], formula: {seed: 567, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 33], formula: {seed: 568, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 3, 36], digest: "9e7e519483e6f20e1cff897151fa22f7bb931cb5b3336d35a9b1c19be0adbbb1"}
- id: conv_transpose/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [32, 2, 7], formula: {seed: 345, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 346, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [32, 3, 7], digest: "564b53607db381845848744c2fe39c1af72b086815bedcc72290d2591ccd2bb0"}
- id: conv_transpose/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 9, 2, 33], formula: {seed: 481, low: -9, high: 9}}
    w: {shape: [9, 7, 1, 3], formula: {seed: 482, low: -9, high: 9}}
    bias: {shape: [7], data: 1 -4 -2 -7 6 5 3}
  expect: {shape: [1, 7, 2, 33], digest: "7e9fede47c612d7d4066acc72af8e7315533fc6d3964272759834fe0025c5e11"}
- id: conv_transpose/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 15}
  inputs:
    x: {shape: [1, 15, 2, 2, 6], formula: {seed: 276, low: -9, high: 9}}
    w: {shape: [15, 1, 1, 2, 2], formula: {seed: 277, low: -9, high: 9}}
    bias: {shape: [15], data: -2 -14 -3 -15 13 -9 -12 7 4 -5 1 8 10 6 11}
  expect: {shape: [1, 15, 2, 3, 10], digest: "4a8c3da6f0cc2611f30ba6778a630261adc9bf9dda530ea5b004742eb8539bc8"}
- id: conv_transpose/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 64, 8], formula: {seed: 302, low: -9, high: 9}}
    w: {shape: [64, 4, 3], formula: {seed: 303, low: -9, high: 9}}
  expect: {shape: [1, 8, 10], digest: b7dc23a2654f3178249379f80eea90152dcc6a7485161096ba2b55d4411d0fec}
- id: conv_transpose/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 5], formula: {seed: 201, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 64], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 66], digest: c60f3fcb18607f663ab1b509c74f6d1840195bbed9531f2eb1c805e80d810b47}
- id: conv_transpose/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 3, 2, 5], formula: {seed: 668, low: -9, high: 9}}
    w: {shape: [3, 9, 2, 9], formula: {seed: 669, low: -9, high: 9}}
    bias: {shape: [9], data: -8 9 -4 1 7 -2 6 -3 5}
  expect: {shape: [2, 9, 3, 17], digest: c4ad845d8953e2091ebd6bc131e0ce82a64534fae81726f51fb4c7828ee2aa7e}
- id: conv_transpose/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 9, 2, 2, 16], formula: {seed: 817, low: -9, high: 9}}
    w: {shape: [9, 6, 2, 1, 3], formula: {seed: 818, low: -9, high: 9}}
    bias: {shape: [6], data: -3 5 -2 -1 6 4}
  expect: {shape: [1, 6, 3, 2, 16], digest: ad0d51904953d664c077543acb5e2843759edcdf749b9bd3dd2732962912822a}
- id: conv_transpose/tails/tiles-c2to2-in17x19-k3x3-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 17, 19], formula: {seed: 447, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 448, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 19, 21], digest: "60054cc9f5cb86d38a5ed014706be52c23ef4d6a78abb787a9311245b5e45139"}
- id: conv_transpose/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 256], formula: {seed: 854, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 855, low: -9, high: 9}}
  expect: {shape: [1, 3, 258], digest: df5181de468ad773532db049c4747f72c69690e57b9f979846641c6785261d8c}
- id: conv_transpose/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2], groups: 33}
  inputs:
    x: {shape: [1, 33, 2, 8], formula: {seed: 795, low: -9, high: 9}}
    w: {shape: [33, 1, 1, 1], formula: {seed: 796, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 797, low: -30, high: 30}}
  expect: {shape: [1, 33, 2, 15], digest: "69ee21c2181564f9254739b203c9f6e86cfe3067a2e7e86f979a3f72ee86cb46"}
- id: conv_transpose/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 9, 6], formula: {seed: 736, low: -9, high: 9}}
    w: {shape: [9, 65, 2], formula: {seed: 737, low: -9, high: 9}}
    bias: {shape: [65], formula: {seed: 738, low: -30, high: 30}}
  expect: {shape: [1, 65, 7], digest: "7c3f7d0f95a297c31c6897ca540d2c73e75b7bc96e3dd631208e9cd819f1e0af"}
- id: conv_transpose/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 7, 63], formula: {seed: 685, low: -9, high: 9}}
    w: {shape: [7, 6, 3], formula: {seed: 686, low: -9, high: 9}}
  expect: {shape: [2, 6, 63], digest: c1f1e22e33d14aa4abbcf8f1c67dfa8e13b6450d44fc0a68d2bde3547e9652b8}
- id: conv_transpose/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 129, 3], formula: {seed: 726, low: -9, high: 9}}
    w: {shape: [129, 4, 3], formula: {seed: 727, low: -9, high: 9}}
    bias: {shape: [4], data: -2 -3 1 4}
  expect:
    shape: [1, 4, 5]
    data: |
      -106 -382 -41 -442 406
      489 -337 378 353 252
      644 -541 592 -1030 -190
      40 -225 351 -272 20
- id: conv_transpose/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 16, 2, 2, 7], formula: {seed: 840, low: -9, high: 9}}
    w: {shape: [16, 8, 1, 2, 2], formula: {seed: 841, low: -9, high: 9}}
    bias: {shape: [8], data: 5 -3 7 -6 8 2 -4 -1}
  expect: {shape: [2, 8, 2, 3, 6], digest: eefe129f9d051c94b4979ff100658d67ae44b1f03a87fcf84a49c7f639cdaf8e}
- id: conv_transpose/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 4, 2, 2, 8], formula: {seed: 108, low: -9, high: 9}}
    w: {shape: [4, 9, 1, 2, 7], formula: {seed: 109, low: -9, high: 9}}
    bias: {shape: [9], data: 4 -3 -5 -9 8 7 -1 6 2}
  expect: {shape: [2, 9, 2, 3, 12], digest: "17e7b2fa918ff71d4a80445a5d03f7af16f8964311aa1d3ef97a7041c2b136e9"}
- id: conv_transpose/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 257, 3], formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [257, 5, 1], formula: {seed: 540, low: -9, high: 9}}
  expect: {shape: [1, 5, 3], data: -551 235 -471 -1342 207 -216 223 -396 -212 152 93 -730 727 672 -184}
- id: conv_transpose/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [16, 2, 2, 2, 5], formula: {seed: 373, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 1, 3], formula: {seed: 374, low: -9, high: 9}}
    bias: {shape: [3], data: -1 2 -3}
  expect: {shape: [16, 3, 3, 2, 5], digest: b417f26a1922748c6cc87c1ca2024a99a5e4478c1b321a494f45ce9fc7a5b2e7}
- id: conv_transpose/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [1, 7, 2, 64], formula: {seed: 891, low: -9, high: 9}}
    w: {shape: [7, 5, 1, 1], formula: {seed: 892, low: -9, high: 9}}
    bias: {shape: [5], data: 2 4 5 -1 3}
  expect: {shape: [1, 5, 2, 127], digest: be23a18a0a71d52c8317f619b4a4e5b435b6b0989e00e0dc7e53e3b4bc1fa486}
- id: conv_transpose/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [127, 2, 3], formula: {seed: 344, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: 9 5 -6 3 9 6 -9 -9 8 6 -7 8}
  expect: {shape: [127, 3, 4], digest: a16e96dcd10696d9811b894a05703bc941a5a6445a6e24f051fcf416efb9d94c}
- id: conv_transpose/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 31, 2, 2, 7], formula: {seed: 717, low: -3, high: 3}}
    w: {shape: [31, 6, 2, 1, 3], formula: {seed: 718, low: -3, high: 3}}
    bias: {shape: [6], data: 6 -1 2 3 4 -5}
  expect: {shape: [1, 6, 3, 2, 9], digest: "04621b36b2948307f4a89cb709d64d0716a910f6cae46516b06e20d7ca461ce8"}
- id: conv_transpose/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [31, 2, 2, 5], formula: {seed: 817, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3], formula: {seed: 818, low: -9, high: 9}}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [31, 3, 2, 9], digest: e1d6e3d0637cf16f03f20a5f9e52e8a412a9c813ca13d27d11fbafdffe17db1a}
- id: conv_transpose/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 5, 3], data: -2 4 -3 7 -1 7 4 3 -3 6 9 -9 -4 2 -8}
    w: {shape: [5, 257, 1], formula: {seed: 496, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 497, low: -30, high: 30}}
  expect: {shape: [1, 257, 3], digest: "5f7e3c0fe267789317a794166e9f9f94b2e2d906ef065ce1a8b309c56252fa93"}
- id: conv_transpose/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 5], data: -4 -2 -2 -2 -3 -3 5 3 -3 -3}
    w: {shape: [2, 3, 257], formula: {seed: 734, low: -5, high: 5}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [1, 3, 263], digest: "4a78d9d796f00c73812d55815515d53a2eb507b48ab1b59148163a593131d155"}
- id: conv_transpose/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [1, 128, 2, 3], formula: {seed: 376, low: -9, high: 9}}
    w: {shape: [128, 3, 2, 2], formula: {seed: 377, low: -9, high: 9}}
    bias: {shape: [6], data: -5 3 4 6 2 -1}
  expect: {shape: [1, 6, 3, 2], digest: b22533bd354a6b2fea3ba8bef23422565d813baa6aa2da8f7094c14e5f9c8312}
- id: conv_transpose/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 3, 2, 4], formula: {seed: 645, low: -9, high: 9}}
    w: {shape: [3, 129, 1, 3], formula: {seed: 646, low: -9, high: 9}}
    bias: {shape: [129], formula: {seed: 647, low: -30, high: 30}}
  expect: {shape: [1, 129, 2, 4], digest: "5245aa789c2259ad88a47942c49837ee5554c04f949e0dcb57b6f3490e442a77"}
- id: conv_transpose/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 5, 129], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [5, 4, 3], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [2, 4, 129], digest: "106d72496d187ff2f356a74a67150913f4abc19bf769761f8cfc474a4e3b1df7"}
- id: conv_transpose/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 5, 4], formula: {seed: 893, low: -9, high: 9}}
    w: {shape: [5, 128, 3], formula: {seed: 894, low: -9, high: 9}}
  expect: {shape: [1, 128, 4], digest: b712e35745244095d3f96793f6b8495ef212245d24cbc12df3c077ca719a625c}
- id: conv_transpose/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [8, 6, 2, 3], formula: {seed: 718, low: -9, high: 9}}
    w: {shape: [6, 8, 3, 3], formula: {seed: 719, low: -9, high: 9}}
  expect: {shape: [8, 8, 4, 7], digest: eb2fa6f8474abf7ea766df4e5e502a006e1028e43d72cbe924ad5979397702bf}
- id: conv_transpose/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 3], formula: {seed: 807, low: -9, high: 9}}
    w: {shape: [4, 256, 1, 1], formula: {seed: 808, low: -9, high: 9}}
  expect: {shape: [1, 256, 2, 3], digest: ea3716b0bf2fff31a5fd45f268411a95d7685d9825196aa65f6352ec2230548e}
- id: conv_transpose/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [33, 2, 2, 8], formula: {seed: 603, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: 8 -1 -1 -8 7 6}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [33, 3, 2, 8], digest: ee7dec6b788597f1f7b0396c3e95e53ea0792de8e98342e2142147cad3963ebf}
- id: conv_transpose/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 5], formula: {seed: 700, low: -9, high: 9}}
    w: {shape: [4, 64, 1, 2, 2], formula: {seed: 701, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 702, low: -30, high: 30}}
  expect: {shape: [1, 64, 2, 3, 4], digest: "58830a47335e489ab008f3dff82d1b1881ee98c76cef9d8205b94557d9c39103"}
- id: conv_transpose/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [2, 63, 9], formula: {seed: 289, low: -9, high: 9}}
    w: {shape: [63, 8, 3], formula: {seed: 290, low: -9, high: 9}}
  expect: {shape: [2, 8, 17], digest: d774b573513df600dc9f12935542005a4d835723224467469981c7b92f7a4563}
- id: conv_transpose/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 8, 2, 2, 9], formula: {seed: 39, low: -9, high: 9}}
    w: {shape: [8, 33, 1, 1, 1], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [1, 66, 2, 2, 9], digest: "0a9e5e1e189ff91b208ad9b9b04ef2be63ebbafc514209c352b2ccf71331e844"}
- id: conv_transpose/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 0, 1, 0, 0, 1], groups: 31}
  inputs:
    x: {shape: [1, 31, 2, 2, 9], formula: {seed: 720, low: -9, high: 9}}
    w: {shape: [31, 1, 2, 1, 3], formula: {seed: 721, low: -9, high: 9}}
  expect: {shape: [1, 31, 3, 2, 9], digest: b389b231aebf503b812268794b06420f34f547bfe8e193247ed3b5130bd69150}
- id: conv_transpose/tails/tiles-c2to2-in9x10x11-k2x2x2-p1x1x1-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 9, 10, 11], formula: {seed: 763, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 764, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 8, 9, 10], digest: a3ec4789cfce3dc32dbaf0458bdf9bf7bb2ed32e68916354b697ee70516e5c90}
- id: conv_transpose/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [9, 9, 2, 2, 6], formula: {seed: 163, low: -9, high: 9}}
    w: {shape: [9, 8, 1, 1, 1], formula: {seed: 164, low: -9, high: 9}}
    bias: {shape: [8], data: -6 4 7 1 -3 2 8 5}
  expect: {shape: [9, 8, 2, 2, 6], digest: f63ea8a76b1c7a5351b65112b69919320d2066e1c2b8a2968c861ac534aa9b90}
- id: conv_transpose/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [129, 2, 4], formula: {seed: 534, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 535, low: -9, high: 9}}
  expect: {shape: [129, 3, 7], digest: ac29eb4b2ea4dd4c576532ccd229a74568eee6dd3e1984b78459fd802de85448}
- id: conv_transpose/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 5], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 129], formula: {seed: 558, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [1, 3, 2, 3, 135], digest: a2f7e5e94b9e372eaae4bf478c881da744553fe4c55de117301ca7fd409cd100}
- id: conv_transpose/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 256, 4], formula: {seed: 357, low: -9, high: 9}}
    w: {shape: [256, 4, 3], formula: {seed: 358, low: -9, high: 9}}
  expect: {shape: [1, 4, 6], digest: "89ba0f7cd12227e1b6481d1c02763b8066e2a2c9e500c1a70f4e220d7a82fce5"}
- id: conv_transpose/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [3, 257, 1, 1], formula: {seed: 724, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 725, low: -30, high: 30}}
  expect: {shape: [2, 257, 2, 3], digest: "5af51d4758e92fc0a2207178977924076b2be3e6c30278c64176851c2f6f9915"}
- id: conv_transpose/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 257], formula: {seed: 322, low: -9, high: 9}}
    w: {shape: [4, 4, 3], formula: {seed: 323, low: -9, high: 9}}
    bias: {shape: [4], data: -2 3 4 -1}
  expect: {shape: [2, 4, 259], digest: cce66e9f586fe469575a6f8792aa960b586b0d7ae68ab43a71d0141e3c27fbfa}
- id: conv_transpose/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 33, 2, 9], formula: {seed: 310, low: -9, high: 9}}
    w: {shape: [33, 7, 3, 3], formula: {seed: 311, low: -9, high: 9}}
    bias: {shape: [7], data: 4 -2 6 -1 5 -3 -7}
  expect: {shape: [2, 7, 4, 19], digest: cc23849461c23667a389d2f6e06f6fb4e8552420b939b21bd854ca378408af66}
- id: conv_transpose/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [64, 2, 2, 6], formula: {seed: 793, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3], formula: {seed: 794, low: -9, high: 9}}
  expect: {shape: [64, 3, 2, 8], digest: bea87d98b79f6402d84273b058132f4fd4f348d014be75ceada0fb092529ee91}
- id: conv_transpose/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [7, 7, 2, 2, 5], formula: {seed: 86, low: -9, high: 9}}
    w: {shape: [7, 8, 1, 3, 3], formula: {seed: 87, low: -9, high: 9}}
    bias: {shape: [8], data: 6 -5 -1 8 -7 -2 3 -4}
  expect: {shape: [7, 8, 2, 4, 7], digest: eccfced8fa5051f1791a66819fb57407aeeafe92ce0b077811b7975c27a8f7ef}
- id: conv_transpose/tails/tiles-c2to2-in35x33-k3x3-p1x1-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 35, 33], formula: {seed: 581, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 582, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 35, 33], digest: "683e1e81ddaa5ae44b688fb3b7c27ea9ab5afc681c2f622a55ffa2a52e17943f"}
- id: conv_transpose/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 3, 2, 2, 65], formula: {seed: 672, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 2, 2], formula: {seed: 673, low: -9, high: 9}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [2, 4, 2, 3, 64], digest: acfae893e226d98f1084c4f1bdb9e44ee391ecf3e6b254d243ad270963ea05db}
- id: conv_transpose/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], groups: 2}
  inputs:
    x: {shape: [1, 12, 2, 2, 6], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [12, 15, 1, 3, 3], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [1, 30, 2, 4, 13], digest: bfa38a0a59baa4ecf0fbc069b92a894db4803cd7809b701373fbb43127a20d09}
- id: conv_transpose/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [256, 2, 4], formula: {seed: 659, low: -9, high: 9}}
    w: {shape: [2, 3, 1], data: 3 -1 -5 7 -1 9}
    bias: {shape: [3], data: 2 -3 -1}
  expect: {shape: [256, 3, 4], digest: bb51f364d50f4fc634ba2bc0be2fb47bf42237ef6c54392000d30c2103d4aaad}
- id: conv_transpose/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 257, 2, 4], formula: {seed: 327, low: -3, high: 3}}
    w: {shape: [257, 4, 1, 1], formula: {seed: 328, low: -3, high: 3}}
  expect: {shape: [2, 4, 2, 4], digest: "95880fa8f7cf4922b35f100a64a40e24d3fa6e6663547b0c0d90fb41b1e11c49"}
- id: conv_transpose/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 127, 2, 5], formula: {seed: 108, low: -9, high: 9}}
    w: {shape: [127, 5, 2, 2], formula: {seed: 109, low: -9, high: 9}}
    bias: {shape: [5], data: 4 -3 -5 -1 2}
  expect: {shape: [2, 5, 3, 6], digest: "64138025ae76f88f462cd3568bdafd94af7d2ed8804ef523b6b625e131fbe880"}
- id: conv_transpose/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 8, 2, 2, 31], formula: {seed: 886, low: -5, high: 5}}
    w: {shape: [8, 8, 1, 2, 2], formula: {seed: 887, low: -5, high: 5}}
    bias: {shape: [8], data: -6 -1 -4 8 -7 -2 5 3}
  expect: {shape: [2, 8, 2, 3, 32], digest: f4dec30ce3e867e1e2a660df4e727f0cf4bc771a8d9b974558d0869c95e78246}
- id: conv_transpose/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 2, 3], data: -4 2 4 -3 -6 5 -7 2 -7 -4 -1 -4}
    w: {shape: [2, 3, 2, 257], formula: {seed: 484, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [1, 3, 3, 259], digest: "349500e5fd9fe885f065aeaf78bdb8decc8ca7fd8926b5ab485efb59a3fe9685"}
- id: conv_transpose/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 717, low: -9, high: 9}}
    w: {shape: [5, 255, 3], formula: {seed: 718, low: -9, high: 9}}
    bias: {shape: [255], formula: {seed: 719, low: -30, high: 30}}
  expect: {shape: [2, 255, 3], digest: f2ad7de319c3d4707b1a63b06097077fdca3b29eec804b05b0c51d3f2e90c70c}
- id: conv_transpose/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 257}
  inputs:
    x: {shape: [2, 257, 5], formula: {seed: 179, low: -9, high: 9}}
    w: {shape: [257, 1, 1], formula: {seed: 180, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 181, low: -30, high: 30}}
  expect: {shape: [2, 257, 5], digest: c4a7132754f66fa0a47be167718726a2f9c0b7955d79166018652b605a58fe45}
- id: conv_transpose/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [2, 10, 2, 5], formula: {seed: 578, low: -9, high: 9}}
    w: {shape: [10, 32, 3, 3], formula: {seed: 579, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 580, low: -30, high: 30}}
  expect: {shape: [2, 64, 4, 5], digest: c70e668c4506319385155f9c3582731873afa3d9f306cf50a061dd484bf51c09}
- id: conv_transpose/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 3, 2, 2, 128], formula: {seed: 158, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 3, 3], formula: {seed: 159, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 4, 128], digest: "1ea8b8b2a92b800991e04e9ab1ebc98bfb07062f5c2d74dd06dd18ec72ea9195"}
- id: conv_transpose/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 129}
  inputs:
    x: {shape: [2, 129, 2, 4], formula: {seed: 332, low: -9, high: 9}}
    w: {shape: [129, 1, 2, 2], formula: {seed: 333, low: -9, high: 9}}
    bias: {shape: [129], formula: {seed: 334, low: -30, high: 30}}
  expect: {shape: [2, 129, 3, 5], digest: "34995b447f93d080bcd85e5a63c20062dbf3657a83d37ccffd95f65d009ac60e"}
- id: conv_transpose/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 5, 2, 127], formula: {seed: 431, low: -9, high: 9}}
    w: {shape: [5, 4, 1, 1], formula: {seed: 432, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 253], digest: "418b52a679a6048b974055467a38ff40e3044ee56042647e31a94b1ad1c72db3"}
- id: conv_transpose/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [257, 2, 4], formula: {seed: 809, low: -9, high: 9}}
    w: {shape: [2, 3, 3], formula: {seed: 810, low: -9, high: 9}}
  expect: {shape: [257, 3, 6], digest: ea6d9adf4c818ed002e127aff03ada1592529e51debb9de828df2f42d84ee913}
- id: conv_transpose/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 8, 2, 3], formula: {seed: 510, low: -9, high: 9}}
    w: {shape: [8, 63, 3, 3], formula: {seed: 511, low: -9, high: 9}}
  expect: {shape: [2, 63, 4, 5], digest: db08e951e5139e694f9dd5f0dd36e1ba84ad95816bf560baec0a8b2700759eeb}
- id: conv_transpose/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 4, 2, 257], formula: {seed: 296, low: -5, high: 5}}
    w: {shape: [4, 5, 3, 3], formula: {seed: 297, low: -5, high: 5}}
    bias: {shape: [5], data: -4 2 -3 1 5}
  expect: {shape: [1, 5, 4, 259], digest: ea8da9a90581813449519ef9087f9d1931fd89791179a499792f4b752c4459a7}
- id: conv_transpose/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 128, 2, 2, 5], formula: {seed: 26, low: -9, high: 9}}
    w: {shape: [128, 4, 1, 3, 3], formula: {seed: 27, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 4, 9], digest: "5159ab15840f7c5ecf564e56632ef173bccbc85caecd42fa5db245380306d523"}
- id: conv_transpose/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 426, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 257], formula: {seed: 427, low: -9, high: 9}}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [1, 3, 2, 3, 257], digest: "752f04591bc9d3f441be640fe1f7c1a8e8b84be7e227fda62ece8eac7ac661b8"}
- id: conv_transpose/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [65, 2, 2, 2, 4], formula: {seed: 289, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 1, 3], formula: {seed: 290, low: -9, high: 9}}
    bias: {shape: [3], data: -1 3 -2}
  expect: {shape: [65, 3, 3, 2, 6], digest: "438206b4c8893c4aaed90c5a881a1ab8ccb7c7f307375eb4db8ba26707d13931"}
- id: conv_transpose/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 257, 2, 2, 4], formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [257, 4, 1, 1, 1], formula: {seed: 540, low: -9, high: 9}}
    bias: {shape: [4], data: -4 3 -2 -1}
  expect: {shape: [2, 4, 2, 2, 4], digest: af127cd85ec5d92a09e7d692b9b337ea92f8bac0e3027c6b10d9e2ad69cb0db7}
- id: conv_transpose/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 5, 2, 2, 4], formula: {seed: 638, low: -9, high: 9}}
    w: {shape: [5, 257, 1, 1, 1], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [2, 257, 2, 2, 4], digest: "41f52d471c540a5893a40f3a53663f0a442e2ea910c86b9c3a93788ff30e4b5a"}
- id: conv_transpose/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 4, 2, 2, 5], formula: {seed: 65, low: -9, high: 9}}
    w: {shape: [4, 127, 2, 1, 3], formula: {seed: 66, low: -9, high: 9}}
    bias: {shape: [127], formula: {seed: 67, low: -30, high: 30}}
  expect: {shape: [1, 127, 3, 2, 9], digest: ce3dbdab02ee04e7889ea5bd6e85e36f264496b62880564d475ab1dbe96511cf}
- id: conv_transpose/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 257}
  inputs:
    x: {shape: [1, 257, 2, 2, 5], formula: {seed: 687, low: -9, high: 9}}
    w: {shape: [257, 1, 1, 1, 1], formula: {seed: 688, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 689, low: -30, high: 30}}
  expect: {shape: [1, 257, 2, 2, 5], digest: "50a7d4a52a7c7bf8b42dacb3dd880ab849db9aa45b40a1c21991d7182006449e"}
- id: conv_transpose/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 255, 2, 2, 3], formula: {seed: 717, low: -9, high: 9}}
    w: {shape: [255, 5, 2, 1, 3], formula: {seed: 718, low: -9, high: 9}}
  expect: {shape: [1, 5, 3, 2, 5], digest: "5812eb468f3e9262f86259be71653fcbb9cb239da31e4810d45a50e3fc6445b0"}
- id: conv_transpose/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 5, 2, 2, 255], formula: {seed: 53, low: -9, high: 9}}
    w: {shape: [5, 4, 2, 1, 3], formula: {seed: 54, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 2, 255], digest: "81b5dbe253dba96d977e9661cb6da781c2229445af7f3bcab40ec5a099f18878"}
- id: conv_transpose/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2]}
  inputs:
    x: {shape: [63, 2, 2, 2, 6], formula: {seed: 607, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1, 1], data: -8 4 7 7 -6 3}
    bias: {shape: [3], data: 1 -2 3}
  expect: {shape: [63, 3, 2, 2, 11], digest: "4379f47dc352bed41a5133dc7047e8656bc4539eaf3811777bd961c79c4e16ff"}
- id: conv_transpose/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1], groups: 257}
  inputs:
    x: {shape: [1, 257, 2, 4], formula: {seed: 462, low: -9, high: 9}}
    w: {shape: [257, 1, 3, 3], formula: {seed: 463, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 464, low: -30, high: 30}}
  expect: {shape: [1, 257, 4, 7], digest: "41e6959a1e602c00c4975437eb3265066e0451dd7b5b26bdc6567a2962b023e5"}
- id: conv_transpose/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [128, 2, 2, 2, 3], formula: {seed: 0, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 1, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [128, 3, 2, 3, 4], digest: "982cc496ebbf39b146433703aa141081b24281bc81ac4d3dabe2367cc877d5ee"}
- id: conv_transpose/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 5, 2, 2, 257], formula: {seed: 145, low: -9, high: 9}}
    w: {shape: [5, 5, 2, 1, 3], formula: {seed: 146, low: -9, high: 9}}
    bias: {shape: [5], data: -5 -2 -4 -1 3}
  expect: {shape: [1, 5, 3, 2, 259], digest: "11df52361726c7dfb8867ab41606ef78f23b9b1ae27d5d2ca48beb25e69ebc98"}
- id: conv_transpose/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [257, 2, 2, 3], formula: {seed: 601, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3], formula: {seed: 602, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [257, 3, 2, 7], digest: "87d2794a79f8f3205ce2846e45178b18d8dc9e40c710fdd619e6171aef8db142"}
- id: conv_transpose/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 130, 2, 2, 9], formula: {seed: 110, low: -9, high: 9}}
    w: {shape: [130, 3, 1, 3, 3], formula: {seed: 111, low: -9, high: 9}}
  expect: {shape: [2, 6, 2, 4, 11], digest: "393fa004c56574f405b89af57ef99fad35e2bdecd222c65ba1c77f2baf4507c8"}
- id: conv_transpose/tails/tiles-c2to2-in67x66-k3x3-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 67, 66], formula: {seed: 835, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 836, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 69, 68], digest: "859fd0d93fbb13f4a67cda1cc1f969679772acd73953e23f0c898e9a18d1a6c7"}
- id: conv_transpose/tails/tiles-c2to2-in17x18x19-k2x2x2-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 17, 18, 19], formula: {seed: 403, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 404, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 18, 19, 20], digest: "7dab4d33d4cbb725bc2ad00df9a63f7baac7426b7c7e35e34d30a5b82d24ab95"}
- id: conv_transpose/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [255, 2, 2, 5], formula: {seed: 314, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 315, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 -2}
  expect: {shape: [255, 3, 4, 7], digest: "17032fe24175fb1ceadedda9c862668ee5ddc0071f2be59d15d4161e5a80ea7a"}
- id: conv_transpose/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2]}
  inputs:
    x: {shape: [257, 2, 2, 2, 4], formula: {seed: 74, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 3, 3], formula: {seed: 75, low: -9, high: 9}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [257, 3, 2, 4, 9], digest: e0654435369ebf064c98b2c56152bb2879debef2a3f4066a3036772094fe4f4a}
