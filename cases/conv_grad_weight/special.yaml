# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [special]
cases:
- id: conv_grad_weight/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 5], data: -2 -1 -4 6 4 2 8 nan 3 -8}
    x: {shape: [1, 1, 8], data: 5 -5 2 6 -5 5 5 8}
  expect: {shape: [2, 1, 2], data: 3 35 nan nan}
- id: conv_grad_weight/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 4, 1, 2], data: 9 -9 4 -5 3 nan -7 -5}
    x: {shape: [1, 1, 6, 1, 2], data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5}
  expect: {shape: [1, 1, 2, 1, 1], data: nan nan}
- id: conv_grad_weight/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 4], data: 3 2 -1 -5 8 4 -8 -6 -4 -1 nan 4 -9 -4 -1 6}
    x: {shape: [1, 4, 5], formula: {seed: 429, low: -9, high: 9}}
  expect: {shape: [4, 2, 2], data: 26 -45 -72 -56 42 -48 -114 -152 nan nan nan nan -51 -44 152 29}
- id: conv_grad_weight/special/in-x-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 4], data: 7 -0 1 -0 -0 -9 1 -3 -0 -0 7 -1 -0 -1 -0 1 -0 0 5 -0 -0 -0 0 -3}
    x: {shape: [2, 3, 4], data: nan 3 -3 -6 -3 1 -4 5 -3 -5 -5 1 -8 -4 2 7 -5 -6 5 3 9 -8 8 inf}
  expect: {shape: [3, 3, 1], data: nan -16 inf nan -3 nan nan -42 -inf}
- id: conv_grad_weight/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: -6 -8 4 1 -4 -7 -9 9 -3 5 -7 -6 -3 9 nan -3}
    x: {shape: [2, 3, 5], formula: {seed: 156, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -180 109 48 18 -4 218 nan nan nan nan nan nan}
- id: conv_grad_weight/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: -inf -5 -9 7 8 -2 4 6 5 3 -1 -8 3 -inf inf inf}
    x: {shape: [2, 3, 5], formula: {seed: 558, low: -9, high: 9}}
  expect: {shape: [2, 3, 2], data: -inf -inf inf inf -inf inf nan nan nan nan nan nan}
- id: conv_grad_weight/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: inf -8 9 -8 -9 -5 9 6 9 -4 2 4 -2 -6 nan -4}
    x: {shape: [2, 3, 5], data: 1 -1 3 -0 0 -7 0 0 -0 9 5 -5 7 -0 -0 0 -0 3 0 0 -7 -1 0 7 -0 -9 0 -0 -9 0}
  expect: {shape: [2, 3, 2], data: inf -inf -inf nan inf -inf nan nan nan nan nan nan}
- id: conv_grad_weight/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3], data: 6 8 6 7 5 -2 -7 -2 -4 nan 9 -1 -5 -6 -4 -7 -7 -7}
    x: {shape: [2, 3, 4], formula: {seed: 474, low: -9, high: 9}}
  expect: {shape: [3, 3, 2], data: nan nan nan nan nan nan 17 -41 132 -5 195 39 -77 -4 85 55 122 46}
- id: conv_grad_weight/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 1, 3], data: 6 -8 -5 1 6 8 4 9 6 nan -3 -7 4 -2 -9 -6 3 8}
    x: {shape: [2, 3, 1, 4], formula: {seed: 770, low: -9, high: 9}}
  expect: {shape: [3, 3, 1, 2], data: nan nan nan nan nan nan -16 52 110 54 -41 76 34 38 -60 59 117 73}
- id: conv_grad_weight/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 3], data: 3 -6 4 -7 -2 -1 -7 8 -5 nan 9 -5 -7 3 3 9 6 9}
    x: {shape: [2, 3, 1, 1, 4], formula: {seed: 573, low: -9, high: 9}}
  expect: {shape: [3, 3, 1, 1, 2], data: nan nan nan nan nan nan 41 76 47 -48 -37 -85 89 23 -72 -53 29 63}
