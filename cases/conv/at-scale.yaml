# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [at-scale]
cases:
- id: conv/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    x: {shape: [2, 5, 4, 5], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [10, 1, 1, 1], data: 3 9 3 -1 -7 -4 4 -7 8 -4}
  expect: {shape: [2, 10, 3, 4], digest: d825ed70d7b8d1aa16c4abf4924fbfce192ddae6641ee87e76bf10dfc980a5a4}
- id: conv/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0], groups: 5}
  inputs:
    x: {shape: [2, 5, 3, 5], formula: {seed: 893, low: -5, high: 5}}
    w: {shape: [10, 1, 3, 3], formula: {seed: 894, low: -5, high: 5}}
    bias: {shape: [10], data: 8 -9 6 -1 2 -7 -4 3 -5 10}
  expect: {shape: [2, 10, 3, 4], digest: "00db49fa0d4f22bc6683760256f2864a07255ec1d52bd9475833119211292f14"}
- id: conv/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    x: {shape: [2, 5, 5, 5], formula: {seed: 392, low: -5, high: 5}}
    w: {shape: [10, 1, 3, 3], formula: {seed: 393, low: -5, high: 5}}
    bias: {shape: [10], data: 7 -1 9 10 -6 4 8 5 3 2}
  expect: {shape: [2, 10, 3, 4], digest: c56225afcb116906d533cf7bf380dba26ee1eef8a33592ff506aedd183e1616a}
- id: conv/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    x: {shape: [17, 3, 12], formula: {seed: 254, low: -9, high: 9}}
    w: {shape: [2, 3, 5], formula: {seed: 255, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [17, 2, 3], digest: "00cf60efc0378818a990334112dfe5fd415518bf6ba8313ccfb960044602dd73"}
- id: conv/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    x: {shape: [2, 3, 108], formula: {seed: 330, low: -9, high: 9}}
    w: {shape: [2, 3, 5], formula: {seed: 331, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 35], digest: "0db0e542a233f283d1f51939172f88934e87d6671ff20d7d6abc239d86b6651c"}
- id: conv/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    x: {shape: [17, 3, 12], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [6, 1, 5], formula: {seed: 221, low: -9, high: 9}}
    bias: {shape: [6], data: 1 -2 -6 -5 -4 3}
  expect: {shape: [17, 6, 3], digest: e8a551a33dbed2fed12f80a9b13885ce513303dcb13b968ac4914858595b084f}
- id: conv/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    x: {shape: [2, 3, 108], formula: {seed: 379, low: -9, high: 9}}
    w: {shape: [6, 1, 5], formula: {seed: 380, low: -9, high: 9}}
    bias: {shape: [6], data: 6 3 1 4 -2 5}
  expect: {shape: [2, 6, 35], digest: c56e5fdbc7030a465fe1b442d4542aaf1c38e82b8708c7cd2bbed784cd71d858}
- id: conv/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [2, 3, 3, 36], formula: {seed: 756, low: -5, high: 5}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 757, low: -5, high: 5}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 3, 35], digest: "7bc556c4edfb14df7a8c1527b0d55ff96af3200f2a1897d63c7d3a07d9d25e2e"}
- id: conv/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [17, 4, 12], formula: {seed: 578, low: -9, high: 9}}
    w: {shape: [6, 2, 5], formula: {seed: 579, low: -9, high: 9}}
    bias: {shape: [6], data: 1 3 -4 -2 6 -5}
  expect: {shape: [17, 6, 3], digest: "75d292435403498b25cd57429056d149a47b2e135b085aaea366ddb88702e810"}
- id: conv/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [17, 3, 3, 5], formula: {seed: 909, low: -5, high: 5}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 910, low: -5, high: 5}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [17, 2, 3, 4], digest: a0cc0eedc4e8eadc9435945f48ba2eda6389984f78e6d284a549bf49e5b5e63d}
- id: conv/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 108], formula: {seed: 842, low: -5, high: 5}}
    w: {shape: [6, 2, 5], formula: {seed: 843, low: -5, high: 5}}
    bias: {shape: [6], data: 5 2 -6 3 -4 -1}
  expect: {shape: [2, 6, 35], digest: "94b373a620bc8f5d916af3761af5a8db02b66bd90edcfb94bc276491a8a6e08a"}
