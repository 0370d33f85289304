# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
cases:
  - id: bias_chw/basics/rank-2-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [1, 2], data: 33 11}
      bias: {shape: [2], data: -2 1}
    expect: {shape: [1, 2], data: 31 12}
  - id: bias_chw/basics/rank-2-one-channel
    why: A single channel.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 1], data: -3 40 4}
      bias: {shape: [1], data: "19"}
    expect: {shape: [3, 1], data: 16 59 23}
  - id: bias_chw/basics/rank-3-one-channel
    why: A single channel.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 1, 2], data: 9 -6 -21 17 -49 -38}
      bias: {shape: [1], data: "19"}
    expect: {shape: [3, 1, 2], data: 28 13 -2 36 -30 -19}
  - id: bias_chw/basics/rank-2-channels
    why: The channel is axis 1.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [2, 3], data: 3 18 -33 31 -46 33}
      bias: {shape: [3], data: 2 -3 1}
    expect: {shape: [2, 3], data: 5 15 -32 33 -49 34}
  - id: bias_chw/basics/rank-2-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3], data: -25 -44 -19 -8 10 24}
      bias: {shape: [3], data: -2 1 3}
    expect: {shape: [2, 3], data: -27 -43 -16 -10 11 27}
  - id: bias_chw/basics/rank-3-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 1], data: 56 36 -2 57 53 -54}
      bias: {shape: [3], data: -2 -1 3}
    expect: {shape: [2, 3, 1], data: 54 35 1 55 52 -51}
  - id: bias_chw/basics/rank-4-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 1, 1], data: 16 -47 -6 -51 -55 -40}
      bias: {shape: [3], data: -3 -2 1}
    expect: {shape: [2, 3, 1, 1], data: 13 -49 -5 -54 -57 -39}
  - id: bias_chw/basics/rank-5-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 1, 1, 1], data: 26 -16 46 23 40 49}
      bias: {shape: [3], data: 2 -1 -3}
    expect: {shape: [2, 3, 1, 1, 1], data: 28 -17 43 25 39 46}
  - id: bias_chw/basics/rank-3-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [1, 2, 4], data: -29 52 -51 -11 41 -43 28 23}
      bias: {shape: [2], data: -1 -2}
    expect: {shape: [1, 2, 4], data: -30 51 -52 -12 39 -45 26 21}
  - id: bias_chw/basics/rank-2-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 3], data: -46 -28 21 -16 -19 -16 35 -35 31}
      bias: {shape: [3], data: -3 -1 -2}
    expect: {shape: [3, 3], data: -49 -29 19 -19 -20 -18 32 -36 29}
  - id: bias_chw/basics/worked-example
    why: Two samples of two channels, with three cells each.
    clauses: [accuracy.exact, bias_chw.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [2, 2, 3], data: 3 3 4 2 1 4 4 5 4 5 2 3}
      bias: {shape: [2], data: 3 4}
    expect: {shape: [2, 2, 3], data: 6 6 7 6 5 8 7 8 7 9 6 7}
  - id: bias_chw/basics/rank-4-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [1, 2, 2, 4], data: -19 1 49 -44 -25 -9 -58 -20 19 -1 -41 -42 -53 20 16 -55}
      bias: {shape: [2], data: 2 -1}
    expect: {shape: [1, 2, 2, 4], data: -17 3 51 -42 -23 -7 -56 -18 18 -2 -42 -43 -54 19 15 -56}
  - id: bias_chw/basics/rank-4-one-channel
    why: A single channel.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 1, 3, 2], data: -41 36 -20 4 -5 42 11 -48 29 57 -18 -51 -9 27 -10 -12 -18 23}
      bias: {shape: [1], data: "19"}
    expect: {shape: [3, 1, 3, 2], data: -22 55 -1 23 14 61 30 -29 48 76 1 -32 10 46 9 7 1 42}
  - id: bias_chw/basics/rank-3-channels
    why: The channel is axis 1.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x:
        shape: [2, 3, 4]
        data: |
          35 32 49 -46 6 14 17 58 17 -11 -34 9 -54 -14 -35 -13 11 47 -39 5 -8 10 -21 -8
      bias: {shape: [3], data: 3 2 1}
    expect:
      shape: [2, 3, 4]
      data: |
        38 35 52 -43 8 16 19 60 18 -10 -33 10 -51 -11 -32 -10 13 49 -37 7 -7 11 -20 -7
  - id: bias_chw/basics/rank-3-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 154, low: -60, high: 60}}
      bias: {shape: [3], data: 3 1 -2}
    expect:
      shape: [3, 3, 3]
      data: |
        -19 38 -14 41 -22 -55 34 -48 57
        56 41 -4 61 -40 -23 -7 -44 -18
        43 30 -5 53 -37 28 6 25 -53
  - id: bias_chw/basics/rank-5-one-channel
    why: A single channel.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 1, 2, 3, 2], formula: {seed: 714, low: -60, high: 60}}
      bias: {shape: [1], data: "19"}
    expect:
      shape: [3, 1, 2, 3, 2]
      data: |
        -18 77 -41 44 55 14 4 14 -34 -8 27 74
        15 1 8 46 -25 -4 -34 11 63 -34 -9 -11
        -34 2 -6 42 68 -3 16 -33 24 43 -30 32
  - id: bias_chw/basics/rank-5-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      x: {shape: [1, 2, 3, 2, 4], formula: {seed: 68, low: -60, high: 60}}
      bias: {shape: [2], data: -2 1}
    expect:
      shape: [1, 2, 3, 2, 4]
      data: |
        -56 32 56 18 -39 -8 -30 44 -6 -16 -11 -7 50 -14 52 9 17 -41 -7 55 -45 38 12 -3
        -47 59 27 -20 12 -34 -24 54 -35 7 -37 -30 4 59 31 -16 -58 -11 53 58 -23 -26 -50 22
  - id: bias_chw/basics/rank-4-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 3, 3, 3], formula: {seed: 74, low: -60, high: 60}}
      bias: {shape: [3], data: -1 2 3}
    expect: {shape: [3, 3, 3, 3], digest: f24f1879038d86d3c35756439f39d90a2dc259449955a7cc5b6fb0a18a283d1b}
  - id: bias_chw/basics/rank-4-channels
    why: The channel is axis 1.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [2, 3, 5, 4], formula: {seed: 73, low: -60, high: 60}}
      bias: {shape: [3], data: 1 2 -3}
    expect: {shape: [2, 3, 5, 4], digest: "5ef99fd611124610a92d101514b815435dbd21ea0f34ee3d7bfae2ca83eaf41a"}
  - id: bias_chw/basics/rank-5-channels
    why: The channel is axis 1.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [2, 3, 2, 5, 4], formula: {seed: 84, low: -60, high: 60}}
      bias: {shape: [3], data: -3 2 -1}
    expect: {shape: [2, 3, 2, 5, 4], digest: b809e75ed7e272b10a9a2522eadefdde8abf77ee4dd5cbfe811c6541fccc8526}
  - id: bias_chw/basics/rank-5-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw.sum, bias_chw.in-place]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 3, 3, 3, 3], formula: {seed: 175, low: -60, high: 60}}
      bias: {shape: [3], data: 3 -2 1}
    expect: {shape: [3, 3, 3, 3, 3], digest: eecd870066d890f811898fcf0284479c5f99b8e9b6fc6baee730d61f3be9603b}
