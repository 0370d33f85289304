# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [at-scale]
cases:
- id: conv_grad_weight/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [10, 1, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 159, low: -9, high: 9}}
    x: {shape: [2, 5, 4, 5], formula: {seed: 160, low: -9, high: 9}}
  expect: {shape: [10, 1, 1, 1], data: -50 117 -26 -46 -41 13 33 65 -62 88}
- id: conv_grad_weight/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [10, 1, 3, 3], pads: [0, 1, 2, 0], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 564, low: -5, high: 5}}
    x: {shape: [2, 5, 3, 5], formula: {seed: 565, low: -5, high: 5}}
  expect: {shape: [10, 1, 3, 3], digest: "49f866a374348d6af4f5258e4212db23d20af1d7dc5ede60a4b0c41c4a0e3c76"}
- id: conv_grad_weight/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [10, 1, 3, 3], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 4], formula: {seed: 84, low: -5, high: 5}}
    x: {shape: [2, 5, 5, 5], formula: {seed: 85, low: -5, high: 5}}
  expect: {shape: [10, 1, 3, 3], digest: ecaedf7aa6d04561aeed0c5259377990a8b3012899cac9991bc527b80dde9356}
- id: conv_grad_weight/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 5], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [17, 2, 3], formula: {seed: 586, low: -5, high: 5}}
    x: {shape: [17, 3, 12], formula: {seed: 587, low: -5, high: 5}}
  expect: {shape: [2, 3, 5], digest: "388217b3562c29b11963b65698d094c779adfea722d4c855fd5801aa98e1acf8"}
- id: conv_grad_weight/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 5], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [2, 2, 35], formula: {seed: 89, low: -9, high: 9}}
    x: {shape: [2, 3, 108], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [2, 3, 5], digest: ac69b3fa077c56d701946578645815875988d4e724ff18b03829833f3b88dce0}
- id: conv_grad_weight/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 3], formula: {seed: 241, low: -9, high: 9}}
    x: {shape: [17, 3, 12], formula: {seed: 242, low: -9, high: 9}}
  expect: {shape: [6, 1, 5], digest: "6317716092dfa266541fa2fe882df73d8cb677d9792a1aeeecd38f764d15c055"}
- id: conv_grad_weight/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 35], formula: {seed: 42, low: -9, high: 9}}
    x: {shape: [2, 3, 108], formula: {seed: 43, low: -9, high: 9}}
  expect: {shape: [6, 1, 5], digest: "64c666d547bbc90e62228a1e87f2dd0fca1b6a3ebff7c8155857daa19264731c"}
- id: conv_grad_weight/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 35], formula: {seed: 46, low: -5, high: 5}}
    x: {shape: [2, 3, 3, 36], formula: {seed: 47, low: -5, high: 5}}
  expect: {shape: [2, 3, 3, 3], digest: "794835505dbc996c53b01d21f5a3d4ba968156f64fee4f82fa840f910061d8ac"}
- id: conv_grad_weight/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3], formula: {seed: 417, low: -9, high: 9}}
    x: {shape: [17, 4, 12], formula: {seed: 418, low: -9, high: 9}}
  expect: {shape: [6, 2, 5], digest: "25baa6cf58924724c0793efada4dc711290c259149af3d922397bd84bafef12f"}
- id: conv_grad_weight/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [17, 2, 3, 4], formula: {seed: 739, low: -3, high: 3}}
    x: {shape: [17, 3, 3, 5], formula: {seed: 740, low: -3, high: 3}}
  expect: {shape: [2, 3, 3, 3], digest: e17c1dec388569fa7fc245499a2b2d6b968cd3c6b96bbfbe37d5217377fc4e47}
- id: conv_grad_weight/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 35], formula: {seed: 60, low: -5, high: 5}}
    x: {shape: [2, 4, 108], formula: {seed: 61, low: -5, high: 5}}
  expect: {shape: [6, 2, 5], digest: "99a0e11c63a33b9a8831158e1808d13c362cabe0f1f57fb8b77085c057fb03c8"}
