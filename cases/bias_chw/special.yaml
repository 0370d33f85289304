# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [special]
cases:
- id: bias_chw/special/nan-0d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -16 2 16 20 nan -19}
    bias: {shape: [3], data: -2 3 -1}
  expect: {shape: [2, 3], data: -18 5 15 18 nan -20}
- id: bias_chw/special/infinities-0d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -inf 51 -60 -inf inf inf}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [2, 3], data: -inf 50 -62 -inf inf inf}
- id: bias_chw/special/nan-next-sample-0d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -24 -15 -57 nan 29 11}
    bias: {shape: [3], data: 3 1 -2}
  expect: {shape: [2, 3], data: -21 -14 -59 nan 30 9}
- id: bias_chw/special/in-bias-0d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 35 -38 54 -26 -35 15}
    bias: {shape: [3], data: nan -3 1}
  expect: {shape: [2, 3], data: nan -41 55 nan -38 16}
- id: bias_chw/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3], data: -38 -48 54 46 -39 -8 -32 -39 -15 nan 52 23 -42 5 -18 -20 36 34}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [2, 3, 3], data: -37 -47 55 48 -37 -6 -35 -42 -18 nan 53 24 -40 7 -16 -23 33 31}
- id: bias_chw/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3], data: -43 -41 -22 -34 17 -49 -17 36 18 nan -33 -26 -50 -54 28 59 10 -25}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [2, 3, 1, 3], data: -44 -42 -23 -36 15 -51 -20 33 15 nan -34 -27 -52 -56 26 56 7 -28}
- id: bias_chw/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 1, 3], data: -11 -41 4 -16 -43 -31 -29 -39 52 nan 31 -9 -8 47 32 26 26 -2}
    bias: {shape: [3], data: -2 -3 1}
  expect: {shape: [2, 3, 1, 1, 3], data: -13 -43 2 -19 -46 -34 -28 -38 53 nan 29 -11 -11 44 29 27 27 -1}
- id: bias_chw/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 4]
      data: |
        2 -29 32 29 -13 47 -45 -15 -54 41 -32 50 -28 20 -23 -15 10 -27 nan 33 -13 -16 -44 -52
    bias: {shape: [3], data: 3 -2 -1}
  expect: {shape: [2, 3, 4], digest: ab89d0e42d263c849a9e5e61c1a0906a0d8578824c8a334d2db62a8fefb3f7fc}
- id: bias_chw/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 4]
      data: |
        -inf 4 45 26 -3 -13 -18 -46 40 40 51 54
        47 59 -30 -3 -30 -inf inf -22 19 -32 24 inf
    bias: {shape: [3], data: -2 3 1}
  expect: {shape: [2, 3, 4], digest: "5b38a526560b90a20b9a7025278bbf0e7a157bea84d74d89e68450a500be40f8"}
- id: bias_chw/special/in-bias-1d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 509, low: -60, high: 60}}
    bias: {shape: [3], data: inf 2 3}
  expect: {shape: [2, 3, 4], digest: "9b177506031a45187bc382cafdb3c2351c4df72249f25a836f7bdeb62eb7b1e2"}
- id: bias_chw/special/nan-batch-17-0d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 2]
      data: |
        -16 -12 5 -52 -41 -3 -3 8 39 -59 -31 -7 -41 -34 25 19 5 nan -20 13 -58 18 -8 -46
        55 -40 31 22 22 8 30 -34 5 -9
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [17, 2], digest: "87fbafdaddccc316a6a87ffc0b04e07a68fb237832b8b78c3a701e6cc57dfcd8"}
- id: bias_chw/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        39 38 10 -1 40 44 24 24 -31 -3 -10 8
        30 -8 50 -48 -3 -18 18 -56 25 14 36 -40
        -41 -16 -58 -13 43 -39 22 16 -56 -24 16 33
        56 -38 -8 7 39 59 58 -20 -16 -34 -21 43
        21 2 -16 43 36 52 nan -37 40 -52 15 -6
        -39 19 -14 46 41 29 9 52 -5 4 -27 -31
    bias: {shape: [3], data: -2 3 -1}
  expect: {shape: [2, 3, 3, 4], digest: b609db4957e91873bda393899f7b748af674cb4b062cdeb1ef873d60ac269ae9}
