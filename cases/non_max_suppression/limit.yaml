# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [limit]
cases:
- id: non_max_suppression/limit/absent
  why: The default limit picks nothing.
  clauses: [non_max_suppression.limit, non_max_suppression.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 1, 2], data: 1 2}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [0, 3]}
  expect: {shape: [0, 3], data: ""}
- id: non_max_suppression/limit/zero
  why: A limit of 0 is no licence to pick all.
  clauses: [non_max_suppression.limit]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 1, 2], data: 1 2}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "0"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [0, 3]}
  expect: {shape: [0, 3], data: ""}
- id: non_max_suppression/limit/past-32-bits
  why: The limit is an int64.
  clauses: [non_max_suppression.limit]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "4294967297"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [3, 3], data: 0 0 2 0 0 1 0 0 0}
- id: non_max_suppression/limit/largest
  why: Exporters write the largest int64 for no limit.
  clauses: [non_max_suppression.limit]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, bits: "7FFFFFFFFFFFFFFF"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [3, 3], data: 0 0 2 0 0 1 0 0 0}
- id: non_max_suppression/limit/counts-picks
  why: Dropped boxes do not count.
  clauses: [non_max_suppression.limit]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 1 2 5 0 9 2 13 0 20 2 24}
    scores: {shape: [1, 1, 4], data: 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "2"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
