# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [special]
cases:
- id: conv/special/nan-with-gaps-1d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [1, 1, 11], data: 4 7 -8 -1 -9 inf 5 -7 -8 5 nan}
    w: {shape: [1, 1, 2], data: -9 -5}
  expect: {shape: [1, 1, 3], data: -71 -inf 47}
- id: conv/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv.window]
  dtypes: [float32]
  attrs: {dilations: [3]}
  inputs:
    x: {shape: [1, 1, 8], data: -3 -4 -1 -6 nan -9 -7 2}
    w: {shape: [2, 1, 2], data: 3 3 -4 4}
  expect: {shape: [1, 2, 5], data: -27 nan -30 -39 nan -12 nan -32 -4 nan}
- id: conv/special/nan-at-the-edges-1d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 3], data: nan 8 -4 2 -6 nan}
    w: {shape: [2, 2, 2], data: 4 -8 2 -3 8 -6 -9 -6}
  expect: {shape: [1, 2, 4], data: 0 -46 20 0 0 -12 118 0}
- id: conv/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv.window]
  dtypes: [float32]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 6, 1, 2], data: 1 -2 8 -9 -2 1 -4 nan 3 -8 9 7}
    w: {shape: [1, 1, 2, 1, 1], data: 9 6}
  expect: {shape: [1, 1, 4, 1, 2], data: -3 -12 48 nan 0 -39 18 nan}
- id: conv/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3], data: -9 9 4 1 7 5 6 -4 5 -1 1 -3 6 nan -8 -6 -5 5}
    w: {shape: [2, 3, 2], data: 5 9 -5 -1 -5 -7 -5 7 1 7 8 -4}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 4], data: -122 24 28 -28 -79 223 -26 26 29 nan nan 2 60 nan nan 48}
- id: conv/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3], data: -inf 7 7 9 -7 8 7 7 9 1 -8 -1 -inf inf 8 -6 9 inf}
    w: {shape: [2, 3, 2], data: -7 4 6 -8 6 -7 -5 -3 8 -1 2 -5}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 4], data: -inf inf -150 51 inf inf -152 46 inf -inf nan inf inf -inf nan inf}
- id: conv/special/in-bias-1d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3], formula: {seed: 727, low: -9, high: 9}}
    w: {shape: [2, 3, 2], data: 8 -4 -4 7 -7 8 5 5 9 -4 4 8}
    bias: {shape: [2], data: inf 2}
  expect: {shape: [2, 2, 4], data: inf inf inf inf 104 148 43 -56 inf inf inf inf -128 21 -47 -87}
- id: conv/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 5], data: -3 -8 -5 1 8 5 -7 1 1 3 9 -5 nan 3 -6 -6 -5 -9 8 -7}
    w: {shape: [4, 2, 2], data: 8 -5 -1 -2 3 8 -4 6 4 3 6 4 -4 4 -4 -2}
    bias: {shape: [4], data: -3 -4 -2 1}
  expect: {shape: [1, 4, 4], data: 22 -37 -51 -42 -139 -34 -9 77 -37 nan nan 12 -21 nan nan -53}
- id: conv/special/nan-at-the-edges-2d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3], data: nan -4 9 -2 2 1 -2 -8 -5 7 6 6 -6 -3 6 3 -3 nan}
    w: {shape: [2, 2, 2, 2], data: 8 -3 -7 -4 -4 8 4 -8 -5 7 -3 7 -3 7 1 5}
  expect: {shape: [1, 2, 3, 4], digest: "8b838faa4f22c873b3504870dc90215b05a252b2c9c65e2bcaa0069b02116535"}
- id: conv/special/nan-at-the-edges-3d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 3, 3], data: nan 4 5 -9 8 -9 -1 -8 1 -8 -1 -5 6 -4 -5 8 9 nan}
    w: {shape: [2, 2, 1, 2, 2], data: -1 6 3 -2 -8 -4 3 -8 7 -4 -7 4 -2 -3 1 -5}
  expect: {shape: [1, 2, 1, 3, 4], digest: c6e635a15a56e31e5602b569c8505f4c61b2f08f001f0ce669e13dca3a146568}
- id: conv/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], data: -2 -1 -1 9 -5 -1 -1 -2 9 -3 -5 -8 nan 2 -6 7 3 -5 7 -8 2 8 -3 8}
    w: {shape: [3, 3, 2], formula: {seed: 454, low: -9, high: 9}}
  expect: {shape: [2, 3, 3], data: -45 -10 75 -10 14 48 -33 14 74 nan -111 118 nan 11 -42 nan -40 -11}
- id: conv/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], data: inf -6 -1 -6 5 6 7 -8 3 1 8 6 -4 7 -1 -6 7 -9 -5 8 4 -3 nan 3 -7 -3 8 -9 -8 5}
    w: {shape: [2, 3, 2], data: -0 0 5 3 -0 -7 1 -0 -1 -0 -5 -0}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 4], data: nan 40 -79 26 inf -45 25 -46 -44 nan nan -40 3 nan nan 30}
- id: conv/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 4], data: 6 3 -1 8 -4 6 7 4 3 2 3 7 nan -9 -8 -6 -9 3 -1 -2 8 -9 8 -6}
    w: {shape: [3, 3, 1, 2], formula: {seed: 54, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 3], data: 98 59 -38 73 100 116 8 36 15 nan -24 -31 nan -32 -180 nan -37 27}
- id: conv/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 1, 4], data: -4 -1 -2 -9 -3 7 -9 -2 -4 -7 8 3 nan -1 -8 -5 9 -5 7 9 8 7 1 6}
    w: {shape: [3, 3, 1, 1, 2], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 3], data: 53 -20 -67 -58 87 81 -20 -113 101 nan -49 -4 nan 58 122 nan 112 -52}
