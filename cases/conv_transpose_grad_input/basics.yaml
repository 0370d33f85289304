# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [basics]
cases:
- id: conv_transpose_grad_input/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], pads: [2, 0]}
  inputs:
    dy: {shape: [1, 1, 3], data: 1 3 2}
    w: {shape: [1, 1, 3], data: -2 -3 1}
  expect: {shape: [1, 1, 3], data: 1 0 -9}
- id: conv_transpose_grad_input/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], pads: [0, 2]}
  inputs:
    dy: {shape: [1, 1, 3], data: 1 2 3}
    w: {shape: [1, 1, 3], data: 3 -2 -1}
  expect: {shape: [1, 1, 3], data: -4 0 9}
- id: conv_transpose_grad_input/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3]}
  inputs:
    dy: {shape: [1, 1, 5], data: -2 -5 -4 -3 1}
    w: {shape: [1, 1, 3], data: -3 -2 1}
  expect: {shape: [1, 1, 3], data: 12 20 19}
- id: conv_transpose_grad_input/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 7], data: -2 7 4 5 1 -3 -6}
    w: {shape: [1, 1, 3], data: 2 3 -1}
  expect: {shape: [1, 1, 3], data: 13 22 -1}
- id: conv_transpose_grad_input/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 7], data: -5 4 -3 -2 6 -1 -7}
    w: {shape: [1, 1, 3], data: -2 -3 1}
  expect: {shape: [1, 1, 3], data: 25 -3 -19}
- id: conv_transpose_grad_input/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [conv_transpose.output-padding, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 8], data: -3 7 -6 -8 2 5 4 -1}
    w: {shape: [1, 1, 3], data: -2 1 3}
  expect: {shape: [1, 1, 3], data: -5 10 13}
- id: conv_transpose_grad_input/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3], strides: [2], dilations: [3]}
  inputs:
    dy: {shape: [1, 1, 11], data: -5 -1 6 -11 -7 9 -3 10 -4 8 2}
    w: {shape: [1, 1, 3], data: -2 1 -3}
  expect: {shape: [1, 1, 3], data: 8 9 18}
- id: conv_transpose_grad_input/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3], data: 4 6 -2 -5 1 -3}
    w: {shape: [2, 2, 2], data: -8 -3 2 4 7 -1 -6 5}
  expect: {shape: [1, 2, 2], data: -56 -52 57 23}
- id: conv_transpose_grad_input/basics/worked-example
  why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
  clauses: [accuracy.exact, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 2, 2], strides: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 4], data: 4 1 5 1 4 2 5 3 1 1 3 2}
    w: {shape: [1, 1, 2, 2], data: 5 1 3 -2}
  expect: {shape: [1, 1, 2, 2], data: 29 35 23 33}
- id: conv_transpose_grad_input/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [3, 2, 3], formula: {seed: 755, low: -3, high: 3}}
    w: {shape: [2, 2, 2], data: -1 8 7 -3 4 -2 -6 5}
  expect: {shape: [3, 2, 2], data: 14 1 -3 -5 4 -9 15 14 10 13 7 -9}
- id: conv_transpose_grad_input/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 4, 6], pads: [0, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 1, 3, 4], data: 8 -10 6 2 -11 4 1 -5 -12 7 -9 3}
    w: {shape: [1, 1, 2, 3], data: 6 1 -4 -5 2 3}
  expect: {shape: [1, 1, 4, 6], data: 38 80 -95 23 37 0 -30 -19 1 52 -45 0 -40 -29 21 -51 18 0 0 0 0 0 0 0}
- id: conv_transpose_grad_input/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 2, 3], strides: [1, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 6, 6], formula: {seed: 661, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2], data: -6 -2 -5 -4 1 -3}
  expect: {shape: [1, 1, 2, 3], data: 38 1 15 22 -11 -4}
- id: conv_transpose_grad_input/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv_transpose_grad_input.groups, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 4, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 3], formula: {seed: 576, low: -3, high: 3}}
    w: {shape: [4, 3, 2], formula: {seed: 577, low: -3, high: 3}}
  expect: {shape: [1, 4, 2], data: 1 -1 -17 12 3 -12 -13 -27}
- id: conv_transpose_grad_input/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv_transpose_grad_input.groups, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 803, low: -3, high: 3}}
    w: {shape: [6, 1, 2, 2], formula: {seed: 804, low: -3, high: 3}}
  expect: {shape: [1, 6, 2, 2], data: -20 6 5 5 -3 -15 -16 0 -2 3 0 -1 8 -7 6 5 4 8 0 16 -6 12 10 -19}
- id: conv_transpose_grad_input/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 4, 6, 7], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    dy: {shape: [1, 1, 3, 2, 3], formula: {seed: 663, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2, 4], formula: {seed: 664, low: -3, high: 3}}
  expect: {shape: [1, 1, 4, 6, 7], digest: "6ae4a2c50894b0b74e26434ba8e1153da2ff2ff3fb2ff9297f154aa9cbe0f209"}
- id: conv_transpose_grad_input/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 1, 3, 2, 4], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 7, 8], formula: {seed: 552, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 4, 3], formula: {seed: 553, low: -3, high: 3}}
  expect:
    shape: [1, 1, 3, 2, 4]
    data: |
      38 25 -27 -15 8 12 46 3 16 26 -2 7 2 -12 44 23 -4 7 10 -16 5 28 19 -10
