# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: im2col
tags: [layers]
cases:
- id: im2col/layers/n22-c264-in3x5-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [22, 264, 3, 5], formula: {seed: 624, low: -99, high: 99}}
  expect: {shape: [22, 264, 15], bits_digest: "8145a63db0cd9a9f1f84f6c3df96ba96b72233070081e62ffe93d15d345e7240"}
- id: im2col/layers/n28-c3-in23x35-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [28, 3, 23, 35], formula: {seed: 436, low: -99, high: 99}}
  expect: {shape: [28, 3, 805], bits_digest: "92171bb0349b4a7ab9a3fe4a02c8dc42f99ee76dfbd88da0ddd0c0a283d2f306"}
- id: im2col/layers/n18-c3-in2x133-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [18, 3, 2, 133], formula: {seed: 583, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [18, 3, 266], bits_digest: "61a94c2bd00241ce780d2e7d66b2f7a6108cc6723506ca693ded315fb935b091"}
- id: im2col/layers/n22-c3-in66x3-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [22, 3, 66, 3], formula: {seed: 439, low: -99, high: 99}}
  expect: {shape: [22, 3, 198], bits_digest: "8e63dfa71179b4acf2f71f7230828a435a47adc8b50c60bbe1d91212f223dbc6"}
- id: im2col/layers/c264-in23x32-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 264, 23, 32], formula: {seed: 903, low: -99, high: 99}}
  expect: {shape: [1, 264, 736], bits_digest: ec576b70d1b02e700cc0d92c7452c2e1665645b6b8eaffcf2ecc497ced4eb053}
- id: im2col/layers/c257-in2x133-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 257, 2, 133], formula: {seed: 980, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 257, 266], bits_digest: f7fa9beda549c1a214f608777378d1c815bc9a7f3b76a98da1982bc4d9351941}
- id: im2col/layers/c268-in70x3-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 268, 70, 3], formula: {seed: 34, low: -99, high: 99}}
  expect: {shape: [1, 268, 210], bits_digest: "73367b4f6e74a45d2762b1c7597a042f1d8faa5b6099fb6d677ed2351f2deacc"}
- id: im2col/layers/n18-c76-in3x5-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [18, 76, 3, 5], formula: {seed: 110, low: -99, high: 99}}
  expect: {shape: [18, 684, 15], bits_digest: "6df182411ef3c0456d835e2724e902456c0a70417596d418f836411db4c31f89"}
- id: im2col/layers/n23-c3-in23x30-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [23, 3, 23, 30], formula: {seed: 262, low: -99, high: 99}}
  expect: {shape: [23, 27, 690], bits_digest: b1f7495a41a766aa206d5168f24fab55b493782befe106e179777eead7bbba59}
- id: im2col/layers/n17-c3-in2x134-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [17, 3, 2, 134], formula: {seed: 830, low: -99, high: 99}}
  expect: {shape: [17, 27, 268], bits_digest: "6f032d366df861eedd90432287d799c0051a43a3f9e3b37346211b453a4c9194"}
- id: im2col/layers/n29-c3-in65x3-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [29, 3, 65, 3], formula: {seed: 475, low: -99, high: 99}}
  expect: {shape: [29, 27, 195], bits_digest: f29f52184fe8e55b7e41cb596c99630247019c999bc04797419be2ef496d1645}
- id: im2col/layers/c73-in23x31-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 73, 23, 31], formula: {seed: 460, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 657, 713], bits_digest: "2a7915d26f74b35805f5b4a8965ccce3e03dd5bd539850c9b7d5b35322bc7f12"}
- id: im2col/layers/c67-in2x129-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 67, 2, 129], formula: {seed: 869, low: -99, high: 99}}
  expect: {shape: [1, 603, 258], bits_digest: "2c828694a9aa88def7f4558ece2ef656c17fcb77e4c6deac0a23475f473569b7"}
- id: im2col/layers/c67-in70x3-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 67, 70, 3], formula: {seed: 457, low: -99, high: 99}}
  expect: {shape: [1, 603, 210], bits_digest: fea64f3001589a6ab2f129726afc66c292f8ab53eacb4edb0e069896b21576ed}
- id: im2col/layers/n17-g70-c70-in3x5-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 70}
  inputs:
    x: {shape: [17, 70, 3, 5], formula: {seed: 372, low: -99, high: 99}}
  expect: {shape: [17, 630, 15], bits_digest: "1ef55e0586e5b476755d124138ad211c6f3e4a99d8cb2fd9dc830f55874a54b4"}
- id: im2col/layers/n18-g3-c3-in23x29-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [18, 3, 23, 29], formula: {seed: 96, low: -99, high: 99}}
  expect: {shape: [18, 27, 667], bits_digest: bb76ef7f38a07ebb0baf06fa9258617aa16ed22373d95145aff8d74100f44f82}
- id: im2col/layers/n21-g3-c3-in2x140-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [21, 3, 2, 140], formula: {seed: 547, low: -99, high: 99}}
  expect: {shape: [21, 27, 280], bits_digest: "851029be2938e21e9666302fde239d31bb3bb4a4c868af646fc2a79ea1427722"}
- id: im2col/layers/n24-g3-c3-in74x3-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [24, 3, 74, 3], formula: {seed: 937, low: -99, high: 99}}
  expect: {shape: [24, 27, 222], bits_digest: "78852b920fc061c6a16e1fd6620db72186c6ded4274c3b6e3d959d4f3ebf263f"}
- id: im2col/layers/g66-c66-in23x27-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    x: {shape: [1, 66, 23, 27], formula: {seed: 121, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 594, 621], bits_digest: "1ade2361b05b2485e4f4c35c9a8658784ea60bfd52620fee0fc352df81d6e7c7"}
- id: im2col/layers/g72-c72-in2x141-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 72}
  inputs:
    x: {shape: [1, 72, 2, 141], formula: {seed: 485, low: -99, high: 99}}
  expect: {shape: [1, 648, 282], bits_digest: a0c5a5bd18e8b541c1f85095d41e6210bd898bb705dbcdd026628130ee7bedb6}
- id: im2col/layers/g69-c69-in76x3-k3x3-p1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 69}
  inputs:
    x: {shape: [1, 69, 76, 3], formula: {seed: 215, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 621, 228], bits_digest: "7790312427af0281aa38b27336f52b2da47062375e99e528766662b4fb0411b7"}
- id: im2col/layers/c1-in8x44-k1x1-p2x1to2x2-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], pads: [2, 1, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 44, 1], formula: {seed: 373, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 564, 1], bits_digest: "6e65cb4a857488890f08b69bbd771bcd4f0f197dbfcb9f15187dd5c28912f04e"}
- id: im2col/layers/c1-in80x80-k1x1-s2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 80, 80, 1], formula: {seed: 238, low: -99, high: 99}}
  expect: {shape: [1, 1600, 1], bits_digest: b6a85ec78be1c3b3ae2deda9c24db9b045433487a70af94b9e37f31eb53ad2c6}
- id: im2col/layers/c64-in8x8-k1x1-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 8, 64], formula: {seed: 150, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 64], bits_digest: f155bb15bfaf1df28bfee88902a1095a2020b13698b2965427ab1dda03d57ad5}
- id: im2col/layers/n8-c1-in8x61-k7x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7, 1], strides: [2, 2]}
  inputs:
    x: {shape: [8, 1, 8, 61], formula: {seed: 525, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 7, 31], bits_digest: cdf3ab160e027136bf0baf9be112e652f67f2130eaeddac8ee57f44dba9a5dca}
- id: im2col/layers/c32-in1x32-k1x5-p0x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 5], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 32, 32], formula: {seed: 343, low: -8192, high: 8192}}
  expect: {shape: [1, 30, 160], bits_digest: b89cb861c443fece9d1fbe8404db99a4fcf6965eca7f0fd72ed617082fc0d15f}
- id: im2col/layers/n8-c64-in2x2-k9x1-s2x2-p4x0
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [9, 1], strides: [2, 2], pads: [4, 0, 4, 0]}
  inputs:
    x: {shape: [8, 64, 2, 2], formula: {seed: 798, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [8, 576, 1], bits_digest: d14a7f0a33e4d3ce8a683ebdebaac27f898815a11ce42541d8da340ae10e57d9}
- id: im2col/layers/c32-in12x12-k1x1-p2x1to1x4-nhwc-x-channel-slice-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], pads: [2, 1, 1, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 12, 12, 32], formula: {seed: 479, low: -99, high: 99}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 255, 32], bits_digest: "53bf9200a92307936562b04b04e39acbed65940226f40e2f7bc34e832487a7da"}
- id: im2col/layers/n8-g48-c48-in1x12-k1x1-s3x3-nhwc-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [8, 1, 12, 48], formula: {seed: 94, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 4, 48], bits_digest: "4968b247e9d21f4011c1386441e17258c5238521e6a375fd30f09fb8d020666a"}
- id: im2col/layers/n8-c4-in1x32-k3x3-s2x2-p1x1-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 32, 4], formula: {seed: 868, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 16, 36], bits_digest: "052997c03411a895c141c8584f50138b99e4721dc61dd6aba3c19dd8e435e414"}
- id: im2col/layers/c1-in56x56-k1x7-s2x2-p0x2to0x3-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 7], strides: [2, 2], pads: [0, 2, 0, 3]}
  inputs:
    x: {shape: [1, 1, 56, 56], formula: {seed: 781, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 7, 784], bits_digest: "2c2e792e44e97c2dbe1b4ee186188cccb69202b2a1952ffb723d9edfc82ec334"}
- id: im2col/layers/n8-c1-in14x14-k4x1-s2x1-p2x2to2x4-nhwc-y-padded-rows-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4, 1], strides: [2, 1], pads: [2, 2, 2, 4], layout: nhwc}
  inputs:
    x: {shape: [8, 14, 14, 1], formula: {seed: 893, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [8, 160, 4], bits_digest: "84e49b599fa628e7b34be8339380154f957a5665cb8a1bff82f4cae43e5d7ef0"}
- id: im2col/layers/c1-in8x1x61-k3x3x3-s2x4x2-p0x0x0to3x3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 4, 2], pads: [0, 0, 0, 3, 3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 1, 61, 1], formula: {seed: 772, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 155, 27], bits_digest: b8c0cdf73bde5d2234bcc8a7795d8e3fabc1678e31a77ceb78ba59d625481797}
- id: im2col/layers/g8-c8-in10x64-k1x1-s2x2-y-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 8}
  inputs:
    x: {shape: [1, 8, 10, 64], formula: {seed: 525, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [1, 8, 160], bits_digest: "429fec257117a4288bf4858642febb702638ebcc7dd039b77a282f5f197c6d3e"}
- id: im2col/layers/g16-c16-in13x13-k4x4-s4x4-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4, 4], strides: [4, 4], groups: 16}
  inputs:
    x: {shape: [1, 16, 13, 13], formula: {seed: 688, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 256, 9], bits_digest: "7f6fc5be9678f204273411c15d971d5810dbb0aa0bc449cf6bd77f8d4baf09d3"}
- id: im2col/layers/c64-in64-k3-s3-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    x: {shape: [1, 64, 64], formula: {seed: 851, low: -8192, high: 8192}}
  expect: {shape: [1, 21, 192], bits_digest: "6272aa1517f09fbc8a3494e6b304e8b059b1c221f3022a0908894b2398e7ab31"}
- id: im2col/layers/c64-in46-k1-s2-x-channel-slice-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1], strides: [2]}
  inputs:
    x: {shape: [1, 64, 46], formula: {seed: 753, low: -99, high: 99}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 64, 23], bits_digest: f8b9d967848fa5e284adaf056d8be2143d3508d8cd5581217cf63b52e9c9c7d9}
- id: im2col/layers/n17-c1-in48-k4-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [4], layout: nhwc}
  inputs:
    x: {shape: [17, 48, 1], formula: {seed: 142, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 45, 4], bits_digest: "293806a485ec3ac99f95d919e174a40b77bb0ec52b9397bca1697cc46bef91f6"}
- id: im2col/layers/n8-c1-in3x192-k1x1-s2x2-nhwc-x-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [8, 3, 192, 1], formula: {seed: 98, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [8, 192, 1], bits_digest: "99bd58efde5b56e1fc40f3fb5b826d5c8f5dfe8d45f8318e3a9a372af6f02985"}
- id: im2col/layers/n8-c31-in4x4-k3x3-s3x3-nhwc-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [8, 4, 4, 31], formula: {seed: 727, low: -99, high: 99}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 1, 279], bits_digest: f5316a80c4776441887021bd7b5a3acc9e9af7d9755b7005065f974eef7f60bb}
- id: im2col/layers/g3-c3-in19x63-k4x4-d6x6-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4, 4], dilations: [6, 6], groups: 3}
  inputs:
    x: {shape: [1, 3, 19, 63], formula: {seed: 53, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 45], bits_digest: "31a3fc68a865764102c6253f9d54a219e74caa6a8b6fdd973ad89d3622fa3b10"}
