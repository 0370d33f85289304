# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: quantize_linear
tags: [extended, float8]
since: 2
cases:
- id: quantize_linear/float8/exact-float8_e4m3fn
  why: &w1 Values that the target holds are kept, up to the largest.
  clauses: &c1 [quantize_linear.float8]
  dtypes: &d1 [float32, float16, bfloat16]
  inputs:
    x:
      shape: [71]
      data: |
        112 80 0.1875 64 -112 0.00390625 -0.4375 112 80
        0.1875 64 -112 0.00390625 -0.4375 112 80 0.1875 64
        -112 0.00390625 -0.4375 112 80 0.1875 64 -112 0.00390625
        -0.4375 112 80 0.1875 64 -112 0.00390625 -0.4375 112
        80 0.1875 64 -112 0.00390625 -0.4375 112 80 0.1875
        64 -112 0.00390625 -0.4375 112 80 0.1875 64 -112
        0.00390625 -0.4375 112 80 0.1875 64 -112 0.00390625 -0.4375
        112 80 0.1875 64 -112 0.00390625 -0.4375 112
    y_scale: &y1 {shape: [], data: "0.25"}
    y_zero_point: &y2 {shape: [], dtype: float8_e4m3fn, data: "0"}
  expect: {shape: [71], digest: "4002483e6af91e25142714ba5b680718fb369c3f6b180d6bd22eec280e68296a"}
- id: quantize_linear/float8/ties-float8_e4m3fn
  why: &w2 Ties go to the even neighbour, and a carry enters the exponent.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625 4.75 -4.25 0.484375 -0.296875 0.265625 4.75 -4.25 0.484375 -0.296875
        0.265625
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [71], digest: bc27425e78e82408d01bdb83172b4dd1d8b2a1e90ce4b65fbe8cd98652f36b0b}
- id: quantize_linear/float8/beside-ties-float8_e4m3fn
  why: &w3 What is no tie goes to the nearer neighbour. Just under the overflow, that is the largest value.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.267578125 -4.75 0.484375 115.5 -0.294921875 0.267578125 -4.75
        0.484375 115.5 -0.294921875 0.267578125 -4.75 0.484375 115.5
        -0.294921875 0.267578125 -4.75 0.484375 115.5 -0.294921875 0.267578125
        -4.75 0.484375 115.5 -0.294921875 0.267578125 -4.75 0.484375
        115.5 -0.294921875 0.267578125 -4.75 0.484375 115.5 -0.294921875
        0.267578125 -4.75 0.484375 115.5 -0.294921875 0.267578125 -4.75
        0.484375 115.5 -0.294921875 0.267578125 -4.75 0.484375 115.5
        -0.294921875 0.267578125 -4.75 0.484375 115.5 -0.294921875 0.267578125
        -4.75 0.484375 115.5 -0.294921875 0.267578125 -4.75 0.484375
        115.5 -0.294921875 0.267578125 -4.75 0.484375 115.5 -0.294921875
        0.267578125
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [71], digest: b8cdb80ddcefbd3f8f466f168ece40c0509a1c8d4717feb84094efc0255dfd6c}
- id: quantize_linear/float8/overflow-float8_e4m3fn
  why: &w4 Overflow gives the largest value, with its sign.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        116.5 -116 232 120 -116.5 116 -16320 116.5 -116 232 120 -116.5 116 -16320
        116.5 -116 232 120 -116.5 116 -16320 116.5 -116 232 120 -116.5 116 -16320
        116.5 -116 232 120 -116.5 116 -16320 116.5 -116 232 120 -116.5 116 -16320
        116.5 -116 232 120 -116.5 116 -16320 116.5 -116 232 120 -116.5 116 -16320
        116.5 -116 232 120 -116.5 116 -16320 116.5 -116 232 120 -116.5 116 -16320
        116.5
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [71], digest: "606c004075e3f056e149d960f734ad63904d3963c27b9807c8ddbe65e9219d2b"}
- id: quantize_linear/float8/subnormal-float8_e4m3fn
  why: &w5 Subnormal results are rounded like any others.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375 0.013671875 -0.001953125 0.0029296875 0.0009765625 0.0146484375 -0.0048828125
        0.00146484375
    y_scale: &y3 {shape: [], data: "1"}
    y_zero_point: *y2
  expect: {shape: [71], digest: "83a9d47b87f343f95f452e65228fbb55ebb9a1da40163db563096927198f86f7"}
