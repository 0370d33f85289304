# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: matmul_integer
tags: [layers, extended]
since: 2
cases:
- id: matmul_integer/layers/266x257-by-257x7-s8s8-zm22.0-per-channel
  clauses: &c1 [matmul_integer.sum]
  dtypes: [int8]
  inputs:
    a: {shape: [266,257], formula: {seed: 316, low: -128, high: 127}}
    b: {shape: [257,7], dtype: int8, formula: {seed: 317, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "-22"}
    b_zero_point: {shape: [7], dtype: int8, patterns: &p1 {first: "00", step: "0"}}
  expect: {shape: [266,7], digest: "32672194b31adf643d0ecda3c6857605a96c0f8077b087b80a8f0a401d054471"}
- id: matmul_integer/layers/260x19-by-19x269-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [260,19], formula: {seed: 596, low: -128, high: 127}}
    b: {shape: [19,269], dtype: int8, formula: {seed: 597, low: -63, high: 63}}
    a_zero_point: &a1 {shape: [], data: "-128"}
    b_zero_point: {shape: [269], dtype: int8, patterns: *p1}
  out: &o1 {fill: finite}
  expect: {shape: [260,269], digest: e5ff5788990fa652b496a8e8b7a01b65141032ca24ca76134296771d16e6863b}
- id: matmul_integer/layers/5x260-by-260x259-s8s8-z1.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,260], formula: {seed: 786, low: -128, high: 127}}
    b: {shape: [260,259], dtype: int8, formula: {seed: 787, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "1"}
    b_zero_point: {shape: [259], dtype: int8, patterns: *p1}
  expect: {shape: [5,259], digest: "7a35ab1f5e54bd079f624e3e2f31cbe924fd7e9b64dce97af7e575fb51c93795"}
- id: matmul_integer/layers/64x32-by-32x64-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,32], formula: {seed: 53, low: -128, high: 127}}
    b: {shape: [32,64], dtype: int8, formula: {seed: 54, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [64,64], digest: "83d541603289c94d073785c03d4717c6d9777860571c3a65b674e276851c9d35"}
- id: matmul_integer/layers/64x64-by-64x48-u8s8-z113.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: &c2 [matmul_integer.sum, memory.views]
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: {seed: 721, low: 0, high: 255}, view: transposed}
    b: {shape: [64,48], dtype: int8, formula: {seed: 722, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 724, low: 109, high: 117}}
    b_zero_point: {shape: [48], dtype: int8, patterns: *p1}
  out: &o2 {view: transposed, fill: finite}
  expect: {shape: [64,48], digest: "58afe47d406566baa751143a882b7d591d2a4e1058651021af3a0ee524bb7847"}
- id: matmul_integer/layers/32x64-by-64x64-u8u8-z128.121-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,64], formula: {seed: 885, low: 0, high: 255}}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 886, low: 0, high: 242}}
    a_zero_point: &a2 {shape: [], data: "128"}
    b_zero_point: &b1 {shape: [], dtype: uint8, data: "121"}
  out: &o3 {view: padded-rows}
  expect: {shape: [32,64], digest: "35aa61e42b5897e96d31525c188a70ea8ca6c58927a0d9e9a82f8d7603977a5a"}
- id: matmul_integer/layers/64x47-by-47x64-s8s8-z0.0-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,47], formula: {seed: 690, low: -128, high: 127}, view: transposed}
    b: {shape: [47,64], dtype: int8, formula: {seed: 691, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 693, low: -4, high: 4}}
  out: &o4 {view: transposed}
  expect: {shape: [64,64], digest: "2f8d8e1720e37ae62179818ae99d8225c0469cc5f23c58ad4e6c347478bed0d3"}
- id: matmul_integer/layers/n8-4x64-by-64x64-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,64], formula: {seed: 493, low: 0, high: 255}}
    b: {shape: [64,64], dtype: int8, formula: &f1 {seed: 494, low: -63, high: 63}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [8,4,64], digest: "1194f8a14df53f815437c4af4357b5f77282df806f62174ae8464b2939e169c1"}
- id: matmul_integer/layers/69x64-by-64x32-u8u8-z94.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [69,64], formula: {seed: 204, low: 0, high: 255}, view: transposed}
    b: {shape: [64,32], dtype: uint8, formula: {seed: 205, low: 11, high: 255}, view: transposed}
    a_zero_point: {shape: [], data: "94"}
    b_zero_point: {shape: [32], dtype: uint8, formula: {seed: 206, low: 129, high: 137}}
  expect: {shape: [69,32], digest: fcd90295cf27ecf8bd247eb41111498981af3a8840b18ccba1712b33b2771097}
- id: matmul_integer/layers/n3-g2-32x4-by-4x45-s8s8-zm128.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,4], formula: {seed: 192, low: -128, high: 127}}
    b: {shape: [2,4,45], dtype: int8, formula: {seed: 193, low: -63, high: 63}}
    a_zero_point: {shape: [3,2,32,1], formula: {seed: 195, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,45], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [3,2,32,45], digest: "58baf2d3a5729f8f6dd0d98cae13a5b44ff2d382e157fa62b8cf12f8a3561a36"}
- id: matmul_integer/layers/n3-23x64-by-64x64-s8s8-zm128.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,23,64], formula: {seed: 273, low: -128, high: 127}, view: transposed}
    b: {shape: [64,64], dtype: int8, formula: {seed: 274, low: -63, high: 63}}
    a_zero_point: {shape: [3,23,1], formula: {seed: 276, low: -128, high: -124}}
  expect: {shape: [3,23,64], digest: "18b47f68d19ebf69cb9de662ca24f09ea0c32decb231177c8737f3e5a7b87652"}
- id: matmul_integer/layers/g2-32x64-by-64x45-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 685, low: 0, high: 255}}
    b: {shape: [2,64,45], dtype: uint8, formula: {seed: 686, low: 0, high: 250}}
    b_zero_point: {shape: [2,1,45], dtype: uint8, formula: {seed: 687, low: 121, high: 129}}
  out: *o1
  expect: {shape: [2,32,45], digest: cc1d09d401a5d0e37d2079fce63c6543d300bc4304d5cae2844a9d689d300b61}
- id: matmul_integer/layers/n3-64x3-by-3x80-u8u8-z128.121-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,3], formula: {seed: 999, low: 0, high: 255}}
    b: {shape: [3,80], dtype: uint8, formula: {seed: 1000, low: 0, high: 242}}
    a_zero_point: {shape: [3,64,1], formula: {seed: 1002, low: 124, high: 132}}
    b_zero_point: {shape: [80], dtype: uint8, formula: {seed: 1001, low: 117, high: 125}}
  expect: {shape: [3,64,80], digest: "3bfa440d2ee29370cc1f82aabccf2f3630eccbd783c0276a34afe8cb7198c26c"}
- id: matmul_integer/layers/g2-32x64-by-64x45-s8s8-zm128.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 379, low: -128, high: 127}, view: transposed}
    b: {shape: [2,64,45], dtype: int8, formula: {seed: 380, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  expect: {shape: [2,32,45], digest: "0f30f07ec14b0afb4dd8369d4b5b3e26d3b9ccdcffb27f8836cfdd0b7b4b551e"}
- id: matmul_integer/layers/n16-3x45-by-45x64-s8s8-zm128.0-per-channel-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,45], formula: &f2 {seed: 198, low: -128, high: 127}}
    b: {shape: [45,64], dtype: int8, formula: {seed: 199, low: -63, high: 63}, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [16,3,64], digest: "1aca022558e122baba3464b94f1c1a12b3110722b845a46076323656494aa8a1"}
- id: matmul_integer/layers/g2-64x47-by-47x32-u8s8-z99.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,47], formula: {seed: 26, low: 0, high: 255}}
    b: {shape: [2,47,32], dtype: int8, formula: {seed: 27, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "99"}
  expect: {shape: [2,64,32], digest: dcdf749610381a74bc7e7e19687db59d4dc5011ab066a10a6c855e345741a97c}
- id: matmul_integer/layers/77x32-by-32x32-s8s8-zm128.0-per-row-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,32], formula: {seed: 798, low: -128, high: 127}}
    b: {shape: [32,32], dtype: int8, formula: {seed: 799, low: -63, high: 63}}
    a_zero_point: {shape: [77], formula: {seed: 801, low: -128, high: -124}}
  out: *o3
  expect: {shape: [77,32], digest: "6372501f1098c9de61a01ec684556dfcc7dfa98828785cbd4e89c7fd2f73910a"}
- id: matmul_integer/layers/127x3-by-3x47-u8s8-z0.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [127,3], formula: {seed: 78, low: 0, high: 255}}
    b: {shape: [3,47], dtype: int8, formula: {seed: 79, low: -63, high: 63}, view: stepped}
    b_zero_point: {shape: [47], dtype: int8, patterns: *p1}
  expect: {shape: [127,47], digest: "95fc1c13f1550954c8bfb0f13e23f3a6092e97f044c553a676b36161c4e08596"}
- id: matmul_integer/layers/64x96-by-96x3-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: {seed: 73, low: -128, high: 127}, view: transposed}
    b: {shape: [96,3], dtype: int8, formula: {seed: 74, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [64,3], digest: "0b30331bb43c612acd163391532c969d750ee5eb0c06dca27f355b5090c2103a"}
- id: matmul_integer/layers/n16-128x3-by-3x3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,128,3], formula: {seed: 648, low: -128, high: 127}}
    b: {shape: [3,3], dtype: int8, formula: {seed: 649, low: -63, high: 63}}
    a_zero_point: *a1
  expect: {shape: [16,128,3], digest: "19bf6898053af4f9243553ae7bd54024d4cbd4df9c58d88f6e4d997402c2c5f1"}
- id: matmul_integer/layers/n3-32x64-by-64x45-s8s8-zm128.5-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,64], formula: {seed: 42, low: -128, high: 127}}
    b: {shape: [64,45], dtype: int8, formula: {seed: 43, low: -53, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [45], dtype: int8, formula: {seed: 44, low: 1, high: 9}}
  expect: {shape: [3,32,45], digest: "9944f6aaa9e73b7fcf05789564d66ce54bdf86e955943225abf28ef82fb5084d"}
- id: matmul_integer/layers/144x3-by-3x73-u8u8-z90.125-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [144,3], formula: {seed: 513, low: 0, high: 255}, view: transposed}
    b: {shape: [3,73], dtype: uint8, formula: {seed: 514, low: 0, high: 250}, view: transposed}
    a_zero_point: &a3 {shape: [], data: "90"}
    b_zero_point: &b2 {shape: [], dtype: uint8, data: "125"}
  out: *o4
  expect: {shape: [144,73], digest: dd31b78701446c90231029ed3e0b4d0439b702acd5f035d42130c7aa197253e2}
- id: matmul_integer/layers/n16-1x76-by-76x96-u8u8-z0.125-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,76], formula: {seed: 838, low: 0, high: 255}, view: transposed}
    b: {shape: [76,96], dtype: uint8, formula: {seed: 839, low: 0, high: 250}}
    b_zero_point: {shape: [96], dtype: uint8, formula: {seed: 840, low: 121, high: 129}}
  out: *o4
  expect: {shape: [16,1,96], digest: f9a254ce8a06b7a32e80073bbff932d7b2f13408caf67c2c0b07535caca7bcc5}
- id: matmul_integer/layers/64x79-by-79x32-s8u8-zm128.121-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,79], formula: {seed: 753, low: -128, high: 127}, view: transposed}
    b: {shape: [79,32], dtype: uint8, formula: {seed: 754, low: 0, high: 242}}
    a_zero_point: *a1
    b_zero_point: *b1
  expect: {shape: [64,32], digest: ac8f10ce1a4cc7c9807c8217fde567252495a6d0a5d3c31c0b1c33df1831bd46}
- id: matmul_integer/layers/g2-45x64-by-64x32-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: {seed: 860, low: -128, high: 127}}
    b: {shape: [2,64,32], dtype: int8, formula: {seed: 861, low: -63, high: 63}}
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p1}
  expect: {shape: [2,45,32], digest: b38d8b689076f2e82ed9c033560fa6b465eb4a52b5912e4c28e9362587e536ff}
- id: matmul_integer/layers/64x64-by-64x71-u8s8-z0.0-per-row-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: {seed: 722, low: 0, high: 255}, view: padded-rows}
    b: {shape: [64,71], dtype: int8, formula: {seed: 723, low: -63, high: 63}}
    a_zero_point: {shape: [64], formula: {seed: 725, low: 0, high: 4}}
  out: *o1
  expect: {shape: [64,71], digest: d9ec9647ae329c355278747898849572868cd49eebe3cca8f1a844661cc8072b}
- id: matmul_integer/layers/g2-3x256-by-256x3-s8u8-zm128.125-per-channel-zeros-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,256], formula: {seed: 574, low: -128, high: 127}, view: transposed}
    b: {shape: [2,256,3], dtype: uint8, formula: {seed: 575, low: 0, high: 250}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: {seed: 576, low: 121, high: 129}}
  out: *o3
  expect: {shape: [2,3,3], digest: "9dba3d068350c73bab59a187fc29dcdff5597ce2595f640ca02d31ffd90f9a3c"}
- id: matmul_integer/layers/n3-28x64-by-64x3-u8s8-z128.m7-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,28,64], formula: {seed: 539, low: 0, high: 255}, view: stepped}
    b: {shape: [64,3], dtype: int8, formula: {seed: 540, low: -63, high: 49}, view: transposed}
    a_zero_point: {shape: [3,28,1], formula: {seed: 542, low: 124, high: 132}}
    b_zero_point: &b3 {shape: [], dtype: int8, data: "-7"}
  out: *o4
  expect: {shape: [3,28,3], digest: ee3f04ab019e0c8bba60f961a15b34ce683997a771542f6f7a7229048af21126}
- id: matmul_integer/layers/77x3-by-3x141-s8s8-zm128.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,3], formula: &f3 {seed: 248, low: -128, high: 127}, view: transposed}
    b: {shape: [3,141], dtype: int8, formula: &f4 {seed: 249, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [141], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [77,141], digest: e8a31ea3c07170d8446dc96230b02c10fd76092c63e40fbb39c0fbd246a2b5cd}
- id: matmul_integer/layers/n16-g2-1x64-by-64x64-u8u8-z149.125-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,64], formula: {seed: 958, low: 0, high: 255}}
    b: {shape: [2,64,64], dtype: uint8, formula: {seed: 959, low: 0, high: 250}, view: padded-rows}
    a_zero_point: &a4 {shape: [], data: "149"}
    b_zero_point: *b2
  expect: {shape: [16,2,1,64], digest: "7d06b06da6cd2a2a066dc8a780b3b58efa5d0d756b14c6988cfb4b6c1e8c3b8d"}
- id: matmul_integer/layers/g2-37x96-by-96x3-u8s8-z102.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,37,96], formula: {seed: 732, low: 0, high: 255}}
    b: {shape: [2,96,3], dtype: int8, formula: {seed: 733, low: -63, high: 63}}
    a_zero_point: {shape: [2,37,1], formula: {seed: 735, low: 98, high: 106}}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [2,37,3], digest: "1176d8ac453e8cffea4deac0c9ecce6216840a596e66210eed19f86fccd009c4"}
- id: matmul_integer/layers/141x77-by-77x3-u8u8-z127.130-per-channel-zeros-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [141,77], formula: {seed: 786, low: 0, high: 255}}
    b: {shape: [77,3], dtype: uint8, formula: {seed: 787, low: 5, high: 255}}
    a_zero_point: {shape: [141], formula: {seed: 789, low: 123, high: 131}}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 788, low: 126, high: 134}}
  out: *o4
  expect: {shape: [141,3], digest: "0d64c00e0b726b4c50ddb4d6639d07d93097c5bd98b771993cd1c344113378eb"}
- id: matmul_integer/layers/96x3-by-3x64-s8s8-z0.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [96,3], formula: {seed: 229, low: -128, high: 127}, view: transposed}
    b: {shape: [3,64], dtype: int8, formula: {seed: 230, low: -63, high: 63}}
    a_zero_point: {shape: [96], formula: {seed: 232, low: -4, high: 4}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [96,64], digest: "787f9406eebc7e81838d837361327dbed5114284e4880c0628bde0fdd96f2c0a"}
- id: matmul_integer/layers/n3-96x29-by-29x3-u8s8-z0.0-per-channel-per-row-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,96,29], formula: &f5 {seed: 626, low: 0, high: 255}}
    b: {shape: [29,3], dtype: int8, formula: &f6 {seed: 627, low: -63, high: 63}, view: stepped}
    a_zero_point: {shape: [3,96,1], formula: {seed: 629, low: 0, high: 4}}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [3,96,3], digest: "6de21242b566bb7db7905771749ceb0851a170b280bb3a0de6ab2be29b9fca5a"}
- id: matmul_integer/layers/g2-47x3-by-3x128-s8s8-zm128.m3-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,3], formula: {seed: 469, low: -128, high: 127}}
    b: {shape: [2,3,128], dtype: int8, formula: {seed: 470, low: -63, high: 57}}
    a_zero_point: {shape: [2,47,1], formula: {seed: 472, low: -128, high: -124}}
    b_zero_point: &b4 {shape: [], dtype: int8, data: "-3"}
  expect: {shape: [2,47,128], digest: b24b71b2ed166c98680cc7789a6739a06c420424c9845fb30769bb81bc10a029}
- id: matmul_integer/layers/64x96-by-96x64-s8s8-z0.2-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: {seed: 48, low: -128, high: 127}}
    b: {shape: [96,64], dtype: int8, formula: {seed: 49, low: -59, high: 63}, view: transposed}
    b_zero_point: &b5 {shape: [], dtype: int8, data: "2"}
  expect: {shape: [64,64], digest: "35e3203ef6b40338f6ca0158199546c010296b73e162e0f7ab49a0159791c16c"}
- id: matmul_integer/layers/n16-4x44-by-44x45-s8s8-zm128.0-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,44], formula: &f7 {seed: 640, low: -128, high: 127}, view: transposed}
    b: {shape: [44,45], dtype: int8, formula: {seed: 641, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [16,4,1], formula: {seed: 643, low: -128, high: -124}}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [16,4,45], digest: "8b6604f12ca1d6e556685b6120216906ef11d148c6f39089662c024be98b3763"}
