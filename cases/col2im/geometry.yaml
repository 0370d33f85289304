# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [geometry]
cases:
- id: col2im/geometry/c1-in1-k1
  why: Together 1-D, 1x1, an extent of 1, nchw.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1], kernel_shape: [1]}
  inputs:
    cols: {shape: [1, 1, 1], data: "8"}
  expect: {shape: [1, 1, 1], data: "8"}
- id: col2im/geometry/c1-in1-k3-p0to2
  why: Together 1-D, 3x3, uneven pads, an extent of 1, nchw.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1], kernel_shape: [3], pads: [0, 2]}
  inputs:
    cols: {shape: [1, 3, 1], data: 1 4 -4}
  expect: {shape: [1, 1, 1], data: "1"}
- id: col2im/geometry/c2-in1-k2-s2-p1-nhwc
  why: Together 1-D, another kernel, even pads, an extent of 1, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1], kernel_shape: [2], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 4], data: -5 -7 -2 1}
  expect: {shape: [1, 1, 2], data: -2 1}
- id: col2im/geometry/n2-c1-in1x1x1-k3x1x1-d3x3x3-p3x0x0
  why: Together 3-D, Kx1, unequal dilations, even pads, an extent of 1, a batch, nchw.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1, 1, 1], kernel_shape: [3, 1, 1], pads: [3, 0, 0, 3, 0, 0], dilations: [3, 3, 3]}
  inputs:
    cols: {shape: [2, 3, 1], data: 8 7 -3 2 3 -5}
  expect: {shape: [2, 1, 1, 1, 1], data: 7 3}
- id: col2im/geometry/c2-in2x2-k1x2-s4x4-p0x0to0x1
  why: Together 2-D, 1xK, uneven pads, equal extents, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 2], kernel_shape: [1, 2], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    cols: {shape: [1, 4, 1], data: -1 1 -5 8}
  expect: {shape: [1, 2, 2, 2], data: -1 1 0 0 -5 8 0 0}
- id: col2im/geometry/c1-in3-k3-p3to0
  why: Together 1-D, 3x3, uneven pads, oversized pads, nchw.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], pads: [3, 0]}
  inputs:
    cols: {shape: [1, 3, 4], data: 9 -8 -5 4 4 6 9 5 6 5 -4 5}
  expect: {shape: [1, 1, 3], data: 18 1 5}
- id: col2im/geometry/g2-c2-in4x1-k2x1-d2x2
  why: Together 2-D, Kx1, unequal dilations, depthwise, an extent of 1, nchw.
  clauses: [col2im.nchw, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 1], kernel_shape: [2, 1], dilations: [2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 4, 2], data: 7 -3 9 1 -1 9 3 5}
  expect: {shape: [1, 2, 4, 1], data: 7 -3 9 1 -1 9 3 5}
- id: col2im/geometry/c2-in2x2-k1x2-s3x3-d2x2-p0x2-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, even pads, equal extents, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 2], kernel_shape: [1, 2], strides: [3, 3], pads: [0, 2, 0, 2], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 4], data: -7 -4 -4 5 4 -3 -7 4}
  expect: {shape: [1, 2, 2, 2], data: -4 5 4 -3 0 0 0 0}
- id: col2im/geometry/g2-c2-in3-k1-d2-p1-nhwc
  why: Together 1-D, 1x1, even pads, depthwise, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [1], pads: [1, 1], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 5, 2], data: 5 -5 -3 4 -8 -8 -1 4 3 -1}
  expect: {shape: [1, 3, 2], data: -3 4 -8 -8 -1 4}
- id: col2im/geometry/g2-c2-in2x2-k1x2-nhwc
  why: Together 2-D, 1xK, depthwise, equal extents, nhwc.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 2], kernel_shape: [1, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 4], data: -5 5 -3 -7 9 5 2 1}
  expect: {shape: [1, 2, 2, 2], data: -5 -3 5 -7 9 2 5 1}
- id: col2im/geometry/n3-g2-c2-in2-k1-s4-d3-p0to2-nhwc
  why: Together 1-D, 1x1, uneven pads, depthwise, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2], kernel_shape: [1], strides: [4], pads: [0, 2], dilations: [3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 1, 2], data: -7 5 4 -6 7 -2}
  expect: {shape: [3, 2, 2], data: -7 5 0 0 4 -6 0 0 7 -2 0 0}
- id: col2im/geometry/g2-c2-in1-k4-s3-p3
  why: Together 1-D, another kernel, equal strides, even pads, depthwise, an extent of 1, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1], kernel_shape: [4], strides: [3], pads: [3, 3], groups: 2}
  inputs:
    cols: {shape: [1, 8, 2], data: 1 -8 2 8 -6 -7 9 4 8 -4 5 9 3 -1 -6 8}
  expect: {shape: [1, 2, 1], data: 1 -10}
- id: col2im/geometry/g2-c4-in4-k1-s4-d2-nhwc
  why: Together 1-D, 1x1, groups, equal extents, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [1], strides: [4], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 1, 4], data: 9 -8 -5 4}
  expect: {shape: [1, 4, 4], data: 9 -8 -5 4 0 0 0 0 0 0 0 0 0 0 0 0}
- id: col2im/geometry/c1-in11-k3-s2-d3
  why: Together 1-D, 3x3, equal strides, equal dilations, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [11], kernel_shape: [3], strides: [2], dilations: [3]}
  inputs:
    cols: {shape: [1, 3, 3], data: -6 1 -8 8 7 2 -3 2 9}
  expect: {shape: [1, 1, 11], data: -6 0 1 8 -8 7 -3 2 2 0 9}
- id: col2im/geometry/n3-c2-in1-k1-s2-p2-nhwc
  why: Together 1-D, 1x1, stride over kernel, even pads, an extent of 1, oversized pads, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [1], strides: [2], pads: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [3, 3, 2], formula: {seed: 354, low: -9, high: 9}}
  expect: {shape: [3, 1, 2], data: 2 -9 -3 -4 -4 -7}
- id: col2im/geometry/c2-in2x2x2-k2x1x1-s2x1x2
  why: Together 3-D, Kx1, equal extents, a remainder, nchw.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 2], kernel_shape: [2, 1, 1], strides: [2, 1, 2]}
  inputs:
    cols: {shape: [1, 4, 2], data: 9 8 -9 2 -3 -7 -3 -1}
  expect: {shape: [1, 2, 2, 2, 2], data: 9 0 8 0 -9 0 2 0 -3 0 -7 0 -3 0 -1 0}
