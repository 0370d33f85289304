# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
cases:
  - id: conv_grad_input/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], pads: [2, 0]}
    inputs:
      dy: {shape: [1, 1, 3], data: 7 7 5}
      w: {shape: [1, 1, 3], data: -3 -4 6}
    expect: {shape: [1, 1, 3], data: -1 22 30}
  - id: conv_grad_input/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3], pads: [0, 2]}
    inputs:
      dy: {shape: [1, 1, 3], data: -3 7 8}
      w: {shape: [1, 1, 3], data: -4 8 2}
    expect: {shape: [1, 1, 3], data: 12 -52 18}
  - id: conv_grad_input/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 5]}
    inputs:
      dy: {shape: [1, 1, 3], data: -7 4 -9}
      w: {shape: [1, 1, 3], data: 9 5 1}
    expect: {shape: [1, 1, 5], data: -63 1 -68 -41 -9}
  - id: conv_grad_input/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, conv_grad_input.shape, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 7], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 3 -8 -8}
      w: {shape: [1, 1, 3], data: -4 9 6}
    expect: {shape: [1, 1, 7], data: -12 27 50 -72 -16 -72 -48}
  - id: conv_grad_input/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, conv_grad_input.shape, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 7], dilations: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 9 -3 1}
      w: {shape: [1, 1, 3], data: 6 8 6}
    expect: {shape: [1, 1, 7], data: 54 -18 78 -24 62 -18 6}
  - id: conv_grad_input/basics/uncovered
    why: No tap reaches the cells between windows.
    clauses: [conv_grad_input.uncovered, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 8], strides: [3]}
    inputs:
      dy: {shape: [1, 1, 3], data: 6 -2 4}
      w: {shape: [1, 1, 2], data: -2 3}
    expect: {shape: [1, 1, 8], data: -12 18 0 4 -6 0 -8 12}
  - id: conv_grad_input/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [window.size, conv_grad_input.shape, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 8], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 3], data: 9 4 9}
      w: {shape: [1, 1, 3], data: -6 5 -8}
    expect: {shape: [1, 1, 8], data: -54 45 -96 20 -86 45 -72 0}
  - id: conv_grad_input/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 11], strides: [2], dilations: [3]}
    inputs:
      dy: {shape: [1, 1, 3], data: -3 -3 -7}
      w: {shape: [1, 1, 3], data: -8 8 -2}
    expect: {shape: [1, 1, 11], data: 24 0 24 -24 56 -24 6 -56 6 0 14}
  - id: conv_grad_input/basics/weight-layout
    why: As many channels in as out, so swapped weight axes raise no error.
    clauses: [conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 2, 3]}
    inputs:
      dy: {shape: [1, 2, 2], data: 2 -3 -1 2}
      w: {shape: [2, 2, 2], data: 6 9 7 -5 6 -9 3 9}
    expect: {shape: [1, 2, 3], data: 6 21 -45 11 -34 33}
  - id: conv_grad_input/basics/worked-example
    why: A 2x2 kernel over a 3x4 image, with nothing flipped.
    clauses: [accuracy.exact, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3, 4]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: 2 1 4 2 1 2}
      w: {shape: [1, 1, 2, 2], data: 1 -1 3 3}
    expect: {shape: [1, 1, 3, 4], data: 2 -1 3 -4 8 8 16 10 6 9 9 6}
  - id: conv_grad_input/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [3, 2, 3]}
    inputs:
      dy: {shape: [3, 2, 2], data: 9 -3 1 -9 1 2 -9 -1 3 -9 3 9}
      w: {shape: [2, 2, 2], data: 9 5 1 6 -1 -1 -6 5}
    expect: {shape: [3, 2, 3], data: 80 26 -6 3 110 -63 18 33 11 55 -31 7 24 -78 -54 -15 -30 -9}
  - id: conv_grad_input/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3, 4], pads: [0, 1, 2, 3]}
    inputs:
      dy: {shape: [1, 1, 4, 6], data: -2 -6 -7 -8 -5 -1 -8 5 8 1 7 9 5 -1 9 -9 -1 -3 -1 2 6 6 3 -3}
      w: {shape: [1, 1, 2, 3], data: 3 4 -8 6 8 6}
    expect: {shape: [1, 1, 3, 4], data: -26 -29 -4 9 -69 6 -145 -175 -17 23 117 -13}
  - id: conv_grad_input/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 6, 6], strides: [1, 2], dilations: [2, 1]}
    inputs:
      dy: {shape: [1, 1, 2, 3], data: 3 4 -8 6 8 6}
      w: {shape: [1, 1, 3, 2], data: 6 4 7 -1 4 2}
    expect:
      shape: [1, 1, 6, 6]
      data: |
        18 12 24 16 -48 -32
        36 24 48 32 36 24
        21 -3 28 -4 -56 8
        42 -6 56 -8 42 -6
        12 6 16 8 -32 -16
        24 12 32 16 24 12
  - id: conv_grad_input/basics/groups
    why: A group is a run of neighbouring channels, on both sides.
    clauses: [conv_grad_input.groups, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 4, 3], groups: 2}
    inputs:
      dy: {shape: [1, 6, 2], data: 1 2 4 4 -4 8 9 4 4 5 -8 9}
      w: {shape: [6, 2, 2], data: 2 1 -9 3 4 6 6 8 -7 -9 8 4 3 7 -6 -2 -8 -7 -9 2 -5 4 -9 -9}
    expect: {shape: [1, 4, 3], data: 46 25 -46 -17 89 70 35 -70 29 -18 -88 -79}
  - id: conv_grad_input/basics/groups-with-one-output
    why: Each group has several inputs and one output.
    clauses: [conv_grad_input.groups, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float32]
    attrs: {x_shape: [1, 6, 3, 3], groups: 3}
    inputs:
      dy: {shape: [1, 3, 2, 2], data: 8 6 -4 9 -9 2 6 5 -9 2 -3 -3}
      w: {shape: [3, 2, 2, 2], data: -1 3 -9 -2 -4 4 7 7 -2 -9 -5 3 3 7 -7 1 -5 -3 -3 -1 3 -7 -8 -7}
    expect: {shape: [1, 6, 3, 3], digest: "61638952f69969ff1e64c20282479547d5b9997e4c31a2b4a89075d8dccb8c0f"}
  - id: conv_grad_input/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 3, 2, 3], pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      dy: {shape: [1, 1, 4, 6, 7], formula: {seed: 788, low: -9, high: 9}}
      w: {shape: [1, 1, 3, 2, 4], data: -1 -5 4 -8 5 1 -6 2 -6 -3 1 3 8 -1 2 3 4 -7 -3 3 -9 3 -3 -4}
    expect: {shape: [1, 1, 3, 2, 3], data: 2 -30 -76 -70 -61 77 112 -65 -103 -78 -17 157 77 -40 209 -69 4 -59}
  - id: conv_grad_input/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, conv_grad_input.sum]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [1, 1, 8, 7, 8], strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      dy: {shape: [1, 1, 3, 2, 4], data: 9 -9 4 -5 3 1 -7 -5 -9 -4 -2 -3 5 -2 -6 -4 -9 -2 -4 7 7 2 3 7}
      w: {shape: [1, 1, 2, 4, 3], data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5 5 -9 4 -8 9 -4 -1 -7 2 2 -9 -1}
    expect: {shape: [1, 1, 8, 7, 8], digest: adfe6c37ab76a91723c9892461fb315df3c356454ee64aa6da27af1348a04d36}
