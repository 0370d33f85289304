# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: col2im
tags: [layers]
cases:
- id: col2im/layers/n21-c264-in3x5-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [21, 264, 15], formula: {seed: 509, low: -9, high: 9}}
  expect: {shape: [21, 264, 3, 5], digest: "19e0ab8dae1e9493f04c208e3ab900875f63266fa83b4a588d435dc59de29947"}
- id: col2im/layers/n24-c3-in23x23-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 23], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [24, 3, 529], formula: {seed: 61, low: -9, high: 9}}
  expect: {shape: [24, 3, 23, 23], digest: "57ec69c8b7f5072d19ddd38fc2507a5e0a7b6de9a40604c404cc9a58b9b0cb9c"}
- id: col2im/layers/n29-c3-in2x138-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 138], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [29, 3, 276], formula: {seed: 324, low: -9, high: 9}}
  expect: {shape: [29, 3, 2, 138], digest: c48ada95fde49c3a9e34476b501c3f56d65a2c34aa3a6f1f8343c1ed4579d0d5}
- id: col2im/layers/n21-c3-in69x3-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [69, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [21, 3, 207], formula: {seed: 137, low: -9, high: 9}}
  expect: {shape: [21, 3, 69, 3], digest: d09ec8820e5aec09af9e16610c60af32a34f1229577307e555f6b63fe549510a}
- id: col2im/layers/c260-in23x23-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 23], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 260, 529], formula: {seed: 731, low: -9, high: 9}}
  expect: {shape: [1, 260, 23, 23], digest: cc4458bac256ca61a1a20711e80bb7f094e67fbf79b2049aff0a66e78b08f10b}
- id: col2im/layers/c262-in2x141-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 141], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 262, 282], formula: {seed: 211, low: -9, high: 9}}
  expect: {shape: [1, 262, 2, 141], digest: "3e2fa4414f2188569ad05d6f535d0c43be392c6c94a8e3489ccee6fd6afc22bc"}
- id: col2im/layers/c265-in68x3-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [68, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 265, 204], formula: {seed: 931, low: -9, high: 9}}
  expect: {shape: [1, 265, 68, 3], digest: ee0f1908faa9de0c126f992714eeb266674471edd0ba0a0a957551b1020f9e40}
- id: col2im/layers/n29-c67-in3x5-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [29, 603, 15], formula: {seed: 969, low: -9, high: 9}}
  expect: {shape: [29, 67, 3, 5], digest: "5c67caee94e825ab23f43020ec6c0fdad6a352c59e86541233c90fdee3a9a936"}
- id: col2im/layers/n20-c3-in23x27-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 27], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [20, 27, 621], formula: {seed: 387, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [20, 3, 23, 27], digest: "864371128b4a09690868623189e1cc5243ef0780b3e7f5fb5536769aeac0aa69"}
- id: col2im/layers/n28-c3-in2x131-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 131], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [28, 27, 262], formula: {seed: 336, low: -9, high: 9}}
  expect: {shape: [28, 3, 2, 131], digest: fb76d649dcff0672b8af4be38478831655a2ae836e02e370378dfee79bffe3cc}
- id: col2im/layers/n25-c3-in74x3-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [74, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [25, 27, 222], formula: {seed: 598, low: -9, high: 9}}
  expect: {shape: [25, 3, 74, 3], digest: "2f79329dda21972e0e85115094357e902a5c17c5c5ee7e86a5f9b60428698491"}
- id: col2im/layers/c75-in23x35-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 35], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 675, 805], formula: {seed: 31, low: -9, high: 9}}
  expect: {shape: [1, 75, 23, 35], digest: "94c1b4ed374f1a3607e248016fb7a2fd0f9bd070e6ec670707f3167e44f8f17a"}
- id: col2im/layers/c69-in2x141-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 141], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 621, 282], formula: {seed: 404, low: -9, high: 9}}
  expect: {shape: [1, 69, 2, 141], digest: "51cd28ca68b0452199db46262ecd952001f5cebdaa418b930a194b2c8b8e3569"}
- id: col2im/layers/c73-in74x3-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [74, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 657, 222], formula: {seed: 747, low: -9, high: 9}}
  expect: {shape: [1, 73, 74, 3], digest: ccdef325dea4f3d51fb6068956da2ab57e1e11f3cb278d906935d971f7bfa804}
- id: col2im/layers/n22-g66-c66-in3x5-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    cols: {shape: [22, 594, 15], formula: {seed: 937, low: -9, high: 9}}
  expect: {shape: [22, 66, 3, 5], digest: "7228cb6ec5f107f8a6d335cf3b216ae4b5a0960292084c424782d4d3eb240f6d"}
- id: col2im/layers/n25-g3-c3-in23x35-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 35], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    cols: {shape: [25, 27, 805], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [25, 3, 23, 35], digest: "97768c8ffce7e844d42d4a3a34f1fb733258b12e9764a4703aa05db5664cb668"}
- id: col2im/layers/n18-g3-c3-in2x136-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 136], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    cols: {shape: [18, 27, 272], formula: {seed: 313, low: -9, high: 9}}
  expect: {shape: [18, 3, 2, 136], digest: "0bbf7c67bcbb2db3800ba89f62a2ded7cbd938e3d147e676fd7d8bedaad378fc"}
- id: col2im/layers/n19-g3-c3-in67x3-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [67, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    cols: {shape: [19, 27, 201], formula: {seed: 687, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [19, 3, 67, 3], digest: "9140b043dc442d958ffed8acff72214d4d784ee5f1915e22f3e164cda954e38c"}
- id: col2im/layers/g76-c76-in23x26-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [23, 26], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 76}
  inputs:
    cols: {shape: [1, 684, 598], formula: {seed: 468, low: -9, high: 9}}
  expect: {shape: [1, 76, 23, 26], digest: f9f990041d086b488a2223f007b881fc79afb897f1eac3e3239f86111a1e7cf2}
- id: col2im/layers/g70-c70-in2x141-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 141], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 70}
  inputs:
    cols: {shape: [1, 630, 282], formula: {seed: 681, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 70, 2, 141], digest: fbff60116050cb4c5050dcc387dd52c3b6e096cc9f7c1833ccc969c2c6c8e0d9}
- id: col2im/layers/g75-c75-in75x3-k3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [75, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 75}
  inputs:
    cols: {shape: [1, 675, 225], formula: {seed: 198, low: -9, high: 9}}
  expect: {shape: [1, 75, 75, 3], digest: "5919e9a84b8d5a721ff88cead07cc298acbc6a57532d21eebc654ab6e4e5e62d"}
- id: col2im/layers/n8-c1-in1x192-k1x1-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 192], kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [8, 96, 1], formula: {seed: 545, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 192, 1], digest: "0680451b26e3e93064a589c9cd0374ff0945a5f7ce78b6dd195f912aed64e330"}
- id: col2im/layers/c1-in80x80-k1x1-s2x2-p3x1to5x8-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [80, 80], kernel_shape: [1, 1], strides: [2, 2], pads: [3, 1, 5, 8], layout: nhwc}
  inputs:
    cols: {shape: [1, 1980, 1], formula: {seed: 943, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 80, 80, 1], digest: "50bca544129f767f6e02e2e9467112d3d81d83373c1f85428e076995e0b002c5"}
- id: col2im/layers/c64-in8x8-k1x1-s2x2-nhwc-x-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 8], kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 16, 64], formula: {seed: 358, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 8, 8, 64], digest: ad2f27f094ce93a4f9c88d02d7b1c21b966d7532bc0a91460f9d4d2d91805511}
- id: col2im/layers/n8-c64-in1x4-k1x1-s4x4-nhwc-y-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 4], kernel_shape: [1, 1], strides: [4, 4], layout: nhwc}
  inputs:
    cols: {shape: [8, 1, 64], formula: {seed: 746, low: -9, high: 9}, view: stepped}
  expect: {shape: [8, 1, 4, 64], digest: "7ca9c643a6ff9ab9f6f0aaba960482e8c2c5c502d1357ae73c0b40488070ce11"}
- id: col2im/layers/n3-c1-in8x40-k7x1-p0x4to1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 40], kernel_shape: [7, 1], pads: [0, 4, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [3, 135, 7], formula: {seed: 697, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 8, 40, 1], digest: a370e48243bac9801143ba78d14c8dcbc4d5d2e7381d94eaa23c5725b7fbb6d2}
- id: col2im/layers/n8-g48-c48-in2x1x1-k1x1x1-s2x2x2-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 1], kernel_shape: [1, 1, 1], strides: [2, 2, 2], groups: 48}
  inputs:
    cols: {shape: [8, 48, 1], formula: {seed: 692, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 48, 2, 1, 1], digest: "210a08f5e6ec23d77cf1ac071e731ea6ca7d23fe9ba72b629bd3789d2752ec39"}
- id: col2im/layers/c32-in1x60-k1x7-s2x2-p0x3-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 60], kernel_shape: [1, 7], strides: [2, 2], pads: [0, 3, 0, 3]}
  inputs:
    cols: {shape: [1, 224, 30], formula: {seed: 486, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 1, 60], digest: f21ab9e2d4dc9688dc527f340b66df5c8a357d1ed627cdb3142c733720e39423}
- id: col2im/layers/g8-c8-in12x45-k1x1-s2x2-nhwc-x-padded-rows
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [12, 45], kernel_shape: [1, 1], strides: [2, 2], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [1, 138, 8], formula: {seed: 321, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [1, 12, 45, 8], digest: "726d9468644ff786a39ed97f6413a136d3f0a76186bd10c70dc1d3ae6ff65861"}
- id: col2im/layers/c8-in8x73-k1x1-s2x2-y-stepped
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 73], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 148], formula: {seed: 2, low: -9, high: 9}, view: stepped}
  expect: {shape: [1, 8, 8, 73], digest: af7799c7768a92758958456647cf5e3b3328c23270d47486a7ce23587065b1d5}
- id: col2im/layers/c47-in1x64-k1x1-s2x2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 64], kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 32, 47], formula: {seed: 558, low: -8192, high: 8192}}
  expect: {shape: [1, 1, 64, 47], digest: "20c4aa3af7035a8cab5809cddaea994e5cc486386394305b8d594d64c4ecad33"}
- id: col2im/layers/g2-c2-in10x80-k1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [10, 80], kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 800, 2], formula: {seed: 893, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 10, 80, 2], digest: "0d7c2b9887995cd13a931bce25dd4a412ca6408e312adb4a3042e4cc1dfb1267"}
- id: col2im/layers/n8-c1-in19x19-k4x4-d6x2-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [19, 19], kernel_shape: [4, 4], dilations: [6, 2]}
  inputs:
    cols: {shape: [8, 16, 13], formula: {seed: 912, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 19, 19], digest: "82713ee5107bad22e575826b80da964953ae91dd4812c3f6ca53425d65d544e7"}
- id: col2im/layers/c32-in13x13-k3x3-s3x3-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [13, 13], kernel_shape: [3, 3], strides: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 16, 288], formula: {seed: 430, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 13, 13, 32], digest: "6445a2533f4d03a0fb0cec42f832fc00fd9d7d5c6eb34e7a09a5000d87b24fec"}
- id: col2im/layers/n2-c32-in1x56-k1x4-s2x2-p0x2to0x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 56], kernel_shape: [1, 4], strides: [2, 2], pads: [0, 2, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 28, 128], formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [2, 1, 56, 32], digest: "961aec2497a40e8f39f8b4e8ffb8c7c198079845f1e2ef9787b6a7238d573a90"}
- id: col2im/layers/n8-g16-c16-in1x32-k1x1-s2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 32], kernel_shape: [1, 1], strides: [2, 2], groups: 16}
  inputs:
    cols: {shape: [8, 16, 16], formula: {seed: 887, low: -9, high: 9}}
  expect: {shape: [8, 16, 1, 32], digest: "6b4c65e9da235841092c3028266dd54a369bdc888ca790aa9f29f8608cf795ce"}
- id: col2im/layers/n8-c1-in36x16-k7x1-s2x2-p3x0-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [36, 16], kernel_shape: [7, 1], strides: [2, 2], pads: [3, 0, 3, 0], layout: nhwc}
  inputs:
    cols: {shape: [8, 144, 7], formula: {seed: 844, low: -9, high: 9}}
  expect: {shape: [8, 36, 16, 1], digest: "32a6610e6316a9ef7b6d4030ad8b0391db9223751676bb6b4778ea9412127ec2"}
- id: col2im/layers/n3-c64-in1x1-k5x5-p2x2-nhwc-x-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 1], kernel_shape: [5, 5], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [3, 1, 1600], formula: {seed: 698, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 1, 64], digest: "078431c1a8529ecef57a015947bed7caeffa381c148e260bbe21ba23c16b47b8"}
- id: col2im/layers/c32-in9x9-k1x1-p1x1to1x2-x-channel-slice-y-transposed
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [9, 9], kernel_shape: [1, 1], pads: [1, 1, 1, 2]}
  inputs:
    cols: {shape: [1, 32, 132], formula: {seed: 933, low: -9, high: 9}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 9, 9], digest: dcd2f2b5984837a610edc892fc8cce107bfcff1ca9ce698cb05631db38dc5666}
- id: col2im/layers/n16-c32-in2x3-k3x3-s2x2-p0x1to1x0-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], strides: [2, 2], pads: [0, 1, 1, 0]}
  inputs:
    cols: {shape: [16, 288, 1], formula: {seed: 787, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 32, 2, 3], digest: b6306d7a32b197faa742dc64135c1c0ef72abd2bad68b9a0e1bcb5500994726a}
- id: col2im/layers/c1-in8x78-k1x8-p0x3-x-transposed-y-channel-slice-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 78], kernel_shape: [1, 8], pads: [0, 3, 0, 3]}
  inputs:
    cols: {shape: [1, 8, 616], formula: {seed: 521, low: -8192, high: 8192}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 1, 8, 78], digest: ea0798c48f6023b35dc880cf3f8a527185eeb5d7faecc870cc20d1fe7674f465}
