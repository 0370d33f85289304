# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [degenerate]
cases:
- id: conv_grad_input/degenerate/single-c1to1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "5"}
    w: {shape: [1, 1, 1], data: "-4"}
  expect: {shape: [1, 1, 1], data: "-20"}
- id: conv_grad_input/degenerate/single-c1to1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-2"}
    w: {shape: [1, 1, 1, 1], data: "1"}
  expect: {shape: [1, 1, 1, 1], data: "-2"}
- id: conv_grad_input/degenerate/single-c1to1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "9"}
    w: {shape: [1, 1, 1, 1, 1], data: "9"}
  expect: {shape: [1, 1, 1, 1, 1], data: "81"}
- id: conv_grad_input/degenerate/nothing-but-padding-c1to1-in3x1-k2x3-s1x7-d1x2-p0x8to0x0
  why: The image starts after the last window ends.
  clauses: [conv_grad_input.sum, window.stride, window.dilation, window.pads]
  dtypes: [bfloat16, float32]
  attrs: {x_shape: [1, 1, 3, 1], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 1], data: -4 3}
    w: {shape: [1, 1, 2, 3], data: -9 2 -5 5 -3 6}
  expect: {shape: [1, 1, 3, 1], data: 0 0 0}
- id: conv_grad_input/degenerate/few-positions-c1to1-in1x4-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 4], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: -3 -1 6}
    w: {shape: [1, 1, 2, 2], data: -2 -1 4 -7}
  expect: {shape: [1, 1, 1, 4], data: 3 2 1 -12}
- id: conv_grad_input/degenerate/few-positions-c1to1-in4x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4, 1], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 1], data: 5 6 -6}
    w: {shape: [1, 1, 2, 2], data: 9 -7 5 8}
  expect: {shape: [1, 1, 4, 1], data: 25 54 30 -54}
- id: conv_grad_input/degenerate/empty-n0-c2to3-in5-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 5]}
  inputs:
    dy: {shape: [0, 3, 4], data: ""}
    w: {shape: [3, 2, 2], data: 2 -6 4 7 4 2 7 3 7 6 -7 -8}
  expect: {shape: [0, 2, 5], data: ""}
- id: conv_grad_input/degenerate/remainder-c2to1-in2-k3-s2-p2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 8 -1}
    w: {shape: [1, 2, 3], data: -8 3 1 7 7 -6}
  expect: {shape: [1, 2, 2], data: 16 -3 -55 -7}
- id: conv_grad_input/degenerate/long-end-pad-c1to1-in4-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4], pads: [0, 4]}
  inputs:
    dy: {shape: [1, 1, 7], data: -1 4 5 -4 2 -1 4}
    w: {shape: [1, 1, 2], data: 3 -7}
  expect: {shape: [1, 1, 4], data: -3 19 -13 -47}
- id: conv_grad_input/degenerate/remainder-c2to1-in3-k3-s3-p2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3], strides: [3], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 6 -5}
    w: {shape: [1, 2, 3], data: 5 1 7 5 5 -3}
  expect: {shape: [1, 2, 3], data: 42 -25 -5 -18 -25 -25}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1], data: 9 6 -6}
    w: {shape: [3, 1, 3], data: 7 -3 -4 2 6 -9 9 -7 2}
  expect: {shape: [1, 3, 1], data: -27 36 42}
- id: conv_grad_input/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 2], data: 6 8 5 1 -2 2}
    w: {shape: [3, 2, 1], data: -6 -8 4 1 -4 -7}
  expect: {shape: [1, 2, 2], data: -8 -52 -29 -77}
- id: conv_grad_input/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [1, 2, 2], data: 1 -4 4 4}
    w: {shape: [2, 2, 3], data: 5 -8 -4 -4 6 3 8 3 6 6 3 3}
  expect: {shape: [1, 2, 2], data: 4 44 18 -12}
- id: conv_grad_input/degenerate/remainder-c2to1-in6-k3-s4-p2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6], strides: [4], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2], data: 3 -4}
    w: {shape: [1, 2, 3], data: -5 -5 8 4 2 -8}
  expect: {shape: [1, 2, 6], data: 24 0 20 20 -32 0 -24 0 -16 -8 32 0}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2], data: 9 -3 1 -1 -9 1}
    w: {shape: [3, 1, 3], data: 6 8 6 7 5 -2 -7 -2 -4}
  expect: {shape: [1, 3, 2], data: 54 30 -2 -7 11 34}
- id: conv_grad_input/degenerate/no-interior-c2to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: -8 -2 8}
    w: {shape: [3, 2, 3], formula: {seed: 547, low: -9, high: 9}}
  expect: {shape: [1, 2, 1], data: 126 64}
- id: conv_grad_input/degenerate/empty-n0-g2-c4to6-in7-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 7], strides: [2], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 4], data: ""}
    w: {shape: [6, 2, 2], formula: {seed: 205, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 7], data: ""}
