# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [degenerate]
cases:
- id: conv_transpose_grad_weight/degenerate/single-c1to1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "-7"}
    x: {shape: [1, 1, 1], data: "-8"}
  expect: {shape: [1, 1, 1], data: "56"}
- id: conv_transpose_grad_weight/degenerate/single-c1to1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-2"}
    x: {shape: [1, 1, 1, 1], data: "8"}
  expect: {shape: [1, 1, 1, 1], data: "-16"}
- id: conv_transpose_grad_weight/degenerate/single-c1to1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "-9"}
    x: {shape: [1, 1, 1, 1, 1], data: "1"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-9"}
- id: conv_transpose_grad_weight/degenerate/nothing-but-padding-c1to1-in2x1-k2x3-s1x7-d1x2-p0x8to0x0-op0x4
  why: The image starts after the last window ends.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [bfloat16, float32]
  attrs: {w_shape: [1, 1, 2, 3], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2], output_padding: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 3, 1], data: 5 7 -3}
    x: {shape: [1, 1, 2, 1], data: -7 -8}
  expect: {shape: [1, 1, 2, 3], data: 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/degenerate/few-positions-c1to1-in1x3-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 4], data: -9 2 -5 5}
    x: {shape: [1, 1, 1, 3], data: -4 6 1}
  expect: {shape: [1, 1, 2, 2], data: 17 6 0 0}
- id: conv_transpose_grad_weight/degenerate/few-positions-c1to1-in3x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 4, 1], data: 6 -4 1 9}
    x: {shape: [1, 1, 3, 1], data: 3 -5 9}
  expect: {shape: [1, 1, 2, 2], data: 101 0 13 0}
- id: conv_transpose_grad_weight/degenerate/empty-n0-c2to3-in4-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [0, 3, 5], data: ""}
    x: {shape: [0, 2, 4], data: ""}
  expect: {shape: [2, 3, 2], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2-k3-s2-p2-op1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3], strides: [2], pads: [2, 2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 2], data: 3 8}
    x: {shape: [1, 2, 2], data: -7 -2 -9 2}
  expect: {shape: [2, 1, 3], data: -6 -16 -21 6 16 -27}
- id: conv_transpose_grad_weight/degenerate/long-end-pad-c1to1-in7-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2], pads: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 4], data: 9 -3 7 1}
    x: {shape: [1, 1, 7], data: 4 7 -4 4 -6 3 -2}
  expect: {shape: [1, 1, 2], data: -9 33}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2-k3-s3-p2-op1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3], strides: [3], pads: [2, 2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 3], data: 9 -1 3}
    x: {shape: [1, 2, 2], data: -7 1 3 -4}
  expect: {shape: [2, 1, 3], data: -1 3 -63 4 -12 27}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1], data: 2 7 3}
    x: {shape: [1, 3, 1], data: 8 4 4}
  expect: {shape: [3, 1, 3], data: 0 16 0 0 28 0 0 12 0}
- id: conv_transpose_grad_weight/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 2], data: -1 -2 3 -8 4 1}
    x: {shape: [1, 2, 2], data: 9 9 -9 9}
  expect: {shape: [2, 3, 1], data: -27 -45 45 -9 -99 -27}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2-k3-s4-p2-op3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3], strides: [4], pads: [2, 2], output_padding: [3]}
  inputs:
    dy: {shape: [1, 1, 6], data: 9 -3 1 -1 -9 1}
    x: {shape: [1, 2, 2], data: 6 8 6 7}
  expect: {shape: [2, 1, 3], data: 8 -8 -18 7 -7 -9}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in3-k2-d3-p1-op1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2], pads: [1, 1], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 2, 5], data: -5 3 5 5 8 -8 -5 -1 6 6}
    x: {shape: [1, 1, 3], data: -6 6 -4}
  expect: {shape: [1, 2, 2], data: -42 -32 -28 18}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2-k3-s3-op2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_weight.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1, 1, 8], data: -3 -8 -1 -3 -6 -7 -9 7}
    x: {shape: [1, 2, 2], data: -8 -7 -9 -6}
  expect: {shape: [2, 1, 3], data: 45 106 57 45 108 51}
