# Written by `make cases`, from tools/cases.
format: 1
op: qlinear_matmul
tags: [invalid]
cases:
- id: qlinear_matmul/invalid/rank-0
  why: A scalar is no matrix.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [], formula: {seed: 8886, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [1, 4], formula: {seed: 791, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-without-columns
  why: A vector b has no axis for the bias.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6741, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5], formula: {seed: 4756, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [1], dtype: int32, data: "7"}
  out: {shape: [3]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/zero-point-dtype
  why: a is int8 and its zero point is not.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 1210, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: uint8, data: "3"}
    b: {shape: [5, 4], formula: {seed: 4971, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/clamp-crossed
  why: clamp_min is over clamp_max.
  clauses: [epilogue.quantized]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {clamp_min: 1, clamp_max: 0}
  inputs:
    a: {shape: [3, 5], formula: {seed: 6327, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 1606, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-length
  why: A single bias is not broadcast.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 1045, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 3348, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [1], dtype: int32, data: "7"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/y-scale-vector
  why: y has one scale.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 6346, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 7771, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [4], dtype: float32, data: 0.5 0.5 0.5 0.5}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/y-zero-point-vector
  why: y has one zero point.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 5575, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 4774, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-per-row
  why: There are four columns, and three rows.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 7088, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 1969, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [3], dtype: int32, data: 7 8 9}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/depths-differ
  why: a has five columns and b six rows.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 9881, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [6, 4], formula: {seed: 1688, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/column-count
  why: b has four columns, not three.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 4792, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 5865, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [3], dtype: float32, data: 0.00390625 0.009521484375 0.01513671875}
    b_zero_point: {shape: [3], dtype: int8, data: 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-dtype
  why: The bias is int32.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 3777, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 6560, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [4], dtype: float32, data: 0.5 0.5 0.5 0.5}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/scale-length
  why: There are four zero points and three scales.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 5975, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 3526, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [3], dtype: float32, data: 0.5 0.5 0.5}
    b_zero_point: {shape: [4], dtype: int8, data: 0 0 0 0}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-too-long
  why: There are four columns.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 947, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 8578, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [5], dtype: int32, data: 0 1 2 3 4}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/row-count
  why: a has three rows, not five.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 2512, low: -128, high: 127}}
    a_scale:
      shape: [5]
      dtype: float32
      data: |
        0.00390625 0.009521484375 0.01513671875 0.005859375 0.011474609375
    a_zero_point: {shape: [5], dtype: int8, data: -23 -23 -23 -23 -23}
    b: {shape: [5, 4], formula: {seed: 6385, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/bias-matrix
  why: The bias is a vector.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  since: 2
  dtypes: [int8]
  inputs:
    a: {shape: [3, 5], formula: {seed: 8625, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [5, 4], formula: {seed: 6784, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    bias: {shape: [3, 4], dtype: int32, formula: {seed: 8751, low: -9, high: 9}}
  out: {shape: [3, 4]}
  expect: {refused: true}
- id: qlinear_matmul/invalid/batches-differ
  why: Batches of 2 and 4 do not broadcast.
  clauses: [qlinear_matmul.invalid]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 3, 5], formula: {seed: 690, low: -128, high: 127}}
    a_scale: {shape: [], dtype: float32, data: "0.0234375"}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b: {shape: [4, 5, 4], formula: {seed: 7651, low: -63, high: 63}, dtype: int8}
    b_scale: {shape: [], dtype: float32, data: "0.01953125"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "1"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
  out: {shape: [4, 3, 4]}
  expect: {refused: true}
