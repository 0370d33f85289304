# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [at-scale]
cases:
- id: conv_transpose_grad_weight/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [5, 2, 3, 3], pads: [0, 1, 2, 0], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 5], formula: {seed: 256, low: -9, high: 9}}
    x: {shape: [2, 5, 3, 4], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [5, 2, 3, 3], digest: cb89e506407afe766a9b8b53bdf1e2c9e0f69a7bef02afab09703534ca057e63}
- id: conv_transpose_grad_weight/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [5, 2, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    dy: {shape: [2, 10, 4, 5], formula: {seed: 861, low: -9, high: 9}}
    x: {shape: [2, 5, 3, 4], formula: {seed: 862, low: -9, high: 9}}
  expect: {shape: [5, 2, 1, 1], data: 214 -9 157 -152 -37 -162 37 11 -50 -91}
- id: conv_transpose_grad_weight/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 5], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [17, 2, 12], formula: {seed: 572, low: -5, high: 5}}
    x: {shape: [17, 3, 3], formula: {seed: 573, low: -5, high: 5}}
  expect: {shape: [3, 2, 5], digest: "874ad3a36fa62f913f3d8dacfd1b4ad896891c4666721fe344d6ee7b1ca95dd0"}
- id: conv_transpose_grad_weight/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 5], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [2, 2, 108], formula: {seed: 590, low: -9, high: 9}}
    x: {shape: [2, 3, 35], formula: {seed: 591, low: -9, high: 9}}
  expect: {shape: [3, 2, 5], digest: b3ad4b77d5e1918d7d649000a94e2852e59080f4ce8b53a5e2c5d724c61731c4}
- id: conv_transpose_grad_weight/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [5, 2, 3, 3], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    dy: {shape: [2, 10, 5, 5], formula: {seed: 279, low: -5, high: 5}}
    x: {shape: [2, 5, 3, 4], formula: {seed: 280, low: -5, high: 5}}
  expect: {shape: [5, 2, 3, 3], digest: "1daf531346033335b5553b7c64fe92bcd2c3cfa5de903b1f0615915fecf7bca0"}
- id: conv_transpose_grad_weight/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 36], formula: {seed: 748, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 35], formula: {seed: 749, low: -3, high: 3}}
  expect: {shape: [3, 2, 3, 3], digest: c803cab86c640674f5e88dd2df85cff776f9ed9daadbfbb74472737018f65d32}
- id: conv_transpose_grad_weight/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [17, 2, 3, 5], formula: {seed: 100, low: -5, high: 5}}
    x: {shape: [17, 3, 3, 4], formula: {seed: 101, low: -5, high: 5}}
  expect: {shape: [3, 2, 3, 3], digest: "30b5f1ccc71ab9b6b8f4929921d2e2b51b55f2d2975903ae6fa1e3475ff29977"}
- id: conv_transpose_grad_weight/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    dy: {shape: [17, 6, 12], formula: {seed: 359, low: -9, high: 9}}
    x: {shape: [17, 3, 3], formula: {seed: 360, low: -9, high: 9}}
  expect: {shape: [3, 2, 5], digest: e44d3beb780bf4d7025c8f4461b4ef39c58418eff021c5530d15513daa193499}
- id: conv_transpose_grad_weight/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [17, 6, 12], formula: {seed: 693, low: -9, high: 9}}
    x: {shape: [17, 4, 3], formula: {seed: 694, low: -9, high: 9}}
  expect: {shape: [4, 3, 5], digest: ed0643a2304f036156fd6e67333935c17d5ec02f4abba87b16d9c31faa8979a1}
- id: conv_transpose_grad_weight/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    dy: {shape: [2, 6, 108], formula: {seed: 501, low: -9, high: 9}}
    x: {shape: [2, 3, 35], formula: {seed: 502, low: -9, high: 9}}
  expect: {shape: [3, 2, 5], digest: "103b35f8504faaff967475bef5a5f4e5dcaf61d3e7f8597f35a8b05a373be442"}
