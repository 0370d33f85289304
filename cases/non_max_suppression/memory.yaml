# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [memory]
cases:
- id: non_max_suppression/memory/transposed
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [2, 6, 4]
      data: |
        4 4 8 5 5 5 11 9 2 5 6 9 1 3 3 5 4 1 10 6 4 1 6 2
        4 3 6 7 5 3 6 7 4 4 8 5 1 5 5 11 4 5 6 11 6 5 8 8
      view: transposed
    scores: {shape: [2, 2, 6], data: 4 2 0 1 5 3 2 1 4 5 0 3 4 0 5 2 1 3 0 2 1 3 4 5, view: transposed}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [16, 3]}
  expect:
    shape: [16, 3]
    data: |
      0 0 4 0 0 0 0 0 5 0 0 1 0 1 3 0 1 2 0 1 5 0 1 0 1 0 2 1 0 0 1 0 5 1 0 3 1 1 5 1 1 4 1 1 3 1 1 1
- id: non_max_suppression/memory/stepped
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [2, 6, 4]
      data: |
        6 4 12 10 1 6 6 9 4 3 7 9 5 5 9 8 2 4 6 8 3 6 7 10
        1 1 7 2 6 3 12 9 5 2 11 7 1 1 2 7 5 4 9 10 6 5 7 8
      view: stepped
    scores: {shape: [2, 2, 6], data: 4 0 1 2 3 5 0 2 5 3 4 1 4 3 5 1 2 0 5 1 4 0 2 3, view: stepped}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [16, 3]}
  expect:
    shape: [16, 3]
    data: |
      0 0 5 0 0 0 0 0 4 0 0 3 0 1 2 0 1 3 0 1 1 0 1 0 1 0 2 1 0 0 1 0 4 1 0 3 1 1 0 1 1 2 1 1 5 1 1 4
- id: non_max_suppression/memory/unaligned
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [2, 6, 4]
      data: |
        2 2 7 8 6 2 12 3 1 1 2 7 4 4 10 6 5 4 11 8 5 4 10 10
        3 1 4 4 6 4 7 8 6 1 8 4 4 1 5 7 5 4 11 8 2 5 3 7
      view: offset
    scores: {shape: [2, 2, 6], data: 4 3 1 5 2 0 4 2 1 0 3 5 5 0 3 4 2 1 2 5 4 0 1 3, view: offset}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [16, 3], view: offset}
  expect:
    shape: [16, 3]
    data: |
      0 0 3 0 0 0 0 0 1 0 0 2 0 1 5 0 1 0 0 1 1 0 1 2 1 0 0 1 0 3 1 0 2 1 0 4 1 1 1 1 1 2 1 1 5 1 1 0
- id: non_max_suppression/memory/padded-rows
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [2, 6, 4]
      data: |
        3 2 7 8 6 6 9 8 5 1 8 6 4 6 9 8 1 5 7 9 4 5 5 9
        1 6 2 9 4 1 7 3 3 6 7 11 6 6 11 8 4 3 6 7 6 5 10 6
      view: padded-rows
    scores: {shape: [2, 2, 6], data: 3 5 0 4 2 1 2 3 5 1 4 0 1 0 5 4 3 2 2 3 4 0 5 1, view: padded-rows}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [16, 3], view: padded-rows, fill: finite}
  expect:
    shape: [16, 3]
    data: |
      0 0 1 0 0 0 0 0 5 0 0 2 0 1 2 0 1 4 0 1 1 0 1 5 1 0 2 1 0 3 1 0 4 1 0 5 1 1 4 1 1 2 1 1 1 1 1 0
