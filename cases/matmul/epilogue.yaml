# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: matmul
tags: [epilogue]
since: 2
cases:
- id: matmul/epilogue/relu-11x13-by-13x21-bias
  why: &w1 The routine for the general product needs the epilogue too, in its tails and at its borders.
  clauses: &c1 [epilogue.order, epilogue.clamp]
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0}
  inputs:
    a: {shape: [11,13], formula: &f1 {seed: 200, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f2 {seed: 201, low: -9, high: 9}}
    bias: {shape: [21], formula: &f3 {seed: 202, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "19c0b0204f8c756ac272281c5d7da642bff3b7b9d758cb13dcf46e79c01e3138"}
- id: matmul/epilogue/relu6-11x13-by-13x21
  why: *w1
  clauses: *c1
  dtypes: &d1 [float16, float32]
  attrs: &a2 {clamp_min: 0, clamp_max: 6}
  inputs:
    a: {shape: [11,13], formula: &f4 {seed: 4, low: -3, high: 3}}
    b: {shape: [13,21], formula: &f5 {seed: 5, low: -3, high: 3}}
  expect: {shape: [11,21], digest: "5b3144a9527789c6668e6725499a3199c8dc4dda1da6c1f84769341b707c90e3"}
- id: matmul/epilogue/max-11x13-by-13x21-bias
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {clamp_max: 23}
  inputs:
    a: {shape: [11,13], formula: &f6 {seed: 208, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f7 {seed: 209, low: -9, high: 9}}
    bias: {shape: [21], formula: &f8 {seed: 210, low: -64, high: 64}}
  expect: &e1 {shape: [11,21], digest: d102a2d224a0552dab53730967964ee906721e650c8fffa10d3086c4925920c9}
- id: matmul/epilogue/range-11x13-by-13x21
  why: *w1
  clauses: *c1
  dtypes: &d2 [bfloat16, float32, float64]
  attrs: &a4 {clamp_min: -16, clamp_max: 24}
  inputs:
    a: {shape: [11,13], formula: &f9 {seed: 16, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f10 {seed: 17, low: -5, high: 5}}
  expect: &e2 {shape: [11,21], digest: "4c92323fc5f5b33f60899e3f312a6ca55d42252c91dcf33483609a7486e15458"}
- id: matmul/epilogue/residual-11x13-by-13x21-bias
  why: *w1
  clauses: &c2 [epilogue.order, epilogue.residual]
  dtypes: &d3 [float16, bfloat16, float32, float64]
  inputs:
    a: {shape: [11,13], formula: &f11 {seed: 200, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f12 {seed: 201, low: -5, high: 5}}
    bias: {shape: [21], formula: &f13 {seed: 202, low: -32, high: 32}}
    residual: {shape: [11,21], formula: &f14 {seed: 203, low: -32, high: 32}}
  expect: {shape: [11,21], digest: "701db398e4c796fdc02c3e8162512cc32ba2a8962c4298d515b3e0b58ba42123"}
- id: matmul/epilogue/residual-relu-11x13-by-13x21
  why: *w1
  clauses: &c3 [epilogue.order, epilogue.clamp, epilogue.residual]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f15 {seed: 104, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f16 {seed: 105, low: -9, high: 9}}
    residual: {shape: [11,21], formula: &f17 {seed: 106, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "0dfda434bfbdfd4d7e12ec7aedb4df0050e66a9f9e25110790914d7d42887b18"}
- id: matmul/epilogue/relu-11x13-by-13x21-a-transposed
  why: &w2 The routine for a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f18 {seed: 4, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f19 {seed: 5, low: -9, high: 9}}
  expect: {shape: [11,21], digest: ccc1c7c668f7159a7c4e9b1aea351dc577d38af0a13abcfcd8ce9cba13150d8a}
- id: matmul/epilogue/relu6-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: {seed: 216, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [13,21], formula: {seed: 217, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 218, low: -16, high: 16}}
  expect: {shape: [11,21], digest: "441914fc26fec8cb1f77674462040215af420b3455e26c11622b076fb5919a05"}
- id: matmul/epilogue/max-11x13-by-13x21-a-transposed
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f6, view: transposed-matrices}
    b: {shape: [13,21], formula: *f7}
  expect: {shape: [11,21], digest: f20bf9a8e1cd5affb16ccd6c641abaf9764f34b3ecf819cb0e7b015a5c102b29}
- id: matmul/epilogue/range-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: *f11, view: transposed-matrices}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f13}
  expect: {shape: [11,21], digest: "5b0aab421b71ca221d05dcd31ec6fc2299a8c89e94e760ccd2886b0155ae90c9"}
- id: matmul/epilogue/residual-11x13-by-13x21-a-transposed
  why: *w2
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [11,13], formula: &f20 {seed: 100, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f21 {seed: 101, low: -5, high: 5}}
    residual: {shape: [11,21], formula: &f22 {seed: 102, low: -32, high: 32}}
  expect: {shape: [11,21], digest: bbf08be14db66137f237a910f08aca904ae11fd1b7e63a482ae8960cb77be3e7}
- id: matmul/epilogue/residual-relu-11x13-by-13x21-bias-a-transposed
  why: *w2
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: &f23 {seed: 0, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,21], formula: &f24 {seed: 1, low: -9, high: 9}}
    bias: {shape: [21], formula: &f25 {seed: 2, low: -64, high: 64}}
    residual: {shape: [11,21], formula: &f26 {seed: 3, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "2dfe2b6918fa2323eed170395f991f7b6d62e361e699705ca9beeec3bfa799d3"}
- id: matmul/epilogue/relu-11x13-by-13x21-bias-b-transposed
  why: &w3 The routine for a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f18}
    b: {shape: [13,21], formula: *f19, view: transposed-matrices}
    bias: {shape: [21], formula: &f27 {seed: 6, low: -64, high: 64}}
  expect: {shape: [11,21], digest: "5dbabd5540fef2c2e1c8431aa5a3c435da715176d6e7c5e771c6b4110ecc706d"}
- id: matmul/epilogue/relu6-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: {seed: 120, low: -3, high: 3}}
    b: {shape: [13,21], formula: {seed: 121, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [11,21], digest: "1622746b859ecb7f8b3b0fb2af15f34670d1a3b7071a3127662f2861ffd7b23c"}
- id: matmul/epilogue/max-11x13-by-13x21-bias-b-transposed
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f6}
    b: {shape: [13,21], formula: *f7, view: transposed-matrices}
    bias: {shape: [21], formula: *f8}
  expect: *e1
- id: matmul/epilogue/range-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: *f9}
    b: {shape: [13,21], formula: *f10, view: transposed-matrices}
  expect: *e2
- id: matmul/epilogue/residual-11x13-by-13x21-bias-b-transposed
  why: *w3
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [11,13], formula: &f28 {seed: 0, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f29 {seed: 1, low: -5, high: 5}, view: transposed-matrices}
    bias: {shape: [21], formula: &f30 {seed: 2, low: -32, high: 32}}
    residual: {shape: [11,21], formula: &f31 {seed: 3, low: -32, high: 32}}
  expect: {shape: [11,21], digest: e5c55e561cb5cc5052d4ced20c6f122cecafb9031a6d9af68a21cf6a24500560}
- id: matmul/epilogue/residual-relu-11x13-by-13x21-b-transposed
  why: *w3
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f18}
    b: {shape: [13,21], formula: *f19, view: transposed-matrices}
    residual: {shape: [11,21], formula: *f27}
  expect: {shape: [11,21], digest: "76904d77db4a4c1d4f1ec406f3049f65ea924425052cf313bfa6d9278adac930"}
- id: matmul/epilogue/relu-1x13-by-13x21
  why: &w4 The routine for one row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,13], formula: &f32 {seed: 100, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f33 {seed: 101, low: -9, high: 9}}
  expect: {shape: [1,21], digest: a2aa9fdc3535e741ae1d81fe833b1d537f27390d6cca769e49b747f4fe130659}
- id: matmul/epilogue/relu6-1x13-by-13x21-bias
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,13], formula: *f4}
    b: {shape: [13,21], formula: *f5}
    bias: {shape: [21], formula: {seed: 6, low: -16, high: 16}}
  expect: {shape: [1,21], digest: "8427cfa311a7363e624490faf0ce19804cf7be579d0f3026d4a27b685c6f9906"}
- id: matmul/epilogue/max-1x13-by-13x21
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [1,13], formula: *f15}
    b: {shape: [13,21], formula: *f16}
  expect: {shape: [1,21], digest: "5805e50c63a1e5e0d3c84ce7f2879b2207832cae11e9ed6698703c184a1adb24"}
- id: matmul/epilogue/range-1x13-by-13x21-bias
  why: *w4
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,13], formula: &f34 {seed: 108, low: -5, high: 5}}
    b: {shape: [13,21], formula: &f35 {seed: 109, low: -5, high: 5}}
    bias: {shape: [21], formula: &f36 {seed: 110, low: -32, high: 32}}
  expect: {shape: [1,21], digest: d2466fd3879a2c15966b0405e7c57b36e9b59ef39e16aee536e4840ee9810f7c}
- id: matmul/epilogue/residual-1x13-by-13x21
  why: *w4
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,13], formula: *f20}
    b: {shape: [13,21], formula: *f21}
    residual: {shape: [1,21], formula: *f22}
  expect: {shape: [1,21], digest: b39833866abca5ab5e7951bacd1eb4109dd778a33b6dd7d91545d7a32f5ef57f}
- id: matmul/epilogue/residual-relu-1x13-by-13x21-bias
  why: *w4
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,13], formula: *f23}
    b: {shape: [13,21], formula: *f24}
    bias: {shape: [21], formula: *f25}
    residual: {shape: [1,21], formula: *f26}
  expect: {shape: [1,21], digest: "8cf76265d5843af0821cdaf1c249d9a36467964a07b683f68345df452861e196"}
- id: matmul/epilogue/relu-1x13-by-13x21-bias-b-transposed
  why: &w5 The routine for one row and a transposed b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,13], formula: *f23}
    b: {shape: [13,21], formula: *f24, view: transposed-matrices}
    bias: {shape: [21], formula: *f25}
  expect: {shape: [1,21], digest: "519c7aad2093c604270d4bee7d0ec7bb7acf72d29b3df9fb3790fdcacda274f2"}
- id: matmul/epilogue/relu6-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,13], formula: &f37 {seed: 100, low: -3, high: 3}}
    b: {shape: [13,21], formula: &f38 {seed: 101, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [1,21], digest: caf420c4d88479b153873a39de5219aad070a39bd88194f58e2d44eafe5b27a5}
- id: matmul/epilogue/max-1x13-by-13x21-bias-b-transposed
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [1,13], formula: &f39 {seed: 212, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f40 {seed: 213, low: -9, high: 9}, view: transposed-matrices}
    bias: {shape: [21], formula: &f41 {seed: 214, low: -64, high: 64}}
  expect: {shape: [1,21], digest: "8d0b4c637ddbe540fe5256ab048d397e9ff60a4a61314a3efe10eb6d94c3654b"}
- id: matmul/epilogue/range-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [1,13], formula: {seed: 20, low: -5, high: 5}}
    b: {shape: [13,21], formula: {seed: 21, low: -5, high: 5}, view: transposed-matrices}
  expect: {shape: [1,21], digest: "009c9d40e1e76bdbead67cb51fc2496043001d3afbb948b96266bef3dca4338e"}
- id: matmul/epilogue/residual-1x13-by-13x21-bias-b-transposed
  why: *w5
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,13], formula: *f20}
    b: {shape: [13,21], formula: *f21, view: transposed-matrices}
    bias: {shape: [21], formula: *f22}
    residual: {shape: [1,21], formula: &f42 {seed: 103, low: -32, high: 32}}
  expect: {shape: [1,21], digest: "53333a6a736b50e9b2ae678538b7150943742c4d60903f9cf9f2c11f3878fb82"}
- id: matmul/epilogue/residual-relu-1x13-by-13x21-b-transposed
  why: *w5
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,13], formula: *f1}
    b: {shape: [13,21], formula: *f2, view: transposed-matrices}
    residual: {shape: [1,21], formula: *f3}
  expect: {shape: [1,21], digest: "40e97c63647098818256ca11c71a3a919b546e5a760d3e82342a615e56abb87e"}
- id: matmul/epilogue/relu-11x13-by-13x1
  why: &w6 The routine for one column needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f39}
    b: {shape: [13,1], formula: *f40}
  expect: {shape: [11,1], data: 104 0 12 0 0 0 71 0 0 40 0}
- id: matmul/epilogue/relu6-11x13-by-13x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: &f43 {seed: 200, low: -3, high: 3}}
    b: {shape: [13,1], formula: &f44 {seed: 201, low: -3, high: 3}}
    bias: {shape: [1], formula: &f45 {seed: 202, low: -16, high: 16}}
  expect: {shape: [11,1], data: 0 6 3 0 6 6 6 6 0 3 6}
- id: matmul/epilogue/max-11x13-by-13x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f1}
    b: {shape: [13,1], formula: *f2}
  expect: {shape: [11,1], data: -269 23 23 23 23 23 23 7 23 -145 23}
- id: matmul/epilogue/range-11x13-by-13x1-bias
  why: *w6
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: {seed: 4, low: -5, high: 5}}
    b: {shape: [13,1], formula: {seed: 5, low: -5, high: 5}}
    bias: {shape: [1], formula: {seed: 6, low: -32, high: 32}}
  expect: {shape: [11,1], data: -16 -16 24 -16 -16 24 24 11 -16 -16 -16}
- id: matmul/epilogue/residual-11x13-by-13x1
  why: *w6
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [11,13], formula: *f20}
    b: {shape: [13,1], formula: *f21}
    residual: {shape: [11,1], formula: *f22}
  expect: {shape: [11,1], data: -84 79 36 55 49 43 -12 48 -50 70 33}
- id: matmul/epilogue/residual-relu-11x13-by-13x1-bias
  why: *w6
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f18}
    b: {shape: [13,1], formula: *f19}
    bias: {shape: [1], formula: *f27}
    residual: {shape: [11,1], formula: {seed: 7, low: -64, high: 64}}
  expect: {shape: [11,1], data: 13 1 0 0 94 117 0 53 0 158 0}
- id: matmul/epilogue/relu-13-by-13x21-bias
  why: &w7 The routine for a vector on the left needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [13], formula: &f46 {seed: 108, low: -9, high: 9}}
    b: {shape: [13,21], formula: &f47 {seed: 109, low: -9, high: 9}}
    bias: {shape: [21], formula: {seed: 110, low: -64, high: 64}}
  expect: {shape: [21], digest: "8594dd89a7059f1ba7077c412bf2017ca78c76e57249381cc463c82ba20bd4f8"}
- id: matmul/epilogue/relu6-13-by-13x21
  why: *w7
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [13], formula: *f37}
    b: {shape: [13,21], formula: *f38}
  expect: {shape: [21], digest: caf420c4d88479b153873a39de5219aad070a39bd88194f58e2d44eafe5b27a5}
- id: matmul/epilogue/max-13-by-13x21-bias
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [13], formula: *f39}
    b: {shape: [13,21], formula: *f40}
    bias: {shape: [21], formula: *f41}
  expect: {shape: [21], digest: "8d0b4c637ddbe540fe5256ab048d397e9ff60a4a61314a3efe10eb6d94c3654b"}
- id: matmul/epilogue/range-13-by-13x21
  why: *w7
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [13], formula: *f20}
    b: {shape: [13,21], formula: *f21}
  expect: {shape: [21], digest: "71a14296e432c53342eced1bd67f2c27ddeb9f0c69f76ebc4d8b962f3cabb615"}
- id: matmul/epilogue/residual-13-by-13x21-bias
  why: *w7
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [13], formula: *f20}
    b: {shape: [13,21], formula: *f21}
    bias: {shape: [21], formula: *f22}
    residual: {shape: [21], formula: *f42}
  expect: {shape: [21], digest: "53333a6a736b50e9b2ae678538b7150943742c4d60903f9cf9f2c11f3878fb82"}
- id: matmul/epilogue/residual-relu-13-by-13x21
  why: *w7
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [13], formula: *f23}
    b: {shape: [13,21], formula: *f24}
    residual: {shape: [21], formula: *f25}
  expect: {shape: [21], digest: "519c7aad2093c604270d4bee7d0ec7bb7acf72d29b3df9fb3790fdcacda274f2"}
- id: matmul/epilogue/relu-11x13-by-13
  why: &w8 The routine for a vector on the right needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f18}
    b: {shape: [13], formula: *f19}
  expect: {shape: [11], data: 0 0 11 0 111 38 0 23 0 74 0}
