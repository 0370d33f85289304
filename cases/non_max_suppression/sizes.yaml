# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
tags: [sizes]
cases:
- id: non_max_suppression/sizes/boxes-7
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes: {shape: [1, 7, 4], data: 6 4 9 5 3 1 6 6 2 6 7 7 6 5 8 9 4 4 10 10 3 6 6 12 2 6 3 7}
    scores: {shape: [1, 2, 7], data: 5 1 4 0 2 3 6 2 0 3 4 5 6 1}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "7"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [14, 3]}
  expect:
    shape: [14, 3]
    data: |
      0 0 6 0 0 0 0 0 2 0 0 5 0 0 4 0 0 1 0 0 3 0 1 5 0 1 4 0 1 3 0 1 2 0 1 0 0 1 6 0 1 1
- id: non_max_suppression/sizes/boxes-9
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 9, 4], data: 5 1 3 4 2 6 5 4 5 1 2 3 3 6 2 4 5 3 1 3 3 4 6 2 4 6 1 6 5 5 3 2 1 1 2 3}
    scores: {shape: [1, 2, 9], data: 8 4 2 6 1 7 0 5 3 7 3 0 6 8 4 1 5 2}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "9"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [18, 3]}
  expect:
    shape: [14, 3]
    data: |
      0 0 0 0 0 5 0 0 3 0 0 7 0 0 8 0 0 4 0 0 6 0 1 4 0 1 0 0 1 3 0 1 7 0 1 5 0 1 8 0 1 6
- id: non_max_suppression/sizes/boxes-17
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 17, 4]
      data: |
        1 5 2 11 1 3 3 4 1 3 5 6 4 3 5 6 4 6 6 7 4 1 7 4 2 3 8 6 3 5 9 9
        1 3 2 8 5 3 7 6 4 4 8 10 6 1 11 2 3 4 7 10 2 5 8 11 6 1 8 7 3 5 9 11
        2 4 3 7
    scores:
      shape: [1, 2, 17]
      data: |
        8 16 15 10 9 3 1 6 14 11 4 2 13 12 7 0 5 12 6 2 16 15 0 10 9 5 3 7 1 4 8 14 11 13
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "17"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [34, 3]}
  expect:
    shape: [21, 3]
    data: |
      0 0 1 0 0 2 0 0 8 0 0 12 0 0 9 0 0 3 0 0 4 0 0 14 0 0 16 0 0 5 0 0 11
      0 1 3 0 1 4 0 1 14 0 1 16 0 1 0 0 1 15 0 1 6 0 1 1 0 1 11 0 1 5
- id: non_max_suppression/sizes/boxes-31
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 31, 4]
      data: |
        5 6 8 10 3 4 6 6 4 2 7 4 3 6 6 8 2 2 8 5 1 4 4 8 2 5 8 6 1 2 3 3
        6 4 8 7 4 6 10 10 2 3 6 5 6 3 11 5 5 3 8 5 2 6 6 10 5 4 9 7 3 2 9 7
        1 6 2 12 2 4 6 9 5 3 6 7 1 5 2 6 5 4 10 10 2 4 6 6 2 3 6 4 4 2 9 6
        3 5 7 10 5 5 7 6 1 3 7 4 3 2 6 6 3 2 6 4 2 4 4 10 2 1 7 2
    scores:
      shape: [1, 2, 31]
      data: |
        12 19 24 22 27 15 2 28 8 30 23 14 4 18 0 26 1 3 21 13 29 7 9 10 25 20 11 16 5 6 17
        20 2 6 30 19 4 10 13 25 24 15 21 27 23 1 7 8 5 18 16 17 0 29 28 22 12 9 3 14 11 26
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "31"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [62, 3]}
  expect:
    shape: [29, 3]
    data: |
      0 0 9 0 0 7 0 0 4 0 0 3 0 0 18 0 0 25 0 0 1 0 0 30 0 0 5 0 0 11 0 0 19
      0 0 26 0 0 8 0 0 16 0 1 3 0 1 22 0 1 23 0 1 12 0 1 30 0 1 8 0 1 9 0 1 18
      0 1 19 0 1 7 0 1 25 0 1 29 0 1 16 0 1 2 0 1 1
