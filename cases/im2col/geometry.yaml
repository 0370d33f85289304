# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [geometry]
cases:
- id: im2col/geometry/c1-in1-k1
  why: Together 1-D, 1x1, an extent of 1, nchw.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [1, 1, 1], data: "76"}
  expect: {shape: [1, 1, 1], data: "76"}
- id: im2col/geometry/c1-in1-k3-p0to2
  why: Together 1-D, 3x3, uneven pads, an extent of 1, nchw.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], pads: [0, 2]}
  inputs:
    x: {shape: [1, 1, 1], data: "-41"}
  expect: {shape: [1, 3, 1], data: -41 0 0}
- id: im2col/geometry/c2-in1-k2-s2-p1-nhwc
  why: Together 1-D, another kernel, even pads, an extent of 1, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 2], data: 34 -93}
  expect: {shape: [1, 1, 4], data: 0 0 34 -93}
- id: im2col/geometry/n2-c1-in1x1x1-k3x1x1-d3x3x3-p3x0x0
  why: Together 3-D, Kx1, unequal dilations, even pads, an extent of 1, a batch, nchw.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 1, 1], pads: [3, 0, 0, 3, 0, 0], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [2, 1, 1, 1, 1], data: 50 -68}
  expect: {shape: [2, 3, 1], data: 0 50 0 0 -68 0}
- id: im2col/geometry/c2-in2x2-k1x2-s4x4-p0x0to0x1
  why: Together 2-D, 1xK, uneven pads, equal extents, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: -74 -86 -73 -28 -65 38 93 50}
  expect: {shape: [1, 4, 1], bits: C2940000 C2AC0000 C2820000 42180000}
- id: im2col/geometry/c1-in3-k3-p3to0
  why: Together 1-D, 3x3, uneven pads, oversized pads, nchw.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [3, 0]}
  inputs:
    x: {shape: [1, 1, 3], data: 99 62 -81}
  expect:
    shape: [1, 3, 4]
    bits: |
      00000000 00000000 00000000 42C60000
      00000000 00000000 42C60000 42780000
      00000000 42C60000 42780000 C2A20000
- id: im2col/geometry/g2-c2-in4x1-k2x1-d2x2
  why: Together 2-D, Kx1, unequal dilations, depthwise, an extent of 1, nchw.
  clauses: [im2col.nchw, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 4, 1], data: -88 49 -87 -43 71 -37 30 -47}
  expect: {shape: [1, 4, 2], data: -88 49 -87 -43 71 -37 30 -47}
- id: im2col/geometry/c2-in2x2-k1x2-s3x3-d2x2-p0x2-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, even pads, equal extents, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 2], strides: [3, 3], pads: [0, 2, 0, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 47 71 -72 -14 92 -94 29 -14}
  expect: {shape: [1, 2, 4], data: 0 0 47 71 -72 -14 0 0}
- id: im2col/geometry/g2-c2-in3-k1-d2-p1-nhwc
  why: Together 1-D, 1x1, even pads, depthwise, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1], pads: [1, 1], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 2], data: 42 -74 -89 73 77 -65}
  expect:
    shape: [1, 5, 2]
    bits: |
      00000000 00000000 42280000 C2940000 C2B20000 42920000 429A0000 C2820000 00000000 00000000
- id: im2col/geometry/g2-c2-in2x2-k1x2-nhwc
  why: Together 2-D, 1xK, depthwise, equal extents, nhwc.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2], data: -32 89 56 -21 16 73 -86 -43}
  expect: {shape: [1, 2, 4], bits: C2000000 42600000 42B20000 C1A80000 41800000 C2AC0000 42920000 C22C0000}
- id: im2col/geometry/n3-g2-c2-in2-k1-s4-d3-p0to2-nhwc
  why: Together 1-D, 1x1, uneven pads, depthwise, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1], strides: [4], pads: [0, 2], dilations: [3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 2, 2], data: 42 -77 14 -22 33 42 48 -82 -68 -67 -28 71}
  expect: {shape: [3, 1, 2], data: 42 -77 33 42 -68 -67}
- id: im2col/geometry/g2-c2-in1-k4-s3-p3
  why: Together 1-D, another kernel, equal strides, even pads, depthwise, an extent of 1, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [4], strides: [3], pads: [3, 3], groups: 2}
  inputs:
    x: {shape: [1, 2, 1], data: -95 55}
  expect: {shape: [1, 8, 2], data: 0 -95 0 0 0 0 -95 0 0 55 0 0 0 0 55 0}
- id: im2col/geometry/g2-c4-in4-k1-s4-d2-nhwc
  why: Together 1-D, 1x1, groups, equal extents, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [4], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4], data: 48 93 18 53 -50 86 -34 -27 77 53 -51 2 34 -91 15 -21}
  expect: {shape: [1, 1, 4], bits: 42400000 42BA0000 41900000 42540000}
- id: im2col/geometry/c1-in11-k3-s2-d3
  why: Together 1-D, 3x3, equal strides, equal dilations, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1, 1, 11], data: -26 -62 2 38 66 -8 78 -76 39 31 25}
  expect:
    shape: [1, 3, 3]
    bits: |
      C1D00000 40000000 42840000 42180000 C1000000 C2980000 429C0000 421C0000 41C80000
- id: im2col/geometry/n3-c2-in1-k1-s2-p2-nhwc
  why: Together 1-D, 1x1, stride over kernel, even pads, an extent of 1, oversized pads, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], pads: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [3, 1, 2], data: -21 -37 78 69 -46 -42}
  expect:
    shape: [3, 3, 2]
    bits: |
      00000000 00000000 C1A80000 C2140000 00000000 00000000
      00000000 00000000 429C0000 428A0000 00000000 00000000
      00000000 00000000 C2380000 C2280000 00000000 00000000