- id: conv/special/in-w-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], data: -0 -0 -5 -0 -7 3 5 7 0 9 9 -0 -0 -0 0 9 0 0 -0 -0 -0 -1 5 9 3 -5 0 -3 9 -3}
    w: {shape: [3, 3, 2], data: nan -5 -9 8 -9 -8 -1 1 -5 -2 4 7 2 -6 -1 5 -4 inf}
    bias: {shape: [3], data: -2 -3 -1}
  expect: {shape: [2, 3, 4], digest: e6e8356ba934129d0ef89242378d33c4062491e0b8811c620767d86725935eff}
- id: conv/special/nan-with-gaps-2d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [3, 4]}
  inputs:
    x:
      shape: [1, 1, 6, 11]
      data: |
        -9 -8 -9 -3 -7 -9 -4 -2 -1 -8 -4
        3 2 9 -3 -6 -6 2 -4 -8 5 -7
        -5 4 8 -2 1 2 4 -6 -2 -9 -6
        2 -9 -8 -3 -5 inf 8 7 1 8 -9
        5 8 7 -4 -3 -6 -2 -9 -9 -4 -4
        -1 1 7 -3 9 -8 6 5 3 -1 nan
    w: {shape: [1, 1, 2, 2], data: 7 -5 1 -8}
  expect: {shape: [1, 1, 2, 3], data: -36 38 -15 0 -inf -10}
- id: conv/special/nan-with-gaps-3d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 3, 4]}
  inputs:
    x:
      shape: [1, 1, 1, 6, 11]
      data: |
        -6 7 -1 -8 7 3 4 -1 7 7 -1
        3 2 8 4 -6 -9 3 7 6 4 8
        3 -7 8 2 2 -2 -9 -7 -4 -2 6
        7 6 7 -7 -9 inf -3 -6 9 4 -8
        6 1 8 -5 8 -5 -5 -4 4 7 -6
        1 7 3 9 6 1 -8 -8 -5 5 nan
    w: {shape: [1, 1, 1, 2, 2], data: -7 3 5 5}
  expect: {shape: [1, 1, 1, 2, 3], data: 88 -115 22 4 inf 4}
- id: conv/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv.window]
  dtypes: [float32]
  attrs: {dilations: [2, 3]}
  inputs:
    x:
      shape: [1, 1, 6, 8]
      data: |
        5 -9 3 -8 9 8 -4 2
        -1 2 -6 8 -8 -8 -3 -3
        -7 6 -4 6 -4 -9 4 4
        -6 -5 -5 1 nan 7 -1 4
        2 -6 -1 -9 -1 -1 8 -4
        -4 9 -4 -6 2 6 -3 -6
    w: {shape: [2, 1, 2, 2], data: -4 8 -2 1 -9 5 -6 -2}
  expect: {shape: [1, 2, 4, 5], digest: "8a1fabb63c3b85b004ed6241e107423ab58416ae52b133537fcaa14d6a2851ca"}
- id: conv/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv.window]
  dtypes: [float32]
  attrs: {dilations: [1, 2, 3]}
  inputs:
    x:
      shape: [1, 1, 1, 6, 8]
      data: |
        -1 -7 -4 -7 2 -2 -5 4
        -2 2 3 5 3 -3 -5 8
        5 -4 4 8 7 1 3 4
        -4 1 9 -9 nan 2 3 -2
        -7 -2 -4 -5 -8 6 1 2
        -8 -4 5 2 5 -2 7 -4
    w: {shape: [2, 1, 1, 2, 2], data: 5 -5 -3 4 -8 -8 -1 4}
  expect: {shape: [1, 2, 1, 4, 5], digest: "597e6f040f3074ef85db888d096a796f50f6b85c78e55a0a0658c27a7124c3e3"}
- id: conv/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 3, 3]
      data: |
        3 2 9 -4 8 -2 -6 -7 4
        -2 5 5 1 5 -9 -8 -8 9
        -8 -3 8 -2 4 7 -9 3 -9
        -5 -2 9 -1 -3 -8 8 -9 8
        8 -9 -6 1 nan 5 -5 7 -1
        -5 -2 -4 -9 4 8 2 -1 -1
    w: {shape: [2, 3, 2, 2], formula: {seed: 516, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 3, 4], digest: "9b1784aa98366c4f2e8aca8659d59555e048c46fa046004f1047815d33dd94fb"}
- id: conv/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 3, 3]
      data: |
        -inf 9 9 7 9 6 1 -9 2
        -2 3 -2 -2 -7 -2 9 -3 -5
        -3 5 9 -2 1 -9 -4 6 7
        -1 -7 2 2 1 8 -8 -6 1
        -2 3 -3 -inf inf 3 -4 4 -4
        2 8 -9 6 4 9 3 1 inf
    w: {shape: [2, 3, 2, 2], formula: {seed: 467, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 3, 4], digest: "49636c41841bf5649c667114051da905a79b4ca78ff0932bd8d35b740c3b59f8"}
- id: conv/special/in-bias-2d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 3], formula: {seed: 347, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 348, low: -9, high: 9}}
    bias: {shape: [2], data: -inf -2}
  expect: {shape: [2, 2, 3, 4], digest: "7012e94ac512f151f3bf95f4348a7d0f2824cc324a64ccc20c6d4ae40f487778"}
- id: conv/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x:
      shape: [1, 4, 3, 5]
      data: |
        -7 -8 -9 -8 -5 -1 -8 2 -8 -4 4 -9 4 5 3
        -8 -2 3 -7 -5 5 3 -8 -5 -9 -9 -4 7 -6 7
        4 6 -4 -3 9 -2 5 nan -8 -3 -9 -5 -4 7 -5
        -9 8 5 7 4 -2 -5 -8 -3 -7 -4 -6 -3 6 -3
    w: {shape: [4, 2, 2, 2], formula: {seed: 549, low: -9, high: 9}}
    bias: {shape: [4], data: 1 -4 -3 -2}
  expect: {shape: [1, 4, 2, 4], digest: db51f131b82641fa5f8481007cc87e5a1d5aac4c5f0a7132d8dace24506a4ea8}