- id: conv_grad_weight/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 2, 2], dilations: [2, 3]}
  inputs:
    dy:
      shape: [1, 2, 4, 5]
      data: |
        4 9 -7 8 -7 -5 -5 5 -2 -6 -5 -2 1 -2 -8 9 3 -9 7 1
        6 9 9 -1 6 7 3 -5 -2 -1 -2 -2 nan -1 -8 -3 -6 -2 -6 -2
    x: {shape: [1, 1, 6, 8], formula: {seed: 655, low: -9, high: 9}}
  expect: {shape: [2, 1, 2, 2], data: -143 12 -236 -23 nan nan nan nan}
- id: conv_grad_weight/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 2, 2], dilations: [1, 2, 3]}
  inputs:
    dy:
      shape: [1, 2, 1, 4, 5]
      data: |
        5 8 -7 8 -1 1 5 -3 3 3 1 8 -9 -1 1 -4 6 8 -3 -5
        -2 -5 3 -6 2 4 2 6 -2 -3 -2 8 nan -7 4 -4 2 -9 -1 -4
    x: {shape: [1, 1, 1, 6, 8], formula: {seed: 461, low: -9, high: 9}}
  expect: {shape: [2, 1, 1, 2, 2], data: 42 123 -150 -13 nan nan nan nan}
- id: conv_grad_weight/special/in-x-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy:
      shape: [2, 3, 2, 4]
      data: |
        -1 0 5 -3 -0 0 -3 0 -0 3 -1 -5 0 -0 7 -0 -9 5 3 5 1 -0 -0 0
        -3 -0 9 7 -0 0 1 -0 1 7 0 0 5 -0 -0 -0 9 -0 0 -0 -1 0 -0 0
    x:
      shape: [2, 3, 2, 4]
      data: |
        nan 8 1 -3 -8 8 -2 -6 -2 6 8 2 8 -9 -7 8 -6 2 1 -9 -4 7 9 -9
        5 5 -8 4 -1 3 6 -3 -4 9 -7 -1 9 9 6 -2 -9 5 -3 -2 -6 3 -4 inf
  expect: {shape: [3, 3, 1, 1], data: nan 5 nan nan 55 nan nan 45 nan}
- id: conv_grad_weight/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 2, 4]
      data: |
        -1 4 4 -6 -7 2 1 -8
        -8 8 -3 -5 4 -4 -6 -6
        8 -6 9 -2 -2 5 nan 1
        4 -8 -1 2 9 3 1 -3
    x: {shape: [1, 4, 3, 5], formula: {seed: 677, low: -9, high: 9}}
  expect: {shape: [4, 2, 2, 2], digest: "460738a0bb1bd0c174148865cc2465166c5d8cbd8a364fb0b0bf2978fd07d7bb"}
- id: conv_grad_weight/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 4]
      data: |
        -1 -2 2 -2 5 4 3 -2 -3 7 -8 7 -7 -2 -7 9
        4 -5 -5 4 -5 -3 -1 -8 -5 -2 -5 -8 -9 7 nan 6
    x: {shape: [2, 3, 3, 5], formula: {seed: 657, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: a925d5f007d574752b8a4fc58bbf20ea623ae92df5118840b68ecbcc4791300d}
- id: conv_grad_weight/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 4]
      data: |
        -inf 3 -3 2 -9 3 -4 -2 -8 1 4 -4 -7 -5 7 -8
        -5 -2 -2 -7 -7 -6 6 -3 9 -7 3 8 9 -inf inf inf
    x: {shape: [2, 3, 3, 5], formula: {seed: 527, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2], digest: "306c2b21b763781be369d251e65b0a75ead4205a6215dd0cecde94d37f72de6f"}
- id: conv_grad_weight/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 4]
      data: |
        inf -5 -9 7 8 -2 4 6 5 3 -1 -8 3 4 -4 -1
        -1 -9 1 -7 8 3 -9 -5 5 -7 -2 9 -2 7 nan -2
    x:
      shape: [2, 3, 3, 5]
      data: |
        0 7 5 0 -9 -0 -0 0 -0 -0 1 -5 0 0 -0
        -9 -0 0 -0 1 -0 1 0 7 9 3 -5 -1 0 -0
        5 -5 0 -0 0 0 -0 0 7 0 9 0 0 -9 -5
        3 -0 7 -9 -0 -0 0 -1 -0 0 -1 7 -0 0 -1
        -1 0 -0 5 -0 -5 -0 -1 -9 3 1 -7 -0 1 -0
        -0 -0 1 0 0 -1 -0 0 0 -9 1 0 -7 7 0
  expect: {shape: [2, 3, 2, 2], digest: a9fb1b9562908aecf9e3f36af79e7a91de91bb1cbf80c2be51ffb631c34b6644}
