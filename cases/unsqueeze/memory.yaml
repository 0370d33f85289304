# Written by `make cases`, from tools/cases.
format: 1
op: unsqueeze
tags: [memory]
cases:
- id: unsqueeze/memory/transposed
  why: The order is that of the indices, not of memory.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3], view: transposed, data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, view: transposed, data: 0 2}
  expect: {shape: [1, 1, 1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/memory/stepped
  why: The order is that of the indices, not of memory.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3], view: stepped, data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, view: stepped, data: 0 2}
  expect: {shape: [1, 1, 1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
- id: unsqueeze/memory/padded-rows
  why: The order is that of the indices, not of memory.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    data: {shape: [1, 2, 1, 3], view: padded-rows, data: 1 2 3 4 5 6}
    axes: {shape: [2], dtype: int64, view: padded-rows, data: 0 2}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 1, 1, 2, 1, 3], bits: 3F800000 40000000 40400000 40800000 40A00000 40C00000}
