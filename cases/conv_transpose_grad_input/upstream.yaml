# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [upstream]
cases:
- id: conv_transpose_grad_input/upstream/n2-c3to6-in5x5x5-k3x3x3-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32, float64]
  attrs: {x_shape: [2, 3, 5, 5, 5], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 6, 5, 5, 5], formula: {seed: 806, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 807, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 5, 5], digest: ed38b520b020fd415c6cb02fb4150316a3b7dd0d6b9d3e69e1671b61a9bea442}
- id: conv_transpose_grad_input/upstream/n2-c3to6-in5x5x5-k3x3x3
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32, float64]
  attrs: {x_shape: [2, 3, 5, 5, 5]}
  inputs:
    dy: {shape: [2, 6, 7, 7, 7], formula: {seed: 175, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 176, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 5, 5], digest: cb49c1e5e9691eabed20452de095975c4bbcd7ff69e1985f4593d748aee3b0de}
- id: conv_transpose_grad_input/upstream/n2-c3to6-in5x5x5-k3x3x3-s2x2x2-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads]
  dtypes: [float32, float64]
  attrs: {x_shape: [2, 3, 5, 5, 5], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 6, 9, 9, 9], formula: {seed: 821, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 822, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 5, 5], digest: ebb11313bcbbcd5a82ec4486be923231376a74a370b70f2463ed3dba2d3dc838}