- id: conv/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 4, 5], formula: {seed: 374, low: -9, high: 9}}
    w: {shape: [6, 2, 1, 1], data: -3 -3 -6 -9 -6 3 -3 1 9 -9 3 9}
  expect: {shape: [17, 6, 3, 4], digest: "9aa74c4afea59436c9030b5fb15f25a7852ad1c74d7a29a8f313ede55a21d71b"}
- id: conv/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 130}
  inputs:
    x: {shape: [2, 130, 6], formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [130, 1, 2], formula: {seed: 544, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 545, low: -30, high: 30}}
  expect: {shape: [2, 130, 3], digest: f061d5873b846de1ffd36e51ca7e96350106420722b99b3dba174c4c5303f7fa}
- id: conv/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 67], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [6, 2, 1, 1], data: 9 3 -9 6 -8 9 6 4 1 5 4 -8}
  expect: {shape: [2, 6, 3, 35], digest: e171d054bdf14596c8d15b2b6c393ed701c48e2ab0fa7d32cccd76ca682e6e56}
- id: conv/at-scale/long-1x1-padded
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [17, 2, 2, 17], formula: {seed: 279, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1], data: -3 9 -2 4 -2 2}
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [17, 3, 3, 19], digest: "2ecce4f8f9c10b20b928910f74a9972f1cad417da5da889c49342c5f29d99958"}
- id: conv/at-scale/depthwise-awkward
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    x: {shape: [2, 18, 11, 12], formula: {seed: 774, low: -9, high: 9}}
    w: {shape: [18, 1, 3, 3], formula: {seed: 775, low: -9, high: 9}}
    bias: {shape: [18], data: 8 -14 -17 3 10 -1 5 -9 -16 18 -13 2 4 7 12 -6 15 -11}
  expect: {shape: [2, 18, 3, 4], digest: e9b7328103f778badc83f0f9866d1c8ea2ec7c97d4cc431eb47ad15e1d4a373c}
- id: conv/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [17, 3, 9, 12], formula: {seed: 868, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 5], formula: {seed: 869, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [17, 2, 3, 3], digest: "237059d9d873d9cdd5f2b64296c29a825bef19022da17dbedb2a0c13ec345ebb"}
- id: conv/at-scale/depthwise-multiplier-awkward
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    x: {shape: [2, 18, 11, 12], formula: {seed: 707, low: -9, high: 9}}
    w: {shape: [36, 1, 3, 3], formula: {seed: 708, low: -9, high: 9}}
    bias: {shape: [36], formula: {seed: 709, low: -30, high: 30}}
  expect: {shape: [2, 36, 3, 4], digest: d0a12effe5cba1b6cd5cea6a301d0192477cc166f1e5ef7b99c9cfaa79465533}
- id: conv/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [2, 3, 9, 108], formula: {seed: 616, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 5], formula: {seed: 617, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 3, 35], digest: "1c6929dae6e4cab77a88de3e94eaaa26f1e56cb75493dba3cf447b672a7cf860"}
- id: conv/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    x: {shape: [17, 3, 9, 12], formula: {seed: 170, low: -9, high: 9}}
    w: {shape: [6, 1, 3, 5], formula: {seed: 171, low: -9, high: 9}}
    bias: {shape: [6], data: 2 6 -5 -1 4 -3}
  expect: {shape: [17, 6, 3, 3], digest: "1370789a516cf13363a99bf8e69ab5db01910e9e957dbd4f32245419a18f9f0e"}
- id: conv/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    x: {shape: [2, 3, 9, 108], formula: {seed: 718, low: -5, high: 5}}
    w: {shape: [6, 1, 3, 5], formula: {seed: 719, low: -5, high: 5}}
    bias: {shape: [6], data: 6 4 -1 -3 2 -5}
  expect: {shape: [2, 6, 3, 35], digest: bfff44b5003c62bfa3af9ddd779863a7f6a33806ae2a16e292af15f61afbc942}
- id: conv/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 9, 12], formula: {seed: 686, low: -5, high: 5}}
    w: {shape: [6, 2, 3, 5], formula: {seed: 687, low: -5, high: 5}}
    bias: {shape: [6], data: -4 -1 -5 6 -2 -3}
  expect: {shape: [17, 6, 3, 3], digest: "04a9747a843aaecdda1b01a462378191cc7b7012eeb560f37e96f88d70d4413a"}
