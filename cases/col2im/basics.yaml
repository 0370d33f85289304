# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [basics]
cases:
- id: col2im/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3], kernel_shape: [3], pads: [2, 0]}
  inputs:
    cols: {shape: [1, 3, 3], data: -2 -6 4 5 -9 -3 -7 1 -8}
  expect: {shape: [1, 1, 3], data: -12 -2 -8}
- id: col2im/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3], kernel_shape: [3], pads: [0, 2]}
  inputs:
    cols: {shape: [1, 3, 3], data: -3 -9 8 -6 4 7 -1 5 2}
  expect: {shape: [1, 1, 3], data: -3 -15 11}
- id: col2im/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5], kernel_shape: [3]}
  inputs:
    cols: {shape: [1, 3, 3], data: 8 5 2 4 -9 7 3 -6 1}
  expect: {shape: [1, 1, 5], data: 8 9 -4 1 1}
- id: col2im/basics/uncovered
  why: No tap reaches the cells between windows.
  clauses: [col2im.uncovered, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [8], kernel_shape: [2], strides: [3]}
  inputs:
    cols: {shape: [1, 2, 3], data: 3 6 -4 5 2 -1}
  expect: {shape: [1, 1, 8], data: 3 5 0 6 2 0 -4 -1}
- id: col2im/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7], kernel_shape: [3], strides: [2]}
  inputs:
    cols: {shape: [1, 3, 3], data: -7 -1 -5 2 -9 8 -6 -4 3}
  expect: {shape: [1, 1, 7], data: -7 2 -7 -9 -9 8 3}
- id: col2im/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7], kernel_shape: [3], dilations: [2]}
  inputs:
    cols: {shape: [1, 3, 3], data: -2 -7 9 5 -8 -3 -6 1 -4}
  expect: {shape: [1, 1, 7], data: -2 -7 14 -8 -9 1 -4}
- id: col2im/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [window.size, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [8], kernel_shape: [3], strides: [2]}
  inputs:
    cols: {shape: [1, 3, 3], data: 2 7 -1 -3 -9 5 -4 8 6}
  expect: {shape: [1, 1, 8], data: 2 -3 3 -9 7 5 6 0}
- id: col2im/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [11], kernel_shape: [3], strides: [2], dilations: [3]}
  inputs:
    cols: {shape: [1, 3, 3], data: 5 4 -2 -6 1 3 9 8 7}
  expect: {shape: [1, 1, 11], data: 5 0 4 -6 -2 1 9 3 8 0 7}
- id: col2im/basics/nchw-groups-1
  why: The order of groups, channels and taps in a column.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4], kernel_shape: [3]}
  inputs:
    cols: {shape: [1, 6, 2], data: -8 9 2 4 -1 -12 -6 -11 -3 5 10 7}
  expect: {shape: [1, 2, 4], data: -8 11 3 -12 -6 -14 15 7}
- id: col2im/basics/nhwc-groups-1
  why: The order of groups, channels and taps in a column.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4], kernel_shape: [3], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 6], data: -7 1 11 -3 -10 -2 9 -6 -4 12 -8 -5}
  expect: {shape: [1, 4, 2], data: -7 1 20 -9 -14 10 -8 -5}
- id: col2im/basics/worked-example
  why: A 2x2 kernel over a 3x4 image, with nothing flipped.
  clauses: [col2im.sum, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 4], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [1, 4, 6], data: 2 2 3 1 4 5 5 2 5 4 5 4 4 4 2 4 5 1 3 2 3 5 3 2}
  expect: {shape: [1, 1, 3, 4], data: 2 7 5 5 5 15 14 7 4 10 4 2}
- id: col2im/basics/nchw-groups-2
  why: The order of groups, channels and taps in a column.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4], kernel_shape: [3], groups: 2}
  inputs:
    cols: {shape: [1, 12, 2], formula: {seed: 467, low: -3, high: 3}}
  expect: {shape: [1, 4, 4], data: -3 0 -1 -3 1 -4 -1 -3 2 0 -2 1 1 -1 6 -3}
- id: col2im/basics/nhwc-groups-2
  why: The order of groups, channels and taps in a column.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4], kernel_shape: [3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 12], formula: {seed: 423, low: -3, high: 3}}
  expect: {shape: [1, 4, 4], data: -1 -3 1 2 -1 5 3 0 2 0 -1 6 1 -1 1 -3}
- id: col2im/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3], kernel_shape: [2]}
  inputs:
    cols: {shape: [3, 4, 2], formula: {seed: 684, low: -3, high: 3}}
  expect: {shape: [3, 2, 3], data: 3 -5 -2 -2 -5 1 3 0 -3 1 1 -2 -1 -2 -2 -1 2 -3}
- id: col2im/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [6, 6], kernel_shape: [3, 2], strides: [1, 2], dilations: [2, 1]}
  inputs:
    cols: {shape: [1, 6, 6], formula: {seed: 71, low: -3, high: 3}}
  expect:
    shape: [1, 1, 6, 6]
    data: |
      -3 -1 3 2 -1 -2 2 -1 -1 -2 -2 3 -1 -2 -3 -2 1 1 1 -3 -3 2 -1 2 -3 -3 1 -3 -1 2
      1 2 -3 -1 3 3
- id: col2im/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 4], kernel_shape: [2, 3], pads: [0, 1, 2, 3]}
  inputs:
    cols: {shape: [1, 6, 24], formula: {seed: 276, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 4], data: -4 2 6 2 3 -6 3 2 2 1 4 -2}
- id: col2im/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [8, 7, 8], kernel_shape: [2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    cols: {shape: [1, 24, 24], formula: {seed: 536, low: -3, high: 3}}
  expect: {shape: [1, 1, 8, 7, 8], digest: "50b574aaf113fc5074ff3926ecc19695112c2320ddd31c12226ec4afad2ab8f7"}
- id: col2im/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 2, 3], kernel_shape: [3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    cols: {shape: [1, 24, 168], formula: {seed: 104, low: -3, high: 3}}
  expect: {shape: [1, 1, 3, 2, 3], data: -6 1 -3 -6 -11 -9 -2 -5 -4 -8 -1 -5 0 5 -1 0 10 12}