- id: conv_transpose_grad_weight/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [2, 6, 108], formula: {seed: 34, low: -5, high: 5}}
    x: {shape: [2, 4, 35], formula: {seed: 35, low: -5, high: 5}}
  expect: {shape: [4, 3, 5], digest: "7b1edb1defb1a011d28b5dc8606654d961cea847ec728ad1e5f6690da510c983"}
- id: conv_transpose_grad_weight/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [130, 1, 2], strides: [3], pads: [4, 1], dilations: [2], groups: 130, output_padding: [2]}
  inputs:
    dy: {shape: [2, 130, 6], formula: {seed: 205, low: -9, high: 9}}
    x: {shape: [2, 130, 3], formula: {seed: 206, low: -9, high: 9}}
  expect: {shape: [130, 1, 2], digest: b15b38ec4b490e0d8f1ea3ee008c6af1ad336945b175486b2df6c0a57ea1422a}
- id: conv_transpose_grad_weight/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 4, 5], formula: {seed: 50, low: -5, high: 5}}
    x: {shape: [17, 4, 3, 4], formula: {seed: 51, low: -5, high: 5}}
  expect: {shape: [4, 3, 1, 1], data: 188 102 37 134 179 191 29 -235 0 135 36 137}
- id: conv_transpose_grad_weight/at-scale/long-1x1-padded
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1], pads: [1, 0, 0, 2]}
  inputs:
    dy: {shape: [17, 3, 2, 17], formula: {seed: 759, low: -9, high: 9}}
    x: {shape: [17, 2, 3, 19], formula: {seed: 760, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1], data: 602 79 -1235 -158 -967 1081}
- id: conv_transpose_grad_weight/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 4, 67], formula: {seed: 834, low: -5, high: 5}}
    x: {shape: [2, 4, 3, 35], formula: {seed: 835, low: -5, high: 5}}
  expect: {shape: [4, 3, 1, 1], data: 0 -85 -258 191 -113 23 -164 -153 272 -233 79 -79}
- id: conv_transpose_grad_weight/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 2, 9, 12], formula: {seed: 650, low: -9, high: 9}}
    x: {shape: [17, 3, 3, 3], formula: {seed: 651, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 5], digest: f968f966d112c13e7fb51c053faa1f59ab429299db2fb2358eb500d8c226f71f}
- id: conv_transpose_grad_weight/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 2, 9, 108], formula: {seed: 634, low: -9, high: 9}}
    x: {shape: [2, 3, 3, 35], formula: {seed: 635, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 5], digest: "44c231928e3ae7604edc680fc108b3ba7ed97be4bd9a941813d643767c9156ad"}
- id: conv_transpose_grad_weight/at-scale/depthwise-awkward
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [18, 1, 3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 18, 11, 12], formula: {seed: 519, low: -5, high: 5}}
    x: {shape: [2, 18, 3, 4], formula: {seed: 520, low: -5, high: 5}}
  expect: {shape: [18, 1, 3, 3], digest: e3cca8297b3385285fcfe0adb059a0a263f2178901443b597b9dc70636131120}
- id: conv_transpose_grad_weight/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [65, 66, 2], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [2, 66, 6], formula: {seed: 504, low: -9, high: 9}}
    x: {shape: [2, 65, 3], formula: {seed: 505, low: -9, high: 9}}
  expect: {shape: [65, 66, 2], digest: c2e2104382f7ed1b096ccf837a0552b56dabedf0eaccc7bb46090d049ade60aa}
- id: conv_transpose_grad_weight/at-scale/depthwise-multiplier-awkward
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [18, 2, 3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 36, 11, 12], formula: {seed: 111, low: -9, high: 9}}
    x: {shape: [2, 18, 3, 4], formula: {seed: 112, low: -9, high: 9}}
  expect: {shape: [18, 2, 3, 3], digest: b31bfdc8e2f1ca595c30c50cd125f9440f347a7a03122bbc2b0cb25ad3a3c83b}
- id: conv_transpose_grad_weight/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 6, 9, 12], formula: {seed: 443, low: -9, high: 9}}
    x: {shape: [17, 3, 3, 3], formula: {seed: 444, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 5], digest: ca984b8c354395f82bc70b5b8c438566cbf6684d81ea55dd115b2dac9313723e}
