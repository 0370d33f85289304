# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
cases:
  - id: bias_chw_grad/basics/rank-2-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [1, 2], data: -9 2}
    expect: {shape: [2], data: -9 2}
  - id: bias_chw_grad/basics/rank-2-one-channel
    why: A single channel.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [3, 1], data: 4 -1 7}
    expect: {shape: [1], data: "10"}
  - id: bias_chw_grad/basics/rank-3-one-channel
    why: A single channel.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [3, 1, 2], data: -3 -8 -2 -6 -3 -7}
    expect: {shape: [1], data: "-29"}
  - id: bias_chw_grad/basics/rank-2-channels
    why: The channel is axis 1.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [2, 3], data: -9 -9 -3 -4 5 -9}
    expect: {shape: [3], data: -13 -4 -12}
  - id: bias_chw_grad/basics/rank-2-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [2, 3], data: -8 -5 1 1 -4 -9}
    expect: {shape: [3], data: -7 -9 -8}
  - id: bias_chw_grad/basics/rank-3-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [2, 3, 1], data: -4 -8 -4 8 -7 9}
    expect: {shape: [3], data: 4 -15 5}
  - id: bias_chw_grad/basics/rank-4-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [2, 3, 1, 1], data: 7 5 3 -8 2 -6}
    expect: {shape: [3], data: -1 7 -3}
  - id: bias_chw_grad/basics/rank-5-one-cell
    why: Each channel has a single cell.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [2, 3, 1, 1, 1], data: -3 5 -6 -6 -7 3}
    expect: {shape: [3], data: -9 -2 -3}
  - id: bias_chw_grad/basics/rank-3-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [1, 2, 4], data: 4 1 -5 5 8 -9 -9 -2}
    expect: {shape: [2], data: 5 -12}
  - id: bias_chw_grad/basics/rank-2-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [3, 3], data: 1 3 -9 -3 -5 2 -1 -1 -6}
    expect: {shape: [3], data: -3 -3 -13}
  - id: bias_chw_grad/basics/worked-example
    why: Two samples of two channels, with three cells each.
    clauses: [accuracy.exact, bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [2, 2, 3], data: 2 1 2 3 3 5 4 3 2 2 3 4}
    expect: {shape: [2], data: 14 20}
  - id: bias_chw_grad/basics/rank-4-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [1, 2, 2, 4], data: -3 -2 -9 9 7 4 7 -5 -9 -3 7 -4 1 6 9 -1}
    expect: {shape: [2], data: 8 6}
  - id: bias_chw_grad/basics/rank-4-one-channel
    why: A single channel.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [3, 1, 3, 2], data: -1 -1 9 -7 -7 -6 4 9 -8 -2 2 4 4 -4 -2 7 9 -6}
    expect: {shape: [1], data: "4"}
  - id: bias_chw_grad/basics/rank-3-channels
    why: The channel is axis 1.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [2, 3, 4], data: -1 5 9 3 2 6 6 5 -3 5 2 6 -6 -9 -8 -5 -8 -7 7 -8 3 -3 9 6}
    expect: {shape: [3], data: -12 3 25}
  - id: bias_chw_grad/basics/rank-3-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [3, 3, 3], formula: {seed: 214, low: -9, high: 9}}
    expect: {shape: [3], data: -7 3 -5}
  - id: bias_chw_grad/basics/rank-5-one-channel
    why: A single channel.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [3, 1, 2, 3, 2], formula: {seed: 287, low: -9, high: 9}}
    expect: {shape: [1], data: "-28"}
  - id: bias_chw_grad/basics/rank-5-one-sample
    why: A batch of one.
    clauses: [tensor.batch, bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float32]
    inputs:
      dy: {shape: [1, 2, 3, 2, 4], formula: {seed: 303, low: -9, high: 9}}
    expect: {shape: [2], data: 21 29}
  - id: bias_chw_grad/basics/rank-4-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [3, 3, 3, 3], formula: {seed: 809, low: -9, high: 9}}
    expect: {shape: [3], data: 16 28 -12}
  - id: bias_chw_grad/basics/rank-4-channels
    why: The channel is axis 1.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [2, 3, 5, 4], formula: {seed: 830, low: -9, high: 9}}
    expect: {shape: [3], data: 13 41 -5}
  - id: bias_chw_grad/basics/rank-5-channels
    why: The channel is axis 1.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [2, 3, 2, 5, 4], formula: {seed: 829, low: -9, high: 9}}
    expect: {shape: [3], data: -19 11 -97}
  - id: bias_chw_grad/basics/rank-5-equal-extents
    why: Every axis is as long as the channels, so the wrong one raises no error.
    clauses: [bias_chw_grad.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 873, low: -9, high: 9}}
    expect: {shape: [3], data: -31 -39 6}
