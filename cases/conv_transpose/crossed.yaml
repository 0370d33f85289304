# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [crossed]
cases:
- id: conv_transpose/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 28, low: -5, high: 5}}
    w: {shape: [16, 16, 1, 1], view: channels-last, formula: {seed: 29, low: -5, high: 5}}
    bias: {shape: [16], data: -8 12 -9 -7 10 -11 -3 -2 6 1 -14 -15 13 5 16 4}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "57fca10f35cb8aebbb8e810d5497bdcd27fe5330fd0f7108104dcb7d64481120"}
- id: conv_transpose/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 16, 1, 1], formula: {seed: 132, low: -9, high: 9}}
    bias: {shape: [16], data: 5 4 13 9 -8 12 -2 -15 -7 16 -6 -14 10 3 11 -1}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_transpose/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 37], formula: {seed: 405, low: -9, high: 9}}
    w: {shape: [3, 3, 1, 1], data: 9 -9 1 -3 -2 -8 4 -7 2}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [1, 3, 2, 37], digest: efbbb918b7330704388f505dadcf8bb77cf3c12ba26e49899e28d002f085d204}
- id: conv_transpose/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 124, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 125, low: -1, high: 1}}
    bias: {shape: [16], data: 3 -4 -12 8 -9 -11 15 -6 -5 -14 -1 13 2 -7 16 10}
  expect: {shape: [2, 16, 2, 3], digest: "0f5a516d3b9a3d1715107d7bc990d9806e0f300ef4f3ca81deafcadd8ce52df3"}
- id: conv_transpose/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 221, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 222, low: -1, high: 1}}
    bias: {shape: [16], data: 11 5 9 4 14 10 -12 7 8 -2 13 -16 3 -1 15 6}
  expect: {shape: [2, 16, 2, 3], digest: "34e7b6d490814336003ecb1141fe44956faded82d4c0acf5c89ff544244aaa36"}
- id: conv_transpose/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 281, low: -2147483647, high: 2147483647}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 282, low: -131072, high: 131072}}
    bias: {shape: [16], formula: {seed: 283, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 16, 2, 3], digest: bfc4a0f10939a44bc63e02bcc5da3a0d9e4b1e99a9489fc866320316948ada87}
- id: conv_transpose/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 3, 1, 2], formula: {seed: 307, low: -2047, high: 2047}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 308, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: 319 290 -3487 -505 -313 1765, bound: 0.157 0.143 1.71 0.247 0.154 0.863}
- id: conv_transpose/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 3, 1, 2], formula: {seed: 328, low: -255, high: 255}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 329, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: -114 -617 130 -593 100 458, bound: 0.446 2.42 0.508 2.32 0.391 1.79}
- id: conv_transpose/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [1, 16, 1, 2]
      data: |
        -7 3 -6 6 -7 -1 3 1 -9 -6 5 6 2 2 -2 7 9 nan 1 -3 3 4 6 4
        2 9 -2 7 -5 2 -8 -6
    w:
      shape: [16, 3, 1, 1]
      data: |
        0 -0 -5 7 -0 9 -0 -5 7 5 0 1 1 9 5 7 0 -5 -0 -9 -0 -5 5 -0 -7 -9 -7 -0 5 -0 -5 3 0
        9 0 -0 -0 0 5 -0 3 0 9 -0 0 3 1 -9
    bias: {shape: [3], data: -2 3 -1}
  expect: {shape: [1, 3, 1, 2], data: -86 nan -152 nan -117 nan}
- id: conv_transpose/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 151, low: -3, high: 3}}
    w: {shape: [64, 64, 3, 3], view: channels-last, formula: {seed: 152, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3], digest: d9c055313c8751cebd2cf689200b285daf33ae14bff604c32662289c0bf7c0ae}
- id: conv_transpose/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [0, 64, 2, 3], data: ""}
    w: {shape: [64, 64, 3, 3], formula: {seed: 583, low: -9, high: 9}}
  expect: {shape: [0, 64, 2, 3], data: ""}
