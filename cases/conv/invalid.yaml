# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [invalid]
cases:
- id: conv/invalid/kernel-extent-zero-1d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-1-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-rank-2-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-as-a-row-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [1, 2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/w-of-higher-rank-1d
  why: x and w must have one rank.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-zero-1d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-below-zero-1d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [-1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-zero-1d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-below-zero-1d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [-1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/groups-zero-1d
  why: There is at least one group.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-too-long-1d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-long-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-short-1d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: []}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-long-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-short-1d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [2]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-with-stride-1d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 3], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1]}
  expect: {refused: true}
- id: conv/invalid/dilation-past-2-to-the-32-1d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [4294967297]}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/w-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], dtype: float16, data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-too-long-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-and-dilations-too-long-2d
  why: They agree with each other, but not with the rank.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [1, 1, 1], dilations: [1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [1, 2, 2, 2], data: 2 -1 -1 2 -1 -1 -3 -1}
  out: {shape: [1, 1, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-begin-pad-1d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-end-pad-1d
  why: An end pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, -1]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-too-many-1d
  why: x has more channels than the weights take.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-extent-zero-other-axis-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 0, 2], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-extent-zero-2d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-past-2-to-the-62-1d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [4611686018427387905]}
  inputs:
    x: {shape: [2, 3, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 5], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-w-not-divisible-1d
  why: groups does not divide the first axis of w.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [5, 3, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [5], data: 2 -1 -1 2 -1}
  out: {shape: [2, 5, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-x-not-divisible-1d
  why: groups does not divide the channels of x.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [4, 3, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 4]}
  expect: {refused: true}
- id: conv/invalid/too-few-channels-2d
  why: x has fewer channels than the weights take.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [1, 2]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 3], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 1]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-with-stride-other-axis-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], dilations: [1, 2]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 3], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 1]}
  expect: {refused: true}
- id: conv/invalid/bias-of-1-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-rank-2-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/w-of-higher-rank-2d
  why: x and w must have one rank.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-zero-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-below-zero-2d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [-1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-zero-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [0, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-below-zero-2d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, -1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/groups-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/groups-below-zero-2d
  why: There is at least one group.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: -1}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-too-long-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-too-short-2d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-long-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-short-2d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-long-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-short-2d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-past-2-to-the-32-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 4294967297]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/w-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-in-float64-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], dtype: float64, data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-zero-other-axis-2d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [0, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-zero-other-axis-2d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-too-long-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-too-short-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [3, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-with-stride-2d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [2, 1], dilations: [2, 1]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 3, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-end-pad-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-begin-pad-other-axis-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, -1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-begin-pad-2d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-end-pad-other-axis-2d
  why: An end pad does not crop.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, -1, 0]}
  inputs:
    x: {shape: [2, 3, 5, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-too-many-2d
  why: x has more channels than the weights take.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-extent-zero-3d
  why: A kernel has at least one tap on each axis.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 3], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 0], data: ""}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-past-2-to-the-62-2d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 4611686018427387905]}
  inputs:
    x: {shape: [2, 3, 4, 8], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 5], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-w-not-divisible-2d
  why: groups does not divide the first axis of w.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [5, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [5], data: 2 -1 -1 2 -1}
  out: {shape: [2, 5, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-x-not-divisible-2d
  why: groups does not divide the channels of x.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [1, 1, 2]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 3], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 1]}
  expect: {refused: true}
- id: conv/invalid/w-of-lower-rank-3d
  why: x and w must have one rank.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-1-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-rank-2-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2, 1], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/w-of-higher-rank-3d
  why: x and w must have one rank.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2, 1], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-zero-3d
  why: A stride of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/stride-below-zero-3d
  why: A stride of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [-1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-zero-3d
  why: A dilation of 0 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [0, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-below-zero-3d
  why: A dilation of -1 is taken as 1, or used as it is.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/groups-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/groups-below-zero-3d
  why: There is at least one group.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {groups: -1}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-too-long-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/strides-too-short-3d
  why: strides must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-long-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilations-too-short-3d
  why: dilations must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {dilations: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-long-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  since: 2
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/pads-too-short-3d
  why: pads must have the length that the rank asks for.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/dilation-past-2-to-the-32-3d
  why: The dilated kernel does not fit, though its extent wraps round to one that would.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {dilations: [1, 1, 4294967297]}
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/w-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], dtype: float16, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/w-in-float64-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], dtype: float64, formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], dtype: float16, data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-too-long-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-end-pad-3d
  why: An end pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [0, 0, 0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 3, 3, 4, 6], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-too-many-3d
  why: x has more channels than the weights take.
  clauses: [conv.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/negative-begin-pad-3d
  why: A begin pad does not crop.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {pads: [-1, 0, 0, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/kernel-too-large-with-stride-3d
  why: The dilated kernel is one cell larger than the image.
  clauses: [window.invalid, conv.invalid]
  dtypes: [float32]
  attrs: {strides: [2, 1, 1], dilations: [2, 1, 1]}
  inputs:
    x: {shape: [2, 3, 4, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [2, 3, 3, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 2, 1, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/bias-of-one-group-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 4, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-w-not-divisible-3d
  why: groups does not divide the first axis of w.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [5, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [5], data: 2 -1 -1 2 -1}
  out: {shape: [2, 5, 2, 3, 4]}
  expect: {refused: true}
- id: conv/invalid/channels-of-x-not-divisible-3d
  why: groups does not divide the channels of x.
  clauses: [conv.invalid]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 7, 3, 4, 5], formula: {seed: 1, low: -3, high: 3}}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 4, 2, 3, 4]}
  expect: {refused: true}
