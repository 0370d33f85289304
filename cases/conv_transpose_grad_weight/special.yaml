# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [special]
cases:
- id: conv_transpose_grad_weight/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 6, 1, 2], data: -9 9 -9 9 -6 6 3 6 2 -1 -9 -5}
    x: {shape: [1, 1, 4, 1, 2], data: 1 -6 5 9 1 nan 1 -2}
  expect: {shape: [1, 1, 2, 1, 1], data: nan nan}
- id: conv_transpose_grad_weight/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 8], data: 6 3 -8 -1 -8 -4 5 -8 -5 -8 8 1 -1 -4 1 5}
    x: {shape: [1, 1, 5], data: -9 -3 nan 8 -6}
  expect: {shape: [1, 2, 2], data: nan nan nan nan}
- id: conv_transpose_grad_weight/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 5], formula: {seed: 495, low: -9, high: 9}}
    x: {shape: [1, 4, 4], data: 8 7 3 -2 -7 -3 -6 -2 -7 -5 nan 5 8 4 -9 8}
  expect: {shape: [4, 2, 2], data: -11 34 99 32 6 -59 -73 -31 nan nan nan nan 88 -170 10 63}
- id: conv_transpose_grad_weight/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 546, low: -9, high: 9}}
    x: {shape: [2, 3, 4], data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1 -3 7 6 8 8 3 nan -7 -9 -6 7 8}
  expect: {shape: [3, 2, 2], data: -68 -201 -178 -70 nan nan nan nan -143 -196 5 -58}
- id: conv_transpose_grad_weight/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 457, low: -9, high: 9}}
    x: {shape: [2, 3, 4], data: -inf 1 -9 8 2 4 -8 6 4 -1 1 4 -4 -9 2 -8 -8 -inf inf 8 4 7 -2 inf}
  expect: {shape: [3, 2, 2], data: -inf -inf -inf -inf inf -inf nan nan -inf -inf -inf inf}
- id: conv_transpose_grad_weight/special/times-zero-1d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 5], data: -9 -9 -3 -0 5 -9 7 0 0 5 -0 5 0 1 0 3 3 -0 0 0}
    x: {shape: [2, 3, 4], data: inf -7 9 -1 4 6 -5 9 9 -4 -5 6 3 -6 6 -5 -2 -5 nan 2 -4 4 8 -7}
  expect: {shape: [3, 2, 2], data: -inf -inf -inf inf nan nan nan nan -17 -51 -109 81}
- id: conv_transpose_grad_weight/special/in-dy-1d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1]}
  inputs:
    dy: {shape: [2, 3, 4], data: nan 6 1 -3 6 -3 3 9 -5 -3 -2 4 1 -6 6 -8 -3 -2 -9 -4 4 3 -2 inf}
    x: {shape: [2, 3, 4], data: 0 -5 -7 -5 7 -9 0 -9 9 9 -9 -3 -9 -0 -1 -0 5 0 1 7 0 -0 -9 9}
  expect: {shape: [3, 3, 1], data: nan -15 nan nan -64 inf nan 18 inf}
- id: conv_transpose_grad_weight/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 48, low: -9, high: 9}}
    x: {shape: [2, 3, 3], data: 1 -2 8 -9 -2 1 -4 5 3 nan 9 7 5 9 7 9 -6 4}
  expect: {shape: [3, 3, 2], data: nan nan nan nan nan nan -113 -240 39 52 15 169 -30 -18 77 -71 -92 12}
- id: conv_transpose_grad_weight/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 1, 4], formula: {seed: 557, low: -9, high: 9}}
    x: {shape: [2, 3, 1, 3], data: 6 7 5 6 -9 -4 -6 4 -2 nan 1 -5 4 4 -8 -9 -8 4}
  expect: {shape: [3, 3, 1, 2], data: nan nan nan nan nan nan 135 31 2 -48 123 75 -71 -28 21 61 -148 19}
- id: conv_transpose_grad_weight/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1, 2]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 4], formula: {seed: 120, low: -9, high: 9}}
    x: {shape: [2, 3, 1, 1, 3], data: 6 -6 6 -3 -4 7 -4 -1 -4 nan -4 -1 -2 9 4 -3 3 1}
  expect: {shape: [3, 3, 1, 1, 2], data: nan nan nan nan nan nan 28 -21 -69 -86 -41 -32 34 51 -80 49 22 -48}
