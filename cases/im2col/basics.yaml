# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [basics]
cases:
- id: im2col/basics/begin-pad
  why: The begin pad shifts every window.
  clauses: [window.pads, im2col.padding, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], pads: [2, 0]}
  inputs:
    x: {shape: [1, 1, 3], data: 1 -2 -3}
  expect: {shape: [1, 3, 3], data: 0 0 1 0 1 -2 1 -2 -3}
- id: im2col/basics/end-pad
  why: The end pad changes the size and shifts nothing.
  clauses: [window.pads, im2col.padding, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], pads: [0, 2]}
  inputs:
    x: {shape: [1, 1, 3], data: -1 3 2}
  expect: {shape: [1, 3, 3], data: -1 3 2 3 2 0 2 0 0}
- id: im2col/basics/no-flip
  why: "Tap 0 meets the lowest cell: a mirrored kernel fails."
  clauses: [window.relation, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3]}
  inputs:
    x: {shape: [1, 1, 5], data: -3 -2 -1 4 5}
  expect: {shape: [1, 3, 3], data: -3 -2 -1 -2 -1 4 -1 4 5}
- id: im2col/basics/stride
  why: Positions are a stride apart.
  clauses: [window.stride, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], strides: [2]}
  inputs:
    x: {shape: [1, 1, 7], data: -2 5 6 3 4 7 1}
  expect: {shape: [1, 3, 3], data: -2 6 4 5 3 7 6 4 1}
- id: im2col/basics/dilation
  why: Taps are a dilation apart.
  clauses: [window.dilation, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], dilations: [2]}
  inputs:
    x: {shape: [1, 1, 7], data: -7 -2 4 -1 -3 6 5}
  expect: {shape: [1, 3, 3], data: -7 -2 4 4 -1 -3 -3 6 5}
- id: im2col/basics/remainder
  why: One cell at the end lies past the last window.
  clauses: [window.size, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], strides: [2]}
  inputs:
    x: {shape: [1, 1, 8], data: 5 -3 7 8 -2 4 1 -6}
  expect: {shape: [1, 3, 3], data: 5 7 -2 -3 8 4 7 -2 1}
- id: im2col/basics/stride-and-dilation
  why: Stride moves the window and dilation the tap, not the other way round.
  clauses: [window.relation, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1, 1, 11], data: -1 3 -4 8 -2 10 -9 11 -6 7 5}
  expect: {shape: [1, 3, 3], data: -1 -4 -2 8 10 11 -9 -6 5}
- id: im2col/basics/nchw-groups-1
  why: The order of groups, channels and taps in a column.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3]}
  inputs:
    x: {shape: [1, 2, 4], data: -1 4 3 -5 -8 -7 -2 6}
  expect: {shape: [1, 6, 2], data: -1 4 4 3 3 -5 -8 -7 -7 -2 -2 6}
- id: im2col/basics/nhwc-groups-1
  why: The order of groups, channels and taps in a column.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 2], data: 5 -1 -8 -7 2 6 -4 -3}
  expect: {shape: [1, 2, 6], data: 5 -1 -8 -7 2 6 -8 -7 2 6 -4 -3}
- id: im2col/basics/worked-example
  why: A 2x2 kernel over a 3x4 image, with nothing flipped.
  clauses: [im2col.copy, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [1, 1, 3, 4], data: 5 4 4 4 4 2 2 5 3 2 5 2}
  expect: {shape: [1, 4, 6], data: 5 4 4 4 2 2 4 4 4 2 2 5 4 2 2 3 2 5 2 2 5 2 5 2}
- id: im2col/basics/nchw-groups-2
  why: The order of groups, channels and taps in a column.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], groups: 2}
  inputs:
    x: {shape: [1, 4, 4], data: 64 44 66 -1 56 64 15 70 69 -30 3 45 -26 -40 -9 -91}
  expect:
    shape: [1, 12, 2]
    data: |
      64 44 44 66 66 -1 56 64 64 15 15 70 69 -30 -30 3 3 45 -26 -40 -40 -9 -9 -91
- id: im2col/basics/nhwc-groups-2
  why: The order of groups, channels and taps in a column.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4], data: 94 -85 -98 -3 30 -46 -77 -73 -59 19 81 36 85 -52 14 -3}
  expect:
    shape: [1, 2, 12]
    data: |
      94 -85 30 -46 -59 19 -98 -3 -77 -73 81 36 30 -46 -59 19 85 -52 -77 -73 81 36 14 -3
- id: im2col/basics/batch
  why: Every sample counts, and none is mixed up.
  clauses: [tensor.batch, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [3, 2, 3], formula: {seed: 399, low: -99, high: 99}}
  expect:
    shape: [3, 4, 2]
    data: |
      -85 93 93 83 -19 -44 -44 51 -50 47 47 -59 -8 80 80 -90 90 51 51 55 59 23 23 -34
- id: im2col/basics/axes-2d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2], strides: [1, 2], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 1, 6, 6], formula: {seed: 852, low: -99, high: 99}}
  expect:
    shape: [1, 6, 6]
    data: |
      67 -90 -22 -70 1 95
      -74 -82 23 83 -27 91
      68 18 -17 -39 -27 -20
      81 -49 85 15 -79 77
      62 36 -84 99 53 91
      -35 -88 9 22 -26 -4
- id: im2col/basics/pad-order-2d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, im2col.padding, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 3], pads: [0, 1, 2, 3]}
  inputs:
    x: {shape: [1, 1, 3, 4], data: -7 10 6 -1 -12 -8 -3 11 -4 -5 9 2}
  expect: {shape: [1, 6, 24], digest: ddf279cc50443e46bafb8f76d7bac95e3ea2a189fa7e481fe4796d1fb867fdb6}
- id: im2col/basics/axes-3d
  why: The axes are independent, outermost first; here they differ in everything.
  clauses: [window.axes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 4, 3], strides: [2, 3, 1], dilations: [3, 1, 2]}
  inputs:
    x: {shape: [1, 1, 8, 7, 8], formula: {seed: 333, low: -99, high: 99}}
  expect: {shape: [1, 24, 24], digest: "6dcda6da8f3d417a0f5724f0f75771eb30bbe601ae28c02dce4c61a40c872121"}
- id: im2col/basics/pad-order-3d
  why: pads lists every begin and then every end; here all differ.
  clauses: [window.pads, im2col.padding, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2, 4], pads: [0, 1, 2, 3, 4, 5]}
  inputs:
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 343, low: -99, high: 99}}
  expect: {shape: [1, 24, 168], digest: "771950bf1127d176db29c676a3537484253d31ae254efa36099a64f8b226923c"}