- id: col2im/geometry/c2-in2x2-k4x1-s2x2-p2x0-nhwc
  why: Together 2-D, Kx1, unequal strides, even pads, equal extents, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 2], kernel_shape: [4, 1], strides: [2, 2], pads: [2, 0, 2, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 8], data: -5 2 -9 6 -8 9 8 -7 -7 9 -1 9 7 9 -4 -8}
  expect: {shape: [1, 2, 2, 2], data: -15 18 0 0 7 2 0 0}
- id: col2im/geometry/c1-in1x5-k5x1-s4x4-d3x3-p6x2to13x0-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 5], kernel_shape: [5, 1], strides: [4, 4], pads: [6, 2, 13, 0], dilations: [3, 3], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 5], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [1, 1, 5, 1], data: 0 0 -1 0 0}
- id: col2im/geometry/c2-in12x1-k3x1-s3x2-d3x4
  why: Together 2-D, Kx1, unequal strides, unequal dilations, an extent of 1, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [12, 1], kernel_shape: [3, 1], strides: [3, 2], dilations: [3, 4]}
  inputs:
    cols: {shape: [1, 6, 2], data: 2 -3 6 -4 -2 7 7 9 6 -5 7 -7}
  expect: {shape: [1, 2, 12, 1], digest: "9c238c0178b976237689ef4da0a74242b1bc21586cd9f3855287c7fc8cd77079"}
- id: col2im/geometry/g2-c2-in9x1-k2x1-s2x2-p1x0to0x0-nhwc
  why: Together 2-D, Kx1, unequal strides, uneven pads, depthwise, an extent of 1, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [9, 1], kernel_shape: [2, 1], strides: [2, 2], pads: [1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 5, 4], formula: {seed: 740, low: -9, high: 9}}
  expect: {shape: [1, 9, 1, 2], data: 1 -3 -2 -7 -1 3 -8 -5 5 -7 9 -3 -9 -6 3 7 -9 -3}
- id: col2im/geometry/g2-c4-in8-k2-s4-d2
  why: Together 1-D, another kernel, stride over kernel, equal dilations, groups, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [8], kernel_shape: [2], strides: [4], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [1, 8, 2], data: 6 9 -9 4 9 4 -6 3 6 -4 1 2 2 7 1 9}
  expect: {shape: [1, 4, 8], digest: ff3316e4d0a88063cf182c6a345c85b864985e5aa5813a44c39730bbd9a34a9b}
- id: col2im/geometry/g2-c4-in1x10-k1x1-s4x4-d4x4-p0x1-nhwc
  why: Together 2-D, 1x1, stride over kernel, even pads, groups, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1, 10], kernel_shape: [1, 1], strides: [4, 4], pads: [0, 1, 0, 1], dilations: [4, 4], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 3, 4], data: -5 -9 -4 2 -9 -2 -1 7 2 -5 6 7}
  expect: {shape: [1, 1, 10, 4], digest: b1b07a7b7eb4314e0cee6a3dcf4ca11fa852ffa156f9dcc4756f969e54413b1e}
- id: col2im/geometry/n3-g2-c2-in3x1-k1x3-s2x1-p0x2to0x0
  why: Together 2-D, 1xK, stride over kernel, uneven pads, depthwise, an extent of 1, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 1], kernel_shape: [1, 3], strides: [2, 1], pads: [0, 2, 0, 0], groups: 2}
  inputs:
    cols: {shape: [3, 6, 2], formula: {seed: 600, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 1], data: 3 0 -7 -4 0 4 -5 0 7 6 0 -4 5 0 6 -6 0 4}
- id: col2im/geometry/g3-c6-in6-k3-s2-d3-p1
  why: Together 1-D, 3x3, equal dilations, even pads, groups, equal extents, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], strides: [2], pads: [1, 1], dilations: [3], groups: 3}
  inputs:
    cols: {shape: [1, 18, 1], formula: {seed: 773, low: -9, high: 9}}
  expect: {shape: [1, 6, 6], digest: cb8dd1f7650e60016bc9681631dd0163edc82e88dcddf262f347c1ce2603575a}
- id: col2im/geometry/n3-c3-in3-k2-s4-d2-p2-nhwc
  why: Together 1-D, another kernel, stride over kernel, equal dilations, even pads, equal extents, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [2], strides: [4], pads: [2, 2], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [3, 2, 6], formula: {seed: 599, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: a5bc6cfafb4d21c9facb9ea1e2b74bd41676cd82876f6aad3e12f3f7968f3b29}
- id: col2im/geometry/g2-c6-in6-k3-s4-p2-nhwc
  why: Together 1-D, 3x3, stride over kernel, even pads, groups, equal extents, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], strides: [4], pads: [2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 18], formula: {seed: 311, low: -9, high: 9}}
  expect: {shape: [1, 6, 6], digest: c7e28790585a0256d36c3c46c3845f48a665adbd1e74966920dd84bfc9207041}
- id: col2im/geometry/n2-c1-in4x3-k1x1-d2x3-p1x1to0x1
  why: Together 2-D, 1x1, uneven pads, oversized pads, a batch, nchw.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 3], kernel_shape: [1, 1], pads: [1, 1, 0, 1], dilations: [2, 3]}
  inputs:
    cols: {shape: [2, 1, 25], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [2, 1, 4, 3], digest: "63adfc9d9ee2d742048a1ccd67e8bd1ebef013576ebc6d52eee6c8d70708e77d"}
- id: col2im/geometry/g2-c6-in1x4-k1x3-s4x2-d1x2-p0x2to0x3-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, uneven pads, groups, an extent of 1, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1, 4], kernel_shape: [1, 3], strides: [4, 2], pads: [0, 2, 0, 3], dilations: [1, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 3, 18], formula: {seed: 185, low: -9, high: 9}}
  expect: {shape: [1, 1, 4, 6], digest: "0312f16efe42994b71d2944d8fae307d8502f2bd031e208733f7057c71e10f69"}
