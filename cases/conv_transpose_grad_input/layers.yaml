# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_transpose_grad_input
tags: [layers]
cases:
- id: conv_transpose_grad_input/layers/n18-c268to5-in3x5-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [18, 268, 3, 5]}
  inputs:
    dy: {shape: [18, 5, 3, 5], formula: {seed: 620, low: -5, high: 5}}
    w: {shape: [268, 5, 1, 1], formula: {seed: 621, low: -5, high: 5}}
  expect: {shape: [18, 268, 3, 5], digest: "6c460c33ea6e900e1d3d61b6fe2675385cb6a82a937a30941028f584db4f29c3"}
- id: conv_transpose_grad_input/layers/n28-c3to258-in3x5-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [28, 3, 3, 5]}
  inputs:
    dy: {shape: [28, 258, 3, 5], formula: {seed: 627, low: -2, high: 2}}
    w: {shape: [3, 258, 1, 1], formula: {seed: 628, low: -2, high: 2}}
  expect: {shape: [28, 3, 3, 5], digest: "7b3e4d367dbfc4b939b854f594034aa7933594e06b53fed9361c77d3d9724f1a"}
- id: conv_transpose_grad_input/layers/c269to258-in3x5-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 269, 3, 5]}
  inputs:
    dy: {shape: [1, 258, 3, 5], formula: {seed: 314, low: -2, high: 2}}
    w: {shape: [269, 258, 1, 1], formula: {seed: 315, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 269, 3, 5], digest: "84da06f1194177bc63d63b7495481de794724e244db25d783ad11f328da3bcbf"}
- id: conv_transpose_grad_input/layers/n23-c3to5-in23x34-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [23, 3, 23, 34]}
  inputs:
    dy: {shape: [23, 5, 23, 34], formula: {seed: 634, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 5 4 5 -3 5 2 -5 -2 -5 4 -2 -3 2 5 -1}
  expect: {shape: [23, 3, 23, 34], digest: ee9e60b184ab064f26e5211f4c7a47074b3b38d26164e674557cb9b214e2f906}
- id: conv_transpose_grad_input/layers/n26-c3to5-in2x137-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [26, 3, 2, 137]}
  inputs:
    dy: {shape: [26, 5, 2, 137], formula: {seed: 615, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 5 3 -4 1 -4 4 2 3 1 -2 5 -5 -3 3 -5}
  expect: {shape: [26, 3, 2, 137], digest: f2f2f15d7d3183e54c69d388580fe162532efb22a623865cf99e0751b840483a}
- id: conv_transpose_grad_input/layers/n24-c3to5-in67x3-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [24, 3, 67, 3]}
  inputs:
    dy: {shape: [24, 5, 67, 3], formula: {seed: 523, low: -5, high: 5}}
    w: {shape: [3, 5, 1, 1], data: 4 -1 4 -5 4 -3 -5 -2 5 -3 3 4 4 3 3}
  out: {fill: finite}
  expect: {shape: [24, 3, 67, 3], digest: d4fcc5a9d4f2ffd2c1f11c7e8e1193d2c5a6b40ea7f73d341f6e06fd2e54d11d}
- id: conv_transpose_grad_input/layers/c258to5-in23x27-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 258, 23, 27]}
  inputs:
    dy: {shape: [1, 5, 23, 27], formula: {seed: 536, low: -5, high: 5}}
    w: {shape: [258, 5, 1, 1], formula: {seed: 537, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 258, 23, 27], digest: "6aafdf62d589a80edaae2a27a17dfaaef79e6c49ef8b3c1dc3521d70d40e04bc"}
- id: conv_transpose_grad_input/layers/c261to5-in2x135-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 261, 2, 135]}
  inputs:
    dy: {shape: [1, 5, 2, 135], formula: {seed: 340, low: -5, high: 5}}
    w: {shape: [261, 5, 1, 1], formula: {seed: 341, low: -5, high: 5}}
  expect: {shape: [1, 261, 2, 135], digest: e826bba00d52430487c217b3801c108966db577b47dd52983f0d736c482ee4a1}
- id: conv_transpose_grad_input/layers/c266to5-in76x3-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 266, 76, 3]}
  inputs:
    dy: {shape: [1, 5, 76, 3], formula: {seed: 205, low: -5, high: 5}}
    w: {shape: [266, 5, 1, 1], formula: {seed: 206, low: -5, high: 5}}
  expect: {shape: [1, 266, 76, 3], digest: "88c3b43ba91377275e0c3967a15b70449209750e49a3508bb6ce16e8ddb762d6"}
- id: conv_transpose_grad_input/layers/c3to258-in23x23-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 23, 23]}
  inputs:
    dy: {shape: [1, 258, 23, 23], formula: {seed: 172, low: -2, high: 2}}
    w: {shape: [3, 258, 1, 1], formula: {seed: 173, low: -2, high: 2}}
  expect: {shape: [1, 3, 23, 23], digest: "494679ba75a98fe748f4900439496e69edc0af8f0ca1063c64703746afd792db"}
- id: conv_transpose_grad_input/layers/c3to258-in2x138-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 138]}
  inputs:
    dy: {shape: [1, 258, 2, 138], formula: {seed: 631, low: -2, high: 2}}
    w: {shape: [3, 258, 1, 1], formula: {seed: 632, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 2, 138], digest: "02d2c109e233d578c3a32a4548c39e2aa48ec958a445491d2edf5bce4c1ed78f"}
- id: conv_transpose_grad_input/layers/c3to262-in73x3-k1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 73, 3]}
  inputs:
    dy: {shape: [1, 262, 73, 3], formula: {seed: 635, low: -2, high: 2}}
    w: {shape: [3, 262, 1, 1], formula: {seed: 636, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 73, 3], digest: af112a978826dc748fd9864483714bd7b2ba376bf21f75cf98bbe8853f37f533}
- id: conv_transpose_grad_input/layers/n17-c76to5-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 76, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 5, 3, 5], formula: {seed: 971, low: -3, high: 3}}
    w: {shape: [76, 5, 3, 3], formula: {seed: 972, low: -3, high: 3}}
  expect: {shape: [17, 76, 3, 5], digest: dfc036962e412a13d2ab2a550873f927ec9c3320f9abf100cdae2e9b88e61f1e}
- id: conv_transpose_grad_input/layers/n22-c3to67-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [22, 3, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [22, 67, 3, 5], formula: {seed: 757, low: -1, high: 1}}
    w: {shape: [3, 67, 3, 3], formula: {seed: 758, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [22, 3, 3, 5], digest: "3c8251c50ee5cd32b1b70c33a92af34680c3556dcbc25c3cfe453880f748684b"}
- id: conv_transpose_grad_input/layers/c66to75-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 66, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 75, 3, 5], formula: {seed: 600, low: -1, high: 1}}
    w: {shape: [66, 75, 3, 3], formula: {seed: 601, low: -1, high: 1}}
  expect: {shape: [1, 66, 3, 5], digest: "4e05c47da09841fbda605626c110ce06528f45bbf56f64f7bf112801bc3d8647"}
- id: conv_transpose_grad_input/layers/n21-c3to5-in23x30-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [21, 3, 23, 30], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [21, 5, 23, 30], formula: {seed: 175, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 176, low: -3, high: 3}}
  expect: {shape: [21, 3, 23, 30], digest: d1af824c3b86236ac1c06e3e86906caa009da6f485edb69acbfa2463386342b1}
- id: conv_transpose_grad_input/layers/n29-c3to5-in2x140-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [29, 3, 2, 140], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [29, 5, 2, 140], formula: {seed: 736, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 737, low: -3, high: 3}}
  expect: {shape: [29, 3, 2, 140], digest: "3af317d3c4434a31bb0a47eba5e93066acb65f832d3ad07fec05a782e81c128f"}
- id: conv_transpose_grad_input/layers/n21-c3to5-in66x3-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [21, 3, 66, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [21, 5, 66, 3], formula: {seed: 479, low: -3, high: 3}}
    w: {shape: [3, 5, 3, 3], formula: {seed: 480, low: -3, high: 3}}
  expect: {shape: [21, 3, 66, 3], digest: "89ca200652cdd483eb413dc056b4b82d642d9e0d24a0dd066c261a0c913979ae"}
- id: conv_transpose_grad_input/layers/c69to5-in23x35-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 23, 35], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 35], formula: {seed: 329, low: -3, high: 3}}
    w: {shape: [69, 5, 3, 3], formula: {seed: 330, low: -3, high: 3}}
  expect: {shape: [1, 69, 23, 35], digest: "4d1e2a3c5fa3540173080fc770b5c4b1ebc281ea285f8fc0c6f08b9504877c71"}
- id: conv_transpose_grad_input/layers/c72to5-in2x137-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 72, 2, 137], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 137], formula: {seed: 43, low: -3, high: 3}}
    w: {shape: [72, 5, 3, 3], formula: {seed: 44, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 72, 2, 137], digest: "59894367bddc454a9aff3f4cb7d1652cb3ec40cc8ba6cd579c05c48c6e334fd4"}
- id: conv_transpose_grad_input/layers/c69to5-in76x3-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 76, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 76, 3], formula: {seed: 756, low: -3, high: 3}}
    w: {shape: [69, 5, 3, 3], formula: {seed: 757, low: -3, high: 3}}
  expect: {shape: [1, 69, 76, 3], digest: fbdbb628fc03fa0e60c16d83f8def5a6a27fcfddcea601b1a34a490bdf6f9af4}
- id: conv_transpose_grad_input/layers/c3to71-in23x23-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 23, 23], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 71, 23, 23], formula: {seed: 31, low: -1, high: 1}}
    w: {shape: [3, 71, 3, 3], formula: {seed: 32, low: -1, high: 1}}
  expect: {shape: [1, 3, 23, 23], digest: a49ff5954bb946e2dba0e383d4c078f5c2491fdc87222fab0c4a9293f9552add}
- id: conv_transpose_grad_input/layers/c3to71-in2x133-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 133], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 71, 2, 133], formula: {seed: 831, low: -1, high: 1}}
    w: {shape: [3, 71, 3, 3], formula: {seed: 832, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 3, 2, 133], digest: e3b1f30d8c6df5bc4a6998d5659a5181f5c9030224930e4cb3e09ba0b9c6ac02}
- id: conv_transpose_grad_input/layers/c3to69-in74x3-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 74, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 74, 3], formula: {seed: 557, low: -1, high: 1}}
    w: {shape: [3, 69, 3, 3], formula: {seed: 558, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 3, 74, 3], digest: f44348555152f520a2de7630423c3d1f22c7b81ccc02f8f784912f40b3a7d7d4}
- id: conv_transpose_grad_input/layers/n25-g67-c67to67-in3x5-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [25, 67, 3, 5], pads: [1, 1, 1, 1], groups: 67}
  inputs:
    dy: {shape: [25, 67, 3, 5], formula: {seed: 200, low: -5, high: 5}}
    w: {shape: [67, 1, 3, 3], formula: {seed: 201, low: -5, high: 5}}
  expect: {shape: [25, 67, 3, 5], digest: "5fe9af90fd315e24b7f6386bd95dfb70d4285906b8f0491f9c74ffe3a2a22349"}
- id: conv_transpose_grad_input/layers/n28-g3-c3to3-in23x30-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [28, 3, 23, 30], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [28, 3, 23, 30], formula: {seed: 522, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 3 -3 -4 -3 -5 3 1 -4 -5 -5 -2 2 4 1 5 -1 -4 2 -3 4 -1 -3 1 1 -1 2 2}
  expect: {shape: [28, 3, 23, 30], digest: "9e98ef59a42668bea4837177dd5720f4776f108da9edb9b1ee54e26230d6ab60"}
- id: conv_transpose_grad_input/layers/n23-g3-c3to3-in2x132-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [23, 3, 2, 132], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [23, 3, 2, 132], formula: {seed: 907, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: -5 -5 5 4 4 4 -2 2 -4 -4 5 3 1 1 -3 5 -3 -5 -4 -5 5 -1 5 2 4 4 -4}
  expect: {shape: [23, 3, 2, 132], digest: "0cc2e8600a8f5ca4990b6ea0d97fe925b638dece1e05971326fdeb49baddfdaf"}
- id: conv_transpose_grad_input/layers/n19-g3-c3to3-in67x3-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [19, 3, 67, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [19, 3, 67, 3], formula: {seed: 18, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: -4 -4 -5 -4 4 4 4 -1 -3 -5 1 4 4 3 -4 1 -2 5 -3 -2 3 -2 -4 2 -3 -5 4}
  expect: {shape: [19, 3, 67, 3], digest: "02e3d8323054fa657d22e5a91ced56742c2d967c8a78c5718566a3d440dffeb5"}
- id: conv_transpose_grad_input/layers/g66-c66to66-in23x32-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 66, 23, 32], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    dy: {shape: [1, 66, 23, 32], formula: {seed: 527, low: -5, high: 5}}
    w: {shape: [66, 1, 3, 3], formula: {seed: 528, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 66, 23, 32], digest: "0c2e2c56ed0cb321a7abf767fe458168c6b140d6fe118907a78fc36cddd60aa8"}
- id: conv_transpose_grad_input/layers/g74-c74to74-in2x132-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 74, 2, 132], pads: [1, 1, 1, 1], groups: 74}
  inputs:
    dy: {shape: [1, 74, 2, 132], formula: {seed: 598, low: -5, high: 5}}
    w: {shape: [74, 1, 3, 3], formula: {seed: 599, low: -5, high: 5}}
  expect: {shape: [1, 74, 2, 132], digest: "861e242b9c5dc6ffb0d01ab302025d5106222889245809da9ef175cc66fcb297"}
- id: conv_transpose_grad_input/layers/g65-c65to65-in68x3-k3x3-p1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 65, 68, 3], pads: [1, 1, 1, 1], groups: 65}
  inputs:
    dy: {shape: [1, 65, 68, 3], formula: {seed: 706, low: -5, high: 5}}
    w: {shape: [65, 1, 3, 3], formula: {seed: 707, low: -5, high: 5}}
  expect: {shape: [1, 65, 68, 3], digest: "3d4ec341c6c0ad9bd5e1b1b44ac944901669ef695e6707adb1ca60dc4fdf6543"}
- id: conv_transpose_grad_input/layers/c1to1-in7x79-k1x5-s2x2-p1x1to1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 7, 79], strides: [2, 2], pads: [1, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 11, 157], formula: {seed: 180, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 1, 5], formula: {seed: 181, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 7, 79], digest: "84442ac8ffce34abdd42fd9b2914cfbdef6c7741a4a182a564e39f2428e58bb1"}
- id: conv_transpose_grad_input/layers/c32to1-in17x32-k1x1-s4x4-op1x0-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 17, 32], strides: [4, 4], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 1, 66, 125], formula: {seed: 731, low: -9, high: 9}, view: channels-last}
    w:
      shape: [32, 1, 1, 1]
      data: |
        7 3 -3 -2 4 -1 -6 7 3 3 -6 -9 1 3 -5 -2 -4 -9 3 4 9 -8 -7 6 5 -2 -9 3 4 5 -1 -6
      view: channels-last
  expect: {shape: [1, 32, 17, 32], digest: "0167d4cf7b1dcc79e85a10b43fb935db38fe1e41e9cde70219181674dc8f5467"}
- id: conv_transpose_grad_input/layers/c32to32-in3x192-k1x1-p1x0to1x2-x-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 3, 192], pads: [1, 0, 1, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 190], formula: {seed: 478, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 479, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 32, 3, 192], digest: "362d9c9bc2bbe75cff19bc92028bed6201547a1c8213d1c49c66fcaf81a8273c"}
- id: conv_transpose_grad_input/layers/c1to1-in32x21-k3x3-s2x2-op1x1-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 32, 21], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 66, 44], formula: {seed: 877, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 878, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 32, 21], digest: b1f229fdd0f319c7d71f0f1b9ea58f18b8cb3a1a8f104d0d4a8759a45b09c58a}
- id: conv_transpose_grad_input/layers/n3-c64to32-in1x39-k1x1-s2x2-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 1, 39], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 77], formula: {seed: 155, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 32, 1, 1], formula: {seed: 156, low: -536870912, high: 536870912}}
  expect: {shape: [3, 64, 1, 39], digest: dbc89a8b9704ed06c20a0151540069c81bb9e078aa2ee396bbd7b1e5aa4bcc16}
- id: conv_transpose_grad_input/layers/c16to1-in22x32-k3x3-s3x3-p1x1-op1x1-w-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 22, 32], strides: [3, 3], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 65, 95], formula: {seed: 265, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 266, low: -5, high: 5}, view: transposed}
  expect: {shape: [1, 16, 22, 32], digest: "96944d8990b2394f7129a3c23794223f84627197450e9496ccb91e4a1151affb"}
- id: conv_transpose_grad_input/layers/n16-g8-c8to8-in1x39-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 8, 1, 39], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 77], formula: {seed: 208, low: -9, high: 9}, view: channels-last}
    w: {shape: [8, 1, 1, 1], data: -8 -5 -7 -8 -4 -2 -7 9, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 8, 1, 39], digest: e3484f4bca813bb25814d7ab26eeb1b1fc84f57a8598a9a950156063d721bc18}
- id: conv_transpose_grad_input/layers/c64to3-in6x23-k1x7-s2x2-p0x3-w-stepped-x-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 6, 23], strides: [2, 2], pads: [0, 3, 0, 3]}
  inputs:
    dy: {shape: [1, 3, 11, 45], formula: {seed: 772, low: -3, high: 3}}
    w: {shape: [64, 3, 1, 7], formula: {seed: 773, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [1, 64, 6, 23], digest: "212a15653dfe2545d5a8d6228da87b69f43ffc164a5ae95717b5eefff44a55e9"}
- id: conv_transpose_grad_input/layers/c69to64-in1x1x39-k1x1x1-s2x2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 1, 1, 39], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 77], formula: {seed: 312, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [69, 64, 1, 1, 1], formula: {seed: 313, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 69, 1, 1, 39], digest: d1f521139f148cfdea5d2395c8e7c83b4c82f8ad26d0b7a4603c0ee24e399420}
- id: conv_transpose_grad_input/layers/g2-c2to2-in3x256-k3x3-p1x1to3x3-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 3, 256], pads: [1, 1, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 254], formula: {seed: 939, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: -2 3 1 3 4 4 1 -1 -3 5 -3 4 2 -2 5 -2 1 1}
  out: {view: channels-last}
  expect: {shape: [1, 2, 3, 256], digest: "2cdb04d0a94fd13b50934753e91ea719b054a58784b28b34f7e88b9368d7304d"}
- id: conv_transpose_grad_input/layers/c32to47-in48-k4-p4to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 48], pads: [4, 0]}
  inputs:
    dy: {shape: [1, 47, 47], formula: {seed: 718, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 47, 4], formula: {seed: 719, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 48], digest: "3361bd3a71c0bbfe0f1717e3dc7b9c163b6607175397b29b2a0583cb15456951"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in33x16-k1x1-s2x2-op0x1-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 33, 16], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 1, 65, 32], formula: {seed: 545, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 1, 1, 1], formula: {seed: 546, low: -8192, high: 8192}}
  expect: {shape: [8, 1, 33, 16], digest: "910b277dd53fdc6b0454297d15cda105d2d79d5453106facbb162deb1464370f"}
- id: conv_transpose_grad_input/layers/n8-c32to4-in1x31-k1x7-s3x3-p0x3-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 1, 31], strides: [3, 3], pads: [0, 3, 0, 3], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 4, 1, 92], formula: {seed: 357, low: -3, high: 3}}
    w: {shape: [32, 4, 1, 7], formula: {seed: 358, low: -3, high: 3}}
  expect: {shape: [8, 32, 1, 31], digest: a4208b5a3df776bad5eb89a46be7166d8aa0a90eea1b2db21a1f8a4eb4c94daa}
- id: conv_transpose_grad_input/layers/n8-c1to1-in17x8-k9x1-s4x4-d3x3-p12x0-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 17, 8], strides: [4, 4], pads: [12, 0, 12, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 1, 65, 29], formula: {seed: 177, low: -5, high: 5}}
    w: {shape: [1, 1, 9, 1], data: -5 -3 -3 1 5 -1 -1 -2 -4}
  out: {view: channels-last}
  expect: {shape: [8, 1, 17, 8], digest: dde5b11fa2e1dddc89b6c5536896e94e0c8c9f3116e5b270f567e7feb4bb4dff}
- id: conv_transpose_grad_input/layers/c64to64-in79-k1-s2-op1-w-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 79], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 64, 158], formula: {seed: 222, low: -3, high: 3}}
    w: {shape: [64, 64, 1], formula: {seed: 223, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 64, 79], digest: "444f9027c038817a918ea471a213eb5d00de5961fcf31f463716c58902ca531a"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in14x46-k5x1-p1x0to0x1-x-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 14, 46], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [8, 1, 17, 45], formula: {seed: 279, low: -3, high: 3}}
    w: {shape: [1, 1, 5, 1], formula: {seed: 280, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [8, 1, 14, 46], digest: "50399d4d9c948b18297f1bf4cb109a606d8a66d3a7a511da60968fb1778123e1"}
- id: conv_transpose_grad_input/layers/n8-c64to1-in3x3-k7x7-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 64, 3, 3]}
  inputs:
    dy: {shape: [8, 1, 9, 9], formula: {seed: 165, low: -3, high: 3}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 166, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 64, 3, 3], digest: "064d7edee2d749879630d7ce888d2061806649ae0e5f50a8695e7277c11ed3f3"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in16x16-k1x1-s2x2-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 16, 16], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 31, 31], formula: {seed: 260, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 261, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 16, 16], digest: "377b43094d8e14e5cca197f66e8d31306a7808abf06af560fe0fb19db221d0f8"}
- id: conv_transpose_grad_input/layers/n9-c1to1-in4x76-k7x1-s1x2-p4x4to5x5-op0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 1, 4, 76], strides: [1, 2], pads: [4, 4, 5, 5], output_padding: [0, 1]}
  inputs:
    dy: {shape: [9, 1, 1, 143], formula: {seed: 150, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 7, 1], data: -5 2 -1 4 -5 -5 -2, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 1, 4, 76], digest: d0f7c17044bb8576dc50639f94fa1e32975e699b52afbec6db4642476b931533}
- id: conv_transpose_grad_input/layers/c32to8-in33x20-k1x1-s2x2-x-stepped-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 33, 20], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 65, 39], formula: {seed: 475, low: -5, high: 5}, view: channels-last}
    w: {shape: [32, 8, 1, 1], formula: {seed: 476, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [1, 32, 33, 20], digest: "238a11dec8927776a438d974442411d979b90b224ee388e7ddf6aa8d53ccd20d"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in271-k3-s2-d6-p6-w-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 271], strides: [2], pads: [6, 6], dilations: [6]}
  inputs:
    dy: {shape: [8, 1, 541], formula: {seed: 916, low: -5, high: 5}, view: padded-rows}
    w: {shape: [1, 1, 3], data: -5 5 2, view: channels-last}
  expect: {shape: [8, 1, 271], digest: "6738ad48967a7f94bfc5553e97ecf2551eee17585e9f98128733705b17104f9a"}
