# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [special]
cases:
- id: conv_transpose_grad_input/special/nan-with-gaps-1d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3], strides: [4], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 11], data: -9 3 -3 -5 5 inf 7 -6 -1 7 nan}
    w: {shape: [1, 1, 2], data: 8 5}
  expect: {shape: [1, 1, 3], data: -57 inf 27}
- id: conv_transpose_grad_input/special/nan-at-the-edges-1d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 4], strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 3], data: nan 9 4 1 7 nan}
    w: {shape: [2, 2, 2], data: 5 9 -5 -1 -5 -7 -5 7}
  expect: {shape: [1, 2, 4], data: 0 74 10 0 0 -14 -80 0}
- id: conv_transpose_grad_input/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4, 1, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 6, 1, 2], data: -3 -4 -3 -8 9 6 -5 nan 2 -4 -7 8}
    w: {shape: [1, 1, 2, 1, 1], data: -3 5}
  expect: {shape: [1, 1, 4, 1, 2], data: 54 42 -16 nan -17 -38 -20 nan}
- id: conv_transpose_grad_input/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 5], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 8], data: 5 -4 -5 -6 2 8 -8 -3 4 -7 -8 -6 nan 2 -2 2}
    w: {shape: [1, 2, 2], data: -6 4 1 -9}
  expect: {shape: [1, 1, 5], data: 4 nan 36 16 nan}
- id: conv_transpose_grad_input/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 3], data: 5 8 -7 8 -1 1 5 -3 3 3 nan 8}
    w: {shape: [3, 2, 2], data: 5 -5 -4 -2 6 -9 7 7 -5 -9 6 7}
  expect: {shape: [2, 3, 4], digest: b7e3cfac414ea73fb635a5823f8041b1003a1101631b61fc77a323b62a4284db}
- id: conv_transpose_grad_input/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 3], data: -inf -5 -4 3 -8 -2 -6 5 2 -inf inf inf}
    w: {shape: [3, 2, 2], data: -5 -5 3 -6 -7 5 -1 -6 7 2 6 5}
  expect: {shape: [2, 3, 4], digest: eb91cc9f9301723d24c3700b0aac0bfc1f38b6f0fc0ea3fb99670a76ec5b95ef}
- id: conv_transpose_grad_input/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 5], data: 4 1 -5 5 8 -9 -9 -2 5 -3 -2 -9 nan -8 -5 -3 -2 9 -5 7}
    w: {shape: [4, 2, 2], data: 7 -1 -6 -5 -4 7 2 5 -9 -4 -3 -6 9 3 -7 6}
  expect: {shape: [1, 4, 4], data: 126 76 -53 12 -72 -67 76 31 75 nan nan 65 -36 nan nan -10}
- id: conv_transpose_grad_input/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], data: inf 3 -1 8 -4 6 7 4 3 2 3 7 -8 -9 -8 -6 -9 nan -1 -2}
    w: {shape: [3, 2, 2], data: 9 -0 -5 0 0 0 9 5 0 5 -0 5}
  expect: {shape: [2, 3, 4], digest: "0a1abf38d10d3436ae9c647dfa2f660c7d28848de64a6bced48937d50b9abdcd"}
- id: conv_transpose_grad_input/special/nan-at-the-edges-2d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 4], strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 3], data: nan 5 -8 2 -9 3 2 -9 4 9 1 8 7 7 -3 -3 -9 nan}
    w: {shape: [2, 2, 2, 2], data: 2 9 1 3 3 -1 -2 -8 5 -9 -8 -2 -3 -4 7 6}
  expect: {shape: [1, 2, 3, 4], digest: "97f0937d582ee3d76428bdae441f2eb3ecd6a6cf3133b17658e4618340df6ed6"}
