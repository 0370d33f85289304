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
    a: {shape: [266,257], formula: &f1 {seed: 4, low: -128, high: 127}}
    b: {shape: [257,7], formula: &f2 {seed: 5, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "-22"}
    b_zero_point: {shape: [7], patterns: &p1 {first: "00", step: "0"}}
  expect: {shape: [266,7], digest: "28053e4449f97f4bdba1ff76d2949ebd4acc3b7cb0a160834a7de85ded6188e2"}
- id: matmul_integer/layers/260x19-by-19x269-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [260,19], formula: *f1}
    b: {shape: [19,269], formula: *f2}
    a_zero_point: &a1 {shape: [], data: "-128"}
    b_zero_point: {shape: [269], patterns: *p1}
  out: &o1 {fill: finite}
  expect: {shape: [260,269], digest: "9f8f614f5d4617b332db6a99dc543b8810241a6700cda4fb6571327d81c8d912"}
- id: matmul_integer/layers/5x260-by-260x259-s8s8-z1.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,260], formula: &f3 {seed: 2, low: -128, high: 127}}
    b: {shape: [260,259], formula: &f4 {seed: 3, low: -63, high: 63}}
    a_zero_point: {shape: [], data: "1"}
    b_zero_point: {shape: [259], patterns: *p1}
  expect: {shape: [5,259], digest: b0284123f71bf5caf78a08d155c422d2e27b0fe61692588b3fec957c3c7ec593}
- id: matmul_integer/layers/64x32-by-32x64-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,32], formula: &f5 {seed: 5, low: -128, high: 127}}
    b: {shape: [32,64], formula: &f6 {seed: 6, low: -63, high: 63}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [64,64], digest: c73440e19f994c8b224483d2531cf112c7106a9eabc373a3a85c07eb88c4cab2}
- id: matmul_integer/layers/64x64-by-64x48-u8s8-z113.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: &c2 [matmul_integer.sum, memory.views]
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: &f7 {seed: 1, low: 0, high: 255}, view: transposed}
    b: {shape: [64,48], dtype: int8, formula: &f8 {seed: 2, low: -63, high: 63}, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 4, low: 109, high: 117}}
    b_zero_point: {shape: [48], dtype: int8, patterns: *p1}
  out: &o2 {view: transposed, fill: finite}
  expect: {shape: [64,48], digest: "3df21b5ac4449bd68254ca21b4cb09d1cb23800bf92ba3834841450d8cb7763b"}
- id: matmul_integer/layers/32x64-by-64x64-u8u8-z128.121-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,64], formula: &f9 {seed: 5, low: 0, high: 255}}
    b: {shape: [64,64], formula: &f10 {seed: 6, low: 0, high: 242}}
    a_zero_point: &a2 {shape: [], data: "128"}
    b_zero_point: &b1 {shape: [], data: "121"}
  out: &o3 {view: padded-rows}
  expect: {shape: [32,64], digest: b2e85be23d1e8db77d0af1d6bb5a8a8a07940de5bc6f6a8710e6943734566cfd}
- id: matmul_integer/layers/64x47-by-47x64-s8s8-z0.0-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,47], formula: *f3, view: transposed}
    b: {shape: [47,64], formula: *f4, view: transposed}
    a_zero_point: {shape: [64], formula: &f11 {seed: 5, low: -4, high: 4}}
  out: &o4 {view: transposed}
  expect: {shape: [64,64], digest: ca6418403127d91bed511520fcf87c55758ec41230bb29d96c1786e508591862}
- id: matmul_integer/layers/n8-4x64-by-64x64-u8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,64], formula: *f9}
    b: {shape: [64,64], dtype: int8, formula: *f6}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [8,4,64], digest: "847f059677ba344a85e9ca9e25d27ce92a284131e2a5989dc0beb16afb837be4"}
- id: matmul_integer/layers/69x64-by-64x32-u8u8-z94.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [69,64], formula: &f12 {seed: 4, low: 0, high: 255}, view: transposed}
    b: {shape: [64,32], formula: &f13 {seed: 5, low: 11, high: 255}, view: transposed}
    a_zero_point: {shape: [], data: "94"}
    b_zero_point: {shape: [32], formula: &f14 {seed: 6, low: 129, high: 137}}
  expect: {shape: [69,32], digest: d2eb40d9f8f3977db2fb7544d8400599a3baafee01fd3099fd59a7acb3a24ab6}
- id: matmul_integer/layers/n3-g2-32x4-by-4x45-s8s8-zm128.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,4], formula: &f15 {seed: 0, low: -128, high: 127}}
    b: {shape: [2,4,45], formula: &f16 {seed: 1, low: -63, high: 63}}
    a_zero_point: {shape: [3,2,32,1], formula: &f17 {seed: 3, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,45], patterns: *p1}
  out: *o4
  expect: {shape: [3,2,32,45], digest: "53f545079caea133be5cf2de2f4af98c38086b75a2c19131ed5244862cc98a7b"}
- id: matmul_integer/layers/n3-23x64-by-64x64-s8s8-zm128.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,23,64], formula: &f18 {seed: 1, low: -128, high: 127}, view: transposed}
    b: {shape: [64,64], formula: *f8}
    a_zero_point: {shape: [3,23,1], formula: &f19 {seed: 4, low: -128, high: -124}}
  expect: {shape: [3,23,64], digest: af66dcaea43c040b21175f9483b92abf8bc18ed10d583951ac5cbf1b95e13ffe}
- id: matmul_integer/layers/g2-32x64-by-64x45-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: *f9}
    b: {shape: [2,64,45], formula: &f20 {seed: 6, low: 0, high: 250}}
    b_zero_point: {shape: [2,1,45], formula: &f21 {seed: 7, low: 121, high: 129}}
  out: *o1
  expect: {shape: [2,32,45], digest: "28f06c3b685afeb933d7e5ea77f228e6ab2dc43d3c7716fe0780bfa7676a7112"}
- id: matmul_integer/layers/n3-64x3-by-3x80-u8u8-z128.121-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,3], formula: &f22 {seed: 7, low: 0, high: 255}}
    b: {shape: [3,80], formula: &f23 {seed: 8, low: 0, high: 242}}
    a_zero_point: {shape: [3,64,1], formula: &f24 {seed: 10, low: 124, high: 132}}
    b_zero_point: {shape: [80], formula: &f25 {seed: 9, low: 117, high: 125}}
  expect: {shape: [3,64,80], digest: f814d019b25d7fe9ba7b8a21e28a03c32dfdde0c529bc11d31b05d58ee3acad2}
- id: matmul_integer/layers/g2-32x64-by-64x45-s8s8-zm128.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,64], formula: &f26 {seed: 3, low: -128, high: 127}, view: transposed}
    b: {shape: [2,64,45], formula: &f27 {seed: 4, low: -63, high: 63}, view: transposed}
    a_zero_point: *a1
  expect: {shape: [2,32,45], digest: "725b6587738750bd80d2c10344f8aa2328a06af0f7cc8e3688d672fccd98dd25"}
- id: matmul_integer/layers/n16-3x45-by-45x64-s8s8-zm128.0-per-channel-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,45], formula: &f28 {seed: 6, low: -128, high: 127}}
    b: {shape: [45,64], formula: &f29 {seed: 7, low: -63, high: 63}, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [64], patterns: *p1}
  out: *o4
  expect: {shape: [16,3,64], digest: "8b27c1121698882cc5f014587d191908c898f19135d19522a2b9effd0d8300d0"}
- id: matmul_integer/layers/g2-64x47-by-47x32-u8s8-z99.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,47], formula: &f30 {seed: 2, low: 0, high: 255}}
    b: {shape: [2,47,32], dtype: int8, formula: *f4}
    a_zero_point: {shape: [], data: "99"}
  expect: {shape: [2,64,32], digest: "6249038baa9d6e32305b00b056c24f18b357f5ea6698a1c350dcd051aba7ef18"}
- id: matmul_integer/layers/77x32-by-32x32-s8s8-zm128.0-per-row-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,32], formula: *f28}
    b: {shape: [32,32], formula: *f29}
    a_zero_point: {shape: [77], formula: &f31 {seed: 9, low: -128, high: -124}}
  out: *o3
  expect: {shape: [77,32], digest: "4559d5b825735928ec7ab7553bce36b23f3db4641d97a7e320af61f589286b8d"}
- id: matmul_integer/layers/127x3-by-3x47-u8s8-z0.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [127,3], formula: &f32 {seed: 6, low: 0, high: 255}}
    b: {shape: [3,47], dtype: int8, formula: *f29, view: stepped}
    b_zero_point: {shape: [47], dtype: int8, patterns: *p1}
  expect: {shape: [127,47], digest: a6e48411f94756e5f7d165852d2e3e3c119bf17c020523ad075709b263169817}
- id: matmul_integer/layers/64x96-by-96x3-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: *f18, view: transposed}
    b: {shape: [96,3], formula: *f8}
    a_zero_point: *a1
    b_zero_point: {shape: [3], patterns: *p1}
  out: *o4
  expect: {shape: [64,3], digest: b61ae7902981f15ceab1baaa1f246d62f30a026c7545eed4d63747b01c34ad57}
- id: matmul_integer/layers/n16-128x3-by-3x3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,128,3], formula: *f15}
    b: {shape: [3,3], formula: *f16}
    a_zero_point: *a1
  expect: {shape: [16,128,3], digest: "4da5a0a53abc23354366e807e0b82a695846d479f8295972ec837fcc2a59023b"}
- id: matmul_integer/layers/n3-32x64-by-64x45-s8s8-zm128.5-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,64], formula: *f3}
    b: {shape: [64,45], formula: &f33 {seed: 3, low: -53, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [45], formula: &f34 {seed: 4, low: 1, high: 9}}
  expect: {shape: [3,32,45], digest: b007c3af31b41e5507e1f104ac496b01a1cb78ff05c10ada20875cb9b00f81c3}
- id: matmul_integer/layers/144x3-by-3x73-u8u8-z90.125-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [144,3], formula: *f7, view: transposed}
    b: {shape: [3,73], formula: &f35 {seed: 2, low: 0, high: 250}, view: transposed}
    a_zero_point: &a3 {shape: [], data: "90"}
    b_zero_point: &b2 {shape: [], data: "125"}
  out: *o4
  expect: {shape: [144,73], digest: "7a215e81861e9349a62968e862d0ec49714dfcc4ad7b77fa7b79f59f59647f73"}
- id: matmul_integer/layers/n16-1x76-by-76x96-u8u8-z0.125-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,76], formula: *f32, view: transposed}
    b: {shape: [76,96], formula: &f36 {seed: 7, low: 0, high: 250}}
    b_zero_point: {shape: [96], formula: &f37 {seed: 8, low: 121, high: 129}}
  out: *o4
  expect: {shape: [16,1,96], digest: b333fc3faf63d028ac382f7ba0080eda07721e76ae2b0b2e360d6924c426be16}
- id: matmul_integer/layers/64x79-by-79x32-s8u8-zm128.121-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,79], formula: *f18, view: transposed}
    b: {shape: [79,32], dtype: uint8, formula: &f38 {seed: 2, low: 0, high: 242}}
    a_zero_point: *a1
    b_zero_point: &b3 {shape: [], dtype: uint8, data: "121"}
  expect: {shape: [64,32], digest: "2ce5f1e48d3fa594bb4886dce14e4f9492acf8a960b0745138725a4a9a137905"}
- id: matmul_integer/layers/g2-45x64-by-64x32-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: *f1}
    b: {shape: [2,64,32], formula: *f2}
    b_zero_point: {shape: [2,1,32], patterns: *p1}
  expect: {shape: [2,45,32], digest: "7f9a656a294fbb776dccdadbfa91b6d1078c555ffe009ae6db22988496afca0d"}
- id: matmul_integer/layers/64x64-by-64x71-u8s8-z0.0-per-row-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: *f30, view: padded-rows}
    b: {shape: [64,71], dtype: int8, formula: *f4}
    a_zero_point: {shape: [64], formula: &f39 {seed: 5, low: 0, high: 4}}
  out: *o1
  expect: {shape: [64,71], digest: "52be11c093f6270a2d27ccd478a6b8cebe34e2ce1c71b3b0a4435df636e29e65"}
- id: matmul_integer/layers/g2-3x256-by-256x3-s8u8-zm128.125-per-channel-zeros-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,256], formula: *f28, view: transposed}
    b: {shape: [2,256,3], dtype: uint8, formula: *f36, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: *f37}
  out: *o3
  expect: {shape: [2,3,3], digest: dbd4ea7d7cf72bb2d4e45738d6438f1a6888a2b358737578e574f110a5d5e5de}
- id: matmul_integer/layers/n3-28x64-by-64x3-u8s8-z128.m7-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,28,64], formula: &f40 {seed: 3, low: 0, high: 255}, view: stepped}
    b: {shape: [64,3], dtype: int8, formula: {seed: 4, low: -63, high: 49}, view: transposed}
    a_zero_point: {shape: [3,28,1], formula: &f41 {seed: 6, low: 124, high: 132}}
    b_zero_point: &b4 {shape: [], dtype: int8, data: "-7"}
  out: *o4
  expect: {shape: [3,28,3], digest: d0912348886b494f9b14aacaf8b33533b99162e093630c4fb18d0373860f778a}
- id: matmul_integer/layers/77x3-by-3x141-s8s8-zm128.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,3], formula: *f15, view: transposed}
    b: {shape: [3,141], formula: *f16, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [141], patterns: *p1}
  out: *o4
  expect: {shape: [77,141], digest: ce6ff79042f25f847cc42e4067b247d45f18f4a4ce75294a8d9741b7d8145ff4}
- id: matmul_integer/layers/n16-g2-1x64-by-64x64-u8u8-z149.125-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,64], formula: *f32}
    b: {shape: [2,64,64], formula: *f36, view: padded-rows}
    a_zero_point: &a4 {shape: [], data: "149"}
    b_zero_point: *b2
  expect: {shape: [16,2,1,64], digest: "2bb10383365ccc9b8409a1dfe9caec8f239e9f17b202f64250f755fc8836b92c"}
- id: matmul_integer/layers/g2-37x96-by-96x3-u8s8-z102.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,37,96], formula: *f12}
    b: {shape: [2,96,3], dtype: int8, formula: *f2}
    a_zero_point: {shape: [2,37,1], formula: {seed: 7, low: 98, high: 106}}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [2,37,3], digest: "9c82ea525576e77b0c7d15a598a98cd6b713bd4a380212563f45c66c3ec05775"}
- id: matmul_integer/layers/141x77-by-77x3-u8u8-z127.130-per-channel-zeros-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [141,77], formula: *f30}
    b: {shape: [77,3], formula: &f42 {seed: 3, low: 5, high: 255}}
    a_zero_point: {shape: [141], formula: {seed: 5, low: 123, high: 131}}
    b_zero_point: {shape: [3], formula: &f43 {seed: 4, low: 126, high: 134}}
  out: *o4
  expect: {shape: [141,3], digest: e31affe798639d7817336d7098bbace15cf36d8afbee2689bfd5cbdee5231240}
- id: matmul_integer/layers/96x3-by-3x64-s8s8-z0.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [96,3], formula: *f5, view: transposed}
    b: {shape: [3,64], formula: *f6}
    a_zero_point: {shape: [96], formula: &f44 {seed: 8, low: -4, high: 4}}
    b_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [96,64], digest: "5574d1afb1543a759b8493254a3f51b358990f9f39f83c72176f8738be9fd454"}
- id: matmul_integer/layers/n3-96x29-by-29x3-u8s8-z0.0-per-channel-per-row-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,96,29], formula: *f30}
    b: {shape: [29,3], dtype: int8, formula: *f4, view: stepped}
    a_zero_point: {shape: [3,96,1], formula: *f39}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [3,96,3], digest: b8d57be3c25a8f697f67a3994f38666f6efbf11a745291461b0531892c338237}
- id: matmul_integer/layers/g2-47x3-by-3x128-s8s8-zm128.m3-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,3], formula: *f5}
    b: {shape: [2,3,128], formula: {seed: 6, low: -63, high: 57}}
    a_zero_point: {shape: [2,47,1], formula: &f45 {seed: 8, low: -128, high: -124}}
    b_zero_point: &b5 {shape: [], data: "-3"}
  expect: {shape: [2,47,128], digest: "6b1149fde087f6fc8ca0f74eaf08c101a96020d38d6e7e53361be953f3fcd891"}
- id: matmul_integer/layers/64x96-by-96x64-s8s8-z0.2-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: *f15}
    b: {shape: [96,64], formula: &f46 {seed: 1, low: -59, high: 63}, view: transposed}
    b_zero_point: &b6 {shape: [], data: "2"}
  expect: {shape: [64,64], digest: "8bbccd62d3d3cb6a5a637ee88c09a886ebbd4b1558cb42a2b9831c05c7ee7e7b"}
