# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [degenerate]
cases:
- id: conv_grad_weight/degenerate/single-c1to1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "1"}
    x: {shape: [1, 1, 1], data: "5"}
  expect: {shape: [1, 1, 1], data: "5"}
- id: conv_grad_weight/degenerate/single-c1to1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-8"}
    x: {shape: [1, 1, 1, 1], data: "-6"}
  expect: {shape: [1, 1, 1, 1], data: "48"}
- id: conv_grad_weight/degenerate/single-c1to1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "-3"}
    x: {shape: [1, 1, 1, 1, 1], data: "5"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-15"}
- id: conv_grad_weight/degenerate/nothing-but-padding-c1to1-in3x1-k2x3-s1x7-d1x2-p0x8to0x0
  why: The image starts after the last window ends.
  clauses: [conv_grad_weight.sum, window.stride, window.dilation, window.pads]
  dtypes: [bfloat16, float32]
  attrs: {w_shape: [1, 1, 2, 3], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 1], data: -1 -1}
    x: {shape: [1, 1, 3, 1], data: -2 -5 2}
  expect: {shape: [1, 1, 2, 3], data: 0 0 0 0 0 0}
- id: conv_grad_weight/degenerate/few-positions-c1to1-in1x4-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -5 -8 7}
    x: {shape: [1, 1, 1, 4], data: -9 -7 3 -7}
  expect: {shape: [1, 1, 2, 2], data: 7 21 0 0}
- id: conv_grad_weight/degenerate/few-positions-c1to1-in4x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 1], data: -9 -2 1}
    x: {shape: [1, 1, 4, 1], data: -9 -1 -9 -9}
  expect: {shape: [1, 1, 2, 2], data: -7 0 99 0}
- id: conv_grad_weight/degenerate/empty-n0-c2to3-in5-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 4], data: ""}
    x: {shape: [0, 2, 5], data: ""}
  expect: {shape: [3, 2, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/degenerate/remainder-c2to1-in2-k3-s2-p2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -1 1}
    x: {shape: [1, 2, 2], data: 3 2 7 -6}
  expect: {shape: [1, 2, 3], data: 3 2 -3 7 -6 -7}
- id: conv_grad_weight/degenerate/long-end-pad-c1to1-in4-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2], pads: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 7], data: -9 -5 5 -6 8 -5 -3}
    x: {shape: [1, 1, 4], data: 4 4 -5 3}
  expect: {shape: [1, 1, 2], data: -99 4}
- id: conv_grad_weight/degenerate/remainder-c2to1-in3-k3-s3-p2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3], strides: [3], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: -4 3}
    x: {shape: [1, 2, 3], data: -4 -1 -5 -7 8 2}
  expect: {shape: [1, 2, 3], data: -3 -15 16 24 6 28}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1], data: -5 5 9}
    x: {shape: [1, 3, 1], data: 8 -6 -3}
  expect: {shape: [3, 1, 3], data: 0 -40 0 0 -30 0 0 -27 0}
- id: conv_grad_weight/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 2], data: -2 -1 -1 9 -5 -1}
    x: {shape: [1, 2, 2], data: -3 9 -8 -2}
  expect: {shape: [3, 2, 1], data: -3 18 84 -10 6 42}
- id: conv_grad_weight/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 2], data: 6 -9 2 -7}
    x: {shape: [1, 2, 2], data: -3 -5 4 -7}
  expect: {shape: [2, 2, 3], data: 0 27 0 0 87 0 0 29 0 0 57 0}
- id: conv_grad_weight/degenerate/remainder-c2to1-in6-k3-s4-p2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3], strides: [4], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 4 8}
    x: {shape: [1, 2, 6], data: -8 -1 -1 6 -3 -4 6 -4 -7 8 6 -8}
  expect: {shape: [1, 2, 3], data: -8 48 -56 -56 64 72}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2], data: 1 -6 -3 8 4 -5}
    x: {shape: [1, 3, 2], data: 7 7 -9 -9 7 2}
  expect: {shape: [3, 1, 3], data: -42 -35 7 -72 -45 27 -35 18 8}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: -2 6 7}
    x: {shape: [1, 2, 1], data: -8 -7}
  expect: {shape: [3, 2, 3], data: 0 16 0 0 14 0 0 -48 0 0 -42 0 0 -56 0 0 -49 0}
