# Written by `make cases`, from tools/cases.
format: 1
op: col2im
cases:
  - id: col2im/basics/begin-pad
    why: The begin pad shifts every window.
    clauses: [window.pads, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3], kernel_shape: [3], pads: [2, 0]}
    inputs:
      cols: {shape: [1, 3, 3], data: -5 9 9 2 7 -3 -3 6 4}
    expect: {shape: [1, 1, 3], data: 13 3 4}
  - id: col2im/basics/end-pad
    why: The end pad changes the size and shifts nothing.
    clauses: [window.pads, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3], kernel_shape: [3], pads: [0, 2]}
    inputs:
      cols: {shape: [1, 3, 3], data: -3 -2 -9 9 7 4 7 -5 -9}
    expect: {shape: [1, 1, 3], data: -3 7 5}
  - id: col2im/basics/no-flip
    why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
    clauses: [window.relation, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [5], kernel_shape: [3]}
    inputs:
      cols: {shape: [1, 3, 3], data: 5 2 3 9 -7 -2 -1 -6 -4}
    expect: {shape: [1, 1, 5], data: 5 11 -5 -8 -4}
  - id: col2im/basics/uncovered
    why: No tap reaches the cells between windows.
    clauses: [col2im.uncovered, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [8], kernel_shape: [2], strides: [3]}
    inputs:
      cols: {shape: [1, 2, 3], data: 9 9 9 7 9 6}
    expect: {shape: [1, 1, 8], data: 9 7 0 9 9 0 9 6}
  - id: col2im/basics/stride
    why: Positions are a stride apart.
    clauses: [window.stride, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [7], kernel_shape: [3], strides: [2]}
    inputs:
      cols: {shape: [1, 3, 3], data: 2 7 -2 -1 -5 -7 -9 -5 -3}
    expect: {shape: [1, 1, 7], data: 2 -1 -2 -5 -7 -7 -3}
  - id: col2im/basics/dilation
    why: Taps are a dilation apart.
    clauses: [window.dilation, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [7], kernel_shape: [3], dilations: [2]}
    inputs:
      cols: {shape: [1, 3, 3], data: 6 3 3 -1 -5 -6 7 9 4}
    expect: {shape: [1, 1, 7], data: 6 3 2 -5 1 9 4}
  - id: col2im/basics/remainder
    why: One cell at the end lies past the last window.
    clauses: [window.size, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [8], kernel_shape: [3], strides: [2]}
    inputs:
      cols: {shape: [1, 3, 3], data: 5 7 -3 -7 -7 -7 -6 5 -9}
    expect: {shape: [1, 1, 8], data: 5 -7 1 -7 2 -7 -9 0}
  - id: col2im/basics/stride-and-dilation
    why: Stride moves the window and dilation the tap, not the other way round.
    clauses: [window.relation, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [11], kernel_shape: [3], strides: [2], dilations: [3]}
    inputs:
      cols: {shape: [1, 3, 3], data: -3 -7 9 -1 4 6 -5 9 9}
    expect: {shape: [1, 1, 11], data: -3 0 -7 -1 9 4 -5 6 9 0 9}
  - id: col2im/basics/nchw-groups-1
    why: The order of groups, channels and taps in a column.
    clauses: [col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [4], kernel_shape: [3]}
    inputs:
      cols: {shape: [1, 6, 2], data: -6 2 -4 -2 -4 6 5 -1 6 7 1 7}
    expect: {shape: [1, 2, 4], data: -6 -2 -6 6 5 5 8 7}
  - id: col2im/basics/nhwc-groups-1
    why: The order of groups, channels and taps in a column.
    clauses: [col2im.nhwc]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [4], kernel_shape: [3], layout: nhwc}
    inputs:
      cols: {shape: [1, 2, 6], data: 4 -8 9 -8 9 -4 8 2 6 -3 5 6}
    expect: {shape: [1, 4, 2], data: 4 -8 17 -6 15 -7 5 6}
  - id: col2im/basics/worked-example
    why: A 2x2 kernel over a 3x4 image, with nothing flipped.
    clauses: [col2im.sum, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3, 4], kernel_shape: [2, 2]}
    inputs:
      cols: {shape: [1, 4, 6], data: 2 2 3 1 4 5 5 2 5 4 5 4 4 4 2 4 5 1 3 2 3 5 3 2}
    expect: {shape: [1, 1, 3, 4], data: 2 7 5 5 5 15 14 7 4 10 4 2}
  - id: col2im/basics/nchw-groups-2
    why: The order of groups, channels and taps in a column.
    clauses: [col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [4], kernel_shape: [3], groups: 2}
    inputs:
      cols: {shape: [1, 12, 2], data: 4 -6 6 2 -9 -9 -6 -8 -2 2 4 -9 8 5 2 -7 -1 7 -6 -5 4 -4 9 -9}
    expect: {shape: [1, 4, 4], data: 4 0 -7 -9 -6 -10 6 -9 8 7 -8 7 -6 -1 5 -9}
  - id: col2im/basics/nhwc-groups-2
    why: The order of groups, channels and taps in a column.
    clauses: [col2im.nhwc]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [4], kernel_shape: [3], groups: 2, layout: nhwc}
    inputs:
      cols: {shape: [1, 2, 12], data: -7 4 -9 -4 7 5 1 -5 7 -8 5 9 2 2 7 8 -6 -1 2 2 7 -4 7 -9}
    expect: {shape: [1, 4, 4], data: -7 4 1 -5 -7 -2 9 -6 14 13 12 5 -6 -1 7 -9}
  - id: col2im/basics/batch
    why: Every sample counts, and none is mixed up.
    clauses: [tensor.batch, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3], kernel_shape: [2]}
    inputs:
      cols: {shape: [3, 4, 2], data: 3 5 -3 -8 -8 4 -2 1 3 -9 -4 -3 -6 -4 -8 -2 -1 -9 1 -2 -7 6 3 4}
    expect: {shape: [3, 2, 3], data: 3 2 -8 -8 2 1 3 -13 -3 -6 -12 -2 -1 -8 -2 -7 9 4}
  - id: col2im/basics/axes-2d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [6, 6], kernel_shape: [3, 2], strides: [1, 2], dilations: [2, 1]}
    inputs:
      cols: {shape: [1, 6, 6], formula: {seed: 71, low: -9, high: 9}}
    expect:
      shape: [1, 1, 6, 6]
      data: |
        -3 -7 9 8 -1 -8 8 -1 -1 5 -8 9 -1 -8 -3 5 7 7 7 -3 4 8 -7 -5 -9 -9 1 4 -7 2
        -6 8 4 -7 -4 9
  - id: col2im/basics/pad-order-2d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3, 4], kernel_shape: [2, 3], pads: [0, 1, 2, 3]}
    inputs:
      cols: {shape: [1, 6, 24], formula: {seed: 276, low: -9, high: 9}}
    expect: {shape: [1, 1, 3, 4], data: 10 1 24 14 -23 -23 2 28 27 -6 17 -8}
  - id: col2im/basics/axes-3d
    why: The axes are independent, outermost first; here they differ in everything.
    clauses: [window.axes, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [8, 7, 8], kernel_shape: [2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
    inputs:
      cols: {shape: [1, 24, 24], formula: {seed: 536, low: -9, high: 9}}
    expect: {shape: [1, 1, 8, 7, 8], digest: ae2289ced7ed841fd987ca16b576723fbf269414f37f5adc58c9cc6f5e00389c}
  - id: col2im/basics/pad-order-3d
    why: pads lists every begin and then every end; here all differ.
    clauses: [window.pads, col2im.nchw]
    tags: [basics]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {image_shape: [3, 2, 3], kernel_shape: [3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
    inputs:
      cols: {shape: [1, 24, 168], formula: {seed: 104, low: -9, high: 9}}
    expect: {shape: [1, 1, 3, 2, 3], data: -11 -5 23 -4 -2 25 32 29 55 -39 19 -29 13 -21 -13 -45 21 91}
