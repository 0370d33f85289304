# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [at-scale]
cases:
- id: conv_transpose_grad_input/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 3, 4], pads: [0, 1, 2, 0], groups: 5}
  inputs:
    dy: {shape: [2, 10, 3, 5], formula: {seed: 702, low: -5, high: 5}}
    w: {shape: [5, 2, 3, 3], formula: {seed: 703, low: -5, high: 5}}
  expect: {shape: [2, 5, 3, 4], digest: cab75f5c31afc36c0fb0996c803e3f768a95605f71d87d089da8d87c6ad7fb5f}
- id: conv_transpose_grad_input/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 3, 4], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5}
  inputs:
    dy: {shape: [2, 10, 4, 5], formula: {seed: 881, low: -9, high: 9}}
    w: {shape: [5, 2, 1, 1], data: 3 8 -4 -6 4 7 -2 9 -2 2}
  expect: {shape: [2, 5, 3, 4], digest: ba6e5124f50c70e3391e912a942898426c6bd40d6b48a057bc8b91c5b4a02b1a}
- id: conv_transpose_grad_input/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 3], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [17, 2, 12], formula: {seed: 793, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 794, low: -9, high: 9}}
  expect: {shape: [17, 3, 3], digest: "47f46558651c1df3d13ea1da04760374ee0570ec646af0994c2b3257cecc436f"}
- id: conv_transpose_grad_input/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 35], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [2, 2, 108], formula: {seed: 298, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [2, 3, 35], digest: "36aaa49db69bd12041ea6e6482669d4c818491de1cb0ab0d4f03f9a874049ff6"}
- id: conv_transpose_grad_input/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 5, 3, 4], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5}
  inputs:
    dy: {shape: [2, 10, 5, 5], formula: {seed: 779, low: -5, high: 5}}
    w: {shape: [5, 2, 3, 3], formula: {seed: 780, low: -5, high: 5}}
  expect: {shape: [2, 5, 3, 4], digest: ed7c2f78e834040051d8b12e76cc601193f5f5c87dd6bfce2f58346e6ab8fc4e}
- id: conv_transpose_grad_input/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 35], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 36], formula: {seed: 781, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 782, low: -5, high: 5}}
  expect: {shape: [2, 3, 3, 35], digest: "399f93fe96231c921deb0159ff92f49044d88395460ca2d62bde7b7235ae57c9"}
- id: conv_transpose_grad_input/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 3, 4], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [17, 2, 3, 5], formula: {seed: 442, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 443, low: -5, high: 5}}
  expect: {shape: [17, 3, 3, 4], digest: da2b7a551be10b271949b166ad5c427d73b61dd5d86b0019bc073ad22588821e}
- id: conv_transpose_grad_input/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 3], strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    dy: {shape: [17, 6, 12], formula: {seed: 224, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 225, low: -9, high: 9}}
  expect: {shape: [17, 3, 3], digest: "1d49a8ac7592745d44ae84b89e131773e97d962454ff779207d4e608f5172aff"}
- id: conv_transpose_grad_input/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 3], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [17, 6, 12], formula: {seed: 198, low: -9, high: 9}}
    w: {shape: [4, 3, 5], formula: {seed: 199, low: -9, high: 9}}
  expect: {shape: [17, 4, 3], digest: a4cfd48625d071de3a90a1908f4b66de7a91254868e1ba7956dd38ed1f860766}
- id: conv_transpose_grad_input/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 35], strides: [3], pads: [4, 1], dilations: [2], groups: 3, output_padding: [2]}
  inputs:
    dy: {shape: [2, 6, 108], formula: {seed: 186, low: -9, high: 9}}
    w: {shape: [3, 2, 5], formula: {seed: 187, low: -9, high: 9}}
  expect: {shape: [2, 3, 35], digest: "797a09636a8fc2a5eed83f35de28406e2deff62038c5a4ccf379d92f69cde490"}
- id: conv_transpose_grad_input/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 35], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [2, 6, 108], formula: {seed: 265, low: -5, high: 5}}
    w: {shape: [4, 3, 5], formula: {seed: 266, low: -5, high: 5}}
  expect: {shape: [2, 4, 35], digest: c59c48e7762cf76c735e64322068dc5e3241a21a55edaf3bb975bae9ba0db0eb}
