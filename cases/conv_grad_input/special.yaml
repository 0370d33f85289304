# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [special]
cases:
- id: conv_grad_input/special/nan-with-gaps-1d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 11], strides: [4]}
  inputs:
    dy: {shape: [1, 1, 3], data: -6 inf nan}
    w: {shape: [1, 1, 2], data: -2 -3}
  expect: {shape: [1, 1, 11], data: 12 18 0 0 -inf -inf 0 0 nan nan 0}
- id: conv_grad_input/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 8], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 5], data: 8 2 9 3 2 -9 -6 nan 2 7}
    w: {shape: [2, 1, 2], data: 7 -9 -7 -5}
  expect: {shape: [1, 1, 8], data: 119 56 nan -20 -23 nan -37 -53}
- id: conv_grad_input/special/nan-at-the-edges-1d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3], strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 2, 4], data: nan 8 2 -9 -3 6 -4 nan}
    w: {shape: [2, 2, 2], data: -1 3 -7 4 5 -3 -2 -2}
  expect: {shape: [1, 2, 3], data: 0 -16 0 0 14 0}
- id: conv_grad_input/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 6, 1, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 4, 1, 2], data: 3 5 2 3 2 nan -3 -2}
    w: {shape: [1, 1, 2, 1, 1], data: -9 -9}
  expect: {shape: [1, 1, 6, 1, 2], data: -27 -45 -18 -27 -45 nan 9 -9 -18 nan 27 18}
- id: conv_grad_input/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 8 -1 -1 -8 7 6 2 4 3 8 4 -9 2 -5 nan 4}
    w: {shape: [2, 3, 2], data: -6 -9 6 4 4 8 -5 -1 4 -2 -2 6}
  expect: {shape: [2, 3, 3], data: -103 -1 35 36 -14 -40 90 20 -36 -52 nan nan 36 nan nan 78 nan nan}
- id: conv_grad_input/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 4], data: -inf 5 2 -6 6 -8 1 -7 -9 -9 -7 -1 -5 -inf inf inf}
    w: {shape: [2, 3, 2], data: 6 9 -9 4 9 4 -6 3 6 -4 1 2}
  expect: {shape: [2, 3, 3], data: -inf 27 27 -inf 40 16 -inf 23 -51 inf -inf nan -inf inf nan -inf nan inf}
- id: conv_grad_input/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], data: -8 -2 1 6 7 -7 4 -9 -8 -9 nan -5 -8 6 3 -3}
    w: {shape: [4, 2, 2], data: 3 8 -4 -6 4 7 -2 9 -2 2 -3 7 5 1 9 -1}
  expect: {shape: [1, 4, 5], data: 4 -49 -46 18 -15 18 133 -63 24 -117 -24 24 nan nan -13 -48 33 nan nan -32}
- id: conv_grad_input/special/in-w-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 4], data: -3 -0 -5 1 0 5 -7 1 1 3 9 -5 3 3 -0 -0 -5 -9 0 -7 0 0 0 -0}
    w: {shape: [3, 3, 1], data: nan -5 -1 -2 3 8 -4 6 inf}
  expect: {shape: [2, 3, 4], digest: "68653c95741b5b2b1bc8783cadf58d2c9f3878d74495ba8a71b07bbf4ec8da39"}
- id: conv_grad_input/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: inf -2 2 -1 4 9 5 -9 -1 5 7 9 -5 -9 nan 8}
    w: {shape: [2, 3, 2], data: 0 -0 -0 -0 0 -0 0 -7 1 0 -7 -1}
  expect: {shape: [2, 3, 5], digest: "41f91d35ec346be692553c73abed5622ef3dd4488324d2c5a5cbe08e63b2f916"}
- id: conv_grad_input/special/nan-at-the-edges-2d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3], strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], data: nan 4 -5 -6 -5 -5 5 2 4 -2 -6 8 8 -1 -5 -6 7 -8 6 2 -2 -3 -9 nan}
    w: {shape: [2, 2, 2, 2], data: 6 4 8 -9 -4 -2 2 9 6 9 -5 3 -8 5 8 6}
  expect: {shape: [1, 2, 3, 3], data: 0 -80 0 0 0 0 0 -94 0 0 -118 0 0 0 0 0 50 0}