- id: conv/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 9, 108], formula: {seed: 399, low: -9, high: 9}}
    w: {shape: [6, 2, 3, 5], formula: {seed: 400, low: -9, high: 9}}
    bias: {shape: [6], data: -1 -5 2 -4 3 6}
  expect: {shape: [2, 6, 3, 35], digest: "632f1ff03d049fce44e33c981d0d07651b69c2ec5ae5029c250195dd5fe1c488"}
- id: conv/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    x: {shape: [2, 65, 6], formula: {seed: 159, low: -9, high: 9}}
    w: {shape: [66, 65, 2], formula: {seed: 160, low: -9, high: 9}}
    bias: {shape: [66], formula: {seed: 161, low: -30, high: 30}}
  expect: {shape: [2, 66, 3], digest: ee7c5a6e193f62b40c4e69544731d68fff5031114903898ac787638f70ae1bdd}
- id: conv/at-scale/long-1x1-strided
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3, 2]}
  inputs:
    x: {shape: [17, 2, 8, 38], formula: {seed: 797, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1], data: 6 -7 -5 9 7 4}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [17, 3, 3, 19], digest: "197e0f508474ad8eea19f6f2cecd9f557ef1e14040213dc7d5537360c24ce3b0"}
- id: conv/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [2, 130, 4, 5], formula: {seed: 515, low: -3, high: 3}}
    w: {shape: [132, 65, 1, 1], formula: {seed: 516, low: -3, high: 3}}
  expect: {shape: [2, 132, 3, 4], digest: b31ac14e4384d75853ade35cc99a29344eab4e6e1c259b2046db8c59cafdad8b}
- id: conv/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130}
  inputs:
    x: {shape: [2, 130, 9, 6], formula: {seed: 602, low: -9, high: 9}}
    w: {shape: [130, 1, 3, 2], formula: {seed: 603, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 604, low: -30, high: 30}}
  expect: {shape: [2, 130, 3, 3], digest: "2073aeee06397aa9cdcf3d18607eb5e27a0abc5131b3ca918d831dda0a37f488"}
- id: conv/at-scale/unpadded-dense
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3]}
  inputs:
    x: {shape: [17, 2, 10, 44], formula: {seed: 829, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3], formula: {seed: 830, low: -9, high: 9}}
    bias: {shape: [3], data: -2 1 -3}
  expect: {shape: [17, 3, 3, 19], digest: "7fef735c6e2a23ac49f013288612033d471a280050a49e55cc71ea9b27bac425"}
- id: conv/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130}
  inputs:
    x: {shape: [2, 130, 5, 4, 3], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [130, 1, 2, 2, 2], formula: {seed: 696, low: -9, high: 9}}
    bias: {shape: [130], formula: {seed: 697, low: -30, high: 30}}
  expect: {shape: [2, 130, 2, 2, 2], digest: ef0e5c0df791d788d3364f511f710dacf5af80ec61ae0b819d7b93e5dcc1dada}
- id: conv/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 130, 6], formula: {seed: 632, low: -9, high: 9}}
    w: {shape: [132, 65, 2], formula: {seed: 633, low: -9, high: 9}}
    bias: {shape: [132], formula: {seed: 634, low: -30, high: 30}}
  expect: {shape: [2, 132, 3], digest: "8d6366e182a8bec6f15a1b854c9cf511210b72dbb545da3f9b2b19caa2d7d219"}
- id: conv/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    x: {shape: [2, 66, 5, 4, 3], formula: {seed: 110, low: -5, high: 5}}
    w: {shape: [68, 33, 2, 2, 2], formula: {seed: 111, low: -5, high: 5}}
    bias: {shape: [68], formula: {seed: 112, low: -30, high: 30}}
  expect: {shape: [2, 68, 2, 2, 2], digest: f8640f41ec37a82488e8943521eedadb255de878ccba1f0e3218591cf8ebce2f}