- id: matmul_integer/layers/n16-4x44-by-44x45-s8s8-zm128.0-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,44], formula: *f15, view: transposed}
    b: {shape: [44,45], formula: *f16, view: transposed}
    a_zero_point: {shape: [16,4,1], formula: *f17}
  out: &o5 {view: stepped, fill: finite}
  expect: {shape: [16,4,45], digest: "8cdde32b724a68320bd2cad91a69d007ac2578387c1c19b92baa26789f893ee1"}
- id: matmul_integer/layers/n21-3x32-by-32x141-u8s8-z110.0-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [21,3,32], formula: *f22}
    b: {shape: [32,141], dtype: int8, formula: &f47 {seed: 8, low: -63, high: 63}}
    a_zero_point: {shape: [21,3,1], formula: {seed: 10, low: 106, high: 114}}
  expect: {shape: [21,3,141], digest: eaaeb757b8345eb4f34e0d93fc55efdaa017348dc3bd100a4ad389948785fb81}
- id: matmul_integer/layers/g8-192x3-by-3x1-u8s8-z122.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,192,3], formula: *f32, view: transposed}
    b: {shape: [8,3,1], dtype: int8, formula: *f29}
    a_zero_point: {shape: [], data: "122"}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p1}
  expect: {shape: [8,192,1], digest: "93d7fbc6bc870bcc8d20c952187a33dd0350ef423e2965251b6447176cb1c73c"}
- id: matmul_integer/layers/g2-32x29-by-29x64-s8s8-zm128.2-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,29], formula: *f15, view: transposed}
    b: {shape: [2,29,64], formula: *f46, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,64], formula: {seed: 2, low: -2, high: 6}}
  out: *o4
  expect: {shape: [2,32,64], digest: "12db76a0b71c6500ba44f382b298a0ef6ce433dfb3e2e83932c501931dcae4da"}
- id: matmul_integer/layers/n3-4x76-by-76x64-s8u8-zm128.133-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,76], formula: *f26}
    b: {shape: [76,64], dtype: uint8, formula: &f48 {seed: 4, low: 11, high: 255}}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: uint8, formula: &f49 {seed: 5, low: 129, high: 137}}
  out: *o1
  expect: {shape: [3,4,64], digest: "101eda6dbe6b6994dbd0735982d0255686cd32b206ced699656fa85741554d19"}
- id: matmul_integer/layers/64x1-by-1x192-u8u8-z0.125-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,1], formula: *f9}
    b: {shape: [1,192], formula: *f20, view: transposed}
    b_zero_point: {shape: [192], formula: *f21}
  out: *o4
  expect: {shape: [64,192], digest: "130055ee4517f9dd1af72c5e88975eaac8656399dba83b12b421f0ddbd6885f0"}
- id: matmul_integer/layers/n3-32x47-by-47x47-s8s8-z0.m3-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,47], formula: *f1}
    b: {shape: [47,47], formula: &f50 {seed: 5, low: -63, high: 57}}
    b_zero_point: *b5
  out: *o3
  expect: {shape: [3,32,47], digest: "575a3e66a3ab8b40c9f1940487ddc6571314a55a53085ec99c695bd0c1a752e1"}
- id: matmul_integer/layers/143x32-by-32x44-u8u8-z0.125-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [143,32], formula: *f9}
    b: {shape: [32,44], formula: *f20}
    a_zero_point: {shape: [143], formula: &f51 {seed: 8, low: 0, high: 4}}
    b_zero_point: {shape: [44], formula: *f21}
  expect: {shape: [143,44], digest: "5655d31fb737493bb2ebe6196e0752c9dd2893ee96ae19502be078796a4863ca"}
- id: matmul_integer/layers/g2-64x69-by-69x3-s8s8-zm128.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,69], formula: *f26}
    b: {shape: [2,69,3], formula: *f27, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: &f52 {seed: 6, low: -128, high: -124}}
    b_zero_point: {shape: [2,1,3], patterns: *p1}
  expect: {shape: [2,64,3], digest: "12f0911046060c197cf12450bc2672a9e6e0bd6b8df5fc898f52aec24db765de"}
- id: matmul_integer/layers/n8-32x64-by-64x3-u8u8-z137.121-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,64], formula: *f22, view: transposed}
    b: {shape: [64,3], formula: *f23}
    a_zero_point: {shape: [], data: "137"}
    b_zero_point: {shape: [3], formula: *f25}
  expect: {shape: [8,32,3], digest: fd33265893311a8a70bed31ae2e04345a7fe5120f1922a1d7c296656585b8054}
- id: matmul_integer/layers/n16-g2-1x96-by-96x32-s8s8-zm128.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,96], formula: *f26, view: transposed}
    b: {shape: [2,96,32], formula: *f27}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,32], patterns: *p1}
  expect: {shape: [16,2,1,32], digest: "7cb9ac86081fa8235898d41027e82dcfca0a25f8a4f093720774906b6332c77d"}
- id: matmul_integer/layers/g8-4x32-by-32x32-u8s8-z168.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,32], formula: *f40}
    b: {shape: [8,32,32], dtype: int8, formula: *f27, view: transposed}
    a_zero_point: &a5 {shape: [], data: "168"}
  out: *o4
  expect: {shape: [8,4,32], digest: "2838b63cacee66aa362a60c3c41d5f1b49a1987af82386aeded03377529e3e93"}
- id: matmul_integer/layers/g2-45x32-by-32x64-u8u8-z0.125-per-row-w-stepped-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,45,32], formula: &f53 {seed: 0, low: 0, high: 255}, view: transposed}
    b: {shape: [2,32,64], formula: &f54 {seed: 1, low: 0, high: 250}, view: stepped}
    a_zero_point: {shape: [2,45,1], formula: &f55 {seed: 3, low: 0, high: 4}}
    b_zero_point: *b2
  out: *o2
  expect: {shape: [2,45,64], digest: eab72cb7aa9fe6095f7f4d5255f38f1f61e74c0cc0bb87359a73acc1eded9c93}
- id: matmul_integer/layers/n8-44x3-by-3x32-s8s8-zm128.0-per-channel-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,44,3], formula: *f28}
    b: {shape: [3,32], formula: *f29, view: stepped}
    a_zero_point: *a1
    b_zero_point: {shape: [32], patterns: *p1}
  expect: {shape: [8,44,32], digest: f54b759d624f3befa1314e9779c7d9c8d2ecf6c3c2b4c17e58b17a5d3045aeee}
- id: matmul_integer/layers/n3-271x3-by-3x4-u8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,271,3], formula: *f40}
    b: {shape: [3,4], dtype: int8, formula: *f27}
  out: *o4
  expect: {shape: [3,271,4], digest: cf6a66a3506441513c07a2e6304cf2ac8085fbe041d485095ffb0935c94a8758}
- id: matmul_integer/layers/3x32-by-32x269-s8u8-zm128.133-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32], formula: *f15}
    b: {shape: [32,269], dtype: uint8, formula: &f56 {seed: 1, low: 11, high: 255}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [269], dtype: uint8, formula: {seed: 2, low: 129, high: 137}}
  out: *o4
  expect: {shape: [3,269], digest: d032969b71f9bf73a5ab599246265896790ff7f8bf8a5bb142348e9676cc6fb7}
- id: matmul_integer/layers/n3-77x29-by-29x32-u8u8-z110.125-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,77,29], formula: *f12}
    b: {shape: [29,32], formula: &f57 {seed: 5, low: 0, high: 250}, view: transposed}
    a_zero_point: {shape: [], data: "110"}
    b_zero_point: *b2
  expect: {shape: [3,77,32], digest: b197fc8d88c20650d91c29f00e358854d061ce8d21b4a24441fabc7de0d4d1f0}
- id: matmul_integer/layers/n3-g2-320x3-by-3x1-s8s8-zm128.0-per-row-w-stepped-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,320,3], formula: *f26, view: transposed}
    b: {shape: [2,3,1], formula: *f27, view: stepped}
    a_zero_point: {shape: [3,2,320,1], formula: *f52}
  out: *o4
  expect: {shape: [3,2,320,1], digest: d6210ff14e9f7c23453581f4ed4e677090b783e0952aeaf7f6820b0ec4d0564b}
- id: matmul_integer/layers/288x1-by-1x32-u8s8-z161.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [288,1], formula: *f30, view: transposed}
    b: {shape: [1,32], dtype: int8, formula: *f4, view: transposed}
    a_zero_point: &a6 {shape: [], data: "161"}
  expect: {shape: [288,32], digest: "1d985d99d8d24e4f4edbe29ca3aab84a19f32423b0421222619e86bf4596d077"}
- id: matmul_integer/layers/n16-1x320-by-320x3-s8s8-z0.0-per-channel-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,320], formula: *f5, view: stepped}
    b: {shape: [320,3], formula: *f6, view: transposed}
    b_zero_point: {shape: [3], patterns: *p1}
  out: *o2
  expect: {shape: [16,1,3], digest: c17010c8362bbe550a1edc60683430d885e3bc48e14620bc2dd9276d2cdebdf7}
- id: matmul_integer/layers/n16-g2-64x3-by-3x3-u8u8-z0.125-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,3], formula: *f22}
    b: {shape: [2,3,3], formula: &f58 {seed: 8, low: 0, high: 250}}
    a_zero_point: {shape: [16,2,64,1], formula: &f59 {seed: 10, low: 0, high: 4}}
    b_zero_point: *b2
  out: *o1
  expect: {shape: [16,2,64,3], digest: "5e3fbfeca8b498eee39f546783ca6de35ff92724c9ac715edad483c040f3b55a"}
- id: matmul_integer/layers/4x320-by-320x64-u8s8-z102.m7-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,320], formula: *f22, view: transposed}
    b: {shape: [320,64], dtype: int8, formula: &f60 {seed: 8, low: -63, high: 49}}
    a_zero_point: {shape: [], data: "102"}
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 9, low: -11, high: -3}}
  out: *o4
  expect: {shape: [4,64], digest: "8044674f34458a0d34b5543eeb3aad29a32a0eb2f48fe9595fdf3f4fa0eb63eb"}
- id: matmul_integer/layers/g12-4x78-by-78x4-u8s8-z0.0-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,78], formula: *f53, view: transposed}
    b: {shape: [12,78,4], dtype: int8, formula: *f16}
    a_zero_point: {shape: [12,4,1], formula: *f55}
  out: *o4
  expect: {shape: [12,4,4], digest: "3f25dbb64fe51f827d627804790ac1c59b6424615abc1202e893419da04d1a9f"}
- id: matmul_integer/layers/n16-4x3-by-3x268-u8u8-z128.130-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,3], formula: *f9, view: transposed}
    b: {shape: [3,268], formula: &f61 {seed: 6, low: 5, high: 255}, view: padded-rows}
    a_zero_point: *a2
    b_zero_point: {shape: [268], formula: &f62 {seed: 7, low: 126, high: 134}}
  out: *o4
  expect: {shape: [16,4,268], digest: f3b6cab8a4426bdad0d1663e6af179b8dcfc548dbdb86d00c6a60c11aa8fc227}
- id: matmul_integer/layers/g8-77x4-by-4x32-u8u8-z128.121-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,77,4], formula: *f40}
    b: {shape: [8,4,32], formula: &f63 {seed: 4, low: 0, high: 242}}
    a_zero_point: *a2
    b_zero_point: {shape: [8,1,32], formula: &f64 {seed: 5, low: 117, high: 125}}
  expect: {shape: [8,77,32], digest: d05bac686768c348d4d8815e603eb7042aeaca9b160aa2203137360338b56273}
- id: matmul_integer/layers/g12-3x76-by-76x3-u8u8-z0.130-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,76], formula: *f40}
    b: {shape: [12,76,3], formula: &f65 {seed: 4, low: 5, high: 255}, view: transposed}
    b_zero_point: {shape: [12,1,3], patterns: {first: "82", step: "0"}}
  expect: {shape: [12,3,3], digest: "95dc1fc6e490f53ab63c68f604f8f6d499d6a6aa34967c80b89fcbec16421ce4"}
- id: matmul_integer/layers/n3-69x45-by-45x4-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,69,45], formula: *f15}
    b: {shape: [45,4], formula: *f16}
    a_zero_point: *a1
    b_zero_point: {shape: [4], patterns: *p1}
  expect: {shape: [3,69,4], digest: "148f62ab89c88770e556b871e3c9452b69e003a0058f7194958a7304abcf19b3"}
- id: matmul_integer/layers/g2-4x3-by-3x512-s8s8-z0.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,4,3], formula: *f15}
    b: {shape: [2,3,512], formula: *f16}
  out: *o4
  expect: {shape: [2,4,512], digest: "969c43151f2021ea028194295cfb625ef152ea78eed13c175992b8ead3c31d36"}
- id: matmul_integer/layers/96x64-by-64x47-s8s8-z0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [96,64], formula: *f26}
    b: {shape: [64,47], formula: *f27}
    b_zero_point: {shape: [47], patterns: *p1}
  out: *o4
  expect: {shape: [96,47], digest: "756aa0ac9d03b3453a37a78ea54a05a6c9a9eadaf3b01de938b1842400fa6932"}
- id: matmul_integer/layers/32x3-by-3x271-u8u8-z0.133-per-channel-zeros-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,3], formula: *f12, view: transposed}
    b: {shape: [3,271], formula: *f13}
    a_zero_point: {shape: [32], formula: &f66 {seed: 7, low: 0, high: 4}}
    b_zero_point: {shape: [271], formula: *f14}
  expect: {shape: [32,271], digest: "6d631d7f77cce01d87942a842bd411616e1d95d1ad91f1ed495ccaea10529dc1"}
- id: matmul_integer/layers/64x192-by-192x3-u8s8-z88.0-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,192], formula: *f40}
    b: {shape: [192,3], dtype: int8, formula: *f27, view: transposed}
    a_zero_point: {shape: [64], formula: {seed: 6, low: 84, high: 92}}
  expect: {shape: [64,3], digest: "75fc00a44418184632f0dfd460a41746414648add6a00f601aac94a9b1e75981"}
- id: matmul_integer/layers/77x64-by-64x71-s8u8-zm23.133
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [77,64], formula: *f28}
    b: {shape: [64,71], dtype: uint8, formula: &f67 {seed: 7, low: 11, high: 255}}
    a_zero_point: {shape: [], data: "-23"}
    b_zero_point: &b7 {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [77,71], digest: "44ea85cb36f67d8fde96383f2943f6f777723f5f2e60ed333312144b22e016e3"}
- id: matmul_integer/layers/77x45-by-45x47-u8s8-z133.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [77,45], formula: *f53}
    b: {shape: [45,47], dtype: int8, formula: *f16, view: transposed}
    a_zero_point: &a7 {shape: [], data: "133"}
  out: *o4
  expect: {shape: [77,47], digest: "82de82fa8fc141deef3177319faddeade2256d9756d8de8100c5d71f140e9b53"}
- id: matmul_integer/layers/g8-32x64-by-64x1-s8s8-zm128.5
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,64], formula: *f5}
    b: {shape: [8,64,1], formula: &f68 {seed: 6, low: -53, high: 63}}
    a_zero_point: *a1
    b_zero_point: &b8 {shape: [], data: "5"}
  expect: {shape: [8,32,1], digest: "44aaa176c6fd046d2f7bbb90accbb8042a5da73a1d8b7d8b44550180812b93a5"}
- id: matmul_integer/layers/g8-3x1-by-1x192-s8s8-zm128.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,1], formula: &f69 {seed: 7, low: -128, high: 127}}
    b: {shape: [8,1,192], formula: *f47}
    a_zero_point: {shape: [8,3,1], formula: &f70 {seed: 10, low: -128, high: -124}}
    b_zero_point: {shape: [8,1,192], patterns: *p1}
  out: *o1
  expect: {shape: [8,3,192], digest: de2be2579b39574d9ea68f5f67c2469a9a5662d6941a8438c6b8e2adae710d7c}
- id: matmul_integer/layers/n3-32x21-by-21x96-u8s8-z153.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,21], formula: *f9, view: transposed}
    b: {shape: [21,96], dtype: int8, formula: *f6}
    a_zero_point: {shape: [], data: "153"}
    b_zero_point: {shape: [96], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,32,96], digest: "97b1df3a6819a7e91d57525f34f7d8c04f3c9ce5dfb26d898ff7d058068fa0d7"}
