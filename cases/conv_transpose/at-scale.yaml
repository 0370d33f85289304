# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [at-scale]
cases:
- id: conv_transpose/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0], groups: 5}
  inputs:
    x: {shape: [2, 5, 3, 4], formula: {seed: 19, low: -9, high: 9}}
    w: {shape: [5, 2, 3, 3], formula: {seed: 20, low: -9, high: 9}}
    bias: {shape: [10], data: -5 7 3 4 10 8 2 -1 6 9}
  expect: {shape: [2, 10, 3, 5], digest: "12cc5cfa12d26eec1a208fde8419115fac96fafdf3dc6e78fa702cd6578dd9f4"}
- id: conv_transpose/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    x: {shape: [2, 5, 3, 4], formula: {seed: 93, low: -9, high: 9}}
    w: {shape: [5, 2, 1, 1], data: 8 -1 1 4 -1 8 -8 9 -2 3}
  expect: {shape: [2, 10, 4, 5], digest: "82adb272e92a8133cbcd8feedd89b19af1c670202aacd41a3dd5bac3085f1b2b"}
- id: conv_transpose/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    x: {shape: [17, 3, 3], formula: {seed: 375, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 376, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [17, 2, 12], digest: f1a3df99e8e49c2f37900c6cc555a10cce26469d71019e76579c41e24b70c584}
- id: conv_transpose/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    x: {shape: [2, 3, 35], formula: {seed: 889, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 890, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 108], digest: "7e8f44953887848d311eb657a3c21d7ed9209830ff631a761dcfcf513908b8b9"}
- id: conv_transpose/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    x: {shape: [2, 5, 3, 4], formula: {seed: 784, low: -9, high: 9}}
    w: {shape: [5, 2, 3, 3], formula: {seed: 785, low: -9, high: 9}}
    bias: {shape: [10], data: -9 -1 -4 -8 6 7 -2 10 -5 3}
  expect: {shape: [2, 10, 5, 5], digest: "4691a74c5067ec3236703ea43b02409977fd03f4d0ebee05437e197eb22c90c3"}
- id: conv_transpose/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [2, 3, 3, 35], formula: {seed: 526, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 527, low: -5, high: 5}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3, 36], digest: f9e6df049590f9185f865448325cf737d0471d8c6dde85f16ac3c515d370f33b}
- id: conv_transpose/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [17, 3, 3, 4], formula: {seed: 129, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 130, low: -5, high: 5}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [17, 2, 3, 5], digest: acc0ca058165316d440d4513bc54b41e722539759d8cc1b5db4fcb5373213627}
- id: conv_transpose/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    x: {shape: [17, 3, 3], formula: {seed: 621, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 622, low: -9, high: 9}}
    bias: {shape: [6], data: 1 4 -3 5 -2 -6}
  expect: {shape: [17, 6, 12], digest: "958a4a62e4e065fe331cf3ee06e8039857ea844c3588460ca7c096949309ffa3"}
- id: conv_transpose/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [17, 4, 3], formula: {seed: 662, low: -9, high: 9}}
    w: {shape: [4, 3, 5], formula: {seed: 663, low: -9, high: 9}}
    bias: {shape: [6], data: -6 -2 5 -4 1 3}
  expect: {shape: [17, 6, 12], digest: "54d1ef7e38e7a3097e7786301b160da3941c46b3cbee9e7667291e84ba395d07"}
- id: conv_transpose/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    x: {shape: [2, 3, 35], formula: {seed: 341, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 342, low: -9, high: 9}}
    bias: {shape: [6], data: 1 -3 -4 -6 5 2}
  expect: {shape: [2, 6, 108], digest: "867602e8e5197ada209744e0c9e0a65fdad988919586589d68e4af8f0bb70852"}
- id: conv_transpose/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [2, 4, 35], formula: {seed: 559, low: -9, high: 9}}
    w: {shape: [4, 3, 5], formula: {seed: 560, low: -9, high: 9}}
    bias: {shape: [6], data: -6 3 -1 -2 4 5}
  expect: {shape: [2, 6, 108], digest: "36e27c6786cf1e7afb02fadd4f5d1c36218cf661c53e1f61f2631fe530024d4f"}
