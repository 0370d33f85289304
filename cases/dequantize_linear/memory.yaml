# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
cases:
  - id: dequantize_linear/memory/transposed-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 200, low: -128, high: 127}, dtype: int8, view: transposed}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [2, 3, 4]
      data: |
        -62 -113 23 33 -440 456 512 264 232 4 64 -80
        -41 -41 -80 77 -448 -200 -264 768 -236 -14 -236 198
  - id: dequantize_linear/memory/stepped-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 1506, low: -128, high: 127}, dtype: int8, view: stepped}
      x_scale: {shape: [3], data: 1 8 2, view: stepped}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: stepped}
    expect:
      shape: [2, 3, 4]
      data: |
        -87 -102 19 71 200 1056 -760 584 234 -196 194 142
        -105 128 88 -31 408 232 464 -664 234 -6 64 -226
  - id: dequantize_linear/memory/unaligned-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 4262, low: -128, high: 127}, dtype: int8, view: offset}
      x_scale: {shape: [3], data: 1 8 2, view: offset}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: offset}
    out: {view: offset}
    expect:
      shape: [2, 3, 4]
      data: |
        18 -43 41 -23 896 432 -176 632 -226 220 -246 -110
        4 87 -104 76 920 -224 1040 -696 18 -126 -68 -110
  - id: dequantize_linear/memory/dirty-padded-out-int8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views, memory.out]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4], formula: {seed: 2677, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    out: {view: padded-rows, fill: finite}
    expect:
      shape: [2, 3, 4]
      data: |
        -75 24 -50 36 376 1008 968 624 72 202 -240 70
        -51 -26 -7 -63 -832 1048 -184 336 -244 -220 12 150
