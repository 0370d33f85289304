# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [degenerate]
cases:
- id: im2col/degenerate/empty-n0-c2-in5-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [0, 2, 5], data: ""}
  expect: {shape: [0, 4, 4], bits: ""}
- id: im2col/degenerate/empty-n0-g2-c4-in7-k2-s2-p1to0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [0, 7, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 4, 8], bits: ""}
- id: im2col/degenerate/empty-n0-c2-in4x5-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [0, 2, 4, 5], data: ""}
  expect: {shape: [0, 8, 12], data: ""}
- id: im2col/degenerate/empty-n0-g2-c4-in5x7-k2x2-s2x2-p1x1to0x0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [0, 5, 7, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 12, 16], bits: ""}
- id: im2col/degenerate/empty-n0-c2-in3x4x5-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2]}
  inputs:
    x: {shape: [0, 2, 3, 4, 5], data: ""}
  expect: {shape: [0, 16, 24], bits: ""}
- id: im2col/degenerate/empty-n0-g2-c4-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [0, 3, 5, 7, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 24, 32], bits: ""}
- id: im2col/degenerate/single-c1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [1, 1, 1], data: "47"}
  expect: {shape: [1, 1, 1], bits: "423C0000"}
- id: im2col/degenerate/single-c1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 1], data: "16"}
  expect: {shape: [1, 1, 1], bits: "41800000"}
- id: im2col/degenerate/single-c1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "-72"}
  expect: {shape: [1, 1, 1], bits: C2900000}
- id: im2col/degenerate/no-interior-c2-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 1], data: -82 -50}
  expect: {shape: [1, 6, 1], bits: 00000000 C2A40000 00000000 00000000 C2480000 00000000}
- id: im2col/degenerate/one-tap-c2-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [im2col.nchw, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 2], data: -38 58 -33 35}
  expect: {shape: [1, 2, 2], bits: C2180000 42680000 C2040000 420C0000}
- id: im2col/degenerate/no-interior-g3-c3-in1-k3-p1-nhwc
  why: No window lies wholly inside an image of 1.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 3], data: -77 -23 27}
  expect:
    shape: [1, 1, 9]
    bits: |
      00000000 C29A0000 00000000 00000000 C1B80000 00000000 00000000 41D80000 00000000
- id: im2col/degenerate/kernel-as-image-c2-in3-k3-s3-p1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 3], data: -65 90 19 -87 90 8}
  expect: {shape: [1, 6, 1], bits: 00000000 C2820000 42B40000 00000000 C2AE0000 42B40000}
- id: im2col/degenerate/kernel-as-image-c2-in3-k3-s2-p1to0
  why: The same, with a begin pad alone.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 0]}
  inputs:
    x: {shape: [1, 2, 3], data: 42 -62 -34 -60 -70 -53}
  expect: {shape: [1, 6, 1], bits: 00000000 42280000 C2780000 00000000 C2700000 C28C0000}
- id: im2col/degenerate/nothing-but-padding-c1-in3x1-k2x3-s1x7-d1x2-p0x8to0x0
  why: The image starts after the last window ends.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [bfloat16, float32]
  attrs: {kernel_shape: [2, 3], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 1, 3, 1], data: 75 -29 87}
  expect: {shape: [1, 6, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: im2col/degenerate/no-interior-c2-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 2], data: -29 1 4 51}
  expect:
    shape: [1, 6, 2]
    bits: |
      00000000 C1E80000
      C1E80000 3F800000
      3F800000 00000000
      00000000 40800000
      40800000 424C0000
      424C0000 00000000
- id: im2col/degenerate/tap-in-padding-c2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [3, 3], dilations: [3]}
  inputs:
    x: {shape: [1, 2, 2], data: -10 34 19 -55}
  expect:
    shape: [1, 6, 2]
    bits: |
      00000000 00000000
      C1200000 42080000
      00000000 00000000
      00000000 00000000
      41980000 C25C0000
      00000000 00000000
- id: im2col/degenerate/remainder-c2-in2-k3-s2-p2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 2], data: 42 -74 -89 73}
  expect:
    shape: [1, 6, 2]
    bits: |
      00000000 42280000
      00000000 C2940000
      42280000 00000000
      00000000 C2B20000
      00000000 42920000
      C2B20000 00000000