- id: im2col/layers/g2-c2-in11x64-k3x3-p0x1to0x0-x-channels-last-y-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [1, 2, 11, 64], formula: {seed: 777, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 18, 567], bits_digest: "1bc80eebd8ae0954d698ec84fcdc772813fff3e88b56b7c1772ad1b90ae8faf2"}
- id: im2col/layers/c64-in9x3-k8x3-s8x3-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [8, 3], strides: [8, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 9, 3, 64], formula: {seed: 200, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 1, 1536], bits_digest: b149761891f22ffafc2e046e4dd95402b04a14e0aa32f6d4785a55e158db9995}
- id: im2col/layers/n8-c1-in22x22-k1x1-d6x6-p0x1to2x0-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], pads: [0, 1, 2, 0], dilations: [6, 6]}
  inputs:
    x: {shape: [8, 1, 22, 22], formula: {seed: 181, low: -536870912, high: 536870912}}
  expect: {shape: [8, 1, 552], bits_digest: d09bff55b8f5f39ad471a26a665f9af87c72b0b2ed1ca04e2b14f5cc80a893bd}
- id: im2col/layers/c32-in15x15-k5x5-d4x4-p1x1-nhwc-y-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], pads: [1, 1, 1, 1], dilations: [4, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 15, 15, 32], formula: {seed: 439, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 800], bits_digest: df7bef2b34af233c0a807a1b096ac6e0960c38d6297a62f8b52a750ef055418b}
- id: im2col/layers/g16-c16-in1x135-k3x3-s3x3-p0x0to4x2-y-stepped
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [0, 0, 4, 2], groups: 16}
  inputs:
    x: {shape: [1, 16, 1, 135], formula: {seed: 252, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [1, 144, 45], bits_digest: "8e186e7afff92659e3089d1d5201dde39b4f25b4fad7afc56d3933df67f00509"}
- id: im2col/layers/n5-c1-in135x8-k1x1-s1x2-nhwc-x-channels-last-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [5, 135, 8, 1], formula: {seed: 455, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [5, 540, 1], bits_digest: "985dcf81709cf35edce4b6cbe603cc1c0e50e2ebd49571253d2948eb7fb1f8ef"}
- id: im2col/layers/c1-in16x64-k3x3-s2x2-p1x1-nhwc-x-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 16, 64, 1], formula: {seed: 995, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 256, 9], bits_digest: "844b3e9b8bccc0e9fbec278bbce1b508f0b6af081e05cfff21a548742842c242"}
- id: im2col/layers/n8-c28-in1x1-k5x5-p2x2-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 1, 28], formula: {seed: 838, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 700], bits_digest: da39022ecf5fc04e44a6e5d8a8fea38d135fd100e1d7b37c25795c29253a1e2e}
- id: im2col/layers/n8-g2-c2-in3x45-k1x1-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8, 3, 45, 2], formula: {seed: 261, low: -99, high: 99}, view: channels-last}
  expect: {shape: [8, 135, 2], bits_digest: "2d6d1bbd84f5a7ddb663965d0f15ff056baf8a6e778ca5a6b0b0f1d348d614cc"}
- id: im2col/layers/n16-g2-c2-in2x29-k3x3-s2x2-p1x1-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16, 2, 29, 2], formula: {seed: 0, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [16, 15, 18], bits_digest: "3788bf06b3b2254e0b62bb1009130617a506933e7d1af883479ae6c88cb8f534"}
- id: im2col/layers/c1-in67x67-k1x1-s3x3-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [3, 3]}
  inputs:
    x: {shape: [1, 1, 67, 67], formula: {seed: 234, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 1, 529], bits_digest: "75fee1330d91328f91b01440017c3361b34d98c9e889854ff7e5021811c856bc"}
- id: im2col/layers/n3-c64-in3x3-k6x3-p2x0to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [6, 3], pads: [2, 0, 1, 0], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 3, 64], formula: {seed: 61, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1152], bits_digest: "67308590fe1fcf163928a92d5c08d8becb9e014c98235cee4062a2a0cbb066c5"}
- id: im2col/layers/c1-in10x64-k1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 10, 64, 1], formula: {seed: 943, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 640, 1], bits_digest: eeffb6092aeae41edfe489f1712843aa76f20b7e86ca3fc9349667d20c9f54ea}
- id: im2col/layers/n16-c96-in1x4-k1x1-s4x4
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [4, 4]}
  inputs:
    x: {shape: [16, 96, 1, 4], formula: {seed: 552, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [16, 96, 1], bits_digest: "3b25bc3acc3e463237980a29093becea4d933ff698186e16bf583b2f306cbd48"}
- id: im2col/layers/c32-in71-k1-s2-p4-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1], strides: [2], pads: [4, 4]}
  inputs:
    x: {shape: [1, 32, 71], formula: {seed: 116, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 32, 40], bits_digest: "9ecd9c66d87ed9db4b088c8a5da2d8b3262b3ba9d9251fbc059718c30aefa020"}
- id: im2col/layers/g2-c2-in10x64-k1x5-s2x2-p0x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 5], strides: [2, 2], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 10, 64], formula: {seed: 446, low: -99, high: 99}}
  expect: {shape: [1, 10, 160], bits_digest: "5bda641a7e9804f67d10eca3ef55f0c2ca78b053faa145168f9c49bff7841754"}
- id: im2col/layers/n16-c64-in2-k5-s2-d2-p4to3-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [4, 3], dilations: [2]}
  inputs:
    x: {shape: [16, 64, 2], formula: {seed: 687, low: -8192, high: 8192}}
  expect: {shape: [16, 320, 1], bits_digest: "37d91a69eca256378c86eefabd261697ed88ac6eeee57622c493f9b6b6d3c0eb"}
- id: im2col/layers/n8-g8-c8-in7x7-k7x7-x-stepped-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7, 7], groups: 8}
  inputs:
    x: {shape: [8, 8, 7, 7], formula: {seed: 182, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [8, 392, 1], bits_digest: "2f6d3bf9a72fa708a18dc7969b37706ce0fea2d8db232cb856d2db90e5967148"}
- id: im2col/layers/c32-in1x42-k3x3-s2x2-p1x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 42, 32], formula: {seed: 204, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 21, 288], bits_digest: "5382757775debaf7f59ed715e513f4f2c9dd343fdf6d66bd921f8c4e0bdac350"}
- id: im2col/layers/c1-in66x23-k9x1-s1x3-p4x0-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [9, 1], strides: [1, 3], pads: [4, 0, 4, 0]}
  inputs:
    x: {shape: [1, 1, 66, 23], formula: {seed: 334, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 9, 528], bits_digest: "0ccfcaad198858cbbb2e61b6d22a0d0f516022fc73ef5fd48e3ebf566dc2dff9"}
- id: im2col/layers/c32-in1x64-k4x1-s2x2-p2x0to1x0-y-channel-slice-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1], strides: [2, 2], pads: [2, 0, 1, 0]}
  inputs:
    x: {shape: [1, 32, 1, 64], formula: {seed: 748, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 128, 32], bits_digest: "0772b44642f1e07350b565e3b510556cc21f260ce58cc6d50af39f5eb048bb4c"}
- id: im2col/layers/n8-g2-c192-in2x1x1-k1x1x1-s2x2x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [8, 192, 2, 1, 1], formula: {seed: 421, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [8, 192, 1], bits_digest: "0f172d8e4a754abc8afe1895447ad1be9b7eff6624e9eb0f2a0082031e300b7a"}
- id: im2col/layers/n8-g16-c16-in4x4-k5x5-p0x0to1x1-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], pads: [0, 0, 1, 1], groups: 16}
  inputs:
    x: {shape: [8, 16, 4, 4], formula: {seed: 888, low: -99, high: 99}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 400, 1], bits_digest: "55c348395d676c8c0904b5c3bc9ea4ec7949c5bffd690d1adf09c9e8f4f5d2ff"}
- id: im2col/layers/g9-c9-in19x19-k8x8-d3x3-p1x1to2x2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [8, 8], pads: [1, 1, 2, 2], dilations: [3, 3], groups: 9}
  inputs:
    x: {shape: [1, 9, 19, 19], formula: {seed: 156, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 576, 1], bits_digest: "1ce63de1c4f909a71002c627ea44853e2a5a1b3711b102e2fa1e4f826a6cabb9"}
- id: im2col/layers/n3-c1-in2x2x48-k5x1x5-s1x4x1-p2x0x2to1x0x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 1, 5], strides: [1, 4, 1], pads: [2, 0, 2, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [3, 2, 2, 48, 1], formula: {seed: 422, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 47, 25], bits_digest: "04c325d90ec40daedc3f4670c42b9696770054cda47ab5e0f56e783208eb9766"}
- id: im2col/layers/c137-in3x3-k1x7-s2x2-p0x2to0x3-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 7], strides: [2, 2], pads: [0, 2, 0, 3]}
  inputs:
    x: {shape: [1, 137, 3, 3], formula: {seed: 861, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 959, 2], bits_digest: "6d16f45f203f02908e534515ff50ac81366322099ea241a7db3d4e8017762730"}
- id: im2col/layers/c143-in8x3-k1x4-s3x3-p0x1to0x2-nhwc-x-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], strides: [3, 3], pads: [0, 1, 0, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 3, 143], formula: {seed: 118, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 3, 572], bits_digest: "3a87599b3a44bc0341758e00ae3d868af1696a2710b7c884deac2c1f96ca7594"}
- id: im2col/layers/c16-in9x45-k1x2-s4x1-p2x3to0x0-x-transposed
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2], strides: [4, 1], pads: [2, 3, 0, 0]}
  inputs:
    x: {shape: [1, 16, 9, 45], formula: {seed: 927, low: -99, high: 99}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 32, 141], bits_digest: b327d64ff2a6927605050498e76220f026e2bf5600aeeb5cb925fd612e1c5bb7}
- id: im2col/layers/g8-c8-in23x23-k1x1-nhwc-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1, 23, 23, 8], formula: {seed: 987, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 529, 8], bits_digest: "970be008e2b5a8a9eff300eda60ba22d7cd7e2672bd6e6def2de960ce8dbd9e5"}
- id: im2col/layers/n3-g2-c2-in126x8-k3x3-s3x3-p3x1to0x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [3, 1, 0, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 126, 8, 2], formula: {seed: 671, low: -536870912, high: 536870912}}
  expect: {shape: [3, 129, 18], bits_digest: e8dcee600ad02c38d157d16cdfae522d051cf547a696ee1c9930814701eaff8f}
- id: im2col/layers/n16-g2-c2-in1x63-k5x1-s2x2-d2x1-p4x0-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 1], strides: [2, 2], pads: [4, 0, 4, 0], dilations: [2, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16, 1, 63, 2], formula: {seed: 149, low: -8192, high: 8192}}
  expect: {shape: [16, 32, 10], bits_digest: "0b93bcdff95aef172f20440c1ec7d526bf8d3a6053ab5cb1aec56dab4ddeedf3"}
- id: im2col/layers/n16-c1-in8x8-k2x11-s3x3-p0x5-x-stepped-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [2, 11], strides: [3, 3], pads: [0, 5, 0, 5]}
  inputs:
    x: {shape: [16, 1, 8, 8], formula: {seed: 91, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 22, 9], bits_digest: ea3a01aa08c871c6beab9bf367a90da6d5a2e82c9470d51a5a495e3046022b84}
- id: im2col/layers/c45-in14x14-k1x1-s4x4-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [4, 4]}
  inputs:
    x: {shape: [1, 45, 14, 14], formula: {seed: 116, low: -536870912, high: 536870912}}
  expect: {shape: [1, 45, 16], bits_digest: a094c988644689de6e26e294e7310a5f5ec421ae68f249a4d89145616996aaf6}
- id: im2col/layers/c64-in5x5-k5x5-nhwc-y-stepped-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 5], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 5, 64], formula: {seed: 254, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [1, 1, 1600], bits_digest: "3a9345dc77f45aedfd585d30c89d195a1428bf9469cfe74bf02358023ee569bf"}
- id: im2col/layers/n3-c28-in1x29-k1x1-s2x2-x-stepped
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [3, 28, 1, 29], formula: {seed: 567, low: -99, high: 99}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 28, 15], bits_digest: "1e5c27331885483a8a1642647c24edf58c0269a265223b6150b9c80466e75ae1"}
- id: im2col/layers/n2-c1-in79x79-k1x4-s4x1-p0x1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 4], strides: [4, 1], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 79, 79, 1], formula: {seed: 959, low: -99, high: 99}}
  expect: {shape: [2, 1560, 4], bits_digest: "4a543f5796db999a7893a785480e75b21055ed86ffe2baac54e2cef5ef2a0bcd"}
- id: im2col/layers/n3-c1-in57x57-k1x1-s3x2-y-transposed
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [3, 2]}
  inputs:
    x: {shape: [3, 1, 57, 57], formula: {seed: 458, low: -99, high: 99}}
  out: {view: transposed}
  expect: {shape: [3, 1, 551], bits_digest: "99160ef75b739b75005735ea9ec7b9f3f22485b2ad8038e4c9dc5623ac3cac02"}
