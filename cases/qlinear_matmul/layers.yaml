# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_matmul
tags: [layers, extended]
since: 2
cases:
- id: qlinear_matmul/layers/263x267-by-267x7-s8s8s8-z1.0.18
  clauses: &c1 [qlinear_matmul.formula, quant.requantize]
  dtypes: [int8]
  inputs:
    a: {shape: [263,267], formula: &f1 {seed: 2, low: -128, high: 127}}
    a_scale: &a1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    a_zero_point: &a2 {shape: [], data: "1"}
    b: {shape: [267,7], formula: &f2 {seed: 3, low: -63, high: 63}}
    b_scale: &b1 {shape: [], dtype: float32, bits: "3B87958B"}
    b_zero_point: &b2 {shape: [], data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "3DCA497E"}
    y_zero_point: &y1 {shape: [], data: "18"}
  expect: {shape: [263,7], digest: "2cae7a7da99386aa7cad7b8d1cb615e5cfd5900c9e3f2b58e777d586d70ca1ba", ties: 230 48 265 24 987 27 1616 -34 1647 50 1693 -25}
- id: qlinear_matmul/layers/265x19-by-19x268-s8s8s8-zm28.0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [265,19], formula: &f3 {seed: 3, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-28"}
    b: {shape: [19,268], formula: &f4 {seed: 4, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E528151"}
    y_zero_point: *b2
  expect: {shape: [265,268], digest: "8393d6a332061f780a60f4588629c6d5a885ac7b7349013e448b8bf872c96e32", ties: 6321 -3 6487 -14 8376 -2 9736 5 17588 12 17719 -2 18699 6 20138 3 25700 3 27555 -4 29671 5 30757 2 31934 16 32328 21 35681 12 40296 -7 40453 -6 44765 4 46794 -6 51852 13 54713 -10 65559 -2 67084 6 67913 -6}
- id: qlinear_matmul/layers/5x267-by-267x263-s8s8s8-zm40.0.3-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,267], formula: &f5 {seed: 4, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: &a3 {shape: [], data: "-40"}
    b: {shape: [267,263], formula: &f6 {seed: 5, low: -63, high: 63}}
    b_scale: {shape: [263], dtype: float32, patterns: &p1 {first: "3B87958B", step: "1AF28", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [263], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E821E2C"}
    y_zero_point: &y2 {shape: [], data: "3"}
  expect: {shape: [5,263], digest: d9ecdc0f39a7c4668c0e238d48294e161406f1a69d19ffce7dc7630f298b78c4, ties: 969 -13 1240 21}
- id: qlinear_matmul/layers/64x32-by-32x64-u8s8u8-z106.0.108-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: &c2 [qlinear_matmul.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  inputs:
    a: {shape: [64,32], formula: {seed: 4, low: 103, high: 109}, view: transposed}
    a_scale: {shape: [64], dtype: float32, patterns: &p3 {first: "3CC0C0BA", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [64], formula: {seed: 7, low: 103, high: 109}}
    b: {shape: [32,64], dtype: int8, formula: &f7 {seed: 5, low: -3, high: 3}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: &p4 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: &y3 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: &y4 {shape: [], data: "108"}
  out: &o1 {view: transposed}
  expect: {shape: [64,64], digest: "6acb1ec341ef78943a121726e77c56c450d9c0655653b12e863e2d808f0094ea"}
- id: qlinear_matmul/layers/n3-32x32-by-32x64-s8s8s8-zm128.0.m38-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,32], formula: &f8 {seed: 6, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: &a4 {shape: [], data: "-128"}
    b: {shape: [32,64], formula: &f9 {seed: 7, low: -3, high: 3}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3914FE67"}
    y_zero_point: {shape: [], data: "-38"}
  expect: {shape: [3,32,64], digest: b3a726cb2d50335f425d9045172acc7ccc5adeb5dcdd1eaadb3fd4f6747444fa}
- id: qlinear_matmul/layers/32x64-by-64x64-u8u8u8-z0.121.165-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,64], formula: &f10 {seed: 6, low: 0, high: 3}}
    a_scale: {shape: [32], dtype: float32, patterns: &p5 {first: "3CC0C0BA", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [32], formula: &f11 {seed: 9, low: 0, high: 3}}
    b: {shape: [64,64], formula: {seed: 7, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: &b3 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "390267C5"}
    y_zero_point: &y5 {shape: [], data: "165"}
  out: *o1
  expect: {shape: [32,64], digest: "14dafac0fddd19d52e222b44256b7dbf82f42b4eb76b510ae830f3f5988ae669", ties: 1928 148}
- id: qlinear_matmul/layers/n8-4x44-by-44x45-s8s8s8-zm128.0.m4-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,44], formula: &f12 {seed: 2, low: -128, high: -125}, view: transposed}
    a_scale: {shape: [8,4,1], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [8,4,1], formula: &f13 {seed: 5, low: -128, high: -125}}
    b: {shape: [44,45], formula: &f14 {seed: 3, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38C4E672"}
    y_zero_point: &y6 {shape: [], data: "-4"}
  out: *o1
  expect: {shape: [8,4,45], digest: c53931828ba53f1689e511f46287ac0caf25dcc9bcb8c0eb5b060d62fdc8676a}
- id: qlinear_matmul/layers/61x64-by-64x64-u8u8u8-z92.121.92-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,64], formula: {seed: 1, low: 89, high: 95}, view: transposed}
    a_scale: *a1
    a_zero_point: &a5 {shape: [], data: "92"}
    b: {shape: [64,64], formula: &f15 {seed: 2, low: 118, high: 124}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: &f16 {seed: 3, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *a5
  expect: {shape: [61,64], digest: "1f18cbdc3fa3c5ecb308ecfccf26514f2bb21635a89bcb1245a25b4bf49c024f"}
- id: qlinear_matmul/layers/g2-64x45-by-45x32-s8s8s8-zm128.0.18-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,45], formula: &f17 {seed: 7, low: -128, high: -125}, view: transposed}
    a_scale: {shape: [2,64,1], dtype: float32, patterns: &p6 {first: "3CC0C0BA", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,64,1], formula: &f18 {seed: 10, low: -128, high: -125}}
    b: {shape: [2,45,32], formula: &f19 {seed: 8, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38FE62EA"}
    y_zero_point: *y1
  expect: {shape: [2,64,32], digest: c2d15a388cb5308d32c8689dd8f4d415756154e8f59025421152c5d561227097}
- id: qlinear_matmul/layers/n16-77x3-by-3x3-s8s8s8-zm128.0.37-per-channel-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,77,3], formula: *f8}
    a_scale: {shape: [16,77,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "5D17", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,77,1], formula: {seed: 9, low: -128, high: -125}}
    b: {shape: [3,3], formula: *f9}
    b_scale: {shape: [3], dtype: float32, patterns: &p7 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389D3757"}
    y_zero_point: &y7 {shape: [], data: "37"}
  out: &o2 {view: transposed, fill: finite}
  expect: {shape: [16,77,3], digest: "37fe62d6870b8ace195cbbc2fc40ca7840758bc2397f3464483599312b38316c", ties: 765 56}
- id: qlinear_matmul/layers/g2-64x4-by-4x69-s8s8s8-z0.0.m5-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,4], formula: *f7}
    a_scale: {shape: [2,64,1], dtype: float32, patterns: *p6}
    a_zero_point: {shape: [2,64,1], formula: *f19}
    b: {shape: [2,4,69], formula: &f20 {seed: 6, low: -3, high: 3}, view: transposed}
    b_scale: {shape: [2,1,69], dtype: float32, patterns: &p8 {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39150DAF"}
    y_zero_point: &y8 {shape: [], data: "-5"}
  expect: {shape: [2,64,69], digest: "6cc17b43456b8294d24e17ce3cb1f7771588d03d1e665d059467d8137e7bc3e3", ties: 1533 -15}
- id: qlinear_matmul/layers/45x64-by-64x32-s8s8s8-zm128.m7.m1-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,64], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,32], formula: &f21 {seed: 6, low: -10, high: -4}, view: transposed}
    b_scale: *b1
    b_zero_point: &b4 {shape: [], data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "38A705A7"}
    y_zero_point: {shape: [], data: "-1"}
  out: *o1
  expect: {shape: [45,32], digest: "4285ea412933da2f4f34fef14029cb0ce5cac598a1795f5b8004cb4c01378486"}
- id: qlinear_matmul/layers/n3-96x45-by-45x3-u8u8u8-z0.125.114-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,96,45], formula: &f22 {seed: 7, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [45,3], formula: &f23 {seed: 8, low: 122, high: 128}}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: &f24 {seed: 9, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: &y9 {shape: [], data: "114"}
  expect: {shape: [3,96,3], digest: "91133ab18287f7e44f2aa667e0bf7f3bcdd25b9e68e5394cbb032bdc0a313f6e"}
- id: qlinear_matmul/layers/n16-4x3-by-3x96-u8u8u8-z105.125.156-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,3], formula: &f25 {seed: 5, low: 102, high: 108}}
    a_scale: *a1
    a_zero_point: &a6 {shape: [], data: "105"}
    b: {shape: [3,96], formula: &f26 {seed: 6, low: 122, high: 128}, view: transposed}
    b_scale: {shape: [96], dtype: float32, patterns: &p9 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [96], formula: &f27 {seed: 7, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38B30459"}
    y_zero_point: &y10 {shape: [], data: "156"}
  out: *o1
  expect: {shape: [16,4,96], digest: afa557da7fb44a466320e275e2e393b91328973b82f95083e56e82702a71ba93}
- id: qlinear_matmul/layers/45x64-by-64x45-s8s8s8-z0.0.m39-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,64], formula: *f20, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,45], formula: *f9}
    b_scale: {shape: [45], dtype: float32, patterns: &p10 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [45], patterns: *p2}
    y_scale: *y3
    y_zero_point: &y11 {shape: [], data: "-39"}
  out: *o1
  expect: {shape: [45,45], digest: "7b6253cdf195ca65891d0a51fffd801bbcd43fd2c1c57d51dac6a12f30f7db33"}
- id: qlinear_matmul/layers/128x3-by-3x64-s8s8s8-zm128.0.0-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [128,3], formula: &f28 {seed: 4, low: -128, high: -125}, view: stepped}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,64], formula: *f7, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y12 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [128,64], digest: b54007367c739df66844c55c056e296dca2441fa1a533fdf14436761904504fe}
- id: qlinear_matmul/layers/g2-77x31-by-31x32-u8s8u8-z0.0.133-per-row-w-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,77,31], formula: &f29 {seed: 3, low: 0, high: 3}}
    a_scale: {shape: [2,77,1], dtype: float32, patterns: &p11 {first: "3CC0C0BA", step: "2E8BA", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,77,1], formula: *f10}
    b: {shape: [2,31,32], dtype: int8, formula: &f30 {seed: 4, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: &b5 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "3890AF76"}
    y_zero_point: &y13 {shape: [], data: "133"}
  out: *o1
  expect: {shape: [2,77,32], digest: e5cea64b4dfc7ca3fddda1d225519190719ebcc966f94c892c81de5d4bb29f73}
- id: qlinear_matmul/layers/g2-32x64-by-64x45-u8u8u8-z152.130.128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 4, low: 149, high: 155}}
    a_scale: *a1
    a_zero_point: &a7 {shape: [], data: "152"}
    b: {shape: [2,64,45], formula: &f31 {seed: 5, low: 127, high: 133}}
    b_scale: {shape: [2,1,45], dtype: float32, patterns: &p12 {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,45], formula: {seed: 6, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: &y14 {shape: [], data: "128"}
  out: &o3 {fill: finite}
  expect: {shape: [2,32,45], digest: dd457dfb7608bb1aa65bdf50b60d940589cdc60653d8c4bfae266e9b9aeca3ea}
- id: qlinear_matmul/layers/n8-4x128-by-128x32-u8s8u8-z128.0.128-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,128], formula: &f32 {seed: 3, low: 0, high: 255}}
    a_scale: {shape: [8,4,1], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [8,4,1], formula: {seed: 6, low: 124, high: 132}}
    b: {shape: [128,32], dtype: int8, formula: *f4}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3E131517"}
    y_zero_point: *y14
  out: *o3
  expect: {shape: [8,4,32], digest: "6122186ddfc3632e52b017f47d667f7a7a12e852296ab6f54bb79e18ebecc171", ties: 357 127 774 115 1005 211}
- id: qlinear_matmul/layers/g8-32x32-by-32x3-s8s8s8-zm128.0.0-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,32], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,32,3], formula: *f9}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: &p13 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389D4031"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,32,3], digest: "249c0af584c9586784082a2f23ef1795ff9839f4247ce8af5a5d511294fd4650"}
- id: qlinear_matmul/layers/n16-64x3-by-3x3-s8s8s8-z0.0.0-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,3], formula: &f33 {seed: 2, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,3], formula: *f14}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y12
    y_zero_point: *b2
  expect: {shape: [16,64,3], digest: "334cf8be14829811027ef50e5e49ca2df952fa940d5d269ddd0eb246c1dc2d39"}
- id: qlinear_matmul/layers/64x64-by-64x71-u8s8s8-z162.0.m16-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: {seed: 1, low: 159, high: 165}, view: transposed}
    a_scale: *a1
    a_zero_point: &a8 {shape: [], data: "162"}
    b: {shape: [64,71], dtype: int8, formula: *f33}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38A645D0"}
    y_zero_point: {shape: [], dtype: int8, data: "-16"}
  out: *o3
  expect: {shape: [64,71], digest: dc9d5efe672bd38d3fcf76618d4192c59a5079d00ac962657f9450521359658d}
- id: qlinear_matmul/layers/32x77-by-77x96-s8u8s8-zm128.133.34-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,77], formula: *f5, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [77,96], dtype: uint8, formula: {seed: 5, low: 11, high: 255}}
    b_scale: {shape: [96], dtype: float32, patterns: *p9}
    b_zero_point: {shape: [96], dtype: uint8, patterns: &p14 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3F0E30BD"}
    y_zero_point: &y15 {shape: [], data: "34"}
  out: *o2
  expect: {shape: [32,96], digest: d5c9f99b8e37e897b3a30277505222ea7f992371066e08514c30f22d588ba41d}
- id: qlinear_matmul/layers/g2-71x96-by-96x3-u8u8u8-z153.125.128-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,71,96], formula: &f34 {seed: 4, low: 0, high: 255}, view: transposed}
    a_scale: {shape: [2,71,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,71,1], formula: {seed: 7, low: 149, high: 157}}
    b: {shape: [2,96,3], formula: &f35 {seed: 5, low: 0, high: 250}, view: transposed}
    b_scale: *b1
    b_zero_point: &b6 {shape: [], data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3E81009A"}
    y_zero_point: *y14
  out: *o1
  expect: {shape: [2,71,3], digest: "3786b73aec984134639f9cc9a0ec5b7907d4c7e95329a3b0d8469d7b37516c7f", ties: 371 38}
- id: qlinear_matmul/layers/n3-269x3-by-3x3-u8s8u8-z0.0.149-per-channel-w-padded-rows-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,269,3], formula: &f36 {seed: 0, low: 0, high: 3}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,3], dtype: int8, formula: &f37 {seed: 1, low: -3, high: 3}, view: padded-rows}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: &y16 {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: &y17 {shape: [], data: "149"}
  expect: {shape: [3,269,3], digest: "287f08fb936346ee1b53f266407161988ae13b0a3bf6b6de881b1db9d2c776ad"}
- id: qlinear_matmul/layers/140x4-by-4x64-s8u8u8-z18.130.96-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [140,4], formula: {seed: 5, low: 15, high: 21}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [4,64], dtype: uint8, formula: &f38 {seed: 6, low: 127, high: 133}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 7, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38CC14AA"}
    y_zero_point: {shape: [], dtype: uint8, data: "96"}
  out: *o3
  expect: {shape: [140,64], digest: "33a91c5849ed82d99472cab28788cd5d80c9674b46efbc8c096bdbd99697670a"}
- id: qlinear_matmul/layers/n8-g2-3x32-by-32x64-s8s8s8-zm128.0.0-per-channel-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,3,32], formula: *f17, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,32,64], formula: *f19, view: transposed}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: &p15 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E26DAC"}
    y_zero_point: *b2
  expect: {shape: [8,2,3,64], digest: "9afae22cae80ce44345e56d3b0b19895a231b3ed0858cdf8f02a48743917a5fc"}
- id: qlinear_matmul/layers/n16-3x4-by-4x128-u8u8u8-z0.121.128-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,4], formula: *f22, view: transposed}
    a_scale: {shape: [16,3,1], dtype: float32, patterns: &p16 {first: "3CC0C0BA", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,3,1], formula: &f39 {seed: 10, low: 0, high: 3}}
    b: {shape: [4,128], formula: &f40 {seed: 8, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: &y18 {shape: [], dtype: float32, bits: "3826445A"}
    y_zero_point: *y14
  expect: {shape: [16,3,128], digest: f2563092d9e4f811ea79a1ff40b5ca43e8a972296b3a1570cbe88c88396255b2}
- id: qlinear_matmul/layers/32x64-by-64x64-s8s8u8-z0.0.115-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,64], formula: *f9}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,64], formula: *f19, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38B361E6"}
    y_zero_point: {shape: [], dtype: uint8, data: "115"}
  expect: {shape: [32,64], digest: "684679819003015e000aff5448cdbcebca689ca7f3e456fb3e78c70b189c2047"}
- id: qlinear_matmul/layers/64x47-by-47x64-s8s8s8-z0.m7.0-per-channel-zeros-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,47], formula: &f41 {seed: 0, low: -3, high: 3}}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: *f14}
    b: {shape: [47,64], formula: &f42 {seed: 1, low: -10, high: -4}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: &f43 {seed: 2, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [64,64], digest: ef732906fd5f2960bb91ed630c368c42f999c2e7a699ed8da4310a0109381f72, ties: 125 -6 983 93}
- id: qlinear_matmul/layers/n3-g2-3x29-by-29x137-u8s8u8-z139.0.108-per-channel-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,29], formula: {seed: 2, low: 136, high: 142}}
    a_scale: {shape: [3,2,3,1], dtype: float32, patterns: &p17 {first: "3CC0C0BA", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,3,1], formula: {seed: 5, low: 136, high: 142}}
    b: {shape: [2,29,137], dtype: int8, formula: *f14}
    b_scale: {shape: [2,1,137], dtype: float32, patterns: {first: "3B87958B", step: "19999", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,137], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y4
  out: *o1
  expect: {shape: [3,2,3,137], digest: cb8bb4c9c7ec6c883483697fb2b67fe91f02f318d5b472046db4fcf63bb7be09}
- id: qlinear_matmul/layers/n16-g2-1x64-by-64x64-s8s8s8-zm128.0.2-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,64], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,64], formula: *f9}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "389CD019"}
    y_zero_point: &y19 {shape: [], data: "2"}
  out: &o4 {view: stepped}
  expect: {shape: [16,2,1,64], digest: "9642b503e6838064aa4f31268c1388ea72befbd687a5fe422f4fc58d12b48894"}
- id: qlinear_matmul/layers/n3-64x20-by-20x45-u8u8u8-z128.133.128-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,20], formula: &f44 {seed: 2, low: 125, high: 131}}
    a_scale: {shape: [3,64,1], dtype: float32, patterns: &p18 {first: "3CC0C0BA", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,64,1], formula: &f45 {seed: 5, low: 125, high: 131}}
    b: {shape: [20,45], formula: &f46 {seed: 3, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "38E21827"}
    y_zero_point: *y14
  expect: {shape: [3,64,45], digest: ea3e549308f0b43d879b3d81b592aad2652a8b1c6d52e7647218da354559c367}
- id: qlinear_matmul/layers/96x133-by-133x3-u8s8u8-z115.0.151-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [96,133], formula: &f47 {seed: 0, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a9 {shape: [], data: "115"}
    b: {shape: [133,3], dtype: int8, formula: &f48 {seed: 1, low: -63, high: 63}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFA1330"}
    y_zero_point: &y20 {shape: [], data: "151"}
  out: *o3
  expect: {shape: [96,3], digest: a93b037daf5f202903550a05325906dfc3bd72a97ec148f07305e68cfd9a3459}
- id: qlinear_matmul/layers/n3-4x64-by-64x71-s8s8s8-zm128.5.0-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,64], formula: &f49 {seed: 0, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,71], formula: {seed: 1, low: 2, high: 8}}
    b_scale: *b1
    b_zero_point: &b7 {shape: [], data: "5"}
    y_scale: {shape: [], dtype: float32, bits: "389BF37F"}
    y_zero_point: *b2
  expect: {shape: [3,4,71], digest: e1034969bacef5ad14d6833895563e2fa021f06480fc6459cff15d4ebc82cd51}
- id: qlinear_matmul/layers/g8-12x3-by-3x64-u8s8u8-z0.0.153-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,12,3], formula: *f22}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,3,64], dtype: int8, formula: *f19}
    b_scale: {shape: [8,1,64], dtype: float32, patterns: &p19 {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38564C53"}
    y_zero_point: &y21 {shape: [], data: "153"}
  expect: {shape: [8,12,64], digest: "1cf613183f82bc7fa26fa028fdb57b696415d43463df2bc6716d79a080c51248", ties: 4991 122}
- id: qlinear_matmul/layers/80x3-by-3x143-u8u8u8-z0.133.128-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [80,3], formula: &f50 {seed: 1, low: 0, high: 3}, view: transposed}
    a_scale: {shape: [80], dtype: float32, patterns: &p20 {first: "3CC0C0BA", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [80], formula: &f51 {seed: 4, low: 0, high: 3}}
    b: {shape: [3,143], formula: &f52 {seed: 2, low: 130, high: 136}, view: transposed}
    b_scale: {shape: [143], dtype: float32, patterns: &p21 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [143], formula: &f53 {seed: 3, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "390AED90"}
    y_zero_point: *y14
  out: *o1
  expect: {shape: [80,143], digest: dd58cb6c4f4170e115141cf94a178f555ddcced669ccb0b2ecc2b06e306b1afd, ties: 10146 137}
- id: qlinear_matmul/layers/n16-1x47-by-47x64-s8s8u8-zm128.0.90-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,47], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,64], formula: *f20}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y3
    y_zero_point: &y22 {shape: [], dtype: uint8, data: "90"}
  expect: {shape: [16,1,64], digest: "2d6110e799727fb667316d56108b0c1244ce01d989eade1ae8aebfc0f53e6c42"}
- id: qlinear_matmul/layers/n3-64x64-by-64x3-s8u8s8-zm128.121.m5-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,64], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,3], dtype: uint8, formula: &f54 {seed: 6, low: 118, high: 124}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: uint8, formula: &f55 {seed: 7, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *y8
  out: *o2
  expect: {shape: [3,64,3], digest: "61a90fd9ca85a0db993c4ca511f9c0f707d62271e88ceda715e0b1646a6af1e4"}
- id: qlinear_matmul/layers/n16-g2-44x3-by-3x3-s8u8s8-zm128.133.m40-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,44,3], formula: *f28}
    a_scale: {shape: [16,2,44,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "511B", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,2,44,1], formula: *f17}
    b: {shape: [2,3,3], dtype: uint8, formula: &f56 {seed: 5, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: &b8 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "383C4878"}
    y_zero_point: *a3
  expect: {shape: [16,2,44,3], digest: "5af9ddbb264dd8abb588a4feb071f11c0c8a69b7b060d12bbb8a25728606f284"}
- id: qlinear_matmul/layers/n19-1x141-by-141x3-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [19,1,141], formula: &f57 {seed: 6, low: -128, high: 127}, view: transposed}
    a_scale: {shape: [19,1,1], dtype: float32, patterns: *p17}
    a_zero_point: {shape: [19,1,1], formula: &f58 {seed: 9, low: -128, high: -124}}
    b: {shape: [141,3], formula: &f59 {seed: 7, low: -63, high: 63}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EC1AD51"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [19,1,3], digest: "66461b2da60e0c3e5bd01f3467ac6ea34930851f368241eb2e75a0f6b3cbb40c", ties: 17 -12}
- id: qlinear_matmul/layers/n3-32x45-by-45x32-u8s8u8-z0.0.118-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,45], formula: *f50, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [45,32], dtype: int8, formula: *f33}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38714526"}
    y_zero_point: &y23 {shape: [], data: "118"}
  out: *o1
  expect: {shape: [3,32,32], digest: a9cffdd03219f1a17ff4b66c80a6c82f03c0f2e2984054dcfc561e162ddc6dcc}
- id: qlinear_matmul/layers/69x128-by-128x3-s8u8s8-zm128.125.0-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [69,128], formula: &f60 {seed: 7, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [128,3], dtype: uint8, formula: &f61 {seed: 8, low: 0, high: 250}}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: uint8, formula: *f24}
    y_scale: {shape: [], dtype: float32, bits: "3EA7004E"}
    y_zero_point: *b2
  expect: {shape: [69,3], digest: b48e389a3443e97eed84bc7ed472f328a04194dd75a01e298c65ffce4a5274e8}
- id: qlinear_matmul/layers/142x3-by-3x79-s8s8s8-zm128.0.0-per-channel-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [142,3], formula: *f13, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,79], formula: *f20}
    b_scale: {shape: [79], dtype: float32, patterns: {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [79], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382B0CA1"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [142,79], digest: "45b853eea324e69bb1af4c93e9f48795a2888db63eea93e21d04126b78c01554"}
- id: qlinear_matmul/layers/g2-79x32-by-32x32-s8s8s8-z0.0.0-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,79,32], formula: *f33}
    a_scale: {shape: [2,79,1], dtype: float32, patterns: &p22 {first: "3CC0C0BA", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,79,1], formula: *f7}
    b: {shape: [2,32,32], formula: *f14}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "392672DB"}
    y_zero_point: *b2
  expect: {shape: [2,79,32], digest: "81c6b11b82a3f576f14e5a3df1a14217bfe6ff03577489806b6867ab637c764e"}
- id: qlinear_matmul/layers/n8-1x32-by-32x271-u8u8s8-z128.121.m22-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,32], formula: &f62 {seed: 5, low: 0, high: 255}, view: transposed}
    a_scale: {shape: [8,1,1], dtype: float32, patterns: &p23 {first: "3CC0C0BA", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,1,1], formula: {seed: 8, low: 124, high: 132}}
    b: {shape: [32,271], formula: {seed: 6, low: 0, high: 242}}
    b_scale: {shape: [271], dtype: float32, patterns: &p24 {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [271], patterns: &p25 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E8F8D11"}
    y_zero_point: {shape: [], dtype: int8, data: "-22"}
  expect: {shape: [8,1,271], digest: "2f2156ad000072ecd6fd620ff5518955d5b676be1fd34bd9d3e7e77d8930c72b", ties: 1297 -6 2015 -3}
- id: qlinear_matmul/layers/g8-4x320-by-320x1-s8s8s8-zm128.0.27-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,320], formula: &f63 {seed: 0, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,320,1], formula: *f48, view: transposed}
    b_scale: {shape: [8,1,1], dtype: float32, patterns: &p26 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7F64C8"}
    y_zero_point: {shape: [], data: "27"}
  out: *o1
  expect: {shape: [8,4,1], digest: cd8d422596aaaae7cdf68768fdce1375460fc276ef6eef41af6079a314faf5b7, ties: 0 95}
- id: qlinear_matmul/layers/44x69-by-69x68-s8s8u8-zm128.0.123-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [44,69], formula: &f64 {seed: 5, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [69,68], formula: &f65 {seed: 6, low: -63, high: 63}, view: transposed}
    b_scale: {shape: [68], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [68], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E499E61"}
    y_zero_point: {shape: [], dtype: uint8, data: "123"}
  out: *o1
  expect: {shape: [44,68], digest: f7bc6843739e5d348818a22e5a370de0c039e01faa01335af6fdb36e99190fca, ties: 866 76 1189 52 2341 169}
- id: qlinear_matmul/layers/g2-64x3-by-3x64-u8u8s8-z0.125.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,3], formula: *f50}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,3,64], formula: &f66 {seed: 2, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "378769D8"}
    y_zero_point: *b5
  expect: {shape: [2,64,64], digest: "0d433d4d1a32e80015a8756c9568987a93e108a02cf4b0c8099dcd07fddd5082"}
