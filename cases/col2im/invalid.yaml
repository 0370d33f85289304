# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [invalid]
cases:
- id: col2im/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [0]}
  inputs:
    cols: {shape: [2, 0, 4], data: ""}
  out: {shape: [2, 3, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 3], kernel_shape: [2, 0]}
  inputs:
    cols: {shape: [2, 0, 12], data: ""}
  out: {shape: [2, 3, 4, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 3], kernel_shape: [2, 2, 0]}
  inputs:
    cols: {shape: [2, 0, 24], data: ""}
  out: {shape: [2, 3, 3, 4, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [2, 5], kernel_shape: [0, 2]}
  inputs:
    cols: {shape: [2, 0, 12], data: ""}
  out: {shape: [2, 3, 2, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-near-2-to-the-63-1d
  why: There are three positions per axis, unless the sum wraps.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [1], strides: [9223372036854775807], pads: [9223372036854775806, 9223372036854775806]}
  inputs:
    cols: {shape: [2, 3, 1], data: 2 -1 -1 2 -1 -1}
  out: {shape: [2, 3, 8]}
  expect: {refused: true}
- id: col2im/invalid/pads-near-2-to-the-63-2d
  why: There are three positions per axis, unless the sum wraps.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [8, 8], kernel_shape: [1, 1], strides: [9223372036854775807, 9223372036854775807], pads: [9223372036854775806, 9223372036854775806, 9223372036854775806, 9223372036854775806]}
  inputs:
    cols: {shape: [2, 3, 1], data: 2 -1 -1 2 -1 -1}
  out: {shape: [2, 3, 8, 8]}
  expect: {refused: true}
- id: col2im/invalid/pads-near-2-to-the-63-3d
  why: There are three positions per axis, unless the sum wraps.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [8, 8, 8], kernel_shape: [1, 1, 1], strides: [9223372036854775807, 9223372036854775807, 9223372036854775807], pads: [9223372036854775806, 9223372036854775806, 9223372036854775806, 9223372036854775806, 9223372036854775806, 9223372036854775806]}
  inputs:
    cols: {shape: [2, 3, 1], data: 2 -1 -1 2 -1 -1}
  out: {shape: [2, 3, 8, 8, 8]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], dilations: [2]}
  inputs:
    cols: {shape: [2, 9, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-with-stride-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [3], strides: [2], dilations: [2]}
  inputs:
    cols: {shape: [2, 9, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: col2im/invalid/no-taps-1d
  why: A kernel has at least one tap on each axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4], kernel_shape: [0]}
  inputs:
    cols: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: col2im/invalid/too-few-cols-nchw-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nchw-1d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], groups: 2}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nhwc-1d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc, groups: 2}
  inputs:
    cols: {shape: [2, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-long-1d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2, 1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-short-1d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: []}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-of-rank-4-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 4, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [-1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], dilations: [0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], dilations: [-1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], groups: 0}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/groups-below-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], groups: -1}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2], pads: [-1, 0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 6]}
  expect: {refused: true}
- id: col2im/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2], pads: [0, -1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 6]}
  expect: {refused: true}
- id: col2im/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], strides: [1, 1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], dilations: [1, 1]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], pads: [0, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], pads: [0]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-past-2-to-the-32-1d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], dilations: [4294967297]}
  inputs:
    cols: {shape: [2, 6, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nchw-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 7, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nhwc-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 4, 7], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nchw-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 6, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nhwc-1d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    cols: {shape: [1, 8, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [1, 2, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 3], dilations: [1, 2]}
  inputs:
    cols: {shape: [2, 18, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 4]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-with-stride-other-axis-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 3], strides: [1, 2], dilations: [1, 2]}
  inputs:
    cols: {shape: [2, 18, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 4]}
  expect: {refused: true}
- id: col2im/invalid/no-taps-2d
  why: A kernel has at least one tap on each axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [2, 0]}
  inputs:
    cols: {shape: [2, 6, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 4]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-with-stride-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [3, 2], strides: [2, 1], dilations: [2, 1]}
  inputs:
    cols: {shape: [2, 18, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/too-few-cols-nchw-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 11], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/too-few-cols-nhwc-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 11, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nchw-2d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], groups: 2}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nhwc-2d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], layout: nhwc, groups: 2}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-long-2d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-short-2d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-of-rank-4-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 12, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [1, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [-1, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [0, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [1, -1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], groups: 0}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], groups: -1}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], pads: [-1, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2], pads: [0, 0, 0, -1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 6]}
  expect: {refused: true}
- id: col2im/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], pads: [0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-past-2-to-the-32-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [1, 4294967297]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], strides: [0, 1]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], dilations: [1, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [2, 2], pads: [0, -1, 0, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 6]}
  expect: {refused: true}
- id: col2im/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [5, 5], kernel_shape: [2, 2], pads: [0, 0, -1, 0]}
  inputs:
    cols: {shape: [2, 12, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 5, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nchw-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 12, 13], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nchw-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 13, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nhwc-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 13, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nhwc-2d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [4, 5], kernel_shape: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 13], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 3], dilations: [1, 1, 2]}
  inputs:
    cols: {shape: [2, 36, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 4]}
  expect: {refused: true}
- id: col2im/invalid/no-taps-3d
  why: A kernel has at least one tap on each axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 4], kernel_shape: [2, 2, 0]}
  inputs:
    cols: {shape: [2, 12, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 4]}
  expect: {refused: true}
- id: col2im/invalid/dilation-past-2-to-the-62-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 8], kernel_shape: [2, 5], dilations: [1, 4611686018427387905]}
  inputs:
    cols: {shape: [2, 30, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 8]}
  expect: {refused: true}
- id: col2im/invalid/kernel-too-large-with-stride-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 5], kernel_shape: [3, 2, 2], strides: [2, 1, 1], dilations: [2, 1, 1]}
  inputs:
    cols: {shape: [2, 36, 12], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/too-few-cols-nchw-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [2, 24, 23], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/too-few-cols-nhwc-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 23, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nchw-3d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], groups: 2}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/channels-not-divisible-nhwc-3d
  why: groups does not divide the channels.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc, groups: 2}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-long-3d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/kernel-shape-too-short-3d
  why: kernel_shape has one entry per axis.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-of-rank-4-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [2, 24, 24, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], strides: [1, 1, 0]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], strides: [-1, 1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], dilations: [0, 1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], dilations: [1, 1, -1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], groups: 0}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [4, 4, 5], kernel_shape: [2, 2, 2], pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 6], kernel_shape: [2, 2, 2], pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 6]}
  expect: {refused: true}
- id: col2im/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], strides: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], strides: [1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], dilations: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], dilations: [1, 1]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], pads: [0, 0, 0]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/dilation-past-2-to-the-32-3d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], dilations: [1, 1, 4294967297]}
  inputs:
    cols: {shape: [2, 24, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nchw-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [2, 24, 25], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nchw-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [2, 25, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4, 5]}
  expect: {refused: true}
- id: col2im/invalid/cols-too-many-nhwc-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 25, 24], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5, 3]}
  expect: {refused: true}
- id: col2im/invalid/part-of-a-channel-nhwc-3d
  why: cols has one column per position, with every tap of every channel.
  clauses: [col2im.invalid]
  since: 2
  dtypes: [float32]
  attrs: {image_shape: [3, 4, 5], kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 24, 25], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 4, 5, 3]}
  expect: {refused: true}
