# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [basics]
cases:
- id: bias_chw/basics/rank-2-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2], data: -2 1}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2], data: -3 -1}
- id: bias_chw/basics/rank-2-one-channel
  why: A single channel.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1], data: 1 -3 2}
    bias: {shape: [1], data: "-1"}
  expect: {shape: [3, 1], data: 0 -4 1}
- id: bias_chw/basics/rank-3-one-channel
  why: A single channel.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1, 2], data: 2 1 3 -5 -4 6}
    bias: {shape: [1], data: "1"}
  expect: {shape: [3, 1, 2], data: 3 2 4 -4 -3 7}
- id: bias_chw/basics/rank-2-channels
  why: The channel is axis 1.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3], data: -2 3 -6 5 4 1}
    bias: {shape: [3], data: -2 -1 -3}
  expect: {shape: [2, 3], data: -4 2 -9 3 3 -2}
- id: bias_chw/basics/rank-2-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 6 5 2 4 -1 3}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [2, 3], data: 7 7 -1 5 1 0}
- id: bias_chw/basics/rank-3-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1], data: -2 1 6 3 4 -5}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [2, 3, 1], data: 1 3 5 6 6 -6}
- id: bias_chw/basics/rank-4-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 1], data: -4 -3 2 5 1 -6}
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [2, 3, 1, 1], data: -2 0 1 7 4 -7}
- id: bias_chw/basics/rank-5-one-cell
  why: Each channel has a single cell.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 1, 1], data: -2 1 4 6 -3 -5}
    bias: {shape: [3], data: 3 1 2}
  expect: {shape: [2, 3, 1, 1, 1], data: 1 2 6 9 -2 -3}
- id: bias_chw/basics/rank-3-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 4], data: -8 4 6 -1 7 2 3 5}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 4], data: -7 5 7 0 9 4 5 7}
- id: bias_chw/basics/rank-2-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 3], data: 4 6 -3 -1 9 -2 -7 -8 -5}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [3, 3], data: 3 4 0 -2 7 1 -8 -10 -2}
- id: bias_chw/basics/worked-example
  why: Two samples of two channels, with three cells each.
  clauses: [accuracy.exact, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 2, 3], data: 3 3 4 2 1 4 4 5 4 5 2 3}
    bias: {shape: [2], data: 3 4}
  expect: {shape: [2, 2, 3], data: 6 6 7 6 5 8 7 8 7 9 6 7}
- id: bias_chw/basics/rank-4-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 2, 4], data: -19 1 49 -44 -25 -9 -58 -20 19 -1 -41 -42 -53 20 16 -55}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 2, 4], data: -20 0 48 -45 -26 -10 -59 -21 21 1 -39 -40 -51 22 18 -53}
- id: bias_chw/basics/rank-4-one-channel
  why: A single channel.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1, 3, 2], formula: {seed: 91, low: -60, high: 60}}
    bias: {shape: [1], data: "1"}
  expect: {shape: [3, 1, 3, 2], data: -40 37 -19 5 -4 43 12 -47 30 58 -17 -50 -8 28 -9 -11 -17 24}
- id: bias_chw/basics/rank-3-channels
  why: The channel is axis 1.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 33, low: -60, high: 60}}
    bias: {shape: [3], data: -2 3 -1}
  expect:
    shape: [2, 3, 4]
    data: |
      33 30 47 -48 9 17 20 61 16 -12 -35 8 -56 -16 -37 -15 14 50 -36 8 -9 9 -22 -9
- id: bias_chw/basics/rank-3-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 154, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -2 1}
  expect:
    shape: [3, 3, 3]
    data: |
      -25 32 -20 38 -25 -58 37 -45 60
      50 35 -10 58 -43 -26 -4 -41 -15
      37 24 -11 50 -40 25 9 28 -50
- id: bias_chw/basics/rank-5-one-channel
  why: A single channel.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 1, 2, 3, 2], formula: {seed: 714, low: -60, high: 60}}
    bias: {shape: [1], data: "1"}
  expect:
    shape: [3, 1, 2, 3, 2]
    data: |
      -36 59 -59 26 37 -4 -14 -4 -52 -26 9 56
      -3 -17 -10 28 -43 -22 -52 -7 45 -52 -27 -29
      -52 -16 -24 24 50 -21 -2 -51 6 25 -48 14
- id: bias_chw/basics/rank-5-one-sample
  why: A batch of one.
  clauses: [tensor.batch, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 3, 2, 4], formula: {seed: 68, low: -60, high: 60}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 3, 2, 4], digest: e0ba22f9137bb98dd5749daa22c5eb5355c988ab8c593d0cff87f0a3ca603b74}
- id: bias_chw/basics/rank-4-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 74, low: -60, high: 60}}
    bias: {shape: [3], data: -1 -3 2}
  expect: {shape: [3, 3, 3, 3], digest: "40e5d1704258a7c9c16a2616fc54982156fb2e804ab3c684001c074f7fbf9bc8"}
- id: bias_chw/basics/rank-4-channels
  why: The channel is axis 1.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 5, 4], formula: {seed: 73, low: -60, high: 60}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [2, 3, 5, 4], digest: "9661b3d3f9f078d271cb236e8adda5736d176b4ddc436d9d22ee8a95e5d0f82a"}
- id: bias_chw/basics/rank-5-channels
  why: The channel is axis 1.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 2, 5, 4], formula: {seed: 84, low: -60, high: 60}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [2, 3, 2, 5, 4], digest: "34ac23c70567c1358996713e3b777e42f483c506290f5e014bf566563bafb371"}
- id: bias_chw/basics/rank-5-equal-extents
  why: Every axis is as long as the channels, so the wrong one raises no error.
  clauses: [bias_chw.sum, bias_chw.in-place]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 175, low: -60, high: 60}}
    bias: {shape: [3], data: 1 -2 3}
  expect: {shape: [3, 3, 3, 3, 3], digest: "19eea83b754f92e220af161e5d64605f76ad8bb8945dc748fc87db94a6219230"}