- id: conv_grad_input/degenerate/remainder-c2to1-in8-k3-s3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8], strides: [3]}
  inputs:
    dy: {shape: [1, 1, 2], data: 7 -6}
    w: {shape: [1, 2, 3], data: -8 -2 8 7 2 8}
  expect: {shape: [1, 2, 8], data: -56 -14 56 48 12 -48 0 0 49 14 56 -42 -12 -48 0 0}
- id: conv_grad_input/degenerate/empty-n0-c2to3-in4x5-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [0, 2, 4, 5]}
  inputs:
    dy: {shape: [0, 3, 3, 4], data: ""}
    w: {shape: [3, 2, 2, 2], formula: {seed: 593, low: -9, high: 9}}
  expect: {shape: [0, 2, 4, 5], data: ""}
- id: conv_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in1-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [conv_grad_input.sum, window.stride, window.dilation, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 1], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2], data: 4 -5 -3 -5 -2 3 -5 8}
    w: {shape: [2, 3, 1], data: 1 -2 -9 -7 6 2}
  expect: {shape: [2, 6, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3-k3-s3-p1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 1], data: 6 4 2}
    w: {shape: [3, 2, 3], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: -66 12 0 -26 22 0}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3-k3-s2-p1to0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 1], data: 6 6 -1}
    w: {shape: [3, 2, 3], formula: {seed: 888, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: -82 -11 0 -2 70 0}
- id: conv_grad_input/degenerate/no-interior-c2to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 3, 2], data: 6 -2 2 1 5 8}
    w: {shape: [3, 2, 3], formula: {seed: 399, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: -33 -99 27 57}
- id: conv_grad_input/degenerate/window-in-padding-c2to2-in2-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2], pads: [3, 4]}
  inputs:
    dy: {shape: [1, 2, 8], data: 7 -1 -4 5 -5 -2 9 -6 -6 -1 -1 -5 9 8 -5 -4}
    w: {shape: [2, 2, 2], data: 3 2 6 -9 1 -8 4 -2}
  expect: {shape: [1, 2, 2], data: 10 44 48 -29}
- id: conv_grad_input/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 6 4 2 -7}
    w: {shape: [1, 2, 3, 3], formula: {seed: 639, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 50 13 65 28 -113 -49 46 -42}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 1], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 4 -3 -7}
    w: {shape: [3, 1, 3, 3], formula: {seed: 705, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: 36 -15 -14}
- id: conv_grad_input/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 2], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 2], formula: {seed: 70, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1], data: -3 9 -1 8 -1 -8}
  expect: {shape: [1, 2, 3, 2], data: -40 -21 27 -35 10 35 41 177 -193 81 -6 -96}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: 9 -5 -9 2 2 9}
    w: {shape: [3, 1, 3, 3], formula: {seed: 222, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 2], data: 4 58 -40 48 -7 11}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 1], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: -8 9 -3 1 9 4}
    w: {shape: [3, 1, 3, 3], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1], data: 38 -127 25 -4 -48 20}
- id: conv_grad_input/degenerate/remainder-c2to1-in3x3-k3x3-s3x3-p2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3], strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 8 -3 -5 -9}
    w: {shape: [1, 2, 3, 3], formula: {seed: 707, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -48 -12 -21 -45 -18 -54 10 -36 36 -72 27 3 -40 -45 -18 10 54 18}
- id: conv_grad_input/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -3 -5 9 1}
    w: {shape: [2, 2, 3, 3], formula: {seed: 409, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 66 -2 75 41}
- id: conv_grad_input/degenerate/nine-positions-c2to2-in10-k2
  why: One position more than a tile, in all.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 10]}
  inputs:
    dy: {shape: [1, 2, 9], formula: {seed: 441, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -8 -6 -5 1 -4 -9 -3 4}
  expect: {shape: [1, 2, 10], data: 56 2 -48 56 175 -16 -17 -65 -17 63 33 -6 20 82 3 -34 26 -39 81 -13}
- id: conv_grad_input/degenerate/one-position-n2-c2to3-in4-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 4], strides: [3]}
  inputs:
    dy: {shape: [2, 3, 1], data: -2 5 -1 9 8 2}
    w: {shape: [3, 2, 4], formula: {seed: 277, low: -9, high: 9}}
  expect: {shape: [2, 2, 4], data: 32 47 47 -30 -52 53 38 -25 138 -21 -3 -38 -25 31 -11 77}
- id: conv_grad_input/degenerate/empty-n0-g2-c4to6-in5x7-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 5, 7], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 3, 4], data: ""}
    w: {shape: [6, 2, 2, 2], formula: {seed: 465, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 5, 7], data: ""}
