# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [tails]
since: 2
cases:
- id: matmul/tails/full-4x4-by-4x4-bias
  why: &w1 Every tile is full, so only the code without tails runs.
  clauses: &c1 [tensor.sizes, matmul.sum]
  dtypes: &d1 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [4,4], formula: &f1 {seed: 0, low: -5, high: 5}}
    b: {shape: [4,4], formula: &f2 {seed: 1, low: -5, high: 5}}
    bias: {shape: [4], formula: &f3 {seed: 2, low: -16, high: 16}}
  expect: {shape: [4,4], data: -26 -36 -32 -12 14 -32 -38 -6 15 -24 -9 15 1 -17 -36 -22}
- id: matmul/tails/full-4x4-by-4x4-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [4,4], formula: &f4 {seed: 100, low: -9, high: 9}}
    b: {shape: [4,4], formula: &f5 {seed: 101, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [4], formula: &f6 {seed: 102, low: -32, high: 32}}
  expect: {shape: [4,4], data: -79 27 93 -75 -66 -43 18 14 -240 -42 -41 -53 35 -28 14 -35}
- id: matmul/tails/2x3-by-3x19-bias-a-transposed
  why: &w2 A transposed operand is packed by other code, which has tails of its own.
  clauses: &c2 [tensor.sizes, matmul.sum, matmul.transposed]
  dtypes: [float32]
  inputs:
    a: {shape: [2,3], formula: *f4, view: transposed-matrices}
    b: {shape: [3,19], formula: *f5}
    bias: {shape: [19], formula: *f6}
  expect: {shape: [2,19], digest: "1eab6e71b1911a2e931ff3c624bf28b24b16d36e7ad57124486600ee23ca2a80"}
- id: matmul/tails/5x16-by-16x2-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,16], formula: &f7 {seed: 0, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [16,2], formula: &f8 {seed: 1, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [5,2], data: -252 -208 -68 -89 -207 -218 -3 -60 36 -68}
- id: matmul/tails/full-8x8-by-8x8
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [8,8], formula: &f9 {seed: 200, low: -5, high: 5}}
    b: {shape: [8,8], formula: &f10 {seed: 201, low: -5, high: 5}}
  expect: {shape: [8,8], digest: cfe894f66538c0fd702e444134d51ae38798bba03c9eb13d70d5fc07c7124cec}
- id: matmul/tails/full-8x8-by-8x8-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [8,8], formula: &f11 {seed: 200, low: -9, high: 9}}
    b: {shape: [8,8], formula: &f12 {seed: 201, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [8,8], digest: c992b880ac4958f6c12f16043031ea49287c729e1deb024248556a66773b5c08}
- id: matmul/tails/3x14-by-14x9
  why: &w3 Each count of leftover rows and columns has code of its own, alone and after full tiles.
  clauses: *c1
  dtypes: &d2 [bfloat16, float32]
  inputs:
    a: {shape: [3,14], formula: *f9}
    b: {shape: [14,9], formula: *f10}
  expect: {shape: [3,9], digest: b97d8c9d7258b444354e18fdf9f917561fbee3d01f5232ab45ab390389389bf2}
- id: matmul/tails/19x4-by-4x5-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,4], formula: *f4, view: transposed-matrices}
    b: {shape: [4,5], formula: *f5, view: transposed-matrices}
    bias: {shape: [5], formula: *f6}
  expect: {shape: [19,5], digest: "4af9daef2ab8dedb007aa85a8d7a7e9a6c8b81da89696a62fa9af6823de5717c"}
- id: matmul/tails/3x18-by-18x7-bias-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,18], formula: *f4, view: transposed-matrices}
    b: {shape: [18,7], formula: *f5}
    bias: {shape: [7], formula: &f13 {seed: 102, low: -128, high: 128}}
  expect: {shape: [3,7], digest: e7098a7aab396d9740a2c47adaf2bd63f9e58c0b21bd41558cc80ceed348f2f2}
- id: matmul/tails/7x6-by-6x14-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [7,6], formula: &f14 {seed: 100, low: -5, high: 5}}
    b: {shape: [6,14], formula: &f15 {seed: 101, low: -5, high: 5}}
    bias: {shape: [14], formula: &f16 {seed: 102, low: -16, high: 16}}
  expect: {shape: [7,14], digest: a3bd67913723a8e14da6ee31ea3f06de78c8ef94d0dcfaf5630edb5149c07f49}
- id: matmul/tails/4x2-by-2x33-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,2], formula: *f4}
    b: {shape: [2,33], formula: *f5, view: transposed-matrices}
    bias: {shape: [33], formula: *f6}
  expect: {shape: [4,33], digest: "469dadbbbef8b7ca0959e776c2036d2f2b0531b7b548ade1d38f46804e1ccd0c"}
- id: matmul/tails/16x12-by-12x2-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [16,12], formula: *f1}
    b: {shape: [12,2], formula: *f2}
    bias: {shape: [2], formula: &f17 {seed: 2, low: -32, high: 32}}
  expect: {shape: [16,2], digest: db3aefb2fdec11aaae4f353a23cbfa67a7d1bd2f7d01c3736ff36890ae85cd68}
- id: matmul/tails/11x11-by-11x6-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,11], formula: *f4}
    b: {shape: [11,6], formula: *f5, view: transposed-matrices}
  expect: {shape: [11,6], digest: cad1d4c22daeeb9c5caf6731bc071bf96165227ace8d239c7ba9268b816b6872}
- id: matmul/tails/20x4-by-4x7-bias
  why: *w3
  clauses: *c1
  dtypes: &d3 [float16, float32]
  inputs:
    a: {shape: [20,4], formula: *f11}
    b: {shape: [4,7], formula: *f12}
    bias: {shape: [7], formula: &f18 {seed: 202, low: -32, high: 32}}
  expect: {shape: [20,7], digest: "2f6d1c16151b641192711eb94254d9cd29ab4d809f3ddad9875b416e696ca7a8"}
- id: matmul/tails/5x5-by-5x27
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [5,5], formula: *f14}
    b: {shape: [5,27], formula: *f15}
  expect: {shape: [5,27], digest: "46547c38d0c23374155bbd2cfd34a91b9e7ce92f8c23a282fb1a10cd4a0e29dd"}
