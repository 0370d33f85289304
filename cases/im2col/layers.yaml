# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: im2col
tags: [layers]
since: 2
cases:
- id: im2col/layers/n22-c264-in3x5-k1x1
  clauses: &c1 [im2col.nchw]
  dtypes: [float32]
  attrs: &a1 {kernel_shape: [1,1]}
  inputs:
    x: {shape: [22,264,3,5], formula: &f1 {seed: 0, low: -99, high: 99}}
  expect: {shape: [22,264,15], bits_digest: "2ce2341bed074aba698dea13679f44aeb53954d74aed402a7b13dd1f39795c03"}
- id: im2col/layers/n28-c3-in23x35-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [28,3,23,35], formula: &f2 {seed: 4, low: -99, high: 99}}
  expect: {shape: [28,3,805], bits_digest: "4227be1f685a83d6d12f614133692675f043de3a15e43fb7c5fc984b47470327"}
- id: im2col/layers/n18-c3-in2x133-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [18,3,2,133], formula: &f3 {seed: 7, low: -99, high: 99}}
  out: &o1 {fill: finite}
  expect: {shape: [18,3,266], bits_digest: "386b1e73f2f8f4fb18338f820d10393472720764556ec4a56fa59b91457a3131"}
- id: im2col/layers/n22-c3-in66x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [22,3,66,3], formula: *f3}
  expect: {shape: [22,3,198], bits_digest: d8ba0a7b39cb9bdd74dcbdbf25f66724196e8fd2ca50717cdef5971493cfa3a2}
- id: im2col/layers/c264-in23x32-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,264,23,32], formula: *f3}
  expect: {shape: [1,264,736], bits_digest: efb42494e2482d9d8ade3ce3718fb92afebeb90ddd8cc81e24df6909dbef499f}
- id: im2col/layers/c257-in2x133-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,257,2,133], formula: *f2}
  out: *o1
  expect: {shape: [1,257,266], bits_digest: e303ce0b4f21a92537e8b42e86f3edb367cd05de512cca94a9c758e29cf3d4e4}
- id: im2col/layers/c268-in70x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,268,70,3], formula: &f4 {seed: 2, low: -99, high: 99}}
  expect: {shape: [1,268,210], bits_digest: "6514ce35adafdcb75cf3440b806f469001b0f715671af01085ec906f033cf487"}
- id: im2col/layers/n18-c76-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {kernel_shape: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [18,76,3,5], formula: &f5 {seed: 6, low: -99, high: 99}}
  expect: {shape: [18,684,15], bits_digest: "01b47c55c9f6d92fad590d50d7cd16fdbbc62c8fdddbb890746d11b66ce7bb7c"}
- id: im2col/layers/n23-c3-in23x30-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [23,3,23,30], formula: *f5}
  expect: {shape: [23,27,690], bits_digest: c83bb20db9cd08068fbeee3ae53b127a12001b29ac1f2d998062d357d8669c97}
- id: im2col/layers/n17-c3-in2x134-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [17,3,2,134], formula: *f5}
  expect: {shape: [17,27,268], bits_digest: "4fbda0d0676bc7c9419133e8b2d3388078fb7b3c36925d614ad6587c1891199f"}
- id: im2col/layers/n29-c3-in65x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [29,3,65,3], formula: &f6 {seed: 3, low: -99, high: 99}}
  expect: {shape: [29,27,195], bits_digest: "60258c40ff657c213749dd81aa206987c8887736f12f98ee0587187a0f440897"}
- id: im2col/layers/c73-in23x31-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,73,23,31], formula: *f2}
  out: *o1
  expect: {shape: [1,657,713], bits_digest: c75bb5e92f2a629a896a45ce06b215db68975cec3ca9b1623cd33b40f2c29a8d}
- id: im2col/layers/c67-in2x129-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,67,2,129], formula: &f7 {seed: 5, low: -99, high: 99}}
  expect: {shape: [1,603,258], bits_digest: ac57171fc4cc69fc95992525e763f751f8c2cd54739b5b532249e45fa1f56481}
- id: im2col/layers/c67-in70x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,67,70,3], formula: &f8 {seed: 1, low: -99, high: 99}}
  expect: {shape: [1,603,210], bits_digest: c4b5d14d82cb484d7c755366d4ee319504add821f21ed01350c65a8b5ae6ac8c}
- id: im2col/layers/n17-g70-c70-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], pads: [1,1,1,1], groups: 70}
  inputs:
    x: {shape: [17,70,3,5], formula: *f2}
  expect: {shape: [17,630,15], bits_digest: "3114573afb917c03696b78b193c57b86a2a72b213a1d2a19a434623f7e45f65a"}
- id: im2col/layers/n18-g3-c3-in23x29-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {kernel_shape: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [18,3,23,29], formula: *f1}
  expect: {shape: [18,27,667], bits_digest: "93da7e4d9e41653d4ad936dabdea3d1b377a17e6d4c322dca26a657a66115667"}
- id: im2col/layers/n21-g3-c3-in2x140-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [21,3,2,140], formula: *f6}
  expect: {shape: [21,27,280], bits_digest: b8ff01e30da66278ed0e081639be36434ba6225c0f67b57b0477a59184ccb33f}
- id: im2col/layers/n24-g3-c3-in74x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [24,3,74,3], formula: *f8}
  expect: {shape: [24,27,222], bits_digest: "1bb69af696ace96e2f7268843391899a672c1b3a776b279614fd1374c90dcb4e"}
- id: im2col/layers/g66-c66-in23x27-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], pads: [1,1,1,1], groups: 66}
  inputs:
    x: {shape: [1,66,23,27], formula: *f8}
  out: *o1
  expect: {shape: [1,594,621], bits_digest: "9ca513eae3425371c3961c279f696841ae294f56433cf1fc8b4b3861a1ffc142"}
- id: im2col/layers/g72-c72-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], pads: [1,1,1,1], groups: 72}
  inputs:
    x: {shape: [1,72,2,141], formula: *f7}
  expect: {shape: [1,648,282], bits_digest: f566c7b773ec19ff368c8981fda2d1925e47bb23adb772219fd116ddc4170208}
- id: im2col/layers/g69-c69-in76x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], pads: [1,1,1,1], groups: 69}
  inputs:
    x: {shape: [1,69,76,3], formula: *f3}
  out: *o1
  expect: {shape: [1,621,228], bits_digest: "2c82d00a12e84a94acb41f496cdb216bcef6811209d6935ea8f35e431df55aa1"}
- id: im2col/layers/c1-in8x44-k1x1-p2x1to2x2-nhwc-x-channels-last-y-channels-last
  clauses: &c2 [im2col.nhwc, memory.views]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], pads: [2,1,2,2], layout: nhwc}
  inputs:
    x: {shape: [1,8,44,1], formula: *f7, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [1,564,1], bits_digest: "39bb2d33da2b7db2c80a040a7ca3074e7096d44ed457dd658ab378352a13c52e"}
- id: im2col/layers/c1-in80x80-k1x1-s2x2-nhwc
  clauses: &c3 [im2col.nhwc]
  dtypes: [bfloat16]
  attrs: &a4 {kernel_shape: [1,1], strides: [2,2], layout: nhwc}
  inputs:
    x: {shape: [1,80,80,1], formula: *f5}
  expect: {shape: [1,1600,1], bits_digest: cf9ba635719fc50f2757c294884bf8cb9a1c97a81f5ae8c30f3843228499c76d}
- id: im2col/layers/c64-in8x8-k1x1-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,8,8,64], formula: *f5, view: channels-last}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [1,16,64], bits_digest: "65cf54483fb06bbf4633d52a07f0fc4a9b632bb1537a1287241799da38599132"}
- id: im2col/layers/n8-c1-in8x61-k7x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: &c4 [im2col.nchw, memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [7,1], strides: [2,2]}
  inputs:
    x: {shape: [8,1,8,61], formula: &f9 {seed: 5, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [8,7,31], bits_digest: b2d701ae1a22efdff1693d3da06a7a46729646328c98730cf3bd7d382f01a068}
- id: im2col/layers/c32-in1x32-k1x5-p0x1-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,5], pads: [0,1,0,1], layout: nhwc}
  inputs:
    x: {shape: [1,1,32,32], formula: &f10 {seed: 7, low: -8192, high: 8192}}
  expect: {shape: [1,30,160], bits_digest: "51130543971ec7c7826a108f2911d3fcc2c05d33a7e394122bbcc19d17bd0595"}
- id: im2col/layers/n8-c64-in2x2-k9x1-s2x2-p4x0
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [9,1], strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [8,64,2,2], formula: *f5}
  out: *o1
  expect: {shape: [8,576,1], bits_digest: aa41a4b9d275e1e46b0674adffce898702a16163911e834be02dab0b87ee4b05}
- id: im2col/layers/c32-in12x12-k1x1-p2x1to1x4-nhwc-x-channel-slice-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], pads: [2,1,1,4], layout: nhwc}
  inputs:
    x: {shape: [1,12,12,32], formula: *f3, view: channel-slice}
  out: &o4 {view: stepped}
  expect: {shape: [1,255,32], bits_digest: "275f3303c6209ee03f806cfdc1a5fb4c43e717eb2b765c0da87ec532599b219d"}
- id: im2col/layers/n8-g48-c48-in1x12-k1x1-s3x3-nhwc-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: &a5 {kernel_shape: [1,1], strides: [3,3], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [8,1,12,48], formula: &f11 {seed: 6, low: -8192, high: 8192}}
  out: *o3
  expect: {shape: [8,4,48], bits_digest: e501f10eb71b6d68d366e70a0e3106907a26f1d7ff2935d94f3b5eaa96f82a65}
- id: im2col/layers/n8-c4-in1x32-k3x3-s2x2-p1x1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a6 {kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], layout: nhwc}
  inputs:
    x: {shape: [8,1,32,4], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [8,16,36], bits_digest: "3ca5d1dc56bd2d81d9e5f8a3467211f247b741d5becff79436ac23fed6529de8"}
- id: im2col/layers/c1-in56x56-k1x7-s2x2-p0x2to0x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: &a7 {kernel_shape: [1,7], strides: [2,2], pads: [0,2,0,3]}
  inputs:
    x: {shape: [1,1,56,56], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [1,7,784], bits_digest: "89a379775403f04351867bb73caa7bfc599da8ef0092a55c9bf10a03764b7ce7"}
- id: im2col/layers/n8-c1-in14x14-k4x1-s2x1-p2x2to2x4-nhwc-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [4,1], strides: [2,1], pads: [2,2,2,4], layout: nhwc}
  inputs:
    x: {shape: [8,14,14,1], formula: &f12 {seed: 5, low: -536870912, high: 536870912}}
  out: &o5 {view: padded-rows}
  expect: {shape: [8,160,4], bits_digest: "45f8de87f4d19dfad3bc8225b1cd53214671be94a73658c81816243b724b292b"}
- id: im2col/layers/c1-in8x1x61-k3x3x3-s2x4x2-p0x0x0to3x3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,3,3], strides: [2,4,2], pads: [0,0,0,3,3,3], layout: nhwc}
  inputs:
    x: {shape: [1,8,1,61,1], formula: &f13 {seed: 4, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [1,155,27], bits_digest: c7a7e81478ed8d41d44b31708b7edb00cf4c86fcff6267cd1a432bb1b7a7ba17}
- id: im2col/layers/g8-c8-in10x64-k1x1-s2x2-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], strides: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,10,64], formula: *f7}
  out: *o5
  expect: {shape: [1,8,160], bits_digest: a6b00777ed6f9086a469976eff0c7a622884e498d5249d5131d02198a7bd2d72}
- id: im2col/layers/g16-c16-in13x13-k4x4-s4x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [4,4], strides: [4,4], groups: 16}
  inputs:
    x: {shape: [1,16,13,13], formula: *f1, view: channels-last}
  out: *o3
  expect: {shape: [1,256,9], bits_digest: acbedd8951ac2a380b026f2b32585c161df7ebba002208f4fb811426b08d5672}
- id: im2col/layers/c64-in64-k3-s3-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: &a8 {kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    x: {shape: [1,64,64], formula: &f14 {seed: 3, low: -8192, high: 8192}}
  expect: {shape: [1,21,192], bits_digest: "8f9165a5e2ea33d557afc6fb33f2c30b346ac5ddf9149ecd67b4494d3dea6873"}
- id: im2col/layers/c64-in46-k1-s2-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1], strides: [2]}
  inputs:
    x: {shape: [1,64,46], formula: *f8, view: channel-slice}
  out: *o2
  expect: {shape: [1,64,23], bits_digest: ca758fda15566df59495a102c7afd134efdf0202ee7645470e686773d3b6b4fb}
- id: im2col/layers/n17-c1-in48-k4-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [4], layout: nhwc}
  inputs:
    x: {shape: [17,48,1], formula: *f11, view: channels-last}
  out: *o2
  expect: {shape: [17,45,4], bits_digest: "0f15a2d1e885d1de09c4e6179fb54ec477f3d3289268b84190f7c6d4160f92c4"}
- id: im2col/layers/n8-c1-in3x192-k1x1-s2x2-nhwc-x-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [8,3,192,1], formula: &f15 {seed: 2, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [8,192,1], bits_digest: "55ade52c8ae861a53f98613b01b9c6eb99e49877b6b9a8615e881b908eae6ac3"}
- id: im2col/layers/n8-c31-in4x4-k3x3-s3x3-nhwc-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: &a9 {kernel_shape: [3,3], strides: [3,3], layout: nhwc}
  inputs:
    x: {shape: [8,4,4,31], formula: *f3}
  out: {view: stepped, fill: finite}
  expect: {shape: [8,1,279], bits_digest: "1f31ef10f6285d1bf91c9775f97a30f7d7b1061c5c0cc5e1c7d0bfc57366c919"}