- id: conv_transpose_grad_weight/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 2], data: 2 -4 9 -2}
    x: {shape: [1, 2, 2], data: 8 -3 -7 -4}
  expect: {shape: [2, 2, 3], data: 0 28 0 0 78 0 0 2 0 0 -55 0}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2], data: 9 2 5 7 2 3}
    x: {shape: [1, 3, 2], data: -1 9 -2 -2 -1 -3}
  expect: {shape: [3, 1, 3], data: 81 9 -2 -10 -24 -14 -6 -11 -3}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: 4 -3 4}
    x: {shape: [1, 2, 1], data: -9 -4}
  expect: {shape: [2, 3, 3], data: 0 -36 0 0 27 0 0 -36 0 0 -16 0 0 12 0 0 -16 0}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in3-k2-s2-d3-p1-op2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2], strides: [2], pads: [1, 1], dilations: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1, 2, 8], data: -9 -2 -4 5 -4 5 -4 8 -6 7 -8 -4 1 -5 -7 6}
    x: {shape: [1, 1, 3], data: 5 7 9}
  expect: {shape: [1, 2, 2], data: 31 -84 13 -96}
- id: conv_transpose_grad_weight/degenerate/empty-n0-g2-c4to6-in4-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2], strides: [2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 7], data: ""}
    x: {shape: [0, 4, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [4, 3, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_transpose_grad_weight/degenerate/empty-n0-c2to3-in3x4-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 4, 5], data: ""}
    x: {shape: [0, 2, 3, 4], data: ""}
  expect: {shape: [2, 3, 2, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 2], data: 4 4 8 9 8 4}
    x: {shape: [1, 2, 2], data: -3 7 8 2}
  expect: {shape: [2, 3, 3], data: 28 16 -12 56 39 -27 56 4 -12 8 40 32 16 82 72 16 72 32}
- id: conv_transpose_grad_weight/degenerate/window-in-padding-c2to2-in8-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2], pads: [3, 4]}
  inputs:
    dy: {shape: [1, 2, 2], data: 9 4 -2 9}
    x: {shape: [1, 2, 8], data: -4 1 -9 -3 -4 -8 -6 -2 -2 7 5 -9 -7 -9 5 -1}
  expect: {shape: [2, 2, 2], data: -43 -93 -30 -9 -109 9 -45 -91}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1-k3-s3-p1-op2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], strides: [3], pads: [1, 1], output_padding: [2]}
  inputs:
    dy: {shape: [1, 3, 3], data: -2 -1 8 8 -4 7 -8 -3 1}
    x: {shape: [1, 2, 1], data: -7 3}
  expect: {shape: [2, 3, 3], data: 0 14 7 0 -56 28 0 56 21 0 -6 -3 0 24 -12 0 -24 -9}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1-k3-s2-p1to0-op1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], strides: [2], pads: [1, 0], output_padding: [1]}
  inputs:
    dy: {shape: [1, 3, 3], data: -5 1 -5 -7 -2 -6 -4 8 -1}
    x: {shape: [1, 2, 1], data: -9 7}
  expect: {shape: [2, 3, 3], data: 0 45 -9 0 63 18 0 36 -72 0 -35 7 0 -49 -14 0 -28 56}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2-op1x1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 3 -9 2 9}
    x: {shape: [1, 2, 2, 2], data: -2 -9 5 -6 -2 -5 9 1}
  expect: {shape: [2, 1, 3, 3], data: -18 54 15 -12 -54 10 -27 81 -6 3 -9 27 2 9 18 -15 45 -6}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 4 1 -5}
    x: {shape: [1, 3, 1, 1], data: 7 -1 -6}
  expect: {shape: [3, 1, 3, 3], digest: "7d3ec28f6a1dd3bdb420e50b52ce7d46fb8b8345aa7d364aa847048dcf1a59f8"}