- id: matmul/tails/6x27-by-27x5-bias
  why: *w3
  clauses: *c1
  dtypes: &d4 [float32, float64]
  inputs:
    a: {shape: [6,27], formula: *f4}
    b: {shape: [27,5], formula: *f5}
    bias: {shape: [5], formula: *f13}
  expect: {shape: [6,5], digest: fe42586c1e6b3d48ad18a8c0fa8bb17c5b22b987a127a449631357f7b59f1a12}
- id: matmul/tails/3x4-by-4x40-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [3,4], formula: *f4}
    b: {shape: [4,40], formula: *f5}
    bias: {shape: [40], formula: *f6}
  expect: {shape: [3,40], digest: "1f4b5a9856f3018cc1297455b0410591123d0d576c8ae4bb87b844b74a4ae1d8"}
- id: matmul/tails/17x6-by-6x10-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,6], formula: *f7, view: transposed-matrices}
    b: {shape: [6,10], formula: *f8}
  expect: {shape: [17,10], digest: "2cbe9a0253df3c172be2a894e0b82a96655cce188ebd7df7cd4ac1c776a1aade"}
- id: matmul/tails/9x13-by-13x11-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,13], formula: *f7, view: transposed-matrices}
    b: {shape: [13,11], formula: *f8, view: transposed-matrices}
    bias: {shape: [11], formula: &f19 {seed: 2, low: -64, high: 64}}
  expect: {shape: [9,11], digest: "4664f1a00afbec0ee16eabf8cf8f6a6a93f2ad56414d972b016432ee88a27942"}
- id: matmul/tails/8x30-by-30x4-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,30], formula: *f11, view: transposed-matrices}
    b: {shape: [30,4], formula: *f12}
  expect: {shape: [8,4], digest: f00187835b232e40aa619ed7671164dd17a140eb43ea1d63bd9cb0d8e6254bb5}
- id: matmul/tails/7x15-by-15x16-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [7,15], formula: *f7, view: transposed-matrices}
    b: {shape: [15,16], formula: *f8}
  expect: {shape: [7,16], digest: "0ef2f383cb1f2c22675ad97c432cb94d1b048ce3d90c1a1dc6aa2b679e045b10"}
- id: matmul/tails/15x8-by-8x15-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [15,8], formula: *f11}
    b: {shape: [8,15], formula: *f12, view: transposed-matrices}
    bias: {shape: [15], formula: &f20 {seed: 202, low: -64, high: 64}}
  expect: {shape: [15,15], digest: "3ae90f27d58d8d5a99e053109fb7208637b6ff34dad5ca03b4c90d3289c638dd"}
- id: matmul/tails/16x23-by-23x3-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,23], formula: *f11}
    b: {shape: [23,3], formula: *f12, view: transposed-matrices}
    bias: {shape: [3], formula: &f21 {seed: 202, low: -128, high: 128}}
  expect: {shape: [16,3], digest: e8f0584d65b8338a9e8af6817b185ebf4bc4d54854ac54124ca906ab2845f5a0}
- id: matmul/tails/10x19-by-19x10-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [10,19], formula: *f7}
    b: {shape: [19,10], formula: *f8}
    bias: {shape: [10], formula: &f22 {seed: 2, low: -128, high: 128}}
  expect: {shape: [10,10], digest: "1af80d80d415cfad1348c7d3be75a7013366b9072f7d692afcdc4b64cc4e1d89"}
- id: matmul/tails/18x3-by-3x20-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [18,3], formula: *f9}
    b: {shape: [3,20], formula: *f10}
    bias: {shape: [20], formula: &f23 {seed: 202, low: -16, high: 16}}
  expect: {shape: [18,20], digest: d4c3d1919f4061d15b5436dc8f61d9eb6570d25b09a7a45900abdf913c121659}
- id: matmul/tails/23x17-by-17x3
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [23,17], formula: &f24 {seed: 0, low: -3, high: 3}}
    b: {shape: [17,3], formula: &f25 {seed: 1, low: -3, high: 3}}
  expect: {shape: [23,3], digest: "0377965f28a62d3d93d4fd53bb34c4b78ad3874c32e7c07dce0b53f810863fd8"}
- id: matmul/tails/14x11-by-11x15
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [14,11], formula: *f1}
    b: {shape: [11,15], formula: *f2}
  expect: {shape: [14,15], digest: "0dc605ba356ffa99939b3f58bf8cb47f7b573250858fc2471b4b3beb17c17745"}
- id: matmul/tails/27x9-by-9x8-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [27,9], formula: *f1}
    b: {shape: [9,8], formula: *f2}
    bias: {shape: [8], formula: *f17}
  expect: {shape: [27,8], digest: "5c859a4807b76217d95da534d4ea984a0f1546325458b083536a29285a51c483"}
- id: matmul/tails/6x32-by-32x9-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [6,32], formula: *f11}
    b: {shape: [32,9], formula: *f12, view: transposed-matrices}
    bias: {shape: [9], formula: *f21}
  expect: {shape: [6,9], digest: b14bd1cf98c9847be2c5c2a9451569ff845580269ac34d5c42dbd7d5f177e934}
- id: matmul/tails/5x17-by-17x21-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,17], formula: *f11}
    b: {shape: [17,21], formula: *f12, view: transposed-matrices}
    bias: {shape: [21], formula: *f21}
  expect: {shape: [5,21], digest: f5d41e5d1b4169e0b9058aba17313cf55d58b5664470457cae8b11ebeb330ede}
- id: matmul/tails/13x10-by-10x20-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [13,10], formula: *f7, view: transposed-matrices}
    b: {shape: [10,20], formula: *f8, view: transposed-matrices}
  expect: {shape: [13,20], digest: d5fbc68e812c2e14fd8d44c338c42a0dab3a275d3f721610a65a97044d22be49}
- id: matmul/tails/16x2-by-2x33
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [16,2], formula: *f9}
    b: {shape: [2,33], formula: *f10}
  expect: {shape: [16,33], digest: b583323860313c3b2f4a02a93bd271278eca974b6e489180f052b1d6a8061645}
- id: matmul/tails/3x19-by-19x26-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [3,19], formula: *f7, view: transposed-matrices}
    b: {shape: [19,26], formula: *f8, view: transposed-matrices}
  expect: {shape: [3,26], digest: "4a4ee60254a49b77196ea23848363b34b7bb3a0f9aa273fe063eb07202ffb24e"}
- id: matmul/tails/4x26-by-26x18
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [4,26], formula: *f7}
    b: {shape: [26,18], formula: *f8}
  expect: {shape: [4,18], digest: b6ae6e3adb4d2830f3d5d4757ee6c355e2ab9dd9c16497b5f8eb167f42c605e2}