- id: conv_transpose_grad_input/layers/c47to1-in12x44-k7x1-s3x3-d6x6-p2x4to1x4-op3x3-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 47, 12, 44], strides: [3, 3], pads: [2, 4, 1, 4], dilations: [6, 6], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 70, 125], formula: {seed: 875, low: -5, high: 5}, view: padded-rows}
    w: {shape: [47, 1, 7, 1], formula: {seed: 876, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 47, 12, 44], digest: bc43b3332b0cedbb22ec2586a18b2ad25cddef049dc39f8154b51001ea9ba857}
- id: conv_transpose_grad_input/layers/n8-g8-c8to8-in1x32-k3x3-s3x3-p1x2to1x1-w-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 1, 32], strides: [3, 3], pads: [1, 2, 1, 1], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 93], formula: {seed: 885, low: -3, high: 3}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 886, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [8, 8, 1, 32], digest: "08528ae568b7b94b58de10def9973e2b9d99acc979226eef0110ac5c829904d6"}
- id: conv_transpose_grad_input/layers/n3-g2-c2to8-in9x62-k1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 9, 62], groups: 2}
  inputs:
    dy: {shape: [3, 8, 9, 63], formula: {seed: 219, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 4, 1, 2], data: -3 -3 4 -4 -2 -3 3 -3 -5 5 4 4 3 2 5 -2, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 9, 62], digest: bd9a885aab6510b04f9e29935298e66725d45815d35c4a32fa4642000aa60a2e}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x45-k3x3-s3x3-p1x1-x-channel-slice-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 1, 45], strides: [3, 3], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 133], formula: {seed: 877, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48, 1, 3, 3], formula: {seed: 878, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 48, 1, 45], digest: "8c5dcc651e66d74cb7ebf7cfe721a6b23c715e979630c6ee5949522ba391fd4a"}
- id: conv_transpose_grad_input/layers/n3-c1to1-in5x128-k5x5-w-transposed-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 5, 128]}
  inputs:
    dy: {shape: [3, 1, 9, 132], formula: {seed: 365, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 1, 5, 5]
      data: |
        -2 2 1 1 3 -3 -2 1 -1 -2 1 2 2 -1 2 -3 -2 -1 -3 -3 3 3 -1 -2 -3
      view: transposed
  expect: {shape: [3, 1, 5, 128], digest: ac95a7910a07a7425cb45d857bb7783333232b0a58a1f9eebd3f036b5aead4d2}
- id: conv_transpose_grad_input/layers/n8-c20to32-in5x8-k1x1-s2x2-p0x4to0x2-y-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 20, 5, 8], strides: [2, 2], pads: [0, 4, 0, 2]}
  inputs:
    dy: {shape: [8, 32, 9, 9], formula: {seed: 283, low: -3, high: 3}, view: transposed}
    w: {shape: [20, 32, 1, 1], formula: {seed: 284, low: -3, high: 3}}
  expect: {shape: [8, 20, 5, 8], digest: "8503a18317394b827e5b264e7fd482e69f3a08abad2448a8318f06994ea44466"}
- id: conv_transpose_grad_input/layers/c1to32-in1x64-k10x3-s2x2-p4x1to5x1-op0x1-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 64], strides: [2, 2], pads: [4, 1, 5, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 128], formula: {seed: 173, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 32, 10, 3], formula: {seed: 174, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 64], digest: "18f45bbeabb3bff6a9a8a7be0cab9bba46e1f65906ab13cb37f96f0dbb69d0cc"}
- id: conv_transpose_grad_input/layers/c32to17-in144-k7-s2-d2-p6-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 144], strides: [2], pads: [6, 6], dilations: [2]}
  inputs:
    dy: {shape: [1, 17, 287], formula: {seed: 445, low: -3, high: 3}}
    w: {shape: [32, 17, 7], formula: {seed: 446, low: -8192, high: 8192}}
  expect: {shape: [1, 32, 144], digest: "20c83c3769501eec58e8b2043766b599fb751f30b3a749b4b973d076d67b6b77"}
- id: conv_transpose_grad_input/layers/c29to31-in1x32-k3x3-s2x2-p1x1-op0x1-x-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 29, 1, 32], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 64], formula: {seed: 325, low: -2, high: 2}}
    w: {shape: [29, 31, 3, 3], formula: {seed: 326, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [1, 29, 1, 32], digest: "8779c128b59c6303379dba92f3a667b910098009ab6b040580500efd40b1f1ba"}
- id: conv_transpose_grad_input/layers/c64to20-in7x20-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 7, 20], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 20, 14, 40], formula: {seed: 204, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 20, 1, 1], formula: {seed: 205, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 7, 20], digest: "30036b85f188361b732bab1b461fb0af8de15a01ad8b93b153cc84b4fef74c62"}
- id: conv_transpose_grad_input/layers/c16to28-in33x4-k5x1-s3x3-p2x5-op2x1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 33, 4], strides: [3, 3], pads: [2, 5, 2, 5], output_padding: [2, 1]}
  inputs:
    dy: {shape: [1, 28, 99, 1], formula: {seed: 609, low: -3, high: 3}}
    w: {shape: [16, 28, 5, 1], formula: {seed: 610, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 16, 33, 4], digest: f57511198cd295e9187ab5e6153bd837c4ee91d0217ea593d6b767ca37fa74c2}
- id: conv_transpose_grad_input/layers/n16-c64to32-in1x1-k1x5-d2x2-p0x4-op1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 64, 1, 1], pads: [0, 4, 0, 4], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 32, 2, 2], formula: {seed: 962, low: -2, high: 2}}
    w: {shape: [64, 32, 1, 5], formula: {seed: 963, low: -2, high: 2}}
  expect: {shape: [16, 64, 1, 1], digest: "39be9b5bb39670084228cf13bbf9807430ff37c5e7657e972733706e641892b6"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in17x79-k2x2-s2x2-op0x1-x-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 17, 79], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 2, 34, 159], formula: {seed: 725, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 2], formula: {seed: 726, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 17, 79], digest: "3f6c84166f90f2cd5bb87d4deeda0900ad7b33cbc37b34f64abad99d1a5ed48b"}
- id: conv_transpose_grad_input/layers/c29to16-in14x21-k4x1-s2x2-d3x3-p4x0to5x0-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 29, 14, 21], strides: [2, 2], pads: [4, 0, 5, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 16, 27, 41], formula: {seed: 357, low: -3, high: 3}}
    w: {shape: [29, 16, 4, 1], formula: {seed: 358, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 29, 14, 21], digest: bf8142bd950dad6827e230ddacacb4adf5f2940ca699c9361b57bda40812f303}
- id: conv_transpose_grad_input/layers/n2-c20to1-in21x21-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 20, 21, 21], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 1, 63, 63], formula: {seed: 891, low: -3, high: 3}, view: channels-last}
    w: {shape: [20, 1, 3, 3], formula: {seed: 892, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 20, 21, 21], digest: c75a02bbc113f3f7d9a961055b56316a03d6c3776f969ceba6e6c8fce6489b76}
- id: conv_transpose_grad_input/layers/n16-c32to64-in1-k5-s2-p1to2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 1], strides: [2], pads: [1, 2]}
  inputs:
    dy: {shape: [16, 64, 2], formula: {seed: 475, low: -3, high: 3}, view: padded-rows}
    w: {shape: [32, 64, 5], formula: {seed: 476, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 32, 1], digest: ee1f4d604ebbf4b1c61475b05e101c838abedbbe43e58d99242cc24b2231a03a}
- id: conv_transpose_grad_input/layers/c44to1-in3x64-k5x5-d2x2-p2x2to1x1-w-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 44, 3, 64], pads: [2, 2, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 69], formula: {seed: 764, low: -3, high: 3}}
    w: {shape: [44, 1, 5, 5], formula: {seed: 765, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 44, 3, 64], digest: "75de2dab1ab5f4d20d5744bdd5268efe496de62c57964064d1a9998c6f01e76f"}
- id: conv_transpose_grad_input/layers/n16-c37to64-in1x1-k1x4-p0x1to0x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 37, 1, 1], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 337, low: -2, high: 2}, view: channels-last}
    w: {shape: [37, 64, 1, 4], formula: {seed: 338, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [16, 37, 1, 1], digest: "95b6c1ec0f70ec7598d88da62b840f950db81f0e1e7db3ef67ca956a60934ee1"}
- id: conv_transpose_grad_input/layers/g8-c8to8-in19x29-k1x7-s2x1-d2x2-p2x4-w-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 19, 29], strides: [2, 1], pads: [2, 4, 2, 4], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 33, 33], formula: {seed: 174, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [8, 1, 1, 7], formula: {seed: 175, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 8, 19, 29], digest: b200e5b4197167dc5dc0dffda78f873c6335fa3f33228e8c59d261cf92ef82e0}
- id: conv_transpose_grad_input/layers/c3to4-in3x3x64-k1x4x1-s2x2x1-p2x1x2to2x5x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 3, 3, 64], strides: [2, 2, 1], pads: [2, 1, 2, 2, 5, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 2, 60], formula: {seed: 835, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 4, 1, 4, 1], formula: {seed: 836, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 3, 3, 64], digest: "1febaa5c3bb1b2530ead7023d598019a02afa23d1cf03b7fcfbb5cd3a1f0a47e"}
- id: conv_transpose_grad_input/layers/c140to47-in1x32-k1x1-s3x2-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 140, 1, 32], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 47, 1, 63], formula: {seed: 897, low: -3, high: 3}}
    w: {shape: [140, 47, 1, 1], formula: {seed: 898, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 140, 1, 32], digest: "4e5a5f75998a3256207278f8fe944eec7e215cad12c928462d3a003502cd0690"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in17x31-k3x3-s2x2-p0x0to1x1-op0x1-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 17, 31], strides: [2, 2], pads: [0, 0, 1, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 1, 34, 63], formula: {seed: 272, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 1, 3, 3], data: 1 -1 5 1 4 -4 -4 5 -5}
  expect: {shape: [8, 1, 17, 31], digest: "92ae2b26e4b38777d5c5b0ab2f5e663102b4fa41ed9e4482a91cc324f41ea5a7"}
- id: conv_transpose_grad_input/layers/n8-c32to32-in31-k3-s3-x-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 31], strides: [3]}
  inputs:
    dy: {shape: [8, 32, 93], formula: {seed: 613, low: -3, high: 3}}
    w: {shape: [32, 32, 3], formula: {seed: 614, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 32, 31], digest: b4d62b76f4465f76ec93736dc6f7d348959840621994450a618542852884c5c5}
- id: conv_transpose_grad_input/layers/g4-c64to4-in15x15-k3x4-s2x2-p1x1to1x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 15, 15], strides: [2, 2], pads: [1, 1, 1, 2], groups: 4}
  inputs:
    dy: {shape: [1, 4, 29, 29], formula: {seed: 654, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [64, 1, 3, 4], formula: {seed: 655, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 15, 15], digest: "146c1c12f1667f6c63c719f515fc9dc9c42ed135f6322f782dd330ea04df7154"}
- id: conv_transpose_grad_input/layers/c1to32-in6x1x38-k1x9x1-p5x5x5to0x2x2-w-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 6, 1, 38], pads: [5, 5, 5, 0, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 2, 31], formula: {seed: 396, low: -2, high: 2}}
    w: {shape: [1, 32, 1, 9, 1], formula: {seed: 397, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 1, 6, 1, 38], digest: c8bf53be1b733a782746cdf855c735c3e3651bf3aa3227ab7723730726ac645d}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in33x16-k1x1-w-channels-last-x-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 2, 33, 16], groups: 2}
  inputs:
    dy: {shape: [8, 2, 33, 16], formula: {seed: 130, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1], data: -4 3, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 2, 33, 16], digest: "707b135497037b392a69e8bc33a50eeda54f19eea815e414fadf81d81d23f9b4"}
- id: conv_transpose_grad_input/layers/c96to4-in1x32-k3x3-p1x0to1x1-w-channels-last-x-stepped-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 1, 32], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 33], formula: {seed: 818, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [96, 4, 3, 3], formula: {seed: 819, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 96, 1, 32], digest: "626444b1b7a7b80b2f9eb7492d173d5afea4ac07da77b916076550198031ccb9"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in143-k1-s2-w-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 143], strides: [2], groups: 16}
  inputs:
    dy: {shape: [3, 16, 285], formula: {seed: 984, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1], formula: {seed: 985, low: -3, high: 3}, view: transposed}
  expect: {shape: [3, 16, 143], digest: aa20e74067893f9de2c26e9404a6b25dcb4b2eb285b333f5abba462d0202c39f}
- id: conv_transpose_grad_input/layers/g8-c32to32-in1x4x48-k1x1x1-s2x1x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 4, 48], strides: [2, 1, 2], groups: 8}
  inputs:
    dy: {shape: [1, 32, 1, 4, 95], formula: {seed: 319, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 4, 1, 1, 1], formula: {seed: 320, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 4, 48], digest: "38fc03d55c8f63920b0bbfe73f597c1e450847c48c52176760841a76e194825d"}
- id: conv_transpose_grad_input/layers/g2-c128to94-in1x15-k1x1-s3x3-op2x2-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 1, 15], strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 94, 3, 45], formula: {seed: 593, low: -3, high: 3}, view: channels-last}
    w: {shape: [128, 47, 1, 1], formula: {seed: 594, low: -3, high: 3}}
  expect: {shape: [1, 128, 1, 15], digest: db9228da9bbacadca70583c03b37851579e02257a44af1a03431d61a99348e5e}
- id: conv_transpose_grad_input/layers/c64to32-in1x1x37-k2x2x1-s1x2x3-p0x0x0to1x0x0-op0x0x2-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 1, 37], strides: [1, 2, 3], pads: [0, 0, 0, 1, 0, 0], output_padding: [0, 0, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 2, 111], formula: {seed: 987, low: -3, high: 3}}
    w: {shape: [64, 32, 2, 2, 1], formula: {seed: 988, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 1, 37], digest: "29540b07c7850f48e9e0d812592812d7770c8a2442ff545e3fda07762e6ebd9f"}
- id: conv_transpose_grad_input/layers/n16-c45to13-in3x1-k3x3-p1x1to3x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 45, 3, 1], pads: [1, 1, 3, 1]}
  inputs:
    dy: {shape: [16, 13, 1, 1], formula: {seed: 472, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [45, 13, 3, 3], formula: {seed: 473, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 45, 3, 1], digest: e74b6970e9051c92155c42df7118986f2b329443da9e17ca7921bdf48ae085b1}
- id: conv_transpose_grad_input/layers/g2-c128to2-in137-k5-y-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 137], groups: 2}
  inputs:
    dy: {shape: [1, 2, 141], formula: {seed: 391, low: -5, high: 5}, view: transposed}
    w: {shape: [128, 1, 5], formula: {seed: 392, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 128, 137], digest: "7e242f108fc23214d1057c9a76b82663a732df2e21319e7f7040a1338d12d1d7"}
- id: conv_transpose_grad_input/layers/c20to96-in23-k3-s3-d4-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 20, 23], strides: [3], dilations: [4], output_padding: [2]}
  inputs:
    dy: {shape: [1, 96, 77], formula: {seed: 553, low: -3, high: 3}, view: channels-last}
    w: {shape: [20, 96, 3], formula: {seed: 554, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 20, 23], digest: "6d109a6e16f156ef110a701d7c78888fcf0658c27ca23a45f9eaf2c98405e5c4"}
- id: conv_transpose_grad_input/layers/n16-g48-c48to48-in1x1-k3x3-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 48, 1, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 3, 3], formula: {seed: 104, low: -5, high: 5}, view: padded-rows}
    w: {shape: [48, 1, 3, 3], formula: {seed: 105, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [16, 48, 1, 1], digest: "257f0407e887137ad3e8bf1250030d2563043274b86dc602db68e1e0ea64a1f7"}
- id: conv_transpose_grad_input/layers/n8-g16-c16to16-in1x28-k3x3-d3x2-p3x2-op1x1-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 1, 28], pads: [3, 2, 3, 2], dilations: [3, 2], groups: 16, output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 16, 2, 29], formula: {seed: 195, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 196, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 1, 28], digest: "3ae6aa3dc648a7448712e27cd3debcdf0e371d8ea260ba92df92e1ff94edd23d"}
- id: conv_transpose_grad_input/layers/c4to32-in65x8-k1x1-w-channel-slice-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 65, 8]}
  inputs:
    dy: {shape: [1, 32, 65, 8], formula: {seed: 430, low: -3, high: 3}}
    w: {shape: [4, 32, 1, 1], formula: {seed: 431, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 4, 65, 8], digest: bfc3de143953e6ae55c3074a905f8c01213a233142fe199736549069c2ee524a}
- id: conv_transpose_grad_input/layers/n16-c32to1-in1x16-k11x3-s11x3-p0x4to1x3-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 1, 16], strides: [11, 3], pads: [0, 4, 1, 3]}
  inputs:
    dy: {shape: [16, 1, 10, 41], formula: {seed: 640, low: -8192, high: 8192}}
    w: {shape: [32, 1, 11, 3], formula: {seed: 641, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 32, 1, 16], digest: ded682e1c26562c3fecb247ecdbe5a17901665aab91a6dd63b7d9186adc0918f}
- id: conv_transpose_grad_input/layers/n3-c32to31-in45-k5-p0to1-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 45], pads: [0, 1]}
  inputs:
    dy: {shape: [3, 31, 48], formula: {seed: 608, low: -536870912, high: 536870912}}
    w: {shape: [32, 31, 5], formula: {seed: 609, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 32, 45], digest: ef5a2c01aaf47d9e319aed37da0355c22907bb9e2b6eb7c1b78b28ea20b3012f}
- id: conv_transpose_grad_input/layers/c1to1-in48x48-k3x3-s2x2-p1x0to0x1-w-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 48, 48], strides: [2, 2], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 96, 96], formula: {seed: 65, low: -5, high: 5}, view: padded-rows}
    w: {shape: [1, 1, 3, 3], data: 4 -2 -2 -2 1 -5 2 -1 -1, view: channels-last}
  expect: {shape: [1, 1, 48, 48], digest: b47cd74eb93e3d3ef6344d2ea999eeeaec6104c978dcc9c0efdd64308ea7c72e}
- id: conv_transpose_grad_input/layers/g8-c8to8-in3x48-k4x3-d2x2-p1x5to0x0-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 3, 48], pads: [1, 5, 0, 0], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 8, 47], formula: {seed: 59, low: -5, high: 5}, view: padded-rows}
    w: {shape: [8, 1, 4, 3], formula: {seed: 60, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 3, 48], digest: b80b78dec3a0b6805af5a04a807e7ea5cccb64bc9fadf0f6661a99aaeb962279}
- id: conv_transpose_grad_input/layers/c39to48-in48-k3-s3-op1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 39, 48], strides: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 48, 145], formula: {seed: 976, low: -536870912, high: 536870912}}
    w: {shape: [39, 48, 3], formula: {seed: 977, low: -3, high: 3}}
  expect: {shape: [1, 39, 48], digest: e8b188b77ff65382ec4b9ddbdb72737d434b45aec8a7a3b6e013b279ffc1f92d}
- id: conv_transpose_grad_input/layers/n3-c29to64-in1x32-k1x1-s4x3-op0x1-w-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 29, 1, 32], strides: [4, 3], output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 95], formula: {seed: 566, low: -8192, high: 8192}}
    w: {shape: [29, 64, 1, 1], formula: {seed: 567, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [3, 29, 1, 32], digest: "9d9ef0f181dd343d5aa3b72a5557f44064faa9dfb6fd5636cc0e3b285335a23d"}
- id: conv_transpose_grad_input/layers/g2-c2to576-in2x2-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 576, 4, 4], formula: {seed: 249, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 288, 1, 1], formula: {seed: 250, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 2, 2], data: -21290 -101562 -32455 211140 -356681 92331 -98646 -95171}
- id: conv_transpose_grad_input/layers/c31to47-in6x31-k1x1-p4x2to1x0-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 31, 6, 31], pads: [4, 2, 1, 0]}
  inputs:
    dy: {shape: [1, 47, 1, 29], formula: {seed: 932, low: -3, high: 3}}
    w: {shape: [31, 47, 1, 1], formula: {seed: 933, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 31, 6, 31], digest: "93bf7de96f699c0e1b5fd27f661f4b9ed0d9944e4403a924654130232850a797"}
- id: conv_transpose_grad_input/layers/n3-c96to3-in1x47-k9x1-s4x4-p4x0-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 96, 1, 47], strides: [4, 4], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [3, 3, 1, 185], formula: {seed: 980, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [96, 3, 9, 1], formula: {seed: 981, low: -3, high: 3}}
  expect: {shape: [3, 96, 1, 47], digest: e783cc4adadcb41f31061330660a03df2b0cd8c0c70d16c62a0b30c41a142b57}
- id: conv_transpose_grad_input/layers/n3-c3to47-in1x23-k5x5-s2x2-p2x2-x-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 1, 23], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 47, 1, 45], formula: {seed: 401, low: -1, high: 1}}
    w: {shape: [3, 47, 5, 5], formula: {seed: 402, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 3, 1, 23], digest: b3268d87444d84146245863bb3f9bb32b1a47edcfc9ec596647c90543dcd82e1}
- id: conv_transpose_grad_input/layers/g16-c16to16-in159-k8-p3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 159], pads: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 160], formula: {seed: 81, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 8], formula: {seed: 82, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 159], digest: "057940d8b2316f9bd833b8a8e249af97f4c113721d746655043d548d6f543463"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in16x16-k3x3-p1x1to0x0-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 16, 16], pads: [1, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 17, 17], formula: {seed: 534, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 535, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 16, 16, 16], digest: "2a69f000ee99fb744e18a939fccf5f82de0125f4582c3aa6b512c32a8685f177"}
- id: conv_transpose_grad_input/layers/n16-g33-c33to33-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 33, 1, 1], pads: [2, 2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 1], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 78, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 33, 1, 1], digest: "9d71f9ba4244b4c75971d16cf628602aad0b1646909a98ddedb43f33808a4583"}
- id: conv_transpose_grad_input/layers/c1to45-in1x36-k5x5-d4x4-p8x8-op3x3-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 36], pads: [8, 8, 8, 8], dilations: [4, 4], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 45, 4, 39], formula: {seed: 565, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 45, 5, 5], formula: {seed: 566, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 36], digest: a728c1b6fdbb0e7ddeb6125131f0571a1f2c5477f9f4911c2929b35640c13d5e}
- id: conv_transpose_grad_input/layers/n3-c3to1-in17x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 3, 17, 32], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 33, 63], formula: {seed: 292, low: -5, high: 5}, view: channels-last}
    w:
      shape: [3, 1, 3, 3]
      data: |
        -1 -3 -3 5 -2 1 2 -1 1 -5 -1 4 4 3 3 4 4 -5 -2 4 1 3 -1 -3 -3 -5 -1
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [3, 3, 17, 32], digest: a1575f5215a253b738d0b94583db49e23d8c0ff81380081db525abd98f29f1a2}
- id: conv_transpose_grad_input/layers/c96to4-in5x32-k1x1-s2x2-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 96, 5, 32], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 4, 9, 64], formula: {seed: 293, low: -5, high: 5}}
    w: {shape: [96, 4, 1, 1], formula: {seed: 294, low: -5, high: 5}}
  expect: {shape: [1, 96, 5, 32], digest: e88991534a7f20b50cbc5cd6b046d14955642b98eff5e5519bcac65414c5b0f9}