- id: matmul/epilogue/relu6-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [11,13], formula: *f43}
    b: {shape: [13], formula: *f44}
  expect: {shape: [11], data: 0 6 0 0 6 6 6 5 0 0 6}
- id: matmul/epilogue/max-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [11,13], formula: *f23}
    b: {shape: [13], formula: *f24}
  expect: {shape: [11], data: -106 23 23 23 -141 -104 -69 23 -124 14 23}
- id: matmul/epilogue/range-11x13-by-13
  why: *w8
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [11,13], formula: *f11}
    b: {shape: [13], formula: *f12}
  expect: {shape: [11], data: -3 -1 -16 -16 -16 11 24 -16 -16 24 -16}
- id: matmul/epilogue/residual-11x13-by-13
  why: *w8
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [11,13], formula: *f28}
    b: {shape: [13], formula: *f29}
    residual: {shape: [11], formula: *f30}
  expect: {shape: [11], data: -45 -42 5 20 -26 -11 -59 -3 26 -47 43}
- id: matmul/epilogue/residual-relu-11x13-by-13
  why: *w8
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,13], formula: *f32}
    b: {shape: [13], formula: *f33}
    residual: {shape: [11], formula: &f48 {seed: 102, low: -64, high: 64}}
  expect: {shape: [11], data: 84 0 0 171 0 0 252 5 12 0 0}
- id: matmul/epilogue/relu-13-by-13
  why: &w9 The routine for two vectors needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [13], formula: *f1}
    b: {shape: [13], formula: *f2}
  expect: &e3 {shape: [], data: "0"}
- id: matmul/epilogue/relu6-13-by-13
  why: *w9
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [13], formula: *f4}
    b: {shape: [13], formula: *f5}
  expect: {shape: [], data: "6"}
- id: matmul/epilogue/max-13-by-13
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [13], formula: &f49 {seed: 204, low: -9, high: 9}}
    b: {shape: [13], formula: &f50 {seed: 205, low: -9, high: 9}}
  expect: {shape: [], data: "23"}
- id: matmul/epilogue/range-13-by-13
  why: *w9
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [13], formula: *f28}
    b: {shape: [13], formula: *f29}
  expect: &e4 {shape: [], data: "-16"}
- id: matmul/epilogue/residual-13-by-13
  why: *w9
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [13], formula: *f11}
    b: {shape: [13], formula: *f12}
    residual: {shape: [], formula: *f13}
  expect: *e4
- id: matmul/epilogue/residual-relu-13-by-13
  why: *w9
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [13], formula: *f1}
    b: {shape: [13], formula: *f2}
    residual: {shape: [], formula: *f3}
  expect: *e3
- id: matmul/epilogue/relu-2x11x13-by-2x13x21
  why: &w10 The routine for a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,11,13], formula: *f32}
    b: {shape: [2,13,21], formula: *f33}
  expect: {shape: [2,11,21], digest: "80d9a021eb29341e263b1471cc77673e0973551b3ac5e57643d7310a4abec8f2"}
- id: matmul/epilogue/relu6-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [2,11,13], formula: {seed: 20, low: -3, high: 3}}
    b: {shape: [2,13,21], formula: {seed: 21, low: -3, high: 3}}
    bias: {shape: [21], formula: {seed: 22, low: -16, high: 16}}
  expect: {shape: [2,11,21], digest: "7b867854ef20ba2143bd68e667476ef03f38a60530d477fdc5e3c931ea11f07a"}
- id: matmul/epilogue/max-2x11x13-by-2x13x21
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [2,11,13], formula: *f18}
    b: {shape: [2,13,21], formula: *f19}
  expect: {shape: [2,11,21], digest: "573c565b1e7d0abcf3123e53c394af42da70d7a8d80e748a55baa4c7614c30c7"}
- id: matmul/epilogue/range-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [2,11,13], formula: *f11}
    b: {shape: [2,13,21], formula: *f12}
    bias: {shape: [21], formula: *f13}
  expect: {shape: [2,11,21], digest: d49cf8a20b5ca33a83c60c29551a41c7b45ae3f08f262ab9184929d7d56a859b}
- id: matmul/epilogue/residual-2x11x13-by-2x13x21
  why: *w10
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,11,13], formula: *f28}
    b: {shape: [2,13,21], formula: *f29}
    residual: {shape: [2,11,21], formula: *f30}
  expect: {shape: [2,11,21], digest: "05e767d5da0f57f77054434d14da1027317fb1e8f1f15f369f1d95d17f568709"}
- id: matmul/epilogue/residual-relu-2x11x13-by-2x13x21-bias
  why: *w10
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,11,13], formula: *f32}
    b: {shape: [2,13,21], formula: *f33}
    bias: {shape: [21], formula: *f48}
    residual: {shape: [2,11,21], formula: &f51 {seed: 103, low: -64, high: 64}}
  expect: {shape: [2,11,21], digest: b83cbfea2dc8d06d618a9f03e5dc227c86784b6b028dcd397a3a899dcef362ec}
- id: matmul/epilogue/relu-3x2x13-by-13x21-bias
  why: &w11 The routine for a batch with one b needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,2,13], formula: *f32}
    b: {shape: [13,21], formula: *f33}
    bias: {shape: [21], formula: *f48}
  expect: {shape: [3,2,21], digest: e465217e7449a253b086a1760b29834c8ad2b0e8d24e3e02b20135e06641e3d1}
- id: matmul/epilogue/relu6-3x2x13-by-13x21
  why: *w11
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [3,2,13], formula: &f52 {seed: 0, low: -3, high: 3}}
    b: {shape: [13,21], formula: &f53 {seed: 1, low: -3, high: 3}}
  expect: {shape: [3,2,21], digest: "357e89fa016174df9fde468ae6d7683b4864b32465a462f607fcfe48fc8ae82a"}
- id: matmul/epilogue/max-3x2x13-by-13x21-bias
  why: *w11
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [3,2,13], formula: *f39}
    b: {shape: [13,21], formula: *f40}
    bias: {shape: [21], formula: *f41}
  expect: {shape: [3,2,21], digest: "05f9f318e99975676cf1a5e184a17d8f70894f74d2b752f318fbb7af3ea73ac9"}
- id: matmul/epilogue/range-3x2x13-by-13x21
  why: *w11
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [3,2,13], formula: *f34}
    b: {shape: [13,21], formula: *f35}
  expect: {shape: [3,2,21], digest: "6959fe014320f9065fa2cb1b3ff47ed3c8ad695723f45a9836a36c7651aa099b"}
- id: matmul/epilogue/residual-3x2x13-by-13x21-bias
  why: *w11
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [3,2,13], formula: *f11}
    b: {shape: [13,21], formula: *f12}
    bias: {shape: [21], formula: *f13}
    residual: {shape: [3,2,21], formula: *f14}
  expect: {shape: [3,2,21], digest: c848a8f4fb5241e1ce41ac78cafa8591a570dc915d3d359b2a5e8f1c839a624d}
- id: matmul/epilogue/residual-relu-3x2x13-by-13x21
  why: *w11
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,2,13], formula: *f32}
    b: {shape: [13,21], formula: *f33}
    residual: {shape: [3,2,21], formula: *f48}
  expect: {shape: [3,2,21], digest: "69ef66872c9492ba0fa095e9d4cc87622d4effe9c92398fabba293d6a4a87fe6"}
- id: matmul/epilogue/relu-32x32-by-32x64
  why: &w12 The routine for full tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: *f32}
    b: {shape: [32,64], formula: *f33}
  expect: {shape: [32,64], digest: "849d84330fba9a8ba589e047d12e94141ae59448d54e21eefe018c3afaa5c0ab"}
- id: matmul/epilogue/relu6-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [32,32], formula: &f54 {seed: 8, low: -3, high: 3}}
    b: {shape: [32,64], formula: &f55 {seed: 9, low: -3, high: 3}}
    bias: {shape: [64], formula: &f56 {seed: 10, low: -16, high: 16}}
  expect: {shape: [32,64], digest: ae1236ea522f81747c99c6fa3feeb4ecb6b690af621c63345959ef8e836bf4ca}
- id: matmul/epilogue/max-32x32-by-32x64
  why: *w12
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 36}
  inputs:
    a: {shape: [32,32], formula: &f57 {seed: 8, low: -9, high: 9}}
    b: {shape: [32,64], formula: &f58 {seed: 9, low: -9, high: 9}}
  expect: {shape: [32,64], digest: "22a9234d25102b170210719d2166e694f84edad44e30204240635f7f1b692e2a"}
- id: matmul/epilogue/range-32x32-by-32x64-bias
  why: *w12
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -11, clamp_max: 16}
  inputs:
    a: {shape: [32,32], formula: *f52}
    b: {shape: [32,64], formula: *f53}
    bias: {shape: [64], formula: &f59 {seed: 2, low: -16, high: 16}}
  expect: {shape: [32,64], digest: "6607a54a12c8ae81901457b27314ae8f72052034107522e98644bc0ce50df442"}
- id: matmul/epilogue/residual-32x32-by-32x64
  why: *w12
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [32,32], formula: *f37}
    b: {shape: [32,64], formula: *f38}
    residual: {shape: [32,64], formula: &f60 {seed: 102, low: -16, high: 16}}
  expect: {shape: [32,64], digest: "8c1a7987e2091c12148b76a46c654629920f67ba47db806b2de1a995e778eb99"}
- id: matmul/epilogue/residual-relu-32x32-by-32x64-bias
  why: *w12
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [32,32], formula: *f23}
    b: {shape: [32,64], formula: *f24}
    bias: {shape: [64], formula: {seed: 2, low: -128, high: 128}}
    residual: {shape: [32,64], formula: {seed: 3, low: -128, high: 128}}
  expect: {shape: [32,64], digest: "5939bb2d48b6aedb6dbfbdae8488ac96f7458f9e5ff4ebcb58a6193c195baae3"}
- id: matmul/epilogue/relu-37x19-by-19x83-bias
  why: &w13 The routine for tails after large tiles needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [37,19], formula: {seed: 116, low: -9, high: 9}}
    b: {shape: [19,83], formula: {seed: 117, low: -9, high: 9}}
    bias: {shape: [83], formula: {seed: 118, low: -128, high: 128}}
  expect: {shape: [37,83], digest: fef36bfa505d2f3a19dc2d0c58e4f47d93a7caca547affc63bc9768b4d77aff7}
- id: matmul/epilogue/relu6-37x19-by-19x83
  why: *w13
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [37,19], formula: {seed: 204, low: -3, high: 3}}
    b: {shape: [19,83], formula: {seed: 205, low: -3, high: 3}}
  expect: {shape: [37,83], digest: "5145aca8dfe8a9eb542a0d9d777432dbf89bc8e8ac33532a7afd8adc2229da40"}
- id: matmul/epilogue/max-37x19-by-19x83-bias
  why: *w13
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 28}
  inputs:
    a: {shape: [37,19], formula: *f1}
    b: {shape: [19,83], formula: *f2}
    bias: {shape: [83], formula: {seed: 202, low: -128, high: 128}}
  expect: {shape: [37,83], digest: fc7602fb075f8016f3ea65e5e2674ecef7685a57901b7521d88f4010496b9771}
- id: matmul/epilogue/range-37x19-by-19x83
  why: *w13
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -9, clamp_max: 13}
  inputs:
    a: {shape: [37,19], formula: *f54}
    b: {shape: [19,83], formula: *f55}
  expect: {shape: [37,83], digest: "9423d313987dcc40220d2cba0d20427800ef3da54e09f64be4427730b49b2a6d"}
- id: matmul/epilogue/residual-37x19-by-19x83-bias
  why: *w13
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [37,19], formula: *f37}
    b: {shape: [19,83], formula: *f38}
    bias: {shape: [83], formula: *f60}
    residual: {shape: [37,83], formula: &f61 {seed: 103, low: -16, high: 16}}
  expect: {shape: [37,83], digest: "4c5554220d2cc2eb5e335adc577cdc9acbf36ff209474eeaa99f30433d9a56a6"}
- id: matmul/epilogue/residual-relu-37x19-by-19x83
  why: *w13
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [37,19], formula: *f57}
    b: {shape: [19,83], formula: *f58}
    residual: {shape: [37,83], formula: {seed: 10, low: -128, high: 128}}
  expect: {shape: [37,83], digest: "86690ba88fc5fa0f23f515d00b299ca9e3d82e0d516b2d0e281da8b541cfa6d6"}
- id: matmul/epilogue/relu-3x5-by-5x3
  why: &w14 The routine for less than a tile needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,5], formula: *f57}
    b: {shape: [5,3], formula: *f58}
  expect: {shape: [3,3], data: 146 28 92 21 15 0 108 51 0}
- id: matmul/epilogue/relu6-3x5-by-5x3-bias
  why: *w14
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [3,5], formula: {seed: 236, low: -3, high: 3}}
    b: {shape: [5,3], formula: {seed: 237, low: -3, high: 3}}
    bias: {shape: [3], formula: {seed: 238, low: -8, high: 8}}
  expect: {shape: [3,3], data: 0 4 6 0 6 6 0 6 6}
- id: matmul/epilogue/max-3x5-by-5x3
  why: *w14
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 15}
  inputs:
    a: {shape: [3,5], formula: *f32}
    b: {shape: [5,3], formula: *f33}
  expect: {shape: [3,3], data: 15 15 15 10 -32 15 15 15 15}
- id: matmul/epilogue/range-3x5-by-5x3-bias
  why: *w14
  clauses: *c1
  dtypes: *d2
  attrs: {clamp_min: -10, clamp_max: 15}
  inputs:
    a: {shape: [3,5], formula: *f28}
    b: {shape: [5,3], formula: *f29}
    bias: {shape: [3], formula: *f59}
  expect: {shape: [3,3], data: -10 -10 -10 15 5 -10 -1 -10 -10}
- id: matmul/epilogue/residual-3x5-by-5x3
  why: *w14
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [3,5], formula: *f28}
    b: {shape: [5,3], formula: *f29}
    residual: {shape: [3,3], formula: *f59}
  expect: {shape: [3,3], data: -24 -14 -33 28 26 10 -13 -34 -1}
- id: matmul/epilogue/residual-relu-3x5-by-5x3-bias
  why: *w14
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,5], formula: *f32}
    b: {shape: [5,3], formula: *f33}
    bias: {shape: [3], formula: *f48}
    residual: {shape: [3,3], formula: *f51}
  expect: {shape: [3,3], data: 0 80 103 0 10 38 9 15 0}
- id: matmul/epilogue/relu-11x1-by-1x21-bias
  why: &w15 The routine for an outer product needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,1], formula: *f23}
    b: {shape: [1,21], formula: *f24}
    bias: {shape: [21], formula: *f59}
  expect: {shape: [11,21], digest: "38ff6bea4a228bbfc0be2ca52980f2d513c7e1491c2a7fb73bbcefd84d35f24f"}
- id: matmul/epilogue/relu6-11x1-by-1x21
  why: *w15
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [11,1], formula: {seed: 324, low: -3, high: 3}}
    b: {shape: [1,21], formula: {seed: 325, low: -3, high: 3}}
  expect: {shape: [11,21], digest: "517496ead9e947d173a0920c2873acb9ed4c968e3f4aa9efc5b3abc137ed924e"}
- id: matmul/epilogue/max-11x1-by-1x21-bias
  why: *w15
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 7}
  inputs:
    a: {shape: [11,1], formula: *f32}
    b: {shape: [1,21], formula: *f33}
    bias: {shape: [21], formula: *f60}
  expect: {shape: [11,21], digest: ba714bdc2f04c8a365b6abee65a3796ac0d6cbd0d81d0ba7770126feb978ba69}
- id: matmul/epilogue/range-11x1-by-1x21
  why: *w15
  clauses: *c1
  dtypes: *d2
  attrs: &a5 {clamp_min: -13, clamp_max: 19}
  inputs:
    a: {shape: [11,1], formula: &f62 {seed: 12, low: -9, high: 9}}
    b: {shape: [1,21], formula: &f63 {seed: 13, low: -9, high: 9}}
  expect: {shape: [11,21], digest: c741be3735d4824fb71044b47cf7eec9a51cb5e05a7a5089b00f115aff863d2d}
- id: matmul/epilogue/residual-11x1-by-1x21-bias
  why: *w15
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [11,1], formula: *f23}
    b: {shape: [1,21], formula: *f24}
    bias: {shape: [21], formula: *f59}
    residual: {shape: [11,21], formula: &f64 {seed: 3, low: -16, high: 16}}
  expect: {shape: [11,21], digest: e33c5e7814e6b14b31eb1a743a532caa560cb121a035e3b161d68a0b3c329fa5}
