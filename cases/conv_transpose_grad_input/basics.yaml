# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
cases:
  - id: conv_transpose_grad_input/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], pads: [2, 0]}
    inputs:
      dy: {shape: [1, 1, 3], data: -5 -5 3}
      w: {shape: [1, 1, 3], data: -5 7 -5}
    expect: {shape: [1, 1, 3], data: 25 -10 -25}
  - id: conv_transpose_grad_input/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], pads: [0, 2]}
    inputs:
      dy: {shape: [1, 1, 3], data: -6 -5 7}
      w: {shape: [1, 1, 3], data: -5 8 -9}
    expect: {shape: [1, 1, 3], data: -73 81 -35}
  - id: conv_transpose_grad_input/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3]}
    inputs:
      dy: {shape: [1, 1, 5], data: 9 9 9 -5 5}
      w: {shape: [1, 1, 3], data: -3 6 9}
    expect: {shape: [1, 1, 3], data: 108 -18 -12}
  - id: conv_transpose_grad_input/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 7], data: 8 -7 5 -1 1 4 -1}
      w: {shape: [1, 1, 3], data: -5 -5 9}
    expect: {shape: [1, 1, 3], data: 40 -11 -34}
  - id: conv_transpose_grad_input/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], dilations: [2]}
    inputs:
      dy: {shape: [1, 1, 7], data: 3 5 7 5 -4 -6 -3}
      w: {shape: [1, 1, 3], data: -8 7 6}
    expect: {shape: [1, 1, 3], data: 1 -41 -102}
  - id: conv_transpose_grad_input/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [conv_transpose.output-padding, conv_transpose_grad_input.shape, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], strides: [2], output_padding: [1]}
    inputs:
      dy: {shape: [1, 1, 8], data: 2 -4 -4 -5 4 5 7 -4}
      w: {shape: [1, 1, 3], data: 2 -3 8}
    expect: {shape: [1, 1, 3], data: -16 39 49}
  - id: conv_transpose_grad_input/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], strides: [2], dilations: [3]}
    inputs:
      dy: {shape: [1, 1, 11], data: 7 -1 -4 5 -5 -2 9 -6 -6 -1 -1}
      w: {shape: [1, 1, 3], data: 3 2 6}
    expect: {shape: [1, 1, 3], data: 85 -52 -33}
  - id: conv_transpose_grad_input/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 2, 2]}
    inputs:
      dy: {shape: [1, 2, 3], data: -6 -2 1 -1 -1 -6}
      w: {shape: [2, 2, 2], data: -9 2 1 1 -1 -8 -5 7}
    expect: {shape: [1, 2, 2], data: 48 13 20 -43}
  - id: conv_transpose_grad_input/basics/worked-example
    why: A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across.
    clauses: [accuracy.exact, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 2, 2], strides: [1, 2]}
    inputs:
      dy: {shape: [1, 1, 3, 4], data: 4 1 5 1 4 2 5 3 1 1 3 2}
      w: {shape: [1, 1, 2, 2], data: 5 1 3 -2}
    expect: {shape: [1, 1, 2, 2], data: 29 35 23 33}
  - id: conv_transpose_grad_input/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [3, 2, 2]}
    inputs:
      dy: {shape: [3, 2, 3], data: 6 -6 5 -5 3 -6 2 -5 6 6 7 2 -2 -4 -1 -1 3 -7}
      w: {shape: [2, 2, 2], data: -4 3 6 1 4 -3 -3 -7}
    expect: {shape: [3, 2, 2], data: -69 51 36 -6 20 82 -44 -73 -7 24 -14 27}
  - id: conv_transpose_grad_input/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 4, 6], pads: [0, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 1, 3, 4], data: 7 6 4 4 -5 -3 -4 -2 -1 2 4 -4}
      w: {shape: [1, 1, 2, 3], data: -9 4 5 5 -5 5}
    expect: {shape: [1, 1, 4, 6], data: 68 -49 -23 -30 -46 0 -20 18 -29 68 -2 0 6 37 -22 -52 36 0 0 0 0 0 0 0}
  - id: conv_transpose_grad_input/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 2, 3], strides: [1, 2], dilations: [2, 1]}
    inputs:
      dy: {shape: [1, 1, 6, 6], formula: {seed: 661, low: -9, high: 9}}
      w: {shape: [1, 1, 3, 2], data: -8 -5 9 -7 5 -3}
    expect: {shape: [1, 1, 2, 3], data: -22 37 111 94 40 -146}
  - id: conv_transpose_grad_input/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv_transpose_grad_input.groups, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 4, 2], groups: 2}
    inputs:
      dy: {shape: [1, 6, 3], data: -8 -5 5 -3 6 -7 9 5 3 -6 4 -7 -2 -7 9 -1 4 -8}
      w: {shape: [4, 3, 2], data: 8 -5 -7 6 -3 4 6 6 8 6 5 3 -5 -7 8 -3 5 7 8 8 7 -3 7 3}
    expect: {shape: [1, 4, 2], data: 11 -152 -6 40 30 -90 -4 -96}
  - id: conv_transpose_grad_input/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv_transpose_grad_input.groups, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float32]
    attrs: {x_shape: [1, 6, 2, 2], groups: 3}
    inputs:
      dy: {shape: [1, 3, 3, 3], formula: {seed: 803, low: -9, high: 9}}
      w: {shape: [6, 1, 2, 2], data: -6 2 -4 -2 -4 6 5 -1 6 7 1 7 1 -7 -3 -1 -2 1 -3 -8 8 -9 5 9}
    expect:
      shape: [1, 6, 2, 2]
      data: |
        -4 -46 -4 -38 54 43 48 -94 53 28 34 116 69 -80 -61 -22 76 -28 0 -10
        -59 -27 75 -113
  - id: conv_transpose_grad_input/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 4, 6, 7], pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      dy: {shape: [1, 1, 3, 2, 3], data: 2 -5 5 -9 9 3 -6 1 -1 1 8 9 -9 -3 -1 5 -2 -3}
      w: {shape: [1, 1, 3, 2, 4], data: -2 -1 6 8 4 7 7 7 -2 -2 -6 -7 -3 -1 -1 -9 7 5 -1 -9 7 -2 9 -2}
    expect:
      shape: [1, 1, 4, 6, 7]
      digest: "16147314da007b5592926b7e1946eb8ef13d27dd65778433d451fd6441bf0744"
  - id: conv_transpose_grad_input/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_transpose_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3, 2, 4], strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 8, 7, 8], formula: {seed: 566, low: -5, high: 5}}
      w: {shape: [1, 1, 2, 4, 3], data: -3 -4 -3 -5 2 3 2 4 1 3 -3 -4 4 -1 -1 1 1 -5 -1 -3 2 1 1 5}
    expect:
      shape: [1, 1, 3, 2, 4]
      data: |
        70 42 -92 5 5 33 69 6 2 20 -7 88 1 49 -8 -17 -56 -54 34 -2 6 48 -37 43