- id: conv_grad_weight/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 4], formula: {seed: 320, low: -5, high: 5}}
    x: {shape: [17, 4, 4, 5], formula: {seed: 321, low: -5, high: 5}}
  expect: {shape: [6, 2, 1, 1], data: -7 106 53 -137 -205 -113 199 38 36 38 -112 -93}
- id: conv_grad_weight/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [130, 1, 2], strides: [3], pads: [4, 1], dilations: [2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 3], formula: {seed: 213, low: -9, high: 9}}
    x: {shape: [2, 130, 6], formula: {seed: 214, low: -9, high: 9}}
  expect: {shape: [130, 1, 2], digest: "22013e585ae76d74507d7e6915a960e778799a6f0d12191d76fc24dec88655c9"}
- id: conv_grad_weight/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 730, low: -5, high: 5}}
    x: {shape: [2, 4, 4, 67], formula: {seed: 731, low: -5, high: 5}}
  expect: {shape: [6, 2, 1, 1], data: -143 7 -9 -45 103 -98 -174 162 98 -131 28 9}
- id: conv_grad_weight/at-scale/long-1x1-padded
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1], pads: [1, 0, 0, 2]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 585, low: -9, high: 9}}
    x: {shape: [17, 2, 2, 17], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 1], data: -847 -1783 353 -739 -164 477}
- id: conv_grad_weight/at-scale/depthwise-awkward
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [18, 1, 3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    dy: {shape: [2, 18, 3, 4], formula: {seed: 375, low: -5, high: 5}}
    x: {shape: [2, 18, 11, 12], formula: {seed: 376, low: -5, high: 5}}
  expect: {shape: [18, 1, 3, 3], digest: "53f6cb107b6ce5d78de37c5caf8fd743d26a4317f74ecd692235e3f5765b8af1"}
- id: conv_grad_weight/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [17, 2, 3, 3], formula: {seed: 185, low: -9, high: 9}}
    x: {shape: [17, 3, 9, 12], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 5], digest: b41eb509f76c2d8286e75db9a63333fa80e5e20fd13ee2a31830541da6add9a7}
- id: conv_grad_weight/at-scale/depthwise-multiplier-awkward
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [36, 1, 3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    dy: {shape: [2, 36, 3, 4], formula: {seed: 355, low: -9, high: 9}}
    x: {shape: [2, 18, 11, 12], formula: {seed: 356, low: -9, high: 9}}
  expect: {shape: [36, 1, 3, 3], digest: dcf955e94c303cb936ea3379bc5dea10a5162af5a9b9eaa1e9a23b6672937cfe}
- id: conv_grad_weight/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 35], formula: {seed: 764, low: -9, high: 9}}
    x: {shape: [2, 3, 9, 108], formula: {seed: 765, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 5], digest: "394959e221e38e7902936e188599ff196c112dbccb0dd8a9755294e28ee23f1f"}
- id: conv_grad_weight/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 3, 3], formula: {seed: 486, low: -9, high: 9}}
    x: {shape: [17, 3, 9, 12], formula: {seed: 487, low: -9, high: 9}}
  expect: {shape: [6, 1, 3, 5], digest: "6676c04af84a152753e74ad568a84e40d1fd52cb514d7b609dc307542ff8a22d"}
- id: conv_grad_weight/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 1, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 37, low: -3, high: 3}}
    x: {shape: [2, 3, 9, 108], formula: {seed: 38, low: -3, high: 3}}
  expect: {shape: [6, 1, 3, 5], digest: "8455d67168f1494788172b26b5e3614559be496da068f5fd90034e77de48ba92"}
- id: conv_grad_weight/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 3], formula: {seed: 112, low: -3, high: 3}}
    x: {shape: [17, 4, 9, 12], formula: {seed: 113, low: -3, high: 3}}
  expect: {shape: [6, 2, 3, 5], digest: "83e5519affc388c3bdb6179f218992ec3138d0ad06c6cd6f1a7cdc71c02030fb"}