- id: matmul/epilogue/residual-relu-11x1-by-1x21
  why: *w15
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [11,1], formula: *f49}
    b: {shape: [1,21], formula: *f50}
    residual: {shape: [11,21], formula: &f65 {seed: 206, low: -16, high: 16}}
  expect: {shape: [11,21], digest: "3affb030934be59717e3ba78fcdb9b8093241ef3c4d9e8bb14a8bc5bdc1c34c7"}
- id: matmul/epilogue/relu-4x67-by-67x35-b-transposed
  why: &w16 The routine for a few rows needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: *f23}
    b: {shape: [67,35], formula: *f24, view: transposed-matrices}
  expect: {shape: [4,35], digest: "3708c899e65cd58d3fd194f4d98710b6b97ed7a7cd2e4e4c13e9b5fe5dbebd27"}
- id: matmul/epilogue/relu6-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [4,67], formula: *f52}
    b: {shape: [67,35], formula: *f53, view: transposed-matrices}
    bias: {shape: [35], formula: *f30}
  expect: {shape: [4,35], digest: daba6dcd853fc47511b150f79e52e0e2579780e375a29a5178b36161b5166e94}
- id: matmul/epilogue/max-4x67-by-67x35-b-transposed
  why: *w16
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {clamp_max: 52}
  inputs:
    a: {shape: [4,67], formula: *f18}
    b: {shape: [67,35], formula: *f19, view: transposed-matrices}
  expect: {shape: [4,35], digest: aeaa602d6c9c8536b8b7795db4d64061ab65c0687eba89d59245e9c9453c9e88}
- id: matmul/epilogue/range-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c1
  dtypes: *d2
  attrs: &a7 {clamp_min: -16, clamp_max: 23}
  inputs:
    a: {shape: [4,67], formula: {seed: 220, low: -3, high: 3}}
    b: {shape: [67,35], formula: {seed: 221, low: -3, high: 3}, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 222, low: -32, high: 32}}
  expect: {shape: [4,35], digest: "04af56b558220a9a0aec95c7cb5fd632859e074b64598add1573b3d8437c7fb2"}
- id: matmul/epilogue/residual-4x67-by-67x35-b-transposed
  why: *w16
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [4,67], formula: *f52}
    b: {shape: [67,35], formula: *f53, view: transposed-matrices}
    residual: {shape: [4,35], formula: *f30}
  expect: {shape: [4,35], digest: f65488a3ec68574fada1be488d52d1e1f20c32157d4b0abb9f2ed3ff24c773e9}
- id: matmul/epilogue/residual-relu-4x67-by-67x35-bias-b-transposed
  why: *w16
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [4,67], formula: *f49}
    b: {shape: [67,35], formula: *f50, view: transposed-matrices}
    bias: {shape: [35], formula: {seed: 206, low: -256, high: 256}}
    residual: {shape: [4,35], formula: {seed: 207, low: -256, high: 256}}
  expect: {shape: [4,35], digest: "5f3f99f04236635b6b3d71556902985cdd81fe4e7d55a5a0a90ddb2da1d64b3c"}
- id: matmul/epilogue/relu-1x67-by-67x131-bias
  why: &w17 The routine for one long row needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: *f46}
    b: {shape: [67,131], formula: *f47}
    bias: {shape: [131], formula: &f66 {seed: 110, low: -256, high: 256}}
  expect: &e5 {shape: [1,131], digest: "23f32733943761c3dda562f344c2138d427a233a12e717b717542c0733b26234"}
- id: matmul/epilogue/relu6-1x67-by-67x131
  why: *w17
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [1,67], formula: &f67 {seed: 208, low: -3, high: 3}}
    b: {shape: [67,131], formula: &f68 {seed: 209, low: -3, high: 3}}
  expect: {shape: [1,131], digest: eb1e2743eec02531dd52e723737d8efe6c15f9274bee888f80e0238528e86e1c}
- id: matmul/epilogue/max-1x67-by-67x131-bias
  why: *w17
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [1,67], formula: *f23}
    b: {shape: [67,131], formula: *f24}
    bias: {shape: [131], formula: &f69 {seed: 2, low: -256, high: 256}}
  expect: {shape: [1,131], digest: "326e7fb85f86a45849fc63ae94fbb16023d90cf965390f272a4e2f7e623a4155"}
- id: matmul/epilogue/range-1x67-by-67x131
  why: *w17
  clauses: *c1
  dtypes: *d2
  attrs: *a7
  inputs:
    a: {shape: [1,67], formula: *f52}
    b: {shape: [67,131], formula: *f53}
  expect: {shape: [1,131], digest: "91b941800ea346ee0e4c9306a6d7e963fdc8ff6d95b558391b17fbb185cee285"}
- id: matmul/epilogue/residual-1x67-by-67x131-bias
  why: *w17
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [1,67], formula: *f43}
    b: {shape: [67,131], formula: *f44}
    bias: {shape: [131], formula: *f13}
    residual: {shape: [1,131], formula: *f14}
  expect: {shape: [1,131], digest: "91415093cf2005ea303a930fb4449061d6ec9375a72987d5bb0fb503d93a6f46"}
- id: matmul/epilogue/residual-relu-1x67-by-67x131
  why: *w17
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,67], formula: *f46}
    b: {shape: [67,131], formula: *f47}
    residual: {shape: [1,131], formula: *f66}
  expect: *e5
- id: matmul/epilogue/relu-37x13-by-13x1-a-transposed
  why: &w18 The routine for one column and a transposed a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [37,13], formula: *f23, view: transposed-matrices}
    b: {shape: [13,1], formula: *f24}
  expect: {shape: [37,1], digest: c1f0f628b127514dadc53faf5e3023b47b48a438d29414f0f56d7180fccc253e}
- id: matmul/epilogue/relu6-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [37,13], formula: &f70 {seed: 108, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [13,1], formula: &f71 {seed: 109, low: -3, high: 3}}
    bias: {shape: [1], formula: {seed: 110, low: -16, high: 16}}
  expect: {shape: [37,1], digest: "6ef171bc1d67ba42ef15ed34358dc2acb511db05107e03a52c9d5b31161b8da9"}
- id: matmul/epilogue/max-37x13-by-13x1-a-transposed
  why: *w18
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    a: {shape: [37,13], formula: {seed: 220, low: -9, high: 9}, view: transposed-matrices}
    b: {shape: [13,1], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [37,1], digest: b8c6cab8b8ccbf567f4288bb2d025918e3c1f8d3ee35fea1457f61612a2f3093}
- id: matmul/epilogue/range-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c1
  dtypes: *d2
  attrs: *a4
  inputs:
    a: {shape: [37,13], formula: {seed: 116, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [13,1], formula: {seed: 117, low: -5, high: 5}}
    bias: {shape: [1], formula: {seed: 118, low: -32, high: 32}}
  expect: {shape: [37,1], digest: "25dc461d483e789a2d177fcdce48618975bd62069450ab750f1b3637af29bb00"}
- id: matmul/epilogue/residual-37x13-by-13x1-a-transposed
  why: *w18
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [37,13], formula: *f11, view: transposed-matrices}
    b: {shape: [13,1], formula: *f12}
    residual: {shape: [37,1], formula: *f13}
  expect: {shape: [37,1], digest: "6ac5d559693026f15d321dd23c7b94abe549ad19bb78f7031aa291e83f5e7a92"}
- id: matmul/epilogue/residual-relu-37x13-by-13x1-bias-a-transposed
  why: *w18
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [37,13], formula: *f1, view: transposed-matrices}
    b: {shape: [13,1], formula: *f2}
    bias: {shape: [1], formula: *f3}
    residual: {shape: [37,1], formula: {seed: 203, low: -64, high: 64}}
  expect: {shape: [37,1], digest: f460029709aea348137bb168a370b6263a93dfd3fffc98cf220f15ef1e384a57}
- id: matmul/epilogue/relu-2x1x5x7-by-3x7x9-bias
  why: &w19 The routine for a broadcast batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: *f57}
    b: {shape: [3,7,9], formula: *f58}
    bias: {shape: [9], formula: {seed: 10, low: -64, high: 64}}
  expect: {shape: [2,3,5,9], digest: c59782942a815293a3c1c72a220106d2d5963b77676e12c2ab0e06bc7c8aff5a}
- id: matmul/epilogue/relu6-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [2,1,5,7], formula: *f43}
    b: {shape: [3,7,9], formula: *f44}
  expect: {shape: [2,3,5,9], digest: "064482547c502e5e1ef0b7d5ae6af96dcccba9093b7547c296da0a2cb0cbf6ee"}
- id: matmul/epilogue/max-2x1x5x7-by-3x7x9-bias
  why: *w19
  clauses: *c1
  dtypes: [float32]
  attrs: &a8 {clamp_max: 17}
  inputs:
    a: {shape: [2,1,5,7], formula: *f15}
    b: {shape: [3,7,9], formula: *f16}
    bias: {shape: [9], formula: *f17}
  expect: {shape: [2,3,5,9], digest: "5d903d5e54699b2ac52f514f2424aabda668185255725b86d89f55e74fb1881e"}
- id: matmul/epilogue/range-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c1
  dtypes: *d2
  attrs: &a9 {clamp_min: -12, clamp_max: 18}
  inputs:
    a: {shape: [2,1,5,7], formula: {seed: 8, low: -5, high: 5}}
    b: {shape: [3,7,9], formula: {seed: 9, low: -5, high: 5}}
  expect: {shape: [2,3,5,9], digest: "96ddd644ecb7f3db720e47043b9b0056546ddbc3a869c5ad78352f954823aea4"}
- id: matmul/epilogue/residual-2x1x5x7-by-3x7x9-bias
  why: *w19
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [2,1,5,7], formula: *f20}
    b: {shape: [3,7,9], formula: *f21}
    bias: {shape: [9], formula: *f60}
    residual: {shape: [2,3,5,9], formula: *f61}
  expect: {shape: [2,3,5,9], digest: "7bacc519d1bd22c0030e56830b20a02aec18fb7ece02635b921c77314de3d28b"}
- id: matmul/epilogue/residual-relu-2x1x5x7-by-3x7x9
  why: *w19
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,1,5,7], formula: *f39}
    b: {shape: [3,7,9], formula: *f40}
    residual: {shape: [2,3,5,9], formula: *f41}
  expect: {shape: [2,3,5,9], digest: "55fa782a5c0d0f8ef459b373bbac780243dc4ba0680937761d9f157593d42565"}
- id: matmul/epilogue/relu-5x7-by-3x7x9
  why: &w20 The routine for a batch with one a needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f32}
    b: {shape: [3,7,9], formula: *f33}
  expect: {shape: [3,5,9], digest: "708d86c724e669db767f947c173f4682e3341b3efa052e4800093418bb0386d6"}
- id: matmul/epilogue/relu6-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [5,7], formula: *f54}
    b: {shape: [3,7,9], formula: *f55}
    bias: {shape: [9], formula: {seed: 10, low: -8, high: 8}}
  expect: {shape: [3,5,9], digest: c7d326baa284a7ffa16d93b7b306a2a772591194122ac65300aadea4718bb972}
- id: matmul/epilogue/max-5x7-by-3x7x9
  why: *w20
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    a: {shape: [5,7], formula: *f39}
    b: {shape: [3,7,9], formula: *f40}
  expect: {shape: [3,5,9], digest: "1b2432204cb59e4847d3462e712692effc5fd060e123f17bf302ef3358454b71"}
- id: matmul/epilogue/range-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c1
  dtypes: *d2
  attrs: *a9
  inputs:
    a: {shape: [5,7], formula: {seed: 204, low: -5, high: 5}}
    b: {shape: [3,7,9], formula: {seed: 205, low: -5, high: 5}}
    bias: {shape: [9], formula: *f65}
  expect: {shape: [3,5,9], digest: "34f3b96b4cb81c7ade79fde705e047fac4be66fb7183b7c475e6c887877400d0"}
- id: matmul/epilogue/residual-5x7-by-3x7x9
  why: *w20
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [5,7], formula: *f11}
    b: {shape: [3,7,9], formula: *f12}
    residual: {shape: [3,5,9], formula: *f45}
  expect: {shape: [3,5,9], digest: eb8c46dd4adadf7e732bc8ad36771203f9ae5fa7fd7f518f013f813bfe1ec146}
- id: matmul/epilogue/residual-relu-5x7-by-3x7x9-bias
  why: *w20
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,7], formula: *f32}
    b: {shape: [3,7,9], formula: *f33}
    bias: {shape: [9], formula: *f48}
    residual: {shape: [3,5,9], formula: *f51}
  expect: {shape: [3,5,9], digest: "29d1fbf9df354d30de8355e62216fc734fe92eabc42fb0eb014199044e8c6c52"}
- id: matmul/epilogue/relu-7-by-3x7x9-bias
  why: &w21 The routine for a vector and a batch needs the epilogue too, in its tails and at its borders.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [7], formula: *f1}
    b: {shape: [3,7,9], formula: *f2}
    bias: {shape: [9], formula: *f3}
  expect: {shape: [3,9], digest: "930709d12f4884e758ace832810a392a61dc8d3f4d66eaf07236ac5619e9e293"}
- id: matmul/epilogue/relu6-7-by-3x7x9
  why: *w21
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    a: {shape: [7], formula: *f37}
    b: {shape: [3,7,9], formula: *f38}
  expect: {shape: [3,9], digest: "7e228ab6a2816107546411ef4d1f1e0f18d22d582f945e5e662996956e56de78"}
- id: matmul/epilogue/max-7-by-3x7x9-bias
  why: *w21
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    a: {shape: [7], formula: *f39}
    b: {shape: [3,7,9], formula: *f40}
    bias: {shape: [9], formula: *f41}
  expect: {shape: [3,9], digest: "1f6bf09ed29956f4c8bc96eaea8f84bcfffc9c1fe701e224472a394efe871489"}
- id: matmul/epilogue/range-7-by-3x7x9
  why: *w21
  clauses: *c1
  dtypes: *d2
  attrs: *a9
  inputs:
    a: {shape: [7], formula: {seed: 104, low: -5, high: 5}}
    b: {shape: [3,7,9], formula: {seed: 105, low: -5, high: 5}}
  expect: {shape: [3,9], digest: c2875101d7b0104aaf0c3080ef80e2cb60c787204cecbb66600b1ceaab9e501e}
- id: matmul/epilogue/residual-7-by-3x7x9-bias
  why: *w21
  clauses: *c2
  dtypes: *d3
  inputs:
    a: {shape: [7], formula: *f20}
    b: {shape: [3,7,9], formula: *f21}
    bias: {shape: [9], formula: *f60}
    residual: {shape: [3,9], formula: *f61}
  expect: {shape: [3,9], digest: "581910d3c72e8853ee6a0ee257594b09b2672ef0b6416dadcd057ebb9b95213c"}
- id: matmul/epilogue/residual-relu-7-by-3x7x9
  why: *w21
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [7], formula: *f15}
    b: {shape: [3,7,9], formula: *f16}
    residual: {shape: [3,9], formula: *f17}
  expect: {shape: [3,9], digest: cd4f6ba8bc67e85d3a2378a3d89f40a61dc95b0a6e4541fa08b91d6569bcd724}
- id: matmul/epilogue/positive-min-5x0-by-0x19
  why: &w22 An output without a product is filled by other code, and still gets the epilogue.
  clauses: &c4 [epilogue.order, epilogue.clamp, matmul.empty]
  dtypes: *d3
  attrs: &a10 {clamp_min: 7}
  inputs:
    a: {shape: [5,0], formula: *f32}
    b: {shape: [0,19], formula: *f33}
  expect: {shape: [5,19], digest: a05b21733456dda26246b1eb0f45b550b069b1675a8c9ea811fb2c030ff372f3}
- id: matmul/epilogue/negative-max-5x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: *d3
  attrs: &a11 {clamp_max: -7}
  inputs:
    a: {shape: [5,0], formula: *f1}
    b: {shape: [0,19], formula: *f2}
  expect: {shape: [5,19], digest: "80b8a9b82f69d35153728bdafc04ff0a8f22ed73cb13d3f4a0457796aca4950f"}
- id: matmul/epilogue/residual-5x0-by-0x19
  why: *w22
  clauses: &c5 [epilogue.order, epilogue.residual, matmul.empty]
  dtypes: *d3
  inputs:
    a: {shape: [5,0], formula: *f1}
    b: {shape: [0,19], formula: *f2}
    residual: {shape: [5,19], formula: *f45}
  expect: {shape: [5,19], digest: "24ac0d5ea79107f107880a1c1dc7a9523dd88fa74289d33644ba0dac5c41911a"}