- id: conv/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 3, 5]
      data: |
        inf 6 -6 5 3 -6 -6 -7 -6 1 5 -7 -9 8 9
        4 -8 7 3 -6 -4 5 3 3 5 -5 2 9 -6 3
        -8 -8 5 -6 -8 -6 -4 3 3 8 -5 7 -6 -7 3
        -5 6 5 -3 6 -8 -9 -4 -4 -2 3 1 1 8 8
        5 -8 -1 2 4 -8 -5 nan 4 -4 -3 5 9 -3 5
        1 1 2 7 -4 5 -2 6 -4 2 9 -6 8 -5 -4
    w: {shape: [2, 3, 2, 2], data: -0 9 -5 0 0 9 -5 -0 1 -1 -0 -3 -7 1 -0 -3 -7 0 0 0 -9 3 -3 -0}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 2, 4], digest: e2025abc79575babc442448f80e98a6d4dafa18e70361bbf6875c9f0ae0ce882}
- id: conv/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x:
      shape: [1, 5, 3, 4]
      data: |
        -7 -2 -9 2 -5 5 2 9 -4 -4 -7 -3
        -8 -5 -1 -8 -9 -9 4 -5 -4 -2 -2 8
        -5 -9 8 -5 5 3 nan 1 -4 8 -3 5
        5 8 8 -3 7 -8 9 8 -4 -2 -9 -2
        5 7 3 -4 -9 -7 2 7 4 1 6 -5
    w: {shape: [5, 1, 3, 3], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [1, 5, 3, 4], digest: "42aaca108f37a5ed37c8cacb0ae11f01063226f4bdaddd3e417bab9ff6b84a07"}
- id: conv/special/in-w-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 3, 5]
      data: |
        -1 -5 0 -0 5 1 -0 0 -0 -3 1 3 0 -1 0
        3 0 -7 -3 3 -9 3 -3 -0 -3 9 -1 0 -0 -0
        0 -7 0 -9 0 -0 -5 0 -1 -7 -0 0 3 1 -3
        9 -0 7 -0 -5 -0 0 0 3 -5 5 -1 -9 0 7
        -1 7 -0 5 9 -7 -0 0 0 -0 -3 -7 0 -0 -0
        0 5 0 -0 7 -0 -3 0 3 -0 -0 0 -9 9 5
    w:
      shape: [3, 3, 2, 2]
      data: |
        nan -3 -7 1 8 -9 -1 4 6 -4 -4 1
        7 -1 4 8 -1 -4 8 9 -9 6 2 2
        -5 -2 1 -8 -7 4 -2 -1 9 -8 -8 inf
    bias: {shape: [3], data: -1 -3 -2}
  expect: {shape: [2, 3, 2, 4], digest: "8ddddeb54417871e10917349beb7f7fd69d6f7deb169dfd3700c2cd23a441763"}
- id: conv/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [2, 3, 4, 5]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 1 0 5 -7 -1 -0 -0 0 -9 -0 7 -1 0 -0 0 -5 7 0 7
        -3 3 0 -7 7 -1 -1 -0 -0 5 -9 9 -5 7 -3 -0 0 -0 0 -1
        -1 9 -7 -3 7 -0 -1 7 -5 3 -0 0 -9 -0 9 5 7 -0 0 5
        7 0 1 -0 -0 -1 -0 0 0 -0 -5 7 -0 -0 -5 -5 9 0 -7 -1
        -5 -0 0 -0 9 -0 3 -0 9 0 9 -0 -0 7 -0 0 -0 5 -0 -0
    w: {shape: [2, 3, 2, 2], data: -0 -0 -0 -0 0 0 0 -0 1 9 -1 -0 -0 -0 -7 -1 -7 0 -7 1 -9 -1 -0 -7}
    bias: {shape: [2], data: -0 -0}
  expect: {shape: [2, 2, 3, 4], digest: "8355611049eba9850ee47f1bc9183966cfa72dfb7606b05a4061af87f4282dc5"}
- id: conv/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 7]
      data: |
        1 1 6 2 -7 1 -3
        -2 5 1 -2 7 -9 8
        -9 3 -2 4 -1 -7 7
        -2 -8 4 -5 -5 -4 -9
        1 -7 -4 -8 -1 4 7
        7 1 6 -9 -1 4 8
        7 8 5 -9 -4 -5 6
        8 -1 -1 -8 -6 -1 -8
        8 9 3 nan 1 -8 5
        -4 2 -1 -5 -3 -5 8
        9 -2 6 -1 6 -3 -4
        2 3 9 -1 -3 -8 -9
        6 -9 -3 -7 -2 -2 9
        8 -3 9 -1 3 5 8
        7 5 -1 -6 4 6 -6
        -4 -3 -5 -8 5 -8 2
        -5 5 5 8 8 8 4
    w: {shape: [1, 1, 3], data: -1 -6 6}
  expect: {shape: [17, 1, 5], digest: "16514b266789c4d18a6f6c3af7f8f8c8e7e7c33ea57916e56e5b19ae0860feb3"}
