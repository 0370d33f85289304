# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [fast-paths]
cases:
- id: im2col/fast-paths/tiling-c2-in7-k2-s2-p1to0-nhwc
  why: The tiling shortcut overlooks begin pads 1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 2], data: 41 -95 44 -98 63 -23 50 -74 57 87 -70 -20 80 -6}
  expect:
    shape: [1, 4, 4]
    bits: |
      00000000 00000000 42240000 C2BE0000
      42300000 C2C40000 427C0000 C1B80000
      42480000 C2940000 42640000 42AE0000
      C28C0000 C1A00000 42A00000 C0C00000
- id: im2col/fast-paths/tiling-c2-in8-k2-s2
  why: Windows tile the image, so a reshape would do.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 2, 8], data: 92 85 -13 51 -4 91 35 -37 98 -4 -87 -61 -85 17 -73 54}
  expect:
    shape: [1, 4, 4]
    bits: |
      42B80000 C1500000 C0800000 420C0000
      42AA0000 424C0000 42B60000 C2140000
      42C40000 C2AE0000 C2AA0000 C2920000
      C0800000 C2740000 41880000 42580000
- id: im2col/fast-paths/tiling-c2-in9-k2-s2
  why: The tiling shortcut overlooks spare cells 1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 2, 9], formula: {seed: 176, low: -99, high: 99}}
  expect:
    shape: [1, 4, 4]
    bits: |
      42960000 C2A80000 C2C20000 C29C0000
      C2540000 42860000 C22C0000 C2580000
      429E0000 40E00000 C2A00000 42900000
      41D00000 C26C0000 C1B00000 C2B20000
- id: im2col/fast-paths/tiling-c2-in9-k2-s2-d2-nhwc
  why: The tiling shortcut overlooks dilations 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [1, 9, 2], formula: {seed: 354, low: -99, high: 99}}
  expect:
    shape: [1, 4, 4]
    bits: |
      42BC0000 C2680000 C29C0000 42900000
      C29C0000 42900000 C21C0000 C2680000
      C21C0000 C2680000 C2BA0000 C2A80000
      C2BA0000 C2A80000 40000000 420C0000
- id: im2col/fast-paths/3x3-c2-in5-k3-p2to1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [2, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 2], data: 42 -91 -13 -55 -37 22 -56 48 8 -78}
  expect: {shape: [1, 6, 6], bits_digest: "16e2e291c2ff08f5cb3eb4bb681bdb2d382dd85fbfa316584b41f1f7a1c82a37"}
- id: im2col/fast-paths/3x3-c2-in6-k3-p1
  why: The plain form of the 3x3 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 6], data: 24 7 -33 4 4 -29 -97 -86 69 65 -75 30}
  expect: {shape: [1, 6, 6], bits_digest: "4cb98a6c3ee3ca8c260ef65537a54d7d491f63588b5167915a345bafe09880f0"}
- id: im2col/fast-paths/3x3-c2-in7-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 0]}
  inputs:
    x: {shape: [1, 2, 7], data: -29 61 29 44 -86 -69 -11 -17 18 39 -55 -45 13 -26}
  expect: {shape: [1, 6, 6], bits_digest: c779e4e304d0f57cc25b56efd91843474d6bbbaea9b5a302f8a922d11d74cf15}
- id: im2col/fast-paths/3x3-c2-in8-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 8], data: 10 44 12 31 78 -40 -51 19 -85 50 93 43 80 -6 -49 74}
  expect: {shape: [1, 6, 6], bits_digest: e3d6f0609c85a5e052347e93327e9ea020b236d791038089b6c1a05e42eddf79}
- id: im2col/fast-paths/3x3-c2-in11-k3-s2-p1-nhwc
  why: The 3x3 shortcut overlooks strides 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 11, 2], formula: {seed: 696, low: -99, high: 99}}
  expect: {shape: [1, 6, 6], bits_digest: d99df32735b88ac1254e7f3b2fc5a054ca3500b217a760ba61933eaee455833b}
- id: im2col/fast-paths/3x3-c2-in12-k3-s2-p1-nhwc
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 12, 2], formula: {seed: 450, low: -99, high: 99}}
  expect: {shape: [1, 6, 6], bits_digest: e0564ab61b66636b8a9f5519f010792fb3f8632005231e1d78d7e29d32effa9d}
- id: im2col/fast-paths/1x1-n2-c4-in3-k1-p1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 278, low: -99, high: 99}}
  expect: {shape: [2, 5, 4], bits_digest: "9d09d8dfd8e68b7e5a367477a7d90c246e43d9542c888cce207238867c6e1324"}
- id: im2col/fast-paths/1x1-n2-c4-in4-k1-p1to0-nhwc
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4], formula: {seed: 787, low: -99, high: 99}}
  expect: {shape: [2, 5, 4], bits_digest: "83cfbffea00dbdd592356f724701086bb0aabf5f71e1a632197af374814d652c"}
- id: im2col/fast-paths/1x1-n2-c4-in4-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1], pads: [0, 1]}
  inputs:
    x: {shape: [2, 4, 4], formula: {seed: 740, low: -99, high: 99}}
  expect: {shape: [2, 4, 5], bits_digest: "0f7a7b10e0f55e0503f23ba47744f23723746128d05cb04aadd7ca939f51eed8"}
- id: im2col/fast-paths/depthwise-g3-c3-in6-k3-d4-p4
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [4, 4], dilations: [4], groups: 3}
  inputs:
    x: {shape: [1, 3, 6], formula: {seed: 255, low: -99, high: 99}}
  expect: {shape: [1, 9, 6], bits_digest: be4eb3945befa71c7682dffe7020093650aae22911004747c2dcbd4624c1a4be}