- id: conv_transpose_grad_weight/special/in-dy-2d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy:
      shape: [2, 3, 2, 4]
      data: |
        nan 7 -8 -1 -9 2 5 -7 -8 5 -1 4 1 8 3 -1 3 -1 5 -7 5 -8 2 8
        1 -8 -2 -8 8 9 -6 -4 3 2 6 -6 9 8 6 2 -2 7 7 -8 -7 5 8 inf
    x:
      shape: [2, 3, 2, 4]
      data: |
        -9 -5 0 -0 1 3 -0 0 5 -0 0 -0 -1 5 -9 7 -7 0 1 -9 -5 1 3 7
        -1 0 7 -0 -3 0 -9 7 1 -3 -0 0 -0 -0 1 -0 0 7 -5 5 -0 0 -9 7
  expect: {shape: [3, 3, 1, 1], data: nan 44 inf nan -32 nan nan -62 inf}
- id: conv_transpose_grad_weight/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 299, low: -9, high: 9}}
    x: {shape: [1, 1, 4, 5], data: -5 7 -5 -8 -5 5 2 -3 1 -2 -9 4 nan 9 -2 2 4 -9 2 -2}
  expect: {shape: [1, 2, 2, 2], data: nan nan nan nan nan nan nan nan}
- id: conv_transpose_grad_weight/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 3, 5], formula: {seed: 800, low: -9, high: 9}}
    x:
      shape: [1, 4, 2, 4]
      data: |
        -4 -1 -5 -7 8 2 -2 7
        -1 8 -7 9 -9 -5 8 -1
        4 4 6 -1 -7 -1 nan 6
        8 -8 -2 8 -9 2 -9 5
  expect: {shape: [4, 2, 2, 2], digest: e2dc9d47241d015d9fb12843a33cb998f0047501330341689fa3de245cba9eea}
- id: conv_transpose_grad_weight/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 1, 2, 2], dilations: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 6, 8], formula: {seed: 92, low: -9, high: 9}}
    x: {shape: [1, 1, 1, 4, 5], data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5 nan -3 1 5 -5 1 -1 -8}
  expect: {shape: [1, 2, 1, 2, 2], data: nan nan nan nan nan nan nan nan}
- id: conv_transpose_grad_weight/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 332, low: -9, high: 9}}
    x:
      shape: [2, 3, 2, 4]
      data: |
        -3 -2 -9 2 4 -2 -4 -8 -5 -1 -4 -8 9 8 5 -7 6 -8 8 -9 -5 -4 5 1
        2 -8 -5 2 5 -7 -2 6 6 -1 -9 2 -1 3 nan -1 3 4 -8 5 6 -6 -6 2
  expect: {shape: [3, 2, 2, 2], digest: "9d05ba01d2a839b867cb46c3b7c417dfc99cfe50f8bde1eba2e51e966436fdb6"}
- id: conv_transpose_grad_weight/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 34, low: -9, high: 9}}
    x:
      shape: [2, 3, 2, 4]
      data: |
        -inf -3 8 5 8 -4 -3 -5
        3 -7 9 -3 -4 5 -7 -1
        -8 -4 6 -2 -6 2 6 -7
        -1 -1 -4 3 5 -6 -7 3
        2 8 1 -7 9 -inf inf -2
        -3 8 -2 -3 2 -8 9 inf
  expect: {shape: [3, 2, 2, 2], digest: "8a1da531c43efbaf7c77974ff1f0b3d4b3128f9d13a3508003ed50a2fb9c250d"}
- id: conv_transpose_grad_weight/special/times-zero-2d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 3, 5]
      data: |
        -3 -0 -3 -0 9 0 -5 -0 0 -0 -7 0 -0 -0 0 -5 0 7 -0 0 -3 0 -7 -1 -0 0 0 -5 9 -7
        -0 7 -9 -1 0 1 1 -0 3 0 1 7 -3 1 -0 -0 -0 5 -1 -0 -5 -7 5 0 0 -7 5 7 -0 -0
    x:
      shape: [2, 3, 2, 4]
      data: |
        inf 5 -7 -8 6 6 1 5 -8 -7 8 3 3 4 5 4 -6 8 4 5 5 -1 6 5
        7 6 -6 -6 -8 -8 -4 -8 8 -7 -7 4 9 -9 nan -6 2 3 -7 6 1 3 -4 9
  expect: {shape: [3, 2, 2, 2], digest: "5cb0d2385efcf65f842821360658533ca1060f3e061240e5cc69c7eed718988d"}
