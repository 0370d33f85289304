# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [degenerate]
cases:
- id: conv_transpose/degenerate/single-c1to1-in1-k1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "2"}
    w: {shape: [1, 1, 1], data: "1"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1], data: "23"}
- id: conv_transpose/degenerate/single-c1to1-in1x1-k1x1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "-3"}
    w: {shape: [1, 1, 1, 1], data: "2"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1], data: "13"}
- id: conv_transpose/degenerate/single-c1to1-in1x1x1-k1x1x1-bias
  why: Every extent is 1.
  clauses: [tensor.sizes, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 1], data: "3"}
    w: {shape: [1, 1, 1, 1, 1], data: "-9"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-8"}
- id: conv_transpose/degenerate/few-positions-c1to1-in1x3-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 1, 3], data: 5 7 -3}
    w: {shape: [1, 1, 2, 2], data: -7 -8 9 7}
  expect: {shape: [1, 1, 1, 4], data: -40 -49 -56 21}
- id: conv_transpose/degenerate/few-positions-c1to1-in3x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [conv_transpose.sum, window.stride, window.pads]
  dtypes: [float32]
  attrs: {strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    x: {shape: [1, 1, 3, 1], data: 3 2 9}
    w: {shape: [1, 1, 2, 2], data: 3 7 -9 -4}
  expect: {shape: [1, 1, 4, 1], data: -27 6 -18 27}
- id: conv_transpose/degenerate/nothing-but-padding-c1to1-in2x1-k2x3-s1x7-d1x2-p0x8to0x0-op0x4-bias
  why: The image starts after the last window ends.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [bfloat16, float32]
  attrs: {strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2], output_padding: [0, 4]}
  inputs:
    x: {shape: [1, 1, 2, 1], data: -5 -1}
    w: {shape: [1, 1, 2, 3], data: 6 2 4 -7 -8 3}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 3, 1], data: 19 19 19}
- id: conv_transpose/degenerate/long-end-pad-c1to1-in7-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose.sum, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 4]}
  inputs:
    x: {shape: [1, 1, 7], data: -4 9 1 -9 -3 -8 5}
    w: {shape: [1, 1, 2], data: -8 -2}
  expect: {shape: [1, 1, 4], data: 32 -64 -26 70}
- id: conv_transpose/degenerate/remainder-c2to1-in2-k3-s2-p2-op1-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2], pads: [2, 2], output_padding: [1]}
  inputs:
    x: {shape: [1, 2, 2], data: 9 9 9 7}
    w: {shape: [2, 1, 3], data: 4 -6 6 2 -9 -9}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2], data: 42 -98}
- id: conv_transpose/degenerate/remainder-c2to1-in2-k3-s3-p2-op1-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3], pads: [2, 2], output_padding: [1]}
  inputs:
    x: {shape: [1, 2, 2], data: 2 -5 3 -7}
    w: {shape: [2, 1, 3], data: -2 1 2 5 8 8}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 3], data: 49 -4 -40}
- id: conv_transpose/degenerate/empty-n0-c2to3-in4-k2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 4], data: ""}
    w: {shape: [2, 3, 2], data: 3 -3 7 7 4 -3 5 4 3 -4 3 -3}
    bias: {shape: [3], data: 3 -1 2}
  expect: {shape: [0, 3, 5], data: ""}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1], data: 6 -8 -6}
    w: {shape: [3, 1, 3], data: 6 -6 6 -3 -4 7 -4 -1 -4}
  expect: {shape: [1, 3, 1], data: -36 32 6}
- id: conv_transpose/degenerate/one-tap-c2to3-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose.sum, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [1, 2, 2], data: 3 3 -8 5}
    w: {shape: [2, 3, 1], data: 3 -9 -9 -3 -2 -3}
  expect: {shape: [1, 3, 2], data: 33 -6 -11 -37 -3 -42}
- id: conv_transpose/degenerate/remainder-c2to1-in2-k3-s4-p2-op3-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [4], pads: [2, 2], output_padding: [3]}
  inputs:
    x: {shape: [1, 2, 2], data: 2 -6 4 7}
    w: {shape: [2, 1, 3], data: 3 -4 -4 6 6 1}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 6], data: 17 21 45 87 52 21}
