# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [state]
cases:
- id: non_max_suppression/state/first
  why: Overlaps and marks of suppression must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 1 2 5 0 2 2 6 0 3 2 7}
    scores: {shape: [1, 1, 4], data: 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.125"}
  out: {shape: [4, 3]}
  expect: {shape: [1, 3], data: 0 0 0}
- id: non_max_suppression/state/new-threshold
  why: Overlaps and marks of suppression must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 1 2 5 0 2 2 6 0 3 2 7}
    scores: {shape: [1, 1, 4], data: 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [4, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/state/new-boxes
  why: Overlaps and marks of suppression must not outlive their call.
  clauses: [state.none]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14 0 15 2 19}
    scores: {shape: [1, 1, 4], data: 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [4, 3]}
  expect: {shape: [4, 3], data: 0 0 0 0 0 1 0 0 2 0 0 3}