- id: qlinear_matmul/layers/n3-31x47-by-47x29-s8u8s8-z0.133.32-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,31,47], formula: *f33}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [47,29], dtype: uint8, formula: *f46}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "38A4F105"}
    y_zero_point: &y24 {shape: [], data: "32"}
  expect: {shape: [3,31,29], digest: "73c6c761b4cac4bbbac3d065e5829ee37e4f2211b3ca576ec29b7295b48b577e"}
- id: qlinear_matmul/layers/g8-3x45-by-45x32-u8u8u8-z128.133.128-per-channel-zeros-w-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,45], formula: &f67 {seed: 4, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [8,45,32], formula: *f56, view: padded-rows}
    b_scale: {shape: [8,1,32], dtype: float32, patterns: &p27 {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,32], formula: &f68 {seed: 6, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *y14
  expect: {shape: [8,3,32], digest: "266d7e6d40d6fff2db9387bf566b3c58aa95a3aad09541f235e33c044b89f342"}
- id: qlinear_matmul/layers/140x32-by-32x3-s8s8s8-zm128.0.m37-per-row-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [140,32], formula: &f69 {seed: 1, low: -128, high: -125}, view: transposed}
    a_scale: {shape: [140], dtype: float32, patterns: {first: "3CC0C0BA", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [140], formula: *f28}
    b: {shape: [32,3], formula: *f33, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3900114D"}
    y_zero_point: {shape: [], data: "-37"}
  expect: {shape: [140,3], digest: "9078d1c64532c02453f135a7d93c6294192d866d770654d7ed4ecddb4f2d72b4"}
- id: qlinear_matmul/layers/n16-g2-64x3-by-3x1-u8s8u8-z151.0.131-per-channel-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,3], formula: {seed: 7, low: 148, high: 154}, view: stepped}
    a_scale: *a1
    a_zero_point: *y20
    b: {shape: [2,3,1], dtype: int8, formula: *f19}
    b_scale: {shape: [2,1,1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37D66AC3"}
    y_zero_point: &y25 {shape: [], data: "131"}
  expect: {shape: [16,2,64,1], digest: dc85612b19dbfbacfbd7dad704fa88306d97bf89d4addc4168c40b5ec75d8a1f}
- id: qlinear_matmul/layers/64x3-by-3x269-u8s8u8-z121.5.115-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,3], formula: &f70 {seed: 4, low: 118, high: 124}}
    a_scale: *a1
    a_zero_point: *b3
    b: {shape: [3,269], dtype: int8, formula: &f71 {seed: 5, low: 2, high: 8}}
    b_scale: {shape: [269], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [269], dtype: int8, formula: &f72 {seed: 6, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3878BA3F"}
    y_zero_point: *a9
  out: *o1
  expect: {shape: [64,269], digest: "731c748b8328ab386a31573d34ac52765e39dff2ab36e2039cf0e617a86ff532"}
- id: qlinear_matmul/layers/n16-3x32-by-32x60-s8s8s8-z0.m7.35-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,32], formula: *f37}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [32,60], formula: &f73 {seed: 2, low: -10, high: -4}, view: transposed}
    b_scale: {shape: [60], dtype: float32, patterns: &p28 {first: "3B87958B", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [60], formula: &f74 {seed: 3, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: {shape: [], data: "35"}
  expect: {shape: [16,3,60], digest: "7cd4444ac7b50122e5d6bc198ecfffcf45812d6d87dbfeb6b20cdd9c4961006c"}
- id: qlinear_matmul/layers/g12-3x1-by-1x128-s8s8s8-zm128.0.31-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,1], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,1,128], formula: *f20}
    b_scale: {shape: [12,1,128], dtype: float32, patterns: &p29 {first: "3B87958B", step: "4A79", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,128], patterns: *p2}
    y_scale: &y26 {shape: [], dtype: float32, bits: "3832BDC8"}
    y_zero_point: {shape: [], data: "31"}
  out: *o1
  expect: {shape: [12,3,128], digest: "87ef003695911af24856570d517b08e8663e0549cf0a23f612e93fadcfeb2a1c"}
- id: qlinear_matmul/layers/519x3-by-3x4-u8u8u8-z0.133.128-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [519,3], formula: *f32}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,4], formula: &f75 {seed: 4, low: 11, high: 255}}
    b_scale: {shape: [4], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [4], formula: &f76 {seed: 5, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3DB487C2"}
    y_zero_point: *y14
  out: *o4
  expect: {shape: [519,4], digest: f97572c79561b9af3b328265ed129ccf90e497c7111a628162cda14ecda8ed8f, ties: 127 186 285 123 352 159 566 125 655 243 1065 94 1521 101 1693 118 1697 92 1786 136 1909 89}
- id: qlinear_matmul/layers/n3-16x256-by-256x3-s8s8s8-z0.0.34-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,256], formula: *f64, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [256,3], formula: *f65, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3DE50252"}
    y_zero_point: *y15
  out: *o1
  expect: {shape: [3,16,3], digest: "8db2619ec6d2005e886f0e7cd5f693d86514d540517abb587d6646955b0d8dcc"}
- id: qlinear_matmul/layers/n3-45x3-by-3x64-s8s8s8-zm128.0.0-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,3], formula: *f28}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,64], formula: *f7, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y12
    y_zero_point: *b2
  expect: {shape: [3,45,64], digest: "84a835cdfb0f47a890340c2a77ffb6fbe8f597b2a134de2881567fa917dbe2d5"}
- id: qlinear_matmul/layers/4x64-by-64x143-s8s8s8-z0.0.0-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,64], formula: *f7}
    a_scale: {shape: [4], dtype: float32, patterns: &p30 {first: "3CC0C0BA", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [4], formula: *f19}
    b: {shape: [64,143], formula: *f20, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o1
  expect: {shape: [4,143], digest: e97bc1cac0611f2a307e7719ee910f34290a7492891d84c196b07b6e920e08fe}
- id: qlinear_matmul/layers/g2-32x20-by-20x64-u8u8s8-z0.130.m37-w-transposed-x-padded-rows-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,20], formula: *f51, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,20,64], formula: *f31, view: transposed}
    b_scale: *b1
    b_zero_point: &b9 {shape: [], data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "38727C1B"}
    y_zero_point: {shape: [], dtype: int8, data: "-37"}
  out: *o2
  expect: {shape: [2,32,64], digest: "07b78d6b91e554eb350238ea41fbbddb6bc5d79432820466915ca07c217cd6c5"}
- id: qlinear_matmul/layers/n3-29x64-by-64x32-u8s8u8-z118.m7.130-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29,64], formula: {seed: 5, low: 115, high: 121}}
    a_scale: *a1
    a_zero_point: *y23
    b: {shape: [64,32], dtype: int8, formula: *f21}
    b_scale: {shape: [32], dtype: float32, patterns: &p31 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [32], dtype: int8, formula: &f77 {seed: 7, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *b9
  out: &o5 {view: offset, fill: finite}
  expect: {shape: [3,29,32], digest: "92cae19575963b32b79781e20b9acd0eaeafceab83d1498d055a137be247cac2"}
- id: qlinear_matmul/layers/g2-4x3-by-3x265-u8s8u8-z131.0.128-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,3], formula: {seed: 1, low: 128, high: 134}, view: stepped}
    a_scale: *a1
    a_zero_point: *y25
    b: {shape: [2,3,265], dtype: int8, formula: *f33, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y12
    y_zero_point: *y14
  out: *o1
  expect: {shape: [2,4,265], digest: "3cf3055f3dc037fcba5ebc30d74885c092c2242b68d6d4c383612e91b54d1117"}
- id: qlinear_matmul/layers/n3-260x4-by-4x16-s8s8u8-zm128.0.143-per-channel-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,260,4], formula: &f78 {seed: 3, low: -128, high: -125}, view: stepped}
    a_scale: {shape: [3,260,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "9249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,260,1], formula: *f8}
    b: {shape: [4,16], formula: *f30}
    b_scale: {shape: [16], dtype: float32, patterns: {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F7F0BD"}
    y_zero_point: {shape: [], dtype: uint8, data: "143"}
  out: *o1
  expect: {shape: [3,260,16], digest: d8fb1f310c216247a1f5f935fef82c72e6494b1b668e31b7f4b149b39e00203c, ties: 12424 167}
- id: qlinear_matmul/layers/288x32-by-32x3-s8s8u8-zm128.2.90-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [288,32], formula: *f12, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,3], formula: {seed: 3, low: -1, high: 5}}
    b_scale: *b1
    b_zero_point: *y19
    y_scale: {shape: [], dtype: float32, bits: "3815B43B"}
    y_zero_point: *y22
  out: &o6 {view: stepped, fill: finite}
  expect: {shape: [288,3], digest: f3b598fcd169a6512d3dfc4f3bb5b6b1a466f3644e77e35bcbe1654135c55c99}
- id: qlinear_matmul/layers/77x64-by-64x76-u8s8u8-z128.0.140-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [77,64], formula: &f79 {seed: 7, low: 125, high: 131}}
    a_scale: {shape: [77], dtype: float32, patterns: &p32 {first: "3CC0C0BA", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [77], formula: &f80 {seed: 10, low: 125, high: 131}}
    b: {shape: [64,76], dtype: int8, formula: *f19}
    b_scale: {shape: [76], dtype: float32, patterns: &p33 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [76], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: &y27 {shape: [], data: "140"}
  expect: {shape: [77,76], digest: "527c758f8a5b25f2ef9ad6b91caea7408cc0b0f9e1469746acf62be7b5be1c51"}
- id: qlinear_matmul/layers/g2-32x79-by-79x30-s8s8u8-zm128.0.109-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,79], formula: *f1}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,79,30], formula: *f2}
    b_scale: {shape: [2,1,30], dtype: float32, patterns: *p28}
    b_zero_point: {shape: [2,1,30], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E6590EE"}
    y_zero_point: {shape: [], dtype: uint8, data: "109"}
  expect: {shape: [2,32,30], digest: "1e7ec1d6517267322b6f94b55733d857ada46293f19418ca8907ab9824cf91d0", ties: 1464 45}
- id: qlinear_matmul/layers/n3-g8-1x3-by-3x128-s8u8s8-zm7.130.38-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,3], formula: &f81 {seed: 3, low: -10, high: -4}, view: transposed}
    a_scale: *a1
    a_zero_point: *b4
    b: {shape: [8,3,128], dtype: uint8, formula: &f82 {seed: 4, low: 127, high: 133}, view: transposed}
    b_scale: *b1
    b_zero_point: &b10 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "37ACB047"}
    y_zero_point: &y28 {shape: [], data: "38"}
  out: *o2
  expect: {shape: [3,8,1,128], digest: "3133d0091d24f9e61c40d492a3c0bbd3ae89cfa74965baed72d55291d8a22277"}
- id: qlinear_matmul/layers/4x45-by-45x320-s8u8s8-zm128.133.0-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,45], formula: *f8, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [45,320], dtype: uint8, formula: &f83 {seed: 7, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "38482AA3"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [4,320], digest: "501762d73c8a24c8e29146373cb7e19126a19bcc291d4d8ff47a4e0a4560028d"}
- id: qlinear_matmul/layers/271x45-by-45x3-u8s8u8-z153.m3.128-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [271,45], formula: {seed: 0, low: 150, high: 156}, view: transposed}
    a_scale: *a1
    a_zero_point: *y21
    b: {shape: [45,3], dtype: int8, formula: &f84 {seed: 1, low: -6, high: 0}, view: transposed}
    b_scale: *b1
    b_zero_point: &b11 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "38393813"}
    y_zero_point: *y14
  out: *o1
  expect: {shape: [271,3], digest: "64a232d49a2cc6dd2672b5255950cced66c4ff0f4a97bfbbfe5abff30a686350"}
- id: qlinear_matmul/layers/n3-77x1-by-1x64-u8u8u8-z147.130.120-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,77,1], formula: {seed: 1, low: 144, high: 150}, view: transposed}
    a_scale: *a1
    a_zero_point: &a10 {shape: [], data: "147"}
    b: {shape: [1,64], formula: &f85 {seed: 2, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: *y12
    y_zero_point: &y29 {shape: [], data: "120"}
  out: *o1
  expect: {shape: [3,77,64], digest: e76bc97ed1faf6ecc1351f0e8dd0c5dc42bf6f4368635c640dc46f64fc3ac41c}
- id: qlinear_matmul/layers/g2-320x3-by-3x4-s8u8s8-zm128.125.24-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: *f8, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,4], dtype: uint8, formula: &f86 {seed: 7, low: 122, high: 128}, view: transposed}
    b_scale: {shape: [2,1,4], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [2,1,4], dtype: uint8, formula: &f87 {seed: 8, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38B64540"}
    y_zero_point: {shape: [], data: "24"}
  expect: {shape: [2,320,4], digest: b0662a629ff3771022e3b6faeb2ad544c0149d3b7abf138705420c4df32655cd}
- id: qlinear_matmul/layers/n21-3x192-by-192x3-s8s8u8-z0.0.134-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [21,3,192], formula: *f60}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [192,3], formula: &f88 {seed: 8, low: -63, high: 63}}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD838FF"}
    y_zero_point: &y30 {shape: [], dtype: uint8, data: "134"}
  expect: {shape: [21,3,3], digest: "72d77497e50e57e8473d6a82dde8887fc770facc7eb7438f0107ebc2e6c6aa65"}
- id: qlinear_matmul/layers/g2-64x3-by-3x140-s8s8s8-z0.0.36-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,3], formula: *f20}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,3,140], formula: *f9}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "37AC2AF7"}
    y_zero_point: {shape: [], data: "36"}
  out: *o1
  expect: {shape: [2,64,140], digest: a806d93cc6dc093c413127763b8d8b6e44aa5600c88de282030e3022ff8d2f64}
- id: qlinear_matmul/layers/n8-g2-3x64-by-64x47-u8s8u8-z0.0.90-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,3,64], formula: &f89 {seed: 5, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,47], dtype: int8, formula: *f20}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38BBD132"}
    y_zero_point: &y31 {shape: [], data: "90"}
  expect: {shape: [8,2,3,47], digest: "750beafcd6712dff3b1c97276e4de0f1565f6bdf8ec0b15f312da44f543a8c40"}
- id: qlinear_matmul/layers/64x96-by-96x64-s8u8s8-z19.133.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: &f90 {seed: 1, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: &a11 {shape: [], data: "19"}
    b: {shape: [96,64], dtype: uint8, formula: {seed: 2, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "3DEB6FB5"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [64,64], digest: "393bdc0b57417e50cf2667efae1ca439ee0e7cd3df8fea60861a5659b0e2057d", ties: 1572 27 2018 -39 2829 65}
- id: qlinear_matmul/layers/61x4-by-4x192-u8s8u8-z0.0.154-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,4], formula: *f34, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [4,192], dtype: int8, formula: *f6, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3D4EA732"}
    y_zero_point: &y32 {shape: [], data: "154"}
  expect: {shape: [61,192], digest: e7d0a49e8631ee5a2ef123e27384cb6be1f4250102ec1b8fdbb2188f29112c6c, ties: 338 143 352 164 1126 130 1566 152 1731 141 1830 150 2271 170 2586 189 4027 141 4082 154 5111 147 5365 159 5987 159 7219 191 7445 134 7677 188 7981 157 8052 137 8614 133 10271 105 11553 143}
- id: qlinear_matmul/layers/n8-3x320-by-320x3-u8s8u8-z125.m3.144-per-channel-zeros-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,320], formula: &f91 {seed: 1, low: 0, high: 255}, view: stepped}
    a_scale: *a1
    a_zero_point: *b6
    b: {shape: [320,3], dtype: int8, formula: {seed: 2, low: -63, high: 57}}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 3, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3DEAA590"}
    y_zero_point: &y33 {shape: [], data: "144"}
  out: *o1
  expect: {shape: [8,3,3], digest: c395ad77ccb93fb4f42fce5daef260f34603a753a1dbfb1a4949c4c864b0be3c}
- id: qlinear_matmul/layers/n8-32x1-by-1x77-s8s8s8-zm128.0.m11-per-channel-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,1], formula: *f13, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,77], formula: *f20, view: stepped}
    b_scale: {shape: [77], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [77], patterns: *p2}
    y_scale: &y34 {shape: [], dtype: float32, bits: "382EBF56"}
    y_zero_point: {shape: [], data: "-11"}
  expect: {shape: [8,32,77], digest: "6cf43572ee450ec6d93805e9cb2562fe4d8b25188d6cce26e3314e8643ead43d"}
- id: qlinear_matmul/layers/n3-g2-69x47-by-47x3-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,69,47], formula: *f78}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,47,3], formula: *f30}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C16431"}
    y_zero_point: *b2
  expect: {shape: [3,2,69,3], digest: "553c23789be5dfd184506f0528247e5c6baa71fe42c62d3e45c7316b3ddafe62"}
- id: qlinear_matmul/layers/n8-64x32-by-32x4-u8s8u8-z0.m3.128-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,32], formula: &f92 {seed: 2, low: 0, high: 3}}
    a_scale: {shape: [8,64,1], dtype: float32, patterns: &p34 {first: "3CC0C0BA", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,64,1], formula: *f89}
    b: {shape: [32,4], dtype: int8, formula: &f93 {seed: 3, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b11
    y_scale: {shape: [], dtype: float32, bits: "38B27C63"}
    y_zero_point: *y14
  expect: {shape: [8,64,4], digest: feb30dc5f7602967f1cec0d03ef81f16b2298b49eed830ba7b62ea272ef17acc}
- id: qlinear_matmul/layers/n16-g2-1x80-by-80x64-u8u8u8-z0.133.114-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,80], formula: *f32}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,80,64], formula: *f75}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], formula: *f76}
    y_scale: {shape: [], dtype: float32, bits: "3F084BEC"}
    y_zero_point: *y9
  expect: {shape: [16,2,1,64], digest: "507017b98fef312687924cf121c4ce7d129faf09b93f05aff8dc3fd2534afeac"}
- id: qlinear_matmul/layers/1x320-by-320x31-u8u8u8-z128.121.123-per-channel-zeros-w-transposed-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,320], formula: &f94 {seed: 2, low: 0, high: 255}, view: offset}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [320,31], formula: &f95 {seed: 3, low: 0, high: 242}, view: transposed}
    b_scale: {shape: [31], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [31], formula: {seed: 4, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3EDD5654"}
    y_zero_point: {shape: [], data: "123"}
  out: *o1
  expect: {shape: [1,31], digest: "6e0ec26c1a6291a71a6d9484685e0e18489914d669944958e7f1da78f73114f2"}
- id: qlinear_matmul/layers/96x79-by-79x32-u8u8s8-z158.133.6-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [96,79], formula: &f96 {seed: 7, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a12 {shape: [], data: "158"}
    b: {shape: [79,32], formula: &f97 {seed: 8, low: 11, high: 255}, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3DD6E0E1"}
    y_zero_point: {shape: [], dtype: int8, data: "6"}
  expect: {shape: [96,32], digest: b2afa5a5b606366339453c5102dabfb6f9814845204a32c21947a62056d9c6fd, ties: 2936 -10 3036 -83}
- id: qlinear_matmul/layers/g2-79x4-by-4x44-s8s8s8-z35.m3.0-per-channel-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,79,4], formula: {seed: 6, low: 32, high: 38}}
    a_scale: {shape: [2,79,1], dtype: float32, patterns: *p22}
    a_zero_point: {shape: [2,79,1], formula: {seed: 9, low: 32, high: 38}}
    b: {shape: [2,4,44], formula: {seed: 7, low: -6, high: 0}, view: transposed}
    b_scale: {shape: [2,1,44], dtype: float32, patterns: *p12}
    b_zero_point: {shape: [2,1,44], patterns: &p35 {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3912D0B2"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [2,79,44], digest: "1ac4f631799f0a2ba394e742ac4ea4f823448fd27c39a7bdc9bbcfcf40914974"}
- id: qlinear_matmul/layers/g8-16x32-by-32x32-u8s8s8-z133.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,16,32], formula: *f56}
    a_scale: *a1
    a_zero_point: *y13
    b: {shape: [8,32,32], dtype: int8, formula: *f20}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "384B27F3"}
    y_zero_point: *b5
  expect: {shape: [8,16,32], digest: "3410fe0f7cbd2da1eda1607ed7f40b945f778de4e85dc587fb8b6a2f64c642d8"}
- id: qlinear_matmul/layers/g12-4x64-by-64x3-u8s8u8-z0.5.128-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,64], formula: *f22, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [12,64,3], dtype: int8, formula: {seed: 8, low: 2, high: 8}}
    b_scale: {shape: [12,1,3], dtype: float32, patterns: &p36 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,3], dtype: int8, formula: {seed: 9, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *y14
  out: *o3
  expect: {shape: [12,4,3], digest: "4332bbf5b2b83a4bab6f6e3e6a1c8553099c4ef88aac20b867ac339fa4903e27"}
- id: qlinear_matmul/layers/n25-320x1-by-1x1-u8s8u8-z132.0.128-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [25,320,1], formula: *f91}
    a_scale: {shape: [25,320,1], dtype: float32, patterns: {first: "3CC0C0BA", step: E55, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [25,320,1], formula: {seed: 4, low: 128, high: 136}}
    b: {shape: [1,1], dtype: int8, formula: &f98 {seed: 2, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3C9F036C"}
    y_zero_point: *y14
  out: *o1
  expect: {shape: [25,320,1], digest: c51903727cca4f46ff48118da395eb544b05ac56318712ec8c21c5fda1310fb2, ties: 10 126 12 129 87 126 182 132 219 122 269 122 390 136 500 120 537 130 570 136 576 124 674 130 752 115 771 126 868 129 982 124 1038 133 1114 133 1258 120 1294 120 1494 123 1594 129 1650 126 1750 126 1767 114 1779 120 1781 125 1920 134 2015 122 2060 127 2090 122 2091 139 2143 116 2188 131 2245 132 2257 126 2306 129 2320 129 2583 126 2619 120 2654 135 2706 134 2789 118 2877 132 2921 124 3183 131 3228 130 3240 135 3470 123 3498 141 3524 112 3619 133 3678 140 3749 126 3799 138 3829 132 3850 123 4098 129 4104 134 4112 128 4147 130 4175 136 4351 122 4366 119 4482 123 4528 128 4671 120 4813 137 4842 133 4937 124 4951 121 4987 133 5143 136 5216 125 5223 138 5565 131 5572 129 5643 115 5717 135 5821 137 5973 121 5995 130 6322 120 6443 141 6463 132 6578 116 6634 118 6871 120 6960 124 6992 125 7008 129 7107 134 7131 132 7265 120 7290 110 7366 127 7446 128 7459 125 7486 129 7563 112 7566 128 7664 128 7671 129 7675 108 7790 136}
- id: qlinear_matmul/layers/192x79-by-79x3-s8s8s8-z0.0.m21-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,79], formula: *f63}
    a_scale: {shape: [192], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [192], formula: {seed: 3, low: -4, high: 4}}
    b: {shape: [79,3], formula: *f48}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E350F06"}
    y_zero_point: &y35 {shape: [], data: "-21"}
  out: *o2
  expect: {shape: [192,3], digest: "7ff83b8f50f2984a6716e3fea034505c55cd2bf17beb07658595579842c951cf", ties: 243 3 285 -3 567 -13}
- id: qlinear_matmul/layers/3x192-by-192x96-s8u8s8-zm128.133.m9-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,192], formula: *f64}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [192,96], dtype: uint8, formula: {seed: 6, low: 11, high: 255}, view: offset}
    b_scale: {shape: [96], dtype: float32, patterns: *p9}
    b_zero_point: {shape: [96], dtype: uint8, formula: &f99 {seed: 7, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3F512F2F"}
    y_zero_point: &y36 {shape: [], data: "-9"}
  out: *o3
  expect: {shape: [3,96], digest: "58d8c2aa9dc7910fb1dabb615649ccd259bd6f5a68d6f850054008a528fd3021"}
- id: qlinear_matmul/layers/g8-32x44-by-44x1-s8s8s8-zm128.0.0-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,44], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,44,1], formula: *f20, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3840287C"}
    y_zero_point: *b2
  expect: {shape: [8,32,1], digest: fcd794e9ca24ab115691a296cc2f546288abefbad878818eeec44b49281c4ecc}
- id: qlinear_matmul/layers/n23-1x269-by-269x64-u8s8u8-z129.0.125-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [23,1,269], formula: *f32, view: transposed}
    a_scale: *a1
    a_zero_point: &a13 {shape: [], data: "129"}
    b: {shape: [269,64], dtype: int8, formula: *f4, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3DB75F6C"}
    y_zero_point: *b6
  expect: {shape: [23,1,64], digest: "6e7ddd283197a25e478f17d564bcf9a984f2aef13e9b01f56c927656e3a4e8dc", ties: 531 121}
- id: qlinear_matmul/layers/n3-288x3-by-3x3-u8s8s8-z152.5.m18-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,288,3], formula: &f100 {seed: 6, low: 149, high: 155}}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [3,3], dtype: int8, formula: &f101 {seed: 7, low: 2, high: 8}}
    b_scale: *b1
    b_zero_point: &b12 {shape: [], dtype: int8, data: "5"}
    y_scale: {shape: [], dtype: float32, bits: "379D8302"}
    y_zero_point: {shape: [], dtype: int8, data: "-18"}
  expect: {shape: [3,288,3], digest: ded9971d7dbc5b778b44e4ff6ee2782ab8e543c61c1671d301bc2ab57afc8b8a}
- id: qlinear_matmul/layers/g8-44x44-by-44x1-u8u8u8-z89.121.159-per-channel-zeros-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,44,44], formula: {seed: 7, low: 86, high: 92}}
    a_scale: {shape: [8,44,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "14141", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,44,1], formula: {seed: 10, low: 86, high: 92}}
    b: {shape: [8,44,1], formula: *f40}
    b_scale: {shape: [8,1,1], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [8,1,1], formula: &f102 {seed: 9, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: {shape: [], data: "159"}
  out: *o1
  expect: {shape: [8,44,1], digest: b1aa75b6d624d2ac581fe9909f1ad40dcc99acb9e9b4b5624a0edd85072c061e}
- id: qlinear_matmul/layers/g8-320x1-by-1x3-s8s8s8-zm128.m7.3-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,1], formula: *f12}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,1,3], formula: *f81}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], formula: &f103 {seed: 4, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "381B17DD"}
    y_zero_point: *y2
  expect: {shape: [8,320,3], digest: "4a21efc678c77fc83cee8d5bd8bcb550cc8fc644601c91522d7ae3a4548d61c7"}