- id: conv_transpose/degenerate/remainder-c2to1-in2-k3-s3-op2-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose.sum, window.stride, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [2]}
  inputs:
    x: {shape: [1, 2, 2], data: -1 -7 4 -6}
    w: {shape: [2, 1, 3], data: 3 5 2 1 6 4}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 8], data: 22 40 35 -6 -50 -17 21 21}
- id: conv_transpose/degenerate/by-dilation-c1to2-in3-k2-d3-p1-op1-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {pads: [1, 1], dilations: [3], output_padding: [1]}
  inputs:
    x: {shape: [1, 1, 3], data: -1 3 7}
    w: {shape: [1, 2, 2], data: -2 4 1 -8}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 5], data: -4 -12 -2 14 30 2 6 7 -25 -57}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2], data: 6 2 -6 -1 2 5}
    w: {shape: [3, 1, 3], data: 6 5 -1 6 -2 1 -2 -1 1}
  expect: {shape: [1, 3, 2], data: 42 4 6 -4 -12 -3}
- id: conv_transpose/degenerate/tap-in-padding-c2to2-in2-k3-d3-p3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3], dilations: [3]}
  inputs:
    x: {shape: [1, 2, 2], data: 1 -6 -7 7}
    w: {shape: [2, 2, 3], data: 8 -6 -6 8 -1 2 4 -3 3 9 9 -3}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 2], data: 13 13 -63 70}
- id: conv_transpose/degenerate/empty-n0-g2-c4to6-in4-k2-s2-p1to0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 4], data: ""}
    w: {shape: [4, 3, 2], formula: {seed: 534, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 7], data: ""}
- id: conv_transpose/degenerate/by-dilation-c1to2-in3-k2-s2-d3-p1-op2-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1], dilations: [3], output_padding: [2]}
  inputs:
    x: {shape: [1, 1, 3], data: -9 4 5}
    w: {shape: [1, 2, 2], data: 4 -2 7 -2}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 8], data: -1 15 17 19 -9 -1 -11 -1 2 30 20 37 -6 2 -8 2}
- id: conv_transpose/degenerate/no-interior-c2to3-in1-k3-p1-bias
  why: No window lies wholly inside an image of 1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 1], data: -1 5}
    w: {shape: [2, 3, 3], formula: {seed: 886, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -3 -2}
  expect: {shape: [1, 3, 1], data: 27 40 -30}
- id: conv_transpose/degenerate/empty-n0-c2to3-in3x4-k2x2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [0, 2, 3, 4], data: ""}
    w: {shape: [2, 3, 2, 2], formula: {seed: 122, low: -9, high: 9}}
    bias: {shape: [3], data: -3 -2 -1}
  expect: {shape: [0, 3, 4, 5], data: ""}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1-k3-s3-p1-op2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3], pads: [1, 1], output_padding: [2]}
  inputs:
    x: {shape: [1, 2, 1], data: -5 3}
    w: {shape: [2, 3, 3], formula: {seed: 813, low: -9, high: 9}}
  expect: {shape: [1, 3, 3], data: -2 16 0 34 40 0 35 -39 0}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1-k3-s2-p1to0-op1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 0], output_padding: [1]}
  inputs:
    x: {shape: [1, 2, 1], data: -9 -8}
    w: {shape: [2, 3, 3], formula: {seed: 745, low: -9, high: 9}}
  expect: {shape: [1, 3, 3], data: 46 51 0 129 65 0 -73 -19 0}
- id: conv_transpose/degenerate/window-in-padding-c2to2-in8-k2-p3to4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 4]}
  inputs:
    x: {shape: [1, 2, 8], data: -7 -2 -4 -3 -7 4 3 8 -1 7 4 -9 -4 -7 3 6}
    w: {shape: [2, 2, 2], data: 7 2 -1 -3 -8 -8 -7 9}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 2], data: 12 50 112 -39}
- id: conv_transpose/degenerate/no-interior-c2to3-in2-k3-p1-bias
  why: No window lies wholly inside an image of 2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 2], data: 1 -6 -7 7}
    w: {shape: [2, 3, 3], formula: {seed: 674, low: -9, high: 9}}
    bias: {shape: [3], data: -2 3 1}
  expect: {shape: [1, 3, 2], data: -56 112 -109 60 -131 22}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2-k3x3-s2x2-p2x2-op1x1-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 3 9 4 7 -8 9 2 5}
    w: {shape: [2, 1, 3, 3], formula: {seed: 105, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 2, 2], data: 196 115 -52 -15}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 1], data: -5 2 -9}
    w: {shape: [3, 1, 3, 3], formula: {seed: 448, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1], data: -15 10 63}
