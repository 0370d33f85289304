# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [special]
cases:
- id: conv_transpose/special/nan-with-gaps-1d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [4], output_padding: [1]}
  inputs:
    x: {shape: [1, 1, 3], data: 2 inf nan}
    w: {shape: [1, 1, 2], data: 8 -3}
  expect: {shape: [1, 1, 11], data: 16 -6 0 0 inf -inf 0 0 nan nan 0}
- id: conv_transpose/special/nan-at-the-edges-1d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 4], data: nan -8 2 2 -7 -8 6 nan}
    w: {shape: [2, 2, 2], data: 1 -9 -9 9 -4 -9 -9 -1}
  expect: {shape: [1, 2, 3], data: 0 122 0 0 -136 0}
- id: conv_transpose/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 4, 1, 2], data: 8 -7 3 -4 -6 nan -5 -2}
    w: {shape: [1, 1, 2, 1, 1], data: -8 -7}
  expect: {shape: [1, 1, 6, 1, 2], data: -64 56 -24 32 -8 nan 19 44 42 nan 35 14}
- id: conv_transpose/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [3]}
  inputs:
    x: {shape: [1, 1, 5], data: 4 6 nan -3 -7}
    w: {shape: [1, 2, 2], data: 6 2 -5 -8}
  expect: {shape: [1, 2, 8], data: 24 36 nan -10 -30 nan -6 -14 -20 -30 nan -17 -13 nan 24 56}
- id: conv_transpose/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 4], data: -7 5 8 4 3 8 -9 -6 9 1 4 4 -7 8 -6 3 1 -9 nan -2 7 4 3 9}
    w: {shape: [3, 2, 2], data: -5 -7 -2 1 6 7 6 -8 -5 1 9 2}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2, 2, 3], data: 95 -94 -193 33 -92 79 -53 nan nan -36 nan nan}
- id: conv_transpose/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 4], data: -inf 5 3 -3 4 4 -8 3 5 -7 -9 9 4 5 4 -3 -9 -inf inf 1 -8 -5 -3 inf}
    w: {shape: [3, 2, 2], data: 1 -8 3 -8 -5 -5 -9 -2 2 2 5 3}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 3], data: inf -47 0 inf -32 -25 inf nan nan inf nan nan}
- id: conv_transpose/special/in-bias-1d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 844, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -9 -8 -9 -3 -7 -9 -4 -2 -1 -8 -4 3}
    bias: {shape: [2], data: inf 1}
  expect: {shape: [2, 2, 3], data: inf inf inf 28 50 92 inf inf inf 50 27 -35}
- id: conv_transpose/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4], data: 2 -6 2 -9 -8 -3 8 6 -6 -2 nan 2 1 -4 3 -8}
    w: {shape: [4, 2, 2], data: 6 -9 -3 2 -2 -8 -2 1 -9 4 1 8 -7 -9 -9 -4}
    bias: {shape: [4], data: -1 -3 -2 -4}
  expect: {shape: [1, 4, 5], data: 27 15 73 -149 32 7 17 -40 24 -15 45 11 nan nan 78 -19 -22 nan nan 44}
- id: conv_transpose/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], data: inf -1 3 9 -3 -1 -6 7 -9 -6 -2 -7 -1 -3 -5 4 7 -2 nan -2 -3 2 1 7}
    w: {shape: [3, 2, 2], data: -0 3 7 -5 -3 0 9 5 0 -0 -5 0}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 5], data: nan inf 16 -11 28 inf -inf -21 118 -8 -20 4 nan nan 13 73 -7 nan nan -28}
- id: conv_transpose/special/nan-at-the-edges-2d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 4], data: nan -9 -6 -9 -1 -8 7 9 -7 -1 1 8 -1 1 9 -3 3 6 -1 -5 -9 -7 7 nan}
    w: {shape: [2, 2, 2, 2], data: -5 -1 8 -7 -9 -9 2 5 -8 -9 -2 4 -1 5 1 -5}
  expect: {shape: [1, 2, 3, 3], data: 0 -72 0 0 0 0 0 141 0 0 -13 0 0 0 0 0 -99 0}
