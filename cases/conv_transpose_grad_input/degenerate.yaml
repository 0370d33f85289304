# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [degenerate]
cases:
- id: conv_transpose_grad_input/degenerate/single-c1to1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "-7"}
    w: {shape: [1, 1, 1], data: "-6"}
  expect: {shape: [1, 1, 1], data: "42"}
- id: conv_transpose_grad_input/degenerate/single-c1to1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-9"}
    w: {shape: [1, 1, 1, 1], data: "-3"}
  expect: {shape: [1, 1, 1, 1], data: "27"}
- id: conv_transpose_grad_input/degenerate/single-c1to1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "-9"}
    w: {shape: [1, 1, 1, 1, 1], data: "8"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-72"}
- id: conv_transpose_grad_input/degenerate/nothing-but-padding-c1to1-in2x1-k2x3-s1x7-d1x2-p0x8to0x0-op0x4
  why: The image starts after the last window ends.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [bfloat16, float32]
  attrs: {x_shape: [1, 1, 2, 1], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2], output_padding: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 3, 1], data: 6 -8 -6}
    w: {shape: [1, 1, 2, 3], data: 6 -6 6 -3 -4 7}
  expect: {shape: [1, 1, 2, 1], data: 0 0}
- id: conv_transpose_grad_input/degenerate/few-positions-c1to1-in1x3-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 3], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 4], data: -6 1 9 -6}
    w: {shape: [1, 1, 2, 2], data: -2 1 7 -2}
  expect: {shape: [1, 1, 1, 3], data: -6 7 12}
- id: conv_transpose_grad_input/degenerate/few-positions-c1to1-in3x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3, 1], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 4, 1], data: 7 -4 8 -2}
    w: {shape: [1, 1, 2, 2], data: 6 -6 5 -5}
  expect: {shape: [1, 1, 3, 1], data: 35 16 -12}
- id: conv_transpose_grad_input/degenerate/empty-n0-c2to3-in4-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 4]}
  inputs:
    dy: {shape: [0, 3, 5], data: ""}
    w: {shape: [2, 3, 2], data: 6 -8 4 -6 8 -3 -7 -3 -7 -7 1 -3}
  expect: {shape: [0, 2, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2-k3-s2-p2-op1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], strides: [2], pads: [2, 2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 2], data: 5 2}
    w: {shape: [2, 1, 3], data: 2 7 -2 -1 -5 -7}
  expect: {shape: [1, 2, 2], data: -10 24 -35 -15}
- id: conv_transpose_grad_input/degenerate/long-end-pad-c1to1-in7-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 7], pads: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 4], data: 8 -5 -7 6}
    w: {shape: [1, 1, 2], data: -4 4}
  expect: {shape: [1, 1, 7], data: -52 -8 52 -24 0 0 0}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2-k3-s3-p2-op1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], strides: [3], pads: [2, 2], output_padding: [1]}
  inputs:
    dy: {shape: [1, 1, 3], data: 7 -1 -6}
    w: {shape: [2, 1, 3], data: 2 -3 6 -4 -2 7}
  expect: {shape: [1, 2, 2], data: 42 16 49 16}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1], data: -2 -1 8}
    w: {shape: [3, 1, 3], data: -7 3 3 -9 8 1 5 9 8}
  expect: {shape: [1, 3, 1], data: -6 -8 72}
- id: conv_transpose_grad_input/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 2], data: 9 7 3 9 4 -1}
    w: {shape: [2, 3, 1], data: -3 -5 9 1 9 -9}
  expect: {shape: [1, 2, 2], data: -6 -75 0 97}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2-k3-s4-p2-op3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], strides: [4], pads: [2, 2], output_padding: [3]}
  inputs:
    dy: {shape: [1, 1, 6], data: -8 3 7 -5 -3 6}
    w: {shape: [2, 1, 3], data: -2 8 4 -2 2 4}
  expect: {shape: [1, 2, 2], data: -32 -66 -32 -36}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in3-k2-d3-p1-op1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3], pads: [1, 1], dilations: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1, 2, 5], data: -1 -7 4 -6 -1 2 -7 -2 6 7}
    w: {shape: [1, 2, 2], data: 3 5 2 1}
  expect: {shape: [1, 1, 3], data: 18 -23 -33}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2-k3-s3-op2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_input.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1, 1, 8], data: 1 7 -7 -2 9 1 2 -5}
    w: {shape: [2, 1, 3], data: 3 1 -4 -7 9 -8}
  expect: {shape: [1, 2, 2], data: 38 -1 112 87}
