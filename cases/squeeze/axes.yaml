# Written by `make cases`, from tools/cases.
format: 1
op: squeeze
tags: [axes]
cases:
- id: squeeze/axes/absent-to-rank-0
  why: Removing every axis leaves a scalar.
  clauses: [squeeze.all]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 1, 1], data: "1"}
  expect: {shape: [], bits: "3F800000"}
- id: squeeze/axes/from-rank-0
  why: A scalar stays a scalar.
  clauses: [squeeze.all]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [], data: "1"}
  expect: {shape: [], bits: "3F800000"}
- id: squeeze/axes/to-rank-0
  why: Removing every axis leaves a scalar.
  clauses: [squeeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 1], data: "1"}
    axes: {shape: [2], dtype: int64, data: 0 1}
  expect: {shape: [], bits: "3F800000"}
- id: squeeze/axes/absent
  why: Every axis of extent 1 goes.
  clauses: [squeeze.all]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 1, 3, 1], data: 1 2 3 4 5 6}
  expect: {shape: [2, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: squeeze/axes/absent-with-none-to-remove
  why: The shape stays as it is.
  clauses: [squeeze.all]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
  expect: {shape: [2, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: squeeze/axes/ascending
  why: Every entry refers to the shape of data.
  clauses: [squeeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 1, 2, 1, 1, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: 0 3}
  expect: {shape: [1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: squeeze/axes/negative
  why: A negative entry counts from the end.
  clauses: [squeeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3, 1], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: -1 -5}
  expect: {shape: [2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: squeeze/axes/mixed-signs
  why: Sorting the entries does not sort their axes.
  clauses: [squeeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 1, 1, 3, 1], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: -1 1}
  expect: {shape: [2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: squeeze/axes/unsorted
  why: The order of the entries does not matter.
  clauses: [squeeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3, 1, 1], data: 1 2 3 4 5 6}
    axes: {shape: [3], dtype: int64, data: 2 4 0}
  expect: {shape: [2, 3, 1], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