- id: im2col/fast-paths/1x1-n2-c4-in5-k1
  why: The plain form of the 1x1 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 292, low: -99, high: 99}}
  expect: {shape: [2, 4, 5], bits_digest: "85add99dce2550feb87c3d8e6f68b2ae8a4c10b806b230ae6735f0ff67dcb099"}
- id: im2col/fast-paths/3x3-g2-c4-in6-k3-p1-nhwc
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 6, 4], formula: {seed: 643, low: -99, high: 99}}
  expect: {shape: [1, 6, 12], bits_digest: "5ff72e46bd0439aafe14bc6ed37ca32bbf8ed5e4ab3df7af0a0a2203781e25b9"}
- id: im2col/fast-paths/1x1-n2-c4-in9-k1-s2-nhwc
  why: The 1x1 shortcut overlooks strides 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 9, 4], formula: {seed: 770, low: -99, high: 99}}
  expect: {shape: [2, 5, 4], bits_digest: b62def43b3534bb3d457b8f39c9ffaf6c1a06b96c0cf160065cad94751a10f32}
- id: im2col/fast-paths/1x1-n2-c4-in10-k1-s2-nhwc
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 10, 4], formula: {seed: 205, low: -99, high: 99}}
  expect: {shape: [2, 5, 4], bits_digest: "8f71c05259bfbb97054ed0d21490c0c614db1380560c1971b302c0b4f3b2060a"}
- id: im2col/fast-paths/1x1-n2-c4-in6-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 4, 6], formula: {seed: 690, low: -99, high: 99}}
  expect: {shape: [2, 8, 5], bits_digest: "546311b340249bfe2abad37e9a1dea91402dba58609471071cfdc997e5851b56"}
- id: im2col/fast-paths/1x1-n2-g2-c8-in5-k1
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1], groups: 2}
  inputs:
    x: {shape: [2, 8, 5], formula: {seed: 589, low: -99, high: 99}}
  expect: {shape: [2, 8, 5], bits_digest: "0b1a87578252e77deef625a61c6f8255083286dd8a35ab4da132b5cb00d1fb4b"}
- id: im2col/fast-paths/tiling-c2-in5x7-k2x2-s2x2-p1x1to0x0-nhwc
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 7, 2], formula: {seed: 37, low: -99, high: 99}}
  expect: {shape: [1, 12, 8], bits_digest: "789c5f393d52e6b674a32b874cafc1c7cd741c25b0aac2b22012aaeff94519ec"}
- id: im2col/fast-paths/common-c1-in65-k10-s5
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [10], strides: [5]}
  inputs:
    x: {shape: [1, 1, 65], formula: {seed: 600, low: -99, high: 99}}
  expect: {shape: [1, 10, 12], bits_digest: d4d8b04aa8db6a068971b3236d6d876b3a997b3d17185b125a3369a016c4351d}
- id: im2col/fast-paths/tiling-c2-in6x8-k2x2-s2x2
  why: Windows tile the image, so a reshape would do.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 8], formula: {seed: 398, low: -99, high: 99}}
  expect: {shape: [1, 8, 12], bits_digest: f445ccb2b953343b6499bba3756de48032f54116e11c9254caf75bd3e7df900c}
- id: im2col/fast-paths/1x1-n2-c4-in2x3-k1x1-p1x1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 2, 3, 4], formula: {seed: 617, low: -99, high: 99}}
  expect: {shape: [2, 20, 4], bits_digest: "22d17e1df26b3992f71bc6b90e036dfaa1816cb3fd8f26d65e4fa47457920f83"}
- id: im2col/fast-paths/tiling-c2-in7x9-k2x2-s2x2-nhwc
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 9, 2], formula: {seed: 56, low: -99, high: 99}}
  expect: {shape: [1, 12, 8], bits_digest: "596be758deacebe35a12b6aa720d6d91717050cd35418881972c84c912effe16"}
- id: im2col/fast-paths/tiling-c2-in7x9-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 7, 9], formula: {seed: 745, low: -99, high: 99}}
  expect: {shape: [1, 8, 12], bits_digest: "94b781bc95d8a90f76373c5774be9e35727f64f89768e556cee6cfe696e049c0"}
- id: im2col/fast-paths/1x1-n2-c4-in3x5-k1x1-p1x0to0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 5, 4], formula: {seed: 868, low: -99, high: 99}}
  expect: {shape: [2, 20, 4], bits_digest: f2831f8fde993c67b2ac3215beef00b45b615b3d6850d4f6faee0334f2555a29}
- id: im2col/fast-paths/1x1-n2-c4-in3x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [0, 0, 1, 0]}
  inputs:
    x: {shape: [2, 4, 3, 5], formula: {seed: 58, low: -99, high: 99}}
  expect: {shape: [2, 4, 20], bits_digest: "338a4ccaea1b7079fae62d69997c09293fda64b63115e232d97fbdea1be8e0ae"}
- id: im2col/fast-paths/1x1-n2-c4-in4x4-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 4, 4, 4], formula: {seed: 220, low: -99, high: 99}}
  expect: {shape: [2, 4, 20], bits_digest: de75730d3934f872f78128080135982492fc93a4196cc372067d5b0b7cfeed89}
- id: im2col/fast-paths/1x1-n2-c4-in4x4-k1x1-p0x0to0x1-nhwc
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [0, 0, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4, 4], formula: {seed: 50, low: -99, high: 99}}
  expect: {shape: [2, 20, 4], bits_digest: fbe291df9539ee662e036f313231fbbe6a9f0284940427f9ec0c73e9ae596517}
