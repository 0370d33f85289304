# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [degenerate]
cases:
- id: conv/degenerate/single-c1to1-in1-k1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "6"}
    w: {shape: [1, 1, 1], data: "-9"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1], data: "-35"}
- id: conv/degenerate/single-c1to1-in1x1-k1x1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "3"}
    w: {shape: [1, 1, 1, 1], data: "-7"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1], data: "-2"}
- id: conv/degenerate/single-c1to1-in1x1x1-k1x1x1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "9"}
    w: {shape: [1, 1, 1, 1, 1], data: "-4"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-15"}
- id: conv/degenerate/few-positions-c1to1-in1x4-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: 6 -8 -5 1}
    w: {shape: [1, 1, 2, 2], data: -7 2 1 3}
  expect: {shape: [1, 1, 1, 3], data: 12 46 -7}
- id: conv/degenerate/few-positions-c1to1-in4x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 4, 1], data: -9 -3 2 1}
    w: {shape: [1, 1, 2, 2], data: 6 6 -1 -8}
  expect: {shape: [1, 1, 3, 1], data: 9 -20 6}
- id: conv/degenerate/nothing-but-padding-c1to1-in3x1-k2x3-s1x7-d1x2-p0x8to0x0-bias
  why: The image starts after the last window ends.
  clauses: [conv.window, window.stride, window.dilation, window.pads, conv.bias]
  dtypes: [bfloat16, float32]
  attrs: {strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 1, 3, 1], data: -1 2 -7}
    w: {shape: [1, 1, 2, 3], data: -4 1 8 -2 3 -6}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 2, 1], data: 21 21}
- id: conv/degenerate/long-end-pad-c1to1-in4-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv.window, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 4]}
  inputs:
    x: {shape: [1, 1, 4], data: -4 -8 7 1}
    w: {shape: [1, 1, 2], data: -6 -2}
  expect: {shape: [1, 1, 7], data: 40 34 -44 -6 0 0 0}
- id: conv/degenerate/remainder-c2to1-in2-k3-s2-p2-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 2], data: -6 -8 4 1}
    w: {shape: [1, 2, 3], data: -1 6 -6 5 3 -6}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2], data: 31 0}
- id: conv/degenerate/empty-n0-c2to3-in5-k2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 5], data: ""}
    w: {shape: [3, 2, 2], data: 5 9 -5 -1 -5 -7 -5 7 1 7 8 -4}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [0, 3, 4], data: ""}
- id: conv/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1], data: 7 8 -2}
    w: {shape: [3, 1, 3], data: -8 1 -9 8 2 4 -8 6 4}
  expect: {shape: [1, 3, 1], data: 7 16 -12}
- id: conv/degenerate/remainder-c2to1-in3-k3-s3-p2-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 3], data: -7 -6 -9 -1 3 -4}
    w: {shape: [1, 2, 3], data: -3 2 -6 2 7 -1}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2], data: 62 -3}
- id: conv/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv.window, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 2, 2], data: 2 7 -8 -4}
    w: {shape: [3, 2, 1], data: -9 -5 9 2 -1 7}
  expect: {shape: [1, 3, 2], data: 22 -43 2 55 -58 -35}
- id: conv/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2], data: 4 -4 2 -9 -6 -1}
    w: {shape: [3, 1, 3], data: -6 7 -2 -8 -7 -5 -3 -1 6}
  expect: {shape: [1, 3, 2], data: 36 -52 31 47 0 19}
- id: conv/degenerate/remainder-c2to1-in6-k3-s4-p2-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4], pads: [2, 2]}
  inputs:
    x: {shape: [1, 2, 6], data: 3 5 4 -9 2 9 -1 -2 3 6 8 -3}
    w: {shape: [1, 2, 3], data: 1 7 -7 -2 9 1}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 2], data: -1 4}
- id: conv/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv.window, window.dilation, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3], dilations: [3]}
  inputs:
    x: {shape: [1, 2, 2], data: 6 5 -7 -5}
    w: {shape: [2, 2, 3], data: -5 5 9 5 4 5 -7 9 7 -3 4 -5}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 2], data: 1 4 28 27}
- id: conv/degenerate/empty-n0-g2-c4to6-in7-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 7], data: ""}
    w: {shape: [6, 2, 2], formula: {seed: 323, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 4], data: ""}
- id: conv/degenerate/remainder-c2to1-in8-k3-s3-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv.window, window.stride, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1, 2, 8], data: 5 -1 9 -3 2 -3 7 4 8 7 5 -8 -6 5 3 1}
    w: {shape: [1, 2, 3], data: -7 -1 -1 6 3 -1}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2], data: 40 -30}