- id: conv_transpose_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in2-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 1], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 1], data: 8 2 9 3}
    x: {shape: [2, 6, 2], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [6, 1, 1], data: 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-p2x2-op1x1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 3], data: -7 6 9 4 9 -6 -3 -8 8}
    x: {shape: [1, 2, 2, 2], data: 5 8 -7 8 -1 1 5 -3}
  expect: {shape: [2, 1, 3, 3], data: 72 -48 -28 -64 64 21 48 72 -35 -27 18 20 24 -24 -15 6 9 7}
- id: conv_transpose_grad_weight/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 2], formula: {seed: 252, low: -9, high: 9}}
    x: {shape: [1, 2, 3, 2], data: 1 7 -7 -2 9 1 2 -5 6 1 -2 -7}
  expect: {shape: [2, 3, 1, 1], data: 55 21 40 -71 37 47}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 8 6 -4 9 -9 2}
    x: {shape: [1, 3, 1, 2], data: -1 3 -9 -2 -4 4}
  expect: {shape: [3, 1, 3, 3], digest: "65571990a5e29b7f75f32a1e8f7c2601c7cb18d18d9f14bd72461861aac6dd01"}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: 3 5 -3 -6 -5 -2}
    x: {shape: [1, 3, 2, 1], data: -8 4 8 -2 7 -4}
  expect: {shape: [3, 1, 3, 3], digest: e62ccf2a45abc9927d98652a6ff5b231d7dd9755f9540e86489f42c3b0b45bf8}
- id: conv_transpose_grad_weight/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 6 -5 5 -4}
    x: {shape: [1, 2, 1, 2], data: -3 -4 9 -8}
  expect: {shape: [2, 2, 3, 3], digest: "4df270033b1f06b6ab0cb3dd5066860440132436a78e4ad653f29681d953f8ff"}
- id: conv_transpose_grad_weight/degenerate/nine-positions-c2to2-in9-k2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 10], formula: {seed: 873, low: -9, high: 9}}
    x: {shape: [1, 2, 9], formula: {seed: 874, low: -9, high: 9}}
  expect: {shape: [2, 2, 2], data: 114 -83 110 114 -30 95 -80 125}
- id: conv_transpose_grad_weight/degenerate/empty-n0-g2-c4to6-in3x4-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 5, 7], data: ""}
    x: {shape: [0, 4, 3, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [4, 3, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_transpose_grad_weight/degenerate/empty-n0-c2to3-in2x3x4-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [0, 3, 3, 4, 5], data: ""}
    x: {shape: [0, 2, 2, 3, 4], data: ""}
  expect: {shape: [2, 3, 2, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_transpose_grad_weight/degenerate/one-position-n2-c2to3-in1-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 4], strides: [3]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 151, low: -9, high: 9}}
    x: {shape: [2, 2, 1], data: 1 -1 3 -9}
  expect: {shape: [2, 3, 4], digest: f6c020a408f62f0e4a1221f28a9f8230b7d6e1f5d7a7c1c0f5ea0539424a1b7d}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in2x3-k2x2-d3x3-p1x1-op1x1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 4, 5], formula: {seed: 615, low: -9, high: 9}}
    x: {shape: [1, 1, 2, 3], data: 7 -4 9 -4 -4 -9}
  expect: {shape: [1, 2, 2, 2], data: -5 -10 -116 -102 62 62 7 -35}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -3 -5 6}
    x: {shape: [1, 2, 1, 1], data: -4 -8}
  expect: {shape: [2, 3, 3, 3], digest: "0e257c1312f0088ef0d73df1754961610cde72676dc8a64ce590e84fb053d57a"}