- id: matmul_integer/layers/n21-3x32-by-32x141-u8s8-z110.0-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [21,3,32], formula: {seed: 215, low: 0, high: 255}}
    b: {shape: [32,141], dtype: int8, formula: {seed: 216, low: -63, high: 63}}
    a_zero_point: {shape: [21,3,1], formula: {seed: 218, low: 106, high: 114}}
  expect: {shape: [21,3,141], digest: "5e69f0b783cbcae1f5716a389dee0380b10826cf6b112ab919831b72784f70f9"}
- id: matmul_integer/layers/g8-192x3-by-3x1-u8s8-z122.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,192,3], formula: {seed: 486, low: 0, high: 255}, view: transposed}
    b: {shape: [8,3,1], dtype: int8, formula: {seed: 487, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "122"}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p1}
  expect: {shape: [8,192,1], digest: "22530a00a7d61d8fba60500ef7f22da5f62b8b54078ff188c15115e0c85cde80"}
- id: matmul_integer/layers/g2-32x29-by-29x64-s8s8-zm128.2-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,29], formula: {seed: 560, low: -128, high: 127}, view: transposed}
    b: {shape: [2,29,64], dtype: int8, formula: {seed: 561, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,64], dtype: int8, formula: {seed: 562, low: -2, high: 6}}
  out: *o4
  expect: {shape: [2,32,64], digest: c900ec709050dfd6b6750739b48d20dc68496e113d4aaca65044079bf5f2a6b1}
- id: matmul_integer/layers/n3-4x76-by-76x64-s8u8-zm128.133-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,76], formula: &f8 {seed: 483, low: -128, high: 127}}
    b: {shape: [76,64], dtype: uint8, formula: {seed: 484, low: 11, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 485, low: 129, high: 137}}
  out: *o1
  expect: {shape: [3,4,64], digest: "51a645a6faea17f8915572349c217ce19cad2870a52000b3eac918260da1cd90"}
- id: matmul_integer/layers/64x1-by-1x192-u8u8-z0.125-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,1], formula: {seed: 381, low: 0, high: 255}}
    b: {shape: [1,192], dtype: uint8, formula: {seed: 382, low: 0, high: 250}, view: transposed}
    b_zero_point: {shape: [192], dtype: uint8, formula: {seed: 383, low: 121, high: 129}}
  out: *o4
  expect: {shape: [64,192], digest: eeda88c2d6110c64f4c5dbbea1f1e58bca995bd1aea2dc1bf60c5dcbb05c0c8f}
- id: matmul_integer/layers/n3-32x47-by-47x47-s8s8-z0.m3-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,47], formula: {seed: 324, low: -128, high: 127}}
    b: {shape: [47,47], dtype: int8, formula: {seed: 325, low: -63, high: 57}}
    b_zero_point: *b4
  out: *o3
  expect: {shape: [3,32,47], digest: aa02b12028340c467252aecf1d09bc16afe19570791786fe2ea0a8132f739620}
- id: matmul_integer/layers/143x32-by-32x44-u8u8-z0.125-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [143,32], formula: {seed: 773, low: 0, high: 255}}
    b: {shape: [32,44], dtype: uint8, formula: {seed: 774, low: 0, high: 250}}
    a_zero_point: {shape: [143], formula: {seed: 776, low: 0, high: 4}}
    b_zero_point: {shape: [44], dtype: uint8, formula: {seed: 775, low: 121, high: 129}}
  expect: {shape: [143,44], digest: "3d30c6c9ef2211653451c8ca9165eab95802961e5629b57e2cd8d68758310462"}
- id: matmul_integer/layers/g2-64x69-by-69x3-s8s8-zm128.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,69], formula: &f9 {seed: 771, low: -128, high: 127}}
    b: {shape: [2,69,3], dtype: int8, formula: &f10 {seed: 772, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: {seed: 774, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [2,64,3], digest: "50afbdeb0168b960bbb3912be22ef5b544ffecbd94907a735747e5474868589e"}
- id: matmul_integer/layers/n8-32x64-by-64x3-u8u8-z137.121-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,64], formula: {seed: 647, low: 0, high: 255}, view: transposed}
    b: {shape: [64,3], dtype: uint8, formula: {seed: 648, low: 0, high: 242}}
    a_zero_point: {shape: [], data: "137"}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 649, low: 117, high: 125}}
  expect: {shape: [8,32,3], digest: e3eaeb2656697ad865950a9e6251f037416a1298eefcb22280ecaa34ffa87fb1}
- id: matmul_integer/layers/n16-g2-1x96-by-96x32-s8s8-zm128.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,96], formula: {seed: 507, low: -128, high: 127}, view: transposed}
    b: {shape: [2,96,32], dtype: int8, formula: {seed: 508, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p1}
  expect: {shape: [16,2,1,32], digest: "215232826cdeaf8b4d9081c41bdfe2a8741092f4dd5a9680bd3ac1942170ecac"}
- id: matmul_integer/layers/g8-4x32-by-32x32-u8s8-z168.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,32], formula: &f11 {seed: 291, low: 0, high: 255}}
    b: {shape: [8,32,32], dtype: int8, formula: &f12 {seed: 292, low: -63, high: 63}, view: transposed}
    a_zero_point: &a5 {shape: [], data: "168"}
  out: *o4
  expect: {shape: [8,4,32], digest: d1f3f3edc89dfcd2e6fe5eaf8a7d4d86775a873c5a5b765a01b7e43f3475b805}
- id: matmul_integer/layers/g2-45x32-by-32x64-u8u8-z0.125-per-row-w-stepped-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,45,32], formula: {seed: 752, low: 0, high: 255}, view: transposed}
    b: {shape: [2,32,64], dtype: uint8, formula: {seed: 753, low: 0, high: 250}, view: stepped}
    a_zero_point: {shape: [2,45,1], formula: {seed: 755, low: 0, high: 4}}
    b_zero_point: *b2
  out: *o2
  expect: {shape: [2,45,64], digest: "4c46bf3f8f0c7449ef7aa881097bb5e6d12a8b7044076958ff8bcf452b09035a"}
- id: matmul_integer/layers/n8-44x3-by-3x32-s8s8-zm128.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,44,3], formula: {seed: 478, low: -128, high: 127}}
    b: {shape: [3,32], dtype: int8, formula: {seed: 479, low: -63, high: 63}, view: stepped}
    a_zero_point: *a1
    b_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [8,44,32], digest: "6d3251a0e413df340b91339e38cfee9f1677209c2154a7dcd0cf3607d0c4c64c"}
- id: matmul_integer/layers/n3-271x3-by-3x4-u8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,271,3], formula: {seed: 307, low: 0, high: 255}}
    b: {shape: [3,4], dtype: int8, formula: {seed: 308, low: -63, high: 63}}
  out: *o4
  expect: {shape: [3,271,4], digest: "20a22ba990ab6455ca645d3131788521516d86a8e8ab5fa341f9b3614c5d0f86"}
- id: matmul_integer/layers/3x32-by-32x269-s8u8-zm128.133-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32], formula: {seed: 784, low: -128, high: 127}}
    b: {shape: [32,269], dtype: uint8, formula: {seed: 785, low: 11, high: 255}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [269], dtype: uint8, formula: {seed: 786, low: 129, high: 137}}
  out: *o4
  expect: {shape: [3,269], digest: "032ac71f03804829a77e3022bd50f0a57b355221d880d1f2547a4e6126be5061"}
- id: matmul_integer/layers/n3-77x29-by-29x32-u8u8-z110.125-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,77,29], formula: {seed: 116, low: 0, high: 255}}
    b: {shape: [29,32], dtype: uint8, formula: {seed: 117, low: 0, high: 250}, view: transposed}
    a_zero_point: {shape: [], data: "110"}
    b_zero_point: *b2
  expect: {shape: [3,77,32], digest: d450e50d2d72e0c5b583bca54c0566ba58e2e38413b285ea28d324420d02d8ab}
- id: matmul_integer/layers/n3-g2-320x3-by-3x1-s8s8-zm128.0-per-row-w-stepped-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,320,3], formula: *f8, view: transposed}
    b: {shape: [2,3,1], dtype: int8, formula: {seed: 484, low: -63, high: 63}, view: stepped}
    a_zero_point: {shape: [3,2,320,1], formula: {seed: 486, low: -128, high: -124}}
  out: *o4
  expect: {shape: [3,2,320,1], digest: "33c2c906ec8a3968924256510ca46aa4ec162e5a4a312cc3c15c206d97e07297"}
- id: matmul_integer/layers/288x1-by-1x32-u8s8-z161.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [288,1], formula: {seed: 850, low: 0, high: 255}, view: transposed}
    b: {shape: [1,32], dtype: int8, formula: {seed: 851, low: -63, high: 63}, view: transposed}
    a_zero_point: &a6 {shape: [], data: "161"}
  expect: {shape: [288,32], digest: "3e9b9de190964b2a3eb92dd348a0067718b923c1baeda0bb58bc3791ec4b21cc"}
- id: matmul_integer/layers/n16-1x320-by-320x3-s8s8-z0.0-per-channel-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,320], formula: &f13 {seed: 493, low: -128, high: 127}, view: stepped}
    b: {shape: [320,3], dtype: int8, formula: *f1, view: transposed}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [16,1,3], digest: b8c9a6cf5cf37fcc7f7f0b3fae9922c3693c249e2221c7685cb58b207246171d}
- id: matmul_integer/layers/n16-g2-64x3-by-3x3-u8u8-z0.125-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,3], formula: {seed: 863, low: 0, high: 255}}
    b: {shape: [2,3,3], dtype: uint8, formula: &f14 {seed: 864, low: 0, high: 250}}
    a_zero_point: {shape: [16,2,64,1], formula: {seed: 866, low: 0, high: 4}}
    b_zero_point: *b2
  out: *o1
  expect: {shape: [16,2,64,3], digest: "36cd74a4a268a89a75edcbd4f005efe656d7019957d673f0d2d5c02e0a74c053"}
- id: matmul_integer/layers/4x320-by-320x64-u8s8-z102.m7-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,320], formula: {seed: 311, low: 0, high: 255}, view: transposed}
    b: {shape: [320,64], dtype: int8, formula: {seed: 312, low: -63, high: 49}}
    a_zero_point: {shape: [], data: "102"}
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 313, low: -11, high: -3}}
  out: *o4
  expect: {shape: [4,64], digest: "166d5d901183111bceb2d2588a1df69f385cf39f5eb9a9004b57bcbfe441bc72"}
- id: matmul_integer/layers/g12-4x78-by-78x4-u8s8-z0.0-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,78], formula: {seed: 256, low: 0, high: 255}, view: transposed}
    b: {shape: [12,78,4], dtype: int8, formula: {seed: 257, low: -63, high: 63}}
    a_zero_point: {shape: [12,4,1], formula: {seed: 259, low: 0, high: 4}}
  out: *o4
  expect: {shape: [12,4,4], digest: fdcb2afd3b94d99930f5c98e62e7fa30de90b520aae61bb36a5f0c268b1a90a2}
- id: matmul_integer/layers/n16-4x3-by-3x268-u8u8-z128.130-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,3], formula: {seed: 701, low: 0, high: 255}, view: transposed}
    b: {shape: [3,268], dtype: uint8, formula: {seed: 702, low: 5, high: 255}, view: padded-rows}
    a_zero_point: *a2
    b_zero_point: {shape: [268], dtype: uint8, formula: {seed: 703, low: 126, high: 134}}
  out: *o4
  expect: {shape: [16,4,268], digest: "0aee63b9d9d1aa97e9deeedea7a5f201425e90bc51d855c10985c5f97356bd4e"}
- id: matmul_integer/layers/g8-77x4-by-4x32-u8u8-z128.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,77,4], formula: {seed: 547, low: 0, high: 255}}
    b: {shape: [8,4,32], dtype: uint8, formula: {seed: 548, low: 0, high: 242}}
    a_zero_point: *a2
    b_zero_point: {shape: [8,1,32], dtype: uint8, formula: {seed: 549, low: 117, high: 125}}
  expect: {shape: [8,77,32], digest: "161a263cadef757a55866be11d56c34cc4ebdace1fe59eac19384915af418ca7"}
- id: matmul_integer/layers/g12-3x76-by-76x3-u8u8-z0.130-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,76], formula: {seed: 67, low: 0, high: 255}}
    b: {shape: [12,76,3], dtype: uint8, formula: {seed: 68, low: 5, high: 255}, view: transposed}
    b_zero_point: {shape: [12,1,3], dtype: uint8, patterns: {first: "82", step: "0"}}
  expect: {shape: [12,3,3], digest: "1943bf0411083fdf81a40c57608b941ce94e4da1b66d9fad07cea160e530d300"}
- id: matmul_integer/layers/n3-69x45-by-45x4-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,69,45], formula: {seed: 304, low: -128, high: 127}}
    b: {shape: [45,4], dtype: int8, formula: {seed: 305, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  expect: {shape: [3,69,4], digest: "4c823a1013a55a05853368edc10b5e1ac74a8afe8184418a14ec8a80a2eb597f"}
- id: matmul_integer/layers/g2-4x3-by-3x512-s8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,4,3], formula: {seed: 744, low: -128, high: 127}}
    b: {shape: [2,3,512], dtype: int8, formula: {seed: 745, low: -63, high: 63}}
  out: *o4
  expect: {shape: [2,4,512], digest: "93f6e8b310d4e6f0d8cb760b49e4984f4f9ac3b7db2584998b4416c374e5f4ae"}
- id: matmul_integer/layers/96x64-by-64x47-s8s8-z0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [96,64], formula: {seed: 363, low: -128, high: 127}}
    b: {shape: [64,47], dtype: int8, formula: {seed: 364, low: -63, high: 63}}
    b_zero_point: {shape: [47], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [96,47], digest: "53ca678841105fed3b1974290050dad0d1afc7b547eb1d9626bde4387fb5ffa6"}
- id: matmul_integer/layers/32x3-by-3x271-u8u8-z0.133-per-channel-zeros-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,3], formula: {seed: 84, low: 0, high: 255}, view: transposed}
    b: {shape: [3,271], dtype: uint8, formula: {seed: 85, low: 11, high: 255}}
    a_zero_point: {shape: [32], formula: {seed: 87, low: 0, high: 4}}
    b_zero_point: {shape: [271], dtype: uint8, formula: {seed: 86, low: 129, high: 137}}
  expect: {shape: [32,271], digest: "9f4815fa06677faa5f3f7a97bcc6df0934ea911ea74894a500aabfb8959f4afa"}
- id: matmul_integer/layers/64x192-by-192x3-u8s8-z88.0-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,192], formula: {seed: 451, low: 0, high: 255}}
    b: {shape: [192,3], dtype: int8, formula: {seed: 452, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 454, low: 84, high: 92}}
  expect: {shape: [64,3], digest: "9ff0acfb75fe6e7312ffe47cd06bdc33b2ff61ba4ac67e0ed820b99f488f5a54"}
- id: matmul_integer/layers/77x64-by-64x71-s8u8-zm23.133
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [77,64], formula: *f2}
    b: {shape: [64,71], dtype: uint8, formula: {seed: 199, low: 11, high: 255}}
    a_zero_point: {shape: [], data: "-23"}
    b_zero_point: &b6 {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [77,71], digest: "4760ecc3578459fd409aa3e52bb56845f46d7765c9eb8b58be540636019844fe"}
- id: matmul_integer/layers/77x45-by-45x47-u8s8-z133.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [77,45], formula: &f15 {seed: 824, low: 0, high: 255}}
    b: {shape: [45,47], dtype: int8, formula: &f16 {seed: 825, low: -63, high: 63}, view: transposed}
    a_zero_point: &a7 {shape: [], data: "133"}
  out: *o4
  expect: {shape: [77,47], digest: "993622b5743ec7c2e9b63c6fda00844ab406b03272a1e69b01c986c71fc9baba"}
- id: matmul_integer/layers/g8-32x64-by-64x1-s8s8-zm128.5
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,64], formula: {seed: 957, low: -128, high: 127}}
    b: {shape: [8,64,1], dtype: int8, formula: {seed: 958, low: -53, high: 63}}
    a_zero_point: *a1
    b_zero_point: &b7 {shape: [], dtype: int8, data: "5"}
  expect: {shape: [8,32,1], digest: "2d957e93a22bbd4ac17a8d64b050d1af36669556a1786369046ef53988b7ca5a"}
- id: matmul_integer/layers/g8-3x1-by-1x192-s8s8-zm128.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,1], formula: {seed: 263, low: -128, high: 127}}
    b: {shape: [8,1,192], dtype: int8, formula: {seed: 264, low: -63, high: 63}}
    a_zero_point: {shape: [8,3,1], formula: {seed: 266, low: -128, high: -124}}
    b_zero_point: {shape: [8,1,192], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [8,3,192], digest: "4f8988d96fbc37623a6ec4ad4fb08820f8a47ba4e8d44ffdb53939ea717d087b"}
- id: matmul_integer/layers/n3-32x21-by-21x96-u8s8-z153.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,21], formula: {seed: 525, low: 0, high: 255}, view: transposed}
    b: {shape: [21,96], dtype: int8, formula: {seed: 526, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "153"}
    b_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,32,96], digest: "39466a21d5407b78925a1154f1565beb7c7615f186bd346fe32847fb8ceb7a4d"}
- id: matmul_integer/layers/512x3-by-3x3-s8u8-z4.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [512,3], formula: {seed: 276, low: -128, high: 127}}
    b: {shape: [3,3], dtype: uint8, formula: {seed: 277, low: 11, high: 255}, view: transposed}
    a_zero_point: {shape: [], data: "4"}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 278, low: 129, high: 137}}
  expect: {shape: [512,3], digest: f4c2374f22a9674a6fe11f88dd643705350b0042d3bcb419e491d476b241a3fd}
- id: matmul_integer/layers/n8-g2-3x69-by-69x69-s8s8-z0.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,3,69], formula: {seed: 691, low: -128, high: 127}}
    b: {shape: [2,69,69], dtype: int8, formula: {seed: 692, low: -63, high: 63}}
    a_zero_point: {shape: [8,2,3,1], formula: {seed: 694, low: -4, high: 4}}
    b_zero_point: {shape: [2,1,69], dtype: int8, patterns: *p1}
  expect: {shape: [8,2,3,69], digest: "53cc24e3aeea6a288355f749e156a549471c0ad04a86d78861303981df4e4215"}