- id: qlinear_matmul/layers/29x143-by-143x64-s8s8s8-zm128.0.0-per-row-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [29,143], formula: *f64, view: transposed}
    a_scale: {shape: [29], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [29], formula: {seed: 8, low: -128, high: -124}}
    b: {shape: [143,64], formula: *f65}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E85DE42"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [29,64], digest: "5dca2748845f89560a02b51f787faad8d895d7d92a341ff952330db81a910fa8"}
- id: qlinear_matmul/layers/g2-47x3-by-3x77-s8s8u8-zm128.0.133-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,3], formula: *f17, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,77], formula: *f19, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y37 {shape: [], dtype: float32, bits: "377386A4"}
    y_zero_point: *b8
  out: *o1
  expect: {shape: [2,47,77], digest: "51df6d5acb9515233ce833595d8efc517296b5dcd831975ac5bc134d8d6d6259"}
- id: qlinear_matmul/layers/g2-3x45-by-45x64-s8s8s8-z0.0.m7-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,45], formula: *f33, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,45,64], formula: *f14, view: transposed}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39319706"}
    y_zero_point: *b4
  out: *o1
  expect: {shape: [2,3,64], digest: eac23e4599d0a0dd22b0142ebdf5ce4996065aa291a0e78501c66de913e7fea0}
- id: qlinear_matmul/layers/n3-64x4-by-4x64-s8s8s8-z0.m7.39-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,4], formula: *f41, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [4,64], formula: *f42, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: &p37 {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "387B273D"}
    y_zero_point: &y38 {shape: [], data: "39"}
  out: *o2
  expect: {shape: [3,64,64], digest: "039268a90702fce69cd2df2f3e177d9e1fd260628130cc219bec367fd8e62688"}
- id: qlinear_matmul/layers/n3-64x32-by-32x45-s8s8s8-zm128.0.0-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,32], formula: *f49, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,45], formula: *f37}
    b_scale: {shape: [45], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390E23D1"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,64,45], digest: bd685aca80a854a51dd0d4707ae99caf28461d1336dd69f985b7f40ded21e5be}
- id: qlinear_matmul/layers/n16-3x3-by-3x288-s8s8s8-zm128.m3.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,3], formula: *f69}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,288], formula: {seed: 2, low: -6, high: 0}}
    b_scale: {shape: [288], dtype: float32, patterns: &p38 {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [288], patterns: *p35}
    y_scale: {shape: [], dtype: float32, bits: "3830DC47"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [16,3,288], digest: "1701a6709700afaf7c1497885e7e55f93c92420f9a7a74fcf330ba2152d2b113", ties: 407 5 1559 16 2135 5 3287 5 3575 16 4727 5 6167 16 7319 5 7607 5 8183 16 11351 5 11639 16 12791 5}
- id: qlinear_matmul/layers/320x1-by-1x32-u8s8u8-z0.0.101-per-channel-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,1], formula: *f92, view: offset}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,32], dtype: int8, formula: *f14}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: &y39 {shape: [], dtype: float32, bits: "38296C14"}
    y_zero_point: {shape: [], data: "101"}
  expect: {shape: [320,32], digest: "41b2cca9e0c7d253bac3651cf5765d00153e6673929b8ee2ae402a7d7ab7148d"}
- id: qlinear_matmul/layers/61x48-by-48x3-u8u8s8-z0.130.36-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,48], formula: *f22}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [48,3], formula: &f104 {seed: 8, low: 127, high: 133}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: &f105 {seed: 9, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "36"}
  out: *o3
  expect: {shape: [61,3], digest: "95adb8ae07568949e276258f7e25b8bb009b2e4d74b708c2a43d348697b3d779"}
- id: qlinear_matmul/layers/g2-29x3-by-3x288-u8u8u8-z152.133.128-per-channel-zeros-per-row-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,29,3], formula: *f100, view: padded-rows}
    a_scale: {shape: [2,29,1], dtype: float32, patterns: &p39 {first: "3CC0C0BA", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,29,1], formula: {seed: 9, low: 149, high: 155}}
    b: {shape: [2,3,288], formula: *f83}
    b_scale: {shape: [2,1,288], dtype: float32, patterns: {first: "3B87958B", step: C565, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,288], formula: &f106 {seed: 8, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *y14
  expect: {shape: [2,29,288], digest: "779d935643634c6574942055e5fe053bcd342ec1d98e426772ba7dcf0fe49ab8", ties: 16527 114}
- id: qlinear_matmul/layers/g2-3x64-by-64x45-s8u8s8-z0.125.26-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,64], formula: *f37, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,45], dtype: uint8, formula: *f66}
    b_scale: *b1
    b_zero_point: &b13 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "38ACD540"}
    y_zero_point: {shape: [], data: "26"}
  expect: {shape: [2,3,45], digest: "166a1beef7e312418d01c7573405aaf9be2b9373d736d5ebd1361d32a50237d3"}
- id: qlinear_matmul/layers/n8-1x47-by-47x320-u8u8u8-z98.130.164-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,47], formula: *f32}
    a_scale: {shape: [8,1,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [8,1,1], formula: {seed: 6, low: 94, high: 102}}
    b: {shape: [47,320], formula: {seed: 4, low: 5, high: 255}}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, bits: "3E460870"}
    y_zero_point: &y40 {shape: [], data: "164"}
  out: *o1
  expect: {shape: [8,1,320], digest: "40ea7ffea31f4d60b283fe20422b3c76dc45e704774562760f19d3e3416d000d", ties: 492 103 971 132 1875 192}
- id: qlinear_matmul/layers/n16-g2-1x31-by-31x61-s8s8s8-z0.2.0-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,31], formula: *f41, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,31,61], formula: {seed: 1, low: -1, high: 5}}
    b_scale: *b1
    b_zero_point: *y19
    y_scale: {shape: [], dtype: float32, bits: "383D3F95"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,2,1,61], digest: cc74a22b77561be4f3aefbd448bbafe40079bca45f2c75c798081ed5cfac2ef8}
- id: qlinear_matmul/layers/n3-31x3-by-3x143-u8s8s8-z0.0.m17
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,31,3], formula: *f34}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,143], dtype: int8, formula: *f6}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3D9F167B"}
    y_zero_point: {shape: [], dtype: int8, data: "-17"}
  expect: {shape: [3,31,143], digest: "7d64d4896ba519f522a33c21cbac9984b65e30b475ea0da7297d9021e493c623", ties: 597 -21 738 -24 1286 -45 1629 -6 1852 -46 1922 -2 1938 -31 2754 -32 2899 -3 3349 -30 3381 -10 4350 -24 4988 -19 5647 -38 5741 -13 6100 -5 6708 -2 6760 -15 8002 -25 8279 -11 8366 -15 9360 -6 9615 -15 10013 -18 10465 -24 11655 -13 11883 -7 12007 -5 12361 -6}
- id: qlinear_matmul/layers/n3-g12-61x4-by-4x1-s8s8s8-zm128.0.13-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,61,4], formula: *f17}
    a_scale: {shape: [3,12,61,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "342D", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,12,61,1], formula: *f18}
    b: {shape: [12,4,1], formula: *f19, view: transposed}
    b_scale: {shape: [12,1,1], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [12,1,1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3902207D"}
    y_zero_point: &y41 {shape: [], data: "13"}
  expect: {shape: [3,12,61,1], digest: "184b30b2c9f40bba2281c561a3d67724c0d94eaa51fd43fe056eb5b85c038926"}
- id: qlinear_matmul/layers/n3-g2-8x32-by-32x143-s8s8s8-z4.m7.11-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,8,32], formula: {seed: 0, low: 1, high: 7}, view: transposed}
    a_scale: {shape: [3,2,8,1], dtype: float32, patterns: *p16}
    a_zero_point: {shape: [3,2,8,1], formula: {seed: 3, low: 1, high: 7}}
    b: {shape: [2,32,143], formula: *f42}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "39381E2A"}
    y_zero_point: {shape: [], data: "11"}
  expect: {shape: [3,2,8,143], digest: dc4be85807da2714a28f25612e424274defde804bc7e9100624a799821bb7a48}
- id: qlinear_matmul/layers/192x47-by-47x45-s8u8s8-z0.133.m16-w-transposed-x-padded-rows-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,47], formula: *f30, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [47,45], dtype: uint8, formula: *f56, view: transposed}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "388A2180"}
    y_zero_point: &y42 {shape: [], data: "-16"}
  out: *o4
  expect: {shape: [192,45], digest: "33c5d36cbedad14ed205bbbe09851544adb700d2cdac481a9e252d8611bbef33"}
- id: qlinear_matmul/layers/g8-47x3-by-3x64-s8s8u8-zm128.0.159-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,3], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,64], formula: *f20}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "379AA341"}
    y_zero_point: {shape: [], dtype: uint8, data: "159"}
  expect: {shape: [8,47,64], digest: "259beb4934c0edc0cc51d1d3bd35125ee5a15dde8cb5eda50488cea8117f8d55"}
- id: qlinear_matmul/layers/n16-g2-64x4-by-4x4-u8u8u8-z128.130.128-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,4], formula: *f91, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [2,4,4], formula: &f107 {seed: 2, low: 5, high: 255}, view: transposed}
    b_scale: {shape: [2,1,4], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [2,1,4], formula: &f108 {seed: 3, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3D1650C9"}
    y_zero_point: *y14
  out: *o2
  expect: {shape: [16,2,64,4], digest: a9f80ffc1d9d55d020cd7c63e27d75c4a959c5919aea85585bf4ab8c0954fd9d, ties: 486 100 885 151 1064 130 1110 107 1334 108 1338 173 1371 185 1748 167 1969 33 2329 142 2406 152 2568 105 3028 88 3076 120 3093 24 3267 101 3541 149 3572 158 3683 106 3816 121 3892 148 4040 79 4240 136 4279 138 4369 160 4733 140 5349 100 5357 98 5497 181 5688 154 5802 123 6067 115 6284 110 6299 96 6537 103 6823 117 7106 108 7234 63 7591 136}
- id: qlinear_matmul/layers/64x64-by-64x69-s8s8s8-zm128.5.0-per-channel-zeros-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: *f69, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,69], formula: {seed: 2, low: 2, high: 8}, view: transposed}
    b_scale: {shape: [69], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [69], formula: {seed: 3, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [64,69], digest: "3d3bc526e3bc7b9a1293d3e77fff3048ac11316911d718be01abea7026db8bfb"}
- id: qlinear_matmul/layers/3x64-by-64x64-u8u8s8-z128.125.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64], formula: &f109 {seed: 3, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [64,64], formula: &f110 {seed: 4, low: 122, high: 128}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: &f111 {seed: 5, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: *b5
  out: *o1
  expect: {shape: [3,64], digest: "4b8ba009d33b7b2152d142b3dc7a8c1526fb7f65f03f1eb5fafd65198586874f"}
- id: qlinear_matmul/layers/45x271-by-271x3-s8s8s8-z0.0.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,271], formula: *f1, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [271,3], formula: *f2, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0117B8"}
    y_zero_point: *b2
  expect: {shape: [45,3], digest: d0d5436f186b2f807d755b56ca6fe787beb38a497b39f6e0359f90d747582abe}
- id: qlinear_matmul/layers/64x128-by-128x1-s8s8u8-z0.0.128-per-channel-per-row-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,128], formula: *f5, view: transposed}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: {seed: 7, low: -4, high: 4}}
    b: {shape: [128,1], formula: *f6, view: offset}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0846CF"}
    y_zero_point: &y43 {shape: [], dtype: uint8, data: "128"}
  expect: {shape: [64,1], digest: "9eb85e8a6feda1d4f8161e212f28df6edd89a868d4c9e2fe2bf8773344c14e76"}
- id: qlinear_matmul/layers/n3-4x263-by-263x3-s8s8u8-zm128.m7.160-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,263], formula: *f63}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [263,3], formula: &f112 {seed: 1, low: -63, high: 49}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: *f43}
    y_scale: {shape: [], dtype: float32, bits: "3DDF7307"}
    y_zero_point: &y44 {shape: [], dtype: uint8, data: "160"}
  out: *o3
  expect: {shape: [3,4,3], digest: "1c15d9ac270772922c39b149608afc3a5c5b4c3fbc35d6e7637a91f0e8e589a6"}
- id: qlinear_matmul/layers/n3-g2-70x32-by-32x16-u8u8u8-z115.121.107-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,70,32], formula: {seed: 7, low: 112, high: 118}}
    a_scale: {shape: [3,2,70,1], dtype: float32, patterns: &p40 {first: "3CC0C0BA", step: "11111", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,70,1], formula: {seed: 10, low: 112, high: 118}}
    b: {shape: [2,32,16], formula: *f40}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "3936A6BF"}
    y_zero_point: {shape: [], data: "107"}
  expect: {shape: [3,2,70,16], digest: "6e7422698f884326bb86fa5d24780e98993104303dc3587c3d5902a259ffb2e0"}
- id: qlinear_matmul/layers/3x47-by-47x143-u8u8s8-z0.133.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47], formula: *f10}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [47,143], formula: *f83}
    b_scale: {shape: [143], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [143], formula: *f106}
    y_scale: *y3
    y_zero_point: *b5
  expect: {shape: [3,143], digest: "71420c7a375616238c64ad3777d3d03a531685d416725ea0aeb679a04719b5d5"}
- id: qlinear_matmul/layers/n3-3x192-by-192x69-u8s8u8-z0.0.151-per-channel-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,3,192], formula: *f34}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [192,69], dtype: int8, formula: *f6, view: padded-rows}
    b_scale: {shape: [69], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [69], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9DFCFB"}
    y_zero_point: *y20
  out: *o2
  expect: {shape: [3,3,69], digest: abffeab29f512ac7ec90863ac8d606019b2d9926d077554c46fa322b98d2f27f}
- id: qlinear_matmul/layers/n8-64x4-by-4x32-u8s8s8-z95.0.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,4], formula: &f113 {seed: 5, low: 92, high: 98}}
    a_scale: *a1
    a_zero_point: &a14 {shape: [], data: "95"}
    b: {shape: [4,32], dtype: int8, formula: *f20, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y39
    y_zero_point: *b5
  expect: {shape: [8,64,32], digest: e5ee5b165bfb4bbf2f6bfaeb146b2eedfeff543d2d3b06b4df011cd30df62687}
- id: qlinear_matmul/layers/4x64-by-64x192-u8s8s8-z0.0.0-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,64], formula: *f51}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,192], dtype: int8, formula: *f7}
    b_scale: {shape: [192], dtype: float32, patterns: &p41 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *b5
  out: *o1
  expect: {shape: [4,192], digest: "89a6e0d7f9a2c333ad4c90a1747ee249fd6a77ab59d358ad1b4dd8e412085e3b", ties: 504 98}
- id: qlinear_matmul/layers/64x144-by-144x47-s8s8u8-zm128.0.128-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,144], formula: *f90}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: &f114 {seed: 4, low: -128, high: -124}}
    b: {shape: [144,47], formula: *f98}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E8814E2"}
    y_zero_point: *y43
  out: *o2
  expect: {shape: [64,47], digest: "701bf19b517073efa7fb9f8c46b05f596671a1e988eec2ac1d42b3ba3fae81b8", ties: 408 139 418 132 2626 76}
- id: qlinear_matmul/layers/n16-28x44-by-44x3-u8s8u8-z128.0.93-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,28,44], formula: &f115 {seed: 0, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [44,3], dtype: int8, formula: *f37}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38A2728F"}
    y_zero_point: &y45 {shape: [], data: "93"}
  out: &o7 {view: offset}
  expect: {shape: [16,28,3], digest: "4757e52068475926d2893daeb37451071ed91642cf6dd9326ae450e77e720f8e"}
- id: qlinear_matmul/layers/n3-80x3-by-3x32-s8u8s8-z0.125.0-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,80,3], formula: *f20}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,32], dtype: uint8, formula: *f86}
    b_scale: *b1
    b_zero_point: *b13
    y_scale: {shape: [], dtype: float32, bits: "3776F56F"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,80,32], digest: ac9514d646e6dfad9653771a6df04d7326517f7cae3163fba29fe7cebe89d26d}
- id: qlinear_matmul/layers/76x192-by-192x47-u8u8u8-z0.133.128-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [76,192], formula: *f94}
    a_scale: {shape: [76], dtype: float32, patterns: *p32}
    a_zero_point: {shape: [76], formula: {seed: 5, low: 0, high: 4}}
    b: {shape: [192,47], formula: &f116 {seed: 3, low: 11, high: 255}, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3F14DFDA"}
    y_zero_point: *y14
  out: *o7
  expect: {shape: [76,47], digest: f94f6a45b7eff38d169870af72c09607afc4b2e1fc5929f29d818e404d1bfa11, ties: 579 116 1552 236 2018 83 3191 79}
- id: qlinear_matmul/layers/g12-288x3-by-3x3-s8s8s8-zm128.0.0-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,288,3], formula: *f49, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,3,3], formula: *f37}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3769F5FD"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [12,288,3], digest: d4e536ad13048d70ea51fdd8888b922f96d611f55e6bdfcb32c46fbfdf5f24a1}
- id: qlinear_matmul/layers/n3-g2-29x64-by-64x4-u8s8s8-z103.0.15-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,29,64], formula: &f117 {seed: 2, low: 100, high: 106}, view: transposed}
    a_scale: {shape: [3,2,29,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "28F5C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,29,1], formula: &f118 {seed: 5, low: 100, high: 106}}
    b: {shape: [2,64,4], dtype: int8, formula: *f14, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "15"}
  out: *o1
  expect: {shape: [3,2,29,4], digest: b44d7823994de31cec70a7b9568ee6f4e97b0f8808679f0c9f5e1fccd824c98b}
- id: qlinear_matmul/layers/g2-32x261-by-261x3-u8u8u8-z164.133.128-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,261], formula: *f47}
    a_scale: *a1
    a_zero_point: *y40
    b: {shape: [2,261,3], formula: {seed: 1, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3E5012A0"}
    y_zero_point: *y14
  out: *o4
  expect: {shape: [2,32,3], digest: d12c3dc098de0e6c67c472494ae2ca9ee0522189f201e8703eb2708983679aaa, ties: 129 128}
- id: qlinear_matmul/layers/n3-g2-3x320-by-320x4-s8s8s8-zm128.0.0-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,3,320], formula: *f57}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,320,4], formula: *f59, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E39EF0F"}
    y_zero_point: *b2
  expect: {shape: [3,2,3,4], digest: ac9e786dbc2e9c7c304ac807fc60a269740a89be15096ece2d265222850ea6ea}
- id: qlinear_matmul/layers/28x141-by-141x64-u8s8u8-z128.m7.128-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [28,141], formula: *f62, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [141,64], dtype: int8, formula: {seed: 6, low: -63, high: 49}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], dtype: int8, formula: *f77}
    y_scale: {shape: [], dtype: float32, bits: "3E127903"}
    y_zero_point: *y14
  expect: {shape: [28,64], digest: "4de6535bcfa2607b0ea4b1d04d5274a79bc338233dc0186e2e0eb2cc4cb54cbb", ties: 111 143 256 128 392 142 475 140 1093 138}
- id: qlinear_matmul/layers/n3-g2-32x69-by-69x32-s8s8s8-zm128.0.0-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,69], formula: *f60}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,69,32], formula: *f88, view: transposed}
    b_scale: {shape: [2,1,32], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [2,1,32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E76B2BB"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,2,32,32], digest: afc90d01ba7a90c5e62685654b411f837c3f257be8e1f0809f4dec767efc49ab, ties: 648 2 1565 -103 2755 -18 3284 64 3760 5 3919 -15 4178 -64 4257 -33 4563 -10 4897 27 5359 26}
- id: qlinear_matmul/layers/g8-3x192-by-192x4-u8s8u8-z0.0.110-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,192], formula: *f32, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,192,4], dtype: int8, formula: *f4}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3E02724D"}
    y_zero_point: {shape: [], data: "110"}
  out: *o1
  expect: {shape: [8,3,4], digest: "060c2955dc06ef62e4cbe67f7e482f3b5e589428eed18bcdfd69e361a71120db"}
- id: qlinear_matmul/layers/n8-4x320-by-320x1-s8u8s8-z25.130.m40-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,320], formula: *f60, view: transposed}
    a_scale: *a1
    a_zero_point: &a15 {shape: [], data: "25"}
    b: {shape: [320,1], dtype: uint8, formula: {seed: 8, low: 5, high: 255}}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], dtype: uint8, formula: *f105}
    y_scale: {shape: [], dtype: float32, bits: "3E38BDE3"}
    y_zero_point: *a3
  expect: {shape: [8,4,1], digest: "15ce48c4a74dcf0ae2070237bcff860759c817dea28fff833bdb984d09c3cf07"}
- id: qlinear_matmul/layers/n16-271x3-by-3x3-s8u8s8-zm128.133.m34-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,271,3], formula: *f78, view: transposed}
    a_scale: {shape: [16,271,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1A6D", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,271,1], formula: *f8}
    b: {shape: [3,3], dtype: uint8, formula: &f119 {seed: 4, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "382FDB1D"}
    y_zero_point: {shape: [], data: "-34"}
  expect: {shape: [16,271,3], digest: "35e5774b59c8cd9711bb28f27d4bedbdd22fa5a9f7ade08952abd22e49bb7fea", ties: 5113 -65}
- id: qlinear_matmul/layers/n8-31x32-by-32x31-s8s8s8-zm128.0.0-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,31,32], formula: *f49}
    a_scale: {shape: [8,31,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1C71C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,31,1], formula: *f78}
    b: {shape: [32,31], formula: *f37}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38D3C1B0"}
    y_zero_point: *b2
  expect: {shape: [8,31,31], digest: a0e9e9901a9a67666cafa824152a036ac24159f03d16281be489968210795679}
- id: qlinear_matmul/layers/g12-1x1-by-1x320-u8u8u8-z0.125.168-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,1], formula: *f51}
    a_scale: {shape: [12,1,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [12,1,1], formula: *f22}
    b: {shape: [12,1,320], formula: &f120 {seed: 5, low: 122, high: 128}, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "380DBDA6"}
    y_zero_point: &y46 {shape: [], data: "168"}
  out: *o3
  expect: {shape: [12,1,320], digest: "8d06b59cff7564a7e1c0725fc46bae402082ce8d3f9405e6d97e0c492b207fa9"}
- id: qlinear_matmul/layers/n8-8x21-by-21x71-u8s8u8-z0.0.169-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,21], formula: *f92}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [21,71], dtype: int8, formula: *f14, view: offset}
    b_scale: {shape: [71], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [71], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3903007E"}
    y_zero_point: {shape: [], data: "169"}
  expect: {shape: [8,8,71], digest: "8bec3983ff92144c28cf52ed5ec48f651bdfa79665c0b78ddc5983e77ea0e854"}
- id: qlinear_matmul/layers/g2-320x32-by-32x3-u8s8u8-z0.0.104-per-channel-per-row-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,320,32], formula: *f89}
    a_scale: {shape: [2,320,1], dtype: float32, patterns: {first: "3CC0C0BA", step: B216, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,320,1], formula: {seed: 8, low: 0, high: 3}}
    b: {shape: [2,32,3], dtype: int8, formula: *f20, view: stepped}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39364783"}
    y_zero_point: &y47 {shape: [], data: "104"}
  out: *o3
  expect: {shape: [2,320,3], digest: "1f56231871eaa91a35b6cad143db978be0f61d33b2ebba18891c7c0add317d28"}
- id: qlinear_matmul/layers/3x143-by-143x45-u8s8s8-z134.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,143], formula: *f94, view: transposed}
    a_scale: *a1
    a_zero_point: &a16 {shape: [], data: "134"}
    b: {shape: [143,45], dtype: int8, formula: *f2, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3D96A6E4"}
    y_zero_point: *b5
  expect: {shape: [3,45], digest: f1fb68ff2a6d6cf0c6784215d1a554511d044f6af2c54e966391022811d888dc}
- id: qlinear_matmul/layers/192x4-by-4x64-u8s8u8-z163.0.143-per-row-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,4], formula: {seed: 4, low: 160, high: 166}}
    a_scale: {shape: [192], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [192], formula: {seed: 7, low: 160, high: 166}}
    b: {shape: [4,64], dtype: int8, formula: *f7, view: offset}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "387A4BBF"}
    y_zero_point: {shape: [], data: "143"}
  out: *o1
  expect: {shape: [192,64], digest: "245e0811ba9327e7e8febea7cca3ece8481b124dd9f1eaa885fbe41be9d1dbec", ties: 8392 77}
- id: qlinear_matmul/layers/64x96-by-96x96-u8u8u8-z0.125.158-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,96], formula: &f121 {seed: 6, low: 0, high: 255}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [96,96], formula: &f122 {seed: 7, low: 0, high: 250}, view: transposed}
    b_scale: {shape: [96], dtype: float32, patterns: *p9}
    b_zero_point: {shape: [96], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "3F031746"}
    y_zero_point: *a12
  out: *o3
  expect: {shape: [64,96], digest: a72ae25a60c681a4892a9ae178dc3742307e5ccb0dfe0dcd49c1e4c414b47782, ties: 263 42 1289 150 3794 208 5991 85}
- id: qlinear_matmul/layers/n3-77x1-by-1x32-s8s8s8-z0.0.0-per-channel-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,1], formula: *f9, view: transposed}
    a_scale: {shape: [3,77,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1F07C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,77,1], formula: {seed: 10, low: -3, high: 3}}
    b: {shape: [1,32], formula: *f19}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390E8745"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [3,77,32], digest: "003a6e16aa1c9f2b3bd9b29cefd06a15361b266d89d0812279c4baa8e2937ac6"}
- id: qlinear_matmul/layers/512x1-by-1x1-s8s8s8-z0.0.0-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [512,1], formula: *f37}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,1], formula: *f33, view: transposed}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y12
    y_zero_point: *b2
  out: *o1
  expect: {shape: [512,1], digest: "5028f2c2a6ff48148b03464c131a8647198a7154ffcaca318537cb0aac8cb1dc"}
- id: qlinear_matmul/layers/n3-g8-4x1-by-1x128-s8s8s8-z0.0.m3-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,4,1], formula: *f7}
    a_scale: {shape: [3,8,4,1], dtype: float32, patterns: &p42 {first: "3CC0C0BA", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,8,4,1], formula: *f19}
    b: {shape: [8,1,128], formula: *f20}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "382B2C18"}
    y_zero_point: &y48 {shape: [], data: "-3"}
  expect: {shape: [3,8,4,128], digest: "30220b934015c4302f70c45207a6d4384de1b47dcc9eeb18496a7aff7c0d26d2"}
