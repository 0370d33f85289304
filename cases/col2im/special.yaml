# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [special]
cases:
- id: col2im/special/nan-with-gaps-1d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [11], kernel_shape: [2], strides: [4]}
  inputs:
    cols: {shape: [1, 2, 3], data: 9 5 -5 -4 inf nan}
  expect: {shape: [1, 1, 11], data: 9 -4 0 0 5 inf 0 0 -5 nan 0}
- id: col2im/special/holes-1d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [2], dilations: [3], layout: nhwc}
  inputs:
    cols: {shape: [1, 5, 2], data: -3 2 -8 2 6 nan 2 -4 -7 2}
  expect: {shape: [1, 8, 1], data: -3 -8 6 4 -5 nan -4 2}
- id: col2im/special/nan-at-the-edges-1d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2], strides: [2], pads: [3, 3], dilations: [2]}
  inputs:
    cols: {shape: [1, 4, 4], data: nan -8 4 -2 5 -8 -2 6 -9 -7 4 8 -3 1 8 nan}
  expect: {shape: [1, 2, 3], data: 0 -4 0 0 5 0}
- id: col2im/special/holes-in-depth-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 1, 2], kernel_shape: [2, 1, 1], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 2, 8], data: 4 -4 -9 4 -9 -2 4 6 -1 7 -5 6 nan 5 9 -9}
  expect: {shape: [1, 1, 6, 1, 2], data: 4 -4 -9 4 -10 5 -1 12 nan 5 9 -9}
- id: col2im/special/nan-groups-1d
  why: A NaN stays in its group.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], groups: 2}
  inputs:
    cols:
      shape: [1, 8, 4]
      data: |
        -2 -8 7 -1 -4 3 5 7 1 7 4 -6 2 8 5 5 5 -5 nan 5 2 -8 1 -5
        -5 -3 2 5 5 -8 -2 7
  expect: {shape: [1, 4, 5], data: -2 -12 10 4 7 1 9 12 -1 5 5 -3 nan 6 -5 -5 2 -6 3 7}
- id: col2im/special/nan-next-sample-1d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2]}
  inputs:
    cols:
      shape: [2, 6, 3]
      data: |
        6 4 8 -9 -4 -2 2 9 6 9 -5 3 -8 5 8 6 -5 1
        nan -6 4 -1 -7 1 -5 -7 8 -6 5 -9 -9 1 -4 -3 2 6
  expect: {shape: [2, 3, 4], digest: c17f2568c161a837f625e75626b28d2aa9d48b205ab1b95c8f654728404c51b0}
- id: col2im/special/nan-next-sample-2d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 4], kernel_shape: [1, 2]}
  inputs:
    cols:
      shape: [2, 6, 3]
      data: |
        6 3 -8 -1 -8 -4 5 -8 -5 -8 8 1 -1 -4 1 5 5 3
        nan -1 7 8 5 9 5 -6 -9 -3 3 -5 -3 -7 -1 -4 -3 4
  expect: {shape: [2, 3, 1, 4], digest: "9e326ab8245be32563e3c071f220db4d18f68e6cd76eb44bb08b7f3d7a909124"}
- id: col2im/special/nan-next-sample-3d
  why: A wide load past the last channel must not count.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 4], kernel_shape: [1, 1, 2]}
  inputs:
    cols:
      shape: [2, 6, 3]
      data: |
        6 -6 2 3 -5 2 5 8 -5 7 -2 1 -6 5 7 9 -2 -4
        nan -8 -4 -2 -9 8 -5 7 7 3 -9 5 -9 8 -2 1 -6 -3
  expect: {shape: [2, 3, 1, 1, 4], digest: e7ba3eea406b0fbbea6aa82572680e55f5375033087a2ba2cd389bf551f48729}
- id: col2im/special/nan-1d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2], pads: [1, 1]}
  inputs:
    cols:
      shape: [2, 6, 4]
      data: |
        -3 -5 8 5 5 -1 7 -6 7 -1 -9 6 1 2 -3 -2 2 -6 7 -2 -6 8 8 -5
        -5 4 9 2 8 3 7 5 -2 5 -5 3 -8 -7 nan 7 7 8 4 7 9 -6 -8 4
  expect: {shape: [2, 3, 3], data: 0 7 12 0 -7 3 -12 15 6 12 12 9 -3 -12 nan 17 -2 -1}