- id: matmul_integer/layers/79x69-by-69x64-u8s8-z128.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,69], formula: {seed: 740, low: 0, high: 255}, view: transposed}
    b: {shape: [69,64], dtype: int8, formula: {seed: 741, low: -63, high: 63}}
    a_zero_point: {shape: [79], formula: {seed: 743, low: 124, high: 132}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [79,64], digest: a2ebe0186ee11ded1c4960b9cc053699755d1b09cc176168eaaa96c81c4bb330}
- id: matmul_integer/layers/n16-1x288-by-288x3-s8u8-zm128.125-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,288], formula: {seed: 915, low: -128, high: 127}}
    b: {shape: [288,3], dtype: uint8, formula: {seed: 916, low: 0, high: 250}}
    a_zero_point: {shape: [16,1,1], formula: {seed: 918, low: -128, high: -124}}
    b_zero_point: *b2
  out: *o4
  expect: {shape: [16,1,3], digest: cd68f18098caf0d42f32d544b8d268da6fad69b8f451d66356e4272b1534cea9}
- id: matmul_integer/layers/n27-1x192-by-192x32-s8s8-z0.0-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [27,1,192], formula: {seed: 298, low: -128, high: 127}}
    b: {shape: [192,32], dtype: int8, formula: {seed: 299, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [27,1,1], formula: {seed: 301, low: -4, high: 4}}
  expect: {shape: [27,1,32], digest: "2453f434191170ca555534238e8ec96bfa2ec67b8bcbce644e83fe56eaed88cf"}
- id: matmul_integer/layers/g2-3x64-by-64x128-s8s8-zm128.0-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,64], formula: {seed: 884, low: -128, high: 127}, view: transposed}
    b: {shape: [2,64,128], dtype: int8, formula: {seed: 885, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  out: *o3
  expect: {shape: [2,3,128], digest: "1670f715263bf11039137372fac36507e61bf03ad97fc6887e040e1169e6e7db"}
- id: matmul_integer/layers/n8-45x4-by-4x47-s8s8-zm5.2-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,45,4], formula: {seed: 322, low: -128, high: 127}, view: transposed}
    b: {shape: [4,47], dtype: int8, formula: {seed: 323, low: -59, high: 63}}
    a_zero_point: {shape: [], data: "-5"}
    b_zero_point: {shape: [47], dtype: int8, formula: {seed: 324, low: -2, high: 6}}
  expect: {shape: [8,45,47], digest: "8808d3d6509313247f94763e7afd0bd80a61649d2883ad535291890264f23432"}
- id: matmul_integer/layers/64x143-by-143x3-s8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,143], formula: {seed: 417, low: -128, high: 127}}
    b: {shape: [143,3], dtype: uint8, formula: {seed: 418, low: 0, high: 250}}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 419, low: 121, high: 129}}
  expect: {shape: [64,3], digest: b0edcc8260d663388afdd509805a426b9dbf1244035d96287a25b5cc058f77c6}
- id: matmul_integer/layers/n16-g8-20x4-by-4x1-u8s8-z94.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,20,4], formula: {seed: 231, low: 0, high: 255}}
    b: {shape: [8,4,1], dtype: int8, formula: &f17 {seed: 232, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [16,8,20,1], formula: {seed: 234, low: 90, high: 98}}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p1}
  expect: {shape: [16,8,20,1], digest: "789aa808e882fc03204a8e7969233c79c97cd6cd40879c5582811b93f7147d70"}
- id: matmul_integer/layers/n3-4x64-by-64x64-u8u8-z0.121-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,64], formula: {seed: 485, low: 0, high: 255}, view: transposed}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 486, low: 0, high: 242}}
    b_zero_point: *b1
  expect: {shape: [3,4,64], digest: "4f41b203f17ae83a6bb1f89d1d686af3a5edb9a7eb7c0a49ee95d09eacf6e783"}
- id: matmul_integer/layers/n3-47x32-by-32x64-u8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47,32], formula: {seed: 760, low: 0, high: 255}, view: transposed}
    b: {shape: [32,64], dtype: int8, formula: {seed: 761, low: -63, high: 63}, view: transposed}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [3,47,64], digest: "4e4b359608b92dff147138741aa4ef87e77435a479ac07121c50df05a6dadb71"}
- id: matmul_integer/layers/n3-32x1-by-1x320-s8s8-zm128.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,1], formula: {seed: 185, low: -128, high: 127}}
    b: {shape: [1,320], dtype: int8, formula: {seed: 186, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [3,32,320], digest: fa07908f56717fceb61e8d3cd39c548b505aca3a4d9577ca01c19e4bc026f789}
- id: matmul_integer/layers/77x141-by-141x3-s8s8-z0.0-per-row-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,141], formula: {seed: 539, low: -128, high: 127}, view: stepped}
    b: {shape: [141,3], dtype: int8, formula: {seed: 540, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [77], formula: {seed: 542, low: -4, high: 4}}
  expect: {shape: [77,3], digest: "407cc404eade3b6b887167651e7d7d2cdf203df61d285473618064039c09cd41"}
- id: matmul_integer/layers/32x143-by-143x47-u8u8-z128.121-per-channel-zeros-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,143], formula: &f18 {seed: 0, low: 0, high: 255}, view: offset}
    b: {shape: [143,47], dtype: uint8, formula: {seed: 1, low: 0, high: 242}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [47], dtype: uint8, formula: {seed: 2, low: 117, high: 125}}
  expect: {shape: [32,47], digest: f8f0878f9ff93831c834f7e8639043766efa472b1aeb192bcd1e5d94d6f675f2}
- id: matmul_integer/layers/64x73-by-73x76-u8s8-z0.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,73], formula: {seed: 839, low: 0, high: 255}}
    b: {shape: [73,76], dtype: int8, formula: {seed: 840, low: -63, high: 63}}
    a_zero_point: {shape: [64], formula: {seed: 842, low: 0, high: 4}}
    b_zero_point: {shape: [76], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [64,76], digest: "95edca904449bbdd441a6f5861882e778e1b42dbd75d3e6f4b0053ee52526439"}
- id: matmul_integer/layers/3x64-by-64x140-s8s8-z0.5-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64], formula: {seed: 618, low: -128, high: 127}, view: padded-rows}
    b: {shape: [64,140], dtype: int8, formula: {seed: 619, low: -53, high: 63}, view: transposed}
    b_zero_point: {shape: [140], dtype: int8, formula: {seed: 620, low: 1, high: 9}}
  expect: {shape: [3,140], digest: "69e59c45109e890903dd6bd72adc053a9a4842a317149d532630c0240467de94"}
- id: matmul_integer/layers/g2-64x31-by-31x76-u8u8-z128.121-per-channel-zeros-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,31], formula: {seed: 216, low: 0, high: 255}}
    b: {shape: [2,31,76], dtype: uint8, formula: {seed: 217, low: 0, high: 242}}
    a_zero_point: {shape: [2,64,1], formula: {seed: 219, low: 124, high: 132}}
    b_zero_point: {shape: [2,1,76], dtype: uint8, formula: {seed: 218, low: 117, high: 125}}
  out: *o4
  expect: {shape: [2,64,76], digest: dc6467a1516087372993dde2a217fd62049efa6e75c6cf519e7e363b22d6ba0c}
- id: matmul_integer/layers/n17-g2-1x64-by-64x143-u8u8-z119.121-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,2,1,64], formula: {seed: 742, low: 0, high: 255}}
    b: {shape: [2,64,143], dtype: uint8, formula: {seed: 743, low: 0, high: 242}}
    a_zero_point: {shape: [17,2,1,1], formula: {seed: 745, low: 115, high: 123}}
    b_zero_point: {shape: [2,1,143], dtype: uint8, formula: {seed: 744, low: 117, high: 125}}
  expect: {shape: [17,2,1,143], digest: c88733766152a0acd2e23d3db1ee94f78e7d155d11457e37896ddcb1829ad6cf}
- id: matmul_integer/layers/g12-3x3-by-3x192-u8u8-z117.130-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,3], formula: {seed: 573, low: 0, high: 255}, view: transposed}
    b: {shape: [12,3,192], dtype: uint8, formula: {seed: 574, low: 5, high: 255}}
    a_zero_point: {shape: [12,3,1], formula: {seed: 576, low: 113, high: 121}}
    b_zero_point: &b8 {shape: [], dtype: uint8, data: "130"}
  expect: {shape: [12,3,192], digest: "7c7a79186f31cdac46f9c0b2b789cd3a8fa77012ff168408b517f905e65967aa"}
- id: matmul_integer/layers/n3-16x192-by-192x28-s8s8-zm128.0-per-row-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,192], formula: *f3}
    b: {shape: [192,28], dtype: int8, formula: *f4}
    a_zero_point: {shape: [3,16,1], formula: {seed: 251, low: -128, high: -124}}
  out: &o6 {view: offset}
  expect: {shape: [3,16,28], digest: "96aeb7a8e79a927a74b34e0f89f42c0e5bf4148e5c689902d7bcd1fa368b49b7"}
- id: matmul_integer/layers/3x268-by-268x1-u8u8-z168.125-w-stepped-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,268], formula: {seed: 661, low: 0, high: 255}, view: stepped}
    b: {shape: [268,1], dtype: uint8, formula: {seed: 662, low: 0, high: 250}, view: stepped}
    a_zero_point: *a5
    b_zero_point: *b2
  out: *o4
  expect: {shape: [3,1], data: -92993 40877 -127263}
- id: matmul_integer/layers/140x64-by-64x4-s8s8-zm128.2-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [140,64], formula: {seed: 739, low: -128, high: 127}, view: transposed}
    b: {shape: [64,4], dtype: int8, formula: {seed: 740, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b5
  out: *o3
  expect: {shape: [140,4], digest: "06fd641f1989e0698e848735975fa1eb368ffde66145e742ffa71649b82e2440"}
- id: matmul_integer/layers/n16-512x1-by-1x1-u8s8-z128.m3-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,512,1], formula: {seed: 714, low: 0, high: 255}}
    b: {shape: [1,1], dtype: int8, formula: {seed: 715, low: -63, high: 57}}
    a_zero_point: *a2
    b_zero_point: {shape: [1], dtype: int8, formula: {seed: 716, low: -7, high: 1}}
  out: *o4
  expect: {shape: [16,512,1], digest: e3f26e3661ed642da88df5028ab348b7ed7686cf4c573efc4c2780bf7d25cbed}
- id: matmul_integer/layers/g2-141x4-by-4x29-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,141,4], formula: {seed: 41, low: 0, high: 255}}
    b: {shape: [2,4,29], dtype: int8, formula: {seed: 42, low: -63, high: 63}}
  expect: {shape: [2,141,29], digest: "92f207e2961c4e7e5c3aeeb1f77391da1f65687d3f63c9069327be0d39bf48a1"}
- id: matmul_integer/layers/3x29-by-29x320-u8s8-z0.m3
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29], formula: {seed: 616, low: 0, high: 255}}
    b: {shape: [29,320], dtype: int8, formula: {seed: 617, low: -63, high: 57}}
    b_zero_point: *b4
  out: *o1
  expect: {shape: [3,320], digest: "65713af3466388e207487e9e2d75342806091d201fda6a50f44624c8f8527a67"}
- id: matmul_integer/layers/77x3-by-3x64-s8u8-zm128.133-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,3], formula: {seed: 587, low: -128, high: 127}, view: transposed}
    b: {shape: [3,64], dtype: uint8, formula: {seed: 588, low: 11, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 589, low: 129, high: 137}}
  out: *o4
  expect: {shape: [77,64], digest: "259ecb67b0832b4ff99fd86654a1084759c13cb43b0274aa0ec578d59252a24b"}
- id: matmul_integer/layers/n8-4x79-by-79x140-s8s8-zm128.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,79], formula: {seed: 29, low: -128, high: 127}, view: transposed}
    b: {shape: [79,140], dtype: int8, formula: {seed: 30, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [8,4,140], digest: d0738318c639c8a0bcc414785300a99e1287ad581cf34490818352d4f629a6a0}
- id: matmul_integer/layers/g2-3x64-by-64x68-u8s8-z130.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3,64], formula: *f11}
    b: {shape: [2,64,68], dtype: int8, formula: *f12, view: transposed}
    a_zero_point: {shape: [], data: "130"}
    b_zero_point: {shape: [2,1,68], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [2,3,68], digest: "39ebb35f6ab1a377f1d4cb3799bf6335399baa6aca20bbe276956e74fb9863cf"}
- id: matmul_integer/layers/n21-77x3-by-3x3-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [21,77,3], formula: {seed: 789, low: -128, high: 127}}
    b: {shape: [3,3], dtype: int8, formula: {seed: 790, low: -63, high: 63}}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [21,77,3], digest: "5e0a3bacf7b060dd22827101fd63f0a20c74f92daf550cc31a8b7df4a67aa065"}
- id: matmul_integer/layers/g2-45x133-by-133x3-s8s8-zm128.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,133], formula: {seed: 959, low: -128, high: 127}, view: transposed}
    b: {shape: [2,133,3], dtype: int8, formula: {seed: 960, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [2,45,3], digest: a6fc4cc4dacf3528e906151c74f8d73162eb197e05d7575e27ff79e8d527566c}
- id: matmul_integer/layers/g8-256x1-by-1x3-s8s8-z0.0-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,256,1], formula: {seed: 692, low: -128, high: 127}}
    b: {shape: [8,1,3], dtype: int8, formula: {seed: 693, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [8,256,1], formula: {seed: 695, low: -4, high: 4}}
  out: *o4
  expect: {shape: [8,256,3], digest: d571e6195f0721aec55bd5fe9803e54a9d2462e4ed026440bb1c3b04f96fe3cb}
- id: matmul_integer/layers/4x268-by-268x64-s8s8-zm29.0-per-channel-per-row-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,268], formula: {seed: 538, low: -128, high: 127}}
    b: {shape: [268,64], dtype: int8, formula: {seed: 539, low: -63, high: 63}, view: offset}
    a_zero_point: {shape: [4], formula: {seed: 541, low: -33, high: -25}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [4,64], digest: a49fee28cf81a639d5d472c920d5c9648c08c4d3cace52a3d0194ecb9d974c20}
- id: matmul_integer/layers/n8-192x3-by-3x3-u8s8-z0.0-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,192,3], formula: {seed: 938, low: 0, high: 255}, view: stepped}
    b: {shape: [3,3], dtype: int8, formula: {seed: 939, low: -63, high: 63}, view: transposed}
  out: *o2
  expect: {shape: [8,192,3], digest: "0461bf1d6e4343c39fc2036b1cb93dfafff92ba93031c4a6bcc025e85fb4c3f5"}
- id: matmul_integer/layers/263x32-by-32x1-s8s8-zm128.0-per-channel-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [263,32], formula: {seed: 233, low: -128, high: 127}}
    b: {shape: [32,1], dtype: int8, formula: {seed: 234, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [263], formula: {seed: 236, low: -128, high: -124}}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [263,1], digest: "0d9e718f35c45e08f314b0f98dcab809e06965ef8d6067c8dc5de5118ebccb46"}
- id: matmul_integer/layers/n8-45x32-by-32x3-s8s8-zm128.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,45,32], formula: &f19 {seed: 227, low: -128, high: 127}}
    b: {shape: [32,3], dtype: int8, formula: {seed: 228, low: -63, high: 63}, view: offset}
    a_zero_point: *a1
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [8,45,3], digest: "01cc033273fe8141bf3da5b45c50770410e531c6a02de051149c679cb4170251"}
- id: matmul_integer/layers/n3-g2-192x16-by-16x3-s8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,192,16], formula: {seed: 916, low: -128, high: 127}, view: transposed}
    b: {shape: [2,16,3], dtype: int8, formula: {seed: 917, low: -63, high: 63}}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [3,2,192,3], digest: e69725d4e135c88f5491cc2e67e8b29859e0e2640d451e4455455caa2dbe387b}
- id: matmul_integer/layers/n3-g12-1x267-by-267x3-u8s8-z128.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,1,267], formula: {seed: 397, low: 0, high: 255}}
    b: {shape: [12,267,3], dtype: int8, formula: {seed: 398, low: -63, high: 63}}
    a_zero_point: *a2
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [3,12,1,3], digest: "24e4205e835fdd8a4786c2f0723a36eac4aa8849a36faf4b7177fde8fa2d512a"}
- id: matmul_integer/layers/g2-64x96-by-96x3-u8u8-z145.121-per-row-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,96], formula: &f20 {seed: 27, low: 0, high: 255}}
    b: {shape: [2,96,3], dtype: uint8, formula: {seed: 28, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: {seed: 30, low: 141, high: 149}}
    b_zero_point: *b1
  out: *o3
  expect: {shape: [2,64,3], digest: "4e6afe95fff5a592fd63df7668008131e8940200f6deae2685b7c479e92c07a1"}
- id: matmul_integer/layers/n3-73x64-by-64x3-u8s8-z0.2
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,73,64], formula: {seed: 482, low: 0, high: 255}}
    b: {shape: [64,3], dtype: int8, formula: {seed: 483, low: -59, high: 63}}
    b_zero_point: *b5
  expect: {shape: [3,73,3], digest: "260c15cf19d4f5531e735335dbc9dfdb439567e39859fcf387e54ab1a1a5d05d"}
- id: matmul_integer/layers/n8-g2-8x31-by-31x76-s8u8-z24.121-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,8,31], formula: {seed: 807, low: -128, high: 127}}
    b: {shape: [2,31,76], dtype: uint8, formula: {seed: 808, low: 0, high: 242}}
    a_zero_point: {shape: [8,2,8,1], formula: {seed: 810, low: 20, high: 28}}
    b_zero_point: *b1
  expect: {shape: [8,2,8,76], digest: "32e4e4563d5597ed9ba8ce1511e02bcfa7e6332410706b6fb401b2377f6b62bf"}
- id: matmul_integer/layers/n3-64x64-by-64x32-s8u8-zm128.125-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,64], formula: &f21 {seed: 564, low: -128, high: 127}, view: transposed}
    b: {shape: [64,32], dtype: uint8, formula: {seed: 565, low: 0, high: 250}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [32], dtype: uint8, formula: {seed: 566, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,64,32], digest: "817e1d1fcc12a04f1c906b3531eaf8b82b3c3acc76364aa3ab43ce43b136a34a"}
