# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [memory]
cases:
- id: is_inf/memory/transposed
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 1, 3, 4]
      view: transposed
      data: |
        inf 1 2 -inf nan inf 1 2 -inf nan inf 1
        2 -inf nan inf 1 2 -inf nan inf 1 2 -inf
  expect: {shape: [2, 1, 3, 4], data: 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1}
- id: is_inf/memory/stepped
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 1, 3, 4]
      view: stepped
      data: |
        inf 1 2 -inf nan inf 1 2 -inf nan inf 1
        2 -inf nan inf 1 2 -inf nan inf 1 2 -inf
  expect: {shape: [2, 1, 3, 4], data: 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1}
- id: is_inf/memory/offset
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 1, 3, 4]
      view: offset
      data: |
        inf 1 2 -inf nan inf 1 2 -inf nan inf 1
        2 -inf nan inf 1 2 -inf nan inf 1 2 -inf
  out: {view: offset}
  expect: {shape: [2, 1, 3, 4], data: 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1}
- id: is_inf/memory/padded-rows
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 1, 3, 4]
      view: padded-rows
      data: |
        inf 1 2 -inf nan inf 1 2 -inf nan inf 1
        2 -inf nan inf 1 2 -inf nan inf 1 2 -inf
  out: {view: padded-rows, fill: finite}
  expect: {shape: [2, 1, 3, 4], data: 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1}