- id: conv_transpose_grad_input/special/nan-at-the-edges-3d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 3, 4], strides: [1, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3, 3], data: nan 9 -5 3 -8 -1 -3 7 8 6 -6 -1 -3 2 -4 9 7 nan}
    w: {shape: [2, 2, 1, 2, 2], data: -7 -7 -1 -5 1 -3 -8 -9 4 -5 -2 -6 4 -7 2 7}
  expect: {shape: [1, 2, 1, 3, 4], digest: "947734a58d55f9d003b85c536d81de70044ff950e1cb9f5878a633423d56e8a8"}
- id: conv_transpose_grad_input/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 4], data: 5 -7 -8 -7 -9 -6 -7 2 -7 -9 -4 -1 nan -2 -9 1 5 -6 -5 4 -8 3 3 2}
    w: {shape: [3, 3, 2], formula: {seed: 744, low: -9, high: 9}}
  expect: {shape: [2, 3, 3], data: -142 22 36 267 215 80 -95 -27 -25 nan 144 69 nan 47 -50 nan 98 -3}
- id: conv_transpose_grad_input/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 4], data: 3 8 -4 -6 4 7 -2 9 -2 2 -3 7 nan 1 9 -1 9 7 7 1 -5 -9 -5 6}
    w: {shape: [3, 3, 1, 2], formula: {seed: 883, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 3], data: -161 -10 -51 80 50 -71 13 16 136 nan -207 -140 nan 148 55 nan 32 95}
- id: conv_transpose_grad_input/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 1, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 4], data: 3 -7 1 -7 -8 5 -6 5 9 6 -5 -5 nan 1 -8 2 -1 3 -4 4 -5 4 7 -6}
    w: {shape: [3, 3, 1, 1, 2], formula: {seed: 860, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 3], data: -140 98 -99 -161 131 -102 -7 -1 106 nan 21 -51 nan -20 33 nan -4 -18}
- id: conv_transpose_grad_input/special/in-w-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 5], data: -0 0 7 5 7 -1 -1 1 0 5 -0 -0 7 -0 1 -0 -0 -5 -9 -0 0 0 -0 -3 0 -1 0 -0 1 -1}
    w: {shape: [3, 3, 2], data: nan 2 9 -4 8 -2 -6 -7 4 -2 5 5 1 5 -9 -8 -8 inf}
  expect: {shape: [2, 3, 4], digest: "7d038e0c5fbe32b936654c7ed4039071ba4d97f74fe811bed7c607b868facbef"}
- id: conv_transpose_grad_input/special/nan-with-gaps-2d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 3], strides: [3, 4], output_padding: [1, 1]}
  inputs:
    dy:
      shape: [1, 1, 6, 11]
      data: |
        -6 5 -8 6 9 -5 -1 -7 2 5 4
        -7 5 6 7 -7 -8 7 -2 -8 1 3
        -1 -8 -1 -8 -4 -4 2 4 7 6 -6
        -4 -3 -3 8 1 inf 9 7 -3 9 7
        6 7 -7 -5 -9 8 -2 -1 -5 -6 -9
        9 -8 -5 -1 8 4 6 6 8 -1 nan
    w: {shape: [1, 1, 2, 2], data: 3 9 7 -3}
  expect: {shape: [1, 1, 2, 3], data: -37 -43 -8 -18 inf 55}
- id: conv_transpose_grad_input/special/nan-with-gaps-3d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 2, 3], strides: [1, 3, 4], output_padding: [0, 1, 1]}
  inputs:
    dy:
      shape: [1, 1, 1, 6, 11]
      data: |
        6 -8 -2 6 3 3 -1 4 -8 -7 -1
        6 5 -3 5 7 -9 9 1 5 -6 -1
        6 4 -6 -5 -2 -4 7 6 -4 -5 3
        -2 6 -1 6 -1 inf -4 -3 9 -3 -5
        -6 -8 1 -9 9 3 6 -3 -3 -6 8
        -7 5 3 -7 8 -1 2 2 -6 -2 nan
    w: {shape: [1, 1, 1, 2, 2], data: -7 -4 -4 5}
  expect: {shape: [1, 1, 1, 2, 3], data: -9 -106 34 -26 -inf -69}