- id: matmul/epilogue/range-5x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    a: {shape: [5,0], formula: &f72 {seed: 60, low: -9, high: 9}}
    b: {shape: [0,19], formula: &f73 {seed: 61, low: -9, high: 9}}
    bias: {shape: [19], formula: &f74 {seed: 62, low: -16, high: 16}}
  expect: {shape: [5,19], digest: "8ce6a89fcdb0bbc9af26ab69d7f582304d891a67e9555a098154eb2260c793a1"}
- id: matmul/epilogue/residual-relu-5x0-by-0x19-bias
  why: *w22
  clauses: &c6 [epilogue.order, epilogue.clamp, epilogue.residual, matmul.empty]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,0], formula: *f23}
    b: {shape: [0,19], formula: *f24}
    bias: {shape: [19], formula: *f59}
    residual: {shape: [5,19], formula: *f64}
  expect: {shape: [5,19], digest: a4ccacf6bcb7537d01c1970ac4bcc5f2e2824d958540d91cd9510ebe587fd549}
- id: matmul/epilogue/positive-min-1x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a10
  inputs:
    a: {shape: [1,0], formula: *f1}
    b: {shape: [0,19], formula: *f2}
  expect: {shape: [1,19], data: 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7}
- id: matmul/epilogue/negative-max-1x0-by-0x19
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a11
  inputs:
    a: {shape: [1,0], formula: *f32}
    b: {shape: [0,19], formula: *f33}
  expect: {shape: [1,19], data: -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7}
- id: matmul/epilogue/residual-1x0-by-0x19
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [1,0], formula: *f1}
    b: {shape: [0,19], formula: *f2}
    residual: {shape: [1,19], formula: *f45}
  expect: {shape: [1,19], data: 4 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 13 13 6 11 6}
- id: matmul/epilogue/range-1x0-by-0x19-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    a: {shape: [1,0], formula: *f72}
    b: {shape: [0,19], formula: *f73}
    bias: {shape: [19], formula: *f74}
  expect: {shape: [1,19], data: 12 -13 -13 -11 6 -13 7 15 11 -13 12 12 -9 10 7 13 -7 6 -13}
- id: matmul/epilogue/residual-relu-1x0-by-0x19-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,0], formula: *f57}
    b: {shape: [0,19], formula: *f58}
    bias: {shape: [19], formula: *f56}
    residual: {shape: [1,19], formula: {seed: 11, low: -16, high: 16}}
  expect: {shape: [1,19], data: 3 7 0 0 0 0 9 7 0 8 21 0 0 0 0 21 0 5 0}
- id: matmul/epilogue/positive-min-2x3x0-by-2x0x9
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a10
  inputs:
    a: {shape: [2,3,0], formula: *f1}
    b: {shape: [2,0,9], formula: *f2}
  expect: {shape: [2,3,9], digest: f79a671b9212340f3cb2022288114ac4b874761b24d6547df41e4f41dd844d20}
- id: matmul/epilogue/negative-max-2x3x0-by-2x0x9
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a11
  inputs:
    a: {shape: [2,3,0], formula: *f1}
    b: {shape: [2,0,9], formula: *f2}
  expect: {shape: [2,3,9], digest: "6536f7c7c8651a38b15372321e166dc666504d355767d065a90f4738308311a5"}
- id: matmul/epilogue/residual-2x3x0-by-2x0x9
  why: *w22
  clauses: *c5
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,0], formula: *f23}
    b: {shape: [2,0,9], formula: *f24}
    residual: {shape: [2,3,9], formula: *f59}
  expect: {shape: [2,3,9], digest: "7e0879d8b81e8dbbfd470f0db51141d91f7118823fd19cbd4b137056dc246d71"}
- id: matmul/epilogue/range-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    a: {shape: [2,3,0], formula: {seed: 120, low: -9, high: 9}}
    b: {shape: [2,0,9], formula: {seed: 121, low: -9, high: 9}}
    bias: {shape: [9], formula: {seed: 122, low: -16, high: 16}}
  expect: {shape: [2,3,9], digest: "6ed1e3b779a93a146f06b4ae048cdab77ce4ebae6f6bc5d9fa414b4b27b26ce7"}
- id: matmul/epilogue/residual-relu-2x3x0-by-2x0x9-bias
  why: *w22
  clauses: *c6
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,0], formula: *f23}
    b: {shape: [2,0,9], formula: *f24}
    bias: {shape: [9], formula: *f59}
    residual: {shape: [2,3,9], formula: *f64}
  expect: {shape: [2,3,9], digest: "5f39f1d04a3b194d01f7caa0b3226b58cd747aa24050db01dd81e6a0ddd959ad"}
- id: matmul/epilogue/relu-5x67-by-67x9-bias
  why: &w23 The clamp waits for the last block of a long sum, and the residual is added in one block only.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,67], formula: *f39}
    b: {shape: [67,9], formula: *f40}
    bias: {shape: [9], formula: {seed: 214, low: -256, high: 256}}
  expect: {shape: [5,9], digest: "2a7ace5ad467cfdf7bb93020436737b83d6d58adbb2491e6aa246d91e58c34f8"}
- id: matmul/epilogue/residual-5x67-by-67x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,67], formula: *f1}
    b: {shape: [67,9], formula: *f2}
    residual: {shape: [5,9], formula: &f75 {seed: 202, low: -256, high: 256}}
  expect: {shape: [5,9], digest: dd8b676c5aa426311c1d23376215c8a6be9f38ba7b83f89c4b3d034d43eb7a8b}
- id: matmul/epilogue/max-5x67-by-67x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    a: {shape: [5,67], formula: *f1}
    b: {shape: [67,9], formula: *f2}
    bias: {shape: [9], formula: *f75}
  expect: {shape: [5,9], digest: "888ca9985c6332051a348222e5b1fead7a77d0529c34ba32b014e646b2e5f378"}
- id: matmul/epilogue/relu-5x256-by-256x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,256], formula: *f32}
    b: {shape: [256,9], formula: *f33}
  expect: {shape: [5,9], digest: af8f7945abc94aa16181cdd21cb91b3e3cdc10b8762056fcd3546810043b70b9}
- id: matmul/epilogue/residual-5x256-by-256x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,256], formula: *f23}
    b: {shape: [256,9], formula: *f24}
    bias: {shape: [9], formula: *f69}
    residual: {shape: [5,9], formula: {seed: 3, low: -256, high: 256}}
  expect: {shape: [5,9], digest: f02d8e4be0cca3a7d308d2e32f7cd24461ed073578b778864ac77721915fbd82}
- id: matmul/epilogue/max-5x256-by-256x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 102}
  inputs:
    a: {shape: [5,256], formula: *f18}
    b: {shape: [256,9], formula: *f19}
  expect: {shape: [5,9], digest: "676fd86e21e4e3a54228b49bcaaea7b3ff6232ff824b2c7ab158270b296bf728"}
- id: matmul/epilogue/relu-5x515-by-515x9-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: {seed: 204, low: -1, high: 1}}
    b: {shape: [515,9], formula: {seed: 205, low: -1, high: 1}}
    bias: {shape: [9], formula: *f65}
  expect: {shape: [5,9], digest: e6827a469197175f4219e650a5c37dd2cbcf4ea2821abb848a2b83ada71008f3}
- id: matmul/epilogue/residual-5x515-by-515x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,515], formula: *f1}
    b: {shape: [515,9], formula: *f2}
    residual: {shape: [5,9], formula: &f76 {seed: 202, low: -512, high: 512}}
  expect: {shape: [5,9], digest: e4239785c43c1f68f154a7728bacfcb94419f3f79e6a284a3090fb332ce08928}
- id: matmul/epilogue/residual-range-5x515-by-515x9-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -504, clamp_max: 360}
  inputs:
    a: {shape: [5,515], formula: *f15}
    b: {shape: [515,9], formula: *f16}
    bias: {shape: [9], formula: {seed: 106, low: -512, high: 512}}
    residual: {shape: [5,9], formula: {seed: 107, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "45bf8690e240a6d5afde75babcbe26c643a4361a3ed9fa66f31c473d43e3c700"}
- id: matmul/epilogue/relu-5x768-by-768x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,768], formula: *f6}
    b: {shape: [768,9], formula: *f7}
  expect: {shape: [5,9], digest: "0cc0ba287e138188e09a38aa3b2035542b267cd9d1d7ba4b11bd6b346f79d9ee"}
- id: matmul/epilogue/residual-5x768-by-768x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,768], formula: *f1}
    b: {shape: [768,9], formula: *f2}
    bias: {shape: [9], formula: *f76}
    residual: {shape: [5,9], formula: &f77 {seed: 203, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "0a25b647f15f70d2c7ff5f0bcdab5926a1a632df68937d6696854ca842ab1cb8"}
- id: matmul/epilogue/residual-range-5x768-by-768x9
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -615, clamp_max: 439}
  inputs:
    a: {shape: [5,768], formula: *f18}
    b: {shape: [768,9], formula: *f19}
    residual: {shape: [5,9], formula: {seed: 6, low: -512, high: 512}}
  expect: {shape: [5,9], digest: b24b2fdbb0e88f4a48fe3d2a3ba7506b741f561e5ca6bdef5044d1d0882a390a}
- id: matmul/epilogue/relu-5x1025-by-1025x9-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [5,1025], formula: &f78 {seed: 0, low: -1, high: 1}}
    b: {shape: [1025,9], formula: &f79 {seed: 1, low: -1, high: 1}}
    bias: {shape: [9], formula: *f30}
  expect: {shape: [5,9], digest: efc6b88520b1ef25dcce47d45c7134c37a17bb5c8e2054dccfd87da06e6bff9e}
- id: matmul/epilogue/residual-5x1025-by-1025x9
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,1025], formula: *f1}
    b: {shape: [1025,9], formula: *f2}
    residual: {shape: [5,9], formula: *f76}
  expect: {shape: [5,9], digest: "6dc45d383636aaef9f513b4be1224d0f39e43b260713b16981121ec211476a7e"}
- id: matmul/epilogue/max-5x1025-by-1025x9-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {clamp_max: 203}
  inputs:
    a: {shape: [5,1025], formula: *f49}
    b: {shape: [1025,9], formula: *f50}
    bias: {shape: [9], formula: &f80 {seed: 206, low: -512, high: 512}}
  expect: {shape: [5,9], digest: "0cf73e2fa6cd62dca64da22706e2967321099713eeafbcd940d5f15deeb12616"}
- id: matmul/epilogue/relu-5x3840-by-3840x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,3840], formula: *f32}
    b: {shape: [3840,9], formula: *f33}
  expect: {shape: [5,9], digest: "1b8ad8d9ef39a984f2a5e788a44542316c1a1ed534f10fa0e1fad25bc778f023"}
- id: matmul/epilogue/residual-5x3840-by-3840x9-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,3840], formula: *f1}
    b: {shape: [3840,9], formula: *f2}
    bias: {shape: [9], formula: {seed: 202, low: -1024, high: 1024}}
    residual: {shape: [5,9], formula: {seed: 203, low: -1024, high: 1024}}
  expect: {shape: [5,9], digest: "6e76f93c2d250f5806582e4168de7bef908bdf5039239fc51aa4c919270368d3"}
- id: matmul/epilogue/max-5x3840-by-3840x9
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 393}
  inputs:
    a: {shape: [5,3840], formula: {seed: 112, low: -9, high: 9}}
    b: {shape: [3840,9], formula: {seed: 113, low: -9, high: 9}}
  expect: {shape: [5,9], digest: b89bd9db21ec1b87e5ae87ccde64d3bad4cd1afec3fbe6eebd907d8cd04efef7}
- id: matmul/epilogue/relu-1x1031-by-1031x37-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [1,1031], formula: {seed: 212, low: -1, high: 1}}
    b: {shape: [1031,37], formula: {seed: 213, low: -1, high: 1}}
    bias: {shape: [37], formula: {seed: 214, low: -32, high: 32}}
  expect: {shape: [1,37], digest: "8a2d2d6159dc26fed26bf55cc741b754648b8d828bbde8d85db3c5b283fe6755"}
- id: matmul/epilogue/residual-1x1031-by-1031x37
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [1,1031], formula: *f23}
    b: {shape: [1031,37], formula: *f24}
    residual: {shape: [1,37], formula: &f81 {seed: 2, low: -512, high: 512}}
  expect: {shape: [1,37], digest: "10845edb1a877e289a8af7d31f3ca6463ddaea1403e6f0d6e1dd11a6faf84225"}
- id: matmul/epilogue/residual-range-1x1031-by-1031x37-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: &a13 {clamp_min: -712, clamp_max: 509}
  inputs:
    a: {shape: [1,1031], formula: *f32}
    b: {shape: [1031,37], formula: *f33}
    bias: {shape: [37], formula: &f82 {seed: 102, low: -512, high: 512}}
    residual: {shape: [1,37], formula: &f83 {seed: 103, low: -512, high: 512}}
  expect: {shape: [1,37], digest: "23b5bad6ec4cd8445501343e3971aa01f1c6737e721656757f789ccecd35831d"}
- id: matmul/epilogue/relu-37x1031-by-1031x1
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [37,1031], formula: {seed: 4, low: -1, high: 1}}
    b: {shape: [1031,1], formula: {seed: 5, low: -1, high: 1}}
  expect: {shape: [37,1], digest: d180117bca7441550a5d53cb307a65d5dd3cc90632933644283819e22a4ce473}
- id: matmul/epilogue/residual-37x1031-by-1031x1-bias
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [37,1031], formula: *f32}
    b: {shape: [1031,1], formula: *f33}
    bias: {shape: [1], formula: *f82}
    residual: {shape: [37,1], formula: *f83}
  expect: {shape: [37,1], digest: bc95f89bef2ee05c09fe342bd14deb2b67448dea3e2fb1f759d4f574f8e69b04}
- id: matmul/epilogue/residual-range-37x1031-by-1031x1
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: *a13
  inputs:
    a: {shape: [37,1031], formula: *f49}
    b: {shape: [1031,1], formula: *f50}
    residual: {shape: [37,1], formula: *f80}
  expect: {shape: [37,1], digest: a5d4a8a945fba9d7f89c80c2c638837514351a9ab7287b0a159521820a926e0d}
- id: matmul/epilogue/relu-2x3x1031-by-2x1031x7-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [2,3,1031], formula: &f84 {seed: 200, low: -1, high: 1}}
    b: {shape: [2,1031,7], formula: &f85 {seed: 201, low: -1, high: 1}}
    bias: {shape: [7], formula: *f13}
  expect: {shape: [2,3,7], digest: "6cbed6995d4821d4235ce02e523771d6a3fb832b860ac3e4d79dbdba8d16e4a1"}
- id: matmul/epilogue/residual-2x3x1031-by-2x1031x7
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,1031], formula: *f23}
    b: {shape: [2,1031,7], formula: *f24}
    residual: {shape: [2,3,7], formula: *f81}
  expect: {shape: [2,3,7], digest: "6e59437b4c70a0146a3e97ab7b9310b0135c18f6a56bdc7403fa418c921f1e84"}
- id: matmul/epilogue/max-2x3x1031-by-2x1031x7-bias
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 204}
  inputs:
    a: {shape: [2,3,1031], formula: *f1}
    b: {shape: [2,1031,7], formula: *f2}
    bias: {shape: [7], formula: *f76}
  expect: {shape: [2,3,7], digest: "1b367bba5381f0470a90a798f4d03aaf4bf81941f1851e553282dbb4e8ed00b6"}
- id: matmul/epilogue/relu-5x1024-by-1024x9-b-transposed
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [5,1024], formula: {seed: 216, low: -9, high: 9}}
    b: {shape: [1024,9], formula: {seed: 217, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [5,9], digest: accdb610e5c61ffd6c0a38ebbb535d2849fc7a650982fd7c4de82960b99d3989}
- id: matmul/epilogue/residual-5x1024-by-1024x9-bias-b-transposed
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [5,1024], formula: *f1}
    b: {shape: [1024,9], formula: *f2, view: transposed-matrices}
    bias: {shape: [9], formula: *f76}
    residual: {shape: [5,9], formula: *f77}
  expect: {shape: [5,9], digest: d34d4297a9a188a7518ef0ad2e8677c7d0a886a522aa701c63c4c307cf639106}
- id: matmul/epilogue/max-5x1024-by-1024x9-b-transposed
  why: *w23
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    a: {shape: [5,1024], formula: *f15}
    b: {shape: [1024,9], formula: *f16, view: transposed-matrices}
  expect: {shape: [5,9], digest: "9706b76ca99a830994b7ffd7b0a765141fd86e870ceb6561fc7637c469c48b2d"}
