# Written by `make cases`, from tools/cases.
format: 1
op: quantize_linear
cases:
  - id: quantize_linear/sizes/length-3-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [3], data: 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [3], data: 127 -128 -1}
  - id: quantize_linear/sizes/length-5-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [5], data: 7 -1 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [5], data: 1 -3 127 -128 -1}
  - id: quantize_linear/sizes/length-7-uint8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [7], data: -61 24.5 7 -1 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: uint8, data: "131"}
    expect: {shape: [7], data: 101 143 135 131 255 0 133}
  - id: quantize_linear/sizes/length-9-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [9], data: -900 5 -61 24.5 7 -1 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [9], data: -128 -1 -33 9 1 -3 127 -128 -1}
  - id: quantize_linear/sizes/length-15-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [15], data: 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect: {shape: [15], data: -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1}
  - id: quantize_linear/sizes/length-17-uint8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [17], data: 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: uint8, data: "131"}
    expect: {shape: [17], data: 255 0 133 101 143 135 131 255 0 133 101 143 135 131 255 0 133}
  - id: quantize_linear/sizes/length-31-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x:
        shape: [31]
        data: |
          900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7
          -1 900 -900 5 -61 24.5 7 -1 900 -900 5
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect:
      shape: [31]
      data: |
        127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1
        -3 127 -128 -1 -33 9 1 -3 127 -128 -1
  - id: quantize_linear/sizes/length-33-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x:
        shape: [33]
        data: |
          7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61
          24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect:
      shape: [33]
      data: |
        1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33
        9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1
  - id: quantize_linear/sizes/rows-of-17-int8
    why: A vector must not carry one channel's scale into the next.
    clauses: [tensor.sizes, quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 0}
    inputs:
      x: {shape: [3, 17], formula: {seed: 478, low: -250, high: 250}}
      y_scale: {shape: [3], data: 1 8 2}
      y_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 17]
      data: |
        -119 67 78 98 -21 47 -102 -99 -16 127 -40 46 -10 -25 -128 127 -69
        -11 1 24 -7 -34 -11 16 -37 -37 9 18 -25 18 -1 -28 -12 -33
        62 88 -70 -50 8 -34 -54 -48 -109 45 -20 -14 66 -68 9 -124 106
  - id: quantize_linear/sizes/length-63-uint8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x:
        shape: [63]
        data: |
          -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900
          5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900
          -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1
          900 -900 5
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: uint8, data: "131"}
    expect:
      shape: [63]
      data: |
        101 143 135 131 255 0 133 101 143 135 131 255 0 133 101 143 135 131 255 0 133 101 143 135 131
        255 0 133 101 143 135 131 255 0 133 101 143 135 131 255 0 133 101 143 135 131 255 0 133 101
        143 135 131 255 0 133 101 143 135 131 255 0 133
  - id: quantize_linear/sizes/length-65-int8
    why: The tail after the last full vector follows the same rules.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x:
        shape: [65]
        data: |
          -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1
          900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7
          -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5 7 -1 900 -900 5 -61 24.5
          7 -1 900 -900 5
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: int8, data: "-3"}
    expect:
      shape: [65]
      data: |
        -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3
        127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1
        -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9 1 -3 127 -128 -1 -33 9
        1 -3 127 -128 -1
  - id: quantize_linear/sizes/17-channels-last-int8
    why: A vector must not carry one channel's scale into the next.
    clauses: [tensor.sizes, quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 1}
    inputs:
      x: {shape: [3, 17], formula: {seed: 3432, low: -250, high: 250}}
      y_scale: {shape: [17], data: 1 8 2 16 4 1 8 2 16 4 1 8 2 16 4 1 8}
      y_zero_point: {shape: [17], dtype: int8, data: -14 -7 0 7 -9 -2 5 -11 -4 3 -13 -6 1 8 -8 -1 6}
    expect:
      shape: [3, 17]
      data: |
        -128 -34 -118 -2 -47 -128 19 -102 -11 -51 -128 -18 41 19 -5 76 33
        38 24 -14 20 -19 29 24 57 -17 54 127 20 -45 15 1 -2 34
        127 -23 10 -8 -67 26 13 -67 10 -25 41 -29 -121 0 48 127 -6
  - id: quantize_linear/sizes/long-uint8
    why: A 16-bit index or launch dimension overflows.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [65537], formula: {seed: 2454, low: -250, high: 250}}
      y_scale: {shape: [], data: "2"}
      y_zero_point: {shape: [], dtype: uint8, data: "131"}
    expect: {shape: [65537], digest: d7d12db81bc3778aa2495fd4ba8a0f37147ebb55991bce87efd08554985575e8}
  - id: quantize_linear/sizes/long-rows-int8
    why: A 16-bit index or launch dimension overflows.
    clauses: [tensor.sizes, quantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 0}
    inputs:
      x: {shape: [2, 65537], formula: {seed: 235, low: -250, high: 250}}
      y_scale: {shape: [2], data: 1 8}
      y_zero_point: {shape: [2], dtype: int8, data: -14 -7}
    expect: {shape: [2, 65537], digest: a174e115dab0e5045ea0a1bf10655d58a5e154a22b599cb5fcae7652e5c6977b}
