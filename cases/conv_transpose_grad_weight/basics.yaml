# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [basics]
cases:
- id: conv_transpose_grad_weight/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], pads: [2, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2 -3 -1}
    x: {shape: [1, 1, 3], data: -2 1 3}
  expect: {shape: [1, 1, 3], data: 6 -7 -10}
- id: conv_transpose_grad_weight/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], pads: [0, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 3 -1 2}
    x: {shape: [1, 1, 3], data: -3 2 1}
  expect: {shape: [1, 1, 3], data: -9 7 -6}
- id: conv_transpose_grad_weight/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 5], data: -4 5 -2 -1 3}
    x: {shape: [1, 1, 3], data: -3 1 -2}
  expect: {shape: [1, 1, 3], data: 21 -15 -1}
- id: conv_transpose_grad_weight/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 7], data: 3 -1 4 -5 7 2 6}
    x: {shape: [1, 1, 3], data: -3 2 1}
  expect: {shape: [1, 1, 3], data: 6 -5 8}
- id: conv_transpose_grad_weight/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 7], data: -2 -6 4 -1 7 -3 -5}
    x: {shape: [1, 1, 3], data: -1 2 -3}
  expect: {shape: [1, 1, 3], data: -22 -27 2}
- id: conv_transpose_grad_weight/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [conv_transpose.output-padding, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 8], data: 4 -6 -5 2 1 7 -3 -8}
    x: {shape: [1, 1, 3], data: 1 -2 -3}
  expect: {shape: [1, 1, 3], data: 11 -31 2}
- id: conv_transpose_grad_weight/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [1, 1, 11], data: 10 11 -9 5 -1 2 8 -6 3 7 4}
    x: {shape: [1, 1, 3], data: -1 2 -3}
  expect: {shape: [1, 1, 3], data: -25 17 -14}
- id: conv_transpose_grad_weight/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3], data: -5 6 -4 1 -2 3}
    x: {shape: [1, 2, 2], data: 4 2 1 3}
  expect: {shape: [2, 2, 2], data: -8 16 0 -2 13 -6 -5 7}
- id: conv_transpose_grad_weight/basics/worked-example
  why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
  clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 2], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 4], data: 4 2 5 5 5 3 4 1 2 5 3 5}
    x: {shape: [1, 1, 2, 2], data: 3 3 4 2}
  expect: {shape: [1, 1, 2, 2], data: 55 35 41 42}
- id: conv_transpose_grad_weight/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 2, 3], formula: {seed: 9, low: -3, high: 3}}
    x: {shape: [3, 2, 2], data: 7 12 -3 -11 -6 -9 -4 1 5 2 8 10}
  expect: {shape: [2, 2, 2], data: -78 -30 -71 -51 40 52 -18 -71}
- id: conv_transpose_grad_weight/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 3], pads: [0, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 4], data: -7 6 12 -9 -1 -3 4 5 -2 -10 -11 8}
    x: {shape: [1, 1, 4, 6], formula: {seed: 489, low: -3, high: 3}}
  expect: {shape: [1, 1, 2, 3], data: -3 11 -44 -13 58 5}
- id: conv_transpose_grad_weight/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3, 2], strides: [1, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 6, 6], formula: {seed: 581, low: -3, high: 3}}
    x: {shape: [1, 1, 2, 3], data: -2 -1 -4 -5 3 6}
  expect: {shape: [1, 1, 3, 2], data: -1 -3 -19 2 -27 4}
- id: conv_transpose_grad_weight/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv_transpose_grad_weight.groups, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 3], formula: {seed: 330, low: -3, high: 3}}
    x: {shape: [1, 4, 2], data: -6 2 -1 -3 4 7 -8 -5}
  expect: {shape: [4, 3, 2], data: -18 24 -22 6 6 12 7 -6 3 11 11 12 19 18 6 22 1 10 -29 -18 6 -26 -11 -2}
- id: conv_transpose_grad_weight/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv_transpose_grad_weight.groups, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 44, low: -3, high: 3}}
    x: {shape: [1, 6, 2, 2], formula: {seed: 45, low: -3, high: 3}}
  expect:
    shape: [6, 1, 2, 2]
    data: |
      -6 -12 -12 12 -3 6 -9 -6 -7 -9 11 -20 11 7 -13 15 -18 -14 5 -7 -13 0 1 -15
- id: conv_transpose_grad_weight/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    dy: {shape: [1, 1, 3, 2, 3], formula: {seed: 682, low: -3, high: 3}}
    x: {shape: [1, 1, 4, 6, 7], formula: {seed: 683, low: -3, high: 3}}
  expect:
    shape: [1, 1, 3, 2, 4]
    data: |
      12 -17 13 12 29 -22 31 -13 7 8 -14 13 -4 3 17 10 -17 9 -2 5 -21 8 -4 18
- id: conv_transpose_grad_weight/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 7, 8], formula: {seed: 569, low: -3, high: 3}}
    x: {shape: [1, 1, 3, 2, 4], formula: {seed: 570, low: -3, high: 3}}
  expect:
    shape: [1, 1, 2, 4, 3]
    data: |
      -33 31 -12 -16 -3 6 10 -15 -2 -20 29 14 8 -17 35 -23 6 13 1 31 14 12 22 -28
