# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_conv
tags: [invalid]
cases:
- id: qlinear_conv/invalid/ranks-differ
  why: w lacks a spatial axis.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7031, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 3], formula: {seed: 5526, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 3831, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/groups-do-not-divide
  why: Two groups cannot share five outputs.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6980, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [5, 2, 2, 3], formula: {seed: 4197, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [5], dtype: int32, formula: {seed: 5434, low: -9000, high: 9000}}
  out: {shape: [2, 5, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/bias-length
  why: A single bias is not broadcast.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 1045, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 3348, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [1], dtype: int32, data: "7"}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/groups-zero
  why: There must be a group.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 0}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 7308, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 7661, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7116, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/stride-zero
  why: A stride is at least 1.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, strides: [1, 0]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 8662, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9879, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 6497, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/dilation-zero
  why: A dilation is at least 1.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, dilations: [0, 1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6506, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9387, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8744, low: -9000, high: 9000}}
  out: {shape: [2, 6, 4, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/pad-negative
  why: A pad does not crop.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, 0, 0, -1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 8740, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4069, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 7550, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 2]}
  expect: {refused: true}
- id: qlinear_conv/invalid/pads-too-few
  why: There are two pads per axis.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, pads: [0, 0]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6904, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4665, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 4514, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/kernel-too-large
  why: Dividing toward zero would give one position.
  clauses: [window.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2, strides: [2, 1], dilations: [4, 1]}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 9422, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 8031, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8880, low: -9000, high: 9000}}
  out: {shape: [2, 6, 1, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/zero-point-dtype
  why: x is int8 and its zero point is not.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 1210, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: uint8, data: "3"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4971, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 994, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/bias-dtype
  why: The bias is int32.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 3777, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6560, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5 0.5}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/w-zero-point-length
  why: There are six output channels, not three.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4341, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6132, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 3541, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/x-zero-point-vector
  why: x has one zero point.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 3776, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [4], dtype: int8, data: 3 3 3 3}
    w: {shape: [6, 2, 2, 3], formula: {seed: 129, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 3706, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/x-scale-vector
  why: x has one scale.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 2148, low: -128, high: 127}}
    x_scale: {shape: [4], dtype: float32, data: 0.5 0.5 0.5 0.5}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 3829, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 6798, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/w-scale-length
  why: There are six output channels.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 1269, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 3012, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [5], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 4519, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/y-scale-vector
  why: y has one scale.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 6346, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 7771, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [6], dtype: float32, data: 0.5 0.5 0.5 0.5 0.5 0.5}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 6361, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/y-zero-point-vector
  why: y has one zero point.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 5575, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4774, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0}
    b: {shape: [6], dtype: int32, formula: {seed: 3438, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
- id: qlinear_conv/invalid/channels-differ
  why: x has one channel too many per group.
  clauses: [qlinear_conv.invalid]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 5], formula: {seed: 1595, low: -128, high: 127}}
    x_scale: {shape: [], dtype: float32, data: "0.0234375"}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w: {shape: [6, 2, 2, 3], formula: {seed: 9866, low: -63, high: 63}, dtype: int8}
    w_scale: {shape: [], dtype: float32, data: "0.01953125"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [6], dtype: int32, formula: {seed: 8820, low: -9000, high: 9000}}
  out: {shape: [2, 6, 3, 3]}
  expect: {refused: true}