- id: matmul/epilogue/relu-67x521-by-521x69-bias
  why: *w23
  clauses: *c1
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [67,521], formula: &f86 {seed: 100, low: -1, high: 1}}
    b: {shape: [521,69], formula: &f87 {seed: 101, low: -1, high: 1}}
    bias: {shape: [69], formula: *f60}
  expect: {shape: [67,69], digest: bf9327db3a6b1e96c6b87ae16c396a90c7e141c528b2061e3102e0c6c82a634e}
- id: matmul/epilogue/residual-67x521-by-521x69
  why: *w23
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [67,521], formula: *f32}
    b: {shape: [521,69], formula: *f33}
    residual: {shape: [67,69], formula: *f82}
  expect: {shape: [67,69], digest: "738b2ec82f3a8607e7f757c6ea0345c53d7d7aa1b7ced6968468ac762cd6e5e9"}
- id: matmul/epilogue/residual-range-67x521-by-521x69-bias
  why: *w23
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -506, clamp_max: 362}
  inputs:
    a: {shape: [67,521], formula: *f32}
    b: {shape: [521,69], formula: *f33}
    bias: {shape: [69], formula: *f82}
    residual: {shape: [67,69], formula: *f83}
  expect: {shape: [67,69], digest: f891a4d7307700c1b7775ffc64228aef925cdc0ee9e7a0df091f63090c80529c}
- id: matmul/epilogue/relu-2x65543-by-65543x3
  why: &w24 Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,65543], formula: {seed: 4, low: 1, high: 2, fall: 1}}
    b: {shape: [65543,3], formula: {seed: 5, low: -2, high: -1}}
  expect: {shape: [2,3], data: 242 529 11 0 86 0}
- id: matmul/epilogue/max-2x65543-by-65543x3
  why: *w24
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 50}
  inputs:
    a: {shape: [2,65543], formula: {seed: 204, low: 1, high: 2, fall: 1}}
    b: {shape: [65543,3], formula: {seed: 205, low: 1, high: 2}}
  expect: {shape: [2,3], data: 50 -24 -137 50 50 50}
- id: matmul/epilogue/residual-2x65543-by-65543x3
  why: The residual is added in one block only, for any size of block.
  clauses: *c2
  dtypes: [float32]
  inputs:
    a: {shape: [2,65543], formula: *f1}
    b: {shape: [65543,3], formula: *f2}
    residual: {shape: [2,3], formula: {seed: 202, low: -4096, high: 4096}}
  expect: {shape: [2,3], data: -1364 -20806 -618 5008 -2269 -1885}
- id: matmul/epilogue/relu-1031x3-by-3x67-bias
  why: &w25 Every block of outputs is clamped, and finds its own part of the residual.
  clauses: &c7 [epilogue.order, epilogue.clamp, tensor.sizes]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1031,3], formula: {seed: 24, low: -9, high: 9}}
    b: {shape: [3,67], formula: {seed: 25, low: -9, high: 9}}
    bias: {shape: [67], formula: {seed: 26, low: -32, high: 32}}
  expect: {shape: [1031,67], digest: "7f3407a796c0d522d462b021592e12b3ef0bb595ce21b4474920b8a79d027922"}
- id: matmul/epilogue/max-1031x3-by-3x67-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: &a14 {clamp_max: 11}
  inputs:
    a: {shape: [1031,3], formula: *f1}
    b: {shape: [3,67], formula: *f2}
    bias: {shape: [67], formula: *f13}
  expect: {shape: [1031,67], digest: "6bbcca6b0240b0dfa0fd175e3783115b3906d34d38e3eeb8ac9b2256c2e5e5ad"}
- id: matmul/epilogue/residual-1031x3-by-3x67-bias
  why: *w25
  clauses: &c8 [epilogue.order, epilogue.residual, tensor.sizes]
  dtypes: [float32]
  inputs:
    a: {shape: [1031,3], formula: *f23}
    b: {shape: [3,67], formula: *f24}
    bias: {shape: [67], formula: *f30}
    residual: {shape: [1031,67], formula: *f31}
  expect: {shape: [1031,67], digest: "4a34a39ebd5dcc15be493ff7b02b19691d0b76ad519847c1cfda0c20ebf9a534"}
- id: matmul/epilogue/relu-17x3-by-3x4103-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [17,3], formula: *f1}
    b: {shape: [3,4103], formula: *f2}
    bias: {shape: [4103], formula: *f13}
  expect: {shape: [17,4103], digest: d1d9f57895d11495f84ee889f50ed350a9991180201146595706ca4b4d11f309}
- id: matmul/epilogue/max-17x3-by-3x4103-bias
  why: *w25
  clauses: *c7
  dtypes: [float32]
  attrs: *a14
  inputs:
    a: {shape: [17,3], formula: *f62}
    b: {shape: [3,4103], formula: *f63}
    bias: {shape: [4103], formula: {seed: 14, low: -32, high: 32}}
  expect: {shape: [17,4103], digest: c51381b9c50aa7b4a2fe835b33b48713a82cb429087bf75529f7ccc579be9ef8}
- id: matmul/epilogue/residual-17x3-by-3x4103-bias
  why: *w25
  clauses: *c8
  dtypes: [float32]
  inputs:
    a: {shape: [17,3], formula: *f32}
    b: {shape: [3,4103], formula: *f33}
    bias: {shape: [4103], formula: *f22}
    residual: {shape: [17,4103], formula: *f42}
  expect: {shape: [17,4103], digest: "728e4d186b2de0a67fdf82720a28dc4748b17436965697eaab567a8305f15f0b"}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-transposed
  why: &w26 The residual has strides of its own, which are not those of the result.
  clauses: &c9 [epilogue.order, epilogue.residual, memory.views, memory.bounds]
  dtypes: *d3
  inputs:
    a: {shape: [3,4], formula: *f20}
    b: {shape: [4,5], formula: *f21}
    residual: {shape: [3,5], formula: *f60, view: transposed-matrices}
  expect: {shape: [3,5], data: -32 23 27 -11 -25 3 23 14 0 -6 -22 20 -22 2 -10}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f1}
    b: {shape: [4,5], formula: *f2}
    residual: {shape: [3,5], formula: *f13, view: padded-rows}
  expect: &e6 {shape: [3,5], data: -65 124 20 -62 118 -48 115 62 20 -77 -67 159 71 -32 69}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f1}
    b: {shape: [4,5], formula: *f2}
    residual: {shape: [3,5], formula: *f13, view: padded-columns}
  expect: *e6
- id: matmul/epilogue/residual-3x4-by-4x5-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f32}
    b: {shape: [4,5], formula: *f33}
    residual: {shape: [3,5], formula: *f22, view: stepped}
  expect: &e7 {shape: [3,5], data: 81 39 -35 21 94 19 17 28 -39 42 -31 -38 -152 97 -19}
- id: matmul/epilogue/residual-3x4-by-4x5-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f32}
    b: {shape: [4,5], formula: *f33}
    residual: {shape: [3,5], formula: *f22, view: offset}
  expect: *e7
- id: matmul/epilogue/residual-3x4-by-4x5-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f32}
    b: {shape: [4,5], formula: *f33}
    residual: {shape: [3,5], formula: *f22}
  out: &o1 {view: transposed-matrices}
  expect: *e7
- id: matmul/epilogue/relu-3x4-by-4x5-out-padded-rows
  why: &w27 An epilogue in a pass of its own takes the result for dense.
  clauses: &c10 [epilogue.order, epilogue.clamp, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: *f23}
    b: {shape: [4,5], formula: *f24}
  out: &o2 {view: padded-rows}
  expect: &e8 {shape: [3,5], data: 0 9 0 0 0 0 25 0 0 0 0 86 55 40 0}
- id: matmul/epilogue/residual-3x4-by-4x5-out-padded-rows
  why: *w27
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f32}
    b: {shape: [4,5], formula: *f33}
    residual: {shape: [3,5], formula: *f22}
  out: *o2
  expect: *e7
- id: matmul/epilogue/relu-3x4-by-4x5-out-stepped
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: *f23}
    b: {shape: [4,5], formula: *f24}
  out: &o3 {view: stepped}
  expect: *e8
- id: matmul/epilogue/residual-3x4-by-4x5-out-stepped
  why: *w27
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f23}
    b: {shape: [4,5], formula: *f24}
    residual: {shape: [3,5], formula: *f30}
  out: *o3
  expect: &e9 {shape: [3,5], data: -104 14 -52 -53 -18 -72 34 -91 -30 -116 27 68 49 72 -18}
- id: matmul/epilogue/relu6-3x4-by-4x5-bias-a-transposed-b-transposed-out-transposed
  why: &w28 With every tensor in the other layout, another routine runs.
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [3,4], formula: *f67, view: transposed-matrices}
    b: {shape: [4,5], formula: *f68, view: transposed-matrices}
    bias: {shape: [5], formula: {seed: 210, low: -8, high: 8}}
  out: *o1
  expect: {shape: [3,5], data: 0 5 6 0 6 6 6 0 0 6 5 0 3 0 6}
- id: matmul/epilogue/residual-relu-3x4-by-4x5-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w28
  clauses: &c11 [epilogue.order, epilogue.clamp, epilogue.residual, memory.views, memory.bounds]
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: *f49, view: transposed-matrices}
    b: {shape: [4,5], formula: *f50, view: transposed-matrices}
    bias: {shape: [5], formula: {seed: 206, low: -32, high: 32}}
    residual: {shape: [3,5], formula: {seed: 207, low: -32, high: 32}, view: transposed-matrices}
  out: *o1
  expect: {shape: [3,5], data: 0 118 106 0 107 110 38 0 0 0 114 189 0 0 0}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f23}
    b: {shape: [5,19], formula: *f24}
    residual: {shape: [1,19], formula: *f25, view: transposed-matrices}
  expect: &e10 {shape: [1,19], data: -36 -37 -103 -117 88 -34 -10 93 138 -19 -39 72 -64 -77 -49 -19 128 34 5}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f1}
    b: {shape: [5,19], formula: *f2}
    residual: {shape: [1,19], formula: *f3, view: padded-rows}
  expect: &e11 {shape: [1,19], data: -35 126 -54 53 12 158 240 18 0 -94 120 -23 136 31 -96 -73 135 125 126}
- id: matmul/epilogue/residual-1x5-by-5x19-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f23}
    b: {shape: [5,19], formula: *f24}
    residual: {shape: [1,19], formula: *f25, view: padded-columns}
  expect: *e10
- id: matmul/epilogue/residual-1x5-by-5x19-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f23}
    b: {shape: [5,19], formula: *f24}
    residual: {shape: [1,19], formula: *f25, view: stepped}
  expect: *e10
- id: matmul/epilogue/residual-1x5-by-5x19-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f1}
    b: {shape: [5,19], formula: *f2}
    residual: {shape: [1,19], formula: *f3, view: offset}
  expect: *e11
- id: matmul/epilogue/residual-1x5-by-5x19-out-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f1}
    b: {shape: [5,19], formula: *f2}
    residual: {shape: [1,19], formula: *f3}
  out: *o1
  expect: *e11
- id: matmul/epilogue/range-1x5-by-5x19-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: -29, clamp_max: 43}
  inputs:
    a: {shape: [1,5], formula: *f18}
    b: {shape: [5,19], formula: *f19}
  out: *o2
  expect: {shape: [1,19], data: -29 -29 43 -29 -29 -14 -29 -26 -29 23 -29 -25 -9 -6 -19 43 -29 43 -29}
- id: matmul/epilogue/relu6-1x5-by-5x19-bias-a-transposed-b-transposed-out-transposed
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,5], formula: *f43, view: transposed-matrices}
    b: {shape: [5,19], formula: *f44, view: transposed-matrices}
    bias: {shape: [19], formula: &f88 {seed: 202, low: -8, high: 8}}
  out: *o1
  expect: {shape: [1,19], data: 0 0 0 6 0 0 6 0 0 0 0 6 6 6 6 0 0 2 6}
- id: matmul/epilogue/residual-relu-1x5-by-5x19-bias-a-transposed-b-transposed-out-transposed-residual-transposed
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], formula: *f15, view: transposed-matrices}
    b: {shape: [5,19], formula: *f16, view: transposed-matrices}
    bias: {shape: [19], formula: *f17}
    residual: {shape: [1,19], formula: {seed: 107, low: -64, high: 64}, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,19], data: 0 237 0 0 0 124 0 67 0 40 21 91 3 85 0 3 24 0 0}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-transposed-matrices
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f23}
    b: {shape: [2,4,5], formula: *f24}
    residual: {shape: [2,3,5], formula: *f30, view: transposed-matrices}
  expect: &e12 {shape: [2,3,5], digest: fa038c47871ffd13defecf37e4d47b53384324ed31d796e3a21d1349c0cb8a7d}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-padded-rows
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f1}
    b: {shape: [2,4,5], formula: *f2}
    residual: {shape: [2,3,5], formula: *f13, view: padded-rows}
  expect: {shape: [2,3,5], digest: d6cabb3afa5de7566964aa77db38f486564c7c89c564f9473ef8e50d8c3782f7}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-padded-columns
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f23}
    b: {shape: [2,4,5], formula: *f24}
    residual: {shape: [2,3,5], formula: *f30, view: padded-columns}
  expect: *e12
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-stepped
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f32}
    b: {shape: [2,4,5], formula: *f33}
    residual: {shape: [2,3,5], formula: *f22, view: stepped}
  expect: &e13 {shape: [2,3,5], digest: "09adbccdbfc6590f566a7afdba18e402a5d7eeaf170e21e7e5bc433eed4d6ea4"}
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-offset
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f32}
    b: {shape: [2,4,5], formula: *f33}
    residual: {shape: [2,3,5], formula: *f22, view: offset}
  expect: *e13
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-residual-transposed
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f32}
    b: {shape: [2,4,5], formula: *f33}
    residual: {shape: [2,3,5], formula: *f22, view: transposed}
  expect: *e13
- id: matmul/epilogue/residual-2x3x4-by-2x4x5-out-transposed-matrices
  why: *w26
  clauses: *c9
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f32}
    b: {shape: [2,4,5], formula: *f33}
    residual: {shape: [2,3,5], formula: *f22}
  out: *o1
  expect: *e13
- id: matmul/epilogue/relu-2x3x4-by-2x4x5-out-padded-rows
  why: *w27
  clauses: *c10
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], formula: *f1}
    b: {shape: [2,4,5], formula: *f2}
  out: *o2
  expect: {shape: [2,3,5], digest: d66d027a3905a675e49948a35941b9c753888ff38e096b167efd9382b6433dda}
- id: matmul/epilogue/relu6-2x3x4-by-2x4x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices
  why: *w28
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [2,3,4], formula: *f70, view: transposed-matrices}
    b: {shape: [2,4,5], formula: *f71, view: transposed-matrices}
    bias: {shape: [5], formula: {seed: 110, low: -8, high: 8}}
  out: *o1
  expect: {shape: [2,3,5], digest: cb1a944f11d77e6ad0721a75c2d9bc0f20ff84a5557301017e504b602303b5d3}
- id: matmul/epilogue/residual-relu-2x3x4-by-2x4x5-bias-a-transposed-matrices-b-transposed-matrices-out-transposed-matrices-residual-transposed-matrices
  why: *w28
  clauses: *c11
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], formula: *f46, view: transposed-matrices}
    b: {shape: [2,4,5], formula: *f47, view: transposed-matrices}
    bias: {shape: [5], formula: *f36}
    residual: {shape: [2,3,5], formula: {seed: 111, low: -32, high: 32}, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,3,5], digest: "9967ae01378a9feee8fe0d9bdd1d736b7222b9e441a2541e243039b87f720a52"}
- id: matmul/epilogue/finite-out-relu6-3x4-by-4x5
  why: &w29 What out held, here a large number, must not show, though a clamp would make it look plausible.
  clauses: &c12 [epilogue.order, epilogue.clamp, memory.out]
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [3,4], formula: {seed: 40, low: -3, high: 3}}
    b: {shape: [4,5], formula: {seed: 41, low: -3, high: 3}}
  out: &o4 {fill: finite}
  expect: {shape: [3,5], data: 0 0 0 0 4 1 6 6 6 0 0 0 0 0 6}
- id: matmul/epilogue/finite-out-residual-3x4-by-4x5
  why: *w29
  clauses: &c13 [epilogue.order, epilogue.residual, memory.out]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f23}
    b: {shape: [4,5], formula: *f24}
    residual: {shape: [3,5], formula: *f30}
  out: *o4
  expect: *e9
- id: matmul/epilogue/finite-out-relu6-1x5-by-5x19
  why: *w29
  clauses: *c12
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,5], formula: *f70}
    b: {shape: [5,19], formula: *f71}
  out: *o4
  expect: {shape: [1,19], data: 2 0 6 0 6 6 6 0 6 0 0 0 6 2 0 0 0 0 6}