- id: conv_grad_weight/degenerate/empty-n0-g2-c4to6-in7-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2], strides: [2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 4], data: ""}
    x: {shape: [0, 4, 7], data: ""}
  out: {fill: finite}
  expect: {shape: [6, 2, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in8-k3-s3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3], strides: [3]}
  inputs:
    dy: {shape: [1, 1, 2], data: -4 -8}
    x: {shape: [1, 2, 8], data: -6 -2 5 9 6 9 -9 4 -8 1 -9 7 -8 9 6 -5}
  expect: {shape: [1, 2, 3], data: -48 -40 -92 -24 60 -36}
- id: conv_grad_weight/degenerate/empty-n0-c2to3-in4x5-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 3, 4], data: ""}
    x: {shape: [0, 2, 4, 5], data: ""}
  expect: {shape: [3, 2, 2, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in1-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [conv_grad_weight.sum, window.stride, window.dilation, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2], data: 2 -1 3 9 -3 -1 -6 7}
    x: {shape: [2, 6, 1], data: -8 3 7 -5 -3 6 9 5 8 -8 -5 6}
  expect: {shape: [2, 3, 1], data: 0 0 0 0 0 0}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3-k3-s3-p1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: 7 -6 1}
    x: {shape: [1, 2, 3], data: -8 -2 8 7 2 8}
  expect: {shape: [3, 2, 3], data: 0 -56 -14 0 49 14 0 48 12 0 -42 -12 0 -8 -2 0 7 2}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3-k3-s2-p1to0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 1], data: -3 7 8}
    x: {shape: [1, 2, 3], data: -4 8 2 -9 -3 6}
  expect: {shape: [3, 2, 3], data: 0 12 -24 0 27 9 0 -28 56 0 -63 -21 0 -32 64 0 -72 -24}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 2], data: 2 2 -2 1 -1 1}
    x: {shape: [1, 2, 2], data: -7 -2 2 1}
  expect: {shape: [3, 2, 3], data: -14 -18 -4 4 6 2 -7 12 4 2 -3 -2 -7 5 2 2 -1 -1}
- id: conv_grad_weight/degenerate/window-in-padding-c2to2-in2-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2], pads: [3, 4]}
  inputs:
    dy: {shape: [1, 2, 8], data: 5 -5 8 -8 9 -5 -5 -2 3 -4 3 -2 8 -6 5 -1}
    x: {shape: [1, 2, 2], data: 4 3 3 -8}
  expect: {shape: [2, 2, 2], data: -5 8 -96 88 16 6 -70 25}
- id: conv_grad_weight/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 5 -4 7 4}
    x: {shape: [1, 2, 2, 2], data: 8 9 2 8 -5 -1 2 5}
  expect: {shape: [1, 2, 3, 3], data: 32 36 56 8 32 14 -32 -36 40 -20 -4 -35 8 20 14 20 4 -25}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -8 -5 -4}
    x: {shape: [1, 3, 1, 1], data: -5 -5 3}
  expect: {shape: [3, 1, 3, 3], digest: "8e2c834b4f95e192662533714a65c621f9ea0468ee0793e20e566d9cc3c56769"}
- id: conv_grad_weight/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 2], formula: {seed: 57, low: -9, high: 9}}
    x: {shape: [1, 2, 3, 2], data: -5 -3 5 6 -5 -1 -9 -3 9 -7 7 -3}
  expect: {shape: [3, 2, 1, 1], data: -70 36 -17 -5 83 144}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 1 -4 4 4 9 -3}
    x: {shape: [1, 3, 1, 2], data: 5 -8 -4 -4 6 3}
  expect: {shape: [3, 1, 3, 3], digest: bcc274316d3c42a17da6d8667733f49d547a70917c2d94b00677def70f0c308d}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: -2 -3 7 -5 -1 6}
    x: {shape: [1, 3, 2, 1], data: -7 -9 7 2 9 8}
  expect: {shape: [3, 1, 3, 3], digest: "9fb356627906ed91829f8088da21a57d82a27502a6078e9b9b74dad24e6aeccf"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in3x3-k3x3-s3x3-p2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 3 3 -4 4}
    x: {shape: [1, 2, 3, 3], formula: {seed: 832, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -16 16 4 32 -8 24 24 -9 -24 -16 28 4 -36 -12 -20 9 27 -6}
- id: conv_grad_weight/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 8 -1 1 4}
    x: {shape: [1, 2, 1, 2], data: -8 3 1 7}
  expect: {shape: [2, 2, 3, 3], digest: f58b20a8bdb51398227946f075b25dc663c8f2ae3a428f2e1bcfa400d9322b04}
