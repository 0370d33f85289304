# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [fast-paths]
cases:
- id: col2im/fast-paths/tiling-c2-in7-k2-s2-p1to0-nhwc
  why: The tiling shortcut overlooks begin pads 1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [2], strides: [2], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 4], data: -7 -1 -1 6 3 -1 8 -8 -3 -5 -8 -1 4 4 -4 -4}
  expect: {shape: [1, 7, 2], data: -1 6 3 -1 8 -8 -3 -5 -8 -1 4 4 -4 -4}
- id: col2im/fast-paths/tiling-c2-in8-k2-s2
  why: Windows tile the image, so a reshape would do.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 4, 4], data: 4 -8 9 -8 9 -4 8 2 6 -3 5 6 4 -6 9 2}
  expect: {shape: [1, 2, 8], data: 4 9 -8 -4 9 8 -8 2 6 4 -3 -6 5 9 6 2}
- id: col2im/fast-paths/tiling-c2-in9-k2-s2
  why: The tiling shortcut overlooks spare cells 1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [1, 4, 4], data: -8 -7 -7 2 5 4 1 1 4 -1 -2 9 6 5 -2 6}
  expect: {shape: [1, 2, 9], data: -8 5 -7 4 -7 1 2 1 0 4 6 -1 5 -2 -2 9 6 0}
- id: col2im/fast-paths/tiling-c2-in9-k2-s2-d2-nhwc
  why: The tiling shortcut overlooks dilations 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [2], strides: [2], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 4], data: 7 3 -3 -2 4 -1 -6 7 3 3 -6 -9 1 3 -5 -2}
  expect: {shape: [1, 9, 2], data: 7 3 0 0 1 -3 0 0 -3 10 0 0 -5 -6 0 0 -5 -2}
- id: col2im/fast-paths/3x3-c2-in5-k3-p2to1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [3], pads: [2, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 529, low: -9, high: 9}}
  expect: {shape: [1, 5, 2], data: 8 12 7 -2 11 -3 -2 1 -3 6}
- id: col2im/fast-paths/3x3-c2-in6-k3-p1
  why: The plain form of the 3x3 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 458, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -7 -7 3 3 -3 -4 10 14 -3 -3 0 11}
- id: col2im/fast-paths/3x3-c2-in7-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [3], pads: [1, 0]}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 570, low: -9, high: 9}}
  expect: {shape: [1, 2, 7], data: 1 15 -9 6 -9 2 2 2 6 3 3 -8 6 6}
- id: col2im/fast-paths/3x3-c2-in8-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [3], pads: [1, 1], dilations: [2]}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 3 10 -5 -2 -1 -1 9 4 -5 -7 0 2 -12 5 13 9}
- id: col2im/fast-paths/3x3-c2-in11-k3-s2-p1-nhwc
  why: The 3x3 shortcut overlooks strides 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [11], kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [1, 11, 2], digest: dca4ab733b7623677650d73ca91c077620aa558cb0bd0ebf94eb041c06a73c6a}
- id: col2im/fast-paths/3x3-c2-in12-k3-s2-p1-nhwc
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12], kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 457, low: -9, high: 9}}
  expect: {shape: [1, 12, 2], digest: "09ba8b9cbccda79f7b84fe5a5ab1bc83f141232a31d31eacef24c239aa563b49"}
- id: col2im/fast-paths/1x1-n2-c4-in3-k1-p1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [1], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 4], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: "341c45efa30eaa590f8974fc1aab417e861fd086faeabe21721a1b135ac34892"}
- id: col2im/fast-paths/1x1-n2-c4-in4-k1-p1to0-nhwc
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [1], pads: [1, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 4], formula: {seed: 165, low: -9, high: 9}}
  expect: {shape: [2, 4, 4], digest: f88562c12688ccf3382988d526c4db805e046e3dbc61d5e749848c0534d2ca95}
- id: col2im/fast-paths/1x1-n2-c4-in4-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [1], pads: [0, 1]}
  inputs:
    cols: {shape: [2, 4, 5], formula: {seed: 254, low: -9, high: 9}}
  expect: {shape: [2, 4, 4], digest: "62bdfbe55e565f2c6bdf59340c1f95f5e68ecad47d5cb1e14d4b67ef18d9ab2d"}
- id: col2im/fast-paths/depthwise-g3-c3-in6-k3-d4-p4
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], pads: [4, 4], dilations: [4], groups: 3}
  inputs:
    cols: {shape: [1, 9, 6], formula: {seed: 83, low: -9, high: 9}}
  expect: {shape: [1, 3, 6], data: 5 3 -9 -3 -6 -4 3 -2 2 -4 5 11 0 -5 -1 8 -13 -5}
- id: col2im/fast-paths/1x1-n2-c4-in5-k1
  why: The plain form of the 1x1 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [1]}
  inputs:
    cols: {shape: [2, 4, 5], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [2, 4, 5], digest: "8b00e9eaa0aff306c5e90328c072b04f77e24fa24119b86f4cd042d65be8d77c"}
- id: col2im/fast-paths/3x3-g2-c4-in6-k3-p1-nhwc
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], pads: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 12], formula: {seed: 726, low: -9, high: 9}}
  expect: {shape: [1, 6, 4], digest: "33889c216ad575136b44f9dc12bc5f5aa9e98103728c51c4b018affcd6823e1c"}
- id: col2im/fast-paths/1x1-n2-c4-in9-k1-s2-nhwc
  why: The 1x1 shortcut overlooks strides 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 4], formula: {seed: 50, low: -9, high: 9}}
  expect: {shape: [2, 9, 4], digest: f260bd0d975c52cc9307a94715139d2c3505fc8b6031240cf65c369308d2e4a0}