- id: col2im/special/infinities-1d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2], pads: [1, 1]}
  inputs:
    cols:
      shape: [2, 6, 4]
      data: |
        -inf 4 4 -4 3 4 -3 -6 6 9 -6 8 -3 -8 -5 -8 3 -6 -7 -7
        -1 -1 -9 6 -2 6 5 -4 -7 -1 -7 -6 5 3 -8 -7 7 -inf inf 7
        7 -6 5 7 -3 -6 -6 inf
  expect: {shape: [2, 3, 3], data: 7 8 -7 6 -14 3 -7 -8 -16 -1 4 -11 10 -inf inf -9 -1 1}
- id: col2im/special/nan-with-gaps-2d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6, 11], kernel_shape: [2, 2], strides: [3, 4]}
  inputs:
    cols: {shape: [1, 4, 6], data: -9 9 4 1 7 5 6 -4 5 -1 1 -3 6 5 -8 inf -5 5 2 -8 -6 6 -3 nan}
  expect: {shape: [1, 1, 6, 11], digest: "0017f9007d257eb029f118413d0f378112408b22fe744b98dd06dda31f57c11c"}
- id: col2im/special/nan-with-gaps-3d
  why: With a stride over the kernel, nothing spreads over the gaps.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 6, 11], kernel_shape: [1, 2, 2], strides: [1, 3, 4]}
  inputs:
    cols: {shape: [1, 4, 6], data: -4 3 2 -8 -4 8 -2 5 1 -3 8 5 -5 7 -9 inf 9 5 4 5 -4 2 -8 nan}
  expect: {shape: [1, 1, 1, 6, 11], digest: cbf6ed07cf8b51a79251719e684fe0163f525e9e3be01fc4ac11a2fb0a9f089c}
- id: col2im/special/nan-at-the-edges-2d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [2, 2], strides: [2, 2], pads: [2, 3, 2, 3], dilations: [2, 2]}
  inputs:
    cols:
      shape: [1, 8, 12]
      data: |
        nan 4 8 3 3 8 8 8 -3 2 -6 -8
        -7 8 4 3 -8 4 3 -1 6 -1 -1 -6
        2 7 -6 5 1 3 5 2 3 6 -6 -9
        6 5 -6 1 9 -6 -8 3 -4 5 -2 -9
        2 3 5 9 -3 6 -1 4 -3 4 2 6
        2 -3 -7 6 -8 -2 7 2 6 7 8 -9
        -9 1 8 -1 -4 -1 5 -8 4 7 -9 7
        -7 7 -5 2 -6 -9 -3 -8 -7 5 7 nan
  expect: {shape: [1, 2, 3, 3], data: 0 11 0 0 0 0 0 -8 0 0 12 0 0 0 0 0 5 0}
- id: col2im/special/nan-at-the-edges-3d
  why: Padding is zero or skipped, and never a cell at the edge times zero.
  clauses: [special.padding, special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 3, 3], kernel_shape: [1, 2, 2], strides: [1, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 2, 2]}
  inputs:
    cols:
      shape: [1, 8, 12]
      data: |
        nan 4 -6 -8 2 4 -3 -1 2 -8 -8 -1
        3 7 9 -8 -3 5 2 -9 3 -2 9 6
        4 -5 3 7 -9 -7 2 1 2 7 2 -1
        -9 -4 1 4 -7 1 -4 3 -1 -9 -1 9
        8 4 -6 -9 -1 5 7 -3 -2 -9 1 7
        -5 4 2 -9 5 3 7 9 -7 8 9 -8
        7 -7 6 -3 8 -2 3 -8 -5 9 9 -9
        -7 1 -3 9 -6 8 -6 7 -7 5 7 nan
  expect: {shape: [1, 2, 1, 3, 3], data: 0 1 0 0 0 0 0 -7 0 0 17 0 0 0 0 0 20 0}
- id: col2im/special/holes-2d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [6, 8], kernel_shape: [2, 2], dilations: [2, 3], layout: nhwc}
  inputs:
    cols:
      shape: [1, 20, 4]
      data: |
        1 -2 -6 9 6 6 -9 -6 -1 -9 9 1 6 -6 -4 6 4 -1 -6 -4 -4 -2 7 -7
        -9 5 -3 -4 -3 -9 -1 1 -8 3 -6 -3 -9 4 -4 -1 3 3 nan 1 -2 -2 5 -6
        5 3 -2 -2 3 -1 -5 -7 -6 1 -1 6 -6 -6 -4 -2 3 -7 -7 7 -3 -2 8 4
        -8 5 -6 5 -9 6 -6 -6
  expect: {shape: [1, 6, 8, 1], digest: "7a21883bd7d5406dc8ad8e6365c4b257b41fdbcf9bb2ec69e02b99d521ff452a"}