- id: matmul_integer/layers/n8-3x3-by-3x64-u8s8-z120.0-per-row-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,3], formula: {seed: 504, low: 0, high: 255}}
    b: {shape: [3,64], dtype: int8, formula: {seed: 505, low: -63, high: 63}}
    a_zero_point: {shape: [8,3,1], formula: {seed: 507, low: 116, high: 124}}
  out: *o5
  expect: {shape: [8,3,64], digest: "3dc87566be25315fbf5fa210f501e6323d711c82c4168138ae846f0bb43d5701"}
- id: matmul_integer/layers/g12-32x4-by-4x64-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,4], formula: {seed: 666, low: -128, high: 127}}
    b: {shape: [12,4,64], dtype: int8, formula: {seed: 667, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [12,32,64], digest: fd770f5f752dfac1e57b2e14fbcc4a3e43d82c7fec5cb683976e284f868416c8}
- id: matmul_integer/layers/47x32-by-32x142-u8s8-z128.0-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,32], formula: &f22 {seed: 833, low: 0, high: 255}, view: stepped}
    b: {shape: [32,142], dtype: int8, formula: {seed: 834, low: -63, high: 63}}
    a_zero_point: *a2
  out: *o4
  expect: {shape: [47,142], digest: "65916c771f4507368d02a84aefa0fb8b5bace63639c00686a85aa8929e261cfc"}
- id: matmul_integer/layers/143x3-by-3x79-s8s8-z0.5-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [143,3], formula: {seed: 190, low: -128, high: 127}, view: transposed}
    b: {shape: [3,79], dtype: int8, formula: {seed: 191, low: -53, high: 63}}
    b_zero_point: *b7
  out: *o4
  expect: {shape: [143,79], digest: "6b3e969d327d6d8a268889227ba1b6d2799beee87a146f4bef4eb3e17be146fc"}
- id: matmul_integer/layers/n16-g2-77x3-by-3x4-s8s8-zm128.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,77,3], formula: {seed: 854, low: -128, high: 127}}
    b: {shape: [2,3,4], dtype: int8, formula: {seed: 855, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [16,2,77,4], digest: "1c9ce40f0ff9cd660d572234717f36a6506bf2165e673c97b542bac9e2342f30"}
- id: matmul_integer/layers/n3-g2-68x21-by-21x3-u8u8-z95.133-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,68,21], formula: {seed: 406, low: 0, high: 255}, view: transposed}
    b: {shape: [2,21,3], dtype: uint8, formula: {seed: 407, low: 11, high: 255}, view: padded-rows}
    a_zero_point: {shape: [], data: "95"}
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: {seed: 408, low: 129, high: 137}}
  out: *o2
  expect: {shape: [3,2,68,3], digest: "37814579170d1c1a2165f02d90094366888ec1edea260914cb6dd4d844d85bb7"}
- id: matmul_integer/layers/n8-32x4-by-4x64-s8u8-z0.125
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,4], formula: {seed: 732, low: -128, high: 127}}
    b: {shape: [4,64], dtype: uint8, formula: {seed: 733, low: 0, high: 250}}
    b_zero_point: *b2
  out: *o1
  expect: {shape: [8,32,64], digest: "4d709b29c8b22822daeb7f38abfc67085dece4d25853222ae27c2df84e059f1a"}
- id: matmul_integer/layers/64x3-by-3x261-u8u8-z101.133-per-row-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,3], formula: {seed: 421, low: 0, high: 255}}
    b: {shape: [3,261], dtype: uint8, formula: &f23 {seed: 422, low: 11, high: 255}, view: offset}
    a_zero_point: {shape: [64], formula: {seed: 424, low: 97, high: 105}}
    b_zero_point: *b6
  out: *o1
  expect: {shape: [64,261], digest: "59e8c17a1ed5b1d7e32c42096e5e5b587c908bb2d03ed9bd3c8c6ecd155b71b3"}
- id: matmul_integer/layers/n16-3x143-by-143x3-s8s8-zm128.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,143], formula: {seed: 619, low: -128, high: 127}}
    b: {shape: [143,3], dtype: int8, formula: {seed: 620, low: -63, high: 57}}
    a_zero_point: *a1
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 621, low: -7, high: 1}}
  out: *o1
  expect: {shape: [16,3,3], digest: "094bcd9a9a7ae29268edf09178ba7c0026c1ecdc02582ef335ebb94256b78c00"}
- id: matmul_integer/layers/320x44-by-44x3-u8u8-z0.133-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,44], formula: {seed: 982, low: 0, high: 255}, view: transposed}
    b: {shape: [44,3], dtype: uint8, formula: {seed: 983, low: 11, high: 255}, view: transposed}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 984, low: 129, high: 137}}
  out: *o4
  expect: {shape: [320,3], digest: aa85542bf41be496e3eb60df28d9d5f2553f2ff231c8783502ebca8290702b5f}
- id: matmul_integer/layers/n3-32x32-by-32x78-u8u8-z0.125-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,32], formula: *f22}
    b: {shape: [32,78], dtype: uint8, formula: {seed: 834, low: 0, high: 250}, view: transposed}
    b_zero_point: *b2
  out: *o4
  expect: {shape: [3,32,78], digest: f14affb372d4a6ae5fd566878776f4b0ad052ccb2c83657e27670c170beda3fb}
- id: matmul_integer/layers/269x23-by-23x32-s8u8-z0.121
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [269,23], formula: {seed: 896, low: -128, high: 127}}
    b: {shape: [23,32], dtype: uint8, formula: {seed: 897, low: 0, high: 242}}
    b_zero_point: *b1
  expect: {shape: [269,32], digest: e6213e5eb277335edec9f0b13090cad0e6ee378a735622097cbef8a73ab269e9}
- id: matmul_integer/layers/g2-320x32-by-32x4-s8s8-z36.5-per-channel-zeros-per-row-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,32], formula: {seed: 226, low: -128, high: 127}, view: stepped}
    b: {shape: [2,32,4], dtype: int8, formula: {seed: 227, low: -53, high: 63}}
    a_zero_point: {shape: [2,320,1], formula: {seed: 229, low: 32, high: 40}}
    b_zero_point: {shape: [2,1,4], dtype: int8, formula: {seed: 228, low: 1, high: 9}}
  expect: {shape: [2,320,4], digest: "40cedacd0d5a5b8c282b0460a7c5ecf6f16ec0a345669820f28cda09bc848ce4"}
- id: matmul_integer/layers/64x3-by-3x269-s8s8-zm128.0-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,3], formula: {seed: 612, low: -128, high: 127}}
    b: {shape: [3,269], dtype: int8, formula: {seed: 613, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 615, low: -128, high: -124}}
  out: *o4
  expect: {shape: [64,269], digest: "10fc8752247a10af0718dc3456f8fc1f0b8d988cdf74f76fa021eeaebabc4e1d"}
- id: matmul_integer/layers/64x143-by-143x29-u8s8-z128.m7-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [64,143], formula: {seed: 660, low: 0, high: 255}}
    b: {shape: [143,29], dtype: int8, formula: {seed: 661, low: -63, high: 49}}
    a_zero_point: *a2
    b_zero_point: {shape: [29], dtype: int8, formula: {seed: 662, low: -11, high: -3}}
  expect: {shape: [64,29], digest: b385c03ef46c035e7fb4308bd25e9a4b4e4324dc4cba2e63df8078b0572d6480}
- id: matmul_integer/layers/g12-32x1-by-1x23-s8u8-zm29.125-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,1], formula: {seed: 27, low: -128, high: 127}}
    b: {shape: [12,1,23], dtype: uint8, formula: {seed: 28, low: 0, high: 250}}
    a_zero_point: {shape: [12,32,1], formula: {seed: 30, low: -33, high: -25}}
    b_zero_point: {shape: [12,1,23], dtype: uint8, formula: {seed: 29, low: 121, high: 129}}
  expect: {shape: [12,32,23], digest: "1b3490a72503e0bbb1cde1f294d2567498f3bf9b217a9ae51ee2ae7990d2b2ba"}
- id: matmul_integer/layers/n17-1x3-by-3x320-s8s8-zm16.m3-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [17,1,3], formula: &f24 {seed: 548, low: -128, high: 127}, view: transposed}
    b: {shape: [3,320], dtype: int8, formula: {seed: 549, low: -63, high: 57}, view: transposed}
    a_zero_point: {shape: [], data: "-16"}
    b_zero_point: *b4
  expect: {shape: [17,1,320], digest: bae372821d85d8a9fc6303df05a517508e5bfd52134fde455a8f921161425b3a}
- id: matmul_integer/layers/1x3-by-3x512-u8s8-z92.m3-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,3], formula: {seed: 120, low: 0, high: 255}}
    b: {shape: [3,512], dtype: int8, formula: {seed: 121, low: -63, high: 57}, view: transposed}
    a_zero_point: {shape: [], data: "92"}
    b_zero_point: {shape: [512], dtype: int8, formula: {seed: 122, low: -7, high: 1}}
  out: *o4
  expect: {shape: [1,512], digest: "624af2dde9651af081621dc687b5914e707a83b1a225e46e2780da7a0125eede"}
- id: matmul_integer/layers/n3-3x64-by-64x261-s8s8-zm128.0-per-channel-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,64], formula: {seed: 162, low: -128, high: 127}, view: stepped}
    b: {shape: [64,261], dtype: int8, formula: {seed: 163, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [261], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [3,3,261], digest: d0b667ab65a55b0e191b22540d269a5343e5dd9c4e6c6e29a9f8d9d29a310d84}
- id: matmul_integer/layers/32x3-by-3x320-u8s8-z133.0-per-channel-per-row-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,3], formula: {seed: 487, low: 0, high: 255}}
    b: {shape: [3,320], dtype: int8, formula: {seed: 488, low: -63, high: 63}}
    a_zero_point: {shape: [32], formula: {seed: 490, low: 129, high: 137}}
    b_zero_point: {shape: [320], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [32,320], digest: "1aab4676a805851133d96b797bf4b4c877e62d5a1de2f37f59f5d6538b03694d"}
- id: matmul_integer/layers/n3-g2-77x3-by-3x45-u8s8-z156.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,77,3], formula: *f5, view: transposed}
    b: {shape: [2,3,45], dtype: int8, formula: *f6, view: transposed}
    a_zero_point: {shape: [], data: "156"}
  expect: {shape: [3,2,77,45], digest: "021fb5cf35d1ec6a2f8700c29e4c1e5b3cf699d9989d5260a64443065c5e8c94"}
- id: matmul_integer/layers/n16-261x3-by-3x3-u8u8-z125.130-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,261,3], formula: {seed: 836, low: 0, high: 255}, view: padded-rows}
    b: {shape: [3,3], dtype: uint8, formula: {seed: 837, low: 5, high: 255}}
    a_zero_point: {shape: [], data: "125"}
    b_zero_point: *b8
  expect: {shape: [16,261,3], digest: f93fd08c1f86d93ebff80a8419b371b5e0fe103a545747589bde72eefa65c4ff}
- id: matmul_integer/layers/g8-320x4-by-4x4-s8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,4], formula: {seed: 217, low: -128, high: 127}, view: transposed}
    b: {shape: [8,4,4], dtype: int8, formula: {seed: 218, low: -63, high: 63}, view: transposed}
    b_zero_point: {shape: [8,1,4], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [8,320,4], digest: "7bb31138adb99c52ace802031a293ca849d7299f405f5e4f231bde6e8ab38739"}
- id: matmul_integer/layers/g12-4x192-by-192x1-s8s8-zm128.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,4,192], formula: {seed: 36, low: -128, high: 127}}
    b: {shape: [12,192,1], dtype: int8, formula: {seed: 37, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [12,1,1], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [12,4,1], digest: "03ee7822c57c5dc79f8236d2302ccc42a78f97299d75b8a7da5a7c5ba8af407f"}
- id: matmul_integer/layers/64x45-by-45x64-s8s8-zm128.0-per-channel-per-row-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,45], formula: {seed: 757, low: -128, high: 127}, view: offset}
    b: {shape: [45,64], dtype: int8, formula: &f25 {seed: 758, low: -63, high: 63}}
    a_zero_point: {shape: [64], formula: {seed: 760, low: -128, high: -124}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [64,64], digest: "0b51a15673e66c8304f9696bba1d7a273f4781621cc16a1a61de9df76f1fcb65"}
- id: matmul_integer/layers/n8-g2-32x32-by-32x32-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,32,32], formula: {seed: 200, low: 0, high: 255}}
    b: {shape: [2,32,32], dtype: int8, formula: {seed: 201, low: -63, high: 63}}
  expect: {shape: [8,2,32,32], digest: ffa1cf8d36ffeedf98b50c12e4f46f5b7d69a253a1df9fb3d0c5f271d7d82847}
- id: matmul_integer/layers/3x512-by-512x1-s8s8-zm128.0-per-row-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,512], formula: {seed: 396, low: -128, high: 127}, view: transposed}
    b: {shape: [512,1], dtype: int8, formula: {seed: 397, low: -63, high: 63}, view: offset}
    a_zero_point: {shape: [3], formula: {seed: 399, low: -128, high: -124}}
  expect: {shape: [3,1], data: -162270 -55583 -54388}
- id: matmul_integer/layers/g8-3x128-by-128x3-u8u8-z161.121-x-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,128], formula: {seed: 507, low: 0, high: 255}, view: stepped}
    b: {shape: [8,128,3], dtype: uint8, formula: {seed: 508, low: 0, high: 242}}
    a_zero_point: *a6
    b_zero_point: *b1
  expect: {shape: [8,3,3], digest: b9327ea929dc230dd3cf233d204610d0f99d2c5eb498c89384e56e986e771bdf}
- id: matmul_integer/layers/g2-21x141-by-141x64-s8s8-zm128.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,21,141], formula: {seed: 788, low: -128, high: 127}, view: transposed}
    b: {shape: [2,141,64], dtype: int8, formula: {seed: 789, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [2,21,1], formula: {seed: 791, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p1}
  expect: {shape: [2,21,64], digest: "5cc7a42a805e989344b690fd481135398f6711b2f63b26958e2822e1a677a1b3"}
- id: matmul_integer/layers/n8-64x32-by-32x3-s8u8-z21.130-per-row-w-stepped-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,32], formula: {seed: 443, low: -128, high: 127}, view: transposed}
    b: {shape: [32,3], dtype: uint8, formula: {seed: 444, low: 5, high: 255}, view: stepped}
    a_zero_point: {shape: [8,64,1], formula: {seed: 446, low: 17, high: 25}}
    b_zero_point: *b8
  out: *o1
  expect: {shape: [8,64,3], digest: "6bf0c9dd9ebecba116eef0cc73478b8aae5bc0a3b90ad0e4e49a0a77eda6fa6b"}
- id: matmul_integer/layers/n3-g2-3x64-by-64x64-u8u8-z0.121-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,64], formula: {seed: 614, low: 0, high: 255}}
    b: {shape: [2,64,64], dtype: uint8, formula: {seed: 615, low: 0, high: 242}}
    a_zero_point: {shape: [3,2,3,1], formula: {seed: 617, low: 0, high: 4}}
    b_zero_point: {shape: [2,1,64], dtype: uint8, patterns: {first: "79", step: "0"}}
  out: *o4
  expect: {shape: [3,2,3,64], digest: "3aa662d4119349a23125f2e6b7beb0b8fb1f40cf032c5ad8facf9afbb16e4685"}
- id: matmul_integer/layers/n3-4x1-by-1x269-s8s8-z0.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,1], formula: {seed: 813, low: -128, high: 127}, view: transposed}
    b: {shape: [1,269], dtype: int8, formula: &f26 {seed: 814, low: -63, high: 63}, view: transposed}
    b_zero_point: {shape: [269], dtype: int8, patterns: *p1}
  expect: {shape: [3,4,269], digest: "464e921f639eb1239eaaee0df8812f44fcf5ab0ea224a72e8158ae3f87f4df6e"}
- id: matmul_integer/layers/g2-64x29-by-29x64-u8u8-z128.130-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,29], formula: {seed: 645, low: 0, high: 255}, view: transposed}
    b: {shape: [2,29,64], dtype: uint8, formula: {seed: 646, low: 5, high: 255}, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: {seed: 648, low: 124, high: 132}}
    b_zero_point: *b8
  expect: {shape: [2,64,64], digest: "68f898536f8defe9a6d7ff08b535eae0a8887c35b50abe19624d97bf44d9380d"}
- id: matmul_integer/layers/4x271-by-271x64-u8u8-z97.121-per-row-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,271], formula: {seed: 394, low: 0, high: 255}}
    b: {shape: [271,64], dtype: uint8, formula: {seed: 395, low: 0, high: 242}, view: padded-rows}
    a_zero_point: {shape: [4], formula: {seed: 397, low: 93, high: 101}}
    b_zero_point: *b1
  out: *o6
  expect: {shape: [4,64], digest: "33aadffa0390882e0ef303a42661865121e73b8c5e70c3b117e7f9e290296bc7"}
- id: matmul_integer/layers/320x32-by-32x3-u8s8-z151.0-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,32], formula: {seed: 467, low: 0, high: 255}, view: offset}
    b: {shape: [32,3], dtype: int8, formula: {seed: 468, low: -63, high: 63}}
    a_zero_point: {shape: [320], formula: {seed: 470, low: 147, high: 155}}
  out: *o4
  expect: {shape: [320,3], digest: b64de86be797d19a41b364b3b858331d534ecb151210510db20b8701103d543c}
- id: matmul_integer/layers/n3-g2-45x64-by-64x32-s8s8-z37.2-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,45,64], formula: {seed: 891, low: -128, high: 127}}
    b: {shape: [2,64,32], dtype: int8, formula: {seed: 892, low: -59, high: 63}}
    a_zero_point: {shape: [], data: "37"}
    b_zero_point: {shape: [2,1,32], dtype: int8, formula: {seed: 893, low: -2, high: 6}}
  out: *o4
  expect: {shape: [3,2,45,32], digest: a8158b633715e52a18e4aad1b4f3d3621b31518f59916759cb4bda0b4c71ae9a}
- id: matmul_integer/layers/g2-4x80-by-80x143-u8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,80], formula: {seed: 561, low: 0, high: 255}, view: transposed}
    b: {shape: [2,80,143], dtype: int8, formula: {seed: 562, low: -63, high: 63}, view: transposed}
    b_zero_point: {shape: [2,1,143], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [2,4,143], digest: cdbbaba66d4b8483d6e6a1e2f35c5b46ea295357d309e45d9815404d2dd99381}