- id: col2im/fast-paths/1x1-n2-c4-in10-k1-s2-nhwc
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [10], kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 4], formula: {seed: 506, low: -9, high: 9}}
  expect: {shape: [2, 10, 4], digest: "21e5b85134c962f765a449076ff328f279321cceeb73c31bf6bb1f0b9e46086b"}
- id: col2im/fast-paths/1x1-n2-c4-in6-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 8, 5], formula: {seed: 401, low: -9, high: 9}}
  expect: {shape: [2, 4, 6], digest: "4d5ecc483b6732aa28e5e3e85aaaf0ba8b4553891b9b142110564d6eb566bb15"}
- id: col2im/fast-paths/1x1-n2-g2-c8-in5-k1
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [1], groups: 2}
  inputs:
    cols: {shape: [2, 8, 5], formula: {seed: 177, low: -9, high: 9}}
  expect: {shape: [2, 8, 5], digest: "21b4e94f3f015d8da49c9a5a18fdd77c45a648657511e6a43ea15ba2496d29c8"}
- id: col2im/fast-paths/tiling-c2-in5x7-k2x2-s2x2-p1x1to0x0-nhwc
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 7], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 8], formula: {seed: 494, low: -9, high: 9}}
  expect: {shape: [1, 5, 7, 2], digest: cdc33eaa1c25899c09994d96ca1b9b7f5ec00436881bd7241049d15b1f368a94}
- id: col2im/fast-paths/common-c1-in65-k10-s5
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [65], kernel_shape: [10], strides: [5]}
  inputs:
    cols: {shape: [1, 10, 12], formula: {seed: 302, low: -9, high: 9}}
  expect: {shape: [1, 1, 65], digest: "11ab625be3d5e045a1ba15741beee03b75637f4ae07b6786e37faf67ef00b2eb"}
- id: col2im/fast-paths/tiling-c2-in6x8-k2x2-s2x2
  why: Windows tile the image, so a reshape would do.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 8], kernel_shape: [2, 2], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 420, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 8], digest: "6f04f4f990c3af877e0574136533b20ee441a133bd334cfc699db556f9bc2614"}
- id: col2im/fast-paths/1x1-n2-c4-in2x3-k1x1-p1x1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 4], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 4], digest: "2fc27805c206d95bb68c5360a15cbc2ecdd72d4ccb5f9263510102422cbcff6b"}
- id: col2im/fast-paths/tiling-c2-in7x9-k2x2-s2x2-nhwc
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7, 9], kernel_shape: [2, 2], strides: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 8], formula: {seed: 684, low: -9, high: 9}}
  expect: {shape: [1, 7, 9, 2], digest: a774a2e956d0ae0bf187021089ddd1001e00659dd27c6eabf960ab647010cf40}
- id: col2im/fast-paths/tiling-c2-in7x9-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [7, 9], kernel_shape: [2, 2], strides: [2, 2], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 683, low: -9, high: 9}}
  expect: {shape: [1, 2, 7, 9], digest: baff9ef5e081ba7683d4c6473ea566e212881e2a1437c7efd2af332efe60bfbd}
- id: col2im/fast-paths/1x1-n2-c4-in3x5-k1x1-p1x0to0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [1, 1], pads: [1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 4], formula: {seed: 757, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 4], digest: ae199ad09bde04bcb2c97c948dcea5965947a981ed045f6ac53135f4eae16dca}
- id: col2im/fast-paths/1x1-n2-c4-in3x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [1, 1], pads: [0, 0, 1, 0]}
  inputs:
    cols: {shape: [2, 4, 20], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 5], digest: "971640708d86958d64fbf632bc1cc2fcfe970d52bdfdebaba9632d9c8266c971"}
- id: col2im/fast-paths/1x1-n2-c4-in4x4-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [1, 1], pads: [0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 4, 20], formula: {seed: 648, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 4], digest: "683e031d6334755d4c30815c206d67245f693d328c80577f02badd045a58e1c7"}
- id: col2im/fast-paths/1x1-n2-c4-in4x4-k1x1-p0x0to0x1-nhwc
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [1, 1], pads: [0, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 4], formula: {seed: 680, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 4], digest: "546209a076b4fce0f8ac3905cbcdcefb7d03af1f96c8ac49c641a6608461172b"}
- id: col2im/fast-paths/1x1-n2-c4-in4x5-k1x1
  why: The plain form of the 1x1 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [2, 4, 20], formula: {seed: 589, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 5], digest: "195469836add8ab15e550db906846dcc9c908442cda3f4a3daf4ba6837acaf09"}
- id: col2im/fast-paths/common-c4-in20-k3-d8-p16to0
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [20], kernel_shape: [3], pads: [16, 0], dilations: [8]}
  inputs:
    cols: {shape: [1, 12, 20], formula: {seed: 874, low: -9, high: 9}}
  expect: {shape: [1, 4, 20], digest: "15c6c05d1e873d7bc9de251f5bc2c8702a51711e1ed03f9378c2dedb04d487cf"}
- id: col2im/fast-paths/1x1-n2-c4-in7x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [7, 5], kernel_shape: [1, 1], strides: [2, 1]}
  inputs:
    cols: {shape: [2, 4, 20], formula: {seed: 799, low: -9, high: 9}}
  expect: {shape: [2, 4, 7, 5], digest: "2c2862f80c2d0a99772d7d262531dd13e15eed416ab7998257188f9fb22854bb"}