- id: conv_transpose/degenerate/nothing-but-padding-n2-g2-c6to2-in2-k1-s2-d2-p1-bias
  why: No tap of any window meets the image.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 6, 2], formula: {seed: 148, low: -9, high: 9}}
    w: {shape: [6, 1, 1], data: -3 -3 -8 -1 5 4}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [2, 2, 1], data: -1 -2 -1 -2}
- id: conv_transpose/degenerate/one-tap-c2to3-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose.sum, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [3, 2]}
  inputs:
    x: {shape: [1, 2, 3, 2], data: 3 3 -4 4 7 -2 3 -5 -5 5 -5 -6}
    w: {shape: [2, 3, 1, 1], data: -8 8 -3 -1 -4 4}
  expect: {shape: [1, 3, 3, 2], data: -27 -19 37 -37 -51 22 12 44 -12 12 76 8 3 -29 -8 8 -41 -18}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-p2x2-op1x1-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [2, 2, 2, 2], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: -9 -1 -9 -9 -4 -8 -1 -4}
    w: {shape: [2, 1, 3, 3], formula: {seed: 147, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 3, 3], data: -47 -36 14 -40 42 92 -8 44 100}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 2], data: 2 4 8 2 3 -4}
    w: {shape: [3, 1, 3, 3], formula: {seed: 704, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 2], data: -44 -22 -30 24 -45 22}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 1], data: 5 -1 9 -3 2 -3}
    w: {shape: [3, 1, 3, 3], formula: {seed: 896, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1], data: 16 -43 60 -21 -27 11}
- id: conv_transpose/degenerate/nine-positions-c2to2-in9-k2
  why: One position more than a tile, in all.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 9], formula: {seed: 106, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: 4 -8 2 -3 8 -6 -9 -6}
  expect: {shape: [1, 2, 10], data: -20 156 -56 -62 -28 94 -26 -30 -58 76 -36 -41 -161 16 45 11 18 13 2 36}
- id: conv_transpose/degenerate/tap-in-padding-c2to2-in1x2-k3x3-d3x3-p3x3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: -2 6 7 -5}
    w: {shape: [2, 2, 3, 3], formula: {seed: 224, low: -9, high: 9}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 1, 2], data: -22 42 -39 49}
- id: conv_transpose/degenerate/empty-n0-g2-c4to6-in3x4-k2x2-s2x2-p1x1to0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 3, 4], data: ""}
    w: {shape: [4, 3, 2, 2], formula: {seed: 107, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 5, 7], data: ""}
- id: conv_transpose/degenerate/empty-n0-c2to3-in2x3x4-k2x2x2-bias
  why: An empty batch is valid.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 2, 3, 4], data: ""}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 113, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -2 3}
  expect: {shape: [0, 3, 3, 4, 5], data: ""}
- id: conv_transpose/degenerate/one-position-n2-c2to3-in1-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose.sum, window.stride]
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [2, 2, 1], data: -4 2 4 -3}
    w: {shape: [2, 3, 4], formula: {seed: 484, low: -9, high: 9}}
  expect: {shape: [2, 3, 4], digest: d52504d8b673c1b61eb26b82a070d91d78c98421af0de8a58905c169d7b6a30b}
- id: conv_transpose/degenerate/by-dilation-c1to2-in2x3-k2x2-d3x3-p1x1-op1x1-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 1, 2, 3], data: -1 6 -6 5 3 -6}
    w: {shape: [1, 2, 2, 2], data: -4 9 -5 4 4 9 -5 -4}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 4, 5], digest: "659b0f5b3105cb9d128aafbf459b1585343d893cd7b64b9c959cb4e6093c85af"}
- id: conv_transpose/degenerate/no-interior-c2to3-in1x1-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 1x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1], data: -4 -1}
    w: {shape: [2, 3, 3, 3], formula: {seed: 824, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1, 3, 1, 1], data: 26 22 16}