- id: conv_transpose/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 130, output_padding: [2]}
  inputs:
    x: {shape: [2, 130, 3], formula: {seed: 660, low: -9, high: 9}}
    w: {shape: [130, 1, 2], formula: {seed: 661, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 662, low: -30, high: 30}}
  expect: {shape: [2, 130, 6], digest: "78caa865d397d36012c7dc0a7ecaf8e5e363641fd4f72bbd2b7d5412d6cfcaa3"}
- id: conv_transpose/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 3, 4], formula: {seed: 38, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: -8 8 4 -5 -9 5 -3 1 -2 -9 7 5}
  expect: {shape: [17, 6, 4, 5], digest: "767a6b91c548fcc87dafce28a066b2e527d312b181fa2c16d63f26064f2dc4eb"}
- id: conv_transpose/at-scale/long-1x1-padded
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [17, 2, 3, 19], formula: {seed: 31, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: 2 7 -2 -1 -5 -7}
    bias: {shape: [3], data: -2 3 1}
  expect: {shape: [17, 3, 2, 17], digest: c58d77897b6e5152e3e18d33d38243324639e5989dfb62a0369cd828da5fb2a9}
- id: conv_transpose/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 3, 35], formula: {seed: 366, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: -9 9 4 1 7 5 6 -4 5 -1 1 -3}
  expect: {shape: [2, 6, 4, 67], digest: "98c7259230b39af2e437b2298ea332e73212463329e2b1d8dfcc2b3babed33eb"}
- id: conv_transpose/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    x: {shape: [17, 3, 3, 3], formula: {seed: 175, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 176, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [17, 2, 9, 12], digest: "3812ddd5ca907e04132b762d0480519aada1575d139241fbe3b02cd9a428aeb8"}
- id: conv_transpose/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 3, 3, 35], formula: {seed: 666, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 667, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 9, 108], digest: de85d4079fcc3d8d75500edfe193e81d0ad4dea97a443132c4a1243ac19e6ec5}
- id: conv_transpose/at-scale/depthwise-awkward
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 18, 3, 4], formula: {seed: 776, low: -9, high: 9}}
    w: {shape: [18, 1, 3, 3], formula: {seed: 777, low: -9, high: 9}}
    bias: {shape: [18], data: -11 -3 -5 10 -2 9 -6 -16 -14 -1 13 -15 -8 -18 17 12 -4 -7}
  expect: {shape: [2, 18, 11, 12], digest: "5bafe9f82db2ed5205f0433457fe08745e5e4368585e54f177a962c7fbb826d3"}
- id: conv_transpose/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    x: {shape: [2, 65, 3], formula: {seed: 479, low: -9, high: 9}}
    w: {shape: [65, 66, 2], formula: {seed: 480, low: -9, high: 9}}
    bias: {shape: [66], formula: {seed: 481, low: -30, high: 30}}
  expect: {shape: [2, 66, 6], digest: "36a05cfb5df6cfdfb755fcc5949969f8612cd80bc67f0de937b93f4f02bc34b9"}
- id: conv_transpose/at-scale/depthwise-multiplier-awkward
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 18, 3, 4], formula: {seed: 749, low: -9, high: 9}}
    w: {shape: [18, 2, 3, 3], formula: {seed: 750, low: -9, high: 9}}
    bias: {shape: [36], formula: {seed: 751, low: -30, high: 30}}
  expect: {shape: [2, 36, 11, 12], digest: "8731feb5fc892dc5912d73af2b25e7e89a374175c0447e462a6fd3199ab249ed"}
- id: conv_transpose/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    x: {shape: [17, 3, 3, 3], formula: {seed: 258, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 259, low: -9, high: 9}}
    bias: {shape: [6], data: 3 -6 5 -2 -1 -4}
  expect: {shape: [17, 6, 9, 12], digest: c5a67246c241d2eb1d5640645dbc83e69c597ed614b10a7c9c01fc2e1bf6f67e}