- id: bias_chw/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        -inf -41 20 47 -36 54 -2 -42 -54 -49 40 5
        46 -45 -6 -30 7 21 29 1 -54 43 -39 48
        -7 10 55 -22 -52 -44 -55 33 41 -40 -18 -44
        14 1 -16 5 16 58 6 -22 25 55 24 56
        40 25 39 43 60 -inf inf -54 -6 -28 44 -36
        -38 -40 16 -26 -30 24 -44 -27 -32 19 38 inf
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [2, 3, 3, 4], digest: "247f62cb33c1bbdfb3f060ad67e72e9adf5b3a9fab601dd79d1c810219635b7f"}
- id: bias_chw/special/in-bias-2d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 730, low: -60, high: 60}}
    bias: {shape: [3], data: -inf 2 3}
  expect: {shape: [2, 3, 3, 4], digest: "88535cca435083737f99f33afe4cb696a9216982d382acb3ef37040b42f4d1ac"}
- id: bias_chw/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [2, 3, 3, 4]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        0 -17 -0 -39 -49 -0 -27 13 -0 0 -29 29
        0 13 3 0 59 0 -0 -5 -53 -1 0 53
        0 -0 -0 0 0 -41 -49 43 9 41 -19 -0
        41 -0 0 -31 -55 0 -0 53 0 0 0 0
        0 0 -53 35 -23 -17 -19 -0 -0 0 0 -21
    bias: {shape: [3], data: -0 -1 0}
  expect: {shape: [2, 3, 3, 4], digest: a58b500f347d88a259a054b1abc6bd2797eb1bfe50488f4921b1466517f82849}
- id: bias_chw/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 3, 4]
      data: |
        -29 -4 13 -21 59 -42 -7 34 -24 33 3 -2 -21 -20 57 42 16 27 42 -21 27 1 -57 40
        -50 16 46 1 -39 -15 -53 -53 30 -33 23 2 33 16 30 3 -44 1 -7 23 45 51 -43 -30
        -27 -29 55 -40 27 29 -16 31 -2 -27 54 25 -21 37 -39 -3 54 8 32 -57 -52 39 -25 58
        9 -25 -28 3 -51 53 -32 -33 5 -29 -28 12 59 -23 23 55 28 52 11 -54 7 39 48 -37
        -43 -39 -25 50 23 49 -53 -22 4 36 34 15 30 53 57 -45 23 38 nan -23 -42 -36 -26 -29
        -46 -33 18 -14 36 -24 -31 -5 -32 -20 53 -12 -48 -30 14 56 -43 19 51 46 50 -50 -18 20
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [2, 3, 2, 3, 4], digest: fc857fc3e0d04bf33fd4e00683039ee2f83153972791c42a482c9b66601edce8}
- id: bias_chw/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 2, 3, 4]
      data: |
        -inf 51 -56 -5 -45 47 -5 -24 38 23 3 -6
        48 -55 -33 4 -26 22 6 14 11 3 36 -31
        -23 -48 15 21 59 30 -22 19 59 9 -11 44
        19 16 -34 39 22 59 -24 -1 27 22 -2 -26
        19 -37 17 -44 23 29 23 -16 13 28 -31 -33
        -36 7 -51 -3 19 -25 32 47 9 24 58 30
        -28 -16 -1 -7 19 -19 -60 16 60 -44 -16 -2
        52 43 8 46 41 -46 38 -38 -14 10 -39 -6
        -7 53 22 18 23 1 36 15 22 -1 4 -25
        -46 -29 -27 -46 9 -inf inf 35 19 40 -34 -6
        42 32 35 58 -18 55 -60 55 -52 31 -13 -41
        -14 7 23 -8 47 -57 -32 51 -7 52 -45 inf
    bias: {shape: [3], data: 1 -3 -2}
  expect: {shape: [2, 3, 2, 3, 4], digest: d378af69bd564f30e26d10c53643127663bb9b80d7be98150c4b7e739256ab0c}
- id: bias_chw/special/in-bias-3d
  why: A special bias fills its own channel only.
  clauses: [special.nan, special.infinity, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 512, low: -60, high: 60}}
    bias: {shape: [3], data: nan 2 1}
  expect: {shape: [2, 3, 2, 3, 4], digest: eb52518b1c60086bee3928821d0822201859eab5e8166cf779d250b70c9f3bde}