- id: non_max_suppression/sizes/boxes-33
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes:
      shape: [1, 33, 4]
      data: |
        4 4 3 2 4 6 1 3 4 4 3 6 5 5 1 4 1 6 4 3 1 5 6 3 5 5 5 2 1 3 6 2 3 4 3 4 3 1 6 1 4 6 1 2 3 4 5 5
        5 5 5 6 1 4 4 4 4 6 6 3 4 2 2 5 2 2 4 1 1 2 3 5 1 5 2 6 3 1 3 5 2 3 6 4 6 6 1 4 5 3 1 4 5 6 6 1
        1 1 2 6 3 3 2 2 3 2 6 2 3 5 6 6 6 5 4 1 1 2 6 3 2 5 3 1 5 6 4 6 4 5 6 4
    scores:
      shape: [1, 2, 33]
      data: |
        11 6 2 17 10 22 0 24 30 26 5 29 20 3 1 12 16 31 15 27 13 19 4 28 14 9 21 7 25 32 8 18 23
        19 4 2 30 28 17 21 13 7 14 9 18 8 1 27 12 25 22 32 15 0 16 6 10 26 5 3 20 23 29 11 24 31
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "33"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [66, 3]}
  expect:
    shape: [32, 3]
    data: |
      0 0 29 0 0 8 0 0 23 0 0 19 0 0 9 0 0 28 0 0 5 0 0 12 0 0 21 0 0 3 0 0 16
      0 0 18 0 0 24 0 0 0 0 0 30 0 0 1 0 1 18 0 1 32 0 1 3 0 1 29 0 1 24 0 1 16
      0 1 28 0 1 0 0 1 5 0 1 21 0 1 19 0 1 9 0 1 30 0 1 23 0 1 10 0 1 25
- id: non_max_suppression/sizes/boxes-65
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 65, 4]
      data: |
        1 5 3 8 1 4 6 7 4 5 6 7 4 1 9 5 1 6 3 11 1 5 7 10 3 2 8 6 6 3 10 6
        1 2 3 6 6 4 12 10 3 6 7 11 3 3 6 5 4 3 10 6 4 6 7 10 1 4 7 6 4 6 7 10
        4 2 6 7 3 3 9 7 5 2 11 7 5 5 6 11 6 4 10 7 1 3 4 8 1 4 2 8 6 5 9 11
        5 3 11 5 2 4 6 8 5 1 10 5 1 5 4 9 3 1 9 4 2 1 5 5 1 5 2 9 3 1 6 5
        6 4 9 7 1 4 4 8 6 1 7 3 3 1 7 6 2 6 4 10 3 2 7 8 1 6 2 8 5 2 8 4
        6 2 10 7 1 5 6 11 2 1 6 5 3 3 5 6 1 1 3 5 2 5 5 11 1 5 4 6 3 1 9 5
        5 3 7 7 1 4 5 6 4 5 5 8 5 1 6 4 1 3 5 9 6 3 11 8 2 5 8 10 6 6 11 10
        3 2 5 3 2 5 7 11 1 5 5 7 5 2 6 5 3 2 4 4 2 5 7 6 6 1 9 7 3 4 5 8
        1 6 4 11
    scores:
      shape: [1, 1, 65]
      data: |
        22 21 10 55 3 54 62 40 6 7 24 28 2 49 46 58 12 11 42 27 41 8 36 60 53 18 56 17 43 5 64 57 25 52
        26 9 59 47 19 31 33 45 48 37 51 20 1 14 13 61 32 23 4 35 16 38 44 30 39 29 34 50 15 63 0
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "65"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [65, 3]}
  expect:
    shape: [21, 3]
    data: |
      0 0 30 0 0 63 0 0 6 0 0 23 0 0 36 0 0 15 0 0 26 0 0 33 0 0 44 0 0 61 0 0 41
      0 0 56 0 0 20 0 0 39 0 0 59 0 0 11 0 0 19 0 0 34 0 0 48 0 0 2 0 0 29