- id: conv_grad_weight/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 3, 35], formula: {seed: 76, low: -9, high: 9}}
    x: {shape: [2, 4, 9, 108], formula: {seed: 77, low: -9, high: 9}}
  expect: {shape: [6, 2, 3, 5], digest: "449aac771c62cb46cdfa7c81e914b5efc0ac641be3783e711e6999f8029aa33c"}
- id: conv_grad_weight/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [66, 65, 2], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    dy: {shape: [2, 66, 3], formula: {seed: 230, low: -9, high: 9}}
    x: {shape: [2, 65, 6], formula: {seed: 231, low: -9, high: 9}}
  expect: {shape: [66, 65, 2], digest: e81d5cccb6729d0e721005af2b957c523f20aa9152b06b9754fd499baa0413f1}
- id: conv_grad_weight/at-scale/long-1x1-strided
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 600, low: -9, high: 9}}
    x: {shape: [17, 2, 8, 38], formula: {seed: 601, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 1], data: 735 1736 805 -261 -576 -171}
- id: conv_grad_weight/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [132, 65, 1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3, 4], formula: {seed: 813, low: -5, high: 5}}
    x: {shape: [2, 130, 4, 5], formula: {seed: 814, low: -5, high: 5}}
  expect: {shape: [132, 65, 1, 1], digest: "42101d10d96ed8ca3dccbf1ed5cb52f98f03231eebfd0f0df5773b3cb05888d4"}
- id: conv_grad_weight/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 3, 3], formula: {seed: 307, low: -9, high: 9}}
    x: {shape: [2, 130, 9, 6], formula: {seed: 308, low: -9, high: 9}}
  expect: {shape: [130, 1, 3, 2], digest: "83b1c20a434a55e6c288cd7c680fcaa6c9fbfbb2d445aa92575d81a70dc04989"}
- id: conv_grad_weight/at-scale/unpadded-dense
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 3], strides: [3, 2], dilations: [2, 3]}
  inputs:
    dy: {shape: [17, 3, 3, 19], formula: {seed: 811, low: -9, high: 9}}
    x: {shape: [17, 2, 10, 44], formula: {seed: 812, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 3], digest: b6fdcfe710980f7bd76aae07966a7bcc70501b6b6ff8002c081004015ae46e94}
- id: conv_grad_weight/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [130, 1, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130}
  inputs:
    dy: {shape: [2, 130, 2, 2, 2], formula: {seed: 526, low: -9, high: 9}}
    x: {shape: [2, 130, 5, 4, 3], formula: {seed: 527, low: -9, high: 9}}
  expect: {shape: [130, 1, 2, 2, 2], digest: dcab23e3ce70079c074a4149f99a1d6695610ef94fbe2c48652208fa4ff267a8}
- id: conv_grad_weight/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [132, 65, 2], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3], formula: {seed: 418, low: -9, high: 9}}
    x: {shape: [2, 130, 6], formula: {seed: 419, low: -9, high: 9}}
  expect: {shape: [132, 65, 2], digest: f3133aa359067e6855ac74e715f7073dc18d49d1a2be8fa1fd4ff9fb19433439}
- id: conv_grad_weight/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [68, 33, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 68, 2, 2, 2], formula: {seed: 717, low: -9, high: 9}}
    x: {shape: [2, 66, 5, 4, 3], formula: {seed: 718, low: -9, high: 9}}
  expect: {shape: [68, 33, 2, 2, 2], digest: "1b77edcb82b880355a1437bf9255b3f3a254210e94c824bbf8e94359392f6e11"}
- id: conv_grad_weight/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [17, 2, 2, 3, 3], formula: {seed: 514, low: -9, high: 9}}
    x: {shape: [17, 3, 5, 9, 12], formula: {seed: 515, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 5], digest: "8f92b2cb9054cc89a6629d413a5058f20b0c62328f32434c1b7c2d6428816cbc"}