- id: conv_grad_input/special/nan-at-the-edges-3d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 3, 3], strides: [1, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 3, 4], data: nan 5 -3 -8 -8 4 -2 1 3 -9 -4 -3 -6 -4 -8 -2 -1 -9 1 -2 -7 6 3 nan}
    w: {shape: [2, 2, 1, 2, 2], data: 6 2 -6 -1 2 5 8 5 2 -2 -2 2 -8 7 7 5}
  expect: {shape: [1, 2, 1, 3, 3], data: 0 37 0 0 0 0 0 -60 0 0 -130 0 0 0 0 0 -69 0}
- id: conv_grad_input/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 3], data: -3 -7 7 -2 6 -7 -6 9 -9 nan 7 -8 8 4 3 9 8 -8}
    w: {shape: [3, 3, 2], formula: {seed: 557, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: "641fdd7d5668bd3f7b3899567abf206dee3780509f28b53faede3a088b1f27a6"}
- id: conv_grad_input/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 4]}
  inputs:
    dy: {shape: [2, 3, 1, 3], data: 2 1 -3 -5 8 -2 -9 2 -6 nan -2 6 7 3 3 4 -1 5}
    w: {shape: [3, 3, 1, 2], formula: {seed: 565, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 4], digest: eebd862a7e37a2e22202d9cd3b68dee88b27b537ff6cf5489347ca8b8fbb3cec}
- id: conv_grad_input/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 1, 1, 4]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 3], data: -8 -5 -7 -8 -4 -2 -7 9 -8 nan 4 7 -4 -8 -7 8 6 5}
    w: {shape: [3, 3, 1, 1, 2], formula: {seed: 210, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 4], digest: "1ff4d0ab8542b81489c6de31dce66b1126089a24b0080db6c4deee218bf28f20"}
- id: conv_grad_input/special/nan-with-gaps-2d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 6, 11], strides: [3, 4]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: 7 2 7 7 inf nan}
    w: {shape: [1, 1, 2, 2], data: 9 2 3 3}
  expect: {shape: [1, 1, 6, 11], digest: f344b8bdfbea3b22012c2ab59f680410ea90b4088f74df72684f7d5942f7e357}
- id: conv_grad_input/special/nan-with-gaps-3d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 6, 11], strides: [1, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 2, 3], data: -5 4 -4 -6 inf nan}
    w: {shape: [1, 1, 1, 2, 2], data: 7 -6 8 8}
  expect: {shape: [1, 1, 1, 6, 11], digest: "48c0a0be4a2d7f76152d973cf3c0d900fcfcb5095e0a7075c6ff1bc591ccc63b"}
- id: conv_grad_input/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 6, 8], dilations: [2, 3]}
  inputs:
    dy:
      shape: [1, 2, 4, 5]
      data: |
        -4 8 -9 -2 8 6 -5 -5 -8 -7 -9 -5 6 8 6 6 8 -1 6 2
        -9 6 -9 5 1 5 -5 9 1 -7 1 9 nan 4 8 4 1 9 4 6
    w: {shape: [2, 1, 2, 2], data: 6 -1 4 -4 -4 7 -1 9}
  expect: {shape: [1, 1, 6, 8], digest: "5c0523a191b2097d94d5f5cdc55bd70eb935918735447c885ee26b83d780e7b6"}
- id: conv_grad_input/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 6, 8], dilations: [1, 2, 3]}
  inputs:
    dy:
      shape: [1, 2, 1, 4, 5]
      data: |
        -8 5 1 -5 1 -6 6 -1 -3 6 3 7 9 5 8 7 -8 5 -4 -2
        1 8 -3 -5 8 6 4 -9 9 -4 -4 -1 nan 6 -7 -9 -4 5 -6 -7
    w: {shape: [2, 1, 1, 2, 2], data: 1 1 6 2 -7 1 -3 -2}
  expect: {shape: [1, 1, 1, 6, 8], digest: "5c67706b8370d5952c43cbbd059898ce10df43b03d64eb52a15b7cdf510fbda3"}
- id: conv_grad_input/special/in-w-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 4]}
  inputs:
    dy:
      shape: [2, 3, 2, 4]
      data: |
        7 9 0 0 9 7 7 0 -0 -0 0 5 0 9 -9 0 -0 -1 9 0 -0 -1 9 -9
        7 -5 0 9 5 0 -3 0 9 -0 -0 3 1 -0 -0 0 -0 -9 7 -9 5 -1 3 5
    w: {shape: [3, 3, 1, 1], data: nan 3 -2 -8 -2 9 6 -9 inf}
  expect: {shape: [2, 3, 2, 4], digest: "352ce9945a1f5221c3751dd2ced034ac4063b35f2baffc528018cbcd134e3220"}