- id: matmul_integer/layers/512x3-by-3x3-s8u8-z4.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [512,3], formula: *f1}
    b: {shape: [3,3], dtype: uint8, formula: *f13, view: transposed}
    a_zero_point: {shape: [], data: "4"}
    b_zero_point: {shape: [3], dtype: uint8, formula: *f14}
  expect: {shape: [512,3], digest: "9f4f4765121b2b995ed1a35954104943fdb2b59ed2f2b4d0939aaf4563462f1e"}
- id: matmul_integer/layers/n8-g2-3x69-by-69x69-s8s8-z0.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,3,69], formula: *f26}
    b: {shape: [2,69,69], formula: *f27}
    a_zero_point: {shape: [8,2,3,1], formula: &f71 {seed: 6, low: -4, high: 4}}
    b_zero_point: {shape: [2,1,69], patterns: *p1}
  expect: {shape: [8,2,3,69], digest: a1d32d0f573f0bdb5e995048857c83aa1b7dbc988f4ab7120cbc0f15e3d86e74}
- id: matmul_integer/layers/79x69-by-69x64-u8s8-z128.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,69], formula: *f12, view: transposed}
    b: {shape: [69,64], dtype: int8, formula: *f2}
    a_zero_point: {shape: [79], formula: &f72 {seed: 7, low: 124, high: 132}}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  expect: {shape: [79,64], digest: "57b510b00eefdcb6ff3cd689de4fe2a13ff3bd7a3728573ba918bb2d35bac261"}
- id: matmul_integer/layers/n16-1x288-by-288x3-s8u8-zm128.125-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,288], formula: *f26}
    b: {shape: [288,3], dtype: uint8, formula: &f73 {seed: 4, low: 0, high: 250}}
    a_zero_point: {shape: [16,1,1], formula: *f52}
    b_zero_point: &b9 {shape: [], dtype: uint8, data: "125"}
  out: *o4
  expect: {shape: [16,1,3], digest: "237f9e4c82b3608003a3833c97d84a7cf9539bf8d989d8dc12bc28be46ea8ccd"}
- id: matmul_integer/layers/n27-1x192-by-192x32-s8s8-z0.0-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [27,1,192], formula: *f3}
    b: {shape: [192,32], formula: *f4, view: transposed}
    a_zero_point: {shape: [27,1,1], formula: *f11}
  expect: {shape: [27,1,32], digest: "5e7fe593cccb52fd528ef2015d8464cd42002cbcb435766e169c4c792a501c81"}
- id: matmul_integer/layers/g2-3x64-by-64x128-s8s8-zm128.0-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,64], formula: *f1, view: transposed}
    b: {shape: [2,64,128], formula: *f2, view: transposed}
    a_zero_point: *a1
  out: *o3
  expect: {shape: [2,3,128], digest: "8222e946fc81f96e851d140a76246460b7683ac4f5d173fae20dddd358baa4bd"}
- id: matmul_integer/layers/n8-45x4-by-4x47-s8s8-zm5.2-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,45,4], formula: *f3, view: transposed}
    b: {shape: [4,47], formula: &f74 {seed: 3, low: -59, high: 63}}
    a_zero_point: {shape: [], data: "-5"}
    b_zero_point: {shape: [47], formula: {seed: 4, low: -2, high: 6}}
  expect: {shape: [8,45,47], digest: ed178e1cc725269c7f90ecf038926fd56926a6bb9318bac96edc7266cf1fbef0}
- id: matmul_integer/layers/64x143-by-143x3-s8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,143], formula: *f18}
    b: {shape: [143,3], dtype: uint8, formula: *f35}
    b_zero_point: {shape: [3], dtype: uint8, formula: &f75 {seed: 3, low: 121, high: 129}}
  expect: {shape: [64,3], digest: "63472721c0d1cf3a23cac27667c806aa967171800e01574c0fad116716840539"}
- id: matmul_integer/layers/n16-g8-20x4-by-4x1-u8s8-z94.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,20,4], formula: *f22}
    b: {shape: [8,4,1], dtype: int8, formula: *f47, view: transposed}
    a_zero_point: {shape: [16,8,20,1], formula: {seed: 10, low: 90, high: 98}}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p1}
  expect: {shape: [16,8,20,1], digest: c674f5b1ebfffb90b662787576a968469355e862f246d3daeb6ba017aa67013b}
- id: matmul_integer/layers/n3-4x64-by-64x64-u8u8-z0.121-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,64], formula: *f9, view: transposed}
    b: {shape: [64,64], formula: *f10}
    b_zero_point: *b1
  expect: {shape: [3,4,64], digest: "46aff05e677ac499249fb4f4372a67dc103f3b5472a27bb0d0fba07d7776291d"}
- id: matmul_integer/layers/n3-47x32-by-32x64-u8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47,32], formula: *f53, view: transposed}
    b: {shape: [32,64], dtype: int8, formula: *f16, view: transposed}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [3,47,64], digest: bd2e8a35637458033d725e06063c9954c11a1d107611b04e9c1bf218baa3f06c}
- id: matmul_integer/layers/n3-32x1-by-1x320-s8s8-zm128.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,1], formula: *f18}
    b: {shape: [1,320], formula: *f8}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [3,32,320], digest: "4f707a87fe762c8bd905ffe27deb2e70c6f767de458dac8c8fec3e819c567af5"}
- id: matmul_integer/layers/77x141-by-141x3-s8s8-z0.0-per-row-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,141], formula: *f26, view: stepped}
    b: {shape: [141,3], formula: *f27, view: transposed}
    a_zero_point: {shape: [77], formula: *f71}
  expect: {shape: [77,3], digest: "5584047ab234f583de96d573f14f8bb7e494816375bc9b6d63083975c7c62752"}
- id: matmul_integer/layers/32x143-by-143x47-u8u8-z128.121-per-channel-zeros-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,143], formula: *f53, view: offset}
    b: {shape: [143,47], formula: &f76 {seed: 1, low: 0, high: 242}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [47], formula: &f77 {seed: 2, low: 117, high: 125}}
  expect: {shape: [32,47], digest: f8f0878f9ff93831c834f7e8639043766efa472b1aeb192bcd1e5d94d6f675f2}
- id: matmul_integer/layers/64x73-by-73x76-u8s8-z0.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,73], formula: *f22}
    b: {shape: [73,76], dtype: int8, formula: *f47}
    a_zero_point: {shape: [64], formula: *f59}
    b_zero_point: {shape: [76], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [64,76], digest: c0a057f140fbdad2ab9f02e567bbe5db1fa562bf1fc95501ac1588a73f5203da}
- id: matmul_integer/layers/3x64-by-64x140-s8s8-z0.5-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64], formula: *f3, view: padded-rows}
    b: {shape: [64,140], formula: *f33, view: transposed}
    b_zero_point: {shape: [140], formula: *f34}
  expect: {shape: [3,140], digest: f494ffe0a8fd45c8e35416af29c06ae7e287ee8ba6f900f54e3c80369927b5a2}
- id: matmul_integer/layers/g2-64x31-by-31x76-u8u8-z128.121-per-channel-zeros-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,31], formula: *f53}
    b: {shape: [2,31,76], formula: *f76}
    a_zero_point: {shape: [2,64,1], formula: {seed: 3, low: 124, high: 132}}
    b_zero_point: {shape: [2,1,76], formula: *f77}
  out: *o4
  expect: {shape: [2,64,76], digest: f8d6b01d8752be128bf345b79451d48aa24a7cf64134862439047355b406ae56}
- id: matmul_integer/layers/n17-g2-1x64-by-64x143-u8u8-z119.121-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,2,1,64], formula: *f32}
    b: {shape: [2,64,143], formula: &f78 {seed: 7, low: 0, high: 242}}
    a_zero_point: {shape: [17,2,1,1], formula: {seed: 9, low: 115, high: 123}}
    b_zero_point: {shape: [2,1,143], formula: {seed: 8, low: 117, high: 125}}
  expect: {shape: [17,2,1,143], digest: c7f2a3149e585862691e2b49675842485beac3492ecb12aa6a7b2380af0511a8}
- id: matmul_integer/layers/g12-3x3-by-3x192-u8u8-z117.130-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,3], formula: *f9, view: transposed}
    b: {shape: [12,3,192], formula: *f61}
    a_zero_point: {shape: [12,3,1], formula: {seed: 8, low: 113, high: 121}}
    b_zero_point: &b10 {shape: [], data: "130"}
  expect: {shape: [12,3,192], digest: "35c910eff0b7aa0a44554317fbe06eb93ed74d3734c383148c6c86f7f3b431d1"}
- id: matmul_integer/layers/n3-16x192-by-192x28-s8s8-zm128.0-per-row-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,192], formula: *f15}
    b: {shape: [192,28], formula: *f16}
    a_zero_point: {shape: [3,16,1], formula: *f17}
  out: &o6 {view: offset}
  expect: {shape: [3,16,28], digest: f45642cc6df4379b8f65c1567e75446d48029c589b3f4e846e9a07c940b1e8af}
- id: matmul_integer/layers/3x268-by-268x1-u8u8-z168.125-w-stepped-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,268], formula: *f9, view: stepped}
    b: {shape: [268,1], formula: *f20, view: stepped}
    a_zero_point: *a5
    b_zero_point: *b2
  out: *o4
  expect: {shape: [3,1], data: -226403 132050 98626}
- id: matmul_integer/layers/140x64-by-64x4-s8s8-zm128.2-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [140,64], formula: *f26, view: transposed}
    b: {shape: [64,4], formula: &f79 {seed: 4, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b6
  out: *o3
  expect: {shape: [140,4], digest: f4c6e074e713d247c0617e9d71e97c431ea9797467745e73cd85e30a9b57b5db}
- id: matmul_integer/layers/n16-512x1-by-1x1-u8s8-z128.m3-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,512,1], formula: *f30}
    b: {shape: [1,1], dtype: int8, formula: {seed: 3, low: -63, high: 57}}
    a_zero_point: *a2
    b_zero_point: {shape: [1], dtype: int8, formula: {seed: 4, low: -7, high: 1}}
  out: *o4
  expect: {shape: [16,512,1], digest: "3600002fb68daddf90e1fa147e837ed9e8cd324f6219604f9fa24c88e23a4e3a"}
- id: matmul_integer/layers/g2-141x4-by-4x29-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,141,4], formula: *f7}
    b: {shape: [2,4,29], dtype: int8, formula: *f8}
  expect: {shape: [2,141,29], digest: "7656a888e650b8a7b86f00c3aa8d02714b42dae27a6bac8a4bd4d8f464f81e0c"}
- id: matmul_integer/layers/3x29-by-29x320-u8s8-z0.m3
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29], formula: *f53}
    b: {shape: [29,320], dtype: int8, formula: &f80 {seed: 1, low: -63, high: 57}}
    b_zero_point: {shape: [], dtype: int8, data: "-3"}
  out: *o1
  expect: {shape: [3,320], digest: aab74ccac120cdfcc2d5a534a5f532643df384285edf381e9337383823d3f4e8}
- id: matmul_integer/layers/77x3-by-3x64-s8u8-zm128.133-per-channel-zeros-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,3], formula: *f26, view: transposed}
    b: {shape: [3,64], dtype: uint8, formula: *f48}
    a_zero_point: *a1
    b_zero_point: {shape: [64], dtype: uint8, formula: *f49}
  out: *o4
  expect: {shape: [77,64], digest: "8ea5f5c74f1d42bd75d02b858b444b8fbfbfd772c962bfd1aab061d80d372bf9"}
- id: matmul_integer/layers/n8-4x79-by-79x140-s8s8-zm128.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,79], formula: *f5, view: transposed}
    b: {shape: [79,140], formula: *f6}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [8,4,140], digest: "0ab4de71ae46d83130d65f83aa378abda4d9b930e19a166171e620727f8293fe"}
- id: matmul_integer/layers/g2-3x64-by-64x68-u8s8-z130.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3,64], formula: *f40}
    b: {shape: [2,64,68], dtype: int8, formula: *f27, view: transposed}
    a_zero_point: *b10
    b_zero_point: {shape: [2,1,68], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [2,3,68], digest: "6d91fa327bef0e00b929600b50fc6587e2cb5e4103b9ffbaa9c39490d0f627b3"}
- id: matmul_integer/layers/n21-77x3-by-3x3-s8s8-z0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [21,77,3], formula: *f5}
    b: {shape: [3,3], formula: *f6}
    b_zero_point: {shape: [3], patterns: *p1}
  expect: {shape: [21,77,3], digest: "6cedee9ee333557f4a9ea23d1dad8a75a8e0a1112abbdc963b0b5b505a966c9c"}
- id: matmul_integer/layers/g2-45x133-by-133x3-s8s8-zm128.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,133], formula: *f69, view: transposed}
    b: {shape: [2,133,3], formula: *f47}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [2,45,3], digest: "0bb65c9ff1eea47ca2059ae8b572ab256947cccd02fc68ff75293dfb322ddfda"}
- id: matmul_integer/layers/g8-256x1-by-1x3-s8s8-z0.0-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,256,1], formula: *f1}
    b: {shape: [8,1,3], formula: *f2, view: transposed}
    a_zero_point: {shape: [8,256,1], formula: &f81 {seed: 7, low: -4, high: 4}}
  out: *o4
  expect: {shape: [8,256,3], digest: "261ddb88d54d116fa573cd8c6d842de02975690e589239d989b37b19da5f7d26"}
- id: matmul_integer/layers/4x268-by-268x64-s8s8-zm29.0-per-channel-per-row-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,268], formula: *f3}
    b: {shape: [268,64], formula: *f4, view: offset}
    a_zero_point: {shape: [4], formula: {seed: 5, low: -33, high: -25}}
    b_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [4,64], digest: "798f2a627ee65cc5ef02512c9a98923f60257b7b51dc908e13ca011685a2c177"}
- id: matmul_integer/layers/n8-192x3-by-3x3-u8s8-z0.0-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,192,3], formula: *f30, view: stepped}
    b: {shape: [3,3], dtype: int8, formula: *f4, view: transposed}
  out: *o2
  expect: {shape: [8,192,3], digest: "4ee4fed35a8df953c51b4200f0cfbf31a0b1c17b45a1e951ab372afd1d46b484"}
- id: matmul_integer/layers/263x32-by-32x1-s8s8-zm128.0-per-channel-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [263,32], formula: *f18}
    b: {shape: [32,1], formula: *f8, view: transposed}
    a_zero_point: {shape: [263], formula: *f19}
    b_zero_point: {shape: [1], patterns: *p1}
  out: *o6
  expect: {shape: [263,1], digest: ee5d8c20b4ba36bf90b5e0416679e9e0d907e10145a4987c3d28d485cbf7d005}
- id: matmul_integer/layers/n8-45x32-by-32x3-s8s8-zm128.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,45,32], formula: *f26}
    b: {shape: [32,3], formula: *f27, view: offset}
    a_zero_point: *a1
    b_zero_point: {shape: [3], patterns: *p1}
  out: *o4
  expect: {shape: [8,45,3], digest: c87ff74af1684975673974095c8899f1db2d1df28b3d716bc889ab04181abd9a}
- id: matmul_integer/layers/n3-g2-192x16-by-16x3-s8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,192,16], formula: *f1, view: transposed}
    b: {shape: [2,16,3], formula: *f2}
    b_zero_point: {shape: [2,1,3], patterns: *p1}
  expect: {shape: [3,2,192,3], digest: e50d2a1f3841bdf2f1af076621dfc697312bed036b62d0df237cc47313d28a12}
- id: matmul_integer/layers/n3-g12-1x267-by-267x3-u8s8-z128.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,1,267], formula: *f9}
    b: {shape: [12,267,3], dtype: int8, formula: *f6}
    a_zero_point: *a2
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [3,12,1,3], digest: "9c7550e27f9246f4359b0249a6518a44af90dd399de97ff77bb59a10646c7a34"}
- id: matmul_integer/layers/g2-64x96-by-96x3-u8u8-z145.121-per-row-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,96], formula: *f40}
    b: {shape: [2,96,3], formula: *f63, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: {seed: 6, low: 141, high: 149}}
    b_zero_point: *b1
  out: *o3
  expect: {shape: [2,64,3], digest: "2d838f2eceb40c6a720bd75a5f2b249d9abd7294a387c3e577a57926bdb6f3fe"}
- id: matmul_integer/layers/n3-73x64-by-64x3-u8s8-z0.2
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,73,64], formula: *f30}
    b: {shape: [64,3], dtype: int8, formula: *f74}
    b_zero_point: {shape: [], dtype: int8, data: "2"}
  expect: {shape: [3,73,3], digest: cb64fd9118b7140a812bf3cbfd968ff7fe086feee71b7d0b7ddb1722df8f38e5}