- id: col2im/fast-paths/1x1-n2-c4-in4x9-k1x1-s1x2-nhwc
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 9], kernel_shape: [1, 1], strides: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 4], formula: {seed: 77, low: -9, high: 9}}
  expect: {shape: [2, 4, 9, 4], digest: c9c10e1ceb842b0c4810ef108d37c03839a52a48606b0617a0dd23dac72442a3}
- id: col2im/fast-paths/1x1-n2-c4-in4x6-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [1, 2]}
  inputs:
    cols: {shape: [2, 8, 20], formula: {seed: 643, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 6], digest: e6c129ea506ad14981c12095f72421e21154e5dc6adcd9e447dedb145ddea615}
- id: col2im/fast-paths/1x1-n2-c4-in5x5-k2x1-nhwc
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 8], formula: {seed: 76, low: -9, high: 9}}
  expect: {shape: [2, 5, 5, 4], digest: "14550be1d6237e8a799bc0971387c0b9b609dabd8a2763047639d73e6c515f69"}
- id: col2im/fast-paths/1x1-n2-c4-in1x2x3-k1x1x1-p1x1x1-nhwc
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [1, 2, 3], kernel_shape: [1, 1, 1], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 250, low: -9, high: 9}}
  expect: {shape: [2, 1, 2, 3, 4], digest: "02637a5cd11aa8a4a088a81869bbcbed6a2cc0db4ade6534b63468cce60552e2"}
- id: col2im/fast-paths/3x3-c2-in3x4-k3x3-p2x2-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 441, low: -9, high: 9}}
  expect: {shape: [1, 3, 4, 2], digest: f88e3fd59728581909866b7932ee2541b08a28e1a4c2159f814d447ca0cca2fb}
- id: col2im/fast-paths/3x3-c2-in3x4-k3x3-p3x3to1x1-nhwc
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [3, 3, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 29, low: -9, high: 9}}
  expect: {shape: [1, 3, 4, 2], digest: "0c369f590bfa6e7b4fad5ec77662ddd75f2d5252470189e5d3dcff6dad480feb"}
- id: col2im/fast-paths/3x3-c2-in3x4-k3x3-p1x1to3x3
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [1, 1, 3, 3]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 567, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "7d1dd88fd79d27efa34d531a2bb2b0f9b06429d389f190d77f9abca46a0ae00c"}
- id: col2im/fast-paths/3x3-c2-in3x4-k3x3-p3x2to1x2
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [3, 2, 1, 2]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 566, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: ffa1ddb21c90462a4582bc9351e0d6f7e3a09b4478e87b4cbb55f916ee7ece34}
- id: col2im/fast-paths/3x3-c2-in4x6-k3x3-p2x1to1x1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [3, 3], pads: [2, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 834, low: -9, high: 9}}
  expect: {shape: [1, 4, 6, 2], digest: "6f2793da17cc4eba04c7de058c9416aef79f5e9ee139542ce115d9fbcddd091a"}
- id: col2im/fast-paths/3x3-c2-in5x5-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [3, 3], pads: [1, 2, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 668, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 5], digest: a2b882e25a4db835b9cdae6e5cee9d1c65800d379fddbc3decf92f91d4ed371c}
- id: col2im/fast-paths/tiling-c2-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0-nhwc
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 5, 7], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 24, 16], formula: {seed: 875, low: -9, high: 9}}
  expect: {shape: [1, 3, 5, 7, 2], digest: "6e70e2d3547cf4bcad63a1215eead8bae09d7ccc22b8379ce1928da4da56c3e3"}
- id: col2im/fast-paths/3x3-c2-in7x4-k3x3-p0x3to0x1-nhwc
  why: An oversized pad among those that a 3x3 shortcut looks for.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7, 4], kernel_shape: [3, 3], pads: [0, 3, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 44, low: -9, high: 9}}
  expect: {shape: [1, 7, 4, 2], digest: "54c88740e7d81496738a2693117ba74180271095f3ac26c970888c72afa72fa1"}
- id: col2im/fast-paths/3x3-c2-in5x6-k3x3-p1x1
  why: The plain form of the 3x3 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 6], digest: "3899c75412529a3aa855f58d097e892d937892704302c9653fc630b4761589f7"}
- id: col2im/fast-paths/3x3-c2-in5x7-k3x3-p1x1to1x0-nhwc
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 7], kernel_shape: [3, 3], pads: [1, 1, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 579, low: -9, high: 9}}
  expect: {shape: [1, 5, 7, 2], digest: "8996e98f2ce03b2717e7cf5ad55afbfbe1dc1a5c3e1d2a31d0ebb47113bb809a"}
- id: col2im/fast-paths/3x3-c2-in6x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [3, 3], pads: [1, 1, 0, 1]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 370, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6], digest: c2182648fa0b5c6be30923c140144dddaec2fdd0730201b1b87892ad8cfdbbd9}
- id: col2im/fast-paths/3x3-c2-in5x8-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 8], kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [1, 2]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 861, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 8], digest: bcc598ae4efc6478e039dbbdd820d9bdfbe2b09b40a73c9b0586d0366dd68f22}
- id: col2im/fast-paths/3x3-c2-in7x6-k3x3-d2x1-p1x1-nhwc
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [1, 7, 6, 2], digest: "74011bd895e1f8966b17b4eba4c6e415ceacfc6c74ba919e0935746ea8b7aef6"}
- id: col2im/fast-paths/1x1-n2-g2-c8-in4x5-k1x1-nhwc
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 8], formula: {seed: 869, low: -9, high: 9}}
  expect: {shape: [2, 4, 5, 8], digest: e99126489f77b50032c8f6da9b0828853fd2cc0b02019524d00499824971aedf}