- id: col2im/special/holes-3d
  why: A NaN under a hole of the dilated kernel does not spread.
  clauses: [special.holes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [1, 6, 8], kernel_shape: [1, 2, 2], dilations: [1, 2, 3], layout: nhwc}
  inputs:
    cols:
      shape: [1, 20, 4]
      data: |
        2 8 6 8 4 4 -1 5 3 2 4 5 1 2 -5 6 8 4 -5 -3 -9 -9 2 8
        7 -7 -4 -1 -8 8 6 -2 -1 9 -5 -4 9 -6 6 7 9 -4 nan -4 -8 -8 8 -5
        9 9 -8 7 -2 5 1 9 4 8 -4 -5 -3 4 -4 -8 3 9 -1 -6 -9 -2 -6 -7
        8 -9 1 -6 2 -7 -5 -3
  expect: {shape: [1, 1, 6, 8, 1], digest: "9c093069d61ef0df720ddcb5e0452b67ca283b4a05180f97bc49c6444aaff5ed"}
- id: col2im/special/nan-batch-17-1d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [1], layout: nhwc}
  inputs:
    cols:
      shape: [17, 5, 1]
      data: |
        5 7 -4 -4 -4 -6 -4 1 -4 6 2 4 9 -3 -2 -8 8 -9 2 3 2 6 4 -4 2
        2 6 -1 -2 1 -4 -7 2 5 -1 1 -5 7 6 3 -6 -6 nan 4 -9 4 -4 -5 5 3
        -8 1 -7 5 -5 9 -8 4 6 -4 7 4 6 3 2 -8 -4 -1 2 -9 -3 -5 -8 -9 5
        -8 -7 3 9 -7 9 -7 8 6 -5
  expect: {shape: [17, 5, 1], digest: e7bf2f0678ee566849fac4331ccb6e1790465f52bdf6e03001109c194e75f304}
- id: col2im/special/nan-groups-2d
  why: A NaN stays in its group.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [2, 2], groups: 2}
  inputs:
    cols:
      shape: [1, 16, 8]
      data: |
        2 4 -9 2 5 9 2 -7
        5 1 -2 8 7 4 2 -8
        -2 -9 8 3 1 -8 8 3
        -8 6 -9 6 6 -7 1 -3
        5 -7 8 -6 5 -7 -2 -1
        -2 -8 1 9 -9 5 5 -7
        -7 1 3 2 5 -3 6 2
        8 -7 -9 1 2 -6 -3 3
        -8 5 -5 -1 nan -4 -5 -1
        -6 -9 -5 8 2 5 -9 7
        2 7 -3 4 -8 8 -9 9
        9 9 -5 -9 1 9 -1 7
        3 -9 4 8 -1 3 -1 -5
        6 -3 -7 -8 -1 3 -8 -1
        -2 -8 2 -6 -1 6 4 -3
        -9 -1 6 9 -1 8 1 3
  expect: {shape: [1, 4, 3, 5], digest: "18d82d6c4886b3d4a7155c4238e09af4def248fbcb074f04537734628862d517"}
- id: col2im/special/nan-2d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 3], kernel_shape: [2, 2], pads: [0, 1, 1, 1]}
  inputs:
    cols:
      shape: [2, 12, 12]
      data: |
        2 7 3 -3 -2 4 -8 7 4 1 -9 -5
        -8 4 -2 3 9 -9 7 -2 -4 -7 6 -7
        -5 8 -9 9 9 -4 4 5 -2 -4 -7 5
        -4 4 4 7 8 6 -1 -2 7 -5 -4 -8
        -6 -6 5 -9 -4 -7 6 -8 -6 6 -7 5
        -5 -7 4 -4 -3 7 -6 -6 -4 7 -4 2
        -4 -1 8 2 4 -4 9 -4 7 -1 5 -3
        9 4 -1 -9 9 5 -5 4 6 6 1 1
        -6 -8 -2 3 -5 -8 -7 6 8 -1 8 -3
        -1 -7 4 -3 5 8 -8 -3 2 -3 3 2
        -2 -1 -4 1 -9 5 6 -7 6 -6 6 4
        -1 6 9 -1 -6 8 6 8 -4 5 -8 3
        -7 -5 -4 -5 4 -9 3 -9 -8 -2 -5 9
        -4 -1 -1 -8 -8 9 6 -5 3 -9 2 -6
        -3 5 7 3 -9 -4 8 8 -7 -3 -3 1
        2 -8 -2 -1 5 -4 -9 2 -8 -6 4 -3
        -3 -3 -5 -8 8 -7 -3 3 -9 -7 7 -6
        -2 2 7 5 -4 5 3 1 -1 9 -4 7
        6 -6 5 -9 -3 -5 nan 5 8 -2 -8 -5
        2 -1 4 9 1 5 -8 1 6 1 6 -2
        1 9 3 3 -7 7 -4 -8 -6 -5 3 9
        -4 6 -5 -8 5 2 2 -7 -6 -8 -8 8
        -7 1 6 -9 -6 3 -4 -2 7 -7 8 -4
        3 -7 3 -5 9 9 -2 4 -8 6 -5 -7
  expect: {shape: [2, 3, 3, 3], digest: ec15468ca892b3f44264a4aa78ed31628c37592c53b31e044de9e875a694dc7f}
