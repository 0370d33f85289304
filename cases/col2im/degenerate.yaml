# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [degenerate]
cases:
- id: col2im/degenerate/empty-n0-c2-in5-k2
  why: An empty batch is valid.
  clauses: [tensor.empty, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [0, 4, 4], data: ""}
  expect: {shape: [0, 2, 5], data: ""}
- id: col2im/degenerate/empty-n0-g2-c4-in7-k2-s2-p1to0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [2], strides: [2], pads: [1, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [0, 4, 8], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 7, 4], data: ""}
- id: col2im/degenerate/empty-n0-c2-in4x5-k2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [0, 8, 12], data: ""}
  expect: {shape: [0, 2, 4, 5], data: ""}
- id: col2im/degenerate/empty-n0-g2-c4-in5x7-k2x2-s2x2-p1x1to0x0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 7], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [0, 12, 16], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 5, 7, 4], data: ""}
- id: col2im/degenerate/empty-n0-c2-in3x4x5-k2x2x2
  why: An empty batch is valid.
  clauses: [tensor.empty, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [0, 16, 24], data: ""}
  expect: {shape: [0, 2, 3, 4, 5], data: ""}
- id: col2im/degenerate/empty-n0-g2-c4-in3x5x7-k2x2x2-s2x2x2-p1x1x1to0x0x0-nhwc
  why: An empty batch, with groups and strides.
  clauses: [tensor.empty, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 5, 7], kernel_shape: [2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [0, 24, 32], data: ""}
  out: {fill: finite}
  expect: {shape: [0, 3, 5, 7, 4], data: ""}
- id: col2im/degenerate/single-c1-in1-k1
  why: Every extent is 1.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [1]}
  inputs:
    cols: {shape: [1, 1, 1], data: "-9"}
  expect: {shape: [1, 1, 1], data: "-9"}
- id: col2im/degenerate/single-c1-in1x1-k1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 1, 1], data: "-7"}
  expect: {shape: [1, 1, 1, 1], data: "-7"}
- id: col2im/degenerate/single-c1-in1x1x1-k1x1x1
  why: Every extent is 1.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [1, 1, 1], data: "-7"}
  expect: {shape: [1, 1, 1, 1, 1], data: "-7"}
- id: col2im/degenerate/no-interior-c2-in1-k3-p1
  why: No window lies wholly inside an image of 1.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 6, 1], data: 7 -3 -4 2 6 -9}
  expect: {shape: [1, 2, 1], data: -3 6}
- id: col2im/degenerate/one-tap-c2-in2-k1-d2
  why: With one tap, the dilation is idle.
  clauses: [col2im.nchw, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [1], dilations: [2]}
  inputs:
    cols: {shape: [1, 2, 2], data: -6 -8 -5 -1}
  expect: {shape: [1, 2, 2], data: -6 -8 -5 -1}
- id: col2im/degenerate/no-interior-g3-c3-in1-k3-p1-nhwc
  why: No window lies wholly inside an image of 1.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 9], data: -3 6 9 4 -4 7 9 -8 4}
  expect: {shape: [1, 1, 3], data: 6 -4 -8}
- id: col2im/degenerate/kernel-as-image-c2-in3-k3-s3-p1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], strides: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 6, 1], data: 9 4 -6 -8 2 4}
  expect: {shape: [1, 2, 3], data: 4 -6 0 2 4 0}
- id: col2im/degenerate/kernel-as-image-c2-in3-k3-s2-p1to0
  why: The same, with a begin pad alone.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], strides: [2], pads: [1, 0]}
  inputs:
    cols: {shape: [1, 6, 1], data: -1 3 -7 4 5 -3}
  expect: {shape: [1, 2, 3], data: 3 -7 0 5 -3 0}
- id: col2im/degenerate/nothing-but-padding-c1-in3x1-k2x3-s1x7-d1x2-p0x8to0x0
  why: The image starts after the last window ends.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [bfloat16, float32]
  attrs: {image_shape: [3, 1], kernel_shape: [2, 3], strides: [1, 7], pads: [0, 8, 0, 0], dilations: [1, 2]}
  inputs:
    cols: {shape: [1, 6, 2], data: -1 6 3 -2 -8 -4 3 -8 7 -4 -7 4}
  expect: {shape: [1, 1, 3, 1], data: 0 0 0}