- id: conv_grad_input/degenerate/empty-n0-c2to3-in3x4x5-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 2, 3, 4, 5]}
  inputs:
    dy: {shape: [0, 3, 2, 3, 4], data: ""}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 336, low: -9, high: 9}}
  expect: {shape: [0, 2, 3, 4, 5], data: ""}
- id: conv_grad_input/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 9 9 9}
    w: {shape: [3, 2, 3, 3], formula: {seed: 133, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1], data: 45 171}
- id: conv_grad_input/degenerate/long-end-pad-c1to1-in4x4-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4, 4], pads: [0, 0, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 6, 7], formula: {seed: 523, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2], data: -5 -1 8 -7}
  expect: {shape: [1, 1, 4, 4], data: -25 40 39 51 -5 -81 27 -34 27 -113 29 -18 107 -115 33 71}
- id: conv_grad_input/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 2], data: -8 8 4 -5 -9 5}
    w: {shape: [3, 2, 3, 3], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 3 -92 -234 92}
- id: conv_grad_input/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1], data: 9 -9 1 -3 -2 -8}
    w: {shape: [3, 2, 3, 3], formula: {seed: 407, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1], data: -37 86 -93 -16}
- id: conv_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in3x1-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [conv_grad_input.sum, window.stride, window.dilation, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 1], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2, 2], data: 9 -5 -2 3 -9 3 1 -4 4 -6 9 8 1 6 6 -4}
    w: {shape: [2, 3, 2, 1], data: -2 -8 8 -7 7 8 -5 -7 2 7 6 -9}
  expect: {shape: [2, 6, 3, 1], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv_grad_input/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_grad_input.sum, window.dilation]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 3, 2], dilations: [2, 3, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 3, 2], formula: {seed: 457, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1, 1], data: -8 1 -9 8 2 4}
  expect: {shape: [1, 2, 2, 3, 2], digest: f2708b910f04bb4556b3946a153ce95339cd68cd31561b00bc9e140621a02823}
- id: conv_grad_input/degenerate/nine-positions-c2to2-in2x10-k2x2
  why: One position more than a tile, in all.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 10]}
  inputs:
    dy: {shape: [1, 2, 1, 9], formula: {seed: 612, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: -6 1 -8 8 7 2 -3 2 9 2 -6 5 -5 -2 -3 1}
  expect: {shape: [1, 2, 2, 10], digest: "1adb4dd7291e787ec3a4f88b5cf9535fb9d9ecb970570e1a7a5e0d2aef392811"}
- id: conv_grad_input/degenerate/nine-positions-c2to2-in1x2x10-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2, 10]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 9], formula: {seed: 799, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: -4 3 1 -9 -8 -9 1 -3 7 9 -6 1 -8 -4 -9 3}
  expect: {shape: [1, 2, 1, 2, 10], digest: ffaa8403a5fffb19dbcf0fc2176c1a6993350f1650b1e44823c12cc25bf85c4e}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s3x3-p1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: -2 3 1}
    w: {shape: [3, 2, 3, 3], formula: {seed: 564, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -25 7 0 -7 31 0 0 0 0 -17 7 0 -6 7 0 0 0 0}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s2x2-p1x1to0x0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 8 -5 9}
    w: {shape: [3, 2, 3, 3], formula: {seed: 672, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: 36 -143 0 -50 38 0 0 0 0 -32 28 0 -5 -20 0 0 0 0}
- id: conv_grad_input/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 2, 2], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -7 -2 7 -7 7 6 5 -7}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 735, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 54 -48 -80 -42 48 -17 33 28 -10 -39 -75 21 58 -21 -50 -7}
- id: conv_grad_input/degenerate/nothing-but-padding-n2-g2-c6to2-in1x3x1-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [conv_grad_input.sum, window.stride, window.dilation, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 1, 3, 1], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 2, 2, 2, 2], formula: {seed: 601, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 1], data: 9 6 1 3 -6 -2 -9 1 2 -1 -1 5}
  expect: {shape: [2, 6, 1, 3, 1], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -2 6 5}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 200, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: 16 30 15}
- id: conv_grad_input/degenerate/remainder-c2to1-in6x6-k3x3-s4x4-p2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6, 6], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: 2 -5 3 -7}
    w: {shape: [1, 2, 3, 3], formula: {seed: 12, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6], digest: "53bec34ab731b05bae48c3c6737d806b853aaad2670926e41d595ce4ea2cf00a"}