- id: conv_transpose/special/nan-at-the-edges-3d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 3, 4], data: nan 5 -1 9 8 2 3 -5 -7 -1 -4 3 -5 8 -6 3 6 -9 -3 -1 -8 -7 -9 nan}
    w: {shape: [2, 2, 1, 2, 2], data: 8 -7 -7 2 3 -5 -5 9 9 6 7 -6 -8 9 5 -1}
  expect: {shape: [1, 2, 1, 3, 3], data: 0 -144 0 0 0 0 0 -132 0 0 -46 0 0 0 0 0 -1 0}
- id: conv_transpose/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3], data: -3 -4 9 -8 -4 -1 4 8 -9 nan -7 6 -8 6 5 -8 -5 6}
    w: {shape: [3, 3, 2], formula: {seed: 881, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: "24ace3ad9588c5d6756bcc11bec176597b3f8d57fcb54d57ec3dbc4d3272deed"}
- id: conv_transpose/special/in-w-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], data: -1 -0 -1 -5 9 0 -7 3 1 -3 5 -0 0 1 -1 9 3 -3 -9 -7 -1 -5 3 5}
    w: {shape: [3, 3, 1], data: nan 4 1 -1 8 -2 -2 3 inf}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [2, 3, 4], digest: c2d61e809e28e12164559ebcea1ff31eb612b53fb6b07a15174afcdda1c27fed}
- id: conv_transpose/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3], data: -6 -8 4 1 -4 -7 -9 9 -3 nan -7 -6 -3 9 2 -3 -7 -3}
    w: {shape: [3, 3, 1, 2], formula: {seed: 156, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 4], digest: "3dfb88837340f5473a98aac9ac12a4b92ecdee5e023d1107c1cf9ffc36f4492f"}
- id: conv_transpose/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 1, 3], data: -8 -5 9 -7 5 -3 -6 -7 1 nan -4 6 -2 -5 2 4 3 -7}
    w: {shape: [3, 3, 1, 1, 2], formula: {seed: 663, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 4], digest: "48260b6d5819806ec1d76f2a20afddc11bb074f8b67ba0fd80518c322054b617"}
- id: conv_transpose/special/nan-with-gaps-2d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [3, 4], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 2, 3], data: -7 -2 2 1 inf nan}
    w: {shape: [1, 1, 2, 2], data: -8 -5 -6 1}
  expect: {shape: [1, 1, 6, 11], digest: c1396d1874c8e9d4a6f91b36774741656795515710a7dd80250ebec51b9769bc}
- id: conv_transpose/special/nan-with-gaps-3d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [1, 3, 4], output_padding: [0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 2, 3], data: 4 -4 2 -9 inf nan}
    w: {shape: [1, 1, 1, 2, 2], data: -6 7 -2 -8}
  expect: {shape: [1, 1, 1, 6, 11], digest: "0f752c8a5bb06c7329fd788ccf7acbb4f0e803bdade2ac2fe74b51e96247c0df"}
- id: conv_transpose/special/in-w-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 4]
      data: |
        9 5 -7 0 0 -0 -0 3 -0 3 1 0 0 -3 -0 -5 -0 -0 -0 7 0 7 9 0
        0 -7 -3 0 -9 0 -9 3 -3 5 -0 1 -1 -0 -0 0 -3 -5 0 0 5 9 7 1
    w: {shape: [3, 3, 1, 1], data: nan 4 8 9 8 4 -6 -2 inf}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [2, 3, 2, 4], digest: e9b02ba221ecd6a780c24a652c10bff68e42a5d9cf270b9dbf26072116ad28af}
