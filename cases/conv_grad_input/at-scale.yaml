# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [at-scale]
cases:
- id: conv_grad_input/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 4, 5], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 301, low: -9, high: 9}}
    w: {shape: [10, 1, 1, 1], data: 1 -8 -4 5 -2 -6 3 -5 -1 6}
  expect: {shape: [2, 5, 4, 5], digest: "840f7a543891050ea96bb72e97eca6d6c70aa4d61f916fa7af135fe3efcdf7fc"}
- id: conv_grad_input/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 3, 5], pads: [0, 1, 2, 0], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 179, low: -9, high: 9}}
    w: {shape: [10, 1, 3, 3], formula: {seed: 180, low: -9, high: 9}}
  expect: {shape: [2, 5, 3, 5], digest: ea7369e5cee08218388e2a6638b3da1192a805a69e6505d5bccf2da83e693c77}
- id: conv_grad_input/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 5, 5], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 82, low: -5, high: 5}}
    w: {shape: [10, 1, 3, 3], formula: {seed: 83, low: -5, high: 5}}
  expect: {shape: [2, 5, 5, 5], digest: f167c221c7df98d4e7f632ceaea8476094f3afd7a42be93d144a57e16b8eedb5}
- id: conv_grad_input/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 12], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [17, 2, 3], formula: {seed: 414, low: -9, high: 9}}
    w: {shape: [2, 3, 5], formula: {seed: 415, low: -9, high: 9}}
  expect: {shape: [17, 3, 12], digest: "5946d8bc608aca438de4ec7571dd77a97c42d9ec55cd514f1dae4f7e62c3b0f4"}
- id: conv_grad_input/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 108], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [2, 2, 35], formula: {seed: 237, low: -9, high: 9}}
    w: {shape: [2, 3, 5], formula: {seed: 238, low: -9, high: 9}}
  expect: {shape: [2, 3, 108], digest: "1e9ec01820ffa59c0680f7950e4c7cac1193338f38366c8503f8b575cd7e340a"}
- id: conv_grad_input/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 12], strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 3], formula: {seed: 44, low: -9, high: 9}}
    w: {shape: [6, 1, 5], formula: {seed: 45, low: -9, high: 9}}
  expect: {shape: [17, 3, 12], digest: ba39e2da3ecb32f1c178a09eafe7ea2d6766f948bf72542b9cc0aeb6960beb60}
- id: conv_grad_input/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 108], strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 35], formula: {seed: 516, low: -9, high: 9}}
    w: {shape: [6, 1, 5], formula: {seed: 517, low: -9, high: 9}}
  expect: {shape: [2, 3, 108], digest: "7efb1c4e0885b418e67105601cd83a73274df93b479df67eac2241bb4559a376"}
- id: conv_grad_input/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 36], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 35], formula: {seed: 679, low: -5, high: 5}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 680, low: -5, high: 5}}
  expect: {shape: [2, 3, 3, 36], digest: "258e9bbaea2cf470f75ac3999a70dbbdbd60d3c2cfbd0ab36bfab3ef43dc52dc"}
- id: conv_grad_input/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 12], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3], formula: {seed: 134, low: -9, high: 9}}
    w: {shape: [6, 2, 5], formula: {seed: 135, low: -9, high: 9}}
  expect: {shape: [17, 4, 12], digest: e78626888171fcff3e01e89675e08d36d4003effc603cefd1ff1a07f106f3f7c}
- id: conv_grad_input/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 3, 5], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [17, 2, 3, 4], formula: {seed: 424, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 425, low: -9, high: 9}}
  expect: {shape: [17, 3, 3, 5], digest: b39533094de6d1da31b58621f4a69e33fe41fbbadb8ea0cd0d737300cd20b78f}
