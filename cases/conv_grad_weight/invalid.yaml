# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [invalid]
cases:
- id: conv_grad_weight/invalid/kernel-too-large-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], dilations: [2]}
  inputs:
    dy: {shape: [2, 2, 1], data: 2 -1 -1 2}
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-with-stride-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [2, 2, 1], data: 2 -1 -1 2}
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-another-batch-1d
  why: A dy of one sample is not broadcast.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [1, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/w-of-higher-rank-1d
  why: x and w must have one rank.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: [0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: [-1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], dilations: [0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], dilations: [-1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], groups: 0}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-short-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: []}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], dilations: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-past-2-to-the-32-1d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], dilations: [4294967297]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/x-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 5], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-long-1d
  why: dy is one cell longer than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [-1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], pads: [0, -1]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [1, 2, 2, 2], strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    x: {shape: [1, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [1, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-other-channels-1d
  why: dy has one channel more than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-too-many-1d
  why: x has more channels than the weights take.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2]}
  inputs:
    dy: {shape: [2, 2, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-short-1d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2], strides: [2]}
  inputs:
    dy: {shape: [2, 2, 3], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    x: {shape: [2, 3, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-w-not-divisible-1d
  why: groups does not divide the first axis of w.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 5, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 6, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [5, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-x-not-divisible-1d
  why: groups does not divide the channels of x.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 7, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [4, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 3], dilations: [1, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 0, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 2, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 1, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-with-stride-other-axis-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 3], strides: [1, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/too-few-channels-2d
  why: x has fewer channels than the weights take.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-with-stride-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 2], strides: [2, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [2, 2, 1, 4], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-another-batch-2d
  why: A dy of one sample is not broadcast.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/w-of-higher-rank-2d
  why: x and w must have one rank.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-higher-rank-2d
  why: dy has one axis more than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 1], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [-1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [0, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [1, -1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], groups: 0}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], groups: -1}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-past-2-to-the-32-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [1, 4294967297]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/x-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/x-in-float64-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], dtype: float64, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [0, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], dilations: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-long-2d
  why: dy is one cell longer than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-long-other-axis-2d
  why: dy is one cell longer than the forward result.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-other-channels-2d
  why: dy has one channel more than the forward result.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 0, 0, -1]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, -1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [-1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], pads: [0, 0, -1, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-too-many-2d
  why: x has more channels than the weights take.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-past-2-to-the-62-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 5], dilations: [1, 4611686018427387905]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 5]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 3], dilations: [1, 1, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 1], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 3]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-short-2d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 6, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-short-other-axis-2d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 6, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-w-not-divisible-2d
  why: groups does not divide the first axis of w.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 5, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 6, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [5, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-x-not-divisible-2d
  why: groups does not divide the channels of x.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 7, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [4, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-another-batch-3d
  why: A dy of one sample is not broadcast.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/w-of-higher-rank-3d
  why: x and w must have one rank.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2, 1]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/w-of-lower-rank-3d
  why: x and w must have one rank.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [1, 1, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [-1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], dilations: [0, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], dilations: [1, 1, -1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], groups: 0}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], dilations: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], dilations: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-past-2-to-the-32-3d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], dilations: [1, 1, 4294967297]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/x-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-long-3d
  why: dy is one cell longer than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-of-other-channels-3d
  why: dy has one channel more than the forward result.
  clauses: [conv_grad_weight.invalid]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/kernel-too-large-with-stride-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 3, 2, 2], strides: [2, 1, 1], dilations: [2, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-too-many-3d
  why: x has more channels than the weights take.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 4, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dilation-past-2-to-the-62-3d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 5], dilations: [1, 1, 4611686018427387905]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 3, 4, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 5]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-w-not-divisible-3d
  why: groups does not divide the first axis of w.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 5, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 6, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [5, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/channels-of-x-not-divisible-3d
  why: groups does not divide the channels of x.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 7, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [4, 3, 2, 2, 2]}
  expect: {refused: true}
- id: conv_grad_weight/invalid/dy-too-short-3d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_grad_weight.invalid]
  dtypes: [float32]
  attrs: {w_shape: [2, 3, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 1, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [2, 3, 4, 6, 8], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 2, 2]}
  expect: {refused: true}
