# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [basics]
cases:
- id: conv/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [2, 0]}
  inputs:
    x: {shape: [1, 1, 3], data: 3 -1 2}
    w: {shape: [1, 1, 3], data: -3 2 -1}
  expect: {shape: [1, 1, 3], data: -3 7 -13}
- id: conv/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 2]}
  inputs:
    x: {shape: [1, 1, 3], data: -2 -1 -3}
    w: {shape: [1, 1, 3], data: -1 3 -2}
  expect: {shape: [1, 1, 3], data: 5 -8 3}
- id: conv/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 1, 5], data: -4 3 -5 2 -1}
    w: {shape: [1, 1, 3], data: -1 2 -3}
  expect: {shape: [1, 1, 3], data: 25 -19 12}
- id: conv/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, conv.shape, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 1, 7], data: 2 4 7 1 -6 3 5}
    w: {shape: [1, 1, 3], data: 3 1 2}
  expect: {shape: [1, 1, 3], data: 24 10 -5}
- id: conv/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, conv.shape, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 1, 7], data: -7 4 6 -5 3 2 1}
    w: {shape: [1, 1, 3], data: -3 -1 2}
  expect: {shape: [1, 1, 3], data: 21 -3 -19}
- id: conv/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [window.size, conv.shape, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 1, 8], data: -8 5 -6 1 -7 4 -2 3}
    w: {shape: [1, 1, 3], data: 2 -1 -3}
    bias: {shape: [1], data: "1"}
  expect: {shape: [1, 1, 3], data: -2 9 -11}
- id: conv/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1, 1, 11], data: 1 -6 9 11 -2 -5 10 -7 -4 -8 3}
    w: {shape: [1, 1, 3], data: 2 3 1}
  expect: {shape: [1, 1, 3], data: 45 -1 -22}
- id: conv/basics/weight-layout
  why: As many channels in as out, so swapped weight axes raise no error.
  clauses: [conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 2, 3], data: 1 6 -4 2 -3 -5}
    w: {shape: [2, 2, 2], data: 7 3 -6 -4 -1 -5 -2 8}
  expect: {shape: [1, 2, 2], data: 25 68 -59 -20}
- id: conv/basics/worked-example
  why: A 2x2 kernel over a 3x4 image, with nothing flipped.
  clauses: [accuracy.exact, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 1, 3, 4], data: 3 4 4 1 5 4 4 2 5 4 4 1}
    w: {shape: [1, 1, 2, 2], data: 2 1 2 2}
    bias: {shape: [1], data: "1"}
  expect: {shape: [1, 1, 2, 3], data: 29 29 22 33 29 21}
- id: conv/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [3, 2, 3], formula: {seed: 212, low: -3, high: 3}}
    w: {shape: [2, 2, 2], data: 7 -1 4 5 6 -8 2 -3}
  expect: {shape: [3, 2, 2], data: -9 -1 -25 -2 31 2 22 13 -18 30 -18 21}
- id: conv/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 3]}
  inputs:
    x: {shape: [1, 1, 3, 4], data: 2 -11 -9 6 -7 5 4 3 -10 -1 12 8}
    w: {shape: [1, 1, 2, 3], data: 4 -1 -5 3 2 6}
  expect: {shape: [1, 1, 4, 6], data: 69 77 -24 -24 33 0 -44 -13 70 65 36 0 15 -99 -56 40 32 0 0 0 0 0 0 0}
- id: conv/basics/bias
  why: The bias follows the output channel across groups; the width is as long, to tempt a broadcast.
  clauses: [conv.bias, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 4], data: 2 -1 -1 1 -1 -3 -3 1 3 -3 2 3 3 3 -1 -1}
    w: {shape: [4, 2, 1], data: -2 8 7 -5 1 -6 4 3}
    bias: {shape: [4], data: -2 1 -3 -4}
  expect: {shape: [1, 4, 4], data: -14 -24 -24 4 20 9 9 3 -18 -24 5 6 17 -7 1 5}
- id: conv/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [1, 2], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 1, 6, 6], formula: {seed: 22, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2], data: -5 -2 3 -6 -4 -1}
  expect: {shape: [1, 1, 2, 3], data: -1 1 3 27 -6 -28}
- id: conv/basics/groups
  why: A group is a run of neighbouring channels, on both sides.
  clauses: [conv.groups, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 4, 3], data: 8 -5 11 -10 2 9 -4 6 7 3 -12 -1}
    w: {shape: [6, 2, 2], formula: {seed: 150, low: -3, high: 3}}
  expect: {shape: [1, 6, 2], data: 29 9 -55 35 -42 7 -52 20 27 53 -21 -26}
- id: conv/basics/groups-with-one-output
  why: Each group has several inputs and one output.
  clauses: [conv.groups, conv.window]
  dtypes: [float32]
  attrs: {groups: 3}
  inputs:
    x: {shape: [1, 6, 3, 3], formula: {seed: 359, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 360, low: -3, high: 3}}
  expect: {shape: [1, 3, 2, 2], data: 4 11 31 -4 0 -25 23 4 -27 -5 31 14}
- id: conv/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 542, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 2, 4], formula: {seed: 543, low: -3, high: 3}}
  expect: {shape: [1, 1, 4, 6, 7], digest: "674ccaecf232251424f68d113a84af4f17ba6ad315c12ad3c2122bade1a27185"}
- id: conv/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    x: {shape: [1, 1, 8, 7, 8], formula: {seed: 115, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 4, 3], formula: {seed: 116, low: -3, high: 3}}
  expect:
    shape: [1, 1, 3, 2, 4]
    data: |
      -8 44 13 -56 -15 -17 16 -2 13 -7 -30 -20 5 15 6 28 -13 -6 17 8 -21 -18 -9 -12