- id: im2col/layers/c31-in13x13-k3x3-s2x2-d6x6-p1x3to1x2-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 3, 1, 2], dilations: [6, 6], layout: nhwc}
  inputs:
    x: {shape: [1, 13, 13, 31], formula: {seed: 324, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 6, 279], bits_digest: "55369eef418101156b2e6828263907485b0ccebae5c27ee6ebfa5a309053d172"}
- id: im2col/layers/g16-c16-in269-k1-s2-x-stepped-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    x: {shape: [1, 16, 269], formula: {seed: 227, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 16, 135], bits_digest: "3e899ac3b8bd6da1d6195a1048d831d85da5c15f7f37935e1b7cbf99d5b0016c"}
- id: im2col/layers/g2-c128-in1x28-k1x1-s2x2-x-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 128, 1, 28], formula: {seed: 117, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 128, 14], bits_digest: d9ff58c2cb80a4b42c84cf8e97d2c6fab74a175500c00c1d90c4f4c46c6618f3}
- id: im2col/layers/c1-in17x32-k3x3-p1x1-nhwc-x-stepped-y-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 17, 32, 1], formula: {seed: 820, low: -99, high: 99}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 544, 9], bits_digest: "05d27d6c11d51be1e20ae65f33fab96d6dbbd254b483d5506f39b3c0488ba65d"}
- id: im2col/layers/c1-in64x64-k1x4-s2x2-d2x2-p0x6to0x0-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], strides: [2, 2], pads: [0, 6, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 64, 64, 1], formula: {seed: 414, low: -8192, high: 8192}}
  expect: {shape: [1, 1024, 4], bits_digest: "78996773fc963a22f330b4789d2131ac49743225019a9b3df3e17d4dff32ec0f"}
- id: im2col/layers/n8-c1-in28x28-k3x3-s2x2-nhwc-x-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [8, 28, 28, 1], formula: {seed: 975, low: -99, high: 99}, view: channel-slice}
  expect: {shape: [8, 169, 9], bits_digest: "2d2eb3205f3dc72e53736f88b3612fd089f86deb2a76ca628a4013c91cfe5a50"}
- id: im2col/layers/c1-in6x96-k1x6-p0x2-x-channel-slice-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 6], pads: [0, 2, 0, 2]}
  inputs:
    x: {shape: [1, 1, 6, 96], formula: {seed: 100, low: -99, high: 99}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 6, 570], bits_digest: "0e2bf5e683459bc46b3bdfa45aeb6ac6ab06c341798b158c5765daa1b3d7ad42"}
- id: im2col/layers/c1-in32x32-k3x3-d4x6-p2x0to1x0-nhwc-y-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], pads: [2, 0, 1, 0], dilations: [4, 6], layout: nhwc}
  inputs:
    x: {shape: [1, 32, 32, 1], formula: {seed: 70, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [1, 540, 9], bits_digest: a18b53b283122bed8dd649e360d952124dc7271c107af17ee8e21748fe7e3462}
- id: im2col/layers/g2-c2-in1x3x190-k1x7x1-p2x1x2to0x3x0-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 7, 1], pads: [2, 1, 2, 0, 3, 0], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 3, 190], formula: {seed: 505, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 14, 576], bits_digest: e4067356cf2273beac71fb8209e72bce61643a8f8b00ecc8748fb20d2e0d4bd5}
- id: im2col/layers/n16-c1-in65x4-k3x3-s4x4-d2x2-p2x2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    x: {shape: [16, 1, 65, 4], formula: {seed: 51, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 9, 17], bits_digest: "66f240c9cac3b5293e3603e5ab1738e2b4398ece135c8b7bea3f6404897674df"}
- id: im2col/layers/n3-c1-in23x23-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 1, 23, 23], formula: {seed: 648, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 9, 144], bits_digest: "08d6bdfe5a3e890743ae6dff1203b61481e8dca8a80f770de22e290b63be8197"}
- id: im2col/layers/g48-c48-in1x1x56-k1x1x1-s2x1x2-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 1, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 1, 56], formula: {seed: 615, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 48, 28], bits_digest: "66009e05f551bafaa933c13beec5cd3ebe9b5765521ac7f133171f2295746160"}
- id: im2col/layers/n16-c45-in1x4-k1x4-s2x2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], strides: [2, 2]}
  inputs:
    x: {shape: [16, 45, 1, 4], formula: {seed: 65, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 180, 1], bits_digest: d5741d1bc6bf94df7c3efa0ce50b228f4fe8082ce720f87a0ebd4638f95b48a8}
- id: im2col/layers/c20-in24x24-k7x1-d4x4-p0x3to1x4-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [7, 1], pads: [0, 3, 1, 4], dilations: [4, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 24, 24, 20], formula: {seed: 336, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 31, 140], bits_digest: e7a1c6a2a6379928eabaecda6915ecae84601c8b5202788d99eb8f5e7262261d}
- id: im2col/layers/c32-in13x13-k5x5-d3x3-x-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 32, 13, 13], formula: {seed: 451, low: -99, high: 99}, view: padded-rows}
  expect: {shape: [1, 800, 1], bits_digest: bbbfe81f251ada080b893d678ceede052533ca8d793ed8553de6c9693c515591}
- id: im2col/layers/n17-c32-in3-k7-s2-p3-nhwc-x-transposed-y-padded-rows-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7], strides: [2], pads: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [17, 3, 32], formula: {seed: 128, low: -8192, high: 8192}, view: transposed}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [17, 2, 224], bits_digest: f136112872ebc6e29a387a6651115b3e617bb4aaa3b4a41216a704e743c7e588}
- id: im2col/layers/n8-c1-in8x80-k1x1-nhwc-y-padded-rows
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [8, 8, 80, 1], formula: {seed: 544, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [8, 640, 1], bits_digest: a8f7f979a7a50afa807a519a9eb9ff291f50eb88a0959f2b86cd617c7229fe56}
- id: im2col/layers/g9-c9-in2x64-k5x5-s2x2-p1x2to2x2-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [1, 2, 2, 2], groups: 9}
  inputs:
    x: {shape: [1, 9, 2, 64], formula: {seed: 736, low: -536870912, high: 536870912}}
  expect: {shape: [1, 225, 32], bits_digest: b5e63521824715efca0f84abe7ad956c4daef6d4e45f0555ad742026a9741560}
- id: im2col/layers/n17-c8-in1x1-k7x7-p3x3-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [7, 7], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [17, 8, 1, 1], formula: {seed: 440, low: -536870912, high: 536870912}}
  expect: {shape: [17, 392, 1], bits_digest: "1f514fd1342847e6442ddde5d9cdd47b0fdfa340a9d1c269ea046449d796b519"}
- id: im2col/layers/n3-c1-in26x26-k3x3-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3]}
  inputs:
    x: {shape: [3, 1, 26, 26], formula: {seed: 610, low: -99, high: 99}, view: channels-last}
  expect: {shape: [3, 9, 576], bits_digest: "6ceb4ac7860c472dd05e542119565b0c8c8f25e43791f3ce3fe3cdf88ca2e7b4"}
- id: im2col/layers/c1-in72x45-k3x3-s2x2-p1x1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 72, 45, 1], formula: {seed: 732, low: -99, high: 99}}
  expect: {shape: [1, 828, 9], bits_digest: e01f81a48e7f2dc95cfef9b05c469bc1f3f49cdb45f52e52eef36e5c7fbaab75}
- id: im2col/layers/n16-c1-in45-k10-p4-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [10], pads: [4, 4]}
  inputs:
    x: {shape: [16, 1, 45], formula: {seed: 174, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 10, 44], bits_digest: "458708807ad88984a45d04c2c12046d2aa5ad4fcfecdfd4bf229e0c075b48a8f"}
- id: im2col/layers/g16-c16-in18x13-k1x1-s4x1-p0x8-nhwc-x-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [4, 1], pads: [0, 8, 0, 8], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1, 18, 13, 16], formula: {seed: 228, low: -99, high: 99}, view: channel-slice}
  expect: {shape: [1, 145, 16], bits_digest: b08b674e2d5144a8e361e2f046ee735065e629a229d99e3f95db390dfddf9c50}
- id: im2col/layers/c64-in1x12-k7x7-s4x4-d2x4-p6x12-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7, 7], strides: [4, 4], pads: [6, 12, 6, 12], dilations: [2, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 12, 64], formula: {seed: 13, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 3136], bits_digest: b53164eeb315b939c681966332aa8f47f348c726939fa64a50b4e0ec73509973}
- id: im2col/layers/g2-c2-in66x57-k1x1-s2x2-nhwc-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 66, 57, 2], formula: {seed: 32, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 957, 2], bits_digest: ab72962c33d8b5a868700630c1c75e2d8671bdce5b8a6ad1f9c22a4462e74aa8}
- id: im2col/layers/n16-g9-c9-in3x3-k1x1-s1x3-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [1, 3], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [16, 3, 3, 9], formula: {seed: 643, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 3, 9], bits_digest: ce18a777ff2d774b290ad4bf6b953f7595133a5592cb18ea8b4dda50f31277cd}
- id: im2col/layers/n5-c1-in1x141-k5x1-s2x2-p2x0-nhwc-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 1], strides: [2, 2], pads: [2, 0, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [5, 1, 141, 1], formula: {seed: 149, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [5, 71, 5], bits_digest: f7ef3970c3c23c77f57c61be6c86cffd95c6bf8f3c3b5629a7138f3ada6a2ad5}
- id: im2col/layers/n8-c32-in13-k3-s3-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    x: {shape: [8, 13, 32], formula: {seed: 954, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 4, 96], bits_digest: bc1ca26c521c6c9e5b6ed333ee037b880fd95c39d8ba3b5c09ae46e92c97c7a7}
- id: im2col/layers/g48-c48-in3x3-k3x3-x-padded-rows-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], groups: 48}
  inputs:
    x: {shape: [1, 48, 3, 3], formula: {seed: 250, low: -99, high: 99}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 432, 1], bits_digest: "5e0aa9f1efa72f156ca5b171903c67c6cbb4f851b30e6212e0317ea925536a10"}
- id: im2col/layers/g3-c141-in23-k1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 23, 141], formula: {seed: 672, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 23, 141], bits_digest: ca63b843c5a3389f281038f3c7628682165f4f68042a5e72b7b06da77c413125}
- id: im2col/layers/n3-g48-c48-in5x5-k5x5-s2x2-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [3, 5, 5, 48], formula: {seed: 864, low: -99, high: 99}, view: channels-last}
  expect: {shape: [3, 1, 1200], bits_digest: "639a14ba839f0235ff6bc422715d5d918793290b1b3b2624c7717abd91988956"}
- id: im2col/layers/c4-in9x62-k1x9-s2x2-d2x2-p0x8-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 9], strides: [2, 2], pads: [0, 8, 0, 8], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 4, 9, 62], formula: {seed: 837, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 36, 155], bits_digest: "01568161c6f28d64195342c22bcc0b498f1ab447cdc12a3729cd696b7d95e1c0"}
- id: im2col/layers/g2-c128-in1x45-k1x1-s2x2-nhwc-y-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 45, 128], formula: {seed: 154, low: -99, high: 99}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 23, 128], bits_digest: "850ae1fb8400845a5fa083e5cf7a175f23765358e35337d240e07958df0d39f8"}
- id: im2col/layers/c8-in1x64-k3x3-p0x1to3x3-nhwc-x-padded-rows
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 64, 8], formula: {seed: 572, low: -99, high: 99}, view: padded-rows}
  expect: {shape: [1, 132, 72], bits_digest: "5cf75cacb8d098ea11b4a2872dd2b89dafd9fd54fa38e38782aeb8f97919d259"}
- id: im2col/layers/n2-g48-c48-in8x4-k1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], groups: 48}
  inputs:
    x: {shape: [2, 48, 8, 4], formula: {seed: 248, low: -99, high: 99}}
  expect: {shape: [2, 48, 32], bits_digest: "06d1fe534946b377ff830c59eb88a4b5305fd4cbd180f03ff5ec88a8e96d8aea"}
- id: im2col/layers/n8-g48-c48-in3x3-k2x2-s2x2-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], groups: 48}
  inputs:
    x: {shape: [8, 48, 3, 3], formula: {seed: 346, low: -8192, high: 8192}}
  expect: {shape: [8, 192, 1], bits_digest: "644a3bcd0406156df839ab048c7de19fcf3fce613023927f3f842c5a7e28666b"}
- id: im2col/layers/g9-c9-in3x96-k3x3-s2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 96, 9], formula: {seed: 494, low: -99, high: 99}}
  expect: {shape: [1, 47, 81], bits_digest: a40dcf5b7390f95c73e1bbe200fc19299d8301af5a0fda5edb4115945ccd2107}
- id: im2col/layers/n8-c32-in4x4-k4x4-s4x4-nhwc-x-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [4, 4], strides: [4, 4], layout: nhwc}
  inputs:
    x: {shape: [8, 4, 4, 32], formula: {seed: 530, low: -99, high: 99}, view: channel-slice}
  expect: {shape: [8, 1, 512], bits_digest: "9f8ca60c5e21ce3bbb9b5b17857233d543eef1aae4a691e6bcf5a5fcc335248d"}
