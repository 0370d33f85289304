# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [scores]
cases:
- id: non_max_suppression/scores/at-the-threshold
  why: A score equal to the threshold is dropped.
  clauses: [non_max_suppression.score-equal]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 1, 2], data: 0.5 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "0.5"}
  out: {shape: [2, 3]}
  expect: {shape: [1, 3], data: 0 0 1}
- id: non_max_suppression/scores/beside-the-threshold
  why: One step over the threshold is enough.
  clauses: [non_max_suppression.score]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 1, 2], data: 0.4999999701976776 0.5000000596046448}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "0.5"}
  out: {shape: [2, 3]}
  expect: {shape: [1, 3], data: 0 0 1}
- id: non_max_suppression/scores/threshold-zero
  why: A threshold of 0 is a threshold.
  clauses: [non_max_suppression.score]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 2, 4], data: 0 0 2 4 0 5 2 9}
    scores: {shape: [1, 1, 2], data: -1 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "0"}
  out: {shape: [2, 3]}
  expect: {shape: [1, 3], data: 0 0 1}
- id: non_max_suppression/scores/all-too-low
  why: Nothing is picked.
  clauses: [non_max_suppression.score, non_max_suppression.shape]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 1 2 3}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "4"}
  out: {shape: [3, 3]}
  expect: {shape: [0, 3], data: ""}
- id: non_max_suppression/scores/threshold-negative
  why: A threshold may be negative.
  clauses: [non_max_suppression.score]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: -3 -1 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
    score_threshold: {shape: [], data: "-2"}
  out: {shape: [3, 3]}
  expect: {shape: [2, 3], data: 0 0 2 0 0 1}
- id: non_max_suppression/scores/two-zeros
  why: The two zeros are equal.
  clauses: [non_max_suppression.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: -0 0 -0}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [3, 3], data: 0 0 0 0 0 1 0 0 2}
- id: non_max_suppression/scores/one-step-apart
  why: Scores are compared in full.
  clauses: [non_max_suppression.greedy]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 3, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14}
    scores: {shape: [1, 1, 3], data: 0.4999999701976776 0.5 0.5000000596046448}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [3, 3]}
  expect: {shape: [3, 3], data: 0 0 2 0 0 1 0 0 0}
- id: non_max_suppression/scores/equal
  why: Of two equal boxes the first is picked.
  clauses: [non_max_suppression.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 1 2 5 0 9 2 13 0 10 2 14}
    scores: {shape: [1, 1, 4], data: 1 1 1 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [4, 3]}
  expect: {shape: [2, 3], data: 0 0 0 0 0 2}
- id: non_max_suppression/scores/negative
  why: Without a threshold, every score takes part.
  clauses: [non_max_suppression.score]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 4, 4], data: 0 0 2 4 0 5 2 9 0 10 2 14 0 15 2 19}
    scores: {shape: [1, 1, 4], data: -2 0 -1.2676506002282294e+30 -1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "10"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [4, 3]}
  expect: {shape: [4, 3], data: 0 0 1 0 0 3 0 0 0 0 0 2}
- id: non_max_suppression/scores/many-equal
  why: Long runs show an unstable sort.
  clauses: [non_max_suppression.ties]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 40, 4]
      data: |
        0 0 2 4 0 5 2 9 0 10 2 14 0 15 2 19 0 20 2 24 0 25 2 29
        0 30 2 34 0 35 2 39 0 40 2 44 0 45 2 49 0 50 2 54 0 55 2 59
        0 60 2 64 0 65 2 69 0 70 2 74 0 75 2 79 0 80 2 84 0 85 2 89
        0 90 2 94 0 95 2 99 0 100 2 104 0 105 2 109 0 110 2 114 0 115 2 119
        0 120 2 124 0 125 2 129 0 130 2 134 0 135 2 139 0 140 2 144 0 145 2 149
        0 150 2 154 0 155 2 159 0 160 2 164 0 165 2 169 0 170 2 174 0 175 2 179
        0 180 2 184 0 185 2 189 0 190 2 194 0 195 2 199
    scores:
      shape: [1, 1, 40]
      data: |
        0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "40"}
    iou_threshold: {shape: [], data: "0.5"}
  out: {shape: [40, 3]}
  expect:
    shape: [40, 3]
    data: |
      0 0 2 0 0 5 0 0 8 0 0 11 0 0 14 0 0 17 0 0 20 0 0 23 0 0 26 0 0 29 0 0 32
      0 0 35 0 0 38 0 0 1 0 0 4 0 0 7 0 0 10 0 0 13 0 0 16 0 0 19 0 0 22 0 0 25
      0 0 28 0 0 31 0 0 34 0 0 37 0 0 0 0 0 3 0 0 6 0 0 9 0 0 12 0 0 15 0 0 18
      0 0 21 0 0 24 0 0 27 0 0 30 0 0 33 0 0 36 0 0 39