- id: im2col/fast-paths/1x1-n2-c4-in4x5-k1x1
  why: The plain form of the 1x1 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 608, low: -99, high: 99}}
  expect: {shape: [2, 4, 20], digest: "921477646d6c7de47b1e840296eee7ddd40a4ff830aa6fb939572cc056bf22aa"}
- id: im2col/fast-paths/common-c4-in20-k3-d8-p16to0
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [16, 0], dilations: [8]}
  inputs:
    x: {shape: [1, 4, 20], formula: {seed: 30, low: -99, high: 99}}
  expect: {shape: [1, 12, 20], bits_digest: d19c9297ef9baad62750a784c1dc44534c8f6a7a8bfa11d1e58f68237e405e06}
- id: im2col/fast-paths/1x1-n2-c4-in7x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 1]}
  inputs:
    x: {shape: [2, 4, 7, 5], formula: {seed: 675, low: -99, high: 99}}
  expect: {shape: [2, 4, 20], bits_digest: "6c1a8d39a7fd7e9e5ad92cc2ca9666a071753c0b8ebc452ae3cec43bb150e329"}
- id: im2col/fast-paths/1x1-n2-c4-in4x9-k1x1-s1x2-nhwc
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 9, 4], formula: {seed: 1, low: -99, high: 99}}
  expect: {shape: [2, 20, 4], bits_digest: "388d2af62b61b49f2a5b0440e1b6420702bd1b79ef4aeb8f54ce45ecb71d73c2"}
- id: im2col/fast-paths/1x1-n2-c4-in4x6-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x: {shape: [2, 4, 4, 6], formula: {seed: 703, low: -99, high: 99}}
  expect: {shape: [2, 8, 20], bits_digest: "2c45dd367dccc93270a03ae2ac3ac9a169750777bd9f903159e2692fcf117922"}
- id: im2col/fast-paths/1x1-n2-c4-in5x5-k2x1-nhwc
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 5, 4], formula: {seed: 574, low: -99, high: 99}}
  expect: {shape: [2, 20, 8], bits_digest: "1428ac50d03db5e5884a9b33f43a3e6e9fb2c733bd12e667e80272896a7e4894"}
- id: im2col/fast-paths/1x1-n2-c4-in1x2x3-k1x1x1-p1x1x1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 1, 2, 3, 4], formula: {seed: 354, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: "1fa5683378b08185722cb6266fe8d2c155d19972c5b03ca8a31e7a5d7b9396ad"}
- id: im2col/fast-paths/3x3-c2-in3x4-k3x3-p2x2-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 4, 2], formula: {seed: 816, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: "323e460759314e9fa43ef1cc7e9eff781abaee6a7118fa09b79be0f6327899de"}
- id: im2col/fast-paths/3x3-c2-in3x4-k3x3-p3x3to1x1-nhwc
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [3, 3, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 4, 2], formula: {seed: 247, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: "9c86d799c0732ccd883dada8cdf2854e3f4a0bf5ccf61978f4d8b86df98b4647"}
- id: im2col/fast-paths/3x3-c2-in3x4-k3x3-p1x1to3x3
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 3, 3]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 328, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: e4ad012f473bbe02142ca40f0d6045ac0ec63bdb01a61aa8f4b33c8bfd144bca}
- id: im2col/fast-paths/3x3-c2-in3x4-k3x3-p3x2to1x2
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [3, 2, 1, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 703, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: "18b86c7a005724ac3ff6ba0ad0ae76a76972a9a8bf76c5606fcef53d180dea0d"}
- id: im2col/fast-paths/3x3-c2-in4x6-k3x3-p2x1to1x1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [2, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 6, 2], formula: {seed: 386, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: b9ae1962ea5717b759c07765539212582e6fc5cd49752289db81fcf078b952ad}
- id: im2col/fast-paths/3x3-c2-in5x5-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 2, 1, 1]}
  inputs:
    x: {shape: [1, 2, 5, 5], formula: {seed: 657, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: "118c8f823ef7a710407bee2c78c3075d65419b685c22534f3f102662028fe297"}
- id: im2col/fast-paths/tiling-c2-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0-nhwc
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 5, 7, 2], formula: {seed: 623, low: -99, high: 99}}
  expect: {shape: [1, 24, 16], bits_digest: b6b2e183def6375609b2053a2bf439cd311086cd1dd19b8e8c7da9a4e930de6d}
- id: im2col/fast-paths/3x3-c2-in7x4-k3x3-p0x3to0x1-nhwc
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [0, 3, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 4, 2], formula: {seed: 566, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: a308de2fcf17785f80f8cdcdb1f4b32701b6792806095d87396bb90df47a0649}
- id: im2col/fast-paths/3x3-c2-in5x6-k3x3-p1x1
  why: The plain form of the 3x3 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 660, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], digest: d226eb5aaefa815496fe6d34bf36b60dbab164e059c1a5a3485e81817504dcd8}
