# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
cases:
  - id: conv_transpose/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [2, 0]}
    inputs:
      x: {shape: [1, 1, 3], data: 4 -6 6}
      w: {shape: [1, 1, 3], data: 4 6 -1}
    expect: {shape: [1, 1, 3], data: -16 42 -6}
  - id: conv_transpose/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 2]}
    inputs:
      x: {shape: [1, 1, 3], data: 6 -4 -3}
      w: {shape: [1, 1, 3], data: 3 5 4}
    expect: {shape: [1, 1, 3], data: 18 18 -5}
  - id: conv_transpose/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [1, 1, 3], data: -6 -8 1}
      w: {shape: [1, 1, 3], data: -7 -3 8}
    expect: {shape: [1, 1, 5], data: 42 74 -31 -67 8}
  - id: conv_transpose/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv_transpose.shape, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 1, 3], data: 2 -6 -5}
      w: {shape: [1, 1, 3], data: -5 6 8}
    expect: {shape: [1, 1, 7], data: -10 12 46 -36 -23 -30 -40}
  - id: conv_transpose/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv_transpose.shape, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {dilations: [2]}
    inputs:
      x: {shape: [1, 1, 3], data: -6 -8 6}
      w: {shape: [1, 1, 3], data: 3 -8 -6}
    expect: {shape: [1, 1, 7], data: -18 -24 66 64 -12 48 -36}
  - id: conv_transpose/basics/uncovered
    why: No tap reaches the cells between windows.
    clauses: [conv_transpose.uncovered, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [3]}
    inputs:
      x: {shape: [1, 1, 3], data: 2 4 3}
      w: {shape: [1, 1, 2], data: 8 -3}
      bias: {shape: [1], data: "19"}
    expect: {shape: [1, 1, 8], data: 35 13 19 51 7 19 43 10}
  - id: conv_transpose/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [conv_transpose.output-padding, conv_transpose.shape, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2], output_padding: [1]}
    inputs:
      x: {shape: [1, 1, 3], data: 7 -5 1}
      w: {shape: [1, 1, 3], data: 8 1 2}
      bias: {shape: [1], data: "19"}
    expect: {shape: [1, 1, 8], data: 75 26 -7 14 17 20 21 19}
  - id: conv_transpose/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2], dilations: [3]}
    inputs:
      x: {shape: [1, 1, 3], data: 8 -7 3}
      w: {shape: [1, 1, 3], data: -8 -7 -7}
    expect: {shape: [1, 1, 11], data: -64 0 56 -56 -24 49 -56 -21 49 0 -21}
  - id: conv_transpose/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [1, 2, 2], data: 3 5 4 -9}
      w: {shape: [2, 2, 2], data: 1 7 -7 -2 9 1 2 -5}
    expect: {shape: [1, 2, 3], data: 39 -51 26 -13 -79 35}
  - id: conv_transpose/basics/worked-example
    why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
    clauses: [accuracy.exact, conv_transpose.sum]
    tags: [basics]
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
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 2, 2], data: 9 -5 -9 2 2 9 8 -4 -2 8 -7 -6}
      w: {shape: [2, 2, 2], data: 5 3 -6 1 1 7 -1 7}
    expect: {shape: [3, 2, 3], data: 36 -59 -1 -45 -26 9 18 103 -1 -20 8 -19 -17 -21 -18 19 -93 -34}
  - id: conv_transpose/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 1, 2, 3]}
    inputs:
      x: {shape: [1, 1, 4, 6], data: 9 9 9 9 -9 7 -5 -7 -3 3 -9 -1 9 3 -6 -5 -8 -6 -9 -9 6 4 8 -1}
      w: {shape: [1, 1, 2, 3], data: 6 -7 7 2 7 4}
    expect: {shape: [1, 1, 3, 4], data: -9 54 54 -54 74 113 107 -15 -94 -69 -10 -64}
  - id: conv_transpose/basics/bias
    why: The bias follows the output channel across groups; the width is as long, to tempt a broadcast.
    clauses: [conv_transpose.bias, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {groups: 2}
    inputs:
      x: {shape: [1, 4, 4], data: 8 -3 -7 -4 -4 8 4 -8 -5 7 -3 7 -3 7 1 5}
      w: {shape: [4, 2, 1], data: 1 -8 7 -2 -3 -4 8 6}
      bias: {shape: [4], data: 4 1 3 2}
    expect: {shape: [1, 4, 4], data: -16 57 25 -56 -55 9 49 49 -6 38 20 22 4 16 20 4}
  - id: conv_transpose/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [1, 2], dilations: [2, 1]}
    inputs:
      x: {shape: [1, 1, 2, 3], data: -8 -1 -1 6 -3 -4}
      w: {shape: [1, 1, 3, 2], data: 9 9 9 7 9 6}
    expect:
      shape: [1, 1, 6, 6]
      data: |
        -72 -72 -9 -9 -9 -9
        54 54 -27 -27 -36 -36
        -72 -56 -9 -7 -9 -7
        54 42 -27 -21 -36 -28
        -72 -48 -9 -6 -9 -6
        54 36 -27 -18 -36 -24
  - id: conv_transpose/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv_transpose.groups, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {groups: 2}
    inputs:
      x: {shape: [1, 4, 2], data: -3 2 1 3 -6 6 4 -7}
      w: {shape: [4, 3, 2], data: -7 6 3 -4 3 4 3 -9 -6 7 -1 -4 5 -5 5 7 -5 5 2 2 8 -5 4 -8}
    expect: {shape: [1, 6, 3], data: 24 -32 -15 -15 7 13 -10 -13 -4 -22 54 -44 2 -88 77 46 -120 86}
  - id: conv_transpose/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv_transpose.groups, conv_transpose.sum]
    tags: [basics]
    dtypes: [float32]
    attrs: {groups: 3}
    inputs:
      x: {shape: [1, 6, 2, 2], data: 4 -3 -7 -8 -6 1 -8 3 -6 -6 -9 3 1 -4 4 -4 7 2 1 -4 2 6 -7 -2}
      w: {shape: [6, 1, 2, 2], data: 2 4 3 -8 9 5 -6 6 -1 -4 -1 8 -7 5 8 2 8 7 -3 3 9 5 2 7}
    expect:
      shape: [1, 3, 3, 3]
      data: |
        -46 -11 -7 -38 -140 13 27 -34 82
        -1 63 4 -5 9 -88 41 -99 16
        74 129 44 -72 -37 10 -17 -38 -26
  - id: conv_transpose/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      x: {shape: [1, 1, 4, 6, 7], formula: {seed: 812, low: -9, high: 9}}
      w: {shape: [1, 1, 3, 2, 4], data: 9 -2 -8 -3 -5 -5 -6 -4 6 -2 -4 -8 2 3 5 8 5 -3 -1 -7 8 -6 -6 2}
    expect:
      shape: [1, 1, 3, 2, 3]
      data: |
        -115 -51 39 27 -46 -11 -218 -132 194 -139 -199 52 -81 -90 11 60 -12 77
  - id: conv_transpose/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      x: {shape: [1, 1, 3, 2, 4], data: -2 1 2 5 8 8 8 9 3 -5 -7 -4 -2 -4 5 1 2 -3 -8 -9 -8 8 -7 8}
      w: {shape: [1, 1, 2, 4, 3], data: 5 1 -3 -1 -7 -9 8 -8 5 -4 -4 -4 -6 -6 3 -1 -6 4 -9 -7 2 -4 -5 4}
    expect:
      shape: [1, 1, 8, 7, 8]
      digest: "55cd844e3e52047866f86de7140599015901092ed016649d0d9f0d1c18e275f4"