- id: conv/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x:
      shape: [1, 4, 2, 3, 5]
      data: |
        6 -5 9 -5 9 4 2 9 2 2 -3 4 6 9 -2
        6 5 8 -2 3 9 7 -5 4 -4 5 7 -7 2 -3
        -3 -8 5 -1 1 2 6 -8 -3 8 8 4 3 7 5
        3 7 -5 6 9 3 -4 -8 -5 7 -8 -7 5 -7 5
        5 -8 9 7 -3 1 2 -4 9 1 -9 6 -1 5 -8
        3 -8 7 -5 -4 -3 9 nan 5 9 2 8 -5 4 -7
        -6 9 -1 2 -9 -6 -4 7 3 5 2 -2 7 -5 -8
        -9 3 4 -4 2 4 9 4 9 6 2 -9 6 1 3
    w: {shape: [4, 2, 1, 2, 2], formula: {seed: 330, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -2 1 4}
  expect: {shape: [1, 4, 2, 2, 4], digest: cf2da996acb2faf11af68e3f67f0b6d9100345220497b475163aa0a3f9b8ee2e}
- id: conv/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 2, 3, 3]
      data: |
        -6 -1 -2 -1 5 -7 -8 -4 -2 9 2 -9 2 1 -3 2 -5 8
        -9 7 6 4 -2 -1 4 8 4 1 6 -9 7 -2 5 -7 6 -1
        8 -4 3 6 8 7 -7 7 -8 8 -3 3 -2 -5 -6 9 -1 -8
        -5 1 -4 2 -3 2 -8 1 9 6 2 7 6 5 9 -4 -2 7
        8 3 -2 9 3 1 -8 -7 5 -7 -7 -6 -6 nan 3 8 8 -5
        -1 -5 1 2 -2 -2 -4 3 -1 7 -3 -6 7 7 -9 -3 1 5
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 769, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 2, 3, 4], digest: d38ca0edbefefda267a485d4fd4d905b650302fe4a3aa90ba8cd1d386761210a}
- id: conv/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 2, 3, 3]
      data: |
        -inf -3 -8 2 1 7 -4 -2 -2 -8 7 -1 1 -6 -7 3 -3 -1
        3 5 -8 1 7 7 2 6 -9 1 -9 4 7 5 -9 -1 6 -1
        4 3 4 -2 -7 5 -3 5 3 6 7 5 -2 -2 2 -9 -8 -9
        8 3 5 2 -2 -9 4 -4 -5 3 -8 4 -1 -6 3 6 -7 -9
        -9 -1 -9 -7 -7 6 4 -2 9 -7 2 -2 -inf inf -9 4 -4 7
        -4 -9 -3 6 1 3 7 -3 -9 -6 -2 5 -2 8 -1 5 -1 inf
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 242, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 2, 3, 4], digest: "8daace3d49e725bed117bb22262565ef0696453ad70f7c5de226903853ef8558"}
- id: conv/special/in-bias-3d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 3], formula: {seed: 20, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 2], formula: {seed: 21, low: -9, high: 9}}
    bias: {shape: [2], data: nan 2}
  expect: {shape: [2, 2, 2, 3, 4], digest: c41b3520e6200a48e33689201973521bffccc55a6c4897821e0517ea3b30cec4}
- id: conv/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 3, 5]
      data: |
        inf 8 -4 2 -6 1 6 2 -8 2 8 9 -6 -3 3
        -3 -1 -2 -4 4 -7 4 4 3 3 -9 -5 7 6 1
        7 7 7 7 9 -3 9 -5 6 -4 9 5 6 -9 1
        8 -6 -5 9 -1 8 -9 9 1 -2 1 -7 -2 4 4
        -2 -7 -7 2 3 -2 -5 2 4 2 -6 -4 -1 -4 -1
        -8 -8 2 7 -8 -2 5 -5 1 -2 -3 -1 6 9 7
        -1 -8 2 4 1 -5 -9 7 -8 -4 2 -5 -5 -4 -9
        7 -2 4 2 5 1 2 -9 -5 2 -4 2 -1 4 5
        8 7 6 -6 -2 2 6 -6 2 1 2 -5 5 4 6
        1 -7 1 6 2 7 3 nan -2 1 3 8 2 4 3
        -3 -4 8 5 5 -3 -1 7 8 -3 6 -9 -5 -3 7
        7 -4 9 1 -5 1 2 1 8 3 5 5 2 -2 4
    w: {shape: [2, 3, 1, 2, 2], data: 0 -0 0 -3 0 -0 -9 -0 -0 1 0 1 9 -7 -0 0 -7 0 9 -0 -5 0 9 0}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 2, 2, 4], digest: b8c9ddead213882112c47aafebfbdfb93a0fa813d4f98dc861b8e7a4d8cabca0}
- id: conv/special/in-w-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 3, 5]
      data: |
        3 -7 1 -7 -0 5 -0 5 9 0 -5 -5 0 1 -0 0 -1 3 -0 0 -5 0 7 -0 -0 -7 1 -0 -0 0
        9 -1 -1 -0 1 0 -0 7 -9 5 0 -3 0 0 1 -0 -3 0 -0 -0 -5 0 0 -5 -0 -0 1 0 0 -9
        -0 -3 3 1 7 3 0 -0 -0 9 0 -0 5 0 0 0 5 0 7 -3 -9 0 -7 5 1 -0 -9 0 -5 0
        -3 -0 -9 0 9 1 7 -0 -1 7 -1 -5 0 -0 -9 -7 -9 5 9 -0 -0 1 -0 -9 -7 5 -5 3 -9 1
        -0 -0 -3 -0 -3 3 -9 -9 -0 5 3 -0 -9 -0 -5 7 -3 0 -0 0 -0 0 -1 -0 -9 9 0 7 0 -3
        0 -9 -0 -7 0 0 7 -0 -7 -0 -0 7 0 0 -7 0 0 0 3 0 -5 1 0 -9 -0 0 5 -1 -5 7
    w:
      shape: [3, 3, 1, 2, 2]
      data: |
        nan 3 7 -9 -1 -1 -9 5 8 -4 -1 -1
        5 -7 -2 -3 -2 -9 8 -8 -2 6 -9 -5
        2 4 -9 -1 3 9 -9 -8 3 9 8 inf
    bias: {shape: [3], data: -2 1 3}
  expect: {shape: [2, 3, 2, 2, 4], digest: "701ce5a9643f8e7b8256569d22143877644f094d574d0e94efa552422b92d090"}