- id: col2im/geometry/n2-g3-c3-in3x3-k1x1-s2x2-d3x3
  why: Together 2-D, 1x1, stride over kernel, depthwise, equal extents, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [1, 1], strides: [2, 2], dilations: [3, 3], groups: 3}
  inputs:
    cols: {shape: [2, 3, 4], formula: {seed: 206, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 3], digest: "24279491e9ee880621f5d9084637f76c4144e423c9c2d8672ce4fa487a36cdd0"}
- id: col2im/geometry/c1-in7x4-k1x2-s2x2-p0x3to2x3
  why: Together 2-D, 1xK, stride over kernel, uneven pads, oversized pads, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [7, 4], kernel_shape: [1, 2], strides: [2, 2], pads: [0, 3, 2, 3]}
  inputs:
    cols: {shape: [1, 2, 25], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [1, 1, 7, 4], digest: "458fda5d3296542d2dd1ee35e60bd004700f3bb26e38d2b71f9f4ef4c92a5675"}
- id: col2im/geometry/g3-c3-in2x4-k1x2-p0x1-nhwc
  why: Together 2-D, 1xK, even pads, depthwise, nhwc.
  clauses: [col2im.nhwc, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 4], kernel_shape: [1, 2], pads: [0, 1, 0, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 10, 6], formula: {seed: 270, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 3], digest: "7870570ebda91b43f2304819cb49a0af4d459db6054a414b3be8ac91f6a59d64"}
- id: col2im/geometry/n2-c2-in2x2-k3x1-s2x2-d2x2-p4x1-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, even pads, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 1], strides: [2, 2], pads: [4, 1, 4, 1], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 6, 6], formula: {seed: 690, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 2], data: 0 0 -15 7 0 0 0 0 0 0 8 -4 0 0 0 0}
- id: col2im/geometry/g4-c4-in7x1-k3x3-s4x4-p0x2-nhwc
  why: Together 2-D, 3x3, stride over kernel, even pads, depthwise, an extent of 1, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [7, 1], kernel_shape: [3, 3], strides: [4, 4], pads: [0, 2, 0, 2], groups: 4, layout: nhwc}
  inputs:
    cols: {shape: [1, 2, 36], formula: {seed: 54, low: -9, high: 9}}
  expect: {shape: [1, 7, 1, 4], digest: cde57ef691e2fece6cd640889867f890ffe321c9191b1ff20fcfa83b287c1d22}
- id: col2im/geometry/n2-c1-in4x7-k2x2-s2x2-d1x2-nhwc
  why: Together 2-D, another kernel, equal strides, unequal dilations, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 7], kernel_shape: [2, 2], strides: [2, 2], dilations: [1, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 808, low: -9, high: 9}}
  expect: {shape: [2, 4, 7, 1], digest: "1e92b99a57b01e2d9fa1f25c7408029426cd751c74730f5f919737f5a170dac0"}
- id: col2im/geometry/g3-c3-in3x3x3-k4x1x1-s3x2x4-p2x0x0to0x0x0
  why: Together 3-D, Kx1, stride over kernel, uneven pads, depthwise, equal extents, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [4, 1, 1], strides: [3, 2, 4], pads: [2, 0, 0, 0, 0, 0], groups: 3}
  inputs:
    cols: {shape: [1, 12, 2], formula: {seed: 320, low: -9, high: 9}}
  expect: {shape: [1, 3, 3, 3, 3], digest: "444bb941fcbf571d54a7cbf16d3319a3b7101c83aaa03d55f57e6ed21ad7fda9"}
- id: col2im/geometry/c2-in3x7x2-k1x1x1-s1x4x1-d2x2x2-nhwc
  why: Together 3-D, 1x1, stride over kernel, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 7, 2], kernel_shape: [1, 1, 1], strides: [1, 4, 1], dilations: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 2], formula: {seed: 839, low: -9, high: 9}}
  expect: {shape: [1, 3, 7, 2, 2], digest: "0519058e0727b379fb4182d376481981ef4e408377ec6c0cc452eaaa87d61903"}
- id: col2im/geometry/c2-in2x2x2-k1x1x1-p1x2x0
  why: Together 3-D, 1x1, even pads, equal extents, oversized pads, nchw.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 2], kernel_shape: [1, 1, 1], pads: [1, 2, 0, 1, 2, 0]}
  inputs:
    cols: {shape: [1, 2, 48], formula: {seed: 52, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: 9 -1 1 9 -5 -6 -4 7 1 -3 -3 -7 9 8 -8 8}
- id: col2im/geometry/n3-g3-c3-in7-k3-s4-nhwc
  why: Together 1-D, 3x3, stride over kernel, depthwise, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [3], strides: [4], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [3, 2, 9], formula: {seed: 755, low: -9, high: 9}}
  expect: {shape: [3, 7, 3], digest: "34f4e38b3d6f823cedcdbfd050622fada54f884296bbd6f5e172108190f8df80"}
- id: col2im/geometry/g3-c6-in6-k2-d2-p3to0
  why: Together 1-D, another kernel, equal dilations, uneven pads, groups, equal extents, oversized pads, nchw.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [6], kernel_shape: [2], pads: [3, 0], dilations: [2], groups: 3}
  inputs:
    cols: {shape: [1, 12, 7], formula: {seed: 343, low: -9, high: 9}}
  expect: {shape: [1, 6, 6], digest: "51864f1932cca12bca80f8f31bb2217254f12bf6b17b4ddd6282bd8943ec2e3c"}
- id: col2im/geometry/c1-in1x2-k4x3-s4x2-d2x2-p6x6-nhwc
  why: Together 2-D, another kernel, unequal strides, equal dilations, even pads, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1, 2], kernel_shape: [4, 3], strides: [4, 2], pads: [6, 6, 6, 6], dilations: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 10, 12], formula: {seed: 851, low: -9, high: 9}}
  expect: {shape: [1, 1, 2, 1], data: 15 0}
- id: col2im/geometry/g3-c3-in1x3x2-k1x1x1-d4x4x4-p0x1x0to2x0x1-nhwc
  why: Together 3-D, 1x1, uneven pads, depthwise, an extent of 1, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 3, 2], kernel_shape: [1, 1, 1], pads: [0, 1, 0, 2, 0, 1], dilations: [4, 4, 4], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 36, 3], formula: {seed: 513, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 2, 3], data: -1 1 9 -4 -2 5 6 -4 6 1 9 -9 -1 4 2 9 -9 -1}
