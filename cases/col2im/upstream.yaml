# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [upstream]
cases:
- id: col2im/upstream/g2-c6-in7x8-k3x2-p0x1to2x3
  why: "The groups argument of pytorch#10623, with four different pads."
  clauses: [col2im.nchw, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7, 8], kernel_shape: [3, 2], pads: [0, 1, 2, 3], groups: 2}
  inputs:
    cols: {shape: [1, 36, 77], formula: {seed: 101, low: -9, high: 9}}
  expect: {shape: [1, 6, 7, 8], digest: "650cd08f727f2335c70a689fce459382790832e2da6aa30eda34af95fe400de5"}
- id: col2im/upstream/g2-c6-in7x8-k3x2-p0x1to2x3-nhwc
  why: "The groups argument of pytorch#10623, with four different pads."
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7, 8], kernel_shape: [3, 2], pads: [0, 1, 2, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 77, 36], formula: {seed: 135, low: -9, high: 9}}
  expect: {shape: [1, 7, 8, 6], digest: fc1e605667b9d3496375936bcf02ff434913ad51f40d688b4f4ac6e2606f34bf}
