# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_weight
tags: [crossed]
cases:
- id: conv_transpose_grad_weight/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 116, low: -5, high: 5}}
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 117, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 16, 1, 1], digest: "1658bd6ba7e694a97fcadf19e23c2891b9986a65779810d74f48cc859a621477"}
- id: conv_transpose_grad_weight/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    x: {shape: [0, 16, 2, 3], data: ""}
  expect: {shape: [16, 16, 1, 1], digest: e5a00aa9991ac8a5ee3109844d84a55583bd20572ad3ffcd42792f3c36b183ad}
- id: conv_transpose_grad_weight/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 2, 37], formula: {seed: 59, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 37], formula: {seed: 60, low: -9, high: 9}}
  expect: {shape: [3, 3, 1, 1], data: 6 474 -86 -113 -65 5 74 289 -529}
- id: conv_transpose_grad_weight/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 181, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 182, low: -1, high: 1}}
  expect: {shape: [16, 16, 1, 1], digest: "35c1272c44fa715969821f76cd3accc85ede294950ab46168e415674fd8ea91b"}
- id: conv_transpose_grad_weight/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 220, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 221, low: -1, high: 1}}
  expect: {shape: [16, 16, 1, 1], digest: eaa5a8308c2e9c25e76784e3880d5ec81c5771d6583765cde36ba41b1452f2dd}
- id: conv_transpose_grad_weight/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {w_shape: [16, 16, 1, 1]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 344, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 345, low: -174762, high: 174762}}
  expect: {shape: [16, 16, 1, 1], digest: "139df17f0af86e4efdd645a2b792c7252617bd07e8707fe5cd6926d3fd58c0b9"}
- id: conv_transpose_grad_weight/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 2], formula: {seed: 714, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 2], formula: {seed: 715, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 1], data: 7181 3152, bound: 3.52 1.55}
- id: conv_transpose_grad_weight/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 1, 2], formula: {seed: 444, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 2], formula: {seed: 445, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 1], data: -489 -216, bound: 1.92 0.845}
- id: conv_transpose_grad_weight/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [3, 16, 1, 1]}
  inputs:
    dy:
      shape: [1, 16, 1, 2]
      data: |
        -8 8 -8 6 -8 -3 5 -8 -3 9 -1 6 -1 -2 6 -5 -8 nan -9 -7 -1 -3 6 4
        7 1 -1 -9 1 -1 1 -1
    x: {shape: [1, 3, 1, 2], data: 0 -1 -3 -0 9 -1}
  expect: {shape: [3, 16, 1, 1], digest: c42744244d1f90aa96c8130555adcaa7ff9e64045ec3348befcb323ea2c80832}
- id: conv_transpose_grad_weight/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 188, low: -5, high: 5}}
    x: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 189, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 64, 3, 3], digest: de34b7908b7caf2b9da7ea7be152c571012a6cbf92cb572eca3e5f2120f8fe2b}
- id: conv_transpose_grad_weight/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [0, 64, 2, 3], data: ""}
    x: {shape: [0, 64, 2, 3], data: ""}
  expect: {shape: [64, 64, 3, 3], digest: b9c048de34d844a2381155656d249036a85a52b60cb9fd06bf1600e44d7aa3ae}
- id: conv_transpose_grad_weight/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 591, low: -1, high: 1}}
    x: {shape: [1, 64, 2, 3], formula: {seed: 592, low: -1, high: 1}}
  expect: {shape: [64, 64, 3, 3], digest: ff8f59d89e3b7a0a4306ead4943a940f836871101e193251bb11645c24f10fca}
- id: conv_transpose_grad_weight/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {w_shape: [64, 64, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 737, low: -1, high: 1}}
    x: {shape: [1, 64, 2, 3], formula: {seed: 738, low: -1, high: 1}}
  expect: {shape: [64, 64, 3, 3], digest: d9e73360102264b9a93ba6946768f18b37d996fd1f9af41243a5a7207a3df177}
- id: conv_transpose_grad_weight/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 2, 2], formula: {seed: 422, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 423, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      -1156 -904 -84 793 -241 322 117 1321 48
      83 -197 -418 -2042 -2348 -1106 783 71 -564
    bound: |
      0.565 0.443 0.0413 0.388 0.121 0.158 0.0573 0.646 0.0236
      0.0408 0.0968 0.205 0.998 1.15 0.541 0.383 0.0352 0.276
- id: conv_transpose_grad_weight/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 2, 2], formula: {seed: 697, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 698, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      -282 685 -399 366 -640 -1026 -367 605 582
      -541 712 -917 968 363 139 -453 821 -1014
    bound: |
      1.11 2.68 1.56 1.44 2.51 4.01 1.44 2.37 2.28
      2.12 2.79 3.59 3.79 1.42 0.544 1.77 3.21 3.97
- id: conv_transpose_grad_weight/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 29, low: -9, high: 9}}
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 30, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: "24ec5e037f4f0e0312c643f40e8854d16ee54dddeb391411a463c50ea9fb29f6"}
- id: conv_transpose_grad_weight/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    x: {shape: [0, 16, 2, 3], data: ""}
  expect: {shape: [16, 1, 3, 3], digest: "4cf9816ed1062189ff0c8d427fba5e912cc68fc9af76cf7f08fd255977de3b33"}