- id: conv_transpose_grad_input/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 2], data: 8 -8 -5 7}
    w: {shape: [2, 2, 3], data: 2 5 7 -8 2 -8 9 5 -4 1 -1 -2}
  expect: {shape: [1, 2, 2], data: 30 -26 45 -47}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2], data: -5 3 -2 -8 -2 9}
    w: {shape: [3, 1, 3], data: -6 -8 -5 -1 -3 -7 -1 -9 3}
  expect: {shape: [1, 3, 2], data: 25 6 62 26 45 -79}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: -7 -4 -8}
    w: {shape: [2, 3, 3], formula: {seed: 761, low: -9, high: 9}}
  expect: {shape: [1, 2, 1], data: -11 115}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in3-k2-s2-d3-p1-op2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3], strides: [2], pads: [1, 1], dilations: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1, 2, 8], data: -6 -2 5 9 6 9 -9 4 -8 1 -9 7 -8 9 6 -5}
    w: {shape: [1, 2, 2], data: -9 5 2 -6}
  expect: {shape: [1, 1, 3], data: 79 98 -148}
- id: conv_transpose_grad_input/degenerate/empty-n0-g2-c4to6-in4-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 4], strides: [2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 7], data: ""}
    w: {shape: [4, 3, 2], formula: {seed: 163, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/empty-n0-c2to3-in3x4-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [0, 2, 3, 4]}
  inputs:
    dy: {shape: [0, 3, 4, 5], data: ""}
    w: {shape: [2, 3, 2, 2], formula: {seed: 199, low: -9, high: 9}}
  expect: {shape: [0, 2, 3, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 2], data: -9 -5 5 -6 8 -5}
    w: {shape: [2, 3, 3], formula: {seed: 829, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: 63 -82 -64 146}
- id: conv_transpose_grad_input/degenerate/window-in-padding-c2to2-in8-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8], pads: [3, 4]}
  inputs:
    dy: {shape: [1, 2, 2], data: -7 4 -9 -4}
    w: {shape: [2, 2, 2], data: 9 5 1 4 4 3 8 7}
  expect: {shape: [1, 2, 8], data: 0 0 -71 -68 32 0 0 0 0 0 -84 -116 -16 0 0 0}
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1-k3-s3-p1-op2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1], strides: [3], pads: [1, 1], output_padding: [2]}
  inputs:
    dy: {shape: [1, 3, 3], data: -5 1 -5 -7 -2 -6 -4 8 -1}
    w: {shape: [2, 3, 3], formula: {seed: 234, low: -9, high: 9}}
  expect: {shape: [1, 2, 1], data: -65 -19}
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1-k3-s2-p1to0-op1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1], strides: [2], pads: [1, 0], output_padding: [1]}
  inputs:
    dy: {shape: [1, 3, 3], data: -5 -5 3 -6 -7 5 -1 -6 7}
    w: {shape: [2, 3, 3], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [1, 2, 1], data: -18 35}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2-op1x1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 5 -9 6 6}
    w: {shape: [2, 1, 3, 3], formula: {seed: 383, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 5 94 14 -85 30 58 -82 6}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 1], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -9 -8 -9}
    w: {shape: [3, 1, 3, 3], formula: {seed: 846, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: -27 -72 72}
- id: conv_transpose_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in2-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 1], data: 1 -6 -3 8}
    w: {shape: [6, 1, 1], data: 7 7 -9 -9 7 2}
  expect: {shape: [2, 6, 2], digest: "5d89f056865052bcb89c910d2d62872e029fb273c3db03f8968a52a41593c1b5"}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-p2x2-op1x1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [3, 3], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 3], data: -2 2 -9 -8 9 1 4 8 8}
    w: {shape: [2, 1, 3, 3], formula: {seed: 63, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: -12 48 -16 41 12 -43 -84 -13}
- id: conv_transpose_grad_input/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 2], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 2], formula: {seed: 854, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1], data: -4 1 8 -2 3 -6}
  expect: {shape: [1, 2, 3, 2], data: 20 43 101 -40 45 -35 -40 -61 -37 -30 -65 45}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 8 1 7 4 -5 9}
    w: {shape: [3, 1, 3, 3], formula: {seed: 453, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 2], data: -41 67 -10 15 87 -67}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 1], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: 8 5 2 -1 -4 5}
    w: {shape: [3, 1, 3, 3], formula: {seed: 329, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1], data: 117 5 13 -15 45 -37}
