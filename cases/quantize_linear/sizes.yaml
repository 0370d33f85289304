# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
tags: [sizes]
cases:
- id: quantize_linear/sizes/length-3-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [3], data: 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [3], data: 127 -128 0}
- id: quantize_linear/sizes/length-5-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [5], data: 7.25 -1.5 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [5], data: 1 -4 127 -128 0}
- id: quantize_linear/sizes/length-7-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [7], data: -60 24.5 7.25 -1.5 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [7], data: 101 143 135 130 255 0 134}
- id: quantize_linear/sizes/length-9-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [9], data: -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [9], data: -128 0 -33 9 1 -4 127 -128 0}
- id: quantize_linear/sizes/length-15-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [15], data: 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [15], data: 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0}
- id: quantize_linear/sizes/length-17-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [17], data: 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5}
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [17], data: 255 0 134 101 143 135 130 255 0 134 101 143 135 130 255 0 134}
- id: quantize_linear/sizes/length-31-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [31]
      data: |
        900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25
        -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [31]
    data: |
      127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1
      -4 127 -128 0 -33 9 1 -4 127 -128 0
- id: quantize_linear/sizes/length-33-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [33]
      data: |
        7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60
        24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [33]
    data: |
      1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33
      9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0
- id: quantize_linear/sizes/rows-of-17-int8
  why: A vector must not carry one channel's scale into the next.
  clauses: [tensor.sizes, quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [3, 17], formula: {seed: 478, low: -250, high: 250}}
    y_scale: {shape: [3], data: 1 7 3}
    y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
  expect:
    shape: [3, 17]
    data: |
      -119 67 78 98 -21 47 -102 -99 -16 127 -40 46 -10 -25 -128 127 -69
      -12 2 28 -7 -38 -12 19 -42 -41 11 22 -27 21 -1 -31 -13 -37
      42 58 -46 -34 5 -22 -36 -32 -73 30 -13 -9 44 -46 6 -83 71
- id: quantize_linear/sizes/length-63-uint8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [63]
      data: |
        -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900
        5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900
        -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5
        900 -900 5.5
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect:
    shape: [63]
    data: |
      101 143 135 130 255 0 134 101 143 135 130 255 0 134 101 143 135 130 255 0 134 101 143 135 130 255
      0 134 101 143 135 130 255 0 134 101 143 135 130 255 0 134 101 143 135 130 255 0 134 101 143 135
      130 255 0 134 101 143 135 130 255 0 134
- id: quantize_linear/sizes/length-65-int8
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [65]
      data: |
        -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5
        900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25
        -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5 7.25 -1.5 900 -900 5.5 -60 24.5
        7.25 -1.5 900 -900 5.5
    y_scale: {shape: [], data: "2"}
    y_zero_point: {shape: [], dtype: int8, data: "-3"}
  expect:
    shape: [65]
    data: |
      -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4
      127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1
      -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9 1 -4 127 -128 0 -33 9
      1 -4 127 -128 0
- id: quantize_linear/sizes/17-channels-last-int8
  why: A vector must not carry one channel's scale into the next.
  clauses: [tensor.sizes, quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 1}
  inputs:
    x: {shape: [3, 17], formula: {seed: 3432, low: -250, high: 250}}
    y_scale: {shape: [17], data: 1 7 3 9 5 1 7 3 9 5 1 7 3 9 5 1 7}
    y_zero_point: {shape: [17], dtype: int8, data: -14 -7 0 7 -9 -2 5 -11 -4 3 -13 -6 1 8 -8 -1 6}
  expect:
    shape: [3, 17]
    data: |
      -128 -38 -79 -9 -39 -128 22 -72 -16 -41 -128 -20 28 27 -6 76 37
      38 29 -9 30 -17 29 27 34 -28 44 127 23 -29 21 -1 -2 38
      127 -26 7 -19 -55 26 14 -48 21 -20 41 -32 -81 -7 37 127 -7
- id: quantize_linear/sizes/long-uint8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [65537], formula: {seed: 2454, low: -250, high: 250}}
    y_scale: {shape: [], data: "3"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [65537], digest: "7e35a1e06fdf8df770e9ce5a7065d21bc035b0f4554a9a62d3b4e5cbcaf0253e"}
- id: quantize_linear/sizes/long-rows-int8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes, quantize_linear.axis]
  tags: [extended]
  dtypes: [float32]
  attrs: {axis: 0}
  inputs:
    x: {shape: [2, 65537], formula: {seed: 235, low: -250, high: 250}}
    y_scale: {shape: [2], data: 1 7}
    y_zero_point: {shape: [2], dtype: int8, data: -14 -7}
  expect: {shape: [2, 65537], digest: "783d8ec630e7d691b61595843e1215fcfb469fab9f751f9a03d7a7273691707e"}