- id: im2col/degenerate/few-positions-c1-in1x4-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: -35 95 39 -24}
  expect:
    shape: [1, 4, 3]
    bits: |
      00000000 42BE0000 C1C00000
      C20C0000 421C0000 00000000
      00000000 00000000 00000000
      00000000 00000000 00000000
- id: im2col/degenerate/few-positions-c1-in4x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 4, 1], data: 16 2 -90 57}
  expect:
    shape: [1, 4, 3]
    bits: |
      00000000 40000000 42640000
      00000000 00000000 00000000
      41800000 C2B40000 00000000
      00000000 00000000 00000000
- id: im2col/degenerate/long-end-pad-c1-in4-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [0, 4]}
  inputs:
    x: {shape: [1, 1, 4], data: -29 70 -23 10}
  expect:
    shape: [1, 2, 7]
    bits: |
      C1E80000 428C0000 C1B80000 41200000 00000000 00000000 00000000
      428C0000 C1B80000 41200000 00000000 00000000 00000000 00000000
- id: im2col/degenerate/remainder-c2-in3-k3-s3-p2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [3], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3], data: 17 22 91 -44 -52 96}
  expect:
    shape: [1, 6, 2]
    bits: |
      00000000 41B00000
      00000000 42B60000
      41880000 00000000
      00000000 C2500000
      00000000 42C00000
      C2300000 00000000
- id: im2col/degenerate/no-interior-c2-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1], data: 60 -15}
  expect:
    shape: [1, 18, 1]
    bits: |
      00000000 00000000 00000000 00000000 42700000 00000000 00000000 00000000 00000000 00000000 00000000
      00000000 00000000 C1700000 00000000 00000000 00000000 00000000
- id: im2col/degenerate/no-interior-g3-c3-in2-k3-p1-nhwc
  why: No window lies wholly inside an image of 2.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 3], data: -28 36 57 26 -64 95}
  expect:
    shape: [1, 2, 9]
    bits: |
      00000000 C1E00000 41D00000 00000000 42100000 C2800000 00000000 42640000 42BE0000
      C1E00000 41D00000 00000000 42100000 C2800000 00000000 42640000 42BE0000 00000000
- id: im2col/degenerate/remainder-c2-in6-k3-s4-p2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [4], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6], data: 34 -93 -42 28 13 -52 -93 -18 -10 -63 57 81}
  expect:
    shape: [1, 6, 2]
    bits: |
      00000000 C2280000
      00000000 41E00000
      42080000 41500000
      00000000 C1200000
      00000000 C27C0000
      C2BA0000 42640000
- id: im2col/degenerate/one-tap-c2-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [im2col.nchw, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [1, 2, 3, 2], data: 70 87 -51 -92 -48 31 38 23 -48 -7 71 83}
  expect:
    shape: [1, 2, 6]
    bits: |
      428C0000 42AE0000 C24C0000 C2B80000 C2400000 41F80000
      42180000 41B80000 C2400000 C0E00000 428E0000 42A60000
- id: im2col/degenerate/remainder-c2-in8-k3-s3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [3]}
  inputs:
    x: {shape: [1, 2, 8], data: -43 65 -82 -84 -75 -38 69 5 9 -1 -71 -85 -63 86 84 97}
  expect:
    shape: [1, 6, 2]
    bits: |
      C22C0000 C2A80000
      42820000 C2960000
      C2A40000 C2180000
      41100000 C2AA0000
      BF800000 C27C0000
      C28E0000 42AC0000
- id: im2col/degenerate/no-interior-g3-c3-in1x1-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 1x1.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 3], data: -76 -34 -89}
  expect: {shape: [1, 1, 27], bits_digest: "795ea877ecade09cc0f3300dc94e56c5bab4e15bdd28d46cbe97a92bcef7d198"}
- id: im2col/degenerate/one-position-n2-c2-in4-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [4], strides: [3]}
  inputs:
    x: {shape: [2, 2, 4], data: 57 86 -12 -31 -56 23 2 -47 -7 23 -39 73 -63 54 43 -45}
  expect:
    shape: [2, 8, 1]
    bits: |
      42640000 42AC0000 C1400000 C1F80000 C2600000 41B80000 40000000 C23C0000
      C0E00000 41B80000 C21C0000 42920000 C27C0000 42580000 422C0000 C2340000