- id: conv_grad_input/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 5], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 2, 4]
      data: |
        7 1 -1 -8 -3 -5 9 1
        4 7 3 4 -1 -3 4 2
        7 3 -1 2 8 -9 nan -3
        3 -1 5 -9 9 -2 2 -4
    w: {shape: [4, 2, 2, 2], formula: {seed: 106, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 5], digest: "4a8c2b68d8183e10239d061c46c85362b2ff290afc5b6800cdf143eaeaa2445c"}
- id: conv_grad_input/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 3], pads: [0, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 3, 4]
      data: |
        -5 -5 1 5 -2 -6 7 7 -8 -2 -7 -2 -9 -4 3 4 -3 -4 6 -9 7 4 5 3
        -6 -7 8 -1 6 5 6 6 8 -1 -7 4 7 -4 7 -6 1 -1 nan -7 -6 3 -9 -8
    w: {shape: [2, 3, 2, 2], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 3], digest: "5789599d1b4d20db77865ca48548ff6dd2d1b8877df36ad4209f1ab73b52a422"}
- id: conv_grad_input/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 3], pads: [0, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 3, 4]
      data: |
        -inf 6 -6 -4 5 -3 -3 -8 6 3 -6 -3
        6 -5 -3 -3 -8 -7 -8 8 3 -5 -9 9
        6 -7 3 -9 -5 -7 2 3 8 -6 2 -6
        1 8 3 3 3 -inf inf -5 -3 -1 -6 inf
    w: {shape: [2, 3, 2, 2], formula: {seed: 51, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 3], digest: f515562c0a8704c2ec3b45d7a6f19b91060cb3d55968569a1dce80f6ffeaf925}
- id: conv_grad_input/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 5]}
  inputs:
    dy:
      shape: [2, 2, 2, 4]
      data: |
        inf -7 -2 1 6 7 6 -8 -5 1 9 2 -5 4 -9 5
        -6 -1 -4 2 -3 -1 -9 -8 -1 -7 -4 -7 8 1 nan -8
    w: {shape: [2, 3, 2, 2], data: -0 -0 -0 -9 0 5 -7 -1 -7 7 -3 -0 0 0 9 -7 3 -7 -0 -1 0 0 3 7}
  expect: {shape: [2, 3, 3, 5], digest: cacc05f93b80029c56ad460c699d6e2812a923ffb19bafcb26cee9a2295510c3}
- id: conv_grad_input/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 5, 3, 4], pads: [1, 1, 1, 1], groups: 5}
  inputs:
    dy:
      shape: [1, 5, 3, 4]
      data: |
        8 -2 1 -7 2 -9 2 7 1 9 -7 7
        -3 9 -2 -5 -3 -8 7 8 -2 4 1 5
        8 3 -5 -9 -8 8 nan -8 -4 -8 -7 1
        -5 2 8 -3 5 5 -4 1 8 3 -8 7
        -3 7 4 -9 4 9 9 1 -1 -6 -9 9
    w: {shape: [5, 1, 3, 3], formula: {seed: 431, low: -9, high: 9}}
  expect: {shape: [1, 5, 3, 4], digest: d221585257b7759c2b822d397ff1ae5cf99554b7d8319f47a6d8c3063601af5a}
- id: conv_grad_input/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy:
      shape: [2, 2, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -5 -7 0 -3 5 7 0 0 7 -3 7 3
        -9 1 -5 -0 -3 5 7 -0 9 9 -0 9 -1 0 0 0 7 -3 0 0 -5 -0 5 -7
    w: {shape: [2, 3, 2, 2], data: -0 -0 -0 -0 -0 0 9 0 -3 7 0 -5 0 9 -0 -0 3 -1 0 -5 -5 -3 -0 -3}
  expect: {shape: [2, 3, 4, 5], digest: "4157dedba17e15716325a2bf523fc525796a13a4c3584754064ea46d871e6400"}
- id: conv_grad_input/special/in-w-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 2, 4]}
  inputs:
    dy:
      shape: [2, 3, 2, 2, 4]
      data: |
        -0 -0 -1 -0 5 0 7 -0 3 1 0 0 -0 7 -1 -0
        7 -9 -5 0 0 -3 -9 3 -7 -3 0 -9 -0 5 -0 -0
        0 -0 -0 0 -0 0 9 0 -0 9 -9 -5 -0 1 -3 5
        7 -1 9 0 1 -0 3 0 -1 7 -0 9 9 -0 9 -0
        -1 5 0 0 9 3 -0 1 -1 0 0 0 0 9 0 3
        3 0 -0 9 9 0 7 -5 0 -7 -9 1 -0 3 1 -0
    w: {shape: [3, 3, 1, 1, 1], data: nan 2 5 3 -8 -7 1 -4 inf}
  expect: {shape: [2, 3, 2, 2, 4], digest: "4554f9093b077ca19f0082f0f9db2073fae179562a444805072ab16a67911b7d"}