- id: qlinear_matmul/layers/g8-3x32-by-32x64-s8s8s8-zm128.0.12-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,32], formula: *f12, view: transposed}
    a_scale: {shape: [8,3,1], dtype: float32, patterns: &p43 {first: "3CC0C0BA", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,3,1], formula: *f13}
    b: {shape: [8,32,64], formula: *f14, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38A9124B"}
    y_zero_point: &y49 {shape: [], data: "12"}
  out: *o3
  expect: {shape: [8,3,64], digest: "28357533043fc829148f3364aa025e42c0c32a8b8ac53e8f8732f95098da40bf"}
- id: qlinear_matmul/layers/64x3-by-3x192-s8s8s8-zm128.0.33-per-channel-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,3], formula: *f17}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,192], formula: *f19}
    b_scale: {shape: [192], dtype: float32, patterns: *p41}
    b_zero_point: {shape: [192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3832E676"}
    y_zero_point: &y50 {shape: [], data: "33"}
  out: *o5
  expect: {shape: [64,192], digest: b094603e540c3a61f745452fa5091571218577b827ba24f0aa066f921330fd1a}
- id: qlinear_matmul/layers/n16-141x3-by-3x1-u8u8s8-z130.125.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,141,3], formula: *f38}
    a_scale: *a1
    a_zero_point: *b9
    b: {shape: [3,1], formula: *f86}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: {first: "7D", step: "0"}}
    y_scale: *y12
    y_zero_point: *b5
  expect: {shape: [16,141,1], digest: a3e2027c14fe62db9ed5a2fff6c5aaccb6c16bb0842f42fcf590448196cbefe0}
- id: qlinear_matmul/layers/269x3-by-3x29-u8u8u8-z128.125.133-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [269,3], formula: *f109, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [3,29], formula: *f110}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: *y37
    y_zero_point: *y13
  expect: {shape: [269,29], digest: "8e2cdf8ae17bfe2cda526dce81765e9fb7d86403d50c89461715f8c230fe192b"}
- id: qlinear_matmul/layers/n16-3x96-by-96x47-u8u8u8-z0.121.128-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,96], formula: *f121, view: stepped}
    a_scale: {shape: [16,3,1], dtype: float32, patterns: *p16}
    a_zero_point: {shape: [16,3,1], formula: {seed: 9, low: 0, high: 4}}
    b: {shape: [96,47], formula: {seed: 7, low: 0, high: 242}, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "3EC43900"}
    y_zero_point: *y14
  out: *o2
  expect: {shape: [16,3,47], digest: ec775a30102ee489266b67eeb830c5b2b59b6aee44ba40822f20ee9f262f3409, ties: 25 120 752 100 1723 119 1809 188}
- id: qlinear_matmul/layers/g2-76x64-by-64x64-s8s8s8-zm128.0.2-per-channel-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,76,64], formula: *f49}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,64], formula: *f37, view: offset}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3919DCFA"}
    y_zero_point: *y19
  out: *o1
  expect: {shape: [2,76,64], digest: a9d2ddb4ec0543520aee6ac3a2fb9a7bf2893d35a63b63dd04caf960ddb613df, ties: 8667 41}
- id: qlinear_matmul/layers/n8-3x3-by-3x288-s8s8u8-z0.0.128-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,3], formula: *f90, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,288], formula: *f98, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D0E631C"}
    y_zero_point: *y43
  out: *o1
  expect: {shape: [8,3,288], digest: ca2c8b8efc6aeeb70cfe2a9a7da1ff6576da9d4b7337ed58ea993ed976ebe7c4, ties: 248 112 320 144 489 130 646 147 764 131 1474 142 1585 120 1874 155 1956 130 2088 108 2292 114 2322 154 2889 125 4545 128 4733 122 4869 128 5218 128 5327 114 5450 118 6613 128 6835 108}
- id: qlinear_matmul/layers/g2-3x32-by-32x141-s8u8s8-zm128.130.14-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,32], formula: *f17}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,32,141], dtype: uint8, formula: *f104}
    b_scale: {shape: [2,1,141], dtype: float32, patterns: {first: "3B87958B", step: "18F9C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,141], dtype: uint8, formula: *f105}
    y_scale: *y3
    y_zero_point: {shape: [], data: "14"}
  out: *o7
  expect: {shape: [2,3,141], digest: "092e68f4baa6727febca20682d09739d1176c69b2c706510f39b35d676a4f8aa"}
- id: qlinear_matmul/layers/n8-22x64-by-64x32-s8s8s8-z0.0.0-per-channel-w-transposed-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,22,64], formula: *f20, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,32], formula: *f9, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "393C6697"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,22,32], digest: "619bb93f3df06aad47aa7b7464dd4f93132ddd0930ebc6c10cb88d4be2ba79ac"}
- id: qlinear_matmul/layers/g8-4x3-by-3x268-s8s8s8-z0.0.0-per-channel-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,3], formula: *f20, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,3,268], formula: *f9}
    b_scale: {shape: [8,1,268], dtype: float32, patterns: {first: "3B87958B", step: "355E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,268], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3832DDC8"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,4,268], digest: "24fb86d1725d38bdb571645256ea234b3fb799f028118d5cc5b63366440ab7e9"}
- id: qlinear_matmul/layers/n3-g2-32x3-by-3x76-s8u8s8-zm128.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,3], formula: *f49}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,76], dtype: uint8, formula: &f123 {seed: 1, low: 122, high: 128}}
    b_scale: {shape: [2,1,76], dtype: float32, patterns: {first: "3B87958B", step: "2E8BA", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,76], dtype: uint8, formula: {seed: 2, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "389FA273"}
    y_zero_point: *b2
  expect: {shape: [3,2,32,76], digest: "1a2fa97b0b6dbb6dbe140f544fd872dd1a801ab41984ccf97a1cf667f5e294ba"}
- id: qlinear_matmul/layers/n3-3x268-by-268x64-s8s8s8-zm128.0.37-per-channel-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,268], formula: *f57, view: offset}
    a_scale: {shape: [3,3,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [3,3,1], formula: *f58}
    b: {shape: [268,64], formula: *f59}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3FAF180E"}
    y_zero_point: *y7
  out: *o1
  expect: {shape: [3,3,64], digest: b57a384b074e8e58d90c1537cc954549037fd014edb0d0814611f2ea26f5819c}
- id: qlinear_matmul/layers/n16-32x1-by-1x32-u8u8s8-z128.125.20-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32,1], formula: *f44, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [1,32], formula: &f124 {seed: 3, low: 122, high: 128}}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], formula: &f125 {seed: 4, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "382B6517"}
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  out: *o3
  expect: {shape: [16,32,32], digest: "9e3b30568b5104884b12e870cec70e936d394891bb617f2eb2f7d23817a3e168"}
- id: qlinear_matmul/layers/192x45-by-45x3-u8s8s8-z114.0.0-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,45], formula: {seed: 3, low: 111, high: 117}, view: transposed}
    a_scale: *a1
    a_zero_point: *y9
    b: {shape: [45,3], dtype: int8, formula: *f30}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38BE9A70"}
    y_zero_point: *b5
  out: *o2
  expect: {shape: [192,3], digest: "9342847881cc06e88a6acd2aa8385736476c19774998550e6c069cdbcea25b78"}
- id: qlinear_matmul/layers/192x64-by-64x29-s8s8s8-z0.0.0-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [192,64], formula: *f20}
    a_scale: {shape: [192], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [192], formula: &f126 {seed: 9, low: -3, high: 3}}
    b: {shape: [64,29], formula: *f9}
    b_scale: {shape: [29], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [29], patterns: *p2}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [192,29], digest: "7471a9e9ec98b6987ed2892afc14c467ae920ebc6d0a7577c1b484d35a3dd9ac"}
- id: qlinear_matmul/layers/g2-271x32-by-32x3-s8s8u8-zm128.0.105-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,271,32], formula: *f17}
    a_scale: {shape: [2,271,1], dtype: float32, patterns: {first: "3CC0C0BA", step: D20D, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,271,1], formula: *f18}
    b: {shape: [2,32,3], formula: *f19}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3935401C"}
    y_zero_point: {shape: [], dtype: uint8, data: "105"}
  expect: {shape: [2,271,3], digest: ea49075cc97e3f889d3b0b8bf8fb5d9ef91a561710d0f0de2563c679d8adbd0f}
- id: qlinear_matmul/layers/g2-45x64-by-64x32-s8u8s8-z0.133.0-per-channel-zeros-w-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: *f9}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,32], dtype: uint8, formula: &f127 {seed: 8, low: 130, high: 136}, view: transposed}
    b_scale: {shape: [2,1,32], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [2,1,32], dtype: uint8, formula: &f128 {seed: 9, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *b2
  out: &o8 {view: padded-rows}
  expect: {shape: [2,45,32], digest: "4afbc9ef0f13c68a8981a4962c36a3123f4ca9c5dde85cbf1c63d4794b8882ca"}
- id: qlinear_matmul/layers/1x32-by-32x320-s8s8u8-zm128.0.90-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,32], formula: *f17, view: transposed}
    a_scale: {shape: [1], dtype: float32, patterns: *p30}
    a_zero_point: {shape: [1], formula: *f18}
    b: {shape: [32,320], formula: *f19, view: transposed}
    b_scale: {shape: [320], dtype: float32, patterns: &p44 {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [320], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C670C3"}
    y_zero_point: *y22
  out: *o2
  expect: {shape: [1,320], digest: "91c9e8242ffda5bb25046baf6a0581934fb9ab292274fa889e2fa93da049a99e"}
- id: qlinear_matmul/layers/g2-61x79-by-79x45-u8s8u8-z0.0.145-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,61,79], formula: *f34, view: transposed}
    a_scale: {shape: [2,61,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,61,1], formula: {seed: 7, low: 0, high: 4}}
    b: {shape: [2,79,45], dtype: int8, formula: *f6}
    b_scale: {shape: [2,1,45], dtype: float32, patterns: *p12}
    b_zero_point: {shape: [2,1,45], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EF45497"}
    y_zero_point: &y51 {shape: [], data: "145"}
  expect: {shape: [2,61,45], digest: ca5406d6c150f5beeef3d96d7af5b3691883dcbe79cb329a0618768591ec21e4, ties: 190 115 482 104 1180 135 1326 182 1873 156 3620 164 4457 217 4779 213}
- id: qlinear_matmul/layers/n27-3x64-by-64x3-u8u8s8-z168.121.m38-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [27,3,64], formula: {seed: 3, low: 165, high: 171}}
    a_scale: *a1
    a_zero_point: *y46
    b: {shape: [64,3], formula: *f70}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "38B71082"}
    y_zero_point: {shape: [], dtype: int8, data: "-38"}
  out: *o2
  expect: {shape: [27,3,3], digest: bfab69376b79f9bfcf31a6544980ea14503274f1373f3f5d351964cd6ad5f07b}
- id: qlinear_matmul/layers/n3-142x1-by-1x44-u8u8u8-z0.133.109-per-channel-zeros-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,142,1], formula: *f10}
    a_scale: {shape: [3,142,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "10C97", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,142,1], formula: *f11}
    b: {shape: [1,44], formula: *f83}
    b_scale: {shape: [44], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [44], formula: *f106}
    y_scale: {shape: [], dtype: float32, bits: "390BC588"}
    y_zero_point: &y52 {shape: [], data: "109"}
  expect: {shape: [3,142,44], digest: "23ac9e479731a416e1a79cb853ac18b3de047e441090c9c9c2294ac8a6fb2202", ties: 3276 117 12073 86}
- id: qlinear_matmul/layers/n16-1x261-by-261x3-s8s8s8-z0.2.0-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,261], formula: *f90}
    a_scale: {shape: [16,1,1], dtype: float32, patterns: *p17}
    a_zero_point: {shape: [16,1,1], formula: {seed: 4, low: -4, high: 4}}
    b: {shape: [261,3], formula: &f129 {seed: 2, low: -59, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *y19
    y_scale: {shape: [], dtype: float32, bits: "3E41AFD8"}
    y_zero_point: *b2
  expect: {shape: [16,1,3], digest: "7cfdb6a669bc941445f0fc14f2e41f1c076fbdc185abac15e4baceea19489f0f"}
- id: qlinear_matmul/layers/g2-141x4-by-4x78-u8u8s8-z97.133.m10-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,141,4], formula: {seed: 2, low: 94, high: 100}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "97"}
    b: {shape: [2,4,78], formula: *f46}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3792DC2D"}
    y_zero_point: {shape: [], dtype: int8, data: "-10"}
  out: *o1
  expect: {shape: [2,141,78], digest: "3a687d050ddc08a30544fd6b9df3ad87f519e2e94d7f35565c2e2e1368179af9"}
- id: qlinear_matmul/layers/n27-3x3-by-3x271-s8s8s8-zm128.0.38-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [27,3,3], formula: *f78, view: transposed}
    a_scale: {shape: [27,3,1], dtype: float32, patterns: *p20}
    a_zero_point: {shape: [27,3,1], formula: *f8}
    b: {shape: [3,271], formula: *f30}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "383B780D"}
    y_zero_point: *y28
  expect: {shape: [27,3,271], digest: d2e6dfd6f7c5a7c14a912a0f3a1f5aac203f3a25f3bc9aaa6a7e816a63cb600a}
- id: qlinear_matmul/layers/g8-4x269-by-269x3-s8u8u8-z0.130.112
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,269], formula: *f1}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,269,3], dtype: uint8, formula: {seed: 3, low: 5, high: 255}}
    b_scale: *b1
    b_zero_point: *b10
    y_scale: {shape: [], dtype: float32, bits: "3E1C9E7D"}
    y_zero_point: {shape: [], dtype: uint8, data: "112"}
  out: *o3
  expect: {shape: [8,4,3], digest: "5e4b56573c749d153a448b9a840df6260965cc1f41e1d616c5a974213eefadf8"}
- id: qlinear_matmul/layers/64x31-by-31x141-s8u8s8-zm17.121.0-per-row-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,31], formula: *f1}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: {seed: 5, low: -21, high: -13}}
    b: {shape: [31,141], dtype: uint8, formula: *f95}
    b_scale: *b1
    b_zero_point: &b14 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3E03B6BA"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [64,141], digest: "6b933d382487191cba9db99e807a60c3d59285afd667f2b2690818d86f4f23cb", ties: 69 22 331 10 650 28 845 -1 951 -3 1212 -42 1518 25 2121 -49 3188 -13 4177 -61 4200 -21 4443 -27 4767 -19 5665 -28 5706 17 6240 -20 6792 -50 7766 -41 7873 31 8471 -11 8725 26}
- id: qlinear_matmul/layers/n8-64x47-by-47x1-s8s8s8-zm128.0.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,47], formula: *f69, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,1], formula: *f33}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38019C2A"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,64,1], digest: d74ed65be5d506696ce14f59bf9620f1a785562fd632effdea603ee565e40ee6}
- id: qlinear_matmul/layers/n8-g2-128x4-by-4x4-s8s8s8-zm128.0.21-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,128,4], formula: *f12, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,4,4], formula: *f14}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "375DA69D"}
    y_zero_point: &y53 {shape: [], data: "21"}
  expect: {shape: [8,2,128,4], digest: "38264e95f467cb9604120301d9d0656f5d586607767bc2dd225e5e2b134bcd58"}
- id: qlinear_matmul/layers/320x3-by-3x64-s8u8s8-zm128.130.m15-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,64], dtype: uint8, formula: {seed: 7, low: 127, high: 133}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], dtype: uint8, formula: &f130 {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3866221D"}
    y_zero_point: {shape: [], data: "-15"}
  expect: {shape: [320,64], digest: "8848b9a5ac7a34addb90a9b24b22301b87dc93112faa2cff25553af18e449ff5"}
- id: qlinear_matmul/layers/g8-64x1-by-1x32-u8s8u8-z167.5.128-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,1], formula: {seed: 4, low: 164, high: 170}, view: transposed}
    a_scale: *a1
    a_zero_point: &a17 {shape: [], data: "167"}
    b: {shape: [8,1,32], dtype: int8, formula: *f71, view: transposed}
    b_scale: *b1
    b_zero_point: *b12
    y_scale: *y12
    y_zero_point: *y14
  expect: {shape: [8,64,32], digest: "1c524d8daff09cdece8a5058db81984d0f9fa0c665d00123a70099bc0fdfc1d4"}
- id: qlinear_matmul/layers/3x143-by-143x1-u8u8u8-z162.130.109-w-offset-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,143], formula: *f34, view: transposed}
    a_scale: *a1
    a_zero_point: *a8
    b: {shape: [143,1], formula: {seed: 5, low: 5, high: 255}, view: offset}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, bits: "3D97D314"}
    y_zero_point: *y52
  out: *o6
  expect: {shape: [3,1], data: 27 1 102}
- id: qlinear_matmul/layers/n3-16x45-by-45x192-s8s8u8-zm128.0.113-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,45], formula: *f28}
    a_scale: {shape: [3,16,1], dtype: float32, patterns: *p16}
    a_zero_point: {shape: [3,16,1], formula: *f17}
    b: {shape: [45,192], formula: *f7}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38F6FA40"}
    y_zero_point: {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,16,192], digest: e7fc7c488761fbdf7ba82522ba01e47d2e96e00230dcdc45d39c46a84f896968, ties: 8276 130 8314 95 8336 165 8337 95 8344 165 8352 95 8356 60 8367 60 8382 130 8398 165 8411 95}
- id: qlinear_matmul/layers/n16-4x3-by-3x269-s8u8s8-z0.133.m29-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,3], formula: *f30}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,269], dtype: uint8, formula: *f56}
    b_scale: {shape: [269], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [269], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "383ECEDD"}
    y_zero_point: &y54 {shape: [], data: "-29"}
  out: *o1
  expect: {shape: [16,4,269], digest: b9bc40227a3a31f087b9776a1d55626a98e6c03c217f14ceb6945167a6e56d73}
- id: qlinear_matmul/layers/133x71-by-71x32-s8s8s8-z25.m7.m21-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [133,71], formula: *f5, view: transposed}
    a_scale: {shape: [133], dtype: float32, patterns: *p6}
    a_zero_point: {shape: [133], formula: {seed: 7, low: 21, high: 29}}
    b: {shape: [71,32], formula: {seed: 5, low: -63, high: 49}, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], formula: &f131 {seed: 6, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3E8351D6"}
    y_zero_point: *y35
  out: *o1
  expect: {shape: [133,32], digest: "8729070c164e0e2b44cde0c094e5b893b234ab253b740047eaeee90ef3d48dd9", ties: 706 -28 735 -43 2410 -41}
- id: qlinear_matmul/layers/g12-4x64-by-64x3-u8u8s8-z103.133.10-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,64], formula: *f117}
    a_scale: {shape: [12,4,1], dtype: float32, patterns: *p16}
    a_zero_point: {shape: [12,4,1], formula: *f118}
    b: {shape: [12,64,3], formula: *f46, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "39253849"}
    y_zero_point: {shape: [], dtype: int8, data: "10"}
  expect: {shape: [12,4,3], digest: f1d98dbd7d8190b6bae4da77654dfae8866f1cafbe320bf32fba2f5a2d281acb}
- id: qlinear_matmul/layers/32x64-by-64x137-s8s8s8-zm128.0.m4-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,64], formula: *f13, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,137], formula: *f20, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "388BC566"}
    y_zero_point: *y6
  out: *o7
  expect: {shape: [32,137], digest: add7c0cb45882d84ae46c002d7578f39187fdcd0b4b2d5d39724fd3388c28481}
- id: qlinear_matmul/layers/n3-g2-267x3-by-3x1-s8s8s8-z0.0.m27-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,267,3], formula: *f41, view: transposed}
    a_scale: {shape: [3,2,267,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "478B", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,267,1], formula: *f14}
    b: {shape: [2,3,1], formula: *f37}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "382FC65E"}
    y_zero_point: {shape: [], data: "-27"}
  expect: {shape: [3,2,267,1], digest: "52a3c1180b002b40b9095d4e76462ed137ae4d598b118aa2ca8f323b447f0a0d"}
- id: qlinear_matmul/layers/3x64-by-64x320-u8s8u8-z116.0.168-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64], formula: {seed: 6, low: 113, high: 119}}
    a_scale: {shape: [3], dtype: float32, patterns: *p30}
    a_zero_point: {shape: [3], formula: {seed: 9, low: 113, high: 119}}
    b: {shape: [64,320], dtype: int8, formula: *f9, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3930238B"}
    y_zero_point: *y46
  expect: {shape: [3,320], digest: d004cda0b1dcf338f65d48807693765f2ba0d479a35332b71d41b12e54a29497}
- id: qlinear_matmul/layers/g2-320x1-by-1x45-u8s8u8-z128.0.114-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,320,1], formula: *f115}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [2,1,45], dtype: int8, formula: *f37}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y12
    y_zero_point: *y9
  expect: {shape: [2,320,45], digest: "99aada3c8c7c9efe80f9f7d30a78496ff235125db7cbfd965e5170bfc2482fd9"}
- id: qlinear_matmul/layers/n16-g12-4x3-by-3x3-u8s8u8-z0.0.128-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,12,4,3], formula: *f92}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [12,3,3], dtype: int8, formula: *f14, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "37887A29"}
    y_zero_point: *y14
  out: *o2
  expect: {shape: [16,12,4,3], digest: "016abb220a813a7187d0999d4ac59b324946f77dacd6b529df330800f2f7561f"}
- id: qlinear_matmul/layers/n17-g2-1x269-by-269x3-u8u8u8-z128.121.95-per-channel-zeros-x-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,2,1,269], formula: *f91, view: stepped}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [2,269,3], formula: &f132 {seed: 2, low: 0, high: 242}}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,3], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3ED36A29"}
    y_zero_point: *a14
  expect: {shape: [17,2,1,3], digest: "4e6634c4ec04a8eff50192202e883bf812be3d5d92ac32c0ea118de09f479d17"}
- id: qlinear_matmul/layers/320x4-by-4x3-u8u8s8-z0.125.0-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,4], formula: *f22, view: transposed}
    a_scale: {shape: [320], dtype: float32, patterns: &p45 {first: "3CC0C0BA", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [320], formula: *f39}
    b: {shape: [4,3], formula: *f23}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: &y55 {shape: [], dtype: float32, bits: "382E9590"}
    y_zero_point: *b5
  expect: {shape: [320,3], digest: "13003e825f7370688cc780b83c526242b860600033288255a7ccf81f233bfe40"}
- id: qlinear_matmul/layers/n3-30x269-by-269x3-u8u8u8-z0.121.142-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,30,269], formula: *f47}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [269,3], formula: &f133 {seed: 1, low: 0, high: 242}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: &f134 {seed: 2, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3EB619B2"}
    y_zero_point: &y56 {shape: [], data: "142"}
  out: *o1
  expect: {shape: [3,30,3], digest: "4e55a67c6ce6ca170e7a27f439bc612af1d89692c909f10e89c321c727dbcafe"}
- id: qlinear_matmul/layers/g2-64x64-by-64x3-s8s8s8-z0.5.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,64], formula: *f7, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,3], formula: &f135 {seed: 6, low: 2, high: 8}, view: transposed}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, bits: "389A7AAC"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [2,64,3], digest: "1f886f104709967a966dae5d2116710c1a0851a1186aa5521ce365e1977dddcb"}
- id: qlinear_matmul/layers/n8-16x47-by-47x29-s8u8s8-zm128.133.0-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,16,47], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,29], dtype: uint8, formula: *f83, view: transposed}
    b_scale: {shape: [29], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [29], dtype: uint8, formula: *f106}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [8,16,29], digest: "2b2779ef1c84b61fca2095b69e223a8c7be031e649c18d00a5fa6042c1c7e144"}
- id: qlinear_matmul/layers/n3-g2-192x3-by-3x29-s8s8s8-zm128.0.m17-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,192,3], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,29], formula: *f20, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3785CC0B"}
    y_zero_point: &y57 {shape: [], data: "-17"}
  out: *o1
  expect: {shape: [3,2,192,29], digest: af89c96a620e7798480be617ef3ba3af803dd6c7f150561f6541314566269b6a}
- id: qlinear_matmul/layers/n8-g2-4x79-by-79x64-s8s8s8-z0.m7.5-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,4,79], formula: *f1}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,79,64], formula: {seed: 3, low: -63, high: 49}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "3D2D19D7"}
    y_zero_point: *b7
  expect: {shape: [8,2,4,64], digest: fa0fcc3f1298a9c963750e05594b5e883e77f9e9a5d66931bd71cdf293ca3749, ties: 130 -54 1147 -59 1598 -23 1913 -10 2161 31 2192 19 2532 -5 2681 -32 2800 113 2862 -75 3108 -49 3222 26 3234 48 3328 -27 3537 101 3608 12 3907 -31}
- id: qlinear_matmul/layers/n16-g2-1x69-by-69x71-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,69], formula: *f90}
    a_scale: {shape: [16,2,1,1], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [16,2,1,1], formula: *f114}
    b: {shape: [2,69,71], formula: *f98, view: transposed}
    b_scale: {shape: [2,1,71], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [2,1,71], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F13E264"}
    y_zero_point: *b2
  expect: {shape: [16,2,1,71], digest: "785f9061289d14f806da1548eb00118945a75c9f442cef7abb565f3b3dc4fe52", ties: 307 25 1414 -104}
- id: qlinear_matmul/layers/64x1-by-1x261-s8s8s8-z0.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,1], formula: *f90, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,261], formula: *f98, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D308972"}
    y_zero_point: *b2
  expect: {shape: [64,261], digest: fd22b27895aee5a2f9396f7d84840dac3a28920b7e00926c01571154e55a5906, ties: 823 -1 834 -1 1040 -1 1367 0 1370 0 1484 -1 1506 0 1508 -1 1520 -1 1528 -1 1545 -1 1558 -1 5488 7 5493 4 5514 -5 5520 10 5550 1 5583 -11 5589 10 5599 -2 5605 4 5628 1 5642 -5 5644 7 5648 -2 5675 -2 5689 -11 9439 3 9471 3 9474 -4 9584 -4 9601 -4 9616 -4 9959 -1 9997 0 9998 0 10045 -1 10111 -1 13685 3 13757 -4 13776 -4 14139 -4 14227 -4 14242 3 14258 -4 14285 -4 14291 3 15178 0 15189 0 15395 0 15706 2 15753 2 15760 -3 15885 2 15896 2 15905 2 15908 -3 15946 8 16028 8 16080 8 16111 8 16176 -9}
- id: qlinear_matmul/layers/n8-g2-16x32-by-32x32-u8s8u8-z132.m3.137-w-padded-rows-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,16,32], formula: {seed: 2, low: 129, high: 135}, view: offset}
    a_scale: *a1
    a_zero_point: {shape: [], data: "132"}
    b: {shape: [2,32,32], dtype: int8, formula: *f93, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b11
    y_scale: {shape: [], dtype: float32, bits: "383952CC"}
    y_zero_point: &y58 {shape: [], data: "137"}
  out: *o1
  expect: {shape: [8,2,16,32], digest: "67df60f0e20403f4f74a66bf185cb0171116ab1782b4f43e0ee4d0abb010c6eb"}
- id: qlinear_matmul/layers/g2-64x64-by-64x64-u8u8s8-z104.130.21-per-channel-zeros-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,64], formula: {seed: 7, low: 101, high: 107}, view: transposed}
    a_scale: *a1
    a_zero_point: *y47
    b: {shape: [2,64,64], formula: *f104}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], formula: *f105}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "21"}
  out: *o8
  expect: {shape: [2,64,64], digest: bb03ed4b5b9da4aa385ce10a473e7dfd8c669e55f0d131a146a69911df649a2a, ties: 4048 66 5105 -101 7182 -48}