- id: conv_transpose/degenerate/long-end-pad-c1to1-in6x7-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose.sum, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 0, 3, 4]}
  inputs:
    x: {shape: [1, 1, 6, 7], formula: {seed: 470, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2], data: -4 3 5 5}
  expect: {shape: [1, 1, 4, 4], data: -36 63 -59 4 65 21 -20 24 -33 -48 -48 27 14 -29 -10 -48}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2-k3x3-s4x4-p2x2-op3x3-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [4, 4], pads: [2, 2, 2, 2], output_padding: [3, 3]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 8 -5 -7 6 -3 4 6 6}
    w: {shape: [2, 1, 3, 3], formula: {seed: 578, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 6, 6], digest: "52e2fefd124d2b55b2a83674330847262d24b4917d34e154e1f1141b15d30276"}
- id: conv_transpose/degenerate/one-tap-c2to3-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [conv_transpose.sum, window.dilation]
  dtypes: [float32]
  attrs: {dilations: [2, 3, 2]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 896, low: -9, high: 9}}
    w: {shape: [2, 3, 1, 1, 1], data: -1 8 8 -7 -2 4}
  expect: {shape: [1, 3, 2, 3, 2], digest: "16987da0c7f2831f1e2adad5fb703b7a4a36552bc94c4e14ba0bfd21f4b34f70"}
- id: conv_transpose/degenerate/no-interior-c2to3-in1x2-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 1x2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 2], data: 4 6 -8 -3}
    w: {shape: [2, 3, 3, 3], formula: {seed: 350, low: -9, high: 9}}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [1, 3, 1, 2], data: -124 -58 -1 -1 -1 96}
- id: conv_transpose/degenerate/no-interior-c2to3-in2x1-k3x3-p1x1-bias
  why: No window lies wholly inside an image of 2x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1], data: 8 -5 -1 -2}
    w: {shape: [2, 3, 3, 3], formula: {seed: 221, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -2 -3}
  expect: {shape: [1, 3, 2, 1], data: 36 -55 88 -13 -85 40}
- id: conv_transpose/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2-k2x1-s2x2-d2x2-p1x1-bias
  why: No tap of any window meets the image.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 2], formula: {seed: 227, low: -9, high: 9}}
    w: {shape: [6, 1, 2, 1], data: -2 8 -1 6 1 -9 3 7 5 -8 -9 -2}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2, 2, 3, 1], data: 2 2 2 -1 -1 -1 2 2 2 -1 -1 -1}
- id: conv_transpose/degenerate/nine-positions-c2to2-in1x9-k2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 9], formula: {seed: 707, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: -2 8 -7 5 2 -2 -6 -3 -3 3 2 6 -5 6 -1 5}
  expect: {shape: [1, 2, 2, 10], digest: "28a5a2ae5fe09adc724d8b02eb6aefaf52b2624a652f0ebae75adc8f61da7421"}
- id: conv_transpose/degenerate/nine-positions-c2to2-in1x1x9-k1x2x2
  why: One position more than a tile, in all.
  clauses: [conv_transpose.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 1, 1, 9], formula: {seed: 94, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: -8 3 1 7 7 -6 8 8 -4 -7 7 8 4 8 -3 -6}
  expect: {shape: [1, 2, 1, 2, 10], digest: "603a3343cab9137d40ac85b0546c2f81eab55b98b57bebfc0998b4318ec4360f"}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s2x2x2-p2x2x2-op1x1x1-bias
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: 1 3 -9 -3 -5 2 -1 -1 -6 -1 -2 -7 -6 -4 6 -1}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 338, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 2, 2, 2], data: 53 27 104 4 -17 -3 36 29}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s3x3-p1x1-op2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3], pads: [1, 1, 1, 1], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 1], data: 8 1}
    w: {shape: [2, 3, 3, 3], formula: {seed: 535, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 3], digest: "9b0109cc0a710f65ba8add5e0934b9b011561a98b322e37113ee307cc4e7d9c4"}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1x1-k3x3-s2x2-p1x1to0x0-op1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 0, 0], output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1], data: 5 9}
    w: {shape: [2, 3, 3, 3], formula: {seed: 369, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 3], digest: "3985e1ac96c433e1385a5cf30065e12ae24b34f33e297a8299b372400c2d48c4"}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 1, 1, 1], data: 8 2 9}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 1], data: 72 -14 63}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2-k3x3-s3x3-op2x2-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose.sum, window.stride, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2], data: 3 -5 7 6 -2 5 2 8}
    w: {shape: [2, 1, 3, 3], formula: {seed: 842, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 8, 8], digest: "9bb4ed44650999a3505dcb8684906550639ed3e53b2a31f8b39d7edbe81215e9"}