- id: bias_chw/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 2, 5]
      data: |
        -50 29 19 -52 2 -13 -32 -22 3 18
        15 6 22 6 30 2 -21 -59 5 -9
        46 6 -34 -2 -38 45 49 -44 -25 -9
        38 -27 48 57 32 -27 -46 14 -32 -32
        10 -20 4 -37 53 -51 -13 -43 -31 -45
        -27 19 -46 17 -8 53 14 -30 38 -43
        -47 5 35 43 -9 -5 41 -21 -6 43
        32 51 54 -16 -53 43 4 -39 5 1
        -21 5 -52 24 11 -12 -5 nan 9 56
        13 57 -8 -26 10 -23 -52 23 50 -5
        52 42 -56 -57 32 28 -16 23 58 52
        40 2 -22 -55 -36 15 44 -42 -8 31
        -29 -18 -19 32 32 42 -15 8 -28 13
        -7 18 8 -38 -23 -9 54 -18 -20 34
        -50 -40 37 -3 -21 42 21 -59 -56 31
        -26 -2 -22 -50 6 -10 -59 7 10 58
        43 -60 42 -42 -44 -50 56 -36 -11 -20
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [17, 2, 5], digest: "0f3df329e0a8a6706179cf51e6ef3d1e813c033249ca0630da8c2c0e774eb822"}
- id: bias_chw/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 2, 3, 5]
      data: |
        -10 32 8 45 42 12 27 -30 -59 45 -34 39 14 -30 32
        28 43 30 46 -47 -39 -58 -28 37 34 -32 8 -13 -39 -58
        18 -32 -43 -59 -28 -22 3 51 30 24 19 60 -48 5 52
        -35 52 -54 60 60 57 43 -6 22 41 27 -5 54 -46 -20
        33 -38 -14 -27 20 48 58 -24 -49 8 47 -60 -50 14 -59
        -30 -9 41 28 -40 29 8 56 -19 4 -33 52 6 8 54
        -8 -14 60 4 47 6 16 -19 33 -53 -18 12 24 -46 -47
        -31 -25 -3 -48 6 58 13 -57 27 23 -53 11 -56 14 43
        -7 -4 -6 -2 -10 18 21 -30 36 58 -27 41 54 13 59
        -6 -55 -15 -25 4 -2 -22 38 -24 -13 49 46 28 -32 -12
        -58 56 17 57 -52 -22 22 -4 -16 -44 -51 20 24 44 17
        28 -48 42 -57 18 47 33 -38 21 -20 -33 1 -29 -21 10
        -23 14 31 36 5 -26 52 -48 -2 -14 -27 48 27 19 31
        44 29 12 -8 45 58 -44 16 55 -21 23 -52 12 25 -59
        20 27 -57 -7 -58 -5 59 45 -57 -8 -13 -6 22 34 32
        -5 -11 -36 43 -13 -43 -28 50 44 -35 -41 49 33 -4 -3
        51 1 -34 17 -10 -35 -55 24 39 58 46 -1 50 -41 -26
        -18 -8 10 -10 37 -45 19 nan 43 2 7 -38 -35 57 -54
        -25 -10 -33 22 -21 -22 -57 -27 -17 1 -45 32 42 -21 -38
        52 24 39 50 -8 16 -8 -24 -52 37 30 -5 -29 -1 18
        -34 -41 -13 51 -25 -48 22 -35 59 53 -1 -47 -59 25 16
        33 30 -16 -46 40 34 35 -37 9 19 60 -7 40 21 5
        -34 -42 32 -8 -49 -9 -55 -21 32 52 5 -3 5 43 -37
        -7 -4 -16 3 35 -53 -34 14 2 -48 -60 -29 -7 45 -43
        29 -6 8 -15 -11 -5 13 -42 29 30 -34 -41 -20 3 -15
        53 57 -18 22 -20 -41 -56 -33 44 19 23 -13 11 -27 -8
        35 1 -60 -55 32 -41 -44 -35 -59 -11 58 -23 -13 29 38
        55 -27 33 36 -47 -19 46 -24 -5 29 12 60 -49 55 30
        49 -29 -20 -48 -32 21 -33 -30 -11 -41 21 37 27 52 54
        -19 -13 43 46 -4 -5 -42 43 -24 -37 -29 -6 -47 31 -12
        -12 -54 -45 50 -52 4 -19 48 29 2 30 -60 37 -60 -43
        6 -8 9 6 -27 54 46 49 -2 11 -49 15 -56 9 -49
        19 -34 -30 -59 11 -2 58 30 13 53 26 42 4 -53 -17
        -26 -32 -50 -12 -57 47 13 1 -30 -25 2 -22 -2 -56 -27
    bias: {shape: [2], data: -2 1}
  expect: {shape: [17, 2, 3, 5], digest: f9e043dae4af0306aa814f91d00430a5365ed51ece11a45b7c7669e7935ceb4c}