- id: im2col/layers/g3-c3-in19x63-k4x4-d6x6-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4,4], dilations: [6,6], groups: 3}
  inputs:
    x: {shape: [1,3,19,63], formula: *f7}
  out: *o2
  expect: {shape: [1,48,45], bits_digest: "380a97b88f66abeb43874ffee8f1d5683e0d50b4158c97bc61dada37673c91a3"}
- id: im2col/layers/g2-c2-in11x64-k3x3-p0x1to0x0-x-channels-last-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], pads: [0,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,11,64], formula: &f16 {seed: 1, low: -8192, high: 8192}, view: channels-last}
  out: &o6 {view: transposed, fill: finite}
  expect: {shape: [1,18,567], bits_digest: acf92decbfda22e047610a86395d585387ca38ac3b5f5f711fe9e2cc71ee997f}
- id: im2col/layers/c64-in9x3-k8x3-s8x3-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [8,3], strides: [8,3], layout: nhwc}
  inputs:
    x: {shape: [1,9,3,64], formula: *f1, view: channels-last}
  expect: {shape: [1,1,1536], bits_digest: "275e6dd23037774adec75fa412d6279aa169fa9b85336f8539282ed6639ec2d1"}
- id: im2col/layers/n8-c1-in22x22-k1x1-d6x6-p0x1to2x0-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {kernel_shape: [1,1], pads: [0,1,2,0], dilations: [6,6]}
  inputs:
    x: {shape: [8,1,22,22], formula: *f12}
  expect: {shape: [8,1,552], bits_digest: "71d2b7d3ad9cd672f1a11c51958995cd6ed48222880d224175ddce5d071f3b7e"}
- id: im2col/layers/c32-in15x15-k5x5-d4x4-p1x1-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [5,5], pads: [1,1,1,1], dilations: [4,4], layout: nhwc}
  inputs:
    x: {shape: [1,15,15,32], formula: *f3}
  out: &o7 {view: channel-slice}
  expect: {shape: [1,1,800], bits_digest: "3641f1eabd6842ecabcb43c913c658eaf4117ecc8e936151ea9ae9f06f7fe50e"}
- id: im2col/layers/g16-c16-in1x135-k3x3-s3x3-p0x0to4x2-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [3,3], pads: [0,0,4,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,135], formula: *f2}
  out: *o4
  expect: {shape: [1,144,45], bits_digest: "01904784dcb23c4955eba0a9799ef6ff1d6bbdeea63945fbde8f73f0ae7e4b38"}
- id: im2col/layers/n5-c1-in135x8-k1x1-s1x2-nhwc-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [1,2], layout: nhwc}
  inputs:
    x: {shape: [5,135,8,1], formula: *f10, view: channels-last}
  out: *o7
  expect: {shape: [5,540,1], bits_digest: f38ca6d911145f88ae153d16fa5cce0fbdb4fc33c1d67e5c7739207cb4309dc1}
- id: im2col/layers/c1-in16x64-k3x3-s2x2-p1x1-nhwc-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [1,16,64,1], formula: *f14, view: transposed}
  out: *o1
  expect: {shape: [1,256,9], bits_digest: dd1e05a4134d62d226d52d14af66f3e81c38eba6266f94ff3e207cbbc28909b4}
- id: im2col/layers/n8-c28-in1x1-k5x5-p2x2-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a10 {kernel_shape: [5,5], pads: [2,2,2,2], layout: nhwc}
  inputs:
    x: {shape: [8,1,1,28], formula: *f5}
  out: *o2
  expect: {shape: [8,1,700], bits_digest: e7b1d1c934a462c8a275c8c1551f5c3c9c73e205dd912e4a9323c7015e02751d}
- id: im2col/layers/n8-g2-c2-in3x45-k1x1-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: &a11 {kernel_shape: [1,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8,3,45,2], formula: *f7, view: channels-last}
  expect: {shape: [8,135,2], bits_digest: "74d9df2eefea61de6964fa55731343cf914b80e951ba0f93ab3ba303fbbb8b78"}
- id: im2col/layers/n16-g2-c2-in2x29-k3x3-s2x2-p1x1-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16,2,29,2], formula: *f1}
  out: *o2
  expect: {shape: [16,15,18], bits_digest: "3788bf06b3b2254e0b62bb1009130617a506933e7d1af883479ae6c88cb8f534"}
- id: im2col/layers/c1-in67x67-k1x1-s3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1,1], strides: [3,3]}
  inputs:
    x: {shape: [1,1,67,67], formula: *f15, view: channels-last}
  expect: {shape: [1,1,529], bits_digest: bd5248dba68bf67798ef42231263fe1cc849f8fb0bf55d670375394ca6b938b3}
- id: im2col/layers/n3-c64-in3x3-k6x3-p2x0to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [6,3], pads: [2,0,1,0], layout: nhwc}
  inputs:
    x: {shape: [3,3,3,64], formula: *f9, view: channels-last}
  out: *o2
  expect: {shape: [3,1,1152], bits_digest: f59bc6435194085361bf50a5db1a14c443bccd220095020ee0e41d93a3782eda}
- id: im2col/layers/c1-in10x64-k1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: &a12 {kernel_shape: [1,1], layout: nhwc}
  inputs:
    x: {shape: [1,10,64,1], formula: &f17 {seed: 7, low: -536870912, high: 536870912}, view: channels-last}
  out: *o3
  expect: {shape: [1,640,1], bits_digest: "680b9aad38caa1048138021b61b4c6baa6ae61dcff300e832c533171131c5b62"}
- id: im2col/layers/n16-c96-in1x4-k1x1-s4x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a13 {kernel_shape: [1,1], strides: [4,4]}
  inputs:
    x: {shape: [16,96,1,4], formula: *f1}
  out: *o1
  expect: {shape: [16,96,1], bits_digest: "20bdce4d5936df9bf7cf90272456bc9a3e77fdf7e4db0b8db89ec2efec6cd27f"}
- id: im2col/layers/c32-in71-k1-s2-p4-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1], strides: [2], pads: [4,4]}
  inputs:
    x: {shape: [1,32,71], formula: *f2, view: channels-last}
  expect: {shape: [1,32,40], bits_digest: a457d23fe9616e38b03d22b000cf3f89d7486e3a375376bbc8226016f2f38e50}
- id: im2col/layers/g2-c2-in10x64-k1x5-s2x2-p0x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,5], strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,2,10,64], formula: *f5}
  expect: {shape: [1,10,160], bits_digest: "5326987eae55c40a277621fc1f837f058a922b7369c94c8340606f5be7df7bde"}
- id: im2col/layers/n16-c64-in2-k5-s2-d2-p4to3-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [4,3], dilations: [2]}
  inputs:
    x: {shape: [16,64,2], formula: *f10}
  expect: {shape: [16,320,1], bits_digest: "32d91464563470d028cc13f903c9dc264086fd07d863343f28f402ceab47413b"}
- id: im2col/layers/n8-g8-c8-in7x7-k7x7-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [7,7], groups: 8}
  inputs:
    x: {shape: [8,8,7,7], formula: *f11, view: stepped}
  expect: {shape: [8,392,1], bits_digest: "5823554f422824816df442c96ce9dd3f3803971c9ebf83f14546c5867adb6e3e"}
- id: im2col/layers/c32-in1x42-k3x3-s2x2-p1x1-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: *a6
  inputs:
    x: {shape: [1,1,42,32], formula: &f18 {seed: 4, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [1,21,288], bits_digest: "3048c4ceb16185014eaa4132988de73c6174ca1698d3fcefae3e4a60aefdec1e"}
- id: im2col/layers/c1-in66x23-k9x1-s1x3-p4x0-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [9,1], strides: [1,3], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,1,66,23], formula: *f11}
  out: *o2
  expect: {shape: [1,9,528], bits_digest: f16eb2312eae920604129e311144bfa20b3876c043deb33d10f790c40608b61b}
- id: im2col/layers/c32-in1x64-k4x1-s2x2-p2x0to1x0-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [4,1], strides: [2,2], pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,32,1,64], formula: *f13}
  out: &o8 {view: channel-slice, fill: finite}
  expect: {shape: [1,128,32], bits_digest: "73720225b8a7d584ab41a7866e01c3266f22582bd59d7f590aa8c2847b953a1a"}
- id: im2col/layers/n8-g2-c192-in2x1x1-k1x1x1-s2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,192,2,1,1], formula: *f7}
  out: *o1
  expect: {shape: [8,192,1], bits_digest: "49f45bb265c1324414d695dfc570457979f151efb47aba21fc033e741d302fae"}
- id: im2col/layers/n8-g16-c16-in4x4-k5x5-p0x0to1x1-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5,5], pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [8,16,4,4], formula: *f1}
  out: *o8
  expect: {shape: [8,400,1], bits_digest: "87ee3368cfb029218c5df785805ddeee8e2856ad0c262ba9e5973e69126bf6b1"}
- id: im2col/layers/g9-c9-in19x19-k8x8-d3x3-p1x1to2x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [8,8], pads: [1,1,2,2], dilations: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,19,19], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [1,576,1], bits_digest: a575808d2ab67f191e17c8797265d30e09ace73eb523a6b77d921351cc35208e}
- id: im2col/layers/n3-c1-in2x2x48-k5x1x5-s1x4x1-p2x0x2to1x0x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [5,1,5], strides: [1,4,1], pads: [2,0,2,1,0,1], layout: nhwc}
  inputs:
    x: {shape: [3,2,2,48,1], formula: &f19 {seed: 6, low: -536870912, high: 536870912}, view: channels-last}
  out: *o3
  expect: {shape: [3,47,25], bits_digest: a82ce3c8243bb142b69b00c4c66674ccc04b529b8ba1b2fe7e1c650236eece17}
- id: im2col/layers/c137-in3x3-k1x7-s2x2-p0x2to0x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [1,137,3,3], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [1,959,2], bits_digest: f59bf5e9ab73b9bd3e913e3425adaadfc3cf62cb81fd9044c00d5f0c8ef5f7e8}
- id: im2col/layers/c143-in8x3-k1x4-s3x3-p0x1to0x2-nhwc-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,4], strides: [3,3], pads: [0,1,0,2], layout: nhwc}
  inputs:
    x: {shape: [1,8,3,143], formula: *f11, view: transposed}
  out: *o1
  expect: {shape: [1,3,572], bits_digest: "15ba956a3cda7976f93681735b6fba92c124902a049500eb03fc67eb02f0e5d7"}
- id: im2col/layers/c16-in9x45-k1x2-s4x1-p2x3to0x0-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,2], strides: [4,1], pads: [2,3,0,0]}
  inputs:
    x: {shape: [1,16,9,45], formula: *f3, view: transposed}
  out: *o1
  expect: {shape: [1,32,141], bits_digest: "80da659319e6669591dfda8af5199f50c378769519a2787c226e8d8de32d734b"}
- id: im2col/layers/g8-c8-in23x23-k1x1-nhwc-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1,23,23,8], formula: *f14}
  out: *o3
  expect: {shape: [1,529,8], bits_digest: "3488722653ad0013d0c462652c1bbe20d3bc64be00b8fd2ba06eebf5604832b9"}
- id: im2col/layers/n3-g2-c2-in126x8-k3x3-s3x3-p3x1to0x1-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [3,3], pads: [3,1,0,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3,126,8,2], formula: *f17}
  expect: {shape: [3,129,18], bits_digest: "7b7dd78668523e6d5d7a79fb86ba3bf88a4da577b3d212e2c38139139828218b"}
- id: im2col/layers/n16-g2-c2-in1x63-k5x1-s2x2-d2x1-p4x0-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [5,1], strides: [2,2], pads: [4,0,4,0], dilations: [2,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16,1,63,2], formula: *f9}
  expect: {shape: [16,32,10], bits_digest: "0ef45328bed8e95f7c53e2ab09ed2c50df3e0f60155935dda11a3eea3c565a4a"}
- id: im2col/layers/n16-c1-in8x8-k2x11-s3x3-p0x5-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [2,11], strides: [3,3], pads: [0,5,0,5]}
  inputs:
    x: {shape: [16,1,8,8], formula: &f20 {seed: 3, low: -536870912, high: 536870912}, view: stepped}
  out: *o2
  expect: {shape: [16,22,9], bits_digest: "352a9a8d3d686b00ef214022f5288f66dae9e2c390e3239c7fd24c63fa3c586e"}
- id: im2col/layers/c45-in14x14-k1x1-s4x4-wide
  clauses: *c1
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [1,45,14,14], formula: *f18}
  expect: {shape: [1,45,16], bits_digest: "78dba8671ae408d458e5d82f038451e8e0674ec2260f65f840512ff4ab4d08a0"}
- id: im2col/layers/c64-in5x5-k5x5-nhwc-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  attrs: &a14 {kernel_shape: [5,5], layout: nhwc}
  inputs:
    x: {shape: [1,5,5,64], formula: *f19}
  out: *o4
  expect: {shape: [1,1,1600], bits_digest: e488ca611547e2ac4f466c318c43f9f1a17a644b2387bcc193f15de68b34ff63}
- id: im2col/layers/n3-c28-in1x29-k1x1-s2x2-x-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: &a15 {kernel_shape: [1,1], strides: [2,2]}
  inputs:
    x: {shape: [3,28,1,29], formula: *f3, view: stepped}
  out: *o1
  expect: {shape: [3,28,15], bits_digest: "9478f6701d9b5359e78d83b792174489c7bc7e30693e71012c3890275c1383e8"}