- id: conv_transpose_grad_input/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -8 -5 -4 3}
    w: {shape: [2, 2, 3, 3], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 76 20 -4 -8}
- id: conv_transpose_grad_input/degenerate/nine-positions-c2to2-in9-k2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 9]}
  inputs:
    dy: {shape: [1, 2, 10], formula: {seed: 517, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 9 9 9 -5 5 -9 -7 3}
  expect: {shape: [1, 2, 9], data: 215 112 156 25 86 245 37 16 124 -75 -12 -86 81 -66 -109 85 -56 6}
- id: conv_transpose_grad_input/degenerate/empty-n0-g2-c4to6-in3x4-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 3, 4], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 5, 7], data: ""}
    w: {shape: [4, 3, 2, 2], formula: {seed: 204, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 3, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/empty-n0-c2to3-in2x3x4-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 2, 3, 4]}
  inputs:
    dy: {shape: [0, 3, 3, 4, 5], data: ""}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 628, low: -9, high: 9}}
  expect: {shape: [0, 2, 2, 3, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/one-position-n2-c2to3-in1-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 1], strides: [3]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 102, low: -9, high: 9}}
    w: {shape: [2, 3, 4], formula: {seed: 103, low: -9, high: 9}}
  expect: {shape: [2, 2, 1], data: -145 -72 115 241}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in2x3-k2x2-d3x3-p1x1-op1x1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 3], pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 2, 4, 5], formula: {seed: 336, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], data: 1 3 -9 -3 -5 2 -1 -1}
  expect: {shape: [1, 1, 2, 3], data: -17 -66 -60 5 -72 85}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -7 6 3}
    w: {shape: [2, 3, 3, 3], formula: {seed: 768, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1], data: -35 47}
- id: conv_transpose_grad_input/degenerate/long-end-pad-c1to1-in6x7-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 6, 7], pads: [0, 0, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 4, 4], data: 8 5 2 -1 -4 5 -4 -4 8 -9 2 -2 8 -5 -6 -5}
    w: {shape: [1, 1, 2, 2], data: 6 -5 9 -5}
  expect: {shape: [1, 1, 6, 7], digest: "828c96fd88ff7014a529a7207a4ad253301edb786cb2359df434ce8497e09029"}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2-k3x3-s4x4-p2x2-op3x3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [4, 4], pads: [2, 2, 2, 2], output_padding: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 6, 6], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: -40 12 90 -39 -32 17 131 86}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 9 9 9 7 9 6}
    w: {shape: [2, 3, 3, 3], formula: {seed: 467, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: -76 62 -165 183}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: 8 -1 7 6 6 -2}
    w: {shape: [2, 3, 3, 3], formula: {seed: 763, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1], data: 30 172 -9 44}
- id: conv_transpose_grad_input/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3, 2], dilations: [2, 3, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 2], formula: {seed: 416, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1, 1], data: -3 -7 8 1 -1 7}
  expect: {shape: [1, 2, 2, 3, 2], digest: "2404597ee0b9b9d4b52ede0cff179d29306d93ba7879559a99a40c59fc4c5472"}