- id: im2col/fast-paths/3x3-c2-in5x7-k3x3-p1x1to1x0-nhwc
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 7, 2], formula: {seed: 600, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: "62a39c7a223adc6aa0dc2d208adff61a71d57b3babaafeb1fae9bef282a4b1ce"}
- id: im2col/fast-paths/3x3-c2-in6x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 6, 6], formula: {seed: 627, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: "71e582e3765541d5675588e760979a30961efbf106fba80abd255768d20f216f"}
- id: im2col/fast-paths/3x3-c2-in5x8-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 2, 5, 8], formula: {seed: 261, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: ce2b0b9a232424331804f361995295f5401279cb78ec6a85addb4f48a5a53974}
- id: im2col/fast-paths/3x3-c2-in7x6-k3x3-d2x1-p1x1-nhwc
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 6, 2], formula: {seed: 422, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: "7123944ba4f20488e23c99957f634abb506631e62b0d8c9e4da7e7f60b1c13b1"}
- id: im2col/fast-paths/1x1-n2-g2-c8-in4x5-k1x1-nhwc
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 5, 8], formula: {seed: 223, low: -99, high: 99}}
  expect: {shape: [2, 20, 8], bits_digest: b3dd73250cb0524a3c1e3edd567417e19ff21afbd4cb61580ecfc746de5140af}
- id: im2col/fast-paths/3x3-c2-in9x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 1], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 9, 6], formula: {seed: 755, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: f5a3b4f749df15b92aec2c813a35793c92f85afb536c8f25c8125a3b805e17f4}
- id: im2col/fast-paths/3x3-c2-in5x11-k3x3-s1x2-p1x1-nhwc
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [1, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 11, 2], formula: {seed: 650, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: "2da76f1ec5b9103074877e73c857f7a066bf1092088a7180bae2fc08e424a67f"}
- id: im2col/fast-paths/3x3-c2-in7x8-k3x3-nhwc
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 8, 2], formula: {seed: 771, low: -99, high: 99}}
  expect: {shape: [1, 30, 18], bits_digest: eff2f4d3df74c6d8f27d5888a836e5c99654981d86cc55f8699710316eaa0733}
- id: im2col/fast-paths/tiling-c2-in4x6x8-k2x2x2-s2x2x2
  why: Windows tile the image, so a reshape would do.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 4, 6, 8], formula: {seed: 128, low: -99, high: 99}}
  expect: {shape: [1, 16, 24], bits_digest: a198d9c18bf7da3e9b5a7c74a1b49d31aa1784ee76282d65c239879cab3ba589}
- id: im2col/fast-paths/batched-n16-c3-in4-k3-p1-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [16, 4, 3], formula: {seed: 651, low: -99, high: 99}}
  expect: {shape: [16, 4, 9], bits_digest: f355bccd089f94cba80a7ab39632a771ef4aba4bcfafe4f57590cbec244d8788}
- id: im2col/fast-paths/3x3-c2-in10x12-k3x3-s2x2-p1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 10, 12], formula: {seed: 293, low: -99, high: 99}}
  expect: {shape: [1, 18, 30], bits_digest: "9826b84fa0aa0beece45b3e6f6f3d4a11626ac8b59c74278ae806b8385536e4e"}
- id: im2col/fast-paths/1x1-n2-c4-in8x10-k1x1-s2x2
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [2, 4, 8, 10], formula: {seed: 45, low: -99, high: 99}}
  expect: {shape: [2, 4, 20], bits_digest: "7381adfdb708f906b835a01e9160104c9c1c3b48a25ad7b26c97ade030f84927"}
- id: im2col/fast-paths/1x1-n2-c4-in2x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [1, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 4, 2, 4, 5], formula: {seed: 52, low: -99, high: 99}}
  expect: {shape: [2, 4, 60], bits_digest: ad2f3d0b962459c7f8d5d9ae832dccfc63de7be2583214c9c0329f5f62e9ecaf}
- id: im2col/fast-paths/1x1-n2-c4-in2x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 0, 0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 4, 2, 4, 5], formula: {seed: 631, low: -99, high: 99}}
  expect: {shape: [2, 4, 60], bits_digest: c054198534543ce5fb78bb892e2ca8ac7ba99648fb3f8800b54e712e76b0e36c}
- id: im2col/fast-paths/1x1-n2-c4-in3x3x5-k1x1x1-p0x1x0to0x0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 1, 0, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 3, 5, 4], formula: {seed: 82, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: aae2e729da8775446614863b15d3e430929265abc8a46df34cf648b2d27c313f}
- id: im2col/fast-paths/1x1-n2-c4-in3x3x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 0, 0, 0, 1, 0]}
  inputs:
    x: {shape: [2, 4, 3, 3, 5], formula: {seed: 537, low: -99, high: 99}}
  expect: {shape: [2, 4, 60], bits_digest: "4797b0726370cb73c773dee9565ae7673198359f092dab668ecfdb8cfeb87501"}
- id: im2col/fast-paths/1x1-n2-c4-in3x4x4-k1x1x1-p0x0x1to0x0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 4], formula: {seed: 572, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: f45b729bcf66094203c6eb9245ac7a8d182a81aef0c3a8b889c30efd4b6eb861}
- id: im2col/fast-paths/1x1-n2-c4-in3x4x4-k1x1x1-p0x0x0to0x0x1-nhwc
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 0, 0, 0, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 4], formula: {seed: 5, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: "68db1bc1a43f2073c352dd4abfdd4938df289f44258f2eaeebb65cc65b1dc599"}
- id: im2col/fast-paths/depthwise-g3-c3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3, 3], pads: [0, 4, 4, 0, 4, 4], dilations: [4, 4, 4], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 5, 6], formula: {seed: 705, low: -99, high: 99}}
  expect: {shape: [1, 27, 30], bits_digest: "26d4433c541a99169b4348fee7ee80f99349b82d086f0bddc185663fee035304"}