- id: conv_transpose/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [2, 3]}
  inputs:
    x: {shape: [1, 1, 4, 5], data: -7 -9 -9 -3 -9 1 -1 8 7 -8 4 2 nan 1 -4 -2 -8 3 5 -5}
    w: {shape: [1, 2, 2, 2], data: 6 6 -7 -7 -6 -9 -5 -5}
  expect: {shape: [1, 2, 6, 8], digest: "967439ef7f94affd0d265a99a7e41c5351a9822055722ecc02c342bbcba4e5eb"}
- id: conv_transpose/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose.sum]
  dtypes: [float32]
  attrs: {dilations: [1, 2, 3]}
  inputs:
    x: {shape: [1, 1, 1, 4, 5], data: -2 -1 3 -7 2 -9 -2 9 -4 2 1 8 nan 1 1 -3 -1 2 8 -6}
    w: {shape: [1, 2, 1, 2, 2], data: 3 -4 -1 -9 -7 6 -5 9}
  expect: {shape: [1, 2, 1, 6, 8], digest: bd0e9b93ade39fc4646fe6f0fd9f7c398b8b4577f51660fb997241733c0e9c8e}
- id: conv_transpose/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x:
      shape: [1, 4, 2, 4]
      data: |
        6 2 4 -7 -8 3 -7 4
        -1 4 3 -9 -7 -4 5 -4
        9 2 2 -9 -6 -8 nan 2
        -6 -5 6 -2 -9 -7 1 -4
    w: {shape: [4, 2, 2, 2], formula: {seed: 522, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -3 1 -2}
  expect: {shape: [1, 4, 3, 5], digest: b5067e8b14c498e35f07beeb91ffd8c37dbe65eecd218e20e02e30874002ec2f}
- id: conv_transpose/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        -1 -2 2 -2 5 4 3 -2 -3 7 -8 7
        -7 -2 -7 9 4 -5 -5 4 -5 -3 -1 -8
        -5 -2 -5 -8 -9 7 -4 6 2 5 2 -2
        -3 1 -9 6 2 -8 -5 -7 3 7 6 4
        -5 -5 -2 7 6 5 nan -9 -1 -7 -7 8
        -8 5 -4 2 2 9 -3 4 -8 -2 2 2
    w: {shape: [3, 2, 2, 2], formula: {seed: 657, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 3, 3], digest: "7a4f272ad1633831327c03eeccea4a09428369b211876dc1332a66bc59c737a0"}
- id: conv_transpose/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        -inf -2 7 -7 7 6 5 -7 4 4 -3 -8
        7 8 5 -6 5 1 3 5 -7 -5 -1 -6
        6 4 -3 1 -6 2 2 -2 4 3 -9 -4
        9 -4 4 4 1 -4 6 5 -6 1 3 2
        -6 8 -7 5 6 -inf inf 1 -7 3 5 3
        5 7 -6 -4 9 2 -5 -4 -8 8 8 inf
    w: {shape: [3, 2, 2, 2], formula: {seed: 735, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 3], digest: "68611f1798a4c582903507597f874db9e6704a244eaf3afd6b5ff9468aa0ff26"}
- id: conv_transpose/special/in-bias-2d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 77, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 78, low: -9, high: 9}}
    bias: {shape: [2], data: -inf -2}
  expect: {shape: [2, 2, 3, 3], digest: "2b89910477239e82cfce9c0f5b85498dc0fd4330641771c2f55c532a68d0b292"}
- id: conv_transpose/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 4]
      data: |
        inf 7 5 6 -9 -4 -6 4 -2 -8 1 -5 4 4 -8 -9 -8 4 -8 1 -6 1 6 7
        9 3 -5 -1 4 -2 5 -5 6 -6 6 2 -8 6 nan 6 9 8 4 -9 -5 3 -6 7
    w: {shape: [3, 2, 2, 2], data: 7 -5 9 -0 0 -9 -5 -3 -3 -7 -5 9 -1 -9 0 -1 5 -3 1 7 -3 1 -0 0}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 3, 5], digest: "223670552fe13af675e63e10a618f14420e4f16f4b61e9b0755eaafc16408980"}