- id: col2im/layers/n8-c1-in17x17-k1x1-p4x4to8x0-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [17, 17], kernel_shape: [1, 1], pads: [4, 4, 8, 0], layout: nhwc}
  inputs:
    cols: {shape: [8, 609, 1], formula: {seed: 880, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [8, 17, 17, 1], digest: c730f1e01c9aabd0bae30e299118493039a08c72ace43572cc4975b7bfbeba70}
- id: col2im/layers/n16-g5-c320-in1x1-k1x1-s3x3-x-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1], strides: [3, 3], groups: 5}
  inputs:
    cols: {shape: [16, 320, 1], formula: {seed: 215, low: -9, high: 9}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 320, 1, 1], digest: aaa135684d98c20bd364ee9d706a17ada458e042e5497bf26b9f5937ad43196f}
- id: col2im/layers/g2-c2-in8x45-k3x3-s2x1-p0x1to0x0-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 45], kernel_shape: [3, 3], strides: [2, 1], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    cols: {shape: [1, 18, 132], formula: {seed: 359, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 8, 45], digest: b3afd793a9d3ec5d0b19f80f6d461dd42a0c052e37e8b3f5aa267c7d2ffc60a2}
- id: col2im/layers/n16-g8-c8-in4x4-k3x3-s3x3-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], strides: [3, 3], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 72], formula: {seed: 964, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 4, 4, 8], digest: "9e63a250f2e7d4a13b34c4e97eee7c1661d9e5d7d3f8bfac54218023db8db94b"}
- id: col2im/layers/n3-c1-in8x32-k3x3-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 32], kernel_shape: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [3, 180, 9], formula: {seed: 913, low: -536870912, high: 536870912}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 8, 32, 1], digest: de426c8b76e5a5ed733900c62bc7947ac6f979fa274916d0b7ca65c3358d5e10}
- id: col2im/layers/n8-c44-in6-k7-p1to0-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [6], kernel_shape: [7], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [8, 1, 308], formula: {seed: 667, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 6, 44], digest: "94c507bbfc7b5da2024a2a5eec5c2f7df4b5e8ec3e6cacd17ea94bce4824e765"}
- id: col2im/layers/c4-in9x64-k2x2-s2x2-p1x0to2x1-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [9, 64], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 0, 2, 1]}
  inputs:
    cols: {shape: [1, 16, 192], formula: {seed: 542, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 9, 64], digest: "7f37e69354eb6c2223bee3d717f9e8ebb4537e7953bc5dc6fd80d6c45905b7a4"}
- id: col2im/layers/n3-c1-in8x127-k1x1-s3x3-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 127], kernel_shape: [1, 1], strides: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [3, 129, 1], formula: {seed: 465, low: -9, high: 9}, view: channels-last}
  expect: {shape: [3, 8, 127, 1], digest: c718b87a1af1f83db2c26cb8bd63d10a866685730a83ff81f467f58e9a0c793d}
- id: col2im/layers/n8-c1-in1x60-k3x3-s2x2-p1x1-nhwc-x-stepped-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 60], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [8, 30, 9], formula: {seed: 405, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [8, 1, 60, 1], digest: "3859b2574f700d7e4325eb613c390b824311c24341a66015ab5e89b5f9dd4434"}
- id: col2im/layers/g16-c16-in4x4-k5x5-s2x2-p2x2-x-channels-last-y-transposed
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [4, 4], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    cols: {shape: [1, 400, 4], formula: {seed: 195, low: -9, high: 9}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 16, 4, 4], digest: c85d196a4c4d9d6b3de25cda623cacf8ad416ce6b5066125130c9b6838b83bd0}
- id: col2im/layers/n16-g2-c2-in1x48-k3x3-s3x3-p1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 48], kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    cols: {shape: [16, 18, 16], formula: {seed: 720, low: -9, high: 9}}
  expect: {shape: [16, 2, 1, 48], digest: "70b8d5adba37e7c942ee52fb64d09a744f44fdd9499bc52e7c3ad1461d9fdeee"}
- id: col2im/layers/n16-g2-c2-in3x3-k5x5-p2x1to1x1-x-transposed-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 3], kernel_shape: [5, 5], pads: [2, 1, 1, 1], groups: 2}
  inputs:
    cols: {shape: [16, 50, 2], formula: {seed: 61, low: -9, high: 9}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [16, 2, 3, 3], digest: "35b9d3c2ccb85dbc67067274067167cee22ffe3976f45c47818448453202dea7"}
- id: col2im/layers/n16-g48-c48-in1x1-k1x1-nhwc-y-stepped-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 48], formula: {seed: 330, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [16, 1, 1, 48], digest: "3c9caa6775c5097f4c76a6796bafa96312ed6ee6a4b2cd1da3e5366842b62bf9"}
- id: col2im/layers/c1-in28x28-k1x5-d3x3-p0x4-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [28, 28], kernel_shape: [1, 5], pads: [0, 4, 0, 4], dilations: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 672, 5], formula: {seed: 955, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 28, 28, 1], digest: "930c27e248cd5dea537161172ebdb9fefea062049f20780b2b7f70a70b474827"}
- id: col2im/layers/c1-in66x77-k1x1-s2x2-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [66, 77], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 1, 1287], formula: {seed: 395, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 1, 66, 77], digest: "3cfa548da344dca6b1b44abcc6282b434c432b9bdee5b60b53d885cb76dc3340"}
- id: col2im/layers/g16-c16-in57-k1-s2-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [57], kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    cols: {shape: [1, 16, 29], formula: {seed: 453, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 57], digest: b161395f486ea9d4072c0a9a86c8b2b3af2579b35c0bd488b85ba63c479aa362}
- id: col2im/layers/c48-in1x8x1-k1x9x1-s2x2x2-p1x0x2to2x1x2-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 8, 1], kernel_shape: [1, 9, 1], strides: [2, 2, 2], pads: [1, 0, 2, 2, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 432], formula: {seed: 552, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 8, 1, 48], digest: e80232b4d18d0bb7e794be263ba937626f383f9917d4b8a737ba893a8f752293}
- id: col2im/layers/n8-c44-in3x3-k3x3-nhwc-x-stepped-y-padded-rows
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [8, 1, 396], formula: {seed: 928, low: -9, high: 9}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [8, 3, 3, 44], digest: "36b77448d09406dd546c6513a153bedbee4120d93ffa540567c55d4723ff36d1"}
- id: col2im/layers/g2-c128-in36x1-k1x1-s2x1-nhwc-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [36, 1], kernel_shape: [1, 1], strides: [2, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 18, 128], formula: {seed: 616, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 36, 1, 128], digest: cf3a93c648bf69b38ed7f8b45a4db9466abf460772669c210b1a2095abd4f61d}
- id: col2im/layers/n3-c12-in3x25-k3x3-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 25], kernel_shape: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [3, 23, 108], formula: {seed: 25, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 25, 12], digest: f7090c3137d352293c964681f514241d792b70ec80e5399d2fb5bba8cd15287d}
- id: col2im/layers/c32-in1x45-k5x1-s2x2-p2x0-nhwc-y-stepped-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 45], kernel_shape: [5, 1], strides: [2, 2], pads: [2, 0, 2, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 23, 160], formula: {seed: 300, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1, 45, 32], digest: "9ea68c3a8cfe51ba2e29794380140bab3bab1c5cfbcca9410c0452fff42e11ee"}
- id: col2im/layers/c77-in3x3-k4x4-s4x4-p0x1to1x0-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [3, 3], kernel_shape: [4, 4], strides: [4, 4], pads: [0, 1, 1, 0]}
  inputs:
    cols: {shape: [1, 1232, 1], formula: {seed: 723, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 77, 3, 3], digest: "5a40ba805a51126d28dc86bbf003dbfc41fc495e455f37a5346fcd9265cfbf78"}
- id: col2im/layers/c8-in18x32-k1x1-nhwc-x-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [18, 32], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 576, 8], formula: {seed: 553, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 18, 32, 8], digest: a105eed678514108c943c232b75c5dcbc9411a3077e707d9da158f19cb473212}
- id: col2im/layers/c128-in1x8-k1x8-s2x2-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 8], kernel_shape: [1, 8], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 1024], formula: {seed: 924, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 8, 128], digest: "299d3fff471bf463704611c83d9df1e92c9b6b8c52131fdfed553a0352849222"}
- id: col2im/layers/c47-in8x8-k1x8-s3x3-p0x3-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 8], kernel_shape: [1, 8], strides: [3, 3], pads: [0, 3, 0, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 376], formula: {seed: 545, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 8, 8, 47], digest: "5d3a573f08584836fab3f8a82622f856d73e1a20fc090f7a9aec1ea01217acb2"}
- id: col2im/layers/g8-c8-in28x28-k1x1-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [28, 28], kernel_shape: [1, 1], groups: 8}
  inputs:
    cols: {shape: [1, 8, 784], formula: {seed: 383, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 28, 28], digest: b846e818a4f4878fd7734fe849666d287d1e6c9f0cfaf10dbe3704b333fa3e16}
- id: col2im/layers/g2-c16-in28x28-k10x10-d3x3-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [28, 28], kernel_shape: [10, 10], dilations: [3, 3], groups: 2}
  inputs:
    cols: {shape: [1, 1600, 1], formula: {seed: 879, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 28, 28], digest: "5a76c98476775cae442b23b9a88a57e63bbfa9ad8478eb6c2a3eeadb9964ed3a"}
- id: col2im/layers/c64-in1x16-k3x3-s2x2-d2x2-p2x2-nhwc-y-channel-slice
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 16], kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 576], formula: {seed: 615, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [1, 1, 16, 64], digest: "3f711886205aa789831c583fc6c1113504ae9a130645191e7d61b673d5c6e42e"}
- id: col2im/layers/n3-c32-in1x72-k1x1-d2x2-p0x2to1x2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 72], kernel_shape: [1, 1], pads: [0, 2, 1, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [3, 152, 32], formula: {seed: 459, low: -9, high: 9}}
  expect: {shape: [3, 1, 72, 32], digest: c4494d5ecab0c0158abd22d4af99f0536e2a73b1596db75505f9456a37a9c1d1}
- id: col2im/layers/n16-c1-in2x64-k3x3-s2x2-d1x2-p1x2to0x1-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 64], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 2, 0, 1], dilations: [1, 2]}
  inputs:
    cols: {shape: [16, 9, 32], formula: {seed: 895, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 64], digest: d8798a4bed7633925d480f9d18424e2fa2b42a6c390130584aba98765754c982}
- id: col2im/layers/g2-c2-in18x128-k1x1-s2x2-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [18, 128], kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 576, 2], formula: {seed: 15, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1, 18, 128, 2], digest: f205d7f3e54f2eab210ca962fc8adb2fec27e9e56b92430254d54f9c486958ad}
- id: col2im/layers/c1-in1x19x64-k1x1x1-s2x1x2-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 19, 64], kernel_shape: [1, 1, 1], strides: [2, 1, 2]}
  inputs:
    cols: {shape: [1, 1, 608], formula: {seed: 93, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 19, 64], digest: "1f8381b5c1e5115f9db65d197676c53c006df4351704623f92bd6c79515c3083"}
- id: col2im/layers/g16-c16-in9x21-k10x3-p1x0to0x0-x-stepped
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [9, 21], kernel_shape: [10, 3], pads: [1, 0, 0, 0], groups: 16}
  inputs:
    cols: {shape: [1, 480, 19], formula: {seed: 165, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 16, 9, 21], digest: "01883baa053d6524cde139c32b168dd08ef9a023477d73a509dabad952b4882e"}
- id: col2im/layers/c64-in111-k1-s3-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [111], kernel_shape: [1], strides: [3]}
  inputs:
    cols: {shape: [1, 64, 37], formula: {seed: 558, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 111], digest: b3cc609f9dae00ecdc0c01f58fa9d4045ee33277b8dbedf4a7d5b65281f174ff}
- id: col2im/layers/g16-c16-in16x16-k5x5-s5x5-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [16, 16], kernel_shape: [5, 5], strides: [5, 5], groups: 16}
  inputs:
    cols: {shape: [1, 400, 9], formula: {seed: 72, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 16, 16, 16], digest: "1fe25410cd0fe12e66cb504579f33ce1b931cf8297f5dbb97a42754003ba255f"}
- id: col2im/layers/n3-c64-in1x1-k5x5-p2x2-y-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 1], kernel_shape: [5, 5], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [3, 1600, 1], formula: {seed: 586, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [3, 64, 1, 1], digest: "17e3a19d499bf278a6f9e43fb5a57f1e6124e52bccfbb653003a982b44a08c06"}
- id: col2im/layers/n3-c64-in1x12-k5x1-s2x3-p2x0-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 12], kernel_shape: [5, 1], strides: [2, 3], pads: [2, 0, 2, 0]}
  inputs:
    cols: {shape: [3, 320, 4], formula: {seed: 912, low: -8192, high: 8192}}
  expect: {shape: [3, 64, 1, 12], digest: "6e5bd5d1b5b7b7a90fa5039e9c78fb393331e1ac48cbff9db92ddfd54b5e7775"}
- id: col2im/layers/n16-c1-in64-k4-p1-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [4], pads: [1, 1]}
  inputs:
    cols: {shape: [16, 4, 63], formula: {seed: 143, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 64], digest: "76cb21602ad533b0fc63254ac9ef0799bdeee0543cac97f342fd119045842297"}
- id: col2im/layers/c29-in8x21-k1x1-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 21], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 168, 29], formula: {seed: 648, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 21, 29], digest: "41a4e566e05919c17788dbb27bd94afc688ec0921d6cd60a46467e99de39e3d3"}
- id: col2im/layers/n8-c8-in34x3-k3x3-s3x3-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [34, 3], kernel_shape: [3, 3], strides: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [8, 11, 72], formula: {seed: 529, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [8, 34, 3, 8], digest: cfed2783a429a5faa5b116e1a8b6aa6006ba9033bfe71e4446b26d95a287482a}
- id: col2im/layers/g16-c16-in1x32-k3x4-d3x1-p3x1-x-transposed-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 32], kernel_shape: [3, 4], pads: [3, 1, 3, 1], dilations: [3, 1], groups: 16}
  inputs:
    cols: {shape: [1, 192, 31], formula: {seed: 151, low: -9, high: 9}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 16, 1, 32], digest: d81b8662a59ed6a835e4a6b6e0871bad4fccd589dcdc8433ae47f0b263d66924}