- id: matmul_integer/layers/n8-g2-8x31-by-31x76-s8u8-z24.121-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,8,31], formula: *f69}
    b: {shape: [2,31,76], dtype: uint8, formula: *f23}
    a_zero_point: {shape: [8,2,8,1], formula: {seed: 10, low: 20, high: 28}}
    b_zero_point: *b3
  expect: {shape: [8,2,8,76], digest: aef29529b3c400815b20d5f003202beb869ff36d73520f9eaeaee932d33bef4b}
- id: matmul_integer/layers/n3-64x64-by-64x32-s8u8-zm128.125-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,64], formula: *f1, view: transposed}
    b: {shape: [64,32], dtype: uint8, formula: *f57, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [32], dtype: uint8, formula: &f82 {seed: 6, low: 121, high: 129}}
  out: *o2
  expect: {shape: [3,64,32], digest: f032a3319fddfe5d92fda7ccd47c335185c42be50b0490f4c578025f7911c080}
- id: matmul_integer/layers/n8-3x3-by-3x64-u8s8-z120.0-per-row-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,3], formula: *f53}
    b: {shape: [3,64], dtype: int8, formula: *f16}
    a_zero_point: {shape: [8,3,1], formula: {seed: 3, low: 116, high: 124}}
  out: *o5
  expect: {shape: [8,3,64], digest: "2796ce053aa8e3aad243df05a64a5b7f36a7127c58b590c8c192a76b6f7aca68"}
- id: matmul_integer/layers/g12-32x4-by-4x64-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,4], formula: *f3}
    b: {shape: [12,4,64], formula: *f4, view: transposed}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [12,32,64], digest: f80f3811eea472bf38baa0be23e5ca25982b2d6e07768bb8eb72cb73e08a1ea5}
- id: matmul_integer/layers/47x32-by-32x142-u8s8-z128.0-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,32], formula: *f7, view: stepped}
    b: {shape: [32,142], dtype: int8, formula: *f8}
    a_zero_point: *a2
  out: *o4
  expect: {shape: [47,142], digest: a99a07d47fe2803a51bf683c8ed1a09a0bfb2a962ac19195dbba7c5c539b5e5e}
- id: matmul_integer/layers/143x3-by-3x79-s8s8-z0.5-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [143,3], formula: *f28, view: transposed}
    b: {shape: [3,79], formula: &f83 {seed: 7, low: -53, high: 63}}
    b_zero_point: *b8
  out: *o4
  expect: {shape: [143,79], digest: eed958d84c8960477a36449abc908bc730e8b468c619513f845264a300d0ed04}
- id: matmul_integer/layers/n16-g2-77x3-by-3x4-s8s8-zm128.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,77,3], formula: *f28}
    b: {shape: [2,3,4], formula: *f29, view: transposed}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [16,2,77,4], digest: "032c0d4cd427abe5570abb7778e898ed3cd3cdfc2c474e8ff8aedc1a9b81ec63"}
- id: matmul_integer/layers/n3-g2-68x21-by-21x3-u8u8-z95.133-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,68,21], formula: *f32, view: transposed}
    b: {shape: [2,21,3], formula: *f67, view: padded-rows}
    a_zero_point: {shape: [], data: "95"}
    b_zero_point: {shape: [2,1,3], formula: &f84 {seed: 8, low: 129, high: 137}}
  out: *o2
  expect: {shape: [3,2,68,3], digest: "31f2363b77b8a43cf6ce5c5e9a33041081ae8e0d1f001cd165f65d91f40e703a"}
- id: matmul_integer/layers/n8-32x4-by-4x64-s8u8-z0.125
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,4], formula: *f1}
    b: {shape: [4,64], dtype: uint8, formula: *f57}
    b_zero_point: *b9
  out: *o1
  expect: {shape: [8,32,64], digest: b9a16536775b4f0bc99cfcab1204ba059bc3761d71b8fbebacb5ca0d78fb7758}
- id: matmul_integer/layers/64x3-by-3x261-u8u8-z101.133-per-row-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,3], formula: *f9}
    b: {shape: [3,261], formula: &f85 {seed: 6, low: 11, high: 255}, view: offset}
    a_zero_point: {shape: [64], formula: {seed: 8, low: 97, high: 105}}
    b_zero_point: *a7
  out: *o1
  expect: {shape: [64,261], digest: "74edea7f616f53da0187fef55d890efa0467a7e7c898a3dac15d2d792a6bd2dd"}
- id: matmul_integer/layers/n16-3x143-by-143x3-s8s8-zm128.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,143], formula: *f26}
    b: {shape: [143,3], formula: &f86 {seed: 4, low: -63, high: 57}}
    a_zero_point: *a1
    b_zero_point: {shape: [3], formula: &f87 {seed: 5, low: -7, high: 1}}
  out: *o1
  expect: {shape: [16,3,3], digest: a9824e8a3d1d7f652fcb0087b25dd405ce2048b2de7e71ee1b92ff0296b5f3e7}
- id: matmul_integer/layers/320x44-by-44x3-u8u8-z0.133-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,44], formula: *f32, view: transposed}
    b: {shape: [44,3], formula: *f67, view: transposed}
    b_zero_point: {shape: [3], formula: *f84}
  out: *o4
  expect: {shape: [320,3], digest: "049816d3bc19227d2ee6dfbdaae2033f081a3485e7eb820d604d2509412858ab"}
- id: matmul_integer/layers/n3-32x32-by-32x78-u8u8-z0.125-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,32], formula: *f7}
    b: {shape: [32,78], formula: *f35, view: transposed}
    b_zero_point: *b2
  out: *o4
  expect: {shape: [3,32,78], digest: c8c3aae9b27c68c18e74b9da84444ba1c5934f3c06e7a6dbaa0646d0aac1e0c3}
- id: matmul_integer/layers/269x23-by-23x32-s8u8-z0.121
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [269,23], formula: *f15}
    b: {shape: [23,32], dtype: uint8, formula: *f76}
    b_zero_point: *b3
  expect: {shape: [269,32], digest: b7e9c3b1b21b2170e73829b3c0ae0b254baed27138e174b88cd0abce8642309a}
- id: matmul_integer/layers/g2-320x32-by-32x4-s8s8-z36.5-per-channel-zeros-per-row-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,32], formula: *f3, view: stepped}
    b: {shape: [2,32,4], formula: *f33}
    a_zero_point: {shape: [2,320,1], formula: {seed: 5, low: 32, high: 40}}
    b_zero_point: {shape: [2,1,4], formula: *f34}
  expect: {shape: [2,320,4], digest: eaa425e62e963990d5f3f3b1a70a15d6b6fbc7f905fbc04199c86dca80778c8b}
- id: matmul_integer/layers/64x3-by-3x269-s8s8-zm128.0-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,3], formula: *f1}
    b: {shape: [3,269], formula: *f2, view: transposed}
    a_zero_point: {shape: [64], formula: &f88 {seed: 7, low: -128, high: -124}}
  out: *o4
  expect: {shape: [64,269], digest: "8a63d6430078c46ac6b8d8cd55d0ab33e96f2b826b13508185fafb1dd9b70012"}
- id: matmul_integer/layers/64x143-by-143x29-u8s8-z128.m7-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [64,143], formula: *f12}
    b: {shape: [143,29], dtype: int8, formula: &f89 {seed: 5, low: -63, high: 49}}
    a_zero_point: *a2
    b_zero_point: {shape: [29], dtype: int8, formula: &f90 {seed: 6, low: -11, high: -3}}
  expect: {shape: [64,29], digest: "852b05b38162c8e1607ed28f3140e21ff286a9dd77e161fb7f896ee29899caca"}
- id: matmul_integer/layers/g12-32x1-by-1x23-s8u8-zm29.125-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,1], formula: *f26}
    b: {shape: [12,1,23], dtype: uint8, formula: *f73}
    a_zero_point: {shape: [12,32,1], formula: {seed: 6, low: -33, high: -25}}
    b_zero_point: {shape: [12,1,23], dtype: uint8, formula: &f91 {seed: 5, low: 121, high: 129}}
  expect: {shape: [12,32,23], digest: "6d9f6100211fa4576365cb2d87130c2398b755ae9ee24c1b0bdc331f88fc7e2a"}
- id: matmul_integer/layers/n17-1x3-by-3x320-s8s8-zm16.m3-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [17,1,3], formula: *f1, view: transposed}
    b: {shape: [3,320], formula: *f50, view: transposed}
    a_zero_point: {shape: [], data: "-16"}
    b_zero_point: *b5
  expect: {shape: [17,1,320], digest: "542f4d24d39163196e4e3cbf295610358248e4b30638ca35697e343b589e34c9"}
- id: matmul_integer/layers/1x3-by-3x512-u8s8-z92.m3-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,3], formula: *f53}
    b: {shape: [3,512], dtype: int8, formula: *f80, view: transposed}
    a_zero_point: {shape: [], data: "92"}
    b_zero_point: {shape: [512], dtype: int8, formula: {seed: 2, low: -7, high: 1}}
  out: *o4
  expect: {shape: [1,512], digest: ca8933e04d1537884954e9094c34af72edb823182b06d6d7c8aae8e654ca3715}
- id: matmul_integer/layers/n3-3x64-by-64x261-s8s8-zm128.0-per-channel-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,64], formula: *f3, view: stepped}
    b: {shape: [64,261], formula: *f4}
    a_zero_point: *a1
    b_zero_point: {shape: [261], patterns: *p1}
  out: *o4
  expect: {shape: [3,3,261], digest: "2bd5b76d0d5c3e700e64b6249260708acf1ca68f11b896acd7a40c693b88fc62"}
- id: matmul_integer/layers/32x3-by-3x320-u8s8-z133.0-per-channel-per-row-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,3], formula: *f22}
    b: {shape: [3,320], dtype: int8, formula: *f47}
    a_zero_point: {shape: [32], formula: {seed: 10, low: 129, high: 137}}
    b_zero_point: {shape: [320], dtype: int8, patterns: *p1}
  out: *o6
  expect: {shape: [32,320], digest: e2110a95f5a01d63eeb06abf972a6e49386bc847c6d655e74f7b0ffd10a21fd8}
- id: matmul_integer/layers/n3-g2-77x3-by-3x45-u8s8-z156.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,77,3], formula: *f30, view: transposed}
    b: {shape: [2,3,45], dtype: int8, formula: *f4, view: transposed}
    a_zero_point: {shape: [], data: "156"}
  expect: {shape: [3,2,77,45], digest: "43e30b1535cfe1f91f92f0803bb29f001922ce7e5ef2d725d67dafa3bf10fb57"}
- id: matmul_integer/layers/n16-261x3-by-3x3-u8u8-z125.130-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,261,3], formula: *f12, view: padded-rows}
    b: {shape: [3,3], formula: {seed: 5, low: 5, high: 255}}
    a_zero_point: *b2
    b_zero_point: *b10
  expect: {shape: [16,261,3], digest: "069baf1d0880e77dc97e635959bc92fc0d644519ce4d6caeb860efaf1b5a029a"}
- id: matmul_integer/layers/g8-320x4-by-4x4-s8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,4], formula: *f18, view: transposed}
    b: {shape: [8,4,4], formula: *f8, view: transposed}
    b_zero_point: {shape: [8,1,4], patterns: *p1}
  out: *o2
  expect: {shape: [8,320,4], digest: "51752287967877c9ec325cb74bd267a2073eae215f2dddb65ddbe27f9532f5f6"}
- id: matmul_integer/layers/g12-4x192-by-192x1-s8s8-zm128.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,4,192], formula: *f1}
    b: {shape: [12,192,1], formula: *f2}
    a_zero_point: *a1
    b_zero_point: {shape: [12,1,1], patterns: *p1}
  out: *o2
  expect: {shape: [12,4,1], digest: "7418a217e524bf860985c7558936d26e8839ac1e8f5ecc839d74113144913eaa"}
- id: matmul_integer/layers/64x45-by-45x64-s8s8-zm128.0-per-channel-per-row-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,45], formula: *f5, view: offset}
    b: {shape: [45,64], formula: *f6}
    a_zero_point: {shape: [64], formula: *f45}
    b_zero_point: {shape: [64], patterns: *p1}
  expect: {shape: [64,64], digest: f0b755ea23b132014bcfec57fb497749d608c145ad5499741b7af523992ba0a4}
- id: matmul_integer/layers/n8-g2-32x32-by-32x32-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,32,32], formula: *f53}
    b: {shape: [2,32,32], dtype: int8, formula: *f16}
  expect: {shape: [8,2,32,32], digest: "4a06759fe7c2ac50e2c03bb59248fd470bccb0e0252b5dbe594bcbc2a6e65ffb"}
- id: matmul_integer/layers/3x512-by-512x1-s8s8-zm128.0-per-row-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,512], formula: *f1, view: transposed}
    b: {shape: [512,1], formula: *f2, view: offset}
    a_zero_point: {shape: [3], formula: *f88}
  expect: {shape: [3,1], data: 27003 62381 67148}
- id: matmul_integer/layers/g8-3x128-by-128x3-u8u8-z161.121-x-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,128], formula: *f40, view: stepped}
    b: {shape: [8,128,3], formula: *f63}
    a_zero_point: *a6
    b_zero_point: *b1
  expect: {shape: [8,3,3], digest: "1b888f6c338f10322885ef8d21e5524bfcec6eaa3d63ac4bb9ebff82194e27a0"}
- id: matmul_integer/layers/g2-21x141-by-141x64-s8s8-zm128.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,21,141], formula: *f1, view: transposed}
    b: {shape: [2,141,64], formula: *f2, view: transposed}
    a_zero_point: {shape: [2,21,1], formula: *f88}
    b_zero_point: {shape: [2,1,64], patterns: *p1}
  expect: {shape: [2,21,64], digest: "16e725012e0dc5fb54b95c5dd696305b3cac21bd3489b99699c134c61fbf1c48"}
- id: matmul_integer/layers/n8-64x32-by-32x3-s8u8-z21.130-per-row-w-stepped-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,32], formula: *f26, view: transposed}
    b: {shape: [32,3], dtype: uint8, formula: *f65, view: stepped}
    a_zero_point: {shape: [8,64,1], formula: {seed: 6, low: 17, high: 25}}
    b_zero_point: &b11 {shape: [], dtype: uint8, data: "130"}
  out: *o1
  expect: {shape: [8,64,3], digest: a171f3d665c9627c2686000236762774aab8f06d22992cc9cc47491c3d1246ba}
- id: matmul_integer/layers/n3-g2-3x64-by-64x64-u8u8-z0.121-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,64], formula: *f32}
    b: {shape: [2,64,64], formula: *f78}
    a_zero_point: {shape: [3,2,3,1], formula: &f92 {seed: 9, low: 0, high: 4}}
    b_zero_point: {shape: [2,1,64], patterns: {first: "79", step: "0"}}
  out: *o4
  expect: {shape: [3,2,3,64], digest: "369c45247c4098678132316f62648d24d79425b82617c851d3fabc132283eaeb"}
- id: matmul_integer/layers/n3-4x1-by-1x269-s8s8-z0.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,1], formula: *f5, view: transposed}
    b: {shape: [1,269], formula: *f6, view: transposed}
    b_zero_point: {shape: [269], patterns: *p1}
  expect: {shape: [3,4,269], digest: "01b187de90d9b12371c40b57b2d60008b85899589f9db8d58d1e4374fba19fdf"}
- id: matmul_integer/layers/g2-64x29-by-29x64-u8u8-z128.130-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,29], formula: *f9, view: transposed}
    b: {shape: [2,29,64], formula: *f61, view: transposed}
    a_zero_point: {shape: [2,64,1], formula: &f93 {seed: 8, low: 124, high: 132}}
    b_zero_point: *b10
  expect: {shape: [2,64,64], digest: b3cf64b2e98d57ea1258857f19e5e8d9a6ebfbaa6eb5b8997b497abcb19aa222}
- id: matmul_integer/layers/4x271-by-271x64-u8u8-z97.121-per-row-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,271], formula: *f30}
    b: {shape: [271,64], formula: &f94 {seed: 3, low: 0, high: 242}, view: padded-rows}
    a_zero_point: {shape: [4], formula: {seed: 5, low: 93, high: 101}}
    b_zero_point: *b1
  out: *o6
  expect: {shape: [4,64], digest: "48e9eb6a704edf40eb7f1327ba9c0aed631a2fbf3bdbe5dc361d01cf7026805a"}
- id: matmul_integer/layers/320x32-by-32x3-u8s8-z151.0-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,32], formula: *f40, view: offset}
    b: {shape: [32,3], dtype: int8, formula: *f27}
    a_zero_point: {shape: [320], formula: {seed: 6, low: 147, high: 155}}
  out: *o4
  expect: {shape: [320,3], digest: "178761a829273e062f05d9c4c027d28b5329ab8272dd65a73743d304046d368c"}