- id: conv_grad_weight/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 3 5 -3 -0 0 0 -0 -1 0 7 0 -7
        -0 0 7 0 -0 -7 3 0 -0 0 1 3 -0 -0 1 -0 -3 0 9 -5 -9 -0 -0 -0
    x:
      shape: [2, 3, 4, 5]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 -0 -0 0 9 -0 0 -3 0 3 9 0 9 -0 -0 -7 0 3 -1 -0
        -0 0 5 7 -7 0 -5 -5 0 0 0 -0 0 -0 -0 0 0 7 5 -7
        0 -3 -3 -0 -9 -1 1 0 -3 7 0 -3 -3 -7 -9 -7 -1 0 -0 3
        9 3 -1 7 3 0 -3 -3 5 1 7 5 -0 0 -3 -5 7 -1 -3 -1
        0 0 -9 -0 0 -0 -0 0 9 -0 -0 -7 7 0 0 7 -9 -5 0 -5
  expect: {shape: [2, 3, 2, 2], digest: "143e66bef5e704c91f99bc31e1a4f3a6b136a828fb9102a8f3841c7c9db60be3"}
- id: conv_grad_weight/special/in-x-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 3, 2, 2, 4]
      data: |
        9 -5 -9 0 0 9 0 -0 -0 0 -7 -0 5 0 5 3
        5 7 0 0 0 -0 -5 -3 0 0 3 -7 -1 -0 0 0
        -9 0 -0 -3 0 0 1 -9 5 0 1 1 -5 -0 -3 -1
        -1 0 -7 -0 -0 -0 -5 7 -7 -7 -3 -1 -0 -0 -0 0
        -5 -7 -3 -5 0 -0 -7 0 9 -3 0 5 -0 -0 -0 -0
        0 0 -9 0 9 0 -0 -5 0 -3 -3 -5 1 -0 5 -0
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        nan 3 -6 1 1 7 -1 7 7 -3 5 -7 7 6 -4 -4
        5 8 -6 3 -6 -1 1 1 -5 8 8 1 -1 9 7 9
        6 2 9 -3 9 -7 -2 7 -3 6 -6 8 5 -3 -2 -4
        -8 7 -3 -4 -2 -4 5 -4 -4 8 -3 6 4 2 -8 -1
        -2 9 -7 -3 3 -8 -8 -4 1 2 2 1 -4 8 3 -6
        1 -6 -1 -5 5 -9 -9 -8 7 -6 -6 -9 -3 -8 -6 inf
  expect: {shape: [3, 3, 1, 1, 1], data: nan 86 nan nan 138 nan nan 1 nan}
- id: conv_grad_weight/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3]}
  inputs:
    dy:
      shape: [17, 1, 5]
      data: |
        -6 -7 8 3 1 2 9 -8 1 8 8 3 5 5 -4 2 5 3 5 -8 7 2 2 -7 1
        4 5 -2 3 7 -6 3 7 -1 8 -5 -2 -4 -2 7 -2 -3 nan -7 9 -4 -2 2 -9 -1
        -3 -6 -6 -2 5 8 6 2 6 7 9 -6 9 -8 7 5 9 -5 -4 -8 7 1 3 2 -3
        -4 5 2 -6 8 -2 6 -7 7 5
    x: {shape: [17, 1, 7], formula: {seed: 509, low: -9, high: 9}}
  expect: {shape: [1, 1, 3], data: nan nan nan}