- id: conv_transpose_grad_input/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 130, 3], strides: [3], pads: [4, 1], dilations: [2], groups: 130, output_padding: [2]}
  inputs:
    dy: {shape: [2, 130, 6], formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [130, 1, 2], formula: {seed: 121, low: -9, high: 9}}
  expect: {shape: [2, 130, 3], digest: "5688118863670122e607f19989d65ac88e293093087ca077e2c6fef2ec979301"}
- id: conv_transpose_grad_input/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 4, 3, 4], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [17, 6, 4, 5], formula: {seed: 92, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5}
  expect: {shape: [17, 4, 3, 4], digest: "37b9c85f7e0d8a16119dcad3f0525ab0342ee9d58676979e6d23a502265ae484"}
- id: conv_transpose_grad_input/at-scale/long-1x1-padded
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 3, 19], pads: [1, 0, 0, 2]}
  inputs:
    dy: {shape: [17, 3, 2, 17], formula: {seed: 236, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: -5 4 5 -9 8 -9}
  expect: {shape: [17, 2, 3, 19], digest: "5a1b9504996cb09697d9a9937c91316833bbeed4f7ef8cb20256bb9ea5e198d4"}
- id: conv_transpose_grad_input/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 3, 35], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 4, 67], formula: {seed: 812, low: -9, high: 9}}
    w: {shape: [4, 3, 1, 1], data: 9 -2 -8 -3 -5 -5 -6 -4 6 -2 -4 -8}
  expect: {shape: [2, 4, 3, 35], digest: "73efde5af4cd73bb4ceee5f50115475e6a821c9588bd44997b4fdac07af828e9"}
- id: conv_transpose_grad_input/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 2, 9, 12], formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [17, 3, 3, 3], digest: "4134ef2c774b09f604bedd7b9c62298ace27378c3323a60bc5bbe3405319b509"}
- id: conv_transpose_grad_input/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 35], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 2, 9, 108], formula: {seed: 392, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 393, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 35], digest: f72a65127d2bd68867cfc237a0266e211dcbf99076a4c8740978b82e178c945a}
- id: conv_transpose_grad_input/at-scale/depthwise-awkward
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 18, 3, 4], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 18, 11, 12], formula: {seed: 1, low: -9, high: 9}}
    w: {shape: [18, 1, 3, 3], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [2, 18, 3, 4], digest: "0489813a6d517fc4aa51f4e795fb1e699a8096838551a17b357fea0f4f0d6748"}
- id: conv_transpose_grad_input/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 3], strides: [3], pads: [4, 1], dilations: [2], output_padding: [2]}
  inputs:
    dy: {shape: [2, 66, 6], formula: {seed: 706, low: -9, high: 9}}
    w: {shape: [65, 66, 2], formula: {seed: 707, low: -9, high: 9}}
  expect: {shape: [2, 65, 3], digest: b8ac98b482e282132dfea6c46dd880f2dad86d8f27e6b74cd20b8a90178aa635}
- id: conv_transpose_grad_input/at-scale/depthwise-multiplier-awkward
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 18, 3, 4], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 36, 11, 12], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [18, 2, 3, 3], formula: {seed: 580, low: -9, high: 9}}
  expect: {shape: [2, 18, 3, 4], digest: eb4cdd176999374de6c985aefb22b7106068b9856a37f04276d26f8ddd9bbd24}
- id: conv_transpose_grad_input/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 6, 9, 12], formula: {seed: 834, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 835, low: -9, high: 9}}
  expect: {shape: [17, 3, 3, 3], digest: b7c4babfaf4c1e21aa698be0d519bb7f856d0ca8f40626c079d84e99bef09210}
- id: conv_transpose_grad_input/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 4, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [17, 6, 9, 12], formula: {seed: 82, low: -5, high: 5}}
    w: {shape: [4, 3, 3, 5], formula: {seed: 83, low: -5, high: 5}}
  expect: {shape: [17, 4, 3, 3], digest: "25590b9da98298226bafdfcf4e20d32fb7e72dccfcbd170420c1cd3a9395c647"}