- id: quantize_linear/float8/infinity-float8_e4m3fn
  why: &w6 Infinity saturates too.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf
        0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf
        inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25
        -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf
    y_scale: *y1
    y_zero_point: *y2
  expect: {shape: [71], digest: f79ab77d882f20e685211cc32512c5acc8c4c51de772326dd434a1fd3190268f}
- id: quantize_linear/float8/nan-float8_e4m3fn
  why: &w7 A clamp must let NaN through.
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5
        nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan
        nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan
    y_scale: *y1
    y_zero_point: *y2
  expect: &e1 {shape: [71], digest: c74e35d07aca4504a4067bfe2b59642ccee004c7f7919ea3af9eb50768008a82}
- id: quantize_linear/float8/midpoints-float32-to-float8_e4m3fn
  why: &w8 Every midpoint between normal values, and its two neighbours.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x:
      shape: [118,6]
      patterns:
        first: "3C800000"
        step: "00100000"
        offsets: 0007FFFF 00080000 00080001 8007FFFF 80080000 80080001
    y_scale: *y3
    y_zero_point: *y2
  expect: &e2 {shape: [118,6], digest: "3a79f7d124bdbfcfae08452281497659893a896e1daccf460a2c2da330071b2d"}
- id: quantize_linear/float8/midpoints-float16-to-float8_e4m3fn
  why: *w8
  clauses: *c1
  dtypes: [float16]
  inputs:
    x: {shape: [118,6], patterns: {first: "2400", step: "0080", offsets: 003F 0040 0041 803F 8040 8041}}
    y_scale: *y3
    y_zero_point: *y2
  expect: *e2
- id: quantize_linear/float8/midpoints-bfloat16-to-float8_e4m3fn
  why: *w8
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [118,6], patterns: {first: "3C80", step: "0010", offsets: 0007 0008 0009 8007 8008 8009}}
    y_scale: *y3
    y_zero_point: *y2
  expect: *e2
- id: quantize_linear/float8/every-prefix-float8_e4m3fn
  why: &w9 Every sign, exponent and first 4 fraction bits of a quotient, with the rest 0 or 1 or all ones.
  clauses: *c1
  dtypes: [float32]
  inputs:
    x:
      shape: [4080,6]
      patterns:
        first: "00000000"
        step: "00080000"
        offsets: 00000000 00000001 0007FFFF 80000000 80000001 8007FFFF
    y_scale: &y4 {shape: [], data: "9.5367431640625e-07"}
    y_zero_point: *y2
  expect: {shape: [4080,6], digest: "8043c2e24539d0f325c7fc36e50749a42b4fc19d57ba8b652247a0eb8b7b2978"}
- id: quantize_linear/float8/infinite-quotient-float8_e4m3fn
  why: &w10 A quotient that overflows the dtype of x saturates like any other.
  clauses: *c1
  dtypes: *d1
  inputs:
    x: &x1 {shape: [3], data: 49152 -49152 0.0078125}
    y_scale: &y5 {shape: [], data: "0.0009765625"}
    y_zero_point: *y2
  expect: {shape: [3], data: 448 -448 8}
- id: quantize_linear/float8/inexact-quotients-float8_e4m3fn
  why: &w11 A reciprocal may decide the middle of each row either way, but not its neighbours.
  clauses: &c2 [quantize_linear.division]
  dtypes: [float32]
  inputs:
    x:
      shape: [4,3]
      bits: |
        393E76C3 393E76C9 393E76CF
        3D21E4F2 3D21E4F7 3D21E4FC
        BD34F0D3 BD34F0D8 BD34F0DE
        4047FCB3 4047FCB9 4047FCBF
    y_scale: &y6 {shape: [], data: "0.03720000013709068"}
    y_zero_point: *y2
  expect:
    shape: [4,3]
    data: |
      0.00390625 0.0048828125 0.005859375
      1 1.0625 1.125
      -1.125 -1.1875 -1.25
      80 84 88
    bound: 0 0.0009765625 0 0 0.0625 0 0 0.0625 0 0 4 0
- id: quantize_linear/float8/length-1-float8_e4m3fn
  clauses: &c3 [tensor.sizes]
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f1 {seed: 3923, low: -50, high: 50}}
    y_scale: &y7 {shape: [], data: "3"}
    y_zero_point: *y2
  expect: {shape: [1], data: "16"}