- id: conv_grad_weight/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 1, 2, 2], groups: 2}
  inputs:
    dy:
      shape: [1, 4, 2, 2, 4]
      data: |
        8 -8 -5 7 -6 9 -4 -5 7 5 2 1 1 9 5 7
        6 -5 -4 -9 -6 -5 5 -6 -7 -9 -7 -8 5 -6 -5 3
        4 9 8 -8 -4 4 5 -6 3 4 9 -2 4 3 nan -9
        -6 9 8 -5 5 3 -1 5 -6 -1 7 4 -4 -9 3 8
    x: {shape: [1, 4, 2, 3, 5], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [4, 2, 1, 2, 2], digest: cf88895c8d6a822f70c24f0d2cfe68d56b8e28447519962109abbc3f4911499d}
- id: conv_grad_weight/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 1, 3, 3], groups: 5}
  inputs:
    dy:
      shape: [1, 5, 3, 4]
      data: |
        -3 -6 -7 9 -5 3 6 -6 -3 -2 9 6
        6 8 4 -7 -9 5 -9 -7 -3 -8 6 -5
        -9 5 -3 -1 6 -7 nan -6 -5 -5 8 8
        7 6 -7 -7 1 -8 -1 6 -6 8 -2 2
        8 8 6 -1 3 -7 -7 -9 -5 6 -2 -4
    x: {shape: [1, 5, 5, 6], formula: {seed: 316, low: -9, high: 9}}
  expect: {shape: [5, 1, 3, 3], digest: "7095b2f6eba1116a304282528849fa73b128aa2007714d0d0ef8361b47c89ae9"}
- id: conv_grad_weight/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 2, 4]
      data: |
        6 1 -8 -5 -7 -7 -3 -2 -1 -4 6 -4 3 -5 2 8
        -6 2 -3 3 9 -4 -8 3 -2 1 -3 1 -9 6 -5 1
        6 2 -8 5 8 9 3 7 2 1 2 -3 7 5 -8 -5
        4 5 9 7 -7 3 -3 -6 4 2 8 -3 -4 -3 nan 1
    x: {shape: [2, 3, 2, 3, 5], formula: {seed: 625, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 2], digest: d5b25c586e4fcf86d31e94926acbe6877d99527fca9cb5f6f05f5cbbdbabd4bb}
- id: conv_grad_weight/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 2, 4]
      data: |
        -inf -6 2 -9 -8 -3 8 6 -6 -2 -7 2 1 -4 3 -8
        -3 1 -2 -8 2 -8 5 9 -8 8 -9 -3 -3 -9 -3 -7
        -7 7 -1 -4 3 7 7 6 3 1 3 -8 9 -7 9 1
        -3 5 -4 5 -5 -5 -2 -9 1 -4 -2 -1 -3 -inf inf inf
    x: {shape: [2, 3, 2, 3, 5], formula: {seed: 30, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 2], digest: c0ee7a0f1ad0f42ad46a93e3a13f6ea19d7982b31acf23c1fb9417e1df41002b}
- id: conv_grad_weight/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 2, 4]
      data: |
        inf -7 5 -8 -7 -2 -3 5 -2 5 -2 -6 4 -9 -3 -5
        -6 8 4 -1 -5 3 -4 -4 3 1 3 2 -9 2 -4 -8
        3 1 -7 9 7 -3 9 -8 8 1 -5 8 -6 6 8 7
        -8 7 -6 3 -5 -3 7 -9 -5 -6 -7 -5 2 6 nan -6
    x:
      shape: [2, 3, 2, 3, 5]
      data: |
        -9 0 1 0 -3 0 0 -0 -0 -0 0 3 9 0 1 3 9 -0 9 0 -0 -0 -0 -0 -7 -1 -1 -0 9 0
        1 -0 -0 1 -5 -1 -0 -0 1 0 7 -3 -0 7 0 -1 5 0 -3 -0 0 -5 -9 0 -5 3 0 7 7 3
        9 -3 5 5 0 -0 -0 -7 1 -3 5 7 0 -1 -7 9 -1 1 -0 0 -0 0 -0 0 -7 0 0 5 -7 -7
        -7 -0 -0 -9 -0 -0 -0 3 9 -1 0 -0 -7 -9 5 0 -0 -0 -0 0 0 0 -0 -1 7 1 0 -1 -0 0
        -7 -3 -5 0 -7 -0 7 0 -0 -0 3 0 7 -0 -3 0 7 9 -9 -3 0 -0 -0 -0 0 -9 -9 -0 -7 -1
        0 -0 3 -1 0 -7 -0 0 9 -7 -7 9 -0 -0 5 0 3 -0 -7 -7 -5 0 7 -7 -5 -0 1 3 -5 -0
  expect: {shape: [2, 3, 1, 2, 2], digest: "5f107270e6bb9fdeaed36f4e0e124cd19f7ffc0ef4b7a5bc6baef72072870356"}