- id: matmul/tails/14x25-by-25x8-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [14,25], formula: *f4, view: transposed-matrices}
    b: {shape: [25,8], formula: *f5, view: transposed-matrices}
  expect: {shape: [14,8], digest: "85e529cad60dc8e51bcfca97f7b477bb36abc0906e9f426615a4449b099c0033"}
- id: matmul/tails/4x34-by-34x14-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [4,34], formula: *f4, view: transposed-matrices}
    b: {shape: [34,14], formula: *f5, view: transposed-matrices}
  expect: {shape: [4,14], digest: cdb03cf8d2ddfa2ae289705eb961a92410876a3adbe81d1b76e151d51493e562}
- id: matmul/tails/19x5-by-5x24-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [19,5], formula: *f4}
    b: {shape: [5,24], formula: *f5, view: transposed-matrices}
  expect: {shape: [19,24], digest: f8d6d5a18c62995b5d46043bc38811239da3c702911a15e5123251fc497e1e44}
- id: matmul/tails/13x32-by-32x6
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [13,32], formula: *f4}
    b: {shape: [32,6], formula: *f5}
  expect: {shape: [13,6], digest: "0dfd5e756d03f75bc2cab0445f5a9e12db17f6ede6dcc1795f8b2821d5b6e4fc"}
- id: matmul/tails/11x12-by-12x25-bias-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [11,12], formula: *f4, view: transposed-matrices}
    b: {shape: [12,25], formula: *f5}
    bias: {shape: [25], formula: &f26 {seed: 102, low: -64, high: 64}}
  expect: {shape: [11,25], digest: b8959603bcc6a9a6fbce50d21f70d1e05c8bb00072573aa8ae12b46d45aade89}
- id: matmul/tails/12x10-by-10x28-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [12,10], formula: *f11}
    b: {shape: [10,28], formula: *f12}
    bias: {shape: [28], formula: *f20}
  expect: {shape: [12,28], digest: "8cbf5f3bb04617d414b94f63d6d4b1ad0802823060c2694e7969e11aa6e6e51c"}
- id: matmul/tails/8x18-by-18x23-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [8,18], formula: *f4}
    b: {shape: [18,23], formula: *f5}
    bias: {shape: [23], formula: *f13}
  expect: {shape: [8,23], digest: cc64119904f3795ac698258e93806ed8c0d5eea1f1f24c3717dba25045e2c3c0}
- id: matmul/tails/full-16x16-by-16x16-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [16,16], formula: &f27 {seed: 200, low: -3, high: 3}}
    b: {shape: [16,16], formula: &f28 {seed: 201, low: -3, high: 3}}
    bias: {shape: [16], formula: *f23}
  expect: {shape: [16,16], digest: ecbceef1e9d3772c62a2e5b9221a811c0521a1a97c7e35c3dce84561cadbe250}
- id: matmul/tails/full-16x16-by-16x16-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [16,16], formula: *f4}
    b: {shape: [16,16], formula: *f5, view: transposed-matrices}
    bias: {shape: [16], formula: *f26}
  expect: {shape: [16,16], digest: fcf231445a4beb00d9429d6e8bbd9d97e33e44656e031e7f2c7606bb07f5e014}
- id: matmul/tails/9x14-by-14x30-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [9,14], formula: *f11}
    b: {shape: [14,30], formula: *f12, view: transposed-matrices}
  expect: {shape: [9,30], digest: be26f667fd829cad8dda42933f5ef78321a9e6f8874b13d537f03a2d6388a2b1}
- id: matmul/tails/12x27-by-27x13-bias-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [12,27], formula: *f11, view: transposed-matrices}
    b: {shape: [27,13], formula: *f12}
    bias: {shape: [13], formula: *f21}
  expect: {shape: [12,13], digest: "66ee6cc14754fad299a75644bff15cef37b2578d83db442d75a5414195ce3cc4"}
- id: matmul/tails/17x7-by-7x29-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [17,7], formula: *f7, view: transposed-matrices}
    b: {shape: [7,29], formula: *f8, view: transposed-matrices}
    bias: {shape: [29], formula: *f19}
  expect: {shape: [17,29], digest: e4428553134a9f896db4dbb6b61b830f781f3a7847932cf0d59356c044901482}
- id: matmul/tails/17x24-by-24x11-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [17,24], formula: *f7}
    b: {shape: [24,11], formula: *f8}
    bias: {shape: [11], formula: *f22}
  expect: {shape: [17,11], digest: ea9f999209e03e5487d64cf548db586e364febfcf77f6006166818406f9e215a}
- id: matmul/tails/30x22-by-22x4-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [30,22], formula: *f11}
    b: {shape: [22,4], formula: *f12}
    bias: {shape: [4], formula: *f21}
  expect: {shape: [30,4], digest: "9e9c2bbc3d041270731b7b8312507617074aed23df3091409b9982c9a43ecfdc"}
- id: matmul/tails/20x20-by-20x12-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [20,20], formula: *f11}
    b: {shape: [20,12], formula: *f12, view: transposed-matrices}
  expect: {shape: [20,12], digest: e3f0faab409d3c3b297268927c6e4a5efd284caba1bb3d1e01d53d999830a065}
- id: matmul/tails/25x8-by-8x21
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [25,8], formula: *f9}
    b: {shape: [8,21], formula: *f10}
  expect: {shape: [25,21], digest: "58615cd11ec08a77221b2aee7d21713311e6f4b0616023fba3b704dca1d48e4d"}
- id: matmul/tails/10x9-by-9x41-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [10,9], formula: *f7}
    b: {shape: [9,41], formula: *f8}
    bias: {shape: [41], formula: *f19}
  expect: {shape: [10,41], digest: "90a39feed4861978d235110aa2e0153187facd69886f4c382a7b6e512d751b4b"}
- id: matmul/tails/2x25-by-25x31-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [2,25], formula: *f11}
    b: {shape: [25,31], formula: *f12}
    bias: {shape: [31], formula: *f21}
  expect: {shape: [2,31], digest: "160645a976bbcf9103350a7e8200b5735f8c7e80192dc9269224ac984bef986c"}
- id: matmul/tails/8x8-by-8x54
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [8,8], formula: *f11}
    b: {shape: [8,54], formula: *f12}
  expect: {shape: [8,54], digest: da1f0c5bf0b52d139053bf5d395effe5106101667f765b75d1d661fee8512229}