- id: col2im/special/infinities-2d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 3], kernel_shape: [2, 2], pads: [0, 1, 1, 1]}
  inputs:
    cols:
      shape: [2, 12, 12]
      data: |
        -inf 5 9 3 2 6 6 5 -3 5 2 6
        -6 -9 -8 -5 -8 -7 7 -8 3 -3 9 6
        -1 -9 8 -3 -4 6 8 -1 5 -8 -2 4
        -2 1 -1 1 9 -2 -7 -6 -3 -1 6 -7
        -7 -9 8 -5 -3 4 1 -7 9 8 4 -6
        6 -3 -6 -8 -3 -8 3 -8 3 2 3 8
        -8 -7 -3 -7 -8 8 7 7 -4 4 -8 5
        8 -6 -9 -8 8 -6 -1 4 3 -3 6 -2
        1 -1 7 8 5 1 9 -4 2 7 -3 -3
        2 6 9 -5 -1 -8 5 -8 5 8 -1 5
        7 -5 6 9 -1 9 2 5 -8 9 6 1
        5 4 9 9 4 2 8 6 -7 8 -8 1
        -8 3 8 7 -8 -4 9 -7 2 -4 2 -4
        -2 -5 -4 9 3 -9 -1 -7 7 1 -6 -1
        5 8 3 2 8 6 5 -8 -9 -5 5 -7
        1 6 -3 -5 4 3 -5 -9 8 7 -6 4
        8 3 7 7 2 -9 4 2 -5 -8 6 -2
        5 3 3 4 5 -5 9 7 -4 1 -6 1
        -2 3 1 -9 9 -inf inf -3 7 3 -4 5
        7 1 -7 3 -1 7 2 1 7 -5 7 -9
        -3 8 -3 -7 -8 -9 -4 2 -5 4 6 7
        8 -2 1 4 -2 6 -6 2 5 5 1 1
        -3 2 4 -9 -9 7 2 -2 -1 4 1 -2
        -8 7 7 3 3 2 -9 8 -3 -3 2 inf
  expect: {shape: [2, 3, 3, 3], digest: "55f2ffe595daf12307915f4bb89ee3c0ac6a1c83b63fd93f95956cc901ed3c11"}
- id: col2im/special/nan-groups-3d
  why: A NaN stays in its group.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 5], kernel_shape: [1, 2, 2], groups: 2}
  inputs:
    cols:
      shape: [1, 16, 16]
      data: |
        -5 -5 3 -6 -7 5 -1 -6 7 2 6 5 -9 -5 7 -4
        -3 1 -3 -9 4 2 1 -9 1 -9 -9 4 -5 5 8 -1
        1 7 -1 5 -3 -6 -9 -9 9 3 7 -9 8 4 -5 8
        9 2 -6 -4 -4 -7 -8 5 -1 5 -4 9 3 -5 8 5
        -9 2 5 9 8 -4 2 -1 -7 -8 -8 -5 -3 -8 7 -6
        -7 5 6 3 9 -5 2 5 3 -2 -7 8 -4 7 -1 7
        6 4 -7 4 6 9 9 8 -6 -8 6 1 8 -5 1 -8
        -7 7 9 9 -4 -5 -4 8 -3 7 4 -6 6 9 -9 -9
        -8 2 -4 -6 -3 -6 -3 -5 nan -2 -3 1 1 3 -2 -2
        5 2 3 1 8 1 -8 9 -4 -5 -6 -2 6 -4 5 -1
        -3 4 4 8 -8 7 4 6 -5 7 5 7 9 -8 5 9
        -3 -4 2 6 1 7 -8 -6 3 -3 5 -4 -8 -8 3 -1
        3 -7 -2 9 1 3 -6 -4 -7 2 6 8 6 -6 -8 -5
        -1 1 -9 8 -2 -4 -6 1 -9 2 -5 5 6 -2 -1 9
        2 9 5 -3 5 6 -7 2 -1 -4 -8 -7 -7 -8 7 1
        7 -8 -7 1 6 9 5 -8 8 7 3 5 -5 -9 -7 -5
  expect: {shape: [1, 4, 2, 3, 5], digest: "0713a1c472a3aa5e4cf2d13633fb9f057992cce84a8b103603b6b8aa779750f9"}