- id: conv_transpose/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x:
      shape: [1, 5, 3, 4]
      data: |
        -4 -2 -8 -1 4 5 9 2 -6 8 2 -1
        -8 5 -3 6 3 -6 -7 -6 -6 -1 7 8
        8 -7 7 -2 -9 -7 nan 1 -2 3 9 6
        1 -8 -1 -7 3 -7 -5 7 7 -4 -1 -8
        -4 -5 -2 -4 -5 1 8 1 -6 -4 -1 5
    w: {shape: [5, 1, 3, 3], formula: {seed: 456, low: -9, high: 9}}
  expect: {shape: [1, 5, 3, 4], digest: d60b49837e3676aaee4b9054deb4f0302c11303f5ea5adc56060debafd8125b8}
- id: conv_transpose/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 -0 -0 7 9 -0 -0 7 -0 -9 3 0
        -9 9 7 -9 7 0 0 -7 3 0 -5 -7
        -1 -0 3 -0 -0 7 0 7 -0 -1 -5 5
        0 1 0 -1 -3 3 7 0 1 1 7 -0
        3 3 1 0 -1 5 -0 0 -7 5 0 -1
    w: {shape: [3, 2, 2, 2], data: -0 -0 -0 -0 0 0 -0 0 -0 3 1 -7 -0 -9 -3 1 -9 -0 7 9 -3 -9 -7 -3}
    bias: {shape: [2], data: -0 -1}
  expect: {shape: [2, 2, 4, 5], digest: "782cbed8b3988e56bae52d15416415fadcd8bc9fa8a04e356df0122aef0cbe53"}
- id: conv_transpose/special/in-w-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        0 5 7 -0 0 -0 9 5 -0 1 -1 -0 7 0 -0 -9
        0 0 0 0 -3 -7 -0 9 5 0 -7 -1 9 0 -1 0
        -0 -0 -7 -5 -0 5 -0 -0 -0 -7 7 0 -0 -0 3 -0
        -0 0 1 -9 3 0 -0 3 -0 5 -3 -1 0 9 -1 0
        -0 3 3 1 -1 9 -1 -9 -0 -0 0 1 -1 5 1 0
        -9 9 7 0 -9 -9 -7 0 0 5 -5 5 3 9 -5 0
    w: {shape: [3, 3, 1, 1, 1], data: nan -9 7 8 -1 4 -8 9 inf}
    bias: {shape: [3], data: -3 -2 1}
  expect: {shape: [2, 3, 2, 2, 4], digest: "74b59eda1a1329a9df24eee8174771acb717d7a78f7fd2ceca38709ecbffb5db"}
- id: conv_transpose/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 5]
      data: |
        -8 4 8 1 6 3 1 5 -6 6 -3 5 -6 6 3 -8 -1 2 -5 3 1 4 -1 5 7
        -5 3 -1 4 -1 8 7 -2 -5 -9 -4 -4 -4 -2 -4 4 -6 nan 9 9 5 6 -6 -6 -2
        -6 6 6 -8 8 1 5 1 -9 -4 -9 -7 1 2 3 6 -5 -8 -1 9 6 7 -8 -3 -1
        -7 -3 4 -4 3 -2 -3 -3 -7 6
    w: {shape: [1, 1, 3], data: 2 -4 -4}
  expect: {shape: [17, 1, 7], digest: fc00b271351e784f8e7334f8d922932aad43840db1af59950ce360bed3596709}