- id: im2col/geometry/c2-in2x2x2-k2x1x1-s2x1x2
  why: Together 3-D, Kx1, equal extents, a remainder, nchw.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 1], strides: [2, 1, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: -65 -1 12 67 96 -51 -69 13 69 -33 2 27 -16 -40 -43 54}
  expect: {shape: [1, 4, 2], bits: C2820000 41400000 42C00000 C28A0000 428A0000 40000000 C1800000 C22C0000}
- id: im2col/geometry/c2-in2x2-k4x1-s2x2-p2x0-nhwc
  why: Together 2-D, Kx1, unequal strides, even pads, equal extents, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1], strides: [2, 2], pads: [2, 0, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 85 22 18 76 33 -74 9 57}
  expect:
    shape: [1, 2, 8]
    bits: |
      00000000 00000000 00000000 00000000 42AA0000 41B00000 42040000 C2940000
      42AA0000 41B00000 42040000 C2940000 00000000 00000000 00000000 00000000
- id: im2col/geometry/c1-in1x5-k5x1-s4x4-d3x3-p6x2to13x0-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 1], strides: [4, 4], pads: [6, 2, 13, 0], dilations: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 5, 1], data: -71 -75 -91 20 -66}
  expect:
    shape: [1, 4, 5]
    bits: |
      00000000 00000000 00000000 00000000 00000000
      00000000 00000000 C2B60000 00000000 00000000
      00000000 00000000 00000000 00000000 00000000
      00000000 00000000 00000000 00000000 00000000
- id: im2col/geometry/c2-in12x1-k3x1-s3x2-d3x4
  why: Together 2-D, Kx1, unequal strides, unequal dilations, an extent of 1, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 1], strides: [3, 2], dilations: [3, 4]}
  inputs:
    x: {shape: [1, 2, 12, 1], formula: {seed: 764, low: -99, high: 99}}
  expect:
    shape: [1, 6, 2]
    bits: |
      423C0000 42540000
      42540000 429A0000
      429A0000 42BA0000
      C1400000 BF800000
      BF800000 C2880000
      C2880000 C1D80000
- id: im2col/geometry/g2-c2-in9x1-k2x1-s2x2-p1x0to0x0-nhwc
  why: Together 2-D, Kx1, unequal strides, uneven pads, depthwise, an extent of 1, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 1], strides: [2, 2], pads: [1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 9, 1, 2], formula: {seed: 187, low: -99, high: 99}}
  expect: {shape: [1, 5, 4], data: 0 -89 0 -40 -82 20 -74 -54 35 -77 -98 -12 -13 -78 24 88 60 -75 21 50}
- id: im2col/geometry/g2-c4-in8-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, groups, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2], strides: [4], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1, 4, 8], formula: {seed: 101, low: -99, high: 99}}
  expect: {shape: [1, 8, 2], data: 9 42 -64 50 -4 26 -20 53 -91 -55 91 12 83 24 -12 40}
- id: im2col/geometry/g2-c4-in1x10-k1x1-s4x4-d4x4-p0x1-nhwc
  why: Together 2-D, 1x1, stride over kernel, even pads, groups, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1], strides: [4, 4], pads: [0, 1, 0, 1], dilations: [4, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 10, 4], formula: {seed: 579, low: -99, high: 99}}
  expect: {shape: [1, 3, 4], data: 0 0 0 0 -34 -91 49 62 -37 91 -38 25}
- id: im2col/geometry/n3-g2-c2-in3x1-k1x3-s2x1-p0x2to0x0
  why: Together 2-D, 1xK, stride over kernel, uneven pads, depthwise, an extent of 1, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 3], strides: [2, 1], pads: [0, 2, 0, 0], groups: 2}
  inputs:
    x: {shape: [3, 2, 3, 1], formula: {seed: 823, low: -99, high: 99}}
  expect: {shape: [3, 6, 2], digest: a0b506d9e2e2bc998b0cbc52a394aa38c69b5ff9b772e5ac5a62540fe3efbac0}
- id: im2col/geometry/g3-c6-in6-k3-s2-d3-p1
  why: Together 1-D, 3x3, equal dilations, even pads, groups, equal extents, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1, 6, 6], formula: {seed: 214, low: -99, high: 99}}
  expect:
    shape: [1, 18, 1]
    bits: |
      00000000 C29E0000 42080000 00000000 41500000 C2A20000 00000000 C28A0000 40400000 00000000 41D80000
      42580000 00000000 C29C0000 C2B40000 00000000 422C0000 427C0000
- id: im2col/geometry/n3-c3-in3-k2-s4-d2-p2-nhwc
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, equal extents, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [4], pads: [2, 2], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 263, low: -99, high: 99}}
  expect: {shape: [3, 2, 6], bits_digest: "27785951f83dddbd679496ec1ad9d360601e74355b7369d0c148853626a7d57a"}
- id: im2col/geometry/g2-c6-in6-k3-s4-p2-nhwc
  why: Together 1-D, 3x3, stride over kernel, even pads, groups, equal extents, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [4], pads: [2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 6, 6], formula: {seed: 341, low: -99, high: 99}}
  expect: {shape: [1, 2, 18], bits_digest: "106777ef30f031188467bdc21f02ac8428b52b81b195ef017480863fe1918229"}
- id: im2col/geometry/n2-c1-in4x3-k1x1-d2x3-p1x1to0x1
  why: Together 2-D, 1x1, uneven pads, oversized pads, a batch, nchw.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [1, 1, 0, 1], dilations: [2, 3]}
  inputs:
    x: {shape: [2, 1, 4, 3], formula: {seed: 240, low: -99, high: 99}}
  expect: {shape: [2, 1, 25], bits_digest: "10a4afdde87e453c6d42d54fea3a9c0cda20b2244afa249ca5a4a63ce8c7a8c4"}