- id: conv_transpose_grad_input/layers/c21to64-in12x12-k1x1-w-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 21, 12, 12]}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 387, low: -3, high: 3}, view: channel-slice}
    w: {shape: [21, 64, 1, 1], formula: {seed: 388, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 21, 12, 12], digest: "26a7308eb4a86da58f9cce5276afcf5cbdebb95ff380f5be0435eefd179739c9"}
- id: conv_transpose_grad_input/layers/c16to4-in33x16-k3x3-s2x2-d2x3-p2x3-op1x2-x-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 33, 16], strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 3], output_padding: [1, 2]}
  inputs:
    dy: {shape: [1, 4, 66, 33], formula: {seed: 930, low: -8192, high: 8192}}
    w: {shape: [16, 4, 3, 3], formula: {seed: 931, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 16, 33, 16], digest: "2195c31fddd6e020d21c2dce902169a42bda2ff3bb2ee2014bf7061898790240"}
- id: conv_transpose_grad_input/layers/c64to28-in33x5-k1x1-s3x2-p2x2to2x3-w-padded-rows-y-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 33, 5], strides: [3, 2], pads: [2, 2, 2, 3]}
  inputs:
    dy: {shape: [1, 28, 93, 4], formula: {seed: 345, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 28, 1, 1], formula: {seed: 346, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 64, 33, 5], digest: "70325240fbcf5fe4a905184e5e2ad2223f907b91b0010e0f3ed982290e6e347b"}
- id: conv_transpose_grad_input/layers/c47to8-in34x4-k1x7-s2x2-d3x3-p0x8to0x9-w-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 34, 4], strides: [2, 2], pads: [0, 8, 0, 9], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 8, 67, 8], formula: {seed: 422, low: -3, high: 3}}
    w: {shape: [47, 8, 1, 7], formula: {seed: 423, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 47, 34, 4], digest: cd7bb98533551d1d727f5c1ae4b16fa70d3384ad1438ba4b00d69dce830309e3}
- id: conv_transpose_grad_input/layers/c32to8-in1x141-k3x3-s2x1-d2x2-p2x2-op1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 1, 141], strides: [2, 1], pads: [2, 2, 2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 2, 142], formula: {seed: 61, low: -3, high: 3}}
    w: {shape: [32, 8, 3, 3], formula: {seed: 62, low: -3, high: 3}}
  expect: {shape: [1, 32, 1, 141], digest: "4d7917e50a9d56bdf68a2661226892edb9b8a2dc19dcd33480a87f65b812f047"}
- id: conv_transpose_grad_input/layers/n16-c1to128-in1x1-k5x5-p2x2-w-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 1, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 633, low: -1, high: 1}}
    w: {shape: [1, 128, 5, 5], formula: {seed: 634, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "0eac41fbbc0269692cb6b84d637a0a75534677d1e6f4caa50f4a5d139f14bbab"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in14x40-k1x4-s2x2-p0x1to0x2-op1x1-w-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 14, 40], strides: [2, 2], pads: [0, 1, 0, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 1, 28, 80], formula: {seed: 152, low: -8192, high: 8192}}
    w: {shape: [1, 1, 1, 4], formula: {seed: 153, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [8, 1, 14, 40], digest: ee09b83ae2cf015c136186b506cbf434c0e549f4d46425534cc6e177feff4eab}
- id: conv_transpose_grad_input/layers/g16-c16to16-in46x3-k1x1-s2x2-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 46, 3], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 91, 5], formula: {seed: 773, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 1, 1, 1], formula: {seed: 774, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 16, 46, 3], digest: "2288530a39bcc9072b51bde85d488558b16215a887e685b95fa08c76ba9a4662"}
- id: conv_transpose_grad_input/layers/c1to4-in66x32-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 66, 32]}
  inputs:
    dy: {shape: [1, 4, 66, 32], formula: {seed: 668, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 4, 1, 1], formula: {seed: 669, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 66, 32], digest: "3a0799e3acd691da195454547017b987774b981792381725a9326160ef351d84"}
- id: conv_transpose_grad_input/layers/c16to4-in11x47-k3x3-w-transposed-y-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 11, 47]}
  inputs:
    dy: {shape: [1, 4, 13, 49], formula: {seed: 776, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 4, 3, 3], formula: {seed: 777, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 16, 11, 47], digest: "150f04ed9325b40b16e1794e7e41f59097d51a2447ce581288b057d10ba83144"}
- id: conv_transpose_grad_input/layers/c64to32-in1x32-k1x4-s1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 32], strides: [1, 4]}
  inputs:
    dy: {shape: [1, 32, 1, 128], formula: {seed: 352, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 32, 1, 4], formula: {seed: 353, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 1, 32], digest: be5770f5b1f0ca895886545528621d0348f04ec873901495cbfb579197349246}
- id: conv_transpose_grad_input/layers/n8-g8-c632to8-in1x1-k4x4-d4x4-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 632, 1, 1], dilations: [4, 4], groups: 8}
  inputs:
    dy: {shape: [8, 8, 13, 13], formula: {seed: 301, low: -3, high: 3}}
    w: {shape: [632, 1, 4, 4], formula: {seed: 302, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 632, 1, 1], digest: "123238e2a0b739035839ab9cde3b12c6a610f065d44091ced426e739a1b11c3f"}
- id: conv_transpose_grad_input/layers/n16-c192to29-in1x1-k1x1-s4x4-op3x3-x-transposed-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 192, 1, 1], strides: [4, 4], output_padding: [3, 3]}
  inputs:
    dy: {shape: [16, 29, 4, 4], formula: {seed: 148, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 29, 1, 1], formula: {seed: 149, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [16, 192, 1, 1], digest: "77f49e450071b3ce641bcc2e29895a148933f4a1c0c4dc27ac3336487d192b85"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in2x79-k1x1-s2x2-op1x0-w-stepped-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 2, 79], strides: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [16, 1, 4, 157], formula: {seed: 948, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "7", view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 79], digest: "6caa417da84cc2e03f6c34d91cbcc97f7bed4e227810106cf20b011240e832cf"}
- id: conv_transpose_grad_input/layers/c20to1-in17x32-k4x4-s4x4-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 20, 17, 32], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 68, 128], formula: {seed: 531, low: -3, high: 3}}
    w: {shape: [20, 1, 4, 4], formula: {seed: 532, low: -536870912, high: 536870912}}
  expect: {shape: [1, 20, 17, 32], digest: "76ff10fa247d614baa342db5dfdfbe0af66b0ddd6e0f62d8df8e87103727e1fb"}
- id: conv_transpose_grad_input/layers/n17-c29to32-in1x1-k3x3-p1x0to0x0-w-transposed-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 29, 1, 1], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [17, 32, 2, 3], formula: {seed: 317, low: -2, high: 2}}
    w: {shape: [29, 32, 3, 3], formula: {seed: 318, low: -2, high: 2}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [17, 29, 1, 1], digest: "381881a18ced028f5e3cbb0abdd5ed47594c615b6a183c540e304507e856e99b"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in3x45-k3x3-w-stepped-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 3, 45], groups: 33}
  inputs:
    dy: {shape: [1, 33, 5, 47], formula: {seed: 587, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 588, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 33, 3, 45], digest: "59f31e73a57ecc191eab8175224af294b4196e351d609cd610dfa13885f9cad4"}
- id: conv_transpose_grad_input/layers/c48to32-in1x45-k3x3-s2x2-p1x1-w-stepped-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 1, 45], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 89], formula: {seed: 67, low: -2, high: 2}, view: channels-last}
    w: {shape: [48, 32, 3, 3], formula: {seed: 68, low: -2, high: 2}, view: stepped}
  expect: {shape: [1, 48, 1, 45], digest: "5551528c53b7edd51b532d6be0f27e0f13bca465e2232d5e06ca567cb768b7a7"}
- id: conv_transpose_grad_input/layers/n3-g2-c2to2-in130x4-k1x9-p0x4-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 130, 4], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    dy: {shape: [3, 2, 130, 4], formula: {seed: 326, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [2, 1, 1, 9], formula: {seed: 327, low: -3, high: 3}}
  expect: {shape: [3, 2, 130, 4], digest: "2ecefc657f25d80021c04bff1456aa535851ca314b22751efd1c68ffa7606ec2"}
- id: conv_transpose_grad_input/layers/c4to64-in134-k4-d2-op1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 134], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 64, 141], formula: {seed: 88, low: -8192, high: 8192}}
    w: {shape: [4, 64, 4], formula: {seed: 89, low: -3, high: 3}}
  expect: {shape: [1, 4, 134], digest: "536b0f697990972f10ac5453d74e280c343dc97b54a74bba27a98147f799b50b"}
- id: conv_transpose_grad_input/layers/c1to45-in9x16-k4x1-d4x4-p1x1to1x2-x-transposed-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 9, 16], pads: [1, 1, 1, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 45, 19, 13], formula: {seed: 39, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 45, 4, 1], formula: {seed: 40, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [1, 1, 9, 16], digest: dc81c016f99476483f65f361022e77f5d183567beb4eefbc0afa60bd6b368148}
- id: conv_transpose_grad_input/layers/n8-c1to1-in39x15-k4x4-s2x2-d2x2-p1x2to2x1-w-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 39, 15], strides: [2, 2], pads: [1, 2, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 80, 32], formula: {seed: 298, low: -5, high: 5}}
    w: {shape: [1, 1, 4, 4], data: -5 -3 -4 5 4 3 4 -2 3 4 2 -2 -5 -1 3 1, view: channels-last}
  expect: {shape: [8, 1, 39, 15], digest: "465571203c44a0236f9164f1d602e5405f6d0e9d9d30b9606d6e865fb2dbec5a"}
- id: conv_transpose_grad_input/layers/c64to3-in37x4-k4x3-s2x2-p1x1to2x1-op1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 37, 4], strides: [2, 2], pads: [1, 1, 2, 1], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 74, 7], formula: {seed: 329, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 3, 4, 3], formula: {seed: 330, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 37, 4], digest: d5ba99343166399f6f8cf129bd8ef4b8c525664ee6a69cfa6a426518d9f448b1}
- id: conv_transpose_grad_input/layers/n3-g9-c9to9-in144-k7-s2-p3-op1-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 9, 144], strides: [2], pads: [3, 3], groups: 9, output_padding: [1]}
  inputs:
    dy: {shape: [3, 9, 288], formula: {seed: 852, low: -5, high: 5}}
    w: {shape: [9, 1, 7], formula: {seed: 853, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 9, 144], digest: a31baf58fda6fd3afc2ad3c438b54755248c0cb55097ae7b277782b99353941d}
- id: conv_transpose_grad_input/layers/c77to4-in1x5x27-k1x1x1-s3x3x3-x-channel-slice-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 77, 1, 5, 27], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 13, 79], formula: {seed: 757, low: -5, high: 5}, view: channel-slice}
    w: {shape: [77, 4, 1, 1, 1], formula: {seed: 758, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 77, 1, 5, 27], digest: "2fc8275e658a211dd3caf770c1861dd42c8f2f7655cd69718dc5d498444f8110"}
- id: conv_transpose_grad_input/layers/c32to1-in11x47-k10x1-d2x2-p9x0-op0x1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 11, 47], pads: [9, 0, 9, 0], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 1, 11, 48], formula: {seed: 468, low: -5, high: 5}, view: channels-last}
    w: {shape: [32, 1, 10, 1], formula: {seed: 469, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 11, 47], digest: "01a95e782206164db9423bbea6358ae4727f7b3731401bad13de10466ebf8c1e"}
- id: conv_transpose_grad_input/layers/c4to64-in10x53-k1x1-p5x2to2x4-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 10, 53], pads: [5, 2, 2, 4]}
  inputs:
    dy: {shape: [1, 64, 3, 47], formula: {seed: 130, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 64, 1, 1], formula: {seed: 131, low: -3, high: 3}}
  expect: {shape: [1, 4, 10, 53], digest: "18c8d2ad803516dffb168b7eaacfb621e84670b28fa4324fcab06a8eaf20eb52"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in8x8-k3x3-p1x1-w-channel-slice-x-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 8, 8], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 8, 8], formula: {seed: 124, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: -2 2 -3 3 -3 -3 -4 4 4, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 8, 8], digest: caf82c8f0c63ee87efd9e0269814814a289fe3d14e90c0d6fd63aba0c2652422}
- id: conv_transpose_grad_input/layers/g16-c16to16-in14x14-k2x2-s2x2
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 14, 14], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 28, 28], formula: {seed: 435, low: -5, high: 5}}
    w: {shape: [16, 1, 2, 2], formula: {seed: 436, low: -5, high: 5}}
  expect: {shape: [1, 16, 14, 14], digest: "25c832c6cda188fbe6035ac6298c0b3a6d76b30c9c8ccd1622f928cbf39a7564"}
- id: conv_transpose_grad_input/layers/c133to3-in1x39-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 133, 1, 39], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 153], formula: {seed: 143, low: -3, high: 3}}
    w: {shape: [133, 3, 3, 3], formula: {seed: 144, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 133, 1, 39], digest: c91299d61455c99411296e0f01439c30cf690f23f042cf9e3cfbeb381fcf2528}
- id: conv_transpose_grad_input/layers/n16-c64to4-in1x1-k3x3-s2x2-d6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 64, 1, 1], strides: [2, 2], dilations: [6, 6]}
  inputs:
    dy: {shape: [16, 4, 13, 13], formula: {seed: 920, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 4, 3, 3], formula: {seed: 921, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 64, 1, 1], digest: ccf4a5596ec44df1d81e1034cfe88e226afc256185c7503dff191f62f54803c0}
- id: conv_transpose_grad_input/layers/n16-c47to44-in1x1-k1x1-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 47, 1, 1]}
  inputs:
    dy: {shape: [16, 44, 1, 1], formula: {seed: 691, low: -3, high: 3}, view: channel-slice}
    w: {shape: [47, 44, 1, 1], formula: {seed: 692, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [16, 47, 1, 1], digest: ca20e59e212bdb58af72758329726cc24252295679aafd2af50e6b2cb5e1a86c}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in5x31-k3x3-s2x2-p0x0to1x1-op0x1-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 2, 5, 31], strides: [2, 2], pads: [0, 0, 1, 1], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 2, 10, 63], formula: {seed: 145, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 146, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [8, 2, 5, 31], digest: "2ff95e1abb569faf4b91e9265cebd2bea6129a595faee7e99cf634ec9e81c98e"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in1x192-k1x1-s2x2-op0x1-w-stepped-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 1, 192], strides: [2, 2], groups: 33, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 33, 1, 384], formula: {seed: 971, low: -9, high: 9}, view: stepped}
    w: {shape: [33, 1, 1, 1], formula: {seed: 972, low: -9, high: 9}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 33, 1, 192], digest: ae57da61117792c78b551ad3c517b89f71a7c3658f990edc77bbb4b0540200db}
- id: conv_transpose_grad_input/layers/c64to13-in16x16-k1x1-s2x2-op1x1-w-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 16, 16], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 13, 32, 32], formula: {seed: 878, low: -536870912, high: 536870912}}
    w: {shape: [64, 13, 1, 1], formula: {seed: 879, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 64, 16, 16], digest: "9a1efc56d1e140c641633af2d6581a7d3cc98f60f2323016f2636266f471d0c1"}
- id: conv_transpose_grad_input/layers/g33-c33to99-in32-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 32], strides: [3], groups: 33}
  inputs:
    dy: {shape: [1, 99, 96], formula: {seed: 858, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 3, 3], formula: {seed: 859, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 32], digest: "75897d005e554a2b3c00391a3d2db536d8befa4124653e7ff6ffccd6ead4082a"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x36-k5x5-s2x2-p2x2-x-channels-last-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 1, 36], strides: [2, 2], pads: [2, 2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 71], formula: {seed: 184, low: -3, high: 3}, view: stepped}
    w: {shape: [48, 1, 5, 5], formula: {seed: 185, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 1, 36], digest: "1e0ffb6546df13110ce409982f244f04f5ee967dad0ec79d1f9e4b3718b8db6b"}
- id: conv_transpose_grad_input/layers/n17-g4-c256to128-in1x1-k1x1-s3x1-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 256, 1, 1], strides: [3, 1], groups: 4}
  inputs:
    dy: {shape: [17, 128, 1, 1], formula: {seed: 745, low: -3, high: 3}}
    w: {shape: [256, 32, 1, 1], formula: {seed: 746, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 256, 1, 1], digest: f5a9808353bf4e157d71597e02f62dab2733f16f419110e12965710c5d68c656}
- id: conv_transpose_grad_input/layers/g16-c16to16-in2x72-k5x5-s2x2-p4x4to0x2-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 72], strides: [2, 2], pads: [4, 4, 0, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 16, 3, 142], formula: {seed: 246, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 247, low: -3, high: 3}}
  expect: {shape: [1, 16, 2, 72], digest: "9145726bdaaf68d077d8f6377f14859534143003d38ecab7eb24c6ad1bac08d7"}
- id: conv_transpose_grad_input/layers/c1to68-in1x45-k1x4-s2x2-w-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 45], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 68, 1, 92], formula: {seed: 873, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 68, 1, 4], formula: {seed: 874, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 45], digest: "541ac80a96d9ff21f27cb47e7c192152a34cf6cb176944f4910d5d2275902e4c"}
- id: conv_transpose_grad_input/layers/n8-c3to1-in33x4-k7x2-s7x2-p0x4to1x1-op3x0-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 3, 33, 4], strides: [7, 2], pads: [0, 4, 1, 1], output_padding: [3, 0]}
  inputs:
    dy: {shape: [8, 1, 233, 3], formula: {seed: 848, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 1, 7, 2], formula: {seed: 849, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 3, 33, 4], digest: "22ae4fac357c4cd7fb7a0b97bb10224830d9430a4df3d69a016fb20ec066165c"}
- id: conv_transpose_grad_input/layers/n3-c45to1-in1x143-k5x5-p1x2to1x1-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 45, 1, 143], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 3, 144], formula: {seed: 149, low: -3, high: 3}, view: stepped}
    w: {shape: [45, 1, 5, 5], formula: {seed: 150, low: -8192, high: 8192}}
  expect: {shape: [3, 45, 1, 143], digest: "07a170239069250a3d19c0f3874d8954ca5d6f82e8dc69e50163153adfca0be0"}
- id: conv_transpose_grad_input/layers/n3-c44to3-in7x19-k3x3-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 44, 7, 19]}
  inputs:
    dy: {shape: [3, 3, 9, 21], formula: {seed: 849, low: -3, high: 3}}
    w: {shape: [44, 3, 3, 3], formula: {seed: 850, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 44, 7, 19], digest: "26263d5c242fd1d33db8fee91fd682162ac9a18c04c85eb648a5fec98580c08f"}
- id: conv_transpose_grad_input/layers/n8-g16-c16to64-in1x31-k1x1-w-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 16, 1, 31], groups: 16}
  inputs:
    dy: {shape: [8, 64, 1, 31], formula: {seed: 66, low: -5, high: 5}}
    w: {shape: [16, 4, 1, 1], formula: {seed: 67, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [8, 16, 1, 31], digest: f94fcd12c2d0832fd6a2f54ab5bc043f6cfb10add67aec0e7d76e718de72e7f4}
- id: conv_transpose_grad_input/layers/n16-c64to32-in1x1-k2x2-s2x2-op1x1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 64, 1, 1], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 32, 3, 3], formula: {seed: 580, low: -536870912, high: 536870912}}
    w: {shape: [64, 32, 2, 2], formula: {seed: 581, low: -3, high: 3}}
  expect: {shape: [16, 64, 1, 1], digest: "3d76ce73026ed0fc4f07258392a20badee01356b780ffe5218947f6a8496600c"}
- id: conv_transpose_grad_input/layers/n17-c96to1-in1x1-k7x7-p3x3-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 96, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 1, 1, 1], data: -1 -1 2 1 -1 -3 3 -2 2 2 3 -1 1 3 -3 -2 -1, view: channel-slice}
    w: {shape: [96, 1, 7, 7], formula: {seed: 800, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 96, 1, 1], digest: "53d60779a1acfdd5c6709450fbe89faaee224e2e16acc4b7c1f7eb409f854d8a"}
- id: conv_transpose_grad_input/layers/g2-c2to8-in6x96-k4x4-d3x3-p4x4-op2x2-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6, 96], pads: [4, 4, 4, 4], dilations: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 9, 99], formula: {seed: 950, low: -8192, high: 8192}}
    w: {shape: [2, 4, 4, 4], formula: {seed: 951, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 2, 6, 96], digest: eed82293e6a195be9cea85c3b35d8c3e7b469373cf9c4bf8e94a55d3c0985dc1}
- id: conv_transpose_grad_input/layers/n3-c32to4-in1x64-k3x3-s2x2-p1x1-op1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 1, 64], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 4, 2, 128], formula: {seed: 201, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 4, 3, 3], formula: {seed: 202, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 32, 1, 64], digest: e531dd38463e5c367a07354df6be03a2c19769fa8a348e22a9f24ef0a1a9a5b2}
- id: conv_transpose_grad_input/layers/n17-c1to1-in2x320-k3x3-s4x4-p4x3to2x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 1, 2, 320], strides: [4, 4], pads: [4, 3, 2, 1]}
  inputs:
    dy: {shape: [17, 1, 1, 1275], formula: {seed: 958, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: -2 5 5 4 3 -5 -4 3 5}
  expect: {shape: [17, 1, 2, 320], digest: fc0c70534d75d9afeebeccdded4ab897ebd4d596b8c5e2a9b6cb02240d1803e6}
- id: conv_transpose_grad_input/layers/c64to1-in22x22-k3x3-s3x3-d6x6
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 22, 22], strides: [3, 3], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 1, 76, 76], formula: {seed: 724, low: -5, high: 5}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 725, low: -5, high: 5}}
  expect: {shape: [1, 64, 22, 22], digest: "1190179bf6d70db92ff68590c042542a4dd7b7b9112737441d9cc4d2ad5696da"}
- id: conv_transpose_grad_input/layers/n8-c31to17-in1x16-k9x1-s4x4-p4x0
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 31, 1, 16], strides: [4, 4], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [8, 17, 1, 61], formula: {seed: 364, low: -2, high: 2}}
    w: {shape: [31, 17, 9, 1], formula: {seed: 365, low: -2, high: 2}}
  expect: {shape: [8, 31, 1, 16], digest: "6332d9dd21bfa12acf6e4edb4f05927ef00fffc976db2735e7ed923674cbc36c"}
- id: conv_transpose_grad_input/layers/n3-c3to1-in35x15-k3x3-s3x3-op1x0-w-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 35, 15], strides: [3, 3], output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 1, 106, 45], formula: {seed: 747, low: -5, high: 5}}
    w:
      shape: [3, 1, 3, 3]
      data: |
        3 3 -3 4 3 -3 1 -3 -3 2 3 1 1 5 -3 2 -3 -5 4 5 -1 -5 -5 1 4 5 4
      view: channel-slice
  expect: {shape: [3, 3, 35, 15], digest: b33b81b9a6e68d8eff01257079b40a3e68ef4dad1742d96d59b32e8cfc783510}