- id: conv/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 3, 7]
      data: |
        5 1 -2 -6 8 9 -4 -3 -3 4 -4 -6 -9 1 -9 1 1 6 9 -2 -3
        -9 3 -4 -4 -9 -6 -3 -2 5 6 6 9 -5 -4 -4 1 -7 6 -4 7 4
        1 6 2 -4 -5 -8 -7 6 -3 -3 -8 5 3 -4 5 -5 -9 2 8 1 4
        -9 -3 -2 4 -6 -7 -3 9 -6 1 5 -4 7 -3 7 4 -4 8 1 6 -6
        8 -5 -4 -1 4 7 -2 9 -5 8 8 -5 -3 -6 -7 3 6 -2 5 -6 -1
        6 8 -7 -8 8 7 8 -3 6 8 -1 1 -3 8 -1 -9 7 1 -1 -6 3
        -2 -4 -8 1 2 -9 -8 -3 -4 3 5 -1 8 7 4 5 -5 -3 7 4 -1
        9 6 -6 3 5 -4 -8 -6 -7 3 3 2 -3 5 1 -7 -6 9 -4 -3 2
        5 2 -4 3 -7 -7 2 -7 -4 6 nan 5 -7 2 -7 -6 9 -5 3 -8 4
        -9 7 -2 -6 -5 1 9 5 -3 2 -6 5 5 -3 -7 6 9 3 -9 4 2
        -9 -7 4 8 -5 -1 -7 -7 -4 9 1 -2 -9 -4 7 3 -3 -9 2 6 5
        8 -6 -8 -9 7 -2 -8 7 7 -4 -5 -2 -6 8 -8 4 -2 3 7 8 4
        -3 -5 6 9 3 -7 2 -7 -5 -9 -6 3 1 7 -7 8 3 8 4 9 -7
        5 -2 -3 4 2 -1 3 1 -9 -9 5 4 2 2 7 6 -3 -9 -2 3 2
        4 -4 8 -9 5 4 -8 -3 -3 -8 5 -5 4 -2 -3 -5 -1 -2 -3 2 8
        2 9 7 -7 2 1 8 9 4 3 7 -8 -4 4 7 6 -2 -1 -3 3 2
        3 -8 5 8 -2 -9 2 -1 -7 -8 3 -9 -7 -5 4 2 -1 1 6 -1 -1
    w: {shape: [1, 1, 1, 3], data: -3 -5 8}
  expect: {shape: [17, 1, 3, 5], digest: fd8ea1b4dc1ad3538c68a891c4c142ce15304c90fd6fd5a3278e2cba7f370dd0}
- id: conv/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv.window]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 1, 3, 7]
      data: |
        -5 -9 -4 2 -9 -2 -1 7 2 -5 6 7 -2 -4 2 1 -2 3 -3 2 -7
        7 -5 3 7 4 9 4 -4 9 -2 6 -2 -7 5 2 -9 4 6 8 7 4
        -5 -3 -2 9 1 -5 -9 -5 1 4 -4 -7 9 7 7 6 7 -1 9 6 6
        4 -2 -8 7 4 8 -6 6 3 1 -6 9 -6 7 -5 -5 -3 -5 -2 -5 -5
        -2 -2 9 -5 1 6 -1 4 -4 -3 9 -6 3 -2 3 -5 -7 6 -6 -9 2
        -5 1 5 -6 -7 -4 1 1 5 -8 9 9 -7 4 -8 7 2 -8 7 -1 7
        1 4 -3 9 -6 -4 -2 -4 4 -3 9 -2 9 3 2 -3 5 -7 2 -7 6
        9 3 3 -4 -9 -8 -3 -8 -8 4 1 9 -2 3 3 -4 7 8 -9 5 4
        2 -1 3 -6 -5 -8 -9 9 8 -4 nan -9 -8 -7 -2 5 4 -8 6 9 -4
        4 4 -2 -8 8 7 9 4 -4 -5 8 -9 -2 -8 -8 8 -5 6 9 7 -1
        4 4 -3 5 -2 -4 -9 3 6 9 -7 -8 4 -1 -9 6 -2 1 -7 9 -1
        -9 -4 -3 -7 6 -6 -9 9 6 6 9 -9 -5 -8 -4 -4 6 1 -4 7 -7
        9 -5 -6 -8 -4 -5 8 -3 -8 5 -7 -7 5 -9 8 7 6 -9 2 -8 1
        -7 6 -8 -4 7 3 -6 -5 -2 -2 -7 -2 6 -7 2 7 -1 -4 2 -8 2
        -9 -5 -7 3 -3 -8 -1 5 -1 -8 7 -8 8 3 5 -8 -2 1 -4 9 -3
        -6 4 -6 6 5 8 1 1 9 -2 1 -2 -6 -5 -8 3 2 6 1 -2 7
        7 -8 -9 8 -6 -4 -1 -6 7 -9 -8 -8 8 7 -8 -6 -8 3 -1 1 3
    w: {shape: [1, 1, 1, 1, 3], data: -7 8 -1}
  expect: {shape: [17, 1, 1, 3, 5], digest: "7c542047dca2b9eb0040f20b15b5d7bbc3566f48c3de7d6d9b6517f9a1edbff0"}