- id: im2col/geometry/g2-c6-in1x4-k1x3-s4x2-d1x2-p0x2to0x3-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, groups, an extent of 1, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 3], strides: [4, 2], pads: [0, 2, 0, 3], dilations: [1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 4, 6], formula: {seed: 617, low: -99, high: 99}}
  expect: {shape: [1, 3, 18], digest: c9c1f31d0386d7057deaefda9f6ec02d65a18c219fd80720340ca2ce3b6f9c65}
- id: im2col/geometry/n2-g3-c3-in3x3-k1x1-s2x2-d3x3
  why: Together 2-D, 1x1, stride over kernel, depthwise, equal extents, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], dilations: [3, 3], groups: 3}
  inputs:
    x: {shape: [2, 3, 3, 3], formula: {seed: 463, low: -99, high: 99}}
  expect: {shape: [2, 3, 4], bits_digest: "660e2a01bfe2fd0be32ec512735c1f3706b2ef159eb122a10361dbc241def70d"}
- id: im2col/geometry/c1-in7x4-k1x2-s2x2-p0x3to2x3
  why: Together 2-D, 1xK, stride over kernel, uneven pads, oversized pads, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], strides: [2, 2], pads: [0, 3, 2, 3]}
  inputs:
    x: {shape: [1, 1, 7, 4], formula: {seed: 629, low: -99, high: 99}}
  expect: {shape: [1, 2, 25], bits_digest: af0076fca889a2ca7637569dbba7a1314b06db4b6626e842e026bd1aa7e566b9}
- id: im2col/geometry/g3-c3-in2x4-k1x2-p0x1-nhwc
  why: Together 2-D, 1xK, even pads, depthwise, nhwc.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], pads: [0, 1, 0, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 4, 3], formula: {seed: 654, low: -99, high: 99}}
  expect: {shape: [1, 10, 6], bits_digest: c2b85660ca88638f9412d2c3b55c39ff3e7b1b0ea047c35e1413ea40eade27c8}
- id: im2col/geometry/n2-c2-in2x2-k3x1-s2x2-d2x2-p4x1-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 1], strides: [2, 2], pads: [4, 1, 4, 1], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 2, 2, 2], data: 42 83 4 67 26 70 12 34 48 30 -90 -93 13 90 -46 70}
  expect: {shape: [2, 6, 6], digest: b82ca9d8d3c869969644aac793ff426a6bd4e6cb35030e02aa8b1dd9c24794c9}
- id: im2col/geometry/g4-c4-in7x1-k3x3-s4x4-p0x2-nhwc
  why: Together 2-D, 3x3, stride over kernel, even pads, depthwise, an extent of 1, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [4, 4], pads: [0, 2, 0, 2], groups: 4, layout: nhwc}
  inputs:
    x: {shape: [1, 7, 1, 4], formula: {seed: 790, low: -99, high: 99}}
  expect: {shape: [1, 2, 36], bits_digest: "89f82ee654c1d8315a99a64e54361b7c98fe540ec951f563c48edc0b9d091c74"}
- id: im2col/geometry/n2-c1-in4x7-k2x2-s2x2-d1x2-nhwc
  why: Together 2-D, another kernel, equal strides, unequal dilations, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], dilations: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 7, 1], formula: {seed: 796, low: -99, high: 99}}
  expect: {shape: [2, 6, 4], digest: e43e8eafd8c3345142bb1222722debafa6b23dd7a171311a51e4a17c298eaa3a}
- id: im2col/geometry/g3-c3-in3x3x3-k4x1x1-s3x2x4-p2x0x0to0x0x0
  why: Together 3-D, Kx1, stride over kernel, uneven pads, depthwise, equal extents, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1, 1], strides: [3, 2, 4], pads: [2, 0, 0, 0, 0, 0], groups: 3}
  inputs:
    x: {shape: [1, 3, 3, 3, 3], formula: {seed: 788, low: -99, high: 99}}
  expect: {shape: [1, 12, 2], bits_digest: af537779e3f96b9c73df17b468fb64cf68fb2166f7e4597f25f29e5d58acf9fa}
- id: im2col/geometry/c2-in3x7x2-k1x1x1-s1x4x1-d2x2x2-nhwc
  why: Together 3-D, 1x1, stride over kernel, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1, 1], strides: [1, 4, 1], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 7, 2, 2], formula: {seed: 770, low: -99, high: 99}}
  expect: {shape: [1, 12, 2], digest: fe298f4e13aec159dd4869c8fc5fe90fd1f9b75249cd1edc4c67da19052a055e}
- id: im2col/geometry/c2-in2x2x2-k1x1x1-p1x2x0
  why: Together 3-D, 1x1, even pads, equal extents, oversized pads, nchw.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [1, 2, 0, 1, 2, 0]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: -34 80 19 78 -84 68 -5 1 -92 -70 -42 -88 97 -19 85 79}
  expect: {shape: [1, 2, 48], bits_digest: cb7e8ea17fa0f1a745b16f20e6edc8082aa85d27829f861a95b0084c44dda975}
- id: im2col/geometry/n3-g3-c3-in7-k3-s4-nhwc
  why: Together 1-D, 3x3, stride over kernel, depthwise, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [4], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [3, 7, 3], formula: {seed: 774, low: -99, high: 99}}
  expect: {shape: [3, 2, 9], bits_digest: "2e09b61732fde8bc31342853807437ee350f8ec471862a40a9d087b7cab0e7f1"}
- id: im2col/geometry/g3-c6-in6-k2-d2-p3to0
  why: Together 1-D, another kernel, equal dilations, uneven pads, groups, equal extents, oversized pads, nchw.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2], pads: [3, 0], dilations: [2], groups: 3}
  inputs:
    x: {shape: [1, 6, 6], formula: {seed: 321, low: -99, high: 99}}
  expect: {shape: [1, 12, 7], digest: "15015b12b704109d552b7eadefb348d160efbb4790814d9a3e5e47adee06361f"}