- id: col2im/geometry/n2-g2-c4-in4x1x2-k1x1x1-d4x4x4
  why: Together 3-D, 1x1, groups, an extent of 1, a batch, nchw.
  clauses: [col2im.nchw, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [4, 1, 2], kernel_shape: [1, 1, 1], dilations: [4, 4, 4], groups: 2}
  inputs:
    cols: {shape: [2, 4, 8], formula: {seed: 532, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 1, 2], digest: "94c12ddf448f66520e0864fedbafc561db22e23d8c0e98a2dd793daebe56766c"}
- id: col2im/geometry/n2-c2-in22-k3-s4-d2-p1
  why: Together 1-D, 3x3, equal strides, equal dilations, even pads, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [22], kernel_shape: [3], strides: [4], pads: [1, 1], dilations: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 786, low: -9, high: 9}}
  expect: {shape: [2, 2, 22], digest: "3c52ad321eee0432793a61dfdc99cdcddf2239c334a7ae842ac64f9185c9954f"}
- id: col2im/geometry/n2-g3-c3-in15-k2-s4-p3to0-nhwc
  why: Together 1-D, another kernel, stride over kernel, uneven pads, depthwise, oversized pads, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [15], kernel_shape: [2], strides: [4], pads: [3, 0], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 6], formula: {seed: 352, low: -9, high: 9}}
  expect: {shape: [2, 15, 3], digest: "5dba885bae99cd774f866a16ffe1d8e6b95eee2eba9b07d13463f69f07c25d8d"}
- id: col2im/geometry/n3-c3-in3x3-k3x3-s2x2-d4x3-p3x3to3x2-nhwc
  why: Together 2-D, 3x3, unequal dilations, uneven pads, equal extents, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3], kernel_shape: [3, 3], strides: [2, 2], pads: [3, 3, 3, 2], dilations: [4, 3], layout: nhwc}
  inputs:
    cols: {shape: [3, 1, 27], formula: {seed: 580, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "416ddda02c45990abfae04d4812a45e45396ae11c2bdaabc2bc8cbba878e7b13"}
- id: col2im/geometry/g2-c4-in3x4x3-k1x1x1-s2x3x2-d4x4x4-p1x0x0to1x2x1
  why: Together 3-D, 1x1, stride over kernel, uneven pads, groups, oversized pads, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 3], kernel_shape: [1, 1, 1], strides: [2, 3, 2], pads: [1, 0, 0, 1, 2, 1], dilations: [4, 4, 4], groups: 2}
  inputs:
    cols: {shape: [1, 4, 12], formula: {seed: 522, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 4, 3], digest: "5d0fb8b7dcbf70dfbfe9a7ee3b61e78e187451eb1777a0a7b6dbcec457ec5e5f"}
- id: col2im/geometry/c3-in3x1x1-k1x1x2-d4x4x4-p0x1x1to1x0x6-nhwc
  why: Together 3-D, 1xK, unequal dilations, uneven pads, an extent of 1, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 1, 1], kernel_shape: [1, 1, 2], pads: [0, 1, 1, 1, 0, 6], dilations: [4, 4, 4], layout: nhwc}
  inputs:
    cols: {shape: [1, 32, 6], formula: {seed: 839, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 1, 3], data: -2 6 -2 -5 -3 -5 1 4 -3}
- id: col2im/geometry/n3-g2-c6-in6-k3-s2
  why: Together 1-D, 3x3, equal strides, groups, equal extents, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [6], kernel_shape: [3], strides: [2], groups: 2}
  inputs:
    cols: {shape: [3, 18, 2], formula: {seed: 746, low: -9, high: 9}}
  expect: {shape: [3, 6, 6], digest: da73dddb5b42338f3495a65bff9817b7170e442aa7dfb91d4a5bd8d848d09e96}
- id: col2im/geometry/g3-c6-in1-k4-s2-d4-p14-nhwc
  why: Together 1-D, another kernel, equal strides, equal dilations, even pads, groups, an extent of 1, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1], kernel_shape: [4], strides: [2], pads: [14, 14], dilations: [4], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 9, 24], formula: {seed: 491, low: -9, high: 9}}
  expect: {shape: [1, 1, 6], data: -17 -22 -7 -12 -16 -17}
- id: col2im/geometry/g2-c4-in9x2-k2x2-s2x2-d3x2-p3x2to0x1
  why: Together 2-D, another kernel, equal strides, unequal dilations, uneven pads, groups, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [9, 2], kernel_shape: [2, 2], strides: [2, 2], pads: [3, 2, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [1, 16, 10], formula: {seed: 133, low: -9, high: 9}}
  expect: {shape: [1, 4, 9, 2], digest: "7ddc65e7ba5a351fe8120cd127c4fdf0a40a7e604a65b0b7ea6b342e563b1244"}
- id: col2im/geometry/g3-c6-in1x5-k3x3-s2x2-p2x2to0x2-nhwc
  why: Together 2-D, 3x3, unequal strides, uneven pads, groups, an extent of 1, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [1, 5], kernel_shape: [3, 3], strides: [2, 2], pads: [2, 2, 0, 2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 54], formula: {seed: 634, low: -9, high: 9}}
  expect: {shape: [1, 1, 5, 6], digest: "67083c9bf5aa74a7aa53840b71c840a34375dff34fb99e0c3cdb20b428120342"}
- id: col2im/geometry/n2-g4-c4-in12x1-k4x1-s4x4-p4x0
  why: Together 2-D, Kx1, unequal strides, even pads, depthwise, an extent of 1, oversized pads, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [12, 1], kernel_shape: [4, 1], strides: [4, 4], pads: [4, 0, 4, 0], groups: 4}
  inputs:
    cols: {shape: [2, 16, 5], formula: {seed: 591, low: -9, high: 9}}
  expect: {shape: [2, 4, 12, 1], digest: "589f16379f98de49a8709c73135c2b9675b62203ec0b337ed840415d35e5cd1f"}
- id: col2im/geometry/n3-g4-c4-in4-k3-s2-d3-p5to8
  why: Together 1-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, equal extents, oversized pads, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [2], pads: [5, 8], dilations: [3], groups: 4}
  inputs:
    cols: {shape: [3, 12, 6], formula: {seed: 475, low: -9, high: 9}}
  expect: {shape: [3, 4, 4], digest: "7f29f7b5ef4200a2c194baef9726e5e722f38054d2c0d02b3ed8a2d6349bec38"}
