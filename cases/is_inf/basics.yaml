# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [basics]
cases:
- id: is_inf/basics/empty-batch
  why: An empty batch gives an empty result.
  clauses: [tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 3], data: ""}
  expect: {shape: [0, 3], data: ""}
- id: is_inf/basics/rank-0
  why: A scalar gives a scalar.
  clauses: [is_inf.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [], data: "-inf"}
  expect: {shape: [], data: "1"}
- id: is_inf/basics/worked-example
  why: Only the two infinities are true. NaN is not infinite.
  clauses: [is_inf.value, is_inf.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [5], data: -inf -1 0 nan inf}
  expect: {shape: [5], data: 1 0 0 0 1}
