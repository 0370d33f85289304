# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [invalid]
cases:
- id: unsqueeze/invalid/rank-0
  why: A result of rank 1 has no axis 1.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [], data: "1"}
    axes: {shape: [1], dtype: int64, data: "1"}
  out: {shape: [1]}
  expect: {refused: true}
- id: unsqueeze/invalid/too-high
  why: A result of rank 3 has no axis 3.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [1], dtype: int64, data: "3"}
  out: {shape: [2, 3, 1]}
  expect: {refused: true}
- id: unsqueeze/invalid/too-low
  why: A result of rank 3 has no axis -4.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [1], dtype: int64, data: "-4"}
  out: {shape: [2, 3, 1]}
  expect: {refused: true}
- id: unsqueeze/invalid/past-32-bits
  why: Cut to 32 bits, this entry would be 0.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [1], dtype: int64, data: "4294967296"}
  out: {shape: [1, 2, 3]}
  expect: {refused: true}
- id: unsqueeze/invalid/repeated
  why: Axis 1 is named twice.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: 1 1}
  out: {shape: [2, 1, 1, 3]}
  expect: {refused: true}
- id: unsqueeze/invalid/repeated-by-sign
  why: 1 and -3 are one axis.
  clauses: [unsqueeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [2, 3], data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, data: 1 -3}
  out: {shape: [2, 1, 1, 3]}
  expect: {refused: true}