- id: im2col/geometry/c1-in1x2-k4x3-s4x2-d2x2-p6x6-nhwc
  why: Together 2-D, another kernel, unequal strides, equal dilations, even pads, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [4, 3], strides: [4, 2], pads: [6, 6, 6, 6], dilations: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 2, 1], data: 71 -20}
  expect: {shape: [1, 10, 12], digest: "237a0ed7e9fefc5fba29b42ff9a6708fd7ce9211c0d45cd24239248dbe74b113"}
- id: im2col/geometry/g3-c3-in1x3x2-k1x1x1-d4x4x4-p0x1x0to2x0x1-nhwc
  why: Together 3-D, 1x1, uneven pads, depthwise, an extent of 1, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], pads: [0, 1, 0, 2, 0, 1], dilations: [4, 4, 4], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 408, low: -99, high: 99}}
  expect: {shape: [1, 36, 3], bits_digest: "8bf37004e0bb89dd49372c157addf8d06d9809e96ef6a83ce8cd7e9d1af1dfd7"}
- id: im2col/geometry/n2-g2-c4-in4x1x2-k1x1x1-d4x4x4
  why: Together 3-D, 1x1, groups, an extent of 1, a batch, nchw.
  clauses: [im2col.nchw, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], dilations: [4, 4, 4], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 1, 2], formula: {seed: 258, low: -99, high: 99}}
  expect: {shape: [2, 4, 8], bits_digest: "4d59fdd5d967b7414bddefb18d4fd07e75188e4fef6fc9d0710af9275310742b"}
- id: im2col/geometry/n2-c2-in22-k3-s4-d2-p1
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], strides: [4], pads: [1, 1], dilations: [2]}
  inputs:
    x: {shape: [2, 2, 22], formula: {seed: 355, low: -99, high: 99}}
  expect: {shape: [2, 6, 5], digest: "57a26c8e79c5d9aa577f0cfe82e73f88855c7b2ae215ab8bc6b094dbb330d781"}
- id: im2col/geometry/n2-g3-c3-in15-k2-s4-p3to0-nhwc
  why: Together 1-D, another kernel, stride over kernel, uneven pads, depthwise, oversized pads, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [4], pads: [3, 0], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [2, 15, 3], formula: {seed: 795, low: -99, high: 99}}
  expect: {shape: [2, 5, 6], bits_digest: d67aa1b6c4c56056b8153da758a1a087b9861d6908f22fa5e33e7354e5350e40}
- id: im2col/geometry/n3-c3-in3x3-k3x3-s2x2-d4x3-p3x3to3x2-nhwc
  why: Together 2-D, 3x3, unequal dilations, uneven pads, equal extents, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [3, 3, 3, 2], dilations: [4, 3], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 613, low: -99, high: 99}}
  expect: {shape: [3, 1, 27], bits_digest: b0bad4f612af9db428b7563d9b61c93aecf6682cf8a4567fd032f87f438c45dc}
- id: im2col/geometry/g2-c4-in3x4x3-k1x1x1-s2x3x2-d4x4x4-p1x0x0to1x2x1
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, oversized pads, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [2, 3, 2], pads: [1, 0, 0, 1, 2, 1], dilations: [4, 4, 4], groups: 2}
  inputs:
    x: {shape: [1, 4, 3, 4, 3], formula: {seed: 632, low: -99, high: 99}}
  expect: {shape: [1, 4, 12], bits_digest: "599a0df17adb62a6c6f4b215ff42b4002a6d6950144e243521ea8e4953d0d197"}
- id: im2col/geometry/c3-in3x1x1-k1x1x2-d4x4x4-p0x1x1to1x0x6-nhwc
  why: Together 3-D, 1xK, unequal dilations, uneven pads, an extent of 1, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1, 2], pads: [0, 1, 1, 1, 0, 6], dilations: [4, 4, 4], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 1, 1, 3], data: 44 54 54 47 -12 60 20 40 -52}
  expect: {shape: [1, 32, 6], digest: c2f5d142c3acb60c5e03ebf90175e72a6d736fa63137032d66837f32c6103a5d}
- id: im2col/geometry/n3-g2-c6-in6-k3-s2
  why: Together 1-D, 3x3, equal strides, groups, equal extents, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3], strides: [2], groups: 2}
  inputs:
    x: {shape: [3, 6, 6], formula: {seed: 486, low: -99, high: 99}}
  expect: {shape: [3, 18, 2], digest: "9a84b572a70de32a4c8bcd6ad57b2276efe2f65e2f72fa42a2154be8448045e8"}
- id: im2col/geometry/g3-c6-in1-k4-s2-d4-p14-nhwc
  why: Together 1-D, another kernel, equal strides, equal dilations, even pads, groups, an extent of 1, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4], strides: [2], pads: [14, 14], dilations: [4], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 6], data: -33 24 -62 12 37 6}
  expect: {shape: [1, 9, 24], bits_digest: d9b5ec4a460cf0d64a1edb6c1fad897568f7ba3f953d536abb11aa5023472ba5}
- id: im2col/geometry/g2-c4-in9x2-k2x2-s2x2-d3x2-p3x2to0x1
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, groups, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [3, 2, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 9, 2], formula: {seed: 288, low: -99, high: 99}}
  expect: {shape: [1, 16, 10], bits_digest: b67cc3057d23a891414600d0ee2acbd52cea88eb5f90c945a0875a438e763178}
- id: im2col/geometry/g3-c6-in1x5-k3x3-s2x2-p2x2to0x2-nhwc
  why: Together 2-D, 3x3, unequal strides, uneven pads, groups, an extent of 1, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 0, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 5, 6], formula: {seed: 420, low: -99, high: 99}}
  expect: {shape: [1, 4, 54], digest: d578469234991bdc2746010cc72c742f61246ef319d1569217d802cf4316f949}