- id: conv_transpose_grad_input/layers/g2-c16to16-in11x48-k1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 11, 48], groups: 2}
  inputs:
    dy: {shape: [1, 16, 11, 48], formula: {seed: 109, low: -5, high: 5}}
    w: {shape: [16, 8, 1, 1], formula: {seed: 110, low: -5, high: 5}}
  expect: {shape: [1, 16, 11, 48], digest: "47ab6ddc65ba08ffceb951ef8e6248dd9c9db0d288c3edb0e36d95f115f0ae3b"}
- id: conv_transpose_grad_input/layers/c45to16-in26x21-k1x1-s3x1-p0x3to1x1-op1x0
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 45, 26, 21], strides: [3, 1], pads: [0, 3, 1, 1], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 16, 76, 17], formula: {seed: 494, low: -5, high: 5}}
    w: {shape: [45, 16, 1, 1], formula: {seed: 495, low: -5, high: 5}}
  expect: {shape: [1, 45, 26, 21], digest: "9663bf278fa2bea017c8be8d74609b365acf950d8a4e8f9361487ca490970092"}
- id: conv_transpose_grad_input/layers/n3-c32to64-in32-k3-s2-d2-p2-op1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 32], strides: [2], pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [3, 64, 64], formula: {seed: 886, low: -2, high: 2}}
    w: {shape: [32, 64, 3], formula: {seed: 887, low: -2, high: 2}}
  expect: {shape: [3, 32, 32], digest: "288ae3303097b18f89a3c4e3354357c90e04cc227f50ea148a9c4a6e3b7fa7c5"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in23x1-k3x3-s3x3-p3x0to1x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 23, 1], strides: [3, 3], pads: [3, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 65, 2], formula: {seed: 739, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 740, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 23, 1], digest: "0c3b95f084b8d35205f9d71e8d8f55427de6d9c14af450fc15801958a0b992de"}
- id: conv_transpose_grad_input/layers/n2-g2-c2to32-in4x12-k7x1-s2x2-p3x0-op1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 2, 4, 12], strides: [2, 2], pads: [3, 0, 3, 0], groups: 2, output_padding: [1, 0]}
  inputs:
    dy: {shape: [2, 32, 8, 23], formula: {seed: 79, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 16, 7, 1], formula: {seed: 80, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 2, 4, 12], digest: "5bc8592c56e237ba2b668a560501efffe0e88fb565ea10f3d4ac3bb20301555a"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in1x33x4-k3x3x3-s4x4x4-p1x1x1-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 33, 4], strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 129, 13], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 20, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 2, 1, 33, 4], digest: "8a1469ab18805ceb573b8e66ee268270a6ba04b9a922d539e16b2717403e2a5e"}
- id: conv_transpose_grad_input/layers/c64to3-in14x14-k1x1-w-padded-rows-x-padded-rows-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 14, 14]}
  inputs:
    dy: {shape: [1, 3, 14, 14], formula: {seed: 278, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 3, 1, 1], formula: {seed: 279, low: -3, high: 3}, view: padded-rows}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 64, 14, 14], digest: "746fee105c92896a10dcd0afc33834cf0ef74ab46613f7f1a804396d1f6295c7"}
- id: conv_transpose_grad_input/layers/n3-c64to1-in1x133-k4x4-s2x2-d3x3-p1x4to2x5-op1x0-x-transposed-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 1, 133], strides: [2, 2], pads: [1, 4, 2, 5], dilations: [3, 3], output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 1, 8, 265], formula: {seed: 215, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 1, 4, 4], formula: {seed: 216, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [3, 64, 1, 133], digest: "1220f27686255065a0ad4173919dbe400b636f80c841086704293d209ea25de1"}
- id: conv_transpose_grad_input/layers/n3-c3to64-in1x32-k4x1-s2x2-p2x0to1x0-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 1, 32], strides: [2, 2], pads: [2, 0, 1, 0]}
  inputs:
    dy: {shape: [3, 64, 1, 63], formula: {seed: 779, low: -3, high: 3}}
    w: {shape: [3, 64, 4, 1], formula: {seed: 780, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 3, 1, 32], digest: "2f6607e7b04ac01e951a6c3da996514ba4e8930f9aec5a2070a55a83538b1567"}
- id: conv_transpose_grad_input/layers/c16to4-in4x8x20-k1x1x4-p0x0x1-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 4, 8, 20], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 8, 21], formula: {seed: 526, low: -5, high: 5}}
    w: {shape: [16, 4, 1, 1, 4], formula: {seed: 527, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 4, 8, 20], digest: "6a0f0836b8bfbb2db55a2190cba3beccb9344bfa0990f1188c60491e1dfe962d"}
- id: conv_transpose_grad_input/layers/n3-c32to1-in5x29-k3x3-s3x3-op1x0-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 5, 29], strides: [3, 3], output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 1, 16, 87], formula: {seed: 860, low: -5, high: 5}, view: channels-last}
    w: {shape: [32, 1, 3, 3], formula: {seed: 861, low: -5, high: 5}}
  expect: {shape: [3, 32, 5, 29], digest: "0719eda4cf4e680fe851f0fcf4022eacf8f16cf3df73d17068b492f09b728e93"}
- id: conv_transpose_grad_input/layers/c28to3-in4x75-k3x3-s2x1-p4x0-w-offset-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 28, 4, 75], strides: [2, 1], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 77], formula: {seed: 984, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [28, 3, 3, 3], formula: {seed: 985, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 28, 4, 75], digest: "63ec27ffeabec476e971df9cf9807e586cc2457048b2d5d298b192252eec85ad"}
- id: conv_transpose_grad_input/layers/c1to1-in1x12x45-k3x3x3-s2x2x2-d6x6x6-p6x6x6-op1x3x2-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 12, 45], strides: [2, 2, 2], pads: [6, 6, 6, 6, 6, 6], dilations: [6, 6, 6], output_padding: [1, 3, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 26, 91], formula: {seed: 508, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 1, 3, 3, 3]
      data: |
        -2 -2 3 -1 -3 2 3 3 2 -3 -3 3 -1 -3 1 -1 -2 -1 -1 3 3 -3 -1 -3 2 -2 -3
      view: channels-last
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 12, 45], digest: "51dd21e91acc7e4aafc7ad33593624912eddd45e076c2081c7de35db1a362216"}
- id: conv_transpose_grad_input/layers/n8-c47to1-in31-k7-s2-p3-w-transposed-x-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 47, 31], strides: [2], pads: [3, 3]}
  inputs:
    dy: {shape: [8, 1, 61], formula: {seed: 160, low: -8192, high: 8192}}
    w: {shape: [47, 1, 7], formula: {seed: 161, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [8, 47, 31], digest: "5a8e4309f265fe73627090df3d89500ca9b2c128525b2700bcdfb23d6a1efbf6"}
- id: conv_transpose_grad_input/layers/n2-g2-c2to6-in17x32-k1x1-s2x2-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 2, 17, 32], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 33, 63], formula: {seed: 220, low: -536870912, high: 536870912}}
    w: {shape: [2, 3, 1, 1], formula: {seed: 221, low: -3, high: 3}}
  expect: {shape: [2, 2, 17, 32], digest: "59a8ab5a00a3d6880ea8b632cf47391dc9e8f6c625d247a80f9430f355beb9d7"}
- id: conv_transpose_grad_input/layers/n8-c32to1-in1x32-k5x5-p2x2-x-stepped-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 1, 32], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 1, 32], formula: {seed: 699, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 1, 5, 5], formula: {seed: 700, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [8, 32, 1, 32], digest: "33fc0fd94c63c8e3e8585f007598ac5672cb79aa72dc577f74aba29f370f2f05"}
- id: conv_transpose_grad_input/layers/c31to64-in33-k7-d2-x-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 31, 33], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 45], formula: {seed: 556, low: -1, high: 1}}
    w: {shape: [31, 64, 7], formula: {seed: 557, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 31, 33], digest: a6fc50ac60a5d23b8be65a161ae243eaa5811eff7d2e6484193d4f26686add15}
- id: conv_transpose_grad_input/layers/n3-g33-c33to33-in29-k7-s7-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 33, 29], strides: [7], groups: 33, output_padding: [2]}
  inputs:
    dy: {shape: [3, 33, 205], formula: {seed: 930, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 7], formula: {seed: 931, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 33, 29], digest: "4bdbc00129d824f6bf6a27bae4e48c76939288f6e4e77d7b2893f894cfda415f"}
- id: conv_transpose_grad_input/layers/n16-g9-c9to9-in44-k3-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 9, 44], pads: [1, 0], groups: 9}
  inputs:
    dy: {shape: [16, 9, 45], formula: {seed: 315, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 1, 3], formula: {seed: 316, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 9, 44], digest: "91635e1bd51e7a95f16a8bba5c3f9c67e22a196b0061300c14b8cd5e9b34dd0c"}
- id: conv_transpose_grad_input/layers/n3-c3to31-in141-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 141], strides: [2]}
  inputs:
    dy: {shape: [3, 31, 281], formula: {seed: 165, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 31, 1], formula: {seed: 166, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 141], digest: ee9f1ce7340cd62408f0b8ce9d20ba7dca0530c700f0331ef2621e9ae4a2ac93}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in9x62-k3x3-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 2, 9, 62], groups: 2}
  inputs:
    dy: {shape: [8, 2, 11, 64], formula: {seed: 61, low: -5, high: 5}}
    w: {shape: [2, 1, 3, 3], data: 3 -5 -5 -2 -4 -4 -3 2 -5 -4 5 -2 -2 5 2 -5 1 -2, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 2, 9, 62], digest: fc3744a67d8abb3a2a183f6eade41d67f426e03ed14e46423fca630109b4f18a}
- id: conv_transpose_grad_input/layers/c32to4-in37x15-k1x4-s2x2-p0x1to0x2-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 37, 15], strides: [2, 2], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [1, 4, 73, 29], formula: {seed: 653, low: -3, high: 3}}
    w: {shape: [32, 4, 1, 4], formula: {seed: 654, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 32, 37, 15], digest: a7e6022417d520467487f243f15669110743c149c2463b18daecac2ea3638373}
- id: conv_transpose_grad_input/layers/n3-c1to32-in4x137-k1x1-p1x1to2x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 4, 137], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [3, 32, 1, 135], formula: {seed: 130, low: -3, high: 3}, view: channels-last}
    w:
      shape: [1, 32, 1, 1]
      data: |
        3 3 -3 -1 -3 -1 3 -3 2 3 1 -1 2 1 -2 1 3 3 1 -2 -2 -3 -3 2 -1 -1 1 -2 -2 -3 1 3
      view: channels-last
  out: {fill: finite}
  expect: {shape: [3, 1, 4, 137], digest: e329cf385c4a052eadd60f93818c58109a58874a45338bd9ec1e4a6b9fe957f8}
- id: conv_transpose_grad_input/layers/n3-c8to32-in1x30-k4x4-p1x1-x-channel-slice-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 1, 30], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 32, 2, 31], formula: {seed: 988, low: -1, high: 1}, view: padded-rows}
    w: {shape: [8, 32, 4, 4], formula: {seed: 989, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [3, 8, 1, 30], digest: "0ec5c267d536aa243b4326f806218e4a855f3ce10c06075c469794ab30917429"}
- id: conv_transpose_grad_input/layers/c79to16-in45x3-k1x1-s2x2-w-channel-slice-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 79, 45, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 89, 5], formula: {seed: 283, low: -5, high: 5}}
    w: {shape: [79, 16, 1, 1], formula: {seed: 284, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 79, 45, 3], digest: "59c64fa07beeef7db9bc8d2f3c0a098d89d79cd30008b4f8e1127b21712c6e07"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to64-in1x16-k3x3-s3x3-d2x2-p2x2-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 1, 16], strides: [3, 3], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 64, 1, 46], formula: {seed: 256, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 4, 3, 3], formula: {seed: 257, low: -3, high: 3}}
  expect: {shape: [3, 16, 1, 16], digest: "68ba9edcf568861c8c59ab5fe76879bd177e82e34a1e7e344b3300082dcbc329"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in23x23-k1x1-w-stepped-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 23, 23], groups: 16}
  inputs:
    dy: {shape: [1, 16, 23, 23], formula: {seed: 831, low: -3, high: 3}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 832, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 16, 23, 23], digest: "5850cfde969359cb877b9cceec867ed8b9186d9291d0f8b8073b14bdbe87ad2f"}
- id: conv_transpose_grad_input/layers/n16-c3to64-in1x1-k5x5-s2x2-p1x1to2x2-op1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 1, 1], strides: [2, 2], pads: [1, 1, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 64, 3, 3], formula: {seed: 50, low: -1, high: 1}}
    w: {shape: [3, 64, 5, 5], formula: {seed: 51, low: -1, high: 1}}
  expect: {shape: [16, 3, 1, 1], digest: "58325bc0950d970201ec1606e08775916dcf1eec7c9ee8c2a68a01646725da3a"}
- id: conv_transpose_grad_input/layers/n3-c16to4-in3x8x23-k1x1x1
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 3, 8, 23]}
  inputs:
    dy: {shape: [3, 4, 3, 8, 23], formula: {seed: 106, low: -5, high: 5}}
    w: {shape: [16, 4, 1, 1, 1], formula: {seed: 107, low: -5, high: 5}}
  expect: {shape: [3, 16, 3, 8, 23], digest: "485b64ce246522e8632dbe8de71f5fbd2cf2377ee671b14e5d60325071183f20"}
- id: conv_transpose_grad_input/layers/n17-c45to1-in1x4x4-k1x1x1-s2x2x2-op1x1x1-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 45, 1, 4, 4], strides: [2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [17, 1, 2, 8, 8], formula: {seed: 570, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [45, 1, 1, 1, 1], formula: {seed: 571, low: -3, high: 3}}
  expect: {shape: [17, 45, 1, 4, 4], digest: "11e7eed571c7a7e149a7bedc375fb6e8584b58eb74fdc8fa07cfd160d61c64e8"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in11x64-k1x4-d1x2-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 11, 64], dilations: [1, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [16, 1, 11, 71], formula: {seed: 169, low: -5, high: 5}}
    w: {shape: [1, 1, 1, 4], data: 2 3 5 -2}
  out: {fill: finite}
  expect: {shape: [16, 1, 11, 64], digest: "3db8a0c2554fd353edf4cbc80e270d7d499e5ffac6fe5807b0ea30ebab66cef8"}
- id: conv_transpose_grad_input/layers/n16-g2-c2to2-in12x12-k1x1-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 12, 12], groups: 2}
  inputs:
    dy: {shape: [16, 2, 12, 12], formula: {seed: 49, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 50, low: -536870912, high: 536870912}}
  expect: {shape: [16, 2, 12, 12], digest: "5b625321ce344cb06b0d93fa29ddfcead1b3379ea5650e76913d2d554bb593c5"}
- id: conv_transpose_grad_input/layers/g2-c26to64-in2x80-k2x2-s1x3-p1x0-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 26, 2, 80], strides: [1, 3], pads: [1, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 239], formula: {seed: 746, low: -8192, high: 8192}}
    w: {shape: [26, 32, 2, 2], formula: {seed: 747, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 26, 2, 80], digest: "03bbffc072bbd52a55446cb04392108fc54014c47df4445dc4e5f4b5183e9295"}
- id: conv_transpose_grad_input/layers/g8-c24to8-in64-k1-s4-w-channel-slice-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 24, 64], strides: [4], groups: 8}
  inputs:
    dy: {shape: [1, 8, 253], formula: {seed: 107, low: -9, high: 9}}
    w:
      shape: [24, 1, 1]
      data: |
        8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4 -1 6 7 2 1 -2 8 -3 -8 2 -6 -7
      view: channel-slice
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 24, 64], digest: "8c1850bcb7687846e1e74e35f9231481b0f5adc70fdc1ec586b65bd4d23e1a81"}
- id: conv_transpose_grad_input/layers/n9-g3-c192to93-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 192, 1, 1], groups: 3}
  inputs:
    dy: {shape: [9, 93, 1, 1], formula: {seed: 4, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 31, 1, 1], formula: {seed: 5, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 192, 1, 1], digest: "0a28a810ac8270cf2ceb7f6e545f1da11dc2470e82796b2468dff36af680b6d6"}
- id: conv_transpose_grad_input/layers/n3-g3-c96to24-in47-k4-p4to2
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 96, 47], pads: [4, 2], groups: 3}
  inputs:
    dy: {shape: [3, 24, 44], formula: {seed: 950, low: -3, high: 3}}
    w: {shape: [96, 8, 4], formula: {seed: 951, low: -3, high: 3}}
  expect: {shape: [3, 96, 47], digest: f0323fc6fb9109f684a4e53e9d22eb7d3c7a8c3fe10ea83b2463f0d9d2a7f05a}
- id: conv_transpose_grad_input/layers/c144to1-in1x6x28-k1x9x1-s5x5x5-p2x1x5to2x2x0-op4x4x4-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 1, 6, 28], strides: [5, 5, 5], pads: [2, 1, 5, 2, 2, 0], output_padding: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 35, 135], formula: {seed: 910, low: -536870912, high: 536870912}}
    w: {shape: [144, 1, 1, 9, 1], formula: {seed: 911, low: -3, high: 3}}
  expect: {shape: [1, 144, 1, 6, 28], digest: "8de5e216df7365778a9df2a50922cc390a2a900c1854ce3c1d19b1da882722e1"}
- id: conv_transpose_grad_input/layers/n16-g48-c48to48-in1x1-k9x1-s3x2-p4x0-op1x1-w-channels-last-x-stepped-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 1, 1], strides: [3, 2], pads: [4, 0, 4, 0], groups: 48, output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 48, 2, 2], formula: {seed: 695, low: -3, high: 3}, view: stepped}
    w: {shape: [48, 1, 9, 1], formula: {seed: 696, low: -8192, high: 8192}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 48, 1, 1], digest: fa29a7d1f1a4806f37c6e793e3f0b55acf157dd9d47bbbce9c8dec2750fd2471}
- id: conv_transpose_grad_input/layers/c44to80-in15x15-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 44, 15, 15]}
  inputs:
    dy: {shape: [1, 80, 15, 15], formula: {seed: 170, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [44, 80, 1, 1], formula: {seed: 171, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 44, 15, 15], digest: febeb3d344204ba2fbac65607ad8f15b47895222fc30b9c862f6d774dbd9686d}
- id: conv_transpose_grad_input/layers/n3-c1to1-in28x29-k2x2-d2x2-op1x0-y-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 28, 29], dilations: [2, 2], output_padding: [1, 0]}
  inputs:
    dy: {shape: [3, 1, 31, 31], formula: {seed: 929, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 1, 2, 2], data: 2 -5 -3 -5}
  expect: {shape: [3, 1, 28, 29], digest: "924d5e8b73e6e6f7a700572b296e9b241e7210a32b648ae7bfa3b1a26ce7e653"}
- id: conv_transpose_grad_input/layers/c64to32-in1x47-k3x3-s2x2-op0x1-w-channels-last-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 47], strides: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 32, 3, 96], formula: {seed: 483, low: -2, high: 2}}
    w: {shape: [64, 32, 3, 3], formula: {seed: 484, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 1, 47], digest: "2d56b87568efe52dbae1c01fcb8be31e05ea729ef5c7eb18af103bde119b99b6"}
- id: conv_transpose_grad_input/layers/n2-g2-c2to2-in1x33x21-k1x3x4-s2x2x2-d2x2x2-p0x2x3-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 1, 33, 21], strides: [2, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 1, 65, 41], formula: {seed: 87, low: -3, high: 3}}
    w: {shape: [2, 1, 1, 3, 4], formula: {seed: 88, low: -8192, high: 8192}}
  expect: {shape: [2, 2, 1, 33, 21], digest: e3ad5e2002c8c45e9841983a9175ac38c5560c8f37d28f73815319a572d81330}
- id: conv_transpose_grad_input/layers/n16-c3to12-in1x23-k3x3-s2x2-p1x1-x-offset-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 1, 23], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 12, 1, 45], formula: {seed: 641, low: -2, high: 2}, view: padded-rows}
    w: {shape: [3, 12, 3, 3], formula: {seed: 642, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [16, 3, 1, 23], digest: "321481062f2bfb2a69968320aeab42b392394867eca69322abef38a76bab7888"}
- id: conv_transpose_grad_input/layers/n17-g10-c10to10-in6x1-k3x3-s2x2-p2x0to3x1-op1x0-w-stepped-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 10, 6, 1], strides: [2, 2], pads: [2, 0, 3, 1], groups: 10, output_padding: [1, 0]}
  inputs:
    dy: {shape: [17, 10, 9, 2], formula: {seed: 153, low: -5, high: 5}, view: channels-last}
    w: {shape: [10, 1, 3, 3], formula: {seed: 154, low: -5, high: 5}, view: stepped}
  expect: {shape: [17, 10, 6, 1], digest: "3952d4a402dc47db9270fe63e52aaaee94549d9b2964100de66a720c7da402dd"}
- id: conv_transpose_grad_input/layers/g129-c129to129-in1x1-k5x5-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 129, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 5, 5], formula: {seed: 669, low: -3, high: 3}, view: channels-last}
    w: {shape: [129, 1, 5, 5], formula: {seed: 670, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 129, 1, 1], digest: "14c06f7035077461ceb9514424848caa820ecc14b104658f8b30ee9bc7b9b111"}
- id: conv_transpose_grad_input/layers/g2-c94to64-in48-k3-p5to0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 94, 48], pads: [5, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 45], formula: {seed: 356, low: -3, high: 3}, view: channels-last}
    w: {shape: [94, 32, 3], formula: {seed: 357, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 94, 48], digest: eaff58ed8ec30bb6995d7713a451fb3da16451c4f9c0c824e4d7a7026350e5f4}
- id: conv_transpose_grad_input/layers/n8-c64to47-in1x31-k1x1-s3x3-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 1, 31], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 47, 1, 91], formula: {seed: 539, low: -3, high: 3}}
    w: {shape: [64, 47, 1, 1], formula: {seed: 540, low: -8192, high: 8192}}
  expect: {shape: [8, 64, 1, 31], digest: "4b488498ee80873069e2e100bb57fd0f5233be7d2aa075b4c0093fb065d08a89"}
- id: conv_transpose_grad_input/layers/c29to4-in525-k3-s3-op2-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 525], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1, 4, 1577], formula: {seed: 978, low: -8192, high: 8192}, view: transposed}
    w: {shape: [29, 4, 3], formula: {seed: 979, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 29, 525], digest: cd1225376c45c7e601f9c3f0e4729fc055d385a43ee5358f0b8f7e8e6be9fb65}
- id: conv_transpose_grad_input/layers/c32to1-in8x31-k5x5-p2x2-w-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 8, 31], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 31], formula: {seed: 647, low: -3, high: 3}}
    w: {shape: [32, 1, 5, 5], formula: {seed: 648, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 32, 8, 31], digest: d1506414ed8e5cb940007b109f4a285ffe2f10297ab2ba8f3eea64388c4c5e4e}