- id: conv_grad_weight/degenerate/nine-positions-c2to2-in10-k2
  why: One position more than a tile, in all.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 9], formula: {seed: 303, low: -9, high: 9}}
    x: {shape: [1, 2, 10], formula: {seed: 304, low: -9, high: 9}}
  expect: {shape: [2, 2, 2], data: 148 -65 213 -38 101 20 -3 -115}
- id: conv_grad_weight/degenerate/one-position-n2-c2to3-in4-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 4], strides: [3]}
  inputs:
    dy: {shape: [2, 3, 1], data: 3 -5 -3 5 4 -9}
    x: {shape: [2, 2, 4], data: -1 -4 4 -5 8 -5 5 -1 9 -8 3 3 -2 -6 -6 -8}
  expect: {shape: [3, 2, 4], digest: d1d2d8a573800837b8b29ed9cc0454a8520b026d8a6d6497a3ecbbd587b9e711}
- id: conv_grad_weight/degenerate/empty-n0-g2-c4to6-in5x7-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 3, 4], data: ""}
    x: {shape: [0, 4, 5, 7], data: ""}
  out: {fill: finite}
  expect: {shape: [6, 2, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_grad_weight/degenerate/empty-n0-c2to3-in3x4x5-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 2, 3, 4], data: ""}
    x: {shape: [0, 2, 3, 4, 5], data: ""}
  expect: {shape: [3, 2, 2, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -1 4 -5}
    x: {shape: [1, 2, 1, 1], data: 3 8}
  expect: {shape: [3, 2, 3, 3], digest: d3c0eedb8d6ea9f77f2a460f5cd772a62aa3815b9fcb56c2e492020290aeafcf}
- id: conv_grad_weight/degenerate/long-end-pad-c1to1-in4x4-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], pads: [0, 0, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 6, 7], formula: {seed: 893, low: -9, high: 9}}
    x: {shape: [1, 1, 4, 4], data: 1 -9 7 -5 -4 8 -9 7 4 -4 -7 9 -1 1 -2 -4}
  expect: {shape: [1, 1, 2, 2], data: 114 36 42 -63}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 9 -3 5 -3 2 -5}
    x: {shape: [1, 2, 1, 2], data: -3 -7 7 -2}
  expect: {shape: [3, 2, 3, 3], digest: dc7387da73e283eeb82d5d91c8495fc0d2a597513866621fedad5b3c1fb71d64}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: 6 -1 -3 -2 9 -1}
    x: {shape: [1, 2, 2, 1], data: -3 -6 -7 9}
  expect: {shape: [3, 2, 3, 3], digest: "818d1ab2ae86eb209377b1ebbf77ba2434f4392337f30efeab81b65a85147413"}
- id: conv_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in3x1-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [conv_grad_weight.sum, window.stride, window.dilation, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 1], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2, 2], data: -3 -5 6 -5 -5 2 -9 -3 6 1 -7 5 5 -9 9 8}
    x: {shape: [2, 6, 3, 1], formula: {seed: 148, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 1, 1, 1], dilations: [2, 3, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 2], formula: {seed: 326, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 327, low: -9, high: 9}}
  expect: {shape: [3, 2, 1, 1, 1], data: 169 174 35 -45 -61 -40}
- id: conv_grad_weight/degenerate/nine-positions-c2to2-in2x10-k2x2
  why: One position more than a tile, in all.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 9], formula: {seed: 311, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 10], formula: {seed: 312, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2], data: 83 18 -191 19 44 -202 -187 -4 -148 8 50 205 44 -51 -62 -65}
