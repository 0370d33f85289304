# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
cases:
  - id: quantize_linear/memory/transposed-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 200, low: -250, high: 250}, view: transposed}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [2, 3, 4]
      data: |
        -87 127 -128 127 4 4 -37 5 60 -33 -68 104
        -56 127 -125 127 6 -17 -27 21 -5 36 90 16
  - id: quantize_linear/memory/stepped-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 1506, low: -250, high: 250}, view: stepped}
      y_scale: {shape: [3], data: 1 8 2, view: stepped}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: stepped}
    expect:
      shape: [2, 3, 4]
      data: |
        -128 -11 34 46 -15 23 -23 -3 -70 -50 -6 20
        -128 -63 127 -128 16 10 1 -22 -10 100 -68 -102
  - id: quantize_linear/memory/unaligned-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 4262, low: -250, high: 250}, view: offset}
      y_scale: {shape: [3], data: 1 8 2, view: offset}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: offset}
    out: {view: offset}
    expect:
      shape: [2, 3, 4]
      data: |
        -128 -128 -128 -128 -21 22 12 -35 16 -86 56 67
        110 127 -128 21 -35 -25 7 11 -34 -45 28 107
  - id: quantize_linear/memory/dirty-padded-out-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 2677, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    out: {view: padded-rows, fill: finite}
    expect:
      shape: [2, 3, 4]
      data: |
        127 -128 127 71 17 9 8 -22 -106 -121 -38 -12
        100 -66 34 -128 -34 3 12 -8 91 122 34 -22