- id: conv_transpose_grad_input/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 35], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 6, 9, 108], formula: {seed: 820, low: -5, high: 5}}
    w: {shape: [3, 2, 3, 5], formula: {seed: 821, low: -5, high: 5}}
  expect: {shape: [2, 3, 3, 35], digest: c16b776c5d656cd0b93136892bde8767ee90f7975da49ef50bc2c2d26db068a6}
- id: conv_transpose_grad_input/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 35], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 6, 9, 108], formula: {seed: 189, low: -9, high: 9}}
    w: {shape: [4, 3, 3, 5], formula: {seed: 190, low: -9, high: 9}}
  expect: {shape: [2, 4, 3, 35], digest: "26bad3b721f5d77b5601db79aa7230cfd737e7146226e68d96faa2bd1816dbdc"}
- id: conv_transpose_grad_input/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 130, 3, 4], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [2, 132, 4, 5], formula: {seed: 131, low: -3, high: 3}}
    w: {shape: [130, 66, 1, 1], formula: {seed: 132, low: -3, high: 3}}
  expect: {shape: [2, 130, 3, 4], digest: "74ff8224c11b837fce7912f652116ac50aff94888812af49ab3715e9bbafb2e9"}
- id: conv_transpose_grad_input/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 130, 9, 6], formula: {seed: 316, low: -9, high: 9}}
    w: {shape: [130, 1, 3, 2], formula: {seed: 317, low: -9, high: 9}}
  expect: {shape: [2, 130, 3, 3], digest: "4aefb2097c2db060ba6bde10ae81ca43dc1c3a35ce02ff14d896ad34b7c74b91"}
- id: conv_transpose_grad_input/at-scale/long-1x1-strided
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 3, 19], strides: [3, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 8, 38], formula: {seed: 441, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: -8 -6 -5 1 -4 -9}
  expect: {shape: [17, 2, 3, 19], digest: "9fef7823c5f17f03cf18caf28a8e5704e64210afab645e2deb00d1667becc57b"}
- id: conv_transpose_grad_input/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 130, 5, 4, 3], formula: {seed: 458, low: -9, high: 9}}
    w: {shape: [130, 1, 2, 2, 2], formula: {seed: 459, low: -9, high: 9}}
  expect: {shape: [2, 130, 2, 2, 2], digest: "801b064b4f5b91e450fd697afc0ddd9a870fd01f04643d6052921540a3937313"}
- id: conv_transpose_grad_input/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 2, 3, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 2, 5, 9, 12], formula: {seed: 195, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [17, 3, 2, 3, 3], digest: "67b57a2db2b4fb7bd5efbe2e8ad94103697d9983dfa36ed2e482f10286e9291c"}
- id: conv_transpose_grad_input/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 3], strides: [3], pads: [4, 1], dilations: [2], groups: 2, output_padding: [2]}
  inputs:
    dy: {shape: [2, 132, 6], formula: {seed: 897, low: -9, high: 9}}
    w: {shape: [130, 66, 2], formula: {seed: 898, low: -9, high: 9}}
  expect: {shape: [2, 130, 3], digest: "87999360a5f59930d5a597c31c72fbe4cce8d27dd3c35533058d535e941abbcf"}
- id: conv_transpose_grad_input/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 2, 3, 35], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 5, 9, 108], formula: {seed: 570, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 571, low: -5, high: 5}}
  expect: {shape: [2, 3, 2, 3, 35], digest: b42468712b1826991945e3b713ac421948ebc0277734357131ee85b963939626}
- id: conv_transpose_grad_input/at-scale/unpadded-dense
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 2, 3, 19], strides: [3, 2], dilations: [2, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 3, 10, 44], formula: {seed: 426, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3], formula: {seed: 427, low: -9, high: 9}}
  expect: {shape: [17, 2, 3, 19], digest: "580649f3b746c93417c973510817046c37b5b9223c0367fac4c8fbb8f5e716f7"}