- id: conv_grad_weight/degenerate/nine-positions-c2to2-in1x2x10-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 9], formula: {seed: 702, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 2, 10], formula: {seed: 703, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 2, 2], data: -14 -84 -86 67 0 -55 76 -114 9 -16 8 -100 37 -80 -99 125}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s3x3-p1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -8 -3 -5}
    x: {shape: [1, 2, 3, 3], formula: {seed: 490, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 3], digest: a24d355f29fa2613fa28961ebf74c7df5029ca4ac417f0d8a793fcfb9c01603f}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s2x2-p1x1to0x0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 2 -4 7}
    x: {shape: [1, 2, 3, 3], formula: {seed: 782, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 3], digest: "9badabc314c8c977476e20d6236d6fd6717e5a58937325a0f4181a1e3c2459fd"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: 1 -8 7 -2 -3 -4 8 6}
    x: {shape: [1, 2, 2, 2, 2], data: 6 -3 -7 -9 -7 3 8 -6 2 -8 -8 -3 3 8 3 2}
  expect: {shape: [1, 2, 3, 3, 3], digest: cb1c326940b5e3ddbe52b25bc48c0fa8e8a717efeab08c0186106084a35d5b9f}
- id: conv_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in1x3x1-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [conv_grad_weight.sum, window.stride, window.dilation, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 2, 1], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2, 2, 2], formula: {seed: 648, low: -9, high: 9}}
    x: {shape: [2, 6, 1, 3, 1], formula: {seed: 649, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 2, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -5 -5 1}
    x: {shape: [1, 3, 1, 1, 1], data: 7 -4 -2}
  expect: {shape: [3, 1, 3, 3, 3], digest: "6d95ea7e0f03b833b067fe2e16f2ff40d7ae97c4f8166d4a0f8bd0c046cd41b3"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in6x6-k3x3-s4x4-p2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: -7 4 -9 -4}
    x: {shape: [1, 2, 6, 6], formula: {seed: 424, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -8 24 47 -12 -32 24 32 20 -108 20 -20 -41 24 36 -39 -40 0 23}
- id: conv_grad_weight/degenerate/empty-n0-g2-c4to6-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_weight.empty, conv_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 2, 3, 4], data: ""}
    x: {shape: [0, 4, 3, 5, 7], data: ""}
  out: {fill: finite}
  expect: {shape: [6, 2, 2, 2, 2], digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: conv_grad_weight/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: -3 -7 7 -2 6 -7 -6 9 -9 5 7 -8}
    x: {shape: [1, 3, 2, 1, 2], data: -1 -5 -9 7 8 -2 4 6 5 3 -1 -8}
  expect: {shape: [3, 1, 3, 3, 3], digest: "35bd3689d0fbb027890470b80c3d917c4cd3be3abd3ff9e574ceef42447b67b7"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in3x3x3-k3x3x3-s3x3x3-p2x2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3, 3], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -3 2 -6 2 7 -1 -4 -5}
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 562, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "5e46076bd6ffc4b4fb34bc18045db3364ef0aba2d1b646a4c80d8baa3a144d1a"}
- id: conv_grad_weight/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3, 3], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: -9 -5 5 -6 8 -5 -3 -8}
    x: {shape: [1, 2, 2, 1, 2], data: 4 4 -5 3 -3 -3 -3 7}
  expect: {shape: [2, 2, 3, 3, 3], digest: "8aa451e33908af26313bb891d0a3b9e5d168572c4b05322d2cc87b76b1dd5db1"}
- id: conv_grad_weight/degenerate/one-position-n2-c2to3-in3x4-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 4], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 1], data: 9 -3 1 -1 -9 1}
    x: {shape: [2, 2, 3, 4], formula: {seed: 473, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 4], digest: c1e4b3bac56896f4793de56d1e9fd2dd3edf28b3ead0bd2c021f1011d917f9a9}