- id: col2im/degenerate/no-interior-c2-in2-k3-p1
  why: No window lies wholly inside an image of 2.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 6, 2], data: -7 -2 3 2 -7 -9 9 -6 7 -2 -7 8}
  expect: {shape: [1, 2, 2], data: 1 -5 1 -9}
- id: col2im/degenerate/tap-in-padding-c2-in2-k3-d3-p3
  why: Only the middle tap ever meets the image.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [3], pads: [3, 3], dilations: [3]}
  inputs:
    cols: {shape: [1, 6, 2], data: -7 1 3 -4 -8 4 4 9 -3 -4 -7 -7}
  expect: {shape: [1, 2, 2], data: 3 -4 -3 -4}
- id: col2im/degenerate/remainder-c2-in2-k3-s2-p2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [3], strides: [2], pads: [2, 2]}
  inputs:
    cols: {shape: [1, 6, 2], data: -3 5 -7 -8 6 6 1 5 -8 -7 8 3}
  expect: {shape: [1, 2, 2], data: 11 -8 13 -7}
- id: col2im/degenerate/few-positions-c1-in1x4-k2x2-s1x2-p0x1to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 4], kernel_shape: [2, 2], strides: [1, 2], pads: [0, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 4, 3], data: -1 4 -2 7 7 -5 9 1 -3 8 5 -3}
  expect: {shape: [1, 1, 1, 4], data: 7 4 7 -2}
- id: col2im/degenerate/few-positions-c1-in4x1-k2x2-s2x1-p1x0to1x1
  why: Taps outnumber positions on one axis only, so the two cannot change roles.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 1], kernel_shape: [2, 2], strides: [2, 1], pads: [1, 0, 1, 1]}
  inputs:
    cols: {shape: [1, 4, 3], data: 3 1 -4 -7 9 -8 1 -2 8 9 7 -3}
  expect: {shape: [1, 1, 4, 1], data: 1 1 -2 -4}
- id: col2im/degenerate/long-end-pad-c1-in4-k2-p0to4
  why: One channel, and an end pad well past the kernel.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [2], pads: [0, 4]}
  inputs:
    cols: {shape: [1, 2, 7], data: -6 -2 5 9 6 9 -9 4 -8 1 -9 7 -8 9}
  expect: {shape: [1, 1, 4], data: -6 2 -3 10}
- id: col2im/degenerate/remainder-c2-in3-k3-s3-p2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], strides: [3], pads: [2, 2]}
  inputs:
    cols: {shape: [1, 6, 2], data: 3 -5 9 -2 -6 3 -5 -4 -8 3 -8 -3}
  expect: {shape: [1, 2, 3], data: -6 -5 -2 -8 -4 3}
- id: col2im/degenerate/no-interior-c2-in1x1-k3x3-p1x1
  why: No window lies wholly inside an image of 1x1.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 1], formula: {seed: 598, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1], data: 9 -4}
- id: col2im/degenerate/no-interior-g3-c3-in2-k3-p1-nhwc
  why: No window lies wholly inside an image of 2.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [3], pads: [1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 9], formula: {seed: 579, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: -12 -3 12 7 -8 17}
- id: col2im/degenerate/remainder-c2-in6-k3-s4-p2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], strides: [4], pads: [2, 2]}
  inputs:
    cols: {shape: [1, 6, 2], data: 9 -3 7 1 -1 1 2 -3 -4 -8 7 -3}
  expect: {shape: [1, 2, 6], data: -1 0 -3 1 1 0 7 0 -3 -8 -3 0}
- id: col2im/degenerate/one-tap-c2-in3x2-k1x1-d3x2
  why: With one tap, the dilation is idle.
  clauses: [col2im.nchw, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [3, 2], kernel_shape: [1, 1], dilations: [3, 2]}
  inputs:
    cols: {shape: [1, 2, 6], data: 3 5 4 -9 2 9 -1 -2 3 6 8 -3}
  expect: {shape: [1, 2, 3, 2], data: 3 5 4 -9 2 9 -1 -2 3 6 8 -3}
- id: col2im/degenerate/remainder-c2-in8-k3-s3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [3], strides: [3]}
  inputs:
    cols: {shape: [1, 6, 2], data: -3 7 -7 6 -4 -8 9 1 6 1 -4 -1}
  expect: {shape: [1, 2, 8], data: -3 -7 -4 7 6 -8 0 0 9 6 -4 1 1 -1 0 0}