- id: conv/degenerate/no-interior-c2to3-in1-k3-p1-bias
  why: No window lies wholly inside an image of 1.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 1], data: 5 -5}
    w: {shape: [3, 2, 3], formula: {seed: 724, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 2}
  expect: {shape: [1, 3, 1], data: 81 -57 -3}
- id: conv/degenerate/kernel-as-image-c2to3-in3-k3-s3-p1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 3], data: -8 3 7 -5 -3 6}
    w: {shape: [3, 2, 3], formula: {seed: 451, low: -9, high: 9}}
  expect: {shape: [1, 3, 1], data: -74 50 -10}
- id: conv/degenerate/kernel-as-image-c2to3-in3-k3-s2-p1to0
  why: The same, with a begin pad alone.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0]}
  inputs:
    x: {shape: [1, 2, 3], data: 9 4 -2 9 -1 9}
    w: {shape: [3, 2, 3], formula: {seed: 714, low: -9, high: 9}}
  expect: {shape: [1, 3, 1], data: -55 28 19}
- id: conv/degenerate/empty-n0-c2to3-in4x5-k2x2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [0, 2, 4, 5], data: ""}
    w: {shape: [3, 2, 2, 2], formula: {seed: 709, low: -9, high: 9}}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [0, 3, 3, 4], data: ""}
- id: conv/degenerate/nothing-but-padding-n2-g2-c6to2-in1-k1-s2-d2-p1-bias
  why: No tap of any window meets the image.
  clauses: [conv.window, window.stride, window.dilation, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 6, 1], data: 7 2 -3 -4 -6 6 -7 -7 9 -2 6 -7}
    w: {shape: [2, 3, 1], data: 8 7 -3 2 3 -5}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2, 2, 2], data: -2 -2 1 1 -2 -2 1 1}
- id: conv/degenerate/window-in-padding-c2to2-in2-k2-p3to4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 4]}
  inputs:
    x: {shape: [1, 2, 2], data: -3 3 -4 -9}
    w: {shape: [2, 2, 2], data: 2 9 -7 3 8 7 -1 1}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 8], data: -1 -1 -40 21 68 -1 -1 -1 2 2 -23 -6 35 2 2 2}
- id: conv/degenerate/no-interior-c2to3-in2-k3-p1-bias
  why: No window lies wholly inside an image of 2.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 2], data: 5 -4 7 4}
    w: {shape: [3, 2, 3], formula: {seed: 540, low: -9, high: 9}}
    bias: {shape: [3], data: -3 2 -1}
  expect: {shape: [1, 3, 2], data: -5 37 19 -10 25 -127}
- id: conv/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 5 -3 -5 1 7 -5 -7 4}
    w: {shape: [1, 2, 3, 3], formula: {seed: 85, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2], data: 15 -75 -126 -70}
- id: conv/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 1], data: 4 1 5}
    w: {shape: [3, 1, 3, 3], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: 24 -6 -10}
- id: conv/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv.window, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [3, 2]}
  inputs:
    x: {shape: [1, 2, 3, 2], data: 5 -3 -5 7 -2 7 -1 8 2 2 -7 9}
    w: {shape: [3, 2, 1, 1], data: 4 7 -9 -1 4 1}
  expect: {shape: [1, 3, 3, 2], data: 13 44 -6 42 -57 91 -44 19 43 -65 25 -72 19 -4 -18 30 -15 37}
- id: conv/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 2], data: -3 -2 -9 9 7 4}
    w: {shape: [3, 1, 3, 3], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 2], data: 3 6 18 18 42 -6}
- id: conv/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 1], data: -6 -8 6 8 3 5}
    w: {shape: [3, 1, 3, 3], formula: {seed: 542, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1], data: 26 104 -6 36 -28 2}
- id: conv/degenerate/remainder-c2to1-in3x3-k3x3-s3x3-p2x2-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 451, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3], formula: {seed: 452, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2], data: 63 85 -9 36}
- id: conv/degenerate/nine-positions-c2to2-in10-k2
  why: One position more than a tile, in all.
  clauses: [conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 10], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 1 4 -8 -4 3 6 -5 -6}
  expect: {shape: [1, 2, 9], data: -107 -84 14 16 -18 -71 -31 80 20 -124 -75 45 29 -78 -61 30 98 21}
- id: conv/degenerate/one-position-n2-c2to3-in4-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv.window, window.stride]
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [2, 2, 4], data: 6 5 -7 -5 -7 -5 -6 -9 8 9 -4 -5 -8 4 -2 4}
    w: {shape: [3, 2, 4], formula: {seed: 820, low: -9, high: 9}}
  expect: {shape: [2, 3, 1], data: -185 73 -28 -18 76 -25}
- id: conv/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv.window, window.dilation, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -9 -7 -4 2}
    w: {shape: [2, 2, 3, 3], formula: {seed: 1, low: -9, high: 9}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 2], data: 34 62 -51 -81}