- id: im2col/fast-paths/1x1-n2-c4-in3x4x5-k1x1x1
  why: The plain form of the 1x1 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 3, 4, 5], formula: {seed: 44, low: -99, high: 99}}
  expect: {shape: [2, 4, 60], bits_digest: "65ce7c298739d70ef4e3e99c801e025d0c19b753bdf7f643477cb51bfa65b78c"}
- id: im2col/fast-paths/tiling-c2-in5x7x9-k2x2x2-s2x2x2
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 7, 9], formula: {seed: 276, low: -99, high: 99}}
  expect: {shape: [1, 16, 24], bits_digest: c32ddaa06260fdf569a00cb031151f08a48bd8d32cc41f84d73fe199b0cc9a0b}
- id: im2col/fast-paths/tiling-c2-in5x7x9-k2x2x2-s2x2x2-d2x2x2-nhwc
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 7, 9, 2], formula: {seed: 112, low: -99, high: 99}}
  expect: {shape: [1, 24, 16], bits_digest: e1c2ec355e6cdc7cf3834e6fccfd05134c5fccbf51996798b4da39721af0a57d}
- id: im2col/fast-paths/3x3-g2-c4-in5x6-k3x3-p1x1
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 4, 5, 6], formula: {seed: 450, low: -99, high: 99}}
  expect: {shape: [1, 36, 30], bits_digest: "398d88ea898e42e385ccd4c9f7a2c1ad593c6fe680ed4675217346221504315b"}
- id: im2col/fast-paths/1x1-n2-c4-in5x4x5-k1x1x1-s2x1x1-nhwc
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 4, 5, 4], formula: {seed: 143, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: af422def53844d04ff2fc2a259ea3edae0cb27b6c82bf51dcec391852be08466}
- id: im2col/fast-paths/wide-c64-in5-k3-p1-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 64], formula: {seed: 354, low: -99, high: 99}}
  expect: {shape: [1, 5, 192], bits_digest: "7d0a576ddfa25f8ec096dc9e707c90923a7f19229c37d04c563f82343cd97f38"}
- id: im2col/fast-paths/wide-c64-in5-k3-p2to0-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 64], formula: {seed: 740, low: -99, high: 99}}
  expect: {shape: [1, 5, 192], bits_digest: "9c3f556b3f172ef0f3f00d6105be1f52cc445f7e0466a773540719dd082a4d88"}
- id: im2col/fast-paths/1x1-n2-c4-in3x7x5-k1x1x1-s1x2x1-nhwc
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [1, 2, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 7, 5, 4], formula: {seed: 229, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: "39cfaf1a9935d304f3517f51d4755bcdb80ca2e7d4ee953bad8669008a81a555"}
- id: im2col/fast-paths/1x1-n2-c4-in3x4x9-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [1, 1, 2]}
  inputs:
    x: {shape: [2, 4, 3, 4, 9], formula: {seed: 61, low: -99, high: 99}}
  expect: {shape: [2, 4, 60], bits_digest: "0d1bdbee9f0f208b7c81b211505bfbdee3333f1ef411c5f0d3034e94494e3eca"}
- id: im2col/fast-paths/1x1-n2-c4-in3x4x6-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 2]}
  inputs:
    x: {shape: [2, 4, 3, 4, 6], formula: {seed: 190, low: -99, high: 99}}
  expect: {shape: [2, 8, 60], bits_digest: fdf7057bc2beb6bdaeddf8dd4c1f7441784d1939ddd0afabab09dae316ea0fc8}
- id: im2col/fast-paths/1x1-n2-c4-in3x5x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 1]}
  inputs:
    x: {shape: [2, 4, 3, 5, 5], formula: {seed: 319, low: -99, high: 99}}
  expect: {shape: [2, 8, 60], bits_digest: "96ddbc1bababcec3362cf332d1178eb38e0f467ef54b886eae9441154ee4ded5"}
- id: im2col/fast-paths/1x1-n2-c4-in4x4x5-k2x1x1-nhwc
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4, 5, 4], formula: {seed: 234, low: -99, high: 99}}
  expect: {shape: [2, 60, 8], bits_digest: "2c621b359292a0e887ff924124ce426022b4af4057666a643e27bd2fe54f4f77"}
- id: im2col/fast-paths/1x1-n2-g2-c8-in3x4x5-k1x1x1
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], groups: 2}
  inputs:
    x: {shape: [2, 8, 3, 4, 5], formula: {seed: 660, low: -99, high: 99}}
  expect: {shape: [2, 8, 60], bits_digest: b221160cd9be0d39f6d00f60e95e6a95a53bc4e95567ba094c4ad600b2735483}
- id: im2col/fast-paths/batched-n17-g2-c6-in7-k3-s2-p2to0-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [2, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17, 7, 6], formula: {seed: 43, low: -99, high: 99}}
  expect: {shape: [17, 4, 18], bits_digest: "58fecb8d9af08dfaf4bde555ad6345c7a1a449e28908a82024885eafb0811693"}
- id: im2col/fast-paths/common-c3-in12x18-k3x3-s2x2-p1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 3, 12, 18], formula: {seed: 528, low: -99, high: 99}}
  expect: {shape: [1, 27, 54], bits_digest: f1a767e02c51d95301782c0df08fc992221304197db0486f5deeadf8fb568fd9}
- id: im2col/fast-paths/common-c4-in8x9-k1x7-p0x3
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 7], pads: [0, 3, 0, 3]}
  inputs:
    x: {shape: [1, 4, 8, 9], formula: {seed: 791, low: -99, high: 99}}
  expect: {shape: [1, 28, 72], bits_digest: a362ede4c38e9c9954d21882ea59e08932b60d50198eff763c6911d3fe05d168}
