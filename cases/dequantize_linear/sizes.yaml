# Written by `make cases`, from tools/cases.
format: 1
op: dequantize_linear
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
      x_scale: {shape: [3], data: 1 8 2}
      x_zero_point: {shape: [3], dtype: int8, data: -14 -7 0}
    expect:
      shape: [3, 17]
      data: |
        52 -29 -48 -53 90 92 29 11 -46 39 -50 106 -21 71 -82 -30 -24
        1040 -72 -8 -448 728 192 720 1008 88 1024 -896 216 -160 -776 480 784 360
        -108 -208 138 104 76 -120 -162 -240 -62 -168 -4 -82 26 22 -172 150 -22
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
      x_scale: {shape: [17], data: 1 8 2 16 4 1 8 2 16 4 1 8 2 16 4 1 8}
      x_zero_point: {shape: [17], dtype: int8, data: -14 -7 0 7 -9 -2 5 -11 -4 3 -13 -6 1 8 -8 -1 6}
    expect:
      shape: [3, 17]
      data: |
        83 624 -220 768 364 -21 -424 84 528 168 130 280 72 -2112 -356 -51 680
        -113 824 -40 -480 -444 115 904 -114 544 -88 25 192 -220 -2064 -416 113 -944
        45 -88 126 1632 204 87 -720 12 880 -520 74 -896 134 560 452 57 -40
  - id: dequantize_linear/sizes/long-uint8
    why: A 16-bit index or launch dimension overflows.
    clauses: [tensor.sizes]
    tags: [extended]
    dtypes: [float32]
    inputs:
      x: {shape: [65537], formula: {seed: 2454, low: 0, high: 255}, dtype: uint8}
      x_scale: {shape: [], data: "2"}
      x_zero_point: {shape: [], dtype: uint8, data: "131"}
    expect: {shape: [65537], digest: "167b66e848a8edf1d3b3e51974765a905bfa722397ed60eefbbb202fd869cd5a"}
  - id: dequantize_linear/sizes/long-rows-int8
    why: A 16-bit index or launch dimension overflows.
    clauses: [tensor.sizes, dequantize_linear.axis]
    tags: [extended]
    dtypes: [float32]
    attrs: {axis: 0}
    inputs:
      x: {shape: [2, 65537], formula: {seed: 235, low: -128, high: 127}, dtype: int8}
      x_scale: {shape: [2], data: 1 8}
      x_zero_point: {shape: [2], dtype: int8, data: -14 -7}
    expect: {shape: [2, 65537], digest: "34e513cd619f1d82816aee57679aca2df655be13a0c9bd323810fa719a7612b7"}
