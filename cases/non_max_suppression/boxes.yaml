# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [boxes]
cases:
- id: non_max_suppression/boxes/just-over
  why: The same overlap is over a threshold just under it.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 3 0 1 2 4}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.4999961853027344"}
  out: {shape: [2, 3]}
  expect: {shape: [1, 3], data: 0 0 0}
- id: non_max_suppression/boxes/at-the-threshold
  why: An overlap of exactly 1/2 is not over 1/2.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 3 0 1 2 4}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/threshold-one
  why: Not even identical boxes overlap by more than 1.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 0 2 4}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "1"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/contained
  why: The divisor is the union, not the smaller box.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 4 4 1 1 3 3}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.375"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/diagonal
  why: Boxes that are apart along both axes share nothing.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 2 4 4 6 6}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.25"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/no-pixel-added
  why: Adding 1 to each extent would make this overlap 1/2.
  clauses: [non_max_suppression.corners]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 2 0 1 2 3}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.375"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/centres-at-the-threshold
  why: An overlap of exactly 1/2 is not over 1/2.
  clauses: [non_max_suppression.centres, non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 3 2 1 0 3 2}
    scores: {shape: [1, 1, 2], data: 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [2, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/threshold-absent
  why: At 0, any shared area drops a box, and touching does not.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 4 2 8 0 7.75 2 11.75}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 1}
- id: non_max_suppression/boxes/negative-coordinates
  why: The origin does not matter.
  clauses: [non_max_suppression.corners]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: -20 -20 -18 -16 -20 -19 -18 -15 -20 -14 -18 -10}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/boxes/tiny-boxes
  why: A constant added to the union would swamp these areas.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 3, 4]
      data: |
        0 0 3.0517578125e-05 6.103515625e-05
        0 1.52587890625e-05 3.0517578125e-05 7.62939453125e-05
        0 9.1552734375e-05 3.0517578125e-05 0.000152587890625
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/boxes/vast-boxes
  why: These areas do not fit 32-bit integers.
  clauses: [non_max_suppression.overlap]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 131072 262144 0 65536 131072 327680 0 393216 131072 655360}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/boxes/centres-empty
  why: A box of no width overlaps nothing.
  clauses: [non_max_suppression.centres, non_max_suppression.empty-box]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 3, 4], data: 2 2 0 2 2 2 0 2 2 2 2 2}
    scores: {shape: [1, 1, 3], data: 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0"}
  out: {shape: [3, 3]}
  expect: {shape: [3, 3], data: 0 0 0 0 0 1 0 0 2}
- id: non_max_suppression/boxes/flipped-corners
  why: Any two opposite corners give the same box.
  clauses: [non_max_suppression.corners]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 6, 4], data: 0 0 4 4 4 0 0 5 0 5 4 0 5 4 0 0 9 9 6 6 6 6 9 10}
    scores: {shape: [1, 1, 6], data: 6 5 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [6, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 4}
- id: non_max_suppression/boxes/centres
  why: A box reaches half its extents from its centre.
  clauses: [non_max_suppression.centres]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 6, 4], data: 4 4 4 2 5 4 4 2 6.5 4 3 2 4 4 2 4 4 4 3 2 4 5.5 4 2}
    scores: {shape: [1, 1, 6], data: 6 5 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [6, 3]}
  expect: {shape: [4, 3], data: 0 0 0 0 0 2 0 0 3 0 0 5}
- id: non_max_suppression/boxes/empty-boxes
  why: Points and lines overlap nothing, not even themselves.
  clauses: [non_max_suppression.empty-box]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 6, 4], data: 1 1 1 1 1 1 1 1 0 0 4 4 2 0 2 4 2 0 2 4 0 2 4 2}
    scores: {shape: [1, 1, 6], data: 6 5 4 3 2 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0"}
  out: {shape: [6, 3]}
  expect: {shape: [6, 3], data: 0 0 0 0 0 1 0 0 2 0 0 3 0 0 4 0 0 5}
