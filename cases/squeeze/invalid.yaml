# Written by `make cases`, from tools/cases.
format: 1
op: squeeze
tags: [invalid]
cases:
- id: squeeze/invalid/rank-0
  why: A scalar has no axis.
  clauses: [squeeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [], data: "1"}
    axes: {shape: [1], dtype: int64, data: "0"}
  out: {shape: []}
  expect: {refused: true}
- id: squeeze/invalid/too-high
  why: Rank 3 has no axis 3.
  clauses: [squeeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "3"}
  out: {shape: [2, 1]}
  expect: {refused: true}
- id: squeeze/invalid/too-low
  why: Rank 3 has no axis -4.
  clauses: [squeeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "-4"}
  out: {shape: [1, 2]}
  expect: {refused: true}
- id: squeeze/invalid/past-32-bits
  why: Cut to 32 bits, this entry would be 0.
  clauses: [squeeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "4294967296"}
  out: {shape: [2, 1]}
  expect: {refused: true}
- id: squeeze/invalid/extent-not-1
  why: The axis has extent 2.
  clauses: [squeeze.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1], data: 1 2}
    axes: {shape: [1], dtype: int64, data: "1"}
  out: {shape: [1, 2, 1]}
  expect: {refused: true}
- id: squeeze/invalid/repeated
  why: Axis 0 is named twice.
  clauses: [squeeze.repeated]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 1, 2], data: 1 2}
    axes: {shape: [2], dtype: int64, data: 0 0}
  out: {shape: [1, 2]}
  expect: {refused: true}
- id: squeeze/invalid/repeated-by-sign
  why: 0 and -3 are one axis.
  clauses: [squeeze.repeated]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 1, 2], data: 1 2}
    axes: {shape: [2], dtype: int64, data: 0 -3}
  out: {shape: [1, 2]}
  expect: {refused: true}
