# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
cases:
  - id: conv_transpose_grad_weight/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], pads: [2, 0]}
    inputs:
      dy: {shape: [1, 1, 3], data: -2 5 -1}
      x: {shape: [1, 1, 3], data: 8 -7 -7}
    expect: {shape: [1, 1, 3], data: 14 -21 -44}
  - id: conv_transpose_grad_weight/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], pads: [0, 2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 4 -5 -3}
      x: {shape: [1, 1, 3], data: 1 -2 -9}
    expect: {shape: [1, 1, 3], data: 41 1 -3}
  - id: conv_transpose_grad_weight/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3]}
    inputs:
      dy: {shape: [1, 1, 5], data: 4 4 8 9 8}
      x: {shape: [1, 1, 3], data: -3 7 8}
    expect: {shape: [1, 1, 3], data: 80 116 103}
  - id: conv_transpose_grad_weight/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 7], data: 4 -5 -3 -5 -2 3 -5}
      x: {shape: [1, 1, 3], data: 1 -2 -9}
    expect: {shape: [1, 1, 3], data: 28 -22 46}
  - id: conv_transpose_grad_weight/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], dilations: [2]}
    inputs:
      dy: {shape: [1, 1, 7], data: 6 6 -1 -8 2 -5 -4}
      x: {shape: [1, 1, 3], data: 9 -9 6}
    expect: {shape: [1, 1, 3], data: -6 75 39}
  - id: conv_transpose_grad_weight/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [conv_transpose.output-padding, conv_transpose_grad_weight.shape, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 1, 8], data: 6 -4 -4 1 8 -6 2 8}
      x: {shape: [1, 1, 3], data: 8 9 -7}
    expect: {shape: [1, 1, 3], data: -44 19 26}
  - id: conv_transpose_grad_weight/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3], strides: [2], dilations: [3]}
    inputs:
      dy: {shape: [1, 1, 11], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7}
      x: {shape: [1, 1, 3], data: 4 7 -1}
    expect: {shape: [1, 1, 3], data: 4 31 -25}
  - id: conv_transpose_grad_weight/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 2, 3], data: -3 -4 6 7 1 -4}
      x: {shape: [1, 2, 2], data: -8 -5 -4 3}
    expect: {shape: [2, 2, 2], data: 44 2 -61 12 0 34 -25 -16}
  - id: conv_transpose_grad_weight/basics/worked-example
    why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
    clauses: [accuracy.exact, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 2], strides: [1, 2]}
    inputs:
      dy: {shape: [1, 1, 3, 4], data: 4 2 5 5 5 3 4 1 2 5 3 5}
      x: {shape: [1, 1, 2, 2], data: 3 3 4 2}
    expect: {shape: [1, 1, 2, 2], data: 55 35 41 42}
  - id: conv_transpose_grad_weight/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 2, 2]}
    inputs:
      dy: {shape: [3, 2, 3], data: -2 -9 5 -6 -2 -5 9 1 -1 9 3 3 -1 8 7 -1 -2 -9}
      x: {shape: [3, 2, 2], data: 3 -3 1 8 -2 3 6 -3 7 -9 7 -3}
    expect: {shape: [2, 2, 2], data: -73 -54 -10 79 -54 75 22 -20}
  - id: conv_transpose_grad_weight/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 3], pads: [0, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 1, 3, 4], data: 4 -7 8 4 -4 -9 -5 -8 -2 -1 3 -4}
      x: {shape: [1, 1, 4, 6], data: -8 -3 -5 2 3 8 -8 1 6 9 -7 2 -8 1 7 2 -1 -2 -1 2 8 -7 -1 2}
    expect: {shape: [1, 1, 2, 3], data: 5 -94 14 70 65 114}
  - id: conv_transpose_grad_weight/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3, 2], strides: [1, 2], dilations: [2, 1]}
    inputs:
      dy: {shape: [1, 1, 6, 6], formula: {seed: 581, low: -9, high: 9}}
      x: {shape: [1, 1, 2, 3], data: 4 7 4 -3 7 4}
    expect: {shape: [1, 1, 3, 2], data: -162 27 50 -49 75 -33}
  - id: conv_transpose_grad_weight/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv_transpose_grad_weight.groups, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [4, 3, 2], groups: 2}
    inputs:
      dy: {shape: [1, 6, 3], data: 8 -9 9 3 -8 4 -8 -3 -9 3 1 2 5 -5 -5 8 6 8}
      x: {shape: [1, 4, 2], data: 3 -3 6 7 6 -4 -1 -8}
    expect:
      shape: [4, 3, 2]
      data: |
        51 -54 33 -36 -15 18 -15 9 -38 -20 -69 -81 14 -2 50 -10 24 4 -11 -17 35 45 -56 -70
  - id: conv_transpose_grad_weight/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv_transpose_grad_weight.groups, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float32]
    attrs: {w_shape: [6, 1, 2, 2], groups: 3}
    inputs:
      dy: {shape: [1, 3, 3, 3], formula: {seed: 44, low: -9, high: 9}}
      x: {shape: [1, 6, 2, 2], data: -9 -9 -3 -4 5 -9 7 4 4 5 -4 5 2 1 4 3 3 -2 4 4 -1 1 -9 -2}
    expect:
      shape: [6, 1, 2, 2]
      data: |
        -89 -89 -28 -65 -1 41 -32 -41 -77 -9 18 -90 -3 -35 36 -6 17 -17 57 64 -31 -7 -62 -87
  - id: conv_transpose_grad_weight/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      dy: {shape: [1, 1, 3, 2, 3], data: 7 -1 -4 5 -5 -2 9 -6 -6 -1 -1 -5 9 8 -5 -4 -7 -5}
      x: {shape: [1, 1, 4, 6, 7], formula: {seed: 683, low: -9, high: 9}}
    expect:
      shape: [1, 1, 3, 2, 4]
      data: |
        55 144 44 -109 166 -23 -187 -131
        167 164 -19 -28 82 54 -32 -25
        17 47 7 -32 83 155 15 13
  - id: conv_transpose_grad_weight/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose_grad_weight.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [1, 1, 2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 8, 7, 8], formula: {seed: 569, low: -9, high: 9}}
      x: {shape: [1, 1, 3, 2, 4], data: 4 -6 5 -3 1 1 7 5 -9 6 -4 4 5 3 -1 -6 -2 2 2 5 -3 1 -1 -1}
    expect:
      shape: [1, 1, 2, 4, 3]
      data: |
        -33 -188 55 -134 -53 55 -72 84 36 101 -16 12
        -26 144 -93 -21 75 59 -131 23 282 132 109 -52