- id: qlinear_matmul/layers/270x64-by-64x3-s8s8s8-z0.0.0-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [270,64], formula: *f14}
    a_scale: {shape: [270], dtype: float32, patterns: {first: "3CC0C0BA", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [270], formula: *f20}
    b: {shape: [64,3], formula: *f30}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o7
  expect: {shape: [270,3], digest: "52de6c51b4551e9621a9d9b126566db7087c82ebf4bea5c5391159d965b35ba6"}
- id: qlinear_matmul/layers/45x32-by-32x320-s8s8s8-z0.m7.m25-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [45,32], formula: *f37}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [32,320], formula: *f73}
    b_scale: {shape: [320], dtype: float32, patterns: *p44}
    b_zero_point: {shape: [320], formula: *f74}
    y_scale: *y3
    y_zero_point: &y59 {shape: [], data: "-25"}
  out: *o3
  expect: {shape: [45,320], digest: "242d84dac3e84a7c81f3271a2bf89e8dd93af6840e4cc20dab69de7772259374"}
- id: qlinear_matmul/layers/n3-g2-64x16-by-16x64-u8s8u8-z0.0.161-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,16], formula: *f22, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,16,64], dtype: int8, formula: *f19}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3903FD0A"}
    y_zero_point: &y60 {shape: [], data: "161"}
  out: *o1
  expect: {shape: [3,2,64,64], digest: "05cb05d50a2b46d8387e7e1ba2979d7b47ad90723c62ee23d9fdab7c5ce0872c"}
- id: qlinear_matmul/layers/64x142-by-142x76-u8u8u8-z0.121.119-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [64,142], formula: *f91}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: &f136 {seed: 4, low: 0, high: 4}}
    b: {shape: [142,76], formula: *f132}
    b_scale: {shape: [76], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [76], formula: *f16}
    y_scale: {shape: [], dtype: float32, bits: "3FB982C2"}
    y_zero_point: &y61 {shape: [], data: "119"}
  expect: {shape: [64,76], digest: a87f8eb9680214be588b1c67bf7fc210c3c4948676b08830a12f1aacdc4e4afe, ties: 4089 77}
- id: qlinear_matmul/layers/141x45-by-45x64-s8s8u8-z0.0.101-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [141,45], formula: *f30}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [45,64], formula: *f7, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39384235"}
    y_zero_point: &y62 {shape: [], dtype: uint8, data: "101"}
  expect: {shape: [141,64], digest: "4ab3dddafd7817ba59fbe9d1ed100a7998162a501e79f3969121e4e471b77700"}
- id: qlinear_matmul/layers/g8-3x3-by-3x269-s8s8s8-zm128.0.0-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,3], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,269], formula: *f9, view: transposed}
    b_scale: {shape: [8,1,269], dtype: float32, patterns: {first: "3B87958B", step: "3531", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,269], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3832DD75"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [8,3,269], digest: "3cb8f4563b7229477914ad0c6b331fcf49a712acb50ccc0b77854abd0f58825d"}
- id: qlinear_matmul/layers/n16-141x4-by-4x1-s8s8s8-zm128.m7.0-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,141,4], formula: *f28, view: transposed}
    a_scale: {shape: [16,141,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "32B9", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,141,1], formula: *f17}
    b: {shape: [4,1], formula: &f137 {seed: 5, low: -10, high: -4}, view: transposed}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: *p37}
    y_scale: {shape: [], dtype: float32, bits: "382FA65D"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [16,141,1], digest: "0d4bd52f2a015b9e1e33f1729109c76e7994127e53723cc513e295b8d0b038c3", ties: 122 100}
- id: qlinear_matmul/layers/n16-g2-1x192-by-192x32-s8s8u8-z0.0.128-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,192], formula: *f3, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,192,32], formula: *f4}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D9478B4"}
    y_zero_point: *y43
  out: *o3
  expect: {shape: [16,2,1,32], digest: "5c200c087844f981dbe3653a1500c48415d46844885af165de72f54804c221c7", ties: 55 97 354 48 532 101}
- id: qlinear_matmul/layers/79x270-by-270x3-u8u8u8-z144.125.130-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,270], formula: *f34, view: offset}
    a_scale: *a1
    a_zero_point: *y33
    b: {shape: [270,3], formula: *f35}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "3E31A710"}
    y_zero_point: *b9
  expect: {shape: [79,3], digest: "656e7888aac35e59c280da4445f696830a59396aa0292d988ff49b3401c8e405"}
- id: qlinear_matmul/layers/g8-3x44-by-44x64-s8s8s8-zm128.m7.0-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,44], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,44,64], formula: {seed: 7, low: -10, high: -4}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "3841CC30"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,3,64], digest: b2bb0719e2133364f29f614a6c47213ae65df403abb04a6746a417ed84398ed4}
- id: qlinear_matmul/layers/n16-g8-1x47-by-47x3-s8s8u8-zm128.0.128-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,1,47], formula: *f17, view: transposed}
    a_scale: {shape: [16,8,1,1], dtype: float32, patterns: *p6}
    a_zero_point: {shape: [16,8,1,1], formula: *f18}
    b: {shape: [8,47,3], formula: *f19, view: transposed}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], patterns: *p2}
    y_scale: *y3
    y_zero_point: *y43
  out: *o1
  expect: {shape: [16,8,1,3], digest: e1f423f23c64e6a3ab0152ef93d53a9c4f2bdae380d8ab75d397541e9c69ec9b}
- id: qlinear_matmul/layers/n3-4x192-by-192x64-u8u8s8-z0.121.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,192], formula: *f94}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [192,64], formula: *f95, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p25}
    y_scale: {shape: [], dtype: float32, bits: "3F6CB0F9"}
    y_zero_point: *b5
  out: *o3
  expect: {shape: [3,4,64], digest: a31f813b247a6ac26fa0ad55f630301de559918c0fc390c2ba74a624b7844d3f}
- id: qlinear_matmul/layers/80x3-by-3x265-s8s8s8-z0.m3.m12-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [80,3], formula: *f30}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,265], formula: {seed: 5, low: -6, high: 0}, view: offset}
    b_scale: *b1
    b_zero_point: *y48
    y_scale: {shape: [], dtype: float32, bits: "3771DCC7"}
    y_zero_point: &y63 {shape: [], data: "-12"}
  expect: {shape: [80,265], digest: "2ac29653e791a474e411651e99db6dea999ce1126d62ded712476d43baf38eef"}
- id: qlinear_matmul/layers/32x320-by-320x3-s8s8s8-z13.0.0-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,320], formula: *f1}
    a_scale: *a1
    a_zero_point: *y41
    b: {shape: [320,3], formula: *f2, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3DCDD3E8"}
    y_zero_point: *b2
  expect: {shape: [32,3], digest: "1824b788363a7c9df7f5e0dc0919736cdd35a23aa9028ae49b8d6aaef1a12bbe"}
- id: qlinear_matmul/layers/77x96-by-96x47-s8s8s8-zm128.0.4-w-transposed-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,96], formula: *f60, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [96,47], formula: *f88, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3DD36A9B"}
    y_zero_point: &y64 {shape: [], data: "4"}
  expect: {shape: [77,47], digest: c1496857ec2aceafed38f9d3f5cd4f4453e45a6d33b4fdbc949888a6d1157746, ties: 1599 -32 2095 -75 2200 -43 3303 -72}
- id: qlinear_matmul/layers/n16-45x1-by-1x32-u8s8u8-z0.0.127-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,45,1], formula: *f89}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,32], dtype: int8, formula: *f20}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y12
    y_zero_point: &y65 {shape: [], data: "127"}
  out: *o1
  expect: {shape: [16,45,32], digest: "9b970ceb6ada31633ad87a9d9ce07c53384a1d8bf27e016eef1f38886227c03c"}
- id: qlinear_matmul/layers/g12-141x1-by-1x3-u8u8u8-z119.130.148-per-channel-zeros-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,141,1], formula: {seed: 2, low: 116, high: 122}, view: transposed}
    a_scale: *a1
    a_zero_point: *y61
    b: {shape: [12,1,3], formula: &f138 {seed: 3, low: 127, high: 133}}
    b_scale: {shape: [12,1,3], dtype: float32, patterns: *p36}
    b_zero_point: {shape: [12,1,3], formula: &f139 {seed: 4, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3828BF2F"}
    y_zero_point: &y66 {shape: [], data: "148"}
  out: *o8
  expect: {shape: [12,141,3], digest: "936d7122e16a5bba9673664d0683eabbfd5bf4883306f6b9e2cfdb674d94f4db"}
- id: qlinear_matmul/layers/n3-140x77-by-77x3-s8s8s8-z38.0.0-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,140,77], formula: *f5}
    a_scale: {shape: [3,140,1], dtype: float32, patterns: *p40}
    a_zero_point: {shape: [3,140,1], formula: {seed: 7, low: 34, high: 42}}
    b: {shape: [77,3], formula: *f6}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E199E6D"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,140,3], digest: "1255bc945d86651329a0a7fcd0008c23947a74b85dd756acda588c7f088e948c", ties: 691 32 789 57 1228 -99}
- id: qlinear_matmul/layers/g12-1x320-by-320x1-u8s8s8-z153.m7.19-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,320], formula: *f47}
    a_scale: *a1
    a_zero_point: *y21
    b: {shape: [12,320,1], dtype: int8, formula: *f112}
    b_scale: {shape: [12,1,1], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [12,1,1], dtype: int8, formula: *f43}
    y_scale: {shape: [], dtype: float32, bits: "3E276C68"}
    y_zero_point: {shape: [], dtype: int8, data: "19"}
  expect: {shape: [12,1,1], digest: dcc7a2a94f7a777ac230be22db8db925e675ffa703d6526df5aa96ad8f6e9a75}
- id: qlinear_matmul/layers/n3-g2-3x3-by-3x267-u8u8u8-z164.133.122-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,3], formula: {seed: 1, low: 161, high: 167}, view: transposed}
    a_scale: *a1
    a_zero_point: *y40
    b: {shape: [2,3,267], formula: *f52, view: transposed}
    b_scale: {shape: [2,1,267], dtype: float32, patterns: {first: "3B87958B", step: D4C7, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,267], formula: *f53}
    y_scale: {shape: [], dtype: float32, bits: "38638CFB"}
    y_zero_point: &y67 {shape: [], data: "122"}
  expect: {shape: [3,2,3,267], digest: "785f21011810499278cbe827dbe2378673a1057eb02c1dd94301981209b7af46"}
- id: qlinear_matmul/layers/272x64-by-64x1-u8u8u8-z111.133.155-per-channel-zeros-w-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [272,64], formula: {seed: 6, low: 108, high: 114}}
    a_scale: *a1
    a_zero_point: &a18 {shape: [], data: "111"}
    b: {shape: [64,1], formula: *f83, view: transposed}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], formula: *f106}
    y_scale: {shape: [], dtype: float32, bits: "38E675A3"}
    y_zero_point: {shape: [], data: "155"}
  out: &o9 {view: padded-rows, fill: finite}
  expect: {shape: [272,1], digest: c36269beeceddae192ace6466967950993babfd6826284a7eff770b1b08239c2}
- id: qlinear_matmul/layers/g2-47x64-by-64x71-s8s8u8-z0.m7.160-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,64], formula: *f30, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,71], formula: *f137, view: transposed}
    b_scale: {shape: [2,1,71], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [2,1,71], formula: *f131}
    y_scale: *y3
    y_zero_point: *y44
  expect: {shape: [2,47,71], digest: d8c7e0755dcc38ec518512e7110119529559abcc74655fdabec28a85644bd44d}
- id: qlinear_matmul/layers/320x79-by-79x45-u8s8u8-z0.0.118-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,79], formula: *f62, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [79,45], dtype: int8, formula: *f65}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3DCBEDFA"}
    y_zero_point: *y23
  out: *o1
  expect: {shape: [320,45], digest: d1af749b3f277ae05144e376d287b954442fa341510f1db07de71c8c18da572c, ties: 166 77 1126 120 1386 84 1712 97 1884 88 2314 124 2619 149 2875 109 3137 116 3193 72 3289 154 4631 98 5134 140 6056 104 6426 40 6933 145 7077 143 7173 109 7214 177 7352 159 10948 80 11201 146 11581 115 12198 158 12326 97 12467 133 12922 49 12947 82 13054 153 13131 46 13283 155 13460 136 13658 43 13952 126 14118 139 14231 182 14287 157}
- id: qlinear_matmul/layers/n3-3x32-by-32x320-s8s8s8-zm33.0.0-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,32], formula: *f60, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-33"}
    b: {shape: [32,320], formula: *f88}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D12FD24"}
    y_zero_point: *b2
  out: *o7
  expect: {shape: [3,3,320], digest: "39d71d7daa924874e8d90a1f461cd3ce7e8ae6db5f566a9aa9644d35d6095d83", ties: 221 -12 515 -53 516 -29 528 -71 604 -18 651 -26 762 3 1095 -37 1843 2 1882 -51 2246 -54 2391 -15 2580 -5 2655 38 2705 -7}
- id: qlinear_matmul/layers/g2-64x268-by-268x32-s8s8s8-zm128.m7.m12
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,268], formula: *f57}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,268,32], formula: {seed: 7, low: -63, high: 49}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "3E392B8C"}
    y_zero_point: *y63
  expect: {shape: [2,64,32], digest: ef347427cce2f58e58c45fa5ce31aec376d2aed620938e6cefea4b9e07e49c14, ties: 968 20 1123 -12 2801 -33 2982 -55 3060 -40 3475 -34}
- id: qlinear_matmul/layers/g12-32x29-by-29x1-s8s8s8-zm128.5.m39-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,29], formula: *f28}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,29,1], formula: *f71}
    b_scale: {shape: [12,1,1], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [12,1,1], formula: *f72}
    y_scale: *y3
    y_zero_point: *y11
  expect: {shape: [12,32,1], digest: "71dab8880769d71cbc3ce79bdee455cb2de0eb3b42ce42c45136306290b6b9bb"}
- id: qlinear_matmul/layers/g8-4x30-by-30x69-u8u8u8-z128.133.94-per-channel-zeros-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,30], formula: *f115, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [8,30,69], formula: &f140 {seed: 1, low: 130, high: 136}, view: transposed}
    b_scale: {shape: [8,1,69], dtype: float32, patterns: {first: "3B87958B", step: CF64, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,69], formula: {seed: 2, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: &y68 {shape: [], data: "94"}
  out: *o1
  expect: {shape: [8,4,69], digest: fec070ea4f6ccea93f9a70f1243458e5a4faadcf9b02b130e09b712c638045b6}
- id: qlinear_matmul/layers/n3-45x29-by-29x64-s8u8u8-z0.130.121-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,29], formula: *f37, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [29,64], dtype: uint8, formula: *f85}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], dtype: uint8, formula: *f108}
    y_scale: *y3
    y_zero_point: *b14
  out: *o1
  expect: {shape: [3,45,64], digest: "88cd1f908f62c5b4a7248b0ab78b7cb1e24fc27283030756b5d37380ce67e096"}
- id: qlinear_matmul/layers/n16-g8-1x32-by-32x45-u8u8u8-z128.121.89-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,32], formula: *f109}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [8,32,45], formula: *f70, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "3886557C"}
    y_zero_point: {shape: [], data: "89"}
  expect: {shape: [16,8,1,45], digest: "1d5f7dd07e3949c6e911bf5b0aec2fd287984845e6226c7231f764f87dbeb4b5"}
- id: qlinear_matmul/layers/g2-32x270-by-270x1-u8u8u8-z0.125.128-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,270], formula: *f47, view: transposed}
    a_scale: {shape: [2,32,1], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [2,32,1], formula: {seed: 3, low: 0, high: 4}}
    b: {shape: [2,270,1], formula: {seed: 1, low: 0, high: 250}, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "3EED77BB"}
    y_zero_point: *y14
  expect: {shape: [2,32,1], digest: d3d13f0f9c81073af475b9ede1e26fcf45575d6c24a9ae03464530410a7e5b7a}
- id: qlinear_matmul/layers/1x3-by-3x320-u8s8u8-z0.m7.166-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,3], formula: *f29, view: stepped}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,320], dtype: int8, formula: &f141 {seed: 4, low: -10, high: -4}}
    b_scale: *b1
    b_zero_point: &b15 {shape: [], dtype: int8, data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "37784942"}
    y_zero_point: {shape: [], data: "166"}
  out: *o2
  expect: {shape: [1,320], digest: "2a3f95484a1fc31fd23560cab9c840730b92ae7424715d0619c77d7584ce4858"}
- id: qlinear_matmul/layers/n3-69x3-by-3x142-u8s8u8-z135.0.92-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,69,3], formula: {seed: 3, low: 132, high: 138}, view: transposed}
    a_scale: *a1
    a_zero_point: &a19 {shape: [], data: "135"}
    b: {shape: [3,142], dtype: int8, formula: *f30, view: transposed}
    b_scale: {shape: [142], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [142], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3841B095"}
    y_zero_point: *a5
  out: *o1
  expect: {shape: [3,69,142], digest: d0a5433864841f124a398791b2b67827eea71b733af5e547e77df55ab39718d4}
- id: qlinear_matmul/layers/n3-g12-32x12-by-12x4-u8s8u8-z0.0.164-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,32,12], formula: *f51}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [12,12,4], dtype: int8, formula: *f7}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3839C291"}
    y_zero_point: *y40
  expect: {shape: [3,12,32,4], digest: "2c50023647964eb979b1fe1579eceddbf5dc83c775fbad53cccfd692946c8c3c"}
- id: qlinear_matmul/layers/n8-g2-64x3-by-3x16-s8u8s8-z0.121.m21-per-channel-per-row-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,64,3], formula: *f7, view: offset}
    a_scale: {shape: [8,2,64,1], dtype: float32, patterns: &p46 {first: "3CC0C0BA", step: "6F74", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,2,64,1], formula: *f19}
    b: {shape: [2,3,16], dtype: uint8, formula: *f54, view: transposed}
    b_scale: {shape: [2,1,16], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [2,1,16], dtype: uint8, patterns: *p25}
    y_scale: &y69 {shape: [], dtype: float32, bits: "390F7768"}
    y_zero_point: *y35
  out: *o3
  expect: {shape: [8,2,64,16], digest: be57e82d8abb0655f7c648c01f2d3e0fd860043d163e9bf0b25067fdc43f6a5e, ties: 11963 39}
- id: qlinear_matmul/layers/29x512-by-512x3-u8s8s8-z150.0.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [29,512], formula: *f91}
    a_scale: *a1
    a_zero_point: &a20 {shape: [], data: "150"}
    b: {shape: [512,3], dtype: int8, formula: *f98, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3DF54275"}
    y_zero_point: *b5
  out: *o1
  expect: {shape: [29,3], digest: b5f6d6c5bbfbc5622c52f4d35dc41519a4568d545e9e58df4dc9aacb094397c6}
- id: qlinear_matmul/layers/n16-4x320-by-320x1-s8s8s8-zm128.0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,320], formula: *f5}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [320,1], formula: *f6}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DCCD92E"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,4,1], digest: e722589eb6981d751d3e836169125ca1c1001a5fee5595b4a67ff2d022ff4eb0}
- id: qlinear_matmul/layers/45x3-by-3x259-u8u8s8-z95.133.m13-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,3], formula: *f113}
    a_scale: *a1
    a_zero_point: *a14
    b: {shape: [3,259], formula: &f142 {seed: 6, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "378127C5"}
    y_zero_point: {shape: [], dtype: int8, data: "-13"}
  out: *o1
  expect: {shape: [45,259], digest: c4531e3c15e70b674a96462bcde7d7279a479f4250b17db3289ffdcce97392e4}
- id: qlinear_matmul/layers/31x64-by-64x192-u8u8u8-z0.133.127-per-row-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [31,64], formula: *f51, view: offset}
    a_scale: {shape: [31], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [31], formula: *f22}
    b: {shape: [64,192], formula: *f56}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "389A6F19"}
    y_zero_point: *y65
  expect: {shape: [31,192], digest: "699bbfb83157088424a28a62ffac73b874a66ef0a7ec73d1812d8f01ed1cf454"}
- id: qlinear_matmul/layers/g2-64x79-by-79x32-u8s8u8-z124.0.105-per-channel-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,79], formula: *f96}
    a_scale: *a1
    a_zero_point: &a21 {shape: [], data: "124"}
    b: {shape: [2,79,32], dtype: int8, formula: *f88, view: padded-rows}
    b_scale: {shape: [2,1,32], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E034884"}
    y_zero_point: *a6
  out: *o7
  expect: {shape: [2,64,32], digest: bf41da69089d4eedfc16875b2ca6ceda286ec218506ca03511ec794d5098f6be, ties: 425 110 1159 123 1751 77 1880 106 2075 63 2142 89 2464 86 2662 100 2708 222 3056 96 3983 75}
- id: qlinear_matmul/layers/n16-4x64-by-64x96-s8s8u8-z3.m7.134-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,64], formula: {seed: 0, low: 0, high: 6}, view: stepped}
    a_scale: *a1
    a_zero_point: *y2
    b: {shape: [64,96], formula: *f42, view: transposed}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "386B4D92"}
    y_zero_point: *y30
  out: *o1
  expect: {shape: [16,4,96], digest: ddf32b6dece0efb0401bfe4475905b57e8b528f6b038f80309f7589b4d67d577}
- id: qlinear_matmul/layers/n16-1x45-by-45x140-s8s8s8-z0.0.41-per-channel-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,45], formula: *f9, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [45,140], formula: *f19}
    b_scale: {shape: [140], dtype: float32, patterns: *p8}
    b_zero_point: {shape: [140], patterns: *p2}
    y_scale: *y3
    y_zero_point: {shape: [], data: "41"}
  out: *o7
  expect: {shape: [16,1,140], digest: "4da32ce356f54ef5ec9d0baa6cc422cc3018a9a8ffbfb9bcb31105fd0d8d01fb"}
- id: qlinear_matmul/layers/g12-4x1-by-1x141-s8u8s8-zm128.130.19-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,4,1], formula: *f78, view: stepped}
    a_scale: {shape: [12,4,1], dtype: float32, patterns: *p16}
    a_zero_point: {shape: [12,4,1], formula: *f8}
    b: {shape: [12,1,141], dtype: uint8, formula: *f82}
    b_scale: *b1
    b_zero_point: *b10
    y_scale: *y18
    y_zero_point: *a11
  out: *o1
  expect: {shape: [12,4,141], digest: "73d86084945be8e429502fdcb13e05e634d25509b754068c8e3d8aa798c29042"}
- id: qlinear_matmul/layers/n16-47x32-by-32x3-u8s8u8-z94.0.128-per-channel-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,47,32], formula: {seed: 1, low: 91, high: 97}, view: stepped}
    a_scale: *a1
    a_zero_point: *y68
    b: {shape: [32,3], dtype: int8, formula: *f33, view: offset}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38A2D6B3"}
    y_zero_point: *y14
  expect: {shape: [16,47,3], digest: ed180a10fbb967b73a6b2679f5ccd96fcaced126de062a1c76d5ff3008cc133d}
- id: qlinear_matmul/layers/45x143-by-143x64-s8u8s8-zm31.125.m17-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,143], formula: *f57}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-31"}
    b: {shape: [143,64], dtype: uint8, formula: *f122, view: stepped}
    b_scale: *b1
    b_zero_point: *b13
    y_scale: {shape: [], dtype: float32, bits: "3E1F8810"}
    y_zero_point: *y57
  out: *o1
  expect: {shape: [45,64], digest: a816d90495d115f5bbd8d38a2b40e8051f726db38366e84712c3c247ed5dcf55, ties: 628 -4 1741 81 2684 -69 2756 -29}
- id: qlinear_matmul/layers/n8-32x16-by-16x64-s8u8s8-zm128.133.0-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,16], formula: *f28}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [16,64], dtype: uint8, formula: *f56, view: offset}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "3800F717"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,32,64], digest: "4d4d804e5c14d66b3cee60334b21ad4b8e5f0d261e105748a8455a037425a8ae"}
- id: qlinear_matmul/layers/n16-320x1-by-1x3-s8s8u8-zm128.0.149-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,320,1], formula: *f78}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,3], formula: *f30, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p2}
    y_scale: *y16
    y_zero_point: &y70 {shape: [], dtype: uint8, data: "149"}
  out: *o1
  expect: {shape: [16,320,3], digest: ad79c730fb713d2b90b049beea8c5c2130ccc55c714a708a1e2b937bbcb0a510}
- id: qlinear_matmul/layers/192x64-by-64x4-u8u8u8-z99.121.96-per-channel-zeros-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,64], formula: {seed: 7, low: 96, high: 102}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "99"}
    b: {shape: [64,4], formula: *f40}
    b_scale: {shape: [4], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [4], formula: *f102}
    y_scale: *y3
    y_zero_point: &y71 {shape: [], data: "96"}
  out: *o5
  expect: {shape: [192,4], digest: e5aa8e516d70e8e6ee8dc88fc38793d2b4735200f0095cdf5b2f64a5160df87c}
- id: qlinear_matmul/layers/g8-79x1-by-1x3-s8s8s8-zm128.0.0-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,79,1], formula: *f69}
    a_scale: {shape: [8,79,1], dtype: float32, patterns: {first: "3CC0C0BA", step: B40B, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,79,1], formula: *f28}
    b: {shape: [8,1,3], formula: *f33, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "382E915D"}
    y_zero_point: *b2
  expect: {shape: [8,79,3], digest: d18537678b259c0200dc06c1148dc8a050878636883c64b9b291fec39f7e3c20}
- id: qlinear_matmul/layers/n16-8x64-by-64x64-s8s8s8-zm128.2.m12-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,64], formula: *f69, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,64], formula: {seed: 2, low: -1, high: 5}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: &f143 {seed: 3, low: -2, high: 6}}
    y_scale: *y3
    y_zero_point: *y63
  expect: {shape: [16,8,64], digest: "19ee158f401cf17f47b3a213a1111331612b494433abb77c711121bf731e3594"}
- id: qlinear_matmul/layers/n3-g2-4x144-by-144x28-s8u8u8-z1.130.165-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,4,144], formula: *f57}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,144,28], dtype: uint8, formula: {seed: 7, low: 5, high: 255}}
    b_scale: {shape: [2,1,28], dtype: float32, patterns: &p47 {first: "3B87958B", step: "80000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,28], dtype: uint8, formula: *f130}
    y_scale: {shape: [], dtype: float32, bits: "3EC0574E"}
    y_zero_point: {shape: [], dtype: uint8, data: "165"}
  out: *o1
  expect: {shape: [3,2,4,28], digest: "69d867741a666b9ba1a518f865a59f9f08f4b1883c091ac428c520ab2cf48a65"}
- id: qlinear_matmul/layers/64x64-by-64x3-s8s8s8-zm7.0.33-per-row-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: *f137, view: offset}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: &f144 {seed: 8, low: -10, high: -4}}
    b: {shape: [64,3], formula: *f20}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *y50
  out: *o1
  expect: {shape: [64,3], digest: e1747b82ea707f7dca4e5c2c78038a40a15441495ca1acca43fc546a813c2d02}