- id: col2im/geometry/c3-in2x6-k1x5-s1x2-p2x5to0x0-nhwc
  why: Together 2-D, 1xK, unequal strides, uneven pads, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 6], kernel_shape: [1, 5], strides: [1, 2], pads: [2, 5, 0, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 16, 15], formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 3], digest: "33a0cf927c3818f1c642b58d8df50c29379bb04f884b1a4308799dabf2efde32"}
- id: col2im/geometry/c1-in15x14-k3x3-s2x4-d4x4
  why: Together 2-D, 3x3, unequal strides, equal dilations, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [15, 14], kernel_shape: [3, 3], strides: [2, 4], dilations: [4, 4]}
  inputs:
    cols: {shape: [1, 9, 8], formula: {seed: 497, low: -9, high: 9}}
  expect: {shape: [1, 1, 15, 14], digest: f5003291932b7eb18c30ae1d0fbb3bd834f95293b8e3fb27b492034e27af2167}
- id: col2im/geometry/g3-c3-in11x6-k2x1-s2x2
  why: Together 2-D, Kx1, stride over kernel, depthwise, a remainder, nchw.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [11, 6], kernel_shape: [2, 1], strides: [2, 2], groups: 3}
  inputs:
    cols: {shape: [1, 6, 15], formula: {seed: 31, low: -9, high: 9}}
  expect: {shape: [1, 3, 11, 6], digest: "18bfad269b23960a70e03bbae4cecca44a555aae77a90e245311654d08f8fd7f"}
- id: col2im/geometry/g2-c2-in5x3-k3x3-s2x2-d2x1-p3x3
  why: Together 2-D, 3x3, equal strides, unequal dilations, even pads, depthwise, oversized pads, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [5, 3], kernel_shape: [3, 3], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [2, 1], groups: 2}
  inputs:
    cols: {shape: [1, 18, 16], formula: {seed: 86, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 3], digest: cf864d8c59e38f8ed19d32344d7be2ada041842c6353a87c3e2cff0bbe7543e2}
- id: col2im/geometry/g2-c4-in4x4x4-k1x1x2-s1x3x1-d3x3x3
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, groups, equal extents, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [1, 1, 2], strides: [1, 3, 1], dilations: [3, 3, 3], groups: 2}
  inputs:
    cols: {shape: [1, 8, 8], formula: {seed: 577, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "9d4c3ea430834ef7591f83aeeeb3b04a59bdf9a0482d05a7622147e6a8fd7b7d"}
- id: col2im/geometry/g4-c4-in17x1-k2x4-s4x2-d2x2-p0x0to1x8-nhwc
  why: Together 2-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [17, 1], kernel_shape: [2, 4], strides: [4, 2], pads: [0, 0, 1, 8], dilations: [2, 2], groups: 4, layout: nhwc}
  inputs:
    cols: {shape: [1, 8, 32], formula: {seed: 31, low: -9, high: 9}}
  expect: {shape: [1, 17, 1, 4], digest: c25fb2f83644e66319d6b026a71cb7e84132d9e6c27a255869720737eeb45e4c}
- id: col2im/geometry/g2-c6-in6x6-k1x3-s1x3-d4x4-p0x1to0x3
  why: Together 2-D, 1xK, unequal dilations, uneven pads, groups, equal extents, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [1, 3], strides: [1, 3], pads: [0, 1, 0, 3], dilations: [4, 4], groups: 2}
  inputs:
    cols: {shape: [1, 18, 6], formula: {seed: 276, low: -9, high: 9}}
  expect: {shape: [1, 6, 6, 6], digest: c47a1a6c3e7ef964e800a815a20979eed32d8bf91dfeeacf0faf403325bd61ad}
- id: col2im/geometry/g4-c4-in6x1x11-k1x1x4-s2x4x4-d2x2x2-nhwc
  why: Together 3-D, 1xK, stride over kernel, unequal dilations, depthwise, an extent of 1, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [6, 1, 11], kernel_shape: [1, 1, 4], strides: [2, 4, 4], dilations: [2, 2, 2], groups: 4, layout: nhwc}
  inputs:
    cols: {shape: [1, 6, 16], formula: {seed: 375, low: -9, high: 9}}
  expect: {shape: [1, 6, 1, 11, 4], digest: "9ee741837d765d4a3a59c56bdbb5755e6dda8afcbd2aa4be7f1d8686c75a1f2b"}
- id: col2im/geometry/g3-c3-in1x4x11-k1x1x4-s1x1x2-d2x2x2-p0x0x2-nhwc
  why: Together 3-D, 1xK, unequal strides, unequal dilations, even pads, depthwise, an extent of 1, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 4, 11], kernel_shape: [1, 1, 4], strides: [1, 1, 2], pads: [0, 0, 2, 0, 0, 2], dilations: [2, 2, 2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 20, 12], formula: {seed: 28, low: -9, high: 9}}
  expect: {shape: [1, 1, 4, 11, 3], digest: "07baf2f876d536a7ec1bd48c48340ff3bbc79d073f147947bc80d07c318569b4"}
- id: col2im/geometry/g2-c4-in3x2x4-k3x1x1-d1x3x4-p1x0x0-nhwc
  why: Together 3-D, Kx1, even pads, groups, nhwc.
  clauses: [col2im.nhwc, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 2, 4], kernel_shape: [3, 1, 1], pads: [1, 0, 0, 1, 0, 0], dilations: [1, 3, 4], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 24, 12], formula: {seed: 156, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 4, 4], digest: "65994b40a37429d719b6c4172658566db3a9dc6d96e32d759494dd203632ef02"}
- id: col2im/geometry/n2-g2-c2-in2x1x6-k3x2x2-s2x2x2-p2x1x1to1x0x1
  why: Together 3-D, another kernel, unequal strides, uneven pads, depthwise, an extent of 1, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 1, 6], kernel_shape: [3, 2, 2], strides: [2, 2, 2], pads: [2, 1, 1, 1, 0, 1], groups: 2}
  inputs:
    cols: {shape: [2, 24, 8], formula: {seed: 373, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 1, 6], digest: "6af5e447cd698a3a6ece4eedbc4cf3ee9aabd29c8392ebbba1b68f5914a1150a"}
