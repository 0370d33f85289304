# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [upstream]
cases:
- id: conv/upstream/c4to4-in1-k5-p2-bias
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [2, 2]}
  inputs:
    x: {shape: [1, 4, 1], data: -8 -5 1 1}
    w: {shape: [4, 4, 5], formula: {seed: 367, low: -9, high: 9}}
    bias: {shape: [4], data: -3 4 -1 2}
  expect: {shape: [1, 4, 1], data: -4 55 -29 -47}
- id: conv/upstream/n2-c3to4-in7x5-k3x2-bias
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv.window, conv.bias]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 7, 5], formula: {seed: 64, low: -5, high: 5}}
    w: {shape: [4, 3, 3, 2], formula: {seed: 65, low: -5, high: 5}}
    bias: {shape: [4], data: -1 -2 3 4}
  expect: {shape: [2, 4, 5, 4], digest: "42a8c78387c5d8767949729efa0403880bc76348ab62b41c5f4c36b3594be7d9"}
- id: conv/upstream/n2-c3to2-in8x8-k3x3-s2x2-d2x2-p1x1-bias
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv.window, window.stride, window.dilation, window.pads, conv.bias]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2]}
  inputs:
    x: {shape: [2, 3, 8, 8], formula: {seed: 680, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 681, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 3, 3], digest: "395b0e5d5fdcabd0db74c4911a0e1786b2971498008190d0b3f9a0a15524316d"}
- id: conv/upstream/n2-g2-c4to6-in6x5-k3x2-bias
  why: "A shape from PyTorch's tests at the time of pytorch#1703."
  clauses: [conv.window, conv.groups, conv.bias]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 6, 5], formula: {seed: 614, low: -5, high: 5}}
    w: {shape: [6, 2, 3, 2], formula: {seed: 615, low: -5, high: 5}}
    bias: {shape: [6], data: -1 -5 -6 3 -4 -2}
  expect: {shape: [2, 6, 4, 4], digest: b0e5134167bbbeb0944552d94049342dd524572238f6117c6e34a941faed6d4a}