- id: im2col/geometry/n2-g4-c4-in12x1-k4x1-s4x4-p4x0
  why: Together 2-D, Kx1, unequal strides, even pads, depthwise, an extent of 1, oversized pads, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1], strides: [4, 4], pads: [4, 0, 4, 0], groups: 4}
  inputs:
    x: {shape: [2, 4, 12, 1], formula: {seed: 494, low: -99, high: 99}}
  expect: {shape: [2, 16, 5], bits_digest: "6e8155181d0d0a44a8a960ccd9984d28dd89f9fcf2a24db126574d2fa73ba214"}
- id: im2col/geometry/n3-g4-c4-in4-k3-s2-d3-p5to8
  why: Together 1-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, equal extents, oversized pads, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [5, 8], dilations: [3], groups: 4}
  inputs:
    x: {shape: [3, 4, 4], formula: {seed: 58, low: -99, high: 99}}
  expect: {shape: [3, 12, 6], bits_digest: "17b22c00f2eea91fbdfee2fbdc57c328f45efe67a96f54b230b579f0ad0f4f6e"}
- id: im2col/geometry/c3-in2x6-k1x5-s1x2-p2x5to0x0-nhwc
  why: Together 2-D, 1xK, unequal strides, uneven pads, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 5], strides: [1, 2], pads: [2, 5, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 6, 3], formula: {seed: 460, low: -99, high: 99}}
  expect: {shape: [1, 16, 15], bits_digest: "3fb1db1bb30e791442816d25f6e048e046152be2e7009f051a7bec57dc63a8a5"}
- id: im2col/geometry/c1-in15x14-k3x3-s2x4-d4x4
  why: Together 2-D, 3x3, unequal strides, equal dilations, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 4], dilations: [4, 4]}
  inputs:
    x: {shape: [1, 1, 15, 14], formula: {seed: 413, low: -99, high: 99}}
  expect: {shape: [1, 9, 8], bits_digest: "6f1e5f49a1491466db4eed96205c06cec68adb96ee3f0881bfe59b6e1cc2aaab"}
- id: im2col/geometry/g3-c3-in11x6-k2x1-s2x2
  why: Together 2-D, Kx1, stride over kernel, depthwise, a remainder, nchw.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1], strides: [2, 2], groups: 3}
  inputs:
    x: {shape: [1, 3, 11, 6], formula: {seed: 301, low: -99, high: 99}}
  expect: {shape: [1, 6, 15], bits_digest: "26c93d27791bac17921a5ad103f9c0b512f4d70569227fd7b68b6d38ee5b7423"}
- id: im2col/geometry/g2-c2-in5x3-k3x3-s2x2-d2x1-p3x3
  why: Together 2-D, 3x3, equal strides, unequal dilations, even pads, depthwise, oversized pads, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [2, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 5, 3], formula: {seed: 808, low: -99, high: 99}}
  expect: {shape: [1, 18, 16], bits_digest: "967adc6533ba066a26b08480ff16ead0cf6ad793e4d865fc6d3ca1ed02aa58e6"}
- id: im2col/geometry/g2-c4-in4x4x4-k1x1x2-s1x3x1-d3x3x3
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, groups, equal extents, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 2], strides: [1, 3, 1], dilations: [3, 3, 3], groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 4, 4], formula: {seed: 762, low: -99, high: 99}}
  expect: {shape: [1, 8, 8], bits_digest: "9fc3ba83e1d0f5899d88c6e82d5ec7cb26b01eb3f9770469cc5b0bd3c7148ce3"}
- id: im2col/geometry/g4-c4-in17x1-k2x4-s4x2-d2x2-p0x0to1x8-nhwc
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 4], strides: [4, 2], pads: [0, 0, 1, 8], dilations: [2, 2], groups: 4, layout: nhwc}
  inputs:
    x: {shape: [1, 17, 1, 4], formula: {seed: 737, low: -99, high: 99}}
  expect: {shape: [1, 8, 32], bits_digest: dd1cad5a1fe2305f6b89b8ead404b15370df6fa33cc88d345d87f9af1188e03d}
- id: im2col/geometry/g2-c6-in6x6-k1x3-s1x3-d4x4-p0x1to0x3
  why: Together 2-D, 1xK, unequal dilations, uneven pads, groups, equal extents, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3], strides: [1, 3], pads: [0, 1, 0, 3], dilations: [4, 4], groups: 2}
  inputs:
    x: {shape: [1, 6, 6, 6], formula: {seed: 675, low: -99, high: 99}}
  expect: {shape: [1, 18, 6], bits_digest: bca2a0cc08e75859010344c3c0319a8faa37ba138f9c1843d6ab9cb4ac95df5e}
- id: im2col/geometry/g4-c4-in6x1x11-k1x1x4-s2x4x4-d2x2x2-nhwc
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, depthwise, an extent of 1, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 4], strides: [2, 4, 4], dilations: [2, 2, 2], groups: 4, layout: nhwc}
  inputs:
    x: {shape: [1, 6, 1, 11, 4], formula: {seed: 834, low: -99, high: 99}}
  expect: {shape: [1, 6, 16], bits_digest: "6fcc6cd62fe4688dc00e7d4f793dcbd1292145463ee3d26b026924e295de673c"}
- id: im2col/geometry/g3-c3-in1x4x11-k1x1x4-s1x1x2-d2x2x2-p0x0x2-nhwc
  why: Together 3-D, 1xK, unequal strides, unequal dilations, even pads, depthwise, an extent of 1, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 4], strides: [1, 1, 2], pads: [0, 0, 2, 0, 0, 2], dilations: [2, 2, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 4, 11, 3], formula: {seed: 626, low: -99, high: 99}}
  expect: {shape: [1, 20, 12], bits_digest: cee1ef5fa35e6d4bedf9b0308a574644ab6020da32dc65736ac22aaa3edc5aee}
