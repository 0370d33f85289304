# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [upstream]
cases:
- id: conv_grad_weight/upstream/c4to4-in1-k5-p2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 4, 5], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1], data: -9 -2 -4 5}
    x: {shape: [1, 4, 1], data: 5 7 9 -4}
  expect: {shape: [4, 4, 5], digest: cde13b54dfc9cc74db06a6157c250642a686fcff4a3ab20df083e9adbcb92824}
- id: conv_grad_weight/upstream/n2-c3to4-in7x5-k3x2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 3, 2]}
  inputs:
    dy: {shape: [2, 4, 5, 4], formula: {seed: 722, low: -5, high: 5}}
    x: {shape: [2, 3, 7, 5], formula: {seed: 723, low: -5, high: 5}}
  expect: {shape: [4, 3, 3, 2], digest: "3c92564b2745d05c271aaad7e8323ca3fca8d486853a58af67e2b97822ada2ad"}
- id: conv_grad_weight/upstream/n2-c3to2-in8x8-k3x3-s2x2-d2x2-p1x1
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_weight.sum, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 3], formula: {seed: 626, low: -9, high: 9}}
    x: {shape: [2, 3, 8, 8], formula: {seed: 627, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 3], digest: cbc325d8429161ea732d11c919325358b405f741d5aaf681b893fa60a44e4262}
- id: conv_grad_weight/upstream/n2-g2-c4to6-in6x5-k3x2
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 4, 4], formula: {seed: 713, low: -5, high: 5}}
    x: {shape: [2, 4, 6, 5], formula: {seed: 714, low: -5, high: 5}}
  expect: {shape: [6, 2, 3, 2], digest: "54b41f57974b05df707f5a658daa279340ae2ef9a7f33e08f22b6463cc6df6fd"}