- id: qlinear_matmul/layers/g8-320x3-by-3x3-s8s8u8-zm128.0.167-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,3], formula: *f69, view: transposed}
    a_scale: {shape: [8,320,1], dtype: float32, patterns: &p48 {first: "3CC0C0BA", step: "2CC3", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,320,1], formula: *f28}
    b: {shape: [8,3,3], formula: *f33, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "382FE283"}
    y_zero_point: {shape: [], dtype: uint8, data: "167"}
  expect: {shape: [8,320,3], digest: "7da18d72c73612434320f9ae72d16c226d901663eace1a5d753d2d44a709fa46"}
- id: qlinear_matmul/layers/g12-1x64-by-64x20-s8s8s8-zm128.0.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,64], formula: *f12, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,64,20], formula: *f14, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38730F33"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [12,1,20], digest: "8832f299e1395d4d6219484ddf3931924e250fe9c96a6acb084981e4d79d4ebf"}
- id: qlinear_matmul/layers/n3-79x64-by-64x64-s8s8u8-zm128.0.151-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,79,64], formula: *f13, view: stepped}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,64], formula: *f20}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38A692A5"}
    y_zero_point: &y72 {shape: [], dtype: uint8, data: "151"}
  out: *o3
  expect: {shape: [3,79,64], digest: fb89cbea1bc0348af94f3b3f816c272c5b9001ec81aba7b02b57ef75e7545bf1}
- id: qlinear_matmul/layers/79x320-by-320x1-u8s8u8-z0.0.133-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,320], formula: *f62, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [320,1], dtype: int8, formula: *f65}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E18D906"}
    y_zero_point: *y13
  out: *o1
  expect: {shape: [79,1], digest: "0df39a7436ed6a35b238395152e734644b0324ed2306c2872205a14f0f3cca77"}
- id: qlinear_matmul/layers/n16-g8-3x29-by-29x3-u8s8u8-z0.m3.98-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,3,29], formula: *f22}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,29,3], dtype: int8, formula: {seed: 8, low: -6, high: 0}}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: {seed: 9, low: -7, high: 1}}
    y_scale: *y3
    y_zero_point: {shape: [], data: "98"}
  expect: {shape: [16,8,3,3], digest: d5c099cfaa3c7573c0e1eb0d225de146c2ba88c4a4a4f8e0c3bcebd4db5af557}
- id: qlinear_matmul/layers/64x267-by-267x3-u8u8u8-z119.125.134-per-channel-zeros-per-row-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,267], formula: *f96, view: transposed}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: {seed: 10, low: 115, high: 123}}
    b: {shape: [267,3], formula: *f61, view: offset}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: *f24}
    y_scale: {shape: [], dtype: float32, bits: "3F18157E"}
    y_zero_point: *a16
  out: *o1
  expect: {shape: [64,3], digest: "7a9773bb72115cb8117792eeea9415b2ab49f003b28effd078ca84c373ce62e2", ties: 5 133}
- id: qlinear_matmul/layers/g2-45x271-by-271x1-s8s8u8-z0.0.101-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,271], formula: *f57}
    a_scale: {shape: [2,45,1], dtype: float32, patterns: &p49 {first: "3CC0C0BA", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,45,1], formula: &f145 {seed: 9, low: -4, high: 4}}
    b: {shape: [2,271,1], formula: *f59}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E43D97F"}
    y_zero_point: *y62
  out: *o1
  expect: {shape: [2,45,1], digest: a560dfc34df4bcd2e5743d1aea4a39a4152e168e23a21185fdac52f89c6ba09c, ties: 22 7}
- id: qlinear_matmul/layers/n8-g2-21x31-by-31x76-u8s8u8-z128.m3.128-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,21,31], formula: *f115, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [2,31,76], dtype: int8, formula: *f84}
    b_scale: *b1
    b_zero_point: *b11
    y_scale: {shape: [], dtype: float32, bits: "3822790C"}
    y_zero_point: *y14
  expect: {shape: [8,2,21,76], digest: e9431d47fa77bd5edb530ab0566fefb0a6a81a0449922333aa9e41df6c660880}
- id: qlinear_matmul/layers/n3-g8-1x64-by-64x32-s8s8s8-zm128.m7.0-per-channel-zeros-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,64], formula: *f69, view: transposed}
    a_scale: {shape: [3,8,1,1], dtype: float32, patterns: *p43}
    a_zero_point: {shape: [3,8,1,1], formula: *f28}
    b: {shape: [8,64,32], formula: *f73}
    b_scale: {shape: [8,1,32], dtype: float32, patterns: *p27}
    b_zero_point: {shape: [8,1,32], formula: *f74}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,8,1,32], digest: "0e5b516af13f57a86ab50d0eaf27c38540a2bf9cfa102c1a86d4e55dd0b28161"}
- id: qlinear_matmul/layers/n3-g8-64x3-by-3x3-u8u8s8-z0.125.m33-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,64,3], formula: *f22}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,3,3], formula: *f23}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], formula: *f24}
    y_scale: {shape: [], dtype: float32, bits: "38BCF494"}
    y_zero_point: {shape: [], dtype: int8, data: "-33"}
  out: *o1
  expect: {shape: [3,8,64,3], digest: cf382e5df24921c20682cab92e7b0ba25085dc488a17c1bd589ee43eebb5c9fa}
- id: qlinear_matmul/layers/n16-21x45-by-45x1-u8u8u8-z128.121.111-per-channel-zeros-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,21,45], formula: *f79}
    a_scale: {shape: [16,21,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "15555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,21,1], formula: *f80}
    b: {shape: [45,1], formula: *f40, view: transposed}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], formula: *f102}
    y_scale: *y3
    y_zero_point: *a18
  expect: {shape: [16,21,1], digest: cfb2dd4a52c172ef749fb0c25cd9cb89f2961d5bde2da56ca7ed2bd1e0667267}
- id: qlinear_matmul/layers/n3-g2-4x3-by-3x320-u8s8s8-z147.0.m11-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,4,3], formula: {seed: 2, low: 144, high: 150}}
    a_scale: *a1
    a_zero_point: *a10
    b: {shape: [2,3,320], dtype: int8, formula: *f14}
    b_scale: {shape: [2,1,320], dtype: float32, patterns: {first: "3B87958B", step: B216, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38321FAA"}
    y_zero_point: {shape: [], dtype: int8, data: "-11"}
  out: *o3
  expect: {shape: [3,2,4,320], digest: "2917ce716d841b83e3f007a881b204704925be0e908346045515b2ffc455ed24"}
- id: qlinear_matmul/layers/g12-1x1-by-1x320-u8s8s8-z128.0.7-per-channel-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,1], formula: *f44, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [12,1,320], dtype: int8, formula: *f14, view: transposed}
    b_scale: {shape: [12,1,320], dtype: float32, patterns: {first: "3B87958B", step: "1DD7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3833172B"}
    y_zero_point: {shape: [], dtype: int8, data: "7"}
  expect: {shape: [12,1,320], digest: aaf4949f63b0521e0b958ea62ae50cf6566066108593fef43d4038df4f891366}
- id: qlinear_matmul/layers/g12-3x45-by-45x3-s8s8s8-zm128.0.0-per-channel-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,45], formula: *f17, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,45,3], formula: *f19}
    b_scale: {shape: [12,1,3], dtype: float32, patterns: *p36}
    b_zero_point: {shape: [12,1,3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3904BD5D"}
    y_zero_point: *b2
  expect: {shape: [12,3,3], digest: "2f587110cfd74aa94ed9e566ae443889cfd4c121c57007cff9831edf621f2930"}
- id: qlinear_matmul/layers/g8-141x3-by-3x3-u8s8u8-z0.0.109-per-channel-per-row-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,141,3], formula: *f10, view: transposed}
    a_scale: {shape: [8,141,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "6522", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,141,1], formula: *f11}
    b: {shape: [8,3,3], dtype: int8, formula: *f9}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38ECE1EF"}
    y_zero_point: *y52
  out: *o1
  expect: {shape: [8,141,3], digest: e9c1cab7981d20e77a071799c4b4303dfbfe3fa4a9bbdceebd42e12c434c49a6, ties: 2771 123}
- id: qlinear_matmul/layers/g8-32x3-by-3x64-s8s8u8-z0.m7.128-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,3], formula: *f33}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,3,64], formula: *f81, view: transposed}
    b_scale: {shape: [8,1,64], dtype: float32, patterns: *p19}
    b_zero_point: {shape: [8,1,64], formula: *f103}
    y_scale: {shape: [], dtype: float32, bits: "387F42FE"}
    y_zero_point: *y43
  out: *o1
  expect: {shape: [8,32,64], digest: "3edd6364ee714826b11a7e8804f011a17330a16bba5316d8c25251ce1f3d863d"}
- id: qlinear_matmul/layers/n16-g2-32x1-by-1x32-s8s8s8-z38.0.0-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,32,1], formula: {seed: 0, low: 35, high: 41}}
    a_scale: {shape: [16,2,32,1], dtype: float32, patterns: *p46}
    a_zero_point: {shape: [16,2,32,1], formula: {seed: 3, low: 35, high: 41}}
    b: {shape: [2,1,32], formula: *f37}
    b_scale: {shape: [2,1,32], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [2,1,32], patterns: *p2}
    y_scale: *y69
    y_zero_point: *b2
  expect: {shape: [16,2,32,32], digest: c10852e16398daa447792c38cbd9005c945c76a126da1384be4a0b812d8d4078, ties: 21144 -34}
- id: qlinear_matmul/layers/g12-32x16-by-16x32-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,16], formula: *f28, view: transposed}
    a_scale: {shape: [12,32,1], dtype: float32, patterns: &p50 {first: "3CC0C0BA", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [12,32,1], formula: *f17}
    b: {shape: [12,16,32], formula: *f7, view: transposed}
    b_scale: {shape: [12,1,32], dtype: float32, patterns: &p51 {first: "3B87958B", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3916B667"}
    y_zero_point: *b2
  expect: {shape: [12,32,32], digest: d3e9ad27ae70d9ca7b00a3df77388cac33c7a47b33ed47946518165c26d8a936}
- id: qlinear_matmul/layers/3x144-by-144x139-s8s8s8-zm128.5.22-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,144], formula: *f64, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [144,139], formula: &f146 {seed: 6, low: -53, high: 63}, view: transposed}
    b_scale: {shape: [139], dtype: float32, patterns: *p8}
    b_zero_point: {shape: [139], formula: &f147 {seed: 7, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3F0F2432"}
    y_zero_point: {shape: [], data: "22"}
  out: *o1
  expect: {shape: [3,139], digest: "39fcfebf6ee1b822a39d0b132605cf48fc5c2d0ccbf6ce9ab4dc45af68ed096c"}
- id: qlinear_matmul/layers/n8-64x4-by-4x31-s8u8u8-zm26.130.100-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,4], formula: {seed: 1, low: -29, high: -23}}
    a_scale: {shape: [8,64,1], dtype: float32, patterns: *p34}
    a_zero_point: {shape: [8,64,1], formula: {seed: 4, low: -29, high: -23}}
    b: {shape: [4,31], dtype: uint8, formula: *f85}
    b_scale: *b1
    b_zero_point: *b10
    y_scale: {shape: [], dtype: float32, bits: "388AE0C1"}
    y_zero_point: &y73 {shape: [], dtype: uint8, data: "100"}
  out: *o7
  expect: {shape: [8,64,31], digest: d4ca660811eb71e5c9d7de762ada695e7cf85dc7c34edaf8adc4f900de29b76c}
- id: qlinear_matmul/layers/n16-1x3-by-3x141-u8s8u8-z128.0.120-per-channel-per-row-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,3], formula: *f115, view: offset}
    a_scale: {shape: [16,1,1], dtype: float32, patterns: *p17}
    a_zero_point: {shape: [16,1,1], formula: *f109}
    b: {shape: [3,141], dtype: int8, formula: *f37}
    b_scale: {shape: [141], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [141], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E1DAEC"}
    y_zero_point: *y29
  expect: {shape: [16,1,141], digest: "154c004b5bcee5d7b165c6853829d88e921f4f343e073d9fea009e07ad4a6782"}
- id: qlinear_matmul/layers/n3-320x16-by-16x1-u8u8u8-z0.130.128-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,320,16], formula: *f29}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [16,1], formula: *f82}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, bits: "37BC77F0"}
    y_zero_point: *y14
  expect: {shape: [3,320,1], digest: "5922bda96402daf53e645670546e4005137ad01a3d9fd59c8f10248c0b8b3637"}
- id: qlinear_matmul/layers/n16-g2-45x3-by-3x3-s8u8s8-z0.133.0-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,45,3], formula: *f30, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,3,3], dtype: uint8, formula: *f56}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: *f68}
    y_scale: {shape: [], dtype: float32, bits: "38C8BA40"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [16,2,45,3], digest: "11ace9649b05ace329d2285db327bc2115f5f6e0749eda8273473926b203ed9f"}
- id: qlinear_matmul/layers/n8-192x1-by-1x16-s8s8s8-zm128.0.30-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,192,1], formula: *f28, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,16], formula: *f7, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y12
    y_zero_point: {shape: [], data: "30"}
  out: *o7
  expect: {shape: [8,192,16], digest: "56ec9ce2a8d8f3b1a4e9a92e2fa0a21f0a1d7344a7cff30283b2d603a5ae02f3"}
- id: qlinear_matmul/layers/n3-3x141-by-141x143-u8u8u8-z148.133.128
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,3,141], formula: *f96}
    a_scale: *a1
    a_zero_point: *y66
    b: {shape: [141,143], formula: *f97}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3E01B72F"}
    y_zero_point: *y14
  expect: {shape: [3,3,143], digest: "09503449fde0a30b082c2579f9fa0ffe3205432390f385c8c68522516ca1dd22"}
- id: qlinear_matmul/layers/g8-32x64-by-64x3-u8u8s8-z0.133.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,64], formula: *f10}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,64,3], formula: *f83}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "3931AD7B"}
    y_zero_point: *b5
  expect: {shape: [8,32,3], digest: "4db38c60d5fa8f981a4f5cea2e8a867e8387600f1ac1a66c1eaae5b156060dda"}
- id: qlinear_matmul/layers/n3-4x70-by-70x264-u8s8u8-z0.0.113-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,70], formula: *f96, view: transposed}
    a_scale: {shape: [3,4,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [3,4,1], formula: {seed: 10, low: 0, high: 4}}
    b: {shape: [70,264], dtype: int8, formula: *f88, view: transposed}
    b_scale: {shape: [264], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [264], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EE64D80"}
    y_zero_point: &y74 {shape: [], data: "113"}
  expect: {shape: [3,4,264], digest: "16b3c12a0822f3eda69dd9001415bbae69896fcb1b52d17043c05921f4c627fc", ties: 996 141 2158 181 2217 103 2225 33}
- id: qlinear_matmul/layers/g12-3x4-by-4x128-u8u8u8-z108.125.105-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,4], formula: {seed: 0, low: 105, high: 111}}
    a_scale: {shape: [12,3,1], dtype: float32, patterns: {first: "3CC0C0BA", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [12,3,1], formula: {seed: 3, low: 105, high: 111}}
    b: {shape: [12,4,128], formula: *f123}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "38AAA4D4"}
    y_zero_point: *a6
  expect: {shape: [12,3,128], digest: edab377e3f74098cac19ebc35b2c18af4f5db0462f5ef27951eb9ca3dbe0f1ea}
- id: qlinear_matmul/layers/n16-g12-1x64-by-64x3-s8u8s8-z1.133.0-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,12,1,64], formula: {seed: 7, low: -2, high: 4}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [12,64,3], dtype: uint8, formula: *f127}
    b_scale: {shape: [12,1,3], dtype: float32, patterns: *p36}
    b_zero_point: {shape: [12,1,3], dtype: uint8, formula: *f128}
    y_scale: *y3
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,12,1,3], digest: cfa9de71addad5878957682212bb424d53aabb9d8abe7e594438f3a13dc3f563}
- id: qlinear_matmul/layers/n3-4x288-by-288x68-s8u8s8-z15.121.0-per-channel-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,288], formula: *f63, view: transposed}
    a_scale: {shape: [3,4,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [3,4,1], formula: {seed: 3, low: 11, high: 19}}
    b: {shape: [288,68], dtype: uint8, formula: *f133, view: transposed}
    b_scale: {shape: [68], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [68], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, bits: "3F3D4ACE"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [3,4,68], digest: e8b2acacd4ae225b500e5b1fdc700b13346dc11c74210a15dbe119c0715e41ba, ties: 542 15}
- id: qlinear_matmul/layers/3x77-by-77x141-s8s8s8-zm128.0.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77], formula: *f63}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [77,141], formula: *f48, view: offset}
    b_scale: {shape: [141], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [141], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E64CFC1"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,141], digest: "7cb76549f82af7ffdeadef43d57bfac5fed39713e9e35fc3d8422b40a747028d"}
- id: qlinear_matmul/layers/n8-g2-8x64-by-64x47-u8s8s8-z165.0.0-w-transposed-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,8,64], formula: {seed: 6, low: 162, high: 168}, view: transposed}
    a_scale: *a1
    a_zero_point: *y5
    b: {shape: [2,64,47], dtype: int8, formula: *f9, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "388F794A"}
    y_zero_point: *b5
  out: *o6
  expect: {shape: [8,2,8,47], digest: "436f71125943bbabd3418482249c931a9c820c2f6db2e2bbcd07ee59b827bc80"}
- id: qlinear_matmul/layers/n3-64x44-by-44x3-u8u8s8-z112.121.0-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,44], formula: *f47, view: transposed}
    a_scale: *a1
    a_zero_point: &a22 {shape: [], data: "112"}
    b: {shape: [44,3], formula: *f133, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: *f134}
    y_scale: {shape: [], dtype: float32, bits: "3DE8F6C2"}
    y_zero_point: *b5
  out: *o2
  expect: {shape: [3,64,3], digest: a6819f6199ab78bd8d98f5584c8a6e93c9980f65eb95eff54e88347e5d2b77f3, ties: 191 -78 311 -32}
- id: qlinear_matmul/layers/n3-64x192-by-192x1-u8s8u8-z128.0.146-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,192], formula: *f94, view: transposed}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [192,1], dtype: int8, formula: *f2, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3DA34283"}
    y_zero_point: {shape: [], data: "146"}
  expect: {shape: [3,64,1], digest: c7cbd85b5fbf4ec41b7618a1ab6209ea9b38187c9a318cd83142d0495d3b514e}
- id: qlinear_matmul/layers/288x1-by-1x32-s8s8s8-zm128.m3.0-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [288,1], formula: *f12}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,32], formula: *f93}
    b_scale: *b1
    b_zero_point: *y48
    y_scale: *y12
    y_zero_point: *b2
  out: *o7
  expect: {shape: [288,32], digest: "54cd808fb680c4bb709a2e14ebbff0fba681daaf9140bf9b4dab18dc5278885e"}
- id: qlinear_matmul/layers/143x45-by-45x64-u8s8s8-z133.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [143,45], formula: *f142}
    a_scale: *a1
    a_zero_point: *y13
    b: {shape: [45,64], dtype: int8, formula: *f9}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "387AFCF1"}
    y_zero_point: *b5
  expect: {shape: [143,64], digest: "0dd4a8ba6d5bb0065dde185e9780b07d6670c5091c9630ef37f22ad69682cb9f"}
- id: qlinear_matmul/layers/n3-64x45-by-45x45-s8s8s8-z0.m3.m7-per-channel-zeros-per-row-w-transposed-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,45], formula: *f7, view: stepped}
    a_scale: {shape: [3,64,1], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [3,64,1], formula: *f19}
    b: {shape: [45,45], formula: &f148 {seed: 6, low: -6, high: 0}, view: transposed}
    b_scale: {shape: [45], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [45], formula: &f149 {seed: 7, low: -7, high: 1}}
    y_scale: *y3
    y_zero_point: *b4
  expect: {shape: [3,64,45], digest: "54e5ea1aa5c5920fdcefb97f3c27863fa2b03689f963ef9074f30313619d4d40"}
- id: qlinear_matmul/layers/g8-47x32-by-32x45-s8u8s8-zm128.130.25-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,32], formula: *f13, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,32,45], dtype: uint8, formula: *f38}
    b_scale: *b1
    b_zero_point: *b10
    y_scale: {shape: [], dtype: float32, bits: "38564EFB"}
    y_zero_point: *a15
  out: *o2
  expect: {shape: [8,47,45], digest: f009aecf57e87054144a136939a8b3155df89c42b5cd1a15aac3afd566a575ff}
- id: qlinear_matmul/layers/n3-g12-3x1-by-1x64-u8s8u8-z101.m3.122-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,3,1], formula: {seed: 5, low: 98, high: 104}, view: transposed}
    a_scale: {shape: [3,12,3,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "40000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,12,3,1], formula: {seed: 8, low: 98, high: 104}}
    b: {shape: [12,1,64], dtype: int8, formula: *f148, view: transposed}
    b_scale: {shape: [12,1,64], dtype: float32, patterns: &p52 {first: "3B87958B", step: "94F2", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,64], dtype: int8, formula: *f149}
    y_scale: {shape: [], dtype: float32, bits: "3909EB90"}
    y_zero_point: *y67
  out: *o1
  expect: {shape: [3,12,3,64], digest: cbd10cfa4e55e5fb36829d4a82ef05f43c01f38492bd7147dbbba30a513ce628, ties: 3827 140}
- id: qlinear_matmul/layers/3x267-by-267x3-s8s8s8-z0.2.0-per-channel-zeros-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,267], formula: *f5}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [267,3], formula: {seed: 5, low: -59, high: 63}, view: stepped}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: {seed: 6, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3DC0A6D2"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,3], digest: "2c1a541fe114f6e201f7ceed2ace6f27b3f405212953d035b73c072496d755a4"}
- id: qlinear_matmul/layers/n16-192x1-by-1x3-u8u8u8-z0.125.128-w-transposed-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,192,1], formula: *f51, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,3], formula: *f120, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: *y12
    y_zero_point: *y14
  out: *o9
  expect: {shape: [16,192,3], digest: "097e474473a005de92705faec9c429f8bad12a4a0358377eba9450585f827f85"}
- id: qlinear_matmul/layers/n3-79x1-by-1x61-s8s8u8-zm128.0.128-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,79,1], formula: *f69}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,61], formula: *f33, view: offset}
    b_scale: {shape: [61], dtype: float32, patterns: *p28}
    b_zero_point: {shape: [61], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382DC2E0"}
    y_zero_point: *y43
  expect: {shape: [3,79,61], digest: d28c63488a7a72f932a26dbf48aeaa622525d9b5d1ccf46bc1bf67812f39c0b0}
- id: qlinear_matmul/layers/n3-g2-64x23-by-23x64-u8u8u8-z100.121.128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,23], formula: {seed: 7, low: 97, high: 103}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "100"}
    b: {shape: [2,23,64], formula: *f40}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p15}
    b_zero_point: {shape: [2,1,64], formula: *f102}
    y_scale: {shape: [], dtype: float32, bits: "3922B23A"}
    y_zero_point: *y14
  expect: {shape: [3,2,64,64], digest: "3e3397f2dcb7f5122d91fe302942bfa6c259827970b7d2fa8d082b8d582ac959"}
- id: qlinear_matmul/layers/320x3-by-3x1-s8u8s8-zm128.133.0-per-channel-zeros-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: *f13, view: stepped}
    a_scale: {shape: [320], dtype: float32, patterns: *p45}
    a_zero_point: {shape: [320], formula: &f150 {seed: 8, low: -128, high: -125}}
    b: {shape: [3,1], dtype: uint8, formula: *f142}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], dtype: uint8, formula: *f99}
    y_scale: *y55
    y_zero_point: *b2
  out: *o2
  expect: {shape: [320,1], digest: "3560b08eb804ae89538fa1ac2f676f0018293c4631e9f4b9d48f1caed9eb78d4"}
- id: qlinear_matmul/layers/4x263-by-263x64-s8s8s8-z0.0.7-per-row-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,263], formula: *f57, view: transposed}
    a_scale: {shape: [4], dtype: float32, patterns: *p30}
    a_zero_point: {shape: [4], formula: *f145}
    b: {shape: [263,64], formula: *f59, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E23B6A6"}
    y_zero_point: {shape: [], data: "7"}
  out: *o2
  expect: {shape: [4,64], digest: "56013e1cb756e1f734b9e56c467b556106ed1f9d46c20a69e3374d19db33801b", ties: 82 -45}
- id: qlinear_matmul/layers/64x64-by-64x320-s8s8s8-zm128.0.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: *f69}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,320], formula: *f33, view: transposed}
    b_scale: {shape: [320], dtype: float32, patterns: *p44}
    b_zero_point: {shape: [320], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3922856C"}
    y_zero_point: *b2
  expect: {shape: [64,320], digest: "40b9e3918665629563276ad6cb7afea71509611b165659dbd5216bf38c810c6d", ties: 14402 14}
- id: qlinear_matmul/layers/g8-1x270-by-270x3-s8u8s8-z4.130.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,1,270], formula: *f90, view: transposed}
    a_scale: {shape: [8,1,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [8,1,1], formula: {seed: 4, low: 0, high: 8}}
    b: {shape: [8,270,3], dtype: uint8, formula: *f107}
    b_scale: *b1
    b_zero_point: *b10
    y_scale: {shape: [], dtype: float32, bits: "3E102368"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,1,3], digest: d017b119fa4b681c78b130dc70b89ac08dd9b3a39b49b5b5314eb3443cd25837}
- id: qlinear_matmul/layers/3x3-by-3x269-s8s8u8-zm128.0.128-per-channel-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3], formula: *f49, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,269], formula: *f37}
    b_scale: {shape: [269], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [269], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3830AE85"}
    y_zero_point: *y43
  out: *o1
  expect: {shape: [3,269], digest: "911ed83a76cef911af93639288dddaa8d3f501a0dd8cfd6b06a9b9e64cd52377"}
- id: qlinear_matmul/layers/n3-g2-47x80-by-80x3-s8s8s8-z0.2.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,47,80], formula: *f3}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,80,3], formula: {seed: 4, low: -59, high: 63}}
    b_scale: *b1
    b_zero_point: *y19
    y_scale: {shape: [], dtype: float32, bits: "3D3B5EB6"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,2,47,3], digest: "4978262bc3f259e06123751cd7a878625da52dc2addd54d9197e0a25b2dc7169", ties: 144 13 221 -11}
- id: qlinear_matmul/layers/g8-271x3-by-3x1-u8u8u8-z0.133.96-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,271,3], formula: *f50}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,3,1], formula: *f52, view: transposed}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "37708C2C"}
    y_zero_point: *y71
  out: *o3
  expect: {shape: [8,271,1], digest: e4055ad4558cf6076b2ccb7cb39c5372c88414c2fd85eeb2c8945e9c5b9d7f25}
- id: qlinear_matmul/layers/320x29-by-29x64-s8s8s8-zm128.0.0-per-channel-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,29], formula: *f13, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [29,64], formula: *f20}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D35B50"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [320,64], digest: e10dbd586268e3687d15679f41332e8459daa240b31ec65012653f4e2ef0100f}
- id: qlinear_matmul/layers/n16-3x268-by-268x3-s8s8s8-zm128.0.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,268], formula: *f1, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [268,3], formula: *f2}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E0F6D41"}
    y_zero_point: *b2
  expect: {shape: [16,3,3], digest: "1f89f1b68beddeb89b64887584f4bfeefae3dd1e98273758262dc1d4d9fb5548"}