- id: im2col/layers/n2-g2-c2-in32x32-k3x3-s2x2-p1x1to0x0-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 2, 32, 32], formula: {seed: 773, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 18, 256], bits_digest: ab4e24c2c88a16e11842f126997e163641b6c734d254aaf380b294d2b8f02aca}
- id: im2col/layers/n8-c32-in28-k1-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1], layout: nhwc}
  inputs:
    x: {shape: [8, 28, 32], formula: {seed: 311, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [8, 28, 32], bits_digest: "127d37e869bd41ebcf72d390d4bcd720c01da8a187429b2c9d48393ac7de7377"}
- id: im2col/layers/n3-c1-in67x4-k4x1-d2x4-p4x2-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4, 1], pads: [4, 2, 4, 2], dilations: [2, 4], layout: nhwc}
  inputs:
    x: {shape: [3, 67, 4, 1], formula: {seed: 459, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 552, 4], bits_digest: "9bf6fa7ed5946b8421f37617b0b408d03677e579a72fbbcc2b4bedb331340141"}
- id: im2col/layers/n8-c45-in1x32-k1x1-s4x4-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [4, 4], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 32, 45], formula: {seed: 172, low: -8192, high: 8192}}
  expect: {shape: [8, 8, 45], bits_digest: a47e389b8ca23f8f68b7af973d320a01da1469b231ec3378c9c4bb3292d71ef2}
- id: im2col/layers/c4-in56x56-k1x1-s2x2-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [1, 4, 56, 56], formula: {seed: 986, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 784], bits_digest: "14ab063a179895545c6cdebb6b6ca5a2252e9cd18f13e5c6015d8b42997b282b"}
- id: im2col/layers/n2-c64-in32-k4-s2-p1to2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4], strides: [2], pads: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 32, 64], formula: {seed: 391, low: -536870912, high: 536870912}}
  expect: {shape: [2, 16, 256], bits_digest: "165a68958871cf143eb8fa02c86d1981cb08973debfeb6f2f9656ac9cc55820e"}
- id: im2col/layers/n8-c1-in33x37-k7x7-s2x2-d1x6
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [7, 7], strides: [2, 2], dilations: [1, 6]}
  inputs:
    x: {shape: [8, 1, 33, 37], formula: {seed: 802, low: -99, high: 99}}
  expect: {shape: [8, 49, 14], bits_digest: "9c699468fff7a27eeab837f1681dd4c74588477d64680d578af1b29002282d1c"}
- id: im2col/layers/c32-in33x4-k1x9-s3x2-p0x2to0x3-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 9], strides: [3, 2], pads: [0, 2, 0, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 33, 4, 32], formula: {seed: 573, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 11, 288], bits_digest: "3e200e21ad29db0c7fb87e8487085e168bdff74f8963a7e92d0332ee8ae2da03"}
- id: im2col/layers/n16-g16-c16-in1x3-k3x3-s3x3-p1x1-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [16, 16, 1, 3], formula: {seed: 326, low: -99, high: 99}, view: channels-last}
  expect: {shape: [16, 144, 1], bits_digest: ad8ae3fe9555855ed2623af0231587da6483a3b359e8ba16c85394ac2016a0be}
- id: im2col/layers/c64-in1x1x16-k3x3x3-s4x4x4-p1x1x1-x-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3, 3], strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 1, 1, 16], formula: {seed: 451, low: -99, high: 99}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 1728, 4], bits_digest: cc7851eaad6613c8be2615d6df9e3209354c6aa783b9ada7dcc18478253adc9b}
- id: im2col/layers/n8-g2-c2-in141-k3-d3-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3], dilations: [3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8, 141, 2], formula: {seed: 578, low: -536870912, high: 536870912}}
  expect: {shape: [8, 135, 6], bits_digest: c5f1bbd329101d1b9f6ecb7a0f8788d0d13119f1e7cbde982432c1bcbd6bea39}
- id: im2col/layers/n17-g48-c48-in1x1-k1x1-nhwc-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [17, 1, 1, 48], formula: {seed: 621, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [17, 1, 48], bits_digest: "56395853016dc95a5c72f5b68e697275769a1fb77485f9efb4b5cba3825bb3e0"}
- id: im2col/layers/n16-g2-c2-in4x4-k5x5-s3x2-p2x2to0x4-nhwc-x-transposed-y-stepped-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], strides: [3, 2], pads: [2, 2, 0, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16, 4, 4, 2], formula: {seed: 955, low: -8192, high: 8192}, view: transposed}
  out: {view: stepped}
  expect: {shape: [16, 3, 50], bits_digest: "27e44bce1a740227475d479055f297f3863397a76092345d0bf0407e7b48bfe1"}
- id: im2col/layers/n16-c1-in1x1x262-k1x1x1-s2x2x2-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 2, 2]}
  inputs:
    x: {shape: [16, 1, 1, 1, 262], formula: {seed: 360, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 131], bits_digest: b99a328c796e9155f257d550f0fdad572a851452c28c02d1732075c9b085a638}
- id: im2col/layers/g134-c134-in3x3-k3x3-p0x1to0x0-x-channels-last-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 0, 0], groups: 134}
  inputs:
    x: {shape: [1, 134, 3, 3], formula: {seed: 446, low: -99, high: 99}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 1206, 2], bits_digest: "6e3693408f9b22a78945c3b9812cc84db06100f6ca63e6adc30d02cc4d3cd0d5"}
- id: im2col/layers/g11-c11-in80-k5-p2to1-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5], pads: [2, 1], groups: 11, layout: nhwc}
  inputs:
    x: {shape: [1, 80, 11], formula: {seed: 625, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 79, 55], bits_digest: "24fe330529f4973b8cafc9d4bd35fbe07a4a18a044ef86349ce75ba17ff29219"}
- id: im2col/layers/n3-c32-in1x44-k1x1-p2x0to0x1-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [2, 0, 0, 1]}
  inputs:
    x: {shape: [3, 32, 1, 44], formula: {seed: 227, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 32, 135], bits_digest: "1bf8b8cd097dfbe234a4cc77836afd3d97d28387e2c2691ebca2ee25f7f893e0"}
- id: im2col/layers/n3-g2-c8-in17x32-k1x1-s2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 17, 32, 8], formula: {seed: 684, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [3, 144, 8], bits_digest: "6ba6fe8d838a9d909822ee0581cb22b0321d582ee364b1a93b3339880b3b3a43"}
- id: im2col/layers/g9-c9-in34x16-k1x1-x-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], groups: 9}
  inputs:
    x: {shape: [1, 9, 34, 16], formula: {seed: 764, low: -99, high: 99}, view: channel-slice}
  expect: {shape: [1, 9, 544], bits_digest: a642e6afbd3cbe35aa59feda704a0f4e01c63157d5e0d88da6a438b021531089}
- id: im2col/layers/n9-c64-in1x3x3-k1x1x1-s3x4x3-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [3, 4, 3], layout: nhwc}
  inputs:
    x: {shape: [9, 1, 3, 3, 64], formula: {seed: 563, low: -8192, high: 8192}}
  expect: {shape: [9, 1, 64], bits_digest: "3b50b7d25d08abe357ca86e666dcdc90628d24ffd44d5386856fb6352301cc2f"}
- id: im2col/layers/c47-in1x63-k3x3-s4x4-p1x1-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 47, 1, 63], formula: {seed: 624, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [1, 423, 16], bits_digest: "424377f3ab8ae06704b60c193ce127fbcc226d44d4772e54c303626b2814e447"}
- id: im2col/layers/g48-c48-in8x8-k3x3-s3x3-p1x1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1, 8, 8, 48], formula: {seed: 235, low: -99, high: 99}}
  expect: {shape: [1, 9, 432], bits_digest: "3bcfc5923ff8a6b0b999757a8c35f875dd7cff5172bdc9b4654a1cccfe215f75"}
- id: im2col/layers/n8-c96-in1x2-k3x3-s2x2-p1x1-nhwc-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 2, 96], formula: {seed: 482, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 864], bits_digest: c9456f0fd49f8d0abf458bf05a0f46fa383bb28a1b9611475e509dcf6c289f33}
- id: im2col/layers/n8-c1-in3x31-k5x5-p1x0to1x2-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], pads: [1, 0, 1, 2]}
  inputs:
    x: {shape: [8, 1, 3, 31], formula: {seed: 792, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 25, 29], bits_digest: e398b8eab176df5c7b06728e3845be73dfdd9295e3336c310322f51ecdb575c4}
- id: im2col/layers/n3-c45-in4x4-k7x7-s2x2-p1x1to2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [7, 7], strides: [2, 2], pads: [1, 1, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 4, 4, 45], formula: {seed: 212, low: -99, high: 99}}
  expect: {shape: [3, 1, 2205], bits_digest: "92831a7d71f48d9e42e024a17e68b81942a0448a1ec7e446bd0e03ba4cebba70"}
- id: im2col/layers/c32-in33x3-k3x3-s2x2-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 33, 3, 32], formula: {seed: 311, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 288], bits_digest: "375bb6b2c0f04bb3870f0f5dfa3240ba8f5b2ed09a71c1168429b5b4955511f0"}
- id: im2col/layers/g2-c32-in13x13-k1x1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 13, 13, 32], formula: {seed: 649, low: -99, high: 99}}
  expect: {shape: [1, 169, 32], bits_digest: "38ea0c67c54418881b3302be820f6038bf2c5d5a4bdfecd0e563772231219a2b"}
- id: im2col/layers/n16-c1-in11x64-k2x2-s2x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [16, 1, 11, 64], formula: {seed: 122, low: -99, high: 99}}
  expect: {shape: [16, 4, 160], bits_digest: bb05840934460da1f3dad31bdaefd10529d50da637eeb333c840e5e5c5578a4b}
- id: im2col/layers/n16-c29-in3x3-k3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [16, 3, 3, 29], formula: {seed: 429, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 261], bits_digest: "5afa5f232eaf8d6dd62b1439d83464d696be0066b24a2d7f18d13f73cd39b721"}
- id: im2col/layers/c32-in1x141-k1x1-s2x2-p1x0to2x0-nhwc-x-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 141, 32], formula: {seed: 280, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 142, 32], bits_digest: e3f081183c48e587b8a605d8991db55ba008f06fd305330486448888c9f7c0c5}
- id: im2col/layers/n16-c1-in18x32-k7x2-d3x3-p1x1to0x1-nhwc-x-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7, 2], pads: [1, 1, 0, 1], dilations: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [16, 18, 32, 1], formula: {seed: 846, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [16, 31, 14], bits_digest: ff735ad0850902cc768cc810e4a13fbdbb07ae4235c3f52464355cb75bdd2512}
- id: im2col/layers/n16-g9-c9-in3x3-k3x3-s3x3-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [16, 3, 3, 9], formula: {seed: 736, low: -99, high: 99}}
  expect: {shape: [16, 1, 81], bits_digest: c72f782d9e1441456db45ba08810bd7f5b9b9c2ce10a0b0898f9cc0404fbb6ae}
- id: im2col/layers/g3-c288-in4-k5-p1to0-x-channels-last-y-channel-slice-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5], pads: [1, 0], groups: 3}
  inputs:
    x: {shape: [1, 288, 4], formula: {seed: 357, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 1440, 1], bits_digest: f630c0034224d0d95cf85fd4f0d8e8a307cd930ff5470affe8fa4d8231db6949}
- id: im2col/layers/c96-in1x8x8-k1x1x1-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [1, 96, 1, 8, 8], formula: {seed: 934, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 96, 64], bits_digest: "8aef722e080d7987771289c57a198c5fd7647652fa1465d6f2015bb20b8ac828"}
- id: im2col/layers/g9-c9-in15x15-k1x4-nhwc-x-padded-rows-y-stepped-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1, 15, 15, 9], formula: {seed: 156, low: -8192, high: 8192}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [1, 180, 36], bits_digest: f1a72adb9cc85c154e607bcb2e030a82f032c0dc6b9426c92ad8e9a492246ed5}
- id: im2col/layers/n8-c16-in8x8-k3x3-s2x2-d3x2-y-transposed
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], dilations: [3, 2]}
  inputs:
    x: {shape: [8, 16, 8, 8], formula: {seed: 135, low: -99, high: 99}}
  out: {view: transposed}
  expect: {shape: [8, 144, 2], bits_digest: e297ff3f15f9cad32fcec0b014ee6f11923203f4b9dd01fa6bc897e94da7ae8e}