- id: conv_transpose_grad_weight/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 6, 9, 12], formula: {seed: 544, low: -3, high: 3}}
    x: {shape: [17, 4, 3, 3], formula: {seed: 545, low: -3, high: 3}}
  expect: {shape: [4, 3, 3, 5], digest: "801d03188f1c1a13e8ae2da705ad02a53c1525e5d4801ab79086d368fbdb9558"}
- id: conv_transpose_grad_weight/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 6, 9, 108], formula: {seed: 352, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 35], formula: {seed: 353, low: -3, high: 3}}
  expect: {shape: [3, 2, 3, 5], digest: "55ccfd987110268003e503dd6b1def81f2ed8d7801cfe8406a324ec669a7404d"}
- id: conv_transpose_grad_weight/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 6, 9, 108], formula: {seed: 798, low: -9, high: 9}}
    x: {shape: [2, 4, 3, 35], formula: {seed: 799, low: -9, high: 9}}
  expect: {shape: [4, 3, 3, 5], digest: c8ff1465403a52a6b212e0a101121091229aeb322a3a623b06cdcfacfbda311b}
- id: conv_transpose_grad_weight/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [130, 66, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 4, 5], formula: {seed: 321, low: -5, high: 5}}
    x: {shape: [2, 130, 3, 4], formula: {seed: 322, low: -5, high: 5}}
  expect: {shape: [130, 66, 1, 1], digest: "4c4c4311ab1206c0dce4879e8996de99e47691c2eb5123845d0932286538a152"}
- id: conv_transpose_grad_weight/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 130, 9, 6], formula: {seed: 32, low: -9, high: 9}}
    x: {shape: [2, 130, 3, 3], formula: {seed: 33, low: -9, high: 9}}
  expect: {shape: [130, 1, 3, 2], digest: "7c208adf8be1d857b017ce1f29f339ef0a87ada5dd4f65dc950ac5379a2d27f0"}
- id: conv_transpose_grad_weight/at-scale/long-1x1-strided
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1], strides: [3, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 8, 38], formula: {seed: 164, low: -9, high: 9}}
    x: {shape: [17, 2, 3, 19], formula: {seed: 165, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1], data: -1231 671 -1383 2555 -463 1819}
- id: conv_transpose_grad_weight/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 130, 5, 4, 3], formula: {seed: 183, low: -9, high: 9}}
    x: {shape: [2, 130, 2, 2, 2], formula: {seed: 184, low: -9, high: 9}}
  expect: {shape: [130, 1, 2, 2, 2], digest: b1f82f3ab9fa5f3fe77fa13a742a0d415345a18da42c3043038b2b634370c606}
- id: conv_transpose_grad_weight/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 2, 5, 9, 12], formula: {seed: 668, low: -9, high: 9}}
    x: {shape: [17, 3, 2, 3, 3], formula: {seed: 669, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 3, 5], digest: "7f6227d01ff4324fbec86329afd4890c90cae72c8bc1d2264fd19b58a96bc51c"}
- id: conv_transpose_grad_weight/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 66, 2], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [2, 132, 6], formula: {seed: 494, low: -9, high: 9}}
    x: {shape: [2, 130, 3], formula: {seed: 495, low: -9, high: 9}}
  expect: {shape: [130, 66, 2], digest: b583641a233a6cfb4239b3398c2c606ab8ffbc2224c153d5981d660072c5aebd}
- id: conv_transpose_grad_weight/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 5, 9, 108], formula: {seed: 775, low: -3, high: 3}}
    x: {shape: [2, 3, 2, 3, 35], formula: {seed: 776, low: -3, high: 3}}
  expect: {shape: [3, 2, 2, 3, 5], digest: "57385d3f607e4a7282cde5c317653a2041f61be5c966ddff2d5004a753892fde"}
- id: conv_transpose_grad_weight/at-scale/unpadded-dense
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 3], strides: [3, 2], dilations: [2, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 10, 44], formula: {seed: 218, low: -9, high: 9}}
    x: {shape: [17, 2, 3, 19], formula: {seed: 219, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3], digest: "8ee64859fa22a68431ed991a4048d37c57cae7844532dfc8416458ee8fab7e38"}