- id: col2im/fast-paths/3x3-c2-in9x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 6], kernel_shape: [3, 3], strides: [2, 1], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 375, low: -9, high: 9}}
  expect: {shape: [1, 2, 9, 6], digest: d1a14a9e8b8ef9f8406bea72f1ab29a55261c2c9e477a220c4d60b121fa62774}
- id: col2im/fast-paths/3x3-c2-in5x11-k3x3-s1x2-p1x1-nhwc
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 11], kernel_shape: [3, 3], strides: [1, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 132, low: -9, high: 9}}
  expect: {shape: [1, 5, 11, 2], digest: "40812f963ba21f883f88a14baf2970d91f6d74831aa66bb04a549e66c0373dc1"}
- id: col2im/fast-paths/3x3-c2-in7x8-k3x3-nhwc
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7, 8], kernel_shape: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 18], formula: {seed: 63, low: -9, high: 9}}
  expect: {shape: [1, 7, 8, 2], digest: f4423078630ae915c0483dc9c27e89c26c8e73517f6a7ef9cca61d42e159e1ce}
- id: col2im/fast-paths/tiling-c2-in4x6x8-k2x2x2-s2x2x2
  why: Windows tile the image, so a reshape would do.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 6, 8], kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 24], formula: {seed: 605, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 6, 8], digest: "709eb586019e19610343dda01894fb894caf5d41d75739ec9baba212a2e920fc"}
- id: col2im/fast-paths/batched-n16-c3-in4-k3-p1-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 4, 9], formula: {seed: 334, low: -9, high: 9}}
  expect: {shape: [16, 4, 3], digest: "1db4a1daeae852ad7b5931e795d3679f9e34cfc7177e5888d2ad480c615e8162"}
- id: col2im/fast-paths/3x3-c2-in10x12-k3x3-s2x2-p1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [10, 12], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 30], formula: {seed: 209, low: -9, high: 9}}
  expect: {shape: [1, 2, 10, 12], digest: aa8245eae98e7702508e5194813687e0dc8f38b1d50b0e9070a4f2fb68cd88db}
- id: col2im/fast-paths/1x1-n2-c4-in8x10-k1x1-s2x2
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8, 10], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [2, 4, 20], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [2, 4, 8, 10], digest: "8bf9adea9ccc3e923bb802505b048972aa3ba1bb489b3cf10ee5657c09182e4a"}
- id: col2im/fast-paths/1x1-n2-c4-in2x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 5], kernel_shape: [1, 1, 1], pads: [1, 0, 0, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 4, 60], formula: {seed: 501, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 4, 5], digest: "005f382e4350d1973f2ebc90c3e67664098ecb9e52d7dcb70883cd9439dfaae9"}
- id: col2im/fast-paths/1x1-n2-c4-in2x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 5], kernel_shape: [1, 1, 1], pads: [0, 0, 0, 1, 0, 0]}
  inputs:
    cols: {shape: [2, 4, 60], formula: {seed: 345, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 4, 5], digest: "031a8a9370cd36b6c7c03dd71860669a2d6dc90a833b846e2970a26dc074043e"}
- id: col2im/fast-paths/1x1-n2-c4-in3x3x5-k1x1x1-p0x1x0to0x0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 5], kernel_shape: [1, 1, 1], pads: [0, 1, 0, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 538, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 5, 4], digest: "89ff7b067d6a5cd4739b9a641bb7f608d2699a38da8a4abf05f9a34f72f4b2bc"}
- id: col2im/fast-paths/1x1-n2-c4-in3x3x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 5], kernel_shape: [1, 1, 1], pads: [0, 0, 0, 0, 1, 0]}
  inputs:
    cols: {shape: [2, 4, 60], formula: {seed: 603, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 3, 5], digest: "8d22048f1f6a82fb49b2365a99b91cb5d2ef1bbb484bf8910bb0389e3a503989"}
- id: col2im/fast-paths/1x1-n2-c4-in3x4x4-k1x1x1-p0x0x1to0x0x0-nhwc
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [1, 1, 1], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 427, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 4], digest: "3ad1887eaed75412a1c14470a155f0292bbfe724c117ff3915cba4cdce3f0083"}
- id: col2im/fast-paths/1x1-n2-c4-in3x4x4-k1x1x1-p0x0x0to0x0x1-nhwc
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [1, 1, 1], pads: [0, 0, 0, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 244, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4, 4], digest: abc351d2b463e36b867595a4547ab6e830329a09c58f764aaf81a19664f8ee8d}
- id: col2im/fast-paths/depthwise-g3-c3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 5, 6], kernel_shape: [1, 3, 3], pads: [0, 4, 4, 0, 4, 4], dilations: [4, 4, 4], groups: 3}
  inputs:
    cols: {shape: [1, 27, 30], formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 5, 6], digest: "003148a21f7caf0c501629fc0a4e0a1efef6d87b2935f31d29228a0ee0da0d2c"}
- id: col2im/fast-paths/1x1-n2-c4-in3x4x5-k1x1x1
  why: The plain form of the 1x1 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 4, 60], formula: {seed: 501, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 4, 5], digest: "89eaba478e946f1652c009ce18b0509f4a295ee0dec39ef534e15c176d45b397"}