- id: im2col/fast-paths/common-c4-in8x9-k7x1-p3x0-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [7, 1], pads: [3, 0, 3, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 9, 4], formula: {seed: 62, low: -99, high: 99}}
  expect: {shape: [1, 72, 28], bits_digest: db279b4c23a84b852e4a15e9a82c5475db4979ffe0217520e21611667086f795}
- id: im2col/fast-paths/wide-c64-in3x4-k1x1-p1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 559, low: -99, high: 99}}
  expect: {shape: [1, 64, 30], bits_digest: "3ff29f79788e6f74cd231e92548f7178d0607c438bab72f717fcf258c12f9d30"}
- id: im2col/fast-paths/common-c3-in12x16-k11x11-s4x4-p2x2
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [11, 11], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 12, 16], formula: {seed: 626, low: -99, high: 99}}
  expect: {shape: [1, 363, 6], bits_digest: "1f4e857a16917573685516b8378de78fbd6cf4e5ff4db650541579f7b6788a14"}
- id: im2col/fast-paths/common-g16-c16-in40-k4-p3to0-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [4], pads: [3, 0], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1, 40, 16], formula: {seed: 371, low: -99, high: 99}}
  expect: {shape: [1, 40, 64], digest: d9bfeacf6bef062942b894476bf92b1049a1adf1c44ecbf82fa462101b396d9e}
- id: im2col/fast-paths/common-c3-in12x18-k4x4-s2x2-p1x1-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 4], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 12, 18, 3], formula: {seed: 365, low: -99, high: 99}}
  expect: {shape: [1, 54, 48], bits_digest: cd71037ee2ef7635d5414c12c2b9bf7d9ef1ed3c1d3400a229093152a79b2f62}
- id: im2col/fast-paths/common-c2-in13x14-k3x3-d6x6-p6x6-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [6, 6, 6, 6], dilations: [6, 6], layout: nhwc}
  inputs:
    x: {shape: [1, 13, 14, 2], formula: {seed: 578, low: -99, high: 99}}
  expect: {shape: [1, 182, 18], bits_digest: da87f71ba1cee642668b72af227113997fb9431341192f89f38fd718644c11e6}
- id: im2col/fast-paths/common-c3-in6x9-k5x5-p2x2
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 6, 9], formula: {seed: 389, low: -99, high: 99}}
  expect: {shape: [1, 75, 54], bits_digest: "5fb332d1bb236d90debe3898db45022fd016cf4df8fba7a50398bb38b138e3c7"}
- id: im2col/fast-paths/1x1-n2-c4-in6x8x10-k1x1x1-s2x2x2-nhwc
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 6, 8, 10, 4], formula: {seed: 57, low: -99, high: 99}}
  expect: {shape: [2, 60, 4], bits_digest: "3416987c0669adb4fe121b8657b8fcf9ff4da88fab6e08264b3dc90d9c1b3d4b"}
- id: im2col/fast-paths/wide-c64-in3x5-k3x3-s2x2-p1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 5], formula: {seed: 717, low: -99, high: 99}}
  expect: {shape: [1, 576, 6], bits_digest: "3d773ed92292e058e3e173a671d164c49e84fe021a15765f1353380badbc7969"}
- id: im2col/fast-paths/common-c3-in12x18-k5x5-s2x2-p2x2-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 12, 18, 3], formula: {seed: 237, low: -99, high: 99}}
  expect: {shape: [1, 54, 75], bits_digest: cd09bc58c08e52c648df4e9bd182c66188c0cf583d077fda4c00364b4d134d4e}
- id: im2col/fast-paths/batched-n16-c3-in3x4-k3x3-p1x1
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [16, 3, 3, 4], formula: {seed: 179, low: -99, high: 99}}
  expect: {shape: [16, 27, 12], bits_digest: "3f0ec459a807bed5e113ecac5c8ac87975e5a1f39eab9fa6675a8ad318a5a9d6"}
- id: im2col/fast-paths/3x3-c2-in3x4x5-k3x3x3-p2x2x2to1x1x1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [2, 2, 2, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 4, 5, 2], formula: {seed: 553, low: -99, high: 99}}
  expect: {shape: [1, 120, 54], bits_digest: a5091103dcd5cb9ac586d4e5c3553431cc9fec56475b48c31b1be91e9ebed894}
- id: im2col/fast-paths/3x3-c2-in4x5x6-k3x3x3-p1x1x1
  why: The plain form of the 3x3 shortcut.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 4, 5, 6], formula: {seed: 384, low: -99, high: 99}}
  expect: {shape: [1, 54, 120], bits_digest: f112dfe0f1dfcb1676c53ace4c3398caf2b126d81af8ae2f778f7c2db1194ee3}
- id: im2col/fast-paths/3x3-c2-in5x6x7-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 2, 5, 6, 7], formula: {seed: 374, low: -99, high: 99}}
  expect: {shape: [1, 54, 120], bits_digest: "59cc6d76eafa30aaa010f492e6ad667411608a0542f234d972b9aa91deccb3d4"}
- id: im2col/fast-paths/common-c3-in28x42-k14x14-s14x14-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [14, 14], strides: [14, 14], layout: nhwc}
  inputs:
    x: {shape: [1, 28, 42, 3], formula: {seed: 813, low: -99, high: 99}}
  expect: {shape: [1, 6, 588], bits_digest: b58ddb77aa0cbafd38df34db33d959962fd92a77d0068b2419d1701e76826fef}