- id: matmul_integer/layers/n3-g2-77x1-by-1x32-u8u8-z142.130-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,77,1], formula: {seed: 831, low: 0, high: 255}, view: transposed}
    b: {shape: [2,1,32], dtype: uint8, formula: {seed: 832, low: 5, high: 255}}
    a_zero_point: {shape: [3,2,77,1], formula: {seed: 834, low: 138, high: 146}}
    b_zero_point: *b8
  out: *o4
  expect: {shape: [3,2,77,32], digest: ae8263056156eaa9df6f92a6e9e2614da5719304f163d2664b8082547d63aa30}
- id: matmul_integer/layers/n3-320x28-by-28x3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,320,28], formula: {seed: 659, low: -128, high: 127}}
    b: {shape: [28,3], dtype: int8, formula: {seed: 660, low: -63, high: 63}}
    a_zero_point: *a1
  expect: {shape: [3,320,3], digest: fe6478e6e8acef7c245583a6d0d6deccdd777e1eab55fe3e5bf2ba050a2aa4c4}
- id: matmul_integer/layers/n3-288x4-by-4x32-s8s8-z0.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,288,4], formula: {seed: 405, low: -128, high: 127}}
    b: {shape: [4,32], dtype: int8, formula: {seed: 406, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [3,288,1], formula: {seed: 408, low: -4, high: 4}}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [3,288,32], digest: "9f243ba836600e9291f63311054bfa1d630c79b686d0732e3716f23bad899eda"}
- id: matmul_integer/layers/g2-140x32-by-32x32-s8u8-zm128.130-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,140,32], formula: {seed: 990, low: -128, high: 127}}
    b: {shape: [2,32,32], dtype: uint8, formula: {seed: 991, low: 5, high: 255}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b8
  expect: {shape: [2,140,32], digest: "709fae4f20ff9c0c073706318d6426ea557541219fc6ca0770eddea7c44cc854"}
- id: matmul_integer/layers/3x288-by-288x64-u8s8-z0.0-w-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,288], formula: {seed: 852, low: 0, high: 255}}
    b: {shape: [288,64], dtype: int8, formula: {seed: 853, low: -63, high: 63}, view: transposed}
  out: &o7 {view: stepped}
  expect: {shape: [3,64], digest: "2449d7838db6e45ba1f38d192cdd52eb88830c32d03a7a32d9862e82620c4d1e"}
- id: matmul_integer/layers/n3-g8-3x3-by-3x45-s8s8-zm128.m7-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,3], formula: {seed: 573, low: -128, high: 127}}
    b: {shape: [8,3,45], dtype: int8, formula: {seed: 574, low: -63, high: 49}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b3
  out: *o4
  expect: {shape: [3,8,3,45], digest: b4ef332874e3535d1dee08a1a3d2adcce5fec7676ef1ac6dc2ad04650d40ab45}
- id: matmul_integer/layers/n3-47x80-by-80x1-u8u8-z0.125-per-channel-zeros-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47,80], formula: {seed: 876, low: 0, high: 255}}
    b: {shape: [80,1], dtype: uint8, formula: {seed: 877, low: 0, high: 250}, view: transposed}
    a_zero_point: {shape: [3,47,1], formula: {seed: 879, low: 0, high: 4}}
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 878, low: 121, high: 129}}
  expect: {shape: [3,47,1], digest: d0a05d53aad2b01008ee045f049d0e649cfa46cf3c9a7b5b6b9e881580601ad3}
- id: matmul_integer/layers/n3-g2-16x64-by-64x64-u8s8-z128.2-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,16,64], formula: {seed: 502, low: 0, high: 255}}
    b: {shape: [2,64,64], dtype: int8, formula: {seed: 503, low: -59, high: 63}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [2,1,64], dtype: int8, formula: {seed: 504, low: -2, high: 6}}
  expect: {shape: [3,2,16,64], digest: "4585971f369708452ca823e081b120aeb7e08c7ff909f8869657ada4a98f82f3"}
- id: matmul_integer/layers/n16-g8-1x31-by-31x64-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,1,31], formula: *f9}
    b: {shape: [8,31,64], dtype: int8, formula: *f10}
  expect: {shape: [16,8,1,64], digest: abe7a590d316fd94fac5dcde0cc66e9391c6391238b66f8ae485c669a28dc8e6}
- id: matmul_integer/layers/g2-64x32-by-32x78-s8u8-zm128.121-per-channel-zeros-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,32], formula: {seed: 843, low: -128, high: 127}, view: transposed}
    b: {shape: [2,32,78], dtype: uint8, formula: {seed: 844, low: 0, high: 242}}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,78], dtype: uint8, formula: {seed: 845, low: 117, high: 125}}
  out: *o3
  expect: {shape: [2,64,78], digest: "757ddb215519652a92a7a6eefad84cfcee2c4959287c634fb3063dbbfd6f8b32"}
- id: matmul_integer/layers/n8-47x1-by-1x64-u8u8-z148.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,47,1], formula: {seed: 337, low: 0, high: 255}}
    b: {shape: [1,64], dtype: uint8, formula: {seed: 338, low: 0, high: 250}}
    a_zero_point: {shape: [], data: "148"}
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 339, low: 121, high: 129}}
  expect: {shape: [8,47,64], digest: "6508f6474ee433f3acdb6053f1671b96a9e0c81bf60388a57be3c2ed1f2bc2df"}
- id: matmul_integer/layers/n16-3x3-by-3x140-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,3], formula: {seed: 911, low: 0, high: 255}, view: transposed}
    b: {shape: [3,140], dtype: int8, formula: {seed: 912, low: -63, high: 63}}
    b_zero_point: {shape: [140], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [16,3,140], digest: e921f6e9f3fb6c4d25150bd8eb2b78417db24792524be59b8ded30c05ce56a6e}
- id: matmul_integer/layers/g8-4x44-by-44x29-s8s8-z0.m7-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,44], formula: {seed: 146, low: -128, high: 127}, view: transposed}
    b: {shape: [8,44,29], dtype: int8, formula: {seed: 147, low: -63, high: 49}}
    b_zero_point: *b3
  expect: {shape: [8,4,29], digest: "7347540a3fd0134746946a08c51daed6fa3bf9e0ed8edbfa658bd06c3c825ad6"}
- id: matmul_integer/layers/g2-45x64-by-64x77-s8s8-z0.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: {seed: 130, low: -128, high: 127}}
    b: {shape: [2,64,77], dtype: int8, formula: {seed: 131, low: -63, high: 63}, view: transposed}
  out: *o4
  expect: {shape: [2,45,77], digest: ed1a9ba285bc39d5eebdf321d5a242058ac1fe8e2c6568f904843f20d7cd1467}
- id: matmul_integer/layers/n8-64x4-by-4x28-u8s8-z169.0-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,4], formula: {seed: 808, low: 0, high: 255}}
    b: {shape: [4,28], dtype: int8, formula: {seed: 809, low: -63, high: 63}, view: offset}
    a_zero_point: {shape: [], data: "169"}
  expect: {shape: [8,64,28], digest: be3a40636b3da90cc3961a390fec4fca4e10a732b42a0da37eb4e6de1d3973ab}
- id: matmul_integer/layers/n16-g2-16x4-by-4x32-s8s8-zm128.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,16,4], formula: &f27 {seed: 748, low: -128, high: 127}, view: transposed}
    b: {shape: [2,4,32], dtype: int8, formula: &f28 {seed: 749, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [16,2,16,32], digest: "401015dc3c19740c2a2613a2b643d871bfd94c46d3adb14f790c9f27ea072410"}
- id: matmul_integer/layers/93x265-by-265x3-s8s8-zm128.m7-per-channel-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [93,265], formula: {seed: 265, low: -128, high: 127}}
    b: {shape: [265,3], dtype: int8, formula: {seed: 266, low: -63, high: 49}, view: transposed}
    a_zero_point: {shape: [93], formula: {seed: 268, low: -128, high: -124}}
    b_zero_point: {shape: [3], dtype: int8, patterns: {first: F9, step: "0"}}
  out: *o4
  expect: {shape: [93,3], digest: "04fa56070c8b5ae3cb58a5c51315ef62e0b15100bb67779429a22ccaada8f18b"}
- id: matmul_integer/layers/n16-512x1-by-1x1-s8s8-z0.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,512,1], formula: {seed: 218, low: -128, high: 127}, view: transposed}
    b: {shape: [1,1], dtype: int8, formula: {seed: 219, low: -63, high: 63}}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [16,512,1], digest: fc9bfc58a5935b38f8039e81aa75d9493ac90e4ad01c0eddf01a4304698a862b}
- id: matmul_integer/layers/n3-77x143-by-143x3-s8s8-zm128.0-per-channel-w-stepped-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,143], formula: {seed: 422, low: -128, high: 127}, view: stepped}
    b: {shape: [143,3], dtype: int8, formula: {seed: 423, low: -63, high: 63}, view: stepped}
    a_zero_point: *a1
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [3,77,3], digest: c3809b84bf44f555776bac4cf3a65aaacbec84c4069a1bc2c2a6409983b631f8}
- id: matmul_integer/layers/n3-g8-3x128-by-128x3-s8s8-zm128.0-w-transposed-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,128], formula: {seed: 222, low: -128, high: 127}, view: offset}
    b: {shape: [8,128,3], dtype: int8, formula: {seed: 223, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [3,8,3,3], digest: "3b421b16c6d88e7e17a89805d2ca4575cf6c681196aaff6c7c1e447be92884ea"}
- id: matmul_integer/layers/n16-3x64-by-64x96-s8s8-z0.0-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,64], formula: {seed: 885, low: -128, high: 127}, view: transposed}
    b: {shape: [64,96], dtype: int8, formula: {seed: 886, low: -63, high: 63}}
    a_zero_point: {shape: [16,3,1], formula: {seed: 888, low: -4, high: 4}}
  out: *o4
  expect: {shape: [16,3,96], digest: "7bee204545f6c7cfbe0c30c32c8a82c61283dade795f5999a9379595c7a0ede1"}
- id: matmul_integer/layers/1x31-by-31x320-s8u8-zm128.130-w-stepped-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,31], formula: {seed: 897, low: -128, high: 127}, view: transposed}
    b: {shape: [31,320], dtype: uint8, formula: {seed: 898, low: 5, high: 255}, view: stepped}
    a_zero_point: *a1
    b_zero_point: *b8
  out: *o3
  expect: {shape: [1,320], digest: f3fc2135c2459c1bb140afc6d10191252db6e9c4ac8eef8eaa9b9692f76f49b0}
- id: matmul_integer/layers/n16-1x271-by-271x64-u8u8-z90.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,271], formula: &f29 {seed: 731, low: 0, high: 255}}
    b: {shape: [271,64], dtype: uint8, formula: {seed: 732, low: 5, high: 255}}
    a_zero_point: *a3
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 733, low: 126, high: 134}}
  expect: {shape: [16,1,64], digest: "580e5d14c99a4c0704036302b099df58449029e884218ae0c738d889d76ee20f"}
- id: matmul_integer/layers/g8-1x3-by-3x320-u8s8-z0.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,3], formula: {seed: 427, low: 0, high: 255}, view: transposed}
    b: {shape: [8,3,320], dtype: int8, formula: {seed: 428, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [8,1,1], formula: {seed: 430, low: 0, high: 4}}
    b_zero_point: {shape: [8,1,320], dtype: int8, patterns: *p1}
  expect: {shape: [8,1,320], digest: "8477d5c5d56d3c7f366616d3be3f4151e7234a8a8bd5c7484dce094ebcaa541f"}
- id: matmul_integer/layers/n16-3x71-by-71x45-u8u8-z0.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,71], formula: {seed: 811, low: 0, high: 255}, view: transposed}
    b: {shape: [71,45], dtype: uint8, formula: {seed: 812, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [16,3,1], formula: {seed: 814, low: 0, high: 4}}
    b_zero_point: *b1
  expect: {shape: [16,3,45], digest: "41f4e8098b77fae84a1f0f781c0621bdd700b7debda732a4b8728e007c0c20ea"}
- id: matmul_integer/layers/g2-64x4-by-4x64-u8s8-z0.m3-per-channel-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,4], formula: &f30 {seed: 761, low: 0, high: 255}, view: transposed}
    b: {shape: [2,4,64], dtype: int8, formula: {seed: 762, low: -63, high: 57}}
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: {first: FD, step: "0"}}
  out: *o6
  expect: {shape: [2,64,64], digest: e6701b013986bb78980cea3b3a51aad6d955692055e1623ada9353da9df4a6b0}
- id: matmul_integer/layers/g2-32x271-by-271x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,271], formula: *f27}
    b: {shape: [2,271,1], dtype: int8, formula: *f28}
  out: *o1
  expect: {shape: [2,32,1], digest: "3a9dbba03ff12b6e5bc6d7dc325174666ce2a8e279e55f6f8b7aa90b549de208"}
- id: matmul_integer/layers/1x133-by-133x64-s8s8-z0.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,133], formula: {seed: 917, low: -128, high: 127}}
    b: {shape: [133,64], dtype: int8, formula: {seed: 918, low: -63, high: 63}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o3
  expect: {shape: [1,64], digest: "116c431205a9b7bb78cf221c33f7cde4a7d0c98fad3bdaad4d08c65dadf510f8"}
- id: matmul_integer/layers/3x192-by-192x144-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,192], formula: {seed: 272, low: -128, high: 127}}
    b: {shape: [192,144], dtype: uint8, formula: {seed: 273, low: 0, high: 250}}
    a_zero_point: *a1
    b_zero_point: *b2
  out: *o1
  expect: {shape: [3,144], digest: e631d74befe9ca1005dab5f40d4050b8df52d5bf26043d5e27ce12836787fc87}
- id: matmul_integer/layers/32x320-by-320x31-s8s8-zm128.m7-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,320], formula: {seed: 41, low: -128, high: 127}, view: transposed}
    b: {shape: [320,31], dtype: int8, formula: {seed: 42, low: -63, high: 49}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b3
  out: *o4
  expect: {shape: [32,31], digest: bc6a16cf0dd62b2f7a97414f17f9a7dc3b52b84525291dc42d3f9c96299c070b}
- id: matmul_integer/layers/n3-3x3-by-3x261-s8u8-zm128.133-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,3], formula: {seed: 448, low: -128, high: 127}, view: offset}
    b: {shape: [3,261], dtype: uint8, formula: {seed: 449, low: 11, high: 255}}
    a_zero_point: {shape: [3,3,1], formula: {seed: 451, low: -128, high: -124}}
    b_zero_point: *b6
  out: *o4
  expect: {shape: [3,3,261], digest: b17fccd54936094b91254d9d14215bfecdebca9e96f69a0bd6ea42d8bd40a186}
- id: matmul_integer/layers/n16-1x64-by-64x269-s8s8-zm128.0-per-channel-per-row-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,64], formula: {seed: 797, low: -128, high: 127}}
    b: {shape: [64,269], dtype: int8, formula: {seed: 798, low: -63, high: 63}, view: stepped}
    a_zero_point: {shape: [16,1,1], formula: {seed: 800, low: -128, high: -124}}
    b_zero_point: {shape: [269], dtype: int8, patterns: *p1}
  expect: {shape: [16,1,269], digest: "7a10c11bc9c253320b53f0acb8f942ea941fd3b9934f9c5da5cec32eac0c7bee"}
- id: matmul_integer/layers/n8-46x64-by-64x1-u8s8-z128.0-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,46,64], formula: {seed: 813, low: 0, high: 255}}
    b: {shape: [64,1], dtype: int8, formula: *f26}
    a_zero_point: {shape: [8,46,1], formula: {seed: 816, low: 124, high: 132}}
  expect: {shape: [8,46,1], digest: "6fb47200469f8dc8caf7e60e050997d4c16d651fea82a3ddf201cb1b40e8d31f"}
- id: matmul_integer/layers/g2-192x45-by-45x47-s8s8-zm128.0-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,192,45], formula: {seed: 743, low: -128, high: 127}}
    b: {shape: [2,45,47], dtype: int8, formula: {seed: 744, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o3
  expect: {shape: [2,192,47], digest: d453c42581264555ac2fecfd576133e6ce813389b8b6f39637f815cfe696b0c9}
- id: matmul_integer/layers/n3-g2-78x1-by-1x45-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,78,1], formula: {seed: 799, low: -128, high: 127}}
    b: {shape: [2,1,45], dtype: int8, formula: {seed: 800, low: -63, high: 63}}
    a_zero_point: *a1
  expect: {shape: [3,2,78,45], digest: "65fb98a1d940a2f80dca4cbe6f13091526178e56a0a8f11a6d73fd7851da33b2"}
- id: matmul_integer/layers/g8-3x271-by-271x1-u8u8-z0.130-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,271], formula: {seed: 243, low: 0, high: 255}}
    b: {shape: [8,271,1], dtype: uint8, formula: {seed: 244, low: 5, high: 255}}
    b_zero_point: {shape: [8,1,1], dtype: uint8, formula: {seed: 245, low: 126, high: 134}}
  out: *o4
  expect: {shape: [8,3,1], digest: fc1c89cd018bf49f0d366bcf6ed97c3cea5ac0e2c7a63db2e4f7e0ad9d243b3c}
- id: matmul_integer/layers/47x3-by-3x320-u8s8-z0.0-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,3], formula: {seed: 410, low: 0, high: 255}, view: offset}
    b: {shape: [3,320], dtype: int8, formula: {seed: 411, low: -63, high: 63}}
    a_zero_point: {shape: [47], formula: {seed: 413, low: 0, high: 4}}
  expect: {shape: [47,320], digest: "2386820d2d3ac16b09c349997b2c03eebcc6a7c03e402f2feb7276952476048b"}
- id: matmul_integer/layers/g2-44x64-by-64x78-u8s8-z112.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,44,64], formula: {seed: 519, low: 0, high: 255}, view: transposed}
    b: {shape: [2,64,78], dtype: int8, formula: {seed: 520, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "112"}
    b_zero_point: {shape: [2,1,78], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [2,44,78], digest: "3578114ed64edf6990aa675a97b6d5c98e541ebdf626c0b322dbb8940e2ad2c1"}
- id: matmul_integer/layers/g12-269x3-by-3x3-u8u8-z0.133-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,269,3], formula: {seed: 134, low: 0, high: 255}}
    b: {shape: [12,3,3], dtype: uint8, formula: {seed: 135, low: 11, high: 255}}
    b_zero_point: *b6
  out: *o4
  expect: {shape: [12,269,3], digest: c119d79eff99b37f232ddafcd944295cf1f20039717234845dec7bc7fa62dbb2}