- id: col2im/layers/n8-g16-c16-in5x5-k1x1-s3x3-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [5, 5], kernel_shape: [1, 1], strides: [3, 3], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8, 4, 16], formula: {seed: 119, low: -536870912, high: 536870912}}
  expect: {shape: [8, 5, 5, 16], digest: "0926e6f0f5cc1bd7743151750863eff00f47486d3b5213d0c37264f8d43c5cc0"}
- id: col2im/layers/c29-in3x71-k3x3-s3x3-x-transposed-y-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 71], kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    cols: {shape: [1, 261, 23], formula: {seed: 537, low: -9, high: 9}, view: padded-rows}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 29, 3, 71], digest: "9c4ed2338bdee1029a56e90fbc37dca9f1a6c4fe823f3c8b9ec1bb98fbbdbf52"}
- id: col2im/layers/c64-in39-k5-s2-d2-p4-nhwc-x-channel-slice-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [39], kernel_shape: [5], strides: [2], pads: [4, 4], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 20, 320], formula: {seed: 604, low: -9, high: 9}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 39, 64], digest: a71a0614861fec86a619e3dde174131d5b393bd7f3ef75e8fb08993e315078d4}
- id: col2im/layers/n3-g16-c16-in47-k3-x-transposed-y-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [47], kernel_shape: [3], groups: 16}
  inputs:
    cols: {shape: [3, 48, 45], formula: {seed: 959, low: -9, high: 9}, view: channel-slice}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 16, 47], digest: cf0e26dc98b5a4cdca2130b9c2d45aca4917f9b01ce68cabf43ecb02e8b45f5b}
- id: col2im/layers/g2-c6-in24x24-k1x1-nhwc-y-padded-rows
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [24, 24], kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 576, 6], formula: {seed: 600, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [1, 24, 24, 6], digest: "560b1ba5550c5023ca70d6351fc47927c639dd726fa718cb0cbd5a74624e9f28"}
- id: col2im/layers/c79-in21-k7-d4-p4to0-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [21], kernel_shape: [7], pads: [4, 0], dilations: [4], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 553], formula: {seed: 827, low: -8192, high: 8192}}
  expect: {shape: [1, 21, 79], digest: dae535eb2c06908492ebd0a32d9233e3f1259b85ba8d2f0cb8441beeaec7ad3c}
- id: col2im/layers/n16-c1-in13x13-k11x3-s11x3-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [13, 13], kernel_shape: [11, 3], strides: [11, 3], layout: nhwc}
  inputs:
    cols: {shape: [16, 4, 33], formula: {seed: 737, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 13, 13, 1], digest: "3711c7fde33c0275c7602caab8a19e97380439affdf48b1828cebc7f7b06835a"}
- id: col2im/layers/n3-g16-c16-in8x8-k9x1-s3x3-p4x2to2x2-nhwc-x-transposed-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 8], kernel_shape: [9, 1], strides: [3, 3], pads: [4, 2, 2, 2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [3, 8, 144], formula: {seed: 423, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [3, 8, 8, 16], digest: b56fd9a7c79d596b26b36e9cff6a722280f6eaafbded00de327ac403058ff80f}
- id: col2im/layers/c64-in13x13-k5x5-d3x3-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [13, 13], kernel_shape: [5, 5], dilations: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 1600], formula: {seed: 547, low: -9, high: 9}}
  expect: {shape: [1, 13, 13, 64], digest: bd6a342b38c46893eaf971302dea388e88cca8c5371dea7b88a204fc466e5885}
- id: col2im/layers/c79-in1x47-k3x3-s4x4-p1x1to2x4-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 47], kernel_shape: [3, 3], strides: [4, 4], pads: [1, 1, 2, 4], layout: nhwc}
  inputs:
    cols: {shape: [1, 13, 711], formula: {seed: 901, low: -9, high: 9}}
  expect: {shape: [1, 1, 47, 79], digest: f796d8caa8d1ef746a4fada69d0299930099b4376254965be1ac5fe1cb22c988}
- id: col2im/layers/c32-in33x7-k1x1-s2x1-p0x0to0x1-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [33, 7], kernel_shape: [1, 1], strides: [2, 1], pads: [0, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 136, 32], formula: {seed: 182, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 33, 7, 32], digest: "6390f7e2c0944edc74ce19740f3bcbb36635180e05fa7162160e6d1dfa5649ba"}
- id: col2im/layers/c1-in9x2x64-k1x4x1-s2x2x2-p0x1x0-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [9, 2, 64], kernel_shape: [1, 4, 1], strides: [2, 2, 2], pads: [0, 1, 0, 0, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 160, 4], formula: {seed: 619, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 2, 64, 1], digest: "767a17e76e1d0ba039208176f26edef1c4a225cca1333ae368304d72fc46d45e"}
- id: col2im/layers/n3-c1-in2x261-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 261], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [3, 9, 131], formula: {seed: 275, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 2, 261], digest: eaf48122ce4452b36afb936b8498f6a4f08934cf21ee313c6896fcc33a76f874}
- id: col2im/layers/g36-c36-in7x7-k3x3-s2x2-p1x1to0x0-nhwc-x-stepped-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [7, 7], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 0], groups: 36, layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 324], formula: {seed: 380, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 7, 7, 36], digest: "52b3c464740d0182886958ec09813a1174fc5bc424341da623a2980fe2328402"}
- id: col2im/layers/g2-c64-in11x11-k1x1-s4x4-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [11, 11], kernel_shape: [1, 1], strides: [4, 4], groups: 2}
  inputs:
    cols: {shape: [1, 64, 9], formula: {seed: 976, low: -536870912, high: 536870912}}
  expect: {shape: [1, 64, 11, 11], digest: bf46989715d7726607c9a11b1f48d42436c47f0df5f764979efd8e45334d2d0e}
- id: col2im/layers/c44-in8x8-k5x1-s3x2-d4x4-p8x0-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 8], kernel_shape: [5, 1], strides: [3, 2], pads: [8, 0, 8, 0], dilations: [4, 4]}
  inputs:
    cols: {shape: [1, 220, 12], formula: {seed: 532, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 44, 8, 8], digest: "0e185dad9bae302d917d431cdc79331f3c032950f9d9d68fc8d004f8cb45d81b"}
- id: col2im/layers/c3-in38x38-k1x1-s5x2-nhwc-x-padded-rows-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [38, 38], kernel_shape: [1, 1], strides: [5, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 152, 3], formula: {seed: 888, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 38, 38, 3], digest: "04e72240c64956283588bf08ec0206d4ad3b4bb7ccdbd10997b42f0b6621c00a"}
- id: col2im/layers/g16-c16-in1x68-k3x3-s3x3-p3x1to1x1-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 68], kernel_shape: [3, 3], strides: [3, 3], pads: [3, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 23, 144], formula: {seed: 622, low: -536870912, high: 536870912}}
  expect: {shape: [1, 1, 68, 16], digest: e8b31e302d11fbf7da124b537ba2d44f88e165da03c6557e2b0f6dc486e025bb}
- id: col2im/layers/n3-g2-c2-in2x270-k3x3-s2x2-p1x1to0x1-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 270], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 1], groups: 2}
  inputs:
    cols: {shape: [3, 18, 135], formula: {seed: 149, low: -8192, high: 8192}}
  expect: {shape: [3, 2, 2, 270], digest: ce122512184795926ff7ebe5e8b31e0aaa533d9265b6d107620a85777536cfd6}
- id: col2im/layers/n16-c1-in8x8-k5x2-s2x2-d6x2-p12x1-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 8], kernel_shape: [5, 2], strides: [2, 2], pads: [12, 1, 12, 1], dilations: [6, 2]}
  inputs:
    cols: {shape: [16, 10, 16], formula: {seed: 298, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [16, 1, 8, 8], digest: ec654b3339008d4766f60cdcff5514784da8680d7c7681bdb2638bc2f5ac4266}
- id: col2im/layers/n16-c1-in1x32-k3x3-p1x1-nhwc-x-channels-last-y-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 32], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 32, 9], formula: {seed: 809, low: -9, high: 9}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 32, 1], digest: fa1ad97ee3abca0e01e5a59cc017ab1b74eba862a14e3d0fd9967714339c9a06}
- id: col2im/layers/n3-c141-in4x4-k1x1-s2x2-x-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [4, 4], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [3, 141, 4], formula: {seed: 547, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 141, 4, 4], digest: "3bc4044faadf277fcbb353e2f8ff89d1a87afe7a0468c8783e0b790d90c45f5f"}
- id: col2im/layers/n16-c1-in25x25-k1x1-s2x2-x-channels-last-y-channel-slice-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [25, 25], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [16, 1, 169], formula: {seed: 430, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 1, 25, 25], digest: e7b3ae0ee4da6c682723ec93affc73b2393ab395b09b6c1ab515ec2508c6234b}
- id: col2im/layers/n16-c95-in1x1-k1x1-nhwc-x-transposed-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 95], formula: {seed: 675, low: -9, high: 9}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [16, 1, 1, 95], digest: b46e6bfe1e107b63926d4fa2018ea6ae99968b6ad0ebf86bef36395618877423}
- id: col2im/layers/n8-g2-c128-in2x2-k1x4-p0x1-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 2], kernel_shape: [1, 4], pads: [0, 1, 0, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [8, 2, 512], formula: {seed: 124, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [8, 2, 2, 128], digest: "4f0b7b1206404d8f2c7a4742c1217c07a3dcb7b7f131a442b97da85a44bc5e85"}
- id: col2im/layers/c1-in72x59-k1x4-s4x2-d6x2-p0x2to0x3-y-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [72, 59], kernel_shape: [1, 4], strides: [4, 2], pads: [0, 2, 0, 3], dilations: [6, 2]}
  inputs:
    cols: {shape: [1, 4, 522], formula: {seed: 692, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [1, 1, 72, 59], digest: e635b4cda48d62011ad06142d9f3f1473204ebd97c57cc00a22d643d24de8350}
- id: col2im/layers/n3-c1-in1x101x17-k3x3x3-s4x4x4-p4x8x1to0x1x1-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 101, 17], kernel_shape: [3, 3, 3], strides: [4, 4, 4], pads: [4, 8, 1, 0, 1, 1]}
  inputs:
    cols: {shape: [3, 27, 135], formula: {seed: 952, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 1, 101, 17], digest: "0dc703318ce7e0c1b0fe925095eadd81faa059f7927701f29bb37286a05cd6c3"}
- id: col2im/layers/c64-in32-k4-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [32], kernel_shape: [4]}
  inputs:
    cols: {shape: [1, 256, 29], formula: {seed: 951, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 64, 32], digest: "827b8a8da25faa40ed94e24dbddd4892992edecf61c21887ff64f82be018f523"}
- id: col2im/layers/n2-g16-c16-in1x129-k1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 129], kernel_shape: [1, 1], groups: 16}
  inputs:
    cols: {shape: [2, 16, 129], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [2, 16, 1, 129], digest: "244f75f0d7e683e7560d11546fb33234b0ecf330540fb75905e6b891e34f6bc3"}
- id: col2im/layers/n16-c3-in10x3-k3x3-s2x2-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [10, 3], kernel_shape: [3, 3], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [16, 4, 27], formula: {seed: 449, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [16, 10, 3, 3], digest: "6717d6ebf81a54b8ac9194f4a0e9f72976e591069eb8037c9bdfb9f811517569"}
- id: col2im/layers/c64-in2x3x3-k5x5x5-s2x2x2-p2x2x2to1x1x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 3, 3], kernel_shape: [5, 5, 5], strides: [2, 2, 2], pads: [2, 2, 2, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 8000], formula: {seed: 644, low: -5, high: 5}}
  expect: {shape: [1, 2, 3, 3, 64], digest: "26b5d6b3d72cba8b33deca20fb4a9c6eaaaba23422ee35674e80ce45bab1dfc7"}
- id: col2im/layers/g48-c48-in4x13-k4x4-s4x4-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [4, 13], kernel_shape: [4, 4], strides: [4, 4], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1, 3, 768], formula: {seed: 302, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 13, 48], digest: e91c934d1f855d88b3c2ded63b618526592901997d41168907734462d44f8c9d}
- id: col2im/layers/n3-c44-in5x5-k5x5-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [5, 5], layout: nhwc}
  inputs:
    cols: {shape: [3, 1, 1100], formula: {seed: 267, low: -8192, high: 8192}}
  expect: {shape: [3, 5, 5, 44], digest: "81a139dea9d1c1306a7adb3ab0fa9d3fbcc2a1dce2ca9094ff5fd44ab44ad9ee"}
- id: col2im/layers/g2-c2-in16x16-k3x3-p0x0to0x3-nhwc-x-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [16, 16], kernel_shape: [3, 3], pads: [0, 0, 0, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 238, 18], formula: {seed: 841, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [1, 16, 16, 2], digest: "5549756d4bf7f09e1ebd12831f176c28415c4fce9c20b5f6f06c6cc45b5b036b"}
- id: col2im/layers/n8-c1-in8x43-k1x1-p5x5to2x0-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 43], kernel_shape: [1, 1], pads: [5, 5, 2, 0]}
  inputs:
    cols: {shape: [8, 1, 720], formula: {seed: 257, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [8, 1, 8, 43], digest: "929391b6ab1d15c7128c32f7a9062a76ac8320d8b4a855d55562cf9e9f09923e"}
- id: col2im/layers/g2-c2-in36x13-k3x3-p1x3to1x1-nhwc-x-channels-last-y-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [36, 13], kernel_shape: [3, 3], pads: [1, 3, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 540, 18], formula: {seed: 247, low: -9, high: 9}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 36, 13, 2], digest: e4c682f95f2a2b77c82970d07cdc922ca0905131165ec35ea5fbd64ec0b7c185}
- id: col2im/layers/n3-c1-in33x64-k1x1-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [33, 64], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [3, 2112, 1], formula: {seed: 702, low: -536870912, high: 536870912}}
  expect: {shape: [3, 33, 64, 1], digest: bb3e84663690e1e5659475659f9b2ad11b2267700acdcfa63719f05e2cc48a7f}
