# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [state]
cases:
- id: is_inf/state/first
  why: A result must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2], data: inf 1}
  expect: {shape: [2], data: 1 0}
- id: is_inf/state/new-values
  why: A result must not outlive its call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    x: {shape: [2], data: 1 inf}
  expect: {shape: [2], data: 0 1}