- id: conv/special/vectors-3x3-zeros-in-w
  why: The vector loop of the 3x3 shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 3, 21]
      data: |
        inf 8 -4 2 -6 1 6 2 -8 2 8 9 -6 -3 3 -3 -1 -2 -4 4 -7
        4 4 3 3 -9 -5 7 6 1 7 7 7 7 9 -3 9 -5 6 -4 9 5
        6 -9 1 8 -6 -5 9 -1 8 -9 9 1 -2 1 -7 -2 4 4 -2 -7 -7
        2 3 -2 -5 2 4 2 -6 -4 -1 -4 -1 -8 -8 2 7 -8 -2 5 -5 1
        -2 -3 -1 6 9 7 -1 -8 2 4 nan -5 -9 7 -8 -4 2 -5 -5 -4 -9
        7 -2 4 2 5 1 2 -9 -5 2 -4 2 -1 4 5 8 7 6 -6 -2 2
    w:
      shape: [17, 2, 3, 3]
      data: |
        0 -0 0 -3 0 -0 -9 -0 -0 1 0 1 9 -7 -0 0 -7 0
        9 -0 -5 0 9 0 9 3 5 0 5 -0 -0 0 7 -7 -0 5
        -0 -0 -7 1 0 0 -7 -0 -0 -0 -0 7 0 7 0 -3 -7 3
        -1 5 3 -0 -3 0 -3 -0 9 0 0 3 7 -9 7 0 -0 1
        -0 0 -1 -3 -0 7 -1 0 -9 -0 -5 -7 3 5 1 -0 -0 -5
        1 -9 -0 -5 3 -1 9 9 -0 -0 0 5 -3 -1 0 0 0 -0
        1 -9 5 -0 9 -0 -0 -7 0 5 5 -5 -9 5 0 -5 0 -0
        -0 -3 -0 -9 -5 -0 3 -3 0 3 -3 7 -0 -0 -3 -7 -0 7
        -0 0 1 0 0 0 0 1 5 -1 0 -0 -7 -7 -5 -9 0 -0
        -0 9 1 0 0 -1 0 3 -0 0 -7 0 -7 1 -5 5 0 -7
        -5 -1 0 -7 9 7 5 -3 7 -9 3 -5 -0 -5 -1 -0 0 -7
        3 -0 5 0 0 -3 0 5 -0 -0 -0 5 -5 -5 0 -7 -0 -0
        -0 -0 -0 0 0 -7 -0 0 0 0 0 0 5 0 0 -1 3 -0
        5 9 -1 -7 -0 -1 -9 0 -0 -0 -9 7 -9 -0 -7 -7 0 -3
        -5 -0 -0 9 9 -7 0 -3 0 -0 0 5 -0 -9 0 1 -3 7
        0 -0 7 -7 -0 9 -0 -3 5 0 -9 0 -0 0 0 -0 5 5
        0 9 -0 -5 0 -3 -0 -5 -0 0 1 -1 3 7 -3 -0 -3 9
  expect: {shape: [1, 17, 1, 19], digest: ec627ff20c5c1b0429f31471e223b90fd557882abe4fe47d8e9c22eba88a1a41}
- id: conv/special/vectors-3x3-zeros-in-x
  why: The vector loop of the 3x3 shortcut skips zeros of x, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 3, 21]
      data: |
        -0 1 -0 -5 -7 1 3 5 0 5 5 -9 -5 -9 -3 0 7 7 -0 -7 -0
        -3 -1 3 -0 -9 7 -0 0 9 -3 5 0 -5 0 0 3 3 7 5 1 1
        -0 -1 -0 -1 0 5 0 0 -7 -3 0 -5 1 -9 0 0 -0 1 3 1 -0
        1 5 3 5 -5 1 -3 0 -9 7 0 -3 -7 1 -7 -3 5 -0 5 0 -0
        -3 1 -1 -5 1 5 9 -0 -3 5 -3 -9 -9 -3 -0 -5 9 0 1 0 3
        -3 -5 -5 5 0 0 0 -7 -3 -0 -1 0 -9 -3 -0 -0 0 0 0 -7 -0
    w:
      shape: [17, 2, 3, 3]
      data: |
        inf -3 -5 -2 3 -3 -6 7 -9 -7 6 7 7 4 -6 9 -7 3
        6 1 5 7 -2 7 2 9 -1 1 -9 -9 -6 -4 8 -6 5 -2
        6 -1 -3 -3 1 -7 7 8 4 7 -7 3 -2 -7 6 9 5 -9
        3 -3 -3 2 -6 7 5 -1 -8 -2 5 -2 4 -7 6 -4 1 6
        -8 -5 6 -3 3 -7 -6 -4 -7 9 9 3 -9 -2 6 9 -3 4
        1 -6 -6 -3 -4 6 4 1 4 9 -6 7 -5 -2 6 -5 -4 5
        -6 7 -5 4 -5 9 -4 -8 -9 4 -7 -4 5 -4 6 -3 -7 4
        1 -5 1 -6 -3 2 1 8 -6 -8 -1 -4 5 9 -4 7 1 1
        -3 -6 -2 9 1 8 -7 2 -4 -1 1 -5 5 nan 2 -5 1 8
        4 5 -6 8 6 -3 6 -9 -4 3 -8 9 6 -2 7 -7 -1 7
        -9 -4 3 -6 6 -2 9 4 4 4 4 -7 -4 9 -6 -4 -5 -6
        -4 6 8 -9 5 9 4 -1 1 9 2 -9 1 8 -7 6 8 -4
        9 -8 -7 -5 2 -5 4 3 7 8 -6 8 -9 9 -9 7 4 -8
        -3 -7 -6 -8 -4 -9 2 -2 8 -7 2 5 -1 -5 -2 1 -5 3
        5 -7 4 -6 8 8 -8 7 9 -9 6 -7 -4 -7 -7 -3 7 -6
        -2 3 6 5 3 -1 -9 4 8 5 8 9 2 -7 -6 9 2 -5
        5 -7 6 7 -8 2 9 -6 -5 2 3 -8 6 7 2 -4 5 3
  expect: {shape: [1, 17, 1, 19], digest: "2d6dafc78721c8c209a916c34e873e5ccb566e91e308779105bbe6636786854b"}
- id: conv/special/vectors-1x1-zeros-in-w
  why: The vector loop of the 1x1 shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 35]
      data: |
        inf -8 -1 -5 9 6 -7 3 1 -3 5 -6 4 1 -1 9 3 -3 -9 -7 -1 -5 3 5 8
        -3 -4 -5 -2 -3 2 9 -5 -2 3 4 -4 7 3 -4 3 -9 1 -6 8 -7 -5 -6 2 1
        9 7 nan 9 9 2 5 -6 7 -8 -9 6 4 -5 1 -6 3 9 1 5
    w:
      shape: [19, 2, 1, 1]
      data: |
        0 0 1 -1 0 -0 -0 3 3 7 0 3 -0 9 1 -3 -0 -0 1 1 -7 -1 0 0 0 -0 -7 -0 9 3 -9 -0 0 0
        -9 -0 1 3
  expect: {shape: [1, 19, 1, 35], digest: c252d3ee89c733a87d2f617a5cdaf13e233ce512de2ab5ed924839399bb91311}