- id: matmul_integer/layers/45x320-by-320x1-s8u8-zm128.125-per-channel-zeros-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,320], formula: {seed: 299, low: -128, high: 127}, view: padded-rows}
    b: {shape: [320,1], dtype: uint8, formula: {seed: 300, low: 0, high: 250}}
    a_zero_point: *a1
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 301, low: 121, high: 129}}
  expect: {shape: [45,1], digest: e206a927d2ad6fc33c1524af0bb5b6cf7b46a927667ea6d4c4bc87fa73ddcbde}
- id: matmul_integer/layers/32x80-by-80x64-u8u8-z131.133-per-channel-zeros-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,80], formula: {seed: 187, low: 0, high: 255}, view: transposed}
    b: {shape: [80,64], dtype: uint8, formula: {seed: 188, low: 11, high: 255}, view: offset}
    a_zero_point: {shape: [], data: "131"}
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 189, low: 129, high: 137}}
  out: *o4
  expect: {shape: [32,64], digest: cd3c0c5bc0debfbe1e6d8c5e52424b818c9f4ceb1c2da11377cfdcd3dfff0089}
- id: matmul_integer/layers/n16-g2-1x79-by-79x64-u8s8-z128.0-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,79], formula: {seed: 330, low: 0, high: 255}, view: transposed}
    b: {shape: [2,79,64], dtype: int8, formula: {seed: 331, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [16,2,1,1], formula: {seed: 333, low: 124, high: 132}}
  out: *o4
  expect: {shape: [16,2,1,64], digest: f42ca4586b6bdd24677dc46fb5dd0539e97ca3a8a131226a62fc7bdcc6d9fb4d}
- id: matmul_integer/layers/n8-g2-32x3-by-3x32-u8u8-z0.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,32,3], formula: {seed: 332, low: 0, high: 255}, view: transposed}
    b: {shape: [2,3,32], dtype: uint8, formula: {seed: 333, low: 11, high: 255}, view: transposed}
    b_zero_point: {shape: [2,1,32], dtype: uint8, formula: {seed: 334, low: 129, high: 137}}
  out: *o1
  expect: {shape: [8,2,32,32], digest: "319bced397682a00f6242df470c3715eb5caf9392274279c18f65415181db687"}
- id: matmul_integer/layers/g2-320x3-by-3x3-s8u8-zm128.133-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: {seed: 141, low: -128, high: 127}}
    b: {shape: [2,3,3], dtype: uint8, formula: {seed: 142, low: 11, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: {seed: 143, low: 129, high: 137}}
  out: *o2
  expect: {shape: [2,320,3], digest: "5cfb630f1a79af21b7348295880f009f73617a422baf66e91f96cab175e5bd7c"}
- id: matmul_integer/layers/g12-139x1-by-1x3-u8s8-z146.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,139,1], formula: {seed: 348, low: 0, high: 255}, view: transposed}
    b: {shape: [12,1,3], dtype: int8, formula: {seed: 349, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [], data: "146"}
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [12,139,3], digest: "64634311962fd3c2fbe2d74ad933d3d2e8e202cb89bd8ef058dffc978efd499c"}
- id: matmul_integer/layers/n8-64x1-by-1x68-s8s8-zm128.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,1], formula: {seed: 505, low: -128, high: 127}, view: transposed}
    b: {shape: [1,68], dtype: int8, formula: {seed: 506, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [68], dtype: int8, patterns: *p1}
  expect: {shape: [8,64,68], digest: "87e2104c2e721ff437c5d61f4e704e4ad298e2a87d64a744d41d48b21c08c5af"}
- id: matmul_integer/layers/n3-32x61-by-61x71-u8u8-z158.125-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,61], formula: {seed: 716, low: 0, high: 255}, view: transposed}
    b: {shape: [61,71], dtype: uint8, formula: {seed: 717, low: 0, high: 250}}
    a_zero_point: &a8 {shape: [], data: "158"}
    b_zero_point: *b2
  out: &o8 {view: offset, fill: finite}
  expect: {shape: [3,32,71], digest: f53f2433f9d36d0b8249741ad431dfed692c07c9678571f89f64ab3c5155adce}
- id: matmul_integer/layers/137x45-by-45x64-s8s8-zm128.0-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [137,45], formula: {seed: 286, low: -128, high: 127}, view: transposed}
    b: {shape: [45,64], dtype: int8, formula: {seed: 287, low: -63, high: 63}}
    a_zero_point: *a1
  out: *o6
  expect: {shape: [137,64], digest: "4c9e32cb8d6b2046e18974673e2a03956f7cbeb91a1bd9b210897698a2e72129"}
- id: matmul_integer/layers/47x320-by-320x4-u8s8-z0.0-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,320], formula: {seed: 468, low: 0, high: 255}}
    b: {shape: [320,4], dtype: int8, formula: {seed: 469, low: -63, high: 63}, view: offset}
    b_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  expect: {shape: [47,4], digest: "71e83b1fb914bfe1a804534bdb417d5ce0dee6f25148349da1fd7f2e9a5e6ee6"}
- id: matmul_integer/layers/n16-g8-4x3-by-3x3-s8s8-zm128.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,4,3], formula: {seed: 446, low: -128, high: 127}, view: transposed}
    b: {shape: [8,3,3], dtype: int8, formula: {seed: 447, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [16,8,4,3], digest: ba7e227fe6fc5819ef8546d9efd87da235366fc3e926b695849da6b29169554d}
- id: matmul_integer/layers/n16-3x3-by-3x267-u8u8-z133.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,3], formula: *f30}
    b: {shape: [3,267], dtype: uint8, formula: {seed: 762, low: 11, high: 255}}
    a_zero_point: *a7
    b_zero_point: {shape: [267], dtype: uint8, formula: {seed: 763, low: 129, high: 137}}
  expect: {shape: [16,3,267], digest: a17002e08afee63084c9135ecf301760ee11c2276716546432feeca881904c73}
- id: matmul_integer/layers/192x1-by-1x144-s8s8-z0.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [192,1], formula: {seed: 546, low: -128, high: 127}}
    b: {shape: [1,144], dtype: int8, formula: {seed: 547, low: -63, high: 49}}
    b_zero_point: {shape: [144], dtype: int8, formula: {seed: 548, low: -11, high: -3}}
  out: *o1
  expect: {shape: [192,144], digest: e7dc7a2e4c8842ae9b1e197c5de01240095efb6a8074f5f3997dee044e6a0e5b}
- id: matmul_integer/layers/n3-12x269-by-269x23-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,269], formula: {seed: 457, low: 0, high: 255}}
    b: {shape: [269,23], dtype: int8, formula: {seed: 458, low: -63, high: 63}}
  expect: {shape: [3,12,23], digest: "6db7734d431461ee9a1165fd5d96e60a536af85e7f71dbf1099cdf143e6eb156"}
- id: matmul_integer/layers/45x64-by-64x143-u8u8-z141.121-per-channel-zeros-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,64], formula: {seed: 925, low: 0, high: 255}, view: transposed}
    b: {shape: [64,143], dtype: uint8, formula: {seed: 926, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [], data: "141"}
    b_zero_point: {shape: [143], dtype: uint8, formula: {seed: 927, low: 117, high: 125}}
  out: *o3
  expect: {shape: [45,143], digest: afa3658317a65af86f4f681ce914f0389a33825fbebdc73f52ed07afa7391c87}
- id: matmul_integer/layers/n8-4x320-by-320x3-u8s8-z128.0-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,320], formula: {seed: 969, low: 0, high: 255}}
    b: {shape: [320,3], dtype: int8, formula: {seed: 970, low: -63, high: 63}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [8,4,3], digest: d4b143bcf92989ffb1012f7be8cf4cc5b543dd0a1b5a3cf98060c3e3a0224aef}
- id: matmul_integer/layers/n17-1x268-by-268x3-u8u8-z133.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,1,268], formula: {seed: 901, low: 0, high: 255}, view: transposed}
    b: {shape: [268,3], dtype: uint8, formula: {seed: 902, low: 11, high: 255}, view: transposed}
    a_zero_point: *a7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 903, low: 129, high: 137}}
  out: *o1
  expect: {shape: [17,1,3], digest: "6ac13db4c08c7e4aae0e3b8214b42bb83501cc1b831e36a80da3de8e0ca3fec0"}
- id: matmul_integer/layers/192x64-by-64x1-u8u8-z0.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,64], formula: {seed: 677, low: 0, high: 255}, view: transposed}
    b: {shape: [64,1], dtype: uint8, formula: {seed: 678, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [192], formula: {seed: 680, low: 0, high: 4}}
    b_zero_point: *b1
  expect: {shape: [192,1], digest: deab79094fdbd0746ee502683184579f7e322801d33d74c56782fab4e2c3394d}
- id: matmul_integer/layers/n3-g2-32x64-by-64x28-u8s8-z0.0-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,32,64], formula: {seed: 575, low: 0, high: 255}, view: stepped}
    b: {shape: [2,64,28], dtype: int8, formula: {seed: 576, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [3,2,32,1], formula: {seed: 578, low: 0, high: 4}}
  out: *o4
  expect: {shape: [3,2,32,28], digest: "42d0444d7c7ef1260a280e5797550ffd1b2b167e671230d4ae20491fbf4b0e85"}
- id: matmul_integer/layers/n16-g2-8x64-by-64x3-s8s8-zm128.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,8,64], formula: {seed: 869, low: -128, high: 127}}
    b: {shape: [2,64,3], dtype: int8, formula: {seed: 870, low: -63, high: 63}}
    a_zero_point: {shape: [16,2,8,1], formula: {seed: 872, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [16,2,8,3], digest: "58955c0b6331375af4a8ee5f341c50ac4146ba032d4e7421aaa3e265fdedfdc4"}
- id: matmul_integer/layers/133x64-by-64x64-u8s8-z132.0-per-row-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [133,64], formula: {seed: 572, low: 0, high: 255}}
    b: {shape: [64,64], dtype: int8, formula: {seed: 573, low: -63, high: 63}, view: stepped}
    a_zero_point: {shape: [133], formula: {seed: 575, low: 128, high: 136}}
  expect: {shape: [133,64], digest: e747247df583c8ef42cf7393993ad6da03029265a6e29b9efbd1481946612008}
- id: matmul_integer/layers/n3-64x96-by-96x4-s8s8-z0.2-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,96], formula: {seed: 471, low: -128, high: 127}, view: transposed}
    b: {shape: [96,4], dtype: int8, formula: {seed: 472, low: -59, high: 63}}
    a_zero_point: {shape: [3,64,1], formula: {seed: 474, low: -4, high: 4}}
    b_zero_point: *b5
  out: *o4
  expect: {shape: [3,64,4], digest: f4f02fece007f6927d6df998c7bfadf85e4905efddc38032ceb4b0c786efa04a}
- id: matmul_integer/layers/g8-45x45-by-45x3-u8s8-z0.5-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,45,45], formula: {seed: 774, low: 0, high: 255}}
    b: {shape: [8,45,3], dtype: int8, formula: {seed: 775, low: -53, high: 63}}
    a_zero_point: {shape: [8,45,1], formula: {seed: 777, low: 0, high: 4}}
    b_zero_point: *b7
  expect: {shape: [8,45,3], digest: fe1d2c29760a4952cbb76c2f340cbebd94406512e550bb299eddd12185971fab}
- id: matmul_integer/layers/g2-135x3-by-3x71-u8u8-z105.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,135,3], formula: {seed: 89, low: 0, high: 255}}
    b: {shape: [2,3,71], dtype: uint8, formula: {seed: 90, low: 11, high: 255}, view: transposed}
    a_zero_point: {shape: [], data: "105"}
    b_zero_point: {shape: [2,1,71], dtype: uint8, formula: {seed: 91, low: 129, high: 137}}
  expect: {shape: [2,135,71], digest: "2011d4d3df19b65794248776cd5da506709009b016f7dcad63a55db68380f1ab"}
- id: matmul_integer/layers/143x64-by-64x64-s8s8-zm128.0-per-channel-w-padded-rows-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [143,64], formula: {seed: 875, low: -128, high: 127}, view: offset}
    b: {shape: [64,64], dtype: int8, formula: {seed: 876, low: -63, high: 63}, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [143,64], digest: b2a3bff4203f320964f0aa7f030e71f38fc5dad84395e05e02b0f1f2087e5948}
- id: matmul_integer/layers/g8-3x45-by-45x29-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,45], formula: {seed: 518, low: -128, high: 127}, view: transposed}
    b: {shape: [8,45,29], dtype: int8, formula: {seed: 519, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,29], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [8,3,29], digest: "2ee2dffa5ba60201f356d8c1bb42214dedbe86eed7c7a4070c6fc9002c888261"}
- id: matmul_integer/layers/n16-44x16-by-16x32-s8s8-zm128.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,44,16], formula: {seed: 515, low: -128, high: 127}, view: transposed}
    b: {shape: [16,32], dtype: int8, formula: {seed: 516, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  expect: {shape: [16,44,32], digest: "9d23b835cc1aa27a243502910a97e0471e8aa0616a98586ee0ad98ee2c0f2026"}
- id: matmul_integer/layers/n16-4x45-by-45x139-u8s8-z0.0-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,45], formula: *f20}
    b: {shape: [45,139], dtype: int8, formula: {seed: 28, low: -63, high: 63}, view: transposed}
  expect: {shape: [16,4,139], digest: "327c9ebcfda8d8a350e2350b9095d724843ea8cb4f6e42c585d6287a0b248641"}
- id: matmul_integer/layers/g2-32x32-by-32x262-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,32], formula: {seed: 44, low: -128, high: 127}}
    b: {shape: [2,32,262], dtype: int8, formula: {seed: 45, low: -63, high: 63}}
    a_zero_point: *a1
  expect: {shape: [2,32,262], digest: "6639cc1418520a9f80b870e38bcee3ca48fd367e80e21616c41d25a5ac27ea30"}
- id: matmul_integer/layers/n3-g8-4x1-by-1x128-u8u8-z128.121-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,4,1], formula: {seed: 252, low: 0, high: 255}}
    b: {shape: [8,1,128], dtype: uint8, formula: {seed: 253, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [3,8,4,1], formula: {seed: 255, low: 124, high: 132}}
    b_zero_point: *b1
  expect: {shape: [3,8,4,128], digest: "5aa17ff4b2a3532e4299eb20d458c8d766539527f34a565d3a9bc54daba06c2f"}
- id: matmul_integer/layers/g2-320x3-by-3x3-s8s8-z0.2-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: *f7, view: transposed}
    b: {shape: [2,3,3], dtype: int8, formula: {seed: 641, low: -59, high: 63}, view: transposed}
    b_zero_point: *b5
  expect: {shape: [2,320,3], digest: "276dff2a055432045d0114b4163612b12a09d390491680d720cad591b098beb6"}
- id: matmul_integer/layers/77x143-by-143x64-u8u8-z0.133-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [77,143], formula: {seed: 696, low: 0, high: 255}}
    b: {shape: [143,64], dtype: uint8, formula: {seed: 697, low: 11, high: 255}}
    b_zero_point: *b6
  out: *o2
  expect: {shape: [77,64], digest: "0a3578bb0bb133cb16d3c5f7989951a571adba32a053b7ebd81d28e00bea54b5"}
- id: matmul_integer/layers/g12-320x1-by-1x3-u8s8-z98.0-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,320,1], formula: {seed: 479, low: 0, high: 255}}
    b: {shape: [12,1,3], dtype: int8, formula: {seed: 480, low: -63, high: 63}}
    a_zero_point: {shape: [12,320,1], formula: {seed: 482, low: 94, high: 102}}
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [12,320,3], digest: b5f900b066310839ff590700863d83d3c8f01c9b9df796ba15d7d175eb72ad1b}
- id: matmul_integer/layers/4x320-by-320x77-s8u8-z0.121-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [4,320], formula: {seed: 717, low: -128, high: 127}}
    b: {shape: [320,77], dtype: uint8, formula: {seed: 718, low: 0, high: 242}}
    a_zero_point: {shape: [4], formula: {seed: 720, low: -4, high: 4}}
    b_zero_point: *b1
  expect: {shape: [4,77], digest: "350d9937f61defd9e6021caa43766bf75d344a52a73290cd75f6d084f29f9830"}
- id: matmul_integer/layers/g12-1x64-by-64x32-s8u8-zm128.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,64], formula: {seed: 362, low: -128, high: 127}}
    b: {shape: [12,64,32], dtype: uint8, formula: {seed: 363, low: 5, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [12,1,32], dtype: uint8, formula: {seed: 364, low: 126, high: 134}}
  expect: {shape: [12,1,32], digest: f5749f2ff80f91eb7c3fcf3a0d661ee9b65af4e9db3261b322b439956dbaed9b}
- id: matmul_integer/layers/n3-g8-79x3-by-3x3-u8s8-z0.5-per-channel-zeros-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,79,3], formula: {seed: 785, low: 0, high: 255}, view: transposed}
    b: {shape: [8,3,3], dtype: int8, formula: {seed: 786, low: -53, high: 63}}
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: {seed: 787, low: 1, high: 9}}
  out: &o9 {view: padded-rows, fill: finite}
  expect: {shape: [3,8,79,3], digest: fc8e3c9e81449e4507ba02d75ff115d6561e77a688f3721e14a771b73501bfda}
- id: matmul_integer/layers/n3-g2-64x77-by-77x1-u8u8-z130.121-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,77], formula: {seed: 764, low: 0, high: 255}}
    b: {shape: [2,77,1], dtype: uint8, formula: {seed: 765, low: 0, high: 242}}
    a_zero_point: {shape: [3,2,64,1], formula: {seed: 767, low: 126, high: 134}}
    b_zero_point: *b1
  expect: {shape: [3,2,64,1], digest: b561690ad39d4ea0c24b078e524e5021c4c8a11122d55b5e09f4d710dd51d88b}