- id: matmul/tails/6x17-by-17x36
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [6,17], formula: *f7}
    b: {shape: [17,36], formula: *f8}
  expect: {shape: [6,36], digest: "4e27ea8a550d3e87f59741023c26a0db5237af1caa427255d88cf13f1edc344b"}
- id: matmul/tails/21x16-by-16x16-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [21,16], formula: *f11}
    b: {shape: [16,16], formula: *f12}
    bias: {shape: [16], formula: *f20}
  expect: {shape: [21,16], digest: ea874f429b43efcef42fc102b64663fafc97629bb17fa449bec35a85ca1e3be4}
- id: matmul/tails/15x9-by-9x34-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [15,9], formula: *f4, view: transposed-matrices}
    b: {shape: [9,34], formula: *f5}
  expect: {shape: [15,34], digest: "0b8d887fb22891b25706927ccdbcc8e6ee9ebe15e30fb240210299140621760a"}
- id: matmul/tails/10x29-by-29x18-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [10,29], formula: *f7}
    b: {shape: [29,18], formula: *f8, view: transposed-matrices}
  expect: {shape: [10,18], digest: "80b4862aa96a0c38104e1193eeead2a338a32e765713be4227f9f9a23f9f564f"}
- id: matmul/tails/4x16-by-16x49-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [4,16], formula: *f7}
    b: {shape: [16,49], formula: *f8}
    bias: {shape: [49], formula: *f19}
  expect: {shape: [4,49], digest: bee3c0a3430fad939c6b605522e666cab623c860b8363025353fc37522773583}
- id: matmul/tails/18x22-by-22x17-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [18,22], formula: *f4, view: transposed-matrices}
    b: {shape: [22,17], formula: *f5, view: transposed-matrices}
    bias: {shape: [17], formula: *f13}
  expect: {shape: [18,17], digest: f8b1296b33ba05edddf47d307b88ba277827dd5b77178ddb0ac4a0a6853676dd}
- id: matmul/tails/2x15-by-15x62-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [2,15], formula: *f1}
    b: {shape: [15,62], formula: *f2}
    bias: {shape: [62], formula: *f17}
  expect: {shape: [2,62], digest: ff93c166e8436d1c12ab8cd0a81f1ffc80498c984442cf9de9fb17e8dd08e208}
- id: matmul/tails/11x31-by-31x19-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [11,31], formula: *f4}
    b: {shape: [31,19], formula: *f5}
    bias: {shape: [19], formula: *f13}
  expect: {shape: [11,19], digest: "7e5cc737edd10864ee259ef34c60a6ccb51d0e1ff23d69f0e3c0f4caec1f1d9a"}
- id: matmul/tails/8x31-by-31x23-bias-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [8,31], formula: *f11, view: transposed-matrices}
    b: {shape: [31,23], formula: *f12, view: transposed-matrices}
    bias: {shape: [23], formula: *f21}
  expect: {shape: [8,23], digest: b1c7dcdde60fa8fb44b52e74be18abb1de90e10e4290728963c8e04b9c3a4613}
- id: matmul/tails/23x7-by-7x34-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [23,7], formula: *f7}
    b: {shape: [7,34], formula: *f8}
    bias: {shape: [34], formula: *f19}
  expect: {shape: [23,34], digest: "41d3e19df8a2c2d2f51bd024cb080d176c9a2dca7c7b7791a30cee1c0d308e2c"}
- id: matmul/tails/15x23-by-23x24
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [15,23], formula: *f11}
    b: {shape: [23,24], formula: *f12}
  expect: {shape: [15,24], digest: b21e1d561886283b0c03fbe59c4b46588ddc11bbc58b0c4a0dd9a4721d5aa989}
- id: matmul/tails/16x24-by-24x22-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [16,24], formula: *f4, view: transposed-matrices}
    b: {shape: [24,22], formula: *f5}
  expect: {shape: [16,22], digest: d7b82d2db2e2ea23eef242f6cc05538ac77feae47ca15c8d3b2d372f4074b2c6}
- id: matmul/tails/6x33-by-33x28-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [6,33], formula: *f11, view: transposed-matrices}
    b: {shape: [33,28], formula: *f12}
  expect: {shape: [6,28], digest: "2d57a4f3246413487edd11bd74a322b2e5760719f1e952e453c39946633cb8e1"}
- id: matmul/tails/19x15-by-15x29-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [19,15], formula: *f4}
    b: {shape: [15,29], formula: *f5}
    bias: {shape: [29], formula: *f26}
  expect: {shape: [19,29], digest: e4030cfaa1b4e71c828e0f5e0316683b40ed5a1106f95c25006b440a6f4a892f}
- id: matmul/tails/24x29-by-29x12
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [24,29], formula: *f7}
    b: {shape: [29,12], formula: *f8}
  expect: {shape: [24,12], digest: "356545b331da884189b3a9b436de405fc47a88ed9e7789d8b6191deb1b5f523b"}
- id: matmul/tails/k-17x31-by-31x17-bias-a-transposed
  why: "31 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [17,31], formula: *f27, view: transposed-matrices}
    b: {shape: [31,17], formula: *f28}
    bias: {shape: [17], formula: *f23}
  expect: {shape: [17,17], digest: bfd496c4f739e073d4acebea281919877d1e528b04df59a7f6f7947a90e908e4}
- id: matmul/tails/32x13-by-13x22-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [32,13], formula: *f7}
    b: {shape: [13,22], formula: *f8}
    bias: {shape: [22], formula: *f19}
  expect: {shape: [32,22], digest: "2e29f6963509dfc33655267fcc5112f1df295506969e6893b0406daa0dbd7fcc"}
- id: matmul/tails/28x21-by-21x17-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [28,21], formula: *f7}
    b: {shape: [21,17], formula: *f8}
    bias: {shape: [17], formula: *f22}
  expect: {shape: [28,17], digest: "8541c39dbf00f9f3cc80fe05fe46e5ad74a72d8df9be219e80a19c2d7d3d930f"}
- id: matmul/tails/21x6-by-6x47-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [21,6], formula: *f7}
    b: {shape: [6,47], formula: *f8}
    bias: {shape: [47], formula: *f19}
  expect: {shape: [21,47], digest: e9dca1e499b259819727ed112e841f14b738b53f677b5babeff5d36fa2244453}
- id: matmul/tails/m-31x17-by-17x19-bias-a-transposed
  why: "31 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [31,17], formula: *f24, view: transposed-matrices}
    b: {shape: [17,19], formula: *f25}
    bias: {shape: [19], formula: *f3}
  expect: {shape: [31,19], digest: "4659366ec49614cc70a698759b112cb266f91a1b548ef372809ee6cccf5d19b1"}