- id: col2im/layers/n8-c64-in4x4-k4x4-s4x4-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [4, 4], strides: [4, 4]}
  inputs:
    cols: {shape: [8, 1024, 1], formula: {seed: 26, low: -8192, high: 8192}}
  expect: {shape: [8, 64, 4, 4], digest: "4918c0e893cf48abd3bd46ca0c0e806962c67a1dc38dee0c3c4004bd963aceda"}
- id: col2im/layers/c32-in1x30-k3x3-p1x0to1x1-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 30], kernel_shape: [3, 3], pads: [1, 0, 1, 1]}
  inputs:
    cols: {shape: [1, 288, 29], formula: {seed: 292, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 30], digest: "95ce2cd96078608bc84bece215432ec82709733f7fa76cbeb9ed7161e2862212"}
- id: col2im/layers/n8-c32-in32-k1-s2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [32], kernel_shape: [1], strides: [2]}
  inputs:
    cols: {shape: [8, 32, 16], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [8, 32, 32], digest: "483741c5f12c28e38499edc222899d9397b27ff3ce03754942fa5eade6065788"}
- id: col2im/layers/n17-c1-in2x1x63-k2x2x2-s4x1x2-p0x0x0to0x1x0-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 1, 63], kernel_shape: [2, 2, 2], strides: [4, 1, 2], pads: [0, 0, 0, 0, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [17, 31, 8], formula: {seed: 189, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 2, 1, 63, 1], digest: "1d8729abbc2fe614aaf662180c851d4509ded1ed1ffe6b1c34e161776574882b"}
- id: col2im/layers/n3-c32-in1x8x3-k3x10x5-p1x1x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 8, 3], kernel_shape: [3, 10, 5], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [3, 4800, 1], formula: {seed: 614, low: -5, high: 5}}
  expect: {shape: [3, 32, 1, 8, 3], digest: "663892d90d5949dc7483a816bb5dde7c8d5728a0ea773b84266e50e349ff433b"}
- id: col2im/layers/n16-c32-in3x3-k1x5-s3x3-p0x2-nhwc-y-transposed-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [1, 5], strides: [3, 3], pads: [0, 2, 0, 2], layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 160], formula: {seed: 935, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [16, 3, 3, 32], digest: "4fec70dce7b8e1fa74b20e9926ee53eb9382c7bba57a03538ae9029a77ef9583"}
- id: col2im/layers/n3-g2-c2-in58x58-k1x1-s2x2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [58, 58], kernel_shape: [1, 1], strides: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 841, 2], formula: {seed: 769, low: -8192, high: 8192}}
  expect: {shape: [3, 58, 58, 2], digest: "64ea9cc062a9e7e8c7919696dd22a6c1546e91b72e5925182d127fd72bc733f1"}
- id: col2im/layers/n16-c1-in1x1x39-k7x1x3-s3x3x3-p3x0x1-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 1, 39], kernel_shape: [7, 1, 3], strides: [3, 3, 3], pads: [3, 0, 1, 3, 0, 1]}
  inputs:
    cols: {shape: [16, 21, 13], formula: {seed: 484, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1, 39], digest: e4d5aaf1b47073a352c82fde7cddbf84bd9e647b832a03b36da5292f12543ea1}
- id: col2im/layers/n8-c1-in1x265-k1x4-s2x2-p0x1to0x2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 265], kernel_shape: [1, 4], strides: [2, 2], pads: [0, 1, 0, 2], layout: nhwc}
  inputs:
    cols: {shape: [8, 133, 4], formula: {seed: 211, low: -536870912, high: 536870912}}
  expect: {shape: [8, 1, 265, 1], digest: "596bb7fe681cc382caab7c0c99c89705049b2188cf948fa9cd9eb1f37dfdb71f"}
- id: col2im/layers/c45-in3x31-k3x3-s3x3-d1x2-p0x5-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 31], kernel_shape: [3, 3], strides: [3, 3], pads: [0, 5, 0, 5], dilations: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 13, 405], formula: {seed: 800, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 31, 45], digest: "93f29cf658a73bdabfb093d39c20f7264ef293730b60b94fcfe0ba7538e6dc52"}
- id: col2im/layers/c20-in1x64-k3x3-s2x2-p1x1-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 64], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 32, 180], formula: {seed: 510, low: -536870912, high: 536870912}}
  expect: {shape: [1, 1, 64, 20], digest: bb9bf93dc32add6239ee910490c339b0d835b02714fe27fa379cb6bdf98d450e}
- id: col2im/layers/g2-c8-in143-k5-p1to0-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [143], kernel_shape: [5], pads: [1, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 140, 40], formula: {seed: 475, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 143, 8], digest: c69bf37ec9ae83c671d654036b6075ba62add44d0eedcdaee57c5815d8b8bf03}
- id: col2im/layers/g35-c35-in96-k7-s2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [96], kernel_shape: [7], strides: [2], groups: 35, layout: nhwc}
  inputs:
    cols: {shape: [1, 45, 245], formula: {seed: 455, low: -9, high: 9}}
  expect: {shape: [1, 96, 35], digest: abd7ff7d7e84827a5e98e4cb9002eb6d4af8f07c3f4f4ba84ea4ea683a855b0a}
- id: col2im/layers/c160-in8x3-k5x5-s2x2-d6x2-p9x3-x-transposed-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 3], kernel_shape: [5, 5], strides: [2, 2], pads: [9, 3, 9, 3], dilations: [6, 2]}
  inputs:
    cols: {shape: [1, 4000, 1], formula: {seed: 619, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [1, 160, 8, 3], digest: "655b22e3946accb3377c9acd4f7383c4d3d3c986ad3498f4a899581527971ebd"}
- id: col2im/layers/n8-c1-in1x46-k5x5-s3x3-d2x2-p4x4-x-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 46], kernel_shape: [5, 5], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    cols: {shape: [8, 25, 16], formula: {seed: 731, low: -9, high: 9}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [8, 1, 1, 46], digest: c151d06637e01d638ec7248ffbdda2b9ad364cb300fd5a00b03c4b5848eaaf8d}
- id: col2im/layers/n3-c1-in6x64-k1x6-p0x0to2x8-nhwc-y-channel-slice
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [6, 64], kernel_shape: [1, 6], pads: [0, 0, 2, 8], layout: nhwc}
  inputs:
    cols: {shape: [3, 536, 6], formula: {seed: 380, low: -9, high: 9}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [3, 6, 64, 1], digest: "92201a509b74f15f1fc28d2ffaa4e61a4b9e0469bf3015d51baf27f03c51aaef"}
- id: col2im/layers/n16-g9-c9-in57-k1-s2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [57], kernel_shape: [1], strides: [2], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [16, 29, 9], formula: {seed: 490, low: -9, high: 9}}
  expect: {shape: [16, 57, 9], digest: d5e54d7a5c36099412f1087ff6c1355fd0e84bde09ab73261765a063fe54dbfd}
- id: col2im/layers/c1-in65x32-k3x3-s2x2-p1x1-x-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [65, 32], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 9, 528], formula: {seed: 921, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 1, 65, 32], digest: "8f73ae465755380ec49a9094ffea2ade94541772d1faa9e9686d28eb02c307cb"}
- id: col2im/layers/g16-c16-in21x21-k1x1-s5x1-p2x4-nhwc-y-channel-slice
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [21, 21], kernel_shape: [1, 1], strides: [5, 1], pads: [2, 4, 2, 4], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 145, 16], formula: {seed: 952, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [1, 21, 21, 16], digest: "409dbd049655cdea209c119c6384d64f37e32d578197d87e0515d270746e1b9f"}
- id: col2im/layers/c3-in258x4-k3x3-s2x2-p0x0to1x0-nhwc-y-padded-rows-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [258, 4], kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 129, 27], formula: {seed: 242, low: -536870912, high: 536870912}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 258, 4, 3], digest: cbc70b81f570cc519dcbd72cd8b7c1092e089fdba7bc55a5aba376f31c5c3148}
- id: col2im/layers/c96-in64-k3-s3-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    cols: {shape: [1, 21, 288], formula: {seed: 239, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 64, 96], digest: "8556144ddd020e16bd6ea2aec4ec8cc7301cb906d39c3df7ab3a55b4594bac64"}
- id: col2im/layers/n16-g2-c2-in32-k1-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [32], kernel_shape: [1], groups: 2}
  inputs:
    cols: {shape: [16, 2, 32], formula: {seed: 995, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 2, 32], digest: c91af3c50896e6fcc19caaba307a76db90d25fa4b879695e3b1b6dadd64feed2}
- id: col2im/layers/n8-c1-in3x3x32-k3x3x3
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 3, 32], kernel_shape: [3, 3, 3]}
  inputs:
    cols: {shape: [8, 27, 30], formula: {seed: 971, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [8, 1, 3, 3, 32], digest: "988a14ac611a15ac273725785294ffefb5b33eaea6b1a159fb120e37fc8c8a62"}
- id: col2im/layers/n17-g8-c8-in1x5-k3x3-s2x2-p1x1-x-padded-rows-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 5], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    cols: {shape: [17, 72, 3], formula: {seed: 475, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [17, 8, 1, 5], digest: f383eb18ea6d3095148d03b601f5a53c9a593dce6b7d9b5e212b0f8aef6849d9}
- id: col2im/layers/g2-c128-in1x8-k3x8-s4x4-p1x1to5x2-x-padded-rows-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 8], kernel_shape: [3, 8], strides: [4, 4], pads: [1, 1, 5, 2], groups: 2}
  inputs:
    cols: {shape: [1, 3072, 2], formula: {seed: 612, low: -9, high: 9}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 1, 8], digest: "2f9e0ade38002c73bf76b352553789bd4e8438391ea42f852f4aee52c67dae2d"}
- id: col2im/layers/g33-c33-in2x64-k3x3-s2x2-p0x0to1x1-x-channels-last-y-transposed
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 64], kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 33}
  inputs:
    cols: {shape: [1, 297, 32], formula: {seed: 255, low: -9, high: 9}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 33, 2, 64], digest: fae5de49cd69580343de1be6acef5889cb878037e9f864606426d33d8a16a273}
- id: col2im/layers/n3-c8-in3x64-k3x3-s2x2-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 64], kernel_shape: [3, 3], strides: [2, 2]}
  inputs:
    cols: {shape: [3, 72, 31], formula: {seed: 374, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 8, 3, 64], digest: "8509e59f6f29045373d9b712464f28e0a1de63c0a300e806ef9c8e704bd1ec18"}
- id: col2im/layers/c3-in1x189-k3x3-s2x2-p1x1-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 189], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 27, 95], formula: {seed: 624, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 3, 1, 189], digest: "749f33bd1e50536b1e53824e74bb526e06cdecb18e804b15d538cafdc97a50e1"}
- id: col2im/layers/g9-c9-in8x8-k5x5-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 8], kernel_shape: [5, 5], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1, 16, 225], formula: {seed: 347, low: -536870912, high: 536870912}}
  expect: {shape: [1, 8, 8, 9], digest: "42431c943898809eee494d35ba4b03158efd1882f23a7266909e63371d6079b9"}
- id: col2im/layers/n16-c64-in3x3-k1x1-s1x3-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [3, 3], kernel_shape: [1, 1], strides: [1, 3]}
  inputs:
    cols: {shape: [16, 64, 3], formula: {seed: 68, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 64, 3, 3], digest: "99f3e6bb78c095b31c3726cb291f8e4b34379ba3f01d83bb2c96fa2e4c24600e"}
- id: col2im/layers/c29-in1x6x6-k1x1x1-s2x2x2-nhwc-x-channels-last-y-padded-rows-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 6, 6], kernel_shape: [1, 1, 1], strides: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 29], formula: {seed: 368, low: -536870912, high: 536870912}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 1, 6, 6, 29], digest: "1dec080512ae18cc73c2bedd8a38e13690fb458b5389ce4a38a8c7a892b30cda"}
- id: col2im/layers/g48-c48-in4x4-k5x5-p0x1to1x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [5, 5], pads: [0, 1, 1, 0], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 1200], formula: {seed: 645, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 4, 48], digest: a2da9a58d1cf6aa1ac443f3ac21e81e80761bce269275af1a02aca773ac6e9af}
- id: col2im/layers/c1-in28x28-k3x3-d2x2-p1x0to1x1-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [28, 28], kernel_shape: [3, 3], pads: [1, 0, 1, 1], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 9, 650], formula: {seed: 210, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 1, 28, 28], digest: a90bd7d74cffc65ac2093da75b1de6cff2e57cc70b9ccb9e14455c3fa233eb57}
- id: col2im/layers/n16-g2-c2-in3x31-k3x3-nhwc-x-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [3, 31], kernel_shape: [3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16, 29, 18], formula: {seed: 265, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [16, 3, 31, 2], digest: d7e0ba0f211631f793e976029ea3a09701e9be5a0992dc836b9fa873e5816b21}
- id: col2im/layers/c45-in79-k7-s2-p2to3-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [79], kernel_shape: [7], strides: [2], pads: [2, 3]}
  inputs:
    cols: {shape: [1, 315, 39], formula: {seed: 195, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 45, 79], digest: d1986e69c6fc3f5bfcc562ce54302a004b37c2ad123355ea6e1900168c418c84}