- id: quantize_linear/float8/length-7-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [7], data: 16 -8 -10 8 8 11 -15}
- id: quantize_linear/float8/length-16-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [16], data: 16 -8 -10 8 8 11 -15 10 -13 9 0.6875 3.25 7.5 -2 -16 7.5}
- id: quantize_linear/float8/length-34-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [34], digest: d91c349c279e3bc384428e1baefbe3660eddee4faf24cfdf66418880185e2e50}
- id: quantize_linear/float8/length-191-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [191], digest: "72ad468846264840da04009e16bbb0d81b293591ea9c7d3d36dff622522c3569"}
- id: quantize_linear/float8/length-65543-float8_e4m3fn
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [65543], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [65543], digest: "3c23efaaf7966cf04d6e9977245713d1cf45d27a4da9813bb77d78d93a0a98cd"}
- id: quantize_linear/float8/rank-0-float8_e4m3fn
  why: &w12 A scalar gives a scalar.
  clauses: &c4 [quantize_linear.shape]
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [], data: "16"}
- id: quantize_linear/float8/empty-batch-float8_e4m3fn
  clauses: &c5 [tensor.empty]
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f1}
    y_scale: &y8 {shape: [3], data: 3 7 5}
    y_zero_point: {shape: [3], patterns: &p1 {first: "00", step: "00"}, dtype: float8_e4m3fn}
  expect: &e3 {shape: [0,3], data: ""}
- id: quantize_linear/float8/5x3-axis-0-float8_e4m3fn
  clauses: &c6 [quantize_linear.axis]
  dtypes: *d1
  attrs: &a1 {axis: 0}
  inputs:
    x: {shape: [5,3], formula: *f1}
    y_scale: &y9 {shape: [5], data: 3 7 5 3 5}
    y_zero_point: {shape: [5], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [5,3], data: 16 -8 -10 3.5 3.5 4.5 -9 6 -8 9 0.6875 3.25 4.5 -1.25 -10}
- id: quantize_linear/float8/3x3x3-axis-minus-1-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a2 {axis: -1}
  inputs:
    x: {shape: [3,3,3], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn}
  expect:
    shape: [3,3,3]
    data: |
      16 -3.5 -6 8 3.5 6.5 -15 4.5 -8
      9 0.28125 2 7.5 -0.875 -10 7.5 -1.625 8
      4.5 4.5 6.5 14 2.5 -1.25 6.5 2 -1.375
- id: quantize_linear/float8/3x4x5x4-axis-minus-3-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a3 {axis: -3}
  inputs:
    x: {shape: [3,4,5,4], formula: *f1}
    y_scale: &y10 {shape: [4], data: 3 7 5 3}
    y_zero_point: {shape: [4], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [3,4,5,4], digest: af32d9760aa2b0f81251123236b2c792e66898b5cb56749cc430b82e29c8bc62}
- id: quantize_linear/float8/2x3x4x64-axis-2-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a4 {axis: 2}
  inputs:
    x: {shape: [2,3,4,64], formula: *f1}
    y_scale: *y10
    y_zero_point: {shape: [4], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [2,3,4,64], digest: "017ced7792c0c4c543498f5f0281f937463bac9fe2c56c748bf7091841a0a929"}
- id: quantize_linear/float8/3x67-axis-1-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: &a5 {axis: 1}
  inputs:
    x: {shape: [3,67], formula: *f1}
    y_scale: {shape: [67], formula: &f2 {seed: 100, low: 1, high: 8}}
    y_zero_point: {shape: [67], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [3,67], digest: "4ef53343af5774fc437af3e4288d4dcfa308a7b143f22dbb509e4d0d65fe6bc5"}
- id: quantize_linear/float8/301x37-axis-0-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f1}
    y_scale: {shape: [301], formula: *f2}
    y_zero_point: {shape: [301], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [301,37], digest: "432dcb207c04ddd22292982311d59082d862bf3507c19403ebdf8686065774b8"}
- id: quantize_linear/float8/3x21851-axis-0-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [3,21851], digest: "253992c4920699883a73028ce0b5a07e90de1eff1ea1bcff01f7bbc6bdd0066b"}
- id: quantize_linear/float8/transposed-float8_e4m3fn
  clauses: &c7 [memory.views, memory.out]
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: transposed}
    y_scale: &y11 {shape: [3], data: 3 7 5, view: transposed}
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect:
    shape: [2,3,5]
    data: |
      16 -8 -10 8 8
      4.5 -6.5 4.5 -5.5 4
      0.40625 2 4.5 -1.25 -10
      7.5 -3.75 14 4.5 11
      4.5 6 2.5 -0.875 2.75
      2.75 -1.375 -9 -8 6.5