- id: conv_transpose_grad_input/layers/n16-g16-c16to128-in1x4-k7x1-s2x2-d4x1-p24x6to0x0-x-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 1, 4], strides: [2, 2], pads: [24, 6, 0, 0], dilations: [4, 1], groups: 16}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 960, low: -8192, high: 8192}}
    w: {shape: [16, 8, 7, 1], formula: {seed: 961, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 16, 1, 4], digest: "5fecfd11b4b542b0590886e71e5c58ce75121e964760db0d2cf0bc923a223966"}
- id: conv_transpose_grad_input/layers/g2-c192to2-in1x47-k3x3-s3x3-d2x4-p2x4-op1x2-w-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 1, 47], strides: [3, 3], pads: [2, 4, 2, 4], dilations: [2, 4], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [1, 2, 2, 141], formula: {seed: 603, low: -5, high: 5}}
    w: {shape: [192, 1, 3, 3], formula: {seed: 604, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 192, 1, 47], digest: fb02ba744a701a4149a5ad97bc5392a223063ef05d50fe0ecac296a3dbf0f406}
- id: conv_transpose_grad_input/layers/n3-c16to47-in20x1-k1x5-s4x2-p0x2-w-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 20, 1], strides: [4, 2], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [3, 47, 77, 1], formula: {seed: 651, low: -2, high: 2}}
    w: {shape: [16, 47, 1, 5], formula: {seed: 652, low: -2, high: 2}, view: transposed}
  expect: {shape: [3, 16, 20, 1], digest: ffae8c48f981ec308a3077297ef0f28786779c5b009f3b4ca4da0d2b3f66c314}
- id: conv_transpose_grad_input/layers/n3-g9-c9to9-in5x28-k3x3-s2x2-x-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 9, 5, 28], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 11, 57], formula: {seed: 27, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 28, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [3, 9, 5, 28], digest: f53029a1f50ac8b46ea71abc5692f3d7e658273660adbc1c91fe381a050c4e18}
- id: conv_transpose_grad_input/layers/n8-c64to32-in1x8-k2x2-s3x3-p1x1to0x3-w-channel-slice-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 1, 8], strides: [3, 3], pads: [1, 1, 0, 3]}
  inputs:
    dy: {shape: [8, 32, 1, 19], formula: {seed: 988, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [64, 32, 2, 2], formula: {seed: 989, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 64, 1, 8], digest: "70c7088b28497917c7d7de728f3b3e0348bf84d46d3036c15c48ab3a654e98c6"}
- id: conv_transpose_grad_input/layers/g8-c8to8-in20x28-k1x10-s2x2-p0x4-op1x0
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 20, 28], strides: [2, 2], pads: [0, 4, 0, 4], groups: 8, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 8, 40, 56], formula: {seed: 360, low: -5, high: 5}}
    w: {shape: [8, 1, 1, 10], formula: {seed: 361, low: -5, high: 5}}
  expect: {shape: [1, 8, 20, 28], digest: c69b1c004fb657dc941b370c285c9217110439ee9804f04518400b2b2acd7329}
- id: conv_transpose_grad_input/layers/n3-c3to32-in3x8-k3x4-d2x2-p0x6-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 8], pads: [0, 6, 0, 6], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 32, 8, 3], formula: {seed: 757, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 32, 3, 4], formula: {seed: 758, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 3, 8], digest: "9c8e5f46a9f5137e14de8cec3181eb1bf28898c9f3fe7ae1c626934714d31de9"}
- id: conv_transpose_grad_input/layers/c1to1-in17x39-k5x5-s4x4-d2x2-p4x4-op3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 17, 39], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [2, 2], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 68, 156], formula: {seed: 96, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 5, 5], formula: {seed: 97, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 17, 39], digest: "62c448db17e628f41aa35cdfd41cc6c8032d6a9b3ae1d28841d8b2c8a78699fe"}
- id: conv_transpose_grad_input/layers/n8-g2-c40to8-in32-k3-d2-op1-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 40, 32], dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [8, 8, 37], formula: {seed: 119, low: -5, high: 5}, view: stepped}
    w: {shape: [40, 4, 3], formula: {seed: 120, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [8, 40, 32], digest: "9901ce6264443d54ac55c9aca14050417fe6e987be9d3cf4dfdae6a4ca37408a"}
- id: conv_transpose_grad_input/layers/c1to141-in2x2-k5x5-s2x2-p1x1to2x2-x-padded-rows-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 2], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 141, 4, 4], formula: {seed: 411, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1, 141, 5, 5], formula: {seed: 412, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 1, 2, 2], data: -74 22 -48 13}
- id: conv_transpose_grad_input/layers/g2-c2to2-in23x48-k3x3-s3x2-p1x1-op0x1-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 23, 48], strides: [3, 2], pads: [1, 1, 1, 1], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 2, 67, 96], formula: {seed: 71, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 72, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 2, 23, 48], digest: f6946fd677e9e37471083688bdac8dfc2b6c51da3d25a6cb45946d39241002c9}
- id: conv_transpose_grad_input/layers/n3-c3to79-in6x3-k3x3-s2x2-p2x1to3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 6, 3], strides: [2, 2], pads: [2, 1, 3, 2]}
  inputs:
    dy: {shape: [3, 79, 8, 4], formula: {seed: 64, low: -1, high: 1}, view: channels-last}
    w: {shape: [3, 79, 3, 3], formula: {seed: 65, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 6, 3], digest: "0c19b47a43bc5e700f2ed0269c630ff4093f832889a08878121a98c68d301b44"}
- id: conv_transpose_grad_input/layers/n16-c36to3-in1x1x23-k1x7x1-s2x2x2-p0x3x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 36, 1, 1, 23], strides: [2, 2, 2], pads: [0, 3, 0, 0, 3, 0]}
  inputs:
    dy: {shape: [16, 3, 1, 1, 45], formula: {seed: 937, low: -3, high: 3}, view: channels-last}
    w: {shape: [36, 3, 1, 7, 1], formula: {seed: 938, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 36, 1, 1, 23], digest: "139e14afbe65048e2c7bdca2dfbf342e4e4109862c141369ba7ed8c4e03111d4"}
- id: conv_transpose_grad_input/layers/c45to13-in1x64-k1x4-s3x2-p0x1to0x2-x-channel-slice-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 45, 1, 64], strides: [3, 2], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [1, 13, 1, 127], formula: {seed: 250, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [45, 13, 1, 4], formula: {seed: 251, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 45, 1, 64], digest: "49c79093366f002648837afca39af3c248b70d61fe2a3c0c434617b0dcb67e7c"}
- id: conv_transpose_grad_input/layers/c3to3-in28x28-k3x3-s2x2-d3x3-x-offset-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 28, 28], strides: [2, 2], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 61, 61], formula: {seed: 995, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 3, 3, 3], formula: {seed: 996, low: -8192, high: 8192}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 3, 28, 28], digest: "8c9dcfc7090bb45289b2c8b80605153f46ff4954b20be63d18e0ac4f5a9d873e"}
- id: conv_transpose_grad_input/layers/c4to32-in2x93-k3x3-s3x3-p1x1to4x1-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 93], strides: [3, 3], pads: [1, 1, 4, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 277], formula: {seed: 18, low: -8192, high: 8192}}
    w: {shape: [4, 32, 3, 3], formula: {seed: 19, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 2, 93], digest: e1a6ce4d3919becd9b33f4d076deca86e9b60241402e89afd0ea5edb8b4b2458}
- id: conv_transpose_grad_input/layers/c1to3-in33x47-k3x3-x-padded-rows-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 33, 47]}
  inputs:
    dy: {shape: [1, 3, 35, 49], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 3, 3, 3], data: 1 3 3 3 3 -3 -3 1 3 -2 1 2 2 -2 2 -3 -1 -2 -3 1 -3 3 2 3 3 -2 2}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 33, 47], digest: "69908530828b10cd0f16cec8ba4a626ec5bd72d06a142d6bfb53749d21776e00"}
- id: conv_transpose_grad_input/layers/c32to4-in55x4-k8x1-d2x2-p0x1to1x0-x-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 55, 4], pads: [0, 1, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 68, 3], formula: {seed: 276, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [32, 4, 8, 1], formula: {seed: 277, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 55, 4], digest: fcbb522b0e122993a94a9d1dfdd57415817ffac5aead75c75ab758fa27c6dd79}
- id: conv_transpose_grad_input/layers/n8-c31to79-in16-k1-s2-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 31, 16], strides: [2]}
  inputs:
    dy: {shape: [8, 79, 31], formula: {seed: 387, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 79, 1], formula: {seed: 388, low: -3, high: 3}}
  expect: {shape: [8, 31, 16], digest: "09a29cecf0686d10e7883102fb9c3bd311c5c195372f93bcc3dc5d4e9f52fe2a"}
- id: conv_transpose_grad_input/layers/n8-c31to32-in1x1-k3x3-s2x2-op1x1-w-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 31, 1, 1], strides: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 32, 4, 4], formula: {seed: 801, low: -2, high: 2}}
    w: {shape: [31, 32, 3, 3], formula: {seed: 802, low: -2, high: 2}, view: channels-last}
  expect: {shape: [8, 31, 1, 1], digest: "4d01c528e782cd335ba30278275b1926bc46d8db07241c0fca7ae967c89f4d6a"}
- id: conv_transpose_grad_input/layers/c32to45-in141-k3-w-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 141]}
  inputs:
    dy: {shape: [1, 45, 143], formula: {seed: 264, low: -2, high: 2}}
    w: {shape: [32, 45, 3], formula: {seed: 265, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 32, 141], digest: "01c2f1b5d9ecbd7ebae1462073cb8f7722f1cc2b1a53c3e3076882e9e233946c"}
- id: conv_transpose_grad_input/layers/c4to20-in1x18x18-k1x1x7-s2x2x2-p0x0x3-x-channels-last-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 1, 18, 18], strides: [2, 2, 2], pads: [0, 0, 3, 0, 0, 3]}
  inputs:
    dy: {shape: [1, 20, 1, 35, 35], formula: {seed: 902, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [4, 20, 1, 1, 7], formula: {seed: 903, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 18, 18], digest: "1c55478031ecfbfbbd8cceff155405aa41a9b4bf75ffd03c1f58b74b2259bfa0"}
- id: conv_transpose_grad_input/layers/c39to80-in29-k3-p1to0-w-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 39, 29], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 80, 30], formula: {seed: 749, low: -3, high: 3}, view: padded-rows}
    w: {shape: [39, 80, 3], formula: {seed: 750, low: -536870912, high: 536870912}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 39, 29], digest: c92c12bae18820f8b7d4e7eeef719929fc77481c1ae75779e874996b8cd00d88}
- id: conv_transpose_grad_input/layers/c269to1-in1x16-k7x7-x-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 269, 1, 16]}
  inputs:
    dy: {shape: [1, 1, 7, 22], formula: {seed: 324, low: -8192, high: 8192}}
    w: {shape: [269, 1, 7, 7], formula: {seed: 325, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 269, 1, 16], digest: db103b28b4f26e5ee459eac903ef26030a8121518dc45ba613c987a0d98d00b1}
- id: conv_transpose_grad_input/layers/n16-g2-c2to2-in64-k3-s3-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 64], strides: [3], groups: 2}
  inputs:
    dy: {shape: [16, 2, 192], formula: {seed: 867, low: -3, high: 3}}
    w: {shape: [2, 1, 3], formula: {seed: 868, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 2, 64], digest: e2bc297ef8e414b0c8acd6c7e32e9a8d224d016dcb90dfc0eb0f98463ed6e7cf}
- id: conv_transpose_grad_input/layers/c4to4-in9x64-k3x3-p1x1-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 9, 64], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 9, 64], formula: {seed: 184, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 4, 3, 3], formula: {seed: 185, low: -3, high: 3}}
  expect: {shape: [1, 4, 9, 64], digest: "89a8b7a89c2f4b53bc874441da05849a734a2de9c03a361c65c991e575c51f59"}
- id: conv_transpose_grad_input/layers/g2-c64to128-in2x16-k2x1-s3x3-d2x2-p2x4to2x2
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 2, 16], strides: [3, 3], pads: [2, 4, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 2, 40], formula: {seed: 290, low: -2, high: 2}}
    w: {shape: [64, 64, 2, 1], formula: {seed: 291, low: -2, high: 2}}
  expect: {shape: [1, 64, 2, 16], digest: "794a7d23678912af594f7e1c8fd7b3559ea06a4f43787ada9061533d5ce52926"}
- id: conv_transpose_grad_input/layers/c64to71-in4-k4-d3-p4-w-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 4], pads: [4, 4], dilations: [3]}
  inputs:
    dy: {shape: [1, 71, 5], formula: {seed: 547, low: -2, high: 2}}
    w: {shape: [64, 71, 4], formula: {seed: 548, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 64, 4], digest: cce1e8614328c8e6c5e7a3cbc31d188194d080f7761ca50a3524c13a446b1be8}
- id: conv_transpose_grad_input/layers/n8-c64to1-in1x1x12-k4x4x4-s4x4x4-p1x1x1to2x2x2
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 64, 1, 1, 12], strides: [4, 4, 4], pads: [1, 1, 1, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 1, 1, 45], formula: {seed: 666, low: -3, high: 3}}
    w: {shape: [64, 1, 4, 4, 4], formula: {seed: 667, low: -3, high: 3}}
  expect: {shape: [8, 64, 1, 1, 12], digest: "0ba85eb3dd0a74de808a2ad24a18a8641803eb0fb4f5586733b60d7e411b2958"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in4x1-k7x7-p1x1to0x2-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 4, 1], pads: [1, 1, 0, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 9, 4], formula: {seed: 639, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 640, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 48, 4, 1], digest: "2304feedabfabeb1acdd0704c117a99e99db1abca10646d7772127d2aa7a043d"}
- id: conv_transpose_grad_input/layers/n3-c64to3-in2x72-k2x2-s2x2-p3x1to0x0-w-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 2, 72], strides: [2, 2], pads: [3, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 3, 1, 143], formula: {seed: 930, low: -5, high: 5}}
    w: {shape: [64, 3, 2, 2], formula: {seed: 931, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 64, 2, 72], digest: e6eee1f6e4453c44a21475650453cecb4893401f7d295258a9eadb7ea3eb8146}
- id: conv_transpose_grad_input/layers/c128to32-in44-k1-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 44]}
  inputs:
    dy: {shape: [1, 32, 44], formula: {seed: 13, low: -3, high: 3}}
    w: {shape: [128, 32, 1], formula: {seed: 14, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 128, 44], digest: bb9ea60136ebee0c88cb7abc4181b980f2874584b4d14d1b6d66697aafe01e6e}
- id: conv_transpose_grad_input/layers/n16-g16-c16to16-in1x1x21-k1x1x1-s2x2x2-op0x1x0-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 16, 1, 1, 21], strides: [2, 2, 2], groups: 16, output_padding: [0, 1, 0]}
  inputs:
    dy: {shape: [16, 16, 1, 2, 41], formula: {seed: 546, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 1, 1], formula: {seed: 547, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 16, 1, 1, 21], digest: "5a6365a75fc40b8a04be1ad7b46ef8228831dc8193933f967161ac175c4dbd4b"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in5x112-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 5, 112], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 10, 224], formula: {seed: 578, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 2, 2], formula: {seed: 579, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 5, 112], digest: "3e575f4712459aaad6e04536d3da7332bd055687f0e52ecada2645db2160ec28"}
- id: conv_transpose_grad_input/layers/c32to143-in47-k1-s2-op1-x-padded-rows-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 47], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 143, 94], formula: {seed: 494, low: -8192, high: 8192}, view: transposed}
    w: {shape: [32, 143, 1], formula: {seed: 495, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 47], digest: a0e7abb0b8dfa7a2d1be5c0d4f52916fefe7823e0041d3b9091072bc7339b2fd}
- id: conv_transpose_grad_input/layers/g2-c58to2-in2x79-k4x3-s4x4-op3x1-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 58, 2, 79], strides: [4, 4], groups: 2, output_padding: [3, 1]}
  inputs:
    dy: {shape: [1, 2, 11, 316], formula: {seed: 659, low: -3, high: 3}}
    w: {shape: [58, 1, 4, 3], formula: {seed: 660, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 58, 2, 79], digest: "889b45b4944e68f32cab41388af3113b8ed1be2ee6c1d447168c3d443bcace7c"}
- id: conv_transpose_grad_input/layers/c96to1-in1x1x139-k5x1x5-s2x2x2-d3x3x3-p5x0x5to6x0x6-op2x2x2-w-channels-last-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 96, 1, 1, 139], strides: [2, 2, 2], pads: [5, 0, 5, 6, 0, 6], dilations: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 4, 3, 280], formula: {seed: 232, low: -3, high: 3}}
    w: {shape: [96, 1, 5, 1, 5], formula: {seed: 233, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 96, 1, 1, 139], digest: "0e75a1db2ffa5ce35b114c4989f833c07f7705e34b1fea1b02b977d9e12b7dd0"}
- id: conv_transpose_grad_input/layers/c32to32-in4x4-k3x3-s3x3-op1x1-w-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 4, 4], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 13, 13], formula: {seed: 193, low: -2, high: 2}}
    w: {shape: [32, 32, 3, 3], formula: {seed: 194, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1, 32, 4, 4], digest: e88798973481f237fd75fb196e6b7e631c5c240370b3c837781ab0caf8b84d97}
- id: conv_transpose_grad_input/layers/n8-g33-c33to132-in1x2-k5x5-s2x1-p0x1to4x4-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 33, 1, 2], strides: [2, 1], pads: [0, 1, 4, 4], groups: 33}
  inputs:
    dy: {shape: [8, 132, 1, 1], formula: {seed: 97, low: -2, high: 2}, view: channel-slice}
    w: {shape: [33, 4, 5, 5], formula: {seed: 98, low: -2, high: 2}}
  expect: {shape: [8, 33, 1, 2], digest: "4df9479f8a6009b9686f9c24588b1eee78c1401633c532ed5592d7da81f589cf"}
- id: conv_transpose_grad_input/layers/n16-g33-c33to33-in1x1-k7x7-s2x2-p3x3to2x2-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 33, 1, 1], strides: [2, 2], pads: [3, 3, 2, 2], groups: 33}
  inputs:
    dy: {shape: [16, 33, 2, 2], formula: {seed: 166, low: -8192, high: 8192}}
    w: {shape: [33, 1, 7, 7], formula: {seed: 167, low: -3, high: 3}}
  expect: {shape: [16, 33, 1, 1], digest: "20d355d4ada54e9e2d031f4a75b8f988ba774c291eb89ca48ecf5dbf9b7d42ea"}
- id: conv_transpose_grad_input/layers/c8to69-in3x64-k1x4-d2x2-p1x4to0x1-op0x1-w-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 3, 64], pads: [1, 4, 0, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 69, 2, 66], formula: {seed: 407, low: -3, high: 3}}
    w: {shape: [8, 69, 1, 4], formula: {seed: 408, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 8, 3, 64], digest: ea21fd990b34ce1048bf4330d8cf5d67e82129d3a24677e7a6e60a3e02709b4e}
- id: conv_transpose_grad_input/layers/g2-c2to24-in1x143-k3x3-s2x2-d2x6-p2x6-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 143], strides: [2, 2], pads: [2, 6, 2, 6], dilations: [2, 6], groups: 2}
  inputs:
    dy: {shape: [1, 24, 1, 285], formula: {seed: 343, low: -2, high: 2}, view: channels-last}
    w: {shape: [2, 12, 3, 3], formula: {seed: 344, low: -2, high: 2}}
  expect: {shape: [1, 2, 1, 143], digest: "90645b66546141fb1f151f3062278cbb4c360d524e936d7326629f1f424c098d"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in2x28x3-k3x3x3-s3x3x3-op1x0x0-w-channels-last-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 28, 3], strides: [3, 3, 3], groups: 2, output_padding: [1, 0, 0]}
  inputs:
    dy: {shape: [1, 2, 7, 84, 9], formula: {seed: 985, low: -3, high: 3}, view: stepped}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 986, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 2, 2, 28, 3], digest: bdc519bf0eced494ca244d68df494d2fc00009400c7ac78b3b7fb2cd63d2e535}
- id: conv_transpose_grad_input/layers/g2-c128to64-in1x28-k4x1-d2x2-op1x1-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 1, 28], dilations: [2, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 64, 8, 29], formula: {seed: 18, low: -2, high: 2}}
    w: {shape: [128, 32, 4, 1], formula: {seed: 19, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 128, 1, 28], digest: "106434eae8554a11cc4a7a4b363a7bccbc409e70c7313d62efb865540cd0f83b"}
- id: conv_transpose_grad_input/layers/n16-c4to1-in33x4-k1x7-s2x2-d3x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 4, 33, 4], strides: [2, 2], dilations: [3, 1]}
  inputs:
    dy: {shape: [16, 1, 65, 13], formula: {seed: 46, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [4, 1, 1, 7], formula: {seed: 47, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 4, 33, 4], digest: a1f433916f54f9c43a2fcc1c08369fd2757806f5dcdd3da5b5967124ddf2dd6d}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in1x160-k1x1-s2x2-op0x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 1, 160], strides: [2, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 16, 1, 320], formula: {seed: 81, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 1, 1], formula: {seed: 82, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 16, 1, 160], digest: f19dc9362926e5589ed261906e91e9c4127b29d35ad3dd2f406ceddc075ee7ee}
- id: conv_transpose_grad_input/layers/c192to1-in1x64-k3x3-s2x2-y-offset
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 1, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 129], formula: {seed: 838, low: -5, high: 5}, view: offset}
    w: {shape: [192, 1, 3, 3], formula: {seed: 839, low: -5, high: 5}}
  expect: {shape: [1, 192, 1, 64], digest: b3c9b4909aaa68e4731e0c8527954ccbd43f0ac4772404d1196ee1c13cbbe8ae}
- id: conv_transpose_grad_input/layers/n8-c1to32-in3x34x3-k1x1x1-s2x2x2-p4x0x3to0x2x1-x-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 3, 34, 3], strides: [2, 2, 2], pads: [4, 0, 3, 0, 2, 1]}
  inputs:
    dy: {shape: [8, 32, 1, 65, 1], formula: {seed: 127, low: -3, high: 3}}
    w:
      shape: [1, 32, 1, 1, 1]
      data: |
        3 3 -2 -2 -1 -2 3 -1 -3 -1 -1 1 -2 -1 2 -1 1 -3 -2 -3 1 1 2 -1 2 1 -2 1 3 -3 1 -3
  out: {view: transposed}
  expect: {shape: [8, 1, 3, 34, 3], digest: c6fd4c028c69dc5e0bbbfeff507e8787741b8b22759a4663915ef75919f95357}