- id: im2col/fast-paths/3x3-c2-in6x7x8-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 7, 8], formula: {seed: 528, low: -99, high: 99}}
  expect: {shape: [1, 54, 120], bits_digest: "7a2c5d969af4c33372ff2d3342e53432f1ca0e662bbff08096fcab7474bad611"}
- id: im2col/fast-paths/wide-n2-c64-in5x6-k1x1-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 6, 64], formula: {seed: 812, low: -99, high: 99}}
  expect: {shape: [2, 30, 64], bits_digest: "6f7599ab4c0153119f1664883abb093696a11055e46a767fff2a3771754ed0da"}
- id: im2col/fast-paths/3x3-c2-in7x9x11-k3x3x3-s2x2x2-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 9, 11, 2], formula: {seed: 558, low: -99, high: 99}}
  expect: {shape: [1, 120, 54], bits_digest: "536d97fa4f9fecdb25347089a0ca3928432ed3b1e571d46e7548257f71da6833"}
- id: im2col/fast-paths/wide-c64-in9x11-k1x1-s2x2
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [1, 64, 9, 11], formula: {seed: 275, low: -99, high: 99}}
  expect: {shape: [1, 64, 30], bits_digest: "610c99934261ae5b22c000b8a9c90b824a23438bf31000a63e9e9e3d01260e0c"}
- id: im2col/fast-paths/3x3-c2-in8x10x12-k3x3x3-s2x2x2-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 10, 12, 2], formula: {seed: 413, low: -99, high: 99}}
  expect: {shape: [1, 120, 54], bits_digest: "7732c1ed28edb4c86bc065ba782d02e2df6b0009e6afd5e1455408fe37c5b7aa"}
- id: im2col/fast-paths/common-c3-in12x18-k7x7-s2x2-p3x3
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 3, 12, 18], formula: {seed: 573, low: -99, high: 99}}
  expect: {shape: [1, 147, 54], bits_digest: a29624254a44a521598064a0bc09afdb6b1eb67cb996f77e41ef340498053f8f}
- id: im2col/fast-paths/wide-c64-in5x6-k3x3-d2x2-p1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 64, 5, 6], formula: {seed: 450, low: -99, high: 99}}
  expect: {shape: [1, 576, 12], bits_digest: "79cc8715d0a7094d8b47c5a40e084f0d0aebee62006addc2bcc37b278c883843"}
- id: im2col/fast-paths/common-c3-in32x48-k16x16-s16x16-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [16, 16], strides: [16, 16], layout: nhwc}
  inputs:
    x: {shape: [1, 32, 48, 3], formula: {seed: 149, low: -99, high: 99}}
  expect: {shape: [1, 6, 768], bits_digest: "78fceefee6ab825beabdc2d955efe815a9a7f263a8cdb7a879b8e130a8835ff5"}
- id: im2col/fast-paths/wide-c16-in3x3x5-k3x3x3-p1x0x2to0x1x0
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 0, 2, 0, 1, 0]}
  inputs:
    x: {shape: [1, 16, 3, 3, 5], formula: {seed: 889, low: -99, high: 99}}
  expect: {shape: [1, 432, 20], bits_digest: "0cce9dbf58e91c9e10e4269eb914d8054b3038662cc0b1853c9dd50ffe7a73be"}
- id: im2col/fast-paths/wide-g2-c128-in3x3-k3x3-p1x1-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 3, 128], formula: {seed: 674, low: -99, high: 99}}
  expect: {shape: [1, 9, 1152], bits_digest: ec3faa56da8b5c2784c6fbed11eaba65414295a7949683a9ff0ddcf33774737a}
- id: im2col/fast-paths/common-c20-in14x14-k3x3-s2x2-p0x0to1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    x: {shape: [1, 20, 14, 14], formula: {seed: 603, low: -99, high: 99}}
  expect: {shape: [1, 180, 49], bits_digest: "129feb8e0f06b70e46f92c8cd57041e92b07c91b18f1a7d313236ac4ebfa688c"}
- id: im2col/fast-paths/3x3-g2-c4-in4x5x6-k3x3x3-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 5, 6, 4], formula: {seed: 849, low: -99, high: 99}}
  expect: {shape: [1, 120, 108], bits_digest: "6ce3971ddee9600321564e5c86ad5c62ef42093b4a1f4875fa6a96439a3bcb11"}
- id: im2col/fast-paths/common-g8-c8-in15x33-k3x3-s2x2-p1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 8, 15, 33], formula: {seed: 176, low: -99, high: 99}}
  expect: {shape: [1, 72, 136], bits_digest: "86c6ead8897a24cbada54a6f89951aeac2d980f43aab0b311d3709b7f0eff0cb"}
- id: im2col/fast-paths/batched-n17-g2-c6-in5x7-k3x3-s1x2-p0x2to0x0
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [1, 2], pads: [0, 2, 0, 0], groups: 2}
  inputs:
    x: {shape: [17, 6, 5, 7], formula: {seed: 473, low: -99, high: 99}}
  expect: {shape: [17, 54, 12], bits_digest: f81e62c3cc51331948e62f18b52548c8a55dda87f813d9e324abbc9d032582fb}
- id: im2col/fast-paths/wide-c128-in4x4-k3x3-p1x0to0x2-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 0, 0, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4, 128], formula: {seed: 889, low: -99, high: 99}}
  expect: {shape: [1, 12, 1152], bits_digest: "68be3709be95c5331492fc5b76642c913a3d301236dd8be2d4121cbcdfed5581"}