- id: col2im/layers/n8-g8-c8-in9x9-k4x3-d3x3-p0x0to1x1-nhwc-y-transposed-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [9, 9], kernel_shape: [4, 3], pads: [0, 0, 1, 1], dilations: [3, 3], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [8, 4, 96], formula: {seed: 276, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [8, 9, 9, 8], digest: "3939d708c5d58f1cc6b6078e57cd8b270c803126a1c34f492d0193816e4a4f32"}
- id: col2im/layers/n3-c1-in35x61-k1x1-s2x2-x-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [35, 61], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [3, 1, 558], formula: {seed: 33, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 1, 35, 61], digest: b12dd5e099af1841a196e34eac2ba8fc7f20f3c311e2432bcdba6d23e4a9de12}
- id: col2im/layers/n3-c1-in13x112-k3x3-d4x4-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [13, 112], kernel_shape: [3, 3], dilations: [4, 4]}
  inputs:
    cols: {shape: [3, 9, 520], formula: {seed: 140, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 1, 13, 112], digest: d32a667b4fea15198dee996541c465ae70106c57e589f13cdc1108ac33f0ae95}
- id: col2im/layers/n8-g33-c33-in4x4-k3x3-s4x4-p1x1-x-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    cols: {shape: [8, 297, 1], formula: {seed: 511, low: -9, high: 9}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 33, 4, 4], digest: "88dbf1be713efe4398957e52e04c49834a4efc114a25cc32cfc6e301f92acad4"}
- id: col2im/layers/g16-c16-in10x64-k2x2-s2x2-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [10, 64], kernel_shape: [2, 2], strides: [2, 2], groups: 16}
  inputs:
    cols: {shape: [1, 64, 160], formula: {seed: 137, low: -8192, high: 8192}}
  expect: {shape: [1, 16, 10, 64], digest: fb0801f52732c27aec26a7e1c4c6568a945aa10d858ee71908e32f4d2079ca64}
- id: col2im/layers/n9-c32-in13-k4-s4-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [13], kernel_shape: [4], strides: [4], layout: nhwc}
  inputs:
    cols: {shape: [9, 3, 128], formula: {seed: 603, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 13, 32], digest: "3c9ef4834954267e6e4e6ac35dc7cbe94358ffd99122adaa20d22d59d592983b"}
- id: col2im/layers/n8-c1-in3x70-k4x4-s2x1-p1x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 70], kernel_shape: [4, 4], strides: [2, 1], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [8, 69, 16], formula: {seed: 170, low: -9, high: 9}}
  expect: {shape: [8, 3, 70, 1], digest: "0769a2df27a0c270d5e8c7f3735559d2759f5f210740edcf79e06e44f6a9091f"}
- id: col2im/layers/g37-c37-in3x3-k7x7-s3x3-p2x2to3x3-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [3, 3], kernel_shape: [7, 7], strides: [3, 3], pads: [2, 2, 3, 3], groups: 37}
  inputs:
    cols: {shape: [1, 1813, 1], formula: {seed: 737, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 37, 3, 3], digest: "1fb47e7cabf21dc96ada6b8d2550672e631573eadb4b889eeb08365a4e6e2437"}
- id: col2im/layers/n16-g2-c2-in13x13-k7x7-s2x2-d2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [13, 13], kernel_shape: [7, 7], strides: [2, 2], dilations: [2, 2], groups: 2}
  inputs:
    cols: {shape: [16, 98, 1], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [16, 2, 13, 13], digest: "3cfd6be7998ecc109fd6607d3ba9a9aee12a93d2817f0ff69a890c157d6a62cb"}
- id: col2im/layers/n8-c4-in141-k1-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [141], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [8, 141, 4], formula: {seed: 601, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 141, 4], digest: "827de1e2a68a0707b01c7d79878513b67996a33b609a46d8650344dbd341ebff"}
- id: col2im/layers/n8-c1-in1x127-k1x1-p3x1to1x0-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 127], kernel_shape: [1, 1], pads: [3, 1, 1, 0]}
  inputs:
    cols: {shape: [8, 1, 640], formula: {seed: 366, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 1, 127], digest: "7c381a8f5fde1a53cb820a8991308f78fc47c0dd33ce2957f93b8e3be5a377fb"}
- id: col2im/layers/g2-c40-in15x15-k9x1-d2x2-p1x3-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [15, 15], kernel_shape: [9, 1], pads: [1, 3, 1, 3], dilations: [2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 360, 21], formula: {seed: 879, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 40, 15, 15], digest: "546a3633c12242495271d45e705ddf275c11ee3eaf42b47f112b5a2564c9d75c"}
- id: col2im/layers/c4-in16x16-k3x3-p1x1-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [16, 16], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 256, 36], formula: {seed: 128, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 16, 4], digest: a805c4515c464419c6b6bcb98a77ab9eae832db0f97abcaa7b00155164bbb13c}
- id: col2im/layers/n16-g2-c128-in4-k3-d2-p1to0-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], pads: [1, 0], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [16, 384, 1], formula: {seed: 230, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 128, 4], digest: "868d52397a5e3bf3c542612aff1c7dde744edbe0d823cab33c4c47fad0ff3c37"}
- id: col2im/layers/n3-c4-in32x32-k1x1-s2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [32, 32], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [3, 4, 256], formula: {seed: 309, low: -9, high: 9}}
  expect: {shape: [3, 4, 32, 32], digest: "72198940f39c00324d798b4bd7126f0287688d572040487400fb321ea662bb0a"}
- id: col2im/layers/n3-g2-c2-in3x34x9-k1x1x3-s2x2x2-p0x0x0to0x0x1-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [3, 34, 9], kernel_shape: [1, 1, 3], strides: [2, 2, 2], pads: [0, 0, 0, 0, 0, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 136, 6], formula: {seed: 350, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 34, 9, 2], digest: "7966b4ad3354adc97f6df9e4c6eb5170fb22153de237ae8afd35e977579fcd82"}
- id: col2im/layers/g16-c16-in68x3-k3x3-s2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [68, 3], kernel_shape: [3, 3], strides: [2, 2], groups: 16}
  inputs:
    cols: {shape: [1, 144, 33], formula: {seed: 128, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 16, 68, 3], digest: c98d9fb68a1be591e820833b2498fa8e57ec266be325230670ccf86028bf3b94}
- id: col2im/layers/g2-c2-in70x63-k1x4-s2x2-p0x2to0x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [70, 63], kernel_shape: [1, 4], strides: [2, 2], pads: [0, 2, 0, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1120, 8], formula: {seed: 945, low: -9, high: 9}}
  expect: {shape: [1, 70, 63, 2], digest: "93e71755a018a65ad638bc93ceb4b0ab92fafa51eb1026da90decc2171bfa4ac"}
- id: col2im/layers/c32-in67x7-k1x1-s2x2-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [67, 7], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 32, 136], formula: {seed: 391, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 67, 7], digest: "101c803462a6ae36d01ac320f5528346724841b06aed1ca1854b0bfb3d0c0159"}
- id: col2im/layers/g2-c90-in1x16-k1x9-s4x4-p0x4-x-channels-last-y-padded-rows-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 16], kernel_shape: [1, 9], strides: [4, 4], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    cols: {shape: [1, 810, 4], formula: {seed: 760, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 90, 1, 16], digest: "2081f3fce0f6299c6f3905cb192cbfef830fa138cf1a73e97110acfbf6faa908"}
- id: col2im/layers/c1-in2045-k1-s4-x-stepped-y-transposed-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [2045], kernel_shape: [1], strides: [4]}
  inputs:
    cols: {shape: [1, 1, 512], formula: {seed: 705, low: -536870912, high: 536870912}, view: transposed}
  out: {view: stepped}
  expect: {shape: [1, 1, 2045], digest: e46360c5e7c414bbc8409f4f9ff8bf34f07d43aa227f0343834ca844e7960fb0}
- id: col2im/layers/n3-c1-in33x28-k1x7-d2x2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [33, 28], kernel_shape: [1, 7], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [3, 528, 7], formula: {seed: 700, low: -9, high: 9}}
  expect: {shape: [3, 33, 28, 1], digest: "47c54541faf676102a895d4822e525790eda96046f36a371f4a8395dec2bfc7b"}
- id: col2im/layers/n16-c1-in16x16-k1x4-s3x1-nhwc-x-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [16, 16], kernel_shape: [1, 4], strides: [3, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 78, 4], formula: {seed: 566, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [16, 16, 16, 1], digest: f666c0eb413af026d8cb9b9feb811a8d7bd426588b9b364cc29f9bcf64b10965}
- id: col2im/layers/g2-c2-in1x39x16-k1x4x1-p0x1x0-nhwc-x-padded-rows-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 39, 16], kernel_shape: [1, 4, 1], pads: [0, 1, 0, 0, 1, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 608, 8], formula: {seed: 307, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 39, 16, 2], digest: a753e6fef815bf2d73ed49b1e446765290a39ee6d6e8851fc5ab0948956b8ffc}
- id: col2im/layers/n8-c1-in2x13x13-k1x1x1-p1x0x1to0x0x0-nhwc-x-transposed-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 13, 13], kernel_shape: [1, 1, 1], pads: [1, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [8, 546, 1], formula: {seed: 886, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 2, 13, 13, 1], digest: c934bb0bd02c486754313ad909e6fb70923da92673c31d605243d2261ce4fc6c}
- id: col2im/layers/n16-c13-in1x1-k5x5-p2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1], kernel_shape: [5, 5], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [16, 325, 1], formula: {seed: 4, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [16, 13, 1, 1], digest: ec0c53b63f999c94c30f1baaa22373c9e089959cc2db70f0dcff83dcc676abc4}
- id: col2im/layers/g2-c16-in2x47-k3x3-s4x1-d2x2-p5x2to0x0-nhwc-x-channels-last-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [2, 47], kernel_shape: [3, 3], strides: [4, 1], pads: [5, 2, 0, 0], dilations: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 45, 144], formula: {seed: 928, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 47, 16], digest: "12a42cfe372b164bdba3fcaf9084fc39b2032c8aec11bdf0c2acb46a6b614fb7"}
- id: col2im/layers/n3-c32-in61-k5-s2-d3-p6
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [61], kernel_shape: [5], strides: [2], pads: [6, 6], dilations: [3]}
  inputs:
    cols: {shape: [3, 160, 31], formula: {seed: 930, low: -9, high: 9}}
  expect: {shape: [3, 32, 61], digest: "54cd5b13d0af926e0fe75f612945081076d2524ba6e75f39fffce46f1f4500d5"}
- id: col2im/layers/c1-in13x64-k3x3-d2x2-p1x1to1x0-x-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [13, 64], kernel_shape: [3, 3], pads: [1, 1, 1, 0], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 9, 671], formula: {seed: 214, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 13, 64], digest: "2e1d82712e761a4b2b685755024f85ada74b954f4d326cfc2bcd2f9268147ac0"}
- id: col2im/layers/n8-g35-c35-in3x3-k1x1-s1x2-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 3], kernel_shape: [1, 1], strides: [1, 2], groups: 35, layout: nhwc}
  inputs:
    cols: {shape: [8, 6, 35], formula: {seed: 19, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 3, 3, 35], digest: "79143e8d8a22cc271dd242fc8ea516b3cb25d947e127961fd42b67136a217f4c"}
- id: col2im/layers/c1-in72x48-k4x4-s7x1-p1x1-nhwc-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [72, 48], kernel_shape: [4, 4], strides: [7, 1], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 517, 16], formula: {seed: 337, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 72, 48, 1], digest: d5c133245919d8c6c75eb36bcb60f13ca578a1bbab7eea383e6f2c944632851a}
- id: col2im/layers/c32-in3x130-k1x1-s2x2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 130], kernel_shape: [1, 1], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 130, 32], formula: {seed: 79, low: -8192, high: 8192}}
  expect: {shape: [1, 3, 130, 32], digest: "4f8f1ef9eba8c180920c48f84566225d6b88389116ca7e4f0cfee4bcb30bd65c"}
- id: col2im/layers/c3-in16x16-k5x5-s2x2-p1x1to2x2-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [16, 16], kernel_shape: [5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    cols: {shape: [1, 75, 64], formula: {seed: 229, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 16, 16], digest: d826acaf01abf2a8f455db464abfd573d2cfa369d8fc4388fa2ad92af4e49a97}
- id: col2im/layers/n8-c21-in16-k3-s4-p1-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [16], kernel_shape: [3], strides: [4], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [8, 4, 63], formula: {seed: 178, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 16, 21], digest: "37637bddf2ad291de70f85e32b3cd41184adaaba3232a1a8c4b181660a50322d"}
- id: col2im/layers/c1-in62x62-k1x10-s4x2-p0x4-x-transposed-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [62, 62], kernel_shape: [1, 10], strides: [4, 2], pads: [0, 4, 0, 4]}
  inputs:
    cols: {shape: [1, 10, 496], formula: {seed: 658, low: -536870912, high: 536870912}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 62, 62], digest: "6039038299d2cc09cd25aef29b717318a29a0a56b281f6c7aae0d11d1fcf9555"}
- id: col2im/layers/c64-in1x140-k1x1-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 140], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 140, 64], formula: {seed: 911, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 1, 140, 64], digest: "29e3e2a67dea764686493b5e58319e073c582f98fa115bd8753629df56b5a347"}
- id: col2im/layers/n16-c1-in133-k3-s3-d3-p3-x-channels-last-y-channel-slice-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [133], kernel_shape: [3], strides: [3], pads: [3, 3], dilations: [3]}
  inputs:
    cols: {shape: [16, 3, 45], formula: {seed: 269, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 1, 133], digest: c5ff57fd2255aa818172369ce5dd660e4ac438d6b4ab7cad10099cfd9724074d}
- id: col2im/layers/g2-c2-in43x43-k4x1-d3x2-p2x5to0x0-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [43, 43], kernel_shape: [4, 1], pads: [2, 5, 0, 0], dilations: [3, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1728, 8], formula: {seed: 994, low: -536870912, high: 536870912}}
  expect: {shape: [1, 43, 43, 2], digest: "6f2a06f23d812dbd4b120d7ba0934260a63a6b13e47233cc383b8c70512e0f58"}