- id: col2im/degenerate/no-interior-g3-c3-in1x1-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 1x1.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 27], formula: {seed: 60, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 3], data: 6 6 -7}
- id: col2im/degenerate/one-position-n2-c2-in4-k4-s3
  why: The kernel covers the image, so the stride is idle.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [4], strides: [3]}
  inputs:
    cols: {shape: [2, 8, 1], data: 7 7 5 2 -1 4 -2 -9 -4 -2 5 -8 -4 -4 5 5}
  expect: {shape: [2, 2, 4], data: 7 7 5 2 -1 4 -2 -9 -4 -2 5 -8 -4 -4 5 5}
- id: col2im/degenerate/window-in-padding-c2-in2-k2-p3to4
  why: The outer windows lie wholly in the padding.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2], kernel_shape: [2], pads: [3, 4]}
  inputs:
    cols: {shape: [1, 4, 8], formula: {seed: 114, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: 3 -9 6 0}
- id: col2im/degenerate/nothing-but-padding-n2-g2-c6-in1-k1-s2-d2-p1
  why: No tap of any window meets the image.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [1], strides: [2], pads: [1, 1], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [2, 6, 2], formula: {seed: 661, low: -9, high: 9}}
  expect: {shape: [2, 6, 1], data: 0 0 0 0 0 0 0 0 0 0 0 0}
- id: col2im/degenerate/kernel-as-image-c2-in3x3-k3x3-s3x3-p1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 1], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -7 8 0 2 -7 0 0 0 0 -2 7 0 5 -1 0 0 0 0}
- id: col2im/degenerate/kernel-as-image-c2-in3x3-k3x3-s2x2-p1x1to0x0
  why: The same, with a begin pad alone.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    cols: {shape: [1, 18, 1], formula: {seed: 107, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: 8 -6 0 -6 -4 0 0 0 0 -7 -4 0 -7 2 0 0 0 0}
- id: col2im/degenerate/no-interior-c2-in1x2-k3x3-p1x1
  why: No window lies wholly inside an image of 1x2.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 2], formula: {seed: 175, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 6 -3 -7 -6}
- id: col2im/degenerate/no-interior-c2-in2x1-k3x3-p1x1
  why: No window lies wholly inside an image of 2x1.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 2], formula: {seed: 309, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1], data: 9 11 -8 1}
- id: col2im/degenerate/tap-in-padding-c2-in1x2-k3x3-d3x3-p3x3
  why: Only the middle tap ever meets the image.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 2], kernel_shape: [3, 3], pads: [3, 3, 3, 3], dilations: [3, 3]}
  inputs:
    cols: {shape: [1, 18, 2], formula: {seed: 202, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 5 5 -7 -3}
- id: col2im/degenerate/one-tap-c2-in2x3x2-k1x1x1-d2x3x2
  why: With one tap, the dilation is idle.
  clauses: [col2im.nchw, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 2], kernel_shape: [1, 1, 1], dilations: [2, 3, 2]}
  inputs:
    cols: {shape: [1, 2, 12], formula: {seed: 433, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 2], digest: a4ddf45fe08313b7ecbcec5566586da6150b0848b4d31d0e66514f44a3250860}
- id: col2im/degenerate/nine-positions-c2-in10-k2
  why: One position more than a tile, in all.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [10], kernel_shape: [2]}
  inputs:
    cols: {shape: [1, 4, 9], formula: {seed: 571, low: -9, high: 9}}
  expect: {shape: [1, 2, 10], data: -1 -9 -10 -3 -11 -7 1 1 -14 -1 5 -8 1 -1 -9 -16 4 7 1 -3}
- id: col2im/degenerate/no-interior-c2-in1x1x1-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 54, 1], formula: {seed: 397, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 1], data: -1 -8}
- id: col2im/degenerate/no-interior-g3-c3-in1x2-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 1x2.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 27], formula: {seed: 218, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 3], data: -4 -7 -4 11 -6 6}
- id: col2im/degenerate/no-interior-g3-c3-in2x1-k3x3-p1x1-nhwc
  why: No window lies wholly inside an image of 2x1.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 27], formula: {seed: 264, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 3], data: 1 4 -6 -11 2 -4}
- id: col2im/degenerate/remainder-c2-in2x2-k3x3-s2x2-p2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 220, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 3 10 -10 -6 -13 -5 10 -7}
- id: col2im/degenerate/no-interior-g3-c3-in1x1x1-k3x3x3-p1x1x1-nhwc
  why: No window lies wholly inside an image of 1x1x1.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 81], formula: {seed: 355, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 3], data: -5 -4 -2}