- id: quantize_linear/float8/stepped-float8_e4m3fn
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: stepped}
    y_scale: &y12 {shape: [3], data: 3 7 5, view: stepped}
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn, view: stepped}
  out: &o2 {view: transposed}
  expect:
    shape: [2,3,5]
    data: |
      16 -8 -10 8 8
      4.5 -6.5 4.5 -5.5 4
      0.40625 2 4.5 -1.25 -10
      7.5 -3.75 14 4.5 11
      4.5 6 2.5 -0.875 2.75
      2.75 -1.375 -9 -8 6.5
- id: quantize_linear/float8/padded-rows-float8_e4m3fn
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: padded-rows}
    y_scale: &y13 {shape: [3], data: 3 7 5, view: padded-rows}
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn, view: padded-rows}
  out: &o3 {view: stepped}
  expect:
    shape: [2,3,5]
    data: |
      16 -8 -10 8 8
      4.5 -6.5 4.5 -5.5 4
      0.40625 2 4.5 -1.25 -10
      7.5 -3.75 14 4.5 11
      4.5 6 2.5 -0.875 2.75
      2.75 -1.375 -9 -8 6.5
- id: quantize_linear/float8/unaligned-float8_e4m3fn
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f1, view: offset}
    y_scale: &y14 {shape: [3], data: 3 7 5, view: offset}
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e4m3fn, view: offset}
  out: &o4 {view: offset}
  expect:
    shape: [2,3,5]
    data: |
      16 -8 -10 8 8
      4.5 -6.5 4.5 -5.5 4
      0.40625 2 4.5 -1.25 -10
      7.5 -3.75 14 4.5 11
      4.5 6 2.5 -0.875 2.75
      2.75 -1.375 -9 -8 6.5
- id: quantize_linear/float8/first-float8_e4m3fn
  why: &w13 A reciprocal or a table must not outlive its call.
  clauses: &c8 [state.none]
  sequence: float8_e4m3fn
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: *y7
    y_zero_point: *y2
  expect: {shape: [3,3], data: 16 -8 -10 8 8 11 -15 10 -13}
- id: quantize_linear/float8/new-scale-float8_e4m3fn
  why: *w13
  clauses: *c8
  sequence: float8_e4m3fn
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f1}
    y_scale: &y15 {shape: [], data: "5"}
    y_zero_point: *y2
  expect: {shape: [3,3], data: 10 -5 -6 5 5 6.5 -9 6 -8}
- id: quantize_linear/float8/exact-float8_e5m2
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        14336 80 0.1875 64 -14336
        1.52587890625e-05 -0.4375 14336 80 0.1875
        64 -14336 1.52587890625e-05 -0.4375 14336
        80 0.1875 64 -14336 1.52587890625e-05
        -0.4375 14336 80 0.1875 64
        -14336 1.52587890625e-05 -0.4375 14336 80
        0.1875 64 -14336 1.52587890625e-05 -0.4375
        14336 80 0.1875 64 -14336
        1.52587890625e-05 -0.4375 14336 80 0.1875
        64 -14336 1.52587890625e-05 -0.4375 14336
        80 0.1875 64 -14336 1.52587890625e-05
        -0.4375 14336 80 0.1875 64
        -14336 1.52587890625e-05 -0.4375 14336 80
        0.1875 64 -14336 1.52587890625e-05 -0.4375
        14336
    y_scale: *y1
    y_zero_point: &y16 {shape: [], dtype: float8_e5m2, data: "0"}
  expect: {shape: [71], digest: d16c11b884d20610305ffb49d19afc2d6f1151333baa34165e7b09f1ac29f3b6}
- id: quantize_linear/float8/ties-float8_e5m2
  why: *w2
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125
        5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5
        -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5
        0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875
        -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375
        0.28125 5.5 -4.5 0.46875 -0.34375 0.28125 5.5 -4.5 0.46875 -0.34375 0.28125
        5.5 -4.5 0.46875 -0.34375 0.28125
    y_scale: *y1
    y_zero_point: *y16
  expect: {shape: [71], digest: "480c583a6237d93db7abda672de637b855254fc539873be930b6096475e2a12f"}