- id: conv_transpose_grad_weight/degenerate/long-end-pad-c1to1-in6x7-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2], pads: [0, 0, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 4, 4], data: 3 6 7 3 4 7 -2 -7 -4 -7 -9 7 8 -6 2 -9}
    x: {shape: [1, 1, 6, 7], formula: {seed: 117, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 2], data: 29 26 169 266}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2-k3x3-s4x4-p2x2-op3x3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [4, 4], pads: [2, 2, 2, 2], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 6, 6], formula: {seed: 499, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 2], data: -9 8 7 -2 -9 -7 5 7}
  expect: {shape: [2, 1, 3, 3], data: -12 10 19 10 -8 -23 18 -64 99 42 -35 -37 -35 28 51 -42 77 -32}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 8 -4 -1 -6 3 -9}
    x: {shape: [1, 2, 1, 2], data: -1 4 4 -6}
  expect: {shape: [2, 3, 3, 3], digest: "88330c22ad1ee55051580bc4e6e5b56a4468859b5e48a56fbfe7036c21dd972d"}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: -1 7 1 -7 2 7}
    x: {shape: [1, 2, 2, 1], data: -5 -2 -5 -6}
  expect: {shape: [2, 3, 3, 3], digest: "05cd6edc1580b304dd02aba6af15a946bf391d9ddcfe947565bc648ecdb869c7"}
- id: conv_transpose_grad_weight/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_weight.sum, window.dilation]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 1, 1, 1], dilations: [2, 3, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 2], formula: {seed: 728, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 729, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 1], data: -64 161 -34 -13 173 134}
- id: conv_transpose_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 2, 1], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 3, 1], data: 6 -4 -4 1 8 -6 2 8 5 -4 -4 4}
    x: {shape: [2, 6, 2, 2], formula: {seed: 60, low: -9, high: 9}}
  expect: {shape: [6, 1, 2, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/degenerate/nine-positions-c2to2-in1x9-k2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2, 10], formula: {seed: 180, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 9], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2], data: 45 69 118 94 -50 143 72 -77 67 -121 -141 150 19 -103 79 -138}
- id: conv_transpose_grad_weight/degenerate/nine-positions-c2to2-in1x1x9-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 1, 2, 10], formula: {seed: 381, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 9], formula: {seed: 382, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 2, 2], data: -138 -159 152 -21 -149 -17 106 -53 -21 -72 -21 145 4 -13 -141 218}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2-op1x1x1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: 8 -3 -5 -9 4 -9 -1 -3}
    x: {shape: [1, 2, 2, 2, 2], data: 2 6 9 4 -4 -2 4 7 -6 5 2 8 -6 -2 -2 -9}
  expect: {shape: [2, 1, 3, 3, 3], digest: "72e73e922bc37ac9d69f667d42c3e09f6cf0f5632e8f7c1ac40370a9028e71a5"}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s3x3-p1x1-op2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 17, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1], data: 1 -9}
  expect: {shape: [2, 3, 3, 3], digest: "140e079fff699a04b8a65178f2c13fec0f70c5d1ed38540a4d885e2b04c82120"}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s2x2-p1x1to0x0-op1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3], strides: [2, 2], pads: [1, 1, 0, 0], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 685, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1], data: 6 5}
  expect: {shape: [2, 3, 3, 3], digest: a91cb186709083d4b5af4f6f7fad383fca26bbc7ad3494277f61e9667be7321b}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 6 -8 3}
    x: {shape: [1, 3, 1, 1, 1], data: 9 4 9}
  expect: {shape: [3, 1, 3, 3, 3], digest: "98408607b73fac457357de7656d2012343a317a8effcaa4e588a5a82c2f80f8a"}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-op2x2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_weight.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 8], formula: {seed: 781, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 2], data: 1 6 6 -6 -9 -5 -9 -5}
  expect: {shape: [2, 1, 3, 3], data: -64 -22 25 -36 -67 37 1 -15 54 105 125 -110 -141 42 -32 -20 -137 -202}
