# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: matmul
tags: [layers]
since: 2
cases:
- id: matmul/layers/264x261-by-261x7
  clauses: &c1 [matmul.sum]
  dtypes: [float32]
  inputs:
    a: {shape: [264,261], formula: &f1 {seed: 1, low: -2, high: 2}}
    b: {shape: [261,7], formula: &f2 {seed: 2, low: -2, high: 2}}
  out: &o1 {fill: finite}
  expect: {shape: [264,7], digest: "93b8e16064620eec7013640ee649bcb6ac94b2ee4921cbafc56553bfb14d65c3"}
- id: matmul/layers/262x19-by-19x269
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [262,19], formula: &f3 {seed: 2, low: -3, high: 3}}
    b: {shape: [19,269], formula: &f4 {seed: 3, low: -3, high: 3}}
  expect: {shape: [262,269], digest: "077012e074366bdd068f2d2f94b7d7166daee7adfb0de7e9716529912ad1910a"}
- id: matmul/layers/5x257-by-257x263
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [5,257], formula: &f5 {seed: 0, low: -2, high: 2}}
    b: {shape: [257,263], formula: *f1}
  expect: {shape: [5,263], digest: "261228633715dff99b31de5ec2ff8910eeb07c469790e1a6f957081bcef707cb"}
- id: matmul/layers/267x264-by-264x257
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [267,264], formula: &f6 {seed: 4, low: -2, high: 2}}
    b: {shape: [264,257], formula: &f7 {seed: 5, low: -2, high: 2}}
  expect: {shape: [267,257], digest: e5f1e0e83c84d3adcd26e7d71384c8b1223eef18187d88e708ca265383551459}
- id: matmul/layers/4099x19-by-19x1-bias
  clauses: &c2 [matmul.sum, matmul.bias]
  dtypes: [float16]
  inputs:
    a: {shape: [4099,19], formula: *f4}
    b: {shape: [19,1], data: -2 -2 -2 -1 -3 -1 -2 2 2 -2 -2 1 -3 -3 -3 -3 2 3 1}
    bias: &b1 {shape: [1], data: "10"}
  expect: {shape: [4099,1], digest: a091f35678fae9a65cc19861cf0f7b904c1186f59a05fe096c85142d09269db3}
- id: matmul/layers/4107x19-by-19x9
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [4107,19], formula: &f8 {seed: 5, low: -3, high: 3}}
    b: {shape: [19,9], formula: &f9 {seed: 6, low: -3, high: 3}}
  expect: {shape: [4107,9], digest: "87a01ee558f23d4065e3d039176b7c059ce993cb34206c94215434d9b1adb461"}
- id: matmul/layers/1x4103-by-4103x7
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [1,4103], formula: &f10 {seed: 5, low: -1, high: 1}}
    b: {shape: [4103,7], formula: &f11 {seed: 6, low: -1, high: 1}}
  expect: {shape: [1,7], data: 15 -59 15 -37 83 13 -5}
- id: matmul/layers/9x4100-by-4100x7
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [9,4100], formula: &f12 {seed: 2, low: -1, high: 1}}
    b: {shape: [4100,7], formula: &f13 {seed: 3, low: -1, high: 1}}
  expect: {shape: [9,7], digest: "720b537a090d992a85d22c53d353852aa8a4fb7d3f0762d8e5e9800bead75b07"}
- id: matmul/layers/1x19-by-19x4107
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: &a1 {shape: [1,19], data: -3 1 -1 1 -2 -3 -1 1 -1 2 2 2 -1 -2 1 -2 3 1 -3}
    b: {shape: [19,4107], formula: &f14 {seed: 4, low: -3, high: 3}}
  expect: {shape: [1,4107], digest: d8550638f4e3d629f1f29cec10f8845be0a2e448810fe6f41b3fd2d5ec2f1e4c}
- id: matmul/layers/9x19-by-19x4099
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [9,19], formula: *f8}
    b: {shape: [19,4099], formula: *f9}
  expect: {shape: [9,4099], digest: "66b0794425600a21ae3de22ff76e10c60ace13001f88ec3d00e930f247747ffe"}
- id: matmul/layers/257x258-by-258x269
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [257,258], formula: *f6}
    b: {shape: [258,269], formula: *f7}
  expect: {shape: [257,269], digest: "65c8c924ffe3c57f7571e768dfd53fbe282ac4afbea497561403090d795d4a1c"}
- id: matmul/layers/2058x19-by-19x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2058,19], formula: &f15 {seed: 7, low: -3, high: 3}}
    b: {shape: [19,1], data: 3 -3 2 3 1 -3 -2 3 -2 -3 2 3 -2 3 -2 -3 -1 -3 3}
    bias: *b1
  expect: {shape: [2058,1], digest: "7bc016273c3f70579e82b03b0f05f45975d7ec8cbb409dcb239ba20831394327"}
- id: matmul/layers/2051x19-by-19x9
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2051,19], formula: *f3}
    b: {shape: [19,9], formula: *f4}
  expect: {shape: [2051,9], digest: "23246530b1a00221ae715f48bf37fed4528fb34aa3eafef36593edde00ecf560"}
- id: matmul/layers/1x2052-by-2052x7
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,2052], formula: *f11}
    b: {shape: [2052,7], formula: &f16 {seed: 7, low: -1, high: 1}}
  expect: {shape: [1,7], data: 34 16 -10 -48 32 46 -2}
- id: matmul/layers/9x2060-by-2060x7-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,2060], formula: &f17 {seed: 4, low: -1, high: 1}}
    b: {shape: [2060,7], formula: *f10}
    bias: {shape: [7], data: 12 -24 -2 -30 14 20 -24}
  expect: {shape: [9,7], digest: "610251b772a0719e79197d566c4f57d0d1bb09e0176d6d8b55e18c49390c89de"}
- id: matmul/layers/1x19-by-19x2061
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: *a1
    b: {shape: [19,2061], formula: *f14}
  expect: {shape: [1,2061], digest: "569eff579dc83e14ce85704112b886c01cde458cef44f8be9e57575fd31d930b"}
- id: matmul/layers/9x19-by-19x2061-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [9,19], formula: *f3}
    b: {shape: [19,2061], formula: *f4}
    bias: {shape: [2061], formula: &f18 {seed: 4, low: -30, high: 30}}
  expect: {shape: [9,2061], digest: "186ebaa799aa8ce2d6c2a34caa657588e63b36ae694b00c61449db5622ff0b43"}
- id: matmul/layers/261x258-by-258x259-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [261,258], formula: *f6}
    b: {shape: [258,259], formula: *f7}
    bias: {shape: [259], formula: &f19 {seed: 6, low: -30, high: 30}}
  out: *o1
  expect: {shape: [261,259], digest: "04cfb135d1970e8310bcec34ac7aaa1b07afbdb218851a0d5d87af6a91136c62"}
- id: matmul/layers/4098x19-by-19x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [4098,19], formula: &f20 {seed: 0, low: -3, high: 3}}
    b: &b2 {shape: [19,1], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1 -2 1 -3}
  expect: {shape: [4098,1], digest: "391197fa0a6fe6317ed1004e11299a01a7061e97f298a9d5a7f5c21d03830bc6"}
- id: matmul/layers/4099x19-by-19x9
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [4099,19], formula: *f8}
    b: {shape: [19,9], formula: *f9}
  expect: {shape: [4099,9], digest: c47669b4b407f7c932e88e7d7c67fee974af42dd626aab8ff27120ebfecb557d}
- id: matmul/layers/1x4103-by-4103x7-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,4103], formula: *f11}
    b: {shape: [4103,7], formula: *f16}
    bias: &b3 {shape: [7], data: 6 -30 16 -8 14 -6 -16}
  expect: {shape: [1,7], data: -9 -15 89 -83 33 51 -33}
- id: matmul/layers/9x4099-by-4099x7
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [9,4099], formula: *f11}
    b: {shape: [4099,7], formula: *f16}
  expect: {shape: [9,7], digest: f329c53bf797464f91996fc15d4a9bd11f7c5ab5d70e8c58eb07f8851d79d49f}
- id: matmul/layers/1x19-by-19x4098-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: *a1
    b: {shape: [19,4098], formula: *f14}
    bias: {shape: [4098], formula: *f8}
  out: *o1
  expect: {shape: [1,4098], digest: "2a0bbef6a1bfa9e717c5f9ad8b99ba06868866e5dd98fedb63f1f28ccb4d9620"}
- id: matmul/layers/9x19-by-19x4104-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,19], formula: *f15}
    b: {shape: [19,4104], formula: &f21 {seed: 8, low: -3, high: 3}}
    bias: {shape: [4104], formula: &f22 {seed: 9, low: -3, high: 3}}
  expect: {shape: [9,4104], digest: "867a7ff63500d4bbc321cd5f619391c46cc3a0e10110be684459f713dea928ed"}
- id: matmul/layers/258x264-by-264x268
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [258,264], formula: *f5}
    b: {shape: [264,268], formula: *f1}
  out: *o1
  expect: {shape: [258,268], digest: "743505f1edb0bb8f0bc9b5b58bbbe75457877cae8b730d78addaa09020711043"}
- id: matmul/layers/4103x19-by-19x1
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [4103,19], formula: *f20}
    b: *b2
  expect: {shape: [4103,1], digest: "8b8ef1017921b632ec99b4cc87127ec3fca6d337d1e897d0c2b8fc32f5add590"}
- id: matmul/layers/4097x19-by-19x9-bias
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [4097,19], formula: *f20}
    b: {shape: [19,9], formula: &f23 {seed: 1, low: -3, high: 3}}
    bias: {shape: [9], data: -8 -6 -22 24 8 18 -26 8 6}
  out: *o1
  expect: {shape: [4097,9], digest: "655b07fd1a32eeeaba1a40fb96389a0247da58bf389644014d06b060aef2cab9"}
- id: matmul/layers/1x4097-by-4097x7
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [1,4097], formula: *f10}
    b: {shape: [4097,7], formula: *f11}
  expect: {shape: [1,7], data: 15 -55 13 -37 87 15 -5}
- id: matmul/layers/9x4099-by-4099x7-bias
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [9,4099], formula: *f10}
    b: {shape: [4099,7], formula: *f11}
    bias: {shape: [7], data: -6 -12 28 30 -22 18 -20}
  expect: {shape: [9,7], digest: "1cfa465ac2ca9e5fd96dbd1b566733307661a645cd5801947c174ac65fcbcb70"}
- id: matmul/layers/1x19-by-19x4104-bias
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,19], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1 2 -2 1 3 -3 3}
    b: {shape: [19,4104], formula: *f9}
    bias: {shape: [4104], formula: *f15}
  out: *o1
  expect: {shape: [1,4104], digest: dc44dc28543449f2f30abc4831c4957dbf14c80e04ffbd5411155a1e12a4dc47}
- id: matmul/layers/n8-g2-1x64-by-64x32
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,64], formula: *f4}
    b: {shape: [2,64,32], formula: *f14}
  out: *o1
  expect: {shape: [8,2,1,32], digest: "9c98667f0fa39d774ef2811ff16266e3c6f3dd0d6a58e25412c6ee6c367b6d91"}
- id: matmul/layers/n2-g8-80x3-by-3x3-bias-wide
  clauses: &c3 [matmul.sum, matmul.bias, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,80,3], formula: &f24 {seed: 6, low: -8192, high: 8192}}
    b: {shape: [8,3,3], formula: *f15}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [2,8,80,3], digest: "81d7ff729261c509bcdf5870061d7a829ac7c5fcd073d69fa1ca7f939ea4c78f"}
- id: matmul/layers/2x12x3x68-by-68x40-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [2,12,3,68], formula: *f14}
    b: {shape: [68,40], formula: *f8}
    bias: {shape: [40], formula: *f19}
  expect: {shape: [2,12,3,40], digest: "97d633e4c4d113649e4c57fceb3635257c8b5d02f14d35986352dc4a208c3761"}
- id: matmul/layers/n3-16x16-by-16x79
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,16,16], formula: &f25 {seed: 0, low: -5, high: 5}}
    b: {shape: [16,79], formula: &f26 {seed: 1, low: -5, high: 5}}
  expect: {shape: [3,16,79], digest: ba8d06768b1ebbcc5dcd1b339abbae8e0c32eefd0e5e1f1286e4ff17a3840b7f}
- id: matmul/layers/3x1x7x64-by-1x1x64x45-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: &c4 [matmul.sum, matmul.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,7,64], formula: *f15, view: transposed-matrices}
    b: {shape: [1,1,64,45], formula: &f27 {seed: 8, low: -8192, high: 8192}, view: transposed-matrices}
    bias: {shape: [45], formula: *f22}
  expect: {shape: [3,1,7,45], digest: "8b008a7ad06283a380c8495d14ee13bc901c71579c0a874c3451cb6b4d59f6a2"}
- id: matmul/layers/4x4x8x43-by-43x3-w-transposed-matrices-x-transposed-matrices
  clauses: &c5 [matmul.sum, memory.views]
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,8,43], formula: *f9, view: transposed-matrices}
    b: {shape: [43,3], formula: *f15, view: transposed-matrices}
  expect: {shape: [4,4,8,3], digest: "40cbf30a1c8bd1de00a143edc5abcc94af0d4ab9135e65565adf5df921513f42"}
- id: matmul/layers/64x80-by-80x32-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [64,80], formula: &f28 {seed: 4, low: -8192, high: 8192}}
    b: {shape: [80,32], formula: *f8, view: transposed-matrices}
    bias: {shape: [32], formula: *f9}
  out: *o1
  expect: {shape: [64,32], digest: f47c27bc7343c0200353e688cf697956002dfa0a33729be52f8fe9f4a88119bf}
- id: matmul/layers/4x2x4x3-by-3x128-wide
  clauses: &c6 [matmul.sum, accuracy.accumulator]
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,4,3], formula: &f29 {seed: 0, low: -536870912, high: 536870912}}
    b: {shape: [3,128], formula: *f23}
  expect: {shape: [4,2,4,128], digest: fa46d19a012b9d0430e815364a743d858cf786585dbfce2905f74c67eeed246e}
- id: matmul/layers/1x3x37x64-by-1x3x64x16-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,37,64], formula: *f23}
    b: {shape: [1,3,64,16], formula: *f3}
    bias: {shape: [16], formula: &f30 {seed: 3, low: -30, high: 30}}
  out: *o1
  expect: {shape: [1,3,37,16], digest: "8a7ab058057d2e3d3729cb4af24e606635454adda57c3ad3a008b04d1afb92f4"}
- id: matmul/layers/2x143x3-by-8x2x3x3-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,143,3], formula: &f31 {seed: 6, low: -5, high: 5}}
    b: {shape: [8,2,3,3], formula: &f32 {seed: 7, low: -5, high: 5}, view: transposed-matrices}
  out: *o1
  expect: {shape: [8,2,143,3], digest: "053e05ed6388186831269e103d597702b27f192730004edb1307395fdd809f98"}
- id: matmul/layers/n3-37x41-by-41x28-x-transposed-matrices-wide
  clauses: &c7 [matmul.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [3,37,41], formula: *f28, view: transposed-matrices}
    b: {shape: [41,28], formula: *f8}
  out: *o1
  expect: {shape: [3,37,28], digest: "53089cfe2bd3ed5f48320e8e81aedba02d9b1c8ba8acf6095ba00967321b1436"}
- id: matmul/layers/47x4-by-4x64-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [47,4], formula: *f31, view: transposed-matrices}
    b: {shape: [4,64], formula: *f32, view: transposed-matrices}
  expect: {shape: [47,64], digest: "5800e2b15c90bce2d88cd75b9f2cf5c3a4074de1183a75395b421a09f16571e2"}
- id: matmul/layers/n3-g3-16x64-by-64x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,16,64], formula: *f8}
    b: {shape: [3,64,3], formula: &f33 {seed: 6, low: -536870912, high: 536870912}, view: transposed-matrices}
    bias: {shape: [3], formula: *f15}
  out: *o1
  expect: {shape: [3,3,16,3], digest: b2e5344aecd3d379dc422fd4a217d8cfc72a04c1f5ea759dd31f9751c94f88b9}
- id: matmul/layers/128x3-by-3x32-bias-x-transposed-matrices
  clauses: &c8 [matmul.sum, matmul.bias, memory.views]
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,3], formula: *f26, view: transposed-matrices}
    b: {shape: [3,32], formula: &f34 {seed: 2, low: -5, high: 5}}
    bias: {shape: [32], formula: *f30}
  expect: {shape: [128,32], digest: bc3b9f83b9799ca6f3696331b70e13e9d25d10fbde345096c90d96044da91f8c}
- id: matmul/layers/2x1x64x32-by-1x4x32x32
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,64,32], formula: *f15}
    b: {shape: [1,4,32,32], formula: *f21}
  expect: {shape: [2,4,64,32], digest: "02dd00cf461b2b161f69e39cd37438b06e9d93aa449c5dd0343af02de26010be"}
- id: matmul/layers/1x3x4x47-by-1x3x47x39-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,47], formula: *f8}
    b: {shape: [1,3,47,39], formula: *f24}
  expect: {shape: [1,3,4,39], digest: "59e91320af333435f6c1cbef5e40f37a9703f81a857062d54509afea14dfe920"}
- id: matmul/layers/64x128-by-128x3-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f23, view: transposed-matrices}
    b: {shape: [128,3], formula: &f35 {seed: 2, low: -8192, high: 8192}}
  expect: {shape: [64,3], digest: "97d57d6c83df950080b9d22c990419ad8305a1133677c98301501e7b31fabbfa"}
- id: matmul/layers/3x3x1x3-by-3x3x3x128-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,3], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4 3 -2 -1 -3 4 -1 -2 -1 3}
    b: {shape: [3,3,3,128], formula: &f36 {seed: 3, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [128], formula: *f18}
  expect: {shape: [3,3,1,128], digest: "8b6df64ece7dfe5bd04daa073d329a4c45fd4c6c25488081c9b31560a5ace61b"}
- id: matmul/layers/32x73-by-73x71-bias-w-transposed-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [32,73], formula: *f20, view: transposed-matrices}
    b: {shape: [73,71], formula: *f23, view: transposed}
    bias: {shape: [71], formula: &f37 {seed: 2, low: -30, high: 30}}
  expect: {shape: [32,71], digest: ab14f36923dc8286b06cc29178cd4527120efb73434a40d0fdd65c6dbbd3d477}
- id: matmul/layers/27x1x1x77-by-77x68-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a:
      shape: [27,1,1,77]
      formula: *f29
      view: transposed-matrices
    b: {shape: [77,68], formula: *f23, view: transposed-matrices}
  expect: {shape: [27,1,1,68], digest: c216de995e5f0697c691cb36ede5c131b0c4d6c03a72b25c06f99dbd8a020ad1}
- id: matmul/layers/n2-g8-3x3-by-3x137-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,3,3], formula: &f38 {seed: 4, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [8,3,137], formula: &f39 {seed: 5, low: -5, high: 5}}
    bias: {shape: [137], formula: *f19}
  expect: {shape: [2,8,3,137], digest: "45c038a8c15dfb3ce2a88654a80cb14d6fca9b8e8321bad2d49bd908daa386cd"}
- id: matmul/layers/1x3x40x77-by-77x64-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,40,77], formula: *f8}
    b: {shape: [77,64], formula: *f9}
    bias: {shape: [64], formula: &f40 {seed: 7, low: -30, high: 30}}
  expect: {shape: [1,3,40,64], digest: d23a7076e66ffa61a28e7616afe5edb7e275c9e848bdee7e67d180847a4da64a}
- id: matmul/layers/1x1x256-by-256-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,256], formula: *f15}
    b: {shape: [256], formula: *f27}
  expect: {shape: [1,1], data: "-155685"}
- id: matmul/layers/2x8x1x256-by-256x3-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,256], formula: *f6, view: transposed-matrices}
    b: {shape: [256,3], formula: *f7}
    bias: &b4 {shape: [3], data: 12 -24 -2}
  out: *o1
  expect: {shape: [2,8,1,3], digest: "87da1ca093666b32780ed220af612536b227dc53fb06c1b34d2c498403b44882"}
- id: matmul/layers/8x1x4x142-by-1x1x142x64-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,4,142], formula: &f41 {seed: 3, low: -2, high: 2}}
    b: {shape: [1,1,142,64], formula: *f6, view: transposed-matrices}
  expect: {shape: [8,1,4,64], digest: "2af0bed5f38bd13787f6bbc0e39e093f87677541a8ce3cfe6d761796f9a6821f"}
- id: matmul/layers/3-by-3-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f8}
    b: {shape: [3], formula: *f24, view: transposed-matrices}
  expect: {shape: [], data: "-15437"}
- id: matmul/layers/3x64-by-64x64-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,64], formula: *f3, view: transposed-matrices}
    b: {shape: [64,64], formula: *f4, view: transposed-matrices}
  expect: {shape: [3,64], digest: "48491cc1b3280365ab681f25f5c29cfc545899380b587907aee242397679c9f9"}
- id: matmul/layers/3x128-by-128x68-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,128], formula: *f35}
    b: {shape: [128,68], formula: *f4}
  out: &o2 {view: transposed-matrices}
  expect: {shape: [3,68], digest: "0391c1b631d584431d00446d05d9599c54b2bf2a697821db23e4e6490c94b49c"}
- id: matmul/layers/4x4x4x70-by-70x16-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,4,70], formula: *f23, view: transposed-matrices}
    b: {shape: [70,16], formula: *f35, view: padded-rows}
    bias: {shape: [16], formula: *f4}
  expect: {shape: [4,4,4,16], digest: "58b03c0f3fdea7ba8611a3d2c45a32d3d7d69d84a7aa5ba160f39b9f11ad5097"}
- id: matmul/layers/2x1x21x136-by-1x8x136x3-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,21,136], formula: *f4}
    b: {shape: [1,8,136,3], formula: *f28, view: transposed-matrices}
  expect: {shape: [2,8,21,3], digest: "07dd4113d757dcb86feaad349db4b43b0a56c56d3ce05d9eb93193aa91aa17f2"}
- id: matmul/layers/4x2x128x3-by-3x3-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,128,3], formula: *f26}
    b: &b5 {shape: [3,3], data: -4 -3 -1 2 4 -2 -3 4 3}
  out: &o3 {view: transposed-matrices, fill: finite}
  expect: {shape: [4,2,128,3], digest: "66ea75d0e7651dca388b3fb44c05bf002a1af7ec9188aa6bce16fbde586d3d13"}
- id: matmul/layers/4x2x37x4-by-4x2x4x67-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,37,4], formula: *f4}
    b: {shape: [4,2,4,67], formula: *f28}
    bias: {shape: [67], formula: *f8}
  expect: {shape: [4,2,37,67], digest: f8c48800390769f144ace71eefc05e2bee32992f525d5f61cccad8ff5e057190}
- id: matmul/layers/16x79x3-by-3
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [16,79,3], formula: *f31}
    b: &b6 {shape: [3], data: -3 5 4}
  out: *o1
  expect: {shape: [16,79], digest: "1bb8f3fdeccac5dc93a1dbe765deb2feab23a4b04162d5f37f497c608eac9274"}
- id: matmul/layers/128x4-by-4x16-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,4], formula: *f36}
    b: {shape: [4,16], formula: *f38, view: transposed-matrices}
  out: *o1
  expect: {shape: [128,16], digest: f14d1c2c93c1b7095de888db47f384f5849aa119e65560c58a7cc074d06d155e}
- id: matmul/layers/64x64-by-64x64-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [64,64], formula: *f29, view: transposed-matrices}
    b: {shape: [64,64], formula: *f23}
    bias: {shape: [64], formula: *f3}
  expect: {shape: [64,64], digest: f4d8c46622f10618d4342a874267e0e4b192342a993d8ee4f2dda84bd5df3edf}
- id: matmul/layers/16x1x4x128-by-128x70-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,4,128], formula: *f23}
    b: {shape: [128,70], formula: *f35, view: transposed-matrices}
    bias: {shape: [70], formula: *f4}
  expect: {shape: [16,1,4,70], digest: "00feea3ac31efa30a34e803c9963914cebb49ee31cd8514218c7a7c1fd999b14"}
- id: matmul/layers/3x3x143x3-by-3x3x3x3-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,143,3], formula: *f8, view: transposed-matrices}
    b: {shape: [3,3,3,3], formula: *f33}
  out: *o1
  expect: {shape: [3,3,143,3], digest: "0f230c7ac0230e251bfafcea5610cc2487eec5af01b404444cb48fc424702687"}
- id: matmul/layers/1x2x128x16-by-1x2x16x37-w-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,128,16], formula: *f24}
    b: {shape: [1,2,16,37], formula: *f15, view: padded-rows}
  out: *o1
  expect: {shape: [1,2,128,37], digest: "5fb2a7937b910726f733688f483428e7c6839de9080739f7bb309741a9502756"}
- id: matmul/layers/45x16-by-16x128-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [45,16], formula: *f23, view: padded-rows}
    b: {shape: [16,128], formula: *f35}
    bias: {shape: [128], formula: *f4}
  expect: {shape: [45,128], digest: cce7b56f11ea8480b2957581504883b1fa1aa44dba419d13e92084b320721d7b}
- id: matmul/layers/269x46-by-3x46x3-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [269,46], formula: *f20}
    b: {shape: [3,46,3], formula: *f23}
    bias: &b7 {shape: [3], data: -8 -6 -22}
  expect: {shape: [3,269,3], digest: "03dfe1e634f48211fcbda420e6c3a573802e5fac7aae9d61a2b7284e501feabe"}
- id: matmul/layers/37x64-by-3x64x40-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [37,64], formula: *f4}
    b: {shape: [3,64,40], formula: &f42 {seed: 4, low: -536870912, high: 536870912}}
  expect: {shape: [3,37,40], digest: "523663c8394f312c0b6ca094b426ba0d53c586f4dd2553f32e07e6893d6fa44c"}
- id: matmul/layers/2x1x129x3-by-1x8x3x3-bias-w-padded-rows-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,129,3], formula: *f31, view: transposed-matrices}
    b: {shape: [1,8,3,3], formula: *f32, view: padded-rows}
    bias: &b8 {shape: [3], data: 6 -30 16}
  expect: {shape: [2,8,129,3], digest: "710f4251b69014b9fd11af8c5c82b7cadbe8c0c22c0cdb8b20f7192581434974"}
- id: matmul/layers/79-by-79x45-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [79], formula: &f43 {seed: 0, low: -8192, high: 8192}, view: transposed-matrices}
    b: {shape: [79,45], formula: *f23, view: transposed-matrices}
  out: *o1
  expect: {shape: [45], digest: "209c07f417dbe9165a901e17f9c3241d707edf5d85e49fd938a59a90fd1a5f1e"}
- id: matmul/layers/64x3-by-3x128-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,3], formula: *f34}
    b: {shape: [3,128], formula: *f36}
  out: *o2
  expect: {shape: [64,128], digest: dd209a3125cbe71e91554c94b0832a377a025f248ecb449f8e3ae7345a1bbe19}
- id: matmul/layers/8x2x1x76-by-8x2x76x1-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,76], formula: *f23}
    b: {shape: [8,2,76,1], formula: *f3, view: transposed-matrices}
    bias: &b9 {shape: [1], data: "8"}
  expect: {shape: [8,2,1,1], digest: "6b3072733654602fccb09d2bfd0db65018ed1e2546cec7f143e6b4080af3d9e8"}
- id: matmul/layers/1x67x69-by-17x69x1-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,67,69], formula: *f8, view: transposed-matrices}
    b: {shape: [17,69,1], formula: *f24}
    bias: {shape: [1], formula: *f15}
  out: *o2
  expect: {shape: [17,67,1], digest: bc298a8d9a8242a1889b213b3657c26fbb31a61df69979e0b5d29022e4ddd4ab}
- id: matmul/layers/1x3x4x4-by-1x3x4x141-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,4,4], formula: *f32, view: transposed-matrices}
    b: {shape: [1,3,4,141], formula: &f44 {seed: 8, low: -5, high: 5}, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,3,4,141], digest: "9101f9394ed2f3dbd4237c3269ab4f102a8b4c95492c1cec1d2ac8f9f5f8288f"}
- id: matmul/layers/1x3x142x16-by-1x3x16x16-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,142,16], formula: *f23, view: transposed-matrices}
    b: {shape: [1,3,16,16], formula: *f35, view: transposed-matrices}
  expect: {shape: [1,3,142,16], digest: "34ea84bdc9cb8f9181ffd08ed1b66ffc891cfdb34f6403a38c06ea9445c625f2"}
- id: matmul/layers/8x2x1x77-by-77x69-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,1,77], formula: *f15}
    b: {shape: [77,69], formula: &f45 {seed: 8, low: -536870912, high: 536870912}}
    bias: {shape: [69], formula: *f22}
  expect: {shape: [8,2,1,69], digest: "23ea14ca79461ffae59ba09e9d1815755c79fb3eb49fe144bcab8d99db944f15"}
- id: matmul/layers/70x128-by-128x33-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [70,128], formula: *f6, view: transposed-matrices}
    b: {shape: [128,33], formula: *f7, view: transposed-matrices}
  expect: {shape: [70,33], digest: "57ed78be68f8bc098e9d8ee21fe44f0dd9adce27c8beff102f5822bde5ed5ff6"}
- id: matmul/layers/4x1x4x320-by-1x4x320x3-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,4,320], formula: *f15}
    b: {shape: [1,4,320,3], formula: *f45}
  expect: {shape: [4,4,4,3], digest: "7b516debafba3f418e0aba339c471b084a635cc4982c5d8e20f9ee6b391046c8"}
- id: matmul/layers/4x2x16x33-by-33x3-bias-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,16,33], formula: *f3, view: padded-rows}
    b: {shape: [33,3], formula: *f4}
    bias: &b10 {shape: [3], data: -28 -16 -28}
  expect: {shape: [4,2,16,3], digest: "8fd51cda5adbe944944bf6e6491cb029f7a437958bc2afc8c5dad883c593958b"}
- id: matmul/layers/3x3x1x3-by-3x320-w-transposed-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,1,3], formula: *f24, view: padded-rows}
    b: {shape: [3,320], formula: *f15, view: transposed}
  expect: {shape: [3,3,1,320], digest: "5a12a322eff4cdaa520d7bed48bf74b3feec188c17d58a0a23ff95be59197148"}
- id: matmul/layers/15x72-by-72x64-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [15,72], formula: *f9, view: transposed-matrices}
    b: {shape: [72,64], formula: *f15}
    bias: {shape: [64], formula: &f46 {seed: 8, low: -30, high: 30}}
  out: *o2
  expect: {shape: [15,64], digest: "9951e4d7893db7f3f85fce95cc4f32dc0042c98450609496d0954b480ff8c5a2"}
- id: matmul/layers/2x4x16x135-by-2x1x135x16-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,16,135], formula: *f43, view: transposed-matrices}
    b: {shape: [2,1,135,16], formula: *f23}
  expect: {shape: [2,4,16,16], digest: bb17efd50d121703a12f4b0ba35173eb602c5ccc97688da5524bb990019285f0}
- id: matmul/layers/69x3-by-3x74-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [69,3], formula: *f42}
    b: {shape: [3,74], formula: *f8, view: transposed-matrices}
    bias: {shape: [74], formula: *f9}
  expect: {shape: [69,74], digest: "93232c89052ac4ac5e38b4c1b9bb9d12d7d2c334decebd1058541902e1ecee56"}
- id: matmul/layers/1x3x69x71-by-1x3x71x39-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,69,71], formula: *f14}
    b: {shape: [1,3,71,39], formula: *f8, view: transposed-matrices}
  expect: {shape: [1,3,69,39], digest: "1b06d847152fe9f9b1c022aba92830a97e54600bd5967af6f083118317f55098"}
- id: matmul/layers/1x128-by-128x64-w-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,128], formula: *f15}
    b: {shape: [128,64], formula: *f45, view: padded-rows}
  out: *o1
  expect: {shape: [1,64], digest: "70e6dfdb2ce3030fa167bf0aa0cc1305c016fe648281e4377e233b62b317176a"}
- id: matmul/layers/64x128-by-128x3-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [64,128], formula: *f5}
    b: {shape: [128,3], formula: *f1}
    bias: *b7
  out: *o1
  expect: {shape: [64,3], digest: cccb35a24d7e3597877a903f265830085902400248859ac163dddccd3ff71b71}
- id: matmul/layers/4x3-by-3x135-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,3], formula: *f43, view: transposed-matrices}
    b: {shape: [3,135], formula: *f23}
    bias: {shape: [135], formula: *f3}
  out: *o1
  expect: {shape: [4,135], digest: "859cdfb647829cf650488b0665afd1715351a19979daef6aee2c96b6aed8f7c5"}
- id: matmul/layers/128-by-3x128x37-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f4, view: transposed-matrices}
    b: {shape: [3,128,37], formula: *f28}
    bias: {shape: [37], formula: *f8}
  expect: {shape: [3,37], digest: "449a5ed8a80214bcd9f22af563e2f46e33b5b1c5b51e67549597828370435ff0"}
- id: matmul/layers/2x8x1x128-by-128x64-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,128], formula: *f41}
    b: {shape: [128,64], formula: *f6}
    bias: {shape: [64], formula: &f47 {seed: 5, low: -30, high: 30}}
  out: *o3
  expect: {shape: [2,8,1,64], digest: "2ff7a9cfa3b9ad1cbd3a245512939e982c48cb0959df5d407492dd57f9c45018"}
- id: matmul/layers/8x1x1x8-by-1x2x8x262-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,1,8], formula: *f32, view: transposed-matrices}
    b: {shape: [1,2,8,262], formula: *f44}
  out: *o1
  expect: {shape: [8,2,1,262], digest: "5c78e78f7c8cbc343ecae102c9da1193f0efe1465c265fdfbc662d7703b6b2fc"}
- id: matmul/layers/64x68-by-16x68x1-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,68], formula: *f15}
    b: {shape: [16,68,1], formula: *f21, view: stepped}
  expect: {shape: [16,64,1], digest: "0bc6ca46bc9f4192a43a4d4cfaabad0ac9762fe566a08969cf5076154ccfed62"}
- id: matmul/layers/1x3x64x46-by-46x46-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,64,46], formula: &f48 {seed: 2, low: -536870912, high: 536870912}}
    b: {shape: [46,46], formula: *f4}
    bias: {shape: [46], formula: *f14}
  out: *o1
  expect: {shape: [1,3,64,46], digest: "27aa5e217990f3071a2714714004c85f8eb4d2ee2338e57930d56388271017d8"}
- id: matmul/layers/g3-3x256-by-256x4-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,256], formula: *f41, view: transposed-matrices}
    b: {shape: [3,256,4], formula: *f6}
  expect: {shape: [3,3,4], digest: "6e8995821d45f53947d4c41fac2eaacf11762bf07aee70d8271ba010e06c1636"}
- id: matmul/layers/3x3x1x272-by-3x3x272x1-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,272], formula: *f6, view: padded-rows}
    b: {shape: [3,3,272,1], formula: *f7}
  expect: {shape: [3,3,1,1], digest: "7dbc3760437afc14a8595bc00784ad2e916f71472148fd4a84681e98bd572235"}
- id: matmul/layers/4x2x16x16-by-4x2x16x64-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,16,16], formula: *f8, view: transposed-matrices}
    b: {shape: [4,2,16,64], formula: *f33}
    bias: {shape: [64], formula: *f15}
  expect: {shape: [4,2,16,64], digest: "0c735b5e4cced2814ba2780712846f4192d34d9f73ff0bb23818b5719e616841"}
- id: matmul/layers/n4-g2-32x39-by-39x37-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,32,39], formula: *f28}
    b: {shape: [2,39,37], formula: *f8, view: transposed-matrices}
    bias: {shape: [37], formula: *f9}
  out: *o2
  expect: {shape: [4,2,32,37], digest: "9ad04bea5db50e91865bcb89488e0633965e7c976cd24ce1373e66c8ea136d4d"}
- id: matmul/layers/n3-40x16-by-16x142-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [3,40,16], formula: *f36}
    b: {shape: [16,142], formula: *f38}
    bias: {shape: [142], formula: *f47}
  expect: {shape: [3,40,142], digest: "075b2e70886fd8551e853f8f746f9f20738ee22c4c256edc474f3ac117d4e0d0"}
- id: matmul/layers/64x45-by-45x45-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,45], formula: *f9, view: transposed-matrices}
    b: {shape: [45,45], formula: *f15, view: padded-rows}
  expect: {shape: [64,45], digest: cb8cc32b9fb1ef93f754b544672505640a3ba2f68fc7acc891925de8c0323a2c}
- id: matmul/layers/64x128-by-128x128-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f15}
    b: {shape: [128,128], formula: *f27}
  out: *o1
  expect: {shape: [64,128], digest: "14c2c60d26bad8fe0e3d6ec8136c6045e8915cc13215c91ace4529d9eca4cff6"}
- id: matmul/layers/173x3-by-3x64-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [173,3], formula: *f25, view: transposed-matrices}
    b: {shape: [3,64], formula: *f26}
  out: *o1
  expect: {shape: [173,64], digest: "46636f60b098f1790b90022cae82bcfac021389b85fb474345c6636f7bededc2"}
- id: matmul/layers/8x2x3x80-by-80x1-w-stepped-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,3,80], formula: *f28, view: transposed-matrices}
    b: {shape: [80,1], formula: *f8, view: stepped}
  out: *o1
  expect: {shape: [8,2,3,1], digest: "1742a445d818d92100376199c041e341c4e18616f0bcb8ae8d08cf24001410dd"}
- id: matmul/layers/2x4x37x40-by-40x40-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,37,40], formula: *f9, view: transposed-matrices}
    b: {shape: [40,40], formula: *f15, view: transposed-matrices}
    bias: {shape: [40], formula: *f46}
  expect: {shape: [2,4,37,40], digest: "563164771347f9edac62377f918348257e8698edff7ecc3da4bb0331d5b63974"}
- id: matmul/layers/1x3x10-by-17x10x10-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,10], formula: *f24}
    b: {shape: [17,10,10], formula: *f15, view: transposed-matrices}
  expect: {shape: [17,3,10], digest: "0d914556a98b5439ec4d2423f816e808de78844e94efb7c0afa74b9870412a85"}
- id: matmul/layers/44x75-by-75-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [44,75], formula: *f15, view: transposed-matrices}
    b: {shape: [75], formula: *f45, view: transposed-matrices}
  expect: {shape: [44], digest: d3a8339c7e853875481d5f84bfa61fc4c96edcae36757e3ae7ac94070f9f4dce}
- id: matmul/layers/71x77-by-77x3-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,77], formula: *f15, view: padded-rows}
    b: {shape: [77,3], formula: *f27, view: transposed-matrices}
    bias: {shape: [3], formula: *f22}
  expect: {shape: [71,3], digest: "58a8cccc2f84d3dfc06fe802ac187a82563df90bf6fc834b62129e257dc740d4"}
- id: matmul/layers/8x1x4x37-by-1x2x37x37-x-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,4,37], formula: *f15, view: stepped}
    b: {shape: [1,2,37,37], formula: *f21}
  expect: {shape: [8,2,4,37], digest: a6812f5b900dddd6b57205aec8ba724aaa73db6f5d55b0d1910d986eee08bdd7}
- id: matmul/layers/40x44-by-44x32-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [40,44], formula: *f15}
    b: {shape: [44,32], formula: *f45, view: transposed-matrices}
  out: *o2
  expect: {shape: [40,32], digest: a1b0e209c6dfb0bac922d816518967199392eff451f8e28f877e5cfa139c7db5}
- id: matmul/layers/3x1x16x69-by-3x1x69x32-bias-w-transposed-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,16,69], formula: *f9, view: transposed-matrices}
    b: {shape: [3,1,69,32], formula: *f15, view: transposed}
    bias: {shape: [32], formula: *f46}
  expect: {shape: [3,1,16,32], digest: b7829c21dcddad6db5c1b2fd94834bde4d2e1d60415554940753e12f4507a5db}
- id: matmul/layers/39x47-by-47x3-w-padded-rows-x-transposed-matrices-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [39,47], formula: *f35, view: transposed-matrices}
    b: {shape: [47,3], formula: *f4, view: padded-rows}
  out: &o4 {view: transposed}
  expect: {shape: [39,3], digest: c49f631fe1d1dc711c392e0bdcbf7f241feef61ed6d8114d8ae84b004ba5ec3c}
- id: matmul/layers/16x1x10x32-by-16x1x32x4-bias-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,10,32], formula: *f8}
    b: {shape: [16,1,32,4], formula: *f24}
    bias: {shape: [4], formula: *f15}
  out: *o3
  expect: {shape: [16,1,10,4], digest: "46015d85462bc25c2ed8031504197d48d7b368be910f9d3594312ae715db7246"}
- id: matmul/layers/n8-9x64-by-64x16-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,9,64], formula: *f14}
    b: {shape: [64,16], formula: *f8, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,9,16], digest: "0975e0ae8244c8de46f6be77f327ef15667f171c85279c062772f98d3a6a8f8e"}
- id: matmul/layers/3x70-by-70x64-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,70], formula: *f23}
    b: {shape: [70,64], formula: *f3, view: transposed-matrices}
    bias: {shape: [64], formula: *f30}
  expect: {shape: [3,64], digest: "93bcd52d5651ed26b2d663dc9b545d383cecf3b03d61cea27438e865dc8db8d5"}
- id: matmul/layers/4x1x1x1-by-1x4x1x512-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,1,1], formula: *f23}
    b: {shape: [1,4,1,512], formula: *f35}
    bias: {shape: [512], formula: *f4}
  expect: {shape: [4,4,1,512], digest: af181dc1128017c78ae7eebeae1ad7ac2796b7f88ddd199827abdf1b2a8923a2}
- id: matmul/layers/256-by-1x256x3-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [256], formula: *f7, view: transposed-matrices}
    b: {shape: [1,256,3], formula: &f49 {seed: 6, low: -2, high: 2}}
  expect: {shape: [1,3], data: -19 69 -36}
- id: matmul/layers/4x128-by-128x46-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,128], formula: *f41}
    b: {shape: [128,46], formula: *f6, view: padded-rows}
    bias: {shape: [46], formula: *f47}
  out: *o1
  expect: {shape: [4,46], digest: "7de167c0da5ee7bc2011f71114b81a87ef1539a0e75facc93c4b2f2a20c1400e"}
- id: matmul/layers/3x512-by-512-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,512], formula: *f10}
    b: {shape: [512], formula: *f11, view: transposed-matrices}
  out: *o1
  expect: {shape: [3], data: -12 8 18}
- id: matmul/layers/272x16-by-16x3-bias-w-transposed-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [272,16], formula: *f34}
    b: {shape: [16,3], formula: *f36, view: transposed}
    bias: *b10
  out: *o2
  expect: {shape: [272,3], digest: a32f93ae83394c24741a6f3b51dc2e2cd9d29b55b20775f59d5370dfc0765b96}
- id: matmul/layers/3x1x128x3-by-3x32-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,128,3], formula: *f38}
    b: {shape: [3,32], formula: *f39, view: transposed-matrices}
    bias: {shape: [32], formula: *f19}
  expect: {shape: [3,1,128,32], digest: "2f1f8acbe869d7d16c233e115fc0eb08becffd57a8e36cc476983a47bf38179b"}
- id: matmul/layers/n8-g2-1x66-by-66x1-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,1,66], formula: *f4}
    b: {shape: [2,66,1], formula: *f42}
  out: *o3
  expect: {shape: [8,2,1,1], digest: "7019d233d6a44a04b0c613bd83ffaa7db19688fb43cb4cb0da869ee32e2b334b"}
- id: matmul/layers/2x8x1x128-by-2x8x128x3-w-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,128], formula: *f24}
    b: {shape: [2,8,128,3], formula: *f15, view: padded-columns}
  expect: {shape: [2,8,1,3], digest: "0225857e42f1ca4d32090eb9da9a49dd6e0f6f863ee7548821dfc046214204be"}
- id: matmul/layers/n3-4x266-by-266x3-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,266], formula: *f35, view: padded-columns}
    b: {shape: [266,3], formula: *f4}
  expect: {shape: [3,4,3], digest: "1308caa716846295f8780a59692df2974ab359ef6af886a09973c5a1f24e7f98"}
- id: matmul/layers/8x1x32x39-by-1x2x39x32-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,32,39], formula: *f14}
    b: {shape: [1,2,39,32], formula: *f8}
    bias: {shape: [32], formula: *f19}
  expect: {shape: [8,2,32,32], digest: b29994ed4d2b22e4eee413a97bfc6b9184748edbcb73a504063c049924a4b27d}
- id: matmul/layers/n3-43x64-by-64x16-bias-w-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,43,64], formula: *f35}
    b: {shape: [64,16], formula: *f4, view: stepped}
    bias: {shape: [16], formula: *f14}
  expect: {shape: [3,43,16], digest: "1b732f1574bbcc53698258621108a53c20a81700f99a46c7841a336250dfac76"}
- id: matmul/layers/2x1x128x16-by-1x8x16x1-bias-x-stepped
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,128,16], formula: *f36, view: stepped}
    b: {shape: [1,8,16,1], formula: *f38}
    bias: *b1
  expect: {shape: [2,8,128,1], digest: "5c5fdb705b6b53dee624ed4ea86f578c6f4d341fe898e683739f27bff3d46713"}
- id: matmul/layers/3x46x61-by-61
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,46,61], formula: *f15}
    b: {shape: [61], formula: *f21}
  expect: {shape: [3,46], digest: "3dbae3308e38b71a53d499dc66789a5226aa10189332fdebe10a4cf570ae0db2"}
- id: matmul/layers/8x2x46x3-by-3x8-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,46,3], formula: *f15, view: stepped}
    b: {shape: [3,8], formula: *f45}
    bias: {shape: [8], formula: *f22}
  expect: {shape: [8,2,46,8], digest: "857869313786db3e1dc276c7201699789d93fae885d7d5ef7318304f1807ba82"}
- id: matmul/layers/2x1x38x128-by-1x8x128x7-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,38,128], formula: *f1, view: padded-rows}
    b: {shape: [1,8,128,7], formula: *f2, view: transposed-matrices}
    bias: {shape: [7], data: 8 -24 -14 -12 -28 -6 12}
  expect: {shape: [2,8,38,7], digest: e80d11847c87f72b2ecf175320bdc31ba999674918464f74350f8ebca416424b}
- id: matmul/layers/8x2x1x128-by-128x128-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,128], formula: *f8, view: transposed-matrices}
    b: {shape: [128,128], formula: *f24, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,2,1,128], digest: "2d74482121f2d3595104084b65d26885f98cbf73ff3a8c3d6aff7d970d96449e"}
- id: matmul/layers/n3-520x3-by-3x3-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,520,3], formula: *f28, view: transposed-matrices}
    b: {shape: [3,3], formula: *f8, view: transposed-matrices}
    bias: {shape: [3], formula: *f9}
  expect: {shape: [3,520,3], digest: "46552ee767b0ac378d23888c0626a942f9864205f5734fe91dde1e7e99f412be"}
- id: matmul/layers/1x1x256x16-by-16x16
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,256,16], formula: *f36}
    b: {shape: [16,16], formula: *f38}
  expect: {shape: [1,1,256,16], digest: "24e1bb8ae9fe3aa55406465259cef773ae60161dd5beaa6daad136d5c1387891"}
- id: matmul/layers/143x3-by-3x3-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [143,3], formula: *f24}
    b: {shape: [3,3], formula: *f15}
  expect: {shape: [143,3], digest: "885cefcd9cf682e2e8b5ec29645869e0252108dd0e3de61dcc51348d66f02b24"}
- id: matmul/layers/39x128-by-128x39-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [39,128], formula: *f23, view: transposed-matrices}
    b: {shape: [128,39], formula: *f35, view: padded-rows}
    bias: {shape: [39], formula: *f4}
  expect: {shape: [39,39], digest: "1512ce5e73df863716d968009459a28448282dfae4192e954967f6198d8d8b32"}
- id: matmul/layers/16x46-by-46x40-bias-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,46], formula: *f23, view: padded-columns}
    b: {shape: [46,40], formula: *f35}
    bias: {shape: [40], formula: *f4}
  expect: {shape: [16,40], digest: "9463bb0949aec6584afe3c6a8b971514dcaa33b9301279eff3c68bd31f04227d"}
- id: matmul/layers/3x1x32x69-by-69x69-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,32,69], formula: *f23, view: transposed-matrices}
    b: {shape: [69,69], formula: *f3}
  out: *o2
  expect: {shape: [3,1,32,69], digest: a982c562ac790e631bb33ca3c2eda6f1edf09c3f8dbfd8069aa46543ad3cba2d}
- id: matmul/layers/4x128-by-128x77-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,128], formula: &f50 {seed: 7, low: -2, high: 2}, view: padded-rows}
    b: {shape: [128,77], formula: &f51 {seed: 8, low: -2, high: 2}}
  expect: {shape: [4,77], digest: "7690ff758ea6d35370f8dbeaa1cc97dfd0b826210ccec53320f9fd48302eebab"}
- id: matmul/layers/128x128-by-1x128x74-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128,128], formula: *f43, view: transposed-matrices}
    b: {shape: [1,128,74], formula: *f23}
    bias: {shape: [74], formula: *f3}
  out: *o1
  expect: {shape: [1,128,74], digest: b76dd7132beb492b0b720fb7f8a863b8cdff18d852cb16e9cefd3b83d4a3797d}
- id: matmul/layers/2x1x512x3-by-1x8x3x1-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,512,3], formula: *f4, view: transposed-matrices}
    b: {shape: [1,8,3,1], formula: *f42, view: transposed-matrices}
  expect: {shape: [2,8,512,1], digest: b12537014d89e6f513459251b90dd19739096db27db12549546202d88d8c6206}
- id: matmul/layers/3x265-by-265x3-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,265], formula: *f29, view: transposed-matrices}
    b: {shape: [265,3], formula: *f23, view: transposed-matrices}
  out: *o1
  expect: {shape: [3,3], digest: "4ee565afcbe9b16feb65e1246c39deb68316faa2e9f1d177e824a73aedb0d823"}
- id: matmul/layers/3-by-1x3x256-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [3], data: -5 -1 3}
    b: {shape: [1,3,256], formula: *f26}
    bias: {shape: [256], formula: *f37}
  out: *o1
  expect: {shape: [1,256], digest: ace35d2ac37a2b02b69e22875eb9a357e8e2588a3407a2522b78ae46bd593527}
- id: matmul/layers/3x1x32x141-by-3x1x141x4
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,32,141], formula: *f7}
    b: {shape: [3,1,141,4], formula: *f49}
  expect: {shape: [3,1,32,4], digest: "4792277bfd2d3376e0903d0c981b1c619f7542cfbffda8240c0651579df0184b"}
- id: matmul/layers/2x1x79x32-by-32x71-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,79,32], formula: *f43, view: padded-rows}
    b: {shape: [32,71], formula: *f23}
  expect: {shape: [2,1,79,71], digest: a7abbb0137cd6033e9f1d570b4424c7eab93a6847f74d2d832a075065ec59311}
- id: matmul/layers/7x3-by-8x3x43-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [7,3], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2}
    b: {shape: [8,3,43], formula: *f44, view: padded-rows}
  expect: {shape: [8,7,43], digest: "9b1144bae02dc53719e0d3a731b15160c2ec674d9ca92a81daeeb725b8670a03"}
- id: matmul/layers/2x4x25x46-by-2x4x46x32-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,25,46], formula: *f28, view: stepped}
    b: {shape: [2,4,46,32], formula: *f8}
  expect: {shape: [2,4,25,32], digest: "919dfac4019dd59adffa0da847616b652019517c2906799fb9628af8cb15b768"}
- id: matmul/layers/1x2x4x128-by-1x2x128x75-bias-w-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,4,128], formula: *f33}
    b: {shape: [1,2,128,75], formula: *f15, view: transposed}
    bias: {shape: [75], formula: *f21}
  expect: {shape: [1,2,4,75], digest: "5727daa346ad6dab495c0fb8dcb7760a1ad50f1ae70c8cc97d625eb9d8441cbe"}
- id: matmul/layers/136-by-136x64-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [136], formula: *f15}
    b: {shape: [136,64], formula: *f27, view: transposed-matrices}
    bias: {shape: [64], formula: *f22}
  out: *o3
  expect: {shape: [64], digest: e456542786bdf3b11a92f6ce57976d3a3e84fd6f21bc388f5f21dfabad554f70}
- id: matmul/layers/1x256x1-by-1-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,256,1], formula: *f8, view: transposed-matrices}
    b: {shape: [1], formula: *f24}
  out: *o1
  expect: {shape: [1,256], digest: a49b21e4eddf99aba4927d904ff1ad96da53d5bbcbb71bb69f96af06a5c0f2c9}
- id: matmul/layers/1x3x135x3-by-1x3x3x40-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,135,3], formula: *f8}
    b: {shape: [1,3,3,40], formula: *f24}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [1,3,135,40], digest: b9ff2d7283c56b5bf13a80ac5e9a2f16b0fcb6e2d8f3db4259a01f29613631a6}
- id: matmul/layers/513x1-by-17x1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [513,1], formula: &f52 {seed: 6, low: -9, high: 9}}
    b: {shape: [17,1,1], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7 -3}
    bias: &b11 {shape: [1], data: "6"}
  expect: {shape: [17,513,1], digest: "48474edcae53720d48e70d51c3d4331932467c9e3a880c33ee1efe3fa52f4950"}
- id: matmul/layers/2x1x64x265-by-265x64-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,64,265], formula: *f24}
    b: {shape: [265,64], formula: *f15, view: transposed-matrices}
  expect: {shape: [2,1,64,64], digest: "3332ff4dcbb655f27ebe924bb6c12da62e5e6239846a61684ac9cbea39163700"}
- id: matmul/layers/n3-141x3-by-3x3-bias-w-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,141,3], formula: *f33}
    b: {shape: [3,3], formula: *f15, view: padded-rows}
    bias: {shape: [3], formula: *f21}
  out: *o2
  expect: {shape: [3,141,3], digest: de9514e812795862809a1724bb5a78ee6710ecf4e8ca1fe5a4895dd13eb888de}
- id: matmul/layers/2x1x16x128-by-1x8x128x3-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,16,128], formula: *f5, view: transposed-matrices}
    b: {shape: [1,8,128,3], formula: *f1, view: padded-rows}
  expect: {shape: [2,8,16,3], digest: aa4562e89e4a18f2500ec7f18a5f708899ef7c436d2d4f81e38f88b6cfdb90fc}
- id: matmul/layers/63x128-by-128x128-bias-w-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [63,128], formula: *f41}
    b: {shape: [128,128], formula: *f6, view: padded-columns}
    bias: {shape: [128], formula: *f47}
  expect: {shape: [63,128], digest: cf11c01bdc0b00dae901aa35dcaa3d48fe94e608bde072b6fee6cd3b598dee4e}
- id: matmul/layers/512-by-512x1-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [512], formula: *f8}
    b: {shape: [512,1], formula: *f33}
    bias: {shape: [1], formula: *f15}
  out: *o1
  expect: {shape: [1], data: "-7370370909"}
- id: matmul/layers/2x4x8x40-by-2x4x40x40-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,4,8,40], formula: *f15, view: padded-rows}
    b:
      shape: [2,4,40,40]
      formula: *f45
      view: transposed-matrices
  expect: {shape: [2,4,8,40], digest: "994296bf0ebf42c742425e754e1e9bbf98e7f9daf788eadc8b81f431b6d5b2e0"}
- id: matmul/layers/n23-1x77-by-77x77-w-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [23,1,77], formula: *f4}
    b: {shape: [77,77], formula: *f28, view: padded-rows}
  expect: {shape: [23,1,77], digest: "0960f70a246cd32cbfd1a89b73aca221caec694c015ecd78e14cedbf3486e76e"}
- id: matmul/layers/3x3-by-3x3-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: *b5
    b: {shape: [3,3], data: 4 -2 4 5 -4 -3 -5 3 -1}
    bias: *b10
  expect: {shape: [3,3], digest: "032f1918ce75fea3a02c6de5602cbd37ab24a6d90d37ac0d57926d0d3ec51f4d"}
- id: matmul/layers/128x131-by-131x64-bias-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,131], formula: *f50, view: padded-rows}
    b: {shape: [131,64], formula: *f51}
    bias: {shape: [64], formula: &f53 {seed: 9, low: -30, high: 30}}
  out: *o1
  expect: {shape: [128,64], digest: "9948913ea8cfcb7a3b591d2281ee5d7e87cc8cb5ab1a1ba45f5c9ee9700a1253"}
- id: matmul/layers/46x135-by-135x73-bias-w-transposed-matrices-x-transposed-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [46,135], formula: *f43, view: transposed}
    b: {shape: [135,73], formula: *f23, view: transposed-matrices}
    bias: {shape: [73], formula: *f3}
  out: *o2
  expect: {shape: [46,73], digest: efce7c280bd334ec0789f4375426361490529cc92b935c5cf6ddefa1a36c1d43}
- id: matmul/layers/1x3x25x16-by-1x1x16x135-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [1,3,25,16]
      formula: *f42
      view: transposed-matrices
    b: {shape: [1,1,16,135], formula: *f8, view: transposed-matrices}
    bias: {shape: [135], formula: *f9}
  out: *o2
  expect: {shape: [1,3,25,135], digest: cb6a0483286b4fdf03d8a97b2ced20aa7bed54630cc1c79bcad92ee04ecde836}
- id: matmul/layers/266-by-266-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [266], formula: *f41}
    b: {shape: [266], formula: *f6, view: transposed-matrices}
  out: *o3
  expect: &e1 {shape: [], data: "-22"}
- id: matmul/layers/2x64x65-by-8x2x65x1-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,64,65], formula: *f3}
    b: {shape: [8,2,65,1], formula: *f4}
    bias: &b12 {shape: [1], data: "-28"}
  out: *o2
  expect: {shape: [8,2,64,1], digest: "99a4f1ce4dcaf81aba92d4fdbb6bf5f8f03adca26972b0c1fd8429ed22699f0f"}
- id: matmul/layers/n8-g2-10x4-by-4x70
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,10,4], formula: *f36}
    b: {shape: [2,4,70], formula: *f38}
  expect: {shape: [8,2,10,70], digest: "1a3e0788fc68fcb49c93b1e2fceb13586c1260cbdc011520a222a028c1a9fa54"}
- id: matmul/layers/32x3-by-3x142-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [32,3], formula: *f15, view: transposed-matrices}
    b: {shape: [3,142], formula: *f45}
  expect: {shape: [32,142], digest: f6c66e4dea06dc854caef4307a8658f32db928b6199f6dd479af280f37ee8f99}
- id: matmul/layers/1x8x31x70-by-1x8x70x10-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,31,70], formula: *f3, view: transposed-matrices}
    b: {shape: [1,8,70,10], formula: *f4}
    bias: &b13 {shape: [10], data: -28 -16 -28 12 -30 -14 -28 -10 -10 -16}
  expect: {shape: [1,8,31,10], digest: "8686fbb598f6435d92dc1574e7afba4dee515563024bbc09c91af28a435ab92a"}
- id: matmul/layers/128x4-by-4x45-bias-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128,4], formula: *f8}
    b: {shape: [4,45], formula: *f24}
    bias: {shape: [45], formula: *f15}
  out: &o6 {view: padded-rows}
  expect: {shape: [128,45], digest: "9eb08cee580cf7279c714bd4002aaf20aa93bb6ba305d80c76f0641fbe137a7d"}
- id: matmul/layers/32x74-by-74x1-w-transposed-matrices-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [32,74], formula: *f8, view: offset}
    b: {shape: [74,1], formula: *f24, view: transposed-matrices}
  expect: {shape: [32,1], digest: b2257f0928d3401e428cf2cd26358cabdf3ffbf87405391ad42854edc2dd5477}
- id: matmul/layers/n19-3x141-by-141x128-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [19,3,141], formula: *f41, view: transposed-matrices}
    b: {shape: [141,128], formula: *f6}
  out: *o1
  expect: {shape: [19,3,128], digest: "5811635403bd28e2af3d7e3a2aa184568dc3d06a922578f0359b7f1092bdf14c"}
- id: matmul/layers/1x2x46x3-by-3x266-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,46,3], formula: *f15}
    b: {shape: [3,266], formula: *f27, view: transposed-matrices}
  expect: {shape: [1,2,46,266], digest: "25a8b75c6dbb998bb8e10f9014afd0dcd1e7c2c313061ac2b7ccc08923d5b347"}
- id: matmul/layers/1x269-by-269x32-w-stepped-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,269], formula: *f4, view: transposed-matrices}
    b: {shape: [269,32], formula: *f28, view: stepped}
  expect: {shape: [1,32], digest: "106303897764f1a3fe7c3375c42a482720700aaa114b7c20fbc144e8d00216e5"}
- id: matmul/layers/g17-3x3-by-3x128-bias-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,3,3], formula: *f38, view: transposed}
    b: {shape: [17,3,128], formula: *f39, view: transposed-matrices}
    bias: {shape: [128], formula: *f19}
  expect: {shape: [17,3,128], digest: "3d5b0a01b1d509983c80a3aaaae5251b147684c94bc265f8c29897e4a93056a8"}
- id: matmul/layers/3x512-by-512-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,512], formula: &f54 {seed: 1, low: -1, high: 1}, view: transposed-matrices}
    b: {shape: [512], formula: *f12}
  out: *o3
  expect: {shape: [3], data: 8 12 -50}
- id: matmul/layers/1x128-by-128x34-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,128], formula: *f5, view: transposed-matrices}
    b: {shape: [128,34], formula: *f1, view: transposed-matrices}
    bias: {shape: [34], formula: *f37}
  out: &o7 {view: padded-rows, fill: finite}
  expect: {shape: [1,34], digest: "8d09f297175ae5e3fa878257165fb3163554acd723a15dfab3d345f5637fedaa"}
- id: matmul/layers/45-by-45-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [45], formula: *f33, view: padded-columns}
    b: {shape: [45], formula: *f15}
  expect: {shape: [], data: "7089496721"}
- id: matmul/layers/n2-g8-22x21-by-21x21-bias-w-offset-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,22,21], formula: *f43, view: transposed-matrices}
    b: {shape: [8,21,21], formula: *f23, view: offset}
    bias: {shape: [21], formula: *f3}
  out: *o1
  expect: {shape: [2,8,22,21], digest: "940b9a1d8affc64597124c2f1679b5284e04b9368952dd02773077bda13f4d7a"}
- id: matmul/layers/64x128-by-128x45-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,128], formula: *f2}
    b: {shape: [128,45], formula: *f41, view: transposed-matrices}
  out: *o2
  expect: {shape: [64,45], digest: "59061c785b93329392f60147cdd69b7e07bb5fd2773869316bd10d2f7657e534"}
- id: matmul/layers/n17-16x16-by-16x16-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [17,16,16], formula: *f38, view: transposed-matrices}
    b: {shape: [16,16], formula: *f39}
  expect: {shape: [17,16,16], digest: "4cbb80aa2dccf321533973c593a1ddfd0c7ba746a3c3e6849952c28e82529947"}
- id: matmul/layers/4x4x16x16-by-4x4x16x16-bias-w-transposed-matrices-x-padded-columns
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,16,16], formula: *f36, view: padded-columns}
    b: {shape: [4,4,16,16], formula: *f38, view: transposed-matrices}
    bias: {shape: [16], formula: *f47}
  expect: {shape: [4,4,16,16], digest: af19b9e5564ff461b13028d25579dcdc6a90fd0551a66e146c39be9d8cd784d4}
- id: matmul/layers/1x77x133-by-8x1x133x4-bias-w-padded-columns-x-transposed-matrices
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [1,77,133], formula: *f2, view: transposed-matrices}
    b: {shape: [8,1,133,4], formula: *f41, view: padded-columns}
    bias: &b14 {shape: [4], data: -28 -16 -28 12}
  expect: {shape: [8,1,77,4], digest: "0203d9db8fd829ed143f74ff384c6ea82754fbc6c30ea0732bb34e3fd8b126a5"}
- id: matmul/layers/70x141-by-141x16-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [70,141], formula: *f2}
    b: {shape: [141,16], formula: *f41, view: padded-rows}
  expect: {shape: [70,16], digest: f545ba40a0f09d07f852299bc9fae7ff34044daedd3f60decf64e2c1aad4f38a}
- id: matmul/layers/519x3-by-3x34-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [519,3], formula: *f43}
    b: {shape: [3,34], formula: *f23, view: transposed-matrices}
    bias: {shape: [34], formula: *f3}
  expect: {shape: [519,34], digest: "7b91dbf208f30f4787da919cc13db3ed1bbd3c841401f83f28c9e877fcb45536"}
- id: matmul/layers/519x38-by-8x38x3-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [519,38], formula: *f8}
    b: {shape: [8,38,3], formula: *f24}
  expect: {shape: [8,519,3], digest: "2cf667a92a9b5314d7f355d4810c3fce98c911ac76180850a4638f6f3b260357"}
- id: matmul/layers/263-by-8x263x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [263], formula: *f8}
    b: {shape: [8,263,3], formula: *f24, view: transposed-matrices}
    bias: {shape: [3], formula: *f15}
  out: *o1
  expect: {shape: [8,3], digest: d8c2d32c9f1b54fba5d0fecef15eba7173d7f2fd5dadcd483e9aeff0bfbcce46}
- id: matmul/layers/7-by-16x7x4
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [7], data: 5 1 -1 3 -1 5 3}
    b: {shape: [16,7,4], formula: *f31}
  out: *o1
  expect: {shape: [16,4], digest: "8885f6759c242aead4633599e32307b0e2299ea61a3fc117f2c659ca6bfc95c2"}
- id: matmul/layers/73x16-by-8x16x16-bias-w-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [73,16], formula: *f8}
    b: {shape: [8,16,16], formula: *f24, view: padded-columns}
    bias: {shape: [16], formula: *f15}
  expect: {shape: [8,73,16], digest: f5773aac4ebfb4b1170f4e2da257784fcb0c33335c8fda257da6c65625fb7080}
- id: matmul/layers/70x71-by-71x3-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [70,71], formula: *f29, view: padded-rows}
    b: {shape: [71,3], formula: *f23}
  out: *o2
  expect: {shape: [70,3], digest: "2cae252469175aa437836786cd59c0ed9af6d86b2e22f50a6e3ebf0886cbdc41"}
- id: matmul/layers/n2-256x64-by-64x64-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,256,64], formula: *f15}
    b: {shape: [64,64], formula: *f21, view: transposed-matrices}
    bias: {shape: [64], formula: *f53}
  expect: {shape: [2,256,64], digest: a26d6204c9ec4dcfd245105592ec4257f0a1ceea8cee52200ee0750242143bb3}
- id: matmul/layers/3x128-by-128x4-bias-w-transposed-matrices-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,128], formula: *f4, view: stepped}
    b: {shape: [128,4], formula: *f28, view: transposed-matrices}
    bias: {shape: [4], formula: *f8}
  expect: {shape: [3,4], digest: "144ea3a0ae48d4160547cae33adc7acf4c30ba5a478bacb8cb3fcba85c620ebd"}
- id: matmul/layers/7x13-by-13x271-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [7,13], formula: *f34, view: padded-rows}
    b: {shape: [13,271], formula: *f36, view: transposed-matrices}
    bias: {shape: [271], formula: *f18}
  out: *o3
  expect: {shape: [7,271], digest: e0804051cba7880151e9d60144ad0008ac5bf02046d10ae7b2fbf2f3fafbdd4b}
- id: matmul/layers/45x64-by-64x4-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [45,64], formula: *f20, view: transposed-matrices}
    b: {shape: [64,4], formula: *f23}
    bias: &b15 {shape: [4], data: -8 -6 -22 24}
  out: *o1
  expect: {shape: [45,4], digest: f481388fc13198de22113a6c2dd51c5cb6a2e9b42df6a9755d8be86149f167e2}
- id: matmul/layers/3x38x47-by-1x47x45-bias-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,38,47], formula: *f9, view: offset}
    b: {shape: [1,47,45], formula: *f15}
    bias: {shape: [45], formula: *f46}
  expect: {shape: [3,38,45], digest: "8db863c88666354b0e8996dfe2a130d0bd2ad299dca50efede617a64272c1353"}
- id: matmul/layers/77x128-by-128x128-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [77,128], formula: *f2}
    b: {shape: [128,128], formula: *f41}
    bias: {shape: [128], formula: *f18}
  out: *o2
  expect: {shape: [77,128], digest: "1a09ce98cfbdcecfd61f2a35baf19a45b8b0dca6a79ee0b55fc644f679aabc58"}
- id: matmul/layers/16x1x3x3-by-16x1x3x129-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,3,3], formula: *f24, view: transposed-matrices}
    b: {shape: [16,1,3,129], formula: *f15}
  expect: {shape: [16,1,3,129], digest: e620abc56e9f646da1d9569a8d9e8aa32c81133f530ef0bacaccb6d5ec659dbd}
- id: matmul/layers/8x1x4x128-by-1x1x128x74-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,4,128], formula: *f8}
    b: {shape: [1,1,128,74], formula: *f24}
  out: *o7
  expect: {shape: [8,1,4,74], digest: "07ffdd752cd9a0b4b12ecdb4b17d12efe19351fbbd7423787b334fd9b0a37835"}
- id: matmul/layers/77x46-by-46x3-w-padded-columns-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [77,46], formula: *f15, view: padded-columns}
    b: {shape: [46,3], formula: *f21, view: padded-columns}
  expect: {shape: [77,3], digest: "7eee1e560eb49a154a02cb26b21e4d2e9d88ee7ca2a8ff2273fd8aa7d307b334"}
- id: matmul/layers/17x1x4x64-by-1x1x64x47-bias-w-padded-columns-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,4,64], formula: *f8, view: transposed-matrices}
    b: {shape: [1,1,64,47], formula: *f9, view: padded-columns}
    bias: {shape: [47], formula: *f40}
  expect: {shape: [17,1,4,47], digest: efa21b17eaa8e76cf7b5fdecf3ae07fa1e4aaeb86f553b816e09c6ae4f049761}
- id: matmul/layers/3x1x74x3-by-3x1x3x70
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,74,3], formula: *f34}
    b: {shape: [3,1,3,70], formula: *f36}
  expect: {shape: [3,1,74,70], digest: "227e3505b450bb87a7b2c9952089c6a5638c29bba9cfb67ffb0e3f813429c7e9"}
- id: matmul/layers/n12-g2-1x4-by-4x262-bias-w-transposed-x-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [12,2,1,4], formula: *f15, view: padded-columns}
    b: {shape: [2,4,262], formula: *f45, view: transposed}
    bias: {shape: [262], formula: *f22}
  expect: {shape: [12,2,1,262], digest: "10b2b948d17c08a8fd1d9f159aec65bd58e49dbff4dc1ed58fc948169a3afe20"}
- id: matmul/layers/1x1-by-1x256-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1], data: "-7", view: padded-rows}
    b: {shape: [1,256], formula: &f55 {seed: 7, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [1,256], digest: "3f559bba3038a0e1efaf07af11a5934016e5249fbb11168b03bf53215cc43030"}
- id: matmul/layers/89x3-by-3x89-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [89,3], formula: *f32}
    b: {shape: [3,89], formula: *f44}
    bias: {shape: [89], formula: *f53}
  out: *o2
  expect: {shape: [89,89], digest: fcb66337467b7e8243cd97404af67d8731d73fc49f3f88197e2d58a15be665fe}
- id: matmul/layers/8x2x3x16-by-16x1-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,3,16], formula: *f33}
    b: {shape: [16,1], formula: *f15, view: transposed-matrices}
  out: *o6
  expect: {shape: [8,2,3,1], digest: "2742325a3859a73a6e371a5037f35f0d043d54558e5ded1b3864b873709687aa"}
- id: matmul/layers/17x3x142-by-1x142x16-bias-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [17,3,142], formula: *f8}
    b: {shape: [1,142,16], formula: *f24}
    bias: {shape: [16], formula: *f15}
  out: *o2
  expect: {shape: [17,3,16], digest: "07f889c425ef70a97571edff3c39391ad1a551142e4be6a4818163b801017e51"}
- id: matmul/layers/n16-37x16-by-16x16-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,37,16], formula: *f15, view: offset}
    b: {shape: [16,16], formula: *f27}
  expect: {shape: [16,37,16], digest: "5dd638c5540629b4204879a545effdbc91220240a41cf6327a77f2d002de91a8"}
- id: matmul/layers/2x16x74-by-8x2x74x10-w-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,16,74], formula: *f4}
    b: {shape: [8,2,74,10], formula: *f14, view: padded-columns}
  expect: {shape: [8,2,16,10], digest: "3bf419671930b38a6ecd4d95f3db019103abab399993bdb1e09e7cd76825b698"}
- id: matmul/layers/45x259-by-3x259x3-w-offset-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [45,259], formula: *f2, view: stepped}
    b: {shape: [3,259,3], formula: *f41, view: offset}
  out: *o1
  expect: {shape: [3,45,3], digest: d235b558d73a39187fc1ac6269f37b950694d439f93bbd5140d093ba8daa3c24}
- id: matmul/layers/n25-1x128-by-128x46-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [25,1,128], formula: *f1}
    b: {shape: [128,46], formula: *f2, view: transposed-matrices}
  expect: {shape: [25,1,46], digest: "36d59e9eaac240a9b044971a41f932959f908903c31b006f3ebb696cf00e4df3"}
- id: matmul/layers/2x8x256x1-by-2x8x1x1-bias
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,256,1], formula: *f52}
    b: {shape: [2,8,1,1], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7}
    bias: *b11
  out: *o1
  expect: {shape: [2,8,256,1], digest: "2487d87fe83876cb3922c57e4e95fabe7ce73b31102713a9337f7cb970dfb148"}
- id: matmul/layers/2x1x19x128-by-1x4x128x16-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,19,128], formula: *f33, view: padded-rows}
    b: {shape: [1,4,128,16], formula: *f15}
    bias: {shape: [16], formula: *f21}
  expect: {shape: [2,4,19,16], digest: "0663ba3b463e4f25f4707b6b4ec316d263aaa344264e85b018e648805809aeea"}
- id: matmul/layers/2x35x62-by-8x2x62x1-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,35,62], formula: *f15}
    b: {shape: [8,2,62,1], formula: *f27, view: padded-rows}
    bias: {shape: [1], formula: *f22}
  expect: {shape: [8,2,35,1], digest: a3292286bb4c97cda6495b55db037a16b993f018bf354c722b2486cddb7addac}
- id: matmul/layers/2x1x80x3-by-2x1x3x256-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,80,3], formula: *f24, view: transposed-matrices}
    b: {shape: [2,1,3,256], formula: *f15}
    bias: {shape: [256], formula: *f21}
  expect: {shape: [2,1,80,256], digest: f65b90b959b4f3298b5af6302e442d6c3cfe9c033eeff099a0b2b3d903c06d4d}
- id: matmul/layers/4x16-by-16x128-bias-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,16], formula: *f38, view: padded-columns}
    b: {shape: [16,128], formula: *f39}
    bias: {shape: [128], formula: *f19}
  expect: {shape: [4,128], digest: e591414cb12c549c23cfb71e9fdb392d749f99c8d7bd125b6a7380bdd423f4cf}
- id: matmul/layers/8x1x46x16-by-8x1x16x16-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,46,16], formula: *f36}
    b: {shape: [8,1,16,16], formula: *f38}
    bias: {shape: [16], formula: *f47}
  expect: {shape: [8,1,46,16], digest: c172757741be358d101e7115e15811a9331e5f6c36ed0f2b2a5a4c5ea60b7985}
- id: matmul/layers/61-by-1x61x45-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [61], formula: *f3, view: transposed-matrices}
    b: {shape: [1,61,45], formula: *f4}
    bias: {shape: [45], formula: *f18}
  expect: {shape: [1,45], digest: "2fc89c129e3efa3ac6c4126e4f2fc442604a1e4f82885b41dbc500df2be27ad9"}
- id: matmul/layers/35x258-by-258x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [35,258], formula: *f7, view: transposed-matrices}
    b: {shape: [258,3], formula: *f49, view: transposed-matrices}
    bias: &b16 {shape: [3], data: -6 -12 28}
  expect: {shape: [35,3], digest: b8ae02d49a6392acbdbe573c9701a1a8e6dda4b3e21f39a5b3ef02ea5a41f5f1}
- id: matmul/layers/n8-g2-3x64-by-64x32-bias-w-transposed-matrices-x-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,3,64], formula: *f3, view: offset}
    b: {shape: [2,64,32], formula: *f4, view: transposed-matrices}
    bias: {shape: [32], formula: *f18}
  expect: {shape: [8,2,3,32], digest: a03be0d658a8ebb1416fa0f751d0054dde27949cdc934cceeaaa755b1478a3c3}
- id: matmul/layers/128x143-by-143x70-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [128,143], formula: *f33}
    b: {shape: [143,70], formula: *f15}
  expect: {shape: [128,70], digest: "74b7859dbcaf746d3abfc932a7fe17eb70ad2321eb39bc3de262f74bfe96a1a9"}
- id: matmul/layers/128x16-by-16x46-bias-w-stepped-x-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,16], formula: *f32, view: padded-columns}
    b: {shape: [16,46], formula: *f44, view: stepped}
    bias: {shape: [46], formula: *f53}
  expect: {shape: [128,46], digest: c872115a7df5340f67289eef10ec47d6528a5ffded7c5b118f70cfa9da370857}
- id: matmul/layers/1x1x65x263-by-1x2x263x67-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,65,263], formula: *f4, view: transposed-matrices}
    b: {shape: [1,2,263,67], formula: *f28}
    bias: {shape: [67], formula: *f8}
  expect: {shape: [1,2,65,67], digest: f39d683a59b85cda3fa7e54353b6478f0955e3e54ce7fbb8a9378acf24dfa87a}
- id: matmul/layers/n3-256x3-by-3x3-w-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,256,3], formula: *f39}
    b: {shape: [3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1, view: offset}
  expect: {shape: [3,256,3], digest: "419f7b5c31917b5e4450075d962a96818cca1de7195bfd9fe60d9fc686227277"}
- id: matmul/layers/2x1x64x128-by-2x1x128x71-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,64,128], formula: *f50, view: transposed-matrices}
    b: {shape: [2,1,128,71], formula: *f51}
  expect: {shape: [2,1,64,71], digest: "0ca3aaba3cab2df884f26a12647d54f767f81d9bd6f1d44888ef023c3b578636"}
- id: matmul/layers/64x76-by-76-w-padded-columns-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,76], formula: *f8}
    b: {shape: [76], formula: *f24, view: padded-columns}
  out: *o4
  expect: {shape: [64], digest: "3f7a11be14d406c1c1a62c95622436c2e554576dd3e65ac04bbbfdd6600bcad2"}
- id: matmul/layers/128x45-by-3x45x4-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [128,45], formula: *f9, view: transposed-matrices}
    b: {shape: [3,45,4], formula: *f15, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,128,4], digest: e10cbfdc4f03713e39060cec31b9277d31b837f145b1e3c237e79e8e1847bbb5}
- id: matmul/layers/73-by-73x1-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [73], formula: *f14}
    b: {shape: [73,1], formula: *f8, view: transposed-matrices}
  out: *o2
  expect: {shape: [1], data: "80"}
- id: matmul/layers/12x1x3x135-by-1x2x135x3-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [12,1,3,135], formula: *f50}
    b: {shape: [1,2,135,3], formula: *f51}
    bias: &b17 {shape: [3], data: 10 -30 -4}
  expect: {shape: [12,2,3,3], digest: "2d1e7bec6467bc6f54b79b4c9275072c51789347ad27b63ce6f5e9f659e26e2c"}
- id: matmul/layers/16x130-by-130x128-w-transposed-matrices-x-transposed-matrices-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,130], formula: *f4, view: transposed-matrices}
    b: {shape: [130,128], formula: *f28, view: transposed-matrices}
  out: *o4
  expect: {shape: [16,128], digest: "91630cfcd47a54a7874d75806857797966d9212631fee45b4b7d380b0507f5d5"}
- id: matmul/layers/3x1x190-by-190-w-transposed-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,190], formula: *f15, view: stepped}
    b: {shape: [190], formula: *f27, view: transposed}
  expect: {shape: [3,1], data: -79835 29065 25916}
- id: matmul/layers/95x128-by-128x3-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [95,128], formula: *f4}
    b: {shape: [128,3], formula: *f28, view: transposed-matrices}
  out: *o7
  expect: {shape: [95,3], digest: d4b91f2d80ec000de256308c02b246e754733250dd9488946c24c5cb36eff7f6}
- id: matmul/layers/64x79-by-79x16-bias-w-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [64,79], formula: *f15}
    b: {shape: [79,16], formula: *f27, view: padded-rows}
    bias: {shape: [16], formula: *f22}
  out: *o2
  expect: {shape: [64,16], digest: "5effddbc56c81fd11bf955d5c2af2268c37ae18ddc2db53d3eb58f9c00ef7659"}
- id: matmul/layers/3x70-by-70x64-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,70], formula: *f48, view: transposed-matrices}
    b: {shape: [70,64], formula: *f4}
    bias: {shape: [64], formula: *f14}
  expect: {shape: [3,64], digest: "85504357bba384f70c4b28e92e8b916823a36b46663f5cd92343dfb641adcec6"}
- id: matmul/layers/3x4-by-4x320-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,320], formula: *f23, view: offset}
  expect: {shape: [3,320], digest: "13ab985829ae2d43932a3180ad386f5d6a5b1a6f1cf299983479ea4e7817f455"}
- id: matmul/layers/2x1x31x45-by-1x4x45x32-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,31,45], formula: *f4}
    b:
      shape: [1,4,45,32]
      formula: *f42
      view: transposed-matrices
    bias: {shape: [32], formula: *f8}
  expect: {shape: [2,4,31,32], digest: d14af50fc154ba5727678cf51005951fad727ae8f7a5894452192ca5710b6c05}
- id: matmul/layers/1x73x77-by-77x73-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,73,77], formula: *f9}
    b: {shape: [77,73], formula: *f15, view: transposed-matrices}
    bias: {shape: [73], formula: *f46}
  expect: {shape: [1,73,73], digest: d1e24bf40d19f66173b85fd2836bd8fafc9d808269bb06b18bf7ae8a914eed6e}
- id: matmul/layers/128-by-1x128x64
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [128], formula: *f49}
    b: {shape: [1,128,64], formula: *f50}
  out: *o1
  expect: {shape: [1,64], digest: "3da3afd46e4e062e8971a98a0fc0272667597bd7143c8bf26ff41e44d0bd558f"}
- id: matmul/layers/512x3-by-3x3-bias-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [512,3], formula: *f32, view: padded-rows}
    b: &b18 {shape: [3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1}
    bias: *b17
  expect: {shape: [512,3], digest: "09bae4994ef6c26ebc248f472f379e9d460aaa6fad689c99a2df19b049b8a202"}
- id: matmul/layers/n3-8x591-by-591x7-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,8,591], formula: *f16, view: transposed-matrices}
    b: {shape: [591,7], formula: &f56 {seed: 8, low: -1, high: 1}, view: padded-rows}
    bias: &b19 {shape: [7], data: 10 -30 -4 -24 10 4 30}
  out: *o2
  expect: {shape: [3,8,7], digest: c9aaa5c2eb4227317f828517b8ea0a230606f6e759c5bf5a9d5668ced779d3b7}
- id: matmul/layers/71x16-by-16x46-w-transposed-matrices-x-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [71,16], formula: *f31, view: stepped}
    b: {shape: [16,46], formula: *f32, view: transposed-matrices}
  expect: {shape: [71,46], digest: "43478a9630fbf89545a98d9fb99965c962f0fc092d3805c114de5e85e885b4c8"}
- id: matmul/layers/27x1x37x3-by-1x1x3x3-bias-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [27,1,37,3], formula: *f36}
    b: {shape: [1,1,3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5}
    bias: &b20 {shape: [3], data: 10 -20 20}
  out: *o6
  expect: {shape: [27,1,37,3], digest: f7bd33b6457b1dadb2a81bcc55c015bdd022773641e4f4a2a777161d42ef82cd}
- id: matmul/layers/1x512-by-512x1-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,512], formula: *f16}
    b: {shape: [512,1], formula: *f56, view: transposed-matrices}
  expect: {shape: [1,1], data: "-30"}
- id: matmul/layers/1x256x16-by-16-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,256,16], formula: *f36, view: transposed-matrices}
    b: {shape: [16], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1, view: transposed-matrices}
  expect: {shape: [1,256], digest: a0523d1046aaa89cd8617d8d78e6a17cdeb4d5fa310edb4979b989fae63c7f23}
- id: matmul/layers/70x128-by-3x128x32-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [70,128], formula: *f5, view: transposed-matrices}
    b: {shape: [3,128,32], formula: *f1}
  out: *o1
  expect: {shape: [3,70,32], digest: "62b8dd38912ba2dccb378af6ec1c8f7cab40547b3f24c3d59abca1a5923571cd"}
- id: matmul/layers/1x8x16x4-by-4x77-bias-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,16,4], formula: *f25, view: transposed}
    b: {shape: [4,77], formula: *f26, view: transposed-matrices}
    bias: {shape: [77], formula: *f37}
  expect: {shape: [1,8,16,77], digest: "8691a8d07013b9329fd514857e7fb61cd2974d5842eecb942b6273cc437cb6ae"}
- id: matmul/layers/64x128-by-17x128x1-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f15, view: padded-rows}
    b: {shape: [17,128,1], formula: *f27}
  expect: {shape: [17,64,1], digest: ba337f408e0bf3338065eb4881eb489fc853fb883cd160c8c567b6943a79612b}
- id: matmul/layers/4x1x45x16-by-1x4x16x16-w-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,45,16], formula: *f39}
    b: {shape: [1,4,16,16], formula: *f31, view: padded-rows}
  out: *o2
  expect: {shape: [4,4,45,16], digest: "94df742afb1023757a91e3adcf6ed1f8cee505515e610549cb387987cc1d1edb"}
- id: matmul/layers/4x4x4x3-by-4x4x3x3-bias-w-transposed-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,4,3], formula: *f23, view: padded-rows}
    b: {shape: [4,4,3,3], formula: *f35, view: transposed}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [4,4,4,3], digest: "1864f25c88609d93680ac7c97fc880abcdff891bd4a8e0f59621293824cb7d73"}
- id: matmul/layers/3x77-by-77x70-bias-w-padded-columns-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,77], formula: *f15, view: offset}
    b: {shape: [77,70], formula: *f27, view: padded-columns}
    bias: {shape: [70], formula: *f22}
  expect: {shape: [3,70], digest: ceff8f5fd4eee3fafae8b2f73ee6f1ad51f5d17c151ef5d3ff3c66ef0501a828}
- id: matmul/layers/n2-71x128-by-128x128-w-padded-rows-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,71,128], formula: *f29, view: transposed-matrices}
    b: {shape: [128,128], formula: *f23, view: padded-rows}
  expect: {shape: [2,71,128], digest: "049303f18e4e6eb5ab4ff031f926d5ce74374bbda3e74d813f8cfa45f9c6189a"}
- id: matmul/layers/128x16-by-3x16x16-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [128,16], formula: *f48}
    b: {shape: [3,16,16], formula: *f4}
  out: *o3
  expect: {shape: [3,128,16], digest: "51f498f388fb46ad65ba13b5d98a8f4f0785bcc1d88f1c99de38c352ce999cdc"}
- id: matmul/layers/143x16-by-16x16-w-transposed-matrices-x-padded-columns
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [143,16], formula: *f36, view: padded-columns}
    b: {shape: [16,16], formula: *f38, view: transposed-matrices}
  expect: {shape: [143,16], digest: b1375b73638008dffceb9d5a6c7edcbf841ec5e96891b43f153975f440808ae4}
- id: matmul/layers/1x256-by-256x3-bias-w-offset-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,256], formula: *f48, view: padded-rows}
    b: {shape: [256,3], formula: *f4, view: offset}
    bias: {shape: [3], formula: *f14}
  expect: {shape: [1,3], data: 9250247839 3755522178 8543908174}
- id: matmul/layers/1x3x32x16-by-1x3x16x67-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,32,16], formula: *f26, view: padded-rows}
    b: {shape: [1,3,16,67], formula: *f34, view: transposed-matrices}
  expect: {shape: [1,3,32,67], digest: cc7704e97c7ec5f0803455a7ab96c44a664ec3186d8ec994c96f8899b7d278e3}
- id: matmul/layers/2x8x8x46-by-2x8x46x32
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,8,46], formula: *f14}
    b: {shape: [2,8,46,32], formula: *f8}
  expect: {shape: [2,8,8,32], digest: "049dde93963385a55764aa47ad91c6a712a43f87de120cb25a7f89463741ee4e"}
- id: matmul/layers/n8-g2-4x64-by-64x129-bias-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,4,64], formula: *f24}
    b: {shape: [2,64,129], formula: *f15}
    bias: {shape: [129], formula: *f21}
  out: *o4
  expect: {shape: [8,2,4,129], digest: "9184436d54fc82cc2be5a447b07e05b904711f0abf8867a3836367cf49feb17b"}
- id: matmul/layers/32x69-by-69x3-w-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [32,69], formula: *f4}
    b: {shape: [69,3], formula: *f14, view: transposed}
  out: *o3
  expect: {shape: [32,3], digest: b2acd02fd95698fd8b3b4cf143fee6fd4f245213dea46ae5ab4de1cf14bb3e3a}
- id: matmul/layers/1x16-by-16x16-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,16], formula: *f35, view: transposed-matrices}
    b: {shape: [16,16], formula: *f4}
    bias: {shape: [16], formula: *f14}
  out: *o2
  expect: {shape: [1,16], digest: e98edc74c71fbefdfb56a3a4ef2acb47595119aac7ce1dec3d4a9e52b326a630}
- id: matmul/layers/4x2x64x29-by-4x2x29x29-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,64,29], formula: *f35, view: transposed-matrices}
    b: {shape: [4,2,29,29], formula: *f4, view: transposed-matrices}
    bias: {shape: [29], formula: *f14}
  expect: {shape: [4,2,64,29], digest: "7ef7278d1bf35840e227f5a3f5dfa693f49094e30e6c092658e4465c7c7d7bd0"}
- id: matmul/layers/n8-g2-1x128-by-128x45-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,128], formula: *f41, view: transposed-matrices}
    b: {shape: [2,128,45], formula: *f6, view: padded-rows}
  out: *o1
  expect: {shape: [8,2,1,45], digest: "7cd2dbb5758f4d14047b9b353c600dc9767e6d09378cc0f1029161b6ce2a06f1"}
- id: matmul/layers/3x1x1x71-by-3x1x71x70-bias-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,1,71], formula: *f8, view: padded-rows}
    b: {shape: [3,1,71,70], formula: *f24}
    bias: {shape: [70], formula: *f15}
  out: *o2
  expect: {shape: [3,1,1,70], digest: "7e0ae805819ca0892efabc728ed49d04517036407e7fc50fa1fcf2938c6e0080"}
- id: matmul/layers/2x1x16x3-by-3x687-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,16,3], formula: *f31}
    b: {shape: [3,687], formula: *f32, view: padded-rows}
    bias: {shape: [687], formula: *f46}
  expect: {shape: [2,1,16,687], digest: "1271e08e503127a61313ee638097c60c4715727fabcb64ec6e0bdeb4d61c4ba0"}
- id: matmul/layers/17x1x3x3-by-17x1x3x39-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,3,3], formula: *f34}
    b: {shape: [17,1,3,39], formula: *f36}
    bias: {shape: [39], formula: *f18}
  out: *o3
  expect: {shape: [17,1,3,39], digest: b422750e9de7ffc778a3bc5608a5cc77bb3d0abfb0e289c8387d61f30d6410ed}
- id: matmul/layers/3x3x4x71-by-71x45-w-transposed-matrices-y-transposed-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,4,71], formula: *f4}
    b: {shape: [71,45], formula: *f42, view: transposed-matrices}
  out: *o4
  expect: {shape: [3,3,4,45], digest: "6d9bb0e8d108ed9c33b715391ee2fe2cb36fd6a18ef8fd79c4ed196b40fdcd3a"}
- id: matmul/layers/1x8x71-by-71x32-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,8,71], formula: *f29, view: offset}
    b: {shape: [71,32], formula: *f23}
  expect: {shape: [1,8,32], digest: "96557a830089415e46c62387ac1c4f64ddfb17a7772fd9bb318f9672f8f9eca1"}
- id: matmul/layers/128-by-128x128-bias-w-transposed-matrices-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [128], formula: *f42, view: transposed}
    b: {shape: [128,128], formula: *f8, view: transposed-matrices}
    bias: {shape: [128], formula: *f9}
  out: *o1
  expect: {shape: [128], digest: "0eaae61f72deefee8ed55aafae4ba35be852d4694d76e52abc2cc5072c660912"}
- id: matmul/layers/2x4x39x1-by-2x4x1x45-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,39,1], formula: &f57 {seed: 4, low: -9, high: 9}, view: padded-columns}
    b: {shape: [2,4,1,45], formula: &f58 {seed: 5, low: -9, high: 9}}
  expect: {shape: [2,4,39,45], digest: "37fb79a562674fa58558215ac9e775c360f75d3a29116e95b7d227ffde3ca0ae"}
- id: matmul/layers/16x45-by-45x16-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,45], formula: *f15, view: stepped}
    b: {shape: [45,16], formula: *f21}
  expect: {shape: [16,16], digest: "3efcbfefabf28f192fbaf6ff2645c6c8a12f2848c4b9994d38ec7ebe4ab45053"}
- id: matmul/layers/3x1x271x3-by-1x3x3x3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,271,3], formula: *f25}
    b: {shape: [1,3,3,3], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3 -3 4 1 1 -2 1 -2 3 4}
  expect: {shape: [3,3,271,3], digest: d7a6915a97353b412272711d2d723e474f71cf3959aab835952371791e581fba}
- id: matmul/layers/16x142-by-142x141-bias-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [16,142], formula: *f41}
    b: {shape: [142,141], formula: *f6}
    bias: {shape: [141], formula: *f47}
  out: *o6
  expect: {shape: [16,141], digest: "55c5dd31e8352f101f93b1ff80fc42d88523207f23497ffa8de6ecf5624453cc"}
- id: matmul/layers/46x238-by-238x3-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [46,238], formula: *f24, view: transposed-matrices}
    b: {shape: [238,3], formula: *f15}
    bias: {shape: [3], formula: *f21}
  out: *o1
  expect: {shape: [46,3], digest: "0ab2a4ad9a8a3b21e55d2f86593ef23b1be53fb07acfee09fdc8ecbedcc389a2"}
- id: matmul/layers/2x8x1x271-by-271x4-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,271], formula: *f2, view: transposed-matrices}
    b: {shape: [271,4], formula: *f41, view: transposed-matrices}
    bias: *b14
  out: *o2
  expect: {shape: [2,8,1,4], digest: "7a95ecef15236e6e2e7cf5f8a4c3f2ee3d0f84237b5debacd7f07d79bf4fe355"}
- id: matmul/layers/4x2x3x56-by-56x128-w-offset-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,3,56], formula: *f4, view: transposed-matrices}
    b: {shape: [56,128], formula: *f14, view: offset}
  out: *o6
  expect: {shape: [4,2,3,128], digest: e29bbbec332130fb7a449eaa2cc947885af7aec35d461c605a6e002a240adebb}
- id: matmul/layers/1x3x1x4-by-1x3x4x512-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,1,4], formula: *f8}
    b: {shape: [1,3,4,512], formula: *f33}
  expect: {shape: [1,3,1,512], digest: "3563935a4ca7d84ec394e736b5c160ca5dd6070e253061fef3ebf0814be893fe"}
- id: matmul/layers/1x3x46x62-by-1x3x62x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,46,62], formula: *f8}
    b: {shape: [1,3,62,3], formula: *f24, view: transposed-matrices}
    bias: {shape: [3], formula: *f15}
  expect: {shape: [1,3,46,3], digest: cf9bd74363f222e5a13222a93ad304b026a653eb998eebef5225afc18d53ab59}
- id: matmul/layers/4x79-by-3x79x3-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,79], formula: *f23, view: transposed-matrices}
    b: {shape: [3,79,3], formula: *f48}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [3,4,3], digest: "30d18b72d3172274ec6a350f4a9165d9441bd6c1b42d0ba5e2aea0d4fae07ce5"}
- id: matmul/layers/16-by-17x16x4-w-transposed-matrices-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [16], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1, view: padded-columns}
    b: {shape: [17,16,4], formula: *f39, view: transposed-matrices}
  expect: {shape: [17,4], digest: "6c7ffc2471fc9baf7c402ffe7d3788fb8a6d968b60cf818ef4b8d18d52348044"}
- id: matmul/layers/1x1x64x74-by-74x71-w-transposed-matrices-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,64,74], formula: *f24, view: padded-columns}
    b: {shape: [74,71], formula: *f15, view: transposed-matrices}
  expect: {shape: [1,1,64,71], digest: ad8de8c25914f52ca24c32100ad6da008b0ecdcb28df62485d9c62fdbd4ce5bb}
- id: matmul/layers/128x128-by-128x64-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [128,128], formula: *f15, view: transposed-matrices}
    b: {shape: [128,64], formula: *f45, view: transposed-matrices}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [128,64], digest: "831b58676561050a69387194dbf53c3891084d47adf947298a53485491fb8219"}
- id: matmul/layers/80x1-by-1x93-w-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [80,1], formula: *f55}
    b: {shape: [1,93], formula: &f59 {seed: 8, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [80,93], digest: c20d0f4be26492753ebb27b98138bdaa132529646d15918493ae6e122d49f3f2}
- id: matmul/layers/1x16-by-16x263-bias-w-transposed-matrices-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,16], formula: *f23}
    b: {shape: [16,263], formula: *f35, view: transposed-matrices}
    bias: {shape: [263], formula: *f4}
  out: *o4
  expect: {shape: [1,263], digest: d3c4bf5b9cd9bf5b411a05ffad93df080a083d93f581554523558ac632869891}
- id: matmul/layers/224x3-by-3
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [224,3], formula: *f25}
    b: {shape: [3], data: 4 4 4}
  expect: {shape: [224], digest: "73366de90cec1aa0f564605fc4e96853f684f3c59bb7993ed9015abc172ee8b4"}
- id: matmul/layers/1x89x125-by-16x1x125x3-w-transposed-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,89,125], formula: *f41, view: padded-rows}
    b: {shape: [16,1,125,3], formula: *f6, view: transposed}
  expect: {shape: [16,1,89,3], digest: "785dca240b37495cab1e0ccef205c2177d2635b4320f1511d07af61b3fbbedac"}
- id: matmul/layers/4x2x1x4-by-4x768-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a:
      shape: [4,2,1,4]
      data: |
        5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2 4 1 2 -4 5 2 3 -3
      view: transposed-matrices
    b: {shape: [4,768], formula: *f31, view: transposed-matrices}
    bias: {shape: [768], formula: *f40}
  expect: {shape: [4,2,1,768], digest: f6c78bf9c67cbf17c6df0bda13a70171a7f04e321411ceec96c61f2710e734a1}
- id: matmul/layers/16x16-by-3x16x133-w-stepped-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f24, view: offset}
    b: {shape: [3,16,133], formula: *f15, view: stepped}
  expect: {shape: [3,16,133], digest: a34b4600e9fc6d3fd77b1d06b25d00473745be98e4629212205b1fd48adc4095}
- id: matmul/layers/4x1-by-1x512-bias-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,1], formula: *f48}
    b: {shape: [1,512], formula: *f4}
    bias: {shape: [512], formula: *f14}
  out: *o2
  expect: {shape: [4,512], digest: d5723ddf7466a9421547ccddc1826d233ee42b3b7a212c47e7c67d7e81faaa98}
- id: matmul/layers/262x8-by-8x8-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [262,8], formula: *f15}
    b: {shape: [8,8], formula: *f27, view: padded-rows}
    bias: {shape: [8], formula: *f22}
  expect: {shape: [262,8], digest: "8076808197664ba875ec341a311db3a4ac5a2a7e3c29539faf03710a6eb30544"}
- id: matmul/layers/271-by-271-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [271], formula: *f8, view: padded-rows}
    b: {shape: [271], formula: *f24}
  out: *o2
  expect: {shape: [], data: "-134535"}
- id: matmul/layers/n17-3x128-by-128x3-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [17,3,128], formula: *f43}
    b: {shape: [128,3], formula: *f23}
    bias: {shape: [3], formula: *f3}
  expect: {shape: [17,3,3], digest: "93f5e27408a8c2b93c187ec0eff231e5ee841590d00a266deb018975a8fef77a"}
- id: matmul/layers/2x1x38x62-by-1x4x62x16-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,38,62], formula: *f8, view: transposed-matrices}
    b: {shape: [1,4,62,16], formula: *f9}
    bias: {shape: [16], formula: *f40}
  out: *o2
  expect: {shape: [2,4,38,16], digest: "87ef4f1ea4d47ffc5240698b8f6d7d77e406a09f8cfe034f3806f2131ab3f47d"}
- id: matmul/layers/1x3x32x64-by-1x3x64x17-bias-w-offset-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,32,64], formula: *f4}
    b: {shape: [1,3,64,17], formula: *f14, view: offset}
    bias: {shape: [17], formula: *f47}
  out: *o3
  expect: {shape: [1,3,32,17], digest: d00bf11fd905f1077049646a30a5e269a4719972b2fd0fca16d710ff3c4e05a8}
- id: matmul/layers/3x1x3x15-by-15x384-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,3,15], formula: *f24}
    b: {shape: [15,384], formula: *f15}
  out: &o8 {view: padded-columns, fill: finite}
  expect: {shape: [3,1,3,384], digest: "99c0cb3a7129be14a5023eb3a785dccc207b1c382f266bbf36d26e832e8fd54f"}
- id: matmul/layers/n8-g2-1x62-by-62x47-bias-x-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,62], formula: *f3, view: padded-columns}
    b: {shape: [2,62,47], formula: *f4}
    bias: {shape: [47], formula: *f18}
  expect: {shape: [8,2,1,47], digest: "88fd30ba75c0171514253af3a0bc5ed6af960615f8e2b66b68aa589d89416ace"}
- id: matmul/layers/8x1x8x64-by-1x2x64x16-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,8,64], formula: *f43, view: transposed-matrices}
    b: {shape: [1,2,64,16], formula: *f23, view: transposed-matrices}
    bias: {shape: [16], formula: *f3}
  out: *o7
  expect: {shape: [8,2,8,16], digest: d75aac198d3148d6272a6006be44321c16589690da3d80917eceb2b469800a87}
- id: matmul/layers/64x75-by-75x256-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,75], formula: *f23}
    b: {shape: [75,256], formula: *f3, view: transposed-matrices}
    bias: {shape: [256], formula: *f30}
  expect: {shape: [64,256], digest: a51a958156153b12bce217cec40b6bbfe7e7154055ed1e1a35c080272c3994e7}
- id: matmul/layers/256x69-by-69x64-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [256,69], formula: *f24, view: transposed-matrices}
    b: {shape: [69,64], formula: *f15}
  out: *o3
  expect: {shape: [256,64], digest: "9f84563babe7b39e092d04978548088e64004e8f109ffd5c4553f8733db4ab3d"}
- id: matmul/layers/2x1x69x70-by-2x1x70x69
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,69,70], formula: *f15}
    b: {shape: [2,1,70,69], formula: *f21}
  expect: {shape: [2,1,69,69], digest: "0f1583c2e33e53be0555563481037111db4da4365773067700b53621a3e28b67"}
- id: matmul/layers/1x3x11x32-by-32x256-bias-x-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,11,32], formula: *f20, view: stepped}
    b: {shape: [32,256], formula: *f23}
    bias: {shape: [256], formula: *f37}
  out: *o1
  expect: {shape: [1,3,11,256], digest: "646bb359cc9011e8955d039f9d7bff94ceabc1ec7f623ddee1f25fdde1b31516"}
- id: matmul/layers/1x3x4x41-by-41x268-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,4,41], formula: *f15, view: padded-rows}
    b: {shape: [41,268], formula: *f21, view: transposed-matrices}
    bias: {shape: [268], formula: *f53}
  expect: {shape: [1,3,4,268], digest: c08f73af357ef743c152314601f21f62953c62efb37bd5b05db9089ae5eaeee0}
- id: matmul/layers/1x38x256-by-256-w-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,38,256], formula: *f8}
    b: {shape: [256], formula: *f24, view: padded-rows}
  expect: {shape: [1,38], digest: "831b1c5b873dd119510c61e85b7c20c57dc78ee934dd1f61bf32bec2826c0983"}
- id: matmul/layers/n3-77x3-by-3x77-w-padded-columns-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,77,3], formula: *f15, view: transposed-matrices}
    b: {shape: [3,77], formula: *f27, view: padded-columns}
  expect: {shape: [3,77,77], digest: "8b71cb25c244db3d418cb0710190d2b4633be1fdac8546bd9e60f8ff7eea0900"}
- id: matmul/layers/2x8x128x1-by-1x8-w-padded-rows-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,128,1], formula: *f4, view: stepped}
    b: {shape: [1,8], formula: *f28, view: padded-rows}
  out: *o1
  expect: {shape: [2,8,128,8], digest: b487e582bf807fb2ed434d35a1806b0c1a4a8d606b51de02399f837493af6c71}
- id: matmul/layers/3x1x3x137-by-1x8x137x1-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,3,137], formula: *f15}
    b: {shape: [1,8,137,1], formula: *f27, view: offset}
  expect: {shape: [3,8,3,1], digest: "28cd96df6f78cb73eeee7bff3c067621a624359dc94da11ee48fbd7bb36634c3"}
- id: matmul/layers/4x1x46x64-by-1x4x64x47-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,46,64], formula: *f35}
    b: {shape: [1,4,64,47], formula: *f4}
  expect: {shape: [4,4,46,47], digest: f0b9c54a88478e146a331834f039866794c05262403cd1c14e06d37937f40fc4}
- id: matmul/layers/4x32-by-32x80-bias-w-offset-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,32], formula: *f8, view: transposed-matrices}
    b: {shape: [32,80], formula: *f9, view: offset}
    bias: {shape: [80], formula: *f40}
  expect: {shape: [4,80], digest: fc7a977695a8c42884949c5701238e82d902e89ad67d175143f944c08388953c}
- id: matmul/layers/4x70-by-70x1-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,70], formula: *f4, view: transposed-matrices}
    b: {shape: [70,1], formula: *f14}
  expect: {shape: [4,1], data: -19 -11 -42 41}
- id: matmul/layers/1x8x1x37-by-1x1x37x128-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,1,37], formula: *f8}
    b: {shape: [1,1,37,128], formula: *f9, view: padded-rows}
    bias: {shape: [128], formula: *f40}
  out: *o1
  expect: {shape: [1,8,1,128], digest: "5b978d69d2b7f142db9a6cc413a31b2a63bbbea97216bee2d745a0f9510b1a30"}
- id: matmul/layers/n19-4x64-by-64x1-x-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [19,4,64], formula: *f8, view: transposed}
    b: {shape: [64,1], formula: *f9}
  out: *o2
  expect: {shape: [19,4,1], digest: "79221ea74726bc76ad7e477e50f6a1f3fda0b548ba42c30768e2c55c2dba3cfe"}
- id: matmul/layers/n8-31x64-by-64x27-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,31,64], formula: *f23, view: transposed-matrices}
    b: {shape: [64,27], formula: *f3}
  out: *o2
  expect: {shape: [8,31,27], digest: "9085eefb442d1fff1de745002ad07b0c6cac39a15715ebe7a4eabc996704c2b3"}
- id: matmul/layers/352-by-3x352x3-bias-w-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [352], formula: &f60 {seed: 0, low: -1, high: 1}}
    b: {shape: [3,352,3], formula: *f54, view: stepped}
    bias: *b7
  out: *o1
  expect: {shape: [3,3], digest: "073974f18483dcbd7c16058d13ea79bb4be50f996feb1b8f905cf4732a70b2fd"}
- id: matmul/layers/8x2x1x269-by-8x2x269x1-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,269], formula: *f8, view: transposed-matrices}
    b: {shape: [8,2,269,1], formula: *f24}
    bias: {shape: [1], formula: *f15}
  expect: {shape: [8,2,1,1], digest: "7c8eeb14bbd3af3a2a43c8b66e9b59563e3ec521f7587b65c6402d3149577567"}
- id: matmul/layers/n2-64x63-by-63x265-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,64,63], formula: *f28}
    b: {shape: [63,265], formula: *f8}
  expect: {shape: [2,64,265], digest: ec50d4fb5ef41dd0347ea6ba08465f3c39e1936fd81b5ff5a07abb44fe2f928e}
- id: matmul/layers/16x3x266-by-1x266x45-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [16,3,266], formula: *f6}
    b: {shape: [1,266,45], formula: *f7}
  out: *o2
  expect: {shape: [16,3,45], digest: a5fead96153cc3e085d93c48fc04f4bbb63baccac14e12aa8950544d74136806}
- id: matmul/layers/4x1x16x4-by-1x2x4x128-bias-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,1,16,4], formula: *f26, view: padded-rows}
    b: {shape: [1,2,4,128], formula: *f34}
    bias: {shape: [128], formula: *f30}
  expect: {shape: [4,2,16,128], digest: "6cc50771b761ea33628addfcf0c6a02ae8e11254052eece5d7fcd574458c427e"}
- id: matmul/layers/1x16x3x40-by-1x16x40x10-bias-w-padded-rows-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,16,3,40], formula: *f33, view: transposed}
    b: {shape: [1,16,40,10], formula: *f15, view: padded-rows}
    bias: {shape: [10], formula: *f21}
  expect: {shape: [1,16,3,10], digest: "50d9ba76d01ea94715d9fee036cff11bc9c2f27aee5d4a1bcb2b7df488f203a2"}
- id: matmul/layers/1x258x16-by-3x1x16x16-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,258,16], formula: *f8}
    b:
      shape: [3,1,16,16]
      formula: *f33
      view: transposed-matrices
    bias: {shape: [16], formula: *f15}
  expect: {shape: [3,1,258,16], digest: da146fdc977faafa1483d2fbf4e9f63e8e4f3a591426b03299fc66a237949d29}
- id: matmul/layers/2x1x32x47-by-1x8x47x21-bias-w-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,32,47], formula: *f9}
    b: {shape: [1,8,47,21], formula: *f15, view: transposed}
    bias: {shape: [21], formula: *f46}
  expect: {shape: [2,8,32,21], digest: eeb12e592835d0edaea10aef686bd08c4f0a4a83c5829ad693ef749540c6f695}
- id: matmul/layers/135x4-by-4x135-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [135,4], formula: *f38, view: transposed-matrices}
    b: {shape: [4,135], formula: *f39, view: transposed-matrices}
    bias: {shape: [135], formula: *f19}
  expect: {shape: [135,135], digest: b8f9db4b352d5d0462b5cbb3072f6d7c3856b62a829b202407d90db50be4f00e}
- id: matmul/layers/8x1x39x3-by-8x1x3x32-w-transposed-matrices-x-transposed-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,39,3], formula: *f15, view: transposed}
    b: {shape: [8,1,3,32], formula: *f27, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,1,39,32], digest: "42965e420eaa4276a9205a84790c8b64a7e8a813df1fd3fd1cb50924be77588e"}
- id: matmul/layers/1x141x3-by-3x128-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,141,3], formula: *f42}
    b: {shape: [3,128], formula: *f8}
    bias: {shape: [128], formula: *f9}
  expect: {shape: [1,141,128], digest: "65aeafe325a36587db011661ba1e91c22dfdb538d1de6dc095f6c39bcd90d76a"}
- id: matmul/layers/n3-32x4-by-4x47-w-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,32,4], formula: *f8}
    b: {shape: [4,47], formula: *f33, view: offset}
  out: *o1
  expect: {shape: [3,32,47], digest: "5595b13877405b2faf6d22f592617e321a5894bfa5f0d2964086dea9384400a9"}
- id: matmul/layers/1x1x65x224-by-224x3-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,65,224], formula: *f15, view: padded-rows}
    b: {shape: [224,3], formula: *f45, view: transposed-matrices}
  expect: {shape: [1,1,65,3], digest: d73669e1f059574ab02ec579f7a0638ad082d38f230cb163d4f58a548b5c302e}
- id: matmul/layers/1x3x47x69-by-1x1x69x3-w-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,47,69], formula: *f33}
    b: {shape: [1,1,69,3], formula: *f15, view: stepped}
  out: *o1
  expect: {shape: [1,3,47,3], digest: "9a6373cb75e4c2607b944af7ff19aa9d531fa98c9774c497e0a1d2a75d95aaa3"}
- id: matmul/layers/768x1-by-1x1-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [768,1], formula: *f4, view: transposed-matrices}
    b: {shape: [1,1], formula: *f28, view: transposed-matrices}
    bias: {shape: [1], formula: *f8}
  expect: {shape: [768,1], digest: "138f2f95896314f90b14f2c7e5b626f6b4706e866466aa712abea49a7b95655c"}
- id: matmul/layers/69x3-by-3x64-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [69,3], formula: *f25}
    b: {shape: [3,64], formula: *f26, view: stepped}
  expect: {shape: [69,64], digest: eca29a89e1315b2fb2e2a03b4a0e1deef7e90177627b0439426590dade821a68}
- id: matmul/layers/59x142-by-142x142-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [59,142], formula: *f15, view: transposed-matrices}
    b: {shape: [142,142], formula: *f27, view: transposed-matrices}
  expect: {shape: [59,142], digest: a6886a1c27cf6c7a9dae2a50dcc0b771a9d2b76e52aff7a9a4c1040824715298}
- id: matmul/layers/n3-71x43-by-43x43-bias-w-stepped-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,71,43], formula: *f20, view: transposed-matrices}
    b: {shape: [43,43], formula: *f23, view: stepped}
    bias: {shape: [43], formula: *f37}
  expect: {shape: [3,71,43], digest: a121a2e00126be1511efa889e39a71f4e89e9ce949181305c87d9383c0726707}
- id: matmul/layers/2x1x1x7-by-2x8x7x4-w-padded-rows-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,7], formula: *f4, view: transposed-matrices}
    b: {shape: [2,8,7,4], formula: *f28, view: padded-rows}
  expect: {shape: [2,8,1,4], digest: cd44b0658481429bdbb2b7a65ecf1a3da6fb513d1636a15ce787a61d5c78f240}
- id: matmul/layers/3x3x3x160-by-160x37-bias-x-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,3,160], formula: *f8, view: padded-rows}
    b: {shape: [160,37], formula: *f33}
    bias: {shape: [37], formula: *f15}
  out: *o6
  expect: {shape: [3,3,3,37], digest: "7f71ff720d699cb6b5a7fc4de977d31a72cc6540a827ac82a42716ab3c63b211"}
- id: matmul/layers/1x1x64x128-by-1x3x128x7-bias-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,64,128], formula: *f28}
    b: {shape: [1,3,128,7], formula: *f8}
    bias: {shape: [7], formula: *f9}
  out: &o9 {view: padded-columns}
  expect: {shape: [1,3,64,7], digest: "7318fd74b137e48d98379c31af03e354976563ee68335a2577edc2aa3ac85cac"}
- id: matmul/layers/70x76-by-76-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [70,76], formula: *f8}
    b: {shape: [76], formula: *f9}
  out: *o3
  expect: {shape: [70], digest: "510a90d51c6aa7bb730bed40c03db54b2f58f28db8bc5b3f8d90f204a8efe711"}
- id: matmul/layers/2x1x70x79-by-1x4x79x3-bias-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,70,79], formula: *f23, view: transposed}
    b: {shape: [1,4,79,3], formula: *f3, view: transposed-matrices}
    bias: &b21 {shape: [3], data: 8 -24 -14}
  expect: {shape: [2,4,70,3], digest: bef968f255328f39b0b511213468ada3a4f67d95b4894a85bb58a2d543906015}
- id: matmul/layers/4x4x32x16-by-4x4x16x32-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,32,16], formula: *f23}
    b: {shape: [4,4,16,32], formula: *f35}
  out: *o2
  expect: {shape: [4,4,32,32], digest: "6382e58ed5235757d212d5e410708709bf05aab0de6c549edc81fc7008a1aa32"}
- id: matmul/layers/1x16x4x3-by-3x74-bias-w-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,4,3], formula: *f28}
    b: {shape: [3,74], formula: *f8, view: stepped}
    bias: {shape: [74], formula: *f9}
  out: *o2
  expect: {shape: [1,16,4,74], digest: "010be73290d13d68cccbf78ae98b5726cf8a16b666d59a2f6fc064e8a91dc499"}
- id: matmul/layers/256x74-by-3x74x3-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [256,74], formula: *f14, view: transposed-matrices}
    b: {shape: [3,74,3], formula: *f8}
    bias: *b4
  expect: {shape: [3,256,3], digest: "58151cc5fd7e9ee0373e97e785dd9247f2462dbb9224c1b1b1486ff73d262871"}
- id: matmul/layers/n8-g2-3x16-by-16x143-bias-w-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,3,16], formula: *f8}
    b: {shape: [2,16,143], formula: *f33, view: padded-columns}
    bias: {shape: [143], formula: *f15}
  expect: {shape: [8,2,3,143], digest: "6162d55c380d2f7e521bacffadcd8a0a10d124f649f0d18d06212ffcf5ee8055"}
- id: matmul/layers/3x79-by-79x3-bias-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,79], formula: *f4}
    b: {shape: [79,3], formula: *f28}
    bias: {shape: [3], formula: *f8}
  out: &o10 {view: offset}
  expect: {shape: [3,3], digest: "259690550daa376e58991136abb0ce3d5a8cdd3db037d17ac823918f937b3669"}
- id: matmul/layers/16x3-by-3x263-w-padded-rows-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,3], formula: *f35, view: padded-rows}
    b: {shape: [3,263], formula: *f4, view: padded-rows}
  expect: {shape: [16,263], digest: b181b7baa97009a508c154535312fcacb21e234c903b768217aacdf7c3ca8419}
- id: matmul/layers/4x2x4x34-by-4x2x34x34-w-transposed-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,4,34], formula: *f4, view: transposed-matrices}
    b: {shape: [4,2,34,34], formula: *f14, view: transposed}
  expect: {shape: [4,2,4,34], digest: "0e49451b18aa07db1e4eaf83eab47c2e382043140023f9a8c2bb94b229e30fac"}
- id: matmul/layers/1x38-by-38x38-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,38], formula: *f4}
    b: {shape: [38,38], formula: *f14, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,38], digest: "3ad231ba84ba6ab3d2f73fd7dcce0b6ab62b406e88a1ba50c9ac657a65775808"}
- id: matmul/layers/1x1x256-by-256-w-transposed-matrices-x-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,256], formula: *f48, view: stepped}
    b: {shape: [256], formula: *f4, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,1], data: "998266643"}
- id: matmul/layers/g3-517x4-by-4x3-w-padded-rows-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,517,4], formula: *f32, view: padded-rows}
    b: {shape: [3,4,3], formula: *f44, view: padded-rows}
  out: *o1
  expect: {shape: [3,517,3], digest: "9d3349921485e23cba9da1261377897fd741b4ec9628747b5a4ba5d254073982"}
- id: matmul/layers/4-by-4x736-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4], formula: *f43, view: padded-columns}
    b: {shape: [4,736], formula: *f23}
  expect: {shape: [736], digest: bb583ddf74723aecc08c5f13ce6bd0f2759323e2e395cb470ab123d20ec81e1e}
- id: matmul/layers/3x134-by-134x1-bias-w-transposed-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,134], formula: *f35}
    b: {shape: [134,1], formula: *f4, view: transposed}
    bias: {shape: [1], formula: *f14}
  out: *o2
  expect: {shape: [3,1], data: 29253 134441 -66276}
- id: matmul/layers/2x8x1x67-by-67x64-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,67], formula: *f9, view: padded-rows}
    b: {shape: [67,64], formula: *f15}
  expect: {shape: [2,8,1,64], digest: "3bfce63a7e66683f9bdc456b4de4c2f450154c1e79b1a2bad14ae7c3fd23c381"}
- id: matmul/layers/1x2x64x128-by-1x1x128x128-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,2,64,128], formula: *f7}
    b: {shape: [1,1,128,128], formula: *f49}
    bias: {shape: [128], formula: *f40}
  out: *o1
  expect: {shape: [1,2,64,128], digest: "643e5b62cae0f2c9ee245312174a20df4b70fc9f64be7906045c1161bf522bc1"}
- id: matmul/layers/n3-71x3-by-3x46-bias-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,71,3], formula: *f8, view: padded-columns}
    b: {shape: [3,46], formula: *f24}
    bias: {shape: [46], formula: *f15}
  expect: {shape: [3,71,46], digest: f9f29807c3bfac57d33cb0a5a3ab679123015a7714b50a303ca288e1a1f7a566}
- id: matmul/layers/27x256-by-256x4-bias-w-offset-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [27,256], formula: *f43}
    b: {shape: [256,4], formula: *f23, view: offset}
    bias: {shape: [4], formula: *f3}
  out: *o5
  expect: {shape: [27,4], digest: "62d5f1e83ecea83d874e27fd0251787084465896f12498ecbc7fc57bc6e4436c"}
- id: matmul/layers/64x4-by-4x143-w-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,4], formula: *f4}
    b: {shape: [4,143], formula: *f28, view: padded-columns}
  expect: {shape: [64,143], digest: "1cd15ddde9430af1efc0076238b19ac89d48608f7549b215dd76aa0c636766e3"}
- id: matmul/layers/8x2x271x1-by-1x1-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,271,1], formula: *f57}
    b: {shape: [1,1], data: "5", view: transposed-matrices}
    bias: &b22 {shape: [1], data: "12"}
  expect: {shape: [8,2,271,1], digest: bd22f64c39b7aa73d0b554f5692e2773ae83be66b407411f0de57c3f666a8de8}
- id: matmul/layers/272x16-by-3x16x8-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [272,16], formula: *f34, view: transposed-matrices}
    b: {shape: [3,16,8], formula: *f36, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,272,8], digest: b22a4a186bcc62ac77f12dfd13f9278c9a3dc6a3937d35feb11893f7fbae795a}
- id: matmul/layers/3x1x64x128-by-3x1x128x1-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,64,128], formula: *f6, view: transposed-matrices}
    b: {shape: [3,1,128,1], formula: *f7, view: transposed-matrices}
    bias: *b22
  out: *o1
  expect: {shape: [3,1,64,1], digest: aa15f56e37356857f1aaadf475b2a7261ac27a1f44733fc2613868f8fd0fcb61}
- id: matmul/layers/64x266-by-266x64
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [64,266], formula: *f5}
    b: {shape: [266,64], formula: *f1}
  expect: {shape: [64,64], digest: "36f22db3720ea22bc0ecdd101a40c2d5b49fa05af7d61871f8fa3e73163fd6ce"}
- id: matmul/layers/3x3-by-3x262-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3], data: 5 1 -1 3 -1 5 3 4 3}
    b: {shape: [3,262], formula: *f31, view: transposed-matrices}
  expect: {shape: [3,262], digest: "70cd89a1bae7b0053d5e179ddccf4513fa03bd16ab641ac2f9471074c304e6ca"}
- id: matmul/layers/76x109-by-109x37-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [76,109], formula: *f43, view: stepped}
    b: {shape: [109,37], formula: *f23}
    bias: {shape: [37], formula: *f3}
  expect: {shape: [76,37], digest: c544751aa1283db2c819abeb3c7f1c76f8f770c55ce94333f03906dbd85c9500}
- id: matmul/layers/1024x3-by-3x3-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1024,3], formula: *f42}
    b: {shape: [3,3], formula: *f8}
    bias: {shape: [3], formula: *f9}
  out: *o1
  expect: {shape: [1024,3], digest: ce1c498fa57eaabc1fa9a8e58c3e1f0a0916934786b45a77f054a67e82262486}
- id: matmul/layers/256x21-by-3x21x21-w-transposed-matrices-x-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [256,21], formula: *f48, view: stepped}
    b: {shape: [3,21,21], formula: *f4, view: transposed-matrices}
  expect: {shape: [3,256,21], digest: "16bb5b72e8cea209100a865cd2018d5c960b2304dbfa0544266e3ea35b059775"}
- id: matmul/layers/1x1x3-by-16x1x3x1-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,3], formula: *f29, view: padded-rows}
    b: {shape: [16,1,3,1], formula: *f23}
  out: *o1
  expect: {shape: [16,1,1,1], digest: "23e36534233d155a0722a12b81b084b42627a4affcaf797f9fa9f39ffaede606"}
- id: matmul/layers/47x134-by-134x3-bias-w-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [47,134], formula: *f2}
    b: {shape: [134,3], formula: *f41, view: offset}
    bias: *b10
  out: *o1
  expect: {shape: [47,3], digest: "5c711f042710eb9157c0dd54dbca07dc3b679d13b0f068a263f2d113c3c7016a"}
- id: matmul/layers/n8-3x64-by-64x270
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,3,64], formula: *f4}
    b: {shape: [64,270], formula: *f14}
  expect: {shape: [8,3,270], digest: fd06db7b88b5c8e2458b194698720cf1b112d5568df2f1487387b37feb5bc864}
- id: matmul/layers/n3-g3-1x137-by-137x16-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,1,137], formula: *f28}
    b: {shape: [3,137,16], formula: *f8, view: transposed-matrices}
  out: *o7
  expect: {shape: [3,3,1,16], digest: "0d8b4a19f6583288b8b0a6669d125891cd34f97a93fd937216c13b53f7d43e10"}
- id: matmul/layers/3x1x512x4-by-1x1x4x1-x-transposed-matrices-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,512,4], formula: *f35, view: transposed-matrices}
    b: {shape: [1,1,4,1], formula: *f4}
  out: *o10
  expect: {shape: [3,1,512,1], digest: "03cc0b970db4f5e599a62c2f257415d035f6236475a2750cf8ab4c3e67addea1"}
- id: matmul/layers/2x8x1x16-by-16x128-w-stepped-y-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,16], formula: *f25}
    b: {shape: [16,128], formula: *f26, view: stepped}
  out: &o11 {view: stepped}
  expect: {shape: [2,8,1,128], digest: "9c460c64a531a0aa655e6bc8eeb1fdd3d82232e7893bb15626a2c7cfbdd3d80e"}
- id: matmul/layers/1x47x80-by-3x1x80x70-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,47,80], formula: *f8}
    b: {shape: [3,1,80,70], formula: *f24}
  out: *o2
  expect: {shape: [3,1,47,70], digest: d4c239b86a9e568e8bd0632feb5eab21b1d7aa9512daf59b2317f273c2cd8e2c}
- id: matmul/layers/70x3-by-3x133-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [70,3], formula: *f26, view: offset}
    b: {shape: [3,133], formula: *f34}
  expect: {shape: [70,133], digest: "44226c904754f57364f48a450fc6afa936174f9c81706757364fdc3c607c9302"}
- id: matmul/layers/4x768-by-768x11-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,768], formula: *f60, view: transposed-matrices}
    b: {shape: [768,11], formula: *f54, view: transposed-matrices}
  expect: {shape: [4,11], digest: a56ff3038d7711c039a98e1dc40141ad73d29a2fe67e688ca06101a7cbd1d003}
- id: matmul/layers/69x128-by-3x128x37-bias-y-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [69,128], formula: *f1}
    b: {shape: [3,128,37], formula: *f2}
    bias: {shape: [37], formula: *f30}
  out: *o4
  expect: {shape: [3,69,37], digest: "64a4a73e04512a962c22fe76e5e5fde9c38e45a48492244b3b2eb08db949b40a"}
- id: matmul/layers/g3-3x512-by-512x4-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,512], formula: *f12}
    b: {shape: [3,512,4], formula: *f13, view: transposed-matrices}
  expect: {shape: [3,3,4], digest: e62cd2c62e098881591c3b7db5e0583143a03e17c6a927056c91e343d5ac4f49}
- id: matmul/layers/1x3x64-by-3x1x64x32-w-padded-rows-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,64], formula: *f35, view: padded-columns}
    b: {shape: [3,1,64,32], formula: *f4, view: padded-rows}
  expect: {shape: [3,1,3,32], digest: "1adc5f13faf16bd1e6b72c1b14334b7f9d9735326f53c79cdaf6308856e542b4"}
- id: matmul/layers/1x3x4x267-by-1x3x267x32-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,267], formula: *f43}
    b: {shape: [1,3,267,32], formula: *f23, view: padded-rows}
    bias: {shape: [32], formula: *f3}
  expect: {shape: [1,3,4,32], digest: "483e6eb38f61f3afa306dc8c3d95c424729f17cb66e6769c019df85de45d57a7"}
- id: matmul/layers/1x8x4x37-by-37x256-w-padded-rows-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,8,4,37], formula: *f15, view: padded-rows}
    b: {shape: [37,256], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [1,8,4,256], digest: f019978d74d7171d9c4631a5021ae1cdbd7b793b127f42df9847d2cea956030e}
- id: matmul/layers/1x70x73-by-16x73x8-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,70,73], formula: *f33, view: padded-columns}
    b: {shape: [16,73,8], formula: *f15}
  expect: {shape: [16,70,8], digest: "760390a000e714c111a44cf831392bce3dea80a35de2064e0ec0509574ea2035"}
- id: matmul/layers/3x3x3x260-by-260x3-w-transposed-matrices-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,3,260], formula: *f41, view: offset}
    b: {shape: [260,3], formula: *f6, view: transposed-matrices}
  out: *o1
  expect: {shape: [3,3,3,3], digest: "6a2d6afad29e18e0981b1f951ff582aebeee028e7452bd8b787a990b99cbb7d0"}
- id: matmul/layers/n3-45x71-by-71x64-bias-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,45,71], formula: *f20, view: padded-columns}
    b: {shape: [71,64], formula: *f23}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [3,45,64], digest: "7db08db8f15db2cb1313eadcb8fab607b0b9e76d19b85504da9905394a737dc2"}
- id: matmul/layers/8x1x77x4-by-4x35-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,77,4], formula: *f38, view: transposed-matrices}
    b: {shape: [4,35], formula: *f39, view: transposed-matrices}
  out: *o11
  expect: {shape: [8,1,77,35], digest: ce5b0b1e139d2aa7ab84240ca94da3a3d81ec58be70d59a213b9d63f074c2b43}
- id: matmul/layers/269x4-by-4-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [269,4], formula: *f28, view: padded-rows}
    b: {shape: [4], formula: *f8, view: transposed-matrices}
  expect: {shape: [269], digest: "0f8c60510dfa7ea1c0a22b2e54cad7bad147100910fbb69724b43721c1476277"}
- id: matmul/layers/4x1x32x79-by-1x4x79x16-bias-w-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,32,79], formula: *f4}
    b: {shape: [1,4,79,16], formula: *f28, view: padded-columns}
    bias: {shape: [16], formula: *f8}
  expect: {shape: [4,4,32,16], digest: fa2e82b4eefe00493c30358854867e107e05f0c0ac728441759672e0b0a2984d}
- id: matmul/layers/16x1x3x34-by-16x1x34x16-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,3,34], formula: *f8, view: transposed-matrices}
    b: {shape: [16,1,34,16], formula: *f33}
    bias: {shape: [16], formula: *f15}
  out: *o3
  expect: {shape: [16,1,3,16], digest: a34313e6a7ddc8400b0debd7da797ef837949b5087df5d9986eb1e52c49e20b7}
- id: matmul/layers/16x16-by-16x256-w-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,16], formula: *f48}
    b: {shape: [16,256], formula: *f4, view: stepped}
  out: *o1
  expect: {shape: [16,256], digest: "70d1a34e3f8e48aa5b079795b6189d6cb7540ab18d71d3bff4f422a30e2802e6"}
- id: matmul/layers/4x1x17x16-by-1x2x16x128-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,1,17,16], formula: *f31}
    b: {shape: [1,2,16,128], formula: *f32, view: transposed-matrices}
  expect: {shape: [4,2,17,128], digest: d1dde5da1b0d08b8e3440614c5c7cd5c862f1f90c2ccbfbe730682cc0ac2a5a8}
- id: matmul/layers/75-by-75x44-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [75], formula: *f3, view: transposed-matrices}
    b: {shape: [75,44], formula: *f4}
    bias: {shape: [44], formula: *f18}
  out: *o2
  expect: {shape: [44], digest: "94a14934c31ee543a83c261577cf59f065da05ff000965cf110d8ec1d4abecdd"}
- id: matmul/layers/14x1-by-1x256-bias-w-padded-rows-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [14,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7, view: transposed-matrices}
    b: {shape: [1,256], formula: {seed: 2, low: -9, high: 9}, view: padded-rows}
    bias: {shape: [256], formula: *f30}
  expect: {shape: [14,256], digest: dd2372f05c5d51e2a34786bee46c442f391f4b878565dec7de81a1337b24a48f}
- id: matmul/layers/1x3x3-by-16x3x128-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,3], formula: *f23}
    b: {shape: [16,3,128], formula: *f35, view: transposed-matrices}
    bias: {shape: [128], formula: *f4}
  out: *o1
  expect: {shape: [16,3,128], digest: ee0dc8c71db92cce78d12b3d11d02056ef4730f168ef625c6212b1552c1aa1e3}
- id: matmul/layers/4x74-by-74x74-x-padded-rows
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,74], formula: *f23, view: padded-rows}
    b: {shape: [74,74], formula: *f3}
  expect: {shape: [4,74], digest: e9365e75fd853daa2581eed304950d2ec7de3c3bcf6ec94917d5cb090080eddb}
- id: matmul/layers/16x1x271-by-271-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,271], formula: *f1, view: transposed-matrices}
    b: {shape: [271], formula: *f2}
  expect: {shape: [16,1], digest: cbdf72e83a149f147b19aa59171bb3e7493a889b7b5e1ab4eec4afe7e8d1f371}
- id: matmul/layers/39x45-by-45x29-w-offset-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [39,45], formula: *f28}
    b: {shape: [45,29], formula: *f8, view: offset}
  out: *o2
  expect: {shape: [39,29], digest: "86c84bde504055a13b68848d3b107ad291fae8ff8178ab1fa05f30e32159d02e"}
- id: matmul/layers/17x128x8-by-8-w-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [17,128,8], formula: *f42}
    b: {shape: [8], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [17,128], digest: "90b7b27913a180b5244b5100626c2dd2158b4a69fd6377d7825de60e027f2855"}
- id: matmul/layers/47x45-by-45x128-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [47,45], formula: *f3, view: transposed-matrices}
    b: {shape: [45,128], formula: *f4}
  out: *o7
  expect: {shape: [47,128], digest: e239b64af1e1e5e5469a006519399cf64fd8a323c7a3c67071e6ad3e33df137e}
- id: matmul/layers/64x129-by-129x1-bias-w-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,129], formula: *f6}
    b: {shape: [129,1], formula: *f7, view: padded-columns}
    bias: *b22
  expect: {shape: [64,1], digest: "5ccea824d9c43bd1f3678250b75d1894bdb941912ef8d40bea74294666279fa8"}
- id: matmul/layers/3x1x45x140-by-140x16-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,45,140], formula: *f24, view: transposed-matrices}
    b: {shape: [140,16], formula: *f15, view: transposed-matrices}
    bias: {shape: [16], formula: *f21}
  out: *o6
  expect: {shape: [3,1,45,16], digest: b79e4c093756b81ceb368dbb4b89855e5dbe007a917169a0cb37476224171867}
- id: matmul/layers/4x4x73x1-by-4x4x1x1-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,73,1], formula: *f43}
    b: {shape: [4,4,1,1], formula: *f23}
  expect: {shape: [4,4,73,1], digest: "411ec0ce2aed442cff8414fb9ac7346fe2e6aef6d3995c932b39ebededdd894a"}
- id: matmul/layers/2x1x3-by-8x2x3x3-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,3], data: -4 3 -4 -5 -5 4}
    b: {shape: [8,2,3,3], formula: *f39, view: transposed-matrices}
    bias: *b4
  out: *o2
  expect: {shape: [8,2,1,3], digest: cc9f472d374d0ca2f980d4f2f9779c5a48acd62d44a20de35e7345d1abd18438}
- id: matmul/layers/37x128-by-128x32-bias-w-transposed-matrices-x-padded-rows-y-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [37,128], formula: *f1, view: padded-rows}
    b: {shape: [128,32], formula: *f2, view: transposed-matrices}
    bias: {shape: [32], formula: *f30}
  out: *o9
  expect: {shape: [37,32], digest: "0938bc5db31a4b07121481d71c504f88db312e658054aaf53dd29cc119fa9d07"}
- id: matmul/layers/1x128-by-128x43-w-padded-columns-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,128], formula: *f29, view: transposed-matrices}
    b: {shape: [128,43], formula: *f23, view: padded-columns}
  expect: {shape: [1,43], digest: "344423b8238d3a1fc2036fb87ad01ed9ae6046002d70c2471d85feee05db3f8b"}
- id: matmul/layers/128x32-by-32x38-w-stepped-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [128,32], formula: *f43, view: transposed-matrices}
    b: {shape: [32,38], formula: *f23, view: stepped}
  out: *o1
  expect: {shape: [128,38], digest: "20d88c9f8180c197c1621e4d6eb67d0c8890a6a66443e22d273a78afe38108e2"}
- id: matmul/layers/2x1x64x16-by-1x8x16x33-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,64,16], formula: *f8, view: transposed-matrices}
    b: {shape: [1,8,16,33], formula: *f24}
    bias: {shape: [33], formula: *f15}
  out: *o2
  expect: {shape: [2,8,64,33], digest: b2214dbee17968a63838402f5d580b099f0f72e194860fca2905fad0e2ca6ba1}
- id: matmul/layers/16x64-by-64x16-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,64], formula: *f4}
    b: {shape: [64,16], formula: *f28, view: transposed-matrices}
  out: *o2
  expect: {shape: [16,16], digest: "9f4c95d47c7d9ad78b62fbca603a1036c3515eb775012c141b11f577ceb23710"}
- id: matmul/layers/4x2x4x261-by-261x3-bias-w-transposed-matrices-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,4,261], formula: *f6, view: padded-columns}
    b: {shape: [261,3], formula: *f7, view: transposed-matrices}
    bias: *b4
  expect: {shape: [4,2,4,3], digest: fe6ff904bd693b1f0b58b7403f0370a7d2dd30c0a6be7bca0774197547e0501f}
- id: matmul/layers/62-by-62x62-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [62], formula: *f24}
    b: {shape: [62,62], formula: *f15}
  out: *o1
  expect: {shape: [62], digest: c72126acb2c987c97167e97038c9fc26d016971f72d2887675658e0b22414d13}
- id: matmul/layers/2x1x77x192-by-2x1x192x77
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,77,192], formula: *f41}
    b: {shape: [2,1,192,77], formula: *f6}
  expect: {shape: [2,1,77,77], digest: "7360c0fed9689ec83b3b93069efac2f0ed6e2d7bfef0d1c1c8ae4902e0b2093d"}
- id: matmul/layers/3x1x768x3-by-3x3-bias-w-transposed-matrices-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,768,3], formula: *f8}
    b: {shape: [3,3], formula: *f24, view: transposed-matrices}
    bias: {shape: [3], formula: *f15}
  out: *o4
  expect: {shape: [3,1,768,3], digest: "863628445eb86abf107c3cc86273fde3c6d6f33f4e22cdf557abfc7c1995c765"}
- id: matmul/layers/141x4-by-4x128-x-padded-columns-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [141,4], formula: *f8, view: padded-columns}
    b: {shape: [4,128], formula: *f24}
  out: *o2
  expect: {shape: [141,128], digest: "935bc8fdd6fcaa3a500299be7d5f7326fa33f23bc9c3a6acc38600bee4fcdc87"}
- id: matmul/layers/3x1x46x3-by-3x64-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,46,3], formula: *f34, view: transposed-matrices}
    b: {shape: [3,64], formula: *f36}
  out: *o2
  expect: {shape: [3,1,46,64], digest: b8eb8b3ecfcb94332f4a1ae41401e864d131cbedaa31a70b81612af9fd3bdef5}
- id: matmul/layers/70x129-by-129x128-bias-w-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [70,129], formula: *f24}
    b: {shape: [129,128], formula: *f15, view: stepped}
    bias: {shape: [128], formula: *f21}
  out: *o1
  expect: {shape: [70,128], digest: bf6f18f99bb013630a884a4d2d58ce75c5a3bbe8c20f940474c3d5634bfc10f6}
- id: matmul/layers/8x2x79x4-by-8x2x4x4-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,79,4], formula: *f42}
    b: {shape: [8,2,4,4], formula: *f8, view: transposed-matrices}
  out: *o1
  expect: {shape: [8,2,79,4], digest: a615160087ba4e1b6e59461faa8da97804c1d2947365c0cfe8ebe916581796ed}
- id: matmul/layers/1x14-by-14x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,14], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5, view: transposed-matrices}
    b: {shape: [14,3], formula: *f38, view: transposed-matrices}
    bias: *b20
  out: *o1
  expect: {shape: [1,3], data: -22 38 -37}
- id: matmul/layers/8x2x1x4-by-8x2x4x4-bias-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,4], formula: *f26, view: padded-rows}
    b: {shape: [8,2,4,4], formula: *f34}
    bias: &b23 {shape: [4], data: 8 -24 -14 -12}
  expect: {shape: [8,2,1,4], digest: "3ede8439c554a9d5a4229702fa63c79f5c1009fba26cb9c94d2ed91732bc27ed"}
- id: matmul/layers/1x3x517x16-by-16x4-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,517,16], formula: *f43}
    b: {shape: [16,4], formula: *f23, view: offset}
  out: *o1
  expect: {shape: [1,3,517,4], digest: "8f87cc578f83aa1b2959d163b625516ae11192a9a442967a6b854c3191ebe79b"}
- id: matmul/layers/4x4x33x3-by-4x4x3x16-w-padded-columns-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,33,3], formula: *f38, view: transposed-matrices}
    b: {shape: [4,4,3,16], formula: *f39, view: padded-columns}
  expect: {shape: [4,4,33,16], digest: c05b8aafaeee3a31f8f720ecca9376333edc69887f633bea86760c12a0612c6d}
- id: matmul/layers/1x1x4x261-by-1x3x261x3-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,4,261], formula: *f1}
    b: {shape: [1,3,261,3], formula: *f2, view: transposed-matrices}
    bias: *b21
  out: *o3
  expect: {shape: [1,3,4,3], digest: "2370f7290f871a062d5649e166ddd132abb7319dd3582ebd5b1c53fd7cb35e82"}
- id: matmul/layers/4x2x8x34-by-34x270-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,8,34], formula: *f15, view: transposed-matrices}
    b: {shape: [34,270], formula: *f45, view: transposed-matrices}
  out: *o1
  expect: {shape: [4,2,8,270], digest: "061610c40d2e08346d2ae9153e12eb64e6a52e2bca03d4c5d0e42669d10f12fb"}
- id: matmul/layers/1x2x128x3-by-1x1x3x141-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,128,3], formula: *f38}
    b: {shape: [1,1,3,141], formula: *f39}
    bias: {shape: [141], formula: *f19}
  expect: {shape: [1,2,128,141], digest: "1144abe63716eb6e2822c9923ef383cfe81719079880a471a93797c4e689a1e1"}
- id: matmul/layers/111x75-by-16x75x4-y-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [111,75], formula: *f14}
    b: {shape: [16,75,4], formula: *f8}
  out: *o9
  expect: {shape: [16,111,4], digest: "6fdb56daf9aae64ac263d0225e0b0374bf36110340b3c4701979b6c1bdc1d484"}
- id: matmul/layers/4x1x16x70-by-1x2x70x34-w-offset-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,16,70], formula: *f23, view: transposed-matrices}
    b: {shape: [1,2,70,34], formula: *f35, view: offset}
  out: *o1
  expect: {shape: [4,2,16,34], digest: "919445c26c397606b30dc3b08e5a63aabc7addfd18cbd61b871c818484142b5a"}
- id: matmul/layers/37x4-by-3x4x128-x-stepped-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [37,4], formula: *f32, view: stepped}
    b: {shape: [3,4,128], formula: *f44}
  out: *o2
  expect: {shape: [3,37,128], digest: "1f7a1a381e9b51e712be65a82720485ac1bfcfde5da527cca82b4451f5cbde56"}
- id: matmul/layers/1x512-by-512x1-bias-w-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,512], formula: *f60}
    b: {shape: [512,1], formula: *f54, view: padded-rows}
    bias: {shape: [1], data: "-8"}
  out: *o1
  expect: {shape: [1,1], data: "-10"}
- id: matmul/layers/94x128-by-17x128x3-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [94,128], formula: *f50}
    b: {shape: [17,128,3], formula: *f51}
  out: *o3
  expect: {shape: [17,94,3], digest: "4cb7bfa85035414ba635e78d62bbe725ab2375aac683c4e2c320c934151da80c"}
- id: matmul/layers/4x1x46x16-by-1x2x16x43-bias-y-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,46,16], formula: *f36}
    b: {shape: [1,2,16,43], formula: *f38}
    bias: {shape: [43], formula: *f47}
  out: *o10
  expect: {shape: [4,2,46,43], digest: "7b80e459650edf7df9e005c2c4613da4895190d37b193356cbf4b7c1c338f6a4"}
- id: matmul/layers/16x271-by-271x38-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,271], formula: *f2, view: transposed-matrices}
    b: {shape: [271,38], formula: *f41}
    bias: {shape: [38], formula: *f18}
  out: *o2
  expect: {shape: [16,38], digest: fe5a2a20646709c38a88489f0e3b46e72f521242f20f63409668f124a83491ac}
- id: matmul/layers/128x64-by-64x1-bias-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,64], formula: *f3, view: offset}
    b: {shape: [64,1], formula: *f4}
    bias: *b12
  expect: {shape: [128,1], digest: ad4848553570adc7ac1b654e7ceb0b65edcc9e6b08e5c3049882a164947dcff7}
- id: matmul/layers/2x8x1x128-by-2x8x128x1-w-transposed-matrices-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,128], formula: *f4, view: padded-columns}
    b: {shape: [2,8,128,1], formula: *f28, view: transposed-matrices}
  expect: {shape: [2,8,1,1], digest: bef4caf3e99702fe3879176c742620e9cd56eb6a8fc78837a27422caf72782d3}
- id: matmul/layers/47x128-by-128x69-bias-y-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [47,128], formula: *f42}
    b: {shape: [128,69], formula: *f8}
    bias: {shape: [69], formula: *f9}
  out: *o9
  expect: {shape: [47,69], digest: fd60bf39523a28dc46d6fc1bc34ba53f3806b7843996674d8eb7d149a7c24291}
- id: matmul/layers/1x4x30-by-1x1x30x266-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [1,4,30], formula: *f15}
    b: {shape: [1,1,30,266], formula: *f21}
    bias: {shape: [266], formula: *f53}
  expect: {shape: [1,1,4,266], digest: "6ac7788530574af44e59a1c2798cb0e9291f43f665ef851437dba46d96dd88b5"}
- id: matmul/layers/1x3-by-3x3-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: 4 -2 4, view: transposed-matrices}
    b: {shape: [3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5}
  expect: {shape: [1,3], data: -22 2 -44}
- id: matmul/layers/64x128-by-8x128x8-bias-w-padded-rows-x-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [64,128], formula: *f6, view: stepped}
    b: {shape: [8,128,8], formula: *f7, view: padded-rows}
    bias: {shape: [8], data: 12 -24 -2 -30 14 20 -24 -4}
  expect: {shape: [8,64,8], digest: "1891089a55df0f07d14c4b3e3a6f4126854b0505415e9bf00c5aef142af6f6c8"}
- id: matmul/layers/8x1x134x4-by-1x1x4x16-bias-w-stepped-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,134,4], formula: *f28, view: transposed-matrices}
    b: {shape: [1,1,4,16], formula: *f8, view: stepped}
    bias: {shape: [16], formula: *f9}
  expect: {shape: [8,1,134,16], digest: c4fcbf880e2c38e61e978b9c5d8530732247bdad5fff001ea36f1e6629a330c7}
- id: matmul/layers/2x4x41x48-by-2x4x48x1-bias-w-offset-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,41,48], formula: *f3, view: transposed-matrices}
    b: {shape: [2,4,48,1], formula: *f4, view: offset}
    bias: *b12
  expect: {shape: [2,4,41,1], digest: f63d8606ddcca9af7f5f4709dc32105e9f293172c2bbe9654abf67990b45d0fb}
- id: matmul/layers/8x1x37x45-by-8x1x45x32-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,37,45], formula: *f23}
    b: {shape: [8,1,45,32], formula: *f3, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,1,37,32], digest: "033584b88c0bff846f334a18e69309550373db7af6f5e223783fa71600053e3d"}
- id: matmul/layers/4x32x4-by-4x4x4x19-w-transposed-matrices-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,32,4], formula: *f8, view: offset}
    b: {shape: [4,4,4,19], formula: *f24, view: transposed-matrices}
  out: *o1
  expect: {shape: [4,4,32,19], digest: de0927841cfdd7a2da25f2fdc96b9f101c25d004214c9497f92e84a9d9e3af0b}
- id: matmul/layers/3x3x1x1024-by-1024x4-bias-x-offset
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,1,1024], formula: *f17, view: offset}
    b: {shape: [1024,4], formula: *f10}
    bias: &b24 {shape: [4], data: 12 -24 -2 -30}
  expect: {shape: [3,3,1,4], digest: "1c8c2f97652d69ecf4c23408786a1dfceb3eff65143be751e7803564688d843e"}
- id: matmul/layers/n3-768x3-by-3x3-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,768,3], formula: *f29, view: padded-rows}
    b: {shape: [3,3], formula: *f23}
  expect: {shape: [3,768,3], digest: "291074f25a5fd675c17628a8bf0a2c558a2e8638698469d9d6839912938781fb"}
- id: matmul/layers/270x64-by-64x62-bias-x-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [270,64], formula: *f9, view: transposed}
    b: {shape: [64,62], formula: *f15}
    bias: {shape: [62], formula: *f46}
  out: *o1
  expect: {shape: [270,62], digest: f9d9258e3d0c8213e86a9e8fca67d32708321048e81c7b65876193ff7219799c}
- id: matmul/layers/3x1x384x10-by-3x1x10x16-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,384,10], formula: *f39}
    b: {shape: [3,1,10,16], formula: *f31}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [3,1,384,16], digest: c3a011dafb4ba327cce054f9061620ecd1dcb1eb6651649e0077bad79d6cc48a}
- id: matmul/layers/47x16-by-16x266-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [47,16], formula: *f31, view: transposed-matrices}
    b: {shape: [16,266], formula: *f32, view: padded-rows}
  out: *o2
  expect: {shape: [47,266], digest: fd44c905cec3df68370d3523d093abe17e1d991fc57d95ac0bc471e1c35fa91d}
- id: matmul/layers/3x1x46x40-by-3x1x40x40-bias-w-padded-rows-x-transposed-matrices-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,46,40], formula: *f15, view: transposed-matrices}
    b: {shape: [3,1,40,40], formula: *f45, view: padded-rows}
    bias: {shape: [40], formula: *f22}
  out: *o4
  expect: {shape: [3,1,46,40], digest: "8224971a70ed4d9b82b43ac063c7744648a1359a7bf8b9e0d4c3d82841d99a1c"}
- id: matmul/layers/45x1-by-1x141-bias-w-padded-rows-x-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [45,1], formula: *f58, view: stepped}
    b: {shape: [1,141], formula: *f52, view: padded-rows}
    bias: {shape: [141], formula: *f40}
  out: *o1
  expect: {shape: [45,141], digest: "2c13341b794faee770fcd6a8325df9ce110af839792d42bbd970a1d75a3298a2"}
- id: matmul/layers/2x8x77x1-by-1x1-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,77,1], formula: *f4, view: padded-rows}
    b: {shape: [1,1], formula: *f28, view: transposed-matrices}
    bias: {shape: [1], formula: *f8}
  out: *o1
  expect: {shape: [2,8,77,1], digest: "50e0d69d6be13cad47f0be1787d22a2bc5454760d4cbf06b0721718f9c7dc58f"}
- id: matmul/layers/n32-69x3-by-3x3-x-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [32,69,3], formula: *f35, view: transposed-matrices}
    b: {shape: [3,3], formula: *f4}
  out: *o7
  expect: {shape: [32,69,3], digest: "13baaab75564e934c9f3cec5fdbe6ffb07619a97170c3454e63075b52bba39cf"}
- id: matmul/layers/64x128-by-128x128-w-transposed-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [64,128], formula: *f50, view: offset}
    b: {shape: [128,128], formula: *f51, view: transposed}
  expect: {shape: [64,128], digest: "825d522862675355c9ce0331912c9089bbb2ad50b07f26db5a7a2023ec3a015d"}
- id: matmul/layers/n16-1x259-by-259x134-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [16,1,259], formula: *f2}
    b: {shape: [259,134], formula: *f41}
    bias: {shape: [134], formula: *f18}
  expect: {shape: [16,1,134], digest: "4e2b997fef91b7176d7521e680ffb1fccbe625114979f5e5811ad50a13edebc8"}
- id: matmul/layers/45x133-by-133x128-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [45,133], formula: *f15, view: padded-rows}
    b: {shape: [133,128], formula: *f45, view: transposed-matrices}
  expect: {shape: [45,128], digest: b21ab2c716c5c844c236a75c67c78a1a1a18cfdbfadd7c5a9417ffa32fbc9340}
- id: matmul/layers/8x2x15x38-by-8x2x38x3-x-stepped-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,15,38], formula: *f3, view: stepped}
    b: {shape: [8,2,38,3], formula: *f4}
  out: *o6
  expect: {shape: [8,2,15,3], digest: "09b9795669eac887fb744397938601f8acc379a84cc23b77d95712dd1f5ccdff"}
- id: matmul/layers/g16-1x77-by-77x3-w-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,77], formula: *f4}
    b: {shape: [16,77,3], formula: *f14, view: padded-rows}
  out: *o3
  expect: {shape: [16,1,3], digest: e88ad0153e7277fcfd264ac8d5f7c33ff6e9c5e747646439b8872d452a62f3ed}
- id: matmul/layers/1x79-by-79x64-x-stepped-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,79], formula: *f28, view: stepped}
    b: {shape: [79,64], formula: *f8}
  out: *o10
  expect: {shape: [1,64], digest: "058144ae0fdbfa90d97ffdf2ffa2ac0057e1304a844bcca719fc7df04fd00e51"}
- id: matmul/layers/3x1x1x384-by-3x1x384x4-bias-y-padded-rows
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,1,384], formula: *f11}
    b: {shape: [3,1,384,4], formula: *f16}
    bias: &b25 {shape: [4], data: 6 -30 16 -8}
  out: *o6
  expect: {shape: [3,1,1,4], digest: "01a14dc19c816ee278288a4748c08143c7c1038fc6d490c6823cb84c82b3ba04"}
- id: matmul/layers/2x8x1x3-by-3x267-bias-w-transposed-x-transposed-matrices-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,3], formula: *f8, view: transposed-matrices}
    b: {shape: [3,267], formula: *f24, view: transposed}
    bias: {shape: [267], formula: *f15}
  out: *o9
  expect: {shape: [2,8,1,267], digest: b42f51661e90d95cfd10ef48b7598f2e4d0312c38d3bbcf26212a1979e81978b}
- id: matmul/layers/2x1x384x21-by-2x1x21x8-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,384,21], formula: *f14, view: transposed-matrices}
    b: {shape: [2,1,21,8], formula: *f8, view: transposed-matrices}
  expect: {shape: [2,1,384,8], digest: b4a018b6d88285f46aac88e58a591b53c98ce17e7ad02637e17421e8863e559c}
- id: matmul/layers/16x33-by-33x33-bias-x-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [16,33], formula: *f20, view: transposed-matrices}
    b: {shape: [33,33], formula: *f23}
    bias: {shape: [33], formula: *f37}
  out: *o11
  expect: {shape: [16,33], digest: "51e59ec7cd2e3f2fb47594eb06ff49c9aba3453c4dc925d528ce8853077386b6"}
- id: matmul/layers/12x1x1x128-by-1x2x128x16-w-stepped-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [12,1,1,128], formula: *f8, view: padded-rows}
    b: {shape: [1,2,128,16], formula: *f24, view: stepped}
  expect: {shape: [12,2,1,16], digest: "5598efd344d9786b577ecbea4b34cde4fcc133e71d36fa8841128e60fe583471"}
- id: matmul/layers/46x128-by-128x1-bias-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [46,128], formula: *f43}
    b: {shape: [128,1], formula: *f23}
    bias: {shape: [1], formula: *f3}
  out: *o9
  expect: {shape: [46,1], digest: "7954f1dd06ad75eb2fcf50d22811b7cbf280e2bfc585d6ff46735eaee915b3a1"}
- id: matmul/layers/3x38-by-38x4-w-padded-rows
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,38], formula: *f9}
    b: {shape: [38,4], formula: *f15, view: padded-rows}
  out: *o1
  expect: {shape: [3,4], digest: fe2c06d290ab750c4b886f061d42dcfced0bf24c7ccc74263df4a4ed9d631b5f}
- id: matmul/layers/2x1x128x3-by-1x8x3x1-bias-w-transposed-matrices-x-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,128,3], formula: *f38, view: padded-columns}
    b:
      shape: [1,8,3,1]
      data: |
        5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2
      view: transposed-matrices
    bias: *b22
  expect: {shape: [2,8,128,1], digest: ddc6b2dc03cf5e34025ce1e44389af857e0435e61da1edf83df8619306d9c989}
- id: matmul/layers/64x128-by-128-y-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [64,128], formula: *f7}
    b: {shape: [128], formula: *f49}
  out: *o2
  expect: {shape: [64], digest: a527eb1ec7f6cfd1688c7edada2c7e1384d6478363cf3849e7be60d8476cf8df}
- id: matmul/layers/3x1x41x3-by-3x1x3x267-x-padded-columns-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,41,3], formula: *f38, view: padded-columns}
    b: {shape: [3,1,3,267], formula: *f39}
  out: *o2
  expect: {shape: [3,1,41,267], digest: "8cbf60d061da28a715a62d0725351ac94b11c630602c2bf7438bd52ce27a2942"}
- id: matmul/layers/n16-3x128-by-128x128-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,3,128], formula: *f8}
    b: {shape: [128,128], formula: *f33, view: transposed-matrices}
  expect: {shape: [16,3,128], digest: b217ec1354f61af2a4fe6d049130c7a6d73541d84f415b9ebcff3bf4040afdab}
- id: matmul/layers/n3-64x3-by-3x64-bias-w-padded-columns-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,64,3], formula: *f33, view: transposed-matrices}
    b: {shape: [3,64], formula: *f15, view: padded-columns}
    bias: {shape: [64], formula: *f21}
  out: *o1
  expect: {shape: [3,64,64], digest: "002ed41a3fff78b9839a2798bde21558d23155c9033fed2ccd825d1db778291e"}
- id: matmul/layers/3x1x16x1-by-3x1x1x128-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,16,1], formula: *f43}
    b: {shape: [3,1,1,128], formula: *f23, view: transposed-matrices}
  expect: {shape: [3,1,16,128], digest: fdb789f3e96e31312f022427c0dde6042a94be2b71f3c8b3f006830dd9d44065}
- id: matmul/layers/8x1x38x16-by-16x38-x-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,38,16], formula: *f24, view: transposed}
    b: {shape: [16,38], formula: *f15}
  expect: {shape: [8,1,38,38], digest: "3f7fef60e16db93a9da3ede734abc2a2ff0796ae8479da59c2e834a487d9a2cc"}
- id: matmul/layers/3-by-1x3x141-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3], formula: *f23, view: transposed-matrices}
    b: {shape: [1,3,141], formula: *f48, view: transposed-matrices}
    bias: {shape: [141], formula: *f4}
  expect: {shape: [1,141], digest: bf6e602338722d9408755d6a480ba50e8caceb7c35cfaf15b545edf9b9fb9b36}
- id: matmul/layers/4x2x25x32-by-4x2x32x22-w-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,25,32], formula: *f35}
    b: {shape: [4,2,32,22], formula: *f4, view: stepped}
  expect: {shape: [4,2,25,22], digest: "59f592eaddb5c8a5717bc859270780d4a1f02178a6d9dd9474543d94aee56333"}
- id: matmul/layers/1x1x77x128-by-1x1x128x128-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,77,128], formula: *f28, view: transposed-matrices}
    b: {shape: [1,1,128,128], formula: *f8}
  expect: {shape: [1,1,77,128], digest: "511da710b15062c29043b93c0090374d6a1f3e7be1981f57ea593c6db10ed47b"}
- id: matmul/layers/8x2x4x46-by-46x1-bias-w-transposed-matrices-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,4,46], formula: *f33, view: offset}
    b: {shape: [46,1], formula: *f15, view: transposed-matrices}
    bias: {shape: [1], formula: *f21}
  expect: {shape: [8,2,4,1], digest: "27faf7c346be2d419143ac774b8df44472a0f2e0f0ec7412746f724f57e22288"}
- id: matmul/layers/64x128-by-128x3-x-padded-rows-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,128], formula: *f49, view: padded-rows}
    b: {shape: [128,3], formula: *f50}
  out: *o6
  expect: {shape: [64,3], digest: e5b7a70992893a01b63366bce36e8f25b12b5fb1530f970fc568b614cba29842}
- id: matmul/layers/1x3-by-3x3x521-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f15}
    b: {shape: [3,3,521], formula: *f27}
    bias: {shape: [521], formula: *f22}
  expect: {shape: [3,1,521], digest: "1447f75d0bc80fc85b7759ef3783f8228ed3bd5289236db41be1c89b77bfde7c"}
- id: matmul/layers/1x1x16x128-by-1x3x128x22-w-transposed-matrices-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,16,128], formula: *f7, view: stepped}
    b: {shape: [1,3,128,22], formula: *f49, view: transposed-matrices}
  expect: {shape: [1,3,16,22], digest: a29de6db9983e90ebb36a52afd4839af5e059c2998373102ee6a5508f1a815f4}
- id: matmul/layers/1x72-by-72x64-w-transposed-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,72], formula: *f15}
    b: {shape: [72,64], formula: *f21, view: transposed}
  out: *o6
  expect: {shape: [1,64], digest: cf3ecf19ca8c12d5d39b7ed44a67512c68a29c61351cf7d247d29c58066eae08}
- id: matmul/layers/8x2x1x77-by-8x2x77x3-x-transposed-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,77], formula: *f28, view: transposed}
    b: {shape: [8,2,77,3], formula: *f8}
  out: *o11
  expect: {shape: [8,2,1,3], digest: "99065266930ecfa279b9884df3499115ed61053ab4529bd8f318684d62196fb1"}
- id: matmul/layers/266-by-266x16-bias-w-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [266], formula: *f2}
    b: {shape: [266,16], formula: *f41, view: padded-columns}
    bias: {shape: [16], formula: *f18}
  expect: {shape: [16], digest: "3fba65acc41a2b02ddfa756c05d9ebc0ba4cab75dd921535937a6b06e032148d"}
- id: matmul/layers/1x16x16-by-2x1x16x128-bias-w-offset-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,16], formula: *f36, view: transposed-matrices}
    b: {shape: [2,1,16,128], formula: *f38, view: offset}
    bias: {shape: [128], formula: *f47}
  expect: {shape: [2,1,16,128], digest: "60e5e5f0131ac80c3fd7bbbde73400e1c3714a525c9e1c81f50b953b0f55fb50"}
- id: matmul/layers/1x143x32-by-16x32x8-bias-w-transposed-matrices-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,143,32], formula: *f23, view: transposed}
    b: {shape: [16,32,8], formula: *f35, view: transposed-matrices}
    bias: {shape: [8], formula: *f4}
  expect: {shape: [16,143,8], digest: f9f10e03b7b2fdb4d6360b88cf60163575f1df70f25bdc488c8f4a6d574ee68e}
- id: matmul/layers/8x1x10x46-by-46x128-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,10,46], formula: *f4, view: padded-rows}
    b: {shape: [46,128], formula: *f28}
    bias: {shape: [128], formula: *f8}
  expect: {shape: [8,1,10,128], digest: "7b528bcca0ee24e60ab557df0509f01ceb8ed6028b3db20b897316f677745d4e"}
- id: matmul/layers/1x8x17x64-by-64x41-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,17,64], formula: *f15}
    b: {shape: [64,41], formula: *f21, view: padded-rows}
    bias: {shape: [41], formula: *f53}
  expect: {shape: [1,8,17,41], digest: "6cb8dbb7289d013509fc8c91346f8750df743f994e498a5a536c222498198c10"}
- id: matmul/layers/31x32-by-32x31-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [31,32], formula: *f14, view: padded-rows}
    b: {shape: [32,31], formula: *f8}
  expect: {shape: [31,31], digest: f0a74c0d7022191b8cf4a6a125fde6959992566ef71b6aa7bbb76551d5afc7f3}
- id: matmul/layers/68x128-by-128x47-bias-w-padded-rows-x-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [68,128], formula: *f42, view: stepped}
    b: {shape: [128,47], formula: *f8, view: padded-rows}
    bias: {shape: [47], formula: *f9}
  out: *o2
  expect: {shape: [68,47], digest: "0e36fb1b1031a363b44aa1d817f55f991d18269b936ac748da20becfd8e6f4d7"}
- id: matmul/layers/2x8x64x3-by-2x8x3x22-bias-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,64,3], formula: *f32}
    b: {shape: [2,8,3,22], formula: *f44}
    bias: {shape: [22], formula: *f53}
  out: *o11
  expect: {shape: [2,8,64,22], digest: f0b0d03ba062d0458d55dfa9b52c868245aeee6813ecf17881d6d2c4acfb93bc}
- id: matmul/layers/128x136-by-136x16-x-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [128,136], formula: *f48, view: transposed-matrices}
    b: {shape: [136,16], formula: *f4}
  out: *o7
  expect: {shape: [128,16], digest: cadc2b262b122be6a8ff85af025b97485d7adc4136deca3826b4cf3df5dab81e}
- id: matmul/layers/n3-16x128-by-128x65-w-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,16,128], formula: *f50}
    b: {shape: [128,65], formula: *f51, view: padded-columns}
  expect: {shape: [3,16,65], digest: cfa5fd8f4b5ce9cd03ed7bfb1e721ca0d5be35cc2f189b26a68e466fb3d1ad17}
- id: matmul/layers/n17-74x3-by-3x3-w-transposed-matrices-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [17,74,3], formula: *f26, view: offset}
    b: {shape: [3,3], data: -4 -3 -1 2 4 -2 -3 4 3, view: transposed-matrices}
  expect: {shape: [17,74,3], digest: "733be9e150ee6884b4d1f4188ef7e862b2648cbe5e926602251952ba36aba2b3"}
- id: matmul/layers/1x128-by-128x38-w-transposed-matrices-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,128], formula: *f15, view: padded-columns}
    b: {shape: [128,38], formula: *f27, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,38], digest: "0f38e33da685eb443079d0ac802e845761fe6a04b23c51fdbd1dea9838058ef4"}
- id: matmul/layers/16x16-by-16x256-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,16], formula: *f25, view: padded-columns}
    b: {shape: [16,256], formula: *f26}
  expect: {shape: [16,256], digest: "63473f59059a4c0cc857bac5ec31f5efc0522317b9fe3b08693659091f6e13b9"}
- id: matmul/layers/17x1x3-by-1x3x259-w-transposed-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,3], formula: *f25, view: transposed-matrices}
    b: {shape: [1,3,259], formula: *f26, view: transposed}
  expect: {shape: [17,1,259], digest: "96a41dd9b24fd4599ad3580d53b5e65d822e255b8227549f6ccd73204830431b"}
- id: matmul/layers/1x1-by-1x1-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,1], formula: *f8}
    b: {shape: [1,1], formula: *f33}
  out: *o11
  expect: {shape: [1,1], data: "733676628"}
- id: matmul/layers/3x1x79x69-by-3x1x69x69-bias-x-offset
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,79,69], formula: *f9, view: offset}
    b: {shape: [3,1,69,69], formula: *f15}
    bias: {shape: [69], formula: *f46}
  expect: {shape: [3,1,79,69], digest: b0518f1cc6ae07b777fec1925031dfae2bf5f8f487e62e6a91689d8141086b2f}
- id: matmul/layers/7x32-by-32x256-bias-w-padded-columns-x-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [7,32], formula: *f14, view: transposed-matrices}
    b: {shape: [32,256], formula: *f8, view: padded-columns}
    bias: {shape: [256], formula: *f19}
  out: *o5
  expect: {shape: [7,256], digest: "29e1c2566af71ac91735712f81749936e4e0f9f05e17f83852b3802a74a39815"}
- id: matmul/layers/45x64-by-64x3-bias-w-stepped-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [45,64], formula: *f3, view: transposed-matrices}
    b: {shape: [64,3], formula: *f4, view: stepped}
    bias: *b10
  out: *o2
  expect: {shape: [45,3], digest: "151c40d57d4c46d6a828c952d063f73b7a84112b135a5203eff3b1c110f721f8"}
- id: matmul/layers/1x2x141x13-by-1x1x13x13-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,141,13], formula: *f4, view: transposed-matrices}
    b: {shape: [1,1,13,13], formula: *f42}
    bias: {shape: [13], formula: *f8}
  expect: {shape: [1,2,141,13], digest: d5744038e483e422883b80ef649dfe0bb349cc5bc106e52947c49bdee7c4d899}
- id: matmul/layers/4x265-by-265x45-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,265], formula: *f48, view: padded-rows}
    b: {shape: [265,45], formula: *f4, view: transposed-matrices}
    bias: {shape: [45], formula: *f14}
  expect: {shape: [4,45], digest: "21bb0438e6a08f9834c34c149604852a756c8d5e68c148c5d3b22e750b03bf6b"}
- id: matmul/layers/1x512-by-512x16-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,512], formula: *f4}
    b: {shape: [512,16], formula: *f42, view: transposed-matrices}
    bias: {shape: [16], formula: *f8}
  out: *o2
  expect: {shape: [1,16], digest: cf6f200388be7749a4a548b823313dc64746f6546f7900074bfbfd347f713243}
- id: matmul/layers/2x1x16x3-by-2x8x3x46-y-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,16,3], formula: *f39}
    b: {shape: [2,8,3,46], formula: *f31}
  out: *o3
  expect: {shape: [2,8,16,46], digest: "89a3337e0efd3bd82581989f142deb3d2609d75edca2106b48424a5cfdb4fbd5"}
- id: matmul/layers/8x16x64-by-64-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [8,16,64], formula: *f24}
    b: {shape: [64], formula: *f15}
  expect: {shape: [8,16], digest: "7f4c000bdbc5ede7ca9551460a41473835b2c08e16ac550199f2d92e1c4c840e"}
- id: matmul/layers/8x1x1x3-by-1x2x3x256-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [8,1,1,3]
      data: |
        -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1
      view: transposed-matrices
    b: {shape: [1,2,3,256], formula: *f44, view: transposed-matrices}
  expect: {shape: [8,2,1,256], digest: a4de84a41e5d96cca5c559da46c641fa2e7d98a8795e92fdbae01a07b2ab18b4}
- id: matmul/layers/4x75-by-75x75-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,75], formula: *f28}
    b: {shape: [75,75], formula: *f8, view: transposed-matrices}
    bias: {shape: [75], formula: *f9}
  expect: {shape: [4,75], digest: daeb6d06693455c167d7b9a0778211bbc7aee3d2d7d8d57c1ce56a1f9dd8ded1}
- id: matmul/layers/n17-4x4-by-4x320-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [17,4,4], formula: *f4, view: transposed-matrices}
    b: {shape: [4,320], formula: *f28}
    bias: {shape: [320], formula: *f8}
  out: *o3
  expect: {shape: [17,4,320], digest: dbb4aaa6d54cce1de97be19b09ecbede89ef0512ea671b70248323023f61b0ab}
- id: matmul/layers/2x8x4x4-by-2x8x4x4
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,4,4], formula: *f38}
    b: {shape: [2,8,4,4], formula: *f39}
  out: *o1
  expect: {shape: [2,8,4,4], digest: "7cfc4a9d5e960badbdb29fab4e0031b0275ff7a1f15f9c50874082e7aa51c3b9"}
- id: matmul/layers/2x1x61x128-by-2x1x128x143-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,61,128], formula: *f24}
    b: {shape: [2,1,128,143], formula: *f15, view: transposed-matrices}
    bias: {shape: [143], formula: *f21}
  expect: {shape: [2,1,61,143], digest: f4c77785597ddfb20ff42e5229067b30a406d604f6a08a720aeaaa6a50c98880}
- id: matmul/layers/3-by-3-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3], data: -5 -2 -1, view: transposed-matrices}
    b: *b6
  expect: {shape: [], data: "1"}
- id: matmul/layers/55x1-by-1x45-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [55,1], formula: *f42, view: padded-columns}
    b: {shape: [1,45], formula: *f8}
  expect: {shape: [55,45], digest: e9e52b16f5a08c1ed9ee128c84563cb8c8975f41fa31003a5207088be805080d}
- id: matmul/layers/64x271-by-271x3-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,271], formula: *f6}
    b: {shape: [271,3], formula: *f7, view: transposed-matrices}
  expect: {shape: [64,3], digest: "27935e29d893069f6e083780df635cac28ce4fca8899dd92f431b7ea4f01613e"}
- id: matmul/layers/8x1x32x80-by-1x2x80x13-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a:
      shape: [8,1,32,80]
      formula: *f29
      view: transposed-matrices
    b: {shape: [1,2,80,13], formula: *f23}
  expect: {shape: [8,2,32,13], digest: "1c609e852a9affac52edf6a9e2d2a4f81d21506557dddb629930b533bbabff48"}
- id: matmul/layers/n4-g2-16x41-by-41x16-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,16,41], formula: *f29}
    b: {shape: [2,41,16], formula: *f23, view: padded-rows}
    bias: {shape: [16], formula: *f3}
  expect: {shape: [4,2,16,16], digest: "1caead90c94efd4d4a6e5505ca91136a1d00f15446b98c67f3497aac058a7443"}
- id: matmul/layers/1x7x3-by-3x3x70-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,7,3], formula: *f42, view: transposed-matrices}
    b: {shape: [3,3,70], formula: *f8, view: padded-rows}
    bias: {shape: [70], formula: *f9}
  out: *o1
  expect: {shape: [3,7,70], digest: "37b3a6ed22d76ff5251dc92d67cbdf01281ac192cc2f7a4363cf63557334ddfa"}
- id: matmul/layers/n3-32x71-by-71x64-w-padded-rows-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,71], formula: *f3}
    b: {shape: [71,64], formula: *f4, view: padded-rows}
  out: *o6
  expect: {shape: [3,32,64], digest: e49d4f5f9603231aebb240b300b4b8ade931488cec51117e1f32834fe4e54dce}
- id: matmul/layers/10x4-by-4x1024-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [10,4], formula: *f38}
    b: {shape: [4,1024], formula: *f39}
    bias: {shape: [1024], formula: *f19}
  expect: {shape: [10,1024], digest: "1ed4ae4b8f42618b4432e11a96a18f4c9f4eb94830d4372ab4b15473ced40489"}
- id: matmul/layers/2x1x8x1-by-1x8x1x137
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,8,1], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7}
    b: {shape: [1,8,1,137], formula: *f59}
  expect: {shape: [2,8,8,137], digest: fb03f5f06e628899ad4bdb69a6576951e2aa30f46345866ba68b5f922d00eba5}
- id: matmul/layers/1024-by-1024-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1024], formula: *f11, view: transposed-matrices}
    b: {shape: [1024], formula: *f16, view: transposed-matrices}
  expect: {shape: [], data: "40"}
- id: matmul/layers/n8-133x3-by-3x3-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,133,3], formula: *f26, view: stepped}
    b: *b5
  expect: {shape: [8,133,3], digest: "7e143fb5cb7586f648c2e4a72bde32469f9fa126ab7eeba7abddabaa42385e96"}
- id: matmul/layers/1x70-by-70x45-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,70], formula: *f9, view: transposed-matrices}
    b: {shape: [70,45], formula: *f15}
  out: *o2
  expect: {shape: [1,45], digest: "315a5e2372176ceca4caac6610fb379b60e9807c0e9c68866c0343d1a06a4646"}
- id: matmul/layers/n8-512x1-by-1x1-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,512,1], formula: *f52, view: transposed-matrices}
    b: {shape: [1,1], data: "4"}
  out: *o2
  expect: {shape: [8,512,1], digest: "75f7374037cf482f3283f30e76bfe9bfb2fb5e855720a6d439430905a0a89c8c"}
- id: matmul/layers/128x47-by-47x47-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,47], formula: *f4, view: transposed-matrices}
    b: {shape: [47,47], formula: *f14, view: transposed-matrices}
  out: *o2
  expect: {shape: [128,47], digest: "11c463dd78b11d01a69af20e6626acc3533dbb4abbe1ef3b7366011f8519c111"}
- id: matmul/layers/2x1x46x47-by-1x8x47x10-bias-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,46,47], formula: *f4, view: transposed-matrices}
    b: {shape: [1,8,47,10], formula: *f14, view: transposed-matrices}
    bias: {shape: [10], data: 10 -20 20 26 20 10 -16 -14 6 18}
  out: *o11
  expect: {shape: [2,8,46,10], digest: ada382c79f17cd61fcc3134974ee80cd228a6e68cd1b3639264f0a54dca5d4f2}
- id: matmul/layers/2x1x16x269-by-1x8x269x3-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,16,269], formula: *f23, view: padded-rows}
    b: {shape: [1,8,269,3], formula: *f35, view: transposed-matrices}
  expect: {shape: [2,8,16,3], digest: d934479cf457a3812320b0226761c17ffc5b3bccb5626b21b5586e9fc8f57523}
- id: matmul/layers/128x16-by-1x16x128-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [128,16], formula: *f15}
    b: {shape: [1,16,128], formula: *f27, view: transposed-matrices}
  expect: {shape: [1,128,128], digest: "8f70b760f3fb431d8929ec57126fdca2676b74f0f21c77f6de9537296afcff8c"}
- id: matmul/layers/1x3x569-by-569x4-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,569], formula: *f13, view: transposed-matrices}
    b: {shape: [569,4], formula: *f17, view: transposed-matrices}
    bias: {shape: [4], data: 10 -20 20 26}
  expect: {shape: [1,3,4], digest: "8417434826a787fe36dbf1372618b7b9a97ccaec08cc049a426a0a5734e9efcc"}
- id: matmul/layers/1x3x32x47-by-1x3x47x16-bias-w-offset-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,32,47], formula: *f15, view: padded-rows}
    b: {shape: [1,3,47,16], formula: *f27, view: offset}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [1,3,32,16], digest: f055c5e437f340b0a93cb68efa27749eb40ba7014aed626d84f12ee8468ae45c}
- id: matmul/layers/2x1x77x128-by-1x8x128x3-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,77,128], formula: *f49, view: padded-columns}
    b: {shape: [1,8,128,3], formula: *f50}
  expect: {shape: [2,8,77,3], digest: cf05e03fc65303c208591e681cfdf90372dd56e1ceb52a616e20838e47d03555}
- id: matmul/layers/3x1x29x128-by-128x4-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,29,128], formula: *f6, view: padded-rows}
    b: {shape: [128,4], formula: *f7, view: transposed-matrices}
    bias: *b24
  expect: {shape: [3,1,29,4], digest: "61ead4faaf1a4b8a46708bd0cff88cbacfe95847ff6974012c5935df0e4ca6f9"}
- id: matmul/layers/2x8x4x47-by-2x8x47x1-w-transposed-matrices-x-transposed-matrices-y-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,4,47], formula: *f8, view: transposed-matrices}
    b: {shape: [2,8,47,1], formula: *f9, view: transposed-matrices}
  out: *o9
  expect: {shape: [2,8,4,1], digest: b760ff06da332c36d63eafbc370f35159a5e98cca67f4c8d2addb5909bda6025}
- id: matmul/layers/1x3x1x128-by-1x3x128x16-w-offset-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a:
      shape: [1,3,1,128]
      formula: *f42
      view: transposed-matrices
    b: {shape: [1,3,128,16], formula: *f8, view: offset}
  out: *o1
  expect: {shape: [1,3,1,16], digest: a9950e33c4b565b4da35f983a630dd0b0d78a4a51963249db53e3b522a69c0f9}
- id: matmul/layers/1x2x129x87-by-1x2x87x96-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,129,87], formula: *f14}
    b: {shape: [1,2,87,96], formula: *f8}
    bias: {shape: [96], formula: *f19}
  out: *o2
  expect: {shape: [1,2,129,96], digest: d24fbeb0998dff827e397daf5abb719cfbc48486abdcd9d688e13e37605d7292}
- id: matmul/layers/16x263-by-263x16-bias-w-transposed-matrices-x-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [16,263], formula: *f49, view: stepped}
    b: {shape: [263,16], formula: *f50, view: transposed-matrices}
    bias: {shape: [16], formula: *f46}
  expect: {shape: [16,16], digest: "8f3e1bca32435ae8045b22b02e585e2ed88d144edd52aa3f5c034e28fccfb491"}
- id: matmul/layers/128x4-by-17x4x3-bias-w-padded-columns-x-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [128,4], formula: *f36, view: transposed}
    b: {shape: [17,4,3], formula: *f38, view: padded-columns}
    bias: *b20
  out: *o1
  expect: {shape: [17,128,3], digest: "914f506384aad985820377aab71e65ee92570cd7f084b02a0e8d4102597463d6"}
- id: matmul/layers/2x1x89x128-by-1x4x128x4-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,89,128], formula: *f4}
    b: {shape: [1,4,128,4], formula: *f28, view: transposed-matrices}
    bias: {shape: [4], formula: *f8}
  out: *o2
  expect: {shape: [2,4,89,4], digest: "9c66dbf4190a17841cd5b9f89ffbb25d2be738116bc3a6680107a771b457258a"}
- id: matmul/layers/64x128-by-128x45-bias-x-padded-rows-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f23, view: padded-rows}
    b: {shape: [128,45], formula: *f35}
    bias: {shape: [45], formula: *f4}
  out: &o12 {view: transposed, fill: finite}
  expect: {shape: [64,45], digest: "3795690d00c788d92dcf30858cebfaea6e7b5a0682cf83b60981583095108e93"}
- id: matmul/layers/3x73-by-73x73-w-padded-rows-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,73], formula: *f15, view: padded-columns}
    b: {shape: [73,73], formula: *f21, view: padded-rows}
  expect: {shape: [3,73], digest: ad3a50725fe1dee116cd4e7e1cd87dfb25ea1f588a90e329afcc50c75bc4503f}
- id: matmul/layers/265x31-by-31x31-w-transposed-matrices-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [265,31], formula: *f23}
    b: {shape: [31,31], formula: *f35, view: transposed-matrices}
  out: *o5
  expect: {shape: [265,31], digest: "4e157de3bd897cf3701a90981067d49c9af1adf2c224f8f3350f6bf7767b56cc"}
- id: matmul/layers/4x1x16x16-by-1x4x16x16-bias-w-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,16,16], formula: *f39}
    b: {shape: [1,4,16,16], formula: *f31, view: stepped}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [4,4,16,16], digest: "44d65fb150641296358847af2de7c150e12400da10aa854546de8eef1b04e57b"}
- id: matmul/layers/4x4x38x22-by-1x4x22x22-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,38,22], formula: *f4, view: transposed-matrices}
    b: {shape: [1,4,22,22], formula: *f28}
  expect: {shape: [4,4,38,22], digest: "8d7ebb12e1505a0eb132762e27c6c67f752ac78d13f2bb9a9504f02de136aa3e"}
- id: matmul/layers/43x10-by-10x45-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [43,10], formula: *f39, view: padded-rows}
    b: {shape: [10,45], formula: *f31, view: transposed-matrices}
    bias: {shape: [45], formula: *f40}
  expect: {shape: [43,45], digest: c84dab2de4e840a94fc4023372f7b4311bf6ec1f4149236eeeff6d057e387a91}
- id: matmul/layers/1x64x143-by-143x3-bias-w-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,64,143], formula: *f23}
    b: {shape: [143,3], formula: *f35, view: stepped}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [1,64,3], digest: fb44b0f7e2c16aa93ff762d8c313c3b40269b85e43a741886c615365d8c0e2d0}
- id: matmul/layers/513x8-by-8x1-w-padded-columns-x-stepped-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [513,8], formula: *f8, view: stepped}
    b: {shape: [8,1], formula: *f24, view: padded-columns}
  out: *o2
  expect: {shape: [513,1], digest: "2ebbeea8a5419c8ae7f38be6d24b0f73f2e22eae982fc3ed8054612aa56d42b9"}
- id: matmul/layers/17x1x3x256-by-17x1x256x1-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,3,256], formula: *f15, view: transposed-matrices}
    b: {shape: [17,1,256,1], formula: *f45}
  out: *o2
  expect: {shape: [17,1,3,1], digest: "83579c13e3cf67cd4720c03cf167ce137bf79005e156b53a163e3aa68016acd0"}
- id: matmul/layers/g2-80x7-by-7x64-x-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,80,7], formula: *f32, view: padded-rows}
    b: {shape: [2,7,64], formula: *f44}
  out: *o3
  expect: {shape: [2,80,64], digest: c588de0861790ccf1dd7ea809429d40f30f21f089362c8eb15aabe5519cbc00b}
- id: matmul/layers/2x8x1x1-by-2x8x1x271-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,1,1], formula: *f8}
    b:
      shape: [2,8,1,271]
      formula: *f33
      view: transposed-matrices
  out: *o7
  expect: {shape: [2,8,1,271], digest: "9d1adf3fb820ca21bb3e9958f383939a60a73b57f9324c3aed557abd689e4198"}
- id: matmul/layers/1x3x3x265-by-1x1x265x64-x-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,3,265], formula: *f29, view: stepped}
    b: {shape: [1,1,265,64], formula: *f23}
  out: *o1
  expect: {shape: [1,3,3,64], digest: "230b47e18c8c857a496f14d2a5d70946498f3f2997286057ff1356f1aa05ba19"}
- id: matmul/layers/16x256-by-256x32-bias-x-offset
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [16,256], formula: *f5, view: offset}
    b: {shape: [256,32], formula: *f1}
    bias: {shape: [32], formula: *f37}
  expect: {shape: [16,32], digest: c9e2ae77c45a60d6d3d12fa819396cd594e80412863e3c63aeede1cdeafc89be}
- id: matmul/layers/1x4-by-4x512-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,4], formula: *f15, view: transposed-matrices}
    b: {shape: [4,512], formula: *f27, view: padded-rows}
    bias: {shape: [512], formula: *f22}
  expect: {shape: [1,512], digest: c6c0e2c361afab4b61bc34c93b0682722475bac35a4c544da3a5baa5d0127ca2}
- id: matmul/layers/n3-33x65-by-65x65-bias-w-transposed-matrices-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,33,65], formula: *f28}
    b: {shape: [65,65], formula: *f8, view: transposed-matrices}
    bias: {shape: [65], formula: *f9}
  out: *o10
  expect: {shape: [3,33,65], digest: f8e757d7274326cb2999b135ae824c71262d9063d6cfa98388c8a53e58f778dc}
- id: matmul/layers/3x1x4x903-by-903x16-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,4,903], formula: *f16}
    b: {shape: [903,16], formula: *f56, view: stepped}
  expect: {shape: [3,1,4,16], digest: "38313b5e11a35deba6c216d0cc559afce7abf2ec2d88773f3a9ef8e07dfc0e32"}
- id: matmul/layers/n8-513x1-by-1x3-w-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,513,1], formula: &f61 {seed: 1, low: -9, high: 9}}
    b: {shape: [1,3], data: 9 -3 -5, view: transposed-matrices}
  expect: {shape: [8,513,3], digest: "86d6fdfb017ff2094661aca9d04b54fad9ce26083a476816acd2036744b4c1a7"}
- id: matmul/layers/23x1x1x41-by-1x3x41x1-y-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [23,1,1,41], formula: *f9}
    b: {shape: [1,3,41,1], formula: *f15}
  out: *o10
  expect: {shape: [23,3,1,1], digest: "5230d653d49ec2c6e8296c475bb9638cc7d900f7bd22d0a5e37ea0f032be88a5"}
- id: matmul/layers/2x1x263x16-by-2x8x16x1-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,263,16], formula: *f36}
    b: {shape: [2,8,16,1], formula: *f38}
    bias: *b1
  out: *o3
  expect: {shape: [2,8,263,1], digest: e1c5b75b98fbd508344df8774530a5e83ecac6a7f421f7f83793453aeba76a5c}
- id: matmul/layers/67x271-by-1x271x69-bias-w-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [67,271], formula: *f15}
    b: {shape: [1,271,69], formula: *f27, view: padded-rows}
    bias: {shape: [69], formula: *f22}
  out: *o6
  expect: {shape: [1,67,69], digest: "6a016c25aba485387553a8db37ac35f31ced3918db397791b6e3b79e19eb1b52"}
- id: matmul/layers/3x1x45x262-by-3x1x262x3-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,45,262], formula: *f8, view: transposed-matrices}
    b: {shape: [3,1,262,3], formula: *f24, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,1,45,3], digest: b0adc91b00a83016a55932965e00f89d2754856fb07d4350313976f1043d160c}
- id: matmul/layers/73x47-by-47x64-bias-w-offset-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [73,47], formula: *f28, view: transposed-matrices}
    b: {shape: [47,64], formula: *f8, view: offset}
    bias: {shape: [64], formula: *f9}
  expect: {shape: [73,64], digest: "2f3c07d127208816cf06de3f49badc27ac0a20f22ffc4743f72b94d3d70146af"}
- id: matmul/layers/518x3-by-3x3-w-transposed-x-transposed-matrices-y-transposed-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [518,3], formula: *f48, view: transposed-matrices}
    b: {shape: [3,3], formula: *f4, view: transposed}
  out: *o4
  expect: {shape: [518,3], digest: "76fa9096fa730ef2bfe211fb93700c6d50e6dfc925143c24ca5d2e5bee99be86"}
- id: matmul/layers/n8-g2-3x73-by-73x39-w-padded-columns-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,3,73], formula: *f20}
    b: {shape: [2,73,39], formula: *f23, view: padded-columns}
  out: *o2
  expect: {shape: [8,2,3,39], digest: d725d09a96b6cc847d42f5ceabb77b6dc681b26bf5e8fa45b12bfdabc59f2004}
- id: matmul/layers/3-by-3x1-w-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: *b6
    b: {shape: [3,1], data: 3 -5 -3, view: padded-rows}
  expect: {shape: [1], data: "-46"}
- id: matmul/layers/128x1-by-1x78-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,1], formula: *f57}
    b: {shape: [1,78], formula: *f58}
    bias: {shape: [78], formula: *f19}
  out: *o1
  expect: {shape: [128,78], digest: c87a9a55fc3639dca07f17f034e8510f8cfc7f01b9455bb45f278429f28c9023}
- id: matmul/layers/1x133-by-133x128-bias-y-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,133], formula: *f50}
    b: {shape: [133,128], formula: *f51}
    bias: {shape: [128], formula: *f53}
  out: *o9
  expect: {shape: [1,128], digest: "21672d901f2825b8f476bc7e483e114ce040219a59caf0cf6ba323c05ae7b975"}
- id: matmul/layers/1x1x27x32-by-1x8x32x27-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,27,32], formula: *f4, view: transposed-matrices}
    b: {shape: [1,8,32,27], formula: *f14, view: transposed-matrices}
    bias: {shape: [27], formula: *f47}
  out: *o1
  expect: {shape: [1,8,27,27], digest: ce0ead51aa44d9d2d62177b6ee1275b8fb7ea0a0d3c9144c6bc94722f3be898f}
- id: matmul/layers/1x1x79x170-by-1x2x170x80-w-transposed
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,79,170], formula: *f49}
    b: {shape: [1,2,170,80], formula: *f50, view: transposed}
  expect: {shape: [1,2,79,80], digest: a0157ef1bb88709910ceae318c6acbdf157cb496c40fd37080aa8095c150e26c}
- id: matmul/layers/3x3x128x4-by-3x3x4x4-bias-w-transposed-matrices-y-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,128,4], formula: *f38}
    b: {shape: [3,3,4,4], formula: *f39, view: transposed-matrices}
    bias: *b24
  out: *o9
  expect: {shape: [3,3,128,4], digest: "53122252aee6092a06a1758dcc5c8444642695c49024c51014546942f3edeb70"}
- id: matmul/layers/1x80x141-by-3x1x141x3-w-padded-rows-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,80,141], formula: *f28, view: transposed-matrices}
    b: {shape: [3,1,141,3], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [3,1,80,3], digest: a19bba0f348a92ca4d2cf8c79654f89306fa31794db634d6a73be7a61ddbad36}
- id: matmul/layers/3x1x64x32-by-1x3x32x32-bias-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,64,32], formula: *f15, view: padded-columns}
    b: {shape: [1,3,32,32], formula: *f27}
    bias: {shape: [32], formula: *f22}
  expect: {shape: [3,3,64,32], digest: "713b1e08ffc952beb5f73b295809b7995f518c812f42ac4c188e9362287b15ca"}
- id: matmul/layers/g17-4x1-by-1x73-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [17,4,1], formula: *f15, view: transposed-matrices}
    b: {shape: [17,1,73], formula: *f45, view: transposed-matrices}
    bias: {shape: [73], formula: *f22}
  expect: {shape: [17,4,73], digest: a876a84a9ba9d998d157950db11af337ae682f3b4f88b1d90e68dda3a2225a36}
- id: matmul/layers/1x3x736x7-by-7x7-w-padded-columns-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,736,7], formula: *f39, view: transposed-matrices}
    b: {shape: [7,7], formula: *f31, view: padded-columns}
  expect: {shape: [1,3,736,7], digest: "29eebcd939deeac30db3bf5dfd20f08c2e3646d4c4d8691aa9ad64526c687913"}
- id: matmul/layers/2x8x1x70-by-70x64-bias-w-padded-columns-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,70], formula: *f35, view: transposed}
    b: {shape: [70,64], formula: *f4, view: padded-columns}
    bias: {shape: [64], formula: *f14}
  expect: {shape: [2,8,1,64], digest: "0634c3a32d8ba59834bf31c06f725594518340c7d672c3f2bbd7f0efcef5f8f5"}
- id: matmul/layers/296x3-by-3x3x37-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [296,3], formula: *f25, view: padded-rows}
    b: {shape: [3,3,37], formula: *f26}
  expect: {shape: [3,296,37], digest: e63519d80ee08a7f27238c13686785ceaa519a27ae6480276f48e10f8bb0826c}
- id: matmul/layers/1x16-by-16x1-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,16], formula: *f15, view: transposed-matrices}
    b: {shape: [16,1], formula: *f27}
  expect: {shape: [1,1], data: "17997"}
- id: matmul/layers/8x2x16x64-by-64x64-w-padded-rows-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,16,64], formula: *f28, view: transposed-matrices}
    b: {shape: [64,64], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [8,2,16,64], digest: "7459e3caa9274aa7048e906c0ef20eaf6f5c224988c661a264d00fe102713913"}
- id: matmul/layers/n4-g4-128x3-by-3x3-bias-w-transposed-x-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [4,4,128,3]
      formula: *f42
      view: transposed-matrices
    b: {shape: [4,3,3], formula: *f8, view: transposed}
    bias: {shape: [3], formula: *f9}
  out: *o6
  expect: {shape: [4,4,128,3], digest: "398262160e3dafca81dfafaf14a242fc62286e125471f8d144b379cff65d6b23"}
- id: matmul/layers/4x1x3x4-by-1x4x4x4-w-transposed-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,3,4], formula: *f15}
    b: {shape: [1,4,4,4], formula: *f27, view: transposed}
  out: *o2
  expect: {shape: [4,4,3,4], digest: f337468cc3ebac4ca3eef42f8d1a804095637a84feb380dcec1be3b44612f9f8}
- id: matmul/layers/1x16x4x16-by-16x15-w-transposed-matrices-x-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,4,16], formula: *f26, view: transposed}
    b: {shape: [16,15], formula: *f34, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,16,4,15], digest: "487e13acd78c5d60226dd92a0797eaa76d23c44ab5fc605ee67080fa21e212f7"}
- id: matmul/layers/4x4x1x134-by-134x128-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,1,134], formula: *f5, view: transposed-matrices}
    b: {shape: [134,128], formula: *f1, view: padded-rows}
    bias: {shape: [128], formula: *f37}
  out: *o2
  expect: {shape: [4,4,1,128], digest: "80b86a6974af91fd8f8600f40040f233dfaf4b9d39985e0060dbf6c7379eb9c7"}
- id: matmul/layers/n32-3x32-by-32x16-x-padded-columns-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,3,32], formula: *f14, view: padded-columns}
    b: {shape: [32,16], formula: *f8}
  out: *o11
  expect: {shape: [32,3,16], digest: daa390e84a92a57f6426bcbaf2a0056c7d8e216738b40f6d5edfa6843cbdd745}
- id: matmul/layers/1x66x257-by-257x3-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,66,257], formula: *f50, view: transposed-matrices}
    b: {shape: [257,3], formula: *f51}
  expect: {shape: [1,66,3], digest: e51df67a6f128dbb2854898e6ad24326a10bd3e95cae379ce74a22b6a863c2c2}
- id: matmul/layers/2x8x1x63-by-2x1x63x47-w-transposed-matrices-x-offset-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,63], formula: *f4, view: offset}
    b: {shape: [2,1,63,47], formula: *f28, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,8,1,47], digest: "742b92748fb3aca04da687bc7f397f2b3683dc31c1b9508d58ace84302681e86"}
- id: matmul/layers/1x136-by-136x1-bias-w-stepped-x-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,136], formula: *f28, view: padded-rows}
    b: {shape: [136,1], formula: *f8, view: stepped}
    bias: {shape: [1], formula: *f9}
  out: *o7
  expect: {shape: [1,1], data: "97154"}
- id: matmul/layers/2x1x69x128-by-1x8x128x1-w-transposed-matrices-x-transposed-matrices-y-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a:
      shape: [2,1,69,128]
      formula: *f48
      view: transposed-matrices
    b: {shape: [1,8,128,1], formula: *f4, view: transposed-matrices}
  out: *o9
  expect: {shape: [2,8,69,1], digest: "3a21c328434cfb7343189bab100108e9dd05d71359fb9919056d6a4050008ea7"}
- id: matmul/layers/128x136-by-136x3-w-offset-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,136], formula: *f6, view: transposed-matrices}
    b: {shape: [136,3], formula: *f7, view: offset}
  out: *o1
  expect: {shape: [128,3], digest: fbc3040e12b38ed588d13afe4cd9c107e04860154e970203451a1ce64993e6d7}
- id: matmul/layers/128-by-128x77-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f28}
    b: {shape: [128,77], formula: *f8}
  out: *o2
  expect: {shape: [77], digest: ef0626fd747724888cc9e9951e3d2a38c3aeb9c9dc7c8f238a14b5ee509f959c}
- id: matmul/layers/4x4x1x10-by-4x4x10x1-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,1,10], formula: *f39}
    b: {shape: [4,4,10,1], formula: *f31, view: padded-rows}
  expect: {shape: [4,4,1,1], digest: "37645097d282d600b32834173eea59857be6dab5ff7e783db749b3fce9ed4b8d"}
- id: matmul/layers/256-by-1x256x7-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [256], formula: *f50, view: padded-rows}
    b: {shape: [1,256,7], formula: *f51, view: transposed-matrices}
    bias: *b19
  out: *o2
  expect: {shape: [1,7], data: 74 -55 -8 17 12 -4 16}
- id: matmul/layers/3x4-by-4x512-x-transposed-matrices-y-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,4], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2, view: transposed-matrices}
    b: {shape: [4,512], formula: *f26}
  out: *o8
  expect: {shape: [3,512], digest: "123a123ec225faab9952b8da8383b9e1546b83bb232fe56d7fafbae1eae113f4"}
- id: matmul/layers/1x2x128x16-by-1x2x16x64-x-transposed-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,128,16], formula: *f23, view: transposed}
    b: {shape: [1,2,16,64], formula: *f48}
  expect: {shape: [1,2,128,64], digest: "6d2b1d051fef44685659e8ed27760429dbca702809fcf3efa3d449105aa3d5fb"}
- id: matmul/layers/19x1-by-8x1x128-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [19,1], formula: *f43, view: transposed-matrices}
    b: {shape: [8,1,128], formula: *f23}
  out: *o1
  expect: {shape: [8,19,128], digest: "133d6f034d4894ce817b54acf524e8ae218bb1c2a78682df56ac01386582a125"}
- id: matmul/layers/128-by-128x16-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f2, view: padded-rows}
    b: {shape: [128,16], formula: *f41, view: transposed-matrices}
  expect: {shape: [16], digest: "8df5532fc4dc95ac03c8c7a33a8caee98c5517d1ea287b7e2e3167a0a1de0393"}
- id: matmul/layers/8x1x1x138-by-1x2x138x46-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,138], formula: *f7, view: transposed-matrices}
    b: {shape: [1,2,138,46], formula: *f49, view: transposed-matrices}
    bias: {shape: [46], formula: *f40}
  expect: {shape: [8,2,1,46], digest: "2e34780f79dabea26441cead385d660175fc98a6f6e7440bd65f6e2cc3f4a3c4"}
- id: matmul/layers/3-by-3x3-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,3], formula: *f28, view: padded-rows}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [3], data: -17688 -15611 10616}
- id: matmul/layers/g8-64x16-by-16x22-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,64,16], formula: *f15}
    b: {shape: [8,16,22], formula: *f45, view: transposed-matrices}
    bias: {shape: [22], formula: *f22}
  out: *o2
  expect: {shape: [8,64,22], digest: "7b566637816ab940d887e5dc72421579e5f3e8e482e5a58d3da63c282bf5a533"}
- id: matmul/layers/4x1x1x512-by-1x4x512x1-bias-w-stepped-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a:
      shape: [4,1,1,512]
      formula: *f33
      view: transposed-matrices
    b: {shape: [1,4,512,1], formula: *f15, view: stepped}
    bias: {shape: [1], formula: *f21}
  out: *o3
  expect: {shape: [4,4,1,1], digest: a53be5b37b42a08fd315739ff5a7c1d59ee68a2484fd218e8640b9e735977035}
- id: matmul/layers/126x64-by-64x128-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [126,64], formula: *f15}
    b: {shape: [64,128], formula: *f21, view: transposed-matrices}
  expect: {shape: [126,128], digest: "741aaef2ca36681bdb5358b445a794824640701bc6efbdf811cdcc9088c2c2f4"}
- id: matmul/layers/128x142-by-142x1-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,142], formula: *f7}
    b: {shape: [142,1], formula: *f49}
  out: *o2
  expect: {shape: [128,1], digest: "8a162196ec3bacfce255ce91ab42ce641117538e3a0528f693102eb664260c56"}
- id: matmul/layers/4x1x35x70-by-1x2x70x70-bias-w-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,1,35,70], formula: *f15}
    b: {shape: [1,2,70,70], formula: *f21, view: padded-rows}
    bias: {shape: [70], formula: *f53}
  expect: {shape: [4,2,35,70], digest: "332aec6a6d41eaca4fd1d77efba5322afc295ef19892e97a1ed57eeaa3e52072"}
- id: matmul/layers/265-by-8x265x1-bias-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [265], formula: *f43}
    b: {shape: [8,265,1], formula: *f23}
    bias: {shape: [1], formula: *f3}
  out: *o7
  expect: {shape: [8,1], data: 414447 29212 50273 -317616 -101023 106606 -15962 115358}
- id: matmul/layers/2x129x131-by-1x131x76-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,129,131], formula: *f49, view: offset}
    b: {shape: [1,131,76], formula: *f50}
  expect: {shape: [2,129,76], digest: "1beb6f87ec30f72b530a6cfc9f3292db07f686b8f80c1b8e97fcac8726d142e1"}
- id: matmul/layers/g3-4x16-by-16x384-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,16], formula: *f8, view: padded-rows}
    b: {shape: [3,16,384], formula: *f24}
  out: *o2
  expect: {shape: [3,4,384], digest: b2a2c899a5f0d90b08157c5c83dabfa41a3112d31d16d209e8688323dcbbc78c}
- id: matmul/layers/79x4-by-4x79-bias-w-stepped-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [79,4], formula: *f23, view: offset}
    b: {shape: [4,79], formula: *f48, view: stepped}
    bias: {shape: [79], formula: *f4}
  out: *o1
  expect: {shape: [79,79], digest: "83f95bed2d49b97aed8a89bc098aff5d71df7f96d474505c8e0bf74e2f14ddd4"}
- id: matmul/layers/3x128-by-128x128-bias-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,128], formula: *f23}
    b: {shape: [128,128], formula: *f35}
    bias: {shape: [128], formula: *f4}
  out: *o7
  expect: {shape: [3,128], digest: d0445f83b6d213372a66f27dc6606765de7e6eff172146526659ba21eec8fdc6}
- id: matmul/layers/16x1x16x32-by-32x16-bias-x-transposed-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,16,32], formula: *f29, view: transposed}
    b: {shape: [32,16], formula: *f23}
    bias: {shape: [16], formula: *f3}
  out: *o12
  expect: {shape: [16,1,16,16], digest: "0a6cf0669debe16655ba339ed3c135a35a054760f2089e53158e2ae7d724d6f3"}
- id: matmul/layers/1x79x3-by-1x1x3x143-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [1,79,3], formula: *f4}
    b: {shape: [1,1,3,143], formula: *f42}
  out: *o1
  expect: {shape: [1,1,79,143], digest: ea3e1dd9fbd36cbbee40c8f400a7aa05e5b6017e74ef8abdbcc004e586900cf7}
- id: matmul/layers/3x1x47x70-by-3x3x70x16-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,47,70], formula: *f8, view: padded-rows}
    b: {shape: [3,3,70,16], formula: *f9, view: transposed-matrices}
  expect: {shape: [3,3,47,16], digest: "77ae8ad7954fcc3f0d54f20a06aa4413e605744affc520d3ea63e654e955962c"}
- id: matmul/layers/n8-32x35-by-35x31-w-padded-rows-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,32,35], formula: *f8, view: padded-rows}
    b: {shape: [35,31], formula: *f9, view: padded-rows}
  expect: {shape: [8,32,31], digest: fbd463bdb8fd5f6b5e87827c9658e49945a2185788b73b3e82ed7e7b87a5dacc}
- id: matmul/layers/142x46-by-46x3-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [142,46], formula: *f23, view: padded-rows}
    b: {shape: [46,3], formula: *f3}
  expect: {shape: [142,3], digest: bc2d98d891defcde9fd896f54795e93733f3557ce7d5654ce755d943487e342c}
- id: matmul/layers/16x1x64x3-by-16x1x3x3-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,64,3], formula: *f36, view: transposed-matrices}
    b: {shape: [16,1,3,3], formula: *f38}
    bias: *b20
  out: *o2
  expect: {shape: [16,1,64,3], digest: "3cd7ef0d8a5c3772f067fb5dec23103ecc9cd23e9ec4060309b1536f54ebfe62"}
- id: matmul/layers/n2-g8-16x4-by-4x32-bias-w-offset-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,16,4], formula: *f4}
    b: {shape: [8,4,32], formula: *f28, view: offset}
    bias: {shape: [32], formula: *f8}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [2,8,16,32], digest: a4677e1a7dc096bba0b55b8342ef48ad4bc935b4fa93484b69dc81ca9443a231}
- id: matmul/layers/n17-4x31-by-31x269-bias-x-transposed-matrices-y-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [17,4,31], formula: *f4, view: transposed-matrices}
    b: {shape: [31,269], formula: *f14}
    bias: {shape: [269], formula: *f47}
  out: *o10
  expect: {shape: [17,4,269], digest: "2bdd0ec12c2725dabb09608dd1de4207da4bd2e38788d7478424b865d044e413"}
- id: matmul/layers/1x1x128x4-by-1x3x4x70-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,128,4], formula: *f31}
    b: {shape: [1,3,4,70], formula: *f32, view: transposed-matrices}
  expect: {shape: [1,3,128,70], digest: dbf18d8f54e9bb3bd1b409c9b78fdd81085d8be77a727daacbe345e60a4dc830}
- id: matmul/layers/320x16-by-16x16-bias-w-padded-columns-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [320,16], formula: *f39, view: transposed-matrices}
    b: {shape: [16,16], formula: *f31, view: padded-columns}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [320,16], digest: "222c0484fb8dc1e994992cfa5591c157e391738f4696b81ba951e75c1ee63bf4"}
- id: matmul/layers/1024x4-by-4x4-w-transposed-matrices-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1024,4], formula: *f43, view: padded-rows}
    b: {shape: [4,4], formula: *f23, view: transposed-matrices}
  out: *o1
  expect: {shape: [1024,4], digest: "68e33caaa8bc85881bd35015448c2d202ccc4fb817522111f943513165a2313c"}
- id: matmul/layers/271x47-by-1x47x128-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [271,47], formula: *f9, view: transposed-matrices}
    b: {shape: [1,47,128], formula: *f15, view: transposed-matrices}
  expect: {shape: [1,271,128], digest: dd5f422687649c3f2f761f95ca8e3339d4c359192997bd27b9bc967d0f06daaa}
- id: matmul/layers/n4-g2-46x4-by-4x67-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,46,4], formula: *f4, view: transposed-matrices}
    b: {shape: [2,4,67], formula: *f42}
    bias: {shape: [67], formula: *f8}
  out: *o1
  expect: {shape: [4,2,46,67], digest: "6a2a783870a3c55476c7e8a813f60cdece0a8c489125dcd41ccf5c1ee5cc2847"}
- id: matmul/layers/4x1x32x64-by-1x2x64x34-w-transposed-matrices-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,32,64], formula: *f4}
    b: {shape: [1,2,64,34], formula: *f28, view: transposed-matrices}
  out: *o8
  expect: {shape: [4,2,32,34], digest: cb9186b0937bcaf7541987cb4a84a94b52a48b6d3e67b58c1536b8bf30db25a1}
- id: matmul/layers/4x2x515x3-by-3x3-bias-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,515,3], formula: *f39, view: padded-rows}
    b: {shape: [3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1}
    bias: *b16
  expect: {shape: [4,2,515,3], digest: f8b912c67b63615fbf2bc91b12b19483dff5c55e715d25687762ebf051a7456b}
- id: matmul/layers/16x4-by-4x265-bias-w-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [16,4], formula: *f34}
    b: {shape: [4,265], formula: *f36, view: stepped}
    bias: {shape: [265], formula: *f18}
  expect: {shape: [16,265], digest: b35e83e5439ab04a99418f7f04bb93e879bef93e8887216139772c4d1dd0635b}
- id: matmul/layers/112-by-112-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [112], formula: *f2, view: transposed-matrices}
    b: {shape: [112], formula: *f41, view: transposed-matrices}
  out: *o2
  expect: {shape: [], data: "-12"}
- id: matmul/layers/64x3-by-1x3x64-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [64,3], formula: *f23}
    b: {shape: [1,3,64], formula: *f35}
    bias: {shape: [64], formula: *f4}
  expect: {shape: [1,64,64], digest: "1a68241994262727335c1d3b6ffced2993a2e0f76adec8e2ab3cb8792132ff34"}
- id: matmul/layers/12x1x1x142-by-1x2x142x4-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [12,1,1,142], formula: *f49, view: offset}
    b: {shape: [1,2,142,4], formula: *f50}
  expect: {shape: [12,2,1,4], digest: "0eba34d54755d4b671d7fe48153092a5b45d06fa03154759a73142debe8b4db2"}
- id: matmul/layers/522x38-by-38x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [522,38], formula: *f29}
    b: {shape: [38,3], formula: *f23, view: transposed-matrices}
    bias: {shape: [3], formula: *f3}
  expect: {shape: [522,3], digest: "9381096ccae7ef731adfe3ba2ee5c87c793d8a6d0f6960d098fcac5a8f5c3032"}
- id: matmul/layers/2x1x519x3-by-2x1x3x34-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,519,3], formula: *f31, view: transposed-matrices}
    b: {shape: [2,1,3,34], formula: *f32}
    bias: {shape: [34], formula: *f46}
  out: *o1
  expect: {shape: [2,1,519,34], digest: "2894f774a7e385e27ded54728a30017a105351a05a7085a44e8bfe5f060a111b"}
- id: matmul/layers/64x41-by-41x383-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [64,41], formula: *f48, view: transposed-matrices}
    b: {shape: [41,383], formula: *f4}
    bias: {shape: [383], formula: *f14}
  out: *o3
  expect: {shape: [64,383], digest: "962351f97fd92115497ad8ece3feaa6eb42be9904d422bedbca34326a50a3916"}
- id: matmul/layers/1x38x64-by-64x38-bias-w-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,38,64], formula: *f3}
    b: {shape: [64,38], formula: *f4, view: offset}
    bias: {shape: [38], formula: *f18}
  expect: {shape: [1,38,38], digest: "714c36c7891f804585d1850b099dd75f7ddd36f570b4c2a96981fb39d9d093d9"}
- id: matmul/layers/2x4x16x74-by-74x70-bias-w-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,16,74], formula: *f9}
    b: {shape: [74,70], formula: *f15, view: transposed-matrices}
    bias: {shape: [70], formula: *f46}
  out: *o6
  expect: {shape: [2,4,16,70], digest: "01bf093aae0c81f5b4dbd59b07681e7a767c1e7a9de116707f92bd8c0b84dbcc"}
- id: matmul/layers/1x16x11x64-by-64x64-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,16,11,64], formula: *f14, view: transposed-matrices}
    b: {shape: [64,64], formula: *f8}
    bias: {shape: [64], formula: *f19}
  out: *o1
  expect: {shape: [1,16,11,64], digest: "086e57751293701e3959a089bf94185b86a3aacd33bda87d94c3697395477062"}
- id: matmul/layers/77-by-3x77x77
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [77], formula: *f8}
    b: {shape: [3,77,77], formula: *f9}
  expect: {shape: [3,77], digest: "36fc6089b52d589751011d116d5bf29750c873405a667bbb8852f477ec1f51f5"}
- id: matmul/layers/25x1x1x134-by-1x1x134x3-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [25,1,1,134], formula: *f23, view: padded-rows}
    b: {shape: [1,1,134,3], formula: *f48, view: padded-rows}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [25,1,1,3], digest: "0b897e0e2818d637ba5151a0848b3b755d1a8310165be42192e50fdeb6763ed7"}
- id: matmul/layers/69x256-by-256x3-bias-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [69,256], formula: *f23, view: padded-columns}
    b: {shape: [256,3], formula: *f35}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [69,3], digest: d49da4e0385d13be25c7261adbce446be5b6f9f341ed237dd32439143a39398d}
- id: matmul/layers/266x3-by-3x40-bias-w-padded-columns-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [266,3], formula: *f39}
    b: {shape: [3,40], formula: *f31, view: padded-columns}
    bias: {shape: [40], formula: *f40}
  out: *o7
  expect: {shape: [266,40], digest: "559d4d3811a8c41499cf8e50d32181b108886cc64f3203b83b15c7cca0aef1e2"}
- id: matmul/layers/518x45-by-45x3-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [518,45], formula: *f9}
    b: {shape: [45,3], formula: *f15, view: transposed-matrices}
    bias: *b8
  out: *o2
  expect: {shape: [518,3], digest: "93167caf31b7b1708ff11649f590a6df7757211c1a32e7e832c1acffdb89d1b3"}
- id: matmul/layers/2x1x68x80-by-2x1x80x45-bias-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,68,80], formula: *f20, view: padded-columns}
    b: {shape: [2,1,80,45], formula: *f23, view: transposed-matrices}
    bias: {shape: [45], formula: *f37}
  out: *o2
  expect: {shape: [2,1,68,45], digest: cac5d573a739b6819518e277e74de602d3bfd71d9a3625823cea3be58fdbf9b4}
- id: matmul/layers/2x1x128x32-by-2x1x32x32-w-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,128,32], formula: *f8}
    b: {shape: [2,1,32,32], formula: *f33, view: padded-columns}
  expect: {shape: [2,1,128,32], digest: "98417c2847f4f4e26f12ac8d18c32a148357479e4628390a155dacec1eb7b722"}
- id: matmul/layers/1x6-by-6x3-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,6], formula: *f42}
    b: {shape: [6,3], formula: *f8, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,3], data: 248818889 2190290139 -457793099}
- id: matmul/layers/n3-64x64-by-64x32-bias-w-padded-columns-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,64,64], formula: *f24}
    b: {shape: [64,32], formula: *f15, view: padded-columns}
    bias: {shape: [32], formula: *f21}
  out: *o2
  expect: {shape: [3,64,32], digest: e659ee67ac4cb5315e6d386e907228fbec09975a963f334eafcd4c1df4b7913a}
- id: matmul/layers/4x271-by-271x4-bias-x-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,271], formula: *f5, view: padded-rows}
    b: {shape: [271,4], formula: *f1}
    bias: *b15
  out: *o2
  expect: {shape: [4,4], digest: "1d10114419e4dbfe7916b2ed993965f04a964825b58ceef2c283a81904b59662"}
- id: matmul/layers/4x1x1x4-by-1x4x4x1-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,1,1,4], formula: *f24}
    b: {shape: [1,4,4,1], formula: *f15, view: transposed-matrices}
    bias: {shape: [1], formula: *f21}
  expect: {shape: [4,4,1,1], digest: "231161a565d3529c27fea1571002c379263088b72667ca9edcb51c7f5aae4cfe"}
- id: matmul/layers/3x1x65x16-by-1x3x16x32-bias-w-stepped-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,65,16], formula: *f26, view: transposed-matrices}
    b: {shape: [1,3,16,32], formula: *f34, view: stepped}
    bias: {shape: [32], formula: *f30}
  expect: {shape: [3,3,65,32], digest: "30dc747a2a97e7ebb606a040665e89a801d8c57561a614e6be4958a85c59a8cd"}
- id: matmul/layers/521x16-by-16x3-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [521,16], formula: *f8, view: stepped}
    b: {shape: [16,3], formula: *f33}
    bias: {shape: [3], formula: *f15}
  expect: {shape: [521,3], digest: "42ee80dd308833d26c97630259987080322e202f3281e9ed457fee234b5d060b"}
- id: matmul/layers/1x64-by-64x16-w-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,64], formula: *f3}
    b: {shape: [64,16], formula: *f4, view: padded-columns}
  out: *o1
  expect: {shape: [1,16], digest: "4f76fb629c014788c1e8f6e7ed18e9d107c2d6c95b7e45d1bdfd66ba55f08994"}
- id: matmul/layers/2x1x32x258-by-1x1x258x128-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,32,258], formula: *f42}
    b: {shape: [1,1,258,128], formula: *f8}
  out: *o3
  expect: {shape: [2,1,32,128], digest: "8774fffcd2cd3ab4d51247155f14aab85d83fc585b4ecbeed7efe65983413fb1"}
- id: matmul/layers/3-by-3-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f43}
    b: {shape: [3], formula: *f23}
  out: *o2
  expect: {shape: [], data: "-4253"}
- id: matmul/layers/134x3-by-3x46-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [134,3], formula: *f15, view: transposed-matrices}
    b: {shape: [3,46], formula: *f27}
  out: *o2
  expect: {shape: [134,46], digest: a282305a6d63f06e6cd3b3b8a225f63fb156726c50b93186430a7412c178045a}
- id: matmul/layers/n16-23x32-by-32x22-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [16,23,32], formula: *f15}
    b: {shape: [32,22], formula: *f45}
    bias: {shape: [22], formula: *f22}
  expect: {shape: [16,23,22], digest: "0fe44310ef62aedde496110d53240b209b69c6ad9781d7d7c7c75aa4f8e386c6"}
- id: matmul/layers/8x1x3x16-by-1x2x16x70-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,3,16], formula: *f38, view: transposed-matrices}
    b: {shape: [1,2,16,70], formula: *f39, view: transposed-matrices}
    bias: {shape: [70], formula: *f19}
  out: *o2
  expect: {shape: [8,2,3,70], digest: bc4028e444774295ce94567247095470d711e7ff2af1a008c034e6b88c6fd47b}
- id: matmul/layers/3x94-by-94-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [3,94], formula: *f29}
    b: {shape: [94], formula: *f23}
  expect: {shape: [3], data: -7887918742 9859127676 65027748}
- id: matmul/layers/8x16x80-by-80-y-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,16,80], formula: *f3}
    b: {shape: [80], formula: *f4}
  out: *o9
  expect: {shape: [8,16], digest: ef4fabb9f57969221dbf6283c35c47cd90842811a1ad10cb4490376e3b5b6976}
- id: matmul/layers/1x514x3-by-3-w-stepped-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,514,3], formula: *f34}
    b: {shape: [3], data: 4 -2 4, view: stepped}
  out: *o4
  expect: {shape: [1,514], digest: "2f2220aa0f13defe902d8dc31ae874f89628862e2ba51805eb11f0005cf22724"}
- id: matmul/layers/n25-1x64-by-64x134-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [25,1,64], formula: *f48, view: padded-columns}
    b: {shape: [64,134], formula: *f4}
  expect: {shape: [25,1,134], digest: "1d5d4eae7753eaa2d0b8042267134fa94e0cf4d4c902711d049a68029deb9c73"}
- id: matmul/layers/2x8x3x70-by-70x70-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,3,70], formula: *f14, view: padded-rows}
    b: {shape: [70,70], formula: *f8, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,8,3,70], digest: e5a910198e2bd5b628480e899e3960cd70b88c2b6db961d0e22b45182a7e4ea6}
- id: matmul/layers/4x1x1x4-by-1x4x4x268-bias-w-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,1,1,4], data: -5 -1 3 -1 -3 2 -2 4 1 5 -1 2 -3 -2 -1 1}
    b: {shape: [1,4,4,268], formula: *f26, view: padded-columns}
    bias: {shape: [268], formula: *f37}
  expect: {shape: [4,4,1,268], digest: "49f480ef43b0061ecc1d73bd4082ed90fa02b53f37165800464ce6717be39de7"}
- id: matmul/layers/47x142-by-142-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [47,142], formula: *f4, view: stepped}
    b: {shape: [142], formula: *f28}
  expect: {shape: [47], digest: "15bbb97626fd9119f65a0798288d853ee68e94e5c3d6ecf811a55ef1f5660820"}
- id: matmul/layers/1x3x69x129-by-1x1x129x4-bias-x-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,69,129], formula: *f49, view: stepped}
    b: {shape: [1,1,129,4], formula: *f50}
    bias: *b25
  expect: {shape: [1,3,69,4], digest: fa333d58558bf5b45ff858f3beaea54031e597cbe922f1777529862b5e19efc5}
- id: matmul/layers/16x256-by-256x1-w-transposed-matrices-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [16,256], formula: *f5, view: padded-columns}
    b: {shape: [256,1], formula: *f1, view: transposed-matrices}
  out: *o1
  expect: {shape: [16,1], digest: "04224254d43f76a05f3796448e7b5a7073b23539463131752743f58f50df7120"}
- id: matmul/layers/3x133-by-133x16-bias-w-transposed-x-padded-columns-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,133], formula: *f49, view: padded-columns}
    b: {shape: [133,16], formula: *f50, view: transposed}
    bias: {shape: [16], formula: *f46}
  out: *o3
  expect: {shape: [3,16], digest: "669064155fd1f27f1454566c8610a822462befc45aedd445d9dc1c1d5d88c550"}
- id: matmul/layers/1x1x3x512-by-1x8x512x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,3,512], formula: *f17}
    b: {shape: [1,8,512,1], formula: *f10}
    bias: *b22
  expect: {shape: [1,8,3,1], digest: c9886d50602fd25fcf9eb4851890dc3b0e2615df1407b10206c2384d1c24b054}
- id: matmul/layers/16x134-by-134x16-bias-w-padded-rows-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,134], formula: *f50, view: transposed-matrices}
    b: {shape: [134,16], formula: *f51, view: padded-rows}
    bias: {shape: [16], formula: *f53}
  expect: {shape: [16,16], digest: "022d5b93e0c3b012ece73881dc1f66e215fee404cbad6282f3befbf00bb65b6f"}
- id: matmul/layers/8x2x1x32-by-8x2x32x25-bias-w-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,32], formula: *f3}
    b: {shape: [8,2,32,25], formula: *f4, view: offset}
    bias: {shape: [25], formula: *f18}
  expect: {shape: [8,2,1,25], digest: "6e49676b18ecfde084d84c795b174ee95e4f59d0925e83ef484fbf8b062f7c39"}
- id: matmul/layers/2x1x64x265-by-1x4x265x3
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,265], formula: *f41}
    b: {shape: [1,4,265,3], formula: *f6}
  out: *o1
  expect: {shape: [2,4,64,3], digest: e669d43d13d447e2d9ad3f3da442800a71581b04e377aef04f76ec7563126460}
- id: matmul/layers/16x1x2x6-by-16x1x6x3-bias-w-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,2,6], formula: *f38}
    b: {shape: [16,1,6,3], formula: *f39, view: offset}
    bias: *b4
  expect: {shape: [16,1,2,3], digest: "8c96129c91cc9a15ea73e01e65b7ab8e87e6a7b8ec7f6f40bc7b391c9aa1e2a9"}
- id: matmul/layers/1x40x56-by-1x1x56x4-w-transposed-matrices-x-transposed-matrices-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,40,56], formula: *f4, view: transposed-matrices}
    b: {shape: [1,1,56,4], formula: *f14, view: transposed-matrices}
  out: *o10
  expect: {shape: [1,1,40,4], digest: "0223197585485ad42ef1781764c32ab3bdbf2522b2533548474f9fb36211eb28"}
- id: matmul/layers/2x4x32x43-by-2x4x43x27-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,32,43], formula: *f14, view: stepped}
    b: {shape: [2,4,43,27], formula: *f8}
  expect: {shape: [2,4,32,27], digest: "681a32bd0bc0fa5f6976a6177b655dc8ace9deba2e5ddd6654d69e374331d71a"}
- id: matmul/layers/64x261-by-261x4-bias-w-padded-rows-x-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [64,261], formula: *f4, view: padded-columns}
    b: {shape: [261,4], formula: *f42, view: padded-rows}
    bias: {shape: [4], formula: *f8}
  expect: {shape: [64,4], digest: "30584a3ea9439a75d862e37280ea1c4ca651cb8b084db1a3291713c18d59ef83"}
- id: matmul/layers/17x1x1x64-by-1x1x64x136-w-transposed-matrices-x-transposed-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,1,64], formula: *f35, view: transposed}
    b: {shape: [1,1,64,136], formula: *f4, view: transposed-matrices}
  out: *o10
  expect: {shape: [17,1,1,136], digest: "7f4215b95257c1a0f9ea0c6ca6d7773cfece96a56ea7e0f3eac2327977dbdb1b"}
- id: matmul/layers/3x1x32x16-by-3x1x16x58-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,32,16], formula: *f15, view: transposed-matrices}
    b: {shape: [3,1,16,58], formula: *f27, view: padded-rows}
    bias: {shape: [58], formula: *f22}
  expect: {shape: [3,1,32,58], digest: b47c65da35397d42e0223f3c0da7db61e12c6833c071d2d17bbf0b099319c475}
- id: matmul/layers/4x2x64x7-by-7x32-bias-y-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,64,7], formula: *f33}
    b: {shape: [7,32], formula: *f15}
    bias: {shape: [32], formula: *f21}
  out: *o9
  expect: {shape: [4,2,64,32], digest: ed5175e9c833117095979821685663a95b0d4aa6d0eceaef39a80e3e06670479}
- id: matmul/layers/16x47-by-47x41-w-padded-columns-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,47], formula: *f4, view: transposed-matrices}
    b: {shape: [47,41], formula: *f14, view: padded-columns}
  expect: {shape: [16,41], digest: b3b82f4949fdec4033c73527febad81a9afae2c3cedd7f79f4bc10f4ec8b76e5}
- id: matmul/layers/128x16-by-16x16-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [128,16], formula: *f25, view: transposed-matrices}
    b: {shape: [16,16], formula: *f26, view: padded-rows}
    bias: {shape: [16], formula: *f37}
  out: *o3
  expect: {shape: [128,16], digest: "79cc0793224307337273bacfa5ac06a07b2972a85bc76f308a292a50d9198a71"}
- id: matmul/layers/3x1x270x64-by-1x1x64x64
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,270,64], formula: *f3}
    b: {shape: [1,1,64,64], formula: *f4}
  expect: {shape: [3,1,270,64], digest: db31e7931d46be85332d6b0c589d2202e3e01af0d7c18a946317b613c3f64517}
- id: matmul/layers/79-by-8x79x3-bias-w-stepped-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [79], formula: *f33, view: transposed}
    b: {shape: [8,79,3], formula: *f15, view: stepped}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [8,3], digest: "5afe158a554f79a77b21e04b2f26db164f08f5ca57ae0809e5f74c2df5d8ea97"}
- id: matmul/layers/40x45-by-45x1-bias-w-transposed-matrices-x-padded-rows-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [40,45], formula: *f23, view: padded-rows}
    b: {shape: [45,1], formula: *f3, view: transposed-matrices}
    bias: *b9
  out: *o11
  expect: {shape: [40,1], digest: "2464ca8527d552286000c2ba690059ef5ac03bc538f649106b3adb40be63a4e6"}
- id: matmul/layers/128x130-by-16x130x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [128,130], formula: *f15}
    b: {shape: [16,130,3], formula: *f45, view: transposed-matrices}
    bias: {shape: [3], formula: *f22}
  out: *o1
  expect: {shape: [16,128,3], digest: fe6ad16cde743b809c735445f4c27b6844885f5a740c18b969fc0a5f1952185c}
- id: matmul/layers/1x3x67x142-by-1x3x142x1-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,67,142], formula: *f1}
    b: {shape: [1,3,142,1], formula: *f2}
    bias: *b9
  expect: {shape: [1,3,67,1], digest: "0ebd5e403c3ff0d5cee4bfe17e5088aa9e89aab6497cc43ef34cb9521546dfe1"}
- id: matmul/layers/n4-g4-25x31-by-31x25-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,25,31], formula: *f35, view: padded-rows}
    b: {shape: [4,31,25], formula: *f4}
    bias: {shape: [25], formula: *f14}
  expect: {shape: [4,4,25,25], digest: d9d72d2400e458955ce38a3b659921a08530c7b6e7fc117971df51c668766d9d}
- id: matmul/layers/3x16-by-16x269-w-transposed-matrices-x-transposed-matrices-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,16], formula: *f15, view: transposed-matrices}
    b: {shape: [16,269], formula: *f27, view: transposed-matrices}
  out: *o11
  expect: {shape: [3,269], digest: "3de44b45a1a5ae4d3145bd083846ddd99a07605200508fb2e1c013b8eb931d10"}
- id: matmul/layers/1x70x286-by-16x1x286x3-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,70,286], formula: *f49, view: transposed-matrices}
    b: {shape: [16,1,286,3], formula: *f50, view: transposed-matrices}
  out: *o1
  expect: {shape: [16,1,70,3], digest: dae9cc12012cc940534d26836ff06d7050ae215669298f572831ff08e632f6b3}
- id: matmul/layers/n3-g3-4x160-by-160x71-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,4,160], formula: *f35, view: padded-rows}
    b: {shape: [3,160,71], formula: *f4, view: transposed-matrices}
    bias: {shape: [71], formula: *f14}
  expect: {shape: [3,3,4,71], digest: bb487ccf1de7011bb9ea4551e7bd501e946e9bae1ff07b4c760f33f599942160}
- id: matmul/layers/4x63-by-63x128-bias-w-offset
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [4,63], formula: *f23}
    b: {shape: [63,128], formula: *f3, view: offset}
    bias: {shape: [128], formula: *f30}
  expect: {shape: [4,128], digest: "31ea73ddab99bc1145056400543ec49fb6c67c12ac912bcb35677aa43c11a489"}
- id: matmul/layers/45x1-by-1x263-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [45,1], formula: *f33, view: transposed-matrices}
    b: {shape: [1,263], formula: *f15, view: transposed-matrices}
    bias: {shape: [263], formula: *f21}
  expect: {shape: [45,263], digest: "00e2a90eb90c946d296b075f3d04daf0a958c627de33cc75eaedaf185f60fc30"}
- id: matmul/layers/512-by-1x512x76-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [512], formula: *f4, view: transposed-matrices}
    b: {shape: [1,512,76], formula: *f42}
  out: *o2
  expect: {shape: [1,76], digest: "1914839996b568f775942dc336672b5b9dccaa0ca4f950bb06145fe37602b4b2"}
- id: matmul/layers/2x1x256x79-by-1x1x79x79-bias-w-transposed-matrices-x-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,256,79], formula: *f28, view: stepped}
    b: {shape: [1,1,79,79], formula: *f8, view: transposed-matrices}
    bias: {shape: [79], formula: *f9}
  out: *o2
  expect: {shape: [2,1,256,79], digest: "2ddf90fa41dd5bc3950d7758767cd869f38c88155c36caad924ac5b71c9cc4fe"}
- id: matmul/layers/128x129-by-129x64-bias-y-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [128,129], formula: *f5}
    b: {shape: [129,64], formula: *f1}
    bias: {shape: [64], formula: *f37}
  out: *o11
  expect: {shape: [128,64], digest: "13bdea1150f53226b3fab9aaf77c00e007d3de946a0f7564c38668d7f9c70162"}
- id: matmul/layers/3x128-by-128x93-bias-x-transposed-matrices-y-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,128], formula: *f1, view: transposed-matrices}
    b: {shape: [128,93], formula: *f2}
    bias: {shape: [93], formula: *f30}
  out: *o10
  expect: {shape: [3,93], digest: "26acea83870582026b1fec7aa718820640ffcef6090308575cdd394e3ac973bc"}
- id: matmul/layers/g3-91x3-by-3x128-bias-w-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,91,3], formula: *f36}
    b: {shape: [3,3,128], formula: *f38, view: padded-columns}
    bias: {shape: [128], formula: *f47}
  out: *o1
  expect: {shape: [3,91,128], digest: "9bb908c9237cf77c77bb86a8bead9ed97524b160f035b03a4856c83ec074faf8"}
- id: matmul/layers/1x3x38x75-by-1x3x75x45-x-transposed-matrices-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,38,75], formula: *f15, view: transposed-matrices}
    b: {shape: [1,3,75,45], formula: *f27}
  out: *o9
  expect: {shape: [1,3,38,45], digest: "70b93133d19ee9fcd4362886ee4334b5896fe86948a19033a97c4bb945b031d0"}
- id: matmul/layers/142-by-8x142x16-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [142], formula: *f7}
    b: {shape: [8,142,16], formula: *f49}
    bias: {shape: [16], formula: *f40}
  expect: {shape: [8,16], digest: b5904cb88e390af06472eb1af7bdd8e576f85e58a2244a565b782a6ec128daa3}
- id: matmul/layers/519x3-by-3x3-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [519,3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,3], formula: *f28}
    bias: {shape: [3], formula: *f8}
  out: *o3
  expect: {shape: [519,3], digest: ce24c7c033c865c5a814764c8c56d8cedd91222898228d805cd47c89ba83ae40}
- id: matmul/layers/1x269x16-by-16x38-bias-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,269,16], formula: *f31}
    b: {shape: [16,38], formula: *f32}
    bias: {shape: [38], formula: *f46}
  out: *o7
  expect: {shape: [1,269,38], digest: f013ae0ef1ae6fe07c68f01a400a30ff518bebc53d92d770678b9bdaedc331d4}
- id: matmul/layers/n3-128x137-by-137x67-w-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,128,137], formula: *f50}
    b: {shape: [137,67], formula: *f51, view: padded-rows}
  out: *o3
  expect: {shape: [3,128,67], digest: f907d00efecdad4989a3b525b9aed7da06fffb20d22bae9f8d1647d0e2f8f9e7}
- id: matmul/layers/1x1x94x129-by-129x3-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,94,129], formula: *f4}
    b: {shape: [129,3], formula: *f28}
  out: *o10
  expect: {shape: [1,1,94,3], digest: "1d3910420f174c51bb6ae0bcdfc8f2aff5c090e2ae83a6bced2d44a22911a535"}
- id: matmul/layers/g3-1x68-by-68x68-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,68], formula: *f15, view: transposed-matrices}
    b: {shape: [3,68,68], formula: *f21}
    bias: {shape: [68], formula: *f53}
  expect: {shape: [3,1,68], digest: "4ae4334f8322fa28d0609f0c8bb23e953465e99baeb93c9bbf1bbbbe03e36b87"}
- id: matmul/layers/2x4x8x16-by-2x1x16x384-w-transposed-matrices-x-stepped
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,8,16], formula: *f25, view: stepped}
    b: {shape: [2,1,16,384], formula: *f26, view: transposed-matrices}
  expect: {shape: [2,4,8,384], digest: "46f8531a5d7f88c0cb474bf59694d45c153575507027f8ead628ec1435146d00"}
- id: matmul/layers/n3-10x265-by-265x8-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,10,265], formula: *f7}
    b: {shape: [265,8], formula: *f49, view: padded-rows}
    bias: {shape: [8], data: -6 -12 28 30 -22 18 -20 -26}
  expect: {shape: [3,10,8], digest: "4081121c0c661977438fba2774e149a197088d1caf1cea88ec19fb0cce5f2210"}
- id: matmul/layers/1x320-by-320x3-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,320], formula: *f23}
    b: {shape: [320,3], formula: *f35}
  out: *o9
  expect: {shape: [1,3], data: -160954 132573 18887}
- id: matmul/layers/2x8x1x1-by-2x8x1x135-w-stepped-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,1], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6, view: stepped}
    b: {shape: [2,8,1,135], formula: *f52, view: stepped}
  expect: {shape: [2,8,1,135], digest: e8a305b8cd15a5e8eed295a588069e247914a6916022dca2e707d202f226020a}
- id: matmul/layers/3-by-3x3x3-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f35, view: padded-rows}
    b: {shape: [3,3,3], formula: *f4}
  out: *o1
  expect: {shape: [3,3], digest: "19cb26a4d622c55783b82e71bd1fedc7f9c977267fada0cd32e9adb8f051fd3a"}
- id: matmul/layers/38-by-3x38x128-w-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [38], formula: *f4}
    b: {shape: [3,38,128], formula: *f28, view: transposed}
  out: *o1
  expect: {shape: [3,128], digest: "1cc596b8c1b3c0266872fc2d13e2c56174fa69d565df99df8ef810d3d07b198f"}
- id: matmul/layers/n3-96x3-by-3x125-w-transposed-matrices-x-transposed-matrices-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,96,3], formula: *f23, view: transposed-matrices}
    b: {shape: [3,125], formula: *f35, view: transposed-matrices}
  out: *o11
  expect: {shape: [3,96,125], digest: "8d9748e79d09cf5a25a4c2674a86e8f33de2202f9ab1374039a01704721293db"}
- id: matmul/layers/4x1x16x46-by-1x4x46x45-bias-x-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,16,46], formula: *f8, view: padded-columns}
    b: {shape: [1,4,46,45], formula: *f33}
    bias: {shape: [45], formula: *f15}
  expect: {shape: [4,4,16,45], digest: "93587e45cbd143c1bd2cde64e63c66a9899e1a914d8b99af9d77c09e55e8f1a7"}
- id: matmul/layers/69x128-by-128-w-padded-columns-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [69,128], formula: *f4, view: transposed-matrices}
    b: {shape: [128], formula: *f28, view: padded-columns}
  expect: {shape: [69], digest: "061ec43a682e834f5d0e70b0a0dfc53292ba9a33e967f843c2c95a8a2479ad0b"}
- id: matmul/layers/16x4-by-4x128-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,4], formula: *f23, view: padded-rows}
    b: {shape: [4,128], formula: *f48, view: transposed-matrices}
    bias: {shape: [128], formula: *f4}
  out: *o3
  expect: {shape: [16,128], digest: "1ae626466cef72f22c3f5661d02b48f38860b2313b30f40e2de7f97140c91201"}
- id: matmul/layers/67x3-by-3x67-w-offset-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [67,3], formula: *f8, view: stepped}
    b: {shape: [3,67], formula: *f24, view: offset}
  expect: {shape: [67,67], digest: "377a5423e9767c118470f3fabd71f61296a8e75a4af447a57f8d13cd919f5692"}
- id: matmul/layers/4-by-1x4x768-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4], data: 4 4 4 2}
    b: {shape: [1,4,768], formula: *f34, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,768], digest: "682445c96fa2bd9b4b3bedeb10519e21936740fd3b58f54e9c1d181d330719c9"}
- id: matmul/layers/3x1x16x128-by-3x1x128x32-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,16,128], formula: *f1, view: transposed-matrices}
    b: {shape: [3,1,128,32], formula: *f2, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,1,16,32], digest: b8273dddd564d642fad0ba5568adbc43c4c8536a399a3624eefe6e4eb04090ef}
- id: matmul/layers/n3-64x70-by-70x32-bias-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,64,70], formula: *f3, view: transposed-matrices}
    b: {shape: [70,32], formula: *f4}
    bias: {shape: [32], formula: *f18}
  out: *o6
  expect: {shape: [3,64,32], digest: "5c940630e3539c8747e083f56ba5fc12e69a62aa4aa7f600aedf213a7180d88d"}
- id: matmul/layers/1x37x128-by-16x1x128x7-bias-x-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,37,128], formula: *f49, view: padded-rows}
    b: {shape: [16,1,128,7], formula: *f50}
    bias: *b3
  out: *o2
  expect: {shape: [16,1,37,7], digest: dfbd856664621e7dea03d5b65d9dc5a1293a0181fb995f34146734bf5606fb7d}
- id: matmul/layers/2x1x62x256-by-2x1x256x64-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,62,256], formula: *f4, view: padded-rows}
    b: {shape: [2,1,256,64], formula: *f28}
  out: *o1
  expect: {shape: [2,1,62,64], digest: "3bcda614c75efb9a0bf36f4170baa0434cc1a943df4269c3a6512b5ab807b6cf"}
- id: matmul/layers/128x130-by-16x130x1-bias-x-transposed-matrices-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128,130], formula: *f23, view: transposed-matrices}
    b: {shape: [16,130,1], formula: *f35}
    bias: {shape: [1], formula: *f4}
  out: *o4
  expect: {shape: [16,128,1], digest: "76543e2b6ee0a19b33ac33fae10309b041bbec0aa3c7134c86ec4992974b7632"}
- id: matmul/layers/21x1x4x7-by-21x1x7x3-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [21,1,4,7], formula: *f28, view: stepped}
    b: {shape: [21,1,7,3], formula: *f8}
    bias: {shape: [3], formula: *f9}
  out: *o1
  expect: {shape: [21,1,4,3], digest: "202fb0b85bf0f29725569f0254f8e3d5cacc15e7cda7bd661d6e780fa9e5a36d"}
- id: matmul/layers/n3-143x31-by-31x1-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,143,31], formula: *f15}
    b: {shape: [31,1], formula: *f27, view: transposed-matrices}
  expect: {shape: [3,143,1], digest: "13d3a1bf727ab420e6c30ecc2606676db8179ac7f255f4b260f24e86537711d1"}
- id: matmul/layers/1-by-8x1x768-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: &a2 {shape: [1], data: "5"}
    b: {shape: [8,1,768], formula: *f52}
  out: *o3
  expect: {shape: [8,768], digest: "3f99a247e9be852785ec50dd49d939ebf0cc1fc77627d92c1154f6ec5a5a6ed8"}
- id: matmul/layers/3x92x4-by-1x4x92-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,92,4], formula: *f43}
    b: {shape: [1,4,92], formula: *f23}
    bias: {shape: [92], formula: *f3}
  expect: {shape: [3,92,92], digest: "7644271b91afe27c3d447faa4ddf40265bc529437f462a5f5f778a041f704ff2"}
- id: matmul/layers/1x2x22x67-by-1x2x67x64-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,22,67], formula: *f15, view: transposed-matrices}
    b:
      shape: [1,2,67,64]
      formula: *f45
      view: transposed-matrices
    bias: {shape: [64], formula: *f22}
  expect: {shape: [1,2,22,64], digest: "6b91e06cd0aeeeff0dcb8590b3eeeef7118304df5781656d225f21bcc6b24143"}
- id: matmul/layers/128-by-3x128x1-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f43}
    b: {shape: [3,128,1], formula: *f23, view: offset}
  expect: {shape: [3,1], data: 242841 -315306 -55298}
- id: matmul/layers/384x3-by-3x45-w-transposed-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [384,3], formula: *f48, view: transposed-matrices}
    b: {shape: [3,45], formula: *f4, view: transposed}
  expect: {shape: [384,45], digest: "75e37a97a4e434acce44ad5e03608688e7a3febdd45cf728555f8c8d90624ce4"}
- id: matmul/layers/8x1x16x32-by-8x1x32x31-w-transposed-matrices-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,16,32], formula: *f14, view: offset}
    b: {shape: [8,1,32,31], formula: *f8, view: transposed-matrices}
  expect: {shape: [8,1,16,31], digest: b3fea4bc3d27be17b0c1b02a516d85013214b0afcab8ef31d4f9ec39b3efaf35}
- id: matmul/layers/752-by-752-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [752], formula: *f11}
    b: {shape: [752], formula: *f16}
  out: *o6
  expect: {shape: [], data: "22"}
- id: matmul/layers/16x8-by-8x256-bias-w-transposed-matrices-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,8], formula: *f25, view: offset}
    b: {shape: [8,256], formula: *f26, view: transposed-matrices}
    bias: {shape: [256], formula: *f37}
  out: *o1
  expect: {shape: [16,256], digest: "1a871674c90a5259a88aa946b96c8bd179dd552f4722704d2055ce7fe870fb86"}
- id: matmul/layers/141x3-by-3x67-w-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [141,3], formula: *f39}
    b: {shape: [3,67], formula: *f31, view: transposed-matrices}
  out: *o6
  expect: {shape: [141,67], digest: c75bfdb97b5f48d58a6b47549cc7751fa839013216f63eb4cc19830bb33a5e75}
- id: matmul/layers/n16-16x29-by-29x16-bias-w-transposed-matrices-x-transposed-matrices-y-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,16,29], formula: *f9, view: transposed-matrices}
    b: {shape: [29,16], formula: *f15, view: transposed-matrices}
    bias: {shape: [16], formula: *f46}
  out: *o9
  expect: {shape: [16,16,16], digest: a9f743fb667aad7bbfa137355908c1539059a51ab1d6de8cbcdc226733a8e6a4}
- id: matmul/layers/4x64-by-64x141-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,64], formula: *f23}
    b: {shape: [64,141], formula: *f3, view: transposed-matrices}
    bias: {shape: [141], formula: *f30}
  expect: {shape: [4,141], digest: "34edab98b3b0b2ec6e04c4c7c62b99f9332e3727ad3184e8d9f8ec8dce2efdac"}
- id: matmul/layers/4x4x3x128-by-1x4x128x3-bias-w-padded-columns-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,3,128], formula: *f4, view: transposed-matrices}
    b: {shape: [1,4,128,3], formula: *f28, view: padded-columns}
    bias: {shape: [3], formula: *f8}
  out: *o1
  expect: {shape: [4,4,3,3], digest: "06ae2ae0e2b868ed8ee1fd86b493e824ca6497c3cfbda2e55783aad4d79e6f6e"}
- id: matmul/layers/1x3x16x65-by-1x3x65x46-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,16,65], formula: *f35}
    b: {shape: [1,3,65,46], formula: *f4}
    bias: {shape: [46], formula: *f14}
  expect: {shape: [1,3,16,46], digest: dfb0ea61b422f53409e0ded48f1cbf4694a8bcf527cbc0c434f2da8e94ea87ee}
- id: matmul/layers/2x8x76x3-by-2x8x3x3-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,76,3], formula: *f43, view: padded-rows}
    b: {shape: [2,8,3,3], formula: *f23, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,8,76,3], digest: "9be301f228fe3832f5394bd59d9e3202f87d6cda87573f72d7acbb327a8df83e"}
- id: matmul/layers/3-by-3-w-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3], formula: *f4}
    b: {shape: [3], formula: *f42, view: stepped}
  expect: {shape: [], data: "-1444160294"}
- id: matmul/layers/n17-4x75-by-75x1-bias-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [17,4,75], formula: *f8, view: padded-rows}
    b: {shape: [75,1], formula: *f9}
    bias: {shape: [1], data: "-6"}
  expect: {shape: [17,4,1], digest: "1c32240141745630a2bf2028ce5ba51d7174d41d47585ea206a897cf82dfe220"}
- id: matmul/layers/128x384-by-3x384x23-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,384], formula: *f10}
    b: {shape: [3,384,23], formula: *f11}
    bias: {shape: [23], formula: *f40}
  out: *o1
  expect: {shape: [3,128,23], digest: "055452713f606d42942496ddf75a4d482b348f660a59048d4ef15f5513325540"}
- id: matmul/layers/64x128-by-128x3-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f24, view: transposed-matrices}
    b: {shape: [128,3], formula: *f15, view: transposed-matrices}
    bias: {shape: [3], formula: *f21}
  out: *o6
  expect: {shape: [64,3], digest: aca41b1d62ed442e7c2c6f810c0c7f1856377369586030e11d0b2087ac877a59}
- id: matmul/layers/319x35-by-35x3-w-padded-columns-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [319,35], formula: *f28, view: offset}
    b: {shape: [35,3], formula: *f8, view: padded-columns}
  expect: {shape: [319,3], digest: de46978e7d3e3dc44fa6a15839ba187d6fc1c1980b26ffb932cac3dbd8f6d17b}
- id: matmul/layers/8x75x38-by-38-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,75,38], formula: *f43, view: transposed-matrices}
    b: {shape: [38], formula: *f23, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,75], digest: "231d1aa7d5470cd586aea7e227a30dbac5294e560adf9891c266261aa133217a"}
- id: matmul/layers/1x1x68x128-by-128x128-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a:
      shape: [1,1,68,128]
      formula: *f33
      view: transposed-matrices
    b: {shape: [128,128], formula: *f15}
  out: *o2
  expect: {shape: [1,1,68,128], digest: f34a045f8d88fc213960d8af0db2dad7ff0b8f40676feb63aced728e24e565e6}
- id: matmul/layers/16x1x1x1-by-16x1x1x270-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,1,1], formula: *f23, view: padded-columns}
    b: {shape: [16,1,1,270], formula: *f35, view: transposed-matrices}
    bias: {shape: [270], formula: *f4}
  out: *o1
  expect: {shape: [16,1,1,270], digest: "570e5727560dbe4d6ea3f0582f607f9b2da99366bca14744c645c370d581494d"}
- id: matmul/layers/2x43x258-by-1x258x3-bias-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,43,258], formula: *f4}
    b: {shape: [1,258,3], formula: *f28}
    bias: {shape: [3], formula: *f8}
  out: *o5
  expect: {shape: [2,43,3], digest: c042eedbabde79ccb12c55ff30b7057b6ec5a496e32af4223a9a171054b63c4a}
- id: matmul/layers/1x3x19x40-by-1x3x40x40-bias-w-padded-columns-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,19,40], formula: *f24, view: transposed-matrices}
    b: {shape: [1,3,40,40], formula: *f15, view: padded-columns}
    bias: {shape: [40], formula: *f21}
  out: *o3
  expect: {shape: [1,3,19,40], digest: "83a2b53bd2c3aca16e5cf7bbdc8b11263bb1b79708cf1998792bf02075f76d9f"}
- id: matmul/layers/4x4x128x3-by-3x3-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,128,3], formula: *f32, view: padded-columns}
    b: *b18
  expect: {shape: [4,4,128,3], digest: f1275bfd93c09c0f3ba37ab8ecbf16a67849964f12c0d7622c127bc0ebda1f5f}
- id: matmul/layers/134x1-by-1x1-w-transposed-matrices-y-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [134,1], formula: *f52}
    b: {shape: [1,1], data: "4", view: transposed-matrices}
  out: *o9
  expect: {shape: [134,1], digest: "9d57757390df591e0656eb9eaf9e30c7bf5a6a8cc7f5ee7ffbf6b32c47f5c469"}
- id: matmul/layers/64x4-by-4x64-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,4], formula: *f32, view: transposed-matrices}
    b: {shape: [4,64], formula: *f44, view: padded-rows}
  out: *o2
  expect: {shape: [64,64], digest: "2ea17c72935c22ee9c9530a03fde1674eef12471c43ef0e5d0f49f6fa84c9a65"}
- id: matmul/layers/1x3x46x64-by-64x1-bias-w-padded-columns-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,46,64], formula: *f9, view: transposed-matrices}
    b: {shape: [64,1], formula: *f15, view: padded-columns}
    bias: *b11
  expect: {shape: [1,3,46,1], digest: "3588cfec8e930f55fd94c2cd0d930d9aecd9786e4fa8e398b12fd4dac34eed83"}
- id: matmul/layers/17x1x3x3-by-1x1x3x3-bias-x-transposed-matrices-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,3,3], formula: *f8, view: transposed-matrices}
    b: {shape: [1,1,3,3], formula: *f33}
    bias: {shape: [3], formula: *f15}
  out: *o13
  expect: {shape: [17,1,3,3], digest: "14bd5f828919f48c340afe1aafb05918f345b2199b876bdbef87814b03b40bb7"}
- id: matmul/layers/3x1x1x64-by-3x1x64x64-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,1,64], formula: *f8}
    b: {shape: [3,1,64,64], formula: *f24, view: transposed-matrices}
    bias: {shape: [64], formula: *f15}
  out: *o2
  expect: {shape: [3,1,1,64], digest: d03a494c2a86891feffb6b467994d46c5566c4a2c68531af86d832ffac6442ff}
- id: matmul/layers/3x16-by-1x16x265-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,16], formula: *f43, view: padded-rows}
    b: {shape: [1,16,265], formula: *f23, view: padded-rows}
    bias: {shape: [265], formula: *f3}
  out: *o1
  expect: {shape: [1,3,265], digest: "62e411a4e8388e1c2318ab7ae6a84d280c150ea1bb3f03a5d5b73170cf6acdfc"}
- id: matmul/layers/137x257-by-257x32-bias-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [137,257], formula: *f49, view: transposed}
    b: {shape: [257,32], formula: *f50, view: transposed-matrices}
    bias: {shape: [32], formula: *f46}
  expect: {shape: [137,32], digest: "8de8f5218fc159d12cb11ca951718c74c18ae3d6c8a45853eb66b75b0d9b2da4"}
- id: matmul/layers/145x3-by-3x141-w-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [145,3], formula: *f4}
    b: {shape: [3,141], formula: *f28, view: padded-rows}
  out: *o1
  expect: {shape: [145,141], digest: "6afe0807c96bb7775b16fc922e17069cd0b3688b171c9706693fc1e0458de592"}
- id: matmul/layers/4x4x4x77-by-77x69-bias-w-offset-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,4,77], formula: *f48}
    b: {shape: [77,69], formula: *f4, view: offset}
    bias: {shape: [69], formula: *f14}
  out: *o2
  expect: {shape: [4,4,4,69], digest: "249bff8ba2a8114c8ff56bd92f4f39745b2223d71477fa4789e420fc5c721ded"}
- id: matmul/layers/3x70-by-70x64-w-padded-rows-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,70], formula: *f20, view: offset}
    b: {shape: [70,64], formula: *f23, view: padded-rows}
  expect: {shape: [3,64], digest: "3ca8a8f677e4e09c2631e6587631a63f48da1dd266bef8181a9f7e1a632c2508"}
- id: matmul/layers/3-by-8x3x256-bias-w-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3], data: 5 1 -1}
    b: {shape: [8,3,256], formula: *f31, view: transposed-matrices}
    bias: {shape: [256], formula: *f40}
  out: *o5
  expect: {shape: [8,256], digest: "721af9b43d1483cbf2b810d2f6171f9a03018a5e690884a837777ce229e87328"}
- id: matmul/layers/2x8x47x13-by-2x8x13x64
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,47,13], formula: *f32}
    b: {shape: [2,8,13,64], formula: *f44}
  expect: {shape: [2,8,47,64], digest: f755682170ef37eca9c6c60e310e37afdc50b0ae75012a098f5ebde7a8799152}
- id: matmul/layers/1x16x79-by-79-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,79], formula: *f8, view: padded-rows}
    b: {shape: [79], formula: *f9, view: transposed-matrices}
  expect: {shape: [1,16], digest: "5fda01edbb8dbd2dd79bfe0ea79e3079bc4db928b8e3c6134c8034c68dccc8ff"}
- id: matmul/layers/2x4x4x32-by-2x1x32x266-w-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,4,4,32], formula: *f42}
    b: {shape: [2,1,32,266], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [2,4,4,266], digest: "7033b0587789c27646aa930c45141d06cc974b76979ffae292f259d945b92c07"}
- id: matmul/layers/4x1-by-3x1x79-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [4,1], data: 4 7 -1 -6}
    b: {shape: [3,1,79], formula: *f57}
    bias: {shape: [79], formula: *f47}
  expect: {shape: [3,4,79], digest: d5f5a1322476a379faa8638ffa2516eb00571e977c58f45619bd26d45cddf118}
- id: matmul/layers/n8-g2-16x37-by-37x8-w-transposed-matrices-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,16,37], formula: *f15}
    b: {shape: [2,37,8], formula: *f27, view: transposed-matrices}
  out: *o11
  expect: {shape: [8,2,16,8], digest: ae4d91e79a4109fc7f64b303643b761018f7e3a07872665898ae1fce5dfca904}
- id: matmul/layers/2x4x64x3-by-2x4x3x64-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,64,3], formula: *f38, view: transposed-matrices}
    b: {shape: [2,4,3,64], formula: *f39, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,4,64,64], digest: "38acfa0ace8fd3833500f9e426434a8cd19ca8bf3e75061bc446816cd19e0b29"}
- id: matmul/layers/1x17x128x4-by-1x1x4x4-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,17,128,4], formula: *f26, view: transposed-matrices}
    b: {shape: [1,1,4,4], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1}
    bias: *b23
  expect: {shape: [1,17,128,4], digest: b7b96738669a1f39bc4e468024a41e2e70cf7ccf1df80ee671b43e08539bd5af}
- id: matmul/layers/3x4-by-4x1-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,4], formula: *f23}
    b: {shape: [4,1], formula: *f48, view: padded-rows}
    bias: {shape: [1], formula: *f4}
  expect: {shape: [3,1], data: 74943092 -584593160 -278662600}
- id: matmul/layers/46x16-by-16x32-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [46,16], formula: *f42}
    b: {shape: [16,32], formula: *f8}
  out: *o6
  expect: {shape: [46,32], digest: f4dde2ac6e4d2290d4797f2a1fa95448055ecbc7514dd18378733946d0befa64}
- id: matmul/layers/32x30-by-30x32-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [32,30], formula: *f43}
    b: {shape: [30,32], formula: *f23}
    bias: {shape: [32], formula: *f3}
  expect: {shape: [32,32], digest: "50fa8b455326d128db756ccca4f25c9c9fb5ba1b972ff2e753f45dfafa360837"}
- id: matmul/layers/1x8x80x16-by-1x8x16x34-bias-w-padded-columns-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,8,80,16], formula: *f43, view: padded-rows}
    b: {shape: [1,8,16,34], formula: *f23, view: padded-columns}
    bias: {shape: [34], formula: *f3}
  expect: {shape: [1,8,80,34], digest: da291b2431a45d87b9f1bcc7d21393dcd73e77816a2f63681eef6fc6adc35e7a}
- id: matmul/layers/8x512-by-512x3-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,512], formula: *f33, view: padded-rows}
    b: {shape: [512,3], formula: *f15}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [8,3], digest: be3338c5c7db4978b5b8a0f3b178b62c430390fb1576af12ae7013cbeca91380}
- id: matmul/layers/n17-3x47-by-47x3-w-padded-columns-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [17,3,47], formula: *f4}
    b: {shape: [47,3], formula: *f42, view: padded-columns}
  out: *o2
  expect: {shape: [17,3,3], digest: "2681211851839d3c2f492a8783419eaa5d284458ba3c876997950910e442de29"}
- id: matmul/layers/69x64-by-64x64-x-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [69,64], formula: *f3, view: stepped}
    b: {shape: [64,64], formula: *f4}
  out: *o1
  expect: {shape: [69,64], digest: "46351589f8c166a711c6534812d1a0b3eac29291d8c5b61a55b843c2743144c3"}
- id: matmul/layers/8x2x1x265-by-265x46-x-transposed-matrices-y-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,265], formula: *f49, view: transposed-matrices}
    b: {shape: [265,46], formula: *f50}
  out: *o9
  expect: {shape: [8,2,1,46], digest: "808724ff15a4b10a1bd824519fa2401a8369c2ed34696787dab12b21ea7ae3cc"}
- id: matmul/layers/8x512-by-512x8-w-stepped-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,512], formula: *f13, view: transposed-matrices}
    b: {shape: [512,8], formula: *f17, view: stepped}
  expect: {shape: [8,8], digest: cdae651a53131fce12bf51aa78b36f1065d9f8668e90c6a5b94d5257c20126eb}
- id: matmul/layers/2x4x1x1-by-2x4x1x526-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,1,1], data: -9 -7 -4 2 -5 -7 -6 4}
    b: {shape: [2,4,1,526], formula: *f61}
    bias: {shape: [526], formula: *f37}
  out: *o1
  expect: {shape: [2,4,1,526], digest: "3cd5e16525f820eac007415df648c634f42291ddf8335083b515a58c1d825d16"}
- id: matmul/layers/n3-32x271-by-271x141-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,32,271], formula: *f4, view: transposed-matrices}
    b: {shape: [271,141], formula: *f42}
    bias: {shape: [141], formula: *f8}
  out: *o1
  expect: {shape: [3,32,141], digest: ceeabe2e1bde87da169cd9c886245d5fa3c29d853150f0afe1079b1081abfebf}
- id: matmul/layers/4x1x1x768-by-1x4x768x1-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,1,768], formula: *f13, view: transposed-matrices}
    b: {shape: [1,4,768,1], formula: *f17, view: transposed-matrices}
    bias: *b1
  out: *o1
  expect: {shape: [4,4,1,1], digest: d31e456c56e5b56897f5a7312201552975d331a60b8cf208518d8d86fc873135}
- id: matmul/layers/2x137x16-by-4x2x16x16-bias-x-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,137,16], formula: *f38, view: transposed-matrices}
    b: {shape: [4,2,16,16], formula: *f39}
    bias: {shape: [16], formula: *f19}
  out: *o11
  expect: {shape: [4,2,137,16], digest: d8ac5415c2cb4ba692df6bbbd6ff38f8563f4d4c723b0287e8e8c141323740f1}
- id: matmul/layers/n3-16x128-by-128x8-w-stepped-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,16,128], formula: *f33, view: offset}
    b: {shape: [128,8], formula: *f15, view: stepped}
  expect: {shape: [3,16,8], digest: bb495176b94bdff5fb9a17eb91eb170eb64f56964cb2b1fb8d6e4a2ef05ebb07}
- id: matmul/layers/1x133-by-133x133-w-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,133], formula: *f28}
    b: {shape: [133,133], formula: *f8, view: padded-rows}
  out: *o2
  expect: {shape: [1,133], digest: "057dcbcd8347081f08e0e83a152f23e3190ec4ecfb42d48b0077128824c810e1"}
- id: matmul/layers/128x3-by-16x3x19-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [128,3], formula: *f43}
    b: {shape: [16,3,19], formula: *f23}
  out: *o1
  expect: {shape: [16,128,19], digest: f1ad071a8a9aeff505a34f57ea77536c84ce619015e18ad83e3450d78db381bb}
- id: matmul/layers/256x41-by-41x128-bias-w-transposed-matrices-x-transposed-matrices-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [256,41], formula: *f15, view: transposed-matrices}
    b: {shape: [41,128], formula: *f27, view: transposed-matrices}
    bias: {shape: [128], formula: *f22}
  out: *o9
  expect: {shape: [256,128], digest: "9b3c6cce91df2a7cdf4ea5d9a36ce1bb482b66d14722f956ba578aa58d1e030b"}
- id: matmul/layers/4x4x3x128-by-4x4x128x1-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,3,128], formula: *f28, view: offset}
    b: {shape: [4,4,128,1], formula: *f8}
  expect: {shape: [4,4,3,1], digest: "1762432e83d613776f02e591a503eb2ceddb31bfc7ee19ee967ccb107994d58b"}
- id: matmul/layers/3x1x515x3-by-3x1x3x3-w-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,515,3], formula: *f31}
    b:
      shape: [3,1,3,3]
      data: |
        -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1
      view: stepped
  out: *o1
  expect: {shape: [3,1,515,3], digest: "7bd9ccb7e86e45f8babd68564f9a95b30213f06ad0943aaa9f3951808447a118"}
- id: matmul/layers/2x1x3x16-by-1x8x16x16-y-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,3,16], formula: *f39}
    b: {shape: [1,8,16,16], formula: *f31}
  out: *o9
  expect: {shape: [2,8,3,16], digest: "06a08727c79f6bf8fa5808b1722131287cf615e4c6a8531cccf4ce38d2d9414a"}
- id: matmul/layers/3x4-by-4x1-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f28, view: padded-rows}
    b: {shape: [4,1], formula: *f8}
  expect: {shape: [3,1], data: 12835 7881 -39560}
- id: matmul/layers/2x70x35-by-8x2x35x16-w-transposed-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,70,35], formula: *f15}
    b: {shape: [8,2,35,16], formula: *f45, view: transposed}
  expect: {shape: [8,2,70,16], digest: "12da2bbe9229f4109e6b33ad0004b3b1cf5333c3def364d0f20cc17b39e9239d"}
- id: matmul/layers/4x271-by-271x16-w-stepped-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,271], formula: *f50}
    b: {shape: [271,16], formula: *f51, view: stepped}
  out: *o3
  expect: {shape: [4,16], digest: "51fde90cd2ed02d50bab7051d70c35165c949f3a6e462ad92b153ac34305d2d7"}
- id: matmul/layers/n3-133x64-by-64x129-w-transposed-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,133,64], formula: *f23, view: padded-columns}
    b: {shape: [64,129], formula: *f35, view: transposed}
  expect: {shape: [3,133,129], digest: "7d79dce00d73833e3af6579b88aa95b1207d34598c7e1c53dab0623542468c48"}
- id: matmul/layers/5x1x16x64-by-5x1x64x78-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [5,1,16,64], formula: *f14}
    b: {shape: [5,1,64,78], formula: *f8}
    bias: {shape: [78], formula: *f19}
  out: *o2
  expect: {shape: [5,1,16,78], digest: e058dadaf929f9235c42e2ab6927fc5c4219935bb589582bb46c12e387bbd5ab}
- id: matmul/layers/3x512-by-512x3
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [3,512], formula: *f13}
    b: {shape: [512,3], formula: *f17}
  expect: {shape: [3,3], digest: "7bfa99b45569279570ed6b7eafd7cb4a5dc53f18f480fe36b50e6bc816eb637a"}
- id: matmul/layers/3x1x64x69-by-69x16-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,64,69], formula: *f3, view: padded-columns}
    b: {shape: [69,16], formula: *f4, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,1,64,16], digest: "5b093f7920bb63f46eb5155edd8b40d9ac3daa0397df2f9471abce4a205e565e"}
- id: matmul/layers/3x1x128-by-1x128x128-bias-w-stepped-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,128], formula: *f23, view: transposed-matrices}
    b: {shape: [1,128,128], formula: *f35, view: stepped}
    bias: {shape: [128], formula: *f4}
  expect: {shape: [3,1,128], digest: d0445f83b6d213372a66f27dc6606765de7e6eff172146526659ba21eec8fdc6}
- id: matmul/layers/8x2x10x65-by-65x65-bias-w-stepped-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,10,65], formula: *f24, view: transposed-matrices}
    b: {shape: [65,65], formula: *f15, view: stepped}
    bias: {shape: [65], formula: *f21}
  expect: {shape: [8,2,10,65], digest: aa421876c28781fd8b1244f9e0d97d402fa32eba2e1fa24c1d79f53c714788b0}
- id: matmul/layers/2x4x79x1-by-2x4x1x8-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,79,1], formula: *f8, view: transposed-matrices}
    b: {shape: [2,4,1,8], formula: *f24, view: padded-rows}
    bias: {shape: [8], formula: *f15}
  out: *o2
  expect: {shape: [2,4,79,8], digest: "9bd4f857e035f3f8de952a02817fb4968baea0de86e0bc29509cae5313a397f5"}
- id: matmul/layers/1x71-by-71x71-bias-x-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,71], formula: *f8, view: offset}
    b: {shape: [71,71], formula: *f9}
    bias: {shape: [71], formula: *f40}
  expect: {shape: [1,71], digest: "24b2f6af1a6fdd42c52abaa75574aee81408d9afc369232bc45914eea55ec90f"}
- id: matmul/layers/n17-3x263-by-263x3-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [17,3,263], formula: *f41}
    b: {shape: [263,3], formula: *f6, view: padded-rows}
  out: *o1
  expect: {shape: [17,3,3], digest: "4e9568879272ccb0881723d5cf716726aa365f91e16c9eb3ac5660b79acb910a"}
- id: matmul/layers/14x46-by-3x46x46-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [14,46], formula: *f3, view: transposed-matrices}
    b: {shape: [3,46,46], formula: *f4, view: transposed-matrices}
  expect: {shape: [3,14,46], digest: "274403752c84e2c5dbf6514f689ad19227471490b20033db944698fd03dc9d7a"}
- id: matmul/layers/4x2x32x128-by-128x16-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,32,128], formula: *f50, view: padded-rows}
    b: {shape: [128,16], formula: *f51, view: transposed-matrices}
  out: *o2
  expect: {shape: [4,2,32,16], digest: "33802d2b077c0780140d8d83ec59d6e5d40f0a4d3a885efffbff3ec247918875"}
- id: matmul/layers/n16-3x137-by-137x137-bias-x-stepped
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [16,3,137], formula: *f5, view: stepped}
    b: {shape: [137,137], formula: *f1}
    bias: {shape: [137], formula: *f37}
  expect: {shape: [16,3,137], digest: "182293cd708fd1df6809c5f17b2a0addce959a4070008b7f016439528b7cd48a"}
- id: matmul/layers/3x77x128-by-1x128x3-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [3,77,128], formula: *f33}
    b: {shape: [1,128,3], formula: *f15}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [3,77,3], digest: "048db0b55fbef0934b9bb4baf24239e980f57290a2f1e3789229cb04526e2c3d"}
- id: matmul/layers/527x1-by-1-w-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [527,1], formula: &f62 {seed: 0, low: -9, high: 9}}
    b: {shape: [1], data: "8", view: offset}
  out: *o1
  expect: {shape: [527], digest: "0875e75ea5ec0a75d0eaa79f99373e72be4d69dd55baede7ba24dea5fa2c8330"}
- id: matmul/layers/1x2x3x133-by-1x2x133x15-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,3,133], formula: *f5, view: transposed-matrices}
    b: {shape: [1,2,133,15], formula: *f1}
  out: *o6
  expect: {shape: [1,2,3,15], digest: a33387cb1f987a772e12933d6237452522829427b1051f6d0a9a29a3c8aa157d}
- id: matmul/layers/141x3-by-3x142-w-offset-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [141,3], formula: *f32, view: transposed-matrices}
    b: {shape: [3,142], formula: *f44, view: offset}
  expect: {shape: [141,142], digest: "4d68b3006fb9137703f4fb26ee8326f4aef194184384079175ca1d2347e6946a"}
- id: matmul/layers/2x1x16x47-by-1x8x47x39-w-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,16,47], formula: *f4}
    b: {shape: [1,8,47,39], formula: *f28, view: stepped}
  expect: {shape: [2,8,16,39], digest: "59405178e16f81dedfb2c013a037722a9bb55645280f099b847f0a301614f318"}
- id: matmul/layers/1x17x3x47-by-1x1x47x129-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,17,3,47], formula: *f15, view: padded-rows}
    b: {shape: [1,1,47,129], formula: *f21, view: transposed-matrices}
    bias: {shape: [129], formula: *f53}
  expect: {shape: [1,17,3,129], digest: "9aafc7ebd7bb3b7f35bc6d5a75fda341b7dc2b5a4bbe2970d06df904cf4d841b"}
- id: matmul/layers/3x512-by-512x8-w-offset-x-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,512], formula: *f13, view: padded-rows}
    b: {shape: [512,8], formula: *f17, view: offset}
  out: *o2
  expect: {shape: [3,8], digest: "0ec95083f2c2535b5f65557d9ded6beb2a3b3dc1084b7688cb8aeb3715aef83c"}
- id: matmul/layers/32x64-by-64x70-x-stepped-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [32,64], formula: *f28, view: stepped}
    b: {shape: [64,70], formula: *f8}
  out: *o2
  expect: {shape: [32,70], digest: "6a273df0081a8750667e1d5a6dcbffe48739b549a2087f507625b1e6418bad7b"}
- id: matmul/layers/n3-11x46-by-46x39-bias-w-stepped-x-stepped-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,11,46], formula: *f8, view: stepped}
    b: {shape: [46,39], formula: *f9, view: stepped}
    bias: {shape: [39], formula: *f40}
  out: *o3
  expect: {shape: [3,11,39], digest: b4a5327fd2b149636452ce02aff4fbbe3eb1107f54575dd26c2de0968021e1f1}
- id: matmul/layers/128x16-by-16x46-y-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,16], formula: *f34}
    b: {shape: [16,46], formula: *f36}
  out: *o13
  expect: {shape: [128,46], digest: b69a879b4d252e16338bd7390dd0f0ee2e5b7f06078294984e1b81a5d6375a0e}
- id: matmul/layers/32x32-by-32x32-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [32,32], formula: *f23}
    b: {shape: [32,32], formula: *f48, view: transposed-matrices}
  expect: {shape: [32,32], digest: ea9051d182dcf1fa9a3c5ea7eb343ae52f520237d86bb6c714c65f00e499f09e}
- id: matmul/layers/16x1x1x64-by-64x64-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,1,64], formula: *f15, view: padded-rows}
    b: {shape: [64,64], formula: *f45, view: transposed-matrices}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [16,1,1,64], digest: "45f8e22caef20a6dff1c2d55322fff5f8bebb47fb03cc1d6c49031e23fe6ec9d"}
- id: matmul/layers/8x1x4x3-by-1x2x3x139-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,4,3], formula: *f32, view: transposed-matrices}
    b: {shape: [1,2,3,139], formula: *f44}
  out: *o6
  expect: {shape: [8,2,4,139], digest: b4dd8ded5d842214d60af0a858b90467acfa85f6f327315b25aca1d3f35d83d9}
- id: matmul/layers/128x64-by-64x123-bias-w-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128,64], formula: *f23}
    b: {shape: [64,123], formula: *f35, view: offset}
    bias: {shape: [123], formula: *f4}
  expect: {shape: [128,123], digest: "216fa9b69d5e85a02df4c3a303026394fb948bbbce285182842cf6cbe9a644e0"}
- id: matmul/layers/8x2x69x3-by-8x2x3x4-bias-w-offset-x-padded-columns-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,69,3], formula: *f48, view: padded-columns}
    b: {shape: [8,2,3,4], formula: *f4, view: offset}
    bias: {shape: [4], formula: *f14}
  expect: {shape: [8,2,69,4], digest: "396b211604c027cc5ac3b81bd95c060dca6cbb240cf416c2bcbfe61b83463f55"}
- id: matmul/layers/8x2x38x16-by-8x2x16x27-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,38,16], formula: *f31, view: transposed-matrices}
    b: {shape: [8,2,16,27], formula: *f32}
  out: *o6
  expect: {shape: [8,2,38,27], digest: "9093386d37fe9f3ea0b6f10d11506faa62593e44846e11609004203fbeb92421"}
- id: matmul/layers/2x1x128x128-by-1x8x128x3-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,128,128], formula: *f23}
    b: {shape: [1,8,128,3], formula: *f35, view: padded-rows}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [2,8,128,3], digest: "472166fddfbcda321db131709a2561e1967b2bd12a942c129f2bba041f1beadc"}
- id: matmul/layers/4x521-by-521x3-w-padded-rows-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,521], formula: *f10, view: transposed-matrices}
    b: {shape: [521,3], formula: *f11, view: padded-rows}
  out: *o7
  expect: {shape: [4,3], digest: "2fc457ced6006df22c46f4eb3899f6e9723162d7421e14d817393b22c8338572"}
- id: matmul/layers/1x32x3-by-3x768-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,3], formula: *f35, view: transposed-matrices}
    b: {shape: [3,768], formula: *f4, view: transposed-matrices}
    bias: {shape: [768], formula: *f14}
  out: *o2
  expect: {shape: [1,32,768], digest: "026246bd61204ecd67c06f32862bcd661e2a6a9c8d56573427575d3484340b4c"}
- id: matmul/layers/17x1x1x33-by-1x1x33x270-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,1,33], formula: *f4}
    b: {shape: [1,1,33,270], formula: *f14, view: transposed-matrices}
    bias: {shape: [270], formula: *f47}
  out: *o2
  expect: {shape: [17,1,1,270], digest: "11adc6e41b79d7f40d1ce567e83df278473d04a8d8f8b80697c88fee2a276a35"}
- id: matmul/layers/3x3x1x16-by-3x3x16x1-bias-x-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,1,16], formula: *f43, view: stepped}
    b: {shape: [3,3,16,1], formula: *f23}
    bias: {shape: [1], formula: *f3}
  out: *o3
  expect: {shape: [3,3,1,1], digest: d60c883b07709f368e4b3fa3eb789ee9a3a5abc7e3d7853927d82aaec0173154}
- id: matmul/layers/1x8x4x39-by-1x8x39x9-bias-x-offset-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,4,39], formula: *f3, view: offset}
    b: {shape: [1,8,39,9], formula: *f4}
    bias: {shape: [9], data: -28 -16 -28 12 -30 -14 -28 -10 -10}
  out: *o2
  expect: {shape: [1,8,4,9], digest: "91774c49613dda73f29f978b81eb30c4b6dcce74800a5274525e7efe82f38904"}
- id: matmul/layers/3x3x3x261-by-261x64-w-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,261], formula: *f15}
    b: {shape: [261,64], formula: *f27, view: padded-columns}
  expect: {shape: [3,3,3,64], digest: "61b5d83b0c9de43821f000900c39e9114235ba628e83ce5c88331fbc7d8a8ccd"}
- id: matmul/layers/5x5x3x38-by-5x5x38x3-bias-w-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [5,5,3,38], formula: *f4}
    b: {shape: [5,5,38,3], formula: *f28, view: transposed}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [5,5,3,3], digest: "2116b9802e35bb012e911581b43dc03597a7fdd7ff962a898954c72d1cc7d090"}
- id: matmul/layers/271x1-by-1x64-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [271,1], formula: *f28}
    b: {shape: [1,64], formula: *f8}
    bias: {shape: [64], formula: *f9}
  expect: {shape: [271,64], digest: "2e35b94a03751b918214f7fe5bc3906d7b837ff082b9e1aa9b658d826cb3f59d"}
- id: matmul/layers/512x4-by-4x8-w-padded-columns-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [512,4], formula: *f35, view: padded-columns}
    b: {shape: [4,8], formula: *f4, view: padded-columns}
  expect: {shape: [512,8], digest: f01f1942e5e827bdecd4c4d9cd66ac239a2f0387aa1b9e86ff930225e03dacb4}
- id: matmul/layers/8x2x1x259-by-259x135-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,259], formula: *f49, view: transposed-matrices}
    b: {shape: [259,135], formula: *f50, view: padded-rows}
  expect: {shape: [8,2,1,135], digest: "85b2c5bffa27f439108d0dda3b86e5aad75d0f0e609932ef3fe51e974d4cdf7a"}
- id: matmul/layers/912x3-by-3x3-w-stepped-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [912,3], formula: *f36, view: transposed-matrices}
    b: {shape: [3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5, view: stepped}
  expect: {shape: [912,3], digest: e10f2104dad2a540d7646dd1f5c71b33d2ffb4bc0dd58d5b005aa4791e272970}
- id: matmul/layers/5x4-by-4x77-w-transposed-matrices-x-stepped-y-transposed-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [5,4], formula: *f4, view: stepped}
    b: {shape: [4,77], formula: *f42, view: transposed-matrices}
  out: *o4
  expect: {shape: [5,77], digest: d441408cfb56e759dae002fd68fc0d1b76bd2ea156835eff2e2b8ee4b6678f49}
- id: matmul/layers/8x2x128x4-by-8x2x4x1-w-stepped-x-transposed
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,128,4], formula: *f34, view: transposed}
    b: {shape: [8,2,4,1], formula: *f36, view: stepped}
  expect: {shape: [8,2,128,1], digest: f08688a3911dd2eea624bad17bf2ad806d1fde978c626080ac2a6c1c7f5788fe}
- id: matmul/layers/1x40x261-by-8x1x261x4-bias-x-padded-columns-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,40,261], formula: *f28, view: padded-columns}
    b: {shape: [8,1,261,4], formula: *f8}
    bias: {shape: [4], formula: *f9}
  out: *o2
  expect: {shape: [8,1,40,4], digest: bf4c56fd7926a5b5105b96b9ec7d7c8ec8b5cdfa8ba893c45055d6df38c06bbd}
- id: matmul/layers/16-by-16x267-w-stepped-x-stepped-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16], formula: *f4, view: stepped}
    b: {shape: [16,267], formula: *f28, view: stepped}
  out: *o7
  expect: {shape: [267], digest: "13dba0edb3abd86233236a30178a8353d1f5d9ee9848030824b66f3bb4709263"}
- id: matmul/layers/47x134-by-134x1-x-transposed-matrices-y-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [47,134], formula: *f42, view: transposed-matrices}
    b: {shape: [134,1], formula: *f8}
  out: *o10
  expect: {shape: [47,1], digest: "4d920a7eaeb7a1f3bbbb5208e2dea4a963ce5d4d1f9e20ba42608080ccad37ed"}
- id: matmul/layers/1x1024-by-1024x1-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,1024], formula: *f12, view: transposed-matrices}
    b: {shape: [1024,1], formula: *f13}
  out: *o3
  expect: {shape: [1,1], data: "24"}
- id: matmul/layers/8x1x8x79-by-1x2x79x64-w-transposed-matrices-y-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,8,79], formula: *f9}
    b: {shape: [1,2,79,64], formula: *f15, view: transposed-matrices}
  out: *o13
  expect: {shape: [8,2,8,64], digest: "0765584803912228dd34028715a69df0ae528eb1d80c443cdff1cde34fc8cf2f"}
- id: matmul/layers/1x1x16x128-by-1x3x128x16-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,16,128], formula: *f28, view: padded-rows}
    b: {shape: [1,3,128,16], formula: *f8}
    bias: {shape: [16], formula: *f9}
  expect: {shape: [1,3,16,16], digest: c85d043fabcab5f857696f2c0e014806bda6121367df0830dc385ac92ba56ff2}
- id: matmul/layers/1x128-by-128x71-x-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,128], formula: *f8, view: transposed-matrices}
    b: {shape: [128,71], formula: *f24}
  out: *o6
  expect: {shape: [1,71], digest: "3adac7fd3c31910715e012798bdce8f44cfff623b9208090a0f7e04133c33ca0"}
- id: matmul/layers/4x2x39x33-by-33x33-w-transposed-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,39,33], formula: *f8}
    b: {shape: [33,33], formula: *f9, view: transposed}
  out: *o6
  expect: {shape: [4,2,39,33], digest: "9f33ef55da1f351dcc258b4571ccb337427a358ad1056f62a1c219d9eeaed3ae"}
- id: matmul/layers/38x256-by-256-w-offset-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [38,256], formula: *f49, view: transposed-matrices}
    b: {shape: [256], formula: *f50, view: offset}
  expect: {shape: [38], digest: "33077a77f7ff441f93a5e39ce5e631c6305e92c391e8d040d1ccb6b08509e943"}
- id: matmul/layers/1x266-by-266x1-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,266], formula: *f23, view: stepped}
    b: {shape: [266,1], formula: *f35}
    bias: {shape: [1], formula: *f4}
  expect: {shape: [1,1], data: "-5490"}
- id: matmul/layers/447x3-by-3x3-w-padded-rows-x-transposed-matrices-y-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [447,3], formula: *f34, view: transposed-matrices}
    b: {shape: [3,3], data: 4 -2 4 5 -4 -3 -5 3 -1, view: padded-rows}
  out: *o11
  expect: {shape: [447,3], digest: "3da07f1c797fac0783fd2f53b34f18391e974d825101deca162a6d2fb35ad480"}
- id: matmul/layers/n8-g2-16x64-by-64x64-bias-w-padded-rows-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,16,64], formula: *f15, view: padded-rows}
    b: {shape: [2,64,64], formula: *f21, view: padded-rows}
    bias: {shape: [64], formula: *f53}
  out: *o1
  expect: {shape: [8,2,16,64], digest: e1ea9278cf72b27ee8aee7bff14e74120565f3474e96f348c01b71e80a781ca9}
- id: matmul/layers/8x2x3x3-by-3x3
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,3,3], formula: *f26}
    b: *b5
  out: *o1
  expect: {shape: [8,2,3,3], digest: "36a30dc54a4bba5447dd1938246e781bda266402224662638516bb62efa73856"}
- id: matmul/layers/2x8x3x3-by-3x3-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,3,3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,3], formula: *f28, view: transposed-matrices}
  expect: {shape: [2,8,3,3], digest: a6636b12642698a1bb58d4d43702eba3a62cceab006ba34c24fc047882db9b81}
- id: matmul/layers/1x3x45-by-45-w-padded-rows-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,45], formula: *f4, view: transposed}
    b: {shape: [45], formula: *f14, view: padded-rows}
  expect: {shape: [1,3], data: 27 13 11}
- id: matmul/layers/n8-16x64-by-64x16-w-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,16,64], formula: *f8}
    b: {shape: [64,16], formula: *f9, view: offset}
  expect: {shape: [8,16,16], digest: "634a32ef4c33ba81c0326929f96425795fe917c12e536babc376f8635e060c80"}
- id: matmul/layers/64x70-by-70x3-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,70], formula: *f43, view: stepped}
    b: {shape: [70,3], formula: *f23}
  out: *o1
  expect: {shape: [64,3], digest: "6084542d85deb9909688b90336e7ba79118ff29d59c156012fdb7e0a37ffbe3f"}
- id: matmul/layers/1x74-by-74x74-bias-w-stepped-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,74], formula: *f23}
    b: {shape: [74,74], formula: *f48, view: stepped}
    bias: {shape: [74], formula: *f4}
  expect: {shape: [1,74], digest: de624749de7efa7cea8d02034d2da628dc4656bc6a522030d1d12d8de08dd806}
- id: matmul/layers/1x1x384x3-by-3x75-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,384,3], formula: *f38, view: padded-rows}
    b: {shape: [3,75], formula: *f39, view: transposed-matrices}
    bias: {shape: [75], formula: *f19}
  expect: {shape: [1,1,384,75], digest: a8907db889ad84e0ddbab5f3dfd5a46e4a45b5ac888519b63ceb62e907ecf3c5}
- id: matmul/layers/32x128-by-128x256-bias-w-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [32,128], formula: *f8}
    b: {shape: [128,256], formula: *f24, view: padded-rows}
    bias: {shape: [256], formula: *f15}
  expect: {shape: [32,256], digest: "519027a3678d8ccaf39a0368ffbb5b6de9f8151ca89a2c51a7338b654c3c89dc"}
- id: matmul/layers/8x262x3-by-3-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,262,3], formula: *f8}
    b: {shape: [3], formula: *f33, view: transposed-matrices}
  expect: {shape: [8,262], digest: "15d3a76841c1680b69f4621fc29592b3605c903eebb8987a4c13256470180518"}
- id: matmul/layers/4x4x4x128-by-128x3-bias-w-padded-rows-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,4,128], formula: *f7}
    b: {shape: [128,3], formula: *f49, view: padded-rows}
    bias: *b16
  out: *o7
  expect: {shape: [4,4,4,3], digest: c61e7511d95582f45892bde64ed52740da95208025616d4d4849ce046ff02881}
- id: matmul/layers/30x32-by-32x30-bias-wide
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [30,32], formula: *f23}
    b: {shape: [32,30], formula: *f35}
    bias: {shape: [30], formula: *f4}
  expect: {shape: [30,30], digest: "090f68c19b0668ac611f0a59df794961e543ef5b8b4d64bfe5cc4aa686bf22d1"}
- id: matmul/layers/256x16-by-16x16-x-offset-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [256,16], formula: *f28, view: offset}
    b: {shape: [16,16], formula: *f8}
  out: *o3
  expect: {shape: [256,16], digest: "12ef932d6e9560bbd93b2a08244b7392e0d22f059241f1cdbe054cb6d15024fe"}
- id: matmul/layers/3-by-3x384-w-stepped-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3], formula: *f8, view: transposed-matrices}
    b: {shape: [3,384], formula: *f33, view: stepped}
  out: *o2
  expect: {shape: [384], digest: e9f0a10a23dad726302ca00304d18a820745a1506a874096c15b081c55ce7ebe}
- id: matmul/layers/47x79-by-79x4-bias-w-padded-columns-x-transposed-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [47,79], formula: *f33, view: transposed}
    b: {shape: [79,4], formula: *f15, view: padded-columns}
    bias: {shape: [4], formula: *f21}
  out: *o2
  expect: {shape: [47,4], digest: "80e0eaffacb762c430c9d48e08c1eab0f29b0aed9f4e528e89df6d1821b9e3ed"}
- id: matmul/layers/n8-63x8-by-8x67-w-padded-rows-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,63,8], formula: *f15}
    b: {shape: [8,67], formula: *f27, view: padded-rows}
  out: *o4
  expect: {shape: [8,63,67], digest: ca94d76b24406c7fc7f3865c59efe4abfa4a9421076ffc073ede807cb865c79f}
- id: matmul/layers/2x1x263x64-by-1x8x64x4-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,263,64], formula: *f28, view: transposed-matrices}
    b: {shape: [1,8,64,4], formula: *f8}
    bias: {shape: [4], formula: *f9}
  out: *o1
  expect: {shape: [2,8,263,4], digest: f4b68ed5bf969d7f4013c2bbcc4fc18562d3308a6eabbc1c6ba8833fe1f00a7b}
- id: matmul/layers/6x8-by-8x8-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [6,8], formula: *f39, view: padded-rows}
    b: {shape: [8,8], formula: *f31}
  expect: {shape: [6,8], digest: f1b74f7cdbf0792d322e3a1520185a1067daaedcd77e952c7e0ee2969c5c9c71}
- id: matmul/layers/g3-70x75-by-75x3-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,70,75], formula: *f20, view: padded-columns}
    b: {shape: [3,75,3], formula: *f23}
  expect: {shape: [3,70,3], digest: "47e896ef4eae35667d43fe1a694ed391f8d9e707ebee80e1b391f3048f10ea5c"}
- id: matmul/layers/16x14-by-14x128-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,14], formula: *f23, view: transposed-matrices}
    b: {shape: [14,128], formula: *f48, view: transposed-matrices}
    bias: {shape: [128], formula: *f4}
  out: *o6
  expect: {shape: [16,128], digest: dc1422ec59b4b8bfac8d89b8437428d3922ab74bfdb17598d0d5a467d89ee6f1}
- id: matmul/layers/137x64-by-64x137-w-padded-columns-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [137,64], formula: *f4, view: transposed-matrices}
    b: {shape: [64,137], formula: *f14, view: padded-columns}
  expect: {shape: [137,137], digest: "2f5935078b5caf7d35f4976188766b3212b0cdc65a309173398ea096488038f7"}
- id: matmul/layers/128x67-by-67x128-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [128,67], formula: *f35, view: padded-columns}
    b: {shape: [67,128], formula: *f4, view: transposed-matrices}
    bias: {shape: [128], formula: *f14}
  expect: {shape: [128,128], digest: "7c85c7442d3c20b4c18c65664a0486949b85254a5b00de5b336b6f87e4b92f88"}
- id: matmul/layers/8x287x1-by-1-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,287,1], formula: *f57, view: transposed-matrices}
    b: *a2
  out: *o1
  expect: {shape: [8,287], digest: "788148fa7288a5e1f40e8ef27913af1ccb7274ded54e9a266f3b4a082aabb09a"}
- id: matmul/layers/2x1x64x128-by-1x8x128x8-w-transposed-matrices-x-transposed-matrices-y-transposed
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,64,128], formula: *f49, view: transposed-matrices}
    b: {shape: [1,8,128,8], formula: *f50, view: transposed-matrices}
  out: *o12
  expect: {shape: [2,8,64,8], digest: ebb89a743911df3d9307fc3f5d0270d2333d74664c484c435040a25b40ccb467}
- id: matmul/layers/1x3x71x96-by-96x45-bias-w-transposed-matrices-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,71,96], formula: *f42, view: offset}
    b: {shape: [96,45], formula: *f8, view: transposed-matrices}
    bias: {shape: [45], formula: *f9}
  expect: {shape: [1,3,71,45], digest: "7b2f853bb9eb512f31c78c09b384d9a6c999dacb803d99815bd6eba2a51561a3"}
- id: matmul/layers/3x3-by-3x768-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,3], formula: *f29, view: padded-columns}
    b: {shape: [3,768], formula: *f23}
  out: *o1
  expect: {shape: [3,768], digest: e4abcbf63d24544e78582acfb43b36a133ea4535b19ce4d965d8207a71c7e4bf}
- id: matmul/layers/32x16-by-16x527-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,16], formula: *f26, view: transposed-matrices}
    b: {shape: [16,527], formula: *f34}
  expect: {shape: [32,527], digest: "14d5b86ebf1d04291424fedcd1f003fbf4a5bc9ff590159a0cb73efea2d3b57c"}
- id: matmul/layers/2x8x41x3-by-2x8x3x3-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,41,3], formula: *f34, view: transposed-matrices}
    b: {shape: [2,8,3,3], formula: *f36, view: transposed-matrices}
    bias: *b10
  out: *o6
  expect: {shape: [2,8,41,3], digest: "79d6814c10f0d81e1a3f02cc36e400ef09d2f64426f3557055a107566e0a5e10"}
- id: matmul/layers/n17-33x3-by-3x16-bias-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,33,3], formula: *f31, view: offset}
    b: {shape: [3,16], formula: *f32}
    bias: {shape: [16], formula: *f46}
  expect: {shape: [17,33,16], digest: "6dfc5de78c4e3b60bfd51b2e465d0fb766438c6278d7bef1ddb38c2292b0d4d0"}
- id: matmul/layers/8x1x46x16-by-1x2x16x16-bias-w-transposed-matrices-x-transposed-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,46,16], formula: *f36, view: transposed}
    b: {shape: [1,2,16,16], formula: *f38, view: transposed-matrices}
    bias: {shape: [16], formula: *f47}
  out: *o3
  expect: {shape: [8,2,46,16], digest: f67e9e0ea026a9268f8299979fc017959b2dfa245b5cba7246df3299168d5314}
- id: matmul/layers/16x512-by-512-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,512], formula: *f42, view: transposed-matrices}
    b: {shape: [512], formula: *f8}
  expect: {shape: [16], digest: ee106070f6f23240af61d85ffd311f5227a663214135e6395e34e00279412284}
- id: matmul/layers/3x1x10x41-by-1x3x41x32-w-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,10,41], formula: *f14}
    b: {shape: [1,3,41,32], formula: *f8, view: offset}
  out: *o1
  expect: {shape: [3,3,10,32], digest: "3241d96db9c8044f32ca144f82ecbcf5b80c0467d244a768d245714c453df512"}
- id: matmul/layers/79-by-79x3-w-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [79], formula: *f48}
    b: {shape: [79,3], formula: *f4, view: padded-rows}
  out: *o3
  expect: {shape: [3], data: 4367395163 -419965611 8664853426}
- id: matmul/layers/128x62-by-62x128-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [128,62], formula: *f35, view: padded-rows}
    b: {shape: [62,128], formula: *f4}
  expect: {shape: [128,128], digest: "7a560e9d63503589ed934b5664cf9b35a8ba5b5e787fa5ede91833978353c8e1"}
- id: matmul/layers/1x1x64x64-by-64x271-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,64,64], formula: *f8, view: transposed-matrices}
    b: {shape: [64,271], formula: *f9, view: transposed-matrices}
  expect: {shape: [1,1,64,271], digest: "6c10399f6156f06c9b8c2be7ef82798a97b13f93cf4a3d8e38173d557fc6b95d"}
- id: matmul/layers/64-by-64x142-bias-x-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64], formula: *f15, view: padded-rows}
    b: {shape: [64,142], formula: *f21}
    bias: {shape: [142], formula: *f53}
  expect: {shape: [142], digest: "9c52b546a4797086003c2aa464c1a14145a80ce9211b039a4ea717fb00e703a0"}
- id: matmul/layers/266-by-266-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [266], formula: *f41, view: offset}
    b: {shape: [266], formula: *f6}
  out: *o1
  expect: *e1
- id: matmul/layers/1x1x64x64-by-1x1x64x270-bias-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,64,64], formula: *f33, view: padded-rows}
    b: {shape: [1,1,64,270], formula: *f15}
    bias: {shape: [270], formula: *f21}
  expect: {shape: [1,1,64,270], digest: b4a714d1eab72d35deb1a8d03f2ba0430d19c13934c1ea5d3753ee3227e3d905}
- id: matmul/layers/n8-g2-1x3-by-3x512-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,1,3], formula: *f15, view: transposed-matrices}
    b: {shape: [2,3,512], formula: *f45}
  expect: {shape: [8,2,1,512], digest: fba69790c3caffb14a5b56939c241c7ce336f8e6e4e17868c98c4fad8a01e247}
- id: matmul/layers/137x46-by-46x128-w-padded-columns
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [137,46], formula: *f23}
    b: {shape: [46,128], formula: *f3, view: padded-columns}
  expect: {shape: [137,128], digest: "5fc1686b579115e1a8893e595db3558ca31f2a7405dc01f3194f51b1edd44914"}
- id: matmul/layers/384x32-by-8x32x3-w-padded-rows-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [384,32], formula: *f20, view: padded-columns}
    b: {shape: [8,32,3], formula: *f23, view: padded-rows}
  out: *o1
  expect: {shape: [8,384,3], digest: "55b3db0677c485d4a6bdfef2cc2a5bc144fad7f2ea84e1fa92ef7b65d19ceff0"}
- id: matmul/layers/2x513x45-by-1x2x45x46-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,513,45], formula: *f23, view: transposed-matrices}
    b: {shape: [1,2,45,46], formula: *f3}
  expect: {shape: [1,2,513,46], digest: "5d3f18b7dc7e40a411773bfa3654acf09d533241f0a0ac48457beeae1f65cf9b"}
- id: matmul/layers/17x1x266x3-by-17x1x3x3-bias-w-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,266,3], formula: *f32}
    b: {shape: [17,1,3,3], formula: *f44, view: padded-rows}
    bias: *b17
  out: *o1
  expect: {shape: [17,1,266,3], digest: c1d6eaa40b511fe05a3c4c1a42e33faec6eb7e020c53b81a05712b029d7f1a4c}
- id: matmul/layers/n16-1x128-by-128x1-w-padded-rows-x-stepped-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,128], formula: *f4, view: stepped}
    b: {shape: [128,1], formula: *f28, view: padded-rows}
  out: *o9
  expect: {shape: [16,1,1], digest: bf42711083e996ed467589a414b2e0e127b88a3ccd9dd4f0ab2edd5e13251ea3}
- id: matmul/layers/8x1x1x128-by-1x2x128x64-w-padded-columns-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,1,128], formula: *f6, view: transposed}
    b: {shape: [1,2,128,64], formula: *f7, view: padded-columns}
  expect: {shape: [8,2,1,64], digest: a4bc346f3bc49cb0c67e8751f5b16cd300b6437d6d3b93a2eb84a7ab506efc88}
- id: matmul/layers/265x64-by-64x64-w-offset-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [265,64], formula: *f20}
    b: {shape: [64,64], formula: *f23, view: offset}
  out: *o2
  expect: {shape: [265,64], digest: b79389f4eca8f73af6d07fa8812fe9de5a58e29605f5a02019686d5dde913797}
- id: matmul/layers/71x16-by-16x16-bias-w-transposed-matrices-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [71,16], formula: *f15, view: offset}
    b: {shape: [16,16], formula: *f27, view: transposed-matrices}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [71,16], digest: df3be1ed0fe68af8bf35c65d9431f40f39c2ac52b72c28a974ed339ade91ac80}
- id: matmul/layers/1x218x74-by-74x64-bias-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,218,74], formula: *f15, view: offset}
    b: {shape: [74,64], formula: *f27}
    bias: {shape: [64], formula: *f22}
  out: *o1
  expect: {shape: [1,218,64], digest: "4e84264ab7de4badc58a2cb89b1305132b23db30273e733e671cad0aaaf2b9b1"}
- id: matmul/layers/3x74-by-74x43-x-stepped-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,74], formula: *f42, view: stepped}
    b: {shape: [74,43], formula: *f8}
  out: *o11
  expect: {shape: [3,43], digest: d290ffd6995376a8ce606634671c6037ba455d4d0a7f3b38b656235f200a9a5c}
- id: matmul/layers/3x133-by-1x133x133-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,133], formula: *f43}
    b: {shape: [1,133,133], formula: *f23, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,3,133], digest: a9d533230e2878c2d8e126ca572fb802a050453ef2b78277e9633c61b38cff7b}
- id: matmul/layers/4x256-by-256x4-x-padded-columns-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,256], formula: *f48, view: padded-columns}
    b: {shape: [256,4], formula: *f4}
  out: *o3
  expect: {shape: [4,4], digest: "0f31bfbf46e7b97c8611968b05acc197051d07e33481556554dd9ae85ae7a265"}
- id: matmul/layers/3x1x69x3-by-3x1x3x66-bias-w-stepped-x-transposed-matrices-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,69,3], formula: *f15, view: transposed-matrices}
    b: {shape: [3,1,3,66], formula: *f27, view: stepped}
    bias: {shape: [66], formula: *f22}
  out: *o13
  expect: {shape: [3,1,69,66], digest: d048ea00dae971ea128fb119295d71103062b4747ebca216cf2c3e471ea5070b}
- id: matmul/layers/1x143-by-143x128-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,143], formula: *f50, view: transposed-matrices}
    b: {shape: [143,128], formula: *f51, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,128], digest: "4a940b4a147ebd0087c1e3614910ecf4e8b3a0d6df023697c42cfa7997b34c87"}
- id: matmul/layers/3x1x46x73-by-3x1x73x46-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,46,73], formula: *f14, view: transposed-matrices}
    b: {shape: [3,1,73,46], formula: *f8, view: padded-rows}
  out: *o1
  expect: {shape: [3,1,46,46], digest: ba5ffc7b9a6f1c9aa666a70c5dfa45ea9faa69a330c5101cd65683245c8dda79}
- id: matmul/layers/4x3-by-3x256-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2, view: transposed-matrices}
    b: {shape: [3,256], formula: *f39, view: transposed-matrices}
    bias: {shape: [256], formula: *f19}
  out: *o2
  expect: {shape: [4,256], digest: "2e129cbaccc7eba500514370abff0bd3264d499f6e245a13d52e358f964bd554"}
- id: matmul/layers/n3-1x1024-by-1024x1-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,1024], formula: *f11, view: transposed-matrices}
    b: {shape: [1024,1], formula: *f16, view: transposed-matrices}
  expect: {shape: [3,1,1], data: 40 38 16}
- id: matmul/layers/2x1x37x46-by-1x8x46x16-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,37,46], formula: *f23}
    b: {shape: [1,8,46,16], formula: *f35}
  out: *o3
  expect: {shape: [2,8,37,16], digest: a6591ae171978f064bf224bb311dc89a41166d4448541a4a3b1e2a240cb4a617}
- id: matmul/layers/3x43-by-43x256-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,43], formula: *f9}
    b: {shape: [43,256], formula: *f15}
  out: *o2
  expect: {shape: [3,256], digest: "775578dd15523704d4d0999ed4df18d5b46251a49d465b4fe89987ea57a2c70e"}
- id: matmul/layers/3x1x39x32-by-1x3x32x32-w-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,39,32], formula: *f20}
    b: {shape: [1,3,32,32], formula: *f23, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,3,39,32], digest: "4c2241c979c4bbba7a0f362265b06cb063a7f4a64c84a53b2ce186b1b54a56bc"}
- id: matmul/layers/1x2x128x64-by-1x2x64x128
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,128,64], formula: *f9}
    b: {shape: [1,2,64,128], formula: *f15}
  expect: {shape: [1,2,128,128], digest: "97fc185d578d134ff7411609c557cec60775dc566ff729cd781def00659f1387"}
- id: matmul/layers/1x3x4x22-by-1x3x22x262-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,4,22], formula: *f43}
    b: {shape: [1,3,22,262], formula: *f23, view: transposed-matrices}
    bias: {shape: [262], formula: *f3}
  expect: {shape: [1,3,4,262], digest: "3af9f909bc0f990b49ee999f506aeb5b8cc43b8829d60661deca5ec9364e2126"}
- id: matmul/layers/8x2x1x711-by-711x47-w-offset
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,711], formula: *f10}
    b: {shape: [711,47], formula: *f11, view: offset}
  out: *o1
  expect: {shape: [8,2,1,47], digest: c759515987beed35f023e590c84769453054b7567eb3fe15553f92c6a76eae53}
- id: matmul/layers/8x1x32x46-by-8x1x46x16-w-transposed-matrices-x-stepped-y-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,32,46], formula: *f8, view: stepped}
    b: {shape: [8,1,46,16], formula: *f24, view: transposed-matrices}
  out: *o9
  expect: {shape: [8,1,32,16], digest: "476b7946aa6a16ce0f9ee9f4153ad13ac2c423ab120ace5514037532d46b7d8d"}
- id: matmul/layers/2x1x46x69-by-2x1x69x69-bias-w-padded-rows-x-transposed-matrices-y-transposed
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,46,69], formula: *f15, view: transposed-matrices}
    b: {shape: [2,1,69,69], formula: *f21, view: padded-rows}
    bias: {shape: [69], formula: *f53}
  out: *o4
  expect: {shape: [2,1,46,69], digest: "6e56f585fdab5b80cbeb7b57a020196ce66f2e4553be189a6a4ffd6ebd0b1c6a"}
- id: matmul/layers/2x1x21x262-by-1x8x262x1-w-transposed-matrices-x-stepped-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,21,262], formula: *f15, view: stepped}
    b:
      shape: [1,8,262,1]
      formula: *f45
      view: transposed-matrices
  expect: {shape: [2,8,21,1], digest: e47dfb1508d65f6264966e4cd88579f5d779e462f21aed55309b742aee2cfe70}
- id: matmul/layers/3-by-3x270-w-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f8}
    b: {shape: [3,270], formula: *f24, view: padded-columns}
  expect: {shape: [270], digest: "79247ac494b3fe80ae5a15dd7a08e8f9fedb9ee330827feaac530385c44af8f9"}
- id: matmul/layers/269x14-by-14x16-bias-w-stepped-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [269,14], formula: *f42, view: transposed-matrices}
    b: {shape: [14,16], formula: *f8, view: stepped}
    bias: {shape: [16], formula: *f9}
  out: *o2
  expect: {shape: [269,16], digest: "646b5f47437fe0a31892be46fa3f073138c8af3300473745d402b4a3c5f785d4"}
- id: matmul/layers/256x16-by-16x1-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [256,16], formula: *f34}
    b: {shape: [16,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4, view: padded-rows}
  out: *o1
  expect: {shape: [256,1], digest: "20818dec1a13c7cfc1a0068bdf60aee943f622006adf6d9a5d7f39b595c3f733"}
- id: matmul/layers/1x64x133-by-133x128-bias-w-offset-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,64,133], formula: *f50, view: padded-rows}
    b: {shape: [133,128], formula: *f51, view: offset}
    bias: {shape: [128], formula: *f53}
  expect: {shape: [1,64,128], digest: "4c1a988a963435e0222f8258a289477ff50969e8815e17ecf44c90f0f985e90a"}
- id: matmul/layers/1x1x16x70-by-1x3x70x64-bias-x-stepped-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,16,70], formula: *f15, view: stepped}
    b: {shape: [1,3,70,64], formula: *f21}
    bias: {shape: [64], formula: *f53}
  out: *o2
  expect: {shape: [1,3,16,64], digest: "7c376f0843e9a88db6ff6ab6d3a7cfccbac991e470cad2c751c86225e651aef7"}
- id: matmul/layers/1x1x3x128-by-1x16x128x4-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,3,128], formula: *f15, view: transposed-matrices}
    b: {shape: [1,16,128,4], formula: *f27}
  expect: {shape: [1,16,3,4], digest: "90336a03181994d783d5e93fe59b7f04d334798c2da89a3e09606558581303b7"}
- id: matmul/layers/3x8x256-by-256-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,8,256], formula: *f50, view: transposed-matrices}
    b: {shape: [256], formula: *f51, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,8], digest: "4db09ef86bf4ee4a0bf24c51c31b03b1d529f4f4761da0af0fa2cca24b72e280"}
- id: matmul/layers/4x2x64x16-by-4x2x16x33-bias-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,64,16], formula: *f4}
    b: {shape: [4,2,16,33], formula: *f42}
    bias: {shape: [33], formula: *f8}
  out: *o6
  expect: {shape: [4,2,64,33], digest: "2c9dbea980f79595104d7c4e0ff93c80bffd7c46689ba9dc5c6167bff01c1fc8"}
- id: matmul/layers/g3-128x16-by-16x43-bias-w-transposed-matrices-x-offset
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,128,16], formula: *f36, view: offset}
    b: {shape: [3,16,43], formula: *f38, view: transposed-matrices}
    bias: {shape: [43], formula: *f47}
  expect: {shape: [3,128,43], digest: "0f694b1d70289328039d37f3d7582951a7df4f7c4ef9ff70656b52e94351fdce"}
- id: matmul/layers/3x128-by-16x128x4-bias-w-transposed-matrices-x-padded-rows-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,128], formula: *f8, view: padded-rows}
    b: {shape: [16,128,4], formula: *f24, view: transposed-matrices}
    bias: {shape: [4], formula: *f15}
  out: *o4
  expect: {shape: [16,3,4], digest: ab8ebfbe81ecfc0e4d89d71710eb031a286c23c0a4a7dc9bbae7edfb2a99c8c6}
- id: matmul/layers/12x1x1x3-by-1x2x3x256-bias-w-padded-rows-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [12,1,1,3], formula: *f23, view: offset}
    b: {shape: [1,2,3,256], formula: *f35, view: padded-rows}
    bias: {shape: [256], formula: *f4}
  expect: {shape: [12,2,1,256], digest: "6374520cf4579dd056b49eed8c2de97da864fd52bb38a408feb81091d8386778"}
- id: matmul/layers/1x43x128-by-35x1x128x1-w-transposed-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,43,128], formula: *f7, view: padded-columns}
    b: {shape: [35,1,128,1], formula: *f49, view: transposed}
  expect: {shape: [35,1,43,1], digest: "9aa794683c5ddcfadddeb114e404b74a3832300b72a4409ca8ed3928352649cb"}
- id: matmul/layers/69x69-by-69x69-bias-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [69,69], formula: *f15}
    b: {shape: [69,69], formula: *f27}
    bias: {shape: [69], formula: *f22}
  out: *o2
  expect: {shape: [69,69], digest: "10d8a6cf9b121b09e5c2292f4dc551a02ca5e1f935634757bc61dac23d67d4cc"}
- id: matmul/layers/2x1x1x3-by-1x8x3x74-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,3], formula: *f8}
    b: {shape: [1,8,3,74], formula: *f24}
  out: *o2
  expect: {shape: [2,8,1,74], digest: "7cbce323307bef99f490789e6efdcfcd3726df45fa9a7bb47df1982031f6bbd1"}
- id: matmul/layers/3x1x45x3-by-3x79-bias-x-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,45,3], formula: *f8, view: stepped}
    b: {shape: [3,79], formula: *f24}
    bias: {shape: [79], formula: *f15}
  out: *o2
  expect: {shape: [3,1,45,79], digest: b3db2654d820136dddc810422aa02e122df5e86d790a231e852a15afdc600ade}
- id: matmul/layers/4x4x1x13-by-13x128-w-transposed-matrices-x-padded-columns-y-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,1,13], formula: *f23, view: padded-columns}
    b: {shape: [13,128], formula: *f48, view: transposed-matrices}
  out: *o13
  expect: {shape: [4,4,1,128], digest: fadd5583a3019f47c89e6b132a3d6d754defaa8bc18548bf1e3ca38f9c826ffb}
- id: matmul/layers/64x32-by-32x513-bias-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [64,32], formula: *f15, view: stepped}
    b: {shape: [32,513], formula: *f27}
    bias: {shape: [513], formula: *f22}
  expect: {shape: [64,513], digest: c41c37999e08db5c81427969e8ee0146b878763900c59e5d7f54261dae087e5d}
- id: matmul/layers/3x1x768x1-by-1x3-bias-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,768,1], formula: *f15, view: transposed}
    b: {shape: [1,3], formula: *f27}
    bias: {shape: [3], formula: *f22}
  out: *o1
  expect: {shape: [3,1,768,3], digest: "3ac9bc33b8d08838b3218e4c72d0bd6e4bcafd783a59b25d71eab8c0a8ebc633"}
- id: matmul/layers/n8-g2-22x3-by-3x40-w-padded-rows-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,22,3], formula: *f15, view: padded-rows}
    b: {shape: [2,3,40], formula: *f45, view: padded-rows}
  expect: {shape: [8,2,22,40], digest: cb6b1c1a937f815a263deb1e2ccac1fc2f6367075f6a9223c46251362468ecb2}
- id: matmul/layers/1x3-by-3x3-bias-w-offset-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,3], formula: *f28, view: offset}
    bias: {shape: [3], formula: *f8}
  expect: {shape: [1,3], data: -17688 -15611 10616}
- id: matmul/layers/n12-g2-1x7-by-7x64-bias-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [12,2,1,7], formula: *f25, view: transposed-matrices}
    b: {shape: [2,7,64], formula: *f26}
    bias: {shape: [64], formula: *f37}
  out: *o6
  expect: {shape: [12,2,1,64], digest: "146dfab841e1816c58b305e39c700db70a3b01429bdd2714e8d53bfadea84219"}
- id: matmul/layers/1x3x19x64-by-64x64-bias-w-offset-x-stepped
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,19,64], formula: *f23, view: stepped}
    b: {shape: [64,64], formula: *f3, view: offset}
    bias: {shape: [64], formula: *f30}
  expect: {shape: [1,3,19,64], digest: "1b06bede9b3259acbbeb3a7a20455f89706b3b7bbefa0eb16dd32728333fce83"}
- id: matmul/layers/8x2x70x10-by-10x23-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,70,10], formula: *f38}
    b: {shape: [10,23], formula: *f39, view: transposed-matrices}
    bias: {shape: [23], formula: *f19}
  out: *o1
  expect: {shape: [8,2,70,23], digest: "8ff53c8b6e60d8544582c943bc33c6b65c2e1b389596c1a17506c6f73d43e4cc"}
- id: matmul/layers/2x1x32x63-by-1x8x63x3-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,32,63], formula: *f20}
    b: {shape: [1,8,63,3], formula: *f23}
  out: *o11
  expect: {shape: [2,8,32,3], digest: "6b3622035c8b9e09e3ff6c6c850243eee374165cc2cc81b2fb5eaec4e3f9d741"}
- id: matmul/layers/1x512-by-512x3-w-padded-columns-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,512], formula: *f60, view: padded-rows}
    b: {shape: [512,3], formula: *f54, view: padded-columns}
  expect: {shape: [1,3], data: -2 22 4}
- id: matmul/layers/n17-1x1-by-1x512-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,1], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7 -3, view: transposed-matrices}
    b: {shape: [1,512], formula: *f59}
    bias: {shape: [512], formula: *f53}
  expect: {shape: [17,1,512], digest: ef31cba5d43464a55827f95444d30a01eb7911e8dc38e3f69f301c3be388267f}
- id: matmul/layers/n3-77x3-by-3x45-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,77,3], formula: *f38, view: transposed-matrices}
    b: {shape: [3,45], formula: *f39, view: transposed-matrices}
    bias: {shape: [45], formula: *f19}
  out: *o3
  expect: {shape: [3,77,45], digest: "0de37d96947f646d86ac297664ee9d6ddf0c72306c672929d38e38cf839ff9c5"}
- id: matmul/layers/n3-45x64-by-64x3-bias-w-padded-rows-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,45,64], formula: *f28, view: padded-columns}
    b: {shape: [64,3], formula: *f8, view: padded-rows}
    bias: {shape: [3], formula: *f9}
  expect: {shape: [3,45,3], digest: e77b0797b5e20d8e971ff3a348611328149dab78508eef6980227d0a08efec06}
- id: matmul/layers/8x1x1x46-by-1x2x46x128-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,46], formula: *f43, view: transposed-matrices}
    b: {shape: [1,2,46,128], formula: *f23}
  expect: {shape: [8,2,1,128], digest: ea91c6d6f5e995c23d0f70b675b2911bb2b414a9c7a5cf457a7c060730810996}
- id: matmul/layers/521x3-by-3-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [521,3], formula: *f33, view: transposed-matrices}
    b: {shape: [3], formula: *f15, view: transposed-matrices}
  out: *o2
  expect: {shape: [521], digest: "51f1672cfec549e623740ecb553d2b7bf8023db3a7d93ab581dd337253a3ee8c"}
- id: matmul/layers/2x1x37x70-by-2x1x70x32-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,37,70], formula: *f8, view: padded-rows}
    b: {shape: [2,1,70,32], formula: *f24, view: padded-rows}
    bias: {shape: [32], formula: *f15}
  expect: {shape: [2,1,37,32], digest: a36d18ec1f94eb6de98758b60888d02da51b469c5de994b4335282ac65b547fb}
- id: matmul/layers/8x2x514x1-by-8x1x1x1-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,514,1], formula: *f35, view: transposed-matrices}
    b: {shape: [8,1,1,1], formula: *f4, view: transposed-matrices}
  expect: {shape: [8,2,514,1], digest: "0a3eed8ddc761f13d4c20ef0b9344655191e5c6c5fae666206d4dc325cf1a8fc"}
- id: matmul/layers/17x64-by-64x64-bias-w-transposed-matrices-y-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,64], formula: *f15}
    b: {shape: [64,64], formula: *f21, view: transposed-matrices}
    bias: {shape: [64], formula: *f53}
  out: *o10
  expect: {shape: [17,64], digest: ce2e60cc860b4dd4afa299b7a125d23f11ad52abe2acd1fd78872bad87e5d1a2}
- id: matmul/layers/40x69-by-69x65-w-padded-rows-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [40,69], formula: *f48, view: offset}
    b: {shape: [69,65], formula: *f4, view: padded-rows}
  out: *o1
  expect: {shape: [40,65], digest: fac6b78d67460c6d59fc2b67338115760a0ece6ce84c3f4ed5515c661cd26910}
- id: matmul/layers/2x8x3x128-by-128x128-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,3,128], formula: *f8}
    b: {shape: [128,128], formula: *f33}
    bias: {shape: [128], formula: *f15}
  expect: {shape: [2,8,3,128], digest: "47436f55f403b4726294dcbe57135364be329bc798eadbff672f803f2244a2cc"}
- id: matmul/layers/1x17x1x128-by-128x3-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,17,1,128], formula: *f48}
    b: {shape: [128,3], formula: *f4, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,17,1,3], digest: fa39b6477dabfe27f64f2eb501d7278271119c78b8b3a4853817c5c644b602ff}
- id: matmul/layers/1x1024-by-1024-w-padded-rows-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,1024], formula: *f13, view: padded-rows}
    b: {shape: [1024], formula: *f17, view: padded-rows}
  expect: *b9
- id: matmul/layers/1x266x64-by-64x70-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,266,64], formula: *f29}
    b: {shape: [64,70], formula: *f23, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,266,70], digest: "02d3fa755f53f73edc5e90ee3247bd0c4e8d1fbeb5d34880b249cf1bcc1d943a"}
- id: matmul/layers/141x16-by-16x16-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [141,16], formula: *f34, view: transposed-matrices}
    b: {shape: [16,16], formula: *f36, view: transposed-matrices}
    bias: {shape: [16], formula: *f18}
  out: *o2
  expect: {shape: [141,16], digest: a9cb91879fb5f114e901774fe5a0d53e165b5c68613e9ff8bdf0a5b5a3aef34e}
- id: matmul/layers/521x4-by-4x4-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [521,4], formula: *f42, view: padded-rows}
    b: {shape: [4,4], formula: *f8, view: padded-rows}
    bias: {shape: [4], formula: *f9}
  out: *o1
  expect: {shape: [521,4], digest: d42d16bf4fa76e3c2351b4852f0738b608920665f35b19f88b58292533bbcc17}
- id: matmul/layers/n8-g2-69x1-by-1x8-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,69,1], formula: *f62}
    b: {shape: [2,1,8], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1}
    bias: {shape: [8], data: -8 -6 -22 24 8 18 -26 8}
  out: *o1
  expect: {shape: [8,2,69,8], digest: bc9aa9def20869e52d8612784740ea40fdc6f3468c8159436aa2ac021addd1cd}
- id: matmul/layers/n2-128x8-by-8x64-x-padded-rows-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,128,8], formula: *f24, view: padded-rows}
    b: {shape: [8,64], formula: *f15}
  out: *o6
  expect: {shape: [2,128,64], digest: "23f2f8c38335358ec515eb4fd6bc5435d0671be4eee6d807b5445d123e1547d2"}
- id: matmul/layers/1x16x1x128-by-1x16x128x1-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,1,128], formula: *f28, view: padded-rows}
    b: {shape: [1,16,128,1], formula: *f8, view: padded-rows}
    bias: {shape: [1], formula: *f9}
  expect: {shape: [1,16,1,1], digest: d1fbf83ad82b988e624064c9abcd5e3bbe07e6081fae8d699d0dc06f5ecfd8c4}
- id: matmul/layers/4x2x70x39-by-39x39-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,70,39], formula: *f9}
    b: {shape: [39,39], formula: *f15}
    bias: {shape: [39], formula: *f46}
  expect: {shape: [4,2,70,39], digest: e24c517c23776a536ca316b150d9d16159539fac0f8c9e5109b5f13e680f7cc3}
- id: matmul/layers/40x47-by-17x47x3-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [40,47], formula: *f23}
    b: {shape: [17,47,3], formula: *f35, view: transposed-matrices}
  out: *o6
  expect: {shape: [17,40,3], digest: "7fdeef16334cd1f45983e344c756e7232b409baed8e872a325241ebe1ba4fe1e"}
- id: matmul/layers/46x47-by-47x33-bias-w-stepped-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [46,47], formula: *f23, view: padded-columns}
    b: {shape: [47,33], formula: *f3, view: stepped}
    bias: {shape: [33], formula: *f30}
  expect: {shape: [46,33], digest: "1d9f67b647f0d92623de428c10bb80caf635b884e35ab162606889996bfba58b"}
- id: matmul/layers/64x67-by-16x67x16-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,67], formula: *f28, view: transposed-matrices}
    b: {shape: [16,67,16], formula: *f8, view: transposed-matrices}
  expect: {shape: [16,64,16], digest: d7de4b0abc5d132af90856b21c5deba50c3e5d80d891b56a971a48f741b05b18}
- id: matmul/layers/17x1x1x128-by-128x15-bias-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,1,128], formula: *f28}
    b: {shape: [128,15], formula: *f8}
    bias: {shape: [15], formula: *f9}
  out: *o10
  expect: {shape: [17,1,1,15], digest: "36266e26f319afc58eba5debff4cd719d2e8c3f34192df84d12a71c839035b77"}
- id: matmul/layers/2x8x1x3-by-3x269-w-offset-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,3], formula: *f31, view: offset}
    b: {shape: [3,269], formula: *f32, view: offset}
  expect: {shape: [2,8,1,269], digest: "9869dc085a3eaf02c2ae5d18ec891b632539cc59c2cd8034e16764f2f9952174"}
- id: matmul/layers/34-by-3x34x32-bias-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [34], formula: *f20, view: transposed}
    b: {shape: [3,34,32], formula: *f23, view: transposed-matrices}
    bias: {shape: [32], formula: *f37}
  expect: {shape: [3,32], digest: "6ea95a2887c34c8e521b35255dcfce5077a33f96520b0879eb5487928c89be88"}
- id: matmul/layers/64x79-by-79x32-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [64,79], formula: *f15, view: transposed-matrices}
    b: {shape: [79,32], formula: *f27, view: transposed-matrices}
  out: *o6
  expect: {shape: [64,32], digest: "4070b12619135b627662d899581df1e86403414a38d4204e4025a74b81930832"}
- id: matmul/layers/2x1x3x3-by-1x8x3x64-bias-w-stepped-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,3,3], formula: *f8, view: padded-columns}
    b: {shape: [1,8,3,64], formula: *f24, view: stepped}
    bias: {shape: [64], formula: *f15}
  expect: {shape: [2,8,3,64], digest: "82dc04eddeb2517c2dd1e87671511566602a94a36a8e7fcfa0c1ba5f19eba6a8"}
- id: matmul/layers/3x1x64x1-by-1x64-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,64,1], formula: *f48}
    b: {shape: [1,64], formula: *f4, view: transposed-matrices}
  out: *o1
  expect: {shape: [3,1,64,64], digest: "4795abd9abe24fd2d18cbdd619d07c63ae10e02789b2f711f0ebbf3f367254e7"}
- id: matmul/layers/n3-32x64-by-64x3-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,32,64], formula: *f28, view: transposed-matrices}
    b: {shape: [64,3], formula: *f8, view: padded-rows}
    bias: {shape: [3], formula: *f9}
  out: *o2
  expect: {shape: [3,32,3], digest: "8e4d8be63a6a6d6dee7a3a1da2cb749a1315fb09fb3edd7c7cf462b85cb3e06a"}
- id: matmul/layers/16x3-by-3x384-bias-w-padded-columns-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,3], formula: *f42, view: stepped}
    b: {shape: [3,384], formula: *f8, view: padded-columns}
    bias: {shape: [384], formula: *f9}
  expect: {shape: [16,384], digest: c36a9122000e535428566d73d66f2d4a7003827e42fd4c72a9c8844039a75972}
- id: matmul/layers/1x514x16-by-3x16x4-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,514,16], formula: *f39}
    b: {shape: [3,16,4], formula: *f31, view: transposed-matrices}
    bias: {shape: [4], data: -6 -12 28 30}
  expect: {shape: [3,514,4], digest: a73587d81b5ab756076056d1f1c58b9f93ebaeef870db87191f074783d1c4b6d}
- id: matmul/layers/128x16-by-16x34-bias-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [128,16], formula: *f31}
    b: {shape: [16,34], formula: *f32}
    bias: {shape: [34], formula: *f46}
  out: *o2
  expect: {shape: [128,34], digest: afadc51b8f56a181ff8cdc20ee6a51fb6b5679294448fd1146631c52fae2b8e8}
- id: matmul/layers/2x8x1x128-by-128x75-bias-w-offset-x-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,128], formula: *f24, view: padded-columns}
    b: {shape: [128,75], formula: *f15, view: offset}
    bias: {shape: [75], formula: *f21}
  out: *o1
  expect: {shape: [2,8,1,75], digest: "84dac6a3d3ac742fe0e00e9d23e83857e3d63a37c3701fd6457f75e800b3951a"}
- id: matmul/layers/4x1x16x160-by-1x2x160x8-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,16,160], formula: *f41, view: transposed-matrices}
    b: {shape: [1,2,160,8], formula: *f6}
    bias: {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  expect: {shape: [4,2,16,8], digest: "5b34a6a136ce9ba8c25b950dfafe0722cd729b0f19d567400d86329d9b61b007"}
- id: matmul/layers/n3-g3-3x4-by-4x128-bias-x-transposed-matrices-y-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,3,4], formula: *f25, view: transposed-matrices}
    b: {shape: [3,4,128], formula: *f26}
    bias: {shape: [128], formula: *f37}
  out: *o5
  expect: {shape: [3,3,3,128], digest: "4df98fcaf7ac5457c3b6b6186d7d4eae98e6603eb5efd0d3d985c8643ce2ecbf"}
- id: matmul/layers/512-by-512-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [512], formula: *f54, view: padded-rows}
    b: {shape: [512], formula: *f12, view: transposed-matrices}
  out: *o1
  expect: {shape: [], data: "8"}
- id: matmul/layers/2x1x78x31-by-2x4x31x31-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,78,31], formula: *f33}
    b: {shape: [2,4,31,31], formula: *f15}
  expect: {shape: [2,4,78,31], digest: b05bf6ec02a3205c03750efc262e7350ddb70657c9a0cd6de8dba6c003d3f2af}
- id: matmul/layers/44x80-by-80x39-x-transposed-y-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [44,80], formula: *f20, view: transposed}
    b: {shape: [80,39], formula: *f23}
  out: *o9
  expect: {shape: [44,39], digest: "0620e5322d76e82d259a18681233b3ce02341950473700e46e3c34d2271a7c6a"}
- id: matmul/layers/1x5x3x4-by-1x5x4x128-w-padded-rows-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,5,3,4], formula: *f36, view: padded-rows}
    b: {shape: [1,5,4,128], formula: *f38, view: padded-rows}
  expect: {shape: [1,5,3,128], digest: "75af319e3e4d944b2fd2a4de8a5f9a204b5bcab625ead52e09d838934daff865"}
- id: matmul/layers/2x4x128x128-by-2x4x128x75-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,128,128], formula: *f15}
    b: {shape: [2,4,128,75], formula: *f27}
  expect: {shape: [2,4,128,75], digest: "4bbf4e400b5af24dee126c63e53b0224d266d6e443c821365dd101a2ee844121"}
- id: matmul/layers/n8-g2-16x37-by-37x31-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,16,37], formula: *f20}
    b: {shape: [2,37,31], formula: *f23}
  out: *o6
  expect: {shape: [8,2,16,31], digest: "54863a07c5d8d8a1d79d3f2bc2c5e5898bf1d0d358298bf6e6b9863ea23b982d"}
- id: matmul/layers/n2-256x16-by-16x16-bias-w-stepped-x-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [2,256,16], formula: *f15, view: padded-rows}
    b: {shape: [16,16], formula: *f45, view: stepped}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [2,256,16], digest: "0901cbebcfe24182a5be4fe0ef59bc2b31d367ce0964eb1efe59ec48417e46a0"}
- id: matmul/layers/g3-16x131-by-131x16-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,16,131], formula: *f8}
    b: {shape: [3,131,16], formula: *f33, view: transposed-matrices}
    bias: {shape: [16], formula: *f15}
  expect: {shape: [3,16,16], digest: "0e1595e4420885a5dcb4af51db4d16f90eff2affea721f6df2519150a0ec34df"}
- id: matmul/layers/4x2x1x71-by-4x2x71x16-bias-x-offset-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,1,71], formula: *f15, view: offset}
    b: {shape: [4,2,71,16], formula: *f21}
    bias: {shape: [16], formula: *f53}
  out: *o6
  expect: {shape: [4,2,1,16], digest: "54153a2afd1306385d253e407555c9db993c448cbd43bcec396be4484948a68a"}
- id: matmul/layers/n3-38x42-by-42x16-w-padded-rows-x-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,38,42], formula: *f4, view: stepped}
    b: {shape: [42,16], formula: *f14, view: padded-rows}
  expect: {shape: [3,38,16], digest: a2889f6b072c5ab41a0fb2b1fe21db1ef53bca4c07bb5e5291dd0a1c1087f398}
- id: matmul/layers/16x1x64x3-by-1x1x3x3-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,64,3], formula: *f33}
    b: {shape: [1,1,3,3], formula: *f15, view: transposed-matrices}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [16,1,64,3], digest: "0fa849460a274897e783c4a0af7526be020ae6b26f9f5136b4237558bb5c8926"}
- id: matmul/layers/224-by-224-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [224], formula: *f48, view: padded-rows}
    b: {shape: [224], formula: *f4, view: transposed-matrices}
  out: *o2
  expect: {shape: [], data: "3681855625"}
- id: matmul/layers/64x128-by-128x16-w-stepped-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [64,128], formula: *f2, view: padded-rows}
    b: {shape: [128,16], formula: *f41, view: stepped}
  out: *o1
  expect: {shape: [64,16], digest: "13d4aedd5ef102293b7cd35eeef19b3f2404ebe63b975946f2727ef841cea043"}
- id: matmul/layers/8x1x1x646-by-646x3-x-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,646], formula: *f13, view: transposed-matrices}
    b: {shape: [646,3], formula: *f17}
  expect: {shape: [8,1,1,3], digest: "591c0074348f22441a31a307f94b1a32deccb8ad9ecc282c9954df940ca10018"}
- id: matmul/layers/1x384x32-by-32x4-w-stepped-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,384,32], formula: *f14}
    b: {shape: [32,4], formula: *f8, view: stepped}
  out: *o2
  expect: {shape: [1,384,4], digest: "62988a119a95d6b62283013114f73e447fcc27073f3f2bed74ef5fac2f6d07bf"}
- id: matmul/layers/256x65-by-65x65-bias-w-padded-columns-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [256,65], formula: *f15, view: transposed-matrices}
    b: {shape: [65,65], formula: *f27, view: padded-columns}
    bias: {shape: [65], formula: *f22}
  expect: {shape: [256,65], digest: "901ec4860436c17531564e911e320d0b116481bd755b0469a4afd99e6d42012c"}
- id: matmul/layers/768x64-by-17x64x1-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    a: {shape: [768,64], formula: *f4}
    b: {shape: [17,64,1], formula: *f14}
    bias: *b1
  expect: {shape: [17,768,1], digest: a577525320ff24e2fe9183e06504068b96ef9fe599458f67e8b09a5471493ca8}
- id: matmul/layers/n3-g3-520x1-by-1x1-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,520,1], formula: *f4, view: padded-rows}
    b: {shape: [3,1,1], formula: *f42, view: transposed-matrices}
    bias: {shape: [1], formula: *f8}
  out: *o3
  expect: {shape: [3,3,520,1], digest: bdb61be3b7e9db30fbdf4afd744b5767683560794cb74020855b0e9f606a7b2b}
- id: matmul/layers/n16-1x16-by-16x71-bias-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,16], formula: *f15, view: offset}
    b: {shape: [16,71], formula: *f45}
    bias: {shape: [71], formula: *f22}
  expect: {shape: [16,1,71], digest: "8a6c4e0249da2a2669ee68341bdd90842d041d312ef49337489a548ca9ffed88"}
- id: matmul/layers/1x3x16x47-by-1x3x47x47-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,16,47], formula: *f4}
    b: {shape: [1,3,47,47], formula: *f14, view: transposed-matrices}
  expect: {shape: [1,3,16,47], digest: "8490e2e55674bedb7cd40a96fa87ea386d5dd01f2af64e38b6aed13df2ebdead"}
- id: matmul/layers/4x4x16x45-by-45x16-bias-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,16,45], formula: *f35, view: padded-rows}
    b: {shape: [45,16], formula: *f4}
    bias: {shape: [16], formula: *f14}
  out: *o2
  expect: {shape: [4,4,16,16], digest: dd64cec12b31bb4f38865ffb2715000f5515872543275bb9156de7d80295f045}
- id: matmul/layers/1x3x38x47-by-47x33-w-padded-columns-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,38,47], formula: *f8, view: padded-rows}
    b: {shape: [47,33], formula: *f33, view: padded-columns}
  expect: {shape: [1,3,38,33], digest: f72d150e0914a9a441eb1b2b68e965805382741b4d29a0ec066c71036babca88}
- id: matmul/layers/n8-33x262-by-262x128-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,33,262], formula: *f1}
    b: {shape: [262,128], formula: *f2}
    bias: {shape: [128], formula: *f30}
  expect: {shape: [8,33,128], digest: "9c3c446e4e9c0d672c112fd5adb9f16473707cd2a0d25e55e3ecd6c45e1d4b6e"}
- id: matmul/layers/17x1x46x3-by-1x1x3x3-bias-x-offset-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,46,3], formula: *f26, view: offset}
    b: {shape: [1,1,3,3], data: -4 -3 -1 2 4 -2 -3 4 3}
    bias: *b21
  out: *o3
  expect: {shape: [17,1,46,3], digest: "714180ec2f8ec31e47581e827e1cc8da850e5127b67a547012f5a78508c83df7"}
- id: matmul/layers/2x4x64x3-by-2x4x3x3-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,4,64,3], formula: *f8, view: offset}
    b: {shape: [2,4,3,3], formula: *f33}
  expect: {shape: [2,4,64,3], digest: "57c798573fe60c30f4ac558c3bc56571b8b5237c435b05024b0fbfbdabc3098f"}
- id: matmul/layers/8x2x16x42-by-8x2x42x3-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,16,42], formula: *f3}
    b: {shape: [8,2,42,3], formula: *f4, view: transposed-matrices}
    bias: *b10
  expect: {shape: [8,2,16,3], digest: "0dd411d7c028ef9811e6bb6d7eec0efb2752b9690fce718b4b6317cf4ed24e8c"}
- id: matmul/layers/3x32x39-by-39-w-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,39], formula: *f20}
    b: {shape: [39], formula: *f23, view: transposed}
  out: *o2
  expect: {shape: [3,32], digest: "2db1120f0a82f4ec614368d352fd35c2c65be3e89c391da77da9cd2881799a66"}
- id: matmul/layers/47x4-by-4x128-bias-w-transposed-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [47,4], formula: *f31, view: padded-columns}
    b: {shape: [4,128], formula: *f32, view: transposed}
    bias: {shape: [128], formula: *f46}
  expect: {shape: [47,128], digest: "80974307f60bd42e15e0ad80d4655ba62af81596eca3a4446a9c66195fc2a993"}
- id: matmul/layers/8x1x384x1-by-8x1x1x1-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,384,1], formula: *f58}
    b: {shape: [8,1,1,1], data: -7 -6 -7 -9 7 4 1 5, view: transposed-matrices}
  out: *o1
  expect: {shape: [8,1,384,1], digest: e9b967a8fed95a397a354837322f08461b74cff91f1956b81b590ca03b289e0b}
- id: matmul/layers/2x1x79x29-by-1x4x29x29-w-padded-columns-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,79,29], formula: *f3}
    b: {shape: [1,4,29,29], formula: *f4, view: padded-columns}
  out: *o2
  expect: {shape: [2,4,79,29], digest: feb3744c5a1f05cdd9226ababb1b132fc0ef5a555da0bfa3b85e13ef79e1ed62}
- id: matmul/layers/1x8x1x4-by-4x512-w-transposed-matrices-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [1,8,1,4]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4 -4 -1 2 3 -3 3 2 4
      view: padded-columns
    b: {shape: [4,512], formula: *f39, view: transposed-matrices}
  expect: {shape: [1,8,1,512], digest: d249f134f8a2b0efc8a489576274d59485f7ef2b132ed9d1f15e86394425a700}
- id: matmul/layers/2x1x38x46-by-1x8x46x38-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,38,46], formula: *f9}
    b: {shape: [1,8,46,38], formula: *f15}
    bias: {shape: [38], formula: *f46}
  expect: {shape: [2,8,38,38], digest: c5ee8bc10c318b56fdc1b1a0b32cd77cfeaeda54e74b0655f31505f13923338c}
- id: matmul/layers/n8-g2-10x40-by-40x10-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,10,40], formula: *f23, view: transposed-matrices}
    b: {shape: [2,40,10], formula: *f35, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,2,10,10], digest: cc6af0db952cba6b40add01d43d174899e9f23445b8cabbfd381a1b9d341a610}
- id: matmul/layers/1x2x33x4-by-1x2x4x265-w-offset-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,33,4], formula: *f28, view: padded-rows}
    b: {shape: [1,2,4,265], formula: *f8, view: offset}
  expect: {shape: [1,2,33,265], digest: "4e162f3d2c1ad0781f15be2805b71ceb233f5f262e6ef246f29d5aa1e54ee235"}
- id: matmul/layers/16x1x1x128-by-1x1x128x263-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,1,128], formula: *f35, view: transposed-matrices}
    b: {shape: [1,1,128,263], formula: *f4}
    bias: {shape: [263], formula: *f14}
  expect: {shape: [16,1,1,263], digest: "8e065e4c863e275367adf1861bc903fb444a5179e3d01e475ec346610b5540e4"}
- id: matmul/layers/1x16x1x263-by-1x1x263x3-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,1,263], formula: *f23, view: transposed-matrices}
    b: {shape: [1,1,263,3], formula: *f35}
  out: *o3
  expect: {shape: [1,16,1,3], digest: c03757e365a320ab3293dd95a2a5ebf6afe8a198f2932cba8fcc9c458751498f}
- id: matmul/layers/74x128-by-128x4-w-padded-rows-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [74,128], formula: *f49, view: stepped}
    b: {shape: [128,4], formula: *f50, view: padded-rows}
  expect: {shape: [74,4], digest: "20424bcddc1615d069d432c84b4adde2c1ca06c20d3e2ce92e899b90577daa32"}
- id: matmul/layers/n17-1x40-by-40x1024-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,40], formula: *f3}
    b: {shape: [40,1024], formula: *f4, view: transposed-matrices}
  expect: {shape: [17,1,1024], digest: fa5fc0da0697fc1ff9695f77015da30bf623fd0c58f91a65c05d4984a273100d}
- id: matmul/layers/3x1x65x16-by-3x1x16x40-bias-w-stepped-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,65,16], formula: *f4}
    b: {shape: [3,1,16,40], formula: *f28, view: stepped}
    bias: {shape: [40], formula: *f8}
  out: *o2
  expect: {shape: [3,1,65,40], digest: d7880784c04377d7b79e4d37372b4b96a0ab4252e579f5a917851d8529db53f8}
- id: matmul/layers/2x1x35x32-by-1x4x32x32-w-padded-rows-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,35,32], formula: *f8, view: offset}
    b: {shape: [1,4,32,32], formula: *f9, view: padded-rows}
  out: *o1
  expect: {shape: [2,4,35,32], digest: "02d6366fef3dc3879b5c0423154d8ef8c5f5510b4bdcd1830b22ce23da0a0fce"}
- id: matmul/layers/128x1-by-1x128-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,1], formula: *f62, view: transposed-matrices}
    b: {shape: [1,128], formula: *f61}
  out: *o1
  expect: {shape: [128,128], digest: "9d07cfc2dbd53b9f42ee7918a20e0eb6b98b045f0f147559318e4f8e9900f68f"}
- id: matmul/layers/2x8x4x64-by-64x38-w-stepped-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,4,64], formula: *f3, view: transposed-matrices}
    b: {shape: [64,38], formula: *f4, view: stepped}
  out: *o3
  expect: {shape: [2,8,4,38], digest: "03c8891e76472d43394a7933e7cdc7ee905e503bb225217a697920057732f73f"}
- id: matmul/layers/3x16-by-16x69-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,16], formula: *f36, view: transposed-matrices}
    b: {shape: [16,69], formula: *f38, view: padded-rows}
  expect: {shape: [3,69], digest: "7e610c01cd96a166d6161bf8bd01db3bb79061a491e0ad3c5dd47818c5c689c9"}
- id: matmul/layers/3x1x4x135-by-1x1x135x128-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,4,135], formula: *f24, view: transposed-matrices}
    b: {shape: [1,1,135,128], formula: *f15, view: transposed-matrices}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [3,1,4,128], digest: "6cbe2a93d842ca3675d10504f40e53670e1f75fb73e74be242681555af4735ea"}
- id: matmul/layers/1x34x3-by-3x3x65-w-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,34,3], formula: *f26}
    b: {shape: [3,3,65], formula: *f34, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,34,65], digest: ad995ca49c57b60138a735348601808d3d95625dc49109d4e67c473916dec21a}
- id: matmul/layers/g3-1x64-by-64x32-bias-w-padded-rows-x-stepped
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,64], formula: *f3, view: stepped}
    b: {shape: [3,64,32], formula: *f4, view: padded-rows}
    bias: {shape: [32], formula: *f18}
  expect: {shape: [3,1,32], digest: bcdabd4d512ea71a8820b90d2cfecfc5d57e0c0128fecb002b730e572c76ddbc}
- id: matmul/layers/8x1x1x269-by-1x2x269x16-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,1,269], formula: *f5, view: transposed-matrices}
    b: {shape: [1,2,269,16], formula: *f1}
    bias: {shape: [16], formula: *f37}
  expect: {shape: [8,2,1,16], digest: "28fa73689d9c9c6e83ce1b695d5bd069d37fe705ede132654331d1aee247920c"}
- id: matmul/layers/1x3x256x4-by-1x3x4x4-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,256,4], formula: *f25, view: transposed-matrices}
    b: {shape: [1,3,4,4], formula: *f26}
  out: *o7
  expect: {shape: [1,3,256,4], digest: e659dcaa1f347303db37f01e4a4fd1460af2a1de40a47836964bd6f6c9bbd399}
- id: matmul/layers/64x94-by-94-w-padded-rows-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [64,94], formula: *f9, view: transposed-matrices}
    b: {shape: [94], formula: *f15, view: padded-rows}
  expect: {shape: [64], digest: c855caef1ef86241d8ae50bfa37f0ad232c6fabc64c0d0a581df4999d7f3a721}
- id: matmul/layers/1x1x3x1024-by-1x1x1024x16-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,3,1024], formula: *f16, view: transposed-matrices}
    b: {shape: [1,1,1024,16], formula: *f56, view: transposed-matrices}
    bias: {shape: [16], data: 10 -30 -4 -24 10 4 30 26 -2 30 6 -20 24 -22 -12 12}
  expect: {shape: [1,1,3,16], digest: c973c288d0a6ed7c0945e97be9f97096bff5aebb5ff39c43601fdb5e9609242f}
- id: matmul/layers/4x4x1x74-by-74x47-x-transposed-matrices-y-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,1,74], formula: *f8, view: transposed-matrices}
    b: {shape: [74,47], formula: *f9}
  out: *o5
  expect: {shape: [4,4,1,47], digest: b3232261d0467bfb241f860e71062f97f9d6caf919ecc40af8f700a2dfd8d49d}
- id: matmul/layers/16x43-by-43x40-w-offset-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,43], formula: *f15, view: padded-columns}
    b: {shape: [43,40], formula: *f21, view: offset}
  expect: {shape: [16,40], digest: b127bc6956891c512ec3fba973e4f700615572923e89ee6c3d3a57424ef2d102}
- id: matmul/layers/8x2x1x266-by-266x16-w-transposed-matrices-x-transposed
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,266], formula: *f41, view: transposed}
    b: {shape: [266,16], formula: *f6, view: transposed-matrices}
  expect: {shape: [8,2,1,16], digest: da449f514d77de4f41cf35da26b4b96272a361b8d9cb22c65dfe4af781f664ad}
- id: matmul/layers/16x256-by-256x1-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,256], formula: *f8, view: transposed-matrices}
    b: {shape: [256,1], formula: *f33, view: transposed-matrices}
    bias: {shape: [1], formula: *f15}
  out: *o3
  expect: {shape: [16,1], digest: c9c8134b7f4f57a55bf15b4c3492f02cb4ec4a49ec98d5d67671a0daadea8ee8}
- id: matmul/layers/4x4x1x45-by-45x32-bias-w-padded-columns-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,1,45], formula: *f14, view: padded-rows}
    b: {shape: [45,32], formula: *f8, view: padded-columns}
    bias: {shape: [32], formula: *f19}
  expect: {shape: [4,4,1,32], digest: "416171639d2f369f983c6d90a921d4c902620269cdfe3423cda79eae86604e19"}
- id: matmul/layers/8x1x1x1024-by-1x1x1024x1-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,1,1024], formula: *f11}
    b: {shape: [1,1,1024,1], formula: *f16, view: transposed-matrices}
    bias: *b11
  expect: {shape: [8,1,1,1], data: 46 44 22 26 28 -18 -34 -108}
- id: matmul/layers/7x70-by-70x68-w-transposed-matrices-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [7,70], formula: *f9}
    b: {shape: [70,68], formula: *f15, view: transposed-matrices}
  out: *o11
  expect: {shape: [7,68], digest: "1f2e9300bbaecccfa1fd9aa51b27200dcf9f6848559a4bbcfbdba3cd8de3a7e2"}
- id: matmul/layers/37x72-by-3x72x16-w-padded-columns-x-offset
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [37,72], formula: *f9, view: offset}
    b: {shape: [3,72,16], formula: *f15, view: padded-columns}
  expect: {shape: [3,37,16], digest: "68790e66ccce96be82fd949fd8844ef0c64d01eec9a3b3e005175e422cd75454"}
- id: matmul/layers/g3-16x768-by-768x3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,16,768], formula: *f60}
    b: {shape: [3,768,3], formula: *f54}
  expect: {shape: [3,16,3], digest: "7cfc9672402c640b35e1291d3e38b85ace365f84f6535d86987b9b2f975bbfa6"}
- id: matmul/layers/3x3-by-3x184-w-transposed-matrices-x-transposed-matrices-y-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,3], data: -5 -1 3 -1 -3 2 -2 4 1, view: transposed-matrices}
    b: {shape: [3,184], formula: *f26, view: transposed-matrices}
  out: *o10
  expect: {shape: [3,184], digest: "55f1eec9d273547ed34b8c01f530f9837b503a842623425f55609cabd0b9ebdc"}
- id: matmul/layers/79x32-by-32x77-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [79,32], formula: *f23, view: padded-rows}
    b: {shape: [32,77], formula: *f3, view: transposed-matrices}
  expect: {shape: [79,77], digest: "7570f75ff2aabb084a71bcb5fc5930ae2473a71bb423493df3bb7d1ea7ca9e59"}
- id: matmul/layers/16x1x3x70-by-1x2x70x70-bias-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,3,70], formula: *f4}
    b:
      shape: [1,2,70,70]
      formula: *f42
      view: transposed-matrices
    bias: {shape: [70], formula: *f8}
  expect: {shape: [16,2,3,70], digest: "15d3705cdde8c62db2ad07622e2570ddae25389e66616d1e4fd8d50430871e5d"}
- id: matmul/layers/4-by-4x3-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4], data: 4 4 4 2, view: transposed-matrices}
    b: {shape: [4,3], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3, view: transposed-matrices}
    bias: *b21
  out: *o2
  expect: {shape: [3], data: -6 4 -20}
- id: matmul/layers/2x79x3-by-1x2x3x34-bias-w-padded-rows-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,79,3], formula: *f43, view: stepped}
    b: {shape: [1,2,3,34], formula: *f23, view: padded-rows}
    bias: {shape: [34], formula: *f3}
  expect: {shape: [1,2,79,34], digest: c28bd7290332d8d562d7cc9a64e19b9bc6c92753fdcb67f31d8754e6649dd711}
- id: matmul/layers/3x64x66-by-1x66x47-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,64,66], formula: *f8}
    b: {shape: [1,66,47], formula: *f24, view: transposed-matrices}
  expect: {shape: [3,64,47], digest: f5c08f9bcd87038b902a9d69ce912dc22b1d64aa1c88e5c7526febc7ac67fbdd}
- id: matmul/layers/64-by-64x16-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64], formula: *f9, view: transposed-matrices}
    b: {shape: [64,16], formula: *f15, view: transposed-matrices}
    bias: {shape: [16], formula: *f46}
  out: *o6
  expect: {shape: [16], digest: "17f1c592c9ccf1137f3c4fb5353e460ff3e2948d3a29c397af40eee9d77c8ded"}
- id: matmul/layers/1x3-by-3x736-w-padded-rows-x-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: 4 -2 4, view: stepped}
    b: {shape: [3,736], formula: *f38, view: padded-rows}
  expect: {shape: [1,736], digest: b9d7e7d8459e02490e5505bec4150ca924e84f4ea16d84e9731b70639607db70}
- id: matmul/layers/n3-74x3-by-3x74-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,74,3], formula: *f36, view: transposed-matrices}
    b: {shape: [3,74], formula: *f38}
    bias: {shape: [74], formula: *f47}
  expect: {shape: [3,74,74], digest: d8fb4e6bec59e1444fc28d11cdbfdb7794b5a3c65658279cb596e296c61164c7}
- id: matmul/layers/2x1x256x3-by-1x8x3x3-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,256,3], formula: *f15, view: transposed-matrices}
    b: {shape: [1,8,3,3], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [2,8,256,3], digest: fb8e360e124f6345450c0fd5e89731ebebd7dfe2657c52cb1cb9311a5f620849}
- id: matmul/layers/45x64-by-64x37-w-stepped-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [45,64], formula: *f23, view: offset}
    b: {shape: [64,37], formula: *f35, view: stepped}
  expect: {shape: [45,37], digest: "3a9375e6227778701b4d98f87337703deb0ea9e62652a9bcf2527ec51e23f849"}
- id: matmul/layers/39x64-by-3x64x39-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [39,64], formula: *f23, view: transposed-matrices}
    b: {shape: [3,64,39], formula: *f35, view: transposed-matrices}
  expect: {shape: [3,39,39], digest: ccb019befd092f0ebb62f924307ef051b7496b7c05e05e36ecf9a15c04b87fad}
- id: matmul/layers/122x16-by-16x16-bias-w-transposed-matrices-x-transposed-matrices-y-offset
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [122,16], formula: *f34, view: transposed-matrices}
    b: {shape: [16,16], formula: *f36, view: transposed-matrices}
    bias: {shape: [16], formula: *f18}
  out: *o10
  expect: {shape: [122,16], digest: fec87bd91052e6afc06e8ffa155d72ac8883450f0871591a8cd829cfe2dc6420}
- id: matmul/layers/3x1x39x40-by-3x1x40x32-bias-w-padded-rows-x-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,39,40], formula: *f4, view: padded-columns}
    b: {shape: [3,1,40,32], formula: *f14, view: padded-rows}
    bias: {shape: [32], formula: *f47}
  expect: {shape: [3,1,39,32], digest: "9ee2506fd4eca5d258173319fadd013ca9591054aca95fdc60c42603aad18a23"}
- id: matmul/layers/1x128x262-by-262-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,128,262], formula: *f50, view: transposed-matrices}
    b: {shape: [262], formula: *f51}
  expect: {shape: [1,128], digest: facf9b2b1b5e6b278df5b0f1cbf1f7d8de93a53a7628cda1c8573861c67584c4}
- id: matmul/layers/8x1x4x128-by-128x128-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,4,128], formula: *f6}
    b: {shape: [128,128], formula: *f7, view: transposed-matrices}
    bias: {shape: [128], formula: *f19}
  out: *o3
  expect: {shape: [8,1,4,128], digest: "184b176c1ef3c866f351ce22b1379ea851b2a565be5813f50092e90b450dfe09"}
- id: matmul/layers/4x2x3x263-by-4x1x263x4-w-transposed-matrices-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,3,263], formula: *f43, view: padded-columns}
    b: {shape: [4,1,263,4], formula: *f23, view: transposed-matrices}
  out: *o1
  expect: {shape: [4,2,3,4], digest: e07aa4a3e5bebe45cee80f00ec1a095f7c000ce5985488948aa63b89bdd4640e}
- id: matmul/layers/1x3x34x329-by-1x3x329x3-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,34,329], formula: *f15}
    b: {shape: [1,3,329,3], formula: *f45}
    bias: {shape: [3], formula: *f22}
  expect: {shape: [1,3,34,3], digest: cd7ce6e7876c64076fe4edbf21c90075f7124a3f834a310e81f823dcc91cdce4}
- id: matmul/layers/n8-17x4-by-4x64-bias-w-transposed-matrices-y-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,17,4], formula: *f8}
    b: {shape: [4,64], formula: *f24, view: transposed-matrices}
    bias: {shape: [64], formula: *f15}
  out: *o7
  expect: {shape: [8,17,64], digest: dbeb0049d4ef1c6f58e5f4fcf0631f09d7f11399e90f6bee39168c10ea054424}
- id: matmul/layers/2x1x3x3-by-1x8x3x79-w-padded-rows-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,3,3], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3, view: padded-rows}
    b: {shape: [1,8,3,79], formula: *f34, view: padded-rows}
  expect: {shape: [2,8,3,79], digest: "62df610fd3e25b59046ec342d478a1e53fd25b5518709531cb9729a35ad43280"}
- id: matmul/layers/3x1x32x3-by-3x1x3x266
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,32,3], formula: *f36}
    b: {shape: [3,1,3,266], formula: *f38}
  expect: {shape: [3,1,32,266], digest: "354cff1b879efca2d1f24390ee8e0b98e83775dd4f295b22a7ef63cccd72bad9"}
- id: matmul/layers/8x1x262x3-by-1x2x3x3-bias-w-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,262,3], formula: *f32}
    b: {shape: [1,2,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2, view: transposed-matrices}
    bias: *b17
  out: *o7
  expect: {shape: [8,2,262,3], digest: "036e862b684fbebe7e003aed4de2ba1e0902b9360c2585e38542f160e34ca667"}
- id: matmul/layers/4x265-by-265x39-w-stepped-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,265], formula: *f6, view: stepped}
    b: {shape: [265,39], formula: *f7, view: stepped}
  out: *o1
  expect: {shape: [4,39], digest: "0bd9452a36d8614374788dca2274895f8395e2565ac2d8c3be41d17c287dcf96"}
- id: matmul/layers/2x1x4x384-by-1x16x384x1-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,4,384], formula: *f16}
    b: {shape: [1,16,384,1], formula: *f56, view: transposed-matrices}
  expect: {shape: [2,16,4,1], digest: "89b7007b3ff2c228929d8c726e4b81c418754bf86ed54ba5643713c271844da3"}
- id: matmul/layers/n8-64x10-by-10x10-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,64,10], formula: *f34, view: padded-rows}
    b: {shape: [10,10], formula: *f36, view: transposed-matrices}
    bias: *b13
  out: *o3
  expect: {shape: [8,64,10], digest: "6063679ba90d880d8145d1d9c60a8fb256f9fbb9d07fb340c9521d6995441a93"}
- id: matmul/layers/2x1x64x64-by-2x1x64x64-bias-w-stepped-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,64,64], formula: *f24, view: stepped}
    b: {shape: [2,1,64,64], formula: *f15, view: stepped}
    bias: {shape: [64], formula: *f21}
  expect: {shape: [2,1,64,64], digest: d289deac216f1737f14e46aac65fd07ddd40771da4722cbfa98a9f4534891217}
- id: matmul/layers/2x8x3x128-by-2x1x128x64-bias-w-transposed
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,3,128], formula: *f5}
    b: {shape: [2,1,128,64], formula: *f1, view: transposed}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [2,8,3,64], digest: "5299ffc0f32150e7ad51cb883570b584d9dcb5820888214c9613fd4af3b60949"}
- id: matmul/layers/n3-64x71-by-71x64-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,64,71], formula: *f29}
    b: {shape: [71,64], formula: *f23, view: transposed-matrices}
    bias: {shape: [64], formula: *f3}
  out: *o2
  expect: {shape: [3,64,64], digest: e40993486820f7ce9f07e85d14c351ef768dced76db1d3577591eb0d79e18716}
- id: matmul/layers/4x5x43x3-by-3x3-bias-w-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,5,43,3], formula: *f23}
    b: {shape: [3,3], formula: *f35, view: offset}
    bias: {shape: [3], formula: *f4}
  expect: {shape: [4,5,43,3], digest: baf7563ceab3ecd62abefa2b95544d979e90000eab2e35bf0b298ceb631662a2}
- id: matmul/layers/4x4x64x16-by-16x16-w-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,4,64,16], formula: *f36}
    b: {shape: [16,16], formula: *f38, view: transposed-matrices}
  expect: {shape: [4,4,64,16], digest: "230113b2526659be86953e138612fa39bd62c8c419174979b177de38a47c9a5d"}
- id: matmul/layers/79x16-by-16x65-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [79,16], formula: *f38, view: transposed-matrices}
    b: {shape: [16,65], formula: *f39, view: transposed-matrices}
    bias: {shape: [65], formula: *f19}
  out: *o6
  expect: {shape: [79,65], digest: c3fb26aab102a90f14dc6b394ab4d751024e05ae1d84acff09a72d42ed0b4017}
- id: matmul/layers/45x3-by-3x64-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [45,3], formula: *f36, view: padded-rows}
    b: {shape: [3,64], formula: *f38}
  expect: {shape: [45,64], digest: "42a57b1b979f5835695feb6e3315cd3a45f15badb5e7daff78d7c3e51d0dc3a3"}
- id: matmul/layers/514x69-by-16x69x1-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [514,69], formula: *f15}
    b: {shape: [16,69,1], formula: *f21, view: transposed-matrices}
  expect: {shape: [16,514,1], digest: "86be6cc44bdd5b8d4a5b8897f62cd44a06e02aaec71db055b012d83aea6817ad"}
- id: matmul/layers/n8-3x142-by-142x135-bias-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,3,142], formula: *f6, view: transposed-matrices}
    b: {shape: [142,135], formula: *f7}
    bias: {shape: [135], formula: *f19}
  out: *o6
  expect: {shape: [8,3,135], digest: "1fe8fe07bb2317da04cddac756a27d3ec0b1bce205112e30454cdc2ee42f7f10"}
- id: matmul/layers/271x3-by-3x70-w-padded-columns-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [271,3], formula: *f34, view: padded-rows}
    b: {shape: [3,70], formula: *f36, view: padded-columns}
  expect: {shape: [271,70], digest: "820af4c29a58740d527932ce6abeef14047f1c01702f820ac02431aae27f9f72"}
- id: matmul/layers/n3-64x256-by-256x64-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,64,256], formula: *f41, view: transposed-matrices}
    b: {shape: [256,64], formula: *f6}
  out: *o1
  expect: {shape: [3,64,64], digest: "631bfeb5ec84e7a81ca1d6c81623f967454613496d85685d3ce7b8b492d46ef3"}
- id: matmul/layers/4x1x16x1-by-1x2x1x32-bias-w-padded-rows-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,16,1], formula: {seed: 3, low: -9, high: 9}}
    b: {shape: [1,2,1,32], formula: *f57, view: padded-rows}
    bias: {shape: [32], formula: *f47}
  out: *o2
  expect: {shape: [4,2,16,32], digest: "08434b163813dcd26b52dcafd188de4a0a3bc54740b8534f78afa29598911d88"}
- id: matmul/layers/n17-1x237-by-237x1-bias-w-offset-x-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,237], formula: *f41, view: padded-columns}
    b: {shape: [237,1], formula: *f6, view: offset}
    bias: *b1
  expect: {shape: [17,1,1], digest: cfbae5c90b761118d07e3692fed6ce97d52ce722978e9d4b0ab31968bf6caa63}
- id: matmul/layers/510x3-by-1x3x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [510,3], formula: *f39, view: transposed-matrices}
    b: {shape: [1,3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1, view: transposed-matrices}
    bias: *b16
  expect: {shape: [1,510,3], digest: "8905b49a1daca472a3fee4f981b45fa686f8598780185dfc20530423d5137bd9"}
- id: matmul/layers/3x1x71x16-by-16x16-bias-w-offset-x-padded-columns-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,71,16], formula: *f15, view: padded-columns}
    b: {shape: [16,16], formula: *f27, view: offset}
    bias: {shape: [16], formula: *f22}
  out: *o2
  expect: {shape: [3,1,71,16], digest: b3070ddfd340751d7ac426ad461095c1abb18e96bdc4a3a6f47fb6a75b56a9f2}
- id: matmul/layers/n8-g2-1x71-by-71x3-w-padded-columns-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,71], formula: *f23, view: transposed-matrices}
    b: {shape: [2,71,3], formula: *f3, view: padded-columns}
  expect: {shape: [8,2,1,3], digest: "69503604982ec72b82cd08e31f9c9c431b277c705196be2581566a11b0f06c4d"}
- id: matmul/layers/256-by-256x3-bias-w-transposed-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [256], formula: *f50, view: transposed-matrices}
    b: {shape: [256,3], formula: *f51, view: transposed}
    bias: *b17
  expect: {shape: [3], data: 20 -118 31}
- id: matmul/layers/384-by-384-w-padded-rows-x-stepped-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [384], formula: *f8, view: stepped}
    b: {shape: [384], formula: *f24, view: padded-rows}
  out: *o3
  expect: {shape: [], data: "-153966"}
- id: matmul/layers/45x263-by-263x3-bias-w-padded-rows-x-offset
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [45,263], formula: *f50, view: offset}
    b: {shape: [263,3], formula: *f51, view: padded-rows}
    bias: *b17
  expect: {shape: [45,3], digest: "070977c0b6155d5d66445950ab215b3861ee8d7a6b402182ddd7500aa3fd306c"}
- id: matmul/layers/1x32x1-by-8x1x1x143-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,32,1], formula: *f8}
    b: {shape: [8,1,1,143], formula: *f33}
    bias: {shape: [143], formula: *f15}
  expect: {shape: [8,1,32,143], digest: "6dab7e48859007ddc147a96a024fe52aa973a09d16df01ddebab3efe33d40f15"}
- id: matmul/layers/3x80-by-80x80-bias-w-transposed-matrices-x-transposed-matrices-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,80], formula: *f28, view: transposed-matrices}
    b: {shape: [80,80], formula: *f8, view: transposed-matrices}
    bias: {shape: [80], formula: *f9}
  out: *o9
  expect: {shape: [3,80], digest: "63a39eade12e2fa972b3b6d935ade2dc83514080c457f6af48434d546984749b"}
- id: matmul/layers/3x3x3x3-by-3x128-bias-w-offset-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,3], formula: *f24, view: padded-rows}
    b: {shape: [3,128], formula: *f15, view: offset}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [3,3,3,128], digest: d5a9db5d55bd2a6fed138dbdb54abff462812f08a4cac8892436f91d393bfe46}
- id: matmul/layers/464-by-1x464x3-w-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [464], formula: *f60}
    b: {shape: [1,464,3], formula: *f54, view: transposed-matrices}
  expect: {shape: [1,3], data: -4 24 -2}
- id: matmul/layers/n4-g4-40x3-by-3x3-x-transposed-matrices-y-padded-columns
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,40,3], formula: *f31, view: transposed-matrices}
    b: {shape: [4,3,3], formula: *f32}
  out: *o8
  expect: {shape: [4,4,40,3], digest: "8e947404d6ecd179f13c4b9ede0848adae50be4e42cdbc89de28cc096db55602"}
- id: matmul/layers/8x1x64x16-by-8x1x16x3-bias-w-padded-columns
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,64,16], formula: *f39}
    b: {shape: [8,1,16,3], formula: *f31, view: padded-columns}
    bias: *b16
  out: *o1
  expect: {shape: [8,1,64,3], digest: "76487ea813131dc7469cc3a67155ef54bd1e9695a55e9aae2458448b89487700"}
- id: matmul/layers/4x4x46x3-by-4x4x3x32-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,46,3], formula: *f4, view: transposed-matrices}
    b: {shape: [4,4,3,32], formula: *f28}
    bias: {shape: [32], formula: *f8}
  expect: {shape: [4,4,46,32], digest: a364bc4ab4a47fa6031955471a795d77ef0557ea5fd2d3b052449a47eb3cd654}
- id: matmul/layers/521x3-by-3x3x3-w-transposed-matrices-y-stepped
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [521,3], formula: *f26}
    b:
      shape: [3,3,3]
      data: |
        -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4 3 -2 -1 -3 4 -1 -2 -1 3
      view: transposed-matrices
  out: *o11
  expect: {shape: [3,521,3], digest: "3c73adf5fad110f20e28f3c6da4eb55809664b691482acca51d97474c32815c9"}
- id: matmul/layers/1x1x16x64-by-1x3x64x38-w-transposed-matrices-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,16,64], formula: *f23, view: padded-columns}
    b: {shape: [1,3,64,38], formula: *f3, view: transposed-matrices}
  expect: {shape: [1,3,16,38], digest: "0955bcbac8b13609ccf6316b8df2a430a9af3f02626ccfbd1465a6a7702e06b6"}
- id: matmul/layers/g2-128x69-by-69x128-bias-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,128,69], formula: *f3, view: transposed-matrices}
    b: {shape: [2,69,128], formula: *f4}
    bias: {shape: [128], formula: *f18}
  expect: {shape: [2,128,128], digest: "2765787c26a0b74209f9fd65c37360b85a61833b17e80d4d6643350793fe5fe7"}
- id: matmul/layers/2x1x4x64-by-1x8x64x13-bias-x-transposed-y-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,4,64], formula: *f3, view: transposed}
    b: {shape: [1,8,64,13], formula: *f4}
    bias: {shape: [13], formula: *f18}
  out: *o2
  expect: {shape: [2,8,4,13], digest: "70c632e241785373d345d737447497d894ef092cc846676862c80d919a1dd9ea"}
- id: matmul/layers/3x3x3x71-by-71x45-bias-w-offset-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,3,71], formula: *f8, view: transposed-matrices}
    b: {shape: [71,45], formula: *f9, view: offset}
    bias: {shape: [45], formula: *f40}
  expect: {shape: [3,3,3,45], digest: dcbe0404c117040491ac4f3e82311e37653c37f491b1fd4355e1b2791c16fb51}
- id: matmul/layers/3x1x1x29-by-3x1x29x128-bias
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,1,29], formula: *f20}
    b: {shape: [3,1,29,128], formula: *f23}
    bias: {shape: [128], formula: *f37}
  expect: {shape: [3,1,1,128], digest: e2733bb5b21040373b4e3702353d1a3a26de330d1bb941ec0e9a1766d8e36a71}
- id: matmul/layers/3x1x1x63-by-1x3x63x40-w-transposed-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,1,63], formula: *f20, view: transposed-matrices}
    b: {shape: [1,3,63,40], formula: *f23, view: transposed}
  out: *o2
  expect: {shape: [3,3,1,40], digest: bd7b4261286539d86cb56c88d5c60be7b48e2d12294027398a35007d310293bf}
- id: matmul/layers/3x192x1-by-1-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,192,1], formula: *f55, view: padded-rows}
    b: {shape: [1], data: "3", view: transposed-matrices}
  expect: {shape: [3,192], digest: b99a9263304d525b1c2df553a4e98b07cc3db1f1b570ae7e50dc6468711be8a5}
- id: matmul/layers/8x1x1x272-by-1x2x272x4-bias-wide
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,272], formula: *f8}
    b: {shape: [1,2,272,4], formula: *f33}
    bias: {shape: [4], formula: *f15}
  expect: {shape: [8,2,1,4], digest: "155adb0004554b979079d5f31b3df8aef9b3975d4b03a73f46b6ce025e244ec9"}
- id: matmul/layers/4x3x142-by-4x4x142x3-w-transposed-matrices-x-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,3,142], formula: *f6, view: transposed}
    b: {shape: [4,4,142,3], formula: *f7, view: transposed-matrices}
  out: *o3
  expect: {shape: [4,4,3,3], digest: b8173b7884893ce631e1269ab4084aa883b92a453563591ad06e17d2d25e4d64}
- id: matmul/layers/32x258-by-258x4-bias-w-transposed-matrices-x-stepped
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,258], formula: *f5, view: stepped}
    b: {shape: [258,4], formula: *f1, view: transposed-matrices}
    bias: *b15
  out: *o1
  expect: {shape: [32,4], digest: "66ac5239a4d819dd614be2f69d689cdfb8383feaabe5a3f4d1caa811a94935c0"}
- id: matmul/layers/4x4x6x47-by-47x3-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,6,47], formula: *f43}
    b: {shape: [47,3], formula: *f23}
  expect: {shape: [4,4,6,3], digest: da8fee7e5fa5f476b7823d0eb4f742de286033d069478f601774ee0fabec4d53}
- id: matmul/layers/1x16x94-by-94x16-w-offset-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,94], formula: *f8}
    b: {shape: [94,16], formula: *f24, view: offset}
  out: *o7
  expect: {shape: [1,16,16], digest: "3b4907b2aac3943348b4ad2733eaec28fa8a8e363b32980361b89ee7dbb7009f"}
- id: matmul/layers/259x64-by-64x3-bias-w-stepped-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [259,64], formula: *f42, view: transposed-matrices}
    b: {shape: [64,3], formula: *f8, view: stepped}
    bias: {shape: [3], formula: *f9}
  expect: {shape: [259,3], digest: c6edce42c1109e98ffd2af1efe61ef81f5479ee78cd62115a0bb03680ed90291}
- id: matmul/layers/64-by-3x64x64-w-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [64], formula: *f48}
    b: {shape: [3,64,64], formula: *f4, view: transposed-matrices}
  expect: {shape: [3,64], digest: e116559ea5a42ed21eda3dc931e4bc1dea4a370cdd2ab39b3ee3e1ab49a1e581}
- id: matmul/layers/2x8x128x4-by-4x4-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,128,4], formula: *f15, view: transposed-matrices}
    b: {shape: [4,4], formula: *f45, view: transposed-matrices}
    bias: {shape: [4], formula: *f22}
  out: *o2
  expect: {shape: [2,8,128,4], digest: b8ee228a6949f1ac116cc577c380379fc75d95ed3c0e631251291c47930fc985}
- id: matmul/layers/1x5x4x128-by-128x128-bias-w-padded-columns-x-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,5,4,128], formula: *f41, view: padded-columns}
    b: {shape: [128,128], formula: *f6, view: padded-columns}
    bias: {shape: [128], formula: *f47}
  expect: {shape: [1,5,4,128], digest: "56ae384219872ab86d8c21c18a98d7d1edcf1c3f4473d270b04c4cbd898f37c7"}
- id: matmul/layers/2x3x128-by-4x2x128x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,3,128], formula: *f49, view: transposed-matrices}
    b: {shape: [4,2,128,3], formula: *f50, view: transposed-matrices}
    bias: *b8
  out: *o1
  expect: {shape: [4,2,3,3], digest: "732956fc74af898e2bd180062bb31417c060413a8deb07dca1185f47738e3ba3"}
- id: matmul/layers/128x43-by-43x4-bias-w-padded-rows-y-padded-rows
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,43], formula: *f9}
    b: {shape: [43,4], formula: *f15, view: padded-rows}
    bias: *b25
  out: *o7
  expect: {shape: [128,4], digest: f5ca0de5deb9f8070bcd36256e6dcb16915b94487c4b0c829df17ada65284084}
- id: matmul/layers/3x1x16x80-by-80x3-w-padded-columns-x-padded-columns-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,16,80], formula: *f29, view: padded-columns}
    b: {shape: [80,3], formula: *f23, view: padded-columns}
  expect: {shape: [3,1,16,3], digest: "53420cebe4891671a6c365d347c7a3309765f86b6fe6e1e4da859a7605beda0a"}
- id: matmul/layers/1x3-by-3-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3], data: -4 3 -4, view: transposed-matrices}
    b: {shape: [3], data: 5 1 -1, view: transposed-matrices}
  expect: {shape: [1], data: "-13"}
- id: matmul/layers/8x1x3x128-by-1x2x128x32-w-padded-rows-x-offset-y-transposed-matrices-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,3,128], formula: *f23, view: offset}
    b: {shape: [1,2,128,32], formula: *f48, view: padded-rows}
  out: *o2
  expect: {shape: [8,2,3,32], digest: "3ca179156712c45a7954b7256aa1e8909384e37cb3c78d25678575f5922694f4"}
- id: matmul/layers/2x8x16x17-by-2x8x17x16-bias-w-transposed-matrices-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,16,17], formula: *f26, view: padded-rows}
    b: {shape: [2,8,17,16], formula: *f34, view: transposed-matrices}
    bias: {shape: [16], formula: *f30}
  out: *o1
  expect: {shape: [2,8,16,16], digest: aa129fcefff65268c1a5f7c7085bc9c686be5b74bc2be08f4f029225ad694cd2}
- id: matmul/layers/n3-128x32-by-32x10-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,128,32], formula: *f23, view: transposed-matrices}
    b: {shape: [32,10], formula: *f48, view: transposed-matrices}
    bias: {shape: [10], formula: *f4}
  expect: {shape: [3,128,10], digest: "00e44a5dc3279b670de6e4e7bdce9f3dfd0866f0f366d5d9766e90e072e8cfc7"}
- id: matmul/layers/32x68-by-16x68x4-bias-w-transposed-matrices-x-transposed-matrices-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [32,68], formula: *f8, view: transposed-matrices}
    b: {shape: [16,68,4], formula: *f24, view: transposed-matrices}
    bias: {shape: [4], formula: *f15}
  out: *o10
  expect: {shape: [16,32,4], digest: "7a6e0c22bce64f7e9380e46fc2c51125ff83a6d279d1da9dc3ec00b661f78a8d"}
- id: matmul/layers/128x131-by-131x71-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [128,131], formula: *f41, view: padded-columns}
    b: {shape: [131,71], formula: *f6}
  expect: {shape: [128,71], digest: "5548e44715db9c9186f788465d108346c38d71600a9fee3617e1ba6d128093a9"}
- id: matmul/layers/1x3x159x3-by-1x1x3x70-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,159,3], formula: *f36, view: transposed-matrices}
    b: {shape: [1,1,3,70], formula: *f38, view: transposed-matrices}
  expect: {shape: [1,3,159,70], digest: a7c850e4d9646b940f33d136ccda8e2743d19a8723a7516a5790e59eeb6f4b94}
- id: matmul/layers/4x16-by-16x16x4-bias-w-transposed-matrices-x-padded-rows-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,16], formula: *f32, view: padded-rows}
    b: {shape: [16,16,4], formula: *f44, view: transposed-matrices}
    bias: {shape: [4], data: 10 -30 -4 -24}
  out: *o6
  expect: {shape: [16,4,4], digest: dfd6fbf70b5c112fc92de72d1a45ab94dc2b10a10be7a14054db9e97ae3d06b1}
- id: matmul/layers/1x140-by-140x47-w-stepped-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [1,140], formula: *f6, view: padded-rows}
    b: {shape: [140,47], formula: *f7, view: stepped}
  expect: {shape: [1,47], digest: f63f1e451642a4f0999ce4ad0fe77dda54dc24c2bcf84af5bde891fdfd166066}
- id: matmul/layers/2x8x23x3-by-2x8x3x74-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,23,3], formula: *f32, view: transposed-matrices}
    b: {shape: [2,8,3,74], formula: *f44, view: transposed-matrices}
    bias: {shape: [74], formula: *f53}
  expect: {shape: [2,8,23,74], digest: d856a491351f35d4b864fbd6caba4add9762cc124338efde423bea68fae3de43}
- id: matmul/layers/119x32-by-32x268-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [119,32], formula: *f4, view: padded-rows}
    b: {shape: [32,268], formula: *f14, view: transposed-matrices}
  out: *o3
  expect: {shape: [119,268], digest: f41bec19f7f961171d7f043c8699946c07452f2f1501d78e522a0915efb134ef}
- id: matmul/layers/8x2x3x46-by-8x2x46x3-bias-w-padded-columns-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,3,46], formula: *f4, view: transposed-matrices}
    b: {shape: [8,2,46,3], formula: *f14, view: padded-columns}
    bias: *b20
  expect: {shape: [8,2,3,3], digest: efb60cc79424622e28d12b57ecf144c2b0729ff3ae656dde617eb091950cc6a2}
- id: matmul/layers/1x1x16-by-3x16x128
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,16], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4}
    b: {shape: [3,16,128], formula: *f38}
  expect: {shape: [3,1,128], digest: a3cc48b2e4ee07706f33b51c5f72d7ee4a58f93b460be2b286ec2501e9b057f5}
- id: matmul/layers/257x69-by-69x3-bias-w-padded-rows-y-padded-columns
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [257,69], formula: *f20}
    b: {shape: [69,3], formula: *f23, view: padded-rows}
    bias: *b7
  out: *o9
  expect: {shape: [257,3], digest: "0a0beebce0c9dde41f0e2477b3d3548b52fac443da2aea5e8e2d4930a77cf573"}
- id: matmul/layers/46x59-by-59x8-w-padded-rows-x-transposed
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [46,59], formula: *f4, view: transposed}
    b: {shape: [59,8], formula: *f14, view: padded-rows}
  expect: {shape: [46,8], digest: "9b9910502edceada0dfdedfa3b9f6ba5197d43b8d2c8cd19ea5665b935e3f968"}
- id: matmul/layers/1x265x128-by-39x1x128x1-bias-x-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,265,128], formula: *f29, view: transposed-matrices}
    b: {shape: [39,1,128,1], formula: *f23}
    bias: {shape: [1], formula: *f3}
  expect: {shape: [39,1,265,1], digest: "8ae7d01da323d8ffc3789ae38189c896cbb0c3a2115a28612aa08fd7e371dec9"}
- id: matmul/layers/n3-g3-3x268-by-268x1-bias-w-transposed-matrices-y-padded-columns-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,268], formula: *f28}
    b: {shape: [3,268,1], formula: *f8, view: transposed-matrices}
    bias: {shape: [1], formula: *f9}
  out: *o9
  expect: {shape: [3,3,3,1], digest: "43f6d570dd92386db066ff3ebd0b846c70888775e3babf6733c462b9f2c89408"}
- id: matmul/layers/77x76-by-76x76-bias-w-padded-rows-x-padded-rows
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [77,76], formula: *f8, view: padded-rows}
    b: {shape: [76,76], formula: *f9, view: padded-rows}
    bias: {shape: [76], formula: *f40}
  out: *o1
  expect: {shape: [77,76], digest: "4540d42c4a5ad6f170dd4a58b13252d4b0c515777ee1d19d386bc7fe838542ff"}
- id: matmul/layers/1x3x271-by-17x271x1-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,271], formula: *f49, view: transposed-matrices}
    b: {shape: [17,271,1], formula: *f50, view: transposed-matrices}
    bias: *b11
  expect: {shape: [17,3,1], digest: "644f095a7dd08bd5a6be14ed75556374c2c66a16efc35c33644d83c3aa0477be"}
- id: matmul/layers/n17-3x257-by-257x70-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [17,3,257], formula: *f4, view: padded-rows}
    b: {shape: [257,70], formula: *f42, view: transposed-matrices}
    bias: {shape: [70], formula: *f8}
  out: *o2
  expect: {shape: [17,3,70], digest: "1696f2df32dd57281054541d2d5fcfc0af8cb990211b023262d940445a37028e"}
- id: matmul/layers/73-by-1x73x69-w-offset-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [73], formula: *f4, view: padded-rows}
    b: {shape: [1,73,69], formula: *f42, view: offset}
  expect: {shape: [1,69], digest: cba27d4c7c0fc0fae6c72adab6cdfd4521a062a0fb4ac511129ead497a5a114a}
- id: matmul/layers/128x47-by-3x47x64
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [128,47], formula: *f8}
    b: {shape: [3,47,64], formula: *f9}
  expect: {shape: [3,128,64], digest: "0ae561bf0eb8e231af3dbc9cdd4870abe673bc32b060b713e841156fbdab9f86"}
- id: matmul/layers/2x1x522x3-by-2x4x3x1-w-padded-rows-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,522,3], formula: *f43}
    b: {shape: [2,4,3,1], formula: *f23, view: padded-rows}
  out: *o6
  expect: {shape: [2,4,522,1], digest: fb5fa8d7f5dbc1954295764d29c00de585173f32744b1efd1b0b0adc741ba33e}
- id: matmul/layers/1x3x70x4-by-4x128-bias-w-padded-rows-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,70,4], formula: *f8, view: stepped}
    b: {shape: [4,128], formula: *f24, view: padded-rows}
    bias: {shape: [128], formula: *f15}
  out: *o1
  expect: {shape: [1,3,70,128], digest: "82508d6d7e44546e0df6624dc760fd599f5d10b15b62a13f2806bf7eea5dfbc3"}
- id: matmul/layers/n3-94x3-by-3x128-bias-w-transposed-matrices
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,94,3], formula: *f34}
    b: {shape: [3,128], formula: *f36, view: transposed-matrices}
    bias: {shape: [128], formula: *f18}
  expect: {shape: [3,94,128], digest: "4812138496263f5dc8dc35ceaa4babe5d641f04b405519c5bce9366db496db10"}
- id: matmul/layers/1x256-by-256-w-transposed-matrices-y-offset
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,256], formula: *f49}
    b: {shape: [256], formula: *f50, view: transposed-matrices}
  out: *o10
  expect: {shape: [1], data: "-11"}
- id: matmul/layers/3x3x4x1-by-1x128-x-offset
  clauses: *c5
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,4,1], formula: *f57, view: offset}
    b: {shape: [1,128], formula: *f58}
  expect: {shape: [3,3,4,128], digest: "237e686127f9ce78716d27ab486a15d462d70d7014bba970dc395cb1eef98965"}
- id: matmul/layers/8x1x128x3-by-1x2x3x3-x-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,128,3], formula: *f36, view: transposed-matrices}
    b: {shape: [1,2,3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1}
  expect: {shape: [8,2,128,3], digest: "906ed38326954eac21a08f83b965499af78056b047fea1a96d7e34b38c3f9ffc"}
- id: matmul/layers/71x128-by-128-w-transposed-matrices-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [71,128], formula: *f8}
    b: {shape: [128], formula: *f33, view: transposed-matrices}
  out: *o7
  expect: {shape: [71], digest: "844e1ea827d2b46c373800ef2e263ba17dd4b0d994cd8ec1f9f8a2e5c94ef169"}
- id: matmul/layers/1x16x8x65-by-65x64-w-stepped-x-padded-columns-wide
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,8,65], formula: *f4, view: padded-columns}
    b: {shape: [65,64], formula: *f28, view: stepped}
  expect: {shape: [1,16,8,64], digest: "981c42f83be701f13a75d7cc64874c454d0a3d18cc4c10ac673677688657b7b8"}