- id: conv_grad_weight/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 3]}
  inputs:
    dy:
      shape: [17, 1, 3, 5]
      data: |
        5 4 3 -2 -3 -4 8 -6 -6 -6 8 -6 5 5 3
        -8 6 1 6 1 -9 2 -8 1 1 -8 -3 8 -5 5
        8 -6 -4 8 -5 5 6 7 8 4 -1 -4 -1 9 -8
        -5 6 9 -6 -9 8 -9 -7 -9 1 -9 6 5 3 -7
        -1 -2 6 -8 4 -4 5 4 3 -5 -2 1 2 -7 6
        -9 8 2 4 -1 -8 -9 2 4 -9 -5 4 8 9 6
        -8 -9 -6 9 2 -7 -2 -9 -4 2 -9 6 -1 7 -8
        -3 -9 3 6 7 2 -3 1 5 -6 -1 -6 -3 8 9
        7 -8 -6 5 -2 5 -8 nan 1 5 1 4 -1 6 2
        8 -5 5 -3 2 -1 2 9 4 8 3 3 -7 8 4
        3 2 3 5 8 -1 -6 5 -5 5 8 5 -4 -3 -7
        5 5 -3 3 7 5 -7 2 -4 -9 6 8 -5 6 -1
        -7 8 -8 1 4 3 8 -9 8 5 4 -4 -6 5 -7
        -4 -3 8 -1 -4 3 -5 9 5 -1 5 1 -8 4 -4
        9 -3 -8 8 5 3 -2 2 -5 9 7 -8 4 7 5
        -4 -6 -5 4 7 -5 -6 6 3 -4 6 8 5 9 -9
        8 7 5 -6 -1 2 5 8 3 -8 -9 9 -5 -4 5
    x: {shape: [17, 1, 3, 7], formula: {seed: 615, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 3], data: nan nan nan}
- id: conv_grad_weight/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 3]}
  inputs:
    dy:
      shape: [17, 1, 1, 3, 5]
      data: |
        -4 3 -9 6 4 -7 -4 -9 2 9 -6 -7 -5 7 -8
        -6 3 3 7 -2 -2 -3 4 -5 -7 -1 -6 5 5 -3
        7 -4 -5 -1 9 -5 5 -7 -8 6 -6 -3 -8 -3 8
        4 -6 4 -9 9 6 2 2 -5 -2 2 -1 3 -1 1
        4 -3 6 -4 -9 -8 -2 2 5 9 1 6 -7 6 -2
        1 -3 6 9 4 3 5 -1 -3 2 2 5 7 1 8
        8 7 -6 1 4 -5 -1 3 9 -9 3 -9 -7 5 2
        -3 9 -7 -8 -4 1 6 9 3 2 4 6 -9 6 -8
        7 -4 -1 8 -6 -1 -9 nan -9 -6 -8 -2 6 -3 6
        -3 -6 8 6 -4 -5 -1 2 -5 8 1 2 -8 -6 -9
        6 -9 4 -7 -3 -2 8 -5 4 1 9 -8 -2 -8 -5
        6 1 -5 -5 -7 -2 -5 7 2 -5 -2 -8 -1 -9 9
        -8 -3 7 -1 7 -3 3 4 4 1 7 -7 2 -8 -9
        8 5 2 -5 2 4 -6 -1 -6 -2 -2 8 -3 8 -8
        -6 2 -4 -1 1 -2 -7 5 9 8 -3 2 9 -7 -8
        -5 6 9 1 -4 -1 2 4 -6 6 1 7 3 5 -7
        4 1 -4 -5 8 6 3 4 2 6 -9 1 -8 2 5
    x: {shape: [17, 1, 1, 3, 7], formula: {seed: 132, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 3], data: nan nan nan}