- id: conv_transpose/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [17, 4, 3, 3], formula: {seed: 768, low: -9, high: 9}}
    w: {shape: [4, 3, 3, 5], formula: {seed: 769, low: -9, high: 9}}
    bias: {shape: [6], data: -6 2 -1 4 -3 -5}
  expect: {shape: [17, 6, 9, 12], digest: "484632c3726391fda4c14a673b3cd07d4bc4282c52677f7331d73e4ee30c79ba"}
- id: conv_transpose/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 3, 3, 35], formula: {seed: 491, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 492, low: -9, high: 9}}
    bias: {shape: [6], data: -6 -4 -3 2 -1 5}
  expect: {shape: [2, 6, 9, 108], digest: de6acf2c4ab8adffb89fbeec124b5fcf25d668cceebeb874dbb8ecb9d22a9dae}
- id: conv_transpose/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 4, 3, 35], formula: {seed: 781, low: -9, high: 9}}
    w: {shape: [4, 3, 3, 5], formula: {seed: 782, low: -9, high: 9}}
    bias: {shape: [6], data: 2 -3 -4 1 -5 -6}
  expect: {shape: [2, 6, 9, 108], digest: dcba4238c25a1944b3af780d528c89db5dfe20f4da2fc36153e2d4ad529e1b8d}
- id: conv_transpose/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [2, 130, 3, 4], formula: {seed: 648, low: -3, high: 3}}
    w: {shape: [130, 66, 1, 1], formula: {seed: 649, low: -3, high: 3}}
  expect: {shape: [2, 132, 4, 5], digest: "779b7ca2451bf19ec716c25a386e5c9e1f127e5d8fc112ccb8128ca9b2aa2718"}
- id: conv_transpose/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130, output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 130, 3, 3], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [130, 1, 3, 2], formula: {seed: 580, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 581, low: -30, high: 30}}
  expect: {shape: [2, 130, 9, 6], digest: aee92f70c0e0f0b790be1f8f864530abd2b0bcbabab1ebcbb7877067bc4e3b99}
- id: conv_transpose/at-scale/long-1x1-strided
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 2, 3, 19], formula: {seed: 111, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: 4 1 -5 5 8 -9}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [17, 3, 8, 38], digest: "7dc758c21f86d82d4e0d17a388f66b078d57d03ad892b6dd948620220ca3fa47"}
- id: conv_transpose/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 130, 2, 2, 2], formula: {seed: 742, low: -9, high: 9}}
    w: {shape: [130, 1, 2, 2, 2], formula: {seed: 743, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 744, low: -30, high: 30}}
  expect: {shape: [2, 130, 5, 4, 3], digest: "51f409ccc79cb9717afcafbf8be4947ccefad3106a8742648395e4fb9ed3d35f"}
- id: conv_transpose/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [17, 3, 2, 3, 3], formula: {seed: 223, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 224, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [17, 2, 5, 9, 12], digest: "7a38585d78da20312c0cb36541e52fe8bc3f195be7c776c0e37160e2888a9b18"}
- id: conv_transpose/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    x: {shape: [2, 130, 3], formula: {seed: 11, low: -9, high: 9}}
    w: {shape: [130, 66, 2], formula: {seed: 12, low: -9, high: 9}}
    bias: {shape: [132], formula: {seed: 13, low: -30, high: 30}}
  expect: {shape: [2, 132, 6], digest: "176c426fa6bf22a0da02694e04c0c92303ba1cc8104d5ea2ed06e603d7f74361"}
- id: conv_transpose/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 3, 2, 3, 35], formula: {seed: 268, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 269, low: -9, high: 9}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 5, 9, 108], digest: ac76f8bdf41d48f85ae0387e9b1d2006497a5542298419d0297c9118796d07fc}
- id: conv_transpose/at-scale/unpadded-dense
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 2, 3, 19], formula: {seed: 574, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3], formula: {seed: 575, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [17, 3, 10, 44], digest: "6be18129d5f3b786e3525eec892348d440312dc06175b477664f2b961939c13e"}
- id: conv_transpose/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 66, 2, 2, 2], formula: {seed: 868, low: -5, high: 5}}
    w: {shape: [66, 34, 2, 2, 2], formula: {seed: 869, low: -5, high: 5}}
    bias: {shape: [68], formula: {seed: 870, low: -30, high: 30}}
  expect: {shape: [2, 68, 5, 4, 3], digest: fd02f937a31ea1f1d32ec883cbcb85a7bedc9ae729a5e630d3ca240338d4f556}
