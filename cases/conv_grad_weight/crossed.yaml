# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
tags: [crossed]
cases:
- id: conv_grad_weight/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 664, low: -5, high: 5}}
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 665, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 16, 1, 1], digest: "7957ea2c5e1447e71ab0fad3e41b4b6022295a4f7703c1c1a94a98257a308395"}
- id: conv_grad_weight/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    x: {shape: [0, 16, 2, 3], data: ""}
  expect: {shape: [16, 16, 1, 1], digest: e5a00aa9991ac8a5ee3109844d84a55583bd20572ad3ffcd42792f3c36b183ad}
- id: conv_grad_weight/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 37], formula: {seed: 168, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 37], formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [3, 3, 1, 1], data: -103 245 -255 92 387 664 415 171 239}
- id: conv_grad_weight/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 281, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 282, low: -1, high: 1}}
  expect: {shape: [16, 16, 1, 1], digest: "9321425d1709306183c7ae21e76258f15cc68dc4e03d707d539ca3fb37804d40"}
- id: conv_grad_weight/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 572, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 573, low: -1, high: 1}}
  expect: {shape: [16, 16, 1, 1], digest: c4d5801b05ebedd6c4212e39757b9d40e8b42beb14d9b06ba0e2cd2deaa6c754}
- id: conv_grad_weight/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 257, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 258, low: -174762, high: 174762}}
  expect: {shape: [16, 16, 1, 1], digest: "7dfcae7669bbeccac6e2756e28ac0eb5da86e99f0fd7d07a40eebc0184e3ec03"}
- id: conv_grad_weight/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 2], formula: {seed: 683, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 2], formula: {seed: 684, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 1], data: -4522 -1758, bound: 2.22 0.863}
- id: conv_grad_weight/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 2], formula: {seed: 580, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 2], formula: {seed: 581, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 1], data: 379 88, bound: 1.49 0.345}
- id: conv_grad_weight/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [16, 3, 1, 1]}
  inputs:
    dy:
      shape: [1, 16, 1, 2]
      data: |
        2 7 -2 -1 -5 -7 -9 -5 -3 6 4 5 9 7 -5 -2 6 nan -6 -6 5 -9 8 -8
        9 5 7 -9 9 -7 6 2
    x: {shape: [1, 3, 1, 2], data: -5 5 -3 -7 9 5}
  expect: {shape: [16, 3, 1, 1], digest: "8984a1d0164b657260c983aaea803d11f1a7d0a2a6a4b7e0daa6edfcac42dac8"}
- id: conv_grad_weight/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 243, low: -9, high: 9}}
    x: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 244, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 64, 3, 3], digest: "6fdd476a0d3639f3c75d7d78352de2006cb67f4adc8461fc6ed4dba7dce9d676"}
- id: conv_grad_weight/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [0, 64, 2, 3], data: ""}
    x: {shape: [0, 64, 2, 3], data: ""}
  expect: {shape: [64, 64, 3, 3], digest: b9c048de34d844a2381155656d249036a85a52b60cb9fd06bf1600e44d7aa3ae}
- id: conv_grad_weight/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 356, low: -1, high: 1}}
    x: {shape: [1, 64, 2, 3], formula: {seed: 357, low: -1, high: 1}}
  expect: {shape: [64, 64, 3, 3], digest: fef94783c10e170904073d9f787081b31a22210010843eed5291052de42c18bf}
- id: conv_grad_weight/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 751, low: -1, high: 1}}
    x: {shape: [1, 64, 2, 3], formula: {seed: 752, low: -1, high: 1}}
  expect: {shape: [64, 64, 3, 3], digest: "2e3a44d9c88dac472d050d5fd4fada1c3d2b7151393428617ce48c1d161d0e80"}
- id: conv_grad_weight/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [1, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 2, 2], formula: {seed: 564, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 565, low: -3, high: 3}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      -512 -311 -195 974 -839 -233 -162 -143 153 546 956 818 178 -925 -605 924 -676 -363
    bound: |
      0.251 0.153 0.0953 0.477 0.413 0.115 0.0794 0.0707 0.075
      0.267 0.468 0.4 0.0875 0.455 0.297 0.452 0.331 0.178