- id: conv_transpose_grad_input/layers/n8-c1to45-in2x2-k8x3-p1x2to0x1-x-offset-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 2, 2], pads: [1, 2, 0, 1]}
  inputs:
    dy: {shape: [8, 45, 8, 1], formula: {seed: 894, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 45, 8, 3], formula: {seed: 895, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [8, 1, 2, 2], digest: "51c7dc8da1a1c435af92b4afdbf7392cf7545f48f2fc1735262d525d601c3f54"}
- id: conv_transpose_grad_input/layers/g2-c64to64-in31-k5-s2-p2-op1-w-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 31], strides: [2], pads: [2, 2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [1, 64, 62], formula: {seed: 333, low: -3, high: 3}}
    w: {shape: [64, 32, 5], formula: {seed: 334, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 64, 31], digest: "97567f9ffec02359d5edcc4f022562e4c73f385252edf46ce8874ecd12654444"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in79-k1-s2-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 79], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 157], formula: {seed: 326, low: -9, high: 9}}
    w: {shape: [33, 1, 1], formula: {seed: 327, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 79], digest: "77e9d77486edf3c2f2ef9650c1651845d5644717d167ffc01e9eda88d3d69497"}
- id: conv_transpose_grad_input/layers/c1to44-in1x140-k3x3-p1x1to1x0-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 140], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 44, 1, 141], formula: {seed: 835, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 44, 3, 3], formula: {seed: 836, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 140], digest: "93888198e84ba026cdb03af1e12ed47d1d221785ea2d61582d84500eb09f2ac8"}
- id: conv_transpose_grad_input/layers/n17-g2-c8to128-in1x1x1-k1x5x1-d6x3x6-p0x6x0-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 8, 1, 1, 1], pads: [0, 6, 0, 0, 6, 0], dilations: [6, 3, 6], groups: 2}
  inputs:
    dy: {shape: [17, 128, 1, 1, 1], formula: {seed: 387, low: -3, high: 3}}
    w: {shape: [8, 64, 1, 5, 1], formula: {seed: 388, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [17, 8, 1, 1, 1], digest: d90599bd8ae88638d1f833d5b17727d4059835f118b1d0ee034252b24e19295f}
- id: conv_transpose_grad_input/layers/c47to79-in4x3-k1x1-s3x2-w-stepped-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 47, 4, 3], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 79, 10, 5], formula: {seed: 422, low: -8192, high: 8192}}
    w: {shape: [47, 79, 1, 1], formula: {seed: 423, low: -3, high: 3}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 47, 4, 3], digest: "520ec2ba8bbcd42b1070d4e42b7947f9ee574b49474d8ff3edabab4ef65b6399"}
- id: conv_transpose_grad_input/layers/c47to47-in47-k2-s2-p1to0-w-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 47, 47], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 47, 93], formula: {seed: 177, low: -3, high: 3}, view: channel-slice}
    w: {shape: [47, 47, 2], formula: {seed: 178, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 47, 47], digest: "1dadf853e3523bddeae972a8f96bf6b5acd05e83924a32762ebf37825d8a362d"}
- id: conv_transpose_grad_input/layers/n8-c32to32-in23-k1-w-padded-rows-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 23]}
  inputs:
    dy: {shape: [8, 32, 23], formula: {seed: 954, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 32, 1], formula: {seed: 955, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [8, 32, 23], digest: "744a4dad68f3bf88347d0a69999c31a7fc2de4e7d547ef5ed95411e559800682"}
- id: conv_transpose_grad_input/layers/n8-g3-c12to96-in3x1-k3x3-s3x3-w-channels-last-x-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 12, 3, 1], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [8, 96, 9, 3], formula: {seed: 779, low: -3, high: 3}}
    w: {shape: [12, 32, 3, 3], formula: {seed: 780, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 12, 3, 1], digest: "4e97769a2d39313e569c7755ac170e640b2b297e187c159c3d07e1c02e856cae"}
- id: conv_transpose_grad_input/layers/c76to1-in1x140-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 76, 1, 140], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 279], formula: {seed: 844, low: -5, high: 5}, view: channels-last}
    w: {shape: [76, 1, 3, 3], formula: {seed: 845, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 76, 1, 140], digest: "46a77371564034f4c26feadbd6b90ba3cd75ed546e262aba6bd919139d3ecea1"}
- id: conv_transpose_grad_input/layers/g48-c48to144-in1x31-k1x1-s4x3-op0x2-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 31], strides: [4, 3], groups: 48, output_padding: [0, 2]}
  inputs:
    dy: {shape: [1, 144, 1, 93], formula: {seed: 166, low: -8192, high: 8192}}
    w: {shape: [48, 3, 1, 1], formula: {seed: 167, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 48, 1, 31], digest: b2426040381e59fbd6833489bed9debfcc8b3146f3030c4917697d1c0362218e}
- id: conv_transpose_grad_input/layers/n8-c1to1-in1x26x20-k1x1x1-s3x3x2-w-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 1, 26, 20], strides: [3, 3, 2]}
  inputs:
    dy: {shape: [8, 1, 1, 76, 39], formula: {seed: 459, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 1, 1], formula: {seed: 460, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [8, 1, 1, 26, 20], digest: ff946c1678d7f5b9426e23ae7b8c81b1226976fdd0861e4278a7d6e6b5a1e68c}
- id: conv_transpose_grad_input/layers/n16-g8-c8to8-in4x4-k5x5-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 4, 4], groups: 8}
  inputs:
    dy: {shape: [16, 8, 8, 8], formula: {seed: 211, low: -3, high: 3}}
    w: {shape: [8, 1, 5, 5], formula: {seed: 212, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [16, 8, 4, 4], digest: "8d89c65ba5f6ad1fe7040c48a29c9ad66098f338feb296b6a62bcf502a1c3e89"}
- id: conv_transpose_grad_input/layers/n8-c3to3-in1x160-k1x1-s1x2-op0x1-x-padded-rows-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 1, 160], strides: [1, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 3, 1, 320], formula: {seed: 677, low: -5, high: 5}, view: stepped}
    w: {shape: [3, 3, 1, 1], data: -5 -2 2 -1 -1 -4 -3 2 2}
  out: {view: padded-rows}
  expect: {shape: [8, 3, 1, 160], digest: d07c7954c431227c0b64eb0a26ffbf9ceae897509db93be179543e826b72d448}
- id: conv_transpose_grad_input/layers/g48-c48to96-in4x47-k1x4-p3x4to0x0-w-channel-slice-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 4, 47], pads: [3, 4, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 96, 1, 46], formula: {seed: 35, low: -3, high: 3}}
    w: {shape: [48, 2, 1, 4], formula: {seed: 36, low: -8192, high: 8192}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 48, 4, 47], digest: "7bfedc08022d92fd371a1de1d096432b363e2b7eff8d94331e62bb7b066a2863"}
- id: conv_transpose_grad_input/layers/n16-g16-c16to32-in1-k7-d6-p6-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 1], pads: [6, 6], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [16, 32, 25], formula: {seed: 988, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 2, 7], formula: {seed: 989, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 16, 1], digest: "134a55c4a65a9429503c7bdada2e843c2ae837832abb89b19027dd3d764cbc4c"}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in1x8x1-k4x4x4-p1x1x1to0x2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 2, 1, 8, 1], pads: [1, 1, 1, 0, 2, 0], groups: 2}
  inputs:
    dy: {shape: [8, 2, 3, 8, 3], formula: {seed: 533, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 4, 4, 4], formula: {seed: 534, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 2, 1, 8, 1], digest: "06740d7d2f61f8519a01ab60570f2aac6cb2c76dc39c67b0e525ac9ac9a20246"}
- id: conv_transpose_grad_input/layers/g16-c16to32-in13x13-k1x1-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 13, 13], groups: 16}
  inputs:
    dy: {shape: [1, 32, 13, 13], formula: {seed: 131, low: -9, high: 9}, view: channel-slice}
    w:
      shape: [16, 2, 1, 1]
      data: |
        9 9 9 9 -9 7 -5 -7 -3 3 -9 -1 9 3 -6 -5 -8 -6 -9 -9 6 4 8 -1 -1 6 9 -3 -4 4 -5 -7
  expect: {shape: [1, 16, 13, 13], digest: "06901feab67fe2d31d7cda8dfecf064491e131bd55320e7db27ec9335006b00f"}
- id: conv_transpose_grad_input/layers/n8-c4to32-in8x1-k3x3-p1x1-x-channel-slice-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 4, 8, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 32, 8, 1], formula: {seed: 469, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4, 32, 3, 3], formula: {seed: 470, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [8, 4, 8, 1], digest: "915e7269f5ccc52ac8e6055a3acd507e0dc1d7333cd5583cda343b2361aea897"}
- id: conv_transpose_grad_input/layers/c16to16-in32x32-k1x1-s2x2-w-channels-last-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 32, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 63, 63], formula: {seed: 910, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [16, 16, 1, 1], formula: {seed: 911, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 32, 32], digest: bebc68b1e36ce5e293a98f820577d8e6c5fa90c7af8f1b0f373e377d9370b669}
- id: conv_transpose_grad_input/layers/g144-c144to144-in24x1-k3x3-s3x3-p4x4to3x0-op2x2-x-stepped-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 24, 1], strides: [3, 3], pads: [4, 4, 3, 0], groups: 144, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 144, 67, 1], formula: {seed: 465, low: -5, high: 5}, view: channels-last}
    w: {shape: [144, 1, 3, 3], formula: {seed: 466, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [1, 144, 24, 1], digest: "0a182a88ffcf20dcc892515a01db9af1a707814b982b9c21e1d9b3b4b203ceef"}
- id: conv_transpose_grad_input/layers/n3-c32to3-in8x8-k3x3-s2x2-p1x1-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 8, 8], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 15, 15], formula: {seed: 306, low: -536870912, high: 536870912}}
    w: {shape: [32, 3, 3, 3], formula: {seed: 307, low: -3, high: 3}}
  expect: {shape: [3, 32, 8, 8], digest: d347baa5a4ed29b3c324267008def58169337df6ffd1791bf22a28784742eb8b}
- id: conv_transpose_grad_input/layers/c4to64-in1x134-k1x7-s2x2-p0x3-op0x1-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 1, 134], strides: [2, 2], pads: [0, 3, 0, 3], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 268], formula: {seed: 356, low: -536870912, high: 536870912}}
    w: {shape: [4, 64, 1, 7], formula: {seed: 357, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 4, 1, 134], digest: "917224bf4f62d6eb04b3193be4f71dba23a1b19cfc7998a3efb4c445018005bf"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in4x4-k7x7-s2x2-w-stepped-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 4, 4], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 13, 13], formula: {seed: 934, low: -3, high: 3}}
    w: {shape: [33, 1, 7, 7], formula: {seed: 935, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 33, 4, 4], digest: dc8c9578ed86e884a5f169a456fcab9f80ab615b05a81e81e86f4e6d2f79d804}
- id: conv_transpose_grad_input/layers/g2-c90to8-in2x76-k2x2-s2x2-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 90, 2, 76], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 8, 4, 153], formula: {seed: 312, low: -5, high: 5}}
    w: {shape: [90, 4, 2, 2], formula: {seed: 313, low: -5, high: 5}}
  expect: {shape: [1, 90, 2, 76], digest: "5d9b7c047b0256cc48e1526ca0747aa2045e4379d41389c0834fb74e0c43a5fe"}
- id: conv_transpose_grad_input/layers/n16-c1to64-in4-k7-s2-p3-op1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 4], strides: [2], pads: [3, 3], output_padding: [1]}
  inputs:
    dy: {shape: [16, 64, 8], formula: {seed: 866, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 64, 7], formula: {seed: 867, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 4], digest: "181a6b9618f9b60e32517c2d9846b4b440e12d658c55b143fb5a010a712e9d51"}
- id: conv_transpose_grad_input/layers/c8to32-in62x1-k5x5
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 62, 1]}
  inputs:
    dy: {shape: [1, 32, 66, 5], formula: {seed: 918, low: -1, high: 1}}
    w: {shape: [8, 32, 5, 5], formula: {seed: 919, low: -1, high: 1}}
  expect: {shape: [1, 8, 62, 1], digest: "3e9998fd89134f4902b4aafe5d8438f3ddffab43fafa02a268d0b01e4805c141"}
- id: conv_transpose_grad_input/layers/n16-c64to1-in1x16-k3x3-p1x1-w-channel-slice-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 64, 1, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 16], formula: {seed: 583, low: -5, high: 5}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 584, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 64, 1, 16], digest: "9f32292608cebd9a7f50676fdda5a9e6a8284b5f493f5df7e235ba665f786f86"}
- id: conv_transpose_grad_input/layers/c3to1-in17x45-k7x7-s4x2-p3x3-x-offset
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 17, 45], strides: [4, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 65, 89], formula: {seed: 206, low: -3, high: 3}}
    w: {shape: [3, 1, 7, 7], formula: {seed: 207, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 3, 17, 45], digest: "5094436fee343ce708e5e0804c26067a65922722c75119b82335a322b785434b"}
- id: conv_transpose_grad_input/layers/g2-c6to2-in9x1x64-k3x3x3-p2x0x1to1x1x4-w-channels-last-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 6, 9, 1, 64], pads: [2, 0, 1, 1, 1, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 8, 2, 61], formula: {seed: 970, low: -536870912, high: 536870912}}
    w: {shape: [6, 1, 3, 3, 3], formula: {seed: 971, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 6, 9, 1, 64], digest: b4c77031f2b811034a5cb5765f1a0b940fa13e9e07139026d25d113a1829e85a}
- id: conv_transpose_grad_input/layers/g8-c8to8-in9x64-k9x1-s2x2-d2x2-op0x1-x-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 9, 64], strides: [2, 2], dilations: [2, 2], groups: 8, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 8, 33, 128], formula: {seed: 536, low: -5, high: 5}}
    w: {shape: [8, 1, 9, 1], formula: {seed: 537, low: -5, high: 5}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 9, 64], digest: "27e43528ceaefbb1b4222c704d6f7a51ca9a259ae7e80acfe2b59255e6f56419"}
- id: conv_transpose_grad_input/layers/c64to3-in20x29-k1x1-s4x4-w-offset-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 20, 29], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 77, 113], formula: {seed: 457, low: -5, high: 5}}
    w: {shape: [64, 3, 1, 1], formula: {seed: 458, low: -5, high: 5}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 64, 20, 29], digest: e0242b034348b83ac92c227481fdc7946b2867831e256313dd8d462cea95a734}
- id: conv_transpose_grad_input/layers/n8-c1to4-in9x8x8-k1x1x1-w-stepped-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 9, 8, 8]}
  inputs:
    dy: {shape: [8, 4, 9, 8, 8], formula: {seed: 679, low: -5, high: 5}}
    w: {shape: [1, 4, 1, 1, 1], data: 2 -3 -4 -1, view: stepped}
  out: {view: channels-last}
  expect: {shape: [8, 1, 9, 8, 8], digest: "7d392acc56c166f0ce656757852b1e375d39f4e7324a5249c368c364b71ed644"}
- id: conv_transpose_grad_input/layers/n8-g2-c6to8-in2x80-k1x1-s2x2-op0x1-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 6, 2, 80], strides: [2, 2], groups: 2, output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 8, 3, 160], formula: {seed: 64, low: -5, high: 5}}
    w: {shape: [6, 4, 1, 1], data: 2 -5 3 -2 -1 -2 -4 5 3 4 5 3 3 5 2 2 -5 3 -3 5 -1 -4 -2 5}
  out: {view: channels-last}
  expect: {shape: [8, 6, 2, 80], digest: bfa35aeff883896267c3605167ee1df29278fb001fbf59a656109c7073298861}
- id: conv_transpose_grad_input/layers/n16-c32to79-in3-k3-d2-p1to2-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 3], pads: [1, 2], dilations: [2]}
  inputs:
    dy: {shape: [16, 79, 4], formula: {seed: 74, low: -8192, high: 8192}}
    w: {shape: [32, 79, 3], formula: {seed: 75, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 32, 3], digest: f84efd02b4c0a9fa7f6326308cd3c9cc5f0d6c234e2ac955c7c96262c8eb5b83}
- id: conv_transpose_grad_input/layers/n16-g9-c9to9-in1x13-k5x5-s2x5-p2x2-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 9, 1, 13], strides: [2, 5], pads: [2, 2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 61], formula: {seed: 684, low: -536870912, high: 536870912}}
    w: {shape: [9, 1, 5, 5], formula: {seed: 685, low: -3, high: 3}}
  expect: {shape: [16, 9, 1, 13], digest: "0448559fc3425bb7bed2a31d2c82f93dff728a19ebe8594b5347eb9a676f14c9"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in14x37-k3x3-s1x2-p3x2to0x2-w-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 14, 37], strides: [1, 2], pads: [3, 2, 0, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 13, 71], formula: {seed: 142, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 143, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 14, 37], digest: ba7edaa9b3d9f52848d674312021d2390e0bd2a00e2973ddfe06d297175016f3}
- id: conv_transpose_grad_input/layers/c23to8-in17x32-k2x2-d2x2-p1x1-op0x1-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 23, 17, 32], pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 8, 17, 33], formula: {seed: 961, low: -3, high: 3}, view: padded-rows}
    w: {shape: [23, 8, 2, 2], formula: {seed: 962, low: -536870912, high: 536870912}}
  expect: {shape: [1, 23, 17, 32], digest: "14344eac96b7468a3493b89f6c7d18c34c875cf63bd882effcab72bd6becef9a"}
- id: conv_transpose_grad_input/layers/n3-c3to1-in6x96-k5x5-s2x2-p0x1to0x2-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 3, 6, 96], strides: [2, 2], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [3, 1, 15, 192], formula: {seed: 579, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 580, low: -536870912, high: 536870912}}
  expect: {shape: [3, 3, 6, 96], digest: ed7a3055853bc7390a71d4241f0b3509abc2323a2d9b2821801690277e8896ed}
- id: conv_transpose_grad_input/layers/c4to44-in68x4-k1x3-p2x4to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 68, 4], pads: [2, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 44, 65, 1], formula: {seed: 921, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 44, 1, 3], formula: {seed: 922, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 68, 4], digest: "092edfd34d92dc49c6b8d37c2f14e1260d7ddda40c1547ecfeadf9532c6cc7ef"}
- id: conv_transpose_grad_input/layers/n16-c144to4-in1x1-k3x3-s2x2-w-padded-rows-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 144, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 4, 3, 3], formula: {seed: 487, low: -3, high: 3}, view: channel-slice}
    w: {shape: [144, 4, 3, 3], formula: {seed: 488, low: -8192, high: 8192}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 144, 1, 1], digest: "5c6b52fc8c350f8662217db467dce256b86893674b75ad975a3d8eb06466806c"}
- id: conv_transpose_grad_input/layers/n3-c96to1-in1x32-k3x4-d3x2-p1x1to2x1-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 96, 1, 32], pads: [1, 1, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [3, 1, 4, 36], formula: {seed: 381, low: -5, high: 5}, view: channels-last}
    w: {shape: [96, 1, 3, 4], formula: {seed: 382, low: -5, high: 5}}
  expect: {shape: [3, 96, 1, 32], digest: "73e5a1ec9ff9c5ca068dd01632452cf0f5c4a3724e06a3ddd1f7896b0a7573c4"}
- id: conv_transpose_grad_input/layers/n8-g8-c64to8-in17x1-k3x3-s4x4-d2x2-p2x2-op0x2
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 64, 17, 1], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 8, output_padding: [0, 2]}
  inputs:
    dy: {shape: [8, 8, 65, 3], formula: {seed: 696, low: -5, high: 5}}
    w: {shape: [64, 1, 3, 3], formula: {seed: 697, low: -5, high: 5}}
  expect: {shape: [8, 64, 17, 1], digest: "11cdb016971a139eb32b1e131c26b9408404463a7bc14dfc44029437e63979b2"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in1x32-k7x7-s1x2-p3x3-op0x1-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 1, 32], strides: [1, 2], pads: [3, 3, 3, 3], groups: 16, output_padding: [0, 1]}
  inputs:
    dy: {shape: [3, 16, 1, 64], formula: {seed: 538, low: -3, high: 3}, view: padded-rows}
    w: {shape: [16, 1, 7, 7], formula: {seed: 539, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 16, 1, 32], digest: "396d9cf79c7baa2c66da968570891a6a6a5327aba1dbd7ab84a5b485ed07a94b"}
- id: conv_transpose_grad_input/layers/c3to1-in32x32-k4x4-s4x4-w-channel-slice-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 32, 32], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 128, 128], formula: {seed: 16, low: -8192, high: 8192}}
    w: {shape: [3, 1, 4, 4], formula: {seed: 17, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 3, 32, 32], digest: "790bcb474d8e5c2a804a912e85a702b2be3c9e3dfc11c866861b5ceca381f2c6"}
- id: conv_transpose_grad_input/layers/c80to64-in5x1-k1x3-s2x3-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 80, 5, 1], strides: [2, 3]}
  inputs:
    dy: {shape: [1, 64, 9, 3], formula: {seed: 285, low: -3, high: 3}, view: channels-last}
    w: {shape: [80, 64, 1, 3], formula: {seed: 286, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 80, 5, 1], digest: "83760231611ede5f538ec285f6eed5948d2bd22d8969586b7d9e20030e73bfca"}
- id: conv_transpose_grad_input/layers/n16-g3-c129to12-in2x1-k3x3-s4x4-p1x1-op3x3-x-channels-last-y-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 129, 2, 1], strides: [4, 4], pads: [1, 1, 1, 1], groups: 3, output_padding: [3, 3]}
  inputs:
    dy: {shape: [16, 12, 8, 4], formula: {seed: 986, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [129, 4, 3, 3], formula: {seed: 987, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 129, 2, 1], digest: a09883e6231acfdc3550073ff7af67fa50ecb450425a75517a0c4334564f4f75}
- id: conv_transpose_grad_input/layers/n8-c96to80-in1x1-k1x1-s3x3-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 96, 1, 1], strides: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [8, 80, 3, 3], formula: {seed: 782, low: -3, high: 3}, view: channels-last}
    w: {shape: [96, 80, 1, 1], formula: {seed: 783, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 96, 1, 1], digest: "645260099c3e3d05fb4379d360bb4a48a6f220a2a009164a88b6893e08a0f621"}
- id: conv_transpose_grad_input/layers/c1to4-in1x3x173-k2x3x4-p0x1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 3, 173], pads: [0, 1, 1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 2, 3, 174], formula: {seed: 61, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 4, 2, 3, 4], formula: {seed: 62, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 3, 173], digest: "5ed69f2619ee9b72942c66db722809bded28a108b83a27db70ce8cd7216c1073"}
- id: conv_transpose_grad_input/layers/n3-c143to4-in4x4-k5x5
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 143, 4, 4]}
  inputs:
    dy: {shape: [3, 4, 8, 8], formula: {seed: 800, low: -2, high: 2}}
    w: {shape: [143, 4, 5, 5], formula: {seed: 801, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 143, 4, 4], digest: eb544ce903150b01e64ed6fcd91a2a611c09bcd1abea5ab661445a5e0504aee4}
- id: conv_transpose_grad_input/layers/c64to1-in8x24-k7x3-d4x4-w-transposed-x-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 8, 24], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 32, 32], formula: {seed: 735, low: -3, high: 3}}
    w: {shape: [64, 1, 7, 3], formula: {seed: 736, low: -536870912, high: 536870912}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [1, 64, 8, 24], digest: c7f58029c974f2f0798a423b3d978cd7528e02a0dedc749cdf98d438cebbcd91}