- id: matmul_integer/layers/n3-g2-45x64-by-64x32-s8s8-z37.2-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,45,64], formula: *f26}
    b: {shape: [2,64,32], formula: *f79}
    a_zero_point: {shape: [], data: "37"}
    b_zero_point: {shape: [2,1,32], formula: {seed: 5, low: -2, high: 6}}
  out: *o4
  expect: {shape: [3,2,45,32], digest: "72c24b3414ddf641bd80a82ca4fdde542537c1fe4db5ddb192926eae2e0fe471"}
- id: matmul_integer/layers/g2-4x80-by-80x143-u8s8-z0.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,80], formula: *f7, view: transposed}
    b: {shape: [2,80,143], dtype: int8, formula: *f8, view: transposed}
    b_zero_point: {shape: [2,1,143], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [2,4,143], digest: befb58e1f569f211e95071e06d8a9d95155213b520cf324ba70299fe9b693f4b}
- id: matmul_integer/layers/n3-g2-77x1-by-1x32-u8u8-z142.130-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,77,1], formula: *f22, view: transposed}
    b: {shape: [2,1,32], formula: {seed: 8, low: 5, high: 255}}
    a_zero_point: {shape: [3,2,77,1], formula: {seed: 10, low: 138, high: 146}}
    b_zero_point: *b10
  out: *o4
  expect: {shape: [3,2,77,32], digest: "7d69f5a1374f62720399b7025e276887159c9ab4fe6448c1856610cc85d289ad"}
- id: matmul_integer/layers/n3-320x28-by-28x3-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,320,28], formula: *f26}
    b: {shape: [28,3], formula: *f27}
    a_zero_point: *a1
  expect: {shape: [3,320,3], digest: b1a823d151d9c5d85477d6dec4204472b54b8121137d8e726f02f8b7b9d2edd6}
- id: matmul_integer/layers/n3-288x4-by-4x32-s8s8-z0.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,288,4], formula: *f5}
    b: {shape: [4,32], formula: *f6, view: transposed}
    a_zero_point: {shape: [3,288,1], formula: *f44}
    b_zero_point: {shape: [32], patterns: *p1}
  expect: {shape: [3,288,32], digest: a18a06d77a65c364141210bc95ebd6ab2f8d21e4a39341738378a74829fe9168}
- id: matmul_integer/layers/g2-140x32-by-32x32-s8u8-zm128.130-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,140,32], formula: *f28}
    b: {shape: [2,32,32], dtype: uint8, formula: {seed: 7, low: 5, high: 255}, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b11
  expect: {shape: [2,140,32], digest: "458a9f92eeddd6aa8cbfddcc8e8c2d03b8529adeec67a6f0a87c3993a8a6db3b"}
- id: matmul_integer/layers/3x288-by-288x64-u8s8-z0.0-w-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,288], formula: *f12}
    b: {shape: [288,64], dtype: int8, formula: *f2, view: transposed}
  out: &o7 {view: stepped}
  expect: {shape: [3,64], digest: "9b1b194da41f47e892c4dab62f95c9476f579a99d0688df9ac6d7a5a372b8167"}
- id: matmul_integer/layers/n3-g8-3x3-by-3x45-s8s8-zm128.m7-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,3], formula: *f5}
    b: {shape: [8,3,45], formula: &f95 {seed: 6, low: -63, high: 49}, view: transposed}
    a_zero_point: *a1
    b_zero_point: &b12 {shape: [], data: "-7"}
  out: *o4
  expect: {shape: [3,8,3,45], digest: b9a0e1524f3deb9e31be98e390be9501eeae258e63672ca01d8aee9a8f6a81bc}
- id: matmul_integer/layers/n3-47x80-by-80x1-u8u8-z0.125-per-channel-zeros-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47,80], formula: *f12}
    b: {shape: [80,1], formula: *f57, view: transposed}
    a_zero_point: {shape: [3,47,1], formula: *f66}
    b_zero_point: {shape: [1], formula: *f82}
  expect: {shape: [3,47,1], digest: c30cb7f8f22b584905fd5ca7fa1a8904c226f5f40b412642e6ea845c91edc8cb}
- id: matmul_integer/layers/n3-g2-16x64-by-64x64-u8s8-z128.2-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,16,64], formula: *f32}
    b: {shape: [2,64,64], dtype: int8, formula: {seed: 7, low: -59, high: 63}, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [2,1,64], dtype: int8, formula: {seed: 8, low: -2, high: 6}}
  expect: {shape: [3,2,16,64], digest: "15e6518bce2dfb17d04fcdda3737417852f03dcf004b8819d78fa97448cd0dbc"}
- id: matmul_integer/layers/n16-g8-1x31-by-31x64-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,1,31], formula: *f26}
    b: {shape: [8,31,64], formula: *f27}
  expect: {shape: [16,8,1,64], digest: ba854ff53ff35c418d74c6fa1fe0ae51ab0f5a4846161ea8fe7ba593e2e50980}
- id: matmul_integer/layers/g2-64x32-by-32x78-s8u8-zm128.121-per-channel-zeros-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,32], formula: *f26, view: transposed}
    b: {shape: [2,32,78], dtype: uint8, formula: *f63}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,78], dtype: uint8, formula: *f64}
  out: *o3
  expect: {shape: [2,64,78], digest: "8d09898b7fd1681de8f76bc3f490a6bf352e71142e478838ecb6c0cdc992ac34"}
- id: matmul_integer/layers/n8-47x1-by-1x64-u8u8-z148.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,47,1], formula: *f7}
    b: {shape: [1,64], formula: *f35}
    a_zero_point: {shape: [], data: "148"}
    b_zero_point: {shape: [64], formula: *f75}
  expect: {shape: [8,47,64], digest: "19293bbd3f7933631dbb54af1c04cfd183f2f0d3f5744d82b4d41576575ae2fd"}
- id: matmul_integer/layers/n16-3x3-by-3x140-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,3], formula: *f22, view: transposed}
    b: {shape: [3,140], dtype: int8, formula: *f47}
    b_zero_point: {shape: [140], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [16,3,140], digest: "77b73eda60c21dfb7e4f3722201cfbaad01b99f05cb9b08426d5bc75303b5c8c"}
- id: matmul_integer/layers/g8-4x44-by-44x29-s8s8-z0.m7-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,44], formula: *f3, view: transposed}
    b: {shape: [8,44,29], formula: &f96 {seed: 3, low: -63, high: 49}}
    b_zero_point: *b12
  expect: {shape: [8,4,29], digest: "16317946b316f737ba7b6c46f787a998b080de8c92f8532b2ba8d10afdb479aa"}
- id: matmul_integer/layers/g2-45x64-by-64x77-s8s8-z0.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: *f3}
    b: {shape: [2,64,77], formula: *f4, view: transposed}
  out: *o4
  expect: {shape: [2,45,77], digest: a0e3d1a6017a5e2eb1f14c5ef71085f1590854c649ea84a5354ae9b1ee901f69}
- id: matmul_integer/layers/n8-64x4-by-4x28-u8s8-z169.0-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,4], formula: *f53}
    b: {shape: [4,28], dtype: int8, formula: *f16, view: offset}
    a_zero_point: {shape: [], data: "169"}
  expect: {shape: [8,64,28], digest: "2ed6d250649198f57b4de65a8f2fdc7b720a847069a2fb6a40c4f86dcb6ff4f6"}
- id: matmul_integer/layers/n16-g2-16x4-by-4x32-s8s8-zm128.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,16,4], formula: *f1, view: transposed}
    b: {shape: [2,4,32], formula: *f2}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [16,2,16,32], digest: "65d4e5f617399fb90890c255e9cb5779f6a481579ab152196513612d7f0f563f"}
- id: matmul_integer/layers/93x265-by-265x3-s8s8-zm128.m7-per-channel-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [93,265], formula: *f18}
    b: {shape: [265,3], formula: &f97 {seed: 2, low: -63, high: 49}, view: transposed}
    a_zero_point: {shape: [93], formula: *f19}
    b_zero_point: {shape: [3], patterns: {first: F9, step: "0"}}
  out: *o4
  expect: {shape: [93,3], digest: "49da2a9602cbdaa40fc8575277b35afcdd38323d34d51d8e5e7fdd73d5f7b9ba"}
- id: matmul_integer/layers/n16-512x1-by-1x1-s8s8-z0.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,512,1], formula: *f3, view: transposed}
    b: {shape: [1,1], formula: *f4}
    b_zero_point: {shape: [1], patterns: *p1}
  out: *o4
  expect: {shape: [16,512,1], digest: "7704aae9e98713173f4f2c8128dddfb733b4fbe18266bb8fcbe43fc4241e9262"}
- id: matmul_integer/layers/n3-77x143-by-143x3-s8s8-zm128.0-per-channel-w-stepped-x-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,143], formula: *f28, view: stepped}
    b: {shape: [143,3], formula: *f29, view: stepped}
    a_zero_point: *a1
    b_zero_point: {shape: [3], patterns: *p1}
  out: *o4
  expect: {shape: [3,77,3], digest: "4119a50e9eeffd0df91746516b568dc0bb09c885be26e65641469bc3b76d78e5"}
- id: matmul_integer/layers/n3-g8-3x128-by-128x3-s8s8-zm128.0-w-transposed-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,128], formula: *f28, view: offset}
    b: {shape: [8,128,3], formula: *f29, view: transposed}
    a_zero_point: *a1
  out: *o1
  expect: {shape: [3,8,3,3], digest: "294e4b9848e6d797fd4f95456af17041488352ad26aae25a99ea27fedb32e847"}
- id: matmul_integer/layers/n16-3x64-by-64x96-s8s8-z0.0-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,64], formula: *f5, view: transposed}
    b: {shape: [64,96], formula: *f6}
    a_zero_point: {shape: [16,3,1], formula: *f44}
  out: *o4
  expect: {shape: [16,3,96], digest: "88b9904fa43861f1fb3863588282da3e737beb7a7eb29819fa3a0528948300c5"}
- id: matmul_integer/layers/1x31-by-31x320-s8u8-zm128.130-w-stepped-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,31], formula: *f18, view: transposed}
    b: {shape: [31,320], dtype: uint8, formula: &f98 {seed: 2, low: 5, high: 255}, view: stepped}
    a_zero_point: *a1
    b_zero_point: *b11
  out: *o3
  expect: {shape: [1,320], digest: "8518e566dfdea0dfcb48327129e682d7f704fe27bc0985bd872db4a0611e7e5b"}
- id: matmul_integer/layers/n16-1x271-by-271x64-u8u8-z90.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,271], formula: *f40}
    b: {shape: [271,64], formula: *f65}
    a_zero_point: *a3
    b_zero_point: {shape: [64], formula: &f99 {seed: 5, low: 126, high: 134}}
  expect: {shape: [16,1,64], digest: "61ac67d33baed5fe4fb518c4bf2b09c9851898af3122ba2b6f2baffa0fd0e56b"}
- id: matmul_integer/layers/g8-1x3-by-3x320-u8s8-z0.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,3], formula: *f40, view: transposed}
    b: {shape: [8,3,320], dtype: int8, formula: *f27, view: transposed}
    a_zero_point: {shape: [8,1,1], formula: &f100 {seed: 6, low: 0, high: 4}}
    b_zero_point: {shape: [8,1,320], dtype: int8, patterns: *p1}
  expect: {shape: [8,1,320], digest: "233e0a72c54847395065c78bf544e88bdc14683f477d62e84f45c8e9ea84ca09"}
- id: matmul_integer/layers/n16-3x71-by-71x45-u8u8-z0.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,71], formula: *f40, view: transposed}
    b: {shape: [71,45], formula: *f63, view: transposed}
    a_zero_point: {shape: [16,3,1], formula: *f100}
    b_zero_point: *b1
  expect: {shape: [16,3,45], digest: "418c5e12567a2f06f3308fea6b005f238b35159a86b4964359c758a36f3a0714"}
- id: matmul_integer/layers/g2-64x4-by-4x64-u8s8-z0.m3-per-channel-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,4], formula: *f7, view: transposed}
    b: {shape: [2,4,64], dtype: int8, formula: {seed: 2, low: -63, high: 57}}
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: {first: FD, step: "0"}}
  out: *o6
  expect: {shape: [2,64,64], digest: f94b380e7f885099d9f68ab162b3427888b97540760d476bd6fb7a5dc3975661}
- id: matmul_integer/layers/g2-32x271-by-271x1-s8s8-z0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,271], formula: *f1}
    b: {shape: [2,271,1], formula: *f2}
  out: *o1
  expect: {shape: [2,32,1], digest: "034a9f66512f853f9c1e8419b77f5b7ed5426a905aab38ad47685812ae6c4242"}
- id: matmul_integer/layers/1x133-by-133x64-s8s8-z0.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,133], formula: *f5}
    b: {shape: [133,64], formula: *f6}
    b_zero_point: {shape: [64], patterns: *p1}
  out: *o3
  expect: {shape: [1,64], digest: "09d29c1f2262b86aa4eb21502a53d7bbadd0c6e6b44f63bdd0c8121b087bc6b4"}
- id: matmul_integer/layers/3x192-by-192x144-s8u8-zm128.125
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,192], formula: *f15}
    b: {shape: [192,144], dtype: uint8, formula: *f54}
    a_zero_point: *a1
    b_zero_point: *b9
  out: *o1
  expect: {shape: [3,144], digest: d885b3cf7aa09343cea7c831f1e53fa8b283f667c5fbc393e892c8ff1ed1717e}
- id: matmul_integer/layers/32x320-by-320x31-s8s8-zm128.m7-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,320], formula: *f18, view: transposed}
    b: {shape: [320,31], formula: *f97, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b12
  out: *o4
  expect: {shape: [32,31], digest: "7f2e9ae74349ab8a8f125653f8f9c970141aa1fef68f74b6f3b253f3c36920a9"}
- id: matmul_integer/layers/n3-3x3-by-3x261-s8u8-zm128.133-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,3], formula: *f15, view: offset}
    b: {shape: [3,261], dtype: uint8, formula: *f56}
    a_zero_point: {shape: [3,3,1], formula: *f17}
    b_zero_point: *b7
  out: *o4
  expect: {shape: [3,3,261], digest: d39959f354345e5cf1671d32b80e1e134f92b8f16ecdb2e55c23c192cf315183}
- id: matmul_integer/layers/n16-1x64-by-64x269-s8s8-zm128.0-per-channel-per-row-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,64], formula: *f5}
    b: {shape: [64,269], formula: *f6, view: stepped}
    a_zero_point: {shape: [16,1,1], formula: *f45}
    b_zero_point: {shape: [269], patterns: *p1}
  expect: {shape: [16,1,269], digest: "328da062ff7d994cfe65ddaa5c64d2f35a20e885c19129c21ee03b71e8e11a77"}
- id: matmul_integer/layers/n8-46x64-by-64x1-u8s8-z128.0-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,46,64], formula: *f9}
    b: {shape: [64,1], dtype: int8, formula: *f6}
    a_zero_point: {shape: [8,46,1], formula: *f93}
  expect: {shape: [8,46,1], digest: af77be4c4909be2331abf787c968a4a1ba9102d11a7b1e3cb8fbdd56e2d7742d}
- id: matmul_integer/layers/g2-192x45-by-45x47-s8s8-zm128.0-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,192,45], formula: *f69}
    b: {shape: [2,45,47], formula: *f47}
    a_zero_point: *a1
  out: *o3
  expect: {shape: [2,192,47], digest: "8cd1adb2417867c5d51457f665e7aab67bda0210afb577ab625c80224d87bd87"}
- id: matmul_integer/layers/n3-g2-78x1-by-1x45-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,78,1], formula: *f69}
    b: {shape: [2,1,45], formula: *f47}
    a_zero_point: *a1
  expect: {shape: [3,2,78,45], digest: "1fb989a7c49c0dbd8b25e1a8f05aa8b4e9fc9e10db1d794003fb7aaa5876e6c1"}
- id: matmul_integer/layers/g8-3x271-by-271x1-u8u8-z0.130-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,271], formula: *f40}
    b: {shape: [8,271,1], formula: *f65}
    b_zero_point: {shape: [8,1,1], formula: *f99}
  out: *o4
  expect: {shape: [8,3,1], digest: "7cd920e9e82e4ef2380aa287b4988a85ea3951731e0419bab9cbf877697d3416"}
- id: matmul_integer/layers/47x3-by-3x320-u8s8-z0.0-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,3], formula: *f30, view: offset}
    b: {shape: [3,320], dtype: int8, formula: *f4}
    a_zero_point: {shape: [47], formula: *f39}
  expect: {shape: [47,320], digest: "20f563fa09304e678b4206ea7f2278c9c319844c1dd2ff4edf4e8089b4ce715d"}