- id: conv_transpose_grad_input/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4, 5], dilations: [2, 3]}
  inputs:
    dy:
      shape: [1, 2, 6, 8]
      data: |
        -1 3 -9 -2 -4 4 7 7
        -2 -9 -5 3 3 7 -7 1
        -5 -3 -3 -1 3 -7 -8 -7
        -9 -2 -6 2 9 5 -1 6
        -1 3 -7 2 -9 1 -4 -2
        -6 -2 -6 5 3 4 -1 7
        3 5 2 -9 -6 6 -9 -6
        3 -1 -1 -7 -3 -2 4 -6
        8 -3 6 6 -8 3 -7 -2
        1 8 8 7 nan -2 9 9
        -8 5 3 2 -1 2 -1 1
        5 -7 4 8 3 6 -5 -2
    w: {shape: [1, 2, 2, 2], data: 1 6 -4 -4 -1 7 5 5}
  expect: {shape: [1, 1, 4, 5], data: 15 -123 140 17 -32 32 nan 58 72 nan -11 6 19 -91 -1 120 nan 60 51 nan}
- id: conv_transpose_grad_input/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 4], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 3, 5]
      data: |
        7 -4 2 -3 8 -6 -5 -1 9 6 8 6 3 8 5
        -9 -7 5 8 -1 -2 -8 6 7 4 6 -5 -6 -1 2
        -8 9 -8 -2 -5 -2 6 nan -4 -5 2 6 5 -7 -1
        7 5 4 -9 -1 -8 7 8 9 4 -2 1 -8 5 9
    w: {shape: [4, 2, 2, 2], formula: {seed: 430, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 4], digest: "373ef56cfe1275a7741df3502cc890f4107e39f0b774a0b03c2cb63d2bae0616"}
- id: conv_transpose_grad_input/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 4, 5], dilations: [1, 2, 3]}
  inputs:
    dy:
      shape: [1, 2, 1, 6, 8]
      data: |
        -7 -4 -8 -6 -9 3 9 8
        3 7 -8 -7 -2 -2 4 9
        -9 -4 8 9 2 -8 8 -9
        7 -8 2 7 1 5 -4 -3
        -5 7 1 -6 3 -8 5 8
        -2 -4 -2 5 -5 -8 3 -6
        1 1 -1 -7 -3 -2 -9 1
        -8 -3 5 -5 -9 -3 7 -5
        -5 7 -4 -5 -6 9 -2 -3
        -5 8 5 -2 nan 5 1 2
        1 1 -5 -7 1 1 -9 -9
        -4 2 2 1 7 -6 4 8
    w: {shape: [1, 2, 1, 2, 2], data: -1 -3 -7 -7 -2 6 -6 5}
  expect:
    shape: [1, 1, 1, 4, 5]
    data: |
      -14 -47 58 -160 67 -74 nan -68 43 nan -2 -123 162 -31 -109 -22 nan 31 -27 nan
- id: conv_transpose_grad_input/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 3, 3]
      data: |
        -1 -2 6 -3 3 4 -1 -8 4 2 -4 9 8 -5 -6 2 4 -7
        4 4 2 1 5 -1 8 -1 8 -4 -8 2 -4 nan 8 -4 -7 -5
    w: {shape: [3, 2, 2, 2], formula: {seed: 488, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: ff40f03c129101adba9f647d729383b85b48f24ff75239475359fef31cea12ff}
- id: conv_transpose_grad_input/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 3, 3]
      data: |
        -inf 8 5 -4 5 -4 1 2 -9 6 6 6 -6 -7 6 7 -7 -8
        -9 2 6 9 3 4 -3 8 8 4 -8 -1 -inf inf 8 7 -4 inf
    w: {shape: [3, 2, 2, 2], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "8b1b86f2142b05d97c2938af8bbd20feea53a1bc3e5b01db8e489de223a9664e"}