- id: im2col/layers/n8-c1-in16x16-k1x1-d2x2-p4x4to0x0-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], pads: [4, 4, 0, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [8, 16, 16, 1], formula: {seed: 686, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 400, 1], bits_digest: "6a50bb49106483d928849a4516aef6ea901bf076cfdb4bd05f1e77e5ffd4250f"}
- id: im2col/layers/n16-c1-in1x48-k1x9-d6x6-p0x23to0x24-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 9], pads: [0, 23, 0, 24], dilations: [6, 6]}
  inputs:
    x: {shape: [16, 1, 1, 48], formula: {seed: 134, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [16, 9, 47], bits_digest: "1ce73d06e97df8407afbe093d586b0d25a327c6c548da1a9e4e6a1ae572a7acc"}
- id: im2col/layers/c32-in1x77-k4x4-s4x4-p1x1to2x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4, 4], strides: [4, 4], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 32, 1, 77], formula: {seed: 761, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 512, 20], bits_digest: "8ec17bb2c89c595e627d52e596941a1d72473b5ec1d9cd53546a289ebb8e62ff"}
- id: im2col/layers/n16-c1-in2x8x3-k6x3x3-s4x4x4-p2x1x1-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [6, 3, 3], strides: [4, 4, 4], pads: [2, 1, 1, 2, 1, 1]}
  inputs:
    x: {shape: [16, 1, 2, 8, 3], formula: {seed: 944, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [16, 54, 2], bits_digest: d5e3dc540d1f9cb52c3cb6f18a18977f9a7e44ec82afaa32833ea1f46e4b703c}
- id: im2col/layers/n8-g8-c8-in28-k3-p2to4-x-channel-slice-y-stepped
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3], pads: [2, 4], groups: 8}
  inputs:
    x: {shape: [8, 8, 28], formula: {seed: 73, low: -99, high: 99}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [8, 24, 32], bits_digest: "8f8a12f512bc864230d32e17acdffa4edc393ade63f16dd849894753befae250"}
- id: im2col/layers/n3-c4-in3x112-k3x3-s3x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 112, 4], formula: {seed: 351, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 37, 36], bits_digest: "7e3e63675ce547dbcb3c4fd611bbda8bb8b677cc339a668add8bfdbd6cc79bc8"}
- id: im2col/layers/n3-c64-in8x3-k3x3-s3x3-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    x: {shape: [3, 64, 8, 3], formula: {seed: 988, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 576, 2], bits_digest: aed06b5b8c72241d1f9effdc2fb3fe27d474b8643b23644925970918405bde72}
- id: im2col/layers/n17-c4-in9x9-k5x5-d2x2-nhwc-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [17, 9, 9, 4], formula: {seed: 755, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [17, 1, 100], bits_digest: dfd0c7ccf5a899874347af60d75b02896d3968990da79695e032a499bfd5493b}
- id: im2col/layers/g2-c8-in1x133-k3x3-p0x8to2x2-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 8, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 8, 1, 133], formula: {seed: 586, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 72, 141], bits_digest: e07922a80652c43175130d1144bb11572b634da4ed8051daa58c17a76675ca20}
- id: im2col/layers/g48-c48-in1x32-k5x1-s2x2-d1x2-p2x0-x-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 1], strides: [2, 2], pads: [2, 0, 2, 0], dilations: [1, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 32], formula: {seed: 709, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1, 240, 16], bits_digest: "03a61141dd10697dcb83830d75857f47a70d79a51cf9e3a77ff60e6403a7905a"}
- id: im2col/layers/n8-c32-in1x22x1-k1x7x1-s2x2x2-d4x4x4-p3x3x3to0x0x2-nhwc-x-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 7, 1], strides: [2, 2, 2], pads: [3, 3, 3, 0, 0, 2], dilations: [4, 4, 4], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 22, 1, 32], formula: {seed: 969, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 6, 224], bits_digest: "793dd18194116ab34ab06e753faefa8d882fb962beba46dbf4256264c74c5006"}
- id: im2col/layers/c44-in7x69-k1x1-s2x2-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 7, 69, 44], formula: {seed: 952, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [1, 140, 44], bits_digest: d02cc581c19d3cc3fca3aa38f02a13b8c60e5eaf31aa57f59a15cc591a880af7}
- id: im2col/layers/c32-in1x48-k3x3-s2x2-d2x2-p2x2to2x1-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 2, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 32, 1, 48], formula: {seed: 243, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 288, 24], bits_digest: "68e7b9d59244b1896d3ddfaf50086b9562a66b1d653a9ae2f744c932b0bbede3"}
- id: im2col/layers/g2-c2-in11x61-k3x3-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 11, 61, 2], formula: {seed: 548, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 531, 18], bits_digest: "81e411eb90fc6ee92ac31bace9a31cdcd65460e7590f74e9e2f920eab8e6d46d"}
- id: im2col/layers/c15-in3x64-k3x3-s3x3-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    x: {shape: [1, 15, 3, 64], formula: {seed: 554, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 135, 21], bits_digest: "1070e4e7059a6a2d5762410ce8c3171dd8a0848a87c6d1b7b2248c760d2eaafe"}
- id: im2col/layers/c76-in1x1-k7x7-p3x3-x-stepped-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [7, 7], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 76, 1, 1], formula: {seed: 111, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3724, 1], bits_digest: fb2d9a18f272ddd10791e3eb5b40babb792a53f6154afbdbcc8b097d98b46e86}
- id: im2col/layers/c80-in32-k4-p1-nhwc-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 32, 80], formula: {seed: 579, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [1, 31, 320], bits_digest: "6ab684758bbe8df44d9847f62985fd41b86fa63f80cbcc6347e9dc71f9a95884"}
- id: im2col/layers/g9-c9-in8x71-k1x1-s2x2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1, 8, 71, 9], formula: {seed: 695, low: -8192, high: 8192}}
  expect: {shape: [1, 144, 9], bits_digest: b992c443af127413d1c0b5412f39089694f8089afbd7d825f71785dc584064e2}
- id: im2col/layers/n3-g2-c2-in1x135-k3x3-s4x1-p4x4to1x4-x-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [4, 1], pads: [4, 4, 1, 4], groups: 2}
  inputs:
    x: {shape: [3, 2, 1, 135], formula: {seed: 712, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 18, 141], bits_digest: "27a3308ef28456229b964ae5ff12219151e55b9a2481e2b49cb4f9ff5a91af9c"}
- id: im2col/layers/g8-c24-in64-k1-s2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], groups: 8}
  inputs:
    x: {shape: [1, 24, 64], formula: {seed: 840, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 24, 32], bits_digest: f7526b79a35eb01adde6d5e4cf1397021eea12af63d9c8282b080e6efe6c66ef}
- id: im2col/layers/g9-c9-in2x45-k3x3-s2x2-p1x1-nhwc-x-channels-last-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 45, 9], formula: {seed: 231, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 23, 81], bits_digest: ea75f38d9c19694e0cbfa054f767647688a975ed899e1bab2c1808a9f120e990}
- id: im2col/layers/c128-in1x16-k1x1-nhwc-x-channels-last-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 16, 128], formula: {seed: 541, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 128], bits_digest: "3d258d6a04460131f1fcf8a675b8e08a8d44654c67dbf4fcc6d78724b95d7cf6"}
- id: im2col/layers/g64-c64-in8x3-k3x3-s7x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [7, 3], groups: 64, layout: nhwc}
  inputs:
    x: {shape: [1, 8, 3, 64], formula: {seed: 875, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 576], bits_digest: "9baefc0ac5ce4b9645f9ede8b0e05f9776522cefe7d54715911366fd45c1b895"}
- id: im2col/layers/n3-c1-in16x16-k3x3-p1x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [3, 16, 16, 1], formula: {seed: 234, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 256, 9], bits_digest: af9beff2e1bc73017667746b6d145bc3a3bae02a66946e75d5d18e4ff81d239d}
- id: im2col/layers/g2-c2-in33x17-k2x2-d2x1-p1x0-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2], pads: [1, 0, 1, 0], dilations: [2, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 33, 17, 2], formula: {seed: 87, low: -99, high: 99}, view: channels-last}
  expect: {shape: [1, 528, 8], bits_digest: "8df70103c70ec2c3b269508f93e0c903c4874195911160b5f016d525863dd006"}
- id: im2col/layers/n3-c1-in1x64-k5x5-p2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 1, 64, 1], formula: {seed: 468, low: -99, high: 99}}
  expect: {shape: [3, 64, 25], bits_digest: "6166ba3b77d6f3ed83f13b667c85a173724cb5c98efe2070d3cd44c7ca9f321e"}
- id: im2col/layers/c320-in1x4-k1x1-s2x2-y-stepped
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [1, 320, 1, 4], formula: {seed: 365, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [1, 320, 2], bits_digest: "546f3bc54cbc5151f242bfab0b8c92a43e2d4d8b3385ec06e3d396cbb41b9b6b"}
- id: im2col/layers/c4-in5x64-k5x5-s2x2-nhwc-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 64, 4], formula: {seed: 212, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [1, 30, 100], bits_digest: f0ffad0b57348adda2c6183ca82bb0b908b6e14710de37e25cffb96e6e8f56e5}
- id: im2col/layers/n8-c64-in3x3-k3x3-s2x2-x-padded-rows-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2]}
  inputs:
    x: {shape: [8, 64, 3, 3], formula: {seed: 450, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [8, 576, 1], bits_digest: "4ba8388cab03d314528dd6998409d2c30ff2f77763a094c86c75c0f9af010cc5"}
- id: im2col/layers/n16-c1-in3x8x8-k3x8x8-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 8, 8]}
  inputs:
    x: {shape: [16, 1, 3, 8, 8], formula: {seed: 784, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [16, 192, 1], bits_digest: d73c8243bda334f23c12e93830f53aa45951d7be05f3b0292230d716523fea3d}
- id: im2col/layers/g8-c640-in3x3-k3x3-s3x3-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], groups: 8}
  inputs:
    x: {shape: [1, 640, 3, 3], formula: {seed: 98, low: -99, high: 99}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 5760, 1], bits_digest: d7038d3f8007089fc0d2dadc1c0e309e785c06dcc0d5d61bf331cf5638eefb2d}
- id: im2col/layers/n3-g48-c48-in1x61-k1x1-s3x3-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [3, 1, 61, 48], formula: {seed: 923, low: -99, high: 99}}
  expect: {shape: [3, 21, 48], bits_digest: "4cbb59b104cf964393446d76dc803d335fc61a1aecde35f3a71ecc45fc445ad7"}
- id: im2col/layers/c45-in8x7-k7x7-y-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [7, 7]}
  inputs:
    x: {shape: [1, 45, 8, 7], formula: {seed: 520, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [1, 2205, 2], bits_digest: cdc2ccd0e4129ea265c0c753ebd021969d0043578726761ece5e32efad57d511}
- id: im2col/layers/g48-c48-in2x1x3-k4x4x4-s2x2x2-p2x2x2to0x2x0-nhwc-x-transposed-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [4, 4, 4], strides: [2, 2, 2], pads: [2, 2, 2, 0, 2, 0], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 1, 3, 48], formula: {seed: 2, low: -99, high: 99}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3072], bits_digest: "2a9f5b5bc8d0a435fdf5014d2de622592052bfef7a83644b7f880d6e7ef39054"}
- id: im2col/layers/n3-c47-in1x29-k1x1-nhwc-x-channel-slice-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [3, 1, 29, 47], formula: {seed: 685, low: -99, high: 99}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 29, 47], bits_digest: "90ce8dd5fc67ba2c0380f216a8c7ee44b3c23954aa95ea787d385b9f2636622e"}
- id: im2col/layers/c3-in8x96-k1x7-s3x2-p0x3-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 7], strides: [3, 2], pads: [0, 3, 0, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 96, 3], formula: {seed: 920, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 144, 21], bits_digest: c284dd27bded004a6a5fe6f670243002a9a161b4ca301c2bcdf7590f1741186b}
- id: im2col/layers/g2-c136-in4x4-k3x3-s3x3-nhwc-x-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4, 136], formula: {seed: 932, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 1, 1224], bits_digest: cee1708f84a42e8f76f42bffe1a2dc7057e3a16ea0ebaf12ec5897e4c3e10520}
- id: im2col/layers/g16-c16-in12x12-k3x3-s3x3-y-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 12, 12], formula: {seed: 187, low: -99, high: 99}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 144, 16], bits_digest: be9d0ad8d8626a5e67a26a7cc36509c631fd5b57af13856ecd26ce6a570fa50d}
- id: im2col/layers/g8-c256-in8x1-k9x1-s7x1-p3x0to0x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [9, 1], strides: [7, 1], pads: [3, 0, 0, 2], groups: 8}
  inputs:
    x: {shape: [1, 256, 8, 1], formula: {seed: 591, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 2304, 3], bits_digest: "6dc7ed8a9082e998b55f7ac9401abcf13b69cedbfec6a15f13736422111c48c1"}
- id: im2col/layers/n17-c3-in1x5-k9x1-s1x2-p4x0-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [9, 1], strides: [1, 2], pads: [4, 0, 4, 0]}
  inputs:
    x: {shape: [17, 3, 1, 5], formula: {seed: 823, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 27, 3], bits_digest: "9082c1166a51291189fbab996092aecd055a4904649a1ae286c13bc2143581fc"}
