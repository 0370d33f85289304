# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [invalid]
cases:
- id: bias_chw/invalid/rank-1
  why: There is no channel axis.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [3], data: 2 -1 -1}
    bias: {shape: [3], data: 2 -1 -1}
  out: {shape: [3]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-1-0d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 2 -1 -1 2 -1 -1}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 3]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-rank-2-0d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 2 -1 -1 2 -1 -1}
    bias: {shape: [3, 1], data: 2 -1 -1}
  out: {shape: [2, 3]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-in-float16-0d
  why: All operands have one dtype.
  clauses: [tensor.dtype, bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 2 -1 -1 2 -1 -1}
    bias: {shape: [3], dtype: float16, data: 2 -1 -1}
  out: {shape: [2, 3]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-too-long-0d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 2 -1 -1 2 -1 -1}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 3]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-1-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-rank-2-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3, 1], data: 2 -1 -1}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-as-a-row-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1, 3], data: 2 -1 -1}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-in-float16-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], dtype: float16, data: 2 -1 -1}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-in-float64-1d
  why: All operands have one dtype.
  clauses: [tensor.dtype, bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], dtype: float64, data: 2 -1 -1}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-too-long-1d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-1-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-too-short-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [2], data: 2 -1}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-rank-2-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3, 1], data: 2 -1 -1}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-in-float16-2d
  why: All operands have one dtype.
  clauses: [tensor.dtype, bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], dtype: float16, data: 2 -1 -1}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-too-long-2d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 3, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-1-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [1], data: "2"}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-of-rank-2-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3, 1], data: 2 -1 -1}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-in-float16-3d
  why: All operands have one dtype.
  clauses: [tensor.dtype, bias_chw.invalid]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [3], dtype: float16, data: 2 -1 -1}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
- id: bias_chw/invalid/bias-too-long-3d
  why: The bias holds one value per output channel, and does not broadcast.
  clauses: [bias_chw.invalid]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 1, low: -3, high: 3}}
    bias: {shape: [4], data: 2 -1 -1 2}
  out: {shape: [2, 3, 2, 3, 4]}
  expect: {refused: true}