- id: conv_transpose/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x:
      shape: [1, 4, 2, 2, 4]
      data: |
        -8 1 -4 -5 -7 1 3 5 6 5 5 -9 -5 -9 -3 6
        7 7 -8 -7 -4 -3 -1 3 -2 -9 7 -2 4 9 -3 5
        2 -5 6 2 3 3 7 5 1 1 -8 -1 -6 -1 nan 5
        2 8 -7 -3 2 -5 1 -9 4 2 -8 1 3 1 -6 1
    w: {shape: [4, 2, 1, 2, 2], formula: {seed: 344, low: -9, high: 9}}
    bias: {shape: [4], data: -3 -4 -1 2}
  expect: {shape: [1, 4, 2, 3, 5], digest: "6bc8a64f80731d5a92b7a80612fff3d33499d64d40903c74548bd4172dfd9a32"}
- id: conv_transpose/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 2, 3, 4]
      data: |
        4 -4 2 -9 -6 -1 -3 1 -3 -4 8 -9 -3 7 -4 -7 2 -2 9 7 -2 3 -4 -1
        -3 -4 1 2 -3 -7 3 -9 -9 7 -1 2 8 1 -3 8 -4 -2 4 -8 7 4 -9 -7
        -1 1 4 -4 -4 8 9 1 -7 -3 1 5 -2 -5 -3 -7 -4 2 -9 6 -9 -4 2 1
        -1 4 5 -9 -8 8 -2 2 7 -9 -1 -6 -9 3 4 -1 2 4 2 -9 3 -8 -1 3
        8 8 -2 4 6 8 -2 9 7 -5 4 5 1 -2 7 7 -6 7 nan 2 -4 9 7 -4
        3 -7 -9 -2 1 7 -8 7 -5 -7 -8 -9 6 -5 -2 -5 -5 8 7 -7 -7 6 -9 -5
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 355, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 2, 3, 3], digest: "39f35ff71a16c9d58bea024978ad361fac025ea808cac4160e420deb5094690e"}
- id: conv_transpose/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x:
      shape: [2, 3, 2, 3, 4]
      data: |
        -inf -8 1 -8 -2 -3 -1 6 -2 3 -2 -2
        4 -5 2 4 5 5 5 8 6 2 6 -6
        4 9 2 6 -8 7 7 4 5 6 -5 7
        -2 -8 -2 -8 4 -3 -9 3 -3 -1 9 -9
        -2 -7 -1 -6 -9 5 -7 5 4 7 7 -9
        -3 9 9 3 -7 2 -5 -5 3 7 -5 3
        -7 7 4 7 4 8 1 5 -8 -6 1 -9
        -7 -2 -3 8 5 -7 -2 -4 7 1 4 -8
        -7 6 6 9 1 -6 -6 4 9 1 -5 6
        1 -1 8 7 -7 -inf inf 8 -2 -3 6 1
        -9 1 -2 -5 9 -2 3 4 1 -3 9 -9
        9 2 -6 5 -7 -5 7 -3 -1 -8 -3 inf
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 267, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [2, 2, 2, 3, 3], digest: fab92d6561c345d6ad366f53cc5ad53c9c81bd37bfd30cc92d00203dc4efebc3}
- id: conv_transpose/special/in-bias-3d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 796, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 797, low: -9, high: 9}}
    bias: {shape: [2], data: nan 2}
  expect: {shape: [2, 2, 2, 3, 3], digest: "12efd67a58fc5b477b7ebeb49d05a077a4683ac8b082bd2f62878e23a8625ee8"}
- id: conv_transpose/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        inf -2 7 -2 9 8 -3 2 -2 9 6 2 7 -5 9 7
        -4 -9 2 -1 -1 -3 8 6 -8 -5 5 1 -8 7 5 3
        2 7 -9 8 6 8 3 -9 8 -2 9 -9 3 3 5 3
        -1 -5 -4 2 4 -3 5 4 -1 1 5 -5 5 8 -4 -4
        -6 9 6 -3 3 -9 7 -3 -1 2 9 9 -1 7 nan 3
        -3 9 4 -6 -5 6 6 4 6 -9 -3 -7 2 6 -3 9
    w: {shape: [3, 2, 1, 2, 2], data: 9 0 -0 9 -1 9 -0 0 0 -0 -9 7 0 -0 -9 5 3 -0 0 0 -0 0 -1 0}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2, 2, 2, 3, 5], digest: f921caeb85d9a12456bce063c3934756ddf0c05a282bd87388c79679c7cfe935}