- id: conv_grad_input/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 7]}
  inputs:
    dy:
      shape: [17, 1, 5]
      data: |
        9 -3 1 -9 1 2 -9 -1 3 -9 3 9 -8 -2 5 6 -4 2 -9 5 6 2 -2 1 9
        -4 7 -5 2 -5 3 -8 -8 -1 7 6 6 9 -4 -2 -4 -8 nan -7 -1 8 -6 -3 8 -8
        7 -1 -2 2 -2 -7 -3 2 -8 -2 -7 5 4 7 -8 -5 9 -1 9 -3 -2 -3 3 1 -7
        -2 -5 2 -5 -9 5 -5 -8 2 2
    w: {shape: [1, 1, 3], data: 9 5 1}
  expect: {shape: [17, 1, 7], digest: "992f75453a7d807e64c38a0180174b29dda78666a87de1a5bfe1946d1afdd110"}
- id: conv_grad_input/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 3, 5], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 2, 2, 4]
      data: |
        1 6 -6 6 -2 -7 -6 7 -9 5 5 -6 -5 -9 -2 6
        -7 -1 8 -9 -8 -7 8 -5 3 4 -8 -2 7 4 -7 -1
        -6 3 1 -7 9 5 -7 1 2 -6 -8 -8 3 -3 nan -3
        -8 6 6 2 3 -9 -9 -6 6 5 3 5 4 8 -3 -7
    w: {shape: [4, 2, 1, 2, 2], formula: {seed: 251, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 5], digest: e9635f1b9d24312ab19c15595c8f3af7117229d3767b44a3368b42939bf01fb3}
- id: conv_grad_input/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 3], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 4]
      data: |
        3 2 -5 1 -8 -5 -8 -7 -1 -2 3 7 -5 -6 5 -8 2 5 4 -4 -2 8 6 1
        6 -2 -4 -9 -5 1 5 -4 -3 5 7 -3 8 -2 -8 -1 8 6 5 9 -2 7 4 -9
        8 -9 7 3 -5 -9 -9 4 -2 -7 1 2 2 4 4 5 -5 -5 4 9 3 8 -5 -1
        6 -4 2 8 8 -4 -4 8 -7 1 5 8 7 9 -1 5 9 6 nan 5 3 -5 -6 7
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 752, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 3], digest: e98f418f21539e27865707fc1bdc45523e57f432d67cc5ce4b827d90c5eff94f}
- id: conv_grad_input/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 3], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 4]
      data: |
        -inf -5 -9 -7 7 9 4 -2 -7 5 -5 1
        -6 9 6 5 -3 -4 -5 -6 -6 -1 4 6
        -6 -8 -2 2 6 -5 6 -7 -4 -7 -9 -3
        1 8 -2 3 -3 7 1 2 -8 7 2 -6
        7 -8 2 -4 -2 7 -7 3 2 6 -8 -9
        6 3 8 2 -1 9 2 4 5 -2 -1 6
        -9 9 -5 -7 -8 5 -7 -4 -1 9 9 -8
        4 -8 7 5 3 -inf inf -6 -8 -9 -5 inf
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 3], digest: c48491985726c06bc54750d06c3bf2ba9731822d26e742220ba974b7f1e62304}
- id: conv_grad_input/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 5]}
  inputs:
    dy:
      shape: [2, 2, 2, 2, 4]
      data: |
        inf -2 5 -5 -1 -5 -1 -5 2 5 -4 2 4 7 1 6
        9 -3 9 -9 9 -4 4 -5 3 8 8 -4 -6 1 -4 9
        5 -6 -3 9 -1 6 5 3 3 -2 8 -1 7 -5 9 3
        7 -3 6 -4 9 8 7 5 9 -2 -4 -6 -4 -2 nan 1
    w: {shape: [2, 3, 1, 2, 2], data: 3 5 7 5 -0 -0 -3 0 -0 0 0 -9 -0 0 -5 -0 0 5 -0 -5 -7 0 0 0}
  expect: {shape: [2, 3, 2, 3, 5], digest: "6fc6e2f6183ccc2bdd1dbdde0ac62a9d9eee32649d368ff75e31bfa70475cdd7"}
