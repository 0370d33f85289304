# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [invalid]
cases:
- id: conv_integer/invalid/ranks-differ
  why: w lacks a spatial axis.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7031, low: -128, high: 127}}
    w: {shape: [6, 2, 3], formula: {seed: 5526, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/groups-do-not-divide
  why: Two groups cannot share five outputs.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6980, low: -128, high: 127}}
    w: {shape: [5, 2, 2, 3], formula: {seed: 4197, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 5, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/groups-zero
  why: There must be a group.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7308, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 7661, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/stride-zero
  why: A stride is at least 1.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, strides: [1, 0]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 8662, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9879, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/dilation-zero
  why: A dilation is at least 1.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0, 1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6506, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9387, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 4, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/pad-negative
  why: A pad does not crop.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 8740, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4069, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 2]}
  expect: {refused: true}
- id: conv_integer/invalid/pads-too-few
  why: There are two pads per axis.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, 0]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6904, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4665, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/kernel-too-large
  why: Dividing toward zero would give one position.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, strides: [2, 1], dilations: [4, 1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 9422, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 8031, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 1, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/zero-point-dtype
  why: x is int8 and its zero point is not.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 1210, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4971, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "3"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/w-zero-point-length
  why: There are six output channels, not three.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4341, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6132, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/x-zero-point-vector
  why: x has one zero point.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 3776, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 129, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [4], dtype: int8, data: 3 3 3 3}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: conv_integer/invalid/channels-differ
  why: x has one channel too many per group.
  clauses: [conv_integer.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 5], formula: {seed: 1595, low: -128, high: 127}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9866, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
