# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: matmul
tags: [layers]
since: 2
cases:
- id: matmul/layers/n3-21x3-by-3x543
  clauses: &c1 [matmul.sum]
  dtypes: [float64]
  inputs:
    a: {shape: [3,21,3], formula: &f1 {seed: 1, low: -5, high: 5}}
    b: {shape: [3,543], formula: &f2 {seed: 2, low: -5, high: 5}}
  expect: {shape: [3,21,543], digest: "1b8ea44f046e98ff7de11e02f83ea151ecf826066a2450a4e7c64dd978a6fb91"}
- id: matmul/layers/n8-g2-47x3-by-3x3-bias-w-transposed-matrices-y-stepped-wide
  clauses: &c2 [matmul.sum, matmul.bias, memory.views, accuracy.accumulator]
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,47,3], formula: &f3 {seed: 0, low: -536870912, high: 536870912}}
    b: {shape: [2,3,3], formula: &f4 {seed: 1, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [3], formula: &f5 {seed: 2, low: -3, high: 3}}
  out: &o1 {view: stepped}
  expect: {shape: [8,2,47,3], digest: fabb02be2d7d0e311058693ef38c87002c3f8aaf905eaa882ad8bc52f0345457}
- id: matmul/layers/37x67-by-67x67-bias-w-transposed-matrices-x-padded-columns
  clauses: &c3 [matmul.sum, matmul.bias, memory.views]
  dtypes: [bfloat16]
  inputs:
    a: {shape: [37,67], formula: &f6 {seed: 6, low: -3, high: 3}, view: padded-columns}
    b: {shape: [67,67], formula: &f7 {seed: 7, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [67], formula: &f8 {seed: 8, low: -30, high: 30}}
  out: &o2 {fill: finite}
  expect: {shape: [37,67], digest: "5e033f59b1670393cb97830889660bde6036e9728f3bffd4ce38de5f308f6ad8"}
- id: matmul/layers/16x1x1x16-by-16x1x16x16-wide
  clauses: &c4 [matmul.sum, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,1,16], formula: *f7}
    b: {shape: [16,1,16,16], formula: &f9 {seed: 8, low: -8192, high: 8192}}
  expect: {shape: [16,1,1,16], digest: "43cb3c3f33498602327c58ae3404ffd165783e27280f70dd4de4a87b18c6d5d7"}
- id: matmul/layers/n8-g2-261x1-by-1x1-bias-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,261,1], formula: *f7}
    b: {shape: [2,1,1], formula: *f9}
    bias: {shape: [1], formula: &f10 {seed: 9, low: -3, high: 3}}
  out: &o3 {view: transposed-matrices}
  expect: {shape: [8,2,261,1], digest: ad7e60245fbc381148deca069fedf7603b4410cba26070177999c1923950e300}
- id: matmul/layers/46x128-by-128x16-w-offset-x-padded-rows-wide
  clauses: &c5 [matmul.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [46,128], formula: &f11 {seed: 6, low: -8192, high: 8192}, view: padded-rows}
    b: {shape: [128,16], formula: *f7, view: offset}
  expect: {shape: [46,16], digest: da101549e49f82b6b0e189908beed28545d7d750d9ebb2c22e96f47110226cf9}
- id: matmul/layers/2x1x521x3-by-1x1x3x33-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,521,3], formula: *f4}
    b: {shape: [1,1,3,33], formula: &f12 {seed: 2, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [2,1,521,33], digest: "35d77713daa7d735de1642300b4d4b4f564534fc7e3c44a216bad567572a5f9a"}
- id: matmul/layers/n25-1x141-by-141x16-bias-w-padded-rows-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [25,1,141], formula: &f13 {seed: 0, low: -2, high: 2}}
    b: {shape: [141,16], formula: &f14 {seed: 1, low: -2, high: 2}, view: padded-rows}
    bias: {shape: [16], formula: &f15 {seed: 2, low: -30, high: 30}}
  out: *o1
  expect: {shape: [25,1,16], digest: "1b0bd5e421f020173ece85ff327661755aef5c9c9e56ce32962767760cf02917"}
- id: matmul/layers/16x1x1x38-by-1x2x38x16-bias-w-stepped-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [16,1,1,38], formula: &f16 {seed: 3, low: -3, high: 3}, view: padded-columns}
    b: {shape: [1,2,38,16], formula: &f17 {seed: 4, low: -3, high: 3}, view: stepped}
    bias: {shape: [16], formula: &f18 {seed: 5, low: -30, high: 30}}
  expect: {shape: [16,2,1,16], digest: f06d9f9f92711cb8a2e7139f12683d34c58657251d8a1dd3cb1166a93d361553}
- id: matmul/layers/n16-32x16-by-16x128-bias-wide
  clauses: &c6 [matmul.sum, matmul.bias, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [16,32,16], formula: &f19 {seed: 5, low: -3, high: 3}}
    b: {shape: [16,128], formula: *f11}
    bias: {shape: [128], formula: *f7}
  expect: {shape: [16,32,128], digest: "14cda1301000d6cb0aed68f7ee25d4876ee77befa4ff27ef30935133090b0a4f"}
- id: matmul/layers/16x271-by-271x1-bias-w-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [16,271], formula: &f20 {seed: 6, low: -536870912, high: 536870912}}
    b: {shape: [271,1], formula: *f7, view: transposed-matrices}
    bias: {shape: [1], formula: &f21 {seed: 8, low: -3, high: 3}}
  out: &o4 {view: padded-rows, fill: finite}
  expect: {shape: [16,1], digest: "74d74c7f07c5b0d6aff75188900509aa577e4139035f35e98442790d5c4163c4"}
- id: matmul/layers/3x3x4x45-by-45x256-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,4,45], formula: &f22 {seed: 0, low: -8192, high: 8192}, view: offset}
    b: {shape: [45,256], formula: *f4, view: transposed-matrices}
  expect: {shape: [3,3,4,256], digest: d448ad74eb941615e29fabbc965e15e428048bf92b5f6145eb9c5bd2e37d1fa5}
- id: matmul/layers/80x7-by-8x7x70-x-transposed-matrices
  clauses: &c7 [matmul.sum, memory.views]
  dtypes: [float16]
  inputs:
    a: {shape: [80,7], formula: &f23 {seed: 6, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [8,7,70], formula: &f24 {seed: 7, low: -5, high: 5}}
  expect: {shape: [8,80,70], digest: "11f13d26b5e3dc823c77943d5c2c0dafda1694cc3ff2c65231c74bf3383eb2af"}
- id: matmul/layers/3x1x32x32-by-3x1x32x64-y-transposed
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,32,32], formula: *f7}
    b: {shape: [3,1,32,64], formula: *f21}
  out: &o5 {view: transposed}
  expect: {shape: [3,1,32,64], digest: d6d195fde147367b5516bfa2babb31ba92d5d89fbff5454db9e132a5efdbb156}
- id: matmul/layers/g2-39x129-by-129x37-bias-w-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,39,129], formula: *f13}
    b: {shape: [2,129,37], formula: *f14, view: padded-columns}
    bias: {shape: [37], formula: *f15}
  out: *o2
  expect: {shape: [2,39,37], digest: e28347d05c83dfb1bfd27fe4bbe9c6c017c69f287895d1d18fbd61b4b8054386}
- id: matmul/layers/2x8x128x1-by-2x8x1x4-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,128,1], formula: *f11, view: transposed-matrices}
    b: {shape: [2,8,1,4], formula: *f7}
  expect: {shape: [2,8,128,4], digest: a247f7aae0a8122d4355d6efe66cc09ff7798b2b78f9c75ab678731b1bb2010a}
- id: matmul/layers/70x160-by-160x3-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [70,160], formula: &f25 {seed: 6, low: -2, high: 2}, view: transposed-matrices}
    b: {shape: [160,3], formula: &f26 {seed: 7, low: -2, high: 2}}
  out: *o3
  expect: {shape: [70,3], digest: "789ee68fbaa3d28360739c18b37579c90e26ef7b4233a963699b072a3242705a"}
- id: matmul/layers/272-by-17x272x1-bias-w-padded-rows-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [272], formula: &f27 {seed: 2, low: -2, high: 2}, view: padded-columns}
    b: {shape: [17,272,1], formula: &f28 {seed: 3, low: -2, high: 2}, view: padded-rows}
    bias: &b1 {shape: [1], data: "-28"}
  out: *o2
  expect: {shape: [17,1], digest: "89bfda9cdc323e145297da4e48ac210b23ca8f8d12ad39624d3e324e8388912a"}
- id: matmul/layers/3x1x45x128-by-128x70-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,45,128], formula: *f25, view: transposed-matrices}
    b: {shape: [128,70], formula: *f26, view: transposed-matrices}
  expect: {shape: [3,1,45,70], digest: e97ea7832e1c349c90cfc916ce69aa1c264173803cd14c28cf214db01f846516}
- id: matmul/layers/8x1x41x16-by-8x1x16x16-bias-x-stepped-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,41,16], formula: *f22, view: stepped}
    b: {shape: [8,1,16,16], formula: *f4}
    bias: {shape: [16], formula: *f5}
  out: &o6 {view: padded-rows}
  expect: {shape: [8,1,41,16], digest: "0442b1206c8cbfa1b39b1c816f6ad9d4d038dc3808233a78e40c28642c95e3f5"}
- id: matmul/layers/47x70-by-70x32-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [47,70], formula: *f4}
    b: {shape: [70,32], formula: *f5, view: padded-rows}
  expect: {shape: [47,32], digest: "894fc6850f1ad4af484e8982490830592b22591b2685fa41cc26242fc69d9426"}
- id: matmul/layers/2x8x3x16-by-2x8x16x14-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,3,16], formula: *f1, view: transposed-matrices}
    b: {shape: [2,8,16,14], formula: *f2}
    bias: {shape: [14], formula: &f29 {seed: 3, low: -30, high: 30}}
  expect: {shape: [2,8,3,14], digest: ffe949bd38c8b4355882226172fc67ba641585f48ec749eea3bafeb6a8ad57f1}
- id: matmul/layers/n3-g3-1x154-by-154x3-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,154], formula: *f14, view: padded-rows}
    b: {shape: [3,154,3], formula: *f27}
  out: *o3
  expect: {shape: [3,3,1,3], digest: "3a503746b2bf27993d2a232742ca3307b906eeac4d01cf069673b6b0628cad56"}
- id: matmul/layers/4x512-by-512x1-w-padded-columns-x-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,512], formula: &f30 {seed: 0, low: -1, high: 1}, view: transposed-matrices}
    b: {shape: [512,1], formula: &f31 {seed: 1, low: -1, high: 1}, view: padded-columns}
  out: *o2
  expect: {shape: [4,1], data: -2 -20 -18 26}
- id: matmul/layers/1x128x1-by-1x1x1x41-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,128,1], formula: &f32 {seed: 6, low: -9, high: 9}}
    b: {shape: [1,1,1,41], formula: &f33 {seed: 7, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [41], formula: *f8}
  out: *o2
  expect: {shape: [1,1,128,41], digest: "89779b94a5fa633d4e683c4ab815527407f3732567b84d0a4cdd90c0be12d713"}
- id: matmul/layers/4x46-by-46x46-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,46], formula: *f22, view: transposed-matrices}
    b: {shape: [46,46], formula: *f4, view: padded-rows}
    bias: {shape: [46], formula: *f5}
  out: *o3
  expect: {shape: [4,46], digest: "51d262b063294e7e84114529b62c11d393c2933f3b0793460b80e7b35745e707"}
- id: matmul/layers/520x8-by-8x8-bias-w-offset-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [520,8], formula: *f23, view: stepped}
    b: {shape: [8,8], formula: *f24, view: offset}
    bias: {shape: [8], data: 6 -30 16 -8 14 -6 -16 18}
  expect: {shape: [520,8], digest: ed6557f825712c32ba9c58123cfbd8b5f8c3eccfe2601fbfdfd16184ea9feebc}
- id: matmul/layers/n3-22x256-by-256x256-bias-w-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,22,256], formula: *f4}
    b: {shape: [256,256], formula: &f34 {seed: 2, low: -8192, high: 8192}, view: transposed-matrices}
    bias: {shape: [256], formula: *f16}
  out: *o2
  expect: {shape: [3,22,256], digest: "4189d0fd041877281839908e5d8de4571a250c36676b31eb5119d5d0f4b89a70"}
- id: matmul/layers/8x1x17x71-by-71x40-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,17,71], formula: *f4}
    b: {shape: [71,40], formula: *f5}
  out: &o7 {view: offset}
  expect: {shape: [8,1,17,40], digest: "409c135d623d1eb5cbb1d8e5583c9ab67db3e4be3f34cca4f6527ad18e5718e0"}
- id: matmul/layers/n8-g2-4x41-by-41x41-w-padded-rows-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,4,41], formula: *f7, view: stepped}
    b: {shape: [2,41,41], formula: &f35 {seed: 8, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [8,2,4,41], digest: daaa17a07d83512c127f520ca72b93944bafa674d5487aa3fd63e00a7733a167}
- id: matmul/layers/384x64-by-64x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [384,64], formula: *f7, view: transposed-matrices}
    b: {shape: [64,3], formula: *f21, view: transposed-matrices}
    bias: &b2 {shape: [3], data: 10 -30 -4}
  expect: {shape: [384,3], digest: "2b5cd8c4b284f39a0b645d8b21c375f521da1f917d22b97858491a5d764c1b34"}
- id: matmul/layers/59x48-by-48x48-bias-w-padded-rows-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [59,48], formula: *f7, view: padded-rows}
    b: {shape: [48,48], formula: *f21, view: padded-rows}
    bias: {shape: [48], formula: &f36 {seed: 9, low: -30, high: 30}}
  out: *o3
  expect: {shape: [59,48], digest: "2605f5f6b0ad03274b4470efd50634a081b6ae00c4cd76ca71a5786b7b8a83e8"}
- id: matmul/layers/65x74-by-1x74x74-w-padded-rows-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [65,74], formula: *f6, view: padded-rows}
    b: {shape: [1,74,74], formula: *f7, view: padded-rows}
  expect: {shape: [1,65,74], digest: b9ca98ed3a9bbaa7b45b7c3a6d6fbe65aece68d52bde0672293ba7a200d1f946}
- id: matmul/layers/2x8x30x1-by-1x30-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,30,1], formula: *f33}
    b:
      shape: [1,30]
      data: |
        3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3 6 -9 9 -7 2 4 3 -6 1 8 -6 -2 3 -2
      view: transposed-matrices
  expect: {shape: [2,8,30,30], digest: f0550fd1bf40a29e293bf69159c98b18eb4513dfc66b7e13c4d9e6819a4e699e}
- id: matmul/layers/69x32-by-32x79-x-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [69,32], formula: *f4, view: transposed-matrices}
    b: {shape: [32,79], formula: *f5}
  out: *o1
  expect: {shape: [69,79], digest: "68fca04048d79996048d17ac3234b819c8062c06eb5877c75367c05604381f15"}
- id: matmul/layers/2x4x33x32-by-2x1x32x32-w-padded-columns-x-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,33,32], formula: *f4, view: transposed-matrices}
    b: {shape: [2,1,32,32], formula: *f5, view: padded-columns}
  expect: {shape: [2,4,33,32], digest: "45386588f322a31f5b86cc6a583509c62c8266a0bdc8847a09e55a88a44efd05"}
- id: matmul/layers/g3-524x26-by-26x3-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,524,26], formula: *f19, view: transposed-matrices}
    b: {shape: [3,26,3], formula: *f20, view: transposed-matrices}
  expect: {shape: [3,524,3], digest: "6a0466855024d8a9df05a3ece16b8d876fb3344d407ffafaa6644d42c8b44d34"}
- id: matmul/layers/1x137x80-by-80x137-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,137,80], formula: *f19, view: transposed-matrices}
    b: {shape: [80,137], formula: *f6}
    bias: {shape: [137], formula: &f37 {seed: 7, low: -30, high: 30}}
  out: *o3
  expect: {shape: [1,137,137], digest: "3732510a9b0b75621363451a189df4f9b9648d364aa41dd031f3ac95368d1e4c"}
- id: matmul/layers/131x47-by-3x47x17-bias-w-offset-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [131,47], formula: *f3, view: transposed-matrices}
    b: {shape: [3,47,17], formula: *f4, view: offset}
    bias: {shape: [17], formula: *f5}
  expect: {shape: [3,131,17], digest: "10ce589e35c039cd00b222c0ade473536d6c61a82e7758d60b043b22f7cd94cc"}
- id: matmul/layers/n4-g2-32x256-by-256x130-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,32,256], formula: *f28, view: transposed-matrices}
    b: {shape: [2,256,130], formula: &f38 {seed: 4, low: -2, high: 2}}
    bias: {shape: [130], formula: *f18}
  expect: {shape: [4,2,32,130], digest: "8556b33e7569b841847d071b1b5014b5bfe18b51aab2f894073c0120672850de"}
- id: matmul/layers/1x271-by-271-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,271], formula: *f26, view: transposed-matrices}
    b: {shape: [271], formula: &f39 {seed: 8, low: -2, high: 2}}
  out: *o4
  expect: {shape: [1], data: "40"}
- id: matmul/layers/1x8x35x44-by-1x8x44x8-bias-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,35,44], formula: *f19, view: offset}
    b: {shape: [1,8,44,8], formula: *f6}
    bias: {shape: [8], data: -6 -12 28 30 -22 18 -20 -26}
  expect: {shape: [1,8,35,8], digest: "550301d1e1ba8144f38a20912adeec564d57ddca8eb772c0b8cdd5129cabe805"}
- id: matmul/layers/4x1x46x3-by-1x2x3x64
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,46,3], formula: *f1}
    b: {shape: [1,2,3,64], formula: *f2}
  expect: {shape: [4,2,46,64], digest: d000573adf85165de3e368340241f1b31b8f30b0ea4c7130c7472be8533dfb8a}
- id: matmul/layers/8x1x10x38-by-1x2x38x32-w-transposed-matrices-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,10,38], formula: &f40 {seed: 0, low: -3, high: 3}, view: padded-rows}
    b: {shape: [1,2,38,32], formula: *f4, view: transposed-matrices}
  out: *o5
  expect: {shape: [8,2,10,32], digest: "4290333cccf583583ba7154c0059fc36bbe3e43ac3a1b11416b28295b25542c6"}
- id: matmul/layers/n3-34x64-by-64x16-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,34,64], formula: *f4, view: padded-columns}
    b: {shape: [64,16], formula: *f12, view: transposed-matrices}
    bias: {shape: [16], formula: *f16}
  out: *o2
  expect: {shape: [3,34,16], digest: e0f792bac526b3fe204d102646fe36ef6562f6e333af25931558a568e8a71d21}
- id: matmul/layers/g2-37x37-by-37x768-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,37,37], formula: *f16, view: transposed-matrices}
    b: {shape: [2,37,768], formula: *f17, view: transposed-matrices}
    bias: {shape: [768], formula: *f18}
  expect: {shape: [2,37,768], digest: "28abb178696926c0c2f0c5664955a949fdd23430efdb2f875ed0dbe260447dc8"}
- id: matmul/layers/3x1x268x3-by-3x3-bias-w-padded-columns-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,268,3], formula: &f41 {seed: 3, low: -5, high: 5}, view: stepped}
    b: {shape: [3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5, view: padded-columns}
    bias: &b3 {shape: [3], data: 10 -20 20}
  out: *o3
  expect: {shape: [3,1,268,3], digest: e7d4412b0bb1d5b1d7ed65b0c34b433d683c1cbff60be8dacb95cea6d81a2d1b}
- id: matmul/layers/43x256-by-256x128-w-stepped-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [43,256], formula: *f26, view: transposed-matrices}
    b: {shape: [256,128], formula: *f39, view: stepped}
  expect: {shape: [43,128], digest: "73d702124283415bd73f144b2a1555849d79e9ec2e6cded5e7d2e9be6ce2a09c"}
- id: matmul/layers/1x64-by-64x384-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,64], formula: *f5, view: transposed-matrices}
    b: {shape: [64,384], formula: *f16}
    bias: {shape: [384], formula: &f42 {seed: 4, low: -30, high: 30}}
  expect: {shape: [1,384], digest: "2e0b43cae03a19cc5af6babf111dd4494150a1085e78abc6dd2a6da93de5b9b8"}
- id: matmul/layers/n8-1x129-by-129x128-x-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,129], formula: *f16, view: padded-columns}
    b: {shape: [129,128], formula: &f43 {seed: 4, low: -8192, high: 8192}}
  out: &o8 {view: transposed-matrices, fill: finite}
  expect: {shape: [8,1,128], digest: "14bc9f597046050d5e736803c180181793d7e8049bc1e097723f1c626a9c8865"}
- id: matmul/layers/1x8x64x3-by-1x8x3x37-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,64,3], formula: *f23, view: transposed-matrices}
    b: {shape: [1,8,3,37], formula: *f24, view: padded-rows}
    bias: {shape: [37], formula: *f8}
  out: *o2
  expect: {shape: [1,8,64,37], digest: a7156b69769ffabce51f374a7161fe299f76b83a2d5e83487a4502bc3baf751a}
- id: matmul/layers/1x1x3x46-by-46x266-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,3,46], formula: *f20, view: transposed-matrices}
    b: {shape: [46,266], formula: *f7}
  out: *o2
  expect: {shape: [1,1,3,266], digest: "53892d37c2380531033af6e9b6dc8a2c70b66e2669be6bd03fb912f69fead968"}
- id: matmul/layers/g2-14x74-by-74x32-bias-y-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,14,74], formula: *f40}
    b: {shape: [2,74,32], formula: *f4}
    bias: {shape: [32], formula: *f15}
  out: &o9 {view: padded-columns}
  expect: {shape: [2,14,32], digest: "4404951ff82390b17b3671d400bb3994ac7da3817351c35f24e02d84059c0a0b"}
- id: matmul/layers/3x1x46x70-by-1x1x70x16-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,46,70], formula: *f34}
    b: {shape: [1,1,70,16], formula: *f16, view: padded-rows}
  out: *o2
  expect: {shape: [3,1,46,16], digest: "5e1604d7f1b67d886c2beebf47dd8992fefa444cd36fafa4ce7dda97eb41507b"}
- id: matmul/layers/5x1x1000-by-1000-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [5,1,1000], formula: &f44 {seed: 3, low: -1, high: 1}}
    b: {shape: [1000], formula: &f45 {seed: 4, low: -1, high: 1}, view: transposed-matrices}
  out: *o2
  expect: {shape: [5,1], data: 2 38 32 32 24}
- id: matmul/layers/2x4x16x3-by-2x4x3x64-bias-w-stepped-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,16,3], formula: *f41, view: transposed-matrices}
    b: {shape: [2,4,3,64], formula: &f46 {seed: 4, low: -5, high: 5}, view: stepped}
    bias: {shape: [64], formula: *f18}
  out: *o3
  expect: {shape: [2,4,16,64], digest: "685a774bb26621b614545e94153accefea86328028db70e848159cab3aeaa81e"}
- id: matmul/layers/n3-65x3-by-3x64-bias-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,65,3], formula: *f41}
    b: {shape: [3,64], formula: *f46, view: padded-rows}
    bias: {shape: [64], formula: *f18}
  expect: {shape: [3,65,64], digest: e48f44de512c3860c8026bf8196c6bb9711feb59b8a06d2b610c10667e6ecb16}
- id: matmul/layers/1x1x16x270-by-1x3x270x16-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,16,270], formula: *f19}
    b: {shape: [1,3,270,16], formula: *f20}
  expect: {shape: [1,3,16,16], digest: ee525328a9c6effd817592105a0f8df15327fa124b4061edacf482ff38df6d90}
- id: matmul/layers/8x1x16x64-by-64x3-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,16,64], formula: *f4}
    b: {shape: [64,3], formula: *f5}
  out: *o1
  expect: {shape: [8,1,16,3], digest: e60ed688404fa50e1a5953a4259d980adaa23cb204878f452e04019f04e8d084}
- id: matmul/layers/256x65-by-65x64-w-padded-rows-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [256,65], formula: *f11, view: stepped}
    b: {shape: [65,64], formula: *f7, view: padded-rows}
  expect: {shape: [256,64], digest: cb90fc7840d32851d288cc5ad4ee41782a7d8eb1dab163daa0cac64caed4b57e}
- id: matmul/layers/8x2x1x32-by-8x2x32x16-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,32], formula: *f16, view: transposed-matrices}
    b: {shape: [8,2,32,16], formula: *f43, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,2,1,16], digest: b795355c7deb39462274ba8cc88640e9b4e6de9453ee86e4402f7f447639b709}
- id: matmul/layers/4x2x40x4-by-4x2x4x47-bias-w-stepped-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,40,4], formula: &f47 {seed: 0, low: -5, high: 5}}
    b: {shape: [4,2,4,47], formula: *f1, view: stepped}
    bias: {shape: [47], formula: *f15}
  out: *o9
  expect: {shape: [4,2,40,47], digest: "5519814d361dda0c58668973c84ab51fe5fad00a733ad26074c09cf7a6e1c8f7"}
- id: matmul/layers/1x3x16x71-by-1x3x71x69-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,16,71], formula: *f4, view: transposed}
    b: {shape: [1,3,71,69], formula: *f5, view: padded-rows}
  expect: {shape: [1,3,16,69], digest: "1c51a1acfe3b2b24ae9b9d8ac0a3c9ee387811b295bb577d3ebe7ab5f5c4ba15"}
- id: matmul/layers/3x1x4x38-by-3x1x38x265-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,4,38], formula: *f22, view: transposed-matrices}
    b: {shape: [3,1,38,265], formula: *f4}
  out: *o2
  expect: {shape: [3,1,4,265], digest: c4044056589ac4c8ad7549a9df1784285d7ab97ea55b5cea721358447d4d1203}
- id: matmul/layers/4x128-by-128x16-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,128], formula: *f28}
    b: {shape: [128,16], formula: *f38}
  out: *o7
  expect: {shape: [4,16], digest: "5e2ee050b320ba6c58de2662500ae8e47d779085614ed7d9b7c6768e57b19777"}
- id: matmul/layers/4x2x46x8-by-4x2x8x8-w-stepped-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,46,8], formula: *f41, view: offset}
    b: {shape: [4,2,8,8], formula: *f46, view: stepped}
  out: *o2
  expect: {shape: [4,2,46,8], digest: fd285e0f73fffb1b10bf57619461390cdd4ee31adec51a762c22c7eefad3b9f8}
- id: matmul/layers/3x1x520x16-by-3x1x16x16
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,520,16], formula: *f24}
    b: {shape: [3,1,16,16], formula: &f48 {seed: 8, low: -5, high: 5}}
  expect: {shape: [3,1,520,16], digest: "3b03298bc41faf2981acf57a7a5eaafadb4657ba4017837fb090252553e013df"}
- id: matmul/layers/8x2x1x64-by-1x2x64x64-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,64], formula: *f16, view: transposed-matrices}
    b: {shape: [1,2,64,64], formula: *f17}
  out: *o3
  expect: {shape: [8,2,1,64], digest: a8404a10e957b0036e553c62e0ed5f647683f63edaa9e61354b1cfd01aca3f0a}
- id: matmul/layers/40x334-by-3x334x3-bias-w-padded-columns-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [40,334], formula: *f16, view: padded-rows}
    b: {shape: [3,334,3], formula: *f43, view: padded-columns}
    bias: {shape: [3], formula: *f19}
  expect: {shape: [3,40,3], digest: "76e86856bf51d46788cc6fa0d3cc231d524edb807e98a45eb63baf3aeeb19609"}
- id: matmul/layers/n4-g2-70x1-by-1x41-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,70,1], formula: *f32}
    b: {shape: [2,1,41], formula: *f33, view: transposed-matrices}
    bias: {shape: [41], formula: *f8}
  expect: {shape: [4,2,70,41], digest: "51d9102bfd95911a79951617d12a226c54a336333483fe7e6363887d50c63d96"}
- id: matmul/layers/3x1x1x265-by-265x3-bias-w-padded-columns-x-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,1,265], formula: &f49 {seed: 5, low: -2, high: 2}, view: transposed-matrices}
    b: {shape: [265,3], formula: *f25, view: padded-columns}
    bias: &b4 {shape: [3], data: -6 -12 28}
  out: *o1
  expect: {shape: [3,1,1,3], digest: "65440bc0c4b49055e5af492203ece80c09bf078950ace9264c0f2bab3911f996"}
- id: matmul/layers/1x904-by-904x3-w-transposed-matrices-x-offset
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,904], formula: *f30, view: offset}
    b: {shape: [904,3], formula: *f31, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,3], data: -64 32 -14}
- id: matmul/layers/64x64-by-2x64x265-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [64,64], formula: *f5, view: transposed-matrices}
    b: {shape: [2,64,265], formula: *f16, view: transposed-matrices}
    bias: {shape: [265], formula: *f42}
  expect: {shape: [2,64,265], digest: "006d225e4bac3728d0da43d098491df387043980c592cdd686b53181bf2bd270"}
- id: matmul/layers/8x1x1x4-by-8x1x4x130-w-padded-rows-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a:
      shape: [8,1,1,4]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4 -4 -1 2 3 -3 3 2 4
      view: stepped
    b: {shape: [8,1,4,130], formula: &f50 {seed: 5, low: -5, high: 5}, view: padded-rows}
  out: *o8
  expect: {shape: [8,1,1,130], digest: "0b62092279947255867518fd3a7a6ffdd756ce7e6ec537c3fecd7359ec72f41e"}
- id: matmul/layers/518x7-by-16x7x1-w-padded-rows-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [518,7], formula: *f34, view: padded-columns}
    b: {shape: [16,7,1], formula: *f16, view: padded-rows}
  expect: {shape: [16,518,1], digest: "8e6d8b2d5b1f36c45ac641229c1c71c2eb43c0c954d6f0092c55db25b2ae5977"}
- id: matmul/layers/8x2x4x78-by-8x2x78x3-bias
  clauses: &c8 [matmul.sum, matmul.bias]
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,4,78], formula: *f40}
    b: {shape: [8,2,78,3], formula: *f4}
    bias: &b5 {shape: [3], data: -8 -6 -22}
  expect: {shape: [8,2,4,3], digest: fbf0b691bc0efd00fdc91f031f629ee1baade47b965f123f148d6b6eaa57d595}
- id: matmul/layers/4x128-by-128x73-bias-w-transposed-matrices-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [4,128], formula: *f12}
    b: {shape: [128,73], formula: *f16, view: transposed-matrices}
    bias: {shape: [73], formula: *f17}
  out: *o7
  expect: {shape: [4,73], digest: "1fb0609027cc773b1267f137c3252871ffc483c5cff18f3cb8f90cb7d2430c3d"}
- id: matmul/layers/8x23-by-23x352-bias-w-stepped-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,23], formula: *f11, view: padded-rows}
    b: {shape: [23,352], formula: *f7, view: stepped}
    bias: {shape: [352], formula: *f21}
  expect: {shape: [8,352], digest: c188d910d9e4b277befd6b3c2fd70593d96b0d78dc83c660e3ede6a394c18bb0}
- id: matmul/layers/3x1x128x42-by-1x3x42x1-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,128,42], formula: *f34, view: transposed-matrices}
    b: {shape: [1,3,42,1], formula: *f16, view: transposed-matrices}
    bias: {shape: [1], formula: *f17}
  expect: {shape: [3,3,128,1], digest: "3447c44868c06a3bf893b958a434793e542ebe5cad53517bbbb9b11cb373ba3d"}
- id: matmul/layers/137x16-by-16-w-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [137,16], formula: *f23}
    b: {shape: [16], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1, view: transposed-matrices}
  out: *o8
  expect: {shape: [137], digest: ad7cde4855569191f301502e01bedc6135f44f3ca5bf6445186f30b312524e73}
- id: matmul/layers/1x121x128-by-128x65-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,121,128], formula: *f27, view: transposed}
    b: {shape: [128,65], formula: *f28, view: padded-rows}
  out: *o2
  expect: {shape: [1,121,65], digest: "61bf03e6b69e941716288feb182e67a5a2313bccb676c780757f67bcb75b7519"}
- id: matmul/layers/3x47x271-by-1x271x3-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,47,271], formula: *f26}
    b: {shape: [1,271,3], formula: *f39, view: transposed-matrices}
    bias: *b2
  expect: {shape: [3,47,3], digest: "0dfb433905022d0fdb367dc55e3eaffa9f858630ced78c0c27cd4e17f0e9c189"}
- id: matmul/layers/8x1-by-1x256-w-padded-columns-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,1], data: -8 5 5 6 4 -1 -2 2, view: transposed-matrices}
    b: {shape: [1,256], formula: &f51 {seed: 5, low: -9, high: 9}, view: padded-columns}
  out: *o3
  expect: {shape: [8,256], digest: a419ba45384eb36ad94525cf6e85dfa29157a92a3cc56bab6550b2bb60257799}
- id: matmul/layers/n17-1x16-by-16x1-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,16], formula: *f23, view: padded-rows}
    b: {shape: [16,1], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1, view: padded-columns}
  out: *o2
  expect: {shape: [17,1,1], digest: "55e4f334585613b3defe31610173ec4602010d6f72b3b8c753f5748e72281f97"}
- id: matmul/layers/2x8x1x16-by-2x8x16x1-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,1,16], formula: *f7}
    b: {shape: [2,8,16,1], formula: *f35}
    bias: {shape: [1], formula: *f10}
  expect: {shape: [2,8,1,1], digest: "654c97fec47d94524843faee28ebee83397d05239d0eac064c07990f057371bb"}
- id: matmul/layers/n3-23x128-by-128x16-w-stepped-x-transposed-matrices-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,23,128], formula: *f11, view: transposed-matrices}
    b: {shape: [128,16], formula: *f7, view: stepped}
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [3,23,16], digest: "8799dae7398d72d789ff2ba36a4b9c80a046c631179e0467d1c7e1245362339b"}
- id: matmul/layers/3x1x33x45-by-1x3x45x38-bias-w-stepped-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,33,45], formula: *f16, view: padded-rows}
    b: {shape: [1,3,45,38], formula: *f43, view: stepped}
    bias: {shape: [38], formula: *f19}
  expect: {shape: [3,3,33,38], digest: "6edf54ca256428f986bf01464fe896149bb49bf91fe6607df3eafe5e382e7e4a"}
- id: matmul/layers/g3-139x26-by-26x26
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [3,139,26], formula: *f16}
    b: {shape: [3,26,26], formula: *f17}
  expect: {shape: [3,139,26], digest: c77c1134f87262bc2c6211f4a41036b8d54b07707f2c4c5707d009c796ec5fb1}
- id: matmul/layers/n3-514x4-by-4x21-w-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,514,4], formula: *f50}
    b: {shape: [4,21], formula: *f23, view: transposed-matrices}
  out: *o8
  expect: {shape: [3,514,21], digest: d4bbd8c59ab11b50fdc965403a0a18d01d58ac19f6a47218aff48733ff8fef20}
- id: matmul/layers/16x1x272-by-272-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,272], formula: *f19, view: offset}
    b: {shape: [272], formula: *f11, view: transposed-matrices}
  expect: {shape: [16,1], digest: "8c87c157f0897db297c53b1b101ad09992e4f5c530d03df121b620a75611eca6"}
- id: matmul/layers/3x3x142-by-1x142x70-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,142], formula: *f38}
    b: {shape: [1,142,70], formula: *f49}
    bias: {shape: [70], formula: &f52 {seed: 6, low: -30, high: 30}}
  expect: {shape: [3,3,70], digest: a603aef555eb1d6f4bb96a891c538974e1e6652e42c204803425f94e54ddc8cb}
- id: matmul/layers/4x2x16x3-by-3x67-x-padded-rows-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,16,3], formula: *f7, view: padded-rows}
    b: {shape: [3,67], formula: *f9}
  out: *o5
  expect: {shape: [4,2,16,67], digest: "1d68603dd2b9a57cfb29921825bf5a9c0ad15af8d648a3a8508d7a5b56807a29"}
- id: matmul/layers/2x1x16x128-by-1x16x128x1-bias-w-stepped-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,16,128], formula: *f28, view: offset}
    b: {shape: [1,16,128,1], formula: *f38, view: stepped}
    bias: &b6 {shape: [1], data: "10"}
  expect: {shape: [2,16,16,1], digest: "7486a7d38e9905c40a4939583e5cf98568ebc4fe737eb8c8ed171e7cd5be527a"}
- id: matmul/layers/2x4x16x64-by-2x1x64x64-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a:
      shape: [2,4,16,64]
      formula: *f3
      view: transposed-matrices
    b: {shape: [2,1,64,64], formula: *f4, view: transposed-matrices}
  expect: {shape: [2,4,16,64], digest: e7e10539e079fb7edf8bb49fe588adc7e7967148d6684b015148af3fbbaddce4}
- id: matmul/layers/39x72-by-72x32-w-padded-rows-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [39,72], formula: *f6, view: transposed-matrices}
    b: {shape: [72,32], formula: *f7, view: padded-rows}
  out: &o11 {view: offset, fill: finite}
  expect: {shape: [39,32], digest: "9e4a135d81dd301119e5fd2d435484b09685d28e38bade28405fc78fc19614fd"}
- id: matmul/layers/494x3-by-3x3x3-w-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [494,3], formula: *f19}
    b: {shape: [3,3,3], formula: *f20, view: padded-columns}
  out: *o2
  expect: {shape: [3,494,3], digest: "769a5d729881b139ee299aceee7b8eed23ed90d67de51d8139e1b2858641382e"}
- id: matmul/layers/2x4x128x14-by-14x16
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,128,14], formula: *f1}
    b: {shape: [14,16], formula: *f2}
  expect: {shape: [2,4,128,16], digest: "07a52d67052206549d28b11141ca45652bb2e913b1aa98d6381c1c72c29eb2b0"}
- id: matmul/layers/3x1x94x21-by-21x21-x-transposed-matrices-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,94,21], formula: *f19, view: transposed-matrices}
    b: {shape: [21,21], formula: *f20}
  out: *o1
  expect: {shape: [3,1,94,21], digest: "482be4e93548e14713961ba0bf9f8526594b3872be6e5f1527ccca0ace8d63c5"}
- id: matmul/layers/2x1x64x3-by-1x4x3x3-w-offset-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,64,3], formula: *f34, view: transposed-matrices}
    b: {shape: [1,4,3,3], formula: *f16, view: offset}
  out: *o2
  expect: {shape: [2,4,64,3], digest: "5131f7875baa5be6d8e076cfbcb92e4c4c6647cece5777cf78b89092ae76c3ac"}
- id: matmul/layers/2x1x128x129-by-1x2x129x64-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,128,129], formula: *f20}
    b: {shape: [1,2,129,64], formula: *f7}
    bias: {shape: [64], formula: *f21}
  out: *o2
  expect: {shape: [2,2,128,64], digest: c428180b64b5d640db7a3234dc4bc7765d47bb5ccb768da78a171c63cb8183fa}
- id: matmul/layers/n3-3x128-by-128x44-bias-x-transposed-matrices-y-padded-columns
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,128], formula: *f14, view: transposed-matrices}
    b: {shape: [128,44], formula: *f27}
    bias: {shape: [44], formula: *f29}
  out: *o9
  expect: {shape: [3,3,44], digest: c42a38b14468c78dd9933fe41cd0620369a64c242e2d8f8fbf4747a45258fc85}
- id: matmul/layers/4x128-by-128x3-bias-w-padded-columns-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,128], formula: *f26, view: offset}
    b: {shape: [128,3], formula: *f39, view: padded-columns}
    bias: *b2
  expect: {shape: [4,3], digest: f88d4db6bee556e2b8c3e60a4b96b8a8cca7028d065dcdd7f10219933725231b}
- id: matmul/layers/g3-32x3-by-3x384-w-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,32,3], formula: *f1}
    b: {shape: [3,3,384], formula: *f2, view: transposed-matrices}
  expect: {shape: [3,32,384], digest: f0211b445a88b7a4fed3997ab25bd5dbc06b13119b1f3ee6379c3e5a9b6e802a}
- id: matmul/layers/4x16x45-by-4x4x45x8-w-transposed-matrices-x-stepped-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,16,45], formula: *f20, view: stepped}
    b: {shape: [4,4,45,8], formula: *f7, view: transposed-matrices}
  out: *o3
  expect: {shape: [4,4,16,8], digest: "1045f96e8ed1a433fbfb584e2b4a2ce51e0dd8272d8e18b962c387049518b6c2"}
- id: matmul/layers/8x2x1x128-by-128x128-bias-w-stepped-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,128], formula: *f13, view: stepped}
    b: {shape: [128,128], formula: *f14, view: stepped}
    bias: {shape: [128], formula: *f15}
  expect: {shape: [8,2,1,128], digest: f5f4230c8616c164608b76c806fe04b29951e3c0e7f795e593a2b736bdbe03ec}
- id: matmul/layers/1x256x17-by-8x17x17-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,256,17], formula: *f47, view: transposed-matrices}
    b: {shape: [8,17,17], formula: *f1}
    bias: {shape: [17], formula: *f15}
  out: *o2
  expect: {shape: [8,256,17], digest: "71de09919304eb9b560a99a56b838822ff106c5e947f28ff3b941dffd334a675"}
- id: matmul/layers/2x1x16x267-by-1x8x267x1-bias-x-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,16,267], formula: *f43, view: transposed-matrices}
    b: {shape: [1,8,267,1], formula: *f19}
    bias: {shape: [1], formula: *f6}
  out: *o4
  expect: {shape: [2,8,16,1], digest: "8e716d073a6cd3fad9432c072afb2aa9fcd7d704976480053d7450012112d68c"}
- id: matmul/layers/n3-32x41-by-41x128-w-stepped-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,32,41], formula: *f19, view: padded-rows}
    b: {shape: [41,128], formula: *f6, view: stepped}
  out: *o2
  expect: {shape: [3,32,128], digest: dff49abc8b882c41f6d9b4dcae74035adb6b28d7a6fafeb488b3a0f4e1b80d7d}
- id: matmul/layers/16x1x6x128-by-1x1x128x1-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,6,128], formula: *f19, view: transposed-matrices}
    b: {shape: [1,1,128,1], formula: *f11}
    bias: {shape: [1], formula: *f7}
  out: *o2
  expect: {shape: [16,1,6,1], digest: "374980004c84701ce93ccf97e1936cdb2546d7a499498b8ce8c957a50f5137c8"}
- id: matmul/layers/1x32x79-by-1x1x79x40-bias-w-transposed-matrices-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,32,79], formula: &f53 {seed: 4, low: -536870912, high: 536870912}}
    b: {shape: [1,1,79,40], formula: *f19, view: transposed-matrices}
    bias: {shape: [40], formula: *f6}
  out: *o5
  expect: {shape: [1,1,32,40], digest: "03c39493ddd45e6f3b0f04996d23427706cec2d1c2ff042b35627949c802940d"}
- id: matmul/layers/1x3x128x16-by-1x3x16x16-w-offset-x-padded-columns
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,128,16], formula: *f2, view: padded-columns}
    b: {shape: [1,3,16,16], formula: *f41, view: offset}
  expect: {shape: [1,3,128,16], digest: c08f815fa83840efa9e7074b36f2a3c1cb63ce67ae3a65f6271f243e96955e3a}
- id: matmul/layers/517x32-by-32x3-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [517,32], formula: *f4, view: transposed-matrices}
    b: {shape: [32,3], formula: *f12}
  expect: {shape: [517,3], digest: "3d4fdb69ef7b804d8e98b97c071d9c9a590d6d5729ca9b6b39f00e7b78e96b65"}
- id: matmul/layers/1008x3-by-3x16-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1008,3], formula: *f46, view: transposed-matrices}
    b: {shape: [3,16], formula: *f50}
  out: *o8
  expect: {shape: [1008,16], digest: c1cee5123c24a880dbfb7c1bdb40f3edec4e3e5272b02ab3ca04de31e7cccbcd}
- id: matmul/layers/n3-64x45-by-45x45-bias-w-padded-columns-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,64,45], formula: *f6, view: stepped}
    b: {shape: [45,45], formula: *f7, view: padded-columns}
    bias: {shape: [45], formula: *f8}
  expect: {shape: [3,64,45], digest: bef8f8ed4591401c70b72f06e92acd9958d3371c8ec8120462efe2b5d40c59d9}
- id: matmul/layers/2x521x1-by-1x1x64-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,521,1], formula: &f54 {seed: 0, low: -9, high: 9}}
    b: {shape: [1,1,64], formula: &f55 {seed: 1, low: -9, high: 9}}
    bias: {shape: [64], formula: *f15}
  out: *o2
  expect: {shape: [2,521,64], digest: c31a1baa183f376e47f5971cc748e95dd9d915630cc2b24832ca9f063ff76adf}
- id: matmul/layers/270x3-by-3x41-bias-x-padded-rows-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [270,3], formula: *f4, view: padded-rows}
    b: {shape: [3,41], formula: *f34}
    bias: {shape: [41], formula: *f16}
  out: *o1
  expect: {shape: [270,41], digest: "75c23002be26062479a2e75bc7cf5471d559ced9d552f071aac027dd7e473f36"}
- id: matmul/layers/8x1x1x135-by-8x1x135x3-w-stepped-x-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,135], formula: *f28, view: transposed-matrices}
    b: {shape: [8,1,135,3], formula: *f38, view: stepped}
  expect: {shape: [8,1,1,3], digest: "542bc2a60f90060223a95765375021152c7fcd82a4a8211e59ce225f94be3a35"}
- id: matmul/layers/1x128x128-by-8x1x128x3-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,128,128], formula: *f16, view: transposed-matrices}
    b: {shape: [8,1,128,3], formula: *f53}
  expect: {shape: [8,1,128,3], digest: "510a30414b8416344727c7a2ebbad49f1181c17d7acd5b1ad227d773be32d81a"}
- id: matmul/layers/3x3x16x3-by-3x3x3x40-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,16,3], formula: *f7, view: transposed-matrices}
    b: {shape: [3,3,3,40], formula: *f9, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,3,16,40], digest: c9eabd43e7761764607e39b63a2075c5e3c4be11721ec97f441136657bef7872}
- id: matmul/layers/n16-4x64-by-64x130-w-padded-columns-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,4,64], formula: *f4, view: transposed-matrices}
    b: {shape: [64,130], formula: *f34, view: padded-columns}
  out: *o2
  expect: {shape: [16,4,130], digest: "4c20ceb34d86db8945329ef2ea96131d8e6f57cf16e89beeee8a78b426662ad6"}
- id: matmul/layers/1x519x74-by-74x32
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,519,74], formula: *f7}
    b: {shape: [74,32], formula: *f21}
  expect: {shape: [1,519,32], digest: "9a004d6c88fa8d70e797e4dd50c385524e757703584867d678ab703d235552e5"}
- id: matmul/layers/1x3x257x3-by-3x3-w-offset-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,257,3], formula: *f2, view: transposed-matrices}
    b: {shape: [3,3], data: 4 -2 4 5 -4 -3 -5 3 -1, view: offset}
  out: *o8
  expect: {shape: [1,3,257,3], digest: ba195d2a23642f7df071cd8d51d5b7cee76427d4dc94a29ced65e35d307151de}
- id: matmul/layers/32x137-by-16x137x1-bias-w-padded-rows-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [32,137], formula: *f13, view: padded-columns}
    b: {shape: [16,137,1], formula: *f14, view: padded-rows}
    bias: &b7 {shape: [1], data: "-8"}
  expect: {shape: [16,32,1], digest: c56e12e5603342f8c92dab6f41fa2c454b2a678211bf66fa4168c5efc07fed90}
- id: matmul/layers/1x23x768-by-768x16
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [1,23,768], formula: &f56 {seed: 6, low: -1, high: 1}}
    b: {shape: [768,16], formula: &f57 {seed: 7, low: -1, high: 1}}
  expect: {shape: [1,23,16], digest: "29c719a812a9a6ffddcb3552ee0dcb7cfd1495bd1e755bdd131e7c30385ae027"}
- id: matmul/layers/128-by-16x128x1-x-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [128], formula: *f19, view: offset}
    b: {shape: [16,128,1], formula: *f20}
  out: *o6
  expect: {shape: [16,1], digest: "9d9ec3bf594d5f55087a6d40a6623adbae8b62dc97b11b31ad59a1d9c02de9ff"}
- id: matmul/layers/45x73-by-73x73-bias-w-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [45,73], formula: *f20}
    b: {shape: [73,73], formula: *f7, view: padded-columns}
    bias: {shape: [73], formula: *f21}
  expect: {shape: [45,73], digest: "84f1f6e046e82ee60ab8ce3fced0b50d3ceabfac06b7c7e5334a12b6794e3bee"}
- id: matmul/layers/521x16-by-16x16-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [521,16], formula: *f24}
    b: {shape: [16,16], formula: *f48, view: transposed-matrices}
    bias: {shape: [16], formula: *f36}
  out: *o2
  expect: {shape: [521,16], digest: "2f2259b97a341f26e36b2bd489c96f066d5fcd694a36eced4e84191272e61bea"}
- id: matmul/layers/8x1x1x32-by-1x2x32x129-w-stepped-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,1,32], formula: *f6}
    b: {shape: [1,2,32,129], formula: *f7, view: stepped}
  out: *o6
  expect: {shape: [8,2,1,129], digest: "297e2f284d47c80114c785f78c236e889d772825e15f434846d235f2667f6dbd"}
- id: matmul/layers/1x2x45x70-by-1x2x70x39-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,45,70], formula: *f16, view: padded-rows}
    b: {shape: [1,2,70,39], formula: *f53}
    bias: {shape: [39], formula: *f19}
  expect: {shape: [1,2,45,39], digest: "2383c69086540acc8da880024de92a8dfa32bbc61843bf4287915dffe9eab045"}
- id: matmul/layers/4x4x9x16-by-4x1x16x259-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [4,4,9,16], formula: *f1}
    b: {shape: [4,1,16,259], formula: *f2}
    bias: {shape: [259], formula: *f29}
  expect: {shape: [4,4,9,259], digest: b51b29bf33518c16cf1853d9ed62853f61e5b44031e87a43b5dd3120030630dd}
- id: matmul/layers/3x5x1x256-by-256x1-w-transposed-matrices-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,5,1,256], formula: *f28}
    b: {shape: [256,1], formula: *f38, view: transposed-matrices}
  out: *o10
  expect: {shape: [3,5,1,1], digest: f39ed0c4ce864483b85547d42b2a6e33e1c2c39cccb88af913fc81116bb7b2be}
- id: matmul/layers/494x3-by-3x1-w-offset-x-padded-rows
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [494,3], formula: *f46, view: padded-rows}
    b: {shape: [3,1], data: 5 1 -1, view: offset}
  out: *o2
  expect: {shape: [494,1], digest: edb16b3a43066ba053a40474fb30e186b4e783ccea4a35075cdd8f48bf39fdd0}
- id: matmul/layers/23x736-by-3x736x3-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [23,736], formula: &f58 {seed: 2, low: -1, high: 1}, view: transposed-matrices}
    b: {shape: [3,736,3], formula: *f44, view: transposed-matrices}
    bias: &b8 {shape: [3], data: -28 -16 -28}
  expect: {shape: [3,23,3], digest: "862076d0d77c5739ce7834de4f2ed5980d015467ddc2c7bb53f541c507a34987"}
- id: matmul/layers/47x265-by-265x3-w-stepped-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [47,265], formula: *f12}
    b: {shape: [265,3], formula: *f16, view: stepped}
  out: *o3
  expect: {shape: [47,3], digest: "8d495a87032cb89c45bc4b22fac2e03e3e802b576bb851e98b6d02cdb63568bc"}
- id: matmul/layers/3x1x3x3-by-1x3x3x269-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,3,3], formula: *f19, view: padded-rows}
    b: {shape: [1,3,3,269], formula: *f20}
  expect: {shape: [3,3,3,269], digest: "5dc7414e0b38015edbedfb0f0e280c58c95d746cbe6e7cb4f653103e2d5c0ada"}
- id: matmul/layers/1x1x3x128-by-128x3-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,3,128], formula: *f27, view: transposed-matrices}
    b: {shape: [128,3], formula: *f28}
    bias: *b8
  out: *o2
  expect: {shape: [1,1,3,3], digest: "55b081de24309bd02b0fd019e38a0374745e4b8040a421e3541753d473587366"}
- id: matmul/layers/35x64-by-64x31-w-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [35,64], formula: *f7}
    b: {shape: [64,31], formula: *f35, view: padded-columns}
  out: *o3
  expect: {shape: [35,31], digest: "15cbe66960c1714c0c2a64316b8fc558dab137d54f882da99550cfca150fbc9f"}
- id: matmul/layers/1x2x93x3-by-1x2x3x141-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,93,3], formula: *f2, view: padded-rows}
    b: {shape: [1,2,3,141], formula: *f41, view: padded-rows}
    bias: {shape: [141], formula: *f42}
  expect: {shape: [1,2,93,141], digest: "332a531a2f2bd2bddba71f5df07630a9efc1aadd27b83d7e7767ad72bab2d7e6"}
- id: matmul/layers/8x2x8x46-by-46x128-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,8,46], formula: *f7, view: transposed-matrices}
    b: {shape: [46,128], formula: *f21, view: transposed-matrices}
    bias: {shape: [128], formula: *f36}
  expect: {shape: [8,2,8,128], digest: "4e735353b8031ee87a241860f778d77e05a70cd2d58ad8f75265192f22a002a9"}
- id: matmul/layers/265-by-1x265x3-bias-w-stepped-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [265], formula: *f16}
    b: {shape: [1,265,3], formula: *f43, view: stepped}
    bias: {shape: [3], formula: *f19}
  out: *o3
  expect: {shape: [1,3], data: 167478 -10094 -40475}
- id: matmul/layers/320-by-320-w-padded-rows-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [320], formula: *f11, view: stepped}
    b: {shape: [320], formula: *f7, view: padded-rows}
  expect: {shape: [], data: "9731"}
- id: matmul/layers/160x46-by-8x46x4-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [160,46], formula: *f16}
    b: {shape: [8,46,4], formula: *f53}
  expect: {shape: [8,160,4], digest: "506dfe49ddf99e835c597426c23685266baf907193fa38a75daf606c5dd28685"}
- id: matmul/layers/64x128-by-128x128-bias-x-transposed-matrices-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [64,128], formula: *f11, view: transposed-matrices}
    b: {shape: [128,128], formula: *f7}
    bias: {shape: [128], formula: *f21}
  out: *o7
  expect: {shape: [64,128], digest: "9f601934bce778403c79004d496d1e0c87965b33d58c71fb7278b16a44883820"}
- id: matmul/layers/1x3x16x46-by-1x1x46x6-w-padded-rows-x-offset
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,16,46], formula: *f16, view: offset}
    b: {shape: [1,1,46,6], formula: *f17, view: padded-rows}
  expect: {shape: [1,3,16,6], digest: "0c48267d33cda430f0239c800aed9fc66d4fda13c53aab9a727625f7f99fa58d"}
- id: matmul/layers/1x1x16x272-by-272x272-bias
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,16,272], formula: *f26}
    b: {shape: [272,272], formula: *f39}
    bias: {shape: [272], formula: *f36}
  out: *o2
  expect: {shape: [1,1,16,272], digest: f81c09c1ff3a98d89fc5111cdea207f62ea9369b912b8d8735e234ffe7cb66cd}
- id: matmul/layers/4x4x3x45-by-45x41-bias-w-padded-rows-x-transposed-matrices-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,3,45], formula: *f22, view: transposed-matrices}
    b: {shape: [45,41], formula: *f4, view: padded-rows}
    bias: {shape: [41], formula: *f5}
  out: *o5
  expect: {shape: [4,4,3,41], digest: d8a383e6de26d5fb94659c0744b5ccc10f932c68b5de93ea4790fb4e21447ff1}
- id: matmul/layers/1x512-by-512x8-w-padded-rows-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,512], formula: *f45, view: padded-columns}
    b: {shape: [512,8], formula: &f59 {seed: 5, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1,8], data: -4 -6 -44 22 10 28 -6 16}
- id: matmul/layers/8x1x1x512-by-1x2x512x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,1,512], formula: *f58}
    b: {shape: [1,2,512,1], formula: *f44}
  expect: {shape: [8,2,1,1], digest: c61a74910549cc44d8de30b8115212bf34d402721ffafca21c1ceb8ef4add3c3}
- id: matmul/layers/8x2x3x142-by-8x2x142x1-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,3,142], formula: *f38}
    b: {shape: [8,2,142,1], formula: *f49, view: transposed-matrices}
    bias: {shape: [1], data: "12"}
  out: *o3
  expect: {shape: [8,2,3,1], digest: e5eab5457f05a0eff02ae154d2cf4b0fbec7e2a673111e06a6492a027c1c9864}
- id: matmul/layers/1x1x266-by-17x266x1-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,266], formula: *f25, view: padded-rows}
    b: {shape: [17,266,1], formula: *f26, view: transposed-matrices}
  expect: {shape: [17,1,1], digest: "9f96fd9e0f48ad4c6d3efa7ca172bdab8f13bc4ebd5cc933709f2eb7f3d3b808"}
- id: matmul/layers/38-by-38x257-w-transposed-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [38], formula: *f4, view: transposed-matrices}
    b: {shape: [38,257], formula: *f5, view: transposed}
  out: *o2
  expect: {shape: [257], digest: "780c80b791dfa36df60fa1d3b38acbb3b6c0a6eae1caa12f5e48b3b6106dc9fa"}
- id: matmul/layers/224x3-by-3-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [224,3], formula: *f22, view: transposed-matrices}
    b: {shape: [3], formula: *f4, view: transposed-matrices}
  out: *o4
  expect: {shape: [224], digest: eb8333fc2e856c0acc46864fe7a4481acb92985fd3a2ffd62527ab41c96d6606}
- id: matmul/layers/16x1x43x4-by-16x1x4x4-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,43,4], formula: *f1, view: transposed-matrices}
    b: {shape: [16,1,4,4], formula: *f2, view: padded-rows}
  expect: {shape: [16,1,43,4], digest: "0ff577d7b3ec38e99656dd5d728bfbd7701ed9439cc08a0f212a563b8eec6e87"}
- id: matmul/layers/17x1x70x1-by-17x1x1x16-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,70,1], formula: *f51, view: transposed-matrices}
    b: {shape: [17,1,1,16], formula: *f32, view: transposed-matrices}
    bias: {shape: [16], formula: *f37}
  out: *o2
  expect: {shape: [17,1,70,16], digest: "1bfc03081fccb7ae7f76ef1ce618e2a7d1dd128d09a615daf365cdbd39ca0186"}
- id: matmul/layers/45x74-by-74x39-x-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [45,74], formula: *f19, view: offset}
    b: {shape: [74,39], formula: *f11}
  out: *o6
  expect: {shape: [45,39], digest: d3a49c041de10e1c3583aed4526d43839de03253e156d439f7489939b39be322}
- id: matmul/layers/40x42-by-42x128-bias-w-padded-rows-x-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [40,42], formula: *f7, view: stepped}
    b: {shape: [42,128], formula: *f21, view: padded-rows}
    bias: {shape: [128], formula: *f36}
  expect: {shape: [40,128], digest: "227ac443b9edd6797f7daa1911e422bbbeeeddd700d7dc727377b7fd87f8d388"}
- id: matmul/layers/1x71x75-by-16x75x4-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,71,75], formula: *f7, view: transposed-matrices}
    b: {shape: [16,75,4], formula: *f21}
  expect: {shape: [16,71,4], digest: c21250bae015f7c15b3d94a0e9bfc84d93ca544fab2ee745dd25e99baeba7eb7}
- id: matmul/layers/n8-g2-2x128-by-128x3-w-transposed-matrices-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,2,128], formula: *f16}
    b: {shape: [2,128,3], formula: *f43, view: transposed-matrices}
  out: *o11
  expect: {shape: [8,2,2,3], digest: "508060439f6c93e11aee5d16f9d0e1426e4e1eb3cda80aa51ba81106663600d3"}
- id: matmul/layers/n17-128x3-by-3x1-bias-w-offset-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,128,3], formula: *f23, view: transposed}
    b: {shape: [3,1], data: -3 5 4, view: offset}
    bias: &b9 {shape: [1], data: "6"}
  expect: {shape: [17,128,1], digest: db22eb8cebb3ca0ac5773cb0a0488208585c4666ccc4604a8a3ceba7d1e3ed6c}
- id: matmul/layers/2x8x35x34-by-2x8x34x34-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a:
      shape: [2,8,35,34]
      formula: *f53
      view: transposed-matrices
    b: {shape: [2,8,34,34], formula: *f19}
    bias: {shape: [34], formula: *f6}
  expect: {shape: [2,8,35,34], digest: c05ddee548ec33ab7a7b1dca8c475deb1bfc8fbf3adf9fcc9b01677ec6feb6c3}
- id: matmul/layers/45x80-by-80-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [45,80], formula: *f16, view: offset}
    b: {shape: [80], formula: *f17}
  out: *o8
  expect: {shape: [45], digest: "4c014ce9050f66239b24dd6b1896d1ddea9cfaeb834facbd3b532a8f97dc8c47"}
- id: matmul/layers/3x64x1-by-1x1x128-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,64,1], formula: &f60 {seed: 3, low: -9, high: 9}}
    b: {shape: [1,1,128], formula: &f61 {seed: 4, low: -9, high: 9}, view: padded-rows}
  out: *o2
  expect: {shape: [3,64,128], digest: c82e85b5f0ed563ae0962da0b885989a8153a77e2992ca9e0645ae366cc8ab97}
- id: matmul/layers/512-by-512-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [512], formula: *f53}
    b: {shape: [512], formula: *f19, view: transposed-matrices}
  expect: {shape: [], data: "-10331229193"}
- id: matmul/layers/2x4x3x128-by-2x4x128x4-bias-w-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,3,128], formula: *f13}
    b: {shape: [2,4,128,4], formula: *f14, view: transposed-matrices}
    bias: &b10 {shape: [4], data: -8 -6 -22 24}
  out: *o1
  expect: {shape: [2,4,3,4], digest: cf4f694320a57cbfe8f8bf3676654960fbadbf856fecbc7bc22d8f38064d6923}
- id: matmul/layers/4x128-by-128x3-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,128], formula: *f38, view: transposed-matrices}
    b: {shape: [128,3], formula: *f49, view: padded-rows}
    bias: &b11 {shape: [3], data: 12 -24 -2}
  expect: {shape: [4,3], digest: "9f6747a3978256f35b615821532cefc7bfacb2c334bd557bd7727d4e598b7d97"}
- id: matmul/layers/n3-32x270-by-270x137-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,270], formula: *f26, view: transposed-matrices}
    b: {shape: [270,137], formula: *f39, view: transposed-matrices}
  expect: {shape: [3,32,137], digest: "758cf4f94304825d96d9d45288f35ebb2b589d774a66a1111eb8c7954fdfe707"}
- id: matmul/layers/8x1x1x77-by-1x2x77x32-bias-x-transposed-matrices-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,1,77], formula: *f6, view: transposed-matrices}
    b: {shape: [1,2,77,32], formula: *f7}
    bias: {shape: [32], formula: *f8}
  out: *o11
  expect: {shape: [8,2,1,32], digest: "7cc69aad48bb11db1add2b8a7bd5a3a51c4b644cec8466ce7aed0fe35643b955"}
- id: matmul/layers/67x4-by-4x128-bias-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [67,4], formula: *f50, view: stepped}
    b: {shape: [4,128], formula: *f23}
    bias: {shape: [128], formula: *f37}
  expect: {shape: [67,128], digest: b30da3fbc3d2697a07d1b9e8f81925fe1e971e5a2577ff511196101cadb9426e}
- id: matmul/layers/32-by-3x32x71-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [32], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 -2 -1 1 -1 2 -1 2 3 -1 -1 3 1 3 2}
    b: {shape: [3,32,71], formula: *f4, view: transposed-matrices}
    bias: {shape: [71], formula: *f15}
  expect: {shape: [3,71], digest: a4fb66b7dc3a2cb5fd26052134f8d7c6bb7ee764d24dce23a95351a2e70b730a}
- id: matmul/layers/320x3-by-3x41-bias-w-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [320,3], formula: *f24}
    b: {shape: [3,41], formula: *f48, view: stepped}
    bias: {shape: [41], formula: *f36}
  out: *o8
  expect: {shape: [320,41], digest: d522ca08201fc187c3aa6fb0210490dca4e8ba836fe2dfde36806f6f4cde162a}
- id: matmul/layers/514x3-by-3x3x3-w-stepped-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [514,3], formula: *f16, view: stepped}
    b: {shape: [3,3,3], formula: *f43, view: stepped}
  expect: {shape: [3,514,3], digest: dc5f48d39d52dd82e26e2e21442fc97f5efeeab2e2687498f0b1923d2deeca95}
- id: matmul/layers/3x1x71x133-by-3x1x133x133-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,71,133], formula: *f7}
    b: {shape: [3,1,133,133], formula: *f35}
  expect: {shape: [3,1,71,133], digest: d3d90461c576672cd20c40ad9ad4959e74c2c632d0bc71720a6a6ce5989d6f58}
- id: matmul/layers/2x1x71x32-by-1x1x32x3-bias-w-padded-rows-x-transposed-matrices-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,71,32], formula: *f7, view: transposed-matrices}
    b: {shape: [1,1,32,3], formula: *f21, view: padded-rows}
    bias: *b2
  out: *o7
  expect: {shape: [2,1,71,3], digest: "153cf39f8078252ac9ebc192147e7c4c882f15f34cf9c684d23223543f0fea79"}
- id: matmul/layers/16x128-by-128x69-w-padded-rows-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [16,128], formula: *f19, view: transposed-matrices}
    b: {shape: [128,69], formula: *f20, view: padded-rows}
  expect: {shape: [16,69], digest: "53febd6bffab279937803f72b1ff9cc087fadf31481fd370e46d0b7d54879b68"}
- id: matmul/layers/2x1x141x69-by-1x8x69x6-bias-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,141,69], formula: *f43}
    b: {shape: [1,8,69,6], formula: *f19}
    bias: {shape: [6], formula: *f6}
  out: *o2
  expect: {shape: [2,8,141,6], digest: "32afc5ff14d0903dc1f90957e5492d425f2f5bff752ed0c4af27db3160661eba"}
- id: matmul/layers/514x33-by-1x33x3-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [514,33], formula: *f4, view: transposed-matrices}
    b: {shape: [1,33,3], formula: *f12, view: transposed-matrices}
    bias: {shape: [3], formula: *f16}
  out: *o6
  expect: {shape: [1,514,3], digest: e9a43e8ff64f5c0b7b2b27b454ae9bab06feed07cb8acf3cad0bb7952d524105}
- id: matmul/layers/2x8x1x128-by-2x8x128x1-bias-x-padded-columns
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,1,128], formula: *f14, view: padded-columns}
    b: {shape: [2,8,128,1], formula: *f27}
    bias: &b12 {shape: [1], data: "8"}
  expect: {shape: [2,8,1,1], digest: "4ae0d1ea7167ec357d19987fbf62d9e3794d1209c8165f2b8183062bde7e7418"}
- id: matmul/layers/3x32x128-by-1x128x7-w-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,128], formula: *f26}
    b: {shape: [1,128,7], formula: *f39, view: transposed}
  expect: {shape: [3,32,7], digest: d32068443ced0a5a3c991c4a04db4dd94797768e94e0a2bac8ebc2de478bf457}
- id: matmul/layers/64x65-by-65x16-x-offset-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [64,65], formula: *f20, view: offset}
    b: {shape: [65,16], formula: *f7}
  out: *o9
  expect: {shape: [64,16], digest: "95978c582468905eca94b8897dcd1fa5489fa6b40212c603a52c18f2e70443d6"}
- id: matmul/layers/94x3-by-3x128-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [94,3], formula: *f34, view: offset}
    b: {shape: [3,128], formula: *f16, view: transposed-matrices}
  expect: {shape: [94,128], digest: "6bd3f5d92b838c5bde0e01170a8cdc00df25749fc8b09dfcdd321f4c07b5c037"}
- id: matmul/layers/2x1x3x3-by-1x4x3x267-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,3,3], formula: *f19}
    b:
      shape: [1,4,3,267]
      formula: *f20
      view: transposed-matrices
  expect: {shape: [2,4,3,267], digest: "35b6d42917950e21808f5fc7aba78552a2f4074e2b7dd60bc5eae5b13977a089"}
- id: matmul/layers/16x1x8x16-by-16x1x16x4-w-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,1,8,16], formula: *f41}
    b: {shape: [16,1,16,4], formula: *f46, view: padded-rows}
  out: *o3
  expect: {shape: [16,1,8,4], digest: "2250a8ac25051563a9314abe20f1db1ae3fe4d95e50e94ab36e78187ce17e9c5"}
- id: matmul/layers/46x64-by-64x16-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [46,64], formula: *f4, view: padded-columns}
    b: {shape: [64,16], formula: *f5}
  expect: {shape: [46,16], digest: "1f43961b56b1634a04615df253ca1acdf36d6e0c6d8ce77111e71cfbcbceaf66"}
- id: matmul/layers/8x2x1x134-by-134x134-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,134], formula: *f11}
    b: {shape: [134,134], formula: *f7}
  expect: {shape: [8,2,1,134], digest: d8968a2e4e9395a643b54bab889f757a5116aede5c35a7e4799fef9a6035864f}
- id: matmul/layers/64x3-by-3x70-bias-x-transposed-matrices-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [64,3], formula: *f16, view: transposed-matrices}
    b: {shape: [3,70], formula: *f43}
    bias: {shape: [70], formula: *f19}
  out: *o9
  expect: {shape: [64,70], digest: d8af8ac6267725b6f0cf2f5dd970aeda3f46caa1d800f5ecf709c95be3ec21f3}
- id: matmul/layers/266x64-by-64x64-bias-w-transposed-matrices-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [266,64], formula: *f16, view: padded-rows}
    b: {shape: [64,64], formula: *f17, view: transposed-matrices}
    bias: {shape: [64], formula: *f18}
  out: *o2
  expect: {shape: [266,64], digest: "8afbd802a8b02a2ed703eb8a5e62cad11a0b3637155f8d92abf11f8bbbf6691d"}
- id: matmul/layers/1x1x31x3-by-1x16x3x31-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,31,3], formula: *f41, view: transposed-matrices}
    b: {shape: [1,16,3,31], formula: *f46}
  expect: {shape: [1,16,31,31], digest: "10cd23be1ca669dde0db169993bdd1c7bff1d2890bc661fe8e8fec263038f30a"}
- id: matmul/layers/n3-30x46-by-46x128-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,30,46], formula: *f11}
    b: {shape: [46,128], formula: *f7}
  out: *o4
  expect: {shape: [3,30,128], digest: ecd9f0ba62206d1a3c070e8ec142ffbb3fe9e1e3b42ccbf701b7741e053eda3a}
- id: matmul/layers/1x16x259x1-by-1x16x1x1-bias-w-padded-columns-x-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,259,1], formula: *f22, view: padded-columns}
    b: {shape: [1,16,1,1], formula: *f4, view: padded-columns}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [1,16,259,1], digest: "29f2f69318abe7febea3165eff44bf17a3b794adbda748939f8c71c3e73d24eb"}
- id: matmul/layers/n3-47x69-by-69x3-bias-w-transposed-matrices-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,47,69], formula: *f16, view: transposed}
    b: {shape: [69,3], formula: *f43, view: transposed-matrices}
    bias: {shape: [3], formula: *f19}
  expect: {shape: [3,47,3], digest: "1d0e621e07c07d5b7df152b1fbfad17a04b3ef1a9bd82df596604158158a3b53"}
- id: matmul/layers/2x1x68x73-by-2x1x73x21-w-padded-rows-y-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,68,73], formula: *f4}
    b: {shape: [2,1,73,21], formula: *f5, view: padded-rows}
  out: *o10
  expect: {shape: [2,1,68,21], digest: "69d74a07905d643653624a4f6ea037e66c0dbf4f4a911833f3652102a54f3fbc"}
- id: matmul/layers/521x3-by-3x3-bias-w-transposed-matrices-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [521,3], formula: *f47, view: stepped}
    b: &b13 {shape: [3,3], data: 4 4 4 2 -1 -3 2 4 -2, view: transposed-matrices}
    bias: *b5
  out: *o2
  expect: {shape: [521,3], digest: "61f0e4c4464a0078f35241c7252c3849cf918954be5d3fb5dc58eadf967942c0"}
- id: matmul/layers/2x1x128x16-by-1x4x16x16-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,128,16], formula: *f23, view: transposed-matrices}
    b: {shape: [1,4,16,16], formula: *f24, view: transposed-matrices}
    bias: {shape: [16], formula: *f8}
  expect: {shape: [2,4,128,16], digest: "85da1201b3541b3691610b9a0a36ddad5f424d5614ffc59f4f3f79c73cfdae37"}
- id: matmul/layers/3x1x64x37-by-37x37-bias-x-padded-columns-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,64,37], formula: *f4, view: padded-columns}
    b: {shape: [37,37], formula: *f34}
    bias: {shape: [37], formula: *f16}
  out: *o4
  expect: {shape: [3,1,64,37], digest: f5eba273d59b1eac5a548545f51bdb81f794c3a67036dd6137e8badbc3b2b937}
- id: matmul/layers/4x4x134x1-by-4x1x1x1-bias-w-padded-columns-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,4,134,1], formula: *f60, view: offset}
    b: {shape: [4,1,1,1], data: -8 5 5 6, view: padded-columns}
    bias: *b6
  expect: {shape: [4,4,134,1], digest: "86573a81c7bd461f0c0517f8bd6629aee2a01081d5a88442e7688c605285bdbe"}
- id: matmul/layers/129x3-by-3x3x71-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [129,3], formula: *f19, view: transposed-matrices}
    b: {shape: [3,3,71], formula: *f20, view: transposed-matrices}
    bias: {shape: [71], formula: *f7}
  expect: {shape: [3,129,71], digest: "458411a2567e1d4f4683e37736d6a126cad42cf4261e4e1f7226a883be2a0d66"}
- id: matmul/layers/n8-4x80-by-80x3-w-offset-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,4,80], formula: *f40, view: padded-rows}
    b: {shape: [80,3], formula: *f4, view: offset}
  out: *o3
  expect: {shape: [8,4,3], digest: de6e378a76584dfe37f70ef857ab1f0f701d8f42fd433b67196b4cd6be99fc4f}
- id: matmul/layers/2x4x33x32-by-1x4x32x32-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,4,33,32], formula: *f20}
    b: {shape: [1,4,32,32], formula: *f7, view: offset}
  expect: {shape: [2,4,33,32], digest: c852cfdb1a05202f29c945c8338a8ebb9748523256f6b316802f7afbbc41e2a5}
- id: matmul/layers/1x8x16x31-by-1x8x31x74-bias-x-transposed
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,16,31], formula: *f7, view: transposed}
    b: {shape: [1,8,31,74], formula: *f21}
    bias: {shape: [74], formula: *f36}
  expect: {shape: [1,8,16,74], digest: ad17817f5390a5d55943827a576e6074b9d099d6738280289f5633db2ae85d90}
- id: matmul/layers/267x3-by-3x3-w-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [267,3], formula: *f23}
    b: &b14 {shape: [3,3], data: -3 5 4 5 -1 -2 1 -3 3, view: transposed-matrices}
  out: *o11
  expect: {shape: [267,3], digest: daacfcc5b3bfad930c222d413bf7a1b2930ac391b2dfbfa6264ea201b5b85a94}
- id: matmul/layers/1x272-by-272x38-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,272], formula: *f26, view: padded-rows}
    b: {shape: [272,38], formula: *f39, view: padded-rows}
    bias: {shape: [38], formula: *f36}
  expect: {shape: [1,38], digest: a4956efeac9e672501848aa3af3a5d14fbe2395d800d4d3f7700df719814a657}
- id: matmul/layers/1x262x4-by-3x4x32-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,262,4], formula: *f7, view: transposed}
    b: {shape: [3,4,32], formula: *f9}
  out: *o2
  expect: {shape: [3,262,32], digest: b9e97e0be0bd8eba1b9c613bea2962d934ba0588abbc3f2ebb210ee1b2b4ff10}
- id: matmul/layers/384x16-by-16x16-w-padded-rows-y-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [384,16], formula: *f22}
    b: {shape: [16,16], formula: *f4, view: padded-rows}
  out: &o12 {view: padded-columns, fill: finite}
  expect: {shape: [384,16], digest: "1adf0be5dece08f7a089045d41bc6d3239dafd75617e383f777d053d77052ce2"}
- id: matmul/layers/8x2x47x4-by-8x2x4x9-bias-w-stepped-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,47,4], formula: *f47, view: stepped}
    b: {shape: [8,2,4,9], formula: *f1, view: stepped}
    bias: {shape: [9], data: -8 -6 -22 24 8 18 -26 8 6}
  expect: {shape: [8,2,47,9], digest: "570976996c3ae6bb1485ac0260d8000567eadd38098c706dfc8991d80b50db68"}
- id: matmul/layers/n3-32x46-by-46x32-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,46], formula: *f17}
    b: {shape: [46,32], formula: *f19}
    bias: {shape: [32], formula: *f52}
  expect: {shape: [3,32,32], digest: af72ee961513cecdce70df6ee55577c50cb76296d24b0a9657b9292ddf5916ea}
- id: matmul/layers/4x1x10x64-by-1x2x64x34-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,10,64], formula: *f5, view: padded-rows}
    b: {shape: [1,2,64,34], formula: *f16}
  out: *o8
  expect: {shape: [4,2,10,34], digest: cba9476bce17b0b87846a3c97f8d45012723e615c221f3c0989117eef3e0d359}
- id: matmul/layers/8x2x1x93-by-8x1x93x4-bias-w-offset-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,93], formula: *f34, view: stepped}
    b: {shape: [8,1,93,4], formula: *f16, view: offset}
    bias: {shape: [4], formula: *f17}
  out: *o2
  expect: {shape: [8,2,1,4], digest: "6f4d439f1b9e1057e0dc323d9ae6d3be59768606326720a3460fb449d3053fea"}
- id: matmul/layers/1x16x6-by-6x142-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,6], formula: *f41, view: transposed-matrices}
    b: {shape: [6,142], formula: *f46}
    bias: {shape: [142], formula: *f18}
  expect: {shape: [1,16,142], digest: f8efaa6b335f348425e38797de847fb81310bc45a8fbd6a583df9e70cd41e513}
- id: matmul/layers/67x71-by-71x7-bias-x-offset-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [67,71], formula: *f16, view: offset}
    b: {shape: [71,7], formula: *f17}
    bias: &b15 {shape: [7], data: 10 -20 20 26 20 10 -16}
  out: *o3
  expect: {shape: [67,7], digest: "95d487a47facfe152258f2af0270e09dab2d8bd05df3a039a60e18c92401dde0"}
- id: matmul/layers/n3-4x262-by-262x41-w-transposed-matrices-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,4,262], formula: *f13, view: padded-columns}
    b: {shape: [262,41], formula: *f14, view: transposed-matrices}
  expect: {shape: [3,4,41], digest: "7be405059861b4167a83d78ad1428f8f4496663d785000db20d9d00640aafafc"}
- id: matmul/layers/2x1x522x1-by-1x8x1x1-bias-w-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,522,1], formula: *f3}
    b: {shape: [1,8,1,1], formula: *f4, view: transposed-matrices}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [2,8,522,1], digest: "3802a4b507be9fffefb8b3da44e747c367d56481dee3cd29372784d05f832a98"}
- id: matmul/layers/1x16x72-by-72x64-w-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,72], formula: *f17}
    b: {shape: [72,64], formula: *f19, view: padded-rows}
  out: *o9
  expect: {shape: [1,16,64], digest: "681e6b6fb44ece3bd1b063270e564395d724956a5f62e2b30a069111f0b65a68"}
- id: matmul/layers/2x4x3x128-by-2x4x128x8-bias-w-stepped-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,3,128], formula: *f16, view: offset}
    b: {shape: [2,4,128,8], formula: *f43, view: stepped}
    bias: {shape: [8], formula: *f19}
  expect: {shape: [2,4,3,8], digest: "1eaa3e2d9171dc537ce226e5e49c6a3f1749a3b3f68a7ee4496cdc80fcac79c2"}
- id: matmul/layers/1x4x23-by-3x23x384-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,4,23], formula: *f7}
    b: {shape: [3,23,384], formula: *f21}
    bias: {shape: [384], formula: *f36}
  expect: {shape: [3,4,384], digest: c9d0c0573f57b17a220bbbdf1a907975b91693f4d7cc065a9ceb29817fe77639}
- id: matmul/layers/128x32-by-32x10-bias-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,32], formula: *f40, view: transposed-matrices}
    b: {shape: [32,10], formula: *f4, view: transposed-matrices}
    bias: &b16 {shape: [10], data: -8 -6 -22 24 8 18 -26 8 6 6}
  out: *o1
  expect: {shape: [128,10], digest: a5e6bd621ec226420e8e8260ec7f2b5fd2bfecfb386ccdf7bd5f10c4cd8a4f83}
- id: matmul/layers/3x16-by-3x16x64-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,16], formula: *f1, view: padded-rows}
    b: {shape: [3,16,64], formula: *f2, view: padded-columns}
  expect: {shape: [3,3,64], digest: f454b3426dd4a8ca2578988bda7cdce1953dcc8e5d11aeaabfce40efeaca6d82}
- id: matmul/layers/g3-3x73-by-73x47-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,73], formula: *f6, view: transposed-matrices}
    b: {shape: [3,73,47], formula: *f7, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,3,47], digest: "330935ac4ab1a86ce5e617c75b0f6d3ce16992f5edb554df38f21a9199f25fee"}
- id: matmul/layers/3x1x128x3-by-3x1x3x39-w-transposed-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a:
      shape: [3,1,128,3]
      formula: *f20
      view: transposed-matrices
    b: {shape: [3,1,3,39], formula: *f7, view: transposed}
  out: *o3
  expect: {shape: [3,1,128,39], digest: "21e44ac7873dd07d25ee90db87bf06e3c304a4f8f48118e9342865470460757e"}
- id: matmul/layers/8x1x37x3-by-1x2x3x3-bias-w-transposed-matrices-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,37,3], formula: *f43, view: offset}
    b: {shape: [1,2,3,3], formula: *f19, view: transposed-matrices}
    bias: {shape: [3], formula: *f6}
  expect: {shape: [8,2,37,3], digest: "6ea39f8fa9c6f3d0210b1af874bef5b13fecad33c2bc65804a736f4df9303e8b"}
- id: matmul/layers/8x2x30x16-by-8x2x16x69-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,30,16], formula: *f47, view: transposed-matrices}
    b: {shape: [8,2,16,69], formula: *f1}
  out: *o2
  expect: {shape: [8,2,30,69], digest: "2c1913252f54463adb198fe147eb578f65cd6a6406f85f6e4a3e2aab8cf6709e"}
- id: matmul/layers/26x64-by-64x3-w-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [26,64], formula: *f6}
    b: {shape: [64,3], formula: *f7, view: padded-rows}
  out: *o3
  expect: {shape: [26,3], digest: "72ab2a7cf47fe01b49ae9ca0fca056258f2abfc6d5fdd22b13442e56fdc15b30"}
- id: matmul/layers/n3-33x64-by-64x38-w-stepped-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,33,64], formula: *f7, view: transposed-matrices}
    b: {shape: [64,38], formula: *f35, view: stepped}
  expect: {shape: [3,33,38], digest: "70c1c8a5c07c700b895acdc658b46d51c9c437fead15de4d452b9aaeaae385e8"}
- id: matmul/layers/3x1x139x40-by-3x3x40x1-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,139,40], formula: *f19}
    b: {shape: [3,3,40,1], formula: *f20}
  out: *o2
  expect: {shape: [3,3,139,1], digest: eb06cc8fb8f175b2f8aa8bb8ab268c30fa66685afda363cfefe4ea8b047a08e2}
- id: matmul/layers/1x32x34-by-8x1x34x27-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,32,34], formula: *f6, view: transposed-matrices}
    b: {shape: [8,1,34,27], formula: *f7, view: padded-rows}
    bias: {shape: [27], formula: *f8}
  out: *o8
  expect: {shape: [8,1,32,27], digest: e6e24b3197fbd17ffc5a10eb484c4d34ebbc40863c2e41835fce97fedc9424f5}
- id: matmul/layers/320x46-by-46x1-w-offset-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [320,46], formula: *f19, view: padded-columns}
    b: {shape: [46,1], formula: *f11, view: offset}
  expect: {shape: [320,1], digest: "461fb8822bfe7eabf809a51e60e0fc7d46f568b6e844a69c2b2b63ae452cb874"}
- id: matmul/layers/256x128-by-128x3
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [256,128], formula: *f38}
    b: {shape: [128,3], formula: *f49}
  out: *o2
  expect: {shape: [256,3], digest: f70246dac5d336150e1577bb43d5d10e556a72fd79c9bd66f146009277f28beb}
- id: matmul/layers/4x1-by-1x257-bias-x-transposed-matrices-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1], data: 5 9 4 1, view: transposed-matrices}
    b: {shape: [1,257], formula: *f32}
    bias: {shape: [257], formula: *f37}
  out: *o6
  expect: {shape: [4,257], digest: ac56d24e023a89fc541422988fd67931b3f1df07ff4df1a5c39bca6661faf89b}
- id: matmul/layers/3x32x70-by-1x70x64-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,32,70], formula: *f19, view: padded-rows}
    b: {shape: [1,70,64], formula: *f11, view: transposed-matrices}
    bias: {shape: [64], formula: *f7}
  expect: {shape: [3,32,64], digest: "1809824ac420b83fde74533c78cb5579649de718f0f6e1c07d141d258f2eacf9"}
- id: matmul/layers/1x16x4x1-by-1x4-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,4,1], formula: *f61}
    b: {shape: [1,4], data: 5 9 4 1, view: transposed-matrices}
    bias: &b17 {shape: [4], data: 12 -24 -2 -30}
  expect: {shape: [1,16,4,4], digest: c085a3222e41b78e983a1414df6d43c4ad717f5b283924af4a1763ee92a56a73}
- id: matmul/layers/128-by-1x128x64-bias-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [128], formula: *f3}
    b: {shape: [1,128,64], formula: *f4}
    bias: {shape: [64], formula: *f5}
  out: *o1
  expect: {shape: [1,64], digest: "06b8cd753e5d963e4d3e8b83fed2f3857f7d6a4326e7ec7140152e4b52ca2cdd"}
- id: matmul/layers/4x43-by-43x133-bias-w-stepped-x-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,43], formula: *f4, view: transposed-matrices}
    b: {shape: [43,133], formula: *f5, view: stepped}
    bias: {shape: [133], formula: *f29}
  out: *o2
  expect: {shape: [4,133], digest: ef0261694d991473522c1f0713d20412ad77cbd30d7fb719f2a5d4020f23779e}
- id: matmul/layers/n17-30x22-by-22x32-bias
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [17,30,22], formula: *f6}
    b: {shape: [22,32], formula: *f7}
    bias: {shape: [32], formula: *f8}
  out: *o2
  expect: {shape: [17,30,32], digest: de9b7c38c7061ed7a2c14c00e73cf1353c7accae5da390c0ff919ce63e724a91}
- id: matmul/layers/1x3x45x46-by-1x3x46x33-bias-x-transposed-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,45,46], formula: *f7, view: transposed}
    b: {shape: [1,3,46,33], formula: *f21}
    bias: {shape: [33], formula: *f36}
  out: *o3
  expect: {shape: [1,3,45,33], digest: "652adb4c356483009701c35eadee313a1095929b25aa1de017b6b133c44a20bb"}
- id: matmul/layers/g17-3x16-by-16x3-w-offset-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [17,3,16], formula: *f41, view: padded-columns}
    b: {shape: [17,16,3], formula: *f46, view: offset}
  expect: {shape: [17,3,3], digest: bf90386540cb35395aae9ab6de4eec24a9ee52082a5f4381388a03eb682a1bb6}
- id: matmul/layers/1x71x128-by-128x64-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,71,128], formula: *f26}
    b: {shape: [128,64], formula: *f39, view: transposed-matrices}
    bias: {shape: [64], formula: *f36}
  expect: {shape: [1,71,64], digest: bd62db1a0829b58ccaef472057671e2de54ef52e871aed72f1162b1b623c34d4}
- id: matmul/layers/8x1x1x134-by-134x32-w-transposed-matrices-x-transposed-matrices-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,134], formula: *f4, view: transposed-matrices}
    b: {shape: [134,32], formula: *f34, view: transposed-matrices}
  out: *o1
  expect: {shape: [8,1,1,32], digest: ba23eeef3e8d9d346b9b6a06e9365ee64728eb4c66cf448f821eafb182d5b6ec}
- id: matmul/layers/1x1x64x3-by-3x269-bias-w-offset-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,64,3], formula: *f16, view: offset}
    b: {shape: [3,269], formula: *f43, view: offset}
    bias: {shape: [269], formula: *f19}
  expect: {shape: [1,1,64,269], digest: "17f9c96478bd5f113f5d5a6efac39daffb5ced5cdaf192d2145f3743cee732e7"}
- id: matmul/layers/70x128-by-128x128-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [70,128], formula: *f19, view: transposed-matrices}
    b: {shape: [128,128], formula: *f11, view: transposed-matrices}
    bias: {shape: [128], formula: *f7}
  expect: {shape: [70,128], digest: "6482abf3bb04c09347b929b835afbb1d24108f6c88844007f7b0f60fa4cc8b81"}
- id: matmul/layers/1x44x74-by-74x64-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,44,74], formula: *f6}
    b: {shape: [74,64], formula: *f7, view: transposed-matrices}
    bias: {shape: [64], formula: *f8}
  out: *o3
  expect: {shape: [1,44,64], digest: "5408127302f01ffa58b62b7e9cc2b5f5ba53e0002a412e52e616ae63c2e85c7d"}
- id: matmul/layers/286x3-by-3-w-padded-rows-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [286,3], formula: *f19, view: transposed-matrices}
    b: {shape: [3], formula: *f11, view: padded-rows}
  expect: {shape: [286], digest: b981ddb966538c8a174a3cfd185a8dab7f6a86c4293d359e0ee94932195c0bb7}
- id: matmul/layers/n8-g2-3x128-by-128x128-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,3,128], formula: *f11, view: transposed}
    b: {shape: [2,128,128], formula: *f7}
  expect: {shape: [8,2,3,128], digest: a22725e705c3e0481786369acd93ad50143ad5405f68b82a6762349a6ac5cb3e}
- id: matmul/layers/n8-g2-1x3-by-3x268-bias-x-stepped-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,3], formula: *f24, view: stepped}
    b: {shape: [2,3,268], formula: *f48}
    bias: {shape: [268], formula: *f36}
  out: &o13 {view: stepped, fill: finite}
  expect: {shape: [8,2,1,268], digest: "17727abdb6012d479ae55506d705033b4798761cd8e250ebbe11df70ae9d62e1"}
- id: matmul/layers/1x1x35x64-by-1x16x64x3-w-padded-rows-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,35,64], formula: *f16, view: padded-rows}
    b: {shape: [1,16,64,3], formula: *f53, view: padded-rows}
  expect: {shape: [1,16,35,3], digest: "422ce51cf0313a0dfc4eacf67ee4adcf84b40d5ec78df0fa5a5b5c9467490732"}
- id: matmul/layers/78x78-by-78x78-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [78,78], formula: *f19}
    b: {shape: [78,78], formula: *f20}
  out: *o2
  expect: {shape: [78,78], digest: dcd64ef8bd34a64b3fcde4128ba72768f09fd79204653b70045a9e39db4e15b8}
- id: matmul/layers/128x3-by-3x46-bias-w-transposed-matrices-x-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [128,3], formula: *f22, view: padded-columns}
    b: {shape: [3,46], formula: *f4, view: transposed-matrices}
    bias: {shape: [46], formula: *f5}
  out: *o3
  expect: {shape: [128,46], digest: aeca8595f825920ba47a2c2ae8e5d8674a59dc5e41c6d90a55262548178ca11a}
- id: matmul/layers/n2-g8-16x3-by-3x3-w-padded-columns-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,16,3], formula: *f34, view: stepped}
    b: {shape: [8,3,3], formula: *f16, view: padded-columns}
  out: *o2
  expect: {shape: [2,8,16,3], digest: dd1701f317a4813492e6b051a81ed145779783a183b61a0b6c5df78a078b412f}
- id: matmul/layers/3x1x517x3-by-3x1x3x33-bias-w-transposed-matrices-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,517,3], formula: *f4, view: transposed}
    b: {shape: [3,1,3,33], formula: *f34, view: transposed-matrices}
    bias: {shape: [33], formula: *f16}
  expect: {shape: [3,1,517,33], digest: f73cec5fc18d3aa12f202da8efb9fe5a0bdcdc25633b55144283bcda6add1cdd}
- id: matmul/layers/261x43-by-3x43x3-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [261,43], formula: *f7}
    b: {shape: [3,43,3], formula: *f35, view: transposed-matrices}
  out: *o3
  expect: {shape: [3,261,3], digest: "571e5606d1ecd6c1f53dda2b556826a27aa169b86433e240b6c34f79dadfe2b8"}
- id: matmul/layers/1x1x519x3-by-1x3x3x3-w-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,519,3], formula: *f24}
    b:
      shape: [1,3,3,3]
      data: |
        3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2 1 2 4 -1 5 5 1 -3 -2
      view: padded-columns
  expect: {shape: [1,3,519,3], digest: "962b5d5b75eb3775499951658f380b50a712b204ee70f24e873b7171d1927230"}
- id: matmul/layers/130x3-by-3x128-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [130,3], formula: *f7, view: transposed-matrices}
    b: {shape: [3,128], formula: *f9, view: transposed-matrices}
  expect: {shape: [130,128], digest: "9919ee39e03ca9cbfdc110ee9886f1f8dcfb286488ad6edc98602bd7e7f7970f"}
- id: matmul/layers/3x3x79x1-by-1x3x1x3-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,79,1], formula: *f60, view: transposed-matrices}
    b: {shape: [1,3,1,3], data: -8 5 5 6 4 -1 -2 2 8, view: transposed-matrices}
  out: *o3
  expect: {shape: [3,3,79,3], digest: "3b73a32eba25c58832d1e97f8f3907739d563ec4ed0b24df6fa2a3e264daaa17"}
- id: matmul/layers/1x320x61-by-1x1x61x61-w-stepped-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,320,61], formula: *f19, view: padded-rows}
    b: {shape: [1,1,61,61], formula: *f11, view: stepped}
  expect: {shape: [1,1,320,61], digest: "071205e9490a89b128455d97cad87f7719a973d2bfe25d7f320be93911b9096b"}
- id: matmul/layers/128x30-by-30x30-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,30], formula: *f17}
    b: {shape: [30,30], formula: *f19, view: transposed-matrices}
    bias: {shape: [30], formula: *f52}
  out: *o2
  expect: {shape: [128,30], digest: "70600f2f1ed50743a91e99f5f0e82ebe3d9e2d722a20268d50c93718fad5d4bb"}
- id: matmul/layers/1x3x16x128-by-1x1x128x38-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,16,128], formula: *f14, view: transposed-matrices}
    b: {shape: [1,1,128,38], formula: *f27, view: padded-rows}
  out: *o8
  expect: {shape: [1,3,16,38], digest: "4139f55b105b7ffb6ee17d1ffde5f45a3c1735467df497a44bdaf4ce2264fd76"}
- id: matmul/layers/136x1-by-1x31-bias-w-padded-columns-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [136,1], formula: *f43, view: padded-rows}
    b: {shape: [1,31], formula: *f19, view: padded-columns}
    bias: {shape: [31], formula: *f6}
  expect: {shape: [136,31], digest: c6e6ee4dcb053fc3e8a70395bb50411837d61e7c28a682c66319a6198c2035ea}
- id: matmul/layers/1x65x542-by-542-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,65,542], formula: *f57}
    b: {shape: [542], formula: &f62 {seed: 8, low: -1, high: 1}, view: transposed-matrices}
  expect: {shape: [1,65], digest: "3037237b72510195f672637a6c798a38eeb13c435af8a8f299b4992aad813fac"}
- id: matmul/layers/2x8x3x128-by-128x128-bias-x-offset-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,3,128], formula: *f20, view: offset}
    b: {shape: [128,128], formula: *f7}
    bias: {shape: [128], formula: *f21}
  out: *o3
  expect: {shape: [2,8,3,128], digest: "54f59c2c3ba75fbe72c5626238468fc2c30e32fbd8295513feb13bcc90b2e862"}
- id: matmul/layers/n23-79x3-by-3x3-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [23,79,3], formula: *f2, view: transposed-matrices}
    b: {shape: [3,3], data: 4 -2 4 5 -4 -3 -5 3 -1, view: padded-rows}
  expect: {shape: [23,79,3], digest: "8e5794416978b453ba7bd62915035252e7c847cf4465016c033b199a30a5add7"}
- id: matmul/layers/17x4x128-by-1x128x128-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,4,128], formula: *f49, view: transposed-matrices}
    b: {shape: [1,128,128], formula: *f25}
  expect: {shape: [17,4,128], digest: "99933d0d9682c20a54fcdeca8046b3d35f94511f5f0f4f9122ddf9acd09e4fcb"}
- id: matmul/layers/1x3x40x64-by-1x3x64x37-w-transposed-matrices-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,40,64], formula: *f5, view: offset}
    b: {shape: [1,3,64,37], formula: *f16, view: transposed-matrices}
  out: *o3
  expect: {shape: [1,3,40,37], digest: "508a98df5a6bfa36ae937cfad69248dc803a8d829cfbb170fbcc98eac987ce11"}
- id: matmul/layers/4x1x32x46-by-1x2x46x44-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [4,1,32,46], formula: *f19, view: padded-rows}
    b: {shape: [1,2,46,44], formula: *f6}
  out: *o2
  expect: {shape: [4,2,32,44], digest: a085ef4c42d0e9f88e665ac7a1aa4f2ed7254f9a94d7e0913d83068ecab9987a}
- id: matmul/layers/3x512x10-by-1x10x1-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,512,10], formula: *f41}
    b: {shape: [1,10,1], data: -4 3 -4 -5 -5 4 -4 -5 -5 3}
    bias: *b6
  out: *o2
  expect: {shape: [3,512,1], digest: "0dca8a12a5a4e02116082b2f4ab17ec6ad268d1a5d81406c894ca0da339f522b"}
- id: matmul/layers/3x1x64x31-by-3x1x31x31-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,64,31], formula: *f34}
    b: {shape: [3,1,31,31], formula: *f16}
  out: *o8
  expect: {shape: [3,1,64,31], digest: "9eeeb75a706b822a2a64316b454e2098d4780e2d195537cbea0c6130232630c0"}
- id: matmul/layers/3-by-3x3x266-w-offset-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: &a1 {shape: [3], data: 5 1 -1, view: padded-columns}
    b: {shape: [3,3,266], formula: *f23, view: offset}
  expect: {shape: [3,266], digest: "11c10f8984768f347053da523d205774160837657b6163dc9b6d25d6778db4ed"}
- id: matmul/layers/8x2x11x4-by-8x1x4x11-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,11,4], formula: *f41}
    b: {shape: [8,1,4,11], formula: *f46}
    bias: {shape: [11], data: 10 -20 20 26 20 10 -16 -14 6 18 10}
  expect: {shape: [8,2,11,11], digest: c9e2fa4087f9963a4024196b2b50e955ebb354b7de712b801a914ec4130c1d41}
- id: matmul/layers/47x64-by-64x64-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [47,64], formula: *f17, view: transposed-matrices}
    b: {shape: [64,64], formula: *f19, view: transposed-matrices}
  out: *o6
  expect: {shape: [47,64], digest: "17a698ea3150bb2d6ba5012b73e3e660756498242ff1d456ac41fce7e280ea63"}
- id: matmul/layers/77-by-77x64-bias-w-padded-rows-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [77], formula: *f16, view: offset}
    b: {shape: [77,64], formula: *f17, view: padded-rows}
    bias: {shape: [64], formula: *f18}
  expect: {shape: [64], digest: "5b54b1422b1812b8463d6907953347b025040e9e4ede3a56272858d7da6af511"}
- id: matmul/layers/n17-1x3-by-3x3-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,3], formula: *f24, view: transposed-matrices}
    b: {shape: [3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1}
  expect: {shape: [17,1,3], digest: "48fdbacba63e09c94f57825a62355505a6db27544198fcb1cc62266f928f4c61"}
- id: matmul/layers/1x94-by-94x3-w-transposed-matrices-x-transposed-matrices-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,94], formula: *f16, view: transposed-matrices}
    b: {shape: [94,3], formula: *f53, view: transposed-matrices}
  out: *o9
  expect: {shape: [1,3], data: 2165174892 3683586492 5897308979}
- id: matmul/layers/128x68-by-68x68-w-padded-columns-x-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [128,68], formula: *f17, view: stepped}
    b: {shape: [68,68], formula: *f19, view: padded-columns}
  expect: {shape: [128,68], digest: "5218b19c1bbf20f678ddff9ff9c278ff76df026c68cc25020c196160fbbceebf"}
- id: matmul/layers/1x8x79x16-by-1x8x16x37-bias-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,79,16], formula: *f23}
    b: {shape: [1,8,16,37], formula: *f24, view: transposed}
    bias: {shape: [37], formula: *f8}
  expect: {shape: [1,8,79,37], digest: "0ecd069bfb86c5978626c87dbe3c08a7c1b5b8a6082fb726ce075d2e3925cee9"}
- id: matmul/layers/129x136-by-136x58-w-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [129,136], formula: *f27}
    b: {shape: [136,58], formula: *f28, view: transposed-matrices}
  out: *o8
  expect: {shape: [129,58], digest: "54137b8dfe891f4ad1b44a471dd3b6785e27bb2ab04e558b0395c356e390e040"}
- id: matmul/layers/1x3x16x128-by-1x3x128x3-w-offset-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,16,128], formula: *f12, view: stepped}
    b: {shape: [1,3,128,3], formula: *f16, view: offset}
  out: *o2
  expect: {shape: [1,3,16,3], digest: c1d30fbaaa7d1c2260748cc1265e3c7a435aa3dc092941bc91a26e903438c624}
- id: matmul/layers/262x32-by-17x32x1-w-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [262,32], formula: *f17}
    b: {shape: [17,32,1], formula: *f19, view: transposed-matrices}
  expect: {shape: [17,262,1], digest: a2c5acd7c4be23bc686937d37dd46e46b0b3fa74071bcce36282402cbaa978c3}
- id: matmul/layers/3x64-by-64x266-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,64], formula: *f40, view: transposed-matrices}
    b: {shape: [64,266], formula: *f4, view: transposed-matrices}
  out: *o3
  expect: {shape: [3,266], digest: d8cac137c2d1e91252854b72ab27890a8e68a92758eb33124bb053f91c45f8cc}
- id: matmul/layers/g3-64x46-by-46x16-w-stepped-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,64,46], formula: *f7, view: transposed-matrices}
    b: {shape: [3,46,16], formula: *f35, view: stepped}
  expect: {shape: [3,64,16], digest: a8c531c0198bc49b4d3ea800e60a41df0366c50b997c6db019ed7a346c250973}
- id: matmul/layers/g16-8x4-by-4x128-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [16,8,4], formula: *f46}
    b: {shape: [16,4,128], formula: *f50, view: transposed-matrices}
    bias: {shape: [128], formula: *f52}
  expect: {shape: [16,8,128], digest: efe6083404b5022a45ab1f8b5cfe1f997fa550192fb127e4ef06a85f27681710}
- id: matmul/layers/n8-79x3-by-3x3-bias-x-transposed-matrices-y-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,79,3], formula: *f1, view: transposed-matrices}
    b: &b18 {shape: [3,3], data: -4 -3 -1 2 4 -2 -3 4 3}
    bias: &b19 {shape: [3], data: 8 -24 -14}
  out: *o9
  expect: {shape: [8,79,3], digest: cd2419d52a24c7492b51c50c67150973f64685858bf5bb0f671a07ca6b79bd90}
- id: matmul/layers/69x71-by-71-w-padded-rows-x-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [69,71], formula: *f3, view: padded-columns}
    b: {shape: [71], formula: *f4, view: padded-rows}
  expect: {shape: [69], digest: "3b5d03c959d9fbc3600d7b4d62bb1192b8e98d49fdccf57729fb0044bc0c7896"}
- id: matmul/layers/5x5x16x1-by-1x8-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [5,5,16,1], formula: *f3, view: transposed-matrices}
    b: {shape: [1,8], formula: *f4}
  expect: {shape: [5,5,16,8], digest: cb2712e44edf5092aaaaac85c48206d1dfe0253ccd87600f6a08f3b14ff2317f}
- id: matmul/layers/47x3-by-3x64-bias-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [47,3], formula: *f34}
    b: {shape: [3,64], formula: *f16, view: transposed-matrices}
    bias: {shape: [64], formula: *f17}
  out: *o3
  expect: {shape: [47,64], digest: "348a32d1be664b6ad7e94c8041498aff615ef796bd8bec63b0b74436978fd3af"}
- id: matmul/layers/4x1x14x14-by-1x4x14x14-bias-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,14,14], formula: *f50, view: padded-rows}
    b: {shape: [1,4,14,14], formula: *f23}
    bias: {shape: [14], formula: *f37}
  out: *o2
  expect: {shape: [4,4,14,14], digest: "47c357333d67331b1a391f92eee96ce38b71d0bdab34befbbae1c512a0e7f409"}
- id: matmul/layers/2x8x4x1-by-1x47-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,4,1], formula: *f19, view: transposed-matrices}
    b: {shape: [1,47], formula: *f11}
  expect: {shape: [2,8,4,47], digest: "74bede24e62ca1e12fd8737f64028bbe3553d376321ceb16d34d9a98983b365a"}
- id: matmul/layers/8x1x1x16-by-1x1x16x269-bias-x-transposed-matrices-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,16], formula: *f7, view: transposed-matrices}
    b: {shape: [1,1,16,269], formula: *f35}
    bias: {shape: [269], formula: *f10}
  out: *o1
  expect: {shape: [8,1,1,269], digest: "59a8ed64b42cb0aec0865ca350b9b72e43b537097d78dfba8b5aaf2bcb011984"}
- id: matmul/layers/8-by-3x8x143-bias-w-padded-rows-x-transposed-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8], formula: *f16, view: transposed}
    b: {shape: [3,8,143], formula: *f53, view: padded-rows}
    bias: {shape: [143], formula: *f19}
  expect: {shape: [3,143], digest: e47471b76a11e54d4ddeaa675d09a54622d5a4a7e6fa5325b8a4abe62c1cf43f}
- id: matmul/layers/1x1x138x142-by-142x64-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a:
      shape: [1,1,138,142]
      formula: *f12
      view: transposed-matrices
    b: {shape: [142,64], formula: *f16}
    bias: {shape: [64], formula: *f17}
  expect: {shape: [1,1,138,64], digest: b7b7f651d2cc943234932fbce8b1512231481f2a93b47a8124f6a3f9703f83e1}
- id: matmul/layers/n8-4x256-by-256x37-w-padded-columns-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,4,256], formula: *f20, view: transposed-matrices}
    b: {shape: [256,37], formula: *f7, view: padded-columns}
  out: *o6
  expect: {shape: [8,4,37], digest: caf029fd52d4ae889764812f9d65ed17c573a80f77257bb648a117ace0d08303}
- id: matmul/layers/8x2x4x45-by-8x2x45x3-w-padded-rows-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,4,45], formula: *f16, view: padded-rows}
    b: {shape: [8,2,45,3], formula: *f53, view: padded-rows}
  expect: {shape: [8,2,4,3], digest: f1ac7820febdada35afc0b6764219b9dd8a3eac8696b07c6f6e0623a7ced34ea}
- id: matmul/layers/1x1x128x42-by-1x1x42x5-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,128,42], formula: *f16}
    b: {shape: [1,1,42,5], formula: *f53}
  expect: {shape: [1,1,128,5], digest: f782f73b41db5092b94a48bebf5f6793e6e5020e7b501a63d2b04b2bc148ac71}
- id: matmul/layers/8x2x1x70-by-8x2x70x1-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,70], formula: *f6, view: transposed-matrices}
    b: {shape: [8,2,70,1], formula: *f7, view: transposed-matrices}
  out: *o6
  expect: {shape: [8,2,1,1], digest: "56ce3abc501c28aa85bf25148304924074b94666145c79347bf97290e3ed75bf"}
- id: matmul/layers/128x38-by-38x38-bias-w-padded-rows
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [128,38], formula: *f7}
    b: {shape: [38,38], formula: *f21, view: padded-rows}
    bias: {shape: [38], formula: *f36}
  expect: {shape: [128,38], digest: "3d18a965903f92f9dfca48ab4861f6b8d7ee7f109f95a118e5d6e7da25b0a36e"}
- id: matmul/layers/1x70x128-by-2x128x128-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [1,70,128], formula: *f13}
    b: {shape: [2,128,128], formula: *f14}
    bias: {shape: [128], formula: *f15}
  expect: {shape: [2,70,128], digest: be27c5b03bd976068ff38c8124efdf02ba9edfa8b74a275226c1f7acebfcdb73}
- id: matmul/layers/n3-67x37-by-37x37-bias-w-transposed-matrices-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,67,37], formula: *f34}
    b: {shape: [37,37], formula: *f16, view: transposed-matrices}
    bias: {shape: [37], formula: *f17}
  out: *o12
  expect: {shape: [3,67,37], digest: "10d5fbf25519f8d69e721b875d4edeb923d2892da4f462c9f1ea5201d0a999f3"}
- id: matmul/layers/32x70-by-70x32-w-offset-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [32,70], formula: *f20, view: transposed-matrices}
    b: {shape: [70,32], formula: *f7, view: offset}
  expect: {shape: [32,32], digest: "37b86446a147383b47f73246ef820b8ce79f26c73b6d9c809a3165d96ead8ab2"}
- id: matmul/layers/1x3-by-3x768-w-transposed-matrices-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,3], formula: *f53, view: transposed}
    b: {shape: [3,768], formula: *f19, view: transposed-matrices}
  expect: {shape: [1,768], digest: "9c00646b8690817b9946b85dbee8e40408531fde7a0b7f56594bdb9e591f740e"}
- id: matmul/layers/n8-g2-1x3-by-3x262-bias-w-offset-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,3], formula: *f1, view: stepped}
    b: {shape: [2,3,262], formula: *f2, view: offset}
    bias: {shape: [262], formula: *f29}
  out: *o3
  expect: {shape: [8,2,1,262], digest: "4b00f7e0c8762cab4377c1f34b098360cd6e5786aaade3e77daa1f24db10578e"}
- id: matmul/layers/8x3x256-by-256-w-offset-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,3,256], formula: *f3, view: padded-rows}
    b: {shape: [256], formula: *f4, view: offset}
  expect: {shape: [8,3], digest: f69545c2393b146c8a0d0b959ecc62258a490b5e9d92386cff296f536889702f}
- id: matmul/layers/1x10x128-by-3x1x128x10-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,10,128], formula: *f7}
    b:
      shape: [3,1,128,10]
      formula: *f35
      view: transposed-matrices
  expect: {shape: [3,1,10,10], digest: "74ce4e13a2cebbc35012614b42a356760f9cefe0028a5a4ed7a2f22064947f16"}
- id: matmul/layers/67x16-by-16x138-w-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [67,16], formula: *f47}
    b: {shape: [16,138], formula: *f1, view: stepped}
  out: *o8
  expect: {shape: [67,138], digest: "28dd1ac2ff530d2b300686aec90d601bf615a6615faceae403f47c4a191a5f4b"}
- id: matmul/layers/32x65-by-65x64-w-padded-columns-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [32,65], formula: *f4, view: transposed-matrices}
    b: {shape: [65,64], formula: *f5, view: padded-columns}
  expect: {shape: [32,64], digest: e56f5bbf5d4b394ea31ab4f0c47e51b089285cce227c82c1a798679ce83dc8a2}
- id: matmul/layers/1x522x35-by-35x3-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,522,35], formula: *f19, view: transposed-matrices}
    b: {shape: [35,3], formula: *f11, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,522,3], digest: "1634589586c5ca85a8be70bbab2f06131ae1ec67ea2c424b61734d74d02d48a7"}
- id: matmul/layers/1x3x70x37-by-1x1x37x70-bias-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,70,37], formula: *f17}
    b: {shape: [1,1,37,70], formula: *f19}
    bias: {shape: [70], formula: *f52}
  out: *o3
  expect: {shape: [1,3,70,70], digest: "22d7a97580da4dfc6e36d5729ed60f048570aa0397c6aaf4c8b2c22fcda2005e"}
- id: matmul/layers/8x1x3x47-by-1x2x47x47-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,3,47], formula: *f22, view: transposed-matrices}
    b: {shape: [1,2,47,47], formula: *f4, view: padded-rows}
    bias: {shape: [47], formula: *f5}
  expect: {shape: [8,2,3,47], digest: "6a0d73183f2ef9d920c1aeba88d84137b65ac653396f769a6feff2d70c309d9a"}
- id: matmul/layers/3x1x32x271-by-3x1x271x3-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,32,271], formula: *f7, view: transposed-matrices}
    b: {shape: [3,1,271,3], formula: *f9}
    bias: {shape: [3], formula: *f10}
  expect: {shape: [3,1,32,3], digest: "6bbc104fa73a7b0893b738aa4f5cad60573e973b2779903f31af4abab46927af"}
- id: matmul/layers/41x64-by-64x3-bias-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [41,64], formula: *f40, view: stepped}
    b: {shape: [64,3], formula: *f4}
    bias: *b5
  out: *o6
  expect: {shape: [41,3], digest: c9f16ba92f18113c5e0be997c333fe28b8a21ce4bb6db441efbb3f612dc206d1}
- id: matmul/layers/g3-3x1-by-1x143-w-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,1], data: -7 -6 -7 -9 7 4 1 5 9}
    b: {shape: [3,1,143], formula: *f33, view: offset}
  expect: {shape: [3,3,143], digest: "1f1a52e5eeede6c3c520e6be78ad1aa18bdd13c4162c5724994606e44ba94751"}
- id: matmul/layers/3x1x768x3-by-3x16-x-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,768,3], formula: *f23, view: transposed-matrices}
    b: {shape: [3,16], formula: *f24}
  expect: {shape: [3,1,768,16], digest: a88dd591103a708b7d936f44c58388e30f89e03434203fbcf0d9e4d0780a0773}
- id: matmul/layers/1x2x128x70-by-1x2x70x118-w-transposed-matrices-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,128,70], formula: *f7, view: transposed-matrices}
    b: {shape: [1,2,70,118], formula: *f9, view: transposed-matrices}
  out: *o4
  expect: {shape: [1,2,128,118], digest: "6ac3c30cf8e8d06616b59af8ac24573901b4e52f8f8ef55b5be00d6b7080245f"}
- id: matmul/layers/1x2x33x46-by-1x2x46x39-bias-w-transposed-matrices-x-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,33,46], formula: *f6, view: stepped}
    b: {shape: [1,2,46,39], formula: *f7, view: transposed-matrices}
    bias: {shape: [39], formula: *f8}
  expect: {shape: [1,2,33,39], digest: b0eddaf921ac35dbce9ad44205a688801e20acf2bc5361d24b6cc9449f6bfb65}
- id: matmul/layers/1x1x38x1-by-1x1x1x512-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,38,1], formula: *f61}
    b: {shape: [1,1,1,512], formula: *f51, view: transposed-matrices}
  expect: {shape: [1,1,38,512], digest: "794a3b424d1a1d835fd4f0b9027e9d4df9bbccef448dc3212760de3697950d6b"}
- id: matmul/layers/3-by-8x3x42-bias-w-transposed-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3], data: 4 4 4}
    b: {shape: [8,3,42], formula: *f2, view: transposed}
    bias: {shape: [42], formula: *f29}
  out: *o6
  expect: {shape: [8,42], digest: "586d8f5e195316f50b1c7f21d3d45391755e9eb24473e571cba2a3f2d8a4d1f8"}
- id: matmul/layers/3x3x4x17-by-17x128-bias-w-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,4,17], formula: *f1}
    b: {shape: [17,128], formula: *f2, view: stepped}
    bias: {shape: [128], formula: *f29}
  out: *o2
  expect: {shape: [3,3,4,128], digest: "220816f45a4a80772bfc6a6316132c57231a80608290b8c97110cd56552f0eb0"}
- id: matmul/layers/128x64-by-8x64x3-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,64], formula: *f4}
    b: {shape: [8,64,3], formula: *f5}
    bias: *b19
  expect: {shape: [8,128,3], digest: "8f1eec8a10ed0ea5bfe0594f51a4da74170f6811f516dbf628264033ee3ee57f"}
- id: matmul/layers/4x43-by-43x264-bias-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,43], formula: *f19, view: padded-columns}
    b: {shape: [43,264], formula: *f6, view: transposed-matrices}
    bias: {shape: [264], formula: *f37}
  out: *o3
  expect: {shape: [4,264], digest: "16db2f73a50d2aac26a69130427a64f25162b8503dfa5ed585447e61d75764e4"}
- id: matmul/layers/n16-70x4-by-4x4-w-padded-columns-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,70,4], formula: *f7, view: padded-rows}
    b: {shape: [4,4], formula: *f9, view: padded-columns}
  out: *o2
  expect: {shape: [16,70,4], digest: "8f343e37703086ba17ca7c64d8d2e383f8fa8de884368f886c22f219796159fd"}
- id: matmul/layers/1x2x139x62-by-1x1x62x128-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,139,62], formula: *f4}
    b:
      shape: [1,1,62,128]
      formula: *f12
      view: transposed-matrices
  expect: {shape: [1,2,139,128], digest: ec76b532632ab55ca1fac26beb6f5fcb8be44fa7f3e42befd51f0b71415d58c4}
- id: matmul/layers/1x40x67-by-8x1x67x3-bias-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,40,67], formula: *f20}
    b: {shape: [8,1,67,3], formula: *f7}
    bias: {shape: [3], formula: *f21}
  out: *o7
  expect: {shape: [8,1,40,3], digest: "26f6d5b1d68ffe4ef6908b57087c60547fe69d578a28955c7af17f018b75f7ca"}
- id: matmul/layers/1x3x32x74-by-1x3x74x1-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,32,74], formula: *f40, view: padded-rows}
    b: {shape: [1,3,74,1], formula: *f4, view: padded-columns}
  out: *o2
  expect: {shape: [1,3,32,1], digest: "93884ff3b8bade878a286bec687ba5593046bec5cc15c8a4f3da92da8a73b2d2"}
- id: matmul/layers/n3-1x32-by-32x767
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,32], formula: *f5}
    b: {shape: [32,767], formula: *f16}
  expect: {shape: [3,1,767], digest: "210f8439868c79b2744656d9f297424d16dc9e6cfe5c23b50c31416fa61a7354"}
- id: matmul/layers/4x268-by-16x268x1-x-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,268], formula: *f7, view: padded-rows}
    b: {shape: [16,268,1], formula: *f9}
  out: *o3
  expect: {shape: [16,4,1], digest: c032f042065b3b544bf6f4b474a53a755b5aefb7079567bc2b45d3c73ab5be29}
- id: matmul/layers/1x8x44x64-by-1x8x64x16-bias-w-padded-rows-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,8,44,64], formula: *f34, view: offset}
    b: {shape: [1,8,64,16], formula: *f16, view: padded-rows}
    bias: {shape: [16], formula: *f17}
  expect: {shape: [1,8,44,16], digest: "846c765097228793b5eba2d449bfe3c0d28612113f5509e846446160ace14395"}
- id: matmul/layers/45x128-by-128x1-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [45,128], formula: *f19}
    b: {shape: [128,1], formula: *f20, view: transposed-matrices}
  out: *o2
  expect: {shape: [45,1], digest: eb5c05a9d8b49a3a9fc60141235c5c3984670e4c4a9a3fa977e57e3825d36a98}
- id: matmul/layers/n8-4x1-by-1x159-w-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [8,4,1]
      data: |
        8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1 -8 -6 -3 -9 3 1 9 3 -2 7 -7 -7 -8 -2 -7 -8
    b: {shape: [1,159], formula: &f63 {seed: 2, low: -9, high: 9}, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,4,159], digest: "85c95a5061c733af1489685f5fd07dde9102ffa3c4de0f6998f517fb6cb364de"}
- id: matmul/layers/g3-3x6-by-6x128-bias-w-padded-columns-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,6], formula: *f43, view: transposed-matrices}
    b: {shape: [3,6,128], formula: *f19, view: padded-columns}
    bias: {shape: [128], formula: *f6}
  expect: {shape: [3,3,128], digest: "75f4d6ad2aea07252084d4dc4b9569bc43120bac6f55c5c78e4dd81553744269"}
- id: matmul/layers/1x1x16x267-by-267x267
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,16,267], formula: *f27}
    b: {shape: [267,267], formula: *f28}
  out: *o2
  expect: {shape: [1,1,16,267], digest: "2537809ace788462f7dad5b00f2ea335441ebb1f50d53407c6e00918a505e57a"}
- id: matmul/layers/g8-8x67-by-67x3-bias-w-stepped-x-transposed-matrices-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,8,67], formula: *f43, view: transposed-matrices}
    b: {shape: [8,67,3], formula: *f19, view: stepped}
    bias: {shape: [3], formula: *f6}
  out: *o9
  expect: {shape: [8,8,3], digest: "01b83ec8df8a99a59d7422eefef55d117bcdbd7e837aa0f4246b3fc81ef22714"}
- id: matmul/layers/2x4x16x3-by-2x4x3x69-w-stepped-x-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,4,16,3], formula: *f4, view: padded-columns}
    b: {shape: [2,4,3,69], formula: *f12, view: stepped}
  expect: {shape: [2,4,16,69], digest: "90a866a26573077bec09d3a2c2d809c2adbd0c971f1224256e2c83e5b819f4c5"}
- id: matmul/layers/42x64-by-64-w-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [42,64], formula: *f16}
    b: {shape: [64], formula: *f17, view: transposed-matrices}
  out: *o2
  expect: {shape: [42], digest: "6a07df36f22b8ba55a37174671a7b8a40d04e974ddafe80c3401b490a201a20d"}
- id: matmul/layers/1x3x521x4-by-1x1x4x4-bias-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,521,4], formula: *f12}
    b: {shape: [1,1,4,4], formula: *f16}
    bias: {shape: [4], formula: *f17}
  out: *o3
  expect: {shape: [1,3,521,4], digest: "709ea598a21d7f21a3a5362c619fdc61aa88781659d816b419fde714559dfc75"}
- id: matmul/layers/1x8x1x16-by-1x1x16x768-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,8,1,16], formula: *f22}
    b: {shape: [1,1,16,768], formula: *f4, view: padded-rows}
  out: *o2
  expect: {shape: [1,8,1,768], digest: "1cfbb7fc62d8fae45067c73ffa9f21c8ed3a14ec093ca488b5da1c613feae1b7"}
- id: matmul/layers/g2-128x64-by-64x134-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,128,64], formula: *f12, view: transposed-matrices}
    b: {shape: [2,64,134], formula: *f16, view: transposed-matrices}
  expect: {shape: [2,128,134], digest: "3ec420246cb84fa3d1d179b5f0918d9c2527f8ce41089b1e4f6abd62d6653186"}
- id: matmul/layers/98x128-by-8x128x3-bias-x-stepped-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [98,128], formula: *f19, view: stepped}
    b: {shape: [8,128,3], formula: *f20}
    bias: {shape: [3], formula: *f7}
  out: *o8
  expect: {shape: [8,98,3], digest: "9d3948245360a8f77547b767aac67f999f610114e3aab4092406ae22cd81546c"}
- id: matmul/layers/3x64-by-64x64-bias-w-offset-x-padded-rows
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [3,64], formula: *f17, view: padded-rows}
    b: {shape: [64,64], formula: *f19, view: offset}
    bias: {shape: [64], formula: *f52}
  expect: {shape: [3,64], digest: d3318daa4532ad036c20de5d0e74dc2be8f187041418bcef3260be53c2dcfaba}
- id: matmul/layers/n8-g2-3x67-by-67x62-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,3,67], formula: *f7, view: transposed-matrices}
    b: {shape: [2,67,62], formula: *f9}
    bias: {shape: [62], formula: *f10}
  expect: {shape: [8,2,3,62], digest: cae35c0c6c3135cd6c8e8c1241640709fa2504f001a1e2f075730eaf22548844}
- id: matmul/layers/n2-68x128-by-128x128-bias-x-padded-columns-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,68,128], formula: *f25, view: padded-columns}
    b: {shape: [128,128], formula: *f26}
    bias: {shape: [128], formula: *f8}
  out: *o6
  expect: {shape: [2,68,128], digest: f75146895cea9520fcf93bff0bf138faee4d25ebe3b9121db1891c05c2945622}
- id: matmul/layers/n3-46x3-by-3x37-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,46,3], formula: *f23, view: padded-rows}
    b: {shape: [3,37], formula: *f24, view: transposed-matrices}
  expect: {shape: [3,46,37], digest: df1c77ff1dd7e67bff25e12cf7d92687ea6d35aafb8226e915ac21f1194fb16d}
- id: matmul/layers/1x3x3x719-by-1x3x719x16-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,3,719], formula: *f31, view: transposed-matrices}
    b: {shape: [1,3,719,16], formula: *f58}
    bias: {shape: [16], formula: *f29}
  expect: {shape: [1,3,3,16], digest: "75e039e3eb4d5de0f01cd3e363da67e6742caaf79e289e0773242cee98be2f57"}
- id: matmul/layers/2x4x32x43-by-2x4x43x40-w-stepped-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,32,43], formula: *f40, view: transposed-matrices}
    b: {shape: [2,4,43,40], formula: *f4, view: stepped}
  out: *o3
  expect: {shape: [2,4,32,40], digest: "5943ba880931cacd4f7e52631b48d7cd62b1a0223d4167cadc806dbc59e6e87b"}
- id: matmul/layers/n2-70x16-by-16x71-w-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,70,16], formula: *f1}
    b: {shape: [16,71], formula: *f2, view: padded-columns}
  expect: {shape: [2,70,71], digest: ce6939e63ae049479c6c9378d13501de1554f593d271306b9ab77d3f2f3e3b03}
- id: matmul/layers/31-by-8x31x31-w-transposed-matrices-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a:
      shape: [31]
      data: |
        -2 -2 -2 -1 -3 -1 -2 2 2 -2 -2 1 -3 -3 -3 -3 2 3 1 -3 3 2 -2 3 3 2 -3 -2 2 -2 -1
      view: transposed
    b: {shape: [8,31,31], formula: *f19, view: transposed-matrices}
  expect: {shape: [8,31], digest: "3656dd37402ade1906aafc1c20a7771e80c421b33955c24682dc4998311b632b"}
- id: matmul/layers/69-by-69x64-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [69], formula: *f7, view: transposed-matrices}
    b: {shape: [69,64], formula: *f21, view: transposed-matrices}
  out: *o1
  expect: {shape: [64], digest: "78e6958892428e510f109d513966f3cab0b7343f4e8be554566a298a6bd31876"}
- id: matmul/layers/8x1x1x3-by-1x1x3x141-w-padded-columns-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,3], formula: *f12, view: stepped}
    b: {shape: [1,1,3,141], formula: *f16, view: padded-columns}
  expect: {shape: [8,1,1,141], digest: "17fb6f961e744fdbc79312ed71af52eb1a4efa7785bcfc1729b9ada3429c403d"}
- id: matmul/layers/4x1x128x10-by-1x2x10x32-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a:
      shape: [4,1,128,10]
      formula: *f12
      view: transposed-matrices
    b: {shape: [1,2,10,32], formula: *f16}
  expect: {shape: [4,2,128,32], digest: "3c06f9a1b76572a444848c4f13e8149c6174ee76c0e94aa7f7853cfc541b62a6"}
- id: matmul/layers/64x128-by-128x3-bias-w-transposed-matrices-x-offset-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64,128], formula: *f25, view: offset}
    b: {shape: [128,3], formula: *f26, view: transposed-matrices}
    bias: &b20 {shape: [3], data: 6 -30 16}
  out: *o3
  expect: {shape: [64,3], digest: caf05bb8e21d3781d2c1df64a98732ecd1b2b7094cad2829d7d34a990956394a}
- id: matmul/layers/n8-g2-16x16-by-16x142-bias-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,16,16], formula: *f1, view: offset}
    b: {shape: [2,16,142], formula: *f2}
    bias: {shape: [142], formula: *f29}
  expect: {shape: [8,2,16,142], digest: be8b242fbfa106bf0a21d036b696f73f5a325bfc957d92bb9776c54e7fb73462}
- id: matmul/layers/3x1x384x13-by-3x1x13x1-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,384,13], formula: *f19}
    b: {shape: [3,1,13,1], formula: *f11, view: transposed-matrices}
  expect: {shape: [3,1,384,1], digest: f9dd7acf58f4c788db0ce5b5b86a4c15e4a37351c41e350809c8ca292a24ad8c}
- id: matmul/layers/3x1x3x259-by-1x1x259x47-bias-w-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,3,259], formula: *f25}
    b: {shape: [1,1,259,47], formula: *f26, view: transposed-matrices}
    bias: {shape: [47], formula: *f8}
  out: *o1
  expect: {shape: [3,1,3,47], digest: d0309609270bb8147b7ce2342bf148a6391de632afd58aaca29b230e68d499ff}
- id: matmul/layers/16x77-by-77x3-bias-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [16,77], formula: *f12, view: offset}
    b: {shape: [77,3], formula: *f16}
    bias: {shape: [3], formula: *f17}
  expect: {shape: [16,3], digest: "878b472f5e1026a7bba5fa2e889f92b7b2e684979026720bfce7180fd07d8a3e"}
- id: matmul/layers/1x2x272x45-by-1x2x45x128-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,2,272,45], formula: *f40}
    b: {shape: [1,2,45,128], formula: *f4}
    bias: {shape: [128], formula: *f15}
  expect: {shape: [1,2,272,128], digest: "843587cca37f1ae1268845ef2ec6ee12ba4cf6921f08a7c10e9a4e016664a9ba"}
- id: matmul/layers/g3-3x266-by-266x4-bias-w-transposed-matrices-x-transposed-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,266], formula: *f4, view: transposed}
    b: {shape: [3,266,4], formula: *f34, view: transposed-matrices}
    bias: {shape: [4], formula: *f16}
  out: *o3
  expect: {shape: [3,3,4], digest: fc86cc4073b5cab8342a4258472edaaba97af03201c075b463beae5c62b2bd06}
- id: matmul/layers/1x45-by-45x10-w-transposed-matrices-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,45], formula: *f6, view: stepped}
    b: {shape: [45,10], formula: *f7, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,10], digest: f8e791b7e6bae0e975710a342de468927eb9e17c69e3a93084f298e87ca1e668}
- id: matmul/layers/8x1x16x38-by-1x2x38x1-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,16,38], formula: *f4, view: transposed-matrices}
    b: {shape: [1,2,38,1], formula: *f5}
  expect: {shape: [8,2,16,1], digest: "969dcfaec73f0b627415f679cb387154dce3871b0a218e4876fea66d5cbb7584"}
- id: matmul/layers/2x1x22x32-by-2x8x32x3-bias-x-padded-rows-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,22,32], formula: *f4, view: padded-rows}
    b: {shape: [2,8,32,3], formula: *f34}
    bias: {shape: [3], formula: *f16}
  out: *o6
  expect: {shape: [2,8,22,3], digest: b308c016ac9a34826638cf290f9138de6445add868fb67cb42178205985fecb5}
- id: matmul/layers/128x135-by-8x135x1-bias-w-offset-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [128,135], formula: *f11, view: offset}
    b: {shape: [8,135,1], formula: *f7, view: offset}
    bias: {shape: [1], formula: *f21}
  expect: {shape: [8,128,1], digest: e60e6fae1db3b2389eb4e6ef71cd28caca58a18e5ee06e3fa80a1455d3247a79}
- id: matmul/layers/2x1x1x38-by-1x12x38x1-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,38], formula: *f34}
    b: {shape: [1,12,38,1], formula: *f16, view: transposed-matrices}
  expect: {shape: [2,12,1,1], digest: e063b3cc697e237921213c613f5618254151d30b4f85a7d3d7ceef25135d14f7}
- id: matmul/layers/521x3-by-3x8-bias-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [521,3], formula: *f46, view: padded-rows}
    b: {shape: [3,8], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2}
    bias: &b21 {shape: [8], data: 12 -24 -2 -30 14 20 -24 -4}
  out: *o8
  expect: {shape: [521,8], digest: "9fe346e667d9e17704d3b9c0112490ad41c4c1f60b957b961a99b61f7911b31b"}
- id: matmul/layers/8x1x32x3-by-1x2x3x8-bias-w-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,32,3], formula: *f2}
    b: {shape: [1,2,3,8], formula: *f41, view: offset}
    bias: &b22 {shape: [8], data: -28 -16 -28 12 -30 -14 -28 -10}
  expect: {shape: [8,2,32,8], digest: ce17712aa53561c72649917046b4bda36695c54f5ff8b96f8656fb7cffce858b}
- id: matmul/layers/1x1x517x31-by-1x3x31x3-bias-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,517,31], formula: *f16}
    b: {shape: [1,3,31,3], formula: *f43}
    bias: {shape: [3], formula: *f19}
  expect: {shape: [1,3,517,3], digest: dee6e8fc8a5e5944861bfd676dc3caf5a6a83ee92138c92ae0ce16801f6e1573}
- id: matmul/layers/n8-38x27-by-27x77-w-transposed-matrices-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,38,27], formula: *f17, view: stepped}
    b: {shape: [27,77], formula: *f19, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,38,77], digest: b5e64c69d557f2e6ccf3dc91aa9a55d01e8d168e4401989af2c4f149dc62b8ca}
- id: matmul/layers/1x1x16x47-by-1x16x47x3-bias-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,16,47], formula: *f7}
    b: {shape: [1,16,47,3], formula: *f21, view: padded-rows}
    bias: *b2
  expect: {shape: [1,16,16,3], digest: "77ec351b2408740c4b9ee14ef09c32acbdcc066624cda6c75f0728a268a39405"}
- id: matmul/layers/1x3x128x3-by-1x1x3x73-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,128,3], formula: *f22, view: transposed-matrices}
    b: {shape: [1,1,3,73], formula: *f4}
    bias: {shape: [73], formula: *f5}
  expect: {shape: [1,3,128,73], digest: b6653845a91f7404b07095f3e69c10be283513fa7b7815a0acceadfd58c06a20}
- id: matmul/layers/3-by-1x3x142-bias-w-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3], data: -4 3 -4}
    b: {shape: [1,3,142], formula: *f50, view: transposed-matrices}
    bias: {shape: [142], formula: *f52}
  out: *o1
  expect: {shape: [1,142], digest: "039e36eaa21efbd782c59c29131a223686895c7424ac05ee998a9541fcfec558"}
- id: matmul/layers/n8-4x128-by-128x64-bias-w-stepped-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,4,128], formula: *f26, view: transposed-matrices}
    b: {shape: [128,64], formula: *f39, view: stepped}
    bias: {shape: [64], formula: *f36}
  expect: {shape: [8,4,64], digest: e5e78d34662fbc4cccc495cc51aa983d0a2d70d850655f8a29919818a73cd5b9}
- id: matmul/layers/519x128-by-128x32-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [519,128], formula: *f20}
    b: {shape: [128,32], formula: *f7}
    bias: {shape: [32], formula: *f21}
  expect: {shape: [519,32], digest: d220f77cedf52d551ea98104e18a6f7b60001098859b6ef631c1f8bf3314bf5b}
- id: matmul/layers/4x1x33x32-by-1x4x32x40-bias-w-transposed-matrices-x-stepped-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,33,32], formula: *f7, view: stepped}
    b:
      shape: [1,4,32,40]
      formula: *f35
      view: transposed-matrices
    bias: {shape: [40], formula: *f10}
  out: *o6
  expect: {shape: [4,4,33,40], digest: be0ed8ad13c70a9627b850531abfed0daca556277b15b9b3ce2e31c7ce0a4dc5}
- id: matmul/layers/38x128-by-128x43-bias-w-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [38,128], formula: *f4}
    b: {shape: [128,43], formula: *f34, view: padded-columns}
    bias: {shape: [43], formula: *f16}
  out: *o2
  expect: {shape: [38,43], digest: dd851610fa58c5185745b817680a130819c5e4491e965b43f1ae6c4f75b57a1e}
- id: matmul/layers/128x130-by-130x130-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,130], formula: *f14, view: transposed-matrices}
    b: {shape: [130,130], formula: *f27}
  expect: {shape: [128,130], digest: a2c886c682f426b1216ac22146cf050ef8345346a9686a919334a0c7df4f5fca}
- id: matmul/layers/2x256x16-by-1x16x16-bias-w-transposed-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,256,16], formula: *f11}
    b: {shape: [1,16,16], formula: *f7, view: transposed}
    bias: {shape: [16], formula: *f21}
  out: *o4
  expect: {shape: [2,256,16], digest: "760c738bd21dd1d191f957f4a92918b38fb2e750b9ff048b851966747cf1d4c0"}
- id: matmul/layers/3x143-by-143x16-w-padded-columns-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,143], formula: *f16, view: padded-rows}
    b: {shape: [143,16], formula: *f53, view: padded-columns}
  expect: {shape: [3,16], digest: "56666b615d379a9294f48e0c0247de47a44192d80f3d444c670a5d2087cb349d"}
- id: matmul/layers/16x1x8x128-by-16x1x128x16-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [16,1,8,128], formula: *f13}
    b: {shape: [16,1,128,16], formula: *f14}
    bias: {shape: [16], formula: *f15}
  expect: {shape: [16,1,8,16], digest: "372544a4e548ac870b7479d6498c9106515c3f38f9204b6689a06fc7ec5090fb"}
- id: matmul/layers/77x5-by-5x87-w-padded-rows-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [77,5], formula: *f2}
    b: {shape: [5,87], formula: *f41, view: padded-rows}
  out: *o7
  expect: {shape: [77,87], digest: "4df2387829b60aa59d889d7337fece6da28fa1d4c7be9f51724c65f3db239e08"}
- id: matmul/layers/1x3x518x3-by-1x1x3x22-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,518,3], formula: *f20}
    b: {shape: [1,1,3,22], formula: *f7, view: padded-rows}
  out: *o2
  expect: {shape: [1,3,518,22], digest: bd653c18c420bdc6ef0a16da9fd497df115b35c9bc297f5febb3af2cb6568019}
- id: matmul/layers/3x1x26x64-by-1x3x64x46-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,26,64], formula: *f40}
    b: {shape: [1,3,64,46], formula: *f4, view: transposed-matrices}
    bias: {shape: [46], formula: *f15}
  expect: {shape: [3,3,26,46], digest: "1ed0d2cc9431cf8ce78906eab5bc3a7211d5ae1ecfa995f7be9d94945da74992"}
- id: matmul/layers/256x4-by-4x33-x-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [256,4], formula: *f16, view: padded-rows}
    b: {shape: [4,33], formula: *f53}
  out: *o3
  expect: {shape: [256,33], digest: "1f65706d241405f13ec2a1984bb5eefa2f974b8f726e0def7826b4bde3104eb3"}
- id: matmul/layers/1x8x8x32-by-32x137-w-stepped-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,8,32], formula: *f17, view: transposed-matrices}
    b: {shape: [32,137], formula: *f19, view: stepped}
  expect: {shape: [1,8,8,137], digest: "21e8e2ffafd6858342325331dd104f2ffda108635ff5b1ba6ac258bcf59eb9a4"}
- id: matmul/layers/8x2x73x8-by-8x2x8x65-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,73,8], formula: *f24}
    b: {shape: [8,2,8,65], formula: *f48, view: transposed-matrices}
    bias: {shape: [65], formula: *f36}
  expect: {shape: [8,2,73,65], digest: "6a2170573c4976435ecb395f0edb2b026d88beddd8017a884996da93df1c7b43"}
- id: matmul/layers/2x8x29x32-by-2x1x32x22-x-transposed-matrices-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,29,32], formula: *f16, view: transposed-matrices}
    b: {shape: [2,1,32,22], formula: *f43}
  out: *o1
  expect: {shape: [2,8,29,22], digest: "7e22b53c49e0b9f97b97289ff18d23b6548af7139e6e1088f94a5e4915d0eafa"}
- id: matmul/layers/2x1x352x3-by-1x8x3x3-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,352,3], formula: *f41}
    b: {shape: [1,8,3,3], formula: *f46, view: padded-rows}
  expect: {shape: [2,8,352,3], digest: c8a3715d200a0431f29829f78014c7619f7a12b57bbae157349a605b05d964e4}
- id: matmul/layers/3x1-by-3x1x1024
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1], data: -7 -6 -7}
    b: {shape: [3,1,1024], formula: *f33}
  expect: {shape: [3,3,1024], digest: f7dcfd0c72b80a470023874f24995cf0d386ce5970f4ee63aa289d4441810583}
- id: matmul/layers/n2-g12-1x70-by-70x4-bias-w-padded-rows-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,12,1,70], formula: *f40}
    b: {shape: [12,70,4], formula: *f4, view: padded-rows}
    bias: *b10
  out: *o7
  expect: {shape: [2,12,1,4], digest: c70d94d19b01ccf5b09760fa6695c3190a62e40f26e978e0758e8695b50e61b4}
- id: matmul/layers/32x133-by-133x1-bias-w-padded-rows-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [32,133], formula: *f4, view: padded-rows}
    b: {shape: [133,1], formula: *f34, view: padded-rows}
    bias: {shape: [1], formula: *f16}
  expect: {shape: [32,1], digest: a3eecceba62215263b6443a0904c421002f2fb7841ec5334c8c24993221ca378}
- id: matmul/layers/262-by-262x128-bias-w-transposed-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [262], formula: *f16}
    b: {shape: [262,128], formula: *f53, view: transposed}
    bias: {shape: [128], formula: *f19}
  expect: {shape: [128], digest: c076ee42ec3a273c976724da58b07002c5d93d36ce4321cc78a71fe2a1871830}
- id: matmul/layers/2x10x64-by-8x2x64x3-w-transposed-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,10,64], formula: *f5, view: transposed-matrices}
    b: {shape: [8,2,64,3], formula: *f16, view: transposed}
  out: *o3
  expect: {shape: [8,2,10,3], digest: f40e4a23ddb03ffe35e009de3d4bc03976749f01bb8d0c4e84f2767283342945}
- id: matmul/layers/4x262-by-262x3-bias-w-transposed-matrices-x-padded-columns
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,262], formula: *f49, view: padded-columns}
    b: {shape: [262,3], formula: *f25, view: transposed-matrices}
    bias: *b4
  expect: {shape: [4,3], digest: "8f11aba5d8625f2ff42c4318eceedda9ad1a599765c561124710e7dea8f2db58"}
- id: matmul/layers/3x1-by-1x1-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1], data: 5 9 4, view: transposed-matrices}
    b: {shape: [1,1], data: "-7", view: transposed-matrices}
    bias: &b23 {shape: [1], data: "-6"}
  expect: {shape: [3,1], data: -41 -69 -34}
- id: matmul/layers/8x1x6x32-by-8x1x32x32-w-transposed-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,6,32], formula: *f20}
    b: {shape: [8,1,32,32], formula: *f7, view: transposed}
  out: *o3
  expect: {shape: [8,1,6,32], digest: "3ebd71c7afc8f344d59df9c6ccea7aa4edf44e3306212af721b89c393dc09647"}
- id: matmul/layers/1-by-8x1x269-bias-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1], data: "5", view: padded-rows}
    b: {shape: [8,1,269], formula: *f32}
    bias: {shape: [269], formula: *f37}
  expect: {shape: [8,269], digest: "18cb88332e079d5a8f47eefe8ad65d4ec8f6f935d095dd764be9ebf7c19a56b9"}
- id: matmul/layers/3x1x41x38-by-1x1x38x768-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,41,38], formula: *f43, view: transposed-matrices}
    b: {shape: [1,1,38,768], formula: *f19}
    bias: {shape: [768], formula: *f6}
  expect: {shape: [3,1,41,768], digest: e6a2e18bb6348b78208b35022a9649d64a6d6b741eb27b1636de676ecc9e4079}
- id: matmul/layers/2x1x64x128-by-2x1x128x128-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,128], formula: *f14, view: transposed-matrices}
    b: {shape: [2,1,128,128], formula: *f27}
    bias: {shape: [128], formula: *f29}
  out: *o8
  expect: {shape: [2,1,64,128], digest: "9e6f24998bb8c764cba6c16680122952972e6e3a635c04013fca27e71396cfa6"}
- id: matmul/layers/n3-69x66-by-66x32-bias-w-offset-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,69,66], formula: *f19, view: padded-rows}
    b: {shape: [66,32], formula: *f6, view: offset}
    bias: {shape: [32], formula: *f37}
  expect: {shape: [3,69,32], digest: f8e4e90453a410d0a51339ce01ebce76c218a34100e5c057ec78b76d1194b3e0}
- id: matmul/layers/70-by-70x64-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [70], formula: *f4, view: transposed-matrices}
    b: {shape: [70,64], formula: *f12}
  expect: {shape: [64], digest: d664cdf225ab790c75e82961e197c4a3cc39dad1d94b652f310a515153055b90}
- id: matmul/layers/16x152-by-152x4-bias-w-stepped-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,152], formula: *f38}
    b: {shape: [152,4], formula: *f49, view: stepped}
    bias: *b17
  out: *o9
  expect: {shape: [16,4], digest: "3eea82b68f82162c36fa86bd7cf11acac0b9fd5ae6e6ff219074be56169256d6"}
- id: matmul/layers/3x3x3x256-by-256x47-w-padded-rows-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,256], formula: *f7, view: padded-rows}
    b: {shape: [256,47], formula: *f9, view: padded-rows}
  expect: {shape: [3,3,3,47], digest: "719af6f293cefcd02e9a2b98271817c3dc5efce8401dacaa72f85d5cd3a31019"}
- id: matmul/layers/514x3-by-3x16-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [514,3], formula: *f20}
    b: {shape: [3,16], formula: *f7}
  expect: {shape: [514,16], digest: "2d8a0d4182528fd24cb5c12bbae1ae050b86c76d2bcd1c4f6b33094e9f1a7c14"}
- id: matmul/layers/64x70-by-70x70-x-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [64,70], formula: *f5, view: padded-rows}
    b: {shape: [70,70], formula: *f16}
  out: *o9
  expect: {shape: [64,70], digest: d94e14b156fea64efc733256cb01ffe447d721386d5fcf7b5ace901a9e523054}
- id: matmul/layers/1x3-by-3x384-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f4, view: offset}
    b: {shape: [3,384], formula: *f34}
  expect: {shape: [1,384], digest: "5199e4625f37fcd6b36c2ca0c41bb64d229fdaf4a66a088aac4ce06ef9855dcb"}
- id: matmul/layers/17x1x263x1-by-17x1x1x3-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,263,1], formula: *f53}
    b: {shape: [17,1,1,3], formula: *f19}
    bias: {shape: [3], formula: *f6}
  out: *o2
  expect: {shape: [17,1,263,3], digest: c4c6717644fd083c9744d81269d70123cfbdfd3cc017c1ced781be133e79ca61}
- id: matmul/layers/g3-3x16-by-16x128-w-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,16], formula: *f41}
    b: {shape: [3,16,128], formula: *f46, view: padded-rows}
  out: *o6
  expect: {shape: [3,3,128], digest: a7a8bd140795d93cc49aabcfd5b92a471a940d5ce7fbbf4722c7ce35834614a9}
- id: matmul/layers/2x1x80x33-by-2x8x33x1-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,80,33], formula: *f7, view: stepped}
    b: {shape: [2,8,33,1], formula: *f35}
  out: *o2
  expect: {shape: [2,8,80,1], digest: f2f3cae34a076b47aa951a8a0a159009d02c353b504d58bb4c73377f41d7e97b}
- id: matmul/layers/3x8x1x266-by-266x266-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,8,1,266], formula: *f49}
    b: {shape: [266,266], formula: *f25, view: transposed-matrices}
    bias: {shape: [266], formula: *f37}
  expect: {shape: [3,8,1,266], digest: "2a0e9f350bd8ddf527e05d6aee8c480b03f55dbce66b06a39d80c6f31e6c1eeb"}
- id: matmul/layers/39-by-39x256-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [39], formula: *f19, view: transposed-matrices}
    b: {shape: [39,256], formula: *f6}
  out: *o3
  expect: {shape: [256], digest: "641a6eb110b794a6b1f677a9934439c1b60e3d861a88eedcc657e4ce5bee017f"}
- id: matmul/layers/8x1x65x1-by-8x1x1x45-bias-w-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,65,1], formula: *f53}
    b: {shape: [8,1,1,45], formula: *f19, view: padded-rows}
    bias: {shape: [45], formula: *f6}
  out: *o2
  expect: {shape: [8,1,65,45], digest: "2180b26c25fb6ba39634f27a986e8edb8e923e21d760a28870ba658517ad386c"}
- id: matmul/layers/8x1x64x1-by-1x1x1x64-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,64,1], formula: *f11, view: transposed-matrices}
    b: {shape: [1,1,1,64], formula: *f7, view: transposed-matrices}
    bias: {shape: [64], formula: *f21}
  expect: {shape: [8,1,64,64], digest: "9d3153ae72e00f4edf36164ec944041f6de87e2308cf004f8b825db6de5a5014"}
- id: matmul/layers/1x16x1x58-by-1x16x58x1-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,1,58], formula: *f4, view: transposed-matrices}
    b: {shape: [1,16,58,1], formula: *f34, view: padded-rows}
  out: *o8
  expect: {shape: [1,16,1,1], digest: "25eb736f1a2ad0912594da8eec5a7ed4edb0dab3a6c2df40395d877897ede49c"}
- id: matmul/layers/2x4x4x70-by-2x4x70x4-bias-w-padded-columns-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,4,70], formula: *f19, view: stepped}
    b: {shape: [2,4,70,4], formula: *f6, view: padded-columns}
    bias: &b24 {shape: [4], data: -6 -12 28 30}
  expect: {shape: [2,4,4,4], digest: "751998439cee7d583f4e3d0af96e8a82bae3e4a4e1a548debcfbb935b16e1d78"}
- id: matmul/layers/8x2x30x39-by-8x2x39x32-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,30,39], formula: *f43}
    b: {shape: [8,2,39,32], formula: *f19, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,2,30,32], digest: "0e629703f5d0ddd0b8af2bfe85ec0bd47f45db5905862af24402131893d1663c"}
- id: matmul/layers/n17-47x3-by-3x3-w-transposed-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [17,47,3], formula: *f7}
    b: {shape: [3,3], formula: *f35, view: transposed}
  out: *o12
  expect: {shape: [17,47,3], digest: c44fb7acca7e7e389ea09cebbbf30448052ef5f716e74686fc9bde8171bf5299}
- id: matmul/layers/237-by-237x1-w-stepped-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [237], formula: *f25, view: offset}
    b: {shape: [237,1], formula: *f26, view: stepped}
  out: *o2
  expect: {shape: [1], data: "-19"}
- id: matmul/layers/2x4x192x15-by-2x4x15x15-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,192,15], formula: *f24}
    b: {shape: [2,4,15,15], formula: *f48}
    bias: {shape: [15], formula: *f36}
  expect: {shape: [2,4,192,15], digest: beb5a9de8a22a2f30628ce6dc3b8f0558cce317dd73beedf456399381c4e7892}
- id: matmul/layers/142x3-by-3x32-bias-w-transposed-matrices-x-padded-columns-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [142,3], formula: *f1, view: padded-columns}
    b: {shape: [3,32], formula: *f2, view: transposed-matrices}
    bias: {shape: [32], formula: *f29}
  out: *o6
  expect: {shape: [142,32], digest: a4664d2aa046ccddbf3582c431f6c15c69dbf2deeb87fbf21d834da546f114e2}
- id: matmul/layers/3x128-by-128-w-offset-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,128], formula: *f38, view: stepped}
    b: {shape: [128], formula: *f49, view: offset}
  expect: {shape: [3], data: -32 -3 -66}
- id: matmul/layers/3x261-by-261-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,261], formula: *f16, view: transposed-matrices}
    b: {shape: [261], formula: *f53, view: transposed-matrices}
  out: *o2
  expect: {shape: [3], data: 152125367 -12891019653 -1543448940}
- id: matmul/layers/40x67-by-67x29-bias-w-transposed-matrices-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [40,67], formula: *f17, view: padded-rows}
    b: {shape: [67,29], formula: *f19, view: transposed-matrices}
    bias: {shape: [29], formula: *f52}
  out: *o7
  expect: {shape: [40,29], digest: f442d6c282cf233fb8995bd1472d28a594499d161addcd06d18c58d19fe2cd85}
- id: matmul/layers/73x3-by-3x46-bias-w-offset-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [73,3], formula: *f2, view: padded-columns}
    b: {shape: [3,46], formula: *f41, view: offset}
    bias: {shape: [46], formula: *f42}
  expect: {shape: [73,46], digest: "5107da662e591abd6a7a3faea3efe4f99d50a68b2b96299215171074bb02e45b"}
- id: matmul/layers/64x70-by-70x258-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64,70], formula: *f6}
    b: {shape: [70,258], formula: *f7, view: transposed-matrices}
    bias: {shape: [258], formula: *f8}
  expect: {shape: [64,258], digest: ef56914f634b7cfd4f1cb406315a59409c202ee1b6538db7f5dfb0d51f15469d}
- id: matmul/layers/8x1x4x3-by-8x2x3x16-bias-w-offset-x-transposed-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,4,3], formula: *f34, view: transposed}
    b: {shape: [8,2,3,16], formula: *f16, view: offset}
    bias: {shape: [16], formula: *f17}
  out: *o8
  expect: {shape: [8,2,4,16], digest: "6ce3c0b4d59a3a4b4035fc44bc5e154da38bae2b55144f67cd0b185493998f40"}
- id: matmul/layers/1024x1-by-1-w-transposed-matrices-x-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1024,1], formula: *f20, view: padded-columns}
    b: {shape: [1], formula: *f7, view: transposed-matrices}
  expect: {shape: [1024], digest: "0832c882aaf0ad6917e919deb60088b46c1fa91d314afe6f4314a29055cbcce7"}
- id: matmul/layers/n3-g3-1x1-by-1x384-bias-x-transposed
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,1], data: 4 7 -1 -6 -8 -3 -1 7 -1, view: transposed}
    b: {shape: [3,1,384], formula: *f61}
    bias: {shape: [384], formula: *f18}
  out: *o2
  expect: {shape: [3,3,1,384], digest: f5eb25b4bfe9af2fa9155b898c12c1c63fc544bd358a5ce89a62b202e57c4f31}
- id: matmul/layers/g17-16x3-by-3x16-w-offset-x-padded-columns-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,16,3], formula: *f24, view: padded-columns}
    b: {shape: [17,3,16], formula: *f48, view: offset}
  out: *o1
  expect: {shape: [17,16,16], digest: "55c1aa503ff2184ed39ba69e5e035b58592ea49eb97de45d5e15cd8c44c9d648"}
- id: matmul/layers/n3-128x14-by-14x71-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,128,14], formula: *f7, view: transposed-matrices}
    b: {shape: [14,71], formula: *f9, view: padded-rows}
    bias: {shape: [71], formula: *f10}
  out: *o2
  expect: {shape: [3,128,71], digest: "4441b9c4d659c6434f2f009aff58f34210becd099a740bca091c6989774e1834"}
- id: matmul/layers/4x1x3x267-by-1x4x267x4-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,3,267], formula: *f7, view: transposed-matrices}
    b:
      shape: [1,4,267,4]
      formula: *f35
      view: transposed-matrices
  out: *o2
  expect: {shape: [4,4,3,4], digest: "07fb2e40f2ffd8899ba93022a37502072293976152e1adf76e2b6df5c3dcd8fd"}
- id: matmul/layers/2x1x1x45-by-1x12x45x14-x-padded-rows-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,1,45], formula: *f34, view: padded-rows}
    b: {shape: [1,12,45,14], formula: *f16}
  out: *o11
  expect: {shape: [2,12,1,14], digest: "7217c0cc3d583f9f1467c98d0771ed75e13db8211fca0747b7a1299f30ccd397"}
- id: matmul/layers/76x80-by-80x14-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [76,80], formula: *f19, view: offset}
    b: {shape: [80,14], formula: *f6}
  expect: {shape: [76,14], digest: "9dc5a39cbcf47776e5227a175b84b829a121ed6175ee584c842046cdd81a2d7e"}
- id: matmul/layers/3x1x514x3-by-3x3x3x3
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,514,3], formula: *f41}
    b: {shape: [3,3,3,3], formula: *f46}
  expect: {shape: [3,3,514,3], digest: "4865859dcba3ba6857191f76450438779fc947ce1b2edbd488bf70f05ff52f2a"}
- id: matmul/layers/n3-139x4-by-4x3-w-padded-columns-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,139,4], formula: *f41}
    b: {shape: [4,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2, view: padded-columns}
  out: *o7
  expect: {shape: [3,139,3], digest: c9638092908fb0f216c7c28d179b90d68a9207b118b2e6b16a39fd1c7e78271e}
- id: matmul/layers/n16-7x30-by-30x22-w-offset-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,7,30], formula: *f16, view: stepped}
    b: {shape: [30,22], formula: *f17, view: offset}
  expect: {shape: [16,7,22], digest: "6a2a3a5bd0757c389648f3f2cc1d9e3e7f9dbde2c4c617ecce96ece0b51b6504"}
- id: matmul/layers/1x238-by-238x1-bias-w-transposed
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,238], formula: *f14}
    b: {shape: [238,1], formula: *f27, view: transposed}
    bias: *b12
  out: *o2
  expect: {shape: [1,1], data: "-8"}
- id: matmul/layers/1x752-by-752x1-bias-w-transposed-matrices-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,752], formula: *f59, view: stepped}
    b: {shape: [752,1], formula: *f56, view: transposed-matrices}
    bias: *b23
  out: *o8
  expect: {shape: [1,1], data: "-24"}
- id: matmul/layers/4x2x521x1-by-4x2x1x1-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,521,1], formula: *f61, view: stepped}
    b: {shape: [4,2,1,1], data: 5 9 4 1 4 5 5 -7}
  expect: {shape: [4,2,521,1], digest: "7ea9ba7ae90f2d420693245d7cf5e03212be842e5130848b13f0ee7f90260d85"}
- id: matmul/layers/n8-g2-3x6-by-6x3-w-transposed-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,3,6], formula: *f1, view: transposed-matrices}
    b: {shape: [2,6,3], formula: *f2, view: transposed}
  expect: {shape: [8,2,3,3], digest: "5f2c1e8f5099d885cf108c9f6cc0580f395a5919e17756f12bb3c2e50916c75a"}
- id: matmul/layers/n3-256x3-by-3x8-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,256,3], formula: *f41}
    b:
      shape: [3,8]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4
      view: transposed-matrices
    bias: {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  out: *o3
  expect: {shape: [3,256,8], digest: "581f3c79b0eecbcd34bd56683ab42424c7e4b7e3c0f76519539a7aa410e19ca5"}
- id: matmul/layers/65x256-by-256x3-w-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [65,256], formula: *f53}
    b: {shape: [256,3], formula: *f19, view: padded-columns}
  out: *o2
  expect: {shape: [65,3], digest: "6aacd74290d8df6573b90861138845a2f25437457a34b4380171127a990a79a2"}
- id: matmul/layers/1x32x45-by-3x45x32-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,32,45], formula: *f16, view: transposed-matrices}
    b: {shape: [3,45,32], formula: *f53, view: transposed-matrices}
    bias: {shape: [32], formula: *f19}
  expect: {shape: [3,32,32], digest: "9927b09a4d583e7938a955bd5a0c4cd76a575d39240c770a8c05d9648baec604"}
- id: matmul/layers/n17-4x32-by-32x69-w-offset-x-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [17,4,32], formula: *f16, view: padded-columns}
    b: {shape: [32,69], formula: *f43, view: offset}
  out: *o3
  expect: {shape: [17,4,69], digest: ca8a4e086d12a72ef43d98f0f65a0b0a0a1a5dc05f48da2f0703f9e237b25be8}
- id: matmul/layers/3x1x4x512-by-1x3x512x3-bias-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,4,512], formula: *f57}
    b: {shape: [1,3,512,3], formula: *f62, view: offset}
    bias: *b2
  out: *o2
  expect: {shape: [3,3,4,3], digest: "9d0193579808add50198fcc4ebf39ecf1973b538ce48da6b9c6e6e942a30a8c0"}
- id: matmul/layers/16-by-2x16x1024-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [16], formula: *f7}
    b: {shape: [2,16,1024], formula: *f35}
    bias: {shape: [1024], formula: *f10}
  expect: {shape: [2,1024], digest: f0ac59a0f597d812d06837ab123f9823d9abbad94ab9b989892bb0d4da8a15f6}
- id: matmul/layers/128x3-by-3x80-w-transposed-matrices-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [128,3], formula: *f3}
    b: {shape: [3,80], formula: *f4, view: transposed-matrices}
  out: *o1
  expect: {shape: [128,80], digest: "0f15f327604fb7bc42c42b0f696c628545cce9df2a75492a12b7e52600e171a1"}
- id: matmul/layers/4-by-1x4x73-bias-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4], data: -4 3 -4 -5}
    b: {shape: [1,4,73], formula: *f50, view: offset}
    bias: {shape: [73], formula: *f52}
  expect: {shape: [1,73], digest: "08ff6d39734075a6426860e3425b375a0d4491d6d751cb1cbd4eb328794fcb75"}
- id: matmul/layers/n16-512x1-by-1x1-bias-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [16,512,1], formula: *f22}
    b: {shape: [1,1], formula: *f4}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [16,512,1], digest: "06c904455e0d2b4ed5af70882e26a528557cbd3e444c44b81a21680bc473b5a2"}
- id: matmul/layers/2x1x128x32-by-1x8x32x10-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,128,32], formula: *f7}
    b: {shape: [1,8,32,10], formula: *f21}
  out: *o3
  expect: {shape: [2,8,128,10], digest: f0dd6a9ac9482670707d1cac22cd4c51fd8619b38b0e044e0bc1163ad85509b7}
- id: matmul/layers/8x1x25x64-by-1x1x64x25-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,25,64], formula: *f19, view: transposed-matrices}
    b: {shape: [1,1,64,25], formula: *f6, view: padded-rows}
    bias: {shape: [25], formula: *f37}
  out: *o2
  expect: {shape: [8,1,25,25], digest: "7c2fb7c1ad0287881bbc5c182bdd29048335227eaeb4b62b38952740136f92da"}
- id: matmul/layers/1x45x271-by-16x1x271x3-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,45,271], formula: *f19}
    b:
      shape: [16,1,271,3]
      formula: *f20
      view: transposed-matrices
  out: *o2
  expect: {shape: [16,1,45,3], digest: "3c59004176249dd04c4669af3032bfbaef9cc54c30875b88a25dca57a0d9acc5"}
- id: matmul/layers/3x3x1x128-by-3x3x128x3-bias-w-stepped-x-transposed-matrices-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,1,128], formula: *f26, view: transposed-matrices}
    b: {shape: [3,3,128,3], formula: *f39, view: stepped}
    bias: *b2
  out: *o9
  expect: {shape: [3,3,1,3], digest: "5cc3558beb2938346222e3043ad396118d08ba8eb74bc4742557ca739ff58eb1"}
- id: matmul/layers/4x3-by-3x512-bias-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2}
    b: {shape: [3,512], formula: *f50, view: padded-rows}
    bias: {shape: [512], formula: *f52}
  expect: {shape: [4,512], digest: a3caaaafce1b5b2399b7ed9a37da6a0ed12e8a049153e0a871c03cc3a08d823f}
- id: matmul/layers/n16-1x3-by-3x513-w-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,3], formula: *f47}
    b: {shape: [3,513], formula: *f1, view: transposed-matrices}
  out: *o2
  expect: {shape: [16,1,513], digest: c8c53131c38a1210561eeb9228f9f820a6cf69669ff860f0e2087ea8a834b686}
- id: matmul/layers/n16-9x58-by-58x64-bias-w-padded-rows-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,9,58], formula: *f7}
    b: {shape: [58,64], formula: *f9, view: padded-rows}
    bias: {shape: [64], formula: *f10}
  out: *o3
  expect: {shape: [16,9,64], digest: "50a269493fda73664f70606a0c6f6070b2282244e8a6e0710e23e05f694a04d6"}
- id: matmul/layers/3x1x1x46-by-3x1x46x143-x-padded-columns
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,1,46], formula: *f16, view: padded-columns}
    b: {shape: [3,1,46,143], formula: *f17}
  expect: {shape: [3,1,1,143], digest: ed089be15ab6b5eec9bd81b2218c21df5fd01b82033881f6bbc9afe727a2561b}
- id: matmul/layers/2x8x1x70-by-2x8x70x1-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,1,70], formula: *f3, view: transposed-matrices}
    b: {shape: [2,8,70,1], formula: *f4}
  expect: {shape: [2,8,1,1], digest: "52eeb0eeef73a064706c89d3c53f0ac8b2cdcc2438b612c20c5506ad4d0d2362"}
- id: matmul/layers/2x8x128x3-by-2x8x3x4-bias-w-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,128,3], formula: *f7}
    b: {shape: [2,8,3,4], formula: *f9, view: transposed-matrices}
    bias: {shape: [4], formula: *f10}
  out: *o6
  expect: {shape: [2,8,128,4], digest: e9803eda56a52b3cb83c85421b792052f697ffaa44c6fff21c86f428349a96d8}
- id: matmul/layers/64x64-by-2x64x64-bias-w-offset-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64,64], formula: *f19, view: offset}
    b: {shape: [2,64,64], formula: *f6, view: offset}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [2,64,64], digest: "5e1f96db4a65e0ea4eb47a689ac92326bd220dfe9a538b177ce78e3de482353d"}
- id: matmul/layers/512-by-512x1-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [512], formula: *f56, view: transposed-matrices}
    b: {shape: [512,1], formula: *f57, view: transposed-matrices}
    bias: *b9
  out: *o2
  expect: {shape: [1], data: "14"}
- id: matmul/layers/1x3-by-3x3-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: 5 1 -1}
    b: &b25 {shape: [3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1}
  out: *o3
  expect: {shape: [1,3], data: -28 -12 -7}
- id: matmul/layers/1x2x79x153-by-1x2x153x86-w-padded-columns-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,79,153], formula: *f43, view: padded-columns}
    b: {shape: [1,2,153,86], formula: *f19, view: padded-columns}
  expect: {shape: [1,2,79,86], digest: c794406b93fc2af2819ccae6c2af710ba1c6daaadf5b9fecdb6d60020c3cd1cb}
- id: matmul/layers/n17-1x64-by-64x513-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,64], formula: *f16}
    b: {shape: [64,513], formula: *f17, view: transposed-matrices}
    bias: {shape: [513], formula: *f18}
  expect: {shape: [17,1,513], digest: ccf9c4cfb51134134d5049a2ed482d059776ea230adf0eaaa149ff90bca6da2f}
- id: matmul/layers/16x296-by-296x3-w-padded-columns-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,296], formula: *f19, view: transposed-matrices}
    b: {shape: [296,3], formula: *f11, view: padded-columns}
  out: *o8
  expect: {shape: [16,3], digest: bc847472b5eeaec9309b8bd8cce8a8925caabf432c1dd4ec12995ee0c2456a83}
- id: matmul/layers/3x72x16-by-1x3x16x38-bias-w-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,72,16], formula: *f50}
    b: {shape: [1,3,16,38], formula: *f23, view: stepped}
    bias: {shape: [38], formula: *f37}
  expect: {shape: [1,3,72,38], digest: "07a6c24e78f624922b7693b35c2fdd69bbdfde88c7845d86f45b0101656a1765"}
- id: matmul/layers/128-by-1x128x128-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f22, view: transposed-matrices}
    b: {shape: [1,128,128], formula: *f4}
    bias: {shape: [128], formula: *f5}
  expect: {shape: [1,128], digest: a05357014c2d745071c1978bf1afe326f349c4f9e9c850dc535def2631b65eb7}
- id: matmul/layers/2x8x3x71-by-71x46-bias-w-transposed-matrices-x-stepped-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,3,71], formula: *f34, view: stepped}
    b: {shape: [71,46], formula: *f16, view: transposed-matrices}
    bias: {shape: [46], formula: *f17}
  out: *o6
  expect: {shape: [2,8,3,46], digest: "6d25954bc02f14721edcf2ef55d0b06eb7f98edd9e644a36856c6548435fe432"}
- id: matmul/layers/1x38-by-38x288-bias-w-padded-columns-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,38], formula: *f16, view: padded-rows}
    b: {shape: [38,288], formula: *f43, view: padded-columns}
    bias: {shape: [288], formula: *f19}
  expect: {shape: [1,288], digest: f6068922f7ec85eb1cc7c9d1e586b3dba83be6ecf3cc9040290d5a0aaebc3ebd}
- id: matmul/layers/n3-130x3-by-3x130-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,130,3], formula: *f23}
    b: {shape: [3,130], formula: *f24}
    bias: {shape: [130], formula: *f8}
  out: *o2
  expect: {shape: [3,130,130], digest: cbe4cce796ddafd15f0741d64639864bda7d13e1c829e8f19d5509ece3ceca14}
- id: matmul/layers/n3-16x64-by-64x64-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,16,64], formula: *f43}
    b: {shape: [64,64], formula: *f19}
  out: *o7
  expect: {shape: [3,16,64], digest: ff682769433b5751cb32a8aad00057449b34dc8bc9247b83dd0cd4f79786fe1e}
- id: matmul/layers/519x3-by-3x3-w-transposed-matrices-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [519,3], formula: *f1, view: offset}
    b: {shape: [3,3], data: -4 -3 -1 2 4 -2 -3 4 3, view: transposed-matrices}
  expect: {shape: [519,3], digest: "71d9b1791d52bc2a23606c7ff027b976ebc27896e2fa17775b290fdfa9d2fa34"}
- id: matmul/layers/n16-32x64-by-64x26
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,32,64], formula: *f6}
    b: {shape: [64,26], formula: *f7}
  expect: {shape: [16,32,26], digest: ad1fd2232f73ba2f927e1e9eecaa4b5b7994816ce2c8d8d6d3bf7438ee77b8d2}
- id: matmul/layers/8x2x1x47-by-8x2x47x3-bias-w-transposed-matrices-x-offset-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,47], formula: *f40, view: offset}
    b: {shape: [8,2,47,3], formula: *f4, view: transposed-matrices}
    bias: *b5
  out: *o6
  expect: {shape: [8,2,1,3], digest: e50d53463e97282f9b4010eb09470584e2dbf0a1f6419f2dbe37a9bf3bba793b}
- id: matmul/layers/3x1x3x48-by-3x1x48x34-bias-w-stepped-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,3,48], formula: *f19, view: transposed-matrices}
    b: {shape: [3,1,48,34], formula: *f6, view: stepped}
    bias: {shape: [34], formula: *f37}
  expect: {shape: [3,1,3,34], digest: c29a78ab296b8945eaf5f2ab0b61f21544abc459f7cd7082917b66bcc8eaafa3}
- id: matmul/layers/3x1x66x32-by-3x1x32x32-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,66,32], formula: *f16, view: transposed-matrices}
    b: {shape: [3,1,32,32], formula: *f17}
  expect: {shape: [3,1,66,32], digest: c66ff3ad8e8e46601fc7c6176371f1497a881115691da46a9cd6e4387f246aed}
- id: matmul/layers/37x77-by-77x76-w-transposed-matrices-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [37,77], formula: *f19}
    b: {shape: [77,76], formula: *f20, view: transposed-matrices}
  out: *o9
  expect: {shape: [37,76], digest: "0c2d55f2f1dac2872f1348acd13c0314c37cf63991ab9b80f3f5f666c1bc2f06"}
- id: matmul/layers/1x32x16-by-16x64-w-padded-columns-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,16], formula: *f34, view: transposed-matrices}
    b: {shape: [16,64], formula: *f16, view: padded-columns}
  expect: {shape: [1,32,64], digest: "3d84785919f9d53300a42e18cbc5ee80beff9e4ff8edbf62c3d976816c12cebe"}
- id: matmul/layers/8x2x1x42-by-8x1x42x3-bias-wide
  clauses: *c6
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,42], formula: *f43}
    b: {shape: [8,1,42,3], formula: *f19}
    bias: {shape: [3], formula: *f6}
  expect: {shape: [8,2,1,3], digest: d4791f85a88fec482cc4c221fe694a879c56dafdf6da8007d7c111c7f552f2cf}
- id: matmul/layers/8x1x271x1-by-1x2x1x1-x-stepped-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,271,1], formula: *f32, view: stepped}
    b: {shape: [1,2,1,1], data: 4 -6}
  out: *o1
  expect: {shape: [8,2,271,1], digest: "05b59f60f2ff12f5b47f784bed7f3a20fa42736ea2378598c4cba5259cba1af5"}
- id: matmul/layers/16x47-by-47x256-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,47], formula: *f40, view: transposed-matrices}
    b: {shape: [47,256], formula: *f4, view: padded-rows}
  expect: {shape: [16,256], digest: d05b4c6838053ec953a21083a0eb6b5c573d16e01f7bc98fdbb958e201ed69dc}
- id: matmul/layers/g16-128x13-by-13x34
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,128,13], formula: *f24}
    b: {shape: [16,13,34], formula: *f48}
  out: *o2
  expect: {shape: [16,128,34], digest: "622c8b0c912e31896ba9ff758b88b5a3dd4a1b39a48d5dc8fc9bab25438e73a8"}
- id: matmul/layers/n2-70x71-by-71x34-w-padded-columns-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,70,71], formula: *f7, view: transposed-matrices}
    b: {shape: [71,34], formula: *f9, view: padded-columns}
  out: *o8
  expect: {shape: [2,70,34], digest: "555e0f35c0afa395527f0409617ae9260717b31a602275e5e53a029152527a7e"}
- id: matmul/layers/1x8x22x64-by-64x38-bias-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,8,22,64], formula: *f16, view: padded-columns}
    b: {shape: [64,38], formula: *f17}
    bias: {shape: [38], formula: *f18}
  expect: {shape: [1,8,22,38], digest: a1380d99ce45a78726cd706901df4a03038bc843ca67c45e15128ca86215c1a8}
- id: matmul/layers/64x1-by-1x266-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,1], formula: *f63, view: transposed-matrices}
    b: {shape: [1,266], formula: *f60, view: transposed-matrices}
  expect: {shape: [64,266], digest: fbc0f6566e27b5be45e581ad868bfcaa974bd38383b3a510c98234133f8dddf7}
- id: matmul/layers/g3-3x271-by-271x2-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,3,271], formula: *f28}
    b: {shape: [3,271,2], formula: *f38}
  out: *o3
  expect: {shape: [3,3,2], digest: a2e67b8d4125760d76631793d2a1289299bdaf4d3f90f8e4f28cc210e11f65f4}
- id: matmul/layers/8x1x32x32-by-32x64-bias-w-padded-columns-x-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,32,32], formula: *f12, view: offset}
    b: {shape: [32,64], formula: *f16, view: padded-columns}
    bias: {shape: [64], formula: *f17}
  expect: {shape: [8,1,32,64], digest: "57f67c84961e5096bd3cfaba629d43d19958e620982d9575868654e1d5f85a02"}
- id: matmul/layers/65x79-by-3x79x46-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [65,79], formula: *f5}
    b: {shape: [3,79,46], formula: *f16, view: transposed-matrices}
    bias: {shape: [46], formula: *f42}
  out: *o2
  expect: {shape: [3,65,46], digest: "31077cda3fce54d89443903c32561187eeb0c9635b469f0dfb982ddd51b0e367"}
- id: matmul/layers/4x735-by-735-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [4,735], formula: *f59, view: padded-columns}
    b: {shape: [735], formula: *f56, view: transposed-matrices}
  out: *o3
  expect: {shape: [4], data: -19 -15 5 17}
- id: matmul/layers/256-by-1x256x29-bias-w-padded-columns-x-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [256], formula: *f43, view: stepped}
    b: {shape: [1,256,29], formula: *f19, view: padded-columns}
    bias: {shape: [29], formula: *f6}
  expect: {shape: [1,29], digest: "22763591e91c26239279884a282f36cfcf723954a5f5a75f5da52ec5215a5443"}
- id: matmul/layers/8x65x32-by-32-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,65,32], formula: *f40, view: transposed-matrices}
    b: {shape: [32], data: 2 -1 -1 2 -1 -1 -3 -1 1 2 1 3 3 1 2 1 -2 1 -3 -3 3 1 3 3 -2 1 -1 -1 -2 -2 -1 -2}
  expect: {shape: [8,65], digest: d72e34809408c41cac457ba6872f71cd8b74db139016e6c27ddf4f712a16752a}
- id: matmul/layers/3x3x16x3-by-3x1x3x15-w-padded-rows-x-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,16,3], formula: *f24, view: transposed-matrices}
    b: {shape: [3,1,3,15], formula: *f48, view: padded-rows}
  out: *o13
  expect: {shape: [3,3,16,15], digest: "863bb047002563841e503fa4b2f8d862589e1d088fa90b8951d3dc93272889ea"}
- id: matmul/layers/3x3-by-3x76-bias-w-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: *b18
    b: {shape: [3,76], formula: *f41, view: padded-columns}
    bias: {shape: [76], formula: *f42}
  expect: {shape: [3,76], digest: cb18b2d3aa9364e193823ab7ba739433e411de8c25293665f82dde4e43d4e9ed}
- id: matmul/layers/n3-38x46-by-46x1-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,38,46], formula: *f7, view: transposed-matrices}
    b: {shape: [46,1], formula: *f35, view: transposed-matrices}
    bias: {shape: [1], formula: *f10}
  out: *o2
  expect: {shape: [3,38,1], digest: "18b8b43ed6ac41423fb94b9d6ce32a413dfd073d5ec690c00ddd1b1ce33e3287"}
- id: matmul/layers/n2-g8-39x3-by-3x10-bias-y-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,39,3], formula: *f50}
    b: {shape: [8,3,10], formula: *f23}
    bias: {shape: [10], data: -6 -12 28 30 -22 18 -20 -26 6 -30}
  out: *o8
  expect: {shape: [2,8,39,10], digest: d603658abdf5f64f5c9b4e57f590c1b9bdc5c0b57c557429a9c4923aeebead6c}
- id: matmul/layers/80-by-80x69-bias-w-stepped-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [80], formula: *f19, view: stepped}
    b: {shape: [80,69], formula: *f6, view: stepped}
    bias: {shape: [69], formula: *f37}
  expect: {shape: [69], digest: "7c246a6e76ad0897f83aaa67d18dbecb2d68c5ed205fa7b8ab5f256f83dca4b7"}
- id: matmul/layers/3-by-1x3x128-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3], data: -4 -3 -1, view: transposed-matrices}
    b: {shape: [1,3,128], formula: *f41}
  expect: {shape: [1,128], digest: "97cd285472b2e60ffd32bd7aee889f6d7d7374b03201cad0a8d0d68f513f0d24"}
- id: matmul/layers/g3-16x16-by-16x128-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,16,16], formula: *f7, view: transposed-matrices}
    b: {shape: [3,16,128], formula: *f9, view: transposed-matrices}
    bias: {shape: [128], formula: *f10}
  out: *o5
  expect: {shape: [3,16,128], digest: "2d4bbe3625affa623451fcf3d35353c6a56ea1493003f64d78641084790a0eca"}
- id: matmul/layers/1x1x74x134-by-1x8x134x4-bias-w-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,74,134], formula: *f13}
    b: {shape: [1,8,134,4], formula: *f14, view: offset}
    bias: *b10
  out: *o2
  expect: {shape: [1,8,74,4], digest: b8d101b254a413cc5c632024f36b91c84318d83eb1278516f3f89a13535d2cb5}
- id: matmul/layers/8x1x1x64-by-1x4x64x46-bias
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,64], formula: *f4}
    b: {shape: [1,4,64,46], formula: *f5}
    bias: {shape: [46], formula: *f29}
  out: *o2
  expect: {shape: [8,4,1,46], digest: cc879ea07e95fafbef2e4dacd4367d4791676285b455141fe5edf33e16e80170}
- id: matmul/layers/n25-1x46-by-46x38-w-transposed-matrices-x-padded-columns-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [25,1,46], formula: *f5, view: padded-columns}
    b: {shape: [46,38], formula: *f16, view: transposed-matrices}
  out: *o6
  expect: {shape: [25,1,38], digest: bbd223ff58e151642ef5c814af1eec8cfd794498f0d416e7bb4b37fe0b9d997a}
- id: matmul/layers/1x136-by-136x256-bias-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,136], formula: *f25, view: padded-rows}
    b: {shape: [136,256], formula: *f26}
    bias: {shape: [256], formula: *f8}
  expect: {shape: [1,256], digest: "4f7d94c303240cb6fce3a57386cb0f98e4deb195faf91f13f9d2ee9355aaef68"}
- id: matmul/layers/133x262-by-3x262x31-bias-w-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [133,262], formula: *f22}
    b: {shape: [3,262,31], formula: *f4, view: transposed-matrices}
    bias: {shape: [31], formula: *f5}
  out: *o2
  expect: {shape: [3,133,31], digest: "1ecff562361957e9de328d6c76cb10a8ccb0295baa85f39d39d23893a84c18bb"}
- id: matmul/layers/8x2x1x128-by-128x64-w-transposed-matrices-y-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,128], formula: *f14}
    b: {shape: [128,64], formula: *f27, view: transposed-matrices}
  out: *o9
  expect: {shape: [8,2,1,64], digest: "1be248b71bfad043de78e0cb68187ba927df8225d46a9c85582fa42f5d4bcaf5"}
- id: matmul/layers/2x1x128x3-by-1x8x3x3-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,128,3], formula: *f53, view: padded-rows}
    b: {shape: [1,8,3,3], formula: *f19, view: transposed-matrices}
    bias: {shape: [3], formula: *f6}
  expect: {shape: [2,8,128,3], digest: "6c77769322dd9315116d19994ff15890a2654fdf18a792e311be8e221094ec1d"}
- id: matmul/layers/2x8x31x3-by-3x16-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,31,3], formula: *f7}
    b: {shape: [3,16], formula: *f9, view: transposed-matrices}
  expect: {shape: [2,8,31,16], digest: adf8e4124cceb78c818bef5f69d092fb4beff0ce488622f5ea98e590a6cdd1bc}
- id: matmul/layers/34x71-by-71x64-x-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [34,71], formula: *f40, view: padded-rows}
    b: {shape: [71,64], formula: *f4}
  out: *o1
  expect: {shape: [34,64], digest: dad67c31d1a825a443f20c062cf63470cc3f8dbbbc9eacf9698ddee8c556d86f}
- id: matmul/layers/69x80-by-80x69-w-padded-rows-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [69,80], formula: *f34, view: padded-columns}
    b: {shape: [80,69], formula: *f16, view: padded-rows}
  expect: {shape: [69,69], digest: "0dbbe174e29b9bfebf3878b427a6bc6e1c2dd4c03df667353c952f136c596aea"}
- id: matmul/layers/n2-46x128-by-128x266-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,46,128], formula: *f13}
    b: {shape: [128,266], formula: *f14}
    bias: {shape: [266], formula: *f15}
  out: *o2
  expect: {shape: [2,46,266], digest: "3772bba8e518ebede97017497bb7449e82a93ce8c055ef0a3f0926bb52f555bd"}
- id: matmul/layers/129x4-by-3x4x64-bias-w-offset-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [129,4], formula: *f34}
    b: {shape: [3,4,64], formula: *f16, view: offset}
    bias: {shape: [64], formula: *f17}
  out: *o3
  expect: {shape: [3,129,64], digest: "401348337b6f849fdef3716da9e0ecdea89ab06b62ccb58ec34a27cc295ee9da"}
- id: matmul/layers/2x1x144x31-by-1x1x31x31-w-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,144,31], formula: *f17}
    b: {shape: [1,1,31,31], formula: *f19, view: offset}
  expect: {shape: [2,1,144,31], digest: ac329b356161613e3958fe6a92f5820311bacc1cab1d27f52b20fb6de89bb255}
- id: matmul/layers/4x4x48x3-by-4x4x3x48-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,48,3], formula: *f20}
    b: {shape: [4,4,3,48], formula: *f7}
  out: *o2
  expect: {shape: [4,4,48,48], digest: "45c629b9141c6331eebab46b95659c5446c84d00c59e01d43ba582a2c6d2fa8c"}
- id: matmul/layers/32x64-by-64x43-bias-w-offset-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [32,64], formula: *f11, view: transposed-matrices}
    b: {shape: [64,43], formula: *f7, view: offset}
    bias: {shape: [43], formula: *f21}
  out: *o8
  expect: {shape: [32,43], digest: "8d11b7474c88aa1ec96e6e3f340e066bb8975ba895b994bbe0a8a899c69b9234"}
- id: matmul/layers/65x16-by-16x128-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [65,16], formula: *f2, view: transposed-matrices}
    b: {shape: [16,128], formula: *f41, view: padded-rows}
    bias: {shape: [128], formula: *f42}
  expect: {shape: [65,128], digest: "3bb8815d93ed2ee253d78904a016b36c84d8b27cc192ef5fb0ccd4c71cc930ad"}
- id: matmul/layers/n2-46x62-by-62x46-bias-w-transposed-matrices-x-transposed-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,46,62], formula: *f3, view: transposed}
    b: {shape: [62,46], formula: *f4, view: transposed-matrices}
    bias: {shape: [46], formula: *f5}
  out: *o2
  expect: {shape: [2,46,46], digest: "5e093285ebc5e510af96caf80c0c3defcee7a294bfe8e9f9a816e41e3bc6dab9"}
- id: matmul/layers/16x47-by-47x16-w-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,47], formula: *f17}
    b: {shape: [47,16], formula: *f19, view: transposed-matrices}
  out: *o6
  expect: {shape: [16,16], digest: "9ab7d683fff7a3b0242035bf7df9bb6715ddb926c391cb45522ccf6476efb8ba"}
- id: matmul/layers/n17-70x3-by-3x3-bias-w-transposed-matrices-x-padded-columns
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [17,70,3], formula: *f23, view: padded-columns}
    b: *b14
    bias: *b20
  expect: {shape: [17,70,3], digest: "05efb7c1eed1acd3f4ebcd62d4a7ec6eef9ea1075b571798aa4af5d67c8ee2af"}
- id: matmul/layers/3x1x32x32-by-1x3x32x32-w-transposed-matrices-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,32,32], formula: *f6, view: transposed}
    b: {shape: [1,3,32,32], formula: *f7, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,3,32,32], digest: "4f6b663015998168c6e8aeaee96b25fe3bb3d5b47467efd0d54a8421eb1dfa32"}
- id: matmul/layers/1x4-by-4-w-offset-x-stepped-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,4], formula: *f7, view: stepped}
    b: {shape: [4], formula: *f35, view: offset}
  out: *o3
  expect: {shape: [1], data: "473832361"}
- id: matmul/layers/n17-1x256-by-256x1-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,256], formula: *f25, view: transposed-matrices}
    b: {shape: [256,1], formula: *f26, view: padded-rows}
    bias: *b9
  expect: {shape: [17,1,1], digest: "3975b1a76ad8889d5114b2ce9f39002de212fb6692107ce8d9e027f055dba620"}
- id: matmul/layers/4x2x72x4-by-4x2x4x128-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,72,4], formula: *f41, view: transposed-matrices}
    b: {shape: [4,2,4,128], formula: *f46}
  expect: {shape: [4,2,72,128], digest: "33b6a39f94eee3b0b3fb02725cbced2144caaceb41fc3844212455a88a13fbcc"}
- id: matmul/layers/3x3x3x4-by-3x1x4x320-bias-w-transposed-matrices-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,3,4], formula: *f2}
    b: {shape: [3,1,4,320], formula: *f41, view: transposed-matrices}
    bias: {shape: [320], formula: *f42}
  out: *o6
  expect: {shape: [3,3,3,320], digest: eaee90394807f60c3cd657e91f6f85fee696b6f92e15726a538653090e993abe}
- id: matmul/layers/3x66x3-by-1x3x65-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,66,3], formula: *f43, view: padded-rows}
    b: {shape: [1,3,65], formula: *f19}
    bias: {shape: [65], formula: *f6}
  expect: {shape: [3,66,65], digest: "417f90d945ad17b6d21cb7ec18dcc9fd003e752150f842161019a506aead76cb"}
- id: matmul/layers/3x1x20x269-by-1x3x269x20-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,20,269], formula: *f13, view: transposed-matrices}
    b: {shape: [1,3,269,20], formula: *f14}
  expect: {shape: [3,3,20,20], digest: "6aab74df9380ca55833f0a62a317e7ea6b8ae10e9c8176eded7106c00ab007d1"}
- id: matmul/layers/270x16-by-17x16x1-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [270,16], formula: *f20, view: transposed-matrices}
    b: {shape: [17,16,1], formula: *f7}
  out: *o8
  expect: {shape: [17,270,1], digest: b8f5cbc1ddcab6350f6c6171818f3d52f26069e433b36ba602e24dff820fd197}
- id: matmul/layers/265-by-265x16-w-padded-columns-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [265], formula: *f14, view: stepped}
    b: {shape: [265,16], formula: *f27, view: padded-columns}
  expect: {shape: [16], digest: "6bc9d038d9d53846899a7c00c90f9878fe31dc365d6a4cc2279bdc548d8ef0db"}
- id: matmul/layers/3x704x3-by-3-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,704,3], formula: *f7, view: transposed-matrices}
    b: {shape: [3], formula: *f9, view: transposed-matrices}
  expect: {shape: [3,704], digest: "45a32572f681c303030c5aba96c2a0780fcbb0b52950aa76918e784a4851f08b"}
- id: matmul/layers/4x2x15x76-by-76x76-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,15,76], formula: *f40}
    b: {shape: [76,76], formula: *f4}
  out: *o1
  expect: {shape: [4,2,15,76], digest: d754c8ed4fdde298cafeffa7ce8cb08f2ea69f2b17faffabfbb3a67b4197f858}
- id: matmul/layers/47x47-by-47x47-w-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [47,47], formula: *f16}
    b: {shape: [47,47], formula: *f17, view: stepped}
  expect: {shape: [47,47], digest: c66b9ca9f087e957c89aae6865d41f785884ff373e78ba960b5526e7bf3d6fa5}
- id: matmul/layers/128x1-by-1x1-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [128,1], formula: *f19, view: transposed-matrices}
    b: {shape: [1,1], formula: *f20, view: transposed-matrices}
  expect: {shape: [128,1], digest: "4805497d172f2d9c26e46817992b7198e16a0ad6b3e0da734065de472d50b558"}
- id: matmul/layers/2x39x65-by-8x2x65x3-bias-w-padded-columns-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,39,65], formula: *f6, view: padded-rows}
    b: {shape: [8,2,65,3], formula: *f7, view: padded-columns}
    bias: *b20
  out: *o3
  expect: {shape: [8,2,39,3], digest: "9c81623b784a1ae398e6dbd17351f08fd898b002b80840457f54a55df895e900"}
- id: matmul/layers/384x3-by-3x32-w-padded-rows-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [384,3], formula: *f12, view: padded-rows}
    b: {shape: [3,32], formula: *f16, view: padded-rows}
  expect: {shape: [384,32], digest: fc837ee072f7ce74d5bf9d9383ce294b42235490ca5dce430a739d0d41dd478f}
- id: matmul/layers/2x8x3x3-by-1x8x3x3-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,3,3], formula: *f19, view: transposed}
    b: {shape: [1,8,3,3], formula: *f20}
  expect: {shape: [2,8,3,3], digest: e1cc4ef5641d60f9d379d643665836175c5c00924c67481d01c8bd4283dfc068}
- id: matmul/layers/8x1x1x137-by-1x2x137x16-w-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,1,137], formula: *f26}
    b: {shape: [1,2,137,16], formula: *f39, view: padded-rows}
  out: *o9
  expect: {shape: [8,2,1,16], digest: "7aa0313d5d5a1802a7c21954afe54200c73aba3a8c1bd526bfb46f6a56588506"}
- id: matmul/layers/8x1x1x269-by-1x2x269x3-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,269], formula: *f11, view: padded-rows}
    b: {shape: [1,2,269,3], formula: *f7}
    bias: {shape: [3], formula: *f21}
  out: *o2
  expect: {shape: [8,2,1,3], digest: cd8235c711958524c3e92e6c8aa940f7887c1b9f3bfc374a575a36aa7d7ce59a}
- id: matmul/layers/17x1x1x4-by-17x1x4x3-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,1,4], formula: *f16, view: transposed-matrices}
    b: {shape: [17,1,4,3], formula: *f43, view: transposed-matrices}
    bias: {shape: [3], formula: *f19}
  out: *o2
  expect: {shape: [17,1,1,3], digest: "5de7dc8e40932f27ce5c367c815a5299c6da63ea0e4a02b4ba808f1502b64c5e"}
- id: matmul/layers/n8-g2-31x32-by-32x16-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,31,32], formula: *f5}
    b: {shape: [2,32,16], formula: *f16}
  out: *o6
  expect: {shape: [8,2,31,16], digest: "19dcf5363a8f8175ffbcb650a954f5d4b22d4166d2ee3916ce0d39ac85c9a0c3"}
- id: matmul/layers/4x2x1x64-by-1x2x64x64-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,1,64], formula: *f11, view: padded-columns}
    b: {shape: [1,2,64,64], formula: *f7}
  out: *o2
  expect: {shape: [4,2,1,64], digest: ba4276fb2cb1079f977b441470174cc310c2d72735c0c8e4731b76ffa688e360}
- id: matmul/layers/128x64-by-2x64x128-bias-w-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [128,64], formula: *f3}
    b: {shape: [2,64,128], formula: *f4, view: transposed-matrices}
    bias: {shape: [128], formula: *f5}
  out: *o2
  expect: {shape: [2,128,128], digest: be827a7d5a4c7df968290a7799b40a246685e029f5b91c169397288a4e297d53}
- id: matmul/layers/n3-21x64-by-64x64-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,21,64], formula: *f16, view: padded-rows}
    b: {shape: [64,64], formula: *f17}
  out: *o3
  expect: {shape: [3,21,64], digest: ce2e0d58d6ccfd7b2f4c0602ee9915ee6cdf9b01b52739856ea474885a681c5c}
- id: matmul/layers/n8-g2-4x4-by-4x128-w-stepped-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,4,4], formula: *f46, view: padded-rows}
    b: {shape: [2,4,128], formula: *f50, view: stepped}
  expect: {shape: [8,2,4,128], digest: cfb910aa02a52c77d04b3c95dcf8e682b05f1bd49a4b3e03db8e0c492b8a87c5}
- id: matmul/layers/1-by-1-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1], data: "8", view: transposed-matrices}
    b: {shape: [1], data: "9", view: transposed-matrices}
  expect: {shape: [], data: "72"}
- id: matmul/layers/3x1x1024x1-by-3x1x1x1-x-padded-rows-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,1024,1], formula: *f55, view: padded-rows}
    b: {shape: [3,1,1,1], data: 9 -3 -5}
  out: *o1
  expect: {shape: [3,1,1024,1], digest: "55c43d21517f7b51e364977f10bd534407955cb9ece23e0b10e076b27e9a9ba0"}
- id: matmul/layers/16x64-by-64x64-x-padded-rows
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,64], formula: *f7, view: padded-rows}
    b: {shape: [64,64], formula: *f21}
  out: *o2
  expect: {shape: [16,64], digest: d1a03b7f6f127fab0fc3724223b1da6669d1cc2b0f8a1b361e9ae19bb69bfad0}
- id: matmul/layers/1x3x515x3-by-1x1x3x3-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,515,3], formula: *f24, view: transposed-matrices}
    b: {shape: [1,1,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1, view: transposed-matrices}
  expect: {shape: [1,3,515,3], digest: d73872c3eb7ef99955cc92186f648d909c71fdd290e903360c1e81b6278c2515}
- id: matmul/layers/1x768-by-768x1-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,768], formula: *f45, view: padded-rows}
    b: {shape: [768,1], formula: *f59, view: transposed-matrices}
  out: *o3
  expect: {shape: [1,1], data: "24"}
- id: matmul/layers/4x2x7x73-by-73x67-bias-w-padded-rows-x-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,7,73], formula: *f20, view: padded-columns}
    b: {shape: [73,67], formula: *f7, view: padded-rows}
    bias: {shape: [67], formula: *f21}
  expect: {shape: [4,2,7,67], digest: "2a7655e5df1840f987ffebdf5a5a03ecf9d80fa6a1f765957e53b3b451161af0"}
- id: matmul/layers/2x1x128x37-by-37x37-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,128,37], formula: *f6, view: transposed}
    b: {shape: [37,37], formula: *f7}
  out: *o2
  expect: {shape: [2,1,128,37], digest: "8058e0cb762dcf94d155e2f5505633ee52576fb4009f7cceab1ae914e2159453"}
- id: matmul/layers/n8-g2-15x39-by-39x16-bias-w-transposed-matrices-x-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,15,39], formula: *f4, view: padded-columns}
    b: {shape: [2,39,16], formula: *f12, view: transposed-matrices}
    bias: {shape: [16], formula: *f16}
  out: *o3
  expect: {shape: [8,2,15,16], digest: d152e6facda7909a7309c8b438b0ab58ffc0ec85d430235361c24fe3ce44810d}
- id: matmul/layers/128x16-by-8x16x16-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [128,16], formula: *f46, view: padded-rows}
    b: {shape: [8,16,16], formula: *f50, view: transposed-matrices}
  out: *o2
  expect: {shape: [8,128,16], digest: "3b9dd4b85d4c2025adf6981f3aa8c0be83c0287d4f5e0bef45e03b8ec29d7216"}
- id: matmul/layers/1x142-by-142x1-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,142], formula: *f26, view: transposed-matrices}
    b: {shape: [142,1], formula: *f39, view: transposed-matrices}
  expect: {shape: [1,1], data: "57"}
- id: matmul/layers/3x76x3-by-3x3x3x4-x-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,76,3], formula: *f3, view: offset}
    b: {shape: [3,3,3,4], formula: *f4}
  out: *o6
  expect: {shape: [3,3,76,4], digest: "07bc050207bde9b39f605a4600eee7147815e6dbb702aa66208c6b570429fdfc"}
- id: matmul/layers/1x3x64x46-by-1x1x46x46-w-padded-columns-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,64,46], formula: *f7, view: transposed-matrices}
    b: {shape: [1,1,46,46], formula: *f35, view: padded-columns}
  expect: {shape: [1,3,64,46], digest: "25d6d0bdd91bb32d66f690ee2c5f5a2b74bfe95948a943092f00430d5a56301b"}
- id: matmul/layers/n8-g2-3x128-by-128x128-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,3,128], formula: *f49}
    b: {shape: [2,128,128], formula: *f25, view: transposed-matrices}
    bias: {shape: [128], formula: *f37}
  expect: {shape: [8,2,3,128], digest: "04707455a24c4e8f0065e4b6dac4d7269428ef544f0a76a7fd6a474ecddf12de"}
- id: matmul/layers/16x144-by-144x16-bias-w-padded-rows-x-offset-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,144], formula: *f43, view: offset}
    b: {shape: [144,16], formula: *f19, view: padded-rows}
    bias: {shape: [16], formula: *f6}
  out: *o6
  expect: {shape: [16,16], digest: "7d754710487aeffd9acb843154e684644a013aa099f88e295a9f5e6d62f1a266"}
- id: matmul/layers/1x3x514x24-by-1x3x24x3-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,514,24], formula: *f40, view: transposed-matrices}
    b: {shape: [1,3,24,3], formula: *f4, view: padded-rows}
    bias: *b5
  expect: {shape: [1,3,514,3], digest: "5b5baf353da7ac0b1c19210cc46c087b9eb0d45cc380d9bb869ce531824c207b"}
- id: matmul/layers/4x1x32x41-by-1x4x41x41-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,32,41], formula: *f19, view: transposed-matrices}
    b: {shape: [1,4,41,41], formula: *f6, view: transposed-matrices}
  expect: {shape: [4,4,32,41], digest: "2f6416f3aa71c454c141578c4bd3527fc89cfa326af56c8eb17fa43b8a96d0f4"}
- id: matmul/layers/4x1x64x3-by-1x8x3x3-w-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,64,3], formula: *f23}
    b: {shape: [1,8,3,3], formula: *f24, view: transposed-matrices}
  out: *o3
  expect: {shape: [4,8,64,3], digest: "14783f643adf4dc494dab3460aa009e71401f42fee6187722e698b27fb925746"}
- id: matmul/layers/3x3x1x36-by-3x3x36x32-bias-w-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,3,1,36], formula: *f4}
    b: {shape: [3,3,36,32], formula: *f12, view: padded-columns}
    bias: {shape: [32], formula: *f16}
  expect: {shape: [3,3,1,32], digest: "35872cd3793120d151ecab252e30f2719296a989235768cacdf3225c66913214"}
- id: matmul/layers/n2-g8-16x15-by-15x15-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [2,8,16,15], formula: *f1, view: transposed-matrices}
    b: {shape: [8,15,15], formula: *f2, view: transposed-matrices}
    bias: {shape: [15], formula: *f29}
  expect: {shape: [2,8,16,15], digest: "61206f8feda0a62262445932a60aa8cc823291074ca16c57c8f99e5eef4a64a3"}
- id: matmul/layers/16x3-by-3x687-x-offset-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,3], formula: *f34, view: offset}
    b: {shape: [3,687], formula: *f16}
  out: *o8
  expect: {shape: [16,687], digest: "4b9eefba563618a24387b3e5926bbb5b03a0ed11a33803c9be3befc34f955d81"}
- id: matmul/layers/n3-34x16-by-16x128-bias-w-transposed-matrices-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,34,16], formula: *f46, view: padded-rows}
    b: {shape: [16,128], formula: *f50, view: transposed-matrices}
    bias: {shape: [128], formula: *f52}
  out: *o2
  expect: {shape: [3,34,128], digest: "555a81474d585f7c07da0fb14eaaa90f6382e28f4b1bcb1a5ba9ad2c6bc6b5db"}
- id: matmul/layers/3x1x34x3-by-3x1x3x384-wide
  clauses: *c4
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,34,3], formula: *f43}
    b: {shape: [3,1,3,384], formula: *f19}
  out: *o2
  expect: {shape: [3,1,34,384], digest: "015530ccec10b046b7305bfbd1f08a9845731b6fea718b3a065a1e7e1fd30082"}
- id: matmul/layers/n16-3x128-by-128x128-bias-w-offset-y-padded-columns
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [16,3,128], formula: *f38}
    b: {shape: [128,128], formula: *f49, view: offset}
    bias: {shape: [128], formula: *f52}
  out: *o9
  expect: {shape: [16,3,128], digest: "12d1063e7134207d292902b6cd0e9bdc82ea8ad6e0352a8007b1a8e3a495fd78"}
- id: matmul/layers/16x4-by-16x4x64-x-offset
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,4], formula: *f24, view: offset}
    b: {shape: [16,4,64], formula: *f48}
  out: *o2
  expect: {shape: [16,16,64], digest: "2eece1af38357f5d01aef3c7e47cd97a9becae46d8146829615e3b942bd83fb1"}
- id: matmul/layers/2x8x64x6-by-2x1x6x16-bias
  clauses: *c8
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,64,6], formula: *f2}
    b: {shape: [2,1,6,16], formula: *f41}
    bias: {shape: [16], formula: *f42}
  expect: {shape: [2,8,64,16], digest: d87f8c6204027f41d7d9802212911a687f8180ad6185c64a7c19f646dc836c00}
- id: matmul/layers/n17-3x3-by-3x67-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [17,3,3], formula: *f1, view: offset}
    b: {shape: [3,67], formula: *f2}
  out: *o8
  expect: {shape: [17,3,67], digest: c16b820a9813f7b590621d7d15041507803af7e85f79ad054ea05f38f23846f9}
- id: matmul/layers/1x75-by-75x3-bias-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,75], formula: *f19, view: padded-columns}
    b: {shape: [75,3], formula: *f6}
    bias: *b4
  expect: {shape: [1,3], data: -86 -37 -11}
- id: matmul/layers/2x8x14x32-by-2x8x32x13-w-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,14,32], formula: *f7}
    b: {shape: [2,8,32,13], formula: *f21, view: transposed}
  expect: {shape: [2,8,14,13], digest: f02cb888be64827943da75306a17505bcaaf45cff5c7fe28e4d2fe75643378b3}
- id: matmul/layers/47x16-by-16x128-w-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [47,16], formula: *f2}
    b: {shape: [16,128], formula: *f41, view: transposed-matrices}
  out: *o1
  expect: {shape: [47,128], digest: "755d48b72d9df396b8e77ddfcc8afb9e01822e25f11f76adf29749bfc8911513"}
- id: matmul/layers/3x1x3x46-by-3x1x46x43-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,3,46], formula: *f6, view: padded-rows}
    b: {shape: [3,1,46,43], formula: *f7, view: padded-rows}
    bias: {shape: [43], formula: *f8}
  out: *o2
  expect: {shape: [3,1,3,43], digest: dcda4da78f036eda4f21ab5311511545f4f270fce7545c9330f46c1b732eb0b0}
- id: matmul/layers/128x270-by-270-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [128,270], formula: *f20}
    b: {shape: [270], formula: *f7, view: transposed-matrices}
  expect: {shape: [128], digest: "6675f3ca7644c07d16d149f99a27d767e07b66689091bf3706a30d478a2a8acc"}
- id: matmul/layers/32x256-by-256x128-bias-w-stepped-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [32,256], formula: *f26, view: stepped}
    b: {shape: [256,128], formula: *f39, view: stepped}
    bias: {shape: [128], formula: *f36}
  out: *o3
  expect: {shape: [32,128], digest: "68a3698be53edf559924e7c26af8f8776f3215a627d53ab6be7e8f95506bc718"}
- id: matmul/layers/n32-1x143-by-143x1-bias-w-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,1,143], formula: *f28}
    b: {shape: [143,1], formula: *f38, view: padded-columns}
    bias: *b6
  expect: {shape: [32,1,1], digest: "0e701c8f50945b1c16d6db29b4d550844f3e6019e4c11fa9c09f5fea6da8923c"}
- id: matmul/layers/1x3x46x64-by-1x3x64x46-bias-x-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,46,64], formula: *f11, view: transposed}
    b: {shape: [1,3,64,46], formula: *f7}
    bias: {shape: [46], formula: *f21}
  expect: {shape: [1,3,46,46], digest: "9abd88d233fac9973674d0e48f632d6cf048a59bdf2f1ef048130025ce7f4e8f"}
- id: matmul/layers/n8-g2-1x64-by-64x38-bias-w-padded-rows-x-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,1,64], formula: *f34, view: padded-columns}
    b: {shape: [2,64,38], formula: *f16, view: padded-rows}
    bias: {shape: [38], formula: *f17}
  out: *o3
  expect: {shape: [8,2,1,38], digest: "729f76b41a822f9116b5486307ce54a7cd555d47f1ee2ec7846dc322baaf4d0f"}
- id: matmul/layers/g2-256x64-by-64x64-bias-w-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,256,64], formula: *f43}
    b: {shape: [2,64,64], formula: *f19, view: offset}
    bias: {shape: [64], formula: *f6}
  out: *o2
  expect: {shape: [2,256,64], digest: "37348eecbe3a2c92a43a989eba7fbcd417a761d2bd045b951972efd3cb0030e8"}
- id: matmul/layers/n2-266x71-by-71x71-w-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,266,71], formula: *f5}
    b: {shape: [71,71], formula: *f16, view: transposed-matrices}
  expect: {shape: [2,266,71], digest: "8e3500074b9549a479c86ab0d72fce28559a341abc6069b390922ddc52594b82"}
- id: matmul/layers/n3-70x38-by-38x3-bias-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,70,38], formula: *f16, view: padded-columns}
    b: {shape: [38,3], formula: *f17}
    bias: *b3
  out: *o3
  expect: {shape: [3,70,3], digest: "59ba3efdd4f778ebcbeed07acc7fd5f5b0963e34aa68fdd1be2e7e2522b2f6b8"}
- id: matmul/layers/1x3x45x4-by-1x3x4x70-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,45,4], formula: *f19, view: offset}
    b: {shape: [1,3,4,70], formula: *f20, view: transposed-matrices}
  expect: {shape: [1,3,45,70], digest: "7e5aaf608f72e9ad22beeee2305ca3aa82cf763b704749f49b191b80071897ce"}
- id: matmul/layers/3-by-8x3x266-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3], formula: *f19, view: transposed-matrices}
    b: {shape: [8,3,266], formula: *f11, view: transposed-matrices}
  expect: {shape: [8,266], digest: df8281a16a8ee5854104aeb49aa8f8b10cd5a6e53189d2570f2762756a781578}
- id: matmul/layers/4x2x77x4-by-4x2x4x4-bias-w-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,77,4], formula: *f24}
    b: {shape: [4,2,4,4], formula: *f48, view: stepped}
    bias: &b26 {shape: [4], data: 10 -30 -4 -24}
  out: *o3
  expect: {shape: [4,2,77,4], digest: "48665dffa12e0e2f358ebe06114d4893d42ec43dccc1b295125e45d499ea0bb2"}
- id: matmul/layers/3x1x43x16-by-1x3x16x69-bias-w-transposed-matrices-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,43,16], formula: *f41, view: padded-columns}
    b: {shape: [1,3,16,69], formula: *f46, view: transposed-matrices}
    bias: {shape: [69], formula: *f18}
  expect: {shape: [3,3,43,69], digest: "56d3ff5d28428c015f132b891b04ce69884a896a9c9de47bb8cf6bf5be443076"}
- id: matmul/layers/64x270-by-270x128-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [64,270], formula: *f11, view: transposed-matrices}
    b: {shape: [270,128], formula: *f7}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [64,128], digest: e4cc628a648e293492989b596f65a0debc12907b7d688a1d5449306b9437f300}
- id: matmul/layers/1x64x64-by-1x1x64x64-w-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,64,64], formula: *f19}
    b: {shape: [1,1,64,64], formula: *f6, view: padded-rows}
  out: *o3
  expect: {shape: [1,1,64,64], digest: "623d8358cdbdb7085776991c2b7b7f881b38c8d798db2dc17843d68d49d34cac"}
- id: matmul/layers/1x8x4x32-by-1x8x32x16-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,4,32], formula: *f40, view: padded-columns}
    b: {shape: [1,8,32,16], formula: *f4}
  expect: {shape: [1,8,4,16], digest: "798559d01a12df6789ff59d183f5c4f0910fba0cb9a27b152ff64f1e85aeb50b"}
- id: matmul/layers/g16-4x128-by-128x3-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,4,128], formula: *f27}
    b: {shape: [16,128,3], formula: *f28, view: transposed-matrices}
    bias: *b8
  expect: {shape: [16,4,3], digest: e8192f9b2de126e3362a8df1826a577db71d8119f24b046d234ec0c3ba5b39e6}
- id: matmul/layers/41x47-by-47x46-bias-x-padded-rows-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [41,47], formula: *f19, view: padded-rows}
    b: {shape: [47,46], formula: *f20}
    bias: {shape: [46], formula: *f7}
  out: *o6
  expect: {shape: [41,46], digest: "82a742709769f535c2415949b2c67bdb3fb938c92bce6a54e5ed445a43bd47a2"}
- id: matmul/layers/16x1x1x64-by-1x2x64x64-bias-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,1,1,64], formula: *f17, view: offset}
    b: {shape: [1,2,64,64], formula: *f19}
    bias: {shape: [64], formula: *f52}
  out: *o2
  expect: {shape: [16,2,1,64], digest: "1790ce81e16d5657db14a7b4c08333000ab347b33669e7b7149e7d2d4167956b"}
- id: matmul/layers/513x6-by-3x6x6-w-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [513,6], formula: *f46}
    b: {shape: [3,6,6], formula: *f50, view: transposed-matrices}
  expect: {shape: [3,513,6], digest: "1de503027d38676d8e72321760670ebe7509f2218853838c5775c3a82493fd97"}
- id: matmul/layers/178x3-by-3x64-bias-x-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [178,3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,64], formula: *f34}
    bias: {shape: [64], formula: *f16}
  out: *o6
  expect: {shape: [178,64], digest: "4227dd869bba31e3d37f3aab5f149eaa0fc8ccbb5d424fd677a292f2b737a660"}
- id: matmul/layers/64x70-by-70x6-bias-w-stepped-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64,70], formula: *f7, view: transposed-matrices}
    b: {shape: [70,6], formula: *f21, view: stepped}
    bias: {shape: [6], data: 10 -30 -4 -24 10 4}
  expect: {shape: [64,6], digest: "8a3af0108b8bf06873d9fe5476fd58aa270c50298547d000ba13f67871d844f5"}
- id: matmul/layers/1x384-by-384-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,384], formula: *f16, view: transposed-matrices}
    b: {shape: [384], formula: *f43, view: transposed-matrices}
  out: *o3
  expect: {shape: [1], data: "10005"}
- id: matmul/layers/46x3-by-3x128-w-transposed-matrices-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [46,3], formula: *f34, view: stepped}
    b: {shape: [3,128], formula: *f16, view: transposed-matrices}
  expect: {shape: [46,128], digest: "0a143ae8deb6c4164410e0d29f636598962af017117cdf735892ea684407a87a"}
- id: matmul/layers/514x64-by-64-x-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [514,64], formula: *f34, view: padded-columns}
    b: {shape: [64], formula: *f16}
  out: *o3
  expect: {shape: [514], digest: "4e9c14331eae2e62b80a6493d04f6b3021aae8008bb7992fe6d1f53c5619cd96"}
- id: matmul/layers/16x136-by-1x136x16-w-offset-x-stepped
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [16,136], formula: *f49, view: stepped}
    b: {shape: [1,136,16], formula: *f25, view: offset}
  expect: {shape: [1,16,16], digest: "9a485ca6dd3bcb1812410515c60de65984258327fc38871b9b72669daa4b9c49"}
- id: matmul/layers/3x3x1x1-by-1x106-w-transposed-matrices-x-padded-columns-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,1], data: -7 -6 -7 -9 7 4 1 5 9, view: padded-columns}
    b: {shape: [1,106], formula: *f33, view: transposed-matrices}
  out: *o1
  expect: {shape: [3,3,1,106], digest: "7f4db9e2e22c43f78245bd1bf1892e9069fe0d5922f5d2fefd36a12538f6a342"}
- id: matmul/layers/1x2x141x64-by-1x2x64x7-w-padded-rows-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,141,64], formula: *f11, view: stepped}
    b: {shape: [1,2,64,7], formula: *f7, view: padded-rows}
  expect: {shape: [1,2,141,7], digest: f05938d7eb14f487b4b89c1c6ee8a467b39dd195e4085b0d59e0586301a3900f}
- id: matmul/layers/512-by-512-x-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [512], formula: *f19, view: padded-columns}
    b: {shape: [512], formula: *f20}
  out: *o8
  expect: {shape: [], data: "-7370370906"}
- id: matmul/layers/3x1x69x3-by-1x3x3x40-w-transposed-matrices-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,69,3], formula: *f24, view: padded-columns}
    b: {shape: [1,3,3,40], formula: *f48, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,3,69,40], digest: "7bfd6603bed6ee703d8de9308dc6fd9bb38d8719f8b9809c827c38c80af299e9"}
- id: matmul/layers/517x3-by-3x3-bias-w-padded-rows-x-padded-rows-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [517,3], formula: *f4, view: padded-rows}
    b: {shape: [3,3], formula: *f34, view: padded-rows}
    bias: {shape: [3], formula: *f16}
  out: *o3
  expect: {shape: [517,3], digest: "0d636c51bf7bf863b8cdebe723ac065bfadd014a9f628876efd03295c59f5486"}
- id: matmul/layers/3x1x3x7-by-7x2000-bias-w-offset-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,3,7], formula: *f3, view: transposed-matrices}
    b: {shape: [7,2000], formula: *f4, view: offset}
    bias: {shape: [2000], formula: *f5}
  expect: {shape: [3,1,3,2000], digest: d178b7221132ae79c10cd77ed32fcbc9ffe5f36b86bb932e9383695fb547a8bc}
- id: matmul/layers/128x3-by-3x128-w-transposed-matrices-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,3], formula: *f23, view: stepped}
    b: {shape: [3,128], formula: *f24, view: transposed-matrices}
  out: *o3
  expect: {shape: [128,128], digest: d85471c37e51758766bbd40e553ef08c5ccc3f5396b5d39b475393c2d7124c86}
- id: matmul/layers/3x1x33x128-by-1x1x128x22-w-padded-rows-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,33,128], formula: *f13, view: padded-rows}
    b: {shape: [1,1,128,22], formula: *f14, view: padded-rows}
  out: *o2
  expect: {shape: [3,1,33,22], digest: "813cc855d4dd6bcc52f36b439bd576f2ff6e447496edbdc9c4afca8553ac62c8"}
- id: matmul/layers/32x16-by-16x133-w-padded-columns-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [32,16], formula: *f43}
    b: {shape: [16,133], formula: *f19, view: padded-columns}
  out: *o6
  expect: {shape: [32,133], digest: dac73491bf3e184314e5a645905678f79899a724c75863244950e01359fcbbb0}
- id: matmul/layers/2x8x4x16-by-16x3-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,4,16], formula: *f46, view: padded-rows}
    b: {shape: [16,3], formula: *f50, view: padded-rows}
    bias: *b11
  out: *o2
  expect: {shape: [2,8,4,3], digest: a1bc83d386e3d0eef43aa463a6b29996e84d688083e689b7239e1c02a2ba1b5c}
- id: matmul/layers/8x1x16x1-by-1x2x1x40-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,16,1], formula: *f22, view: padded-rows}
    b: {shape: [1,2,1,40], formula: *f4, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,2,16,40], digest: "3197c24b11e8ea4b8001fd32ea7e98c3a573e71379ce30ae3437e01f7a7b24c2"}
- id: matmul/layers/73x64-by-64x262-bias-x-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [73,64], formula: *f20, view: padded-columns}
    b: {shape: [64,262], formula: *f7}
    bias: {shape: [262], formula: *f21}
  expect: {shape: [73,262], digest: "91eabf3a6cf3491703eee7b6a657d6adf3a8ff22fcaa696df52cf295126efe21"}
- id: matmul/layers/16x1x1x3-by-16x1x3x128-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,1,3], formula: *f53, view: transposed-matrices}
    b: {shape: [16,1,3,128], formula: *f19, view: transposed-matrices}
  out: *o3
  expect: {shape: [16,1,1,128], digest: f09d498fcfb69aa4e2371b1cb170b4683f1fcf4e18e560004caeb9a416c2291d}
- id: matmul/layers/g2-128x64-by-64x128-bias-w-transposed-matrices-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,128,64], formula: *f19, view: padded-rows}
    b: {shape: [2,64,128], formula: *f11, view: transposed-matrices}
    bias: {shape: [128], formula: *f7}
  expect: {shape: [2,128,128], digest: ecfa8c187df248fd30feab7ba5e3c71f4c3a48ba22b6f645988f7bac3c37f778}
- id: matmul/layers/1x3-by-3x271-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], data: -4 3 -4, view: transposed-matrices}
    b: {shape: [3,271], formula: *f50, view: transposed-matrices}
  out: *o3
  expect: {shape: [1,271], digest: "21caaabeae362649a5cdac740ace991565ab80b959e2381b3a595ff0e1ce641e"}
- id: matmul/layers/8-by-8x267-bias-w-transposed-matrices-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8], formula: *f43, view: offset}
    b: {shape: [8,267], formula: *f19, view: transposed-matrices}
    bias: {shape: [267], formula: *f6}
  expect: {shape: [267], digest: f126c328778b5a221a04cf571a46a1088a8caa43d04f8f64d02ecfa4b2d98aee}
- id: matmul/layers/n3-32x48-by-48x32-bias-w-stepped-x-offset-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,48], formula: *f6, view: offset}
    b: {shape: [48,32], formula: *f7, view: stepped}
    bias: {shape: [32], formula: *f8}
  out: *o3
  expect: {shape: [3,32,32], digest: dcc9e4059e4778f860709918a81d6be0dccb721960c5bb9344f91c34f6a02b56}
- id: matmul/layers/512x3-by-3x3-bias-w-offset-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [512,3], formula: *f19, view: transposed-matrices}
    b: {shape: [3,3], formula: *f20, view: offset}
    bias: {shape: [3], formula: *f7}
  expect: {shape: [512,3], digest: fa03047f5e6b12e77f2d484b330940be8dbf5e423a14035b6a17c1cfbcde69f9}
- id: matmul/layers/43x64-by-3x64x43-bias-w-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [43,64], formula: *f22}
    b: {shape: [3,64,43], formula: *f4, view: transposed-matrices}
    bias: {shape: [43], formula: *f5}
  out: *o6
  expect: {shape: [3,43,43], digest: b6dd50d2590fc87a878544efa07d3ce389da96e8390e9d9b4252dbd2a773ccc0}
- id: matmul/layers/16x1x80x3-by-16x1x3x3-w-transposed-matrices-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,1,80,3], formula: *f47, view: stepped}
    b: {shape: [16,1,3,3], formula: *f1, view: transposed-matrices}
  expect: {shape: [16,1,80,3], digest: "055d12adcc5c82b330e40ffc78490f31d0a2d944e348c25f6055aec00552e506"}
- id: matmul/layers/8x2x1x80-by-8x2x80x1-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,80], formula: *f6, view: transposed-matrices}
    b: {shape: [8,2,80,1], formula: *f7}
  out: *o11
  expect: {shape: [8,2,1,1], digest: "32331e357689aaa2420b3f9c7951e97258c8f88d1990b7bc1ba63eb7e2007715"}
- id: matmul/layers/518x3-by-3x3-bias-w-padded-columns-x-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [518,3], formula: *f19, view: padded-columns}
    b: {shape: [3,3], formula: *f20, view: padded-columns}
    bias: {shape: [3], formula: *f7}
  out: *o2
  expect: {shape: [518,3], digest: "44013a7543117edc7647fba6ec27cff07f850822a2b96cb3d6cbbae7a40f28a8"}
- id: matmul/layers/n3-g3-1x269-by-269x3-w-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,3,1,269], formula: *f38}
    b: {shape: [3,269,3], formula: *f49, view: offset}
  out: *o3
  expect: {shape: [3,3,1,3], digest: "3daab92b336ed675312930f47e93266cec3b8fa2cd381ee5c3cd6827721da6a3"}
- id: matmul/layers/4x2x8x3-by-4x2x3x128-bias-w-padded-columns-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,2,8,3], formula: *f41, view: padded-rows}
    b: {shape: [4,2,3,128], formula: *f46, view: padded-columns}
    bias: {shape: [128], formula: *f18}
  expect: {shape: [4,2,8,128], digest: c16237aaa2c052861dda16b8c65d48d438d913146fa07e08eacc13af6b00442f}
- id: matmul/layers/128x128-by-128x64-w-offset-y-padded-rows
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [128,128], formula: *f28}
    b: {shape: [128,64], formula: *f38, view: offset}
  out: *o6
  expect: {shape: [128,64], digest: c839fbb962de59eca31c76b6cba517c661dd2cda82cf42958bbd486b35d1f881}
- id: matmul/layers/4x1x17x16-by-1x2x16x139-bias-w-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,17,16], formula: *f1}
    b: {shape: [1,2,16,139], formula: *f2, view: stepped}
    bias: {shape: [139], formula: *f29}
  expect: {shape: [4,2,17,139], digest: "8646cb7faf802295559bff1ac0b203368121d539a5ec999dff2c0a2ba0fde0eb"}
- id: matmul/layers/3x64x46-by-1x46x46-bias-w-offset-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,64,46], formula: *f34}
    b: {shape: [1,46,46], formula: *f16, view: offset}
    bias: {shape: [46], formula: *f17}
  out: *o1
  expect: {shape: [3,64,46], digest: "12095fed369e8e90342c41ce1a226cc209d0458eb68ba2888a4af403b92b5577"}
- id: matmul/layers/64x128-by-128x14-bias-w-transposed-matrices-x-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [64,128], formula: *f20, view: stepped}
    b: {shape: [128,14], formula: *f7, view: transposed-matrices}
    bias: {shape: [14], formula: *f21}
  out: *o2
  expect: {shape: [64,14], digest: "66601692294e038199ef0b224d899ef80144c3910aabd301bb186f38a8593322"}
- id: matmul/layers/262x64-by-64x64-bias-w-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [262,64], formula: *f20}
    b: {shape: [64,64], formula: *f7, view: transposed-matrices}
    bias: {shape: [64], formula: *f21}
  out: *o6
  expect: {shape: [262,64], digest: "16f8fd808c660dd425e5acf4a39e13e9547fc6524aab1dd65bc23a47fcfcb17a"}
- id: matmul/layers/1x32x47-by-8x1x47x31-x-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,47], formula: *f43, view: padded-columns}
    b: {shape: [8,1,47,31], formula: *f19}
  expect: {shape: [8,1,32,31], digest: "70202cc55fede4fc87533297c61ece8eb37b10866681e3fa5515592a481ca5a7"}
- id: matmul/layers/2x4x131x16-by-2x4x16x16-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,131,16], formula: *f19, view: transposed-matrices}
    b: {shape: [2,4,16,16], formula: *f11}
  out: *o3
  expect: {shape: [2,4,131,16], digest: "5ca544ffa27578ed7bf46c196b4abd70f5a0025232b77e2c711a91d1d0e5a0e5"}
- id: matmul/layers/g17-4x4-by-4x128-w-padded-rows-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,4,4], formula: *f2, view: stepped}
    b: {shape: [17,4,128], formula: *f41, view: padded-rows}
  expect: {shape: [17,4,128], digest: "59281467bac31187b52f7b876777a4c9ac8523c265f4ee3105f5384c2879d392"}
- id: matmul/layers/2x8x4x38-by-2x8x38x1-w-stepped-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,4,38], formula: *f16}
    b: {shape: [2,8,38,1], formula: *f17, view: stepped}
  out: *o4
  expect: {shape: [2,8,4,1], digest: "47b5fc2a6dc28fa4960cb2ba6a8ef0b22fb8d8c9f13b888296c8d1907632ecd6"}
- id: matmul/layers/n4-g4-1x64-by-64x44-bias-w-padded-rows
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,1,64], formula: *f7}
    b: {shape: [4,64,44], formula: *f21, view: padded-rows}
    bias: {shape: [44], formula: *f36}
  out: *o2
  expect: {shape: [4,4,1,44], digest: "3c4fda8c3b8c8573663916e19bfdebca01860f1553ed6b0a6ead080d808caa5f"}
- id: matmul/layers/46x64-by-64x16-w-transposed-matrices-x-stepped-y-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [46,64], formula: *f16, view: stepped}
    b: {shape: [64,16], formula: *f17, view: transposed-matrices}
  out: *o7
  expect: {shape: [46,16], digest: "3d174961a464ad0b60efc16f994fbb31d2f7156af84c99f613d8bbb2d32dff79"}
- id: matmul/layers/4x736-by-736x6-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,736], formula: *f45, view: transposed-matrices}
    b: {shape: [736,6], formula: *f59, view: padded-rows}
  expect: {shape: [4,6], digest: "5cc7070f9bf0c676bcab6b228099fe5a5fe2295eac46539a7655e50c1f6f418a"}
- id: matmul/layers/296x38-by-38x3-x-transposed-matrices-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [296,38], formula: *f7, view: transposed-matrices}
    b: {shape: [38,3], formula: *f9}
  out: *o1
  expect: {shape: [296,3], digest: "484600cec92ccbe7dac0473d363f36aef2d14eeed8b884006dbe5a485f52bec8"}
- id: matmul/layers/1x2x41x42-by-1x2x42x32-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,41,42], formula: *f7, view: offset}
    b:
      shape: [1,2,42,32]
      formula: *f35
      view: transposed-matrices
  out: *o2
  expect: {shape: [1,2,41,32], digest: "4322ef38571703ffbe01065cea07cfcf447756ea1e1360bb23359c4277ad54c1"}
- id: matmul/layers/4x2x1x32-by-4x2x32x16-x-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,1,32], formula: *f3, view: padded-rows}
    b: {shape: [4,2,32,16], formula: *f4}
  out: *o1
  expect: {shape: [4,2,1,16], digest: "3229c67fcff8e777f2f502615188f2d55f5ade23fa3732dd032b45d40d8e9dab"}
- id: matmul/layers/1x1x3x777-by-1x1x777x16-bias-w-stepped-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,3,777], formula: *f57, view: padded-columns}
    b: {shape: [1,1,777,16], formula: *f62, view: stepped}
    bias: {shape: [16], formula: *f36}
  expect: {shape: [1,1,3,16], digest: "3b5d51d62e47c24301bf126e0644d93fd731926ddc23805b0c17e3ad7a24aa45"}
- id: matmul/layers/16x74-by-74x74-w-transposed-matrices-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,74], formula: *f19}
    b: {shape: [74,74], formula: *f11, view: transposed-matrices}
  out: *o7
  expect: {shape: [16,74], digest: "7fd18f4dc5145824123701ec4efe767f39f31ecc48e6208f9a167067d5236421"}
- id: matmul/layers/1x38x4-by-4x320-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,38,4], formula: *f23, view: padded-rows}
    b: {shape: [4,320], formula: *f24, view: padded-columns}
  out: *o2
  expect: {shape: [1,38,320], digest: "1cf6090625ecafa75a66a681852f0830988cff890c04bf9acd49cf87296d76b3"}
- id: matmul/layers/16x7-by-16x7x7-bias-x-padded-columns-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [16,7], formula: *f41, view: padded-columns}
    b: {shape: [16,7,7], formula: *f46}
    bias: *b15
  out: *o11
  expect: {shape: [16,16,7], digest: "37e31179205064774c1bcf87322e83226eddaface6984cb756987b56bc71e244"}
- id: matmul/layers/2x8x14x1-by-2x8x1x16-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,14,1], formula: *f54, view: transposed-matrices}
    b: {shape: [2,8,1,16], formula: *f55, view: padded-rows}
  expect: {shape: [2,8,14,16], digest: caddb0efbf4f01e8412afcbf65e802f9296c1fae4d9a09bd4c92b6cd2e39abce}
- id: matmul/layers/1x74-by-74x32-bias-w-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,74], formula: *f7}
    b: {shape: [74,32], formula: *f21, view: padded-columns}
    bias: {shape: [32], formula: *f36}
  out: *o3
  expect: {shape: [1,32], digest: "69e5bebd41fdaa1e70f657f8fea7c81191d281df1de58cccfe0e940844eadaa2"}
- id: matmul/layers/4x768-by-768x16-w-transposed-matrices-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [4,768], formula: *f58, view: stepped}
    b: {shape: [768,16], formula: *f44, view: transposed-matrices}
  expect: {shape: [4,16], digest: "47b76a0e47f60d9e392ae11b9cb41a3db8427827e6735da0aae78db5fe620f5c"}
- id: matmul/layers/1x64x65-by-3x1x65x16-bias-w-stepped-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,64,65], formula: *f40}
    b: {shape: [3,1,65,16], formula: *f4, view: stepped}
    bias: {shape: [16], formula: *f15}
  out: *o6
  expect: {shape: [3,1,64,16], digest: f6946c38393be1b5b40da2d89c17c0e70afec9b09a3bd9d36eaab989778b54cf}
- id: matmul/layers/71x128-by-16x128x1-bias-w-stepped-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [71,128], formula: *f3, view: padded-rows}
    b: {shape: [16,128,1], formula: *f4, view: stepped}
    bias: {shape: [1], formula: *f5}
  expect: {shape: [16,71,1], digest: "218f8559692b415e139c250545c3706db3c255551a934db3e89410f3040c48db"}
- id: matmul/layers/3x640x4-by-4-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,640,4], formula: *f19, view: transposed-matrices}
    b: {shape: [4], formula: *f20, view: padded-rows}
  out: *o3
  expect: {shape: [3,640], digest: "01cc61b5c01fc2d84c5b5f9162f14e83f7f04645b280a06e64e72fc05429f338"}
- id: matmul/layers/256x3-by-3x3-w-transposed-matrices-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [256,3], formula: *f47, view: padded-columns}
    b: *b13
  expect: {shape: [256,3], digest: "1214b7c73400220b5e5a0d7f10da38a2bb296912bb5c277202421dae3414964a"}
- id: matmul/layers/77x3-by-3x3x78-bias-x-transposed-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [77,3], formula: *f47, view: transposed}
    b: {shape: [3,3,78], formula: *f1}
    bias: {shape: [78], formula: *f15}
  out: *o3
  expect: {shape: [3,77,78], digest: "4d10d4c858a463f5e1c609afeb9681ad5128ba868eccfcded06306fe9a5338a2"}
- id: matmul/layers/8x2x16x47-by-8x2x47x1-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,16,47], formula: *f3}
    b: {shape: [8,2,47,1], formula: *f4, view: padded-rows}
  expect: {shape: [8,2,16,1], digest: "361c19b8f684a53ff190f25cc379e17c1aa759c63c866596b2e124e88077ca7e"}
- id: matmul/layers/1x3x13x134-by-1x3x134x3-bias-x-offset-y-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,3,13,134], formula: *f4, view: offset}
    b: {shape: [1,3,134,3], formula: *f12}
    bias: {shape: [3], formula: *f16}
  out: *o12
  expect: {shape: [1,3,13,3], digest: e1c234a14cde7f9bff63484dc3182f21ad1fffbecd0a23a74090db741381abcb}
- id: matmul/layers/g8-16x46-by-46x46-bias-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,16,46], formula: *f16, view: padded-columns}
    b: {shape: [8,46,46], formula: *f17}
    bias: {shape: [46], formula: *f18}
  expect: {shape: [8,16,46], digest: "2c1a6646dc6927935b3e75ae42a672990e2cda74c870f3f9891248ebd3c9ab3f"}
- id: matmul/layers/2x8x1x46-by-2x8x46x8-bias-w-transposed-matrices-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,46], formula: *f17, view: padded-rows}
    b: {shape: [2,8,46,8], formula: *f19, view: transposed-matrices}
    bias: *b21
  out: *o7
  expect: {shape: [2,8,1,8], digest: ce98cb5b03383bb3d13d4b5c7c4f35d50fdaf7c09e4fee902e04599eccbf6ec7}
- id: matmul/layers/61x64-by-64x10-bias-w-padded-columns-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [61,64], formula: *f7, view: padded-rows}
    b: {shape: [64,10], formula: *f21, view: padded-columns}
    bias: {shape: [10], data: 10 -30 -4 -24 10 4 30 26 -2 30}
  out: *o2
  expect: {shape: [61,10], digest: "38b68dbc3f31b4c6177f103f1cce7d2eb0c1da8b2eee2d6f54d40bacaf1594ca"}
- id: matmul/layers/4x384-by-384x3-w-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,384], formula: *f58}
    b: {shape: [384,3], formula: *f44, view: transposed-matrices}
  out: *o13
  expect: {shape: [4,3], digest: "530536e0a600e56cb6e7f4f3cea4ba657ac28f7a1afac277e2d76c63f412432d"}
- id: matmul/layers/1x17x1x64-by-1x1x64x45-w-transposed-matrices-x-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,17,1,64], formula: *f40, view: offset}
    b: {shape: [1,1,64,45], formula: *f4, view: transposed-matrices}
  expect: {shape: [1,17,1,45], digest: "6d829306fc8efd3ea7acad198075f062eac7b90cf542fa3d48e6f9cba9cf0a20"}
- id: matmul/layers/64-by-17x64x4-bias-w-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64], formula: *f19}
    b: {shape: [17,64,4], formula: *f6, view: padded-columns}
    bias: *b24
  out: *o3
  expect: {shape: [17,4], digest: "953b2d37aec535f510c12786cba61ff6e42da838117973fe77d0d69aea4d0b39"}
- id: matmul/layers/64x70-by-70x46-bias-w-transposed-matrices-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,70], formula: *f17, view: offset}
    b: {shape: [70,46], formula: *f19, view: transposed-matrices}
    bias: {shape: [46], formula: *f52}
  expect: {shape: [64,46], digest: "747100cf7238386d0570ec29b6b0b5a09d8d106a72576810f02b670f06cf2a4a"}
- id: matmul/layers/3x40x134-by-1x134x14-bias-w-transposed-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,40,134], formula: *f12, view: transposed-matrices}
    b: {shape: [1,134,14], formula: *f16, view: transposed}
    bias: {shape: [14], formula: *f17}
  out: *o3
  expect: {shape: [3,40,14], digest: "6f202d87432843ebab9370a2f3d9eddab3d05fcf6e11cdf5414043957856cf62"}
- id: matmul/layers/72x272-by-272x3-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [72,272], formula: *f19}
    b: {shape: [272,3], formula: *f11, view: stepped}
  out: *o2
  expect: {shape: [72,3], digest: "37a03327eef07a7b87682351575e947c77598b13f3e8726d3caf879330cdb8ea"}
- id: matmul/layers/1x2x16x77-by-1x2x77x40-bias-w-padded-columns-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,2,16,77], formula: *f19}
    b: {shape: [1,2,77,40], formula: *f20, view: padded-columns}
    bias: {shape: [40], formula: *f7}
  out: *o11
  expect: {shape: [1,2,16,40], digest: f83dadafdfc48399eac1cb0bca174fa7fdcc3a673af96d34b30ed273ae89a9e8}
- id: matmul/layers/8x32x3-by-2x8x3x44-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,32,3], formula: *f41, view: stepped}
    b: {shape: [2,8,3,44], formula: *f46}
  out: *o2
  expect: {shape: [2,8,32,44], digest: "4f4ed61fc27473533ff803e41c264cecce5a1b6f03ff39914ad5fa030eab6ac9"}
- id: matmul/layers/3x256-by-256x64-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,256], formula: *f16, view: transposed-matrices}
    b: {shape: [256,64], formula: *f43}
  out: *o3
  expect: {shape: [3,64], digest: f8828a5c46a7f57768a30360072243af9b71b4644a84e0b78749a655b7db1dd5}
- id: matmul/layers/1x3x32x70-by-70x39-bias-w-stepped-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,32,70], formula: *f43, view: offset}
    b: {shape: [70,39], formula: *f19, view: stepped}
    bias: {shape: [39], formula: *f6}
  expect: {shape: [1,3,32,39], digest: "7ed83c2800ef24b4f82c5469b77a56ac4ab544c4abb1b2abbd36f97e22210e3c"}
- id: matmul/layers/8x1x3x128-by-8x1x128x10-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,3,128], formula: *f11}
    b: {shape: [8,1,128,10], formula: *f7, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,1,3,10], digest: ce8ededaf915c86bdf7aaab4acf95d49fb3392a0ed7d2cc87010eff368ab9f55}
- id: matmul/layers/2x8x384x1-by-2x8x1x1-bias-w-transposed-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,384,1], formula: *f43, view: transposed-matrices}
    b: {shape: [2,8,1,1], formula: *f19, view: transposed}
    bias: {shape: [1], formula: *f6}
  expect: {shape: [2,8,384,1], digest: "38c1ee51b45f27f81e3fdfa54ea8a0c2fbd4ffa26e5b1ca5a8d5d945c6293484"}
- id: matmul/layers/1x3x16x15-by-1x3x15x263-bias-w-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,3,16,15], formula: *f24}
    b: {shape: [1,3,15,263], formula: *f48, view: transposed-matrices}
    bias: {shape: [263], formula: *f36}
  out: *o8
  expect: {shape: [1,3,16,263], digest: c2c1995ea75ee779b60c18a19287988fb75ed93a0089059502ae58a11af7ec4f}
- id: matmul/layers/32x64-by-64x768-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,64], formula: *f40, view: padded-rows}
    b: {shape: [64,768], formula: *f4, view: padded-columns}
  out: *o2
  expect: {shape: [32,768], digest: db9f30aa2752d7dcef0aa7dbfb6b7729725e380b68d3e9f26639a7f7d019f591}
- id: matmul/layers/3-by-3x266-w-stepped-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3], data: 4 4 4, view: transposed-matrices}
    b: {shape: [3,266], formula: *f2, view: stepped}
  out: *o7
  expect: {shape: [266], digest: d1b4fdd5be8d24266c2eea4788bc8080106537ea9d53680974a7652670cb338a}
- id: matmul/layers/8x1x4x4-by-8x1x4x128-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,4,4], formula: *f53, view: transposed-matrices}
    b: {shape: [8,1,4,128], formula: *f19, view: padded-rows}
    bias: {shape: [128], formula: *f6}
  expect: {shape: [8,1,4,128], digest: "80f3f4a20263f5c09cae052eb8622c7877d6d43dc6cc799797e3573f7e607576"}
- id: matmul/layers/16x74-by-74x70-bias-w-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [16,74], formula: *f6}
    b: {shape: [74,70], formula: *f7, view: padded-columns}
    bias: {shape: [70], formula: *f8}
  out: *o3
  expect: {shape: [16,70], digest: d32bef674a75a890bba49b549a35787a519d8fe33266cc3e309744ac5cc83759}
- id: matmul/layers/1x3-by-3x1-bias-w-padded-columns-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,3], formula: *f19, view: offset}
    b: {shape: [3,1], formula: *f11, view: padded-columns}
    bias: {shape: [1], formula: *f7}
  expect: {shape: [1,1], data: "-15440"}
- id: matmul/layers/2x1x29x140-by-1x8x140x4-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,29,140], formula: *f49, view: transposed-matrices}
    b: {shape: [1,8,140,4], formula: *f25}
  out: *o7
  expect: {shape: [2,8,29,4], digest: e2ae240b7ba419850eae8fa5b15e7f07a546250dbee55d94f46c1aecb36dca62}
- id: matmul/layers/3x384x8-by-1x8x1-w-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,384,8], formula: *f16}
    b: {shape: [1,8,1], formula: *f43, view: padded-columns}
  expect: {shape: [3,384,1], digest: "2a9b25a883dbba64c976a83f8bd636d18f3189b1f2985dc3d03ed3918a13ebaa"}
- id: matmul/layers/n3-31x64-by-64x3-w-padded-rows-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,31,64], formula: *f7, view: transposed-matrices}
    b: {shape: [64,3], formula: *f9, view: padded-rows}
  out: *o6
  expect: {shape: [3,31,3], digest: "10296adda79684f983e93ce88a33324d2dc02c04920f800065212dce98d86e1a"}
- id: matmul/layers/2x8x22x35-by-35x14-bias-w-padded-columns-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,22,35], formula: *f11, view: transposed-matrices}
    b: {shape: [35,14], formula: *f7, view: padded-columns}
    bias: {shape: [14], formula: *f21}
  out: *o2
  expect: {shape: [2,8,22,14], digest: "81fe0a4e1bf0b512e7ab7927d97d16327b4c98acbafbbaf942a2f545d1e88679"}
- id: matmul/layers/271x47-by-16x47x1-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [271,47], formula: *f7, view: transposed-matrices}
    b: {shape: [16,47,1], formula: *f21, view: transposed-matrices}
    bias: *b6
  out: *o3
  expect: {shape: [16,271,1], digest: fcfed7834bafa750e6cab42d9f2a6058101e4bb007feedf26f062e4bf5242eb0}
- id: matmul/layers/2x1x137x16-by-1x8x16x16-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,137,16], formula: *f19, view: padded-rows}
    b: {shape: [1,8,16,16], formula: *f11}
  expect: {shape: [2,8,137,16], digest: "6bf954bed60d53c904094d2552e7dbf16e200ef17e9fae9e7c01f1b965d600e4"}
- id: matmul/layers/37-by-3x37x32-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [37], formula: *f16, view: transposed-matrices}
    b: {shape: [3,37,32], formula: *f17}
  out: *o3
  expect: {shape: [3,32], digest: "5f18d3c4b666c3b39a3738c1559e92540735552484aa4c4f2e2e176331dba0b3"}
- id: matmul/layers/47x1-by-1x142-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [47,1], formula: *f4, view: padded-rows}
    b: {shape: [1,142], formula: *f12}
  out: *o2
  expect: {shape: [47,142], digest: fcc56e5db064cced4294404af4bd10f49fb4532f9269aae92bd0b278c3e39ab2}
- id: matmul/layers/1x1x32x43-by-43x141-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,32,43], formula: *f6, view: padded-rows}
    b: {shape: [43,141], formula: *f7}
  out: *o3
  expect: {shape: [1,1,32,141], digest: "260411202e9ff2427ecad1b2a6c30222344643be843387babe0800162b8749aa"}
- id: matmul/layers/8x1x4x16-by-1x2x16x142-w-offset-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,4,16], formula: *f22, view: padded-rows}
    b: {shape: [1,2,16,142], formula: *f4, view: offset}
  expect: {shape: [8,2,4,142], digest: "03adaeef1b59ff3b6924cf222ca17ca36e76654daf35a0af980b049d5a9d860c"}
- id: matmul/layers/1x1x64x128-by-1x16x128x1-bias-w-stepped-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,64,128], formula: *f22}
    b: {shape: [1,16,128,1], formula: *f4, view: stepped}
    bias: {shape: [1], formula: *f5}
  out: *o3
  expect: {shape: [1,16,64,1], digest: "06b0edafdf56a371648371930527e4d768a797ffc6deeafb0cae8983dd215565"}
- id: matmul/layers/4x2x22x46-by-4x2x46x16-w-transposed-matrices-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,22,46], formula: *f7, view: padded-columns}
    b: {shape: [4,2,46,16], formula: *f21, view: transposed-matrices}
  expect: {shape: [4,2,22,16], digest: "24027c8eeff09b8813f7f6653a3feb2f4bcf3348e9f5e0fc6ecabf404fa603c5"}
- id: matmul/layers/1x32x1x76-by-76x40-bias-x-padded-columns-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,1,76], formula: *f19, view: padded-columns}
    b: {shape: [76,40], formula: *f11}
    bias: {shape: [40], formula: *f7}
  out: *o9
  expect: {shape: [1,32,1,40], digest: "1270b4df87d4ddbb48c156929dabe9eaae96cc26b525a73cae49bc78efdd9ba2"}
- id: matmul/layers/n3-23x271-by-271x16-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,23,271], formula: *f38, view: padded-rows}
    b: {shape: [271,16], formula: *f49}
  expect: {shape: [3,23,16], digest: "38771ee874ec699e5d9da23e4aafd6f297cd1c4789feedbc952fdb7dc8986b62"}
- id: matmul/layers/3x1x33x32-by-3x1x32x33-w-transposed-matrices-y-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,33,32], formula: *f17}
    b: {shape: [3,1,32,33], formula: *f19, view: transposed-matrices}
  out: *o12
  expect: {shape: [3,1,33,33], digest: c4a3e724bef462587cff3242f1de16588502c6ea117794e99a9b25b1c2a06753}
- id: matmul/layers/1x8x4x141-by-1x1x141x141-w-padded-columns-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,4,141], formula: *f49, view: padded-columns}
    b: {shape: [1,1,141,141], formula: *f25, view: padded-columns}
  out: *o2
  expect: {shape: [1,8,4,141], digest: "7cea1aa1bd8688962374e333174f41e27becebcfddeac1c385330f839cce9d91"}
- id: matmul/layers/2x1x7x47-by-1x4x47x40-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,7,47], formula: *f3, view: transposed-matrices}
    b: {shape: [1,4,47,40], formula: *f4}
  out: *o6
  expect: {shape: [2,4,7,40], digest: "49d3e432ecd4e7082ed5a4bd1828e0cf34a4eb22da46fde3167477dd28b1aa83"}
- id: matmul/layers/42x16-by-8x16x64-bias-w-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [42,16], formula: *f12}
    b: {shape: [8,16,64], formula: *f16, view: padded-rows}
    bias: {shape: [64], formula: *f17}
  out: *o2
  expect: {shape: [8,42,64], digest: "3eaf13b666270229f1bbdbb4d0dee16a0978aebbb52b7aebf862b69d63af1dac"}
- id: matmul/layers/n8-g2-1x69-by-69x69-w-padded-columns-x-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,1,69], formula: *f17, view: padded-rows}
    b: {shape: [2,69,69], formula: *f19, view: padded-columns}
  out: *o9
  expect: {shape: [8,2,1,69], digest: "42e801e47b71e75fa71bdbc95ae762fe02f192cc06f2190f9ca6b4f2e40d4b1f"}
- id: matmul/layers/4x1x267x4-by-1x2x4x4-bias-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,267,4], formula: *f50, view: padded-columns}
    b:
      shape: [1,2,4,4]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3 1 -2 -5 -4 2
    bias: *b24
  out: *o2
  expect: {shape: [4,2,267,4], digest: "99545ba487dab62d4a87a41635e45befc517980a5d6da9be900f9de3a4d4e1dd"}
- id: matmul/layers/9x74-by-74x46-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [9,74], formula: *f4, view: stepped}
    b: {shape: [74,46], formula: *f5}
  out: *o3
  expect: {shape: [9,46], digest: "5f7066f0b44badcc1ac942eb552d8a186211b01c213576b86f0d959edce79b24"}
- id: matmul/layers/129x33-by-16x33x8-w-padded-rows-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [129,33], formula: *f17, view: padded-rows}
    b: {shape: [16,33,8], formula: *f19, view: padded-rows}
  expect: {shape: [16,129,8], digest: "6a6a520009f25047328ed61a1e8d373034464d18b5cbd53f7d614db4967098b4"}
- id: matmul/layers/n16-1x3-by-3x261-bias-w-transposed-matrices-x-padded-columns-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,1,3], formula: *f4, view: padded-columns}
    b: {shape: [3,261], formula: *f34, view: transposed-matrices}
    bias: {shape: [261], formula: *f16}
  out: *o6
  expect: {shape: [16,1,261], digest: c6734ae6f83e4a700b6414d494c3d332bb01fa2dff3a71f01d7484a920677704}
- id: matmul/layers/8x2x1x69-by-8x1x69x3-w-offset-x-offset
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,1,69], formula: *f19, view: offset}
    b: {shape: [8,1,69,3], formula: *f6, view: offset}
  expect: {shape: [8,2,1,3], digest: c6587568e29ecc7dcfa527a75b19286de8379e1439782e410516e03508f8fbc4}
- id: matmul/layers/3x512-by-512-x-padded-rows-y-offset
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,512], formula: *f31, view: padded-rows}
    b: {shape: [512], formula: *f58}
  out: *o7
  expect: {shape: [3], data: 8 12 -50}
- id: matmul/layers/4x4x25x3-by-4x4x3x26-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,25,3], formula: *f20}
    b: {shape: [4,4,3,26], formula: *f7, view: offset}
  expect: {shape: [4,4,25,26], digest: "8235c6d6eee4c8c083809da23938ebe3867259bba08c75f66fd34ca5b45bb261"}
- id: matmul/layers/2x4x41x8-by-8x41-bias-w-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,4,41,8], formula: *f1}
    b: {shape: [8,41], formula: *f2, view: padded-rows}
    bias: {shape: [41], formula: *f29}
  out: *o3
  expect: {shape: [2,4,41,41], digest: dfa43d083d5cd521109064b7da40449c08b3987826fa99e44ee06ba5cef6cc58}
- id: matmul/layers/1x1x517x70-by-1x3x70x3-bias-w-stepped-x-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,517,70], formula: *f34, view: padded-columns}
    b: {shape: [1,3,70,3], formula: *f16, view: stepped}
    bias: {shape: [3], formula: *f17}
  expect: {shape: [1,3,517,3], digest: "1938fdaf5b443bc688e9cac296d938fdee3c1166c1c829bdf02f4cefa25fdc00"}
- id: matmul/layers/3x1x32x64-by-1x1x64x4-y-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,32,64], formula: *f40}
    b: {shape: [1,1,64,4], formula: *f4}
  out: *o9
  expect: {shape: [3,1,32,4], digest: "19d7282d233e4dec9a34ec5b54862587fb5e803097f20de0f4bb7d9d538c26cd"}
- id: matmul/layers/1x1x67x128-by-1x16x128x1-bias-w-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,67,128], formula: *f13}
    b: {shape: [1,16,128,1], formula: *f14, view: padded-columns}
    bias: *b7
  out: *o2
  expect: {shape: [1,16,67,1], digest: aae801e7a018435da369ea8c73d632d623a89e49c3960c03651625c46838880a}
- id: matmul/layers/1x2x4x31-by-1x2x31x267-w-transposed-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,4,31], formula: *f16}
    b: {shape: [1,2,31,267], formula: *f17, view: transposed}
  out: *o6
  expect: {shape: [1,2,4,267], digest: e56e920acbcf71a386287918b83f5c5e2ac1acc6cba496ce84d2d7e0e586f641}
- id: matmul/layers/3x128-by-128x128-w-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,128], formula: *f28}
    b: {shape: [128,128], formula: *f38, view: stepped}
  expect: {shape: [3,128], digest: "6d0971684d8b639ee8a477b6d1ac2eb359e0a1420b4c17fee4570381f1f01278"}
- id: matmul/layers/3x16-by-16x76-w-transposed-matrices-x-offset-y-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,16], formula: *f2, view: offset}
    b: {shape: [16,76], formula: *f41, view: transposed-matrices}
  out: *o9
  expect: {shape: [3,76], digest: "4f94c5c50a7e34d72ebc58f0004674f0f4978cb9197fb1a72eaaf1aa693e251c"}
- id: matmul/layers/g16-4x46-by-46x3-bias-w-transposed-matrices-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,4,46], formula: *f40, view: padded-columns}
    b: {shape: [16,46,3], formula: *f4, view: transposed-matrices}
    bias: *b5
  out: *o2
  expect: {shape: [16,4,3], digest: e0e320c54c167f76c16a30cb09b66c06d7fd714809f3ff6ea70d6f606330cc7f}
- id: matmul/layers/g17-1x8-by-8x69-w-offset-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,8], formula: *f46, view: padded-rows}
    b: {shape: [17,8,69], formula: *f50, view: offset}
  out: *o3
  expect: {shape: [17,1,69], digest: d7624495512fc1c399c9a1032320d074e4e56959aedb500a2f0a359695fb498d}
- id: matmul/layers/4x2x1x704-by-704x6-x-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,1,704], formula: *f56, view: stepped}
    b: {shape: [704,6], formula: *f57}
  expect: {shape: [4,2,1,6], digest: d75398a58cd60429e86f0afb61cfcfdc02a04d245499a0c19a61dba66dc496ff}
- id: matmul/layers/1x8x64x4-by-4x64-bias-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,64,4], formula: *f46, view: padded-columns}
    b: {shape: [4,64], formula: *f50}
    bias: {shape: [64], formula: *f52}
  out: *o8
  expect: {shape: [1,8,64,64], digest: "800e2ba59d9aa98e078f129f69bd986faecbee97f5b246ca47a8c160dcfa7be6"}
- id: matmul/layers/17x1x1x3-by-1x1x3x1-w-stepped-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,1,3], formula: *f24, view: stepped}
    b: {shape: [1,1,3,1], data: 3 -5 -3, view: stepped}
  out: *o2
  expect: {shape: [17,1,1,1], digest: "18b4d6bd68028348c98354ba66deb806cddc97cc4256c37db8e6c3dc517ff1de"}
- id: matmul/layers/3x1x768-by-768-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,768], formula: *f58, view: padded-columns}
    b: {shape: [768], formula: *f44, view: transposed-matrices}
  out: *o3
  expect: {shape: [3,1], data: 44 -12 -52}
- id: matmul/layers/517x7-by-7x16-w-stepped-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [517,7], formula: *f43, view: transposed}
    b: {shape: [7,16], formula: *f19, view: stepped}
  expect: {shape: [517,16], digest: d3760a9b0748c29cf06294911240542a3919e044a63bb356a9708a0d6d4e1ac7}
- id: matmul/layers/28x133-by-133x73-bias-w-transposed-matrices-x-transposed-matrices-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [28,133], formula: *f11, view: transposed-matrices}
    b: {shape: [133,73], formula: *f7, view: transposed-matrices}
    bias: {shape: [73], formula: *f21}
  out: *o1
  expect: {shape: [28,73], digest: "78f59aa0eca4560466f9396505ff3cdcadb96f1a6dd3cda78805565b132cf8cb"}
- id: matmul/layers/128x141-by-141x71-bias-w-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [128,141], formula: *f7}
    b: {shape: [141,71], formula: *f35, view: stepped}
    bias: {shape: [71], formula: *f10}
  expect: {shape: [128,71], digest: "6d422dc1c4cf5feb4f25dd41a182dc68c38fe04e1ce1ec2ef9ba0d4723f1502a"}
- id: matmul/layers/3x1x136x21-by-3x1x21x16-w-transposed-matrices-x-padded-rows-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,136,21], formula: *f53, view: padded-rows}
    b: {shape: [3,1,21,16], formula: *f19, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,1,136,16], digest: d01a09d29b70b489233a685a83931122aaeac2b1e4b8ef4f8c73c9aa65fa1140}
- id: matmul/layers/16x256-by-256x1-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [16,256], formula: *f53}
    b: {shape: [256,1], formula: *f19, view: offset}
  expect: {shape: [16,1], digest: fd60e1fb408105a3b2c4b6e046167f11afd71ee22de9869f712985120d4d0dd3}
- id: matmul/layers/2x1x64x128-by-2x1x128x64-bias-w-transposed-matrices-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,128], formula: *f49}
    b: {shape: [2,1,128,64], formula: *f25, view: transposed-matrices}
    bias: {shape: [64], formula: *f37}
  out: *o5
  expect: {shape: [2,1,64,64], digest: "85569a7121810dee491f7f6f0af860006893fb6557951a0bb1ea6ef84b3d6cc0"}
- id: matmul/layers/1x1x128x64-by-1x8x64x4-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a:
      shape: [1,1,128,64]
      formula: *f20
      view: transposed-matrices
    b: {shape: [1,8,64,4], formula: *f7, view: padded-rows}
    bias: {shape: [4], formula: *f21}
  expect: {shape: [1,8,128,4], digest: "9dc652d1fc52555c2ca1fb0bd76c71a33d7136b3fbba114a6df64194dcef3aac"}
- id: matmul/layers/1x134x136-by-3x1x136x3-bias-w-transposed-matrices-x-transposed-matrices-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,134,136], formula: *f34, view: transposed-matrices}
    b: {shape: [3,1,136,3], formula: *f16, view: transposed-matrices}
    bias: {shape: [3], formula: *f17}
  out: *o9
  expect: {shape: [3,1,134,3], digest: "15acc606a6dd7e743f03f1a19e962af29ae3d9c51ced4fc16144b689cf6564bc"}
- id: matmul/layers/64x1-by-1x31-bias-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [64,1], formula: *f33, view: stepped}
    b: {shape: [1,31], data: 3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3 6 -9 9 -7 2 4 3 -6 1 8 -6 -2 3 -2 -6}
    bias: {shape: [31], formula: *f36}
  expect: {shape: [64,31], digest: "80e39796a4e1ff4a85744589a4f650e517fc8106bb8b07c03515a03b515ae595"}
- id: matmul/layers/1x256-by-256x3-bias-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,256], formula: *f28}
    b: {shape: [256,3], formula: *f38}
    bias: *b3
  out: *o11
  expect: {shape: [1,3], data: 22 -52 95}
- id: matmul/layers/3x1x32x3-by-1x3x3x32-w-stepped-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,32,3], formula: *f43, view: stepped}
    b: {shape: [1,3,3,32], formula: *f19, view: stepped}
  expect: {shape: [3,3,32,32], digest: "3ff074ca18e02821263c2727997f2900a89d6eb53a0f98ae968fe12afc59534c"}
- id: matmul/layers/8x2x1x64-by-64x513-bias-w-padded-rows-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,1,64], formula: *f19}
    b: {shape: [64,513], formula: *f20, view: padded-rows}
    bias: {shape: [513], formula: *f7}
  out: *o8
  expect: {shape: [8,2,1,513], digest: c9b474dbeaffd806ee265df73bf960e3e28139e877de3d331c94e108c24880f2}
- id: matmul/layers/n16-25x16-by-16x32-bias-w-padded-columns-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,25,16], formula: *f23, view: transposed-matrices}
    b: {shape: [16,32], formula: *f24, view: padded-columns}
    bias: {shape: [32], formula: *f8}
  expect: {shape: [16,25,32], digest: "135a44749151cd3cc16c8e57a815a088c48f10884e478ef4c8db6132cff27ef1"}
- id: matmul/layers/8x2x513x1-by-8x2x1x1-bias-w-padded-columns-x-transposed-matrices-y-stepped-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,513,1], formula: *f34, view: transposed-matrices}
    b: {shape: [8,2,1,1], formula: *f16, view: padded-columns}
    bias: {shape: [1], formula: *f17}
  out: *o13
  expect: {shape: [8,2,513,1], digest: "584cfa0674bb409fd45f8ab2a8f64a6e4f2f815a5807a54ce527fc67a5003d1b"}
- id: matmul/layers/4x2x1x3-by-4x2x3x129-w-padded-rows-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,1,3], formula: *f7, view: transposed-matrices}
    b: {shape: [4,2,3,129], formula: *f9, view: padded-rows}
  expect: {shape: [4,2,1,129], digest: afb8d7fc992e485961526f25784d60b1fb48a9c70f548f6fe11794296bd1c3c5}
- id: matmul/layers/29-by-1x29x262-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [29], formula: *f53}
    b: {shape: [1,29,262], formula: *f19}
  out: *o8
  expect: {shape: [1,262], digest: e493a603135c9782d8c5c03ed64ed8c4c466b48adbe3736447a0369b058aaa6a}
- id: matmul/layers/128x16-by-1x16x16-bias-x-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,16], formula: *f23, view: padded-columns}
    b: {shape: [1,16,16], formula: *f24}
    bias: {shape: [16], formula: *f8}
  expect: {shape: [1,128,16], digest: "5eaf32c35c5dd89a5ee655ca4f7b4109e6263a88ba39e07d028283912b8ece0f"}
- id: matmul/layers/7x64-by-64x64-bias-w-padded-rows-x-padded-rows-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [7,64], formula: *f19, view: padded-rows}
    b: {shape: [64,64], formula: *f6, view: padded-rows}
    bias: {shape: [64], formula: *f37}
  out: *o1
  expect: {shape: [7,64], digest: "7619fc7dc5a55b4bb33e58c446b19e7f3f9341e68db8d258a6fc7e028d05e46f"}
- id: matmul/layers/8x1x16x133-by-1x2x133x16-bias-w-transposed-matrices-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,16,133], formula: *f49, view: offset}
    b: {shape: [1,2,133,16], formula: *f25, view: transposed-matrices}
    bias: {shape: [16], formula: *f37}
  expect: {shape: [8,2,16,16], digest: b2700c1b6586e0c27077dd5628fbac7bf2c5b46e21ee7dce6e2a67071cc2c09b}
- id: matmul/layers/1x2x137x69-by-69x4-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,137,69], formula: *f40}
    b: {shape: [69,4], formula: *f4}
  out: *o6
  expect: {shape: [1,2,137,4], digest: "34788ae9956e855ac28a14a732dc2158ce5159880a80ef247a9d475b5f928053"}
- id: matmul/layers/1-by-8x1x271-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1], formula: *f11, view: padded-columns}
    b: {shape: [8,1,271], formula: *f7, view: transposed-matrices}
    bias: {shape: [271], formula: *f21}
  expect: {shape: [8,271], digest: de684a5fdcb553a280b261bd7c6971e425382da97d58aaa36df8024140f46392}
- id: matmul/layers/g8-32x70-by-70x16-bias-w-transposed-matrices-x-offset-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,32,70], formula: *f11, view: offset}
    b: {shape: [8,70,16], formula: *f7, view: transposed-matrices}
    bias: {shape: [16], formula: *f21}
  out: *o3
  expect: {shape: [8,32,16], digest: de04213fffe967f14d3934041bd3e25221b0e506122847637a7be9d322bb8c3e}
- id: matmul/layers/63x256-by-1x256x64-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [63,256], formula: *f28, view: padded-columns}
    b: {shape: [1,256,64], formula: *f38}
  out: *o2
  expect: {shape: [1,63,64], digest: "32b2ddf6639603218e7cc31e42804deedb4b23fca880920cf36659d1b12e6fce"}
- id: matmul/layers/128x64-by-64x128-bias-w-transposed-matrices-x-transposed-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,64], formula: *f5, view: transposed}
    b: {shape: [64,128], formula: *f16, view: transposed-matrices}
    bias: {shape: [128], formula: *f42}
  out: *o8
  expect: {shape: [128,128], digest: ef346e1c89b66317a03b12b5674c6ca19e091c028dac8dfe6062b121223783e8}
- id: matmul/layers/4x261-by-261x4-bias-w-stepped-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,261], formula: *f26, view: padded-rows}
    b: {shape: [261,4], formula: *f39, view: stepped}
    bias: *b26
  expect: {shape: [4,4], digest: d99f310d8982e17f1de0e0d9c781f6be04e6c065419615422a3ffd8f0e74b397}
- id: matmul/layers/46x266-by-266x10-bias-x-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [46,266], formula: *f34, view: padded-columns}
    b: {shape: [266,10], formula: *f16}
    bias: {shape: [10], formula: *f17}
  out: *o8
  expect: {shape: [46,10], digest: "5e3d6195c0def99d4d5aee4be38a98d5dab5bdaa927bfa48ab23079411e1d22e"}
- id: matmul/layers/2x8x1x192-by-192x192-bias-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,192], formula: *f25}
    b: {shape: [192,192], formula: *f26, view: padded-rows}
    bias: {shape: [192], formula: *f8}
  expect: {shape: [2,8,1,192], digest: "79d6464ffe4991c5970063bdbdb2ef5c1ab8e4fcbb61bd1c82d116b768cb43a2"}
- id: matmul/layers/1x64x3-by-3x3x33-bias-w-padded-rows-x-transposed-matrices-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,64,3], formula: *f47, view: transposed-matrices}
    b: {shape: [3,3,33], formula: *f1, view: padded-rows}
    bias: {shape: [33], formula: *f15}
  out: *o6
  expect: {shape: [3,64,33], digest: e45a49f1b23e2805efa49a93ef49e6e64b71cce15b2903fa981725a4bce6ecf0}
- id: matmul/layers/2x1x16x384-by-1x4x384x8-bias-w-padded-columns-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,16,384], formula: *f58, view: transposed-matrices}
    b: {shape: [1,4,384,8], formula: *f44, view: padded-columns}
    bias: *b22
  expect: {shape: [2,4,16,8], digest: f8685baa173d98a3483bcde3e677c577c2ea311056044d756d0133a06d935b9b}
- id: matmul/layers/46-by-46x38-bias-w-padded-rows-x-transposed-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [46], formula: *f16, view: transposed}
    b: {shape: [46,38], formula: *f43, view: padded-rows}
    bias: {shape: [38], formula: *f19}
  out: *o3
  expect: {shape: [38], digest: b30fe2b2cd388bb6a2c916b12b69745c60c5ef4f66574fdeba0353ed72246d26}
- id: matmul/layers/8x1x3-by-3-w-padded-columns-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a:
      shape: [8,1,3]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4
      view: padded-columns
    b: *a1
  out: *o2
  expect: {shape: [8,1], data: -13 -34 -20 15 -17 -9 21 -18}
- id: matmul/layers/2x1x4x1-by-2x8x1x73-bias-w-padded-rows-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,4,1], data: -7 -6 -7 -9 7 4 1 5}
    b: {shape: [2,8,1,73], formula: *f33, view: padded-rows}
    bias: {shape: [73], formula: *f8}
  out: *o1
  expect: {shape: [2,8,4,73], digest: "30bbd99342339b53317070c258fbfb9972a880ea66ee10e29401ea72a421a476"}
- id: matmul/layers/3x46-by-46x3-w-stepped-x-transposed-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,46], formula: *f20, view: transposed}
    b: {shape: [46,3], formula: *f7, view: stepped}
  expect: {shape: [3,3], digest: af21f5c0de77c3a14496a5a66a649f4d258c17a8cde28d2c4760ddb010d50279}
- id: matmul/layers/17x1x3x70-by-70x1-w-padded-rows-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [17,1,3,70], formula: *f7, view: transposed-matrices}
    b: {shape: [70,1], formula: *f21, view: padded-rows}
  out: *o6
  expect: {shape: [17,1,3,1], digest: "9b40767ad5d6c26777b3e0ec1bd2dc0fe47b1b6346db9c440ba1860f78057483"}
- id: matmul/layers/n3-23x128-by-128x64-w-stepped-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,23,128], formula: *f25, view: stepped}
    b: {shape: [128,64], formula: *f26, view: stepped}
  expect: {shape: [3,23,64], digest: f482e53e4e74deccadcd118b03575c2663070356b4dfcf2be502ff9e30dacc9b}
- id: matmul/layers/3x1x3x15-by-3x1x15x79-bias-w-padded-columns-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,3,15], formula: *f2, view: stepped}
    b: {shape: [3,1,15,79], formula: *f41, view: padded-columns}
    bias: {shape: [79], formula: *f42}
  out: *o8
  expect: {shape: [3,1,3,79], digest: "0eb009a2355b91c593f33770d4a119f3b316668878cbac277c1201f2cc88b6ef"}
- id: matmul/layers/n17-1x1-by-1x513-bias-w-stepped-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,1], formula: *f53, view: padded-rows}
    b: {shape: [1,513], formula: *f19, view: stepped}
    bias: {shape: [513], formula: *f6}
  expect: {shape: [17,1,513], digest: "69efa9132e3fc4f4e70fb0ac0af222cd43fab20f5f0c7c7b00c7bba5cadddf9c"}
- id: matmul/layers/514x64-by-64x32-bias-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [514,64], formula: *f11}
    b: {shape: [64,32], formula: *f7}
    bias: {shape: [32], formula: *f21}
  out: *o3
  expect: {shape: [514,32], digest: "5183c36f1d55745dc591721e0d89a85e59b7c433a4ba8bcb355a92620cde596a"}
- id: matmul/layers/8x1x32x4-by-1x3x4x32-w-padded-rows-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,32,4], formula: *f4, view: padded-rows}
    b: {shape: [1,3,4,32], formula: *f34, view: padded-rows}
  expect: {shape: [8,3,32,32], digest: "90644b6a9dba3b1bb1c30be2f809bb0f1c35a16840e0991e410eb67edb59bea5"}
- id: matmul/layers/2x141-by-1x141x1-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,141], formula: *f27, view: transposed-matrices}
    b: {shape: [1,141,1], formula: *f28}
  out: *o3
  expect: {shape: [1,2,1], data: -13 -27}
- id: matmul/layers/4x1x4x384-by-1x4x384x8-w-padded-rows-x-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,4,384], formula: *f53, view: padded-columns}
    b: {shape: [1,4,384,8], formula: *f19, view: padded-rows}
  out: *o2
  expect: {shape: [4,4,4,8], digest: "53dddcde13686a79289d1f65027f0f76ef81fa3dfcc50bff3522fab12071a567"}
- id: matmul/layers/4x1x14x3-by-4x2x3x128-bias-y-transposed-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,14,3], formula: *f20}
    b: {shape: [4,2,3,128], formula: *f7}
    bias: {shape: [128], formula: *f21}
  out: *o10
  expect: {shape: [4,2,14,128], digest: "3c2708173d0b5da34f7e03760deeb77ac8ce18916b1db5c3eb31d7402b6b1179"}
- id: matmul/layers/n17-1x262-by-262x64-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,262], formula: *f43, view: padded-columns}
    b: {shape: [262,64], formula: *f19, view: transposed-matrices}
    bias: {shape: [64], formula: *f6}
  expect: {shape: [17,1,64], digest: "3c154886caa20e302e1f6b07576c5f9d96e791c385cd3d9b5ecac897f85dfa65"}
- id: matmul/layers/128x64-by-64-w-stepped-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [128,64], formula: *f4, view: transposed-matrices}
    b: {shape: [64], formula: *f5, view: stepped}
  out: *o3
  expect: {shape: [128], digest: "3a3c9d9e5c0ca86dabec49c5f33d242fe4ccd80bbe6c6c954ef965869be7cfbe"}
- id: matmul/layers/2x1x266x38-by-38x38-bias-w-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,266,38], formula: *f4}
    b: {shape: [38,38], formula: *f12, view: padded-columns}
    bias: {shape: [38], formula: *f16}
  expect: {shape: [2,1,266,38], digest: "7c6aa4cf719eb675e542342e4075a3dc55b3fdd7481e33dd49dc6487ab5e638d"}
- id: matmul/layers/n3-267x7-by-7x24-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,267,7], formula: *f23, view: offset}
    b: {shape: [7,24], formula: *f24}
  out: *o3
  expect: {shape: [3,267,24], digest: ac800a748d662c616fb9534c76aac12fd2aa1dd7c7b46418fd570b1dcbaa880b}
- id: matmul/layers/3x32x128-by-128-x-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,32,128], formula: *f49, view: stepped}
    b: {shape: [128], formula: *f25}
  out: *o2
  expect: {shape: [3,32], digest: "5c99f54ed2238bb1ae5875f1187bbb2fde230f40d32f4e8cec26e823613f3e9a"}
- id: matmul/layers/n17-3x3-by-3x134-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,3,3], formula: *f24, view: transposed-matrices}
    b: {shape: [3,134], formula: *f48, view: padded-rows}
  out: *o3
  expect: {shape: [17,3,134], digest: "4c84ca5ff90a87794d416470bdf57106eefd4167e41c10d3006f8fd63ec28808"}
- id: matmul/layers/3x71-by-71x266-bias-x-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,71], formula: *f53, view: stepped}
    b: {shape: [71,266], formula: *f19}
    bias: {shape: [266], formula: *f6}
  expect: {shape: [3,266], digest: "4644dbeff4d931e6c1fd124eefc9c43db4c6302f61c6730fcf85bca42cebac11"}
- id: matmul/layers/4x35-by-35x288-w-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,35], formula: *f43}
    b: {shape: [35,288], formula: *f19, view: padded-rows}
  out: *o13
  expect: {shape: [4,288], digest: ca844db6476c19ee9d7c48957a549fc21570464b8075501bdeca1644aa022650}
- id: matmul/layers/n3-22x22-by-22x257-bias-w-padded-columns-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,22,22], formula: *f5, view: transposed-matrices}
    b: {shape: [22,257], formula: *f16, view: padded-columns}
    bias: {shape: [257], formula: *f42}
  expect: {shape: [3,22,257], digest: ea068daa5acd3f6ef40554654998f14ce896eff8a428e3af50cbf7d8876b40db}
- id: matmul/layers/7x384-by-384x4-bias-w-offset-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [7,384], formula: *f30}
    b: {shape: [384,4], formula: *f31, view: offset}
    bias: *b10
  out: *o3
  expect: {shape: [7,4], digest: "03c63ae9bce98fee214847438e78f4b62866018c14ee116994c93b8f64ef2a72"}
- id: matmul/layers/32x128x1-by-1-w-padded-rows-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,128,1], formula: *f32, view: offset}
    b: {shape: [1], data: "4", view: padded-rows}
  expect: {shape: [32,128], digest: "75f7374037cf482f3283f30e76bfe9bfb2fb5e855720a6d439430905a0a89c8c"}
- id: matmul/layers/n3-21x70-by-70x64-bias-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,21,70], formula: *f4, view: transposed-matrices}
    b: {shape: [70,64], formula: *f34}
    bias: {shape: [64], formula: *f16}
  out: *o3
  expect: {shape: [3,21,64], digest: ee0e4b0c84eecb5d00723cff035b93feb0426fdc3ceced6f26520b2b1322daad}
- id: matmul/layers/1x1x384x14-by-1x1x14x14-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,384,14], formula: *f41, view: padded-rows}
    b: {shape: [1,1,14,14], formula: *f46, view: padded-rows}
    bias: {shape: [14], formula: *f18}
  out: *o2
  expect: {shape: [1,1,384,14], digest: "87213c58b5087fd9c030b8801bdd2954799cbe7f8f9b982734bb4b4796781759"}
- id: matmul/layers/g3-69x4-by-4x128-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,69,4], formula: *f22}
    b: {shape: [3,4,128], formula: *f4, view: transposed-matrices}
  out: *o8
  expect: {shape: [3,69,128], digest: "84e26e0214c35baa1e50054b45f864fde1927491265d01cbd8f9934e6e0fe753"}
- id: matmul/layers/3x1x37x1-by-3x1x1x96-w-stepped-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,37,1], formula: *f16, view: stepped}
    b: {shape: [3,1,1,96], formula: *f53, view: stepped}
  out: *o2
  expect: {shape: [3,1,37,96], digest: "15e5c82c6e990668607258e9163f7e963037db588cb1059befe1d12fac6d653e"}
- id: matmul/layers/n8-g2-3x3-by-3x128-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,3,3], formula: *f24, view: padded-rows}
    b: {shape: [2,3,128], formula: *f48, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,2,3,128], digest: afad589b551248616a5528adfd946dd527301e04d5435d45628577e4abad1640}
- id: matmul/layers/8x46x69-by-1x69x46-w-padded-columns-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,46,69], formula: *f5, view: transposed-matrices}
    b: {shape: [1,69,46], formula: *f16, view: padded-columns}
  expect: {shape: [8,46,46], digest: "5f62bff0c849ceed3767a43486fd004ce5fd87ef45aaa8af6dcc223aad1a84d0"}
- id: matmul/layers/1x269-by-269x16-bias-w-padded-columns-x-transposed-matrices-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,269], formula: *f20, view: transposed-matrices}
    b: {shape: [269,16], formula: *f7, view: padded-columns}
    bias: {shape: [16], formula: *f21}
  out: *o1
  expect: {shape: [1,16], digest: f8a2482d75439c171e4f68e048b0f055a6af79c095c819e5366c78ddf910ef0a}
- id: matmul/layers/3x3x17x4-by-4x128-w-offset-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,17,4], formula: *f7, view: transposed-matrices}
    b: {shape: [4,128], formula: *f9, view: offset}
  expect: {shape: [3,3,17,128], digest: "6805cb812a97892ba497432eae07f64cf297df18584fc1a31e6f37f3dc3b5ad3"}
- id: matmul/layers/1x79x1-by-1x1x1x79-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,79,1], formula: *f43, view: transposed-matrices}
    b: {shape: [1,1,1,79], formula: *f19, view: transposed-matrices}
  out: *o3
  expect: {shape: [1,1,79,79], digest: "12dc5920d3b192c3a59a7d51aad6cc1a88692c3b48172de98a1764308705b6a1"}
- id: matmul/layers/2x1x63x129-by-2x1x129x129-bias-w-stepped-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,63,129], formula: *f27, view: padded-rows}
    b: {shape: [2,1,129,129], formula: *f28, view: stepped}
    bias: {shape: [129], formula: *f42}
  expect: {shape: [2,1,63,129], digest: de8ce7469ed2c67ad87eed465db1c972dcdac4a606672be2fceef19ee9b15017}
- id: matmul/layers/n3-519x3-by-3x3-w-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,519,3], formula: *f46}
    b: {shape: [3,3], data: 5 1 -1 3 -1 5 3 4 3, view: transposed-matrices}
  out: *o6
  expect: {shape: [3,519,3], digest: "4a953f75760a9518e890b772cd8c7906e4e433fb1fba9eef7e2e4af0f8393e8e"}
- id: matmul/layers/2x1x64x67-by-2x1x67x64-w-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,67], formula: *f4}
    b: {shape: [2,1,67,64], formula: *f5, view: stepped}
  expect: {shape: [2,1,64,64], digest: c34bbc9b7e8ab0fa1682499f727ef8da3ae34f07f04c4f66609033823a62d930}
- id: matmul/layers/79x1-by-1x28-y-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [79,1], formula: *f33}
    b: {shape: [1,28], data: 3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3 6 -9 9 -7 2 4 3 -6 1 8 -6 -2}
  out: *o12
  expect: {shape: [79,28], digest: "36bc2994711fbfff212c549810df337ead8e0bcb964410ea63f7dd637fef8564"}
- id: matmul/layers/2x8x16x37-by-2x8x37x3-bias-w-offset-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,16,37], formula: *f17, view: transposed-matrices}
    b: {shape: [2,8,37,3], formula: *f19, view: offset}
    bias: *b11
  expect: {shape: [2,8,16,3], digest: "9511a3ecd4222ec94e1b29147963abac8c76ee9f0b19e54aa233093f3c345cf2"}
- id: matmul/layers/3x138-by-138x3-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [3,138], formula: *f28, view: transposed-matrices}
    b: {shape: [138,3], formula: *f38, view: transposed-matrices}
    bias: *b3
  out: *o3
  expect: {shape: [3,3], digest: cbbc2ffc06f81f718ae3c7cac73f67d319a964ab7789cad2ae2d4fe4c2214997}
- id: matmul/layers/2x12x159x3-by-2x12x3x1-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,12,159,3], formula: *f4, view: padded-rows}
    b: {shape: [2,12,3,1], formula: *f34}
    bias: {shape: [1], formula: *f16}
  expect: {shape: [2,12,159,1], digest: "4e0126623ed909761f3597fab915f9a1f9bde081dad04ce5513cdd7549287987"}
- id: matmul/layers/128x16-by-16x3-bias-x-transposed-matrices-y-stepped-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [128,16], formula: *f4, view: transposed-matrices}
    b: {shape: [16,3], formula: *f12}
    bias: {shape: [3], formula: *f16}
  out: *o13
  expect: {shape: [128,3], digest: "56d73b6738be22968cbe5ca0de48597ef96fdcc5395278d0a74a1bbb9033917c"}
- id: matmul/layers/41x64-by-64-x-offset
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [41,64], formula: *f17, view: offset}
    b: {shape: [64], formula: *f19}
  expect: {shape: [41], digest: e4b3b865944bb3ca11113ff7c4f765b519215ad4d7669a78fe88dfe2eae7a827}
- id: matmul/layers/3x1x9x3-by-3x1x3x131-w-transposed-matrices-x-transposed-y-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,9,3], formula: *f50, view: transposed}
    b: {shape: [3,1,3,131], formula: *f23, view: transposed-matrices}
  out: *o7
  expect: {shape: [3,1,9,131], digest: "086ae1c97cbe30b76d80d82b0294096999274b19d2cd4142d6c960164ef1658a"}
- id: matmul/layers/17x1x3x74-by-17x1x74x1-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,3,74], formula: *f5, view: transposed-matrices}
    b: {shape: [17,1,74,1], formula: *f16, view: padded-rows}
  expect: {shape: [17,1,3,1], digest: d35be0b6096aa1dc8019534e092bc1d40a56d7a1ecee148ca8d0bc14005e2d1e}
- id: matmul/layers/256x47-by-47x3-bias-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [256,47], formula: *f7, view: padded-columns}
    b: {shape: [47,3], formula: *f21}
    bias: *b2
  out: *o8
  expect: {shape: [256,3], digest: b106036ab7acbbaceb4e65599a0eb47aae74f6d07f5e39d290d0154f8765af27}
- id: matmul/layers/n8-g2-4x128-by-128x69-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,4,128], formula: *f26, view: padded-rows}
    b: {shape: [2,128,69], formula: *f39}
  out: *o2
  expect: {shape: [8,2,4,69], digest: ecec0f70ccaf2988264489e40a19b988154618fb1cf865c417c49d0248d79161}
- id: matmul/layers/4x137-by-137x35-w-offset-x-transposed-matrices-y-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,137], formula: *f7, view: transposed-matrices}
    b: {shape: [137,35], formula: *f9, view: offset}
  out: *o12
  expect: {shape: [4,35], digest: f0859c8fa792d21a8b1bf66296fefd8bf24acadeb6bcd28b9176062d4884ca89}
- id: matmul/layers/4x2x3x3-by-4x2x3x384-bias-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,3,3], formula: *f24, view: stepped}
    b: {shape: [4,2,3,384], formula: *f48}
    bias: {shape: [384], formula: *f36}
  expect: {shape: [4,2,3,384], digest: "9bc11b6241560c5d6292e1cba4fbf665533a417fdfe5bda67dea447177188c5f"}
- id: matmul/layers/n2-128x16-by-16x32-x-transposed-matrices-y-padded-columns
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,128,16], formula: *f2, view: transposed-matrices}
    b: {shape: [16,32], formula: *f41}
  out: *o9
  expect: {shape: [2,128,32], digest: a50bf6650d6b7de98d9f05378a665b0433bac602a9b71139a9a6eb4df1bdbea6}
- id: matmul/layers/70x32-by-32x67-bias-x-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [70,32], formula: *f4, view: offset}
    b: {shape: [32,67], formula: *f5}
    bias: {shape: [67], formula: *f29}
  out: *o2
  expect: {shape: [70,67], digest: "69cdc65b648ff29d61cec861b8dce9e7e891f7afd9836b132050f2fd83ef67eb"}
- id: matmul/layers/n2-128x16-by-16x31-bias-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,128,16], formula: *f24, view: padded-rows}
    b: {shape: [16,31], formula: *f48}
    bias: {shape: [31], formula: *f36}
  out: *o3
  expect: {shape: [2,128,31], digest: "80457f3b4330bda251d51b70054f24c22f62ce854322951823c9cb69e72772cf"}
- id: matmul/layers/2x1x47x235-by-1x8x235x3-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,47,235], formula: *f7, view: offset}
    b: {shape: [1,8,235,3], formula: *f9}
  expect: {shape: [2,8,47,3], digest: d39c70fa66845e0d2c4cadd9ff3a0983989f5e5e9ac28b209f508aaa86177492}
- id: matmul/layers/8x1x1x79-by-1x2x79x32-bias-w-offset-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,1,79], formula: *f17, view: transposed-matrices}
    b: {shape: [1,2,79,32], formula: *f19, view: offset}
    bias: {shape: [32], formula: *f52}
  out: *o3
  expect: {shape: [8,2,1,32], digest: ee18327a25ae33476b9d8c8e974452a29a40264c5a05b3d70896be84619f1554}
- id: matmul/layers/1x80-by-80x41-w-offset-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,80], formula: *f22, view: transposed-matrices}
    b: {shape: [80,41], formula: *f4, view: offset}
  expect: {shape: [1,41], digest: "4f429763c70fe28eb9ba5b01bf17e376dbfd02981e1d8a40084f33eb17e5d6fa"}
- id: matmul/layers/32x1x24x4-by-4x4-w-transposed-matrices-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,1,24,4], formula: *f47, view: padded-rows}
    b: {shape: [4,4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1, view: transposed-matrices}
  out: *o10
  expect: {shape: [32,1,24,4], digest: b31b4d0e69ae20dd6def68b631363fd98369e766336b784d84fab21c62f7098b}
- id: matmul/layers/4x1x1x1024-by-1x4x1024x1-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,1,1,1024], formula: *f30, view: padded-columns}
    b: {shape: [1,4,1024,1], formula: *f31}
  expect: {shape: [4,4,1,1], digest: fa934b43896977c5106b0260a1552499ee2a859b9cd0edb390bd765a246e9378}
- id: matmul/layers/2x1x129x16-by-1x4x16x16-w-stepped-y-transposed
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,129,16], formula: *f50}
    b: {shape: [1,4,16,16], formula: *f23, view: stepped}
  out: *o10
  expect: {shape: [2,4,129,16], digest: ef474a91c8ee507a4f7852b74447573ef09bfa5c8f93e11dd42d9a7458fd087a}
- id: matmul/layers/128x4-by-4x48-w-transposed-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128,4], formula: *f24, view: stepped}
    b: {shape: [4,48], formula: *f48, view: transposed}
  expect: {shape: [128,48], digest: eb30908f5221f513165e08a21ed076dd68d6cd6aafff163870e7931ade840d88}
- id: matmul/layers/1x133-by-133x128-bias-w-offset-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,133], formula: *f14, view: transposed-matrices}
    b: {shape: [133,128], formula: *f27, view: offset}
    bias: {shape: [128], formula: *f29}
  out: *o3
  expect: {shape: [1,128], digest: "61213ba1666ebc29cab273c7fa6a3932fb07b2fb6983f6e84ac0d012cf34cce7"}
- id: matmul/layers/137x4-by-32x4x4-bias-w-transposed-matrices-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [137,4], formula: *f41, view: padded-columns}
    b: {shape: [32,4,4], formula: *f46, view: transposed-matrices}
    bias: {shape: [4], data: 10 -20 20 26}
  expect: {shape: [32,137,4], digest: "2c6f67870f22a56e4a6facd5bf01f890d82c2d00c8082b76b7e6625fdb85c38f"}
- id: matmul/layers/n3-22x128-by-128x32-bias-x-transposed-matrices-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,22,128], formula: *f19, view: transposed-matrices}
    b: {shape: [128,32], formula: *f20}
    bias: {shape: [32], formula: *f7}
  out: *o7
  expect: {shape: [3,22,32], digest: "2ec13f253f25dd9dd0df27dc9088935e67b71e6b0332e204a3652123beb7a4d6"}
- id: matmul/layers/n3-128x3-by-3x34-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,128,3], formula: *f46, view: offset}
    b: {shape: [3,34], formula: *f50}
  expect: {shape: [3,128,34], digest: "72cf74261b7d9802d20c182ddd48c7bea7b64058bd73b17f93c3ca4ff07f9de1"}
- id: matmul/layers/2x8x1x72-by-2x8x72x1-bias-y-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,72], formula: *f7}
    b: {shape: [2,8,72,1], formula: *f21}
    bias: *b6
  out: *o13
  expect: {shape: [2,8,1,1], digest: f4d1baeab0944ec797a701ae997ff1eba194b5fa854703a2785b975d6aac2dd9}
- id: matmul/layers/17x1x4x79-by-1x1x79x1-bias-w-transposed-matrices-x-transposed
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,4,79], formula: *f4, view: transposed}
    b: {shape: [1,1,79,1], formula: *f5, view: transposed-matrices}
    bias: *b12
  expect: {shape: [17,1,4,1], digest: "593311786e9d604755d46c8af14d3cd3facbcc1a678e53cdd4b1b7de08eef148"}
- id: matmul/layers/1x16x130-by-130x8-bias-x-transposed-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,16,130], formula: *f19, view: transposed}
    b: {shape: [130,8], formula: *f11}
    bias: {shape: [8], formula: *f7}
  out: *o3
  expect: {shape: [1,16,8], digest: "6c1222bec9ee0fd23342c1ae2883131cd58e1ff62c3c1ae83dc5296fe0920dba"}
- id: matmul/layers/1x7x70-by-3x70x70-w-padded-rows-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,7,70], formula: *f16, view: transposed}
    b: {shape: [3,70,70], formula: *f43, view: padded-rows}
  expect: {shape: [3,7,70], digest: "7efa84890b1629e84b0b1989facf62910e458005c9646d5f2b4eabfc2bbdbe33"}
- id: matmul/layers/3x1x133x3-by-3x1x3x75-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,133,3], formula: *f24}
    b: {shape: [3,1,3,75], formula: *f48}
  out: *o6
  expect: {shape: [3,1,133,75], digest: "68b3489c6ce5342758359aa51067cf42603195a2b3a958c05d3f99ba1f5eaa22"}
- id: matmul/layers/1x266-by-266x73-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,266], formula: *f4, view: transposed-matrices}
    b: {shape: [266,73], formula: *f34, view: padded-rows}
    bias: {shape: [73], formula: *f16}
  expect: {shape: [1,73], digest: "74836b8875b48b3cb141000aa9c73305246754b4f4ca252daff28ffe084e8383"}
- id: matmul/layers/n16-3x33-by-33x1-bias-w-stepped-x-transposed-matrices-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [16,3,33], formula: *f4, view: transposed-matrices}
    b: {shape: [33,1], formula: *f5, view: stepped}
    bias: *b12
  out: *o5
  expect: {shape: [16,3,1], digest: fc5007ee107c11707c8c96f6fc4c9eb6428571b63d8707d0b22dfd207979e646}
- id: matmul/layers/16x15-by-15x256-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,15], formula: *f50, view: padded-rows}
    b: {shape: [15,256], formula: *f23, view: transposed-matrices}
  expect: {shape: [16,256], digest: e373a384ed3074bbd761be5a2d3f7e5f5b4655bee731786d747534b469ef544f}
- id: matmul/layers/3x1x16x3-by-1x3x3x32-bias-w-padded-columns-x-offset-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,16,3], formula: *f16, view: offset}
    b: {shape: [1,3,3,32], formula: *f43, view: padded-columns}
    bias: {shape: [32], formula: *f19}
  out: *o5
  expect: {shape: [3,3,16,32], digest: b01b1eb591e50fc0fe98e22cbc549a9e04c878b2400eea2d1bed4abb01cce615}
- id: matmul/layers/1-by-1-w-padded-columns-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1], data: "9", view: padded-rows}
    b: {shape: [1], data: "4", view: padded-columns}
  expect: {shape: [], data: "36"}
- id: matmul/layers/1x1x128x69-by-1x2x69x576-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,128,69], formula: *f7}
    b: {shape: [1,2,69,576], formula: *f9, view: transposed-matrices}
  expect: {shape: [1,2,128,576], digest: "93abbf80ec53c1f4d360ceb29d2bc29369e4d1b3b3aae1b43e3f48edf4308709"}
- id: matmul/layers/n4-g2-21x38-by-38x25-bias-w-transposed-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,2,21,38], formula: *f16, view: transposed-matrices}
    b: {shape: [2,38,25], formula: *f17, view: transposed}
    bias: {shape: [25], formula: *f18}
  out: *o3
  expect: {shape: [4,2,21,25], digest: f999fceaaffcf0f9ffe38653cac399d4102f5db1dc3f738b67585a67269ff827}
- id: matmul/layers/4x2x65x35-by-1x2x35x513-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,2,65,35], formula: *f16, view: transposed-matrices}
    b: {shape: [1,2,35,513], formula: *f17, view: transposed-matrices}
  expect: {shape: [4,2,65,513], digest: "187b449e7d40cd17bbae3c0a5258d82a9a8439f6d9af85076b1fd2de532096db"}
- id: matmul/layers/1x1x1x3-by-1x1x3x266-bias-x-transposed-matrices-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,1,3], formula: *f12, view: transposed-matrices}
    b: {shape: [1,1,3,266], formula: *f16}
    bias: {shape: [266], formula: *f17}
  out: *o11
  expect: {shape: [1,1,1,266], digest: "32a118ddda2c4f3e0a8a09194f71ccc86623f464bf8d3fa917c7089fcc7e135a"}
- id: matmul/layers/2x8x64x131-by-2x8x131x73-bias
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,64,131], formula: *f27}
    b: {shape: [2,8,131,73], formula: *f28}
    bias: {shape: [73], formula: *f42}
  expect: {shape: [2,8,64,73], digest: "796614d13890252644b41e90fb7eb84937744ded9e987a3699b6e3091c592472"}
- id: matmul/layers/2x1x64x46-by-1x4x46x17-bias-x-padded-rows-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,64,46], formula: *f4, view: padded-rows}
    b: {shape: [1,4,46,17], formula: *f12}
    bias: {shape: [17], formula: *f16}
  out: *o11
  expect: {shape: [2,4,64,17], digest: "3471369d7ec752963a732297b275fc90a9dea9dbcf1e4f7170ee1cefb0e6de7a"}
- id: matmul/layers/384x544-by-16x544x5-w-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [384,544], formula: *f45}
    b: {shape: [16,544,5], formula: *f59, view: transposed-matrices}
  expect: {shape: [16,384,5], digest: c8fe9ba7d3bdc4ed7555702e0490fe7bc8c9baf1bc75f174af2c617ae5707df4}
- id: matmul/layers/46-by-46x3-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [46], formula: *f12, view: padded-rows}
    b: {shape: [46,3], formula: *f16}
    bias: {shape: [3], formula: *f17}
  out: *o2
  expect: {shape: [3], data: 3335959127 -52490008 5078781804}
- id: matmul/layers/1x271x128-by-128x527-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,271,128], formula: *f49, view: transposed-matrices}
    b: {shape: [128,527], formula: *f25, view: transposed-matrices}
  expect: {shape: [1,271,527], digest: "77026a4494970e00b8575d29ea68b3faac9693deeab1d15ea12d29748d4b4873"}
- id: matmul/layers/3x1x1x128-by-3x1x128x16-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,1,128], formula: *f25, view: transposed-matrices}
    b: {shape: [3,1,128,16], formula: *f26, view: padded-rows}
    bias: {shape: [16], formula: *f8}
  out: *o3
  expect: {shape: [3,1,1,16], digest: "82b733fc2dd63bfcf4e4e9be722a449e5656adda8ab48a4ebd6fc2a6ce007649"}
- id: matmul/layers/2x8x8x8-by-2x8x8x576-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,8,8], formula: *f4, view: transposed-matrices}
    b: {shape: [2,8,8,576], formula: *f34}
  out: *o2
  expect: {shape: [2,8,8,576], digest: "46c2da57fab630fa3cccfcf3af6f28aceb35a9cbf6cf6d8972ca6a5cf2d6ba13"}
- id: matmul/layers/3x272-by-8x272x3-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,272], formula: *f12}
    b: {shape: [8,272,3], formula: *f16}
  out: *o9
  expect: {shape: [8,3,3], digest: c7387d783263211417cf696288bf82da9b57476234c289130af9c6e7633b70bb}
- id: matmul/layers/8x1x69x256-by-1x2x256x64-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,69,256], formula: *f27, view: transposed-matrices}
    b: {shape: [1,2,256,64], formula: *f28}
  expect: {shape: [8,2,69,64], digest: f85bec5c6955c838bcfdb6904c474cf2c4c2159facb886ef58873b56102857b8}
- id: matmul/layers/2x8x140x3-by-3x3-bias-x-stepped-y-transposed
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,140,3], formula: *f50, view: stepped}
    b: *b25
    bias: *b4
  out: *o5
  expect: {shape: [2,8,140,3], digest: "58e239dd5f15c6753720d1507d5198e78df927e119f974f444ddc27b457ed855"}
- id: matmul/layers/544x4-by-4x544-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [544,4], formula: *f22, view: transposed-matrices}
    b: {shape: [4,544], formula: *f4, view: transposed-matrices}
  out: *o2
  expect: {shape: [544,544], digest: "62625c48504d65b64c51d1797f2b51869d7bfe8b364b441fc51650a603db441b"}
- id: matmul/layers/2x4x31x45-by-2x1x45x32-bias-w-transposed-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,31,45], formula: *f22, view: transposed-matrices}
    b: {shape: [2,1,45,32], formula: *f4, view: transposed}
    bias: {shape: [32], formula: *f5}
  out: *o3
  expect: {shape: [2,4,31,32], digest: "7b6b0eec3f769bdcbc3168e0dde3e0cf61e8a13bfb2c1884905e3f9bcaded4a3"}
- id: matmul/layers/8x1x130x128-by-1x2x128x69-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,1,130,128], formula: *f25}
    b: {shape: [1,2,128,69], formula: *f26, view: transposed-matrices}
    bias: {shape: [69], formula: *f8}
  expect: {shape: [8,2,130,69], digest: bc6397e2f1190e0d7fe493c944d06d463cd16dc2bd2fd147aa30f417ecf1f063}
- id: matmul/layers/3x513x3-by-3-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,513,3], formula: *f20}
    b: {shape: [3], formula: *f7}
  out: *o8
  expect: {shape: [3,513], digest: "5da2497d46e2f8223ec2902e593a0df1a64cdd5cfc28b3a2cd5bc7e6fb431e6d"}
- id: matmul/layers/2x4x518x32-by-32x70-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,4,518,32], formula: *f34, view: transposed-matrices}
    b: {shape: [32,70], formula: *f16}
    bias: {shape: [70], formula: *f17}
  out: *o2
  expect: {shape: [2,4,518,70], digest: "4bc3f51a8e16891deebf611e43f757768a70f496b9bd44dc9482c6c6424eb9ee"}
- id: matmul/layers/32x68-by-68x64-w-padded-rows-x-padded-columns-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,68], formula: *f19, view: padded-columns}
    b: {shape: [68,64], formula: *f6, view: padded-rows}
  out: *o1
  expect: {shape: [32,64], digest: ec9bc4d1e5773ac091169e4415aa7c5cf4153099b496546b0a52e8cc6b69a1b4}
- id: matmul/layers/n16-5x384-by-384x536-wide
  clauses: *c4
  dtypes: [float64]
  inputs:
    a: {shape: [16,5,384], formula: *f3}
    b: {shape: [384,536], formula: *f4}
  expect: {shape: [16,5,536], digest: ce0226727691dca960996add7171a18f0588f43c9f89a5bf0d86cf41c82d512b}
- id: matmul/layers/2x8x1x3-by-2x8x3x128-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,1,3], formula: *f16}
    b: {shape: [2,8,3,128], formula: *f43}
  out: *o6
  expect: {shape: [2,8,1,128], digest: "777ffde8fca2954f26e907c149a7b490024dbadbe9c97fb58576342018298fd5"}
- id: matmul/layers/2x768x128-by-128-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,768,128], formula: *f4, view: transposed-matrices}
    b: {shape: [128], formula: *f34}
  out: *o2
  expect: {shape: [2,768], digest: a9588314794d0f2e9f2546d9c8285c0f9820c8c16d572bb127c706b97c1f1a06}
- id: matmul/layers/1x24x45-by-3x45x16-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,24,45], formula: *f16, view: transposed-matrices}
    b: {shape: [3,45,16], formula: *f17}
    bias: {shape: [16], formula: *f18}
  out: *o3
  expect: {shape: [3,24,16], digest: b71dce7e8ea7076d2df558a9069109e714998b57c5b9c11196fe66aaa149baa4}
- id: matmul/layers/2x1x160x13-by-2x1x13x576-bias-wide
  clauses: *c6
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,160,13], formula: *f4}
    b: {shape: [2,1,13,576], formula: *f12}
    bias: {shape: [576], formula: *f16}
  out: *o2
  expect: {shape: [2,1,160,576], digest: "8baa49e37daf9d97d3a699e08263918442fcddd29494dd4872ec0d3c9e6eb39c"}
- id: matmul/layers/1x3x1x16-by-1x3x16x142-bias-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,1,16], formula: *f24, view: padded-rows}
    b: {shape: [1,3,16,142], formula: *f48}
    bias: {shape: [142], formula: *f36}
  expect: {shape: [1,3,1,142], digest: "0d11915d82a5d1ceb45de14d77fed227ac4aeda18ac297c7a3a2e7bd9ad9a3a0"}
- id: matmul/layers/2x1x258x384-by-2x1x384x128-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,258,384], formula: *f11, view: transposed-matrices}
    b: {shape: [2,1,384,128], formula: *f7}
  expect: {shape: [2,1,258,128], digest: "65b540e54441ce041b01d756af7f88ef66ecf884638f9ee18c80f8f5b1620a8d"}
- id: matmul/layers/g2-62x64-by-64x269-bias-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [2,62,64], formula: *f19, view: transposed-matrices}
    b: {shape: [2,64,269], formula: *f6, view: transposed-matrices}
    bias: {shape: [269], formula: *f37}
  out: *o3
  expect: {shape: [2,62,269], digest: "829cf5cd9a6bf3cd7a567acba3c5b3060972b33323e06cdcad149f00ef1fa051"}
- id: matmul/layers/2x768x141-by-141-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,768,141], formula: *f27, view: transposed-matrices}
    b: {shape: [141], formula: *f28}
  out: *o2
  expect: {shape: [2,768], digest: "8fb6b5fd2266cc14a5d1d288d8b73d15b32f9b3c9ec1c089feba6ed28810547d"}
- id: matmul/layers/65x69-by-3x69x32-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [65,69], formula: *f7}
    b: {shape: [3,69,32], formula: *f9}
  out: *o1
  expect: {shape: [3,65,32], digest: "36cb9a2dc6a6282b8c69d99143b201e27fbdb68182dfc0f0bd75408598da62df"}
- id: matmul/layers/2x1x514x8-by-2x1x8x265-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,514,8], formula: *f47}
    b: {shape: [2,1,8,265], formula: *f1, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,1,514,265], digest: "3331f35bad1ce04f109e66dad6467f3f5ac445aaa1d7b27d15ae8a5a480e5e3a"}
- id: matmul/layers/1x160-by-160x1-bias-x-padded-columns-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,160], formula: *f4, view: padded-columns}
    b: {shape: [160,1], formula: *f12}
    bias: {shape: [1], formula: *f16}
  out: *o6
  expect: {shape: [1,1], data: "-9823453152"}
- id: matmul/layers/1x1x31x517-by-1x2x517x128
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,31,517], formula: *f57}
    b: {shape: [1,2,517,128], formula: *f62}
  expect: {shape: [1,2,31,128], digest: "5cd5bd566e1cf2a5bd9c0c3556ed80d2b4b7eb6a25b10d21124e207902ab3d16"}
- id: matmul/layers/5x320-by-320x16-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [5,320], formula: *f27, view: offset}
    b: {shape: [320,16], formula: *f28}
  out: *o3
  expect: {shape: [5,16], digest: "1d34087ab44647e005a191c6bbbaebf44982a00a4fdfc1ce5563caf3af131bfd"}
- id: matmul/layers/1x69x513-by-2x1x513x64-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,69,513], formula: *f56, view: transposed-matrices}
    b: {shape: [2,1,513,64], formula: *f57, view: transposed-matrices}
    bias: {shape: [64], formula: *f8}
  out: *o2
  expect: {shape: [2,1,69,64], digest: "8e1d875e6db3d9632799c0d34cc3bd61c9f69dbeaf7635414704c9016db6673c"}
- id: matmul/layers/17x1x3-by-1x3x1-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [17,1,3], formula: *f2, view: transposed-matrices}
    b: {shape: [1,3,1], data: 4 -2 4}
    bias: *b1
  out: *o8
  expect: {shape: [17,1,1], digest: dfdac324452d95b702684d3c59edc89c5fe820cdab0560e2603d9aea3d2e01f7}
- id: matmul/layers/2x64x521-by-4x2x521x32-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [2,64,521], formula: *f45, view: transposed-matrices}
    b: {shape: [4,2,521,32], formula: *f59, view: transposed-matrices}
    bias: {shape: [32], formula: *f52}
  expect: {shape: [4,2,64,32], digest: "738fc6452ad5ef903be48e7a54c3360ec5bac93f6fd38183b9c7e9c0a2990a12"}
- id: matmul/layers/32x3-by-3x263-bias-w-padded-columns-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [32,3], formula: *f46, view: transposed-matrices}
    b: {shape: [3,263], formula: *f50, view: padded-columns}
    bias: {shape: [263], formula: *f52}
  expect: {shape: [32,263], digest: aae7e4838af0ae3a29aa31f3050d278cc149edd4e8791fa10cfdd37c339f2bde}
- id: matmul/layers/1x8x128x46-by-46x257-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,8,128,46], formula: *f5}
    b: {shape: [46,257], formula: *f16, view: transposed-matrices}
    bias: {shape: [257], formula: *f42}
  expect: {shape: [1,8,128,257], digest: aabe40c0a056b8ea00081425e602b5b41d0b284f8e213bb02400708966d36b3c}
- id: matmul/layers/1x141-by-141x64-bias-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,141], formula: *f38, view: transposed-matrices}
    b: {shape: [141,64], formula: *f49, view: transposed-matrices}
    bias: {shape: [64], formula: *f52}
  out: *o6
  expect: {shape: [1,64], digest: "7b993d09386a891d22f79da74056e1e6bef04f50497988cce460671ae112397b"}
- id: matmul/layers/n16-4x384-by-384x768-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,4,384], formula: *f22, view: transposed-matrices}
    b: {shape: [384,768], formula: *f4}
    bias: {shape: [768], formula: *f5}
  expect: {shape: [16,4,768], digest: "1ef01eff4c5508505747a3113e901306dfd42eaf7a8da061f0bcda4c562a4eb1"}
- id: matmul/layers/2x8x69x3-by-2x8x3x3-bias-w-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,69,3], formula: *f22}
    b: {shape: [2,8,3,3], formula: *f4, view: padded-columns}
    bias: {shape: [3], formula: *f5}
  out: *o8
  expect: {shape: [2,8,69,3], digest: "6ba0addf4c9233c17459be3ec0600436e1ed6dd2a17c91e4558d60c5c9fc2444"}
- id: matmul/layers/2x1x515x262-by-1x4x262x8-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,515,262], formula: *f38, view: transposed-matrices}
    b: {shape: [1,4,262,8], formula: *f49, view: transposed-matrices}
    bias: *b21
  out: *o2
  expect: {shape: [2,4,515,8], digest: d4a0a33156b132646ec8593204a52905259d5ced2326ea2729ea3393b2a34495}
- id: matmul/layers/g16-15x16-by-16x3-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,15,16], formula: *f1, view: transposed-matrices}
    b: {shape: [16,16,3], formula: *f2, view: transposed-matrices}
  out: *o1
  expect: {shape: [16,15,3], digest: a78cc7bdf62665011dc7c059e924a44f6970a2feee3762f29a5429297f0be231}
- id: matmul/layers/544x128-by-128x271
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [544,128], formula: *f38}
    b: {shape: [128,271], formula: *f49}
  out: *o2
  expect: {shape: [544,271], digest: "0415dfb83778ff6adb4c98d0b12b3de740b9b2ab7b7e3ff1343cba886ac992e9"}
- id: matmul/layers/1x2x128x31-by-1x1x31x16-bias-x-stepped-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,2,128,31], formula: *f16, view: stepped}
    b: {shape: [1,1,31,16], formula: *f17}
    bias: {shape: [16], formula: *f18}
  out: *o12
  expect: {shape: [1,2,128,16], digest: "0f1eba7c04c422203c0b485ebfc676aef822793c45d2fa20c2ca1070a13ebe1f"}
- id: matmul/layers/n3-138x73-by-73x516-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,138,73], formula: *f19}
    b: {shape: [73,516], formula: *f6, view: transposed-matrices}
    bias: {shape: [516], formula: *f37}
  expect: {shape: [3,138,516], digest: "52c3a964b7df09be29acd6cf052bd3183ced57a681f25267709f8e6c672e7283"}
- id: matmul/layers/32x262-by-262x64-bias-w-offset-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [32,262], formula: *f19}
    b: {shape: [262,64], formula: *f11, view: offset}
    bias: {shape: [64], formula: *f7}
  out: *o3
  expect: {shape: [32,64], digest: cc93f2902899ff34ef958918be89455e3ed1493b5a0d5c1894399fa6491988b3}
- id: matmul/layers/8x1x17x513-by-1x2x513x128-bias-w-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,1,17,513], formula: *f45}
    b: {shape: [1,2,513,128], formula: *f59, view: transposed-matrices}
    bias: {shape: [128], formula: *f52}
  out: *o2
  expect: {shape: [8,2,17,128], digest: b9a9bc2bd22f1102937cebc431cf0586220933328d3dd51b24b1d3616f1a9233}
- id: matmul/layers/16x128-by-128x128-w-transposed-matrices-x-transposed-matrices-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [16,128], formula: *f14, view: transposed-matrices}
    b: {shape: [128,128], formula: *f27, view: transposed-matrices}
  out: *o13
  expect: {shape: [16,128], digest: e7133eddb5dd4547a6ce4cd2ac05db17a84a2ad0fca30e037a5a11db9303166f}
- id: matmul/layers/128x128-by-128x520-bias
  clauses: *c8
  dtypes: [float16]
  inputs:
    a: {shape: [128,128], formula: *f13}
    b: {shape: [128,520], formula: *f14}
    bias: {shape: [520], formula: *f15}
  expect: {shape: [128,520], digest: "49370c1e99617e17dd7d0fd290b60c3452cebe3b8affc9fc00cec3e1f92bf911"}
- id: matmul/layers/1x3x3x128-by-1x3x128x16-bias-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,3,128], formula: *f49}
    b: {shape: [1,3,128,16], formula: *f25, view: padded-rows}
    bias: {shape: [16], formula: *f37}
  out: *o2
  expect: {shape: [1,3,3,16], digest: "40299468e5f9bb09712f22bebe55f8d06f184f653815e735ed24781322a7112a"}
- id: matmul/layers/2x1x64x32-by-2x4x32x517
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,32], formula: *f16}
    b: {shape: [2,4,32,517], formula: *f17}
  expect: {shape: [2,4,64,517], digest: c2047399fa4490ce6a083656d499d6ce5fac166b193183b289281f01a8e0eb0e}
- id: matmul/layers/2x8x41x1-by-2x8x1x16-w-transposed-matrices-x-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,41,1], formula: *f55, view: padded-rows}
    b: {shape: [2,8,1,16], formula: *f63, view: transposed-matrices}
  out: *o12
  expect: {shape: [2,8,41,16], digest: "42dc57edeb5e909648bbfc8472396a357da08a0c706505275933a4e4dcc99b9c"}
- id: matmul/layers/4x4x260x1-by-4x4x1x64-w-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,260,1], formula: *f51}
    b: {shape: [4,4,1,64], formula: *f32, view: transposed-matrices}
  expect: {shape: [4,4,260,64], digest: e02290d69ffa2a3962c0b72652be53ba794607216189b14ac549bcbd6997d3d7}
- id: matmul/layers/4x4x269x1-by-1x1-w-stepped
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,269,1], formula: *f60}
    b: {shape: [1,1], data: "-8", view: stepped}
  expect: {shape: [4,4,269,1], digest: bfc210154df9b52205175054103412eb6b38110fb1ef7ee9c6e0b910ac7b20e3}
- id: matmul/layers/134x67-by-8x67x134
  clauses: *c1
  dtypes: [float16]
  inputs:
    a: {shape: [134,67], formula: *f5}
    b: {shape: [8,67,134], formula: *f16}
  expect: {shape: [8,134,134], digest: "873b1d3fa792b4ba9b44bba7a67b770b7e1eae1f7493f11bfac8a0c4ed8d0b8f"}
- id: matmul/layers/4x2x10x45-by-45x39-x-offset-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,10,45], formula: *f4, view: offset}
    b: {shape: [45,39], formula: *f34}
  out: *o3
  expect: {shape: [4,2,10,39], digest: "34e7bb27936bbd04cf6a6d8fe3caf2480d018456d2fad2f42d5e05e4610fbbf2"}
- id: matmul/layers/3x38x544-by-1x544x261-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,38,544], formula: *f57, view: transposed-matrices}
    b: {shape: [1,544,261], formula: *f62}
  out: *o2
  expect: {shape: [3,38,261], digest: "7a251fc1490a237bf0c407d232f161515144c7b8cecf3f5b17f58572957636b3"}
- id: matmul/layers/2x1x32x65-by-2x8x65x17-y-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,32,65], formula: *f7}
    b: {shape: [2,8,65,17], formula: *f9}
  out: *o9
  expect: {shape: [2,8,32,17], digest: "9ebecef8b877d18d99ca02a7dd3273c949a6dee8440c5df831662bb5801d6de8"}
- id: matmul/layers/1x1x514x16-by-16x384-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,514,16], formula: *f47, view: transposed-matrices}
    b: {shape: [16,384], formula: *f1}
    bias: {shape: [384], formula: *f15}
  expect: {shape: [1,1,514,384], digest: a2f5946be2a563ba6991c7b8962457e889b988b4850a3152eb3e358d0b323ad7}
- id: matmul/layers/61x77-by-1x77x61-bias-w-transposed-matrices-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [61,77], formula: *f7, view: offset}
    b: {shape: [1,77,61], formula: *f9, view: transposed-matrices}
    bias: {shape: [61], formula: *f10}
  expect: {shape: [1,61,61], digest: "93c736b9531a3ddb47c350a9811b7ef49a3a217d57b4472c000abaf0c165947d"}
- id: matmul/layers/1x16x4x544-by-544x544-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,16,4,544], formula: *f44, view: transposed-matrices}
    b: {shape: [544,544], formula: *f45}
  expect: {shape: [1,16,4,544], digest: "8b8da0374eaec0cf9f787e7c78c7c6b62d40192102eb99f33986939ae1b30cec"}
- id: matmul/layers/1x1x128x29-by-1x1x29x3-bias-w-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,128,29], formula: *f4}
    b: {shape: [1,1,29,3], formula: *f34, view: padded-columns}
    bias: {shape: [3], formula: *f16}
  out: *o3
  expect: {shape: [1,1,128,3], digest: "5e9bc98d7e27f8fb8196a7e061d4e4ff2cb043ceb4212dad8fd6a06cb9d6925d"}
- id: matmul/layers/257x261-by-1x261x257
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    a: {shape: [257,261], formula: *f38}
    b: {shape: [1,261,257], formula: *f49}
  expect: {shape: [1,257,257], digest: "40b5be0216a95f9bf6582687fc10fb36d83c2fcd9f6530f68c8d56161a451fef"}
- id: matmul/layers/n8-21x64-by-64x16-w-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,21,64], formula: *f19}
    b: {shape: [64,16], formula: *f11, view: padded-columns}
  out: *o3
  expect: {shape: [8,21,16], digest: "011fb690ee78372e8bb8bb96b60138f7b9cc477b9406b97572224adf0990c340"}
- id: matmul/layers/g2-133x520-by-520x133-bias-w-transposed-matrices-x-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [2,133,520], formula: *f59, view: transposed-matrices}
    b: {shape: [2,520,133], formula: *f56, view: transposed-matrices}
    bias: {shape: [133], formula: *f37}
  expect: {shape: [2,133,133], digest: a78cab37372ddf4336c43b90fd8d83eff06ffc831ea633263cb5c83f158ce3e4}
- id: matmul/layers/4x4x16x19-by-4x4x19x16-x-offset-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,4,16,19], formula: *f6, view: offset}
    b: {shape: [4,4,19,16], formula: *f7}
  out: *o3
  expect: {shape: [4,4,16,16], digest: "158b56eb388905c750dcf9f7b446f7e33c42392efcaa779f0ba27e7152e589cb"}
- id: matmul/layers/128x544-by-544x128
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [128,544], formula: *f58}
    b: {shape: [544,128], formula: *f44}
  expect: {shape: [128,128], digest: "255c97f47eb52d1b539be17d9b26b847081c0e6a63bb2c80f4cb3d8f1e32044f"}
- id: matmul/layers/6x14-by-14x128-w-padded-columns-x-padded-columns-y-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [6,14], formula: *f41, view: padded-columns}
    b: {shape: [14,128], formula: *f46, view: padded-columns}
  out: *o1
  expect: {shape: [6,128], digest: "3abf02ec8893239c24f2704d72e07582bfb651b381d50426bee64df0394e5e63"}
- id: matmul/layers/2x128x129-by-8x2x129x69-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,128,129], formula: *f4, view: transposed-matrices}
    b: {shape: [8,2,129,69], formula: *f34}
  expect: {shape: [8,2,128,69], digest: a4ab9a57e2234917d062ad463d35629e3675730e812c4b2d47166b17a381ed9e}
- id: matmul/layers/138x3-by-3x71-bias-w-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [138,3], formula: *f50}
    b: {shape: [3,71], formula: *f23, view: padded-rows}
    bias: {shape: [71], formula: *f37}
  out: *o3
  expect: {shape: [138,71], digest: c44e75b3a25651906602a9f250a694baf9888ba2abe8ac8276301c0f96af4be8}
- id: matmul/layers/1x1x128x266-by-266x544-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,128,266], formula: *f14, view: transposed-matrices}
    b: {shape: [266,544], formula: *f27, view: transposed-matrices}
  expect: {shape: [1,1,128,544], digest: "74cdfac58cb1fb41fa1c1e053e47301f52d1a0478328220586f9678013194601"}
- id: matmul/layers/1x8x1x64-by-1x8x64x46-bias-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,8,1,64], formula: *f7, view: transposed-matrices}
    b: {shape: [1,8,64,46], formula: *f21}
    bias: {shape: [46], formula: *f36}
  out: *o3
  expect: {shape: [1,8,1,46], digest: "0a528b950687acdeb80ce036c9851e01f1d43689821746fcafed17e0d6c671d7"}
- id: matmul/layers/128-by-2x128x384-bias-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [128], formula: *f11, view: transposed-matrices}
    b: {shape: [2,128,384], formula: *f7, view: transposed-matrices}
    bias: {shape: [384], formula: *f21}
  out: *o2
  expect: {shape: [2,384], digest: bbbe3fea857e4f9c2c77617c966fd529d31572f949b8dfbc9f627f1dc4f73193}
- id: matmul/layers/1x1x4x3-by-1x3x3x267-bias-w-transposed-matrices-x-padded-columns-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,4,3], formula: *f12, view: padded-columns}
    b: {shape: [1,3,3,267], formula: *f16, view: transposed-matrices}
    bias: {shape: [267], formula: *f17}
  expect: {shape: [1,3,4,267], digest: "62d96a1045620c36701ac0f5521826fa922c6e6326e07ed1c6fedaa66c8ff334"}
- id: matmul/layers/1x2x1x544-by-1x2x544x64-w-transposed-matrices-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,2,1,544], formula: *f59, view: transposed-matrices}
    b: {shape: [1,2,544,64], formula: *f56, view: transposed-matrices}
  expect: {shape: [1,2,1,64], digest: "99f81a93fc33d8fcff962aadc7b0e75c60f43eab34003d865cec47e075002d86"}
- id: matmul/layers/2x1x45x45-by-1x4x45x45-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,45,45], formula: *f16, view: transposed-matrices}
    b: {shape: [1,4,45,45], formula: *f17}
  out: *o3
  expect: {shape: [2,4,45,45], digest: "108311ca86440943c9ae09cce659e4060ef0065aa1aad16719c5e178112ca399"}
- id: matmul/layers/2x1x1x34-by-2x1x34x768-w-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,1,1,34], formula: *f4}
    b: {shape: [2,1,34,768], formula: *f5, view: transposed-matrices}
  expect: {shape: [2,1,1,768], digest: f5ac54950a539e9631ff5f5ff880705dcf16513dbf8d0f9b3f75d8204e92972b}
- id: matmul/layers/n2-128x16-by-16x43-w-offset-x-transposed-matrices-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,128,16], formula: *f16, view: transposed-matrices}
    b: {shape: [16,43], formula: *f53, view: offset}
  out: *o6
  expect: {shape: [2,128,43], digest: ba888d742bc59b5803bcf94d795827ce8172722e90b364a2ab29687ccc763c4b}
- id: matmul/layers/g2-576x257-by-257x67-w-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [2,576,257], formula: *f19}
    b: {shape: [2,257,67], formula: *f20, view: transposed-matrices}
  expect: {shape: [2,576,67], digest: a2f55b8b754318cd8bbd692d5a85e297f9a4e3db32cde2e8fb3a021c62768b96}
- id: matmul/layers/142x16-by-16x46-bias-w-padded-rows-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [142,16], formula: *f53, view: transposed-matrices}
    b: {shape: [16,46], formula: *f19, view: padded-rows}
    bias: {shape: [46], formula: *f6}
  expect: {shape: [142,46], digest: "8e42888f472f7b55b0d81c0307950a84640290b4533930cc6d5cae3948c38410"}
- id: matmul/layers/2x96x517-by-8x2x517x1
  clauses: *c1
  dtypes: [float64]
  inputs:
    a: {shape: [2,96,517], formula: *f57}
    b: {shape: [8,2,517,1], formula: *f62}
  expect: {shape: [8,2,96,1], digest: "83caf0f76be58479d3a5c5ca32a132520fd5a7f7f1b6f34ce82bbea8732c3926"}
- id: matmul/layers/3x704-by-704x4-w-offset-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,704], formula: *f57}
    b: {shape: [704,4], formula: *f62, view: offset}
  out: *o1
  expect: {shape: [3,4], digest: "4793df47cdfbded3cd096a45931f7563585bc7774817792bd0f62f43a45f77fd"}
- id: matmul/layers/g8-521x71-by-71x30-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,521,71], formula: *f40, view: transposed-matrices}
    b: {shape: [8,71,30], formula: *f4}
    bias: {shape: [30], formula: *f15}
  expect: {shape: [8,521,30], digest: c3b190245afb8feb96d167ac26581b67fce0ce633f06e25e042675e01e6caa4d}
- id: matmul/layers/2x8x10x16-by-16x13-w-transposed-matrices-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,10,16], formula: *f23, view: transposed-matrices}
    b: {shape: [16,13], formula: *f24, view: transposed-matrices}
  out: *o7
  expect: {shape: [2,8,10,13], digest: e3dc9f2aaea5040112ada42afebfe2140c1b8d5af28de9a39fcd86fca0c90195}
- id: matmul/layers/2x38x519-by-1x519x519-bias
  clauses: *c8
  dtypes: [float64]
  inputs:
    a: {shape: [2,38,519], formula: *f31}
    b: {shape: [1,519,519], formula: *f58}
    bias: {shape: [519], formula: *f29}
  out: *o2
  expect: {shape: [2,38,519], digest: "146b2642cae018f582630ef29d83c74e76ed73afa415246e5c7de35c9eb3dcc8"}
- id: matmul/layers/1x3x64x128-by-1x1x128x128-w-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,3,64,128], formula: *f16}
    b: {shape: [1,1,128,128], formula: *f43, view: padded-rows}
  out: *o8
  expect: {shape: [1,3,64,128], digest: "00a5bb1e3e0b5092bb716e7bfe366ba4c7c13e84b8b773061b53f6fdea274b25"}
- id: matmul/layers/128-by-1x128x734-bias-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [128], formula: *f38, view: transposed-matrices}
    b: {shape: [1,128,734], formula: *f49}
    bias: {shape: [734], formula: *f52}
  expect: {shape: [1,734], digest: "8bfeeef7e6a0c1204d7be70eaec45417ca36012389ecad6a0e176a1647c1e8f6"}
- id: matmul/layers/1x69x1-by-1x527-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,69,1], formula: *f33, view: padded-rows}
    b: {shape: [1,527], formula: {seed: 8, low: -9, high: 9}}
  out: *o3
  expect: {shape: [1,69,527], digest: "2c415c10e8f13f0f26c3003dc3fdada34ca0238b2cb48fdd35d304e2883fafe4"}
- id: matmul/layers/515x33-by-3x33x3-w-transposed-matrices-x-padded-rows-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [515,33], formula: *f7, view: padded-rows}
    b: {shape: [3,33,3], formula: *f9, view: transposed-matrices}
  out: *o7
  expect: {shape: [3,515,3], digest: "5645ae0f403d83c0aa7fe0bb39e2c8e08f7f3566575a19a6ef985864f1ce783e"}
- id: matmul/layers/n4-g4-3x1-by-1x14-bias-w-transposed-matrices-x-transposed-y-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [4,4,3,1], formula: *f63, view: transposed}
    b: {shape: [4,1,14], formula: *f60, view: transposed-matrices}
    bias: {shape: [14], formula: *f42}
  out: *o1
  expect: {shape: [4,4,3,14], digest: "06509ee51af98db4a02832232fd446cbefb13b56751dde8fdea51c421531af94"}
- id: matmul/layers/3x1x6x3-by-3x1x3x139-bias-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [3,1,6,3], formula: *f2, view: padded-columns}
    b: {shape: [3,1,3,139], formula: *f41}
    bias: {shape: [139], formula: *f42}
  out: *o3
  expect: {shape: [3,1,6,139], digest: "92a941598bc15cee83b7f18e4333416da1bd20a4892e59df7556477283b94efa"}
- id: matmul/layers/g8-65x4-by-4x1-w-offset-x-transposed-matrices-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,65,4], formula: *f46, view: transposed-matrices}
    b:
      shape: [8,4,1]
      data: |
        5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2 4 1 2 -4 5 2 3 -3
      view: offset
  out: *o3
  expect: {shape: [8,65,1], digest: "62f8825940448da9b2610a9c44f1e04d4ad0920af84c8efac48aa59a28f9cda6"}
- id: matmul/layers/2x8x26x19-by-2x8x19x37-bias-w-transposed-matrices-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,26,19], formula: *f16, view: offset}
    b: {shape: [2,8,19,37], formula: *f17, view: transposed-matrices}
    bias: {shape: [37], formula: *f18}
  expect: {shape: [2,8,26,37], digest: "2a0616b974737658a939cd723ea7693f807f2bada2f7097323e21cc5d89dcdc4"}
- id: matmul/layers/3x1-by-1x1024-w-transposed-matrices-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,1], formula: *f34}
    b: {shape: [1,1024], formula: *f16, view: transposed-matrices}
  out: *o7
  expect: {shape: [3,1024], digest: "1d3adad8b05e9fa7944f418a16434f27f37b4bf323708b98388c19e5254c1515"}
- id: matmul/layers/37x69-by-69x1-bias-w-stepped-x-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [37,69], formula: *f40, view: padded-columns}
    b: {shape: [69,1], formula: *f4, view: stepped}
    bias: *b7
  expect: {shape: [37,1], digest: "37f38cb5681ec4c70ddc86393011ba5ef55a062fbc449272e1327b2769c96260"}
- id: matmul/layers/4x142-by-142x142-bias-x-padded-columns-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [4,142], formula: *f28, view: padded-columns}
    b: {shape: [142,142], formula: *f38}
    bias: {shape: [142], formula: *f18}
  out: *o12
  expect: {shape: [4,142], digest: "675151827adb8e9d1669d201f26aa39bf60a2b1c4588dd1ec8c91f1c5d54fb33"}
- id: matmul/layers/29x16-by-16x69-bias-w-padded-rows-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [29,16], formula: *f53}
    b: {shape: [16,69], formula: *f19, view: padded-rows}
    bias: {shape: [69], formula: *f6}
  out: *o4
  expect: {shape: [29,69], digest: "65b14b4ad11199794c85673b0e7b626b2a4d7fbec449fcc48889dd9d8c1497a0"}
- id: matmul/layers/6-by-1x6x222-x-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [6], formula: *f22, view: padded-rows}
    b: {shape: [1,6,222], formula: *f4}
  out: *o3
  expect: {shape: [1,222], digest: "3824e81bc6e0e4dba53f228ca5e2c9b448a2c080b5a820bb06cd22ea720f1278"}
- id: matmul/layers/40x45-by-45x40-bias-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [40,45], formula: *f17}
    b: {shape: [45,40], formula: *f19}
    bias: {shape: [40], formula: *f52}
  out: *o4
  expect: {shape: [40,40], digest: "083f1386efd0071cc80a1514c9d3743ef499e3ee1c9325c8372518388ee4a9ea"}
- id: matmul/layers/g3-32x64-by-64x23-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [3,32,64], formula: *f19}
    b: {shape: [3,64,23], formula: *f20}
  out: *o1
  expect: {shape: [3,32,23], digest: de9cec37ca0fe38def3cc5a7dbe91c22682628234269e06f354ecd699943df8b}
- id: matmul/layers/n8-10x16-by-16x10-bias-w-offset-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [8,10,16], formula: *f47, view: padded-rows}
    b: {shape: [16,10], formula: *f1, view: offset}
    bias: *b16
  expect: {shape: [8,10,10], digest: "1ad44cf967d34b819d683753505e02b6ba09ff09683db05d92f7e1319c2406a9"}
- id: matmul/layers/3x1x4x3-by-1x3x3x159-bias-w-transposed-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,1,4,3], formula: *f4, view: transposed-matrices}
    b: {shape: [1,3,3,159], formula: *f34, view: transposed}
    bias: {shape: [159], formula: *f16}
  out: *o2
  expect: {shape: [3,3,4,159], digest: d501d73d72458a8685dbd693c590705f734c593dc388996cc1943af9fa2bf09d}
- id: matmul/layers/2x1x16x135-by-2x1x135x14-w-transposed-matrices-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,16,135], formula: *f16}
    b: {shape: [2,1,135,14], formula: *f43, view: transposed-matrices}
  out: *o7
  expect: {shape: [2,1,16,14], digest: "0c58f7788fc6134a2da2ced1249e95f7d454de21c878dd2254486406bfe74ffb"}
- id: matmul/layers/n8-g3-4x46-by-46x37-w-transposed-x-stepped-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,3,4,46], formula: *f34, view: stepped}
    b: {shape: [3,46,37], formula: *f16, view: transposed}
  out: *o3
  expect: {shape: [8,3,4,37], digest: "18f100e5f0df9436f3f5f64352dddc27b304e27a2cb0888f656ec693e396860d"}
- id: matmul/layers/1x266-by-266x10-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,266], formula: *f13}
    b: {shape: [266,10], formula: *f14}
  out: *o1
  expect: {shape: [1,10], digest: d99693bdc293286d67d3d0769961707b8f485bf0dec83ad127bf119f135d4746}
- id: matmul/layers/1x134x1-by-1x3-bias-w-transposed-matrices-y-padded-columns-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,134,1], formula: *f11}
    b: {shape: [1,3], formula: *f7, view: transposed-matrices}
    bias: {shape: [3], formula: *f21}
  out: *o12
  expect: {shape: [1,134,3], digest: "5b513d4f673a133863d5f81e2ccaf754be2c54da9c1dbe35d1707b2e45e1984c"}
- id: matmul/layers/40x1-by-3x1x266-bias-w-padded-rows-x-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [40,1], formula: *f55, view: transposed-matrices}
    b: {shape: [3,1,266], formula: *f63, view: padded-rows}
    bias: {shape: [266], formula: *f29}
  expect: {shape: [3,40,266], digest: "0f04de036292b6aaabc3f3004cbc9787661d90a0f741930278dc7cdac5921623"}
- id: matmul/layers/3x268x46-by-1x46x3-bias-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,268,46], formula: *f40, view: padded-rows}
    b: {shape: [1,46,3], formula: *f4}
    bias: *b5
  out: *o3
  expect: {shape: [3,268,3], digest: "106d3798b46df895af057058c7e4066cdc1b4f63da2e86a22486ef5b6323bb66"}
- id: matmul/layers/519x3-by-3x68-w-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [519,3], formula: *f23}
    b: {shape: [3,68], formula: *f24, view: padded-columns}
  out: *o2
  expect: {shape: [519,68], digest: "01f866c1602b1f17e5010d7d8458e3c333b8e0181dd16ce5b6183fa9f5ae44de"}
- id: matmul/layers/261x3-by-1x3x138-bias-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [261,3], formula: *f41, view: stepped}
    b: {shape: [1,3,138], formula: *f46}
    bias: {shape: [138], formula: *f18}
  expect: {shape: [1,261,138], digest: "1a263b9d8cf29acd059f9ec28645e38ee7ae35be342a2c97aaed0e864d263d86"}
- id: matmul/layers/8x2x3x128-by-128x7-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,3,128], formula: *f28, view: padded-rows}
    b: {shape: [128,7], formula: *f38}
  expect: {shape: [8,2,3,7], digest: "80a57f8cf621b4744d8cea75ab5a886321e192bf4c6b8ff7d7fd3a2220576725"}
- id: matmul/layers/1x1x1x47-by-1x1x47x32-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,1,47], formula: *f7, view: transposed-matrices}
    b: {shape: [1,1,47,32], formula: *f21, view: padded-rows}
  expect: {shape: [1,1,1,32], digest: "3a8a6dab11386e39fbb9c766ca625c7627b69c3ea05a0ee5c48fcd8db1e7c39b"}
- id: matmul/layers/16x1x10x3-by-16x1x3x15-w-padded-columns-x-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [16,1,10,3], formula: *f47, view: transposed-matrices}
    b: {shape: [16,1,3,15], formula: *f1, view: padded-columns}
  expect: {shape: [16,1,10,15], digest: f9435d5d866eb28c42c2b617552c4bfec60cfe02a91c4e1fd120a6a42ad18948}
- id: matmul/layers/4x2x8x74-by-1x2x74x74-w-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,8,74], formula: *f16}
    b: {shape: [1,2,74,74], formula: *f17, view: stepped}
  out: *o3
  expect: {shape: [4,2,8,74], digest: fb182c5b2bc06963a82664f8ce438e387cc5630928dccac9cc9434131c3f597e}
- id: matmul/layers/g3-4x94-by-94x3-bias-w-transposed-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,4,94], formula: *f17, view: padded-rows}
    b: {shape: [3,94,3], formula: *f19, view: transposed}
    bias: *b11
  out: *o8
  expect: {shape: [3,4,3], digest: e84545c4c8307f58c30c11d6655f8a84bc7d64bd17496883caf73c10ee1c0484}
- id: matmul/layers/g3-4x1-by-1x1024-bias-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,1], formula: *f4, view: offset}
    b: {shape: [3,1,1024], formula: *f34}
    bias: {shape: [1024], formula: *f16}
  expect: {shape: [3,4,1024], digest: "33303a1890b4abf29ef3c721aa626f9d6f72ebc9daf1d4b450ca646b1b82eef9"}
- id: matmul/layers/2x4x8x3-by-1x4x3x265-bias-w-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,4,8,3], formula: *f47}
    b: {shape: [1,4,3,265], formula: *f1, view: padded-columns}
    bias: {shape: [265], formula: *f15}
  out: *o8
  expect: {shape: [2,4,8,265], digest: "52bbf8f5d92e4a522bcc577bb48931259419c43ae923022d5cba314744b668e0"}
- id: matmul/layers/384x16-by-16x16-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [384,16], formula: *f46, view: transposed-matrices}
    b: {shape: [16,16], formula: *f50}
  out: *o11
  expect: {shape: [384,16], digest: aa610d9aa9a3ef85349970b00d8eddc210adfde7b08dd5864ffc12e300511229}
- id: matmul/layers/8x2x4x16-by-8x2x16x7-w-transposed-matrices-x-padded-columns-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,4,16], formula: *f3, view: padded-columns}
    b: {shape: [8,2,16,7], formula: *f4, view: transposed-matrices}
  out: *o6
  expect: {shape: [8,2,4,7], digest: "1999b2b59b06952b57a5df98f81e4d1f93fcc51c9ad98026011fcc5825ad961b"}
- id: matmul/layers/16x2x69-by-1x69x42-bias-w-transposed-matrices-x-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,2,69], formula: *f19, view: offset}
    b: {shape: [1,69,42], formula: *f11, view: transposed-matrices}
    bias: {shape: [42], formula: *f7}
  expect: {shape: [16,2,42], digest: a6ea544496eaefa8a8012477ea93528f0f825df55ddd2f12837e56b61123efc0}
- id: matmul/layers/2x8x46x3-by-2x1x3x3-x-padded-columns-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [2,8,46,3], formula: *f2, view: padded-columns}
    b: {shape: [2,1,3,3], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1}
  out: *o3
  expect: {shape: [2,8,46,3], digest: e1ef07a9c01528af1f24ef2362ebc2b7edbef4bf23ea7a72259f3ee7bb47957f}
- id: matmul/layers/64x80-by-80x74-w-transposed-matrices-x-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,80], formula: *f7, view: padded-rows}
    b: {shape: [80,74], formula: *f21, view: transposed-matrices}
  out: *o6
  expect: {shape: [64,74], digest: "7e77b69973720a70e6de8e3f9d4ec9c8f0278e2922f9e61510554a7f5ed9fb92"}
- id: matmul/layers/32x40-by-40x22-w-transposed-matrices-x-padded-columns-y-transposed-matrices
  clauses: *c7
  dtypes: [float64]
  inputs:
    a: {shape: [32,40], formula: *f7, view: padded-columns}
    b: {shape: [40,22], formula: *f21, view: transposed-matrices}
  out: *o3
  expect: {shape: [32,22], digest: f7fe3087052e82653be3d7e3af0e227ca7c706cb0040052735bd41c633f34c86}
- id: matmul/layers/47-by-47x32-w-offset-y-offset
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [47], formula: *f17}
    b: {shape: [47,32], formula: *f19, view: offset}
  out: *o11
  expect: {shape: [32], digest: acd5ebbef89797aefdb2c07e51d233313fb3cd7f65177db60b263660b86ccd56}
- id: matmul/layers/64x16-by-16x26-bias-w-offset-x-transposed-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,16], formula: *f41, view: transposed}
    b: {shape: [16,26], formula: *f46, view: offset}
    bias: {shape: [26], formula: *f18}
  out: *o3
  expect: {shape: [64,26], digest: a7ebce07ca87ff9ff211e8357e8f543700e67e1180bfe736dc2e05ffb8af3637}
- id: matmul/layers/8x74x3-by-2x8x3x3-bias-w-offset-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,74,3], formula: *f50}
    b: {shape: [2,8,3,3], formula: *f23, view: offset}
    bias: *b4
  out: *o8
  expect: {shape: [2,8,74,3], digest: a99c02034ade5c1b49a1bdf7b0b7546d932a3668f7dd171bb860ee63633534ac}
- id: matmul/layers/3x1x5x266-by-1x3x266x3-bias-x-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,5,266], formula: *f49, view: transposed-matrices}
    b: {shape: [1,3,266,3], formula: *f25}
    bias: *b4
  out: *o13
  expect: {shape: [3,3,5,3], digest: "8605c2fe6658d691efe159efa6a87d009f7ebefea2f698d84d8decdb84f5d539"}
- id: matmul/layers/1x4x64-by-3x1x64x40-x-stepped-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,4,64], formula: *f40, view: stepped}
    b: {shape: [3,1,64,40], formula: *f4}
  out: *o4
  expect: {shape: [3,1,4,40], digest: "43df76315580e57a71b490029db0e06eafb1e33eb578f5b13b954839c89a8a6c"}
- id: matmul/layers/3x1x45x46-by-3x1x46x3-bias-w-padded-rows-x-transposed-matrices-y-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a:
      shape: [3,1,45,46]
      formula: *f3
      view: transposed-matrices
    b: {shape: [3,1,46,3], formula: *f4, view: padded-rows}
    bias: {shape: [3], formula: *f5}
  out: *o6
  expect: {shape: [3,1,45,3], digest: "7e1f5e3fd3c30aa0ca2ac421271aa176eef9410547cae07d191232efd4866cbd"}
- id: matmul/layers/66x88-by-88x1-bias-x-padded-rows-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [66,88], formula: *f16, view: padded-rows}
    b: {shape: [88,1], formula: *f53}
    bias: {shape: [1], formula: *f19}
  expect: {shape: [66,1], digest: cb40ec4deff19520e111db2ea327bf8314408c8a310f3744c52a1e4395b82f6f}
- id: matmul/layers/g3-1x13-by-13x128-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,13], formula: *f24, view: padded-columns}
    b: {shape: [3,13,128], formula: *f48}
  expect: {shape: [3,1,128], digest: "28d91220992a705426ac5630287349cf9ae0aa9114edb3dd6db96b59eadb95ac"}
- id: matmul/layers/1x2x518x71-by-1x2x71x32-bias-y-padded-rows-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,2,518,71], formula: *f11}
    b: {shape: [1,2,71,32], formula: *f7}
    bias: {shape: [32], formula: *f21}
  out: *o6
  expect: {shape: [1,2,518,32], digest: c002c8a4cecd1ee2c0aa32b05c5dcb61e58e4e48f7df733c5c5ad802d23d02c4}
- id: matmul/layers/g2-32x64-by-64x40-bias-x-stepped-y-offset-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,32,64], formula: *f12, view: stepped}
    b: {shape: [2,64,40], formula: *f16}
    bias: {shape: [40], formula: *f17}
  out: *o7
  expect: {shape: [2,32,40], digest: "2c5bb038b62a112b8d747b22397aeaeffe522af387f7a75a3484fcb1e54ac231"}
- id: matmul/layers/16x3-by-3x256-w-stepped-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [16,3], formula: *f7, view: transposed-matrices}
    b: {shape: [3,256], formula: *f9, view: stepped}
  out: *o3
  expect: {shape: [16,256], digest: "5015e069ff01d02464915de791917546054ec73f24cc3b762ff8523bddfa36e1"}
- id: matmul/layers/8x2x1x1-by-8x2x1x256-bias-w-transposed-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,1,1], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8}
    b: {shape: [8,2,1,256], formula: *f60, view: transposed}
    bias: {shape: [256], formula: *f42}
  out: *o3
  expect: {shape: [8,2,1,256], digest: "2e0968c3750686880f5865f4f2ed4e19b0bc324ab734bf8f07f0dd8b545afb96"}
- id: matmul/layers/1x2x128x16-by-1x2x16x69-x-offset-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,2,128,16], formula: *f1, view: offset}
    b: {shape: [1,2,16,69], formula: *f2}
  out: *o5
  expect: {shape: [1,2,128,69], digest: "65d1dfaf897896d070c6d00ef9f69b923f1745636c4083e9c31df6da8ed2a29e"}
- id: matmul/layers/2x1x17x1-by-1x4x1x128-bias-x-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,17,1], formula: *f3, view: transposed-matrices}
    b: {shape: [1,4,1,128], formula: *f4}
    bias: {shape: [128], formula: *f5}
  expect: {shape: [2,4,17,128], digest: "7320c99f1cbabb623facc3f648fe7ad9a45e844e294a53f985893abfdea1a48d"}
- id: matmul/layers/n3-71x3-by-3x261-bias-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [3,71,3], formula: *f20, view: transposed-matrices}
    b: {shape: [3,261], formula: *f7, view: padded-rows}
    bias: {shape: [261], formula: *f21}
  out: *o3
  expect: {shape: [3,71,261], digest: f85d7fc52ddc185a593cf614ce52257e003c4d59eec57123d50c0d6dfc38615e}
- id: matmul/layers/32x3-by-3x41-bias-w-padded-rows-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [32,3], formula: *f24, view: padded-rows}
    b: {shape: [3,41], formula: *f48, view: padded-rows}
    bias: {shape: [41], formula: *f36}
  expect: {shape: [32,41], digest: "115d74339fda20c6342077ed7e477f9f7acb654d1936d96719dbfd1453d2fdbb"}
- id: matmul/layers/4x1x10x26-by-1x2x26x128-bias-w-transposed-x-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [4,1,10,26], formula: *f16, view: transposed-matrices}
    b: {shape: [1,2,26,128], formula: *f17, view: transposed}
    bias: {shape: [128], formula: *f18}
  out: *o2
  expect: {shape: [4,2,10,128], digest: f89fe6a54e7e490fc891445f9fc0e187f5518df37dd7acf056e86826902d5647}
- id: matmul/layers/128x1-by-1x96-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [128,1], formula: *f61, view: padded-rows}
    b: {shape: [1,96], formula: *f51, view: transposed-matrices}
  out: *o8
  expect: {shape: [128,96], digest: dc92e857f501e7f4c4c4db855fde46e6974c842b45a1f3df269126ad21d3d133}
- id: matmul/layers/n3-41x64-by-64x3-w-padded-rows-x-padded-rows-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,41,64], formula: *f34, view: padded-rows}
    b: {shape: [64,3], formula: *f16, view: padded-rows}
  out: *o3
  expect: {shape: [3,41,3], digest: "668095abc99d1cac3d9274d2952e0fdc21b0fdcf88ce0481402b52e8fc20d0b0"}
- id: matmul/layers/2x47x133-by-4x2x133x7-bias-w-padded-rows-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float64]
  inputs:
    a: {shape: [2,47,133], formula: *f16}
    b: {shape: [4,2,133,7], formula: *f53, view: padded-rows}
    bias: {shape: [7], formula: *f19}
  out: *o3
  expect: {shape: [4,2,47,7], digest: "100dc714205e76ebe7f159e3d31f63841a531922635edd9c78878fcfc73d9c60"}
- id: matmul/layers/1x320-by-320x16-w-transposed-matrices-x-offset-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,320], formula: *f4, view: offset}
    b: {shape: [320,16], formula: *f34, view: transposed-matrices}
  out: *o13
  expect: {shape: [1,16], digest: "90c648e644224f39405119f2312729cf771fa994ffb31f79e1cb400e703ca4e0"}
- id: matmul/layers/72-by-72x512-w-padded-rows-x-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [72], formula: *f19, view: transposed-matrices}
    b: {shape: [72,512], formula: *f6, view: padded-rows}
  expect: {shape: [512], digest: c2bf01f55ab8d696eae283227ae0566109317d43981c548f5215cc2a8b004a69}
- id: matmul/layers/134x160-by-160-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [134,160], formula: *f28, view: padded-rows}
    b: {shape: [160], formula: *f38}
  expect: {shape: [134], digest: "65c394f15fa3cd200d8d21a64d3b6dd16c87e56332969ad6b739d8ed72ba404e"}
- id: matmul/layers/8x2x128x1-by-8x1x1x3-w-transposed-matrices-x-offset-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,128,1], formula: *f55, view: offset}
    b:
      shape: [8,1,1,3]
      data: |
        9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8 4 7 -8 3 8 8 -1 -5
      view: transposed-matrices
  out: *o6
  expect: {shape: [8,2,128,3], digest: "4eb941fb8586c684cc14aec11530781d9b666cb2ae873c620eb1e73a31c26235"}
- id: matmul/layers/46x64-by-64x64-w-stepped-x-padded-columns-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [46,64], formula: *f7, view: padded-columns}
    b: {shape: [64,64], formula: *f9, view: stepped}
  out: *o6
  expect: {shape: [46,64], digest: "08f85fa96b2451fdc3d5681905e7cb2224bab0feebf63acc3dd3bfd02ce88c70"}
- id: matmul/layers/4x3-by-16x3x80-w-padded-rows-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [4,3], formula: *f20, view: transposed-matrices}
    b: {shape: [16,3,80], formula: *f7, view: padded-rows}
  expect: {shape: [16,4,80], digest: "6ac7e0de6fe3bb8c533c44a5de664a6d2c9e5ac15938ab2314e346395023216f"}
- id: matmul/layers/10x127-by-127x10-w-transposed-matrices-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [10,127], formula: *f27, view: offset}
    b: {shape: [127,10], formula: *f28, view: transposed-matrices}
  expect: {shape: [10,10], digest: "75e58e2c345a8ca746285368093aa47ad790e9756cca0ebe7cc14a414d9f4364"}
- id: matmul/layers/n8-40x8-by-8x40-w-transposed-matrices-x-offset-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,40,8], formula: *f1, view: offset}
    b: {shape: [8,40], formula: *f2, view: transposed-matrices}
  out: *o6
  expect: {shape: [8,40,40], digest: c6b63866e13d75becd617f9084881857a307a9d622880ad44d669be69e4fcb1b}
- id: matmul/layers/128x130-by-130x130-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [128,130], formula: *f43, view: offset}
    b: {shape: [130,130], formula: *f19, view: transposed-matrices}
  expect: {shape: [128,130], digest: d73094a8b17277ed60ee1e602e080319ba7f7d490bed9bdf9de682be6d18aa73}
- id: matmul/layers/384x31-by-31x8-bias-w-transposed-x-offset-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [384,31], formula: *f7, view: offset}
    b: {shape: [31,8], formula: *f9, view: transposed}
    bias: {shape: [8], formula: *f10}
  out: *o7
  expect: {shape: [384,8], digest: "478e8e9949512de3bcca04daf4193281b3b63424c2e1c70479709c27b0be289d"}
- id: matmul/layers/3x192-by-1x192x33-w-padded-columns-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [3,192], formula: *f26}
    b: {shape: [1,192,33], formula: *f39, view: padded-columns}
  out: *o6
  expect: {shape: [1,3,33], digest: c3b830709d95fb9390d868487be8e218ddcbc8d35d5da0ff71eb474bf88be05f}
- id: matmul/layers/16x3-by-3x16-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,3], formula: *f22, view: padded-rows}
    b: {shape: [3,16], formula: *f4, view: transposed-matrices}
    bias: {shape: [16], formula: *f5}
  out: *o3
  expect: {shape: [16,16], digest: "2790290af1c715df53f388bf7a7441adc41159be6af13649214572315a602059"}
- id: matmul/layers/n3-80x1-by-1x70-bias-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,80,1], formula: *f63, view: padded-columns}
    b: {shape: [1,70], formula: *f60}
    bias: {shape: [70], formula: *f42}
  out: *o3
  expect: {shape: [3,80,70], digest: "04723144e18f36bcc3775110f1f516adb961cb3ec6c1b055cf6473ab6076f2fa"}
- id: matmul/layers/n8-31x80-by-80x64-w-transposed-matrices-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [8,31,80], formula: *f7, view: stepped}
    b: {shape: [80,64], formula: *f21, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,31,64], digest: "0b2497444608c1e5b2e86518b02448feceb1376312ab48ac390ef35868b0b192"}
- id: matmul/layers/1x1x1x16-by-1x3x16x320-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [1,1,1,16], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1, view: transposed-matrices}
    b: {shape: [1,3,16,320], formula: *f41}
  out: *o6
  expect: {shape: [1,3,1,320], digest: c990d65713faa7ad6a7b1934b627ab4851283eef7afb9a046239c04ab80d7600}
- id: matmul/layers/4x288x3-by-2x4x3x38-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,288,3], formula: *f22}
    b: {shape: [2,4,3,38], formula: *f4, view: transposed}
  expect: {shape: [2,4,288,38], digest: "665406e9c984e962d5cbc5c7c6791b3a9ff5d2a88ce2df2c351b3d2ba51547cc"}
- id: matmul/layers/3x266-by-3x266x25-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,266], formula: *f27, view: stepped}
    b: {shape: [3,266,25], formula: *f28}
  out: *o2
  expect: {shape: [3,3,25], digest: ff8f4a3f629ce8f66ea32bba613dce15a1530f286b9511119331ca6d049d538d}
- id: matmul/layers/1x128x3-by-3x80-w-padded-rows-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [1,128,3], formula: *f3}
    b: {shape: [3,80], formula: *f4, view: padded-rows}
  out: *o7
  expect: {shape: [1,128,80], digest: "0f15f327604fb7bc42c42b0f696c628545cce9df2a75492a12b7e52600e171a1"}
- id: matmul/layers/1x1x1x16-by-1x8x16x70-bias-w-stepped-x-padded-rows-y-padded-columns
  clauses: *c3
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,1,16], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4, view: padded-rows}
    b: {shape: [1,8,16,70], formula: *f23, view: stepped}
    bias: {shape: [70], formula: *f37}
  out: *o9
  expect: {shape: [1,8,1,70], digest: "8feec6463e30e6389dc415391ae47cd8423baa5c1df1358e6428ad6bf05c3214"}
- id: matmul/layers/n2-517x3-by-3x32-w-padded-columns-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,517,3], formula: *f2, view: stepped}
    b: {shape: [3,32], formula: *f41, view: padded-columns}
  out: *o8
  expect: {shape: [2,517,32], digest: eb5a4a140d48db72f5b99f9a42d74e475bce4472b1c5d8f8530371b7c66462f0}
- id: matmul/layers/n17-1x68-by-68x485-w-transposed-matrices-x-padded-rows-y-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [17,1,68], formula: *f16, view: padded-rows}
    b: {shape: [68,485], formula: *f53, view: transposed-matrices}
  out: *o12
  expect: {shape: [17,1,485], digest: "0886e1c9eb09a1cc4da774ddb84e0406e75fce323460169fbbfd0901522950dc"}
- id: matmul/layers/3x58-by-58x128-bias-x-padded-rows-y-padded-columns
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [3,58], formula: *f17, view: padded-rows}
    b: {shape: [58,128], formula: *f19}
    bias: {shape: [128], formula: *f52}
  out: *o9
  expect: {shape: [3,128], digest: c93f27dbe17640009531172f58cd15c9d7b5c60821298a94ab9b4a60151b4136}
- id: matmul/layers/1x21x3-by-3x3x263-bias-w-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,21,3], formula: *f1}
    b: {shape: [3,3,263], formula: *f2, view: padded-columns}
    bias: {shape: [263], formula: *f29}
  expect: {shape: [3,21,263], digest: "5c18044c9ab521e62fd34bb2c2a206fe3363eef241a87d71ee3903ee87864e32"}
- id: matmul/layers/1x3x43x46-by-1x3x46x43-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,3,43,46], formula: *f16, view: padded-rows}
    b: {shape: [1,3,46,43], formula: *f17, view: transposed-matrices}
    bias: {shape: [43], formula: *f18}
  out: *o3
  expect: {shape: [1,3,43,43], digest: b6189a2088e6bd7dffe7c90ee8475f0680769d0732bd6375e8b839da9389f579}
- id: matmul/layers/4x2x1x67-by-4x2x67x32-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [4,2,1,67], formula: *f34, view: offset}
    b: {shape: [4,2,67,32], formula: *f16}
  out: *o2
  expect: {shape: [4,2,1,32], digest: "6e3c55250536991073353f8302d057b0991b71b09ee44f9b96d551b469d9d74e"}
- id: matmul/layers/3x3x768-by-1x768x3-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,768], formula: *f56, view: padded-rows}
    b: {shape: [1,768,3], formula: *f57, view: transposed-matrices}
  expect: {shape: [3,3,3], digest: "881e893a565e76681d5a42c6de93b39b642e6ebabf36014d69d8f939b1edfe18"}
- id: matmul/layers/8x3-by-8x3x80-x-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [8,3], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4 3 -2 -1 -3 4 -1, view: padded-rows}
    b: {shape: [8,3,80], formula: *f41}
  out: *o1
  expect: {shape: [8,8,80], digest: "519739780c356529530878abcaf8db5839c61461f50859fe69bad85ae0e3d47a"}
- id: matmul/layers/1x4x3-by-3x512-bias-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,4,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2}
    b: {shape: [3,512], formula: *f50}
    bias: {shape: [512], formula: *f52}
  out: *o6
  expect: {shape: [1,4,512], digest: a3caaaafce1b5b2399b7ed9a37da6a0ed12e8a049153e0a871c03cc3a08d823f}
- id: matmul/layers/2x8x17x39-by-39x8-w-offset-x-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,17,39], formula: *f5, view: transposed-matrices}
    b: {shape: [39,8], formula: *f16, view: offset}
  expect: {shape: [2,8,17,8], digest: "6285969e1f2e2c8ec66015270c3767c55b7d6e4f722501134f2967a1581a164e"}
- id: matmul/layers/2x1x41x99-by-1x4x99x256-w-transposed-matrices-x-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,41,99], formula: *f19, view: transposed-matrices}
    b: {shape: [1,4,99,256], formula: *f11, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,4,41,256], digest: "5dead9e7c38a43dd6d6e236cf5d30e738d26110ad5debf151df3e28e770696b0"}
- id: matmul/layers/8x2x32x10-by-8x2x10x4-w-padded-columns-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [8,2,32,10], formula: *f19}
    b: {shape: [8,2,10,4], formula: *f20, view: padded-columns}
  out: *o3
  expect: {shape: [8,2,32,4], digest: "53f82abe72cd10306b341e7765aa6baeac3abc6f5e1d187ea0c53cf2f73c2032"}
- id: matmul/layers/67-by-3x67x33-w-padded-rows-x-padded-rows-y-padded-columns
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [67], formula: *f7, view: padded-rows}
    b: {shape: [3,67,33], formula: *f21, view: padded-rows}
  out: *o9
  expect: {shape: [3,33], digest: a71896a9d92c237062dbc8300a3cbdb2f605a7f85e88a84e134544889746d167}
- id: matmul/layers/2x1x64x16-by-1x8x16x15-w-padded-rows-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,1,64,16], formula: *f2, view: stepped}
    b: {shape: [1,8,16,15], formula: *f41, view: padded-rows}
  out: *o3
  expect: {shape: [2,8,64,15], digest: "628877f02226b827c5fb18911ce3add5f14c0707bc96e444a1ede1a098b019ff"}
- id: matmul/layers/46x3-by-3x256-w-transposed-matrices-x-padded-columns-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    a: {shape: [46,3], formula: *f16, view: padded-columns}
    b: {shape: [3,256], formula: *f53, view: transposed-matrices}
  expect: {shape: [46,256], digest: "8a2af385e1ba14bbe440c742b634389bb870cbd2ab6df64310dc3b7f63130984"}
- id: matmul/layers/8x2x64x16-by-8x2x16x4-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [8,2,64,16], formula: *f24, view: padded-rows}
    b: {shape: [8,2,16,4], formula: *f48}
  expect: {shape: [8,2,64,4], digest: "212e60b079f3be01fdcd54ae984e4bc6c8824d30b77514e8c031d9ca7aa8adfe"}
- id: matmul/layers/8x2x14x16-by-1x2x16x13-bias-w-transposed-y-transposed-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,2,14,16], formula: *f43}
    b: {shape: [1,2,16,13], formula: *f19, view: transposed}
    bias: {shape: [13], formula: *f6}
  out: *o10
  expect: {shape: [8,2,14,13], digest: "03f2c62a0c427c358bfece979c13c769411504ac4ae83ebe934cccae494325a8"}
- id: matmul/layers/70-by-70x42-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [70], formula: *f5}
    b: {shape: [70,42], formula: *f16, view: padded-rows}
  out: *o2
  expect: {shape: [42], digest: "96b857da5f61af86732bef1b37c4db7b8a9b4bc20e0ef4661a7ec0e249c75159"}
- id: matmul/layers/43x128-by-128x1-bias-w-transposed-x-padded-columns-y-transposed-matrices-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [43,128], formula: *f43, view: padded-columns}
    b: {shape: [128,1], formula: *f19, view: transposed}
    bias: {shape: [1], formula: *f6}
  out: *o3
  expect: {shape: [43,1], digest: "9f8fcfda6afc9772b5948737502f519e0745b5769f5e3a0a29e0b6ba331c5319"}
- id: matmul/layers/3x141x1-by-1x1x3-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,141,1], formula: *f11, view: offset}
    b: {shape: [1,1,3], formula: *f7}
  out: *o2
  expect: {shape: [3,141,3], digest: "3ee90458f05d679acc001f44b321ccf2b47bc27b15a030d9d011c3912066000f"}
- id: matmul/layers/3x3x3x22-by-22x19-w-transposed-x-transposed-matrices-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [3,3,3,22], formula: *f34, view: transposed-matrices}
    b: {shape: [22,19], formula: *f16, view: transposed}
  out: *o7
  expect: {shape: [3,3,3,19], digest: bb9aff1a5f0ecb134ccf0eda233d5ceb9f9ad712be541da5dd7add4aa5fec0d9}
- id: matmul/layers/g3-128x1-by-1x16-w-padded-columns-x-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,128,1], formula: *f61, view: padded-columns}
    b: {shape: [3,1,16], formula: *f51, view: padded-columns}
  expect: {shape: [3,128,16], digest: "745de410a70ccb0323f587ece634a59fea0014020fd7269cda899d15e730378a"}
- id: matmul/layers/70x3-by-3x267-bias-w-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [70,3], formula: *f2, view: padded-rows}
    b: {shape: [3,267], formula: *f41, view: transposed-matrices}
    bias: {shape: [267], formula: *f42}
  out: *o3
  expect: {shape: [70,267], digest: a6d7eee43b36d8280a4557c2e6be45a2f6e4a00abbb1d3b8afcca05f7cc06da7}
- id: matmul/layers/32x128-by-128x8-w-stepped-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [float32]
  inputs:
    a: {shape: [32,128], formula: *f13, view: transposed-matrices}
    b: {shape: [128,8], formula: *f14, view: stepped}
  out: *o7
  expect: {shape: [32,8], digest: "8cb24ef343caf80e4d4fa0cd639b09cc40b8e1fe35f66a617cb1bd3f2fe6e329"}
- id: matmul/layers/261x46-by-46x3-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [261,46], formula: *f16, view: padded-rows}
    b: {shape: [46,3], formula: *f17, view: transposed-matrices}
  expect: {shape: [261,3], digest: c35d093407f44212033b4e244e5d4466f81880ef70e869757f6f285bab346b88}
- id: matmul/layers/4x4x4x1-by-4x4x1x135-bias-w-padded-rows-x-transposed-y-offset-wide
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,4,4,1], formula: *f19, view: transposed}
    b: {shape: [4,4,1,135], formula: *f11, view: padded-rows}
    bias: {shape: [135], formula: *f7}
  out: *o11
  expect: {shape: [4,4,4,135], digest: "72184d0780a7796b61653cec602bc0bbc14b004489b6d5564f2c6ccd81f887ea"}
- id: matmul/layers/79-by-79x1-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    a: {shape: [79], formula: *f4, view: transposed-matrices}
    b: {shape: [79,1], formula: *f5}
  out: *o6
  expect: {shape: [1], data: "-15"}
- id: matmul/layers/1x64x128-by-3x128x3-w-transposed-matrices-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,64,128], formula: *f34, view: offset}
    b: {shape: [3,128,3], formula: *f16, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,64,3], digest: "476bf97e20e5ad89dcd8c54f2e947a2c33473e1acced4dc4a09158e890783146"}
- id: matmul/layers/1x1x64x256-by-256x64-x-padded-rows-y-padded-columns-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,1,64,256], formula: *f34, view: padded-rows}
    b: {shape: [256,64], formula: *f16}
  out: *o9
  expect: {shape: [1,1,64,64], digest: "8000e138ba4f03167361d2809b44e7ce6545e3efddabc16d56158e3d3c747694"}
- id: matmul/layers/4x16x22-by-4x4x22x4-bias-w-transposed-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [4,16,22], formula: *f4, view: stepped}
    b: {shape: [4,4,22,4], formula: *f5, view: transposed}
    bias: {shape: [4], data: 8 -24 -14 -12}
  expect: {shape: [4,4,16,4], digest: dc95683707b02c3de53d45038d7e96ef9649eba0116a491f0d3144cc925e0ebf}
- id: matmul/layers/1x1x64x76-by-1x16x76x1-bias-w-transposed-matrices-x-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float64]
  inputs:
    a: {shape: [1,1,64,76], formula: *f6, view: stepped}
    b: {shape: [1,16,76,1], formula: *f7, view: transposed-matrices}
    bias: *b9
  out: *o8
  expect: {shape: [1,16,64,1], digest: c0c6bfad13c07dd406054aebf7edae954ce19a8fabb8f3f1b7b8ddd3495d7b55}
- id: matmul/layers/64x16-by-16x65-bias-w-padded-columns-x-padded-columns-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    a: {shape: [64,16], formula: *f2, view: padded-columns}
    b: {shape: [16,65], formula: *f41, view: padded-columns}
    bias: {shape: [65], formula: *f42}
  out: *o3
  expect: {shape: [64,65], digest: "856a1f11f61798092ec2cdc183bd6d22f89d7846212995cd7132c5dd53a614fc"}
- id: matmul/layers/8x1x26x3-by-1x2x3x32-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [8,1,26,3], formula: *f4}
    b: {shape: [1,2,3,32], formula: *f34, view: transposed-matrices}
  out: *o3
  expect: {shape: [8,2,26,32], digest: cd44fa11df1eece5ed646040e7eb52444347a62644c7ef209db90f4125ab859a}
- id: matmul/layers/1x3-by-3x512-bias-w-stepped-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    a: {shape: [1,3], data: -4 -3 -1, view: padded-rows}
    b: {shape: [3,512], formula: *f41, view: stepped}
    bias: {shape: [512], formula: *f42}
  out: *o2
  expect: {shape: [1,512], digest: cdbe274d653df3cb8393b3df803959a766a941054560c35d3f9f8c2b981131ae}
- id: matmul/layers/2x8x38x8-by-2x8x8x26-w-transposed-matrices-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,38,8], formula: *f23, view: padded-rows}
    b: {shape: [2,8,8,26], formula: *f24, view: transposed-matrices}
  expect: {shape: [2,8,38,26], digest: b8ee29a0afe2f1f2a1e9e0c0236b82b48f480c178f9fd24c41e25dd654be88c2}
- id: matmul/layers/2x1x64x69-by-1x4x69x64-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,1,64,69], formula: *f34}
    b: {shape: [1,4,69,64], formula: *f16}
  out: *o6
  expect: {shape: [2,4,64,64], digest: "6234325a9b4a46608566687f7857c1c7de343e0c48a7af76fb01576b9d0f8bc1"}