- id: quantize_linear/float8/beside-ties-float8_e5m2
  why: *w3
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.283203125 -4.75 0.484375 15296 -0.341796875 0.283203125 -4.75
        0.484375 15296 -0.341796875 0.283203125 -4.75 0.484375 15296
        -0.341796875 0.283203125 -4.75 0.484375 15296 -0.341796875 0.283203125
        -4.75 0.484375 15296 -0.341796875 0.283203125 -4.75 0.484375
        15296 -0.341796875 0.283203125 -4.75 0.484375 15296 -0.341796875
        0.283203125 -4.75 0.484375 15296 -0.341796875 0.283203125 -4.75
        0.484375 15296 -0.341796875 0.283203125 -4.75 0.484375 15296
        -0.341796875 0.283203125 -4.75 0.484375 15296 -0.341796875 0.283203125
        -4.75 0.484375 15296 -0.341796875 0.283203125 -4.75 0.484375
        15296 -0.341796875 0.283203125 -4.75 0.484375 15296 -0.341796875
        0.283203125
    y_scale: *y1
    y_zero_point: *y16
  expect: {shape: [71], digest: "4dad36f72ca46d6ef5cb11cbd673ad29df9394fc503240ef6bf5936fbae14ac0"}
- id: quantize_linear/float8/overflow-float8_e5m2
  why: *w4
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        15424 -15360 16256 15360 -15424 15360 -16320 15424 -15360 16256 15360 -15424 15360 -16320
        15424 -15360 16256 15360 -15424 15360 -16320 15424 -15360 16256 15360 -15424 15360 -16320
        15424 -15360 16256 15360 -15424 15360 -16320 15424 -15360 16256 15360 -15424 15360 -16320
        15424 -15360 16256 15360 -15424 15360 -16320 15424 -15360 16256 15360 -15424 15360 -16320
        15424 -15360 16256 15360 -15424 15360 -16320 15424 -15360 16256 15360 -15424 15360 -16320
        15424
    y_scale: *y1
    y_zero_point: *y16
  expect: {shape: [71], digest: "3c1ba1e432ac421aa144e8bcf3a78b7d067e1b9c02861712b34a13c5729f58c0"}
- id: quantize_linear/float8/subnormal-float8_e5m2
  why: *w5
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06
        5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05
        2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05
        4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05
        -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05
        7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05
        -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05
        1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06
        5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05
        2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05
        4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05
        -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05 -1.52587890625e-05 2.288818359375e-05
        7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05 1.1444091796875e-05 4.57763671875e-05
        -1.52587890625e-05 2.288818359375e-05 7.62939453125e-06 5.340576171875e-05 -3.814697265625e-05
        1.1444091796875e-05
    y_scale: *y3
    y_zero_point: *y16
  expect: {shape: [71], digest: "9096d9b855f828b47b6829f60e02e51694a7bc8d8df72e879c8860cdb4cd04ef"}
- id: quantize_linear/float8/infinity-float8_e5m2
  why: *w6
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf
        0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf
        inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf 0.25
        -inf inf 0.25 -inf inf 0.25 -inf inf 0.25 -inf inf
    y_scale: *y1
    y_zero_point: *y16
  expect: {shape: [71], digest: "3d7ea4d4b4ede12397f0dbc611ec1862af8ab5183b840209a0d3f17343033dce"}
- id: quantize_linear/float8/nan-float8_e5m2
  why: *w7
  clauses: *c1
  dtypes: *d1
  inputs:
    x:
      shape: [71]
      data: |
        0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5
        nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan
        nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan nan 0.5 nan
    y_scale: *y1
    y_zero_point: *y16
  expect: *e1
- id: quantize_linear/float8/midpoints-float32-to-float8_e5m2
  why: *w8
  clauses: *c1
  dtypes: [float32]
  inputs:
    x:
      shape: [119,6]
      patterns:
        first: "38800000"
        step: "00200000"
        offsets: 000FFFFF 00100000 00100001 800FFFFF 80100000 80100001
    y_scale: *y3
    y_zero_point: *y16
  expect: &e4 {shape: [119,6], digest: "405b1603a98b53d6a42fec3a5a730bd1a6902b469793430aaf72bdb8e6700d47"}
- id: quantize_linear/float8/midpoints-float16-to-float8_e5m2
  why: *w8
  clauses: *c1
  dtypes: [float16]
  inputs:
    x: {shape: [119,6], patterns: {first: "0400", step: "0100", offsets: 007F 0080 0081 807F 8080 8081}}
    y_scale: *y3
    y_zero_point: *y16
  expect: *e4