- id: conv_transpose/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 250, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 251, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: bbb318fa2ab7f88824c49931463c046dd1cf5ef18d1ed6d09e1cb183d350ae58}
- id: conv_transpose/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 657, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 658, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: "666d4a3d535a1794cbd7c5e797f4d007e1e18be1f2dc0661a8256c64909deb7b"}
- id: conv_transpose/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 2], formula: {seed: 367, low: -255, high: 255}}
    w: {shape: [64, 2, 3, 3], formula: {seed: 368, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -4145 -7062 -358 5276 -4752 -1258 -7793 -3700
    bound: 3.08 4.46 1.18 3.58 3.27 1.66 4.79 2.82
- id: conv_transpose/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 2], formula: {seed: 354, low: -255, high: 255}}
    w: {shape: [64, 2, 3, 3], formula: {seed: 355, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -2074 3123 1452 2008 3451 -2330 -7477 1734
    bound: 9.11 13.3 6.72 8.91 14.6 10.2 30.2 7.79
- id: conv_transpose/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 41, low: -9, high: 9}}
    w: {shape: [16, 1, 3, 3], view: channels-last, formula: {seed: 42, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "5895f30a7da29f3e15532369889d8aed9f4a2754ea05d9401e1c0856609eef49"}
- id: conv_transpose/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 1, 3, 3], formula: {seed: 844, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_transpose/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 261], formula: {seed: 266, low: -9, high: 9}}
    w: {shape: [3, 1, 3, 3], formula: {seed: 267, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 261], digest: c5850c877261f424c2e4fbf3e116d0170c1ac77a245b74f5ed9a2c9ed873cebd}
- id: conv_transpose/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 592, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 593, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "3b3e4320edf183613767cb4926cc6653e4b7f9db947fe01c22d760c566720fe7"}
- id: conv_transpose/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 541, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 542, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "58fc4c792afd7a6ce8133471838a04e7450c67adbd54e65ee8c58f4db0b27a0b"}
- id: conv_transpose/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 389, low: -2047, high: 2047}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 390, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 7053 -1214 -6197 -5095 2882 -6650 -114 -3444
    bound: 3.45 0.597 3.03 2.5 1.41 3.25 0.0568 1.69
- id: conv_transpose/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 135, low: -255, high: 255}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 136, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 258 -665 -239 162 1648 -1266 -605 -747
    bound: 1.01 2.6 0.934 0.634 6.44 4.95 2.37 2.92
- id: conv_transpose/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 4, 2, 3], view: channels-last, formula: {seed: 861, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], view: channels-last, formula: {seed: 862, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 6, 7, 8], digest: cb3bd7a113320c2b8e03ef629b620abbd9171cecd665cf201bd9e7454cf22e1d}
- id: conv_transpose/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 4, 2, 3], view: stepped, formula: {seed: 51, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], view: stepped, formula: {seed: 52, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 6, 7, 8], digest: a36f4eb0ea9cf1aa8c9e40ba96c5f607d984352f4055d27a235bcb82ae5d3f05}
- id: conv_transpose/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [1, 4, 2, 261], formula: {seed: 194, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [1, 6, 7, 524], digest: eb237ba752ae436387893b8fe18957419ca94aacd76032b8227956b7ceee6b9a}
- id: conv_transpose/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2, output_padding: [1, 1]}
  inputs:
    x: {shape: [2, 4, 2, 3], formula: {seed: 494, low: -2147483647, high: 2147483647}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 495, low: -174762, high: 174762}}
  expect: {shape: [2, 6, 7, 8], digest: "20eabb28e92366e6502f17fbdd33af9fbd7ebc6a8aa1edd4b77f47b832f4d1f3"}
- id: conv_transpose/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 3], formula: {seed: 694, low: -2047, high: 2047}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 695, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 7]
    data: 0 -1476 0 3430 0 1598 0 0 -1638 0 6189 0 -1791 0
    bound: 0 0.721 0 1.68 0 0.781 0 0 0.801 0 3.03 0 0.875 0
- id: conv_transpose/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 3], formula: {seed: 394, low: -255, high: 255}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 395, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 7]
    data: 0 294 0 -63 0 394 0 0 756 0 338 0 -159 0
    bound: 0 1.15 0 0.247 0 1.54 0 0 2.96 0 1.33 0 0.622 0