- id: conv/special/vectors-1x1-zeros-in-x
  why: The vector loop of the 1x1 shortcut skips zeros of x, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 35]
      data: |
        5 -3 -5 7 -0 7 -1 0 0 0 -7 9 -9 5 9 0 3 0 -0 -0 7 1 -7 0 -0 -0 -9 -0 -9 5 0 7 5 -0
        0 5 5 0 1 5 1 -0 0 3 -0 -0 5 -9 -7 0 -9 -9 3 -9 0 0 3 -3 -0 0 -1 -5 9 -0 -0 7 0 1
        -1 -0
    w:
      shape: [19, 2, 1, 1]
      data: |
        inf 7 -9 -1 4 1 5 6 1 -6 8 8 -4 2 -9 -2 -9 -3 8 nan 2 -9 4 2
        -4 -6 8 7 -2 -6 3 -8 -6 2 9 4 5 5
  expect: {shape: [1, 19, 1, 35], digest: dbf5da54de4bef1abfba35da8d44093d5689239e4284d4ceff1051f3b021e062}
- id: conv/special/vectors-depthwise-zeros-in-w
  why: The vector loop of the depthwise shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  attrs: {groups: 17}
  inputs:
    x:
      shape: [1, 17, 3, 11]
      data: |
        inf -8 -8 8 -1 -5 -7 -8 -2 -7 -9
        2 -3 9 1 7 4 -7 9 3 -6 -7
        -1 -5 2 -7 7 -5 -3 5 -5 -9 -1
        1 -8 8 -8 -8 -2 2 -8 3 -7 -6
        6 -2 -9 4 9 5 2 -7 -5 -9 4
        -9 9 2 9 -1 -1 -9 2 -3 -9 -5
        8 -4 8 2 1 -9 9 -5 -7 -7 -3
        1 -3 -2 -9 -7 -8 7 9 1 -3 5
        7 -5 -3 2 7 -3 3 4 9 9 -1
        4 2 -1 -6 1 1 3 6 -5 -7 -6
        -2 6 -5 3 8 5 7 -1 1 6 -4
        2 2 3 1 9 -7 -2 7 7 -1 9
        9 1 -3 1 9 -9 -8 4 8 9 2
        -1 -3 9 -3 2 -1 -6 -8 -3 -6 6
        -3 3 1 -3 -4 -5 -5 7 2 -2 -8
        9 8 3 4 4 6 2 -1 -2 5 -7
        8 5 -5 -8 -8 -2 -6 -5 -9 -8 8
        -3 2 9 5 7 -3 3 5 -4 -1 -8
        1 -6 3 -6 -8 6 -1 -9 -9 4 -3
        -2 9 3 4 4 -5 7 1 -4 -8 -2
        -9 6 -1 2 -6 7 -8 -8 -6 -1 9
        9 4 2 9 -6 -6 5 -6 2 3 -8
        -2 -6 3 7 -3 -5 2 -3 5 7 2
        8 3 8 -9 9 9 -3 4 5 -3 -7
        9 5 4 5 -6 -6 9 -2 -9 -1 -9
        -8 1 -7 3 -7 nan 8 -9 -7 -6 5
        -1 4 2 2 -9 -2 7 -6 4 -8 2
        9 3 7 -5 3 6 4 6 4 7 -4
        5 -7 2 2 -9 6 8 2 9 -9 -8
        -9 8 -8 3 -5 -3 -9 -7 -3 2 -4
        2 -6 -3 9 -4 -1 9 -7 7 -1 -1
        -2 9 -7 4 -6 8 -5 -2 -5 -7 -6
        5 2 -5 -3 9 9 3 -4 -1 -4 -1
        -9 6 6 -8 1 8 -2 4 -3 5 2
        8 5 8 -7 1 -7 -7 -7 -5 -7 -2
        -6 -4 -9 8 -6 -5 -8 1 4 2 -1
        -9 -3 -7 -9 7 -5 9 -3 7 -1 -7
        -9 4 -3 -2 -2 7 5 -2 -9 -4 8
        -3 -3 9 1 -1 5 -4 -7 7 5 -1
        -4 -1 -3 -9 5 1 6 5 1 6 6
        8 -6 9 5 4 -6 -7 1 1 9 -2
        -1 -3 1 7 4 6 -9 1 -5 2 -6
        2 -9 -9 -1 2 -4 -5 -7 -5 1 -1
        -3 2 -1 -7 -4 -4 1 -3 2 9 -3
        -2 -1 4 -3 -7 -9 -7 2 8 8 -1
        9 -6 2 -5 -2 -9 -9 -7 3 4 -9
        4 6 7 -1 -4 4 7 4 -9 -9 8
        4 7 -2 2 -5 3 -4 -2 9 2 -7
        -6 -3 1 -1 7 -6 -1 -6 3 -7 2
        -5 -3 8 -2 -4 -4 -3 -8 -3 3 2
        2 -7 -8 -4 -3 -6 -8 7 4 -9 6
    w:
      shape: [17, 1, 3, 3]
      data: |
        -0 9 0 0 0 7 -0 3 -0
        3 0 1 9 9 -1 -5 -0 -0
        7 -0 -5 -7 -1 1 1 9 -0
        -5 0 5 -7 0 -9 0 -0 -0
        7 7 3 -7 -0 0 0 -0 7
        3 1 -0 3 0 3 0 0 -9
        -0 1 0 5 -0 0 -0 -7 -1
        -7 -1 0 -0 7 0 -0 9 7
        -7 -3 -0 3 5 9 7 0 7
        7 -0 -0 -7 -0 -0 0 -0 9
        1 0 -5 7 0 0 -0 -0 3
        -0 3 0 -0 -7 -0 3 -1 0
        -0 -3 -1 -9 0 1 0 0 7
        0 3 -0 9 7 -0 0 0 0
        -0 7 -5 -9 -3 -0 7 -0 0
        0 0 -0 3 -5 9 -0 0 -0
        9 -0 7 0 3 -0 -3 7 -9
  expect: {shape: [1, 17, 1, 9], digest: "069b5c7c33c65941f46f4e1645c8eaa23812abb63e3633236d1820031da14b11"}
