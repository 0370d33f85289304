# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [upstream]
cases:
- id: conv_grad_input/upstream/c4to4-in1-k5-p2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 4, 1], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1], data: 9 -7 3 4}
    w: {shape: [4, 4, 5], formula: {seed: 141, low: -9, high: 9}}
  expect: {shape: [1, 4, 1], data: 131 43 3 9}
- id: conv_grad_input/upstream/n2-c3to4-in7x5-k3x2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 7, 5]}
  inputs:
    dy: {shape: [2, 4, 5, 4], formula: {seed: 416, low: -5, high: 5}}
    w: {shape: [4, 3, 3, 2], formula: {seed: 417, low: -5, high: 5}}
  expect: {shape: [2, 3, 7, 5], digest: "41d6b8fac4ad98f66fff386a83c3957e4ef2cbb6a855fd054c0d21807ef1973e"}
- id: conv_grad_input/upstream/n2-c3to2-in8x8-k3x3-s2x2-d2x2-p1x1
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_input.sum, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 8, 8], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 3], formula: {seed: 237, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 238, low: -9, high: 9}}
  expect: {shape: [2, 3, 8, 8], digest: "3b26fc9cefefd5cfcb831deba55c4c6f020dc70fea9c1d3e541f7561cd4477d4"}
- id: conv_grad_input/upstream/n2-g2-c4to6-in6x5-k3x2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 6, 5], groups: 2}
  inputs:
    dy: {shape: [2, 6, 4, 4], formula: {seed: 763, low: -5, high: 5}}
    w: {shape: [6, 2, 3, 2], formula: {seed: 764, low: -5, high: 5}}
  expect: {shape: [2, 4, 6, 5], digest: a168e93caeaaf45a3f0dcf81916f9764c88abc8bee67d65e1cd62b1cd838411b}