- id: col2im/layers/c1-in20x128-k3x3-s2x2-y-padded-rows
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [20, 128], kernel_shape: [3, 3], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 9, 567], formula: {seed: 297, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [1, 1, 20, 128], digest: "13151de7e53d1abd4984aec4bb01e09f09e8f6f05a6998f7b545c883706c9ed1"}
- id: col2im/layers/g48-c48-in7x7-k7x7-s2x2-x-padded-rows-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [7, 7], kernel_shape: [7, 7], strides: [2, 2], groups: 48}
  inputs:
    cols: {shape: [1, 2352, 1], formula: {seed: 546, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 48, 7, 7], digest: "2df959478d36ce69ce9c85be6f97ae67ddc6357af84e533165d56641415bfa38"}
- id: col2im/layers/c1-in2x86x31-k2x2x2-s2x2x2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 86, 31], kernel_shape: [2, 2, 2], strides: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 645, 8], formula: {seed: 629, low: -9, high: 9}}
  expect: {shape: [1, 2, 86, 31, 1], digest: fe9eff9ec730ba91ba385effa5fdf8170376dc419a6ff36128631d2967afbd78}
- id: col2im/layers/g2-c2-in1x2x112-k2x2x2-p1x0x0-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 2, 112], kernel_shape: [2, 2, 2], pads: [1, 0, 0, 1, 0, 0], groups: 2}
  inputs:
    cols: {shape: [1, 16, 222], formula: {seed: 638, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 1, 2, 112], digest: "5bfed97088ca40ed039735198365e804a195fd29596e082729ef0ef3cc32db45"}
- id: col2im/layers/n3-c1-in70x70-k3x3-s3x3-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [70, 70], kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    cols: {shape: [3, 9, 529], formula: {seed: 365, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 70, 70], digest: "12745245d5f18b06088906139c85c687225a4076b193028f8a1f32d2f7c74a69"}
- id: col2im/layers/n17-c29-in1x3-k1x4-p1x1to1x0-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 3], kernel_shape: [1, 4], pads: [1, 1, 1, 0]}
  inputs:
    cols: {shape: [17, 116, 3], formula: {seed: 333, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 29, 1, 3], digest: "3e0e65fca484523d674051ebc4e24a2433959d8340d71692d25ae045015233c9"}
- id: col2im/layers/g33-c33-in13-k3-s4-p4to0-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [13], kernel_shape: [3], strides: [4], pads: [4, 0], groups: 33, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 99], formula: {seed: 677, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 13, 33], digest: b6aa504ac3c8c0120a805b57c00eab416c0312e5063d649949d28b70c728a8fe}
- id: col2im/layers/n3-c32-in48-k3-s3-nhwc-x-padded-rows-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [48], kernel_shape: [3], strides: [3], layout: nhwc}
  inputs:
    cols: {shape: [3, 16, 96], formula: {seed: 620, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [3, 48, 32], digest: "98627224c8bf5fda76ca989987b45224dfd98d42267fd49966722a65569cd198"}
- id: col2im/layers/c64-in64-k1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [64], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [1, 64, 64], formula: {seed: 441, low: -9, high: 9}}
  expect: {shape: [1, 64, 64], digest: f601b8b076503fabed796d4b7fe9e4611400c214896091ee2ce747e7a34e4fc3}
- id: col2im/layers/c4-in60x60-k1x1-s3x2-p0x14to0x15
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [60, 60], kernel_shape: [1, 1], strides: [3, 2], pads: [0, 14, 0, 15]}
  inputs:
    cols: {shape: [1, 4, 900], formula: {seed: 476, low: -9, high: 9}}
  expect: {shape: [1, 4, 60, 60], digest: ec38ee2297d3723349b1bd4af30a2ed1552b3d1c6253694788175f0827814a31}
- id: col2im/layers/n2-g2-c16-in8x29-k1x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 29], kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 232, 16], formula: {seed: 743, low: -9, high: 9}}
  expect: {shape: [2, 8, 29, 16], digest: a612dcc12227ddafac0147db8e19c31d7b7117d559e2a3075556b0a40e84bbb4}
- id: col2im/layers/n3-c64-in8x3-k3x3-s3x3-d2x2-p3x1-y-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 3], kernel_shape: [3, 3], strides: [3, 3], pads: [3, 1, 3, 1], dilations: [2, 2]}
  inputs:
    cols: {shape: [3, 576, 4], formula: {seed: 76, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [3, 64, 8, 3], digest: "8685f55bbeb5934cf079e6170c6222d408c0aaed4bc5bad71108b32d88b00ba8"}
- id: col2im/layers/n8-c141-in4-k3-s3-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [3]}
  inputs:
    cols: {shape: [8, 423, 1], formula: {seed: 366, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 141, 4], digest: "1073191f8a0a3e699a434cf57cb5f7306b0efae02757f917c9aa76e4aa899dcd"}
- id: col2im/layers/n8-c31-in8x2-k1x1-s3x2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 2], kernel_shape: [1, 1], strides: [3, 2], layout: nhwc}
  inputs:
    cols: {shape: [8, 3, 31], formula: {seed: 272, low: -536870912, high: 536870912}}
  expect: {shape: [8, 8, 2, 31], digest: "5cfcdaa528d3181c9a0942a01205df94a69da8028faba85afc4720b5d470129d"}
- id: col2im/layers/n16-g2-c64-in4-k1-s2-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [1], strides: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16, 2, 64], formula: {seed: 362, low: -8192, high: 8192}}
  expect: {shape: [16, 4, 64], digest: ab7329f1429da7de6001c4d1fcdebd0963c83f7f1d3ebfe6afaf5a3a0a9c4441}
- id: col2im/layers/n3-c192-in2x2-k1x9-s2x2-d1x6-p0x23to0x24-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 2], kernel_shape: [1, 9], strides: [2, 2], pads: [0, 23, 0, 24], dilations: [1, 6], layout: nhwc}
  inputs:
    cols: {shape: [3, 1, 1728], formula: {seed: 878, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 2, 2, 192], digest: c01638812967a81ce58eb45507f5abd630d30b09121952cf5ed41036c2ca1431}
- id: col2im/layers/g33-c33-in8x8-k3x3-s3x3-p1x1-nhwc-x-channels-last-y-stepped-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 8], kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 33, layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 297], formula: {seed: 789, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 8, 33], digest: c08bd36906dde82fdfaef8580bb5148a2c12f7676cd6d94cf3713d74f20bb115}
- id: col2im/layers/n3-c1-in71x4-k3x3-p1x1-nhwc-x-padded-rows
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [71, 4], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [3, 284, 9], formula: {seed: 193, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [3, 71, 4, 1], digest: "54ef9cfd9b42e9ac48c59ca0fcca549952a51dcc94fdbbdc04417722439a040c"}
- id: col2im/layers/n8-g2-c2-in1x56-k5x5-s2x2-p2x2-y-padded-rows-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 56], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    cols: {shape: [8, 50, 28], formula: {seed: 575, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [8, 2, 1, 56], digest: ba0149bacd5ecda989426bbb15c7cb6994c22ccaaf28d2d1859e987e1205b84e}
- id: col2im/layers/n3-c1-in1x28-k7x7-p3x3-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 28], kernel_shape: [7, 7], pads: [3, 3, 3, 3], layout: nhwc}
  inputs:
    cols: {shape: [3, 28, 49], formula: {seed: 57, low: -536870912, high: 536870912}}
  expect: {shape: [3, 1, 28, 1], digest: "57899486451d4704df62e10059ca2a4f80248bce6303df5239d86f2037c2701e"}
- id: col2im/layers/g2-c8-in10x61-k1x1-s2x2-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [10, 61], kernel_shape: [1, 1], strides: [2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 8, 155], formula: {seed: 590, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 10, 61], digest: "210128814b251420d05932fcca1d66d680bbaea08377293c366e99d9fdc0d9c1"}
- id: col2im/layers/n3-g2-c2-in10x28-k4x4-d4x2-p0x4to3x3-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [10, 28], kernel_shape: [4, 4], pads: [0, 4, 3, 3], dilations: [4, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 29, 32], formula: {seed: 764, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 10, 28, 2], digest: d5942f67266b91ce6e23ece58e0f7f909df8cb955d4f3e9ac9b206c84e0d2195}
- id: col2im/layers/n8-c1-in1x28x28-k1x1x1-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 28, 28], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [8, 1, 784], formula: {seed: 6, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 1, 28, 28], digest: "00c53ae4943cb7bf592308e3a95b9105d7d98199f9d357550fa75906a88f18d0"}
- id: col2im/layers/n16-c64-in1x1-k3x3-s2x2-p1x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 576], formula: {seed: 930, low: -9, high: 9}}
  expect: {shape: [16, 1, 1, 64], digest: f8bab2af9df8687996e068ad72d44a82b236cdefea468ff1595124127e7f6b36}
- id: col2im/layers/c288-in1x3x3-k1x1x1-s4x4x4-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 3, 3], kernel_shape: [1, 1, 1], strides: [4, 4, 4]}
  inputs:
    cols: {shape: [1, 288, 1], formula: {seed: 910, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 288, 1, 3, 3], digest: "94b394a8a98f4803a11106b76651026d82a0e6d685722919756271d65ba56dc6"}
- id: col2im/layers/c80-in1x32-k3x6-s4x4-p2x5to0x0-nhwc-x-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 32], kernel_shape: [3, 6], strides: [4, 4], pads: [2, 5, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 1440], formula: {seed: 338, low: -8192, high: 8192}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 1, 32, 80], digest: b0319a3c42510dc431b28e7633cc4691bf6b5ff1976087a3e6ea5d7c38548a88}
- id: col2im/layers/n8-g16-c16-in5x5-k3x3-s5x2-p1x3to0x1-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [5, 5], kernel_shape: [3, 3], strides: [5, 2], pads: [1, 3, 0, 1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8, 4, 144], formula: {seed: 605, low: -9, high: 9}, view: channels-last}
  expect: {shape: [8, 5, 5, 16], digest: bd87e1eebdccd9531776875714b1a3ed993e558e8eaa46f6ee66379e6245eebc}
- id: col2im/layers/n3-g9-c9-in16x16-k1x1-x-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [16, 16], kernel_shape: [1, 1], groups: 9}
  inputs:
    cols: {shape: [3, 9, 256], formula: {seed: 295, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [3, 9, 16, 16], digest: "7b75fee54efef89885e36b8996702692c41c1001f29878471bbb9e208a6894f6"}
- id: col2im/layers/n2-c96-in1x1x40-k1x1x1-s3x2x2-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 1, 40], kernel_shape: [1, 1, 1], strides: [3, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 96], formula: {seed: 11, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 40, 96], digest: fb36b017dabbbd5a1fdb9907688dc932d209b3aa8cf77c84758e4ad7b40c5775}
- id: col2im/layers/n16-c4-in64-k4-s2-d2-p3-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [4], strides: [2], pads: [3, 3], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [16, 32, 16], formula: {seed: 314, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 64, 4], digest: b1a61a353d3e0fe531766d8732f97084d86c53da0a1f87c2ac7b056b60cfa63f}
- id: col2im/layers/n2-c32-in1x1x31-k3x3x3-s7x1x7-p1x1x1-x-padded-rows-y-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 1, 31], kernel_shape: [3, 3, 3], strides: [7, 1, 7], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [2, 864, 5], formula: {seed: 412, low: -9, high: 9}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [2, 32, 1, 1, 31], digest: e4514077d5f3970686febcf4c62be5c52054b0e9251559366080f4231472930e}
- id: col2im/layers/g2-c128-in2x15-k4x3-s4x4-p1x1-nhwc-y-padded-rows
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 15], kernel_shape: [4, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 1536], formula: {seed: 155, low: -9, high: 9}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 2, 15, 128], digest: "816d28d765f4ba5062c69932e3eb72332250cb7e2405373f02068009a2e4d9cc"}
- id: col2im/layers/c260-in1x2x2-k1x5x1-s2x2x2-p0x1x0to0x2x0-x-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 2, 2], kernel_shape: [1, 5, 1], strides: [2, 2, 2], pads: [0, 1, 0, 0, 2, 0]}
  inputs:
    cols: {shape: [1, 1300, 1], formula: {seed: 457, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [1, 260, 1, 2, 2], digest: "171c8ea9867ad7bbfd4b9bfc3e976a94e0df1c4f71cef98f383177dc89c06759"}
- id: col2im/layers/n16-g16-c16-in3x3-k3x3-s2x2-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [2, 2], groups: 16}
  inputs:
    cols: {shape: [16, 144, 1], formula: {seed: 513, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 16, 3, 3], digest: "51cb21cb5d3c010a07f239e88b63d528420e3aba6a4a4329aaa1395060caf793"}
- id: col2im/layers/g16-c16-in268-k1-s2-y-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [268], kernel_shape: [1], strides: [2], groups: 16}
  inputs:
    cols: {shape: [1, 16, 134], formula: {seed: 955, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [1, 16, 268], digest: "91e44bfcb964e28213e3355d0eb99e524caabc98f35244d22219a2937169523b"}
- id: col2im/layers/g2-c138-in1x21-k1x1-s3x2-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 21], kernel_shape: [1, 1], strides: [3, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 11, 138], formula: {seed: 870, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 21, 138], digest: a6fa5dd7eb0af9e1ae8797dc8f1d479ffc304ae661d0a04c37b93534af749c0b}
- id: col2im/layers/g16-c16-in2x45-k1x11-s2x2-d6x6-p0x30-nhwc-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 45], kernel_shape: [1, 11], strides: [2, 2], pads: [0, 30, 0, 30], dilations: [6, 6], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 23, 176], formula: {seed: 928, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 2, 45, 16], digest: "40c2361e45e83dd6536f9dc423304a2c99f9578736074b39f57583b1ae9c7519"}
- id: col2im/layers/g2-c2-in12x66-k3x3-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [12, 66], kernel_shape: [3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 640, 18], formula: {seed: 607, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 12, 66, 2], digest: "00d1fd1209cc183b9ad9ecebfd1fabb38e86452084c40e41790b732a7b85712c"}
- id: col2im/layers/n3-g2-c2-in8x71-k3x3-s2x2-p1x1-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 71], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 144, 18], formula: {seed: 805, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 8, 71, 2], digest: "28dfae85d2d38b473bbf072fd71e6b81842ec2d6067e461776734c7f735122bd"}
- id: col2im/layers/g48-c48-in13x13-k5x5-s3x3-d3x3-nhwc-x-stepped-y-transposed
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [13, 13], kernel_shape: [5, 5], strides: [3, 3], dilations: [3, 3], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 1200], formula: {seed: 963, low: -9, high: 9}, view: transposed}
  out: {view: stepped}
  expect: {shape: [1, 13, 13, 48], digest: "49ea06abcfc1c1a7bf12ee1f68d7fb209889ac24e0efceda57bbcf88e3d57b51"}