- id: matmul/tails/14x26-by-26x27-bias-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [14,26], formula: *f11}
    b: {shape: [26,27], formula: *f12, view: transposed-matrices}
    bias: {shape: [27], formula: *f21}
  expect: {shape: [14,27], digest: "08af4ad2733b05a82226385e0ece0cfce78b045b8411024803397b5985f74710"}
- id: matmul/tails/n-17x19-by-19x32
  why: "32 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,19], formula: *f11}
    b: {shape: [19,32], formula: *f12}
  expect: {shape: [17,32], digest: "4532c4cda6752195a037f225e53ef567da5ea039fe59c32c1b5a4caaff4b52e4"}
- id: matmul/tails/19x5-by-5x60
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [19,5], formula: *f7}
    b: {shape: [5,60], formula: *f8}
  expect: {shape: [19,60], digest: d1703c70bfb30f8c600b7060c89cea8d2cc77de7206869836e8cad4ac32b800a}
- id: matmul/tails/17x14-by-14x42
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [17,14], formula: *f11}
    b: {shape: [14,42], formula: *f12}
  expect: {shape: [17,42], digest: ca6c8c311ba1eaea98b388eb4279d30db32a434ea37a23c1b579838ac7d78d20}
- id: matmul/tails/9x30-by-30x32-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,30], formula: *f24}
    b: {shape: [30,32], formula: *f25}
    bias: {shape: [32], formula: *f3}
  expect: {shape: [9,32], digest: "0c775a92e5f949b7ff4b9379e0ac4ba6b7e3b37262b08fbccf9a437a659e3d25"}
- id: matmul/tails/12x28-by-28x32-a-transposed-b-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [12,28], formula: *f7, view: transposed-matrices}
    b: {shape: [28,32], formula: *f8, view: transposed-matrices}
  expect: {shape: [12,32], digest: "9015db01235b74d8e7869926fdff73c7f8954ba37379d1a624136a113973837d"}
- id: matmul/tails/13x22-by-22x37-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [13,22], formula: *f7}
    b: {shape: [22,37], formula: *f8}
    bias: {shape: [37], formula: *f22}
  expect: {shape: [13,37], digest: f275305227458ebab5b02de6954fb12cdc69379889a7fc8915b0a67d450b4620}
- id: matmul/tails/n-17x23-by-23x31-bias
  why: "31 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [17,23], formula: &f29 {seed: 100, low: -3, high: 3}}
    b: {shape: [23,31], formula: &f30 {seed: 101, low: -3, high: 3}}
    bias: {shape: [31], formula: *f16}
  expect: {shape: [17,31], digest: "4d5056a3b5420a9f27f04f865a1a487d6aab63a4cc94b93b8732528b2ee79737"}
- id: matmul/tails/m-32x17-by-17x23
  why: "32 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [32,17], formula: *f7}
    b: {shape: [17,23], formula: *f8}
  expect: {shape: [32,23], digest: "185ab1e1ba1a28ec8075606931714646b12a9582783b7fc13227a5fb56cfc376"}
- id: matmul/tails/20x21-by-21x31-bias-a-transposed
  why: *w2
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [20,21], formula: *f7, view: transposed-matrices}
    b: {shape: [21,31], formula: *f8}
    bias: {shape: [31], formula: *f22}
  expect: {shape: [20,31], digest: e7fde37a7b738ba557dd20235d4dea48b0649af4607d566a00c85bdec41caa79}
- id: matmul/tails/k-21x33-by-33x19-bias-a-transposed-b-transposed
  why: "33 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [21,33], formula: *f4, view: transposed-matrices}
    b: {shape: [33,19], formula: *f5, view: transposed-matrices}
    bias: {shape: [19], formula: *f13}
  expect: {shape: [21,19], digest: dd09a184d36eb4c1c4268839dc579fea5bdbb85d503df69dcbaf8442763c22a5}
- id: matmul/tails/15x13-by-13x55-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [15,13], formula: *f4}
    b: {shape: [13,55], formula: *f5}
    bias: {shape: [55], formula: *f26}
  expect: {shape: [15,55], digest: "68efb12ce63a17e7fb36c0d84cc920d90123dcf5f060620198beaeee71f78f80"}
- id: matmul/tails/7x29-by-29x45
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [7,29], formula: *f29}
    b: {shape: [29,45], formula: *f30}
  expect: {shape: [7,45], digest: a7e100eb8dfef5eb7e1c5a4091cad3452ce9fac199430885c04ce2f983fc3738}
- id: matmul/tails/30x12-by-12x35-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [30,12], formula: *f11}
    b: {shape: [12,35], formula: *f12}
    bias: {shape: [35], formula: *f20}
  expect: {shape: [30,35], digest: "0674e53051781c8785ccd2533496e54eeaa0e22b18960edbcaffd90fb6bfdfa9"}
- id: matmul/tails/11x21-by-21x50-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [11,21], formula: *f24}
    b: {shape: [21,50], formula: *f25}
    bias: {shape: [50], formula: *f3}
  expect: {shape: [11,50], digest: "48a298947e201ffd4dff703badabc65408b7e601038b868e8343da264c81905d"}
- id: matmul/tails/22x28-by-28x25-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [22,28], formula: *f11}
    b: {shape: [28,25], formula: *f12}
    bias: {shape: [25], formula: *f21}
  expect: {shape: [22,25], digest: "4167dfc3b72a7c35886958dac277299a5ac1830eed02fa248ce8ad05ce30303d"}
- id: matmul/tails/26x20-by-20x30
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [26,20], formula: *f4}
    b: {shape: [20,30], formula: *f5}
  expect: {shape: [26,30], digest: "15168b6ff6f2b2ca520806a579c8182a3621d1127f28a57a296b6f31934ac8a9"}
- id: matmul/tails/31x34-by-34x13-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [31,34], formula: *f7}
    b: {shape: [34,13], formula: *f8}
    bias: {shape: [13], formula: *f22}
  expect: {shape: [31,13], digest: "3af8c03fea142fa7950c2174f1ddf96ec09a40a06d6e748481b39f5652679cfe"}
- id: matmul/tails/32x3-by-3x53-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [32,3], formula: *f11}
    b: {shape: [3,53], formula: *f12}
    bias: {shape: [53], formula: *f18}
  expect: {shape: [32,53], digest: f657300573326cffd27076e7a12fcb1e4a60e9bd432e9a501155134a349fe09b}