- id: col2im/degenerate/remainder-c2-in3x3-k3x3-s3x3-p2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [3, 3], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 398, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: -6 5 9 5 1 5 -1 -4 3 9 8 -6 -9 -6 -2 8 -8 4}
- id: col2im/degenerate/one-position-n2-c2-in3x4-k3x4-s3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [3, 4], kernel_shape: [3, 4], strides: [3, 3]}
  inputs:
    cols: {shape: [2, 24, 1], formula: {seed: 227, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 4], digest: "8cc1c76d71f244491aa3378122d08a87cec70454edae5cb6c13a92da1ca42d23"}
- id: col2im/degenerate/kernel-as-image-c2-in3x3x3-k3x3x3-s3x3x3-p1x1x1
  why: The kernel has the image's size, but the pads shift it.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 54, 1], formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: bfccf518a3f16aac47debd04cc95394bb75362927fa18ef11c5ca4225251ef3f}
- id: col2im/degenerate/kernel-as-image-c2-in3x3x3-k3x3x3-s2x2x2-p1x1x1to0x0x0
  why: The same, with a begin pad alone.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    cols: {shape: [1, 54, 1], formula: {seed: 301, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "35d7c0f145e780ae5fc0404536d57835fe45c0cee73b48e1f7b7fffd51060524"}
- id: col2im/degenerate/nine-positions-c2-in2x10-k2x2
  why: One position more than a tile, in all.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 10], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [1, 8, 9], formula: {seed: 390, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 10], digest: "8e51a8174e859e48f46114fbdc868534a4e6f5b735422bd176f1690c425114fa"}
- id: col2im/degenerate/nine-positions-c2-in1x2x10-k1x2x2
  why: One position more than a tile, in all.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [1, 2, 10], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [1, 8, 9], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2, 10], digest: "1ac02d5583365df9046a377e3186ceeec00f22ff2e7b58bb9225939c0788951f"}
- id: col2im/degenerate/nothing-but-padding-n2-g2-c6-in3x1-k2x1-s2x2-d2x2-p1x1
  why: No tap of any window meets the image.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 1], kernel_shape: [2, 1], strides: [2, 2], pads: [1, 1, 1, 1], dilations: [2, 2], groups: 2}
  inputs:
    cols: {shape: [2, 12, 4], formula: {seed: 497, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 1], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: col2im/degenerate/remainder-c2-in6x6-k3x3-s4x4-p2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [3, 3], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 414, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6], digest: ed1d5d682715d260db4a7bc6b6e6aa9a4a6f9f1488e31f83b6a29857240a407d}
- id: col2im/degenerate/long-end-pad-c1-in4x4-k2x2-p0x0to3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 2], pads: [0, 0, 3, 4]}
  inputs:
    cols: {shape: [1, 4, 42], formula: {seed: 578, low: -9, high: 9}}
  expect: {shape: [1, 1, 4, 4], data: -4 8 3 12 1 -16 4 8 -5 -3 4 -4 -5 2 -8 8}
- id: col2im/degenerate/one-position-n2-c2-in2x3x4-k2x3x4-s3x3x3
  why: The kernel covers the image, so the stride is idle.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 4], kernel_shape: [2, 3, 4], strides: [3, 3, 3]}
  inputs:
    cols: {shape: [2, 48, 1], formula: {seed: 53, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 3, 4], digest: "1c48de9fdd6d8b4c9dd12746ea8a25b06f08acba7573ce9f66165444c22f0fc4"}
- id: col2im/degenerate/remainder-c2-in8x8-k3x3-s3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [8, 8], kernel_shape: [3, 3], strides: [3, 3]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 95, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 8], digest: "1fdb1c5dad8956956e11b8d5c799d63fd2ec7b372b5d2b7ca5b3a16f9ff09e00"}
- id: col2im/degenerate/no-interior-c2-in2x1x2-k3x3x3-p1x1x1
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 2], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 54, 4], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -9 6 16 -16 -4 -6 10 16}
- id: col2im/degenerate/tap-in-padding-c2-in2x1x2-k3x3x3-d3x3x3-p3x3x3
  why: Only the middle tap ever meets the image.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 2], kernel_shape: [3, 3, 3], pads: [3, 3, 3, 3, 3, 3], dilations: [3, 3, 3]}
  inputs:
    cols: {shape: [1, 54, 4], formula: {seed: 406, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: 9 2 -6 9 6 -2 6 6}
- id: col2im/degenerate/nothing-but-padding-n2-g2-c6-in1x3x1-k1x2x1-s2x2x2-d2x2x2-p1x1x1
  why: No tap of any window meets the image.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 3, 1], kernel_shape: [1, 2, 1], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    cols: {shape: [2, 12, 8], formula: {seed: 662, low: -9, high: 9}}
  expect: {shape: [2, 6, 1, 3, 1], digest: "2d5565fb483d8ea4525a7a9229677d1038ad34b6e22c8d5152e1d7f7b9817597"}