- id: conv_grad_input/degenerate/empty-n0-g2-c4to6-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [0, 4, 3, 5, 7], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [0, 6, 2, 3, 4], data: ""}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 716, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 4, 3, 5, 7], data: ""}
- id: conv_grad_input/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 1, 2], pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: -4 1 -3 -2 7 5 5 -4 -7 2 8 1}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 161, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1, 2], data: 6 -30 -19 -25 59 -11 66 80 -46 -12 -18 103}
- id: conv_grad_input/degenerate/remainder-c2to1-in3x3x3-k3x3x3-s3x3x3-p2x2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3, 3], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: 7 -4 9 -4 -4 -9 -3 1}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 617, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "1f2281dd775e67a41bdac0bb0907343afc7bb0b55c8f85d5c09b34b1945ce1e8"}
- id: conv_grad_input/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [conv_grad_input.sum, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1, 2], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 2, 2, 1, 2], data: 3 1 -4 -7 9 -8 1 -2}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 255, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -66 77 -29 -17 15 -39 32 41}
- id: conv_grad_input/degenerate/one-position-n2-c2to3-in3x4-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 4], strides: [3, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 1], data: 3 8 3 -8 -4 -7}
    w: {shape: [3, 2, 3, 4], formula: {seed: 89, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 4], digest: "864415c39d4863977656ff81409ebb5297712d135c6eec3abbc588bd96fadec4"}
- id: conv_grad_input/degenerate/window-in-padding-c2to2-in1x2-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 2], pads: [3, 3, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 7, 8], formula: {seed: 458, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: -7 6 9 4 9 -6 -3 -8 8 -4 3 -6 -2 5 -1 -8}
  expect: {shape: [1, 2, 1, 2], data: -52 208 -75 -65}
- id: conv_grad_input/degenerate/remainder-c2to1-in8x8-k3x3-s3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8, 8], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: -5 -6 -5 -8}
    w: {shape: [1, 2, 3, 3], formula: {seed: 884, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 8], digest: e292f3e19f6ee350d4eba8f28afaf0d40a387b7f5e415314fc492c072bca2409}
- id: conv_grad_input/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: -1 -6 6}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 879, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 1], data: 66 16}
- id: conv_grad_input/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 1, 2], data: 9 -2 -6 -1 -7 8 -1 9 8 -1 1 9}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 514, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -43 -23 8 -66 116 -37 158 109}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s3x3x3-p1x1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 8 -3 6}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 616, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "73d95914fc1935c8a1fb4a9b2d69b910c6c58203f40a051f0685add38ab1585e"}
- id: conv_grad_input/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s2x2x2-p1x1x1to0x0x0
  why: The same, with a begin pad alone.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 1], data: 2 1 -9}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 241, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "4d0da79eb0569ded8e2528ce0e74c0dc074d63a7b2db5234f7ce6630e46344cd"}
- id: conv_grad_input/degenerate/one-position-n2-c2to3-in2x3x4-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 2, 3, 4], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [2, 3, 1, 1, 1], data: 4 4 -5 3 -3 -3}
    w: {shape: [3, 2, 2, 3, 4], formula: {seed: 830, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 3, 4], digest: e279d5c0a789eb9c410d1af78e5a2b24db9684c42be59f1b98549c717297d99d}
- id: conv_grad_input/degenerate/long-end-pad-c1to1-in4x4x4-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 4, 4, 4], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    dy: {shape: [1, 1, 7, 6, 7], formula: {seed: 675, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2, 2], data: -1 4 4 -6 -7 2 1 -8}
  expect: {shape: [1, 1, 4, 4, 4], digest: "5f18bc3010b5d76d97bbeea05956952566fae41fc8f9bb2790de9e91da979e3b"}
- id: conv_grad_input/degenerate/remainder-c2to1-in6x6x6-k3x3x3-s4x4x4-p2x2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_grad_input.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 6, 6, 6], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: 8 2 9 3 2 -9 -6 3}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6, 6], digest: fba3200d65a63b05abacaffc34bacf1f4859016401b2229afcad58b6dbba1f41}
- id: conv_grad_input/degenerate/window-in-padding-c2to2-in2x1x2-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [conv_grad_input.sum, window.pads]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 2, 1, 2], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    dy: {shape: [1, 2, 8, 7, 8], formula: {seed: 298, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 299, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -110 123 142 -149 -305 73 -9 95}
- id: conv_grad_input/degenerate/remainder-c2to1-in8x8x8-k3x3x3-s3x3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_grad_input.sum, window.stride]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8, 8, 8], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -1 7 -2 -2 5 5 6 -8}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 682, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 8, 8], digest: bc29c00128bffd3a4ef95914756b18a4b42bd7ad8d2fde4400b101aff8b6acd1}
- id: conv_grad_input/degenerate/long-begin-pad-n2-g38-c38to114-in34-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv_grad_input.sum, window.pads, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [2, 38, 34], pads: [5, 1], groups: 38}
  inputs:
    dy: {shape: [2, 114, 38], formula: {seed: 256, low: -9, high: 9}}
    w: {shape: [114, 1, 3], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [2, 38, 34], digest: "570e5a6d2c41c3b6207c22a6f708716bd13bc0ee5886efd4759a228986755e5d"}