- id: conv_transpose_grad_input/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 4]}
  inputs:
    dy:
      shape: [2, 2, 3, 5]
      data: |
        inf 1 8 -2 9 7 7 2 -4 -5 -6 3 3 -8 8
        -5 -1 -9 -8 -8 5 9 -2 -1 -7 6 -2 2 -9 4
        1 -7 1 -5 8 -9 -8 8 -4 -6 8 -3 -8 5 -9
        6 -9 -4 -7 -6 7 -7 nan -1 7 9 -8 6 -4 3
    w: {shape: [3, 2, 2, 2], data: 0 -1 0 -0 -0 7 -3 -0 -0 0 9 1 7 -3 -9 0 -0 1 -0 3 0 -3 0 -9}
  expect: {shape: [2, 3, 2, 4], digest: "16ba29ee1346ef94a33ae5acd04ad1e771ba4b1dbf88fedd7067525f7bb4e564"}
- id: conv_transpose_grad_input/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 3, 4], pads: [1, 1, 1, 1], groups: 5}
  inputs:
    dy:
      shape: [1, 5, 3, 4]
      data: |
        8 7 -8 8 5 4 8 2 -1 3 -1 -9
        -6 -8 3 9 4 -1 -5 -1 -1 -8 2 2
        -3 -6 -4 3 -7 2 nan 6 3 -6 3 6
        6 8 3 -8 -3 -4 6 -2 -5 -8 4 -7
        6 -3 7 -7 -4 -9 7 -6 -9 3 9 -4
    w: {shape: [5, 1, 3, 3], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [1, 5, 3, 4], digest: "8d8f316c6c14fc2d1c41c043f1ff5c1bdb66ce16cd11cef230e6e02c445c9da8"}
- id: conv_transpose_grad_input/special/in-w-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 4]}
  inputs:
    dy:
      shape: [2, 3, 3, 5]
      data: |
        0 -0 9 -0 9 -0 0 0 0 -3 5 0 0 -0 9
        0 0 0 -0 -7 -0 -0 -0 -0 -5 -7 9 -3 0 9
        0 0 -0 -0 -3 -0 -5 9 -3 0 -0 0 -0 0 3
        0 1 7 -5 0 7 -0 7 0 0 7 -0 -7 5 -1
        -0 -0 -0 -0 -5 -1 0 -5 5 7 -3 7 0 -0 1
        -7 -9 -0 -9 0 -0 0 -0 0 3 -1 9 1 -5 3
    w:
      shape: [3, 3, 2, 2]
      data: |
        nan 3 -2 4 -9 -2 -6 -4 4 5 -1 -1
        -9 5 4 4 -1 -9 -1 5 -3 8 -9 -1
        5 3 -9 9 -6 -8 -7 -5 -4 5 6 inf
  expect: {shape: [2, 3, 2, 4], digest: "7a9e53fcf6b81200d9eaadca86095531baedf037ca2d4d836805780ba2ecb345"}
- id: conv_transpose_grad_input/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy:
      shape: [2, 2, 4, 5]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 -0 0 -0 3 0 -0 -1 1 -0 0 -0 0 0 -3 -5 -0 9 -0 7
        -7 -0 -0 0 0 -0 5 9 5 -0 0 -0 0 3 -0 1 0 -0 -9 -0
        0 -3 -0 0 0 -3 -0 0 1 0 -5 0 5 -0 0 -7 3 0 -0 -9
    w: {shape: [3, 2, 2, 2], data: -0 -0 -0 -0 -0 9 5 -0 -0 -9 7 -7 -0 0 -5 1 -5 -0 -9 -1 0 0 -1 0}
  expect: {shape: [2, 3, 3, 4], digest: b21dc77024869951e18e0ea7361ae2c1adfedc677018b6145a14e14076f961a9}