- id: conv/degenerate/empty-n0-g2-c4to6-in5x7-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 5, 7], data: ""}
    w: {shape: [6, 2, 2, 2], formula: {seed: 563, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 3, 4], data: ""}
- id: conv/degenerate/empty-n0-c2to3-in3x4x5-k2x2x2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 3, 4, 5], data: ""}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 703, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [0, 3, 2, 3, 4], data: ""}
- id: conv/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1], data: 1 -9}
    w: {shape: [3, 2, 3, 3], formula: {seed: 203, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -1 2}
  expect: {shape: [1, 3, 1, 1], data: -8 28 -41}
- id: conv/degenerate/long-end-pad-c1to1-in4x4-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv.window, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 0, 3, 4]}
  inputs:
    x: {shape: [1, 1, 4, 4], data: -1 9 -2 -2 -1 -3 -2 -9 9 -9 -4 -5 5 -2 -6 9}
    w: {shape: [1, 1, 2, 2], data: 1 5 -4 3}
  expect: {shape: [1, 1, 6, 7], digest: "08954a56467c184754565654dea0c58d649f54ae2cfefe5a77d7591604b1a622"}
- id: conv/degenerate/nothing-but-padding-n2-g2-c6to2-in3x1-k2x1-s2x2-d2x2-p1x1-bias
  why: No tap of any window meets the image.
  clauses: [conv.window, window.stride, window.dilation, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 1], formula: {seed: 781, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 1], data: 1 6 6 -6 -9 -5 -9 -5 -2 2 -2 9}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 2, 2], data: 2 2 2 2 -1 -1 -1 -1 2 2 2 2 -1 -1 -1 -1}
- id: conv/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv.window, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [2, 3, 2]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 489, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1, 1], data: 2 -3 -1 2 7 3}
  expect: {shape: [1, 3, 2, 3, 2], digest: de1246a0ae75211421012eb2279b7ec0e41a888b12703757e1cbf42ce26e3b87}
- id: conv/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -1 6 3 -2}
    w: {shape: [3, 2, 3, 3], formula: {seed: 239, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -3 -1}
  expect: {shape: [1, 3, 1, 2], data: 25 -6 76 -23 -5 9}
- id: conv/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1], data: -9 -9 9 -8}
    w: {shape: [3, 2, 3, 3], formula: {seed: 441, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [1, 3, 2, 1], data: -3 127 155 157 -113 -10}
- id: conv/degenerate/nine-positions-c2to2-in2x10-k2x2
  why: One position more than a tile, in all.
  clauses: [conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 2, 10], formula: {seed: 561, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: 6 -2 4 7 1 -8 4 5 -4 -9 5 -9 8 5 -2 8}
  expect: {shape: [1, 2, 1, 9], data: -31 -23 -60 175 92 -68 -13 75 144 68 46 46 -134 -119 -38 45 -46 41}
- id: conv/degenerate/nine-positions-c2to2-in1x2x10-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 2, 10], formula: {seed: 541, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: 3 -8 -6 -4 -7 3 4 2 -8 6 2 -2 1 3 -3 -2}
  expect: {shape: [1, 2, 1, 1, 9], data: 97 -13 -100 38 -186 107 5 -67 -40 19 83 4 -54 4 -30 30 76 -35}
- id: conv/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s3x3-p1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 72, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: 39 15 -130}
- id: conv/degenerate/kernel-as-image-c2to3-in3x3-k3x3-s2x2-p1x1to0x0
  why: The same, with a begin pad alone.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    x: {shape: [1, 2, 3, 3], formula: {seed: 547, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 548, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: 0 43 52}
- id: conv/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: -6 -5 7 5 9 8 2 9 6 -1 2 1 1 -2 -7 -9}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 479, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2, 2], data: -47 -56 96 -160 -6 -50 28 -201}
- id: conv/degenerate/nothing-but-padding-n2-g2-c6to2-in1x3x1-k1x2x1-s2x2x2-d2x2x2-p1x1x1-bias
  why: No tap of any window meets the image.
  clauses: [conv.window, window.stride, window.dilation, window.pads, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 1, 3, 1], formula: {seed: 334, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 2, 1], data: 6 4 3 4 -4 -9 9 -4 6 -4 -8 5}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 2, 2, 2], digest: "7b0487b6f67ea9d8beba212c9581ae500eb6923d3cb2b840bfaafb9afd20c77f"}
