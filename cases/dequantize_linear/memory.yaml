# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [memory]
cases:
- id: dequantize_linear/memory/transposed-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 200, low: -128, high: 127}, dtype: int8, view: transposed}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [2, 3, 4]
    data: |
      -62 -113 23 33 -385 399 448 231 348 6 96 -120
      -41 -41 -80 77 -392 -175 -231 672 -354 -21 -354 297
- id: dequantize_linear/memory/stepped-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 1506, low: -128, high: 127}, dtype: int8, view: stepped}
    x_scale: {shape: [3], data: 1 7 3, view: stepped}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: stepped}
  expect:
    shape: [2, 3, 4]
    data: |
      -87 -102 19 71 175 924 -665 511 351 -294 291 213
      -105 128 88 -31 357 203 406 -581 351 -9 96 -339
- id: dequantize_linear/memory/unaligned-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 4262, low: -128, high: 127}, dtype: int8, view: offset}
    x_scale: {shape: [3], data: 1 7 3, view: offset}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0, view: offset}
  out: {view: offset}
  expect:
    shape: [2, 3, 4]
    data: |
      18 -43 41 -23 784 378 -154 553 -339 330 -369 -165
      4 87 -104 76 805 -196 910 -609 27 -189 -102 -165
- id: dequantize_linear/memory/padded-rows-int8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views, memory.out]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 8091, low: -128, high: 127}, dtype: int8, view: padded-rows}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  out: {view: padded-rows, fill: finite}
  expect:
    shape: [2, 3, 4]
    data: |
      -111 21 24 -70 -266 588 -448 -301 207 33 288 297
      -46 75 140 139 -588 931 742 371 -384 18 -42 -72
