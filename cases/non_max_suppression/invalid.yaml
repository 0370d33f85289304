# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [invalid]
cases:
- id: non_max_suppression/invalid/box-counts-differ
  why: There are three boxes and two scores.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 2], data: 1 2}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/boxes-of-rank-2
  why: boxes lacks its batch axis.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/scores-of-rank-2
  why: scores lacks its class axis.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/threshold-negative
  why: No overlap is under 0.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "-0.125"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/threshold-over-one
  why: No overlap is over 1.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "1.125"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/unknown-format
  why: There are two box formats.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 2}
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/five-coordinates
  why: A box has four numbers.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 5], formula: {seed: 795, low: 1, high: 9}}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
- id: non_max_suppression/invalid/batches-differ
  why: boxes has two samples and scores one.
  clauses: [non_max_suppression.invalid]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [2, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {refused: true}