- id: col2im/geometry/c1-in6x3x1-k3x3x3-s2x2x2-p1x1x2to2x1x2
  why: Together 3-D, 3x3, equal strides, uneven pads, an extent of 1, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 3, 1], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 2, 2, 1, 2]}
  inputs:
    cols: {shape: [1, 27, 16], formula: {seed: 716, low: -9, high: 9}}
  expect: {shape: [1, 1, 6, 3, 1], data: 8 -9 -2 8 -8 -18 -12 -10 12 1 -26 6 -3 22 3 -19 -25 7}
- id: col2im/geometry/n3-g2-c6-in15x1-k4x1-s4x4-nhwc
  why: Together 2-D, Kx1, unequal strides, groups, an extent of 1, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [15, 1], kernel_shape: [4, 1], strides: [4, 4], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 3, 24], formula: {seed: 425, low: -9, high: 9}}
  expect: {shape: [3, 15, 1, 6], digest: a05ec2bcdb6fe5293e1bb6beddeae29e78f2f360d0c7fdf3cc01e0d4e45565f7}
- id: col2im/geometry/n3-c1-in5x23-k1x2-s1x4-d3x4-nhwc
  why: Together 2-D, 1xK, unequal strides, unequal dilations, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 23], kernel_shape: [1, 2], strides: [1, 4], dilations: [3, 4], layout: nhwc}
  inputs:
    cols: {shape: [3, 25, 2], formula: {seed: 363, low: -9, high: 9}}
  expect: {shape: [3, 5, 23, 1], digest: "106fae420efd3d36a0b2f09848bcb34eda62cbc03c3516d7da4ecbc3ee4d96d3"}
- id: col2im/geometry/g2-c6-in6x6-k2x2-s2x2-p1x0
  why: Together 2-D, another kernel, equal strides, even pads, groups, equal extents, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [2, 2], strides: [2, 2], pads: [1, 0, 1, 0], groups: 2}
  inputs:
    cols: {shape: [1, 24, 12], formula: {seed: 293, low: -9, high: 9}}
  expect: {shape: [1, 6, 6, 6], digest: "28cb4b1850a959ca7c601d8d017fbd4ada9b7cac4b9ba1334aa47062906ca7fc"}
- id: col2im/geometry/c3-in1x3x6-k2x2x2-d2x2x2-p1x0x0to2x1x1
  why: Together 3-D, another kernel, equal dilations, uneven pads, an extent of 1, nchw.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [1, 3, 6], kernel_shape: [2, 2, 2], pads: [1, 0, 0, 2, 1, 1], dilations: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 24, 20], formula: {seed: 114, low: -9, high: 9}}
  expect: {shape: [1, 3, 1, 3, 6], digest: "45b5a0f49966dea147927d5d90c1d9c02114a8a1801e8b3b1e18c5dc4cf9a0fa"}
- id: col2im/geometry/n3-g4-c4-in4x4-k2x3-s2x4-d3x2-p4x2to0x5-nhwc
  why: Together 2-D, another kernel, unequal strides, unequal dilations, uneven pads, depthwise, equal extents, oversized pads, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 3], strides: [2, 4], pads: [4, 2, 0, 5], dilations: [3, 2], groups: 4, layout: nhwc}
  inputs:
    cols: {shape: [3, 6, 24], formula: {seed: 790, low: -9, high: 9}}
  expect: {shape: [3, 4, 4, 4], digest: a0a16eba824b825709165c91db906b5fd7b43612b6a0c0e5cf763b242e11da22}
- id: col2im/geometry/n2-g2-c6-in6x6-k2x2-d3x3-nhwc
  why: Together 2-D, another kernel, equal dilations, groups, equal extents, a batch, nhwc.
  clauses: [col2im.nhwc, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [2, 2], dilations: [3, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 9, 24], formula: {seed: 822, low: -9, high: 9}}
  expect: {shape: [2, 6, 6, 6], digest: "2fd87c08ce29bbb37706b00d8b074f307c9fbf4c3366356456f34db91b9f8459"}
- id: col2im/geometry/n3-g2-c2-in14x1-k3x3-s3x3-d2x2-p0x6to3x5
  why: Together 2-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, an extent of 1, oversized pads, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [14, 1], kernel_shape: [3, 3], strides: [3, 3], pads: [0, 6, 3, 5], dilations: [2, 2], groups: 2}
  inputs:
    cols: {shape: [3, 18, 15], formula: {seed: 520, low: -9, high: 9}}
  expect: {shape: [3, 2, 14, 1], digest: "92a200ecf24be13c516c6ec972fa77dd4a29bc4b5cad578fa305c4364ce5e931"}
- id: col2im/geometry/g3-c3-in6x4x5-k4x2x3-s2x2x2
  why: Together 3-D, another kernel, equal strides, depthwise, nchw.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [6, 4, 5], kernel_shape: [4, 2, 3], strides: [2, 2, 2], groups: 3}
  inputs:
    cols: {shape: [1, 72, 8], formula: {seed: 403, low: -9, high: 9}}
  expect: {shape: [1, 3, 6, 4, 5], digest: "92fcda02ed28e39d578ace95f45282c689dcd7682ba0e8db82f34fa3518962ea"}
- id: col2im/geometry/n3-g3-c6-in2x10-k1x4-s1x2
  why: Together 2-D, 1xK, unequal strides, groups, a batch, nchw.
  clauses: [col2im.nchw, window.stride]
  dtypes: [float32]
  attrs: {image_shape: [2, 10], kernel_shape: [1, 4], strides: [1, 2], groups: 3}
  inputs:
    cols: {shape: [3, 24, 8], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [3, 6, 2, 10], digest: d07b647709c14895f976ec30ee71321989ec295fa6df2e22509421d27c38d127}
- id: col2im/geometry/n2-c2-in6x4x5-k3x1x1-s3x1x1-d1x2x1
  why: Together 3-D, Kx1, unequal strides, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [6, 4, 5], kernel_shape: [3, 1, 1], strides: [3, 1, 1], dilations: [1, 2, 1]}
  inputs:
    cols: {shape: [2, 6, 40], formula: {seed: 150, low: -9, high: 9}}
  expect: {shape: [2, 2, 6, 4, 5], digest: "2792646932ec90211adad2aaa92283e30700e2fcc85d5c0e508281e92c5f4587"}
