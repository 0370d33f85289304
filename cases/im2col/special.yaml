# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [special]
cases:
- id: im2col/special/bits-11-nhwc-1d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float16]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 2], bits: 7E05 8000 0001 FBFF 7C00 7C01 8003 FC00}
  expect:
    shape: [1, 4, 4]
    bits: |
      0000 0000 7E05 8000 7E05 8000 0001 FBFF 0001 FBFF 7C00 7C01 7C00 7C01 8003 FC00
- id: im2col/special/bits-8-nhwc-1d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 2], bits: 7FC5 8000 0001 FF7F 7F80 7F81 8003 FF80}
  expect:
    shape: [1, 4, 4]
    bits: |
      0000 0000 7FC5 8000 7FC5 8000 0001 FF7F 0001 FF7F 7F80 7F81 7F80 7F81 8003 FF80
- id: im2col/special/bits-24-nchw-1d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0]}
  inputs:
    x: {shape: [1, 2, 4], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 4, 4]
    bits: |
      00000000 7FC00005 80000000 00000001
      7FC00005 80000000 00000001 FF7FFFFF
      00000000 7F800000 7F800001 80000003
      7F800000 7F800001 80000003 FF800000
- id: im2col/special/bits-24-nhwc-1d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 2], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 4, 4]
    bits: |
      00000000 00000000 7FC00005 80000000
      7FC00005 80000000 00000001 FF7FFFFF
      00000001 FF7FFFFF 7F800000 7F800001
      7F800000 7F800001 80000003 FF800000
- id: im2col/special/bits-53-nhwc-1d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float64]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x:
      shape: [1, 4, 2]
      bits: |
        7FF8000000000005 8000000000000000
        0000000000000001 FFEFFFFFFFFFFFFF
        7FF0000000000000 7FF0000000000001
        8000000000000003 FFF0000000000000
  expect:
    shape: [1, 4, 4]
    bits: |
      0000000000000000 0000000000000000 7FF8000000000005 8000000000000000
      7FF8000000000005 8000000000000000 0000000000000001 FFEFFFFFFFFFFFFF
      0000000000000001 FFEFFFFFFFFFFFFF 7FF0000000000000 7FF0000000000001
      7FF0000000000000 7FF0000000000001 8000000000000003 FFF0000000000000
- id: im2col/special/bits-11-nchw-2d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 2, 2, 2], bits: 7E05 8000 0001 FBFF 7C00 7C01 8003 FC00}
  expect:
    shape: [1, 8, 2]
    bits: |
      0000 7E05 7E05 8000 0000 0001 0001 FBFF 0000 7C00 7C00 7C01 0000 8003 8003 FC00
- id: im2col/special/bits-8-nchw-2d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 2, 2, 2], bits: 7FC5 8000 0001 FF7F 7F80 7F81 8003 FF80}
  expect:
    shape: [1, 8, 2]
    bits: |
      0000 7FC5 7FC5 8000 0000 0001 0001 FF7F 0000 7F80 7F80 7F81 0000 8003 8003 FF80
- id: im2col/special/bits-24-nchw-2d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 2, 2, 2], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 8, 2]
    bits: |
      00000000 7FC00005
      7FC00005 80000000
      00000000 00000001
      00000001 FF7FFFFF
      00000000 7F800000
      7F800000 7F800001
      00000000 80000003
      80000003 FF800000
- id: im2col/special/bits-24-nhwc-2d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 2, 8]
    bits: |
      00000000 00000000 7FC00005 80000000 00000000 00000000 7F800000 7F800001
      7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000
- id: im2col/special/bits-53-nchw-2d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x:
      shape: [1, 2, 2, 2]
      bits: |
        7FF8000000000005 8000000000000000 0000000000000001 FFEFFFFFFFFFFFFF
        7FF0000000000000 7FF0000000000001 8000000000000003 FFF0000000000000
  expect:
    shape: [1, 8, 2]
    bits: |
      0000000000000000 7FF8000000000005
      7FF8000000000005 8000000000000000
      0000000000000000 0000000000000001
      0000000000000001 FFEFFFFFFFFFFFFF
      0000000000000000 7FF0000000000000
      7FF0000000000000 7FF0000000000001
      0000000000000000 8000000000000003
      8000000000000003 FFF0000000000000
- id: im2col/special/bits-11-nhwc-3d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float16]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2, 1], bits: 7E05 8000 0001 FBFF 7C00 7C01 8003 FC00}
  expect:
    shape: [1, 2, 8]
    bits: |
      0000 7E05 0000 0001 0000 7C00 0000 8003 7E05 8000 0001 FBFF 7C00 7C01 8003 FC00
- id: im2col/special/bits-8-nhwc-3d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [bfloat16]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2, 1], bits: 7FC5 8000 0001 FF7F 7F80 7F81 8003 FF80}
  expect:
    shape: [1, 2, 8]
    bits: |
      0000 7FC5 0000 0001 0000 7F80 0000 8003 7FC5 8000 0001 FF7F 7F80 7F81 8003 FF80
- id: im2col/special/bits-24-nchw-3d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 1, 2, 2, 2], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 8, 2]
    bits: |
      00000000 7FC00005
      7FC00005 80000000
      00000000 00000001
      00000001 FF7FFFFF
      00000000 7F800000
      7F800000 7F800001
      00000000 80000003
      80000003 FF800000
- id: im2col/special/bits-24-nhwc-3d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2, 1], bits: 7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000}
  expect:
    shape: [1, 2, 8]
    bits: |
      00000000 7FC00005 00000000 00000001 00000000 7F800000 00000000 80000003
      7FC00005 80000000 00000001 FF7FFFFF 7F800000 7F800001 80000003 FF800000
- id: im2col/special/bits-53-nhwc-3d
  why: A copy keeps -0, subnormals, infinities and a NaN's payload, and padding is +0.
  clauses: [im2col.copy, im2col.padding, im2col.nhwc]
  dtypes: [float64]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x:
      shape: [1, 2, 2, 2, 1]
      bits: |
        7FF8000000000005 8000000000000000 0000000000000001 FFEFFFFFFFFFFFFF
        7FF0000000000000 7FF0000000000001 8000000000000003 FFF0000000000000
  expect:
    shape: [1, 2, 8]
    bits: |
      0000000000000000 7FF8000000000005 0000000000000000 0000000000000001 0000000000000000 7FF0000000000000
      0000000000000000 8000000000000003 7FF8000000000005 8000000000000000 0000000000000001 FFEFFFFFFFFFFFFF
      7FF0000000000000 7FF0000000000001 8000000000000003 FFF0000000000000