- id: col2im/special/zeros
  why: Zeros of both signs, a whole plane of them first; a zero result may have either sign.
  clauses: [special.zero-sign, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols:
      shape: [2, 12, 12]
      data: |
        -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0 -0
        -3 1 -1 0 -0 -0 3 -3 -1 -7 -7 -7
        -1 -0 -0 -5 -0 0 0 -0 1 -5 -5 -0
        -5 -0 -1 0 -9 -7 0 3 -7 1 -0 -9
        -0 -0 3 0 1 9 -1 -0 -7 -9 -0 -5
        -5 -5 -0 0 -1 -1 9 -0 5 0 -0 -1
        7 0 3 3 -1 3 -0 0 -5 0 -9 1
        -0 -0 0 -1 3 -9 -0 0 -0 0 -9 -0
        -5 7 -0 -0 1 7 3 3 5 -0 -5 0
        7 0 -3 1 0 -3 3 -1 -9 9 -0 -9
        0 -0 -0 0 -3 -0 0 -5 -9 -3 0 0
        0 -1 3 -5 9 -0 9 -0 3 7 -3 0
        -0 1 -9 5 -1 5 3 3 0 -0 0 -7
        0 9 9 -0 -7 0 -0 -9 -5 1 7 3
        -0 7 1 -0 0 0 3 -1 -9 -9 0 -0
        -9 5 -1 9 0 3 -5 9 5 -9 1 -0
        -9 -9 0 -3 -1 -0 0 -0 0 -0 0 -0
        9 3 9 0 -7 -0 -0 9 -0 0 0 0
        -0 -0 -5 0 0 -0 -0 1 0 -7 -0 0
        -0 0 5 -9 -7 0 -9 0 -9 -1 -0 -0
        -5 -9 0 5 0 -0 -1 0 -1 -5 3 -0
        5 -0 -0 0 0 3 0 -0 3 -1 5 -5
        -0 -0 3 -0 9 -0 -1 7 -0 -5 5 7
        0 -0 1 0 9 -5 -3 -7 0 -1 -0 0
  expect: {shape: [2, 3, 4, 5], digest: e4960a1d40abc91f2e5d182b48f093327d4fdb6ab85203373e7b36ef3b1f4b5c}
- id: col2im/special/nan-batch-17-2d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 5], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols:
      shape: [17, 15, 1]
      data: |
        8 -3 6 -8 2 -1 -6 5 1 3 -7 -6 3 1 -9
        9 6 6 8 -2 -2 -6 -9 -2 -2 -5 4 3 8 1
        1 -4 2 -1 -6 -5 -3 -3 5 -1 5 -4 3 7 -5
        3 3 -6 5 -5 -7 -5 6 1 -7 5 -9 -9 -1 2
        9 -3 -1 9 7 7 4 -2 4 3 7 -9 -3 -3 -1
        -2 6 -5 -2 -6 9 7 4 -1 -9 -6 -7 8 3 8
        8 -3 -3 -5 4 2 -7 -3 9 -4 5 9 7 -9 3
        2 -1 -4 1 -9 -5 -1 -3 -8 -2 -9 -8 6 7 -4
        -3 -7 1 6 -9 -2 -5 nan 9 -9 -1 3 2 8 1
        -3 -7 7 -5 -9 8 9 -9 -6 1 9 -8 -2 -2 7
        -1 2 9 4 9 -7 3 8 7 9 -6 4 -2 2 9
        -8 3 -1 2 -2 8 -2 2 -9 8 3 2 6 8 -1
        2 -2 6 -3 1 -3 -6 6 8 -3 -8 -5 7 1 8
        -4 -4 3 9 -1 2 -2 1 2 -6 -4 -6 1 1 2
        -4 -9 7 -8 8 4 2 -8 5 -5 3 -5 6 -4 -6
        -7 -4 -5 -3 8 2 -5 -7 -5 7 5 5 1 7 -3
        -5 8 -2 -4 7 6 9 -1 -3 -3 -6 1 -6 -3 3
  expect: {shape: [17, 3, 5, 1], digest: "572ab1e22687338e2143b4ab30d7d2d7bafbbdec05c57e1baec20da6f5b95e0c"}