- id: col2im/geometry/n2-g3-c3-in6x13-k3x3-s1x3-d1x2
  why: Together 2-D, 3x3, unequal strides, unequal dilations, depthwise, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [6, 13], kernel_shape: [3, 3], strides: [1, 3], dilations: [1, 2], groups: 3}
  inputs:
    cols: {shape: [2, 27, 12], formula: {seed: 753, low: -9, high: 9}}
  expect: {shape: [2, 3, 6, 13], digest: "0d14646e4ad3d69343f0e56662c2502dc001d997b45c2c87762313a0a596cb58"}
- id: col2im/geometry/g3-c6-in4x7-k3x3-s3x1-p4x0
  why: Together 2-D, 3x3, unequal strides, even pads, groups, oversized pads, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 7], kernel_shape: [3, 3], strides: [3, 1], pads: [4, 0, 4, 0], groups: 3}
  inputs:
    cols: {shape: [1, 54, 20], formula: {seed: 814, low: -9, high: 9}}
  expect: {shape: [1, 6, 4, 7], digest: "2f24215378f21d8825afc2fdc96522d794d7c04181831c8353af958cfd88326f"}
- id: col2im/geometry/c4-in4x4x4-k4x2x3-s2x2x2-p1x0x4to1x1x0-nhwc
  why: Together 3-D, another kernel, equal strides, uneven pads, equal extents, oversized pads, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [4, 2, 3], strides: [2, 2, 2], pads: [1, 0, 4, 1, 1, 0], layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 96], formula: {seed: 630, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "414c250febda01d7030eecece4406f64addc5c8d828b2c24d6a9fb40ed1db4ca"}
- id: col2im/geometry/n2-g2-c4-in22x7-k5x1-s4x4-d3x1-p2x1to5x1-nhwc
  why: Together 2-D, Kx1, stride over kernel, unequal dilations, uneven pads, groups, oversized pads, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [22, 7], kernel_shape: [5, 1], strides: [4, 4], pads: [2, 1, 5, 1], dilations: [3, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 15, 20], formula: {seed: 158, low: -9, high: 9}}
  expect: {shape: [2, 22, 7, 4], digest: "1c631500a0d50e4718e13757bfdffed2d76b665ce8140d4bde942548febc3056"}
- id: col2im/geometry/g2-c6-in8x12x1-k2x3x3-s4x4x4-d4x1x2-p3x1x2to2x2x3-nhwc
  why: Together 3-D, another kernel, stride over kernel, unequal dilations, uneven pads, groups, an extent of 1, a remainder, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [8, 12, 1], kernel_shape: [2, 3, 3], strides: [4, 4, 4], pads: [3, 1, 2, 2, 2, 3], dilations: [4, 1, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 12, 108], formula: {seed: 351, low: -9, high: 9}}
  expect: {shape: [1, 8, 12, 1, 6], digest: ee43c00ca1346e6a1787cf6b8b6c29a29465a6a574b8d01d802cd3874f70353a}
- id: col2im/geometry/g3-c3-in13x5x3-k2x3x2-s4x3x3-d2x2x2-p2x3x4to4x3x2-nhwc
  why: Together 3-D, another kernel, stride over kernel, equal dilations, uneven pads, depthwise, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [13, 5, 3], kernel_shape: [2, 3, 2], strides: [4, 3, 3], pads: [2, 3, 4, 4, 3, 2], dilations: [2, 2, 2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 45, 36], formula: {seed: 76, low: -9, high: 9}}
  expect: {shape: [1, 13, 5, 3, 3], digest: "77544a0259d94b4ba0875ba60bb2c605635538fccae416fcf7c1fec4e9243dce"}
- id: col2im/geometry/g2-c2-in6x8x8-k3x3x3-d2x2x2-nhwc
  why: Together 3-D, 3x3, equal dilations, depthwise, nhwc.
  clauses: [col2im.nhwc, window.dilation]
  dtypes: [float32]
  attrs: {image_shape: [6, 8, 8], kernel_shape: [3, 3, 3], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 32, 54], formula: {seed: 476, low: -9, high: 9}}
  expect: {shape: [1, 6, 8, 8, 2], digest: cd95b030ac1a060493047e5d9da0ec524bc76883b3c0e4bf57cddfd971ada1ef}
- id: col2im/geometry/c4-in8x2x17-k3x2x4-s2x2x4-d3x3x3-p3x2x3to0x2x1
  why: Together 3-D, another kernel, unequal strides, equal dilations, uneven pads, a remainder, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [8, 2, 17], kernel_shape: [3, 2, 4], strides: [2, 2, 4], pads: [3, 2, 3, 0, 2, 1], dilations: [3, 3, 3]}
  inputs:
    cols: {shape: [1, 96, 18], formula: {seed: 61, low: -9, high: 9}}
  expect: {shape: [1, 4, 8, 2, 17], digest: ac24d4a467d02a9228e7ea235194b4e026644991c06dcf526209e0099f634ade}
- id: col2im/geometry/n2-g2-c6-in6x6x6-k3x2x2-s2x2x2-d2x4x2
  why: Together 3-D, another kernel, unequal strides, unequal dilations, groups, equal extents, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [6, 6, 6], kernel_shape: [3, 2, 2], strides: [2, 2, 2], dilations: [2, 4, 2], groups: 2}
  inputs:
    cols: {shape: [2, 72, 2], formula: {seed: 693, low: -9, high: 9}}
  expect: {shape: [2, 6, 6, 6, 6], digest: "9bca9889d427e0bfe59045f39ec2fbd0391b15806d7bbe3056a2ff3cf9f77f42"}