- id: quantize_linear/float8/midpoints-bfloat16-to-float8_e5m2
  why: *w8
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [119,6], patterns: {first: "3880", step: "0020", offsets: 000F 0010 0011 800F 8010 8011}}
    y_scale: *y3
    y_zero_point: *y16
  expect: *e4
- id: quantize_linear/float8/every-prefix-float8_e5m2
  why: *w9
  clauses: *c1
  dtypes: [float32]
  inputs:
    x:
      shape: [4080,6]
      patterns:
        first: "00000000"
        step: "00080000"
        offsets: 00000000 00000001 0007FFFF 80000000 80000001 8007FFFF
    y_scale: *y4
    y_zero_point: *y16
  expect: {shape: [4080,6], digest: "724d6df5c3942583fb5d6c822aa47486fc8187ce453a82dc2f01db0ca438da09"}
- id: quantize_linear/float8/infinite-quotient-float8_e5m2
  why: *w10
  clauses: *c1
  dtypes: *d1
  inputs:
    x: *x1
    y_scale: *y5
    y_zero_point: *y16
  expect: {shape: [3], data: 57344 -57344 8}
- id: quantize_linear/float8/inexact-quotients-float8_e5m2
  why: *w11
  clauses: *c2
  dtypes: [float32]
  inputs:
    x:
      shape: [4,3]
      bits: |
        35BE76C3 35BE76C9 35BE76CF
        3D2B6AE3 3D2B6AE8 3D2B6AED
        BD5182A3 BD5182AA BD5182B0
        40779A64 40779A6B 40779A73
    y_scale: *y6
    y_zero_point: *y16
  expect:
    shape: [4,3]
    data: |
      3.0517578125e-05 3.814697265625e-05 4.57763671875e-05
      1 1.125 1.25
      -1.25 -1.375 -1.5
      96 104 112
    bound: 0 7.62939453125e-06 0 0 0.125 0 0 0.125 0 0 8 0
- id: quantize_linear/float8/length-1-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [1], formula: &f3 {seed: 3923, low: -26, high: 26}}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [1], data: "-0.3125"}
- id: quantize_linear/float8/length-7-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [7], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [7], data: -0.3125 -1.75 -7 -7 -6 6 -8}
- id: quantize_linear/float8/length-16-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [16], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [16], data: -0.3125 -1.75 -7 -7 -6 6 -8 -5 3.5 -3 -5 -6 -6 -2 -5 8}
- id: quantize_linear/float8/length-34-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [34], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [34], digest: e639dc0fdca4485201b19dfbd285347bb038ba8703e6d1423bd7ae179350e827}
- id: quantize_linear/float8/length-191-float8_e5m2
  clauses: *c3
  dtypes: *d1
  inputs:
    x: {shape: [191], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [191], digest: "51c922a5f62fed8c79f17c29267d8b3d4f268156f0912baca3c86cb73c0f62f8"}
- id: quantize_linear/float8/length-65543-float8_e5m2
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [65543], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [65543], digest: f1b78cd0b2451676b3b6befa765ba111a549e3cfdcfa12a41bf67afb4f5c109f}
- id: quantize_linear/float8/rank-0-float8_e5m2
  why: *w12
  clauses: *c4
  dtypes: *d1
  inputs:
    x: {shape: [], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [], data: "-0.3125"}
- id: quantize_linear/float8/empty-batch-float8_e5m2
  clauses: *c5
  dtypes: *d1
  inputs:
    x: {shape: [0,3], formula: *f3}
    y_scale: *y8
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2}
  expect: *e3
- id: quantize_linear/float8/5x3-axis-0-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [5,3], formula: *f3}
    y_scale: *y9
    y_zero_point: {shape: [5], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [5,3], data: -0.3125 -1.75 -7 -3 -2.5 2.5 -5 -3 2 -3 -5 -6 -4 -1.25 -3}
- id: quantize_linear/float8/3x3x3-axis-minus-1-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,3,3], formula: *f3}
    y_scale: *y8
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2}
  expect:
    shape: [3,3,3]
    data: |
      -0.3125 -0.75 -4 -7 -2.5 3.5 -8 -2 2
      -3 -2 -4 -6 -0.875 -3 8 0.3125 5
      -6 -3.5 -4 7 -3 5 3.5 -0.4375 0.375