- id: im2col/layers/n16-g2-c128-in2-k4-p1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [4], pads: [1, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16, 2, 128], formula: {seed: 54, low: -99, high: 99}}
  expect: {shape: [16, 1, 512], bits_digest: f5e574c384c17b2c43df66415951f2a64e7e3f14d3a1e0aa8a496a10dc39db74}
- id: im2col/layers/g16-c16-in64-k1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1, 64, 16], formula: {seed: 762, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 16], bits_digest: eb5cf15141720cd096a0d7c8e9b7e0905233ecf8c61103e1cf826082d1eea9b1}
- id: im2col/layers/g11-c11-in1x8-k7x7-s2x2-p3x3
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3], groups: 11}
  inputs:
    x: {shape: [1, 11, 1, 8], formula: {seed: 436, low: -99, high: 99}}
  expect: {shape: [1, 539, 4], bits_digest: "0a23af94ceba4e65830a4e475e524f9cb7cbfafc5e6f141c69ffdd19fb92a880"}
- id: im2col/layers/g2-c2-in129x9-k3x3-s1x2-p1x0to1x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [1, 2], pads: [1, 0, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 129, 9], formula: {seed: 890, low: -99, high: 99}}
  expect: {shape: [1, 18, 516], bits_digest: b818c3bb98a5bb10ccdcb9bd3e213d25113ea5f5a7882a0831d6bf353a7c8c18}
- id: im2col/layers/n17-g16-c16-in8x3-k9x1-s2x2-p0x0to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [9, 1], strides: [2, 2], pads: [0, 0, 1, 0], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [17, 8, 3, 16], formula: {seed: 817, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 2, 144], bits_digest: "18a47eec6e369c6e9422de8ab05ac950161eb9d5897eb07c9dc28b99b8cf86f6"}
- id: im2col/layers/n3-c32-in1x47-k1x4-d2x2-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 4], dilations: [2, 2]}
  inputs:
    x: {shape: [3, 32, 1, 47], formula: {seed: 800, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 128, 41], bits_digest: "1d8a4f7c91c08f862f21dac9796c83023a41eafbb13e854b4defe13efbae2d7a"}
- id: im2col/layers/c143-in3x3-k5x5-s2x2-p1x1to2x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [1, 143, 3, 3], formula: {seed: 938, low: -99, high: 99}}
  expect: {shape: [1, 3575, 1], bits_digest: "4467316c8a030eb2d0c111f945fccd762f6b9d004ffc5b1085718a4242f14e33"}
- id: im2col/layers/n16-c3-in1x29-k3x3-s2x2-p1x1to1x0-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 0], layout: nhwc}
  inputs:
    x: {shape: [16, 1, 29, 3], formula: {seed: 551, low: -8192, high: 8192}}
  expect: {shape: [16, 14, 27], bits_digest: "02ae855a061baa92cd7730ee26356f9307cbdc5ed998049b013788da16c2f815"}
- id: im2col/layers/g2-c2-in71x3-k6x6-s2x2-d3x3-p6x6to7x7-nhwc-x-padded-rows-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [6, 6], strides: [2, 2], pads: [6, 6, 7, 7], dilations: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 71, 3, 2], formula: {seed: 909, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [1, 35, 72], bits_digest: df9876943e4f809dcdf0febbff853ccbbf3d00f22e0c0d3cd6faa80e35c47def}
- id: im2col/layers/c32-in1x13x45-k1x1x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 13, 45, 32], formula: {seed: 637, low: -536870912, high: 536870912}}
  expect: {shape: [1, 585, 32], bits_digest: d34a27c163f8493742a38403e1e4ccc69d6a591383427d51d77313a4e7db0c09}
- id: im2col/layers/c1-in32x32-k3x3-p0x0to1x0-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], pads: [0, 0, 1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 32, 32, 1], formula: {seed: 426, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [1, 930, 9], bits_digest: e04546c2c20375e05ea568b62adeae043dc6be3afacffe88fbf80fa3376c5ebb}
- id: im2col/layers/n3-c77-in1x32-k1x1-s4x2-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [4, 2]}
  inputs:
    x: {shape: [3, 77, 1, 32], formula: {seed: 68, low: -99, high: 99}, view: channels-last}
  expect: {shape: [3, 77, 16], bits_digest: "4509c3e2a38bb89c316b38f33a9944e588b1dfa131df5a23b101951157b61539"}
- id: im2col/layers/g16-c16-in2x37-k5x5-p1x1to2x2-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], pads: [1, 1, 2, 2], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 37, 16], formula: {seed: 330, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 36, 400], bits_digest: "3f2df3f7d7e2738bfcb9ca811e93cbcc8a3ea937fe00093fbad93247c516a2ab"}
- id: im2col/layers/n3-g2-c2-in54x54-k1x1-s2x2-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 2, 54, 54], formula: {seed: 23, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 2, 729], bits_digest: "999e0484a5ec65b6054ae580c376fe18dccb31e3e902bf5f7746f60b879c7dc7"}
- id: im2col/layers/c8-in9x32-k5x5-s1x7-d2x1-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], strides: [1, 7], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 8, 9, 32], formula: {seed: 876, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 200, 4], bits_digest: "0f7ba7c04e1c215c3dff6c9973acc1cc5ec44e345525af2c90b764ca5a4f2776"}
- id: im2col/layers/n3-c1-in65x20-k1x1-nhwc-x-padded-rows
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [3, 65, 20, 1], formula: {seed: 513, low: -99, high: 99}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [3, 1300, 1], bits_digest: f51dbdac7d1553cd6793118d3af9a0e357cde4128d55fae4a20a021963497873}
- id: im2col/layers/n16-c8-in8x3-k1x1-nhwc-x-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [16, 8, 3, 8], formula: {seed: 502, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [16, 24, 8], bits_digest: "8227baabba8167f18eb0a60ba29dc2842995939e6e522c6391f8b04d41abdcad"}
- id: im2col/layers/n17-c1-in96-k3-s2-d2-p2-x-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3], strides: [2], pads: [2, 2], dilations: [2]}
  inputs:
    x: {shape: [17, 1, 96], formula: {seed: 503, low: -99, high: 99}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [17, 3, 48], bits_digest: c445841ba5460e02f51c60f49223d8a30216cc2736558ac6b46b447db23a89bf}
- id: im2col/layers/g2-c158-in2x13-k1x1-s4x4-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [4, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 13, 158], formula: {seed: 322, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 158], bits_digest: "85c8f45fc257079f234de6ebd29a1e1a8425b2fda59e5b245a323ad7aa6aae6b"}
- id: im2col/layers/n16-c23-in8x3-k1x1-s3x3-nhwc-y-offset
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [16, 8, 3, 23], formula: {seed: 745, low: -99, high: 99}}
  out: {view: offset}
  expect: {shape: [16, 3, 23], bits_digest: bdd891a565ab3a3cdecb70a83cc644a541784636f564454b13dcb6765bfa1263}
- id: im2col/layers/c4-in4x8x71-k1x1x1-s3x3x3-nhwc-x-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 1], strides: [3, 3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 8, 71, 4], formula: {seed: 773, low: -99, high: 99}, view: stepped}
  expect: {shape: [1, 144, 4], bits_digest: "119cb6e40a887ca3df9052fb22ef01fd0ff26e9603f543a8b350c0155d01aebb"}
- id: im2col/layers/c77-in32-k3-d2-p0to3-x-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3], pads: [0, 3], dilations: [2]}
  inputs:
    x: {shape: [1, 77, 32], formula: {seed: 379, low: -99, high: 99}, view: channel-slice}
  expect: {shape: [1, 231, 31], bits_digest: "319e06c69384ac5211b6133328a08e18996e2dd71787cf98450f87a06482d54f"}
- id: im2col/layers/g48-c48-in1x4x4-k1x1x1-s2x2x2-x-stepped-y-channel-slice-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 2, 2], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 4, 4], formula: {seed: 65, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 4], bits_digest: "18f1c0fffba4c7db268dda184d47ae5c137066371f65852060aad530b4a71d4f"}
- id: im2col/layers/g48-c48-in1x7-k3x3-s7x3-p1x4to1x1-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [7, 3], pads: [1, 4, 1, 1], groups: 48}
  inputs:
    x: {shape: [1, 48, 1, 7], formula: {seed: 640, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 432, 4], bits_digest: "7e275f5565f7bcea004966e87779161310ff0339ba15b110eae7d234ed6e8805"}
- id: im2col/layers/n8-g16-c16-in1x32-k1x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 2], groups: 16}
  inputs:
    x: {shape: [8, 16, 1, 32], formula: {seed: 871, low: -99, high: 99}}
  expect: {shape: [8, 32, 31], bits_digest: "9cb7651181f7a289a542c0cc47bdf9de8a7ce9d7e949917a8411f78677ce42f6"}
- id: im2col/layers/c71-in41-k2-s2-p2to0-nhwc-x-channels-last-y-padded-rows-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [2], strides: [2], pads: [2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 41, 71], formula: {seed: 106, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 21, 142], bits_digest: "3a29a6a20efa232b37bcec775544abac773e7269898c1b500fe4b648494aaa73"}
- id: im2col/layers/g16-c16-in64-k3-s2-d3-p3-nhwc-y-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3], strides: [2], pads: [3, 3], dilations: [3], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [1, 64, 16], formula: {seed: 504, low: -99, high: 99}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 32, 48], bits_digest: "4ee54b80c8a39e259b4570ef01f470465ee6e76bafc05bf0e17626612cbad015"}
- id: im2col/layers/c32-in1x79-k5x1-s3x3-p2x0-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 1], strides: [3, 3], pads: [2, 0, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 79, 32], formula: {seed: 545, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 27, 160], bits_digest: "8c3051611f863cc8cd43aadbefce3ae9a218281907d8d573c6be34b2cd6d7a6e"}
- id: im2col/layers/g2-c32-in1x140-k1x1-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], groups: 2}
  inputs:
    x: {shape: [1, 32, 1, 140], formula: {seed: 448, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 140], bits_digest: "48ac182f8b93e3c6da8030527cdf7b54bab215ef0a4b378e235f7f102c34c446"}
- id: im2col/layers/c3-in67x4-k3x3-s2x2-nhwc-x-channels-last-y-padded-rows
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 67, 4, 3], formula: {seed: 788, low: -99, high: 99}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 33, 27], bits_digest: "5d784f38276051743065a26fec287f0cbe1e5517258d837c786e1812de78febb"}
- id: im2col/layers/n9-g2-c2-in3x64-k3x3-nhwc-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [9, 3, 64, 2], formula: {seed: 425, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [9, 62, 18], bits_digest: "8ca593287ebd0e3fd9f2f26d48c13b7729d5010911d5f0cb34cdc4362382b574"}
- id: im2col/layers/g8-c360-in2x2-k4x4-p1x1-y-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [4, 4], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    x: {shape: [1, 360, 2, 2], formula: {seed: 288, low: -8192, high: 8192}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 5760, 1], bits_digest: "0d92517a8897a50b75202852681dced71a2f871e4a6ebb532084055caf9ad3eb"}
- id: im2col/layers/c45-in1x31-k3x3-s3x2-d3x3-p3x3-nhwc-y-stepped
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [3, 2], pads: [3, 3, 3, 3], dilations: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 31, 45], formula: {seed: 418, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [1, 16, 405], bits_digest: e07befc5eeaf2aabe05fa7a472e804a17e6919c8495f01c9104c200959343dbf}
- id: im2col/layers/c3-in33x68-k1x4-s2x2-p0x0to3x1-x-channel-slice-y-transposed
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 4], strides: [2, 2], pads: [0, 0, 3, 1]}
  inputs:
    x: {shape: [1, 3, 33, 68], formula: {seed: 93, low: -99, high: 99}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 12, 594], bits_digest: a07882591b308a8f6863f97265700b0910f5568d171d12aa677cf6a01ec5665b}
- id: im2col/layers/n2-c44-in3x2x16-k1x1x1-p0x0x4-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 0, 4, 0, 0, 4], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 2, 16, 44], formula: {seed: 400, low: -99, high: 99}}
  expect: {shape: [2, 144, 44], bits_digest: "2b2171c63bea0b84a5c7a76c026999765b9261218662dcdd7e91cf0ee23e774d"}
- id: im2col/layers/n3-c64-in1x13-k1x11-s1x11-x-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 11], strides: [1, 11]}
  inputs:
    x: {shape: [3, 64, 1, 13], formula: {seed: 61, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 704, 1], bits_digest: "1752bd60bc27b5d5e22c0e4a3cae34929bdc85deb11a015d42c9ac303293f4de"}
- id: im2col/layers/c1-in3x66x4-k2x3x5-s2x2x2-d2x6x2-p1x6x4-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 5], strides: [2, 2, 2], pads: [1, 6, 4, 1, 6, 4], dilations: [2, 6, 2]}
  inputs:
    x: {shape: [1, 1, 3, 66, 4], formula: {seed: 610, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 30, 132], bits_digest: c361c086f3fd3934d98d09f8699904030936a5e5788d83f70e54a2f586bbaa69}