- id: conv_transpose_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 2], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 3, 1], data: -4 3 5 5 -9 -7 9 -2 6 8 9 -9}
    w: {shape: [6, 1, 2, 1], data: 9 -3 1 -1 -9 1 -9 -2 7 1 -1 -3}
  expect: {shape: [2, 6, 2, 2], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: conv_transpose_grad_input/degenerate/nine-positions-c2to2-in1x9-k2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 9]}
  inputs:
    dy: {shape: [1, 2, 2, 10], formula: {seed: 734, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: 3 -4 1 5 4 -9 -1 -9 3 1 -1 6 -9 -4 -6 -4}
  expect: {shape: [1, 2, 1, 9], data: -23 -52 115 -16 5 -17 59 5 -58 11 96 52 56 -14 23 -6 23 49}
- id: conv_transpose_grad_input/degenerate/nine-positions-c2to2-in1x1x9-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 9]}
  inputs:
    dy: {shape: [1, 2, 1, 2, 10], formula: {seed: 816, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4 5 2 2 2}
  expect: {shape: [1, 2, 1, 1, 9], data: -119 82 54 -26 140 -66 -29 92 102 -7 102 56 -61 9 -78 11 95 -19}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2-op1x1x1
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 2], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -1 7 -2 -2 5 5 6 -8}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 682, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 7 -1 2 -10 -19 -106 -47 -34 -8 12 5 15 16 -60 64 155}
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s3x3-p1x1-op2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1], strides: [3, 3], pads: [1, 1, 1, 1], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 442, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 443, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1], data: -48 118}
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s2x2-p1x1to0x0-op1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1], strides: [2, 2], pads: [1, 1, 0, 0], output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 421, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3], formula: {seed: 422, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1], data: 103 -47}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 4 -5 -3}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: -4 30 27}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-op2x2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_input.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 8], formula: {seed: 711, low: -9, high: 9}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 712, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: -70 94 16 133 94 -23 105 104}
- id: conv_transpose_grad_input/degenerate/empty-n0-g2-c4to6-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 2, 3, 4], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 3, 5, 7], data: ""}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 572, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 2, 3, 4], data: ""}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-p2x2x2-op1x1x1
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 2], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 3, 3], formula: {seed: 202, low: -9, high: 9}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 203, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 7 1 19 46 -23 -44 27 -187 7 5 11 68 67 18 -130 147}
- id: conv_transpose_grad_input/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 1, 2], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: 9 -7 -8 4 4 -6 -9 6 3 -4 -3 -9}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1, 2], data: -62 -77 -28 93 132 -119 1 -30 45 3 -76 -21}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in2x3-k2x2-s2x2-d3x3-p1x1-op2x2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2, 3], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    dy: {shape: [1, 2, 6, 8], formula: {seed: 0, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2], data: 8 6 6 8 -7 -1 -9 -7}
  expect: {shape: [1, 1, 2, 3], data: -51 -19 1 -81 -21 -185}
- id: conv_transpose_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2x2-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 1, 3, 1], data: 4 3 3 -8 1 3 -1 2 -2 -2 -1 -1}
    w: {shape: [6, 1, 1, 2, 1], data: -5 -3 5 6 -5 -1 -9 -3 9 -7 7 -3}
  expect: {shape: [2, 6, 2, 2, 2], digest: ef115a0e0c15cdc41958ca46b5b14b456115f4baec5e3ca68599d2a8f435e3b8}
- id: conv_transpose_grad_input/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1, 2], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: -5 7 -5 -8 -5 5 2 -3}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 301, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: 15 -27 36 39 5 9 -51 -32}
- id: conv_transpose_grad_input/degenerate/window-in-padding-c2to2-in7x8-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 7, 8], pads: [3, 3, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 8 -1 7 6}
    w: {shape: [2, 2, 2, 2], data: -4 3 2 -8 -4 8 -2 5 1 -3 8 5 -5 7 -9 -4}
  expect: {shape: [1, 2, 7, 8], digest: "4545821115bf60e354fd5a9aa15f59bc84e69dbb48e3e7e354fe4ccb0a133377"}