- id: matmul_integer/layers/g2-44x64-by-64x78-u8s8-z112.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,44,64], formula: *f22, view: transposed}
    b: {shape: [2,64,78], dtype: int8, formula: *f47}
    a_zero_point: {shape: [], data: "112"}
    b_zero_point: {shape: [2,1,78], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [2,44,78], digest: f28b1c67104a9f1fbb6059f7f6cc7ee5c00c63ea3e440fec11f2db0435decfa2}
- id: matmul_integer/layers/g12-269x3-by-3x3-u8u8-z0.133-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,269,3], formula: *f32}
    b: {shape: [12,3,3], formula: *f67}
    b_zero_point: *a7
  out: *o4
  expect: {shape: [12,269,3], digest: "6afb186573c34a1e39cde4050222d6cac23004398f88db774ef49b55d3368a1c"}
- id: matmul_integer/layers/45x320-by-320x1-s8u8-zm128.125-per-channel-zeros-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,320], formula: *f26, view: padded-rows}
    b: {shape: [320,1], dtype: uint8, formula: *f73}
    a_zero_point: *a1
    b_zero_point: {shape: [1], dtype: uint8, formula: *f91}
  expect: {shape: [45,1], digest: "68f08fc0355584aa3cc93c2a5843844bc81359116453679cb2b8e7055a33e8a4"}
- id: matmul_integer/layers/32x80-by-80x64-u8u8-z131.133-per-channel-zeros-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,80], formula: *f40, view: transposed}
    b: {shape: [80,64], formula: *f48, view: offset}
    a_zero_point: {shape: [], data: "131"}
    b_zero_point: {shape: [64], formula: *f49}
  out: *o4
  expect: {shape: [32,64], digest: "2cbfef6f8cd7c42918db829ba2b1087f1b7dddff56f62ff527170f295206dd2d"}
- id: matmul_integer/layers/n16-g2-1x79-by-79x64-u8s8-z128.0-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,79], formula: *f30, view: transposed}
    b: {shape: [2,79,64], dtype: int8, formula: *f4, view: transposed}
    a_zero_point: {shape: [16,2,1,1], formula: {seed: 5, low: 124, high: 132}}
  out: *o4
  expect: {shape: [16,2,1,64], digest: "41d382d3fa75ae572d465c6c0ebd214f0164aab4991083eea2f392dc6edd16e1"}
- id: matmul_integer/layers/n8-g2-32x3-by-3x32-u8u8-z0.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,32,3], formula: *f12, view: transposed}
    b: {shape: [2,3,32], formula: *f13, view: transposed}
    b_zero_point: {shape: [2,1,32], formula: *f14}
  out: *o1
  expect: {shape: [8,2,32,32], digest: b4dfdb290f8cc14b4f10ebbea43b83563a3486771b2fa9aabd0830376f4d2e7e}
- id: matmul_integer/layers/g2-320x3-by-3x3-s8u8-zm128.133-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: *f5}
    b: {shape: [2,3,3], dtype: uint8, formula: *f85}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: &f101 {seed: 7, low: 129, high: 137}}
  out: *o2
  expect: {shape: [2,320,3], digest: a154706c08129627caf0d37cf1dcf8fc9336068eb430d1b5c39e96e181df9637}
- id: matmul_integer/layers/g12-139x1-by-1x3-u8s8-z146.0-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,139,1], formula: *f12, view: transposed}
    b: {shape: [12,1,3], dtype: int8, formula: *f2, view: transposed}
    a_zero_point: {shape: [], data: "146"}
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [12,139,3], digest: e21c9a5cac7d2d7fabb054aefe33568191c01b74c46e722733f245495120ceb8}
- id: matmul_integer/layers/n8-64x1-by-1x68-s8s8-zm128.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,1], formula: *f18, view: transposed}
    b: {shape: [1,68], formula: *f8, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [68], patterns: *p1}
  expect: {shape: [8,64,68], digest: "6bb4caa28a25c662388b976d1a21fae2e4728f414bb6d3681613d468ef6ba435"}
- id: matmul_integer/layers/n3-32x61-by-61x71-u8u8-z158.125-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,61], formula: *f12, view: transposed}
    b: {shape: [61,71], formula: *f57}
    a_zero_point: &a8 {shape: [], data: "158"}
    b_zero_point: *b2
  out: &o8 {view: offset, fill: finite}
  expect: {shape: [3,32,71], digest: f1d04bd3f392db82d1e6e6e38af5869d60d03ebd57cb1e7996a73b99090fa86e}
- id: matmul_integer/layers/137x45-by-45x64-s8s8-zm128.0-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [137,45], formula: *f28, view: transposed}
    b: {shape: [45,64], formula: *f29}
    a_zero_point: *a1
  out: *o6
  expect: {shape: [137,64], digest: "1afbf3d66a44e1051eadca1f7ba290faaa9ca25f587f071c563c1c7b00d63d49"}
- id: matmul_integer/layers/47x320-by-320x4-u8s8-z0.0-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [47,320], formula: *f12}
    b: {shape: [320,4], dtype: int8, formula: *f2, view: offset}
    b_zero_point: {shape: [4], dtype: int8, patterns: *p1}
  expect: {shape: [47,4], digest: a5416a945d5b9b42a449e86bad07dc38b2e2d43d8c89873b0ebc589752ed4784}
- id: matmul_integer/layers/n16-g8-4x3-by-3x3-s8s8-zm128.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,4,3], formula: *f28, view: transposed}
    b: {shape: [8,3,3], formula: *f29}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,3], patterns: *p1}
  expect: {shape: [16,8,4,3], digest: "297d25962b1f821feba474445e52cae5833ef87b40fe887d4b770e852ca0fdfe"}
- id: matmul_integer/layers/n16-3x3-by-3x267-u8u8-z133.133-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,3], formula: *f7}
    b: {shape: [3,267], formula: &f102 {seed: 2, low: 11, high: 255}}
    a_zero_point: *a7
    b_zero_point: {shape: [267], formula: &f103 {seed: 3, low: 129, high: 137}}
  expect: {shape: [16,3,267], digest: d180303ce3bfce5e4bbb4d26263b05fcb1df464ea13a2aa27a9500aa6ff247ca}
- id: matmul_integer/layers/192x1-by-1x144-s8s8-z0.m7-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [192,1], formula: *f3}
    b: {shape: [1,144], formula: *f96}
    b_zero_point: {shape: [144], formula: {seed: 4, low: -11, high: -3}}
  out: *o1
  expect: {shape: [192,144], digest: "6ae080982ec5229af331c8f61d43449ec57cd2f6fb85a31ef01d1eb172929e64"}
- id: matmul_integer/layers/n3-12x269-by-269x23-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,269], formula: *f7}
    b: {shape: [269,23], dtype: int8, formula: *f8}
  expect: {shape: [3,12,23], digest: "0fca2705024697a90657df305350fdf439ad117c739ef0aa5803fe165c950a4d"}
- id: matmul_integer/layers/45x64-by-64x143-u8u8-z141.121-per-channel-zeros-w-transposed-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,64], formula: *f9, view: transposed}
    b: {shape: [64,143], formula: *f10, view: transposed}
    a_zero_point: {shape: [], data: "141"}
    b_zero_point: {shape: [143], formula: {seed: 7, low: 117, high: 125}}
  out: *o3
  expect: {shape: [45,143], digest: "2273752afab0cad41b0a5ca742b45aea63e4ff95d2c3e40fe9ddebadf3c395aa"}
- id: matmul_integer/layers/n8-4x320-by-320x3-u8s8-z128.0-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,320], formula: *f7}
    b: {shape: [320,3], dtype: int8, formula: *f8, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [8,4,3], digest: a362787a40ddff4aeab0621fda9579fc5b8a6e5f4b9ef8b6201f07d731b884e5}
- id: matmul_integer/layers/n17-1x268-by-268x3-u8u8-z133.133-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,1,268], formula: *f9, view: transposed}
    b: {shape: [268,3], formula: *f85, view: transposed}
    a_zero_point: *a7
    b_zero_point: {shape: [3], formula: *f101}
  out: *o1
  expect: {shape: [17,1,3], digest: "26bdef6f044f58649af3ae1ed60e3edca9a9d3ba85d64062ef3dec5b6075f6e7"}
- id: matmul_integer/layers/192x64-by-64x1-u8u8-z0.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,64], formula: *f9, view: transposed}
    b: {shape: [64,1], formula: *f10, view: transposed}
    a_zero_point: {shape: [192], formula: *f51}
    b_zero_point: *b1
  expect: {shape: [192,1], digest: d6ffef40256afc0cc795d27c9480fb6642f8ac02ecb3b31e4258f5347e9932d3}
- id: matmul_integer/layers/n3-g2-32x64-by-64x28-u8s8-z0.0-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,32,64], formula: *f22, view: stepped}
    b: {shape: [2,64,28], dtype: int8, formula: *f47, view: transposed}
    a_zero_point: {shape: [3,2,32,1], formula: *f59}
  out: *o4
  expect: {shape: [3,2,32,28], digest: "204190266764c7cb5866aca24ded8056b81edb6306c6e31e63db7d8196846695"}
- id: matmul_integer/layers/n16-g2-8x64-by-64x3-s8s8-zm128.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,8,64], formula: *f5}
    b: {shape: [2,64,3], formula: *f6}
    a_zero_point: {shape: [16,2,8,1], formula: *f45}
    b_zero_point: {shape: [2,1,3], patterns: *p1}
  expect: {shape: [16,2,8,3], digest: "681fd1eecaa63415a93f05139386e7d3ae393902ddfc117d6772ace98e704bd2"}
- id: matmul_integer/layers/133x64-by-64x64-u8s8-z132.0-per-row-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [133,64], formula: *f12}
    b: {shape: [64,64], dtype: int8, formula: *f2, view: stepped}
    a_zero_point: {shape: [133], formula: {seed: 7, low: 128, high: 136}}
  expect: {shape: [133,64], digest: "4d0334127487cb14e99f032f53939ef5ad44206757d68a4eeec83b05164e89d6"}
- id: matmul_integer/layers/n3-64x96-by-96x4-s8s8-z0.2-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,96], formula: *f69, view: transposed}
    b: {shape: [96,4], formula: &f104 {seed: 8, low: -59, high: 63}}
    a_zero_point: {shape: [3,64,1], formula: &f105 {seed: 10, low: -4, high: 4}}
    b_zero_point: *b6
  out: *o4
  expect: {shape: [3,64,4], digest: "4ed81c413553db0535f1bd2e0f74fd99e77616b15fee9fe04c29e63c3012a606"}
- id: matmul_integer/layers/g8-45x45-by-45x3-u8s8-z0.5-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,45,45], formula: *f32}
    b: {shape: [8,45,3], dtype: int8, formula: *f83}
    a_zero_point: {shape: [8,45,1], formula: *f92}
    b_zero_point: {shape: [], dtype: int8, data: "5"}
  expect: {shape: [8,45,3], digest: "7e34676af3196f559530af8b0da596a9b8e1f3a22ee1874900b02dc585aa23f4"}
- id: matmul_integer/layers/g2-135x3-by-3x71-u8u8-z105.133-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,135,3], formula: *f7}
    b: {shape: [2,3,71], formula: *f102, view: transposed}
    a_zero_point: {shape: [], data: "105"}
    b_zero_point: {shape: [2,1,71], formula: *f103}
  expect: {shape: [2,135,71], digest: "0941ee5645868e4c02b6141ac1ccdde7e2c2d4bc937a11cdb2f1a351668f9bfd"}
- id: matmul_integer/layers/143x64-by-64x64-s8s8-zm128.0-per-channel-w-padded-rows-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [143,64], formula: *f26, view: offset}
    b: {shape: [64,64], formula: *f27, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [64], patterns: *p1}
  out: *o4
  expect: {shape: [143,64], digest: "4d54370d368ed621faaa5c3f52f5c48d1fcc942efe779461dee52ab8e4e3162d"}
- id: matmul_integer/layers/g8-3x45-by-45x29-s8s8-zm128.0-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,45], formula: *f28, view: transposed}
    b: {shape: [8,45,29], formula: *f29}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,29], patterns: *p1}
  out: *o4
  expect: {shape: [8,3,29], digest: f069ddfcd3ba1b5d2ddec81fb07288064b862c96c087043d07815941707f5970}
- id: matmul_integer/layers/n16-44x16-by-16x32-s8s8-zm128.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,44,16], formula: *f26, view: transposed}
    b: {shape: [16,32], formula: *f27, view: transposed}
    a_zero_point: *a1
  expect: {shape: [16,44,32], digest: "5be485b0344ded1fa52a07750b05300cbab738b73e413934ffd376eb3df48876"}
- id: matmul_integer/layers/n16-4x45-by-45x139-u8s8-z0.0-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,45], formula: *f40}
    b: {shape: [45,139], dtype: int8, formula: *f27, view: transposed}
  expect: {shape: [16,4,139], digest: "144853bd687164e06357700c69c51f3c4cae02121c26d5f12ff355e863399980"}
- id: matmul_integer/layers/g2-32x32-by-32x262-s8s8-zm128.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,32], formula: *f1}
    b: {shape: [2,32,262], formula: *f2}
    a_zero_point: *a1
  expect: {shape: [2,32,262], digest: d8e06bd6326f6f2ad7d796e1d09dd17b5b6d193587ef85b7b6a0d3b2c42e654f}
- id: matmul_integer/layers/n3-g8-4x1-by-1x128-u8u8-z128.121-per-row-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,4,1], formula: *f12}
    b: {shape: [8,1,128], formula: &f106 {seed: 5, low: 0, high: 242}, view: transposed}
    a_zero_point: {shape: [3,8,4,1], formula: *f72}
    b_zero_point: *b1
  expect: {shape: [3,8,4,128], digest: "2c1cd9a32145865098c3ea116985cb501900faa3b505a0d6145b3359c5722ae5"}
- id: matmul_integer/layers/g2-320x3-by-3x3-s8s8-z0.2-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: *f15, view: transposed}
    b: {shape: [2,3,3], formula: *f46, view: transposed}
    b_zero_point: *b6
  expect: {shape: [2,320,3], digest: "7df22176a0c44db4ba129be21cea9efb14bdc1f34d4a59e8059b4142e210c0eb"}
- id: matmul_integer/layers/77x143-by-143x64-u8u8-z0.133-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [77,143], formula: *f53}
    b: {shape: [143,64], formula: *f56}
    b_zero_point: *a7
  out: *o2
  expect: {shape: [77,64], digest: "96faff190180b7206d45d6e3e5a757f2b1c044d6b5043fd135f1a1e8f67b8920"}
- id: matmul_integer/layers/g12-320x1-by-1x3-u8s8-z98.0-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,320,1], formula: *f22}
    b: {shape: [12,1,3], dtype: int8, formula: *f47}
    a_zero_point: {shape: [12,320,1], formula: {seed: 10, low: 94, high: 102}}
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p1}
  expect: {shape: [12,320,3], digest: ce253ea1c466e7da2f315e84e4f0a8d37e6deffe4078083be1e9769e015ce8d6}
- id: matmul_integer/layers/4x320-by-320x77-s8u8-z0.121-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [4,320], formula: *f5}
    b: {shape: [320,77], dtype: uint8, formula: *f10}
    a_zero_point: {shape: [4], formula: *f44}
    b_zero_point: *b3
  expect: {shape: [4,77], digest: a5c5e7b28417145ac21cd8bb09f5164bc3e8b93214a91a38ac19e2dc4ca7cd21}
- id: matmul_integer/layers/g12-1x64-by-64x32-s8u8-zm128.130-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,64], formula: *f3}
    b: {shape: [12,64,32], dtype: uint8, formula: *f42}
    a_zero_point: *a1
    b_zero_point: {shape: [12,1,32], dtype: uint8, formula: *f43}
  expect: {shape: [12,1,32], digest: "9ddc86151c41664108d7e65485380d5ec3492d77c15daeb684919b00753bc6aa"}
- id: matmul_integer/layers/n3-g8-79x3-by-3x3-u8s8-z0.5-per-channel-zeros-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,79,3], formula: *f7, view: transposed}
    b: {shape: [8,3,3], dtype: int8, formula: &f107 {seed: 2, low: -53, high: 63}}
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: &f108 {seed: 3, low: 1, high: 9}}
  out: &o9 {view: padded-rows, fill: finite}
  expect: {shape: [3,8,79,3], digest: "5bd74aa29e676e9aa8d927aa888b7351a907ef13c688d6084c17dd9f132499d5"}
