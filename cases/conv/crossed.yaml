# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [crossed]
cases:
- id: conv/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 365, low: -5, high: 5}}
    w: {shape: [16, 16, 1, 1], view: channels-last, formula: {seed: 366, low: -5, high: 5}}
    bias: {shape: [16], data: 4 -8 13 9 11 -15 7 6 -10 16 12 -1 -5 -14 -2 -3}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: d82da14a35bed201b3ea831162370a887d3268bab5432b88eb66197205c74b1d}
- id: conv/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  inputs:
    x: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 16, 1, 1], formula: {seed: 555, low: -9, high: 9}}
    bias: {shape: [16], data: 5 -6 1 -8 -14 -16 3 -2 15 4 9 -11 13 -10 12 -7}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 37], formula: {seed: 567, low: -9, high: 9}}
    w: {shape: [3, 3, 1, 1], data: 2 -9 -7 8 -6 -3 -4 3 -5}
    bias: {shape: [3], data: -2 -3 -1}
  expect: {shape: [1, 3, 2, 37], digest: db1add34dbdd2f4254ccd799caafacb0d2f01248de2603a3144bee702ce0a970}
- id: conv/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 811, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 812, low: -1, high: 1}}
    bias: {shape: [16], data: -5 13 2 -4 9 14 15 8 -16 -12 7 -1 10 -6 3 -11}
  expect: {shape: [2, 16, 2, 3], digest: "47d6b088eff79bd9b4644d780836396f6941ef940e54801ae05486a85d17020f"}
- id: conv/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 547, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 548, low: -1, high: 1}}
    bias: {shape: [16], data: -6 2 -10 9 -12 -13 5 -4 8 1 -16 -3 -11 15 14 7}
  expect: {shape: [2, 16, 2, 3], digest: "513c5037fc85d6911d76353413fc4cb2b40368a77a49c5c6feb77c82fa6ef9c6"}
- id: conv/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 567, low: -2147483647, high: 2147483647}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 568, low: -131072, high: 131072}}
    bias: {shape: [16], formula: {seed: 569, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 16, 2, 3], digest: "86dcef9b976258357458e887931c293b1880707c92f369744dfd1e04678cd809"}
- id: conv/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 3, 1, 2], formula: {seed: 345, low: -2047, high: 2047}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 346, low: -3, high: 3}}
  expect:
    shape: [1, 3, 1, 2]
    data: 3412 196 -3636 -972 -1394 5488
    bound: 1.67 0.0969 1.78 0.476 0.682 2.69
- id: conv/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1, 3, 1, 2], formula: {seed: 210, low: -255, high: 255}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 211, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: -1189 246 1074 -194 -47 319, bound: 4.65 0.962 4.2 0.759 0.184 1.25}
- id: conv/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x:
      shape: [1, 16, 1, 2]
      data: |
        -5 -1 8 -7 -9 -9 2 5 -8 -9 -2 4 -1 5 1 -5 -6 nan 8 -5 6 6 2 -7
        2 -1 5 6 -8 -5 -7 4
    w:
      shape: [3, 16, 1, 1]
      data: |
        -0 -0 1 -3 -5 -7 -0 1 5 -0 -0 -3 0 -0 -3 9
        -1 0 0 5 9 -0 9 0 1 5 7 9 0 0 3 -7
        0 -5 -0 -9 0 0 -3 -3 0 1 -1 0 7 -9 3 0
    bias: {shape: [3], data: 2 1 3}
  expect: {shape: [1, 3, 1, 2], data: -33 nan 54 nan -108 nan}
- id: conv/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 788, low: -3, high: 3}}
    w: {shape: [64, 64, 3, 3], view: channels-last, formula: {seed: 789, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3], digest: "224e1261605753cce1171d534c82fcce0a0b45c09b25b139d746c957a6f78152"}
- id: conv/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [0, 64, 2, 3], data: ""}
    w: {shape: [64, 64, 3, 3], formula: {seed: 841, low: -9, high: 9}}
  expect: {shape: [0, 64, 2, 3], data: ""}
