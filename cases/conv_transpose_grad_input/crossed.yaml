# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
tags: [crossed]
cases:
- id: conv_transpose_grad_input/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 178, low: -5, high: 5}}
    w: {shape: [16, 16, 1, 1], view: channels-last, formula: {seed: 179, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "50dde2fdfad626e0a8c23a97eb287b83c8c8e30e02e7b128296b7f640a948fb0"}
- id: conv_transpose_grad_input/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 16, 2, 3]}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 16, 1, 1], formula: {seed: 533, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_transpose_grad_input/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 37]}
  inputs:
    dy: {shape: [1, 3, 2, 37], formula: {seed: 808, low: -9, high: 9}}
    w: {shape: [3, 3, 1, 1], data: -2 1 7 -2 2 9 -6 -5 -1}
  expect: {shape: [1, 3, 2, 37], digest: c6578c5fee7f0b4a2ad6c052fbf58c43d628fdcbb30d78d856c0ae6d5cdad535}
- id: conv_transpose_grad_input/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 483, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 484, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "7c987bad330de42514c0c694819c7021b6d551caae7488a784c596c3dd03fc05"}
- id: conv_transpose_grad_input/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 399, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 400, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: dba23f3bf161a4249af5933086e3441fdd606752299b33190acaa9a8f363e3aa}
- id: conv_transpose_grad_input/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 376, low: -2147483647, high: 2147483647}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 377, low: -131072, high: 131072}}
  expect: {shape: [2, 16, 2, 3], digest: bd5861d6040cad1087ac88ae335626d9d35ef0ab574743bad3dd4cd57c74d7ee}
- id: conv_transpose_grad_input/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 2], formula: {seed: 343, low: -2047, high: 2047}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 344, low: -3, high: 3}}
  expect:
    shape: [1, 3, 1, 2]
    data: -2227 7177 1477 -7436 314 -1465
    bound: 1.09 3.51 0.723 3.64 0.155 0.716
- id: conv_transpose_grad_input/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 2], formula: {seed: 263, low: -255, high: 255}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 264, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: 647 480 568 444 -398 -376, bound: 2.53 1.88 2.22 1.74 1.56 1.47}
- id: conv_transpose_grad_input/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy:
      shape: [1, 16, 1, 2]
      data: |
        1 -7 8 7 7 8 1 -3 -3 -6 6 3 -8 -2 5 -7 -2 nan -8 8 3 9 6 1
        -3 4 6 -4 9 4 -5 4
    w:
      shape: [3, 16, 1, 1]
      data: |
        7 1 -0 0 -0 -0 -0 0 0 0 -3 0 0 -7 0 0
        -9 -9 -3 -0 -5 -9 -5 1 -0 -0 0 -0 0 -0 -5 -5
        -1 9 1 -5 -1 0 -9 -3 5 0 1 5 7 -5 -7 -0
  expect: {shape: [1, 3, 1, 2], data: -36 nan -116 nan 42 nan}
- id: conv_transpose_grad_input/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 536, low: -3, high: 3}}
    w: {shape: [64, 64, 3, 3], view: channels-last, formula: {seed: 537, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3], digest: "14a3740fae13fb0277ca726d1f026bbc3e98ce340200a2cf6c38dc4aecf63afd"}
- id: conv_transpose_grad_input/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [0, 64, 2, 3], data: ""}
    w: {shape: [64, 64, 3, 3], formula: {seed: 766, low: -9, high: 9}}
  expect: {shape: [0, 64, 2, 3], data: ""}
- id: conv_transpose_grad_input/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 622, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 623, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: bc4400542b5394ba895117dfe6e53418a6002b4e7fb2796aee760fe25f85b06b}
- id: conv_transpose_grad_input/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 415, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 416, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: "49856e966f7b683e0c2acaf7f7b0abb835e81f219510c5043a03f1270a3fef26"}
- id: conv_transpose_grad_input/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 2], formula: {seed: 28, low: -255, high: 255}}
    w: {shape: [2, 64, 3, 3], formula: {seed: 29, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 7066 452 -1163 -9494 -5683 -5033 1716 -8570
    bound: 4.48 1.2 1.55 5.64 3.74 3.45 1.77 5.18
- id: conv_transpose_grad_input/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 2], formula: {seed: 512, low: -255, high: 255}}
    w: {shape: [2, 64, 3, 3], formula: {seed: 513, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -3759 1877 5665 -3275 7813 6875 4974 307
    bound: 15.7 8.34 23.2 13.8 31.6 27.9 20.5 2.21
- id: conv_transpose_grad_input/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 84, low: -9, high: 9}}
    w: {shape: [16, 1, 3, 3], view: channels-last, formula: {seed: 85, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: babbdf31ec57a0b12c234ab8f7459907d015c7e390f24996a0b6feb85fa5e287}
- id: conv_transpose_grad_input/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 1, 3, 3], formula: {seed: 733, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_transpose_grad_input/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 261], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 261], formula: {seed: 70, low: -9, high: 9}}
    w: {shape: [3, 1, 3, 3], formula: {seed: 71, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 261], digest: "0e64786e7075225e333daed8a3bae9d6344fd31536a13230f986d6e05637d6be"}
- id: conv_transpose_grad_input/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 199, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 200, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: f30aa836a200a27d7ea2d420e56b9e0c246b577da1f43c594e460143f4df3563}
- id: conv_transpose_grad_input/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 417, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 418, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "11f804e45ff3cef0d3f6128f60e5abbf66ab0bd3f4d9abfea4bdab1cc85298bf"}
- id: conv_transpose_grad_input/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 2], formula: {seed: 26, low: -2047, high: 2047}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 27, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 7348 -3966 4123 1993 2185 1206 7602 1703
    bound: 3.59 1.94 2.02 0.975 1.07 0.592 3.72 0.835
- id: conv_transpose_grad_input/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 2], formula: {seed: 547, low: -255, high: 255}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 548, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 33 -168 -399 553 1603 -210 673 -869
    bound: 0.13 0.657 1.56 2.17 6.27 0.821 2.63 3.4
- id: conv_transpose_grad_input/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], view: channels-last, formula: {seed: 172, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], view: channels-last, formula: {seed: 173, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 4, 2, 3], digest: f965a69b193cefdca9fa39f506d07adf08a6d45d84cc979df127681364a44995}
- id: conv_transpose_grad_input/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], view: stepped, formula: {seed: 525, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], view: stepped, formula: {seed: 526, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 4, 2, 3], digest: "2247286702d63c2d77674b8c04eba64348a80c48441f3b2d75ede8875e5e13f7"}
- id: conv_transpose_grad_input/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 261], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 6, 7, 524], formula: {seed: 37, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 38, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 261], digest: "98979e8a680deae1a5b41a35e08a80773767977687f771400c2439db358295b4"}
- id: conv_transpose_grad_input/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {x_shape: [2, 4, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], formula: {seed: 596, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 597, low: -116508, high: 116508}}
  expect: {shape: [2, 4, 2, 3], digest: bfe7698021a0ce3dcebee09812d8785c8af8bef147cf35cfee827df4c9687e1a}
- id: conv_transpose_grad_input/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 123, low: -2047, high: 2047}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 124, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 3], data: 4876 933 2049 3070 -1243 -8802, bound: 2.39 0.457 1.01 1.5 0.609 4.3}
- id: conv_transpose_grad_input/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 7], formula: {seed: 431, low: -255, high: 255}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 432, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 3], data: -463 -28 233 585 -978 611, bound: 1.81 0.11 0.911 2.29 3.83 2.39}