- id: conv_transpose/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 3, 5]
      data: |
        -5 -1 8 -7 -9 -9 2 5 -8 -9 -2 4 -1 5 1
        -5 -6 -1 8 -5 6 6 2 -7 2 -1 5 6 -8 -5
        -7 4 -6 1 -4 -6 -5 -6 3 9 3 8 5 1 -2
        -8 -5 -3 -8 1 -6 3 -8 -2 -3 4 7 4 2 -5
        3 2 -4 -9 7 3 -8 1 -3 9 1 3 -2 -2 1
        3 -1 2 8 -3 1 -9 2 -8 -5 -6 2 -7 -6 -4
        3 -2 -6 -8 -7 9 -4 3 -5 -6 -7 2 8 5 9
        7 -8 7 -3 -3 6 6 7 -9 -6 3 3 -8 -4 -7
        6 1 -8 8 2 -5 -7 nan -7 -6 5 -6 -5 -2 -9
        1 -2 9 -8 -8 -2 -8 -8 2 5 3 8 9 -1 9
        -4 3 -3 -1 -9 -4 -9 5 3 -7 -3 -6 -4 -9 -4
        5 7 3 -2 5 4 6 -4 -1 1 -5 -6 3 -9 -5
        1 2 8 7 5 8 -9 8 7 -3 -2 5 -2 -1 -6
        -4 8 -1 7 5 6 -1 5 8 4 -3 8 6 -4 7
        -1 -3 9 -9 6 -1 2 1 4 3 -4 -7 7 -1 9
        3 6 8 2 5 -4 -8 -3 -9 -7 -5 7 -6 2 6
        -8 8 7 3 9 9 -8 -8 -8 -6 5 -3 -8 8 8
    w: {shape: [1, 1, 1, 3], data: -2 -6 1}
  expect: {shape: [17, 1, 3, 7], digest: c51ea1b80182a152c63bb476b1a2a5df17443b4c2c1974a740d5a689fec75893}
- id: conv_transpose/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 1, 1, 3, 5]
      data: |
        2 5 7 -8 2 -8 9 5 -4 1 -1 -2 7 8 -2
        -9 2 4 2 8 -3 -7 -2 9 5 6 -7 -1 9 4
        -1 2 -4 -2 -7 -5 -8 5 -2 -6 -8 -7 7 4 -6
        -4 3 -6 -8 8 1 -9 3 4 -4 3 -2 5 -3 -1
        6 9 -1 6 -8 3 3 1 -1 9 -1 -9 -6 -4 6
        1 -1 5 1 4 -9 9 7 2 -9 -9 -7 4 6 5
        -5 5 3 9 -5 4 -8 -4 -2 -3 -9 4 2 -7 6
        7 3 8 -1 -7 2 -8 9 7 -7 2 -1 5 -9 4
        -9 1 8 9 4 -7 8 nan -5 -4 5 -5 2 3 9
        -1 5 -8 5 8 7 -8 1 5 8 -2 2 7 -2 -5
        8 -7 1 -4 -5 9 4 7 7 -8 -1 -3 -8 1 1
        9 8 3 5 8 -6 5 6 5 -5 1 9 7 8 7
        5 9 5 -6 9 -8 -8 7 -2 4 5 5 8 -3 -2
        -5 -5 -5 -7 -7 1 4 -6 -4 6 3 -8 -9 -1 8
        -2 -5 -7 -8 -5 -6 2 8 5 2 7 -7 7 -3 -9
        -3 3 -8 -6 1 1 -9 7 1 -2 2 3 -1 -4 4
        -3 -6 9 6 -2 6 -1 -6 -4 -8 8 4 1 5 8
    w: {shape: [1, 1, 1, 1, 3], data: -3 -9 7}
  expect: {shape: [17, 1, 1, 3, 7], digest: "71535b75f10e114c5701942a33b39b21a396e5589c985f7563ea77f0cc06960d"}