- id: conv_grad_input/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 108], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 35], formula: {seed: 350, low: -9, high: 9}}
    w: {shape: [6, 2, 5], formula: {seed: 351, low: -9, high: 9}}
  expect: {shape: [2, 4, 108], digest: "6e174bab2a0ded72739e4614e8d98ae0d27f0fdfdbb2c7396893b72b277aad57"}
- id: conv_grad_input/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 4, 4, 5], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 4], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [6, 2, 1, 1], data: 1 4 -8 -4 3 6 -5 -6 5 9 -5 6}
  expect: {shape: [17, 4, 4, 5], digest: d71806d78ad94c410c8c2ac4e683622dd2ff5d4eca8f7e102c0bd2089e10ecf9}
- id: conv_grad_input/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 130, 6], strides: [3], pads: [4, 1], dilations: [2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 3], formula: {seed: 330, low: -9, high: 9}}
    w: {shape: [130, 1, 2], formula: {seed: 331, low: -9, high: 9}}
  expect: {shape: [2, 130, 6], digest: "37b1692c23530e35faa0629b27af3150412ecec10f4aa321d176f15bc9cc2b7a"}
- id: conv_grad_input/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 4, 67], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 874, low: -9, high: 9}}
    w: {shape: [6, 2, 1, 1], data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5}
  expect: {shape: [2, 4, 4, 67], digest: "1d89825155b09ab8c9c0c171ac22a69eb71e1fc1aede6ff4d02b98e771014899"}
- id: conv_grad_input/at-scale/long-1x1-padded
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 2, 17], pads: [1, 0, 0, 2]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 572, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1], data: -8 -8 -2 -5 -4 2}
  expect: {shape: [17, 2, 2, 17], digest: "5e81bd929cae62d9571e42048a2662b52bacd33738dfc767397a5afbc5285ce3"}
- id: conv_grad_input/at-scale/depthwise-awkward
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 18, 11, 12], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    dy: {shape: [2, 18, 3, 4], formula: {seed: 892, low: -9, high: 9}}
    w: {shape: [18, 1, 3, 3], formula: {seed: 893, low: -9, high: 9}}
  expect: {shape: [2, 18, 11, 12], digest: fdd0829a24d3453b33153791bbf01e89b69b32585188cbd6be1cd8dfe6fc0f97}
- id: conv_grad_input/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 9, 12], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [17, 2, 3, 3], formula: {seed: 92, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 5], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [17, 3, 9, 12], digest: d0117f1bfd42470640b06ed8f844cbd54549eccee64214615e0b76e1e2cd5a1a}
- id: conv_grad_input/at-scale/depthwise-multiplier-awkward
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 18, 11, 12], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    dy: {shape: [2, 36, 3, 4], formula: {seed: 616, low: -9, high: 9}}
    w: {shape: [36, 1, 3, 3], formula: {seed: 617, low: -9, high: 9}}
  expect: {shape: [2, 18, 11, 12], digest: c7f9b5dc0e12c8ebf02df208e5d8257902a5cf91dc1c5ffe508f902af88118e7}
- id: conv_grad_input/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 9, 108], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 35], formula: {seed: 475, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 5], formula: {seed: 476, low: -9, high: 9}}
  expect: {shape: [2, 3, 9, 108], digest: "4c37a9c7c0a7e1e71afe764bbac8ddf8b3bd35bf466401c7cd16d3bed6c395a8"}
- id: conv_grad_input/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 9, 12], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 3, 3], formula: {seed: 439, low: -9, high: 9}}
    w: {shape: [6, 1, 3, 5], formula: {seed: 440, low: -9, high: 9}}
  expect: {shape: [17, 3, 9, 12], digest: "4f892efe521c270f67b0bbb2a83148c628309a109e835e693dd1a0091ca527d5"}
- id: conv_grad_input/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 9, 108], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 325, low: -9, high: 9}}
    w: {shape: [6, 1, 3, 5], formula: {seed: 326, low: -9, high: 9}}
  expect: {shape: [2, 3, 9, 108], digest: fed3b9dd28848d9b5006c260ae0210f37f325cd795c063d5c1358e0eee8fbb43}
