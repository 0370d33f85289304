# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [invalid]
cases:
- id: conv_transpose/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3]}
  expect: {refused: true}
- id: conv_transpose/invalid/no-output-1d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [1, 2]}
  inputs:
    x: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1}
  out: {shape: [1, 1, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-1-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-rank-2-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-as-a-row-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [1, 2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-of-higher-rank-1d
  why: x and w must have one rank.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [-1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {dilations: [-1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, -1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-short-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {dilations: []}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-too-long-1d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {output_padding: [0, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-1-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {output_padding: [1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-stride-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [2]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 10]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-dilation-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2], dilations: [3], output_padding: [3]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 13]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-output-padding-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [-1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 7]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-below-zero-1d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2], output_padding: [-1]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 8]}
  expect: {refused: true}
- id: conv_transpose/invalid/pad-of-2-to-the-32-1d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [4294967296, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], dtype: float16, data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-in-float64-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], dtype: float64, data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-too-long-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-too-many-1d
  why: x has more channels than the weights take.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/no-output-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 2]}
  inputs:
    x: {shape: [2, 3, 3, 2], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 1]}
  expect: {refused: true}
- id: conv_transpose/invalid/too-few-channels-2d
  why: x has fewer channels than the weights take.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 3]}
  expect: {refused: true}
- id: conv_transpose/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 0, 2], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/no-output-other-axis-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [1, 0, 2, 0]}
  inputs:
    x: {shape: [2, 3, 2, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-x-not-divisible-1d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-w-not-divisible-1d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-1-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-rank-2-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-of-higher-rank-2d
  why: x and w must have one rank.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [-1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [0, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: -1}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {dilations: [1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-too-long-2d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {output_padding: [0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-too-short-2d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {output_padding: [0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-1-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {output_padding: [0, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-stride-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2, 3], output_padding: [2, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 8, 11]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-dilation-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 2], dilations: [1, 3], output_padding: [0, 3]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 13]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-output-padding-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 2], output_padding: [0, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 7]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-below-zero-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2], output_padding: [-1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 6, 8]}
  expect: {refused: true}
- id: conv_transpose/invalid/pad-of-2-to-the-32-2d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 4294967296, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-in-float64-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], dtype: float64, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [0, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, -1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, -1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 5, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-stride-other-axis-2d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], output_padding: [0, 2]}
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 8, 10]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-too-long-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-too-short-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-too-many-2d
  why: x has more channels than the weights take.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/no-output-3d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 2]}
  inputs:
    x: {shape: [2, 3, 2, 3, 2], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 1]}
  expect: {refused: true}
- id: conv_transpose/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 3]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-of-lower-rank-3d
  why: x and w must have one rank.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-1-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-rank-2-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-of-higher-rank-3d
  why: x and w must have one rank.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [-1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {dilations: [0, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1, -1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/groups-below-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: -1}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {dilations: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-too-long-3d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {output_padding: [0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-too-short-3d
  why: output_padding must have the length that the rank asks for.
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {output_padding: [0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-1-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {output_padding: [0, 0, 1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 6]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-stride-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [2, 3, 3], output_padding: [2, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 6, 8, 11]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-at-dilation-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], dilations: [1, 1, 3], output_padding: [0, 0, 3]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 13]}
  expect: {refused: true}
- id: conv_transpose/invalid/negative-output-padding-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], output_padding: [0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 7]}
  expect: {refused: true}
- id: conv_transpose/invalid/output-padding-below-zero-3d
  why: output_padding is at least 0, and under max(stride, dilation).
  clauses: [window.invalid, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 2, 2], output_padding: [-1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4, 6, 8]}
  expect: {refused: true}
- id: conv_transpose/invalid/pad-of-2-to-the-32-3d
  why: The pads leave no output cell.
  clauses: [window.invalid, conv_transpose.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 4294967296, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/w-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-too-long-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-x-not-divisible-2d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-w-not-divisible-2d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-too-many-3d
  why: x has more channels than the weights take.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/bias-of-one-group-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 4, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-x-not-divisible-3d
  why: groups does not divide the channels of x.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [6, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 3, 4, 5]}
  expect: {refused: true}
- id: conv_transpose/invalid/channels-of-w-not-divisible-3d
  why: groups does not divide the first axis of w.
  clauses: [conv_transpose.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [7, 2, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 3, 4, 5]}
  expect: {refused: true}