- id: im2col/degenerate/window-in-padding-c2-in2-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [3, 4]}
  inputs:
    x: {shape: [1, 2, 2], data: 19 -24 5 -10}
  expect: {shape: [1, 4, 8], bits_digest: "36de736f25bf52e657b5b8504747a94273a180212b9eba48ae59d1b6f4ed7451"}
- id: im2col/degenerate/nothing-but-padding-n2-g2-c6-in1-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 6, 1], data: -58 12 -85 -10 16 70 68 -81 -10 32 24 -25}
  expect: {shape: [2, 6, 2], bits_digest: "2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4"}
- id: im2col/degenerate/kernel-as-image-c2-in3x3-k3x3-s3x3-p1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 461, low: -99, high: 99}}
  expect:
    shape: [1, 18, 1]
    bits: |
      00000000 00000000 00000000 00000000 42240000 C2240000 00000000 C2940000 429C0000 00000000 00000000
      00000000 00000000 C27C0000 C1F80000 00000000 42A20000 C2AC0000
- id: im2col/degenerate/kernel-as-image-c2-in3x3-k3x3-s2x2-p1x1to0x0
  why: The same, with a begin pad alone.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 779, low: -99, high: 99}}
  expect:
    shape: [1, 18, 1]
    bits: |
      00000000 00000000 00000000 00000000 C1800000 C1C00000 00000000 C29E0000 C28E0000 00000000 00000000
      00000000 00000000 C26C0000 429A0000 00000000 C0400000 42A60000
- id: im2col/degenerate/no-interior-c2-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: 30 -94 -58 5}
  expect: {shape: [1, 18, 2], bits_digest: "3a253cf0fbbf1f09539cc9c3624450c31ad4d3bc8fc0220a86ce45f8e86d763b"}
- id: im2col/degenerate/no-interior-c2-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1], data: -29 1 4 51}
  expect: {shape: [1, 18, 2], bits_digest: "3291207cd4afde5b85be163cc00af336033ce838fcda4abcf9eeb5483a094f79"}
- id: im2col/degenerate/tap-in-padding-c2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -74 -86 -73 -28}
  expect: {shape: [1, 18, 2], bits_digest: fbc1b6e578f3ba614ddc80d9791951572b3fe11b0a16cc2eee0cd74b104c1e9c}
- id: im2col/degenerate/one-tap-c2-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [im2col.nchw, window.dilation]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], dilations: [2, 3, 2]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 126, low: -99, high: 99}}
  expect: {shape: [1, 2, 12], bits_digest: d0922f28359fabd7fd3e9c8ca495f56af7e8655b5fcc6d04bdc31e223ef3446d}
- id: im2col/degenerate/nine-positions-c2-in10-k2
  why: One position more than a tile, in all.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [1, 2, 10], formula: {seed: 779, low: -99, high: 99}}
  expect: {shape: [1, 4, 9], bits_digest: "66be440434dab54b5c12b68b39ef429534062f3fce39dfc44a179cbf62c21bef"}
- id: im2col/degenerate/no-interior-c2-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1, 1], data: -79 73}
  expect: {shape: [1, 54, 1], bits_digest: "55e79fb83dceecb81e7eb8e4e2e9b385cd794de6cac2bf61b0c006d291b85dd4"}
- id: im2col/degenerate/no-interior-g3-c3-in1x2-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 1x2.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 2, 3], data: 40 32 16 -59 -20 -70}
  expect: {shape: [1, 2, 27], bits_digest: "3f1862abe24f64a8e3752ed8537ad1139963b044cdb0c7ed688d754d0e4a7adb"}
- id: im2col/degenerate/no-interior-g3-c3-in2x1-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 2x1.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 1, 3], data: -22 -62 -30 -90 -62 18}
  expect: {shape: [1, 2, 27], bits_digest: fbe4da5a706cd94130f64241fefb61803720c720be9ad45d4b97e82bc3959638}
- id: im2col/degenerate/remainder-c2-in2x2-k3x3-s2x2-p2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: -20 52 79 15 61 -18 89 -17}
  expect: {shape: [1, 18, 4], bits_digest: c9f6b31cad1d92f9567315646e766d0d3d7930884c34bbc652ba2d882d80c9b2}