- id: col2im/degenerate/no-interior-g3-c3-in2x1x2-k3x3x3-p1x1x1-nhwc
  why: No window lies wholly inside an image of 2x1x2.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 2], kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 81], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2, 3], data: 10 5 -16 -3 11 -2 -27 -17 -3 -9 17 -6}
- id: col2im/degenerate/remainder-c2-in2x2x2-k3x3x3-s2x2x2-p2x2x2
  why: A stride of 2 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 2], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 54, 8], formula: {seed: 176, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 18 -15 16 -12 2 -3 -9 8 12 -13 8 -12 19 -1 7 7}
- id: col2im/degenerate/window-in-padding-c2-in1x2-k2x2-p3x3to4x4
  why: The outer windows lie wholly in the padding.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 2], kernel_shape: [2, 2], pads: [3, 3, 4, 4]}
  inputs:
    cols: {shape: [1, 8, 56], formula: {seed: 150, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 0 -17 -12 -14}
- id: col2im/degenerate/remainder-c2-in3x3x3-k3x3x3-s3x3x3-p2x2x2
  why: A stride of 3 with a remainder of 1, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], strides: [3, 3, 3], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 54, 8], formula: {seed: 285, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3, 3], digest: "86649d9dfff1d4e65bf04991f6ad84e3640870a18d89ab58b50b8ef7c3507404"}
- id: col2im/degenerate/remainder-c2-in6x6x6-k3x3x3-s4x4x4-p2x2x2
  why: A stride of 4 with a remainder of 3, and pads of 2.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6, 6], kernel_shape: [3, 3, 3], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2]}
  inputs:
    cols: {shape: [1, 54, 8], formula: {seed: 432, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6, 6], digest: ed44fb7318b287832a37fbff8273c9f7f2f78021bbeb5f9b1972169fbbff02d5}
- id: col2im/degenerate/remainder-c2-in8x8x8-k3x3x3-s3x3x3
  why: A stride of 3 with a remainder of 2, and pads of 0.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [8, 8, 8], kernel_shape: [3, 3, 3], strides: [3, 3, 3]}
  inputs:
    cols: {shape: [1, 54, 8], formula: {seed: 438, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 8, 8], digest: "23025401bd1b8fa2719a4b7d2e34855dc82decc260704e0c4095bde3eb1a7ba0"}
- id: col2im/degenerate/long-end-pad-c1-in4x4x4-k2x2x2-p0x0x0to4x3x4
  why: One channel, and an end pad well past the kernel.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [2, 2, 2], pads: [0, 0, 0, 4, 3, 4]}
  inputs:
    cols: {shape: [1, 8, 294], formula: {seed: 256, low: -9, high: 9}}
  expect: {shape: [1, 1, 4, 4, 4], digest: "242f0492e904b031be104e137acd54088a9b188a15ef2cc01ede063ee224a864"}
- id: col2im/degenerate/window-in-padding-c2-in2x1x2-k2x2x2-p3x3x3to4x4x4
  why: The outer windows lie wholly in the padding.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 2], kernel_shape: [2, 2, 2], pads: [3, 3, 3, 4, 4, 4]}
  inputs:
    cols: {shape: [1, 16, 448], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1, 2], data: -32 15 -1 -8 3 -17 -10 -9}
- id: col2im/degenerate/long-begin-pad-n2-c38-in34-k3-p5to1
  why: Many channels, and one pad past the kernel.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [34], kernel_shape: [3], pads: [5, 1]}
  inputs:
    cols: {shape: [2, 114, 38], formula: {seed: 65, low: -9, high: 9}}
  expect: {shape: [2, 38, 34], digest: cc1407709b761bcdd9cb5e03bbea6c6f6bc46f5c2e9a568279133671e84a9cae}