- id: matmul_integer/layers/517x3-by-3x3-s8s8-zm128.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [517,3], formula: {seed: 331, low: -128, high: 127}}
    b: {shape: [3,3], dtype: int8, formula: {seed: 332, low: -63, high: 63}}
    a_zero_point: {shape: [517], formula: {seed: 334, low: -128, high: -124}}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [517,3], digest: "42e0b828a3a5b27252cc27f7b5305680c6e93d946b5fce64da9c8275451e96de"}
- id: matmul_integer/layers/3x268-by-268x3-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,268], formula: {seed: 176, low: 0, high: 255}, view: transposed}
    b: {shape: [268,3], dtype: int8, formula: {seed: 177, low: -63, high: 63}}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [3,3], digest: "8990df23de0156b079e4dbb4e79c8d1aac2b3d09dc3ef6e43339af69edf829c8"}
- id: matmul_integer/layers/320x64-by-64x3-s8s8-z0.0-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,64], formula: {seed: 872, low: -128, high: 127}}
    b: {shape: [64,3], dtype: int8, formula: {seed: 873, low: -63, high: 63}}
  out: *o6
  expect: {shape: [320,3], digest: ffc2f32383f6b18655b43906bb65a67990a1878e2daab085ea49e7f37b9bcc6e}
- id: matmul_integer/layers/n3-3x45-by-45x192-s8u8-z0.125-per-channel-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,45], formula: {seed: 54, low: -128, high: 127}, view: transposed}
    b: {shape: [45,192], dtype: uint8, formula: {seed: 55, low: 0, high: 250}, view: offset}
    b_zero_point: {shape: [192], dtype: uint8, patterns: &p2 {first: "7D", step: "0"}}
  out: *o1
  expect: {shape: [3,3,192], digest: "293fe16ec760cb48bc9b85e682f37f8d2f4f5ab1a55c8f1388d548e8f52ce638"}
- id: matmul_integer/layers/g2-32x3-by-3x267-s8s8-z35.0-per-channel-per-row-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,3], formula: {seed: 729, low: -128, high: 127}}
    b: {shape: [2,3,267], dtype: int8, formula: {seed: 730, low: -63, high: 63}, view: offset}
    a_zero_point: {shape: [2,32,1], formula: {seed: 732, low: 31, high: 39}}
    b_zero_point: {shape: [2,1,267], dtype: int8, patterns: *p1}
  expect: {shape: [2,32,267], digest: "980c12d9dcdcfd186b396465e6fb4ca8d9f9d29b59d5b3b6a64edec5c40480da"}
- id: matmul_integer/layers/32x271-by-271x1-u8s8-z161.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,271], formula: *f18, view: transposed}
    b: {shape: [271,1], dtype: int8, formula: {seed: 1, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [32], formula: {seed: 3, low: 157, high: 165}}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [32,1], digest: fe7a28bea32a6d763092189f5a44b1e241bd46b247857bee61186d59ade0a586}
- id: matmul_integer/layers/n3-g8-3x268-by-268x3-s8s8-zm128.0-per-row-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,268], formula: {seed: 614, low: -128, high: 127}}
    b: {shape: [8,268,3], dtype: int8, formula: {seed: 615, low: -63, high: 63}}
    a_zero_point: {shape: [3,8,3,1], formula: {seed: 617, low: -128, high: -124}}
  out: *o7
  expect: {shape: [3,8,3,3], digest: dc9e837bfd4a2220fcb5d5fc9218b475926c04f873c0091653978863873c1e3c}
- id: matmul_integer/layers/g8-29x1-by-1x64-s8s8-zm128.0-per-row-w-transposed-x-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,29,1], formula: {seed: 257, low: -128, high: 127}, view: padded-rows}
    b: {shape: [8,1,64], dtype: int8, formula: {seed: 258, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [8,29,1], formula: {seed: 260, low: -128, high: -124}}
  out: *o4
  expect: {shape: [8,29,64], digest: ca13887fa66b5e53b96e620b4fbfd77fed90b53df1e9cb95a2a75d12e7595305}
- id: matmul_integer/layers/g8-4x21-by-21x64-s8u8-z0.133-per-channel-zeros-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,21], formula: {seed: 421, low: -128, high: 127}}
    b: {shape: [8,21,64], dtype: uint8, formula: *f23, view: padded-rows}
    b_zero_point: {shape: [8,1,64], dtype: uint8, formula: {seed: 423, low: 129, high: 137}}
  expect: {shape: [8,4,64], digest: f274d0929ced1ea662d4d5f4cc3a0cb86f5ea25cf544a4d108faebd982b8aee2}
- id: matmul_integer/layers/32x263-by-263x64-s8s8-zm128.m7-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,263], formula: *f13}
    b: {shape: [263,64], dtype: int8, formula: {seed: 494, low: -63, high: 49}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 495, low: -11, high: -3}}
  out: *o3
  expect: {shape: [32,64], digest: "06eba1f1e3e55cbb6d071a1f7e436cd7c7cfdf086c6ab0cec2245816bb5de857"}
- id: matmul_integer/layers/n25-61x3-by-3x3-u8u8-z0.121-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [25,61,3], formula: {seed: 418, low: 0, high: 255}}
    b: {shape: [3,3], dtype: uint8, formula: {seed: 419, low: 0, high: 242}, view: transposed}
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 420, low: 117, high: 125}}
  out: *o9
  expect: {shape: [25,61,3], digest: "1ce69e951d8bf66cb4dafb3acbd88d9e269b916345b133886010f458d7e082a6"}
- id: matmul_integer/layers/n8-64x29-by-29x16-s8s8-zm128.m3-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,29], formula: {seed: 800, low: -128, high: 127}}
    b: {shape: [29,16], dtype: int8, formula: {seed: 801, low: -63, high: 57}, view: transposed}
    a_zero_point: {shape: [8,64,1], formula: {seed: 803, low: -128, high: -124}}
    b_zero_point: *b4
  out: *o4
  expect: {shape: [8,64,16], digest: a2b23ae55e600dc797e513c3de569bfbe745c8470cfaa16422e4157f4fd8f45e}
- id: matmul_integer/layers/n16-g2-4x32-by-32x76-s8s8-zm128.5-per-channel-zeros-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,4,32], formula: {seed: 397, low: -128, high: 127}}
    b: {shape: [2,32,76], dtype: int8, formula: {seed: 398, low: -53, high: 63}, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,76], dtype: int8, formula: {seed: 399, low: 1, high: 9}}
  out: *o4
  expect: {shape: [16,2,4,76], digest: "513317f237a390de44933e36c75d44266b50d5d11c2c8b35245dce0024e00aa1"}
- id: matmul_integer/layers/n3-45x3-by-3x135-s8u8-z0.133-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,3], formula: {seed: 836, low: -128, high: 127}}
    b: {shape: [3,135], dtype: uint8, formula: {seed: 837, low: 11, high: 255}, view: padded-rows}
    b_zero_point: *b6
  expect: {shape: [3,45,135], digest: e121202ca456fa7baa220f30cead7d5ed7688fd938c60664c2964f94ae844e0f}
- id: matmul_integer/layers/268x3-by-3x64-s8s8-zm128.2-per-channel-zeros-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [268,3], formula: {seed: 781, low: -128, high: 127}, view: stepped}
    b: {shape: [3,64], dtype: int8, formula: {seed: 782, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 783, low: -2, high: 6}}
  out: *o1
  expect: {shape: [268,64], digest: c4a905555721a82dc41973666e12723530ae52e746d48fc32b4b77e2d1316458}
- id: matmul_integer/layers/320x64-by-64x32-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,64], formula: *f29, view: transposed}
    b: {shape: [64,32], dtype: int8, formula: {seed: 732, low: -63, high: 63}}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [320,32], digest: "294be6fb2f426bf5f757fa2d26500be06517007f94961f5a710bbacfe521a49c"}
- id: matmul_integer/layers/g2-141x64-by-64x4-s8s8-zm128.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,141,64], formula: {seed: 720, low: -128, high: 127}, view: transposed}
    b: {shape: [2,64,4], dtype: int8, formula: {seed: 721, low: -63, high: 63}}
    a_zero_point: {shape: [2,141,1], formula: {seed: 723, low: -128, high: -124}}
  expect: {shape: [2,141,4], digest: "15d9ae416478f598d5f19ed0430eaeb0e47c3827620b5db471dbc6dc4f032704"}
- id: matmul_integer/layers/g2-32x4-by-4x288-u8u8-z0.125-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,4], formula: {seed: 127, low: 0, high: 255}, view: transposed}
    b: {shape: [2,4,288], dtype: uint8, formula: {seed: 128, low: 0, high: 250}}
    b_zero_point: *b2
  out: *o4
  expect: {shape: [2,32,288], digest: "73b2ed9ed5a75e2f453e0a150dd8b6625b4e2d5445a028a72e199c31dadabe80"}
- id: matmul_integer/layers/64x288-by-288x1-s8s8-zm128.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,288], formula: {seed: 583, low: -128, high: 127}}
    b: {shape: [288,1], dtype: int8, formula: {seed: 584, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  out: *o2
  expect: {shape: [64,1], digest: "64cc7efc6302a0fc767a33e9a10fee36b4c31a22432d8e57b527e083f7a9d619"}
- id: matmul_integer/layers/n3-g12-4x3-by-3x64-u8s8-z0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,4,3], formula: {seed: 190, low: 0, high: 255}}
    b: {shape: [12,3,64], dtype: int8, formula: {seed: 191, low: -63, high: 63}}
    b_zero_point: {shape: [12,1,64], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,12,4,64], digest: "4f9b48714152c3de8680fd4ce6382de22e10bc31c11c988dba4496c43cfc793c"}
- id: matmul_integer/layers/3x3-by-3x320-s8s8-zm128.0-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3], formula: {seed: 553, low: -128, high: 127}, view: stepped}
    b: {shape: [3,320], dtype: int8, formula: {seed: 554, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  expect: {shape: [3,320], digest: "87df4f5ab6d1e239364e013f75187665a2db340706c3a6cd513027b1fbbe7dbf"}
- id: matmul_integer/layers/1x256-by-256x45-u8s8-z128.0-per-channel-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,256], formula: {seed: 951, low: 0, high: 255}, view: offset}
    b: {shape: [256,45], dtype: int8, formula: {seed: 952, low: -63, high: 63}}
    a_zero_point: {shape: [1], formula: {seed: 954, low: 124, high: 132}}
    b_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,45], digest: "6fa470d68a15cb6116c9c3b5d6cb5be6ddf7644e40d7e29cd5f459a847e92ba3"}
- id: matmul_integer/layers/32x48-by-48x192-s8s8-zm128.0-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,48], formula: {seed: 611, low: -128, high: 127}, view: transposed}
    b: {shape: [48,192], dtype: int8, formula: {seed: 612, low: -63, high: 63}, view: offset}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [32,192], digest: "435b82bdb30dd06caae595305c2853a93466d7883aa673f723333dbff382d1e9"}
- id: matmul_integer/layers/n3-140x32-by-32x4-u8u8-z141.130-per-channel-zeros-per-row-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,140,32], formula: {seed: 587, low: 0, high: 255}}
    b: {shape: [32,4], dtype: uint8, formula: {seed: 588, low: 5, high: 255}}
    a_zero_point: {shape: [3,140,1], formula: {seed: 590, low: 137, high: 145}}
    b_zero_point: {shape: [4], dtype: uint8, formula: {seed: 589, low: 126, high: 134}}
  out: *o3
  expect: {shape: [3,140,4], digest: a807d2f394b8ebbcb436a2792dd38460514a86e5e43d9ba7518d83615a4175d2}
- id: matmul_integer/layers/n8-77x1-by-1x32-s8s8-z0.0-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,77,1], formula: {seed: 75, low: -128, high: 127}, view: offset}
    b: {shape: [1,32], dtype: int8, formula: {seed: 76, low: -63, high: 63}}
  expect: {shape: [8,77,32], digest: "7cf547188af233e6bfa2f04422d24cdaf8fbcb4f1ce67c2bed8209fb6a50f4f8"}
- id: matmul_integer/layers/3x32-by-32x256-u8u8-z0.125-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32], formula: {seed: 302, low: 0, high: 255}, view: offset}
    b: {shape: [32,256], dtype: uint8, formula: {seed: 303, low: 0, high: 250}}
    b_zero_point: {shape: [256], dtype: uint8, formula: {seed: 304, low: 121, high: 129}}
  expect: {shape: [3,256], digest: e57bee5bf7e02ae19b8fcdf19248341eb50a79d7689ebbcdddd6f0ed166c1cb1}
- id: matmul_integer/layers/45x77-by-77x79-s8u8-z0.125-per-channel-w-stepped-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,77], formula: {seed: 570, low: -128, high: 127}, view: stepped}
    b: {shape: [77,79], dtype: uint8, formula: {seed: 571, low: 0, high: 250}, view: stepped}
    b_zero_point: {shape: [79], dtype: uint8, patterns: *p2}
  out: *o5
  expect: {shape: [45,79], digest: a389e0fa36a804cba71cc2f5229309bc9077a92d05f8663ad8784966eb55746b}
- id: matmul_integer/layers/n3-g2-265x3-by-3x16-u8s8-z100.0-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,265,3], formula: *f15}
    b: {shape: [2,3,16], dtype: int8, formula: *f16}
    a_zero_point: {shape: [3,2,265,1], formula: {seed: 827, low: 96, high: 104}}
    b_zero_point: {shape: [2,1,16], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [3,2,265,16], digest: "5b3ee671f271863ccaa99b4ba8b6fffa16a0892a57cddf24c1473db41a9f3ade"}
- id: matmul_integer/layers/64x32-by-32x142-u8s8-z0.0-per-channel-per-row-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,32], formula: {seed: 437, low: 0, high: 255}}
    b: {shape: [32,142], dtype: int8, formula: {seed: 438, low: -63, high: 63}, view: padded-rows}
    a_zero_point: {shape: [64], formula: {seed: 440, low: 0, high: 4}}
    b_zero_point: {shape: [142], dtype: int8, patterns: *p1}
  expect: {shape: [64,142], digest: "73a0b5797b171ba235930356d9baf6c7f695674edd965c08cfb170fa9de5cea3"}
- id: matmul_integer/layers/n17-320x1-by-1x3-u8s8-z0.0-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,320,1], formula: {seed: 725, low: 0, high: 255}, view: transposed}
    b: {shape: [1,3], dtype: int8, formula: {seed: 726, low: -63, high: 63}}
    a_zero_point: {shape: [17,320,1], formula: {seed: 728, low: 0, high: 4}}
  expect: {shape: [17,320,3], digest: "2b69a97a7cad40f4c336a654c1abae6a541b0089fb876b079c71d4b723805920"}
- id: matmul_integer/layers/n8-29x4-by-4x64-u8u8-z158.125-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,29,4], formula: {seed: 687, low: 0, high: 255}, view: transposed}
    b: {shape: [4,64], dtype: uint8, formula: {seed: 688, low: 0, high: 250}, view: transposed}
    a_zero_point: *a8
    b_zero_point: *b2
  out: *o2
  expect: {shape: [8,29,64], digest: "747375bbfa70f512d4ec9d1ab395c79f545237b626cdb4d8811b6092565ee025"}
- id: matmul_integer/layers/n3-g12-1x141-by-141x3-s8u8-zm128.133-per-channel-zeros-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,1,141], formula: {seed: 188, low: -128, high: 127}, view: transposed}
    b: {shape: [12,141,3], dtype: uint8, formula: {seed: 189, low: 11, high: 255}}
    a_zero_point: {shape: [3,12,1,1], formula: {seed: 191, low: -128, high: -124}}
    b_zero_point: {shape: [12,1,3], dtype: uint8, formula: {seed: 190, low: 129, high: 137}}
  out: *o1
  expect: {shape: [3,12,1,3], digest: "6ef45da01b8d296050962d59e82fdd727e16ead877634c097f197237dd4cf309"}
- id: matmul_integer/layers/n8-g2-1x64-by-64x143-s8s8-zm128.0-per-row-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,1,64], formula: {seed: 512, low: -128, high: 127}}
    b: {shape: [2,64,143], dtype: int8, formula: {seed: 513, low: -63, high: 63}, view: offset}
    a_zero_point: {shape: [8,2,1,1], formula: {seed: 515, low: -128, high: -124}}
  out: *o2
  expect: {shape: [8,2,1,143], digest: "2cc7eb1740a1042a3513e565a38b207b4722f97f2a1f5a7e86e5dfc9bdc7c6cd"}
- id: matmul_integer/layers/g8-47x32-by-32x45-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,32], formula: {seed: 118, low: -128, high: 127}}
    b: {shape: [8,32,45], dtype: int8, formula: {seed: 119, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,45], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [8,47,45], digest: "166b333eb8537d0202598c60dffbfcd6e0d53674175860567a11dac1fd155b4c"}
- id: matmul_integer/layers/n16-3x64-by-64x64-u8u8-z128.125-per-channel-zeros-per-row-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,64], formula: {seed: 595, low: 0, high: 255}}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 596, low: 0, high: 250}}
    a_zero_point: {shape: [16,3,1], formula: {seed: 598, low: 124, high: 132}}
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 597, low: 121, high: 129}}
  out: *o8
  expect: {shape: [16,3,64], digest: f058cabb491dc1203e0e7fdd8d6258ce7e5c2c15d8dd004b5368239b391a5c9f}
- id: matmul_integer/layers/n3-g8-16x16-by-16x64-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,16,16], formula: *f24}
    b: {shape: [8,16,64], dtype: int8, formula: {seed: 549, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,64], dtype: int8, patterns: *p1}
  expect: {shape: [3,8,16,64], digest: "1426509e51b7d02b60b6215cda3c3d3963a6e5ffef6c3a401b183009ce0932dd"}
- id: matmul_integer/layers/n8-g8-3x64-by-64x3-s8s8-z0.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,8,3,64], formula: {seed: 601, low: -128, high: 127}}
    b: {shape: [8,64,3], dtype: int8, formula: {seed: 602, low: -53, high: 63}}
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: {seed: 603, low: 1, high: 9}}
  out: *o1
  expect: {shape: [8,8,3,3], digest: aae044ad06ea1e2ab9fc6191e7f8c6c9daa873f8087616e616d467432e13075f}
