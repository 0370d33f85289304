# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [basics]
cases:
- id: conv_grad_input/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], pads: [2, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: -2 -3 1}
    w: {shape: [1, 1, 3], data: -1 2 -3}
  expect: {shape: [1, 1, 3], data: -1 11 -3}
- id: conv_grad_input/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], pads: [0, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: -3 1 -2}
    w: {shape: [1, 1, 3], data: 1 -2 3}
  expect: {shape: [1, 1, 3], data: -3 7 -13}
- id: conv_grad_input/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 5]}
  inputs:
    dy: {shape: [1, 1, 3], data: 1 2 -3}
    w: {shape: [1, 1, 3], data: 3 1 2}
  expect: {shape: [1, 1, 5], data: 3 7 -5 1 -6}
- id: conv_grad_input/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv_grad_input.shape, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 7], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2 -1 3}
    w: {shape: [1, 1, 3], data: -2 -3 1}
  expect: {shape: [1, 1, 7], data: -4 -6 4 3 -7 -9 3}
- id: conv_grad_input/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv_grad_input.shape, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 7], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 2 3 1}
    w: {shape: [1, 1, 3], data: 2 -3 1}
  expect: {shape: [1, 1, 7], data: 4 6 -4 -9 -1 3 1}
- id: conv_grad_input/basics/uncovered
  why: No tap reaches the cells between windows.
  clauses: [conv_grad_input.uncovered, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 8], strides: [3]}
  inputs:
    dy: {shape: [1, 1, 3], data: -3 -2 -1}
    w: {shape: [1, 1, 2], data: -1 -2}
  expect: {shape: [1, 1, 8], data: 3 6 0 2 4 0 1 2}
- id: conv_grad_input/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [window.size, conv_grad_input.shape, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 8], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 3 1 -2}
    w: {shape: [1, 1, 3], data: 3 1 -2}
  expect: {shape: [1, 1, 8], data: 9 3 -3 1 -8 -2 4 0}
- id: conv_grad_input/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 11], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [1, 1, 3], data: -1 2 -3}
    w: {shape: [1, 1, 3], data: -1 -2 3}
  expect: {shape: [1, 1, 11], data: 1 0 -2 2 3 -4 -3 6 6 0 -9}
- id: conv_grad_input/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 2, 2], data: -1 3 4 2}
    w: {shape: [2, 2, 2], data: -6 4 3 -2 1 -8 -5 -7}
  expect: {shape: [1, 2, 3], data: 10 -52 -4 -23 -27 -20}
- id: conv_grad_input/basics/worked-example
  why: A 2x2 kernel over a 3x4 image, with nothing flipped.
  clauses: [accuracy.exact, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: 2 1 4 2 1 2}
    w: {shape: [1, 1, 2, 2], data: 1 -1 3 3}
  expect: {shape: [1, 1, 3, 4], data: 2 -1 3 -4 8 8 16 10 6 9 9 6}
- id: conv_grad_input/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [3, 2, 3]}
  inputs:
    dy: {shape: [3, 2, 2], data: -7 -8 -4 3 2 -12 -6 11 -5 10 9 -1}
    w: {shape: [2, 2, 2], data: -8 5 -6 1 -7 4 -2 3}
  expect: {shape: [3, 2, 3], data: 84 -8 -28 50 23 1 26 5 -16 0 34 21 -23 -62 46 12 -36 7}
- id: conv_grad_input/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3, 4], pads: [0, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 4, 6], formula: {seed: 258, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 3], data: -2 -1 -5 -6 -4 -3}
  expect: {shape: [1, 1, 3, 4], data: 0 11 0 3 8 16 19 -14 24 7 0 -26}
- id: conv_grad_input/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 6, 6], strides: [1, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 3], data: -2 -1 -5 -6 -4 -3}
    w: {shape: [1, 1, 3, 2], data: -1 -2 4 -3 5 -6}
  expect:
    shape: [1, 1, 6, 6]
    data: |
      2 4 1 2 5 10
      6 12 4 8 3 6
      -8 6 -4 3 -20 15
      -24 18 -16 12 -12 9
      -10 12 -5 6 -25 30
      -30 36 -20 24 -15 18
- id: conv_grad_input/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv_grad_input.groups, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 4, 3], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2], data: -11 8 -4 6 1 9 -7 -10 2 12 -3 -5}
    w: {shape: [6, 2, 2], formula: {seed: 240, low: -3, high: 3}}
  expect: {shape: [1, 4, 3], data: -11 -21 -25 39 -56 9 -31 -64 -7 -4 -4 59}
- id: conv_grad_input/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv_grad_input.groups, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 2], data: -3 12 8 1 -7 6 -5 -10 11 -2 4 9}
    w: {shape: [3, 2, 2, 2], formula: {seed: 272, low: -3, high: 3}}
  expect: {shape: [1, 6, 3, 3], digest: "7f694a3debfbcf652d86a6ffa5c511759148b3bcf0f1ab71357d8bafd7a6c702"}
- id: conv_grad_input/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3, 2, 3], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    dy: {shape: [1, 1, 4, 6, 7], formula: {seed: 781, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2, 4], formula: {seed: 782, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 2, 3], data: -4 8 7 -6 0 -1 3 -7 5 -10 17 5 9 16 -15 2 -18 5}
- id: conv_grad_input/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 8, 7, 8], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 2, 4], formula: {seed: 874, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 4, 3], formula: {seed: 875, low: -3, high: 3}}
  expect: {shape: [1, 1, 8, 7, 8], digest: "0f1750be6b028e3ed30f13bec5cda21586b74b89e5042823eea944ce6bac60ad"}