- id: im2col/degenerate/no-interior-g3-c3-in1x1x1-k3x3x3-p1x1x1-nhwc
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 1, 3], data: -22 -80 -45}
  expect: {shape: [1, 1, 81], bits_digest: "05762926bcec40ec80703363b638cbdcf39161fc8a82520774520ec603aa5835"}
- id: im2col/degenerate/remainder-c2-in3x3-k3x3-s3x3-p2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 566, low: -99, high: 99}}
  expect: {shape: [1, 18, 4], bits_digest: "7ae0894e45754ef90a09888bb830181e4f2e520ca0c13f32b9fa19bc92ed3abe"}
- id: im2col/degenerate/one-position-n2-c2-in3x4-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 4], strides: [3, 3]}
  inputs:
    x: {shape: [2, 2, 3, 4], formula: {seed: 140, low: -99, high: 99}}
  expect: {shape: [2, 24, 1], bits_digest: eb0fed7268ae32a1be98e47c1d648c62c0cdfa6afdd4436fd979c41344049f81}
- id: im2col/degenerate/kernel-as-image-c2-in3x3x3-k3x3x3-s3x3x3-p1x1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 184, low: -99, high: 99}}
  expect: {shape: [1, 54, 1], bits_digest: d4f96830929b0a0035fc72c2f840f5e51016abf7044678fdc4e5c95cb4905f26}
- id: im2col/degenerate/kernel-as-image-c2-in3x3x3-k3x3x3-s2x2x2-p1x1x1to0x0x0
  why: The same, with a begin pad alone.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 398, low: -99, high: 99}}
  expect: {shape: [1, 54, 1], bits_digest: f56a16dea9c68413b3a52033fac184f124884a54095a62f81c6437c33b8f5ccb}
- id: im2col/degenerate/nine-positions-c2-in2x10-k2x2
  why: One position more than a tile, in all.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 10], formula: {seed: 36, low: -99, high: 99}}
  expect: {shape: [1, 8, 9], bits_digest: "0d14a991c24225fad40c4113c7528a58d8f1742678c10dbb2d8cca9a3baf5c34"}
- id: im2col/degenerate/nine-positions-c2-in1x2x10-k1x2x2
  why: One position more than a tile, in all.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 2, 10], formula: {seed: 748, low: -99, high: 99}}
  expect: {shape: [1, 8, 9], bits_digest: "4d414806a42e805edf42da3b615d491ba8d7acd291abccc3a2aa3ada657091fd"}
- id: im2col/degenerate/nothing-but-padding-n2-g2-c6-in3x1-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 1], formula: {seed: 292, low: -99, high: 99}}
  expect: {shape: [2, 12, 4], bits_digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: im2col/degenerate/remainder-c2-in6x6-k3x3-s4x4-p2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6], formula: {seed: 379, low: -99, high: 99}}
  expect: {shape: [1, 18, 4], bits_digest: db1d2d07a3562d861eadfc19a76b8749be86f61a7f458038c280e33017158aaf}
- id: im2col/degenerate/long-end-pad-c1-in4x4-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 0, 3, 4]}
  inputs:
    x: {shape: [1, 1, 4, 4], data: 24 -94 -39 22 52 63 22 -52 -93 -21 39 44 -69 -37 10 -38}
  expect: {shape: [1, 4, 42], bits_digest: "93ea2cee1173c02c40cd267c6d3facdea4aa247f93474e2c9c06d9098f380a85"}
- id: im2col/degenerate/one-position-n2-c2-in2x3x4-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 4], strides: [3, 3, 3]}
  inputs:
    x: {shape: [2, 2, 2, 3, 4], formula: {seed: 39, low: -99, high: 99}}
  expect: {shape: [2, 48, 1], bits_digest: beed353d6a242785e491a78c302dbc2290ec271ee20f8e7c28cdde0374c90b9d}
- id: im2col/degenerate/remainder-c2-in8x8-k3x3-s3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    x: {shape: [1, 2, 8, 8], formula: {seed: 570, low: -99, high: 99}}
  expect: {shape: [1, 18, 4], bits_digest: ff98e16ce7125d72726abd427fe114a46bf45f5bc153ecbf946c4a94b8d5fd48}