- id: qlinear_matmul/layers/g12-3x4-by-4x128-s8s8s8-z0.0.0-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,4], formula: *f7}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [12,4,128], formula: *f20}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "379BF954"}
    y_zero_point: *b2
  out: *o5
  expect: {shape: [12,3,128], digest: "0811ef14c3492b152e4624437f7da425332fe08de455e4f4d49bb564c8bfff16"}
- id: qlinear_matmul/layers/3x128-by-128x128-s8s8u8-z0.0.94-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,128], formula: *f60}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [128,128], formula: *f88}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3DB03DBF"}
    y_zero_point: {shape: [], dtype: uint8, data: "94"}
  out: *o4
  expect: {shape: [3,128], digest: "7af7d0236cca5c501882d883d50b2a1d87e7a9c63993a35ac2ebe429e3b052cd"}
- id: qlinear_matmul/layers/69x77-by-77x64-u8u8s8-z0.121.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [69,77], formula: *f91, view: transposed}
    a_scale: {shape: [69], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [69], formula: *f136}
    b: {shape: [77,64], formula: *f132, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p25}
    y_scale: {shape: [], dtype: float32, bits: "3F7107C0"}
    y_zero_point: *b5
  out: *o1
  expect: {shape: [69,64], digest: ea463aed81b57085889f54170a429c26d2c59445e24e14fc95c19ebce79d4b3c, ties: 1992 61 3302 -11 3476 -15}
- id: qlinear_matmul/layers/n3-69x44-by-44x31-u8s8s8-z0.0.13-w-stepped-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,69,44], formula: *f36, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [44,31], dtype: int8, formula: *f37, view: stepped}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38A679C6"}
    y_zero_point: &y75 {shape: [], dtype: int8, data: "13"}
  out: *o1
  expect: {shape: [3,69,31], digest: "588bf43273d747944691ba83dfd02d84872858996db80a4ae7ec0908da47a6bc"}
- id: qlinear_matmul/layers/n3-g8-1x320-by-320x3-s8s8s8-zm128.0.m19-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,320], formula: *f63}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,320,3], formula: *f48}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E944BA6"}
    y_zero_point: &y76 {shape: [], data: "-19"}
  out: *o7
  expect: {shape: [3,8,1,3], digest: de7f791d05954818c2cb45ceeae847eb81628b1b05869e4bb8ef2118eeb6ce0a}
- id: qlinear_matmul/layers/n3-g12-95x3-by-3x3-s8s8u8-zm128.m3.161-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,95,3], formula: *f49, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,3,3], formula: *f84}
    b_scale: {shape: [12,1,3], dtype: float32, patterns: *p36}
    b_zero_point: {shape: [12,1,3], formula: {seed: 2, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "38797B97"}
    y_zero_point: {shape: [], dtype: uint8, data: "161"}
  out: *o1
  expect: {shape: [3,12,95,3], digest: "35e4fa7b66eb7f732d1a3832355611f7759e540afeed82f629423cfbf300ecab"}
- id: qlinear_matmul/layers/64x1-by-1x268-u8u8s8-z144.133.29-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,1], formula: {seed: 3, low: 141, high: 147}}
    a_scale: {shape: [64], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [64], formula: {seed: 6, low: 141, high: 147}}
    b: {shape: [1,268], formula: *f119, view: transposed}
    b_scale: {shape: [268], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [268], patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "390AAE36"}
    y_zero_point: {shape: [], dtype: int8, data: "29"}
  expect: {shape: [64,268], digest: "85b309237a5980a1490c611d7883534f17151c6fffe9d9c370e97297ff2f1774"}
- id: qlinear_matmul/layers/n8-g8-12x4-by-4x29-u8s8u8-z127.0.128-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,12,4], formula: *f62}
    a_scale: {shape: [8,8,12,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "94F2", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,8,12,1], formula: {seed: 8, low: 123, high: 131}}
    b: {shape: [8,4,29], dtype: int8, formula: *f65}
    b_scale: {shape: [8,1,29], dtype: float32, patterns: {first: "3B87958B", step: "1E1E1", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EDEB093"}
    y_zero_point: *y14
  expect: {shape: [8,8,12,29], digest: e51933b3e84bbcaa3037cab7aa5a66685d8ddf3d24c6134db9a449f86745e2eb, ties: 2374 126 2449 124 6389 129 7604 120 7933 128 8562 129 8874 130 10105 121 10892 129 11226 133 11941 124 12232 124 12674 122 13805 125 14872 133 15870 129 15891 129 16493 124 17960 124 18128 129 19096 131 19179 117 20611 121 20729 129 21223 135 21616 139 21764 129}
- id: qlinear_matmul/layers/g8-3x320-by-320x3-u8s8u8-z128.0.129-per-channel-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,320], formula: *f34, view: offset}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [8,320,3], dtype: int8, formula: *f6, view: transposed}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E380036"}
    y_zero_point: *a13
  expect: {shape: [8,3,3], digest: "6dbdea85119cc3b4021a5473186aafdfa7ed39860ba5f0b3ec6300b78b5d4af2"}
- id: qlinear_matmul/layers/g2-265x47-by-47x16-u8u8s8-z0.133.m24-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,265,47], formula: *f89}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,47,16], formula: *f142}
    b_scale: {shape: [2,1,16], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [2,1,16], formula: *f99}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-24"}
  expect: {shape: [2,265,16], digest: "56d7602c68ce738c84a273762bdc64c30e56da3cab8c7d1c2f0722aa8efde469"}
- id: qlinear_matmul/layers/g2-77x1-by-1x192-s8s8s8-zm128.0.m9-per-row-w-transposed-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,77,1], formula: *f5, view: stepped}
    a_scale: {shape: [2,77,1], dtype: float32, patterns: *p11}
    a_zero_point: {shape: [2,77,1], formula: {seed: 7, low: -128, high: -124}}
    b: {shape: [2,1,192], formula: *f6, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E48168E"}
    y_zero_point: *y36
  out: *o8
  expect: {shape: [2,77,192], digest: "7999e4d07c459307e1b7c6036343b7fb3bff4911b6b86dfe3e06e1ef8605801a", ties: 1404 -10 1526 -9 2383 -11 2398 -11 5123 -6 5127 -13 5135 -6 5136 -6 5180 -13 5377 -12 5427 -7 5508 -12 5510 -7 7265 -18 7356 -14 7478 -5 11528 -14 11559 -5 11577 -14 11583 -5 11684 -14 11744 -23 14156 -9 14163 -10 23432 -7 23554 -7 23564 -7 23598 -12 23607 -12 26283 -15 26303 -15 27166 -9 27245 -10 27478 -14 27510 -14 27554 -14 27605 -14 28832 -10 28835 -10 28847 -9 28884 -10}
- id: qlinear_matmul/layers/g2-29x45-by-45x269-s8s8s8-zm128.0.m26-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,29,45], formula: *f8}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,45,269], formula: *f9, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38897B1E"}
    y_zero_point: {shape: [], data: "-26"}
  expect: {shape: [2,29,269], digest: "82152997e5df04622d82feb6f1b652ca4965c16c52dcd3f05184bc427a28d7f6"}
- id: qlinear_matmul/layers/g2-32x64-by-64x71-u8s8u8-z0.0.93-per-channel-per-row-w-stepped-x-offset-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: *f92, view: offset}
    a_scale: {shape: [2,32,1], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [2,32,1], formula: *f89}
    b: {shape: [2,64,71], dtype: int8, formula: *f14, view: stepped}
    b_scale: {shape: [2,1,71], dtype: float32, patterns: *p21}
    b_zero_point: {shape: [2,1,71], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y45
  out: *o8
  expect: {shape: [2,32,71], digest: "261261d07ca58dcc46f54cf211dc6eb1492d52341da0b70db3d8a0008e9a9d74"}
- id: qlinear_matmul/layers/n2-270x32-by-32x32-s8s8s8-zm128.0.21-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,270,32], formula: *f12}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,32], formula: *f14, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "385DCF51"}
    y_zero_point: *y53
  expect: {shape: [2,270,32], digest: "61c5cb723abc64862b27a905198e9a674ac9ad0698ed5d09d8c799df43689566"}
- id: qlinear_matmul/layers/g12-27x1-by-1x47-s8s8s8-z0.0.m25-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,27,1], formula: *f20}
    a_scale: {shape: [12,27,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "15C98", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [12,27,1], formula: *f126}
    b: {shape: [12,1,47], formula: *f9}
    b_scale: {shape: [12,1,47], dtype: float32, patterns: {first: "3B87958B", step: CA45, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,47], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "391581F0"}
    y_zero_point: *y59
  expect: {shape: [12,27,47], digest: a90c6475596024b238a45ec7cebddb19ec266cc45db8bc94c5f0d0a8beb8efbc, ties: 5841 -10}
- id: qlinear_matmul/layers/n23-g12-4x3-by-3x3-s8s8s8-zm128.m7.0-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [23,12,4,3], formula: *f13, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,3,3], formula: *f21, view: stepped}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "377508AC"}
    y_zero_point: *b2
  expect: {shape: [23,12,4,3], digest: c1f12f6c6b1d340a909d187b5ec3f9faa74ce4b52233277765e983551b53d4e0}
- id: qlinear_matmul/layers/n16-1x288-by-288x32-s8s8s8-zm128.0.12-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,288], formula: *f60}
    a_scale: {shape: [16,1,1], dtype: float32, patterns: *p17}
    a_zero_point: {shape: [16,1,1], formula: {seed: 10, low: -128, high: -124}}
    b: {shape: [288,32], formula: *f88, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3EE03CF1"}
    y_zero_point: *y49
  out: *o1
  expect: {shape: [16,1,32], digest: "8d94516d8a2e7ad80d00086f9ee89371384481aa60f77406c8f915113f7cd775"}
- id: qlinear_matmul/layers/g12-1x64-by-64x1-u8s8u8-z138.0.167-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,64], formula: {seed: 7, low: 135, high: 141}}
    a_scale: {shape: [12,1,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [12,1,1], formula: {seed: 10, low: 135, high: 141}}
    b: {shape: [12,64,1], dtype: int8, formula: *f19}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38EFEC22"}
    y_zero_point: *a17
  out: *o1
  expect: {shape: [12,1,1], digest: f1ea6517735a931ac4f0b71198744d0f71267c758fbe1911c04ad8eae00ed83e}
- id: qlinear_matmul/layers/g12-64x16-by-16x20-s8s8s8-zm128.0.m40-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,64,16], formula: *f78}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,16,20], formula: *f30, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "384E200F"}
    y_zero_point: *a3
  out: *o3
  expect: {shape: [12,64,20], digest: "4462cb581339d5beeaa4595dfaf187ef71c16ac1fbafce8cdc739f1e44cb0e47"}
- id: qlinear_matmul/layers/n16-g8-32x1-by-1x3-u8s8u8-z0.0.158-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,32,1], formula: *f29, view: transposed}
    a_scale: {shape: [16,8,32,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1BF5", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,8,32,1], formula: *f10}
    b: {shape: [8,1,3], dtype: int8, formula: *f30}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "382FD694"}
    y_zero_point: *a12
  expect: {shape: [16,8,32,3], digest: "68bf7756211035f7a79225d4b5f73d17760c28e1b81d6c2d8394b61b91391b82"}
- id: qlinear_matmul/layers/32x265-by-265x3-s8s8s8-z0.m7.0-per-channel-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,265], formula: *f90, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [265,3], formula: {seed: 2, low: -63, high: 49}}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], patterns: *p37}
    y_scale: {shape: [], dtype: float32, bits: "3DDF546C"}
    y_zero_point: *b2
  out: *o7
  expect: {shape: [32,3], digest: "4d4e84ef1f3678123a9ab9d849680cb603671f692ccffee366b0941be844218c"}
- id: qlinear_matmul/layers/n3-g2-3x3-by-3x256-u8u8s8-z122.121.0-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,3], formula: {seed: 1, low: 119, high: 125}}
    a_scale: *a1
    a_zero_point: *y67
    b: {shape: [2,3,256], formula: *f15, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y12
    y_zero_point: *b5
  out: *o1
  expect: {shape: [3,2,3,256], digest: "83d993fffd266513f9494b14fcb1a1aa79ce16d6d38cb6f60b293f487ea5f946"}
- id: qlinear_matmul/layers/144x16-by-16x263-s8u8s8-zm128.133.40-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [144,16], formula: *f49}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [16,263], dtype: uint8, formula: *f140}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "38340E6F"}
    y_zero_point: {shape: [], data: "40"}
  expect: {shape: [144,263], digest: c68ac6ea5494df3c383ed1f40df46a2efd184acc0d5fec5dc38643f7b4e6feba}
- id: qlinear_matmul/layers/n16-g2-1x64-by-64x79-u8s8u8-z0.5.156-per-channel-zeros-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,64], formula: *f89}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,64,79], dtype: int8, formula: *f135, view: offset}
    b_scale: {shape: [2,1,79], dtype: float32, patterns: &p53 {first: "3B87958B", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,79], dtype: int8, formula: *f147}
    y_scale: *y3
    y_zero_point: *y10
  out: *o1
  expect: {shape: [16,2,1,79], digest: "9285c098af31fdb5ed7a359475eb0db880fb2bc7c6b0848f40424f594a92cb9b"}
- id: qlinear_matmul/layers/n16-272x3-by-3x1-s8s8s8-z0.0.17-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,272,3], formula: *f33}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,1], formula: *f14}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37520403"}
    y_zero_point: {shape: [], data: "17"}
  out: *o3
  expect: {shape: [16,272,1], digest: "2d9df8c3b3ccdea404fd173865a19d650ef1aab1625087dbe60bce8216d5e08e"}
- id: qlinear_matmul/layers/n3-78x77-by-77x3-s8s8s8-zm128.0.4-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,78,77], formula: *f3}
    a_scale: {shape: [3,78,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1E1E1", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,78,1], formula: {seed: 6, low: -128, high: -124}}
    b: {shape: [77,3], formula: *f4, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3E2CE405"}
    y_zero_point: *y64
  out: *o7
  expect: {shape: [3,78,3], digest: c0fb6261ba5ed7caa1c9f2bdb51cfc179b5724b2a719da1472ac08ea53a8e8a5, ties: 191 -5 571 0}
- id: qlinear_matmul/layers/n16-g8-3x3-by-3x32-s8s8s8-z0.0.0-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,3,3], formula: *f33}
    a_scale: {shape: [16,8,3,1], dtype: float32, patterns: *p50}
    a_zero_point: {shape: [16,8,3,1], formula: *f7}
    b: {shape: [8,3,32], formula: *f14, view: transposed}
    b_scale: {shape: [8,1,32], dtype: float32, patterns: *p27}
    b_zero_point: {shape: [8,1,32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "391658ED"}
    y_zero_point: *b2
  expect: {shape: [16,8,3,32], digest: "36032aff72efec55024ca1f38c86ec3b16fe3aba12598825cfc9e3bc17a14f8a"}
- id: qlinear_matmul/layers/45x4-by-4x268-u8u8u8-z0.121.137-per-channel-zeros-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,4], formula: *f22, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [4,268], formula: *f40, view: offset}
    b_scale: {shape: [268], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [268], formula: *f102}
    y_scale: {shape: [], dtype: float32, bits: "38DD39B0"}
    y_zero_point: *y58
  expect: {shape: [45,268], digest: "69a9ebe5d075a72e0138672cf06ee9bcf626f6fde38e82e700674a7ff3eed82d"}
- id: qlinear_matmul/layers/n16-4x265-by-265x3-u8s8s8-z0.0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,265], formula: *f47}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [265,3], dtype: int8, formula: *f48}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3E83B196"}
    y_zero_point: *b5
  expect: {shape: [16,4,3], digest: "9fc0e2ab63e3b7b6c5d459aee0cb1989e933c4f6e5546fb80aa9203a16bad072"}
- id: qlinear_matmul/layers/266x129-by-129x3-s8s8s8-zm128.2.0-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [266,129], formula: *f90}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [129,3], formula: *f129}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: *f143}
    y_scale: {shape: [], dtype: float32, bits: "3E442723"}
    y_zero_point: *b2
  expect: {shape: [266,3], digest: "1e1ecb701085dcc617a36e938ded75a059984fdfcf64fd0ba50e677ba7d7ad8a", ties: 88 62}
- id: qlinear_matmul/layers/g2-71x140-by-140x28-s8u8s8-zm128.125.32-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,71,140], formula: *f3, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,140,28], dtype: uint8, formula: {seed: 4, low: 0, high: 250}, view: transposed}
    b_scale: {shape: [2,1,28], dtype: float32, patterns: *p47}
    b_zero_point: {shape: [2,1,28], dtype: uint8, formula: *f111}
    y_scale: {shape: [], dtype: float32, bits: "3F61727D"}
    y_zero_point: *y24
  out: *o3
  expect: {shape: [2,71,28], digest: "9af3a89d95eab02a2e2f3ae1b2251dfdf3e262204681df35a5c107b8fbd63b4b", ties: 1979 53 2294 2}
- id: qlinear_matmul/layers/3x265-by-265x32-u8u8s8-z135.133.m15-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,265], formula: *f121, view: transposed}
    a_scale: *a1
    a_zero_point: *a19
    b: {shape: [265,32], formula: {seed: 7, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "3E065898"}
    y_zero_point: {shape: [], dtype: int8, data: "-15"}
  out: *o7
  expect: {shape: [3,32], digest: "7363f7ffb8721287f3c5e7023f6f298f028a224f43ad1e4f692a59f7140b1297"}
- id: qlinear_matmul/layers/g2-64x29-by-29x271-s8s8s8-zm128.0.0-per-channel-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,29], formula: *f12, view: stepped}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,29,271], formula: *f14, view: transposed}
    b_scale: {shape: [2,1,271], dtype: float32, patterns: {first: "3B87958B", step: D20D, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,271], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D7969A"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [2,64,271], digest: "52ea3c1c36a432c07f7ea94f7fea0558531c5a4a00d7aced48d9b1e54275b728"}
- id: qlinear_matmul/layers/n16-16x45-by-45x32-u8u8u8-z161.121.120-per-row-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,16,45], formula: {seed: 0, low: 158, high: 164}}
    a_scale: {shape: [16,16,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,16,1], formula: {seed: 3, low: 158, high: 164}}
    b: {shape: [45,32], formula: {seed: 1, low: 118, high: 124}, view: offset}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "392E209A"}
    y_zero_point: *y29
  expect: {shape: [16,16,32], digest: e4ea5e526a3b069a7e9319b16196a9839fd9af1d72c21475089bced217a5a21c, ties: 2266 108 3807 68}
- id: qlinear_matmul/layers/g2-4x133-by-133x192-s8s8s8-z0.0.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,4,133], formula: *f3}
    a_scale: {shape: [2,4,1], dtype: float32, patterns: *p23}
    a_zero_point: {shape: [2,4,1], formula: {seed: 6, low: -4, high: 4}}
    b: {shape: [2,133,192], formula: *f4}
    b_scale: {shape: [2,1,192], dtype: float32, patterns: *p51}
    b_zero_point: {shape: [2,1,192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E879F88"}
    y_zero_point: *b2
  expect: {shape: [2,4,192], digest: "88d829e928ea6bdac4f791ced1a5e0061122b7577360e2231136bca1b1ec8f8e", ties: 164 -30}
- id: qlinear_matmul/layers/n16-1x61-by-61x288-s8u8s8-zm128.121.m18-per-channel-zeros-w-transposed-x-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,61], formula: *f63, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [61,288], dtype: uint8, formula: *f133, view: transposed}
    b_scale: {shape: [288], dtype: float32, patterns: *p38}
    b_zero_point: {shape: [288], dtype: uint8, formula: *f134}
    y_scale: {shape: [], dtype: float32, bits: "3ED8AB3C"}
    y_zero_point: {shape: [], data: "-18"}
  out: *o1
  expect: {shape: [16,1,288], digest: "6ed5a10aacf669f2620cded75eb5fed000c88fa7fa780ddce98d824ad71d9622", ties: 2480 6}
- id: qlinear_matmul/layers/n16-79x3-by-3x1-s8s8s8-z0.0.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,79,3], formula: *f41, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,1], formula: *f37, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y12
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,79,1], digest: "272bfded3f6ca89aa8506f28a74d0886cb1d21dc1b3b639fe8b06f2b311dae0b"}
- id: qlinear_matmul/layers/64x261-by-261x32-u8s8s8-z163.0.m39-per-channel-w-transposed-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,261], formula: *f91, view: offset}
    a_scale: *a1
    a_zero_point: {shape: [], data: "163"}
    b: {shape: [261,32], dtype: int8, formula: *f98, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB9DAB8"}
    y_zero_point: {shape: [], dtype: int8, data: "-39"}
  out: *o1
  expect: {shape: [64,32], digest: a10ad30cb15bf96a5572034d93115fa243195b0fecdabc1811dbf983700a0899}
- id: qlinear_matmul/layers/g8-320x3-by-3x3-u8u8u8-z105.121.124-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,320,3], formula: *f25}
    a_scale: {shape: [8,320,1], dtype: float32, patterns: *p48}
    a_zero_point: {shape: [8,320,1], formula: {seed: 8, low: 102, high: 108}}
    b: {shape: [8,3,3], formula: *f54}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "385FD502"}
    y_zero_point: *a21
  out: *o5
  expect: {shape: [8,320,3], digest: "3f6187e138bf0370161492c204da5d1769e3e76519ec4795c868998338a9c709", ties: 2229 19}
- id: qlinear_matmul/layers/n16-64x16-by-16x1-s8s8u8-z39.2.158-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,16], formula: {seed: 6, low: 36, high: 42}}
    a_scale: *a1
    a_zero_point: *y38
    b: {shape: [16,1], formula: {seed: 7, low: -1, high: 5}, view: stepped}
    b_scale: *b1
    b_zero_point: *y19
    y_scale: {shape: [], dtype: float32, bits: "3847D02F"}
    y_zero_point: {shape: [], dtype: uint8, data: "158"}
  expect: {shape: [16,64,1], digest: "37157264a6467b356401a5f5324ec0bbcc5396160fe5988c7309e63c6349765d"}
- id: qlinear_matmul/layers/320x3-by-3x143-u8s8u8-z131.0.156-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,3], formula: {seed: 6, low: 128, high: 134}}
    a_scale: {shape: [320], dtype: float32, patterns: *p45}
    a_zero_point: {shape: [320], formula: {seed: 9, low: 128, high: 134}}
    b: {shape: [3,143], dtype: int8, formula: *f9, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "3882CB87"}
    y_zero_point: *y10
  expect: {shape: [320,143], digest: cdc5e4bad0ce2c943f51e4dd3b74513d1c2b113c7143d28908765bef9ac5ba91}
- id: qlinear_matmul/layers/n3-g8-8x64-by-64x16-u8s8u8-z0.0.114-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,8,64], formula: *f10}
    a_scale: {shape: [3,8,8,1], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [3,8,8,1], formula: *f11}
    b: {shape: [8,64,16], dtype: int8, formula: *f9, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38D49B85"}
    y_zero_point: *y9
  out: *o1
  expect: {shape: [3,8,8,16], digest: "91f230f77851861184c1c641a0c744702c25ff3fd9e97e2bdcf6535f0fef5b40"}
- id: qlinear_matmul/layers/3x64-by-64x1-s8u8s8-z5.133.0-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64], formula: {seed: 4, low: 2, high: 8}}
    a_scale: {shape: [3], dtype: float32, patterns: *p30}
    a_zero_point: {shape: [3], formula: *f101}
    b: {shape: [64,1], dtype: uint8, formula: *f56, view: transposed}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, bits: "389D7723"}
    y_zero_point: *b2
  expect: {shape: [3,1], data: 29 127 0}
- id: qlinear_matmul/layers/n16-16x64-by-64x29-s8s8u8-z0.0.148-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,16,64], formula: *f41}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,29], formula: *f37}
    b_scale: {shape: [29], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [29], patterns: *p2}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "148"}
  out: *o1
  expect: {shape: [16,16,29], digest: f622d94db34aac8ce396993f199aad8cb21c1661ba149d7b3a749b4d3de96302}
- id: qlinear_matmul/layers/n3-32x28-by-28x261-u8s8u8-z135.0.145-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,28], formula: {seed: 6, low: 132, high: 138}}
    a_scale: *a1
    a_zero_point: *a19
    b: {shape: [28,261], dtype: int8, formula: *f9}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "385D443A"}
    y_zero_point: *y51
  out: *o1
  expect: {shape: [3,32,261], digest: d1ff2eea04cbd3c231d552564aab32fdbdbf43157e5106851d9afea320df6dfd}
- id: qlinear_matmul/layers/64x64-by-64x76-u8u8s8-z128.125.0-w-transposed-x-padded-rows-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: &f151 {seed: 1, low: 125, high: 131}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [64,76], formula: *f66, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "38888279"}
    y_zero_point: *b5
  out: *o2
  expect: {shape: [64,76], digest: "7306e12ef429248e16807cd11c61f9d47f75d2038a605a66ca7b969745e300f1"}
- id: qlinear_matmul/layers/n3-29x32-by-32x44-s8u8u8-zm128.125.117-per-channel-zeros-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,29,32], formula: *f13, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,44], dtype: uint8, formula: *f26, view: transposed}
    b_scale: {shape: [44], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [44], dtype: uint8, formula: *f27}
    y_scale: *y3
    y_zero_point: &y77 {shape: [], dtype: uint8, data: "117"}
  expect: {shape: [3,29,44], digest: "8123b571d2691ab7712043595d93e74abd21ac1fe61929abdb2191e6d4d1c93d"}
- id: qlinear_matmul/layers/g8-1x4-by-4x320-s8s8s8-zm128.5.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,1,4], formula: *f28, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,4,320], formula: *f71}
    b_scale: {shape: [8,1,320], dtype: float32, patterns: {first: "3B87958B", step: "2CC3", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,320], formula: *f72}
    y_scale: {shape: [], dtype: float32, bits: "38CD30E5"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,1,320], digest: "84bf96b1615e961d30d0c2230368ebfc31b46874167145454c238e06dbd8dab9"}
- id: qlinear_matmul/layers/n3-29x270-by-270x1-u8s8u8-z96.0.156-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29,270], formula: *f121}
    a_scale: {shape: [3,29,1], dtype: float32, patterns: *p49}
    a_zero_point: {shape: [3,29,1], formula: {seed: 9, low: 92, high: 100}}
    b: {shape: [270,1], dtype: int8, formula: *f59}
    b_scale: {shape: [1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E722D55"}
    y_zero_point: *y10
  expect: {shape: [3,29,1], digest: a62aa4e4a330a9c4c18f77d5629f4d96e444aeda211db4261ff196a064fdb781}
- id: qlinear_matmul/layers/1x263-by-263x64-u8u8u8-z128.121.142-per-channel-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,263], formula: *f32}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [263,64], formula: {seed: 4, low: 0, high: 242}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p25}
    y_scale: {shape: [], dtype: float32, bits: "3EAE1B7B"}
    y_zero_point: *y56
  out: *o1
  expect: {shape: [1,64], digest: "1f1fc32ed66a604347ae9f80a98db83cf38cce01e39c8b815e1686e34d11de21"}