- id: quantize_linear/float8/3x4x5x4-axis-minus-3-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [3,4,5,4], formula: *f3}
    y_scale: *y10
    y_zero_point: {shape: [4], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [3,4,5,4], digest: "8d04e6342a3ee6da4e96b696a2ede8f5d692f2b345fc546e1c75a526c10658e6"}
- id: quantize_linear/float8/2x3x4x64-axis-2-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,4,64], formula: *f3}
    y_scale: *y10
    y_zero_point: {shape: [4], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [2,3,4,64], digest: a2ceaf0aceb49ca1c7d150d32cf493d1299fb24be98fd6127cdc282e7d8d925a}
- id: quantize_linear/float8/3x67-axis-1-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,67], formula: *f3}
    y_scale: {shape: [67], formula: *f2}
    y_zero_point: {shape: [67], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [3,67], digest: "551cabdf0fc91fb66a5fc6a8184033ac03fc1d472868978d6c0e11a94369ef66"}
- id: quantize_linear/float8/301x37-axis-0-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [301,37], formula: *f3}
    y_scale: {shape: [301], formula: *f2}
    y_zero_point: {shape: [301], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [301,37], digest: "34520738f27f30eba0de9099b32c05bf4f75948264d317c1c3595db917f842e9"}
- id: quantize_linear/float8/3x21851-axis-0-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,21851], formula: *f3}
    y_scale: *y8
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [3,21851], digest: e0d81ace5bd1f1b5815d419cf2809cfc3544e3035c4166ce99c2b9fb8be4d4b5}
- id: quantize_linear/float8/transposed-float8_e5m2
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, view: transposed}
    y_scale: *y11
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2, view: transposed}
  out: *o1
  expect:
    shape: [2,3,5]
    data: |
      -0.3125 -1.75 -7 -7 -6
      2.5 -3.5 -2 1.5 -1.25
      -3 -4 -4 -1.25 -3
      8 0.625 8 -6 -8
      -3 3 -3 3.5 1.5
      -0.625 0.375 -5 3.5 -4
- id: quantize_linear/float8/stepped-float8_e5m2
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, view: stepped}
    y_scale: *y12
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2, view: stepped}
  out: *o2
  expect:
    shape: [2,3,5]
    data: |
      -0.3125 -1.75 -7 -7 -6
      2.5 -3.5 -2 1.5 -1.25
      -3 -4 -4 -1.25 -3
      8 0.625 8 -6 -8
      -3 3 -3 3.5 1.5
      -0.625 0.375 -5 3.5 -4
- id: quantize_linear/float8/padded-rows-float8_e5m2
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, view: padded-rows}
    y_scale: *y13
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2, view: padded-rows}
  out: *o3
  expect:
    shape: [2,3,5]
    data: |
      -0.3125 -1.75 -7 -7 -6
      2.5 -3.5 -2 1.5 -1.25
      -3 -4 -4 -1.25 -3
      8 0.625 8 -6 -8
      -3 3 -3 3.5 1.5
      -0.625 0.375 -5 3.5 -4
- id: quantize_linear/float8/unaligned-float8_e5m2
  clauses: *c7
  dtypes: *d1
  inputs:
    x: {shape: [2,3,5], formula: *f3, view: offset}
    y_scale: *y14
    y_zero_point: {shape: [3], patterns: *p1, dtype: float8_e5m2, view: offset}
  out: *o4
  expect:
    shape: [2,3,5]
    data: |
      -0.3125 -1.75 -7 -7 -6
      2.5 -3.5 -2 1.5 -1.25
      -3 -4 -4 -1.25 -3
      8 0.625 8 -6 -8
      -3 3 -3 3.5 1.5
      -0.625 0.375 -5 3.5 -4
- id: quantize_linear/float8/first-float8_e5m2
  why: *w13
  clauses: *c8
  sequence: float8_e5m2
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f3}
    y_scale: *y7
    y_zero_point: *y16
  expect: {shape: [3,3], data: -0.3125 -1.75 -7 -7 -6 6 -8 -5 3.5}
- id: quantize_linear/float8/new-scale-float8_e5m2
  why: *w13
  clauses: *c8
  sequence: float8_e5m2
  dtypes: [float32]
  inputs:
    x: {shape: [3,3], formula: *f3}
    y_scale: *y15
    y_zero_point: *y16
  expect: {shape: [3,3], data: -0.1875 -1 -4 -4 -3.5 3.5 -5 -3 2}