- id: im2col/degenerate/no-interior-c2-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -43 96 -46 40 -46 -42 52 83}
  expect: {shape: [1, 54, 4], bits_digest: "13ea740ca3c08d9c9d50aebb827c53f7605a83ccb4f1b0e55582b37014776dce"}
- id: im2col/degenerate/tap-in-padding-c2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [im2col.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: 21 29 31 33 -97 21 76 -71}
  expect: {shape: [1, 54, 4], bits_digest: c89d4111cc239dad90265372e1a6846b119f8ac78871a53f68b91d165264069d}
- id: im2col/degenerate/nothing-but-padding-n2-g2-c6-in1x3x1-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [im2col.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 1], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 1, 3, 1], formula: {seed: 858, low: -99, high: 99}}
  expect: {shape: [2, 12, 8], bits_digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: im2col/degenerate/no-interior-g3-c3-in2x1x2-k3x3x3-p1x1x1-nhwc
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [im2col.nhwc, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [1, 2, 1, 2, 3], data: 10 -24 17 -16 -9 18 -31 -88 -61 -46 -20 -97}
  expect: {shape: [1, 4, 81], bits_digest: "970743e5910a602567046c5f057832d014c00bcdaa4670d9a0d37323cac740fd"}
- id: im2col/degenerate/remainder-c2-in2x2x2-k3x3x3-s2x2x2-p2x2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: 7 15 27 96 -50 29 -94 11 69 -4 -89 82 81 73 -66 50}
  expect: {shape: [1, 54, 8], bits_digest: "7460e06a1b800646d0e8f1f2829045a62b877ef05c57e7982ea10c1e63316cc4"}
- id: im2col/degenerate/window-in-padding-c2-in1x2-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [3, 3, 4, 4]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -58 39 2 -53}
  expect: {shape: [1, 8, 56], bits_digest: "46379541a27a08d90f4a1b90318413cadfbd99492727d7a1530b2d1d656a96b8"}
- id: im2col/degenerate/remainder-c2-in3x3x3-k3x3x3-s3x3x3-p2x2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 178, low: -99, high: 99}}
  expect: {shape: [1, 54, 8], bits_digest: "0026b067bbad493f90a4f0861d5fb25700c3c131c3cbdff8db44801c9d54a393"}
- id: im2col/degenerate/remainder-c2-in6x6x6-k3x3x3-s4x4x4-p2x2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [im2col.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6, 6], formula: {seed: 254, low: -99, high: 99}}
  expect: {shape: [1, 54, 8], bits_digest: c7250a68166d212797361bd24be34109acc8491d37783feb66c362dea148d305}
- id: im2col/degenerate/remainder-c2-in8x8x8-k3x3x3-s3x3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [im2col.nchw, window.stride]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 8, 8, 8], formula: {seed: 719, low: -99, high: 99}}
  expect: {shape: [1, 54, 8], bits_digest: cd6069d4d1d3f09a41bd2720d328e2f6790feeb0ede904a602fa4d57ceb53d24}
- id: im2col/degenerate/long-end-pad-c1-in4x4x4-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    x: {shape: [1, 1, 4, 4, 4], formula: {seed: 81, low: -99, high: 99}}
  expect: {shape: [1, 8, 294], bits_digest: e3c14d864e179bf8859d89902a7bdc2f87b2f559a51b91eae828bb4049a8e900}
- id: im2col/degenerate/window-in-padding-c2-in2x1x2-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: 9 69 92 -48 -95 94 -25 -53}
  expect: {shape: [1, 16, 448], bits_digest: aea6c56f924cfe3b043d9a77a8b72ffa511eefa34d82ed8c5ec6c734912ddb88}
- id: im2col/degenerate/long-begin-pad-n2-c38-in34-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [im2col.nchw, window.pads]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [5, 1]}
  inputs:
    x: {shape: [2, 38, 34], formula: {seed: 383, low: -99, high: 99}}
  expect: {shape: [2, 114, 38], bits_digest: "8fef94a4834dc371a97d97e4ea1ca592c4507555ff8f284149468bb747d8b1d6"}