- id: matmul_integer/layers/n3-g2-64x77-by-77x1-u8u8-z130.121-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,77], formula: *f12}
    b: {shape: [2,77,1], formula: *f106}
    a_zero_point: {shape: [3,2,64,1], formula: *f62}
    b_zero_point: *b1
  expect: {shape: [3,2,64,1], digest: f935fbd92cc38b675a3bd9214abb7601c41e8db0f96b7f822ce3c28137dbd3a2}
- id: matmul_integer/layers/517x3-by-3x3-s8s8-zm128.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [517,3], formula: *f26}
    b: {shape: [3,3], formula: *f27}
    a_zero_point: {shape: [517], formula: *f52}
    b_zero_point: {shape: [3], patterns: *p1}
  out: *o4
  expect: {shape: [517,3], digest: "192ca4141cbbff69b35bf7e46717d10ca3694fda230bc0f60b9af892a03a0c88"}
- id: matmul_integer/layers/3x268-by-268x3-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,268], formula: *f53, view: transposed}
    b: {shape: [268,3], dtype: int8, formula: *f16}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p1}
  expect: {shape: [3,3], digest: "85b7ccf027fe4b37e72b0ca98fdebfca0ffe98dd470a49becae805f6b2ba072a"}
- id: matmul_integer/layers/320x64-by-64x3-s8s8-z0.0-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,64], formula: *f15}
    b: {shape: [64,3], formula: *f16}
  out: *o6
  expect: {shape: [320,3], digest: bf8589f31814e480eace1fd19f3ce28c6d64982a642c591593ee25b9353cf72e}
- id: matmul_integer/layers/n3-3x45-by-45x192-s8u8-z0.125-per-channel-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,45], formula: *f28, view: transposed}
    b: {shape: [45,192], dtype: uint8, formula: *f36, view: offset}
    b_zero_point: {shape: [192], dtype: uint8, patterns: &p2 {first: "7D", step: "0"}}
  out: *o1
  expect: {shape: [3,3,192], digest: "2a052e73cad6a8ab22f1d97c951d213da6b6be9441326c25d3c514ba0369227b"}
- id: matmul_integer/layers/g2-32x3-by-3x267-s8s8-z35.0-per-channel-per-row-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,3], formula: *f18}
    b: {shape: [2,3,267], formula: *f8, view: offset}
    a_zero_point: {shape: [2,32,1], formula: {seed: 4, low: 31, high: 39}}
    b_zero_point: {shape: [2,1,267], patterns: *p1}
  expect: {shape: [2,32,267], digest: "2ec219b7283b180c84ecd0f42a562b04794e09a602c6a2ba7be32a7e2871394f"}
- id: matmul_integer/layers/32x271-by-271x1-u8s8-z161.0-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,271], formula: *f53, view: transposed}
    b: {shape: [271,1], dtype: int8, formula: *f16, view: transposed}
    a_zero_point: {shape: [32], formula: {seed: 3, low: 157, high: 165}}
    b_zero_point: {shape: [1], dtype: int8, patterns: *p1}
  expect: {shape: [32,1], digest: fe7a28bea32a6d763092189f5a44b1e241bd46b247857bee61186d59ade0a586}
- id: matmul_integer/layers/n3-g8-3x268-by-268x3-s8s8-zm128.0-per-row-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,3,268], formula: *f28}
    b: {shape: [8,268,3], formula: *f29}
    a_zero_point: {shape: [3,8,3,1], formula: *f31}
  out: *o7
  expect: {shape: [3,8,3,3], digest: "2f16473a4797ae38c93740aa8387fc2558eff4bb0a8a93d9ed715003a1a2f868"}
- id: matmul_integer/layers/g8-29x1-by-1x64-s8s8-zm128.0-per-row-w-transposed-x-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,29,1], formula: *f18, view: padded-rows}
    b: {shape: [8,1,64], formula: *f8, view: transposed}
    a_zero_point: {shape: [8,29,1], formula: *f19}
  out: *o4
  expect: {shape: [8,29,64], digest: "52dcf575718b1b57b433b8f62980a0ccce27ca0e204a375c34a2107026725320"}
- id: matmul_integer/layers/g8-4x21-by-21x64-s8u8-z0.133-per-channel-zeros-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,21], formula: *f5}
    b: {shape: [8,21,64], dtype: uint8, formula: *f85, view: padded-rows}
    b_zero_point: {shape: [8,1,64], dtype: uint8, formula: *f101}
  expect: {shape: [8,4,64], digest: b4e02ff315ed86745cd74c39af52d980fee162cb28eaef72bb3cae93f6bd2d7b}
- id: matmul_integer/layers/32x263-by-263x64-s8s8-zm128.m7-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,263], formula: *f5}
    b: {shape: [263,64], formula: *f95}
    a_zero_point: *a1
    b_zero_point: {shape: [64], formula: {seed: 7, low: -11, high: -3}}
  out: *o3
  expect: {shape: [32,64], digest: ac2f0d2ee2e5e6187482a546ab044f37bc13ff71f6581d981d08e5bddbacc0f7}
- id: matmul_integer/layers/n25-61x3-by-3x3-u8u8-z0.121-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [25,61,3], formula: *f30}
    b: {shape: [3,3], formula: *f94, view: transposed}
    b_zero_point: {shape: [3], formula: {seed: 4, low: 117, high: 125}}
  out: *o9
  expect: {shape: [25,61,3], digest: "57e137b51dce978b65d1ba9e73e167f363c3a656f678e12e60fb45d58ba84364"}
- id: matmul_integer/layers/n8-64x29-by-29x16-s8s8-zm128.m3-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,29], formula: *f15}
    b: {shape: [29,16], formula: *f80, view: transposed}
    a_zero_point: {shape: [8,64,1], formula: *f17}
    b_zero_point: *b5
  out: *o4
  expect: {shape: [8,64,16], digest: cc73cb54dbbe227cac06df2f2a6c4da753aa8ecbbc20f71c653ee3fc194621fb}
- id: matmul_integer/layers/n16-g2-4x32-by-32x76-s8s8-zm128.5-per-channel-zeros-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,4,32], formula: *f5}
    b: {shape: [2,32,76], formula: *f68, view: padded-rows}
    a_zero_point: *a1
    b_zero_point: {shape: [2,1,76], formula: {seed: 7, low: 1, high: 9}}
  out: *o4
  expect: {shape: [16,2,4,76], digest: "9d9f05bffbd21a7ef0e60396e9895c73ca6f0f7cf363084bc3c48e8cf443a3be"}
- id: matmul_integer/layers/n3-45x3-by-3x135-s8u8-z0.133-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,3], formula: *f1}
    b: {shape: [3,135], dtype: uint8, formula: *f13, view: padded-rows}
    b_zero_point: *b7
  expect: {shape: [3,45,135], digest: "3d764a71161ba467bec11b938135bb5cfee272891df0df40d64191813637e060"}
- id: matmul_integer/layers/268x3-by-3x64-s8s8-zm128.2-per-channel-zeros-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [268,3], formula: *f5, view: stepped}
    b: {shape: [3,64], formula: {seed: 6, low: -59, high: 63}, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [64], formula: {seed: 7, low: -2, high: 6}}
  out: *o1
  expect: {shape: [268,64], digest: "5e63eaa284b4b0158e8fdb20115337ab9abe5982464968811ebed6411557f2db"}
- id: matmul_integer/layers/320x64-by-64x32-u8s8-z0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,64], formula: *f40, view: transposed}
    b: {shape: [64,32], dtype: int8, formula: *f27}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p1}
  expect: {shape: [320,32], digest: "726253b9cf8c932c0d2ac85f04f1f9572d99cee5d3857fc7e506c29edd0ddf3a"}
- id: matmul_integer/layers/g2-141x64-by-64x4-s8s8-zm128.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,141,64], formula: *f15, view: transposed}
    b: {shape: [2,64,4], formula: *f16}
    a_zero_point: {shape: [2,141,1], formula: *f17}
  expect: {shape: [2,141,4], digest: "3f5b731e9a70d4f33b85d8440ffe71f50ffce4e7a54d6fb6514f318a7bdd339c"}
- id: matmul_integer/layers/g2-32x4-by-4x288-u8u8-z0.125-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,4], formula: *f22, view: transposed}
    b: {shape: [2,4,288], formula: *f58}
    b_zero_point: *b2
  out: *o4
  expect: {shape: [2,32,288], digest: e82a77c74a0b88fcf63cb498ff47e216370f474e010e0bf2c0f683585a1157d7}
- id: matmul_integer/layers/64x288-by-288x1-s8s8-zm128.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,288], formula: *f69}
    b: {shape: [288,1], formula: *f47, view: transposed}
    a_zero_point: *a1
  out: *o2
  expect: {shape: [64,1], digest: "88ae980cd6397b8c3da07bd90d7dfc6b4974f52805e08e132d765233dde1164a"}
- id: matmul_integer/layers/n3-g12-4x3-by-3x64-u8s8-z0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,4,3], formula: *f32}
    b: {shape: [12,3,64], dtype: int8, formula: *f29}
    b_zero_point: {shape: [12,1,64], dtype: int8, patterns: *p1}
  out: *o2
  expect: {shape: [3,12,4,64], digest: c8405e301a27a590c64ce324e264976aabf86bf03415d6da25a239c7749835be}
- id: matmul_integer/layers/3x3-by-3x320-s8s8-zm128.0-w-transposed-x-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3], formula: *f18, view: stepped}
    b: {shape: [3,320], formula: *f8, view: transposed}
    a_zero_point: *a1
  expect: {shape: [3,320], digest: "016a40c77205d9daaeaf092e86f42d0e59bfbff06f072cb76cbf9f9f52624ae5"}
- id: matmul_integer/layers/1x256-by-256x45-u8s8-z128.0-per-channel-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,256], formula: *f22, view: offset}
    b: {shape: [256,45], dtype: int8, formula: *f47}
    a_zero_point: {shape: [1], formula: *f24}
    b_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [1,45], digest: a8ddeaa8e202f206a978152d1b22168fc499c75aced953ef0931a65425ed34f6}
- id: matmul_integer/layers/32x48-by-48x192-s8s8-zm128.0-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,48], formula: *f26, view: transposed}
    b: {shape: [48,192], formula: *f27, view: offset}
    a_zero_point: *a1
  out: *o4
  expect: {shape: [32,192], digest: "577d25f08f2a2e0952bfb3fca04360bfa0aa82da8622cd7b3bcd522c97061290"}
- id: matmul_integer/layers/n3-140x32-by-32x4-u8u8-z141.130-per-channel-zeros-per-row-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,140,32], formula: *f40}
    b: {shape: [32,4], formula: *f65}
    a_zero_point: {shape: [3,140,1], formula: {seed: 6, low: 137, high: 145}}
    b_zero_point: {shape: [4], formula: *f99}
  out: *o3
  expect: {shape: [3,140,4], digest: "3d4ea98db4893a03948c5e2ee60c18f034348343f75347a5cfcdc4281b777f60"}
- id: matmul_integer/layers/n8-77x1-by-1x32-s8s8-z0.0-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,77,1], formula: *f26, view: offset}
    b: {shape: [1,32], formula: *f27}
  expect: {shape: [8,77,32], digest: "848475020c94ef037c6f0b7b44e3169c2ac7ab2d4d48d68d48a4704f8d163a1b"}
- id: matmul_integer/layers/3x32-by-32x256-u8u8-z0.125-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32], formula: *f32, view: offset}
    b: {shape: [32,256], formula: *f36}
    b_zero_point: {shape: [256], formula: *f37}
  expect: {shape: [3,256], digest: "5d5022b631d4fbf48804f892416602825f5ec75a1001fdfb361292dd2066c942"}
- id: matmul_integer/layers/45x77-by-77x79-s8u8-z0.125-per-channel-w-stepped-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,77], formula: *f3, view: stepped}
    b: {shape: [77,79], dtype: uint8, formula: {seed: 3, low: 0, high: 250}, view: stepped}
    b_zero_point: {shape: [79], dtype: uint8, patterns: *p2}
  out: *o5
  expect: {shape: [45,79], digest: b6e2a34f69e2bb691959cdcc7bc02d2b92b34419e31737ff7c1d2d04e48767db}
- id: matmul_integer/layers/n3-g2-265x3-by-3x16-u8s8-z100.0-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,265,3], formula: *f53}
    b: {shape: [2,3,16], dtype: int8, formula: *f16}
    a_zero_point: {shape: [3,2,265,1], formula: {seed: 3, low: 96, high: 104}}
    b_zero_point: {shape: [2,1,16], dtype: int8, patterns: *p1}
  out: *o1
  expect: {shape: [3,2,265,16], digest: "15215be673f90643bee91898104e7a74b5284695305743baad63743808f25cd9"}
- id: matmul_integer/layers/64x32-by-32x142-u8s8-z0.0-per-channel-per-row-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,32], formula: *f9}
    b: {shape: [32,142], dtype: int8, formula: *f6, view: padded-rows}
    a_zero_point: {shape: [64], formula: *f51}
    b_zero_point: {shape: [142], dtype: int8, patterns: *p1}
  expect: {shape: [64,142], digest: "4d7d2ebd1fab5d905cbddffd9ef3f39a08281955032c16839770ea9d23146f88"}
- id: matmul_integer/layers/n17-320x1-by-1x3-u8s8-z0.0-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,320,1], formula: *f9, view: transposed}
    b: {shape: [1,3], dtype: int8, formula: *f6}
    a_zero_point: {shape: [17,320,1], formula: *f51}
  expect: {shape: [17,320,3], digest: "4a18ac0bd856a66fc29d3ce4cc9da4f46b8086b2b7501f0885bafaebd73f0b55"}
- id: matmul_integer/layers/n8-29x4-by-4x64-u8u8-z158.125-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,29,4], formula: *f22, view: transposed}
    b: {shape: [4,64], formula: *f58, view: transposed}
    a_zero_point: *a8
    b_zero_point: *b2
  out: *o2
  expect: {shape: [8,29,64], digest: "24ebd57cefa9fcbaacfd80319883ede838e1d468b26dcb469245f6b0a7487d7b"}
- id: matmul_integer/layers/n3-g12-1x141-by-141x3-s8u8-zm128.133-per-channel-zeros-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,1,141], formula: *f1, view: transposed}
    b: {shape: [12,141,3], dtype: uint8, formula: *f13}
    a_zero_point: {shape: [3,12,1,1], formula: *f88}
    b_zero_point: {shape: [12,1,3], dtype: uint8, formula: *f14}
  out: *o1
  expect: {shape: [3,12,1,3], digest: "046c41ca6c07589a231297776f71a0713ef5861c1b21a6a9842e9142775713eb"}
- id: matmul_integer/layers/n8-g2-1x64-by-64x143-s8s8-zm128.0-per-row-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,1,64], formula: *f15}
    b: {shape: [2,64,143], formula: *f16, view: offset}
    a_zero_point: {shape: [8,2,1,1], formula: *f17}
  out: *o2
  expect: {shape: [8,2,1,143], digest: "93e41ecfe715861876c4ae18111d9ff6a411c3db6568d6603daa3fd5f43b475d"}
- id: matmul_integer/layers/g8-47x32-by-32x45-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,32], formula: *f28}
    b: {shape: [8,32,45], formula: *f29}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,45], patterns: *p1}
  out: *o1
  expect: {shape: [8,47,45], digest: a56cb1898e0eceb622f1d2ed26051823f5568e757baac34367e38f1d0c20ccc7}
- id: matmul_integer/layers/n16-3x64-by-64x64-u8u8-z128.125-per-channel-zeros-per-row-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,64], formula: *f40}
    b: {shape: [64,64], formula: *f73}
    a_zero_point: {shape: [16,3,1], formula: *f41}
    b_zero_point: {shape: [64], formula: *f91}
  out: *o8
  expect: {shape: [16,3,64], digest: d7734bd85808ddac51a1a65d8ba095824cc5a917f264833713fb91127aace75c}
- id: matmul_integer/layers/n3-g8-16x16-by-16x64-s8s8-zm128.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,16,16], formula: *f1}
    b: {shape: [8,16,64], formula: *f2}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,64], patterns: *p1}
  expect: {shape: [3,8,16,64], digest: "61d71b9ba8645763d639b278415b5a9b80953d15058047ffa00137410a64d66e"}
- id: matmul_integer/layers/n8-g8-3x64-by-64x3-s8s8-z0.5-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,8,3,64], formula: *f18}
    b: {shape: [8,64,3], formula: *f107}
    b_zero_point: {shape: [8,1,3], formula: *f108}
  out: *o1
  expect: {shape: [8,8,3,3], digest: a5e758a032508bcc4084319e3142f0a04cbe1c493240389b71650e2b52789d91}