- id: conv_transpose/degenerate/empty-n0-g2-c4to6-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, conv_transpose.sum]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2}
  inputs:
    x: {shape: [0, 4, 2, 3, 4], data: ""}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 426, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [0, 6, 3, 5, 7], data: ""}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-p2x2x2-op1x1x1-bias
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: 7 -2 9 1 4 -5 4 8 1 -7 -5 -7 4 5 1 -6}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 717, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 3, 3, 3], digest: "8dfbbbf728fe23b09c70e518e2c507ea9e9879d801ae3df474d650db83bf253e"}
- id: conv_transpose/degenerate/no-interior-g3-c3to3-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 1, 2], data: -5 1 4 4 5 9 -1 8 8 -4 -9 -1}
    w: {shape: [3, 1, 3, 3, 3], formula: {seed: 335, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 1, 2], data: -24 -93 -42 75 57 -77 115 -44 -93 -13 5 19}
- id: conv_transpose/degenerate/by-dilation-c1to2-in2x3-k2x2-s2x2-d3x3-p1x1-op2x2-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [1, 1, 1, 1], dilations: [3, 3], output_padding: [2, 2]}
  inputs:
    x: {shape: [1, 1, 2, 3], data: 4 1 9 2 1 -1}
    w: {shape: [1, 2, 2, 2], data: -2 4 -3 7 -1 7 4 3}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 6, 8], digest: "5fe3e931c253308ff4eca9b60d21f3326a1e062a9e0832c8f015b7d9ec8f1493"}
- id: conv_transpose/degenerate/nothing-but-padding-n2-g2-c6to2-in2x2x2-k1x2x1-s2x2x2-d2x2x2-p1x1x1-bias
  why: No tap of any window meets the image.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.groups, conv_transpose.bias]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 2, 2], formula: {seed: 486, low: -9, high: 9}}
    w: {shape: [6, 1, 1, 2, 1], data: -1 -2 6 -3 3 4 -1 -8 4 2 -4 9}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [2, 2, 1, 3, 1], data: -1 -1 -1 2 2 2 -1 -1 -1 2 2 2}
- id: conv_transpose/degenerate/tap-in-padding-c2to2-in2x1x2-k3x3x3-d3x3x3-p3x3x3-bias
  why: Only the middle tap ever meets the image.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -4 -3 -6 1 8 -6 -6 1}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 537, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 2, 1, 2], data: -102 32 8 1 -7 43 61 -9}
- id: conv_transpose/degenerate/window-in-padding-c2to2-in7x8-k2x2-p3x3to4x4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 4, 4]}
  inputs:
    x: {shape: [1, 2, 7, 8], formula: {seed: 315, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: 7 -3 -1 7 2 -7 1 -7 4 -9 5 8 8 -8 -1 -2}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 1, 2], data: -14 105 -40 133}
- id: conv_transpose/degenerate/one-position-n2-c2to3-in1x1-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose.sum, window.stride]
  dtypes: [float32]
  attrs: {strides: [3, 3]}
  inputs:
    x: {shape: [2, 2, 1, 1], data: 6 -6 9 -4}
    w: {shape: [2, 3, 3, 4], formula: {seed: 553, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4], digest: "9204d6b7306a1b69ff41c6ca141d41c501a65665991b12fa1f9559790b7f21c1"}
- id: conv_transpose/degenerate/no-interior-c2to3-in1x1x1-k3x3x3-p1x1x1-bias
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1, 1], data: -3 9}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 281, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [1, 3, 1, 1, 1], data: 28 -13 -36}
- id: conv_transpose/degenerate/no-interior-c2to3-in2x1x2-k3x3x3-p1x1x1-bias
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], data: -3 -8 -2 -6 -3 -7 3 2}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 393, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [1, 3, 2, 1, 2], data: 32 3 -63 59 52 -21 11 -81 0 -4 -9 -107}
- id: conv_transpose/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-d3x3x3-p1x1x1-op1x1x1-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 575, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: -8 -5 5 -3 6 -7 9 5 3 -6 4 -7 -2 -7 9 -1}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [1, 2, 5, 4, 5], digest: "04fe287a6bea1a8684644144ebb86d9706dacf9ed257a45598da51d37e56f726"}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s3x3x3-p1x1x1-op2x2x2
  why: The kernel has the image's size, but the pads shift it.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 1, 1], data: 3 5}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 295, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 3, 3], digest: f62da4501ef2d80df7a2d277cd01f171732fd11dc05fd0e43105535c195c2265}