- id: matmul/tails/9x20-by-20x63
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [9,20], formula: *f29}
    b: {shape: [20,63], formula: *f30}
  expect: {shape: [9,63], digest: "1f5c8d984e79682028c50304a0cea70230bc4193328e79247e4bb41c73437db3"}
- id: matmul/tails/5x28-by-28x58-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [5,28], formula: *f4}
    b: {shape: [28,58], formula: *f5}
    bias: {shape: [58], formula: *f13}
  expect: {shape: [5,58], digest: a7cc0861311b431b78bf61174281063582d8f311229cc13b47095a60f41421da}
- id: matmul/tails/28x11-by-11x48
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [28,11], formula: *f7}
    b: {shape: [11,48], formula: *f8}
  expect: {shape: [28,48], digest: "769e07c274b500a92702d255c121d4f1a430e17fe680a5f4c7ad3ad893deef9d"}
- id: matmul/tails/24x19-by-19x43-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [24,19], formula: *f7}
    b: {shape: [19,43], formula: *f8}
    bias: {shape: [43], formula: *f22}
  expect: {shape: [24,43], digest: e3996f2a003c82a6087113c83d0188e0c86cba5f4877aee14355b08adae8742d}
- id: matmul/tails/20x27-by-27x38-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [20,27], formula: *f27}
    b: {shape: [27,38], formula: *f28}
    bias: {shape: [38], formula: *f23}
  expect: {shape: [20,38], digest: bb06ea09630e8de2f2c1e148c9fc3d13bf985244a678628743c10c7fad0fc97f}
- id: matmul/tails/k-17x64-by-64x17-bias-a-transposed-b-transposed
  why: "64 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,64], formula: *f11, view: transposed-matrices}
    b: {shape: [64,17], formula: *f12, view: transposed-matrices}
    bias: {shape: [17], formula: *f21}
  expect: {shape: [17,17], digest: "1646ed6c34a309ae7f4c1f831ba4e01dec0bb290c1a2c8fc5f7958a3c7dd8e70"}
- id: matmul/tails/26x10-by-10x61-bias
  why: *w3
  clauses: *c1
  dtypes: *d3
  inputs:
    a: {shape: [26,10], formula: *f11}
    b: {shape: [10,61], formula: *f12}
    bias: {shape: [61], formula: *f20}
  expect: {shape: [26,61], digest: "6ac5df5aba8f6ac6bd0480eabe8492823e514725e8588dac42b564b4986a75d7"}
- id: matmul/tails/n-19x37-by-37x33-bias-b-transposed
  why: "33 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,33], formula: *f8, view: transposed-matrices}
    bias: {shape: [33], formula: *f22}
  expect: {shape: [19,33], digest: "8620f462705d327ae62c7f902b61131c1e2c6e8e8192f522ccb6f59f9c5ae57b"}
- id: matmul/tails/29x33-by-33x26-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [29,33], formula: *f29}
    b: {shape: [33,26], formula: *f30}
    bias: {shape: [26], formula: *f16}
  expect: {shape: [29,26], digest: d367387427bbf3f0896cb492691f9bb3860ebf8159f965b6c949ccb940e5ae0d}
- id: matmul/tails/k-21x32-by-32x37
  why: "32 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [21,32], formula: *f4}
    b: {shape: [32,37], formula: *f5}
  expect: {shape: [21,37], digest: "9559ff9d17df3bc832853a69fb1865dadef8eb85e1e067fcd20cc3a111afd57c"}
- id: matmul/tails/22x18-by-18x56-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [22,18], formula: *f24}
    b: {shape: [18,56], formula: *f25}
    bias: {shape: [56], formula: *f3}
  expect: {shape: [22,56], digest: dcda3ed9370e207338d812a18075c58a7b9d414c3c0bac72f81ec6508104b6af}
- id: matmul/tails/18x26-by-26x51
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [18,26], formula: *f27}
    b: {shape: [26,51], formula: *f28}
  expect: {shape: [18,51], digest: "9699d2f6f162c9633160480efc000719747efa7ebe12b8799c99853c45fc383e"}
- id: matmul/tails/14x34-by-34x46-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [14,34], formula: *f4}
    b: {shape: [34,46], formula: *f5}
    bias: {shape: [46], formula: *f13}
  expect: {shape: [14,46], digest: "4a5ea4e0ec6d8ed5837d8ca5b5353021f2c386acae5af018ec3070fcd3b5054a"}
- id: matmul/tails/n-19x19-by-19x63
  why: "63 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,19], formula: *f11}
    b: {shape: [19,63], formula: *f12}
  expect: {shape: [19,63], digest: "43b82c8f8e0f92be204a370df65cb7c5a0b2830d42ca3c62125b288cfae33d4a"}
- id: matmul/tails/m-65x17-by-17x21-a-transposed-b-transposed
  why: "65 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [65,17], formula: *f7, view: transposed-matrices}
    b: {shape: [17,21], formula: *f8, view: transposed-matrices}
  expect: {shape: [65,21], digest: "671c4e026c9ed210de4993f5bb939ee1978fc896d46d2900de3fd65d379e006a"}
- id: matmul/tails/m-33x37-by-37x23-bias-b-transposed
  why: "33 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [33,37], formula: *f7}
    b: {shape: [37,23], formula: *f8, view: transposed-matrices}
    bias: {shape: [23], formula: *f22}
  expect: {shape: [33,23], digest: a4a707f6e497c2484c6c6ec262cbab48fb3edff72c790fe54368ea1075cbd46e}
- id: matmul/tails/n-17x23-by-23x64-bias-b-transposed
  why: "64 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,23], formula: *f4}
    b: {shape: [23,64], formula: *f5, view: transposed-matrices}
    bias: {shape: [64], formula: *f13}
  expect: {shape: [17,64], digest: eb33ea4071c0217ea3d19c20712385676998411d5a047c2d9a6e7f66e6a17cb7}
- id: matmul/tails/16x25-by-25x64-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [16,25], formula: *f11}
    b: {shape: [25,64], formula: *f12}
    bias: {shape: [64], formula: *f21}
  expect: {shape: [16,64], digest: "6ddb6cd301a707b35c63f6080ede951538271e9c5b59f2d952974b92f95d1097"}
- id: matmul/tails/full-32x32-by-32x32-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [32,32], formula: *f29}
    b: {shape: [32,32], formula: *f30}
    bias: {shape: [32], formula: *f16}
  expect: {shape: [32,32], digest: b3250387d83d4b20c4af3b447388a5341ae4feb29579a19337736f795c654f78}