- id: col2im/geometry/n3-g3-c3-in3x3x3-k3x3x3-s2x2x2-d2x2x2-p1x6x2
  why: Together 3-D, 3x3, unequal strides, equal dilations, even pads, depthwise, equal extents, oversized pads, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 3, 3], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 6, 2, 1, 6, 2], dilations: [2, 2, 2], groups: 3}
  inputs:
    cols: {shape: [3, 81, 12], formula: {seed: 359, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: e9e63384f8b6efa9cd61c888c7be50df999a9de982619dda02f88a99a7d9d438}
- id: col2im/geometry/n3-g3-c3-in2x3x8-k2x4x2-d2x1x3-p1x1x0-nhwc
  why: Together 3-D, another kernel, unequal dilations, even pads, depthwise, a batch, nhwc.
  clauses: [col2im.nhwc, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 8], kernel_shape: [2, 4, 2], pads: [1, 1, 0, 1, 1, 0], dilations: [2, 1, 3], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [3, 20, 48], formula: {seed: 837, low: -9, high: 9}}
  expect: {shape: [3, 2, 3, 8, 3], digest: "8f57fe3d63390f7a8f83095d3dcb3eb753b66772a502a66974482e0ed30d99af"}
- id: col2im/geometry/c1-in15x7x12-k3x3x3-s4x3x4-d1x2x4-p0x2x6to4x5x3
  why: Together 3-D, 3x3, stride over kernel, unequal dilations, uneven pads, oversized pads, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [15, 7, 12], kernel_shape: [3, 3, 3], strides: [4, 3, 4], pads: [0, 2, 6, 4, 5, 3], dilations: [1, 2, 4]}
  inputs:
    cols: {shape: [1, 27, 80], formula: {seed: 849, low: -9, high: 9}}
  expect: {shape: [1, 1, 15, 7, 12], digest: "2437cc65290a943e551a93b23b27b27dfc03d86d909766eb79de9b3043f8d345"}
- id: col2im/geometry/n3-g3-c3-in3x7x14-k1x1x3-s2x3x3-p1x0x0
  why: Together 3-D, 1xK, stride over kernel, even pads, depthwise, oversized pads, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [3, 7, 14], kernel_shape: [1, 1, 3], strides: [2, 3, 3], pads: [1, 0, 0, 1, 0, 0], groups: 3}
  inputs:
    cols: {shape: [3, 9, 36], formula: {seed: 194, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 7, 14], digest: bd99c46333fcc7d19ce073f41fba1525fae15a0d17f2e43a1bf0764f9b46c51c}
- id: col2im/geometry/g2-c6-in5x5x6-k3x3x3-s2x2x3-d2x2x2-p2x1x0to2x3x2
  why: Together 3-D, 3x3, unequal strides, equal dilations, uneven pads, groups, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [5, 5, 6], kernel_shape: [3, 3, 3], strides: [2, 2, 3], pads: [2, 1, 0, 2, 3, 2], dilations: [2, 2, 2], groups: 2}
  inputs:
    cols: {shape: [1, 162, 18], formula: {seed: 783, low: -9, high: 9}}
  expect: {shape: [1, 6, 5, 5, 6], digest: "3a2946ce3f88f9dc30a179e2683921d0c1c8e0270e3bc7ec1bcee784371485b3"}
- id: col2im/geometry/g2-c2-in4x8x5-k3x3x3-s2x2x2-d2x2x2-p1x1x2to6x4x4-nhwc
  why: Together 3-D, 3x3, equal strides, equal dilations, uneven pads, depthwise, oversized pads, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 8, 5], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 2, 6, 4, 4], dilations: [2, 2, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 80, 54], formula: {seed: 894, low: -9, high: 9}}
  expect: {shape: [1, 4, 8, 5, 2], digest: "2fb1060cb09691fb0b4a2f68b92b894e52a8e398e12a54b3367d5187e34879dc"}
- id: col2im/geometry/g2-c4-in4x4x4-k4x1x1-d1x4x1-p2x1x1to5x0x2
  why: Together 3-D, Kx1, uneven pads, groups, equal extents, oversized pads, nchw.
  clauses: [col2im.nchw, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 4], kernel_shape: [4, 1, 1], pads: [2, 1, 1, 5, 0, 2], dilations: [1, 4, 1], groups: 2}
  inputs:
    cols: {shape: [1, 16, 280], formula: {seed: 538, low: -9, high: 9}}
  expect: {shape: [1, 4, 4, 4, 4], digest: "98130548d740d26f81accab549e7f6fa20a711f949b837d6104ba96e3f9183e5"}
- id: col2im/geometry/n3-g2-c6-in6x6-k1x4-p1x3
  why: Together 2-D, 1xK, even pads, groups, equal extents, oversized pads, a batch, nchw.
  clauses: [col2im.nchw, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6], kernel_shape: [1, 4], pads: [1, 3, 1, 3], groups: 2}
  inputs:
    cols: {shape: [3, 24, 72], formula: {seed: 268, low: -9, high: 9}}
  expect: {shape: [3, 6, 6, 6], digest: "4b7df3f94e4836c44a26ce3d9c5a52d44812595566cd9ee9c1b5d36f7289c767"}
- id: col2im/geometry/n2-g2-c6-in6x6x6-k2x2x4-s3x3x3-d4x2x1-p2x2x3to1x1x3
  why: Together 3-D, another kernel, equal strides, unequal dilations, uneven pads, groups, equal extents, a remainder, a batch, nchw.
  clauses: [col2im.nchw, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [6, 6, 6], kernel_shape: [2, 2, 4], strides: [3, 3, 3], pads: [2, 2, 3, 1, 1, 3], dilations: [4, 2, 1], groups: 2}
  inputs:
    cols: {shape: [2, 96, 18], formula: {seed: 286, low: -9, high: 9}}
  expect: {shape: [2, 6, 6, 6, 6], digest: "53b613dc6f9bc512c0f0f97d19541a2985f9a8bb87c5888e1cd8bfaa864fe1ca"}
- id: col2im/geometry/n3-g2-c4-in10x1x4-k3x3x3-s2x2x2-d2x1x2-p0x2x3-nhwc
  why: Together 3-D, 3x3, equal strides, unequal dilations, even pads, groups, an extent of 1, a remainder, a batch, nhwc.
  clauses: [col2im.nhwc, window.stride, window.dilation, window.pads]
  dtypes: [float32]
  attrs: {image_shape: [10, 1, 4], kernel_shape: [3, 3, 3], strides: [2, 2, 2], pads: [0, 2, 3, 0, 2, 3], dilations: [2, 1, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [3, 18, 108], formula: {seed: 562, low: -9, high: 9}}
  expect: {shape: [3, 10, 1, 4, 4], digest: "7e6c67001986dc3c3c43ba9f59d7360207138a2796418227952011f7380d63c5"}