- id: conv_grad_weight/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 1, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    dy: {shape: [17, 6, 2, 3, 3], formula: {seed: 741, low: -3, high: 3}}
    x: {shape: [17, 3, 5, 9, 12], formula: {seed: 742, low: -3, high: 3}}
  expect: {shape: [6, 1, 2, 3, 5], digest: "3af72893f1d15397889de8ac4c9d30b84826b084a0279b539b981e3cb33eaf21"}
- id: conv_grad_weight/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 35], formula: {seed: 214, low: -3, high: 3}}
    x: {shape: [2, 3, 5, 9, 108], formula: {seed: 215, low: -3, high: 3}}
  expect: {shape: [2, 3, 2, 3, 5], digest: "3cc776329feb6fa7b66ce7b122d0eab2b492b85110310ab6c18865b73e473958"}
- id: conv_grad_weight/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3}
  inputs:
    dy: {shape: [2, 6, 2, 3, 35], formula: {seed: 458, low: -9, high: 9}}
    x: {shape: [2, 3, 5, 9, 108], formula: {seed: 459, low: -9, high: 9}}
  expect: {shape: [6, 1, 2, 3, 5], digest: "2dc4676d26c6f0a07db19dba0a9e9ce53acdc49d274e468673fa35fbbbf5ae72"}
- id: conv_grad_weight/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [66, 65, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [2, 66, 3, 3], formula: {seed: 801, low: -5, high: 5}}
    x: {shape: [2, 65, 9, 6], formula: {seed: 802, low: -5, high: 5}}
  expect: {shape: [66, 65, 3, 2], digest: "4b5ed3a72b09f6da4527e6c1fdb2d76294ba486eb1998adbb2a65514705d644e"}
- id: conv_grad_weight/at-scale/unpadded-grouped
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 3], strides: [3, 2], dilations: [2, 3], groups: 2}
  inputs:
    dy: {shape: [17, 6, 3, 19], formula: {seed: 778, low: -9, high: 9}}
    x: {shape: [17, 4, 10, 44], formula: {seed: 779, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 3], digest: "12e181d4e3aeacbc5d3fcb255a625be13ec21fb73909024a667226da5c7fe000"}
- id: conv_grad_weight/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 2, 3, 3], formula: {seed: 783, low: -9, high: 9}}
    x: {shape: [17, 4, 5, 9, 12], formula: {seed: 784, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 3, 5], digest: "1eccca8e0fac324ac4870ddab6269bfc02e9baa96f73c7be2d9105746aee60a6"}
- id: conv_grad_weight/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3, 35], formula: {seed: 2, low: -9, high: 9}}
    x: {shape: [2, 4, 5, 9, 108], formula: {seed: 3, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 3, 5], digest: "26e73e2838b2f667cbe1dc89c70382cf3fcc2108fd427ad35ad56ab5227e511c"}
- id: conv_grad_weight/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [66, 65, 3, 3], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 66, 3, 4], formula: {seed: 243, low: -5, high: 5}}
    x: {shape: [2, 65, 3, 5], formula: {seed: 244, low: -5, high: 5}}
  expect: {shape: [66, 65, 3, 3], digest: bf8587ff98b53b2694514583cebb7ba486eb29a4a9a347563155c549625f698f}
- id: conv_grad_weight/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [66, 65, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    dy: {shape: [2, 66, 2, 2, 2], formula: {seed: 240, low: -9, high: 9}}
    x: {shape: [2, 65, 5, 4, 3], formula: {seed: 241, low: -9, high: 9}}
  expect: {shape: [66, 65, 2, 2, 2], digest: "34fce034dd6cd7eb55191f557d0571721ca3f173973139a1c6821a4265f2f136"}
- id: conv_grad_weight/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [132, 65, 3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 3, 3], formula: {seed: 252, low: -9, high: 9}}
    x: {shape: [2, 130, 9, 6], formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [132, 65, 3, 2], digest: c4994c6b8692c2add0e10e592c274e0f6ab98bbf3556fdb07c80351607b6cea1}