- id: col2im/layers/c64-in2x56-k2x2-s2x2-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [2, 56], kernel_shape: [2, 2], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 28, 256], formula: {seed: 573, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 56, 64], digest: "0dbf677f640d01c8f9696ca242d70aa2443dd9116e10c383455cb7d4a17f2586"}
- id: col2im/layers/c8-in17x41-k1x5-s1x5-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [17, 41], kernel_shape: [1, 5], strides: [1, 5], layout: nhwc}
  inputs:
    cols: {shape: [1, 136, 40], formula: {seed: 302, low: -536870912, high: 536870912}}
  expect: {shape: [1, 17, 41, 8], digest: a8f5decc713f4ba59bd63c61b41559b2f5b338d19ac8f48302126cf48997b235}
- id: col2im/layers/n16-c3-in1x5-k5x5-s2x2-p2x1to2x0-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 5], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 1, 2, 0]}
  inputs:
    cols: {shape: [16, 75, 1], formula: {seed: 203, low: -8192, high: 8192}}
  expect: {shape: [16, 3, 1, 5], digest: "8178a11b1076422018c215c784b94be805714316abd4435dc8a6ab0e4e4e4de5"}
- id: col2im/layers/c128-in4x4-k4x4-s4x4-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [4, 4], kernel_shape: [4, 4], strides: [4, 4], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 2048], formula: {seed: 313, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1, 4, 4, 128], digest: "15ecce0c4cde62bc87b6dd3ec7b053197cb698f241df97b107ef5d090c5adf5c"}
- id: col2im/layers/c32-in2x3x32-k1x1x1-p0x2x0to1x2x1-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 32], kernel_shape: [1, 1, 1], pads: [0, 2, 0, 1, 2, 1]}
  inputs:
    cols: {shape: [1, 32, 693], formula: {seed: 228, low: -8192, high: 8192}}
  expect: {shape: [1, 32, 2, 3, 32], digest: "3d06a1fa7b52298f5f22cc0ccd0927eafb3e233ec66890867e427c66785b3267"}
- id: col2im/layers/n16-c20-in1x4-k1x1-s3x2-p1x0to1x1-x-channels-last-y-stepped
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 4], kernel_shape: [1, 1], strides: [3, 2], pads: [1, 0, 1, 1]}
  inputs:
    cols: {shape: [16, 20, 3], formula: {seed: 567, low: -9, high: 9}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 20, 1, 4], digest: "84ff92691f909a05b224e1c56abb4864f01b4f8e3c854e4bb4c7baf1d3f6d652"}
- id: col2im/layers/c1-in68x8-k5x5-s2x2-p2x2-x-offset
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [68, 8], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 25, 136], formula: {seed: 969, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [1, 1, 68, 8], digest: e27e72b22f7d8f684f591531e94837fc88715ed1afa4a8b84c309b6ccaed2761}
- id: col2im/layers/g9-c9-in3x47-k5x5-p0x2to2x1-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 47], kernel_shape: [5, 5], pads: [0, 2, 2, 1], groups: 9}
  inputs:
    cols: {shape: [1, 225, 46], formula: {seed: 929, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 9, 3, 47], digest: d4bcd6b383ebdb373daec3ec8057c10015b76aa3275e5088daaaed242c5124f7}
- id: col2im/layers/c21-in35x16-k1x1-s2x1-p2x6
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [35, 16], kernel_shape: [1, 1], strides: [2, 1], pads: [2, 6, 2, 6]}
  inputs:
    cols: {shape: [1, 21, 560], formula: {seed: 510, low: -9, high: 9}}
  expect: {shape: [1, 21, 35, 16], digest: d42134861621bbdfd34259450e6f3829584da6cc35c5c5985a68f4090634365e}
- id: col2im/layers/c1-in33x79-k3x3-s2x2-d2x2-p0x1to3x2-nhwc-x-channel-slice-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [33, 79], kernel_shape: [3, 3], strides: [2, 2], pads: [0, 1, 3, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 624, 9], formula: {seed: 16, low: -9, high: 9}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 33, 79, 1], digest: cce0cf250a7842118e0742d77096bca0fab294a5dba10730eeba0b91163fc59a}
- id: col2im/layers/c4-in5x69-k5x5-x-stepped-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [5, 69], kernel_shape: [5, 5]}
  inputs:
    cols: {shape: [1, 100, 65], formula: {seed: 678, low: -9, high: 9}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 4, 5, 69], digest: "2640c39e4efda54a8b2a1b118683348706d8e068fbece29bb07eaa8037c2ae38"}
- id: col2im/layers/c37-in8x15-k1x1-p1x1to1x0-nhwc-y-offset
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 15], kernel_shape: [1, 1], pads: [1, 1, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 160, 37], formula: {seed: 674, low: -9, high: 9}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 8, 15, 37], digest: "6d118a3cd13e3603775aacac4a7b139211b4c5f5d4da661cd41769d3511db987"}
- id: col2im/layers/g16-c1024-in3-k5-p0to2-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [3], kernel_shape: [5], pads: [0, 2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 5120], formula: {seed: 741, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 3, 1024], digest: bb72ce809d177b69320255b874cb6784ed8aa504f1fbb86acdaa939f06834a14}
- id: col2im/layers/c96-in1x1-k7x7-p3x3-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [7, 7], pads: [3, 3, 3, 3]}
  inputs:
    cols: {shape: [1, 4704, 1], formula: {seed: 941, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 96, 1, 1], digest: "2282898203808b8a65375c4a449007b5f529e666604fbf7d4507448fc30e9b45"}
- id: col2im/layers/n3-g2-c2-in1x15x45-k1x1x7-s2x2x2-p0x0x3-nhwc-x-channels-last-y-transposed
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 15, 45], kernel_shape: [1, 1, 7], strides: [2, 2, 2], pads: [0, 0, 3, 0, 0, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 184, 14], formula: {seed: 967, low: -9, high: 9}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 15, 45, 2], digest: ec62ac435af6df8f6e207a8299f8a8a69b020a057b8cf7616df02c74f6e0e0d3}
- id: col2im/layers/n8-g16-c16-in10x4-k7x1-s2x2-d2x2-p0x1to3x1-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [10, 4], kernel_shape: [7, 1], strides: [2, 2], pads: [0, 1, 3, 1], dilations: [2, 2], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8, 3, 112], formula: {seed: 3, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [8, 10, 4, 16], digest: "201c57dc6d38fd0e72a3c443a025b8a2cb446960a5797acba5d5eaacf62982da"}
- id: col2im/layers/c256-in4-k6-p2-x-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [4], kernel_shape: [6], pads: [2, 2]}
  inputs:
    cols: {shape: [1, 1536, 3], formula: {seed: 150, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [1, 256, 4], digest: "0e6537134e153f20c130bff808bace79b6ca3167c647977566766366bb9dbbd6"}
- id: col2im/layers/n8-g48-c48-in1x1-k5x5-p2x2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 1], kernel_shape: [5, 5], pads: [2, 2, 2, 2], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [8, 1, 1200], formula: {seed: 68, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [8, 1, 1, 48], digest: "8366fa67b404c46b3db56fdacf85908a6ce0f5c30bfbf9f61e82668810e2f033"}
- id: col2im/layers/n9-c3-in1x55-k11x1-s2x2-p5x0-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 55], kernel_shape: [11, 1], strides: [2, 2], pads: [5, 0, 5, 0]}
  inputs:
    cols: {shape: [9, 33, 28], formula: {seed: 466, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [9, 3, 1, 55], digest: cd36b756aa91da0efc4a9a46f5708a1bfc5d2f523ee7c798b8346c8e56d1f6fa}
- id: col2im/layers/g3-c9-in3x221-k3x3-s3x3-nhwc-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [3, 221], kernel_shape: [3, 3], strides: [3, 3], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 73, 81], formula: {seed: 714, low: -9, high: 9}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 3, 221, 9], digest: "5ef8c147abe34403aaa2b23769fe840738aff7f2c68f4929a6f9a91dc7b28343"}
- id: col2im/layers/n3-g2-c2-in10x63-k2x2-s2x2-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [10, 63], kernel_shape: [2, 2], strides: [2, 2], groups: 2}
  inputs:
    cols: {shape: [3, 8, 155], formula: {seed: 964, low: -536870912, high: 536870912}}
  expect: {shape: [3, 2, 10, 63], digest: "4dc56756731dccf7bb08381195656f3055f77e8b7147c4866b1862a56daa39ff"}
- id: col2im/layers/g2-c128-in3x3x3-k3x3x3-nhwc-x-channels-last-y-transposed
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 3456], formula: {seed: 486, low: -9, high: 9}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 3, 3, 3, 128], digest: "7d5bdcbc20f3b5091f6e1818f0604d6c5dafe7369b1d6fab60f3210005d8e075"}
- id: col2im/layers/n17-g33-c33-in1-k3-d4-p4-x-channels-last-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [4, 4], dilations: [4], groups: 33}
  inputs:
    cols: {shape: [17, 99, 1], formula: {seed: 568, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 33, 1], digest: "1915ccddee94fc7c7a73db7f28fc19566179f451e6a9482403d12a4b842549e5"}
- id: col2im/layers/c1-in1x35x76-k1x1x1-nhwc-x-stepped-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1, 35, 76], kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 2660, 1], formula: {seed: 766, low: -9, high: 9}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 1, 35, 76, 1], digest: "44649fcf43bf17721a806b64440fb0b97b5d223f612a60b3c609cdafb35a0609"}
- id: col2im/layers/g2-c64-in1x1x143-k1x1x1-s4x4x4
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 143], kernel_shape: [1, 1, 1], strides: [4, 4, 4], groups: 2}
  inputs:
    cols: {shape: [1, 64, 36], formula: {seed: 105, low: -9, high: 9}}
  expect: {shape: [1, 64, 1, 1, 143], digest: "9d85ffe1ced5e4f37f670730eaac06367b279bae693f39572a7eea79fbb9c053"}
- id: col2im/layers/n8-c77-in3x3-k3x3-s2x2-x-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [2, 2]}
  inputs:
    cols: {shape: [8, 693, 1], formula: {seed: 588, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [8, 77, 3, 3], digest: "1dc1f81d1a7ab5d140f243c1e781424e24a50d14c08946bdd25d5063923fb7ac"}
- id: col2im/layers/g3-c228-in1x32-k1x1-s2x2-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 32], kernel_shape: [1, 1], strides: [2, 2], groups: 3}
  inputs:
    cols: {shape: [1, 228, 16], formula: {seed: 977, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 228, 1, 32], digest: "7f428fc0e0c9cf5a244a0a504f814391b7d1ff632b0d2c5b7711efea86ef9d7a"}
- id: col2im/layers/g2-c8-in23x23-k1x1-x-offset-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [23, 23], kernel_shape: [1, 1], groups: 2}
  inputs:
    cols: {shape: [1, 8, 529], formula: {seed: 771, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 8, 23, 23], digest: a2eb0b52254c12010fb8458930bbb785d542dce116036703a363726ec42c6161}
- id: col2im/layers/n17-c1-in65x2-k7x1-s2x2-d2x2-p6x0-nhwc-x-channels-last-y-transposed-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [65, 2], kernel_shape: [7, 1], strides: [2, 2], pads: [6, 0, 6, 0], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [17, 33, 7], formula: {seed: 768, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [17, 65, 2, 1], digest: "926158a0ff209ef8ecc71c2f588e4156b0c7c9149f3fa03457f364a7f437851a"}
- id: col2im/layers/c69-in1x45-k4x1-s2x2-p1x0to2x0-nhwc-x-stepped-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 45], kernel_shape: [4, 1], strides: [2, 2], pads: [1, 0, 2, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 23, 276], formula: {seed: 190, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 1, 45, 69], digest: "9b23df7a568e413a2a98f6087cd8e31cb2b90e803694531aa0760c990f692570"}
- id: col2im/layers/n8-c1-in65x16-k1x1-s2x1-p2x8-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [65, 16], kernel_shape: [1, 1], strides: [2, 1], pads: [2, 8, 2, 8], layout: nhwc}
  inputs:
    cols: {shape: [8, 1120, 1], formula: {seed: 726, low: -8192, high: 8192}}
  expect: {shape: [8, 65, 16, 1], digest: fa990655e3b94893473e88ffbbc29c3d4dbacf0f209d08a2fb6823f5bfe65b2b}
- id: col2im/layers/n16-c1-in18x8-k1x4-d4x4-p0x6-x-channel-slice
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [18, 8], kernel_shape: [1, 4], pads: [0, 6, 0, 6], dilations: [4, 4]}
  inputs:
    cols: {shape: [16, 4, 144], formula: {seed: 399, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 18, 8], digest: "6b0171dd8c5521036cd74f93227a6f7ac7c89f6e570ef6772fc9628c62f598b8"}
- id: col2im/layers/n16-c1-in64-k5-nhwc-y-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [5], layout: nhwc}
  inputs:
    cols: {shape: [16, 60, 5], formula: {seed: 395, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [16, 64, 1], digest: ac1b7bfbafb61da1d6117c72f9889623a6e695ff5f5e89e84fe1ba93d9c3a333}
- id: col2im/layers/c31-in6x8-k7x7-p1x0to0x1
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [6, 8], kernel_shape: [7, 7], pads: [1, 0, 0, 1]}
  inputs:
    cols: {shape: [1, 1519, 3], formula: {seed: 183, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 31, 6, 8], digest: c817896d70bec997fb8d5b1ef0ea03266a0bda0317d843a53872cf173d736c60}