- id: conv_transpose_grad_weight/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 4, 5]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 7 0 9 5 0 0 -0 0 1 -5 0 -0 -0 -0 -9 0 -0 0 0
        7 0 7 0 9 0 -0 -1 -0 7 -0 -0 -9 -3 1 3 0 1 9 0
        -0 -0 -0 -5 -0 -0 -0 -0 -1 0 -3 -0 -3 9 5 7 -0 -0 1 -3
    x:
      shape: [2, 3, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        -5 -0 -0 -7 -7 -7 -0 7 5 -1 -0 -5
        -9 -3 -0 -9 3 9 -0 -0 -3 0 -5 -0
        0 9 1 7 1 -0 -3 1 -3 0 -3 1
        -0 0 -0 -0 -9 5 -0 -0 5 5 0 -5
        -7 9 -3 -0 5 0 0 -0 7 0 0 0
  expect: {shape: [3, 2, 2, 2], digest: dcd6b1bddc573b94954c76dd36d8251188fdb46f858424702ce77cb24c04d15b}
- id: conv_transpose_grad_weight/special/in-dy-3d
  why: A special value in the other factor reaches its own channels only.
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1, 1]}
  inputs:
    dy:
      shape: [2, 3, 2, 2, 4]
      data: |
        nan -1 6 -2 -4 7 -3 -8 -6 6 9 1 7 -3 -9 2
        -4 1 -2 3 2 -3 2 -9 -9 -9 -7 -8 -3 3 -7 6
        3 -6 4 5 -8 -8 -5 4 -5 4 5 -8 5 -8 4 6
        -5 2 3 4 -5 1 5 6 1 4 9 -4 -7 -6 -3 -2
        -1 4 2 -1 6 5 4 -8 3 -2 6 1 -6 6 -9 -3
        -7 -4 3 1 -3 7 9 -3 -3 9 -4 -7 -2 6 -4 inf
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        0 -7 -0 1 -0 3 9 0 3 -0 -0 -9 3 -0 -3 -3
        0 5 5 -0 5 -0 7 0 -9 -0 3 -7 -0 3 -0 5
        -0 -9 7 3 0 -7 3 5 -1 0 0 -0 -5 9 5 9
        -7 7 0 -0 -3 -9 9 -9 -0 -7 -0 9 3 -7 0 -1
        -3 0 -0 3 3 5 0 3 -0 -0 -0 7 0 -0 -0 -0
        -5 -9 9 -5 -1 9 3 0 0 -9 -9 -5 -0 9 -0 -7
  expect: {shape: [3, 3, 1, 1, 1], data: nan 90 -inf nan 200 nan nan 115 -inf}
- id: conv_transpose_grad_weight/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3]}
  inputs:
    dy: {shape: [17, 1, 7], formula: {seed: 341, low: -9, high: 9}}
    x:
      shape: [17, 1, 5]
      data: |
        7 2 -1 -3 -8 -8 -7 9 1 -2 8 -1 3 2 -6 8 8 -1 4 9 1 1 -7 -1 -7
        5 8 -6 -9 2 3 6 6 1 7 5 3 4 6 8 -5 -4 nan -2 -9 5 3 3 -9 7
        2 5 -3 -6 -9 -2 -6 7 -4 -9 3 -3 -9 1 1 7 -9 3 7 6 7 2 2 -2 4
        -6 7 -4 -4 9 7 8 -6 -7 -3
  expect: {shape: [1, 1, 3], data: nan nan nan}
- id: conv_transpose_grad_weight/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 2, 1, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 2, 3, 5], formula: {seed: 539, low: -9, high: 9}}
    x:
      shape: [1, 4, 2, 2, 4]
      data: |
        8 9 2 8 -5 -1 2 5 -8 2 -4 -3 -7 8 -9 -5
        -6 -2 -5 6 3 7 8 -1 7 9 1 6 7 -6 -3 7
        5 -2 -9 1 4 -2 -4 3 -5 -3 -9 -8 5 -7 nan -5
        9 4 6 -5 -6 -3 -9 -4 -1 8 8 -3 -7 -5 6 -7
  expect: {shape: [4, 2, 1, 2, 2], digest: "87ebc0f233a1eb3dea4663f2fab2f7ac5829520a94c7bc3bcf28c166a85d3de6"}
