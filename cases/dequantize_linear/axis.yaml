# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [axis]
cases:
- id: dequantize_linear/axis/ignored-int8
  why: With one scale, an axis out of range is ignored.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 5}
  inputs:
    x: {shape: [2, 3], formula: {seed: 3438, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [], data: "3"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [2, 3], data: 75 -129 -72 30 -306 -159}
- id: dequantize_linear/axis/scalars-of-rank-1-int8
  why: Vectors of one are scalars, whatever the extent of the axis.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], formula: {seed: 8320, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [1], data: "3"}
    x_zero_point: {shape: [1], dtype: int8, data: "-3"}
  expect: {shape: [2, 3], data: -147 138 -264 21 -276 291}
- id: dequantize_linear/axis/most-negative-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -3}
  inputs:
    x: {shape: [3, 3, 2], formula: {seed: 18, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect: {shape: [3, 3, 2], data: -81 52 -9 87 -109 70 525 392 224 756 -623 28 -114 -288 213 -108 -147 -171}
- id: dequantize_linear/axis/first-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [4, 2, 3], formula: {seed: 3227, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [4], data: 1 7 3 9}
    x_zero_point: {shape: [4], dtype: int8, data: -14 -7 0 7}
  expect:
    shape: [4, 2, 3]
    data: |
      140 -79 -74 5 135 -9
      119 -42 -315 259 -700 476
      27 -75 153 -81 369 -87
      -567 -36 657 864 -225 279
- id: dequantize_linear/axis/default-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 3624, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 3, 3]
    data: |
      112 97 -112 350 -826 -742 -141 258 270
      -11 39 -100 -483 -252 -371 354 -252 381
      21 -18 28 -98 833 861 336 18 -6
- id: dequantize_linear/axis/negative-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -1}
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 3042, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 3, 3]
    data: |
      120 -245 69 -92 812 -24 -16 910 -378
      -63 364 -207 -57 588 -216 -18 -378 339
      32 -588 -159 -14 826 315 31 497 -348
- id: dequantize_linear/axis/last-axis-uint8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 2}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 4464, low: 0, high: 255}, dtype: uint8}
    x_scale: {shape: [5], data: 1 7 3 9 5}
    x_zero_point: {shape: [5], dtype: uint8, data: 120 127 134 141 125}
  expect:
    shape: [2, 3, 5]
    data: |
      89 147 42 -1089 -540 122 826 -249 -531 320 18 -7 300 531 -25
      -98 889 -165 63 -45 -25 336 237 -468 330 86 -140 105 81 65
- id: dequantize_linear/axis/inner-axis-of-five-uint8
  why: Each index of the axis has its own scale and zero point.
  clauses: [dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -3}
  inputs:
    x: {shape: [2, 1, 3, 2, 3], formula: {seed: 8147, low: 0, high: 255}, dtype: uint8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: uint8, data: 120 127 134}
  expect:
    shape: [2, 1, 3, 2, 3]
    data: |
      -93 115 115 125 99 -93 -812 448 -504 546 420 441 -249 -312 228 111 -255 -6
      -27 -66 96 130 88 -53 -735 77 -119 -770 -343 637 -270 108 66 -78 -150 222
