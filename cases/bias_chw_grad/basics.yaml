# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [basics]
cases:
- id: bias_chw_grad/basics/rank-2-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2], data: -2 -1}
  expect: {shape: [2], data: -2 -1}
- id: bias_chw_grad/basics/rank-2-one-channel
  why: A single channel.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 1], data: 3 2 -1}
  expect: {shape: [1], data: "4"}
- id: bias_chw_grad/basics/rank-3-one-channel
  why: A single channel.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 1, 2], data: -1 -6 -4 -5 -3 2}
  expect: {shape: [1], data: "-17"}
- id: bias_chw_grad/basics/rank-2-channels
  why: The channel is axis 1.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3], data: 6 3 -5 1 -2 -4}
  expect: {shape: [3], data: 7 1 -9}
- id: bias_chw_grad/basics/rank-2-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3], data: 6 -5 3 4 -1 -2}
  expect: {shape: [3], data: 10 -6 1}
- id: bias_chw_grad/basics/rank-3-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1], data: -3 -1 -6 -4 -2 -5}
  expect: {shape: [3], data: -7 -3 -11}
- id: bias_chw_grad/basics/rank-4-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 1], data: 5 3 -1 6 -4 2}
  expect: {shape: [3], data: 11 -1 1}
- id: bias_chw_grad/basics/rank-5-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [2, 3, 1, 1, 1], data: 3 -6 -2 -1 -4 5}
  expect: {shape: [3], data: 2 -10 3}
- id: bias_chw_grad/basics/rank-3-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 4], data: 8 4 -1 6 -7 2 -3 -5}
  expect: {shape: [2], data: 17 -13}
- id: bias_chw_grad/basics/rank-2-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [3, 3], data: 2 8 -4 7 6 -9 1 5 -3}
  expect: {shape: [3], data: 10 19 -16}
- id: bias_chw_grad/basics/worked-example
  why: Two samples of two channels, with three cells each.
  clauses: [accuracy.exact, bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 2, 3], data: 2 1 2 3 3 5 4 3 2 2 3 4}
  expect: {shape: [2], data: 14 20}
- id: bias_chw_grad/basics/rank-4-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 2, 4], data: -3 -2 -3 3 1 -3 1 2 -3 -3 1 3 1 -1 3 -1}
  expect: {shape: [2], data: -4 0}
- id: bias_chw_grad/basics/rank-4-one-channel
  why: A single channel.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 1, 3, 2], formula: {seed: 592, low: -3, high: 3}}
  expect: {shape: [1], data: "-2"}
- id: bias_chw_grad/basics/rank-3-channels
  why: The channel is axis 1.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 885, low: -3, high: 3}}
  expect: {shape: [3], data: 1 -6 -2}
- id: bias_chw_grad/basics/rank-3-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [3, 3, 3], formula: {seed: 214, low: -3, high: 3}}
  expect: {shape: [3], data: -1 -19 2}
- id: bias_chw_grad/basics/rank-5-one-channel
  why: A single channel.
  clauses: [bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [3, 1, 2, 3, 2], formula: {seed: 287, low: -3, high: 3}}
  expect: {shape: [1], data: "-11"}
- id: bias_chw_grad/basics/rank-5-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw_grad.sum]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 2, 3, 2, 4], formula: {seed: 303, low: -3, high: 3}}
  expect: {shape: [2], data: -12 21}
- id: bias_chw_grad/basics/rank-4-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 809, low: -3, high: 3}}
  expect: {shape: [3], data: -3 13 -14}
- id: bias_chw_grad/basics/rank-4-channels
  why: The channel is axis 1.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 5, 4], formula: {seed: 830, low: -3, high: 3}}
  expect: {shape: [3], data: 15 30 -5}
- id: bias_chw_grad/basics/rank-5-channels
  why: The channel is axis 1.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [2, 3, 2, 5, 4], formula: {seed: 829, low: -3, high: 3}}
  expect: {shape: [3], data: -10 -1 -35}
- id: bias_chw_grad/basics/rank-5-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw_grad.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 873, low: -3, high: 3}}
  expect: {shape: [3], data: -20 29 -19}