- id: conv_transpose_grad_weight/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 5], formula: {seed: 691, low: -9, high: 9}}
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        2 -6 -5 -5 -1 9 -8 -3 -7 -8 -2 8 -9 8 -8 -3
        -2 -6 -6 9 -7 8 4 7 -7 2 7 7 5 1 -4 4
        -1 -3 -4 -5 -9 8 5 3 -5 3 -1 -4 -2 -5 2 2
        -2 -2 -3 3 7 -5 8 -1 -9 8 -2 -2 -4 -8 -2 -6
        4 -1 -5 8 1 6 9 4 4 -8 5 5 5 2 nan -9
        2 -6 -8 -5 3 -1 -1 -3 6 4 2 6 7 -3 -6 -7
  expect: {shape: [3, 2, 1, 2, 2], digest: "28631be0ab4edd6815aa08e246879e60c8381970e428bb08a5b33a367d7b85c0"}
- id: conv_transpose_grad_weight/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 5], formula: {seed: 666, low: -9, high: 9}}
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        -inf 4 4 2 1 -9 -7 -1 -3 4 9 -1 5 2 2 5
        5 8 9 6 -8 8 -5 2 -7 1 6 1 1 4 -4 4
        6 -6 -3 8 6 6 -7 -3 -4 -2 -7 1 6 4 1 5
        6 -7 -6 -3 1 -9 5 -8 1 9 -5 2 5 2 2 3
        -9 5 4 -7 9 6 -3 5 2 -9 -8 -9 -8 -inf inf 6
        4 7 -1 8 1 8 9 5 -8 3 5 -9 -1 9 -8 inf
  expect: {shape: [3, 2, 1, 2, 2], digest: "4d77d365b0d91d039b24c8eb827aabd47220438147bf55edb00d39116dfa14f8"}
- id: conv_transpose_grad_weight/special/times-zero-3d
  why: "A tap that holds zero is still a term: zero times NaN or infinity is NaN."
  clauses: [special.nan, special.infinity, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 2, 2]}
  inputs:
    dy:
      shape: [2, 2, 2, 3, 5]
      data: |
        9 -3 1 -9 1 0 -9 -1 3 -9 3 9 -0 -0 5 0 -0 0 -9 5 0 0 -0 1 9 -0 7 -5 0 -5
        3 -0 -0 -1 7 0 0 9 -0 -0 -0 -0 5 -7 -1 0 -0 -3 0 -0 7 -1 -0 0 -0 -7 -3 0 -0 -0
        -7 5 0 7 -0 -5 9 -1 9 -3 -0 -3 3 1 -7 -0 -5 0 -5 -9 5 -5 -0 0 0 -0 -1 9 0 5
        -1 0 7 0 -0 9 -0 -3 -7 -0 0 0 0 -0 -0 0 -9 0 3 0 -5 -0 0 -9 -5 -9 -5 9 5 0
    x:
      shape: [2, 3, 2, 2, 4]
      data: |
        inf 5 1 6 -1 -1 -6 5 8 9 -5 -1 4 6 -4 -2
        8 4 -5 5 -8 -4 2 -1 9 6 -6 9 9 6 -6 9
        -9 4 9 -8 7 6 5 6 -7 5 -2 -2 -1 3 -4 3
        -2 -7 1 -6 7 -2 -6 1 7 7 -5 -7 4 -4 -9 -7
        9 -5 4 -2 -2 -6 -2 9 -1 8 2 5 -8 -5 nan -4
        -3 -1 -7 -9 -5 5 -5 -5 -5 5 -3 -6 -1 4 -7 5
  expect: {shape: [3, 2, 1, 2, 2], digest: "0902548d9e510e78d91122437b7606f57d9e5deddf24a7e54a77a050b609fc5b"}
- id: conv_transpose_grad_weight/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [5, 1, 3, 3], groups: 5}
  inputs:
    dy: {shape: [1, 5, 5, 6], formula: {seed: 241, low: -9, high: 9}}
    x:
      shape: [1, 5, 3, 4]
      data: |
        -3 -6 2 3 5 -8 -9 -3 1 7 -1 4
        4 7 -8 -5 8 5 -8 -5 -8 5 6 -8
        9 -2 -8 2 3 -3 nan -8 -6 1 -4 -1
        3 -9 9 -8 4 6 6 2 9 -7 -4 6
        9 2 -9 -8 -7 1 5 6 2 -8 9 2
  expect: {shape: [5, 1, 3, 3], digest: "2da1bca6a388175407ed69bd227d2b82b677334185595fc2cd8053fcb0a7f770"}
