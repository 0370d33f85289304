# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [basics]
cases:
- id: conv_grad_weight/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], pads: [2, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: -2 1 3}
    x: {shape: [1, 1, 3], data: -3 -1 2}
  expect: {shape: [1, 1, 3], data: -9 -6 11}
- id: conv_grad_weight/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], pads: [0, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 1 -3 -2}
    x: {shape: [1, 1, 3], data: 3 2 -1}
  expect: {shape: [1, 1, 3], data: -1 5 -1}
- id: conv_grad_weight/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 3], data: 3 1 2}
    x: {shape: [1, 1, 5], data: 4 2 -1 5 -3}
  expect: {shape: [1, 1, 3], data: 12 15 -4}
- id: conv_grad_weight/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv_grad_weight.shape, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -1 3 -2}
    x: {shape: [1, 1, 7], data: 5 -3 2 -1 4 -6 -7}
  expect: {shape: [1, 1, 3], data: -7 12 24}
- id: conv_grad_weight/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv_grad_weight.shape, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2 3 1}
    x: {shape: [1, 1, 7], data: 5 6 -1 -7 -2 4 -3}
  expect: {shape: [1, 1, 3], data: 27 -25 5}
- id: conv_grad_weight/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [window.size, conv_grad_weight.shape, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 3 -2 -1}
    x: {shape: [1, 1, 8], data: 5 -1 -8 -7 2 6 -4 -3}
  expect: {shape: [1, 1, 3], data: 29 5 -24}
- id: conv_grad_weight/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2 3 -1}
    x: {shape: [1, 1, 11], data: -5 -1 6 -11 -7 9 -3 10 -4 8 2}
  expect: {shape: [1, 1, 3], data: 15 -5 -20}
- id: conv_grad_weight/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2], data: 3 -4 1 2}
    x: {shape: [1, 2, 3], data: 2 -3 -1 6 -5 4}
  expect: {shape: [2, 2, 2], data: 18 -5 38 -31 -4 -5 -4 3}
- id: conv_grad_weight/basics/worked-example
  why: A 2x2 kernel over a 3x4 image, with nothing flipped.
  clauses: [accuracy.exact, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: 3 3 4 1 4 2}
    x: {shape: [1, 1, 3, 4], data: 5 4 3 5 4 3 5 4 3 4 2 1}
  expect: {shape: [1, 1, 2, 2], data: 65 72 64 54}
- id: conv_grad_weight/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 2, 2], data: 11 5 -8 12 -10 -7 9 4 -1 3 2 6}
    x: {shape: [3, 2, 3], formula: {seed: 256, low: -3, high: 3}}
  expect: {shape: [2, 2, 2], data: 15 31 40 66 -31 25 1 -84}
- id: conv_grad_weight/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 3], pads: [0, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 4, 6], formula: {seed: 86, low: -3, high: 3}}
    x: {shape: [1, 1, 3, 4], data: -8 9 1 -2 -6 -3 -10 -5 7 11 4 12}
  expect: {shape: [1, 1, 2, 3], data: 8 15 42 -35 1 24}
- id: conv_grad_weight/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3, 2], strides: [1, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: 3 -1 4 -5 2 6}
    x: {shape: [1, 1, 6, 6], formula: {seed: 857, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 2], data: 21 -6 3 8 31 -29}
- id: conv_grad_weight/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv_grad_weight.groups, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2], data: -5 -12 11 9 -1 8 2 -4 3 -7 -10 -6}
    x: {shape: [1, 4, 3], data: -12 9 7 3 11 -8 -6 -5 4 2 -1 -10}
  expect:
    shape: [6, 2, 2]
    data: |
      -48 -129 -147 41 -51 162 132 49 84 47 85 -75 8 -26 8 38 17 -43 13 67
      90 26 -14 70
- id: conv_grad_weight/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv_grad_weight.groups, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 2], data: -6 11 4 12 -7 -1 2 -3 5 -9 8 -10}
    x: {shape: [1, 6, 3, 3], formula: {seed: 536, low: -3, high: 3}}
  expect:
    shape: [3, 2, 2, 2]
    data: |
      -23 49 32 -21 -24 -67 8 -29 -6 -7 -10 3 26 -15 -11 -2 51 24 76 -15 -19 -9 2 -23
- id: conv_grad_weight/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    dy: {shape: [1, 1, 4, 6, 7], formula: {seed: 358, low: -3, high: 3}}
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 359, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 2, 4], data: 60 23 -8 12 -20 21 -7 -6 8 -7 -26 1 4 47 6 26 -9 -5 -17 8 -6 4 -6 -4}
- id: conv_grad_weight/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [1, 1, 2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 2, 4], formula: {seed: 442, low: -3, high: 3}}
    x: {shape: [1, 1, 8, 7, 8], formula: {seed: 443, low: -3, high: 3}}
  expect:
    shape: [1, 1, 2, 4, 3]
    data: |
      -46 -10 12 -11 12 -25 -28 -17 -28 -28 -13 0 30 40 -5 -30 -10 26 18 -29 6 -30 -27 7
