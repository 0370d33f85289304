# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
cases:
  - id: conv_grad_weight/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], pads: [2, 0]}
    inputs:
      dy: {shape: [1, 1, 3], data: 8 -7 -7}
      x: {shape: [1, 1, 3], data: -3 -2 -9}
    expect: {shape: [1, 1, 3], data: 21 35 53}
  - id: conv_grad_weight/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], pads: [0, 2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 9 9 -9}
      x: {shape: [1, 1, 3], data: -3 9 -1}
    expect: {shape: [1, 1, 3], data: 63 72 -9}
  - id: conv_grad_weight/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3]}
    inputs:
      dy: {shape: [1, 1, 3], data: 3 -8 -6}
      x: {shape: [1, 1, 5], data: 7 -1 -1 -3 1}
    expect: {shape: [1, 1, 3], data: 35 23 15}
  - id: conv_grad_weight/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv_grad_weight.shape, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 2 9 -7}
      x: {shape: [1, 1, 7], data: 3 -8 4 -5 -1 1 1}
    expect: {shape: [1, 1, 3], data: 49 -68 -8}
  - id: conv_grad_weight/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv_grad_weight.shape, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], dilations: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 7 3 -3}
      x: {shape: [1, 1, 7], data: 1 5 3 1 8 4 9}
    expect: {shape: [1, 1, 3], data: 13 0 41}
  - id: conv_grad_weight/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [window.size, conv_grad_weight.shape, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: -5 8 -9}
      x: {shape: [1, 1, 8], data: 5 -7 8 9 -5 -9 -5 9}
    expect: {shape: [1, 1, 3], data: 84 188 -35}
  - id: conv_grad_weight/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2], dilations: [3]}
    inputs:
      dy: {shape: [1, 1, 3], data: -1 7 -2}
      x: {shape: [1, 1, 11], data: 7 -1 -4 5 -5 -2 9 -6 -6 -1 -1}
    expect: {shape: [1, 1, 3], data: -25 -7 -49}
  - id: conv_grad_weight/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 2, 2], data: 4 6 -8 -3}
      x: {shape: [1, 2, 3], data: 6 2 -5 -8 1 -8}
    expect: {shape: [2, 2, 2], data: 36 -22 -26 -44 -54 -1 61 16}
  - id: conv_grad_weight/basics/worked-example
    why: A 2x2 kernel over a 3x4 image, with nothing flipped.
    clauses: [accuracy.exact, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: 3 3 4 1 4 2}
      x: {shape: [1, 1, 3, 4], data: 5 4 3 5 4 3 5 4 3 4 2 1}
    expect: {shape: [1, 1, 2, 2], data: 65 72 64 54}
  - id: conv_grad_weight/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 2, 2]}
    inputs:
      dy: {shape: [3, 2, 2], data: -5 3 5 5 8 -8 -5 -1 6 6 8 1}
      x: {shape: [3, 2, 3], data: -6 6 -4 9 -4 6 7 4 7 7 -8 -3 6 -7 -6 -4 -9 -2}
    expect: {shape: [2, 2, 2], data: 66 -144 -15 -68 2 -79 -43 -21}
  - id: conv_grad_weight/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 3], pads: [0, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 1, 4, 6], data: 1 -6 5 9 1 5 1 -2 -5 1 6 6 6 2 -5 8 6 9 7 -5 7 -6 -8 -1}
      x: {shape: [1, 1, 3, 4], data: 3 8 -7 -4 2 2 -4 -3 8 -7 -7 -5}
    expect: {shape: [1, 1, 2, 3], data: -116 -72 24 -59 -5 43}
  - id: conv_grad_weight/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3, 2], strides: [1, 2], dilations: [2, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: 4 -5 -3 -5 -2 3}
      x: {shape: [1, 1, 6, 6], formula: {seed: 857, low: -9, high: 9}}
    expect: {shape: [1, 1, 3, 2], data: 28 39 -88 50 6 14}
  - id: conv_grad_weight/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv_grad_weight.groups, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [6, 2, 2], groups: 2}
    inputs:
      dy: {shape: [1, 6, 2], data: -2 8 -7 5 2 -2 -6 -3 -3 3 2 6}
      x: {shape: [1, 4, 3], data: -4 -8 -9 -5 -6 4 9 8 9 -3 8 2}
    expect:
      shape: [6, 2, 2]
      data: |
        -56 -56 -38 44 -12 11 5 62 8 2 2 -20 -78 -75 -6 -54 -3 3 33 -18 66 70 42 28
  - id: conv_grad_weight/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv_grad_weight.groups, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float32]
    attrs: {w_shape: [3, 2, 2, 2], groups: 3}
    inputs:
      dy: {shape: [1, 3, 2, 2], data: 8 -6 -2 -3 -3 7 -8 -7 8 1 8 -1}
      x: {shape: [1, 6, 3, 3], formula: {seed: 536, low: -9, high: 9}}
    expect:
      shape: [3, 2, 2, 2]
      data: |
        -40 14 -31 104 -4 119 -32 -4
        42 129 1 83 -66 -19 108 -17
        -60 -105 -23 -20 35 -122 52 -81
  - id: conv_grad_weight/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      dy: {shape: [1, 1, 4, 6, 7], formula: {seed: 365, low: -9, high: 9}}
      x: {shape: [1, 1, 3, 2, 3], data: -8 -5 1 1 -4 -9 5 7 6 -2 7 8 8 6 8 4 -8 -7}
    expect:
      shape: [1, 1, 3, 2, 4]
      data: |
        -130 -157 -75 -38 148 89 -160 -235
        167 97 243 258 169 -27 63 120
        -55 1 -68 -5 -14 99 22 42
  - id: conv_grad_weight/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 3, 2, 4], data: 4 2 5 4 -3 5 -4 4 -1 1 4 -5 -3 -3 -5 1 -5 -5 2 -4 -1 -1 1 1}
      x: {shape: [1, 1, 8, 7, 8], formula: {seed: 457, low: -5, high: 5}}
    expect:
      shape: [1, 1, 2, 4, 3]
      data: |
        8 -44 6 -32 -81 9 -75 17 -25 -13 39 -44 -27 5 -44 -36 -97 24 9 96 -5 -19 55 -22