- id: conv/special/vectors-depthwise-zeros-in-x
  why: The vector loop of the depthwise shortcut skips zeros of x, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv.window]
  since: 2
  dtypes: [float32]
  attrs: {groups: 17}
  inputs:
    x:
      shape: [1, 17, 3, 11]
      data: |
        0 1 5 -3 -0 -1 -7 3 -0 5 -5 -7 9 -9 -3 -0 3 -9 7 -3 0 1 -7 -0 9 0 0 3 1 -7 -0 5 -9
        -0 1 -9 -5 9 -0 -1 0 1 9 1 -7 -0 -1 0 -0 7 1 -3 0 1 9 -9 -0 3 -9 -0 -3 9 0 -1 -1 7
        0 9 5 -3 9 -0 -0 7 5 -0 -9 7 -1 0 -0 0 3 7 -5 3 0 1 -5 3 -7 0 0 7 -0 -7 0 -3 5
        0 -0 -0 0 0 5 -1 7 0 -0 0 -0 -0 0 7 0 -3 -0 -9 9 0 9 -5 -0 -5 5 -0 -0 -7 -5 -3 5 0
        0 3 5 -0 -9 -0 -0 3 -5 -0 0 1 7 -3 9 7 1 -3 -3 0 1 -5 0 -0 -0 -1 0 7 0 -9 3 7 0
        -0 5 9 -0 0 -9 0 1 5 7 -0 5 0 -0 -5 -9 -7 -5 0 7 -1 0 -0 -0 0 0 -0 0 5 0 -5 -0 -0
        -1 -1 7 -9 0 -0 -9 3 -7 -0 -5 -3 -0 7 0 -0 0 0 7 -7 -3 -7 -0 -0 -7 3 -1 -7 -7 -0 -0 0 0
        0 3 0 0 -0 -0 0 -5 9 5 3 3 0 0 0 3 0 -3 -1 -0 0 -7 0 -0 -0 -3 9 0 5 3 -3 -7 9
        0 -9 1 -5 -3 0 -0 0 7 -9 -3 -0 -0 3 -7 -7 -9 1 -7 -0 -0 0 0 -0 1 3 -9 0 -9 1 -7 -0 0
        9 -9 -0 0 -0 0 -0 3 0 -3 -1 0 0 -9 -1 0 0 -0 -7 3 -0 -1 -9 3 -9 3 -1 0 0 -0 0 -1 -3
        1 -5 -7 0 0 -0 7 -0 7 1 -0 -9 -5 -0 -3 3 5 -9 -1 0 -5 0 -0 -9 -0 5 0 1 7 0 -0 0 -5
        -0 0 -0 -3 -5 0 0 0 -0 -9 5 3 -5 -7 0 -9 0 7 -3 3 -0 -0 0 -7 -0 -0 -7 5 0 -1 -0 -0 9
        0 -9 7 -0 0 -0 9 -0 -1 -9 9 -9 0 -0 -0 -0 -5 -0 0 0 -0 -1 0 -0 -1 0 -3 0 7 9 -0 -3 -1
        -1 3 3 5 -5 -9 -0 5 -1 -1 5 -0 -0 -0 7 -0 -0 0 -7 7 0 1 -0 0 0 0 5 -5 -0 5 -0 9 5
        0 7 0 0 3 -0 -0 5 0 -0 0 0 0 0 1 0 -9 0 1 5 -0 -0 7 -0 0 0 -7 9 0 -5 1 0 -0
        0 0 1 0 -0 -0 -0 -3 -1 3 -0 -7 -0 -3 -0 -9 -3 -0 0 -0 9 5 0 -0 -0 5 -3 0 -0 -0 0 -3 -3
        -0 -0 -3 -1 0 1 -0 3 -3 0 7 -0 -0 3 -0 -0 0 -5 5 -7 3 0 -7 0 1 0 -9 0 -0 7 -0 3 -7
    w:
      shape: [17, 1, 3, 3]
      data: |
        inf 6 1 -3 6 -3 3 9 -5
        -3 -2 4 1 -6 6 -8 -3 -2
        -9 -4 4 3 -2 -4 7 -6 8
        6 -9 -4 -8 -4 5 -7 -4 9
        -2 -2 3 -3 2 -4 6 -9 5
        9 -5 -3 3 -3 9 -9 -4 -1
        5 -2 -6 -7 3 -6 8 -4 -9
        5 -7 4 -3 -9 -6 6 4 -4
        8 3 -8 9 nan -1 -8 9 -5
        -7 -1 -5 -4 -1 -7 -2 -3 -6
        -4 2 -5 4 -1 -4 9 -3 3
        1 -3 -1 2 -6 -5 -7 -6 4
        2 2 -9 3 -5 1 -5 -1 2
        -6 5 -4 2 6 8 -7 -3 1
        -2 7 -6 -6 -9 8 -6 1 -2
        9 -7 -1 -3 -2 -4 5 -7 -9
        6 8 1 -8 -6 -1 5 1 -2
  expect: {shape: [1, 17, 1, 9], digest: "06dea1d1b072b8db1a05f95dd61056924ff786adc3a8826cf6f7486730a84e0f"}
