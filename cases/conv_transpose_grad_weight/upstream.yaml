# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [upstream]
cases:
- id: conv_transpose_grad_weight/upstream/n2-c3to6-in5x5x5-k3x3x3-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32, float64]
  attrs: {w_shape: [3, 6, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 6, 5, 5, 5], formula: {seed: 464, low: -9, high: 9}}
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [3, 6, 3, 3, 3], digest: c0a6b9449f163eef295bcd6a177fc13f0104ff34feade908608bdc5f02733d17}
- id: conv_transpose_grad_weight/upstream/n2-c3to6-in5x5x5-k3x3x3
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32, float64]
  attrs: {w_shape: [3, 6, 3, 3, 3]}
  inputs:
    dy: {shape: [2, 6, 7, 7, 7], formula: {seed: 123, low: -9, high: 9}}
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 124, low: -9, high: 9}}
  expect: {shape: [3, 6, 3, 3, 3], digest: e871c9779a629f4940a43f58aea557f47ff329dac5b8314141c78a958d16245e}
- id: conv_transpose_grad_weight/upstream/n2-c3to6-in5x5x5-k3x3x3-s2x2x2-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32, float64]
  attrs: {w_shape: [3, 6, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 6, 9, 9, 9], formula: {seed: 494, low: -9, high: 9}}
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 495, low: -9, high: 9}}
  expect: {shape: [3, 6, 3, 3, 3], digest: "998245c9ab493f8aa53afb777304dc5ad16ee1d93787adb9df4da90c60a0b91a"}
