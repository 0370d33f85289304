# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [basics]
cases:
- id: conv_transpose/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [2, 0]}
  inputs:
    x: {shape: [1, 1, 3], data: 3 -1 -2}
    w: {shape: [1, 1, 3], data: 3 2 1}
  expect: {shape: [1, 1, 3], data: -5 -5 -2}
- id: conv_transpose/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 2]}
  inputs:
    x: {shape: [1, 1, 3], data: 3 2 1}
    w: {shape: [1, 1, 3], data: -3 1 2}
  expect: {shape: [1, 1, 3], data: -9 -3 5}
- id: conv_transpose/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 1, 3], data: -2 3 -1}
    w: {shape: [1, 1, 3], data: 1 -2 -3}
  expect: {shape: [1, 1, 5], data: -2 7 -1 -7 3}
- id: conv_transpose/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv_transpose.shape, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 1, 3], data: -3 2 -1}
    w: {shape: [1, 1, 3], data: -3 2 -1}
  expect: {shape: [1, 1, 7], data: 9 -6 -3 4 1 -2 1}
- id: conv_transpose/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv_transpose.shape, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 1, 3], data: 3 -2 1}
    w: {shape: [1, 1, 3], data: 3 1 2}
  expect: {shape: [1, 1, 7], data: 9 -6 6 -2 7 -4 2}
- id: conv_transpose/basics/uncovered
  why: No tap reaches the cells between windows.
  clauses: [conv_transpose.uncovered, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 1, 3], data: 1 -3 -2}
    w: {shape: [1, 1, 2], data: 1 2}
    bias: {shape: [1], data: "1"}
  expect: {shape: [1, 1, 8], data: 2 3 1 -2 -5 1 -1 -3}
- id: conv_transpose/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [conv_transpose.output-padding, conv_transpose.shape, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2], output_padding: [1]}
  inputs:
    x: {shape: [1, 1, 3], data: -1 -2 3}
    w: {shape: [1, 1, 3], data: -2 -3 -1}
    bias: {shape: [1], data: "-1"}
  expect: {shape: [1, 1, 8], data: 1 2 4 5 -5 -10 -4 -1}
- id: conv_transpose/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1, 1, 3], data: -1 3 2}
    w: {shape: [1, 1, 3], data: 1 -2 3}
  expect: {shape: [1, 1, 11], data: -1 0 3 2 2 -6 -3 -4 9 0 6}
- id: conv_transpose/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 2, 2], data: -3 4 1 2}
    w: {shape: [2, 2, 2], data: 1 -4 2 8 6 -5 7 -3}
  expect: {shape: [1, 2, 3], data: 3 23 -26 1 -5 26}
- id: conv_transpose/basics/worked-example
  why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
  clauses: [accuracy.exact, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [1, 1, 2, 2], data: 3 3 1 5}
    w: {shape: [1, 1, 2, 2], data: -2 -3 3 5}
    bias: {shape: [1], data: "3"}
  expect: {shape: [1, 1, 3, 4], data: -3 -6 -3 -6 10 15 2 3 6 8 18 28}
- id: conv_transpose/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 2, 2], data: 11 -5 -9 -4 10 -12 7 8 -2 -3 1 6}
    w: {shape: [2, 2, 2], data: -4 2 8 -1 -3 7 -6 5}
  expect: {shape: [3, 2, 3], data: -17 -9 -38 142 -72 -15 -61 93 32 38 -119 52 5 -3 36 -22 -53 33}
- id: conv_transpose/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 3]}
  inputs:
    x: {shape: [1, 1, 4, 6], formula: {seed: 132, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 3], data: 4 -2 -3 1 -6 -5}
  expect: {shape: [1, 1, 3, 4], data: 6 -3 -3 -27 -23 -46 -9 -45 -7 -18 23 -21}
- id: conv_transpose/basics/bias
  why: The bias follows the output channel across groups; the width is as long, to tempt a broadcast.
  clauses: [conv_transpose.bias, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4], data: 2 -3 -1 3 3 2 -3 -2 2 1 -3 1 -3 1 1 -2}
    w: {shape: [4, 2, 1], data: -7 8 -6 3 -5 -2 1 4}
    bias: {shape: [4], data: 1 4 3 -2}
  expect: {shape: [1, 4, 4], data: -31 10 26 -8 29 -14 -13 22 -10 -1 19 -4 -18 0 8 -12}
- id: conv_transpose/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 1, 2, 3], data: -5 -4 -2 -6 -1 -3}
    w: {shape: [1, 1, 3, 2], data: 3 6 -4 5 2 -1}
  expect:
    shape: [1, 1, 6, 6]
    data: |
      -15 -30 -12 -24 -6 -12
      -18 -36 -3 -6 -9 -18
      20 -25 16 -20 8 -10
      24 -30 4 -5 12 -15
      -10 5 -8 4 -4 2
      -12 6 -2 1 -6 3
- id: conv_transpose/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv_transpose.groups, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 2], data: -5 4 -2 1 -8 -6 -7 3}
    w: {shape: [4, 3, 2], formula: {seed: 767, low: -3, high: 3}}
  expect: {shape: [1, 6, 3], data: -1 10 -7 -17 -4 13 -13 20 -9 2 -12 -6 2 -4 0 5 9 6}
- id: conv_transpose/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv_transpose.groups, conv_transpose.sum]
  dtypes: [float32]
  attrs: {groups: 3}
  inputs:
    x: {shape: [1, 6, 2, 2], formula: {seed: 704, low: -3, high: 3}}
    w: {shape: [6, 1, 2, 2], formula: {seed: 705, low: -3, high: 3}}
  expect: {shape: [1, 3, 3, 3], data: -3 4 7 -16 9 5 -5 1 1 -2 -3 -3 7 0 11 -3 -9 12 8 -2 4 0 0 12 -5 -11 7}
- id: conv_transpose/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    x: {shape: [1, 1, 4, 6, 7], formula: {seed: 812, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2, 4], formula: {seed: 813, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 2, 3], data: 20 17 0 -3 26 -3 4 -13 38 -17 -4 -21 34 -28 10 7 43 -18}
- id: conv_transpose/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    x: {shape: [1, 1, 3, 2, 4], formula: {seed: 12, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 4, 3], formula: {seed: 13, low: -3, high: 3}}
  expect: {shape: [1, 1, 8, 7, 8], digest: e7e2febb3e5a4235ef191a14cf35c0f2bbe8f643c5dddba841f80e3e72f88c4c}