- id: conv_transpose_grad_weight/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 3]}
  inputs:
    dy: {shape: [17, 1, 3, 7], formula: {seed: 217, low: -9, high: 9}}
    x:
      shape: [17, 1, 3, 5]
      data: |
        -5 -2 4 9 -3 2 -4 -2 -5 -1 9 8 4 -2 -4
        -5 9 1 7 1 4 -3 -2 2 -3 -2 -9 1 -2 5
        -1 9 -2 -3 -1 8 3 4 5 -5 -2 -8 3 -8 -6
        -3 -7 6 -2 4 1 -2 1 -1 9 -4 -1 -8 -2 9
        -9 -5 5 4 -1 8 -1 -3 -1 -3 -3 -1 -1 3 5
        4 -5 8 -7 -4 5 -2 7 5 5 9 4 -9 3 -7
        -3 7 -4 2 -6 8 2 -9 -9 5 6 -2 1 4 -1
        5 7 -5 -6 -7 6 5 -6 7 -3 5 -5 -4 7 3
        -6 1 5 8 4 -8 -4 nan -8 3 3 5 3 5 1
        -1 -4 7 -5 -5 9 6 9 -1 -8 -4 1 2 6 2
        7 -6 7 4 1 2 5 -4 -6 7 3 -9 3 5 -1
        -5 -3 8 9 4 8 3 -2 5 1 5 -6 5 6 -1
        -1 4 -9 -6 3 7 8 -3 -5 3 -1 1 1 8 8
        7 4 -3 3 -8 9 -6 -7 1 -3 -5 -6 -9 -8 9
        8 -1 5 -5 3 -8 -9 6 -5 -5 -8 -8 -6 7 5
        6 6 9 4 -2 -5 -7 5 4 -2 6 3 -2 -4 2
        -6 7 7 -7 2 3 3 3 5 9 -2 -6 6 -8 1
  expect: {shape: [1, 1, 1, 3], data: nan nan nan}
- id: conv_transpose_grad_weight/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 3]}
  inputs:
    dy: {shape: [17, 1, 1, 3, 7], formula: {seed: 254, low: -9, high: 9}}
    x:
      shape: [17, 1, 1, 3, 5]
      data: |
        -5 3 5 5 8 -8 -5 -1 6 6 8 1 -1 5 7
        -9 -5 4 6 5 7 3 1 -1 -3 9 -3 4 5 9
        -2 -7 9 -3 5 -1 6 -2 1 -3 -7 2 -7 -4 -2
        3 -8 -7 -8 -2 9 5 -7 9 -3 3 9 -2 8 9
        8 6 -9 3 2 7 -7 -9 -8 4 2 -3 -3 3 -7
        6 -2 -6 5 6 5 -6 3 1 -1 2 -7 -8 7 2
        -9 7 -2 -2 4 -7 1 -9 -9 7 8 3 7 3 -7
        4 -6 8 -1 -9 5 9 -9 2 -6 7 -1 4 9 7
        1 -4 -4 -9 -2 8 5 nan 8 9 -5 7 3 4 -7
        -6 8 9 -2 1 8 -6 4 7 -7 2 2 2 -9 9
        1 -5 -6 -7 5 -5 4 2 -8 4 -5 8 -1 4 6
        2 6 -3 2 -9 -9 -1 -6 1 -4 -3 -7 -6 9 -7
        3 -7 6 -9 -6 -8 9 6 9 -5 2 -5 2 9 -6
        -4 2 -2 -2 7 -4 -8 -8 -3 -8 -6 6 -7 8 2
        6 -6 -2 -4 4 -7 3 9 3 -4 -3 -3 -9 4 -8
        -4 -4 -2 8 -7 9 2 -3 6 -9 2 -4 9 5 -4
        -8 -3 -1 9 -9 -6 -2 -9 -1 7 -3 -4 -4 4 5
  expect: {shape: [1, 1, 1, 1, 3], data: nan nan nan}
