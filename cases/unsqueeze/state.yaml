# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [state]
cases:
- id: unsqueeze/state/first
  why: The axes are data, so a shape cached from the last call is wrong.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [1, 1, 2, 1], bits: 3F800000 40000000}
- id: unsqueeze/state/new-axes
  why: The axes are data, so a shape cached from the last call is wrong.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "2"}
  expect: {shape: [1, 2, 1, 1], bits: 3F800000 40000000}