- id: conv_grad_input/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 4, 9, 12], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 3], formula: {seed: 614, low: -9, high: 9}}
    w: {shape: [6, 2, 3, 5], formula: {seed: 615, low: -9, high: 9}}
  expect: {shape: [17, 4, 9, 12], digest: "78c82b58501160adedb5d81b8af0adae4ff211013b4297be0fb0f7d15518a665"}
- id: conv_grad_input/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 9, 108], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 259, low: -9, high: 9}}
    w: {shape: [6, 2, 3, 5], formula: {seed: 260, low: -9, high: 9}}
  expect: {shape: [2, 4, 9, 108], digest: "6446e6bd1e448d0f03b7de05ce92d47746d920bb265e6d4da9df54ae49e4694b"}
- id: conv_grad_input/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 6], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [2, 66, 3], formula: {seed: 307, low: -9, high: 9}}
    w: {shape: [66, 65, 2], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [2, 65, 6], digest: be4aa7d461ca9e56bdb145bfff99331a569bb2f57940e73f5bc9316fb8f91829}
- id: conv_grad_input/at-scale/long-1x1-strided
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 8, 38], strides: [3, 2]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 342, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1], data: -8 1 -4 -5 -7 1}
  expect: {shape: [17, 2, 8, 38], digest: eb8be6f313d720acf4c45e5effee3f7ed7ec0b2ab26c845a1e5f8c2d8c93d9b1}
- id: conv_grad_input/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 130, 4, 5], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3, 4], formula: {seed: 482, low: -3, high: 3}}
    w: {shape: [132, 65, 1, 1], formula: {seed: 483, low: -3, high: 3}}
  expect: {shape: [2, 130, 4, 5], digest: dd6fdd6ecaadb6db91df8cf97bc1ca8623068cba5eb1b259de59a80b82a6bb58}
- id: conv_grad_input/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 9, 6], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 3, 3], formula: {seed: 666, low: -9, high: 9}}
    w: {shape: [130, 1, 3, 2], formula: {seed: 667, low: -9, high: 9}}
  expect: {shape: [2, 130, 9, 6], digest: "0c3e9a2a3627961259612d783dfb5e5929a376dcea003d1c691abd1ea463e9d5"}
- id: conv_grad_input/at-scale/unpadded-dense
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 10, 44], strides: [3, 2], dilations: [2, 3]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3], formula: {seed: 205, low: -9, high: 9}}
  expect: {shape: [17, 2, 10, 44], digest: "77117434aff6adb892ef5955e9cad260d505eaec00bab3a41193011906269e20"}
- id: conv_grad_input/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 5, 4, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 2, 2, 2], formula: {seed: 270, low: -9, high: 9}}
    w: {shape: [130, 1, 2, 2, 2], formula: {seed: 271, low: -9, high: 9}}
  expect: {shape: [2, 130, 5, 4, 3], digest: eac850c53f0c281d1cd641e85f5c2e595ea6636052cb9c81d281d8be780eaa62}
- id: conv_grad_input/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 6], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3], formula: {seed: 611, low: -9, high: 9}}
    w: {shape: [132, 65, 2], formula: {seed: 612, low: -9, high: 9}}
  expect: {shape: [2, 130, 6], digest: ba3843a1e7c6e0ca3d126d97f008eddf8bc612da01f041054da53a95c2d00f4b}
- id: conv_grad_input/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 66, 5, 4, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 68, 2, 2, 2], formula: {seed: 633, low: -5, high: 5}}
    w: {shape: [68, 33, 2, 2, 2], formula: {seed: 634, low: -5, high: 5}}
  expect: {shape: [2, 66, 5, 4, 3], digest: abe34ceb90fef34885bf3e7fc767dd8287f05728a4d7d872c5825cade008f6ca}