- id: conv_transpose_grad_weight/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 261], formula: {seed: 212, low: -9, high: 9}}
    x: {shape: [1, 3, 2, 261], formula: {seed: 213, low: -9, high: 9}}
  expect: {shape: [3, 1, 3, 3], digest: "54990a9af9045492c8f09e175cbc2b601e1e522e3c7ac75a8bb8be01f3472a60"}
- id: conv_transpose_grad_weight/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 656, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 657, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: "88b9ff7110b7dfa5324e890e258791102ecb38968d332aa57ca99eeb852947bb"}
- id: conv_transpose_grad_weight/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {w_shape: [16, 1, 3, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 37, low: -1, high: 1}}
    x: {shape: [2, 16, 2, 3], formula: {seed: 38, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 3], digest: ae0a2f3f66116df47c45980e4636fa6dafc11c85619dd7ea9e170e9fdd8a4868}
- id: conv_transpose_grad_weight/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 2], formula: {seed: 848, low: -2047, high: 2047}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 849, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      -1281 -10311 2775 12049 1485 4143 -4585 -308 -6699
      5493 -13754 8027 -13731 21141 -6577 8686 -5397 -1296
    bound: |
      0.626 5.04 1.36 5.89 0.744 2.03 2.25 0.157 3.28
      2.69 6.73 3.93 6.71 10.4 3.22 4.25 2.64 0.634
- id: conv_transpose_grad_weight/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 2], formula: {seed: 173, low: -255, high: 255}}
    x: {shape: [3, 2, 2, 2], formula: {seed: 174, low: -3, high: 3}}
  expect:
    shape: [2, 1, 3, 3]
    data: |
      -257 356 218 542 -1818 -548 215 1366 586
      434 269 -263 1502 470 74 285 1318 153
    bound: |
      1.01 1.4 0.852 2.12 7.11 2.15 0.84 5.34 2.29
      1.7 1.06 1.03 5.87 1.84 0.29 1.12 5.15 0.598
- id: conv_transpose_grad_weight/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], view: channels-last, formula: {seed: 404, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3], view: channels-last, formula: {seed: 405, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 3, 2, 3], digest: "8f70330ae8103d160eadaf5684b88ec214e225c7f9ca564789ccc6f047fddc87"}
- id: conv_transpose_grad_weight/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {w_shape: [4, 3, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], view: stepped, formula: {seed: 138, low: -9, high: 9}}
    x: {shape: [2, 4, 2, 3], view: stepped, formula: {seed: 139, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [4, 3, 2, 3], digest: "409c30acf9d21d78c1d324b445c23e38f3385de43c4711f6ceed7d3eb40da424"}
- id: conv_transpose_grad_weight/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [1, 6, 7, 524], formula: {seed: 625, low: -9, high: 9}}
    x: {shape: [1, 4, 2, 261], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [4, 3, 2, 3], digest: "0ea31d66b563aa1cb0267ba30d60854d0db4446e618b25a01817b29afa7ecc9c"}
- id: conv_transpose_grad_weight/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {w_shape: [4, 3, 2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    dy: {shape: [2, 6, 7, 8], formula: {seed: 717, low: -2147483647, high: 2147483647}}
    x: {shape: [2, 4, 2, 3], formula: {seed: 718, low: -174762, high: 174762}}
  expect: {shape: [4, 3, 2, 3], digest: "043ba31e92223eab016c59ffc11a711cf3a3799f624179804e04a1379422710e"}
- id: conv_transpose_grad_weight/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 7], formula: {seed: 855, low: -2047, high: 2047}}
    x: {shape: [3, 2, 1, 3], formula: {seed: 856, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 3], data: 2193 -10082 789 6854 2911 -4219, bound: 1.08 4.94 0.389 3.36 1.44 2.07}
- id: conv_transpose_grad_weight/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 7], formula: {seed: 281, low: -255, high: 255}}
    x: {shape: [3, 2, 1, 3], formula: {seed: 282, low: -3, high: 3}}
  expect: {shape: [2, 1, 1, 3], data: -1615 -730 -10 -119 1809 976, bound: 6.31 2.86 0.0399 0.466 7.07 3.82}