- id: conv_transpose_grad_weight/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [66, 34, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 68, 5, 4, 3], formula: {seed: 477, low: -9, high: 9}}
    x: {shape: [2, 66, 2, 2, 2], formula: {seed: 478, low: -9, high: 9}}
  expect: {shape: [66, 34, 2, 2, 2], digest: "9cf609505f9c7d3657cccc195084825e7222a2b6574c86b1dc43c369d76b9838"}
- id: conv_transpose_grad_weight/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [65, 66, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 66, 9, 6], formula: {seed: 765, low: -5, high: 5}}
    x: {shape: [2, 65, 3, 3], formula: {seed: 766, low: -5, high: 5}}
  expect: {shape: [65, 66, 3, 2], digest: "950ee97465fc403344a89948d5872ed7ccf4e8e9878c06de9cb80f584d39e55e"}
- id: conv_transpose_grad_weight/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [65, 66, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 66, 3, 5], formula: {seed: 286, low: -5, high: 5}}
    x: {shape: [2, 65, 3, 4], formula: {seed: 287, low: -5, high: 5}}
  expect: {shape: [65, 66, 3, 3], digest: "6efbf84459899af61f8feaeb93607b3563f79977dc3c0d8875ec922d8e0bcaed"}
- id: conv_transpose_grad_weight/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [65, 66, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 66, 5, 4, 3], formula: {seed: 52, low: -9, high: 9}}
    x: {shape: [2, 65, 2, 2, 2], formula: {seed: 53, low: -9, high: 9}}
  expect: {shape: [65, 66, 2, 2, 2], digest: ba4621f9347283ce82db642bf15a6256c31eddb1ac4f31b6d5bf5dad847e2f95}
- id: conv_transpose_grad_weight/at-scale/unpadded-grouped
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 3], strides: [3, 2], dilations: [2, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 6, 10, 44], formula: {seed: 582, low: -9, high: 9}}
    x: {shape: [17, 4, 3, 19], formula: {seed: 583, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 3], digest: "8a5e70b77349b61e0bff6fb1f4df78abb9119679d9cabbcdf785c4b89cb7d0e6"}
- id: conv_transpose_grad_weight/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 6, 5, 9, 12], formula: {seed: 396, low: -3, high: 3}}
    x: {shape: [17, 3, 2, 3, 3], formula: {seed: 397, low: -3, high: 3}}
  expect: {shape: [3, 2, 2, 3, 5], digest: ee2c456adb25f99aec62e7e1abb36577fb094f0f2e5c9185ace401380bc286c8}
- id: conv_transpose_grad_weight/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 6, 5, 9, 12], formula: {seed: 748, low: -9, high: 9}}
    x: {shape: [17, 4, 2, 3, 3], formula: {seed: 749, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 3, 5], digest: bb5acda8c34f721af92e4feea5707aba01560ca1dd28d34e2e02739ceb169929}
- id: conv_transpose_grad_weight/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 6, 5, 9, 108], formula: {seed: 69, low: -9, high: 9}}
    x: {shape: [2, 3, 2, 3, 35], formula: {seed: 70, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 3, 5], digest: "55abe710f8ce1f5227ad101e6150b79f1eaad30f8cd1ac1b9022bc7ee493e24b"}
- id: conv_transpose_grad_weight/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 6, 5, 9, 108], formula: {seed: 888, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3, 35], formula: {seed: 889, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 3, 5], digest: c27d30d7315c2a1b1235b75f987c593bdc4b14d6b5ec6a615575d7c157d6ba83}
- id: conv_transpose_grad_weight/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 66, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 132, 9, 6], formula: {seed: 605, low: -9, high: 9}}
    x: {shape: [2, 130, 3, 3], formula: {seed: 606, low: -9, high: 9}}
  expect: {shape: [130, 66, 3, 2], digest: "5cdb55cd5f251f70b36ca7d55111b2e9a426a17f9a9eb4e9593d9814e9c9e3fe"}
