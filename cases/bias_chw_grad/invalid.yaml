# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [invalid]
cases:
- id: bias_chw_grad/invalid/rank-1
  why: There is no channel axis.
  clauses: [bias_chw_grad.invalid]
  dtypes: [float32]
  inputs:
    dy: {shape: [3], data: 2 -1 -1}
  out: {shape: [3]}
  expect: {refused: true}