- id: conv_grad_weight/degenerate/window-in-padding-c2to2-in1x2-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], pads: [3, 3, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 7, 8], formula: {seed: 713, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 2], data: -4 1 -9 -3}
  expect: {shape: [2, 2, 2, 2], data: 15 -26 -16 -22 81 -27 6 -60 7 25 -37 31 42 72 -36 33}
- id: conv_grad_weight/degenerate/remainder-c2to1-in8x8-k3x3-s3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 2 -4 -4 -5}
    x: {shape: [1, 2, 8, 8], formula: {seed: 231, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: 24 -8 69 68 29 -46 16 -44 41 10 14 -29 -20 14 54 -1 -4 -19}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 4 -1 2}
    x: {shape: [1, 2, 1, 1, 1], data: 1 -1}
  expect: {shape: [3, 2, 3, 3, 3], digest: fbdc8ba55020a599b5e97fe325ebfe5e0279f47804ae2fa2fafa706195719435}
- id: conv_grad_weight/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: -6 9 8 2 1 4 -8 -3 -9 -3 -6 -7}
    x: {shape: [1, 2, 2, 1, 2], data: -5 -5 -8 -2 -8 -7 2 9}
  expect: {shape: [3, 2, 3, 3, 3], digest: "2a9da102ca39625174c5818d62db9139594f128120f574fc815ccea86ae69ba3"}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s3x3x3-p1x1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -5 -5 8}
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 3, 3], digest: a532db26c9800b82a9a3046f3ba56b6f80317e3148afabeeb444a2b1ad241848}
- id: conv_grad_weight/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s2x2x2-p1x1x1to0x0x0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -8 1 -4}
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 344, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 3, 3], digest: "8d4dbfcf9f8884fe7a9c7fda81f12a380f14334a476332aa0acc096c6115ce4b"}
- id: conv_grad_weight/degenerate/one-position-n2-c2to3-in2x3x4-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [3, 2, 2, 3, 4], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 1], data: 6 -2 4 7 1 -8}
    x: {shape: [2, 2, 2, 3, 4], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [3, 2, 2, 3, 4], digest: f16b43bd67de18fee9dcb94b2910d58bf37687345424a069d29123e77df2efbe}
- id: conv_grad_weight/degenerate/long-end-pad-c1to1-in4x4x4-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2, 2], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 7, 6, 7], formula: {seed: 96, low: -9, high: 9}}
    x: {shape: [1, 1, 4, 4, 4], formula: {seed: 97, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 2, 2], data: 133 -250 243 115 -10 48 -552 177}
- id: conv_grad_weight/degenerate/remainder-c2to1-in6x6x6-k3x3x3-s4x4x4-p2x2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3, 3], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -6 5 8 -3 -3 1 9 -2}
    x: {shape: [1, 2, 6, 6, 6], formula: {seed: 446, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "8e5ce9ea82d6c5091e13ebedae4a4c368a40cfb34eacca1be4c1ca096d607c36"}
- id: conv_grad_weight/degenerate/window-in-padding-c2to2-in2x1x2-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 8, 7, 8], formula: {seed: 679, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 1, 2], data: -9 4 3 8 -3 3 2 -8}
  expect: {shape: [2, 2, 2, 2, 2], digest: "6658f27c3752540321b8e7b87ab1af473ef9f06d7b0a0a517aee4806c196f42e"}
- id: conv_grad_weight/degenerate/remainder-c2to1-in8x8x8-k3x3x3-s3x3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: 9 5 1 6 -1 -1 -6 5}
    x: {shape: [1, 2, 8, 8, 8], formula: {seed: 313, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: a12f20a42e067aefdf0d0e9e5dc837e9278b54f5860ac3b2f33029b80be330ad}
- id: conv_grad_weight/degenerate/long-begin-pad-n2-g38-c38to114-in34-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv_grad_weight.sum, window.pads, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [114, 1, 3], pads: [5, 1], groups: 38}
  inputs:
    dy: {shape: [2, 114, 38], formula: {seed: 129, low: -9, high: 9}}
    x: {shape: [2, 38, 34], formula: {seed: 130, low: -9, high: 9}}
  expect: {shape: [114, 1, 3], digest: cf6c714e27190efa0c8c419714d3838b1c4fd45e2d7855e0867f62ee96c464e5}