- id: im2col/layers/n2-c1-in79x79-k1x4-s4x1-p0x1-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,4], strides: [4,1], pads: [0,1,0,1], layout: nhwc}
  inputs:
    x: {shape: [2,79,79,1], formula: *f3}
  expect: {shape: [2,1560,4], bits_digest: fa5fff688bb8aea635a74e0dbc2a2830fb67238769312c6f51b41fb7991552ac}
- id: im2col/layers/n3-c1-in57x57-k1x1-s3x2-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], strides: [3,2]}
  inputs:
    x: {shape: [3,1,57,57], formula: *f4}
  out: &o9 {view: transposed}
  expect: {shape: [3,1,551], bits_digest: "95af1fe6a6622210daaa7ee0eb3fe300dd8e677eb9b20696f0f58a2fef5974c1"}
- id: im2col/layers/c31-in13x13-k3x3-s2x2-d6x6-p1x3to1x2-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,3,1,2], dilations: [6,6], layout: nhwc}
  inputs:
    x: {shape: [1,13,13,31], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [1,6,279], bits_digest: "972593b2de37535ba94058300a2739e9d0ca0324c27c65f21f41229db9ef7ab7"}
- id: im2col/layers/g16-c16-in269-k1-s2-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    x: {shape: [1,16,269], formula: *f14, view: stepped}
  expect: {shape: [1,16,135], bits_digest: "2884270b4378d89db8562eb19e91d3b235500461b601220cdeaf9c52ad206dc6"}
- id: im2col/layers/g2-c128-in1x28-k1x1-s2x2-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: &a16 {kernel_shape: [1,1], strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,128,1,28], formula: *f9, view: transposed}
  out: *o1
  expect: {shape: [1,128,14], bits_digest: "62fd9bdf8712ff372bdef65ca6a3375394f5ce6a7140083e30912a844b06fd7a"}
- id: im2col/layers/c1-in17x32-k3x3-p1x1-nhwc-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: &a17 {kernel_shape: [3,3], pads: [1,1,1,1], layout: nhwc}
  inputs:
    x: {shape: [1,17,32,1], formula: *f2, view: stepped}
  out: *o7
  expect: {shape: [1,544,9], bits_digest: "77ba14ee3d6c691257f8f748344bd72c208bb1209e0c9732fd9122a8b26a81dd"}
- id: im2col/layers/c1-in64x64-k1x4-s2x2-d2x2-p0x6to0x0-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,4], strides: [2,2], pads: [0,6,0,0], dilations: [2,2], layout: nhwc}
  inputs:
    x: {shape: [1,64,64,1], formula: *f11}
  expect: {shape: [1,1024,4], bits_digest: c3a24acbaa28c3aa7cd92abc072c5c8a3f5a002e6ae31ee51f8dbf42976775f7}
- id: im2col/layers/n8-c1-in28x28-k3x3-s2x2-nhwc-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a18 {kernel_shape: [3,3], strides: [2,2], layout: nhwc}
  inputs:
    x: {shape: [8,28,28,1], formula: *f3, view: channel-slice}
  expect: {shape: [8,169,9], bits_digest: "93f8b8fdd4b12e9178bb5f45de1820205a965eaeaa820c321ca620803023c4ad"}
- id: im2col/layers/c1-in6x96-k1x6-p0x2-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1,6], pads: [0,2,0,2]}
  inputs:
    x: {shape: [1,1,6,96], formula: *f2, view: channel-slice}
  out: *o2
  expect: {shape: [1,6,570], bits_digest: "88648f8615fb3e88ae5adb79ccc5f198f7748f6210088ce211abc51bbd0d3c12"}
- id: im2col/layers/c1-in32x32-k3x3-d4x6-p2x0to1x0-nhwc-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], pads: [2,0,1,0], dilations: [4,6], layout: nhwc}
  inputs:
    x: {shape: [1,32,32,1], formula: *f19}
  out: *o9
  expect: {shape: [1,540,9], bits_digest: e1991bfa430fc678746a4b50486f68a80edd3085e435464d3d6072b40836e0d9}
- id: im2col/layers/g2-c2-in1x3x190-k1x7x1-p2x1x2to0x3x0-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,7,1], pads: [2,1,2,0,3,0], groups: 2}
  inputs:
    x: {shape: [1,2,1,3,190], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [1,14,576], bits_digest: c65dc543351488eaabf87ea5e0683a736d7a10d4a891b8e92dd93597eec9f336}
- id: im2col/layers/n16-c1-in65x4-k3x3-s4x4-d2x2-p2x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [4,4], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,65,4], formula: *f14, view: channels-last}
  out: *o3
  expect: {shape: [16,9,17], bits_digest: "543e7475d3fc9d287d29cfddbf7de6a6644c081be9748ccc4b6ebbcc4cc0909e"}
- id: im2col/layers/n3-c1-in23x23-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [3,1,23,23], formula: *f1, view: channels-last}
  out: *o2
  expect: {shape: [3,9,144], bits_digest: cd6183c8d3003248f0da3ef551d579588569192a70279eb268cbb2a6b5201f2b}
- id: im2col/layers/g48-c48-in1x1x56-k1x1x1-s2x1x2-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1], strides: [2,1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,56], formula: *f3, view: channels-last}
  expect: {shape: [1,48,28], bits_digest: cdd7ae679ab15d03346fd90d82ac562cd0287de3251f6b333f7197cf1025b474}
- id: im2col/layers/n16-c45-in1x4-k1x4-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,4], strides: [2,2]}
  inputs:
    x: {shape: [16,45,1,4], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [16,180,1], bits_digest: fc23325d4766927f6c47e672b95316392f329eba71bc040022942e52f98a6fa5}
- id: im2col/layers/c20-in24x24-k7x1-d4x4-p0x3to1x4-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [7,1], pads: [0,3,1,4], dilations: [4,4], layout: nhwc}
  inputs:
    x: {shape: [1,24,24,20], formula: *f1, view: channels-last}
  expect: {shape: [1,31,140], bits_digest: "23812a70cbe6630b3af3c3d1e06df30f1ae463744224ca4846bcd16a20be3841"}
- id: im2col/layers/c32-in13x13-k5x5-d3x3-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5,5], dilations: [3,3]}
  inputs:
    x: {shape: [1,32,13,13], formula: *f6, view: padded-rows}
  expect: {shape: [1,800,1], bits_digest: "7e079bd79d43716493be16377ebe69d39268b149c5b4a6dc4db8774e3167cfc6"}
- id: im2col/layers/n17-c32-in3-k7-s2-p3-nhwc-x-transposed-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [7], strides: [2], pads: [3,3], layout: nhwc}
  inputs:
    x: {shape: [17,3,32], formula: &f21 {seed: 0, low: -8192, high: 8192}, view: transposed}
  out: &o10 {view: padded-rows, fill: finite}
  expect: {shape: [17,2,224], bits_digest: ab5d4dc033424e834f7d648285cc7696cd58c0c596642ed31c2d2c0eb5b2a76d}
- id: im2col/layers/n8-c1-in8x80-k1x1-nhwc-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [8,8,80,1], formula: *f1}
  out: *o5
  expect: {shape: [8,640,1], bits_digest: cacd490203c1b262ed2e6ab4523a7d261936335a3777143b96d2c58ea2f1d037}
- id: im2col/layers/g9-c9-in2x64-k5x5-s2x2-p1x2to2x2-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {kernel_shape: [5,5], strides: [2,2], pads: [1,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,2,64], formula: &f22 {seed: 0, low: -536870912, high: 536870912}}
  expect: {shape: [1,225,32], bits_digest: "99542b0eeb651383cf73886c4e9dd96419d6ff2f6b637784014956e45b9ca705"}
- id: im2col/layers/n17-c8-in1x1-k7x7-p3x3-wide
  clauses: *c1
  dtypes: [float64]
  attrs: &a19 {kernel_shape: [7,7], pads: [3,3,3,3]}
  inputs:
    x: {shape: [17,8,1,1], formula: *f22}
  expect: {shape: [17,392,1], bits_digest: "64a84421424ba488b600087f02432249fa8f70032e8487fe266be6bc9a457708"}
- id: im2col/layers/n3-c1-in26x26-k3x3-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: &a20 {kernel_shape: [3,3]}
  inputs:
    x: {shape: [3,1,26,26], formula: *f4, view: channels-last}
  expect: {shape: [3,9,576], bits_digest: c52e756a81ca14af86b88336ab575d8e32cddd1a2de466822277ced9b19eb477}
- id: im2col/layers/c1-in72x45-k3x3-s2x2-p1x1-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: *a6
  inputs:
    x: {shape: [1,72,45,1], formula: *f2}
  expect: {shape: [1,828,9], bits_digest: "692a2b426507f384bd0784df6d2ed459642bfce064cc49180e2c688494eb3d56"}
- id: im2col/layers/n16-c1-in45-k10-p4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [10], pads: [4,4]}
  inputs:
    x: {shape: [16,1,45], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [16,10,44], bits_digest: "67b3b81f4553c386a5c15bb0b9ab64113804038c97adf2f0a3302a06c7c7b81a"}
- id: im2col/layers/g16-c16-in18x13-k1x1-s4x1-p0x8-nhwc-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], strides: [4,1], pads: [0,8,0,8], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1,18,13,16], formula: *f2, view: channel-slice}
  expect: {shape: [1,145,16], bits_digest: "7e97d328220fba5c95e65e931970e9ed87448ec7db63e0d32dd4ad31454730be"}
- id: im2col/layers/c64-in1x12-k7x7-s4x4-d2x4-p6x12-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [7,7], strides: [4,4], pads: [6,12,6,12], dilations: [2,4], layout: nhwc}
  inputs:
    x: {shape: [1,1,12,64], formula: *f9, view: channels-last}
  out: *o2
  expect: {shape: [1,3,3136], bits_digest: e139bb390c33153c69a1ffb6e136f84e1933986deaf75559d61ef600015ef5e0}
- id: im2col/layers/g2-c2-in66x57-k1x1-s2x2-nhwc-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: &a21 {kernel_shape: [1,1], strides: [2,2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,66,57,2], formula: *f22}
  out: *o2
  expect: {shape: [1,957,2], bits_digest: bcc167d7c917e0fec6ce44894a47414253055209a46b64a1dcd77ecb9ee89f69}
- id: im2col/layers/n16-g9-c9-in3x3-k1x1-s1x3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], strides: [1,3], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [16,3,3,9], formula: *f6, view: channels-last}
  out: *o3
  expect: {shape: [16,3,9], bits_digest: "59642a480d69654e5f04bf584529bd367b8f40874e6cd970c99c929df44113fb"}
- id: im2col/layers/n5-c1-in1x141-k5x1-s2x2-p2x0-nhwc-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [5,1], strides: [2,2], pads: [2,0,2,0], layout: nhwc}
  inputs:
    x: {shape: [5,1,141,1], formula: *f7}
  out: *o4
  expect: {shape: [5,71,5], bits_digest: ac2e6fd99e5df5c307f44ff13d24cfc69e0e97047f137d505fc87fbc7d1ddc15}
- id: im2col/layers/n8-c32-in13-k3-s3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [8,13,32], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [8,4,96], bits_digest: "9950d4b465b39c72d85f36a63466860aee986e88aa31e4dc49ae89cbe278dfb9"}
- id: im2col/layers/g48-c48-in3x3-k3x3-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: *f4, view: padded-rows}
  out: *o2
  expect: {shape: [1,432,1], bits_digest: f41453a0df3c957000f936c3ca0f438985db9e5ac4ef898d55d6f246d698792f}
- id: im2col/layers/g3-c141-in23-k1-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1,23,141], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [1,23,141], bits_digest: "3043c0dfdbff08e36fbcdd3e10f9bb2c1fc9ba8f5e07298ec61310bf55cbce9a"}
- id: im2col/layers/n3-g48-c48-in5x5-k5x5-s2x2-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [5,5], strides: [2,2], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [3,5,5,48], formula: *f1, view: channels-last}
  expect: {shape: [3,1,1200], bits_digest: "2b3b2895be1c16004f7f5ab1d9ef4d740f7483b567ccd76e7713b86d4d8e663a"}
- id: im2col/layers/c4-in9x62-k1x9-s2x2-d2x2-p0x8-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,9], strides: [2,2], pads: [0,8,0,8], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,9,62], formula: *f7, view: channels-last}
  expect: {shape: [1,36,155], bits_digest: e693d834845369261fccca47ffbbe3baa1cd43a39d9e1be7dc98a6b41f8b0623}
- id: im2col/layers/g2-c128-in1x45-k1x1-s2x2-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x: {shape: [1,1,45,128], formula: *f4}
  out: *o8
  expect: {shape: [1,23,128], bits_digest: "4cd7b7fce697372d43d5ba3287939c9ae2966762ecc58f3fcb8997dc1aecb5c5"}
- id: im2col/layers/c8-in1x64-k3x3-p0x1to3x3-nhwc-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], pads: [0,1,3,3], layout: nhwc}
  inputs:
    x: {shape: [1,1,64,8], formula: *f2, view: padded-rows}
  expect: {shape: [1,132,72], bits_digest: "59b197e0ac3236621e18672b694d1a6f70f34e03ec7a5c181378b1561fe1b9ac"}
