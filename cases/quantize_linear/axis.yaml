# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
cases:
  - id: quantize_linear/axis/ignored-int8
    why: With one scale, an axis out of range is ignored.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 5}
    inputs:
      x: {shape: [2, 3], formula: {seed: 3438, low: -250, high: 250}}
      y_scale: {shape: [], data: "4"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [2, 3], data: -17 28 -55 39 -56 48}
  - id: quantize_linear/axis/scalars-of-rank-1-int8
    why: Vectors of one are scalars, whatever the extent of the axis.
    clauses: [quant.scalar]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3], formula: {seed: 8320, low: -250, high: 250}}
      y_scale: {shape: [1], data: "4"}
      y_zero_point: {shape: [1], dtype: int8, data: "-3"}
    expect: {shape: [2, 3], data: 15 -41 -63 -47 4 49}
  - id: quantize_linear/axis/most-negative-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -3}
    inputs:
      x: {shape: [3, 3, 2], formula: {seed: 18, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect: {shape: [3, 3, 2], data: -128 67 -128 -128 112 127 -28 -35 -22 -15 -32 11 88 99 -38 -104 -53 -57}
  - id: quantize_linear/axis/first-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 0}
    inputs:
      x: {shape: [4, 2, 3], formula: {seed: 3227, low: -250, high: 250}}
      y_scale: {shape: [4], data: 1 8 2 16}
      y_zero_point: {shape: [4], dtype: int8, data: -14 -7 0 7}
    expect:
      shape: [4, 2, 3]
      data: |
        -128 117 -128 46 -10 127
        -21 3 -23 1 -36 -30
        -64 -48 -71 -20 66 -58
        6 15 -8 18 -5 -8
  - id: quantize_linear/axis/default-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 3624, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 3, 3]
      data: |
        2 47 127 5 19 4 58 90 -19
        -86 124 81 -34 0 -2 -5 -90 10
        106 -128 -128 -14 -35 -13 42 -68 -50
  - id: quantize_linear/axis/negative-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -1}
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 3042, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 3, 3]
      data: |
        95 23 110 -102 -24 -125 127 -25 -46
        -98 -27 25 127 -16 34 3 -12 58
        -128 -15 -78 47 -12 84 66 -21 109
  - id: quantize_linear/axis/last-axis-uint8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 2}
    inputs:
      x: {shape: [2, 3, 5], formula: {seed: 4464, low: -250, high: 250}}
      y_scale: {shape: [5], data: 1 8 2 16 4}
      y_zero_point: {shape: [5], dtype: uint8, data: 120 127 134 141 125}
    expect:
      shape: [2, 3, 5]
      data: |
        0 139 228 154 108 147 103 227 131 112 77 110 88 149 183
        127 154 234 156 84 14 117 30 143 120 176 123 241 137 82
  - id: quantize_linear/axis/inner-axis-of-five-uint8
    why: Each index of the axis has its own scale and zero point.
    clauses: [quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -3}
    inputs:
      x: {shape: [2, 1, 3, 2, 3], formula: {seed: 8147, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: uint8, data: 120 127 134}
    expect:
      shape: [2, 1, 3, 2, 3]
      data: |
        212 255 205 190 164 237 153 140 127 122 130 136 116 126 206 142 186 188
        0 244 40 255 248 217 116 122 145 153 107 131 103 255 14 246 80 203