- id: conv_grad_input/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 5, 9, 12], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [17, 2, 2, 3, 3], formula: {seed: 185, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3, 5], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [17, 3, 5, 9, 12], digest: "51ee93b1b1beee216e2b49b4e20eea6ff89d9bab30cf8692531feb9bd2343c8c"}
- id: conv_grad_input/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 5, 9, 12], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 2, 3, 3], formula: {seed: 69, low: -9, high: 9}}
    w: {shape: [6, 1, 2, 3, 5], formula: {seed: 70, low: -9, high: 9}}
  expect: {shape: [17, 3, 5, 9, 12], digest: "4a5c11f85563a55e344ba4cf3b65e07cbca482ef9081d0dd1b6249df83262f5b"}
- id: conv_grad_input/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 5, 9, 108], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 35], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3, 5], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 9, 108], digest: e4f9b99ee675e996443b8105eace4a33e35d48b39afd0cd034ff41ce15685085}
- id: conv_grad_input/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5, 9, 108], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 2, 3, 35], formula: {seed: 32, low: -9, high: 9}}
    w: {shape: [6, 1, 2, 3, 5], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 9, 108], digest: fdd7cdef0f4c0559597d10c60ccf2941534eadbe8b80f2393571700858c14d1d}
- id: conv_grad_input/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 65, 9, 6], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [2, 66, 3, 3], formula: {seed: 205, low: -3, high: 3}}
    w: {shape: [66, 65, 3, 2], formula: {seed: 206, low: -3, high: 3}}
  expect: {shape: [2, 65, 9, 6], digest: "6412bca050022b470bba93a489c0101afa1cfe7d726b6daef63fa8ad03fc9def"}
- id: conv_grad_input/at-scale/unpadded-grouped
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 10, 44], strides: [3, 2], dilations: [2, 3], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 19], formula: {seed: 195, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [17, 4, 10, 44], digest: "852bad65d7d67d7e0e6d09a77f10641aa0bea657df165687a727209026f20609"}
- id: conv_grad_input/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 5, 9, 12], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 2, 3, 3], formula: {seed: 457, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3, 5], formula: {seed: 458, low: -9, high: 9}}
  expect: {shape: [17, 4, 5, 9, 12], digest: e001bece0430e0a56886cb734c584df9497ff1f10258d46cfbe4108ebd3e8f3a}
- id: conv_grad_input/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 5, 9, 108], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3, 35], formula: {seed: 442, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3, 5], formula: {seed: 443, low: -9, high: 9}}
  expect: {shape: [2, 4, 5, 9, 108], digest: "3eb29bc311062c5b7a84ec356f9f6298f813b874438a417c6b0d37c7859dc4a0"}
- id: conv_grad_input/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 65, 3, 5], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 66, 3, 4], formula: {seed: 836, low: -2, high: 2}}
    w: {shape: [66, 65, 3, 3], formula: {seed: 837, low: -2, high: 2}}
  expect: {shape: [2, 65, 3, 5], digest: "9f8a877daedcf2489e0b7eaf6e7145af5e60dd062a21cf578bb12262b2640154"}
- id: conv_grad_input/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 5, 4, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [2, 66, 2, 2, 2], formula: {seed: 36, low: -9, high: 9}}
    w: {shape: [66, 65, 2, 2, 2], formula: {seed: 37, low: -9, high: 9}}
  expect: {shape: [2, 65, 5, 4, 3], digest: "9af8ad477da2b0889cd7f043e6e84cc81a01b7fb60ee987af79db078e1af5ac6"}
- id: conv_grad_input/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 9, 6], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3, 3], formula: {seed: 545, low: -9, high: 9}}
    w: {shape: [132, 65, 3, 2], formula: {seed: 546, low: -9, high: 9}}
  expect: {shape: [2, 130, 9, 6], digest: "22f1da215049fe9191c2be754c04a077d977db138ca4c0a0c3a98d541dace6ad"}