- id: im2col/geometry/g2-c4-in3x2x4-k3x1x1-d1x3x4-p1x0x0-nhwc
  why: Together 3-D, Kx1, even pads, groups, nhwc.
  clauses: [im2col.nhwc, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 1, 1], pads: [1, 0, 0, 1, 0, 0], dilations: [1, 3, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 2, 4, 4], formula: {seed: 534, low: -99, high: 99}}
  expect: {shape: [1, 24, 12], digest: f65eae1335b9f044a35731f331ec9674ec2804e191c485e22bd0373fcc6dadda}
- id: im2col/geometry/n2-g2-c2-in2x1x6-k3x2x2-s2x2x2-p2x1x1to1x0x1
  why: Together 3-D, another kernel, unequal strides, uneven pads, depthwise, an extent of 1, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2, 2], strides: [2, 2, 2], pads: [2, 1, 1, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [2, 2, 2, 1, 6], formula: {seed: 450, low: -99, high: 99}}
  expect: {shape: [2, 24, 8], bits_digest: "67c7c10dc3d4c627a9b3313bf13312a19d229d43f8cfbfc341c4cb016b711e8e"}
- id: im2col/geometry/c1-in6x3x1-k3x3x3-s2x2x2-p1x1x2to2x1x2
  why: Together 3-D, 3x3, equal strides, uneven pads, an extent of 1, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 2, 2, 1, 2]}
  inputs:
    x: {shape: [1, 1, 6, 3, 1], formula: {seed: 664, low: -99, high: 99}}
  expect: {shape: [1, 27, 16], bits_digest: afb6537f7f8281c1382a90aed201c6e1a03e0cfbb344212a395c451912ede481}
- id: im2col/geometry/n3-g2-c6-in15x1-k4x1-s4x4-nhwc
  why: Together 2-D, Kx1, unequal strides, groups, an extent of 1, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1], strides: [4, 4], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 15, 1, 6], formula: {seed: 337, low: -99, high: 99}}
  expect: {shape: [3, 3, 24], bits_digest: "19aa55e2bd8b0014100e161e0c17434364eeadd6865be7929a7935b99558c7f0"}
- id: im2col/geometry/n3-c1-in5x23-k1x2-s1x4-d3x4-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 2], strides: [1, 4], dilations: [3, 4], layout: nhwc}
  inputs:
    x: {shape: [3, 5, 23, 1], formula: {seed: 37, low: -99, high: 99}}
  expect: {shape: [3, 25, 2], digest: b19ceed5997bc483cb2ed0d314dd4603428c7e78375c15b4f573c9093389dbbc}
- id: im2col/geometry/g2-c6-in6x6-k2x2-s2x2-p1x0
  why: Together 2-D, another kernel, equal strides, even pads, groups, equal extents, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 0, 1, 0], groups: 2}
  inputs:
    x: {shape: [1, 6, 6, 6], formula: {seed: 188, low: -99, high: 99}}
  expect: {shape: [1, 24, 12], bits_digest: "316288c9c233647feb28efb6d5a117fd7154ab2acf6fda6322fc4adb7e73ae9a"}
- id: im2col/geometry/c3-in1x3x6-k2x2x2-d2x2x2-p1x0x0to2x1x1
  why: Together 3-D, another kernel, equal dilations, uneven pads, an extent of 1, nchw.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [1, 0, 0, 2, 1, 1], dilations: [2, 2, 2]}
  inputs:
    x: {shape: [1, 3, 1, 3, 6], formula: {seed: 168, low: -99, high: 99}}
  expect: {shape: [1, 24, 20], bits_digest: "966e033323f0ae7be6f8af46c54caf03122f0ee6901231210ac0024d937373ea"}
- id: im2col/geometry/n3-g4-c4-in4x4-k2x3-s2x4-d3x2-p4x2to0x5-nhwc
  why: Together 2-D, another kernel, unequal strides, unequal dilations, uneven pads, depthwise, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [2, 4], pads: [4, 2, 0, 5], dilations: [3, 2], groups: 4, layout: nhwc}
  inputs:
    x: {shape: [3, 4, 4, 4], formula: {seed: 714, low: -99, high: 99}}
  expect: {shape: [3, 6, 24], bits_digest: "42dc7b452fca244e2088100db7e8311424be67c59e0424fdad122a7f26a312b5"}
- id: im2col/geometry/n2-g2-c6-in6x6-k2x2-d3x3-nhwc
  why: Together 2-D, another kernel, equal dilations, groups, equal extents, a batch, nhwc.
  clauses: [im2col.nhwc, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [3, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 6, 6, 6], formula: {seed: 360, low: -99, high: 99}}
  expect: {shape: [2, 9, 24], bits_digest: "0e4c0be5ed65ccc19888d81731caf28f966f6d61647cec24f738eb31f10373d9"}
- id: im2col/geometry/n3-g2-c2-in14x1-k3x3-s3x3-d2x2-p0x6to3x5
  why: Together 2-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [0, 6, 3, 5], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [3, 2, 14, 1], formula: {seed: 78, low: -99, high: 99}}
  expect: {shape: [3, 18, 15], bits_digest: "5eba2ce769f4699198de8b0905dc0a92dde613543949f24fbd61d7bf28d9063b"}
- id: im2col/geometry/g3-c3-in6x4x5-k4x2x3-s2x2x2
  why: Together 3-D, another kernel, equal strides, depthwise, nchw.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 2, 3], strides: [2, 2, 2], groups: 3}
  inputs:
    x: {shape: [1, 3, 6, 4, 5], formula: {seed: 607, low: -99, high: 99}}
  expect: {shape: [1, 72, 8], bits_digest: eeea0cf3720971bef85b9fe81cd06bc90d387c52d58266449f4bc8c14c9270a7}