- id: matmul/epilogue/finite-out-residual-1x5-by-5x19
  why: *w29
  clauses: *c13
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f32}
    b: {shape: [5,19], formula: *f33}
    residual: {shape: [1,19], formula: *f48}
  out: *o4
  expect: {shape: [1,19], data: -23 85 76 2 12 -28 -1 28 56 20 45 -136 46 89 -155 -82 0 -85 12}
- id: matmul/epilogue/max-0-3x4-by-4x5-bias
  why: &w30 A limit of 0 is not an absent one.
  clauses: *c1
  dtypes: [float32]
  attrs: &a15 {clamp_max: 0}
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
    bias: {shape: [5], formula: &f89 {seed: 2, low: -8, high: 8}}
  expect: {shape: [3,5], data: -5 0 0 -7 0 -2 0 -9 0 0 -5 -21 -13 0 -2}
- id: matmul/epilogue/max-0-1x5-by-5x19
  why: *w30
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    a: {shape: [1,5], formula: *f37}
    b: {shape: [5,19], formula: *f38}
  expect: {shape: [1,19], data: -10 0 0 -13 0 -1 0 0 0 0 0 0 0 -9 0 0 -11 -7 0}
- id: matmul/epilogue/min-3x4-by-4x5
  why: &w31 A clamp_min alone need not be ReLU.
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {clamp_min: -3}
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
  expect: {shape: [3,5], data: 0 11 15 -3 1 3 10 -1 13 7 0 -3 -3 -2 -3}
- id: matmul/epilogue/min-2x3x4-by-2x4x5-bias
  why: *w31
  clauses: *c1
  dtypes: [float32]
  attrs: *a16
  inputs:
    a: {shape: [2,3,4], formula: *f52}
    b: {shape: [2,4,5], formula: *f53}
    bias: {shape: [5], formula: *f89}
  expect: {shape: [2,3,5], digest: "70dfbc940bfc6ba1be379a5639f410e5d3373456a3c6196aa72999010b71c006"}
- id: matmul/epilogue/from-0-3x4-by-4x5-bias
  why: &w32 A clamp from 0 need not be ReLU, nor ReLU6.
  clauses: *c1
  dtypes: *d3
  attrs: &a17 {clamp_min: 0, clamp_max: 3}
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
    bias: {shape: [5], formula: *f89}
  expect: {shape: [3,5], data: 0 3 3 0 2 0 3 0 3 3 0 0 0 1 0}
- id: matmul/epilogue/from-0-1x5-by-5x19
  why: *w32
  clauses: *c1
  dtypes: [float32]
  attrs: *a17
  inputs:
    a: {shape: [1,5], formula: *f37}
    b: {shape: [5,19], formula: *f38}
  expect: {shape: [1,19], data: 0 3 0 0 3 0 3 3 3 3 3 3 3 0 1 3 0 0 3}
- id: matmul/epilogue/up-to-6-3x4-by-4x5
  why: &w33 A clamp up to 6 need not be ReLU6.
  clauses: *c1
  dtypes: [float32]
  attrs: &a18 {clamp_min: -2, clamp_max: 6}
  inputs:
    a: {shape: [3,4], formula: *f37}
    b: {shape: [4,5], formula: *f38}
  expect: {shape: [3,5], data: -2 1 0 4 -2 6 -2 5 -2 6 -2 3 -2 -2 -2}
- id: matmul/epilogue/up-to-6-2x3x4-by-2x4x5-bias
  why: *w33
  clauses: *c1
  dtypes: [float32]
  attrs: *a18
  inputs:
    a: {shape: [2,3,4], formula: *f52}
    b: {shape: [2,4,5], formula: *f53}
    bias: {shape: [5], formula: *f89}
  expect: {shape: [2,3,5], digest: "540de05142b2d92caada002457899ccee6b81695f290fc455ea547d19def1326"}
- id: matmul/epilogue/positive-min-3x4-by-4x5-bias
  why: &w34 A positive minimum is not ReLU, and 0 lies outside the limits.
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 13}
  inputs:
    a: {shape: [3,4], formula: *f1}
    b: {shape: [4,5], formula: *f2}
    bias: {shape: [5], formula: *f13}
  expect: {shape: [3,5], data: 13 124 20 13 118 13 128 18 30 13 13 151 33 13 64}
- id: matmul/epilogue/positive-min-1x5-by-5x19
  why: *w34
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 15}
  inputs:
    a: {shape: [1,5], formula: *f23}
    b: {shape: [5,19], formula: *f24}
  expect: {shape: [1,19], data: 15 15 15 15 31 15 15 92 84 15 15 122 15 15 15 15 119 15 54}
- id: matmul/epilogue/negative-max-3x4-by-4x5
  why: &w35 A negative maximum does not order by its bits, and 0 lies outside the limits.
  clauses: *c1
  dtypes: *d3
  attrs: {clamp_max: -5}
  inputs:
    a: {shape: [3,4], formula: *f11}
    b: {shape: [4,5], formula: *f12}
  expect: {shape: [3,5], data: -5 -14 -5 -12 -10 -5 -54 -5 -21 -5 -5 -5 -5 -5 -20}
- id: matmul/epilogue/negative-max-2x3x4-by-2x4x5-bias
  why: *w35
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: -13}
  inputs:
    a: {shape: [2,3,4], formula: *f23}
    b: {shape: [2,4,5], formula: *f24}
    bias: {shape: [5], formula: *f30}
  expect: {shape: [2,3,5], digest: "500cb1688dda10b51e96a3cf87d12ea6361e9d60602bf20b0ba56fc8e044c3de"}
- id: matmul/epilogue/negative-3x4-by-4x5-bias
  why: &w36 Both limits are negative.
  clauses: *c1
  dtypes: [float32]
  attrs: &a19 {clamp_min: -7, clamp_max: -2}
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
    bias: {shape: [5], formula: *f88}
  expect: {shape: [3,5], data: -2 -3 -2 -7 -2 -2 -4 -2 -4 -3 -7 -2 -2 -2 -7}
- id: matmul/epilogue/negative-1x5-by-5x19
  why: *w36
  clauses: *c1
  dtypes: [float32]
  attrs: *a19
  inputs:
    a: {shape: [1,5], formula: *f70}
    b: {shape: [5,19], formula: *f71}
  expect: {shape: [1,19], data: -2 -5 -2 -7 -2 -2 -2 -7 -2 -7 -7 -6 -2 -2 -4 -5 -2 -3 -2}
- id: matmul/epilogue/equal-3x4-by-4x5
  why: &w37 Equal limits are valid, and leave one value.
  clauses: *c1
  dtypes: [float32]
  attrs: &a20 {clamp_min: 3, clamp_max: 3}
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
  expect: {shape: [3,5], data: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3}
- id: matmul/epilogue/equal-2x3x4-by-2x4x5-bias
  why: *w37
  clauses: *c1
  dtypes: [float32]
  attrs: *a20
  inputs:
    a: {shape: [2,3,4], formula: *f37}
    b: {shape: [2,4,5], formula: *f38}
    bias: {shape: [5], formula: {seed: 102, low: -8, high: 8}}
  expect: {shape: [2,3,5], digest: "11f8bf9dfc27fec904ef369ec4012a6b30c709bf2a18265b8b87989ad921b8c7"}
- id: matmul/epilogue/both-0-3x4-by-4x5-bias
  why: &w38 Limits that are both 0 do not stand for no clamp.
  clauses: *c1
  dtypes: *d3
  attrs: &a21 {clamp_min: 0, clamp_max: 0}
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
    bias: {shape: [5], formula: *f88}
  expect: {shape: [3,5], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: matmul/epilogue/both-0-1x5-by-5x19
  why: *w38
  clauses: *c1
  dtypes: [float32]
  attrs: *a21
  inputs:
    a: {shape: [1,5], formula: *f52}
    b: {shape: [5,19], formula: *f53}
  expect: {shape: [1,19], data: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}
- id: matmul/epilogue/fractions-3x4-by-4x5
  why: &w39 A limit need not be an integer.
  clauses: *c1
  dtypes: [float32]
  attrs: &a22 {clamp_min: -2.5, clamp_max: 3.75}
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
  expect: {shape: [3,5], data: 3.75 3 3.75 -2.5 1 3.75 2 3.75 -2.5 -2 -2.5 3.75 3.75 3.75 -2.5}
- id: matmul/epilogue/fractions-2x3x4-by-2x4x5-bias
  why: *w39
  clauses: *c1
  dtypes: [float32]
  attrs: *a22
  inputs:
    a: {shape: [2,3,4], formula: *f43}
    b: {shape: [2,4,5], formula: *f44}
    bias: {shape: [5], formula: *f88}
  expect: {shape: [2,3,5], digest: c78186d8d060e96a92cd640c92e77e91119ca0e3a8e9e8d4af1c8cf20a30091c}
- id: matmul/epilogue/widest-3x4-by-4x5
  why: The limits of float32, as models often hold them, change nothing in any dtype.
  clauses: &c14 [epilogue.order, epilogue.clamp, epilogue.limits]
  dtypes: *d3
  attrs: {clamp_min: -3.4028234663852886e+38, clamp_max: 3.4028234663852886e+38}
  inputs:
    a: {shape: [3,4], formula: *f37}
    b: {shape: [4,5], formula: *f38}
  expect: {shape: [3,5], data: -16 1 0 4 -13 25 -6 5 -11 13 -10 3 -18 -3 -2}
- id: matmul/epilogue/inexact-11-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float16]
  attrs: &a23 {clamp_min: -2.3, clamp_max: 2.7}
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
  expect:
    shape: [3,5]
    data: |
      2.69921875 2.69921875 2.69921875 -2.30078125 1
      2.69921875 2 2.69921875 -2.30078125 -2
      -2.30078125 2.69921875 2.69921875 2.69921875 -2.30078125
- id: matmul/epilogue/inexact-8-bits-3x4-by-4x5
  why: "A clamped output holds the limit as bfloat16 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
  expect:
    shape: [3,5]
    data: |
      0 2.703125 2.703125 -2.296875 1
      2.703125 2.703125 -1 2.703125 2.703125
      0 -2.296875 -2.296875 -2 -2.296875
- id: matmul/epilogue/inexact-24-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float32 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float32]
  attrs: *a23
  inputs:
    a: {shape: [3,4], formula: *f52}
    b: {shape: [4,5], formula: *f53}
  expect:
    shape: [3,5]
    data: |
      0 2.700000047683716 2.700000047683716 -2.299999952316284 1
      2.700000047683716 2.700000047683716 -1 2.700000047683716 2.700000047683716
      0 -2.299999952316284 -2.299999952316284 -2 -2.299999952316284
- id: matmul/epilogue/inexact-53-bits-3x4-by-4x5
  why: "A clamped output holds the limit as float64 rounds it: to nearest, and no coarser."
  clauses: *c14
  dtypes: [float64]
  attrs: *a23
  inputs:
    a: {shape: [3,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
  expect: {shape: [3,5], data: 2.7 2.7 2.7 -2.3 1 2.7 2 2.7 -2.3 -2 -2.3 2.7 2.7 2.7 -2.3}
- id: matmul/epilogue/11-bits-reals-residual-2x2-by-2x3
  why: &w40 The values use every bit of float16, so a coarser step shows.
  clauses: &c15 [epilogue.order, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  inputs:
    a: {shape: [2,2], data: -3.638671875 3.431640625 0.6708984375 0.9873046875}
    b: {shape: [2,3], data: 1.04296875 0.90185546875 -0.84228515625 0.68115234375 -0.5615234375 -3.064453125}
    residual: {shape: [2,3], data: -0.8525390625 -3.9375 -0.57666015625 1.0078125 3.919921875 -0.96875}
  expect:
    shape: [2,3]
    data: |
      -2.3100900650024414 -9.146002769470215 -8.027962684631348
      2.3800435066223145 3.970580577850342 -4.559386730194092
    bound: 0.00185 0.00702 0.00757 0.00184 0.00197 0.00399
- id: matmul/epilogue/11-bits-reals-range-2x2-by-2x3-bias
  why: *w40
  clauses: &c16 [epilogue.order, epilogue.clamp, accuracy.bound]
  dtypes: [float16]
  attrs: &a24 {clamp_min: -2, clamp_max: 3}
  inputs:
    a: {shape: [2,2], data: 1.0380859375 -3.1640625 -1.83984375 -0.6708984375}
    b: {shape: [2,3], data: -1.1474609375 -0.8955078125 0.96044921875 -3.76171875 -0.724609375 -3.427734375}
    bias: {shape: [3], data: -0.759765625 1.2587890625 -2.6484375}
  expect:
    shape: [2,3]
    data: 3 2.621884346008301 3 3 3 -2
    bound: 0.0101 0.00195 0.0103 0.00416 0.0027 0.0013
- id: matmul/epilogue/11-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w40
  clauses: &c17 [epilogue.order, epilogue.clamp, epilogue.residual, accuracy.bound]
  dtypes: [float16]
  attrs: &a25 {clamp_min: -4, clamp_max: 3}
  inputs:
    a: {shape: [2,2], data: 3.421875 -1.0576171875 3.673828125 1.771484375}
    b: {shape: [2,3], data: 1.11328125 3.119140625 -0.8232421875 -0.74365234375 0.6240234375 3.203125}
    bias: {shape: [3], data: 3.53515625 1.76171875 -1.4794921875}
    residual:
      shape: [2,3]
      data: |
        -1.505859375 1.03515625 -0.64794921875 2.232421875 -0.88720703125 -1.1279296875
  expect:
    shape: [2,3]
    data: 3 3 -4 3 3 0.04241371154785156
    bound: 0.00946 0.017 0.0109 0.00861 0.0198 0.0026
- id: matmul/epilogue/11-bits-residual-3x4-by-4x5
  why: The residual needs every bit of float16.
  clauses: &c18 [epilogue.order, epilogue.residual, accuracy.exact]
  dtypes: [float16]
  inputs:
    a: {shape: [3,4], formula: *f86}
    b: {shape: [4,5], formula: *f87}
    residual: {shape: [3,5], formula: {seed: 102, low: -2016, high: 2016}}
  expect: {shape: [3,5], data: -1115 -77 1656 1097 472 -1166 -228 1933 -2006 -1771 445 -1616 -959 -292 -1157}
- id: matmul/epilogue/8-bits-reals-residual-2x2-by-2x3
  why: &w41 The values use every bit of bfloat16, so a coarser step shows.
  clauses: *c15
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,2], data: -3.625 3.421875 0.66796875 0.984375}
    b: {shape: [2,3], data: 1.0390625 0.8984375 -0.83984375 0.6796875 -0.55859375 -3.0625}
    residual: {shape: [2,3], data: -0.8515625 -3.9375 -0.57421875 1.0078125 3.90625 -0.96875}
  expect:
    shape: [2,3]
    data: |
      -2.2923583984375 -9.10577392578125 -8.00927734375
      2.370941162109375 3.956512451171875 -4.5443878173828125
    bound: 0.0147 0.0559 0.0605 0.0147 0.0157 0.0318
- id: matmul/epilogue/8-bits-reals-range-2x2-by-2x3-bias
  why: *w41
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a24
  inputs:
    a: {shape: [2,2], data: 1.03125 -3.15625 -1.8359375 -0.66796875}
    b: {shape: [2,3], data: -1.140625 -0.89453125 0.95703125 -3.75 -0.72265625 -3.421875}
    bias: {shape: [3], data: -0.7578125 1.2578125 -2.640625}
  expect: {shape: [2,3], data: 3 2.6162109375 3 3 3 -2, bound: 0.0805 0.0156 0.082 0.0331 0.0216 0.0104}
- id: matmul/epilogue/8-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w41
  clauses: *c17
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    a: {shape: [2,2], data: 0.515625 0.52734375 1.234375 -3.046875}
    b: {shape: [2,3], data: 1.515625 -0.71484375 1.34375 1.03125 1.140625 -1.6484375}
    bias: {shape: [3], data: 1.0078125 1.8203125 -1.0078125}
    residual: {shape: [2,3], data: 0.8984375 2.53125 -3.9375 0.9296875 -0.875 -3.375}
  expect:
    shape: [2,3]
    data: |
      3 3 -4
      0.666259765625 -3.41241455078125 2.2984619140625
    bound: 0.027 0.0359 0.0401 0.0153 0.0511 0.0576
- id: matmul/epilogue/8-bits-residual-3x4-by-4x5
  why: The residual needs every bit of bfloat16.
  clauses: *c18
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,4], formula: *f86}
    b: {shape: [4,5], formula: *f87}
    residual: {shape: [3,5], formula: {seed: 102, low: -224, high: 224}}
  expect: {shape: [3,5], data: -219 -77 -137 201 24 179 221 141 -214 22 -4 177 -63 157 188}
