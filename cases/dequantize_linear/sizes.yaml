# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
tags: [sizes]
cases:
- id: dequantize_linear/sizes/length-3-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [3], data: 72 -128 127, dtype: int8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [3], data: 150 -250 260}
- id: dequantize_linear/sizes/length-5-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [5], data: 0 -51 72 -128 127, dtype: int8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [5], data: 6 -96 150 -250 260}
- id: dequantize_linear/sizes/length-7-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [7], data: 0 255 128 77 200 0 255, dtype: uint8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [7], data: -262 248 -6 -108 138 -262 248}
- id: dequantize_linear/sizes/length-9-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [9], data: -51 72 -128 127 0 -51 72 -128 127, dtype: int8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [9], data: -96 150 -250 260 6 -96 150 -250 260}
- id: dequantize_linear/sizes/length-15-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [15], data: 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127, dtype: int8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [15], data: 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260}
- id: dequantize_linear/sizes/length-17-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [17], data: 0 255 128 77 200 0 255 128 77 200 0 255 128 77 200 0 255, dtype: uint8}
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [17], data: -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248}
- id: dequantize_linear/sizes/length-31-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [31]
      data: |
        127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128
        127 0 -51 72 -128 127 0 -51 72 -128 127
      dtype: int8
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [31]
    data: |
      260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250
      260 6 -96 150 -250 260 6 -96 150 -250 260
- id: dequantize_linear/sizes/length-33-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [33]
      data: |
        72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51
        72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127
      dtype: int8
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [33]
    data: |
      150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96
      150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260
- id: dequantize_linear/sizes/rows-of-17-int8
  why: A vector must not carry one channel's scale into the next.
  clauses: [tensor.sizes, dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [3, 17], formula: {seed: 478, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [3], data: 1 7 3}
    x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 17]
    data: |
      52 -29 -48 -53 90 92 29 11 -46 39 -50 106 -21 71 -82 -30 -24
      910 -63 -7 -392 637 168 630 882 77 896 -784 189 -140 -679 420 686 315
      -162 -312 207 156 114 -180 -243 -360 -93 -252 -6 -123 39 33 -258 225 -33
- id: dequantize_linear/sizes/length-63-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [63]
      data: |
        200 0 255 128 77 200 0 255 128 77 200 0 255 128 77 200 0 255 128 77 200 0 255 128 77
        200 0 255 128 77 200 0 255 128 77 200 0 255 128 77 200 0 255 128 77 200 0 255 128 77
        200 0 255 128 77 200 0 255 128 77 200 0 255
      dtype: uint8
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [63]
    data: |
      138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108
      138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108
      138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108 138 -262 248 -6 -108
      138 -262 248
- id: dequantize_linear/sizes/length-65-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [65]
      data: |
        0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127
        0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127
        0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127 0 -51 72 -128 127
        0 -51 72 -128 127
      dtype: int8
    x_scale: {shape: [], data: "2"}
    x_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [65]
    data: |
      6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260
      6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260
      6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260 6 -96 150 -250 260
      6 -96 150 -250 260
- id: dequantize_linear/sizes/17-channels-last-int8
  why: A vector must not carry one channel's scale into the next.
  clauses: [tensor.sizes, dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 1}
  inputs:
    x: {shape: [3, 17], formula: {seed: 3432, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [17], data: 1 7 3 9 5 1 7 3 9 5 1 7 3 9 5 1 7}
    x_zero_point: {shape: [17], dtype: int8, data: -14 -7 0 7 -9 -2 5 -11 -4 3 -13 -6 1 8 -8 -1 6}
  expect:
    shape: [3, 17]
    data: |
      83 546 -330 432 455 -21 -371 126 297 210 130 245 108 -1188 -445 -51 595
      -113 721 -60 -270 -555 115 791 -171 306 -110 25 168 -330 -1161 -520 113 -826
      45 -77 189 918 255 87 -630 18 495 -650 74 -784 201 315 565 57 -35
- id: dequantize_linear/sizes/long-uint8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [65537], formula: {seed: 2454, low: 0, high: 255}, dtype: uint8}
    x_scale: {shape: [], data: "3"}
    x_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [65537], digest: "8595c3573b47fb58a5670047f8ec9870b5f211b87e60b15af7aa0ebfcddaf9f2"}
- id: dequantize_linear/sizes/long-rows-int8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes, dequantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [2, 65537], formula: {seed: 235, low: -128, high: 127}, dtype: int8}
    x_scale: {shape: [2], data: 1 7}
    x_zero_point: {shape: [2], dtype: int8, data: -14 -7}
  expect: {shape: [2, 65537], digest: "0cc91c8f04d022b962e0886681b114bc7c31408f9aee10617b369d1ac3b528fc"}
