# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [upstream]
cases:
- id: conv_transpose/upstream/n2-c3to6-in5x5x5-k3x3x3-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose.sum, window.pads]
  dtypes: [float32, float64]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 387, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 388, low: -9, high: 9}}
  expect: {shape: [2, 6, 5, 5, 5], digest: "54218216d34b0ab36f677cf7f66295fca94fd89273e53f434fab54222fb0207e"}
- id: conv_transpose/upstream/n2-c3to6-in5x5x5-k3x3x3
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose.sum]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 104, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 105, low: -9, high: 9}}
  expect: {shape: [2, 6, 7, 7, 7], digest: cbff5bbf9ed45d44b9d19ee29e09f7af557956e965392b0e234736dfa153f298}
- id: conv_transpose/upstream/n2-c3to6-in5x5x5-k3x3x3-s2x2x2-p1x1x1
  why: "The shapes of Paddle#5603, with signed data that is not constant."
  clauses: [conv_transpose.sum, window.stride, window.pads]
  dtypes: [float32, float64]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 5, 5, 5], formula: {seed: 459, low: -9, high: 9}}
    w: {shape: [3, 6, 3, 3, 3], formula: {seed: 460, low: -9, high: 9}}
  expect: {shape: [2, 6, 9, 9, 9], digest: "2bc7394edd9edb7f08a64613b967fc2645db5f9069d9df71aea5804f41bc3bbb"}