- id: im2col/layers/n2-g48-c48-in8x4-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], groups: 48}
  inputs:
    x: {shape: [2,48,8,4], formula: *f1}
  expect: {shape: [2,48,32], bits_digest: "39f501ac5037d9a5c1ebbca5d534114c0142e0102d28bb52085fc7b86a0f071b"}
- id: im2col/layers/n8-g48-c48-in3x3-k2x2-s2x2-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [2,2], strides: [2,2], groups: 48}
  inputs:
    x: {shape: [8,48,3,3], formula: &f23 {seed: 2, low: -8192, high: 8192}}
  expect: {shape: [8,192,1], bits_digest: "889fd9e005194bafe9d71e20344db810b4ead34a1cce95cdb742a0570261511d"}
- id: im2col/layers/g9-c9-in3x96-k3x3-s2x2-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [2,2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1,3,96,9], formula: *f5}
  expect: {shape: [1,47,81], bits_digest: "137b412eca17c1b06cb6185bfe0dd71d68908a0e5e108a2e1a838da39238f2a0"}
- id: im2col/layers/n8-c32-in4x4-k4x4-s4x4-nhwc-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [4,4], strides: [4,4], layout: nhwc}
  inputs:
    x: {shape: [8,4,4,32], formula: *f4, view: channel-slice}
  expect: {shape: [8,1,512], bits_digest: e6f93a83bd4cb63ecee1ee4fec8e8cb92ce9b43bc4607d1a19f99bbe4363bbcd}
- id: im2col/layers/n2-g2-c2-in32x32-k3x3-s2x2-p1x1to0x0-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,0,0], groups: 2}
  inputs:
    x: {shape: [2,2,32,32], formula: *f9}
  out: *o3
  expect: {shape: [2,18,256], bits_digest: "9ae9f33e413ef40f9183e8af8884dc0842f2c8237abac5a2be07c77d67ccb789"}
- id: im2col/layers/n8-c32-in28-k1-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1], layout: nhwc}
  inputs:
    x: {shape: [8,28,32], formula: *f3}
  out: *o2
  expect: {shape: [8,28,32], bits_digest: "688d07c55656767fd640583488f80c46262937b5551dcf1bdaade1e7260e3412"}
- id: im2col/layers/n3-c1-in67x4-k4x1-d2x4-p4x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4,1], pads: [4,2,4,2], dilations: [2,4], layout: nhwc}
  inputs:
    x: {shape: [3,67,4,1], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [3,552,4], bits_digest: "7c7088fd4cc4790996c13b9b334727563ae1d2a3ffa722fd677ececade162534"}
- id: im2col/layers/n8-c45-in1x32-k1x1-s4x4-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [4,4], layout: nhwc}
  inputs:
    x: {shape: [8,1,32,45], formula: *f13}
  expect: {shape: [8,8,45], bits_digest: d391c73cd19654a08b68848565f246001514723f64a1db4fa307377d7e9a70f4}
- id: im2col/layers/c4-in56x56-k1x1-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,4,56,56], formula: *f23}
  out: *o2
  expect: {shape: [1,4,784], bits_digest: "19cc3b3d49660898bae57094eeeccdcc98e4db9cae6df5d2b3c17ff951855caf"}
- id: im2col/layers/n2-c64-in32-k4-s2-p1to2-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [4], strides: [2], pads: [1,2], layout: nhwc}
  inputs:
    x: {shape: [2,32,64], formula: *f17}
  expect: {shape: [2,16,256], bits_digest: "74d7ea827d450a2fcea2bd8bcc40afdecf7dde469225a5fd8192b83f70b70676"}
- id: im2col/layers/n8-c1-in33x37-k7x7-s2x2-d1x6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [7,7], strides: [2,2], dilations: [1,6]}
  inputs:
    x: {shape: [8,1,33,37], formula: *f4}
  expect: {shape: [8,49,14], bits_digest: "101a78353211b31fd9fdc9a6f867df8f2dcd1b2a6eb0d465cb810f8ecfdb560e"}
- id: im2col/layers/c32-in33x4-k1x9-s3x2-p0x2to0x3-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1,9], strides: [3,2], pads: [0,2,0,3], layout: nhwc}
  inputs:
    x: {shape: [1,33,4,32], formula: *f7}
  out: *o3
  expect: {shape: [1,11,288], bits_digest: "544bcc2d8b66006caf684f7b9bf75029e72ac48d832fef0d692d4a1e22fb46e4"}
- id: im2col/layers/n16-g16-c16-in1x3-k3x3-s3x3-p1x1-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,3], formula: *f5, view: channels-last}
  expect: {shape: [16,144,1], bits_digest: "9e69121d1416bdd0bc8cf4c5cd11ed3c25ac386f7e5dc4f11e0a036f88fc1fc5"}
- id: im2col/layers/c64-in1x1x16-k3x3x3-s4x4x4-p1x1x1-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3,3], strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,64,1,1,16], formula: *f6, view: padded-rows}
  out: *o1
  expect: {shape: [1,1728,4], bits_digest: "0de2365dd5098b10cb1fa6143f786094525fb445036ff7074a043e3c77d0fc85"}
- id: im2col/layers/n8-g2-c2-in141-k3-d3-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [3], dilations: [3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8,141,2], formula: *f15}
  expect: {shape: [8,135,6], bits_digest: "1c610a7a95c777f737392f87818904b3856326d0839730d81608eaec789cc3a6"}
- id: im2col/layers/n17-g48-c48-in1x1-k1x1-nhwc-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1,1], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [17,1,1,48], formula: *f12}
  out: *o7
  expect: {shape: [17,1,48], bits_digest: "4612cae03dc7b0bb3392c100948f255662a0c530410c08298a4196d6e7589b5e"}
- id: im2col/layers/n16-g2-c2-in4x4-k5x5-s3x2-p2x2to0x4-nhwc-x-transposed-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [5,5], strides: [3,2], pads: [2,2,0,4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16,4,4,2], formula: *f14, view: transposed}
  out: *o4
  expect: {shape: [16,3,50], bits_digest: "881c24b87b72a527d43a611eda67fc04b5be078ee50a0d6d88447d5d1ce94e9e"}
- id: im2col/layers/n16-c1-in1x1x262-k1x1x1-s2x2x2-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1], strides: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,1,262], formula: *f1, view: channels-last}
  out: *o2
  expect: {shape: [16,1,131], bits_digest: "98db8a9b995efb4d0538610ed888ebae4206b5cd67698bf9fc6ed4becfd48745"}
- id: im2col/layers/g134-c134-in3x3-k3x3-p0x1to0x0-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], pads: [0,1,0,0], groups: 134}
  inputs:
    x: {shape: [1,134,3,3], formula: *f5, view: channels-last}
  out: *o7
  expect: {shape: [1,1206,2], bits_digest: "45335ccff6034dd226c691beeb5efcbfb769521f46c5cbfb8fac190f5798e9b8"}
- id: im2col/layers/g11-c11-in80-k5-p2to1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5], pads: [2,1], groups: 11, layout: nhwc}
  inputs:
    x: {shape: [1,80,11], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [1,79,55], bits_digest: "3fb0613546eb73b622dc336ddfd96e6cd280af5e075d5779714175936ebd6c0f"}
- id: im2col/layers/n3-c32-in1x44-k1x1-p2x0to0x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], pads: [2,0,0,1]}
  inputs:
    x: {shape: [3,32,1,44], formula: *f14}
  out: *o3
  expect: {shape: [3,32,135], bits_digest: bf9579c083444529789b7db0182bbc5f9d93601449ff0275e9978f5a2bf48f21}
- id: im2col/layers/n3-g2-c8-in17x32-k1x1-s2x2-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [3,17,32,8], formula: *f2}
  out: *o1
  expect: {shape: [3,144,8], bits_digest: "404a6665f5174b4945778a9c90bc80dad06716dea5fe03331ded142a8ff84780"}
- id: im2col/layers/g9-c9-in34x16-k1x1-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], groups: 9}
  inputs:
    x: {shape: [1,9,34,16], formula: *f2, view: channel-slice}
  expect: {shape: [1,9,544], bits_digest: ae6d5d987af2f13a0b76b15b242402bc6b3606ffcbcebb8105d3e25094095725}
- id: im2col/layers/n9-c64-in1x3x3-k1x1x1-s3x4x3-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,1,1], strides: [3,4,3], layout: nhwc}
  inputs:
    x: {shape: [9,1,3,3,64], formula: *f14}
  expect: {shape: [9,1,64], bits_digest: "478bf1f8e26cdeac7a92892b7eced42fbf1f10de487806cb9a18a51e2ba8936b"}
- id: im2col/layers/c47-in1x63-k3x3-s4x4-p1x1-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,47,1,63], formula: *f1}
  out: *o2
  expect: {shape: [1,423,16], bits_digest: e38548829661d141bf0bb5df7235c867b08f40b9c01a9b23624a26d2edaf36c3}
- id: im2col/layers/g48-c48-in8x8-k3x3-s3x3-p1x1-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [3,3], pads: [1,1,1,1], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1,8,8,48], formula: *f6}
  expect: {shape: [1,9,432], bits_digest: "39669a29a80c8738749476988abc8eebb850e11855df315b7e7bdbebf664b10f"}
- id: im2col/layers/n8-c96-in1x2-k3x3-s2x2-p1x1-nhwc-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [8,1,2,96], formula: *f23}
  out: *o8
  expect: {shape: [8,1,864], bits_digest: "94cad72670e93568a8556fa71d597f5c4b796cfe8703239ae7bad6589ffe0509"}
- id: im2col/layers/n8-c1-in3x31-k5x5-p1x0to1x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [5,5], pads: [1,0,1,2]}
  inputs:
    x: {shape: [8,1,3,31], formula: *f21, view: channels-last}
  expect: {shape: [8,25,29], bits_digest: ac4f1b2f63ea971130d800abc691cc9423d637a190439c3d0b9e154d4d475777}
- id: im2col/layers/n3-c45-in4x4-k7x7-s2x2-p1x1to2x2-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [7,7], strides: [2,2], pads: [1,1,2,2], layout: nhwc}
  inputs:
    x: {shape: [3,4,4,45], formula: *f2}
  expect: {shape: [3,1,2205], bits_digest: e7ae7764edffdc6ffb7923982d8fd876e6357ce1188ea94fecacaec33d90bfdd}
- id: im2col/layers/c32-in33x3-k3x3-s2x2-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,33,3,32], formula: *f3}
  out: *o3
  expect: {shape: [1,16,288], bits_digest: ef202c3feb4b6615903335ee68e35138e8c98e05e2b4a1e43575432e00a93be0}
- id: im2col/layers/g2-c32-in13x13-k1x1-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,13,13,32], formula: *f8}
  expect: {shape: [1,169,32], bits_digest: "2ae2030fc554feff30d07d688424ef0f3afacaaf4723432b9adb1c0eb3ed6d89"}
- id: im2col/layers/n16-c1-in11x64-k2x2-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a22 {kernel_shape: [2,2], strides: [2,2]}
  inputs:
    x: {shape: [16,1,11,64], formula: *f4}
  expect: {shape: [16,4,160], bits_digest: "17c5a92899fe5cf91f2407a53b6bf45d5613f6ee667c9abc2c0e95ef436449b3"}
- id: im2col/layers/n16-c29-in3x3-k3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: &a23 {kernel_shape: [3,3], layout: nhwc}
  inputs:
    x: {shape: [16,3,3,29], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [16,1,261], bits_digest: a3da7811ce7cb81420f445c737a61895ae42d28cc60ca5b689b24774e8a516eb}
- id: im2col/layers/c32-in1x141-k1x1-s2x2-p1x0to2x0-nhwc-x-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [2,2], pads: [1,0,2,0], layout: nhwc}
  inputs:
    x: {shape: [1,1,141,32], formula: *f21, view: channels-last}
  expect: {shape: [1,142,32], bits_digest: e3f081183c48e587b8a605d8991db55ba008f06fd305330486448888c9f7c0c5}
- id: im2col/layers/n16-c1-in18x32-k7x2-d3x3-p1x1to0x1-nhwc-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [7,2], pads: [1,1,0,1], dilations: [3,3], layout: nhwc}
  inputs:
    x: {shape: [16,18,32,1], formula: *f11, view: channel-slice}
  expect: {shape: [16,31,14], bits_digest: "1cc44c7b8f2bec09a54b63f0314d4ebde542eb99e651e5ddb4b5b00e7b7cb209"}
- id: im2col/layers/n16-g9-c9-in3x3-k3x3-s3x3-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [3,3], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [16,3,3,9], formula: *f1}
  expect: {shape: [16,1,81], bits_digest: "2ef67ea3056554cfc1dc473b3bddff2f31202e800fc7ebdcc4a3a358160779c7"}
- id: im2col/layers/g3-c288-in4-k5-p1to0-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [5], pads: [1,0], groups: 3}
  inputs:
    x: {shape: [1,288,4], formula: *f9, view: channels-last}
  out: *o7
  expect: {shape: [1,1440,1], bits_digest: e3419d5e83d7a040e95d9d90a3fb8bcafecbd0b40d6c2a2f2e756ede0e9a7bc0}
- id: im2col/layers/c96-in1x8x8-k1x1x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1]}
  inputs:
    x: {shape: [1,96,1,8,8], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [1,96,64], bits_digest: "5ef4e03ca9224333a84b12ff1bd990dd6756baf25689478377444533df21af05"}
- id: im2col/layers/g9-c9-in15x15-k1x4-nhwc-x-padded-rows-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,4], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1,15,15,9], formula: *f13, view: padded-rows}
  out: *o4
  expect: {shape: [1,180,36], bits_digest: "5aaea8f7da74360bfc415721ff4a7880f6e7008ee53565b1f7544ded677002d6"}