- id: conv_transpose_grad_weight/degenerate/empty-n0-g2-c4to6-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_weight.empty, conv_transpose_grad_weight.sum]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 3, 5, 7], data: ""}
    x: {shape: [0, 4, 2, 3, 4], data: ""}
  out: {fill: finite}
  expect: {shape: [4, 3, 2, 2, 2], digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-p2x2x2-op1x1x1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3, 3], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 3, 3], formula: {seed: 330, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 2, 2], data: 3 -3 6 7 6 -4 -1 -8 7 9 -8 6 -8 5 5 6}
  expect: {shape: [2, 1, 3, 3, 3], digest: f49947c39eb3f415e06df35cae3ee637feca7fc1d8cc83678fd7ed19bce40903}
- id: conv_transpose_grad_weight/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: 7 -8 -3 -2 8 2 3 -9 2 8 5 7}
    x: {shape: [1, 3, 2, 1, 2], data: 1 3 -9 -3 -5 2 -1 -1 -6 -1 -2 -7}
  expect: {shape: [3, 1, 3, 3, 3], digest: a9e77d3bcb6cd2c558bc7d97e206d6862cd800b362b62b6e6ec677be09ef627b}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in2x3-k2x2-s2x2-d3x3-p1x1-op2x2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 698, low: -9, high: 9}}
    x: {shape: [1, 1, 2, 3], data: 3 1 8 -8 -7 -6}
  expect: {shape: [1, 2, 2, 2], data: 80 27 80 -74 19 -8 -17 -69}
- id: conv_transpose_grad_weight/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2x2-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 1, 2, 1], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 1, 3, 1], data: -5 -8 -5 9 -2 -7 -8 -9 4 8 -4 7}
    x: {shape: [2, 6, 2, 2, 2], formula: {seed: 834, low: -9, high: 9}}
  expect: {shape: [6, 1, 1, 2, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_transpose_grad_weight/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 3, 3, 3], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: 9 -9 1 -3 -2 -8 4 -7}
    x: {shape: [1, 2, 2, 1, 2], data: 9 7 3 9 4 -1 1 9}
  expect: {shape: [2, 2, 3, 3, 3], digest: "9cd5efdc891e80ab626fd0a5725b27baf9157439dec8f3c4f174e4fd722abdac"}
- id: conv_transpose_grad_weight/degenerate/window-in-padding-c2to2-in7x8-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2], pads: [3, 3, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -7 7 -9 7}
    x: {shape: [1, 2, 7, 8], formula: {seed: 843, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2], data: -35 -14 84 -42 -27 -10 94 -44 -7 70 42 -63 -19 78 50 -73}
- id: conv_transpose_grad_weight/degenerate/one-position-n2-c2to3-in1x1-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 4], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 0, low: -9, high: 9}}
    x: {shape: [2, 2, 1, 1], data: 8 6 6 8}
  expect: {shape: [2, 3, 3, 4], digest: "843a9ee189989799da69bff09dc732874900e1517db33536ef2411b6b5f968c1"}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -6 7 -2}
    x: {shape: [1, 2, 1, 1, 1], data: -3 2}
  expect: {shape: [2, 3, 3, 3, 3], digest: b30af0e32ef88174eb9871a1c06cd153088f46ffe9bbeacd1264d0334ac5f3e4}
- id: conv_transpose_grad_weight/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: -9 6 -5 7 -7 5 4 2 -6 -4 3 -8}
    x: {shape: [1, 2, 2, 1, 2], data: -5 2 -9 6 -8 9 8 -7}
  expect: {shape: [2, 3, 3, 3, 3], digest: "66e21888f60ce5c3a670d33312255cad1b762fa07aad6b8ef7d40b011aaaeda4"}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-d3x3x3-p1x1x1-op1x1x1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 5, 4, 5], formula: {seed: 754, low: -9, high: 9}}
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: -7 31 18 -15 -50 -91 43 -99 -39 5 45 66 -26 -68 -44 39}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s3x3x3-p1x1x1-op2x2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 3, 3], formula: {seed: 848, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 1], data: -3 -3}
  expect: {shape: [2, 3, 3, 3, 3], digest: "341e19c5552a9091d1a2eab21cbac74c870e3205c3a450a8c07875fb1e6618e9"}