- id: bias_chw/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x:
      shape: [17, 2, 1, 3, 5]
      data: |
        10 -45 12 18 59 -5 -17 -18 2 33 1 49 -7 18 16
        33 -13 -22 -59 -5 -36 -7 31 -13 -39 -55 44 30 -14 -41
        60 56 2 -32 23 2 56 50 -9 -18 24 -3 46 -34 -17
        33 -16 -11 31 -41 -35 -38 -7 22 34 -56 48 -23 16 41
        44 50 10 -36 16 60 -15 -30 13 36 -31 -1 17 -39 23
        -2 -55 21 1 -21 -22 15 -10 -55 -22 -11 26 57 18 32
        1 -45 -21 -11 57 56 31 -29 -34 10 20 29 26 -47 2
        49 47 32 -38 -26 34 5 10 59 24 57 -27 -21 -46 22
        45 45 47 -48 -32 -54 35 -20 -13 46 10 7 -39 28 -14
        49 -17 56 6 48 17 -58 -52 -13 29 -42 -39 -32 -20 -32
        48 -34 -44 -22 3 -39 -49 -59 -26 60 13 56 40 -16 -39
        -44 -29 -28 -56 -17 9 24 17 46 -59 -29 59 -20 57 -32
        58 47 -10 -45 53 -60 6 -9 -45 -57 48 16 -55 -17 20
        49 -48 11 -52 50 34 54 23 28 -53 -38 52 38 -31 28
        -15 -48 4 38 -29 -54 -19 11 -52 -59 9 15 45 44 15
        -34 2 -23 45 -20 52 -41 -16 1 12 8 24 39 -10 -1
        -24 29 44 -50 -14 38 -53 24 11 36 -59 -44 48 33 11
        20 -32 41 34 4 49 -45 nan -26 -52 48 1 49 51 -4
        4 45 -7 -29 -11 45 -21 -49 37 -58 19 42 14 39 -26
        16 -10 -10 -42 49 -16 44 59 22 -30 49 -25 -24 -51 -10
        7 -35 -32 38 -16 26 -12 43 42 -10 12 47 56 -5 -38
        -33 -45 -21 44 53 -47 -35 -27 -11 40 -12 57 -2 53 54
        10 -23 18 17 25 43 -42 14 14 -39 -3 -60 12 -45 -36
        10 20 -8 -51 -43 22 18 5 22 -35 4 50 -54 22 -15
        48 -4 -52 -34 -39 53 -43 -25 40 -4 -30 14 -16 59 -6
        -51 38 30 52 -57 -38 33 -13 -9 -11 12 -5 -2 34 -20
        -56 53 60 -6 -10 18 -44 -20 59 -40 29 -12 -43 20 54
        -60 -15 56 32 26 48 3 41 20 24 24 5 29 -13 13
        -56 -50 16 -22 -51 43 -32 -46 17 -35 -50 -7 -35 -60 48
        50 -28 -35 52 -40 16 25 -45 -17 9 -15 46 -8 -33 -15
        33 22 5 16 -38 20 -48 29 21 -13 -30 56 53 35 -20
        -29 54 40 1 -47 2 17 9 9 -7 49 -35 30 -40 8
        44 -30 22 -31 -18 -34 -7 51 37 -23 -2 -20 19 -25 10
        -12 -38 -54 48 -28 46 2 21 43 24 6 -52 38 -14 8
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [17, 2, 1, 3, 5], digest: c8e45803fc5504dc83ac961366b0de6f7cc2e9e6a1d41ae14353b76237c35cbe}