- id: matmul/epilogue/24-bits-reals-residual-2x2-by-2x3
  why: &w42 The values use every bit of float32, so a coarser step shows.
  clauses: *c15
  dtypes: [float32]
  inputs:
    a: {shape: [2,2], data: -3.639860153198242 3.432826042175293 0.6709975600242615 0.9873574376106262}
    b:
      shape: [2,3]
      data: |
        1.043681025505066 0.9019178748130798 -0.8425622582435608
        0.6815217733383179 -0.5615593791007996 -3.064545154571533
    residual:
      shape: [2,3]
      data: |
        -0.8526871204376221 -3.9378714561462402 -0.5769513249397278
        1.0087794065475464 3.921326160430908 -0.9687778353691101
  expect:
    shape: [2,3]
    data: |
      -2.311994405997325 -9.148462050940623 -8.030192948605531
      2.381992419904236 3.9720510241575724 -4.559936506078881
    bound: |
      1.26e-06 1.64e-06 2.54e-06 4.26e-07 9.09e-07 8.16e-07
- id: matmul/epilogue/24-bits-reals-range-2x2-by-2x3-bias
  why: *w42
  clauses: *c16
  dtypes: [float32]
  attrs: *a24
  inputs:
    a: {shape: [2,2], data: -3.641324758529663 1.96567964553833 0.905403733253479 1.551520824432373}
    b:
      shape: [2,3]
      data: |
        3.726506233215332 -3.7266461849212646 -1.306056261062622
        1.9094539880752563 -2.975290060043335 -1.506920337677002
    bias: {shape: [3], data: 2.686985731124878 -2.3042151927948 -0.7213863134384155}
  expect:
    shape: [2,3]
    data: -2 3 1.0722660507821615 3 -2 -2
    bound: |
      3.58e-06 3.89e-06 1.51e-06 1.62e-06 1.85e-06 7.59e-07
- id: matmul/epilogue/24-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w42
  clauses: *c17
  dtypes: [float32]
  attrs: *a25
  inputs:
    a: {shape: [2,2], data: -1.3577412366867065 0.6546103358268738 -0.7468185424804688 -1.7789164781570435}
    b:
      shape: [2,3]
      data: |
        3.7809572219848633 -3.1302742958068848 0.872703492641449
        -3.1792774200439453 0.6647724509239197 0.6664511561393738
    bias: {shape: [3], data: -3.5490195751190186 0.5690149068832397 2.506392478942871}
    residual:
      shape: [2,3]
      data: |
        0.6088044047355652 -0.7673220634460449 -0.692764401435852
        1.4104721546173096 -1.385402798652649 -0.7017726302146912
  expect:
    shape: [2,3]
    data: |
      -4 3 1.0649883732798138
      0.6934326089433398 0.338784328215759 -0.03269224520706615
    bound: |
      2.72e-06 1.44e-06 1.15e-06 3.21e-06 1.31e-06 1.21e-06
- id: matmul/epilogue/24-bits-residual-3x4-by-4x5
  why: &w43 The residual needs every bit of float32.
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f78}
    b: {shape: [4,5], formula: *f79}
    residual: {shape: [3,5], formula: {seed: 2, low: -16777184, high: 16777184}}
  expect:
    shape: [3,5]
    data: |
      -16295179 -8706938 -2921086 14404493 -10119206
      15334210 16764811 2627171 -2925161 -15175561
      5692183 9293675 -709578 -5855009 9366449
- id: matmul/epilogue/24-bits-residual-1x5-by-5x19
  why: *w43
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f86}
    b: {shape: [5,19], formula: *f87}
    residual: {shape: [1,19], formula: {seed: 102, low: -16777184, high: 16777184}}
  expect:
    shape: [1,19]
    data: |
      -11537814 -1035210 12162873 14287686 -15142636 -5046795 685792 313868 -8354517 10916373
      -10093189 -4672981 3544453 8393692 13466621 -2523337 8597773 -4927250 3668297
- id: matmul/epilogue/24-bits-residual-2x3x4-by-2x4x5
  why: *w43
  clauses: *c18
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f84}
    b: {shape: [2,4,5], formula: *f85}
    residual: {shape: [2,3,5], formula: {seed: 202, low: -16777184, high: 16777184}}
  expect: {shape: [2,3,5], digest: f11567d15de1fc5178c3b6f0620c68ecd8f5fe423ddd7776bb3617010f7b6ad3}
- id: matmul/epilogue/53-bits-reals-residual-2x2-by-2x3
  why: &w44 The values use every bit of float64, so a coarser step shows.
  clauses: *c15
  dtypes: [float64]
  inputs:
    a: &a26 {shape: [2,2], data: 3.4224942420307185 -1.0585555157286157 3.6748023527861564 1.7722640970882821}
    b:
      shape: [2,3]
      data: |
        1.113734619089667 3.1208190765841497 -0.8234444646317518
        -0.7438687004871793 0.6242727513899248 3.2042537399888404
    residual:
      shape: [2,3]
      data: |
        3.5369374570069603 1.7619916042330301 -1.480387206344447
        -0.5058309901228092 -0.8494292888685516 3.769317172405755
  expect:
    shape: [2,3]
    data: |
      8.136114093870203 11.782149559959022 -7.690501615437918
      2.2685918176661484 11.725340180461684 6.42210537773133
    bound: |
      3.62e-15 5.68e-15 3.42e-15 2.23e-15 5.78e-15 4.87e-15
- id: matmul/epilogue/53-bits-reals-range-2x2-by-2x3-bias
  why: *w44
  clauses: *c16
  dtypes: [float64]
  attrs: *a24
  inputs:
    a: {shape: [2,2], data: -0.7841156013839377 -0.5897681535794499 3.914951062393753 -0.7583873194796473}
    b:
      shape: [2,3]
      data: |
        3.0673678471615804 0.6507831387753777 -1.7625043306733963
        2.6802202186874977 -0.9190900297593207 0.6194675423399646
    bias: {shape: [3], data: 1.4541758976806305 -0.8943214242863565 0.8436346971406826}
  expect:
    shape: [2,3]
    data: |
      -2 -0.8625606066933021 1.8602996116802066
      3 2.3504889402798903 -2
    bound: |
      2.1e-15 7.45e-16 1.07e-15 6.44e-15 1.64e-15 3.47e-15
- id: matmul/epilogue/53-bits-reals-residual-range-2x2-by-2x3-bias
  why: *w44
  clauses: *c17
  dtypes: [float64]
  attrs: *a25
  inputs:
    a: *a26
    b:
      shape: [2,3]
      data: |
        1.113734619089667 3.1208190765841497 -0.8234444646317518
        -0.7438687004871793 0.6242727513899248 3.2042537399888404
    bias: {shape: [3], data: 3.5369374570069603 1.7619916042330301 -1.480387206344447}
    residual:
      shape: [2,3]
      data: |
        -1.5059363495553622 1.0352476555135544 -0.6484124251372395
        2.23376046596365 -0.8873755627911785 -1.1284720685129426
  expect:
    shape: [2,3]
    data: 3 3 -4 3 3 0.04392893046818544
    bound: |
      5.02e-15 7.71e-15 4.63e-15 5.92e-15 8.26e-15 5.03e-15
- id: matmul/epilogue/53-bits-residual-3x4-by-4x5
  why: The residual needs every bit of float64.
  clauses: *c18
  dtypes: [float64]
  inputs:
    a: {shape: [3,4], formula: *f78}
    b: {shape: [4,5], formula: *f79}
    residual: {shape: [3,5], formula: {seed: 2, low: -2147483647, high: 2147483647}}
  expect:
    shape: [3,5]
    data: |
      570902167 242946728 -254582941 534493102 -161117957
      1374282019 -939538773 -2060970557 617826553 1276663513
      -749285193 -611466229 -151708329 1688636481 1200542418
- id: matmul/epilogue/24-bits-wide-range-3x4-by-4x5
  why: &w45 The sums and the limits need more bits than anything narrower than float32 has.
  clauses: *c14
  dtypes: [float32]
  attrs: &a27 {clamp_min: -524289, clamp_max: 524291}
  inputs:
    a: {shape: [3,4], formula: &f90 {seed: 100, low: -1048576, high: 1048576}}
    b: {shape: [4,5], formula: *f87}
  expect:
    shape: [3,5]
    data: |
      -524289 39378 -524289 524291 386724
      -382195 367171 -390213 382195 176687
      524291 524291 -228924 -524289 -524289
- id: matmul/epilogue/24-bits-wide-range-1x5-by-5x19
  why: *w45
  clauses: *c14
  dtypes: [float32]
  attrs: *a27
  inputs:
    a: {shape: [1,5], formula: *f90}
    b: {shape: [5,19], formula: *f87}
  expect:
    shape: [1,19]
    data: |
      -524289 -524289 -524289 414061 524291 239951 -461273 365919 -524289 -239951 -524289 -365919 365919
      414061 -524289 524291 288093 524291 -524289
- id: matmul/epilogue/24-bits-wide-range-2x3x4-by-2x4x5
  why: *w45
  clauses: *c14
  dtypes: [float32]
  attrs: *a27
  inputs:
    a: {shape: [2,3,4], formula: *f90}
    b: {shape: [2,4,5], formula: *f87}
  expect: {shape: [2,3,5], digest: cc82617c8bbbfcfcb0a0f2e3809ca2b7d8d450a1d60b3e4fb9cdb666ec43d9b7}
- id: matmul/epilogue/53-bits-wide-range-3x4-by-4x5
  why: &w46 The sums and the limits need more bits than anything narrower than float64 has.
  clauses: *c14
  dtypes: [float64]
  attrs: &a28 {clamp_min: -536870913, clamp_max: 536870915}
  inputs:
    a: {shape: [3,4], formula: &f91 {seed: 200, low: -1073741824, high: 1073741824}}
    b: {shape: [4,5], formula: *f85}
  expect:
    shape: [3,5]
    data: |
      536870915 536870915 480794934 536870915 536870915
      -536870913 -45658019 -536870913 -45658019 536870915
      -536870913 536870915 536870915 536870915 536870915
- id: matmul/epilogue/53-bits-wide-range-1x5-by-5x19
  why: *w46
  clauses: *c14
  dtypes: [float64]
  attrs: *a28
  inputs:
    a: {shape: [1,5], formula: {seed: 100, low: -1073741824, high: 1073741824}}
    b: {shape: [5,19], formula: *f87}
  expect:
    shape: [1,19]
    data: |
      -249154481 536870915 -536870913 536870915 536870915 401844559 88667687 536870915 -536870913
      -401844559 -536870913 -536870913 536870915 536870915 -536870913 536870915 -536870913 -536870913
      -249154481
- id: matmul/epilogue/53-bits-wide-range-2x3x4-by-2x4x5
  why: *w46
  clauses: *c14
  dtypes: [float64]
  attrs: *a28
  inputs:
    a: {shape: [2,3,4], formula: *f91}
    b: {shape: [2,4,5], formula: *f85}
  expect: {shape: [2,3,5], digest: a44214b08d0d508e2216b203352eebf8a48a6358637671f79b066dd1c501a3fa}
- id: matmul/epilogue/rise-and-fall-11-bits-relu-5x515-by-515x9
  why: &w47 With an epilogue too, a sum that rises and falls shows a partial sum in float16.
  clauses: &c19 [epilogue.order, epilogue.clamp, accuracy.accumulator]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: {seed: 200, low: 4, high: 7, fall: 1}}
    b: {shape: [515,9], formula: {seed: 201, low: 4, high: 7}}
  expect: {shape: [5,9], digest: "2c090a01c861a58ad544895ca1d424923ce91b23444dc223cceb4f8d57588a69"}
- id: matmul/epilogue/rise-and-fall-11-bits-residual-5x515-by-515x9
  why: *w47
  clauses: &c20 [epilogue.order, epilogue.residual, accuracy.accumulator]
  dtypes: [float16]
  inputs:
    a: {shape: [5,515], formula: {seed: 100, low: 4, high: 7, fall: 1}}
    b: {shape: [515,9], formula: {seed: 101, low: 4, high: 7}}
    residual: {shape: [5,9], formula: {seed: 102, low: -9, high: 9}}
  expect: {shape: [5,9], digest: fd10d43203eae263a76bf0738c70b2936c754124284c4ddee82999b03104f6ae}
- id: matmul/epilogue/rise-and-fall-8-bits-relu-5x515-by-515x9
  why: &w48 With an epilogue too, a sum that rises and falls shows a partial sum in bfloat16.
  clauses: *c19
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [5,515], formula: {seed: 100, low: 1, high: 2, fall: 1}}
    b: {shape: [515,9], formula: {seed: 101, low: 1, high: 2}}
  expect: {shape: [5,9], digest: "6cd67a0d86976501895ef1c19849538c2382524c5c65164356d1d1b8eef2a7be"}
- id: matmul/epilogue/rise-and-fall-8-bits-residual-5x515-by-515x9
  why: *w48
  clauses: *c20
  dtypes: [bfloat16]
  inputs:
    a: {shape: [5,515], formula: {seed: 0, low: 1, high: 2, fall: 1}}
    b: {shape: [515,9], formula: {seed: 1, low: 1, high: 2}}
    residual: {shape: [5,9], formula: {seed: 2, low: -9, high: 9}}
  expect: {shape: [5,9], digest: c4b200671e766266afa1f7cfe6df7fa715d3a19d4d2a131dacc5b94fcdac1c1e}
- id: matmul/epilogue/large-11-bits-relu-2x2-by-2x3
  why: &w49 "The absent limit is no finite number: results reach far into the range of float16."
  clauses: *c1
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [2,2], data: 512 256 -768 -768}
    b: &b1 {shape: [2,3], data: 1 -1 2 -1 3 3}
  expect: {shape: [2,3], data: 256 256 1792 0 0 0}
- id: matmul/epilogue/large-11-bits-max-0-2x2-by-2x3
  why: *w49
  clauses: *c1
  dtypes: [float16]
  attrs: *a15
  inputs:
    a: {shape: [2,2], data: -768 -256 768 512}
    b: &b2 {shape: [2,3], data: 2 -1 -1 2 -1 -1}
  expect: {shape: [2,3], data: -2048 0 0 0 -1280 -1280}