- id: conv/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 1, 1], data: 3 5 2}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 589, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: 15 -30 -18}
- id: conv/degenerate/remainder-c2to1-in6x6-k3x3-s4x4-p2x2-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6], formula: {seed: 326, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3], formula: {seed: 327, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2], data: 11 115 -79 -105}
- id: conv/degenerate/empty-n0-g2-c4to6-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv.window]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 3, 5, 7], data: ""}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 734, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 2, 3, 4], data: ""}
- id: conv/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 1, 2], data: 6 -2 9 -2 -9 1 -5 -2 -2 2 -3 -7}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 836, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1, 2], data: 25 21 86 -48 45 89 -4 123 58 -2 9 -53}
- id: conv/degenerate/remainder-c2to1-in3x3x3-k3x3x3-s3x3x3-p2x2x2-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 133, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 134, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2, 2], data: 62 -14 69 149 154 -9 254 -224}
- id: conv/degenerate/one-position-n2-c2to3-in3x4-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv.window, window.stride]
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [2, 2, 3, 4], formula: {seed: 506, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 4], formula: {seed: 507, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1], data: 43 43 26 -41 -92 -153}
- id: conv/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv.window, window.dilation, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -2 9 6 -2 -5 6 4 -3}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 49, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 2, 1, 2], data: -37 106 71 -29 44 -88 -58 32}
- id: conv/degenerate/window-in-padding-c2to2-in1x2-k2x2-p3x3to4x4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 4, 4]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -6 2 -4 -2}
    w: {shape: [2, 2, 2, 2], data: -8 -2 -1 -3 -1 5 -9 -9 -4 5 -5 8 -1 -7 -7 -6}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 7, 8], digest: "9f3eb6475e4b87244606b712b6ca42d3812f844d34f70a3fa40f61581de08f84"}
- id: conv/degenerate/remainder-c2to1-in8x8-k3x3-s3x3-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv.window, window.stride, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [1, 2, 8, 8], formula: {seed: 846, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3], formula: {seed: 847, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2], data: 139 -48 -10 -113}
- id: conv/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1-bias
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1, 1], data: -3 7}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 213, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [1, 3, 1, 1, 1], data: 49 65 21}
- id: conv/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1-bias
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -5 9 -7 6 4 -4 2 -1}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 679, low: -9, high: 9}}
    bias: {shape: [3], data: -1 3 -2}
  expect: {shape: [1, 3, 2, 1, 2], data: -157 52 -106 14 40 -13 -105 40 1 -9 3 -60}
- id: conv/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s3x3x3-p1x1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 899, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 900, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: -65 -62 -169}
- id: conv/degenerate/kernel-as-image-c2to3-in3x3x3-k3x3x3-s2x2x2-p1x1x1to0x0x0
  why: The same, with a begin pad alone.
  clauses: [conv.window, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 2, 3, 3, 3], formula: {seed: 319, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3, 3], formula: {seed: 320, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: -12 31 -42}
- id: conv/degenerate/one-position-n2-c2to3-in2x3x4-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv.window, window.stride]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [2, 2, 2, 3, 4], formula: {seed: 74, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3, 4], formula: {seed: 75, low: -9, high: 9}}
  expect: {shape: [2, 3, 1, 1, 1], data: 260 -352 29 568 -279 11}
- id: conv/degenerate/long-end-pad-c1to1-in4x4x4-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv.window, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    x: {shape: [1, 1, 4, 4, 4], formula: {seed: 673, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2, 2], data: 8 -6 -6 8 -1 2 4 -3}
  expect: {shape: [1, 1, 7, 6, 7], digest: "6472e1a4ab727d064cbfa474281b3bcd1de79acf238e0c1d63f62c6ccf058209"}
- id: conv/degenerate/remainder-c2to1-in6x6x6-k3x3x3-s4x4x4-p2x2x2-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv.window, window.stride, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 6, 6, 6], formula: {seed: 256, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 257, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2, 2], data: -15 30 13 101 1 50 -82 218}
- id: conv/degenerate/window-in-padding-c2to2-in2x1x2-k2x2x2-p3x3x3to4x4x4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv.window, window.pads, conv.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -8 -2 1 6 7 -7 4 -9}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 882, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 8, 7, 8], digest: "13657b948e6c8522764e332d7a9a478a8d29d745b96b0bde097d0ed478849ad5"}
- id: conv/degenerate/remainder-c2to1-in8x8x8-k3x3x3-s3x3x3-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv.window, window.stride, conv.bias]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 8, 8, 8], formula: {seed: 552, low: -9, high: 9}}
    w: {shape: [1, 2, 3, 3, 3], formula: {seed: 553, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 2, 2, 2], data: -123 -107 503 47 111 -137 72 -301}
- id: conv/degenerate/long-begin-pad-n2-g38-c38to114-in34-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv.window, window.pads, conv.groups]
  dtypes: [float32]
  attrs: {pads: [5, 1], groups: 38}
  inputs:
    x: {shape: [2, 38, 34], formula: {seed: 774, low: -9, high: 9}}
    w: {shape: [114, 1, 3], formula: {seed: 775, low: -9, high: 9}}
  expect: {shape: [2, 114, 38], digest: acd5dc4988bf55a51bb9a9f844c55768545c8c0059ef83426d0e125d5b2a5692}
