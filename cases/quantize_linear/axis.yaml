# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [axis]
cases:
- id: quantize_linear/axis/ignored-int8
  why: With one scale, an axis out of range is ignored.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 5}
  inputs:
    x: {shape: [2, 3], formula: {seed: 3438, low: -250, high: 250}}
    y_scale: {shape: [], data: "3"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [2, 3], data: -22 38 -73 54 -74 65}
- id: quantize_linear/axis/scalars-of-rank-1-int8
  why: Vectors of one are scalars, whatever the extent of the axis.
  clauses: [quant.scalar]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], formula: {seed: 8320, low: -250, high: 250}}
    y_scale: {shape: [1], data: "3"}
    y_zero_point: {shape: [1], dtype: int8, data: "-3"}
  expect: {shape: [2, 3], data: 21 -53 -82 -61 7 66}
- id: quantize_linear/axis/most-negative-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -3}
  inputs:
    x: {shape: [3, 3, 2], formula: {seed: 18, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect: {shape: [3, 3, 2], data: -128 67 -128 -128 112 127 -31 -39 -25 -17 -36 13 59 66 -26 -69 -35 -38}
- id: quantize_linear/axis/first-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [4, 2, 3], formula: {seed: 3227, low: -250, high: 250}}
    y_scale: {shape: [4], data: 1 7 3 9}
    y_zero_point: {shape: [4], dtype: int8, data: -14 -7 0 7}
  expect:
    shape: [4, 2, 3]
    data: |
      -128 117 -128 46 -10 127
      -23 5 -25 2 -40 -34
      -43 -32 -47 -13 44 -39
      5 22 -20 27 -15 -20
- id: quantize_linear/axis/default-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 3624, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 3, 3]
    data: |
      2 47 127 7 22 5 39 60 -13
      -86 124 81 -38 1 -1 -3 -60 7
      106 -128 -128 -15 -39 -14 28 -46 -33
- id: quantize_linear/axis/negative-axis-int8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -1}
  inputs:
    x: {shape: [3, 3, 3], formula: {seed: 3042, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 3, 3]
    data: |
      95 27 74 -102 -27 -83 127 -28 -31
      -98 -30 17 127 -17 22 3 -13 39
      -128 -17 -52 47 -13 56 66 -23 73
- id: quantize_linear/axis/last-axis-uint8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 2}
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 4464, low: -250, high: 250}}
    y_scale: {shape: [5], data: 1 7 3 9 5}
    y_zero_point: {shape: [5], dtype: uint8, data: 120 127 134 141 125}
  expect:
    shape: [2, 3, 5]
    data: |
      0 140 197 164 111 147 100 196 123 115 77 108 103 155 171
      127 158 200 167 92 14 116 65 145 121 176 123 205 133 90
- id: quantize_linear/axis/inner-axis-of-five-uint8
  why: Each index of the axis has its own scale and zero point.
  clauses: [quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: -3}
  inputs:
    x: {shape: [2, 1, 3, 2, 3], formula: {seed: 8147, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: uint8, data: 120 127 134}
  expect:
    shape: [2, 1, 3, 2, 3]
    data: |
      212 255 205 190 164 237 156 142 127 121 130 138 122 129 182 139 169 170
      0 244 40 255 248 217 114 121 147 157 104 132 113 217 54 208 98 180