- id: im2col/fast-paths/wide-c64-in3x4-k3x3-p2x2-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 4, 64], formula: {seed: 193, low: -99, high: 99}}
  expect: {shape: [1, 30, 576], bits_digest: "34ff7ecd7f744ffc884c623d1597be895cea7e7b60091e6597a9df12751b2318"}
- id: im2col/fast-paths/wide-c64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 5, 6], formula: {seed: 356, low: -99, high: 99}}
  expect: {shape: [1, 576, 30], digest: "8ac0682ce57db4c150ff5bb32fc2fa30c6e5dde327e8d4eb65302b1a841393c8"}
- id: im2col/fast-paths/wide-c64-in5x7-k3x3-p0x1to2x0-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 7, 64], formula: {seed: 684, low: -99, high: 99}}
  expect: {shape: [1, 30, 576], bits_digest: "618f60749a692e2ba48bb95cad1df49d50676cd41aa38817061e3772b71ff762"}
- id: im2col/fast-paths/wide-c64-in7x8-k3x3
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3]}
  inputs:
    x: {shape: [1, 64, 7, 8], formula: {seed: 571, low: -99, high: 99}}
  expect: {shape: [1, 576, 30], bits_digest: "7f90f14dfad9bccc72c31d651bc7054465ccc53147c4d7e219cec1480ac05a1c"}
- id: im2col/fast-paths/wide-c352-in2x3-k3x3-p1x1-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 3, 352], formula: {seed: 175, low: -99, high: 99}}
  expect: {shape: [1, 6, 3168], bits_digest: dd11d6f8000451702c7143a819e110d888cdc2501275b7063d5d8be2f63574a3}
- id: im2col/fast-paths/common-g8-c8-in8x17-k5x5-p2x2
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    x: {shape: [1, 8, 8, 17], formula: {seed: 889, low: -99, high: 99}}
  expect: {shape: [1, 200, 136], bits_digest: e96d0ca229172ca1554bb12bdba18f05ef75d0900e72e5a46adf062ff2682076}
- id: im2col/fast-paths/common-g8-c8-in15x33-k5x5-s2x2-p2x2-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1, 15, 33, 8], formula: {seed: 381, low: -99, high: 99}}
  expect: {shape: [1, 136, 200], bits_digest: e48f126b5b8418df71a970d9815bbd877e23e9bd020cf938fce33d055cdfe831}
- id: im2col/fast-paths/batched-n16-c3-in2x3x4-k3x3x3-p1x1x1-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [16, 2, 3, 4, 3], formula: {seed: 659, low: -99, high: 99}}
  expect: {shape: [16, 24, 81], bits_digest: "8037caa8b6b7acb44f074175c2e1f5a60ce10527d7165a598de37ebbd8a1c6db"}
- id: im2col/fast-paths/wide-c64-in2x2x5-k3x3x3-p1x1x1
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 2, 5], formula: {seed: 335, low: -99, high: 99}}
  expect: {shape: [1, 1728, 20], bits_digest: "55d2e90ceab68dffc43b67d5ab60a82a0c4538df10297d27faeb513bcf47af74"}
- id: im2col/fast-paths/wide-g128-c128-in5x6-k3x3-p1x1
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 128}
  inputs:
    x: {shape: [1, 128, 5, 6], formula: {seed: 598, low: -99, high: 99}}
  expect: {shape: [1, 1152, 30], bits_digest: f3bfd97f3a6eb66ff599b82d699033139b99a30d56c6ffec02136b857d1fdbf9}
- id: im2col/fast-paths/wide-g128-c128-in5x6-k3x3-d4x4-p4x4-nhwc
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 128, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 6, 128], formula: {seed: 780, low: -99, high: 99}}
  expect: {shape: [1, 30, 1152], bits_digest: "4f0eadbe040d5b16556e6060068abf99d8823f2361bcd5ac5670bf36d0c57dd7"}
- id: im2col/fast-paths/wide-g128-c128-in5x6-k3x3-p1x1-nhwc
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 128, layout: nhwc}
  inputs:
    x: {shape: [1, 5, 6, 128], formula: {seed: 667, low: -99, high: 99}}
  expect: {shape: [1, 30, 1152], bits_digest: "43623ddafc8ede9475e9553493120e4ea7148eec0b6ce26e6e4079310391b53d"}
- id: im2col/fast-paths/wide-g128-c128-in9x12-k3x3-s2x2-p1x1
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 128}
  inputs:
    x: {shape: [1, 128, 9, 12], formula: {seed: 870, low: -99, high: 99}}
  expect: {shape: [1, 1152, 30], bits_digest: "967bee5f758a4ecd244d75b25ea484dd8b9884baa2bf5f590971af7c72214760"}
- id: im2col/fast-paths/common-g8-c8-in8x17-k7x7-p3x3-nhwc
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [7, 7], pads: [3, 3, 3, 3], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1, 8, 17, 8], formula: {seed: 658, low: -99, high: 99}}
  expect: {shape: [1, 136, 392], bits_digest: f484f249e1cacdf6b610c2b329d1b1688b278d0617f09f49bebb8f273b524cd0}
- id: im2col/fast-paths/batched-n17-g2-c6-in3x5x7-k3x3x3-s1x1x2-p1x0x2to0x0x0-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [1, 1, 2], pads: [1, 0, 2, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17, 3, 5, 7, 6], formula: {seed: 161, low: -99, high: 99}}
  expect: {shape: [17, 24, 162], bits_digest: f81e57d085b57e3c36fc98d59eda346a51b69d5c463f4c4e528f358d4c535d1c}