- id: conv_transpose_grad_input/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 5]}
  inputs:
    dy:
      shape: [17, 1, 7]
      data: |
        8 -4 -1 -6 3 -9 -5
        2 -8 -9 -9 9 -7 -4
        1 2 -4 9 -7 7 5
        5 -3 -3 9 6 -6 7
        7 -3 -7 1 -9 -1 9
        8 7 -3 9 1 -9 4
        -1 7 7 2 -9 7 8
        8 -6 -2 -2 3 -4 -4
        7 1 9 nan -8 -4 3
        6 2 -2 4 5 -3 -9
        8 3 -2 6 3 6 -2
        9 2 2 8 -4 4 -4
        5 6 2 4 6 3 -8
        -3 2 6 7 2 4 5
        6 7 7 8 5 -1 4
        -3 -4 -8 7 9 -9 -2
        -5 3 3 3 -4 9 -2
    w: {shape: [1, 1, 3], data: -1 4 4}
  expect: {shape: [17, 1, 5], digest: "8997984061d98f4e0c1b0725b339939bc5251187cab7c911de6b42f66d4ceab8"}
- id: conv_transpose_grad_input/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 2, 4], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 2, 3, 5]
      data: |
        -2 2 -5 -1 6 -3 -1 3 5 8 -6 4 9 2 -1
        1 -9 9 9 4 -5 2 -4 -7 -6 -3 6 -3 3 8
        5 -2 -3 -5 9 -7 1 -6 9 9 6 -3 4 5 7
        -6 -6 -8 -4 1 7 -3 7 -5 -9 -8 5 8 -7 -8
        -8 -4 6 -4 7 -5 6 -7 -8 -3 8 5 -1 4 -1
        3 -9 -4 -8 -8 -4 -1 nan -7 3 -5 3 -6 6 -9
        -1 -8 8 7 -9 5 -9 4 -2 -2 -6 9 -8 -2 -8
        1 1 3 -2 3 -4 -7 1 5 7 -1 -9 2 -8 8
    w: {shape: [4, 2, 1, 2, 2], formula: {seed: 781, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 2, 4], digest: "98b00eb299cad6ff330c71bfd7c7acf079df4c82f5b0c9c86e328025bb0d653c"}
- id: conv_transpose_grad_input/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 3]
      data: |
        8 7 -8 8 5 4 8 2 -1 3 -1 -9 -6 -8 3 9 4 -1
        -5 -1 -1 -8 2 2 -3 -6 -4 3 -7 2 -2 6 3 -6 3 6
        6 8 3 -8 -3 -4 6 -2 -5 -8 4 -7 6 -3 7 -7 -4 -9
        7 -6 -9 3 9 -4 3 -1 5 -4 2 -8 2 nan 7 2 3 6
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: e1951dc2c08e38dbd42a7d59ece8d746de1fdba75f4afd6b859c77c6a6718b25}
- id: conv_transpose_grad_input/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 3]
      data: |
        -inf 5 9 7 3 2 -9 -1 -1 -6 -9 4 -6 8 4 -2 9 -8
        6 6 5 8 7 8 -9 3 -6 -9 9 4 -3 2 -2 -1 7 -9
        8 1 -6 -4 -2 9 -3 -4 -4 7 -9 -9 7 -4 -1 1 -3 7
        2 6 9 5 -7 6 -1 2 -8 -8 5 6 -inf inf 2 -8 7 inf
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 171, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "4ecaf8e4898a6d4dfc8000f13de03a598269c5b27abafe565006d4a417e09072"}
- id: conv_transpose_grad_input/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 2, 4]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 5]
      data: |
        inf -7 1 -7 -4 8 -8 -9 4 9 3 -4 -8 6 -5
        -3 -7 -5 1 3 7 7 6 -1 3 -4 1 6 -1 -4
        4 8 -6 1 6 -8 5 -4 5 4 2 -1 9 5 -8
        2 -2 -4 5 5 9 -1 6 -6 3 -1 1 -7 5 -6
        -4 -6 9 -9 7 -2 1 -6 3 -6 -8 -4 -7 2 8
        6 4 -2 -2 7 -9 4 -7 3 6 6 -4 2 -5 -1
        7 6 -9 6 -6 -4 4 8 -4 -7 7 -6 -4 -7 -4
        4 -9 7 6 -4 3 -8 nan -4 2 8 7 9 -5 -3
    w: {shape: [3, 2, 1, 2, 2], data: -3 -0 -1 -3 -0 -7 -9 7 -0 1 0 0 1 -0 -0 0 1 5 -9 -1 3 0 0 -3}
  expect: {shape: [2, 3, 2, 2, 4], digest: "51efd22a12695c20bf1f8c5a78b893eccb2ba6a1e826a61b637001f96da300e8"}