- id: im2col/layers/n8-c16-in8x8-k3x3-s2x2-d3x2-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [2,2], dilations: [3,2]}
  inputs:
    x: {shape: [8,16,8,8], formula: *f3}
  out: *o9
  expect: {shape: [8,144,2], bits_digest: "975413131e6ed62093d09669c5a0fcc9df4b276ac78bd6065137bae0b0b5e940"}
- id: im2col/layers/n8-c1-in16x16-k1x1-d2x2-p4x4to0x0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], pads: [4,4,0,0], dilations: [2,2], layout: nhwc}
  inputs:
    x: {shape: [8,16,16,1], formula: *f5, view: channels-last}
  out: *o3
  expect: {shape: [8,400,1], bits_digest: "566fc50153b5e4fb27be82e0bdcf64edae030ed5c4d9b0db0d3d6d90f041af8d"}
- id: im2col/layers/n16-c1-in1x48-k1x9-d6x6-p0x23to0x24-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,9], pads: [0,23,0,24], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,1,48], formula: *f5}
  out: *o7
  expect: {shape: [16,9,47], bits_digest: "028b5c40a23a3d1d4c884f1c9a67efbb4f4f0524f44c071ecb3256068cc60e4d"}
- id: im2col/layers/c32-in1x77-k4x4-s4x4-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4,4], strides: [4,4], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,32,1,77], formula: *f8}
  out: *o1
  expect: {shape: [1,512,20], bits_digest: cf486ca3cdf28f23abfff0b001616d719c93229679c7268100a5d6afa3626c74}
- id: im2col/layers/n16-c1-in2x8x3-k6x3x3-s4x4x4-p2x1x1-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [6,3,3], strides: [4,4,4], pads: [2,1,1,2,1,1]}
  inputs:
    x: {shape: [16,1,2,8,3], formula: *f1}
  out: *o7
  expect: {shape: [16,54,2], bits_digest: d287e8c8700be86d10b2168818686f244a2e942d3ddc502320410aadd27015c9}
- id: im2col/layers/n8-g8-c8-in28-k3-p2to4-x-channel-slice-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3], pads: [2,4], groups: 8}
  inputs:
    x: {shape: [8,8,28], formula: *f8, view: channel-slice}
  out: *o4
  expect: {shape: [8,24,32], bits_digest: d258ce10241e1c9db9af8ca7e3451800dda654009cc5b4929907494e062fa157}
- id: im2col/layers/n3-c4-in3x112-k3x3-s3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [3,3,112,4], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [3,37,36], bits_digest: "88e3833eeef1e29f3287cd3b0dba5a00d3036eba2371aa9ae84ef7fd3119d74b"}
- id: im2col/layers/n3-c64-in8x3-k3x3-s3x3-wide
  clauses: *c1
  dtypes: [float64]
  attrs: &a24 {kernel_shape: [3,3], strides: [3,3]}
  inputs:
    x: {shape: [3,64,8,3], formula: *f18}
  out: *o1
  expect: {shape: [3,576,2], bits_digest: "92dbb654b0790679b2b762a1c35b474747c2247d18af7224fbc7cb25f66f8cac"}
- id: im2col/layers/n17-c4-in9x9-k5x5-d2x2-nhwc-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [5,5], dilations: [2,2], layout: nhwc}
  inputs:
    x: {shape: [17,9,9,4], formula: *f14}
  out: *o2
  expect: {shape: [17,1,100], bits_digest: "9c78bf20b1a45d7649dac7b515b32b8f4fa0731a6dc97d2969fa84237e586de1"}
- id: im2col/layers/g2-c8-in1x133-k3x3-p0x8to2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], pads: [0,8,2,2], groups: 2}
  inputs:
    x: {shape: [1,8,1,133], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [1,72,141], bits_digest: "4544036431fb6fa646edabaff9a7a3b4c620c849934484b6f740b0b1d534c337"}
- id: im2col/layers/g48-c48-in1x32-k5x1-s2x2-d1x2-p2x0-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [5,1], strides: [2,2], pads: [2,0,2,0], dilations: [1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,32], formula: *f12, view: transposed}
  expect: {shape: [1,240,16], bits_digest: "58d60ec344d51b75cc943b46fb8e05142c7f2d36deec2d69ec0257a514d18293"}
- id: im2col/layers/n8-c32-in1x22x1-k1x7x1-s2x2x2-d4x4x4-p3x3x3to0x0x2-nhwc-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1,7,1], strides: [2,2,2], pads: [3,3,3,0,0,2], dilations: [4,4,4], layout: nhwc}
  inputs:
    x: {shape: [8,1,22,1,32], formula: &f24 {seed: 1, low: -536870912, high: 536870912}, view: channels-last}
  out: *o1
  expect: {shape: [8,6,224], bits_digest: "793dd18194116ab34ab06e753faefa8d882fb962beba46dbf4256264c74c5006"}
- id: im2col/layers/c44-in7x69-k1x1-s2x2-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,7,69,44], formula: *f1}
  out: *o2
  expect: {shape: [1,140,44], bits_digest: f9203b00f02ce3c68eb98edd84829b9166f8acdd0ee7454c901d5c23d82ceaa1}
- id: im2col/layers/c32-in1x48-k3x3-s2x2-d2x2-p2x2to2x1-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [2,2,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,1,48], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [1,288,24], bits_digest: "4924f1414f99e01db95b3d1ff98f701de991ac187a8b47d560c3693df167966a"}
- id: im2col/layers/g2-c2-in11x61-k3x3-nhwc-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a25 {kernel_shape: [3,3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,11,61,2], formula: *f2, view: channels-last}
  expect: {shape: [1,531,18], bits_digest: dd9af3b22c53f640b77f25f8d3cf27308037c3efa39088517b5b0d7a056b6f63}
- id: im2col/layers/c15-in3x64-k3x3-s3x3-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    x: {shape: [1,15,3,64], formula: *f4}
  out: *o3
  expect: {shape: [1,135,21], bits_digest: e04edcd85618eb142df350e00dad07fb5395ff8c8215eeed2b692b6ec8ff7322}
- id: im2col/layers/c76-in1x1-k7x7-p3x3-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,76,1,1], formula: *f10, view: stepped}
  out: *o3
  expect: {shape: [1,3724,1], bits_digest: "3ff7701a5ac9fda2668c751bd4820a08ae908db10275b4419fc007c23ea6653f"}
- id: im2col/layers/c80-in32-k4-p1-nhwc-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4], pads: [1,1], layout: nhwc}
  inputs:
    x: {shape: [1,32,80], formula: *f6}
  out: *o4
  expect: {shape: [1,31,320], bits_digest: "0324f4143ed5b6b91a8c707d6380c8bd9690c4aa72e7b214cab711eb2eea6551"}
- id: im2col/layers/g9-c9-in8x71-k1x1-s2x2-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [2,2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1,8,71,9], formula: *f10}
  expect: {shape: [1,144,9], bits_digest: c1335c3b5bbd125afc0cac83db700bc0269db544b9cb1d5d6c460dd68893a8fb}
- id: im2col/layers/n3-g2-c2-in1x135-k3x3-s4x1-p4x4to1x4-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [4,1], pads: [4,4,1,4], groups: 2}
  inputs:
    x: {shape: [3,2,1,135], formula: *f21, view: transposed}
  expect: {shape: [3,18,141], bits_digest: "27a3308ef28456229b964ae5ff12219151e55b9a2481e2b49cb4f9ff5a91af9c"}
- id: im2col/layers/g8-c24-in64-k1-s2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], groups: 8}
  inputs:
    x: {shape: [1,24,64], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [1,24,32], bits_digest: cdc2789195cb2eb1362f955d968a084a348e5d68d72863fe355ca3140d47daa7}
- id: im2col/layers/g9-c9-in2x45-k3x3-s2x2-p1x1-nhwc-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,1], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1,2,45,9], formula: *f17, view: channels-last}
  out: *o7
  expect: {shape: [1,23,81], bits_digest: "217d7ed63c5464fbe631d08a0af4e4b939f83aca25f8a5d9a3f6d2b9a617a455"}
- id: im2col/layers/c128-in1x16-k1x1-nhwc-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,1,16,128], formula: *f9, view: channels-last}
  out: *o7
  expect: {shape: [1,16,128], bits_digest: cf0175eef101c29a80a911638e5d4cb5ea81f7e6fdbf6d12cad0569e1878376b}
- id: im2col/layers/g64-c64-in8x3-k3x3-s7x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [7,3], groups: 64, layout: nhwc}
  inputs:
    x: {shape: [1,8,3,64], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [1,1,576], bits_digest: "2c682fb633f970cad98700d1e232314c075cef8ea3b2b3f5b2dd6357f78b8856"}
- id: im2col/layers/n3-c1-in16x16-k3x3-p1x1-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: *a17
  inputs:
    x: {shape: [3,16,16,1], formula: *f15}
  out: *o1
  expect: {shape: [3,256,9], bits_digest: "4dbd4c211c239b40bf0f31089e3344f2f74d429fa4ad21ba6eed56723d52a623"}
- id: im2col/layers/g2-c2-in33x17-k2x2-d2x1-p1x0-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [2,2], pads: [1,0,1,0], dilations: [2,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,33,17,2], formula: *f3, view: channels-last}
  expect: {shape: [1,528,8], bits_digest: "455d4ac2243b45d9b2bf2662ddf9fabc181a151f2d38f7befabacc866f8c36bf"}
- id: im2col/layers/n3-c1-in1x64-k5x5-p2x2-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [3,1,64,1], formula: *f2}
  expect: {shape: [3,64,25], bits_digest: e8a870cf0fcbe4e7581325ab4b1c7fbcaa25f1d246ceeb600fe06daf2566c6c3}
- id: im2col/layers/c320-in1x4-k1x1-s2x2-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,320,1,4], formula: *f7}
  out: *o4
  expect: {shape: [1,320,2], bits_digest: "841cb0a7ff4abc9b9bbcb160441cbbdf8a69577639d04704d7c98f9ab0b5d83e"}
- id: im2col/layers/c4-in5x64-k5x5-s2x2-nhwc-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a26 {kernel_shape: [5,5], strides: [2,2], layout: nhwc}
  inputs:
    x: {shape: [1,5,64,4], formula: *f2}
  out: *o4
  expect: {shape: [1,30,100], bits_digest: d45e3ba74b9be90380f4ba04ae76eb4e62273835b06715de57c6551b5a6983a7}
- id: im2col/layers/n8-c64-in3x3-k3x3-s2x2-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [2,2]}
  inputs:
    x: {shape: [8,64,3,3], formula: *f15, view: padded-rows}
  expect: {shape: [8,576,1], bits_digest: f146fcc766b02c9d77e4475600c64fdafe3ff3566f47b2ef7c763f2263d2f567}
- id: im2col/layers/n16-c1-in3x8x8-k3x8x8-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,8,8]}
  inputs:
    x: {shape: [16,1,3,8,8], formula: *f21}
  out: *o2
  expect: {shape: [16,192,1], bits_digest: "6151ed46cecc3deecce72ca29affadaa18e0273e1428320a9e5eabb44aedcb36"}
- id: im2col/layers/g8-c640-in3x3-k3x3-s3x3-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [3,3], groups: 8}
  inputs:
    x: {shape: [1,640,3,3], formula: *f4, view: channels-last}
  out: *o1
  expect: {shape: [1,5760,1], bits_digest: "83803ebdf7a9ba2baf9dfb5a52ae927c9af61cafa02965061f7e86b236fe2441"}
- id: im2col/layers/n3-g48-c48-in1x61-k1x1-s3x3-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [3,1,61,48], formula: *f6}
  expect: {shape: [3,21,48], bits_digest: "536454e2f58f1f6ea3abdaebe401a85286c3ce147594dc29a1f1eea6ed959f99"}
- id: im2col/layers/c45-in8x7-k7x7-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [7,7]}
  inputs:
    x: {shape: [1,45,8,7], formula: *f1}
  out: *o5
  expect: {shape: [1,2205,2], bits_digest: beaf2adb681a4233c1c4ec1c9a421d5da4244178f6a389a802225ff0e6943a6d}
- id: im2col/layers/g48-c48-in2x1x3-k4x4x4-s2x2x2-p2x2x2to0x2x0-nhwc-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [4,4,4], strides: [2,2,2], pads: [2,2,2,0,2,0], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1,2,1,3,48], formula: *f4, view: transposed}
  out: *o2
  expect: {shape: [1,1,3072], bits_digest: "2a9f5b5bc8d0a435fdf5014d2de622592052bfef7a83644b7f880d6e7ef39054"}
- id: im2col/layers/n3-c47-in1x29-k1x1-nhwc-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [3,1,29,47], formula: *f7, view: channel-slice}
  out: *o3
  expect: {shape: [3,29,47], bits_digest: "742b358d7d4c3ef615c45231b0d528ffa62d58d7d365948c82933a0cfe8d9f57"}
- id: im2col/layers/c3-in8x96-k1x7-s3x2-p0x3-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1,7], strides: [3,2], pads: [0,3,0,3], layout: nhwc}
  inputs:
    x: {shape: [1,8,96,3], formula: *f1, view: channels-last}
  out: *o2
  expect: {shape: [1,144,21], bits_digest: fa3574e550770a44e88345201661844d91b9c67954140876acb883697646d009}