- id: im2col/layers/c1-in12x218-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 12, 218], formula: {seed: 949, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 654], bits_digest: "941f2f101637dcd2f044139a11c0f9b470c8c61e2c24b77b080204c47f7ff513"}
- id: im2col/layers/n8-c8-in8x3-k5x5-s2x2-p1x1to2x2-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    x: {shape: [8, 8, 8, 3], formula: {seed: 551, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 200, 4], bits_digest: "41d795d9d36864db27d497fbd57c27a8666402c1a121391fbd74d14e18f14455"}
- id: im2col/layers/n17-c1-in8x28-k1x5-s3x1-p1x2to4x5-nhwc-x-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 5], strides: [3, 1], pads: [1, 2, 4, 5], layout: nhwc}
  inputs:
    x: {shape: [17, 8, 28, 1], formula: {seed: 238, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [17, 155, 5], bits_digest: "5aaa850164b09284e81c44e9be3481fba2a5cf0687021393b028c900bad4a8f7"}
- id: im2col/layers/n8-g2-c2-in2x128-k3x3-s2x2-p0x1to1x0-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [0, 1, 1, 0], groups: 2}
  inputs:
    x: {shape: [8, 2, 2, 128], formula: {seed: 755, low: -99, high: 99}, view: channels-last}
  expect: {shape: [8, 18, 64], bits_digest: "2c08e506fdfc08313dcd5466d8db7cddcc589f2a3fb5daaa4738b5698ce3524f"}
- id: im2col/layers/c4-in24x24-k4x4-s2x2-d2x2-p3x3-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4, 4], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 24, 24, 4], formula: {seed: 17, low: -536870912, high: 536870912}}
  expect: {shape: [1, 144, 64], bits_digest: d6428bf618004d5e8ae6e412cb496787f8de38045bbd0eb4ebaa82caa64c448d}
- id: im2col/layers/c1-in1x8x27-k3x3x3-s2x2x2-p3x1x4to2x2x0
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [3, 1, 4, 2, 2, 0]}
  inputs:
    x: {shape: [1, 1, 1, 8, 27], formula: {seed: 157, low: -99, high: 99}}
  expect: {shape: [1, 27, 150], bits_digest: c6ae53f4b0124b950626bf2d6a081b520f3dbf546e534a1c7476cb52dc8e9ba6}
- id: im2col/layers/c64-in63-k7-s3-d2-p6
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [7], strides: [3], pads: [6, 6], dilations: [2]}
  inputs:
    x: {shape: [1, 64, 63], formula: {seed: 902, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 448, 21], bits_digest: "16ef407a886b9fb16f609c6637b5c8ea19339d05f8d87161f4d44fdbc8dcba5d"}
- id: im2col/layers/n16-c1-in10x10-k3x3-s3x3-d2x3-p2x3-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [2, 3, 2, 3], dilations: [2, 3], layout: nhwc}
  inputs:
    x: {shape: [16, 10, 10, 1], formula: {seed: 485, low: -99, high: 99}, view: channels-last}
  expect: {shape: [16, 16, 9], bits_digest: "1e88c0161680e20ff70bee4f27fe0ea789d681262f0e0173385e7786003a4788"}
- id: im2col/layers/c4-in8x74-k1x4-d3x3-p0x4-nhwc-x-stepped-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], pads: [0, 4, 0, 4], dilations: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 74, 4], formula: {seed: 488, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 584, 16], bits_digest: "93d0a4a47001eda5411fc65109e98dea41c56ba951e935afa3bd28c268ba84f4"}
- id: im2col/layers/n16-g2-c2-in3x64-k3x3-s3x3-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [16, 2, 3, 64], formula: {seed: 130, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 18, 21], bits_digest: "82ea52b349e9bc3a285f93bb542cdb439b398acbc7b72281c1e1e783ec0afb37"}
- id: im2col/layers/n16-c32-in1x16-k1x3-s4x4-p0x1-nhwc-x-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 3], strides: [4, 4], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [16, 1, 16, 32], formula: {seed: 454, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [16, 4, 96], bits_digest: b9130afc1a47a8107bdf9d5f61368a827415952c875d67abdc63b50a16751f62}
- id: im2col/layers/g3-c141-in1x28-k3x1-s1x2-d1x2-p1x0-nhwc-y-transposed-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 1], strides: [1, 2], pads: [1, 0, 1, 0], dilations: [1, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 28, 141], formula: {seed: 40, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [1, 14, 423], bits_digest: "212b8dee1e54d1412163f3cdcf26f9a60e1e2515d4f0f906f62aa51095d6d5a6"}
- id: im2col/layers/n8-g2-c2-in65x1-k1x4-p1x3to1x1-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 4], pads: [1, 3, 1, 1], groups: 2}
  inputs:
    x: {shape: [8, 2, 65, 1], formula: {seed: 611, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 8, 134], bits_digest: ea1824e7e7fa2e0767cba43cb85d095e1e4261d070077e0f8a98830603b1ca2a}
- id: im2col/layers/c13-in8x77-k1x1-s2x2-y-offset-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [1, 13, 8, 77], formula: {seed: 116, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 13, 156], bits_digest: "3617826948e1a13fe3e71e0a1cefd3846d101314abb3dd4c651c93a32901d864"}
- id: im2col/layers/g2-c2-in70x45-k4x4-s4x4-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [4, 4], strides: [4, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 70, 45, 2], formula: {seed: 77, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [1, 187, 32], bits_digest: "5050beb8d26c9da984139e41d07635150a4ddc637c1d8dea9d5aa42e01823ac5"}
- id: im2col/layers/c4-in3x145-k3x3-nhwc-x-stepped-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 145, 4], formula: {seed: 36, low: -8192, high: 8192}, view: stepped}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 143, 36], bits_digest: da8b9482ef590618b0236c90e0a48a98375b7d125d1d4b1755232fe64073bdc9}
- id: im2col/layers/c64-in9x16-k5x5-d2x2
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 64, 9, 16], formula: {seed: 735, low: -99, high: 99}}
  expect: {shape: [1, 1600, 8], bits_digest: "1151c64da9cd56303f89b6fa187d660520d9e35e5d655ea305f6ffe003b675ec"}
- id: im2col/layers/c80-in1x1x45-k1x1x1-s2x4x2-x-channels-last-y-transposed-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 4, 2]}
  inputs:
    x: {shape: [1, 80, 1, 1, 45], formula: {seed: 927, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 80, 23], bits_digest: "62d52c628b9cf180b707ec0470ae8a361ea95176fd5ee9c950190c0068a51032"}
- id: im2col/layers/n8-g8-c8-in8x8-k7x7-s2x2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [7, 7], strides: [2, 2], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [8, 8, 8, 8], formula: {seed: 774, low: -536870912, high: 536870912}}
  expect: {shape: [8, 1, 392], bits_digest: "7d0d2710578ac6df5e8ee8aaa7e39ea83032ca8dd2fce061f1f2e8dfb5536df2"}
- id: im2col/layers/n16-g2-c2-in56-k4-s2-d2-p3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [4], strides: [2], pads: [3, 3], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [16, 56, 2], formula: {seed: 339, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 28, 8], bits_digest: "09452868a19f9694123d046763091d0fb074877518fc660d51ef88f375307155"}
- id: im2col/layers/n3-g8-c512-in1x1-k1x4-p0x1to0x2-x-channel-slice-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 4], pads: [0, 1, 0, 2], groups: 8}
  inputs:
    x: {shape: [3, 512, 1, 1], formula: {seed: 425, low: -99, high: 99}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 2048, 1], bits_digest: bda9eb76ba32934c5cb96b3bcbbfcd2c45126c7fb03baf7e2ca0cac096902ecc}
- id: im2col/layers/n3-c141-in1x8-k1x1-s2x2-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    x: {shape: [3, 141, 1, 8], formula: {seed: 770, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 141, 4], bits_digest: "0dfb846ec49a64298591a3f2b5b2d4df2650961d5c8f0349c2e37e7dc67bafa1"}
- id: im2col/layers/n3-g2-c8-in16x16-k1x1-s2x2-p2x8to0x0-nhwc-x-channels-last-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [2, 8, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 16, 16, 8], formula: {seed: 577, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 108, 8], bits_digest: e241024a47a1f01dca23f17c4aa55d7c5756d12a3be3d53f843436a8a99928de}
- id: im2col/layers/n3-c1-in65x13-k3x3-d4x2-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], dilations: [4, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 65, 13, 1], formula: {seed: 375, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [3, 513, 9], bits_digest: "2178d664a9475d740b64790dfdabc4631eae0c60887a82b01355663f74d3df74"}
- id: im2col/layers/g2-c2-in23x23-k5x5-s4x4-p2x4to1x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], strides: [4, 4], pads: [2, 4, 1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 23, 23, 2], formula: {seed: 156, low: -99, high: 99}}
  expect: {shape: [1, 42, 50], bits_digest: a025ab6434f854a33179d8807739909092b0e2e3421d22578d1e0fb6d2ba11de}
- id: im2col/layers/n3-c47-in3x3x3-k3x3x3-d2x2x2-p1x1x1-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 3, 3, 47], formula: {seed: 605, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1269], bits_digest: "6a1f52dde1a1d27e85bc415cc75cc251316dc25cab690888e38bb620c1e0199d"}
- id: im2col/layers/c3-in1x4-k7x7-p3x3-x-channel-slice-y-transposed
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [7, 7], pads: [3, 3, 3, 3]}
  inputs:
    x: {shape: [1, 3, 1, 4], data: 99 -89 32 -75 23 76 60 -97 -41 -82 -10 -13, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 147, 4], bits_digest: "839e15fe0170c174b276f1f11fba305aaa376f34d41ca90acd5d876f3c050f28"}
- id: im2col/layers/n16-c3-in1x16-k4x4-s4x4-p4x0to0x1
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [4, 4], strides: [4, 4], pads: [4, 0, 0, 1]}
  inputs:
    x: {shape: [16, 3, 1, 16], formula: {seed: 981, low: -99, high: 99}}
  expect: {shape: [16, 48, 4], bits_digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: im2col/layers/c76-in137-k1-s3-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1], strides: [3], layout: nhwc}
  inputs:
    x: {shape: [1, 137, 76], formula: {seed: 420, low: -99, high: 99}}
  expect: {shape: [1, 46, 76], bits_digest: ce64fcedb1e2e5e64acc91982b94a72dbc77f66bdc39f6e9e6e10645bdbd7d06}
- id: im2col/layers/n8-g2-c2-in1x33x33-k1x1x1-s2x1x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [8, 1, 33, 33, 2], formula: {seed: 79, low: -99, high: 99}}
  expect: {shape: [8, 561, 2], bits_digest: "62a0124a4ebc65c353cd478905b220e4667da599e743c522dd6d78ae0c71e7c4"}
- id: im2col/layers/n3-c64-in8-k5-s2-d4-p8-nhwc-y-channels-last-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [8, 8], dilations: [4], layout: nhwc}
  inputs:
    x: {shape: [3, 8, 64], formula: {seed: 40, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 4, 320], bits_digest: "415071e7bae49df962d153b5f1b160ad12327ad411703e6c55bcbbfb831da60a"}
- id: im2col/layers/n3-c1-in65x4-k5x5-s2x2-p2x2-x-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [3, 1, 65, 4], formula: {seed: 78, low: -99, high: 99}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 25, 66], bits_digest: d0cccc707011f93aaa3b2a3c8effd674ca6d684c8eb7dd922f2b308e0d91079e}
- id: im2col/layers/c64-in2x62-k2x2-s2x2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 62, 64], formula: {seed: 594, low: -8192, high: 8192}}
  expect: {shape: [1, 31, 256], bits_digest: ae95b154b941525fea7c134f93026c2c61b18a41684df37ba373ca230a05a6fe}
- id: im2col/layers/n3-c192-in3x3-k3x3-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [3, 3]}
  inputs:
    x: {shape: [3, 192, 3, 3], formula: {seed: 178, low: -99, high: 99}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 1728, 1], bits_digest: bd9b2c2b43064d67494c30f872167a5e6e0f3f93511a8cdb5f80e7c717be5342}
- id: im2col/layers/n3-g16-c16-in9x9-k3x3-s2x2-p0x0to1x1-nhwc-y-channel-slice-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 16, layout: nhwc}
  inputs:
    x: {shape: [3, 9, 9, 16], formula: {seed: 546, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [3, 16, 144], bits_digest: b323c90e352759a2317228a64b681704e0b77f05ee663310394489235158ae1e}
- id: im2col/layers/n2-c1-in37x19-k5x5-s2x2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 37, 19, 1], formula: {seed: 65, low: -536870912, high: 536870912}}
  expect: {shape: [2, 136, 25], bits_digest: d26b535879fff93630e8ae32b9841d9349e57ab354f7c1f0087b00e57057ed01}
- id: im2col/layers/n16-c1-in1x131-k1x1-p2x4to3x1-x-channel-slice-y-padded-rows-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [2, 4, 3, 1]}
  inputs:
    x: {shape: [16, 1, 1, 131], formula: {seed: 723, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 1, 816], bits_digest: fb89ece61e9584cb532b55148d5daf86b3b6c8083064041167927918df505bbf}