- id: im2col/geometry/n3-g3-c6-in2x10-k1x4-s1x2
  why: Together 2-D, 1xK, unequal strides, groups, a batch, nchw.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], strides: [1, 2], groups: 3}
  inputs:
    x: {shape: [3, 6, 2, 10], formula: {seed: 657, low: -99, high: 99}}
  expect: {shape: [3, 24, 8], bits_digest: "648708ba1d08f848233e706a690d66e6a24420ef821086d8d12e28b14e1e994a"}
- id: im2col/geometry/n2-c2-in6x4x5-k3x1x1-s3x1x1-d1x2x1
  why: Together 3-D, Kx1, unequal strides, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 1, 1], strides: [3, 1, 1], dilations: [1, 2, 1]}
  inputs:
    x: {shape: [2, 2, 6, 4, 5], formula: {seed: 757, low: -99, high: 99}}
  expect: {shape: [2, 6, 40], bits_digest: "0c255f01c8025df654b13c5b79d5f6a0abb336b753dd6b7bcda2bf60c6cd2950"}
- id: im2col/geometry/n2-g3-c3-in6x13-k3x3-s1x3-d1x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, depthwise, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [1, 3], dilations: [1, 2], groups: 3}
  inputs:
    x: {shape: [2, 3, 6, 13], formula: {seed: 756, low: -99, high: 99}}
  expect: {shape: [2, 27, 12], bits_digest: "8bef6cc604a9f9c757e9b4e0c3adf8e94a94dc709b2922275b7fd4a042a45f01"}
- id: im2col/geometry/g3-c6-in4x7-k3x3-s3x1-p4x0
  why: Together 2-D, 3x3, unequal strides, even pads, groups, oversized pads, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 1], pads: [4, 0, 4, 0], groups: 3}
  inputs:
    x: {shape: [1, 6, 4, 7], formula: {seed: 148, low: -99, high: 99}}
  expect: {shape: [1, 54, 20], bits_digest: dc8e9dd0cf7c708501bab83ce09722afd5f2cfcd5f280ae95b196b4aaef71f80}
- id: im2col/geometry/c4-in4x4x4-k4x2x3-s2x2x2-p1x0x4to1x1x0-nhwc
  why: Together 3-D, another kernel, equal strides, uneven pads, equal extents, oversized pads, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 2, 3], strides: [2, 2, 2], pads: [1, 0, 4, 1, 1, 0], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 4, 4, 4], formula: {seed: 744, low: -99, high: 99}}
  expect: {shape: [1, 12, 96], bits_digest: "9cdee8bdc09482048dad3330e1538c3b159ce4f65e5a4608631ee760da788ab7"}
- id: im2col/geometry/n2-g2-c4-in22x7-k5x1-s4x4-d3x1-p2x1to5x1-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, groups, oversized pads, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [5, 1], strides: [4, 4], pads: [2, 1, 5, 1], dilations: [3, 1], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 22, 7, 4], formula: {seed: 751, low: -99, high: 99}}
  expect: {shape: [2, 15, 20], bits_digest: "06d57bb3be68d935552a25770ca9ec256b8bc7b0ef4a5557de9f03178abdb8d7"}
- id: im2col/geometry/g2-c6-in8x12x1-k2x3x3-s4x4x4-d4x1x2-p3x1x2to2x2x3-nhwc
  why: Together 3-D, another kernel, stride over kernel, unequal dilations, uneven pads, groups, an extent of 1, a remainder, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 3], strides: [4, 4, 4], pads: [3, 1, 2, 2, 2, 3], dilations: [4, 1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 8, 12, 1, 6], formula: {seed: 615, low: -99, high: 99}}
  expect: {shape: [1, 12, 108], bits_digest: "14a08b4f5e251117d463b2c15abe6743c1b2af51b8b015f0e1a258e8a8acb38e"}
- id: im2col/geometry/g3-c3-in13x5x3-k2x3x2-s4x3x3-d2x2x2-p2x3x4to4x3x2-nhwc
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 2], strides: [4, 3, 3], pads: [2, 3, 4, 4, 3, 2], dilations: [2, 2, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 13, 5, 3, 3], formula: {seed: 546, low: -99, high: 99}}
  expect: {shape: [1, 45, 36], bits_digest: "70d041edc8dd3b918e8951747ecf4d016bd91dd09fe8dfc19a26ab6b28271e00"}
- id: im2col/geometry/g2-c2-in6x8x8-k3x3x3-d2x2x2-nhwc
  why: Together 3-D, 3x3, equal dilations, depthwise, nhwc.
  clauses: [im2col.nhwc, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 6, 8, 8, 2], formula: {seed: 278, low: -99, high: 99}}
  expect: {shape: [1, 32, 54], bits_digest: b1bfdb23f114f6cda0c266b30ae2ed3d5e125e169057b4c26e65a2744d53a2fe}
- id: im2col/geometry/c4-in8x2x17-k3x2x4-s2x2x4-d3x3x3-p3x2x3to0x2x1
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, a remainder, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2, 4], strides: [2, 2, 4], pads: [3, 2, 3, 0, 2, 1], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 4, 8, 2, 17], formula: {seed: 207, low: -99, high: 99}}
  expect: {shape: [1, 96, 18], bits_digest: "611a0c5445d24ce8430df648cd9612e3f4b450e719cc2a4e3ab9a2882077425c"}
- id: im2col/geometry/n2-g2-c6-in6x6x6-k3x2x2-s2x2x2-d2x4x2
  why: Together 3-D, another kernel, unequal strides, unequal dilations, groups, equal extents, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2, 2], strides: [2, 2, 2], dilations: [2, 4, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 6, 6, 6], formula: {seed: 266, low: -99, high: 99}}
  expect: {shape: [2, 72, 2], digest: f2064182024f0428b01b34f31377e64956fb389fa5d5ed699fba416bcac5ad1b}