- id: conv_transpose_grad_input/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 66, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 68, 5, 4, 3], formula: {seed: 920, low: -3, high: 3}}
    w: {shape: [66, 34, 2, 2, 2], formula: {seed: 921, low: -3, high: 3}}
  expect: {shape: [2, 66, 2, 2, 2], digest: "64c736e1b3cf8340ca5511599d2ea58db2ed91d8d156fde0fae8f8f02e71aaaf"}
- id: conv_transpose_grad_input/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 65, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 66, 9, 6], formula: {seed: 89, low: -3, high: 3}}
    w: {shape: [65, 66, 3, 2], formula: {seed: 90, low: -3, high: 3}}
  expect: {shape: [2, 65, 3, 3], digest: ca83bb1f4d5667d267a5bf7216b49a140ab3b0a30855e0c22ba7345b797a4cd2}
- id: conv_transpose_grad_input/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 65, 3, 4], pads: [0, 1, 2, 0]}
  inputs:
    dy: {shape: [2, 66, 3, 5], formula: {seed: 538, low: -2, high: 2}}
    w: {shape: [65, 66, 3, 3], formula: {seed: 539, low: -2, high: 2}}
  expect: {shape: [2, 65, 3, 4], digest: "278429632c6031fc48221e8d99d494191cdedcf4b2aa76a7352e02c8cf1cacbd"}
- id: conv_transpose_grad_input/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 65, 2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 66, 5, 4, 3], formula: {seed: 259, low: -9, high: 9}}
    w: {shape: [65, 66, 2, 2, 2], formula: {seed: 260, low: -9, high: 9}}
  expect: {shape: [2, 65, 2, 2, 2], digest: "12cc42ef47c6def9b64fd6bc639801679e4fbba71617954bfec3ecf3f09b0281"}
- id: conv_transpose_grad_input/at-scale/unpadded-grouped
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 3, 19], strides: [3, 2], dilations: [2, 3], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [17, 6, 10, 44], formula: {seed: 17, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 18, low: -9, high: 9}}
  expect: {shape: [17, 4, 3, 19], digest: "86adacf38ccba32931237981eb4fd2b087fe8d180ad3f7604832aa0eb6da5594"}
- id: conv_transpose_grad_input/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [17, 3, 2, 3, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 6, 5, 9, 12], formula: {seed: 814, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 815, low: -5, high: 5}}
  expect: {shape: [17, 3, 2, 3, 3], digest: f9efe88ee728a2f7de3efa0d66ff89d14dd5d79b5b69e9d44d2ae84144d88135}
- id: conv_transpose_grad_input/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 2, 3, 3], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [17, 6, 5, 9, 12], formula: {seed: 787, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3, 5], formula: {seed: 788, low: -9, high: 9}}
  expect: {shape: [17, 4, 2, 3, 3], digest: bcb755a6e74c1845a4adb5994324778e46ad52e6a0e80f8a791a6f4506569727}
- id: conv_transpose_grad_input/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 35], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 6, 5, 9, 108], formula: {seed: 428, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 5], formula: {seed: 429, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 35], digest: "6a0d0a097eda8c60da4a0622fea06c2801ac9106b71cb74488c78f5f403f8cfd"}
- id: conv_transpose_grad_input/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 35], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, output_padding: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 6, 5, 9, 108], formula: {seed: 204, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3, 5], formula: {seed: 205, low: -9, high: 9}}
  expect: {shape: [2, 4, 2, 3, 35], digest: "015a1481f9194c8959d4a38f26448beb614e8a2d180edffb8d8dcf3c2eb46ca6"}
- id: conv_transpose_grad_input/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 130, 3, 3], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, output_padding: [1, 2]}
  inputs:
    dy: {shape: [2, 132, 9, 6], formula: {seed: 30, low: -9, high: 9}}
    w: {shape: [130, 66, 3, 2], formula: {seed: 31, low: -9, high: 9}}
  expect: {shape: [2, 130, 3, 3], digest: baa29389fd61e776a76faa1365e863f8b8ae2a4fee2c97147fff6edadd013ef0}