- id: col2im/special/nan-batch-17-3d
  why: A NaN stays in its own window, in a large batch too.
  clauses: [special.nan, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [1, 3, 5], kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    cols:
      shape: [17, 15, 1]
      data: |
        7 -8 -3 -2 8 2 3 -9 2 8 5 7 3 6 -2
        7 -9 1 -7 7 6 -3 4 -6 4 -6 -3 7 9 -7
        5 -6 8 -2 9 -6 7 -9 -5 7 5 2 -9 -3 2
        -9 8 1 7 -1 -2 1 6 8 -9 8 4 3 -6 5
        7 -8 -9 4 9 -1 -3 -8 5 -3 8 7 -3 1 3
        5 7 -9 -6 -2 2 -2 -6 -6 -2 7 -8 -2 -7 -5
        -4 7 -2 5 -7 3 -8 7 6 -2 3 -8 -7 2 1
        4 3 -1 8 -9 7 -6 4 2 -7 -9 6 8 8 1
        -6 9 8 -7 -3 1 6 nan 9 4 -1 -6 3 8 -7
        2 1 -3 -5 -1 3 5 5 -8 8 4 4 -8 7 6
        6 6 2 4 -8 5 -2 -6 -4 9 3 -5 1 -3 -8
        4 6 -5 -2 -5 -2 6 4 4 -6 -3 2 4 -1 -5
        5 6 -7 5 6 -8 4 -9 1 9 -3 6 1 9 9
        -2 -2 -4 8 5 4 6 -1 1 -5 9 -8 7 8 -7
        3 8 4 1 -9 7 -6 9 -7 -6 6 8 -8 8 -3
        -5 -6 2 -3 -4 -2 -3 -9 9 6 -6 3 -6 -8 1
        2 -7 4 3 6 -3 -5 5 -3 3 8 -3 2 -9 1
  expect: {shape: [17, 1, 3, 5, 1], digest: dfcd72d4854256ebcdb555a4e286e228795f09a991fc38acc623ff335bf5ce9d}
- id: col2im/special/nan-depthwise-2d
  why: A NaN stays in its group.
  clauses: [special.nan, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 5}
  inputs:
    cols:
      shape: [1, 45, 12]
      data: |
        3 6 7 3 4 7 -2 -7 -4 -7 -9 7
        8 -6 2 -9 -6 7 -8 -8 8 1 -7 -1
        -8 5 3 8 -8 2 1 7 6 -8 1 5
        -8 -1 9 -1 9 9 8 -2 5 6 6 6
        -6 -3 5 9 -7 5 -7 9 -2 -9 -1 -9
        -5 -9 5 7 -8 6 -4 -2 9 3 7 3
        -1 -5 3 1 8 -5 -1 2 -4 -7 -5 6
        6 -2 -6 -5 8 8 8 -5 2 -5 -9 1
        -5 2 1 -3 -7 8 1 4 -7 5 6 9
        -5 3 -6 -5 3 8 -6 -9 9 4 -8 -2
        -3 -4 -4 8 -6 4 -4 -5 -2 -2 -9 -4
        -9 -6 8 -4 4 4 2 4 6 4 -6 9
        -1 -3 -2 -5 8 5 3 4 -9 6 -1 -1
        5 6 9 5 -8 -6 4 -1 -4 7 9 -1
        5 6 4 8 -3 -7 -3 -4 -7 7 7 -7
        2 -9 8 5 -2 -5 3 7 1 1 8 4
        9 3 3 -7 -1 -8 -8 3 1 8 8 3
        -2 8 -1 1 4 -1 4 4 -5 4 -8 -7
        6 -5 4 4 7 8 -4 -9 -8 6 1 -9
        -5 6 -3 -4 2 -1 5 -1 6 -1 5 -7
        8 7 -3 3 1 3 3 -8 -4 5 -7 -7
        7 2 -6 -5 -8 4 9 1 6 1 -9 -8
        -4 4 -4 -9 2 -4 nan -2 -6 8 8 3
        -6 -2 9 1 -8 -8 7 5 -3 -1 4 3
        1 -2 3 -8 1 -8 -6 1 -5 3 4 -8
        2 -2 -8 2 3 7 1 7 1 6 -2 3
        -5 -8 7 9 9 -1 -4 3 2 -1 3 -9
        8 7 -7 -1 -7 -7 5 -5 -4 -4 7 -4
        2 -3 -8 6 -3 5 -3 2 9 6 2 -8
        2 9 2 5 -9 5 -8 1 -3 5 3 8
        9 5 5 -9 1 5 4 -1 1 7 -1 -6
        -4 6 -7 -1 -9 3 -5 7 -2 4 -3 -7
        -6 4 -8 -9 -1 2 8 -4 7 1 -7 1
        4 9 7 -9 5 -3 -1 -5 6 1 -4 8
        7 -4 -3 6 3 7 -6 1 -9 1 -4 9
        2 9 -1 8 -4 6 -8 8 6 3 -5 3
        -8 4 8 -3 -1 5 -5 -2 1 3 -9 -5
        1 -2 -6 -8 1 5 -4 3 -8 -3 9 -6
        -1 3 7 3 8 -9 9 -7 2 -8 -5 9
        6 4 3 2 8 5 9 -9 7 7 8 -9
        -8 5 -2 1 -8 -1 -5 -5 -9 -2 3 -7
        -5 -1 -7 -6 8 6 -9 -2 8 -9 9 6
        -7 -8 1 7 -5 -6 -8 9 3 9 7 2
        -3 4 -4 8 -7 9 1 2 2 1 8 1
        -2 -6 8 9 9 -2 -4 -7 7 8 5 -3
  expect: {shape: [1, 5, 3, 4], digest: "30b8883c0f07af3fe83aa2630d2c028200b64cf66db3b1544214107fbdf4b3d4"}
- id: col2im/special/nan-3d
  why: One NaN reaches the outputs that it is a term of, and no others.
  clauses: [special.nan, allow.finite-inputs, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 3], kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    cols:
      shape: [2, 12, 24]
      data: |
        1 -3 -8 9 3 -4 7 3 -4 5 -1 -3 -2 -2 5 -9 -4 9 -7 -6 1 2 3 6
        6 4 -5 -6 -6 -1 4 5 -3 -4 9 4 2 -2 -6 -3 3 -9 -1 -6 5 6 9 9
        -7 1 -3 6 8 -8 6 2 -6 3 -9 6 -7 -5 -8 6 5 -2 -4 9 3 2 -4 -4
        -4 -9 7 -2 -7 -9 -4 6 2 3 6 6 -5 1 3 7 -6 3 -5 -7 9 1 -9 6
        -2 -5 -6 -9 8 5 -7 -6 -1 4 -4 -3 -7 1 -7 9 -4 -6 1 8 -5 6 4 2
        -9 -5 2 1 9 2 -8 -4 9 -5 4 -8 6 -4 2 6 2 -6 3 8 4 -6 -7 3
        -1 4 -4 -6 2 6 -1 -1 -6 7 3 -7 7 -5 6 -1 7 -8 -8 5 8 4 6 -9
        2 -5 8 -7 4 -1 3 3 3 7 -6 -2 -8 -1 6 4 -4 -2 -1 -3 -8 -6 8 8
        -2 -3 6 -9 -9 -6 1 -9 -1 5 2 -1 -6 3 4 -7 1 -7 3 9 -2 -3 -5 5
        4 -7 7 -8 -7 -1 -5 -4 4 -4 1 5 1 -8 -4 6 -4 -6 -8 -4 3 7 1 -6
        -7 -2 9 3 5 1 1 -3 5 8 -8 -4 6 -2 -1 9 5 -6 -9 -3 4 -6 3 -3
        3 -1 -8 -7 8 -1 4 -2 -6 -6 7 1 -6 4 9 -2 8 8 -5 2 3 -5 5 -1
        4 -9 4 1 -6 -3 -5 1 1 -2 -2 1 -9 4 -7 7 5 -9 -7 -7 -7 3 4 -6
        -2 1 2 2 -4 -3 1 3 -7 -3 -6 3 -8 7 -5 3 -4 4 -5 8 -8 8 2 -4
        -4 9 -2 -7 -8 5 -8 3 -2 4 6 -5 -9 7 9 1 -1 -2 -4 8 3 1 1 -2
        -8 6 -5 1 -1 -7 7 4 -8 1 -9 3 6 1 -9 4 -1 3 -5 8 6 -1 -6 2
        -2 -2 6 8 -7 -4 -3 -1 -9 5 7 2 -3 -3 6 8 1 2 3 5 -1 -2 -2 -4
        -8 -9 -5 6 -3 -8 9 -9 -9 -2 6 2 7 9 5 4 4 -8 -4 9 1 4 -4 1
        -3 -3 2 -4 2 2 -2 -5 7 -7 -3 -2 nan 7 2 3 3 -6 2 8 -4 -4 2 -5
        -4 9 -1 7 -5 7 -9 -1 -3 -1 3 2 -4 8 3 4 -7 3 -6 -7 2 -9 7 3
        -3 -9 1 -1 -2 4 7 -5 -3 9 -4 9 -7 4 1 -3 2 -5 -8 -8 8 -4 5 -9
        4 -5 -6 5 -7 -9 4 -2 4 3 -2 1 2 6 3 -5 3 -3 -8 -2 -8 -1 -2 -5
        -9 6 6 1 -6 6 8 -4 9 -4 2 7 -6 -5 -6 3 2 3 9 1 -7 5 3 -5
        6 -8 4 -8 9 8 -5 -5 -3 8 2 -1 5 -5 7 -5 9 3 8 -7 1 -5 6 -3
  expect: {shape: [2, 3, 2, 3, 3], digest: "3dfed89cf1f51f05ea37f997dc648ee8c0d2870ee7b98613510379cc685ec13e"}
- id: col2im/special/infinities-3d
  why: Infinities keep their sign, and opposite ones give NaN.
  clauses: [special.infinity, allow.finite-inputs, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 3], kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    cols:
      shape: [2, 12, 24]
      data: |
        -inf -6 -5 1 -4 -9 -3 4 -2 8 -4 7 -2 -2 7 -8 6 -3 -3 -3
        -1 -3 -2 -6 -2 9 6 -8 6 7 -3 1 4 -1 -1 -3 -7 -3 1 8
        -1 -4 1 -9 -1 7 -5 -9 8 6 4 2 -6 -5 -1 7 7 -2 1 -7
        4 -3 -2 -6 5 2 -7 -7 -6 -4 5 -2 4 -1 6 4 -9 5 3 4
        -3 -3 -1 -4 1 -5 5 -9 -2 3 3 -7 1 2 4 -9 -3 -6 -2 9
        4 -9 -7 8 -2 8 4 6 3 -3 2 -3 8 -8 -4 3 2 -6 7 -5
        5 5 -7 -6 8 4 -3 9 -5 -4 -2 -8 -5 -4 4 -7 8 -8 5 -2
        5 2 -1 3 5 -7 -8 5 6 -5 -2 5 -6 -2 8 9 4 3 2 -3
        -3 -8 -4 5 2 -3 -9 3 2 6 4 -4 2 -9 5 -3 -7 9 8 -7
        -8 -3 3 -9 -9 3 -2 7 9 1 -1 -4 3 3 3 -2 -1 -6 -8 7
        2 -3 1 -7 1 -3 -3 4 -1 -5 7 1 -1 -9 -8 4 8 -3 -5 5
        3 -7 -7 -4 8 -1 -5 -8 8 -1 9 8 3 9 5 -5 9 -9 4 -1
        1 -2 -9 9 6 4 3 6 9 -3 -9 -1 6 -5 -2 -2 3 9 -5 -1
        -9 7 -7 5 3 -4 2 -5 -4 1 8 6 -4 1 1 8 5 -7 7 -2
        -2 -8 1 7 4 4 -2 -3 -9 3 -3 -1 -1 -9 -7 3 -9 -7 6 6
        6 -9 6 -3 6 -4 1 2 7 -9 3 -6 5 3 -4 -8 -7 8 7 7
        7 2 3 8 8 -1 -3 -1 8 7 7 -6 5 2 -7 7 -6 -8 -5 -1
        3 -5 9 1 3 -5 3 3 -9 9 -2 -3 -2 5 3 3 -6 3 3 9
        -1 -8 -9 8 8 2 1 -3 4 -3 -4 -3 1 9 5 8 3 -7 1 5
        -4 -4 9 -9 -3 6 8 -7 -9 -5 -9 8 8 6 -5 2 -1 -5 8 -6
        -2 7 -5 8 7 3 5 -8 1 -1 6 -6 9 4 5 8 5 -9 -2 5
        -9 -7 -4 -9 7 -8 -4 -4 4 -5 3 -6 6 9 2 4 9 -7 -9 7
        5 -8 4 -inf inf 6 9 -1 7 -1 -2 -4 -6 3 5 -2 -6 6 9 4
        -6 6 5 -9 -9 8 -2 6 -2 -9 -8 -2 -7 7 -7 -3 -4 -4 2 -4
        9 4 8 -2 -1 4 -7 5 -1 1 -1 -1 2 -2 -6 -8 6 4 5 -7
        2 -8 3 5 3 -5 1 1 7 3 2 -3 -8 -2 1 2 1 -7 -9 -4
        4 -2 -1 -5 9 -3 -4 -3 -8 -2 -7 4 -6 6 7 8 5 -7 -9 9
        9 -7 9 -8 7 -7 9 -7 -6 -4 -9 1 -4 -9 -3 2 -7 2 -4 3
        7 6 -1 8 -1 3 7 1 2 4 -2 -8 -2 -2 -3 inf
  expect: {shape: [2, 3, 2, 3, 3], digest: "2faea131988191c3c70a92962d10d66e3fa9a43656c5104dff4d039cc97caabb"}