- id: conv_transpose_grad_input/special/in-w-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 2, 4]}
  inputs:
    dy:
      shape: [2, 3, 2, 3, 5]
      data: |
        1 0 0 -0 -9 -5 -9 -5 -0 0 -0 9 7 -0 -0 0 -0 -5 5 0 -1 -0 -5 -0 -7 1 3 -3 -7 -0
        3 -0 -7 9 9 5 -5 -5 0 1 9 0 -3 3 -9 -5 7 -7 1 0 -0 -9 3 9 0 -9 5 -9 0 1
        5 -9 -5 -0 -0 5 -3 -0 3 -3 1 0 0 -9 0 7 1 -0 -1 -3 9 -5 0 -0 7 -9 -0 9 0 0
        -0 -0 -7 3 -7 1 -7 0 -1 -1 1 0 -9 7 9 5 -7 0 -0 -3 1 -1 -0 9 -0 1 -5 -5 1 0
        -3 3 -3 0 1 -1 0 3 -5 -0 0 -3 -0 -1 -0 0 9 -7 -7 3 0 9 -9 -7 -3 -9 -3 5 -9 9
        0 0 1 0 -0 -0 -9 -0 0 -3 -7 3 -0 9 1 -7 -1 -3 -0 0 0 -3 -0 0 -0 -0 7 9 7 0
    w:
      shape: [3, 3, 1, 2, 2]
      data: |
        nan 8 -3 5 -7 2 -5 2 9 9 5 -4
        1 3 -1 -6 -9 1 -6 -5 9 -2 -1 -9
        7 4 7 -1 -1 1 3 -3 7 3 4 inf
  expect: {shape: [2, 3, 2, 2, 4], digest: "0abf66960fa39a6e27ef66c0d9c51c1fbacd88df88dd5b61a84d55d2928d4dae"}
- id: conv_transpose_grad_input/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 3, 5]}
  inputs:
    dy:
      shape: [17, 1, 3, 7]
      data: |
        -5 -5 8 4 2 -8 5 -3 7 -9 6 5 5 6 -8 4 -2 -3 -5 -6 3
        -8 5 5 1 -2 8 3 6 -8 -4 -2 4 2 1 -9 -5 -6 -1 -3 -8 9
        -3 -2 3 -5 5 7 -1 1 1 -2 1 4 3 -6 1 -6 8 3 9 -9 -6
        3 1 -8 8 -1 -5 -7 -9 3 8 -8 -2 -7 -5 1 8 6 -1 3 1 -5
        -6 7 3 9 8 5 -1 -3 2 2 5 7 -6 9 3 -1 5 -8 6 -9 9
        -2 -1 -3 2 1 8 -1 7 8 7 -4 5 -2 6 -3 7 -9 2 -6 7 -8
        8 6 1 2 6 -6 4 -6 -2 -9 7 3 -9 -8 -2 8 7 9 2 4 -2
        -6 -3 -4 -3 3 6 9 7 2 -3 5 6 9 -4 -5 -7 6 1 7 -4 4
        -4 8 9 2 6 3 -8 -6 3 6 nan -3 2 4 -1 -2 8 3 -5 7 -1
        5 -6 3 -5 -7 -2 1 -5 5 -4 6 -7 2 -4 8 6 -2 9 6 2 -7
        1 4 6 3 4 7 -3 -1 -7 -9 5 6 -4 5 -3 -9 -4 3 -1 6 6
        -3 5 -4 1 -1 -6 -7 -4 4 4 -4 -4 -4 -5 7 1 8 4 -4 2 4
        -7 -3 -4 3 4 9 2 -7 7 8 3 -1 -6 7 -6 5 -9 -4 4 5 7
        5 8 -7 3 -3 -9 7 5 -5 2 -1 -6 6 -8 1 -5 5 7 4 -9 -1
        -9 -7 9 -6 -1 9 8 -6 2 9 7 -2 3 3 -2 -4 -8 -4 -1 9 5
        -6 5 7 -4 -2 6 5 7 -3 -5 8 -4 -6 8 -4 3 -1 2 5 -4 7
        4 -1 -6 5 2 9 -2 2 3 -9 -3 -8 -5 -6 4 -9 -2 3 7 8 -8
    w: {shape: [1, 1, 1, 3], data: 5 8 5}
  expect: {shape: [17, 1, 3, 5], digest: "95a0ffc91500fdf42f79290dbc49a54e8f8c9b2836f03bc4af91ab7de8f9a392"}