- id: matmul/tails/full-32x32-by-32x32-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [32,32], formula: *f7}
    b: {shape: [32,32], formula: *f8, view: transposed-matrices}
    bias: {shape: [32], formula: *f22}
  expect: {shape: [32,32], digest: b7003100f3e2be28cfb34b0c43284aa02434f947ade7b339140e5dbb99e13def}
- id: matmul/tails/12x33-by-33x59-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [12,33], formula: *f11}
    b: {shape: [33,59], formula: *f12}
    bias: {shape: [59], formula: *f21}
  expect: {shape: [12,59], digest: f6e0d07d5353fedfc4a796e8125008bdb29c44fa803f844785047920d30bb1b1}
- id: matmul/tails/27x32-by-32x39
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [27,32], formula: *f29}
    b: {shape: [32,39], formula: *f30}
  expect: {shape: [27,39], digest: da3a6b745acf56e1de2683ed20d7d5a64826472783959618229e28fe05e6ee89}
- id: matmul/tails/31x24-by-24x44-bias
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [31,24], formula: *f24}
    b: {shape: [24,44], formula: *f25}
    bias: {shape: [44], formula: *f3}
  expect: {shape: [31,44], digest: "91f70cb53f289c714a1d5f6b631d04c5f93116df0205c39d404cfd0406d92821"}
- id: matmul/tails/n-23x21-by-21x65-b-transposed
  why: "65 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [23,21], formula: *f4}
    b: {shape: [21,65], formula: *f5, view: transposed-matrices}
  expect: {shape: [23,65], digest: "27f354cd093fbac30f5ecbe3fabb54d3861924190c5141e84d302718bc718bbd"}
- id: matmul/tails/k-23x63-by-63x23-a-transposed
  why: "63 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [23,63], formula: *f4, view: transposed-matrices}
    b: {shape: [63,23], formula: *f5}
  expect: {shape: [23,23], digest: "82e48990676d23a336c8e9ebd4a3e7c6ce5dac926d14040c9d0dc10078fcb44b"}
- id: matmul/tails/29x23-by-23x57
  why: *w3
  clauses: *c1
  dtypes: *d2
  inputs:
    a: {shape: [29,23], formula: *f27}
    b: {shape: [23,57], formula: *f28}
  expect: {shape: [29,57], digest: e9db0f2ec0b8e0f834a4b5b6f76352a45937d3de7d46d16df6bc69d3c4ae378e}
- id: matmul/tails/25x31-by-31x52-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [25,31], formula: *f7}
    b: {shape: [31,52], formula: *f8}
    bias: {shape: [52], formula: *f22}
  expect: {shape: [25,52], digest: "38c5722b3cec556ef511829faa24d190560cb182996ab6af2dddaef5c4ab38f4"}
- id: matmul/tails/m-64x17-by-17x37-bias
  why: "64 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [64,17], formula: *f7}
    b: {shape: [17,37], formula: *f8}
    bias: {shape: [37], formula: *f22}
  expect: {shape: [64,37], digest: "282866fe8ad73301adbbc8f173809e1afb0b94813c32d1ca132e8d3d791a1748"}
- id: matmul/tails/k-17x65-by-65x37-a-transposed-b-transposed
  why: "65 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,65], formula: *f11, view: transposed-matrices}
    b: {shape: [65,37], formula: *f12, view: transposed-matrices}
  expect: {shape: [17,37], digest: "6197d45fe975400eb7f8b951ac432370ea5d82195fb3d03344d3e117eec7bb2e"}
- id: matmul/tails/23x30-by-30x65-bias
  why: *w3
  clauses: *c1
  dtypes: *d4
  inputs:
    a: {shape: [23,30], formula: *f4}
    b: {shape: [30,65], formula: *f5}
    bias: {shape: [65], formula: *f13}
  expect: {shape: [23,65], digest: "4e7225f32a22a253454efa7389f2ca24f9fa4ce09dd9390f892a98ad41b91e9c"}
- id: matmul/tails/m-63x19-by-19x37-b-transposed
  why: "63 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [63,19], formula: *f4}
    b: {shape: [19,37], formula: *f5, view: transposed-matrices}
  expect: {shape: [63,37], digest: "80f5ab4eb13166e3e1c90b0f5039020d0e7c8870c284194001b8d182dc2c7570"}
- id: matmul/tails/k-17x129-by-129x21-bias-a-transposed-b-transposed
  why: "129 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,129], formula: *f11, view: transposed-matrices}
    b: {shape: [129,21], formula: *f12, view: transposed-matrices}
    bias: {shape: [21], formula: &f31 {seed: 202, low: -256, high: 256}}
  expect: {shape: [17,21], digest: cd5c22a991ed7e0d791512bb66655ee38392e39a5861d5700df090f86f0c9b6d}
- id: matmul/tails/k-21x127-by-127x19-bias
  why: "127 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [21,127], formula: *f11}
    b: {shape: [127,19], formula: *f12}
    bias: {shape: [19], formula: *f31}
  expect: {shape: [21,19], digest: "96438cc912875d0856f0d24443dbb219f752ec3376213e72cb364f492d0ff759"}
- id: matmul/tails/m-128x19-by-19x21
  why: "128 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [128,19], formula: *f7}
    b: {shape: [19,21], formula: *f8}
  expect: {shape: [128,21], digest: "9d371ab84efc592e9641472404a5da19b45aa48b424c7185f9b246694f467a88"}
- id: matmul/tails/k-19x128-by-128x21
  why: "128 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,128], formula: *f7}
    b: {shape: [128,21], formula: *f8}
  expect: {shape: [19,21], digest: "38ee6cc170ae4684c9cabf62e99ff6574450c7fcbc15dea7d330e9776506941a"}
- id: matmul/tails/n-19x23-by-23x129-bias-a-transposed
  why: "129 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,23], formula: *f7, view: transposed-matrices}
    b: {shape: [23,129], formula: *f8}
    bias: {shape: [129], formula: *f22}
  expect: {shape: [19,129], digest: f01eaa6100c8b2fcd2b0525728284e3dbd325fb9728033d069945b710ed0187a}
- id: matmul/tails/m-127x23-by-23x21-bias-a-transposed-b-transposed
  why: "127 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [127,23], formula: *f11, view: transposed-matrices}
    b: {shape: [23,21], formula: *f12, view: transposed-matrices}
    bias: {shape: [21], formula: *f21}
  expect: {shape: [127,21], digest: "6906baeb040386839829cbc34ee68d4ad5dcfd498e8089e2a6ec4b24eb9b6f70"}