- id: qlinear_matmul/layers/g2-3x32-by-32x271-u8s8s8-z150.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3,32], formula: {seed: 3, low: 147, high: 153}}
    a_scale: *a1
    a_zero_point: *a20
    b: {shape: [2,32,271], dtype: int8, formula: *f30}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38428B84"}
    y_zero_point: *b5
  expect: {shape: [2,3,271], digest: "37940d4932a73fce6f2027bf08133901dcf27e35a5e81a77eaa6bc33d25668e1"}
- id: qlinear_matmul/layers/n3-320x3-by-3x4-s8s8s8-zm128.0.0-per-channel-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,320,3], formula: *f13, view: transposed}
    a_scale: {shape: [3,320,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "76B9", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,320,1], formula: *f150}
    b: {shape: [3,4], formula: *f20, view: offset}
    b_scale: {shape: [4], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38DCB806"}
    y_zero_point: *b2
  expect: {shape: [3,320,4], digest: aa233bd11fa3640347e9612c4a5fc19bbd97d3097f2b175e5f32506c594c09b7}
- id: qlinear_matmul/layers/256x3-by-3x31-s8s8u8-z0.0.100-per-channel-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [256,3], formula: *f41, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,31], formula: *f37, view: transposed}
    b_scale: {shape: [31], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [31], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38277432"}
    y_zero_point: *y73
  out: *o5
  expect: {shape: [256,31], digest: "8403e01262cf666334c12a419cf2209224f4dda020b68374a43f645c8958b3c4"}
- id: qlinear_matmul/layers/n16-g8-1x4-by-4x96-u8s8u8-z0.0.140-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,4], formula: *f10, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,4,96], dtype: int8, formula: *f9, view: transposed}
    b_scale: {shape: [8,1,96], dtype: float32, patterns: *p52}
    b_zero_point: {shape: [8,1,96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "384846AB"}
    y_zero_point: *y27
  out: *o1
  expect: {shape: [16,8,1,96], digest: "6d8780c3ddac77016f4e08fd437c9b4998d2513fbaa6a1adcf052cd685e36a8d"}
- id: qlinear_matmul/layers/n17-3x3-by-3x320-u8u8u8-z0.133.165-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,3,3], formula: *f94}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,320], formula: *f116}
    b_scale: {shape: [320], dtype: float32, patterns: *p44}
    b_zero_point: {shape: [320], formula: {seed: 4, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3DFD6D79"}
    y_zero_point: *y5
  expect: {shape: [17,3,320], digest: aea58ab67425673f9db2589d90a8109f803f40f00da977d35f9695f7f7040745, ties: 318 111 610 120 665 171 1033 186 1096 202 1296 182 1428 197 1522 149 1739 172 2995 156 3145 147 3163 104 3198 143 4179 141 4338 178 4463 179 4659 189 4728 107 5834 164 6293 155 6494 197 7085 173 7260 205 8610 150 8619 170 8836 153 10070 198 10112 91 10149 164 10959 112 11358 206 12990 171 13718 160 14410 177 15766 159 15865 196}
- id: qlinear_matmul/layers/g2-29x64-by-64x80-s8s8s8-z9.0.0-per-channel-per-row-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,29,64], formula: {seed: 1, low: 6, high: 12}, view: transposed}
    a_scale: {shape: [2,29,1], dtype: float32, patterns: *p39}
    a_zero_point: {shape: [2,29,1], formula: {seed: 4, low: 6, high: 12}}
    b: {shape: [2,64,80], formula: *f33}
    b_scale: {shape: [2,1,80], dtype: float32, patterns: *p53}
    b_zero_point: {shape: [2,1,80], patterns: *p2}
    y_scale: *y3
    y_zero_point: *b2
  out: *o7
  expect: {shape: [2,29,80], digest: "4c5af674c066ed45ae3c4479d2df9111e6987adfa6ebe3a3e4783e391d32900c"}
- id: qlinear_matmul/layers/g12-320x1-by-1x3-s8s8u8-z0.0.116-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,320,1], formula: *f30}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [12,1,3], formula: *f7, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y12
    y_zero_point: {shape: [], dtype: uint8, data: "116"}
  out: *o1
  expect: {shape: [12,320,3], digest: "31ff1c3cf9ae66f67cfd48565becdd5c4e53f31b00705015733b629285442ec2"}
- id: qlinear_matmul/layers/n3-133x64-by-64x3-u8u8u8-z105.130.128-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,133,64], formula: {seed: 0, low: 102, high: 108}, view: transposed}
    a_scale: {shape: [3,133,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "11F70", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,133,1], formula: {seed: 3, low: 102, high: 108}}
    b: {shape: [64,3], formula: {seed: 1, low: 127, high: 133}, view: offset}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: *y3
    y_zero_point: *y14
  expect: {shape: [3,133,3], digest: "9ba31d76921c4ac7dc125213e51df34485126af65fd5b0785cb6964bc5ec470b"}
- id: qlinear_matmul/layers/141x64-by-64x64-u8s8u8-z0.0.154-w-padded-rows-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [141,64], formula: *f50, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,64], dtype: int8, formula: *f33, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, bits: "38C3C300"}
    y_zero_point: *y32
  out: *o5
  expect: {shape: [141,64], digest: da8db14d1b0d2c868a7f22b23480b88e71e8e53c01a9fae5d0ceb08bee6359a2}
- id: qlinear_matmul/layers/n3-141x29-by-29x64-s8u8s8-zm20.121.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,141,29], formula: {seed: 7, low: -23, high: -17}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-20"}
    b: {shape: [29,64], dtype: uint8, formula: *f40}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], dtype: uint8, formula: *f102}
    y_scale: {shape: [], dtype: float32, bits: "393877A3"}
    y_zero_point: *b2
  expect: {shape: [3,141,64], digest: "11facc7b6d3a16b7bbe3220d394e16afbf596862a0c3048211885a843ee1b5cc"}
- id: qlinear_matmul/layers/g2-141x32-by-32x1-s8u8s8-z0.125.4-per-channel-zeros-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,141,32], formula: *f33, view: offset}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,32,1], dtype: uint8, formula: *f124}
    b_scale: {shape: [2,1,1], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [2,1,1], dtype: uint8, formula: *f125}
    y_scale: {shape: [], dtype: float32, bits: "38CF694F"}
    y_zero_point: *y64
  out: *o1
  expect: {shape: [2,141,1], digest: a61db6ce789333d2aa8cbf4b1ffe0e2e0eac0999aa2a8934f4132a34abb6d3a4}
- id: qlinear_matmul/layers/n3-g2-64x3-by-3x79-u8u8s8-z128.121.30-per-row-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,3], formula: *f44, view: stepped}
    a_scale: {shape: [3,2,64,1], dtype: float32, patterns: *p50}
    a_zero_point: {shape: [3,2,64,1], formula: *f45}
    b: {shape: [2,3,79], formula: &f152 {seed: 3, low: 118, high: 124}, view: offset}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "385EDB6B"}
    y_zero_point: {shape: [], dtype: int8, data: "30"}
  expect: {shape: [3,2,64,79], digest: "77756cd6b415d08b907e57308ff861fc8bbc6a49f44939df7db64e3bf092ac87"}
- id: qlinear_matmul/layers/269x1-by-1x71-s8u8s8-z0.130.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [269,1], formula: *f33, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [1,71], dtype: uint8, formula: *f138}
    b_scale: {shape: [71], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [71], dtype: uint8, formula: *f139}
    y_scale: {shape: [], dtype: float32, bits: "382A4F4A"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [269,71], digest: "4d654b6fd317b4c310863f8a156a5a6dde14f41d7d8a6a5f0b347f2d0f5613f6"}
- id: qlinear_matmul/layers/g8-64x16-by-16x23-u8u8u8-z0.125.90-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,16], formula: *f51, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,16,23], formula: *f120}
    b_scale: {shape: [8,1,23], dtype: float32, patterns: {first: "3B87958B", step: "25ED0", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,23], formula: {seed: 6, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: *y31
  expect: {shape: [8,64,23], digest: "6e244e395af12bdc423c0ebf5b4dfdeab58234d10061df28d92cb743a35602c7"}
- id: qlinear_matmul/layers/n3-1x268-by-268x47-s8s8s8-z0.0.0-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,1,268], formula: *f57, view: offset}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [268,47], formula: *f59}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3DBC4CA1"}
    y_zero_point: *b2
  expect: {shape: [3,1,47], digest: "66b237d2056f176b58c3be07a3f7eba633b878be2486599d0eb12cb4d672b68d", ties: 59 -73}
- id: qlinear_matmul/layers/g2-4x32-by-32x288-u8u8u8-z0.125.113-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,32], formula: *f89}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,32,288], formula: *f26, view: offset}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "3867C39D"}
    y_zero_point: *y74
  out: *o1
  expect: {shape: [2,4,288], digest: "8cc85e3f2d50191ade8184f1508148f54d9967299a2d8ff81ef77efd8130ec4e"}
- id: qlinear_matmul/layers/n3-32x192-by-192x4-u8s8s8-z128.0.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,192], formula: *f121, view: transposed}
    a_scale: {shape: [3,32,1], dtype: float32, patterns: *p42}
    a_zero_point: {shape: [3,32,1], formula: {seed: 9, low: 124, high: 132}}
    b: {shape: [192,4], dtype: int8, formula: *f59}
    b_scale: {shape: [4], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EAD876A"}
    y_zero_point: *b5
  out: *o3
  expect: {shape: [3,32,4], digest: c31b60a4596e635cd81495198be8e63f5640ccffe118273608b3706090ae8957, ties: 165 -38}
- id: qlinear_matmul/layers/n16-47x20-by-20x4-u8u8s8-z0.130.13-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,47,20], formula: *f29}
    a_scale: {shape: [16,47,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "97B4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,47,1], formula: *f10}
    b: {shape: [20,4], formula: *f82}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, bits: "382ECE37"}
    y_zero_point: *y75
  expect: {shape: [16,47,4], digest: "83d730a37bd8fd6ffa5b2dc5a101a717edb9d67fe9c99b8f98005768d3869ee1"}
- id: qlinear_matmul/layers/79x3-by-3x77-u8s8s8-z112.m7.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,3], formula: {seed: 3, low: 109, high: 115}}
    a_scale: *a1
    a_zero_point: *a22
    b: {shape: [3,77], dtype: int8, formula: *f141, view: transposed}
    b_scale: {shape: [77], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [77], dtype: int8, patterns: *p37}
    y_scale: *y34
    y_zero_point: *b5
  expect: {shape: [79,77], digest: "8278a3f1723ef51f9ec30964d387584301b82786ba89f42ab023fc580aaa1a92"}
- id: qlinear_matmul/layers/n16-1x3-by-3x271-s8s8s8-zm128.0.0-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,3], formula: *f13}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,271], formula: *f20, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "37792927"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,1,271], digest: "3b4c9a72e9e2b00f76c701b125b83b04a51676e780c5476792b4aa7f0ec9bb48"}
- id: qlinear_matmul/layers/g8-3x192-by-192x3-s8u8u8-zm16.133.151-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,192], formula: *f3, view: transposed}
    a_scale: *a1
    a_zero_point: *y42
    b: {shape: [8,192,3], dtype: uint8, formula: *f75, view: padded-rows}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: *p13}
    b_zero_point: {shape: [8,1,3], dtype: uint8, formula: *f76}
    y_scale: {shape: [], dtype: float32, bits: "3E8D05B0"}
    y_zero_point: *y72
  out: *o2
  expect: {shape: [8,3,3], digest: "34eea97287450b03a7715601156bb84de4d5f51a997af88f8ab8a4673689444b"}
- id: qlinear_matmul/layers/n8-g2-64x32-by-32x1-s8s8s8-z0.0.0-per-row-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,64,32], formula: *f14}
    a_scale: {shape: [8,2,64,1], dtype: float32, patterns: *p46}
    a_zero_point: {shape: [8,2,64,1], formula: *f20}
    b: {shape: [2,32,1], formula: *f30, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,2,64,1], digest: "82c43a3666dbbbb89602a76ada5590473112c0d7153eb1bca55371c7aa187f35"}
- id: qlinear_matmul/layers/320x3-by-3x64-s8s8u8-z0.0.117-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: *f37, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,64], formula: *f33}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "37860194"}
    y_zero_point: *y77
  expect: {shape: [320,64], digest: "2985f30f69a8c0da49b2dc61c37f9c46b6f31ff84d6e48cf5d2ebac102484d6d"}
- id: qlinear_matmul/layers/1x64-by-64x320-u8s8s8-z0.m7.0-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,64], formula: *f51, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,320], dtype: int8, formula: *f137, view: transposed}
    b_scale: *b1
    b_zero_point: *b15
    y_scale: {shape: [], dtype: float32, bits: "38942CDC"}
    y_zero_point: *b5
  expect: {shape: [1,320], digest: "55c9635f00b15f000e0a0410f512ef1db640c77e31db0d0f6d4846ce94d56c64"}
- id: qlinear_matmul/layers/192x142-by-142x13-s8s8u8-z37.5.149-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,142], formula: *f64, view: transposed}
    a_scale: *a1
    a_zero_point: *y7
    b: {shape: [142,13], formula: *f146}
    b_scale: {shape: [13], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [13], formula: *f147}
    y_scale: {shape: [], dtype: float32, bits: "3E5434AD"}
    y_zero_point: *y70
  expect: {shape: [192,13], digest: "7c5ae5edb4c54df4e0bb2583e65473c4bc8ac52f6cbea1acd1d31f233fe3ee9b", ties: 1013 125 2007 166 2176 189}
- id: qlinear_matmul/layers/n3-g2-29x1-by-1x96-u8s8s8-z94.m3.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,29,1], formula: {seed: 3, low: 91, high: 97}}
    a_scale: *a1
    a_zero_point: *y68
    b: {shape: [2,1,96], dtype: int8, formula: {seed: 4, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b11
    y_scale: *y12
    y_zero_point: *b5
  expect: {shape: [3,2,29,96], digest: cf1cb789ad13b9e067e1349bcd5aa00e823166f75ddc49c8ad5e7303a5fc04bd}
- id: qlinear_matmul/layers/3x270-by-270x79-s8s8u8-zm128.5.97-per-row-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,270], formula: *f90}
    a_scale: {shape: [3], dtype: float32, patterns: *p30}
    a_zero_point: {shape: [3], formula: *f114}
    b: {shape: [270,79], formula: {seed: 2, low: -53, high: 63}, view: stepped}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, bits: "3E99FB02"}
    y_zero_point: {shape: [], dtype: uint8, data: "97"}
  expect: {shape: [3,79], digest: "4b2b551dacbb68341e124aff9ee7ba6c9da8a5d205d0c4f4a997cefbfd28e7f2"}
- id: qlinear_matmul/layers/g8-3x1-by-1x192-u8u8u8-z0.121.128-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,1], formula: *f51}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [8,1,192], formula: {seed: 5, low: 118, high: 124}}
    b_scale: {shape: [8,1,192], dtype: float32, patterns: *p29}
    b_zero_point: {shape: [8,1,192], formula: {seed: 6, low: 117, high: 125}}
    y_scale: *y26
    y_zero_point: *y14
  out: *o1
  expect: {shape: [8,3,192], digest: "4370cfd44bd5c3fd3c70aa5664f6d4336c320f6981d5d8e78ce51a9bc915ab25"}
- id: qlinear_matmul/layers/g8-29x29-by-29x45-u8s8s8-z116.m3.3-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,29,29], formula: {seed: 2, low: 113, high: 119}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "116"}
    b: {shape: [8,29,45], dtype: int8, formula: *f93, view: transposed}
    b_scale: {shape: [8,1,45], dtype: float32, patterns: {first: "3B87958B", step: "13B13", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,45], dtype: int8, formula: {seed: 4, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3936D889"}
    y_zero_point: {shape: [], dtype: int8, data: "3"}
  out: *o1
  expect: {shape: [8,29,45], digest: ba6efad7ec9dfe508403b7116c33eed69cd3b3f08b64e39545d57856e1cd5b45}
- id: qlinear_matmul/layers/1x61-by-61x3-s8u8s8-zm128.133.m29-per-channel-w-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,61], formula: *f12}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [61,3], dtype: uint8, formula: *f46, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "385BCC50"}
    y_zero_point: *y54
  out: *o5
  expect: {shape: [1,3], data: -5 127 -34}
- id: qlinear_matmul/layers/n3-64x1-by-1x270-s8s8u8-z0.0.128-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,1], formula: *f14}
    a_scale: {shape: [3,64,1], dtype: float32, patterns: *p18}
    a_zero_point: {shape: [3,64,1], formula: *f20}
    b: {shape: [1,270], formula: *f30}
    b_scale: {shape: [270], dtype: float32, patterns: *p24}
    b_zero_point: {shape: [270], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3913423B"}
    y_zero_point: *y43
  out: *o3
  expect: {shape: [3,64,270], digest: "1f19e0b41816233d5006b333265622508fc32df1721d4ae5842f9103fb554a3b", ties: 13371 103}
- id: qlinear_matmul/layers/g8-32x64-by-64x16-s8s8u8-zm128.m7.119-w-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,64], formula: *f17}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,64,16], formula: *f144, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "38828019"}
    y_zero_point: {shape: [], dtype: uint8, data: "119"}
  out: *o7
  expect: {shape: [8,32,16], digest: ce0eabfb832ea166083bdaf1d011ecb5db0ebe1107cdeab6a755f47e7468a331}
- id: qlinear_matmul/layers/g12-288x1-by-1x1-u8s8u8-z117.0.103-per-channel-w-stepped-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,288,1], formula: {seed: 3, low: 114, high: 120}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "117"}
    b: {shape: [12,1,1], dtype: int8, formula: *f30, view: stepped}
    b_scale: {shape: [12,1,1], dtype: float32, patterns: *p26}
    b_zero_point: {shape: [12,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "381AC71F"}
    y_zero_point: {shape: [], data: "103"}
  out: *o2
  expect: {shape: [12,288,1], digest: "095c0bb96f165a700fc152c4e3f6708e63c9e65831f4557de3afa2fe86029f9a"}
- id: qlinear_matmul/layers/g2-79x15-by-15x140-u8u8u8-z0.125.128-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,79,15], formula: *f36}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,15,140], formula: *f123}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "3818B977"}
    y_zero_point: *y14
  out: *o7
  expect: {shape: [2,79,140], digest: "43101213e6600fd8b5c7d72f26f9b3fb066e1448a8f4e7f5dbe5195bfc9c4eb8"}
- id: qlinear_matmul/layers/n8-8x267-by-267x64-s8s8s8-z0.0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,8,267], formula: *f60}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [267,64], formula: *f88}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4F3DE2"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,8,64], digest: "7392dac60ef97980ff92e834820ad67dbc7f0b11bb1df07967a46b74c24449fa", ties: 37 -9 227 -38 2444 23 2856 -18 3087 26}
- id: qlinear_matmul/layers/265x64-by-64x64-u8u8u8-z161.121.93-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [265,64], formula: {seed: 5, low: 158, high: 164}}
    a_scale: *a1
    a_zero_point: *y60
    b: {shape: [64,64], formula: *f54}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: *f55}
    y_scale: *y3
    y_zero_point: *y45
  out: *o1
  expect: {shape: [265,64], digest: "5f422485a48292a7ac305998f480ba458f9b662fd8111ff9ca72e392536c76ce"}
- id: qlinear_matmul/layers/n3-76x32-by-32x77-s8u8s8-z0.125.0-per-channel-zeros-w-transposed-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,76,32], formula: *f7, view: padded-rows}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [32,77], dtype: uint8, formula: *f26, view: transposed}
    b_scale: {shape: [77], dtype: float32, patterns: *p33}
    b_zero_point: {shape: [77], dtype: uint8, formula: *f27}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,76,77], digest: cd45ee02f95cb830f1f55fbb8e6c433dba79f22132b5843963c08718e2ce5665}
- id: qlinear_matmul/layers/g8-133x32-by-32x1-s8s8s8-zm128.0.0-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,133,32], formula: *f57, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,32,1], formula: *f59, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D857D64"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,133,1], digest: "4719fb2aed3abee66bfe03162de5a4a6f17c098a83faf8cffb43556854f84193", ties: 94 27 324 -11 659 -71}
- id: qlinear_matmul/layers/n2-32x64-by-64x267-u8u8u8-z0.125.157-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: *f22, view: stepped}
    a_scale: {shape: [2,32,1], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [2,32,1], formula: *f39}
    b: {shape: [64,267], formula: *f23}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, bits: "38EBD3F9"}
    y_zero_point: {shape: [], data: "157"}
  out: *o1
  expect: {shape: [2,32,267], digest: ad60a3f344f031c6695134d17503c1f6725e8692d16e553b3fb8293c15979fb9, ties: 15084 208}
- id: qlinear_matmul/layers/192x32-by-32x64-s8s8s8-z0.5.0-per-channel-zeros-w-offset-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,32], formula: *f33, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [32,64], formula: {seed: 3, low: 2, high: 8}, view: offset}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: {seed: 4, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "392C3FA7"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [192,64], digest: c8d22f1dce654a9ba767b1e150cedaf32c6ee5ad1d2271fcb5f9ddaa08d32605, ties: 4981 66 11566 -61}
- id: qlinear_matmul/layers/g12-31x12-by-12x32-u8s8s8-z160.0.0-per-channel-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,31,12], formula: {seed: 4, low: 157, high: 163}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "160"}
    b: {shape: [12,12,32], dtype: int8, formula: *f7}
    b_scale: {shape: [12,1,32], dtype: float32, patterns: *p51}
    b_zero_point: {shape: [12,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "388FF3C1"}
    y_zero_point: *b5
  out: *o1
  expect: {shape: [12,31,32], digest: "76eae920121a240b6cbe54e5563bd42f2cae4bf08f3543e863859502caa9a7e4"}
- id: qlinear_matmul/layers/n16-4x320-by-320x3-u8u8u8-z149.125.137-per-channel-zeros-per-row-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,320], formula: *f62}
    a_scale: {shape: [16,4,1], dtype: float32, patterns: *p3}
    a_zero_point: {shape: [16,4,1], formula: {seed: 8, low: 145, high: 153}}
    b: {shape: [320,3], formula: {seed: 6, low: 0, high: 250}, view: padded-rows}
    b_scale: {shape: [3], dtype: float32, patterns: *p7}
    b_zero_point: {shape: [3], formula: *f27}
    y_scale: {shape: [], dtype: float32, bits: "3F13256A"}
    y_zero_point: *y58
  out: *o3
  expect: {shape: [16,4,3], digest: "4f73b17a65b989a918dbcdf48eae2883f37f36aad3e15b9c0708404b7640e95d"}
- id: qlinear_matmul/layers/n3-128x64-by-64x32-s8s8u8-z0.m7.163-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,128,64], formula: *f30}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [64,32], formula: *f137}
    b_scale: {shape: [32], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [32], formula: *f131}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "163"}
  out: *o1
  expect: {shape: [3,128,32], digest: "7ad8372e54a087d08cd6ed35764c5c53eb09d6f0ca7d3248593b5e96bd5fe7fb"}
- id: qlinear_matmul/layers/g12-64x1-by-1x16-u8u8u8-z128.121.161-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,64,1], formula: *f151}
    a_scale: *a1
    a_zero_point: *y14
    b: {shape: [12,1,16], formula: *f15, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y12
    y_zero_point: *y60
  out: *o2
  expect: {shape: [12,64,16], digest: "668fa05f4d8bf9d783698535631c2f26e90aa17e0ea04e98e92a1563c5ecac0b"}
- id: qlinear_matmul/layers/n16-g8-3x45-by-45x3-u8s8u8-z128.0.102-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,3,45], formula: *f67, view: stepped}
    a_scale: {shape: [16,8,3,1], dtype: float32, patterns: *p50}
    a_zero_point: {shape: [16,8,3,1], formula: *f79}
    b: {shape: [8,45,3], dtype: int8, formula: *f7}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y3
    y_zero_point: {shape: [], data: "102"}
  out: *o1
  expect: {shape: [16,8,3,3], digest: "59a0efc4895770500b358bb94630bcc22efed39b2a798cfa53b0dd9352e8ceb1"}
- id: qlinear_matmul/layers/n8-g2-45x32-by-32x16-u8u8u8-z149.125.92-per-channel-zeros-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,45,32], formula: {seed: 3, low: 146, high: 152}, view: transposed}
    a_scale: *a1
    a_zero_point: *y17
    b: {shape: [2,32,16], formula: *f110, view: transposed}
    b_scale: {shape: [2,1,16], dtype: float32, patterns: *p31}
    b_zero_point: {shape: [2,1,16], formula: *f111}
    y_scale: *y3
    y_zero_point: *a5
  out: *o1
  expect: {shape: [8,2,45,16], digest: "1a19fd293faa9369a3e8eba83f4b7d75a55b33acb889441f6ce79e332d8b73fa"}
- id: qlinear_matmul/layers/n3-g2-32x31-by-31x64-s8s8s8-z0.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,31], formula: *f5, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,31,64], formula: *f6, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D7EFD0A"}
    y_zero_point: *b2
  expect: {shape: [3,2,32,64], digest: "1f64583eb3065ebbaf34da42717ad3c6850e160493e509cfb29a775ba3e292ca", ties: 76 24 245 -11 880 4 1062 -18 1411 -16 1709 29 1793 -10 2063 -26 2146 -38 2313 -27 2899 -24 4307 15 4494 29 5029 -36 5207 2 5694 22 6090 3 6485 0 8058 -4 8072 11 8440 32 8975 35 9017 69 9095 19 10457 38 11341 -43}
- id: qlinear_matmul/layers/261x3-by-3x32-s8u8s8-zm128.121.0-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [261,3], formula: *f12, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,32], dtype: uint8, formula: *f152}
    b_scale: *b1
    b_zero_point: *b14
    y_scale: *y12
    y_zero_point: *b2
  expect: {shape: [261,32], digest: d9524a561e668702c7570c5071987745ea69ca013977f480b72a904a68583cb9}
- id: qlinear_matmul/layers/n3-271x3-by-3x21-s8s8s8-z0.m7.m19-w-padded-rows-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,271,3], formula: *f37, view: offset}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [3,21], formula: *f73, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "3780AD16"}
    y_zero_point: *y76
  out: *o1
  expect: {shape: [3,271,21], digest: e6c7f240c6329277b4658d0cab1545674da5866b2594fdf026de14cccd032ec5}
- id: qlinear_matmul/layers/n3-g2-3x267-by-267x3-u8u8u8-z0.130.152-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,267], formula: *f91, view: transposed}
    a_scale: *a1
    a_zero_point: *b2
    b: {shape: [2,267,3], formula: *f107, view: transposed}
    b_scale: *b1
    b_zero_point: *b9
    y_scale: {shape: [], dtype: float32, bits: "3E8E0944"}
    y_zero_point: *a7
  out: *o1
  expect: {shape: [3,2,3,3], digest: bbef0598df1cab6187b9546ed02a03531c6a90ede527d9ee01d7cbeba69bb2b4}