- id: conv_transpose_grad_input/layers/c3to8-in16x39-k3x3-s2x2-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 16, 39], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 33, 79], formula: {seed: 936, low: -536870912, high: 536870912}}
    w: {shape: [3, 8, 3, 3], formula: {seed: 937, low: -3, high: 3}}
  expect: {shape: [1, 3, 16, 39], digest: f20d1ca7ea1133e47b34e778bb9e3b247f50baafe273f1e337ad3536a4135e60}
- id: conv_transpose_grad_input/layers/c1to4-in22x22-k3x3-s4x4-d2x2-p6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 22, 22], strides: [4, 4], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 77, 77], formula: {seed: 251, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 4, 3, 3], formula: {seed: 252, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 22, 22], digest: f82f5a5980c0fa8215b2421b51fd56a30019a973b88a7ac92867ce3b31ea5f41}
- id: conv_transpose_grad_input/layers/n16-c1to4-in2x43-k4x1-s3x2-p2x3to3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 2, 43], strides: [3, 2], pads: [2, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 4, 2, 79], formula: {seed: 840, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 4, 4, 1], data: -4 -5 -4 2 5 -2 4 4 -1 3 4 -2 -1 -3 -2 -5, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 2, 43], digest: c32dee62ae03db52fcfb92546efedae1aed77e1adf6a997d2e260c3f1dc3ba8f}
- id: conv_transpose_grad_input/layers/g2-c58to94-in1x133-k1x1-s2x2-w-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 58, 1, 133], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 94, 1, 265], formula: {seed: 86, low: -3, high: 3}}
    w: {shape: [58, 47, 1, 1], formula: {seed: 87, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 58, 1, 133], digest: "9b8a9a78d6b7820c4328e0f66ff7cca238e2573cbb71eec5b788b11d1a5f05d3"}
- id: conv_transpose_grad_input/layers/n16-g2-c128to64-in1x4-k1x1-s1x4-w-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 128, 1, 4], strides: [1, 4], groups: 2}
  inputs:
    dy: {shape: [16, 64, 1, 13], formula: {seed: 238, low: -3, high: 3}}
    w: {shape: [128, 32, 1, 1], formula: {seed: 239, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 128, 1, 4], digest: eeb1aac5332500cfd3995d84234a07fc3e583b6bd87801b298e8b2d93bb5d056}
- id: conv_transpose_grad_input/layers/n3-c1to20-in3x35x5-k1x1x1-p1x1x0to1x1x1-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 3, 35, 5], pads: [1, 1, 0, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 20, 1, 33, 4], formula: {seed: 230, low: -8192, high: 8192}}
    w: {shape: [1, 20, 1, 1, 1], formula: {seed: 231, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 1, 3, 35, 5], digest: cf297f5063691579b7467d627ccb81dad06e34d72872352511d1da1f0510132d}
- id: conv_transpose_grad_input/layers/c39to37-in1x32-k1x9-s3x2-p0x4-op0x1-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 39, 1, 32], strides: [3, 2], pads: [0, 4, 0, 4], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 37, 1, 64], formula: {seed: 578, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [39, 37, 1, 9], formula: {seed: 579, low: -3, high: 3}}
  expect: {shape: [1, 39, 1, 32], digest: d05f86a881f56f983132096c1dcf5019bfa70e3cbd9abf5aaef98884d5fc9b43}
- id: conv_transpose_grad_input/layers/n8-g2-c64to2-in32-k3-s4-p1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 32], strides: [4], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 125], formula: {seed: 916, low: -536870912, high: 536870912}}
    w: {shape: [64, 1, 3], formula: {seed: 917, low: -3, high: 3}}
  expect: {shape: [8, 64, 32], digest: "95402d616e367bf659f575ca0e24abc0bb7ecf8555716806aef7a22c13dccfec"}
- id: conv_transpose_grad_input/layers/c3to39-in1x32-k3x3-s3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 1, 32], strides: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 39, 4, 97], formula: {seed: 874, low: -1, high: 1}, view: channels-last}
    w: {shape: [3, 39, 3, 3], formula: {seed: 875, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 1, 32], digest: "700327de30cf143c17d37a1930e6efe55087e57754a286704ecb121fc46d774d"}
- id: conv_transpose_grad_input/layers/n8-c8to1-in5x31-k3x3-p0x1to0x0-w-channels-last-x-channels-last-y-offset
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 5, 31], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 1, 7, 32], formula: {seed: 25, low: -5, high: 5}, view: offset}
    w: {shape: [8, 1, 3, 3], formula: {seed: 26, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 8, 5, 31], digest: "4b2edb573b854276b1916840c78a895cc007c5215285dd9bc5510f78a71affee"}
- id: conv_transpose_grad_input/layers/n3-c32to32-in31-k8-d2-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 31], dilations: [2]}
  inputs:
    dy: {shape: [3, 32, 45], formula: {seed: 500, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 32, 8], formula: {seed: 501, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 32, 31], digest: "8acac8d4ed2502499536f5c9383b383606a62221ecd1600d05765611bec75bdb"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x1x44-k1x11x1-d2x4x2-p0x20x0-op0x1x1-x-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 1, 1, 44], pads: [0, 20, 0, 0, 20, 0], dilations: [2, 4, 2], groups: 48, output_padding: [0, 1, 1]}
  inputs:
    dy: {shape: [1, 48, 1, 2, 45], formula: {seed: 745, low: -5, high: 5}}
    w: {shape: [48, 1, 1, 11, 1], formula: {seed: 746, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [1, 48, 1, 1, 44], digest: "8330b0dc082d01f4698ac86a858cfbf1825cb75cff3e62fc18ba7b54d54cef54"}
- id: conv_transpose_grad_input/layers/n16-c192to64-in1x1-k1x1-w-channels-last-x-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 192, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 311, low: -3, high: 3}}
    w: {shape: [192, 64, 1, 1], formula: {seed: 312, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 192, 1, 1], digest: "1b6b6a0e60bb2721267287c6b866e7bfec9b5e3064d325d82c01c8a74bce4466"}
- id: conv_transpose_grad_input/layers/n8-c4to4-in14x14-k3x3-p1x1-w-offset-x-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 4, 14, 14], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 4, 14, 14], formula: {seed: 425, low: -3, high: 3}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 426, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [8, 4, 14, 14], digest: "4dac1b040237ec3b40b86529a7ad06bf56fad1a86e1d74ea7e0ca65319a3a9f3"}
- id: conv_transpose_grad_input/layers/g2-c64to74-in5x29-k1x1-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 5, 29], groups: 2}
  inputs:
    dy: {shape: [1, 74, 5, 29], formula: {seed: 834, low: -8192, high: 8192}}
    w: {shape: [64, 37, 1, 1], formula: {seed: 835, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 5, 29], digest: ae7db35bbbe8ba5e51fd4519d658afef563eee60f8f5ee04088be98a33daf33a}
- id: conv_transpose_grad_input/layers/n3-g2-c2to2-in2x261-k1x11-s2x1-p0x0to0x1-x-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 2, 261], strides: [2, 1], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 3, 270], formula: {seed: 432, low: -8192, high: 8192}}
    w: {shape: [2, 1, 1, 11], formula: {seed: 433, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 2, 2, 261], digest: c6e0c5aef0df081b13267e086943f466eb806f696b6579a650535a7deb89631c}
- id: conv_transpose_grad_input/layers/n8-c64to1-in1x17x1-k3x3x3-s4x4x4-op0x1x0-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 64, 1, 17, 1], strides: [4, 4, 4], output_padding: [0, 1, 0]}
  inputs:
    dy: {shape: [8, 1, 3, 68, 3], formula: {seed: 905, low: -3, high: 3}}
    w: {shape: [64, 1, 3, 3, 3], formula: {seed: 906, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 64, 1, 17, 1], digest: "588e0e56fed3bad6c7b6977bf787f3c7fcf3087cb0678edbc264044f418ffe70"}
- id: conv_transpose_grad_input/layers/n9-c41to160-in1x1-k1x1-s3x3-w-offset
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 41, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [9, 160, 1, 1], formula: {seed: 775, low: -2, high: 2}}
    w: {shape: [41, 160, 1, 1], formula: {seed: 776, low: -2, high: 2}, view: offset}
  expect: {shape: [9, 41, 1, 1], digest: "511895abbe0c8fa13f35cc8424face88d8b84ac5f258af50b58e03a3d268cae4"}
- id: conv_transpose_grad_input/layers/n3-c45to20-in1x47-k2x2-s2x2-x-channel-slice
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 45, 1, 47], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 20, 2, 94], formula: {seed: 326, low: -3, high: 3}}
    w: {shape: [45, 20, 2, 2], formula: {seed: 327, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 45, 1, 47], digest: a1001e5e911d5182b2b7be04c63d0a56bd7d92987ed819e93f20184ff6eca425}
- id: conv_transpose_grad_input/layers/n8-c1to1-in7x77-k3x9-w-channels-last-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 7, 77]}
  inputs:
    dy: {shape: [8, 1, 9, 85], formula: {seed: 820, low: -8192, high: 8192}, view: transposed}
    w: {shape: [1, 1, 3, 9], formula: {seed: 821, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 1, 7, 77], digest: b8f5907140f7dacbae1e11f6335cff49fef66106cd827294557436202eb5f0b5}
- id: conv_transpose_grad_input/layers/g129-c129to129-in1x4-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 1, 4], strides: [2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 3, 9], formula: {seed: 715, low: -3, high: 3}, view: channels-last}
    w: {shape: [129, 1, 3, 3], formula: {seed: 716, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 129, 1, 4], digest: b60d954cff842f120adf59d0401badb53b260f54fa87ff9a7dcf5dc0ab0a279a}
- id: conv_transpose_grad_input/layers/n3-c80to48-in32-k1-p0to1-w-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 80, 32], pads: [0, 1]}
  inputs:
    dy: {shape: [3, 48, 31], formula: {seed: 166, low: -3, high: 3}}
    w: {shape: [80, 48, 1], formula: {seed: 167, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 80, 32], digest: aa1b03bb493fcf3469f7f7a3beedb19ae9f044f422c0150be193ea357cf44e96}
- id: conv_transpose_grad_input/layers/n17-g2-c64to94-in1x1x2-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 64, 1, 1, 2], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [17, 94, 1, 1, 3], formula: {seed: 839, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 47, 1, 1, 1], formula: {seed: 840, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 64, 1, 1, 2], digest: "2d804b106f8c58ee307d9b5340bcb62c74dd23912453d73b9c8af425fe081d23"}
- id: conv_transpose_grad_input/layers/c29to31-in3x3-k4x4-s3x3-d3x3-p4x4-y-stepped
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 29, 3, 3], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 31, 8, 8], formula: {seed: 936, low: -1, high: 1}, view: stepped}
    w: {shape: [29, 31, 4, 4], formula: {seed: 937, low: -1, high: 1}}
  expect: {shape: [1, 29, 3, 3], digest: b06953b57cc6eb2bfccc37950c73c790c6fc6f3b8fe86a1d88ca6534eb4ecc42}
- id: conv_transpose_grad_input/layers/c64to1-in1x3x45-k3x3x3-s3x3x3-p0x1x0to0x0x0-y-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 3, 45], strides: [3, 3, 3], pads: [0, 1, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 3, 8, 135], formula: {seed: 240, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 1, 3, 3, 3], formula: {seed: 241, low: -3, high: 3}}
  expect: {shape: [1, 64, 1, 3, 45], digest: "6c53da76bd7f94f286249cb95ecf706d3456df9e61323f788162ed2034a4593f"}
- id: conv_transpose_grad_input/layers/n16-c47to29-in1x1-k3x3-d2x2-p1x1to2x2-op1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 47, 1, 1], pads: [1, 1, 2, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 29, 3, 3], formula: {seed: 693, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 29, 3, 3], formula: {seed: 694, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 47, 1, 1], digest: "754ae8564920401f135e0dae0e62801ff2196c8cfeff3a5b226770170614b0dc"}
- id: conv_transpose_grad_input/layers/n8-c79to32-in1x3-k2x2-d2x2-p1x1-op1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 79, 1, 3], pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 32, 2, 4], formula: {seed: 830, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [79, 32, 2, 2], formula: {seed: 831, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 79, 1, 3], digest: cb7c28f1dcc35e3d4bdf3a4fe030d9d6f35984eaaaf7359cd3a22a0b4ed18dfa}
- id: conv_transpose_grad_input/layers/n16-c4to3-in1x64-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 4, 1, 64], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 3, 1, 253], formula: {seed: 399, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 3, 1, 1], formula: {seed: 400, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 4, 1, 64], digest: "8e45cc335c123e90f8965f44259dc95a0276dc4cf64ec94864ab0a6fd98ec9ba"}
- id: conv_transpose_grad_input/layers/c1to1-in23x47-k1x1-s3x2-x-transposed-y-offset-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 23, 47], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 1, 67, 93], formula: {seed: 211, low: -3, high: 3}, view: offset}
    w: {shape: [1, 1, 1, 1], formula: {seed: 212, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [1, 1, 23, 47], digest: e9e82210f41bf239a71a42d734e3e564fabb5551b75898b45bc6eb70ad0eb0d3}
- id: conv_transpose_grad_input/layers/g8-c8to8-in4x64-k3x3-s3x3-p3x0to1x2-op1x1-x-offset-y-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 4, 64], strides: [3, 3], pads: [3, 0, 1, 2], groups: 8, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 8, 9, 191], formula: {seed: 302, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [8, 1, 3, 3], formula: {seed: 303, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 8, 4, 64], digest: fbddcae55145f6fa7515ea884e1d5d3a7b838d428622c0acccb45ae4429c9d01}
- id: conv_transpose_grad_input/layers/g3-c135to12-in22x1-k3x3-s3x3-op1x1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 135, 22, 1], strides: [3, 3], groups: 3, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 12, 67, 4], formula: {seed: 953, low: -3, high: 3}}
    w: {shape: [135, 4, 3, 3], formula: {seed: 954, low: -8192, high: 8192}}
  expect: {shape: [1, 135, 22, 1], digest: "9afdf5ce7e40c853c38649d1fa041a23951c0b5c24dd5cea00f1276a93b2b5ab"}
- id: conv_transpose_grad_input/layers/c160to69-in1x8x1-k1x1x1-w-transposed-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 160, 1, 8, 1]}
  inputs:
    dy: {shape: [1, 69, 1, 8, 1], formula: {seed: 397, low: -3, high: 3}}
    w: {shape: [160, 69, 1, 1, 1], formula: {seed: 398, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 160, 1, 8, 1], digest: ebdadba487bcce63c9b59dfe234b36d3bd0a3fe430f19879014ee3b13dd0bc0d}
- id: conv_transpose_grad_input/layers/c64to32-in8x8-k1x5-s2x2-p0x2-y-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 8, 8], strides: [2, 2], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 32, 15, 15], formula: {seed: 407, low: -2, high: 2}, view: transposed}
    w: {shape: [64, 32, 1, 5], formula: {seed: 408, low: -2, high: 2}}
  expect: {shape: [1, 64, 8, 8], digest: "6b5ebd8fde4a9f89600acf94f44a23db4a9b1f26b25ac9961401f1f46352e98f"}
- id: conv_transpose_grad_input/layers/c1to29-in32x32-k1x1-x-channels-last-y-transposed
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 32, 32]}
  inputs:
    dy: {shape: [1, 29, 32, 32], formula: {seed: 73, low: -3, high: 3}, view: transposed}
    w: {shape: [1, 29, 1, 1], data: 1 3 2 -3 1 2 -2 -3 -2 1 -1 -3 1 -2 2 2 2 -1 1 3 -3 -3 3 -3 2 -1 -1 -1 -3}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 32, 32], digest: dba12b0c64319724681e2f58c63171acc5766b95e36bc30250969cf1cef9b690}
- id: conv_transpose_grad_input/layers/n8-c32to4-in17x1-k4x4-s4x4-w-stepped-x-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 32, 17, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 4, 68, 4], formula: {seed: 17, low: -3, high: 3}}
    w: {shape: [32, 4, 4, 4], formula: {seed: 18, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [8, 32, 17, 1], digest: "603a9b93e3b7456e51e695dcda6d71663ead9b9e5aca39f40ffb720deeb88f54"}
- id: conv_transpose_grad_input/layers/n16-c68to64-in4-k1-s4-op2-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 68, 4], strides: [4], output_padding: [2]}
  inputs:
    dy: {shape: [16, 64, 15], formula: {seed: 191, low: -3, high: 3}}
    w: {shape: [68, 64, 1], formula: {seed: 192, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 68, 4], digest: "6292aed3ce01274e3fe43cde14a8304905f940c8b1d2ba7ef8622d5beda8080a"}
- id: conv_transpose_grad_input/layers/g2-c2to8-in14x14-k3x3-s3x3-op2x2-w-transposed-x-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 14, 14], strides: [3, 3], groups: 2, output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 44, 44], formula: {seed: 635, low: -3, high: 3}}
    w: {shape: [2, 4, 3, 3], formula: {seed: 636, low: -3, high: 3}, view: transposed}
  out: {view: transposed}
  expect: {shape: [1, 2, 14, 14], digest: "4bbea6687e15025c3eda86e51fe4b7678bb287d3286ece04d7d3b7aa769e3672"}
- id: conv_transpose_grad_input/layers/n2-g2-c8to2-in2x17x26-k2x2x2-s2x4x1-p4x3x0to0x1x0-op1x3x0-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 8, 2, 17, 26], strides: [2, 4, 1], pads: [4, 3, 0, 0, 1, 0], groups: 2, output_padding: [1, 3, 0]}
  inputs:
    dy: {shape: [2, 2, 1, 65, 27], formula: {seed: 585, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 2, 2, 2], formula: {seed: 586, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [2, 8, 2, 17, 26], digest: ecebdb3bb26de645d61eae8b1427a7256e98c03b1690ba213b9e0d1929dab6b0}
- id: conv_transpose_grad_input/layers/g16-c16to16-in34x4-k5x5-s2x2-p1x1to2x2-op0x1-w-channels-last-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 34, 4], strides: [2, 2], pads: [1, 1, 2, 2], groups: 16, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 16, 68, 9], formula: {seed: 365, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 366, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 34, 4], digest: "73953bf3fe9a4c1bf08ed8a7293e8b299235e925c2cd2e89e54424d2d5b9a887"}
- id: conv_transpose_grad_input/layers/n16-c32to64-in1x2-k1x4-s2x1-d2x2-p0x3-op1x1-w-stepped-x-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 1, 2], strides: [2, 1], pads: [0, 3, 0, 3], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [16, 64, 2, 3], formula: {seed: 958, low: -8192, high: 8192}}
    w: {shape: [32, 64, 1, 4], formula: {seed: 959, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 32, 1, 2], digest: d6a4c87747ddf0c739591d212140ca49618e336813ac99d375fd1c8e52b769ec}
- id: conv_transpose_grad_input/layers/n16-c32to1-in1x32-k1x1-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 32, 1, 32]}
  inputs:
    dy: {shape: [16, 1, 1, 32], formula: {seed: 434, low: -536870912, high: 536870912}}
    w: {shape: [32, 1, 1, 1], formula: {seed: 435, low: -3, high: 3}}
  expect: {shape: [16, 32, 1, 32], digest: efc67893b8143f837bf8c2b5b9bf1b85df2ba8b14d5e067e4bf25904d6a43d42}
- id: conv_transpose_grad_input/layers/n8-c128to3-in4x1-k7x3-s3x1-p3x1to2x0
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 128, 4, 1], strides: [3, 1], pads: [3, 1, 2, 0]}
  inputs:
    dy: {shape: [8, 3, 11, 2], formula: {seed: 672, low: -3, high: 3}}
    w: {shape: [128, 3, 7, 3], formula: {seed: 673, low: -3, high: 3}}
  expect: {shape: [8, 128, 4, 1], digest: "73a9cf06db8ce9d41fe600c717d0ce4937e8e28e6145cc3307ce67e95d97a483"}
- id: conv_transpose_grad_input/layers/c16to32-in3x21-k3x3-s3x1-d1x6-p1x1to0x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 3, 21], strides: [3, 1], pads: [1, 1, 0, 1], dilations: [1, 6]}
  inputs:
    dy: {shape: [1, 32, 8, 31], formula: {seed: 629, low: -3, high: 3}, view: transposed}
    w: {shape: [16, 32, 3, 3], formula: {seed: 630, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 3, 21], digest: e79d2dbc4c97d4b90e19e5da35032c4e8a40b314e7426f5742ead628399a09e8}
- id: conv_transpose_grad_input/layers/n3-g2-c32to2-in15x15-k1x5-s2x2-p0x2-op1x1-w-padded-rows-y-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 15, 15], strides: [2, 2], pads: [0, 2, 0, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 2, 30, 30], formula: {seed: 794, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [32, 1, 1, 5], formula: {seed: 795, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [3, 32, 15, 15], digest: e32924da59a2a4538a80528dafa41e98c971b2317dbe4704f42e2de848116486}
- id: conv_transpose_grad_input/layers/n16-g2-c6to2-in5x31-k2x2-p2x1to3x2-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 6, 5, 31], pads: [2, 1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 29], formula: {seed: 99, low: -5, high: 5}, view: transposed}
    w:
      shape: [6, 1, 2, 2]
      data: |
        -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 -3 -4 5 -3 -5 -3
      view: channel-slice
  out: {view: channels-last}
  expect: {shape: [16, 6, 5, 31], digest: fd0622ac896fb01f9b5294b4236296b9e30e4ef4fc3074c18bcb71efecb40f79}
- id: conv_transpose_grad_input/layers/g33-c33to33-in1x4x4-k5x5x5-s4x4x4-d2x2x2-p4x4x4
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 1, 4, 4], strides: [4, 4, 4], pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 13, 13], formula: {seed: 961, low: -2, high: 2}}
    w: {shape: [33, 1, 5, 5, 5], formula: {seed: 962, low: -2, high: 2}}
  expect: {shape: [1, 33, 1, 4, 4], digest: "6d72260ee5e4545b3235d5a8cfc7378a4bba784f277e436f7ae0238b22bf8389"}
- id: conv_transpose_grad_input/layers/n3-g2-c94to2-in4x2-k7x7-d2x4-p6x12-op1x3-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 94, 4, 2], pads: [6, 12, 6, 12], dilations: [2, 4], groups: 2, output_padding: [1, 3]}
  inputs:
    dy: {shape: [3, 2, 5, 5], formula: {seed: 199, low: -3, high: 3}}
    w: {shape: [94, 1, 7, 7], formula: {seed: 200, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 94, 4, 2], digest: f1744a4b9c3f921a17b931cf5fb1f18784a391e5ebb769da848e9b5cd12e273c}
