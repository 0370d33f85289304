# Written by `make cases`, from tools/cases.
format: 1
op: conv
cases:
  - id: conv/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [2, 0]}
    inputs:
      x: {shape: [1, 1, 3], data: -2 9 6}
      w: {shape: [1, 1, 3], data: 1 -2 8}
    expect: {shape: [1, 1, 3], data: -16 76 28}
  - id: conv/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 2]}
    inputs:
      x: {shape: [1, 1, 3], data: 4 7 4}
      w: {shape: [1, 1, 3], data: -5 -5 2}
    expect: {shape: [1, 1, 3], data: -47 -55 -20}
  - id: conv/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [1, 1, 5], data: -5 3 -5 1 -5}
      w: {shape: [1, 1, 3], data: 7 2 7}
    expect: {shape: [1, 1, 3], data: -64 18 -68}
  - id: conv/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv.shape, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 1, 7], data: -5 -6 -6 7 -4 -3 8}
      w: {shape: [1, 1, 3], data: -4 -7 6}
    expect: {shape: [1, 1, 3], data: 26 -49 85}
  - id: conv/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv.shape, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {dilations: [2]}
    inputs:
      x: {shape: [1, 1, 7], data: -6 4 -1 4 -4 -2 9}
      w: {shape: [1, 1, 3], data: -7 -4 1}
    expect: {shape: [1, 1, 3], data: 42 -46 32}
  - id: conv/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [window.size, conv.shape, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 1, 8], data: 9 5 1 6 -1 -1 -6 5}
      w: {shape: [1, 1, 3], data: -8 8 -8}
      bias: {shape: [1], data: "21"}
    expect: {shape: [1, 1, 3], data: -19 69 69}
  - id: conv/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2], dilations: [3]}
    inputs:
      x: {shape: [1, 1, 11], data: -1 -7 1 9 -7 5 -6 -7 4 6 1}
      w: {shape: [1, 1, 3], data: 8 -1 1}
    expect: {shape: [1, 1, 3], data: -23 7 -48}
  - id: conv/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [1, 2, 3], data: -2 -9 5 -6 -2 -5}
      w: {shape: [2, 2, 2], data: 3 -3 1 8 -2 3 6 -3}
    expect: {shape: [1, 2, 2], data: -1 -84 -53 36}
  - id: conv/basics/worked-example
    why: A 2x2 kernel over a 3x4 image, with nothing flipped.
    clauses: [accuracy.exact, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [1, 1, 3, 4], data: 3 4 4 1 5 4 4 2 5 4 4 1}
      w: {shape: [1, 1, 2, 2], data: 2 1 2 2}
      bias: {shape: [1], data: "1"}
    expect: {shape: [1, 1, 2, 3], data: 29 29 22 33 29 21}
  - id: conv/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [3, 2, 3], data: -3 7 8 2 -6 -2 7 -8 -3 -4 2 1 1 9 -8 -9 -2 9}
      w: {shape: [2, 2, 2], data: -4 8 2 -9 -3 6 -4 -8}
    expect: {shape: [3, 2, 2], data: 126 42 91 67 -118 3 -69 -10 68 -185 103 -139}
  - id: conv/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 1, 2, 3]}
    inputs:
      x: {shape: [1, 1, 3, 4], data: 9 -9 1 -3 -2 -8 4 -7 2 -2 8 6}
      w: {shape: [1, 1, 2, 3], data: 9 7 3 9 4 -1}
    expect: {shape: [1, 1, 4, 6], data: 36 -33 -132 -4 -90 0 -28 -60 -57 83 -9 0 8 28 56 114 54 0 0 0 0 0 0 0}
  - id: conv/basics/bias
    why: The bias follows the output channel across groups; the width is as long, to tempt a broadcast.
    clauses: [conv.bias, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {groups: 2}
    inputs:
      x: {shape: [1, 4, 4], data: 8 -1 -7 -6 6 4 4 -6 -4 4 2 9 3 -4 -7 -1}
      w: {shape: [4, 2, 1], data: 5 -7 9 -4 -2 -6 5 5}
      bias: {shape: [4], data: 2 -1 3 4}
    expect: {shape: [1, 4, 4], data: 0 -31 -61 14 47 -26 -80 -31 -7 19 41 -9 -1 4 -21 44}
  - id: conv/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [1, 2], dilations: [2, 1]}
    inputs:
      x: {shape: [1, 1, 6, 6], formula: {seed: 22, low: -9, high: 9}}
      w: {shape: [1, 1, 3, 2], data: -4 -5 -5 3 -6 -6}
    expect: {shape: [1, 1, 2, 3], data: -36 113 -95 91 -161 -15}
  - id: conv/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv.groups, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {groups: 2}
    inputs:
      x: {shape: [1, 4, 3], data: -3 -3 -8 -1 5 4 6 -7 -3 2 1 -5}
      w: {shape: [6, 2, 2], data: 7 -7 6 -4 6 9 9 -1 5 2 7 4 -6 6 -2 3 -4 9 -7 -2 -4 -7 3 -6}
    expect: {shape: [1, 6, 2], data: -26 49 -59 -49 -8 20 -79 7 -103 4 25 82}
  - id: conv/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv.groups, conv.window]
    tags: [basics]
    dtypes: [float32]
    attrs: {groups: 3}
    inputs:
      x: {shape: [1, 6, 3, 3], formula: {seed: 359, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -6 -6 -4 4 -4 4 4 -2 1 -7 5 -9 -4 3 5 -5 -2 -4 2 2 -7 4 1 9}
    expect: {shape: [1, 3, 2, 2], data: -88 -106 -88 -60 -59 2 29 -23 -157 -8 -57 64}
  - id: conv/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      x: {shape: [1, 1, 3, 2, 3], data: 3 -8 -6 -4 -7 3 4 2 -8 6 2 -2 1 3 -3 -2 -3 5}
      w: {shape: [1, 1, 3, 2, 4], data: 7 -1 -1 -3 1 -8 4 2 7 8 1 6 -4 6 -5 -2 -8 -2 -8 -2 -8 7 -5 6}
    expect: {shape: [1, 1, 4, 6, 7], digest: b0f89495c5b370f9c6f82a1d4960809d8db78de890a6d78ff4b70969481a7b9f}
  - id: conv/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv.window]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      x: {shape: [1, 1, 8, 7, 8], formula: {seed: 129, low: -5, high: 5}}
      w: {shape: [1, 1, 2, 4, 3], data: 3 -5 -3 -3 -4 1 1 -2 -3 4 -2 3 -5 -4 -3 5 -4 -4 -4 5 4 2 -5 1}
    expect:
      shape: [1, 1, 3, 2, 4]
      data: |
        -53 -20 -31 -67 84 118 10 22
        67 107 -43 26 0 -96 82 -138
        19 14 -89 50 -30 66 -17 99