- id: conv_transpose/degenerate/kernel-as-image-c2to3-in1x1x1-k3x3x3-s2x2x2-p1x1x1to0x0x0-op1x1x1
  why: The same, with a begin pad alone.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], output_padding: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 1, 1, 1], data: -7 5}
    w: {shape: [2, 3, 3, 3, 3], formula: {seed: 747, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 3, 3], digest: d11ccb5cb907359e270589d87d4521942fc0d658d30a22a455140bcbd2c8a1a5}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s4x4x4-p2x2x2-op3x3x3-bias
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [conv_transpose.sum, window.stride, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2], output_padding: [3, 3, 3]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: 8 3 -3 2 -9 3 -4 -2 -8 1 4 -4 -7 -5 7 -8}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 527, low: -9, high: 9}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 6, 6, 6], digest: "4ab10e7681b17575923e9cc8c9547f258a7ac633814b41a63649d26f2104513b"}
- id: conv_transpose/degenerate/one-position-n2-c2to3-in1x1x1-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [conv_transpose.sum, window.stride]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3]}
  inputs:
    x: {shape: [2, 2, 1, 1, 1], data: -5 5 -3 -7}
    w: {shape: [2, 3, 2, 3, 4], formula: {seed: 34, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 4], digest: "2d21675dfdd75b69e2e8ec43dcaed63b65bbc8c3a67706f226aa0ca958d1c610"}
- id: conv_transpose/degenerate/long-end-pad-c1to1-in7x6x7-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [conv_transpose.sum, window.pads]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    x: {shape: [1, 1, 7, 6, 7], formula: {seed: 644, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 2, 2], data: -9 2 1 4 -3 6 6 -2}
  expect: {shape: [1, 1, 4, 4, 4], digest: "223c96e53926fc0a98c63c921923208a7d626de3f3eb423bb7b8e00cbb85e89a"}
- id: conv_transpose/degenerate/remainder-c2to1-in2x2x2-k3x3x3-s3x3x3-op2x2x2-bias
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [conv_transpose.sum, window.stride, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 2, 2], data: 4 9 1 -8 6 -1 -5 8 -6 3 5 7 2 6 -7 3}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 602, low: -9, high: 9}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 8, 8, 8], digest: "9fe7eb7fbc0ddf1a3d52f25e4d71e215eee36b9f5faacf12b1c705f5195f7d13"}
- id: conv_transpose/degenerate/by-dilation-c1to2-in3x2x3-k2x2x2-s2x2x2-d3x3x3-p1x1x1-op2x2x2-bias
  why: This output_padding is legal only because of the dilation.
  clauses: [conv_transpose.sum, window.stride, window.dilation, window.pads, conv_transpose.bias, conv_transpose.output-padding]
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [3, 3, 3], output_padding: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 3, 2, 3], formula: {seed: 221, low: -9, high: 9}}
    w: {shape: [1, 2, 2, 2, 2], data: 5 3 -6 1 1 7 -1 7 7 -3 5 -7 7 6 -4 -4}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 8, 6, 8], digest: "8347abd0af0cfe801b3c54d637d356a7a66809c2aea5763ba95dcf3201e81866"}
- id: conv_transpose/degenerate/window-in-padding-c2to2-in8x7x8-k2x2x2-p3x3x3to4x4x4-bias
  why: The outer windows lie wholly in the padding.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.bias]
  dtypes: [float32]
  attrs: {pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    x: {shape: [1, 2, 8, 7, 8], formula: {seed: 47, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 48, low: -9, high: 9}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 2, 1, 2], data: 15 39 16 -39 68 -173 -33 -22}
- id: conv_transpose/degenerate/long-begin-pad-n2-g38-c38to114-in38-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [conv_transpose.sum, window.pads, conv_transpose.groups]
  dtypes: [float32]
  attrs: {pads: [5, 1], groups: 38}
  inputs:
    x: {shape: [2, 38, 38], formula: {seed: 575, low: -9, high: 9}}
    w: {shape: [38, 3, 3], formula: {seed: 576, low: -9, high: 9}}
  expect: {shape: [2, 114, 34], digest: db75b273a3937503a63fd96760ae5a3ece57befe629a6b42c4ed72dd717789b9}