- id: conv_transpose_grad_input/degenerate/one-position-n2-c2to3-in1x1-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 536, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 4], formula: {seed: 537, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 1], data: 44 -49 -112 57}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 5 8 5}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 196, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 1], data: -10 40}
- id: conv_transpose_grad_input/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: 3 -3 6 7 6 -4 -1 -8 7 9 -8 6}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 332, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -124 134 -69 37 -155 57 -41 44}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-d3x3x3-p1x1x1-op1x1x1
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3, 2, 3], pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 2, 5, 4, 5], formula: {seed: 422, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: -7 4 -9 -4 7 5 1 -5 7 -8 5 9 2 2 7 8}
  expect:
    shape: [1, 1, 3, 2, 3]
    data: |
      19 -63 -157 -26 -72 37 63 59 9 -165 31 -71 -156 -158 -40 -96 329 -143
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s3x3x3-p1x1x1-op2x2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 1], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 3, 3], formula: {seed: 727, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 728, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 1], data: -13 -70}
- id: conv_transpose_grad_input/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s2x2x2-p1x1x1to0x0x0-op1x1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 1], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 3, 3, 3], formula: {seed: 152, low: -9, high: 9}}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 153, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 1], data: -279 38}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s4x4x4-p2x2x2-op3x3x3
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 2], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2], output_padding: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 6, 6, 6], formula: {seed: 585, low: -9, high: 9}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 586, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 4 6 63 -108 52 35 -79 33 -7 -9 -19 10 -3 -53 -70 123}
- id: conv_transpose_grad_input/degenerate/one-position-n2-c2to3-in1x1x1-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 457, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 3, 4], formula: {seed: 458, low: -9, high: 9}}
  expect: {shape: [2, 2, 1, 1, 1], data: -71 207 -626 398}
- id: conv_transpose_grad_input/degenerate/long-end-pad-c1to1-in7x6x7-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 7, 6, 7], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 4, 4, 4], formula: {seed: 48, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2, 2], data: 1 -2 8 -9 -2 1 -4 5}
  expect: {shape: [1, 1, 7, 6, 7], digest: ed6ad599ed033c0043336390ad97924b7804a4dd2e1a8ecc5132074178b636dc}
- id: conv_transpose_grad_input/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-op2x2x2
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose_grad_input.sum, window.stride, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 2], strides: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 8, 8, 8], formula: {seed: 684, low: -9, high: 9}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 685, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: -110 156 -230 -29 -7 63 105 93 64 -159 182 118 23 280 83 59}
- id: conv_transpose_grad_input/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-s2x2x2-d3x3x3-p1x1x1-op2x2x2
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose_grad_input.sum, window.stride, window.dilation, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3, 2, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 8, 6, 8], formula: {seed: 295, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: 7 7 5 2 -1 4 -2 -9 -4 -2 5 -8 -4 -4 5 5}
  expect:
    shape: [1, 1, 3, 2, 3]
    data: |
      30 -114 -100 79 -39 -69 -61 17 -102 11 140 -49 26 104 -86 -49 -53 110
- id: conv_transpose_grad_input/degenerate/window-in-padding-c2to2-in8x7x8-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8, 7, 8], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: 4 9 -7 8 -7 -5 -5 5}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 655, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 7, 8], digest: "689de339eb450f51975bb701759b6a75ba14afb5712c7b23bf4dedf800759140"}
- id: conv_transpose_grad_input/degenerate/long-begin-pad-n2-g38-c38to114-in38-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv_transpose_grad_input.sum, window.pads, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 38, 38], pads: [5, 1], groups: 38}
  inputs:
    dy: {shape: [2, 114, 34], formula: {seed: 385, low: -9, high: 9}}
    w: {shape: [38, 3, 3], formula: {seed: 386, low: -9, high: 9}}
  expect: {shape: [2, 38, 38], digest: "24a1b888b491e647009b277a4ab6271712b73768b9ac142e90bc0b3db79f2f06"}