- id: col2im/fast-paths/tiling-c2-in5x7x9-k2x2x2-s2x2x2
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 7, 9], kernel_shape: [2, 2, 2], strides: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 24], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 7, 9], digest: "865c012ad7d53aa5ee7987252b95b55f659474396678d9ed8e39679da8f5122d"}
- id: col2im/fast-paths/tiling-c2-in5x7x9-k2x2x2-s2x2x2-d2x2x2-nhwc
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 7, 9], kernel_shape: [2, 2, 2], strides: [2, 2, 2], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 24, 16], formula: {seed: 488, low: -9, high: 9}}
  expect: {shape: [1, 5, 7, 9, 2], digest: "9727a66fc7a6f11d6d4807eedf0758e5bc9f1095162f5b24165692bca5ee3c7c"}
- id: col2im/fast-paths/3x3-g2-c4-in5x6-k3x3-p1x1
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    cols: {shape: [1, 36, 30], formula: {seed: 536, low: -9, high: 9}}
  expect: {shape: [1, 4, 5, 6], digest: "391d03bf6b062d8a707a966df3407f77c9b42946ebc1ff348b0c96a5a91a8824"}
- id: col2im/fast-paths/1x1-n2-c4-in5x4x5-k1x1x1-s2x1x1-nhwc
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 4, 5], kernel_shape: [1, 1, 1], strides: [2, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 211, low: -9, high: 9}}
  expect: {shape: [2, 5, 4, 5, 4], digest: dc82b5a2a8674eb2d72153e8f6743232613150e7eb3e9165af384bc4a8af6c14}
- id: col2im/fast-paths/wide-c64-in5-k3-p1-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 5, 192], formula: {seed: 320, low: -9, high: 9}}
  expect: {shape: [1, 5, 64], digest: "91897f96c70befa6343020edab1786e0b263e4ea81282c93645443ceae5ce9af"}
- id: col2im/fast-paths/wide-c64-in5-k3-p2to0-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [3], pads: [2, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 5, 192], formula: {seed: 534, low: -9, high: 9}}
  expect: {shape: [1, 5, 64], digest: a48208ef45f9109ee6cb0d9c5a5857069cbf6dc2243767d60fa84b2de85d5fcc}
- id: col2im/fast-paths/1x1-n2-c4-in3x7x5-k1x1x1-s1x2x1-nhwc
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 7, 5], kernel_shape: [1, 1, 1], strides: [1, 2, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 304, low: -9, high: 9}}
  expect: {shape: [2, 3, 7, 5, 4], digest: f2c218956784877ec34dd9f0bc35e55d9b61df077e532ec198d7bcec6793d9a3}
- id: col2im/fast-paths/1x1-n2-c4-in3x4x9-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 9], kernel_shape: [1, 1, 1], strides: [1, 1, 2]}
  inputs:
    cols: {shape: [2, 4, 60], formula: {seed: 638, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 4, 9], digest: c7a470275b34429c3541b41fc2f95eb95351735a949ef40914dd19ea9cee2be9}
- id: col2im/fast-paths/1x1-n2-c4-in3x4x6-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 6], kernel_shape: [1, 1, 2]}
  inputs:
    cols: {shape: [2, 8, 60], formula: {seed: 524, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 4, 6], digest: caeeffa21643f06500fa91dd5df1ecaf9b02cb1ab46c27135a3a3cae8ababc97}
- id: col2im/fast-paths/1x1-n2-c4-in3x5x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 5, 5], kernel_shape: [1, 2, 1]}
  inputs:
    cols: {shape: [2, 8, 60], formula: {seed: 197, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 5, 5], digest: e08eced03554d27976b46f8fcd1e11e272d17de9ef518a7e5062b2d686bf02cc}
- id: col2im/fast-paths/1x1-n2-c4-in4x4x5-k2x1x1-nhwc
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 5], kernel_shape: [2, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 8], formula: {seed: 392, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 5, 4], digest: "0b4f3125f29006db681aa040648191c9cab18e7ed82504c76bfa2664aed8ad7c"}
- id: col2im/fast-paths/1x1-n2-g2-c8-in3x4x5-k1x1x1
  why: The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [1, 1, 1], groups: 2}
  inputs:
    cols: {shape: [2, 8, 60], formula: {seed: 804, low: -9, high: 9}}
  expect: {shape: [2, 8, 3, 4, 5], digest: c29709133041dd0ae7527becf9c20a6b85991eaf241cd4dd739d384b39357590}
- id: col2im/fast-paths/batched-n17-g2-c6-in7-k3-s2-p2to0-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [3], strides: [2], pads: [2, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [17, 4, 18], formula: {seed: 203, low: -9, high: 9}}
  expect: {shape: [17, 7, 6], digest: "54a6f4a3884c1b6d81cd963cd5f45e40ab71a18a013be60b558e1e1f8c73a20c"}
- id: col2im/fast-paths/common-c3-in12x18-k3x3-s2x2-p1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [12, 18], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 27, 54], formula: {seed: 810, low: -9, high: 9}}
  expect: {shape: [1, 3, 12, 18], digest: "391685e310a6017b2747e882b3b1c79e76d84a36f846e2cc85c10cb461a696cc"}
- id: col2im/fast-paths/common-c4-in8x9-k1x7-p0x3
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8, 9], kernel_shape: [1, 7], pads: [0, 3, 0, 3]}
  inputs:
    cols: {shape: [1, 28, 72], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [1, 4, 8, 9], digest: "06f7eadb60d1ef151ffc69a70caa58570e11f1d992a588510bda4173bee8a077"}
- id: col2im/fast-paths/common-c4-in8x9-k7x1-p3x0-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [8, 9], kernel_shape: [7, 1], pads: [3, 0, 3, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 72, 28], formula: {seed: 105, low: -9, high: 9}}
  expect: {shape: [1, 8, 9, 4], digest: ed40d2d784abad3f6ccadacd4fa00431e9ee6f0ef29d848dd248733cea2763a2}