- id: matmul_integer/layers/134x79-by-79x3-s8s8-zm128.2-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [134,79], formula: *f1}
    b: {shape: [79,3], formula: {seed: 5, low: -59, high: 63}, view: offset}
    a_zero_point: *a1
    b_zero_point: *b6
  expect: {shape: [134,3], digest: "6def82453e734dcdeabdb22914dceff0a1b6c4a096dbfa439f75f4206f11c368"}
- id: matmul_integer/layers/140x1-by-1x64-u8s8-z0.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [140,1], formula: *f22}
    b: {shape: [1,64], dtype: int8, formula: *f47, view: offset}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [140,64], digest: a431d08b660466db9c2d859b8b486be3c73d208616a61816e7cf5729b503c444}
- id: matmul_integer/layers/n16-4x3-by-3x192-s8u8-z0.125-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,3], formula: *f69}
    b: {shape: [3,192], dtype: uint8, formula: *f58}
    b_zero_point: {shape: [192], dtype: uint8, formula: &f109 {seed: 9, low: 121, high: 129}}
  out: *o4
  expect: {shape: [16,4,192], digest: "3db29663ae94534503e6153e9a63ec294613d158068c6c27b0a2799093851897"}
- id: matmul_integer/layers/g8-32x1-by-1x44-u8s8-z0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,1], formula: *f30}
    b: {shape: [8,1,44], dtype: int8, formula: *f4}
  expect: {shape: [8,32,44], digest: f94e0bcf60df3158ce489ed0b6fd198bc6feef8c62923458119530260fa21ac8}
- id: matmul_integer/layers/n16-g2-4x64-by-64x31-u8u8-z132.133-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,4,64], formula: *f30, view: transposed}
    b: {shape: [2,64,31], formula: {seed: 3, low: 11, high: 255}}
    a_zero_point: {shape: [], data: "132"}
    b_zero_point: *a7
  out: *o5
  expect: {shape: [16,2,4,31], digest: defe515c0ef4a09c1b207f6161e2609055166e0890fdbeb5e7707a9250533df9}
- id: matmul_integer/layers/n3-g2-47x29-by-29x1-s8s8-z0.0-per-channel-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,47,29], formula: *f69}
    b: {shape: [2,29,1], formula: *f47, view: transposed}
    b_zero_point: {shape: [2,1,1], patterns: *p1}
  out: *o7
  expect: {shape: [3,2,47,1], digest: e18545766a8b00b3f85b6141ad28f810ecbc1b85f87e120321dfd40773b4de6b}
- id: matmul_integer/layers/n3-132x3-by-3x73-s8s8-zm128.m7-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,132,3], formula: *f1, view: offset}
    b: {shape: [3,73], formula: *f89}
    a_zero_point: *a1
    b_zero_point: {shape: [73], formula: *f90}
  expect: {shape: [3,132,73], digest: eac10c2b8f03eb322e1dddeefafa04916dcbd1b9d80c525ade3873fda820fa21}
- id: matmul_integer/layers/n3-g2-4x269-by-269x32-s8s8-zm128.2-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,4,269], formula: *f69, view: transposed}
    b: {shape: [2,269,32], formula: *f104}
    a_zero_point: *a1
    b_zero_point: *b6
  expect: {shape: [3,2,4,32], digest: b3cbc6bda87e8f33838627af3931fd3df465d9feacd0937def5945437e6d670a}
- id: matmul_integer/layers/270x3-by-3x140-u8u8-z111.125
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [270,3], formula: *f53}
    b: {shape: [3,140], formula: *f54}
    a_zero_point: {shape: [], data: "111"}
    b_zero_point: *b2
  expect: {shape: [270,140], digest: "624372b01d05d8e198d529f5970e0b4aaa3239247c30c103e226cf8ed6718c5d"}
- id: matmul_integer/layers/g2-263x3-by-3x45-s8s8-z0.m3-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,263,3], formula: *f69}
    b: {shape: [2,3,45], formula: &f110 {seed: 8, low: -63, high: 57}}
    b_zero_point: {shape: [2,1,45], formula: &f111 {seed: 9, low: -7, high: 1}}
  expect: {shape: [2,263,45], digest: "580d1e4d7ce6f57235d225f011ec02d292b9aed25d8db4ab3501710963273a1a"}
- id: matmul_integer/layers/n16-144x3-by-3x3-s8s8-zm128.2-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,144,3], formula: *f69, view: transposed}
    b: {shape: [3,3], formula: *f104, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [3], formula: {seed: 9, low: -2, high: 6}}
  out: *o2
  expect: {shape: [16,144,3], digest: "3040a47f6b585d1d2c04e3c2e72e317d2c7cf563f7bd19a4282964583361b0f1"}
- id: matmul_integer/layers/3x31-by-31x320-u8s8-z128.m3-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,31], formula: *f40, view: transposed}
    b: {shape: [31,320], dtype: int8, formula: *f86, view: transposed}
    a_zero_point: *a2
    b_zero_point: {shape: [320], dtype: int8, formula: *f87}
  expect: {shape: [3,320], digest: "32c60d41e0d7d4fcd5b8baae074193090412b5fbc73ad0e5976b5ffda2f3843e"}
- id: matmul_integer/layers/n21-1x271-by-271x3-u8s8-z136.0-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [21,1,271], formula: *f7, view: transposed}
    b: {shape: [271,3], dtype: int8, formula: *f8}
    a_zero_point: {shape: [], data: "136"}
  out: *o4
  expect: {shape: [21,1,3], digest: "0ab019a56b54020819eb5411ed1437599a45efd8b2799c9a809e37abf63219f0"}
- id: matmul_integer/layers/n16-31x3-by-3x77-u8s8-z111.0-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,31,3], formula: *f30}
    b: {shape: [3,77], dtype: int8, formula: *f4}
    a_zero_point: {shape: [16,31,1], formula: {seed: 5, low: 107, high: 115}}
    b_zero_point: {shape: [77], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [16,31,77], digest: "6a5ada1fe59927e046d5a255d45f7183073c5cfb7357b09d8817fbf800636b64"}
- id: matmul_integer/layers/n16-4x133-by-133x3-u8u8-z0.130-w-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,133], formula: *f7}
    b: {shape: [133,3], formula: *f98, view: transposed}
    b_zero_point: *b10
  out: *o7
  expect: {shape: [16,4,3], digest: "4963a2486aeae473e9d66652bc16ce595fd847889cd878f098ca632b77d50984"}
- id: matmul_integer/layers/n16-g8-1x1-by-1x29-u8u8-z0.130-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,1], formula: *f53}
    b: {shape: [8,1,29], formula: {seed: 1, low: 5, high: 255}}
    b_zero_point: {shape: [8,1,29], formula: {seed: 2, low: 126, high: 134}}
  out: *o1
  expect: {shape: [16,8,1,29], digest: "6f6ab84d5c6f5d4937876b2df2b06b658b60614eac1160cfde46ce94fa72646f"}
- id: matmul_integer/layers/g8-3x1-by-1x320-u8u8-z139.125-per-channel-zeros-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,1], formula: *f22, view: stepped}
    b: {shape: [8,1,320], formula: *f58, view: transposed}
    a_zero_point: {shape: [], data: "139"}
    b_zero_point: {shape: [8,1,320], formula: *f109}
  out: *o2
  expect: {shape: [8,3,320], digest: "4c1a6ed7b691ce92221dfe7b0cad8ae092eb7f174ab0ede16f0d70ff9aca6702"}
- id: matmul_integer/layers/263x64-by-64x1-s8s8-z0.0-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [263,64], formula: *f3, view: transposed}
    b: {shape: [64,1], formula: *f4, view: transposed}
    a_zero_point: {shape: [263], formula: *f11}
  out: *o7
  expect: {shape: [263,1], digest: "498e28019e6b2f0347e322ed32541b19e3fdc709c0d8b57c6582b5c78572496b"}
- id: matmul_integer/layers/n16-64x16-by-16x1-s8u8-zm128.125-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,16], formula: *f69}
    b: {shape: [16,1], dtype: uint8, formula: *f58, view: offset}
    a_zero_point: *a1
    b_zero_point: {shape: [1], dtype: uint8, formula: *f109}
  out: *o1
  expect: {shape: [16,64,1], digest: "4d09a6626efe218b2e9415999d66237400db4b37d18f50a34bec15ec0b7588d9"}
- id: matmul_integer/layers/g12-1x4-by-4x320-s8s8-zm128.m3-per-channel-zeros-per-row-w-transposed-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,4], formula: *f69, view: stepped}
    b: {shape: [12,4,320], formula: *f110, view: transposed}
    a_zero_point: {shape: [12,1,1], formula: *f70}
    b_zero_point: {shape: [12,1,320], formula: *f111}
  out: *o7
  expect: {shape: [12,1,320], digest: "45751d9223e06f30f7c6dab6df96e9f959145d1b3036a2a6d611203e6244e126"}
- id: matmul_integer/layers/g12-3x29-by-29x45-s8s8-zm128.0-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,29], formula: *f26}
    b: {shape: [12,29,45], formula: *f27, view: transposed}
    a_zero_point: *a1
  expect: {shape: [12,3,45], digest: "12981583c358290f43767ad89d6bebfa714cae50873b6d66624744e7ef2e5d67"}
- id: matmul_integer/layers/g2-64x144-by-144x32-u8u8-z134.130-per-row-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,144], formula: *f40, view: offset}
    b: {shape: [2,144,32], formula: *f65}
    a_zero_point: {shape: [2,64,1], formula: {seed: 6, low: 130, high: 138}}
    b_zero_point: *b10
  out: *o1
  expect: {shape: [2,64,32], digest: cd72d422f45a1e709196b649e958172f8640cfb51f475bfb24c336acf3cb6dd7}
- id: matmul_integer/layers/n8-31x64-by-64x32-s8s8-z0.m3-per-channel-zeros-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,31,64], formula: *f26}
    b: {shape: [64,32], formula: *f86, view: padded-rows}
    b_zero_point: {shape: [32], formula: *f87}
  out: *o4
  expect: {shape: [8,31,32], digest: "8946eec0c041733a3d50f7947b14158e81c0847893c9ee6983cba086af0f3f45"}
- id: matmul_integer/layers/16x76-by-76x320-u8s8-z166.0-per-row-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,76], formula: *f7, view: offset}
    b: {shape: [76,320], dtype: int8, formula: *f8, view: transposed}
    a_zero_point: {shape: [16], formula: {seed: 4, low: 162, high: 170}}
  expect: {shape: [16,320], digest: b9fe0159db502cbc0be6d4b9ab460748cf227b86b091fea12d64a7999bdd02c0}
- id: matmul_integer/layers/g2-45x271-by-271x3-u8u8-z128.121-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,45,271], formula: *f9, view: transposed}
    b: {shape: [2,271,3], formula: *f10, view: transposed}
    a_zero_point: {shape: [2,45,1], formula: *f93}
    b_zero_point: *b1
  expect: {shape: [2,45,3], digest: "93b74aeed33cfc61e084a7579a5e29f2fe65acc1ad24126b2bf31c22507474ae"}
- id: matmul_integer/layers/n3-64x69-by-69x47-s8s8-zm128.0-per-channel-per-row-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,69], formula: *f5}
    b: {shape: [69,47], formula: *f6, view: padded-rows}
    a_zero_point: {shape: [3,64,1], formula: *f45}
    b_zero_point: {shape: [47], patterns: *p1}
  out: *o6
  expect: {shape: [3,64,47], digest: f59be4382f71ffae3c4ad32792b12eda9859aad0cb5d9553ab8f74f38dd2ecab}
- id: matmul_integer/layers/n16-g12-1x64-by-64x3-s8s8-z0.0-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,12,1,64], formula: *f1, view: transposed}
    b: {shape: [12,64,3], formula: *f2, view: transposed}
    a_zero_point: {shape: [16,12,1,1], formula: *f81}
  expect: {shape: [16,12,1,3], digest: c11bef236314199572b36574be6236cd9e7e6fa34244c0794beeabc41a17f8af}
- id: matmul_integer/layers/n3-64x78-by-78x64-u8u8-z0.125-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,78], formula: *f12}
    b: {shape: [78,64], formula: *f57}
    b_zero_point: {shape: [64], formula: *f82}
  out: *o1
  expect: {shape: [3,64,64], digest: f5dad647325dff862ce9d6c2a6ca184c36610d01159843c7136210074fc36338}
- id: matmul_integer/layers/n3-16x32-by-32x271-s8u8-zm128.133-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,32], formula: *f26, view: transposed}
    b: {shape: [32,271], dtype: uint8, formula: *f48}
    a_zero_point: *a1
    b_zero_point: {shape: [271], dtype: uint8, formula: *f49}
  expect: {shape: [3,16,271], digest: "59364b4d18e6afc4bf0a3754f21caa5cf4af25db47eb5984e8bb4dfa36186ab2"}
- id: matmul_integer/layers/n16-32x3-by-3x64-u8s8-z158.m7-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32,3], formula: *f53, view: transposed}
    b: {shape: [3,64], dtype: int8, formula: {seed: 1, low: -63, high: 49}}
    a_zero_point: {shape: [16,32,1], formula: {seed: 3, low: 154, high: 162}}
    b_zero_point: *b4
  expect: {shape: [16,32,64], digest: ff8046811e830d2868b320e43dfb296ff18b0c12799532ccb53520bbf95ed8c5}
- id: matmul_integer/layers/288x1-by-1x45-u8s8-z128.0-per-channel-per-row-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [288,1], formula: *f9, view: transposed}
    b: {shape: [1,45], dtype: int8, formula: *f6}
    a_zero_point: {shape: [288], formula: *f93}
    b_zero_point: {shape: [45], dtype: int8, patterns: *p1}
  out: *o4
  expect: {shape: [288,45], digest: "2c6c8c81471c943e5a6989d80df99d1206714b55da5cb603058d1301b54a12ed"}
- id: matmul_integer/layers/n8-8x47-by-47x47-u8u8-z149.125-per-channel-zeros-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,47], formula: *f40}
    b: {shape: [47,47], formula: *f73, view: offset}
    a_zero_point: *a4
    b_zero_point: {shape: [47], formula: *f91}
  out: *o4
  expect: {shape: [8,8,47], digest: "43d4d10c20334bc8fec6a25df6dfee3d975f6559fe1e990d5b634e9d4c625d75"}
- id: matmul_integer/layers/n3-32x268-by-268x1-s8s8-zm128.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,268], formula: *f26, view: transposed}
    b: {shape: [268,1], formula: *f27}
    a_zero_point: {shape: [3,32,1], formula: *f52}
    b_zero_point: {shape: [1], patterns: *p1}
  expect: {shape: [3,32,1], digest: "5f0a8c0aedea0fac41a6f607fa0eccf6ee52076e0679467676b15a1ef43769a3"}
- id: matmul_integer/layers/g8-64x3-by-3x32-s8s8-zm128.0-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,3], formula: *f18}
    b: {shape: [8,3,32], formula: *f8, view: transposed}
    a_zero_point: *a1
    b_zero_point: {shape: [8,1,32], patterns: *p1}
  out: *o6
  expect: {shape: [8,64,32], digest: bff17747aa82338a660b7099f48d2dba61ce097473a31463f44f2f1930675738}
- id: matmul_integer/layers/n3-77x32-by-32x69-s8s8-z0.0-per-row-w-transposed-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,32], formula: *f69, view: transposed}
    b: {shape: [32,69], formula: *f47, view: transposed}
    a_zero_point: {shape: [3,77,1], formula: *f105}
  out: *o6
  expect: {shape: [3,77,69], digest: f8f1a0c32af1c08544093a51a00e261d8578c00e5181c3cc05a539e36cd5cbda}
- id: matmul_integer/layers/n19-g12-3x3-by-3x3-s8u8-zm128.121-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [19,12,3,3], formula: *f18}
    b: {shape: [12,3,3], dtype: uint8, formula: *f38, view: transposed}
    a_zero_point: *a1
    b_zero_point: *b3
  expect: {shape: [19,12,3,3], digest: b6c965c9c8cd83f6761b3c0b2e54b32ccb9c6b201dd3e2b6883ea85f6ecea65d}
- id: matmul_integer/layers/g12-1x4-by-4x268-u8s8-z98.m7-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,4], formula: *f22}
    b: {shape: [12,4,268], dtype: int8, formula: *f60}
    a_zero_point: {shape: [], data: "98"}
    b_zero_point: *b4
  out: *o2
  expect: {shape: [12,1,268], digest: efd6eb389eecd0486c5b88aac96245fe5fd7e3d75468e8456a352e1e83b868b3}