- id: im2col/layers/n3-c32-in2x63-k1x5-s3x3-d1x2-p0x4-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 5], strides: [3, 3], pads: [0, 4, 0, 4], dilations: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 2, 63, 32], formula: {seed: 832, low: -99, high: 99}}
  expect: {shape: [3, 21, 160], bits_digest: d2fd58f5764546093285a5d75d8d1d219535b1bb1824ee40abc9114c26059761}
- id: im2col/layers/n8-c71-in1x1-k4x3-p1x1to2x1-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4, 3], pads: [1, 1, 2, 1], layout: nhwc}
  inputs:
    x: {shape: [8, 1, 1, 71], formula: {seed: 948, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [8, 1, 852], bits_digest: "781ae49691d79a2a4906acfb81e4fcb31d31dcbb3c599afa995ef9171cf1a8b3"}
- id: im2col/layers/g2-c64-in65x3-k1x1-s3x3-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 65, 3, 64], formula: {seed: 670, low: -8192, high: 8192}}
  expect: {shape: [1, 22, 64], bits_digest: "1f2653a90d5331bd256957ab6ce68bab2a96f1747d8abe2af483c4bc0eb43097"}
- id: im2col/layers/n3-c1-in4x143-k3x3-s2x2-p1x1to0x0-y-channel-slice-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [3, 1, 4, 143], formula: {seed: 985, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 9, 142], bits_digest: "3720bbef1bd717ad17acd157310711491706796e25c680d505cdb61bc8dfdaaf"}
- id: im2col/layers/g2-c32-in1x2x29-k4x1x4-s2x2x2-p1x0x1to2x0x2-x-channels-last-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [4, 1, 4], strides: [2, 2, 2], pads: [1, 0, 1, 2, 0, 2], groups: 2}
  inputs:
    x: {shape: [1, 32, 1, 2, 29], formula: {seed: 871, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 512, 15], bits_digest: f508de7be529f8ddc60ef8773bb839349220eaa7dcea4eedcfaa45fb58d953b6}
- id: im2col/layers/n8-c8-in72-k3-s2-p2to1-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [2, 1]}
  inputs:
    x: {shape: [8, 8, 72], formula: {seed: 350, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 24, 37], bits_digest: "21273d221e93c54abd096ed9cbd06d5e72cbb7c4b2fa1a4384c8f162ab938eef"}
- id: im2col/layers/c32-in5x7-k5x5-nhwc-x-offset-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5, 5], layout: nhwc}
  inputs:
    x: {shape: [1, 5, 7, 32], formula: {seed: 221, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1, 3, 800], bits_digest: bb8ccabe17f4a695e8be5510a27fef50a623864c9a80ab0b1d2e3c919c05bf91}
- id: im2col/layers/n16-g2-c42-in4-k5-s2-p2-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [2], pads: [2, 2], groups: 2}
  inputs:
    x: {shape: [16, 42, 4], formula: {seed: 426, low: -8192, high: 8192}}
  expect: {shape: [16, 210, 2], bits_digest: "315b57ab27df3162b108a89100475dbeeb27ffb178174a42fc51cb2d9f9e97e7"}
- id: im2col/layers/n8-g2-c8-in8x8-k1x1-s3x3-x-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], groups: 2}
  inputs:
    x: {shape: [8, 8, 8, 8], formula: {seed: 182, low: -99, high: 99}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 8, 9], bits_digest: ef5d40624a52887ae86e7c071ae3b3eead1395e8d89096a6afe3f282ed07d332}
- id: im2col/layers/g2-c2-in12x12-k5x5-p2x2-y-offset
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 12, 12], formula: {seed: 520, low: -99, high: 99}}
  out: {view: offset}
  expect: {shape: [1, 50, 144], bits_digest: "18f380589ffe1d00dd933e0db21a96250adaf264bb1439c4594113316dfc5970"}
- id: im2col/layers/c1-in16x69-k3x10-s3x3-p1x4to1x5-x-offset-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 10], strides: [3, 3], pads: [1, 4, 1, 5]}
  inputs:
    x: {shape: [1, 1, 16, 69], formula: {seed: 476, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1, 30, 138], bits_digest: "757ad1b9bcbe37d0b885bbf081f6a64b45a98f6ae3795cf38d6c62e2547cd3a1"}
- id: im2col/layers/g3-c141-in1x32-k1x1-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], groups: 3}
  inputs:
    x: {shape: [1, 141, 1, 32], formula: {seed: 718, low: -536870912, high: 536870912}}
  expect: {shape: [1, 141, 32], bits_digest: e4bad42935b6000dbc5c8d144780960ee67e22f5cbda505b2d1f3215178cfbce}
- id: im2col/layers/c29-in1x33-k3x4-p1x1-x-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 4], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 29, 1, 33], formula: {seed: 380, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 348, 32], bits_digest: d62e54d2f2c00f7277d6a1802c009b7baf1d6f5fba7cc99a9632bdd8b7ac79b6}
- id: im2col/layers/n16-c1-in1x1x39-k3x3x3-s3x3x3-d1x2x4-p1x2x4-x-padded-rows-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [3, 3, 3], pads: [1, 2, 4, 1, 2, 4], dilations: [1, 2, 4]}
  inputs:
    x: {shape: [16, 1, 1, 1, 39], formula: {seed: 482, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [16, 27, 13], bits_digest: b05c9c53b0195c66fce1ca842c7ea5303159779764d6e572350e02ad134d822d}
- id: im2col/layers/n16-c64-in2x2-k2x2-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [16, 2, 2, 64], formula: {seed: 967, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 256], bits_digest: ff97ed82b4d7584204459ef2f3b11230f0f24d73a1fe6d1854e97bf8a06c19f1}
- id: im2col/layers/n17-g2-c16-in13-k7-d2-nhwc-x-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [7], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17, 13, 16], formula: {seed: 415, low: -99, high: 99}, view: channels-last}
  expect: {shape: [17, 1, 112], bits_digest: "64dbe32738c928013dce0b5bc25fc477d76b05bda09df96d98cf760d9ae5a259"}
- id: im2col/layers/n16-g48-c48-in3-k1-s3-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1], strides: [3], groups: 48}
  inputs:
    x: {shape: [16, 48, 3], formula: {seed: 318, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 48, 1], bits_digest: bccc737e33f3eb091f9d2bdbf5fd3cdda0e9fb95f675ca860d4f474450287482}
- id: im2col/layers/c45-in15x13-k8x3-d2x6-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [8, 3], dilations: [2, 6], layout: nhwc}
  inputs:
    x: {shape: [1, 15, 13, 45], formula: {seed: 96, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 1, 1080], bits_digest: a77d8fb22f60cd13024e38d64d1152d09be9553ae3bdf7f22ab847effd63222f}
- id: im2col/layers/g2-c576-in4x4-k1x1-s2x2-nhwc-wide
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4, 576], formula: {seed: 715, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 4, 576], bits_digest: "6a056fe682b242cf94ef0fe928e1112fdb93edfbbd0c242b0adc98211d02f625"}
- id: im2col/layers/g16-c16-in4x137-k1x1-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [1, 1], groups: 16}
  inputs:
    x: {shape: [1, 16, 4, 137], formula: {seed: 400, low: -536870912, high: 536870912}}
  expect: {shape: [1, 16, 548], bits_digest: dbe6c1bdaf8030fb53747f057a74f3e536ad775ae3cbcb3728e96ea4d2eec01f}
- id: im2col/layers/c23-in1x8x8-k3x3x3-s3x2x3-d2x2x2-p2x2x2-wide
  clauses: [im2col.nchw]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [3, 3, 3], strides: [3, 2, 3], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 23, 1, 8, 8], formula: {seed: 64, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 621, 12], bits_digest: "9afb0fdc108de06081840f7c51296c0255a659f8504f2d2d0105d5fe03e5e9c3"}
- id: im2col/layers/g16-c16-in2x143-k1x7-s3x3-p0x3-x-padded-rows-y-channels-last-wide
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [1, 7], strides: [3, 3], pads: [0, 3, 0, 3], groups: 16}
  inputs:
    x: {shape: [1, 16, 2, 143], formula: {seed: 849, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 112, 48], bits_digest: "146afd80fae9f21b9812702045207eea1c259e3687f81828fc580227e421a060"}
- id: im2col/layers/n17-g9-c9-in1x1-k5x5-p2x2-nhwc-y-offset-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {kernel_shape: [5, 5], pads: [2, 2, 2, 2], groups: 9, layout: nhwc}
  inputs:
    x: {shape: [17, 1, 1, 9], formula: {seed: 660, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [17, 1, 225], bits_digest: "5030a4820ffa6353baf72cba6f884105158d4c494987d80a7d05b4b15537d48f"}
- id: im2col/layers/n16-g2-c2-in1x16-k3x3-p1x1-x-transposed-y-channel-slice
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [16, 2, 1, 16], formula: {seed: 80, low: -99, high: 99}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [16, 18, 16], bits_digest: cf63cdc7a44c0d91257ff1d55101866d549b9393ba69ee4e21e89d1f56592348}
- id: im2col/layers/n17-g9-c9-in23-k1-x-channels-last-y-channels-last
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1], groups: 9}
  inputs:
    x: {shape: [17, 9, 23], formula: {seed: 909, low: -99, high: 99}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 9, 23], bits_digest: "22e3aec7d9226521928472173b62d501cf5d84eae526d6cce9da54cc6e671ad6"}
- id: im2col/layers/g2-c2-in28x28-k1x9-p0x8
  clauses: [im2col.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 9], pads: [0, 8, 0, 8], groups: 2}
  inputs:
    x: {shape: [1, 2, 28, 28], formula: {seed: 804, low: -99, high: 99}}
  expect: {shape: [1, 18, 1008], bits_digest: "07da5ed392fe929fcbc89e2a98698426a39415f61a1f9f9f6fb6633e71cc641f"}
- id: im2col/layers/g48-c48-in4x4-k5x5-s2x2-p0x3to2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [5, 5], strides: [2, 2], pads: [0, 3, 2, 2], groups: 48, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4, 48], formula: {seed: 196, low: -99, high: 99}}
  expect: {shape: [1, 3, 1200], bits_digest: aea464875687c1f0c1ca70467c9be72b9836cf885df6cdf7add5657ac332c73c}
- id: im2col/layers/c8-in8x77-k1x1-y-padded-rows
  clauses: [im2col.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 8, 8, 77], formula: {seed: 258, low: -99, high: 99}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 616], bits_digest: "57969e6ab1b04e10af88e9846a492be9b8ac6ca4d54d154691c8144ec1fa443d"}
- id: im2col/layers/c192-in2x7-k3x3-s2x2-d1x2-p1x2-nhwc-x-padded-rows-wide
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 2, 1, 2], dilations: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 7, 192], formula: {seed: 466, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 4, 1728], bits_digest: "384a2371267f20e14f271b33e8d90af41bda24a48c0b3bb723a4b7b21996001f"}
- id: im2col/layers/c32-in91x3-k1x1-s3x3-p3x4-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1], strides: [3, 3], pads: [3, 4, 3, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 91, 3, 32], formula: {seed: 271, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 132, 32], bits_digest: "4767467bd6330b9a8df2e71c566f29ff7e4c3feb9a89707127662332f515d0a0"}
- id: im2col/layers/n16-c1-in1x8x8-k3x3x3-s4x4x4-p2x5x2to2x0x1-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3, 3, 3], strides: [4, 4, 4], pads: [2, 5, 2, 2, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [16, 1, 8, 8, 1], formula: {seed: 382, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [16, 9, 27], bits_digest: bd5a2a79af640d0030acfe3a0a977cfeab251885316f73c41d63c77df2ffc947}
- id: im2col/layers/g8-c8-in27x27-k2x2-s2x2-nhwc
  clauses: [im2col.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1, 27, 27, 8], formula: {seed: 87, low: -99, high: 99}}
  expect: {shape: [1, 169, 32], bits_digest: "0c81174a183681236e8f020ba63d82fb272979707729883ec6ee1295e62a7bb5"}
- id: im2col/layers/c36-in47-k3-nhwc-x-padded-rows-y-channel-slice
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {kernel_shape: [3], layout: nhwc}
  inputs:
    x: {shape: [1, 47, 36], formula: {seed: 169, low: -99, high: 99}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [1, 45, 108], bits_digest: "2efea07e315b7ca005570123a2797c56ca1fa26493b79146caa4a22d658b735f"}
- id: im2col/layers/g8-c8-in1x9x80-k1x1x1-s2x2x2-p2x2x0to0x2x8-nhwc-y-channels-last
  clauses: [im2col.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 2, 2], pads: [2, 2, 0, 0, 2, 8], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 9, 80, 8], formula: {seed: 780, low: -99, high: 99}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 616, 8], bits_digest: f6eacf188f0b2ab717fe6b124eb55cd83152271932cd4108cbd255eecfc64902}