- id: col2im/fast-paths/wide-c64-in3x4-k1x1-p1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [1, 1], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 64, 30], formula: {seed: 339, low: -9, high: 9}}
  expect: {shape: [1, 64, 3, 4], digest: c69b4efaa3240b7b7122ef87754bf19e7850b7f7b32da8118d8da2a3b0613da7}
- id: col2im/fast-paths/common-c3-in12x16-k11x11-s4x4-p2x2
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [12, 16], kernel_shape: [11, 11], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 363, 6], formula: {seed: 838, low: -9, high: 9}}
  expect: {shape: [1, 3, 12, 16], digest: "102d620f733b117d5ae76fdc3de821a8c2735df1b0f6d7f3705350918fa06670"}
- id: col2im/fast-paths/common-g16-c16-in40-k4-p3to0-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [40], kernel_shape: [4], pads: [3, 0], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [1, 40, 64], formula: {seed: 775, low: -9, high: 9}}
  expect: {shape: [1, 40, 16], digest: "81e4af886d6087ada8650be339ccd22c5f8c89670f072eeb1ca655f648b25134"}
- id: col2im/fast-paths/common-c3-in12x18-k4x4-s2x2-p1x1-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12, 18], kernel_shape: [4, 4], strides: [2, 2], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 54, 48], formula: {seed: 671, low: -9, high: 9}}
  expect: {shape: [1, 12, 18, 3], digest: "08807b423ab2afe76849a0da2707cf76a857461dc3ed8839764b6bdb51d5daf4"}
- id: col2im/fast-paths/common-c2-in13x14-k3x3-d6x6-p6x6-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [13, 14], kernel_shape: [3, 3], pads: [6, 6, 6, 6], dilations: [6, 6], layout: nhwc}
  inputs:
    cols: {shape: [1, 182, 18], formula: {seed: 340, low: -9, high: 9}}
  expect: {shape: [1, 13, 14, 2], digest: "9262b7e870ff3b23f1d42ecc1e88c82a27c6d63e44c295b0a4257f508534bb48"}
- id: col2im/fast-paths/common-c3-in6x9-k5x5-p2x2
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 9], kernel_shape: [5, 5], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 75, 54], formula: {seed: 673, low: -9, high: 9}}
  expect: {shape: [1, 3, 6, 9], digest: ab8827b9119006ac072c94002480472eee1f7c9339752eefd3b592fd857197fb}
- id: col2im/fast-paths/1x1-n2-c4-in6x8x10-k1x1x1-s2x2x2-nhwc
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [6, 8, 10], kernel_shape: [1, 1, 1], strides: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 60, 4], formula: {seed: 424, low: -9, high: 9}}
  expect: {shape: [2, 6, 8, 10, 4], digest: "20f0addb7ae8fc3dde955ab40ab14970e73672c6f24ba68f75eb1ae606177f2d"}
- id: col2im/fast-paths/wide-c64-in3x5-k3x3-s2x2-p1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 576, 6], formula: {seed: 851, low: -9, high: 9}}
  expect: {shape: [1, 64, 3, 5], digest: "36e202b6d656c117074d655617b3531fc302631a494d0477a120652e359616b9"}
- id: col2im/fast-paths/common-c3-in12x18-k5x5-s2x2-p2x2-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12, 18], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 54, 75], formula: {seed: 784, low: -9, high: 9}}
  expect: {shape: [1, 12, 18, 3], digest: cca1aa7c455a36bf9b1af5a02941ba2f4a26952babb41bca9a2e64872d319774}
- id: col2im/fast-paths/batched-n16-c3-in3x4-k3x3-p1x1
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [16, 27, 12], formula: {seed: 469, low: -9, high: 9}}
  expect: {shape: [16, 3, 3, 4], digest: "3fa7cd2702d13dcd0cefab8955146caf30744b4f16c851414ac591f6c595d3f0"}
- id: col2im/fast-paths/3x3-c2-in3x4x5-k3x3x3-p2x2x2to1x1x1-nhwc
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [3, 3, 3], pads: [2, 2, 2, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 120, 54], formula: {seed: 56, low: -9, high: 9}}
  expect: {shape: [1, 3, 4, 5, 2], digest: ab34c9226545885b100b455dc6ee79b34b787ea592c7e89162cb7f736e0243af}
- id: col2im/fast-paths/3x3-c2-in4x5x6-k3x3x3-p1x1x1
  why: The plain form of the 3x3 shortcut.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 5, 6], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 54, 120], formula: {seed: 695, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 5, 6], digest: "74643bf025f63803daae935c9e0b78f54997a1bae2cac7a7c38716c6c8d5473f"}
- id: col2im/fast-paths/3x3-c2-in5x6x7-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 6, 7], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [1, 54, 120], formula: {seed: 49, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 6, 7], digest: c0e89d9e99667bf916a9e77c2c4ae248298feed0ec542580cfd82969b7715f8f}
- id: col2im/fast-paths/common-c3-in28x42-k14x14-s14x14-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [28, 42], kernel_shape: [14, 14], strides: [14, 14], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 588], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [1, 28, 42, 3], digest: "80e699f3a73261e4b406dae5eeb518c5f5acbbdb78b339680d4c098b5d3b8884"}
- id: col2im/fast-paths/3x3-c2-in6x7x8-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 7, 8], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 54, 120], formula: {seed: 726, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 7, 8], digest: e797b0480fa79f1c9f499d71bef4003f8e3ecb85923244e2f75eadd6264c9148}
- id: col2im/fast-paths/wide-n2-c64-in5x6-k1x1-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 30, 64], formula: {seed: 614, low: -9, high: 9}}
  expect: {shape: [2, 5, 6, 64], digest: "2f1fd1b34796136276b56d85236b6584b986329cac47934c0cbc4b3c8579d808"}