- id: conv_grad_input/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 3, 7]}
  inputs:
    dy:
      shape: [17, 1, 3, 5]
      data: |
        -3 -3 -6 -9 -6 3 -3 1 9 -9 3 9 -2 9 -6
        1 6 2 -5 5 -8 -2 -3 -2 -2 8 -3 -8 8 5
        4 -8 7 4 -3 2 -8 8 7 -5 -1 -4 -7 5 5
        9 1 -6 -1 2 4 -9 7 -3 2 -7 -7 -6 -2 5
        5 8 8 -5 8 -2 8 5 -3 8 8 3 5 3 -7
        -5 9 -1 -6 -3 -2 2 -8 9 7 7 4 -3 -9 5
        -6 5 4 4 -2 5 -9 -4 1 4 7 -3 9 2 -3
        7 -8 -3 2 -5 2 7 -4 7 -4 3 5 8 7 -6
        -5 7 -2 8 7 1 5 nan -3 -5 5 -6 6 -8 -3
        6 7 -6 5 -5 2 7 -1 -6 3 -1 -7 5 5 1
        9 8 -9 -2 3 6 -5 -7 7 9 -1 2 9 -3 4
        -4 -1 -2 -2 -3 -3 6 -1 4 -9 -3 2 -9 -6 3
        2 8 -9 8 1 -6 8 -2 8 5 -6 -3 -8 6 2
        -4 4 7 -6 8 -9 3 -8 3 -1 9 -9 9 3 6
        -7 -9 -9 -5 7 -6 -5 5 8 -5 5 -7 -4 5 -7
        -5 -8 8 -5 -2 4 -1 -9 3 2 9 8 8 1 -8
        -6 5 4 1 5 4 -8 -1 -3 4 -2 -6 -9 -8 -7
    w: {shape: [1, 1, 1, 3], data: 8 -2 5}
  expect: {shape: [17, 1, 3, 7], digest: c7da4e076fd48f090b8cc53eb3e78d5a2bc36ef3b1bf56da8161476b95b6e4b0}
- id: conv_grad_input/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 1, 3, 7]}
  inputs:
    dy:
      shape: [17, 1, 1, 3, 5]
      data: |
        5 6 -6 5 -8 4 -7 -6 5 8 -8 -8 -4 8 -2
        2 5 4 3 -8 4 7 -5 -3 8 7 3 9 6 4
        3 -4 6 6 -8 8 1 -1 7 -3 6 -8 1 -5 9
        7 1 -3 1 -6 -5 -2 2 1 -6 -7 5 4 -4 8
        8 -2 -7 9 -7 8 2 5 2 8 8 -3 -8 -8 -7
        -6 -9 -9 -7 6 7 -3 -7 -1 -6 -8 3 -5 9 -3
        -1 4 3 -6 6 -5 4 -2 -6 8 -1 -2 -3 -4 2
        -6 4 -2 2 6 4 5 5 -7 9 -9 5 1 -5 -4
        -1 -9 -7 1 3 -9 9 nan -7 -9 1 -1 8 2 -8
        1 6 7 3 -4 -5 -7 -4 2 -1 1 -4 -7 7 -8
        -7 -3 3 -5 5 6 -8 -1 -3 -2 1 -4 5 4 1
        -2 -1 1 -2 -8 -9 6 4 6 5 -8 -3 9 -8 -6
        -3 -6 7 9 -2 -2 5 6 5 -8 9 7 6 -2 -2
        4 6 -8 3 -7 -8 -6 1 -9 -7 2 7 -2 -2 -4
        3 5 -2 9 4 6 -5 1 -8 -8 -2 -4 4 8 -6
        8 5 1 -8 5 -4 -6 7 -7 -1 3 7 5 -3 -1
        3 4 5 -2 5 -9 1 -6 5 -4 -3 2 9 6 5
    w: {shape: [1, 1, 1, 1, 3], data: 9 -7 5}
  expect: {shape: [17, 1, 1, 3, 7], digest: b2c035586baf861f4b3a08b4eefcf2a906a796d9b4412ab150f55c50b0cd9613}