- id: im2col/layers/g2-c136-in4x4-k3x3-s3x3-nhwc-x-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [3,3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,4,4,136], formula: *f13, view: channel-slice}
  out: *o1
  expect: {shape: [1,1,1224], bits_digest: "841df12b584cc917042e091b2b1747613f97934eefc475d4450e4c4bb6fc9712"}
- id: im2col/layers/g16-c16-in12x12-k3x3-s3x3-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,12,12], formula: *f6}
  out: *o10
  expect: {shape: [1,144,16], bits_digest: be2c4bfe4e08ef4102a13610d0bc7f955d5f7eb58bb9b2ea29218b75a1d025b3}
- id: im2col/layers/g8-c256-in8x1-k9x1-s7x1-p3x0to0x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [9,1], strides: [7,1], pads: [3,0,0,2], groups: 8}
  inputs:
    x: {shape: [1,256,8,1], formula: *f3}
  out: *o1
  expect: {shape: [1,2304,3], bits_digest: ed508ddbc4d060b90fcbb77a2406f3b70a0d9766b0c8dd0804779dd74d7de838}
- id: im2col/layers/n17-c3-in1x5-k9x1-s1x2-p4x0-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [9,1], strides: [1,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [17,3,1,5], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [17,27,3], bits_digest: af983e38cf6e835ea22a3a53ec89f730a7c631455781b590b2c5f7c3bf7b2d1b}
- id: im2col/layers/n16-g2-c128-in2-k4-p1-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4], pads: [1,1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16,2,128], formula: *f5}
  expect: {shape: [16,1,512], bits_digest: "2b3aeda9a982f43cc60bba69eed7aa5aac097df999423a5629062152463423b1"}
- id: im2col/layers/g16-c16-in64-k1-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1,64,16], formula: *f23}
  expect: {shape: [1,64,16], bits_digest: bb60e4388083f7cdaa3ab0399032d2a79b9ad5489d3509307b61a8ebfabee45d}
- id: im2col/layers/g11-c11-in1x8-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [7,7], strides: [2,2], pads: [3,3,3,3], groups: 11}
  inputs:
    x: {shape: [1,11,1,8], formula: *f2}
  expect: {shape: [1,539,4], bits_digest: "5893c71881028c0f410fe3fce02d7c5b54af30edf6200ec9ef270c20ec2d372e"}
- id: im2col/layers/g2-c2-in129x9-k3x3-s1x2-p1x0to1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [1,2], pads: [1,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,129,9], formula: *f4}
  expect: {shape: [1,18,516], bits_digest: f00312a0798be3b1f6d6571e0a38255cdca2755d64807f6e589d2f90f8cd873e}
- id: im2col/layers/n17-g16-c16-in8x3-k9x1-s2x2-p0x0to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [9,1], strides: [2,2], pads: [0,0,1,0], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [17,8,3,16], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [17,2,144], bits_digest: f1389f7d6bc481bef5a9216606777d4c476229757eb6de7dea912a756fde101a}
- id: im2col/layers/n3-c32-in1x47-k1x4-d2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1,4], dilations: [2,2]}
  inputs:
    x: {shape: [3,32,1,47], formula: *f22, view: channels-last}
  expect: {shape: [3,128,41], bits_digest: dea0be24528f409f919516452d2b6f713ce0edb8ad2ad602493e5f7242a71362}
- id: im2col/layers/c143-in3x3-k5x5-s2x2-p1x1to2x2
  clauses: *c1
  dtypes: [float16]
  attrs: &a27 {kernel_shape: [5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,143,3,3], formula: *f4}
  expect: {shape: [1,3575,1], bits_digest: a6803d95df0750a0cb0095aac55e723686eb99dca2b5a9a9946634a638d6d234}
- id: im2col/layers/n16-c3-in1x29-k3x3-s2x2-p1x1to1x0-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,1,0], layout: nhwc}
  inputs:
    x: {shape: [16,1,29,3], formula: *f10}
  expect: {shape: [16,14,27], bits_digest: "5bfc931fb849f0081fd98dcb7d403fbb2c50d3cee9de643ea0a075ab01a8f469"}
- id: im2col/layers/g2-c2-in71x3-k6x6-s2x2-d3x3-p6x6to7x7-nhwc-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [6,6], strides: [2,2], pads: [6,6,7,7], dilations: [3,3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,71,3,2], formula: *f12, view: padded-rows}
  expect: {shape: [1,35,72], bits_digest: "2ad3a6c3d7506ef929cd6f4c694ecbbfd607e65c531491e1553364003993b6fe"}
- id: im2col/layers/c32-in1x13x45-k1x1x1-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [1,1,1], layout: nhwc}
  inputs:
    x: {shape: [1,1,13,45,32], formula: *f12}
  expect: {shape: [1,585,32], bits_digest: "23181e4e9e5625d1eeac2ff4334558863a9c7babe3dc625bc5daf55d27d71e5e"}
- id: im2col/layers/c1-in32x32-k3x3-p0x0to1x0-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], pads: [0,0,1,0], layout: nhwc}
  inputs:
    x: {shape: [1,32,32,1], formula: *f4}
  out: *o2
  expect: {shape: [1,930,9], bits_digest: d42c268c7803c9a229c4e36339e58a5bfb0383e8063756f934881c3f97897a8d}
- id: im2col/layers/n3-c77-in1x32-k1x1-s4x2-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], strides: [4,2]}
  inputs:
    x: {shape: [3,77,1,32], formula: *f2, view: channels-last}
  expect: {shape: [3,77,16], bits_digest: "2efb92b38eafadec18a6a04c373adef99a254430eb76590c7a21d5f2bb3d8233"}
- id: im2col/layers/g16-c16-in2x37-k5x5-p1x1to2x2-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [5,5], pads: [1,1,2,2], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1,2,37,16], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [1,36,400], bits_digest: "47ee2e47e66812181a95f7dd58b3f4ec223429bd5cd262d2a2f7802d2c32ade1"}
- id: im2col/layers/n3-g2-c2-in54x54-k1x1-s2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [3,2,54,54], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [3,2,729], bits_digest: "12581733adead6fd05a0ae1888279a32d9871a2adef0311475adf8bf07f81691"}
- id: im2col/layers/c8-in9x32-k5x5-s1x7-d2x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [5,5], strides: [1,7], dilations: [2,1]}
  inputs:
    x: {shape: [1,8,9,32], formula: *f13, view: channels-last}
  expect: {shape: [1,200,4], bits_digest: "77bc08a6a8663c9363d67155511f9ec513f4ce0f67bc53c903236c6b163034c5"}
- id: im2col/layers/n3-c1-in65x20-k1x1-nhwc-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [3,65,20,1], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [3,1300,1], bits_digest: f502a15ef6dd233859e064d232ef9f56a7bf0f3fc5d1100be162dcc32637151f}
- id: im2col/layers/n16-c8-in8x3-k1x1-nhwc-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [16,8,3,8], formula: *f11, view: transposed}
  expect: {shape: [16,24,8], bits_digest: "8067f076f0756032edf6acd283b19572460ddd24573ceb9c255a81ef86131ad9"}
- id: im2col/layers/n17-c1-in96-k3-s2-d2-p2-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3], strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [17,1,96], formula: *f3, view: channel-slice}
  out: *o1
  expect: {shape: [17,3,48], bits_digest: afcf61d4a59e4b50843e981602aacb13cf6a662376fb08ec4ddb3e1118b7135a}
- id: im2col/layers/g2-c158-in2x13-k1x1-s4x4-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], strides: [4,4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,2,13,158], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [1,4,158], bits_digest: a12ccd2c1c57f08d136be1b62a5c2ab2af565c6a88700d78f9558d0f715e20d3}
- id: im2col/layers/n16-c23-in8x3-k1x1-s3x3-nhwc-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], strides: [3,3], layout: nhwc}
  inputs:
    x: {shape: [16,8,3,23], formula: *f8}
  out: &o11 {view: offset}
  expect: {shape: [16,3,23], bits_digest: e63c2848aa82d735763d3d51355f532634679134bf0fda50228cfadec1448e86}
- id: im2col/layers/c4-in4x8x71-k1x1x1-s3x3x3-nhwc-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1,1,1], strides: [3,3,3], layout: nhwc}
  inputs:
    x: {shape: [1,4,8,71,4], formula: *f7, view: stepped}
  expect: {shape: [1,144,4], bits_digest: "1d6b8321bd8c8119d427f24358b7dbce33edc1a57203d66b396215c049c85d72"}
- id: im2col/layers/c77-in32-k3-d2-p0to3-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3], pads: [0,3], dilations: [2]}
  inputs:
    x: {shape: [1,77,32], formula: *f6, view: channel-slice}
  expect: {shape: [1,231,31], bits_digest: "0c7885a871ea3610b403fbbd5671a87e5df57c32f64402df06518281529f285b"}
- id: im2col/layers/g48-c48-in1x4x4-k1x1x1-s2x2x2-x-stepped-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1,1,1], strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,4,4], formula: *f24, view: stepped}
  out: *o7
  expect: {shape: [1,48,4], bits_digest: "5ef74f84c8dfdd265b0aefe9ad338c29405147739fc5147628847108e1d8ed0a"}
- id: im2col/layers/g48-c48-in1x7-k3x3-s7x3-p1x4to1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [7,3], pads: [1,4,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,7], formula: *f22}
  out: *o2
  expect: {shape: [1,432,4], bits_digest: f3c436b8c17cf11d6eebe6107bb72beb43fab86ea4d230ac3b8f42a52cc8d890}
- id: im2col/layers/n8-g16-c16-in1x32-k1x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,32], formula: *f3}
  expect: {shape: [8,32,31], bits_digest: "8141e76d8874923255006984894903f76f23fb8c422496ab99a39ef3a8b51d5c"}
- id: im2col/layers/c71-in41-k2-s2-p2to0-nhwc-x-channels-last-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [2], strides: [2], pads: [2,0], layout: nhwc}
  inputs:
    x: {shape: [1,41,71], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,21,142], bits_digest: "50ede17043a7c219a0d6ad8cc573426706328eb5e8a0d818ff0feca1b175f5cb"}
- id: im2col/layers/g16-c16-in64-k3-s2-d3-p3-nhwc-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3], strides: [2], pads: [3,3], dilations: [3], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1,64,16], formula: *f1}
  out: *o8
  expect: {shape: [1,32,48], bits_digest: "14d61f6bd3c1b6f520338c533ba51f45359a6f3e94b4a6b00cddd6827b6c1fd0"}
- id: im2col/layers/c32-in1x79-k5x1-s3x3-p2x0-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [5,1], strides: [3,3], pads: [2,0,2,0], layout: nhwc}
  inputs:
    x: {shape: [1,1,79,32], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [1,27,160], bits_digest: df028c05b8fa744e73ad9c759a3881fc4394b228d87ef24c6e2d4796b3fe1210}
- id: im2col/layers/g2-c32-in1x140-k1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], groups: 2}
  inputs:
    x: {shape: [1,32,1,140], formula: *f1}
  out: *o2
  expect: {shape: [1,32,140], bits_digest: "554cec2bfa40e51cfac374af64f7702813b77305a5109f33217f588b5fb0aaab"}
- id: im2col/layers/c3-in67x4-k3x3-s2x2-nhwc-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,67,4,3], formula: *f2, view: channels-last}
  out: *o10
  expect: {shape: [1,33,27], bits_digest: "295680420b875dcefa233c223cc2d790cd5fe16d0de495df25462902f8ad90ff"}
- id: im2col/layers/n9-g2-c2-in3x64-k3x3-nhwc-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [9,3,64,2], formula: *f24}
  out: *o8
  expect: {shape: [9,62,18], bits_digest: b63b471cb36ff1a5beadde6326ab0f1ac667907c3b0e8af3fb480db518a9c95b}
- id: im2col/layers/g8-c360-in2x2-k4x4-p1x1-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [4,4], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,360,2,2], formula: *f21}
  out: *o6
  expect: {shape: [1,5760,1], bits_digest: "36ecdfb5db4eb64f084a6bfdeb5ef5e5a206e894def714f3e60377124c711a15"}
- id: im2col/layers/c45-in1x31-k3x3-s3x2-d3x3-p3x3-nhwc-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [3,2], pads: [3,3,3,3], dilations: [3,3], layout: nhwc}
  inputs:
    x: {shape: [1,1,31,45], formula: *f4}
  out: *o4
  expect: {shape: [1,16,405], bits_digest: "073ee6dbd88d49eb3a130f7bde5fde7e6d3fc99eba2127d0f9261c7c5b7e0e16"}
- id: im2col/layers/c3-in33x68-k1x4-s2x2-p0x0to3x1-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,4], strides: [2,2], pads: [0,0,3,1]}
  inputs:
    x: {shape: [1,3,33,68], formula: *f7, view: channel-slice}
  out: *o9
  expect: {shape: [1,12,594], bits_digest: bb58d7a5e6f0724d7ad7c84fda637a5de2c7d92fc7a226cb41c482cbd47941ad}
- id: im2col/layers/n2-c44-in3x2x16-k1x1x1-p0x0x4-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1], pads: [0,0,4,0,0,4], layout: nhwc}
  inputs:
    x: {shape: [2,3,2,16,44], formula: *f1}
  expect: {shape: [2,144,44], bits_digest: efacf14cc1f3bfff09cb774eefa90494db0b116fa2834d9a25317f58c24d6977}
- id: im2col/layers/n3-c64-in1x13-k1x11-s1x11-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,11], strides: [1,11]}
  inputs:
    x: {shape: [3,64,1,13], formula: *f9, view: transposed}
  expect: {shape: [3,704,1], bits_digest: b015fb419b727b8d97a772d4f4fcefba68c47fa567dc65f057f3b436ecdd15a0}