- id: col2im/layers/n8-c32-in8x2-k3x3-s2x2-p1x1-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 2], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [8, 4, 288], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [8, 8, 2, 32], digest: f28943e549ee4deddb865ecc4c1f3ecf7c6b40a3a3dc0b4edec1498ffaaa2caa}
- id: col2im/layers/g16-c16-in16x16-k3x3-s4x4-nhwc-x-offset-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [16, 16], kernel_shape: [3, 3], strides: [4, 4], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 16, 144], formula: {seed: 875, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [1, 16, 16, 16], digest: d7064242ddb96cf87295a30ecb692bc8f390d272e4ed9ce258e77c39e170bc7a}
- id: col2im/layers/n8-c32-in1x8-k3x3-s3x3-p1x1-wide
  clauses: [col2im.nchw, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 8], kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [8, 288, 3], formula: {seed: 921, low: -536870912, high: 536870912}}
  expect: {shape: [8, 32, 1, 8], digest: "8f5e8ed50e9720b899f5e5874bb830ba55db7d3451c6de3a18f21c54c3c84d03"}
- id: col2im/layers/c8-in11x47-k3x3-s2x2-d2x4-p2x4
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [11, 47], kernel_shape: [3, 3], strides: [2, 2], pads: [2, 4, 2, 4], dilations: [2, 4]}
  inputs:
    cols: {shape: [1, 72, 144], formula: {seed: 251, low: -9, high: 9}}
  expect: {shape: [1, 8, 11, 47], digest: b537e7559950b2543e2245dddd1b7ada24e8479224830ff1025e0f3913401016}
- id: col2im/layers/g48-c48-in61-k3-s3-x-stepped-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [61], kernel_shape: [3], strides: [3], groups: 48}
  inputs:
    cols: {shape: [1, 144, 20], formula: {seed: 372, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 48, 61], digest: "558a528edcb90262abb35bf34e7a0925ef8c3b6a4e71e44f68e0587bc1d81b75"}
- id: col2im/layers/n8-c1-in8x80-k1x1-nhwc-y-offset
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 80], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [8, 640, 1], formula: {seed: 608, low: -9, high: 9}, view: offset}
  expect: {shape: [8, 8, 80, 1], digest: e7821a9ea006c122acb328f29620668afe6bde141090b74bad32ae4bd606d1cf}
- id: col2im/layers/n3-c69-in8x8-k1x1-s3x3-y-channel-slice-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 8], kernel_shape: [1, 1], strides: [3, 3]}
  inputs:
    cols: {shape: [3, 69, 9], formula: {seed: 834, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3, 69, 8, 8], digest: "747a79fc039ff1810a47d305716d8f4ddbbc592e3110ab9d92ad0ddbf714e46a"}
- id: col2im/layers/c1-in13x64-k1x4-x-channels-last-y-stepped
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [13, 64], kernel_shape: [1, 4]}
  inputs:
    cols: {shape: [1, 4, 793], formula: {seed: 929, low: -9, high: 9}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 1, 13, 64], digest: "8ba5dbc5d17f95cc2731fdcafe0b9e8c24a91a5d308e0d508973f1220f163fd5"}
- id: col2im/layers/n16-g2-c2-in3x3x3-k3x3x3-s3x3x3-nhwc-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], strides: [3, 3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 54], formula: {seed: 613, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 3, 3, 3, 2], digest: df727a5230ed071dcd7e1869fdc9aff323b38ad0243dd926fcc9d2fe649be9d8}
- id: col2im/layers/g2-c32-in9x27-k4x11-s2x2-d3x3-p1x2to0x2-nhwc-x-offset-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [9, 27], kernel_shape: [4, 11], strides: [2, 2], pads: [1, 2, 0, 2], dilations: [3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 1408], formula: {seed: 486, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [1, 9, 27, 32], digest: "50165e2338cc5c2cb87122f43ad12fb1f0e74cb3ad357629ed2dadc270dcfff7"}
- id: col2im/layers/n3-c45-in45-k1-s2-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [45], kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    cols: {shape: [3, 23, 45], formula: {seed: 482, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 45, 45], digest: d48b37d84fe6beec63de0ac5f713aaadec4b62fc6a06b303137c87d488db9685}
- id: col2im/layers/g16-c16-in1x8x3-k2x9x6-s4x4x4-d2x2x2-p1x8x5-x-channels-last-y-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 8, 3], kernel_shape: [2, 9, 6], strides: [4, 4, 4], pads: [1, 8, 5, 1, 8, 5], dilations: [2, 2, 2], groups: 16}
  inputs:
    cols: {shape: [1, 1728, 2], formula: {seed: 258, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 1, 8, 3], digest: e80232b4d18d0bb7e794be263ba937626f383f9917d4b8a737ba893a8f752293}
- id: col2im/layers/c3-in11x64-k11x3-s11x3
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [11, 64], kernel_shape: [11, 3], strides: [11, 3]}
  inputs:
    cols: {shape: [1, 99, 21], formula: {seed: 600, low: -9, high: 9}}
  expect: {shape: [1, 3, 11, 64], digest: "9c7abaa61fcf27c5c00f17bb56de0a2bee0751e3e1ed31ee3a8f74ca71187a8d"}
- id: col2im/layers/n3-c1-in11x69-k3x3-s3x3-p0x1to8x1-x-offset-y-offset
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [11, 69], kernel_shape: [3, 3], strides: [3, 3], pads: [0, 1, 8, 1]}
  inputs:
    cols: {shape: [3, 9, 138], formula: {seed: 685, low: -9, high: 9}, view: offset}
  out: {view: offset}
  expect: {shape: [3, 1, 11, 69], digest: "5fc28eacf9f475358852ad8ab79eba24eb69f30f979231e282aaa070db5fbac8"}
- id: col2im/layers/n8-c47-in1-k2-s2-p1to5-nhwc-x-channel-slice-y-channel-slice
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [1], kernel_shape: [2], strides: [2], pads: [1, 5], layout: nhwc}
  inputs:
    cols: {shape: [8, 3, 94], formula: {seed: 54, low: -9, high: 9}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 47], digest: e723568e89e2b5cd4a0c0f10c0aa1c6c67ad1d836dc14752ddde5ee358db558d}
- id: col2im/layers/n17-c4-in8x3-k4x4-s3x3-d6x6-p9x9-nhwc-x-channel-slice
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 3], kernel_shape: [4, 4], strides: [3, 3], pads: [9, 9, 9, 9], dilations: [6, 6], layout: nhwc}
  inputs:
    cols: {shape: [17, 3, 64], formula: {seed: 780, low: -9, high: 9}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [17, 8, 3, 4], digest: "37357e118995039d3a962c97e8208586bd29480e848251c93e16db5a58e5cbda"}
- id: col2im/layers/n3-c32-in8x8-k7x7-s2x2
  clauses: [col2im.nchw]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [8, 8], kernel_shape: [7, 7], strides: [2, 2]}
  inputs:
    cols: {shape: [3, 1568, 1], formula: {seed: 825, low: -9, high: 9}}
  expect: {shape: [3, 32, 8, 8], digest: "81ca37150c8cdf762bc2f90145d7fd2bb1e4cdb22666855f1aedb6c0fe404aeb"}
- id: col2im/layers/n16-c64-in9-k3-d4-nhwc-x-channels-last-y-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [3], dilations: [4], layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 192], formula: {seed: 33, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 9, 64], digest: "3294fd5a9b5df45acefb393087b27813c01193c74771759fca6aa7d6df1efd68"}
- id: col2im/layers/n2-g9-c9-in65x8-k1x1-s2x2-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [65, 8], kernel_shape: [1, 1], strides: [2, 2], groups: 9}
  inputs:
    cols: {shape: [2, 9, 132], formula: {seed: 921, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [2, 9, 65, 8], digest: "010d33cc267d16db63529129f01dfe1017a955e0476059e0a212a7c9ed9e7878"}
- id: col2im/layers/n3-c1-in1x142-k3x4-d4x1-p4x1-nhwc-x-channels-last-y-stepped
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 142], kernel_shape: [3, 4], pads: [4, 1, 4, 1], dilations: [4, 1], layout: nhwc}
  inputs:
    cols: {shape: [3, 141, 12], formula: {seed: 777, low: -9, high: 9}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 1, 142, 1], digest: "92498fec390f08450a953bc204ab4c76c5daf52d7c8bf918c8bcf3c4e15845cb"}
- id: col2im/layers/c8-in41x41-k2x1-s3x1-d2x2-p0x0to1x4-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [41, 41], kernel_shape: [2, 1], strides: [3, 1], pads: [0, 0, 1, 4], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 630, 16], formula: {seed: 363, low: -8192, high: 8192}}
  expect: {shape: [1, 41, 41, 8], digest: "1d73e80bc4fced213f0c599f513e2331b202e44f38b84d8abb281ade90ef6321"}
- id: col2im/layers/n8-g40-c40-in13-k4-s4-y-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [13], kernel_shape: [4], strides: [4], groups: 40}
  inputs:
    cols: {shape: [8, 160, 3], formula: {seed: 197, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 40, 13], digest: fc66df30cede5f674edf7d9984b99caabe1ff93b3999b388fdb314b5feaacabe}
- id: col2im/layers/n9-g48-c48-in1x1-k3x3-p1x1-y-channel-slice-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    cols: {shape: [9, 432, 1], formula: {seed: 196, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [9, 48, 1, 1], digest: e12b02c1781453c0d77e801b4eed648477dce49f126433f825334e0c5b5c57cf}
- id: col2im/layers/n16-c77-in1x1-k3x3-p1x1-nhwc-x-transposed-y-stepped-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 1, 693], formula: {seed: 334, low: -8192, high: 8192}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 1, 1, 77], digest: da62780f31a1b46b317989daa45429dcb1eff32d405f31e7c0dc25a541369a47}
- id: col2im/layers/g9-c9-in34x4-k7x7-s2x1-p1x2to1x1-nhwc-x-channels-last
  clauses: [col2im.nhwc, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [34, 4], kernel_shape: [7, 7], strides: [2, 1], pads: [1, 2, 1, 1], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1, 15, 441], formula: {seed: 627, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 34, 4, 9], digest: "92b029ff3d1c2e9109e1cf3b262e59af4d3b7ce7fc105b4d8c3fbf888f508f9a"}
- id: col2im/layers/g2-c94-in1x64-k1x1-nhwc-x-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 64], kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 64, 94], formula: {seed: 262, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 64, 94], digest: "9f719b45c18758e4aaed2bebdb1026a67302f71c310b338435f5771349a834ad"}
- id: col2im/layers/g2-c62-in143-k3-s3
  clauses: [col2im.nchw]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [143], kernel_shape: [3], strides: [3], groups: 2}
  inputs:
    cols: {shape: [1, 186, 47], formula: {seed: 472, low: -9, high: 9}}
  expect: {shape: [1, 62, 143], digest: "24728c4152a45fedb3b70fd8afca4398ea23267a7d95a0518eabe0002edcfe17"}
- id: col2im/layers/n3-g36-c36-in1x1-k7x7-p3x3-x-channels-last-wide
  clauses: [col2im.nchw, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [7, 7], pads: [3, 3, 3, 3], groups: 36}
  inputs:
    cols: {shape: [3, 1764, 1], formula: {seed: 798, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 36, 1, 1], digest: "749596f9a7173bc01148c29b11490963537051f4490bb694578968bcc00ef2b5"}
- id: col2im/layers/n8-g16-c16-in8x1-k3x3-p1x1-nhwc-x-channel-slice-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {image_shape: [8, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [8, 8, 144], formula: {seed: 984, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 8, 1, 16], digest: "49ca6856c3d3c807e5c2943f822cadb794846d2f3616cb61cc970585c2d4b5b1"}
- id: col2im/layers/n16-c4-in8x3-k3x3-x-channels-last
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {image_shape: [8, 3], kernel_shape: [3, 3]}
  inputs:
    cols: {shape: [16, 36, 6], formula: {seed: 990, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [16, 4, 8, 3], digest: "76d545dffcb815d1f37973b5ae505ca64e69ca649790ffacefff8dcc5787a0c4"}
- id: col2im/layers/g9-c9-in2x32-k5x5-p1x1to2x2-nhwc
  clauses: [col2im.nhwc]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 32], kernel_shape: [5, 5], pads: [1, 1, 2, 2], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [1, 31, 225], formula: {seed: 853, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 2, 32, 9], digest: "4d4052180d0da863021ce2a3b8f469f8e3090a20323f8a64a49f49723acb615f"}
- id: col2im/layers/g48-c48-in1x8x8-k1x1x1-s5x1x3-x-stepped
  clauses: [col2im.nchw, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 8, 8], kernel_shape: [1, 1, 1], strides: [5, 1, 3], groups: 48}
  inputs:
    cols: {shape: [1, 48, 24], formula: {seed: 294, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 48, 1, 8, 8], digest: dcc4e718b8c2e3bc651621677ef89fbe47f332b55ea425209fc70874a1efd42e}
- id: col2im/layers/c46-in13x13-k3x3-s2x2-d6x6-p1x1to1x0-nhwc-y-channels-last-wide
  clauses: [col2im.nhwc, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [13, 13], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 0], dilations: [6, 6], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 414], formula: {seed: 991, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 13, 13, 46], digest: "1ece4dd1166f2309737793e3c400f18b4c6c1528c8f73152b1b460390ea060ec"}
- id: col2im/layers/g48-c48-in3x45-k1x1-nhwc-wide
  clauses: [col2im.nhwc, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 45], kernel_shape: [1, 1], groups: 48, layout: nhwc}
  inputs:
    cols: {shape: [1, 135, 48], formula: {seed: 30, low: -8192, high: 8192}}
  expect: {shape: [1, 3, 45, 48], digest: "9589874f1cf0cebb667fcaa82cf47b8dae0deead7adaab066a3889d7c20cce6b"}
