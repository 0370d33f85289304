# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [invalid]
cases:
- id: im2col/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [0]}
  inputs:
    x: {shape: [2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 1, 4]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [3], dilations: [2]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 9, 1]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-with-stride-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], dilations: [2]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 9, 1]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nchw-1d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], groups: 2}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nhwc-1d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc, groups: 2}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 6]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-long-1d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-short-1d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: []}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [-1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], dilations: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], dilations: [-1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], groups: 0}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/groups-below-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], groups: -1}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/dilation-past-2-to-the-32-1d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], dilations: [4294967297]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [-1, 0]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [0, -1]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 6, 4]}
  expect: {refused: true}
- id: im2col/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [1, 8, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [0, 2]}
  inputs:
    x: {shape: [2, 3, 2, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 1, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 0]}
  inputs:
    x: {shape: [2, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 1, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], dilations: [1, 2]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 18, 3]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-with-stride-other-axis-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [1, 2], dilations: [1, 2]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 18, 3]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nchw-2d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], groups: 2}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nhwc-2d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], layout: nhwc, groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-long-2d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-short-2d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [-1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [0, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [1, -1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], groups: 0}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], groups: -1}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-with-stride-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 1], dilations: [2, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 18, 4]}
  expect: {refused: true}
- id: im2col/invalid/dilation-past-2-to-the-32-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [1, 4294967297]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [0, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], dilations: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, -1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [-1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 0, -1, 0]}
  inputs:
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 12, 12]}
  expect: {refused: true}
- id: im2col/invalid/dilation-past-2-to-the-62-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 5], dilations: [1, 4611686018427387905]}
  inputs:
    x: {shape: [2, 3, 4, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 30, 12]}
  expect: {refused: true}
- id: im2col/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 1, 24]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 3], dilations: [1, 1, 2]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 36, 6]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nchw-3d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], groups: 2}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/channels-not-divisible-nhwc-3d
  why: groups does not divide the channels.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], layout: nhwc, groups: 2}
  inputs:
    x: {shape: [2, 3, 4, 5, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-long-3d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/kernel-shape-too-short-3d
  why: kernel_shape has one entry per axis.
  clauses: [im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [1, 1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [-1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], dilations: [0, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], dilations: [1, 1, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], groups: 0}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], dilations: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/dilation-past-2-to-the-32-3d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, im2col.invalid]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], dilations: [1, 1, 4294967297]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 24, 24]}
  expect: {refused: true}
- id: im2col/invalid/kernel-too-large-with-stride-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, im2col.invalid]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2, 2], strides: [2, 1, 1], dilations: [2, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 36, 12]}
  expect: {refused: true}