- id: conv_transpose_grad_weight/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s2x2x2-p1x1x1to0x0x0-op1x1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 3, 3], formula: {seed: 801, low: -9, high: 9}}
    x: {shape: [1, 2, 1, 1, 1], data: 1 8}
  expect: {shape: [2, 3, 3, 3, 3], digest: "727ac0e54155a47b7420450ffc99a014b2f5a8d0ab35a2b10ff60ad100f48c35"}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s4x4x4-p2x2x2-op3x3x3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3, 3], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2], output_padding: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 6, 6, 6], formula: {seed: 852, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 2, 2], data: 9 -4 -2 -9 -1 8 2 -5 6 -1 3 8 -7 1 6 -6}
  expect: {shape: [2, 1, 3, 3, 3], digest: "495f9c68fddd6d7081205faaa19e79416b21046389218153e71dba93b0f6873a"}
- id: conv_transpose_grad_weight/degenerate/one-position-n2-c2to3-in1x1x1-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_weight.sum, window.stride]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 3, 4], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 599, low: -9, high: 9}}
    x: {shape: [2, 2, 1, 1, 1], data: -3 2 -6 -1}
  expect: {shape: [2, 3, 2, 3, 4], digest: "7816bf6e0b79d23495bf079cf9ab37a3af77f8d286c4817fd4c9d6b137d70597"}
- id: conv_transpose_grad_weight/degenerate/long-end-pad-c1to1-in7x6x7-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2, 2], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 4, 4, 4], formula: {seed: 168, low: -9, high: 9}}
    x: {shape: [1, 1, 7, 6, 7], formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 2, 2], data: 502 -249 217 55 -416 -310 36 -40}
- id: conv_transpose_grad_weight/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-op2x2x2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_weight.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3, 3], strides: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 8, 8], formula: {seed: 19, low: -9, high: 9}}
    x: {shape: [1, 2, 2, 2, 2], data: -9 -2 -4 5 -4 5 -4 8 -6 7 -8 -4 1 -5 -7 6}
  expect: {shape: [2, 1, 3, 3, 3], digest: "6ea712ffd1bffd60a1cca6354444feb037bd9d1287f2a31be70dcde662fb00cf"}
- id: conv_transpose_grad_weight/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-s2x2x2-d3x3x3-p1x1x1-op2x2x2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_weight.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 8, 6, 8], formula: {seed: 342, low: -9, high: 9}}
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 343, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 109 75 136 5 128 -204 -88 50 -25 -56 -5 106 41 -119 -24 -5}
- id: conv_transpose_grad_weight/degenerate/window-in-padding-c2to2-in8x7x8-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_weight.sum, window.pads]
  dtypes: [float32]
  attrs: {w_shape: [2, 2, 2, 2, 2], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: -6 -7 2 -8 -4 -1 -8 -3}
    x: {shape: [1, 2, 8, 7, 8], formula: {seed: 271, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2, 2], digest: d266ce40301a871de3696bdd707535f242a8e0ba4726311e284b89e283bbc427}
- id: conv_transpose_grad_weight/degenerate/long-begin-pad-n2-g38-c38to114-in38-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv_transpose_grad_weight.sum, window.pads, conv_transpose_grad_weight.groups]
  dtypes: [float32]
  attrs: {w_shape: [38, 3, 3], pads: [5, 1], groups: 38}
  inputs:
    dy: {shape: [2, 114, 34], formula: {seed: 153, low: -9, high: 9}}
    x: {shape: [2, 38, 38], formula: {seed: 154, low: -9, high: 9}}
  expect: {shape: [38, 3, 3], digest: "4b44ecd84c8c937b5dfb0b98dcd8d6807b1d2980c892e8f96a135455dd3492d9"}