- id: im2col/geometry/n3-g3-c3-in3x3x3-k3x3x3-s2x2x2-d2x2x2-p1x6x2
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, depthwise, equal extents, oversized pads, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 6, 2, 1, 6, 2], dilations: [2, 2, 2], groups: 3}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], formula: {seed: 364, low: -99, high: 99}}
  expect: {shape: [3, 81, 12], bits_digest: "094d5422e647289a97d2c767e05a305b9463d69808a65a171d58a83fab4ae7a7"}
- id: im2col/geometry/n3-g3-c3-in2x3x8-k2x4x2-d2x1x3-p1x1x0-nhwc
  why: Together 3-D, another kernel, unequal dilations, even pads, depthwise, a batch, nhwc.
  clauses: [im2col.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 4, 2], pads: [1, 1, 0, 1, 1, 0], dilations: [2, 1, 3], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [3, 2, 3, 8, 3], formula: {seed: 280, low: -99, high: 99}}
  expect: {shape: [3, 20, 48], bits_digest: "997f2d97c88fb55a88a07b9c744cb67410fc98f48130b4cd4a60214304d064f9"}
- id: im2col/geometry/c1-in15x7x12-k3x3x3-s4x3x4-d1x2x4-p0x2x6to4x5x3
  why: Together 3-D, 3x3, stride over kernel, unequal dilations, uneven pads, oversized pads, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3, 3], strides: [4, 3, 4], pads: [0, 2, 6, 4, 5, 3], dilations: [1, 2, 4]}
  inputs:
    x: {shape: [1, 1, 15, 7, 12], formula: {seed: 253, low: -99, high: 99}}
  expect: {shape: [1, 27, 80], digest: "78fc8cc5cc5a8193a1c13ec15e5b2bfd35b50ea2ec6387cf5e0464d2bae24996"}
- id: im2col/geometry/n3-g3-c3-in3x7x14-k1x1x3-s2x3x3-p1x0x0
  why: Together 3-D, 1xK, stride over kernel, even pads, depthwise, oversized pads, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 3], strides: [2, 3, 3], pads: [1, 0, 0, 1, 0, 0], groups: 3}
  inputs:
    x: {shape: [3, 3, 3, 7, 14], formula: {seed: 741, low: -99, high: 99}}
  expect: {shape: [3, 9, 36], bits_digest: "5c464720d21b877245fe0f105adf221e3989b2ebf06f30aca0c6813a52b8493d"}
- id: im2col/geometry/g2-c6-in5x5x6-k3x3x3-s2x2x3-d2x2x2-p2x1x0to2x3x2
  why: Together 3-D, 3x3, unequal strides, equal dilations, uneven pads, groups, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 3], pads: [2, 1, 0, 2, 3, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [1, 6, 5, 5, 6], formula: {seed: 639, low: -99, high: 99}}
  expect: {shape: [1, 162, 18], bits_digest: dca4311f8bf831f064411eddade1c0f3217cca14443a6704ecab4f53a8e19a7a}
- id: im2col/geometry/g2-c2-in4x8x5-k3x3x3-s2x2x2-d2x2x2-p1x1x2to6x4x4-nhwc
  why: Together 3-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, oversized pads, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 2, 6, 4, 4], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [1, 4, 8, 5, 2], formula: {seed: 591, low: -99, high: 99}}
  expect: {shape: [1, 80, 54], digest: "351e3f89898f55550ff5799f990008b15e9e9e118993ab94026fbae3fe5587c4"}
- id: im2col/geometry/g2-c4-in4x4x4-k4x1x1-d1x4x1-p2x1x1to5x0x2
  why: Together 3-D, Kx1, uneven pads, groups, equal extents, oversized pads, nchw.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [4, 1, 1], pads: [2, 1, 1, 5, 0, 2], dilations: [1, 4, 1], groups: 2}
  inputs:
    x: {shape: [1, 4, 4, 4, 4], formula: {seed: 807, low: -99, high: 99}}
  expect: {shape: [1, 16, 280], bits_digest: bc8aa2dbd6c6aaa857968466768e88bd8b754540f49c70725d26509e2715b333}
- id: im2col/geometry/n3-g2-c6-in6x6-k1x4-p1x3
  why: Together 2-D, 1xK, even pads, groups, equal extents, oversized pads, a batch, nchw.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 4], pads: [1, 3, 1, 3], groups: 2}
  inputs:
    x: {shape: [3, 6, 6, 6], formula: {seed: 102, low: -99, high: 99}}
  expect: {shape: [3, 24, 72], bits_digest: "78a512faf63f5e9b6347a8335052e3149edd786d85e6171f3aec0cfee22ab1ef"}
- id: im2col/geometry/n2-g2-c6-in6x6x6-k2x2x4-s3x3x3-d4x2x1-p2x2x3to1x1x3
  why: Together 3-D, another kernel, equal strides, unequal dilations, uneven pads, groups, equal extents, a remainder, a batch, nchw.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 4], strides: [3, 3, 3], pads: [2, 2, 3, 1, 1, 3], dilations: [4, 2, 1], groups: 2}
  inputs:
    x: {shape: [2, 6, 6, 6, 6], formula: {seed: 499, low: -99, high: 99}}
  expect: {shape: [2, 96, 18], bits_digest: "08603e342247580dbf82024aef7d1ffccc8c68d28daabc0c4227a15364df830e"}
- id: im2col/geometry/n3-g2-c4-in10x1x4-k3x3x3-s2x2x2-d2x1x2-p0x2x3-nhwc
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, groups, an extent of 1, a remainder, a batch, nhwc.
  clauses: [im2col.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 1, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [3, 10, 1, 4, 4], formula: {seed: 796, low: -99, high: 99}}
  expect: {shape: [3, 18, 108], bits_digest: "245c5e0da58e386cac2b186b29e03673c3f543e7fec4d70ce7091829bd99aa03"}