- id: matmul_integer/layers/134x79-by-79x3-s8s8-zm128.2-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [134,79], formula: {seed: 852, low: -128, high: 127}}
    b: {shape: [79,3], dtype: int8, formula: {seed: 853, low: -59, high: 63}, view: offset}
    a_zero_point: *a1
    b_zero_point: *b5
  expect: {shape: [134,3], digest: adcbcaf543bfd5e5dccb685424b4de2df3e023378187ed2e713abcbcce3c0e61}
- id: matmul_integer/layers/140x1-by-1x64-u8s8-z0.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [140,1], formula: {seed: 143, low: 0, high: 255}}
    b: {shape: [1,64], dtype: int8, formula: {seed: 144, low: -63, high: 63}, view: offset}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [140,64], digest: f61c00361adf545176e01c8258aeda201f2e25a188f675d8706ddbb5e564a49c}
- id: matmul_integer/layers/n16-4x3-by-3x192-s8u8-z0.125-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,3], formula: {seed: 863, low: -128, high: 127}}
    b: {shape: [3,192], dtype: uint8, formula: *f14}
    b_zero_point: {shape: [192], dtype: uint8, formula: {seed: 865, low: 121, high: 129}}
  out: *o4
  expect: {shape: [16,4,192], digest: "488ae4188012f1aadd556e4a421f5b04422ae51eddec6d1aec6a54007735de66"}
- id: matmul_integer/layers/g8-32x1-by-1x44-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,1], formula: &f31 {seed: 834, low: 0, high: 255}}
    b: {shape: [8,1,44], dtype: int8, formula: &f32 {seed: 835, low: -63, high: 63}}
  expect: {shape: [8,32,44], digest: "58b11cf3cf87769c0391fe570e39f9000834f9b442c3fdca522b3397e588f94e"}
- id: matmul_integer/layers/n16-g2-4x64-by-64x31-u8u8-z132.133-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,4,64], formula: {seed: 586, low: 0, high: 255}, view: transposed}
    b: {shape: [2,64,31], dtype: uint8, formula: {seed: 587, low: 11, high: 255}}
    a_zero_point: {shape: [], data: "132"}
    b_zero_point: *b6
  out: *o5
  expect: {shape: [16,2,4,31], digest: "23a2b32dbe9dac4eee5d66a4f9fe46c37688fa98f27ecd1c2b5e964e9458db60"}
- id: matmul_integer/layers/n3-g2-47x29-by-29x1-s8s8-z0.0-per-channel-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,47,29], formula: {seed: 151, low: -128, high: 127}}
    b: {shape: [2,29,1], dtype: int8, formula: {seed: 152, low: -63, high: 63}, view: transposed}
    b_zero_point: {shape: [2,1,1], dtype: int8, patterns: *p1}
  out: *o7
  expect: {shape: [3,2,47,1], digest: "156ff7199f54896d9f80d8e4c3d25ade0da93c3fe59acbe80d1dea45d1dab0ed"}
- id: matmul_integer/layers/n3-132x3-by-3x73-s8s8-zm128.m7-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,132,3], formula: {seed: 652, low: -128, high: 127}, view: offset}
    b: {shape: [3,73], dtype: int8, formula: {seed: 653, low: -63, high: 49}}
    a_zero_point: *a1
    b_zero_point: {shape: [73], dtype: int8, formula: {seed: 654, low: -11, high: -3}}
  expect: {shape: [3,132,73], digest: "501a7dced787be49ba30b33d985d453635344780560746135a3c6327c0b9e4ab"}
- id: matmul_integer/layers/n3-g2-4x269-by-269x32-s8s8-zm128.2-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,4,269], formula: {seed: 31, low: -128, high: 127}, view: transposed}
    b: {shape: [2,269,32], dtype: int8, formula: {seed: 32, low: -59, high: 63}}
    a_zero_point: *a1
    b_zero_point: *b5
  expect: {shape: [3,2,4,32], digest: e7cd98ce27479e4ec5229162db2ae5170c5aea28899b817f534d3c3db460b7f0}
- id: matmul_integer/layers/270x3-by-3x140-u8u8-z111.125
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [270,3], formula: {seed: 736, low: 0, high: 255}}
    b: {shape: [3,140], dtype: uint8, formula: {seed: 737, low: 0, high: 250}}
    a_zero_point: {shape: [], data: "111"}
    b_zero_point: *b2
  expect: {shape: [270,140], digest: "2e8a63b64f440004b324a14c467b565b8aa612d500510a24da9719081353a1e6"}
- id: matmul_integer/layers/g2-263x3-by-3x45-s8s8-z0.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,263,3], formula: {seed: 303, low: -128, high: 127}}
    b: {shape: [2,3,45], dtype: int8, formula: {seed: 304, low: -63, high: 57}}
    b_zero_point: {shape: [2,1,45], dtype: int8, formula: {seed: 305, low: -7, high: 1}}
  expect: {shape: [2,263,45], digest: add1affc40665a980961080878524fa1f94659fa3d2f75b8732d57b0fd35ec5c}
- id: matmul_integer/layers/n16-144x3-by-3x3-s8s8-zm128.2-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,144,3], formula: {seed: 687, low: -128, high: 127}, view: transposed}
    b: {shape: [3,3], dtype: int8, formula: {seed: 688, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 689, low: -2, high: 6}}
  out: *o2
  expect: {shape: [16,144,3], digest: f2da225a384cdc7e9394d4cd78ff637575b72e9b1d0bf28e5d1607bfaeaa771d}
- id: matmul_integer/layers/3x31-by-31x320-u8s8-z128.m3-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,31], formula: {seed: 995, low: 0, high: 255}, view: transposed}
    b: {shape: [31,320], dtype: int8, formula: {seed: 996, low: -63, high: 57}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [320], dtype: int8, formula: {seed: 997, low: -7, high: 1}}
  expect: {shape: [3,320], digest: b2718dab01187c7aa39464a685e9907f88d5e6b905b086cf9169127fa8e17095}
- id: matmul_integer/layers/n21-1x271-by-271x3-u8s8-z136.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [21,1,271], formula: {seed: 393, low: 0, high: 255}, view: transposed}
    b: {shape: [271,3], dtype: int8, formula: {seed: 394, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "136"}
  out: *o4
  expect: {shape: [21,1,3], digest: fbdaf1eb643bc32018fec7e7e212f207a4bb14750179a6bf1524c8be69d3df06}
- id: matmul_integer/layers/n16-31x3-by-3x77-u8s8-z111.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,31,3], formula: *f31}
    b: {shape: [3,77], dtype: int8, formula: *f32}
    a_zero_point: {shape: [16,31,1], formula: {seed: 837, low: 107, high: 115}}
    b_zero_point: {shape: [77], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [16,31,77], digest: "39278cbe61ada265e7c522182d03ebef8b9b525cea5754e8c8e2370769e4a316"}
- id: matmul_integer/layers/n16-4x133-by-133x3-u8u8-z0.130-w-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,133], formula: {seed: 313, low: 0, high: 255}}
    b: {shape: [133,3], dtype: uint8, formula: {seed: 314, low: 5, high: 255}, view: transposed}
    b_zero_point: *b8
  out: *o7
  expect: {shape: [16,4,3], digest: "1f384fa2c265a1483b021cebec1e73d01e0a5daae7f65046ac88712081fb3bec"}
- id: matmul_integer/layers/n16-g8-1x1-by-1x29-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,1], formula: {seed: 224, low: 0, high: 255}}
    b: {shape: [8,1,29], dtype: uint8, formula: {seed: 225, low: 5, high: 255}}
    b_zero_point: {shape: [8,1,29], dtype: uint8, formula: {seed: 226, low: 126, high: 134}}
  out: *o1
  expect: {shape: [16,8,1,29], digest: "32a8ba36a2bfb43e7f8ca304c4da62e536616f8b87d9c2e1846aec024d9cc1f0"}
- id: matmul_integer/layers/g8-3x1-by-1x320-u8u8-z139.125-per-channel-zeros-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,1], formula: {seed: 175, low: 0, high: 255}, view: stepped}
    b: {shape: [8,1,320], dtype: uint8, formula: {seed: 176, low: 0, high: 250}, view: transposed}
    a_zero_point: {shape: [], data: "139"}
    b_zero_point: {shape: [8,1,320], dtype: uint8, formula: {seed: 177, low: 121, high: 129}}
  out: *o2
  expect: {shape: [8,3,320], digest: bf06ddf76fb5ab8c49181d714f696567486e3318d8b5342f0904fc151e25e50a}
- id: matmul_integer/layers/263x64-by-64x1-s8s8-z0.0-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [263,64], formula: {seed: 194, low: -128, high: 127}, view: transposed}
    b: {shape: [64,1], dtype: int8, formula: {seed: 195, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [263], formula: {seed: 197, low: -4, high: 4}}
  out: *o7
  expect: {shape: [263,1], digest: "77c04780239a88c5df093fce910a379e93566de28cc996a2cc1915f799699181"}
- id: matmul_integer/layers/n16-64x16-by-16x1-s8u8-zm128.125-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,16], formula: {seed: 167, low: -128, high: 127}}
    b: {shape: [16,1], dtype: uint8, formula: {seed: 168, low: 0, high: 250}, view: offset}
    a_zero_point: *a1
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 169, low: 121, high: 129}}
  out: *o1
  expect: {shape: [16,64,1], digest: e37d09cf9aadb6920bd7f7f3651b306ffb20032065eb72d15a9de4b18fedd54b}
- id: matmul_integer/layers/g12-1x4-by-4x320-s8s8-zm128.m3-per-channel-zeros-per-row-w-transposed-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,4], formula: {seed: 423, low: -128, high: 127}, view: stepped}
    b: {shape: [12,4,320], dtype: int8, formula: {seed: 424, low: -63, high: 57}, view: transposed}
    a_zero_point: {shape: [12,1,1], formula: {seed: 426, low: -128, high: -124}}
    b_zero_point: {shape: [12,1,320], dtype: int8, formula: {seed: 425, low: -7, high: 1}}
  out: *o7
  expect: {shape: [12,1,320], digest: "01f247a68f1cca5b8744381f1f64d95962a4da55f9cf1dcbfe8c3db980e0fd37"}
- id: matmul_integer/layers/g12-3x29-by-29x45-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,29], formula: {seed: 395, low: -128, high: 127}}
    b: {shape: [12,29,45], dtype: int8, formula: {seed: 396, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  expect: {shape: [12,3,45], digest: "6ae624b05922a4ca84bbc1b2c9e95dcbdaacc0cb7527c23662730b0ef10bb29e"}
- id: matmul_integer/layers/g2-64x144-by-144x32-u8u8-z134.130-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,144], formula: {seed: 611, low: 0, high: 255}, view: offset}
    b: {shape: [2,144,32], dtype: uint8, formula: {seed: 612, low: 5, high: 255}}
    a_zero_point: {shape: [2,64,1], formula: {seed: 614, low: 130, high: 138}}
    b_zero_point: *b8
  out: *o1
  expect: {shape: [2,64,32], digest: bafb4f4e5b33f1146a7173e04206f3465692375c59aec808280e3079908d0d87}
- id: matmul_integer/layers/n8-31x64-by-64x32-s8s8-z0.m3-per-channel-zeros-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,31,64], formula: *f19}
    b: {shape: [64,32], dtype: int8, formula: {seed: 228, low: -63, high: 57}, view: padded-rows}
    b_zero_point: {shape: [32], dtype: int8, formula: {seed: 229, low: -7, high: 1}}
  out: *o4
  expect: {shape: [8,31,32], digest: "91a239c140849a047b0bf036fbf131cef50597105ccbb7e22e625221e14c9ef6"}
- id: matmul_integer/layers/16x76-by-76x320-u8s8-z166.0-per-row-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,76], formula: {seed: 209, low: 0, high: 255}, view: offset}
    b: {shape: [76,320], dtype: int8, formula: {seed: 210, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [16], formula: {seed: 212, low: 162, high: 170}}
  expect: {shape: [16,320], digest: c69eea09459a44ce1835f36d6bf02296232a4664f69db92f8107f249804ca35b}
- id: matmul_integer/layers/g2-45x271-by-271x3-u8u8-z128.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,45,271], formula: {seed: 53, low: 0, high: 255}, view: transposed}
    b: {shape: [2,271,3], dtype: uint8, formula: {seed: 54, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [2,45,1], formula: {seed: 56, low: 124, high: 132}}
    b_zero_point: *b1
  expect: {shape: [2,45,3], digest: "56f01a1067417736f2f767712ca89b8b060ede5492ecbde83f21403aca095469"}
- id: matmul_integer/layers/n3-64x69-by-69x47-s8s8-zm128.0-per-channel-per-row-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,69], formula: *f13}
    b: {shape: [69,47], dtype: int8, formula: *f1, view: padded-rows}
    a_zero_point: {shape: [3,64,1], formula: {seed: 496, low: -128, high: -124}}
    b_zero_point: {shape: [47], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [3,64,47], digest: f133ddaefb969e4cdf5bd04be6eb0e5f235d5da85203a6a588fb6b9cd41d16fd}
- id: matmul_integer/layers/n16-g12-1x64-by-64x3-s8s8-z0.0-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,12,1,64], formula: *f21, view: transposed}
    b: {shape: [12,64,3], dtype: int8, formula: {seed: 565, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [16,12,1,1], formula: {seed: 567, low: -4, high: 4}}
  expect: {shape: [16,12,1,3], digest: e3f6c690ee4825c66dd4a424b65ec21f82ac296edf810ce7a41127a2d4b32fc6}
- id: matmul_integer/layers/n3-64x78-by-78x64-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,78], formula: {seed: 268, low: 0, high: 255}}
    b: {shape: [78,64], dtype: uint8, formula: {seed: 269, low: 0, high: 250}}
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 270, low: 121, high: 129}}
  out: *o1
  expect: {shape: [3,64,64], digest: "07157effd0d9c0b4c099b91329c72e400005d0a2a4595d7022fc5e77e1edd8d2"}
- id: matmul_integer/layers/n3-16x32-by-32x271-s8u8-zm128.133-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,32], formula: {seed: 955, low: -128, high: 127}, view: transposed}
    b: {shape: [32,271], dtype: uint8, formula: {seed: 956, low: 11, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [271], dtype: uint8, formula: {seed: 957, low: 129, high: 137}}
  expect: {shape: [3,16,271], digest: "3dd22ff5974a8ffea27f78a813a2067ae3959e71b978b2ee67967d07211e86a6"}
- id: matmul_integer/layers/n16-32x3-by-3x64-u8s8-z158.m7-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32,3], formula: {seed: 40, low: 0, high: 255}, view: transposed}
    b: {shape: [3,64], dtype: int8, formula: {seed: 41, low: -63, high: 49}}
    a_zero_point: {shape: [16,32,1], formula: {seed: 43, low: 154, high: 162}}
    b_zero_point: *b3
  expect: {shape: [16,32,64], digest: "7da459e5b7674195c7664cc49787c0f6e9d54ae3b4c5c383c31038b8566b80ba"}
- id: matmul_integer/layers/288x1-by-1x45-u8s8-z128.0-per-channel-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [288,1], formula: {seed: 757, low: 0, high: 255}, view: transposed}
    b: {shape: [1,45], dtype: int8, formula: *f25}
    a_zero_point: {shape: [288], formula: {seed: 760, low: 124, high: 132}}
    b_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [288,45], digest: "4bc3caeeb3d16b75a38dd3ed3a9ff0c8e7600d869ea19c4aa351261a2303c4f5"}
- id: matmul_integer/layers/n8-8x47-by-47x47-u8u8-z149.125-per-channel-zeros-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,47], formula: {seed: 747, low: 0, high: 255}}
    b: {shape: [47,47], dtype: uint8, formula: {seed: 748, low: 0, high: 250}, view: offset}
    a_zero_point: *a4
    b_zero_point: {shape: [47], dtype: uint8, formula: {seed: 749, low: 121, high: 129}}
  out: *o4
  expect: {shape: [8,8,47], digest: d01761f624873762af7767565702652de70e978612f618751f2788799a3db27b}
- id: matmul_integer/layers/n3-32x268-by-268x1-s8s8-zm128.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,268], formula: {seed: 979, low: -128, high: 127}, view: transposed}
    b: {shape: [268,1], dtype: int8, formula: {seed: 980, low: -63, high: 63}}
    a_zero_point: {shape: [3,32,1], formula: {seed: 982, low: -128, high: -124}}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [3,32,1], digest: "7d70b6d1f707bbb12826f25a75bd7cf04a5a2ffb7c3e68dd2b9240f72f3be21c"}
- id: matmul_integer/layers/g8-64x3-by-3x32-s8s8-zm128.0-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,3], formula: {seed: 441, low: -128, high: 127}}
    b: {shape: [8,3,32], dtype: int8, formula: {seed: 442, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,32], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [8,64,32], digest: "24cebf0d467810b993e4b1c9153596ebf4ea31b3816bcc9e9c61d41ff219cc8c"}
- id: matmul_integer/layers/n3-77x32-by-32x69-s8s8-z0.0-per-row-w-transposed-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,32], formula: {seed: 231, low: -128, high: 127}, view: transposed}
    b: {shape: [32,69], dtype: int8, formula: *f17, view: transposed}
    a_zero_point: {shape: [3,77,1], formula: {seed: 234, low: -4, high: 4}}
  out: *o6
  expect: {shape: [3,77,69], digest: "777fb0def3f1ac70c9d558b7a4d5f3e9920f85dac40a452742532c78c8d20597"}
- id: matmul_integer/layers/n19-g12-3x3-by-3x3-s8u8-zm128.121-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [19,12,3,3], formula: {seed: 785, low: -128, high: 127}}
    b: {shape: [12,3,3], dtype: uint8, formula: {seed: 786, low: 0, high: 242}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b1
  expect: {shape: [19,12,3,3], digest: "593ee180b7b362a8a9503f4329120f528bbc392890d2239a4c1b050b24935da5"}
- id: matmul_integer/layers/g12-1x4-by-4x268-u8s8-z98.m7-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,4], formula: {seed: 815, low: 0, high: 255}}
    b: {shape: [12,4,268], dtype: int8, formula: {seed: 816, low: -63, high: 49}}
    a_zero_point: {shape: [], data: "98"}
    b_zero_point: *b3
  out: *o2
  expect: {shape: [12,1,268], digest: cc18f9d26268a667e7c842e2252819ba702dc8eb09af11f6abb6fbcd7e5a3137}