- id: conv_grad_weight/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 2, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 2, 2], formula: {seed: 337, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 338, low: -3, high: 3}}
  expect:
    shape: [1, 2, 3, 3]
    data: |
      -655 920 857 -1206 -1735 583 70 -728 56
      731 323 -792 -245 1011 -353 663 1052 354
    bound: |
      2.56 3.6 3.35 4.72 6.78 2.28 0.274 2.85 0.219
      2.86 1.27 3.1 0.958 3.96 1.38 2.6 4.12 1.39
- id: conv_grad_weight/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 27, low: -9, high: 9}}
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 28, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: "3f7e2f1f1ee82446bd7c0d3d7f3fdf22fd9356d2b4ee39e7d75c4348d029dea7"}
- id: conv_grad_weight/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    x: {shape: [0, 16, 2, 3], data: ""}
  expect: {shape: [16, 1, 3, 3], digest: "4cf9816ed1062189ff0c8d427fba5e912cc68fc9af76cf7f08fd255977de3b33"}
- id: conv_grad_weight/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 261], formula: {seed: 738, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 261], formula: {seed: 739, low: -9, high: 9}}
  expect: {shape: [3, 1, 3, 3], digest: "457e81c3e23a69fb90a55267174ea564346bb8723b87b5ce8b2a28dd51a7ece1"}
- id: conv_grad_weight/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 560, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 561, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: edd46a6920a62037c67fb38b927fea61b792f38afb41e2222c4f6c098e2e0f03}
- id: conv_grad_weight/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 323, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 324, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "6dbf385d9fa3d9dbfdebb3cd77b5e3e623324177ce205b0aed7f9473121b7889"}
- id: conv_grad_weight/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 2], formula: {seed: 645, low: -2047, high: 2047}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 646, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      1045 28 -321 -656 -773 -7264 -9 -2705 -5458
      -7431 -5849 163 -10092 -1338 3010 3289 -3679 -2055
    bound: |
      0.511 0.0165 0.158 0.323 0.389 3.56 0.00462 1.33 2.67
      3.64 2.86 0.0798 4.94 0.673 1.48 1.61 1.81 1.01
- id: conv_grad_weight/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 2], formula: {seed: 217, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 218, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      393 509 -168 -197 -1834 431 -634 981 -255
      882 -735 -757 720 -188 1203 -177 348 -618
    bound: |
      1.54 1.99 0.657 0.771 7.17 1.69 2.48 3.84 0.997
      3.45 2.88 2.96 2.82 0.737 4.7 0.692 1.36 2.42
- id: conv_grad_weight/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], view: channels-last, formula: {seed: 867, low: -9, high: 9}}
    x: {shape: [2, 4, 7, 8], view: channels-last, formula: {seed: 868, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [6, 2, 2, 3], digest: bdc539c47c8c12ea43f2c54837602e8c016ce6e12950c046faec825f19964f69}
- id: conv_grad_weight/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [6, 2, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], view: stepped, formula: {seed: 399, low: -9, high: 9}}
    x: {shape: [2, 4, 7, 8], view: stepped, formula: {seed: 400, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [6, 2, 2, 3], digest: d260893ffe07e71bd25490373cc2a99201ec6339c00ae02aa84afbbfd3172ab7}
- id: conv_grad_weight/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [6, 2, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2, 261], formula: {seed: 681, low: -9, high: 9}}
    x: {shape: [1, 4, 7, 524], formula: {seed: 682, low: -9, high: 9}}
  expect: {shape: [6, 2, 2, 3], digest: "3c3d5d9524a8eead209c522ef15cbc2d26be9d33fedd68330e9b95bc1d7b666f"}
- id: conv_grad_weight/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {w_shape: [6, 2, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], formula: {seed: 680, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 4, 7, 8], formula: {seed: 681, low: -174762, high: 174762}}
  expect: {shape: [6, 2, 2, 3], digest: "165bfd135bafc2943e62f6011dfefc165d6bb5eabc91671aa7bb8a7913bd2c0a"}
- id: conv_grad_weight/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 3], formula: {seed: 48, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 7], formula: {seed: 49, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 3], data: 876 7203 -9956 -3715 8629 5110, bound: 0.431 3.53 4.87 1.82 4.23 2.5}
- id: conv_grad_weight/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 3], formula: {seed: 106, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 7], formula: {seed: 107, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 3], data: -873 -419 -901 -849 431 435, bound: 3.42 1.64 3.53 3.32 1.69 1.71}
