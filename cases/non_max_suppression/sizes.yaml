# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
cases:
  - id: non_max_suppression/sizes/boxes-7
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 7, 4], formula: {seed: 9792, low: 1, high: 9}}
      scores: {shape: [1, 2, 7], formula: {seed: 9292, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "7"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [14, 3]}
    expect: {shape: [12, 3], data: 0 0 3 0 0 1 0 0 5 0 0 6 0 0 4 0 0 2 0 1 4 0 1 6 0 1 1 0 1 2 0 1 3 0 1 5}
  - id: non_max_suppression/sizes/boxes-9
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    attrs: {center_point_box: 1}
    inputs:
      boxes: {shape: [1, 9, 4], formula: {seed: 8077, low: 1, high: 9}}
      scores: {shape: [1, 2, 9], formula: {seed: 3022, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "9"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [18, 3]}
    expect: {shape: [12, 3], data: 0 0 7 0 0 0 0 0 8 0 0 1 0 0 3 0 0 4 0 1 3 0 1 1 0 1 5 0 1 0 0 1 4 0 1 8}
  - id: non_max_suppression/sizes/boxes-17
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 17, 4], formula: {seed: 4196, low: 1, high: 9}}
      scores: {shape: [1, 2, 17], formula: {seed: 3082, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "17"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [34, 3]}
    expect:
      shape: [20, 3]
      data: |
        0 0 5 0 0 8 0 0 10 0 0 14 0 0 16 0 0 2 0 0 15 0 0 0 0 0 11 0 0 3 0 1 8
        0 1 5 0 1 15 0 1 2 0 1 3 0 1 11 0 1 0 0 1 7 0 1 16 0 1 14
  - id: non_max_suppression/sizes/boxes-33
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    attrs: {center_point_box: 1}
    inputs:
      boxes: {shape: [1, 33, 4], formula: {seed: 490, low: 1, high: 9}}
      scores: {shape: [1, 2, 33], formula: {seed: 6006, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "33"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [66, 3]}
    expect:
      shape: [36, 3]
      data: |
        0 0 17 0 0 21 0 0 28 0 0 12 0 0 2 0 0 20 0 0 1 0 0 30 0 0 23 0 0 4 0 0 29
        0 0 14 0 0 0 0 0 15 0 0 8 0 0 16 0 0 13 0 0 31 0 1 21 0 1 29 0 1 1 0 1 31
        0 1 28 0 1 17 0 1 15 0 1 16 0 1 14 0 1 23 0 1 0 0 1 4 0 1 30 0 1 20 0 1 2
        0 1 8 0 1 13 0 1 12
  - id: non_max_suppression/sizes/boxes-31
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 31, 4], formula: {seed: 6291, low: 1, high: 9}}
      scores: {shape: [1, 2, 31], formula: {seed: 8475, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "31"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [62, 3]}
    expect: {shape: [46, 3], digest: "53a26c401cdc504a68f003a9bb4bf2128e6ebe6508d9bc907a98a5aa226f9434"}
  - id: non_max_suppression/sizes/boxes-65
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 65, 4], formula: {seed: 9220, low: 1, high: 9}}
      scores: {shape: [1, 1, 65], formula: {seed: 9854, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "65"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [65, 3]}
    expect:
      shape: [31, 3]
      data: |
        0 0 39 0 0 18 0 0 64 0 0 11 0 0 30 0 0 24 0 0 53 0 0 35 0 0 58 0 0 15 0 0 47
        0 0 5 0 0 28 0 0 29 0 0 61 0 0 56 0 0 63 0 0 21 0 0 4 0 0 8 0 0 50 0 0 46
        0 0 41 0 0 13 0 0 3 0 0 19 0 0 38 0 0 16 0 0 49 0 0 32 0 0 17
  - id: non_max_suppression/sizes/boxes-129
    why: The boxes leave a tail after the last full vector or mask word.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 129, 4], formula: {seed: 9484, low: 1, high: 9}}
      scores: {shape: [1, 1, 129], formula: {seed: 7555, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "129"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [129, 3]}
    expect: {shape: [58, 3], digest: "75ccaa2e83c4e528808df730fdc933295b7dc8a4c22bf926ad68b09885234e36"}
  - id: non_max_suppression/sizes/many-candidates
    why: Some picks rank below the best thousand candidates.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    attrs: {center_point_box: 1}
    inputs:
      boxes: {shape: [1, 1500, 4], formula: {seed: 7698, low: 1, high: 4}}
      scores: {shape: [1, 1, 1500], formula: {seed: 7089, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "300"}
      iou_threshold: {shape: [], data: "0.89990234375"}
    out: {shape: [300, 3]}
    expect: {shape: [255, 3], digest: "17ca9fbd0e5969af1a4a07dca2a4a55d9f65d39abec3152ef4997a5a991bae5b"}
  - id: non_max_suppression/sizes/long-classes
    why: A picked index is 65,536.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 1, 4], formula: {seed: 4795, low: 1, high: 30}}
      scores: {shape: [1, 65537, 1], formula: {seed: 1855, low: 1, high: 2000}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "64"}
      iou_threshold: {shape: [], data: "0.89990234375"}
      score_threshold: {shape: [], data: "1999.5"}
    out: {shape: [65537, 3]}
    expect:
      shape: [34, 3]
      data: |
        0 4028 0 0 4649 0 0 5725 0 0 8510 0 0 10569 0
        0 10758 0 0 11505 0 0 13317 0 0 13323 0 0 13855 0
        0 15734 0 0 16359 0 0 16632 0 0 23646 0 0 33331 0
        0 34200 0 0 34351 0 0 34765 0 0 39301 0 0 39769 0
        0 40069 0 0 40405 0 0 41158 0 0 43463 0 0 43700 0
        0 44530 0 0 47516 0 0 47681 0 0 56164 0 0 56286 0
        0 57756 0 0 58009 0 0 62136 0 0 65536 0
  - id: non_max_suppression/sizes/long-boxes
    why: A picked index is 65,536.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [1, 65537, 4], formula: {seed: 5373, low: 1, high: 30}}
      scores: {shape: [1, 1, 65537], formula: {seed: 1855, low: 1, high: 2000}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "64"}
      iou_threshold: {shape: [], data: "0.89990234375"}
      score_threshold: {shape: [], data: "1999.5"}
    out: {shape: [64, 3]}
    expect:
      shape: [34, 3]
      data: |
        0 0 4028 0 0 4649 0 0 5725 0 0 8510 0 0 10569
        0 0 10758 0 0 11505 0 0 13317 0 0 13323 0 0 13855
        0 0 15734 0 0 16359 0 0 16632 0 0 23646 0 0 33331
        0 0 34200 0 0 34351 0 0 34765 0 0 39301 0 0 39769
        0 0 40069 0 0 40405 0 0 41158 0 0 43463 0 0 43700
        0 0 44530 0 0 47516 0 0 47681 0 0 56164 0 0 56286
        0 0 57756 0 0 58009 0 0 62136 0 0 65536