- id: matmul/tails/m-129x37-by-37x17-bias-b-transposed
  why: "129 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [129,37], formula: *f4}
    b: {shape: [37,17], formula: *f5, view: transposed-matrices}
    bias: {shape: [17], formula: *f13}
  expect: {shape: [129,17], digest: "642855448ea6df4385d1bbc2df1edef01ef12bd6082b869257b3dd9042a2f755"}
- id: matmul/tails/n-19x37-by-37x128
  why: "128 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,37], formula: *f7}
    b: {shape: [37,128], formula: *f8}
  expect: {shape: [19,128], digest: "056842d1c97555ac886a0f96d16ee6c74cac1166ab9bc51c09fe12a0d48cea9c"}
- id: matmul/tails/n-37x21-by-21x127-bias-a-transposed
  why: "127 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [37,21], formula: *f7, view: transposed-matrices}
    b: {shape: [21,127], formula: *f8}
    bias: {shape: [127], formula: *f22}
  expect: {shape: [37,127], digest: eadd5ff44b5dd05b922f9081b0acb22ecce80edf72f9f1d775277257dbf344b9}
- id: matmul/tails/k-17x256-by-256x19-bias-a-transposed-b-transposed
  why: "256 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,256], formula: *f7, view: transposed-matrices}
    b: {shape: [256,19], formula: *f8, view: transposed-matrices}
    bias: {shape: [19], formula: {seed: 2, low: -256, high: 256}}
  expect: {shape: [17,19], digest: "8cbe7c557439f316c3f7140c4687440cff2a2ac53698b8a0ef7bb4fd1bee11f8"}
- id: matmul/tails/n-19x21-by-21x255
  why: "255 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [19,21], formula: *f11}
    b: {shape: [21,255], formula: *f12}
  expect: {shape: [19,255], digest: "6bab8d184e88f10ccb24a285ee383e7b46c4f79c54b86df6dc7bfdeb6098abe7"}
- id: matmul/tails/n-23x17-by-17x257-a-transposed
  why: "257 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [23,17], formula: *f24, view: transposed-matrices}
    b: {shape: [17,257], formula: *f25}
  expect: {shape: [23,257], digest: "239852fcae727af611769f76bdbeddb765fa4340a73f030fcce30d64354831a0"}
- id: matmul/tails/k-23x255-by-255x19-a-transposed
  why: "255 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [23,255], formula: *f4, view: transposed-matrices}
    b: {shape: [255,19], formula: *f5}
  expect: {shape: [23,19], digest: "49ce77915457a086f11dee6894fea8eb4b112a884564f812e184b0abdc4fd71a"}
- id: matmul/tails/full-48x64-by-64x96-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [48,64], formula: *f24}
    b: {shape: [64,96], formula: *f25}
    bias: {shape: [96], formula: *f17}
  expect: {shape: [48,96], digest: "712aba17f9f79912d2d75f0f2075cfa03af2bde0b6932e92ae2f850013199fdf"}
- id: matmul/tails/full-48x64-by-64x96-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [48,64], formula: *f7}
    b: {shape: [64,96], formula: *f8, view: transposed-matrices}
    bias: {shape: [96], formula: *f22}
  expect: {shape: [48,96], digest: "1533e1dd5cdf18f96a9fac95c1e8c06268374829a16dd8ea8a4f802de4e9e592"}
- id: matmul/tails/m-255x37-by-37x17
  why: "255 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [255,37], formula: *f4}
    b: {shape: [37,17], formula: *f5}
  expect: {shape: [255,17], digest: fc40c065c4bf3c42350ba2740dc9fc155ff58d095a7ea690de0a0f3f43eab080}
- id: matmul/tails/n-17x37-by-37x256-bias-b-transposed
  why: "256 columns: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [17,37], formula: *f7}
    b: {shape: [37,256], formula: *f8, view: transposed-matrices}
    bias: {shape: [256], formula: *f22}
  expect: {shape: [17,256], digest: f38d6c7cb64020397683e8f8e8a3cdb0b7e6cf3b96d84e1545617df8840340a0}
- id: matmul/tails/k-21x257-by-257x37-b-transposed
  why: "257 terms: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [21,257], formula: {seed: 0, low: -2, high: 2}}
    b: {shape: [257,37], formula: {seed: 1, low: -2, high: 2}, view: transposed-matrices}
  expect: {shape: [21,37], digest: e824ba3bca53cd649a03d33832e9af0d2ed194cbe43184cb32dee724b6fd33cb}
- id: matmul/tails/m-256x37-by-37x23-bias-a-transposed-b-transposed
  why: "256 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [256,37], formula: *f11, view: transposed-matrices}
    b: {shape: [37,23], formula: *f12, view: transposed-matrices}
    bias: {shape: [23], formula: *f21}
  expect: {shape: [256,23], digest: f88ad57e1763fea99178e2663217424f5b17593dc53c21c3148118902c4e5b7e}
- id: matmul/tails/m-257x23-by-23x37-a-transposed-b-transposed
  why: "257 rows: at or next to a multiple of 16."
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [257,23], formula: *f27, view: transposed-matrices}
    b: {shape: [23,37], formula: *f28, view: transposed-matrices}
  expect: {shape: [257,37], digest: "0c24cd05f28660ed7ad0cea9a1c22dc631bcb29011564230bd07ff80bee0c3b0"}
- id: matmul/tails/full-128x32-by-32x128-bias
  why: *w1
  clauses: *c1
  dtypes: *d1
  inputs:
    a: {shape: [128,32], formula: *f24}
    b: {shape: [32,128], formula: *f25}
    bias: {shape: [128], formula: *f3}
  expect: {shape: [128,128], digest: "6cf9b1344ad5735328951b3e2039eabb569b9e2adb9a5274ba1cac2397cb939a"}
- id: matmul/tails/full-128x32-by-32x128-bias-b-transposed
  why: *w1
  clauses: *c1
  dtypes: [float32]
  inputs:
    a: {shape: [128,32], formula: *f7}
    b: {shape: [32,128], formula: *f8, view: transposed-matrices}
    bias: {shape: [128], formula: *f22}
  expect: {shape: [128,128], digest: "811f1b121ee19f86928c770c71bedbcd754ab01c116cc601db85349d352f4742"}
