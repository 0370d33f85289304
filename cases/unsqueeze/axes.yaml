# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [axes]
cases:
- id: unsqueeze/axes/from-rank-0
  why: A scalar gains axes.
  clauses: [unsqueeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [], data: "1"}
    axes: {shape: [2], dtype: int64, data: -1 0}
  expect: {shape: [1, 1], bits: "3F800000"}
- id: unsqueeze/axes/negative
  why: A negative entry counts from the end of the result.
  clauses: [unsqueeze.negative]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [1], dtype: int64, data: "-2"}
  expect: {shape: [2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/axes/most-negative
  why: The lowest entry is minus the rank of the result.
  clauses: [unsqueeze.negative]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: -4 -2}
  expect: {shape: [1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/axes/mixed-signs
  why: Sorting the entries does not sort their axes.
  clauses: [unsqueeze.negative]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: -2 0}
  expect: {shape: [1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/axes/ascending
  why: Every entry refers to the shape of the result.
  clauses: [unsqueeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [3], dtype: int64, data: 1 2 4}
  expect: {shape: [2, 1, 1, 3, 1], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/axes/to-rank-6
  why: There are more new axes than old.
  clauses: [unsqueeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [4], dtype: int64, data: 5 0 3 2}
  expect: {shape: [1, 2, 1, 1, 3, 1], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/axes/unsorted
  why: The order of the entries does not matter.
  clauses: [unsqueeze.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3, 4], data: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24}
    axes: {shape: [3], dtype: int64, data: 3 0 1}
  expect:
    shape: [1, 1, 2, 1, 3, 4]
    bits: |
      3F800000 40000000 40400000 40800000
      40A00000 40C00000 40E00000 41000000
      41100000 41200000 41300000 41400000
      41500000 41600000 41700000 41800000
      41880000 41900000 41980000 41A00000
      41A80000 41B00000 41B80000 41C00000