- id: non_max_suppression/sizes/boxes-129
  why: The boxes leave a tail after the last full vector or mask word.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    boxes:
      shape: [1, 129, 4]
      data: |
        2 1 8 7 1 4 5 10 6 3 12 7 3 6 9 10 4 3 6 6 1 1 5 3 3 2 4 4 6 4 9 10
        4 2 6 8 4 5 5 8 5 5 11 8 4 1 10 4 2 3 3 4 1 3 6 5 2 1 3 4 1 6 3 11
        5 2 10 6 1 1 7 3 3 5 9 7 3 4 5 10 3 3 8 9 2 4 7 6 1 3 2 8 6 6 7 7
        5 1 6 6 4 4 10 6 5 1 8 5 5 4 9 8 4 1 9 5 4 2 5 8 4 5 9 10 5 3 10 9
        1 2 5 7 2 2 5 6 1 3 5 7 2 2 6 6 1 1 6 7 5 4 6 6 2 5 4 10 4 4 8 7
        2 5 4 10 3 4 6 10 6 3 7 5 4 3 10 4 3 6 7 12 6 5 11 7 3 2 8 4 6 6 11 7
        2 1 5 3 2 6 6 9 2 5 7 8 5 5 10 10 1 6 3 7 1 1 5 2 2 3 6 4 1 6 5 11
        3 4 7 10 1 5 2 7 4 2 5 4 4 2 8 8 6 1 10 4 3 5 4 11 2 1 8 6 4 5 6 7
        1 4 4 5 5 3 6 7 4 5 8 7 4 4 8 10 4 5 10 8 5 5 6 7 5 1 11 3 2 5 4 9
        5 6 8 12 3 1 9 6 1 6 7 11 3 6 7 9 4 4 8 10 1 5 2 10 1 4 6 6 1 3 6 6
        6 4 8 5 6 6 7 8 4 4 8 10 6 6 11 9 3 4 8 6 3 4 4 9 3 3 6 5 4 2 10 8
        4 6 7 11 3 4 7 8 3 3 8 8 3 2 7 7 6 3 12 7 1 3 2 4 1 2 6 3 1 5 5 8
        4 6 8 8 3 3 9 5 3 2 9 7 1 2 2 3 4 1 9 3 4 4 5 7 3 2 6 3 4 2 7 8
        3 1 6 4 2 2 6 5 3 5 4 8 1 3 4 5 5 3 7 6 6 3 11 5 6 4 12 8 5 3 6 4
        4 3 6 8 2 1 4 3 6 6 10 8 6 3 12 8 5 5 9 10 2 2 4 7 5 6 9 12 5 5 9 6
        1 2 3 3 2 1 6 5 6 3 10 4 6 6 12 7 6 2 8 8 1 5 3 7 4 5 7 6 1 3 3 7
        3 3 9 5
    scores:
      shape: [1, 1, 129]
      data: |
        87 32 70 42 27 46 61 93 4 118 83 44 125 128 92 120 79 64 16 49 99 23 3 63 6
        65 82 53 105 40 80 117 22 76 106 103 121 77 114 7 48 98 50 20 84 127 110 8 86 51
        14 58 123 37 29 2 60 109 95 1 24 69 41 59 67 115 31 17 90 111 13 66 72 36 35
        21 101 55 81 124 57 26 11 71 89 113 102 107 78 0 15 68 100 96 9 28 52 116 104 122
        108 43 45 34 47 62 12 33 85 74 38 10 54 94 19 18 119 30 75 5 97 39 126 112 91
        25 56 73 88
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "129"}
    iou_threshold: {shape: [], data: "0.30029296875"}
  out: {shape: [129, 3]}
  expect:
    shape: [30, 3]
    data: |
      0 0 13 0 0 45 0 0 122 0 0 12 0 0 52 0 0 99 0 0 15 0 0 116
      0 0 9 0 0 65 0 0 38 0 0 46 0 0 100 0 0 87 0 0 41 0 0 93
      0 0 58 0 0 113 0 0 84 0 0 127 0 0 64 0 0 23 0 0 6 0 0 80
      0 0 126 0 0 96 0 0 102 0 0 117 0 0 106 0 0 111
- id: non_max_suppression/sizes/many-candidates
  why: Some picks rank below the best thousand candidates.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 1100, 4], formula: {seed: 7698, low: 1, high: 4}}
    scores: {shape: [1, 1, 1100], formula: {seed: 7089, low: 1, high: 4194304}}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "300"}
    iou_threshold: {shape: [], data: "0.89990234375"}
  out: {shape: [300, 3]}
  expect: {shape: [252, 3], digest: "1f8306c056a7ae1e2e757d0d7cdb0693f3e4799486d640118f689b953666d8cc"}
- id: non_max_suppression/sizes/long-classes
  why: Few scores pass the threshold, and one is at index 65,536.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 1, 4], formula: {seed: 4795, low: 1, high: 30}}
    scores: {shape: [1, 65537, 1], formula: {seed: 1902, low: 1, high: 4194304}}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "64"}
    iou_threshold: {shape: [], data: "0.89990234375"}
    score_threshold: {shape: [], data: "4192256"}
  out: {shape: [65537, 3]}
  expect:
    shape: [26, 3]
    data: |
      0 5043 0 0 5233 0 0 7707 0 0 10794 0 0 14816 0
      0 17286 0 0 18015 0 0 19061 0 0 21966 0 0 24716 0
      0 29286 0 0 30957 0 0 36435 0 0 37592 0 0 37646 0
      0 39084 0 0 41370 0 0 43126 0 0 44741 0 0 47745 0
      0 48243 0 0 48439 0 0 48475 0 0 57132 0 0 63611 0
      0 65536 0
- id: non_max_suppression/sizes/long-boxes
  why: Few scores pass the threshold, and one is at index 65,536.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  attrs: {center_point_box: 1}
  inputs:
    boxes: {shape: [1, 65537, 4], formula: {seed: 5373, low: 1, high: 30}}
    scores: {shape: [1, 1, 65537], formula: {seed: 1902, low: 1, high: 4194304}}
    max_output_boxes_per_class: {shape: [], dtype: int64, data: "64"}
    iou_threshold: {shape: [], data: "0.89990234375"}
    score_threshold: {shape: [], data: "4192256"}
  out: {shape: [64, 3]}
  expect:
    shape: [26, 3]
    data: |
      0 0 7707 0 0 24716 0 0 48439 0 0 47745 0 0 5233
      0 0 48475 0 0 21966 0 0 18015 0 0 57132 0 0 5043
      0 0 63611 0 0 36435 0 0 39084 0 0 37646 0 0 41370
      0 0 19061 0 0 37592 0 0 43126 0 0 29286 0 0 17286
      0 0 48243 0 0 30957 0 0 14816 0 0 44741 0 0 65536
      0 0 10794
