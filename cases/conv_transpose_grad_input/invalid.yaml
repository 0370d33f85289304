# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [invalid]
cases:
- id: conv_transpose_grad_input/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    w: {shape: [3, 2, 0], data: ""}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/no-output-1d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2], pads: [1, 2]}
  inputs:
    dy: {shape: [2, 2, 1], data: 2 -1 -1 2}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 2]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-another-batch-1d
  why: A dy of one sample is not broadcast.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [1, 2, 5], data: 2 -1 -1 2 -1 -1 -3 -1 1 2}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 3, 4], strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1}
  out: {shape: [1, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-too-many-1d
  why: x has more channels than the weights take.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 4, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-of-higher-rank-1d
  why: x and w must have one rank.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [-1]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], dilations: [0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], dilations: [-1]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], groups: 0}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-short-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: []}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], dilations: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-long-1d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], output_padding: [0, 0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-short-1d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], output_padding: []}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pad-of-2-to-the-32-1d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [4294967296, 0]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], dtype: float16, data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-in-float64-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], dtype: float64, data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-long-1d
  why: dy is one cell longer than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [-1, 0]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [0, -1]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-1-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], output_padding: [1]}
  inputs:
    dy: {shape: [2, 2, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-short-1d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [2]}
  inputs:
    dy: {shape: [2, 2, 7], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-output-padding-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [2], output_padding: [-1]}
  inputs:
    dy: {shape: [2, 2, 7], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/no-output-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 2], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [2, 2, 4, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 2]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 0, 2], data: ""}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-other-channels-1d
  why: dy has one channel more than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-below-zero-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [2], output_padding: [-1]}
  inputs:
    dy: {shape: [2, 2, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/no-output-other-axis-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 4], pads: [1, 0, 2, 0]}
  inputs:
    dy: {shape: [2, 2, 1, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 3], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 0], data: ""}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-stride-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [2], output_padding: [2]}
  inputs:
    dy: {shape: [2, 2, 10], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-x-not-divisible-1d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-dilation-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], strides: [2], dilations: [3], output_padding: [3]}
  inputs:
    dy: {shape: [2, 2, 13], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-another-batch-2d
  why: A dy of one sample is not broadcast.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [1, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-w-not-divisible-1d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/no-output-3d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 2], pads: [0, 0, 1, 0, 0, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 1], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 2]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-too-many-2d
  why: x has more channels than the weights take.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/too-few-channels-2d
  why: x has fewer channels than the weights take.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-of-higher-rank-2d
  why: x and w must have one rank.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-higher-rank-2d
  why: dy has one axis more than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5, 1], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [-1, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], dilations: [0, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], dilations: [1, -1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], groups: 0}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], groups: -1}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], dilations: [1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], dilations: [1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-long-2d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], output_padding: [0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-short-2d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], output_padding: [0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pad-of-2-to-the-32-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 4294967296, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [0, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], dilations: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-long-2d
  why: dy is one cell longer than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 0, 0, -1]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-1-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], output_padding: [0, 1]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, -1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [-1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 5, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-long-other-axis-2d
  why: dy is one cell longer than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 5, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], pads: [0, 0, -1, 0]}
  inputs:
    dy: {shape: [2, 2, 5, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-output-padding-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [1, 2], output_padding: [0, -1]}
  inputs:
    dy: {shape: [2, 2, 4, 7], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-other-channels-2d
  why: dy has one channel more than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 0], data: ""}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-another-batch-3d
  why: A dy of one sample is not broadcast.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [1, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-short-2d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 5, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-short-other-axis-2d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 2, 6, 7], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-x-not-divisible-2d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 3, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-w-not-divisible-2d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 3, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-below-zero-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [2, 2], output_padding: [-1, 0]}
  inputs:
    dy: {shape: [2, 2, 6, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-dilation-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [1, 2], dilations: [1, 3], output_padding: [0, 3]}
  inputs:
    dy: {shape: [2, 2, 4, 13], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-of-lower-rank-3d
  why: x and w must have one rank.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-too-many-3d
  why: x has more channels than the weights take.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 4, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-of-higher-rank-3d
  why: x and w must have one rank.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [1, 1, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [-1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], dilations: [0, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], dilations: [1, 1, -1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], groups: 0}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], dilations: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], dilations: [1, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-long-3d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], output_padding: [0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-too-short-3d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], output_padding: [0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/pad-of-2-to-the-32-3d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 4294967296, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/w-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-long-3d
  why: dy is one cell longer than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-1-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], output_padding: [0, 0, 1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-stride-other-axis-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [3, 2], output_padding: [0, 2]}
  inputs:
    dy: {shape: [2, 2, 8, 10], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-stride-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4], strides: [2, 3], output_padding: [2, 0]}
  inputs:
    dy: {shape: [2, 2, 8, 11], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/negative-output-padding-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [1, 1, 2], output_padding: [0, 0, -1]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 7], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-of-other-channels-3d
  why: dy has one channel more than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4]}
  inputs:
    dy: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-x-not-divisible-3d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 2, 3, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/channels-of-w-not-divisible-3d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 7, 2, 3, 4], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 7, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/dy-too-short-3d
  why: dy is one cell shorter than the forward result.
  clauses: [conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [2, 2, 3, 6, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-dilation-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [1, 1, 2], dilations: [1, 1, 3], output_padding: [0, 0, 3]}
  inputs:
    dy: {shape: [2, 2, 3, 4, 13], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-below-zero-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [2, 2, 2], output_padding: [-1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 4, 6, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: conv_transpose_grad_input/invalid/output-padding-at-stride-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose_grad_input.invalid]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 2, 3, 4], strides: [2, 3, 3], output_padding: [2, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 6, 8, 11], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