- id: conv_transpose_grad_input/layers/g9-c9to18-in5x31-k2x2-s2x2-op0x1-w-transposed-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 31], strides: [2, 2], groups: 9, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 18, 10, 63], formula: {seed: 639, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 2, 2, 2], formula: {seed: 640, low: -8192, high: 8192}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 31], digest: "42506512158dda50b1982362d8a1ecd32c7652d35e9809f3df1d751b1899422b"}
- id: conv_transpose_grad_input/layers/n8-g4-c116to32-in1x23-k1x1-s2x2-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 116, 1, 23], strides: [2, 2], groups: 4}
  inputs:
    dy: {shape: [8, 32, 1, 45], formula: {seed: 149, low: -3, high: 3}, view: channels-last}
    w: {shape: [116, 8, 1, 1], formula: {seed: 150, low: -8192, high: 8192}}
  expect: {shape: [8, 116, 1, 23], digest: "5863adbfc11a848bb3dbd98c11c2ec3e056ded4c7a5b2eb8d54775b6926edc8d"}
- id: conv_transpose_grad_input/layers/c64to4-in38x4-k3x3-s2x2-p1x0to0x1-op0x1-x-stepped-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 38, 4], strides: [2, 2], pads: [1, 0, 0, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 4, 76, 9], formula: {seed: 253, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 4, 3, 3], formula: {seed: 254, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 64, 38, 4], digest: "366e9915bfa97b636d3e8db5f96ec72c2f402fb71136977ac801764707439fd8"}
- id: conv_transpose_grad_input/layers/g8-c512to256-in4-k1-s4-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 512, 4], strides: [4], groups: 8, output_padding: [2]}
  inputs:
    dy: {shape: [1, 256, 15], formula: {seed: 352, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [512, 32, 1], formula: {seed: 353, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 512, 4], digest: "288793e7cb2fe47de90c4b5d5050879b03eeee6e2cec6b6a0b9cda365fa3dfcc"}
- id: conv_transpose_grad_input/layers/g12-c12to12-in1x517-k1x1-s3x3-op1x0
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 12, 1, 517], strides: [3, 3], groups: 12, output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 12, 2, 1549], formula: {seed: 32, low: -9, high: 9}}
    w: {shape: [12, 1, 1, 1], data: -5 5 -3 -7 9 5 2 1 -5 -2 6 -1}
  out: {fill: finite}
  expect: {shape: [1, 12, 1, 517], digest: bb0069af44c81dd72103d9e69827b68293f1135a116e1a3fed13240354e24acb}
- id: conv_transpose_grad_input/layers/n3-c1to1-in36x47-k3x3-s2x2-d2x2-p0x1to0x2-op1x1-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 36, 47], strides: [2, 2], pads: [0, 1, 0, 2], dilations: [2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 1, 76, 95], formula: {seed: 249, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: 5 -3 3 -5 5 -5 -2 1 -1}
  out: {view: channels-last}
  expect: {shape: [3, 1, 36, 47], digest: d53fd839ecb64eac71a6bc476ce239d0de98b83544557330cb5126383b7058ac}
- id: conv_transpose_grad_input/layers/n3-g8-c512to32-in13-k3-s3-x-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 512, 13], strides: [3], groups: 8}
  inputs:
    dy: {shape: [3, 32, 39], formula: {seed: 565, low: -5, high: 5}}
    w: {shape: [512, 4, 3], formula: {seed: 566, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 512, 13], digest: "40def3eb26aceddfd732ba949a5ae4173d8d82c53202d25fd46f97f2f786ece8"}
- id: conv_transpose_grad_input/layers/n16-c15to4-in1x32-k2x2-s3x3-d2x2-p1x1-op1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 15, 1, 32], strides: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [16, 4, 2, 96], formula: {seed: 947, low: -5, high: 5}, view: channels-last}
    w: {shape: [15, 4, 2, 2], formula: {seed: 948, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 15, 1, 32], digest: "46a566bbec468af24d14cf59f18ec3665a18e716e0591631e13be3a78f8429f0"}
- id: conv_transpose_grad_input/layers/g2-c8to2-in33x28-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 33, 28], strides: [2, 1], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 65, 29], formula: {seed: 367, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 1, 1, 4], formula: {seed: 368, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 33, 28], digest: "32a31d3bea012aba12932353d1e71c4b60373e4acdf988fea7b26d2e8b7ac39e"}
- id: conv_transpose_grad_input/layers/n3-c1to1-in66x64-k1x2-p0x0to1x0-w-stepped-x-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 66, 64], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [3, 1, 65, 65], formula: {seed: 487, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 2], formula: {seed: 488, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 1, 66, 64], digest: f8b1ea0ce0ce60016756d69310b2c5d33dfd5028357d58469ee194dde186f806}
- id: conv_transpose_grad_input/layers/c32to47-in1x15-k4x4-s4x4-op0x2
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 15], strides: [4, 4], output_padding: [0, 2]}
  inputs:
    dy: {shape: [1, 47, 4, 62], formula: {seed: 58, low: -1, high: 1}}
    w: {shape: [32, 47, 4, 4], formula: {seed: 59, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 32, 1, 15], digest: "4fd492f52ef93fc74c50c8a420502b4dc44065e0533039fec31fcca3bd3a23bc"}
- id: conv_transpose_grad_input/layers/n9-c1to128-in3-k10-p4-x-transposed-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 1, 3], pads: [4, 4]}
  inputs:
    dy: {shape: [9, 128, 4], formula: {seed: 351, low: -1, high: 1}, view: channels-last}
    w: {shape: [1, 128, 10], formula: {seed: 352, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [9, 1, 3], digest: "770a692ac9b5d1d73db2066ca4721e550209b5eba054f7d40495681280b276c8"}
- id: conv_transpose_grad_input/layers/c77to16-in4x1-k4x4-s2x2-p0x0to0x1-op0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 4, 1], strides: [2, 2], pads: [0, 0, 0, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 16, 10, 4], formula: {seed: 918, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [77, 16, 4, 4], formula: {seed: 919, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 77, 4, 1], digest: "5a22a738d927653225872aa42c1421da21a7d2cd381c09ddc718ead39b9f4534"}
- id: conv_transpose_grad_input/layers/c47to37-in2x269-k1x1-d2x2-p0x1-w-channel-slice-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 47, 2, 269], pads: [0, 1, 0, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 37, 2, 267], formula: {seed: 727, low: -3, high: 3}}
    w: {shape: [47, 37, 1, 1], formula: {seed: 728, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 47, 2, 269], digest: "6e4e085de452d5d369fafbf8e994efe4ea92f26d20dc4eeff211298cd723c29c"}
- id: conv_transpose_grad_input/layers/c8to80-in64-k5-s3-p1to2
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 64], strides: [3], pads: [1, 2]}
  inputs:
    dy: {shape: [1, 80, 191], formula: {seed: 60, low: -1, high: 1}}
    w: {shape: [8, 80, 5], formula: {seed: 61, low: -1, high: 1}}
  expect: {shape: [1, 8, 64], digest: c23150d15b448f4d12660fc5f2eef49e20e7117c1ee314dd9723c4b686e2c3b2}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x2x2-k11x1x3-s2x2x2-p5x0x1-w-padded-rows-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 2, 2], strides: [2, 2, 2], pads: [5, 0, 1, 5, 0, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 3, 3], formula: {seed: 846, low: -8192, high: 8192}}
    w: {shape: [48, 1, 11, 1, 3], formula: {seed: 847, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 48, 1, 2, 2], digest: "0e2c6da80092262257d18b121e418ec190f68a28a9dc32a22818292f9a4f5336"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in1x135-k4x4-s3x2-d3x3-p4x4to5x5-op0x1-w-channels-last-x-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 1, 135], strides: [3, 2], pads: [4, 4, 5, 5], dilations: [3, 3], groups: 16, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 16, 1, 270], formula: {seed: 653, low: -5, high: 5}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 654, low: -5, high: 5}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 16, 1, 135], digest: "55ecc6e1af2de98d63e14a413199b378c013252b5d30ed742aec47414350b24d"}
- id: conv_transpose_grad_input/layers/n16-c320to3-in1x1-k3x3-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 320, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 3, 3], formula: {seed: 756, low: -3, high: 3}, view: channels-last}
    w: {shape: [320, 3, 3, 3], formula: {seed: 757, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 320, 1, 1], digest: "83acb4609475174994d7f0b516949b5467674f7408b512acd3d8a9fdbd268d97"}
- id: conv_transpose_grad_input/layers/c3to3-in69x8-k1x9-s3x3-p0x4
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 69, 8], strides: [3, 3], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 3, 205, 22], formula: {seed: 773, low: -3, high: 3}}
    w: {shape: [3, 3, 1, 9], formula: {seed: 774, low: -3, high: 3}}
  expect: {shape: [1, 3, 69, 8], digest: e61b16bee0ff29ced370c71a77a7f9a76a45353427b00abf1c350711f0adff31}
- id: conv_transpose_grad_input/layers/g34-c34to34-in7x32-k1x5-d4x4-p3x2-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 34, 7, 32], pads: [3, 2, 3, 2], dilations: [4, 4], groups: 34}
  inputs:
    dy: {shape: [1, 34, 1, 44], formula: {seed: 554, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [34, 1, 1, 5], formula: {seed: 555, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 34, 7, 32], digest: a1bd4af431e0e8adb384cf4a2e5bb2c8a5558fa5692f2888bd654b1d36f74433}
- id: conv_transpose_grad_input/layers/g16-c16to16-in3x3x64-k1x1x4-s2x2x2-p1x2x2to1x3x3-op0x1x1-w-channel-slice-y-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 3, 3, 64], strides: [2, 2, 2], pads: [1, 2, 2, 1, 3, 3], groups: 16, output_padding: [0, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 3, 1, 126], formula: {seed: 839, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 1, 1, 1, 4], formula: {seed: 840, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 16, 3, 3, 64], digest: "2e083f302dfab97fbdedef5a36f632345e8fc71d43d1dce552b35fa5ad062fb7"}
- id: conv_transpose_grad_input/layers/g2-c128to8-in77-k3-d6-p5to6-op5-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 77], pads: [5, 6], dilations: [6], groups: 2, output_padding: [5]}
  inputs:
    dy: {shape: [1, 8, 83], formula: {seed: 215, low: -3, high: 3}}
    w: {shape: [128, 4, 3], formula: {seed: 216, low: -536870912, high: 536870912}}
  out: {view: stepped}
  expect: {shape: [1, 128, 77], digest: "13b14083599ec66177baea258ad7fadd45be42f8402429a4c9d831f60ad75b01"}
- id: conv_transpose_grad_input/layers/n17-g48-c48to48-in1x1-k3x3-s2x2-op1x1-w-channels-last-x-stepped
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 48, 1, 1], strides: [2, 2], groups: 48, output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 48, 4, 4], formula: {seed: 54, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 55, low: -5, high: 5}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [17, 48, 1, 1], digest: f752ae84e3a5fb62672cd5d0c46dc7795dd0a90a73d74f21d1729f4d973694fb}
- id: conv_transpose_grad_input/layers/n8-g144-c144to144-in1x4-k3x3-s2x2-p1x4-w-padded-rows-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 144, 1, 4], strides: [2, 2], pads: [1, 4, 1, 4], groups: 144}
  inputs:
    dy: {shape: [8, 144, 1, 1], formula: {seed: 351, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 352, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 144, 1, 4], digest: "0c3d703fb903a467301235621ddd8a8fdceb4e9711adcc5c9540ba98983200a4"}
- id: conv_transpose_grad_input/layers/n3-c45to32-in17x1-k3x3-s4x3-p1x0to0x0
  clauses: [conv_transpose_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 45, 17, 1], strides: [4, 3], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 32, 66, 3], formula: {seed: 953, low: -2, high: 2}}
    w: {shape: [45, 32, 3, 3], formula: {seed: 954, low: -2, high: 2}}
  expect: {shape: [3, 45, 17, 1], digest: f70c598b559fbd25761e782c28922ab245093833a946066cb584ba7f8a2f180b}
- id: conv_transpose_grad_input/layers/n16-c1to1-in5x128-k3x3-d2x2-p8x8to0x2-w-transposed-x-stepped-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 5, 128], pads: [8, 8, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 122], formula: {seed: 587, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 588, low: -8192, high: 8192}, view: transposed}
  out: {view: stepped}
  expect: {shape: [16, 1, 5, 128], digest: "011c8d827f5c75e32c14c5a71383fd39f39d8b0e0e14172ae541449a9d6d6e45"}
- id: conv_transpose_grad_input/layers/n2-c8to32-in12x12-k1x7-s2x2-d2x3-p0x9-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 8, 12, 12], strides: [2, 2], pads: [0, 9, 0, 9], dilations: [2, 3]}
  inputs:
    dy: {shape: [2, 32, 23, 23], formula: {seed: 221, low: -3, high: 3}}
    w: {shape: [8, 32, 1, 7], formula: {seed: 222, low: -536870912, high: 536870912}}
  expect: {shape: [2, 8, 12, 12], digest: "8165b74370c31d9664fb6e21eb89bbdacf82ab5377246d30f1dbd943cd62c71c"}
- id: conv_transpose_grad_input/layers/n3-c31to44-in34x4-k1x1-w-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 31, 34, 4]}
  inputs:
    dy: {shape: [3, 44, 34, 4], formula: {seed: 193, low: -3, high: 3}}
    w: {shape: [31, 44, 1, 1], formula: {seed: 194, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 31, 34, 4], digest: "6720f7b823c1a7c3dfe9db673ebe26159b472b0a376e12a6c2237691826d991b"}
- id: conv_transpose_grad_input/layers/c1to4-in1x518-k8x1-s3x3-p3x0to4x0-w-channel-slice-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 518], strides: [3, 3], pads: [3, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 4, 1, 1552], formula: {seed: 65, low: -3, high: 3}}
    w:
      shape: [1, 4, 8, 1]
      data: |
        -3 -2 3 1 -2 -1 -3 2 2 2 -3 1 -3 -3 1 3 1 3 -1 2 -3 -2 3 3 -2 2 2 2 1 2 -3 3
      view: channel-slice
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 518], digest: "93d1c60adfd1766f8f3408ab8ac3c77ad17c4b8655c51428e6be9427fcf759d2"}
- id: conv_transpose_grad_input/layers/c1to128-in1x1-k7x7-s3x2-d2x2-p2x3to2x1-w-transposed-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1], strides: [3, 2], pads: [2, 3, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 128, 9, 9], formula: {seed: 171, low: -1, high: 1}, view: padded-rows}
    w: {shape: [1, 128, 7, 7], formula: {seed: 172, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 1, 1, 1], data: "-10"}
- id: conv_transpose_grad_input/layers/c143to3-in24x8-k1x1-s3x3-p3x3to2x3-op1x0-w-transposed-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 143, 24, 8], strides: [3, 3], pads: [3, 3, 2, 3], output_padding: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 66, 16], formula: {seed: 425, low: -3, high: 3}, view: channels-last}
    w: {shape: [143, 3, 1, 1], formula: {seed: 426, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1, 143, 24, 8], digest: "2212a618c2c598ced3d4a1429a18ff278fad4e5d4d5ad4cf9bb921bcb93c2cab"}
- id: conv_transpose_grad_input/layers/n3-c47to1-in1x1x32-k3x3x3-s3x3x3-wide
  clauses: [conv_transpose_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 47, 1, 1, 32], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 1, 3, 3, 96], formula: {seed: 583, low: -3, high: 3}}
    w: {shape: [47, 1, 3, 3, 3], formula: {seed: 584, low: -536870912, high: 536870912}}
  expect: {shape: [3, 47, 1, 1, 32], digest: cc55f2f616722e1e9f38782326e5a6c5449241d1c8857cb0646ae601ea9d0287}
- id: conv_transpose_grad_input/layers/n8-c1to143-in1x2-k3x3-s2x2-p1x1-op0x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 1, 2], strides: [2, 2], pads: [1, 1, 1, 1], output_padding: [0, 1]}
  inputs:
    dy: {shape: [8, 143, 1, 4], formula: {seed: 275, low: -1, high: 1}}
    w: {shape: [1, 143, 3, 3], formula: {seed: 276, low: -1, high: 1}}
  expect: {shape: [8, 1, 1, 2], digest: "5f5fddf726c2c2c0826ce1126f922bdaafa98aaa47b8bb4a860dbf879d1f6b23"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x28-k5x5-p0x1to0x0-w-channel-slice-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 1, 28], pads: [0, 1, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 5, 31], formula: {seed: 468, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 5, 5], formula: {seed: 469, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 48, 1, 28], digest: "597fc1a26eff06881af05e60aa6c3e41852e2b55ef6da8e605266faf91a1272c"}
- id: conv_transpose_grad_input/layers/n8-c16to79-in3x1-k1x7-s2x1-p3x1to0x4-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 3, 1], strides: [2, 1], pads: [3, 1, 0, 4]}
  inputs:
    dy: {shape: [8, 79, 2, 2], formula: {seed: 403, low: -1, high: 1}}
    w: {shape: [16, 79, 1, 7], formula: {seed: 404, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 16, 3, 1], digest: "1f2d3b31c05cff4ca390321c58b3ed397c237b285acd167542870132dcb23c36"}
- id: conv_transpose_grad_input/layers/g5-c80to5-in65x3-k1x9-d2x2-p0x8-op0x1-w-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 80, 65, 3], pads: [0, 8, 0, 8], dilations: [2, 2], groups: 5, output_padding: [0, 1]}
  inputs:
    dy: {shape: [1, 5, 65, 4], formula: {seed: 807, low: -5, high: 5}, view: channels-last}
    w: {shape: [80, 1, 1, 9], formula: {seed: 808, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 80, 65, 3], digest: "80589410eb7d1fe3a96a8822fefc5b0a0397ec461434efbe1fae9aad62b3d883"}
- id: conv_transpose_grad_input/layers/c31to3-in129x1-k5x5-p2x2-x-channels-last
  clauses: [conv_transpose_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 31, 129, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 129, 1], formula: {seed: 231, low: -3, high: 3}}
    w: {shape: [31, 3, 5, 5], formula: {seed: 232, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 31, 129, 1], digest: e857b1015d27e1617ef1d1e409fa4f58b2dec8b05ad75cec5f64a098bff0d302}
- id: conv_transpose_grad_input/layers/n16-c1to1-in8x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 8, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 8, 32], formula: {seed: 81, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 3, 3], formula: {seed: 82, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 8, 32], digest: "71a30a42e2bc72a4cf031d06048f39ee71f7168ecdd2e98d2982b3d1f31c1cdc"}
- id: conv_transpose_grad_input/layers/n8-g33-c33to33-in1x47-k1x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 33, 1, 47], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 47], formula: {seed: 98, low: -8192, high: 8192}, view: transposed}
    w: {shape: [33, 1, 1, 1], formula: {seed: 99, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 33, 1, 47], digest: b0f815278b18711d217537e84c5cf139fc0779d29296c344376746b073230989}
- id: conv_transpose_grad_input/layers/n8-g144-c144to144-in1x1-k2x2-s2x2-op1x1-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 144, 1, 1], strides: [2, 2], groups: 144, output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 144, 3, 3], formula: {seed: 782, low: -5, high: 5}, view: padded-rows}
    w: {shape: [144, 1, 2, 2], formula: {seed: 783, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 144, 1, 1], digest: "330ba9919d8f2493063caa6a941087a13f2f8cb02d27775a66b1342af2a8241e"}
- id: conv_transpose_grad_input/layers/g9-c9to9-in43x12-k5x5-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 9, 43, 12], groups: 9}
  inputs:
    dy: {shape: [1, 9, 47, 16], formula: {seed: 161, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 5], formula: {seed: 162, low: -536870912, high: 536870912}}
  expect: {shape: [1, 9, 43, 12], digest: "8b1333c505606260b6dc5f2c45b5b43b3a1244953765bbe42f76f21696184801"}
- id: conv_transpose_grad_input/layers/n8-g2-c128to32-in1x12-k6x1-s2x2-p3x0to2x0-op1x1-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 128, 1, 12], strides: [2, 2], pads: [3, 0, 2, 0], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [8, 32, 2, 24], formula: {seed: 400, low: -8192, high: 8192}}
    w: {shape: [128, 16, 6, 1], formula: {seed: 401, low: -3, high: 3}}
  expect: {shape: [8, 128, 1, 12], digest: "1cbdabe571b1ad5ce83ece249661414b0488910580040d777c1f46adc1e604c7"}
- id: conv_transpose_grad_input/layers/g2-c64to42-in1x7-k3x3-s1x7-p1x1-op0x2-w-channels-last-y-channel-slice
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 7], strides: [1, 7], pads: [1, 1, 1, 1], groups: 2, output_padding: [0, 2]}
  inputs:
    dy: {shape: [1, 42, 1, 45], formula: {seed: 455, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 21, 3, 3], formula: {seed: 456, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 64, 1, 7], digest: "275899215e9466a78320adc2d68d3fa82f70f1d4f8ffe92446de4b23710d8468"}
- id: conv_transpose_grad_input/layers/n17-c32to4-in1x16-k5x1-s2x2-p2x0-op0x1-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 32, 1, 16], strides: [2, 2], pads: [2, 0, 2, 0], output_padding: [0, 1]}
  inputs:
    dy: {shape: [17, 4, 1, 32], formula: {seed: 551, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 4, 5, 1], formula: {seed: 552, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [17, 32, 1, 16], digest: "6eb83ec9a545ac69387aa6ec531bd59519588a9e5b8bb9fc67abe79fd001a44e"}
- id: conv_transpose_grad_input/layers/c37to132-in28-k3-d2-p2-op1-x-channels-last-y-channels-last
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 37, 28], pads: [2, 2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 132, 29], formula: {seed: 310, low: -1, high: 1}, view: channels-last}
    w: {shape: [37, 132, 3], formula: {seed: 311, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 37, 28], digest: "2c67b9fa633684e33d834deeba78b525f6d4c3b35653e7126b6a18688f82d420"}
- id: conv_transpose_grad_input/layers/g2-c2to128-in80-k1-x-offset-y-channels-last-wide
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 80], groups: 2}
  inputs:
    dy: {shape: [1, 128, 80], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 64, 1], formula: {seed: 852, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 2, 80], digest: "0f1336ad9317c3a3ae2298f8ab7d15dd1826db7d2ee41cedaa56bfc37d84be99"}
- id: conv_transpose_grad_input/layers/n3-c1to96-in3x47-k1x1-s2x2-p2x1to3x2-op1x1
  clauses: [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 3, 47], strides: [2, 2], pads: [2, 1, 3, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [3, 96, 1, 91], formula: {seed: 390, low: -3, high: 3}}
    w: {shape: [1, 96, 1, 1], formula: {seed: 391, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 1, 3, 47], digest: b2e9b182546683e352bcd4c402fd0be3c5295eebb0fd503ed95dd7c075613aa5}
- id: conv_transpose_grad_input/layers/n16-g129-c129to129-in1x1-k3x3-p1x0to0x0-w-padded-rows
  clauses: [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 129, 1, 1], pads: [1, 0, 0, 0], groups: 129}
  inputs:
    dy: {shape: [16, 129, 2, 3], formula: {seed: 215, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 216, low: -5, high: 5}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 129, 1, 1], digest: b43d30a4f74a117f5e3df533cff2539b108247029d7593a045f70f28db5ee4c0}