- id: im2col/layers/c1-in3x66x4-k2x3x5-s2x2x2-d2x6x2-p1x6x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [2,3,5], strides: [2,2,2], pads: [1,6,4,1,6,4], dilations: [2,6,2]}
  inputs:
    x: {shape: [1,1,3,66,4], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [1,30,132], bits_digest: "35e246ca505f0165705a7c2360b31cf0da526b73f6b09f3bb0acb4c140309e60"}
- id: im2col/layers/c1-in12x218-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,1,12,218], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [1,4,654], bits_digest: "75ccb8b7f53daf871347d798b85e15b366c8526bf76c58b0433d7136e96eae88"}
- id: im2col/layers/n8-c8-in8x3-k5x5-s2x2-p1x1to2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [8,8,8,3], formula: *f10}
  out: *o2
  expect: {shape: [8,200,4], bits_digest: "616b1aafdd8399c07a74e3f82c8d825cd0b06c32fd70a826ba17a76314e46b78"}
- id: im2col/layers/n17-c1-in8x28-k1x5-s3x1-p1x2to4x5-nhwc-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1,5], strides: [3,1], pads: [1,2,4,5], layout: nhwc}
  inputs:
    x: {shape: [17,8,28,1], formula: *f19, view: channels-last}
  expect: {shape: [17,155,5], bits_digest: aab65be3e5f931de4675bef257f48e9b416bf4ac2714ebc0e8fd573b9dae6389}
- id: im2col/layers/n8-g2-c2-in2x128-k3x3-s2x2-p0x1to1x0-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [0,1,1,0], groups: 2}
  inputs:
    x: {shape: [8,2,2,128], formula: *f6, view: channels-last}
  expect: {shape: [8,18,64], bits_digest: "6155fbde5905a00676d9eddb332b31da415f96d155cbbde8f70f38cdedb3cbd0"}
- id: im2col/layers/c4-in24x24-k4x4-s2x2-d2x2-p3x3-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [4,4], strides: [2,2], pads: [3,3,3,3], dilations: [2,2], layout: nhwc}
  inputs:
    x: {shape: [1,24,24,4], formula: *f24}
  expect: {shape: [1,144,64], bits_digest: "19e70d3bf7899f2199306d5e79634a8a29b99f4f29e327e089bb6c369198a101"}
- id: im2col/layers/c1-in1x8x27-k3x3x3-s2x2x2-p3x1x4to2x2x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3,3,3], strides: [2,2,2], pads: [3,1,4,2,2,0]}
  inputs:
    x: {shape: [1,1,1,8,27], formula: *f7}
  expect: {shape: [1,27,150], bits_digest: "8211eaaba92b76095f9d8505c96216bf2ea61f0d1500f3080078e9e0e9fe9d9f"}
- id: im2col/layers/c64-in63-k7-s3-d2-p6
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [7], strides: [3], pads: [6,6], dilations: [2]}
  inputs:
    x: {shape: [1,64,63], formula: *f5}
  out: *o1
  expect: {shape: [1,448,21], bits_digest: "9efe573d7706d987828753fbf2b7be6527545acd384886234565e0848840808a"}
- id: im2col/layers/n16-c1-in10x10-k3x3-s3x3-d2x3-p2x3-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], strides: [3,3], pads: [2,3,2,3], dilations: [2,3], layout: nhwc}
  inputs:
    x: {shape: [16,10,10,1], formula: *f7, view: channels-last}
  expect: {shape: [16,16,9], bits_digest: aefa76e78cc9b81e4cb849ba6cf694a7025e60fe6c1a4e171e94aa1a151aac99}
- id: im2col/layers/c4-in8x74-k1x4-d3x3-p0x4-nhwc-x-stepped-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,4], pads: [0,4,0,4], dilations: [3,3], layout: nhwc}
  inputs:
    x: {shape: [1,8,74,4], formula: *f21, view: stepped}
  out: *o2
  expect: {shape: [1,584,16], bits_digest: b916f97e7cd0fcca9f75960c3246d79f7f28a17016d1953cec1d833d5e06bf5f}
- id: im2col/layers/n16-g2-c2-in3x64-k3x3-s3x3-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [3,3], groups: 2}
  inputs:
    x: {shape: [16,2,3,64], formula: *f23}
  out: *o1
  expect: {shape: [16,18,21], bits_digest: "5ae56b3e6b1a56d22643beaf9b308116ab53fd8c547ba33ca7208c50e721335c"}
- id: im2col/layers/n16-c32-in1x16-k1x3-s4x4-p0x1-nhwc-x-channels-last-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [1,3], strides: [4,4], pads: [0,1,0,1], layout: nhwc}
  inputs:
    x: {shape: [16,1,16,32], formula: *f19, view: channels-last}
  expect: {shape: [16,4,96], bits_digest: "45ec7c78970016bc2fb74707eddb4b9ce9d4279a13f4183bdd6bfc47baafe730"}
- id: im2col/layers/g3-c141-in1x28-k3x1-s1x2-d1x2-p1x0-nhwc-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,1], strides: [1,2], pads: [1,0,1,0], dilations: [1,2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1,1,28,141], formula: *f21}
  out: *o9
  expect: {shape: [1,14,423], bits_digest: "907b39c45d11e291bdc2cabf3d1dfa4a49be7ecff609eafc3c761172465011aa"}
- id: im2col/layers/n8-g2-c2-in65x1-k1x4-p1x3to1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [1,4], pads: [1,3,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,65,1], formula: *f20}
  out: *o3
  expect: {shape: [8,8,134], bits_digest: "6c575f586ea66d74926113931df065d49e69b61d7de8244568155a25ee862011"}
- id: im2col/layers/c13-in8x77-k1x1-s2x2-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,13,8,77], formula: *f13}
  out: *o11
  expect: {shape: [1,13,156], bits_digest: "64cd60c160320c6eaed81c471960380686cef1c3964d46e67bb20df436b0aefd"}
- id: im2col/layers/g2-c2-in70x45-k4x4-s4x4-nhwc
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [4,4], strides: [4,4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,70,45,2], formula: *f7}
  out: *o1
  expect: {shape: [1,187,32], bits_digest: "6f2c8eecd6495a6e61c3746a56ab6632b8f42abbf947f0b4b8317779db417ca1"}
- id: im2col/layers/c4-in3x145-k3x3-nhwc-x-stepped-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,3,145,4], formula: *f13, view: stepped}
  out: *o8
  expect: {shape: [1,143,36], bits_digest: "5ee6780592752d92d09d4bda9065cfd133bb22e4e1173cbfe388fb2c02381e52"}
- id: im2col/layers/c64-in9x16-k5x5-d2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [5,5], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,9,16], formula: *f3}
  expect: {shape: [1,1600,8], bits_digest: "4add9a1dc13acdaff101eabd08b503d399a95a8da4a166652c46137880a2271c"}
- id: im2col/layers/c80-in1x1x45-k1x1x1-s2x4x2-x-channels-last-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,1,1], strides: [2,4,2]}
  inputs:
    x: {shape: [1,80,1,1,45], formula: *f10, view: channels-last}
  out: *o9
  expect: {shape: [1,80,23], bits_digest: "201a1ab329414a4b0f318c235c743bb2e5c4a98538cbab892102f5bf4aa10e18"}
- id: im2col/layers/n8-g8-c8-in8x8-k7x7-s2x2-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [7,7], strides: [2,2], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [8,8,8,8], formula: *f19}
  expect: {shape: [8,1,392], bits_digest: c6fbc97f3fdd0053d657beddcd4ebfedf3d8ad5176e9b8a1bbcd2b83e98e3243}
- id: im2col/layers/n16-g2-c2-in56-k4-s2-d2-p3-nhwc-x-channels-last-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [4], strides: [2], pads: [3,3], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16,56,2], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [16,28,8], bits_digest: "8426e4bc87579b7fcad2dca1a8a56abc6860aa70cacc825a06f4f378bd5fc210"}
- id: im2col/layers/n3-g8-c512-in1x1-k1x4-p0x1to0x2-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1,4], pads: [0,1,0,2], groups: 8}
  inputs:
    x: {shape: [3,512,1,1], formula: *f8, view: channel-slice}
  out: *o2
  expect: {shape: [3,2048,1], bits_digest: "05e58bbcf1c0c2195431d0f8d6dc8dcd893be62affaabe7a179a43cc3d10a135"}
- id: im2col/layers/n3-c141-in1x8-k1x1-s2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [3,141,1,8], formula: *f15}
  out: *o3
  expect: {shape: [3,141,4], bits_digest: "5657ee6fbc8d823eb18a2e6d6cdb10cff1d54b340d31a0a8237c5ca3c7caef56"}
- id: im2col/layers/n3-g2-c8-in16x16-k1x1-s2x2-p2x8to0x0-nhwc-x-channels-last-y-channel-slice-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [2,2], pads: [2,8,0,0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3,16,16,8], formula: *f16, view: channels-last}
  out: *o8
  expect: {shape: [3,108,8], bits_digest: "8e06d997b5e4c11b76ed93cd2b08709d4b223e85ac56fba56047219694852823"}
- id: im2col/layers/n3-c1-in65x13-k3x3-d4x2-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], dilations: [4,2], layout: nhwc}
  inputs:
    x: {shape: [3,65,13,1], formula: *f3}
  out: *o2
  expect: {shape: [3,513,9], bits_digest: "7cdf9a0e475a7cfd31ce7bf4851a4d2884d626917857cc1dc642bf747d206de8"}
- id: im2col/layers/g2-c2-in23x23-k5x5-s4x4-p2x4to1x2-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5,5], strides: [4,4], pads: [2,4,1,2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,23,23,2], formula: *f2}
  expect: {shape: [1,42,50], bits_digest: "2f220e927e5d899a089e03ea643c75895af7c5accef7baf72be3bcfc8e451d75"}
- id: im2col/layers/n3-c47-in3x3x3-k3x3x3-d2x2x2-p1x1x1-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3,3,3], pads: [1,1,1,1,1,1], dilations: [2,2,2], layout: nhwc}
  inputs:
    x: {shape: [3,3,3,3,47], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [3,1,1269], bits_digest: f46e212ca3679e843beca71b144a1250b3876648652c720669b02dc00c19a86d}
- id: im2col/layers/c3-in1x4-k7x7-p3x3-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [1,3,1,4], data: 99 -89 32 -75 23 76 60 -97 -41 -82 -10 -13, view: channel-slice}
  out: *o9
  expect: {shape: [1,147,4], bits_digest: "839e15fe0170c174b276f1f11fba305aaa376f34d41ca90acd5d876f3c050f28"}
- id: im2col/layers/n16-c3-in1x16-k4x4-s4x4-p4x0to0x1
  clauses: *c1
  dtypes: [float16]
  attrs: {kernel_shape: [4,4], strides: [4,4], pads: [4,0,0,1]}
  inputs:
    x: {shape: [16,3,1,16], formula: *f7}
  expect: {shape: [16,48,4], bits_digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: im2col/layers/c76-in137-k1-s3-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1], strides: [3], layout: nhwc}
  inputs:
    x: {shape: [1,137,76], formula: *f2}
  expect: {shape: [1,46,76], bits_digest: b5d3096e2141203984470e33fb9368f7456c68734b4fce7915d4ed9522f60724}
- id: im2col/layers/n8-g2-c2-in1x33x33-k1x1x1-s2x1x2-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1], strides: [2,1,2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8,1,33,33,2], formula: *f3}
  expect: {shape: [8,561,2], bits_digest: "59b4c4b7b81d0c275b846ea1aca6ace16ef7ef0b352c0a55fa7ccc56562e44ff"}
- id: im2col/layers/n3-c64-in8-k5-s2-d4-p8-nhwc-y-channels-last-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [8,8], dilations: [4], layout: nhwc}
  inputs:
    x: {shape: [3,8,64], formula: *f21}
  out: *o2
  expect: {shape: [3,4,320], bits_digest: df13d92f7e9c3ee8a785c509ded3c407b33014b5e5312bc03fa90e67f4b67b79}
- id: im2col/layers/n3-c1-in65x4-k5x5-s2x2-p2x2-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [3,1,65,4], formula: *f5, view: channel-slice}
  out: *o1
  expect: {shape: [3,25,66], bits_digest: "9fd8deb15bb88fc24ce9914f77348fa3773dd218d1b0163e7c200e85c6e76efc"}
- id: im2col/layers/c64-in2x62-k2x2-s2x2-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: &a28 {kernel_shape: [2,2], strides: [2,2], layout: nhwc}
  inputs:
    x: {shape: [1,2,62,64], formula: *f23}
  expect: {shape: [1,31,256], bits_digest: "244199a8ada08d1470bb14ac82443c23e3d55d6b71e28a2e0495a83696f4c313"}
- id: im2col/layers/n3-c192-in3x3-k3x3-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a20
  inputs:
    x: {shape: [3,192,3,3], formula: *f4}
  out: *o8
  expect: {shape: [3,1728,1], bits_digest: "54f763699bb4197ac8986577474b344321bbc60b13920c35304a7bb274ef45f4"}
- id: im2col/layers/n3-g16-c16-in9x9-k3x3-s2x2-p0x0to1x1-nhwc-y-channel-slice-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [0,0,1,1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [3,9,9,16], formula: *f15}
  out: *o7
  expect: {shape: [3,16,144], bits_digest: "1ed00aeb5ffbc16f694429e77510e1a57642a1d357c07356397f3d52b35c5dbd"}
