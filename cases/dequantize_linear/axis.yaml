# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
cases:
  - id: dequantize_linear/axis/ignored-int8
    why: With one scale, an axis out of range is ignored.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 5}
    inputs:
      x: {shape: [2, 3], formula: {seed: 3438, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [], data: "4"}
      x_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [2, 3], data: 100 -172 -96 40 -408 -212}
  - id: dequantize_linear/axis/scalars-of-rank-1-int8
    why: Vectors of one are scalars, whatever the extent of the axis.
    clauses: [quant.scalar]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3], formula: {seed: 8320, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [1], data: "4"}
      x_zero_point: {shape: [1], dtype: int8, data: "-3"}
    expect: {shape: [2, 3], data: -196 184 -352 28 -368 388}
  - id: dequantize_linear/axis/most-negative-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -3}
    inputs:
      x: {shape: [3, 3, 2], formula: {seed: 18, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect: {shape: [3, 3, 2], data: -81 52 -9 87 -109 70 600 448 256 864 -712 32 -76 -192 142 -72 -98 -114}
  - id: dequantize_linear/axis/first-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 0}
    inputs:
      x: {shape: [4, 2, 3], formula: {seed: 3227, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [4], data: 1 8 2 16}
      x_zero_point: {shape: [4], dtype: int8, data: -14 -7 0 7}
    expect:
      shape: [4, 2, 3]
      data: |
        140 -79 -74 5 135 -9
        136 -48 -360 296 -800 544
        18 -50 102 -54 246 -58
        -1008 -64 1168 1536 -400 496
  - id: dequantize_linear/axis/default-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 3624, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 3, 3]
      data: |
        112 97 -112 400 -944 -848 -94 172 180
        -11 39 -100 -552 -288 -424 236 -168 254
        21 -18 28 -112 952 984 224 12 -4
  - id: dequantize_linear/axis/negative-axis-int8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -1}
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 3042, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 3, 3]
      data: |
        120 -280 46 -92 928 -16 -16 1040 -252
        -63 416 -138 -57 672 -144 -18 -432 226
        32 -672 -106 -14 944 210 31 568 -232
  - id: dequantize_linear/axis/last-axis-uint8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 2}
    inputs:
      x: {shape: [2, 3, 5], formula: {seed: 4464, low: 0, high: 255}, dtype: uint8}
      x_scale: {shape: [5], data: 1 8 2 16 4}
      x_zero_point: {shape: [5], dtype: uint8, data: 120 127 134 141 125}
    expect:
      shape: [2, 3, 5]
      data: |
        89 168 28 -1936 -432 122 944 -166 -944 256 18 -8 200 944 -20
        -98 1016 -110 112 -36 -25 384 158 -832 264 86 -160 70 144 52
  - id: dequantize_linear/axis/inner-axis-of-five-uint8
    why: Each index of the axis has its own scale and zero point.
    clauses: [dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: -3}
    inputs:
      x: {shape: [2, 1, 3, 2, 3], formula: {seed: 8147, low: 0, high: 255}, dtype: uint8}
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: uint8, data: 120 127 134}
    expect:
      shape: [2, 1, 3, 2, 3]
      data: |
        -93 115 115 125 99 -93 -928 512 -576 624 480 504 -166 -208 152 74 -170 -4
        -27 -66 96 130 88 -53 -840 88 -136 -880 -392 728 -180 72 44 -52 -100 148