- id: col2im/fast-paths/3x3-c2-in7x9x11-k3x3x3-s2x2x2-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7, 9, 11], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 120, 54], formula: {seed: 198, low: -9, high: 9}}
  expect: {shape: [1, 7, 9, 11, 2], digest: d395bd953c6cc48118852dc2aa63d6540d28405ba8b10702dac67d4d92f3fe7b}
- id: col2im/fast-paths/wide-c64-in9x11-k1x1-s2x2
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 11], kernel_shape: [1, 1], strides: [2, 2]}
  inputs:
    cols: {shape: [1, 64, 30], formula: {seed: 895, low: -9, high: 9}}
  expect: {shape: [1, 64, 9, 11], digest: a64a0f9f237b6e3f629053367b0446c63d8579480f2664d6b0137735ca562507}
- id: col2im/fast-paths/3x3-c2-in8x10x12-k3x3x3-s2x2x2-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [8, 10, 12], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 120, 54], formula: {seed: 261, low: -9, high: 9}}
  expect: {shape: [1, 8, 10, 12, 2], digest: aba3cd478fa252b187fa012d19c1a9ee273483efed16900f17ed98082800887f}
- id: col2im/fast-paths/common-c3-in12x18-k7x7-s2x2-p3x3
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [12, 18], kernel_shape: [7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    cols: {shape: [1, 147, 54], formula: {seed: 666, low: -9, high: 9}}
  expect: {shape: [1, 3, 12, 18], digest: bc5311216e4d7317d449d6b346812cc6fa8a501f64d7b3abcc3bc58798830cb1}
- id: col2im/fast-paths/wide-c64-in5x6-k3x3-d2x2-p1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    cols: {shape: [1, 576, 12], formula: {seed: 371, low: -9, high: 9}}
  expect: {shape: [1, 64, 5, 6], digest: e6feec4d947ff9f2422a9eca91015b9d66b871a11430989952aae4a721b13e0c}
- id: col2im/fast-paths/common-c3-in32x48-k16x16-s16x16-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [32, 48], kernel_shape: [16, 16], strides: [16, 16], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 768], formula: {seed: 20, low: -9, high: 9}}
  expect: {shape: [1, 32, 48, 3], digest: fcf43f0dba857c1edfa1b11c0c4c866c23c222aad1de1380a2de9e76bcd25ced}
- id: col2im/fast-paths/wide-c16-in3x3x5-k3x3x3-p1x0x2to0x1x0
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 5], kernel_shape: [3, 3, 3], pads: [1, 0, 2, 0, 1, 0]}
  inputs:
    cols: {shape: [1, 432, 20], formula: {seed: 146, low: -9, high: 9}}
  expect: {shape: [1, 16, 3, 3, 5], digest: c231c7235c54c4d9c25d59662776c409ed3af649c038dc8b91716a9658924bb6}
- id: col2im/fast-paths/wide-g2-c128-in3x3-k3x3-p1x1-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 1152], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 128], digest: d9f56061c846e21221bdad8181916eb0f8e0c2492f38bd694b91f5b528b2ea9c}
- id: col2im/fast-paths/common-c20-in14x14-k3x3-s2x2-p0x0to1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [14, 14], kernel_shape: [3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    cols: {shape: [1, 180, 49], formula: {seed: 610, low: -9, high: 9}}
  expect: {shape: [1, 20, 14, 14], digest: be53bb329808932d034d0db2caf46d4b274934e1ea1bc60c6b67f3cd377b846e}
- id: col2im/fast-paths/3x3-g2-c4-in4x5x6-k3x3x3-p1x1x1-nhwc
  why: The 3x3 shortcut overlooks groups 2.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 5, 6], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 120, 108], formula: {seed: 398, low: -9, high: 9}}
  expect: {shape: [1, 4, 5, 6, 4], digest: "723e2d881bfd5cfb6ad98f354b88c79915f98ecfd83316c4750ca2b8572903c5"}
- id: col2im/fast-paths/common-g8-c8-in15x33-k3x3-s2x2-p1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [15, 33], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 8}
  inputs:
    cols: {shape: [1, 72, 136], formula: {seed: 860, low: -9, high: 9}}
  expect: {shape: [1, 8, 15, 33], digest: "82f7c5af38ba29dd72c501a9d8837a3a3ca5ed764996872b474a60fae83c1694"}
- id: col2im/fast-paths/batched-n17-g2-c6-in5x7-k3x3-s1x2-p0x2to0x0
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 7], kernel_shape: [3, 3], strides: [1, 2], pads: [0, 2, 0, 0], groups: 2}
  inputs:
    cols: {shape: [17, 54, 12], formula: {seed: 188, low: -9, high: 9}}
  expect: {shape: [17, 6, 5, 7], digest: f688a7a7ef651454e02a1a3b454d8682f9f69a7cc69dcf4aa551da52b3faa631}
- id: col2im/fast-paths/wide-c128-in4x4-k3x3-p1x0to0x2-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], pads: [1, 0, 0, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 1152], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 128], digest: "377fc2b39b4da9c1bb8b7f7e13bff4f14be59d65323cf2fe78793d1d230ee606"}
- id: col2im/fast-paths/wide-c64-in3x4-k3x3-p2x2-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [2, 2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 576], formula: {seed: 24, low: -9, high: 9}}
  expect: {shape: [1, 3, 4, 64], digest: fdc97996809793cd02714eea7ac00845486e09fa03f70368ce93c793731b7a27}