- id: conv/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    x: {shape: [17, 3, 5, 9, 12], formula: {seed: 667, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3, 5], formula: {seed: 668, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [17, 2, 2, 3, 3], digest: ab78c2eaa24ca6509353401d184ddf255252ffc00173f3a09826eed662ab1226}
- id: conv/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    x: {shape: [17, 3, 5, 9, 12], formula: {seed: 556, low: -5, high: 5}}
    w: {shape: [6, 1, 2, 3, 5], formula: {seed: 557, low: -5, high: 5}}
    bias: {shape: [6], data: -1 -5 -2 4 -3 6}
  expect: {shape: [17, 6, 2, 3, 3], digest: "5c636c9568c4d2f527dd1743ec4d9d6d638386a04f75431e10c22cbe69a7d4d7"}
- id: conv/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    x: {shape: [2, 3, 5, 9, 108], formula: {seed: 439, low: -5, high: 5}}
    w: {shape: [2, 3, 2, 3, 5], formula: {seed: 440, low: -5, high: 5}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 2, 3, 35], digest: "9022b19e64bed29bb43cf084ad3d36af5eba96022a5daa89977ce76357ba3648"}
- id: conv/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    x: {shape: [2, 3, 5, 9, 108], formula: {seed: 270, low: -9, high: 9}}
    w: {shape: [6, 1, 2, 3, 5], formula: {seed: 271, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -1 4 2 -6 -5}
  expect: {shape: [2, 6, 2, 3, 35], digest: "712511a88b3472506df1dffb768082356e7c2057c4f4ecb3a168e6dcc0a62f64"}
- id: conv/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [2, 65, 9, 6], formula: {seed: 161, low: -3, high: 3}}
    w: {shape: [66, 65, 3, 2], formula: {seed: 162, low: -3, high: 3}}
    bias: {shape: [66], formula: {seed: 163, low: -30, high: 30}}
  expect: {shape: [2, 66, 3, 3], digest: "73975a3f4597a79027b5652145f0916e375108e14eb7a0324d8a5fce7289a913"}
- id: conv/at-scale/unpadded-grouped
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3], groups: 2}
  inputs:
    x: {shape: [17, 4, 10, 44], formula: {seed: 175, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 176, low: -9, high: 9}}
    bias: {shape: [6], data: 3 -4 2 6 -5 -1}
  expect: {shape: [17, 6, 3, 19], digest: b705cff935432aac5904b35b3c60cf7be604b47828931977ad7ee87ebf21deee}
- id: conv/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 5, 9, 12], formula: {seed: 576, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3, 5], formula: {seed: 577, low: -9, high: 9}}
    bias: {shape: [6], data: -3 -1 -5 -2 -4 -6}
  expect: {shape: [17, 6, 2, 3, 3], digest: "790618d95fec50bade3a1f2295ffe8604681d4d97d67c5390676b6e54305ab8e"}
- id: conv/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 9, 108], formula: {seed: 844, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3, 5], formula: {seed: 845, low: -9, high: 9}}
    bias: {shape: [6], data: -2 6 -1 -5 -3 -4}
  expect: {shape: [2, 6, 2, 3, 35], digest: a8303866e0baa706cc88db2d87601bbac4a19ec488d31c58c5327a3aaea4166c}
- id: conv/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [2, 65, 3, 5], formula: {seed: 762, low: -2, high: 2}}
    w: {shape: [66, 65, 3, 3], formula: {seed: 763, low: -2, high: 2}}
    bias: {shape: [66], formula: {seed: 764, low: -30, high: 30}}
  expect: {shape: [2, 66, 3, 4], digest: "3a9b2a25d5cb8c80f1070bf1041815780a822b37e753aa511cb41c6881c625bc"}
- id: conv/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    x: {shape: [2, 65, 5, 4, 3], formula: {seed: 9, low: -9, high: 9}}
    w: {shape: [66, 65, 2, 2, 2], formula: {seed: 10, low: -9, high: 9}}
    bias: {shape: [66], formula: {seed: 11, low: -30, high: 30}}
  expect: {shape: [2, 66, 2, 2, 2], digest: "32eac3d58f2462d2f8778f1de466fb2f5e5a7c0e4e445e0160a2f5d719edd75b"}
- id: conv/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 130, 9, 6], formula: {seed: 293, low: -9, high: 9}}
    w: {shape: [132, 65, 3, 2], formula: {seed: 294, low: -9, high: 9}}
    bias: {shape: [132], formula: {seed: 295, low: -30, high: 30}}
  expect: {shape: [2, 132, 3, 3], digest: bef4253c8fb11ae3d0c98d62f86b0f70f988fb5fae0e51161255946d1377b74f}