- id: conv_transpose/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 65, 3, 3], formula: {seed: 305, low: -3, high: 3}}
    w: {shape: [65, 66, 3, 2], formula: {seed: 306, low: -3, high: 3}}
    bias: {shape: [66], formula: {seed: 307, low: -30, high: 30}}
  expect: {shape: [2, 66, 9, 6], digest: "1a7bcd4bca9ee825491e9a4e06d68d1f825221ae43efdc300e2279999a3826c0"}
- id: conv_transpose/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [2, 65, 3, 4], formula: {seed: 579, low: -2, high: 2}}
    w: {shape: [65, 66, 3, 3], formula: {seed: 580, low: -2, high: 2}}
    bias: {shape: [66], formula: {seed: 581, low: -30, high: 30}}
  expect: {shape: [2, 66, 3, 5], digest: "57f6205cb8086ed6e4b03787429bb96ee00b804b84cb6626e3a2ad1e71433c14"}
- id: conv_transpose/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 65, 2, 2, 2], formula: {seed: 81, low: -9, high: 9}}
    w: {shape: [65, 66, 2, 2, 2], formula: {seed: 82, low: -9, high: 9}}
    bias: {shape: [66], formula: {seed: 83, low: -30, high: 30}}
  expect: {shape: [2, 66, 5, 4, 3], digest: "7b17574f5d4f44881b5bf1bfa65e0383691bb69b3f02c032f01924ea802c124f"}
- id: conv_transpose/at-scale/unpadded-grouped
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [17, 4, 3, 19], formula: {seed: 899, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 900, low: -9, high: 9}}
    bias: {shape: [6], data: -6 -5 1 -2 4 3}
  expect: {shape: [17, 6, 10, 44], digest: "8b23fe17107bd0fce56acff224a4c497878513ea2269c26489244c3ac6257210"}
- id: conv_transpose/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [17, 3, 2, 3, 3], formula: {seed: 514, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 515, low: -9, high: 9}}
    bias: {shape: [6], data: 1 -5 4 3 -2 6}
  expect: {shape: [17, 6, 5, 9, 12], digest: "2ae70f3f87082848987de1408a6e42c781694e146bc46d803a098daf0ef9c958"}
- id: conv_transpose/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [17, 4, 2, 3, 3], formula: {seed: 603, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3, 5], formula: {seed: 604, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -1 -2 4 6 -5}
  expect: {shape: [17, 6, 5, 9, 12], digest: "38720937cc0db0e5ecd99b6e1d105d30d4312845142d100507ffa6b1663a786d"}
- id: conv_transpose/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 3, 2, 3, 35], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 877, low: -9, high: 9}}
    bias: {shape: [6], data: 4 1 -6 -2 -3 5}
  expect: {shape: [2, 6, 5, 9, 108], digest: "4a4df07ca647f95002744a94637cb2901c778d637105563c2135152ee675f795"}
- id: conv_transpose/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    x: {shape: [2, 4, 2, 3, 35], formula: {seed: 445, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3, 5], formula: {seed: 446, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -6 -2 4 -3 5}
  expect: {shape: [2, 6, 5, 9, 108], digest: "330d85ac9302e02a6b5faa2328a85b713c6e3e27405752aef1579ce593983df2"}
- id: conv_transpose/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    x: {shape: [2, 130, 3, 3], formula: {seed: 343, low: -9, high: 9}}
    w: {shape: [130, 66, 3, 2], formula: {seed: 344, low: -9, high: 9}}
    bias: {shape: [132], formula: {seed: 345, low: -30, high: 30}}
  expect: {shape: [2, 132, 9, 6], digest: fe98b0cee373c138b0669b73bde89912f6b7f14969c27941d77eef665e34b8ab}
