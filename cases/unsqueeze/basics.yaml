# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [basics]
cases:
- id: unsqueeze/basics/empty-batch
  why: An axis of extent 0 stays.
  clauses: [unsqueeze.shape, tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [0, 3], data: ""}
    axes: {shape: [1], dtype: int64, data: "1"}
  expect: {shape: [0, 1, 3], bits: ""}
- id: unsqueeze/basics/worked-example
  why: The result has rank 4, with new axes first and last.
  clauses: [unsqueeze.shape, unsqueeze.negative, unsqueeze.copy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: 0 -1}
  expect: {shape: [1, 2, 3, 1], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