- id: conv_transpose/special/vectors-1x1-zeros-in-w
  why: The vector loop of the 1x1 shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 35]
      data: |
        inf 7 -6 5 1 -7 -3 9 -6 -3 7 9 -4 5 -7 -2 -5 7 4 -5 -6 -7 1 -4 -7
        -4 -3 7 9 5 1 -3 9 -6 -8 -3 9 4 -3 -8 -2 -9 -5 6 -1 -5 -6 -4 1 -3
        -8 -9 nan -5 5 4 3 -6 9 3 -8 2 5 6 -9 6 -5 4 1 -8
    w:
      shape: [2, 19, 1, 1]
      data: |
        3 -9 0 -0 5 0 0 9 0 0 -7 7 -0 -3 -0 3 1 -0 -1
        1 -0 0 -0 -0 7 -0 0 0 -0 -5 -9 7 -0 0 -9 -3 9 3
  expect: {shape: [1, 19, 1, 35], digest: "020b2ee17a5a32dafc2fdacbb4f67427209b001673b6f0e2ee1679959a71cbe5"}
- id: conv_transpose/special/vectors-1x1-zeros-in-x
  why: The vector loop of the 1x1 shortcut skips zeros of x, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 35]
      data: |
        3 -7 1 -7 -0 5 -0 5 9 0 -5 -5 0 1 -0 0 -1 3 -0 0 -5 0 7 -0 -0 -7 1 -0 -0 0 9 -1 -1 -0
        1 0 -0 7 -9 5 0 -3 0 0 1 -0 -3 0 -0 -0 -5 0 0 -5 -0 -0 1 0 0 -9 -0 -3 3 1 7 3 0 -0
        -0 9
    w:
      shape: [2, 19, 1, 1]
      data: |
        inf 3 7 -9 -1 -1 -9 5 8 -4 -1 -1 5 -7 -2 -3 -2 -9 8
        -8 -2 6 -9 -5 2 4 -9 -1 nan 9 -9 -8 3 9 8 -8 -3 8
  expect: {shape: [1, 19, 1, 35], digest: "0b4bad3b4482d2436765d291d7e4a5adbd1771cf08086395fa7aa00a03fecb1b"}
- id: conv_transpose/special/vectors-depthwise-zeros-in-w
  why: The vector loop of the depthwise shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  since: 2
  dtypes: [float32]
  attrs: {groups: 17}
  inputs:
    x:
      shape: [1, 17, 1, 9]
      data: |
        inf 8 -3 5 -7 2 -5 2 9
        9 5 -4 1 3 -1 -6 -9 1
        -6 -5 9 -2 -1 -9 7 4 7
        -1 -1 1 3 -3 7 3 4 1
        8 2 6 -5 -6 6 -4 -4 -7
        4 5 4 -8 -8 3 -5 -8 -6
        3 2 -5 -6 -4 -4 3 9 -2
        5 7 7 9 -7 1 4 3 2
        9 -6 8 4 nan -7 -4 -4 -9
        2 -7 -7 2 5 9 2 1 -2
        -9 9 1 7 -5 -1 -9 6 6
        -4 7 9 9 4 -5 -6 3 -2
        9 -7 4 8 6 8 -8 -7 3
        -3 -6 -5 8 3 1 -5 2 -1
        8 8 -8 6 4 -7 -4 -8 -6
        3 -9 -3 -5 -6 -6 8 4 8
        -3 3 7 9 2 9 9 9 -6
    w:
      shape: [17, 1, 3, 3]
      data: |
        9 0 -5 -0 -5 -5 5 0 0
        -0 -0 0 0 -1 -5 -0 7 -0
        0 0 -0 -3 -9 -0 -3 -1 9
        -0 -0 1 0 0 7 -0 3 -0
        1 -3 -7 0 -0 0 0 3 5
        0 0 7 -5 -0 -0 0 1 0
        0 0 -0 -7 -7 1 -9 -0 -0
        0 9 -0 -0 -0 5 0 -3 0
        9 1 -0 -1 0 0 -1 -0 0
        -0 -1 -0 9 0 -0 1 0 -3
        9 7 -7 -3 0 0 9 -0 -0
        -9 0 -0 5 -5 0 -0 -0 5
        -3 -9 0 -0 0 1 -0 5 0
        5 -5 -3 0 -1 3 -3 3 -5
        -0 5 -3 5 7 0 9 -0 -3
        -0 3 0 1 -5 9 -0 9 9
        -0 -0 9 -3 -5 -0 9 -0 -9
  expect: {shape: [1, 17, 3, 11], digest: a81bb61df974c5db5b401f4a27f9202b7e94f7216b7887d6e2d722d8a1732944}