- id: conv_transpose_grad_input/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 1, 3, 5]}
  inputs:
    dy:
      shape: [17, 1, 1, 3, 7]
      data: |
        -1 -5 4 -8 5 1 -6 2 -6 -3 1 3 8 -1 2 3 4 -7 -3 3 -9
        3 -3 -4 -3 9 -1 2 -8 -4 6 -7 4 -9 4 -4 -5 4 -1 -7 -4 6
        3 1 -3 9 -2 7 -4 -5 -8 8 2 3 -5 5 -1 -9 8 7 -1 7 -6
        5 9 -7 -8 2 2 -6 -3 -7 4 -6 -8 2 5 4 -2 7 -4 -3 4 3
        -8 -2 8 -9 9 5 -8 7 -4 4 -8 -8 2 2 8 9 -3 -9 2 -1 -9
        -2 2 3 1 7 -6 -8 7 8 -7 8 -4 -2 6 -4 4 7 -2 9 1 -2
        7 -3 5 -6 9 -9 7 1 -8 -1 -5 -8 -5 -8 -8 -5 3 -1 -7 1 4
        -4 9 7 2 7 -8 -1 3 -5 2 -9 -6 1 7 9 9 -9 -4 -5 6 -1
        5 9 9 -7 -1 4 -1 6 5 -3 nan -1 -8 2 3 -2 6 4 3 8 5
        2 -8 7 -4 7 -8 1 2 1 -4 7 -9 8 9 -2 -1 -4 -8 -2 9 -1
        -3 5 1 -9 -9 -2 -6 7 5 3 -3 8 3 8 -3 -4 9 -7 -6 7 5
        -1 7 6 -4 -2 3 -1 2 4 8 6 1 -8 -7 -3 7 -7 -1 3 -5 9
        -8 -1 -6 3 9 -5 -5 -4 -7 8 8 -5 -5 1 -2 -9 -9 -4 -3 -7 2
        -7 9 -6 -4 -6 8 -5 -1 9 3 1 -7 -7 8 7 -4 8 -6 -2 2 8
        2 -2 -1 8 8 9 -2 7 -2 -9 5 7 -1 3 -7 -7 -2 4 -6 -8 -2
        -1 4 -4 1 -1 7 -4 -8 9 -2 8 -6 4 -2 -1 6 1 -7 8 -5 7
        3 2 -1 8 -6 7 -4 -6 7 -6 -3 -6 2 9 -7 -2 4 3 -2 5 -7
    w: {shape: [1, 1, 1, 1, 3], data: -3 -3 -7}
  expect: {shape: [17, 1, 1, 3, 5], digest: e5b49c3d2c22c7951fd8a1e9208fda93670c6a020a33ed7664e49dbb184cdac2}