- id: conv/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 59, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 60, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: bd972b8c8b9ec133d599e88beb094c9b1734c2442114d1c9b22326a83a6008fc}
- id: conv/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 3], formula: {seed: 665, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 666, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: "52ca83fc7fd9fbf59f6f2a8bff63fe424a6226a5d519a5c5256c153ee5d598b3"}
- id: conv/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 2], formula: {seed: 506, low: -255, high: 255}}
    w: {shape: [2, 64, 3, 3], formula: {seed: 507, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -13451 5138 -4928 -1898 4775 -2590 -1252 -7735
    bound: 7.57 3.51 3.41 1.93 3.37 2.31 1.65 4.82
- id: conv/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 2, 2], formula: {seed: 818, low: -255, high: 255}}
    w: {shape: [2, 64, 3, 3], formula: {seed: 819, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -5530 -5445 -1676 3733 2532 2692 -6 3193
    bound: 22.6 22.3 7.55 15.6 10.9 11.5 1.03 13.5
- id: conv/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 379, low: -9, high: 9}}
    w: {shape: [16, 1, 3, 3], view: channels-last, formula: {seed: 380, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "6fcfc287b38d5c9753a6e2d6e045a8af89c435c63b31b3b760c30e74416b883e"}
- id: conv/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 1, 3, 3], formula: {seed: 652, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1], groups: 3}
  inputs:
    x: {shape: [1, 3, 2, 261], formula: {seed: 207, low: -9, high: 9}}
    w: {shape: [3, 1, 3, 3], formula: {seed: 208, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 261], digest: bc055a91ea63cd4c7d0367a9fe6e891cf39eb50fc7903c267116641145478a62}
- id: conv/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 334, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 335, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "3c8b37ca0ebb2a836930ca54d551b7b609eb4009e98470ce2ed9db962b3f125d"}
- id: conv/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {pads: [1, 1, 1, 1], groups: 16}
  inputs:
    x: {shape: [2, 16, 2, 3], formula: {seed: 27, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 28, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: ec37b9114cf870dcc8fc59f8256e41d32d8e293c42d3e095a8ab89907b7d9894}
- id: conv/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 699, low: -2047, high: 2047}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 700, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -5311 1751 6294 -610 714 -2178 -8396 346
    bound: 2.6 0.856 3.08 0.3 0.351 1.07 4.11 0.171
- id: conv/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {pads: [1, 1, 1, 1], groups: 2}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 728, low: -255, high: 255}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 729, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -373 -318 881 223 458 25 -104 -818
    bound: 1.46 1.25 3.45 0.872 1.79 0.0978 0.407 3.2
- id: conv/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], view: channels-last, formula: {seed: 152, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], view: channels-last, formula: {seed: 153, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 6, 2, 3], digest: "2f5bef85bc72eef80c3c35ef8f42a19e07af82ca6e6c17c294fc58e64804e9a6"}
- id: conv/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], view: stepped, formula: {seed: 150, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], view: stepped, formula: {seed: 151, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 6, 2, 3], digest: "538ffb676aad664a42db2bcb93621a124af5f95f0d2b49b1aaba533b680c8579"}
- id: conv/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 4, 7, 524], formula: {seed: 731, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 732, low: -9, high: 9}}
  expect: {shape: [1, 6, 2, 261], digest: "6ca673f7e4aec8a8b06923260e697fb6400f9731ffe09bbbdf415c8209bcdc51"}
- id: conv/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 7, 8], formula: {seed: 330, low: -2147483647, high: 2147483647}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 331, low: -174762, high: 174762}}
  expect: {shape: [2, 6, 2, 3], digest: "46eed6166d7d18ac89a70cb7e85e87b9e7af3cb17a9bcdc46564b5e79fe5ab77"}
- id: conv/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 890, low: -2047, high: 2047}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 891, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 3], data: -4091 -2980 2686 1144 -1805 1322, bound: 2 1.46 1.32 0.559 0.882 0.646}
- id: conv/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 550, low: -255, high: 255}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 551, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 3], data: -252 -86 -13 -2 492 148, bound: 0.985 0.337 0.0509 0.00787 1.93 0.579}