- id: conv_transpose/special/vectors-3x3-zeros-in-w
  why: The vector loop of the 3x3 shortcut skips zeros of w, or spreads a NaN.
  clauses: [special.nan, special.infinity, conv_transpose.sum]
  since: 2
  dtypes: [float32]
  inputs:
    x:
      shape: [1, 2, 1, 19]
      data: |
        inf -8 3 -6 3 2 4 -8 -9 -9 6 -7 6 3 7 2 -8 -7 2
        5 5 8 4 -1 7 -3 -4 4 nan 5 -9 2 -1 -1 -9 2 -1 -6
    w:
      shape: [2, 17, 3, 3]
      data: |
        9 0 9 -3 0 -5 -5 0 -0
        -0 -0 -0 0 0 -0 -3 -1 7
        1 -0 -1 -5 -7 1 -0 -1 7
        -9 0 -3 0 5 -5 0 5 0
        -0 -0 -0 -0 0 -0 9 -3 0
        3 -0 -0 0 -5 -0 -0 7 -0
        -1 -9 -0 1 -0 1 0 0 9
        9 -5 3 -5 -0 -0 -9 0 9
        -3 -0 0 3 -0 7 3 -9 0
        -0 -0 7 7 0 3 -5 9 0
        -9 0 -7 -7 7 0 -3 -0 3
        -9 0 5 5 -0 -0 0 -0 -7
        0 9 1 0 -5 0 3 1 1
        -0 -0 0 0 -0 -0 -7 -7 0
        -7 -9 9 5 0 0 -5 0 0
        -1 -0 -3 0 0 0 -0 -0 -0
        -0 -0 -7 -0 -5 -5 0 -0 3
        -0 -0 0 0 5 3 5 -0 1
        0 1 -9 0 7 -7 -0 -1 -0
        -9 -0 0 3 -0 0 -0 0 9
        7 -0 0 -0 5 7 -3 -7 5
        -0 -0 0 -0 0 0 -9 7 1
        1 0 -1 -0 -9 0 9 9 1
        0 -0 7 -1 -5 0 -0 7 -0
        -1 -3 1 -1 -7 -5 0 0 0
        -7 -7 -3 1 -5 3 -0 0 -0
        0 -0 -3 3 -0 -0 -0 9 -3
        1 3 9 3 3 0 5 -0 7
        -3 7 -3 0 0 -0 -1 7 3
        -5 1 0 -0 -0 -0 0 0 3
        -1 0 0 -1 -0 0 -0 0 -0
        -3 0 5 -0 -9 0 0 0 0
        0 5 -0 9 -1 -3 9 -3 1
        -0 -0 0 -0 -0 -3 -5 9 -1
  expect: {shape: [1, 17, 3, 21], digest: c04c4addf19655dc458d2350807f197588ddf9978abd7229c2cf8cf435e95107}