- id: matmul/epilogue/subnormal-11-bits-relu-2x2-by-2x3
  why: &w50 Subnormal values pass through the epilogue.
  clauses: &c21 [epilogue.order, epilogue.clamp, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        1.1920928955078125e-07 5.960464477539063e-08 -1.7881393432617188e-07 -1.7881393432617188e-07
    b: *b1
  expect: {shape: [2,3], data: 5.960464477539063e-08 5.960464477539063e-08 4.172325134277344e-07 0 0 0}
- id: matmul/epilogue/subnormal-11-bits-residual-2x2-by-2x3
  why: *w50
  clauses: &c22 [epilogue.order, epilogue.residual, accuracy.subnormal, allow.flush-to-zero]
  dtypes: [float16]
  inputs:
    a:
      shape: [2,2]
      data: |
        -1.1920928955078125e-07 1.1920928955078125e-07 -1.1920928955078125e-07 1.7881393432617188e-07
    b: &b3 {shape: [2,3], data: -2 -2 -1 1 3 3}
    residual:
      shape: [2,3]
      data: |
        5.960464477539063e-08 -1.7881393432617188e-07 -1.7881393432617188e-07
        1.7881393432617188e-07 1.7881393432617188e-07 5.960464477539063e-08
  expect:
    shape: [2,3]
    data: |
      4.172325134277344e-07 4.172325134277344e-07 2.980232238769531e-07
      5.960464477539062e-07 9.5367431640625e-07 7.152557373046875e-07
- id: matmul/epilogue/large-8-bits-relu-2x2-by-2x3
  why: &w51 "The absent limit is no finite number: results reach far into the range of bfloat16."
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        2.658455991569832e+36 1.329227995784916e+36 -3.9876839873547476e+36 -3.9876839873547476e+36
    b: *b1
  expect: {shape: [2,3], data: 1.329227995784916e+36 1.329227995784916e+36 9.304595970494411e+36 0 0 0}
- id: matmul/epilogue/large-8-bits-max-0-2x2-by-2x3
  why: *w51
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    a:
      shape: [2,2]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 3.9876839873547476e+36 1.329227995784916e+36
    b: &b4 {shape: [2,3], data: 3 -3 3 -3 -1 2}
  expect: {shape: [2,3], data: 0 0 -9.304595970494411e+36 0 -1.3292279957849159e+37 0}
- id: matmul/epilogue/subnormal-8-bits-relu-2x2-by-2x3
  why: *w50
  clauses: *c21
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        -2.7550648847397363e-40 -9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
    b: *b2
  expect: {shape: [2,3], data: 0 3.6734198463196485e-40 3.6734198463196485e-40 9.183549615799121e-40 0 0}
- id: matmul/epilogue/subnormal-8-bits-residual-2x2-by-2x3
  why: *w50
  clauses: *c22
  dtypes: [bfloat16]
  inputs:
    a:
      shape: [2,2]
      data: |
        -9.183549615799121e-41 -1.8367099231598242e-40 2.7550648847397363e-40 9.183549615799121e-41
    b: *b4
    residual:
      shape: [2,3]
      data: |
        9.183549615799121e-41 -1.8367099231598242e-40 -1.8367099231598242e-40
        -9.183549615799121e-41 2.7550648847397363e-40 1.8367099231598242e-40
  expect:
    shape: [2,3]
    data: |
      3.6734198463196485e-40 2.7550648847397363e-40 -8.265194654219209e-40
      4.5917748078995606e-40 -6.428484731059385e-40 1.1938614500538858e-39
- id: matmul/epilogue/large-24-bits-relu-2x2-by-2x3
  why: &w52 "The absent limit is no finite number: results reach far into the range of float32."
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        2.658455991569832e+36 3.9876839873547476e+36 1.329227995784916e+36 1.329227995784916e+36
    b: &b5 {shape: [2,3], data: -2 2 -1 -2 3 -2}
  expect: {shape: [2,3], data: 0 1.7279963945203906e+37 0 0 6.646139978924579e+36 0}
- id: matmul/epilogue/large-24-bits-max-0-2x2-by-2x3
  why: *w52
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    a:
      shape: [2,2]
      data: |
        -1.329227995784916e+36 -2.658455991569832e+36 -2.658455991569832e+36 -2.658455991569832e+36
    b: {shape: [2,3], data: 3 3 -3 -1 -2 3}
  expect:
    shape: [2,3]
    data: |
      -1.329227995784916e+36 0 -3.9876839873547476e+36
      -5.316911983139664e+36 -2.658455991569832e+36 0
- id: matmul/epilogue/subnormal-24-bits-relu-2x2-by-2x3
  why: *w50
  clauses: *c21
  dtypes: [float32]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        2.802596928649634e-45 4.203895392974451e-45 1.401298464324817e-45 1.401298464324817e-45
    b: *b5
  expect: {shape: [2,3], data: 0 1.8216880036222622e-44 0 0 7.006492321624085e-45 0}
- id: matmul/epilogue/subnormal-24-bits-residual-2x2-by-2x3
  why: *w50
  clauses: *c22
  dtypes: [float32]
  inputs:
    a:
      shape: [2,2]
      data: |
        -2.802596928649634e-45 2.802596928649634e-45 -2.802596928649634e-45 4.203895392974451e-45
    b: *b3
    residual:
      shape: [2,3]
      data: |
        1.401298464324817e-45 -4.203895392974451e-45 -4.203895392974451e-45
        4.203895392974451e-45 4.203895392974451e-45 1.401298464324817e-45
  expect:
    shape: [2,3]
    data: |
      9.80908925027372e-45 9.80908925027372e-45 7.006492321624085e-45
      1.401298464324817e-44 2.2420775429197073e-44 1.6815581571897805e-44
- id: matmul/epilogue/large-53-bits-relu-2x2-by-2x3
  why: &w53 "The absent limit is no finite number: results reach far into the range of float64."
  clauses: *c1
  dtypes: [float64]
  attrs: *a1
  inputs:
    a:
      shape: [2,2]
      data: |
        1.4044477616111843e+306 2.1066716424167765e+306 7.022238808055922e+305 7.022238808055922e+305
    b: *b5
  expect: {shape: [2,3], data: 0 9.128910450472698e+306 0 0 3.511119404027961e+306 0}
- id: matmul/epilogue/large-53-bits-max-0-2x2-by-2x3
  why: *w53
  clauses: *c1
  dtypes: [float64]
  attrs: *a15
  inputs:
    a:
      shape: [2,2]
      data: |
        -2.1066716424167765e+306 -7.022238808055922e+305 2.1066716424167765e+306 1.4044477616111843e+306
    b: *b2
  expect: {shape: [2,3], data: -5.617791046444737e+306 0 0 0 -3.511119404027961e+306 -3.511119404027961e+306}
- id: matmul/epilogue/subnormal-53-bits-relu-2x2-by-2x3
  why: *w50
  clauses: *c21
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [2,2], data: 1e-323 1.5e-323 5e-324 5e-324}
    b: *b5
  expect: {shape: [2,3], data: 0 6.4e-323 0 0 2.5e-323 0}
- id: matmul/epilogue/subnormal-53-bits-residual-2x2-by-2x3
  why: *w50
  clauses: *c22
  dtypes: [float64]
  inputs:
    a: {shape: [2,2], data: -1e-323 1e-323 -1e-323 1.5e-323}
    b: *b3
    residual: {shape: [2,3], data: 5e-324 -1.5e-323 -1.5e-323 1.5e-323 1.5e-323 5e-324}
  expect: {shape: [2,3], data: 3.5e-323 3.5e-323 2.5e-323 5e-323 8e-323 6e-323}
- id: matmul/epilogue/overflow-range-2x2-by-2x3
  why: A sum past float16's range is clamped like any other.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -49152, clamp_max: 32768}
  inputs:
    a: {shape: [2,2], data: -8192 -16384 24576 8192}
    b: *b4
  expect: {shape: [2,3], data: 24576 32768 -49152 32768 -49152 32768}
- id: matmul/epilogue/overflow-beyond-2x2-by-2x3
  why: A limit past float16's range rounds to infinity, and so does not stop an overflow.
  clauses: *c14
  dtypes: [float16]
  attrs: {clamp_min: -70000, clamp_max: 70000}
  inputs:
    a: {shape: [2,2], data: 16384 24576 8192 8192}
    b: *b5
  expect: {shape: [2,3], data: -inf inf -inf -32768 40960 -24576}
- id: matmul/epilogue/special-residual-3x4-by-4x5
  why: &w54 Without a limit, a NaN or an infinity in the residual reaches its own output, and no other.
  clauses: &c23 [epilogue.order, epilogue.residual, epilogue.nan, special.infinity]
  dtypes: *d3
  inputs:
    a: {shape: [3,4], formula: *f20}
    b: {shape: [4,5], formula: *f21}
    residual: {shape: [3,5], data: inf 4 10 -10 4 3 15 nan -6 8 13 -2 -15 13 -inf}
  expect: {shape: [3,5], data: inf 23 27 -11 -25 3 23 nan 0 -6 -22 20 -22 2 -inf}
- id: matmul/epilogue/infinities-relu-3x4-by-4x5
  why: &w55 An infinity is clamped by a limit on its side, and stays where there is none.
  clauses: &c24 [epilogue.order, epilogue.clamp, special.infinity, allow.finite-inputs]
  dtypes: *d3
  attrs: *a1
  inputs:
    a: {shape: [3,4], data: 3 2 -4 -4 2 3 inf -2 4 -1 -1 4}
    b: {shape: [4,5], formula: *f12}
  expect: {shape: [3,5], data: 57 0 0 0 0 0 0 inf 0 inf 3 6 12 3 0}
- id: matmul/epilogue/infinities-max-3x4-by-4x5
  why: *w55
  clauses: *c24
  dtypes: *d3
  attrs: {clamp_max: 5}
  inputs:
    a: {shape: [3,4], data: -5 -1 3 -1 -3 2 inf 4 1 5 -1 2}
    b: {shape: [4,5], formula: *f29}
  expect: {shape: [3,5], data: -15 -16 -12 -11 -5 5 5 5 -inf -inf -10 5 5 -12 -5}
- id: matmul/epilogue/infinities-relu6-3x4-by-4x5
  why: *w55
  clauses: *c24
  dtypes: *d3
  attrs: *a2
  inputs:
    a: {shape: [3,4], data: -2 2 -2 3 -3 1 inf 1 -3 -3 -3 2}
    b: {shape: [4,5], formula: *f44}
  expect: {shape: [3,5], data: 6 3 6 0 1 6 6 0 0 0 0 6 6 5 0}
- id: matmul/epilogue/special-residual-1x5-by-5x19
  why: *w54
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: {shape: [1,5], formula: *f32}
    b: {shape: [5,19], formula: *f33}
    residual: {shape: [1,19], data: inf 20 -39 39 -13 19 63 -24 11 nan -36 -50 -31 61 -35 -42 46 -47 -inf}
  expect: {shape: [1,19], data: inf 85 76 2 12 -28 -1 28 56 nan 45 -136 46 89 -155 -82 0 -85 -inf}
- id: matmul/epilogue/infinities-relu-1x5-by-5x19
  why: *w55
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,5], data: 5 2 inf 9 -9}
    b: {shape: [5,19], formula: *f2}
  expect: {shape: [1,19], data: inf 0 inf inf 0 0 0 inf 0 inf 0 0 inf inf inf inf 0 0 0}
- id: matmul/epilogue/special-residual-2x3x4-by-2x4x5
  why: *w54
  clauses: *c23
  dtypes: [float32]
  inputs:
    a: {shape: [2,3,4], formula: *f32}
    b: {shape: [2,4,5], formula: *f33}
    residual:
      shape: [2,3,5]
      data: |
        inf -13 -7 7 20 -14 31 9 -22 24 -4 -18 2 29 -3
        -10 14 -15 6 -17 32 -13 nan 32 1 14 -11 -25 -12 -inf
  expect: {shape: [2,3,5], digest: "30f31cf8521467f453510a37ee4791fb6859ad3f9a407df3877a5512fb907682"}
- id: matmul/epilogue/infinities-relu-2x3x4-by-2x4x5
  why: *w55
  clauses: *c24
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,3,4], data: -9 -7 -4 2 -5 -7 -6 4 1 -4 -1 -5 -3 5 6 -2 5 -8 inf 6 -6 6 8 -7}
    b: {shape: [2,4,5], formula: *f24}
  expect: {shape: [2,3,5], digest: "318c9541519feeb24ff588562f248ecddf39538660e4cf4d7e01a10374a645f5"}
- id: matmul/epilogue/infinities-residual-range-3x4-by-4x5
  why: An infinite residual is clamped, as the clamp comes after it.
  clauses: [epilogue.order, epilogue.clamp, epilogue.residual, special.infinity]
  dtypes: *d3
  attrs: {clamp_min: -16, clamp_max: 11}
  inputs:
    a: {shape: [3,4], formula: *f11}
    b: {shape: [4,5], formula: *f12}
    residual: {shape: [3,5], data: inf 3 -8 10 8 6 -11 4 -1 4 -4 11 -3 16 -inf}
  expect: {shape: [3,5], data: 11 -11 -8 -2 -2 11 -16 11 -16 11 -1 11 9 11 -16}
- id: matmul/epilogue/state-limits-1-none
  clauses: &c25 [state.none]
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: &f92 {seed: 11, low: -3, high: 3}}
    b: {shape: [4,5], formula: &f93 {seed: 12, low: -3, high: 3}}
    bias: {shape: [5], formula: &f94 {seed: 13, low: -8, high: 8}}
  expect: &e14 {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -8 -6 16 -17 10 7 3}
- id: matmul/epilogue/state-limits-2-relu
  why: A cached plan's key leaves out the activation.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: {shape: [3,5], data: 4 12 5 14 0 12 0 1 0 0 16 0 10 7 3}
- id: matmul/epilogue/state-limits-3-other-min
  why: A cached plan's key leaves out the value of clamp_min.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: *a16
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: {shape: [3,5], data: 4 12 5 14 -3 12 0 1 -3 -3 16 -3 10 7 3}
- id: matmul/epilogue/state-limits-4-max-too
  why: A cached plan's key leaves out whether there is a clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 6}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: {shape: [3,5], data: 4 6 5 6 -3 6 0 1 -3 -3 6 -3 6 6 3}
- id: matmul/epilogue/state-limits-5-other-max
  why: A cached plan's key leaves out the value of clamp_max.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_min: -3, clamp_max: 2}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -3 -3 2 -3 2 2 2}
- id: matmul/epilogue/state-limits-6-max-alone
  why: An absent clamp_min keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  attrs: {clamp_max: 2}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: {shape: [3,5], data: 2 2 2 2 -3 2 0 1 -8 -6 2 -17 2 2 2}
- id: matmul/epilogue/state-limits-7-none-again
  why: An absent clamp_max keeps the last call's value.
  clauses: *c25
  tags: [state]
  sequence: limits
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: *e14
- id: matmul/epilogue/state-residual-1-none
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: *e14
- id: matmul/epilogue/state-residual-2-given
  why: A cached plan's key leaves out whether there is a residual.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,5], formula: &f95 {seed: 14, low: -8, high: 8}}
  expect: &e15 {shape: [3,5], data: 12 18 -1 10 0 4 -1 3 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-3-again
  why: A repeated call builds on what the first left.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,5], formula: *f95}
  expect: *e15
- id: matmul/epilogue/state-residual-4-new-values
  why: A copy of the residual, cached by its address, is stale.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,5], data: 8 6 -6 -4 3 -8 -1 99 5 1 4 -4 -8 -1 -1}
  expect: {shape: [3,5], data: 12 18 -1 10 0 4 -1 100 -3 -5 20 -21 2 6 2}
- id: matmul/epilogue/state-residual-5-view
  why: A cached plan's key leaves out the residual's strides.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,5], formula: *f95, view: transposed}
  expect: *e15
- id: matmul/epilogue/state-residual-6-none-again
  why: An absent residual is still read from the last call's address.
  clauses: *c25
  tags: [state]
  sequence: residual
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  expect: *e14
- id: matmul/epilogue/invalid-crossed-limits-3x4-by-4x5-bias
  why: &w56 clamp_min is over clamp_max.
  clauses: &c26 [epilogue.invalid]
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 6, clamp_max: 0}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  out: &o5 {shape: [3,5]}
  expect: &e16 {refused: true}
- id: matmul/epilogue/invalid-barely-crossed-limits-3x4-by-4x5-bias
  why: *w56
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: 2.5, clamp_max: 2.25}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-crossed-negative-limits-3x4-by-4x5-bias
  why: *w56
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  attrs: {clamp_min: -1, clamp_max: -2}
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-too-long-3x4-by-4x5-bias
  why: The residual is one cell too long on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,6], formula: &f96 {seed: 11, low: -9, high: 9}}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-of-one-column-3x4-by-4x5-bias
  why: An axis of extent 1 is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,1], data: 2 -5 3}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-flat-3x4-by-4x5-bias
  why: The residual has the right number of cells, in another shape.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [15], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-too-short-3x4-by-4x5-bias
  why: The residual is one cell too short on its last axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,4], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-turned-3x4-by-4x5-bias
  why: The residual has its last two axes swapped.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [5,3], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-of-lower-rank-3x4-by-4x5-bias
  why: A missing first axis is not broadcast.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [5], data: 2 -5 3 -7 -6}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-of-higher-rank-3x4-by-4x5-bias
  why: The residual has a first axis of extent 1 too many.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [1,3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-of-more-samples-3x4-by-4x5-bias
  why: The residual is too long on its first axis.
  clauses: *c26
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [4,5], formula: *f96}
  out: *o5
  expect: *e16
- id: matmul/epilogue/invalid-residual-in-float16-3x4-by-4x5-bias
  why: Nothing is promoted.
  clauses: [tensor.dtype]
  tags: [invalid]
  dtypes: [float32]
  inputs:
    a: {shape: [3,4], formula: *f92}
    b: {shape: [4,5], formula: *f93}
    bias: {shape: [5], formula: *f94}
    residual: {shape: [3,5], data: 2 -5 3 -7 -6 -6 5 -5 4 7 -3 -3 3 2 -6, dtype: float16}
  out: *o5
  expect: *e16
- id: matmul/epilogue/relu6-0x4-by-4x5
  why: &w57 An empty result has nothing for the epilogue to touch.
  clauses: [epilogue.order, epilogue.clamp, tensor.empty]
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [0,4], formula: *f43}
    b: {shape: [4,5], formula: *f44}
  expect: &e17 {shape: [0,5], data: ""}
- id: matmul/epilogue/residual-0x4-by-4x5
  why: *w57
  clauses: [epilogue.order, epilogue.residual, tensor.empty]
  dtypes: [float32]
  inputs:
    a: {shape: [0,4], formula: *f32}
    b: {shape: [4,5], formula: *f33}
    residual: {shape: [0,5], formula: *f22}
  expect: *e17
