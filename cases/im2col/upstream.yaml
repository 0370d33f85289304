# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [upstream]
cases:
- id: im2col/upstream/g2-c6-in7x8-k3x2-p0x1to2x3
  why: "The groups argument of pytorch#10623, with four different pads."
  clauses: [im2col.nchw, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2], pads: [0, 1, 2, 3], groups: 2}
  inputs:
    x: {shape: [1, 6, 7, 8], formula: {seed: 816, low: -99, high: 99}}
  expect: {shape: [1, 36, 77], digest: "9ff89ccba40981d6ae40439c4d9b456c2206ee2b00041a106f3dd64e0ae932d1"}
- id: im2col/upstream/g2-c6-in7x8-k3x2-p0x1to2x3-nhwc
  why: "The groups argument of pytorch#10623, with four different pads."
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2], pads: [0, 1, 2, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 7, 8, 6], formula: {seed: 602, low: -99, high: 99}}
  expect: {shape: [1, 77, 36], digest: "1c6a5407166f7ff5c7e3450b9638cca474725b0cc23d82fa63436b958708da5a"}
