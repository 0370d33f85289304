# Written by `make cases`, from tools/cases.
format: 1
op: non_max_suppression
cases:
  - id: non_max_suppression/memory/dirty-padded-out
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [2, 6, 4], formula: {seed: 6457, low: 1, high: 9}}
      scores: {shape: [2, 2, 6], formula: {seed: 9587, low: 1, high: 99}}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [16, 3], view: padded-rows, fill: finite}
    expect:
      shape: [14, 3]
      data: |
        0 0 5 0 0 0 0 0 2 0 1 0 0 1 1 0 1 3 1 0 5 1 0 0 1 0 1 1 0 4 1 1 0 1 1 3 1 1 5 1 1 1
  - id: non_max_suppression/memory/transposed
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [2, 6, 4], formula: {seed: 6806, low: 1, high: 9}, view: transposed}
      scores: {shape: [2, 2, 6], formula: {seed: 7961, low: 1, high: 99}, view: transposed}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [16, 3]}
    expect:
      shape: [16, 3]
      data: |
        0 0 1 0 0 0 0 0 3 0 0 5 0 1 1 0 1 5 0 1 0 0 1 3 1 0 0 1 0 5 1 0 3 1 0 2 1 1 1 1 1 5 1 1 4 1 1 2
  - id: non_max_suppression/memory/stepped
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [2, 6, 4], formula: {seed: 4959, low: 1, high: 9}, view: stepped}
      scores: {shape: [2, 2, 6], formula: {seed: 5587, low: 1, high: 99}, view: stepped}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [16, 3]}
    expect:
      shape: [16, 3]
      data: |
        0 0 5 0 0 4 0 0 0 0 0 2 0 1 1 0 1 5 0 1 2 0 1 4 1 0 4 1 0 0 1 0 1 1 0 3 1 1 2 1 1 5 1 1 4 1 1 0
  - id: non_max_suppression/memory/unaligned
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      boxes: {shape: [2, 6, 4], formula: {seed: 6114, low: 1, high: 9}, view: offset}
      scores: {shape: [2, 2, 6], formula: {seed: 7068, low: 1, high: 99}, view: offset}
      max_output_boxes_per_class: {shape: [], dtype: int64, data: "4"}
      iou_threshold: {shape: [], data: "0.30029296875"}
    out: {shape: [16, 3], view: offset}
    expect:
      shape: [16, 3]
      data: |
        0 0 2 0 0 0 0 0 1 0 0 4 0 1 1 0 1 2 0 1 5 0 1 0 1 0 0 1 0 4 1 0 1 1 0 3 1 1 2 1 1 4 1 1 1 1 1 0
