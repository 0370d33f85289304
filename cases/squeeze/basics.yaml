# Written by `make cases`, from tools/cases.
format: 1
op: squeeze
tags: [basics]
cases:
- id: squeeze/basics/empty-batch
  why: An axis of extent 0 stays.
  clauses: [squeeze.all, tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [0, 1, 3], data: ""}
  expect: {shape: [0, 3], bits: ""}
- id: squeeze/basics/worked-example
  why: Axis 0 is removed. Axis 2 also has extent 1, but is not named.
  clauses: [squeeze.shape, squeeze.copy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3], data: 1 2 3 4 5 6}
    axes: {shape: [1], dtype: int64, data: "0"}
  expect: {shape: [2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