- id: im2col/layers/n2-c1-in37x19-k5x5-s2x2-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: *a26
  inputs:
    x: {shape: [2,37,19,1], formula: *f24}
  expect: {shape: [2,136,25], bits_digest: e14a2639428c0c22db429df2910c49e9685ffa0b11fbe44cfdfeb85cc03e3d1d}
- id: im2col/layers/n16-c1-in1x131-k1x1-p2x4to3x1-x-channel-slice-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], pads: [2,4,3,1]}
  inputs:
    x: {shape: [16,1,1,131], formula: *f14, view: channel-slice}
  out: *o10
  expect: {shape: [16,1,816], bits_digest: "230d1071286ec388bfa54dddfe2929bfd1f521a7da120f5e9870ada1e1168bd5"}
- id: im2col/layers/n3-c32-in2x63-k1x5-s3x3-d1x2-p0x4-nhwc
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,5], strides: [3,3], pads: [0,4,0,4], dilations: [1,2], layout: nhwc}
  inputs:
    x: {shape: [3,2,63,32], formula: *f1}
  expect: {shape: [3,21,160], bits_digest: "4bfda593b0736c9808d50a042bc5836425bf1e48d45395567d06eb6eefb506d1"}
- id: im2col/layers/n8-c71-in1x1-k4x3-p1x1to2x1-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [4,3], pads: [1,1,2,1], layout: nhwc}
  inputs:
    x: {shape: [8,1,1,71], formula: *f18}
  out: *o1
  expect: {shape: [8,1,852], bits_digest: "69d166cbce5d650afd990e878073e9d2aed45b21dca2627a7327f7d68d3ef3f5"}
- id: im2col/layers/g2-c64-in65x3-k1x1-s3x3-nhwc-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {kernel_shape: [1,1], strides: [3,3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1,65,3,64], formula: *f11}
  expect: {shape: [1,22,64], bits_digest: ec98576a938c27465fcd2337149f4bde8b67ef2d0d70a65a47479ab17cd1ad40}
- id: im2col/layers/n3-c1-in4x143-k3x3-s2x2-p1x1to0x0-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,1,4,143], formula: *f24}
  out: *o8
  expect: {shape: [3,9,142], bits_digest: "4de8576820d59691448536294d937740617525bb50d4fa50e2bd23bce46c1dce"}
- id: im2col/layers/g2-c32-in1x2x29-k4x1x4-s2x2x2-p1x0x1to2x0x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {kernel_shape: [4,1,4], strides: [2,2,2], pads: [1,0,1,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,32,1,2,29], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [1,512,15], bits_digest: "4d41b2f8096f36de62f86079251af2ff13a1f34f33fca43713c7c3866317ca01"}
- id: im2col/layers/n8-c8-in72-k3-s2-p2to1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [2,1]}
  inputs:
    x: {shape: [8,8,72], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [8,24,37], bits_digest: "4ed1cf9573225ac2bf08612309232eca27ed42b4aaeb756b016f70919e2d9304"}
- id: im2col/layers/c32-in5x7-k5x5-nhwc-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,5,7,32], formula: *f9, view: offset}
  expect: {shape: [1,3,800], bits_digest: "50d98264e358f773c3a8b02825babe20a4fa88f15a05f1f415e0f67aeb6a8195"}
- id: im2col/layers/n16-g2-c42-in4-k5-s2-p2-wide
  clauses: *c1
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [2,2], groups: 2}
  inputs:
    x: {shape: [16,42,4], formula: *f23}
  expect: {shape: [16,210,2], bits_digest: bf42d6e2b8a1ef433fd0382e65e7a81eda0ec3bb55936075394eb9ceef120f0e}
- id: im2col/layers/n8-g2-c8-in8x8-k1x1-s3x3-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1], strides: [3,3], groups: 2}
  inputs:
    x: {shape: [8,8,8,8], formula: *f5, view: channels-last}
  out: *o1
  expect: {shape: [8,8,9], bits_digest: "2bd76404b39631263e3fbc6f77a076aa0a4fafa86d3a89ee2710600382f687f0"}
- id: im2col/layers/g2-c2-in12x12-k5x5-p2x2-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [5,5], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,12,12], formula: *f1}
  out: *o11
  expect: {shape: [1,50,144], bits_digest: "6dc9130c1b0b40bb8715a6f0d853bacb275840005eb23926d00f96c9df713069"}
- id: im2col/layers/c1-in16x69-k3x10-s3x3-p1x4to1x5-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,10], strides: [3,3], pads: [1,4,1,5]}
  inputs:
    x: {shape: [1,1,16,69], formula: *f13, view: offset}
  expect: {shape: [1,30,138], bits_digest: f44e5a8a95b0e2769ad133b0cb917b22a771e5b7ab3196dd08563076b3b8fba8}
- id: im2col/layers/g3-c141-in1x32-k1x1-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {kernel_shape: [1,1], groups: 3}
  inputs:
    x: {shape: [1,141,1,32], formula: *f19}
  expect: {shape: [1,141,32], bits_digest: d77d9f40a4121cd35f58e5c91d941faa2304b24000df60b454fc240ed2df602f}
- id: im2col/layers/c29-in1x33-k3x4-p1x1-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,29,1,33], formula: *f13, view: channels-last}
  expect: {shape: [1,348,32], bits_digest: f1f6b5ba24f29c9008d85dd4f2fa537f6a930a00823d0f9c8244552626f0a982}
- id: im2col/layers/n16-c1-in1x1x39-k3x3x3-s3x3x3-d1x2x4-p1x2x4-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [3,3,3], strides: [3,3,3], pads: [1,2,4,1,2,4], dilations: [1,2,4]}
  inputs:
    x: {shape: [16,1,1,1,39], formula: *f23, view: padded-rows}
  expect: {shape: [16,27,13], bits_digest: "2da5611c5441b9ace700394680765e7d8be91c0ca97ec6b1aa1f2431d54c1007"}
- id: im2col/layers/n16-c64-in2x2-k2x2-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [16,2,2,64], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [16,1,256], bits_digest: a95c894f02bb8937b1586b1beef62610480936e2c1603a05434b338d316ce8ec}
- id: im2col/layers/n17-g2-c16-in13-k7-d2-nhwc-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [7], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17,13,16], formula: *f3, view: channels-last}
  expect: {shape: [17,1,112], bits_digest: "3b25c5e7f80f352406d383e16d2723aad733979c4003ad561d9a271be2c4c751"}
- id: im2col/layers/n16-g48-c48-in3-k1-s3-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1], strides: [3], groups: 48}
  inputs:
    x: {shape: [16,48,3], formula: *f5}
  out: *o3
  expect: {shape: [16,48,1], bits_digest: "90f0f574c568332975fcdc5f3a48c3a7fd21bcf3a540ce50767ef9035a0e6885"}
- id: im2col/layers/c45-in15x13-k8x3-d2x6-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {kernel_shape: [8,3], dilations: [2,6], layout: nhwc}
  inputs:
    x: {shape: [1,15,13,45], formula: *f22}
  out: *o1
  expect: {shape: [1,1,1080], bits_digest: "58342cd21d68158cd6778ba3c3ba90fba523477733d1a219b228891b44493d58"}
- id: im2col/layers/g2-c576-in4x4-k1x1-s2x2-nhwc-wide
  clauses: *c3
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [1,4,4,576], formula: *f20}
  out: *o1
  expect: {shape: [1,4,576], bits_digest: dfd1a782ead5ca4b74403b4993eaac0fc8923ae3931ab7f5b1d6ba4023368d47}
- id: im2col/layers/g16-c16-in4x137-k1x1-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {kernel_shape: [1,1], groups: 16}
  inputs:
    x: {shape: [1,16,4,137], formula: *f22}
  expect: {shape: [1,16,548], bits_digest: "76f455dd61514cd04d4785c7837d41dbf2b3a1b805b4169a62d22e8fecd1d536"}
- id: im2col/layers/c23-in1x8x8-k3x3x3-s3x2x3-d2x2x2-p2x2x2-wide
  clauses: *c1
  dtypes: [float64]
  attrs: {kernel_shape: [3,3,3], strides: [3,2,3], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,23,1,8,8], formula: *f22}
  out: *o1
  expect: {shape: [1,621,12], bits_digest: "8a45689c15e69707d8c4362b843fd958d81fb4a3822dd9bb630fd97b10faaa0e"}
- id: im2col/layers/g16-c16-in2x143-k1x7-s3x3-p0x3-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {kernel_shape: [1,7], strides: [3,3], pads: [0,3,0,3], groups: 16}
  inputs:
    x: {shape: [1,16,2,143], formula: *f16, view: padded-rows}
  out: *o3
  expect: {shape: [1,112,48], bits_digest: "62f5c9be8e66027fa75ebd630f8cee7858c0f568ad1b92d0090ef7ac5f115c47"}
- id: im2col/layers/n17-g9-c9-in1x1-k5x5-p2x2-nhwc-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  attrs: {kernel_shape: [5,5], pads: [2,2,2,2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [17,1,1,9], formula: *f18}
  out: *o11
  expect: {shape: [17,1,225], bits_digest: "829b1877c6521543f86c4b3cc42baca95a75d336bd52383655650f7d950be3f1"}
- id: im2col/layers/n16-g2-c2-in1x16-k3x3-p1x1-x-transposed-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,2,1,16], formula: *f1, view: transposed}
  out: *o7
  expect: {shape: [16,18,16], bits_digest: "5bc1192a91013a5f3f9dbc0be837edeea5f2bd0d2bf45dfc7c4d4eb12bc68613"}
- id: im2col/layers/n17-g9-c9-in23-k1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {kernel_shape: [1], groups: 9}
  inputs:
    x: {shape: [17,9,23], formula: *f7, view: channels-last}
  out: *o3
  expect: {shape: [17,9,23], bits_digest: "67cf8268c268589f83c3b1a837e7551488a098f500d3214b0a6b29a021f93c74"}
- id: im2col/layers/g2-c2-in28x28-k1x9-p0x8
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,9], pads: [0,8,0,8], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: *f2}
  expect: {shape: [1,18,1008], bits_digest: "7387bc72c812e067b85650cf1fd34bfbe0b4dfdaf6da645f96d08bb5e287bb6d"}
- id: im2col/layers/g48-c48-in4x4-k5x5-s2x2-p0x3to2x2-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: {kernel_shape: [5,5], strides: [2,2], pads: [0,3,2,2], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1,4,4,48], formula: *f2}
  expect: {shape: [1,3,1200], bits_digest: "4259f4c944da8b37338dbd69affb2fcec1a45669745a22292a7b2655d35a6a96"}
- id: im2col/layers/c8-in8x77-k1x1-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,8,8,77], formula: *f4}
  out: *o10
  expect: {shape: [1,8,616], bits_digest: "761cfcff4c3c860ddfba5ebe8161ca76197b5b12ba50459a7ec5ea2cd28ee599"}
- id: im2col/layers/c192-in2x7-k3x3-s2x2-d1x2-p1x2-nhwc-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  attrs: {kernel_shape: [3,3], strides: [2,2], pads: [1,2,1,2], dilations: [1,2], layout: nhwc}
  inputs:
    x: {shape: [1,2,7,192], formula: *f23, view: padded-rows}
  expect: {shape: [1,4,1728], bits_digest: ea2a9e2c214f6f8fbcace722c9f936f799c0855ff7c2f3f0ceadc7d3fbe825ad}
- id: im2col/layers/c32-in91x3-k1x1-s3x3-p3x4-nhwc-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [1,1], strides: [3,3], pads: [3,4,3,4], layout: nhwc}
  inputs:
    x: {shape: [1,91,3,32], formula: *f3}
  out: *o3
  expect: {shape: [1,132,32], bits_digest: cbfba5f55ead9ba0c537c997b442c12c28c21a51b48dfc244367babe513b232e}
- id: im2col/layers/n16-c1-in1x8x8-k3x3x3-s4x4x4-p2x5x2to2x0x1-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: {kernel_shape: [3,3,3], strides: [4,4,4], pads: [2,5,2,2,0,1], layout: nhwc}
  inputs:
    x: {shape: [16,1,8,8,1], formula: *f5}
  out: *o1
  expect: {shape: [16,9,27], bits_digest: "41764e1ae7bb852f9df509e9ba9a09ca0aba6c47e290d9acb4f32061fc92bba8"}
- id: im2col/layers/g8-c8-in27x27-k2x2-s2x2-nhwc
  clauses: *c3
  dtypes: [float16]
  attrs: {kernel_shape: [2,2], strides: [2,2], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1,27,27,8], formula: *f3}
  expect: {shape: [1,169,32], bits_digest: f0c2ceec83fbdbfe6e2226cf38bb85f43f5c5f1614afe478fdf10fc0b163d627}
- id: im2col/layers/c36-in47-k3-nhwc-x-padded-rows-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {kernel_shape: [3], layout: nhwc}
  inputs:
    x: {shape: [1,47,36], formula: *f8, view: padded-rows}
  out: *o7
  expect: {shape: [1,45,108], bits_digest: a735e06ec9ab0f883a05b75119dc59fbe91fbf1f00e2544d1b8856b9a3f57466}
- id: im2col/layers/g8-c8-in1x9x80-k1x1x1-s2x2x2-p2x2x0to0x2x8-nhwc-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1,1,1], strides: [2,2,2], pads: [2,2,0,0,2,8], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1,1,9,80,8], formula: *f2}
  out: *o3
  expect: {shape: [1,616,8], bits_digest: "82fbcb31c60d570a8b4ec4a1d640b8297c89fcc60aac9ae697c2cf13392642de"}