- id: col2im/fast-paths/wide-c64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 576, 30], formula: {seed: 368, low: -9, high: 9}}
  expect: {shape: [1, 64, 5, 6], digest: "3bf83150696c3cd757ba3775edbd0d24fa0cdee4b89791fc3c87b732e019430e"}
- id: col2im/fast-paths/wide-c64-in5x7-k3x3-p0x1to2x0-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 7], kernel_shape: [3, 3], pads: [0, 1, 2, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 576], formula: {seed: 780, low: -9, high: 9}}
  expect: {shape: [1, 5, 7, 64], digest: e7fdcd386ed6cef4eb9b5cf623d77c946fac768ccb7c399d445bd0ee60a5cb96}
- id: col2im/fast-paths/wide-c64-in7x8-k3x3
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [7, 8], kernel_shape: [3, 3]}
  inputs:
    cols: {shape: [1, 576, 30], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [1, 64, 7, 8], digest: ce363f6f3a64ed141c08a44af0c0926bf12494bf81433a1c9f17ad122962e7c5}
- id: col2im/fast-paths/wide-c352-in2x3-k3x3-p1x1-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 3168], formula: {seed: 77, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 352], digest: "6af3c05af799b172c2134b904774f566e14dad2176eb2ae3518c7a709e9a200f"}
- id: col2im/fast-paths/common-g8-c8-in8x17-k5x5-p2x2
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8, 17], kernel_shape: [5, 5], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    cols: {shape: [1, 200, 136], formula: {seed: 590, low: -9, high: 9}}
  expect: {shape: [1, 8, 8, 17], digest: "9975bf5304fcc1285ca90e72ac3d0171bd384fa835827e9dcb4cc198c254fd1e"}
- id: col2im/fast-paths/common-g8-c8-in15x33-k5x5-s2x2-p2x2-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [15, 33], kernel_shape: [5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [1, 136, 200], formula: {seed: 356, low: -9, high: 9}}
  expect: {shape: [1, 15, 33, 8], digest: b28c6cd78983206c5618a7f0e9ec096fe8c53484b0c50bd81f0215429812c648}
- id: col2im/fast-paths/batched-n16-c3-in2x3x4-k3x3x3-p1x1x1-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 4], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 24, 81], formula: {seed: 184, low: -9, high: 9}}
  expect: {shape: [16, 2, 3, 4, 3], digest: "60a3bdbbb2f57abf533dfe23414ae30140c00de82025880c6ef86408457a7bd7"}
- id: col2im/fast-paths/wide-c64-in2x2x5-k3x3x3-p1x1x1
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 5], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 1728, 20], formula: {seed: 39, low: -9, high: 9}}
  expect: {shape: [1, 64, 2, 2, 5], digest: "9d30bcaa923e6a72c082e9612da198b6db10477b41bf5f28136385def20d0517"}
- id: col2im/fast-paths/wide-g128-c128-in5x6-k3x3-p1x1
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 128}
  inputs:
    cols: {shape: [1, 1152, 30], formula: {seed: 210, low: -9, high: 9}}
  expect: {shape: [1, 128, 5, 6], digest: da1053fc3dbb26e615f0d3b957f915f5bb976ddd7ea495771014724a42fa15c5}
- id: col2im/fast-paths/wide-g128-c128-in5x6-k3x3-d4x4-p4x4-nhwc
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 128, layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 1152], formula: {seed: 759, low: -9, high: 9}}
  expect: {shape: [1, 5, 6, 128], digest: "179b822bcbc3080fd16ccf7844f314e8801410953ba6d3d0f520cb45c8eca518"}
- id: col2im/fast-paths/wide-g128-c128-in5x6-k3x3-p1x1-nhwc
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 6], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 128, layout: nhwc}
  inputs:
    cols: {shape: [1, 30, 1152], formula: {seed: 355, low: -9, high: 9}}
  expect: {shape: [1, 5, 6, 128], digest: cdc4d8525a20267380ebe1df1dd5cc6c09a7a25889ae398613f990903a000129}
- id: col2im/fast-paths/wide-g128-c128-in9x12-k3x3-s2x2-p1x1
  why: Enough channels for a vectorised depthwise kernel.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 12], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 128}
  inputs:
    cols: {shape: [1, 1152, 30], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [1, 128, 9, 12], digest: e59bd49447ee5485343c8dc68ad7c5edc1ba83a0a857dee3b248af02656cbcf5}
- id: col2im/fast-paths/common-g8-c8-in8x17-k7x7-p3x3-nhwc
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [8, 17], kernel_shape: [7, 7], pads: [3, 3, 3, 3], groups: 8, layout: nhwc}
  inputs:
    cols: {shape: [1, 136, 392], formula: {seed: 459, low: -9, high: 9}}
  expect: {shape: [1, 8, 17, 8], digest: "6af41b057c4c6f2941358c43ecc051879467fcfa8618c4d43cb34fc8ac97ec7b"}
- id: col2im/fast-paths/batched-n17-g2-c6-in3x5x7-k3x3x3-s1x1x2-p1x0x2to0x0x0-nhwc
  why: From 16 samples, some libraries switch algorithm.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 5, 7], kernel_shape: [3, 3, 3], strides: [1, 1, 2], pads: [1, 0, 2, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [17, 24, 162], formula: {seed: 70, low: -9, high: 9}}
  expect: {shape: [17, 3, 5, 7, 6], digest: "3025778387b6d8cb79f98456dce3a86d14086f59bbe28d86a322f64088c5ad65"}
