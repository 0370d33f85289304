# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [basics]
cases:
- id: non_max_suppression/basics/empty-batch
  why: There is no sample.
  clauses: [non_max_suppression.shape, tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [0, 3, 4], data: ""}
    scores: {shape: [0, 2, 3], data: ""}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [0, 3]}
  expect: {shape: [0, 3], data: ""}
- id: non_max_suppression/basics/no-boxes
  why: There is no box.
  clauses: [non_max_suppression.shape, tensor.empty]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [2, 0, 4], data: ""}
    scores: {shape: [2, 2, 0], data: ""}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [0, 3]}
  expect: {shape: [0, 3], data: ""}
- id: non_max_suppression/basics/class-without-picks
  why: The first class picks nothing, and the second still does.
  clauses: [non_max_suppression.independent]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 2, 2], data: 1 2 4 5}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "3"}
  out: {shape: [4, 3]}
  expect: {shape: [2, 3], data: 0 1 1 0 1 0}
- id: non_max_suppression/basics/worked-example
  why: Box 1 scores best. Box 0 overlaps it by 0.6 and is dropped. Box 2 is apart, and is picked next.
  clauses: [non_max_suppression.greedy, non_max_suppression.shape, non_max_suppression.corners]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 1 2 5 0 6 2 10}
    scores: {shape: [1, 1, 3], data: 0.75 1 0.5}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "3"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 1 0 0 2}
- id: non_max_suppression/basics/chain
  why: The middle box is dropped, and so cannot drop the last.
  clauses: [non_max_suppression.greedy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 1 2 5 0 2 2 6}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/basics/earlier-pick
  why: The last box overlaps the first pick, not the latest.
  clauses: [non_max_suppression.greedy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 9 2 13 0 1 2 5}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/basics/scalars-of-rank-1
  why: Scalars come as vectors of one.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 1 2 5 0 6 2 10 0 12 2 16}
    scores: {shape: [1, 1, 4], data: 3 4 2 1}
    max_output_boxes_per_class: {shape: [1], dtype: int64, data: "9"}
    iou_threshold: {shape: [1], data: "0.5"}
    score_threshold: {shape: [1], data: "1.5"}
  out: {shape: [4, 3]}
  expect: {shape: [2, 3], data: 0 0 1 0 0 2}
- id: non_max_suppression/basics/order-of-picking
  why: Rows follow the scores, not the indices.
  clauses: [non_max_suppression.order]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 5, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14 0 15 2 19 0 20 2 24}
    scores: {shape: [1, 1, 5], data: 2 5 1 4 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [5, 3]}
  expect: {shape: [5, 3], data: 0 0 1 0 0 3 0 0 4 0 0 0 0 0 2}
- id: non_max_suppression/basics/samples-and-classes
  why: Each sample has its own boxes, and each class its own picks and its own limit.
  clauses: [non_max_suppression.independent, non_max_suppression.order, non_max_suppression.limit, tensor.batch]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [2, 4, 4], data: 0 0 2 4 0 1 2 5 0 6 2 10 0 12 2 16 0 0 2 4 0 6 2 10 0 7 2 11 0 12 2 16}
    scores: {shape: [2, 3, 4], data: 4 3 2 1 5 9 6 7 1 2 8 3 9 8 7 6 1 3 4 2 2 7 6 5}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "2"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [12, 3]}
  expect: {shape: [12, 3], data: 0 0 0 0 0 2 0 1 1 0 1 3 0 2 2 0 2 3 1 0 0 1 0 1 1 1 2 1 1 3 1 2 1 1 2 3}