- id: quantize_linear/float8/ties-7x71-axis-0-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], formula: &f4 {seed: 3923, low: -63, high: 63}}
    y_scale: {shape: [7], formula: &f5 {seed: 8716, low: 1, high: 2}}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: bdd7aeced218ccf9d63ed6231117f5c14034545bff9d7903faad4c6589812a09}
- id: quantize_linear/float8/beside-ties-7x71-axis-0-float8_e4m3fn
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD
    y_scale: {shape: [7], patterns: &p2 {first: "3D185F07", step: "00000000"}}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e4m3fn}
  expect: &e5 {shape: [7,71], digest: "7466bf27ed6aff79aed5f39d1c9e43a8f8121f5903b6c56060e52586917d30b1"}
- id: quantize_linear/float8/extremes-in-float32-7x71-axis-0-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43F50000
    y_scale: {shape: [7], formula: *f5}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e4m3fn}
  expect: &e6 {shape: [7,71], digest: eb81f0eb23f2666a7903470dcc7374af72a14a7a6f7e977cf2a99ea8d6d2ffa3}
- id: quantize_linear/float8/extremes-in-bfloat16-7x71-axis-0-float8_e4m3fn
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80 7FC0 43F5}}
    y_scale: {shape: [7], formula: *f5}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e4m3fn}
  expect: *e6
- id: quantize_linear/float8/ties-7x71-axis-1-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "286a12349a3024b509092af1f7ddfd59772ef20c975fdf0a51aa2747d069e6db"}
- id: quantize_linear/float8/beside-ties-7x71-axis-1-float8_e4m3fn
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD
    y_scale: {shape: [71], patterns: *p2}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e4m3fn}
  expect: *e5
- id: quantize_linear/float8/extremes-in-float32-7x71-axis-1-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43F50000
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e4m3fn}
  expect: &e7 {shape: [7,71], digest: "98d7dbac260ba602c42784e0f35e1b9dd98c929bdaf035ad21580bebec3cb4dc"}
- id: quantize_linear/float8/extremes-in-float16-7x71-axis-1-float8_e4m3fn
  clauses: *c1
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00 7E00 5FA8}}
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e4m3fn}
  expect: *e7
- id: quantize_linear/float8/ties-7x71-axis-0-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [7], formula: *f5}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "08963e36cf050bcf9d1bf7c485a9f58bfd958bd621f6938a5da1fc676f5e65d7"}
- id: quantize_linear/float8/beside-ties-7x71-axis-0-float8_e5m2
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C
    y_scale: {shape: [7], patterns: *p2}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e5m2}
  expect: &e8 {shape: [7,71], digest: "7b88e613dd789f634303801f9dd4880cb1aa1e1ee3d0f1c4f08b51397553ca0f"}
- id: quantize_linear/float8/extremes-in-float32-7x71-axis-0-float8_e5m2
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 47750000
    y_scale: {shape: [7], formula: *f5}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e5m2}
  expect: &e9 {shape: [7,71], digest: d4689588e33e6bf1124551fb1bdb565ce5617fcbf26af3f3acf56dd959a38bd8}
- id: quantize_linear/float8/extremes-in-bfloat16-7x71-axis-0-float8_e5m2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80 7FC0 4775}}
    y_scale: {shape: [7], formula: *f5}
    y_zero_point: {shape: [7], patterns: *p1, dtype: float8_e5m2}
  expect: *e9
- id: quantize_linear/float8/ties-7x71-axis-1-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "07a4eb5d5fd9ba1f1c4e6a7fd8cce0adba1f4bd4c93fa11a8ebcd54ba576e76a"}
- id: quantize_linear/float8/beside-ties-7x71-axis-1-float8_e5m2
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C
    y_scale: {shape: [71], patterns: *p2}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e5m2}
  expect: *e8
- id: quantize_linear/float8/extremes-in-float32-7x71-axis-1-float8_e5m2
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 47750000
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: db380979afc950a029f6d090402adc7782f44a893c080855ab1ea576788c7c10}
- id: quantize_linear/float8/extremes-in-float16-7x71-axis-1-float8_e5m2
  clauses: *c1
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00 7E00 7BA8}}
    y_scale: {shape: [71], formula: *f5}
    y_zero_point: {shape: [71], patterns: *p1, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "8f2578d9c729a88bc86211b9508ba1ca734c8b6dd142a584bb1445d6cf6581c6"}
